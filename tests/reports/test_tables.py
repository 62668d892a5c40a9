import csv
import io

import pytest
from markdown_it import MarkdownIt
from reports.made_results import HOSTILE, check, exercise, graded, made_class, printed, troubled, ungraded

from polygrade.doors.class_output import print_results
from polygrade.reports import terminal
from polygrade.reports.rows import remarks
from polygrade.reports.spreadsheet import as_text, scores_csv


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("width", [40, 200])
def test_the_table_has_a_line_for_every_student_and_names_every_exercise(width):
    results = [result.model_copy(update={"name": None}) for result in made_class(300)]
    text = printed(terminal.print_scores, results, width=width)
    lines = {line.split()[0]: line.split() for line in text.splitlines() if line.startswith("s0")}
    assert len(lines) == 300 and "ungraded" in lines["s0005"] and "compare_fitters" in text
    assert [float(cell) for cell in lines["s0000"][1:5]] == [found.score for found in results[0].exercises]


def test_the_terminal_gives_the_diagnosis_and_the_next_lesson(course):
    text = printed(terminal.print_feedback, troubled().model_copy(update={"name": None}), course, width=200)
    assert text.index("Mistake: `predict` scales") < text.index(">>> model.predict(X[:1])")
    assert text.count("where finite numbers") == 1 and "Start with `svd_fitter`" in text
    assert f"Next lesson: {course.assignment('overfitting').title}" in text


def test_no_next_lesson_is_offered_below_half_marks(course):
    text = printed(terminal.print_feedback, graded("ada", exercise("svd_fitter", 1, 4)), course)
    assert "Next lesson" not in text and "Well done" not in text


def test_student_text_does_nothing_to_a_terminal(course):
    result = troubled(HOSTILE, name=HOSTILE)
    text = printed(terminal.print_feedback, result, course, width=300)
    text += printed(terminal.print_scores, [result]) + printed(
        terminal.print_scores, [ungraded(HOSTILE, HOSTILE)]
    )
    assert "[bold red]x[/]" in text and "\x1b" not in text and "\u202e" not in text


@pytest.mark.parametrize("attack", ["a | b", "a \\| <b>", "` <b> ``", "\n```\n<b>", "![x](y) @all", HOSTILE])
def test_student_text_stays_text_in_markdown(attack):
    summary = terminal.scores_markdown([troubled(attack, name=attack), ungraded(attack, attack)])
    html = MarkdownIt("commonmark").enable("table").render(summary)
    assert not any(tag in html for tag in ("<b>", "<img", "<script", "<a "))
    assert html.count("<tr>") == 3 and ">6 / 10</td>" in html and ">ungraded</td>" in html


def test_the_spreadsheet_leaves_ungraded_and_pending_work_blank(course):
    late = graded(
        "cy", exercise("svd_fitter", 3, 4), exercise("gd_fitter", 0, 6), late=True, penalty_percent=10
    )
    text = scores_csv([troubled(), ungraded("bo", name="Bø, 王"), late], course)
    ada, bo, cy = rows_of(text)
    assert text.startswith("\ufeff")
    assert [ada[key] for key in ("status", "score", "svd_fitter", "reflection")] == ["pending", "", "1", ""]
    assert [bo[key] for key in ("name", "score", "raw_score", "svd_fitter")] == ["Bø, 王", "", "", ""]
    assert [cy[key] for key in ("score", "raw_score", "penalty", "gd_fitter")] == ["2", "3", "1", "0"]


def test_exercises_of_two_assignments_keep_their_own_columns(course):
    results = [
        graded("a", exercise("quiz", 1, 2)),
        graded("a", exercise("quiz", 2, 2), assignment="features"),
    ]
    first, second = rows_of(scores_csv(results, course))
    assert (first["three_fitters.quiz"], first["features.quiz"], second["features.quiz"]) == ("1", "", "2")


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\uff1d1", "x;=1"])
def test_no_cell_is_a_formula(course, formula):
    result = ungraded(formula, formula, name=formula, roster={formula: formula})
    text = scores_csv([result], course)
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not any(cell.strip().startswith(tuple("=+-@\uff1d")) for cell in cells)
    assert as_text("Anne-Marie O'Neil") == "Anne-Marie O'Neil"


@pytest.mark.parametrize(
    ("first", "note"), [("passed", "1 not attempted"), ("not_attempted", "not attempted")]
)
def test_half_done_work_is_not_called_unattempted(first, note):
    result = troubled().with_exercises([exercise("a", 0, 1, first), exercise("b", 0, 1, "not_attempted")])
    assert remarks(result.model_copy(update={"late": False, "override": None})) == note


def test_students_go_by_name_in_alphabetical_order_and_namesakes_by_id():
    names = {"a": "Zhu, Li", "lvarez": "Álvarez, José", "b": "Brown, Ben", "sam1": "Sam", "sam2": "Sam"}
    results = [graded(student, exercise("x", 1, 1), name=name) for student, name in names.items()]
    shown = [line.split("  ")[0] for line in printed(terminal.print_scores, results).splitlines()[4:]]
    assert shown == ["Álvarez, José", "Brown, Ben", "sam1", "sam2", "Zhu, Li"]


def test_an_error_without_a_named_mistake_is_the_note():
    message = "`f` is not defined, because its cell raised SyntaxError: invalid syntax"
    result = graded("sam", exercise("f", 0, 1, checks=[check("It works.", "failed", message=message)]))
    assert remarks(result) == "SyntaxError" and "SyntaxError" in printed(terminal.print_scores, [result])


def test_a_reason_that_many_share_is_printed_once():
    text = printed(terminal.print_scores, [ungraded("a"), ungraded("b"), ungraded("c", "It is empty.")])
    assert text.count("see [1]") == 2 and text.count("PDF") == 1 and "ungraded  It is empty." in text


def test_a_work_folder_gets_an_overview_and_tables_only_for_lessons_begun(course):
    results = [
        graded("me", exercise("untouched", 0, 4, "not_attempted"), assignment="gradient_descent"),
        graded("me", exercise("solved", 2, 2), assignment="features"),
    ]
    text = " ".join(printed(print_results, results, course).split())
    assert "solved 2 / 2" in text and "untouched" not in text and "saved" not in text
    assert "Polynomial features 2 / 2 Gradient descent from scratch 0 / 4 not attempted" in text
    assert "Go on with Gradient descent from scratch" in text
