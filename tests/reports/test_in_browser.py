import pytest
from browsing import browser, page  # noqa: F401
from reports.made_quiz import course_with_bank, with_quiz
from reports.made_results import HOSTILE, check, exercise, graded, made_class, troubled, ungraded

from polygrade.quiz.bank import read_bank
from polygrade.reports.class_report import report_page
from polygrade.reports.feedback import feedback_page

# ruff: noqa: F811


@pytest.fixture(scope="module")
def folder(course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    quizzed, results = course_with_bank(course, folder), with_quiz(made_class(12))
    pages = {
        "feedback": feedback_page(troubled(HOSTILE + "x" * 300, late=True, penalty_percent=10), course),
        "report": report_page(results, quizzed, missing={"three_fitters": ["Al Absent"]}),
    }
    for name, html in pages.items():
        (folder / f"{name}.html").write_text(html, encoding="utf-8")
    return folder


@pytest.mark.parametrize("name", ["feedback", "report"])
def test_a_page_fits_a_phone_fetches_nothing_and_passes_axe(page, folder, name):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    address, fetched, complaints = (folder / f"{name}.html").as_uri(), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto(address)
    assert (fetched, complaints) == ([address], [])
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert [violation["id"] for violation in axe.run(page).response["violations"]] == []


def test_every_shipped_quiz_question_fits_a_phone(page, course):
    page.set_viewport_size({"width": 340, "height": 700})
    for name in course.config.assignments:
        checks = [
            check(
                question.id,
                "failed",
                facts={"question": question.id, "chosen": "a" if question.lettered else "1"},
                remark="\n\n".join(
                    [question.prompt, *(f"{one.shown}\n\n{one.feedback}" for one in question.option)]
                ),
            )
            for question in read_bank(course, name).graded
        ]
        result = graded("ada", exercise("quiz", 0, 2, checks=checks), assignment=name)
        for html in feedback_page(result, course), report_page([result], course):
            page.set_content(html)
            assert page.evaluate("document.documentElement.scrollWidth") == 340, name


def test_the_table_sorts_and_filters_from_the_keyboard(page, folder):
    page.goto((folder / "report.html").as_uri())
    for descending in False, True:
        page.get_by_role("button", name="Score").press("Enter")
        *scores, last = page.locator(".students tbody td:nth-child(2)").all_inner_texts()
        numbers = [float(score.split()[0]) for score in scores]
        assert numbers == sorted(numbers, reverse=descending) and last == "ungraded"
    page.get_by_label("Find a name").press_sequentially("pdf")
    assert page.locator(".students tbody tr:visible").count() == 1


def test_the_notes_of_the_widest_assignment_fit_a_laptop(page, course):
    name = "gradient_descent"
    exercises = [exercise(part, 0.75, points) for part, points in course.assignment(name).points.items()]
    results = [graded("ada", *exercises, assignment=name), ungraded("bo", "long_file_name_" * 4, name)]
    page.set_viewport_size({"width": 1024, "height": 700})
    page.set_content(report_page(results, course))
    assert page.locator(".scroll:has(.students)").evaluate("(box) => box.scrollWidth - box.clientWidth") == 0
