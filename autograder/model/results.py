"""A notebook's marks, a student's stored record, and the grade that counts."""

from msgspec import Struct

from autograder.checks.messages import Message
from autograder.model.submissions import Status


class Code(Struct):
    """The student's own source for a question."""

    cell: int
    line: int
    source: str


class Mark(Struct, frozen=True):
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


class Result(Struct, frozen=True):
    """The marks of one notebook, or else the traceback of our own fault."""

    questions: dict[str, Mark] = {}
    notes: list[Message] = []
    guards: dict[str, bool] = {}
    fault: str = ""
    reason: Message | None = None  # with a `fault`: what to tell a person, if we know more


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
    guards: dict[str, bool] = {}  # what the sandbox's self-test found to be in force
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


class FinalGrade(Struct):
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
