import json

from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.notebooks import notebook_with
from polygrade.doors.hand_ins import read_folder
from polygrade.results.folder import locked


def test_an_old_copy_in_the_students_own_results_is_not_taken_for_their_work(tmp_path):
    course, folder = tiny_course(tmp_path / "course"), tmp_path / "ada"
    latest = notebook_with(course, ASSIGNMENT, {"negate": "def negate(x):\n    raise NotImplementedError()"})
    with locked(folder / "results") as results:
        results.draft(f"notebooks/{ASSIGNMENT}/me.1.ipynb", json.dumps(notebook_with(course, ASSIGNMENT)))
        results.commit([], [])
    (folder / "tiny.ipynb").write_text(json.dumps(latest))

    submission, doubts = read_folder(folder, "ada", course, ASSIGNMENT)

    assert (submission.file, doubts) == (str(folder / "tiny.ipynb"), [])
