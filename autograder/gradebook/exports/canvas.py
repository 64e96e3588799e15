"""A file for Canvas's gradebook import.

It has no `Points Possible` row, which would set the assignment's maximum, and no row for a
student without a grade, as a blank cell would remove the one they have.
"""

import re
from collections.abc import Collection
from pathlib import Path

from autograder.files.class_lists import ClassList, class_list
from autograder.files.tables import Table, dump, fold, parse_number, plain_id, read_table
from autograder.gradebook.exports.sheets import (
    ExportFile,
    ExportOptions,
    Grades,
    LeftOut,
    changes_note,
    match_rows,
)
from autograder.gradebook.views import cells
from autograder.model.errors import UserError
from autograder.model.people import LMS_SYSTEMS
from autograder.model.results import FinalGrade

_IDENTITY = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
_ASSIGNMENT = re.compile(r"(.*)\(\d+\)\s*", re.DOTALL)
_ANONYMOUS = (
    "is from an anonymous download, and Canvas cannot import grades by anonymous ids. "
    "Download the submissions again with names shown, and grade them into a new folder"
)


def build(grades: Grades, options: ExportOptions) -> ExportFile:
    """Return the CSV file for Canvas's gradebook import, using the instructor's sheet if given."""
    if options.pass_mark is not None and not 0 <= options.pass_mark <= grades.assignment.points:
        raise UserError(f"--pass-mark must be a total from 0 to {grades.assignment.points}.")
    anonymous = [x for x in grades.ready if x.record.identities[0].system == "canvas-anonymous"]
    grades = grades._replace(ready=[final for final in grades.ready if final not in anonymous])
    sheet = options.sheet
    file = _from_sheet(grades, options, sheet) if sheet else _from_results(grades, options)
    return file._replace(left_out=[(x.record.who, _ANONYMOUS) for x in anonymous] + file.left_out)


def _file(rows: list[list[str]], left_out: list[LeftOut], notes: list[str]) -> ExportFile:
    """Return the rows, of which the first is the header, as a CSV export."""
    data = dump([*map(cells.text, row)] for row in rows).encode("utf-8-sig")
    return ExportFile(data, len(rows) - 1, left_out, notes)


def _cell(grades: Grades, final: FinalGrade, options: ExportOptions, maximum: float) -> str:
    """Return a student's total scaled to `maximum`, or with a pass mark "(in)complete"."""
    if options.pass_mark is None:
        return grades.scaled(final, maximum)
    return "complete" if (final.total or 0) >= options.pass_mark else "incomplete"


def _scale_note(options: ExportOptions, maximum: float, column: str) -> str:
    """Return a sentence that gives the export's column, and its maximum or pass mark."""
    if options.pass_mark is None:
        return f'Grades are out of {maximum:g}, in "{column}".'
    return f'A total of {options.pass_mark:g} or more is complete, in "{column}".'


def _from_results(grades: Grades, options: ExportOptions) -> ExportFile:
    """Return the import file, made without a sheet from the Canvas ids or logins that we know."""
    column = options.column or next(iter(grades.assignment.title.values()))
    maximum = options.max_points or grades.assignment.points
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column]]
    left_out = []
    for final in grades.ready:
        record, cell = final.record, _cell(grades, final, options, maximum)
        name, (system, id) = record.name or record.student, record.identities[0]
        if own := [key.id for key in record.identities if key.system == "canvas"]:
            rows.append([name, own[0], "", "", "", cell])
        elif id.isdecimal() or system in (*LMS_SYSTEMS, "github"):
            left_out.append((record.who, "has no Canvas id or login: give --sheet"))
        else:
            rows.append([name, "", "", id, "", cell])
    advice = (
        "If Canvas has another maximum or title, give its gradebook export as --sheet. "
        "If it marks Complete/Incomplete, give --pass-mark."
    )
    return _file(rows, left_out, [_scale_note(options, maximum, column), advice])


def _from_sheet(grades: Grades, options: ExportOptions, sheet: Path) -> ExportFile:
    """Return the import file, with the ids and the column of Canvas's own gradebook export."""
    table = read_table(sheet, _is_header, "Student and ID, as in Canvas's gradebook export")
    identity = {name: at for name in _IDENTITY if (at := table.column(name)) is not None}
    listed = class_list(table, "canvas", options.id_column or "")
    column = _find_column(grades, options, listed, identity.values())
    maximum = 0.0 if options.pass_mark is not None else _maximum(options, table, column)
    pairs, left_out = match_rows(grades, listed)
    heading = table.header[column].strip()
    rows, changes = [[*identity, heading]], []
    for row, final in pairs:
        old, new = row.get(column), _cell(grades, final, options, maximum)
        if old.upper() in ("EX", "N/A"):
            left_out.append((final.record.who, f"is excused or not assigned in Canvas ({old})"))
            continue
        changes.append((old, new))
        own = [
            plain_id(row.get(at)) if "ID" in name else row.get(at) for name, at in identity.items()
        ]
        rows.append([*own, new])
    notes = [_scale_note(options, maximum, heading), *changes_note(changes)]
    if options.pass_mark is None:
        notes.append("If Canvas marks it Complete/Incomplete, any points pass: give --pass-mark.")
    return _file(rows, left_out, notes)


def _maximum(options: ExportOptions, table: Table, column: int) -> float:
    """Return the assignment's maximum, from the row `Points Possible` or else from the options.

    Raises a `UserError` if the column seems to be marked Complete/Incomplete.
    """
    maxima = [row for row in table.rows if "pointspossible" in map(fold, row.cells)]
    stated = maxima[0].get(column) if maxima else ""
    words = {row.get(column).casefold() for row in table.rows} & {"complete", "incomplete"}
    if words or (parse_number(stated) == 0 and not options.max_points):
        raise UserError(
            f"{table.path}: the assignment seems to be marked Complete/Incomplete. "
            "Give --pass-mark, the lowest total that is complete."
        )
    return options.maximum(stated, "the row Points Possible")


def _is_header(header: list[str]) -> bool:
    """Return whether a row is the header of Canvas's gradebook export."""
    headings = set(map(fold, header))
    return "id" in headings and bool(headings & {"student", "lastname"})


def _find_column(
    grades: Grades, options: ExportOptions, listed: ClassList, identity: Collection[int]
) -> int:
    """Return the index of the assignment's column, or raise a `UserError` that lists the choices.

    It is the column given by `--column`, or the one with the assignment's title, or else the
    sheet's only assignment if that has no grades yet. The `identity` columns are skipped.
    """
    table = listed.table
    others = {index: text for index, text in enumerate(table.header) if index not in identity}
    titles = {i: found[1] for i, text in others.items() if (found := _ASSIGNMENT.fullmatch(text))}
    names = [options.column] if options.column else grades.assignment.title.values()
    wanted = set(map(fold, names))
    fitting = [i for i, text in others.items() if wanted & {fold(text), fold(titles.get(i, text))}]
    if not fitting and not options.column and len(titles) == 1:
        fitting = [i for i in titles if all(parse_number(r.get(i)) is None for r in listed.rows)]
    if len(fitting) != 1:
        choices = ", ".join(f'"{others[index]}"' for index in fitting or titles or others)
        raise table.error(
            table.header_line,
            f"name the assignment's column with --column. The choices: {choices or 'none'}.",
        )
    return fitting[0]
