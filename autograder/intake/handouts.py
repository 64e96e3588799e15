"""Comparing a file with the handouts, to tell its assignment and language, and if it has work."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import PurePosixPath

from autograder.files.tables import fold
from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn
from autograder.intake.limits import Budget, Refusal
from autograder.intake.notebooks import Document, read_document, read_module
from autograder.intake.roles import is_generic, original_name, role, stem
from autograder.model.assignment import PublicAssignment
from autograder.model.notebook import Cell, Notebook

ALIKE = 0.5  # the share of a handout that a file must have, to be taken for a renamed copy of it
_DEFINITION = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)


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
        """Return whether the file is known to be the handout, with no question worked on.

        By default, return False.
        """
        return False

    def layouts(self) -> dict[str, Callable[[list[Entry], Entry], list[HandIn]]]:
        """Return the layouts that only this format has, in the form of `layouts.LAYOUTS`.

        By default, there are none.
        """
        return {}

    def is_main_file(self, entry: Entry) -> bool:
        """Return whether a folder that has this file probably holds a student's work."""
        return role(entry) in ("notebook", "zip")

    def is_top_folder(self, folder: Entry, children: Sequence[Entry]) -> bool:
        """Return True if `folder` is known to be one student's, whatever number of files it has.

        `children` are the folder's entries. By default, return False.
        """
        return False

    def module_folder(self, label: str, name: str) -> str | None:
        """Return the folder from which the assignment's own code imports a student's script.

        Return None if it does not. Such modules are the work if no notebook is handed in, and all
        that share a folder are one piece of work. `name` is the name that the student gave it.
        `label` is the script's path in the hand-in. By default, return None.
        """
        return None

    def files_beside(self, picked: Document, seen: Sequence[Entry]) -> dict[str, bytes]:
        """Return those of a student's files, `seen`, that are graded with the file `picked`.

        The result has their contents by label. By default, it is empty.
        """
        return {}

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Return the notebook in the form that this format's grader takes.

        `files` are the picked file and those beside it, by label. `name` is the picked file's. By
        default, return `notebook` unchanged.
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


@dataclass(frozen=True)
class ExpectedFile:
    """One of the files that students work in, and hand in."""

    path: str  # in the assignment, with forward slashes
    cells: tuple[Cell, ...] = ()  # as students got it. A Python file is one code cell
    answers: tuple[str, ...] = ()  # the names of the cells that hold written answers
    tasks: tuple[str, ...] = ()  # the names of the cells whose answer is the whole notebook

    @property
    def suffix(self) -> str:
        """The ending of the file's name, such as ".py"."""
        return PurePosixPath(self.path).suffix

    def is_untouched(self, cells: Iterable[Cell]) -> bool:
        """Return whether a student's copy with these cells has nothing but the handout's."""
        return _sources(cells) <= _sources(self.cells)


