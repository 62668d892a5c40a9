"""A term of an instructor's commands in any order, beside a model of the grades that they should give.

Only the grading is made up: a notebook carries a number, which is its score and tells when it was written.
"""

import csv
import io
import json
import shutil
import tempfile
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from polygrade.course.config import Config
from polygrade.course.course import Course
from polygrade.doors.class_run import grade_class, regrade_class
from polygrade.doors.stored import exportable_results, mark_student, remove_student
from polygrade.grading.unscored import unscored
from polygrade.reports.lms.exporting import export_to_system
from polygrade.results.model import ExerciseResult
from polygrade.results.store import load_results

# The first exercise earns the notebook's number. The second earns only what the instructor gives.
EXERCISES = {"interaction": ("fit_interaction", "marginal_effect"), "features": ("count_terms", "quiz")}
WEEKS = list(EXERCISES)
POINTS = 1000  # Of each exercise, at first.
SETTINGS = settings(database=None, deadline=None, suppress_health_check=list(HealthCheck))


@dataclass(frozen=True)
class Student:
    login: str
    first: str = field(repr=False)
    last: str = field(repr=False)
    section: str = field(repr=False)
    number: int = field(repr=False)

    @property
    def name(self):
        return f"{self.first} {self.last}"

    def participant(self, week):
        return self.number + 100 * WEEKS.index(week)


JANE, SAM = Student("jdoe", "Jane", "Doe", "A", 11), Student("slee", "Sam", "Lee", "A", 12)
NAMESAKE = Student("slee2", "Sam", "Lee", "B", 21)
# These hand in once, and the right notebook, so that each section's download shows what it is for.
STEADY = [Student(f"s{n}", "Pat", f"Roe{'abcdef'[n]}", "AAABBB"[n], 30 + n) for n in range(6)]
CLASS = [JANE, SAM, NAMESAKE, *STEADY]


@dataclass(frozen=True)
class Attempt:
    number: int
    week: str | None  # Whose notebook it is. None if it is no assignment at all.

    @property
    def content(self):
        source = f"def {EXERCISES[self.week][0] if self.week else 'scratch'}(): return {self.number}"
        return json.dumps({"cells": [{"cell_type": "code", "source": source}]})


@dataclass
class Record:
    """The model: what one student should get for one week, by docs/submissions.md and docs/results.md."""

    counts: set = field(default_factory=set)  # One attempt, or two where either would be right.
    newest: int = 0  # Of the uploads that were seen.
    sent: set = field(default_factory=set)  # By e-mail.
    had_wrong_file: bool = False
    marks: dict = field(default_factory=dict)  # By exercise, and None for the final score.
    removed: set = field(default_factory=set)  # Attempts whose results the instructor took out.
    seen_before_removal: bool = False

    def downloaded(self, attempt, week, was_missed=False):
        """`was_missed` says that a download of their section came before, or is None if one may have."""
        if attempt.week not in (week, None):
            self.had_wrong_file = True
        elif attempt.number > self.newest:
            if attempt in self.removed and attempt.week:
                was_missed = False
            elif self.seen_before_removal:
                was_missed = None
            if self.had_wrong_file and self.counts & self.sent:
                self.counts.add(attempt)
            elif self.newest or not self.counts or was_missed:
                self.counts = {attempt}
            elif was_missed is None:
                self.counts.add(attempt)
            self.newest = attempt.number

    def emailed(self, attempt, by_itself):
        if by_itself or attempt not in self.sent:
            self.counts = {attempt}
        self.sent.add(attempt)

    def grades(self):
        if None in self.marks:
            return {self.marks[None]}
        return {one.week and one.number + sum(self.marks.values()) for one in self.counts} or {None}


@dataclass
class Graders:
    course: Course

    def grade(self, submissions):
        return map(self._graded, submissions)

    def _graded(self, submission):
        if submission.problem:
            return unscored(submission, self.course, "ungraded", submission.problem)
        points = self.course.assignment(submission.assignment).points
        shares = int(submission.cells[0].source.split()[-1]) / POINTS, 0
        exercises = [
            ExerciseResult(id=name, status="partial", score=round(share * worth), max_score=worth)
            for (name, worth), share in zip(points.items(), shares, strict=True)
        ]
        return unscored(submission, self.course, "graded", None).with_exercises(exercises)


@cache
def course_with(scale):
    assignments = {
        week: {"title": week, "points": dict.fromkeys(exercises, scale * POINTS)}
        for week, exercises in EXERCISES.items()
    }
    config = Config.model_validate({"title": "Term", "seed": 1, "assignments": assignments})
    return Course(Path(__file__).parents[2], config)


def time_of(number):
    return datetime(2026, 10, 1) + timedelta(hours=number)


def members(sections):
    return [student for student in CLASS if student.section in sections]


