"""A self-learner starts the course, makes a mistake, and is told what it is and what comes next."""

import json
import re
import signal
import subprocess
import time
import urllib.request

import psutil
from walks.manual import ENVIRONMENT, commands, typed

from polygrade.authoring.notebooks import notebook_with
from polygrade.authoring.samples import read_samples
from polygrade.doors.class_output import print_results
from polygrade.doors.console import terminal
from polygrade.grading.unscored import unscored
from polygrade.intake.submission import Submission


def test_start_opens_jupyterlab_on_the_lessons(course, tmp_path):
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
        finally:
            started.send_signal(signal.SIGTERM)
            started.communicate()
    lessons = [f"{number}-{name}.ipynb" for number, name in enumerate(course.config.assignments, 1)]
    assert sorted(entry["name"] for entry in listed) == lessons
    assert len(log) < 15, "JupyterLab's log pushes the instructions off the screen"


def test_grading_names_the_mistake_and_the_next_lesson_and_work_is_kept(course, tmp_path):
    start, grade = commands("students.md")
    welcome = typed(tmp_path, f"{start} --no-lab")
    assert grade in welcome and "Begin with 1-features.ipynb" in welcome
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
