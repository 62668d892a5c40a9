"""Each kind of messy notebook, from its bytes to its score."""

import json
import random

import pytest
from intake import messes
from intake.messes import answer, as_jupyter, clean, code, scores

from polygrade.intake import limits
from polygrade.intake.notebook import notebook_text, read_submission
from polygrade.reports.feedback import feedback_page


@pytest.fixture(scope="module")
def grade(course, graders):
    def graded(content, file="hw.ipynb"):
        content = as_jupyter(content) if isinstance(content, dict) else content
        return graders.submit(read_submission(content, file, "ada", course)).result()

    return graded


@pytest.fixture(scope="module")
def full(course):
    return tuple(course.assignment(messes.ASSIGNMENT).points[exercise] for exercise in messes.EXERCISES)


def changed(course, change, kind="helper"):
    return messes.changed(course, kind, random.Random(1), [change])


NOTED = {
    messes.copy_an_answer: ["marginal_effect is duplicated"],
    messes.reuse_a_name: ["`slope`"],
    messes.fail_beside_an_answer: ["google", "seaborn_absent", "sales.csv"],
}


@pytest.mark.parametrize("change", messes.CHANGES)
def test_a_harmless_change_costs_nothing(course, grade, full, change):
    result = grade(changed(course, change))
    assert scores(result) == full
    for words in NOTED.get(change, []):
        assert words in " ".join(result.notes)


@pytest.mark.parametrize("save", messes.NOTEBOOK_SAVERS)
def test_the_way_it_is_saved_changes_no_cell(course, save):
    notebook = changed(course, messes.write_in_other_scripts)
    submission = read_submission(save(notebook), "Copy of three_fitters (2).ipynb", "ada", course)
    assert (submission.assignment, submission.notes) == ("interaction", ())
    assert [cell.source for cell in submission.cells] == [cell["source"] for cell in notebook["cells"]]


def test_of_two_copies_of_an_answer_the_last_counts(course, grade, full):
    notebook = clean(course)
    notebook["cells"].append({**answer(notebook), "source": messes.SLOPE_WITHOUT_INTERACTION})
    assert scores(grade(notebook))[1] < full[1]


def test_a_deleted_answer_is_not_attempted(course, grade, full):
    notebook = clean(course)
    notebook["cells"].remove(answer(notebook))
    result = grade(notebook)
    assert scores(result) == (full[0], 0)
    assert result.exercises[1].status == "not_attempted"


def test_an_answer_turned_into_markdown_is_told_so(course, grade):
    notebook = clean(course)
    answer(notebook)["cell_type"] = "markdown"
    exercise = grade(notebook).exercises[1]
    assert exercise.status == "not_attempted"
    assert "Markdown" in exercise.feedback


def test_an_answer_may_send_a_helper_to_a_pool(course, grade, full):
    notebook = clean(course, "helper")
    cell = answer(notebook)
    cell["source"] = "from multiprocessing import Pool\n" + cell["source"].replace(
        "return slope(coefficients, tv, radio)",
        "with Pool(2) as pool:\n        return pool.starmap(slope, [(coefficients, tv, radio)])[0]",
    )
    assert scores(grade(notebook)) == full


def test_an_edited_self_check_earns_nothing(course, grade):
    assert scores(grade(changed(course, messes.edit_self_checks, "blank"))) == (0, 0)


def test_no_break_spaces_are_named_with_their_line(course, grade, full):
    notebook = clean(course, "helper")
    answer(notebook)["source"] = messes.SLOPE_WITH_HELPER.replace("    ", "\xa0" * 4)
    result = grade(notebook)
    assert scores(result) == (full[0], 0)
    assert "U+00A0" in result.exercises[1].feedback
    assert "line 2" in result.exercises[1].feedback


def as_jupyter_script(notebook):
    from nbconvert import PythonExporter
    from nbformat import from_dict

    for place, cell in enumerate(notebook["cells"]):
        cell["id"] = f"cell-{place}"
    return PythonExporter().from_notebook_node(from_dict(notebook))[0].encode()


