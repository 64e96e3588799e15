"""Refusing what no honest worker would send. Student code can forge replies."""

from autograder.checks.calling import MAX_TEXT, Fault, Outcome
from autograder.checks.values import MAX_AXES, MAX_NUMBERS, MAX_PARTS
from autograder.sandbox.protocol import (
    MAX_CHECKPOINTS,
    MAX_FAILURES,
    MAX_LOST,
    Broken,
    Check,
    Exhausted,
    Failure,
    RunReport,
)

OUTCOME_KINDS = {
    *("value", "not-attempted", "no-return", "raised", "malformed-answer"),
    *("syntax-error", "import-not-allowed", "timeout", "crashed", "out-of-memory"),
}


def mistake_in(reply: object) -> str:
    """What it shows of a worker that it sent this instead of what was due."""
    return reply.mistake if isinstance(reply, Exhausted) else "crashed"


def _is_sound_fault(fault: Fault) -> bool:
    texts = [value for value in vars(fault).values() if isinstance(value, str)]
    return max(map(len, texts)) <= MAX_TEXT and min(fault.cell, fault.line) >= 0


def sound_outcome(outcome: Outcome) -> Outcome:
    """The outcome, or else raises `Broken`."""
    arrays = [part for part in outcome.parts if part is not None]
    if (
        outcome.kind not in OUTCOME_KINDS
        or len(outcome.parts) > (MAX_PARTS if outcome.kind == "value" else 0)
        or len(outcome.text) > MAX_TEXT
        or (outcome.fault and not _is_sound_fault(outcome.fault))
        or any(a.dtype != float or a.size > MAX_NUMBERS or a.ndim > MAX_AXES for a in arrays)
        or any(not a.size and max(a.shape) > 64 for a in arrays)
    ):
        raise Broken
    return outcome


def sound_failure(failure: Failure) -> Failure:
    """Of a cell in an Otter assignment. It is `refused` if the guards caused it."""
    kinds = "raised", "refused", "syntax-error", "timeout", "crashed", "out-of-memory"
    if failure[0] not in kinds or not _is_sound_fault(failure[1]):
        raise Broken
    return failure


def sound_check(check: Check) -> Check:
    """The request, or else raises `Broken`."""
    if len(check.lost) > MAX_LOST or len(check.failures) > MAX_FAILURES:
        raise Broken
    for failure in [*check.lost.values(), *check.failures]:
        sound_failure(failure)
    return check


def sound_report(report: RunReport) -> RunReport:
    """The report, or else raises `Broken`."""
    for kind, fault in report.failures:
        sound_outcome(Outcome(kind, fault=fault))
    for outcome in report.values.values():
        sound_outcome(outcome)
    if any(len(places) > MAX_CHECKPOINTS for places in report.checkpoints.values()):
        raise Broken
    return report
