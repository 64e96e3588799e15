"""Which of one student's files is graded, or why none is."""

import hashlib
import re
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial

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


def read_hand_in(hand_in: HandIn, handouts: Handouts) -> Submission:
    known = partial(Submission, hand_in.student, hand_in.arrival)
    with ExitStack() as stack:
        search = _Search(handouts, stack)
        try:
            picked = search.choose(hand_in.entries)
            files = {picked.label: search.opened[picked.label].read(limits.FILE_BYTES)}
            notebook = Notebook(picked.cells, handouts.language(picked), picked.python)
            files |= handouts.files_beside(picked.label, search.seen)
            name = search.opened[picked.label].name
            notebook = handouts.to_grade(notebook, picked, files, name)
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
    """Not a notebook that an editor made and nobody wrote in."""
    new = reason.id == "file-empty" and "untitled" in reason.values["file"].casefold()
    return not new and reason.id != "file-blank"


@dataclass
class _Search:
    """Sorts one student's files into the lists below, and then picks the one to grade."""

    handouts: Handouts
    stack: ExitStack
    worked: dict[tuple[str, ...], Document] = field(default_factory=dict)  # by their answers
    untouched: list[Document] = field(default_factory=list)
    scripts: list[Entry] = field(default_factory=list)
    worked_scripts: dict[tuple[str, ...], Document] = field(default_factory=dict)
    broken: list[Refusal] = field(default_factory=list)  # what may have held the work
    foreign: list[Refusal] = field(default_factory=list)
    ungradable: list[Entry] = field(default_factory=list)
    others: list[Entry] = field(default_factory=list)
    zips: list[Entry] = field(default_factory=list)
    opened: dict[str, Entry] = field(default_factory=dict)  # the notebooks and scripts, by label
    seen: list[Entry] = field(default_factory=list)  # all files that are not litter
    last: Document | None = None
    budget: Budget = field(default_factory=Budget)

    @property
    def language(self) -> str:
        return self.handouts.language(self.last) if self.last else ""

    def contents(self) -> dict[str, bytes]:
        files = {}
        for label, entry in self.opened.items():
            with suppress(Refusal):
                files[label] = entry.read(limits.FILE_BYTES)
        for document in self.worked.values():
            with suppress(Refusal):  # A person may pick it.
                files |= self.handouts.files_beside(document.label, self.seen)
        return files

    def digest(self) -> str:
        """Changes with the files, as far as their sizes and beginnings show."""
        digest = hashlib.sha256()
        for entry in self.seen[: limits.CANDIDATES]:
            with suppress(Refusal):
                digest.update(str(entry.size()).encode() + entry.head(MB))
        return digest.hexdigest()

    def choose(self, entries: list[Entry]) -> Document:
        for entry in entries:
            self._visit(entry, 0, 0)
        if not self.worked:
            self._read_scripts()
        if worked := list((self.worked or self.worked_scripts).values()):
            if len(worked) > 1:
                labels = [document.label for document in worked]
                raise Refusal("file-ambiguous", "", first=labels[0], others=", ".join(labels[1:]))
            if damaged := [each.reason for each in self.broken if _may_be_work(each.reason)]:
                file = damaged[0].values["file"]
                raise Refusal("file-beside-damaged", file, first=worked[0].label)
            return worked[0]
        # Whatever may hold the work comes before the handout, whose zero would hide it.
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
        """Kept without its traceback, whose frames hold the whole file."""
        self.broken.append(Refusal(refusal.reason.id, **refusal.reason.values))

    def _enter(self, folder: Entry, depth: int, zips: int) -> None:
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
        if entry.size() <= limits.FILE_BYTES:
            self._spend(entry)
        self.opened[entry.label] = entry
        return entry.read(limits.FILE_BYTES)

    def _spend(self, entry: Entry) -> None:
        self.budget.spend("file-too-many-notebooks", entry.label, 1, limits.CANDIDATES)
        self.budget.spend("file-total-size", entry.label, entry.size(), limits.TOTAL_BYTES, MB)

    def _read_scripts(self) -> None:
        """A script that is not ours is usually a helper, so it explains nothing unless alone."""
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
        if not (found := self.ungradable + self.others + self.zips):
            return Refusal("missing", "")
        entry = found[0]
        if entry.kind != "file":
            return Refusal("file-link", entry.label)
        suffix = entry.name.rpartition(".")[2].lower()
        causes = {"pdf": "file-pdf", "html": "file-web-page", "htm": "file-web-page"}
        return Refusal(causes.get(suffix, "file-no-notebook"), entry.label)
