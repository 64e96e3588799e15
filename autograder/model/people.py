"""Who someone is, in which system's numbering."""

import hashlib
import re
from typing import NamedTuple, Self

from msgspec import Struct

# These number their people apart from each other and from everyone else: Canvas user 12, Moodle
# participant 12 and Moodle group 12 are three different things, and none is student number 12.
# A layout whose ids are such numbers must be listed here.
LMS_SYSTEMS = ("canvas", "canvas-anonymous", "moodle", "moodle-group")
MOODLE_NAMELESS = re.compile(r"Participant|Deltak[ea]r|Teilnehmer.*")  # what it calls anyone
FILE = "file"  # the system of an id that is only the name of a file or folder


class Identity(NamedTuple):
    """An id, and the system that gave it: a layout's own, `FILE`, "email", or a roster's "list"."""

    system: str
    id: str


class Student(Struct, frozen=True):
    """A person on a class list, or a person or group as a download names them."""

    keys: tuple[Identity, ...]  # the main one first
    name: str = ""
    # Only a class list tells these.
    group: str = ""
    late: bool | None = None
    chosen_id: str = ""  # from the column that the instructor named with --id-column
    submitted: str = ""  # when they last handed in, as Moodle's worksheet words it

    @classmethod
    def of(cls, system: str, id: str, name: str = "", email: str = "") -> Self:
        emails = [Identity("email", email)] if email and email != id else []
        return cls((Identity(system, id), *emails), name)

    @property
    def identity(self) -> Identity:
        return self.keys[0]

    @property
    def id(self) -> str:
        return self.identity.id

    def __str__(self) -> str:
        return f"{self.name} ({self.id})" if self.name not in ("", self.id) else self.id


def file_stem(student: str) -> str:
    """A name for the student's files that is safe, and unique even where case is ignored."""
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", student)
    if re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,59}", student) and not reserved:
        return student
    digest = hashlib.sha256(student.encode(errors="surrogatepass")).hexdigest()
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '_', student)[:40]}~{digest[:12]}"
