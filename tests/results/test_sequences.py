"""Commands in any order, with made-up grading. benchmarks/sequences.py runs many more."""

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test
from intake.downloads import zipped
from results.term import NAMESAKE, SAM, SETTINGS, Attempt, Graders, Term, course_with

from polygrade.doors.class_output import print_results
from polygrade.doors.class_run import grade_class
from polygrade.doors.console import terminal
from polygrade.results.store import load_results, load_stored

THIS, NEXT = "interaction", "features"
RIGHT, WRONG = ("right",) * 3, ("wrong week", None, None)
# Each is a rule of Term with its arguments.
ONCE_WRONG = {
    "a download after another section's roster": [
        ("email", NAMESAKE, THIS, "--student", True, True),
        ("download", NEXT, "A", RIGHT, True, False),
        ("download", THIS, "B", RIGHT, False, False),
    ],
    "a login from a roster that came after the download": [
        ("download", THIS, "AB", RIGHT, False, False),
        ("email", SAM, THIS, "named file", True, True),
    ],
    "a namesake of somebody in the only roster": [
        ("download", THIS, "A", RIGHT, False, False),
        ("email", NAMESAKE, THIS, "--student", True, True),
    ],
    "a wrong file after the right one": [
        ("download", THIS, "A", RIGHT, True, False),
        ("download", NEXT, "A", RIGHT, True, False),
        ("download", NEXT, "A", WRONG, True, False),
    ],
    "an older download with today's roster": [
        ("download", THIS, "A", RIGHT, False, True),
        ("download", THIS, "A", RIGHT, False, False),
        ("grade_download", 1, "today's", True),
    ],
    "a wrong file in a small download": [
        ("download", THIS, "A", RIGHT, True, False),
        ("small_download", 0, False, False, False),
        ("small_download", 0, True, False, True),
        ("small_download", 0, False, True, True),
    ],
    "a resubmission by itself": [
        ("download", THIS, "A", RIGHT, True, False),
        ("lone_resubmission", 0, True, False, True),
        ("lone_resubmission", 1, False, True, True),
    ],
    "an upload after an e-mail, from somebody whom the download lacked": [
        ("download", THIS, "A", (None, None, None), True, False),
        ("email", SAM, THIS, "folder", True, False),
        ("download", THIS, "A", RIGHT, False, False),
        ("grade_email", 0, False, True),
    ],
    "the same download after a removal and an e-mail": [
        ("download", THIS, "A", RIGHT, True, False),
        ("remove", 1),
        ("email", SAM, THIS, "--student", True, False),
        ("grade_download", 0, None, True),
    ],
}


def test_any_order_of_commands_gives_the_grades_that_the_model_does():
    short = settings(SETTINGS, max_examples=16, stateful_step_count=12, derandomize=True)
    run_state_machine_as_test(Term, settings=settings(short, phases=[Phase.generate]))


@pytest.mark.parametrize("system", ["canvas", "moodle"])
@pytest.mark.parametrize("name", ONCE_WRONG)
def test_an_order_that_is_easy_to_get_wrong(request, system, name):
    request.addfinalizer((term := Term()).teardown)
    term.begin(system, one_name=True)
    for rule, *arguments in ONCE_WRONG[name]:
        getattr(term, rule)(*arguments)
    term.each_student_is_exported_with_the_grade_that_counts()


@pytest.fixture
def grade(tmp_path, out):
    """Grades one file, or a zip of {entry: score or content}."""

    def graded(name, files, roster=None, student=None, **zip_options):
        def content(work):
            return Attempt(work, THIS).content if isinstance(work, int) else work

        path, course = tmp_path / name, course_with(1)
        if isinstance(files, dict):
            path.write_bytes(zipped({entry: content(work) for entry, work in files.items()}, **zip_options))
        else:
            path.write_text(content(files), encoding="utf-8")
        if roster:
            (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
        roster = roster and [tmp_path / "roster.csv"]
        return grade_class(Graders(course), course, [path], out, roster, student=student)

    return graded


def scores(out):
    return {result.student: result.score for result in load_results(out)}


def test_a_students_own_zip_does_not_date_moodles_download(grade, out):
    def download(score, day, own_year):
        own = zipped({"hw.ipynb": Attempt(score, THIS).content}, time=(own_year, 1, 1, 0, 0, 0))
        grade("all.zip", {"Li_8_assignsubmission_file/work.zip": own}, time=(2026, 10, day, 0, 0, 0))

    download(1, day=1, own_year=2090)
    download(3, day=3, own_year=2020)
    download(2, day=2, own_year=2091)
    [result] = load_results(out)
    assert (result.score, result.handed_in) == (3, None)


def test_namesakes_in_two_plain_folders_keep_a_result_each(grade, out):
    for _ in range(2):
        grade("a.zip", {"Sam Lee.ipynb": 1}, "id,name\n1,Sam Lee\n2,Bob Ray\n")
        grade("b.zip", {"Sam Lee.ipynb": 2}, "id,name\n3,Sam Lee\n4,Cy Fox\n")
    assert scores(out) == {"Sam Lee": 1, "Sam Lee (3)": 2}
    assert load_stored(out).missing_names == {THIS: ["Cy Fox", "Bob Ray"]}


def test_a_corrected_roster_makes_no_second_student_and_forgets_who_has_left(grade, out):
    grade("a.zip", {"Sam Lee.ipynb": 1}, "id,name\n1,Sam Lee\n2,Bob Ray\n3,Cy Fox\n")
    grade("a.zip", {"Sam Lee.ipynb": 2}, "id,name\n7,Sam Lee\n2,Bob Ray\n")
    assert [result.roster for result in grade("hw.ipynb", 3, student="Lee, Sam").results] == [{"id": "7"}]
    assert scores(out) == {"Sam Lee": 3} and load_stored(out).missing_names == {THIS: ["Bob Ray"]}


def test_a_login_that_meant_nothing_joins_its_student_once_there_is_a_roster(grade, out):
    grade("all.zip", {"doejane_11_501_hw.ipynb": 1})
    assert "or with --roster" in grade("jdoe.ipynb", 2).attention[0]
    grade("jdoe.ipynb", 2, 'Student,ID,SIS Login ID,Section\n"Doe, Jane",11,jdoe,A\n')
    assert scores(out) == {"doejane_11": 2}


def test_the_roster_that_version_0_3_kept_is_still_known(grade, out):
    grade("bob.ipynb", 1)
    (out / ".roster.csv").write_text("login,name\njdoe,Jane Doe\n", encoding="utf-8")
    grade("cy.ipynb", 2, "login,name\ncy,Cy Fox\n")
    assert grade("jdoe.ipynb", 3).results[0].name == "Jane Doe"


def test_an_instructor_who_names_the_student_is_not_sent_on_to_the_next_lesson(grade, capsys):
    for student in None, "ada":
        print_results(terminal(), grade("hw.ipynb", 1, student=student).results, course_with(1))
        assert ("grade the notebook again" in capsys.readouterr().out) == (student is None)
