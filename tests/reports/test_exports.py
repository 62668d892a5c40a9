import csv
import io
import json
import zipfile
from datetime import datetime

import nbformat
import pytest
from reports.made_results import exercise, graded, ungraded, waiting
from typer.testing import CliRunner

from polygrade.authoring.notebooks import notebook_with
from polygrade.cli import app
from polygrade.course.config import LatePolicy
from polygrade.course.course import Course
from polygrade.doors.class_run import grade_class
from polygrade.doors.publish import publish
from polygrade.errors import UserError
from polygrade.intake.identity import Lms
from polygrade.reports.lms.exporting import export_to_system
from polygrade.reports.spreadsheet import csv_text

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (71),Three fitters (73),Homework 10 (75),Current Score
,,,,,,Manual Posting,,
    Points Possible,,,,,10.00,25.00,5.00,(read only)
"Doe, Jane",3143,007,jdoe,A,9.00,,,90.00
"Doe, Jane",3144,008,jdoe2,"A, B",8.00,,,80.00
"Núñez, José",3145,009,jnunez,A,,,,
"Wait, Will",3146,010,will,A,,12.00,,
"Excused, Eve",3147,011,eve,A,,EX,,
"Absent, Al",3148,012,al,A,,,,
"""
MOODLE = """\
\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Comments
Participant 88,Jane Doe,Submitted,,100.00,Yes,-," =kept, with ""quotes""
and a second line"
Participant 89,Jane Doe,Submitted,,100.00,Yes,-,
Participant 90,Al Absent,No submission,,100.00,Yes,-,
"""
GERMAN = """\
ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Kann geändert werden;Zuletzt geändert
Teilnehmer/in88;Jane Doe;5;Abgegeben;;20,00;Ja;-
Teilnehmer/in89;Jane Doe;6;Abgegeben;;20,00;Ja;-
"""


@pytest.fixture(autouse=True)
def made_up_results_pass_for_the_courses(monkeypatch):
    """Their points and penalties follow no course.toml. tests/results covers the refusal of such results."""
    monkeypatch.setattr("polygrade.doors.kept_work.is_out_of_date", lambda result, course: False)


def scored(student, score, **fields):
    return graded(student, exercise("svd_fitter", score, 10), **fields)


def from_canvas(user, name="doejane", filename="hw.ipynb"):
    return {"lms": Lms(system="canvas", id=str(user), prefix=f"{name}_{user}_9{user}_", filename=filename)}


def from_moodle(participant, name="Jane Doe"):
    return {"name": name, "lms": Lms(system="moodle", id=str(participant))}


def cells(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


class Instructor:
    def __init__(self, folder, course):
        self.out, self.file, self.course = folder / "results", folder / "gradebook.csv", course

    def run(self, *arguments):
        options = ["--out", str(self.out), "--course", str(self.course.root)]
        self.said = CliRunner().invoke(app, [*arguments, *options], catch_exceptions=False).output

    def export(self, system, gradebook, results, *options, encoding="utf-8"):
        publish(self.out, self.course, results)
        self.file.write_bytes(gradebook.encode(encoding))
        self.run("export", system, str(self.file), *options)
        path = self.out / f"export/three_fitters-{system}.csv"
        return path.read_bytes().decode() if path.exists() else None

    def zipped(self, system):
        with zipfile.ZipFile(self.out / f"export/three_fitters-{system}-feedback.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def instructor(tmp_path, course):
    return Instructor(tmp_path, course)


def test_canvas_gets_scaled_scores_without_the_penalty_and_nothing_else_changes(instructor):
    results = [
        scored("jane", 7.5, late=True, penalty_percent=20, **from_canvas(3143)),
        scored("jane2", 0, **from_canvas(3144)),
        ungraded("jose", **from_canvas(3145)),
        graded("will", exercise("svd_fitter", 4, 4), waiting(), **from_canvas(3146)),
        scored("eve", 10, **from_canvas(3147)),
        scored("stranger", 10, name="Al Absent", **from_canvas(4000)),
    ]
    expected = cells(CANVAS)
    expected[3][6], expected[4][6] = "18.75", "0.00"
    assert cells(instructor.export("canvas", CANVAS, results)) == expected
    for told in [
        "2 grades, scaled from 10 to 25 points",
        "blank (1): jose",
        "was (1): will",
        "was (1): eve",
        "(1): Al Absent",
    ]:
        assert told in instructor.said
    assert instructor.file.read_text(encoding="utf-8") == CANVAS


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8-sig", ";"), ("cp1252", ";"), ("utf-16", "\t")])
def test_a_gradebook_keeps_its_delimiter_and_decimal_comma(instructor, encoding, delimiter):
    rows = [[cell.replace(".", ",") for cell in row] for row in cells(CANVAS)]
    csv.writer(saved := io.StringIO(), delimiter=delimiter).writerows(rows)
    text = instructor.export(
        "canvas", saved.getvalue(), [scored("j", 5, **from_canvas(3145))], encoding=encoding
    )
    rows[5][6] = "12,50"
    assert cells(text.removeprefix("\ufeff"), delimiter) == rows


@pytest.mark.parametrize(("column", "place"), [("homework 1", 5), ("75", 7), ("Homework 10 (75)", 7)])
def test_a_column_can_be_named(instructor, column, place):
    rows = cells(
        instructor.export("canvas", CANVAS, [scored("j", 10, **from_canvas(3145))], "--column", column)
    )
    assert [at for at in (5, 6, 7) if rows[5][at]] == [place] and rows[5][place] == rows[2][place]


@pytest.mark.parametrize(
    ("system", "gradebook", "message"),
    [
        (
            "canvas",
            CANVAS.replace("Three fitters", "Homework 3"),
            r"(?s)No title holds.*--column.*Homework 3 \(73\)",
        ),
        (
            "canvas",
            CANVAS.replace("Three fitters", "Three fitters quiz"),
            r"quiz \(73\)`, but that holds grades",
        ),
        ("canvas", CANVAS.replace("Three fitters", "Three fitters quiz").replace("12.00", "B+"), "--column"),
        ("canvas", CANVAS.replace("25.00", "0.00"), "no Points Possible"),
        ("canvas", CANVAS.replace("3144", "3143"), "same ID"),
        ("canvas", MOODLE, "not a Canvas gradebook"),
        ("moodle", CANVAS, "not a Moodle grading worksheet"),
        ("moodle", "", "not a Moodle grading worksheet"),
        ("moodle", MOODLE.replace("100.00", "Pass"), "type to Point"),
        ("moodle", MOODLE.replace("Participant 8", "Participant 1"), "No student in"),
    ],
)
def test_a_doubtful_gradebook_is_refused_with_the_remedy(instructor, system, gradebook, message):
    with pytest.raises(UserError, match=message):
        instructor.export(system, gradebook, [scored("j", 5, **from_moodle(88))])
    assert not (instructor.out / "export").exists()


def test_files_from_elsewhere_match_by_login_or_name_but_never_by_guess(instructor):
    results = [
        scored("jdoe2", 2),
        scored("jose nunez", 4),
        scored("Jane Doe", 6),
        scored("x", 8, roster={"id": "3143", "login": "al"}),
    ]
    rows = cells(instructor.export("canvas", CANVAS, results))
    assert [row[6] for row in rows[3:]] == ["", "5.00", "10.00", "12.00", "EX", "20.00"]
    assert "Several rows could be theirs" in instructor.said and "no feedback zip" in instructor.said


def test_two_files_for_one_row_fill_in_neither(instructor):
    results = [scored("jnunez", 2), scored("jose nunez", 4), scored("al", 4)]
    assert cells(instructor.export("canvas", CANVAS, results))[5][6] == ""
    assert "Several files belong to one row" in instructor.said


def test_moodle_gets_the_score_after_the_penalty_and_never_above_its_maximum(instructor):
    results = [
        scored("a", 7.5, late=True, penalty_percent=20, **from_moodle(88)),
        scored("b", 11, **from_moodle(89)),
    ]
    expected = cells(MOODLE)
    expected[1][3], expected[2][3] = "55.00", "100.00"
    assert cells(instructor.export("moodle", MOODLE, results)) == expected
    assert "Lowered to the maximum" in instructor.said


def test_a_translated_worksheet_is_filled_in(instructor):
    text = instructor.export("moodle", GERMAN, [scored("b", 6.25, **from_moodle(89))])
    assert [row[4] for row in cells(text, ";")] == ["Bewertung", "", "12,50"]


def test_a_worksheet_whose_columns_were_moved_is_filled_in(instructor):
    rows = [row[::-1] for row in cells(MOODLE.removeprefix("\ufeff"))]
    text = instructor.export("moodle", csv_text(rows), [scored("b", 6, **from_moodle(89))])
    rows[2][4] = "60.00"
    assert cells(text) == rows


def test_spaces_before_a_quoted_cell_do_not_shift_the_grade(instructor):
    indented = CANVAS.replace('"Núñez', '  "Núñez')
    expected = cells(CANVAS)[5]
    expected[6] = "12.50"
    assert cells(instructor.export("canvas", indented, [scored("j", 5, **from_canvas(3145))]))[5] == expected


def test_moodles_importer_finds_each_participant(instructor):
    results = [
        scored("a", 1, **from_moodle(88, "../x_89_assignsubmission_file")),
        scored("b", 2, **from_moodle(89)),
    ]
    instructor.export("moodle", MOODLE, results)
    pages = {tuple(name.split("_", 4)[1:]): page for name, page in instructor.zipped("moodle").items()}
    assert list(pages) == [(number, "assignsubmission", "file", "feedback.html") for number in ("88", "89")]
    assert ["1 / 10" in page for page in pages.values()] == [True, False]


def test_canvass_importer_finds_each_student_and_attachment(instructor):
    results = [
        scored("a", 1, **from_canvas(3143, "doe_2_LATE")),
        scored("b", 2, **from_canvas(3144, filename="hw.py")),
        scored("c", 3, **from_canvas("x7Qp2", "anon")),
        scored("d", 4, assignment="features", misplaced=True, **from_canvas(3145)),
    ]
    assert cells(instructor.export("canvas", CANVAS, results))[5][6] == ""
    files = instructor.zipped("canvas")
    assert list(files) == [
        "doe_LATE_3143_93143_feedback.ipynb",
        "doejane_3144_93144_feedback.html",
        "anon_x7Qp2_9x7Qp2_feedback.ipynb",
        "doejane_3145_93145_feedback.ipynb",
    ]
    notebook = json.loads(files["doe_LATE_3143_93143_feedback.ipynb"])
    nbformat.validate(notebook)
    assert "1 / 10" in notebook["cells"][0]["outputs"][0]["data"]["text/html"]


def test_an_edited_export_is_replaced_only_when_forced(instructor):
    publish(instructor.out, instructor.course, [scored("a", 5)])
    path = instructor.out / "export/scores.csv"
    instructor.run("export", "csv")
    instructor.run("export", "csv")
    path.write_text("mine", encoding="utf-8")
    with pytest.raises(UserError, match="--force"):
        instructor.run("export", "csv")
    assert path.read_text(encoding="utf-8") == "mine"
    instructor.run("export", "csv", "--force")
    assert "three_fitters" in path.read_text(encoding="utf-8")


def test_a_grade_typed_into_the_export_is_kept_when_it_is_replaced(instructor):
    instructor.export("canvas", CANVAS, [scored("a", 5, **from_canvas(3143))])
    instructor.export("canvas", CANVAS, [scored("a", 6, **from_canvas(3143))], "--force")
    assert "You had edited" not in instructor.said
    (instructor.out / "export/three_fitters-canvas.csv").write_text("mine", encoding="utf-8")
    instructor.export("canvas", CANVAS, [], "--force")
    assert [path.read_text("utf-8") for path in instructor.out.glob("replaced/*/*.csv")] == ["mine"]
    assert "You had edited" in instructor.said


@pytest.mark.parametrize(("content", "is_kept"), [("as written", False), ("mine", True)])
def test_an_export_of_version_0_3_is_kept_only_if_it_was_edited(instructor, content, is_kept):
    (folder := instructor.out / "export").mkdir(parents=True)
    (folder / ".three_fitters-canvas.csv.written").write_text("as written", encoding="utf-8")
    (folder / "three_fitters-canvas.csv").write_text(content, encoding="utf-8")
    instructor.export("canvas", CANVAS, [scored("a", 5, **from_canvas(3143))], "--force")
    assert ("You had edited" in instructor.said) == is_kept


@pytest.mark.parametrize("downloads", ["aabb", "aaaa"])
def test_each_section_has_its_own_files_and_is_not_missed_in_the_others(instructor, downloads):
    def export(users):
        rows = CANVAS.splitlines(keepends=True)
        instructor.export(
            "canvas", "".join(rows[:3] + [row for row in rows if row.split(",")[2] in users]), []
        )
        return instructor.said

    users = ["3143", "3144", "3145", "3146"]
    results = [scored(user, 5, **from_canvas(user)) for user in users]
    for result, download in zip(results, downloads, strict=True):
        result.file = f"{download}.zip/{result.lms.prefix}hw.ipynb"
    publish(instructor.out, instructor.course, results)
    assert ("No row is theirs" in export(users[:2])) == (downloads == "aaaa")
    said = export(users[2:])
    assert "No row" not in said and "another section's export: 2 students" in said
    for stem, own in ("canvas", users[:2]), ("canvas-2", users[2:]):
        text = (instructor.out / f"export/three_fitters-{stem}.csv").read_text(encoding="utf-8")
        assert [(row[1], row[6]) for row in cells(text)[3:]] == [(user, "12.50") for user in own]
    assert [name.split("_")[1] for name in instructor.zipped("canvas-2")] == users[2:]
    assert "canvas-2.csv" in export(users[2:])


def test_with_several_assignments_one_must_be_chosen(instructor):
    results = [
        scored("a", 5, **from_canvas(3143)),
        scored("a", 9, assignment="features", **from_canvas(3143)),
    ]
    with pytest.raises(UserError, match="--assignment: features, three_fitters"):
        instructor.export("canvas", CANVAS, results)
    assert cells(instructor.export("canvas", CANVAS, [], "--assignment", "three_fitters"))[3][6] == "12.50"


def test_from_a_canvas_download_to_the_gradebook_and_the_report(instructor, graders, course, tmp_path):
    with zipfile.ZipFile(download := tmp_path / "submissions.zip", "w") as archive:
        for name, solved in (
            ("doejane_3143_207797_hw.ipynb", True),
            ("doejane_LATE_3144_207798_hw.ipynb", False),
        ):
            archive.writestr(name, json.dumps(notebook_with(course, "three_fitters", {}, solved=solved)))
        archive.writestr("nunezjose_3145_207799_hw.ipynb", "%PDF-1.7")
    grade_class(graders, course, [download], instructor.out, None, lambda results, count: results)
    assert [row[6] for row in cells(instructor.export("canvas", CANVAS, []))[3:6]] == ["25.00", "0.00", ""]
    assert "PDF" in instructor.zipped("canvas")["nunezjose_3145_207799_feedback.ipynb"]
    (instructor.out / "report.html").unlink()
    for command in ["report"], ["report", "--no-names"], ["export", "answers"]:
        instructor.run(*command)
    assert "equal the course" in (instructor.out / "report.html").read_text(encoding="utf-8")
    assert "doejane" not in (instructor.out / "report-without-names.html").read_text(encoding="utf-8")
    answers = (instructor.out / "export/three_fitters-answers").iterdir()
    assert any("class PolynomialRegressionSVD" in path.read_text(encoding="utf-8") for path in answers)


def test_ids_that_a_spreadsheet_saved_as_decimals_still_match(instructor):
    text = instructor.export(
        "canvas", CANVAS.replace("3143", "3143.0"), [scored("j", 4, **from_canvas(3143))]
    )
    assert cells(text)[3][1::5] == ["3143.0", "10.00"]


def test_a_wrong_notebook_goes_back_only_under_the_assignment_that_it_came_for(instructor):
    def wrong(student, user, assignment, meant_for):
        fields = {"assignment": assignment, "misplaced": True, "meant_for": meant_for}
        return scored(student, 10, **fields, **from_canvas(user, student))

    results = [
        scored("jane", 5, **from_canvas(3143, "jane")),
        scored("jane", 5, assignment="interaction", **from_canvas(3143, "jane")),
        wrong("now", 3144, "features", "three_fitters"),
        wrong("early", 3145, "three_fitters", "interaction"),
        wrong("before", 3146, "features", "interaction"),
        wrong("unknown", 3148, "features", None),
    ]
    rows = cells(instructor.export("canvas", CANVAS, results, "-a", "three_fitters"))
    assert [row[6] for row in rows[3:]] == ["12.50", "", "", "12.00", "EX", ""]
    assert [name.partition("_")[0] for name in instructor.zipped("canvas")] == ["jane", "now"]
    assert "wrong file, so left as it was (1): now" in instructor.said
    assert "for another assignment, so enter any grade yourself (1): early" in instructor.said


def test_feedback_through_canvas_gives_the_score_that_canvas_gets(instructor):
    results = [
        scored("late", 10, late=True, penalty_percent=20, **from_canvas(3143)),
        scored("extended", 10, late=True, excused=True, **from_canvas(3144)),
    ]
    assert cells(instructor.export("canvas", CANVAS, results))[3][6] == "25.00"
    feedback = instructor.zipped("canvas")["doejane_3143_93143_feedback.ipynb"]
    assert (
        "8 / 10" not in feedback and "takes off" not in feedback and "penalty that Canvas takes" in feedback
    )
    assert "extension, which must be set in Canvas too (1): extended" in instructor.said


def test_a_grade_above_the_maximum_is_pointed_out(instructor):
    instructor.export("canvas", CANVAS, [scored("j", 85, **from_canvas(3143))])
    assert "check the mark before you import (1): j (85 / 10 gives 212.50)" in instructor.said


def test_without_a_grade_there_is_nothing_to_import(instructor):
    assert instructor.export("canvas", CANVAS, [ungraded("j", **from_canvas(3143))]) is None
    assert "no file to import" in instructor.said and "Grades, Import" not in instructor.said


@pytest.mark.parametrize("edited", [0, 1])
def test_neither_file_is_written_while_one_differs(instructor, edited):
    instructor.export("canvas", CANVAS, [scored("j", 5, **from_canvas(3143))])
    paths = sorted((instructor.out / "export").glob("three_fitters-*"))
    paths[edited].write_bytes(b"mine")
    paths[1 - edited].unlink()
    with pytest.raises(UserError, match="--force"):
        instructor.export("canvas", CANVAS, [])
    assert paths[edited].read_bytes() == b"mine" and not paths[1 - edited].exists()
    instructor.export("canvas", CANVAS, [], "--force")
    assert all(path.read_bytes() != b"mine" for path in paths)


def test_a_guess_replaces_grades_only_in_the_column_that_the_last_export_filled(instructor):
    blank = CANVAS.replace("Three fitters", "HW3: Three fitters").replace("12.00", "")
    uploaded = instructor.export("canvas", blank, [scored("j", 4, **from_canvas(3143))])
    regraded = [scored("j", 8, **from_canvas(3143))]
    assert cells(instructor.export("canvas", uploaded, regraded, "--force"))[3][6] == "20.00"
    with pytest.raises(UserError, match="holds grades"):
        instructor.export("canvas", uploaded.replace("(73)", "(74)"), [], "--force")
    instructor.export("canvas", uploaded, [], "--force", "--column", "Homework 1")
    with pytest.raises(UserError, match="last export filled in `Homework 1"):
        instructor.export("canvas", uploaded, [], "--force")


def test_a_whole_maximum_does_not_hide_the_decimal_comma(instructor):
    resaved = csv_text(cells(CANVAS), ";").replace("90.00", "90,25").replace(".00", "")
    assert (
        cells(instructor.export("canvas", resaved, [scored("j", 5, **from_canvas(3145))]), ";")[5][6]
        == "12,50"
    )


def test_an_export_that_no_grade_is_left_for_is_removed(instructor):
    instructor.export("canvas", CANVAS, [scored("j", 5, **from_canvas(3143))])
    (instructor.out / "export/three_fitters-canvas-feedback.zip").unlink()
    unmarked = graded("j", exercise("svd_fitter", 5, 10), waiting(), **from_canvas(3143))
    with pytest.raises(UserError, match=r"canvas\.csv already exists"):
        instructor.export("canvas", CANVAS, [unmarked])
    assert instructor.export("canvas", CANVAS, [], "--force") is None
    assert "is removed" in instructor.said and "marks.csv, then export again" in instructor.said


@pytest.mark.parametrize("is_fresh", [True, False])
def test_an_older_gradebook_does_not_undo_another_weeks_grades(instructor, is_fresh):
    results = [
        scored("a", 5, **from_canvas(3145)),
        scored("a", 4, assignment="features", **from_canvas(3145)),
    ]
    instructor.export("canvas", CANVAS, results, "--assignment", "features", "--column", "Homework 10")
    imported = (instructor.out / "export/features-canvas.csv").read_text(encoding="utf-8")
    text = instructor.export("canvas", imported if is_fresh else CANVAS, [], "--assignment", "three_fitters")
    expected = cells(imported)
    expected[5][6] = "12.50"
    assert cells(text) == [row if is_fresh else row[:7] + row[8:] for row in expected]
    assert ("`Homework 10 (75)` is left out" in instructor.said) != is_fresh
    assert "features-canvas.csv, do that first" in instructor.said


def test_work_that_only_the_worksheet_shows_to_be_late_gets_no_grade(course, tmp_path):
    settings = course.assignment("three_fitters").model_copy(update={"due": datetime(2026, 10, 5)})
    changes = {"assignments": {"three_fitters": settings}, "late": LatePolicy(percent_per_day=10)}
    strict = Course(course.root, course.config.model_copy(update=changes))
    (worksheet := tmp_path / "worksheet.csv").write_text(
        "Identifier,Full name,Last modified (submission),Grade,Maximum Grade\n"
        'Participant 88,Jane Doe,"Sunday, 4 October 2026, 9:00 AM",,100\n'
        'Participant 89,Jane Doe,"Tuesday, 6 October 2026, 9:00 AM",,100\n'
    )
    results = [scored(f"s{number}", 10, **from_moodle(number)) for number in (88, 89)]
    options = {"gradebook": worksheet, "assignment": None, "column": None, "force": False}
    said = list(export_to_system("moodle", results, strict, tmp_path / "out", **options))
    written = (tmp_path / "out/export/three_fitters-moodle.csv").read_text(encoding="utf-8")
    assert [row[3] for row in cells(written)[1:]] == ["100.00", ""]
    assert any("Grade again with it as --roster (1)" in line for line in said)


def test_a_student_with_only_a_mark_is_not_missed_in_another_section(instructor):
    lines = CANVAS.splitlines(keepends=True)
    first, second = "".join(lines[:-1]), "".join([*lines[:3], lines[-1], "Bo,9,9,bo,B,,,,\n"])
    results = [
        scored("j", 5, **from_canvas(3143)),
        scored("bo", 5, **from_canvas(9)),
        scored("al", 5, roster={"ID": "3148", "SIS Login ID": "al"}),
    ]
    instructor.export("canvas", second, results)
    instructor.export("canvas", first, [])
    assert "No row is theirs" not in instructor.said and "export: 2 students" in instructor.said
