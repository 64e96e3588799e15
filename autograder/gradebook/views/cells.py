"""Values as cells that a spreadsheet shows and never evaluates."""

import re

from autograder.files.tables import parse_number

# A spreadsheet that expects another separator than ours starts cells in the middle of ours.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=[ "]*(?:[=@]|[+-]\s*\S))""")
_GUARDED = re.compile(r"""(^|[,;\t\r\n])'(?=[\s"]*[=@+-])""")
_INDENTED_FORMULA = re.compile(r"\s+[=@+-]")


def text(value: str) -> str:
    """The text, with an apostrophe wherever a formula could start."""
    if parse_number(value) is not None:
        return value
    value = _FORMULA.sub(r"\1'", value)
    return f"'{value}" if _INDENTED_FORMULA.match(value) else value


def plain(cell: str) -> str:
    """The text that `text` made this cell from."""
    return _GUARDED.sub(r"\1", cell)


def number(value: float | None) -> str:
    return "" if value is None else f"{value:.6f}".rstrip("0").rstrip(".")
