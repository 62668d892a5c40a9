"""A build hands out no answer, and loses no edit."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.structure import stray_files, withheld_files
from polygrade.course.cells import Cell
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.grading.program import program_for
from polygrade.handouts.build import build_handouts
from polygrade.intake.submission import Submission

BEGIN, END = "        ### BEGIN SOLUTION\n", "        ### END SOLUTION\n"
PREDICT = f"    def predict(self):\n{BEGIN}        return self.secret\n{END}"
CLASS = (
    "class Model:\n    def __init__(self):\n        self.rate = 1\n"
    f"    def fit(self):\n{BEGIN}        self.secret = 42\n{END}{PREDICT}"
)
UNMARKED = PREDICT.replace(BEGIN, "").replace(END, "")


@pytest.fixture
def tiny(tmp_path):
    return tiny_course(tmp_path)


def build(course, **options):
    return build_handouts(Course.at(course.root), [ASSIGNMENT], **options)


def edit(path, place, source):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[place].source = source
    nbformat.write(notebook, path)


def unstamp(handout):
    notebook = json.loads(handout.read_bytes())
    del notebook["metadata"]["polygrade"]
    handout.write_text(json.dumps(notebook))


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (CLASS.replace(PREDICT, PREDICT.replace(BEGIN, "")), "line 10 ends a region that never began"),
        (CLASS.replace("BEGIN SOLUTION", "BEGIN SOLUTON", 1), "line 5, .* Write `### BEGIN SOLUTION`"),
        (CLASS.lower(), "line 5, .* is no marker"),
        (CLASS.replace(END, "", 1), "begins in line 5 never ends"),
        (CLASS.removesuffix(END), "begins in line 9 never ends"),
        (CLASS.replace(PREDICT, UNMARKED), "`predict` has no solution markers"),
        (CLASS.replace(BEGIN, "").replace(END, ""), "would not see how `Model` is declared"),
        (f"{CLASS}### END HIDDEN TESTS", "Add `### BEGIN HIDDEN TESTS`"),
    ],
)
def test_faulty_markers_stop_the_build(tiny, source, told):
    edit(tiny.master_path(ASSIGNMENT), 3, source)
    with pytest.raises(UserError, match=rf"cell 4 \(the cell double\): .*{told}"):
        build(tiny)


@pytest.mark.parametrize(
    "source",
    [
        CLASS,
        CLASS.replace(PREDICT, UNMARKED.replace("):", "):  # Given")),
        f"{BEGIN}def helper():\n    return 42\n{END}# Find the solution\ndef f():\n    pass\n{BEGIN}{END}",
        "answer = 42",
    ],
)
def test_sound_markers_build(tiny, source):
    edit(tiny.master_path(ASSIGNMENT), 3, source)
    build(tiny)
    assert "42" not in nbformat.read(tiny.handout_path(ASSIGNMENT), as_version=4).cells[3].source


def test_a_copied_cell_and_one_without_metadata_are_named(tiny):
    edit(master := tiny.master_path(ASSIGNMENT), 2, CLASS)
    with pytest.raises(UserError, match=r"cell 3 \(`class Model:`\).*Autograded answer"):
        build(tiny)
    notebook = json.loads(master.read_bytes())
    notebook["cells"][2] = {**notebook["cells"][3], "id": "copy"}
    master.write_text(json.dumps(notebook))
    with pytest.raises(UserError, match="two cells have the id double: this one and cell 3"):
        build(tiny)


def test_exports_and_backups_are_withheld_and_taken_back(tiny):
    master, handout = tiny.master_path(ASSIGNMENT), tiny.handout_path(ASSIGNMENT)
    data = ["answers.csv", "reading.pdf", "tiny.csv", "tiny.py"]
    copies = ["tiny.ipynb.bak", "tiny.ipynb~", "tiny-Copy1.pdf", "solutions.pdf", "tiny.html", "notes.txt"]
    for name in data + copies:
        master.with_name(name).write_text(CLASS if name == "notes.txt" else "1,2")
    handout.with_name("tiny.html").write_text("1,2")  # As an earlier release copied it.
    handout.with_name("mine.txt").write_text("Not generated.")
    build(tiny)
    assert [path.name for path in tiny.data_files(ASSIGNMENT)] == data
    assert {path.name for path in handout.parent.iterdir()} == {*data, "tiny.ipynb", "mine.txt"}
    assert len(list(withheld_files(tiny, ASSIGNMENT))) == len(copies)
    assert ["mine.txt" in note for note in stray_files(tiny, ASSIGNMENT)] == [True]

    master.with_name("tiny.csv").unlink()
    (leak := handout.with_name("old.txt")).write_text(CLASS)
    with pytest.raises(UserError, match=r"old\.txt must not be handed out"):
        build(tiny)
    leak.unlink()
    build(tiny)
    assert not handout.with_name("tiny.csv").exists()


def test_no_copy_of_a_solution_a_grader_or_a_bank_is_handed_out(tiny):
    master, solution = tiny.master_path(ASSIGNMENT), "return [2 * value for value in list(values)]"
    edit(master, 3, f"def double(values):\n{BEGIN}        {solution}\n{END}")
    files = {
        "scratch.py": f"def f(values):\n  {solution}",
        "solution.py": "",
        "checks.py": tiny.grader_path(ASSIGNMENT).read_text(),
        "old.toml": "[[question]]",
        "helpers.py": "def show(values): ...",
    }
    for name, text in files.items():
        master.with_name(name).write_text(text)
    assert [path.name for path in tiny.data_files(ASSIGNMENT)] == ["helpers.py"]
    edit(master, 0, files["scratch.py"])
    with pytest.raises(UserError, match="holds the solution of double outside its markers"):
        build(tiny)


@pytest.mark.parametrize("what", ["prose", "data", "an answer in an older handout"])
def test_an_edit_is_replaced_only_by_force_and_then_kept(tiny, what):
    tiny.master_path(ASSIGNMENT).with_name("data.csv").write_text("1,2")
    build(tiny)
    path = tiny.handout_path(ASSIGNMENT)
    if what == "data":
        (path := path.with_name("data.csv")).write_text("Mine")
    else:
        edit(path, 0 if what == "prose" else 3, "Mine")
    if "older" in what:
        unstamp(path)
    with pytest.raises(UserError, match=r"was edited .* in the master's folder"):
        build(tiny)
    assert "Mine" in path.read_text()
    [change] = build(tiny, force=True)
    assert "Mine" not in path.read_text() and "Mine" in change.keep_as.read_text()


@pytest.mark.parametrize("older", [False, True])
def test_a_handout_that_was_only_run_is_rebuilt(tiny, older):
    handout = nbformat.read(path := tiny.handout_path(ASSIGNMENT), as_version=4)
    handout.cells[2].update(execution_count=1, outputs=[new_output("stream", text="11")])
    handout.cells.append(new_code_cell())
    nbformat.write(handout, path)
    if older:
        unstamp(path)
    edit(tiny.master_path(ASSIGNMENT), 0, "## Anew")
    build(tiny)
    assert "Anew" in path.read_text() and build(tiny) == []


def is_skipped(course, source):
    handed_in = Submission("a.ipynb", "ada", ASSIGNMENT, (Cell(1, "code", source),))
    return program_for(handed_in, Course.at(course.root), ASSIGNMENT).cells[0].binds is not None


def test_the_demonstrations_of_every_earlier_handout_are_still_skipped(tiny):
    versions = ["print(double(1))", "print(double(2))", "print(double(3))"]
    for source in versions:
        assert not is_skipped(tiny, source)
        edit(tiny.master_path(ASSIGNMENT), 2, source)
        build(tiny)
    assert all(is_skipped(tiny, source) for source in versions)
    assert build(tiny) == []


def test_an_answer_that_was_once_given_is_run(tiny):
    for source in (answer := "def double(x):\n    return 2 * x"), "print(1)":
        edit(tiny.master_path(ASSIGNMENT), 2, source)
        build(tiny)
    assert "return 2 * x" in tiny.earlier_cells_path(ASSIGNMENT).read_text()
    assert not is_skipped(tiny, answer)


def test_spoilt_earlier_cells_stop_the_build_before_it_writes(tiny):
    before = tiny.handout_path(ASSIGNMENT).read_bytes()
    (path := tiny.earlier_cells_path(ASSIGNMENT)).parent.mkdir(exist_ok=True)
    path.write_text("<<<<<<< HEAD")
    edit(tiny.master_path(ASSIGNMENT), 2, "print(1)")
    with pytest.raises(UserError, match="should be a JSON list"):
        build(tiny)
    assert tiny.handout_path(ASSIGNMENT).read_bytes() == before
