"""Where a course keeps its parts, and where the bundled course is."""

from importlib.util import find_spec
from pathlib import Path

CONFIG_FILE = "course.toml"
MASTERS = "solutions"
HANDOUTS = "exercises"
GRADERS = "autograder"
QUIZZES = "quizzes"
EARLIER_CELLS = f"{GRADERS}/earlier_cells"
COURSE_PARTS = (CONFIG_FILE, "nbgrader_config.py", "pytest.ini", MASTERS, HANDOUTS, GRADERS, QUIZZES)
SECRET_PARTS = (CONFIG_FILE, MASTERS, GRADERS, QUIZZES)
BUNDLE_PACKAGE = "polygrade_course"


def nearest_course_root(start: Path) -> Path | None:
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / CONFIG_FILE).is_file()), None)


def bundled_course_root() -> Path | None:
    """The course that came with this installation. An install of the engine alone has none."""
    bundle = find_spec(BUNDLE_PACKAGE)
    checkout = Path(__file__).parents[3]
    folders = [*map(Path, bundle.submodule_search_locations or [] if bundle else []), checkout]
    return next((folder.resolve() for folder in folders if (folder / CONFIG_FILE).is_file()), None)
