"""What `polygrade grade` prints."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console
lazy from rich.progress import track

from polygrade.course.course import Course
from polygrade.doors.class_run import ClassRun
from polygrade.doors.console import print_list, say, terminal
from polygrade.reports.class_report import REPORT
from polygrade.reports.findings import assignment_title, unfinished, untouched
from polygrade.reports.terminal import print_feedback, print_overview, print_scores
from polygrade.results import store
from polygrade.results.folder import FILES, SCORES, SUMMARY
from polygrade.results.model import Result

_SHORT_LIST = 20
_LONGEST_LINE = 600


def print_course(console: Console, course: Course) -> None:
    which = (
        "the bundled course, so these results are practice"
        if course.practice
        else f"the course in {course.root}"
    )
    say(console, f"Grading with {which}.")


def with_progress_bar(results: Iterable[Result], count: int) -> Iterable[Result]:
    console = terminal(stderr=True)
    if not (sys.stderr.isatty() and console.is_terminal):
        return results
    return track(results, "Grading", total=count, console=console, transient=True)


def print_json(results: Iterable[Result]) -> None:
    # Escaped to ASCII, which every locale and shell passes on unchanged.
    for piece in store.json_list(json.dumps(result.model_dump(mode="json")).encode() for result in results):
        sys.stdout.write(piece.decode())
    sys.stdout.write("\n")


def print_results(console: Console, results: Sequence[Result], course: Course) -> None:
    order: dict[str | None, int] = {name: place for place, name in enumerate(course.config.assignments)}
    results = sorted(results, key=lambda result: order.get(result.assignment, -1))
    if len(results) > 1 and len({result.student for result in results}) == 1:
        _print_work_folder(console, results, course)
        return
    print_scores(console, results)
    if len(results) == 1:
        print_feedback(console, results[0], course)


def _print_work_folder(console: Console, results: Sequence[Result], course: Course) -> None:
    """One student's lessons: the tables of those begun, where they stand, and where to go on."""
    print_scores(console, [result for result in results if not untouched(result)])
    print_overview(console, results, course)
    if all(map(untouched, results)):
        say(console, "\nNothing is attempted yet. Have you saved your work? Only saved files are graded.")
    if following := next(filter(unfinished, results), None):
        title = assignment_title(following.assignment, course)
        say(console, f"\nGo on with {title}. For its diagnosis, grade it alone: {following.file}")


def print_ending(console: Console, run: ClassRun, out: Path) -> None:
    console.print()
    if len(run.files) > 1:
        outcomes = Counter(file.outcome for file in run.files)
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        say(console, f"Files:    {counts}; each is listed in {out / FILES}")
    if len(run.results) == 1:
        say(console, f"Feedback: {out / store.feedback_path(run.results[0])}")
    else:
        say(console, f"Scores:   {out / SCORES}")
        say(console, f"Feedback: {out / 'feedback'}")
        say(console, f"Report:   {out / REPORT}")
    if run.regraded and not run.moved:
        say(console, "No score moved since the last run.")
    print_list(console, "Scores that moved", run.moved)
    short = [line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..." for line in run.attention]
    print_list(console, "Needs your attention", short[:_SHORT_LIST])
    if short[:_SHORT_LIST] != run.attention:
        say(console, f"All {len(short)} are in {out / SUMMARY}, in full.")
