"""Refusing what no honest worker would send. Student code can forge replies."""

from numpy import ndarray

from autograder.sandbox.protocol import (
    MAX_CHECKPOINTS,
    Broken,
    Failure,
    RunReport,
)
from autograder.selfcheck.calling import MAX_TEXT, Fault, Outcome
from autograder.selfcheck.values import ITEM_COST, MAX_AXES, MAX_DEPTH, MAX_PARTS, USUAL_ROOM, Value

OUTCOME_KINDS = {
    *("value", "not-attempted", "no-return", "raised", "malformed-answer"),
    *("syntax-error", "import-not-allowed", "forbidden", "timeout", "crashed", "out-of-memory"),
}


def _is_sound_fault(fault: Fault) -> bool:
    texts = [value for value in vars(fault).values() if isinstance(value, str)]
    return max(map(len, texts)) <= MAX_TEXT and min(fault.cell, fault.line) >= 0


def _size(value: Value, depth: int) -> int:
    """As `PlainCopier` counts it. Raises `Broken` for what that does not make."""
    if isinstance(value, ndarray):
        is_hollow = not value.size and max(value.shape) > 64
        if value.dtype != float or value.ndim > MAX_AXES or is_hollow:
            raise Broken
        return value.size
    if value is None or isinstance(value, str):
        return len(value or "")
    if not isinstance(value, list | dict) or depth > MAX_DEPTH:
        raise Broken
    if isinstance(value, list):
        return sum(ITEM_COST + _size(item, depth + 1) for item in value)
    if not all(isinstance(key, str) for key in value):
        raise Broken
    return sum(map(len, value)) + _size(list(value.values()), depth)


def sound_outcome(outcome: Outcome, max_numbers: int = USUAL_ROOM) -> Outcome:
    """The outcome, or else raises `Broken`."""
    if (
        outcome.kind not in OUTCOME_KINDS
        or len(outcome.parts) > (MAX_PARTS if outcome.kind == "value" else 0)
        or len(outcome.text) > MAX_TEXT
        or (outcome.fault and not _is_sound_fault(outcome.fault))
        or sum(_size(part, 0) for part in outcome.parts) > max_numbers
    ):
        raise Broken
    return outcome


def sound_failure(failure: Failure) -> Failure:
    """Of a cell in an Otter assignment. It is `refused` if the guards caused it."""
    kinds = "raised", "refused", "syntax-error", "timeout", "crashed", "out-of-memory"
    if failure[0] not in kinds or not _is_sound_fault(failure[1]):
        raise Broken
    return failure


def sound_report(report: RunReport) -> RunReport:
    """The report, or else raises `Broken`."""
    for kind, fault in report.failures:
        sound_outcome(Outcome(kind, fault=fault))
    for outcome in report.values.values():
        sound_outcome(outcome)
    if any(len(places) > MAX_CHECKPOINTS for places in report.checkpoints.values()):
        raise Broken
    return report
