"""Changing rows of overrides.csv for the instructor. The file stays the overrides' only home.

Each function changes the file completely or not at all, and keeps the instructor's own columns.
"""

import codecs
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from autograder.files.atomic import write_atomically
from autograder.files.tables import Row, Table, dump
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.memory import Pin
from autograder.gradebook.overrides.rows import (
    COLUMNS,
    EVERYONE,
    OverrideRow,
    check_row,
    read_override_table,
)
from autograder.gradebook.people.roll import GradeRow, Roll
from autograder.gradebook.views import cells
from autograder.model.errors import UserError
from autograder.model.people import Student

FIELDS = ("score", "adjust", "comment", "message")
SIGNED = "by"  # a column for who wrote the row in the app, and when
_CSV, _WORKBOOK = folder.OVERRIDES


class _Line(NamedTuple):
    """A row of the file, with what it says and whom it names."""

    row: Row
    override: OverrideRow
    students: list[GradeRow]


def _cells_of(table: Table, row: Row) -> dict[str, str]:
    return {name: row.get(table.column(*spellings)) for name, spellings in COLUMNS.items()}


def _lines(book: Gradebook, table: Table, roll: Roll) -> Iterator[_Line]:
    """Yield the rows that name a student or a group of `roll`, and not those for everyone."""
    for row in table.rows:
        where = f"{table.path}, line {row.line}"
        override = check_row(where, _cells_of(table, row), book.assignment)
        if override.student != EVERYONE:
            yield _Line(row, override, roll.named(override.student))


def _own_rows(book: Gradebook, table: Table, student: GradeRow) -> dict[str, Row]:
    """Return the rows that name only this student, by question. A row with a number goes first."""
    rows: dict[str, Row] = {}
    for row, override, students in _lines(book, table, book.roll):
        if students == [student] and (override.value or override.question not in rows):
            rows[override.question] = row
    return rows


def own_overrides(book: Gradebook, student: GradeRow) -> dict[str, dict[str, str]]:
    """Return the `FIELDS` of the rows that name only this student, as written, by question."""
    if not (book.out / _CSV).exists():
        return {}
    table = read_override_table(book.out / _CSV)
    rows = {name: _cells_of(table, row) for name, row in _own_rows(book, table, student).items()}
    return {name: {x: cells.plain(row[x]) for x in FIELDS} for name, row in rows.items()}


def _put(table: Table, row: Row, name: str, value: str) -> None:
    """Set the row's cell in the column `name`, which is added if the table lacks it."""
    if table.column(*COLUMNS.get(name, [name])) is None:
        table.header.append(name)
        for each in table.rows:
            each.cells.append("")
    row.cells[table.column(*COLUMNS.get(name, [name])) or 0] = cells.text(value)


def _uses_workbook(book: Gradebook) -> bool:
    path, workbook = book.out / _CSV, book.out / _WORKBOOK
    return workbook.exists() and bool(not path.exists() or read_override_table(workbook).rows)


def _refuse_workbook(book: Gradebook) -> None:
    """Raise a `UserError` if the overrides are kept in a workbook, which we cannot edit."""
    if _uses_workbook(book):
        raise UserError(
            f"The overrides are in {book.out / _WORKBOOK}. Edit that, or save it as {_CSV} instead."
        )


@contextmanager
def _editing(book: Gradebook) -> Iterator[Table]:
    """Yield the file's table to be changed. Then save it and the book, unless it is invalid."""
    path = book.out / _CSV
    before, table = path.read_bytes(), read_override_table(path)
    yield table
    text = dump([table.header, *(each.cells for each in table.rows)], table.delimiter)
    write_atomically(path, codecs.BOM_UTF8 + text.encode())
    try:
        book.read_overrides()
    except UserError:
        write_atomically(path, before)
        raise
    book.save()


def set_override(
    book: Gradebook,
    students: Sequence[GradeRow],
    question: str,
    fields: Mapping[str, str],
    signed: str,
) -> None:
    """Write each student's own row for `question`, or delete it if all `fields` are blank.

    `fields` has the cells for the columns in `FIELDS`. A written row holds for the work that counts
    now, so it is not stale. `signed` says who wrote it, and when.
    """
    _refuse_workbook(book)
    with _editing(book) as table:
        for student in students:
            if (row := _own_rows(book, table, student).get(question)) is None:
                table.rows.append(row := Row(0, [""] * len(table.header)))
            written = {"student": student.label, "question": question, **fields}
            if any(fields.values()):
                book.overrides.confirm(check_row("Not saved", written, book.assignment), student)
                for name, value in (written | {SIGNED: signed}).items():
                    _put(table, row, name, value)
            else:
                table.rows[:] = [each for each in table.rows if each is not row]


