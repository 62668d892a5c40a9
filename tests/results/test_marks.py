import csv

import pytest

from polygrade.doors.publish import give_mark, publish
from polygrade.errors import UserError
from polygrade.results.marks import Mark, apply_marks
from polygrade.results.marks_file import MarksFile
from polygrade.results.model import ExerciseResult, Result
from polygrade.results.store import feedback_path, load_results

HEADER = "student,assignment,exercise,score,comment\n"


def result(student="ada", **fields):
    exercises = [
        ExerciseResult(id="fit", status="partial", score=2, max_score=8),
        ExerciseResult(
            id="why", status="pending", score=0, max_score=0, pending=2, answer='=1+1;=2, é\n"no"'
        ),
    ]
    graded = Result(file="f", student=student, assignment="a", status="graded", digest="0" * 16, **fields)
    return graded.with_exercises(exercises)


def totals(found):
    return found.raw_score, found.penalty, found.score, found.max_score, found.pending


@pytest.mark.parametrize(
    ("exercise", "score", "expected"),
    [("fit", 7, (7, 0.8, 6.2, 8, 2)), ("why", 1.5, (3.5, 1, 2.5, 10, 0)), (None, 9, (9, 0, 9, 10, 0))],
)
def test_a_mark_counts_once_and_can_be_taken_back(exercise, score, expected):
    automatic, marks = [result(penalty_percent=10)], [Mark("ada", "a", exercise, score)]
    marked, attention = apply_marks(automatic, marks, {})
    assert (totals(marked[0]), attention) == (expected, [])
    assert apply_marks(marked, marks, {})[0][0] is marked[0]
    assert apply_marks(marked, [], {})[0] == automatic


def test_an_ungraded_file_can_be_given_a_score():
    ungraded = [Result(file="f", student="ada", assignment="a", status="ungraded", reason="It is a PDF.")]
    marked, _ = apply_marks(ungraded, [Mark("ada", "a", None, 6)], {"a": 10})
    assert (marked[0].status, marked[0].score, marked[0].max_score) == ("graded", 6, 10)
    assert apply_marks(marked, [], {})[0] == ungraded


@pytest.mark.parametrize(
    ("marks", "score", "told"),
    [
        ([Mark("007", "a", "why", 1), Mark("7", "a", "why", 2, source="Formgrader")], 3, "The marks differ"),
        ([Mark("7.0", "A", "Why", 20)], 22, "20 of 2"),
        ([Mark("Jane Doe", "a", "why", 1)], 2, "could be for 007 or 008"),
        ([Mark("zed", "a", "why", 1)], 2, "no such result"),
        ([Mark("007", "a", "wye", 1)], 2, "no such exercise"),
    ],
)
def test_a_doubtful_mark_is_reported(marks, score, told):
    marked, [line] = apply_marks([result("007", name="Jane Doe"), result("008", name="Jane Doe")], marks, {})
    assert marked[0].score == score
    assert told in line


@pytest.mark.parametrize("typed", ["Thị Nguyễn", "nguyen, thi", "TN7", "nguy?nth?_31"])
def test_a_student_is_found_as_people_type_them(typed):
    known = [result("nguyễnthị_31", name="Nguyễn, Thị", roster={"email": "tn7@example.edu"}), result("thi")]
    marked, attention = apply_marks(known, [Mark(typed, "a", None, 9)], {})
    assert ([one.score for one in marked], attention) == ([9, 2], [])


def test_a_mark_keeps_its_share_through_a_drop_of_its_exercise(tmp_path):
    (tmp_path / "marks.csv").write_text("student,assignment,exercise,score,out_of\nada,a,fit,3,4\n", "utf-8")
    marks, restored = MarksFile(tmp_path), result()
    dropped = restored.with_exercises(restored.exercises[1:])
    assert len([*marks.follow_points([dropped], {}, [restored], {})]) == 1
    assert [mark.score for mark in marks.marks()] == [6]


