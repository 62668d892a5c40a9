"""One page that answers "what do I teach again?", with a section per assignment."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from polygrade.course.course import Course
from polygrade.markup import script_hash
from polygrade.quiz.bank import QUIZ
from polygrade.reports.classwide import item_analysis, summary
from polygrade.reports.classwide.copies import copied_solutions
from polygrade.reports.classwide.questions import QuestionSummary, question_summaries
from polygrade.reports.findings import assignment_title, by_assignment, wrong_files
from polygrade.reports.rendering import render
from polygrade.reports.rows import by_name
from polygrade.results.model import Result
from polygrade.results.store import feedback_path

REPORT = "report.html"
REPORT_WITHOUT_NAMES = "report-without-names.html"


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    results: list[Result]
    wrong_files: list[Result]
    missing: Sequence[str]
    spread: summary.Spread | None
    successes: list[summary.Success]
    mistakes: list[summary.CommonMistake]
    concerns: dict[str, list[Result]]
    questions: list[QuestionSummary]
    copies: dict[str, list[Result]]


def report_page(
    results: Iterable[Result],
    course: Course,
    *,
    missing: Mapping[str, Sequence[str]] | None = None,
    names: bool = True,
) -> str:
    """`missing` names, by assignment, those who handed in nothing. The page links to the feedback beside it.

    Without `names` it can be shown in class: it has nothing that is about one student or that one wrote.
    """
    groups = by_assignment(results := list(results))
    sections = [
        _section(
            assignment,
            groups[assignment],
            wrong_files(results, assignment),
            course,
            (missing or {}).get(assignment or "", ()),
        )
        for assignment in _newest_first(groups, course)
        if assignment or names
    ]
    script = render("report.js")
    return render(
        "report.html",
        course_title=course.config.title,
        sections=sections,
        practice=any(result.practice for group in groups.values() for result in group),
        names=names,
        show_keys=names or course.config.reveal_quiz_answers,
        quiz=QUIZ,
        link=feedback_path,
        title_of=lambda result: assignment_title(result.assignment, course),
        analysis=item_analysis,
        share=summary.share,
        script=script,
        script_hash=script_hash(script),
    )


def _newest_first(groups: dict[str | None, list[Result]], course: Course) -> list[str | None]:
    """The lesson that the class did last comes first, and one that only a few handed in comes last."""
    order: dict[str | None, int] = {name: place for place, name in enumerate(course.config.assignments)}
    largest = max(map(len, groups.values()), default=0)
    return sorted(groups, key=lambda name: (len(groups[name]) < largest / 2, -order.get(name, -1)))


def _section(
    assignment: str | None, results: list[Result], wrong: list[Result], course: Course, missing: Sequence[str]
) -> Section:
    results = by_name(results)
    known = assignment if assignment in course.config.assignments else None
    return Section(
        id=assignment or "unrecognised-work",
        title=assignment_title(assignment, course),
        results=results,
        wrong_files=wrong,
        missing=list((Counter(missing) - Counter(result.display_name for result in wrong)).elements()),
        spread=summary.spread(results),
        successes=summary.successes(results),
        mistakes=summary.common_mistakes(results),
        concerns=summary.concerns(results),
        questions=question_summaries(results, course, known) if known else [],
        copies=copied_solutions(results, course.lesson(known)) if known else {},
    )
