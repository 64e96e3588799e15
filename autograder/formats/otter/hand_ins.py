"""Telling an Otter assignment's notebooks from others, and finding the files beside them."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import nullcontext, suppress
from pathlib import PurePosixPath

from msgspec.structs import replace

from autograder.formats.otter.assignment import OtterAssignment
from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.handouts import Handouts
from autograder.intake.limits import MB, Budget, Refusal
from autograder.intake.notebooks import Document
from autograder.intake.roles import UNGRADABLE
from autograder.model.notebook import Cell, Notebook

# Canvas adds a number to the name of a file that the student has uploaded before: `tools-1.py`.
NUMBERED = re.compile(r"(?P<stem>[^/]+?)-(?P<number>\d{1,3})(?P<suffix>(\.[A-Za-z]\w*)+)")
_DOCUMENT = re.compile(rf"\.(ipynb|{UNGRADABLE})$", re.IGNORECASE)


def _folder_of(label: str) -> str:
    """Return a label's folder with its last slash: "kari/" for "kari/hw.ipynb"."""
    return "".join(label.rpartition("/")[:2])


def _is_incidental(path: str, code: str) -> bool:
    """Return whether a file is a document, archive or other notebook that `code` does not use.

    An example is the PDF in the zip that `grader.export` makes, unless the code has ".pdf" in it.
    """
    if not (found := _DOCUMENT.search(path)):
        return False
    is_notebook = found[0].lower() == ".ipynb"
    return (PurePosixPath(path).stem if is_notebook else found[0]).lower() not in code.lower()


def _in_folder(folder: str, seen: Iterable[Entry], code: str) -> dict[str, bytes]:
    """Return the student's files in `folder` and below it, by relative path. Zips stay packed.

    Raise `PastLimit` if they are too large. Files that are incidental to `code` are left out then.
    """
    entries: dict[str, Entry] = {}
    for entry in seen:
        *inside, _ = entry.label.removeprefix(folder).split("/")
        packed = any("/".join(inside[: n + 1]) in entries for n in range(len(inside)))
        is_beside = entry.label.startswith(folder) and not packed and inside[:1] != ["tests"]
        if is_beside and entry.kind == "file":
            entries["/".join([*inside, entry.name])] = entry
    files, budget = {}, Budget()
    for incidental, path in sorted((_is_incidental(path, code), path) for path in entries):
        entry = entries[path]
        with suppress(Refusal) if incidental else nullcontext():
            budget.spend("file-total-size", entry.label, entry.size(), limits.FILE_BYTES, MB)
            files[path] = entry.read(limits.FILE_BYTES)
    return files


def _original_names(paths: Collection[str], code: str) -> dict[str, str]:
    """Return the original name of each file that Canvas has numbered, by its present name.

    A number can also be the student's own, so the `code` decides. `tools-1.py` becomes `tools.py`
    if the code has the word `tools`, but `part-1.csv` stays if the code has `part-{n}.csv`.
    A name that another file has is not taken, and of several numbers the highest is the latest.
    """
    renamed = {}
    numbered = filter(None, map(NUMBERED.fullmatch, paths))
    for found in sorted(numbered, key=lambda each: int(each["number"])):
        stem, original = found["stem"], found["stem"] + found["suffix"]
        may_be_meant = found["suffix"] == ".py" or f"{stem}-" not in code
        by_stem = may_be_meant and re.search(rf"\b{re.escape(stem)}\b", code)
        if (original in code or by_stem) and found[0] not in code and original not in paths:
            renamed[original] = found[0]
    return {present: original for original, present in renamed.items()}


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
        checked = set(re.findall(r"""\.check\(["']([^"']+)""", code))
        share = 3 / 4 if len(checked - questions) > len(checked & questions) else 1 / 4
        return len(asked.intersection(re.findall(r"\w+", code))) >= share * len(asked)

    def module_folder(self, label: str, name: str) -> str | None:
        """Return where the zip's notebook must lie in order to import the file, if it imports it.

        That is "kari/" for "kari/lab.py" if it imports `lab`, and likewise for "kari/lab/io.py".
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
        return _folder_of(picked.label) if folder is None else folder

    def _code(self, picked: Document) -> str:
        """Return the code that may name a student's file: that in `picked`, and the zip's."""
        own = (cell.source for cell in picked.cells if cell.kind == "code")
        return "\n".join([*own, *self._zip.sources])

    def files_beside(self, picked: Document, seen: Sequence[Entry]) -> dict[str, bytes]:
        name = next(entry.name for entry in seen if entry.label == picked.label)
        folder = self._top_folder(picked, name)
        others = (x for x in seen if not f"{picked.label}/".startswith(f"{x.label}/"))
        found = _in_folder(folder, others, self._code(picked))
        return {folder + path: data for path, data in found.items()}

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Add the files beside the notebook, under their original names.

        As in Otter, a script is run as one cell.
        """
        folder = self._top_folder(picked, name)
        path = _folder_of(picked.label).removeprefix(folder) + name
        beside = {x.removeprefix(folder): data for x, data in files.items() if x != picked.label}
        modules = (data.decode(errors="replace") for x, data in beside.items() if x.endswith(".py"))
        code = "\n".join([self._code(picked), *modules])
        original = _original_names([path, *beside], code)
        beside = {original.get(x, x): data for x, data in beside.items()}
        notebook = replace(
            notebook,
            filename=original.get(path, path),
            files=tuple(sorted(beside.items())),
            incidental=tuple(x for x in sorted(beside) if _is_incidental(x, code)),
        )
        if picked.script:
            source = files[picked.label].decode("utf-8-sig").replace("\r\n", "\n")
            notebook = replace(notebook, cells=(Cell("code", source),))
        return notebook