def as_bare_script(notebook):
    return "\n".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code").encode()


SCRIPTS = [*messes.SCRIPT_SAVERS, as_jupyter_script, as_bare_script]


@pytest.mark.parametrize("save", [as_jupyter, *SCRIPTS])
def test_a_syntax_error_costs_only_its_own_exercise(course, grade, full, save):
    notebook = clean(course)
    answer(notebook, "fit_interaction")["source"] = "def fit_interaction(X, y):\n    return dict(zip(X, y)\n"
    assert scores(grade(save(notebook), "hw.py")) == (0, full[1])


@pytest.mark.parametrize("save", SCRIPTS)
def test_an_export_keeps_the_handouts_cells_recognisable(course, save):
    notebook = clean(course)
    shown = course.lesson("interaction").demonstrations & {
        cell["source"].strip() for cell in notebook["cells"]
    }
    cells = read_submission(save(notebook), "hw.py", "ada", course).cells
    assert len(shown) > 5
    assert shown <= {cell.source for cell in cells if cell.kind == "code"}


@pytest.mark.parametrize("save", SCRIPTS[:3])
def test_an_export_with_magics_is_graded_like_its_notebook(course, grade, full, save):
    assert scores(grade(save(changed(course, messes.use_magics)), "hw.py")) == full


def test_a_plain_file_is_split_only_between_statements(course):
    statements = [
        'TEXT = """\ndef not_code():\n"""\nROWS = [\n1, ")",  # ]\n]',
        "@first(\n1)\n@second\ndef marginal_effect():\n    s = 'it''s # \\' ('\n# note\n    return (1 +\n2)",
        "if ROWS:\n    def inner(): ...\nelse:\n    x = 1 + \\\n2",
    ]
    cells = read_submission("\n".join(statements).encode(), "hw.py", "ada", course).cells
    assert [cell.source for cell in cells] == statements


