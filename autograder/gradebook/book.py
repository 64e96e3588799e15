"""A results folder, held by one command at a time."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock
import msgspec

from autograder.files.atomic import remove_leftovers, write_atomically
from autograder.gradebook import folder, migration
from autograder.gradebook.attempts import Attempt, counting
from autograder.gradebook.marking.written_work import WrittenWork
from autograder.gradebook.overrides import assigning
from autograder.gradebook.overrides.late_policy import LatePolicy, read_policy
from autograder.gradebook.overrides.rows import EVERYONE, HEADER, OverrideRow, read_overrides
from autograder.gradebook.people.roll import GradeRow, Roll
from autograder.gradebook.store import Facts, Memory, Pin, Store
from autograder.gradebook.views.records import record_of
from autograder.gradebook.views.tables import record_json
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.people import Student
from autograder.model.phrases import engine_phrases
from autograder.model.results import DUE, FinalGrade, Record

SAVE_EVERY = 0.25  # seconds. A transaction for each result would cost more than grading it.


def has_results(out: Path) -> bool:
    return (out / folder.STORE).exists() or migration.read_format_1(out).memory is not None


def _no_results(out: Path) -> UserError:
    return UserError(f"{out}: holds no results. Name the --out folder of grade.")


def read_gradebook(out: Path) -> "Gradebook":
    """Without the lock, so also while a run is going on. Nothing may be saved through it."""
    if not (out / folder.STORE).is_file():
        raise _no_results(out)
    store = Store(out)
    revision = store.revision()
    if not (facts := store.load()).memory:
        raise _no_results(out)
    return Gradebook(store, facts, revision)


@contextmanager
def open_gradebook(out: Path, create: bool = False) -> Iterator["Gradebook"]:
    """Lock the folder, and bring it to the present format. What is pending is saved at the end."""
    with ExitStack() as stack:
        try:
            if not has_results(out):
                if not create:
                    raise _no_results(out)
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
        store = Store(out)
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

    def __init__(self, store: Store, facts: Facts, revision: int = 0) -> None:
        self.revision = revision  # the store's, when the facts were read without the lock
        self.store, self.out, self.memory = store, store.out, facts.memory or Memory()
        self.people = list(facts.people)  # the submitters, in the order that they came
        self.attempts: dict[Student, list[Attempt]] = defaultdict(list)
        for attempt in facts.attempts:
            self.attempts[attempt.submitter].append(attempt)
        self.roll = Roll(facts.people, self.memory)
        self.written = WrittenWork(store, self.memory)
        self.spare_files: set[str] = set()  # names in `notebooks/` that may no longer be needed
        # Each with its students, and the versions of their work that it was written for.
        self._overrides: list[tuple[OverrideRow, list[GradeRow], dict[str, str]]] = []
        self.policy: LatePolicy | None = None  # read with the overrides
        self._unsaved: dict[int, Attempt] = {}
        self._saved_at = time.monotonic()

    @property
    def assignment(self) -> PublicAssignment:
        """As much of it as is remembered: enough for overrides, pages and exports."""
        memory = self.memory
        phrases = engine_phrases() | (memory.phrases or {})
        questions = [*memory.questions, *(each.info for each in self.written.questions)]
        return PublicAssignment(
            memory.assignment, memory.title, questions, phrases, {}, [], scale=memory.scale
        )

    def attempts_of(self, row: GradeRow) -> list[Attempt]:
        own = (attempt for each in row.submitters for attempt in self.attempts[each])
        return sorted(own, key=lambda attempt: attempt.number)

    def counting(self, row: GradeRow) -> Attempt | None:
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
        """Check them and the late policy. Pin new rows to the work that the instructor has seen."""
        self._overrides, self.policy = [], read_policy(self.out)
        written = read_overrides(self.out, self.assignment)
        if self.policy:
            assigning.check_extensions(written, self.policy)
        for override, rows in assigning.assign(written, self.roll):
            pins = self.memory.pins.get(override.fingerprint, [])
            versions = assigning.pinned_versions(override, rows, pins, self.roll)
            if self.memory.pins_lost:
                versions = {row.label: "lost" for row in rows}
            self._overrides.append((override, rows, versions))
        seen = set(self.memory.labels.values())
        self._pin(lambda row: not seen.isdisjoint(row.student.keys))

    def _version(self, row: GradeRow) -> str:
        attempt = self.counting(row)
        return attempt.version if attempt else ""

    def _pin(self, is_seen: Callable[[GradeRow], bool]) -> None:
        self.memory.pins, self.memory.pins_lost = {}, False
        for override, rows, versions in self._overrides:
            for row in filter(is_seen, rows):
                versions.setdefault(row.label, self._version(row))
            pins = [Pin(row.student, versions[row.label]) for row in rows if row.label in versions]
            self.memory.pins[override.fingerprint] = pins

    def pin_anew(self, override: OverrideRow, row: GradeRow) -> None:
        """Take the override as written for the work that counts now, though it is not edited."""
        self.memory.pins[override.fingerprint] = [Pin(row.student, self._version(row))]

    def record(self, row: GradeRow) -> Record:
        attempts = self.attempts_of(row)
        record = record_of(row, attempts, self.memory)
        if record.questions and (attempt := counting(attempts)):
            record.questions = record.questions | self.written.marks(attempt, attempts)
        return record

    def final_grades(self) -> list[FinalGrade]:
        """Everyone's, with the overrides and the late policy that were read."""
        self._pin(lambda row: True)
        own: dict[str, list[tuple[OverrideRow, bool]]] = defaultdict(list)
        for override, rows, versions in self._overrides:
            for row in rows:
                own[row.label].append((override, versions[row.label] != self._version(row)))
        shared = [(x, False) for x, _, _ in self._overrides if x.student == EVERYONE]
        grades = []
        for record in map(self.record, self.roll.rows):
            written = [*(shared if record.status == "graded" else []), *own[record.student]]
            given = assigning.combined(written, self.policy)
            extension = given[DUE].due if DUE in given else None
            lateness = self.policy.lateness(record.submitted, extension) if self.policy else None
            grades.append(FinalGrade(record, given, lateness))
        return grades

    def mark_published(self, grades: list[FinalGrade]) -> dict[str, float | None]:
        """Note the totals, and delete the files of those who are gone. Returns the old totals."""
        earlier = self.memory.totals
        for label in earlier.keys() - self.roll.by_label.keys():
            for path in (folder.record_path(self.out, label), folder.page_path(self.out, label)):
                path.unlink(missing_ok=True)
        self.memory.totals = {final.record.student: final.total for final in grades}
        self.memory.labels |= {row.label: row.student.identity for row in self.roll.rows}
        self.save()
        self._delete_unused(self.spare_files)
        return earlier

    def _delete_unused(self, names: set[str]) -> None:
        used = {name for own in self.attempts.values() for x in own for name in x.files.values()}
        for name in names - used:
            (self.out / folder.NOTEBOOKS / name).unlink(missing_ok=True)

    def save(self, people: Sequence[Student] = ()) -> None:
        """The memory, these people and the pending attempts."""
        # List new labels now, so that their files are cleaned up even if the run is interrupted.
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
        for attempt in attempts:
            self.written.blocks(attempt)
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
            header = f"{HEADER}\r\n".encode("utf-8-sig")
            write_atomically(self.out / folder.OVERRIDES[0], header)

    def drop(self, label: str) -> tuple[GradeRow, int]:
        """Delete a row with its place on the roster, and its attempts, whose number is returned."""
        if not (row := self.roll.with_label(label)):
            raise self.roll.unknown(label)
        for override, rows, _ in self._overrides:
            if rows == [row]:
                raise UserError(f"{override.where}: overrides {label!r}. Delete that row first.")
        gone = [each for each in row.submitters if len(self.roll.by_submitter[each]) == 1]
        roster = self.memory.roster
        roster.people = [person for person in roster.people if person is not row.listed]
        for pins in self.memory.pins.values():  # of an override of their group
            pins[:] = [pin for pin in pins if pin.student != row.student]
        self.memory.settled = [x for x in self.memory.settled if x.submitter not in gone]
        attempts = [attempt for each in gone for attempt in self.attempts.pop(each, [])]
        self.store.save(Facts(self.memory), gone)
        self._delete_unused({name for attempt in attempts for name in attempt.files.values()})
        self.people = [each for each in self.people if each not in gone]
        self.roll = Roll(self.people, self.memory)
        self.read_overrides()
        return row, len(attempts)
