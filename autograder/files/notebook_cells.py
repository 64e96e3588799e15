"""A stored notebook's cells with their outputs, for people to read. Nothing in it is trusted."""

import base64
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from autograder.files.linked_pictures import find_picture, media_type, picture_links
from autograder.files.notebooks import parse_notebook
from autograder.model.notebook import Part

Bundle = dict[str, str]  # one output or picture in each of its forms, by media type
# How `reports/templates/feedback.cell.html` begins and ends. Editors rewrite a cell's metadata and
# id, so only the text tells reliably that a cell is our feedback.
_FEEDBACK_START = re.compile(r"""<blockquote\s+class=["']tex2jax_ignore mathjax_ignore["']""")
_FEEDBACK_END = "</blockquote>"


class SavedCell(NamedTuple):
    """A cell as the student saved it. Its fields make up an answer's digest, so add none."""

    is_code: bool
    source: str
    outputs: tuple[Bundle, ...] = ()
    attachments: tuple[tuple[str, Bundle], ...] = ()  # pasted and linked pictures, by name


def without_feedback(text: str) -> str:
    """Return a text cell's source without the feedback that we put in a returned notebook.

    Whatever the student has typed in the same cell, before or after the feedback, is kept.
    """
    kept, *quotes = _FEEDBACK_START.split(text)
    if not quotes or not all(_FEEDBACK_END in quote for quote in quotes):
        return text
    return (kept + "".join(quote.partition(_FEEDBACK_END)[2] for quote in quotes)).strip()


def _text(value: Any) -> str:
    """Return any JSON value as text: a list of lines joined, None as "", and the rest as JSON."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "".join(value)
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    return text.replace("\r\n", "\n").encode(errors="replace").decode()


def _table(value: Any) -> dict[str, Any]:
    """Return the value if it is a dict, or else an empty dict."""
    return value if isinstance(value, dict) else {}


def _tables(value: Any) -> list[dict[str, Any]]:
    """Return a JSON list with an empty dict for each item that is no dict, or [] for a non-list."""
    return list(map(_table, value)) if isinstance(value, list) else []


def _bundle(value: Any) -> Bundle:
    """Return the data of an output or attachment as text, by media type."""
    return {_text(kind): _text(data) for kind, data in _table(value).items()}


def _output(output: dict[str, Any]) -> Bundle:
    """Return a cell's output by media type. An error or a stream becomes plain text."""
    if "ename" in output:
        return {"text/plain": f"{_text(output['ename'])}: {_text(output.get('evalue'))}"}
    return _bundle(output.get("data")) or {"text/plain": _text(output.get("text"))}


def _cell(cell: dict[str, Any]) -> SavedCell:
    """Return a cell's JSON as a `SavedCell`, however malformed it is."""
    pasted = _table(cell.get("attachments")).items()
    return SavedCell(
        _text(cell.get("cell_type")).casefold() == "code",
        _text(cell.get("source") or cell.get("input")),
        tuple(map(_output, _tables(cell.get("outputs")))),
        tuple((_text(name), _bundle(data)) for name, data in pasted),
    )


def parse_cells(data: bytes) -> list[SavedCell]:
    """Return a notebook's cells. A script or a damaged file becomes a single code cell."""
    try:
        cells = list(map(_cell, _tables(parse_notebook(data).json_cells)))
    except (ValueError, RecursionError):
        cells = []
    return cells or [SavedCell(True, data.decode("utf-8-sig", "replace"))]


class StoredNotebook(NamedTuple):
    """A notebook in the results folder, with the other files of its hand-in."""

    path: Path
    source: str = ""  # its label in the hand-in, from which its links are resolved
    files: tuple[tuple[str, Path], ...] = ()  # the hand-in's stored files, by label
    parts: tuple[Part, ...] = ()  # if the work is several files. `path` is then one of them

    def part(self, part: Part) -> "StoredNotebook | None":
        """Return one of `parts` on its own, or None if it has no cells or is not stored."""
        path = dict(self.files).get(part.label) if part.count else None
        return StoredNotebook(path, part.label, self.files) if path and path.is_file() else None

    def cells(self) -> list[SavedCell]:
        """Read the cells, each with the pictures that it links to.

        Of several files, each one's cells follow a heading with its name.
        """
        if not self.parts:
            return list(map(self.with_pictures, parse_cells(self.path.read_bytes())))
        cells = []
        for part in self.parts:
            if own := self.part(part):
                cells += [SavedCell(False, f"## `{part.path}`"), *own.cells()]
        return cells

    def linked_pictures(self, cell: SavedCell) -> dict[str, Bundle]:
        """Return the handed-in pictures that a text cell links to, by the link's path."""
        files, pictures = dict(self.files), {}
        for link in [] if cell.is_code or len(files) < 2 else picture_links(cell.source):
            if (label := find_picture(link, self.source, files)) and files[label].is_file():
                data = base64.b64encode(files[label].read_bytes()).decode()
                pictures[link] = {media_type(link): data}
        return pictures

    def with_pictures(self, cell: SavedCell) -> SavedCell:
        """Return the cell with its linked pictures attached, as if they had been pasted in."""
        return cell._replace(attachments=(*cell.attachments, *self.linked_pictures(cell).items()))
