"""The command `verify`, which prints each claim about an assignment and whether it holds."""

from contextlib import ExitStack
from pathlib import Path

from autograder.cli import terminal
from autograder.environments.choosing import find_python
from autograder.formats.registry import open_assignment, shipped_names


def verify(
    named: str | None, solved: Path | None, limits: dict[str, int | float], python: str | None
) -> int:
    """Check one assignment, or all shipped ones, and print each outcome. Return 1 if any fails.

    `solved` is a solved notebook to check with, and `limits` replace the assignment's own.
    """
    failed = False
    for name in [named] if named else shipped_names():
        with ExitStack() as stack:
            assignment = open_assignment(name, stack)
            interpreter = "" if python is None else find_python(python)
            assignment.use_environment(interpreter, lambda text: terminal.say(text, "yellow"))
            claims = assignment.verify(solved, limits)
            terminal.say(name, "bold")
            for note in assignment.notes_for_author():
                terminal.say(note, "yellow")
            for claim, problems in claims:
                outcome, style = ("FAILED", "red") if problems else ("ok", "")
                terminal.say(f"{outcome:>6}  {claim}", style)
                for line in "\n".join(problems).splitlines():
                    terminal.say(f"        {line}")
                failed |= bool(problems)
    return int(failed)
