"""The plain records that the stages pass to each other."""

import hashlib
import re
from typing import Annotated, Literal

import msgspec
from msgspec import Struct

from autograder.kit.messages import Message, Wording

Status = Literal["graded", "unreadable", "ambiguous", "wrong-assignment", "missing", "grader-error"]


class UserError(Exception):
    """Something that the user can mend. It is shown as one line, with exit code 2."""


class Cell(Struct, frozen=True):
    """One cell of a notebook. Feedback counts cells from 1, text cells included."""

    kind: Literal["code", "text"]
    source: str


class Notebook(Struct, frozen=True):
    """What grading needs of a notebook: no outputs, no metadata."""

    cells: tuple[Cell, ...]
    language: str

    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()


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


Seconds = Annotated[float, msgspec.Meta(gt=0, le=3600)]
Megabytes = Annotated[int, msgspec.Meta(gt=0)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds count the time computing or asleep, never the time waiting for a busy machine."""

    statement_seconds: Seconds = 5
    notebook_seconds: Seconds = 30
    call_seconds: Seconds = 1
    judging_seconds: Seconds = 20  # for each question
    memory_mb: Megabytes = 1024
    disk_mb: Megabytes = 32


class Code(Struct):
    """The student's own source for a question."""

    cell: int
    line: int
    source: str


class Mark(Struct):
    """The result of one question."""

    score: int
    max: int
    mistakes: list[str] = []  # ids of what cost points, root cause first
    details: list[Message] = []  # the evidence: an exception, a shape, a differing entry
    notes: list[Message] = []  # advice that costs nothing
    public: dict[str, bool] = {}  # whether each public case passed
    code: Code | None = None
    answer: str = ""  # the letters chosen in a conceptual question
    behaviour: str = ""  # equal for unrecognised answers that compute the same numbers
    # A wrong result on the worked example, then the right one. None is an entry that is not finite.
    pictures: list[list[list[float | None]]] = []


class Record(Struct, kw_only=True):
    """One student's automatic result, as stored in `results/`."""

    format: int = 1
    student: str
    status: Status
    reason: Message | None = None
    name: str = ""
    aliases: tuple[str, ...] = ()
    assignment: str
    language: str
    source: str = ""
    late: bool = False
    submitted: str = ""
    digest: str = ""  # of the notebook's cells
    origin: str = ""  # digest of the paths that the instructor named
    replaced: list[str] = []  # earlier submissions, from elsewhere, that this one has replaced
    graded_with: str = ""  # digest of the engine, the assignment and its limits
    guards: dict[str, bool] = {}  # what the start-up probe found to be in force
    questions: dict[str, Mark] = {}  # empty unless the status is `graded`
    notes: list[Message] = []  # about the notebook as a whole
    fault: str = ""  # our traceback behind a `grader-error`, for staff only

    @property
    def total(self) -> int | None:
        if self.status != "graded":
            return None
        return sum(mark.score for mark in self.questions.values())


class Override(Struct):
    """The instructor's score for a question, or for `total`."""

    score: float
    comment: str = ""
    stale: bool = False  # the submission has changed since this was written


class Standing(Struct):
    """A record with the instructor's overrides, keyed by question id or `total`."""

    record: Record
    overrides: dict[str, Override] = {}

    def score(self, question: str) -> float | None:
        if question in self.overrides:
            return self.overrides[question].score
        mark = self.record.questions.get(question)
        return mark.score if mark else None

    @property
    def total(self) -> float | None:
        """The grade that counts, or None if the student has none."""
        if "total" in self.overrides:
            return self.overrides["total"].score
        if self.record.status != "graded":
            return None
        return round(sum(self.score(question) or 0 for question in self.record.questions), 6)


class Phrase(Struct):
    """The wording of one message id, by language."""

    text: dict[str, Wording]
    summary: str = ""  # for instructors, after a share of the class: "ran softmax down the columns"


class Heading(Struct):
    """What reports need to know of a question."""

    id: str
    title: dict[str, str]
    points: int
    kind: Literal["function", "choice", "ordering"] = "function"
    options: str = ""  # the letters on offer
    rows: dict[str, list[str]] = {}  # the labels of its picture, by language
    columns: dict[str, list[str]] = {}


class Outline(Struct):
    """An assignment without its secrets."""

    name: str
    title: dict[str, str]  # by language; the first is the default language
    questions: list[Heading]
    phrases: dict[str, Phrase]  # the engine's messages and the assignment's
    handouts: dict[str, Notebook]
    particular: list[str]  # names that this assignment's notebooks define, and few others
    foreign: list[str] = []  # names particular to the other shipped assignments

    @property
    def points(self) -> int:
        return sum(question.points for question in self.questions)

    def wording(self, message_id: str, language: str) -> Wording:
        """An id that a stored record has and the assignment has since dropped shows as itself."""
        text = self.phrases[message_id].text if message_id in self.phrases else {}
        return text.get(language) or next(iter(text.values()), Wording(message_id))


def file_stem(student: str) -> str:
    """A name for the student's files that is safe, and unique even where case is ignored."""
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", student)
    if re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,59}", student) and not reserved:
        return student
    digest = hashlib.sha256(student.encode(errors="surrogatepass")).hexdigest()
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '_', student)[:40]}~{digest[:12]}"
