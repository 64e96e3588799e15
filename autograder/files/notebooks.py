"""The one reader of `.ipynb` files, in nbformat 3 or 4. Nothing in a file is trusted.

Intake takes the cells' sources and metadata from here, the marking app their outputs, and a
returned notebook the whole JSON tree. The `nbformat` library is not used, as it is slow on large
outputs, and rejects or rewrites files that Jupyter opens.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypedDict

import msgspec
from msgspec import Struct

from autograder.model.notebook import Cell

# Cells are sent to other processes, so what they keep of their metadata is bounded.
METADATA_BYTES = 4096  # as JSON, for each cell
METADATA_KEYS = 100  # for each cell
METADATA_CONTAINERS = 50  # lists and dicts under one key, which also bounds their nesting
_MAX_TEXT = 200  # characters of an id, a tag, or a text in the notebook's metadata
_MAX_LISTED = 5_000  # tags or tests of one cell, and pictures removed from one text
_INLINE_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]+")


class _CellWithoutOutputs(TypedDict, total=False):
    cell_type: Any
    source: Any
    input: Any
    id: Any
    metadata: Any


class _TreeWithoutOutputs(TypedDict, total=False):
    cells: list[_CellWithoutOutputs]
    worksheets: Any
    metadata: Any


class _ValidCell(Struct):
    cell_type: str  # Jupyter runs only code cells, and keeps cells of types that it does not know.
    source: str | list[str] | None = None
    input: str | list[str] | None = None  # code in format 3
    id: Any = None
    metadata: Any = None


@dataclass(frozen=True)
class NotebookFile:
    """A parsed notebook. Its cells are not validated until `cells` is called."""

    tree: dict[str, Any]
    json_cells: list[Any]  # the cells as they stand in `tree`
    is_format_3: bool

    def cells(self) -> tuple[Cell, ...]:
        """Return each cell's source, id and metadata, or raise `ValueError` if one is malformed."""
        try:
            valid = msgspec.convert(self.json_cells, list[_ValidCell])
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from None
        return tuple(_cell(each, self.is_format_3) for each in valid)

    def metadata_text(self, *keys: str) -> str:
        """Return the string under these nested keys of the notebook's metadata, or else ""."""
        return _short_text(_nested(self.tree, "metadata", *keys))


def parse_notebook(data: bytes, outputs: bool = True) -> NotebookFile:
    """Parse the bytes of an `.ipynb` file.

    With `outputs=False`, the result may lack the outputs and attachments, which is much faster.
    Raises `RecursionError` for too deep nesting, and otherwise a `ValueError`: `UnicodeError` for
    a bad encoding, `json.JSONDecodeError` for bad JSON, and a plain one for JSON without cells.
    """
    tree = json.loads(data, strict=False) if outputs else _parse_skipping_outputs(data)
    is_format_3 = isinstance(tree, dict) and not tree.get("cells") and "worksheets" in tree
    sheets = tree["worksheets"] if is_format_3 else [tree]
    if not isinstance(sheets, list) or not all(type(_nested(x, "cells")) is list for x in sheets):
        raise ValueError("The file has no list of cells.")
    return NotebookFile(tree, [cell for sheet in sheets for cell in sheet["cells"]], is_format_3)


def _parse_skipping_outputs(data: bytes) -> Any:
    """Return the JSON tree, without building the cells' outputs if the data is strict JSON.

    Jupyter also writes NaN and lone surrogates, which only Python's own parser accepts.
    """
    with suppress(msgspec.DecodeError, UnicodeError):
        if not data.isascii():
            data.decode()  # msgspec does not check the encoding of what it skips.
        return msgspec.json.decode(data, type=_TreeWithoutOutputs)
    return json.loads(data, strict=False, parse_int=_integer)


def _integer(digits: str) -> int | float:
    """Return a JSON integer, as a float if it is very long, since `int` would be slow or refuse."""
    return int(digits) if len(digits) < 100 else float(digits)


def _cell(stored: _ValidCell, is_format_3: bool) -> Cell:
    """Return a cell of either notebook format as a `Cell`. A text cell loses inline pictures.

    `is_format_3` says that the notebook is in nbformat 3, and not 4.
    """
    is_code = stored.cell_type.casefold() == "code"
    source = (stored.input if is_format_3 and is_code else stored.source) or ""
    if isinstance(source, list):
        # The first writers of format 3 left out the line ends.
        lacks_line_ends = is_format_3 and not source[0].endswith(("\n", "\r"))
        source = ("\n" if lacks_line_ends else "").join(source)
    text = clean_text(source if is_code else without_inline_pictures(source))
    cell = Cell("code" if is_code else "text", text, id=_short_text(stored.id))
    if not (metadata := stored.metadata) or not isinstance(metadata, dict):
        return cell
    tags = _short_texts(metadata.get("tags"))
    return msgspec.structs.replace(
        cell,
        ignored="otter_ignore" in tags or bool(_nested(metadata, "otter", "ignore")),
        checks=_short_texts(_nested(metadata, "otter", "tests")),
        metadata=_bounded(metadata),
    )


def _bounded(metadata: dict[str, Any]) -> dict[str, Any]:
    """Return the entries of a cell's metadata that fit in `METADATA_BYTES`, the smallest first.

    So an editor's bulky entry cannot crowd out a small one, such as `nbgrader`. An entry that is
    nested too deeply, or cannot be written as UTF-8, is left out too.
    """
    sizes = {}
    for key, value in islice(metadata.items(), METADATA_KEYS):
        try:
            encoded = msgspec.json.encode((key, value))
        except (UnicodeError, RecursionError):
            continue
        if encoded.count(b"[") + encoded.count(b"{") <= METADATA_CONTAINERS:
            sizes[key] = len(encoded)
    kept, total = {}, 0
    for key in sorted(sizes, key=sizes.__getitem__):
        if (total := total + sizes[key]) <= METADATA_BYTES:
            kept[key] = metadata[key]
    return kept


def _nested(tree: Any, *keys: str) -> Any:
    """Return `tree[keys[0]][keys[1]]` and so on, or None where a key or a dict is missing."""
    for key in keys:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def _short_text(value: Any) -> str:
    """Return a JSON string cleaned and cut to `_MAX_TEXT` characters, or "" for any other value."""
    return clean_text(value[:_MAX_TEXT]) if isinstance(value, str) else ""


def _short_texts(value: Any) -> tuple[str, ...]:
    """Return the strings of a JSON list, each cut short, or nothing for any other value."""
    listed = value[:_MAX_LISTED] if isinstance(value, list) else []
    return tuple(_short_text(each) for each in listed if isinstance(each, str))


def without_inline_pictures(text: str) -> str:
    """Return the text without the Base64 data of its `data:` URLs."""
    return _INLINE_PICTURE.sub("", text, count=_MAX_LISTED)


def clean_text(text: str) -> str:
    """Return the text with Unix line ends, and "?" for each lone surrogate (half of an emoji)."""
    return text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
