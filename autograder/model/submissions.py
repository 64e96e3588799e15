"""A student's submission as intake reads it, and the facts about how it arrived."""

from typing import Literal

from msgspec import Struct

from autograder.model.notebook import Notebook, Part
from autograder.model.people import Student
from autograder.selfcheck.messages import Message

Status = Literal[
    "graded", "unreadable", "ambiguous", "wrong-assignment", "missing", "grader-error", "unmatched"
]
NAMED = "named"  # the channel of a plain file or folder that the instructor named by its own path


class Upload(Struct, frozen=True):
    """One of a student's files in Canvas, to which feedback can be attached."""

    id: int
    name: str  # in the download


class Arrival(Struct, frozen=True):
    """How a hand-in reached us. `gradebook/attempts.py` tells from this which one counts."""

    channel: str = ""  # the system of the download that held it, or `NAMED`
    order: float | None = None  # the platform's own, such as a time; higher is later
    alone: bool = False  # the instructor graded it on its own
    generic: bool = False  # it is known only by a name that says nothing, such as `lab.ipynb`
    late: bool | None = None
    submitted: str = ""  # ISO 8601, where the layout tells
    uploads: tuple[Upload, ...] = ()
    # The download holds the attempt that the student has chosen, which need not be their latest.
    chosen_by_student: bool = False
    # The student's own name for each file that the platform has renamed, by the file's label.
    own_names: tuple[tuple[str, str], ...] = ()


class Submission(Struct, frozen=True):
    """What one student handed in: a notebook, or else a status with its reason."""

    student: Student
    arrival: Arrival = Arrival()
    source: str = ""  # the file, relative to what the instructor named
    notebook: Notebook | None = None
    status: Status = "graded"
    reason: Message | None = None
    language: str = ""  # where the files tell
    work: str = ""  # a digest: of the notebook's cells, or else of all the files
    files: dict[str, bytes] = {}  # the notebook, or else all that might have been it, by source
    # For work that is several files: `Notebook.parts`, or if it is ambiguous, the rival copies.
    parts: tuple[Part, ...] = ()
