"""What another tool has recorded about a course, for `autograder import` to bring across."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path


@dataclass(frozen=True)
class RecordedStudent:
    id: str
    name: str  # as "Last, First"
    email: str
    lms_id: str


@dataclass
class RecordedScore:
    """What one student got for one cell. It need not be one of our questions."""

    automatic: float | None = None
    manual: float | None = None  # replaces the automatic score
    extra_credit: float = 0
    comment: str = ""  # for the student

    @property
    def given(self) -> float | None:
        """The score without extra credit, or None if the cell still waits for a person."""
        return self.automatic if self.manual is None else self.manual


@dataclass
class RecordedHandIn:
    """One student's submission, as the other tool last graded it."""

    student: str  # the id
    submitted: datetime | None
    extended_to: datetime | None
    penalty: float = 0  # the points that were taken off for lateness
    scores: dict[str, RecordedScore] = field(default_factory=dict)  # by our question id

    @property
    def total(self) -> float:
        """The other tool's total, in which a cell without a score counts as 0."""
        scored = (x.given + x.extra_credit for x in self.scores.values() if x.given is not None)
        return max(sum(scored) - self.penalty, 0)


@dataclass
class RecordedAssignment:
    name: str
    source: Path  # what `grade` takes as `--assignment`
    submissions: Path | None  # what `grade` takes as its path. None if nobody has handed in
    due: datetime | None
    # The share of the points that late work loses. None if the course's own code decides that.
    percent_when_late: float | None
    hand_ins: list[RecordedHandIn]


@dataclass
class RecordedCourse:
    students: list[RecordedStudent]
    assignments: list[RecordedAssignment]
