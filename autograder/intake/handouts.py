"""What the handouts tell of a notebook: whose it is, its language, and whether it is worked on."""

import re
from collections.abc import Iterable

from autograder.files.tables import fold
from autograder.intake.notebooks import Document
from autograder.intake.roles import is_generic
from autograder.model.assignment import UNNAMED, PublicAssignment
from autograder.model.notebook import Cell


class Handouts:
    def __init__(self, assignment: PublicAssignment) -> None:
        self.name, self.otter = assignment.name, assignment.otter
        self.languages = list(dict.fromkeys([*assignment.title, *assignment.handouts]))
        cells = {language: notebook.cells for language, notebook in assignment.handouts.items()}
        self._cells = {language: _sources(cells.get(language, ())) for language in self.languages}
        self._lines = {language: _lines(cells.get(language, ())) for language in self.languages}
        self._code = {x for own in cells.values() for block in code_of(own) for x in _steps(block)}
        asked = "|".join(
            [*assignment.identifying_names, *(re.escape(each.id) for each in assignment.questions)]
        )
        self._binding = re.compile(
            rf"\b(def|class|as|import)[ \t]+({asked})\b|\b({asked})\b[\w, :]{{0,80}}=(?!=)"
        )
        self._questions = {question.id for question in assignment.questions}
        self._identifying, self._foreign = (
            set(assignment.identifying_names),
            set(assignment.foreign_names),
        )
        names = "|".join(map(re.escape, assignment.identifying_names + assignment.foreign_names))
        names = names if assignment.identifying_names else r"\w+"
        self._definition = re.compile(
            rf"(?:def|class)[ \t]+({names})\b"
            rf"|(?:^|;)[ \t]*(?:\w+,[ \t]*){{0,8}}({names})[ \t]*(?::[^=\n]{{0,80}})?=(?!=)",
            re.MULTILINE,
        )

    def is_generic(self, name: str) -> bool:
        """Whether any student might give their work this name, such as `attention lab (copy)`."""
        words = re.findall(r"[^\W\d_]+", name.casefold())
        own = re.findall(r"[a-z]+", self.name)
        return self.is_name(name) or (bool(words) and all(x in own or is_generic(x) for x in words))

    def is_name(self, name: str) -> bool:
        """`self-attention`, also as a browser or Jupyter names a copy, or a language's folder."""
        copy = "|".join([r"\(\d+\)", r"copy\d*", *self.languages])
        pattern = f"(copyof|kopiav)?{re.escape(fold(self.name))}({copy}){{0,2}}"
        return name in self.languages or bool(re.fullmatch(pattern, fold(name)))

    def _fits_otter_tests(self, code: str) -> bool:
        """Another week's homework may have the same questions, or some of the same variables."""
        checked = set(re.findall(r"""\.check\(["']([^"']+)""", code))
        share = 3 / 4 if len(checked - self._questions) > len(checked & self._questions) else 1 / 4
        used = self._identifying.intersection(re.findall(r"\w+", code))
        return len(used) >= share * len(self._identifying)

    def stated_assignment(self, document: Document) -> str:
        """The one that its metadata names, if that can be compared with ours."""
        return document.assignment or ("" if self.name == UNNAMED else document.otter_name)

    def owns(self, document: Document) -> bool:
        """Whether it is this assignment's: by its metadata, or else by the names in it."""
        if document.assignment or (self.otter and self.stated_assignment(document)):
            return self.stated_assignment(document) == self.name
        code = "\n".join(cell.source for cell in document.cells if cell.kind == "code")
        if self.otter:
            return self._fits_otter_tests(code)
        defined = set(map("".join, self._definition.findall(code)))
        own = defined - self._foreign
        # A later assignment's notebook may hold copies of some of this one's functions.
        return bool(own) and (own >= self._identifying or len(own) >= len(defined - own))

    def untouched(self, document: Document) -> bool:
        """Whether no question has been worked on. It may be an earlier edition of the handout."""
        if self.otter:  # Its handout is not known.
            return False
        answers = (block for block in code_of(document.cells) if self._binding.search(block))
        return all(self._code.issuperset(_steps(block)) for block in answers)

    def own_cells(self, document: Document) -> int:
        """How many cells, text included, are in no handout."""
        return len(_sources(document.cells).difference(*self._cells.values()))

    def language(self, document: Document) -> str:
        """Lines count too, since an export keeps the lesson's text only as comments."""
        if document.language in self.languages:
            return document.language
        cells = set() if document.script else _sources(document.cells)
        lines = _lines(document.cells)
        return max(
            self.languages,
            key=lambda code: (len(cells & self._cells[code]), len(lines & self._lines[code])),
        )


def code_of(cells: Iterable[Cell]) -> tuple[str, ...]:
    """The code of each cell that has any, without blank lines and comment lines."""
    blocks = (
        "\n".join(line.rstrip() for line in cell.source.split("\n") if line.lstrip()[:1] not in "#")
        for cell in cells
        if cell.kind == "code"
    )
    return tuple(filter(None, blocks))


def _steps(block: str) -> list[str]:
    """Its lines of code, without docstrings."""
    outside = "".join(block.split('"""')[::2]) if block.count('"""') % 2 == 0 else block
    return [line.strip() for line in outside.split("\n") if line.strip()]


def _sources(cells: Iterable[Cell]) -> set[str]:
    return {cell.source.strip() for cell in cells} - {""}


def _lines(cells: Iterable[Cell]) -> set[str]:
    return {line.strip("# ") for cell in cells for line in cell.source.split("\n")} - {""}
