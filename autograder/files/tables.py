"""The one reader of CSV-like files that people save from spreadsheets."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.model.errors import UserError

MAX_BYTES = 32 * 2**20
MAX_TITLE_ROWS = 50
_SAVE_AS = 'Open it in your spreadsheet and save it as "CSV UTF-8".'


class NoHeader(UserError):
    """No row near the top is the header that the caller expects."""


@dataclass
class Row:
    """The cells as written, and the line of the file on which they start."""

    line: int
    cells: list[str]

    def get(self, column: int | None) -> str:
        """A cell without the space around it. A column that the table lacks is blank."""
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
        """The position of the first of these names that heads a column, compared by `fold`."""
        headings = [fold(cell) for cell in self.header]
        for name in names:
            if headings.count(fold(name)) > 1:
                raise self.error(self.header_line, f'two columns are named "{name}". Keep one.')
            if fold(name) in headings:
                return headings.index(fold(name))
        return None

    def error(self, line: int, cause: str) -> UserError:
        return _error(self.path, line, cause)

    def dump(self, rows: Iterable[Sequence[str]] | None = None) -> bytes:
        """The header and the rows (or else these), with the byte order mark that Excel needs."""
        out = io.StringIO()
        writer = csv.writer(out, delimiter=self.delimiter)
        writer.writerow(self.header)
        writer.writerows((row.cells for row in self.rows) if rows is None else rows)
        return out.getvalue().encode("utf-8-sig")


def fold(heading: str) -> str:
    """A heading without regard to case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", unicodedata.normalize("NFC", heading)).casefold()


def parse_number(text: str) -> float | None:
    """A number with a decimal point or comma, or None. Thousands are never grouped."""
    text = text.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    return float(text) if re.fullmatch(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)", text) else None


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str = "") -> Table:
    """Read from the first row that `is_header` accepts. `expected` describes it to the user."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    return parse_table(path, data, is_header, expected)


def parse_table(
    path: Path, data: bytes, is_header: Callable[[list[str]], bool], expected: str = ""
) -> Table:
    """As `read_table`, for a file that is already read. `path` only names it in errors."""
    text = _decode(path, data)
    tables = [table for mark in ",;\t" if (table := _find_header(path, text, mark, is_header))]
    if not tables:
        wanted = f" It needs {expected}." if expected else ""
        raise NoHeader(f"{path}: found no header row with the expected columns.{wanted}")
    table = max(tables, key=lambda table: len(table.header))
    width = len(table.header)
    for row in _rows(path, text, table.delimiter):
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


def _decode(path: Path, data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: is larger than the limit of {MAX_BYTES // 2**20} MB.")
    if b"\0" in data:
        raise UserError(f"{path}: is not a CSV file in UTF-8. {_SAVE_AS}")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _error(path, line, f"the text is not UTF-8. {_SAVE_AS}") from None


def _rows(path: Path, text: str, delimiter: str, strict: bool = True) -> Iterator[Row]:
    """The rows that are not empty. Unless strict, an open quote swallows the rows below it."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise _error(path, line, f"a double quote is missing or misplaced ({error}).") from None


def _find_header(
    path: Path, text: str, delimiter: str, is_header: Callable[[list[str]], bool]
) -> Table | None:
    rows = _rows(path, text, delimiter, strict=False)
    for _, row in zip(range(MAX_TITLE_ROWS + 1), rows, strict=False):
        if not row.cells[0].lower().startswith("sep=") and is_header(row.cells):
            return Table(path, row.cells, row.line, [], delimiter)
    return None
