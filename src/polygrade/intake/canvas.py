"""Reads Canvas's names, NAME_USER_UPLOAD_FILE, whose pattern is loose enough to fit much else."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import median

from polygrade.intake.folders import telling_words
from polygrade.intake.identity import Identity, SystemName

_IDS = re.compile(r"(?=(?P<all>_(?P<late>LATE_|late_)?(?P<id>\d{1,20})_(?P<upload>\d{3,20})_))")
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_(?P<also>LATE_)?(?P<id>[^\W_]{5})_(?P<upload>\d{1,20})_")
_WHOLE_CLASS = re.compile(r"(gradebook|submissions?|class|course|download|hw\d*|[a-z]{2,4}\d{3,})(_|$)")
_NUMBERS = re.compile(r"_(?:LATE_|late_)?[\d_]*")


def could_be_canvas(part: str, assignments: Collection[str]) -> bool:
    """Not a folder, the zip of a whole class, or a name such as hw_3_20451234_ada.ipynb."""
    if _ANONYMOUS.match(part):
        return True
    if not (found := _IDS.search(part)) or not re.search(r"\.\w+$", part):
        return False
    name = part[: found.start()]
    if name[:1].isalpha() and not telling_words(name, assignments):
        return False
    return not part.lower().endswith(".zip") or (name == name.lower() and not _WHOLE_CLASS.match(name))


def canvas_identities(files: Sequence[SystemName]) -> dict[SystemName, Identity | None]:
    certain = [int(found[0]["upload"]) for file in files if len(found := _ids(file.part)) == 1]
    usual_upload = median(certain) if certain else 1e20
    identities = {file: _identity(file, usual_upload) for file in files}
    # Canvas gives each upload its own number, so ml_1_2026_ada and ml_1_2026_bob are not Canvas's names.
    stems = defaultdict(set)
    for file, identity in identities.items():
        stems[identity.student, identity.upload].add(file.part.rpartition(".")[0])
    return {
        file: identity if len(stems[identity.student, identity.upload]) == 1 else None
        for file, identity in identities.items()
    }


def _ids(part: str) -> list[re.Match[str]]:
    """Each way to read a user id and an upload's number from the first run of numbers that has both."""
    found = list(_IDS.finditer(part))
    run = _NUMBERS.match(part, found[0].start()) if found else None
    return [ids for ids in found if run and ids.start() < run.end()]


def _identity(file: SystemName, usual_upload: float) -> Identity:
    if found := _ANONYMOUS.match(file.part):
        lms, late = file.lms(found["id"], found.end()), bool(found["late"] or found["also"])
        return Identity(f"anon_{found['id']}", None, lms, flagged_late=late)
    # A student's name may end in a number and a file's may start with one. One week's uploads lie close.
    found = min(
        _ids(file.part),
        key=lambda ids: (not ids["late"], abs(math.log((int(ids["upload"]) + 1) / (usual_upload + 1)))),
    )
    name, lms = file.part[: found.start()], file.lms(found["id"], found.end("all"))
    return Identity(f"{name}_{found['id']}", name, lms, flagged_late=bool(found["late"]))
