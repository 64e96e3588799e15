"""A results folder, held by one command at a time."""

import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
import msgspec

from autograder.files.atomic import remove_leftovers, write_atomically
from autograder.gradebook import folder, migration, overrides
from autograder.gradebook.attempts import Attempt, counting
from autograder.gradebook.overrides import OverrideRow
from autograder.gradebook.records import record_of
from autograder.gradebook.roll import Enrolled, Roll
from autograder.gradebook.store import Facts, Memory, Store
from autograder.gradebook.views import record_json
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.people import Identity, Student
from autograder.model.results import FinalGrade, Override, Record

SAVE_EVERY = 0.25  # seconds. A transaction for each result would cost more than grading it.


def has_results(out: Path) -> bool:
    return (out / folder.STORE).exists() or migration.read_format_1(out).memory is not None


@contextmanager
def open_gradebook(out: Path, create: bool = False) -> Iterator["Gradebook"]:
    """Lock the folder, and bring it to the present format. What is pending is saved at the end."""
    with ExitStack() as stack:
        try:
            if not has_results(out):
                if not create:
                    raise UserError(f"{out}: holds no results. Name the --out folder of grade.")
                folder.check_unused(out)
                out.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(out / folder.LOCK, blocking=False))
            for name in (".", folder.RESULTS, folder.FEEDBACK, folder.NOTEBOOKS):
                remove_leftovers(out / name)
        except filelock.Timeout:
            cause = "another autograder run is using this folder. Let it finish."
            raise UserError(f"{out}: {cause}") from None
        except OSError as error:
            raise UserError(f"{out}: cannot hold results: {error.strerror}.") from None
        store = stack.enter_context(contextlib.closing(Store(out)))
        facts = store.load()
        if not facts.memory and (facts := migration.read_format_1(out)).memory:
            store.save(facts)
        book = Gradebook(store, facts)
        if facts.memory:
            book.stamp()
        stack.callback(book.save_attempts)
        yield book


