"""The class's concerns, grouped as the overview and the review app show them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from autograder.model.assignment import PublicAssignment
from autograder.model.concerns import KINDS, Concern, concerns_of
from autograder.model.results import FinalGrade
from autograder.reports.pages import words


@dataclass
class Explanation:
    """The students to whom one explanation applies."""

    why: str
    fault: str  # our traceback, if the grader failed
    grades: list[FinalGrade]


@dataclass
class ConcernGroup:
    """Everyone who has one kind of concern."""

    tone: str
    title: str
    advice: str
    cases: list[Explanation]

    @property
    def students(self) -> set[str]:
        return {grade.record.student for case in self.cases for grade in case.grades}


def _explained(
    assignment: PublicAssignment, grade: FinalGrade, concern: Concern
) -> tuple[str, str]:
    """Return the explanation to show beside the student's name, and any traceback."""
    record = grade.record
    if concern.name != record.status:
        return concern.why, ""
    if record.doubt:
        return f"{record.doubt}.", ""
    reason = record.reason
    why = words(assignment.wording(reason.id, "en").observation, reason.values) if reason else ""
    return why, record.fault


def concerns(
    assignment: PublicAssignment, grades: list[FinalGrade], graded_with: str
) -> list[ConcernGroup]:
    """Return a group for each kind of concern in the class, most urgent first.

    `graded_with` is the digest of the assignment that every result should have been graded with. If
    it is "", the digest that most results have is used.
    """
    versions = Counter(s.record.graded_with for s in grades if s.record.status == "graded")
    current = graded_with or max(versions, key=versions.__getitem__, default="")
    found: dict[str, dict[tuple[str, str], list[FinalGrade]]] = defaultdict(dict)
    for grade in grades:
        for concern in concerns_of(assignment, grade, current):
            found[concern.name].setdefault(_explained(assignment, grade, concern), []).append(grade)
    return [
        ConcernGroup(
            kind.tone,
            kind.title,
            kind.advice,
            [Explanation(*key, group) for key, group in found[name].items()],
        )
        for name, kind in KINDS.items()
        if name in found
    ]
