"""`autograder package`: what GitHub, Classroom 50, Gradescope or Otter needs in order to grade.

Each platform has a folder. Its `package.py` gives the package's `files` and the `ADVICE` to print.
The rest of the folder is carried along, and runs on the platform.
"""

from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2]  # in a package: the folder that holds the engine
LESSONS = "autograder/lessons"
