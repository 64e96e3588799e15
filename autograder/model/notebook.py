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


class Notebook(Struct, frozen=True):
    """A notebook's cells without their outputs, and the files that are graded with it."""

    cells: tuple[Cell, ...]
    language: str  # the code of its human language, such as "en"
    python: str = ""  # the version that it was last saved with, such as "3.12.4", if known
    # For an Otter assignment: its file's name, and the files that came with it, by relative path.
    filename: str = ""
    files: tuple[tuple[str, bytes], ...] = ()
    incidental: tuple[str, ...] = ()  # those `files` that no code names, such as a PDF of it

    def without_metadata(self) -> Self:
        """Return a copy whose cells have no `id` and no `metadata`."""
        cells = (Cell(x.kind, x.source, x.ignored, x.checks) for x in self.cells)
        return replace(self, cells=tuple(cells))

    def digest(self) -> str:
        """Return a hash of the cells, language and files, which tells whether the work changed.

        The cells' `id` and `metadata` are left out, and so are the `incidental` files. A format
        whose scores depend on metadata must copy that part to a field that counts, as Otter's is
        copied to `ignored` and `checks`.
        """
        cells = self.without_metadata().cells
        work: dict[str, object] = {"cells": cells, "language": self.language}
        files = [file for file in self.files if file[0] not in self.incidental]
        work |= {"files": files} if files else {}
        return hashlib.sha256(msgspec.json.encode(work)).hexdigest()

    def code_cells(self) -> list[tuple[int, str]]:
        """Return the number and source of each code cell. All cells are numbered, from 1."""
        return [(n, cell.source) for n, cell in enumerate(self.cells, 1) if cell.kind == "code"]
