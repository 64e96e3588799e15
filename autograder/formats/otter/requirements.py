"""The packages that an Otter zip requires."""

from pathlib import Path

from autograder.environments import reading
from autograder.environments.requirements import Requirements

OTTER = "otter-grader>=7.0,<7.1"  # as in pyproject.toml. It runs the tests of every Otter version.


def read_requirements(folder: Path, name: str) -> tuple[Requirements, list[str]]:
    """Return what the zip called `name`, unpacked in `folder`, requires, and any warnings."""
    return reading.read_requirements(folder, name, (OTTER,))
