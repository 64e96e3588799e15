"""`autograder package`: an assignment as a web site or for Colab, and what platforms grade with.

Each platform has a folder. Its `package.py` has `files(source)`, which returns the package's files,
and the `ADVICE` to print. Its `run.py`, if any, is carried along and runs on the platform.
`web` has options, on which its advice depends, so its `site` returns both.

This package names no format. It reaches an assignment through `Format` and `Packaging`.
"""

from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2]  # in a package: the folder that holds the engine
LESSONS = "autograder/lessons"  # in a package for staff: where the assignment lies, under `PROGRAM`