class NewOverride(NamedTuple):
    """A row to add for one student. `fields` has cells for some of the columns in `FIELDS`."""

    student: GradeRow
    question: str
    fields: Mapping[str, str]


def add_overrides(book: Gradebook, new: Sequence[NewOverride], signed: str) -> int:
    """Add each row, unless the student has one for that question. Return how many were added.

    `signed` says who wrote them, and when.
    """
    if not new:
        return 0
    _refuse_workbook(book)
    with _editing(book) as table:
        lines = _lines(book, table, book.roll)
        taken = {(x.label, line.override.question) for line in lines for x in line.students}
        lacking = [each for each in new if (each.student.label, each.question) not in taken]
        for student, question, fields in lacking:
            table.rows.append(row := Row(0, [""] * len(table.header)))
            written = {"student": student.label, "question": question, **fields, SIGNED: signed}
            for name, value in written.items():
                _put(table, row, name, value)
    return len(lacking)


def _pin_of(book: Gradebook, line: _Line) -> Pin | None:
    return next(iter(book.memory.pins.get(line.override.fingerprint, [])), None)


def _written_for(book: Gradebook, line: _Line, moved: Collection[Student]) -> Student | None:
    """Return the submitter among `moved` whose hand-in the row was written for, if there is one."""
    student, pin = line.students[0], _pin_of(book, line)
    theirs = [each for each in student.submitters if each in moved]
    if theirs and not student.listed and len(theirs) == len(student.submitters):
        return theirs[0]  # The row in `grades.csv` is nothing but this hand-in.
    pinned = [x for x in book.attempts_of(student) if pin and x.version == pin.version]
    return pinned[-1].submitter if pinned and all(x.submitter in moved for x in pinned) else None


def _following(
    book: Gradebook, table: Table, before: Roll, moved: Collection[Student]
) -> list[tuple[list[_Line], list[GradeRow]]]:
    """Return each set of equal rows that must follow a hand-in, with its new students.

    `moved` are the submitters whose hand-ins had other owners in the roll `before`. When a hand-in
    leaves a group, only what all the members had follows it.
    """
    equal: dict[tuple[Student, str], list[_Line]] = defaultdict(list)
    for line in _lines(book, table, before):
        if submitter := _written_for(book, line, moved):
            content = line.override.fingerprint.removeprefix(line.override.student)
            equal[submitter, content].append(line)
    return [
        (lines, book.roll.by_submitter[submitter])
        for (submitter, _), lines in equal.items()
        if {student.label for line in lines for student in line.students}
        == {student.label for student in before.by_submitter[submitter]}
    ]


def move_overrides(book: Gradebook, before: Roll, moved: Collection[Student]) -> None:
    """Let the overrides of a hand-in follow it to the student or group that now has it.

    The hand-ins of the submitters `moved` have one owner in the roll `before`, and another in
    `book.roll`. If the file `4204.ipynb` was given 50 and turns out to be student 4024's, the row
    is rewritten for 4024. A row that was written for 4024 before that stays where it is.
    """
    path = book.out / (_WORKBOOK if _uses_workbook(book) else _CSV)
    if not path.exists() or not (
        found := _following(book, read_override_table(path), before, moved)
    ):
        book.read_overrides()
        return
    if path.name == _WORKBOOK:
        numbers = ", ".join(str(line.row.line) for lines, _ in found for line in lines)
        raise UserError(
            f"{path} has overrides for this hand-in (line {numbers}), and the app cannot edit a "
            "workbook. Take them out, try again, and then put them back with the new id."
        )
    with _editing(book) as table:
        following = _following(book, table, before, moved)
        leaving = {id(line.row) for lines, _ in following for line in lines}
        staying = [x for x in _lines(book, table, before) if id(x.row) not in leaving]
        table.rows[:] = [row for row in table.rows if id(row) not in leaving]
        for (line, *_), students in following:
            pin = _pin_of(book, line)
            for student in students:
                _check_free(student, line.override, staying)
                table.rows.append(row := Row(0, list(line.row.cells)))
                _put(table, row, "student", student.label)
                new = check_row(line.override.where, _cells_of(table, row), book.assignment)
                book.memory.pins[new.fingerprint] = (
                    [replace(pin, student=student.student)] if pin else []
                )


def _check_free(student: GradeRow, coming: OverrideRow, staying: list[_Line]) -> None:
    """Refuse to give a student a second score, adjustment or extension for one question.

    `coming` is the row that would move to the student. `staying` are the rows that do not move.
    """
    for _, override, students in staying:
        named = any(not set(x.student.keys).isdisjoint(student.student.keys) for x in students)
        if named and override.question == coming.question and override.value and coming.value:
            raise UserError(
                f"This hand-in and {student.student} both have an override of {coming.question}. "
                "Remove one of the two, and then try again."
            )
