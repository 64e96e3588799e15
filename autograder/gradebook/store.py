"""The facts of a results folder: rows in its SQLite file, and notebooks named by their digests."""

import hashlib
import io
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import asdict

from autograder.files.atomic import write_atomically
from autograder.gradebook import folder
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.database import create_tables, format_of, to_json, transaction
from autograder.gradebook.history.log import LogEntry, write_entry
from autograder.gradebook.memory import COSMETIC, KEPT_BY_UNDO, Memory
from autograder.model.people import Student

T = TypeVar("T")
StoredRow = tuple[str, str | int, str | None]  # a table, a key, and the data or None for no row


class Facts(NamedTuple):
    """What is stored. All else, such as who is who, is worked out from this."""

    memory: Memory | None = None
    people: Sequence[Student] = ()  # every submitter, in the order in which they first came
    attempts: Sequence[Attempt] = ()

    def rows(self) -> Iterator[StoredRow]:
        fields = asdict(self.memory) if self.memory else {}
        yield from (("memory", name, to_json(value)) for name, value in fields.items())
        yield from (("people", n, to_json(each)) for n, each in enumerate(self.people))
        yield from (("attempts", each.number, to_json(each)) for each in self.attempts)


def _read_memory(db: sqlite3.Connection) -> Memory | None:
    """Return the `Memory` in an open store, or None if nothing was ever saved."""
    if not format_of(db):
        return None
    (memory,) = db.execute("SELECT json_group_object(key, json(data)) FROM memory").fetchone()
    return msgspec.json.decode(memory, type=Memory)


def read_facts(db: sqlite3.Connection) -> Facts:
    """Return all the facts in an open store. They have no `memory` if nothing was ever saved."""

    def read(table: str, kind: type[T]) -> list[T]:
        rows = db.execute(f"SELECT data FROM {table} ORDER BY key").fetchall()
        return [msgspec.json.decode(data, type=kind) for (data,) in rows]

    if not (memory := _read_memory(db)):
        return Facts()
    return Facts(memory, read("people", Student), read("attempts", Attempt))


def read_field(out: Path, name: str, kind: type[T], default: T) -> T:
    """Return one field of the `Memory` of the results folder `out`, without loading the rest.

    That is `default` if the folder does not exist yet, or is of an earlier format.
    """
    if (path := out / folder.STORE).is_file():
        with transaction(path, writes=False) as db:
            query = "SELECT data FROM memory WHERE key = ?"
            for (data,) in db.execute(query, [name]) if format_of(db) == folder.FORMAT else ():
                return msgspec.json.decode(data, type=kind)
    return default


def write_rows(
    db: sqlite3.Connection, rows: Iterator[StoredRow], entry: LogEntry | None = None
) -> None:
    """Write those of the rows that differ from the stored ones.

    What they were before is kept under `entry`, so that `undo` can restore it. The entry itself
    is added to the history only once a row that can affect a grade changes.
    """
    before: list[StoredRow] = []
    for table, key, data in rows:
        (old,) = db.execute(f"SELECT data FROM {table} WHERE key = ?", [key]).fetchone() or [None]
        if data != old:
            before.append((table, key, old))
            if data is None:
                db.execute(f"DELETE FROM {table} WHERE key = ?", [key])
            else:
                db.execute(f"REPLACE INTO {table} VALUES (?, ?)", [key, data])
    if before:
        db.execute("REPLACE INTO revision SELECT 1, total(number) + 1 FROM revision")
    before = [row for row in before if row[1] not in KEPT_BY_UNDO]
    if entry and not entry.number and any(key not in COSMETIC for _, key, _ in before):
        write_entry(db, entry)
    if entry and entry.number:
        kept = [(entry.number, *row) for row in before]
        db.executemany("INSERT OR IGNORE INTO replaced VALUES (?, ?, ?, ?)", kept)


def revision_of(db: sqlite3.Connection) -> int:
    """Return a number that rises whenever a fact changes. A mark or a log entry leaves it alone."""
    query = "SELECT total(number) FROM revision"
    return int(db.execute(query).fetchone()[0]) if format_of(db) else 0


def file_digest(data: bytes | IO[bytes]) -> str:
    """Return the digest of a file's content. An open file is read from its start, in pieces."""
    source: Any = io.BytesIO(data) if isinstance(data, bytes) else data
    source.seek(0)
    return hashlib.file_digest(source, "sha256").hexdigest()[:32]


def file_names(files: Mapping[str, bytes]) -> dict[str, str]:
    """Return the name that each of a submission's files gets in `notebooks/`, by its source."""
    return {
        source: file_digest(data) + (".py" if source.lower().endswith(".py") else ".ipynb")
        for source, data in files.items()
    }


class Store:
    """Reads and saves the facts of the results folder `out`, in the SQLite file at `path`.

    SQLite's journal is deleted after each transaction, so the folder can be copied at any time.
    """

    def __init__(self, out: Path, path: Path | None = None) -> None:
        """`out` is the results folder. `path` is a database to use in place of the folder's own."""
        self.out, self.path = out, path or out / folder.STORE
        self.entry: LogEntry | None = None  # the history's entry for the command that is running

    def revision(self) -> int:
        with transaction(self.path, writes=False) as db:
            return revision_of(db)

    def load(self) -> Facts:
        with transaction(self.path, writes=False) as db:
            return read_facts(db)

    def load_memory(self) -> Memory:
        """Return the `Memory` alone, without the attempts. It is empty if the folder is new."""
        if not self.path.is_file():
            return Memory()
        with transaction(self.path, writes=False) as db:
            return _read_memory(db) or Memory()

    def save(self, facts: Facts) -> None:
        """Add or update these facts, in one transaction."""
        number = self.entry.number if self.entry else 0
        try:
            with transaction(self.path, writes=True) as db:
                if not format_of(db):
                    create_tables(db)
                write_rows(db, facts.rows(), self.entry)
        except BaseException:
            if self.entry:  # A number that it got in this transaction was rolled back with it.
                self.entry.number = number
            raise

    def keep(self, files: Mapping[str, bytes], names: Mapping[str, str]) -> None:
        """Write a submission's files into `notebooks/`, under the names from `file_names`."""
        for source, data in files.items():
            write_atomically(self.out / folder.NOTEBOOKS / names[source], data)

    def files_of(self, attempt: Attempt) -> dict[str, Path]:
        """Return the paths of the attempt's stored files by source, or none if any is missing."""
        paths = {x: self.out / folder.NOTEBOOKS / name for x, name in attempt.files.items()}
        return paths if all(path.is_file() for path in paths.values()) else {}

    def notebook_of(self, attempt: Attempt) -> Path | None:
        """Return the path of the attempt's graded notebook, or None if that is not stored."""
        path = self.out / folder.NOTEBOOKS / attempt.notebook
        return path if path.is_file() else None
