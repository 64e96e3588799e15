"""Starting the history of a folder from an earlier release, with the grades that it last showed."""

import csv
import io
import sqlite3
from pathlib import Path

from autograder.files.tables import parse_number
from autograder.gradebook import folder
from autograder.gradebook.history.log import Change, LogEntry, Standing, write_entry
from autograder.gradebook.memory import Memory
from autograder.gradebook.views.cells import plain

NOT_KEPT = "# This file was in force, but the release that read it kept no copy.\n"


def _shown_rows(out: Path, memory: Memory) -> dict[str, dict[str, str]]:
    """Return the rows of `grades.csv` by student. A file that is spoilt gives none."""
    path = out / folder.GRADES
    text = path.read_bytes().decode("utf-8-sig", "replace") if path.is_file() else ""
    rows = csv.DictReader(io.StringIO(text, newline=""), restval="")
    found = {plain(row.get("student", "")): row for row in rows}
    return {label: row for label, row in found.items() if label in memory.labels}


def _change(label: str, row: dict[str, str]) -> Change:
    """Return a history change that gives a student the standing in their row of `grades.csv`.

    `label` is the student's id in that file.
    """
    name, columns = plain(row.get("name", "")), list(row)
    who = label if name in label else f"{name} ({label})"
    questions = columns[4 : columns.index("name")] if "name" in row else []
    scores = {plain(x): score for x in questions if (score := parse_number(row[x])) is not None}
    inputs = {"overrides": plain(row.get("overrides", ""))}
    standing = Standing(
        who, row.get("status", ""), parse_number(row.get("total", "")), scores, inputs
    )
    return Change(label, who, None, standing, "as an earlier release left it")


def write_first_entry(db: sqlite3.Connection, out: Path, memory: Memory) -> None:
    """Write the history's first entry: the grades in `grades.csv`, and the files in force.

    Those are `overrides.csv` and `policy.toml`, if the grades show signs of them.
    """
    rows = _shown_rows(out, memory)
    in_force = {
        folder.OVERRIDES[0]: bool(memory.pins),
        folder.POLICY: any(row.get("days_late") for row in rows.values()),
    }
    (last_mark,) = db.execute("SELECT coalesce(max(number), 0) FROM marks").fetchone()
    entry = LogEntry("upgrade the folder", finished=True, last_mark=last_mark)
    entry.files = {name: NOT_KEPT for name, used in in_force.items() if used}
    write_entry(db, entry, [_change(label, row) for label, row in rows.items()])
    db.execute("UPDATE history SET shown = 1")
