"""Recording what staff decide where the grader was unsure: which file counts, and whose it is."""

from msgspec.structs import replace

from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook
from autograder.gradebook.memory import Settled
from autograder.gradebook.overrides.editing import move_overrides
from autograder.gradebook.people.roll import GradeRow
from autograder.model.errors import UserError
from autograder.model.people import LMS_SYSTEMS


def let_count(book: Gradebook, attempt: Attempt, source: str) -> None:
    """Make an attempt count, by appending a copy as if the instructor had graded it on its own.

    The copy keeps the time of handing in. Of an ambiguous attempt's notebooks it has only
    `source`, which the next `grade` scores.
    """
    if source not in book.store.files_of(attempt) or attempt.status not in ("graded", "ambiguous"):
        raise UserError(f"{source} is not a stored notebook of this student's.")
    stored = book.all_attempts()
    number, run = 1 + max(each.number for each in stored), 1 + max(each.run for each in stored)
    chosen = replace(attempt, number=number, run=run, arrival=replace(attempt.arrival, alone=True))
    if attempt.status == "ambiguous":
        file = attempt.files[source]
        chosen.status, chosen.reason, chosen.language = "graded", None, book.memory.language
        named = ", ".join(attempt.reason.values.values()) if attempt.reason else ""
        # A script that the reason does not name is no rival, but a module that the work may need.
        rivals = {name for x, name in attempt.files.items() if f", {x}, " in f", {named}, "}
        beside = {
            x: name
            for x, name in attempt.files.items()
            if not x.lower().endswith(".ipynb")
            and not (x.lower().endswith(".py") and name in rivals)
        }
        if attempt.parts:  # The work is several files, and these are the copies of one of them.
            copies = {part.label for part in attempt.parts}
            beside = {x: name for x, name in attempt.files.items() if x not in copies}
            chosen.parts = ()
        chosen.source, chosen.files, chosen.blocks = source, beside | {source: file}, None
        chosen.work = chosen.version = file
    book.add(chosen)


def possible_owners(book: Gradebook, row: GradeRow) -> list[GradeRow]:
    """Return the students whom this row's hand-in can be given to.

    Those whom its name or id fits come first, and then those who have handed in nothing.
    """
    listed = bool(book.memory.roster.people)
    others = [x for x in book.roll.rows if x is not row and (x.listed if listed else not x.doubt)]
    return sorted(others, key=lambda x: (x.listed not in row.candidates, bool(x.submitters)))


def settle_owner(book: Gradebook, row: GradeRow, owner: GradeRow) -> None:
    """Give this row's hand-ins, with their overrides, to `owner`, which may be the row itself."""
    systems = {each.identity.system for each in row.submitters} & set(LMS_SYSTEMS)
    for other in () if owner is row else owner.submitters:
        if other.identity.system in systems and other not in owner.groups:
            raise UserError(f"{owner.student} has already handed in under another id: {other.id}.")
    person = None if owner is row else owner.listed or owner.student
    _settle(book, row, [Settled(each, person) for each in row.submitters])


def possible_groups(book: Gradebook) -> list[str]:
    """Return the names of the roster's groups."""
    return sorted({person.group for person in book.memory.roster.people} - {""})


def settle_group(book: Gradebook, row: GradeRow, group: str) -> None:
    """Give this row's hand-ins, with their overrides, to every member of a roster's group."""
    _settle(book, row, [Settled(each, group=group) for each in row.submitters])


def undo_settling(book: Gradebook, row: GradeRow) -> None:
    """Take back what was settled about this row's hand-ins. Their overrides go back with them."""
    _settle(book, row, [])


def _settle(book: Gradebook, row: GradeRow, new: list[Settled]) -> None:
    """Replace the decisions about this row's submitters with the `new` ones."""
    memory, before = book.memory, book.roll
    moved = {each.submitter for each in new or memory.settled if each.submitter in row.submitters}
    memory.settled = [each for each in memory.settled if each.submitter not in row.submitters] + new
    book.rebuild_roll()
    move_overrides(book, before, moved)
