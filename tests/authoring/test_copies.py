"""A learner's copy lacks no lesson or data, and an instructor's copy shows others no secret."""

import pytest
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.copies import copy_course
from polygrade.authoring.learner import copy_handouts
from polygrade.authoring.scaffold import add_assignment
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.results.folder import locked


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


def test_secrets_stay_private_in_a_folder_that_others_can_read(tmp_path):
    folder = tmp_path / "open"
    folder.mkdir(mode=0o755)
    copy_course(tiny_course(tmp_path / "course"), folder, force=False)
    add_assignment(Course.at(folder), "another")  # This rewrites course.toml.
    with locked(folder / "results"):
        secrets = ["course.toml", "solutions", "autograder", "results"]
        assert [(folder / name).stat().st_mode & 0o077 for name in secrets] == [0, 0, 0, 0]
    assert folder.stat().st_mode & 0o777 == 0o755
