"""The instructor's own Moodle grading worksheet, with the grades filled in.

Its headings follow the instructor's language, so a column that we cannot find by name is found
by its place: the identifier is first, the e-mail address precedes the grade, the maximum follows.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.files.tables import Table, fold, parse_number, read_table
from autograder.gradebook import cells
from autograder.gradebook.exports.upload import Upload
from autograder.gradebook.overrides import key
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade, Record

_GRADE = ("Grade", "Karakter")
_MAXIMUM = ("Maximum grade", "Maksimal karakter")
_NAME = ("Full name", "Fullt navn")
_KEYS = ("Username", "Brukernavn", "ID number", "ID-nummer")
_FEEDBACK = ("Feedback comments", "Tilbakemeldingskommentarer")


def build(upload: Upload) -> bytes:
    table, column = _read(upload)
    stated = _stated_maximum(table, column)
    maximum = upload.maximum(stated, "the column Maximum grade")
    mark = "," if "," in stated else "."
    upload.notes.append(f'Grades are out of {maximum:g}, in "{table.header[column]}".')
    identifier, name = table.column("Identifier") or 0, table.column(*_NAME)
    keys = [name, *map(table.column, _KEYS)]
    changeable, changed = table.column("Grade can be changed"), 0
    upload.grades = list(_by_member(upload.grades, table, identifier, name))
    pairs = upload.match(
        table,
        lambda row: _participant(row.get(identifier)),
        lambda row: [*map(row.get, keys), *(cell for cell in row.cells[:column] if "@" in cell)],
        _has_participant_id,
        name,
    )
    for row, final in pairs:
        record, old = final.record, row.get(column)
        if _is_someone_else(record, row.get(identifier), row.get(name)):
            upload.leave_out(record, f"that number is {row.get(name)}'s in the sheet")
        elif fold(row.get(changeable)) == "no":
            upload.leave_out(record, "the grade is locked in Moodle")
        else:
            row.cells[column] = upload.grade(final, maximum, mark)
            changed += bool(old) and parse_number(old) != parse_number(row.get(column))
            upload.filled += 1
    if changed:
        upload.notes.append(f"Grades in the sheet that this changes: {changed}.")
    if table.delimiter != ",":
        separator = "semicolon" if table.delimiter == ";" else "tab"
        upload.notes.append(f"Choose the separator {separator} in Moodle's upload form.")
    feedback = table.column(*_FEEDBACK)  # staff's text, which Moodle would import as changed
    return table.dump(
        [cell if index == feedback else cells.text(cell) for index, cell in enumerate(row.cells)]
        for row in table.rows
    )


def _read(upload: Upload) -> tuple[Table, int]:
    if upload.sheet is None:
        raise UserError("Download the assignment's grading worksheet, and give it as --sheet.")
    names = (upload.column,) if upload.column else _GRADE
    table = read_table(
        upload.sheet,
        lambda header: len(set(header)) > 2 and any(fold(n) in map(fold, header) for n in names),
        f'a column "{names[0]}". Name the grade column with --column',
    )
    column = table.column(*names)
    assert column is not None
    if column in (table.column(*_MAXIMUM), table.column(*_NAME), table.column("Identifier") or 0):
        raise table.error(table.header_line, f'"{table.header[column]}" is not the grade column.')
    if table.column("Scale") is not None:
        raise table.error(table.header_line, "the assignment uses a scale. Set it to use points.")
    return table, column


def _stated_maximum(table: Table, grade: int) -> str:
    """The maximum as the sheet writes it, or blank."""
    named = table.column(*_MAXIMUM)
    column = grade + 1 if named is None and grade + 1 < len(table.header) else named
    rows = [row for row in table.rows if row.get(column)]
    for row in rows:
        if parse_number(row.get(column)) != parse_number(rows[0].get(column)):
            if named is None:
                return ""
            raise table.error(
                row.line,
                f"the maximum differs: {row.get(column)!r} here and {rows[0].get(column)!r} on "
                f"line {rows[0].line}. Download the worksheet again.",
            )
    return rows[0].get(column) if rows else ""


def _by_member(
    grades: list[FinalGrade], table: Table, identifier: int, name: int | None
) -> Iterator[FinalGrade]:
    """A download names a group's work after the group. Its grade goes to each member."""
    members, group = defaultdict(list), table.column("Group", "Gruppe")
    for row in table.rows:
        if row.get(group) and (number := _participant(row.get(identifier))):
            members[key(row.get(group).replace("_", " "))].append((number, row.get(name)))
    for final in grades:
        record = final.record
        if "_assignsubmission_" not in record.source or key(record.name) not in members:
            yield final
            continue
        for number, member in members[key(record.name)]:
            own = replace(record, student=number, name=member, aliases=())
            yield FinalGrade(own, final.overrides)


def _participant(identifier: str) -> str:
    found = re.search(r"(?<!\d)\d+$", identifier)
    return found[0] if found else ""


def _has_participant_id(record: Record) -> bool:
    return f"_{record.student}_assignsubmission_" in record.source


def _is_someone_else(record: Record, identifier: str, name: str) -> bool:
    """A group's number, or a student number, can equal a stranger's participant number."""
    ours, theirs = (set(re.findall(r"[^\W\d_]+", key(text))) for text in (record.name, name))
    anonymous = ours <= set(key(identifier).split())
    by_number = record.student == _participant(identifier)
    return by_number and bool(theirs) and not anonymous and not ours & theirs
