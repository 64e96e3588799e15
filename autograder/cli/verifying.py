"""`verify`, for one of our assignments or for Otter's zip."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from autograder.assignment import Assignment, shipped_names
from autograder.assignment.opening import AnyAssignment, open_assignment
from autograder.authoring import verifying
from autograder.authoring.against_otter import verify_otter
from autograder.authoring.leftovers import leftovers
from autograder.cli import terminal
from autograder.model.errors import UserError

Limits = dict[str, int | float]


def _claims(
    assignment: AnyAssignment, solved: Path | None, limits: Limits
) -> Iterator[verifying.Claim]:
    if isinstance(assignment, Assignment):
        if solved or limits:
            raise UserError("A solved notebook and limits are given only with Otter's zip.")
        return verifying.verify(assignment)
    if not solved:
        raise UserError("Name your solved notebook too: verify autograder.zip SOLVED.ipynb")
    assignment.public.limits = replace(assignment.public.limits, **limits)
    return verify_otter(assignment, solved)


def verify(named: str | None, solved: Path | None, limits: Limits) -> int:
    failed = False
    for name in [named] if named else shipped_names():
        with ExitStack() as stack:
            assignment = open_assignment(name, stack)
            claims = _claims(assignment, solved, limits)
            terminal.say(name, "bold")
            left = leftovers(assignment) if isinstance(assignment, Assignment) else ()
            for note in (*assignment.notes, *left):
                terminal.say(note, "yellow")
            for claim, problems in claims:
                outcome, style = ("FAILED", "red") if problems else ("ok", "")
                terminal.say(f"{outcome:>6}  {claim}", style)
                for line in "\n".join(problems).splitlines():
                    terminal.say(f"        {line}")
                failed |= bool(problems)
    return int(failed)
