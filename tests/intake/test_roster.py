import csv
from datetime import datetime
from pathlib import Path

import pytest
from intake.downloads import LAST, Student, blackboard, brightspace, canvas, moodle, zipped
from intake.messes import as_one_line, clean

from polygrade.errors import UserError
from polygrade.intake.collect import collect
from polygrade.intake.roster import Roster
from polygrade.reports.spreadsheet import csv_text

FORMATS = Path(__file__).parents[1] / "formats"
JOSE = Student(3144, "José", "Núñez")


@pytest.fixture
def match(course, tmp_path):
    def matched(names, roster):
        (tmp_path / "class.zip").write_bytes(zipped(dict.fromkeys(names, as_one_line(clean(course)))))
        if isinstance(roster, str):
            (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")
            roster = tmp_path / "roster.csv"
        return collect([tmp_path / "class.zip"], course, [roster])

    return matched


def ids(found, column):
    return [file.person and file.person.ids[column] for file in found.hand_ins]


def doubts(found):
    return list(found.doubts.values())


def test_canvas_matches_by_id_and_never_by_a_namesake(match):
    names = [canvas(Student(number), "hw.ipynb", LAST) for number in (3143, 3150, 9999)]
    found = match(names, FORMATS / "roster_canvas.csv")
    assert ids(found, "SIS User ID") == ["00123", "00125", None]
    assert len(found.rosters.sections[0]) == 3
    assert "matches nobody" in doubts(found)[0]


def test_moodles_worksheet_gives_the_hand_in_time(match):
    found = match([moodle(Student(88), "hw.ipynb", LAST)], FORMATS / "roster_moodle.csv")
    assert ids(found, "Email address") == ["jdoe@example.edu"]
    assert found.hand_ins[0].identity.handed_in == datetime(2026, 10, 5, 13, 22)


@pytest.mark.parametrize(
    "edit",
    [
        lambda rows: [*rows, ["Total"]],
        lambda rows: [rows[0], ["-"] * len(rows[0]), *rows[1:]],
        lambda rows: [row[::-1] for row in rows],
    ],
    ids=["total row", "row of dashes", "columns moved"],
)
def test_a_worksheet_edited_in_a_spreadsheet_still_gives_its_times(match, edit):
    rows = list(csv.reader((FORMATS / "roster_moodle.csv").read_text(encoding="utf-8").splitlines()))
    found = match([moodle(Student(88), "hw.ipynb", LAST)], csv_text(edit(rows)))
    assert [person.name for person in found.rosters.sections[0]] == ["Jane Doe", "José Núñez"]
    assert found.hand_ins[0].identity.handed_in == datetime(2026, 10, 5, 13, 22)


def test_logins_that_end_in_numbers_are_not_moodles_participants(match):
    roster = "username,name,year,group,tutor,room\njdoe12,Jane Doe,,,,\nbray88,Bob Ray,,,,\n"
    assert ids(match([moodle(Student(88), "hw.ipynb", LAST)], roster), "username") == ["jdoe12"]


def test_another_assignments_worksheet_gives_no_time(match):
    [file] = match([moodle(Student(500), "hw.ipynb", LAST)], FORMATS / "roster_moodle.csv").hand_ins
    assert (file.person.name, file.identity.handed_in) == ("Jane Doe", None)


@pytest.mark.parametrize(
    ("first", "word"), [("ID", "Teilnehmer/in"), ("Identifiant", "Participant "), ("标识", "参与者")]
)
def test_a_translated_worksheet_matches_by_participant(match, first, word):
    roster = f"{first},Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
    roster += f"{word}88,Jane Doe,,,10,-\n{word}89,Jane Doe,,,10,-\n"
    assert ids(match([moodle(Student(89), "hw.ipynb", LAST)], roster), first) == [f"{word}89"]


@pytest.mark.parametrize(
    "name",
    [
        *(system(JOSE, "hw.ipynb", LAST) for system in (canvas, moodle, brightspace)),
        "HW1_JNunez_attempt_2026-10-05-13-22-26_hw.ipynb",
        "submitted/jnunez/interaction/hw.ipynb",
        "nunez_jose_interaction.ipynb",
        "hw2-00124.ipynb",
        "124.ipynb",
    ],
)
def test_a_simple_roster_matches_by_id_login_or_name(match, name):
    assert ids(match([name], FORMATS / "roster_simple.csv"), "id") == ["00124"]


def test_a_systems_number_is_not_taken_for_a_rosters(match):
    assert ids(match([moodle(Student(2), "hw.ipynb", LAST)], "id,name\n1,Jane Doe\n2,Bob Ray\n"), "id") == [
        "1"
    ]


def test_an_ambiguous_match_is_reported_and_not_guessed(match):
    twins = match(["Jane Doe.ipynb"], "id,name\n1,Jane Doe\n2,Jane Doe\n")
    rivals = match([moodle(Student(n), "hw.ipynb", LAST) for n in (7, 8)], "id,name\n1,Jane Doe\n")
    assert ids(twins, "id") + ids(rivals, "id") == [None] * 3
    assert "Jane Doe (1) or Jane Doe (2)" in doubts(twins)[0]
    assert ["ambiguous" in line for line in doubts(rivals)] == [True, True]


def test_a_student_without_an_id_of_their_own_is_still_in_the_roster(match):
    found = match(["Jane Doe.ipynb"], "id,name\n1,Jane Doe\n,Jane Doe\n-,Bob Ray\n-,Cy Fox\n,Total\n")
    assert [person.name for person in found.rosters.sections[0]] == [
        "Jane Doe",
        "Jane Doe",
        "Bob Ray",
        "Cy Fox",
    ]
    assert "ambiguous" in doubts(found)[0]


def test_blackboards_own_export_is_read(match, tmp_path):
    text = '"Last Name"\t"First Name"\t"Username"\t"Student ID"\r\n"Doe"\t"Jane"\t"j_2"\t"77"\r\n'
    (tmp_path / "gc.xls").write_text(text, encoding="utf-16")
    names = [blackboard(Student(number), "hw.ipynb", LAST) for number in (2, 3)]
    assert ids(match(names, tmp_path / "gc.xls"), "Student ID") == ["77", None]


@pytest.mark.parametrize(
    "content",
    [
        "id,name\r\n7,José Núñez\r\n".encode("utf-8-sig"),
        "id;name\n7;José Núñez\n;\n".encode("cp1252"),
        "id\tname\r7\tJosé Núñez\r".encode("utf-16"),
        "sep=;\nClass list;\n\n ID ; Full Name \n 7 ; José\xa0Núñez \n".encode(),
        'Surname,First name,Student No.,Notes\nNúñez,José,7,"two\nlines"\nNúñez,José,7,\n'.encode(),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "roster.csv").write_bytes(content)
    assert [str(person) for person in Roster(tmp_path / "roster.csv").people] == ["José Núñez (7)"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no column"),
        (b"\x81\x8d\xff\0", "no column"),
        (b"ada,7\n", "no column"),
        (b"id,name\n", "no students"),
        (b"PK\3\4", "workbook"),
    ],
)
def test_a_file_that_is_no_roster_is_told_why(tmp_path, caplog, content, cause):
    (tmp_path / "roster.csv").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        Roster(tmp_path / "roster.csv")
    assert not caplog.records
