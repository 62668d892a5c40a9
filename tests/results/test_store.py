import csv
import errno
import os
import runpy
import shutil
from itertools import count
from pathlib import Path

import psutil
import pytest

from polygrade.course.course import Course
from polygrade.doors.class_run import grade_class
from polygrade.doors.publish import publish
from polygrade.errors import UserError
from polygrade.grading.pool import Graders
from polygrade.results import store
from polygrade.results.folder import locked
from polygrade.results.store import feedback_path, file_stem, load_results, load_stored, read_stored

TESTS = Path(__file__).parents[1]


def keys(out):
    return [result.key for result in load_results(out)]


def files(out):
    return {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_the_stored_example_of_format_1_still_opens():
    stored = load_stored(TESTS / "formats/results_1")
    ada, bob, cy = stored.results
    assert (ada.raw_score, ada.penalty, ada.score, ada.lms.system) == (10, 1, 9, "blackboard")
    assert (bob.score, bob.exercises[1].override.comment) == (9, "Right but for one term.")
    assert (cy.status, cy.score) == ("ungraded", None)
    assert stored.missing_names == {"interaction": ["Dee Poe"]}


def test_file_names_are_safe_and_distinct_on_every_file_system():
    students = ["ada", "Ada", "ADA", "a/da", "../ada", "ada ", "con", "nul.x", "é", "e\u0301", "李", "雷", ""]
    stems = [file_stem(student) for student in [*students, "x" * 300, "x" * 301, file_stem("Ada")]]
    assert len({stem.casefold() for stem in stems}) == len(stems)
    assert all(stem.isascii() and "/" not in stem and stem[0] != "." and len(stem) < 99 for stem in stems)
    assert not {"con", "nul"} & {stem.partition(".")[0] for stem in stems}


def test_another_assignment_or_a_late_file_loses_nothing(run, out):
    first = run({"ada.ipynb": "right", "bob.ipynb": "wrong"}).results
    run({"ada.ipynb": "features"})
    run({"zed.ipynb": "blank"}, "late.zip")
    results = load_results(out)
    assert [result.student for result in results] == ["ada", "ada", "bob", "zed"]
    assert results[1:3] == first
    assert all((out / feedback_path(result)).is_file() for result in results)
    assert len((out / "scores.csv").read_text(encoding="utf-8").splitlines()) == 5


def test_an_unreadable_file_two_weeks_running_keeps_both_results(run, out):
    run({"ada.ipynb": "empty", "bob.ipynb": "blank"})
    run({"ada.ipynb": "empty", "bob.ipynb": "features"})
    assert [assignment for student, assignment in keys(out) if student == "ada"] == [
        "features",
        "interaction",
    ]


def test_last_weeks_notebook_uploaded_again_does_not_replace_its_result(run, out):
    [before] = run({"ada_1_501_a.ipynb": "right"}).results
    week = run(
        {"ada_1_601_a.ipynb": "blank", "bob_2_602_a.ipynb": "features", "cy_3_603_a.ipynb": "features"}
    )
    assert before in load_results(out)
    ada = week.results[0]
    assert (ada.key, ada.score) == (("ada_1", "features"), None)
    assert ada.reason == "This notebook is interaction, and was handed in for features."
    assert [file.outcome for file in week.files] == ["ungraded", "graded", "graded"]


def test_a_result_that_another_file_replaces_is_kept_and_reported(run, out):
    [before] = run({"hw.ipynb": "right"}, "one.zip").results
    after = run({"hw.ipynb": "blank"}, "two.zip")
    assert "Only their names say that they are one student's" in after.attention[0]
    assert "the submission changed" in after.moved[0]
    assert (out / store.replaced_path(before)).read_text(encoding="utf-8") == before.model_dump_json()


def test_a_repaired_file_takes_the_place_of_the_unreadable_one(run, out):
    [unreadable] = run({"ada.ipynb": "empty"}).results
    run({"ada.ipynb": "right"})
    assert keys(out) == [("ada", "interaction")]
    assert not (out / feedback_path(unreadable)).exists()


def test_a_late_file_takes_its_student_off_the_list_of_the_missing(run, out):
    run({"jdoe.ipynb": "blank"}, roster=TESTS / "formats/roster_simple.csv")
    assert load_stored(out).missing_names == {"interaction": ["José Núñez"]}
    run({"124.ipynb": "blank"}, "late.zip")
    assert load_stored(out).missing_names == {"interaction": []}


def test_every_file_is_listed(run, out):
    run({"ada.ipynb": "blank", "=bob.ipynb": "empty", "notes.txt": "empty"})
    rows = list(csv.reader((out / "files.csv").read_text(encoding="utf-8").splitlines()))[1:]
    assert [row[1:3] for row in rows] == [["ungraded", "'=bob"], ["graded", "ada"], ["ignored", ""]]


def test_results_inside_the_class_folder_are_not_graded(course, graders, work, tmp_path):
    (tmp_path / "ada.ipynb").write_bytes(work["blank"])
    for out in tmp_path / "results", tmp_path, tmp_path:
        assert [one.student for one in grade_class(graders, course, [tmp_path], out).results] == ["ada"]


def test_somebody_elses_files_are_not_overwritten(run, out):
    out.mkdir()
    (out / "scores.csv").write_bytes(b"mine")
    with pytest.raises(UserError, match="not polygrade's"):
        run({"ada.ipynb": "empty"})
    (out / "scores.csv").unlink()
    run({"ada.ipynb": "empty"})
    (out / "scores.csv").write_bytes(b"edited")
    assert "scores.csv had been edited" in run({"ada.ipynb": "empty"}).attention[-1]
    assert b"edited" in files(out).values()


def test_an_edited_page_is_kept(run, out):
    [result] = run({"ada.ipynb": "empty"}).results
    for page in feedback_path(result), "report.html":
        (out / page).write_text(f"My {page}", encoding="utf-8")
    assert sum("had been edited" in line for line in run({"ada.ipynb": "empty"}).attention) == 2
    assert {f"My {page}".encode() for page in (feedback_path(result), "report.html")} <= {
        *files(out).values()
    }
    assert not any("had been edited" in line for line in run({"ada.ipynb": "empty"}).attention)


@pytest.mark.parametrize(("content", "cause"), [('{"format": 2}', "Upgrade"), ("[1, 2", "Move it away")])
def test_results_that_cannot_be_read_are_left_alone(run, out, content, cause):
    out.mkdir()
    (out / "results.json").write_text(content, encoding="utf-8")
    with pytest.raises(UserError, match=cause):
        run({"ada.ipynb": "empty"})
    assert (out / "results.json").read_text(encoding="utf-8") == content


def test_the_bundled_course_does_not_touch_a_real_class(course, run, out):
    run({"ada.ipynb": "empty"})
    with pytest.raises(UserError, match="--course"):
        publish(out, Course.at(course.root, practice=True))


def test_only_one_run_writes_to_a_folder(run, out):
    with locked(out), pytest.raises(UserError, match="Another polygrade"):
        run({"ada.ipynb": "empty"})
    assert run({"ada.ipynb": "empty"}).results


def test_another_run_does_not_hide_an_unfinished_one(run, out):
    with locked(out) as folder:
        folder.begin(["/downloads/class.zip"])
    assert "/downloads/class.zip did not finish" in run({"ada.ipynb": "empty"}).attention[0]
    with pytest.raises(UserError, match="has not finished"):
        load_results(out)


def test_a_disk_that_fills_at_any_write_loses_nothing(run, graders, out, tmp_path, monkeypatch):
    before = run({"ada.ipynb": "blank", "bob.ipynb": "empty"}).results
    shutil.copytree(out, tmp_path / "before")
    changed = {"ada.ipynb": "helper", "cy.ipynb": "empty"}
    grade, graded = graders.grade, []

    def graded_once(submissions):
        """Only the writing is on trial, some forty times over."""
        graded[:] = graded or grade(submissions)
        return [result.model_copy(deep=True) for result in graded]

    monkeypatch.setattr(graders, "grade", graded_once)
    run(changed)
    clean, after = files(out), read_stored(out).results

    def failing(method):
        def call(path, *arguments, **options):
            writes = method.__name__ == "replace" or "wb" in arguments
            if writes and out in path.parents and next(calls) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            return method(path, *arguments, **options)

        return call

    for room in count(1):
        shutil.rmtree(out)
        shutil.copytree(tmp_path / "before", out)
        calls = count()
        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", failing(Path.open))
            patch.setattr(Path, "replace", failing(Path.replace))
            try:
                run(changed)
                break
            except UserError as error:
                assert "No space left" in str(error)
        assert read_stored(out).results in (before, after)
        assert (out / store.UNFINISHED).exists() or room == 1
        run(changed)
        assert {name for name, _ in files(out).items() ^ clean.items()} <= {Path("summary.txt")}
    assert room > 15


@pytest.mark.study
def test_kills_lose_nothing(tmp_path):
    trial = runpy.run_path(str(TESTS.parent / "benchmarks/kills.py"))["trial"]
    assert trial(tmp_path, students=6, kills=2, seed=1) > 0


def test_ctrl_c_does_not_reach_the_processes_that_grade(course):
    before = set(psutil.Process().children())
    with Graders(course, jobs=1):
        groups = [os.getpgid(child.pid) for child in set(psutil.Process().children()) - before]
    assert len(groups) == 2 and os.getpgid(0) not in groups


def test_a_cause_that_many_share_is_told_once(run):
    [line] = run({f"{name}.ipynb": "empty" for name in ("ada", "bob", "cy", "dee")}).attention
    assert line.startswith("4 are not graded. The file is empty.") and line.endswith("ada, bob, cy, dee")


def test_a_file_in_place_of_a_notebook_is_named_once(run):
    graded = run({"ada_1_501_a.ipynb": "right", "roy_2_502_a.pdf": "empty"})
    assert graded.attention == ["roy_2: Not graded. No notebook was handed in, but roy_2_502_a.pdf was."]
