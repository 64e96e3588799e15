"""A notebook, reduced to what grading needs."""

import hashlib
from typing import Literal

import msgspec
from msgspec import Struct


class Cell(Struct, frozen=True, omit_defaults=True):
    """One cell of a notebook. Feedback counts cells from 1, text cells included."""

    kind: Literal["code", "text"]
    source: str
    # What its metadata asks of Otter. Our own lessons do without.
    ignored: bool = False
    checks: tuple[str, ...] = ()  # the questions to test after it


class Notebook(Struct, frozen=True):
    """What grading needs of a notebook: no outputs, no metadata."""

    cells: tuple[Cell, ...]
    language: str
    python: str = ""  # the version that it was last saved with, such as "3.12.4", if it tells
    # For an Otter assignment: its file's name, and the files that came with it, by relative path.
    filename: str = ""
    files: tuple[tuple[str, bytes], ...] = ()

    def digest(self) -> str:
        work: dict[str, object] = {"cells": self.cells, "language": self.language}
        work |= {"files": self.files} if self.files else {}
        return hashlib.sha256(msgspec.json.encode(work)).hexdigest()

    def code_cells(self) -> list[tuple[int, str]]:
        """The number and source of each code cell."""
        return [(n, cell.source) for n, cell in enumerate(self.cells, 1) if cell.kind == "code"]
