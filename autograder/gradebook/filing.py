"""Filing one run's submissions in the gradebook: under whom, and as which attempt."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import astuple

from autograder.gradebook.attempts import Attempt, same_slot
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people.roll import GradeRow, Roll
from autograder.model.errors import UserError
from autograder.model.people import FILE, Student
from autograder.model.submissions import NAMED, Arrival, Submission


class Filing:
    """Creating it settles who is who and checks the overrides, before anything is stored."""

    def __init__(
        self, book: Gradebook, arrivals: Sequence[tuple[Student, Arrival]], origin: str
    ) -> None:
        self.book, self.origin = book, origin
        stored = [attempt for own in book.attempts.values() for attempt in own]
        self._run = 1 + max((attempt.run for attempt in stored), default=0)
        self._numbers = count(1 + max((attempt.number for attempt in stored), default=0))
        self.submitters: dict[Student, Student] = {}  # whom each arrival is filed under
        self.filed: set[int] = set()  # the numbers of this run's attempts
        for files in (False, True):  # A file may be named after someone in this run's download.
            for student, arrival in arrivals:
                if (student.identity.system == FILE) == files:
                    self._check_generic(student, arrival)
                    named = self._named_after(student, arrival) if files else None
                    self.submitters[student] = named or student
            book.people = list(dict.fromkeys([*book.people, *self.submitters.values()]))
            book.roll = Roll(book.people, book.memory)
        book.read_overrides()
        book.save(list(self.submitters.values()))

    def _check_generic(self, student: Student, arrival: Arrival) -> None:
        origins = {attempt.origin for attempt in self.book.attempts.get(student, ())}
        if arrival.generic and origins and self.origin not in origins:
            raise UserError(
                f"{student.id} does not say whose it is, and a file of that name from elsewhere "
                "has been graded. Name the file after its student."
            )

    def _named_after(self, file: Student, arrival: Arrival) -> Student | None:
        """If a file has the name of a row in `grades.csv`, that row's student.

        A bare number counts only if the instructor names the file, and it fits nobody else.
        """
        roll = self.book.roll
        row = roll.by_label.get(file.id)
        if not row or not (row.submitters or row.label in self.book.memory.labels or arrival.alone):
            return None
        if file.id.isdecimal():
            sure, possible = roll.fitting(Student.of("typed", file.id))
            others = [x for x in sure + possible if x is not row and file not in x.submitters]
            if others or arrival.channel != NAMED:
                return None
        own = (each for each in row.submitters if each not in row.groups)
        return next(own, Student(row.student.keys, row.student.name))

    def rows(self) -> list[GradeRow]:
        """Those who are in this run."""
        own = set(self.submitters.values())
        return [row for row in self.book.roll.rows if not own.isdisjoint(row.submitters)]

    def add(self, submission: Submission, language: str | None) -> Attempt | None:
        """The submission's attempt: a new one, unless it is stored already."""
        if submission.status == "missing":  # An empty folder replaces nothing.
            return None
        store, submitter = self.book.store, self.submitters[submission.student]
        attempt = Attempt(
            number=0,
            run=self._run,
            submitter=submitter,
            arrival=submission.arrival,
            source=submission.source,
            origin=self.origin,
            status=submission.status,
            reason=submission.reason,
            language=language or submission.language,
            work=submission.work,
            version=submission.work,
        )
        if (stored := self._stored_as(attempt)) is None:
            attempt.number, attempt.files = next(self._numbers), store.keep(submission.files)
            self.book.attempts[submitter].append(attempt)
            self.book.changed(attempt)
            self.filed.add(attempt.number)
            return attempt
        before = astuple(stored)
        stored.language, stored.work = attempt.language, attempt.work
        stored.status, stored.reason = attempt.status, attempt.reason
        if attempt.arrival.alone or not stored.arrival.alone:  # Its lateness may have been waived.
            stored.arrival = attempt.arrival
        if not store.files_of(stored):
            stored.files = store.keep(submission.files)
        elif submission.notebook:
            self._take_outputs(stored, submission)
        if astuple(stored) != before:
            self.book.changed(stored)
        self.filed.add(stored.number)
        return stored

    def _take_outputs(self, stored: Attempt, submission: Submission) -> None:
        """The same cells may come with other outputs and pictures, which markers must see."""
        files, before = self.book.store.keep(submission.files), stored.files
        if set(files.values()) != set(before.values()):
            stored.source, stored.files, stored.blocks = submission.source, files, None
            self.book.spare_files.update(before.values())

    def _stored_as(self, attempt: Attempt) -> Attempt | None:
        """The stored attempt that this one only repeats."""
        rows = self.book.roll.by_submitter[attempt.submitter]
        # Format 1 did not note how an attempt came, nor keep its files.
        same = [x for x in self.book.attempts_of(rows[0]) if x.run == 0 and not x.files]
        same += same_slot(attempt, self.book.attempts[attempt.submitter])[-1:]
        if attempt.arrival.alone:  # It must come to count, for everyone in a group.
            same = [
                x
                for x in same
                if x.arrival.alone and all(self.book.counting(row) is x for row in rows)
            ]
        return next(filter(attempt.is_same_work, reversed(same)), None)
