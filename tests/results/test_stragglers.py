"""Work that comes outside the download, or twice, and students who send none."""

from pathlib import Path

import pytest

from polygrade.doors.class_run import grade_class, regrade_class
from polygrade.doors.stored import exportable_results, mark_student, remove_student
from polygrade.errors import UserError
from polygrade.results.store import feedback_path, load_results, load_stored, notebook_path, replaced_path

ROSTER = Path(__file__).parents[1] / "formats/roster_canvas.csv"
DOWNLOAD = {"doejane_LATE_3143_501_hw.ipynb": "blank"}
NAMED = {"assignment": "interaction"}  # One file does not show it.
PENALTY = "[interaction]\ndue = 2026-10-05T17:00:00Z\n[late]\npercent = 50"


@pytest.fixture
def emailed(course, graders, work, tmp_path, out):
    def graded(name, *beside, roster=None, student=None):
        (tmp_path / name).write_bytes(work["right"])
        return grade_class(
            graders, course, [*beside, tmp_path / name], out, roster and [roster], student=student
        )

    return graded


def scores(out):
    return {result.student: result.score for result in load_results(out)}


@pytest.mark.parametrize(
    ("name", "options"),
    [("jdoe.ipynb", {"roster": ROSTER}), ("jdoe.ipynb", {}), ("HW final.ipynb", {"student": "00123"})],
)
def test_an_emailed_notebook_takes_its_students_place_for_good(run, emailed, out, name, options):
    [before] = run(DOWNLOAD, roster=ROSTER).results
    [sent] = emailed(name, **options).results
    assert (sent.student, sent.lms, sent.roster, sent.late) == (
        "doejane_3143",
        before.lms,
        before.roster,
        True,
    )
    again = run(DOWNLOAD)
    assert again.results == load_results(out) == [sent]
    assert [file.outcome for file in again.files] == ["superseded"]
    assert run({"doejane_3143_400_hw.ipynb": "wrong"}, **NAMED).results == [sent]
    assert run({"doejane_3143_777_hw.ipynb": "wrong"}, **NAMED).results[0].file.endswith("777_hw.ipynb")


def test_neither_a_folder_of_late_files_nor_a_download_undoes_what_came_after_it(run, out):
    resubmitted, late = {"doejane_3143_777_hw.ipynb": "wrong"}, {"jdoe.ipynb": "right"}
    run(DOWNLOAD, roster=ROSTER)
    run({"jdoe.ipynb": "helper"}, "late.zip")
    sent = run(late, "late.zip").results
    assert run(DOWNLOAD).results == sent and scores(out) == {"doejane_3143": 12}
    latest = run(resubmitted, **NAMED).results
    assert run(late, "late.zip").results == latest != sent


def test_a_notebook_beside_the_download_counts(run, emailed, tmp_path, out):
    run(DOWNLOAD, roster=ROSTER)
    [sent] = emailed("jdoe.ipynb", tmp_path / "class.zip", roster=ROSTER).results
    assert run(DOWNLOAD).results == [sent] and scores(out) == {"doejane_3143": 12}


@pytest.mark.parametrize("roster", [ROSTER, None])
def test_a_notebook_that_was_sent_before_the_download_counts_until_a_new_attempt(run, emailed, out, roster):
    emailed("jdoe.ipynb", roster=roster)
    emailed("jnunez.ipynb")
    [sent] = run(DOWNLOAD, roster=ROSTER, **NAMED).results
    assert scores(out) == {"jdoe": 12, "jnunez": 12} and (sent.lms.id, sent.late) == ("3143", True)
    assert load_stored(out).missing_names == {"interaction": ["Doe, Jane"]}
    later = [run({f"doejane_3143_{n}_hw.ipynb": "blank"}, **NAMED) for n in (501, 502)]
    assert [one.results[0].score for one in later] == [12, 0]


def test_the_right_notebook_goes_back_in_place_of_the_wrong_one(run, emailed, out):
    download = {
        "doejane_3143_501_a.ipynb": "features",
        "n_3144_502_a.ipynb": "blank",
        "d_3150_503_a.ipynb": "blank",
    }
    run(download, roster=ROSTER)
    [sent] = emailed("jdoe.ipynb").results
    assert (sent.student, sent.lms.prefix, sent.score) == ("doejane_3143", "doejane_3143_501_", 12)
    run(download)
    assert sent in load_results(out)


def test_the_roster_is_remembered_but_not_pressed_on_another_class(run):
    run(DOWNLOAD, roster=ROSTER)
    assert run({"doejane_3143_601_hw.ipynb": "features"}).results[0].roster["SIS Login ID"] == "jdoe"
    others = run({"ada_1_701_hw.ipynb": "empty", "bob_2_702_hw.ipynb": "features"})
    assert not any("matches nobody" in line for line in others.attention)


def test_an_older_moodle_download_does_not_undo_a_later_attempt(run, tmp_path):
    def graded(kind, name, day):
        (sheet := tmp_path / "worksheet.csv").write_text(
            f"Identifier,Full name,Last modified (submission)\nParticipant 8,Li Chen,2026-10-0{day} 09:00\n"
        )
        return run({"Li Chen_8_assignsubmission_file/hw.ipynb": kind}, name, sheet)

    latest = graded("right", "second.zip", 2).results
    assert "No time tells which is later" in graded("blank", "first.zip", 2).attention[0]
    assert graded("right", "second.zip", 2).results == graded("right", "second.zip", 1).results == latest
    latest = graded("wrong", "later.zip", 3).results
    assert graded("right", "second.zip", 3).results == graded("blank", "first.zip", 1).results == latest
    assert graded("blank", "last.zip", 4).results[0].score == 0


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("ada_1_501_hw.ipynb", "ada_1_502_hw-1.ipynb"),
        ("HW_ada_attempt_2026-10-05-09-00-00_hw.ipynb", "HW_ada_attempt_2026-10-06-09-00-00_hw.ipynb"),
    ],
)
def test_an_older_download_does_not_undo_a_later_attempt(run, older, newer):
    latest = run({newer: "right"}, "second.zip").results
    again = run({older: "blank"}, "first.zip")
    assert again.results == latest and "handed in later" in again.attention[0]


