"""The assignment and the roster that a results folder keeps between runs."""

import hashlib
from pathlib import Path

from autograder.files.class_lists import read_roster
from autograder.files.tables import read_bytes
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.store import Memory, Roster
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.phrases import engine_phrases


def is_remembered(assignment: PublicAssignment, memory: Memory) -> bool:
    """Without a name, it is the same assignment if the tests ask for mostly the same variables."""
    if not assignment.name == memory.assignment == "autograder":
        return assignment.name == memory.assignment
    before, now = set(memory.identifying_names), set(assignment.identifying_names)
    return 2 * len(before & now) >= len(before | now)


def remember_assignment(
    book: Gradebook, assignment: PublicAssignment, place: Path | None, digest: str
) -> None:
    """`place` is its folder or zip, or None for a shipped one.

    A folder may change to another assignment only if the first was a slip: most hand-ins were not
    of that assignment, and all can be read again.
    """
    memory = book.memory
    if memory.assignment and not is_remembered(assignment, memory):
        attempts = book.counting_attempts()
        graded = [each for each in attempts if each.status == "graded"]
        wrong = sum(each.status == "wrong-assignment" for each in attempts)
        if graded and not (wrong > len(graded) and all(map(book.store.files_of, graded))):
            other = f'the assignment "{memory.assignment}", not "{assignment.name}"'
            other = "another Otter assignment" if memory.assignment == "autograder" else other
            raise UserError(f"{book.out}: belongs to {other}. Choose another --out.")
    memory.assignment, memory.title = assignment.name, assignment.title
    memory.questions, memory.graded_with = assignment.questions, digest
    memory.scale, memory.identifying_names = assignment.scale, assignment.identifying_names
    memory.phrases = {
        name: each
        for name, each in assignment.phrases.items()
        if each != engine_phrases().get(name)
    }
    memory.shipped, memory.places = not place, folder.places_of(place, book.out) if place else []


def roster_for(
    known: Roster, out: Path, path: Path | None, id_column: str | None
) -> tuple[Roster, str]:
    """The one at `path`, or else the `known` one. Also returns a note for the instructor, if any.

    The known one follows its file as students join and leave. Other changes, such as the groups
    of a later assignment, could move grades, so they wait until the file is named again.
    """
    remembered = folder.paths_at(known.places, out)
    file = path or next(iter(remembered), None)
    if file is None:
        if id_column:
            raise UserError("--id-column names a column of the roster. Give --roster too.")
        return known, ""
    asked = bool(path) or id_column is not None
    if id_column is None:
        id_column = known.id_column if file.resolve() in remembered else ""
    digest = hashlib.sha256(read_bytes(file)).hexdigest()
    if not asked and digest == known.digest:
        return known, ""
    people = read_roster(file, id_column)
    before = {person.identity: person for person in known.people}
    staying = [person for person in people if person.identity in before]
    if asked or (staying and all(person == before[person.identity] for person in staying)):
        return Roster(people, folder.places_of(file, out), digest, id_column), ""
    return known, f"{file} has changed since it was read. To use it as it is now, give --roster."
