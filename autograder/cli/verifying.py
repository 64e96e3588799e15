"""`verify`, for one of our assignments or for Otter's zip."""

from contextlib import ExitStack
from pathlib import Path

from autograder.assignment import Assignment, shipped_names
from autograder.assignment.opening import open_assignment
from autograder.authoring import verifying
from autograder.cli import terminal


def verify(named: str | None, solved: Path | None, limits: dict[str, int | float]) -> int:
    failed = False
    for name in [named] if named else shipped_names():
        with ExitStack() as stack:
            assignment = open_assignment(name, stack)
            assert isinstance(assignment, Assignment)
            terminal.say(name, "bold")
            for claim, problems in verifying.verify(assignment):
                outcome, style = ("FAILED", "red") if problems else ("ok", "")
                terminal.say(f"{outcome:>6}  {claim}", style)
                for line in "\n".join(problems).splitlines():
                    terminal.say(f"        {line}")
                failed |= bool(problems)
    return int(failed)
