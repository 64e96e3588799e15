"""Validating a worker's replies, which student code can forge.

A reply is *sound* if an honest worker could have sent it.
"""

from functools import cache

from numpy import ndarray

from autograder.sandbox.protocol import (
    MAX_BATCH,
    MAX_CHECKPOINTS,
    REPLIES,
    Broken,
    Failure,
    Returned,
    RunReport,
)
from autograder.selfcheck.calling import MAX_TEXT, Fault, Outcome
from autograder.selfcheck.comparing import leaves
from autograder.selfcheck.values import ITEM_COST, MAX_AXES, MAX_DEPTH, MAX_PARTS, USUAL_ROOM, Value

OUTCOME_KINDS = {
    *("value", "not-attempted", "no-return", "raised", "malformed-answer"),
    *("syntax-error", "import-not-allowed", "forbidden", "timeout", "crashed", "out-of-memory"),
}
MAX_REMEMBERED = 1024  # replies, of at most `MAX_BATCH` bytes each


def _is_sound_fault(fault: Fault) -> bool:
    """Return whether a fault's texts are short enough, and its cell and line are not negative."""
    texts = [value for value in vars(fault).values() if isinstance(value, str)]
    return max(map(len, texts)) <= MAX_TEXT and min(fault.cell, fault.line) >= 0


def _size(value: Value, depth: int) -> int:
    """Return a result's size as `PlainCopier` counts it.

    Raise `Broken` for a value it never makes.
    """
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
    """Return `outcome` unchanged. Raise `Broken` if it is malformed or exceeds `max_numbers`."""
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
    """Return a cell's `failure` unchanged. Raise `Broken` if its kind or its fault is invalid."""
    kinds = "raised", "refused", "syntax-error", "timeout", "crashed", "out-of-memory"
    if failure[0] not in kinds or not _is_sound_fault(failure[1]):
        raise Broken
    return failure


def sound_report(report: RunReport) -> RunReport:
    """Return `report` unchanged.

    Raise `Broken` if a failure, value or checkpoint list is invalid.
    """
    for kind, fault in report.failures:
        sound_outcome(Outcome(kind, fault=fault))
    for outcome in report.values.values():
        sound_outcome(outcome)
    if any(len(places) > MAX_CHECKPOINTS for places in report.checkpoints.values()):
        raise Broken
    return report


class ReplyDecoder:
    """Deserialises the messages that a worker sends, and validates the call results in them.

    It raises `Broken` for an `Outcome` that is malformed, or has over `max_numbers` numbers.

    Most students return the very same bytes for a call, so small replies are remembered by their
    bytes. Several notebooks then share one `Outcome`, which the judge must never change.
    """

    def __init__(self, max_numbers: int) -> None:
        self._max_numbers = max_numbers
        self._remembered: dict[bytes, Returned] = {}

    def decode(self, data: bytes) -> object:
        """Return the reply that `data` holds."""
        if known := self._remembered.get(data):
            return known
        reply: object = REPLIES.decode(data)
        if isinstance(reply, Returned):
            results = [sound_outcome(each, self._max_numbers).parts for each in reply.outcomes]
            for _, leaf in leaves(results):
                if isinstance(leaf, ndarray):
                    leaf.flags.writeable = False
            if len(self._remembered) >= MAX_REMEMBERED:
                self._remembered.clear()
            if len(data) <= MAX_BATCH:
                self._remembered[data] = reply
        return reply


reply_decoder = cache(ReplyDecoder)  # one for all notebooks with the same `max_numbers`
