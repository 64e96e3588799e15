"""Filing one run's submissions in the gradebook: under whom, and as which attempt."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import astuple

from autograder.gradebook.attempts import Attempt, counting, same_slot
from autograder.gradebook.book import Gradebook
from autograder.gradebook.roll import Enrolled, Roll
from autograder.model.errors import UserError
from autograder.model.people import FILE, Identity, Student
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
        self.submitters: dict[Identity, Student] = {}  # whom each arrival is filed under
        self.filed: set[int] = set()  # the numbers of this run's attempts
        for files in (False, True):  # A file may be named after someone in this run's download.
            for student, arrival in arrivals:
                if (student.identity.system == FILE) == files:
                    self._check_generic(student, arrival)
                    self._enrol(student, (files and self._meant(student, arrival)) or student)
            book.roll = Roll(list(book.people.values()), book.memory)
        book.read_overrides()
        book.save(list(self.submitters.values()))

    def _check_generic(self, student: Student, arrival: Arrival) -> None:
        origins = {attempt.origin for attempt in self.book.attempts.get(student.identity, ())}
        if arrival.generic and origins and self.origin not in origins:
            raise UserError(
                f"{student.id} does not say whose it is, and a file of that name from elsewhere "
                "has been graded. Name the file after its student."
            )

    def _enrol(self, arrived: Student, submitter: Student) -> None:
        if known := self.book.people.get(submitter.identity):
            keys = tuple(dict.fromkeys(known.keys + submitter.keys))
            submitter = Student(keys, arrived.name or known.name) if submitter is arrived else known
        self.book.people[submitter.identity] = self.submitters[arrived.identity] = submitter

    def _meant(self, student: Student, arrival: Arrival) -> Student | None:
        """Whose a file is that has the name of a row in `grades.csv`.

        A bare number says that only if the instructor names the file, and it fits nobody else.
        """
        roll = self.book.roll
        row = roll.by_label.get(student.id)
        if not row or not (row.submitters or row.label in self.book.memory.labels):
            return None
        if student.id.isdecimal() and (arrival.channel != NAMED or roll.others_who_fit(row)):
            return None
        # Canvas files a group's work under one member's id. This file is that member's alone.
        own = [student.identity] if row.student.identity in row.groups else []
        return Student((*own, *row.student.keys), row.student.name)

    def rows(self) -> list[Enrolled]:
        """Those who are in this run."""
        own = {student.identity for student in self.submitters.values()}
        return [row for row in self.book.roll.rows if not own.isdisjoint(row.submitters)]

    def add(self, submission: Submission, language: str | None) -> Attempt | None:
        """The submission's attempt: a new one, unless it is stored already."""
        if submission.status == "missing":  # An empty folder replaces nothing.
            return None
        store, submitter = self.book.store, self.submitters[submission.student.identity].identity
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
        if not store.kept(stored):
            stored.files = store.keep(submission.files)
        if astuple(stored) != before:
            self.book.changed(stored)
        self.filed.add(stored.number)
        return stored

    def _stored_as(self, attempt: Attempt) -> Attempt | None:
        rows = self.book.roll.by_submitter[attempt.submitter]
        earlier = self.book.attempts_of(rows[0])
        if attempt.arrival.alone:
            same = [each for each in [counting(earlier)] if each and each.arrival.alone]
        else:
            own = [each for each in earlier if each.submitter == attempt.submitter]
            # Format 1 did not note how an attempt came, nor keep its files.
            same = same_slot(attempt, own)[-1:] or [
                x for x in earlier if x.run == 0 and not x.files
            ]
        return next(filter(attempt.is_same_work, reversed(same)), None)
