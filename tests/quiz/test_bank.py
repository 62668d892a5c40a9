import pytest
from quiz.made_course import BANK, built_course, edited, write_course
from typer.testing import CliRunner

from polygrade.cli import app
from polygrade.errors import UserError
from polygrade.quiz.audit import bank_problems
from polygrade.quiz.bank import read_bank
from polygrade.quiz.sections import section_end


@pytest.mark.parametrize(
    ("old", "new", "question", "told"),
    [
        ('"birch", correct = true,', '"birch",', "pick", "no option is right. Add `correct = true`"),
        ('"ash",', '"ash", correct = true,', "pick", 'Keep one, or add `kind = "several"`'),
        ('"green",', '"green", correct = true,', "tick", "every option is right"),
        (', feedback = "Secret of cedar"', "", "pick", "option 3, feedback: this key is missing. Add it"),
        ('"Secret of cedar"', '" "', "pick", "option 3, feedback: this text is empty"),
        ('id = "tick"', 'id = "pick"', "pick", "same id. Rename"),
        ('id = "tick"', 'id = "a b"', "a b", "Rename it"),
        ('"birch", correct', '"birch", corect', "pick", "Did you mean `correct`?"),
        ('id = "pick"\ngraded = true', 'id = "pick"', "pick", "graded: this key is missing"),
        ('id = "pick"\ngraded = true', 'id = "pick"\ngraded = "no"', "pick", "true or false"),
        ('text = "cedar"', 'text = "ash"', "pick", "options a and c have the same text"),
        ('text = "cedar"', "value = 3", "pick", 'need `kind = "number"`'),
        ('"Graded ticks"', r'"Is $\theta$ big?"', "tick", "'single quotes'"),
        ('"Graded ticks"', r'"Is $\frac12$ big?"', "tick", "'single quotes'"),
        ("tolerance = 0.05", "", "count", "no `tolerance`"),
        ("tolerance = 0.05", "tolerance = 4", "count", "both 0.75 and 7"),
        ('otherwise = "Secret of others"', "", "count", "Add it as `otherwise`"),
        ("value = 7,", 'text = "7",', "count", "has a `value` and no `text`"),
    ],
)
def test_a_bad_bank_is_told_the_file_the_question_and_the_remedy(tmp_path, old, new, question, told):
    course = write_course(tmp_path, edited(old, new))
    with pytest.raises(UserError) as raised:
        read_bank(course, "lesson")
    assert str(raised.value).startswith(f"{course.quiz_path('lesson')}: question `{question}`")
    assert told in str(raised.value)
    assert bank_problems(course, "lesson") == [str(raised.value)]


ALWAYS_A = "".join(
    f"[[question]]\nid = 'q{number}'\ngraded = true\nprompt = 'p'\n"
    "option = [{text = 'yes', correct = true, feedback = 'f'}, {text = 'not', feedback = 'f'}]\n"
    for number in range(8)
)


@pytest.mark.parametrize(
    ("bank", "told"),
    [
        (edited('section = "Second"', 'section = "Secnd"'), 'Did you mean "Second"?'),
        (edited('"dot.png"', '"gone.png"'), "gone.png is missing"),
        (edited('"dot.png"', '"lesson.toml"'), "is not a PNG"),
        (edited(r"\frac12", r"\frak{1}^"), "is not valid LaTeX"),
        ("", "has no graded question"),
        (ALWAYS_A, "option a is right in 100%"),
    ],
    ids=["section", "no figure", "not a figure", "formula", "empty", "pattern"],
)
def test_the_audit_finds_what_reading_cannot(tmp_path, bank, told):
    assert bank_problems(built_course(tmp_path), "lesson") == []
    [problem] = bank_problems(write_course(tmp_path, bank), "lesson")
    assert told in problem


def test_graded_questions_without_points_are_reported(tmp_path):
    [problem] = bank_problems(built_course(tmp_path, points=""), "lesson")
    assert "never asked" in problem


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"birch", correct = true,', '"birch",', "question `pick`: no option is right"),
        ('"dot.png"', '"gone.png"', "gone.png is missing"),
    ],
)
def test_polygrade_check_covers_the_banks(tmp_path, old, new, told):
    built_course(tmp_path).quiz_path("lesson").write_text(edited(old, new), encoding="utf-8")
    checked = CliRunner().invoke(app, ["check", "--course", str(tmp_path)])
    assert checked.exit_code != 0
    assert told in str(checked.exception)


def test_a_pasted_section_finds_its_heading(tmp_path):
    bank = read_bank(write_course(tmp_path, edited('"Second"', '"Cafe\u0301\xa0data"')), "lesson")
    [question] = [question for question in bank.practice if "data" in (question.section or "")]
    assert section_end([("markdown", "## Caf\xe9 data"), ("markdown", "## Next")], bank, question) == 1


def test_a_bank_saved_on_windows_is_the_same_bank(tmp_path):
    course = write_course(tmp_path)
    clean = read_bank(course, "lesson")
    course.quiz_path("lesson").write_text(BANK, encoding="utf-8-sig", newline="\r\n")
    assert read_bank(course, "lesson") == clean


def test_the_fingerprint_follows_what_the_student_sees(tmp_path):
    def fingerprint(text):
        bank = read_bank(write_course(tmp_path, edited('"Graded ticks"', f"'''{text}'''")), "lesson")
        return bank.graded[1].fingerprint

    assert fingerprint("caf\xe9") == fingerprint("cafe\u0301\n")
    assert fingerprint("a b") == fingerprint("a\xa0b")
    assert fingerprint("x\xb2") != fingerprint("x2")
    assert fingerprint("if a:\n  b\n  c") != fingerprint("if a:\n  b\nc")
