import json
import os
import random
import stat
import zipfile
from datetime import UTC, datetime

import pytest
from intake import downloads
from intake.downloads import FIRST, LAST, SYSTEMS, Student, blackboard, brightspace, canvas, moodle, zipped
from intake.messes import KINDS, SLOPE_WITH_HELPER, as_one_line, as_vs_code_script, clean, code, scores

from polygrade.intake import limits
from polygrade.intake.collect import collect
from polygrade.intake.notebook import read_submission

JANE, BOB, CY = Student(3143), Student(3144, "Bob", "Ray"), Student(3145, "Cy", "Fox")


@pytest.fixture(scope="module")
def work(course):
    kinds = {kind: as_one_line(clean(course, kind)) for kind in KINDS}
    return kinds | {"other": course.handout_path("features").read_bytes()}


@pytest.fixture
def take(course, tmp_path):
    def collected(files, *, unpacked=False):
        path = tmp_path / ("class" if unpacked else "class.zip")
        for name, content in files.items() if unpacked else []:
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content)
        if not unpacked:
            path.write_bytes(zipped(files))
        return collect([path], course)

    return collected


def taken(found):
    return {file.identity.student: "/".join(file.entry.parts) for file in found.hand_ins}


def outcomes(found):
    return sorted(account.outcome for account in found.files)


@pytest.mark.parametrize("size", [15, pytest.param(200, marks=pytest.mark.study)])
def test_a_messy_class_scores_as_its_clean_twin_from_every_system(course, graders, work, take, size):
    students = downloads.messy_class(course, size)
    twins = [read_submission(work[kind], "hw.ipynb", kind, course) for kind in KINDS]
    expected = {result.student: scores(result) for result in graders.grade(twins)}
    assert len(set(expected.values())) == 3
    results = {}  # By the cells, so that what all four systems deliver alike is run once.
    for system in SYSTEMS:
        files = downloads.download(course, system, students)
        found = take({"inner.zip": zipped(files)} if system is moodle else files)
        new = [submission for submission in found.submissions if submission.digest not in results]
        results |= {one.digest: result for one, result in zip(new, graders.grade(new), strict=True)}
        got = {
            int(file.identity.lms.id[-4:]): scores(results[file.submission.digest]) for file in found.hand_ins
        }
        assert got == {who.number: expected[kind] for who, kind, _, _ in students}
        assert len(found.hand_ins) == size
        assert len(found.files) == len(files) + size // 5  # Each inner zip holds two files.


@pytest.mark.parametrize("unpacked", [False, True])
@pytest.mark.parametrize(
    ("name", "student", "system", "number", "time"),
    [
        ("doejane_3143_207797_hw.ipynb", "doejane_3143", "canvas", "3143", None),
        ("doejane_LATE_3143_207797_hw-1.ipynb", "doejane_3143", "canvas", "3143", None),
        ("núñez_josé_2_3143_207797_1_hw.ipynb", "núñez_josé_2_3143", "canvas", "3143", None),
        ("anon_x7Qp2_207797_hw.ipynb", "anon_x7Qp2", "canvas", "x7Qp2", None),
        ("Jane Doe_88_assignsubmission_file/hw.ipynb", "Jane Doe_88", "moodle", "88", None),
        ("Jane Doe_88_assignsubmission_file_/hw.ipynb", "Jane Doe_88", "moodle", "88", None),
        ("Jane Doe_88_assignsubmission_file_hw.ipynb", "Jane Doe_88", "moodle", "88", None),
        ("HW1_jdoe_attempt_2026-10-05-13-22-26_hw.ipynb", "jdoe", "blackboard", "jdoe", (13, 22, 26)),
        ("101-2002 - Jo - Oct 5, 2026 1149 AM - a - b.ipynb", "Jo_101", "brightspace", "101", (11, 49)),
        ("101-2002 - Jo - Oct 5, 2026 149 PM/hw.ipynb", "Jo_101", "brightspace", "101", (13, 49)),
        ("101-2002 - Jo - 5 October 2026 1205 AM - hw.ipynb", "Jo_101", "brightspace", "101", (0, 5)),
    ],
)
def test_a_systems_name_tells_who_and_when(work, take, unpacked, name, student, system, number, time):
    [file] = take({name: work["right"]}, unpacked=unpacked).hand_ins
    lms = file.identity.lms
    assert (file.submission.student, lms.system, lms.id) == (student, system, number)
    assert lms.prefix + lms.filename == name
    assert file.identity.handed_in == (time and datetime(2026, 10, 5, *time))
    assert file.identity.flagged_late == ("LATE" in name)


