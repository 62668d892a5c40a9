"""Gives a file the id under which its student is already known, so that they keep just one result."""

from collections import Counter, defaultdict
from dataclasses import replace

from polygrade.errors import UserError
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.intake.identity import Identity, Lms, name_orders, name_words
from polygrade.intake.roster import Person
from polygrade.intake.rosters import Rosters
from polygrade.results.marks import Finder, ambiguous
from polygrade.results.model import Result
from polygrade.results.store import Stored


def find_owners(found: Collection, stored: Stored, *, named: bool) -> None:
    """Changes both. `named` says that the instructor gave the one file's student."""
    if found.rosters:
        _recognise_stored(found.rosters, stored)
    _prefer_loose_files(found)
    known = _Known(found, stored, named)
    for hand_in in [hand_in for hand_in in found.hand_ins if hand_in.misplaced]:
        known.keep_from_own_result(hand_in)
    for hand_in in found.hand_ins:
        known.join(hand_in)


def _recognise_stored(rosters: Rosters, stored: Stored) -> None:
    """Gives ids to results that were graded before their roster came, and takes back a namesake's."""
    downloads = defaultdict(list)
    for result in stored.results:
        downloads[result.meant_for or result.assignment, bool(result.lms)].append(result)
    for results in downloads.values():
        matches = rosters.match([Identity(result.student, result.name, result.lms) for result in results])
        for result, match in zip(results, matches, strict=True):
            was, person = rosters.find(result.display_name, result.roster), match.person
            if was in match.namesakes:
                result.roster = {}
            if person and person is not was and (not result.roster or (result.lms and match.by_id)):
                result.name, result.roster = person.name or result.name, person.ids


def _prefer_loose_files(found: Collection) -> None:
    """A notebook that the instructor has put beside a download was sent in place of the one in it."""
    by_person = defaultdict(list)
    for hand_in in found.hand_ins:
        by_person[hand_in.person, hand_in.submission.assignment].append(hand_in)
    for (person, _), files in by_person.items():
        if not person or len(files) != 2:
            continue
        loose, downloaded = sorted(files, key=lambda file: bool(file.identity.lms))
        if downloaded.identity.lms and not (loose.identity.lms or loose.submission.problem):
            loose.identity, loose.chosen_over = downloaded.identity, (downloaded.submission.digest,)
            found.rename(loose, downloaded.identity.student)
            found.withdraw(downloaded, f"{loose.entry.file} was taken instead.", "superseded")


