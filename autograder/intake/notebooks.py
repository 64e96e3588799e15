"""From a file's bytes to its cells, in bounded time and memory."""

import codecs
import json
import re
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from autograder.intake import limits, scripts
from autograder.intake.limits import MB, Budget, PastLimit, Refusal
from autograder.intake.roles import looks_like_notebook
from autograder.records import Cell

_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=]+")
_WEB_PAGE = re.compile(rb"\s*<(!doctype|!--|html|head|body|meta|div|p\b|\?xml)", re.IGNORECASE)
_SOURCE: msgspec.json.Decoder[str | list[str] | None] = msgspec.json.Decoder(str | list[str] | None)
_decoded: ContextVar[Iterator[int]] = ContextVar("decoded")


@dataclass
class Document:
    """A file's cells, and what our metadata says if it is still there."""

    label: str
    cells: tuple[Cell, ...]
    assignment: str = ""
    language: str = ""
    script: bool = False


class _Counted(Struct):
    """Stops the decoder at the limit, before millions of tiny cells fill the memory."""

    def __post_init__(self) -> None:
        if next(_decoded.get()) > limits.CELLS:
            raise OverflowError


class _Cell(_Counted):
    cell_type: Literal["code", "markdown", "raw", "heading", "html", "plaintext"]
    source: Raw = Raw(b"null")
    input: Raw = Raw(b"null")  # code in format 3


class _Worksheet(_Counted):
    cells: list[_Cell]


class _File(Struct):
    """The decoder skips every other field, so saved outputs are never built."""

    cells: list[_Cell] | None = None
    worksheets: list[_Worksheet] | None = None
    metadata: Raw = Raw(b"null")


class _Ours(Struct):
    assignment: str = ""
    language: str | None = None


class _Metadata(Struct):
    autograder: _Ours


def read_document(data: bytes, label: str, budget: Budget, script: bool = False) -> Document:
    """The content decides what the file is. `script` says that it is named like one."""
    data = data.removeprefix(codecs.BOM_UTF8)
    head = data[:4096]
    if not data.strip(b" \t\r\n\0"):
        raise Refusal("file-empty", label)
    if head.startswith(b"%PDF"):
        raise Refusal("file-pdf", label)
    if _WEB_PAGE.match(head):
        raise Refusal("file-web-page", label)
    if _has_merge_markers(data):
        raise Refusal("file-merge-markers", label)
    try:
        if looks_like_notebook(head) or (not script and re.match(rb"[\s\0\xfe\xff]*[{\[]", head)):
            document = _read_notebook(data, label, budget)
        elif script or re.search(rb"(?m)^(def|import) \w", data[: limits.CODE_BYTES]):
            document = _read_script(data, label)
        else:
            raise Refusal("file-not-notebook", label)
    except UnicodeError:
        raise Refusal("file-encoding", label) from None
    except RecursionError:
        raise PastLimit("file-json-depth", label) from None
    except OverflowError:
        raise PastLimit("file-too-many-cells", label, limit=limits.CELLS) from None
    length = sum(len(cell.source) for cell in document.cells)
    budget.spend("file-total-source", label, length, limits.SOURCE_BYTES, MB)
    if not any(cell.source.strip() for cell in document.cells):
        raise Refusal("file-empty", label)
    code = "\n".join(cell.source for cell in document.cells if cell.kind == "code")
    if _has_merge_markers(code.encode()):  # nbdime leaves them inside valid cells
        raise Refusal("file-merge-markers", label)
    return document


def _has_merge_markers(data: bytes) -> bool:
    return (data.startswith(b"<<<<<<< ") or b"\n<<<<<<< " in data) and b"\n>>>>>>> " in data


def _read_script(data: bytes, label: str) -> Document:
    data = _PICTURE.sub(b"", data, count=limits.CELLS)
    if len(data) > limits.CODE_BYTES:
        raise PastLimit("file-too-much-code", label, limit=limits.CODE_BYTES // MB)
    if b"\0" in data:
        raise Refusal("file-encoding", label)
    cells = tuple(islice(scripts.split(_clean(data.decode())), limits.CELLS + 1))
    if len(cells) > limits.CELLS:
        raise OverflowError
    return Document(label, cells, script=True)


def _read_notebook(data: bytes, label: str, budget: Budget) -> Document:
    try:
        file = _decode(data, label, budget)
        if file.cells is None and file.worksheets is None:
            raise Refusal("file-not-notebook", label)
        stored = file.cells or [cell for sheet in file.worksheets or [] for cell in sheet.cells]
        cells = tuple(_cells(stored, label, old=not file.cells))
    except msgspec.DecodeError:
        cause = "file-damaged" if looks_like_notebook(data[:4096]) else "file-not-notebook"
        raise Refusal(cause, label) from None
    try:
        ours = msgspec.json.decode(file.metadata, type=_Metadata).autograder
    except msgspec.DecodeError:
        ours = _Ours()
    return Document(label, cells, ours.assignment, ours.language or "")


def _decode(data: bytes, label: str, budget: Budget) -> _File:
    try:
        return _decode_strictly(data)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError as error:
        whole = "truncated" not in str(error) and data.rstrip().endswith((b"}", b"\0"))
        refusal = Refusal("file-damaged" if whole else "file-cut-off", label)
    # Jupyter also writes and opens NaN and half a surrogate pair, which are not JSON. The parser
    # that takes them builds every value.
    values = sum(map(data.count, (b",", b"[", b"{")))
    small = budget.allows("bytes", len(data), limits.LENIENT_JSON_BYTES)
    if not (small and budget.allows("values", values, limits.LENIENT_JSON_VALUES)):
        raise refusal
    try:
        tree = json.loads(data, strict=False, parse_constant=str, parse_float=str, parse_int=str)
    except UnicodeError:
        raise
    except ValueError:
        raise refusal from None
    return _decode_strictly(json.dumps(tree, ensure_ascii=False).encode(errors="replace"))


def _decode_strictly(data: bytes) -> _File:
    _decoded.set(count(1))
    return msgspec.json.decode(data, type=_File)


def _cells(stored: list[_Cell], label: str, old: bool) -> Iterator[Cell]:
    code_bytes = text_bytes = 0
    for cell in stored:
        is_code = cell.cell_type == "code"
        raw = bytes(cell.input if old and is_code else cell.source)
        if is_code:
            code_bytes += len(raw)
        else:
            raw = _PICTURE.sub(b"", raw, count=limits.CELLS)
            text_bytes += len(raw)
        if code_bytes > limits.CODE_BYTES:
            raise PastLimit("file-too-much-code", label, limit=limits.CODE_BYTES // MB)
        if text_bytes > limits.TEXT_BYTES:
            raise PastLimit("file-too-much-text", label, limit=limits.TEXT_BYTES // MB)
        source = _SOURCE.decode(raw.decode()) or ""
        if isinstance(source, list):
            # The first writers of format 3 left out the line ends.
            source = ("\n" if old and not source[0].endswith(("\n", "\r")) else "").join(source)
        yield Cell("code" if is_code else "text", _clean(source))


def _clean(source: str) -> str:
    return source.replace("\r\n", "\n").replace("\r", "\n")
