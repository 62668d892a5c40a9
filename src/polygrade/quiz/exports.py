"""The banks as a practice page, a Canvas package or a Moodle file."""

import io
import zipfile
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import quote

from markupsafe import Markup, escape

from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.markup import markdown_html, script_hash
from polygrade.quiz.bank import QUIZ, Bank, read_bank
from polygrade.quiz.question import Question
from polygrade.quiz.rendering import html_with_maths, render

# What each system cannot express, by kind of question.
CANVAS_LIMITS = {
    "several": "Canvas gives part marks where several options apply, even for choosing all of them if most "
    "are right. polygrade gives all or nothing",
    "number": "Canvas has no feedback for one particular wrong number, so the texts for the foreseen ones "
    "are listed in the feedback on any wrong answer",
}
MOODLE_LIMITS = {
    "several": "Moodle gives part marks for some of the right options with no wrong one. "
    "polygrade gives all or nothing",
    "number": "Moodle does not read a fraction such as 1/4, so a number must be typed as a decimal",
}


@dataclass(frozen=True)
class Quiz:
    """The practice questions of one assignment, or its graded ones: never both."""

    name: str
    title: str
    use: str
    bank: Bank
    questions: list[Question]
    points_each: float


@dataclass(frozen=True)
class Export:
    content: bytes
    notes: list[str] = field(default_factory=list)  # Where the format differs from the bank.


def practice_page(course: Course, assignments: list[str]) -> Export:
    script = render("page.js")
    page = render(
        "page.html",
        title=course.config.title,
        quizzes=_quizzes(course, assignments, graded=False),
        html=markdown_html,
        script=Markup(script),
        script_hash=script_hash(script),
    )
    return Export(page.encode())


def canvas_package(course: Course, assignments: list[str], *, graded: bool) -> Export:
    """QTI 1.2 in the dialect that Canvas itself exports, with one quiz for each assignment."""
    quizzes = _quizzes(course, assignments, graded=graded)
    reveal = course.config.reveal_quiz_answers or not graded
    html = html_with_maths(_canvas_formula)
    parts: dict[str, str | bytes] = {"imsmanifest.xml": render("canvas_manifest.xml", quizzes=quizzes)}
    for quiz in quizzes:
        parts[f"{quiz.name}/{quiz.name}.xml"] = render("canvas_items.xml", quiz=quiz, html=html, exact=_exact)
        parts[f"{quiz.name}/assessment_meta.xml"] = render(
            "canvas_settings.xml", quiz=quiz, graded=graded, reveal=reveal
        )
        for question in quiz.questions:
            if question.figure:
                parts[f"images/{quiz.name}-{question.id}.png"] = quiz.bank.picture(question)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return Export(packed.getvalue(), _notes(quizzes, CANVAS_LIMITS))


def moodle_file(course: Course, assignments: list[str], *, graded: bool) -> Export:
    """Moodle XML, with one category for each assignment."""
    quizzes = _quizzes(course, assignments, graded=graded)
    text = render("moodle.xml", quizzes=quizzes, html=html_with_maths(_moodle_formula), exact=_exact)
    notes = _notes(quizzes, MOODLE_LIMITS)
    if graded and not course.config.reveal_quiz_answers:
        notes.append("The file cannot hide the key: untick `Right answer` in your quiz's review options.")
    return Export(text.encode(), notes)


def _quizzes(course: Course, assignments: list[str], *, graded: bool) -> list[Quiz]:
    use = "graded" if graded else "practice"
    quizzes = []
    for assignment in dict.fromkeys(assignments):
        bank, settings = read_bank(course, assignment), course.assignment(assignment)
        if questions := bank.graded if graded else bank.practice:
            points = settings.scored.get(QUIZ, len(questions)) / len(questions) if graded else 1
            quizzes.append(Quiz(f"{assignment}-{use}", settings.title, use, bank, questions, points))
    if not quizzes:
        paths = ", ".join(str(course.quiz_path(assignment)) for assignment in assignments)
        raise UserError(f"There is no {use} question to export. Write one in {paths}.")
    return quizzes


def _notes(quizzes: list[Quiz], limits: dict[str, str]) -> list[str]:
    notes = []
    for kind, limit in limits.items():
        if ids := [question.id for quiz in quizzes for question in quiz.questions if question.kind == kind]:
            notes.append(f"{limit}. This affects {', '.join(ids)}.")
    return notes


def _exact(*terms: float) -> str:
    """Their sum in decimal, so that 0.1 + 0.2 ends a range at 0.3."""
    return f"{sum(Decimal(str(term)) for term in terms):f}"


def _canvas_formula(latex: str, display: bool) -> str:
    """As Canvas's equation editor stores one, with an address that is encoded twice."""
    address, text = quote(quote(latex, safe=""), safe=""), escape(latex)
    return (
        f'<img class="equation_image" title="{text}" src="/equation_images/{address}" alt="LaTeX: {text}" '
        f'data-equation-content="{text}">'
    )


def _moodle_formula(latex: str, display: bool) -> str:
    return (r"\[{}\]" if display else r"\({}\)").format(escape(latex))
