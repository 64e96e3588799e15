"""The layout of a results folder, and how its JSON files are read and written."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from autograder.files.atomic import write_atomically
from autograder.model.assignment import QuestionInfo
from autograder.model.errors import UserError
from autograder.model.results import Record
from autograder.model.submissions import Student

FORMAT = 1
MANIFEST = "gradebook.json"
OVERRIDES = "overrides.csv"
PINS = "override-pins.json"
LOCK = ".autograder.lock"
GRADES = "grades.csv"
GRADES_FOR_EXCEL = "grades-excel.csv"
RESULTS = "results"
FEEDBACK = "feedback"
REWRITTEN = (MANIFEST, PINS, GRADES, GRADES_FOR_EXCEL, RESULTS, FEEDBACK, "index.html")

T = TypeVar("T")


class Manifest(Struct):
    """Marks a folder as ours, and holds what an export needs of the assignment."""

    format: int
    assignment: str
    title: dict[str, str]
    questions: list[QuestionInfo]
    students: list[Student]  # names the owner of a record that can no longer be read


class _Stamp(Struct):
    """What every format of record and manifest has."""

    format: int
    assignment: str


def write_json(path: Path, value: object) -> None:
    try:
        data = msgspec.json.encode(value)
    except UnicodeEncodeError:  # msgspec refuses lone surrogates, as in an undecodable file name
        data = json.dumps(msgspec.to_builtins(value)).encode()
    write_atomically(path, data + b"\n")


def read_json(path: Path, kind: type[T]) -> T | None:
    """The file's content, or None if it is absent or damaged."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        pass
    try:
        return msgspec.convert(json.loads(data), kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def record_files(out: Path) -> Iterator[Path]:
    """The files whose names `file_stem` can have made."""
    for path in (out / RESULTS).glob("*.json"):
        if re.fullmatch(r"[a-z0-9][a-z0-9_.-]*|[\w-]*~[0-9a-f]{12}", path.stem):
            yield path


def read_record(path: Path, assignment: str) -> Record | None:
    """The record, or None if it is damaged."""
    record = read_json(path, Record)
    check_stamp(path, assignment, record)
    return None if record and record.status == "graded" and not record.questions else record


def check_stamp(path: Path, assignment: str | None, content: Record | None = None) -> bool:
    """Whether the file is ours. One of a newer format or another assignment is refused."""
    stamp = content or read_json(path, _Stamp)
    if stamp and stamp.format > FORMAT:
        raise UserError(
            f"{path}: has format {stamp.format}, and this autograder reads format {FORMAT}. "
            "Upgrade the autograder."
        )
    if stamp and assignment not in (None, stamp.assignment):
        raise UserError(
            f'{path}: belongs to the assignment "{stamp.assignment}", not "{assignment}". '
            "Choose another --out."
        )
    return stamp is not None


def check_owner(out: Path, assignment: str) -> None:
    """Refuse a folder in which we would overwrite anything but this assignment's results."""
    if check_stamp(out / MANIFEST, assignment):
        return
    if any(read_record(path, assignment) for path in record_files(out)):
        return
    for path in (out / name for name in REWRITTEN):
        if any(path.iterdir()) if path.is_dir() else path.exists():
            raise UserError(
                f"{path}: is not the autograder's and could be overwritten. "
                "Move it, or choose another --out."
            )
