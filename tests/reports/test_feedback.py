import math
from base64 import b64decode
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from nbformat import v4
from reports.made_results import HOSTILE, check, exercise, graded, override, picture, troubled, ungraded

from polygrade.reports.feedback import exercise_html, feedback_page
from polygrade.reports.picture import BOTTOM, TOP, draw
from polygrade.reports.wording import out_of, percent
from polygrade.results.model import Picture, Series


def text_of(html):
    page = BeautifulSoup(html, "html.parser")
    return " ".join((page.main or page.div).get_text().split())


def test_the_page_says_all_that_happened(course):
    result = troubled(late=True, seconds_late=26 * 3600, penalty_percent=10, practice=True)
    text = text_of(feedback_page(result, course))
    for expected in [
        "Feedback for Ada Lovelace",
        "5 / 10 Start with svd_fitter. predict scales with new statistics.",
        "1 day 2 hours late: the work earned 6, and the late penalty takes off 1 point.",
        "not counted above: 2 points",
        "practice mark",
        "Hint: Which statistics did the weights learn with?",
        "Reread: “Scaling belongs to the model”",
        "model.predict(X[:1])",
        "returned array([nan])",
        "in cell 7, line 12: z = (X - X.mean())",
        "The automatic checks gave 1 / 2. Right in spirit.",
        "Cell 3 failed and was passed over",
    ]:
        assert expected in text


def test_the_cause_comes_before_its_symptoms_and_equal_failures_are_shown_once(course):
    text = text_of(feedback_page(troubled(), course))
    assert text.index("recomputes the mean") < text.index("where finite numbers are needed")
    assert text.count("where finite numbers are needed") == 1
    assert "as it is in a batch" in text and "New rows are predicted well" in text and "fit changed X" in text


@pytest.mark.parametrize(("status", "advice"), [("ungraded", "hand in"), ("error", "fault is in the grader")])
def test_ungraded_work_gets_its_cause_and_no_number(course, status, advice):
    text = text_of(feedback_page(ungraded("bo", "It is a PDF.", assignment=None, status=status), course))
    assert "It is a PDF. This is not a zero." in text and advice in text
    assert not any(character.isdigit() for character in text)


def test_a_mark_for_an_unreadable_file_is_shown_with_its_comment(course):
    marked = ungraded(
        "bo", status="graded", score=7, max_score=10, override=override(7, "Seen on paper.", None)
    )
    text = text_of(feedback_page(marked, course))
    assert "7 / 10" in text and "Seen on paper." in text and "Well done" not in text


def test_only_flawless_work_is_told_that_there_is_nothing_to_fix(course):
    assert "Nothing to fix" in feedback_page(graded("a", exercise("svd_fitter", 4, 4)), course)
    assert "Nothing to fix" not in feedback_page(graded("a", exercise("svd_fitter", 3.999, 4)), course)
    assert (out_of(3.999, 4), percent(0.999), percent(0.001)) == ("3.999 / 4", "99%", "1%")


def test_student_text_stays_text(course):
    result = troubled(f"`{HOSTILE}` {HOSTILE}", name=HOSTILE)
    result.exercises[1].picture = picture(label=HOSTILE)
    for html in feedback_page(result, course), exercise_html(result.exercises[1]):
        page = BeautifulSoup(html, "html.parser")
        assert not page.select("script, [onerror], link") and len(page.select("img")) == 1
        assert "<script>alert(1)</script>" in text_of(html) and "{{ 7*7 }}" in html
        assert "\x1b" not in html and "\u202e" not in html
        assert not svg_of(page.img["src"]).findall(".//{*}script")


def test_a_remark_is_shown_with_its_maths_even_on_a_check_that_passed():
    html = exercise_html(exercise("quiz", 1, 1, checks=[check("Question 1", remark="**Yes**: $x^2$ <b>")]))
    assert "<strong>Yes</strong>" in html and "<msup>" in html and "&lt;b&gt;" in html


def svg_of(source):
    return ElementTree.fromstring(b64decode(source.partition(",")[2]))


def labels(drawing):
    return [text.text for text in svg_of(drawing.source).findall(".//{*}text")]


def test_a_wild_curve_does_not_move_the_frame():
    wild = draw(picture(lambda x: -1e30 * x * x))
    assert labels(wild) == labels(draw(picture(lambda x: x * x)))
    assert wild.warnings == ["“your fit” leaves the frame, and reaches -9e+30."]


@pytest.mark.parametrize("gap", [12, 100])
def test_a_curve_that_lies_above_the_expected_one_is_shown(gap):
    assert draw(picture(lambda x: x * x + gap)).warnings == []


def test_missing_values_leave_a_gap_and_are_counted():
    drawing = draw(picture(lambda x: None if abs(x) < 0.55 else x))
    assert drawing.warnings == ["“your fit” is NaN or infinite at 11 of 61 points."]
    assert svg_of(drawing.source).findall("{*}svg/{*}path")[1].get("d").count("M") == 2


def test_larger_values_are_drawn_higher_and_inside_the_frame():
    rising = Series(label="up", role="expected", x=[1, 0], y=[10, 0])
    drawing = draw(Picture(title="t", x_label="x", y_label="y", series=[rising]))
    path = svg_of(drawing.source).find("{*}svg/{*}path").get("d")
    (left, low), (right, high) = (map(float, step.split()) for step in path[1:].split("L"))
    assert left < right and TOP < high < low < BOTTOM


@pytest.mark.parametrize("role", ["data", "yours"])
@pytest.mark.parametrize(
    "values",
    [
        [],
        [0],
        [5, 5],
        [1e308, -1e308],
        [1e308] * 2,
        [5e-324, 0],
        [1, 1 + 1e-15],
        [math.nan, math.inf],
        range(9999),
    ],
)
def test_any_values_give_a_small_valid_picture(values, role):
    series = Series(label="s", role=role, x=list(values), y=list(values))
    drawing = draw(Picture(title="t", x_label="x", y_label="y", series=[series]))
    svg = ElementTree.tostring(svg_of(drawing.source), encoding="unicode")
    assert "nan" not in svg and "inf" not in svg and len(svg) < 20_000


def test_an_untouched_exercise_gets_one_line_and_no_list_of_checks():
    checks = [check(f"Property {n}", "not_attempted", message="The stub is still there.") for n in range(7)]
    text = text_of(exercise_html(exercise("svd_fitter", 0, 4, "not_attempted", checks=checks)))
    assert text.endswith("(not attempted) Not attempted. The stub is still there.")


def test_an_exercise_is_unchanged_by_nbconvert():
    html = exercise_html(troubled(HOSTILE).exercises[1])
    cell = v4.new_code_cell(outputs=[v4.new_output("display_data", {"text/html": html})])
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(v4.new_notebook(cells=[cell]))
    shown, written = (BeautifulSoup(text, "html.parser").select_one(".pg") for text in (page, html))
    assert shown.get_text().split() == written.get_text().split() and shown.img.attrs == written.img.attrs


@pytest.mark.parametrize(
    ("meant_for", "named"), [("features", "“Polynomial features”"), (None, "the assignment")]
)
def test_a_wrong_notebook_is_told_so_before_anything_else(course, meant_for, named):
    result = graded("a", exercise("svd_fitter", 4, 4), misplaced=True, meant_for=meant_for)
    text = text_of(feedback_page(result, course))
    assert text.startswith(f"This is the wrong notebook, and it counts nothing for {named}")
    assert "Well done" not in text
