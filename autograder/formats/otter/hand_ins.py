"""Telling an Otter assignment's notebooks from others, and finding the files beside them."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from autograder.formats.otter.assignment import OtterAssignment
from autograder.intake.archives import Entry
from autograder.intake.beside import NUMBERED, folder_of, in_folder, is_incidental, original_names
from autograder.intake.handouts import Handouts
from autograder.intake.notebooks import Document
from autograder.model.assignment import question_id
from autograder.model.notebook import Cell, Notebook


class OtterHandouts(Handouts):
    """Knows a notebook by Otter's metadata, or else by the names that the tests ask for."""

    def __init__(self, assignment: OtterAssignment) -> None:
        super().__init__(assignment.public)
        self._zip = assignment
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
        checked = set(map(question_id, re.findall(r"""\.check\(["']([^"']+)""", code)))
        share = 3 / 4 if len(checked - questions) > len(checked & questions) else 1 / 4
        return len(asked.intersection(re.findall(r"\w+", code))) >= share * len(asked)

    def module_folder(self, label: str, name: str) -> str | None:
        """Return where the zip's notebook must lie in order to import the file, if it imports it.

        That is "kari/" for "kari/lab.py" if it imports `lab`, and likewise for "kari/lab/io.py".
        `label` is the file's path in the hand-in, and `name` is the name that the student gave it.
        """
        *folders, _ = label.split("/")
        numbered, expected = NUMBERED.fullmatch(name), self._zip.expected_modules
        if not name.endswith(".py"):
            return None
        parts = [*folders, numbered["stem"] if numbered else name.removesuffix(".py")]
        depth = max((n for n, part in enumerate(parts) if part in expected), default=None)
        return None if depth is None else "".join(f"{part}/" for part in parts[:depth])

    def _top_folder(self, picked: Document, name: str) -> str:
        """Return the folder whose files are graded with `picked`, a file that is called `name`."""
        folder = self.module_folder(picked.label, name)
        return folder_of(picked.label) if folder is None else folder

    def _code(self, picked: Document) -> str:
        """Return the code that may name a student's file: that in `picked`, and the zip's."""
        own = (cell.source for cell in picked.cells if cell.kind == "code")
        return "\n".join([*own, *self._zip.sources])

    def files_beside(self, picked: Document, seen: Sequence[Entry]) -> dict[str, bytes]:
        name = next(entry.name for entry in seen if entry.label == picked.label)
        folder = self._top_folder(picked, name)
        others = (x for x in seen if not f"{picked.label}/".startswith(f"{x.label}/"))
        found = in_folder(folder, others, self._code(picked), lambda x: not x.startswith("tests/"))
        return {folder + path: data for path, data in found.items()}

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Add the files beside the notebook, under their original names.

        As in Otter, a script is run as one cell.
        """
        folder = self._top_folder(picked, name)
        path = folder_of(picked.label).removeprefix(folder) + name
        beside = {x.removeprefix(folder): data for x, data in files.items() if x != picked.label}
        modules = (data.decode(errors="replace") for x, data in beside.items() if x.endswith(".py"))
        code = "\n".join([self._code(picked), *modules])
        original = original_names([path, *beside], code)
        beside = {original.get(x, x): data for x, data in beside.items()}
        notebook = replace(
            notebook,
            filename=original.get(path, path),
            files=tuple(sorted(beside.items())),
            incidental=tuple(x for x in sorted(beside) if is_incidental(x, code)),
        )
        if picked.script:
            source = files[picked.label].decode("utf-8-sig").replace("\r\n", "\n")
            notebook = replace(notebook, cells=(Cell("code", source),))
        return notebook
