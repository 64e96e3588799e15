"""Reading a list of students: a plain roster, or an LMS's own sheet, which exports fill in."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from autograder.files.tables import NoHeader, Row, Table, fold, plain_id, read_table
from autograder.model.errors import UserError
from autograder.model.people import MOODLE_NAMELESS, Identity, Student

_EMAIL = ("email", "email address", "mail", "e-post", "e-postadresse", "e-mail-adresse")
# The first of these columns that a row fills is its id. The others give further keys.
_KEYS = [
    ("id", "identifier", "student identifier"),
    ("username", "user", "login", "login id", "brukernavn"),
    ("sid", "student id", "student number", "student no", "studentnummer", "studentnr"),
    ("candidate", "candidate id", "candidate number", "kandidatnummer", "kandidatnr"),
    ("sis user id", "user id"),
    ("sis login id",),
    ("integration id",),
    ("id number", "id-nummer"),
    ("github username", "github"),
]
_CANVAS_ID = ("canvas user id", "canvas id")
_NAME = ("name", "full name", "student name", "navn", "fullt navn", "vollständiger name")
_FIRST = ("first name", "given name", "fornavn", "vorname")
_LAST = ("last name", "surname", "family name", "etternavn", "nachname")
_GROUP = (
    "group",
    "group name",
    "team",
    "gruppe",
    "gruppenavn",
    "groupe",
    "grupo",
    "grupp",
    "groep",
)
_HEADINGS = {
    fold(name)
    for names in (*_KEYS, _CANVAS_ID, _EMAIL, _NAME, _LAST, ["student"])
    for name in names
}
_STAFF = {"teacher", "instructor", "ta", "hta", "observer", "designer", "lærer", "foreleser"}
_NOBODY = {"Points Possible", "Student, Test", "Test Student"}  # rows that Canvas adds
_PARTICIPANT = re.compile(r"(\D{2,40})(\d+)")
# In Moodle's status, such as "Submitted for grading - 2 days 3 hours late".
_LATE = re.compile(r"\d.*\b(late|for sei?nt?|forsinket|später|zu spät|laat|tard|tarde)\b", re.I)
_EXPECTED = 'a column such as "id", "username", "student", "email" or "name"'


@dataclass
class ClassList:
    """A table and the students in it."""

    table: Table
    students: list[Student]
    rows: list[Row]  # the row of each student, in the same order


def read_roster(path: Path, id_column: str = "") -> list[Student]:
    """Return the students in a plain list, a Canvas or Blackboard gradebook, or a Moodle sheet.

    `id_column` is the heading of the column that the instructor has chosen for the students' ids.
    """
    table = read_any_language(path, id_column)
    headings = set(map(fold, table.header))
    if _is_moodle(table):
        system = "moodle"
    elif headings >= {"id", "section"} and not headings.isdisjoint({"student", "sisloginid"}):
        system = "canvas"
    elif headings & {*_HEADINGS, fold(id_column)} - {""}:
        system = ""
    else:
        raise UserError(f"{path}: found no header row with {_EXPECTED}.")
    return class_list(table, system, id_column).students


def read_any_language(path: Path, heading: str = "") -> Table:
    """Read a class list's table, even if its headings are in an unknown language, as Moodle's are.

    The header is the first row with a known heading or with `heading`, or else the first row with
    five filled cells.
    """
    known = {*_HEADINGS, fold(heading)} - {""}
    try:
        return read_table(path, lambda cells: not known.isdisjoint(map(fold, cells)), _EXPECTED)
    except NoHeader:
        return read_table(path, lambda cells: sum(map(bool, cells)) >= 5, _EXPECTED)


def class_list(table: Table, system: str, id_column: str = "") -> ClassList:
    """Return the distinct students in a table, with their rows.

    `system` is the LMS whose sheet it is, or "". Raises a `UserError` if the table has no students,
    or gives one id to two names.
    """
    columns = _Columns(table, system, id_column)
    found: dict[Identity, tuple[Student, Row]] = {}
    for row in table.rows:
        if student := columns.read(row):
            # One person may be listed for each section. Two with only a name are namesakes.
            key = student.identity if student.identity.system != "name" else Identity("", str(row))
            first = found.setdefault(key, (student, row))[0]
            if first.name != student.name:
                names = f'"{first.name}" and "{student.name}"'
                raise table.error(row.line, f'{names} both have the id "{first.id}".')
    if not found:
        raise UserError(f"{table.path}: lists no students.")
    return ClassList(table, [x for x, _ in found.values()], [row for _, row in found.values()])


def _is_moodle(table: Table) -> bool:
    """Return whether the table is a Moodle grading worksheet, with ids like `Participant 7314`."""
    named = table.column("identifier", "id")
    found = (_PARTICIPANT.fullmatch(row.get(named or 0)) for row in table.rows)
    words = Counter(match[1] for match in found if match)
    word = max(words, key=words.__getitem__, default="")
    if not word or 2 * words[word] < len(table.rows):
        return False
    wide = len(table.header) >= 5
    if named is None:
        return wide and fold(table.header[0]) not in _HEADINGS
    if word.endswith(" ") or MOODLE_NAMELESS.fullmatch(word):
        return True
    return wide and table.column("status") is not None and len(word) > 7


def _time_column(table: Table) -> int | None:
    """Return the column of a Moodle worksheet that says when each student handed in.

    In every language, "Last modified (submission)" is the first of two headings that differ only
    inside their brackets.
    """
    starts = [fold(heading.partition("(")[0]) if "(" in heading else "" for heading in table.header]
    twice = [at for at, start in enumerate(starts) if start and starts.count(start) == 2]
    named = table.column("Last modified (submission)")
    return next(iter(twice), None) if named is None else named


class _Columns:
    """The positions of a class list's columns, such as id, name and e-mail. None means absent."""

    def __init__(self, table: Table, system: str, id_column: str) -> None:
        self.table, self.system = table, system
        self.lms_id = table.column(*_CANVAS_ID)
        if system:
            self.lms_id = table.column("identifier", "id") or 0
        self.keys: list[int | None] = [
            at for names in _KEYS if (at := table.column(*names)) not in (None, self.lms_id)
        ]
        self.name, self.email = table.column(*_NAME), table.column(*_EMAIL)
        self.first, self.last = table.column(*_FIRST), table.column(*_LAST)
        self.role, self.group = table.column("role", "rolle"), table.column(*_GROUP)
        self.status = table.column("status") if system == "moodle" else None
        self.submitted = _time_column(table) if system == "moodle" else None
        self.chosen = table.column(id_column) if id_column else None
        if id_column and self.chosen is None:
            choices = ", ".join(f'"{heading}"' for heading in table.header)
            raise table.error(table.header_line, f'no column is "{id_column}". It has {choices}.')
        # Beside an id, "Student" is the name. Alone or beside a name, it is the id.
        student = table.column("student")
        if self.name is None and self.last is None and (self.keys or self.lms_id is not None):
            self.name = student
        else:
            self.keys.insert(0, student)
        if system == "moodle" and self.lms_id == 0:
            self._find_translated()

    def _find_translated(self) -> None:
        """Guess the e-mail and name columns of a Moodle worksheet with unknown headings.

        The name is in the second column, except with anonymous marking, where that holds the
        status.
        """
        rows, width = self.table.rows, len(self.table.header)
        if self.email is None:
            self.email = next(
                (at for row in rows for at in range(min(width, 5)) if "@" in row.get(at)), None
            )
        varied = width > 1 and len({row.get(1) for row in rows}) > max(len(rows) / 2, 2)
        unnamed = self.name is None and self.last is None and 1 not in (self.email, self.status)
        if unnamed and (self.email or varied):
            self.name = 1

    def _id(self, row: Row, column: int | None) -> str:
        """Return the id in this cell, cleaned. Moodle's `Participant 7314` gives "7314"."""
        text = plain_id(row.get(column))
        if self.system == "moodle" and column == self.lms_id:
            return "".join(re.findall(r"\d+$", text))
        return text

    def read(self, row: Row) -> Student | None:
        """Return the student in a row, or None for staff, a test student or a row without one."""

        def cell(column: int | None) -> str:
            return unicodedata.normalize("NFC", " ".join(row.get(column).split()))

        name = cell(self.name) or f"{cell(self.first)} {cell(self.last)}".strip()
        if (self.system and not self._id(row, self.lms_id)) or name in _NOBODY:
            return None
        columns = [(self.system or "canvas", self.lms_id), *(("list", at) for at in self.keys)]
        columns += [("email", self.email)]
        if self.chosen != self.lms_id:
            columns += [("list", self.chosen)]
        found = (Identity(system, self._id(row, at)) for system, at in columns)
        keys = tuple(dict.fromkeys(key for key in found if key.id)) or (Identity("name", name),)
        if re.fullmatch(r"\d[.,]\d+E\+\d+", keys[0].id, re.IGNORECASE):
            cause = f'a spreadsheet has rounded the id to "{keys[0].id}".'
            raise self.table.error(row.line, f"{cause} Format that column as text.")
        if not keys[0].id or cell(self.role).casefold() in _STAFF:
            return None
        status = cell(self.status)
        late = True if _LATE.search(status) else False if status.startswith("Submitted") else None
        submitted = cell(self.submitted).strip("-")
        return Student(keys, name, cell(self.group), late, self._id(row, self.chosen), submitted)