def test_a_canvas_file_name_may_start_with_numbers(work, take):
    names = ["doejane_3143_207797_20261005_hw.ipynb", "raybob_3144_207801_hw.ipynb"]
    assert list(taken(take(dict.fromkeys(names, work["right"])))) == ["doejane_3143", "raybob_3144"]


@pytest.mark.parametrize("name", ["gradebook_12345_67890_HW1.zip", "CS_2026_300_Intro-HW1.zip"])
def test_the_zip_of_a_whole_class_is_not_one_canvas_student(work, take, name):
    inner = zipped({blackboard(who, "hw.ipynb", LAST): work["right"] for who in (JANE, BOB)})
    assert list(taken(take({name: inner}))) == ["j_3144", "k_3143"]


def test_blackboards_receipt_gives_the_name(work, take):
    start = "HW_1_j_doe_attempt_2026-10-05-13-22-26"
    [file] = take({f"{start}_hw.ipynb": work["right"], f"{start}.txt": "Name: Jane Doe (j_doe)\n"}).hand_ins
    assert (file.identity.student, file.identity.name) == ("j_doe", "Jane Doe")


@pytest.mark.parametrize("unpacked", [False, True])
def test_nbgraders_tree_gives_the_student_and_the_time(work, take, unpacked):
    files = {
        "submitted/ada/interaction/x.ipynb": work["right"],
        "submitted/ada/interaction/timestamp.txt": b"2026-10-05 13:22:26.5 UTC",
        "submitted/ada/features/features.ipynb": b"",
    }
    empty, right = take(files, unpacked=unpacked).hand_ins
    assert (empty.submission.student, empty.submission.assignment) == ("ada", "features")
    assert right.identity.handed_in == datetime(2026, 10, 5, 13, 22, 26, 500_000, UTC)
    assert empty.identity.handed_in is None


@pytest.mark.parametrize("system", [canvas, blackboard, brightspace])
def test_the_latest_attempt_is_taken_even_if_it_is_worse(work, take, system):
    first, last = system(JANE, "hw.ipynb", FIRST), system(JANE, "hw.ipynb", LAST)
    found = take({last: work["blank"], first: work["right"]})
    assert list(taken(found).values()) == [last]
    assert outcomes(found) == ["graded", "superseded"]
    assert "holds more answers" in found.attention[0]
    assert "2 files or attempts" in found.submissions[0].notes[0]


