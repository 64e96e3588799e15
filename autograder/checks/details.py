"""The details that go with a diagnosis: an error, a shape or a differing entry."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from autograder.checks.axes import AxisNames, axis_lengths, with_axis_names
from autograder.checks.calling import Fault
from autograder.checks.messages import Message
from autograder.checks.symptoms import common_factor, exponent_factor, other_axis_counts
from autograder.checks.trials import Function, Probe, Trial
from autograder.checks.values import Array, close_entries, same_numbers, shape_text

SHAPE_ERRORS = ("ValueError", "IndexError")


def _arguments(function: Function, probe: Probe) -> dict[str, Any]:
    return dict(zip(function.parameters, probe.args, strict=False))


def call_text(function: Function, probe: Probe) -> str:
    """The arguments of a probe by their shapes: `Q: (3, 4), K: (5, 4)`."""
    pairs = _arguments(function, probe).items()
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


def _shapes_on_line(
    function: Function, axes: AxisNames, probe: Probe, shapes: str
) -> list[Message]:
    """The arrays on a failing line, and the lengths of any named axes that those do not show."""
    arguments = _arguments(function, probe)
    named = with_axis_names(shapes, axes, arguments)
    lengths = [f"{name}={length}" for name, length in axis_lengths(axes, arguments)]
    messages = [Message("line-shapes", {"shapes": named})]
    if any(each not in named for each in lengths):
        messages.append(Message("axis-lengths", {"lengths": ", ".join(lengths)}))
    return messages if shapes else []


def _probe_details(function: Function, axes: AxisNames, trial: Trial, i: int) -> list[Message]:
    probe, outcome = trial.probes[i], trial.outcomes[i]
    if outcome.fault:
        shapes = outcome.fault.shapes
        return fault_messages(outcome.fault) + _shapes_on_line(function, axes, probe, shapes)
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
        both = {"got": shape_text(got), "expected": shape_text(expected)}
        return [Message("result-shape", {"result": name, **both})]
    return _difference(name, got, expected, probe.tolerance)


def probe_to_show(function: Function, axes: AxisNames, trial: Trial) -> int | None:
    """A public probe that raises, or else one with a wrong shape, or else the first that is wrong.

    Where shapes are at fault, axes of equal length would mislead, so it takes one with few.
    """

    def order(i: int) -> tuple[bool, bool, int]:
        probe, outcome = trial.probes[i], trial.outcomes[i]
        pairs = zip(outcome.parts, probe.expected, strict=False)
        misshapen = any(got is not None and got.shape != right.shape for got, right in pairs)
        if fault := outcome.fault:
            misshapen = bool(fault.shapes) and fault.type in SHAPE_ERRORS
        arguments = _arguments(function, probe)
        lengths = [length for _, length in axis_lengths(axes, arguments)]
        alike = len(lengths) - len(set(lengths) - {0, 1})
        return not fault, not (misshapen or fault), alike if misshapen else 0

    failing = [i for i in range(len(function.probes)) if not all(trial.right[i])]
    return min(failing, key=order, default=None)


def details_of(function: Function, axes: AxisNames, trial: Trial, i: int | None) -> list[Message]:
    """The public probe at this position, and what it gave."""
    if trial.blocked_by:
        return [Message("mend-first", {"step": ", ".join(trial.blocked_by)})]
    if i is None or not (details := _probe_details(function, axes, trial, i)):
        return []
    if trial.outcomes[i].kind in ("syntax-error", "import-not-allowed"):
        return details
    inputs = {"inputs": call_text(function, trial.probes[i])}
    return [Message("on-inputs", inputs) if i else Message("on-example"), *details]


def _factors(function: Function, trial: Trial, mistake: str) -> list[Message]:
    measure = common_factor if mistake == "constant-factor" else exponent_factor
    found: dict[str, str] = {}
    for probe, outcome in zip(trial.probes, trial.outcomes, strict=True):
        for got, right in zip(outcome.parts, probe.expected, strict=False):
            if got is not None and not same_numbers(got, right) and (factor := measure(got, right)):
                found.setdefault(f"{factor:.5g}", call_text(function, probe))
    shown = list(found.items())[:2]
    return [Message("factor", {"factor": factor, "inputs": inputs}) for factor, inputs in shown]


def symptom_details(function: Function, public: Trial, mistakes: Sequence[str]) -> list[Message]:
    """The measure of a general symptom. It may reach the student, so give the public trial."""
    details = []
    if "fixed-axes" in mistakes and (others := other_axis_counts(public)):
        counts = {np.ndim(probe.args[0]) for probe in public.probes}
        own = counts - {np.ndim(public.probes[i].args[0]) for i in others}
        values = {"name": function.parameters[0], "count": " / ".join(map(str, sorted(own)))}
        details.append(Message("axis-count", values))
    for mistake in {"constant-factor", "exponent-factor"} & set(mistakes):
        details += _factors(function, public, mistake)
    return details


def notes_of(trial: Trial) -> list[Message]:
    """Advice that costs no points."""
    notes = []
    if trial.faulty_steps and not trial.blocked_by:
        steps = {"step": ", ".join(trial.faulty_steps)}
        notes.append(Message("wired-rightly" if trial.flawless else "also-step", steps))
    if any(outcome.changed for outcome in trial.outcomes):
        notes.append(Message("changes-argument"))
    return notes
