"""`samples/*.toml`: synthetic submissions, each with the result that it must get."""

import re
from pathlib import Path

from msgspec import Struct

from autograder.assignment.errors import convert, error_in, read_toml
from autograder.model.notebook import Cell, Notebook

DEFINED = re.compile(r"^(?:def )?(\w+)(?:\(.*:| *=)|^def (\w+)\(", re.MULTILINE)


class Sample(Struct, forbid_unknown_fields=True):
    score: int | float
    code: str = ""
    mistakes: dict[str, list[str]] = {}  # by question
    blank: bool = False  # start from the stub instead of the solved notebook
    language: str = ""


def read_samples(folder: Path) -> dict[str, tuple[Path, Sample]]:
    samples: dict[str, tuple[Path, Sample]] = {}
    for path in sorted(folder.glob("samples/*.toml")):
        for name, table in read_toml(path).items():
            if name in samples:
                raise error_in(path, name, f"{samples[name][0].name} has a sample {name} too.")
            samples[name] = path, convert(path, name, table, Sample)
    return samples


def _defined(source: str) -> set[str]:
    return {first or second for first, second in DEFINED.findall(source)}


def with_code(notebook: Notebook, code: str, graded: set[str]) -> Notebook:
    """The notebook with `code` in place of the cells that define the same questions."""
    names = _defined(code) & graded
    cells, pending = [], [Cell("code", code.strip("\n"))] if code else []
    for cell in notebook.cells:
        if cell.kind == "code" and _defined(cell.source) & names:
            cells += pending
            pending = []
        else:
            cells.append(cell)
    return Notebook((*cells, *pending), notebook.language)
