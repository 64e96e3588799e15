"""Writing values as CSV cells that a spreadsheet shows, and never evaluates as formulas."""

import re

from autograder.files.tables import parse_number

# A spreadsheet that expects another separator than ours starts cells in the middle of ours.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[ "]*(?:[=@]|[+-]\s*\S))""")
_GUARDED = re.compile(r"""(^|[,;\t\r\n])'(?=[\s"]*[=@+-])""")
_INDENTED_FORMULA = re.compile(r"\s+[=@+-]")


def text(value: str) -> str:
    """Return the text with an apostrophe wherever a spreadsheet could see a formula start."""
    if parse_number(value) is not None:
        return value
    value = _FORMULA.sub(r"\1'", value)
    return f"'{value}" if _INDENTED_FORMULA.match(value) else value


def plain(cell: str) -> str:
    """Return a cell's original text, without the apostrophes that `text` added."""
    return _GUARDED.sub(r"\1", cell)


def number(value: float | None) -> str:
    """Return a number with at most six decimals and no trailing zeros, or "" for None."""
    return "" if value is None else f"{value:.6f}".rstrip("0").rstrip(".")
