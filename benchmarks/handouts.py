"""Runs each handout, solved and untouched, and its samples' self-checks in Jupyter's first `python3` kernel.

`make test-handouts` makes that a student's old installation.
"""

import json
import sys
from pathlib import Path

import nbformat

from polygrade.authoring.kernel_run import run_in_kernel
from polygrade.authoring.notebooks import notebook_with
from polygrade.authoring.samples import read_samples
from polygrade.course.course import Course


def main():
    course, problems = Course.at(Path(__file__).resolve().parents[1]), []
    for name in course.config.assignments:
        solved = nbformat.reads(json.dumps(notebook_with(course, name)), as_version=4)
        report = run_in_kernel(course, name, read_samples(course, name), solved)
        print(f"{name}: {len(report.problems)} problems; self-checks catch {report.caught} wrong samples")
        problems += [f"{name}: {problem}" for problem in report.problems]
    return "\n".join(problems) or None


if __name__ == "__main__":
    sys.exit(main())
