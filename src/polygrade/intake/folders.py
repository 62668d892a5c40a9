"""Names the students of a plain folder, where only the names of files and folders tell who is who.

Two files count as one student's only on evidence. Otherwise each is graded, under a name of its own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from polygrade.course.work_folder import DEFAULT_NAME as WORK_FOLDER
from polygrade.intake.entry import Entry, Place

_LEARNER = "me"  # Whose the work is that `polygrade start` copied.
_ANYBODYS = re.compile(
    r"(copy|of|hw|homework|assignment|exercises?|lab|ps|untitled|notebooks?|submission|final|my|main|answers?"
    r"|solution|v|ipynb|src|work)\d*|\d{1,2}"
)


def telling_words(name: str, assignments: Collection[str]) -> list[str]:
    """What is left of a name without the words that any student might have used."""
    text = f" {' '.join(re.findall(r'[^_ .,()-]+', name.casefold()))} "
    for assignment in assignments:
        text = re.sub(f" {assignment.lower().replace('_', ' ?')}(?=\\d* )", " ", text)
    return [word for word in text.split() if not _ANYBODYS.fullmatch(word)]


def name_students(notebooks: Sequence[tuple[Entry, str | None]], assignments: Collection[str]) -> list[str]:
    """A student id for each (file, assignment)."""
    if not notebooks:
        return []
    files = [(_place(entry), assignment) for entry, assignment in notebooks]
    layout = _Layout(files, assignments)
    owners = [(layout.owner(entry, assignment), assignment) for entry, assignment in notebooks]
    namesakes = defaultdict(set)
    for place, assignment in owners:
        namesakes[place[-1], assignment].add(place)
    # Namesakes keep as many of their folders as tell them apart.
    starts = {key: min(shared_depth(places), min(map(len, places)) - 1) for key, places in namesakes.items()}
    names = ["/".join(place[starts[place[-1], assignment] :]) for place, assignment in owners]
    on_their_own = layout.class_folder[-1:] == (WORK_FOLDER,) and _LEARNER not in names
    return [_LEARNER if on_their_own and (name == WORK_FOLDER or len(names) == 1) else name for name in names]


class _Layout:
    """How the notebooks are spread over folders."""

    def __init__(self, files: Sequence[tuple[Place, str | None]], assignments: Collection[str]) -> None:
        self._assignments = assignments
        folders = [path[:-1] for path, _ in files]
        # What holds every notebook is the class, however often it is wrapped.
        self.class_folder = folders[0][: shared_depth(folders)]
        self._counts = Counter((path[:-1], assignment) for path, assignment in set(files))
        crowded = {
            folder for (folder, _), count in self._counts.items() if count > 1 or folder == self.class_folder
        }
        single = set(folders) - crowded
        most_have_one = len(single) > max(1, sum(folder in crowded for folder in folders))
        self._personal_folders = single if most_have_one else set()

    def owner(self, entry: Entry, assignment: str | None) -> Place:
        """The path of the file or folder that bears the student's name."""
        path = _place(entry)
        anonymous = not telling_words(path[-1], self._assignments)
        if not anonymous and not (entry.parts[1:] and path[:-1] in self._personal_folders):
            return path
        alone = self._counts[path[:-1], assignment] == 1
        # section/01.ipynb, section/02.ipynb are students; ada/hw.ipynb, ada/hw (1).ipynb are copies.
        if not alone and re.search(r"\d$", path[-1]):
            return path
        for end in range(len(path) - 1, len(self.class_folder), -1):
            if path[end - 1].isdigit() or telling_words(path[end - 1], self._assignments):
                return path[:end]
        # One student's folder, named by itself, holds files that still bear the handout's name.
        if anonymous and alone and assignment and assignment.lower() in path[-1].lower():
            for end in range(len(path) - 1, 1, -1):
                if path[end - 1] not in self._assignments:
                    return path[:end]
        return path


def shared_depth(places: Collection[Place]) -> int:
    first, last = min(places), max(places)
    return next((at for at, part in enumerate(first) if part != last[at]), len(first))


def _place(entry: Entry) -> Place:
    *folders, file = entry.path
    stem = re.sub(r"(?i)(\.(ipynb|py|json|txt))+$", "", file) or file
    return (*(re.sub(r"(?i)(?<=.)\.zip$", "", folder) for folder in folders), stem)