def test_noise_leaves_the_page_its_ordinary_size(course, grade):
    notebook = clean(course, "wrong")
    ordinary = len(feedback_page(grade(notebook), course))
    messes.print_and_warn(notebook, random.Random(1))
    cell = answer(notebook)
    cell["source"] = cell["source"].replace("    return", "    print('line\\n' * 10_000)\n    return")
    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "x" * 5_000_000}]
    assert len(feedback_page(grade(notebook), course)) < ordinary + 20_000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\0" * 100, "empty"),
        (b'{"cells": [], "nbformat": 4}', "empty"),
        (b'{"cells": [{"cell_type": "code", "source": ["def fit_inter', "cut short"),
        (b'{"cells": [], "nbformat": 4,\n}', "not valid at line"),
        (b'{"cells": []}\nSent from my phone', "not valid at line 2"),
        (b'{"cells": [,\n{"cell_type": "code", "source": ""}]}', "line 1, column 12"),
        (b'{\n<<<<<<< HEAD\n"cells": []\n=======\n', "Git merge"),
        (b"\n<!DOCTYPE html>\n<pre>\nimport numpy\n", "HTML"),
        (b"%PDF-1.7\n\xff\xfe", "PDF"),
        (b"PK\3\4\x14", "zip"),
        (b"Dear professor,", "neither"),
        (b'{"name": "ada"}', "no list of cells"),
        (b'{"worksheets": [], "nbformat": 3}', "format 3"),
        (b'{"cells": [{"cell_type": "code", "source": [1]}]}', "cell 1"),
        (b'{"cells": ' + b"[" * 100_000, "nested too deeply"),
        (json.dumps({"cells": [code("print('hello')")]}).encode(), "not recognised"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_ungraded_with_its_cause(grade, content, cause):
    result = grade(content)
    assert (result.status, result.score) == ("ungraded", None)
    assert cause in result.reason


@pytest.mark.parametrize("limit", ["NOTEBOOK_BYTES", "NOTEBOOK_VALUES", "CELLS", "CELL_CHARACTERS"])
def test_a_notebook_past_a_limit_is_refused(course, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 10)
    assert "limit" in read_submission(as_jupyter(clean(course)), "hw.ipynb", "ada", course).problem


def test_a_notebook_of_50_mb_is_ordinary(course):
    notebook = clean(course)
    plain = read_submission(as_jupyter(notebook), "hw.ipynb", "ada", course)
    answer(notebook)["outputs"] = [{"data": {"image/png": "A" * 50 * limits.MB}}]
    assert read_submission(json.dumps(notebook).encode(), "hw.ipynb", "ada", course) == plain


def test_every_handout_is_recognised_whatever_is_expected(course):
    for assignment in course.config.assignments:
        notebook = json.loads(course.handout_path(assignment).read_bytes())
        messes.strip_metadata(notebook, None)
        content = json.dumps(notebook).encode()
        assert (
            read_submission(content, "features.ipynb", "ada", course, "interaction").assignment == assignment
        )


@pytest.mark.parametrize("save", [as_jupyter, messes.as_vs_code_script])
def test_a_written_answer_is_found_below_its_question(course, save):
    notebook = clean(course)
    cells = notebook["cells"]
    at = next(at for at, cell in enumerate(cells) if "reflection" in str(cell["metadata"]))
    cells[at : at + 1] = [{"cell_type": "markdown", "source": text} for text in ("Because.", "And so.")]
    messes.strip_metadata(notebook, None)
    found = read_submission(save(notebook), "hw.py", "ada", course).cells
    assert [cell.source for cell in found if cell.grade_id == "reflection"] == ["Because.", "And so."]


def test_the_stored_copy_reads_back_the_same(course):
    submission = read_submission(as_jupyter(clean(course)), "hw.ipynb", "ada", course)
    assert read_submission(notebook_text(submission.cells).encode(), "hw.ipynb", "ada", course) == submission


def test_random_harmless_changes_never_lose_a_point(course, graders, full):
    submissions = []
    for seed in range(20):
        rng = random.Random(seed)
        notebook = messes.changed(course, "helper", rng, rng.sample(messes.CHANGES, rng.randint(3, 10)))
        name, content = messes.saved(notebook, rng, messes.NOTEBOOK_SAVERS * 2 + messes.SCRIPT_SAVERS)
        submissions.append(read_submission(content, name, f"seed {seed}", course))
    assert {r.student: r.notes for r in graders.grade(submissions) if scores(r) != full} == {}


def damaged(content, rng):
    at = rng.choice([rng.randrange(len(content)), content.index(b"def marginal") + rng.randrange(-20, 800)])
    return rng.choice(
        [
            content[:at],
            content[at:],
            content[:at] + content[at + rng.choice([1, 7, 5000]) :],
            content[:at] + rng.randbytes(rng.choice([1, 3, 50])) + content[at + 1 :],
            content.replace(rng.choice([b'"source"', b'"code"', b'"metadata"', b'"cells"', b"\\n"]), b'"x"'),
            content.replace(b'"metadata": {', b'"metadata": null, "was": {'),
        ]
    )


def test_random_damage_never_gives_a_traceback_or_a_silent_zero(course, graders):
    content, rng = as_jupyter(clean(course)), random.Random(2)
    submissions = [read_submission(damaged(content, rng), "hw.ipynb", "ada", course) for _ in range(300)]
    readable = list({found.digest: found for found in submissions if not found.problem}.values())[:25]
    assert len(readable) == 25
    for result in graders.grade(readable + [found for found in submissions if found.problem]):
        assert result.status == "graded" or (result.status, result.score) == ("ungraded", None)
        assert result.reason or result.score or result.notes
        assert all(exercise.feedback for exercise in result.exercises)


def test_a_large_pasted_picture_is_dropped_and_the_words_around_it_are_kept(course):
    notebook = messes.clean(course, "right")
    notebook["cells"].append(
        {"cell_type": "markdown", "source": f"See ![](data:image/png;base64,{'A' * 10**6})!"}
    )
    submission = read_submission(messes.as_one_line(notebook), "hw.ipynb", "ada", course)
    assert submission.cells[-1].source == "See ![](picture)!"
