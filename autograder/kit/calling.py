"""Calling a student's function, so that whatever it does comes back as plain data."""

from __future__ import annotations

import dis
import inspect
import linecache
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any

from numpy import asarray, ndarray

from autograder.kit.values import MAX_PARTS, Array, plain_array, signature, split_result

# Given a step's name and arguments: its right result, or None if that is not known.
Oracle = Callable[[str, Sequence[Any]], Any]

MAX_TEXT = 300


@dataclass
class Fault:
    """An error and where in the notebook it arose. Cell and line are 0 when not known."""

    type: str
    text: str = ""
    cell: int = 0
    line: int = 0
    code: str = ""
    name: str = ""  # the name or module that was not found


@dataclass
class Outcome:
    """What one call came to. Any `kind` but "value" is also the id of a mistake."""

    kind: str = "value"
    parts: list[Array | None] = field(default_factory=list)  # None for what is not plain numbers
    text: str = ""  # a written answer, or the type of a result that is not plain numbers
    fault: Fault | None = None
    changed: bool = False  # it wrote into an argument
    used: list[str] = field(default_factory=list)  # the steps that a stand-in answered for


def is_placeholder(value: object) -> bool:
    """Whether this is what the handout put there: `...`, an empty answer or an empty function."""
    if isinstance(value, (tuple, list)):
        return all(item is ... or item is None for item in value)
    if not isinstance(value, FunctionType):
        return value is ... or value is None or (isinstance(value, str) and not value.strip())
    code = value.__code__
    if code.co_freevars or set(code.co_names) - {"NotImplementedError"}:
        return False
    if any(re.search("JUMP|BINARY|MAKE_F", step.opname) for step in dis.get_instructions(code)):
        return False
    try:  # It has no names, loops or arithmetic, so this is quick and has no effects.
        result = value(*[object()] * code.co_argcount)
    except Exception as error:
        return isinstance(error, NotImplementedError)
    return not callable(result) and is_placeholder(result)


def _redirect(*args: Any, _stand_in: Any, **named: Any) -> Any:
    """The code that a step's function runs while the oracle stands in for it."""
    return _stand_in(*args, **named)


def fault_of(error: BaseException, namespace: dict[str, Any]) -> Fault:
    """The error, placed at the innermost line that belongs to the notebook."""
    fault = Fault(type(error).__name__[:MAX_TEXT])
    with suppress(Exception):
        fault.text = str(error)[:MAX_TEXT].encode(errors="replace").decode()
    if isinstance(error, (NameError, ImportError)):
        fault.name = str(getattr(error, "name", None) or "")[:MAX_TEXT]
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is namespace and frame.f_code is not _redirect.__code__
    ]
    if places:
        filename, fault.line = places[-1][0], places[-1][1] or 0
        if cell := re.fullmatch(r"<cell (\d+)>", filename):
            fault.cell = int(cell[1])
        else:
            fault.code = linecache.getline(filename, fault.line).strip()[:MAX_TEXT]
    return fault


def outcome_of(value: object, count: int) -> Outcome:
    """A returned value as plain data, where `count` results are due."""
    if value is None:
        return Outcome("no-return")
    items = split_result(value, count)
    if items and all(item is ... for item in items):
        return Outcome("not-attempted")
    outcome = Outcome(parts=[plain_array(item) for item in items])
    for item, part in zip(items, outcome.parts, strict=True):
        if part is None:
            size = f" {item.shape} {item.dtype}" if isinstance(item, ndarray) else ""
            outcome.text = "..." if item is ... else (type(item).__name__ + size)[:MAX_TEXT]
    return outcome


