"""A grading run from end to end: find, read, grade, store, report."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Protocol

import msgspec

from autograder import SHIPPED
from autograder.files.digests import digest_of
from autograder.formats.base import Format
from autograder.formats.registry import DEFAULT_ASSIGNMENT, is_assignment, open_assignment
from autograder.gradebook import folder
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook, has_results, open_gradebook, read_gradebook
from autograder.gradebook.filing import Filing
from autograder.gradebook.remembering import is_remembered, remember_assignment, roster_for
from autograder.gradebook.store import Roster
from autograder.gradebook.views.publishing import Published, publish
from autograder.grading.pools import Pool
from autograder.intake.batch import Batch, find, read_again
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.people import Student
from autograder.reports.feedback import render_feedback
from autograder.reports.overview import render_overview


@dataclass(frozen=True)
class GradeOptions:
    """What the instructor asked for. What they leave out, the results folder may remember."""

    paths: list[Path]
    out: Path
    assignment: str | None = None
    language: str | None = None
    roster: Path | None = None
    id_column: str | None = None
    layout: str = ""
    confined: bool = True
    limits: dict[str, int | float] = field(default_factory=dict)  # by their names in `Limits`


@dataclass(frozen=True)
class RunSummary:
    handed_in: set[str]  # the students who are in this run
    unchanged: int
    regraded: int  # stored notebooks that were not in this run
    superseded: list[str]  # students for whom another attempt counts than the one in this run
    not_stored: list[str]  # students whose result is out of date, but whose notebook we lack


class Watcher(Protocol):
    def found(self, batch: Batch, stored: int) -> None: ...

    def advance(self) -> None: ...

    def note(self, text: str) -> None: ...


def _assignment_for(
    name: str | None, book: Gradebook | None, stack: contextlib.ExitStack
) -> Format:
    """The one that is named, or else the folder's own. It can be used until `stack` is closed."""
    if name or not (book and book.memory.assignment):
        return open_assignment(name or DEFAULT_ASSIGNMENT, stack)
    memory = book.memory
    places = (
        [SHIPPED / memory.assignment]
        if memory.shipped
        else folder.paths_at(memory.places, book.out)
    )
    for place in filter(is_assignment, places):
        if is_remembered((found := open_assignment(str(place), stack)).public, memory):
            return found
    raise UserError(
        f'{book.out}: was graded with an assignment "{memory.assignment}" that cannot be found. '
        "Name it with --assignment."
    )


def _remember(book: Gradebook, assignment: Format, limits: dict[str, int | float]) -> None:
    """Note the assignment, and give it the limits that have been set in this run or earlier."""
    memory, public = book.memory, assignment.public
    memory.limits |= limits
    public.limits = msgspec.structs.replace(public.limits, **memory.limits)
    place = None if assignment.place.parent == SHIPPED else assignment.place
    remember_assignment(
        book,
        public,
        place,
        digest_of(
            [assignment.test_digests(), assignment.other_digests(), public.questions, public.limits]
        ),
    )
    memory.written = assignment.written
    memory.keys = assignment.answer_keys


def _origin(paths: list[Path]) -> str:
    named = sorted(os.fsencode(path.resolve()) for path in paths)
    return hashlib.sha256(b"\0".join(named)).hexdigest()[:16]


