"""Finding each of an assignment's expected files among a student's, and joining them for grading.

A file is known by its path, also after a browser or an LMS has changed its name or has dropped its
folders, and else by its content. A copy with work in it goes before an untouched one. So if Kari
hands in the untouched `lab.ipynb` and her worked `kari.ipynb`, the second is graded as `lab.ipynb`.
If two copies have different work, a person chooses.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec.structs import replace

from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.beside import NUMBERED, folder_of, in_folder, is_incidental, original_names
from autograder.intake.handouts import ALIKE, ExpectedFile, SeveralFiles
from autograder.intake.limits import Budget, PastLimit, Refusal
from autograder.intake.notebooks import Document, read_module
from autograder.intake.roles import original_name, role
from autograder.intake.search import Search, may_be_work
from autograder.model.notebook import Cell, CellAnswer, Notebook, Part

MAX_COMPARED = 50  # Python files with other names, whose content is compared with the handouts


@dataclass
class Copy:
    """A student's file that may be the one that is `expected`."""

    expected: ExpectedFile
    entry: Entry
    document: Document  # without cells for a data file
    by_name: bool = True

    @property
    def top(self) -> str:
        """The label of the folder that stands for the assignment's own, with its last slash."""
        return _top_folder(self.entry, self.expected)

    @property
    def is_worked(self) -> bool:
        """Whether it differs from the handout. A data file always counts as worked."""
        return not (self.document.cells and self.expected.is_untouched(self.document.cells))

    def gives_way_to(self, other: "Copy") -> bool:
        """Return whether this is in a subfolder, like `old/`, and `other` has work above it."""
        is_below = self.top != other.top and self.top.startswith(other.top)
        return is_below and other.by_name and other.is_worked

    def content(self) -> object:
        """Return a value that is equal for two copies with the same work."""
        return tuple(x.source for x in self.document.cells) or self.entry.read(limits.FILE_BYTES)


def _is_in_place(entry: Entry, expected: ExpectedFile) -> bool:
    """Return whether the entry lies in the folders that the expected file's path names."""
    inner = folder_of(expected.path).casefold()
    return f"/{folder_of(entry.label)}".casefold().endswith(f"/{inner}")


def _top_folder(entry: Entry, expected: ExpectedFile) -> str:
    """Return the entry's folder, less the folders of the expected file's path if it is in those."""
    folders = entry.label.split("/")[:-1]
    inner = expected.path.count("/") if _is_in_place(entry, expected) else 0
    return "".join(f"{name}/" for name in folders[: len(folders) - inner])


def _answers(expected: ExpectedFile, cells: Sequence[Cell]) -> Iterator[CellAnswer]:
    """Yield where each of the file's written questions is answered in a student's `cells`.

    An answer is its cell, unless that is as in the handout, and the cells that were added below it.
    A task is answered by the whole notebook, and so is a question whose cell is gone.
    """
    given = {cell.source.strip() for cell in expected.cells} - {""}
    stubs = {cell.name: cell.source.strip() for cell in expected.cells}
    whole = () if expected.is_untouched(cells) else tuple(range(1, len(cells) + 1))

    def is_added(number: int) -> bool:
        return not cells[number - 1].name and cells[number - 1].source.strip() not in given

    for name in (*expected.answers, *expected.tasks):
        own = [n for n, cell in enumerate(cells, 1) if cell.name == name]
        if name in expected.tasks or not own:
            yield CellAnswer(name, whole, max(own, default=0))
            continue
        written = [n for n in own if cells[n - 1].source.strip() != stubs.get(name)]
        written += [x for n in own for x in takewhile(is_added, range(n + 1, len(cells) + 1))]
        yield CellAnswer(name, tuple(sorted(written)), max(own + written))