weeks, sections = st.sampled_from(WEEKS), st.sampled_from(["AB", "A", "B"])
students = st.sampled_from([JANE, SAM, NAMESAKE])
uploads = st.tuples(*[st.sampled_from(["right", None, "wrong week", "unreadable"])] * 3)
earlier = st.integers(0, 7)


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.out, self.scale, self.clock = self.folder / "results", 1, count(10)
        self.uploads = {week: {one: Attempt(next(self.clock), week) for one in STEADY} for week in WEEKS}
        self.records = defaultdict(Record)
        self.downloads, self.emails, self.listed = [], [], set()
        self.graded = defaultdict(set)  # By week, the sections whose downloads were. None is a small one.

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize(system=st.sampled_from(["canvas", "moodle"]), one_name=st.booleans())
    def begin(self, system, one_name):
        """With `one_name`, each download is saved over the last."""
        self.system, self.one_name = system, one_name

    @property
    def course(self):
        return course_with(self.scale)

    def gradebook(self, week, sections):
        if self.system == "canvas":
            rows = [["Student", "ID", "SIS Login ID", "Section", f"{week} (1)"]]
            rows += [["Points Possible", "", "", "", 2 * POINTS]]
            rows += [[f"{s.last}, {s.first}", s.number, s.login, s.section, ""] for s in members(sections)]
        else:
            rows = [["Identifier", "Full name", "Email address", "Last modified (submission)"]]
            rows[0] += ["Grade", "Maximum Grade"]
            for s in members(sections):
                time = time_of(self.uploads[week][s].number) if s in self.uploads[week] else "-"
                rows += [[f"Participant {s.participant(week)}", s.name, f"{s.login}@x.edu", time, "", 2000]]
        csv.writer(text := io.StringIO()).writerows(rows)
        return text.getvalue()

    def saved(self, name, content):
        (path := self.folder / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def zipped(self, week, attempts):
        now = next(self.clock)
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for s, attempt in attempts.items():
                name = f"{s.name}_{s.participant(week)}_assignsubmission_file/hw.ipynb"
                if self.system == "canvas":
                    name = f"{s.last}{s.first}_{s.number}_{5000 + attempt.number}_hw.ipynb".lower()
                archive.writestr(zipfile.ZipInfo(name, time_of(now).timetuple()[:6]), attempt.content)
        return "submissions.zip" if self.one_name else f"{now}.zip", content.getvalue()

    def run(self, command, twice):
        command()
        if twice:
            before = load_results(self.out), (self.out / "marks.csv").read_bytes()
            command()
            assert (load_results(self.out), (self.out / "marks.csv").read_bytes()) == before

    def grade(self, path, twice, roster=None, student=None, week=None):
        roster = roster and [self.saved("roster.csv", roster)]
        graders = Graders(self.course)
        options = {"student": student, "assignment": week}
        self.run(lambda: grade_class(graders, self.course, [path], self.out, roster, **options), twice)

    def known_as(self, student, week, by_login=True):
        """A login means nothing before a roster has listed it, and a name nothing if it is shared.

        Only a week's own worksheet tells which of two namesakes a number of Moodle's is.
        """
        telling = [week] if self.system == "moodle" and student is not JANE else WEEKS
        if any((student, one) in self.listed for one in telling) and (by_login or student is not JANE):
            return student.login
        return student.name if student is JANE else None

    @rule(week=weeks, part=sections, kinds=uploads, roster=st.booleans(), wait=st.booleans())
    def download(self, week, part, kinds, roster, wait):
        for student, kind in zip((JANE, SAM, NAMESAKE), kinds, strict=True):
            notebooks = {"right": week, "wrong week": WEEKS[WEEKS.index(week) - 1], "unreadable": None}
            if kind:
                self.uploads[week][student] = Attempt(next(self.clock), notebooks[kind])
        attempts = {one: attempt for one, attempt in self.uploads[week].items() if one.section in part}
        self.downloads.append((week, part, attempts, self.zipped(week, attempts), self.gradebook(week, part)))
        if not wait:
            self.grade_download(0, "its own" if roster else None, twice=False)

    @precondition(lambda self: self.downloads)
    @rule(back=earlier, roster=st.sampled_from(["its own", None, "today's"]), twice=st.booleans())
    def grade_download(self, back, roster, twice):
        week, part, attempts, file, own = self.downloads[-1 - back % len(self.downloads)]
        rosters = {"its own": own, "today's": self.gradebook(week, part), None: None}
        self.grade(self.saved(*file), twice, rosters[roster])
        self.listed.update((student, week) for student in members(part) if roster)
        for student, attempt in attempts.items():
            was_missed = student.section in self.graded[week] or (None if self.graded[week] else False)
            self.records[student, week].downloaded(attempt, week, was_missed)
        self.graded[week].update(part)

    @rule(
        student=students,
        week=weeks,
        way=st.sampled_from(["--student", "named file", "folder"]),
        by_login=st.booleans(),
        roster=st.booleans(),
    )
    def email(self, student, week, way, by_login, roster):
        self.emails.append((student, week, way, by_login, Attempt(next(self.clock), week)))
        self.grade_email(0, roster, twice=False)

    @precondition(lambda self: self.emails)
    @rule(back=earlier, roster=st.booleans(), twice=st.booleans())
    def grade_email(self, back, roster, twice):
        student, week, way, by_login, attempt = self.emails[-1 - back % len(self.emails)]
        unlisted = self.listed and student not in {one for one, _ in self.listed}
        roster = roster or unlisted or not self.known_as(student, week)
        self.listed.update((one, week) for one in members(student.section) if roster)
        who = self.known_as(student, week, by_login)
        roster = roster and self.gradebook(week, student.section)
        if way == "--student":
            self.grade(self.saved("hw.ipynb", attempt.content), twice, roster or None, who)
        else:
            path = self.saved(f"mail{attempt.number}/{who}.ipynb", attempt.content)
            for stale in set(path.parent.iterdir()) - {path}:
                stale.unlink()
            self.grade(path.parent if way == "folder" else path, twice, roster or None)
        self.records[student, week].emailed(attempt, by_itself=way != "folder")

    def with_work(self):
        return [key for key, record in self.records.items() if record.counts and key[0] not in STEADY]

    def typed(self, student, week):
        """Failing a login and a name, the id in scores.csv."""
        number = str(student.number if self.system == "canvas" else student.participant(week))
        own = (one for one in load_results(self.out) if one.assignment == week and not one.misplaced)
        return self.known_as(student, week) or next(
            one.student for one in own if one.lms and one.lms.id == number
        )

    @precondition(with_work)
    @rule(pick=earlier, final=st.booleans(), twice=st.booleans())
    def mark(self, pick, final, twice):
        student, week = self.with_work()[pick % len(self.with_work())]
        record, score = self.records[student, week], next(self.clock)
        exercise = None if final or not all(one.week for one in record.counts) else EXERCISES[week][1]
        who, given = self.typed(student, week), {"assignment": week, "exercise": exercise, "comment": None}
        self.run(lambda: mark_student(self.out, self.course, who, score * self.scale, **given), twice)
        record.marks[exercise] = score

    @precondition(with_work)
    @rule(pick=earlier)
    def remove(self, pick):
        student, week = key = self.with_work()[pick % len(self.with_work())]
        if not self.records[key].marks:
            remove_student(self.out, self.course, self.typed(student, week), week)
            old = self.records[key]
            self.records[key] = Record(
                had_wrong_file=old.had_wrong_file,
                removed=old.removed | (old.counts if len(old.counts) == 1 else set()),
                seen_before_removal=old.seen_before_removal or bool(old.newest),
            )

    @precondition(with_work)
    @rule(pick=earlier, with_classmate=st.booleans(), named=st.booleans(), twice=st.booleans())
    def small_download(self, pick, with_classmate, named, twice):
        """The next week's first uploads, one of which is a better copy of this week's notebook."""
        student, week = self.with_work()[pick % len(self.with_work())]
        other, record = WEEKS[WEEKS.index(week) - 1], self.records[student, week]
        if not (record.newest and all(one.week for one in record.counts)):
            return
        if self.system == "moodle" and student is not JANE:  # Nothing would tell which namesake it is.
            return
        attempts = {student: Attempt(next(self.clock), week)}
        if with_classmate:
            attempts[STEADY[0]] = self.uploads[other][STEADY[0]]
            self.records[STEADY[0], other].downloaded(attempts[STEADY[0]], other)
        self.grade(self.saved(*self.zipped(other, attempts)), twice, week=other if named else None)
        self.graded[other].add(None)
        if named or with_classmate or self.system == "moodle":
            self.records[student, other].downloaded(attempts[student], other)

    @precondition(with_work)
    @rule(pick=earlier, readable=st.booleans(), named=st.booleans(), twice=st.booleans())
    def lone_resubmission(self, pick, readable, named, twice):
        """It counts only where --assignment or Moodle's number tells its week."""
        student, week = self.with_work()[pick % len(self.with_work())]
        if not (record := self.records[student, week]).newest:
            return
        attempt = self.uploads[week][student] = Attempt(next(self.clock), week if readable else None)
        self.grade(self.saved(*self.zipped(week, {student: attempt})), twice, week=week if named else None)
        if named or self.system == "moodle":
            record.downloaded(attempt, week)

    @precondition(with_work)
    @rule(scale=st.sampled_from([1, 2]), twice=st.booleans())
    def regrade(self, scale, twice):
        self.scale = scale
        self.run(lambda: regrade_class(Graders(self.course), self.course, WEEKS, self.out), twice)

    @invariant()
    def each_student_is_exported_with_the_grade_that_counts(self):
        for week in sorted({week for (_, week), record in self.records.items() if record.counts}):
            shutil.rmtree(folder := self.out / "export", ignore_errors=True)
            options = {"assignment": week, "column": None, "force": False}
            options["gradebook"] = self.saved("gradebook.csv", self.gradebook(week, "AB"))
            results = exportable_results(self.out, self.course, week)
            said = list(export_to_system(self.system, results, self.course, self.out, **options))
            rows = list(csv.reader((folder / f"{week}-{self.system}.csv").read_text("utf-8").splitlines()))
            for student, row in zip(CLASS, rows[-len(CLASS) :], strict=True):
                grade = float(row[4]) if row[4] else None
                assert grade in self.records[student, week].grades(), (student, week, said)
