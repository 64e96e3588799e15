"""Who handed in what."""

import hashlib
import re
from typing import Literal

from msgspec import Struct

from autograder.checks.messages import Message
from autograder.model.notebook import Notebook

Status = Literal["graded", "unreadable", "ambiguous", "wrong-assignment", "missing", "grader-error"]


class Student(Struct, frozen=True):
    """A person on the roster, or as a download names them."""

    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()  # other keys of the same person: login, e-mail, student number


class Submission(Struct, frozen=True):
    """What one student handed in: a notebook, or else a status with its reason."""

    student: Student
    source: str = ""  # the file, relative to what the instructor named
    late: bool = False
    submitted: str = ""  # ISO 8601, where the layout tells
    notebook: Notebook | None = None
    status: Status = "graded"
    reason: Message | None = None


def file_stem(student: str) -> str:
    """A name for the student's files that is safe, and unique even where case is ignored."""
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", student)
    if re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,59}", student) and not reserved:
        return student
    digest = hashlib.sha256(student.encode(errors="surrogatepass")).hexdigest()
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '_', student)[:40]}~{digest[:12]}"
