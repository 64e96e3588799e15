"""Reading an author's files, and reporting the mistakes in them with file and line."""

import re
import tomllib
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from autograder.model.errors import UserError

T = TypeVar("T")


def error_at(path: Path, line: int, cause: str) -> UserError:
    """Return a `UserError` that gives `cause` at this file and line, or at most its last line."""
    line = min(line, len(path.read_bytes().splitlines()) or 1) if path.is_file() else line
    return UserError(f"{path}, line {line}: {' '.join(cause.split())}")


def read_text(path: Path) -> str:
    """Return a UTF-8 file's text, or raise a `UserError` that says why it cannot be read."""
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise error_at(path, line, "the text is not UTF-8. Save the file as UTF-8.") from None


def line_of(path: Path, *words: str) -> int:
    """Search the file for each word after the one before, and return the last match's line."""
    text, position = read_text(path), 0
    for word in words:
        if found := re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])").search(text, position):
            position = found.start()
    return text.count("\n", 0, position) + 1


def error_in(path: Path, table: str, cause: str, *words: str) -> UserError:
    """Return a `UserError` located at a TOML table's header, or at `words` below that header."""
    header = [f"[{table}]"] if f"[{table}]" in read_text(path) else table.split(".")
    return error_at(path, line_of(path, *filter(None, [*header, *words])), cause)


def read_toml(path: Path) -> dict[str, Any]:
    """Parse a TOML file, or raise a `UserError` with the line of its syntax error."""
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise error_at(path, int(line[1]) if line else text.count("\n"), str(error)) from None


def convert(path: Path, table: str, data: object, kind: type[T]) -> T:
    """Return the `data` of a TOML table as type `kind`, or raise a `UserError` at the bad field."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        place = re.findall(r"(?<=\.)\w+", str(error).partition("`$")[2])
        field = re.findall(r"unknown field `(.+?)`", str(error))
        raise error_in(path, table, str(error).replace("$.", ""), *place, *field) from None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn an exception in the block into a `UserError` at the author's line that raised it.

    That is the innermost line of the traceback that lies in `path` or in `reference.py`.
    """
    try:
        yield
    except UserError:
        raise
    except SyntaxError as error:
        raise error_at(path, error.lineno or 1, error.msg) from None
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(path, 1)] + [
            (file, frame.lineno or 1)
            for frame in frames
            if (file := Path(frame.filename)) == path or file.name == "reference.py"
        ]
        cause = f"{type(error).__name__}: {error}"
        if places[-1][0] != path and len(places) > 2 and places[1][0] == path:
            cause += f" (called from {path.name}, line {places[1][1]})"
        raise error_at(*places[-1], cause) from None
