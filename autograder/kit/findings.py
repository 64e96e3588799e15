"""The evidence that goes with a diagnosis. It is drawn from public probes only."""

from __future__ import annotations

import numpy as np

from autograder.kit.calling import Fault
from autograder.kit.examining import Attempt
from autograder.kit.messages import Message
from autograder.kit.questions import Probe, Question
from autograder.kit.values import Array, close_entries, same_numbers, shape_text


def call_text(question: Question, probe: Probe) -> str:
    """The arguments of a probe by their shapes: `Q: (3, 4), K: (5, 4)`."""
    pairs = zip(question.parameters, probe.args, strict=False)
    return ", ".join(f"{name}: {shape_text(arg)}" for name, arg in pairs)


def fault_messages(fault: Fault) -> list[Message]:
    """Where an error arose, as far as that is known, and what it said."""
    place = {"cell": str(fault.cell), "line": str(fault.line), "code": fault.code}
    error = f"{fault.type}: {fault.text}" if fault.text else fault.type
    where = [Message("at-cell" if fault.cell else "at-line", place)] if fault.line else []
    return where + ([Message("error-text", {"error": error})] if error else [])


def _difference(name: str, got: Array, expected: Array, tolerance: float) -> list[Message]:
    messages = []
    if got.ndim and got.size and same_numbers(expected.sum(-1), np.ones(expected.shape[:-1])):
        with np.errstate(all="ignore"):
            sums = got.sum(-1).ravel()
        if off := [total for total in sums if abs(total - 1) > 1e-4]:
            messages.append(Message("row-sum", {"result": name, "sum": f"{off[0]:.6g}"}))
    at = tuple(int(i) for i in np.argwhere(~close_entries(got, expected, tolerance))[0])
    entry = f"{name}{list(at)}" if at else name
    values = {"entry": entry, "got": f"{got[at]:.6g}", "expected": f"{expected[at]:.6g}"}
    return [*messages, Message("differs", values)]


def _probe_details(question: Question, attempt: Attempt, i: int) -> list[Message]:
    probe, outcome = attempt.probes[i], attempt.outcomes[i]
    if outcome.fault:
        return fault_messages(outcome.fault)
    if outcome.kind != "value":
        return []
    if len(outcome.parts) != len(probe.expected):
        values = {"got": str(len(outcome.parts)), "expected": ", ".join(question.results)}
        return [Message("result-count", values)]
    result = attempt.right[i].index(False)
    name, got, expected = question.results[result], outcome.parts[result], probe.expected[result]
    if got is None:
        return [Message("result-type", {"result": name, "type": outcome.text})]
    if got.shape != expected.shape:
        shapes = {"got": shape_text(got), "expected": shape_text(expected)}
        return [Message("result-shape", {"result": name, **shapes})]
    return _difference(name, got, expected, probe.tolerance)


def details_of(question: Question, attempt: Attempt) -> list[Message]:
    """The first public probe that raises, or else the first that is wrong, and what it gave."""
    if attempt.blocked_by:
        return [Message("mend-first", {"step": ", ".join(attempt.blocked_by)})]
    failing = [i for i in range(len(question.probes)) if not all(attempt.right[i])]
    failing.sort(key=lambda i: attempt.outcomes[i].fault is None)
    if not failing or not (details := _probe_details(question, attempt, failing[0])):
        return []
    if attempt.outcomes[failing[0]].kind in ("syntax-error", "import-not-allowed"):
        return details
    inputs = {"inputs": call_text(question, attempt.probes[failing[0]])}
    return [Message("on-inputs", inputs) if failing[0] else Message("on-example"), *details]


def notes_of(attempt: Attempt) -> list[Message]:
    """Advice that costs no points."""
    notes = []
    if attempt.rescued_from and not attempt.blocked_by:
        steps = {"step": ", ".join(attempt.rescued_from)}
        notes.append(Message("wired-rightly" if attempt.flawless else "also-step", steps))
    if any(outcome.changed for outcome in attempt.outcomes):
        notes.append(Message("changes-argument"))
    return notes


def drawn_matrices(question: Question, attempt: Attempt) -> tuple[Array, Array] | None:
    """The student's matrix for the worked example and the right one, if they can be compared."""
    parts, picture = attempt.outcomes[0].parts, question.picture
    if (
        picture is None
        or attempt.rescued_from
        or attempt.blocked_by
        or len(parts) != len(question.results)
    ):
        return None
    got, expected = parts[picture.result], question.probes[0].expected[picture.result]
    if got is None or got.shape != expected.shape:
        return None
    return got[tuple(picture.index)], expected[tuple(picture.index)]
