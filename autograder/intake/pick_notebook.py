"""Choosing which of one student's files is graded, or saying why none is."""

import hashlib
import re
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial

from autograder.files.linked_pictures import find_picture, media_type, picture_links
from autograder.files.question_blocks import blocks_of_sources
from autograder.intake import limits
from autograder.intake.archives import Entry, open_zip
from autograder.intake.hand_in import HandIn
from autograder.intake.handouts import Handouts, code_of
from autograder.intake.limits import MB, Budget, PastLimit, Refusal
from autograder.intake.notebooks import Document, read_document
from autograder.intake.roles import ARCHIVES, is_environment, role
from autograder.model.notebook import Notebook
from autograder.model.submissions import Status, Submission
from autograder.selfcheck.messages import Message

PICTURE_BYTES = 50 * MB  # of all the pictures that one notebook's written answers link to


def read_hand_in(hand_in: HandIn, handouts: Handouts) -> Submission:
    """Pick and read the notebook to grade. If there is none, the result's status says why."""
    known = partial(Submission, hand_in.student, hand_in.arrival)
    with ExitStack() as stack:
        search = _Search(handouts, stack)
        try:
            picked = search.choose(hand_in.entries)
            files = {picked.label: search.opened[picked.label].read(limits.FILE_BYTES)}
            notebook = Notebook(picked.cells, handouts.language(picked), picked.python)
            files |= handouts.files_beside(picked, search.seen)
            name = search.opened[picked.label].name
            notebook = handouts.to_grade(notebook, picked, files, name)
            files = search.linked_pictures(picked) | files  # These are stored, but never graded.
        except Refusal as refusal:
            status = _STATUS.get(refusal.reason.id, "unreadable")
            return known(
                source=refusal.reason.values["file"] or hand_in.entries[0].label,
                status=status,
                reason=Message("missing") if status == "missing" else refusal.reason,
                language=search.language,
                work=search.digest(),
                files={} if isinstance(refusal, PastLimit) else search.contents(),
            )
    work = notebook.digest()
    return known(picked.label, notebook, language=notebook.language, work=work, files=files)


_STATUS: dict[str, Status] = {
    "file-ambiguous": "ambiguous",
    "file-beside-damaged": "ambiguous",
    "file-other-assignment": "wrong-assignment",
    "file-unrelated": "wrong-assignment",
    "missing": "missing",
}


def _may_be_work(reason: Message) -> bool:
    """Return whether a file refused for `reason` may hold work, as a new, empty one cannot."""
    new = reason.id == "file-empty" and "untitled" in reason.values["file"].casefold()
    return not new and reason.id != "file-blank"


