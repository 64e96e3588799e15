"""A results folder, held by one run at a time."""

import codecs
import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import filelock

from autograder.files.atomic import remove_leftovers, write_atomically
from autograder.gradebook import cells, folder, overrides
from autograder.gradebook.grades import grade_rows
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade, Override, Record
from autograder.model.submissions import Student, file_stem


class Gradebook:
    """The records and overrides in `out`. Use it in a `with` block, which locks the folder."""

    def __init__(self, out: Path, assignment: PublicAssignment) -> None:
        self.out = out
        self.assignment = assignment
        self._lock = filelock.FileLock(out / folder.LOCK, blocking=False, thread_local=False)
        self._records: dict[str, Record] = {}
        self._damaged: dict[str, Student] = {}  # by file stem
        self._incoming: dict[str, Student] = {}
        self._entries: list[overrides.OverrideRow] | None = None

    @classmethod
    def existing(cls, out: Path) -> Self:
        """The gradebook of an earlier run, without its assignment at hand."""
        folder.check_stamp(out / folder.MANIFEST, None)
        manifest = folder.read_json(out / folder.MANIFEST, folder.Manifest)
        if manifest is None:
            raise UserError(f"{out}: holds no results. Name the --out folder of autograder grade.")
        return cls(
            out,
            PublicAssignment(manifest.assignment, manifest.title, manifest.questions, {}, {}, []),
        )

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as on_failure:
            try:
                folder.check_owner(self.out, self.assignment.name)  # before we leave any trace
                self.out.mkdir(parents=True, exist_ok=True)
                on_failure.enter_context(self._lock)
                folder.check_owner(self.out, self.assignment.name)
                self._open()
            except filelock.Timeout:
                raise UserError(
                    f"{self.out}: another autograder run is using this folder. Let it finish."
                ) from None
            except OSError as error:
                raise UserError(f"{self.out}: cannot hold results: {error.strerror}.") from None
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def get(self, student: str) -> Record | None:
        """The stored record. A damaged one counts as absent, so that it is graded again."""
        return self._records.get(student)

    def save(self, record: Record) -> None:
        folder.write_json(self._path(record.student), record)
        self._records[record.student] = record
        self._damaged.pop(file_stem(record.student), None)

    def remove(self, student: str) -> None:
        """Delete a student's record and feedback page."""
        (self.out / folder.FEEDBACK / f"{file_stem(student)}.html").unlink(missing_ok=True)
        self._path(student).unlink(missing_ok=True)
        self._records.pop(student, None)
        self._incoming.pop(student, None)
        self._damaged.pop(file_stem(student), None)

    def students(self) -> list[Student]:
        """Everyone with a record, damaged or not, in the order of their ids."""
        readable = [Student(r.student, r.name, r.aliases) for r in self._records.values()]
        return sorted([*readable, *self._damaged.values()], key=lambda s: (s.id.casefold(), s.id))

    def load_overrides(self, incoming: Iterable[Student] = ()) -> None:
        """Check overrides.csv, and pin new rows to the records that the instructor has seen.

        Call it before saving any record.
        """
        self._incoming = {student.id: student for student in incoming}
        self._entries = overrides.read_entries(self.out / folder.OVERRIDES, self.assignment)
        self._pin_overrides()

    def grades(self) -> list[FinalGrade]:
        """Everyone's final. A record that is still damaged stands as a `grader-error`."""
        if self._entries is None:
            self.load_overrides()
        given = self._pin_overrides()
        return [
            FinalGrade(self.get(student.id) or self._stand_in(student), given.get(student.id, {}))
            for student in self.students()
        ]

    def write_grades(self, grades: list[FinalGrade]) -> None:
        """Write grades.csv for programs, and its twin with the byte order mark that Excel needs."""
        self._write_manifest()
        data = cells.dump(grade_rows(self.assignment, grades))
        write_atomically(self.out / folder.GRADES, data)
        write_atomically(self.out / folder.GRADES_FOR_EXCEL, codecs.BOM_UTF8 + data)

    def _path(self, student: str) -> Path:
        return self.out / folder.RESULTS / f"{file_stem(student)}.json"

    def _open(self) -> None:
        for name in (".", folder.RESULTS, folder.FEEDBACK):
            remove_leftovers(self.out / name)
        manifest = folder.read_json(self.out / folder.MANIFEST, folder.Manifest)
        known = {file_stem(s.id): s for s in manifest.students} if manifest else {}
        self._records, self._damaged, self._entries = {}, {}, None
        for path in folder.record_files(self.out):
            record = folder.read_record(path, self.assignment.name)
            if record and file_stem(record.student) == path.stem:
                self._records[record.student] = record
            elif record is None or path.stem in known:  # and not someone's spare copy
                self._damaged[path.stem] = known.get(path.stem, Student(path.stem))
        self._write_manifest()
        if not (self.out / folder.OVERRIDES).exists():
            write_atomically(
                self.out / folder.OVERRIDES, f"{overrides.HEADER}\r\n".encode("utf-8-sig")
            )

    def _write_manifest(self) -> None:
        assignment = self.assignment
        manifest = folder.Manifest(
            folder.FORMAT, assignment.name, assignment.title, assignment.questions, self.students()
        )
        folder.write_json(self.out / folder.MANIFEST, manifest)

    def _pin_overrides(self) -> dict[str, dict[str, Override]]:
        """Each student's overrides. A pin is the digest of the record that a row first met."""
        entries = self._entries or []
        students = [*self.students(), *self._incoming.values()]
        owners = overrides.assign(self.out / folder.OVERRIDES, entries, students)
        path = self.out / folder.PINS
        old = folder.read_json(path, dict[str, str]) if path.exists() else {}
        pins: dict[str, str] = {}
        given: dict[str, dict[str, Override]] = {}
        for entry in entries:
            record = self.get(owners[entry.line])
            # With the pins lost, nothing shows that a submission is unchanged.
            pin = "lost" if old is None else old.get(entry.fingerprint, record and record.digest)
            if isinstance(pin, str):
                pins[entry.fingerprint] = pin
            stale = record is not None and pin != record.digest
            given.setdefault(owners[entry.line], {})[entry.question] = Override(
                entry.score, entry.comment, stale
            )
        if pins != old:
            folder.write_json(path, pins)
        return given

    def _stand_in(self, student: Student) -> Record:
        return Record(
            student=student.id,
            name=student.name,
            aliases=student.aliases,
            status="grader-error",
            assignment=self.assignment.name,
            language=next(iter(self.assignment.title)),
            fault="The stored result is damaged. Grade this submission again.",
        )
