"""Sets a run's hand-ins against what earlier runs stored: who is who, when they handed in, who is missing."""

from collections.abc import Sequence
from datetime import datetime

from polygrade.course.course import Course
from polygrade.intake.attempts import HandIn
from polygrade.intake.collect import Collection
from polygrade.intake.identity import id_key
from polygrade.results import store
from polygrade.results.lateness import with_lateness
from polygrade.results.model import Result


def identified(
    result: Result, hand_in: HandIn, old: Result | None, course: Course, is_current: bool
) -> Result:
    """`result` with the student's name, ids and lateness. `is_current` is said of the roster."""
    identity, person, digest = hand_in.identity, hand_in.person, hand_in.submission.digest
    name, roster, handed_in = identity.name, {}, identity.handed_in
    if old and not is_current and (old.roster or not person):
        # A regrade without --roster keeps what the roster told before.
        name, roster = old.name or name, old.roster
    elif person:
        name, roster = person.name or name, person.ids
    lms, unplaced = identity.lms, hand_in.unplaced and bool(identity.lms)
    if old and old.lms and lms and old.digest == digest and hand_in.is_upload(old.lms):
        # An older worksheet of Moodle's has the time of an earlier attempt.
        was = old.handed_in.replace(tzinfo=None) if old.handed_in and lms.system == "moodle" else None
        if not handed_in or (was and handed_in.replace(tzinfo=None) < was):
            handed_in = old.handed_in
        lms = max(lms, old.lms, key=lambda one: one.zipped or datetime.min)
    # The flag is about the download's assignment, which a misplaced notebook is not.
    flagged = identity.flagged_late and not hand_in.misplaced
    if old and old.lms and old.digest == digest and lms and lms.system == "nbgrader":
        # A file that was imported into submitted/ no longer shows where it came from.
        lms, flagged = old.lms, old.flagged_late
    if old and old.lms and not lms and not old.misplaced:
        # A notebook that was sent afterwards stands in for the one in the download, and for its time.
        lms, flagged, handed_in = old.lms, old.flagged_late, old.handed_in
        name, roster, unplaced = old.name, roster or old.roster, old.unplaced
    known = {
        "name": name,
        "roster": roster,
        "lms": lms,
        "digest": digest,
        "misplaced": hand_in.misplaced,
        "meant_for": hand_in.meant_for,
        "unplaced": unplaced,
        "chosen_over": sorted(set(hand_in.chosen_over) - {digest}),
    }
    return with_lateness(result.model_copy(update=known), course.config, handed_in, flagged)


def update_missing(stored: store.Stored, found: Collection, fresh: Sequence[Result]) -> list[str]:
    """Changes `stored.missing`. Gives a line for each assignment that somebody has not handed in."""
    lines = []
    _miss_again(stored, fresh)
    assignments = {result.assignment for result in fresh if not result.misplaced}
    for assignment in sorted(filter(None, assignments)):
        own = [result for result in (*stored.results, *fresh) if result.assignment == assignment]
        if found.rosters and (found.roster_is_current or assignment not in stored.missing):
            present = {found.person_of(result.display_name, result.roster) for result in own}
            present.update(*(file.match.people for file in found.hand_ins if file.key[1] == assignment))
            # One stray notebook does not show that its section's download has come.
            strays = {found.person_of(one.display_name, one.roster) for one in own if one.misplaced}
            sections = found.rosters.sections
            begun = [people for people in sections if (present - strays).intersection(people)]
            if not (begun or found.roster_is_current):
                continue
            stored.missing[assignment] = [
                store.Absentee(person.name, person.ids)
                for people in begun or sections[:1]
                for person in people
                if person.is_real and person not in present
            ]
        elif assignment in stored.missing:
            came = {name for result in fresh if result.assignment == assignment for name in result.ids}
            stored.missing[assignment] = [
                person
                for person in stored.missing[assignment]
                if came.isdisjoint(map(id_key, person.ids.values() or [person.name]))
            ]
        if names := _missing_classmates(stored, found, assignment, fresh):
            lines.append(f"{assignment}: {len(names)} in the roster did not hand it in: {'; '.join(names)}.")
    return lines


def _miss_again(stored: store.Stored, fresh: Sequence[Result]) -> None:
    """A file that turns out to be for another week had taken its student off the list."""
    misplaced = {one.key for one in fresh if one.misplaced}
    for old in stored.results:
        if old.key in misplaced and not old.misplaced and old.roster and old.assignment in stored.missing:
            people = stored.missing[old.assignment]
            if (person := store.Absentee(old.name or "", old.roster)) not in people:
                people.append(person)


def _missing_classmates(
    stored: store.Stored, found: Collection, assignment: str, fresh: Sequence[Result]
) -> list[str]:
    """Another section's download may be still to come."""
    own = [one for one in fresh if one.assignment == assignment and not one.misplaced]
    graded = {found.person_of(one.display_name, one.roster) for one in own}
    sections = found.rosters.sections if found.rosters else []
    others = {person for people in sections if graded.isdisjoint(people) for person in people}
    return [
        person.name or person.student
        for person in stored.missing.get(assignment, [])
        if not any(graded) or found.person_of(person.name, person.ids) not in others
    ]