def call_once(function: Any, args: Sequence[Any], count: int, namespace: dict[str, Any]) -> Outcome:
    """Call with copies of the arguments. Only an interruption by the user gets past this."""
    copies = [arg.copy() if isinstance(arg, ndarray) else arg for arg in args]
    try:
        outcome = outcome_of(function(*copies), count)
    except KeyboardInterrupt:
        raise
    except NotImplementedError:
        return Outcome("not-attempted")
    except BaseException as error:
        kind = "out-of-memory" if isinstance(error, MemoryError) else "raised"
        return Outcome(kind, fault=fault_of(error, namespace))
    outcome.changed = any(
        isinstance(arg, ndarray) and arg.tobytes() != copy.tobytes()
        for arg, copy in zip(args, copies, strict=True)
    )
    return outcome


def read_answer(value: object) -> Outcome:
    """A conceptual answer as text. A list of letters counts as the letters in a row."""
    if is_placeholder(value):
        return Outcome("not-attempted")
    value = value.tolist() if isinstance(value, ndarray) and value.size <= MAX_PARTS else value
    items: Sequence[Any] = value if isinstance(value, (list, tuple)) else [value]
    if len(items) > MAX_PARTS or not all(isinstance(item, str) for item in items):
        return Outcome("malformed-answer")
    return Outcome(text=" ".join(items)[:MAX_TEXT].encode(errors="replace").decode())


def _behaviour(function: Any, args: Sequence[Any], named: Mapping[str, Any]) -> float | None:
    with suppress(Exception):
        return signature([plain_array(function(*args, **named))])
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
    return wanted if _behaviour(own, args, named) == _behaviour(own, wanted, {}) else None


def _patched(result: Any, own_result: Callable[[], Any]) -> Any:
    """Where the reference has no answer (NaN), the student's own step may, and it counts."""
    if isinstance(result, ndarray) and (gaps := result != result).any():
        with suppress(Exception):
            result[gaps] = asarray(own_result(), float)[gaps]
    return result


@contextmanager
def standing_in(
    namespace: dict[str, Any], steps: Mapping[str, Sequence[str]], oracle: Oracle
) -> Iterator[list[str]]:
    """Let the oracle answer for the steps. Yields the steps that it did."""
    used: list[str] = []

    def stand_in(step: str, own: Any) -> Callable[..., Any]:
        def answer(*args: Any, **named: Any) -> Any:
            wanted = _step_arguments(own, steps[step], args, named)
            result = None if wanted is None else oracle(step, wanted)
            if result is not None:
                used.extend({step} - set(used))
                return _patched(result, lambda: own(*args, **named))
            if not callable(own):
                raise NameError(f"name {step!r} is not defined", name=step)
            return own(*args, **named)

        return answer

    with ExitStack() as undo:
        for step in steps:
            own = namespace.get(step)
            if (
                isinstance(own, FunctionType)
                and own.__globals__ is namespace
                and not own.__closure__
            ):
                # The function itself is redirected, so that lists and aliases of it follow.
                twin = FunctionType(own.__code__, own.__globals__, own.__name__, own.__defaults__)
                twin.__kwdefaults__ = own.__kwdefaults__
                hook = {"_stand_in": stand_in(step, twin)}
                for name, value in (("__code__", _redirect.__code__), ("__kwdefaults__", hook)):
                    undo.callback(setattr, own, name, getattr(own, name))
                    setattr(own, name, value)
                continue
            if step in namespace:
                undo.callback(namespace.__setitem__, step, own)
            else:
                undo.callback(namespace.pop, step, None)
            namespace[step] = stand_in(step, own)
        yield used


def call_each(
    namespace: dict[str, Any],
    function: Any,
    inputs: Sequence[Sequence[Any]],
    count: int,
    steps: Mapping[str, Sequence[str]],
    oracle: Oracle | None,
) -> Iterator[Outcome]:
    """One outcome per input. With an oracle, it stands in for the steps."""
    attempted = callable(function) and not is_placeholder(function)
    for args in inputs:
        if not attempted:
            yield Outcome("not-attempted")
        elif oracle is None:
            yield call_once(function, args, count, namespace)
        else:
            with standing_in(namespace, steps, oracle) as used:
                outcome = call_once(function, args, count, namespace)
            outcome.used = used
            yield outcome
