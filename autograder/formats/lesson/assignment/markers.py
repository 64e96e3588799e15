"""Recognising the comments by which Otter and nbgrader mark a solution or a hidden test."""

import re

_GAP = r"[\W_]*"
_SECRET = rf"(?:solutions?|hidden(?:{_GAP}tests?)?|mark{_GAP}scheme)"
_OPENS = rf"(?:(?:begin|start){_GAP}(?:of{_GAP})?{_SECRET}|{_SECRET}{_GAP}(?:begin|start)s?)"
_CLOSES = rf"(?:end{_GAP}(?:of{_GAP})?{_SECRET}|{_SECRET}{_GAP}ends?)"
_EDGE = rf"(?:{_OPENS}|{_CLOSES}|begin{_GAP}tests?)"
_ENDING = rf"(?:{_GAP}no{_GAP}prompt)?{_GAP}$"
_COMMENT = "(?:#|<!--)"
_ANYWHERE = (
    rf"{_COMMENT}{_GAP}{_EDGE}{_ENDING}",
    rf"{_COMMENT}{_GAP}(?:begin|end){_GAP}(?:solution|hidden{_GAP}test)",
    r"(?-i:\b(?:BEGIN|END)[ -]+(?:SOLUTION|HIDDEN|MARK SCHEME))",
    rf"(?-i:{_COMMENT}\W*(?:SOLUTION|HIDDEN\W*(?:TEST|$)|(?:HASHED )?AUTOTEST))",
    r"(?:\*\*|__|<strong>|<b>)solution:?(?:\*\*|__|</strong>|</b>)",
)
_IN_CODE = (rf"{_COMMENT}{_GAP}solution{_ENDING}", rf"^\s*#{_GAP}hidden(?:{_GAP}tests?)?{_ENDING}")
# `## Solution` is a heading like any other.
_IN_TEXT = (
    rf"^{_GAP}{_EDGE}{_ENDING}",
    rf"(?:(?<!#)#(?!#)|<!--)\s*(?:solution|hidden(?:{_GAP}tests?)?){_ENDING}",
)


def has_marker(line: str, is_code: bool = True) -> bool:
    """Return whether a line of code or text has a marker such as `# SOLUTION`, however spelt.

    `is_code` says that the line is from a code cell, and not from Markdown.
    """
    line = re.sub(r"([\W_])\1{3,}", r"\1\1\1", line)  # A long rule would slow the search.
    patterns = _ANYWHERE + (_IN_CODE if is_code else _IN_TEXT)
    return any(re.search(pattern, line, re.IGNORECASE) for pattern in patterns)


def leaves_open(lines: list[str]) -> bool:
    """Return whether these lines of code begin a marked region that they do not end."""
    edges = (re.search(rf"({_OPENS})|{_CLOSES}", x, re.IGNORECASE) for x in lines if has_marker(x))
    opening = [bool(edge[1]) for edge in edges if edge]
    return bool(opening) and opening[-1]
