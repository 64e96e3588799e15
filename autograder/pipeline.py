"""A grading run from end to end: find, read, run and judge, record, report."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import msgspec

from autograder.assignment import Assignment
from autograder.checks.messages import Message
from autograder.files.atomic import write_atomically
from autograder.gradebook.book import Gradebook
from autograder.grading.pools import Pool
from autograder.intake.batch import Batch, find
from autograder.intake.roster import Roster, read_roster
from autograder.model.notebook import Notebook
from autograder.model.results import FinalGrade, Record, Result
from autograder.model.submissions import Student, Submission, file_stem
from autograder.reports.feedback import render_feedback
from autograder.reports.overview import render_overview


@dataclass
class GradeOptions:
    """What the instructor asked for."""

    paths: list[Path]
    assignment: Assignment
    out: Path
    language: str | None = None
    roster: Path | None = None
    confined: bool = True


@dataclass
class RunSummary:
    """How a run went."""

    grades: list[FinalGrade] = field(default_factory=list)  # everyone in the results folder
    handed_in: set[str] = field(default_factory=set)
    unchanged: int = 0
    kept: list[str] = field(default_factory=list)  # students whose later notebook still counts

    @property
    def own(self) -> list[FinalGrade]:
        return [each for each in self.grades if each.record.student in self.handed_in]


class Watcher(Protocol):
    def found(self, batch: Batch) -> None: ...

    def advance(self) -> None: ...


class GradingRun:
    def __init__(self, options: GradeOptions, book: Gradebook, roster: Roster | None) -> None:
        self.options, self.book, self.roster = options, book, roster
        self.assignment, self.graded_with = options.assignment.public, options.assignment.digest()
        self.students: dict[str, Student] = {}
        self.summary = RunSummary()
        named = sorted(os.fsencode(path.resolve()) for path in options.paths)
        self.origin = hashlib.sha256(b"\0".join(named)).hexdigest()[:16]

    def enrol(self, handed_in: list[Student]) -> None:
        """Settle who is who and who is missing, and check the overrides before any grading."""
        stored = [record for s in self.book.students() if (record := self.book.get(s.id))]
        placeholders = [record for record in stored if record.status == "missing"]
        listed_as = {key: each for each in placeholders for key in each.aliases}
        for student in handed_in:
            student = self.roster.identify(student) if self.roster else student
            if known := self.book.get(student.id) or listed_as.get(student.id):
                name = (student.name if self.roster else "") or known.name or student.name
                keys = dict.fromkeys((*student.aliases, *known.aliases, known.student))
                student = Student(student.id, name, tuple(k for k in keys if k != student.id))
            self.students[student.id] = student
        self.summary.handed_in = set(self.students)
        absent = {record.student for record in placeholders}
        present = [
            *self.students.values(),
            *(s for s in self.book.students() if s.id not in absent),
        ]
        arrived = {key for student in self.students.values() for key in student.aliases}
        for placeholder in absent & arrived - set(self.students):
            self.book.remove(placeholder)
        missing = self.roster.missing(present) if self.roster else []
        self.book.load_overrides([*self.students.values(), *missing])
        for student in missing:
            self.book.save(
                self._record(Submission(student, status="missing", reason=Message("missing")))
            )

    def _record(self, submission: Submission) -> Record:
        student = self.students.get(submission.student.id, submission.student)
        notebook, languages = submission.notebook, self.options.assignment.languages
        language = self.options.language or (notebook.language if notebook else "")
        return Record(
            student=student.id,
            name=student.name,
            aliases=student.aliases,
            status=submission.status,
            reason=submission.reason,
            assignment=self.assignment.name,
            language=language if language in languages else languages[0],
            source=submission.source,
            late=submission.late,
            submitted=submission.submitted,
            digest=notebook.digest() if notebook else "",
            origin=self.origin,
        )

    def _takes_over(self, record: Record, old: Record, submission: Submission) -> bool:
        """A notebook graded in place of one in the download outlasts regrading that download.

        Naming the earlier file on its own brings it back.
        """
        before, now = (each.digest or f"{each.status}: {each.source}" for each in (old, record))
        if now in old.replaced and len(self.students) > 1:
            return False
        elsewhere = old.origin != record.origin
        record.replaced = [each for each in old.replaced if each != now]
        record.replaced += [before] if elsewhere and before != now else []
        # A bare file says nothing about lateness.
        record.late |= old.late and not (submission.student.name or submission.submitted)
        return True

    def _still_holds(self, old: Record, new: Record) -> bool:
        same = (old.status, old.digest, old.graded_with) == ("graded", new.digest, self.graded_with)
        return same and (all(old.guards.values()) or not self.options.confined)

    def _to_grade(self, batch: Batch, watcher: Watcher) -> Iterator[tuple[Record, Notebook]]:
        """The notebooks that need running. The other submissions are recorded on the way."""
        for submission in batch:
            record, old = self._record(submission), self.book.get(submission.student.id)
            if old and not self._takes_over(record, old, submission):
                self.summary.kept.append(record.student)
            elif submission.notebook is None:
                self.book.save(record)
            elif old and self._still_holds(old, record):
                self.summary.unchanged += 1
                self._save(record, Result(old.questions, old.notes, old.guards))
            else:
                yield record, submission.notebook
                continue
            watcher.advance()

    def _save(self, record: Record, result: Result) -> None:
        record = msgspec.structs.replace(record, **msgspec.structs.asdict(result))
        record.graded_with = self.graded_with
        if result.fault:
            record.status, record.reason = "grader-error", Message("grader-error")
        if record != self.book.get(record.student):
            self.book.save(record)

    def grade(self, batch: Batch, pool: Pool, watcher: Watcher) -> None:
        for record, result in pool.grade_all(self._to_grade(batch, watcher)):
            self._save(record, result)
            watcher.advance()

    def publish(self) -> None:
        self.summary.grades = grades = self.book.grades()
        self.book.write_grades(grades)
        for grade in grades:
            page = self.options.out / "feedback" / f"{file_stem(grade.record.student)}.html"
            write_atomically(page, render_feedback(self.assignment, grade).encode())
        overview = render_overview(self.assignment, grades, self.graded_with)
        write_atomically(self.options.out / "index.html", overview.encode())


def grade(options: GradeOptions, pool_for: Callable[[int], Pool], watcher: Watcher) -> RunSummary:
    """`pool_for` is given the number of submissions."""
    assignment = options.assignment.public
    options.assignment.check_language(options.language)
    roster = read_roster(options.roster) if options.roster else None
    with (
        find(options.paths, assignment, skip=options.out) as batch,
        Gradebook(options.out, assignment) as book,
    ):
        run = GradingRun(options, book, roster)
        run.enrol(batch.students)
        watcher.found(batch)
        with contextlib.closing(pool_for(len(batch))) as pool:
            run.grade(batch, pool, watcher)
        run.publish()
    return run.summary
