"""A student's attempts, and the rule for which of them counts."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct

from autograder.files.question_blocks import Block
from autograder.model.people import Student
from autograder.model.results import Result
from autograder.model.submissions import Arrival, Status, Submission
from autograder.selfcheck.messages import Message


class Attempt(Struct, kw_only=True):
    """One hand-in, with its latest result. A new hand-in never replaces it."""

    number: int  # in the order of grading
    run: int  # the `grade` command that brought it
    submitter: Student
    arrival: Arrival
    source: str
    origin: str  # a digest of the paths that the instructor named
    status: Status  # as intake found it: `graded` means that it has a notebook
    reason: Message | None
    language: str
    work: str  # as in `Submission`; empty if format 1 of the folder did not note it
    version: str  # what overrides are pinned to: `work` as it first was
    files: dict[str, str] = {}  # the name in `notebooks/` of each of `Submission.files`
    graded_with: str = ""  # a digest of the engine, the assignment and its limits
    result: Result | None = None
    blocks: list[Block] | None = None  # its notebook's written answers, once they have been read

    @property
    def notebook(self) -> str:
        """The name in `notebooks/` of the file that is graded, if it is stored."""
        names = list(self.files.values()) if self.status == "graded" else []
        return self.files.get(self.source, names[0]) if names else ""

    @property
    def tag(self) -> str:
        """Tells it from every other attempt, also from a dropped one whose number it has."""
        return f"{self.number}:{self.version[:12]}"

    def is_outdated(self, graded_with: str, confined: bool) -> bool:
        """Whether to grade it again. A fault of ours, or a run without guards, is never kept."""
        if self.status != "graded":  # It may be of the assignment that the folder has now.
            return self.status == "wrong-assignment" and self.graded_with != graded_with
        result = self.result
        if result is None or result.fault or self.graded_with != graded_with:
            return True
        return confined and not all(result.guards.values())

    def update_from(self, read_again: Submission, graded_with: str) -> None:
        """Update the status, after reading the stored files again for a changed assignment."""
        self.status, self.reason = read_again.status, read_again.reason
        if read_again.notebook:
            self.work, self.source = read_again.work, read_again.source
            self.language, self.blocks = self.language or read_again.language, None
        else:
            self.result, self.graded_with = None, graded_with

    def is_same_work(self, other: "Attempt") -> bool:
        if self.work and other.work:
            return self.work == other.work
        return (self.status, self.source) == (other.status, other.source)


def same_slot(attempt: Attempt, earlier: Iterable[Attempt]) -> list[Attempt]:
    """The earlier attempts whose arrival has the same `channel`, `order` and `alone`."""
    slot = attrgetter("channel", "order", "alone")
    return [each for each in earlier if slot(each.arrival) == slot(attempt.arrival)]


def _takes_over(attempt: Attempt, earlier: Sequence[Attempt]) -> bool:
    """Whether it is the instructor's own choice, or something newer from the student.

    It is newer if the platform orders it after all earlier ones. Where the platform does not
    tell, it is newer if it differs from the last one in its slot, or else from all earlier ones.
    """
    arrival = attempt.arrival
    if arrival.alone:
        return True
    known = (each.arrival for each in earlier if each.arrival.channel == arrival.channel)
    orders = [each.order for each in known if each.order is not None]
    ordered = arrival.order is not None and bool(orders)
    if arrival.order is not None and ordered and arrival.order != max(orders):
        return arrival.order > max(orders)
    if before := same_slot(attempt, earlier):
        return not attempt.is_same_work(before[-1])
    return not ordered and not any(map(attempt.is_same_work, earlier))


def counting(attempts: Sequence[Attempt]) -> Attempt | None:
    """Of one student's attempts, in the order of grading, the one that gives the grade."""
    newest_first = reversed(list(enumerate(attempts)))
    return next((each for n, each in newest_first if _takes_over(each, attempts[:n])), None)


def rival_of(attempt: Attempt, attempts: Sequence[Attempt]) -> Attempt | None:
    """Other work for the same student that came in the same download, under another id."""
    together = (each for each in same_slot(attempt, attempts) if each.run == attempt.run)
    others = (each for each in together if each.submitter != attempt.submitter)
    return next((each for each in others if not each.is_same_work(attempt)), None)
