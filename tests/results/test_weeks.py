"""Which week a download is for, and whether the commands that are advised do what they say."""

import re
import shlex
import sys

import pytest
from intake.downloads import zipped
from results.term import Attempt, Graders, course_with
from typer.testing import CliRunner

from polygrade.cli import app
from polygrade.results.store import load_results, load_stored

ONE, TWO = "interaction", "features"
NUMBERS = {"ada": 1, "bob": 2, "cy": 3, "dee": 4, "eve": 5, "fay": 6, "gus": 7, "hal": 8}
PDF = "%PDF"


class _Graders(Graders):
    def __init__(self, course, **options):
        super().__init__(course)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        pass


@pytest.fixture(autouse=True)
def made_up_grading(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys.modules["polygrade.cli.grade"], "Graders", _Graders)
    monkeypatch.setattr("polygrade.course.course.Course.find", lambda folder: course_with(1))


@pytest.fixture
def polygrade(out):
    """Runs a command, and gives what it printed on one line."""

    def run(line):
        words = shlex.split(line)
        done = CliRunner().invoke(app, words if "--out" in words else [*words, "--out", out.name])
        assert done.exit_code == 0, (done.output, done.exception)
        return " ".join(done.output.split())

    return run


@pytest.fixture
def download(tmp_path):
    """Saves a zip of each student's (score, week) or PDF. With `moodle`, that is added to their numbers."""
    uploads = iter(range(500, 999))

    def saved(name, moodle=None, **files):
        entries = {}
        for who, work in files.items():
            prefix = f"{who}_{NUMBERS[who]}_{next(uploads)}_"
            if moodle is not None:
                prefix = f"{who}_{NUMBERS[who] + moodle}_assignsubmission_file/"
            entries[prefix + ("hw.pdf" if work == PDF else "hw.ipynb")] = (
                work if work == PDF else Attempt(*work).content
            )
        (tmp_path / name).write_bytes(zipped(entries))
        return shlex.quote(name)

    return saved


@pytest.fixture
def roster(tmp_path):
    def saved(name, *students):
        rows = "".join(f"{who},{NUMBERS[who]},{name}\n" for who in students)
        (tmp_path / name).write_text(f"Student,ID,Section\n{rows}", encoding="utf-8")
        return f"--roster {name}"

    return saved


@pytest.fixture
def cells(out):
    def of(week):
        own = [one for one in load_results(out) if one.assignment == week and not one.misplaced]
        return {one.student.partition("_")[0]: one.score for one in own}

    return of


def three(week, students=("ada", "bob", "cy")):
    return dict.fromkeys(students, (5, week))


def advised(said):
    return re.search(r"`polygrade ((?:grade|remove) .*?)`", said)[1]


@pytest.mark.parametrize("late", [{"ada": (9, ONE)}, {"ada": (2, ONE)}, {"ada": (0, ONE), "bob": (0, ONE)}])
def test_a_small_download_replaces_nothing_until_its_week_is_named(polygrade, download, cells, late):
    polygrade(f"grade {download('one.zip', **three(ONE))}")
    command = advised(polygrade(f"grade {download('late work.zip', **late)}"))
    assert command == f"grade 'late work.zip' -a {ONE} --out out"
    assert set(cells(ONE).values()) == {5}
    assert ("which scored higher" in polygrade(command)) == (late["ada"][0] < 5)
    assert cells(ONE)["ada"] == late["ada"][0]
    assert "too small" not in polygrade("grade 'late work.zip'")


def test_last_weeks_notebook_is_a_wrong_file_in_the_week_that_is_named(polygrade, download, cells):
    polygrade(f"grade {download('one.zip', **three(ONE))}")
    said = polygrade(f"grade {download('late.zip', ada=(9, ONE))} -a {TWO}")
    assert f"was handed in for {TWO}" in said
    assert (cells(ONE)["ada"], cells(TWO)) == (5, {"ada": None})


