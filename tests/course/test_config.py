import pytest

from polygrade.course.course import Course
from polygrade.errors import UserError

CONFIG = (
    'title = "Café"\nseed = 1\n[assignments.a]\ntitle = "A"\n[assignments.a.points]\nfirst = 2\nsecond = 0\n'
)


def read(folder, text, encoding="utf-8"):
    (folder / "course.toml").write_bytes(text.encode(encoding))
    return Course.at(folder).config


def test_an_exercise_without_points_is_not_scored(tmp_path):
    assert read(tmp_path, CONFIG).assignments["a"].scored == {"first": 2}


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    assert read(tmp_path, CONFIG.replace("\n", "\r\n"), "utf-8-sig") == read(tmp_path, CONFIG)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("seed", "sead", "sead: there is no such key. Did you mean `seed`?"),
        ("seed = 1\n", "", "seed: this key is missing. Add it."),
        ("seed = 1", "seed = 1\ncall_seconds = 5", "call_seconds: this key belongs right under [limits]"),
        ("first = 2", "due = 2027-01-02", "points.due: this key belongs right under [assignments.a]."),
        ("seed = 1", "seed = 1\ndue = 2027-01-02", "due: this key belongs right under [assignments.NAME]."),
        ("seed = 1", 'seed = 1\n[late]\ntime_zone = "UTC"', "belongs at the top of the file"),
        ("first = 2", "first = 2027-01-02", "first: found 2027-01-02. It should be a valid number."),
        ("first = 2", "first = true", "first: found true."),
        ('"A"', "1", 'assignments.a.title: found 1. It should be text in "quotes".'),
        ("seed = 1", "seed = 1\nlate = 20", "late: found 20. It should be a table."),
        ('"A"', '"A"\ndue = 17:00:00', "due: 17:00:00 is not a time. Write year-month-day"),
        ('"A"', '"A"\ndue = 1/2/2027', "such as 2026-10-05"),
        ('"A"', '"A"\nextensions = { jo = 1.2.2027 }', "such as 2026-10-05"),
        (
            "assignments.a]",
            'assignments.b]\ntitle = "B"\n[assignments.a]',
            "b.points: this key is missing. Add it.",
        ),
        ("seed = 1", "seed = 1\nformat = 2", "format: this polygrade reads format 1, not 2. Upgrade"),
        (
            "first = 2",
            "first = -2",
            "assignments.a.points.first: found -2. It should be greater than or equal to 0",
        ),
        ("first = 2", 'first = "2"', "assignments.a.points.first: found '2'. It should be a valid number"),
        ("seed = 1", 'seed = "1"', "seed: found '1'. It should be a valid integer, without quotes."),
        ("seed = 1", "seed =\xa01", "(at line 2, column 7). The character there is NO-BREAK SPACE"),
        ('"A"', "\u201cA\u201d", "The character there is LEFT DOUBLE QUOTATION MARK"),
        ('"A"', r'"$\lambda$"', "Put text that holds a backslash in 'single quotes'."),
        ('"A"', r'"$\underline x$"', "Put text that holds a backslash in 'single quotes'."),
        ("first = 2", "first = nan", "assignments.a.points.first: found nan"),
        ("first = 2", "first = 2,5", "line 6"),
        ("first", '"../first"', "an id starts with a letter"),
    ],
)
def test_a_mistake_gets_one_message_with_the_key_and_the_remedy(tmp_path, old, new, message):
    with pytest.raises(UserError) as raised:
        read(tmp_path, CONFIG.replace(old, new))
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_misspelt_heading_is_named(tmp_path):
    with pytest.raises(UserError, match="both `interaction` and `interactions`"):
        read(tmp_path, CONFIG.replace(".a]", ".interaction]").replace(".a.", ".interactions."))


def test_another_encoding_is_named_as_the_cause(tmp_path):
    with pytest.raises(UserError, match="not UTF-8"):
        read(tmp_path, CONFIG, "cp1252")


@pytest.mark.parametrize("cell", ['{"metadata": null}', '{"metadata": {"nbgrader": 1}}', "{}", "1"])
def test_a_damaged_master_is_named(tmp_path, cell):
    own = Course(tmp_path, read(tmp_path, CONFIG))
    own.master_path("a").parent.mkdir(parents=True)
    own.master_path("a").write_text(f'{{"cells": [{cell}]}}')
    with pytest.raises(UserError, match=r"a\.ipynb cannot be read as a notebook"):
        own.lesson("a")


def test_a_misspelt_exercise_is_refused(course):
    interaction = course.assignment("interaction").model_copy(update={"points": {"marginal_efect": 4}})
    changed = Course(
        course.root, course.config.model_copy(update={"assignments": {"interaction": interaction}})
    )
    with pytest.raises(UserError, match=r"points\.marginal_efect: .* Did you mean `marginal_effect`"):
        changed.lesson("interaction")
