"""`nbgrader autograde`: the original files go to the graders, and the results to the gradebook."""

import secrets
import shutil
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbgrader.utils import parse_utc, rmtree

from polygrade.course.config import Config
from polygrade.doors.accounts import blocked_by_dropped
from polygrade.doors.hand_ins import read_folder
from polygrade.doors.nbgrader.cells import Handout
from polygrade.doors.nbgrader.gradebook import (
    enter_assignment,
    enter_submissions,
    submitted_notebooks,
)
from polygrade.doors.nbgrader.imported import Origin, read_origins
from polygrade.doors.nbgrader.link import link_gradebook
from polygrade.doors.nbgrader.marks import Formgrader
from polygrade.doors.nbgrader.settings import Site, warn
from polygrade.doors.nbgrader.takeover import Takeover
from polygrade.errors import UserError
from polygrade.grading.pool import Graders
from polygrade.intake.identity import Lms
from polygrade.intake.submission import Submission
from polygrade.intake.systems import TIMESTAMP_FILE, read_time
from polygrade.reports.wording import one_line
from polygrade.results.lateness import lateness_doubts, with_lateness
from polygrade.results.model import Result
from polygrade.results.store import Sharer, read_stored

_SECRET_FILE = "submission_secret.txt"


@dataclass
class _Job:
    assignment: str
    submission: Submission
    timestamp: str
    origin: Origin | None
    future: Future[Result]

    def result(self, config: Config) -> Result:
        known = {"digest": self.submission.digest, "lms": Lms(system="nbgrader", id=self.submission.student)}
        if origin := self.origin:
            known |= {"name": origin.name, "roster": origin.roster, "lms": origin.lms or known["lms"]}
        result = self.future.result().model_copy(update=known)
        # Not nbgrader's reading, which takes the zone +0200 for 200 seconds.
        time = read_time(self.timestamp)
        handed_in = time and time.replace(tzinfo=time.tzinfo or UTC)
        return with_lateness(result, config, handed_in, bool(origin and origin.flagged_late))


