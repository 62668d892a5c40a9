"""All the rosters of a term as one. Each may be one section's, or one week's worksheet."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from polygrade.intake.identity import Identity, id_key, name_words
from polygrade.intake.roster import Match, Person, Roster


class Rosters:
    """Somebody whom several of them list is always the Person of the newest."""

    def __init__(self, given: Sequence[Path], earlier: Sequence[Path], assignments: Collection[str]) -> None:
        """Those `given` came with this run. Each list has its newest first."""
        self._rosters = [Roster(path) for path in (*given, *earlier)]
        self._given, self._assignments = len(given), assignments
        self.worksheets = [roster.participants for roster in self._rosters]
        self._newest: dict[Person, Person] = {}
        self._by_ids: dict[object, Person] = {}
        self._by_name: dict[object, list[Person]] = defaultdict(list)
        self.sections: list[list[Person]] = []  # Each roster that no later one has taken the place of.
        for roster in self._rosters:
            self._add(roster.people)

    def _add(self, people: list[Person]) -> None:
        known = {person: same for person in people if (same := self.find(person.name, person.ids))}
        names, claimed = Counter(_words(person.name) for person in people), set(known.values())
        if 2 * sum(name in self._by_name for name in names) > max(len(people), 2):
            # The same class, with other ids: another assignment's, another system's, or a mistyped one.
            for person in people:
                spare = [one for one in self._by_name.get(_words(person.name), []) if one not in claimed]
                if len(spare) == names[_words(person.name)] == 1:
                    known.setdefault(person, spare[0])
        unknown = [person for person in people if person not in known]
        for person in people:
            self._newest[person] = known.get(person, person)
            self._by_ids.setdefault(tuple(person.ids.items()), self._newest[person])
        for person in unknown:
            self._by_name[_words(person.name)].append(person)
        if len(unknown) > len(known):
            self.sections.append(unknown)

    def find(self, name: str, ids: dict[str, str]) -> Person | None:
        """Whom a row of some roster is. Two lists may both number from 1, and a name may be corrected."""
        person = self._by_ids.get(tuple(ids.items()))
        if ids and person and (not person.name or _words(name) & _words(person.name)):
            return person
        fitting = [one for one in self._by_name.get(_words(name), []) if _keys(one.ids) & _keys(ids)]
        return fitting[0] if len(fitting) == 1 else None

    def match(self, identities: Sequence[Identity], *, is_current: bool = False) -> list[Match]:
        """For all the work on one assignment. `is_current` says that the given rosters came with it."""
        found = [[roster.match(one, self._assignments) for roster in self._rosters] for one in identities]
        is_moodle = [bool(one.lms and one.lms.system == "moodle") for one in identities]
        # This assignment's own worksheets give the numbers of these people, so a name does not make one them.
        numbered = {
            self._newest[person]
            for at, roster in enumerate(self._rosters)
            if any(moodle and each[at].by_id for moodle, each in zip(is_moodle, found, strict=True))
            for person in roster.people
        }
        matches = [
            self._best(each, numbered if moodle else set(), is_current)
            for moodle, each in zip(is_moodle, found, strict=True)
        ]
        if not is_current and 2 * sum(not match.people for match in matches) > max(len(matches), 2):
            # These are another class, in which a name that matches is a namesake's.
            return [one if one.by_id else replace(one, people=[], other_class=True) for one in matches]
        claims = Counter(match.person for match in matches)
        return [replace(match, shared=match.by_name and claims[match.person] > 1) for match in matches]

    def _best(self, matches: list[Match], others: set[Person], is_current: bool) -> Match:
        """An id in any roster counts before a name."""
        for at, match in enumerate(matches):
            if match.by_id:
                time = match.people[0].handed_in if at < self._given else None
                return Match([self._newest[person] for person in match.people], handed_in=time)
        given = matches[: self._given]
        asked = given if is_current and any(match.people for match in given) else matches
        named = {self._newest[person]: None for match in asked for person in match.people}
        people = [person for person in named if person not in others]
        return Match(people, by_name=True, namesakes=tuple(others.intersection(named)))


def _words(name: str) -> frozenset[str]:
    return frozenset(name_words(name))


def _keys(ids: dict[str, str]) -> set[str]:
    """Two rows without any id agree."""
    return {id_key(value).partition("@")[0] for value in ids.values()} or {""}
