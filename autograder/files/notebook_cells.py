"""A stored notebook's cells with their outputs, for people to read. Nothing in it is trusted."""

import json
from pathlib import Path
from typing import Any, NamedTuple

Bundle = dict[str, str]  # one output or pasted picture in each of its forms, by media type


class SavedCell(NamedTuple):
    is_code: bool
    source: str
    outputs: tuple[Bundle, ...] = ()
    attachments: tuple[tuple[str, Bundle], ...] = ()  # pasted pictures, by name


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "".join(value)
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    return text.replace("\r\n", "\n").encode(errors="replace").decode()


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _tables(value: Any) -> list[dict[str, Any]]:
    return list(map(_table, value)) if isinstance(value, list) else []


def _bundle(value: Any) -> Bundle:
    return {_text(kind): _text(data) for kind, data in _table(value).items()}


def _output(output: dict[str, Any]) -> Bundle:
    if "ename" in output:
        return {"text/plain": f"{_text(output['ename'])}: {_text(output.get('evalue'))}"}
    return _bundle(output.get("data")) or {"text/plain": _text(output.get("text"))}


def _cell(cell: dict[str, Any]) -> SavedCell:
    pasted = _table(cell.get("attachments")).items()
    return SavedCell(
        _text(cell.get("cell_type")).casefold() == "code",
        _text(cell.get("source") or cell.get("input")),
        tuple(map(_output, _tables(cell.get("outputs")))),
        tuple((_text(name), _bundle(data)) for name, data in pasted),
    )


def parse_cells(data: bytes) -> list[SavedCell]:
    """A script, or a file that is damaged, is one cell of code."""
    try:
        tree = _table(json.loads(data, strict=False))
        sheets = [tree, *_tables(tree.get("worksheets"))]  # Format 3 has the second.
        cells = [_cell(cell) for sheet in sheets for cell in _tables(sheet.get("cells"))]
    except (ValueError, RecursionError):
        cells = []
    return cells or [SavedCell(True, data.decode("utf-8-sig", "replace"))]


def read_cells(path: Path | None) -> list[SavedCell]:
    """None, if the file is gone."""
    return parse_cells(path.read_bytes()) if path and path.is_file() else []
