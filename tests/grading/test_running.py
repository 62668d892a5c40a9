"""How a notebook is run and marked."""

from dataclasses import replace

import pytest

from polygrade.authoring.notebooks import submission_with
from polygrade.grading.source import Source

RIGHT = "def double(x):\n    return 2 * x\n"


def statuses(result):
    return [exercise.status for exercise in result.exercises]


def test_the_solutions_get_full_marks(grade):
    result = grade()
    assert (result.status, result.score, result.max_score, result.notes) == ("graded", 4, 4, [])


def test_untouched_stubs_are_not_attempted(grade):
    result = grade(solved=False)
    assert (result.score, statuses(result)) == (0, ["not_attempted"] * 3)


def test_credit_is_by_check_and_a_mistake_costs_once(grade):
    result = grade(double="def double(x):\n    return x * x")
    assert [exercise.score for exercise in result.exercises] == [1, 1, 1]
    assert result.exercises[0].mistakes == ["squared"]
    assert result.exercises[0].diagnoses[0].section == "Doubling"


@pytest.mark.parametrize(
    "source",
    [
        "1 / 0\n" + RIGHT,
        "import no_such_module\n" + RIGHT + "raise SystemExit",
        "while True:\n    pass\n" + RIGHT,
        "import os\nos._exit(0)\n" + RIGHT,
        "if __name__ == '__main__':\n    1 / 0\n    two = 2\ndef double(x):\n    return two * x",
    ],
)
def test_a_failing_statement_is_noted_and_the_next_one_runs(grade, source):
    result = grade(double=source)
    assert result.score == 4
    assert "In the answer to `double`, a statement was left unfinished" in result.notes[0]


@pytest.mark.parametrize(
    "source",
    [
        "%%time\n" + RIGHT,
        "\n%matplotlib inline\n!ls\n%pip install nothing\nnp.sum?\n" + RIGHT,
        "%time two = 2\ndef double(x):\n    input('ready?')\n    display(x)\n    return two * x",
        "from __future__ import annotations\ndef double(x: Undefined):\n    return 2 * x",
        "def double(x):\n    return x * (offset - 8)",
        "def double(x):\n    return x * (shown - 9)",
        "iter = 2\ndef double(x):\n    return iter * x",
        "from tqdm import tqdm\ndef double(x):\n    return sum(x for _ in tqdm(range(2)))",
        "import pandas as pd\ndef double(x):\n    return pd.DataFrame({'x': np.ravel(x)}) * 2",
    ],
)
def test_what_works_in_jupyter_works_here(grade, source):
    result = grade(double=source)
    assert (result.score, result.notes) == (4, [])


def test_a_module_written_by_a_cell_can_be_imported(grade):
    negate = "from helpers import double\ndef negate(x):\n    return -x"
    assert grade(double="%%writefile helpers.py\n" + RIGHT, negate=negate).score == 4


def test_a_demonstration_runs_only_if_it_is_needed(grade):
    assert grade().ran[1].startswith("Cell 3: skipped")
    assert grade(double=RIGHT + "shown").ran[1] == "Cell 3: ran"


@pytest.mark.parametrize("assignment", ["degree_sweep", "interaction", "three_fitters"])
def test_skipping_changes_no_score(course, graders, assignment):
    skipping = submission_with(course, assignment)
    edited = tuple(replace(cell, source=cell.source + "\n# edited") for cell in skipping.cells)
    first, second = graders.grade([skipping, replace(skipping, cells=edited)])
    assert first.score == second.score == first.max_score


@pytest.mark.parametrize(
    "source",
    [
        "def twice(x):\n    return 2 * x\ndef double(x):\n    return twice(x)\ntwice = 0.78",
        RIGHT + "double = double(np.ones(3))",
        "def double(x):\n    return np.add(x, x)\nnp = 3",
        "def double(x):\n    return sum([x, x])\nsum = 0",
    ],
)
def test_a_name_reused_for_data_keeps_its_earlier_value(grade, source):
    result = grade(double=source)
    assert result.score == 4
    assert "earlier meaning" in result.notes[0]


def test_a_later_definition_replaces_an_earlier_one(grade):
    assert grade(double=RIGHT + "def double(x):\n    return x").exercises[0].score == 0


def test_no_exercise_affects_another(grade):
    assert grade(double="def double(x):\n    np.negative = None\n    return 2 * x").score == 4


def test_a_syntax_error_costs_its_exercise_and_blocks_what_needs_it(grade):
    result = grade(double="\ndef double(x):\n\u00a0   return 2 * x")
    assert statuses(result) == ["failed", "passed", "blocked"]
    check = result.exercises[0].checks[0]
    assert "U+00A0" in check.message
    assert (check.location.cell, check.location.line) == (4, 3)
    assert "Blocked by double" in result.exercises[2].feedback


def test_an_unsolved_stub_blocks_what_needs_it(grade):
    result = grade(solved=False, quadruple="def quadruple(x):\n    return double(double(x))")
    assert statuses(result) == ["not_attempted", "not_attempted", "blocked"]


