"""The assignment and the roster that a results folder keeps between runs."""

import hashlib
from pathlib import Path

from autograder.files.class_lists import read_roster
from autograder.files.tables import read_bytes
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.store import Roster
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError


def remember_assignment(
    book: Gradebook, assignment: PublicAssignment, place: Path | None, digest: str
) -> None:
    """`place` is its folder, or None for a shipped one.

    A folder may change to another assignment only if the first was a slip: most hand-ins were not
    of that assignment, and all can be read again.
    """
    memory = book.memory
    if memory.assignment not in ("", assignment.name):
        attempts = book.counting_attempts()
        graded = [each for each in attempts if each.status == "graded"]
        wrong = sum(each.status == "wrong-assignment" for each in attempts)
        if graded and not (wrong > len(graded) and all(map(book.store.kept, graded))):
            raise UserError(
                f'{book.out}: belongs to the assignment "{memory.assignment}", not '
                f'"{assignment.name}". Choose another --out.'
            )
    memory.assignment, memory.title = assignment.name, assignment.title
    memory.questions, memory.graded_with = assignment.questions, digest
    memory.shipped, memory.places = not place, folder.places_of(place, book.out) if place else []


def roster_for(known: Roster, out: Path, path: Path | None, id_column: str | None) -> Roster:
    """The one at `path`, or else the `known` one, which is read again if its file has changed."""
    remembered = folder.paths_at(known.places, out)
    file = path or next(iter(remembered), None)
    if file is None:
        if id_column:
            raise UserError("--id-column names a column of the roster. Give --roster too.")
        return known
    if id_column is None:
        id_column = known.id_column if file.resolve() in remembered else ""
    digest = hashlib.sha256(read_bytes(file)).hexdigest()
    if not path and (digest, id_column) == (known.digest, known.id_column):
        return known
    return Roster(read_roster(file, id_column), folder.places_of(file, out), digest, id_column)
