"""The files of the private repository in which staff grade a class."""

from pathlib import Path

from autograder.platforms import parts
from autograder.platforms.engine_files import read
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import Files, under

ADVICE = [
    parts.SECRET,
    "Next: push the folder, dot-folders included, to a private repository. See its README.md.",
]


def files(source: PackageSource) -> Files:
    """Return the staff repository's files: the workflow, the engine and the secret assignment."""
    return {
        "README.md": read(Path(__file__).with_name("README.md")),
        ".autograder/clone.py": read(Path(__file__).with_name("clone.py")),
        ".autograder/restore.py": read(Path(__file__).with_name("restore.py")),
        **parts.repository("grade.yml"),
        **under(".autograder", parts.staff_program("autograder.cli", source)),
    }
