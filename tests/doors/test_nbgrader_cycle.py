"""Three students go through nbgrader's whole cycle, on a real exchange folder and gradebook."""

import io
import re
from html import unescape
from pathlib import Path

from doors.nbgrader_course import ASSIGNMENT, COURSE_ID, POINTS, adapt, answered, exported, give
from doors.nbgrader_manual import MANUAL, commands, run
from nbgrader.validator import Validator

STUDENTS = {"ada": "right", "bob": "wrong", "cy": "blank"}
VERDICTS = {"ada": "Success!", "cy": "VALIDATION FAILED"}


def test_each_section_of_the_manual_that_has_commands_is_run_by_a_test():
    sections = MANUAL.read_text(encoding="utf-8").split("\n## ")
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    documented = {section.partition("\n")[0] for section in sections if "```sh" in section}
    assert documented == set(re.findall(r'\bcommands\("([\w ]+)"\)', tests))


def test_three_students_go_through_the_whole_cycle(tmp_path, monkeypatch):
    root, exchange = tmp_path / "my-course", tmp_path / "exchange"
    exchange.mkdir()
    exchange.chmod(0o777)
    run(tmp_path, *commands("Set up"))
    own = adapt(root, points=POINTS | {"reflection": 2})
    shared = f"c.Exchange.root = {str(exchange)!r}\nc.CourseDirectory.course_id = {COURSE_ID!r}\n"
    with (root / "nbgrader_config.py").open("a", encoding="utf-8") as config:
        config.write(shared)
    fetch, validate, submit, fetch_feedback = commands("What a student runs")
    monkeypatch.setattr(Validator, "stream", verdicts := io.StringIO())

    def as_student(student, line):
        """Nothing of polygrade's is turned on in their folder."""
        (home := tmp_path / student).mkdir(exist_ok=True)
        who = f"c.CourseDirectory.student_id = {student!r}\nc.Exchange.cache = {str(home / 'cache')!r}\n"
        (home / "nbgrader_config.py").write_text(shared + who, encoding="utf-8")
        run(home, line)

    run(root, *commands("Release"))
    for student, kind in STUDENTS.items():
        as_student(student, fetch)
        [notebook] = (tmp_path / student / ASSIGNMENT).iterdir()
        assert notebook.read_bytes() == own.handout_path(ASSIGNMENT).read_bytes()
        notebook.write_bytes(answered(own, kind))
        if student in VERDICTS:
            start = verdicts.tell()
            as_student(student, validate)
            assert verdicts.getvalue()[start:].startswith(VERDICTS[student]), verdicts.getvalue()
        as_student(student, submit)
    run(root, *commands("Grade"))
    assert exported(root) == dict.fromkeys(STUDENTS), "the written question is pending, not zero"

    give(root, "ada", "reflection", manual_score=2, comment="Clearly put.")
    give(root, "bob", "reflection", manual_score=1)
    run(root, *commands("Mark and hand back"))
    pages = {}
    for student in STUDENTS:
        as_student(student, fetch_feedback)
        [page] = (tmp_path / student / ASSIGNMENT / "feedback").glob("*/*.html")
        pages[student] = unescape(page.read_text(encoding="utf-8"))

    scores = exported(root)
    assert scores["ada"] == 12 and 7 <= scores["bob"] < 11 and scores["cy"] is None
    assert "(Score: 12.0 / 12.0)" in pages["ada"] and "Clearly put." in pages["ada"]
    assert f"(Score: {round(scores['bob'], 2)} / 12.0)" in pages["bob"]  # nbgrader's page rounds.
    named = {name for name, mistake in own.mistakes.items() if mistake.title in pages["bob"]}
    assert named == {"interaction-ignored"}
    assert "(Score: 0.0 / 10.0)" in pages["cy"] and "waits for a person's mark" in pages["cy"]
    assert "Written response" not in pages["cy"], "a pending answer is shown as a zero"
    hidden = [str(own.config.seed), "expect_close", "test_interaction", "Secret of"]
    assert [text for text in hidden for page in pages.values() if text in page] == []
    solutions = [answer.cell.source for answer in own.lesson(ASSIGNMENT).answers.values() if answer.written]
    assert all(max(text.splitlines(), key=len)[:40] not in pages["cy"] for text in solutions)