class _Known:
    """The students of the stored results, by everything that a new file may have in common with them."""

    def __init__(self, found: Collection, stored: Stored, named: bool) -> None:
        self._found, self._stored, self._named, self._taken = found, stored, named, found.keys
        self._results = {one.key: one for one in stored.results if not one.misplaced}
        self._identified = {one.assignment for one in stored.results if one.lms or one.roster}
        # The right notebook, sent after the wrong one was uploaded, goes back in that one's place.
        strays = [one for one in stored.results if one.misplaced and one.meant_for]
        vacancies = [one.model_copy(update={"assignment": one.meant_for}) for one in strays]
        self._places = {
            (self._person(one) or one.student, one.assignment): one
            for one in (*stored.absent, *vacancies, *self._results.values())
        }
        everybody = {one.key: one for one in self._places.values()} | self._results
        self._finder = Finder(one for one in everybody.values() if named or one.name or one.roster or one.lms)
        self._namesakes = Counter(
            (file.key[1], *name_words(file.identity.name or "")) for file in found.hand_ins
        )
        self._by_sign: dict[tuple[str | None, object], list[Result]] = defaultdict(list)
        for one in self._results.values():
            names = name_orders(one.display_name) if one.lms or len(name_words(one.display_name)) > 1 else ()
            for sign in filter(None, (self._person(one), one.lms and (one.lms.system, one.lms.id), *names)):
                self._by_sign[one.assignment, sign].append(one)

    def _person(self, result: Result) -> Person | None:
        return self._found.person_of(result.display_name, result.roster)

    def _owners(self, file: HandIn) -> list[Result]:
        return self._uploaders(file, file.identity.lms) if file.identity.lms else self._senders(file)

    def _uploaders(self, file: HandIn, lms: Lms) -> list[Result]:
        week, words = file.submission.assignment, name_words(file.identity.name or "")
        if same_id := self._results.get(file.key):
            return [same_id]
        by_person = self._by_sign[week, file.person]
        by_name = self._by_sign[week, "".join(words)] if self._namesakes[week, *words] == 1 else []
        return self._by_sign[week, (lms.system, lms.id)] or [
            one
            for one in by_person or [one for one in by_name if one.lms or not one.roster]
            # Two ids of one system are two students, but Moodle gives each assignment its own.
            if not one.lms
            or (by_person and one.lms.system != lms.system)
            or (lms.system == "moodle" and (file.misplaced or file.unplaced or (by_person and one.unplaced)))
        ]

    def _senders(self, file: HandIn) -> list[Result]:
        (student, week), person = file.key, file.person
        if (same_id := self._results.get(file.key)) and same_id.lms:
            return [same_id]
        by_person = self._by_sign[week, person]
        if person and not by_person and (person, week) in self._places:
            by_person = [self._places[person, week]]
        # With a result from a download as well, the file's own is from before they were known as one.
        by_person = [one for one in by_person if one.lms] or by_person
        typed = [same_id] if same_id else self._finder.find(student, week)
        typed = [one for one in typed if not person or self._person(one) in (None, person)]
        # A roster that is not named may be one section's, and know nothing of a namesake in another.
        return typed if len(typed) > 1 and not self._found.roster_is_current else by_person or typed

    def keep_from_own_result(self, file: HandIn) -> None:
        """Last week's notebook, uploaded by mistake this week, must not replace last week's result."""
        if not all(one.is_downloaded and file.is_upload(one.lms) for one in self._owners(file)):
            self._found.refuse_wrong_week(file)
            self._taken.add(file.key)

    def join(self, file: HandIn) -> None:
        owners, is_loose = self._owners(file), not file.identity.lms
        if is_loose and len(file.match.people) > 1 and len(owners) < 2 and file.key not in self._results:
            if self._named:
                raise ambiguous(file.identity.student, [], file.match.people)
        elif len(owners) == 1:
            self._give(file, owners[0])
        elif not owners and file.key in self._results:  # That result is a namesake's.
            self._found.rename(file, str(file.person))
        else:
            self._tell_of_stranger(file, owners)

    def _give(self, file: HandIn, owner: Result) -> None:
        has_result = owner.key in self._results
        if not file.identity.lms and (owner.lms or owner.roster):
            self._found.doubts.pop(file, None)
            file.person = self._person(owner) or file.person or Person(owner.name or "", owner.roster)
            if not has_result:
                file.identity = replace(file.identity, lms=owner.lms)
        if (has_result or owner.misplaced) and owner.key not in self._taken:
            self._taken.add(owner.key)
            self._found.rename(file, owner.student)

    def _tell_of_stranger(self, file: HandIn, owners: list[Result]) -> None:
        (student, week), found = file.key, self._found
        if owners and self._named:
            raise ambiguous(student, owners)
        if owners and not file.identity.lms:
            file.person = None
            found.doubts[file] = f"{ambiguous(student, owners)} Grade {file.entry.file} with --student."
        if owners or file.person or file.identity.lms:
            return
        if self._named and week in self._stored.missing:
            raise UserError(f"Nobody in the roster is `{student}`. Give their id or their whole name.")
        if file not in found.doubts and week in self._identified:
            found.doubts[file] = (
                f"{student}: Nobody of that id or name has a result. If they are in the download, grade "
                f"{file.entry.file} again with --student and their whole name, or with --roster."
            )
