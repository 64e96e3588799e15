"""A file for Canvas's gradebook import.

It has no `Points Possible` row, which would set the assignment's maximum, and no row for a
student without a grade, as a blank cell would remove the one they have.
"""

import codecs
import re
from pathlib import Path

from autograder.files.tables import Table, fold, parse_number, read_table
from autograder.gradebook import cells
from autograder.gradebook.exports.upload import Upload
from autograder.model.results import Record

_KEYS = ("SIS User ID", "SIS Login ID", "Integration ID")
_IDENTITY = ("Student", "LastName", "FirstName", "ID", *_KEYS, "Root Account", "Section")
_ASSIGNMENT = re.compile(r"(.*)\(\d+\)\s*", re.DOTALL)


def build(upload: Upload) -> bytes:
    header, *rows = _from_sheet(upload, upload.sheet) if upload.sheet else _from_results(upload)
    upload.filled = len(rows)
    return codecs.BOM_UTF8 + cells.dump([[*map(cells.text, row)] for row in [header, *rows]])


def _has_canvas_id(record: Record) -> bool:
    """Whether the id was read from the name that Canvas gave the file."""
    return record.student.isdigit() and bool(re.search(rf"_{record.student}_\d+_", record.source))


def _from_results(upload: Upload) -> list[list[str]]:
    column = upload.column or next(iter(upload.assignment.title.values()))
    maximum = upload.max_points or upload.assignment.points
    upload.notes.append(
        f'Grades are out of {maximum:g}, for the assignment "{column}". '
        "If Canvas has another maximum or title, give its gradebook export as --sheet."
    )
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column]]
    for final in upload.grades:
        record, grade = final.record, upload.grade(final, maximum)
        name = record.name or record.student
        if _has_canvas_id(record):
            rows.append([name, record.student, "", "", "", grade])
        elif record.student.isdigit():
            upload.leave_out(record, "may be a Canvas id or a student number: give --sheet")
        else:
            rows.append([name, "", "", record.student, "", grade])
    return rows


def _from_sheet(upload: Upload, sheet: Path) -> list[list[str]]:
    table = read_table(sheet, _is_header, "Student and ID, as in Canvas's gradebook export")
    identity = [index for name in _IDENTITY if (index := table.column(name)) is not None]
    keys, own_id = [table.column(name) for name in _KEYS], table.column("ID")
    name_column = identity[0]
    maxima = [row for row in table.rows if fold(row.get(name_column)) == "pointspossible"]
    table.rows = [row for row in table.rows if row not in maxima]
    column = _find_column(upload, table, identity)
    maximum = upload.maximum(maxima[0].get(column) if maxima else "", "the row Points Possible")
    upload.notes.append(f'Grades are out of {maximum:g}, in "{table.header[column].strip()}".')
    pairs = upload.match(
        table,
        lambda row: row.get(own_id),
        lambda row: map(row.get, keys),
        _has_canvas_id,
        name_column,
    )
    header = [name for name in _IDENTITY if table.column(name) is not None]
    rows, changed = [[*header, table.header[column].strip()]], 0
    for row, final in pairs:
        old, grade = row.get(column), upload.grade(final, maximum)
        if old.upper() in ("EX", "N/A"):
            upload.leave_out(final.record, f"is excused or not assigned in Canvas ({old})")
        else:
            changed += bool(old) and parse_number(old) != parse_number(grade)
            rows.append([*map(row.get, identity), grade])
    if changed:
        upload.notes.append(f"Grades in the sheet that this changes: {changed}.")
    return rows


def _is_header(header: list[str]) -> bool:
    headings = set(map(fold, header))
    return "id" in headings and bool(headings & {"student", "lastname"})


def _find_column(upload: Upload, table: Table, identity: list[int]) -> int:
    """The column named, or with the assignment's title, or else the only one if it is empty."""
    others = {index: text for index, text in enumerate(table.header) if index not in identity}
    titles = {i: found[1] for i, text in others.items() if (found := _ASSIGNMENT.fullmatch(text))}
    names = [upload.column] if upload.column else upload.assignment.title.values()
    wanted = set(map(fold, names))
    fitting = [i for i, text in others.items() if wanted & {fold(text), fold(titles.get(i, text))}]
    if not fitting and not upload.column and len(titles) == 1:
        fitting = [i for i in titles if all(parse_number(r.get(i)) is None for r in table.rows)]
    if len(fitting) != 1:
        choices = ", ".join(f'"{others[index]}"' for index in fitting or titles or others)
        raise table.error(
            table.header_line,
            f"name the assignment's column with --column. The choices: {choices or 'none'}.",
        )
    return fitting[0]
