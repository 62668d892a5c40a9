from datetime import UTC, datetime
from pathlib import Path

import pytest

from polygrade.course.config import Config
from polygrade.course.toml_files import read_toml
from polygrade.errors import UserError
from polygrade.intake.identity import Lms
from polygrade.reports.findings import lateness
from polygrade.results.lateness import lateness_doubts, with_lateness
from polygrade.results.model import ExerciseResult, Result

FORMATS = Path(__file__).parents[1] / "formats"
POLICY = read_toml(FORMATS / "late_course.toml", Config)
DUE = 'time_zone = "UTC"\n[interaction]\ndue = 2026-10-05T12:00:00\n'


def result(student="bob", score=8):
    exercise = ExerciseResult(id="slope", status="partial", score=score, max_score=10)
    return Result(file="f", student=student, assignment="lines", status="graded").with_exercises([exercise])


@pytest.mark.parametrize(
    ("student", "handed_in", "late", "penalty"),
    [
        ("bob", datetime(2026, 10, 24, 17), False, 0),
        ("bob", datetime(2026, 10, 24, 17, 5), True, 0),  # Within the grace.
        ("bob", datetime(2026, 10, 24, 17, 5, 1), True, 1.5),
        ("bob", datetime(2026, 10, 24, 16, 30, tzinfo=UTC), True, 1.5),  # London is an hour ahead.
        ("bob", datetime(2026, 10, 25, 16), True, 1.5),  # The clocks went back, so this is 24 hours.
        ("bob", datetime(2026, 10, 25, 16, 1), True, 2.5),
        ("bob", datetime(2027, 1, 1), True, 5),
        ("Ada", datetime(2026, 10, 28, 23, 59, 59), False, 0),
        ("ada", datetime(2026, 10, 29, 1), True, 1.5),
        ("bob", None, False, 0),
    ],
)
def test_the_penalty_is_kept_apart_from_the_raw_score(student, handed_in, late, penalty):
    once = with_lateness(result(student), POLICY, handed_in)
    assert (once.late, once.raw_score, once.penalty, once.score) == (late, 8, penalty, 8 - penalty)
    assert with_lateness(once, POLICY, handed_in) == once


def test_an_extension_that_the_class_has_overtaken_costs_nothing():
    moved = POLICY.assignments["lines"].model_copy(update={"due": datetime(2026, 11, 2)})
    policy = POLICY.model_copy(update={"assignments": {"lines": moved}})
    on_time = with_lateness(result("ada"), policy, datetime(2026, 11, 1))
    assert (on_time.late, on_time.score) == (False, 8)


def test_an_extension_that_ends_before_the_due_time_excuses_no_late_flag():
    moved = POLICY.assignments["lines"].model_copy(update={"due": datetime(2026, 11, 2)})
    policy = POLICY.model_copy(update={"assignments": {"lines": moved}})
    assert [with_lateness(result("ada"), one, None, True).excused for one in (POLICY, policy)] == [
        True,
        False,
    ]


def test_a_penalty_never_makes_a_score_negative():
    assert with_lateness(result(score=1), POLICY, datetime(2027, 1, 1)).score == 0


@pytest.mark.parametrize(
    ("written", "typed", "cause"),
    [
        ('time_zone = "Europe/London"', "", "assignments.lines.due: this time has no time zone"),
        ("Europe/London", "BST", "time_zone: `BST` is not a time zone"),
        ("2026-10-24T17:00:00", '"24/10/2026"', "assignments.lines.due: '24/10/2026' is not a time"),
        ("due = 2026-10-24T17:00:00", "", "no due time to extend"),
        ("percent_per_day = 10", "percent_per_day = 110", "late.percent_per_day"),
    ],
)
def test_a_mistake_in_the_deadlines_names_its_key(tmp_path, written, typed, cause):
    text = (FORMATS / "late_course.toml").read_text(encoding="utf-8")
    (tmp_path / "course.toml").write_text(text.replace(written, typed), encoding="utf-8")
    with pytest.raises(UserError, match=cause):
        read_toml(tmp_path / "course.toml", Config)


def test_with_no_policy_lateness_is_shown_and_costs_nothing(run):
    [late] = run({"HW_jo_attempt_2026-10-05-13-00-00_a.ipynb": "right"}, settings=DUE).results
    assert (late.late, late.seconds_late, late.score) == (True, 3600, late.raw_score)


def test_a_files_modification_time_is_not_a_hand_in_time(run):
    graded = run({"ada.ipynb": "right"}, settings=DUE.replace("2026", "1999") + "[late]\npercent = 50")
    assert (graded.results[0].handed_in, graded.results[0].penalty) == (None, 0)
    assert "No hand-in time is known for 1 of 1" in graded.attention[0]


def test_canvas_flag_takes_a_flat_penalty_but_none_per_day(run):
    files = {
        "ada_LATE_1_501_a.ipynb": "right",
        "bob_LATE_2_502_a.ipynb": "right",
        "cy_3_503_a.ipynb": "right",
    }
    settings = (
        DUE + "extensions = {2 = 2026-10-09, zed = 2026-10-09}\n[late]\npercent = 5\npercent_per_day = 10"
    )
    graded = run(files, settings=settings)
    assert [(one.late, one.penalty_percent) for one in graded.results] == [(True, 5), (True, 0), (False, 0)]
    assert ["you have an extension" in lateness(one) for one in graded.results] == [False, True, False]
    told = " ".join(graded.attention)
    assert "per-day policy cannot be applied" in told
    assert "bob_2: Flagged LATE, with an extension" in told
    assert "extension for `zed` matches no student" in told


def test_a_regrade_without_the_worksheet_keeps_its_ids_and_times(run):
    files, settings = {"Jane Doe_88_assignsubmission_file/a.ipynb": "right"}, DUE + "[late]\npercent = 10"
    first = run(files, roster=FORMATS / "roster_moodle.csv", settings=settings)
    assert first.results[0].penalty_percent == 10
    assert first.attention == ["interaction: 1 in the roster did not hand it in: José Núñez."]
    again = run(files, settings=settings)
    assert (again.results, again.attention, again.moved) == (first.results, first.attention, [])


@pytest.mark.parametrize(("file", "advised"), [("a.zip/Li_8_assignsubmission_file/a", True), ("li", False)])
def test_the_worksheet_is_asked_for_only_where_it_would_give_a_time(file, advised):
    lms = Lms(system="moodle", id="8", prefix="Li_8_assignsubmission_file/")
    untimed = result().model_copy(update={"file": file, "lms": lms})
    assert ("worksheet" in lateness_doubts([untimed], POLICY)[0]) == advised