def test_an_unreadable_latest_attempt_is_ungraded_and_points_to_the_earlier(work, take):
    found = take({blackboard(JANE, "a.ipynb", FIRST): work["right"], blackboard(JANE, "a.ipynb", LAST): b"{"})
    assert outcomes(found) == ["superseded", "ungraded"]
    assert "can be read" in found.attention[0]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_solved_notebook_is_picked_from_among_a_students_files(work, take, system):
    files = {
        "solved.ipynb": work["right"],
        "z_handout.ipynb": work["blank"],
        "scratch.ipynb": json.dumps({"cells": [code("1 + 1")]}).encode(),
        "helpers.py": b"def polynomial_features(X, degree): ...",
        ".ipynb_checkpoints/solved-checkpoint.ipynb": work["wrong"],
    }
    found = take({system(JANE, "all.zip", LAST): zipped(files)})
    assert [submission.file.rpartition("/")[2] for submission in found.submissions] == ["solved.ipynb"]
    assert outcomes(found) == ["graded", "ignored", "ignored", "ignored", "superseded"]
    assert found.attention == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_namesakes_stay_apart_and_each_notebook_is_what_it_is(work, take, system):
    handed_in = {
        system(JANE, "hw.ipynb", LAST): work["right"],
        system(Student(3150), "hw.ipynb", LAST): work["wrong"],
        system(BOB, "interaction.ipynb", LAST): work["other"],
        system(CY, "hw.pdf", LAST): b"%PDF",
    }
    other, *usual = take(handed_in).hand_ins
    assert (other.submission.assignment, other.misplaced) == ("features", True)
    assert [file.submission.assignment for file in usual] == ["interaction"] * 3
    [problem] = filter(None, (file.submission.problem for file in usual))
    assert "No notebook" in problem


def test_nobody_can_hand_in_under_a_classmates_name(work, take):
    forged = zipped({moodle(BOB, "hw.ipynb", LAST): work["blank"]})
    deep = zipped({"submitted/bob/interaction/hw.ipynb": work["blank"]})
    found = take({canvas(JANE, "a.zip", LAST): forged, canvas(CY, "a.zip", LAST): deep})
    assert list(taken(found)) == ["doejane_3143", "foxcy_3145"]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("imitated", SYSTEMS)
def test_a_file_named_like_a_systems_entry_is_still_its_senders(work, take, system, imitated):
    sent = {JANE: imitated(BOB, "hw.ipynb", LAST).replace("/", "_"), BOB: "hw.ipynb", CY: "hw.ipynb"}
    found = take({system(who, name, LAST): work["right"] for who, name in sent.items()})
    assert sorted(file.identity.lms.id[-4:] for file in found.hand_ins) == ["3143", "3144", "3145"]


def test_a_file_in_a_plain_folder_cannot_supersede_a_classmates(work, take):
    found = take({"bob.ipynb": work["right"], "HW_bob_attempt_2030-01-01-00-00-00_x.ipynb": work["blank"]})
    assert outcomes(found) == ["graded", "graded"]
    assert "Both were graded" in found.attention[0]


@pytest.mark.parametrize(
    "students",
    [
        {"ada": "ada.ipynb", "Bob Ray": "Bob Ray.ipynb", "李雷": "李雷.ipynb.txt"},
        {"hw1": "class/hw1.ipynb", "hw2": "class/hw2.ipynb"},
        {"ada": "ada/interaction.ipynb", "bob": "bob/interaction/Copy of hw (2).ipynb"},
        {"ada": "ada/poly.ipynb", "bob": "bob/my fit.ipynb"},
        {
            "a": "a/poly.ipynb",
            "b": "b/poly.ipynb",
            "c": "c/x.ipynb",
            "y": "late/y.ipynb",
            "z": "late/z.ipynb",
        },
        {"1": "1/hw.ipynb", "2": "2/hw.ipynb"},
        {"ada": "ada.ipynb", "zed": "late/zed.ipynb"},
        {"am/ada": "am/ada.ipynb", "bob": "am/bob.ipynb", "pm/ada": "pm/ada.ipynb"},
        {"01": "am/01.ipynb", "02": "am/02.ipynb", "03": "pm/03.ipynb", "04": "pm/04.ipynb"},
        {"hw_1_2026_ada": "hw_1_2026_ada.ipynb", "hw_1_2026_bob": "hw_1_2026_bob.ipynb"},
        {name: f"{name}.ipynb" for name in ("ml_1_2026_ada", "ml_1_2026_bob")},
        {name: f"{name}.ipynb" for name in ("hw_3_20451230_ada", "hw_3_20451231_bob")},
        {name: f"{name}.ipynb" for name in ("interaction_1_1001_x", "interaction_1_1002_x")},
        {"Ada": "Ada.ipynb", "ada": "ada.ipynb"},
    ],
)
def test_a_plain_folder_names_its_students(work, take, students):
    assert taken(take(dict.fromkeys(students.values(), work["right"]))) == students


