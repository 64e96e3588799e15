"""Storing one run's submissions in the gradebook, each under its student and as an attempt."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import astuple, replace

from autograder.gradebook.attempts import Attempt, counting, same_slot
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people.roll import GradeRow
from autograder.gradebook.store import file_names
from autograder.model.errors import UserError
from autograder.model.people import FILE, Student
from autograder.model.submissions import NAMED, Arrival, Submission
from autograder.selfcheck.messages import Message

EARLIER_IS_ACTIVE = (
    "has an earlier submission active in the last export than in one before it. Choose the one "
    "that counts in `autograder review`, or run `autograder undo` if that export is an old one"
)


class Filing:
    """Files one `grade` command's submissions: call `add` for each, and then `finish`.

    Creating it settles who is who and checks the overrides, before anything is stored.
    """

    def __init__(
        self, book: Gradebook, arrivals: Sequence[tuple[Student, Arrival]], origin: str
    ) -> None:
        """`arrivals` are this run's hand-ins. `origin` is a digest of its input paths."""
        self.book, self.origin = book, origin
        stored = book.all_attempts()
        self._run = 1 + max((attempt.run for attempt in stored), default=0)
        self._numbers = count(1 + max((attempt.number for attempt in stored), default=0))
        self.submitters: dict[Student, Student] = {}  # whom each arrival is filed under
        self.filed: set[int] = set()  # the numbers of this run's attempts
        self._repeated: list[Attempt] = []  # hand-ins that are as the last download had them
        self._going_back: list[Attempt] = []  # those that return to older work
        self._has_news = False  # whether this run has brought any new attempt
        on_their_own = {student.id for student, arrival in arrivals if arrival.alone}
        book.memory.dropped = [x for x in book.memory.dropped if x.label not in on_their_own]
        self._in_export = {
            who for who, arrival in arrivals if arrival.chosen_by_student and not arrival.alone
        }
        book.rebuild_roll()
        known = len(book.people)
        for files in (False, True):  # A file may be named after someone in this run's download.
            for student, arrival in arrivals:
                if (student.identity.system == FILE) == files:
                    self._check_generic(student, arrival)
                    named = self._named_after(student, arrival) if files else None
                    self.submitters[student] = named or student
            book.people = list(dict.fromkeys([*book.people, *self.submitters.values()]))
            book.rebuild_roll()
        book.read_overrides()
        if len(book.people) > known:
            self._note_awaited()
        else:
            book.save()

    def _note_awaited(self) -> None:
        """Save, once, whose hand-ins this run has, so that none seems missing if it is killed."""
        if not self._has_news:
            self._has_news, memory = True, self.book.memory
            coming = {each.identity: self._run for each in self.submitters.values()}
            memory.awaited = list((dict(memory.awaited) | coming).items())
            self.book.save()

    def _check_generic(self, student: Student, arrival: Arrival) -> None:
        """Raise a `UserError` if a generic name such as `lab` was graded before from another path.

        The two files may then be different students'.
        """
        origins = {attempt.origin for attempt in self.book.attempts.get(student, ())}
        if arrival.generic and origins and self.origin not in origins:
            raise UserError(
                f"{student.id} does not say whose it is, and a file of that name from elsewhere "
                "has been graded. Name the file after its student."
            )

    def _named_after(self, file: Student, arrival: Arrival) -> Student | None:
        """Return the student whose id in `grades.csv` is the name of this file, or else None.

        `file` is the submitter that was made from the file's name. A name that is only a number
        counts if the instructor named the file directly, and the number fits nobody else.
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
        """Return the gradebook's rows for the students who have a hand-in in this run."""
        own = set(self.submitters.values())
        return [row for row in self.book.roll.rows if not own.isdisjoint(row.submitters)]

    def dropped(self) -> list[Student]:
        """Return the submitters in this run who are left out, as they have been dropped."""
        return [x for x in self.submitters.values() if not self.book.roll.by_submitter[x]]

    def add(self, submission: Submission, language: str | None) -> Attempt | None:
        """Store the submission, unless it is stored already, and return its attempt.

        A `language` for the feedback replaces the submission's own. Returns None for an empty
        folder, and for a return to older work, which `finish` decides on.
        """
        if submission.status == "missing":  # An empty folder replaces nothing.
            return None
        attempt = Attempt(
            number=0,
            run=self._run,
            submitter=self.submitters[submission.student],
            arrival=submission.arrival,
            source=submission.source,
            origin=self.origin,
            status=submission.status,
            reason=submission.reason,
            language=language or submission.language,
            work=submission.work,
            version=submission.work,
            files=file_names(submission.files),
            parts=submission.parts,
        )
        stored = self._stored_as(attempt)
        if not (stored and self.book.store.files_of(stored)):
            self.book.store.keep(submission.files, attempt.files)
        if stored:
            return self._update(stored, attempt)
        if self._goes_back(attempt):
            self._going_back.append(attempt)
            return None
        if (current := self._current(attempt)) and not attempt.arrival.alone:
            # The same cells may come with other outputs and pictures, which markers must see.
            again = current.arrival.order == attempt.arrival.order and current.is_same_work(attempt)
            attempt.reinstated = again and self.book.counts(current)
        return self._file(attempt)

    def _downloaded(self, attempt: Attempt, up_to_run: float = math.inf) -> list[Attempt]:
        """Return the submitter's attempts that came in the same kind of download as `attempt`.

        Attempts from a later run of `grade` than number `up_to_run` are left out.
        """
        own = (x for x in self.book.attempts[attempt.submitter] if x.run <= up_to_run)
        return [
            x for x in own if x.arrival.channel == attempt.arrival.channel and not x.arrival.alone
        ]

    def _current(self, attempt: Attempt, up_to_run: float = math.inf) -> Attempt | None:
        """Return the submitter's attempt that would count if the instructor had chosen none.

        Attempts from a later run of `grade` than number `up_to_run` are left out.
        """
        return counting(self._downloaded(attempt, up_to_run))

    def _stored_as(self, attempt: Attempt) -> Attempt | None:
        """Return the stored attempt of which this one is only a repeat, or None if it is new."""
        book, arrival = self.book, attempt.arrival
        rows = book.roll.by_submitter[attempt.submitter]
        # Format 1 did not note how an attempt came, nor keep its files.
        same = [x for row in rows[:1] for x in book.attempts_of(row) if x.run == 0 and not x.files]
        if arrival.alone:  # It must come to count, for everyone in a group.
            last_in_slot = same_slot(attempt, book.attempts[attempt.submitter])[-1:]
            same += filter(attempt.has_same_files, last_in_slot)
            same = [
                x for x in same if x.arrival.alone and all(book.counting(row) is x for row in rows)
            ]
        elif (current := self._current(attempt)) and attempt.repeats(current):
            self._repeated.append(attempt)
            same.append(current)
        elif current and not arrival.chosen_by_student and current.arrival.order != arrival.order:
            same += filter(attempt.repeats, self._downloaded(attempt))  # The platform orders them.
        return next(filter(attempt.is_same_work, reversed(same)), None)

    def _goes_back(self, attempt: Attempt) -> bool:
        """Return whether the attempt is older work than the student had in the last download.

        If the platform says that the student chose an earlier submission, this sets its `doubt`.
        """
        arrival, earlier = attempt.arrival, self._downloaded(attempt)
        if arrival.alone:
            return False
        orders = [each.arrival.order for each in earlier if each.arrival.order is not None]
        is_earlier = arrival.order is not None and arrival.order < max(orders, default=0)
        if arrival.chosen_by_student and is_earlier:
            attempt.doubt = EARLIER_IS_ACTIVE
        return bool(attempt.doubt) or any(map(attempt.repeats, earlier))

    def _update(self, stored: Attempt, attempt: Attempt) -> Attempt:
        """Update a stored attempt with the status and arrival of its repeat, and return it."""
        before = astuple(stored)
        stored.language, stored.work = attempt.language, attempt.work
        stored.status, stored.reason = attempt.status, attempt.reason
        if attempt.arrival.alone or not stored.arrival.alone:  # Its lateness may have been waived.
            submitted = attempt.arrival.submitted or stored.arrival.submitted
            names = dict(stored.arrival.own_names + attempt.arrival.own_names)
            stored.arrival = replace(
                attempt.arrival, submitted=submitted, own_names=tuple(names.items())
            )
        if not self.book.store.files_of(stored):
            stored.files = attempt.files
        if stored.status == "graded":  # The assignment may now have other written questions.
            labels = {part.path: part.label for part in stored.parts if part.label in stored.files}
            parts = tuple(replace(x, label=labels.get(x.path, x.label)) for x in attempt.parts)
            stored.blocks = stored.blocks if parts == stored.parts else None
            stored.parts = parts
        if astuple(stored) != before:
            self.book.changed(stored)
        self.filed.add(stored.number)
        return stored

    def _file(self, attempt: Attempt) -> Attempt:
        """Number and store a new attempt, and return it. The same work keeps its earlier result."""
        self._note_awaited()
        own = reversed(self.book.attempts[attempt.submitter])
        graded = (x for x in own if x.result and x.status == attempt.status)
        for twin in (x for x in graded if x.is_same_work(attempt)):
            if twin.own_name == attempt.own_name:  # A test may open the notebook by its name.
                attempt.result, attempt.graded_with = twin.result, twin.graded_with
                attempt.packages, attempt.version = twin.packages, twin.version
                break
        attempt.number = next(self._numbers)
        self.book.add(attempt)
        self.filed.add(attempt.number)
        return attempt

    def _left_their_groups(self) -> list[Attempt]:
        """Return an empty attempt for each student who shared a hand-in, but is not in this export.

        This is for a platform whose export names the members of each hand-in, as Gradescope's does.
        """
        here = {each.identity for each in self.submitters.values()}
        stored = [x for x in self.book.all_attempts() if not x.arrival.alone]
        shared = {(x.source, x.arrival.order) for x in stored if x.submitter in self._in_export}
        return [
            Attempt(
                number=0,
                run=self._run,
                submitter=x.submitter,
                source="",
                origin=self.origin,
                arrival=Arrival(x.arrival.channel),
                status="missing",
                reason=Message("missing"),
                language=x.language,
                work="",
                version="",
            )
            for x in stored
            if x.submitter.identity not in here
            and (x.source, x.arrival.order) in shared
            and self._current(x) is x
        ]

    def _was_graded_before(self, left: list[Attempt]) -> bool:
        """Return whether this download only repeats the state after some earlier run.

        `left` has the empty attempts of the students who have left their groups.
        """

        def held_after(run: int) -> bool:
            """Return whether the attempts that counted after this run are those in the download."""
            present = [(x, self._current(x, run)) for x in self._repeated + self._going_back]
            absent = [self._current(x, run) for x in left]
            all_repeat = all(then and x.repeats(then) for x, then in present)
            return all_repeat and not any(then and then.source for then in absent)

        runs = {x.run for x in self.book.all_attempts()}
        return self._run not in runs and any(map(held_after, runs))

    def finish(self) -> Iterator[Attempt]:
        """Store and yield the attempts with which students have gone back to older work.

        Say that Kari handed in A and then B. Grading the old download with A again changes nothing.
        But if a download that is new in any way has A, Kari has gone back to it, and A counts. A
        folder of plain files that is graded again is always followed.
        """
        left = self._left_their_groups()
        old = bool(self._going_back or left) and self._was_graded_before(left)
        for attempt in self._going_back + left:
            current = self._current(attempt)
            assert current
            live = attempt.arrival.channel in (FILE, NAMED) and current.origin == self.origin
            overruled = current.is_same_work(attempt) and not self.book.counts(current)
            if (live or not old) and not overruled:
                attempt.reinstated = True
                yield self._file(attempt)

    def close(self) -> None:
        """Note that all of this run's hand-ins have been filed and graded."""
        done = {each.identity for each in self.submitters.values()}
        self.book.memory.awaited = [x for x in self.book.memory.awaited if x[0] not in done]