@dataclass(kw_only=True)
class SeveralFilesSearch(Search):
    """Picks a student's copy of each expected file."""

    handouts: SeveralFiles
    documents: dict[str, Document] = field(default_factory=dict)  # the notebooks, by label
    copies: dict[str, list[Copy]] = field(default_factory=lambda: defaultdict(list))  # by path

    @property
    def language(self) -> str:
        return ""

    def _expects(self, suffix: str) -> bool:
        return any(each.suffix == suffix for each in self.handouts.expected)

    def _open(self, entry: Entry, is_zip: bool, depth: int, zips: int) -> None:
        if is_zip or self._expects(".ipynb"):
            super()._open(entry, is_zip, depth, zips)

    def _sort(self, document: Document) -> None:
        self.documents[document.label] = document

    def _named_as(self, entry: Entry, is_loose: bool) -> ExpectedFile | None:
        """Return the expected file that the entry's name and folders say it is, if any.

        `is_loose` says that it lies at the top of the hand-in, where it may have lost its folders.
        """
        names = [entry.name, original_name(entry.name)]
        if numbered := NUMBERED.fullmatch(names[1]):
            names.append(numbered["stem"] + numbered["suffix"])
        for position, name in enumerate(names):
            same = self.handouts.called(name, exactly=not position)
            if in_place := [each for each in same if _is_in_place(entry, each)]:
                return max(in_place, key=lambda each: len(each.path))
            if is_loose and len(same) == 1:
                return same[0]
        return None

    def _document(self, entry: Entry, expected: ExpectedFile) -> Document | None:
        """Read the entry as the kind of file that is expected, or return None if that fails."""
        if expected.suffix == ".ipynb":
            return self.documents.get(entry.label)
        try:
            if expected.suffix == ".py":
                data = entry.read(limits.FILE_BYTES)
                self.opened[entry.label] = entry
                return read_module(data, entry.label, self.budget)
            entry.head()
        except PastLimit:
            raise
        except Refusal as refusal:
            self._note(refusal)
            return None
        self.opened[entry.label] = entry
        return Document(entry.label, ())

    def _is_unlike(self, copy: Copy) -> bool:
        """Return whether the copy has next to nothing of its handout, if that can be told."""
        likeness = self.handouts.likeness(copy.expected, copy.document)
        if likeness is None or copy.expected.suffix == ".py":
            return likeness == 0
        given = {cell.name for cell in copy.expected.cells} - {""}
        names = self.handouts.name_cells(copy.expected.path, copy.document.cells)
        return likeness < ALIKE / 2 and given.isdisjoint(names)

    def _find_by_name(self) -> list[Entry]:
        """Add the files that are named as expected to `copies`, and return the other files.

        Raise a `Refusal` if one of them cannot be read.
        """
        zips = {each.label for each in self.zips if not each.name.lower().endswith(".zip")}
        files = {x.label: x for x in self.seen if x.kind != "stray" and x.label not in zips}
        unpacked = [label for label, entry in files.items() if role(entry) != "zip"]
        least, others = min((label.count("/") for label in unpacked), default=0), []
        unreadable = []
        for label, entry in files.items():
            if not (expected := self._named_as(entry, label.count("/") <= least)):
                others.append(entry)
            elif document := self._document(entry, expected):
                copy = Copy(expected, entry, document)
                alike = self.handouts.alike(document) if expected.suffix == ".ipynb" else None
                if alike and self._is_unlike(copy):  # It was saved under another notebook's name.
                    copy = Copy(alike, entry, document, by_name=False)
                self.copies[copy.expected.path].append(copy)
            else:
                unreadable.append(Copy(expected, entry, Document(label, ())))
        for copy in unreadable:
            if not any(copy.gives_way_to(other) for other in self.copies[copy.expected.path]):
                label = copy.entry.label
                causes = (x for x in self.broken if x.reason.values["file"] == label)
                raise next(causes, Refusal("file-not-notebook", label))
        return others

    def _find_by_content(self, others: list[Entry]) -> None:
        """Add those of the `others` to `copies` that are renamed copies of an expected file.

        A Python file may resemble another by chance. So it is not taken for a file that has work
        under its own name, nor for an untouched one in another folder.
        """
        for entry in others:
            if (found := self.documents.get(entry.label)) and (alike := self.handouts.alike(found)):
                self.copies[alike.path].append(Copy(alike, entry, found, by_name=False))
        scripts = [x for x in others if role(x) == "script" and self._expects(".py")]
        for entry in sorted(scripts, key=lambda x: x.label.count("/"))[:MAX_COMPARED]:
            with suppress(Refusal):
                found = read_module(entry.read(limits.CODE_BYTES), entry.label, Budget())
                if (alike := self.handouts.alike(found)) and not any(
                    x.is_worked or folder_of(x.entry.label) != folder_of(entry.label)
                    for x in self.copies[alike.path]
                    if x.by_name
                ):
                    self.opened[entry.label] = entry
                    self.copies[alike.path].append(Copy(alike, entry, found, by_name=False))

    def _best_copies(self, expected: ExpectedFile) -> list[Copy]:
        """Return the copies of a file that could count, one for each different piece of work."""
        copies = sorted(
            self.copies[expected.path], key=lambda x: (not x.by_name, len(x.entry.label))
        )
        copies = [each for each in copies if each.is_worked] or copies[:1]
        different: dict[object, Copy] = {}
        for copy in copies:
            if not any(map(copy.gives_way_to, copies)):
                different.setdefault(copy.content(), copy)
        return list(different.values())

    def _nothing_found(self) -> Refusal:
        """Return the refusal for a hand-in that has none of the expected files."""
        readable = [*self.documents] if self._expects(".ipynb") else [x.label for x in self.seen]
        if not readable:
            if self.scripts:
                return Refusal("file-no-notebook", self.scripts[0].label)
            return self._no_notebook()
        paths = ", ".join(each.path for each in self.handouts.expected)
        return Refusal("file-none-expected", readable[0], expected=paths)

    def _choose(self) -> list[Copy]:
        """Return the copy to grade of each expected file that has one, or raise a `Refusal`."""
        best = [self._best_copies(each) for each in self.handouts.expected]
        if rivals := next((copies for copies in best if len(copies) > 1), None):
            self.rivals = tuple(Part(x.expected.path, x.entry.label) for x in rivals)
            first, *others = (each.label for each in self.rivals)
            raise Refusal("file-ambiguous", "", first=first, others=", ".join(others))
        chosen = [copies[0] for copies in best if copies]
        # A file that may hold the work is reported, rather than giving zero for what is lacking.
        is_blank = any(x.expected.suffix == ".ipynb" and not x.is_worked for x in chosen)
        damaged = [each for each in self.broken if not chosen or may_be_work(each.reason)]
        if damaged and (not all(best) or is_blank or not any(x.is_worked for x in chosen)):
            raise damaged[0]
        if not all(best):
            self._refuse_other_archives()
        if not chosen:
            raise self._nothing_found()
        known = [x for x in chosen if self.handouts.likeness(x.expected, x.document) is not None]
        if known and all(map(self._is_unlike, known)):
            raise Refusal("file-unlike-handout", known[0].entry.label, expected=self.handouts.name)
        return chosen

    def _beside(self, chosen: Sequence[Copy]) -> tuple[str, dict[str, bytes]]:
        """Return the top folder of the chosen copies, and the other files there by their paths."""
        top = Counter(each.top for each in chosen).most_common(1)[0][0]
        taken = {copy.entry.label for copies in self.copies.values() for copy in copies}
        holders = {x.label for x in self.zips for y in taken if y.startswith(f"{x.label}/")}
        others = (x for x in self.seen if x.label not in taken and x.label not in holders)
        return top, in_folder(top, others, self._code(chosen), self.handouts.takes)

    def _code(self, chosen: Sequence[Copy]) -> str:
        """Return the code in these copies and in their handouts, which may name other files."""
        cells = (cell for x in chosen for cell in (*x.document.cells, *x.expected.cells))
        return "\n".join(cell.source for cell in cells if cell.kind == "code")

    def _pictures(self, copy: Copy) -> dict[str, bytes]:
        """Return the pictures that the copy's text cells link to, by label."""
        texts = (cell for cell in copy.document.cells if cell.kind == "text")
        return self.linked_pictures(copy.entry.label, texts)

    def contents(self) -> dict[str, bytes]:
        files = super().contents()
        if copies := [copy for each in self.copies.values() for copy in each]:
            with suppress(Refusal):
                top, beside = self._beside(copies)
                files |= {top + path: data for path, data in beside.items()}
        for copy in copies:
            files |= self._pictures(copy)
        return files

    def _joined(self, chosen: Sequence[Copy]) -> Notebook:
        """Return the cells of the chosen copies end to end, with a part for each expected file."""
        by_path = {each.expected.path: each for each in chosen}
        cells, parts = list[Cell](), []
        for expected in self.handouts.expected:
            if not (copy := by_path.get(expected.path)):
                parts.append(Part(expected.path, answers=tuple(_answers(expected, ()))))
                continue
            own = list(copy.document.cells)
            if expected.suffix == ".ipynb":
                names = self.handouts.name_cells(expected.path, own)
                own = [replace(cell, name=name) for cell, name in zip(own, names, strict=True)]
            part = Part(
                expected.path,
                copy.entry.label,
                first=len(cells) + 1,
                count=len(own),
                renamed="" if copy.by_name else copy.entry.name,
                named=tuple((cell.name, n) for n, cell in enumerate(own, 1) if cell.name),
                answers=tuple(_answers(expected, own)),
            )
            parts.append(part)
            cells += own
        first = chosen[0].document
        return Notebook(
            tuple(cells), self.handouts.language(first), first.python, parts=tuple(parts)
        )

    def work(self, entries: list[Entry]) -> tuple[str, Notebook, dict[str, bytes]]:
        for entry in entries:
            self._visit(entry, 0, 0)
        self._find_by_content(self._find_by_name())
        chosen = self._choose()
        top, beside = self._beside(chosen)
        stored = {x.entry.label: x.entry.read(limits.FILE_BYTES) for x in chosen}
        code = self._code(chosen)
        original = original_names(beside, code)
        files = {original.get(path, path): data for path, data in beside.items()}
        incidental = tuple(path for path in sorted(files) if is_incidental(path, code))
        for copy in chosen:
            if copy.expected.suffix != ".ipynb":
                files[copy.expected.path] = stored[copy.entry.label]
            stored |= self._pictures(copy)
        stored |= {top + path: data for path, data in beside.items()}
        notebook = replace(
            self._joined(chosen), files=tuple(sorted(files.items())), incidental=incidental
        )
        main = next((each for each in chosen if each.is_worked), chosen[0])
        notebook = self.handouts.to_grade(notebook, main.document, stored, main.entry.name)
        return main.entry.label, notebook, stored
