"""The history's tables: an entry for each event, and under it each grade that the event changed."""

import getpass
import sqlite3
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct, field

from autograder.gradebook.database import format_of, to_json, transaction


def now() -> str:
    """Return the time in ISO 8601, with this machine's offset from UTC."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def login_name() -> str:
    """Return the name of the user who runs this command, or "" if the system does not tell."""
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return ""


class LogEntry(Struct):
    """One event: a command, a mark, a decision in `review`, or an edit of one of the files."""

    cause: str  # such as "grade week1.zip"
    author: str = field(default_factory=login_name)
    time: str = field(default_factory=now)
    number: int = 0  # 0 until it is stored. Higher is later
    undoable: bool = False
    undone: bool = False
    finished: bool = False  # False while its command runs, and after that command was killed
    last_mark: int = 0  # the number of the last mark that the log includes after this entry
    # The new text of overrides.csv or policy.toml, if it changed. Blank if it is not in force.
    files: dict[str, str] = {}


class Standing(Struct):
    """A student's row of `grades.csv`, and what its numbers depend on."""

    who: str
    status: str
    total: float | None
    scores: dict[str, float]  # by question; one without a score is left out
    # A text for each thing that the grade depends on. Comparing these tells why a grade changed.
    inputs: dict[str, str] = {}


class Change(Struct):
    """What one entry did to one student's grade."""

    student: str  # their id in `grades.csv`
    who: str
    before: float | None  # the total
    standing: Standing | None  # None if the student is no longer in `grades.csv`
    why: str  # blank if the change only fills in `inputs` that an earlier release did not keep

    @property
    def after(self) -> float | None:
        return self.standing.total if self.standing else None

    @property
    def totals(self) -> str:
        """The change in words, such as "from 84 to 100", or "100" if the total stayed the same."""
        old, new = ("no grade" if x is None else f"{x:g}" for x in (self.before, self.after))
        return new if old == new else f"from {old} to {new}"


class Event(NamedTuple):
    """An entry with its changes."""

    entry: LogEntry
    changes: list[Change]


def write_entry(db: sqlite3.Connection, entry: LogEntry, changes: Collection[Change] = ()) -> None:
    """Add the entry to the log and give it its number, or update it if it has one.

    The `changes` to students' grades are stored under that number.
    """
    if not entry.number:
        (entry.number,) = db.execute("SELECT coalesce(max(number), 0) + 1 FROM history").fetchone()
    statement = (
        "INSERT INTO history (number, data) VALUES (?, ?) ON CONFLICT DO UPDATE SET "
        "data = excluded.data"
    )
    db.execute(statement, [entry.number, to_json(entry)])
    rows = [(each.student, entry.number, to_json(each)) for each in changes]
    db.executemany("INSERT INTO changes VALUES (?, ?, ?)", rows)


def read_entries(db: sqlite3.Connection, condition: str = "1") -> list[LogEntry]:
    """Return the entries that meet an SQL condition, oldest first."""
    query = f"SELECT data FROM history WHERE {condition} ORDER BY number"
    rows = db.execute(query) if format_of(db) else []
    return [msgspec.json.decode(data, type=LogEntry) for (data,) in rows]


def last_entry(db: sqlite3.Connection, condition: str = "1") -> LogEntry | None:
    """Return the latest entry that meets an SQL condition."""
    found = read_entries(db, f"number = (SELECT max(number) FROM history WHERE {condition})")
    return found[0] if found else None


def read_standings(db: sqlite3.Connection) -> dict[str, Standing]:
    """Replay the log: return each student's latest standing, by their id."""
    rows = db.execute("SELECT data, max(entry) FROM changes GROUP BY student")
    changes = (msgspec.json.decode(data, type=Change) for data, _ in rows)
    return {each.student: each.standing for each in changes if each.standing}


def read_files(db: sqlite3.Connection) -> dict[str, str]:
    """Return the last logged text of overrides.csv and policy.toml, if they were ever in force."""
    entries = read_entries(db, "json_extract(data, '$.files') != '{}'")
    return {name: text for entry in entries for name, text in entry.files.items()}


class History:
    """The log in the store at `path`, for reading."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def last(self) -> LogEntry | None:
        with transaction(self.path, writes=False) as db:
            return last_entry(db)

    def files(self) -> dict[str, str]:
        with transaction(self.path, writes=False) as db:
            return read_files(db)

    def events(self, students: Collection[str] | None = None, unshown: bool = False) -> list[Event]:
        """Return the events, oldest first: all, or those that changed one of these students.

        With `unshown`, return only those that `grades.csv` and the pages do not show yet.
        """
        wanted = "NOT shown" if unshown else "1"
        query = (
            "SELECT entry, data FROM changes WHERE entry IN (SELECT number FROM history "
            f"WHERE {wanted})"
        )
        if students is not None:
            query += f" AND student IN ({', '.join('?' * len(students))})"
        with transaction(self.path, writes=False) as db:
            events = {entry.number: Event(entry, []) for entry in read_entries(db, wanted)}
            for number, data in db.execute(f"{query} ORDER BY rowid", list(students or ())):
                if (change := msgspec.json.decode(data, type=Change)).why:
                    events[number].changes.append(change)
        return [event for event in events.values() if event.changes or students is None]

    def mark_shown(self, events: list[Event]) -> None:
        """Note that `grades.csv` and the pages now show these events."""
        if numbers := [[event.entry.number] for event in events if event.entry.finished]:
            with transaction(self.path, writes=True) as db:
                db.executemany("UPDATE history SET shown = 1 WHERE number = ?", numbers)


def net_changes(events: list[Event]) -> list[Change]:
    """Return one change for each student whose total is different after all these events."""
    net: dict[str, Change] = {}
    for change in (change for event in events for change in event.changes):
        if first := net.get(change.student):
            change = msgspec.structs.replace(
                change, before=first.before, why=f"{first.why}; {change.why}"
            )
        net[change.student] = change
    return [change for change in net.values() if change.before != change.after]
