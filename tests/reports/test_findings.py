"""What a student is told, which is the same on the page and in the terminal."""

import pytest
from bs4 import BeautifulSoup
from reports.made_results import check, exercise, graded, printed, ungraded, waiting

from polygrade.authoring.notebooks import submission_with
from polygrade.grading.scoring import score_exercise
from polygrade.reports.feedback import feedback_page
from polygrade.reports.terminal import print_feedback
from polygrade.results.model import Call, Diagnosis, Location

NOT_SCORED = "The written answer reflection is not scored"


@pytest.fixture(params=["page", "terminal"])
def told(request, course):
    def text(result):
        if request.param == "page":
            words = BeautifulSoup(feedback_page(result, course), "html.parser").main.get_text()
        else:
            words = printed(print_feedback, result, course).replace("`", "")
        return " ".join(words.split())

    return text


@pytest.fixture(scope="module")
def broken_gradient(course, graders):
    """Its error names the sizes of the data, so that the checks' messages differ."""
    answer = "def mse_gradient(A, y, theta):\n    raise ValueError(f'no fit for {A.shape}')"
    return graders.submit(submission_with(course, "gradient_descent", {"mse_gradient": answer})).result()


def alone(result, name):
    return result.with_exercises([found for found in result.exercises if found.id == name])


def test_a_blocked_exercise_says_so_once_and_points_to_the_one_to_mend(told, broken_gradient):
    result = alone(broken_gradient, "descend")
    checks, text = result.exercises[0].checks, told(result)
    assert len({found.message for found in checks}) > 1
    assert text.count("Blocked by") == text.count("ValueError: no fit") == 1
    assert "Blocked by mse_gradient, which this exercise needs. Mend that exercise first." in text
    assert not any(found.title.replace("`", "") in text for found in checks)


def raising(*errors):
    checks = [
        check(
            f"Property {number}",
            "failed",
            message=f"Your code raised {error}",
            location=Location(cell=3, line=line, text="return A @ y"),
        )
        for number, (line, error) in enumerate(errors)
    ]
    return graded("ada", exercise("svd_fitter", 0, 4, checks=checks))


def test_one_error_that_stops_every_check_is_told_once(told):
    text = told(raising((2, "ValueError: size 4"), (2, "ValueError: size 40"), (2, "ValueError: size 4")))
    assert text.count("ValueError") == 1 and "All 3 checks stop at this one error." in text
    assert "Property" not in text


@pytest.mark.parametrize("other", [(2, "KeyError: 'a'"), (5, "ValueError: size 40")])
def test_another_error_or_another_line_is_told_apart(told, other):
    text = told(raising((2, "ValueError: size 4"), other))
    assert text.count("Your code raised") == 2 and "Property 0" in text and "Property 1" in text


def test_a_written_answer_without_points_is_said_not_to_be_scored(told, broken_gradient):
    assert told(broken_gradient).count(NOT_SCORED) == 1
    assert NOT_SCORED not in told(broken_gradient.with_exercises([*broken_gradient.exercises, waiting()]))
    assert NOT_SCORED not in told(ungraded("bo"))


@pytest.mark.parametrize(
    ("status", "facts", "label"),
    [
        ("failed", {}, "Not yet true"),
        ("not_run", {}, "Not checked"),
        ("failed", {"question": "q"}, "Not right"),
    ],
)
def test_a_title_is_not_read_as_praise(told, status, facts, label):
    checks = [check("The powers are right", status, facts=facts)]
    assert f"{label}: The powers are right" in told(graded("ada", exercise("a", 0, 4, checks=checks)))


def test_a_line_is_placed_by_its_function(told, broken_gradient):
    assert "Your code, in mse_gradient (line " in told(broken_gradient)


def test_checks_that_fail_on_the_same_wrong_value_wait_and_are_not_called_untrue(told):
    messages = {
        "Powers": "The shape should be (9, 3), not (9, 2).",
        "Numpy alone": "The shape should be (3, 8), not (3, 7).",
        "X is unchanged": "The call changed X.",
    }
    checks = [check(title, "failed", message=message) for title, message in messages.items()]
    text = told(graded("ada", exercise("a", 0, 4, checks=checks)))
    assert "Not yet true: Powers" in text and "Not yet true: X is unchanged" in text
    assert text.count("Not yet true") == 2 and "Waits on the failure above: Numpy alone" in text


def test_an_untouched_notebook_is_asked_whether_it_was_saved(told, course):
    def left(name, message):
        return exercise(name, 0, 1, "not_attempted", checks=[check("T", "not_attempted", message=message)])

    result = graded("me", left("a", "The stub."), left("b", "The stub."), left("c", "A Markdown cell."))
    assert "Have you saved it?" in told(result) and "A Markdown cell." in told(result)
    assert printed(print_feedback, result, course).count("The stub.") == 1
    assert "saved" not in told(result.with_exercises([*result.exercises, exercise("d", 1, 1)]))


@pytest.mark.parametrize(("status", "times"), [("failed", 1), ("passed", 0), ("not_attempted", 0)])
def test_a_failure_without_a_named_mistake_says_what_to_reread(told, status, times):
    scored = score_exercise(
        "svd_fitter", 4, [check("Property", status)], [], None, "“The SVD” in the lesson."
    )
    assert told(graded("ada", scored)).count("Reread: “The SVD” in the lesson.") == times
    assert scored.feedback.count("Reread: “The SVD”") == times


@pytest.mark.parametrize(("messages", "times"), [(["Off."], 0), (["Off.", "Too late."], 1)])
def test_a_failure_beside_a_named_mistake_says_what_to_reread(told, messages, times):
    named = [Diagnosis(id="slip", title="A slip", explanation="It slips.", hint="Look.")]
    checks = [check("Property", "failed", message=message) for message in messages]
    scored = score_exercise("svd_fitter", 4, checks, named, None, "“The SVD” in the lesson.")
    assert told(graded("ada", scored)).count("Reread: “The SVD” in the lesson, if a check still") == times


def test_the_last_of_several_calls_is_marked(told):
    calls = [Call(text="f(1)", outcome="returned 2"), Call(text="f(0)", outcome="returned 5")]
    failed = check("Property", "failed", message="Too high.", calls=calls)
    text = told(graded("ada", exercise("svd_fitter", 0, 4, checks=[failed])))
    assert "returned 2 # The check failed after this last call: >>> f(0)" in text


def test_the_call_that_raised_is_marked(told):
    calls = [Call(text="f(1)", outcome="returned 2"), Call(text="f(0)", outcome="raised KeyError: 0")]
    failed = check("Property", "failed", message="Your code raised KeyError: 0", calls=calls)
    text = told(graded("ada", exercise("svd_fitter", 0, 4, checks=[failed])))
    assert ">>> f(0) raised the error above" in text
