"""What runs on the platforms. `install`, `bundle` and `clone` are scripts for a bare Python."""

from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[3]  # in a package: the folder that holds the engine
LESSONS = "autograder/lessons"
OWN_LESSON = "this.one"  # With a dot, it is no name that an assignment can extend.
