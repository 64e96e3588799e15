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
from autograder.files import write_atomically
from autograder.gradebook import Gradebook
from autograder.grader import Result
from autograder.intake import Batch, Roster, find, read_roster
from autograder.kit.messages import Message
from autograder.pools import Pool, grade_all
from autograder.records import (
    Notebook,
    Record,
    Standing,
    Student,
    Submission,
    file_stem,
)
from autograder.reports.feedback import render_feedback
from autograder.reports.overview import render_overview


@dataclass
class Order:
    """What the instructor asked for."""

    paths: list[Path]
    assignment: Assignment
    out: Path
    language: str | None = None
    roster: Path | None = None
    confined: bool = True


@dataclass
class Report:
    """How a run went."""

    standings: list[Standing] = field(default_factory=list)  # everyone in the results folder
    handed_in: set[str] = field(default_factory=set)
    unchanged: int = 0
    kept: list[str] = field(default_factory=list)  # students whose later notebook still counts

    @property
    def own(self) -> list[Standing]:
        return [each for each in self.standings if each.record.student in self.handed_in]


class Watcher(Protocol):
    def found(self, batch: Batch) -> None: ...

    def advance(self) -> None: ...


class Run:
    def __init__(self, order: Order, book: Gradebook, roster: Roster | None) -> None:
        self.order, self.book, self.roster = order, book, roster
        self.outline, self.graded_with = order.assignment.outline, order.assignment.digest()
        self.students: dict[str, Student] = {}
        self.report = Report()
        named = sorted(os.fsencode(path.resolve()) for path in order.paths)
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
        self.report.handed_in = set(self.students)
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
        notebook, languages = submission.notebook, self.order.assignment.languages
        language = self.order.language or (notebook.language if notebook else "")
        return Record(
            student=student.id,
            name=student.name,
            aliases=student.aliases,
            status=submission.status,
            reason=submission.reason,
            assignment=self.outline.name,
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
        return same and (all(old.guards.values()) or not self.order.confined)

    def _to_grade(self, batch: Batch, watcher: Watcher) -> Iterator[tuple[Record, Notebook]]:
        """The notebooks that need running. The other submissions are recorded on the way."""
        for submission in batch:
            record, old = self._record(submission), self.book.get(submission.student.id)
            if old and not self._takes_over(record, old, submission):
                self.report.kept.append(record.student)
            elif submission.notebook is None:
                self.book.save(record)
            elif old and self._still_holds(old, record):
                self.report.unchanged += 1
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
        for record, result in grade_all(pool, self._to_grade(batch, watcher)):
            self._save(record, result)
            watcher.advance()

    def publish(self) -> None:
        self.report.standings = standings = self.book.standings()
        self.book.write_grades(standings)
        for standing in standings:
            page = self.order.out / "feedback" / f"{file_stem(standing.record.student)}.html"
            write_atomically(page, render_feedback(self.outline, standing).encode())
        overview = render_overview(self.outline, standings, self.graded_with)
        write_atomically(self.order.out / "index.html", overview.encode())


def grade(order: Order, pool_for: Callable[[int], Pool], watcher: Watcher) -> Report:
    """`pool_for` is given the number of submissions."""
    outline = order.assignment.outline
    order.assignment.check_language(order.language)
    roster = read_roster(order.roster) if order.roster else None
    with find(order.paths, outline, skip=order.out) as batch, Gradebook(order.out, outline) as book:
        run = Run(order, book, roster)
        run.enrol(batch.students)
        watcher.found(batch)
        with contextlib.closing(pool_for(len(batch))) as pool:
            run.grade(batch, pool, watcher)
        run.publish()
    return run.report
