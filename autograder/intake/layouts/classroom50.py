"""Classroom 50's download: clones named `<classroom>-<assignment>-<username>`, and scores.csv."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from autograder.files import tables
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn, timed_arrival
from autograder.intake.limits import Refusal
from autograder.model.people import Student

MARKER = ".classroom50.yaml"
_FLAGS = {"true": True, "false": False, "sann": True, "usann": False}  # or as Excel resaves them


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """Return a hand-in for each Classroom 50 clone, with its name and time from `scores.csv`.

    The student's id is the username in the folder's name, which a student cannot edit.
    """
    folders = [entry for entry in entries if entry.kind == "folder"]
    prefix = _prefix(folders, folder)
    clones = {
        entry.name[len(prefix) :]: entry
        for entry in folders
        if prefix and entry.name.startswith(prefix) and entry.name != prefix
    }
    scores = _read_scores(folder) if clones else {}
    hand_ins = []
    for username, clone in clones.items():
        row = scores.get(username.lower(), {})
        name = f"{row.get('first_name', '')} {row.get('last_name', '')}".strip()
        student = Student.of("github", username, name, row.get("email", ""))
        late = _FLAGS.get(row.get("late", "").lower())
        arrival = timed_arrival("github", row.get("datetime", ""), late)
        hand_ins.append(HandIn(student, [clone], "Classroom 50 download", arrival))
    return hand_ins


def _prefix(clones: list[Entry], folder: Entry) -> str:
    """Return the `<classroom>-<assignment>-` that starts the clones' names, or "" if unknown.

    It is taken from the download's name, or else from what most clones' marker files say.
    """
    if found := re.match(r"(.+)_submissions_\d{4}_\d\d_\d\d", folder.name):
        return found[1].lower() + "-"
    votes: Counter[str] = Counter()
    for clone in clones:
        with suppress(Refusal):
            marker = clone.child(MARKER)
            text = marker.head().decode("utf-8-sig", "replace") if marker else ""
            said = dict(re.findall(r"""(?m)^(classroom|assignment): *["']?([\w.-]+)""", text))
            prefix = f"{said.get('classroom')}-{said.get('assignment')}-".lower()
            if len(said) == 2 and clone.name.startswith(prefix):
                votes[prefix] += 1
    return min(votes, key=lambda prefix: (-votes[prefix], len(prefix)), default="")


def _read_scores(folder: Entry) -> dict[str, dict[str, str]]:
    """Return the newest row of the folder's `scores.csv` for each username, in lower case."""
    if not (entry := folder.child("scores.csv")):
        return {}
    table = tables.parse_table(
        Path(entry.label),
        entry.read(tables.MAX_BYTES),
        lambda cells: "username" in map(tables.fold, cells),
        "a username column",
    )
    names = ("username", "first_name", "last_name", "email", "datetime", "late")
    columns = {name: table.column(name) for name in names}
    rows = [{name: row.get(column) for name, column in columns.items()} for row in table.rows]
    return {row["username"].lower(): row for row in sorted(rows, key=lambda row: row["datetime"])}