def test_a_class_of_two_needs_no_option(polygrade, download, cells):
    polygrade(f"grade {download('one.zip', ada=(5, ONE), bob=(5, ONE))}")
    polygrade(f"grade {download('late.zip', ada=(2, ONE))}")
    assert cells(ONE) == {"ada": 2, "bob": 5}


def test_moodles_numbers_tell_the_week(polygrade, download, cells, tmp_path):
    polygrade(f"grade {download('one.zip', moodle=10, **three(ONE))}")
    polygrade(f"grade {download('two.zip', moodle=20, **three(TWO))}")
    polygrade(f"grade {download('late.zip', moodle=10, ada=(2, ONE))}")
    polygrade(f"grade {download('late.zip', moodle=20, bob=(9, ONE))}")
    rows = "".join(f"Participant {20 + number},{who}\n" for who, number in NUMBERS.items())
    (tmp_path / "sheet.csv").write_text(f"Identifier,Full name\n{rows}", encoding="utf-8")
    polygrade(f"grade {download('late.zip', moodle=20, dee=(9, ONE))} --roster sheet.csv")
    assert cells(ONE) == {"ada": 2, "bob": 5, "cy": 5}


def test_a_guess_is_told_and_can_be_undone(polygrade, download, roster, cells, out):
    polygrade(f"grade {download('one.zip', **three(ONE))} {roster('a.csv', 'ada', 'bob', 'cy', 'dee')}")
    polygrade(f"grade {download('two.zip', **three(TWO))}")
    said = polygrade(f"grade {download('late.zip', dee=(9, ONE))}")
    assert f"late.zip is too small to show its assignment, and was taken for {ONE}" in said
    polygrade(advised(said))
    assert "dee" not in cells(ONE) and load_stored(out).missing_names[ONE] == ["dee"]
    polygrade("grade late.zip")
    assert "dee" not in cells(ONE)


@pytest.mark.parametrize("beside", [{}, {"eve": (5, ONE)}])
def test_a_lone_pdf_goes_to_the_week_that_is_named(polygrade, download, out, beside):
    polygrade(f"grade {download('two.zip', **three(TWO))}")
    command = advised(polygrade(f"grade {download('late.zip', dee=PDF, **beside)}"))
    polygrade(command.replace("ASSIGNMENT", TWO))
    assert [one.assignment for one in load_results(out) if one.student == "dee_4"] == [TWO]


def test_an_unknown_assignment_is_refused(download):
    done = CliRunner().invoke(app, ["grade", download("one.zip", ada=(5, ONE)), "-a", "week9"])
    assert "no assignment `week9`" in f"{done.output}{done.exception}"


def test_every_roster_counts_and_is_kept(polygrade, download, roster, out):
    rosters = f"{roster('a.csv', 'ada', 'bob', 'cy')} {roster('b.csv', 'dee', 'eve', 'fay')}"
    students = "ada", "bob", "dee", "eve"
    for _ in range(2):
        polygrade(f"grade {download('one.zip', **three(ONE, students))} {rosters}")
    polygrade(f"grade {download('two.zip', **three(TWO, students))}")
    assert all(one.roster for one in load_results(out)) and len(list(out.glob(".roster*"))) == 2
    assert sorted(load_stored(out).missing_names[TWO]) == ["cy", "fay"]


@pytest.mark.parametrize("moodle", [(None, None), (10, 20)])
def test_two_weeks_in_one_command_are_as_in_two(polygrade, download, out, tmp_path, moodle):
    one = download("one.zip", moodle[0], **three(ONE, ["ada", "bob", "cy", "dee", "eve"]))
    two = download("two.zip", moodle[1], **three(TWO), dee=(9, ONE), eve=PDF)
    said = polygrade(f"grade {one} {two}")
    assert f"This notebook is {ONE}, and was handed in for {TWO}" in said and "No notebook" in said
    for name in one, two:
        polygrade(f"grade {name} --out apart")
    assert load_results(out) == load_results(tmp_path / "apart")


