"""Marks, lateness and corrections after work has come in. Each test gets a copy of one graded class."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from doors.nbgrader_course import (
    ASSIGNMENT,
    POINTS,
    answered,
    configure,
    copy_of,
    exported,
    give,
    gradebook,
    hand_in,
    nbgrader,
    polygrade,
    rows,
)
from doors.nbgrader_manual import commands, run

from polygrade.course.course import Course
from polygrade.doors.class_run import grade_class
from polygrade.errors import UserError
from polygrade.grading.pool import Graders

WITH_WRITTEN = POINTS | {"reflection": 2}
DUE = datetime(2026, 10, 5, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    root = tmp_path_factory.mktemp("nbgrader") / "course"
    extensions = {"excused": datetime(2026, 10, 9, tzinfo=UTC)}
    own = copy_of(course, root, {"percent_per_day": 10}, points=WITH_WRITTEN, due=DUE, extensions=extensions)
    with (root / "nbgrader_config.py").open("a", encoding="utf-8") as config:
        config.write("c.LateSubmissionPlugin.penalty_method = 'zero'\n")
    hand_in(root, "ada", answered(own), "2026-10-05 13:59:00.000000 +0200")
    hand_in(root, "cy", answered(own, "blank"), "2026-10-05 11:00:00.000000 UTC")
    hand_in(root, "cut", b"{")
    for student in ("late", "excused"):
        hand_in(root, student, answered(own), "2026-10-06 13:00:00.000000 UTC")
    nbgrader(root, "autograde", ASSIGNMENT)
    return root


@pytest.fixture
def root(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "course")


def row_of(root, student):
    return next(row for row in rows(root / "results/scores.csv") if row["student"] == student)


def mark_all_written(root):
    for student in ("ada", "cy", "late", "excused"):
        give(root, student, "reflection", manual_score=2)


def test_marks_comments_and_credit_survive_a_regrade_and_lateness_costs_once(root):
    mark_all_written(root)
    give(root, "cy", "fit_interaction_check", manual_score=3, extra_credit=0.5, comment="On paper.")
    give(root, "ada", "marginal_effect_check", extra_credit=1)
    expected = {"ada": 13, "cy": 5.5, "late": 9.6, "excused": 12, "cut": None}
    assert exported(root) == expected
    nbgrader(root, "autograde", ASSIGNMENT, "--force")
    assert exported(root) == expected
    assert exported(root, "late_submission_penalty")["late"] == 2.4
    with gradebook(root) as book:
        late = book.find_submission(ASSIGNMENT, "late")
        assert (late.score, late.late_submission_penalty, late.duedate) == (12, 2.4, DUE.replace(tzinfo=None))
        assert not book.find_submission(ASSIGNMENT, "cy").needs_manual_grade
        assert book.find_comment("fit_interaction", ASSIGNMENT, ASSIGNMENT, "cy").comment == "On paper."
    nbgrader(root, "generate_feedback", ASSIGNMENT, "--student=late")
    page = (root / "feedback/late/interaction/interaction.html").read_text(encoding="utf-8")
    assert "(Score: 9.6 / 12.0)" in page and "(Score: -2.4)" in page


def test_a_mark_can_come_from_the_csv_and_two_that_differ_are_told(root):
    polygrade(root, "mark", "ada", "1.5", "--exercise", "reflection")
    with gradebook(root) as book:
        submission = book.find_submission(ASSIGNMENT, "ada")
        assert submission.score == 11.5 and not submission.needs_manual_grade
    assert exported(root)["ada"] == 11.5
    give(root, "ada", "reflection", manual_score=0.5)
    assert "The marks differ; 1.5 counts" in nbgrader(root, "export")
    nbgrader(root, "generate_feedback", ASSIGNMENT, "--student=ada")
    assert "(Score: 11.5 / 12.0)" in (root / "feedback/ada/interaction/interaction.html").read_text("utf-8")


def test_a_mark_that_is_taken_back_is_pending_again(root):
    give(root, "ada", "reflection", manual_score=0)
    assert exported(root)["ada"] == 10
    give(root, "ada", "reflection", manual_score=None)
    assert exported(root)["ada"] is None


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        (["export", "csv"], "export/scores.csv"),
        (["report"], "report.html"),
        (["mark"], "scores.csv"),
        (["mark", "ada", "1", "--exercise=reflection"], "feedback/interaction/cy.html"),
    ],
)
def test_each_command_of_ours_writes_formgraders_latest_marks(root, arguments, written):
    give(root, "cy", "reflection", manual_score=1.37)
    polygrade(root, *arguments)
    assert "1.37" in (root / "results" / written).read_text(encoding="utf-8")


def test_polygrade_grade_adds_the_latest_credit_to_the_new_score_and_tells_formgrader(root):
    give(root, "cy", "reflection", manual_score=1)
    give(root, "cy", "fit_interaction_check", extra_credit=0.5)
    hand_in(root, "cy", (root / "submitted/ada/interaction/interaction.ipynb").read_bytes())
    told = polygrade(root, "grade", "submitted", "--jobs=1")
    assert "has changed since it was marked in Formgrader" in " ".join(told.split())
    assert row_of(root, "cy")["score"] == "11.5"
    with gradebook(root) as book:
        assert book.find_submission(ASSIGNMENT, "cy").score == 11.5


def test_a_mark_that_is_given_while_the_class_is_being_graded_counts(root):
    def marking_meanwhile(results, count):
        give(root, "cy", "reflection", manual_score=1.5)
        return results

    own = Course.at(root)
    with Graders(own, jobs=1) as graders:
        grade_class(graders, own, [root / "submitted/cy"], root / "results", progress=marking_meanwhile)
    assert row_of(root, "cy")["score"] == "1.5"


@pytest.mark.parametrize("name", ["gradebook.db", "results/gradebook.json"])
def test_a_damaged_gradebook_or_link_to_it_gets_a_message(root, name):
    (root / name).write_text("damaged " * 100)
    with pytest.raises(UserError, match="gradebook"):
        polygrade(root, "report")


def test_a_comment_without_a_mark_reaches_our_pages_and_changes_no_score(root):
    mark_all_written(root)
    give(root, "ada", "fit_interaction_check", comment="Neat.")
    give(root, "cy", "fit_interaction_check", comment="See me.")
    told = polygrade(root, "mark", "cy", "1", "--exercise=fit_interaction")
    assert "differ" not in told and row_of(root, "cy")["score"] == "3"
    assert (row_of(root, "ada")["score"], row_of(root, "ada")["comment"]) == ("12", "fit_interaction: Neat.")


def test_feedback_is_renewed_without_force_only_where_a_mark_or_comment_changed(root):
    def page():
        nbgrader(root, "generate_feedback", ASSIGNMENT, "--student=ada")
        return path.read_text(encoding="utf-8")

    path = root / "feedback/ada/interaction/interaction.html"
    path.write_text(page() + "Added by hand.", encoding="utf-8")
    assert "Added by hand." in page()
    give(root, "ada", "reflection", comment="Say more.")
    assert "Say more." in page()
    give(root, "ada", "reflection", manual_score=1.5)
    assert "(Score: 11.5 / 12.0)" in page()


def test_without_its_gradebook_nothing_is_exported_until_autograde_makes_another(root):
    (root / "gradebook.db").unlink()
    with pytest.raises(UserError, match=r"gradebook\.db is missing"):
        polygrade(root, "export", "csv")
    nbgrader(root, "autograde", ASSIGNMENT, "--student=cut")
    with gradebook(root) as book:
        assert book.find_submission(ASSIGNMENT, "cut").needs_manual_grade


def test_an_unreadable_file_has_a_score_once_every_part_is_marked_by_hand(root):
    give(root, "cut", "fit_interaction_check", manual_score=5)
    give(root, "cut", "reflection", manual_score=1)
    assert exported(root)["cut"] is None
    give(root, "cut", "marginal_effect_check", manual_score=0)
    assert exported(root)["cut"] == 6


def test_a_newer_hand_in_is_graded_without_force_and_its_old_mark_is_flagged(root):
    mark_all_written(root)
    content = (root / "submitted/ada/interaction/interaction.ipynb").read_bytes()
    hand_in(root, "cy", content, "2026-10-05 11:30:00.000000 UTC")
    log = nbgrader(root, "autograde", ASSIGNMENT)
    assert log.count("by the graders") == 1 and "cy, interaction: The submission has changed" in log
    assert exported(root)["cy"] == 12
    with gradebook(root) as book:
        assert book.find_submission(ASSIGNMENT, "cy").needs_manual_grade


def test_a_lesson_can_gain_and_drop_questions_after_marking(root):
    mark_all_written(root)
    give(root, "cy", "marginal_effect_check", manual_score=4)
    give(root, "excused", "fit_interaction_check", manual_score=6)
    path = root / "solutions/interaction/interaction.ipynb"
    master = json.loads(path.read_bytes())
    added = json.loads(json.dumps(next(cell for cell in master["cells"] if cell["id"] == "reflection")))
    added["id"] = added["metadata"]["nbgrader"]["grade_id"] = "bonus"
    master["cells"].append(added)
    path.write_text(json.dumps(master).replace("@self_check", "# Corrected.\\n@self_check"), encoding="utf-8")
    configure(root, points=WITH_WRITTEN | {"fit_interaction": 7, "marginal_effect": 0})
    log = run(root, *commands("Correct a grader or a lesson"))
    give(root, "ada", "bonus", extra_credit=0.5)
    assert exported(root) == {"ada": 9.5, "cy": 2, "late": 7.2, "excused": 8, "cut": None}
    assert "your mark of 6 / 6 in Formgrader now counts as 6 / 7" in log
    assert set(exported(root, "max_score").values()) == {9}
    assert "cy: The mark for marginal_effect in Formgrader is kept but not counted" in log
    with gradebook(root) as book:
        assert book.find_grade("marginal_effect_check", ASSIGNMENT, ASSIGNMENT, "cy").manual_score == 4
        assert book.find_submission(ASSIGNMENT, "excused").needs_manual_grade
    give(root, "ada", "bonus", extra_credit=None)
    give(root, "late", "bonus", comment="Worth no points, but read.")
    assert exported(root) == {"ada": 9, "cy": 2, "late": 7.2, "excused": 8, "cut": None}
    assert row_of(root, "late")["comment"] == "bonus: Worth no points, but read."
    assert "bonus" not in (root / "results/report.html").read_text(encoding="utf-8"), "it has no success rate"


def test_a_broken_grader_is_our_fault_and_the_next_run_uses_the_corrected_one(root):
    mark_all_written(root)
    grader = root / "autograder/test_interaction.py"
    source = grader.read_bytes()
    grader.write_bytes(source + b"\nimport not_installed\n")
    log = nbgrader(root, "autograde", ASSIGNMENT, "--force", "--student=ada", status=1)
    assert "A fault in the grader" in log and exported(root)["ada"] is None
    grader.write_bytes(source)
    nbgrader(root, "autograde", ASSIGNMENT)
    assert exported(root)["ada"] == 12
