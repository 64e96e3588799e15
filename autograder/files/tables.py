"""The one reader of what people save from spreadsheets: CSV of any dialect, and workbooks."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.files.text import SPREADSHEETS, decode
from autograder.model.errors import UserError

MAX_BYTES = 32 * 2**20
MAX_TITLE_ROWS = 50
MAX_UNPACKED = 8 * MAX_BYTES
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods, or the older .xls, begin
_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)([eE][+-]\d\d?)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.\s'])\d{3}(\1\d{3})*")


class NoHeader(UserError):
    """Raised when no row near the top of a table is the header that the caller expects."""


@dataclass
class Row:
    """One row's cells as written, and the line of the file on which the row starts."""

    line: int
    cells: list[str]

    def get(self, column: int | None) -> str:
        """Return the cell in this column, stripped, or "" if `column` is None."""
        return "" if column is None else self.cells[column].strip()


@dataclass
class Table:
    """A header and its rows, each as wide as the header."""

    path: Path
    header: list[str]
    header_line: int
    rows: list[Row]
    delimiter: str

    def column(self, *names: str) -> int | None:
        """Return the index of the column headed by the first of `names` that occurs, or None.

        Headings are compared by `fold`. Raises a `UserError` if two columns have that heading.
        """
        headings = [fold(cell) for cell in self.header]
        for name in names:
            if headings.count(fold(name)) > 1:
                raise self.error(self.header_line, f'two columns are named "{name}". Keep one.')
            if fold(name) in headings:
                return headings.index(fold(name))
        return None

    def error(self, line: int, cause: str) -> UserError:
        """Return a `UserError` that gives `cause` at this line of the table's file."""
        return _error(self.path, line, cause)


def fold(heading: str) -> str:
    """Return a heading in lower case and without spaces, dots, hyphens and underscores."""
    return re.sub(r"[\s_.-]+", "", unicodedata.normalize("NFC", heading)).casefold()


def parse_number(text: str) -> float | None:
    """Return the number in `text`, or None. A comma is a decimal mark, so "1,000" is 1."""
    text = text.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    return float(text) if _NUMBER.fullmatch(text) else None


def plain_id(text: str) -> str:
    """Return an id without a spreadsheet's number format: "4021" for `4021.0` or `4,021`."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if _GROUPED.fullmatch(text):
        return re.sub(r"\D", "", text)
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str = "") -> Table:
    """Read a CSV file or workbook, with the first row that `is_header` accepts as its header.

    If there is none, `NoHeader` is raised, and `expected` describes the header in its message.
    """
    return parse_table(path, read_bytes(path), is_header, expected)


def read_bytes(path: Path) -> bytes:
    """Return a table file's bytes, up to one byte more than `MAX_BYTES`."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None


def parse_table(
    path: Path, data: bytes, is_header: Callable[[list[str]], bool], expected: str = ""
) -> Table:
    """Parse a file's bytes as `read_table` does. `path` only names the file in errors."""
    readings = [(text, mark) for text in _texts(path, data) for mark in ",;\t"]
    found = [
        (table, text)
        for text, mark in readings
        if (table := _find_header(path, text, mark, is_header))
    ]
    if not found:
        wanted = f" It needs {expected}." if expected else ""
        raise NoHeader(f"{path}: found no header row with the expected columns.{wanted}")
    first = found[0][1]  # of a workbook, the first sheet that has the header
    table = max((table for table, text in found if text is first), key=lambda x: len(x.header))
    width = len(table.header)
    for row in _rows(path, first, table.delimiter):
        if row.line <= table.header_line or row.cells == table.header:
            continue
        if any(cell.strip() for cell in row.cells[width:]):
            raise table.error(
                row.line,
                f"the row has more cells than the header's {width}. "
                f"Put double quotes around a cell that holds {table.delimiter!r}.",
            )
        table.rows.append(Row(row.line, (row.cells + [""] * width)[:width]))
    return table


def _error(path: Path, line: int, cause: str) -> UserError:
    return UserError(f"{path}, line {line}: {' '.join(cause.splitlines())}")


def _texts(path: Path, data: bytes) -> list[str]:
    """Return a CSV file's text as the only item, or each sheet of a workbook as CSV text."""
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: is larger than the limit of {MAX_BYTES // 2**20} MB.")
    if data.startswith(_WORKBOOKS):
        return _sheets(path, data)
    text = decode(data, SPREADSHEETS)
    if text is None or "\0" in text:
        raise UserError(f'{path}: is no text that we can read. Save it as "CSV UTF-8" or .xlsx.')
    return [text]


def _sheets(path: Path, data: bytes) -> list[str]:
    """Return each sheet of a workbook as CSV text, or raise a `UserError` if it is unreadable."""
    from python_calamine import CalamineError, CalamineWorkbook  # Only staff's machines have it.

    try:
        if zipfile.is_zipfile(file := io.BytesIO(data)):
            unpacked = sum(each.file_size for each in zipfile.ZipFile(file).infolist())
            if unpacked > MAX_UNPACKED:
                raise UserError(f"{path}: unpacks past the limit of {MAX_UNPACKED // 2**20} MB.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [
            book.get_sheet_by_name(x, load_merged_cells=False).to_python(skip_empty_area=False)
            for x in book.sheet_names
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise UserError(f"{path}: is no workbook that we can read ({error}).") from None
    return [dump([*map(_cell_text, row)] for row in rows) for rows in sheets]


def _cell_text(value: object) -> str:
    """Return a workbook cell's value as text. A whole number gets no `.0`."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def dump(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    """Return the rows as CSV text."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def _rows(path: Path, text: str, delimiter: str, strict: bool = True) -> Iterator[Row]:
    """Yield the rows of CSV text, except empty ones and Markdown code fences.

    A misplaced quote raises a `UserError` only if `strict`.
    """
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells) and not cells[0].startswith("```"):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise _error(path, line, f"a double quote is missing or misplaced ({error}).") from None


def _find_header(
    path: Path, text: str, delimiter: str, is_header: Callable[[list[str]], bool]
) -> Table | None:
    """Return a table without rows, headed by the first row that `is_header` accepts, or None."""
    rows = _rows(path, text, delimiter, strict=False)
    for _, row in zip(range(MAX_TITLE_ROWS + 1), rows, strict=False):
        if not row.cells[0].lower().startswith("sep=") and is_header(row.cells):
            return Table(path, row.cells, row.line, [], delimiter)
    return None
