"""A self-learner starts the course, makes a mistake, and is told what it is and what comes next."""

import json
import re
import signal
import subprocess
import time
import urllib.request

import psutil
import pytest
from doors.nbgrader_course import polygrade
from walks.manual import ENVIRONMENT, commands, typed

from polygrade.authoring.notebooks import notebook_with
from polygrade.authoring.samples import read_samples
from polygrade.course.work_folder import results_for
from polygrade.doors.class_output import print_results
from polygrade.doors.console import terminal
from polygrade.grading.unscored import unscored
from polygrade.intake.notebook import read_submission
from polygrade.intake.submission import Submission


def test_start_opens_jupyterlab_on_the_lessons(course, tmp_path, monkeypatch):
    start, _ = commands("students.md")
    homes = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    with subprocess.Popen(
        start.split(),
        cwd=tmp_path,
        env=ENVIRONMENT | homes | {"BROWSER": "true"},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as started:
        try:
            log = []
            while not (found := re.search(r"(http://127[\d.:]+)/lab(\?token=\w+)", "".join(log))):
                log.append(next(started.stderr))
            server, token = found.groups()
            while not psutil.Process(started.pid).net_connections():  # It prints the address first.
                assert started.poll() is None
                time.sleep(0.05)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            listed = json.load(direct.open(f"{server}/api/contents{token}"))["content"]
            page = direct.open(f"{server}/lab{token}").read().decode()
            monkeypatch.setenv("JUPYTER_RUNTIME_DIR", homes["JUPYTER_RUNTIME_DIR"])
            again = polygrade(tmp_path / "my-lessons", "start")
        finally:
            started.send_signal(signal.SIGTERM)
            started.communicate()
    lessons = [f"{number}-{name}.ipynb" for number, name in enumerate(course.config.assignments, 1)]
    assert sorted(entry["name"] for entry in listed) == lessons
    assert "already open" in again and token in again
    assert "federated_extensions" in page and "@jupyter/nbgrader" not in page
    assert len(log) < 15, "JupyterLab's log pushes the instructions off the screen"


def test_grading_names_the_mistake_and_the_next_lesson_and_work_is_kept(course, tmp_path):
    start, grade = commands("students.md")
    welcome = typed(tmp_path, f"{start} --no-lab")
    assert grade.replace("my-lessons", f"{tmp_path}/my-lessons") in welcome
    assert "Begin with 1-features.ipynb" in welcome
    wrong = next(sample for sample in read_samples(course, "features") if sample.mistakes)
    work = json.dumps(notebook_with(course, "features", {wrong.exercise: wrong.source}))
    (lesson := tmp_path / "my-lessons/1-features.ipynb").write_text(work)

    printed = " ".join(typed(tmp_path, f"{start} --no-lab", grade).split())

    assert lesson.read_text() == work
    assert "as you left them" in printed and "Begin with" not in printed
    assert course.mistakes[wrong.mistakes[0]].title in printed
    assert "Next lesson: Gradient descent from scratch (my-lessons/2-gradient_descent.ipynb)" in printed
    assert "features: me " in printed and "Feedback: results/feedback/features/me.html" in printed
    assert "these results are practice" in printed and "\x1b" not in printed


def test_a_whole_work_folder_is_shown_in_teaching_order(course, capsys):
    lessons = list(course.config.assignments)
    results = [
        unscored(Submission("x", "me", name), course, "ungraded", "Empty.") for name in sorted(lessons)
    ]
    print_results(terminal(), results, course)
    assert [line for line in capsys.readouterr().out.splitlines() if line in lessons] == lessons


@pytest.mark.parametrize("name", ["my-lessons", "elsewhere/work"])
def test_the_work_folder_and_its_results_are_the_same_from_inside(tmp_path, name):
    welcome = polygrade(tmp_path, "start", name, "--no-lab")
    folder = tmp_path / name
    assert polygrade(folder, "start", "--no-lab") == welcome
    assert polygrade(folder, "start", folder.name, "--no-lab") == welcome
    assert results_for(folder) == results_for(tmp_path) == tmp_path / "results"
    told = polygrade(folder, "grade", f"{name}/1-features.ipynb", status=2)
    assert "Did you mean '1-features.ipynb'?" in told


def test_start_goes_on_from_a_renamed_lesson(course, tmp_path, monkeypatch):
    polygrade(tmp_path, "start", "--no-lab")
    (blank := tmp_path / "my-lessons/1-features.ipynb").unlink()
    (mine := blank.with_name("mine.ipynb")).write_text(json.dumps(notebook_with(course, "features")))
    assert "Go on with mine.ipynb" in polygrade(tmp_path, "start", "--no-lab")
    assert not blank.exists()

    blank.write_bytes(course.handout_path("features").read_bytes())
    for score, following in [(11, "mine"), (12, "2-gradient_descent")]:
        result = unscored(Submission(str(mine), "me", "features"), course, "graded", None)
        result.score, result.max_score = score, 12
        monkeypatch.setattr("polygrade.authoring.learner.load_results", lambda _, found=result: [found])
        assert f"Go on with {following}.ipynb" in polygrade(tmp_path, "start", "--no-lab")
    result.digest = read_submission(mine.read_bytes(), mine.name, "me", course).digest
    mine.rename(mine.with_name("done.ipynb"))
    assert "Go on with 2-gradient_descent.ipynb" in polygrade(tmp_path, "start", "--no-lab")
