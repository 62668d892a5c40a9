"""Answers that build on one another: right ones fit together, and blame goes where it is due."""

import pytest

from polygrade.authoring.notebooks import submission_with
from polygrade.authoring.samples import read_samples


def combinations(course, assignment):
    """Each right sample that calls another exercise, together with every right sample of the others."""
    answers, right = course.lesson(assignment).answers, {}
    for sample in read_samples(course, assignment):
        if sample.right:
            right.setdefault(sample.exercise, []).append(sample)
    for exercise, samples in right.items():
        for sample in samples:
            called = [
                other
                for other in right.keys() - {exercise}
                if any(name in sample.source for name in answers[other].names)
            ]
            for turn in range(max((len(right[other]) for other in called), default=0)):
                chosen = {other: found[turn % len(found)] for other, found in right.items()}
                yield chosen | {exercise: sample}


@pytest.mark.study
def test_right_samples_earn_full_marks_together(course, graders):
    trials = [(name, chosen) for name in course.config.assignments for chosen in combinations(course, name)]
    assert {"gradient_descent", "three_fitters", "overfitting"} <= {name for name, _ in trials}
    results = list(
        graders.grade(
            submission_with(course, name, {exercise: sample.source for exercise, sample in chosen.items()})
            for name, chosen in trials
        )
    )
    assert {result.status for result in results} == {"graded"}
    losses = [
        (exercise.feedback, [str(sample) for sample in chosen.values()])
        for (_, chosen), result in zip(trials, results, strict=True)
        for exercise in result.exercises
        if exercise.id in chosen and exercise.score < exercise.max_score
    ]
    assert not losses


PREDICTS_NOTHING = """
class PolynomialRegressionSVD:
    def __init__(self, degree): pass
    def fit(self, X, y): pass
    def predict(self, X): pass
"""
CANNOT_PREDICT = PREDICTS_NOTHING.replace("predict", "guess")
OWN_ERROR = "def compare_fitters(X, y, degree):\n    return X[:, 5]"
UNCALLED_SCALER = """
def make_sklearn_model(degree):
    return make_pipeline(PolynomialFeatures(degree), StandardScaler, LinearRegression())
"""
NO_PIPELINE = "def make_sklearn_model(degree):\n    pass"
IN_A_LOOP = """
def compare_fitters(X, y, degree):
    makers = {"svd": PolynomialRegressionSVD, "gd": PolynomialRegressionGD, "sklearn": make_sklearn_model}
    models, errors = {key: make(degree) for key, make in makers.items()}, {}
    for key, model in models.items():
        model.fit(X, y)
        errors[key] = np.mean((model.predict(X) - y) ** 2)
    return errors
"""
RETURNS_EARLY = IN_A_LOOP.replace("    return", "        return")
MISSPELT = IN_A_LOOP.replace("np.mean", "np.maen")


@pytest.mark.parametrize(
    ("answers", "status"),
    [
        ({"svd_fitter": PREDICTS_NOTHING}, "blocked"),
        ({"svd_fitter": CANNOT_PREDICT}, "blocked"),
        ({"svd_fitter": PREDICTS_NOTHING, "compare_fitters": OWN_ERROR}, "failed"),
        ({"sklearn_model": UNCALLED_SCALER, "compare_fitters": IN_A_LOOP}, "blocked"),
        ({"sklearn_model": NO_PIPELINE, "compare_fitters": IN_A_LOOP}, "blocked"),
        ({"sklearn_model": UNCALLED_SCALER, "compare_fitters": RETURNS_EARLY}, "failed"),
        ({"sklearn_model": UNCALLED_SCALER, "compare_fitters": MISSPELT}, "failed"),
    ],
)
def test_a_comparison_is_blocked_only_by_a_fitter_that_it_uses(course, graders, answers, status):
    result = graders.submit(submission_with(course, "three_fitters", answers)).result()
    [comparison] = [exercise for exercise in result.exercises if exercise.id == "compare_fitters"]
    assert {check.status for check in comparison.checks} == {status}


def sample_named(course, assignment, title):
    [sample] = [found for found in read_samples(course, assignment) if title in str(found)]
    return {sample.exercise: sample.source}


@pytest.mark.parametrize("title", ['"argmin"', "a running best", '"argmax"', "the middle candidate"])
def test_errors_that_ignore_alpha_change_no_score_of_the_choice(course, graders, title):
    choice = sample_named(course, "overfitting", title)
    flat = {"cross_validate": "def cross_validated_mse(X, y, degree, alpha, k):\n    return np.var(y)"}
    alone, after = (
        graders.submit(submission_with(course, "overfitting", given), only={"choose_penalty"}).result().score
        for given in (choice, choice | flat)
    )
    assert after == alone


def test_two_mistakes_in_one_answer_are_both_named(course, graders):
    [(exercise, source)] = sample_named(course, "gradient_descent", "every fall counts").items()
    twice = {exercise: source.replace("theta = theta - ", "theta -= ")}
    result = graders.submit(submission_with(course, "gradient_descent", twice)).result()
    [loop] = [found for found in result.exercises if found.id == exercise]
    assert loop.mistakes == ["signed-change", "mutates-input"]
    assert "The argument `theta` holds other values" in loop.feedback


def test_a_right_choice_may_name_the_parameters_of_errors_that_ignore_alpha(course, graders):
    answers = {
        "cross_validate": "def cross_validated_mse(X, y, degree, penalty, folds):\n    return np.var(y)",
        "choose_penalty": "def choose_penalty(X, y, degree, alphas, k):\n"
        "    return min(alphas, key=lambda a: cross_validated_mse(X, y, degree, penalty=a, folds=k))",
    }
    result = graders.submit(submission_with(course, "overfitting", answers), only={"choose_penalty"}).result()
    assert [found.status for found in result.exercises] == ["passed"]
