"""Telling an Otter assignment's notebooks from others, and finding the files beside them."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from autograder.formats.otter.assignment import OtterAssignment
from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.handouts import Handouts
from autograder.intake.limits import MB, Budget
from autograder.intake.notebooks import Document
from autograder.intake.roles import role
from autograder.model.notebook import Cell, Notebook


def _folder_of(label: str) -> str:
    return "".join(label.rpartition("/")[:2])


def _in_folder(folder: str, seen: Iterable[Entry]) -> dict[str, bytes]:
    """Return the data files and modules in `folder`, by relative path. A zip counts as data."""
    files: dict[str, bytes] = {}
    budget = Budget()
    for entry in seen:
        *inside, _ = entry.label.removeprefix(folder).split("/")
        wanted = entry.kind == "file" and role(entry) in ("other", "script", "zip")
        packed = any("/".join(inside[: n + 1]) in files for n in range(len(inside)))
        if wanted and entry.label.startswith(folder) and not packed and inside[:1] != ["tests"]:
            budget.spend("file-total-size", entry.label, entry.size(), limits.FILE_BYTES, MB)
            files["/".join([*inside, entry.name])] = entry.read(limits.FILE_BYTES)
    return files


class OtterHandouts(Handouts):
    """Knows a notebook by Otter's metadata, or else by the names that the tests ask for."""

    def __init__(self, assignment: OtterAssignment) -> None:
        super().__init__(assignment.public)
        self._has_name = bool(assignment.config.assignment_name)

    def stated_assignment(self, document: Document) -> str:
        return document.assignment or (document.otter_name if self._has_name else "")

    def fits(self, code: str) -> bool:
        """Return whether the code uses at least a quarter of the names that the tests ask for.

        Another week's homework may share some variables. So three quarters are needed if most
        of the code's `grader.check` calls name questions that this assignment lacks.
        """
        questions = {question.id for question in self.assignment.questions}
        asked = set(self.assignment.identifying_names)
        checked = set(re.findall(r"""\.check\(["']([^"']+)""", code))
        share = 3 / 4 if len(checked - questions) > len(checked & questions) else 1 / 4
        return len(asked.intersection(re.findall(r"\w+", code))) >= share * len(asked)

    def files_beside(self, label: str, seen: Sequence[Entry]) -> dict[str, bytes]:
        folder = _folder_of(label)
        others = (x for x in seen if not f"{label}/".startswith(f"{x.label}/"))
        return {folder + path: data for path, data in _in_folder(folder, others).items()}

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Add the files that lie beside the notebook. As in Otter, a script is run as one cell."""
        folder = _folder_of(picked.label)
        beside = {x.removeprefix(folder): data for x, data in files.items() if x != picked.label}
        notebook = replace(notebook, filename=name, files=tuple(sorted(beside.items())))
        if picked.script:
            source = files[picked.label].decode("utf-8-sig").replace("\r\n", "\n")
            notebook = replace(notebook, cells=(Cell("code", source),))
        return notebook
