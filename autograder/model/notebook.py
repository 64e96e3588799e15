"""A notebook, reduced to what grading needs."""

import hashlib
from typing import Any, Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace


class Cell(Struct, frozen=True, omit_defaults=True):
    """One cell of a notebook. Feedback counts cells from 1, text cells included."""

    kind: Literal["code", "text"]
    source: str
    ignored: bool = False  # The cell's metadata tells Otter not to run it.
    checks: tuple[str, ...] = ()  # the questions that its metadata says to test after it
    # These two are as in the file, so a student can put any JSON in `metadata`. Oversized entries
    # are left out: see `files/notebooks.py`. Editors rewrite both, so they are in no digest.
    id: str = ""
    metadata: dict[str, Any] = {}
    name: str = ""  # what the format calls it, such as nbgrader's `grade_id`. This is in the digest


class CellAnswer(Struct, frozen=True):
    """Where a notebook answers the written question that has a cell of its own."""

    name: str  # of that cell, which is the question's id
    cells: tuple[int, ...]  # the numbers of the answer's cells in their file. Empty if it is blank
    last: int  # the number of the cell that the feedback goes under, or 0 if there is none


class Part(Struct, frozen=True, omit_defaults=True):
    """One of the files that an assignment of several files asks for, as a student handed it in."""

    path: str  # in the assignment
    label: str = ""  # in the hand-in. It is empty if the file was not handed in
    first: int = 0  # the number of its first cell in the `Notebook`
    count: int = 0  # of its cells. A Python file is one cell, and a data file has none
    renamed: str = ""  # the student's name for it, if it was recognised only by its content
    named: tuple[tuple[str, int], ...] = ()  # each `Cell.name`, with the cell's number in this file
    answers: tuple[CellAnswer, ...] = ()

    @property
    def found(self) -> bool:
        """Whether the student has handed this file in."""
        return bool(self.label)

    @property
    def is_notebook(self) -> bool:
        """Whether the assignment expects a notebook here."""
        return self.path.endswith(".ipynb")

    def own_number(self, cell: int) -> int:
        """Return the number in this file of the `Notebook`'s `cell`, or 0 if it is another's."""
        return cell - self.first + 1 if self.first <= cell < self.first + self.count else 0


class Notebook(Struct, frozen=True):
    """A notebook's cells without their outputs, and the files that are graded with it.

    Work that is several files is one `Notebook` too. It has their cells end to end, and `parts`
    tells which cells are which file's.
    """

    cells: tuple[Cell, ...]
    language: str  # the code of its human language, such as "en"
    python: str = ""  # the version that it was last saved with, such as "3.12.4", if known
    # For an Otter assignment: its file's name, and the files that came with it, by relative path.
    filename: str = ""
    files: tuple[tuple[str, bytes], ...] = ()
    incidental: tuple[str, ...] = ()  # those `files` that no code names, such as a PDF of it
    parts: tuple[Part, ...] = ()  # one for each file that the assignment expects, in its order

    def without_metadata(self) -> Self:
        """Return a copy whose cells have no `id` and no `metadata`."""
        cells = (Cell(x.kind, x.source, x.ignored, x.checks, name=x.name) for x in self.cells)
        return replace(self, cells=tuple(cells))

    def digest(self) -> str:
        """Return a hash of the cells, language and files, which tells whether the work changed.

        The cells' `id` and `metadata` are left out, and so are the `incidental` files. A format
        whose scores depend on metadata must copy that part to a field that counts, as Otter's is
        copied to `ignored` and `checks`, and nbgrader's to `name`.
        """
        cells = self.without_metadata().cells
        work: dict[str, object] = {"cells": cells, "language": self.language}
        files = [file for file in self.files if file[0] not in self.incidental]
        work |= {"files": files} if files else {}
        work |= {"parts": [(x.path, x.found, x.count) for x in self.parts]} if self.parts else {}
        return hashlib.sha256(msgspec.json.encode(work)).hexdigest()

    def code_cells(self) -> list[tuple[int, str]]:
        """Return the number and source of each code cell. All cells are numbered, from 1."""
        return [(n, cell.source) for n, cell in enumerate(self.cells, 1) if cell.kind == "code"]

    def cells_of(self, part: Part) -> list[tuple[int, Cell]]:
        """Return the cells of one of `parts`, each with its number among all the cells."""
        return [(n, self.cells[n - 1]) for n in range(part.first, part.first + part.count)]
