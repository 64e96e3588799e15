"""A person's word on what the grader was unsure of: which file counts, and whose it is."""

from pathlib import PurePosixPath

from msgspec.structs import replace

from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people.roll import GradeRow, Roll
from autograder.gradebook.store import Settled
from autograder.model.errors import UserError
from autograder.model.people import LMS_SYSTEMS


def let_count(book: Gradebook, attempt: Attempt, source: str) -> None:
    """File it again, as if the instructor had graded it on its own. `grade` does the rest.

    Of an ambiguous attempt only the notebook `source` is taken. The time of handing in stays.
    """
    if source not in book.store.files_of(attempt) or attempt.status not in ("graded", "ambiguous"):
        raise UserError(f"{source} is not a stored notebook of this student's.")
    stored = [each for own in book.attempts.values() for each in own]
    number, run = 1 + max(each.number for each in stored), 1 + max(each.run for each in stored)
    chosen = replace(attempt, number=number, run=run, arrival=replace(attempt.arrival, alone=True))
    if attempt.status == "ambiguous":
        file = attempt.files[source]
        chosen.status, chosen.reason, chosen.language = "graded", None, book.memory.language
        rivals = ".ipynb", PurePosixPath(source).suffix.lower()
        beside = {x: name for x, name in attempt.files.items() if not x.lower().endswith(rivals)}
        chosen.source, chosen.files, chosen.blocks = source, beside | {source: file}, None
        chosen.work = chosen.version = file
    book.attempts[attempt.submitter].append(chosen)
    book.changed(chosen)


def possible_owners(book: Gradebook, row: GradeRow) -> list[GradeRow]:
    """Whose this row's hand-in may be: first those whom it fits, then those who have none."""
    listed = bool(book.memory.roster.people)
    others = [x for x in book.roll.rows if x is not row and (x.listed if listed else not x.doubt)]
    return sorted(others, key=lambda x: (x.listed not in row.candidates, bool(x.submitters)))


def settle_owner(book: Gradebook, row: GradeRow, owner: GradeRow) -> None:
    """Say whose this row's hand-ins are. The owner may be the row itself."""
    systems = {each.identity.system for each in row.submitters} & set(LMS_SYSTEMS)
    for other in () if owner is row else owner.submitters:
        if other.identity.system in systems and other not in owner.groups:
            raise UserError(f"{owner.student} has already handed in under another id: {other.id}.")
    person = None if owner is row else owner.listed or owner.student
    _settle(book, row, [Settled(each, person) for each in row.submitters])


def possible_groups(book: Gradebook) -> list[str]:
    return sorted({person.group for person in book.memory.roster.people} - {""})


def settle_group(book: Gradebook, row: GradeRow, group: str) -> None:
    """Say that this row's hand-ins count for every member of one of the roster's groups."""
    _settle(book, row, [Settled(each, group=group) for each in row.submitters])


def undo_settling(book: Gradebook, row: GradeRow) -> None:
    _settle(book, row, [])


def _settle(book: Gradebook, row: GradeRow, new: list[Settled]) -> None:
    memory = book.memory
    memory.settled = [each for each in memory.settled if each.submitter not in row.submitters] + new
    book.roll = Roll(book.people, memory)
    book.read_overrides()