class Gradebook:
    """The stored facts, and what follows from them."""

    def __init__(self, store: Store, facts: Facts) -> None:
        self.store, self.out, self.memory = store, store.out, facts.memory or Memory()
        self.people = {student.identity: student for student in facts.people}
        self.attempts: dict[Identity, list[Attempt]] = defaultdict(list)
        for attempt in facts.attempts:
            self.attempts[attempt.submitter].append(attempt)
        self.roll = Roll(facts.people, self.memory)
        self._overrides: list[tuple[OverrideRow, list[Enrolled]]] = []
        self._unsaved: dict[int, Attempt] = {}
        self._saved_at = time.monotonic()

    @property
    def assignment(self) -> PublicAssignment:
        """As much of it as is remembered: enough for overrides and exports."""
        memory = self.memory
        return PublicAssignment(memory.assignment, memory.title, memory.questions, {}, {}, [])

    def attempts_of(self, row: Enrolled) -> list[Attempt]:
        own = (attempt for each in row.submitters for attempt in self.attempts[each])
        return sorted(own, key=lambda attempt: attempt.number)

    def counting(self, row: Enrolled) -> Attempt | None:
        return counting(self.attempts_of(row))

    def counting_attempts(self) -> list[Attempt]:
        """Each once, also where a group shares it."""
        found = map(self.counting, self.roll.rows)
        return list({each.number: each for each in found if each}.values())

    def counts(self, attempt: Attempt) -> bool:
        rows = self.roll.by_submitter[attempt.submitter]
        return any(self.counting(row) is attempt for row in rows)

    def set_language(self, language: str) -> None:
        for attempt in self.counting_attempts():
            attempt.language = language
            self.changed(attempt)

    def read_overrides(self) -> None:
        """Check the rows, and pin new ones to the work that the instructor has seen."""
        rows = overrides.read_overrides(self.out, self.assignment)
        self._overrides = overrides.assign(rows, self.roll)
        seen = set(self.memory.labels.values())
        self._pin(lambda row: not seen.isdisjoint(row.student.keys))

    def _version(self, row: Enrolled) -> str:
        attempt = self.counting(row)
        return attempt.version if attempt else ""

    def _pin(self, is_seen: Callable[[Enrolled], bool]) -> None:
        old, pins = self.memory.pins, {}
        for override, (row, *_) in self._overrides:
            pin = old.get(override.fingerprint, old.get(overrides.ANY_ROW))
            if pin is not None or is_seen(row):
                pins[override.fingerprint] = self._version(row) if pin is None else pin
        self.memory.pins = pins

    def record(self, row: Enrolled) -> Record:
        return record_of(row, self.attempts_of(row), self.memory)

    def final_grades(self) -> list[FinalGrade]:
        """Everyone's, with the overrides that were read."""
        self._pin(lambda row: True)
        given: dict[str, dict[str, Override]] = defaultdict(dict)
        for override, rows in self._overrides:
            for row in rows:
                stale = self.memory.pins[override.fingerprint] != self._version(row)
                given[row.label][override.question] = Override(
                    override.score, override.comment, stale, override.message
                )
        return [FinalGrade(self.record(row), given[row.label]) for row in self.roll.rows]

    def mark_published(self, grades: list[FinalGrade]) -> dict[str, float | None]:
        """Note what is shown now, and delete the files of those who are gone. Returns what was."""
        earlier = self.memory.totals
        for label in earlier.keys() - self.roll.by_label.keys():
            for path in (folder.record_path(self.out, label), folder.page_path(self.out, label)):
                path.unlink(missing_ok=True)
        self.memory.totals = {final.record.student: final.total for final in grades}
        self.memory.labels |= {row.label: row.student.identity for row in self.roll.rows}
        self.save()
        return earlier

    def save(self, people: Sequence[Student] = ()) -> None:
        """The memory, these people and the pending attempts."""
        # Each label may get a record before the run ends, which must go when the label does.
        self.memory.totals = dict.fromkeys(self.roll.by_label) | self.memory.totals
        self.save_attempts(Facts(self.memory, people))
        self.stamp()

    def changed(self, attempt: Attempt) -> None:
        """Note a new or changed attempt, which is saved within a moment."""
        self._unsaved[attempt.number] = attempt
        if time.monotonic() - self._saved_at > SAVE_EVERY:
            self.save_attempts()

    def save_attempts(self, others: Facts | None = None) -> None:
        attempts = list(self._unsaved.values())
        self._unsaved.clear()
        if attempts or others:
            self.store.save((others or Facts())._replace(attempts=attempts))
        self._saved_at = time.monotonic()
        for submitter in {each.submitter for each in attempts if each.result}:
            for row in self.roll.by_submitter[submitter]:
                write_atomically(
                    folder.record_path(self.out, row.label), record_json(self.record(row))
                )

    def stamp(self) -> None:
        """Mark the folder as of the present format, and give it an empty overrides file."""
        stamp = {"format": folder.FORMAT, "assignment": self.memory.assignment}
        write_atomically(self.out / folder.STAMP, msgspec.json.encode(stamp) + b"\n")
        (self.out / migration.PINS).unlink(missing_ok=True)
        if not any((self.out / name).exists() for name in folder.OVERRIDES):
            header = f"{overrides.HEADER}\r\n".encode("utf-8-sig")
            write_atomically(self.out / folder.OVERRIDES[0], header)

    def drop(self, text: str) -> list[str]:
        """Forget a student, their attempts and their place on the roster. Returns their labels."""
        rows = self.roll.named(text)
        labels = [row.label for row in rows]
        for override, students in self._overrides:
            if all(each.label in labels for each in students):
                raise UserError(
                    f"{override.where}: overrides {labels[0]!r}. Delete that row first."
                )
        staying = {x for row in self.roll.rows if row.label not in labels for x in row.submitters}
        gone = {submitter for row in rows for submitter in row.submitters} - staying
        listed = [row.listed for row in rows]
        self.memory.roster.people = [
            x for x in self.memory.roster.people if not any(x is y for y in listed)
        ]
        self.store.save(Facts(self.memory), gone)
        files = [
            name for each in gone for x in self.attempts.pop(each, []) for name in x.files.values()
        ]
        used = {name for own in self.attempts.values() for x in own for name in x.files.values()}
        for name in set(files) - used:
            (self.out / folder.NOTEBOOKS / name).unlink(missing_ok=True)
        self.people = {key: each for key, each in self.people.items() if key not in gone}
        self.roll = Roll(list(self.people.values()), self.memory)
        self.read_overrides()
        return labels
