"""Reading a student's notebook or script within the limits, or refusing it with a reason."""

import codecs
import json
import re
from dataclasses import dataclass
from importlib.util import decode_source

from msgspec.structs import replace

from autograder.files.notebooks import clean_text, parse_notebook, without_inline_pictures
from autograder.intake import limits, scripts
from autograder.intake.limits import MB, Budget, PastLimit, Refusal
from autograder.intake.roles import looks_like_notebook
from autograder.model.notebook import Cell

# The first cell of `package colab`, also as a formatter wraps it. It is no part of the work.
_UNPACKING = re.compile(
    r"^(?:# ?@title .*\n++)?def _unpack_lesson_files\(packed\):\n(?:[ \t].*+\n|\n)++"
    r"""_unpack_lesson_files\(\s*+["'][A-Za-z0-9+/=]*+["'],?\s*+\)$""",
    re.MULTILINE,
)
_WEB_PAGE = re.compile(rb"\s*<(!doctype|!--|html|head|body|meta|div|p\b|\?xml)", re.IGNORECASE)


@dataclass
class Document:
    """The cells of one notebook or script, and what its metadata says, if it has any."""

    label: str
    cells: tuple[Cell, ...]
    assignment: str = ""  # the assignment's name, in our own metadata
    language: str = ""  # the handout's language, in our own metadata
    python: str = ""  # the version that the notebook was saved with
    otter_name: str = ""  # the assignment's name, in Otter's metadata
    script: bool = False


def read_document(data: bytes, label: str, budget: Budget, script: bool = False) -> Document:
    """Read a file's bytes as a notebook or a Python script, or raise a `Refusal` that says why.

    The content decides which of the two it is. `script` says that the file is named like a script,
    and `label` names it in messages. The size of its cells is charged to `budget`.
    """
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


def read_module(data: bytes, label: str, budget: Budget) -> Document:
    """Read a Python file as one code cell, decoded as Python would, or raise a `Refusal`.

    The file may be empty, as an `__init__.py` often is. Its size is charged to `budget`.
    """
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise Refusal("file-encoding", label) from None
    if "\0" in text:
        raise Refusal("file-encoding", label)
    cells = (Cell("code", clean_text(text)),)
    if text.strip():
        _check_cells(cells, label, budget)
    return Document(label, cells, script=True)


def _check_cells(cells: tuple[Cell, ...], label: str, budget: Budget) -> None:
    """Raise a `Refusal` if the cells exceed a limit, are all blank, or hold a merge conflict."""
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
    """Return whether the data has the lines that Git puts around a merge conflict."""
    return (data.startswith(b"<<<<<<< ") or b"\n<<<<<<< " in data) and b"\n>>>>>>> " in data


def _read_script(data: bytes, label: str) -> Document:
    """Split a Python script into cells. Raise a `Refusal` if it is too long, binary or marimo's."""
    text = _without_unpacking(clean_text(without_inline_pictures(data.decode())))
    if len(text) > limits.CODE_BYTES:
        raise PastLimit("file-too-much-code", label, limit=limits.CODE_BYTES // MB)
    if "\0" in text:
        raise Refusal("file-encoding", label)
    if re.search(r"(?m)^\w+ *= *marimo\.App\(", text):
        raise Refusal("file-marimo", label)
    return Document(label, tuple(scripts.split(text)), script=True)


def _read_notebook(data: bytes, label: str) -> Document:
    """Parse a notebook's JSON, or raise a `Refusal` if it is damaged or exceeds a limit."""
    if sum(map(data.count, (b",", b"[", b"{"))) > limits.JSON_VALUES:
        raise PastLimit("file-too-many-values", label, limit=limits.JSON_VALUES)
    if data.count(b'"cell_type"') > limits.CELLS:
        raise PastLimit("file-too-many-cells", label, limit=limits.CELLS)
    try:
        notebook = parse_notebook(data, outputs=False)
        cells = notebook.cells()
    except RecursionError:
        raise PastLimit("file-json-depth", label) from None
    except json.JSONDecodeError:
        whole = data.rstrip().endswith((b"}", b"\0"))
        raise Refusal("file-damaged" if whole else "file-cut-off", label) from None
    except UnicodeError:
        raise Refusal("file-encoding", label) from None
    except ValueError:
        cause = "file-damaged" if looks_like_notebook(data[:4096]) else "file-not-notebook"
        raise Refusal(cause, label) from None
    return Document(
        label,
        tuple(map(_cell_without_unpacking, cells)),
        notebook.metadata_text("autograder", "assignment"),
        notebook.metadata_text("autograder", "language"),
        notebook.metadata_text("language_info", "version"),
        notebook.metadata_text("otter", "assignment_name"),
    )


def _cell_without_unpacking(cell: Cell) -> Cell:
    """Return the cell without the code that unpacks a Colab lesson's files, if it has that."""
    return replace(cell, source=_without_unpacking(cell.source)) if cell.kind == "code" else cell


def _without_unpacking(code: str) -> str:
    """Return the code with blank lines in place of the part that unpacks a Colab lesson's files.

    Whatever the student has written around that part keeps its line numbers.
    """
    if "_unpack_lesson_files" not in code:  # much quicker than the pattern
        return code
    return _UNPACKING.sub(lambda found: "\n" * found[0].count("\n"), code, count=1)
