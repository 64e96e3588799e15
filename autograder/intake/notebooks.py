"""From a file's bytes to its cells, in bounded time and memory."""

import codecs
import json
import re
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct

from autograder.intake import limits, scripts
from autograder.intake.limits import MB, Budget, PastLimit, Refusal
from autograder.intake.roles import looks_like_notebook
from autograder.model.notebook import Cell

_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]+")
# The first cell of `package colab`, also as a formatter wraps it. It is no part of the work.
_UNPACKING = re.compile(
    r"^(?:# ?@title .*\n++)?def _unpack_lesson_files\(packed\):\n(?:[ \t].*+\n|\n)++"
    r"""_unpack_lesson_files\(\s*+["'][A-Za-z0-9+/=]*+["'],?\s*+\)$""",
    re.MULTILINE,
)
_WEB_PAGE = re.compile(rb"\s*<(!doctype|!--|html|head|body|meta|div|p\b|\?xml)", re.IGNORECASE)


@dataclass
class Document:
    """A file's cells, and what our metadata says if it is still there."""

    label: str
    cells: tuple[Cell, ...]
    assignment: str = ""
    language: str = ""
    python: str = ""
    otter_name: str = ""  # of the assignment, in Otter's metadata
    script: bool = False


class _StoredCell(Struct):
    cell_type: str  # Jupyter runs only code cells, and keeps cells of types that it does not know.
    source: str | list[str] | None = None
    input: str | list[str] | None = None  # code in format 3
    metadata: Any = None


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
            document = _read_notebook(data, label)
        elif script or re.search(rb"(?m)^(def|import) \w", data[: limits.CODE_BYTES]):
            document = _read_script(data, label)
        else:
            raise Refusal("file-not-notebook", label)
    except UnicodeError:
        raise Refusal("file-encoding", label) from None
    _check_cells(document.cells, label, budget)
    return document


def _check_cells(cells: tuple[Cell, ...], label: str, budget: Budget) -> None:
    code = "\n".join(cell.source for cell in cells if cell.kind == "code").encode()
    text = "\n".join(cell.source for cell in cells if cell.kind == "text").encode()
    if len(cells) > limits.CELLS:
        raise PastLimit("file-too-many-cells", label, limit=limits.CELLS)
    if len(code) >= limits.CODE_BYTES:
        raise PastLimit("file-too-much-code", label, limit=limits.CODE_BYTES // MB)
    if len(text) >= limits.TEXT_BYTES:
        raise PastLimit("file-too-much-text", label, limit=limits.TEXT_BYTES // MB)
    budget.spend("file-total-source", label, len(code) + len(text), limits.SOURCE_BYTES, MB)
    if not (code.strip() or text.strip()):
        raise Refusal("file-blank", label)
    if _has_merge_markers(code):  # nbdime leaves them inside valid cells
        raise Refusal("file-merge-markers", label)


def _has_merge_markers(data: bytes) -> bool:
    return (data.startswith(b"<<<<<<< ") or b"\n<<<<<<< " in data) and b"\n>>>>>>> " in data


def _read_script(data: bytes, label: str) -> Document:
    text = _without_unpacking(_clean(_PICTURE.sub("", data.decode(), count=limits.CELLS)))
    if len(text) > limits.CODE_BYTES:
        raise PastLimit("file-too-much-code", label, limit=limits.CODE_BYTES // MB)
    if "\0" in text:
        raise Refusal("file-encoding", label)
    if re.search(r"(?m)^\w+ *= *marimo\.App\(", text):
        raise Refusal("file-marimo", label)
    return Document(label, tuple(scripts.split(text)), script=True)


def _read_notebook(data: bytes, label: str) -> Document:
    """With Python's own parser, as Jupyter also writes NaN and other things that are not JSON."""
    if sum(map(data.count, (b",", b"[", b"{"))) > limits.JSON_VALUES:
        raise PastLimit("file-too-many-values", label, limit=limits.JSON_VALUES)
    if data.count(b'"cell_type"') > limits.CELLS:
        raise PastLimit("file-too-many-cells", label, limit=limits.CELLS)
    try:
        # Numbers are of no use to us, and `len` makes each one a small shared integer.
        tree = json.loads(data, strict=False, parse_float=len, parse_int=len)
        old = not tree.get("cells") and "worksheets" in tree
        stored = (
            [x for sheet in tree["worksheets"] for x in sheet["cells"]] if old else tree["cells"]
        )
        cells = tuple(_cell(each, old) for each in msgspec.convert(stored, list[_StoredCell]))
    except RecursionError:
        raise PastLimit("file-json-depth", label) from None
    except json.JSONDecodeError:
        whole = data.rstrip().endswith((b"}", b"\0"))
        raise Refusal("file-damaged" if whole else "file-cut-off", label) from None
    except (AttributeError, LookupError, TypeError, msgspec.ValidationError):
        cause = "file-damaged" if looks_like_notebook(data[:4096]) else "file-not-notebook"
        raise Refusal(cause, label) from None
    return Document(
        label,
        cells,
        _metadata(tree, "autograder", "assignment"),
        _metadata(tree, "autograder", "language"),
        _metadata(tree, "language_info", "version"),
        _metadata(tree, "otter", "assignment_name"),
    )


def _at(tree: Any, *keys: str) -> Any:
    for key in keys:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree


def _metadata(tree: Any, *keys: str) -> str:
    text = _at(tree, "metadata", *keys)
    return _clean(text[:200]) if isinstance(text, str) else ""


def _words(tree: Any, *keys: str) -> tuple[str, ...]:
    words = _at(tree, *keys)
    listed = words[: limits.CELLS] if isinstance(words, list) else []
    return tuple(_clean(word[:200]) for word in listed if isinstance(word, str))


def _cell(cell: _StoredCell, old: bool) -> Cell:
    is_code = cell.cell_type.casefold() == "code"
    source = (cell.input if old and is_code else cell.source) or ""
    if isinstance(source, list):
        # The first writers of format 3 left out the line ends.
        source = ("\n" if old and not source[0].endswith(("\n", "\r")) else "").join(source)
    text = _clean(source if is_code else _PICTURE.sub("", source, count=limits.CELLS))
    text = _without_unpacking(text) if is_code else text
    if not (told := cell.metadata):
        return Cell("code" if is_code else "text", text)
    ignored = "otter_ignore" in _words(told, "tags") or bool(_at(told, "otter", "ignore"))
    return Cell("code" if is_code else "text", text, ignored, _words(told, "otter", "tests"))


def _without_unpacking(code: str) -> str:
    """Whatever the student has written around it keeps its line numbers."""
    if "_unpack_lesson_files" not in code:  # much quicker than the pattern
        return code
    return _UNPACKING.sub(lambda found: "\n" * found[0].count("\n"), code, count=1)


def _clean(source: str) -> str:
    """With plain line ends, and without half of an emoji, which cannot be stored."""
    return source.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
