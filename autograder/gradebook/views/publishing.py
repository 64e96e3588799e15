"""Writing every view of a results folder: the tables, the records and the pages."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from autograder.files.atomic import write_atomically
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.history.log import Change, net_changes
from autograder.gradebook.history.recording import record_changes
from autograder.gradebook.marking.found_blocks import uncounted_note
from autograder.gradebook.overrides.late_policy import LatePolicy
from autograder.gradebook.views.tables import table_files
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade, OptionKey

# `render_feedback` and `render_overview` of `reports`, which this folder cannot import.
RenderFeedback = Callable[[PublicAssignment, FinalGrade], str]
RenderOverview = Callable[[PublicAssignment, list[FinalGrade], str, Mapping[str, OptionKey]], str]


@dataclass(frozen=True)
class Published:
    """What the results folder shows after a command."""

    assignment: PublicAssignment
    grades: list[FinalGrade]
    policy: LatePolicy | None
    graded_with: str  # as in `Memory`
    changes: list[Change]  # from the history: each total that differs from what was last shown
    not_written: list[str]  # why some of its files are not up to date
    notes: list[str]  # for the instructor


def _write_views(
    book: Gradebook, grades: list[FinalGrade], feedback: RenderFeedback, overview: RenderOverview
) -> list[str]:
    """Write the tables, records and pages, and return an error message for each that failed.

    One file that cannot be written, say because Excel has it open, does not stop the others.
    """
    assignment, out, not_written = book.assignment, book.out, []

    def files() -> Iterator[tuple[Path, bytes]]:
        yield from table_files(out, assignment, grades)
        for final in grades:
            yield folder.page_path(out, final.record.student), feedback(assignment, final).encode()
        page = overview(assignment, grades, book.memory.graded_with, book.memory.keys)
        yield out / folder.OVERVIEW, page.encode()

    for path, data in files():
        try:
            write_atomically(path, data)
        except UserError as error:
            not_written.append(str(error))
    return not_written


def write_logged_views(
    book: Gradebook, feedback: RenderFeedback, overview: RenderOverview
) -> Published:
    """Log what has changed, and then write every view. This needs no lock, as it saves no fact.

    The views are the tables, records and pages. `feedback` and `overview` render the pages.
    """
    record_changes(book)
    events = book.history.events(unshown=True)
    book.written.marking.refresh()
    grades = book.final_grades()
    not_written = _write_views(book, grades, feedback, overview)
    book.history.mark_shown(events)
    graded_with, notes = book.memory.graded_with, uncounted_note(book)
    return Published(
        book.assignment, grades, book.policy, graded_with, net_changes(events), not_written, notes
    )


def publish(book: Gradebook, feedback: RenderFeedback, overview: RenderOverview) -> Published:
    """End a command that holds the lock: save the facts, log the changes, and write every view."""
    book.overrides.pin_all()
    book.save()
    published = write_logged_views(book, feedback, overview)
    book.mark_published()
    return published
