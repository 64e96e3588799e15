"""Telling staff when an override, or the mark under it, does not decide a student's score."""

from autograder.model.results import DUE, TOTAL, FinalGrade
from autograder.reports.pages import number


def _set_by_hand(grade: FinalGrade) -> str:
    return f"The total is set by hand to {number(grade.total)}"


def why_without_effect(grade: FinalGrade, question: str) -> str:
    """Return why the student's override of `question` does not move their total, or "" if it does.

    `question` may also be `TOTAL` or `DUE`. An override with only a comment or a message gives "".
    """
    override = grade.overrides.get(question)
    if not override or not (override.changes_score or override.due):
        return ""
    if grade.by_hand:
        return "" if question == TOTAL else f"{_set_by_hand(grade)}, so this does not change it."
    if question == DUE:
        if grade.lateness or not grade.record.source:  # Without a hand-in, it may yet be needed.
            return ""
        return (
            "No late penalty is taken from this student in any case: that needs a late policy in "
            "policy.toml, and a download that has times."
        )
    if grade.record.status != "graded":
        return f"This does not count while the student's status is “{grade.record.status}”."
    return ""


def what_overrules_mark(grade: FinalGrade, question: str) -> str:
    """Return how overrides replace or adjust the student's mark on `question`, or "" if none do."""
    override = grade.overrides.get(question)
    if grade.by_hand:
        return f"{_set_by_hand(grade)}, so the mark does not change it."
    if override and override.score is not None:
        return f"An override sets this score to {override.summary}, so the mark does not count."
    if override and override.adjust:
        return f"An override adjusts the mark by {override.summary}."
    return ""