class Autograding(Takeover):
    step = "submitted"

    def convert(self, site: Site, assignments: dict[str, list[str]]) -> None:
        log, course = self.converter.log, site.course
        with Graders(course, site.settings.jobs, site.secrets()) as graders, TemporaryDirectory() as scratch:
            handouts = {assignment: Handout(course, assignment) for assignment in assignments}
            with site.gradebook() as gradebook:
                for handout in handouts.values():
                    warn(log, enter_assignment(gradebook, course, handout))
                jobs, faults = self._start(site, graders, assignments, gradebook)
                results = self._finish(site, jobs, handouts, Path(scratch))
                for assignment in assignments:
                    own = [job for job in jobs if job.assignment == assignment]
                    times = {job.submission.student: _as_entered(job.timestamp) for job in own}
                    enter_submissions(gradebook, assignment, times)
                published = Formgrader(gradebook, course, site.results).reconcile(results)
            link_gradebook(site.results, site.folders.db_url, site.folders.course_id)
            # Last, because nbgrader takes a folder in autograded/ to mean that all is done.
            for number, (job, result) in enumerate(zip(jobs, results, strict=True)):
                if result.status == "error":
                    faults.append(f"{job.assignment}: {result.reason}")
                else:
                    self._deliver(site, job.assignment, result.student, Path(scratch, str(number)))
        for line in published.moved:
            log.info("Score moved: %s", one_line(line))
        whole_class = site.folders.student_id == "*"
        classes = [result for result in published.results if whole_class and result.assignment in assignments]
        warn(
            log,
            [*published.attention, *blocked_by_dropped(results), *lateness_doubts(classes, course.config)],
        )
        if faults:
            raise UserError("\n".join(map(one_line, dict.fromkeys(faults))))

    def _start(
        self, site: Site, graders: Graders, assignments: dict[str, list[str]], gradebook: Any
    ) -> tuple[list[_Job], list[str]]:
        jobs, faults = [], []
        origins = read_origins(site)
        enrolled = {student.id for student in gradebook.students}
        stored = {result.key for result in read_stored(site.results).results}
        stored.intersection_update(submitted_notebooks(gradebook, site.course))
        for assignment, students in assignments.items():
            for student in filterfalse(site.excludes, students):
                source, target = (site.folder(s, student, assignment) for s in ("submitted", "autograded"))
                done = (student, assignment) in stored and target.exists()
                if student not in enrolled and not self.converter.create_student:
                    faults.append(f"No student with ID '{student}' exists in the database")
                elif done and not self.converter.force and _timestamp(source) == _timestamp(target):
                    self.converter.log.info("Skipping existing assignment: %s", one_line(str(target)))
                else:
                    origin = origins.get(assignment, {}).get(student)
                    jobs.append(self._submit(site, graders, student, assignment, origin))
        return jobs, faults

    def _submit(
        self, site: Site, graders: Graders, student: str, assignment: str, origin: Origin | None
    ) -> _Job:
        source = site.folder("submitted", student, assignment)
        timestamp = _timestamp(source)
        self.converter.notebooks = [str(source / f"{assignment}.ipynb")]
        self.converter.run_pre_convert_hook()
        submission, doubts = read_folder(source, student, site.course, assignment)
        if timestamp and not read_time(timestamp):
            doubts.append(f"{source / TIMESTAMP_FILE} holds no time, so the work counts as on time.")
        warn(self.converter.log, doubts)
        if (outdated := site.folder("autograded", student, assignment)).exists():
            rmtree(str(outdated))
        if origin and origin.digest == submission.digest:
            submission = replace(submission, file=origin.file, problem=origin.problem)
        elif origin:  # The student is the same, but the file is not the one that was imported.
            origin = origin.model_copy(update={"flagged_late": False})
        return _Job(assignment, submission, timestamp, origin, graders.submit(submission))

    def _finish(
        self, site: Site, jobs: list[_Job], handouts: dict[str, Handout], scratch: Path
    ) -> list[Result]:
        """Each notebook is written while later ones are still being graded."""
        results, share = [], Sharer()
        for number, job in enumerate(jobs):
            student, result = job.submission.student, share(job.result(site.course.config))
            notebook = handouts[job.assignment].graded_notebook(job.submission, result)
            (scratch / str(number)).write_text(notebook, encoding="utf-8")
            if result.status == "graded":
                line = f"{student}, {job.assignment}: {result.score:g} / {result.max_score:g} by the graders"
                self.converter.log.info("%s", one_line(line))
            elif result.status == "ungraded":
                warn(self.converter.log, [f"{student}: {job.assignment} is not graded. {result.reason}"])
            results.append(result)
        return results

    def _deliver(self, site: Site, assignment: str, student: str, notebook: Path) -> None:
        """All that is put here is copied on to the feedback, so it is only what nbgrader needs."""
        source, target = (site.folder(step, student, assignment) for step in ("submitted", "autograded"))
        target.mkdir(parents=True, exist_ok=True)
        # `release_feedback` stops for everyone at the first student who lacks one of these.
        for name, stand_in in {TIMESTAMP_FILE: "", _SECRET_FILE: secrets.token_hex(32)}.items():
            given = (source / name).is_file() and not (source / name).is_symlink()
            (target / name).write_bytes((source / name).read_bytes() if given else stand_in.encode())
        self.converter.notebooks = [str(shutil.move(notebook, target / f"{assignment}.ipynb"))]
        self.converter.set_permissions(assignment, student)
        self.converter.run_post_convert_hook()


def _timestamp(folder: Path) -> str:
    path = folder / TIMESTAMP_FILE
    return path.read_text(encoding="utf-8-sig", errors="replace")[:100].strip() if path.is_file() else ""


def _as_entered(timestamp: str) -> datetime | None:
    """Formgrader lists work as graded only if the gradebook holds nbgrader's own reading of its time."""
    try:
        time: datetime | None = parse_utc(timestamp or None)
    except ValueError, OverflowError:
        return None
    return time
