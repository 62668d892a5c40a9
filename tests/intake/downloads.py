"""Builds the zip that each learning system gives an instructor."""

import io
import random
import zipfile
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle, product

from intake.messes import CHANGES, KINDS, SAVER_CHOICES, as_one_line, changed, clean, saved

FIRST, LAST = datetime(2026, 10, 5, 9, 49), datetime(2026, 10, 5, 13, 22)
PEOPLE = [("Jane", "Doe"), ("José", "Núñez"), ("雷", "李"), ("Anne-Marie", "O'Neil"), ("Sam", "Lee_2")]


@dataclass(frozen=True)
class Student:
    number: int
    first: str = "Jane"
    last: str = "Doe"

    @property
    def name(self):
        return f"{self.first} {self.last}"


def canvas(who, file, time):
    upload = 207000 + 2 * who.number + (time == LAST)
    file = file.replace(".", "-1.") if time == LAST else file
    return f"{(who.last + who.first).lower()}{'_LATE' * (who.number % 7 == 0)}_{who.number}_{upload}_{file}"


def moodle(who, file, time):
    return f"{who.name}_{who.number}_assignsubmission_file{['/', '_/', '_'][who.number % 3]}{file}"


def blackboard(who, file, time):
    return f"HW_1_{'jk'[who.number % 2]}_{who.number}_attempt_{time:%Y-%m-%d-%H-%M-%S}_{file}"


def brightspace(who, file, time):
    clock = f"{time.hour % 12 or 12}{time:%M} {'AM' if time.hour < 12 else 'PM'}"
    return (
        f"{who.number}-2002 - {who.name} - Oct {time.day}, 2026 {clock}{[' - ', '/'][who.number % 2]}{file}"
    )


SYSTEMS = [canvas, moodle, blackboard, brightspace]


def zipped(files, level=0, time=(1980, 1, 1, 0, 0, 0)):
    """By default with no time, so that no test depends on the clock."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=level) as archive:
        for name, data in files.items():
            if isinstance(name, str):
                archive.writestr(zipfile.ZipInfo(name, time), data, zipfile.ZIP_DEFLATED, level)
            else:
                archive.writestr(name, data)
    return content.getvalue()


def messy_class(course, size):
    """For each student: who they are, the kind of their answers, and their file's name and content.

    Each change meets each kind of answer, along with a second change. Students who share a notebook still
    name and save it in their own ways.
    """
    rng = random.Random(6)
    notebooks = [
        (kind, changed(course, kind, rng, {change, rng.choice(CHANGES)}), rng.choice(SAVER_CHOICES))
        for change, kind in product(CHANGES, KINDS)
    ]
    return [
        (Student(3000 + place, *rng.choice(PEOPLE)), kind, *saved(notebook, rng, savers))
        for place, (kind, notebook, savers) in zip(range(size), cycle(notebooks))
    ]


def download(course, system, students):
    """The entries of a zip, with earlier attempts, inner zips, stray files and macOS's own among them."""
    files, earlier = {"index.html": b"<html>"}, as_one_line(clean(course, "wrong"))
    for who, _, name, content in students:
        first = earlier
        if who.number % 5 == 1:
            first = zipped({name: earlier})
            name, content = "work.zip", zipped({f"work/{name}": content, f"__MACOSX/work/._{name}": b"\0\5"})
        elif who.number % 5 == 2:
            files[system(who, "report.pdf", LAST).replace(f"_{207001 + 2 * who.number}_", "_990000_")] = (
                b"%PDF"
            )
        files[system(who, name, LAST)] = content
        if who.number % 4 == 0 and system is not moodle:  # Moodle gives only the latest.
            files[system(who, name, FIRST)] = first
        if system is blackboard and who.number % 2:
            files[system(who, "", LAST)[:-1] + ".txt"] = (
                f"Name: {who.name} (k_{who.number})\r\nAssignment: HW_1"
            )
    return files