def test_a_self_learners_folder_is_theirs_only_when_graded_by_itself(work, take):
    own = {"my-lessons/4-interaction.ipynb": work["right"]}
    assert list(taken(take(own))) == ["me"]
    assert list(taken(take(own | {"ada/interaction.ipynb": work["right"]}))) == ["ada", "my-lessons"]


def test_a_class_that_passes_for_one_student_is_reported(course, take):
    files = {}
    for number in range(4):
        notebook = clean(course)
        notebook["cells"].append(code(f"# {number}"))
        files[f"cs_101_2045123{number}_hw.ipynb"] = as_one_line(notebook)
    [line] = take(files).attention
    assert "4 different notebooks were taken for one student's" in line


def test_answers_in_a_script_beside_a_blank_notebook_are_reported(work, take):
    files = {"hw.ipynb": work["blank"], "answers.py": SLOPE_WITH_HELPER.encode()}
    [line] = take({moodle(JANE, name, LAST): content for name, content in files.items()}).attention
    assert "answers.py was ignored, but holds more answers" in line


@pytest.mark.parametrize("name", ["cy.ipynb.txt", "cy.IPYNB.json"])
def test_a_damaged_notebook_with_an_added_ending_is_ungraded(work, take, name):
    _, cy = take({"ada.ipynb": work["right"], name: work["right"][:-500]}).submissions
    assert cy.student == "cy"
    assert "cut short" in cy.problem


@pytest.mark.parametrize(
    ("name", "content", "reported"),
    [
        ("cy.py", b"def marginal_efect(b): ...", True),
        ("cy/hw.py", b"def marginal_efect(b): ...", True),
        ("cy.json", b'{"cells": [', True),
        ("ada/lib/plots.py", b"def draw(): ...", False),
        ("notes.txt", b"Week 3", False),
    ],
)
def test_an_unusable_file_is_reported_where_it_could_be_a_students_only_one(
    work, take, name, content, reported
):
    found = take({"ada/hw.ipynb": work["right"], "bob/hw.ipynb": work["wrong"], name: content})
    assert list(taken(found)) == ["ada", "bob"]
    assert [f"{name} was ignored" in line for line in found.attention] == [True] * reported


def test_a_namesakes_unrecognised_notebook_is_not_taken_for_scratch_work(work, take):
    files = dict.fromkeys(["am/ada.ipynb", "am/bob.ipynb", "pm/cy.ipynb", "pm/dee.ipynb"], work["right"])
    [line] = take(files | {"pm/ada.ipynb": as_one_line({"cells": [code("1 + 1")]})}).attention
    assert "pm/ada.ipynb was ignored. It is not recognised" in line


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_under_one_name_in_a_zip_are_both_seen(work, take):
    found = take({zipfile.ZipInfo("ada.ipynb"): work[kind] for kind in ("blank", "right")})
    assert outcomes(found) == ["graded", "superseded"]


def test_a_late_file_gets_the_name_that_it_has_in_its_class(course, work, take, tmp_path):
    take({"ada/interaction.ipynb": work["right"], "bob/interaction.ipynb": work["wrong"]}, unpacked=True)
    ada, bob = tmp_path / "class/ada", tmp_path / "class/bob/interaction.ipynb"
    assert list(taken(collect([bob], course))) == ["bob"]
    assert list(taken(collect([ada], course))) == ["ada"]
    assert outcomes(collect([ada, bob, tmp_path / "class"], course)) == ["graded", "graded"]


def test_a_notebook_and_its_export_are_one_student(course, work, take):
    found = take(
        {"ada.ipynb": work["right"], "ada.py": as_vs_code_script(clean(course)), "numpy.py": b"x = 1"}
    )
    assert taken(found) == {"ada": "ada.ipynb"}


