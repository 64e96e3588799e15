"""A notebook's marks, a student's stored record, and the grade that counts."""

from collections.abc import Iterable

from msgspec import Struct

from autograder.checks.messages import Message
from autograder.model.assignment import Points, Scale
from autograder.model.people import Identity
from autograder.model.submissions import Status


class Code(Struct):
    """The student's own source for a question."""

    cell: int
    line: int
    source: str


class CaseResult(Struct, frozen=True):
    """One case of an Otter assignment's question."""

    name: str
    passed: bool
    hidden: bool = False
    shown: bool = True  # whether the student may see the `report`. Staff always may
    report: str = ""  # the author's message, and for a failure Otter's own words
    error: str = ""  # one line, equal for students who fail in the same way. For staff only


class Mark(Struct, frozen=True):
    """The result of one question."""

    score: Points
    max: Points
    mistakes: list[str] = []  # ids of what cost points, root cause first
    details: list[Message] = []  # the evidence: an exception, a shape, a differing entry
    notes: list[Message] = []  # advice that costs nothing
    public: dict[str, bool] = {}  # whether each public case passed
    code: Code | None = None
    answer: str = ""  # the letters chosen in a conceptual question
    behaviour: str = ""  # equal for unrecognised answers that compute the same numbers
    # A wrong result on the worked example, then the right one. None is an entry that is not finite.
    pictures: list[list[list[float | None]]] = []
    cases: list[CaseResult] = []


class Result(Struct, frozen=True):
    """The marks of one notebook, or else the traceback of our own fault."""

    questions: dict[str, Mark] = {}
    notes: list[Message] = []
    guards: dict[str, bool] = {}
    fault: str = ""
    reason: Message | None = None  # with a `fault`: what to tell a person, if we know more
    scale: Scale = Scale()


class Record(Struct, kw_only=True):
    """One student's automatic result, as `results/` shows it."""

    format: int = 1
    student: str
    status: Status
    reason: Message | None = None
    name: str = ""
    aliases: tuple[str, ...] = ()
    assignment: str
    language: str
    source: str = ""
    late: bool | None = None
    submitted: str = ""
    digest: str = ""  # of the notebook's cells
    origin: str = ""  # digest of the paths that the instructor named
    replaced: list[str] = []  # digests of the student's other attempts
    graded_with: str = ""  # digest of the engine, the assignment and its limits
    guards: dict[str, bool] = {}  # what the sandbox's self-test found to be in force
    questions: dict[str, Mark] = {}  # empty unless a notebook was graded
    notes: list[Message] = []  # about the notebook as a whole
    fault: str = ""  # our traceback behind a `grader-error`, for staff only
    identities: tuple[Identity, ...] = ()
    group: str = ""  # the group whose hand-in this is
    doubt: str = ""  # why the status is `unmatched`. It names other students, so for staff only
    unlisted: bool = False  # known to the LMS, but not on the roster
    scale: Scale = Scale()

    @property
    def who(self) -> str:
        return self.student if self.name in self.student else f"{self.name} ({self.student})"

    @property
    def maximum(self) -> Points:
        """By the points as they were when it was graded."""
        return self.scale.maximum(mark.max for mark in self.questions.values())

    def total_of(self, scores: Iterable[Points]) -> Points:
        return self.scale.total(scores, (mark.max for mark in self.questions.values()))

    @property
    def total(self) -> Points | None:
        scores = [mark.score for mark in self.questions.values()]
        return self.total_of(scores) if scores else None


class Override(Struct):
    """The instructor's score for a question, or for `total`."""

    score: float
    comment: str = ""  # for staff only
    stale: bool = False  # the submission has changed since this was written
    message: str = ""  # for the student


class FinalGrade(Struct):
    """A record with the instructor's overrides, keyed by question id or `total`."""

    record: Record
    overrides: dict[str, Override] = {}

    @property
    def stale(self) -> bool:
        return any(override.stale for override in self.overrides.values())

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
        return self.record.total_of(self.score(question) or 0 for question in self.record.questions)
