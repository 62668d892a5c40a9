import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.notebooks import notebook_with
from polygrade.results.folder import locked


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return tiny_course(tmp_path_factory.mktemp("tiny"))


@pytest.fixture
def hand_in(tiny, tmp_path):
    def write(student, **answers):
        path = tmp_path / f"{student}.ipynb"
        path.write_text(json.dumps(notebook_with(tiny, ASSIGNMENT, answers)))
        return path

    return write


def run_pytest(course, *arguments, **environment):
    command = [sys.executable, "-m", "pytest", *map(str, arguments)]
    return subprocess.run(
        command, cwd=course.root, env=os.environ | environment, capture_output=True, text=True
    )


def test_without_a_submission_it_grades_the_solutions_and_says_so(tiny):
    run = run_pytest(tiny, "autograder")
    assert run.returncode == 0
    assert "4 passed" in run.stdout
    assert run.stdout.rstrip().endswith("pytest autograder --submission=PATH")


def test_lost_points_fail_the_run_and_no_grader_source_is_shown(tiny, hand_in, tmp_path):
    path = hand_in("ada", double="def double(x):\n    return x * x", negate="def negate(x):\n    return x")
    report, summary = tmp_path / "junit.xml", tmp_path / "summary.md"
    options = ["--showlocals", "--tb=long", f"--junitxml={report}"]
    run = run_pytest(tiny, "autograder", f"--submission={path}", *options, GITHUB_STEP_SUMMARY=str(summary))
    assert run.returncode == 1
    assert run.stdout.split()[-4:] == ["Total", "2", "/", "4"]
    assert "[squared]" in run.stdout
    assert "2 / 4" in summary.read_text()
    suite = ElementTree.parse(report).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("4", "2")
    for source in ("as_vector", "allclose", "numbers ="):
        assert source not in run.stdout + report.read_text()


def test_settings_beside_a_submission_have_no_effect(tiny, hand_in, tmp_path):
    path = hand_in("ada", negate="def negate(x):\n    return x")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k double\n")
    (tmp_path / "conftest.py").write_text("raise SystemExit(0)")
    run = run_pytest(tiny, "--submission", path, "autograder")
    assert (run.returncode, run.stderr) == (1, "")
    assert "1 failed, 3 passed" in run.stdout


def test_a_folder_is_graded_student_by_student_and_an_unreadable_file_fails_the_run(tiny, hand_in, tmp_path):
    hand_in("ada")
    with locked(tmp_path / "results") as results:  # What `polygrade grade` left is nobody's hand-in.
        results.draft("notebooks/tiny/old.ipynb", hand_in("李雷").read_text())
        results.commit([], [])
    (tmp_path / "cy.ipynb").write_text('{"cells": [')
    run = run_pytest(tiny, "autograder", "--submission", tmp_path, PYTHONIOENCODING="ascii")
    assert run.returncode == 1
    assert "8 passed" in run.stdout
    assert (run.stdout.count("4 / 4"), run.stdout.count("ungraded")) == (2, 1)


def test_a_narrowed_run_is_not_called_a_grade(tiny, hand_in):
    path = hand_in("ada", negate="def negate(x):\n    return x")
    run = run_pytest(tiny, "autograder", f"--submission={path}", "-x", "-k", "not test_number")
    assert "1 failed, 1 passed, 1 deselected" in run.stdout
    assert "do not take this for a grade" in run.stdout


def test_a_missing_file_gets_one_message(tiny):
    run = run_pytest(tiny, "autograder", "--submission=nowhere.ipynb")
    assert run.returncode == pytest.ExitCode.USAGE_ERROR
    assert "nowhere.ipynb does not exist" in run.stderr
    assert "Traceback" not in run.stderr