@dataclass
class _Search:
    """Sorts one student's files into the lists below, and then picks the one to grade."""

    handouts: Handouts
    stack: ExitStack
    worked: dict[tuple[str, ...], Document] = field(default_factory=dict)  # by code and answers
    untouched: list[Document] = field(default_factory=list)
    scripts: list[Entry] = field(default_factory=list)
    worked_scripts: dict[tuple[str, ...], Document] = field(default_factory=dict)
    broken: list[Refusal] = field(default_factory=list)  # unreadable files that may hold the work
    foreign: list[Refusal] = field(default_factory=list)  # work on other assignments
    ungradable: list[Entry] = field(default_factory=list)
    others: list[Entry] = field(default_factory=list)
    zips: list[Entry] = field(default_factory=list)
    opened: dict[str, Entry] = field(default_factory=dict)  # the notebooks and scripts, by label
    seen: list[Entry] = field(default_factory=list)  # all files that are not litter
    last: Document | None = None  # the file that was read last
    budget: Budget = field(default_factory=Budget)

    @property
    def language(self) -> str:
        """The language of the file that was read last, or "" if none could be read."""
        return self.handouts.language(self.last) if self.last else ""

    def linked_pictures(self, document: Document) -> dict[str, bytes]:
        """Return the handed-in pictures that the document's written answers link to, by label.

        A picture that is unreadable, or beyond `PICTURE_BYTES`, is left out without a refusal.
        """
        # An LMS puts its own prefix on a label, whereas `name` is the one that the student gave.
        entries = {
            "".join(x.label.rpartition("/")[:2]) + x.name: x
            for x in self.seen
            if x.kind == "file" and media_type(x.name)
        }
        blocks = blocks_of_sources(document.cells) if entries else []
        cells = (x for block in blocks for x in [*block.answer, block.prompt] if not x.is_code)
        links = dict.fromkeys(link for cell in cells for link in picture_links(cell.source))
        pictures: dict[str, bytes] = {}
        for link in list(links)[: limits.CANDIDATES]:
            if (label := find_picture(link, document.label, entries)) and label not in pictures:
                with suppress(Refusal):
                    room = PICTURE_BYTES - sum(map(len, pictures.values()))
                    pictures[label] = entries[label].read(room)
        return pictures

    def contents(self) -> dict[str, bytes]:
        """Return the files to store when none was picked, so that a person can pick one later."""
        files = {}
        for label, entry in self.opened.items():
            with suppress(Refusal):
                files[label] = entry.read(limits.FILE_BYTES)
        for document in (self.worked or self.worked_scripts).values():
            files |= self.linked_pictures(document)
            with suppress(Refusal):
                files |= self.handouts.files_beside(document, self.seen)
        return files

    def digest(self) -> str:
        """Return a digest of the size and the first megabyte of each of the student's files."""
        digest = hashlib.sha256()
        for entry in self.seen[: limits.CANDIDATES]:
            with suppress(Refusal):
                digest.update(str(entry.size()).encode() + entry.head(MB))
        return digest.hexdigest()

    def choose(self, entries: list[Entry]) -> Document:
        """Return the one file that holds the student's work, or raise a `Refusal` that says why."""
        for entry in entries:
            self._visit(entry, 0, 0)
        if not self.worked:
            self._read_modules()
        if not (self.worked or self.worked_scripts):
            self._read_scripts()
        if worked := list((self.worked or self.worked_scripts).values()):
            if len(worked) > 1:
                labels = [document.label for document in worked]
                raise Refusal("file-ambiguous", "", first=labels[0], others=", ".join(labels[1:]))
            if damaged := [each.reason for each in self.broken if _may_be_work(each.reason)]:
                file = damaged[0].values["file"]
                raise Refusal("file-beside-damaged", file, first=worked[0].label)
            return worked[0]
        # A file that may hold the work is reported, rather than giving zero for the handout.
        if self.broken:
            raise self.broken[0]
        if self.foreign:
            raise self.foreign[0]
        if packed := [x for x in self.ungradable if re.search(rf"\.({ARCHIVES})$", x.name.lower())]:
            raise Refusal("file-other-archive", packed[0].label)
        if self.untouched:
            return max(self.untouched, key=self.handouts.own_cells)
        raise self._no_notebook()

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

    def _read_modules(self) -> None:
        """Look for modules that the assignment's own code imports, as no notebook holds the work.

        The first readable one in each folder stands for all the files there.
        """
        folders = set()
        for entry in self.scripts:
            folder = self.handouts.module_folder(entry.label, entry.name)
            if folder is None or folder in folders or not entry.size():
                continue
            try:
                self.last = read_document(self._read(entry), entry.label, self.budget, True)
            except PastLimit:
                raise
            except Refusal:
                continue
            folders.add(folder)
            self.worked_scripts[(folder,)] = self.last

    def _read_scripts(self) -> None:
        """Look for the work in the scripts, as no notebook holds it.

        An empty or unrelated script is usually a helper module. So it is given as the reason for
        a refusal only if the student handed in nothing else.
        """
        alone = not (self.untouched or self.broken or self.foreign or self.ungradable)
        foreign = list(self.foreign)
        for entry in self.scripts:
            try:
                self._sort(read_document(self._read(entry), entry.label, self.budget, True))
            except PastLimit:
                raise
            except Refusal as refusal:
                if alone or refusal.reason.id not in ("file-empty", "file-blank"):
                    self._note(refusal)
        if not alone:
            self.foreign = foreign

    def _sort(self, document: Document) -> None:
        """Put a readable file among the worked, the untouched or the foreign ones."""
        self.last = document
        if self.handouts.owns(document):
            written = [x.source for each in blocks_of_sources(document.cells) for x in each.answer]
            if not written and self.handouts.untouched(document):
                self.untouched.append(document)
            else:
                worked = self.worked_scripts if document.script else self.worked
                worked.setdefault((*code_of(document.cells), *written), document)
        elif stated := self.handouts.stated_assignment(document):
            names = {"found": stated, "expected": self.handouts.name}
            self.foreign.append(Refusal("file-other-assignment", document.label, **names))
        else:
            cause = "file-unrelated"
            self.foreign.append(Refusal(cause, document.label, expected=self.handouts.name))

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
