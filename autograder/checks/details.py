"""The details that go with a diagnosis: an error, a shape or a differing entry."""

import numpy as np

from autograder.checks.calling import Fault
from autograder.checks.messages import Message
from autograder.checks.trials import Function, Probe, Trial
from autograder.checks.values import Array, close_entries, same_numbers, shape_text


def call_text(function: Function, probe: Probe) -> str:
    """The arguments of a probe by their shapes: `Q: (3, 4), K: (5, 4)`."""
    pairs = zip(function.parameters, probe.args, strict=False)
    return ", ".join(f"{name}: {shape_text(arg)}" for name, arg in pairs)


def fault_messages(fault: Fault) -> list[Message]:
    """Where an error arose, as far as that is known, and what it said."""
    place = {"cell": str(fault.cell), "line": str(fault.line), "code": fault.code}
    where = [Message("at-cell" if fault.cell else "at-line", place)] if fault.line else []
    return where + ([Message("error-text", {"error": fault.summary})] if fault.summary else [])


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


def _probe_details(function: Function, trial: Trial, i: int) -> list[Message]:
    probe, outcome = trial.probes[i], trial.outcomes[i]
    if outcome.fault:
        return fault_messages(outcome.fault)
    if outcome.kind != "value":
        return []
    if len(outcome.parts) != len(probe.expected):
        values = {"got": str(len(outcome.parts)), "expected": ", ".join(function.results)}
        return [Message("result-count", values)]
    result = trial.right[i].index(False)
    name, got, expected = function.results[result], outcome.parts[result], probe.expected[result]
    if got is None:
        return [Message("result-type", {"result": name, "type": outcome.text})]
    if got.shape != expected.shape:
        shapes = {"got": shape_text(got), "expected": shape_text(expected)}
        return [Message("result-shape", {"result": name, **shapes})]
    return _difference(name, got, expected, probe.tolerance)


def details_of(function: Function, trial: Trial) -> list[Message]:
    """The first public probe that raises, or else the first that is wrong, and what it gave."""
    if trial.blocked_by:
        return [Message("mend-first", {"step": ", ".join(trial.blocked_by)})]
    failing = [i for i in range(len(function.probes)) if not all(trial.right[i])]
    failing.sort(key=lambda i: trial.outcomes[i].fault is None)
    if not failing or not (details := _probe_details(function, trial, failing[0])):
        return []
    if trial.outcomes[failing[0]].kind in ("syntax-error", "import-not-allowed"):
        return details
    inputs = {"inputs": call_text(function, trial.probes[failing[0]])}
    return [Message("on-inputs", inputs) if failing[0] else Message("on-example"), *details]


def notes_of(trial: Trial) -> list[Message]:
    """Advice that costs no points."""
    notes = []
    if trial.faulty_steps and not trial.blocked_by:
        steps = {"step": ", ".join(trial.faulty_steps)}
        notes.append(Message("wired-rightly" if trial.flawless else "also-step", steps))
    if any(outcome.changed for outcome in trial.outcomes):
        notes.append(Message("changes-argument"))
    return notes
