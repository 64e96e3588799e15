"""Going through one student's files within the limits. Subclasses pick the work among them."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

from autograder.files.linked_pictures import find_picture, media_type, picture_links
from autograder.files.notebook_cells import SavedCell
from autograder.intake import limits
from autograder.intake.archives import Entry, open_zip
from autograder.intake.limits import MB, Budget, PastLimit, Refusal
from autograder.intake.notebooks import Document, read_document
from autograder.intake.roles import ARCHIVES, is_environment, role
from autograder.model.notebook import Cell, Notebook, Part
from autograder.selfcheck.messages import Message

PICTURE_BYTES = 50 * MB  # of all the pictures that one notebook's written answers link to


def may_be_work(reason: Message) -> bool:
    """Return whether a file refused for `reason` may hold work, as a new, empty one cannot."""
    new = reason.id == "file-empty" and "untitled" in reason.values["file"].casefold()
    return not new and reason.id != "file-blank"


@dataclass
class Search(ABC):
    """Sorts one student's files into the lists below. Zips stay open until `stack` closes."""

    stack: ExitStack
    scripts: list[Entry] = field(default_factory=list)
    broken: list[Refusal] = field(default_factory=list)  # unreadable files that may hold the work
    ungradable: list[Entry] = field(default_factory=list)
    others: list[Entry] = field(default_factory=list)
    zips: list[Entry] = field(default_factory=list)
    opened: dict[str, Entry] = field(default_factory=dict)  # the notebooks and scripts, by label
    seen: list[Entry] = field(default_factory=list)  # all files that are not litter
    rivals: tuple[Part, ...] = ()  # for work of several files: the copies to choose between
    budget: Budget = field(default_factory=Budget)

    @abstractmethod
    def work(self, entries: list[Entry]) -> tuple[str, Notebook, dict[str, bytes]]:
        """Return the main file's label, the work to grade, and the files to store, by label.

        Raise a `Refusal` that says why, if these entries hold no work that can be graded.
        """

    @property
    @abstractmethod
    def language(self) -> str:
        """The language for the reason of a refusal, or "" if the files do not tell."""

    @abstractmethod
    def _sort(self, document: Document) -> None:
        """Take note of a file that has been read."""

    def contents(self) -> dict[str, bytes]:
        """Return the files to store after a refusal, so that a person can pick one later."""
        files = {}
        for label, entry in self.opened.items():
            with suppress(Refusal):
                files[label] = entry.read(limits.FILE_BYTES)
        return files

    def linked_pictures(self, label: str, cells: Iterable[Cell | SavedCell]) -> dict[str, bytes]:
        """Return the handed-in pictures that these text cells of the file `label` link to.

        A picture that is unreadable, or beyond `PICTURE_BYTES`, is left out without a refusal.
        """
        # An LMS puts its own prefix on a label, whereas `name` is the one that the student gave.
        entries = {
            "".join(x.label.rpartition("/")[:2]) + x.name: x
            for x in self.seen
            if x.kind == "file" and media_type(x.name)
        }
        if not entries:
            return {}
        links = dict.fromkeys(link for cell in cells for link in picture_links(cell.source))
        pictures: dict[str, bytes] = {}
        for link in list(links)[: limits.CANDIDATES]:
            if (found := find_picture(link, label, entries)) and found not in pictures:
                with suppress(Refusal):
                    room = PICTURE_BYTES - sum(map(len, pictures.values()))
                    pictures[found] = entries[found].read(room)
        return pictures

    def digest(self) -> str:
        """Return a digest of the size and the first megabyte of each of the student's files."""
        digest = hashlib.sha256()
        for entry in self.seen[: limits.CANDIDATES]:
            with suppress(Refusal):
                digest.update(str(entry.size()).encode() + entry.head(MB))
        return digest.hexdigest()

    def _visit(self, entry: Entry, depth: int, zips: int) -> None:
        """Sort an entry by its role, descending into a folder or zip.

        `depth` and `zips` count the folders and the zips around the entry.
        """
        found = role(entry)
        if found not in ("litter", "folder"):
            self.seen.append(entry)
        try:
            if found == "folder":
                self._enter(entry, depth, zips)
            elif found in ("zip", "notebook"):
                self._open(entry, found == "zip", depth, zips)
            elif found == "script":
                self.scripts.append(entry)
            elif found == "ungradable":
                self.ungradable.append(entry)
            elif found == "other" or not depth:
                self.others.append(entry)
        except PastLimit:
            raise
        except Refusal as refusal:
            self._note(refusal)

    def _note(self, refusal: Refusal) -> None:
        """Note an unreadable file. The traceback is dropped, as its frames hold the whole file."""
        self.broken.append(Refusal(refusal.reason.id, **refusal.reason.values))

    def _enter(self, folder: Entry, depth: int, zips: int) -> None:
        """Visit a folder's children, except the subfolders of a Python environment."""
        if depth > limits.FOLDER_DEPTH:
            raise PastLimit("file-too-deep", folder.label, limit=limits.FOLDER_DEPTH)
        children = folder.children(limits.ENTRIES)
        self.budget.spend("file-too-many", folder.label, len(children), limits.ENTRIES)
        # `python -m venv .` puts the environment's marker beside the student's own files.
        environment = is_environment(children)
        for child in children:
            if not (environment and child.kind == "folder"):
                self._visit(child, depth + 1, zips)

    def _open(self, entry: Entry, is_zip: bool, depth: int, zips: int) -> None:
        """Read and sort a notebook, or visit a zip's contents, even if it is named `.ipynb`."""
        if not is_zip:
            data = self._read(entry)
            if not data.startswith(b"PK\3\4"):
                self._sort(read_document(data, entry.label, self.budget))
                return
            del self.opened[entry.label]  # a zip under another name
        self._spend(entry)
        if zips >= limits.ZIP_DEPTH:
            raise PastLimit("file-zip-depth", entry.label, limit=limits.ZIP_DEPTH)
        folder = open_zip(entry, self.stack, limits.ZIP_INDEX_BYTES)
        self.budget.spend("file-zip-members", entry.label, len(folder.members), limits.ZIP_MEMBERS)
        self.zips.append(entry)
        self._enter(folder, depth, zips + 1)

    def _read(self, entry: Entry) -> bytes:
        """Return a file's bytes, charge them to the budget, and note the file as opened."""
        if entry.size() <= limits.FILE_BYTES:
            self._spend(entry)
        self.opened[entry.label] = entry
        return entry.read(limits.FILE_BYTES)

    def _spend(self, entry: Entry) -> None:
        """Charge one file and its size to the student's budget, which may raise `PastLimit`."""
        self.budget.spend("file-too-many-notebooks", entry.label, 1, limits.CANDIDATES)
        self.budget.spend("file-total-size", entry.label, entry.size(), limits.TOTAL_BYTES, MB)

    def _refuse_other_archives(self) -> None:
        """Raise a `Refusal` if an archive that we do not open, such as a RAR, may hold the work."""
        if packed := [x for x in self.ungradable if re.search(rf"\.({ARCHIVES})$", x.name.lower())]:
            raise Refusal("file-other-archive", packed[0].label)

    def _no_notebook(self) -> Refusal:
        """Return the refusal for a hand-in without a notebook, which names what it has instead."""
        if not (found := self.ungradable + self.others + self.zips):
            return Refusal("missing", "")
        entry = found[0]
        if entry.kind != "file":
            return Refusal("file-link", entry.label)
        suffix = entry.name.rpartition(".")[2].lower()
        causes = {"pdf": "file-pdf", "html": "file-web-page", "htm": "file-web-page"}
        return Refusal(causes.get(suffix, "file-no-notebook"), entry.label)
