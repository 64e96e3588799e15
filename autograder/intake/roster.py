"""The class list, from a plain CSV file or an LMS's own sheet."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from autograder.files.tables import NoHeader, Row, Table, fold, read_table
from autograder.model.errors import UserError
from autograder.model.submissions import Student

# The first of these columns that a row fills is its id. The others become aliases.
_KEYS = [
    ("id", "identifier", "student identifier"),
    ("username", "user", "login", "brukernavn"),
    (
        "sid",
        "student id",
        "student number",
        "student no",
        "studentnummer",
        "studentnr",
        "studentnr.",
    ),
    ("candidate", "candidate id", "candidate number", "kandidatnummer", "kandidatnr"),
    ("sis user id",),
    ("sis login id",),
    ("id number", "id-nummer"),
    ("github username", "github"),
]
_EMAIL = ("email", "email address", "mail", "e-post", "e-postadresse")
_NAME = ("name", "full name", "student name", "navn", "fullt navn")
_FIRST = ("first name", "given name", "fornavn")
_LAST = ("last name", "surname", "family name", "etternavn")
_HEADINGS = {fold(name) for names in (*_KEYS, _EMAIL, _NAME, _LAST, ("student",)) for name in names}
_STAFF = {"teacher", "instructor", "ta", "hta", "observer", "designer", "lærer", "foreleser"}
_NOBODY = {"Points Possible", "Student, Test", "Test Student"}  # rows that Canvas adds
_PARTICIPANT = re.compile(r"(\D{2,40})(\d+)")
_EXPECTED = 'a column such as "id", "username", "student", "email" or "name"'


@dataclass
class _Person:
    student: Student
    group: str = ""


class Roster:
    """People who are looked up by id, then by any other key, then by name."""

    def __init__(self, people: list[_Person], numbered: bool) -> None:
        self.students = [person.student for person in people]
        self._groups = {person.student.id: person.group for person in people if person.group}
        self._numbered = numbered  # the ids are those of the LMS's download
        self._exact = {student.id: student for student in self.students}
        self._keys: list[dict[str, set[Student]]] = [defaultdict(set) for _ in range(3)]
        self._names: dict[str, set[Student]] = defaultdict(set)
        for student in self.students:
            self._keys[0][_key(student.id)].add(student)
            for key in (student.id, *student.aliases):
                self._keys[1][_key(key)].add(student)
                self._keys[2][_key(key.partition("@")[0])].add(student)
            words = _words(student.name)[:10]
            for turn in range(len(words)):  # "Nordmann, Kari" is also "Kari Nordmann"
                self._names["".join(words[turn:] + words[:turn])].add(student)

    def identify(self, student: Student) -> Student:
        """The same id, with the roster's name and every other key that the roster has."""
        if not (listed := self._match(student)):
            return student
        keys = dict.fromkeys((*student.aliases, listed.id, *listed.aliases))
        aliases = tuple(key for key in keys if key != student.id)
        return Student(student.id, listed.name or student.name, aliases)

    def missing(self, students: Iterable[Student]) -> list[Student]:
        """Those on the roster who are none of these, nor in a group that is."""
        students = list(students)
        present = set(map(self._match, students))
        names = {student.name for student in students}
        taken = {student.id for student in students}
        return [
            # A stranger with the same number must not lose their result to this one.
            Student(f"{listed.id} ({listed.name})", listed.name, listed.aliases)
            if listed.id in taken
            else listed
            for listed in self.students
            if listed not in present and self._groups.get(listed.id) not in names
        ]

    def _match(self, student: Student) -> Student | None:
        """A key or a name that fits two people fits neither."""
        for key in (student.id, *student.aliases):
            fits = [{self._exact[key]}] if key in self._exact else []
            fits += [index.get(_key(key), set()) for index in self._keys]
            found = next(filter(None, fits), set())
            if len(found) == 1 and not _is_other_person(key, student, listed := next(iter(found))):
                return listed
        if self._numbered and student.id.isdecimal():
            return None  # not on the sheet, even if a namesake is
        for name in (student.name, student.id):
            if len(found := self._names.get("".join(_words(name)), set())) == 1:
                return next(iter(found))
        return None


def _is_other_person(key: str, student: Student, listed: Student) -> bool:
    """Two systems can give one number to two people. Canvas's run-together names cannot tell."""
    if not (key.isdecimal() and " " in student.name and listed.name):
        return False
    return set(_words(student.name)).isdisjoint(_words(listed.name))


def _key(text: str) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return text.lstrip("0") if text.isdecimal() and text.strip("0") else text.casefold()


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.casefold())


