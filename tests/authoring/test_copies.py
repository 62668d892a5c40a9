"""A learner never gets a work folder in which a lesson or its data is missing."""

import pytest
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.copies import copy_handouts
from polygrade.authoring.scaffold import add_assignment
from polygrade.course.course import Course
from polygrade.errors import UserError


def test_a_missing_handout_is_told(tmp_path):
    course = tiny_course(tmp_path / "course")
    course.handout_path(ASSIGNMENT).unlink()
    with pytest.raises(UserError, match="polygrade build"):
        copy_handouts(course, tmp_path / "work")


def test_lessons_may_share_a_data_file_but_not_just_its_name(tmp_path):
    add_assignment(tiny_course(tmp_path / "course"), "mid")
    course = Course.at(tmp_path / "course")
    for assignment in course.config.assignments:
        (data := course.handout_path(assignment).with_name("data.csv")).write_text("1,2")
    copy_handouts(course, tmp_path / "work")
    assert (tmp_path / "work/data.csv").read_text() == "1,2"

    data.write_text("3,4")
    with pytest.raises(UserError, match="another lesson's file"):
        copy_handouts(course, tmp_path / "other")
    assert not (tmp_path / "other").exists()
