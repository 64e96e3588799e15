"""The facts of a results folder: one SQLite file, and the notebooks beside it, named by digest."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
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
from autograder.model.written import WrittenQuestion

T = TypeVar("T")
SCHEMA = (
    "memory (id INTEGER PRIMARY KEY, data TEXT NOT NULL)",
    "people (data TEXT PRIMARY KEY)",
    "attempts (number INTEGER PRIMARY KEY, person TEXT NOT NULL, data TEXT NOT NULL)",
    "revision (id INTEGER PRIMARY KEY, number INTEGER NOT NULL)",
    # These are used by `marking.py`.
    "written (question TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "rubrics (question TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "marks (number INTEGER PRIMARY KEY AUTOINCREMENT, question, answer, data TEXT NOT NULL)",
)
WAIT = 30  # seconds, for a marker's or a run's transaction to end


class Roster(Struct):
    people: list[Student] = []
    places: list[bytes] = []  # of its file; none if it was pieced together from old records
    digest: str = ""
    id_column: str = ""


class Pin(Struct):
    """Whom an override was first read for, and the `version` of their work at the time."""

    student: Student
    version: str


class Settled(Struct):
    """A person's word on whose a doubtful hand-in is."""

    submitter: Student
    owner: Student | None = None
    group: str = ""  # of the roster. With neither this nor an owner, it is nobody else's


class Memory(Struct):
    """What the folder remembers between runs, besides people and attempts."""

    assignment: str = ""
    title: dict[str, str] = {}
    questions: list[QuestionInfo] = []
    written: list[WrittenQuestion] = []  # the lesson's own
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
    settled: list[Settled] = []
    labels: dict[str, Identity] = {}  # all that `grades.csv` has shown
    totals: dict[str, float | None] = {}  # by label, as it last showed them
    pins: dict[str, list[Pin]] = {}  # by each override's fingerprint
    pins_lost: bool = False  # in format 1, so that no override can be trusted to be fresh


class Facts(NamedTuple):
    memory: Memory | None = None
    people: Sequence[Student] = ()
    attempts: Sequence[Attempt] = ()


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def transaction(path: Path, writes: bool) -> Iterator[sqlite3.Connection]:
    """Each has a connection of its own, so any thread or process may use the store at any time."""
    try:
        with closing(sqlite3.connect(path, WAIT, isolation_level=None)) as db, db:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield db
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise UserError(f"{path}: cannot be used: {error}.") from None


def format_of(db: sqlite3.Connection) -> int:
    """0, if nothing has ever been saved."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create_tables(db: sqlite3.Connection) -> None:
    for table in SCHEMA:
        db.execute(f"CREATE TABLE IF NOT EXISTS {table}")


class Store:
    """Each `save` is one transaction. Its journal is deleted after it, as folders get copied."""

    def __init__(self, out: Path) -> None:
        self.out, self.path = out, out / folder.STORE
        with transaction(self.path, writes=False) as db:
            folder.check_format(out / folder.STORE, format_of(db))
            if format_of(db):  # It may lack a table that the format has gained.
                _create_tables(db)

    def revision(self) -> int:
        """Changes with each `save`, but not with a mark."""
        with transaction(self.path, writes=False) as db:
            query = "SELECT total(number) FROM revision"
            return int(db.execute(query).fetchone()[0]) if format_of(db) else 0

    def load(self) -> Facts:
        """Without a `memory`, if nothing has ever been saved."""

        def read(table: str, kind: type[T]) -> list[T]:
            rows = db.execute(f"SELECT data FROM {table} ORDER BY rowid").fetchall()
            return [msgspec.json.decode(data, type=kind) for (data,) in rows]

        with transaction(self.path, writes=False) as db:
            if not format_of(db):
                return Facts()
            return Facts(
                read("memory", Memory)[0], read("people", Student), read("attempts", Attempt)
            )

    def save(self, facts: Facts, dropped: Iterable[Student] = ()) -> None:
        """Add or update these facts, and delete the `dropped` people with their attempts."""
        with transaction(self.path, writes=True) as db:
            if not format_of(db):
                _create_tables(db)
                db.execute(f"PRAGMA user_version = {folder.FORMAT}")
            if facts.memory:
                db.execute("REPLACE INTO memory VALUES (1, ?)", [to_json(facts.memory)])
            people = [[to_json(each)] for each in facts.people]
            db.executemany("INSERT OR IGNORE INTO people VALUES (?)", people)
            attempts = [(x.number, to_json(x.submitter), to_json(x)) for x in facts.attempts]
            db.executemany("REPLACE INTO attempts VALUES (?, ?, ?)", attempts)
            gone = [[to_json(each)] for each in dropped]
            db.executemany("DELETE FROM people WHERE data = ?", gone)
            db.executemany("DELETE FROM attempts WHERE person = ?", gone)
            db.execute("REPLACE INTO revision SELECT 1, total(number) + 1 FROM revision")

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

    def notebook_of(self, attempt: Attempt) -> Path | None:
        path = self.out / folder.NOTEBOOKS / attempt.notebook
        return path if path.is_file() else None