@dataclass
class GradingRun:
    options: GradeOptions
    book: Gradebook
    batch: Batch
    watcher: Watcher
    unchanged: int = 0
    regraded: int = 0

    def _needs_grading(self, attempt: Attempt) -> bool:
        return attempt.is_outdated(self.book.memory.graded_with, self.options.confined)

    def _cannot_regrade(self, attempt: Attempt) -> bool:
        graded = attempt.status == "graded"
        return graded and self._needs_grading(attempt) and not self.book.store.files_of(attempt)

    def _stored(self) -> list[Attempt]:
        """The attempts that count, are out of date, and can be read again."""
        outdated = filter(self._needs_grading, self.book.counting_attempts())
        return list(filter(self.book.store.files_of, outdated))

    def _work(self, filing: Filing) -> Iterator[tuple[Attempt, Notebook]]:
        """The notebooks to run: those of this run that count, and then the stored ones."""
        book, sent = self.book, set()
        for submission in self.batch:
            attempt = filing.add(submission, self.options.language)
            if attempt and submission.notebook and book.counts(attempt):
                if self._needs_grading(attempt):
                    sent.add(attempt.number)
                    yield attempt, submission.notebook
                    continue
                self.unchanged += 1
            self.watcher.advance()
        for stored in self._stored():
            if stored.number not in sent:
                submission = read_again(book.store.files_of(stored), self.batch.handouts)
                stored.update_from(submission, book.memory.graded_with)
                book.changed(stored)
                if submission.notebook:
                    self.regraded += 1
                    yield stored, submission.notebook

    def run(self, pool_for: Callable[[int], Pool]) -> RunSummary:
        book, arrivals = self.book, [(each.student, each.arrival) for each in self.batch.hand_ins]
        filing = Filing(book, arrivals, _origin(self.options.paths))
        if not arrivals and self.options.language:
            book.set_language(self.options.language)
        arriving = set(filing.submitters.values())
        stored = sum(attempt.submitter not in arriving for attempt in self._stored())
        self.watcher.found(self.batch, stored)
        with contextlib.closing(pool_for(len(self.batch) + stored)) as pool:
            for attempt, result in pool.grade_all(self._work(filing)):
                attempt.result, attempt.graded_with = result, book.memory.graded_with
                book.changed(attempt)
                self.watcher.advance()
        counted = {row.label: each for row in book.roll.rows if (each := book.counting(row))}
        handed_in = [row.label for row in filing.rows()]
        return RunSummary(
            handed_in=set(handed_in if arrivals else counted),
            unchanged=self.unchanged,
            regraded=self.regraded,
            superseded=[
                x for x in handed_in if x in counted and counted[x].number not in filing.filed
            ],
            not_stored=[x for x, each in counted.items() if self._cannot_regrade(each)],
        )


def grade(
    options: GradeOptions, pool_for: Callable[[Format, int], Pool], watcher: Watcher
) -> tuple[RunSummary, Published]:
    """`pool_for` is also given the number of notebooks. A wrong path or option makes no folder."""
    with contextlib.ExitStack() as stack:
        out, book = options.out, None
        if has_results(out):
            book = stack.enter_context(open_gradebook(out))
        elif not options.paths:
            raise UserError(f"Name the submissions: {out} holds no results to regrade.")
        assignment = _assignment_for(options.assignment, book, stack)
        assignment.public.check_language(options.language)
        known = book.memory.roster if book else Roster()
        roster, note = roster_for(known, out, options.roster, options.id_column)
        for text in filter(None, [note, *assignment.notes]):
            watcher.note(text)
        batch = stack.enter_context(find(options.paths, assignment.handouts(), out, options.layout))
        book = book or stack.enter_context(open_gradebook(out, create=True))
        _remember(book, assignment, options.limits)
        book.memory.roster, book.memory.language = roster, options.language or book.memory.language
        summary = GradingRun(options, book, batch, watcher).run(partial(pool_for, assignment))
        return summary, publish(book, render_feedback, render_overview)


def bring_up_to_date(out: Path) -> None:
    """Give a folder from an earlier version what it needs to be shown, without regrading it."""
    if not (out / folder.STORE).exists() or read_gradebook(out).memory.phrases is None:
        with open_gradebook(out) as book, contextlib.ExitStack() as stack:
            book.memory.phrases = _assignment_for(None, book, stack).public.phrases
            book.read_overrides()
            book.save()


def drop(student: str, out: Path, assignment: str | None) -> tuple[Student, int, Published]:
    """Returns who was dropped, and with how many attempts."""
    with open_gradebook(out) as book, contextlib.ExitStack() as stack:
        if book.memory.phrases is None:
            own = _assignment_for(assignment, book, stack)
            book.memory.phrases, book.memory.keys = own.public.phrases, own.answer_keys
        book.read_overrides()
        row, attempts = book.drop(student)
        return row.student, attempts, publish(book, render_feedback, render_overview)
