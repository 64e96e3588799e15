"""Choosing which of one student's files is graded, or saying why none is."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from autograder.files.notebook_cells import SavedCell
from autograder.files.question_blocks import blocks_of_sources
from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.handouts import Handouts, code_of
from autograder.intake.limits import PastLimit, Refusal
from autograder.intake.notebooks import Document, read_document
from autograder.intake.search import Search, may_be_work
from autograder.model.notebook import Notebook


@dataclass(kw_only=True)
class OneFileSearch(Search):
    """Picks the one notebook or script that holds a student's work."""

    handouts: Handouts
    worked: dict[tuple[str, ...], Document] = field(default_factory=dict)  # by code and answers
    untouched: list[Document] = field(default_factory=list)
    worked_scripts: dict[tuple[str, ...], Document] = field(default_factory=dict)
    foreign: list[Refusal] = field(default_factory=list)  # work on other assignments
    last: Document | None = None  # the file that was read last

    @property
    def language(self) -> str:
        """The language of the file that was read last, or "" if none could be read."""
        return self.handouts.language(self.last) if self.last else ""

    def work(self, entries: list[Entry]) -> tuple[str, Notebook, dict[str, bytes]]:
        picked, handouts = self.choose(entries), self.handouts
        files = {picked.label: self.opened[picked.label].read(limits.FILE_BYTES)}
        notebook = Notebook(picked.cells, handouts.language(picked), picked.python)
        files |= handouts.files_beside(picked, self.seen)
        notebook = handouts.to_grade(notebook, picked, files, self.opened[picked.label].name)
        return picked.label, notebook, self._pictures(picked) | files

    def _pictures(self, document: Document) -> dict[str, bytes]:
        """Return the pictures of the document's written answers, which are only stored."""

        def texts() -> Iterator[SavedCell]:
            for block in blocks_of_sources(document.cells):
                yield from (x for x in [*block.answer, block.prompt] if not x.is_code)

        return self.linked_pictures(document.label, texts())

    def contents(self) -> dict[str, bytes]:
        files = super().contents()
        for document in (self.worked or self.worked_scripts).values():
            files |= self._pictures(document)
            with suppress(Refusal):
                files |= self.handouts.files_beside(document, self.seen)
        return files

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
            if damaged := [each.reason for each in self.broken if may_be_work(each.reason)]:
                file = damaged[0].values["file"]
                raise Refusal("file-beside-damaged", file, first=worked[0].label)
            return worked[0]
        # A file that may hold the work is reported, rather than giving zero for the handout.
        if self.broken:
            raise self.broken[0]
        if self.foreign:
            raise self.foreign[0]
        self._refuse_other_archives()
        if self.untouched:
            return max(self.untouched, key=self.handouts.own_cells)
        raise self._no_notebook()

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