def read_roster(path: Path) -> Roster:
    """A plain CSV file, Canvas's or Blackboard's gradebook, or Moodle's grading worksheet."""
    table = _read(path)
    participant = _participant_column(table)
    moodle = participant is not None
    if not moodle and not _has_heading(table.header):
        raise UserError(f"{path}: found no header row with {_EXPECTED}.")
    headings = set(map(fold, table.header))
    canvas = headings >= {"id", "section"} and not headings.isdisjoint({"student", "sisloginid"})
    number = table.column("id")
    columns = _Columns(table, participant)
    people: dict[str, _Person] = {}
    for row in table.rows:
        if (canvas and not row.get(number)) or not (person := columns.read(row)):
            continue
        first = people.setdefault(person.student.id, person).student
        if first.name != person.student.name:  # one person may be listed for each section
            names = f'"{first.name}" and "{person.student.name}"'
            raise table.error(row.line, f'{names} both have the id "{first.id}".')
    if not people:
        raise UserError(f"{path}: lists no students.")
    return Roster(list(people.values()), numbered=moodle or canvas)


def _read(path: Path) -> Table:
    """Moodle's headings are in the instructor's language, so any wide row may be the header."""
    try:
        return read_table(path, _has_heading, _EXPECTED)
    except NoHeader:
        return read_table(path, lambda cells: sum(map(bool, cells)) >= 5, _EXPECTED)


def _has_heading(cells: list[str]) -> bool:
    return not _HEADINGS.isdisjoint(map(fold, cells))


def _participant_column(table: Table) -> int | None:
    """A Moodle worksheet's identifiers are one word and a number, such as `Participant 7314`."""
    named = table.column("identifier", "id")
    column = named or 0
    found = (_PARTICIPANT.fullmatch(row.get(column)) for row in table.rows)
    words = Counter(match[1] for match in found if match)
    word = max(words, key=words.__getitem__, default="")
    if not word or 2 * words[word] < len(table.rows):
        return None
    if named is not None:
        is_moodle = word.endswith(" ") or word in ("Participant", "Deltaker", "Deltakar")
    else:
        is_moodle = fold(table.header[0]) not in _HEADINGS and len(table.header) >= 5
    return column if is_moodle else None


class _Columns:
    """Where one sheet keeps what."""

    def __init__(self, table: Table, participant: int | None) -> None:
        self.table, self.participant = table, participant
        self.keys = [table.column(*names) for names in _KEYS]
        self.name, self.email = table.column(*_NAME), table.column(*_EMAIL)
        self.first, self.last = table.column(*_FIRST), table.column(*_LAST)
        self.role = table.column("role", "rolle")
        self.group = table.column("group", "gruppe") if participant is not None else None
        # Beside an id, "Student" is the name. Alone or beside a name, it is the id.
        student = table.column("student")
        if self.name is None and self.last is None and any(key is not None for key in self.keys):
            self.name = student
        else:
            self.keys.insert(0, student)
        if participant == 0:
            self._find_translated()

    def _find_translated(self) -> None:
        """With anonymous marking there is no name, and the second column is the status."""
        rows, width = self.table.rows, len(self.table.header)
        if self.email is None:
            self.email = next(
                (at for row in rows for at in range(min(width, 5)) if "@" in row.get(at)), None
            )
        varied = width > 1 and len({row.get(1) for row in rows}) > max(len(rows) / 2, 2)
        if self.name is None and self.email != 1 and (self.email or varied):
            self.name = 1

    def read(self, row: Row) -> _Person | None:
        def cell(column: int | None) -> str:
            return unicodedata.normalize("NFC", " ".join(row.get(column).split()))

        name = cell(self.name) or f"{cell(self.first)} {cell(self.last)}".strip()
        keys = [key for column in (*self.keys, self.email) if (key := cell(column))]
        keys = [re.sub(r"^(\d+)[.,]0+$", r"\1", key) for key in keys]  # ids saved as decimals
        if self.participant is not None:
            if not (number := re.search(r"\d+$", cell(self.participant))):
                return None
            keys.insert(0, number[0])
        if cell(self.role).casefold() in _STAFF or name in _NOBODY:
            return None
        if keys and re.fullmatch(r"\d[.,]\d+E\+\d+", keys[0], re.IGNORECASE):
            cause = f'a spreadsheet has rounded the id to "{keys[0]}". Format that column as text.'
            raise self.table.error(row.line, cause)
        if not (keys := list(dict.fromkeys(keys or [name])))[0]:
            return None
        return _Person(Student(keys[0], name, tuple(keys[1:])), cell(self.group))
