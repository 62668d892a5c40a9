"""`polygrade grade`, `mark` and `explain`, as an instructor uses them in one week."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from polygrade.cli import app
from polygrade.errors import UserError
from polygrade.results.store import load_results

CONFIG = """
title = "Test"
seed = 1
[assignments.interaction]
title = "Interaction terms"
points = { fit_interaction = 6, marginal_effect = 4, reflection = 2 }
"""
GRADER = """
import numpy as np
from polygrade.checks import exercise, expect

@exercise("fit_interaction")
def test_runs(student):
    "It runs."
    student.fit_interaction(np.ones((9, 2)), np.ones(9))

@exercise("marginal_effect")
def test_slope(student):
    "The slope is right."
    b = {"1": 0, "TV": 2, "Radio": 0, "TV^2": 0, "TV Radio": 1, "Radio^2": 0}
    expect(student.marginal_effect(b, 1, 40) == EXPECTED, "That is not the slope.")
"""


@pytest.fixture
def week(course, work, tmp_path, monkeypatch):
    for part in "solutions", "exercises":
        shutil.copytree(course.root / part / "interaction", tmp_path / part / "interaction")
    shutil.copy(course.root / "pytest.ini", tmp_path)
    (tmp_path / "course.toml").write_text(CONFIG, encoding="utf-8")
    (tmp_path / "autograder").mkdir()
    (tmp_path / "class").mkdir()
    for student, kind in {"ada": "right", "bob": "wrong", "李雷": "wrong"}.items():
        (tmp_path / f"class/{student}.ipynb").write_bytes(work[kind])
    monkeypatch.chdir(tmp_path)
    return tmp_path


def expecting(week, value):
    (week / "autograder/test_interaction.py").write_text(GRADER.replace("EXPECTED", value), encoding="utf-8")


def polygrade(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_corrected_grader_moves_scores_and_keeps_marks(week):
    expecting(week, "2")
    done = subprocess.run(
        [sys.executable, "-c", "from polygrade.cli import main; main()", "grade", "class", "--json"],
        capture_output=True,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    )
    assert done.returncode == 0, done.stderr.decode()
    printed = [
        (one["student"], one["score"], one["max_score"], one["pending"]) for one in json.loads(done.stdout)
    ]
    assert printed == [("ada", 6, 10, 2), ("bob", 10, 10, 2), ("李雷", 10, 10, 2)]
    assert b"Waiting for your mark: 3" in done.stderr

    polygrade("mark", "bob", "3", "--exercise", "marginal_effect", "--comment", "On appeal")
    marks = week / "results/marks.csv"
    marks.write_bytes(
        marks.read_bytes().replace(b"ada,interaction,reflection,,", b"ada,interaction,reflection,1,")
    )
    marked = polygrade("mark").output
    assert "ada, interaction: 6/10 -> 7/12 (reflection pending -> 1)" in marked
    polygrade("export", "csv")
    assert "out of date" not in marked + polygrade("mark").output

    expecting(week, "42.0")
    regrade = polygrade("grade", "class", "--jobs", "1").output
    assert "ada, interaction: 7/12 -> 11/12 (marginal_effect 0 -> 4)" in regrade
    assert (
        "bob, interaction: 9/10 -> 9/10 (marginal_effect 3 by your mark, not 4 -> 3 by your mark, not 0)"
        in regrade
    )
    assert "李雷, interaction: 10/10 -> 6/10" in regrade
    assert "are out of date. Export again with --force" in regrade
    assert load_results(week / "results")[1].exercises[1].override.comment == "On appeal"

    shutil.rmtree(week / "class")
    appeal = polygrade("explain", "BOB").output
    for shown in (
        "What ran",
        "[not yet true] The slope is right.",
        "marginal_effect(",
        "returned 2",
        "On appeal",
    ):
        assert shown in appeal
    with pytest.raises(UserError, match="Did you mean `ada`"):
        polygrade("explain", "adda")
    with pytest.raises(UserError, match="no exercise `slope`"):
        polygrade("mark", "ada", "1", "--exercise", "slope")


def test_marks_keep_their_share_when_the_points_change(week, monkeypatch):
    expecting(week, "42.0")
    monkeypatch.chdir(week / "exercises")
    polygrade("grade", "../class", "--jobs", "1")
    polygrade("mark", "bob", "3", "--exercise", "marginal_effect")
    polygrade("mark", "李雷", "12")
    (week / "course.toml").write_text(CONFIG.replace("effect = 4", "effect = 8"), encoding="utf-8")
    for line in "export csv", "mark ada 1":
        with pytest.raises(UserError, match="regrade interaction"):
            polygrade(*line.split())
    assert "mark of 3 of 4 for marginal_effect is now 6 of 8" in polygrade("regrade", "-j", "1").output
    polygrade("mark")
    assert [result.score for result in load_results(week / "results")] == [14, 12, 16]


def test_a_fault_in_a_grader_is_ours(week):
    expecting(week, "1 / 0")
    done = polygrade("grade", "class/ada.ipynb")
    assert done.exit_code == 1
    assert "A grader failed" in done.output
    assert load_results(week / "results")[0].score is None