@pytest.mark.parametrize("with_rosters", [False, True])
def test_an_upload_follows_an_email_only_after_a_download_that_lacked_it(
    polygrade, download, roster, cells, tmp_path, with_rosters
):
    a, b = ("ada", "bob", "cy", "dee"), ("eve", "fay", "gus", "hal")
    rosters = f"{roster('a.csv', *a)} {roster('b.csv', *b)}" * with_rosters
    polygrade(f"grade {download('a.zip', **three(ONE))} {rosters}")
    for who in "dee", "hal":
        (tmp_path / f"{who}.ipynb").write_text(Attempt(9, ONE).content, encoding="utf-8")
        polygrade(f"grade {who}.ipynb --student {who if with_rosters else f'{who}_{NUMBERS[who]}'}")
    polygrade(f"grade {download('a.zip', **three(ONE, a))}")
    said = polygrade(f"grade {download('b.zip', **three(ONE, b))}")
    assert (cells(ONE)["dee"], cells(ONE)["hal"]) == (5, 9)
    polygrade(advised(said))
    polygrade("grade b.zip")
    assert cells(ONE)["hal"] == 5


def test_a_section_is_told_only_of_its_own(polygrade, download, roster, out):
    a, b = roster("a.csv", "ada", "bob", "cy", "dee"), roster("b.csv", "eve", "fay", "gus", "hal")
    polygrade(f"grade {download('a.zip', **three(ONE))} {a}")
    (out / "export").mkdir()
    (out / f"export/{ONE}-canvas.csv").touch()
    said = polygrade(f"grade {download('b.zip', **three(ONE, ['eve', 'fay', 'gus']), hal=(5, TWO))} {b}")
    assert "Scores moved" not in said and "new results are not yet in" in said
    assert "1 in the roster did not hand it in: dee." in polygrade(f"grade {download('a.zip', **three(TWO))}")
    polygrade(f"grade {download('b.zip', eve=(5, TWO))} -a {TWO}")
    assert "1 in the roster did not hand it in: dee." in polygrade("grade a.zip")
    assert f"dee (4), {ONE}: ungraded -> 3/" in polygrade(f"mark dee 3 -a {ONE}")


def test_a_small_download_of_two_weeks_gets_one_piece_of_advice(polygrade, download):
    polygrade(f"grade {download('one.zip', **three(ONE))} {download('two.zip', **three(TWO))}")
    said = polygrade(f"grade {download('late.zip', ada=(9, ONE), bob=(9, TWO))}")
    assert set(re.findall(r"grade late.zip -a (\w+)", said)) == {"ASSIGNMENT"}


def test_a_wrong_file_does_not_end_the_mark_for_handing_in_nothing(polygrade, download, roster, out):
    everybody = roster("a.csv", "ada", "bob", "cy", "dee")
    polygrade(f"grade {download('one.zip', **three(ONE), dee=(5, ONE))} {everybody}")
    polygrade(f"grade {download('two.zip', **three(TWO))}")
    polygrade(f"mark dee 3 -a {TWO}")
    polygrade(f"grade {download('late.zip', dee=(9, ONE))} -a {TWO}")
    assert [one.score for one in load_results(out) if (one.name, one.assignment) == ("dee", TWO)] == [3]


@pytest.mark.parametrize("order", [1, -1])
def test_an_emailed_notebook_has_the_uploads_time_in_either_order(polygrade, download, out, tmp_path, order):
    rows = "".join(f"Participant {n},{who} Roe,2026-10-07 12:00\n" for who, n in NUMBERS.items())
    (tmp_path / "sheet.csv").write_text(f"Identifier,Full name,Last modified (submission)\n{rows}")
    (tmp_path / "hw.ipynb").write_text(Attempt(9, ONE).content)
    commands = [f"grade {download('one.zip', moodle=0, **three(ONE))}", "grade hw.ipynb --student 'ada Roe'"]
    for command in commands[::order]:
        polygrade(f"{command} --roster sheet.csv")
    [sent] = [one for one in load_results(out) if one.score == 9]
    assert (sent.handed_in.day, len(load_results(out))) == (7, 3)
