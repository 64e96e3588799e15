"""Noticing points that were lost to syntax which the student's Python may well have accepted."""

import re
import sys
from collections.abc import Iterator, Mapping

from autograder.grading.quoting import notebook_lines
from autograder.model.notebook import Notebook
from autograder.model.results import Mark
from autograder.sandbox.protocol import RunReport
from autograder.selfcheck.messages import Message

Version = tuple[int, int]
OURS: Version = sys.version_info[:2]
# For a notebook that does not tell its version: what each one has added to the syntax.
NEW_SYNTAX = {
    (3, 12): re.compile(
        r"""\b(?i:r?f|fr)(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\1.*\}|\\.*\}|$)"""  # in f-strings
        r"|^\s*(?:def|class) +\w+\[|^\s*type +\w+.*="
    ),
    (3, 14): re.compile(r"""(?<![\w"'%\\])t["']|^\s*except +[\w.]+ *,[\w., ]+:"""),
}
MAX_LINE = 500


def _lines_with_syntax_errors(
    notebook: Notebook, marks: Mapping[str, Mark], report: RunReport
) -> Iterator[str]:
    places = [(fault.cell, fault.line) for kind, fault in report.failures if kind == "syntax-error"]
    places += [
        (int(message.values["cell"]), int(message.values["line"]))
        for mark in marks.values()
        for message in mark.details
        if "syntax-error" in mark.mistakes and message.id == "at-cell"
    ]
    for cell, line in places:
        yield notebook_lines(notebook, cell, line, line)[:MAX_LINE]


def _lost_to_syntax(name: str, mark: Mark, report: RunReport) -> bool:
    """Also where an older definition, of it or of a name that it uses, was graded instead."""
    names = {name, *re.findall(r"\w+", mark.code.source if mark.code else "")}
    return mark.score < mark.max and (
        "syntax-error" in mark.mistakes or not names.isdisjoint(report.unread)
    )


def newer_python(
    notebook: Notebook, marks: Mapping[str, Mark], report: RunReport
) -> Message | None:
    """The reason why a person must look at the notebook, if there is one."""
    if not any(_lost_to_syntax(name, mark, report) for name, mark in marks.items()):
        return None
    if told := re.match(r"(\d{1,3})\.(\d{1,3})", notebook.python):
        theirs, message = (int(told[1]), int(told[2])), "newer-python"
    else:
        lines = list(_lines_with_syntax_errors(notebook, marks, report))
        used = [version for version, new in NEW_SYNTAX.items() if any(map(new.search, lines))]
        theirs, message = max(used, default=OURS), "newer-syntax"
    versions = {"version": "{}.{}".format(*theirs), "ours": "{}.{}".format(*OURS)}
    return Message(message, versions) if theirs > OURS else None
