"""The facts of a results folder: one SQLite file, and the notebooks beside it, named by digest."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from autograder.files.atomic import write_atomically
from autograder.gradebook import folder
from autograder.gradebook.attempts import Attempt
from autograder.model.assignment import QuestionInfo, Scale
from autograder.model.errors import UserError
from autograder.model.people import Identity, Student
from autograder.model.phrases import Phrase
from autograder.model.results import OptionKey

T = TypeVar("T")
SCHEMA = (
    "CREATE TABLE memory (id INTEGER PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE people (data TEXT PRIMARY KEY)",
    "CREATE TABLE attempts (number INTEGER PRIMARY KEY, person TEXT NOT NULL, data TEXT NOT NULL)",
)


class Roster(Struct):
    people: list[Student] = []
    places: list[bytes] = []  # of its file; none if it was pieced together from old records
    digest: str = ""
    id_column: str = ""


class Pin(Struct):
    """Whom an override was first read for, and the `version` of their work at the time."""

    student: Student
    version: str


class Memory(Struct):
    """What the folder remembers between runs, besides people and attempts."""

    assignment: str = ""
    title: dict[str, str] = {}
    questions: list[QuestionInfo] = []
    scale: Scale = Scale()
    phrases: dict[str, Phrase] | None = None  # the assignment's own. None until it is next graded
    keys: dict[str, OptionKey] = {}  # by question
    identifying_names: list[str] = []  # they tell apart Otter assignments that have no name
    limits: dict[str, int | float] = {}  # those that the instructor has set
    shipped: bool = False
    places: list[bytes] = []  # of the assignment's folder or zip, unless it is shipped
    graded_with: str = ""  # the present digest of the engine, the assignment and its limits
    language: str = ""  # for those whose files tell none
    roster: Roster = msgspec.field(default_factory=Roster)
    labels: dict[str, Identity] = {}  # all that `grades.csv` has shown
    totals: dict[str, float | None] = {}  # by label, as it last showed them
    pins: dict[str, list[Pin]] = {}  # by each override's fingerprint
    pins_lost: bool = False  # in format 1, so that no override can be trusted to be fresh


class Facts(NamedTuple):
    memory: Memory | None = None
    people: Sequence[Student] = ()
    attempts: Sequence[Attempt] = ()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Store:
    """Each `save` is one transaction. Its journal is deleted after it, as folders get copied."""

    def __init__(self, out: Path) -> None:
        self.out = out
        with self._errors():
            self._db = sqlite3.connect(out / folder.STORE, isolation_level=None)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise UserError(f"{self.out / folder.STORE}: cannot be used: {error}.") from None

    def _format(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def load(self) -> Facts:
        """Without a `memory`, if nothing has ever been saved."""

        def read(table: str, kind: type[T]) -> list[T]:
            rows = self._db.execute(f"SELECT data FROM {table} ORDER BY rowid")
            return [msgspec.json.decode(data, type=kind) for (data,) in rows]

        with self._errors():
            if not self._format():
                return Facts()
            folder.check_format(self.out / folder.STORE, self._format())
            return Facts(
                read("memory", Memory)[0], read("people", Student), read("attempts", Attempt)
            )

    def save(self, facts: Facts, dropped: Iterable[Student] = ()) -> None:
        """Add or update these facts, and delete the `dropped` people with their attempts."""
        with self._errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if not self._format():
                for statement in (*SCHEMA, f"PRAGMA user_version = {folder.FORMAT}"):
                    self._db.execute(statement)
            if facts.memory:
                self._db.execute("REPLACE INTO memory VALUES (1, ?)", [_json(facts.memory)])
            people = [[_json(each)] for each in facts.people]
            self._db.executemany("INSERT OR IGNORE INTO people VALUES (?)", people)
            attempts = [(x.number, _json(x.submitter), _json(x)) for x in facts.attempts]
            self._db.executemany("REPLACE INTO attempts VALUES (?, ?, ?)", attempts)
            gone = [[_json(each)] for each in dropped]
            self._db.executemany("DELETE FROM people WHERE data = ?", gone)
            self._db.executemany("DELETE FROM attempts WHERE person = ?", gone)

    def keep(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Store a submission's files. Returns their names in `notebooks/`."""
        names = {}
        for source, data in files.items():
            suffix = ".py" if source.lower().endswith(".py") else ".ipynb"
            names[source] = hashlib.sha256(data).hexdigest()[:32] + suffix
            write_atomically(self.out / folder.NOTEBOOKS / names[source], data)
        return names

    def files_of(self, attempt: Attempt) -> dict[str, Path]:
        """The attempt's files by source, or none unless all are there."""
        paths = {x: self.out / folder.NOTEBOOKS / name for x, name in attempt.files.items()}
        return paths if all(path.is_file() for path in paths.values()) else {}
