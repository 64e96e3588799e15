"""Experiments that show which property of the right function a wrong one lacks.

`build` runs each experiment on the reference, and stores only its verdict, such as "doubling `dA`
doubles `dS`". The self-check runs the same experiment on the student's code, and compares.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from autograder.selfcheck.arguments import unpack
from autograder.selfcheck.calling import Outcome
from autograder.selfcheck.comparing import same_numbers
from autograder.selfcheck.messages import Message
from autograder.selfcheck.trials import Function, Probe
from autograder.selfcheck.values import Array

ProbeRunner = Callable[[Probe], Outcome]
# By parameter, for each result: "ignores", "doubles", "changes", or "" if that is not known.
# Under "x[0]" is how a result's other rows or items respond when only the first in `x` changes.
Responses = Mapping[str, Sequence[str]]


def _with_argument(probe: Probe, position: int, value: Any) -> Probe:
    """Return a copy of the probe with another value for one argument."""
    return replace(probe, args=[*probe.args[:position], value, *probe.args[position + 1 :]])


def _response(before: Any, doubled: Any, skewed: Any) -> str:
    """Return how a result responds, from its values before and after two changes of an argument."""
    values = before, doubled, skewed
    if not all(isinstance(x, np.ndarray) and np.isfinite(x).all() for x in values):
        return ""
    if abs(before).max(initial=0) < 1e-4:
        return ""
    if before.tobytes() == doubled.tobytes() == skewed.tobytes():
        return "ignores"
    if same_numbers(doubled, before) and same_numbers(skewed, before):
        return ""
    return "doubles" if same_numbers(doubled, 2 * before) else "changes"


def _rest(result: Any, count: int) -> Array | None:
    """Return all but the first of a result's `count` rows or items, or None if it has others."""
    return result[1:] if isinstance(result, np.ndarray) and result.shape[:1] == (count,) else None


def responses_on(run: ProbeRunner, function: Function, probe: Probe) -> Responses:
    """Call the function again with each float or boolean array of the test input `probe` altered.

    Return, by parameter, whether each result then stays the same, doubles or changes otherwise.
    `run` makes one call.
    """
    found, before = {}, run(probe).parts
    for i, (name, arg) in enumerate(zip(function.parameters_in(probe), probe.args, strict=False)):
        if isinstance(arg, np.ndarray) and arg.dtype.kind in "fb":
            skew = 1.5 + np.cos(np.arange(arg.size) ** 2).reshape(arg.shape)
            is_mask = arg.dtype.kind == "b"
            others = (np.ones_like(arg), skew > 1.5) if is_mask else (2 * arg, skew * arg)
            after = [run(_with_argument(probe, i, x)).parts for x in others]
            if len(before) == len(after[0]) == len(after[1]) == len(probe.expected):
                found[name] = list(map(_response, before, *after))
                if arg.ndim > 1 and len(arg) > 1 and not is_mask:
                    first = np.concatenate([skew[:1] * arg[:1], arg[1:]])
                    changed = run(_with_argument(probe, i, first)).parts
                    if len(changed) == len(before):
                        rests = ([_rest(x, len(arg)) for x in each] for each in (before, changed))
                        pairs = zip(*rests, strict=True)
                        found[f"{name}[0]"] = [
                            "" if whole == "ignores" else _response(a, b, b)
                            for (a, b), whole in zip(pairs, found[name], strict=True)
                        ]
    return found


def _broken_response(own: set[str], right: set[str], everywhere: set[str]) -> str:
    """Return the id of the message on one result and one argument, or "" if nothing is clear.

    `own` and `right` are the responses on the probes where the student's result is wrong, and
    `everywhere` has the right ones on all probes. One probe alone can mislead: the softmax of rows
    of length 1 ignores its argument.
    """
    if own == {"ignores"}:
        return "" if "ignores" in right else "should-depend"
    if everywhere == {"ignores"}:
        return "should-ignore"
    return "should-double" if everywhere == {"doubles"} and own == {"changes"} else ""


