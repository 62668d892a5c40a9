"""The statistics are compared with pandas and scipy, which the report does not use."""

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from reports.made_quiz import KEYS, course_with_bank, quiz, with_quiz
from reports.made_results import HOSTILE, exercise, graded, made_class, override, troubled, ungraded
from scipy import stats

from polygrade.reports.class_report import report_page
from polygrade.reports.classwide import item_analysis, summary
from polygrade.reports.classwide.questions import question_summaries
from polygrade.reports.feedback import feedback_page
from polygrade.results.store import feedback_path


@pytest.fixture(scope="module")
def quizzed(course, tmp_path_factory):
    return course_with_bank(course, tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def results():
    return with_quiz(made_class(300))


def points_table(results):
    return pd.DataFrame({r.student: {e.id: e.score for e in r.exercises} for r in results if r.exercises}).T


def summaries(results, course):
    return {found.question.id: found for found in question_summaries(results, course, "three_fitters")}


@pytest.mark.parametrize("size", [12, 300])
def test_the_spread_matches_pandas(results, size):
    totals = points_table(results[:size]).sum(axis=1)
    expected, found = (totals / 12).describe(), summary.spread(results[:size])
    figures = [found.count, found.mean, found.lowest, *found.middle_half, found.median, found.highest]
    assert figures == pytest.approx(list(expected[["count", "mean", "min", "25%", "75%", "50%", "max"]]))
    assert found.bands == list(np.bincount((totals * 10 // 12).astype(int), minlength=11))


def test_success_and_mistakes_match_pandas(results):
    table = points_table(results)
    for found, points in zip(summary.successes(results), [4, 3, 2, 1, 2], strict=True):
        scores = table[found.id]
        assert found.mean == pytest.approx(scores.mean() / points)
        assert (found.full, found.zero + found.not_attempted) == (
            (scores == points).sum(),
            (scores == 0).sum(),
        )
        assert found.partial == scores.between(0, points, inclusive="neither").sum()
    made = pd.DataFrame([(r.student, m) for r in results for e in r.exercises for m in e.mistakes])
    expected = made.groupby(1)[0].nunique().sort_values(ascending=False)
    found = summary.common_mistakes(results)
    assert [(mistake.diagnosis.id, len(mistake.students)) for mistake in found] == list(expected.items())


@pytest.mark.parametrize("question", KEYS)
def test_item_statistics_match_scipy(results, quizzed, question):
    checks = {r.student: c for r in results for e in r.exercises for c in e.checks if c.id == question}
    chosen = pd.Series({student: check.facts.get("chosen") for student, check in checks.items()}).dropna()
    right = chosen.isin(KEYS[question])
    rest = points_table(results).sum(axis=1)[chosen.index] - 0.5 * right
    found = summaries(results, quizzed)[question]
    wilson = stats.binomtest(int(right.sum()), len(right)).proportion_ci(method="wilson")
    assert list(vars(found.difficulty).values()) == pytest.approx([right.mean(), *wilson])
    pearson = stats.pearsonr(right.astype(float), rest)
    expected = [pearson.statistic, *pearson.confidence_interval()]
    assert list(vars(found.discrimination).values()) == pytest.approx(expected)
    if question == "number":
        counts = [(chosen == "-2").sum(), right.sum(), (chosen == "17").sum()]
    else:
        counts = [chosen.str.contains(choice.letter).sum() for choice in found.choices]
    assert [choice.count for choice in found.choices] == counts
    assert found.unanswered == len(checks) - len(chosen)


@pytest.mark.parametrize(("many", "few"), [(4, 0), (5, 0), (8, 3), (9, 2), (58, 42), (59, 41), (1030, 970)])
def test_the_sign_test_matches_scipy(many, few):
    expected = stats.binomtest(many, many + few, alternative="greater").pvalue < 0.05
    assert item_analysis.clearly_more(many, few) == expected


def test_only_the_miskeyed_question_is_suspect(results, quizzed):
    flags = {name: found.flags for name, found in summaries(results, quizzed).items() if found.flags}
    assert list(flags) == ["miskeyed"]
    assert "Far more chose b than the key, a" in flags["miskeyed"][0] and "did worse" in flags["miskeyed"][1]


def test_a_key_that_changed_after_grading_is_noticed(quizzed):
    result = graded("a", quiz({"sound": "b"}))
    result.exercises[0].checks[0].status = "failed"
    assert "Grade the class again" in summaries([result], quizzed)["sound"].flags[0]


@pytest.mark.parametrize(
    ("size", "shown"),
    [
        (1, []),
        (7, []),
        (9, ["Middle"]),
        (12, ["Middle", "Difficulty:"]),
        (40, ["Middle", "Difficulty:", "Discrimination:"]),
    ],
)
def test_a_small_class_gets_only_what_it_supports(results, quizzed, size, shown):
    page = report_page(results[:size], quizzed)
    assert [label for label in ("Middle", "Difficulty:", "Discrimination:") if label in page] == shown


def test_a_class_that_all_scored_alike_has_no_discrimination(quizzed):
    alike = [graded(str(place), quiz({"sound": "ab"[place % 2]})) for place in range(40)]
    assert summaries(alike, quizzed)["sound"].discrimination is None


def test_who_needs_attention():
    results = [
        graded("fine", exercise("a", 5, 10), late=True, penalty_percent=40),
        graded("low", exercise("a", 4, 10)),
        graded("blank", exercise("a", 0, 10, "not_attempted")),
        graded("changed", exercise("a", 9, 10, override=override(9, "", stale=True))),
        ungraded("pdf"),
        ungraded("ours", status="error"),
        troubled(),
    ]
    found = [[result.student for result in group] for group in summary.concerns(results).values()]
    assert found == [["ours"], ["pdf"], ["changed"], ["blank"], ["low"], ["ada"]]


def test_each_student_is_linked_and_names_stay_text(results, quizzed):
    everyone = [*results[:20], troubled(HOSTILE, name=HOSTILE), ungraded(HOSTILE, HOSTILE, assignment=None)]
    page = BeautifulSoup(report_page(everyone, quizzed, missing={"three_fitters": [HOSTILE]}), "html.parser")
    assert sorted(link["href"] for link in page.select(".students a")) == sorted(map(feedback_path, everyone))
    assert len(page.select("script")) == 1 and not page.select("img")


def test_the_page_for_showing_in_class_has_no_student_and_no_key(results, quizzed):
    everyone = [*results, troubled("SECRET"), ungraded("SECRET", "SECRET", assignment=None)]
    page = report_page(everyone, quizzed, missing={"three_fitters": ["SECRET"]}, names=False)
    private = {"SECRET", "feedback/", "✓", "Suspect", "0.625", "Difficulty", *(r.student for r in results)}
    assert not [text for text in private | {result.name for result in results} if text in page]
    assert "scales with new statistics" in page and "Which error chooses the degree?" in page


def test_a_students_page_names_nobody_else(results, course):
    pages = [feedback_page(result, course) for result in (results[0], troubled())]
    assert results[0].name in pages[0] and results[0].name not in pages[1] and "Lovelace" not in pages[0]


def test_the_latest_lesson_comes_first_and_a_stray_notebook_last(course):
    sizes = {"features": 9, "three_fitters": 8, "overfitting": 1}
    results = [ungraded(str(n), assignment=name) for name, size in sizes.items() for n in range(size)]
    page = BeautifulSoup(report_page(results, course), "html.parser")
    assert [section["id"] for section in page.select("section")] == [
        "three_fitters",
        "features",
        "overfitting",
    ]
    assert "Nothing has been graded" in report_page([], course)


def test_a_wrong_notebook_is_not_taken_for_nothing(course):
    wrong = graded(
        "hal", exercise("a", 1, 1), assignment="features", misplaced=True, meant_for="three_fitters"
    )
    page = report_page([ungraded("bo"), wrong], course, missing={"three_fitters": ["hal", "ken"]})
    due, other = (
        " ".join(BeautifulSoup(page, "html.parser").find(id=name).get_text().split())
        for name in ("three_fitters", "features")
    )
    assert "wrong notebook (1) hal (Polynomial features) Handed in nothing (1) ken" in due
    assert "Handed this in for another assignment (1) hal" in other
