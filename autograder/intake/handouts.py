"""Comparing a file with the handouts, to tell its assignment and language, and if it has work."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from autograder.files.tables import fold
from autograder.intake.archives import Entry
from autograder.intake.notebooks import Document
from autograder.intake.roles import is_generic
from autograder.model.assignment import PublicAssignment
from autograder.model.notebook import Cell, Notebook


class Handouts(ABC):
    """Tells intake which files are work on one assignment. Each format has a subclass."""

    def __init__(self, assignment: PublicAssignment) -> None:
        self.assignment, self.name = assignment, assignment.name
        self.languages = list(dict.fromkeys([*assignment.title, *assignment.handouts]))
        cells = {language: notebook.cells for language, notebook in assignment.handouts.items()}
        self._cells = {language: _sources(cells.get(language, ())) for language in self.languages}
        self._lines = {language: _lines(cells.get(language, ())) for language in self.languages}

    def is_generic(self, name: str) -> bool:
        """Return whether any student might use this file name, such as `attention lab (copy)`."""
        words = re.findall(r"[^\W\d_]+", name.casefold())
        own = re.findall(r"[a-z]+", self.name)
        return self.is_name(name) or (bool(words) and all(x in own or is_generic(x) for x in words))

    def is_name(self, name: str) -> bool:
        """Return whether `name` is the handout's own, and so tells nothing of the student.

        Examples are `self-attention`, its copy `self-attention (1)`, and a language's folder `nb`.
        """
        copy = "|".join([r"\(\d+\)", r"copy\d*", *self.languages])
        pattern = f"(copyof|kopiav)?{re.escape(fold(self.name))}({copy}){{0,2}}"
        return name in self.languages or bool(re.fullmatch(pattern, fold(name)))

    @abstractmethod
    def stated_assignment(self, document: Document) -> str:
        """Return the assignment that the file's metadata names, if ours can be compared with it."""

    @abstractmethod
    def fits(self, code: str) -> bool:
        """Return whether code whose file names no assignment looks like work on this one."""

    def owns(self, document: Document) -> bool:
        """Return whether the file is this assignment's: by its metadata, or else by its code."""
        if stated := self.stated_assignment(document):
            return stated in (self.name, *self.assignment.former_names)
        return self.fits("\n".join(cell.source for cell in document.cells if cell.kind == "code"))

    def untouched(self, document: Document) -> bool:
        """Return whether the file is known to be the handout, with no question worked on."""
        return False

    def module_folder(self, label: str, name: str) -> str | None:
        """Return the folder from which the assignment's own code imports a student's script.

        Return None if it does not. Such modules are the work if no notebook is handed in, and all
        that share a folder are one piece of work. `name` is the name that the student gave it.
        """
        return None

    def files_beside(self, picked: Document, seen: Sequence[Entry]) -> dict[str, bytes]:
        """Return those of a student's files, `seen`, that are graded with the file `picked`."""
        return {}

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Return the notebook in the form that this format's grader takes.

        `files` are the picked file and those beside it, by label. `name` is the picked file's.
        """
        return notebook

    def own_cells(self, document: Document) -> int:
        """Return how many of the file's cells, text cells included, are in no handout."""
        return len(_sources(document.cells).difference(*self._cells.values()))

    def language(self, document: Document) -> str:
        """Return the language that the metadata names, or else that of the most similar handout.

        Lines are compared as well as cells, since a script keeps the text only as comments.
        """
        if document.language in self.languages:
            return document.language
        cells = set() if document.script else _sources(document.cells)
        lines = _lines(document.cells)
        return max(
            self.languages,
            key=lambda code: (len(cells & self._cells[code]), len(lines & self._lines[code])),
        )


def code_of(cells: Iterable[Cell]) -> tuple[str, ...]:
    """Return the code of each cell that has any, without blank lines and comment lines."""
    blocks = (
        "\n".join(line.rstrip() for line in cell.source.split("\n") if line.lstrip()[:1] not in "#")
        for cell in cells
        if cell.kind == "code"
    )
    return tuple(filter(None, blocks))


def _sources(cells: Iterable[Cell]) -> set[str]:
    return {cell.source.strip() for cell in cells} - {""}


def _lines(cells: Iterable[Cell]) -> set[str]:
    return {line.strip("# ") for cell in cells for line in cell.source.split("\n")} - {""}
