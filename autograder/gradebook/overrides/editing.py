"""Changing one row of overrides.csv for the instructor. The file stays the overrides' only home."""

import codecs
from collections.abc import Mapping

from autograder.files.atomic import write_atomically
from autograder.files.tables import Row, Table, dump
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.overrides.rows import COLUMNS, EVERYONE, check_row, read_override_table
from autograder.gradebook.people.roll import GradeRow
from autograder.gradebook.views import cells
from autograder.model.errors import UserError

FIELDS = ("score", "adjust", "comment", "message")
SIGNED = "by"  # a column for who wrote the row in the app, and when
_CSV, _WORKBOOK = folder.OVERRIDES


def _cells_of(table: Table, row: Row) -> dict[str, str]:
    return {name: row.get(table.column(*spellings)) for name, spellings in COLUMNS.items()}


def _own_rows(book: Gradebook, table: Table, student: GradeRow) -> dict[str, Row]:
    """By question, the rows that name this student alone. Of several, the one with a number."""
    rows: dict[str, Row] = {}
    for row in table.rows:
        checked = check_row(
            f"{table.path}, line {row.line}", _cells_of(table, row), book.assignment
        )
        own = checked.student != EVERYONE and book.roll.named(checked.student) == [student]
        if own and (checked.value or checked.question not in rows):
            rows[checked.question] = row
    return rows


def own_overrides(book: Gradebook, student: GradeRow) -> dict[str, dict[str, str]]:
    """By question, the `FIELDS` of the student's own rows, as they are written."""
    if not (book.out / _CSV).exists():
        return {}
    table = read_override_table(book.out / _CSV)
    rows = {name: _cells_of(table, row) for name, row in _own_rows(book, table, student).items()}
    return {name: {x: cells.plain(row[x]) for x in FIELDS} for name, row in rows.items()}


def _put(table: Table, row: Row, name: str, value: str) -> None:
    if table.column(*COLUMNS.get(name, [name])) is None:
        table.header.append(name)
        for each in table.rows:
            each.cells.append("")
    row.cells[table.column(*COLUMNS.get(name, [name])) or 0] = cells.text(value)


def set_override(
    book: Gradebook, student: GradeRow, question: str, fields: Mapping[str, str], signed: str
) -> None:
    """Write the row, or with blank `fields` delete it. It then holds for the work that counts."""
    path, workbook = book.out / _CSV, book.out / _WORKBOOK
    if workbook.exists() and (not path.exists() or read_override_table(workbook).rows):
        raise UserError(
            f"The overrides are in {workbook}. Edit that, or save it as {_CSV} instead."
        )
    before, table = path.read_bytes(), read_override_table(path)
    if (row := _own_rows(book, table, student).get(question)) is None:
        table.rows.append(row := Row(0, [""] * len(table.header)))
    written = {"student": student.label, "question": question, **fields}
    if any(fields.values()):
        book.pin_anew(check_row("Not saved", written, book.assignment), student)
        for name, value in (written | {SIGNED: signed}).items():
            _put(table, row, name, value)
    else:
        table.rows.remove(row)
    text = dump([table.header, *(each.cells for each in table.rows)], table.delimiter)
    write_atomically(path, codecs.BOM_UTF8 + text.encode())
    try:
        book.read_overrides()
    except UserError:
        write_atomically(path, before)
        raise
    book.save()
