"""Adds a small working assignment to a course."""

from importlib.resources import files
from pathlib import Path

import tomlkit

from polygrade.authoring.copies import refuse_to_overwrite
from polygrade.authoring.samples import samples_folder
from polygrade.course import layout
from polygrade.course.config import usable_as_id
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.files import write_atomically
from polygrade.handouts.build import build_handouts

_POINTS = {"midrange": 2, "quiz": 1}


def add_assignment(course: Course, assignment: str) -> list[Path]:
    """Gives the files that were written."""
    if course.practice:
        raise UserError("There is no course here to add to. Make one with `polygrade init DIR`.")
    try:
        usable_as_id(assignment)
    except ValueError as error:
        raise UserError(f"{assignment!r}: {error}") from None
    if assignment in course.config.assignments:
        raise UserError(f"The course already has an assignment {assignment}. Choose another id.")
    templates = {
        course.master_path(assignment): "master.ipynb",
        course.grader_path(assignment): "grader.py",
        course.root / layout.GRADERS / "mistakes" / f"{assignment}.toml": "mistakes.toml",
        samples_folder(course, assignment) / "midrange.py": "samples.py",
        course.quiz_path(assignment): "quiz.toml",
    }
    refuse_to_overwrite([*templates, course.handout_path(assignment)], "Choose another id.")
    title = assignment.replace("_", " ").capitalize()
    for path, name in templates.items():
        template = (files(__package__) / "template" / f"{name}.in").read_text(encoding="utf-8")
        write_atomically(path, template.replace("@ID@", assignment).replace("@TITLE@", title))
    config_path = course.root / layout.CONFIG_FILE
    config = tomlkit.parse(config_path.read_text(encoding="utf-8-sig"))
    config.setdefault("assignments", {})[assignment] = {"title": title, "points": _POINTS}
    write_atomically(config_path, tomlkit.dumps(config))
    build_handouts(Course.at(course.root), [assignment])
    return [*templates, config_path, course.handout_path(assignment)]
