"""Choosing the environment for an assignment: our own, a built one, or the one that is named."""

import json
import os
import shlex
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from autograder.environments.requirements import PYTHONS, Requirements, describe, dotted, unmet
from autograder.files.packages import Environment, own_environment
from autograder.model.errors import UserError

AUTOMATIC = "auto"  # `--python auto` makes a results folder forget the Python that it was given.
# Any Python can run this, so that one which is too old can be told from a file that is no Python.
PROBE = "import json, sys; print(json.dumps([list(sys.version_info[:2]), sys.path]))"


def find_python(named: str) -> str:
    """Return the absolute path of the interpreter that `--python` names, or "" for "auto".

    `named` is the interpreter's path, its environment's folder, or a command such as `python3.12`.
    Links are not followed, as a virtual environment's Python is a link that leads out of it.
    """
    if named == AUTOMATIC:
        return ""
    path = os.path.expanduser(named)
    inside = [os.path.join(path, x) for x in ("bin/python", "Scripts/python.exe", "python.exe")]
    if found := next(filter(None, map(shutil.which, [*inside, path] if path else [])), None):
        return os.path.abspath(found)
    raise UserError(
        f"--python {shlex.quote(named)}: there is no such Python. Name an environment's folder or "
        "its interpreter, such as .venv/bin/python."
    )


def _inspect(python: str) -> Environment:
    """Ask an interpreter for its version and package folders. Raise `UserError` if it is unfit."""
    advice = f"Name another with --python, or give --python {AUTOMATIC}."
    if not Path(python).exists():
        raise UserError(f"The Python {python} is not there. {advice}")
    try:
        done = subprocess.run(
            [python, "-E", "-c", PROBE],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            cwd=Path(python).parent,  # so that no `json.py` among the submissions is imported
            timeout=60,
        )
        (major, minor), path = json.loads(done.stdout.splitlines()[-1])
    except (OSError, subprocess.TimeoutExpired, ValueError, TypeError, IndexError):
        raise UserError(f"{python} does not run as a Python. {advice}") from None
    if (major, minor) not in PYTHONS:
        first, last = dotted(PYTHONS[0]), dotted(PYTHONS[-1])
        raise UserError(
            f"{python} is Python {major}.{minor}, and grading needs {first} to {last}. {advice}"
        )
    folders = tuple(entry for entry in path if entry.endswith("-packages"))
    return Environment(python, (major, minor), folders, "named")


def _named(requirements: Requirements, python: str, note: Callable[[str], None]) -> Environment:
    """Return the instructor's own environment, which is never changed.

    It is refused if it lacks a package. Another version than the course pins only gets a note.
    """
    environment = _inspect(python)
    of_course = unmet(requirements.of_course(environment.version), environment)
    lacking = {line: "" for line, version in of_course.items() if not version}
    lacking |= unmet(requirements.of_worker(environment.version), environment)
    if lacking:
        raise UserError(
            f"{python} lacks packages that {requirements.source} or the autograder requires. "
            f"Run: {shlex.join([python, '-m', 'pip', 'install', *lacking])}"
        )
    note(f"Notebooks and tests run with {python}.")
    if of_course:
        note(
            f"{requirements.source} asks for {describe(of_course)}. "
            "`autograder verify` shows whether your solution passes with these versions."
        )
    return environment


def choose_environment(
    requirements: Requirements, python: str, note: Callable[[str], None]
) -> Environment:
    """Return the environment in which to run an assignment, and tell `note` if it is not our own.

    That is the environment of the interpreter `python`, unless that is "". Otherwise it is our own
    if that meets the requirements, and else one that is built for them or was built before.
    Raise `UserError`, with the reason, if there is no environment to be had.
    """
    if python:
        return _named(requirements, python, note)
    own = own_environment()
    if not (shortfalls := unmet(requirements.of_course(own.version), own)):
        return own
    from autograder.environments.building import cached_or_built  # Most runs need none of it.

    return cached_or_built(requirements, describe(shortfalls), note)


def same_environment(requirements: Requirements, other: Environment) -> Environment:
    """Return this machine's counterpart of `other`, the environment of another machine.

    `requirements` are `pinned` to that environment. One that was named with `--python` must lie at
    the same path here. Raise `UserError` if the counterpart has other versions.
    """
    python = other.python if other.origin == "named" else ""
    found = choose_environment(requirements, python, lambda text: None)
    if other.origin != "own" and found.version != other.version:
        raise UserError(f"it has Python {dotted(found.version)}, not {dotted(other.version)}")
    if different := unmet(requirements.of_course(found.version), found):
        raise UserError(f"{found.python} does not have {describe(different)}")
    return found
