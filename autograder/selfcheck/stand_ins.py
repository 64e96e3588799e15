"""Calling a student's function with the reference standing in for the steps that it calls."""

from __future__ import annotations

import builtins
import inspect
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from types import FunctionType
from typing import Any, NamedTuple

from numpy import asarray, ndarray

from autograder.selfcheck.calling import Outcome, call_once, call_stand_in, is_placeholder
from autograder.selfcheck.comparing import same_value, signature
from autograder.selfcheck.replaying import replayed_class
from autograder.selfcheck.values import PlainCopier, is_tensor, plain_array

# In place of a step's parameters: it is no function.
CLASS_STEP, VARIABLE_STEP = ["*class"], ["*variable"]


class OwnResult(NamedTuple):
    """In place of a step's result: use the student's own, but in the containers of this one."""

    like: Any


@dataclass(frozen=True)
class ReferenceSteps:
    """The right results of some steps, to be used in place of the student's own."""

    parameters: Mapping[str, Sequence[str]]  # of each step
    result: Callable[[str, Sequence[Any]], Any]  # for a step and its arguments; None if unknown
    stored: bool = False  # it knows only the results that the handout has stored

    def only(self, steps: Sequence[str]) -> ReferenceSteps:
        return replace(self, parameters={step: self.parameters[step] for step in steps})


def _result_signature(function: Any, args: Sequence[Any], named: Mapping[str, Any]) -> float | None:
    with suppress(Exception):
        return signature([PlainCopier().copy(function(*args, **named))])
    return None


def _step_arguments(
    own: Any, parameters: Sequence[str], args: Sequence[Any], named: Mapping[str, Any]
) -> list[Any] | None:
    """The arguments in the handout's order, or None if the call asks for something else.

    The student may have renamed the parameters, or added one such as `axis`. An added argument is
    dropped only if it makes no difference to their own function.
    """
    if len(args) == len(parameters) and not named:
        return list(args)
    try:
        bound = inspect.signature(own).bind(*args, **named)
    except (TypeError, ValueError):
        rest = parameters[len(args) :]
        fits = len(args) <= len(parameters) and set(named) == set(rest)
        return [*args, *(named[name] for name in rest)] if fits else None
    bound.apply_defaults()
    values = list(bound.arguments.values())
    wanted = values[: len(parameters)]
    extra = zip(values, bound.signature.parameters.values(), strict=True)
    if all(value is parameter.default for value, parameter in list(extra)[len(wanted) :]):
        return wanted
    return (
        wanted
        if _result_signature(own, args, named) == _result_signature(own, wanted, {})
        else None
    )


def _with_gaps_filled(result: Any, own_result: Callable[[], Any]) -> Any:
    """Where the reference has no answer (NaN), the student's own step may, and it counts."""
    if isinstance(result, ndarray) and (gaps := result != result).any():
        with suppress(Exception):
            result[gaps] = asarray(own_result(), float)[gaps]
    return result


def _as_array(result: Any) -> Any:
    """The same numbers in a plain array, if they came in lists or a subclass such as `matrix`."""
    if isinstance(result, tuple):
        parts = tuple(map(_as_array, result))
        return result if all(map(operator.is_, parts, result)) else parts
    if type(result) is ndarray or is_tensor(result) or (numbers := plain_array(result)) is None:
        return result
    return asarray(result) if asarray(result).dtype.kind in "biu" else numbers


def _repacked(own: Any, like: Any) -> Any:
    """The student's own data, in the containers that the reference's result has."""
    parts = like if isinstance(like, tuple) else [like]
    if like is None or all(isinstance(part, ndarray) for part in parts):
        return _as_array(own)
    is_same = same_value(PlainCopier().copy(own), PlainCopier(expected=True).copy(like))
    return like if is_same and repr(like) != repr(own) else own


def _is_students(function: FunctionType, namespace: dict[str, Any]) -> bool:
    """Written in the notebook, or in a module that it wrote, which gets the same built-ins."""
    home, shared = function.__globals__, namespace.get("__builtins__")
    return home is namespace or (
        shared is not vars(builtins) and home.get("__builtins__") is shared
    )


@contextmanager
def standing_in(namespace: dict[str, Any], steps: ReferenceSteps | None) -> Iterator[list[str]]:
    """Send the notebook's calls of these steps to the reference. Yields the steps it answered."""
    used: list[str] = []
    steps = steps or ReferenceSteps({}, lambda step, args: None)

    def stand_in(step: str, own: Any) -> Callable[..., Any]:
        def answer(*args: Any, **named: Any) -> Any:
            wanted = _step_arguments(own, steps.parameters[step], args, named)
            result = None if wanted is None else steps.result(step, wanted)
            if isinstance(result, OwnResult):
                result = _repacked(returned := own(*args, **named), result.like)
                used.extend(() if result is returned else {step} - set(used))
                return result
            if result is not None:
                used.extend({step} - set(used))
                return _with_gaps_filled(result, lambda: own(*args, **named))
            if not callable(own):
                raise NameError(f"name {step!r} is not defined", name=step)
            return own(*args, **named)

        return answer

    def told(step: str, args: Sequence[Any]) -> Any:
        if (result := steps.result(step, args)) is None or isinstance(result, OwnResult):
            return None
        used.extend({step} - set(used))
        return result

    def replacement(step: str, own: Any) -> Any:
        if steps.parameters[step] == CLASS_STEP:
            return replayed_class(own, partial(told, step))
        if steps.parameters[step] == VARIABLE_STEP:
            return own if (value := told(step, [])) is None else value
        return stand_in(step, own)

    with ExitStack() as undo:
        for step in steps.parameters:
            own = namespace.get(step)
            if (
                steps.parameters[step] not in (CLASS_STEP, VARIABLE_STEP)
                and isinstance(own, FunctionType)
                and _is_students(own, namespace)
                and not own.__closure__
            ):
                # The function itself is redirected, so that lists and aliases of it follow.
                twin = FunctionType(own.__code__, own.__globals__, own.__name__, own.__defaults__)
                twin.__kwdefaults__ = own.__kwdefaults__
                hook = {"_stand_in": stand_in(step, twin)}
                for name, value in (("__code__", call_stand_in.__code__), ("__kwdefaults__", hook)):
                    undo.callback(setattr, own, name, getattr(own, name))
                    setattr(own, name, value)
                continue
            if step in namespace:
                undo.callback(namespace.__setitem__, step, own)
            else:
                undo.callback(namespace.pop, step, None)
            namespace[step] = replacement(step, own)
        yield used


def call_each(
    namespace: dict[str, Any],
    function: Any,
    inputs: Sequence[Sequence[Any]],
    count: int,
    steps: ReferenceSteps | None,
    room: int,
) -> Iterator[Outcome]:
    """Call the function with each input, from which `count` results are due."""
    attempted = callable(function) and not is_placeholder(function)
    for args in inputs:
        if not attempted:
            yield Outcome("not-attempted")
        elif steps is None:
            yield call_once(function, args, count, namespace, room)
        else:
            with standing_in(namespace, steps) as used:
                outcome = call_once(function, args, count, namespace, room)
            yield replace(outcome, used=used)