class SeveralFiles(Handouts):
    """The `Handouts` of an assignment whose work is a known set of files.

    `expected` are those files, in the order in which they are run. `pick_files.py` finds them in a
    hand-in, and makes one `Notebook` of them.
    """

    def __init__(self, assignment: PublicAssignment, expected: Sequence[ExpectedFile]) -> None:
        super().__init__(assignment)
        self.expected = list(expected)

    def name_cells(self, path: str, cells: Sequence[Cell]) -> Sequence[str]:
        """Return the `Cell.name` for each cell of a student's copy of the notebook `path`.

        A cell that is a question gets the question's id, and one without a name gets "".
        """
        return [cell.name for cell in cells]

    def takes(self, path: str) -> bool:
        """Return whether a student's file that is not expected is stored and graded too.

        `path` is relative to the folder that has the student's work. By default, every file is.
        """
        return True

    @cached_property
    def _marks(self) -> dict[str, set[str]]:
        """What tells each expected file from the others, by its path: see `_marks_of`."""
        marks = {x.path: _marks_of(x.cells, x.suffix) for x in self.expected}
        counts = Counter(mark for own in marks.values() for mark in own)
        return {path: {x for x in own if counts[x] == 1} or own for path, own in marks.items()}

    def likeness(self, expected: ExpectedFile, document: Document) -> float | None:
        """Return how much of the handout `expected` is in the document, from 0 to 1.

        Return None if the handout has nothing to be known by, as when it is an empty file.
        """
        if not (marks := self._marks[expected.path]):
            return None
        return len(marks & _marks_of(document.cells, expected.suffix)) / len(marks)

    def alike(self, document: Document) -> ExpectedFile | None:
        """Return the expected file that the document is a copy of by its content, if any."""
        suffix = ".py" if document.script else ".ipynb"
        scores = {
            n: self.likeness(each, document) or 0
            for n, each in enumerate(self.expected)
            if each.suffix == suffix
        }
        best = [n for n, score in scores.items() if score == max(scores.values()) >= ALIKE]
        return self.expected[best[0]] if len(best) == 1 else None

    def stated_assignment(self, document: Document) -> str:
        return document.assignment

    def fits(self, code: str) -> bool:
        return bool(self.alike(Document("", (Cell("code", code),), script=True)))

    def untouched(self, document: Document) -> bool:
        return any(each.is_untouched(document.cells) for each in self.expected)

    @cached_property
    def _file_names(self) -> dict[str, list[ExpectedFile]]:
        """The expected files, by the `original_name` of each."""
        found: dict[str, list[ExpectedFile]] = {}
        for each in self.expected:
            found.setdefault(original_name(PurePosixPath(each.path).name), []).append(each)
        return found

    def called(self, name: str, exactly: bool) -> list[ExpectedFile]:
        """Return the expected files that have this name, exactly or as `original_name` sees it."""
        same = self._file_names.get(original_name(name), [])
        return [x for x in same if not exactly or PurePosixPath(x.path).name == name]

    def is_name(self, name: str) -> bool:
        names = (original_name(name + suffix) for suffix in (".ipynb", ".py"))
        return super().is_name(name) or any(each in self._file_names for each in names)

    def is_main_file(self, entry: Entry) -> bool:
        return super().is_main_file(entry) or original_name(entry.name) in self._file_names

    def _has_expected_file(self, folder: Entry) -> bool:
        """Return whether an expected file lies at its own path in `folder`, or loose in it."""
        with suppress(Refusal):
            names = {original_name(x.name) for x in folder.children(limits.ENTRIES)}
            if names & self._file_names.keys():
                return True
        for each in self.expected:
            found: Entry | None = folder
            for name in each.path.split("/"):
                found = found.child(name) if found and found.kind == "folder" else None
            if found:
                return True
        return False

    def _is_copy(self, entry: Entry) -> bool:
        """Return whether the entry is a copy of an expected file under a name of its own."""
        if role(entry) in ("notebook", "script") and not self.is_name(stem(entry)):
            read = read_module if role(entry) == "script" else read_document
            with suppress(Refusal):
                return bool(self.alike(read(entry.read(limits.FILE_BYTES), entry.label, Budget())))
        return False

    def is_top_folder(self, folder: Entry, children: Sequence[Entry]) -> bool:
        """Return whether the folder has an expected file, and not several students' work beside it.

        A class's folder may hold the handout too, beside `kari/` and `ola.ipynb`.
        """
        if not self._has_expected_file(folder):
            return False
        own = {each.path.partition("/")[0] for each in self.expected}
        others = (x for x in children if x.name not in own and not self.is_generic(stem(x)))
        classmates = (
            x
            for x in others
            if role(x) == "zip"
            or (self._has_expected_file(x) if role(x) == "folder" else self._is_copy(x))
        )
        return bool(folder.child(".git")) or len(list(islice(classmates, 2))) < 2


def _marks_of(cells: Iterable[Cell], suffix: str) -> set[str]:
    """Return what a file is known by: a Python file's definitions, and a notebook's lines."""
    if suffix == ".py":
        return {name for cell in cells for name in _DEFINITION.findall(cell.source)}
    return _lines(cells)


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
