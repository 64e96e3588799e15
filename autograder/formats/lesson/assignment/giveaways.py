"""Refusing a lesson that takes a solution or a key from the reference, for students to see."""

import re
from collections.abc import Collection

from autograder.files.names import names_of_statements
from autograder.files.sources import error_at
from autograder.formats.lesson.assignment.definition import BEGIN, CODE, END, Definition
from autograder.formats.lesson.assignment.markers import has_marker
from autograder.formats.lesson.assignment.reference import Reference
from autograder.selfcheck.calling import read_answer
from autograder.selfcheck.kinds.choice import ChoiceQuestion

CHECK = re.compile(r"""(?:\w+\.)?check\(\s*["']?(\w+)["']?\s*\)""")
ONLY_SHOWN = re.compile(r"\b(?:check|print|display)\(.*|#.*|^\s*(?:\{\{.*|\w+\s*$)")
LETTERS = re.compile(r"\W*(?:[A-Z]{2,16}|[A-Za-z](?:\W+(?:(?:and|og|then|så)\W+)?[A-Za-z])*)\W*")


def _is_unused_key(name: str, reference: Reference, code: Collection[str]) -> bool:
    """Return whether a variable holds letters such as "B" and no code uses it, like an old key."""
    text = read_answer(reference.variables.get(name)).text
    if not (LETTERS.fullmatch(text) or ChoiceQuestion(name, {}, 0, "ABCDEFGH").read(text)):
        return False
    statements = [each for tree in reference.trees.values() for each in tree.body]
    in_lesson = any(re.search(rf"\b{name}\b", ONLY_SHOWN.sub("", line)) for line in code)
    return not in_lesson and name not in names_of_statements(*statements).read


def is_secret(name: str, reference: Reference, code: Collection[str]) -> bool:
    """Return whether `name` looks like the solution to a question that the author has removed.

    `code` has the lines of the lesson's cells. A function from a lesson that this one extends is
    never secret, as a lesson may give out the solutions of the one before it.
    """
    definition = reference.definitions[name]
    if name in reference.functions:
        return definition.is_marked and definition.path == list(reference.trees)[-1]
    checked = any(name in CHECK.findall(line) for line in code)
    return definition.is_marked or checked or _is_unused_key(name, reference, code)


def refuse_markers_in_stub(definition: Definition) -> None:
    """Raise `UserError` for a marker outside the BEGIN and END pair, as students get that line."""
    if not isinstance(definition.node, CODE) or not definition.is_marked:
        return
    regions = [each.region for each in definition.solutions]
    for number, line in enumerate(definition.lines, definition.first_line):
        if has_marker(line) and not any(begin <= number <= end for begin, end in regions):
            cause = f"students would get this. Put all the solution between `{BEGIN}` and `{END}`."
            raise error_at(definition.path, number, cause)
