"""Names the students of a plain folder, where only the names of files and folders tell who is who.

Two files count as one student's only on evidence. Otherwise each is graded, under a name of its own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from polygrade.intake.walk import Entry

Place = tuple[str, ...]

_WORK_FOLDER, _LEARNER = "my-lessons", "me"  # Where `polygrade start` copies to, and whose work that is.
_NOBODY = re.compile(
    r"(copy|of|hw|homework|assignment|exercises?|lab|ps|untitled|notebooks?|submission|final|my|main|answers?"
    r"|solution|v|ipynb|src|work)\d*|\d{1,2}"
)


def telling_words(name: str, assignments: Collection[str]) -> list[str]:
    """What is left of a name without the words that any student might have used."""
    text = f" {' '.join(re.findall(r'[^_ .,()-]+', name.casefold()))} "
    for assignment in assignments:
        text = re.sub(f" {assignment.lower().replace('_', ' ?')}(?=\\d* )", " ", text)
    return [word for word in text.split() if not _NOBODY.fullmatch(word)]


def name_students(notebooks: Sequence[tuple[Entry, str | None]], assignments: Collection[str]) -> list[str]:
    """A student id for each (file, assignment)."""
    if not notebooks:
        return []
    paths = [_place(entry) for entry, _ in notebooks]
    # What holds every notebook is the class, however often it is wrapped.
    shared = _shared_depth([path[:-1] for path in paths])
    files = Counter(
        (path[:-1], assignment)
        for path, assignment in {(p, a) for p, (_, a) in zip(paths, notebooks, strict=True)}
    )
    crowded = {folder for (folder, _), count in files.items() if count > 1 or len(folder) == shared}
    single = {folder for folder, _ in files} - crowded
    folder_each = len(single) > sum(path[:-1] in crowded for path in paths) and len(single) > 1

    def owner(path: Place, entry: Entry, assignment: str | None) -> Place:
        """The path of the file or folder that bears the student's name."""
        anonymous = not telling_words(path[-1], assignments)
        if not anonymous and not (folder_each and entry.parts[1:] and path[:-1] in single):
            return path
        for end in range(len(path) - 1, shared, -1):
            if path[end - 1].isdigit() or telling_words(path[end - 1], assignments):
                if _is_numbered_class(path, files[path[:-1], assignment]):
                    break
                return path[:end]
        # One student's folder, named by itself, holds files that still bear the handout's name.
        handout_name = assignment is not None and assignment.lower() in path[-1].lower()
        if anonymous and handout_name and files[path[:-1], assignment] == 1:
            for end in range(len(path) - 1, 1, -1):
                if path[end - 1] not in assignments:
                    return path[:end]
        return path

    owners = [owner(path, *notebook) for path, notebook in zip(paths, notebooks, strict=True)]
    namesakes = defaultdict(set)
    for place, (_, assignment) in zip(owners, notebooks, strict=True):
        namesakes[place[-1], assignment].add(place)
    starts = {key: min(_shared_depth(places), min(map(len, places)) - 1) for key, places in namesakes.items()}
    names = [
        "/".join(place[starts[place[-1], assignment] :])
        for place, (_, assignment) in zip(owners, notebooks, strict=True)
    ]
    on_their_own = paths[0][:shared][-1:] == (_WORK_FOLDER,) and _LEARNER not in names
    return [_LEARNER if on_their_own and name == _WORK_FOLDER else name for name in names]


def _shared_depth(places: Collection[Place]) -> int:
    first, last = min(places), max(places)
    return next((at for at, part in enumerate(first) if part != last[at]), len(first))


def _is_numbered_class(path: Place, notebooks: int) -> bool:
    """section/01.ipynb, section/02.ipynb are students; ada/hw.ipynb, ada/hw (1).ipynb are copies."""
    return notebooks > 1 and bool(re.search(r"\d$", path[-1]))


def _place(entry: Entry) -> Place:
    *folders, file = (*entry.above, *entry.parts)
    stem = re.sub(r"(?i)(\.(ipynb|py|json|txt))+$", "", file) or file
    return (*(re.sub(r"(?i)(?<=.)\.zip$", "", folder) for folder in folders), stem)
