"""A student's Python modules, and the files of work that is several, for the student's page."""

from typing import NamedTuple

from autograder.files.notebook_cells import SavedCell, StoredNotebook
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook

MAX_SHOWN = 30  # A student may hand in a copy of a whole library.


class HandedInModule(NamedTuple):
    """One `.py` file of a hand-in, or one of its several notebooks."""

    source: str  # its label in the hand-in
    cells: list[SavedCell]  # A module is one cell. There is none if the page only links to it.


def modules_of(book: Gradebook, attempt: Attempt | None) -> list[HandedInModule]:
    """Return a graded attempt's modules that are not empty, those in the top folder first.

    If the work is several files, those come before all others, in the assignment's order.
    """
    if not attempt or attempt.status != "graded":
        return []
    files = book.store.files_of(attempt)
    parts = [part.label for part in attempt.parts if part.count and part.label in files]
    others = [x for x in files if x.endswith(".py") and x not in (attempt.source, *parts)]
    sources = parts + sorted(others, key=lambda x: (x.count("/"), x))
    sources = [x for x in sources if files[x].stat().st_size]
    modules = []
    for number, source in enumerate(sources):
        stored = StoredNotebook(files[source], source, tuple(files.items()))
        modules.append(HandedInModule(source, stored.cells() if number < MAX_SHOWN else []))
    return modules
