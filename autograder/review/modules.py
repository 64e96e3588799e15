"""The Python modules that a student handed in beside the graded file, for the student's page."""

from typing import NamedTuple

from autograder.files.notebook_cells import SavedCell
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook

MAX_SHOWN = 30  # A student may hand in a copy of a whole library.


class HandedInModule(NamedTuple):
    """One `.py` file of a hand-in."""

    source: str  # its label in the hand-in
    cells: list[SavedCell]  # its code as one cell, or no cell if the page only links to it


def modules_of(book: Gradebook, attempt: Attempt | None) -> list[HandedInModule]:
    """Return a graded attempt's modules that are not empty, those in the top folder first."""
    if not attempt or attempt.status != "graded":
        return []
    files = book.store.files_of(attempt)
    sources = [x for x in files if x.endswith(".py") and x != attempt.source]
    sources = [x for x in sources if files[x].stat().st_size]
    modules = []
    for number, source in enumerate(sorted(sources, key=lambda x: (x.count("/"), x))):
        code = [files[source].read_text("utf-8-sig", "replace")] if number < MAX_SHOWN else []
        modules.append(HandedInModule(source, [SavedCell(True, each) for each in code]))
    return modules