def test_misusing_a_right_answer_is_not_blamed_on_it(grade):
    assert statuses(grade(quadruple="def quadruple(x):\n    return double(None)"))[2] == "failed"


def test_misusing_a_wrong_answer_that_runs_leaves_the_cause_open_and_shows_the_call(grade):
    misuse = "def helper():\n    return double(None)\ndef quadruple(x):\n    return helper()"
    quadruple = grade(double="def double(x):\n    return x * x", quadruple=misuse).exercises[2]
    assert quadruple.status == "blocked" and "may instead lie in what is passed" in quadruple.feedback
    assert str(quadruple.checks[0].location).splitlines() == [
        "`double` (line 2 of the cell): return x * x",
        "  called in `helper` (line 2 of the cell): return double(None)",
        "  called in `quadruple` (line 4 of the cell): return helper()",
    ]


def test_an_answer_that_raises_in_its_own_checks_blocks_what_needs_it(grade):
    result = grade(double="def double(x):\n    return x[0]")
    assert statuses(result) == ["failed", "passed", "blocked"]
    assert "may instead" not in result.exercises[2].feedback


def test_a_wrong_answer_that_is_slow_only_for_its_caller_blocks_it(grade):
    double = "def double(x):\n    while x is None: pass\n    return x * x"
    result = grade(double=double, quadruple="def quadruple(x):\n    return double(None)")
    assert statuses(result)[2] == "blocked"


def test_a_recursive_call_is_shown_once(grade):
    location = grade(double="def double(x):\n    return double(x)").exercises[0].checks[0].location
    assert (location.line, location.callers) == (2, [])


def test_after_a_time_out_the_remaining_checks_are_not_run(grade):
    result = grade(
        double="def double(x):\n    while True: pass", quadruple="def quadruple(x):\n    return 4 * x"
    )
    looped, following = result.exercises[0].checks
    assert "time limit of 0.5 seconds" in looped.message
    assert looped.location.text == "while True: pass"
    assert (following.status, result.score) == ("not_run", 2)


def test_a_time_out_in_diagnosis_costs_nothing(grade):
    source = "calls = []\ndef double(x):\n    calls.append(x)\n    while len(calls) == 2: pass\n    return 4"
    assert [check.status for check in grade(double=source).exercises[0].checks] == ["failed", "passed"]


def test_unseeded_random_numbers_repeat(grade):
    draws = "[np.random.rand(), np.random.default_rng().random(), random.random(), random.Random().random()]"
    source = f"import random\ndef double(x):\n    return {draws} + [hash('text') % 997]"
    first, second = (grade(double=source).exercises[0].checks[0].calls[0].outcome for _ in range(2))
    assert first == second
    assert first.startswith("returned [0.")


def test_a_failure_shows_the_call_the_error_and_the_line(grade):
    feedback = grade(double="def double(x):\n    y = x\n    return y + undefined").exercises[0].feedback
    assert "double(array([" in feedback
    assert "NameError: name 'undefined' is not defined" in feedback
    assert "In `double` (line 3 of the cell): return y + undefined" in feedback
    assert feedback.startswith("Not yet true: Each number is doubled.")


def test_a_line_below_a_function_is_placed_by_its_answer_cell(grade):
    [note] = grade(double=RIGHT + "\nfor _ in 'a':\n    1 / 0").notes
    assert note.startswith("In the answer to `double`") and note.endswith(": 1 / 0)")


def test_a_plain_assert_shows_its_message_and_no_source(grade):
    check = grade(negate="def negate(x):\n    return x").exercises[1].checks[0]
    assert check.message == "The signs are not all changed."


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("None", "Is a `return` missing?"),
        ("np.ones((5, 5))", "should be 5 numbers, not an array of shape (5, 5)"),
        ("x * np.nan", "NaN came back"),
        ("['1'] * 5", "should be 5 numbers, not ['1'"),
    ],
)
def test_type_shape_and_finiteness_come_before_values(grade, value, message):
    assert message in grade(double=f"def double(x):\n    return {value}").exercises[0].checks[0].message


def test_a_failure_without_a_name_quotes_the_self_check(course, graders):
    answer = "def mse_loss(X_poly, y, theta):\n    return np.mean((X_poly @ theta - y) ** 2) ** 0.7"
    result = graders.submit(submission_with(course, "gradient_descent", {"mse_loss": answer})).result()
    loss, *others = result.exercises
    assert "miss by [3, 3, 3], the loss is 9. You have 4.65" in loss.self_check
    assert loss.self_check in loss.feedback and not any(other.self_check for other in others)


def test_a_docstring_that_mentions_an_answer_is_no_part_of_it(course):
    answer = Source(submission_with(course, "overfitting")).answer("ridge_fit", ["ridge_fit"])
    assert "def ridge_fit" in answer and "def cross_validated_mse" not in answer


def test_the_newest_syntax_is_read(grade):
    source = "lazy import math\ndef double[T](x: T):\n    return x * math.prod([*a for a in ([1], [2])])"
    result = grade(double=source)
    assert (result.score, result.notes) == (4, [])
