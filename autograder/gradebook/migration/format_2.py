"""Reading a store of format 2, which had no history and kept the folder's memory in one row."""

import re
import sqlite3
from typing import Any

import msgspec
from msgspec.structs import replace

from autograder.files.downloads import plain_name
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.memory import Memory
from autograder.gradebook.store import Facts
from autograder.model.people import Student

# What each platform puts before a file's own name. Format 2 stored only the whole name.
_PREFIXES = {
    "canvas": r".*?_\d+_\d+_",
    "canvas-anonymous": r".*?anon_[A-Za-z0-9]+_\d+_",
    "moodle": r".*?_assignsubmission_[a-z]+_",
    "blackboard": r".*?_\d{4}(-\d\d){5}_",
}


def _with_own_name(attempt: Attempt) -> Attempt:
    """Note in the attempt its file's name without the platform's prefix, and return the attempt."""
    name, prefix = attempt.source.rpartition("/")[2], _PREFIXES.get(attempt.arrival.channel)
    if prefix and (found := re.match(prefix, name)):
        own_names = ((attempt.source, name[found.end() :]),)
        attempt.arrival = replace(attempt.arrival, own_names=own_names)
    return attempt


def _memory(old: dict[str, Any]) -> Memory:
    """Convert the JSON of a format 2 store's memory to a `Memory`."""
    # An Otter zip without `assignment_name` was called "otter", and had its file's name as title.
    if old["assignment"] == "otter":
        titles = set(old["title"].values())
        old["assignment"] = plain_name(titles.pop() if len(titles) == 1 else "") or "autograder"
    return msgspec.convert(old | {"published": list(old["totals"])}, Memory)


def take_format_2(db: sqlite3.Connection) -> Facts:
    """Return the store's facts, and drop their tables. Marks and rubrics stay as they are."""

    def take(table: str) -> list[str]:
        """Return the JSON text of each row of a table, and drop the table."""
        rows = db.execute(f"SELECT data FROM {table} ORDER BY rowid").fetchall()
        db.execute(f"DROP TABLE {table}")
        return [data for (data,) in rows]

    decode = msgspec.json.decode
    return Facts(
        _memory(decode(take("memory")[0])),
        [decode(data, type=Student) for data in take("people")],
        [_with_own_name(decode(data, type=Attempt)) for data in take("attempts")],
    )