def broken_responses(
    run: ProbeRunner, function: Function, right: Sequence[Responses]
) -> list[Message]:
    """Return up to two messages on wrong results that do not respond as the right ones do.

    `right` has the reference's responses on each of the function's probes.
    """
    seen = defaultdict[tuple[str, str], tuple[set[str], ...]](lambda: (set(), set(), set()))
    for probe, theirs in zip(function.probes, right, strict=False):
        marks = probe.right_results(run(probe))
        responses = responses_on(run, function, probe) if theirs and not all(marks) else {}
        for name, row in theirs.items():
            for j, result in enumerate(function.results_in(probe)):
                own, expected, everywhere = seen[result, name]
                everywhere |= {row[j]} - {""}
                if row[j] and not marks[j] and name in responses and responses[name][j]:
                    own.add(responses[name][j])
                    expected.add(row[j])
    found: dict[str, Message] = {}
    for (result, name), sets in seen.items():
        if sets[0] and (broken := _broken_response(*sets)):
            if name.endswith("[0]"):
                broken = "should-keep-apart" if broken == "should-ignore" else ""
            found.setdefault(broken, Message(broken, {"result": result, "name": name}))
    order = "should-depend", "should-ignore", "should-double", "should-keep-apart"
    return [found[each] for each in order if each in found][:2]


def _nudge_faults(points: Sequence[Array], x: Array, finished: bool) -> list[Message]:
    """Return how `points` differ from `x` with each entry in turn nudged both ways.

    If the code has not `finished`, missing points say nothing.
    """
    if odd := [each.shape for each in points if each.shape != x.shape]:
        return [Message("nudged-other-shape", {"got": str(odd[0]), "expected": str(x.shape)})]
    steps = np.reshape([each - x for each in points], (len(points), *x.shape))
    steps[abs(steps) < max(abs(steps).max(initial=0) / 4, 1e-12)] = 0  # It is only rounding.
    is_one_way = finished and ((steps > 0).any(0) != (steps < 0).any(0)).any()
    one_way = [Message("nudged-one-way")] if is_one_way else []
    for step in (each != 0 for each in steps if np.count_nonzero(each) > 1):
        count = {"count": str(step.sum())}
        if x.ndim > 1 and [row.all() for row in step if row.any()] == [True]:
            return [*one_way, Message("nudged-row", count)]
        return [Message("nudged-several", count)]
    if not (finished and points):
        return [Message("nudged-never-called")] if finished else []
    counts = {"count": str(steps.any(0).sum()), "all": str(x.size)}
    if not steps.any(0).all():
        return [*one_way, Message("nudged-some" if steps.any() else "nudged-nothing", counts)]
    return one_way


def nudge_messages(run: ProbeRunner, function: Function, probe: Probe) -> list[Message] | None:
    """Watch the arrays that the code gives to a function among its arguments, as to `f` in `f(x)`.

    Return [] if they are the probe's array with each entry in turn nudged both ways, and otherwise
    messages on how they differ. Return None unless the probe has one function and one array.
    """
    kinds = [x["type"] if isinstance(x, dict) else type(x) for x in probe.args]
    if kinds.count("function") != 1 or kinds.count(np.ndarray) != 1:
        return None
    f, x, points = kinds.index("function"), kinds.index(np.ndarray), list[Array]()
    watched = unpack(probe.args[f])

    def watching(point: Any, *args: Any, **named: Any) -> Any:
        points.append(np.array(point, float))
        return watched(point, *args, **named)

    finished = run(_with_argument(probe, f, watching)).kind == "value"
    names = function.parameters_in(probe)
    faults = _nudge_faults(points, probe.args[x], finished)
    return [Message(each.id, each.values | {"f": names[f], "x": names[x]}) for each in faults]
