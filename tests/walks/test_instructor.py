"""An instructor goes from a Canvas zip to the gradebook, and then changes the course."""

import json
import re
import shutil

import pytest
import tomlkit
from doors.nbgrader_course import polygrade, rows
from intake.downloads import zipped
from walks.manual import DOCS, blocks, commands, typed

from polygrade.authoring.notebooks import notebook_with

GRADEBOOK = """Student,ID,SIS Login ID,Section,Interaction terms (501)
    Points Possible,,,,100
"Doe, Jane",31,jdoe,A,
"Lee, Sam",32,slee,A,
"Roe, Kim",33,kroe,A,
"""


@pytest.fixture(scope="module")
def notebooks(course):
    return {
        solved: json.dumps(notebook_with(course, "interaction", solved=solved)) for solved in (True, False)
    }


@pytest.fixture(scope="module")
def graded(notebooks, tmp_path_factory):
    folder = tmp_path_factory.mktemp("instructor")
    (folder / "gradebook.csv").write_text(GRADEBOOK)
    download = {"doejane_31_901_hw.ipynb": notebooks[True], "leesam_32_902_hw.ipynb": notebooks[False]}
    (folder / "submissions.zip").write_bytes(zipped(download))
    steps = commands("instructors.md")
    assert len(steps) == 3  # And the install.
    typed(folder, *steps)
    return folder


@pytest.fixture
def root(graded, tmp_path):
    """A copy of the course, with no results."""
    return shutil.copytree(graded, tmp_path / "course", ignore=shutil.ignore_patterns("results"))


def test_the_gradebook_and_the_report_are_ready(graded):
    filled = rows(graded / "results/export/interaction-canvas.csv")
    assert [row["Interaction terms (501)"] for row in filled[1:]] == ["100.00", "0.00", ""]
    assert "Roe, Kim" in (graded / "results/report.html").read_text(encoding="utf-8")
    assert (graded / "course.toml").exists(), "the results are not in the course's folder"


def test_points_a_dropped_exercise_a_deadline_and_an_extension(root, notebooks):
    config = tomlkit.parse((root / "course.toml").read_text()).unwrap()
    changes = tomlkit.parse(*blocks("instructors.md", "toml")).unwrap()
    config |= changes | {"assignments": config["assignments"] | changes["assignments"]}
    (root / "course.toml").write_text(tomlkit.dumps(config))
    late = {f"HW_{who}_attempt_2027-03-03-09-00-00_hw.ipynb": notebooks[True] for who in ("jdoe", "slee")}
    (root / "late.zip").write_bytes(zipped(late))

    polygrade(root, "grade", "late.zip", "--jobs=1")
    polygrade(root, "build", "interaction")

    results = json.loads((root / "results/results.json").read_bytes())["results"]
    assert [(found["student"], found["raw_score"], found["penalty_percent"]) for found in results] == [
        ("jdoe", 10, 0),
        ("slee", 10, 20),
    ]
    assert [found["id"] for found in results[0]["exercises"]] == ["fit_interaction", "quiz"]


def test_the_commands_of_the_reference_pages_run(root, notebooks):
    (root / "worksheet.csv").write_text(
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Jane Doe,,10\n"
    )
    (root / "submissions.zip").write_bytes(
        zipped({"jdoe.ipynb": notebooks[True], "slee.ipynb": notebooks[False]})
    )
    (root / "HW2 final.ipynb").write_text(notebooks[True])
    pages = ("submissions.md", "results.md", "reports.md", "lms.md")
    typed(root, *(line for page in pages for line in commands(page)))
    assert [row["score"] for row in rows(root / "results/export/scores.csv")] == ["11", "7.5"]


def test_each_link_of_the_manual_leads_somewhere():
    for page in [*DOCS.glob("*.md"), DOCS.parent / "README.md"]:
        for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
            path = page.parent / (target or page.name)
            assert path.exists(), f"{page.name} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]
                assert anchor in anchors, f"{page.name} links to {target}#{anchor}"
