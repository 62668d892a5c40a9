"""Reads a student's identity from the name that a learning system gave their file.

Only the outermost name that a system wrote is read. What lies inside it is the student's to choose, so
nobody can hand in under a classmate's name or at an earlier time.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime

lazy from dateutil.parser import parse

from polygrade.intake.canvas import canvas_identities, could_be_canvas
from polygrade.intake.entry import Entry, Place
from polygrade.intake.folders import shared_depth
from polygrade.intake.identity import Identity, System, SystemName

TIMESTAMP_FILE = "timestamp.txt"

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?")
_BLACKBOARD = re.compile(r"(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})_?")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - "
    r"(?P<time>[^-]{0,30}\d{4}[^-]{0,10}?\s\d{1,2}[:_h]?\d\d(?:\s?[AaPp]\.?[Mm]\.?)?)(?: - |$)"
)
_PATTERNS: dict[System, re.Pattern[str]] = {
    "moodle": _MOODLE,
    "blackboard": _BLACKBOARD,
    "brightspace": _BRIGHTSPACE,
}


Receipts = Mapping[Place, str]  # The text of each, by its path.


def is_receipt(entry: Entry) -> bool:
    """Whether the system wrote this file, to describe a hand-in."""
    found = _BLACKBOARD.match(entry.name)
    return entry.name == TIMESTAMP_FILE or bool(found and entry.name[found.end() :] == ".txt")


def nbgrader_assignment(entry: Entry, assignments: Collection[str]) -> str | None:
    """The assignment in submitted/STUDENT/ASSIGNMENT/FILE."""
    named = _readings(entry, assignments, {})
    return named[0].path[named[0].at + 1] if named and named[0].system == "nbgrader" else None


def read_time(text: str) -> datetime | None:
    """A time that spells out its month or starts with its year. 01/02/2026 is not guessed at."""
    if re.search(r"\d{4}-\d\d-\d\d|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec", text, re.IGNORECASE):
        with suppress(ValueError, OverflowError):
            time: datetime = parse(text)
            if time.year in range(1980, 3000) and time.timestamp():
                return time
    return None


def identify(
    entries: Sequence[Entry], receipts: Receipts, assignments: Collection[str]
) -> list[Identity | None]:
    """None for a file of a plain folder."""
    readings = [_readings(entry, assignments, receipts) for entry in entries]
    # One name can fit two systems' patterns. The system that fits more of its neighbours wrote it.
    votes = Counter((name.folder, name.system) for names in readings for name in names)
    chosen = [
        max(names, key=lambda name: votes[name.folder, name.system], default=None) for names in readings
    ]
    written: dict[System, list[SystemName]] = defaultdict(list)
    for name in filter(None, chosen):
        written[name.system].append(name)
    identities = {
        **canvas_identities(written["canvas"]),
        **_blackboard_identities(written["blackboard"], receipts),
        **{name: _named_and_numbered(name) for name in written["moodle"] + written["brightspace"]},
        **{name: _nbgrader_identity(name, receipts) for name in written["nbgrader"]},
    }
    return [identities[name] if name else None for name in chosen]


def _readings(entry: Entry, assignments: Collection[str], receipts: Receipts) -> list[SystemName]:
    path = entry.path
    for at, part in enumerate(path):
        systems = [system for system, pattern in _PATTERNS.items() if pattern.match(part)]
        if at >= len(entry.above) and could_be_canvas(part, assignments):
            systems.append("canvas")
        if not systems and 0 < at < len(path) - 2:
            signs = (
                path[at - 1].removesuffix(".zip") == "submitted",
                path[at + 1] in assignments,
                (*path[: at + 2], TIMESTAMP_FILE) in receipts,
            )
            systems += ["nbgrader"] if sum(signs) >= 2 else []
        if systems:
            return [SystemName(system, path, at, entry.zipped(at)) for system in systems]
    return []


def _fields(name: SystemName) -> re.Match[str]:
    found = _PATTERNS[name.system].match(name.part)
    assert found
    return found


def _nbgrader_identity(name: SystemName, receipts: Receipts) -> Identity:
    student, assignment = name.path[name.at : name.at + 2]
    time = read_time(receipts.get((*name.folder, student, assignment, TIMESTAMP_FILE), ""))
    lms = name.lms(student, len(f"{student}/{assignment}"))
    return Identity(student, None, lms, time and time.replace(tzinfo=time.tzinfo or UTC))


def _named_and_numbered(name: SystemName) -> Identity:
    """Moodle and Brightspace. Only the second writes a time, and with no colon in it."""
    found = _fields(name)
    written = found.groupdict().get("time")
    time = read_time(re.sub(r"\s(\d{1,2})[:_h]?(\d\d)(\D*)$", r" \1:\2\3", written)) if written else None
    lms = name.lms(found["id"], found.end())
    return Identity(f"{found['name']}_{found['id']}", found["name"] or None, lms, time)


def _blackboard_identities(names: Sequence[SystemName], receipts: Receipts) -> dict[SystemName, Identity]:
    users, identities = _blackboard_users(names, receipts), {}
    for name in names:
        found = _fields(name)
        user, full_name = users[found["head"]]
        time = read_time("{}-{}-{} {}:{}:{}".format(*found["time"].split("-")))
        identities[name] = Identity(user, full_name, name.lms(user, found.end()), time)
    return identities


def _blackboard_users(names: Sequence[SystemName], receipts: Receipts) -> dict[str, tuple[str, str | None]]:
    """The user name and full name for each TITLE_USER. Both halves may hold underscores."""
    downloads, stated = defaultdict(set), {}
    for name in names:
        found = _fields(name)
        downloads[name.folder].add(found["head"])
        receipt = receipts.get((*name.folder, name.part), "")
        person = re.fullmatch(r"[^:]*:(.*)\(([^()]+)\)\s*", receipt.partition("\n")[0][:300])
        if person and found["head"].endswith(f"_{person[2]}"):
            stated[found["head"]] = person[2], person[1].strip()
    users: dict[str, tuple[str, str | None]] = {}
    for heads in downloads.values():
        starts = [tuple(head.split("_")[:-1]) for head in heads]
        title = "_".join(starts[0][: shared_depth(starts)])
        for head in heads:
            users[head] = head.removeprefix(f"{title or head.partition('_')[0]}_"), None
    return users | stated