def test_a_pending_answer_gets_a_row_that_stays_text(tmp_path):
    marks = MarksFile(tmp_path)
    marks.offer_pending([result("=cmd")])
    marks.save()
    [row] = csv.DictReader(marks.path.read_text(encoding="utf-8-sig").splitlines())
    assert (row["student"], row["out_of"], row["answer"]) == ("'=cmd", "2", "'=1+1;'=2, é \"no\"")
    marks.path.write_bytes(filled := marks.path.read_bytes().replace(b"why,,", b"why,1.5,"))
    again = MarksFile(tmp_path)
    assert again.marks() == [Mark("=cmd", "a", "why", 1.5, digest="0" * 16)]
    again.offer_pending([result("=cmd")])
    again.save()
    assert marks.path.read_bytes() == filled


def test_a_spreadsheets_version_is_read_and_its_own_columns_are_kept(tmp_path):
    saved = "Marker;Student;Assignment;Exercise;Score;Comment\r\nZoë;ada;a;why;1,5;Très bien\r\n;;;;;\r\n"
    (tmp_path / "marks.csv").write_bytes(saved.encode("cp1252"))
    marks = MarksFile(tmp_path)
    assert marks.marks() == [Mark("ada", "a", "why", 1.5, "Très bien")]
    marks.offer_pending([result("bob")])
    marks.save()
    assert "Zoë;ada;a;why;1,5;Très bien" in marks.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_saving_leaves_the_instructors_own_cells_as_they_were(tmp_path, delimiter):
    row = delimiter.join(["ada", "a", "why", "1", "'=1+1", f"v-{'0' * 16}"])
    headings = delimiter.join(["student", "assignment", "exercise", "score", "mine", "submission"])
    (tmp_path / "marks.csv").write_text(f"{headings}\n{row}\n", encoding="utf-8")
    marks = MarksFile(tmp_path)
    marks.offer_pending([result("bob")])
    marks.save()
    _, kept, added = marks.path.read_text(encoding="utf-8").splitlines()
    assert kept.startswith(row) and added.startswith("bob")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "ada,a,fit,seven,", "row 2: the score `seven`"),
        (HEADER + "ada,a,fit,-1,", "row 2: the score"),
        (HEADER + "ada,a,fit,nan,", "row 2: the score"),
        (HEADER + "ada,,fit,1,", "needs its student and its assignment"),
        (HEADER + "ada,a,fit,1,5,Good", "more cells"),
        (HEADER + 'ada,a,fit,1,"Good\nbob,a,fit,2,Fine\n', "is not closed"),
        ("ada,a,fit,1,", "lost its headings"),
    ],
)
def test_a_mistake_in_the_file_names_its_row(tmp_path, text, cause):
    (tmp_path / "marks.csv").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=cause):
        MarksFile(tmp_path)


def test_an_override_is_flagged_once_the_submission_changes(course, run, out):
    [first] = run({"ada.ipynb": "wrong"}).results
    (out / "marks.csv").write_text(HEADER + "ada,interaction,marginal_effect,3,On appeal\n", encoding="utf-8")
    assert load_results(out)[0].exercises[1].score == 3
    changed = run({"ada.ipynb": "blank"})
    override = changed.results[0].exercises[1].override
    assert (override.score, override.comment, override.stale) == (3, "On appeal", True)
    assert "the submission has changed" in changed.attention[0]
    assert "On appeal" in (out / feedback_path(first)).read_text(encoding="utf-8")
    confirmed = give_mark(out, course, changed.results[0], "marginal_effect", 3, None)
    assert (confirmed.attention, confirmed.results[0].exercises[1].override.comment) == ([], "On appeal")


def test_marks_from_formgrader_are_remembered(course, run, out):
    run({"ada.ipynb": "blank"})
    publish(out, course, other_marks=[Mark("ada", "interaction", "marginal_effect", 1, source="Formgrader")])
    assert run({"ada.ipynb": "blank"}).results[0].score == load_results(out)[0].score == 1