def test_a_file_of_nobodys_can_be_given_to_its_student_or_removed(course, run, emailed, out):
    run(DOWNLOAD, roster=ROSTER)
    assert "with --student" in emailed("HW final.ipynb").attention[0]
    for typed, cause in [("Jane Doe", "could be"), ("Zed", "Nobody in the roster")]:
        with pytest.raises(UserError, match=cause):
            emailed("HW final.ipynb", student=typed)
    [sent] = emailed("HW final.ipynb", student="jose nunez").results
    assert scores(out) == {"doejane_3143": 0, "jose nunez": 12} and sent.roster["ID"] == "3144"
    assert load_stored(out).missing_names == {"interaction": ["Doe, Jane"]}
    remove_student(out, course, "José Núñez", None)
    assert scores(out) == {"doejane_3143": 0}
    assert (out / replaced_path(sent)).is_file() and not (out / feedback_path(sent)).exists()


def test_a_file_given_to_a_second_student_takes_nothing_from_the_first(run, emailed, out):
    run(DOWNLOAD, roster=ROSTER)
    emailed("hw.ipynb", student="jdoe")
    assert any("counts for jnunez too" in line for line in emailed("hw.ipynb", student="jnunez").attention)
    assert scores(out) == {"doejane_3143": 12, "jnunez": 12}


def test_a_name_is_enough_without_a_roster_but_not_with_a_namesake_in_another_section(
    run, emailed, out, tmp_path
):
    emailed("Jane Doe.ipynb")
    for section, number in ("A", 1), ("B", 2):
        (roster := tmp_path / "roster.csv").write_text(f'Student,ID,Section\n"Lee, Sam",{number},{section}\n')
        run({f"leesam_{number}_50{number}_hw.ipynb": "blank"}, roster=roster)
    run(DOWNLOAD)
    assert any("could be leesam_1 or leesam_2" in line for line in emailed("Sam Lee.ipynb").attention)
    assert scores(out) == {"Jane Doe": 12, "Sam Lee": 12, "leesam_1": 0, "leesam_2": 0}


def test_a_notebook_graded_with_last_weeks_worksheet_joins_this_weeks_download(run, emailed, out, tmp_path):
    def week(number, kind):
        (sheet := tmp_path / "worksheet.csv").write_text(
            f"Identifier,Full name,Email address\nParticipant {number},Li Chen,li@example.edu\n"
        )
        return run({f"Li Chen_{number}_assignsubmission_file/hw.ipynb": kind}, roster=sheet).results

    week(8, "features")
    emailed("li.ipynb")
    [sent] = week(9, "blank")
    assert (sent.score, sent.lms.id, len(load_results(out))) == (12, "9", 2)


def test_somebody_who_handed_in_nothing_can_be_marked(course, run, out):
    run(DOWNLOAD, roster=ROSTER)
    mark_student(out, course, "jnunez", 0, assignment=None, exercise=None, comment=None)
    with (out / "marks.csv").open("a", encoding="utf-8") as marks:
        marks.write("jdoe2,interaction,,7\n")
    assert scores(out) == {"doejane_3143": 0, "jnunez": 0, "jdoe2": 7}
    assert "Your mark counts" in run({"nezjos_3144_502_hw.ipynb": "right"}).attention[0]
    late = run({"nezjos_3144_502_hw.ipynb": "right"}, **NAMED)
    assert scores(out) == {"doejane_3143": 0, "jnunez": 12, "jdoe2": 7}
    assert any("no longer counts" in line for line in late.attention)


def test_a_changed_course_is_not_exported_until_it_is_graded_again(adjusted, graders, run, tmp_path, out):
    files = {"ada_LATE_1_501_hw.ipynb": "right", "bob_2_502_hw.pdf": "empty"}
    before, changed = run(files).results, adjusted(PENALTY)
    with pytest.raises(UserError, match="polygrade regrade interaction"):
        exportable_results(out, changed, None)
    (tmp_path / "class.zip").unlink()
    regraded = regrade_class(graders, changed, ["interaction"], out).results
    assert regraded == exportable_results(out, changed, None) == run(files, settings=PENALTY).results
    assert (before[0].score, regraded[0].score) == (12, 6)


def test_a_kept_notebook_stays_with_its_assignment_whatever_it_looks_like(course, graders, run, out):
    [before] = run({"ada_1_501_hw.ipynb": "right"}).results
    (out / notebook_path(before)).write_bytes(course.handout_path("features").read_bytes())
    [after] = regrade_class(graders, course, ["interaction"], out).results
    assert (after.key, after.status) == (before.key, "graded")


def test_one_late_file_brings_the_class_up_to_date(run, out):
    run({"ada_LATE_1_501_hw.ipynb": "right"})
    late = run({"bob_2_502_hw.ipynb": "right"}, "late.zip", settings=PENALTY)
    assert [result.student for result in late.results] == ["bob_2"]
    assert scores(out) == {"ada_1": 6, "bob_2": 12}
