"""Picks the files that may be graded, and tells of any other that could be somebody's work."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime

from polygrade.intake.attempts import HandIn, attempt_time
from polygrade.intake.entry import Place
from polygrade.intake.notebook import NOT_A_NOTEBOOK, NOT_RECOGNISED
from polygrade.intake.pile import OTHER_ARCHIVES, Pile
from polygrade.intake.recognise import Recogniser
from polygrade.intake.systems import is_receipt

_EXPORTS = {".pdf", ".html", ".docx"}


class Shortlist:
    def __init__(self, pile: Pile, known: Recogniser) -> None:
        self.candidates: list[HandIn] = []
        self.ignored: list[tuple[HandIn, str]] = []  # With the reason.
        self.attention: list[str] = []
        self._known = known
        scratch = self._sift_notebooks(pile.notebooks)
        self._sift_others(pile.others + scratch)

    def _sift_notebooks(self, files: list[HandIn]) -> list[HandIn]:
        """Gives the scratch notebooks: those that are no assignment, of students who have one that is."""
        readable = [file for file in files if not file.submission.problem]
        with_work = {_sender(file) for file in readable}
        notebooks = defaultdict(list)
        for file in readable:
            if file.entry.suffix != ".py":
                notebooks[_attempt(file)].append(file)
        scratch = []
        for file in files:
            beside = notebooks.get(_attempt(file)) if file.entry.suffix == ".py" else None
            if beside and not self._known.holds_lesson(file.submission.cells):
                self._ignore_helpers(file, beside)
            elif file.submission.problem == NOT_RECOGNISED and _sender(file) in with_work:
                scratch.append(file)
            else:
                self.candidates.append(file)
        return scratch

    def _ignore_helpers(self, script: HandIn, notebooks: list[HandIn]) -> None:
        reason = "It came with a notebook, and files beside a notebook are not run."
        self.ignored.append((script, reason))
        rivals = [file for file in notebooks if file.submission.assignment == script.submission.assignment]
        begun = self._known.answers_begun
        if rivals and all(begun(script.submission) > begun(file.submission) for file in rivals):
            about = f"{script.identity.student}: {script.entry.file}"
            self.attention.append(f"{about} was ignored, but holds more answers. {reason}")

    def _sift_others(self, files: list[HandIn]) -> None:
        """A student with no notebook gets a candidate that says what came instead."""
        latest = {_sender(file): attempt_time(file) for file in sorted(self.candidates, key=attempt_time)}
        neighbours = _Neighbours(self.candidates)
        # The likeliest attempt at a notebook comes first, and stands for a student who has no other.
        for file in sorted(files, key=lambda file: (is_receipt(file.entry), not file.entry.refused)):
            entry, student, problem = file.entry, file.identity.student, file.submission.problem or ""
            if student and _sender(file) not in latest:
                latest[_sender(file)] = datetime.max
                why = "" if problem == NOT_A_NOTEBOOK else f" {problem}"
                cause = f"No notebook was handed in, but {entry.name} was.{why}"
                self.candidates.append(replace(file, submission=replace(file.submission, problem=cause)))
                continue
            self.ignored.append((file, problem))
            if student and attempt_time(file) > latest[_sender(file)]:
                latest[_sender(file)] = datetime.max
                self.attention.append(
                    f"{student}: The latest attempt has no notebook. An earlier one was taken."
                )
            elif entry.refused or neighbours.leave_unexplained(file):
                self.attention.append(f"{entry.file} was ignored. {problem}")


class _Neighbours:
    """The notebooks of a plain folder, which explain most of the other files in it."""

    def __init__(self, notebooks: list[HandIn]) -> None:
        self._stems = {_stem(file) for file in notebooks}
        self._students: dict[Place, set[str]] = defaultdict(set)
        for file in notebooks:
            for folder in _folders(file):
                self._students[folder].add(file.identity.student)

    def leave_unexplained(self, file: HandIn) -> bool:
        """Whether it could be all that a student handed in."""
        entry = file.entry
        if file.identity.lms or is_receipt(entry) or _stem(file) in self._stems:
            return False
        if entry.suffix in _EXPORTS | OTHER_ARCHIVES:
            return entry.name != "index.html"  # Brightspace's list of the download.
        around = next((self._students[folder] for folder in _folders(file) if folder in self._students), ())
        return file.submission.problem != NOT_A_NOTEBOOK and len(around) > 1


def _sender(file: HandIn) -> tuple[str, Place | None]:
    """A student's notebook in one week's download does not make up for their PDF in another's."""
    return file.identity.student, file.download


def _attempt(file: HandIn) -> tuple[object, datetime | None]:
    return _sender(file), file.identity.handed_in


def _stem(file: HandIn) -> str:
    return file.entry.file.rpartition(".")[0]


def _folders(file: HandIn) -> list[Place]:
    """Innermost first."""
    entry = file.entry
    return [(*entry.above, *entry.parts[:depth]) for depth in reversed(range(len(entry.parts)))]
