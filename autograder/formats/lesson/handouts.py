"""Telling a lesson's notebooks from others, and worked ones from the untouched handout."""

import re

from autograder.intake.handouts import Handouts, code_of
from autograder.intake.notebooks import Document
from autograder.model.assignment import PublicAssignment


def _code_lines(block: str) -> list[str]:
    """Return a cell's lines of code, stripped, and without blank lines and docstrings."""
    outside = "".join(block.split('"""')[::2]) if block.count('"""') % 2 == 0 else block
    return [line.strip() for line in outside.split("\n") if line.strip()]


class LessonHandouts(Handouts):
    """Knows a lesson's notebook by our metadata, or else by the functions that it defines."""

    def __init__(self, assignment: PublicAssignment) -> None:
        super().__init__(assignment)
        blocks = (block for each in assignment.handouts.values() for block in code_of(each.cells))
        self._code = {line for block in blocks for line in _code_lines(block)}
        asked = "|".join(
            [*assignment.identifying_names, *(re.escape(each.id) for each in assignment.questions)]
        )
        self._binding = re.compile(
            rf"\b(def|class|as|import)[ \t]+({asked})\b|\b({asked})\b[\w, :]{{0,80}}=(?!=)"
        )
        names = "|".join(map(re.escape, assignment.identifying_names + assignment.foreign_names))
        names = names if assignment.identifying_names else r"\w+"
        self._definition = re.compile(
            rf"(?:def|class)[ \t]+({names})\b"
            rf"|(?:^|;)[ \t]*(?:\w+,[ \t]*){{0,8}}({names})[ \t]*(?::[^=\n]{{0,80}})?=(?!=)",
            re.MULTILINE,
        )

    def stated_assignment(self, document: Document) -> str:
        return document.assignment

    def fits(self, code: str) -> bool:
        defined = set(map("".join, self._definition.findall(code)))
        own = defined - set(self.assignment.foreign_names)
        # A later assignment's notebook may hold copies of some of this one's functions.
        complete = own.issuperset(self.assignment.identifying_names)
        return bool(own) and (complete or len(own) >= len(defined - own))

    def untouched(self, document: Document) -> bool:
        answers = (block for block in code_of(document.cells) if self._binding.search(block))
        return all(self._code.issuperset(_code_lines(block)) for block in answers)
