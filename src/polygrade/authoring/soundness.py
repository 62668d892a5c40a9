"""`polygrade check`: everything that proves a course sound, put together."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from polygrade.authoring.kernel_run import run_in_kernel
from polygrade.authoring.samples import Sample, sample_files, samples_folder, samples_in
from polygrade.authoring.structure import (
    assignment_gaps,
    assignment_problems,
    orphans,
    stray_files,
    withheld_files,
)
from polygrade.authoring.verdicts import needs_of_dropped, wrong_verdicts
from polygrade.course.course import Course
from polygrade.errors import UserError
from polygrade.grading.pool import Graders
from polygrade.handouts.build import Change, pending_changes

SHARE_CAUGHT = 0.8  # Of wrong samples, by the self-checks.


@dataclass
class Findings:
    subject: str
    summary: str = ""
    problems: list[str] = field(default_factory=list)  # The course is not sound.
    gaps: list[str] = field(default_factory=list)  # It works, but something is unproven.
    notes: list[str] = field(default_factory=list)  # It is sound, but may surprise.


def check_course(course: Course, assignments: list[str], seeds: int, jobs: int | None) -> Iterator[Findings]:
    if changes := [change for name in assignments for change in pending_changes(course, name)]:
        yield Findings("handouts", problems=[_to_rebuild(course, change) for change in changes])
        return
    samples, unreadable = _readable_samples(course, assignments)
    if unreadable:
        yield Findings("sample answers", problems=unreadable)
    with Graders(course, jobs) as graders, ThreadPoolExecutor(graders.jobs) as threads:
        yield from threads.map(lambda name: _check_assignment(graders, name, samples[name]), assignments)
    if samples.keys() == course.config.assignments.keys():
        every_sample = [sample for found in samples.values() for sample in found]
        yield Findings("the course", "nothing is orphaned", list(orphans(course, every_sample)))
    for seed in range(1, seeds + 1):
        reseeded = replace(course, config=course.config.model_copy(update={"seed": seed}))
        with Graders(reseeded, jobs) as graders:
            problems = [
                f"{name}: {problem}"
                for name in assignments
                for problem in wrong_verdicts(graders, name, samples[name], nonsense=False)
            ]
        yield Findings(f"seed {seed}", "the same verdicts", problems)


def _readable_samples(course: Course, assignments: list[str]) -> tuple[dict[str, list[Sample]], list[str]]:
    """And what is wrong with the other files."""
    samples: dict[str, list[Sample]] = {assignment: [] for assignment in assignments}
    problems = []
    for assignment in assignments:
        for path in sample_files(samples_folder(course, assignment)):
            try:
                samples[assignment] += samples_in(path, course, assignment)
            except UserError as error:
                problems.append(str(error))
    return samples, problems


def _to_rebuild(course: Course, change: Change) -> str:
    if change.keep_as:
        return change.objection
    state = "no longer to be handed out" if change.content is None else "out of date"
    return f"{change.path.relative_to(course.root)}: {state}. Run `polygrade build`."


def _check_assignment(graders: Graders, assignment: str, samples: list[Sample]) -> Findings:
    course = graders.course
    findings = Findings(assignment, gaps=list(assignment_gaps(course, assignment, samples)))
    try:
        findings.problems += assignment_problems(course, assignment)
    except UserError as error:
        findings.problems.append(str(error))
    findings.problems += wrong_verdicts(graders, assignment, samples, nonsense=True)
    findings.notes += withheld_files(course, assignment)
    findings.notes += stray_files(course, assignment)
    findings.notes += needs_of_dropped(graders, assignment)
    kernel = run_in_kernel(course, assignment, samples)
    findings.problems += kernel.problems
    wrong = sum(not sample.right for sample in samples)
    findings.summary = (
        f"{len(samples) - wrong} right and {wrong} wrong samples; self-checks catch {kernel.caught}"
    )
    if kernel.caught is not None and kernel.caught < SHARE_CAUGHT * wrong:
        findings.gaps.append(
            f"the self-checks catch {kernel.caught} of {wrong} wrong samples, under {SHARE_CAUGHT:.0%}."
        )
    return findings