def test_names_that_macos_writes_without_the_utf_8_flag_are_kept(course, work, tmp_path):
    content = zipped({"XXXXXX.ipynb": work["right"]}).replace(b"XXXXXX", "李雷".encode())
    (tmp_path / "class.zip").write_bytes(content)
    assert list(taken(collect([tmp_path / "class.zip"], course))) == ["李雷"]


def test_bad_entries_are_refused_and_the_rest_is_taken(work, take, monkeypatch):
    monkeypatch.setattr(limits, "NOTEBOOK_BYTES", 200_000)
    monkeypatch.setattr(limits, "INNER_ARCHIVE_ALLOWANCE", 0)
    link, bzip = zipfile.ZipInfo("link.ipynb"), zipfile.ZipInfo("bzip.ipynb")
    link.external_attr, bzip.compress_type = (stat.S_IFLNK | 0o777) << 16, zipfile.ZIP_BZIP2
    nested = work["right"]
    for name in "a.ipynb", "b.zip", "c.zip", "d.zip":
        nested = zipped({name: nested})
    bad = {
        "../up.ipynb": (work["right"], "outside"),
        "/root.ipynb": (work["right"], "outside"),
        "C:\\drive.ipynb": (work["right"], "outside"),
        "a" * 60_000: (work["right"], "longer"),
        link: (b"ada.ipynb", "link"),
        bzip: (work["right"], "unusual method"),
        "huge.ipynb": (b" " * 200_001, "limit"),
        "nested.zip": (nested, "nested deeper"),
        "bomb.zip": (zipped({"b.ipynb": b" " * 199_000}, level=9), "unpacks to more"),
        "cut.zip": (nested[:100], "cannot be opened"),
    }
    for name, (content, cause) in bad.items():
        found = take({name: content, "ada.ipynb": work["right"]})
        assert [one.student for one in found.submissions if not one.problem] == ["ada"]
        [refused] = [account for account in found.files if account.outcome != "graded"]
        assert cause in refused.reason
        assert refused.outcome == "ungraded" or cause in found.attention[0]


def test_a_zip_of_too_many_files_is_refused(work, take, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_ENTRIES", 10)
    found = take({"many.zip": zipped({f"{n}.csv": b"" for n in range(11)}), "ada.ipynb": work["right"]})
    assert list(taken(found)) == ["ada"]
    assert "11 files pass the limit" in found.attention[0]


def test_links_and_pipes_in_a_folder_are_not_opened(course, tmp_path):
    (tmp_path / "thief.ipynb").symlink_to(course.master_path("interaction"))
    os.mkfifo(tmp_path / "pipe.ipynb")
    found = collect([tmp_path], course)
    assert (found.submissions, len(found.attention)) == ([], 2)


def test_folders_nested_without_end_are_refused_and_the_rest_is_taken(course, work, tmp_path):
    (tmp_path / "ada.ipynb").write_bytes(work["right"])
    folders = [tmp_path / ("a/" * depth) for depth in range(1, 1100)]
    for folder in folders:
        folder.mkdir()
    try:
        found = collect([tmp_path], course)
    finally:
        for folder in reversed(folders):  # pytest's own clean-up cannot go this deep.
            folder.rmdir()
    assert list(taken(found)) == ["ada"]
    assert "longer than the limit" in found.attention[0]


def test_a_damaged_zip_never_raises(course, work, tmp_path):
    content, rng = (
        zipped({"a/ada.ipynb": work["right"][:300], "b.zip": zipped({"c.py": b"x"})}),
        random.Random(3),
    )
    for _ in range(400):
        at = rng.randrange(len(content))
        (tmp_path / "class.zip").write_bytes(content[:at] + rng.randbytes(2) + content[at + 2 :])
        assert collect([tmp_path / "class.zip"], course).files
