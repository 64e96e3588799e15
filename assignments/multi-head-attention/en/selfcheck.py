"""The self-check for "multi-head-attention". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations

import ast
import base64
import builtins
import contextlib
import copy
import difflib
import dis
import hashlib
import html
import inspect
import io
import json
import linecache
import math
import numbers
import numpy as np
import operator
import re
import string
import sys
import warnings
import zlib
from abc import ABC
from abc import abstractmethod
from collections.abc import Callable
from collections.abc import Collection
from collections.abc import Hashable
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Sequence
from collections.abc import ValuesView
from contextlib import ExitStack
from contextlib import contextmanager
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import field
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from functools import lru_cache
from itertools import islice
from itertools import permutations
from itertools import takewhile
from itertools import zip_longest
from numpy import asarray
from numpy import ndarray
from numpy.typing import NDArray
from types import CodeType
from types import FrameType
from types import FunctionType
from types import ModuleType
from types import TracebackType
from typing import Any
from typing import ClassVar
from typing import NamedTuple
from typing import Protocol


# ---- Feedback as an id with values, put into words only when it is shown.

@dataclass
class Message:
    """Something to tell a student. The values fill the `{placeholders}` of its wording."""

    id: str
    values: dict[str, str] = field(default_factory=dict)


@dataclass
class Wording:
    """A message in one language: what we saw, then what to try. Backticks mark code."""

    observation: str
    hint: str = ""


def fill(template: str, values: dict[str, str]) -> str:
    """The template as plain text."""
    return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)


def fill_html(template: str, values: dict[str, str]) -> str:
    """The template as HTML. Only the template can mark code: values stay text."""
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(template))
    return fill(marked, {name: html.escape(value) for name, value in values.items()})


# ---- Plain numbers: getting them out of whatever a function returned, and comparing them.

Array = NDArray[Any]

TOLERANCE = 1e-5
MAX_NUMBERS = 20_000
MAX_AXES = 8
MAX_PARTS = 16


def plain_array(value: object) -> Array | None:
    """A copy as real numbers, or None if it is anything else, or far too large."""
    if type(value) is ndarray and value.dtype.kind in "biuf":  # nearly always
        return value.astype(float) if value.size <= MAX_NUMBERS and value.ndim <= MAX_AXES else None
    size, first = 1, value
    for _ in range(MAX_AXES):  # A list can repeat one row until converting it takes minutes.
        if isinstance(first, (list, tuple)) and first:
            size, first = size * len(first), first[0]
    if size * (first.size if isinstance(first, ndarray) else 1) > MAX_NUMBERS:
        return None
    try:
        array = asarray(value)
    except (ValueError, TypeError):
        return None
    if array.size > MAX_NUMBERS or array.ndim > MAX_AXES:
        return None
    if array.dtype.kind == "O" and all(isinstance(x, (numbers.Real, Decimal)) for x in array.flat):
        return array.astype(float)
    return array.astype(float) if array.dtype.kind in "biuf" else None


def split_result(value: object, count: int) -> list[object]:
    """What `a, b = value` would unpack, where `count` results are due."""
    if count > 1 and isinstance(value, (tuple, list, Iterator, ValuesView)):
        return list(islice(value, MAX_PARTS))
    if count > 1 and isinstance(value, ndarray) and value.ndim > 2 and len(value) == count:
        return list(value)
    return [value]


def close_entries(got: Array, expected: Array, tolerance: float = TOLERANCE) -> Array:
    """Which entries agree: absolutely up to 1, relatively above. The shapes must be equal."""
    with np.errstate(all="ignore"):
        error = abs(got - expected) / np.maximum(1.0, abs(expected))
        return asarray((error <= tolerance) | (got == expected))


def same_numbers(got: Array | None, expected: Array, tolerance: float = TOLERANCE) -> bool:
    """Shapes never broadcast, and NaN equals nothing."""
    if got is None or got.shape != expected.shape:
        return False
    return got.tobytes() == expected.tobytes() or bool(
        close_entries(got, expected, tolerance).all()
    )


@lru_cache(maxsize=256)
def _direction(size: int) -> Array:
    return asarray(np.cos(np.arange(1, size + 1) ** 2 * 0.7) / math.sqrt(max(size, 1)))


def signature(parts: Sequence[Array | None]) -> float:
    """One number that stands for a result: near results have near signatures.

    It is a fixed projection of the entries, squashed so that large ones count by their relative
    error, plus an offset for the shapes and for where the entries are not finite.
    """
    arrays = [part.ravel() for part in parts if part is not None]
    entries = np.concatenate(arrays) if arrays else np.zeros(0)
    finite = np.isfinite(entries)
    layout = repr([None if part is None else part.shape for part in parts]).encode()
    offset = zlib.crc32(layout + finite.tobytes()) % 1000
    squashed = np.arcsinh(np.where(finite, entries, 0.0))
    return offset + float(squashed @ _direction(entries.size))


def shape_text(value: object) -> str:
    """An argument or result as feedback names it: an array by its shape, a number by itself."""
    return str(value.shape if isinstance(value, ndarray) else value)


# ---- Which names a student's code uses. Read from its bytecode, as the source may not be at hand.

VARIABLE_LOADS = ("LOAD_FAST", "LOAD_NAME", "LOAD_GLOBAL", "LOAD_DEREF", "STORE_FAST_LOAD")


def _variables_loaded(steps: Iterable[dis.Instruction]) -> list[str]:
    names: list[str] = []
    for step in steps:
        if step.opname.startswith(VARIABLE_LOADS):  # From Python 3.13, one may load two.
            names += step.argval if isinstance(step.argval, tuple) else [step.argval]
    return list(dict.fromkeys(names))


@lru_cache(maxsize=64)
def names_on_line(code: CodeType, line: int, offset: int) -> list[str]:
    """The variables read on this line, and on those that its instruction at `offset` spans."""
    steps = list(dis.get_instructions(code))
    span = next((getattr(step, "positions", None) for step in steps if step.offset == offset), None)
    lines = range(line, max(line, getattr(span, "end_lineno", None) or 0) + 1)
    offsets = {i for start, end, at in code.co_lines() if at in lines for i in range(start, end)}
    return _variables_loaded(step for step in steps if step.offset in offsets)


def names_returned(code: CodeType) -> list[str]:
    """The names in the only `return`, if it has nothing else: `return a, b`."""
    steps = list(dis.get_instructions(code))
    ends = [i for i, step in enumerate(steps) if step.opname == "RETURN_VALUE"]
    before = reversed(steps[: ends[0]] if len(ends) == 1 else [])
    plain = takewhile(lambda step: step.opname.startswith((*VARIABLE_LOADS, "BUILD_TUPLE")), before)
    return _variables_loaded(reversed(list(plain)))


def names_in_code(code: CodeType, operation: str) -> Iterator[str]:
    """The names that it has for `LOAD_GLOBAL` or `IMPORT_NAME`, also in functions inside it."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == operation)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in_code(constant, operation)


# ---- Calling a student's function, so that whatever it does comes back as plain data.

MAX_TEXT = 300
WORKING_OPCODES = {op for name, op in dis.opmap.items() if re.search("JUMP|BINARY|MAKE_F", name)}


@dataclass
class Fault:
    """An error and where in the notebook it arose. Cell and line are 0 when not known."""

    type: str
    text: str = ""
    cell: int = 0
    line: int = 0
    code: str = ""
    name: str = ""  # the name or module that was not found
    shapes: str = ""  # of the arrays that the line names: `Q: (3, 4); K: (5, 4)`

    @property
    def summary(self) -> str:
        return f"{self.type}: {self.text}" if self.text else self.type


@dataclass
class Outcome:
    """What a call returned, or how it failed. Any `kind` but "value" is also a mistake's id."""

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
    if WORKING_OPCODES.intersection(code.co_code[::2]):
        return False
    try:  # It has no names, loops or arithmetic, so this is quick and has no effects.
        result = value(*[object()] * code.co_argcount)
    except Exception as error:
        return isinstance(error, NotImplementedError)
    return not callable(result) and is_placeholder(result)


def call_stand_in(*args: Any, _stand_in: Any, **named: Any) -> Any:
    """The code that `stand_ins.py` gives a student's function while the reference stands in."""
    return _stand_in(*args, **named)


def _shapes_at(place: TracebackType) -> str:
    frame, shapes = place.tb_frame, list[str]()
    for name in names_on_line(frame.f_code, place.tb_lineno or 0, place.tb_lasti):
        value = frame.f_locals.get(name, frame.f_globals.get(name))
        if isinstance(value, ndarray) and name.isidentifier():
            shapes.append(f"{name}: {value.shape}")
    while len("; ".join(shapes)) > MAX_TEXT:
        shapes.pop()
    return "; ".join(shapes)


def fault_of(error: BaseException, namespace: dict[str, Any]) -> Fault:
    """The error, placed at the innermost line that belongs to the notebook."""
    fault = Fault(type(error).__name__[:MAX_TEXT])
    with suppress(Exception):
        fault.text = str(error)[:MAX_TEXT].encode(errors="replace").decode()
    if isinstance(error, (NameError, ImportError)):
        fault.name = str(getattr(error, "name", None) or "")[:MAX_TEXT]
    place, step = None, error.__traceback__
    while step:
        frame = step.tb_frame
        if frame.f_globals is namespace and frame.f_code is not call_stand_in.__code__:
            place = step
        step = step.tb_next
    if place:
        filename, fault.line = place.tb_frame.f_code.co_filename, place.tb_lineno or 0
        if cell := re.fullmatch(r"<cell (\d+)>", filename):
            fault.cell = int(cell[1])
        else:
            fault.code = linecache.getline(filename, fault.line).strip()[:MAX_TEXT]
        if not fault.name:
            with suppress(Exception):
                fault.shapes = _shapes_at(place)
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
    """An answer as text: a number, or letters. A list of letters counts as the letters in a row."""
    if is_placeholder(value):
        return Outcome("not-attempted")
    if isinstance(value, ndarray) and value.size <= MAX_PARTS:
        value = value.flat[0] if value.size == 1 and value.dtype.kind in "iuf" else value.tolist()
    if isinstance(value, (set, frozenset)) and all(isinstance(item, str) for item in value):
        value = ["set", *sorted(value)]  # It has no order, so only a kind that needs none reads it.
    items: Sequence[Any] = value if isinstance(value, (list, tuple)) else [value]
    if len(items) == 1 and isinstance(items[0], (numbers.Real, Decimal)):
        with suppress(Exception):  # An int can be too long to print.
            if len(text := str(items[0])) <= MAX_TEXT:
                return Outcome(text=text)
    if len(items) > MAX_PARTS or not all(isinstance(item, str) for item in items):
        return Outcome("malformed-answer")
    return Outcome(text=" ".join(items)[:MAX_TEXT].encode(errors="replace").decode())


# ---- Calling a student's function with the reference standing in for the steps that it calls.

AS_ARRAY = "as array"  # in place of a result: use the student's own, as a plain NumPy array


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
    if type(result) is ndarray or (numbers := plain_array(result)) is None:
        return result
    return asarray(result) if asarray(result).dtype.kind in "biu" else numbers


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
            if isinstance(result, str) and result == AS_ARRAY:
                result = _as_array(returned := own(*args, **named))
                used.extend(() if result is returned else {step} - set(used))
                return result
            if result is not None:
                used.extend({step} - set(used))
                return _with_gaps_filled(result, lambda: own(*args, **named))
            if not callable(own):
                raise NameError(f"name {step!r} is not defined", name=step)
            return own(*args, **named)

        return answer

    with ExitStack() as undo:
        for step in steps.parameters:
            own = namespace.get(step)
            if (
                isinstance(own, FunctionType)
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
            namespace[step] = stand_in(step, own)
        yield used


def call_each(
    namespace: dict[str, Any],
    function: Any,
    inputs: Sequence[Sequence[Any]],
    count: int,
    steps: ReferenceSteps | None,
) -> Iterator[Outcome]:
    """Call the function with each input, from which `count` results are due."""
    attempted = callable(function) and not is_placeholder(function)
    for args in inputs:
        if not attempted:
            yield Outcome("not-attempted")
        elif steps is None:
            yield call_once(function, args, count, namespace)
        else:
            with standing_in(namespace, steps) as used:
                outcome = call_once(function, args, count, namespace)
            yield replace(outcome, used=used)


# ---- Calling a function on its probes, and again with right steps, so that a slip is paid for once.

@dataclass(eq=False)
class Probe:
    """One test input and its right results."""

    args: Sequence[Any]
    expected: list[Array]
    tolerance: float = TOLERANCE
    blame: str = ""  # set on extreme inputs: the mistake to name if only such probes fail

    def right_results(self, outcome: Outcome) -> list[bool]:
        if outcome.kind != "value" or len(outcome.parts) != len(self.expected):
            return [False] * len(self.expected)
        pairs = zip(outcome.parts, self.expected, strict=True)
        return [same_numbers(got, expected, self.tolerance) for got, expected in pairs]


@dataclass
class Function:
    """A function that students write, with its public probes. The first is the worked example."""

    id: str
    parameters: Sequence[str] = ()
    results: Sequence[str] = ()
    binds: Sequence[str] = ()  # the notebook's names for the results on the worked example
    probes: list[Probe] = field(default_factory=list)
    # The earlier functions that it may call, with their parameters.
    steps: dict[str, Sequence[str]] = field(default_factory=dict)
    # Each step, its arguments and its result, as the reference calls it on the public probes.
    step_results: list[tuple[str, Sequence[Any], Any]] = field(default_factory=list)


class StudentCode(Protocol):
    """A notebook that has been run, in this process or in a worker."""

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]: ...

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        """For a test that calls it as it likes."""

    def answer(self, name: str) -> Outcome: ...

    def forget(self) -> None:
        """Have the next call go to code that remembers nothing of the earlier ones."""


@dataclass
class Namespace:
    """`StudentCode` in this process. `chosen` takes precedence over the notebook's variables."""

    variables: dict[str, Any]
    chosen: dict[str, Any]

    def value(self, name: str) -> Any:
        return self.chosen.get(name, self.variables.get(name))

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        own, count = self.value(function.id), len(function.results)
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            return list(call_each(self.variables, own, inputs, count, steps))

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            with standing_in(self.variables, steps):
                return self.value(function.id)(*args, **named)

        return call

    def answer(self, name: str) -> Outcome:
        return read_answer(self.value(name))

    def forget(self) -> None:
        """Code in this process is trusted, or is given no secrets."""


@dataclass(frozen=True)
class Trial:
    """A function's outcome on each probe, and which of the results there are right."""

    probes: list[Probe]
    outcomes: list[Outcome]
    right: list[list[bool]]
    stand_ins: Sequence[str] = ()  # the steps that the reference answered for
    faulty_steps: Sequence[str] = ()  # those that made it do worse as the student wrote them
    converted: Sequence[str] = ()  # right steps whose results it could use only as plain arrays
    blocked_by: Sequence[str] = ()  # the faulty steps that no stored result could stand in for

    @classmethod
    def of(cls, probes: list[Probe], outcomes: list[Outcome]) -> Trial:
        return cls(probes, outcomes, list(map(Probe.right_results, probes, outcomes)))

    def passes(self, wanted: Sequence[tuple[int, Sequence[int]]]) -> bool:
        """Whether these are right: each a probe's position, and those of some of its results."""
        return all(self.right[probe][result] for probe, results in wanted for result in results)

    @property
    def flawless(self) -> bool:
        return all(map(all, self.right))

    @property
    def ordinarily_right(self) -> bool:
        """Right, except perhaps on extreme inputs."""
        pairs = zip(self.probes, self.right, strict=True)
        return all(all(right) for probe, right in pairs if not probe.blame)


def try_probes(
    code: StudentCode, function: Function, probes: list[Probe], steps: ReferenceSteps | None = None
) -> Trial:
    return Trial.of(probes, code.call(function, [probe.args for probe in probes], steps))


def _right_count(trial: Trial) -> int:
    return sum(map(sum, trial.right))


def _retry(
    code: StudentCode, function: Function, probes: list[Probe], steps: ReferenceSteps
) -> Trial:
    trial = try_probes(code, function, probes, steps)
    used = {step for outcome in trial.outcomes for step in outcome.used}
    return replace(trial, stand_ins=[step for step in steps.parameters if step in used])


def retry_with_arrays(
    code: StudentCode, function: Function, trial: Trial, steps: ReferenceSteps, right: Sequence[str]
) -> Trial:
    """The trial that counts, if a function raises because a right step returns no plain array.

    Lists and `np.matrix` are accepted as a step's result, so the next step must not pay for them.
    `steps` answers `AS_ARRAY` for the `right` ones: the numbers stay the student's own.
    """
    if not right or all(outcome.kind != "raised" for outcome in trial.outcomes):
        return trial
    again = _retry(code, function, trial.probes, steps)
    converted = [step for step in again.stand_ins if step in right]
    if not converted or _right_count(again) <= _right_count(trial):
        return trial
    faulty = [step for step in again.stand_ins if step not in right]
    return replace(again, converted=converted, faulty_steps=faulty)


def retry_with_reference(
    code: StudentCode,
    function: Function,
    as_written: Trial,
    reference: ReferenceSteps,
    trial_of: Callable[[str], Trial],
) -> Trial:
    """The trial that counts for a function which calls earlier steps.

    A broken `softmax` has already cost its points, and must not also cost those of the
    `self_attention` that calls it. So a function that fails is called again, with `reference`
    standing in. That holds only the steps that lost points: if the function misuses a step that
    is right, the mistake is its own. Until it is flawless, the reference stands in:

    1. for all of those steps;
    2. for one of them, or for all but one. A caller may make up for an odd step, as in
       `softmax(s.T).T`, and would break on a right one.

    The trial with the most right results counts. A retry wins a tie with the function as written,
    because what is still wrong in it is the function's own mistake, which can then be named.
    """
    if as_written.flawless or not reference.parameters:
        return as_written

    def retry(steps: Sequence[str]) -> Trial:
        return _retry(code, function, as_written.probes, reference.only(steps))

    best = retry(list(reference.parameters))
    if not (faulty := best.stand_ins):
        return as_written
    subsets: list[tuple[str, ...]] = [(step,) for step in faulty]
    subsets += [tuple(step for step in faulty if step != kept) for kept in faulty]
    for steps in dict.fromkeys(subsets):
        if len(faulty) > 1 and not best.flawless:
            best = max(best, retry(steps), key=_right_count)
    if _right_count(best) <= _right_count(as_written):
        return max(best, as_written, key=_right_count)
    # Feedback leaves out the steps that fail only on extreme inputs, if mending the rest is enough.
    plainly = [step for step in best.stand_ins if not trial_of(step).ordinarily_right]
    if 0 < len(plainly) < len(best.stand_ins) and retry(plainly).right == best.right:
        return replace(best, faulty_steps=plainly)
    return replace(best, faulty_steps=best.stand_ins)


# ---- One notebook on the public probes. This needs no reference, so the self-check can do it too.

def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """The step's right result, if the reference calls it with these arguments too."""
    asked = [plain_array(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            pairs = zip(args, asked, stored, strict=True)
            if all(
                arg is None if known is None else same_numbers(got, np.asarray(known, float))
                for arg, got, known in pairs
            ):
                return copy.deepcopy(tuple(result) if isinstance(result, list) else result)
    return None


@dataclass
class PublicChecks:
    """Tries each function when it is first asked for, and remembers how that went."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)

    def _to_mend(self, step: str) -> list[str]:
        """The functions that keep a step from being right: itself, or steps of its own.

        No results are stored for the steps of a step, so it has to be stood in for as a whole.
        """
        trial = self.trial(step)
        return [*trial.faulty_steps, *([] if trial.flawless else [step])]

    def trial(self, name: str) -> Trial:
        """The trial that counts, with stored results standing in for faulty steps."""
        if name in self.trials:
            return self.trials[name]
        function, unanswered = self.functions[name], set()

        def result(step: str, args: Sequence[Any]) -> Any:
            if (stored := _stored_result(function, step, args)) is None:
                unanswered.add(step)
            return stored

        first = self.as_written[name] = try_probes(self.code, function, function.probes)
        faulty = [] if first.flawless else [step for step in function.steps if self._to_mend(step)]
        reference = ReferenceSteps(function.steps, result, stored=True).only(faulty)
        best = retry_with_reference(self.code, function, first, reference, self.trial)
        causes = {cause for step in best.faulty_steps for cause in self._to_mend(step)}
        best = replace(best, faulty_steps=[step for step in function.steps if step in causes])
        if not best.flawless:
            missed = [step for step in function.steps if step in unanswered]
            best = replace(
                best, blocked_by=[s for s in missed if not self.trial(s).ordinarily_right]
            )
        self.trials[name] = best
        return best


# ---- One notebook on all probes, with the reference at hand. Only the grader has the data for this.

EXPECT = "__expect__"  # the key in a test's `env` of the function that `expect` calls


@dataclass(frozen=True)
class Example:
    """Arguments that are named variables of the reference."""

    names: tuple[str, ...]


class Expectation(NamedTuple):
    """One `expect` or `well_formed` in a test file."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False

    def arguments(self, reference: Mapping[str, Any]) -> Iterator[Sequence[Any]]:
        """Each call's arguments, with an `Example` looked up in the reference's variables."""
        for given in self.inputs:
            if not isinstance(given, Example):
                yield given
            elif unknown := [name for name in given.names if name not in reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            else:
                yield [reference[name] for name in given.names]

    def positions(self, results: Sequence[str]) -> list[int]:
        """Which of a function's results it is about."""
        return [results.index(self.result)] if self.result else list(range(len(results)))


def fingerprint(args: Sequence[Any], tolerance: float) -> Hashable:
    """Equal for equal inputs, so that a test's input can be found among the probes."""
    return tolerance, *(
        (arg.shape, arg.tobytes()) if isinstance(arg, np.ndarray) else repr(arg) for arg in args
    )


def _extent(arg: Any) -> float:
    """An array's longest axis, or the size of a number."""
    if np.ndim(arg):
        return int(max(np.shape(arg)))
    return 0 if arg is None or isinstance(arg, str) else abs(float(arg))


@dataclass
class AnswerKey:
    """The functions, each one's hidden probes, and the variables of `reference.py`."""

    functions: Mapping[str, Function]
    hidden: Mapping[str, list[Probe]]
    reference: dict[str, Any]

    def probes(self, name: str) -> list[Probe]:
        return self.functions[name].probes + self.hidden[name]

    @cached_property
    def positions(self) -> dict[str, dict[Hashable, int]]:
        """For each function, its probes' positions by their fingerprints."""
        return {
            name: {fingerprint(p.args, p.tolerance): i for i, p in enumerate(self.probes(name))}
            for name in self.functions
        }

    @cached_property
    def _longest(self) -> float:
        """No honest call of a step has a longer axis, or a larger number as an argument."""
        args = [arg for name in self.functions for p in self.probes(name) for arg in p.args]
        return 2 * max([128, *map(_extent, args)])

    def _is_modest(self, args: Sequence[Any]) -> bool:
        """Small arguments can broadcast to a huge result, which the judge must not compute."""
        axes = zip_longest(*(np.shape(arg)[::-1] for arg in args), fillvalue=1)
        volume = math.prod(max(1, *lengths) for lengths in axes)
        return volume <= MAX_NUMBERS and all(_extent(arg) <= self._longest for arg in args)

    def step_result(self, step: str, args: Sequence[Any]) -> Any:
        """The reference's result for a student's arguments, or None if it has none."""
        try:
            copies = [np.array(arg) if isinstance(arg, (list, np.ndarray)) else arg for arg in args]
            if not self._is_modest(copies):
                return None
            with np.errstate(all="ignore"):
                result = self.reference[step](*copies)
            parts = result if isinstance(result, tuple) else [result]
            return result if all(np.size(part) <= MAX_NUMBERS for part in parts) else None
        except Exception:
            return None


def _censored(outcome: Outcome, shown: list[Outcome]) -> Outcome:
    """An outcome on a hidden probe. An error keeps its words and line only if `shown` has them."""
    if fault := outcome.fault:
        place = fault.type, fault.cell, fault.line
        known = [f for each in shown if (f := each.fault) and (f.type, f.cell, f.line) == place]
        fault = known[0] if known else Fault(fault.type if hasattr(builtins, fault.type) else "")
    return Outcome(outcome.kind, outcome.parts, "?" * bool(outcome.text), fault, outcome.changed)


@dataclass
class HiddenChecks:
    """Tries each function when it is first asked for, and remembers how that went.

    Ask in the questions' order, because a stand-in reveals an earlier step's right result, and add
    each question that is scored below its points to `lost_points`. Only those are stood in for.
    """

    key: AnswerKey
    public: PublicChecks
    trials: dict[str, Trial] = field(default_factory=dict)
    lost_points: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        for name in self.key.functions:  # All of them, before the notebook sees a hidden input.
            self.public.trial(name)

    def reference_steps(self, name: str) -> ReferenceSteps:
        def result(step: str, args: Sequence[Any]) -> Any:
            return self.key.step_result(step, args) if step in self.lost_points else AS_ARRAY

        return ReferenceSteps(self.key.functions[name].steps, result)

    def trial(self, name: str) -> Trial:
        """The trial that counts, on the public probes and then the hidden ones."""
        if name not in self.trials:
            code, function = self.public.code, self.key.functions[name]
            shown = self.public.as_written[name]
            hidden = try_probes(code, function, self.key.hidden[name])
            whole = Trial(
                self.key.probes(name), shown.outcomes + hidden.outcomes, shown.right + hidden.right
            )
            steps = self.reference_steps(name)
            lost = [step for step in function.steps if step in self.lost_points]
            right = [step for step in function.steps if step not in lost]
            best = retry_with_reference(code, function, whole, steps.only(lost), self.trial)
            self.trials[name] = retry_with_arrays(code, function, best, steps, right)
        return self.trials[name]

    def notes(self, name: str) -> list[Message]:
        """The error that a function really gives, if its steps' results had to be converted."""
        if name not in self.key.functions or not (converted := self.trial(name).converted):
            return []
        faults = [each.fault for each in self.public.as_written[name].outcomes if each.fault]
        errors = [Message("error-text", {"error": fault.summary}) for fault in faults[:1]]
        return [Message("step-gives-no-array", {"step": ", ".join(converted)}), *errors]

    def _untainted(self, name: str, trial: Trial) -> list[Outcome]:
        """The trial's outcomes on the public probes, from code that has seen no hidden input."""
        function, code = self.key.functions[name], self.public.code
        if not trial.stand_ins:
            return self.public.as_written[name].outcomes
        early = self.public.trial(name)
        if early.flawless and all(map(all, trial.right[: len(function.probes)])):
            return early.outcomes
        code.forget()
        steps = self.reference_steps(name).only(trial.stand_ins)
        return try_probes(code, function, function.probes, steps).outcomes

    def trial_for_feedback(self, name: str) -> Trial:
        """The trial without anything that could carry a hidden input out to the student.

        Feedback may show the outcomes on the public probes. The numbers in the others are only for
        naming the mistake, and must never be shown.
        """
        trial = self.trial(name)
        if trial.flawless:
            return trial
        shown = self._untainted(name, trial)
        hidden = [_censored(outcome, shown) for outcome in trial.outcomes[len(shown) :]]
        right = Trial.of(trial.probes, shown).right + trial.right[len(shown) :]
        return replace(trial, outcomes=shown + hidden, right=right)


# ---- What can be said of any function's wrong results and errors, with no list of known mistakes.

ResultPair = tuple[Array, Array]  # a student's result, and the right one
# Errors whose own words mislead a beginner.
PUZZLING_ERRORS = {
    "array-as-condition": "truth value of an array with more than one element",
    "transpose-axes": "axes don't match array",
}
# The names that say no more than that something is wrong, and those that may take their place.
VAGUE_IDS = ("unrecognised", "wrong-shape", "not-finite", "raised", "rounded")
SYMPTOM_IDS = (
    *("fixed-axes", "one-row", "one-item", "extra-axes", "lost-axes", "swapped-axes"),
    *("constant-factor", "exponent-factor", "rounded-down", *PUZZLING_ERRORS),
)


def error_name(trial: Trial, i: int, listed: Mapping[str, str]) -> str:
    """Why a probe gave no value. `listed` has the author's patterns for the worked example."""
    outcome, first = trial.outcomes[i], trial.outcomes[0].fault
    if outcome.kind != "raised" or not outcome.fault:
        return outcome.kind
    for fault, patterns in ((first, listed), (outcome.fault, PUZZLING_ERRORS)):
        for name, pattern in patterns.items():
            if fault and re.search(pattern, f"{fault.summary} {fault.shapes}"):
                return name
    return outcome.kind


def other_axis_counts(trial: Trial) -> list[int]:
    """If it works for just one number of axes in its first argument: the probes with another.

    Either it raises on all of those and on no ordinary one of its own number, or it is wrong on
    the ordinary ones of those and right on its own.
    """
    counts = [np.ndim(probe.args[0]) if probe.args else 0 for probe in trial.probes]
    ordinary = {i for i, probe in enumerate(trial.probes) if not probe.blame}
    right = {i for i, results in enumerate(trial.right) if all(results)}
    raised = {i for i, outcome in enumerate(trial.outcomes) if outcome.kind == "raised"}
    for count in set(counts):
        own = {i for i, each in enumerate(counts) if each == count}
        others = set(range(len(counts))) - own
        if own & ordinary and len(others) > 1 and len(own - raised) > 1:
            runs_there = others <= raised and not own & ordinary & raised
            right_there = own & ordinary <= right and len(own & right) > 1
            if runs_there or (right_there and others & ordinary and not others & ordinary & right):
                return sorted(others - right)
    return []


def without_extra_axes(trial: Trial) -> Trial | None:
    """The trial with its results reshaped, if some only have too many axes of length 1."""
    outcomes, changed = [], False
    for probe, outcome in zip(trial.probes, trial.outcomes, strict=True):
        parts = list(outcome.parts)
        for i, (got, right) in enumerate(zip(parts, probe.expected, strict=False)):
            if got is None or got.shape == right.shape:
                continue
            if got.ndim <= right.ndim or got.squeeze().shape != right.squeeze().shape:
                return None
            parts[i], changed = got.reshape(right.shape), True
        outcomes.append(replace(outcome, parts=parts))
    return Trial.of(trial.probes, outcomes) if changed else None


@np.errstate(all="ignore")
def common_factor(got: Array, right: Array) -> float | None:
    """The number, not 0, that turns the right result into this one."""
    if got.shape != right.shape or not np.isfinite([got, right]).all() or not right.any():
        return None
    factor = float((got * right).sum() / (right * right).sum())
    return factor if abs(factor) > 1e-6 and same_numbers(got / factor, right) else None


def _log_shares(result: Array, counted: Array) -> Array:
    """The logarithms of the counted entries, less their row's mean."""
    logs = np.log(np.where(counted, result, 1.0))
    means = logs.sum(-1, keepdims=True) / np.maximum(counted.sum(-1, keepdims=True), 1)
    return np.asarray((logs - means)[counted])


@np.errstate(all="ignore")
def exponent_factor(got: Array, right: Array) -> float | None:
    """For rows of shares that add up to 1: the power to which the right shares were raised."""
    if got.shape != right.shape or not got.ndim or not (got >= 0).all() or (right < 0).any():
        return None
    if not all(same_numbers(each.sum(-1), np.ones(got.shape[:-1])) for each in (got, right)):
        return None
    counted = (got > 1e-30) & (right > 1e-30)
    factor = common_factor(_log_shares(got, counted), _log_shares(right, counted))
    return factor if factor and factor > 0 and not (got[right == 0] > TOLERANCE).any() else None


def _axes_swapped(pairs: Sequence[ResultPair]) -> bool:
    """Whether one reordering of the last few axes mends every result."""
    count = min(4, *(got.ndim for got, _ in pairs))
    last = range(-count, 0)
    return any(
        all(same_numbers(np.moveaxis(got, order, last), right) for got, right in pairs)
        for order in permutations(last)
    )


def _is_rounded_down(got: Array, right: Array) -> bool:
    if got.shape != right.shape or not np.isfinite(got).all():
        return False
    return bool(((got == np.floor(got)) & (abs(right - got - 0.5) <= 0.5 + TOLERANCE)).all())


@np.errstate(all="ignore")
def _likeness(results: Sequence[Sequence[ResultPair]]) -> str:
    """How the wrong results resemble the right ones. `results` has them for each wrong probe."""
    pairs = [pair for each in results for pair in each]
    if all(a.ndim < b.ndim and same_numbers(a.squeeze(), b.squeeze()) for a, b in pairs):
        return "lost-axes"
    if sum(len(np.unique(right)) > 2 for _, right in pairs) < 2:  # It could be by chance.
        return ""
    if _axes_swapped(pairs):
        return "swapped-axes"
    if all(_is_rounded_down(*pair) for pair in pairs):
        return "rounded-down"
    if all(common_factor(*pair) for pair in pairs):
        return "constant-factor"
    if all(any(exponent_factor(*pair) for pair in each) for each in results):
        return "exponent-factor"
    return ""


def symptom_of(trial: Trial, wrong: Sequence[int], constant: bool) -> str:
    """What can be said of these probes' wrong numbers. `constant` if all probes gave the same."""
    ordinary = [i for i in wrong if not trial.probes[i].blame] or wrong
    found = [(trial.outcomes[i].parts, trial.probes[i].expected, trial.right[i]) for i in ordinary]
    if any(part is None for parts, _, _ in found for part in parts):
        return "not-numbers"
    if constant:
        return "ignores-arguments"
    if any(len(parts) != len(expected) for parts, expected, _ in found):
        return "wrong-shape"
    results = [
        [(got, right) for got, right, ok in zip(*each, strict=True) if got is not None and not ok]
        for each in found
    ]
    pairs = [pair for each in results for pair in each]
    if likeness := _likeness(results):
        return likeness
    if any(shape_text(got) != shape_text(right) for got, right in pairs):
        return "wrong-shape"
    return "unrecognised" if all(np.isfinite(got).all() for got, _ in pairs) else "not-finite"


# ---- Naming the mistake behind wrong results, by behaviour alone.

SIGNATURE_TOLERANCE = 3e-6
MIN_EVIDENCE = 2  # probes on which the student and the mistake give the same wrong numbers
ROOT_CAUSES = ("syntax-error", "import-not-allowed", "not-attempted", "no-return")


@dataclass
class MistakeSignature:
    """One way to make one or two mistakes: a signature per probe, or None where it raises."""

    ids: Sequence[str]
    signatures: Sequence[float | None]


@dataclass
class KnownMistakes:
    """What the author has listed for one question."""

    singles: Sequence[MistakeSignature] = ()
    wins_over: Mapping[str, Sequence[str]] = field(default_factory=dict)  # settles ties
    pairs: Callable[[], Iterable[MistakeSignature]] = tuple  # many, so made only when needed
    answers: Mapping[str, str] = field(default_factory=dict)  # a pattern of wrong answers, by id
    errors: Mapping[str, str] = field(default_factory=dict)  # a pattern of an error, by id


class Rank(NamedTuple):
    """How well a known mistake explains a trial. Lower is better, field by field."""

    unexplained: int  # extreme probes on which it does not give the student's result
    mistakes: int  # one mistake is a likelier explanation than two
    one_raises: int  # probes on which only one of the two raises


class Evidence:
    """A trial's signatures, ready to be held against known mistakes."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.expected = [signature(probe.expected) for probe in trial.probes]
        # Positions of probes: `failed` gave no value, `seen` did, and `wrong` gave a wrong one.
        self.failed = [i for i, outcome in enumerate(trial.outcomes) if outcome.kind != "value"]
        self.seen = {
            i: self.expected[i] if all(trial.right[i]) else signature(outcome.parts)
            for i, outcome in enumerate(trial.outcomes)
            if outcome.kind == "value"
        }
        self.wrong = [i for i in self.seen if not all(trial.right[i])]
        self.constant = len(self.seen) > 2 and len(set(self.seen.values())) == 1

    def behaviour(self) -> str:
        """A digest that is equal for functions which compute the same numbers."""
        seen = [(i, round(value, 3)) for i, value in self.seen.items()]
        return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]

    def rank(self, known: MistakeSignature, tolerance: float) -> Rank | None:
        """How well the mistake fits, or None if the evidence contradicts it or is too thin.

        It must give the student's numbers on every ordinary probe where both give any. Extreme
        probes, those with a `blame`, may differ, as overflow depends on how a formula is spelt.
        But if the student fails only there, the mistake must go wrong on each of those too.
        """
        support = unexplained = one_raises = 0
        for i, seen in self.seen.items():
            theirs = known.signatures[i]
            if theirs is None:
                one_raises += 1
                unexplained += bool(self.trial.probes[i].blame)
            elif abs(theirs - seen) <= tolerance:
                support += i in self.wrong and abs(theirs - self.expected[i]) > 5 * tolerance
            elif self.trial.probes[i].blame and (
                abs(theirs - self.expected[i]) > tolerance or not self.trial.ordinarily_right
            ):
                unexplained += 1
            else:
                return None
        if support < MIN_EVIDENCE:
            return None
        one_raises += sum(known.signatures[i] is not None for i in self.failed)
        return Rank(unexplained, len(set(known.ids)), one_raises)

    def fits(
        self, known: Iterable[MistakeSignature], tolerance: float = SIGNATURE_TOLERANCE
    ) -> list[tuple[Rank, MistakeSignature]]:
        if len(self.wrong) < MIN_EVIDENCE:
            return []
        return [(rank, each) for each in known if (rank := self.rank(each, tolerance))]


def _agreed(best: list[MistakeSignature], wins_over: Mapping[str, Sequence[str]]) -> list[str]:
    """The ids that all equally good explanations share, once declared ties are settled."""
    unbeaten = [
        known
        for known in best
        if not any(
            loser in known.ids and loser not in rival.ids and winner not in known.ids
            for rival in best
            for winner in rival.ids
            for loser in wins_over.get(winner, ())
        )
    ] or best
    ids = dict.fromkeys(unbeaten[0].ids)
    return [each for each in ids if all(each in known.ids for known in unbeaten)]


def _rounded_digits(trial: Trial, wrong: list[int]) -> int | None:
    """The few decimals to which one of the results is cut in every wrong probe, if any."""
    columns = zip(*(trial.outcomes[i].parts for i in wrong), strict=False)
    results = [
        np.concatenate([part.ravel() for part in column if part is not None] or [np.zeros(0)])
        for column in columns
    ]
    for digits in range(5):
        for entries in results:
            entries = entries[abs(entries) < 1e3]
            if entries.size and abs(entries - entries.round(digits)).max() < 1e-6:
                return digits
    return None


def _only_rounded(trial: Trial, wrong: list[int], digits: int) -> bool:
    """One result is off by its rounding alone, and the others by what may follow from that."""
    step = 10.0**-digits
    for i in wrong:
        parts, expected = trial.outcomes[i].parts, trial.probes[i].expected
        if trial.probes[i].blame and len(wrong) > 2 * MIN_EVIDENCE:
            continue
        if len(parts) != len(expected):
            return False
        pairs = list(zip(parts, expected, strict=True))
        if not all(same_numbers(got, right, 20 * step) for got, right in pairs):
            return False
        if not any(
            got is not None and abs(got - right).max(initial=0) <= step / 2 + TOLERANCE
            for got, right in pairs
        ):
            return False
    return True


def _best_fits(evidence: Evidence, known: KnownMistakes) -> tuple[list[MistakeSignature], bool]:
    """The equally good best explanations, and whether the student has also rounded the results."""
    fits, rounded = evidence.fits(known.singles), False
    if all(rank.unexplained for rank, _ in fits):
        fits += evidence.fits(known.pairs())
    digits = None if fits or evidence.constant else _rounded_digits(evidence.trial, evidence.wrong)
    if digits is not None:  # Rounding blurs the signatures, so compare them more loosely.
        only = _only_rounded(evidence.trial, evidence.wrong, digits)
        fits = evidence.fits(known.singles, 10.0**-digits) if digits > 1 and not only else []
        rounded = only or bool(fits)
    top = min((rank for rank, _ in fits), default=None)
    return [each for rank, each in fits if rank == top], rounded


def _name_mistakes(trial: Trial, known: KnownMistakes) -> list[str]:
    evidence, kinds = Evidence(trial), [outcome.kind for outcome in trial.outcomes]
    best, rounded = _best_fits(evidence, known)
    ids = (_agreed(best, known.wins_over) if best else []) + (["rounded"] if rounded else [])
    # A mistake that raises on the same probes also explains the errors there.
    failed = [
        i
        for i in evidence.failed
        if not (ids and best and kinds[i] == "raised" and best[0].signatures[i] is None)
    ]
    wrong = [] if ids else evidence.wrong
    others = set(other_axis_counts(trial)) & {*wrong, *(i for i in failed if kinds[i] == "raised")}
    wrong, failed = ([i for i in each if i not in others] for each in (wrong, failed))
    axes = ["fixed-axes"] if others else []
    errors = [error_name(trial, i, known.errors) for i in failed]
    if not ids:
        blames = [trial.probes[i].blame for i in wrong + failed]
        if all(blames) and all(kinds[i] == "raised" for i in failed):
            return axes + blames[:1]
        ids = [symptom_of(trial, wrong, evidence.constant)] if wrong else []
    return list(dict.fromkeys(axes + (errors + ids if ids == ["unrecognised"] else ids + errors)))


def diagnose(trial: Trial, known: KnownMistakes) -> list[str]:
    """The ids of the mistakes that the trial shows, root cause first.

    The first of these that applies is named: code that gave no result at all; the known mistake or
    pair that fits best; the `blame` of the probes, if only extreme ones fail; a general symptom.
    Errors that this does not explain are named as well, and so are extra axes around a result.
    """
    if trial.flawless:
        return []
    if trial.blocked_by:
        return ["faulty-step"]
    kinds = [outcome.kind for outcome in trial.outcomes]
    causes = [kind for kind in ROOT_CAUSES if kind in kinds]
    if causes and "value" not in kinds:
        return causes[:1]
    ids = _name_mistakes(trial, known)
    if "wrong-shape" in ids and (reshaped := without_extra_axes(trial)):
        inside = diagnose(reshaped, known)
        return inside + ["extra-axes"] if set(inside) - set(VAGUE_IDS) else ["extra-axes", *inside]
    return ids


# ---- Mistakes' signatures as short lines of text. Pairs are too many to be stored as plain numbers.

PACKED_UNIT = 1e-6  # a third of the signatures' tolerance
PACKED_ZERO = 10**9  # Signatures lie around 0 to 1000. This keeps them clear of 0, which is None.


def pack_mistake(mistake: MistakeSignature, ids: Sequence[str]) -> str:
    """The positions of its ids among `ids`, and then its signatures."""
    whole = [0 if x is None else PACKED_ZERO + round(x / PACKED_UNIT) for x in mistake.signatures]
    packed = base64.b64encode(np.clip(whole, 0, 2**32 - 1).astype("<u4").tobytes()).decode()
    return " ".join([*(str(ids.index(name)) for name in mistake.ids), packed])


def unpack_mistake(line: str, ids: Sequence[str]) -> MistakeSignature:
    *positions, packed = line.split()
    whole = np.frombuffer(base64.b64decode(packed), "<u4").tolist()
    signatures = [(each - PACKED_ZERO) * PACKED_UNIT if each else None for each in whole]
    return MistakeSignature([ids[int(position)] for position in positions], signatures)


# ---- Shapes with the lesson's names for the axes, which a function's docstring gives.

AxisNames = Mapping[str, Sequence[str]]  # by parameter; a first name "..." is any number of axes


def read_axis_names(docstring: str, parameters: Sequence[str]) -> AxisNames:
    """From phrases such as `x: (..., n, d)` and `a and b: (n, d)`."""
    found = {p: re.search(rf"\b{p}\b[\w ,]*: \(([^()]+)\)", docstring) for p in parameters}
    return {
        parameter: [name.strip() for name in match[1].split(",") if name.strip()]
        for parameter, match in found.items()
        if match
    }


def _named_axes(names: Sequence[str], value: Any) -> list[tuple[str, int]]:
    """Each axis's name, or "", with its length. Nothing if the names do not fit the value."""
    if not isinstance(value, ndarray) or not names:
        return []
    if names[0] == "...":
        names = [""] * (value.ndim - len(names) + 1) + list(names[1:])
    if len(names) != value.ndim:
        return []
    return [(n if n.isidentifier() else "", i) for n, i in zip(names, value.shape, strict=True)]


def axis_lengths(axes: AxisNames, arguments: Mapping[str, Any]) -> list[tuple[str, int]]:
    """The length of each named axis in one call."""
    pairs = (pair for p, value in arguments.items() for pair in _named_axes(axes.get(p, ()), value))
    return [(name, length) for name, length in dict.fromkeys(pairs) if name]


def with_axis_names(shapes: str, axes: AxisNames, arguments: Mapping[str, Any]) -> str:
    """A fault's `shapes`, in which each argument `Q: (2, 3)` has become `Q: (n=2, d=3)`."""
    named = {}
    for parameter, value in arguments.items():
        if pairs := _named_axes(axes.get(parameter, ()), value):
            inside = ", ".join(
                f"{name}={length}" if name else str(length) for name, length in pairs
            )
            named[f"{parameter}: {value.shape}"] = f"{parameter}: ({inside})"
    return ", ".join(named.get(each, each) for each in shapes.split("; "))


# ---- The details that go with a diagnosis: an error, a shape or a differing entry.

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


# ---- What every kind of question must be able to do. The kinds themselves are in `kinds/`.

@dataclass
class PublicCase:
    """A test case whose inputs and results the student gets."""

    name: str
    worth: float  # the points that it stands for in a provisional score
    wanted: list[tuple[int, list[int]]]  # as `Trial.passes` takes it


@dataclass
class Picture:
    """Which matrix of the worked example's result to draw, and its labels by language."""

    rows: dict[str, list[str]]
    columns: dict[str, list[str]]
    result: int = 0
    index: Sequence[int] = ()  # into the leading axes of a batch


@dataclass(frozen=True)
class Findings:
    """All that feedback can say of the work on one question, except its score."""

    cases: dict[str, bool]  # whether each public case passed
    mistakes: list[str] = field(default_factory=list)
    details: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    answer: str = ""
    behaviour: str = ""
    matrices: tuple[Array, Array] | None = None  # the student's picture, and the right one
    flawless: bool = False
    probe: int | None = None  # the position of the public probe that the details are about


class Verdict(NamedTuple):
    """What `check` tells the student."""

    state: str  # a key of `report.MARKS`
    heading: Message
    messages: Sequence[Message]


@dataclass
class Question(ABC):
    """All that is public about a question."""

    kind: ClassVar[str]  # also the key in `assignment.toml` that selects the kind
    id: str
    title: dict[str, str]
    points: float
    options: str = ""  # that key's value
    cases: list[PublicCase] = field(default_factory=list)
    picture: Picture | None = None

    @abstractmethod
    def public_findings(self, checks: PublicChecks) -> Findings:
        """What the public cases show, for the self-check and for provisional scores."""

    @abstractmethod
    def verdict(self, findings: Findings, work: object) -> Verdict:
        """The self-check's words for the findings. `work` is what the question's name holds."""

    @abstractmethod
    def value_in_tests(self, checks: HiddenChecks) -> Any:
        """What a plain Otter test gets under the question's name."""

    @abstractmethod
    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        """Whether the work passes one `expect` of a test."""

    @abstractmethod
    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        """What all the tests show. Mistakes are named only if points were `lost`."""

    def expect(self, checks: HiddenChecks, expectation: Expectation) -> None:
        if not self.meets(expectation, checks):
            raise AssertionError(f"{self.id} is not right yet")


def functions_in(questions: Iterable[Question]) -> dict[str, Function]:
    """The questions whose work is code to call. The work of the others is a variable to read."""
    return {each.id: each for each in questions if isinstance(each, Function)}


# ---- What the kinds share whose work is a value in a variable, to be compared with a key.

JOINING = re.compile(
    "and|first|then|finally|or|maybe|og|først|så|deretter|eller|kanskje", re.IGNORECASE
)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


def spelled_out(answer: str) -> str:
    """An answer as students are shown it: "A, C" for letters, and a number as it is."""
    return ", ".join(answer) if answer.isalpha() else answer


class AnswerQuestion(Question):
    """A kind of answer needs `kind`, `parse`, and the message `form-KIND` in `locales/`."""

    blank: ClassVar[str] = '""'  # what the stub gives the variable

    @classmethod
    def read_options(cls, setting: object) -> str:
        """The question's `options`, from the author's `KIND = ...`. Students see them."""
        if not (isinstance(setting, str) and re.fullmatch("[A-Z]{2,16}", setting)):
            raise ValueError(f'{cls.kind} must be 2 to 16 capital letters, such as "ABCD".')
        return setting

    @abstractmethod
    def parse(self, text: str) -> str:
        """The answer in the one spelling that is compared, or "" if it cannot be read."""

    @staticmethod
    def always_listed(options: str) -> Sequence[str]:
        """The answers that the class overview lists even if nobody gave them."""
        return ()

    def read(self, text: str) -> str:
        """As `parse`, after leading words such as "My answer is"."""
        return self.parse(LEADING.sub("", text, count=1))

    def key(self, reference: Mapping[str, Any]) -> str:
        return self.read(read_answer(reference[self.id]).text)

    def is_right(self, answer: str, key: str) -> bool:
        """Both are as `parse` gives them, and neither is empty."""
        return answer == key

    def check_pattern(self, pattern: str) -> None:
        """Raise `ValueError` unless a known mistake can describe its answers in this way."""
        if not re.search(r"[A-Za-z]|\.(?!\d)", pattern):
            raise ValueError(f"{self.id} is answered with letters, so give a pattern for those.")

    def fits(self, answer: str, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, answer))

    def mistakes_behind(self, answer: str, known: KnownMistakes) -> list[str]:
        """The misconceptions that a wrong answer shows."""
        return [name for name, pattern in known.answers.items() if self.fits(answer, pattern)]

    def _how_to_answer(self) -> Message:
        return Message(f"form-{self.kind}", {"name": self.id, "options": ", ".join(self.options)})

    def public_findings(self, checks: PublicChecks) -> Findings:
        """Any answer that can be read passes, as the key is secret."""
        outcome = checks.code.answer(self.id)
        answer = self.read(outcome.text)
        cases = {case.name: bool(answer) for case in self.cases}
        if answer:
            return Findings(cases, answer=answer)
        mistake = "malformed-answer" if outcome.kind in ("value", "raised") else outcome.kind
        details = fault_messages(outcome.fault) if outcome.fault else []
        return Findings(cases, [mistake], [*details, self._how_to_answer()])

    def verdict(self, findings: Findings, work: object) -> Verdict:
        name = {"name": self.id}
        if findings.answer:
            heading = Message(
                "check-well-formed", {**name, "letters": spelled_out(findings.answer)}
            )
            return Verdict("answered", heading, [Message("check-marked-later")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-unanswered", name), findings.details)
        return Verdict("wrong", Message("check-malformed", name), findings.details)

    def value_in_tests(self, checks: HiddenChecks) -> str:
        return self.read(checks.public.code.answer(self.id).text)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        answer, key = self.value_in_tests(checks), self.key(checks.key.reference)
        return bool(answer) and (expectation.form_only or self.is_right(answer, key))

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        findings = self.public_findings(checks.public)
        if not (findings.answer and lost):
            return findings
        mistakes = self.mistakes_behind(findings.answer, known)
        return replace(findings, mistakes=mistakes or ["wrong-answer"])


# ---- A question that is answered with one letter.

REASON_WORDS = "because|since|as|for|due|so|fordi|siden|ettersom|da|pga|grunnet"
BEING_WORDS = "is|was|seems|looks|sounds|er|var|virker"
VERB_WORDS = f"{BEING_WORDS}|must|can|could|does|would|will|should|makes|må|kan|stemmer|gir|passer"
DENYING_WORDS = (
    "not|no|nope|never|cannot|cant|isnt|doesnt|wrong|incorrect|false|untrue|nonsense"
    "|ikke|nei|ingen|aldri|feil|gal|galt|usann|usant|uriktig"
)
# With a denial, these say something of the option and nothing of the subject.
JUDGING_WORDS = (
    f"{VERB_WORDS}|ca|wo|be|make|a|the|it|this|that|one|answer|right|correct|true|sense|work|hold|\\w+ly"
    "|være|stemme|det|svar|svaret|riktig|rett|sant|mening|helt"
)
# The article "a" is not followed by any of these.
LETTER_A = re.compile(
    rf"a\s+({REASON_WORDS}|{VERB_WORDS}|the|it|we|this|that|they|which|det|den|vi|som)\b", re.I
)


def _is_rejection(rest: str) -> bool:
    """Whether the clause after a letter denies it: "is wrong", "can't be", ": incorrect"."""
    rest = re.sub(r"n['’]t\b", " not", re.sub(r"^\W+", "", rest.lower()))
    words = re.split(rf"[^\w\s]|\b(?:{REASON_WORDS})\b", rest)[0].split()
    denials = [i for i, word in enumerate(words) if re.fullmatch(DENYING_WORDS, word)]
    if not denials:
        return False
    only_judges = all(re.fullmatch(f"{DENYING_WORDS}|{JUDGING_WORDS}", word) for word in words)
    return only_judges or bool(re.fullmatch(BEING_WORDS, words[0]) and denials[0] < 3)


class ChoiceQuestion(AnswerQuestion):
    kind = "choice"

    def parse(self, text: str) -> str:
        """One letter, perhaps with a reason after it, unless that rejects it or names another."""
        first, *rest = re.findall(r"\w+(?:'\w+)?", text) or [""]
        if re.match(r"a\s+\w", text, re.IGNORECASE) and not LETTER_A.match(text):  # "A good one"
            return ""
        if first and _is_rejection(text.partition(first)[2]):
            return ""
        for i, word in enumerate(rest):
            before, after = rest[max(i - 1, 0) : i], rest[i + 1 : i + 3]
            in_a_sentence = len(after) == 2 and not any(map(JOINING.fullmatch, before + after[:1]))
            article = word in ("a", "A") and in_a_sentence
            if word.upper() in set(self.options) - {first.upper()} and not article:
                return ""
        return first.upper() if first.upper() in set(self.options) else ""

    @staticmethod
    def always_listed(options: str) -> Sequence[str]:
        return options


# ---- A question that is answered with a function of arrays and numbers.

def _with_public_shapes(trial: Trial, public: Trial) -> Trial:
    """The trial with only those shapes in its errors that were seen before any hidden input.

    A student can choose an array's shape, and so could spell a hidden input with it.
    """
    outcomes = list(trial.outcomes)
    for i, outcome in enumerate(outcomes):
        if fault := outcome.fault:
            early = public.outcomes[i].fault if i < len(public.outcomes) else None
            shapes = early.shapes if early and replace(fault, shapes=early.shapes) == early else ""
            outcomes[i] = replace(outcome, fault=replace(fault, shapes=shapes))
    return replace(trial, outcomes=outcomes)


@dataclass
class FunctionQuestion(Function, Question):
    kind = "function"
    axes: AxisNames = field(default_factory=dict)
    # A public probe's first item alone, that item's first row, and so on, as far as the function
    # treats each by itself. They are no tests: they tell a function that is written for just one.
    first_items: list[Probe] = field(default_factory=list)
    # The known mistakes' signatures on the public probes, as `build` stores them in the handout.
    known: list[MistakeSignature] = field(default_factory=list)
    wins_over: Mapping[str, Sequence[str]] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)
    pairs: Sequence[MistakeSignature] = ()  # of two mistakes made together

    @property
    def known_publicly(self) -> KnownMistakes:
        """The mistakes that the self-check can name."""
        return KnownMistakes(self.known, self.wins_over, lambda: self.pairs, errors=self.errors)

    def _item_it_fits(self, trial: Trial, code: StudentCode) -> Probe | None:
        """A single item on which the function is right, though it is on no stack of those."""
        pairs = zip(trial.probes, trial.right, strict=True)
        shapes = [probe.expected[0].shape for probe, right in pairs if all(right)]
        for item in self.first_items:
            if any(len(x) > item.expected[0].ndim and min(x[0], x[-1]) > 1 for x in shapes):
                return None
            if try_probes(code, self, [item]).flawless:
                return item
        return None

    def _named(self, trial: Trial, known: KnownMistakes, checks: PublicChecks) -> Findings:
        """The findings with their mistakes. What is vague may be code for one item of a stack."""
        mistakes, public = diagnose(trial, known), checks.trial(self.id)
        vague = set(mistakes) & {*VAGUE_IDS, *PUZZLING_ERRORS} - {"rounded"}
        if vague and (item := self._item_it_fits(trial, checks.code)):
            mistakes = ["one-row" if item.expected[0].ndim == 1 else "one-item"]
            measure = [Message("right-with", {"inputs": call_text(self, item)})]
        else:
            measure = symptom_details(self, public, mistakes)
        findings = self._findings(public, trial)
        return replace(findings, mistakes=mistakes, details=measure + findings.details)

    def _matrices(self, trial: Trial) -> tuple[Array, Array] | None:
        """The student's matrix for the worked example and the right one, if that tells anything."""
        parts, picture = trial.outcomes[0].parts, self.picture
        own = not (trial.faulty_steps or trial.blocked_by) and len(parts) == len(self.results)
        # A right picture of the example would only distract from a mistake elsewhere.
        if not (picture and own) or (all(trial.right[0]) and not trial.flawless):
            return None
        got, expected = parts[picture.result], self.probes[0].expected[picture.result]
        if got is None or got.shape != expected.shape:
            return None
        return got[tuple(picture.index)], expected[tuple(picture.index)]

    def _findings(self, public: Trial, counted: Trial) -> Findings:
        probe = None if counted.flawless else probe_to_show(self, self.axes, counted)
        return Findings(
            {case.name: public.passes(case.wanted) for case in self.cases},
            details=details_of(self, self.axes, counted, probe),
            notes=notes_of(counted),
            matrices=self._matrices(counted),
            flawless=counted.flawless,
            probe=probe,
        )

    def public_findings(self, checks: PublicChecks) -> Findings:
        return self._named(checks.trial(self.id), self.known_publicly, checks)

    def verdict(self, findings: Findings, work: object) -> Verdict:
        passed = findings.cases.values()
        values = {"name": self.id, "passed": str(sum(passed)), "all": str(len(passed))}
        if not callable(work) and not is_placeholder(work):
            return Verdict("wrong", Message("check-reused", values), [Message("check-rerun")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-empty", values), [Message("check-write")])
        state = "right" if all(passed) else "wrong"
        messages = [*map(Message, findings.mistakes), *findings.details, *findings.notes]
        return Verdict(state, Message(f"check-{state}", values), messages)

    def value_in_tests(self, checks: HiddenChecks) -> Callable[..., Any]:
        """A function that calls the student's, with the same stand-ins as the trial that counts."""
        stand_ins = checks.trial(self.id).stand_ins
        steps = checks.reference_steps(self.id).only(stand_ins) if stand_ins else None
        return checks.public.code.as_function(self, steps)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        if checks.trial(self.id).flawless:
            return True
        probes, results = checks.key.positions[self.id], expectation.positions(self.results)
        calls = expectation.arguments(checks.key.reference)
        wanted = [(probes[fingerprint(args, expectation.tolerance)], results) for args in calls]
        return checks.trial(self.id).passes(wanted)

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        public = checks.public.trial(self.id)
        trial = _with_public_shapes(checks.trial_for_feedback(self.id), public)
        if not lost:
            return self._findings(public, trial)
        findings = self._named(trial, known, checks.public)
        findings = replace(findings, mistakes=findings.mistakes or ["unrecognised"])
        if "unrecognised" in findings.mistakes:
            findings = replace(findings, behaviour=Evidence(trial).behaviour())
        first = next((i for i, right in enumerate(trial.right) if not all(right)), -1)
        if first < len(self.probes):
            return findings
        # Only hidden probes fail. Tell the shapes of the first, but not its numbers.
        fault, inputs = trial.outcomes[first].fault, call_text(self, trial.probes[first])
        details = [
            Message("on-hidden", {"inputs": inputs}),
            *(fault_messages(fault) if fault else []),
        ]
        return replace(findings, details=details)


# ---- A question that is answered with a number, which must be near enough to the key.

BEFORE_NUMBER = re.compile(
    r"(?:\b(?:the|my|mitt|answer|svaret|svar|is|er|about|approximately|approx|omtrent|cirka|ca)\b"
    r"(?:\.(?!\d))?|[\s:=≈~])*",
    re.IGNORECASE,
)
PLAIN_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?"
# "1,024" is a thousand in English, and a little over one in Norwegian.
TWO_WAY_NUMBER = re.compile(r"-?[1-9]\d{0,2},\d{3}", re.ASCII)


def _decimal(text: str) -> Decimal | None:
    """A number with a decimal point or comma, and perhaps with its thousands set apart."""
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:(?:\s\d{3})+(?:[.,]\d+)?)", text):
        text = re.sub(r"\s", "", text)
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:,\d{3}|\.\d+)", text):
        text = text.replace(",", "")
    text = text.replace(",", ".")
    return Decimal(text) if re.fullmatch(PLAIN_NUMBER, text, re.ASCII) else None


def _readings(answer: str) -> set[Decimal]:
    return {Decimal(answer.replace(",", ".")), Decimal(answer.replace(",", ""))}


class NumberQuestion(AnswerQuestion):
    """Its `options` is the tolerance: a distance such as "0.01", or a share such as "1%"."""

    kind = "number"
    blank = "..."

    @classmethod
    def read_options(cls, setting: object) -> str:
        is_table = isinstance(setting, dict) and set(setting) == {"tolerance"}
        text = str(setting["tolerance"]) if isinstance(setting, dict) and is_table else ""
        if not re.fullmatch(rf"(?!-){PLAIN_NUMBER} ?%?", text):
            raise ValueError('write number = { tolerance = 0.01 }, or { tolerance = "1%" }.')
        return text.replace(" ", "")

    def read(self, text: str) -> str:
        """As `parse`, after leading words such as "about". A minus sign is part of the number."""
        return self.parse(BEFORE_NUMBER.sub("", text, count=1))

    def parse(self, text: str) -> str:
        """One number or fraction. Whole ones are exact, and others keep twelve digits."""
        text = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", text).strip().removesuffix(".").lower()
        if TWO_WAY_NUMBER.fullmatch(text):
            return text
        above, slash, below = text.partition("/")
        value, divisor = _decimal(above.strip()), _decimal(below.strip()) if slash else Decimal(1)
        if value is None or not divisor:
            return ""
        value = value / divisor if slash else value
        if not math.isfinite(value):
            return ""
        whole = value == value.to_integral_value() and abs(value) < 10**28
        return str(int(value)) if whole else f"{float(value):.12g}"

    def key(self, reference: Mapping[str, Any]) -> str:
        """A key that can be read in two ways is none."""
        return "" if "," in (key := super().key(reference)) else key

    def is_right(self, answer: str, key: str) -> bool:
        allowed, target = Decimal(self.options.removesuffix("%")), Decimal(key.replace(",", "."))
        if self.options.endswith("%"):
            allowed *= abs(target) / 100
        return any(abs(value - target) <= allowed for value in _readings(answer))

    def check_pattern(self, pattern: str) -> None:
        if not all(map(self.read, pattern.split("|"))):
            raise ValueError(f"{self.id} takes a number, so give a wrong one, or a list of them.")

    def fits(self, answer: str, pattern: str) -> bool:
        """A known wrong value has the same tolerance as the key."""
        return any(self.is_right(answer, self.read(value)) for value in pattern.split("|"))


# ---- A question that is answered with all its letters, in the right order.

OPENING_WORDS = re.compile(r"first(ly)?|start|begin|først|begynn", re.IGNORECASE)
CLOSING_WORDS = re.compile(r"last(ly)?|finally|end|slutt|sist|endelig", re.IGNORECASE)
ORDINAL_WORDS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5}
# Phrases that keep the letters in their order. "After" alone does not: "B after A".
LINKING_WORDS = re.compile(
    r"\b(after (that|this)|followed by|etter (det|dette)|(etter)?fulgt av|next|afterwards?|with|at"
    r"|in|the|order|is|comes|steps?|til|med|etterpå|videre|derpå|dernest|kommer|steg"
    r"|rekkefølgen?|er)\b",
    re.IGNORECASE,
)


class OrderingQuestion(AnswerQuestion):
    kind = "ordering"

    def parse(self, text: str) -> str:
        """The letters as they come, unless a word such as "last" puts one elsewhere."""
        if sorted(letters := re.sub(r"[\W\d_]", "", text).upper()) == sorted(self.options):
            return letters  # even if they spell a word
        words, letters = re.findall(r"[^\W\d_]+", LINKING_WORDS.sub(" ", text).lower()), ""
        early = 1 if ORDINAL_WORDS.keys() & words else len(self.options) // 2
        for word in words:
            if OPENING_WORDS.fullmatch(word):
                in_place = len(letters) <= early
            elif CLOSING_WORDS.fullmatch(word):
                in_place = len(letters) >= len(self.options) // 2
            elif word in ORDINAL_WORDS:  # just before its letter, or just after
                in_place = ORDINAL_WORDS[word] - len(letters) in (0, 1)
            else:
                in_place, letters = (
                    True,
                    letters + ("" if JOINING.fullmatch(word) else word.upper()),
                )
            if not in_place:
                return ""
        return letters if sorted(letters) == sorted(self.options) else ""


# ---- A question that is answered with the letters of all its right options, and no others.

LISTING_WORDS = re.compile(
    "and|both|only|also|are|is|options?|answers|right|correct|true|set"
    "|og|både|bare|kun|samt|er|alternativene|alternativer|riktige?|rett|sanne",
    re.IGNORECASE,
)


class SeveralQuestion(AnswerQuestion):
    kind = "several"

    @classmethod
    def read_options(cls, setting: object) -> str:
        """Students see the options, so they must not be just the right ones."""
        if not string.ascii_uppercase.startswith(options := super().read_options(setting)):
            raise ValueError('list all the options in order, as in several = "ABCD".')
        return options

    def parse(self, text: str) -> str:
        """The letters in alphabetical order. A reason may follow, unless it names an option."""
        listed, *reason = re.split(rf"\s(?:{REASON_WORDS})\s", text, maxsplit=1)
        if re.search(rf"\b[{self.options}]\b", "".join(reason)):
            return ""
        if re.search("\\w\\s*(-|\N{EN DASH}|\\.\\.+)\\s*\\w", listed):  # "A-C" may include B.
            return ""
        words = [word for word in re.findall(r"\w+", listed) if not LISTING_WORDS.fullmatch(word)]
        letters = set("".join(words).upper())
        return "".join(sorted(letters)) if letters <= set(self.options) else ""


# ---- The kinds of question, one class in each file. List a new one in `KINDS`.

KINDS: dict[str, type[Question]] = {
    each.kind: each
    for each in (
        FunctionQuestion,
        ChoiceQuestion,
        SeveralQuestion,
        OrderingQuestion,
        NumberQuestion,
    )
}
STORED_TYPES = {
    each.__name__: each for each in (Probe, PublicCase, MistakeSignature, Picture, *KINDS.values())
}


def is_function(kind: str) -> bool:
    """Whether the work on this kind of question is code to call, rather than a variable to read."""
    return issubclass(KINDS[kind], Function)


def _revive(data: dict[str, Any]) -> Any:
    stored_type = data.pop("is", None)
    if stored_type == "array":
        return np.array(data["values"], data["dtype"]).reshape(data["shape"])
    if stored_type == "packed":
        return [unpack_mistake(line, data["ids"]) for line in data["lines"]]
    return STORED_TYPES[stored_type](**data) if stored_type else data


def read_questions(text: str) -> dict[str, Question]:
    """The questions by id, from the JSON that `authoring/stored.py` writes."""
    return {each.id: each for each in json.loads(text, object_hook=_revive)}


# ---- Heatmaps as HTML tables. Every cell has its number and its own colours, so any theme will do.

PALE, BLUE, ORANGE = (244, 247, 251), (8, 64, 140), (150, 60, 0)
CELL_STYLE = "padding:.5em .65em;text-align:center;font-variant-numeric:tabular-nums;"
LABEL_STYLE = "padding:.3em .5em;font-weight:600;color:inherit;background:none;border:0;"


def _cell(value: float, low: float, top: float, digits: int, differs: bool) -> str:
    share = min(max(abs(value) - low, 0) / (top - low), 1.0) if math.isfinite(value) else 0.0
    strong = ORANGE if value < 0 else BLUE
    colour = ",".join(str(round(a + (b - a) * share)) for a, b in zip(PALE, strong, strict=True))
    style = f"background:rgb({colour});color:{'#fff' if share > 0.66 else '#000'};"
    number = f"{value:.{digits}f}" if abs(value) < 1e4 else f"{value:.2g}"
    if differs:
        style += "outline:1px dashed currentColor;outline-offset:-3px;"
    return f'<td style="{CELL_STYLE}{style}border:1px solid #8886">{"≠" * differs}{number}</td>'


def heatmap(
    matrix: Array,
    rows: Sequence[str],
    columns: Sequence[str],
    title: str,
    against: Array | None = None,
    top: float | None = None,
    low: float = 0.0,
) -> str:
    """Darker is larger, from `low` to `top`. Entries unlike `against` get a frame and a ≠."""
    top = top or float(abs(matrix[np.isfinite(matrix)]).max(initial=0)) or 1.0
    agree = np.ones(matrix.shape, bool) if against is None else close_entries(matrix, against)
    digits = 3 if len(columns) <= 5 else 2

    def label(text: str, scope: str, align: str) -> str:
        style = f"{LABEL_STYLE}text-align:{align}"
        return f'<th scope="{scope}" style="{style}">{html.escape(str(text))}</th>'

    lines = [label("", "col", "center") + "".join(label(c, "col", "center") for c in columns)]
    for name, values, agreed in zip(rows, matrix.tolist(), agree.tolist(), strict=True):
        cells = [_cell(v, low, top, digits, not ok) for v, ok in zip(values, agreed, strict=True)]
        lines.append(label(name, "row", "right") + "".join(cells))
    body = "".join(f'<tr style="background:none">{line}</tr>' for line in lines)
    return (
        '<table style="border-collapse:collapse;margin:0;font-size:13px;color:inherit;width:auto">'
        '<caption style="caption-side:top;text-align:left;padding:.3em 0;color:inherit">'
        f"{html.escape(title)}</caption>{body}</table>"
    )


def side_by_side(*pictures: str) -> str:
    style = "display:flex;flex-wrap:wrap;gap:.5em 2em;margin:.5em 0;overflow-x:auto"
    return f'<div style="{style}">{"".join(pictures)}</div>'


def comparison(
    got: Array, expected: Array, rows: Sequence[str], columns: Sequence[str], titles: Sequence[str]
) -> str:
    """The student's matrix, beside the expected one if they differ. The shapes must be equal."""
    sizes = abs(expected[np.isfinite(expected)])
    top = float(sizes.max(initial=0))
    low = 0.9 * float(sizes.min(initial=top))  # so that nearly equal weights still show a pattern
    pictures = [heatmap(got, rows, columns, titles[0], expected, top, low)]
    if not close_entries(got, expected).all():
        pictures.append(heatmap(expected, rows, columns, titles[1], top=top, low=low))
    return side_by_side(*pictures)


# ---- What the self-check displays, as HTML in a notebook and as plain text elsewhere.

MARKS = {
    "right": ("✓", "#2e9e5b"),
    "wrong": ("✗", "#e0563f"),
    "waiting": ("○", "#8a8f98"),
    "answered": ("✎", "#3f7fe0"),  # no tick, which would look like a verdict
}
MAX_PRINTED_LINES, MAX_PRINTED = 40, 4000


def running_shell() -> Any:
    """IPython's shell, or None in plain Python."""
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


@dataclass(repr=False)
class Report:
    """Rich output with a plain-text form. It is shown once, wherever in a cell it was made."""

    text: str
    html: str
    state: str = ""
    cases: dict[str, bool] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html

    def _ipython_display_(self) -> None:
        """Keeps a notebook from showing it again as the cell's value."""

    def shown(self) -> Report:
        if running_shell():
            bundle = {"text/plain": self.text, "text/html": self.html}
            sys.modules["IPython"].display.display(bundle, raw=True)
        else:
            encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self


class Printed(io.StringIO):
    """Takes a function's prints. It keeps only the start, as an endless loop may be printing."""

    def write(self, text: str) -> int:
        super().write(text[: max(MAX_PRINTED + 1 - self.tell(), 0)])
        return len(text)

    def excerpt(self) -> str:
        whole = self.getvalue().rstrip("\n")
        start = "\n".join(whole[:MAX_PRINTED].split("\n")[:MAX_PRINTED_LINES])
        return start if start == whole and self.tell() <= MAX_PRINTED else f"{start}\n…"


def boxed_report(
    verdict: Verdict, wordings: Mapping[str, Wording], picture: str = "", footnote: str = ""
) -> Report:
    """A heading with a mark, each message with its hint and its `block` of text, then the rest."""
    mark, colour = MARKS[verdict.state]
    title = wordings[verdict.heading.id].observation
    lines = [f"{mark} {fill(title, verdict.heading.values)}"]
    blocks = [f"<b>{mark} {fill_html(title, verdict.heading.values)}</b>"]
    for message in verdict.messages:
        wording = wordings[message.id]
        for prefix, template in (("", wording.observation), ("→ ", wording.hint)):
            if template:
                lines.append(f"  {prefix}{fill(template, message.values)}")
                words = prefix + fill_html(template, message.values)
                blocks.append(f'<div style="margin-top:.35em">{words}</div>')
        if block := message.values.get("block"):
            lines += [f"    {line}" for line in block.split("\n")]
            style = "margin:.2em 0 0 1em;background:none;overflow-x:auto"
            blocks.append(f'<pre style="{style}">{html.escape(block)}</pre>')
    blocks.append(picture)
    if footnote:
        lines.append(f"  {footnote}")
        style = "margin-top:.5em;font-size:90%;opacity:.8"
        blocks.append(f'<div style="{style}">{fill_html(footnote, {})}</div>')
    style = f"border-left:4px solid {colour};background:{colour}14;padding:.6em 1em;max-width:52em"
    return Report("\n".join(lines), f'<div style="{style}">{"".join(blocks)}</div>', verdict.state)


# ---- Finding, in a student's kernel, the imports that a function needs and grading will refuse.

def importable(packages: Collection[str]) -> set[str]:
    """All that a student may import, in an assignment that allows these packages."""
    parts = ("pylab", "mpl_toolkits") if "matplotlib" in packages else ()
    return {*sys.stdlib_module_names, "selfcheck", "IPython", "__main__", *packages, *parts}


@lru_cache(maxsize=1024)
def _cell_statements(source: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError, RecursionError):
        return ast.parse(source).body
    return []


def _cell_magic(statement: ast.stmt) -> list[str]:
    """Its name, line and body, if IPython made this statement of a `%%` cell."""
    call = getattr(statement, "value", None)
    if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "run_cell_magic":
        return [str(getattr(each, "value", "")) for each in call.args]
    return []


def _simple_statements(statements: Iterable[ast.AST]) -> Iterator[ast.stmt]:
    """Those that run with the cell: also inside `try`, `if` and the like, but not `def`."""
    for node in statements:
        nested = [
            x for x in ast.iter_child_nodes(node) if isinstance(x, (ast.stmt, ast.excepthandler))
        ]
        if nested and not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield from _simple_statements(nested)
        elif isinstance(node, ast.stmt):
            magic = _cell_magic(node)
            runs = len(magic) == 3 and magic[0] in ("time", "capture")
            yield from _simple_statements(_cell_statements(magic[2])) if runs else [node]


def _imported_names(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import statement binds, with its package."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            package = alias.name.partition(".")[0]
            yield alias.asname or package, package
    elif isinstance(node, ast.ImportFrom) and node.module:
        names = [alias.asname or alias.name for alias in node.names]
        if names == ["*"]:
            module = sys.modules.get(node.module)
            names = list(getattr(module, "__all__", None) or dir(module))
        yield from ((name, node.module.partition(".")[0]) for name in names)


class RefusedImports:
    """Follows the cells that the kernel has run, to learn which names stem from such imports."""

    def __init__(self, variables: dict[str, Any], packages: Collection[str]) -> None:
        self.variables = variables
        self.allowed = importable(packages)
        self.written: dict[str, str] = {}  # the source of each module from `%%writefile`
        self.origins: dict[str, set[str]] = {}  # for each name, the packages that made its value
        for source in variables.get("_ih", ()):
            for statement in _simple_statements(_cell_statements(source)):
                self._follow(statement)

    def _follow(self, statement: ast.stmt) -> None:
        magic = _cell_magic(statement)
        if magic[:1] in (["writefile"], ["file"]):
            if path := re.search(r"(\w+)(/[\w/]+)?\.py\b", magic[1]):
                self.written[path[1]] = magic[-1]
        elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            parts = [*statement.decorator_list, *getattr(statement, "bases", ())]
            parts += getattr(getattr(statement, "args", None), "defaults", [])
            self.origins[statement.name] = self._origins_in(parts)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
            origins = self._origins_in([statement.value])
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    self.origins[node.id] = origins
        else:
            self.origins.update({name: {package} for name, package in _imported_names(statement)})

    def _origins_in(self, expressions: Iterable[ast.AST]) -> set[str]:
        names = (x.id for each in expressions for x in ast.walk(each) if isinstance(x, ast.Name))
        return {package for name in names for package in self.origins.get(name, ())}

    def _packages(self, name: str, value: Any, seen: set[str]) -> Iterator[str]:
        """All that this variable needs, itself or through the notebook's other variables."""
        yield from self.origins.get(name, ())
        if isinstance(value, ModuleType) and name not in self.origins:
            yield value.__name__.partition(".")[0]
        members = vars(value).values() if isinstance(value, type) else [value]
        for function in members:
            if isinstance(function, FunctionType) and function.__globals__ is self.variables:
                for module in names_in_code(function.__code__, "IMPORT_NAME"):
                    yield module.partition(".")[0]
                for used in set(names_in_code(function.__code__, "LOAD_GLOBAL")) - seen:
                    seen.add(used)
                    yield from self._packages(used, self.variables.get(used), seen)

    def needed_by(self, name: str, function: Any, graded: Collection[str]) -> list[str]:
        """The refused packages that it needs. Those of other `graded` functions count there."""
        packages = set(self._packages(name, function, set(graded)))
        for module in packages & set(self.written):
            nodes = (x for each in _cell_statements(self.written[module]) for x in ast.walk(each))
            packages.update(package for node in nodes for _, package in _imported_names(node))
        return sorted(packages - self.allowed - set(self.written))


# ---- What only the student's kernel can tell: what has been run, what is mistyped, what is printed.

ANSWER_TYPES = (str, list, set, numbers.Real)


def closest_name(name: str, names: Iterable[str]) -> str | None:
    """The one of these that `name` may be a slip of the pen for."""
    folded = {each.lower(): each for each in names}
    close = difflib.get_close_matches(name.lower(), folded, 1, 0.8)
    return folded[close[0]] if close else None


@dataclass
class KernelChecks:
    """The public checks on the variables as they are now. Make a new one after any change."""

    questions: Mapping[str, Question]
    notebook: Namespace
    imports: Collection[str]  # the packages that the assignment allows

    def __post_init__(self) -> None:
        self.public = PublicChecks(functions_in(self.questions.values()), self.notebook)

    def _is_own_function(self, value: Any) -> bool:
        return isinstance(value, FunctionType) and value.__globals__ is self.notebook.variables

    def _mistyped(self, name: str) -> list[Message]:
        """Work that stands under nearly this question's name."""
        is_function = name in self.public.functions
        return [
            Message("check-mistyped", {"name": name, "typed": typed})
            for typed, value in list(self.notebook.variables.items())
            if typed not in self.questions
            and (self._is_own_function(value) if is_function else isinstance(value, ANSWER_TYPES))
            and closest_name(typed, self.questions) == name
            and not is_placeholder(value)
        ][:1]

    def _is_absent(self, name: str) -> bool:
        return name not in self.notebook.variables and name not in self.notebook.chosen

    def _steps_not_run(self, function: Function) -> list[str]:
        """The other questions' functions that it calls, and that the kernel does not have."""
        faults = [each.fault for each in self.public.as_written[function.id].outcomes]
        if not any(f and f.type == "NameError" and f.name in self.public.functions for f in faults):
            return []
        names = [function.id]
        for name in names:
            if self._is_own_function(value := self.notebook.value(name)):
                names += set(names_in_code(value.__code__, "LOAD_GLOBAL")) - set(names)
        return [step for step in self.public.functions if step in names and self._is_absent(step)]

    def _unknown_name(self, function: Function, probe: int) -> list[Message]:
        fault = self.public.trial(function.id).outcomes[probe].fault
        if not (fault and fault.type == "NameError" and fault.name):
            return []
        code = getattr(self.notebook.value(function.id), "__code__", None)
        own = closest_name(fault.name, set(code.co_varnames if code else ()) - {fault.name})
        close = own or closest_name(fault.name, self.notebook.variables)
        values = {"name": fault.name, "close": close or ""}
        return [Message("name-close" if close else "name-unknown", values)]

    def _prints(self, function: Function, probe: int) -> list[Message]:
        """It is called once more, so that what it prints for the other inputs is left out."""
        with contextlib.redirect_stdout(printed := Printed()):
            self.notebook.call(function, [function.probes[probe].args])
        return [Message("check-printed", {"block": printed.excerpt()})] if printed.tell() else []

    def _on_function(
        self, function: Function, findings: Findings, verdict: Verdict, prints: bool
    ) -> Verdict:
        work, name = self.notebook.value(function.id), {"name": function.id}
        if steps := self._steps_not_run(function):
            advice = [each for step in steps for each in self._mistyped(step)]
            heading = Message("check-steps-not-run", {**name, "steps": ", ".join(steps)})
            return Verdict("waiting", heading, advice or [Message("check-run-above")])
        if findings.mistakes == ["not-attempted"] and self._is_own_function(work):
            returned = {"names": ", ".join(names_returned(work.__code__))}
            if returned["names"]:
                advice = [Message("check-returns-dots", returned)]
                verdict = Verdict("waiting", Message("check-unfinished", name), advice)
        messages = list(verdict.messages)
        if findings.probe is not None:
            messages += self._unknown_name(function, findings.probe)
            messages += self._prints(function, findings.probe) if prints else []
        imports = RefusedImports(self.notebook.variables, self.imports)
        if refused := imports.needed_by(function.id, work, self.questions):
            allowed = ", ".join(self.imports)
            messages.insert(
                0, Message("check-import", {"modules": ", ".join(refused), "allowed": allowed})
            )
            if verdict.state == "right":
                return Verdict("wrong", Message("check-right-here", name), messages)
        return verdict._replace(messages=messages)

    def examine(self, question: Question) -> tuple[Findings, Verdict]:
        """The question's own verdict, unless the kernel knows better why the work is not there."""
        with contextlib.redirect_stdout(printed := Printed()):
            findings = question.public_findings(self.public)
        work, name = self.notebook.value(question.id), {"name": question.id}
        verdict = question.verdict(findings, work)
        if is_placeholder(work):
            if mistyped := self._mistyped(question.id):
                verdict = Verdict(
                    "wrong", Message("check-other-name", mistyped[0].values), mistyped
                )
            elif self._is_absent(question.id):
                advice = [Message("check-run-above")]
                verdict = Verdict("waiting", Message("check-not-run", name), advice)
        elif isinstance(question, Function) and callable(work):
            verdict = self._on_function(question, findings, verdict, bool(printed.tell()))
        return findings, verdict


# ---- Keeping Run All going past a step that is skipped.

WAITS = "_selfcheck_waits"  # the name in the notebook of `GivenStatements.waits`


@dataclass
class GivenStatements:
    """One of IPython's `ast_transformers`: `visit` gets each cell just before it runs."""

    shell: Any
    questions: Mapping[str, Question]
    given: Mapping[str, Sequence[str]]  # each statement, and the work and results that it needs
    check: Callable[..., Any]
    tell: Callable[[Message], object]
    interruptible: Callable[[], contextlib.AbstractContextManager[None]]
    told: bool = False  # in this cell

    def __post_init__(self) -> None:
        self.needs = {ast.dump(ast.parse(text).body[0]): x for text, x in self.given.items()}

    def _gives_nothing(self, function: Function) -> bool:
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            (outcome,) = Namespace(self.shell.user_ns, {}).call(function, [function.probes[0].args])
        parts = outcome.parts
        return len(parts) != len(function.results) or any(part is None for part in parts)

    def waits(self, names: Sequence[str]) -> bool:
        """Whether one of these is a function that gives no numbers yet, or a result not made."""
        functions = functions_in(self.questions.values())
        steps = [x for x in names if x in functions and self._gives_nothing(functions[x])]
        results = [name for name in names if self.shell.user_ns.get(name, ...) is ...]
        if (steps or results) and not self.told:
            self.told = True
            reason = "cell-needs-step" if steps else "cell-needs-result"
            self.tell(Message(reason, {"names": ", ".join(steps or results)}))
        return bool(steps or results)

    def _checked_by_name(self, call: ast.AST) -> None:
        """`check(softmax)` becomes `check("softmax")` where Python would not find the name."""
        variables = self.shell.user_ns
        match call:
            case ast.Call(func=ast.Name(id=called), args=[ast.Name(id=name) as argument]):
                ours = callable(variables.get(called)) and variables[called] == self.check
                if ours and name in self.questions and name not in variables:
                    call.args = [ast.copy_location(ast.Constant(name), argument)]

    def _guarded(self, statement: ast.stmt) -> ast.stmt:
        if isinstance(statement, ast.Expr):
            self._checked_by_name(statement.value)
        if not (names := self.needs.get(ast.dump(statement))):
            return statement
        waits = ast.Call(ast.Name(WAITS, ast.Load()), [ast.Constant(tuple(names))], [])  # type: ignore[arg-type]
        if isinstance(statement, ast.Expr):  # It stays an expression, which a cell may display.
            guarded: ast.stmt = ast.Expr(ast.IfExp(waits, ast.Constant(None), statement.value))
        else:
            guarded = ast.If(waits, [ast.Pass()], [statement])
        return ast.copy_location(guarded, statement)

    def visit(self, cell: ast.AST) -> ast.AST:
        self.told = False
        self.shell.push({WAITS: self.waits}, interactive=False)
        if isinstance(cell, ast.Module):
            with contextlib.suppress(RecursionError):
                cell.body = list(map(self._guarded, cell.body))
        return cell


# ---- `check`, `show` and `progress`, as the student calls them.

class CheckInterrupted(KeyboardInterrupt):
    """Stops the cell, and those in line after it, as any interrupt does."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows in place of the traceback."""
        return [str(self)]


@dataclass
class SelfCheck:
    """The public checks of one assignment, in one language."""

    questions: dict[str, Question]
    wordings: dict[str, Wording]
    language: str
    imports: Sequence[str]  # the packages that the assignment allows
    written: Mapping[str, str] = field(default_factory=dict)  # titles of what a person marks
    checked: dict[str, Any] = field(default_factory=dict)  # what each name held at its last check

    def say(self, message_id: str, **values: str) -> str:
        return fill(self.wordings[message_id].observation, values)

    def box(
        self, state: str, heading: Message, messages: Sequence[Message] = (), picture: str = ""
    ) -> Report:
        """A heading with a mark, then each message with its hint, then a picture."""
        return boxed_report(Verdict(state, heading, messages), self.wordings, picture)

    def let_cells_wait(self, given: Mapping[str, Sequence[str]]) -> None:
        """In IPython, have the lesson's own statements wait for the work that they need."""

        def tell(reason: Message) -> None:
            self.box("waiting", reason).shown()

        if shell := running_shell():
            cells = GivenStatements(
                shell, self.questions, given, self.check, tell, self.interruptible
            )
            shell.ast_transformers.append(cells)

    @contextlib.contextmanager
    def interruptible(self, variables: dict[str, Any] | None = None) -> Iterator[None]:
        """Answer an interrupt with one line, which says where the student's code had got to."""
        try:
            yield
        except KeyboardInterrupt as error:
            fault = fault_of(error, variables or vars(sys.modules["__main__"]))
            words = "check-interrupted-at" if fault.code else "check-interrupted"
            raise CheckInterrupted(self.say(words, line=str(fault.line), code=fault.code)) from None

    def _picture(self, question: Question, findings: Findings) -> str:
        if not (isinstance(question, Function) and question.picture and findings.matrices):
            return ""
        result = question.results[question.picture.result]
        titles = self.say("picture-of", result=result), self.say("picture-expected")
        labels = question.picture.rows[self.language], question.picture.columns[self.language]
        return comparison(*findings.matrices, *labels, titles)

    def _footnote(self, question: Question, work: Any) -> str:
        """A kernel cannot see an edit until its cell is run, so say what has been checked."""
        if not (isinstance(question, Function) and callable(work)):
            return ""
        before, self.checked[question.id] = self.checked.get(question.id), work
        return self.say("check-same-run" if before is work else "check-last-run")

    def examine(self, question: Question, notebook: Namespace) -> Report:
        """Run one question's public cases, without showing anything."""
        with self.interruptible(notebook.variables):
            findings, verdict = KernelChecks(self.questions, notebook, self.imports).examine(
                question
            )
        footnote = self._footnote(question, notebook.value(question.id))
        report = boxed_report(verdict, self.wordings, self._picture(question, findings), footnote)
        return replace(report, cases=findings.cases, mistakes=findings.mistakes)

    def _names_of(self, value: Any, frame: FrameType) -> list[str]:
        """What it is called, the name in the call first: an answer is only a string."""
        variables = {**frame.f_globals, **frame.f_locals}
        names = [str(getattr(value, "__name__", ""))] + [
            step.argval
            for step in dis.get_instructions(frame.f_code)
            if step.offset < frame.f_lasti
            and step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST")
            and variables.get(step.argval, self) is value
        ]
        return names[::-1]

    def _no_such_question(self, typed: str) -> Report:
        if close := closest_name(typed, self.questions):
            values = {"name": close, "typed": typed}
            advice = [Message("check-mistyped", values)]
            return self.box("wrong", Message("check-unknown-name", values), advice)
        names = {"names": ", ".join(self.questions), "name": next(iter(self.questions))}
        return self.box("wrong", Message("check-what", names))

    def _reminder(self, written: str) -> Message:
        return Message("check-written", {"title": self.written[written]})

    def check(self, work: Any) -> Report:
        """Try one of your functions on the public inputs, or see if an answer is well formed."""
        frame = sys._getframe(1)
        if isinstance(work, str) and work in self.questions:
            return self.examine(self.questions[work], Namespace(frame.f_globals, {})).shown()
        if isinstance(work, str) and work in self.written:
            return self.box("waiting", self._reminder(work)).shown()
        names = self._names_of(work, frame)
        name = next((each for each in names if each in self.questions), None)
        if name is None:
            return self._no_such_question(
                names[0] or (work if isinstance(work, str) else "")
            ).shown()
        variables = frame.f_globals
        if variables.get(name) is not work:
            variables = getattr(work, "__globals__", variables)
        return self.examine(self.questions[name], Namespace(variables, {name: work})).shown()

    def progress(self) -> Report:
        """Run every public check, and sum up."""
        notebook = Namespace(sys._getframe(1).f_globals, {})
        checks = KernelChecks(self.questions, notebook, self.imports)
        with self.interruptible(notebook.variables):
            verdicts = [checks.examine(question)[1] for question in self.questions.values()]
        done = sum(verdict.state in ("right", "answered") for verdict in verdicts)
        state = "right" if done == len(verdicts) else "waiting"
        heading = Message("progress", {"done": str(done), "all": str(len(verdicts))})
        lines = [self.box(each.state, each.heading).text.replace("`", "") for each in verdicts]
        rows = "".join(f'<div style="margin-top:.25em">{html.escape(x)}</div>' for x in lines)
        reminders = map(self._reminder, self.written)
        report = self.box(state, heading, [Message("progress-hidden"), *reminders], rows)
        report.text += "".join(f"\n  {line}" for line in lines)
        return report.shown()

    def show(
        self, matrix: Any, rows: Sequence[str] = (), columns: Sequence[str] = (), title: str = ""
    ) -> Report:
        """Draw a matrix as a heatmap, with a label for each row and column if you give them."""
        array = plain_array(matrix)
        if array is None or array.ndim != 2:
            reason = "show-waiting" if is_placeholder(matrix) else "show-no-matrix"
            return self.box("waiting", Message(reason)).shown()
        labels = [
            list(given) if len(given) == size else [str(i) for i in range(size)]
            for given, size in zip((rows, columns), array.shape, strict=True)
        ]
        picture = side_by_side(heatmap(array, labels[0], labels[1], title))
        return Report(f"{title}\n{array.round(3)}".strip(), picture).shown()


# ---- The messages, and the public inputs with their results.

WORDINGS = r"""
{"not-attempted": ["This is not done yet.", "Replace each `...` or empty answer with your own work, and keep the name that the notebook gave it."],
 "no-return": ["Your function returns nothing.", "`print` only shows a value on the screen. End the function with `return`, so that the next step gets it."],
 "raised": ["Your code stops with an error.", "Read the error, then look at the values and shapes that the line uses."],
 "syntax-error": ["Python cannot read a cell that this question needs, so nothing in that cell was defined.", "Look for a missing bracket or colon, or uneven indentation, on that line or the one above."],
 "import-not-allowed": ["Your code needs an import that is not allowed in this assignment.", "The top of the notebook says what you may import. Write this step with that alone."],
 "timeout": ["Your code did not finish in time.", "Look for a loop whose condition never changes, or something that waits."],
 "crashed": ["Python stopped altogether while it ran your code.", "Remove anything that exits, starts many threads or writes large files. The function only has to compute and return."],
 "out-of-memory": ["Your code ran out of memory.", "Look for a list that grows for ever, or an array that is far larger than you meant."],
 "not-numbers": ["Some of what you return is not an array of plain numbers, or is far too large.", "Print its `type` and shape just before `return`. Is a `...` left, or are the brackets of a call missing?"],
 "wrong-shape": ["Your result does not have the shape that was asked for.", "Print `.shape` after each line, and compare with the function's docstring."],
 "not-finite": ["Your result holds `nan` or `inf`.", "They come from dividing by zero, from numbers that grow too large, or from the root or logarithm of a negative number."],
 "rounded": ["Your result is rounded, and the next step would inherit the error.", "Return all the digits. Round only when you print."],
 "rounded-down": ["Your numbers are rounded down to whole numbers.", "`//` divides and then rounds down, while `/` keeps the decimals."],
 "constant-factor": ["Your result is off by a constant factor: in each test, all its entries are the same multiple of the right ones.", "Look at what you multiply or divide by. Is it the number in the formula, also when the sizes change?"],
 "exponent-factor": ["Your rows add up to 1, but they are too sharp or too flat: what goes into the exponential is off by a constant factor.", "Look at what you multiply or divide by before that. Is it the number in the formula, also when the sizes change?"],
 "extra-axes": ["Your result has one or more extra axes of length 1.", "Compare its shape with the docstring, and look for a `None`, a `keepdims` or a `reshape` too many."],
 "lost-axes": ["Your numbers are right, but an axis goes missing when its length is 1.", "`squeeze` removes every axis of length 1, also those that the result should keep. Do you need it?"],
 "swapped-axes": ["Your numbers are right, but the axes of the result are in the wrong order.", "Compare its shape with the docstring. Is there a transpose too many, or one too few?"],
 "fixed-axes": ["Your function assumes a fixed number of axes, and goes wrong when there are more or fewer.", "Count axes from the end, as `shape[-1]` and `swapaxes(-1, -2)` do. A `transpose` that lists the axes fits only one number of them."],
 "one-row": ["Your function is written for one row, but it gets several at once.", "Python's own `max` and `sum`, and those in `math`, do not work row by row. Use NumPy's functions with an `axis`, or loop over the rows."],
 "one-item": ["Your function is written for one item, but it gets a stack of them, with one more axis in front.", "Compare with the shapes in the docstring. Count axes from the end, and look out for `.T` and `np.dot`, which do not treat a stack item by item."],
 "array-as-condition": ["Your code uses a whole array as a condition, but that needs one `True` or `False`.", "`if`, `and`, `or`, `not` and Python's own `max` all do this. To see if an array was given, write `is not None`. To choose entry by entry, use `np.where`."],
 "transpose-axes": ["You give `transpose` more or fewer axes than the array has.", "In NumPy, `transpose` needs every axis, in the new order. To swap just two, use `swapaxes`. If the list is as you meant it, look at the array's shape."],
 "ignores-arguments": ["Your function does not use all of its arguments: when they change, the result does not follow.", "Check each name in it. One that is not a parameter comes from the example further up in the notebook."],
 "wrong-order": ["Your results come back in the wrong order.", "Compare your `return` line with the docstring."],
 "unrecognised": ["Your numbers differ from the expected ones, in a way that we do not recognise.", "Work out one entry by hand from the formula, and print your own steps beside it."],
 "malformed-answer": ["We could not read your answer.", ""],
 "wrong-answer": ["That is not the right answer.", "Go through the lesson again, with the question in mind."],
 "faulty-step": ["This function cannot be checked yet, as it calls one that is not right.", ""],
 "on-example": ["On the worked example:", ""],
 "on-inputs": ["On a test with `{inputs}`:", ""],
 "at-cell": ["Cell {cell}, line {line}: `{code}`", ""],
 "at-line": ["Line {line}: `{code}`", ""],
 "error-text": ["`{error}`", ""],
 "line-shapes": ["The arrays on that line: `{shapes}`.", ""],
 "axis-lengths": ["The axes in this test: `{lengths}`.", ""],
 "axis-count": ["Your function expects `{name}` to have {count} axes.", ""],
 "right-with": ["Your function is right with just `{inputs}`.", ""],
 "factor": ["The factor is {factor} with `{inputs}`.", ""],
 "result-count": ["Results expected: `{expected}`. Number returned: {got}.", ""],
 "result-type": ["`{result}` is `{type}`.", ""],
 "result-shape": ["`{result}` has shape `{got}`, and should have `{expected}`.", ""],
 "row-sum": ["A row of `{result}` adds up to {sum}, not to 1.", ""],
 "differs": ["`{entry}` is {got}, and should be {expected}.", ""],
 "form-choice": ["Write one of the letters {options} in quotation marks after `{name} =`, in the code cell.", ""],
 "form-ordering": ["Write each of the letters {options} once, in your order, in quotation marks after `{name} =`, in the code cell.", ""],
 "form-several": ["Write the letters of all the right options among {options} in quotation marks after `{name} =`, in the code cell. Put commas between them.", ""],
 "form-number": ["Write one number after `{name} =`, in the code cell, with no unit or percent sign. Python takes a decimal point, not a comma.", ""],
 "wired-rightly": ["The wiring here is right. What goes wrong is in `{step}`, and costs points only there.", "Mend `{step}`, and this function will give the right numbers too."],
 "mend-first": ["Mend `{step}` first. In the grading, a slip there costs nothing here.", ""],
 "also-step": ["This function also depends on `{step}`. What goes wrong there costs nothing here.", ""],
 "changes-argument": ["Your function changes an array that it was given. That costs no points, but it also changes the caller's array.", "Operators such as `-=` and `/=` write into the array. Make a new one instead."],
 "picture-yours": ["Yours, on the worked example", ""],
 "picture-of": ["Your “{result}” on the worked example", ""],
 "picture-expected": ["Expected", ""],
 "stub-prompt": ["Your code here", ""],
 "check-right": ["`{name}` passes the public checks.", ""],
 "check-wrong": ["`{name}` passes {passed} of {all} public checks.", ""],
 "check-empty": ["`{name}` is not written yet.", ""],
 "check-write": ["Replace each `...` with your code, run that cell, and check again.", ""],
 "check-unfinished": ["`{name}` is not finished.", ""],
 "check-returns-dots": ["It returns `{names}`, where it finds only `...`.", "Store your result under the name in the `return` line. Check the spelling, and that no line sets it to `...` afterwards."],
 "check-not-run": ["`{name}` has not been run since the kernel started.", ""],
 "check-steps-not-run": ["`{name}` needs what has not been run since the kernel started: `{steps}`.", ""],
 "check-run-above": ["Run the cells above, from the top, and check again. A cell that stops with a syntax error defines nothing.", ""],
 "check-other-name": ["There is no work under the name `{name}`, but there is under `{typed}`.", ""],
 "check-unknown-name": ["Nothing is graded under the name `{typed}`.", ""],
 "check-mistyped": ["Is `{typed}` meant to be `{name}`? Only that exact name counts. Rename it, and run its cell again.", ""],
 "name-close": ["There is no `{name}`, but there is `{close}`. Are they meant to be the same?", ""],
 "name-unknown": ["There is no `{name}`. Either it is mistyped, or the cell that makes it has not been run since the kernel started.", ""],
 "check-printed": ["On the input that fails, your code printed:", ""],
 "check-right-here": ["`{name}` gives the right numbers here, but uses an import that grading will refuse.", ""],
 "check-import": ["`{modules}` cannot be imported during grading, and whatever needs it fails there.", "Use only `{allowed}` and Python's standard library."],
 "check-last-run": ["This checks the function as you last ran its cell. After an edit, run that cell first.", ""],
 "check-same-run": ["You have not run the function's cell since the last check. This checks it as you last ran it, without any later edits.", ""],
 "check-interrupted": ["Interrupted.", ""],
 "check-interrupted-at": ["Interrupted in your code, at line {line}: `{code}`. Is there a loop that never ends?", ""],
 "cell-needs-step": ["This cell waits for `{names}`. Finish that step, and run this cell again.", ""],
 "cell-needs-result": ["This cell waits for `{names}` from a cell further up. Finish the steps above, and run the cells from the top.", ""],
 "check-reused": ["`{name}` is no longer a function.", ""],
 "check-rerun": ["A later line has stored a result under the same name. Give that result another name, and run the function's cell again.", ""],
 "check-well-formed": ["`{name}` is read as {letters}.", ""],
 "check-marked-later": ["Whether it is right, you will see when it has been graded.", ""],
 "check-written": ["“{title}” is marked by a person, and cannot be checked here. Write your answer in the text cell below that question.", ""],
 "check-unanswered": ["`{name}` is not answered yet.", ""],
 "check-malformed": ["`{name}` cannot be read.", ""],
 "check-what": ["Give `check` just a name, as in `check({name})`. It knows {names}.", ""],
 "progress": ["{done} of {all} parts pass their public checks.", ""],
 "progress-hidden": ["This is not your grade. Hidden tests remain: they try other inputs, and they mark your written answers.", ""],
 "show-waiting": ["Nothing to draw yet. Finish the step above, and run this cell again.", ""],
 "show-no-matrix": ["This cannot be drawn: it is not a matrix of numbers.", ""],
 "wrong-axis": ["Your softmax does not always work along the rows, in the sum, the maximum or both.", "`axis=1` runs along a row only in a plain matrix. How do you name the last axis, however many come before it?"],
 "whole-matrix": ["Your weights add up to 1 over the whole matrix, not in each row.", "Every word shares out its own attention. Without an `axis`, NumPy sums everything into one number."],
 "no-keepdims": ["You take the sum or maximum of each row, but NumPy then lines those numbers up with the wrong axes.", "Print the shape of that sum or maximum. It needs as many axes as the scores, with a 1 at the end. Read about `keepdims`."],
 "no-exp": ["You divide the scores by their sum without taking the exponential first.", "Scores can be negative, but weights cannot. What in the formula makes every number positive and keeps their order?"],
 "exp-on-one-side": ["What you divide by is not the sum of the numbers above the line, so the rows do not add up to 1.", "Take the exponentials first, and keep them in a variable. Then both divide and sum that same variable."],
 "not-normalised": ["You take the exponentials, but stop there: the rows do not add up to 1.", "What must each row be divided by to become shares of a whole?"],
 "max-in-numerator-only": ["You subtract the maximum on one side of the fraction only, so it does not cancel.", "Compute the exponentials once, and use those same numbers both above and below the line."],
 "unstable": ["Your softmax breaks down on huge scores: the exponential of 1000 is too large for a computer, and that of -1000 becomes 0.", "Softmax does not change if you subtract one number from a whole row. Which number makes the row's largest entry 0?"],
 "global-max": ["You subtract the largest score of the whole matrix. A row that lies far below it turns into all zeros.", "Each row needs its own maximum."],
 "clipped": ["You clip the scores. That stops the overflow, but 1000 and 1002 then get the same weight.", "Only the differences within a row matter. Move the whole row instead of cutting it off."],
 "negated-scores": ["Your softmax gives the most weight to the lowest score.", "Look at the sign inside the exponential. What is subtracted from what?"],
 "no-softmax": ["Your weights are just the scores: they can be negative, and their rows do not add up to 1.", "Softmax is what turns scores into shares. Is it applied, and is its result the one you return?"],
 "mask-inverted": ["You have the mask the wrong way round: what should be seen is hidden, and what should be hidden is seen.", "Libraries disagree about this. Here `True` always means that a word may look."],
 "diagonal-masked": ["Your mask hides each word from itself, so the first word has nothing at all to look at.", "A word has been read by the time it looks. Should the diagonal be `True` or `False`?"],
 "looks-ahead": ["Your mask lets a word look at words that come after it.", "The row is the word that looks, and the column is the word that is looked at. How many `True` belong in the first row?"],
 "additive-mask": ["The pattern is right, but you return 0 and a huge negative number, ready to be added to the scores.", "That comes later, inside the attention. Here, return `True` where a word may look and `False` elsewhere."],
 "zero-times-infinity": ["You multiply a mask by infinity. But 0 times infinity is `nan`, and that spoils the allowed places too.", "A mask itself holds only `True` and `False`. To hide scores with it, choose between two values with `np.where`."],
 "padding-on-queries": ["Your mask blanks out the rows of the padding: you treat it as something that must not look.", "The harm is done when padding is looked at. Is that a row or a column? Within a sentence, all the rows should be alike."],
 "padding-one-row": ["You hide the right words, but each sentence gets only one row.", "Libraries often stop there and rely on broadcasting. Here we ask for a row for each query: `(batch, n, n)`."],
 "padding-assumed-last": ["You count the words and hide the places after them. That goes wrong when the padding comes first.", "`is_word` already says which places to keep, wherever they are."],
 "elementwise": ["You multiply two matrices entry by entry, which is what `*` does in NumPy.", "This step needs dot products of rows with columns. Which operator gives a matrix product?"],
 "keys-queries-swapped": ["Queries and keys have changed places: your scores have a row for each key and a column for each query.", "A row should belong to the word that is asking. Which matrix must then come first?"],
 "missing-transpose": ["You multiply the queries and the keys as they are, which only fits when the sizes happen to be equal.", "A matrix product pairs rows with columns, but each key is a row. How do you turn the keys into columns?"],
 "transposed-queries": ["You transpose the first matrix in the product, so you compare features with each other instead of words.", "The result needs a row for each query and a column for each key. Which of the two should be turned?"],
 "same-matrix-twice": ["Your scores compare a matrix with itself: queries with queries, or keys with keys.", "Each score needs one query and one key. Check that both are used, and that each was made with its own weight matrix."],
 "all-axes-transposed": ["You transpose the keys with `.T`. On a batch, that reverses all the axes and mixes the sentences.", "Only the last two axes should change places. Read about `swapaxes`."],
 "no-scaling": ["The scores are not scaled: they go on exactly as they came.", "Divide them as the formula says, and make sure that the scaled scores are the ones you pass on."],
 "divided-by-dk": ["Your scores end up divided by `d_k` itself, which flattens them too much.", "The spread of a dot product grows with the square root of `d_k`. Is the root missing, or do you scale twice?"],
 "multiplied-by-sqrt": ["You multiply by the square root of `d_k`, so large scores grow even larger.", "Scaling should shrink them. Is the root above or below the line in the formula?"],
 "half-dk": ["You divide by 2 where a square root is needed. For `d_k = 4` the half and the root are equal, which can hide this.", "Python reads `d_k**1/2` as `(d_k**1) / 2`. Try your expression with `d_k = 9`: do you get 3?"],
 "fixed-scale": ["You always divide by the same number, whatever the size of the keys.", "Work the divisor out from the function's own arguments, not from a typed number or from the example's variables."],
 "sqrt-of-tokens": ["You scale by the square root of the number of words, heads or sentences.", "`d_k` is how many numbers there are in one key. Print the shape of the keys: which axis is that, however many come before it?"],
 "root-of-scores": ["You take the square root of the scores themselves, which fails for negative scores.", "Only `d_k` belongs under the root. Look at where your brackets close."],
 "transposed-attention": ["You mix the values with the columns of the weights: how much a word is looked at, not where it looks.", "Row `i` of the weights is already the recipe for word `i`. Does it need turning?"],
 "values-first": ["The values come first in your product, so its rows are not mixes of the value vectors.", "Write down the two shapes. In which order do they give `(n_queries, d_v)`?"],
 "transposed-values": ["You transpose the values, as you did with the keys.", "The weights have a column for each word, and `V` has a row for each word. Do they fit as they are?"],
 "softmax-twice": ["Softmax is applied twice. The rows still add up to 1, but the weights come out almost equal.", "Follow the scores through your code: which call gets numbers that are weights already?"],
 "sqrt-of-value-width": ["You scale by the width of the values, `d_v`. In the example it equals `d_k`, but it need not.", "The values take no part in the scores. How long are the vectors that do?"],
 "scaled-after-softmax": ["You scale after softmax, so the weights that reach the output no longer add up to 1.", "Scaling is there to keep what goes into softmax moderate. Where in the chain must it then come?"],
 "keys-as-values": ["Your output is a mix of the keys, not of the values.", "Keys are only for matching. Check which matrix goes into the weighted sum, and which weight matrix made it."],
 "scores-as-weights": ["You compute the weights rightly, but then use the scores in their place, in the sum or in what you return.", "Follow the result of softmax through the lines below it."],
 "weights-unused": ["The weights do not reach the output: each row of it is the plain sum of all the values.", "Each weight must meet the value of its own key: in `einsum`, those two axes need the same letter. If every weight is 1, look at the axis of your softmax."],
 "mask-ignored": ["The mask has no effect: hidden words get as much weight as they would without it.", "Follow the mask through your code. Is it passed on, and is it the masked scores that go into softmax?"],
 "mask-after-softmax": ["You apply the mask after softmax. By then the hidden words have taken their share, so the rest no longer add up to 1.", "Hide the scores, so that softmax shares everything out among the allowed words."],
 "mask-multiplied": ["The hidden scores become 0, or very nearly, as when you multiply by the mask. But 0 is an ordinary score, and still gets a share.", "The exponential of 0 is 1. How low must a score be for its exponential to vanish?"],
 "tiny-fill": ["You replace the hidden scores with a tiny number, such as `1e-9`. That is almost 0, which is an ordinary score.", "Look at where the minus sign is: `1e-9` is a billionth, and `-1e9` is minus a billion."],
 "positive-fill": ["The hidden words get a huge positive score, so softmax has nothing left for the others.", "Softmax favours high scores. Which sign should the hidden ones have?"],
 "mask-added": ["You add the mask itself to the scores. `True` counts as 1 and `False` as 0, which hides nothing.", "Use the mask to choose which scores to replace."],
 "empty-row-nan": ["A row in which every key is hidden gives `nan`: softmax has nothing to share the attention among.", "The rule is that such a row gets weights of 0. Multiplying cannot remove a `nan`, but `np.where` can."],
 "empty-row-leaks": ["A row in which every key is hidden still shares out its attention, among the words that it must not see.", "Softmax only cares about differences, so a row of very low scores still adds up to 1. Set such a row to 0 afterwards."],
 "heads-without-transpose": ["You reshape straight between words and heads. The shape comes out right, but numbers end up with the wrong word.", "`reshape` never changes the order of the numbers. It can only cut or join the last axis here: the word axis and the head axis must change places in a step of their own."],
 "head-axis-misplaced": ["You cut each word into the right pieces, but the axes are in the wrong order.", "Attention works on the last two axes, so each head needs a matrix of words there: `(batch, n_heads, n, d_k)`."],
 "heads-before-words": ["Your `reshape` has the heads before the words, so numbers end up with the wrong word.", "`reshape` keeps the reading order, and `X` lists its numbers word by word. Cut only the last axis in two, and move the head axis afterwards."],
 "heads-interleaved": ["Your heads take turns, one column at a time. Each head should have a block of neighbouring columns.", "When a word's numbers are laid out on two axes, which must come first: `n_heads` or `d_k`?"],
 "sentences-joined": ["You lay the sentences side by side, not the heads. The example has two of each, so its shape comes out right by chance.", "`np.concatenate` joins what lies along an array's first axis. Which axis holds the heads?"],
 "wrong-weights": ["One weight matrix is used twice, and another is not used at all.", "Queries, keys and values each have a matrix of their own. Did you copy a line and forget to change a letter?"],
 "transposed-weights": ["You multiply by a transposed weight matrix.", "Here a weight matrix already has one row for each column of `X`. Write down both shapes: do they fit as they are?"],
 "inputs-as-values": ["Your output is a mix of the input vectors themselves, so `W_v` has no effect.", "Which of the three projections holds what a word passes on?"],
 "sqrt-of-model-width": ["You scale by the square root of `d_model`, the width of all the heads together.", "Each head makes its own dot products. How many terms are there in one of them?"],
 "mask-across-heads": ["The mask of sentence 0 goes to head 0, and that of sentence 1 to head 1.", "NumPy lines shapes up from the right. Write the mask's shape under that of the scores: where does it need a new axis?"],
 "mask-axis-misplaced": ["The mask gets a new axis in the wrong place, or one too many, so it does not line up with the scores.", "The mask has an axis for the sentences already. Write its shape under the scores' `(batch, n_heads, n, n)`: which one axis does it lack?"],
 "no-output-projection": ["You return the heads side by side, and `W_o` has no effect.", "One step remains after merging. What mixes the findings of the heads?"],
 "cached-mask-top-left": ["The new word only sees the first word of the sentence. It gets the top row of the causal mask.", "There is just one query, but it does not stand first in the sentence. Which row of the full mask is its own?"],
 "newest-left-out": ["The new word is left out, either of what it looks at or of the cache that you return.", "A word also looks at itself, and the next word will need it too. Extend the cache first, then use and return the longer one."],
 "cache-forgotten": ["The earlier words are lost: the new word looks only at itself, or is all that is left in the cache.", "The new key and value are an addition to the cache. Both the attention and the next step need all of it."],
 "newest-first": ["You put the new word at the front of the cache.", "The cache keeps the words in the order of the sentence. Where does the newest belong?"],
 "mask-not-obeyed": ["Your function is right as long as the mask allows everything, but not when it hides something.", "If an earlier step fails its check, mend that first. Then print one row of the mask beside the same row of weights. Hidden words should get 0, and the others should add up to 1."],
 "mask-not-broadcast": ["Your function goes wrong when several sentences or heads share one mask.", "Indexing with a mask needs equal shapes. `np.where` broadcasts, and `np.broadcast_to` stretches a mask to a given shape."],
 "empty-row": ["Your function goes wrong when a row has every key hidden.", "The rule is that such a row gets weights of 0 and an output of 0. The other rows stay as they are."],
 "new-key-not-split": ["You join the cache with a new key or value that is not yet split into heads.", "The cache has four axes, `(batch, n_heads, t, d_k)`. Give the new word the same four before you add it."],
 "cache-wrong-axis": ["You join the cache and the new word along another axis than that of the words.", "The cache is `(batch, n_heads, t, d_k)`. Which axis should grow by one?"],
 "batch-sentence": ["Sentence {sentence}", ""],
 "batch-head": ["Sentence {sentence}, head {head}", ""],
 "batch-shape": ["This cannot be drawn: it does not have a matrix for each sentence, with a row for each word.", ""],
 "gpt2-waiting": ["This picture is drawn with your own `causal_mask`, `split_heads` and `masked_attention`. Run the cell again when all three pass their checks.", ""],
 "gpt2-differs": ["Your weights differ from GPT-2's own, by up to {difference}. Check `causal_mask`, `split_heads` and `masked_attention` again.", ""],
 "gpt2-agrees": ["Your code gives GPT-2's own attention weights. The largest difference is {difference}.", ""],
 "gpt2-head": ["Layer {layer}, head {head}", ""]}
"""

QUESTIONS = r"""
[
{"is": "FunctionQuestion",
 "id": "softmax",
 "title": {"en": "Softmax for batches", "nb": "Softmax for batcher"},
 "points": 5,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 4, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]]]},
  {"is": "PublicCase", "name": "huge_scores", "worth": 1, "wanted": [[8, [0]], [9, [0]], [10, [0]], [11, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": [0]},
 "parameters": ["x"],
 "results": ["weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [2.0, 0.0, 1.0, 0.5, 1.0, 3.0, 1.0, 2.0, 0.0, 1.0, 1.0, 0.0, 3.0, 0.0, 1.0, 0.0, 0.5, 1.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.665240956, 0.090030573, 0.244728471, 0.067425358, 0.111165622, 0.821409019, 0.244728471, 0.665240956, 0.090030573, 0.422318798, 0.422318798, 0.155362403, 0.843794734, 0.042010066, 0.114195199, 0.140244383, 0.231223898, 0.628531719]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.498, 1.322, -2.999, -1.186, -2.119, -2.446, -1.882, -0.927, -0.619, 0.233]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.125720654, 0.77593008, 0.010309465, 0.063184715, 0.024855086, 0.035573171, 0.062526579, 0.16248598, 0.221094834, 0.518319436]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.384, -2.844, 0.298, -0.388, -0.478, -1.018, -1.772, 0.716, -1.202, -1.399, 0.727, 0.175, -2.193, 0.081, -1.893, 1.712, 2.124, -0.035, 2.079, -2.522, 0.031, -2.608, -0.431, -2.421]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.246349569, 0.021046863, 0.487237429, 0.245366139, 0.19390457, 0.11299755, 0.053163184, 0.639934696, 0.078946478, 0.064830108, 0.543358935, 0.312864479, 0.016202693, 0.157460947, 0.021871348, 0.804465011, 0.480529449, 0.055472562, 0.459384943, 0.004613047, 0.559416719, 0.039960628, 0.35244503, 0.048177623]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.305, 1.249, -1.255, 0.065, 2.358, 2.378, -2.246, -1.757, -2.691, -0.355, -2.821, -0.259, 0.895, -1.329, 1.058, 0.545, -2.856, 0.353, -1.444, -0.509, -1.299, 1.159, -0.357, -2.059]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.264523818, 0.679890187, 0.055585996, 0.047597968, 0.471439165, 0.480962867, 0.305669341, 0.498450324, 0.195880334, 0.457522901, 0.038854618, 0.503622481, 0.437596118, 0.047337196, 0.515066686, 0.538025842, 0.017937735, 0.444036423, 0.212618797, 0.541585461, 0.245795743, 0.793887993, 0.174328663, 0.031783344]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [2.802, 0.283, 2.836, 1.289, 1.186, -1.703, 2.858, -2.963, -1.482, -0.391, 1.676, -1.814, 2.178, 2.9, -2.017, 0.584, -2.946, -0.681, -2.735, 2.74, -0.383, 2.694, 1.718, 2.198, -1.961, -2.55, 0.604]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.47278536, 0.038078183, 0.489136456, 0.512212704, 0.462080896, 0.0257064, 0.984250838, 0.002917948, 0.012831214, 0.109384367, 0.864255099, 0.026360534, 0.325349587, 0.669747153, 0.00490326, 0.76246, 0.022343826, 0.215196174, 0.003997489, 0.954002644, 0.041999867, 0.50358122, 0.189757134, 0.306661646, 0.068702362, 0.038121697, 0.893175941]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.668, 2.224, -1.76, 2.512, -0.07, 0.67, 1.595, 0.111]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.019996478, 0.980003522, 0.013761817, 0.986238183, 0.323004144, 0.676995856, 0.815175997, 0.184824003]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [2.357, -1.008, 1.927, -2.75, -2.354, 0.57, 0.179, -0.487, -0.988, 0.735, -0.371, 1.415, 0.108, 0.473, 0.872, 2.941]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.966592611, 0.033407389, 0.990778927, 0.009221073, 0.050979829, 0.949020171, 0.660606914, 0.339393086, 0.151485148, 0.848514852, 0.143563836, 0.856436164, 0.409749748, 0.590250252, 0.11214657, 0.88785343]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [-1.918, -2.883]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1002.5, 1001.625, 999.625, -998.625, -997.125, -999.75, 1000.0, 997.375, 998.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.0, 0.880797078, 0.119202922, 0.172225487, 0.771861083, 0.055913429, 0.754557896, 0.054659991, 0.190782113]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-997.75, 1002.75, 1002.25, -999.875, -1001.625, -1002.875, 999.625, 999.375, 1000.125, -1000.125, -999.625, -999.75]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.0, 0.622459331, 0.377540669, 0.817286584, 0.142023113, 0.040690303, 0.291755964, 0.227219773, 0.481024263, 0.243681777, 0.401763329, 0.354554894]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [-1003.0, 1000.0, 1000.0, 997.75, -1002.125, -1001.75, -1000.5, -1001.5, 997.5, 999.125, 998.0, 1002.25]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.0, 0.474969302, 0.474969302, 0.050061396, 0.106364236, 0.15475905, 0.54016216, 0.198714554, 0.008109549, 0.041183686, 0.013370385, 0.93733638]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-998.375, -1002.875, -999.25, -998.5, -1000.0, -1001.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.700294326, 0.007779567, 0.291926107, 0.789224189, 0.17609972, 0.034676091]}], "tolerance": 0.0002, "blame": "unstable"}
 ],
 "axes": {"x": ["...", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [2.0, 0.0, 1.0, 0.5, 1.0, 3.0, 1.0, 2.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.665240956, 0.090030573, 0.244728471, 0.067425358, 0.111165622, 0.821409019, 0.244728471, 0.665240956, 0.090030573]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [2.0, 0.0, 1.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.665240956, 0.090030573, 0.244728471]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5945227, 380.553152, 790.4206452, 745.5259458, 966.5140201, 429.2474642, 571.1739335, 76.8894522, 466.7589509, 255.3778825, 135.5647656, 329.6207662]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5404503, 380.5990335, 790.5385398, 745.3157651, 966.3395773, 429.2815498, 571.3295626, 76.8894522, 466.9890156, 255.216471, 135.1768917, 329.6181807]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5108595, 380.2455877, 790.4770262, 745.3472159, 966.2203189, 429.3702995, 571.5519703, 76.8894522, 258.8817452, 151.1960803, 536.238397, 329.4259349]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [76.1323712, 379.9454467, 790.0278591, 745.0894619, 966.0401721, 428.9123008, 571.0269412, 77.1820561, 466.7918878, 254.9589139, 135.2054765, 329.2258417]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [76.0966542, 380.0435256, 790.0614256, 745.0598166, 966.0153317, 428.9690885, 571.0944758, 76.9396432, 466.9007567, 255.0359819, 135.0389707, 329.2187917]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.1889058, 428.9421308, 571.7790585, 588.451917, 466.7132939, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.0111522, 428.7657826, 571.8500315, 588.451917, 236.0644695, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.332086, 428.1245139, 572.4317506, 429.8792551, 236.0644695, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.4145278, 428.564256, 572.0690081, 587.8152468, 761.0, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.6225696, 380.392508, 790.9060415, 744.7056434, 968.2300988, 427.4481008, 572.0201084, 76.8894522, 467.0230018, 255.0796505, 135.1102552, 329.299339]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.3073144, 380.2830627, 790.2572315, 745.4677002, 966.6627672, 429.8313949, 571.3402225, 938.0, 467.7001024, 255.5817137, 135.4193619, 329.0595081]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.6225696, 380.2103833, 790.1301127, 745.3987953, 966.4474092, 429.1376686, 571.6420528, 76.8894522, 467.3215473, 255.3357529, 135.2541959, 329.299339]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [77.816215, 380.069921, 790.3197325, 745.5539957, 969.2956246, 428.5565784, 570.3520218, 76.9715512, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.2859338, 379.9765497, 789.9609349, 745.0567237, 966.9020217, 428.9965906, 570.8758791, 76.9561496, 466.9996189, 254.9999223, 135.0001105, 328.9998004]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [75.7301377, 379.9637912, 789.863873, 744.6755849, 965.7299859, 428.8060137, 570.471716, 938.0, 467.0278973, 254.7129913, 135.0045889, 328.8854347]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.1494892, 379.4626705, 789.65217, 744.6274037, 965.8542328, 428.8338509, 571.100657, 78.3229301, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.3289277, 384.8816984, 795.2183958, 747.5298887, 963.9969248, 428.5852339, 573.4836539, 76.8894522, 561.0, 576.0, 656.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [76.8103127, 380.1457414, 790.61151, 745.7898924, 966.1990924, 428.8797728, 571.8296557, 76.8894522, 466.6865186, 255.2582442, 135.1913876, 329.5472755]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [79.2249909, 380.0138464, 790.9403376, 746.7425153, 967.4667978, 428.3820485, 572.7672208, 77.041896, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [76.0709231, 380.1053742, 790.2753239, 745.3569353, 965.9415868, 429.0568812, 571.290457, 76.0319327, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [76.0329471, 380.002574, 790.036365, 745.0436858, 965.9927422, 428.9825457, 571.0440909, 76.6718211, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [78.8604065, 379.8540965, 790.46721, 746.2476115, 966.9123561, 428.2839714, 572.6477695, 77.041896, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 561.0, 576.0, 656.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 258.6404376, 142.043219, 536.2493277, 513.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 258.6404376, 142.043219, 536.2493277, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 466.6404376, 255.043219, 135.2493277, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 467.2412576, 255.2661146, 135.2051975, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 466.8880843, 255.2588688, 135.2751914, 329.3702093]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 467.2412632, 255.2661195, 135.2052005, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 467.1684018, 255.1677175, 135.0842922, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 466.7954507, 255.2346437, 135.316054, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 259.0862445, 142.0746899, 536.1384712, 513.0]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 76.8894522, 467.1642582, 255.1994312, 135.0667263, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [76.2680673, 380.332595, 790.1057164, 745.4371253, 966.6391003, 429.8153231, 571.2638827, 76.8894522, 467.6726479, 255.5439269, 135.3988672, 329.0021803]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [77.5815237, 378.4111595, 789.2928779, 744.9005936, 965.3565292, 427.6046277, 571.766433, 77.4258606, 463.3953757, 250.5521431, 135.3393174, 322.0422758]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5945227, 380.0220055, 790.4206452, 745.7164856, 966.5140201, 429.2474642, 571.8645691, 76.8894522, 466.7225949, 255.3778825, 135.5647656, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.6441264, 380.553152, 790.9585581, 746.4100284, 966.3676541, 428.7124603, 571.7931931, 77.1820561, 466.7589509, 254.9276317, 135.9039945, 329.6207662]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.6161146, null, 790.3057856, 745.5259458, 965.9153128, 428.8220522, 571.1739335, 76.8894522, null, 255.1362466, 135.1951487, null]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5108595, 380.0220055, 790.4770262, 745.3695448, 966.2203189, 429.3702995, 571.8725168, 76.8894522, 466.7225949, 151.1960803, 536.238397, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5404503, 380.0220055, 790.5385398, 745.6273243, 966.3395773, 429.2815498, 571.7551095, 76.8894522, 466.7225949, 255.216471, 135.1768917, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["clipped", "exp-on-one-side", "global-max", "ignores-arguments", "max-in-numerator-only", "negated-scores", "no-exp", "no-keepdims", "no-softmax", "not-normalised", "unstable", "whole-matrix", "wrong-axis"], "lines": [
  "12 6 rhorQBytSlI2OcBq5gYFaBV6NHWtii9V+uCvXWwHMEC+m3tXxH2iSiRQp0MMpj1P",
  "12 6 wLImQPJOR1JNfbdqPrsFaCZtNnX8YDFV7GezXYCIg3MBenhXbKTVSg6Vq0OdWThP",
  "12 6 rhorQGqASFIbp7ZqIfMGaP1XN3VM+C9Vts2uXWwHMEDAjHVXMk/VSojaq0MMpj1P",
  "12 9 O7AuQFPpS1IgVb5qyHcPaILEN3WarTRVHzqqXWwHMEBGbW5XldHTSucUr0O8E0NP",
  "12 4 X3ZNQFPnP1IG+7hqxswWaOaERHVxYCJVMdK2XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAEi3BXV8vSSu9lrENEpz1P",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAWVm1X2ovTSowor0N8rj1P",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAri3BXaMvSSuxlrENEpz1P",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAEi3BX2ovTSu9lrEMeZ0BP",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAn92xXV8vSSt5Xr0NEpz1P",
  "12 5 o9clQIHfSFJfSrdqdC4FaBXNN3U+UDNVBWaxXWwHMEBYfnlXh+7VSsL+q0OhezpP",
  "12 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "12 3 W4crQFuHK0BbhytAW4crQFuHK0BbhytAW4crQFuHK0BbhytAW4crQFuHK0BbhytA",
  "12 12 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAn92xX2ovTSt5Xr0MeZ0BP",
  "12 7 AAAAAAAAAAAAAAAAAAAAADRqM3XCATFVJiinXYXVpl7zT6xJAAAAAAAAAAAAAAAA",
  "12 6 prolQHouSFKKX7dqkjsHaIV2OnUl719Cx7cbXICIg3NxGXxXF1XbSsRtqkNFjthj",
  "12 1 RnckQFlAH1LTratqaeEBaJqNI3VUuRZVQIemXfLmRUDApHBXwMqSc8C5pkNAjC5a",
  "12 9 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "12 9 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "12 4 LnhLQGMgTFKP8sBquMoSaH3UR3UwAztVSTKuXehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "12 10 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEBAhq1FQIlybsDvFEVAjC5a",
  "12 10 IrQqQPpESlIsc7lq4zAIaPn1M3UOGzFVG5aoXWwHMEDEXm1XJ8GVc2d1rkNAjC5a",
  "12 10 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEBAhq1FQNQWXMDvFEVA7jZP",
  "12 10 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEDApHBXwMqSc8C5pkNAjC5a",
  "12 2 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAn92xXJ8GVc95Xr0MeZ0BP",
  "12 2 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAn92xXJ77QSt5Xr0MeZ0BP",
  "12 0 IrQqQPpESlIsc7lqtWcHaPn1M3UOGzFVG5aoXWwHMECornNXTgzUSriQq0NEpz1P",
  "12 0 IrQqQPpESlIsc7lqtWcHaPn1M3UOGzFVG5aoXWwHMEDvZ3BXxenSSlWYq0Oyzj1P",
  "12 0 IrQqQPpESlIsc7lqtWcHaPn1M3UOGzFVG5aoXWwHMECxrnNXVgzUSrqQq0NEpz1P",
  "12 0 IrQqQPpESlIsc7lqtWcHaPn1M3UOGzFVG5aoXWwHMEAU+3FXvXTRStdbq0MFXUBP",
  "12 0 IrQqQPpESlIsc7lqtWcHaPn1M3UOGzFVG5aoXWwHMEBp/HFXGKDTSmoyq0NEpz1P",
  "12 0 W4crQMCRSVKlprdqupwKaGSfNnXolTBVLjamXWwHMEAEi3BXJ8GVc+9lrENAjC5a",
  "12 5 03AmQJF1SVKq6Lhq4f0GaAOFOXUM7jJVdC2tXWwHMEAW7XpX/FzZSsTvq0MAGTpP",
  "12 12 W4crQPpESlKlprdqOw4IaGSfNnXolTBVTtqoXWwHMEDYeXBX2ovTSt5Xr0MFXUBP",
  "12 3 IrQqQCK0KkAitCpAIrQqQCK0KkAitCpAIrQqQCK0KkAitCpAIrQqQCK0KkAitCpA",
  "12 11 o+ojQLMiQ1IhU7JqnOIDaEmXL3XkLS5VITGkXXvLMEAM229XiOTOSiDHqEMtTTpP",
  "12 7 AAAAAAAAAAAAAAAAAAAAAICdOnXGuzFV5HamXU3arV5rxgZ2AAAAAAAAAAAAAAAA",
  "12 6 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "12 6 XDInQKy1QlLOULJq1NoJaA+YNnX8YDFVO2/8Z4CIg3Pc9nlXYsnUXb21qEN/EzdP",
  "12 6 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "12 1 aUomQOgAP1Iltq9qtuUHaJodN3V7DzlVfdSaXfYLMUCRpHBX7cjNSl+6pkMU7TZP",
  "12 1 0sMcQLrNPlLHTKxqdSH0ZwuZJHUkTRpV6CfwZ4CIg3OUNnFXflXRXf6Xo0PpFzJP",
  "12 4 DkgjQOvdRVJqMrVqbJ8DaBvSL3UvuC5V/Q+mXb3xIkDA0ApLgIkRRACAjVtAjC5a",
  "12 4 aPxKQPpwP1LXdL5qX6QWaHJ7OXXg8iRV0Ca/XehaMkBA+ApdQKQpbwCOtGJA7jZP",
  "12 0 jEAqQFTgRFLigrhqkOIHaB8kMnW8dTJV4vqrXWwHMEClIQxLsNudROecj1tZgTtP",
  "12 0 jEAqQFTgRFLigrhqkOIHaB8kMnW8dTJV4vqrXWwHMEAGNwlLsNudRCAskVvr3zpP",
  "12 0 jEAqQFTgRFLigrhqkOIHaB8kMnW8dTJV4vqrXWwHMEAvU3RXGKXRSlDbqUNZgTtP",
  "12 0 jEAqQFTgRFLigrhqkOIHaB8kMnW8dTJV4vqrXWwHMEClIQxLsNudROecj1sPbj1P",
  "12 0 jEAqQFTgRFLigrhqkOIHaB8kMnW8dTJV4vqrXWwHMEDRAglLsNudRD0jkVtZgTtP",
  "12 5 egkmQJqgRFKx27RqqucIaMpBOnUHLDRVdkexXWwHMECWksZGqP+9dV2toFKc+TlP",
  "12 12 W4crQFTgRFKlprdqbosOaGSfNnXolTBVVxKsXWwHMEDRAglL2ovTSt5Xr0MPbj1P",
  "12 3 jEAqQIxAKkCMQCpAjEAqQIxAKkCMQCpAjEAqQIxAKkCMQCpAjEAqQIxAKkCMQCpA",
  "11 6 11EkQCMqRFKKGLJqK6ACaHc2LXUUCSVVhuGmXcAkL0CPPmpX2xXSSlIMp0OlPjlP",
  "11 6 HDAjQCJ1Q1J6N7JqT3IDaHvDL3VvKzBVnXCkXW/BKEAxZXNXo4fPSjc2qEPSIDdP",
  "11 6 11EkQMLDQlKJkbFqBmkDaOOeL3VxJi1VZpKkXcAkL0AATnJXNhXPSq4HqEOlPjlP",
  "11 9 J0kqQEzbP1L4/7Jq4agHaLg1M3VioSlVKfukXUE0NUB+cWxXHuLMSkyaqkMoGz9P",
  "11 4 +h47QCDhP1LsnLRqT6ANaIIzN3VCLyRVBs6wXRwuMkBAhq1FQNQWXMDvFEVA7jZP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEAranFXuHLOSm3jp0OYPzlP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEDOIW9XYI3OSiAwqEO28DlP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEAwanFXvXLOSm3jp0OYPzlP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEAranFXuHLOSm3jp0NyYDpP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEDQd21XQifNSmTcqUOYPzlP",
  "11 5 sBgjQErfQ1KZh7FqoAoDaLXVL3Vp7zBVsDakXTAhLUADKnRXw+fQSgNTqUMQgjRP",
  "11 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "11 3 E3okQBN6JEATeiRAE3okQBN6JEATeiRAE3okQBN6JEATeiRAE3okQBN6JEATeiRA",
  "11 7 AAAAAAAAAAAAAAAAAAAAAHAOL3Ua/SpV5NSlXTJjpV4A3atJAAAAAAAAAAAAAAAA",
  "11 6 LUIjQMR5Q1J29rFqjK0DaOEhMHVPFzFVBb+jXYCIg3MtFHRXLcDQSkmvqUMoCDdP",
  "11 1 P94iQISHPFKP57BqApQCaA20LnVB3CtVWsejXYR5O0DApHBXwMfNSsC5pkNAjC5a",
  "11 9 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "11 9 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "11 4 GuswQPvJP1LNpLJqT38GaF2TNHWiTCZVuPmmXXcJMkBAhq1FQNQWXMDvFEVA7jZP",
  "11 10 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEBAhq1FQNQWXMDvFEVAjC5a",
  "11 10 ju4jQAbLQVJyK7JqxJUDaGQDL3WAVixVzP+kXWh+NEAtsm1XaD7OSqouqENAjC5a",
  "11 10 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEBAhq1FQNQWXMDvFEVA7jZP",
  "11 10 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEDApHBXwMfNSsC5pkNAjC5a",
  "11 2 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEDQd21XQifNSmTcqUNyYDpP",
  "11 0 ju4jQAbLQVJyK7Jq6X8DaGQDL3WAVixVzP+kXXvLMEAuB3JXLuXOSi7Xp0OYPzlP",
  "11 0 ju4jQAbLQVJyK7Jq6X8DaGQDL3WAVixVzP+kXXvLMEBV929X6tjOSrj3p0Nn4zlP",
  "11 0 ju4jQAbLQVJyK7Jq6X8DaGQDL3WAVixVzP+kXXvLMEAvB3JXL+XOSi/Xp0OYPzlP",
  "11 0 ju4jQAbLQVJyK7Jq6X8DaGQDL3WAVixVzP+kXXvLMEBuh3FXT2/OSnx0p0PoRDpP",
  "11 0 ju4jQAbLQVJyK7Jq6X8DaGQDL3WAVixVzP+kXXvLMEBumHBXaODOShrzp0OYPzlP",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEAranFXuHLOSm3jp0NAjC5a",
  "11 0 E3okQOdLQFJTqLFqtvMDaGxkL3WteCtV/fejXWh+NEDApHBXwMfNSsC5pkOYPzlP",
  "11 5 FR0jQGWuQ1I837Fq/ngDaNLuL3UeGTBVmTKkXXvLMEBIUXRX06XPSsa0qEP+UDdP",
  "11 12 o+ojQAbLQVIhU7Jq7XwDaEmXL3XkLS5VNlylXXvLMEAVIW9XiOTOSiDHqEPoRDpP",
  "11 3 ju4jQI7uI0CO7iNAju4jQI7uI0CO7iNAju4jQI7uI0CO7iNAju4jQI7uI0CO7iNA",
  "7 7 AAAAAAAAAAAAAAAAAAAAALbYM3Vicx9Vh2e5Xdc5OlXW2KxJAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAALBgJnUKPw9VEHiZXVkbsl71Z2pXAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAEZ3O3VQKEFVPaWtXUAC32qfbX1XAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAAP4NXWqIi9VrqWyXVkbsl6RjXVXAAAAAAAAAAAAAAAA",
  "7 1 AAAAAAAAAAAAAAAAAAAAAEhBKXWzGyZVZ9CqXV8fj14AZwR2AAAAAAAAAAAAAAAA",
  "7 9 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "7 9 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "7 4 AAAAAAAAAAAAAAAAAAAAAGKxRHW5RSRVW9S7XbRFp15Ahq1FAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5AuvZoAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU8jpF5n9wF2AAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5Ahq1FAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF4AZwR2AAAAAAAAAAAAAAAA",
  "7 2 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF7fCQd2AAAAAAAAAAAAAAAA",
  "7 2 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5uW0hXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU3arV6ornNXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU3arV6CW29XAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU3arV6xrnNXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU3arV51r3FXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGqpMXUz7StV8nGvXU3arV66cXFXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF7jWAV2AAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF6l3KlJAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAJipOHWqIzlVDrenXU3arV5f7npXAAAAAAAAAAAAAAAA",
  "7 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "7 12 AAAAAAAAAAAAAAAAAAAAAICdOnXGuzFVOyC1XU3arV7ORGxXAAAAAAAAAAAAAAAA",
  "7 6 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "7 6 AAAAAAAAAAAAAAAAAAAAABQmN3UG60VVa9G4Xfgcp0Oi0K9XAAAAAAAAAAAAAAAA",
  "7 6 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "7 1 AAAAAAAAAAAAAAAAAAAAAG1nQnW2+yVVpz2nXb6Nql7U3atJAAAAAAAAAAAAAAAA",
  "7 1 AAAAAAAAAAAAAAAAAAAAACW3MnVm1DVVqKujXT1hl0O5QatJAAAAAAAAAAAAAAAA",
  "7 9 AAAAAAAAAAAAAAAAAAAAAJlCNHUj0CRVHBa2XU8jpF6paLBJAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAAJeNLnU3BytVEICoXe0Ctl4AaSlUAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAAEudNXV05itVuOy+XcGcqF5Ahq1FAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABDzLnVXPClVMIewXU3arV7W2KxJAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABDzLnVXPClVMIewXU3arV45eHBXAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAJ/cOHVHYTlVWyqrXU3arV7vaNldAAAAAAAAAAAAAAAA",
  "7 8 AAAAAAAAAAAAAAAAAAAAAPH1JHWUhBdVoUCvXcU2OEAwpDlXAAAAAAAAAAAAAAAA",
  "7 12 AAAAAAAAAAAAAAAAAAAAADRqM3XCATFVps+zXYXVpl7W2KxJAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAL5cNHVffT5VIHuOXXO6yXQmpItXAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAANNYRHX37xxVTRC+XdrxLlVAhq1FAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAALbYM3Vicx9Vh2e5Xdc5OlXW2KxJAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAALbYM3Vicx9Vh2e5Xdc5OlXtk2NXAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAI0yR3Wd7kNV6J66XcN9OlWyxtpdAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5AuvZoAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5yLK1JAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF5AuvZoAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF4OWWVXAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMAaNXUgKSZVkN6zXU8jpF7Q461FAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAAquPnXsAD5VS+2vXU+zt16AoqNmAAAAAAAAAAAAAAAA",
  "6 1 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "6 1 GEUaQJVwRFIYv7JqcfoCaNviJ3XyLDNVYQOgXYCIg3MnwohX8avzStqqnUOR7opP",
  "6 1 lcQjQCv9ulGaVHVqtJHlZ5g9/3RuZSFVr1ivXfLmRUDA0ApLgIkRRACAjVtAjC5a",
  "6 9 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "6 4 8bwkQA7uOFLK7KtqzOb8ZxmOLHU7RipV8RelXfLmRUDA0ApLgIkRRACAjVtAjC5a",
  "6 4 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBAhq1FQNQWXMDvFEVA7jZP",
  "6 10 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "6 10 lys+QMB2qEgfW5ldTDUbR1unH04iCyZVsU2NXICIg3NA+ApdANrvXQCOtGJAjC5a",
  "6 2 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "6 0 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMEByA3FXHfnOSndpqENZgTtP",
  "6 0 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMEBYAnFX6/vOSkBpqEPggDtP",
  "6 0 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMEBscYxXlGa8SrGbpUOLfztP",
  "6 0 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMEDNFXNX3sbQSr1CqUNZgTtP",
  "6 5 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "6 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "6 12 rhorQDweR1I2OcBqtRoaaBV6NHWtii9VWna4XWwHMECa/nBXxH2iSiRQp0OLfztP",
  "6 12 /+8rQBytSlImMrVqLBoYaBICMnXGFU9VrD+dXcAkL0C+m3tXw46gSvuEtEMMpj1P",
  "6 12 6vQrQAAAAAC6Dr9q5gYFaNPOUHUlIRVV+uCvXWwHMEAAAAAA4/7OSm9oqEMAAAAA",
  "6 12 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "6 3 6vQrQOr0K0Dq9CtA6vQrQOr0K0Dq9CtA6vQrQOr0K0Dq9CtA6vQrQOr0K0Dq9CtA",
  "6 1 RPYeQF/GSFK2/79qhi33Z9FCQXXXnhBVIFC8XUC3MUBkAWtX5/DISsW+o0NL7jZP",
  "6 1 ciUnQLdyRVJQKLVqNLkJaG/kOHXjfjlVvr+oXYCIg3OGU3tXEqjWSuIfrUO01jdP",
  "6 9 a9UXQK68JVKtfptq67fwZ2EyDHUechNVVPqfXUC3MUAhqzNXp4ikSqRLe0PazDFP",
  "6 4 PdAhQKqiNlKyAKlqbNH8Z+olKnVaJShVjoWgXUC3MUDA0ApLgIkRRACAjVtAjC5a",
  "6 4 1YsgQMBdMlK/xJxq/6jwZ3x+KnVujSRVsOWVXc23VUDA0ApLgIkRRACAjVtAjC5a",
  "6 4 BWgHQBgwQVKS8a1qU2v0Z0kPFnVJnC9VyfmSXYCIg3NAhq1FQNQWXMDvFEVA7jZP",
  "6 10 ciUnQLdyRVJQKLVqEK4JaG/kOHXjfjlVvr+oXWwHMEApSHpXqLnTSi6Wq0OLfztP",
  "6 2 zSInQMG/RVKkNbZqgv4JaFZeN3UVkzhVUnmqXS9j1G5h0nhXDpHUSkaUq0P4vDdP",
  "6 2 zSInQMG/RVKkNbZqgv4JaFZeN3UVkzhVUnmqXW/BKEBh0nhXDpHUSkaUq0P4vDdP",
  "6 0 ciUnQLdyRVJQKLVqNLkJaG/kOHXjfjlVvr+oXYCIg3OAWC4+p1nNSWdZLnRAjC5a",
  "6 0 ciUnQLdyRVJQKLVqNLkJaG/kOHXjfjlVvr+oXYCIg3MLU3tXoYfWSoZJkVspITlP",
  "6 0 ciUnQLdyRVJQKLVqNLkJaG/kOHXjfjlVvr+oXYCIg3PJBcdGle7AdWM1olK01jdP",
  "6 0 ciUnQLdyRVJQKLVqNLkJaG/kOHXjfjlVvr+oXYCIg3NxFhJLL48UREJXkVtAjC5a",
  "6 5 qU8sQHY+Q1KjSrdqmNsIaAquMHXVcClVeVytXYCIg3PlSnBXtx/QSl8FqUN8Yj1P",
  "6 12 wLImQLdyRVJNfbdqTc8OaCZtNnX8YDFVg4SjXYCIg3OGU3tXbKTVSg6Vq0O01jdP",
  "6 12 d7oqQPJOR1JqHbpqgIzWbFA/NnVDMj1VZpOiXW/BKEABenhXRm3eSsChtGudWThP",
  "6 12 ciUnQAAAAABQKLVqPrsFaG/kOHXjfjlV7GezXYCIg3MAAAAAEqjWSuIfrUMAAAAA",
  "6 12 XDInQLdyRVLOULJqtCtkdQ+YNnX8YDFVMiVgZICIg3OGU3tXYsnUXb21qEO01jdP",
  "6 12 prolQLdyRVKKX7dqLENUT4V2OnUl719CCtNrcICIg3OGU3tXF1XbSsRtqkO01jdP",
  "6 3 ciUnQHIlJ0ByJSdAciUnQHIlJ0ByJSdAciUnQHIlJ0ByJSdAciUnQHIlJ0ByJSdA",
  "6 1 6vQrQGgPPVISOqtqKHYJaLsVP3U/hjVVcaGQXRRnM0CLI3NXIQvPSsmgqUP1XDJP",
  "6 1 GEUaQOWZPlJuma9qgNb4Z8vTHnUZMCtVo/GZXYCIg3PrsCtXcMt5Sg0AZ0Pv7eJO",
  "6 1 6vQrQLqtPFJ9za5qCQwCaAbZK3Ur7CZVB0mnXRRnM0D2Q25Xp9vKSpzkpkP1XDJP",
  "6 1 lcQjQL1oqlKMT/xqNbMnaKJBKnUwqDBVQ0LBXY6HHUDA0ApLgIkRRACAjVtAjC5a",
  "6 9 1JY6QEjbUFK6vbpqzDAXaP0xTHUHpDBVyYO0Xbs3K0CUmOJXZb5ES0G1HUTcGKFP",
  "6 4 8bwkQH10R1KwPbZqSpAKaNdOL3UbTC1VoI6qXY6HHUDA0ApLgIkRRACAjVtAjC5a",
  "6 4 lys+QDyrQFKRV7RqEH8NaMCZN3WzZypV82azXWEmMkBAhq1FQNQWXMDvFEVA7jZP",
  "6 10 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "6 10 lys+QDyrQFKRV7RqEH8NaMCZN3WzZypV82azXWEmMkBAhq1FQNQWXMDvFEVA7jZP",
  "6 2 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "6 0 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEC6jXVXrufSSjqZqkNZgTtP",
  "6 0 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEAajXVXdOfSSo+ZqkPggDtP",
  "6 0 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDKIXZXMWfTSrwGq0OLfztP",
  "6 0 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEA/EHVXRHzSSl5JqkNZgTtP",
  "6 5 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "6 12 rhorQM9WRFIbp7ZqCXMLaP1XN3VM+C9VsqutXWwHMEDLjHVXMk/VSojaq0OLfztP",
  "6 12 /+8rQGqASFJebbdqLBoYaNc8NnVMay9V3KqsXcAkL0DAjHVXMk7VSvuEtEMMpj1P",
  "6 12 6vQrQAAAAADBN7NqIfMGaDGbNXUF6S5Vts2uXWwHMEAAAAAASefSSrSaqkMAAAAA",
  "6 12 6vQrQM9WRFLBN7NqC6wIaDGbNXUF6S5VxVqtXWwHMEDLjHVXSefSSrSaqkOLfztP",
  "1 9 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "1 4 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBAhq1FQNQWXMDvFEVA7jZP",
  "1 0 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBv4+teVG5IUTijYlNA7jZP",
  "1 0 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBAhq1FQNQWXMDvFEVA7jZP",
  "1 0 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUAMkHxX8hnYSs6VvUOl7DZP",
  "1 0 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBLa8hdiM1JUbZwY1NA7jZP",
  "1 5 GcYgQCtYU1Kt/clqYPD5Z6KYPXUJtwtVdCS9XS5kKEAAYhpvQKZOTcCtrVdAjC5a",
  "1 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "1 3 lys+QJcrPkCXKz5Alys+QJcrPkCXKz5Alys+QJcrPkCXKz5Alys+QJcrPkCXKz5A",
  "1 1 6vQrQDweR1K6Dr9qaxj+Z9POUHUlIRVVjB+zXWwHMECa/nBX4/7OSm9oqEOLfztP",
  "1 9 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "1 10 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUBAhq1FQNQWXMDvFEVA7jZP",
  "1 10 7tEmQGbFQFLnorBq5LsDaAaLPHXvwSxV56mhXR9IMUBoo3BXpsfNShO6pkNA7jZP",
  "1 10 lys+QMB2qEgfW5ldTDUbR1unH04iCyZVsU2NXICIg3NA+ApdANrvXQCOtGJAjC5a",
  "1 2 ecUkQAZ2QVKmm7JqW9oCaGYsOHX9ISlVwjyiXVrtLkCko3BXZcfNSgi6pkN97TZP",
  "1 0 7tEmQGbFQFLnorBq1HMDaAaLPHXvwSxV56mhXfYLMUBIpHBX48bNSmq6pkPe6zZP",
  "1 0 7tEmQGbFQFLnorBq1HMDaAaLPHXvwSxV56mhXfYLMUD7o3BXfMfNSt25pkN47TZP",
  "1 0 7tEmQGbFQFLnorBq1HMDaAaLPHXvwSxV56mhXfYLMUCsdXBXinHNSkL8pkMAADZP",
  "1 0 7tEmQGbFQFLnorBq1HMDaAaLPHXvwSxV56mhXfYLMUDyh3BXF+TNSlm7pkN47TZP",
  "1 0 7tEmQGbFQFLnorBq1HMDaAaLPHXvwSxV56mhXfYLMUCHonBXQMbNSoq5pkPe6zZP",
  "1 0 lys+QCEyQlJ0HLZqTAoLaAkRYXUiCyZVlquZXR9IMUD0tRVi+MEFVKWzClpA7jZP",
  "1 5 xaQgQKLWQlKNn7ZquPL6Z3fWMXVyrxpVz4GuXYpiMkDVo3BXaMfNSnq5pkNT7jZP",
  "1 12 aUomQGbFQFIltq9qrN8DaJodN3V7DzlVugOXXfYLMUBDo3BX7cjNSl+6pkN47TZP",
  "1 3 7tEmQO7RJkDu0SZA7tEmQO7RJkDu0SZA7tEmQO7RJkDu0SZA7tEmQO7RJkDu0SZA",
  "1 4 BWgHQBgwQVKS8a1qU2v0Z0kPFnVJnC9VyfmSXYCIg3NAhq1FQNQWXMDvFEVA7jZP",
  "1 10 2lYeQI+TQFLBJ69qN6X+Z8KoKnV+2SlVJH+bXR9IMUBve3FXlXjLShZepkNA7jZP",
  "1 2 kMcgQExHQVKU+7Bqg8QAaDuiK3Wary1VCEukXYND4W6OuHBXc8HNSiBepkM4QTVP",
  "1 2 kMcgQExHQVKU+7Bqg8QAaDuiK3Wary1VCEukXQle5kCOuHBXc8HNSiBepkM4QTVP",
  "1 0 2lYeQI+TQFLBJ69qAaP9Z8KoKnV+2SlVJH+bXYCIg3Ot6io+b2HKSfVgK3RAjC5a",
  "1 0 2lYeQI+TQFLBJ69qAaP9Z8KoKnV+2SlVJH+bXYCIg3NeEXFXlDG8Sq6KjFvZhTNP",
  "1 0 2lYeQI+TQFLBJ69qAaP9Z8KoKnV+2SlVJH+bXYCIg3NB4yo+AlvKSedDK3RAjC5a",
  "1 0 2lYeQI+TQFLBJ69qAaP9Z8KoKnV+2SlVJH+bXYCIg3P9xL9GwAm2deUbnVK7LjVP",
  "1 0 2lYeQI+TQFLBJ69qAaP9Z8KoKnV+2SlVJH+bXYCIg3OcpwtLZToPRFIkjVtAjC5a",
  "1 5 93ogQHPzP1JoXq9qirT+Z/bAKnUYayRVDKebXYCIg3PLBm5XMh/ISuuapEPIQTZP",
  "1 12 0sMcQI+TQFLHTKxq1H1RdQuZJHUkTRpVHchQZICIg3O5EXFXflXRXf6Xo0O7LjVP",
  "1 3 2lYeQNpWHkDaVh5A2lYeQNpWHkDaVh5A2lYeQNpWHkDaVh5A2lYeQNpWHkDaVh5A",
  "1 4 8bwkQA7uOFLK7KtqzOb8ZxmOLHU7RipV8RelXfLmRUDA0ApLgIkRRACAjVtAjC5a",
  "1 0 8bwkQA7uOFLK7KtqzOb8ZxmOLHU7RipV8RelXfLmRUCq9ypJAuEtOZjVhjtAlZwz",
  "1 0 8bwkQA7uOFLK7KtqzOb8ZxmOLHU7RipV8RelXfLmRUDA0ApLgIkRRACAjVtAjC5a",
  "1 0 8bwkQA7uOFLK7KtqzOb8ZxmOLHU7RipV8RelXfLmRUAtz0NXFWyWSgZrjkM8QuBO",
  "1 5 OrAOQABAQlLX9bFqQDj+Z+0rGHX6yjRV9pChXcFgMkDALsBGwBu4dYCunFJA7jZP",
  "1 12 RnckQA7uOFLTratqk8j7Z5qNI3VUuRZV1MmjXfLmRUDA0ApLwMqSc8C5pkNAjC5a",
  "1 3 8bwkQPG8JEDxvCRA8bwkQPG8JEDxvCRA8bwkQPG8JEDxvCRA8bwkQPG8JEDxvCRA",
  "1 4 4HknQCKei1Lc2wBroTApaP02EHUSeyZVhnTJXWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "1 0 4HknQCKei1Lc2wBroTApaP02EHUSeyZVhnTJXWwHMEDlEgtLyMIRRACAjVtAjC5a",
  "1 0 4HknQCKei1Lc2wBroTApaP02EHUSeyZVhnTJXWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "1 0 4HknQCKei1Lc2wBroTApaP02EHUSeyZVhnTJXWwHMEC5JL5XlGMtS+dM50NqUcxP",
  "1 0 4HknQCKei1Lc2wBroTApaP02EHUSeyZVhnTJXWwHMEAEVJ5LvBSQRKG9kVtAjC5a",
  "1 5 JKJWQK/CQVLGAq9q/BAlaD9XgXWSBFNVMGapXWwHMECANJlIwLEAUcChtGtAjC5a",
  "1 3 4HknQOB5J0DgeSdA4HknQOB5J0DgeSdA4HknQOB5J0DgeSdA4HknQOB5J0DgeSdA",
  "9 4 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "9 4 J0kqQEzbP1L4/7Jq4agHaLg1M3VioSlVKfukXUE0NUB+cWxXHuLMSkyaqkMoGz9P",
  "9 10 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "9 10 SdIuQE1aQ1I2kLpqQkANaDTRMXWd+SpVmDewXehaMkDaR2pXBmvPSkniqkNA7jZP",
  "9 2 J0kqQEzbP1L4/7Jq4agHaLg1M3VioSlVKfukXUE0NUB+cWxXHuLMSkyaqkMoGz9P",
  "9 0 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEBQbnpX05rYStOMsUNpPkNP",
  "9 0 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMECqcG5X5AXXSqlPr0MATT9P",
  "9 0 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEBcbnpX3ZrYSt2MsUNpPkNP",
  "9 0 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEDXpHVXpgvTSpOvrEMMSD9P",
  "9 0 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMECvpXBXskfXSpyCrkNpPkNP",
  "9 0 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBf8wdfzbtgUTrrn1NA7jZP",
  "9 0 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkDmIDNi9jsfVNnVSlpA7jZP",
  "9 5 WGooQE2dSVL0gbdqz6oLaFvhOnW7tjpVixupXWwHMEA6Fn1XQTXZSkL9r0MCxzdP",
  "9 12 O7AuQE1aQ1IgVb5qyL4OaILEN3WarTRVZqazXWwHMEA33GtXldHTSucUr0MMSD9P",
  "9 12 4L4tQFPpS1IpCsJqLBoYaHxTNnWROChVXaeyXUE0NUBGbW5X0t7NSvuEtEO8E0NP",
  "9 12 SdIuQAAAAAA2kLpqyHcPaDTRMXWd+SpVHzqqXWwHMEAAAAAAhLjRSlylqUMAAAAA",
  "9 12 SdIuQE1aQ1I2kLpqxKMOaDTRMXWd+SpVmDewXWwHMEA33GtXhLjRSlylqUMMSD9P",
  "9 3 SdIuQEnSLkBJ0i5ASdIuQEnSLkBJ0i5ASdIuQEnSLkBJ0i5ASdIuQEnSLkBJ0i5A",
  "9 4 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "9 0 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "9 0 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkCe0IZXy//gSrxF1UNZBjdP",
  "9 5 D+gnQPmgbFJF6M9qMVoeaAwcVHWGEUlVWMutXb3xIkAAYhpvQKZOTcCtrVdAjC5a",
  "9 12 n6pTQBZXQVKylL9q8ywdaC4pRXVgYSNV9YW+XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "9 3 n6pTQJ+qU0CfqlNAn6pTQJ+qU0CfqlNAn6pTQJ+qU0CfqlNAn6pTQJ+qU0CfqlNA",
  "4 4 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "4 10 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "4 10 C4ojQJ68QlL8brVq4dAFaFPjLXVxrS1VWf2nXWwHMEDA0ApLgIkRRACAjVtAjC5a",
  "4 10 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBAhq1FQNQWXMDvFEVA7jZP",
  "4 10 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEDA0ApLgIkRRACAjVtAjC5a",
  "4 2 s/UiQA4rQVKNybFq5kADaCarLnUSiyxV+zqkXU21LEDA0ApLgIkRRACAjVtAjC5a",
  "4 2 s/UiQA4rQVKNybFq5kADaCarLnUSiyxV+zqkXU21LEDApHBXwMfNSsC5pkN7gmBQ",
  "4 0 C4ojQJ68QlL8brVqhwgIaFPjLXVxrS1VWf2nXb3xIkDMbYllDD82XDoMrUs2dXpq",
  "4 0 C4ojQJ68QlL8brVqhwgIaFPjLXVxrS1VWf2nXb3xIkDA0ApLgIkRRACAjVtAjC5a",
  "4 0 C4ojQJ68QlL8brVqhwgIaFPjLXVxrS1VWf2nXb3xIkB115FX5cX2Sux1uEOYHndP",
  "4 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEClIQxLQq0SROecj1tAjC5a",
  "4 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBiJnNXx9LQSma+p0NZgTtP",
  "4 5 DgwnQJ12QVKXvLFqWPMEaJfQNnV6tTJVPoCoXehaMkDALsBGwBu4dYCunFJA7jZP",
  "4 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "4 12 DkgjQJ68QlJqMrVqcCwGaBvSL3UvuC5VGOOpXb3xIkDA0ApLgIkRRACAjVtAjC5a",
  "4 3 C4ojQAuKI0ALiiNAC4ojQAuKI0ALiiNAC4ojQAuKI0ALiiNAC4ojQAuKI0ALiiNA",
  "4 0 s/UiQA4rQVKNybFq5kADaCarLnUSiyxV+zqkXU21LEDApHBXwMfNSsC5pkM2dXpq",
  "4 0 s/UiQA4rQVKNybFq5kADaCarLnUSiyxV+zqkXU21LEDA0ApLgIkRRACAjVtAjC5a",
  "4 0 s/UiQA4rQVKNybFq5kADaCarLnUSiyxV+zqkXU21LEA4q3BX4s7NSja/pkOYHndP",
  "4 5 I4wmQJpkQVI8TrFqF/4CaEZTL3U5Ly9Vm9SjXdibMUDALsBGwBu4dYCunFJA7jZP",
  "4 3 s/UiQLP1IkCz9SJAs/UiQLP1IkCz9SJAs/UiQLP1IkCz9SJAs/UiQLP1IkCz9SJA",
  "4 10 dhpOQBHnPlKKXLhq+F8WaGSzPHVD4iFVWrO8XWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "4 2 K+FXQA+WRFLsXM5qxWgraNfKPHVuxClVpFTbXYhvMUBA+ApdANrvXQCOtGJA7jZP",
  "4 0 dhpOQBHnPlKKXLhqvJ8VaGSzPHVD4iFVWrO8XehaMkA5zgNf0iRdUVvtlFNA7jZP",
  "4 0 dhpOQBHnPlKKXLhqvJ8VaGSzPHVD4iFVWrO8XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "4 0 dhpOQBHnPlKKXLhqvJ8VaGSzPHVD4iFVWrO8XehaMkDln4JXuVvdSv8+ykNI9jZP",
  "4 5 3jcmQKRHYlI++MJqYNYZaG+OUnXYhEdVuz2sXb3xIkAAYhpvQKZOTcCtrVdAjC5a",
  "4 12 X3ZNQBHnPlIG+7hqgw4baOaERHVxYCJVgta6XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "4 12 TX1QQFPnP1Kyzr1q8ywdaHSvQnW3/iJVtN66XRwuMkBAhq1FQNQWXMDvFEVA7jZP",
  "4 12 dhpOQAAAAACKXLhqxswWaGSzPHVD4iFVMdK2XehaMkAAAAAAQNQWXMDvFEUAAAAA",
  "4 12 aPxKQBHnPlLXdL5qVXETaHJ7OXXg8iRVrsi8XehaMkBAhq1FQKQpbwCOtGJA7jZP",
  "4 12 LnhLQBHnPlKP8sBq32EaaH3UR3UwAztV3j+9XehaMkBAhq1FQNQWXMDvFEVA7jZP",
  "4 3 dhpOQHYaTkB2Gk5AdhpOQHYaTkB2Gk5AdhpOQHYaTkB2Gk5AdhpOQHYaTkB2Gk5A",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEAqU3RXQ9fRSk7bqUNZgTtP",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBA+ApdANrvXQCOtGJAjC5a",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEAvU3RXSNfRSlDbqUNZgTtP",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEClIQxLQq0SROecj1tAjC5a",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEDF469FAcAZXGb0FUVZgTtP",
  "10 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEAAIthfQEzsSoAOgGlAjC5a",
  "10 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "10 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEBA+ApdQIlybsDvFEVAjC5a",
  "10 3 s9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytA",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECn2gdLuPoSRFGukFtAjC5a",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEC7hW1XVFzRSlaMq0NZgTtP",
  "10 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEDSSMdGIqa/dUWWoVLE9jZP",
  "10 12 IrQqQPZ2QVIsc7lqJ+MLaPn1M3UOGzFVZhSvXWwHMEA2VAVLJ8GVc2d1rkNAjC5a",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECl9XFXguvOSqfWqENA7jZP",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBAhq1FQNQWXMDvFEVA7jZP",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEAvU3RXSNfRSlDbqUNZgTtP",
  "10 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEAAYhpvQKZOTcCtrVdAjC5a",
  "10 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEBAhq1FQNQWXMDvFEVA7jZP",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEDA0ApLgIkRRACAjVtAjC5a",
  "10 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEBFAnNXgbPQSma+p0NZgTtP",
  "10 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEDALsBGwBu4dYCunFJA7jZP",
  "10 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEDA0ApLwMqSc8C5pkNAjC5a",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEClIQxLQq0SROecj1tZgTtP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECn2gdLuPoSRFGukFthlDxP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEAvU3RXSNfRSlDbqUNZgTtP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEClIQxLQq0SROecj1v1KD1P",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEA2VAVLUzISRPBNkVtZgTtP",
  "2 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEDSSMdGIqa/dUWWoVLE9jZP",
  "2 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "2 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEA2VAVLJ8GVc95Xr0P1KD1P",
  "2 3 s9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytA",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECl9XFXguvOSqfWqENZgTtP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECnrm1X+DjPShHoqUNhlDxP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEAuU3RXRtfRSlDbqUNZgTtP",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMECl9XFXguvOSqfWqEP1KD1P",
  "2 0 s9srQPZ2QVL65bVqgo4JaLF8LXUkGCpVFQyvXWwHMEA2KGtXk3DOSrCHqkNZgTtP",
  "2 5 I4wmQDM0RlJ02LJqxUEJaPyHOHUbQDlVi5WnXWwHMEDSvndXIlLVSoWhq0PE9jZP",
  "2 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEA2KGtXJ77QSt5Xr0P1KD1P",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAcrz5XvhuQStJyq0M6bdZO",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEAqU3RXV8vSSu9lrENZgTtP",
  "0 12 HkksQMCRSVLe279qLBoYaKZjNHUMbChVKamvXWh+NEAEi3BXWPzRSvuEtENEpz1P",
  "0 12 s9srQAAAAAD65bVqupwKaLF8LXUkGCpVLjamXWwHMEAAAAAAQ9fRSk7bqUMAAAAA",
  "0 12 jEAqQPZ2QVLigrhqyTkIaB8kMnW8dTJVBd+wXWwHMEAqU3RXsNudROecj1tZgTtP",
  "0 12 IrQqQPZ2QVIsc7lqvCgMaPn1M3UOGzFVZhSvXWwHMEAqU3RXTgzUSriQq0NZgTtP",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OECqqDlXRu2JSnTqq0PpwcxO",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMECU725X2ovTSowor0NhlDxP",
  "0 12 HkksQMCRSVLe279qLBoYaKZjNHUMbChVKamvXWh+NEAWVm1XXoTQSvuEtEN8rj1P",
  "0 12 s9srQAAAAAD65bVqupwKaLF8LXUkGCpVLjamXWwHMEAAAAAA9brRSrfsqkMAAAAA",
  "0 12 jEAqQPZ2QVLigrhqyTkIaB8kMnW8dTJVBd+wXWwHMECU725XsNudRCAskVthlDxP",
  "0 12 IrQqQPZ2QVIsc7lqvCgMaPn1M3UOGzFVZhSvXWwHMECU725XxenSSlWYq0NhlDxP",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEBL619XkCK5SoBOqEMBoBZP",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEAvU3RXaMvSSuxlrENZgTtP",
  "0 12 HkksQMCRSVLe279qLBoYaKZjNHUMbChVKamvXWh+NEAri3BXa/zRSvuEtENEpz1P",
  "0 12 s9srQAAAAAD65bVqupwKaLF8LXUkGCpVLjamXWwHMEAAAAAASNfRSlDbqUMAAAAA",
  "0 12 jEAqQPZ2QVLigrhqyTkIaB8kMnW8dTJVBd+wXWwHMEAvU3RXGKXRSlDbqUNZgTtP",
  "0 12 IrQqQPZ2QVIsc7lqvCgMaPn1M3UOGzFVZhSvXWwHMEAvU3RXVgzUSrqQq0NZgTtP",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAS+jZXMJWHSj89pkOkw8xO",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMECSNnNX2ovTSu9lrEP1KD1P",
  "0 12 HkksQMCRSVLe279qLBoYaKZjNHUMbChVKamvXWh+NEAEi3BXrMzPSvuEtEMeZ0BP",
  "0 12 s9srQAAAAAD65bVqupwKaLF8LXUkGCpVLjamXWwHMEAAAAAA5lbQSgQDqEMAAAAA",
  "0 12 jEAqQPZ2QVLigrhqyTkIaB8kMnW8dTJVBd+wXWwHMECSNnNXsNudROecj1v1KD1P",
  "0 12 IrQqQPZ2QVIsc7lqvCgMaPn1M3UOGzFVZhSvXWwHMECSNnNXvXTRStdbq0P1KD1P",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEA5WUFX3W+SSsgcsUM6bdZO",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEC7hW1XV8vSSt5Xr0NZgTtP",
  "0 12 HkksQMCRSVLe279qLBoYaKZjNHUMbChVKamvXWh+NEAn92xXu9zOSvuEtENEpz1P",
  "0 12 s9srQAAAAAD65bVqupwKaLF8LXUkGCpVLjamXWwHMEAAAAAAVFzRSlaMq0MAAAAA",
  "0 12 jEAqQPZ2QVLigrhqyTkIaB8kMnW8dTJVBd+wXWwHMEC7hW1XsNudRD0jkVtZgTtP",
  "0 12 IrQqQPZ2QVIsc7lqvCgMaPn1M3UOGzFVZhSvXWwHMEC7hW1XGKDTSmoyq0NZgTtP",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEClIQxLJ8GVc+9lrENAjC5a",
  "0 8 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEB7KDxXhv2MSvOvq0MsjNFO",
  "0 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEBiJnNXV8vSSu9lrENZgTtP",
  "5 8 LFMKQGhfWVKyBbxqjhoEaA+ZOHXsGUJV39yXXbs3K0BQpadXMaYRS0uMoUPcGKFP",
  "5 12 o9clQDM0RlJfSrdqxwAOaBXNN3U+UDNVByGmXWwHMEBI6HpXh+7VSsL+q0PE9jZP",
  "5 12 FTIrQIHfSFIkU7lqLBoYaDjHNXWq3jpV3/ymXTAhLUBYfnlXpzXdSvuEtEOhezpP",
  "5 12 I4wmQAAAAAB02LJqdC4FaPyHOHUbQDlVBWaxXWwHMEAAAAAAdxTWStPPrEMAAAAA",
  "5 12 egkmQDM0RlKx27RqLzIKaMpBOnUHLDRVWz6lXWwHMEBI6HpXqP+9dV2toFLE9jZP",
  "5 12 03AmQDM0RlKq6LhqN5QPaAOFOXUM7jJVMOWkXWwHMEBI6HpX/FzZSsTvq0PE9jZP",
  "8 12 1JY6QJjiKFJOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAwpDlXT+mJSjXnq0Okw8xO",
  "8 12 1JY6QAAAAABOcaZq8hEBaPH1JHWUhBdVoUCvXcU2OEAAAAAAT+mJSjXnq0MAAAAA",
  "8 3 1JY6QNSWOkDUljpA1JY6QNSWOkDUljpA1JY6QNSWOkDUljpA1JY6QNSWOkDUljpA",
  "12 3 HkksQB5JLEAeSSxAHkksQB5JLEAeSSxAHkksQB5JLEAeSSxAHkksQB5JLEAeSSxA",
  "12 3 s9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytAs9srQLPbK0Cz2ytA",
  "12 12 W4crQPZ2QVKlprdqBoUNaGSfNnXolTBV+b+wXWwHMEAjaWxX2ovTSt5Xr0P1KD1P"
 ]}},
{"is": "FunctionQuestion",
 "id": "causal_mask",
 "title": {"en": "The causal mask", "nb": "Den kausale masken"},
 "points": 8,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_sizes", "worth": 8, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["n"],
 "results": ["mask"],
 "probes": [
  {"is": "Probe", "args": [3], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [4], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [5], "expected": [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [1], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [467.31006, 768.5847751, 772.2074628, 806.5802652, 181.0]},
  {"is": "MistakeSignature", "ids": ["diagonal-masked"], "signatures": [466.9764612, 769.4406245, 772.8240604, 806.7192014, 181.0]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [467.8896669, 769.0112925, 772.1586509, 806.5419027, 181.6741117]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [467.5723784, 769.451917, 772.5669756, 806.5635616, 181.6741117]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [476.0, 902.0, 10.0, 778.0, 181.0]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [459.4658824, 779.0895114, 766.9588807, 791.900192, 181.0]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [218.0, 876.0, 110.0, 467.0, 835.0]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.5560681, 467.5560681, 467.5560681, 467.5560681, 467.5560681]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "diagonal-masked": ["ignores-arguments", "wrong-order"], "looks-ahead": ["ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["additive-mask", "diagonal-masked", "ignores-arguments", "looks-ahead", "mask-inverted", "zero-times-infinity"], "lines": [
  "4 1 Azh+V1z4cGm7/qBpT6Sta4DqbkY=",
  "4 3 NiB1V0DMcGn46qRpRwSwa0ChZEY=",
  "4 2 7F91V+xfdVfsX3VX7F91V+xfdVc=",
  "1 3 7F91V0d2amlnvaFpKTqua0ChZEY=",
  "1 0 QMBuQEA9N3MAWms/wNwMdMDgX20=",
  "1 0 tccmVmWcbGk9wGNpZ3PcajCwakU=",
  "1 5 gDSZSAB90W+AQSlCwKRwV8DgX20=",
  "1 2 zUhwV81IcFfNSHBXzUhwV81IcFc=",
  "3 3 1zGCV42xd2l/7qZpPWi2a4DqbkY=",
  "3 2 Azh+VwM4flcDOH5XAzh+VwM4flc=",
  "3 0 wBMJRkDMcGkAn5dVgKmyS0ChZEY=",
  "3 0 vboDV0DMcGlfbgRpcr6iakChZEY=",
  "3 5 gDSZSAB90W+AQSlCwKRwV8DgX20=",
  "3 2 mmB5V5pgeVeaYHlXmmB5V5pgeVc=",
  "0 2 APn5VwD5+VcA+flXAPn5VwD5+Vc=",
  "0 2 mq79Vpqu/Vaarv1Wmq79Vpqu/VY=",
  "5 2 gDSZSIA0mUiANJlIgDSZSIA0mUg="
 ]}},
{"is": "FunctionQuestion",
 "id": "padding_mask",
 "title": {"en": "The padding mask", "nb": "Fyllmasken"},
 "points": 7,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "padding_last", "worth": 5, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]},
  {"is": "PublicCase", "name": "padding_first", "worth": 2, "wanted": [[6, [0]], [7, [0]], [8, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["dogs", "bark", "[pad]"], "nb": ["hunder", "bjeffer", "[fyll]"]}, "columns": {"en": ["dogs", "bark", "[pad]"], "nb": ["hunder", "bjeffer", "[fyll]"]}, "result": 0, "index": [1]},
 "parameters": ["is_word"],
 "results": ["mask"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 3], "values": [true, true, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [true, false, false, false, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, false, true, false, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 3], "values": [1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 1], "values": [true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [false, false, true, true, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, true, false, false, true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [false, true, true, false, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"is_word": ["batch", "n"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3], "values": [true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [76.5607535, 485.2929864, 966.9387438, 428.7696505, 295.8773101, 77.0, 485.5653354, 966.060474, 485.4934788]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [11.0, 976.0, 383.0, 113.0, 776.0, 77.0, 970.0, 772.0, 284.0]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [62.3743032, 477.8807502, 943.1895526, 434.5972405, 273.6823257, 77.0, 471.26297, 964.5305469, 473.0090052]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [77.1325189, 485.4656278, 966.7157539, 429.2357888, 295.6588744, 76.8894522, 485.8379236, 966.7671985, 485.6996555]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [76.7425945, 485.5816192, 966.3817407, 429.5293972, 295.0719978, 76.8894522, 485.4854851, 966.8463916, 485.4112834]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [523.4479474, 538.3162857, 51.2147819, 588.8671419, 579.9097381, 76.8894522, 538.5975099, 52.0261208, 538.0959114]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [58.4479474, 741.3162857, 141.2147819, 946.8671419, 744.9097381, 76.8894522, 741.5975099, 142.0261208, 741.0959114]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [329.4479474, 829.3162857, 467.2147819, 769.8671419, 268.9097381, 177.8894522, 829.5975099, 468.0261208, 829.0959114]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [813.4479474, 621.3162857, 730.2147819, 892.8671419, 514.9097381, 359.8894522, 621.5975099, 731.0261208, 621.0959114]},
  {"is": "MistakeSignature", "ids": ["padding-assumed-last"], "signatures": [76.6044375, 485.9163243, 966.2453795, 429.8409658, 294.988818, 76.8894522, 486.103851, 966.5209783, 486.103851]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [244.0, 452.0, 445.0, 151.0, 990.0, 938.0, 452.0, 445.0, 452.0]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"], "padding-on-queries": ["ignores-arguments", "wrong-order"], "padding-one-row": ["ignores-arguments", "wrong-order"], "padding-assumed-last": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["additive-mask", "ignores-arguments", "mask-inverted", "padding-assumed-last", "padding-on-queries", "padding-one-row", "zero-times-infinity"], "lines": [
  "2 0 wKJCPEA2H1EAkXBOwNreWECKAD+AiINzwHAwccD7Fm5AN7Ze",
  "2 0 P1lCP/SNL1eszNN0zAD1Ux9HNE0utFpAqIiUV2opjnM15HlX",
  "2 4 oPQiQEOmjlgR7TV1a4cyVVZLM01AtzFA+/eIWB0kNXUXFItY",
  "2 4 TRAlQNKKiVi7ATh1W8YtVUKQNE1AtzFA4YyGWBPpMHVzboZY",
  "2 4 Hp3MWjuCsFsS7a4+B5+gXnWmNF5AtzFAsjesW8eLoj4R37Nb",
  "2 5 3kYVP/sKymeSNwxEh0T3c7VZCmhAtzFAcsDFZ0fW/0PRZ81n",
  "2 5 nmg8T/vQCG0SlXpXR3ZqabUqq0uA2jZGcoYEbcczblfRLQxt",
  "2 5 nqkVbPv8omDSpCdnB0u/cDXUVFoA9A9RcrKeYIdDG2fRWaZg",
  "2 6 AO8lSgDDi1ZA8yBWwN2aRID9nHaAiINzAMOLVkDzIFYAw4tW",
  "0 3 wKJCPABex3XA525SQAhXQgCc22lAtzFAAKUYaoCFvkoApRhq",
  "0 1 wKJCPMCiQjzAokI8wKJCPMCiQjzAokI8wKJCPMCiQjzAokI8",
  "0 3 n4tSP66rFlgxuNJzeDeCVZbZ6ktAtzFARTNcWGDnOHRFM1xY",
  "0 1 n4tSP5+LUj+fi1I/n4tSP5+LUj+fi1I/n4tSP5+LUj+fi1I/",
  "4 3 57wzQBxoilhqszl1TWgwVXovOk1sBzBAl6CMWES+PXWXoIxY",
  "4 1 57wzQOe8M0DnvDNA57wzQOe8M0DnvDNA57wzQOe8M0DnvDNA",
  "4 3 wsktQDMtjFitmjR1NeM0Vf46MU1sBzBAi9SMWG3UOnWL1IxY",
  "4 1 wsktQMLJLUDCyS1AwsktQMLJLUDCyS1AwsktQMLJLUDCyS1A",
  "4 3 i/jNWv7XsFu+Q6g+RjC0XmqCK15sBzBAFV2sW7JQqD4VXaxb",
  "4 1 i/jNWov4zVqL+M1ai/jNWov4zVqL+M1ai/jNWov4zVqL+M1a",
  "5 3 S6IWP75gymc+jgVExtUKdKo1AWhsBzBA1eXFZzKbBUTV5cVn",
  "5 1 S6IWP0uiFj9LohY/S6IWP0uiFj9LohY/S6IWP0uiFj9LohY/",
  "5 3 C8Q9T74mCW2+63NXhgd+aaoGokusKjVG1asEbbL4c1fVqwRt",
  "5 1 C8Q9TwvEPU8LxD1PC8Q9TwvEPU8LxD1PC8Q9TwvEPU8LxD1P",
  "5 3 CwUXbL5So2B++yBnRtzScCqwS1osRA5R1deeYHIIIWfV155g",
  "5 1 CwUXbAsFF2wLBRdsCwUXbAsFF2wLBRdsCwUXbAsFF2wLBRds",
  "3 6 AO8lSgDDi1ZA8yBWwN2aRID9nHaAiINzAMOLVkDzIFYAw4tW",
  "6 1 AO8lSgDvJUoA7yVKAO8lSgDvJUoA7yVKAO8lSgDvJUoA7yVK"
 ]}},
{"is": "FunctionQuestion",
 "id": "masked_attention",
 "title": {"en": "Masked attention", "nb": "Maskert oppmerksomhet"},
 "points": 20,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 13, "wanted": [[1, [0, 1]], [2, [0, 1]], [3, [0, 1]], [4, [0, 1]], [5, [0, 1]], [6, [0, 1]], [7, [0, 1]], [8, [0, 1]]]},
  {"is": "PublicCase", "name": "shared_mask", "worth": 3, "wanted": [[9, [0, 1]], [10, [0, 1]]]},
  {"is": "PublicCase", "name": "fully_masked_row", "worth": 4, "wanted": [[11, [0, 1]], [12, [0, 1]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 1, "index": [0]},
 "parameters": ["Q", "K", "V", "mask"],
 "results": ["output", "weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.07585818, 1.84828364, 0.07585818, 0.92414182, 0.900376352, 0.93537202, 1.636501076, 0.099623648, 2.0, 0.0, 0.0, 1.0, 0.238405844, 0.880797078, 0.880797078, 1.880797078, 1.0, 0.5, 0.5, 1.5]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 0.0, 0.0, 0.07585818, 0.92414182, 0.0, 0.164251628, 0.099623648, 0.736124724, 1.0, 0.0, 0.0, 0.119202922, 0.880797078, 0.0, 0.5, 0.5, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06, -1.223, -0.941, -0.463, -0.31, 0.116, -0.242, 0.556, -0.887, 1.134, -1.418, 0.511, -0.248, 0.176, -1.079, -0.906, 0.902, 1.405, -0.56, 0.577, 1.129, 1.184, -1.245, -1.383, -0.991, 1.134]}, {"is": "array", "dtype": "float", "shape": [2, 4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11, -1.442, 0.537, -0.865, -0.703, -0.025, -1.34, 0.222, -1.06, 0.268, 0.599, -1.193, -0.258, 0.583, -0.257, -1.35, 0.108, 0.491, 0.045, 1.334, 0.26]}, {"is": "array", "dtype": "float", "shape": [2, 4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457, 0.752, 0.678, 1.15, 0.371, 0.753, -0.453, -0.69, 1.188]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 4], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.603999905, -0.528193899, 0.436592315, -0.373185791, 0.292091486, -0.763899126, 0.611225018, 0.174924754, 0.145142416, 0.792831798, 0.628990065, 0.547895325]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117, 0.428467382, 0.289426508, 0.082160927, 0.199945183, 0.059146002, 0.03184961, 0.573123603, 0.335880785, 0.262628361, 0.133254168, 0.469388255, 0.134729216, 0.176298582, 0.278621398, 0.047301793, 0.497778226, 0.313245824, 0.39667188, 0.095227531, 0.194854765]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.192, -1.422, 0.149, -0.194, -0.239, -0.509, -0.886, 0.358, -0.601, -0.7, 0.363, 0.087, -1.096, 0.041, -0.947, 0.856, 1.062, -0.017, 1.04, -1.261, 0.016, -1.304, -0.216, -1.21]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 3], "values": [-1.119, 0.29, -0.822, -1.179, -0.839, -0.451, -0.097, -0.895, 0.421, -0.051, 0.016, -0.339]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 5], "values": [0.881, 0.24, -1.013, 0.602, 1.394, 0.0, 1.169, -0.475, 0.201, -0.217, -0.19, 0.83, 0.107, 1.361, 0.133, -1.254, -0.401, 1.053, -0.281, -1.418]}, {"is": "array", "dtype": "bool", "shape": [1, 2, 4, 2], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 5], "values": [0.242966629, 0.912795688, -0.623372357, 0.311589805, 0.227289716, 0.428723592, 0.716918028, -0.736808505, 0.396139796, 0.566965615, 0.512829013, 0.628230246, -0.788169136, 0.434421605, 0.720761112, 0.483036054, 0.659646431, -0.769975479, 0.420860905, 0.666281592, -0.829043944, 0.090654986, 0.675172529, 0.374806245, -0.798538681, -0.874239962, 0.038365232, 0.715356207, 0.305058254, -0.864421223, -0.556706794, 0.405736782, 0.433038183, 0.795085944, -0.401550975, -0.822571344, 0.098143492, 0.669417755, 0.384794975, -0.789103528]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 2], "values": [0.27578505, 0.72421495, 0.486632908, 0.513367092, 0.582098766, 0.417901234, 0.548281559, 0.451718441, 0.39939479, 0.60060521, 0.356917329, 0.643082671, 0.655350757, 0.344649243, 0.40547806, 0.59452194]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.152, 0.624, -0.627, 0.032, 1.179, 1.189, -1.123, -0.878]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.346, -0.178, -1.41, -0.13, 0.447, -0.665, 0.529, 0.273]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.428, 0.177, -0.722, -0.255, -0.649, 0.579, -0.179, -1.029]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.072476, -0.040544431, -1.069800528, -0.042181547, -0.319045722, -0.549864848, -0.487526037, 0.026552908]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.496424929, 0.503575071, 0.492635308, 0.507364692, 0.297969622, 0.702030378, 0.656438376, 0.343561624]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.401, 0.142, 1.418, 0.644, 0.593, -0.852, 1.429, -1.481, -0.741, -0.196, 0.838, -0.907, 1.089, 1.45, -1.008, 0.292, -1.473, -0.34, -1.368, 1.37, -0.192, 1.347, 0.859, 1.099, -0.981, -1.275, 0.302]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [-0.996, 0.7, -0.275, 0.084, 1.313, 0.065, -1.175, -1.025, 0.136, 0.073, 0.413, -0.296, 0.449, -0.309, 0.372, 0.802, -0.963, -0.373, 0.008, 0.56, -0.739, 0.164, 0.375, 1.187, -0.411, 0.413, -0.926]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [-0.007, -0.953, 1.255, -0.205, 0.991, -0.25, 1.214, -0.286, -0.506, 0.216, 1.036, 1.083, 0.287, -1.246, 0.292, -0.764, 0.698, 1.184, 0.044, 0.311, -1.305, 0.12, -1.112, 0.344, -0.409, 0.803, -1.354]}, {"is": "array", "dtype": "bool", "shape": [3, 3, 3], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.109217524, 0.379943151, -0.020251505, 0.062840516, 0.157937873, 0.218236819, 0.66107062, -0.114760931, -0.121490079, -0.01203627, 0.399388874, 0.916921221, -0.02443968, 0.409789238, 0.923186815, -0.329092762, 0.228229905, 0.928597148, -0.138611383, 0.222432527, -0.973573789, 0.043152215, -0.608385348, -0.17859586, -0.088436208, -0.058139509, -0.691417919]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.185910424, 0.618594678, 0.195494897, 0.335270053, 0.522758809, 0.141971138, 0.184820381, 0.230629806, 0.584549813, 0.507874062, 0.241909752, 0.250216186, 0.502042487, 0.235545845, 0.262411668, 0.15560867, 0.2687067, 0.57568463, 0.3469444, 0.214031764, 0.439023835, 0.196382313, 0.686561488, 0.117056199, 0.260753986, 0.382688537, 0.356557477]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-0.834, 1.112, -0.88, 1.256, -0.035, 0.335, 0.798, 0.055, -0.61, -0.937, -1.258, 0.715]}, {"is": "array", "dtype": "float", "shape": [2, 4, 3], "values": [-0.176, -1.025, 1.14, -0.678, -0.257, -0.612, 0.386, 0.24, 0.3, -0.703, -0.646, -0.739, -0.517, -1.068, -1.003, 1.392, 1.381, -0.935, -1.427, -0.886, 0.6, 0.839, -1.431, 0.233]}, {"is": "array", "dtype": "float", "shape": [2, 4, 5], "values": [-1.495, 0.046, 0.419, 1.457, -0.723, 0.907, 1.111, 1.268, -1.493, -0.092, 1.444, -0.303, 0.941, 0.139, 0.813, -0.045, -1.413, -1.24, -1.166, -0.746, 1.395, 0.395, 0.95, 0.198, 0.406, 0.936, 1.28, 1.238, 0.974, -1.217, -0.417, -1.393, 0.139, 0.888, -1.347, -0.934, -0.404, -0.767, 0.885, -0.444]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 4], "values": [true, false, false, true, false, true, true, false, true, false, false, true, true, false, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 5], "values": [-0.320114373, -1.13617802, -0.92523121, -0.668327585, -0.741636117, 1.292929784, 0.094790104, 1.032992478, -0.320118423, 0.558403081, 0.127179655, -0.039945666, 0.015329527, 0.571977062, -0.056708155, 0.062584523, -0.91976759, 0.353648481, 0.705376754, -0.883031088]}, {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.189734051, 0.0, 0.0, 0.810265949, 0.0, 0.281322563, 0.718677437, 0.0, 0.455637465, 0.0, 0.0, 0.544362535, 0.26467137, 0.0, 0.73532863, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.179, -0.504, 0.964, -1.375, -1.177, 0.285, 0.089, -0.244, -0.494, 0.368, -0.186, 0.708, 0.054, 0.237, 0.436, 1.471, 0.96, -0.26]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.129, 0.971, -1.337, 0.656, 0.907, 0.709, 0.627, 0.123, -1.126, 1.373, -0.29, -0.849, 0.652, 1.483, -0.733, 0.514, 0.297, 0.652]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.312, -0.445, -0.739, -0.293, 0.74, 0.672, -0.282, 1.468, -0.149, -0.379, 0.629, -1.253, -0.305, 0.813, 0.794, -0.648, -0.931, -0.086]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.506041753, 0.522251021, -0.440684212, 0.21994652, 0.361282476, 0.221054492, 0.742848891, -0.02478563, -0.23864348, -0.347439406, 0.707474991, -0.379965724, -0.33741124, 0.73240989, -0.102564972, -0.398435047, 0.337925009, 0.554283261]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.49438002, 0.0, 0.50561998, 0.319592848, 0.680407152, 0.0, 0.645388717, 0.354611283, 0.0, 0.573505483, 0.426494517, 0.0, 0.437989727, 0.562010273, 0.0, 0.0, 0.727594615, 0.272405385]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 3, 2], "values": [-1.271, 0.84, -0.185, 0.67, 1.434, 0.115, 0.003, -1.284, -0.695, 0.0, 0.538, 0.911]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 2], "values": [-0.357, -1.302, -0.636, 1.229, -0.86, -0.144, 1.294, -1.425, 0.302, 1.35, -0.809, 0.145]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 1], "values": [1.227, -1.1, 0.07, 0.751, 0.507, -0.097]}, {"is": "array", "dtype": "bool", "shape": [1, 2, 3, 3], "values": [true, true, false, true, true, false, true, false, true, true, true, false, false, true, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 3, 1], "values": [-0.756691034, -0.575948129, 0.76708679, 0.732856652, 0.124544482, 0.554873276]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 3], "values": [0.14753286, 0.85246714, 0.0, 0.22520493, 0.77479507, 0.0, 0.602495065, 0.0, 0.397504935, 0.925642016, 0.074357984, 0.0, 0.0, 0.366795499, 0.633204501, 0.196201952, 0.803798048, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 1], "values": [0.0]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 2], "values": [true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 1], "values": [-1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2], "values": [1.0, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [1.12, 1.406, 1.108, 0.093, -0.802, -1.466, -0.209, -0.293]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.068, -0.065, 0.166, 0.13, 0.783, 0.637, 0.359, -0.222, -0.633, 1.422, -0.499, -0.844]}, {"is": "array", "dtype": "float", "shape": [2, 3, 1], "values": [-1.303, 1.449, -1.116, -0.534, -1.287, -0.826]}, {"is": "array", "dtype": "bool", "shape": [2, 3], "values": [true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 1], "values": [0.258639147, 0.134606245, -0.716240866, -0.874092745]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.432543914, 0.567456086, 0.0, 0.47761401, 0.52238599, 0.0, 0.757980258, 0.242019742, 0.0, 0.548349609, 0.451650391, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-broadcast"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-1.469, 0.006, -0.013, -1.099, -1.074, -0.844, -0.244, -0.756, -1.248, -0.464, -1.0, 1.136, 1.353, -1.384, 0.597, 0.218]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.194, 0.501, 0.144, 0.607, -0.341, 0.583, 0.975, -0.103, 1.322, 0.911, 1.45, -0.991, 0.063, 1.337, 0.449, 1.082, 1.413, -0.943, -0.771, 1.12, 1.219, 0.775, -0.459, -0.109]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 1], "values": [0.332, -0.011, -0.066, -0.193, 1.111, -0.938, 0.563, 0.611, 1.276, -1.382, 0.441, 0.414]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 3], "values": [true, false, true, false, true, true, true, true, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 1], "values": [0.001145679, -0.038817734, -0.596943379, -0.384790351, 0.583933238, 0.604412666, 0.265835624, -0.509918475]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 3], "values": [0.168707737, 0.0, 0.831292263, 0.0, 0.494223018, 0.505776982, 0.457794122, 0.0, 0.542205878, 0.0, 0.269990068, 0.730009932, 0.563890878, 0.436109122, 0.0, 0.941917719, 0.0, 0.058082281, 0.096085779, 0.903914221, 0.0, 0.514431222, 0.0, 0.485568778]}], "tolerance": 1e-05, "blame": "mask-not-broadcast"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.814, -1.438, 0.401, 0.746, -0.004, -0.826, -0.906, 0.782]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.993, -1.235, 0.556, 1.36, -1.488, 0.037, 0.938, 0.338, 0.665, -0.624, 1.253, 0.644]}, {"is": "array", "dtype": "float", "shape": [2, 3, 1], "values": [0.128, -1.073, -0.38, 0.522, -0.175, -0.198]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 3], "values": [false, false, false, false, true, true, true, true, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 1], "values": [0.0, -0.921937914, 0.077965734, 0.167866798]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.0, 0.0, 0.0, 0.0, 0.782017192, 0.217982808, 0.362935056, 0.637064944, 0.0, 0.508148331, 0.0, 0.491851669]}], "tolerance": 1e-05, "blame": "empty-row"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 3], "values": [-0.959, -1.442, -0.11, 0.675, -0.239, -0.044, -1.462, -0.038, 1.325]}, {"is": "array", "dtype": "float", "shape": [1, 4, 3], "values": [1.052, 0.69, -1.174, 1.182, 1.071, -1.005, 0.397, -1.439, -1.15, -0.551, -1.026, 0.777]}, {"is": "array", "dtype": "float", "shape": [1, 4, 2], "values": [0.955, -0.466, -0.544, -1.165, -1.248, 0.638, 0.299, -1.333]}, {"is": "array", "dtype": "bool", "shape": [1, 3, 4], "values": [true, false, true, false, false, false, false, false, true, true, false, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 2], "values": [-1.01476254, 0.521116588, 0.0, 0.0, 0.201305433, -0.817455972]}, {"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.105872656, 0.0, 0.894127344, 0.0, 0.0, 0.0, 0.0, 0.0, 0.497201757, 0.502798243, 0.0, 0.0]}], "tolerance": 1e-05, "blame": "empty-row"}
 ],
 "steps": {"softmax": ["x"], "causal_mask": ["n"], "padding_mask": ["is_word"]},
 "step_results": [
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, -1000000000.0, -1000000000.0, 0.0, 2.5, -1000000000.0, 1.5, 1.0, 3.0, 2.5, -1000000000.0, -1000000000.0, 1.0, 3.0, -1000000000.0, 0.0, 0.0, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 0.0, 0.0, 0.07585818, 0.92414182, 0.0, 0.164251628, 0.099623648, 0.736124724, 1.0, 0.0, 0.0, 0.119202922, 0.880797078, 0.0, 0.5, 0.5, 0.0]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-1.156887459, -0.418707306, 0.832567265, 1.490147452, 0.490457361, 0.098144154, -1.161077403, -0.271714011, -0.788617349, -1.407601214, 1.482475056, 0.948129941, -0.107819173, -0.786300782, 0.472871134, -0.775292172, -0.221663655, 0.236011161, -1.537294498, 0.816311945, -0.228649131, 0.007472045, -1.419368298, -0.70338291]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117, 0.428467382, 0.289426508, 0.082160927, 0.199945183, 0.059146002, 0.03184961, 0.573123603, 0.335880785, 0.262628361, 0.133254168, 0.469388255, 0.134729216, 0.176298582, 0.278621398, 0.047301793, 0.497778226, 0.313245824, 0.39667188, 0.095227531, 0.194854765]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 2], "values": [-0.18475786, 0.780708622, 0.326880711, 0.380361821, 0.917568926, 0.586173913, 0.471727502, 0.277997619, -0.189988653, 0.217998801, -0.600836301, -0.012067198, 0.597240563, -0.045402825, -0.109466766, 0.273224087]}], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 2], "values": [0.27578505, 0.72421495, 0.486632908, 0.513367092, 0.582098766, 0.417901234, 0.548281559, 0.451718441, 0.39939479, 0.60060521, 0.356917329, 0.643082671, 0.655350757, 0.344649243, 0.40547806, 0.59452194]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-0.223208155, -0.208907627, 0.592729431, 0.622190328, -0.186444259, 0.670540875, 0.057904267, -0.589558057]}], {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.496424929, 0.503575071, 0.492635308, 0.507364692, 0.297969622, 0.702030378, 0.656438376, 0.343561624]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [-0.973381377, 0.228803912, -0.923112066, 0.004604946, 0.448788798, -0.854707606, -1.302622873, -1.081193457, -0.151165312, 0.346559118, -0.395109657, -0.3613491, 0.563906668, -0.192872518, -0.084863561, -0.280819129, 0.265456994, 1.027396536, 0.51854368, 0.035503577, 0.753932849, -0.184951272, 1.06668118, -0.702360459, -0.545611015, -0.161966958, -0.232692943]}], {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.185910424, 0.618594678, 0.195494897, 0.335270053, 0.522758809, 0.141971138, 0.184820381, 0.230629806, 0.584549813, 0.507874062, 0.241909752, 0.250216186, 0.502042487, 0.235545845, 0.262411668, 0.15560867, 0.2687067, 0.57568463, 0.3469444, 0.214031764, 0.439023835, 0.196382313, 0.686561488, 0.117056199, 0.260753986, 0.382688537, 0.356557477]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-1.152515845, -1000000000.0, -1000000000.0, 0.299223324, -1000000000.0, -0.604828101, 0.333082608, -1000000000.0, 0.081131569, -1000000000.0, -1000000000.0, 0.25904956, 0.641336845, -1000000000.0, 1.663165415, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.189734051, 0.0, 0.0, 0.810265949, 0.0, 0.281322563, 0.718677437, 0.0, 0.455637465, 0.0, 0.0, 0.544362535, 0.26467137, 0.0, 0.73532863, 0.0]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [-0.258168524, -1000000000.0, -0.235687659, -1.776095128, -1.02045159, -1000000000.0, 0.302551748, -0.296278838, -1000000000.0, -0.024184048, -0.320352034, -1000000000.0, -0.210589665, 0.038735007, -1000000000.0, -1000000000.0, 1.48572547, 0.503272766]}], {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.49438002, 0.0, 0.50561998, 0.319592848, 0.680407152, 0.0, 0.645388717, 0.354611283, 0.0, 0.573505483, 0.426494517, 0.0, 0.437989727, 0.562010273, 0.0, 0.0, 0.727594615, 0.272405385]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 2, 3, 3], "values": [-0.452500964, 1.301582766, -1000000000.0, -0.570136662, 0.665451121, -1000000000.0, -0.46786993, -1000000000.0, -0.883742055, 1.296538266, -1.225058256, -1000000000.0, -1000000000.0, -0.148414642, 0.397574323, -0.425680404, 0.984523156, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [1, 2, 3, 3], "values": [0.14753286, 0.85246714, 0.0, 0.22520493, 0.77479507, 0.0, 0.602495065, 0.0, 0.397504935, 0.925642016, 0.074357984, 0.0, 0.0, 0.366795499, 0.633204501, 0.196201952, 0.803798048, 0.0]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 1, 2], "values": [0.0, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [1, 1, 2], "values": [1.0, 0.0]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-0.010769236, 0.26071027, -1000000000.0, 0.049001793, 0.138605657, -1000000000.0, 0.026540546, -1.115097494, -1000000000.0, -0.007060461, -0.201065106, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.432543914, 0.567456086, 0.0, 0.47761401, 0.52238599, 0.0, 0.757980258, 0.242019742, 0.0, 0.548349609, 0.451650391, 0.0]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 3], "values": [-1.238129832, -1000000000.0, 0.356683752, -1000000000.0, -0.473029688, -0.449920731, -0.678976659, -1000000000.0, -0.50975045, -1000000000.0, -0.715085774, 0.279587193, -0.494261983, -0.751230244, -1000000000.0, 1.029428679, -1000000000.0, -1.756628607, -1.833699711, 0.40779343, -1000000000.0, -0.152824867, -1000000000.0, -0.210565793]}], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 3], "values": [0.168707737, 0.0, 0.831292263, 0.0, 0.494223018, 0.505776982, 0.457794122, 0.0, 0.542205878, 0.0, 0.269990068, 0.730009932, 0.563890878, 0.436109122, 0.0, 0.941917719, 0.0, 0.058082281, 0.096085779, 0.903914221, 0.0, 0.514431222, 0.0, 0.485568778]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-1000000000.0, -1000000000.0, -1000000000.0, -1000000000.0, 0.875055955, -0.40240457, -0.200068793, 0.362578902, -1000000000.0, -0.414019506, -1000000000.0, -0.446615714]}], {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.333333333, 0.333333333, 0.333333333, 0.0, 0.782017192, 0.217982808, 0.362935056, 0.637064944, 0.0, 0.508148331, 0.0, 0.491851669]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [-1.082363168, -1000000000.0, 1.05124803, -1000000000.0, -1000000000.0, -1000000000.0, -1000000000.0, -1000000000.0, -1.801213906, -1.790020816, -1000000000.0, -1000000000.0]}], {"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.105872656, 0.0, 0.894127344, 0.0, 0.25, 0.25, 0.25, 0.25, 0.497201757, 0.502798243, 0.0, 0.0]}]
 ],
 "axes": {"Q": ["...", "n_queries", "d_k"], "K": ["...", "n_keys", "d_k"], "V": ["...", "n_keys", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06, -1.223, -0.941, -0.463, -0.31, 0.116, -0.242, 0.556, -0.887, 1.134, -1.418]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457]}, {"is": "array", "dtype": "bool", "shape": [3, 4], "values": [true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.603999905, -0.528193899, 0.436592315, -0.373185791, 0.292091486, -0.763899126]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117, 0.428467382, 0.289426508, 0.082160927, 0.199945183, 0.059146002, 0.03184961, 0.573123603, 0.335880785]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457]}, {"is": "array", "dtype": "bool", "shape": [4], "values": [true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2], "values": [0.603999905, -0.528193899]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 929.8265102, 737.0245019, null, 87.9369332, null, 620.4893737, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 929.9806687, 736.9854177, null, 87.8702896, null, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [959.7105744, null, null, 930.2054069, 736.8898803, null, 87.6604641, 649.425949, 620.4893737, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 929.7351965, 736.7310293, null, 87.9923231, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 929.7926456, 737.0673648, null, 87.6839931, null, 620.4893737, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 930.1464033, 736.7426027, null, 87.9711277, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 929.812455, 736.7863606, null, 88.0076052, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 930.032344, 736.8993187, null, 87.7503434, null, 223.1137797, 602.3230827, 933.0816978, 602.3140555, 391.7940733]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [959.7105744, null, null, 929.7223693, 736.8973539, null, 88.004722, 649.2660943, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [959.7105744, null, null, 929.8819202, 736.8176934, null, 87.7726017, 649.2958676, 620.4893737, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, null, 929.7855566, 736.7238177, null, null, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [959.695316, 263.1864368, 472.845687, 929.9627472, 736.6528156, 661.4733117, 87.8074722, 649.4083282, 223.1137797, 602.2136276, 933.0031015, 602.4627246, 391.7083906]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [959.6894207, 263.23085, 472.87678, 929.9193685, 736.8892267, 661.263928, 87.8420164, 649.3970614, 223.1137797, 602.2330222, 933.1511698, 602.4131974, 391.7311482]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [959.6852047, 263.1503859, 472.8284621, 929.9973065, 736.5441506, 661.5873925, 87.7704787, 649.4267384, 223.1137797, 602.2091477, 932.9455682, 602.4914767, 391.7047527]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.7105744, 263.2185021, 472.8589602, 929.9627472, 736.7516911, 661.3810512, 87.8253092, 649.4083282, 223.1137797, 602.2136276, 933.0031015, 602.4627246, 391.7135913]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.6551812, 263.2406686, 472.8870169, 929.8982032, 736.9682391, 661.2008238, 87.8500228, 649.4090965, 223.1137797, 602.2487999, 933.2757263, 602.3810356, 391.7520033]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.7105744, 263.2135965, 472.845687, 929.9627472, 736.6528156, 661.4733117, 87.8074722, 649.4083282, 974.0, 602.2136276, 933.0031015, 602.4627246, 391.7083906]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.7105744, 263.2135965, 472.867337, 929.9193685, 736.8160158, 661.3248552, 87.8338258, 649.3970614, 223.1137797, 602.2330222, 933.1511698, 602.4131974, 391.7196399]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.7097232, 263.209725, 472.8633065, 929.9260347, 736.7849502, 661.3516554, 87.8299163, 649.3966062, 223.1137797, 602.228904, 933.1199074, 602.4221252, 391.7163541]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.6551812, 263.237889, 472.889653, 929.887875, 736.9883449, 661.185015, 87.8520268, 649.4217356, 223.1137797, 602.2577794, 933.3483601, 602.3632153, 391.7590025]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7097232, 263.2135965, 472.8571037, 929.9372969, 736.7849502, 661.3248552, 87.8299163, 649.3966062, 223.1137797, 602.228904, 933.1199074, 602.4221252, 391.7196399]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7097232, 263.209725, 472.867337, 929.9372969, 736.7849502, 661.3937529, 87.8299163, 649.3966062, 223.1137797, 602.2229103, 933.0751003, 602.4360159, 391.7163541]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [959.6973282, 390.0, 331.9209015, 53.7634085, 265.9009971, 462.0259261, 584.9928262, 746.0, 223.1137797, 337.1657093, 244.0, 688.0, 534.0]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [959.6563682, 390.0, 331.9272519, 53.7627848, 265.9195697, 462.0114039, 584.9877632, 746.0, 223.1137797, 337.1710579, 244.0, 688.0, 534.0]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [959.6850046, 263.2138051, 472.9276094, 929.9829788, 736.8672917, 661.349679, 87.8171418, 649.4086488, 223.1137797, 602.3084744, 933.0828747, 602.4491733, 391.7130155]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.4177051, 263.3054209, 472.9681983, 929.8736436, 736.8375741, 661.2953766, 87.585813, 649.4350648, 223.1137797, 602.3307121, 933.5427131, 602.5813198, 391.4827456]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [50.4151375, 263.2266091, 472.9490637, 929.960086, 736.9038255, 310.1376556, 87.7344881, 649.53201, 566.5205395, 833.5140744, 933.5841763, 602.2844606, 391.7589279]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.4494951, 263.161971, 472.8546995, 930.0789227, 736.7737543, 661.158417, 87.694507, 649.3787474, 223.6375459, 602.1703445, 933.3187882, 602.2135483, 391.7944417]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [959.0566947, 263.0537399, 472.9757892, 929.9243571, 736.9811409, 661.0659798, 87.9567548, 649.0336628, 223.1137797, 602.0912849, 933.0143922, 602.2198705, 391.8829472]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [959.1499275, 263.0313341, 472.9835748, 929.9619688, 736.9850599, 661.1042034, 87.9669795, 649.0832378, 223.1137797, 602.0804506, 933.017112, 602.0771103, 391.9286615]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 929.8966203, 736.8526733, null, null, null, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 929.9417636, 736.7327579, null, null, null, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 929.8727387, 736.5319131, null, null, null, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 929.8309233, 736.6504499, null, null, null, 223.1137797, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.076088, 262.3692813, 472.8495663, 929.1697526, 737.1050588, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.3085601, 263.232454, 473.2101024, 929.3354285, 737.4141872, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 930.0, 782.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.076088, 263.2491837, 472.8847833, 929.4703838, 737.0282472, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [959.2293004, 263.6159423, 472.8490631, 928.804947, 735.7101369, 661.0, 88.0, 649.0, 230.0004416, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [958.9959485, 263.0900503, 472.9282752, 928.9601361, 736.1026254, 661.0, 88.0, 649.0, 230.0004416, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [959.004141, 262.9355485, 472.8573179, 929.5751845, 736.898186, 661.0, 88.0, 649.0, 230.0004416, 602.0, 933.0, 930.0, 782.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [959.1338524, 263.1009412, 472.9574936, 930.0170321, 736.7612162, 661.1653295, 87.542947, 648.7047965, 230.0, 602.0900472, 932.1708422, 930.1888014, 782.5868487]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [188.9977583, 263.4321205, 472.807229, 930.1979967, 735.5307864, 604.0, 121.0, 746.0, 974.0, 896.0, 244.0, 896.0, 520.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [959.9515346, 263.3648439, 472.8386773, 929.9170407, 736.7284173, 661.4578082, 87.7162624, 649.5961799, 223.1137797, 602.5088651, 933.2050981, 602.5228781, 391.5850938]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [961.3320704, 264.1200594, 472.7353681, 929.7192425, 736.5536411, 661.5264071, 87.5417665, 649.5818423, 223.1137797, 602.614321, 933.1331866, 602.9913129, 391.6477234]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [959.3844679, 263.0314439, 472.9412688, 930.0526382, 736.8356644, 661.2725786, 88.1430926, 649.4734393, 223.1137797, 602.1643072, 933.1950855, 930.1703643, 781.4380166]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [959.0393868, 263.0495178, 472.9390059, 929.9541352, 736.9260772, 661.0794527, 87.9586561, 649.1124324, 223.1137797, 602.1697968, 933.0240346, 930.1961256, 781.894023]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [960.9890374, 263.756171, 472.7486921, 929.7812392, 736.6416381, 661.4278751, 87.7054721, 649.3971384, 223.1137797, 602.2942951, 933.0658104, 602.8539465, 391.7023011]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 930.4360159, 781.7163541]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 930.4360159, 781.7163541]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [959.7090923, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3499801, 87.8288241, 649.3963863, 223.1193239, 602.2225938, 933.0745382, 602.4352868, 391.7225847]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 930.4360159, 781.7163541]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [959.2876565, 263.3236332, 472.9300657, 929.821808, 737.273786, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [960.0522323, 263.1342996, 472.8520927, 929.8418407, 736.4677224, 661.3051214, 87.6112922, 648.6533498, 230.0, 602.1633015, 931.8353722, 602.4453199, 392.3292767]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.4177051, 263.3054209, 472.8915126, 929.8736436, 736.8375741, 661.2953766, 87.585813, 649.5613569, 223.1137797, 602.3307121, 933.3316614, 602.5813198, 391.4827456]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.5034997, 263.4454793, 472.8452606, 929.8325268, 736.9137115, 660.8437273, 87.4231543, 649.7848957, 223.1137797, 602.3988094, 933.2665421, 602.6412419, 391.6211579]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.7105744, 263.2161755, 472.9681983, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.4350648, 223.1137797, 602.2229103, 933.5427131, 602.4360159, 391.7163541]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.4494951, 263.161971, 472.9702482, 930.0789227, 736.7737543, 661.158417, 87.694507, 649.4544654, 223.6375459, 602.1703445, 933.2122987, 602.2135483, 391.7944417]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [50.4151375, 263.2266091, 472.9530449, 929.960086, 736.9038255, 310.1376556, 87.7344881, 749.6371614, 566.5205395, 833.5140744, 794.3963912, 602.2844606, 391.7589279]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 930.1870667, 736.7469611, null, 88.0873857, 192.7519341, 738.4709928, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 930.1814941, 736.7115744, null, 88.1902866, 192.9992856, 105.8922077, 695.3119485, 115.0393073, 695.0287357, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 175.9754052, 79.1961771, null, 577.7893653, 776.1787182, 518.4406245, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 176.2865293, 79.1485361, null, 577.9134213, 776.5052685, 506.057017, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [959.3527931, null, null, 929.9567978, 736.8833348, null, 87.5513649, 649.1787182, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, 930.2885368, 736.9381396, null, 88.5438119, null, 738.4709928, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, 930.3043762, 736.868928, null, 88.5192998, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [100.5684416, null, null, 930.3889079, 736.9430224, null, 88.416077, 326.1787182, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [100.9736434, 479.0089857, 720.6997035, 930.3962723, 736.9213211, 421.8648628, 88.5149176, 326.3982659, 223.1137797, 423.2229103, 758.0751003, 423.4360159, 273.8881093]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, 930.0105271, 736.6092535, null, 87.8533096, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [959.4693735, 263.2485161, 472.861085, 929.9415086, 736.9054517, 661.2574634, 87.8872339, 649.2907111, 223.454653, 602.2023381, 933.2387217, 602.2843896, 391.9377539]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-value-width"], "signatures": [959.7105744, 263.2028114, 472.8702219, 929.9372969, 736.7849502, 661.3059592, 87.8299163, 649.4083282, 223.1137797, 602.2136276, 933.0031015, 602.4627246, 391.7126111]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [959.3730326, 263.0882528, 472.9038208, 929.9625639, 736.7900939, 661.2995011, 87.8819104, 649.2951939, 223.1137797, 602.1486804, 932.996773, 602.3437732, 391.821008]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [959.3366659, 263.1666071, 472.8558284, 930.0698734, 736.6858129, 661.302467, 87.8996725, 649.3278161, 223.1137797, 602.258923, 933.0371785, 602.4054307, 391.89048]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [959.7105744, 6.6728291, 564.3398, 929.7589747, 736.6166647, 369.8538962, 87.6512158, 766.5109387, 229.9097381, 182.7070633, 262.0023333, 181.9405707, 709.0737479]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.9334103, 263.022397, 472.8642201, 930.0868496, 736.3236736, 661.4005795, 88.215985, 649.1397697, 229.5205395, 602.4907121, 932.4349304, 602.6179554, 391.8279585]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.7722877, 263.3280781, 472.8511791, 929.6922881, 736.928999, 660.8858449, 87.0239631, 649.0309502, 223.5932402, 601.5315545, 932.3053987, 602.1964999, 392.0973699]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [959.5414177, 263.2448942, 472.8810204, 929.9068055, 736.9523898, 661.1688393, 87.8774972, 649.3284005, 223.3627848, 602.1853816, 933.2006296, 602.3108588, 391.8351047]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7097232, 263.2135965, 472.8571037, 929.9372969, 736.7849502, 661.3248552, 87.8299163, 649.3982659, 223.1137797, 602.228904, 933.0751003, 602.4221252, 391.7196399]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7097232, 263.209725, 472.8571037, 929.9372969, 736.7849502, 661.3937529, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 602.4360159, 391.7163541]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7056154, 263.2028114, 472.845687, 929.9372969, 736.7849502, 661.3937529, 87.8231923, 649.4083282, 223.1137797, 602.2229103, 933.0751003, 602.4360159, 391.7083906]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [960.0501452, 263.6390357, 472.8555216, 929.6770077, 737.2542485, 661.5945551, 87.6641031, 649.4361293, 229.5205395, 601.9389018, 933.5272215, 602.5159603, 392.0131676]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [958.6628374, 263.0, 473.0, 930.0, 737.0, 661.1719653, 87.9186131, 649.5235302, 236.9155492, 601.6279436, 933.5820554, 602.3808257, 392.3456783]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [959.1631063, 263.2540568, 472.8976216, 929.8777116, 737.0481281, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [958.8259438, 263.2540568, 472.8976216, 929.8777116, 737.0481281, 661.1719653, 87.9186131, 649.5235302, 236.9155492, 601.6279436, 933.5820554, 602.3808257, 392.3456783]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [839.6628374, 390.0, 959.0, 976.0, 688.0, 661.1719653, 87.9186131, 649.5235302, 236.9155492, 601.6279436, 933.5820554, 602.3808257, 392.3456783]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [840.0, 390.0, 959.0, 976.0, 688.0, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [958.6779614, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.1719653, 87.9186131, 649.5235302, 236.9155492, 601.6279436, 933.5820554, 602.3808257, 392.3456783]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [959.0151239, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["mask-ignored"], "signatures": [959.4708423, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3410234, 87.8553677, 649.4228404, 230.016013, 601.9248603, 933.2853845, 602.4942266, 392.0989413]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [959.5032025, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.2064369, 87.8971502, 649.2852575, 223.6375459, 602.1624651, 933.0460496, 602.3916721, 391.9264857]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [967.057787, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 656.9438571, 99.5407538, 640.5567199, 201.8174228, 612.2411245, 923.6888134, 604.4410176, 385.4762787]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [786.0197358, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 715.9558235, 887.0034579, 161.0735441, 566.7382245, 833.2378541, 794.1143784, 950.1947317, 323.0871572]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [959.4525947, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3269583, 87.8214058, 649.3418092, 230.016013, 602.0455112, 933.3076191, 602.4322235, 392.0839909]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [959.5562853, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.2008107, 87.82583, 649.2363227, 223.6375459, 602.1778788, 933.0386612, 602.3453002, 391.9039628]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [959.4525947, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3269583, 87.8214058, 649.3418092, 230.0162338, 602.0455112, 933.3076191, 602.4322235, 392.0839909]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [959.4525947, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3269583, 87.8214058, 649.3418092, 230.0157922, 602.0455112, 933.3076191, 602.4322235, 392.0839909]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [958.5491616, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.2824391, 87.9186131, 649.5235302, 236.9155492, 601.6279436, 933.5820554, 602.3060806, 392.3841142]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [959.0151239, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [189.0151239, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 604.0, 121.0, 746.0, 974.0, 896.0, 244.0, 896.0, 520.0]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [959.6009455, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3726055, 87.8386439, 649.4108002, 223.7187657, 602.0602761, 933.1818684, 602.4708638, 391.9511407]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [959.6049285, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.2804184, 87.862782, 649.3471283, 223.3627848, 602.2076927, 933.0608309, 602.4187221, 391.8779172]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [626.0, 390.0, 959.0, 976.0, 688.0, 604.0, 121.0, 746.0, 974.0, 896.0, 244.0, 896.0, 520.0]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [959.0, 263.0, 473.0, 930.0, 737.0, 661.0, 88.0, 649.0, 230.0, 602.0, 933.0, 602.0, 392.0]},
  {"is": "MistakeSignature", "ids": ["empty-row-nan"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 930.4360159, 781.7163541]},
  {"is": "MistakeSignature", "ids": ["empty-row-leaks"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 602.3745722, 391.7141283]},
  {"is": "MistakeSignature", "ids": ["empty-row-leaks"], "signatures": [959.7105744, 263.2161755, 472.8633065, 929.9372969, 736.7849502, 661.3516554, 87.8299163, 649.3982659, 223.1137797, 602.2229103, 933.0751003, 602.4493173, 391.6996101]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.4112134, null, null, null, null, null, 87.8313382, 649.1757541, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7105744, null, null, null, null, null, 959.6736216, 44.2736821, null, 349.7576176, 530.2682116, 349.7402871, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7105744, null, null, null, null, null, 88.0352094, 649.1789024, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744, 959.7105744]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [820.2039085, 652.2635377, 182.3191881, 929.9740416, 737.1340443, 901.418975, 88.0885254, 528.5014106, 100.0138053, 314.9412556, 947.2176568, 315.1718262, 601.2248447]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "empty-row-nan": ["unstable", "global-max", "clipped", "ignores-arguments", "wrong-order"], "empty-row-leaks": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "clipped", "divided-by-dk", "elementwise", "empty-row-leaks", "empty-row-nan", "exp-on-one-side", "fixed-scale", "global-max", "half-dk", "ignores-arguments", "keys-as-values", "keys-queries-swapped", "mask-added", "mask-after-softmax", "mask-ignored", "mask-inverted", "mask-multiplied", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-scaling", "no-softmax", "not-normalised", "positive-fill", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-tokens", "sqrt-of-value-width", "tiny-fill", "transposed-attention", "transposed-queries", "transposed-values", "unstable", "values-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "zero-times-infinity"], "lines": [
  "3 24 AAAAAAAAAAAAAAAAfXAGcz8siWcAAAAABOzYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 2 AAAAAAAAAAAAAAAASQ8Hc4nmiGcAAAAAyjDYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 20 AAAAAAAAAAAAAAAAh9wFcxnriWcAAAAAn/DYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 9 AAAAAAAAAAAAAAAAfXAGcyDtiGcAAAAAS7TYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 7 AAAAAAAAAAAAAAAASQ8Hc/LfiGcAAAAAl33YQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 34 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 28 AAAAAAAAAAAAAAAAAF7HdbZ5A20AAAAA1Tv4YAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 29 AAAAAAAAAAAAAAAAuvsGcxQlimcAAAAAyLTWQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 44 AAAAAAAAAAAAAAAAs28Fc1TCiWcAAAAA3VDWQAAAAAB05pJgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 43 AAAAAAAAAAAAAAAA8gMIcy2FiGcAAAAAwjvZQAAAAAB05pJgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 23 AAAAAAAAAAAAAAAAYsIGc5sGiGcAAAAAAAAAAAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 22 AAAAAAAAAAAAAAAABq3+csbNlGcAAAAAAJDZQAAAAADA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "3 6 AAAAAAAAAAAAAAAAfj3tcvQOkmcAAAAAAJDZQAAAAAB4+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "3 26 AAAAAAAAAAAAAAAAeLEGc/uFiWcAAAAAhmjXQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 18 AAAAAAAAAAAAAAAAnlsIc+hxiWcAAAAA+R/aQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 40 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 8 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 1 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAA+pjYQAAAAACAqZZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 1 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 21 AAAAAAAAAAAAAAAAzW0Ic3qIimcAAAAAAJDZQAAAAADA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "3 25 AAAAAAAAAAAAAAAAKnoEc60khWcAAAAA+lrYQAAAAADA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "3 3 AAAAAAAAAAAAAAAAJ6IHc1j0hmcAAAAA+QHcQAAAAABksA9jAAAAAAAAAAAAAAAAAAAAAA==",
  "3 37 AAAAAAAAAAAAAAAALAgGc34yiWcAAAAAJSPVQAAAAACHrIZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 41 AAAAAAAAAAAAAAAALtcLc6GXhWcAAAAAmz7gQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 39 AAAAAAAAAAAAAAAA65UFc5OVh2cAAAAAmWHaQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAA4nAGc0Q4iWcAAAAAYUvYQAAAAABC2pVgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 35 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 31 AAAAAAAAAAAAAAAAVgAHcyf0iGcAAAAASD/ZQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 11 AAAAAAAAAAAAAAAA7zQCc/k7hWcAAAAA8p7TQAAAAAA2s4VgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 32 AAAAAAAAAAAAAAAAqbgLc/pyg2cAAAAAk83cQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAAITQHcxQriWcAAAAA7FnYQAAAAABp0JRgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 42 AAAAAAAAAAAAAAAAxvcBc8OVjWcAAAAA5TDUQAAAAACHrIZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAFVLYQAAAAABcinZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 15 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAAR/TYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 14 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAA+JXYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 17 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAAW4vYQAAAAADjO4dgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 36 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAAW4vYQAAAAAC/O4dgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 27 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAAFVLYQAAAAABcinZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 13 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAAj9rYQAAAAACiS5ZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgAAAADAaq9cAAAAAAAAAAAAAAAAAAAAAA==",
  "3 5 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 4 AAAAAAAAAAAAAAAAztAGc/bjiGcAAAAApZnYQAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "3 45 AAAAAAAAAAAAAAAAV6YMc9KKh2cAAAAAgqLdQAAAAAAyjXVkAAAAAAAAAAAAAAAAAAAAAA==",
  "12 24 1JPOdAAAAAAAAAAAAgkOc88UhWcAAAAA99zSQDBHUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 2 zXzOdAAAAAAAAAAAnlILc3jzh2cAAAAA3IvVQGlAUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 20 VWzOdAAAAAAAAAAAuGYPc+U1g2cAAAAAMj/RQF1aUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 9 bs/OdAAAAAAAAAAAAgkOcwpvhmcAAAAAsgLUQDBHUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 7 bs/OdAAAAAAAAAAAnlILc/Awh2cAAAAAH7rUQGlAUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 34 G8zOdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQGc+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 28 sJvOdAAAAAAAAAAAAF7HdQDWnGQAAAAAMc54Xk0LemOetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 29 jWvOdAAAAAAAAAAA63YLcyGbh2cAAAAA7g/WQMLJT2KetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 44 aVfKdAAAAAAAAAAA3MwIc9Hlh2cAAAAARELWQIrNT2J05pJgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 43 N9XEdAAAAAAAAAAA0zYKc5B6iGcAAAAAiubYQAtTSmJ05pJgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 23 AAAAAAAAAAAAAAAAX7cLc+OWhmcAAAAAAAAAAAAAAACetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 22 +CDFdAAAAAAAAAAAoZE4c37fkGcAAAAAAJDZQEC+SWLA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "12 6 dHfHdAAAAAAAAAAAIpAgc80RgGcAAAAAAJDZQEC+SWJ4+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "12 26 r3zSdAAAAAAAAAAAhHINcxDyhWcAAAAAhszQQJd5UmKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 18 lNXJdAAAAAAAAAAAeiYLc/UrhmcAAAAAukDTQIRbTmKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 40 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 8 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 1 pMnOdAAAAAAAAAAA35gMcxjWhmcAAAAAjmfUQHY5UGKAqZZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 1 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 21 aVvIdAAAAAAAAAAAiKUCc08yimcAAAAAAJDZQEC+SWLA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "12 25 CAbUdAAAAAAAAAAASJoTcyHMhGcAAAAADdXUQCiOSGLA+n9gAAAAAAAAAAAAAAAAAAAAAA==",
  "12 3 AAAAAAAAAAAAAAAAvCkPcwYbhWcAAAAA0HTaQLojGkdksA9jAAAAAAAAAAAAAAAAAAAAAA==",
  "12 37 2VnJdAAAAAAAAAAAY/gJc7XEhWcAAAAAzhvSQMIvTWKHrIZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 41 AAAAAAAAAAAAAAAAnVkSc37Ph2cAAAAA/qjcQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 39 AAAAAAAAAAAAAAAAvAsOc0rThWcAAAAAWsvWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 33 PiHLdAAAAAAAAAAAW34Lc+S8h2cAAAAAOvPWQDbLTmJC2pVgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 35 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQDBHUGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 31 6ajJdAAAAAAAAAAAwcQMc2RxhmcAAAAA+JPVQM6STmKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 11 bs/OdAAAAAAAAAAAN74Gc1i4gmcAAAAAUxDTQKkiSWk2s4VgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 32 4jXSdAAAAAAAAAAAjnwTczUlgmcAAAAAUdTWQK4/TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 33 qjrMdAAAAAAAAAAAMw0KcyZTiGcAAAAAgL3WQL75TmJp0JRgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 34 G8zOdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 42 4f3TdAAAAAAAAAAAWlIGc+aOjGcAAAAA25vUQCn+UGKHrIZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 16 tdK+dAAAAAAAAAAAgHYJc0CEiGcAAAAAFVLYQEq7UWJcinZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 15 +ibLdAAAAAAAAAAA35gMcxjWhmcAAAAAXtLWQNz7T2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 14 Y6XLdAAAAAAAAAAA35gMcxjWhmcAAAAAUuLWQGBVTmKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 17 s9/KdAAAAAAAAAAA35gMcxjWhmcAAAAAHHXWQCTKUGLjO4dgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 36 s9/KdAAAAAAAAAAA35gMcxjWhmcAAAAAHHXWQCTKUGK/O4dgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 27 qha9dAAAAAAAAAAA35gMcxjWhmcAAAAAFVLYQEq7UWJcinZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 13 MiPNdAAAAAAAAAAA35gMcxjWhmcAAAAAvWrVQHIuUGKiS5ZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 46 gMrqYAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQoDYEWjAaq9cAAAAAAAAAAAAAAAAAAAAAA==",
  "12 5 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 4 bs/OdAAAAAAAAAAA35gMcxjWhmcAAAAAsGHUQB0+UGKetJZgAAAAAAAAAAAAAAAAAAAAAA==",
  "12 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAY93IdBuvPT4AAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 45 hBt+bAAAAAAAAAAALkkFc/l+h2cAAAAAe7/bQNfUGFsyjXVkAAAAAAAAAAAAAAAAAAAAAA==",
  "19 24 AAAAAAAAAAAAAAAASqkEc8dMgmcAAAAAXZHZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 2 AAAAAAAAAAAAAAAAyQQGc8E4hmcAAAAAuPbYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 20 AAAAAAAAAAAAAAAAgcUDc7+DgGcAAAAAHmXZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 9 AAAAAAAAAAAAAAAASqkEc1fdg2cAAAAAxITZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 7 AAAAAAAAAAAAAAAAyQQGc8XvhGcAAAAAVljZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 34 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 28 AAAAAAAAAAAAAAAASlHOPgDWnGQAAAAAfZ9ebAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 29 AAAAAAAAAAAAAAAAshUGc8Y+hWcAAAAAFLXYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 44 AAAAAAAAAAAAAAAA2CMEc34DhmcAAAAACtTWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 43 AAAAAAAAAAAAAAAAkxcIcx3gh2cAAAAAxF/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 23 AAAAAAAAAAAAAAAAtnAEc5iThmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 22 AAAAAAAAAAAAAAAAiSEYc099jmcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 6 AAAAAAAAAAAAAAAANDIKcze3c2cAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 26 AAAAAAAAAAAAAAAAjB8Ec82vgWcAAAAAQRrZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 18 AAAAAAAAAAAAAAAAGbEGc6ObhmcAAAAAoxvdQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 40 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 8 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 1 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAApW3ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 1 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 21 AAAAAAAAAAAAAAAAltYJc0PUjWcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 25 AAAAAAAAAAAAAAAAOJwBc7OMe2cAAAAAx+vYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 3 AAAAAAAAAAAAAAAAxV8Gc/iKhGcAAAAA8B7cQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 37 AAAAAAAAAAAAAAAAJCcFc3qxhmcAAAAAGcnUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 41 AAAAAAAAAAAAAAAAGpILcxPfhWcAAAAAtbPhQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 39 AAAAAAAAAAAAAAAAQvcDczKUhWcAAAAAPkzZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 33 AAAAAAAAAAAAAAAA7ScFcxwEh2cAAAAAzoTYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 35 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 31 AAAAAAAAAAAAAAAAt7UFc+3ChGcAAAAA7pvZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 11 AAAAAAAAAAAAAAAAeUABc0Z0hWcAAAAAPv/SQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 32 AAAAAAAAAAAAAAAAmf0Kc2HxeWcAAAAArnzdQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 33 AAAAAAAAAAAAAAAA2IQGcxCMh2cAAAAA9KfYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 42 AAAAAAAAAAAAAAAAjs8Ac32ujGcAAAAAbfrTQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAFVLYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 15 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAy8HYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 14 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAZ5vYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 17 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAiEbZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 36 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAiEbZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 27 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAFVLYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 13 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAzerYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 5 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 4 AAAAAAAAAAAAAAAAHWwFc5VphGcAAAAAA3LZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 45 AAAAAAAAAAAAAAAA3/ENc/L/i2cAAAAAHpzcQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 24 AAAAAAAAAAAAAAAAMicNc+r9gmcAAAAARqXZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 2 AAAAAAAAAAAAAAAAXo8Kc4ArhmcAAAAA84rYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 20 AAAAAAAAAAAAAAAAcNwOcwCmgWcAAAAANwnaQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 9 AAAAAAAAAAAAAAAAMicNc1InhGcAAAAA8kXZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 7 AAAAAAAAAAAAAAAAXo8KcyAGhWcAAAAAY/fYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 34 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 28 AAAAAAAAAAAAAAAAUKuoSJfXb2kAAAAAMJlgWAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 29 AAAAAAAAAAAAAAAANmwKc3T5gmcAAAAAHn3ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 44 AAAAAAAAAAAAAAAA/YoJcy20hmcAAAAA7LrTQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 43 AAAAAAAAAAAAAAAABN8Jc83ah2cAAAAAGqjYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 23 AAAAAAAAAAAAAAAAAF0Lc5vuhWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 22 AAAAAAAAAAAAAAAAzeD6cvMag2cAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 6 AAAAAAAAAAAAAAAAr6oIc7GwfmcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 26 AAAAAAAAAAAAAAAAveYMc1UUgmcAAAAAmu/YQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 18 AAAAAAAAAAAAAAAAREoLc1PbhmcAAAAAx/jdQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 40 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 8 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 1 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAA9xrZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 1 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 21 AAAAAAAAAAAAAAAApowDc4M3jmcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 25 AAAAAAAAAAAAAAAAxMMTc1jyemcAAAAAfgPUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 3 AAAAAAAAAAAAAAAAqoYMc/aRhWcAAAAAsBncQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 37 AAAAAAAAAAAAAAAA/tgIcxFFh2cAAAAAB/fUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 41 AAAAAAAAAAAAAAAAXf4Oc/Q0hmcAAAAAkf3gQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 39 AAAAAAAAAAAAAAAAvgMMcwwahGcAAAAAwyLaQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 33 AAAAAAAAAAAAAAAAkrUKc3wTh2cAAAAADnHYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 35 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 31 AAAAAAAAAAAAAAAAoQUMc/8vhWcAAAAAYKbZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 11 AAAAAAAAAAAAAAAAL4EFc382g2cAAAAAk7DTQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 32 AAAAAAAAAAAAAAAADX4Vc7uqeGcAAAAAwq7YQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 33 AAAAAAAAAAAAAAAACKEJc9Ggh2cAAAAAJ4rYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 42 AAAAAAAAAAAAAAAAHKEFc6enjGcAAAAAmxjUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAFVLYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 15 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAoizXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 14 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOCPYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 17 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAz4zXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 36 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAz4zXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 27 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAFVLYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 13 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAugzYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 5 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 4 AAAAAAAAAAAAAAAAY7ILc8uWhGcAAAAAOB/ZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 45 AAAAAAAAAAAAAAAAY1YIc3zTimcAAAAAMljdQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 24 1JPOdAAAAAAAAAAAcS8Fc0W0hmcAAAAAUynaQA4eTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 2 zXzOdAAAAAAAAAAApIEFc+CVh2cAAAAAw/fYQI1uTmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 20 VWzOdAAAAAAAAAAACGAFc3P/hmcAAAAAjnjaQEZpTGI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 9 bs/OdAAAAAAAAAAAcS8Fc9DVhmcAAAAAncvZQA4eTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 7 bs/OdAAAAAAAAAAApIEFcxUYh2cAAAAAmnbZQI1uTmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 34 G8zOdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQDwuTmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 28 sJvOdAAAAAAAAAAAAF7HdcBehz8AAAAAswbtQpi4dFQ0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 29 jWvOdAAAAAAAAAAArB0Gcw4giGcAAAAALiDcQD0/TWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 44 aVfKdAAAAAAAAAAA+RoFc5N1hWcAAAAAff/XQNzbTGI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 43 N9XEdAAAAAAAAAAA+BIJc9qch2cAAAAAh1PaQGkTSmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 23 AAAAAAAAAAAAAAAAF7ACc57ahmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 22 +CDFdAAAAAAAAAAAiO81cxt4e2cAAAAAAJDZQEC+SWKAT1BJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 6 dHfHdAAAAAAAAAAAXhgic9C1cGcAAAAAAJDZQEC+SWI6UVBJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 26 r3zSdAAAAAAAAAAAgDsEc2rniGcAAAAArFzXQAHJTmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 18 lNXJdAAAAAAAAAAA120Gc66FiWcAAAAAWU7XQOt3TmI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 40 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 8 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 1 pMnOdAAAAAAAAAAAAToFc0rzhmcAAAAAUqTZQHvITWLcUedIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 1 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 21 aVvIdAAAAAAAAAAAYjcKcxoeimcAAAAAAJDZQEC+SWKAT1BJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 25 CAbUdAAAAAAAAAAAFPb/cgjbg2cAAAAAi37fQMg8PmKAT1BJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 3 AAAAAAAAAAAAAAAA4yQFcxYlgmcAAAAA0cDcQGE6HkdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "30 37 2VnJdAAAAAAAAAAAJx0Fc+qlhmcAAAAAp5vXQBG/TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 41 AAAAAAAAAAAAAAAAze4IcyQLg2cAAAAAre7hQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "30 39 AAAAAAAAAAAAAAAA6sgDc44ZhmcAAAAAwbLeQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 33 PiHLdAAAAAAAAAAAyiAFc7KPh2cAAAAAvNrYQKebTGK9b+xIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 35 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQA4eTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 31 6ajJdAAAAAAAAAAARBsGcwA9h2cAAAAAsAjaQNkvTGI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 11 bs/OdAAAAAAAAAAAuj4Bc4X/gWcAAAAAlhTXQEmyT2nq7k5JAAAAAAAAAAAAAAAAAAAAAA==",
  "30 32 4jXSdAAAAAAAAAAA27UIc5eZiGcAAAAA5nvgQA3hRmIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 33 qjrMdAAAAAAAAAAAAn4Gc5g+iGcAAAAAys7YQPMQTmLhCOtIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 34 G8zOdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 42 4f3TdAAAAAAAAAAAvfoAc+VPjGcAAAAAAW7UQOkCT2Kc/khJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 16 tdK+dAAAAAAAAAAAgHYJc0CEiGcAAAAAFVLYQEq7UWJd1blJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 15 +ibLdAAAAAAAAAAAAToFc0rzhmcAAAAABqXaQMzZTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 14 Y6XLdAAAAAAAAAAAAToFc0rzhmcAAAAAnn3aQNseS2I0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 17 s9/KdAAAAAAAAAAAAToFc0rzhmcAAAAAtUPaQP4vTmINjlBJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 36 s9/KdAAAAAAAAAAAAToFc0rzhmcAAAAAtUPaQP4vTmLqjlBJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 27 qha9dAAAAAAAAAAAAToFc0rzhmcAAAAAFVLYQEq7UWJd1blJAAAAAAAAAAAAAAAAAAAAAA==",
  "30 13 MiPNdAAAAAAAAAAAAToFc0rzhmcAAAAAnC3aQBYQTWJud/BIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 46 gMrqYAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQoDYEWiA2ah1AAAAAAAAAAAAAAAAAAAAAA==",
  "30 5 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 4 bs/OdAAAAAAAAAAAAToFc0rzhmcAAAAAcqLZQK7NTWI0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "30 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAA3bDLdARGPj4AAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 45 hBt+bAAAAAAAAAAA5GUQc62uj2cAAAAA8AvhQBQKHVvt4JBBAAAAAAAAAAAAAAAAAAAAAA==",
  "0 24 AAAAAAAAAAAAAAAApKUFc2NigWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 2 AAAAAAAAAAAAAAAAnZgGc91LhmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 20 AAAAAAAAAAAAAAAAkPYEc04NfmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 9 AAAAAAAAAAAAAAAApKUFc2agg2cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 7 AAAAAAAAAAAAAAAAnZgGc2PphGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 34 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 28 AAAAAAAAAAAAAAAAiidxYLlTbV8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 29 AAAAAAAAAAAAAAAAixYGcyn3g2cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 44 AAAAAAAAAAAAAAAAxKgFc0uuhmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 43 AAAAAAAAAAAAAAAAyBIIc09+iGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 23 AAAAAAAAAAAAAAAAB2UHcyZAhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 22 AAAAAAAAAAAAAAAAK+f7cv8ZlWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 6 AAAAAAAAAAAAAAAAyHX4cu+bmWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 26 AAAAAAAAAAAAAAAA0K0Fc84RgWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 18 AAAAAAAAAAAAAAAAXvMHc/CkhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 40 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 8 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 1 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 21 AAAAAAAAAAAAAAAAzu0Ic7r1jGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 25 AAAAAAAAAAAAAAAAZu0Ec0gbfmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 3 AAAAAAAAAAAAAAAAhZkIc9XQhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 37 AAAAAAAAAAAAAAAAEyoGcw13iGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 41 AAAAAAAAAAAAAAAARE0NczMAh2cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 39 AAAAAAAAAAAAAAAA2ZoFc2CNgGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 33 AAAAAAAAAAAAAAAAEP8Fc+fhhmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 35 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 31 AAAAAAAAAAAAAAAAUXwGcwBAhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 11 AAAAAAAAAAAAAAAAVoMCcxGJgmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 32 AAAAAAAAAAAAAAAAyRoOc8k8fWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 33 AAAAAAAAAAAAAAAA+ucGc0J7h2cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 42 AAAAAAAAAAAAAAAApLIBc/+QjGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 15 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 14 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 17 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 36 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 27 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 13 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 5 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 4 AAAAAAAAAAAAAAAA1TAGc2pNhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 45 AAAAAAAAAAAAAAAAlG4LcxdPiWcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 7 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFpINf58jzUg==",
  "24 34 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFpINf58jzUg==",
  "24 44 sQ7KdN0mTEv+/MtXMo4Hc2A7hGfFLwVjZrnRQExeUGI0POdIK/uBX+m4PnOfX4VffiXwUg==",
  "24 43 BDjEdLipSEugrctXcgkIc1H2h2fZ6wFj1znZQNUASmI0POdIGB1+X+VzN3Num4Bf4XT2Ug==",
  "24 23 AAAAAAAAAAAAAAAA4i0Ic2TUhGcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "24 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "24 6 F/nJdIwqUUtQ8MVXvGb4cirJe2dA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "24 26 hbnRdNR8S0uUoclXi5IIc2kOg2f0fQljagzVQMlwUmI0POdIbTqEX+pCOXNWY4RfzuzxUg==",
  "24 18 y+jIdIBoR0sbzMtXrVcLc8tkhGfVFgVjcbfgQLfkUWI0POdInJJ+Xx2bOnN9OAtzXroqag==",
  "24 40 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFhhBzZ7Yyag==",
  "24 8 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFhhBzZ7Yyag==",
  "24 1 ZdnOdAWySkt318lX++QIcxA4g2c1Cghj1I3WQD7wT2LcUedIldZ/X9tGN3PyoYNfFxj0Ug==",
  "24 1 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFhhBzZ7Yyag==",
  "24 21 2CDJdMMwTUuTV8tXEmUGcw1KjmdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "24 25 ZqzbdKlFT0upwMhX+YUGcwxXfWd3BQhjLjnRQCbtQmKAT1BJ+dJ/XzxSIHP8oIVf6yT/Ug==",
  "24 3 AAAAAAAAAAAAAAAAWxINc4YkhGcAAAAAJLjaQBkmF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "24 37 DrnJdAAAAAAAAAAAHz8Jc62ihWcAAAAAcCTSQEF6TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 41 AAAAAAAAAAAAAAAAi0oOcw2QiGcAAAAAFZriQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "24 39 AAAAAAAAAAAAAAAAiUoKc1vyfmcAAAAAyRDWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 33 Cu3KdD0UTEvuxslXHPIIc5/zhWfIVQVjAKPXQDo+TmK9b+xIu1R/X/kcOnMfWIFf7oP3Ug==",
  "24 35 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFpINf58jzUg==",
  "24 31 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFpINf58jzUg==",
  "24 11 1JPOdOsNATwifD5dd0wGc6aFgWeB66VRkDnUQEjUSmnq7k5JCJl+RgJWOEuHEHNGF6DeZQ==",
  "24 32 N+fYdFZRSkvLcclXaQ4KcwR1e2dh2AhjMpfdQMMdTGKc/khJNziEX7xYK3NtEohfC/LzUg==",
  "24 33 Nh3MdJ15S0t4Q8pXgDkIc1PuhmciAARjYYvXQAnYTmLhCOtIMll/X5blOXP/hYFfw6T1Ug==",
  "24 42 JtHTdAJaUkveoclXluoEc7vri2c0+QljuVHUQHBdUGKc/khJhDJ7X4KvPnON24RfBev4Ug==",
  "24 16 j6K/dMDZR0tAMsxXgHYJc0CEiGd2FQNjFVLYQEq7UWJd1blJKOd2X+ceQHOUwYJfJU/9Ug==",
  "24 15 FrjMdAWySkt318lX++QIcxA4g2clcQdjOCHXQHHhT2INjlBJRsF6X7n2OnMG7IRfMK/5Ug==",
  "24 14 1YfLdAWySkt318lX++QIcxA4g2fkQwVjC/rXQCNGTmIqOu9I8PR+X8AbN3PWOoNfM0n3Ug==",
  "24 17 uNTLdAWySkt318lX++QIcxA4g2cR3QZjLQXWQPEtTmINjlBJoVB9X0VxO3PZ2YNfwo74Ug==",
  "24 36 uNTLdAWySkt318lX++QIcxA4g2cR3QZjLQXWQPEtTmLqjlBJoVB9X0VxO3PZ2YNfwo74Ug==",
  "24 27 5yu8dAWySkt318lX++QIcxA4g2eHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "24 13 J97NdAWySkt318lX++QIcxA4g2dNQwhjobzWQMztT2Jud/BI0c58X/hAOXOYiIRfz4D3Ug==",
  "24 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "24 5 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MFhhBzZ7Yyag==",
  "24 4 1JPOdAWySkt318lX++QIcxA4g2cgEghj8J/WQEj5T2I0POdI/NZ/X15JN3MBtIJfNcDzUg==",
  "24 10 1JPOdAAAAAAAAAAAAAAAAAAAAAAAAAAA93/PdIKaPj4AAAAA5slzUI/INVs8nnNQAAAAAA==",
  "24 45 sbN+bBwlemJ+O3hGy08Ic7OWi2fMG1Rxa9PZQDZsG1vt4JBBE0BgTqTMEHRjxWNOkqxwXw==",
  "2 7 zXzOdNFQS0ufZMpX2+gHcxxsh2deZQRjjDbXQEn8T2I0POdIYGCAX05yO3PsZIJfE0X0Ug==",
  "2 34 Dq/OdNFQS0sJLMpXiTsIc4vThmdeZQRj4CbXQMnkT2I0POdIXkqAX57BOnPvkIJfE0X0Ug==",
  "2 44 oiLLdHvUTEt0istXcIYHc/VVh2cTdwVjAVfUQE2DUGI0POdI6FqBXxVLQHNYgYVfM3zwUg==",
  "2 43 XE3FdCWSSEu75ctXgX0Ic8NliGcbwQFjqunYQMZzSmI0POdI6d19XxKPN3Pxc39fa3b2Ug==",
  "2 23 AAAAAAAAAAAAAAAAbrcHc9hkh2cAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "2 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "2 6 MhfIdEQTV0vrHMtX0r31creMb2dA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "2 26 CHHTdLL6T0uSyslX9ekHc6q4hWeiUQZjkl3VQHNKU2I0POdI62yEXzurO3PfzYRfwuDxUg==",
  "2 18 mRvLdCR+SUuS/cpXx3cJcwU9h2fHiARjMHTZQFtuUGI0POdIf4F/X4l5OnPNvgxzYtgwag==",
  "2 40 zXzOdIJfS0vsUMpXiTsIc4vThmc44ARj4CbXQEXNT2I0POdIviKAX8KLOXONxA9zTA8zag==",
  "2 8 zXzOdIJfS0vsUMpXiTsIc4vThmc44ARj4CbXQEXNT2I0POdIviKAX8KLOXONxA9zTA8zag==",
  "2 1 UnXOdIJfS0vsUMpXiTsIc4vThmct2wRjTSbXQOrGT2LcUedI1CCAXxCJOXMv34JfsS70Ug==",
  "2 1 zXzOdIJfS0vsUMpXiTsIc4vThmc44ARj4CbXQEXNT2I0POdIviKAX8KLOXONxA9zTA8zag==",
  "2 21 GJTHdFk+TEtW8cpX+v0Gc21vi2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "2 25 maPNdHcKSEuO0cpXxI4HcwUeg2fLuQNjwJ7VQD69RWKAT1BJpXZ+XyS7KXNdkYFfLK77Ug==",
  "2 3 AAAAAAAAAAAAAAAA27sLc1kjhWcAAAAAqAXbQESsGEdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "2 37 +T/IdAAAAAAAAAAA03YIc0q3h2cAAAAA7SDTQK2cTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "2 41 AAAAAAAAAAAAAAAAnYwNc1gWh2cAAAAAokfhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "2 39 AAAAAAAAAAAAAAAAbB4Jc67yhGcAAAAAzzfYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "2 33 wPDKdPKWS0uUS8pX70oIcybyh2cAYwRjgfbXQEw1TmK9b+xIb/p/X0yjO3MKk4Bfiez2Ug==",
  "2 35 zXzOdBwcS0u9cMpXiTsIc4vThmcyGwRj4CbXQEj5T2I0POdI/NZ/X15JN3MFpINf2PTzUg==",
  "2 31 h9/GdA92SEvBUstXFPoIc3Kihmd8mQNjCX/YQBT3TGI0POdIZyp+X84qN3PbZYBfm532Ug==",
  "2 11 zXzOdMnQATwAij1d4GEFc151g2eD46ZR/U7UQPr1Smnq7k5JMbZ+RhmZOEtk0XJG1frdZQ==",
  "2 32 G1PMdGYSSEuymMpX/H8Lc7bKgGcnEQVjpw3cQBHGS2Kc/khJFBKEXwmVMXOfO4RfOZ32Ug==",
  "2 33 /xTMdNykS0s6espX1egHc4dniGfv/gJjJMbXQHK7TmLhCOtIWHl/X6i5OnPXJ4Ff3dP1Ug==",
  "2 34 Dq/OdNFQS0sJLMpXiTsIc4vThmdeZQRj4CbXQEXNT2I0POdIXkqAX8KLOXPvkIJfE0X0Ug==",
  "2 42 wezTdOZyUUtjPMpXiT0Ec8TQjGcw7AljfIXUQJp6UGKc/khJ+gx8X3DVP3M3IoRfFrT3Ug==",
  "2 16 KPy9dMDZR0tAMsxXgHYJc0CEiGcv+ANjFVLYQEq7UWJd1blJKOd2X+ceQHMOEIJfNLH9Ug==",
  "2 15 QknJdIJfS0vsUMpXiTsIc4vThmd7JAVjeYDXQDd+UGINjlBJgvh7X2hAPHNBZINf9cf5Ug==",
  "2 14 6kXLdIJfS0vsUMpXiTsIc4vThmeSJwNjGAbYQHUMTmIqOu9INBh/XybBOHNG84Ffxtj2Ug==",
  "2 17 1i7JdIJfS0vsUMpXiTsIc4vThmdOPwVjjEHXQMOdT2INjlBJIUh9X1R4PHMWqYJfwdv5Ug==",
  "2 36 1i7JdIJfS0vsUMpXiTsIc4vThmdOPwVjjEHXQMOdT2LqjlBJIUh9X1R4PHMWqYJfwdv5Ug==",
  "2 27 phi+dIJfS0vsUMpXiTsIc4vThmeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "2 13 UOvLdIJfS0vsUMpXiTsIc4vThmcGSQVjdEvXQH8pUGJud/BIQvx9X5HfOnO+E4NfI233Ug==",
  "2 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "2 5 zXzOdIJfS0vsUMpXiTsIc4vThmc44ARj4CbXQEXNT2I0POdIviKAX8KLOXONxA9zTA8zag==",
  "2 4 zXzOdIJfS0vsUMpXiTsIc4vThmc44ARj4CbXQEXNT2I0POdIviKAX8KLOXOK8oFfGhn0Ug==",
  "2 10 zXzOdAAAAAAAAAAAAAAAAAAAAAAAAAAA0EjNdOkePj4AAAAAX4VzUFFJNlu6JnNQAAAAAA==",
  "2 45 l4B9bFk+fGK+HnlGo6QJc5rBiWf1HFZx+LbbQGyjGlvt4JBBlJJgTga4D3SWGGROON1wXw==",
  "20 7 VWzOdCUwSksNg8lXHREKc3tJgWfcIwpjoeTVQECdUGI0POdI8NV/X+HINXOHgoRfX7fzUg==",
  "20 34 B2/OdCUwSksBrMlX+2sJc5ePgWfcIwpjbw/WQKx1UGI0POdIiMp/X1kENnO8VYRfX7fzUg==",
  "20 44 NQbKdHo/TEv9SMxXZ5QHc+WFgmen9wRj5ALQQJ99UGI0POdIGmuCX0QHPnNpRIVfbvPvUg==",
  "20 43 N6jDdNdNSEsTY8tXYaoHcz+nh2dR8wFjgOfZQEC0SWI0POdInE1+XyusN3MbcIFfJHT2Ug==",
  "20 23 AAAAAAAAAAAAAAAA758Ic1J4g2cAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "20 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "20 6 wl3VdKJxVEuVLcBXSAv5cjItgGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "20 26 B4jRdLNFSktScclXTwcJc+7+gWcNsApjPOjUQPshUmI0POdIvAmEXwBeOHNcWYRfA+jxUg==",
  "20 18 5JPIdJLpRktLUMxXJK8Mc3ACg2dmTQRjOa7oQCNTU2I0POdIY/x9XzIFPHPiQApzHOAjag==",
  "20 40 VWzOdDIlSksulMlX+2sJc5ePgWfAzwljbw/WQDJBUGI0POdIfMV/X6BoNnNV9hBzMagyag==",
  "20 8 VWzOdDIlSksulMlX+2sJc5ePgWfAzwljbw/WQDJBUGI0POdIfMV/X6BoNnNV9hBzMagyag==",
  "20 1 R/rPdJJtS0sulMlX+2sJc5ePgWd2yAljVqXVQAQ1UGLcUedI9cV/XyZkNnNIE4RfZQr1Ug==",
  "20 1 VWzOdDIlSksulMlX+2sJc5ePgWfAzwljbw/WQDJBUGI0POdIfMV/X6BoNnNV9hBzMagyag==",
  "20 21 UqPJdHVZTUvwectXIOsFc3cNkGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "20 25 U+njdLk4WEt0Z8dXVPkFcxpZemdHMgtjV3XOQOY4QWKAT1BJM7+AX6tIGnOiS4hfqjUBUw==",
  "20 3 AAAAAAAAAAAAAAAAW/oNcyHUg2cAAAAA6YbaQD5mFkdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "20 37 F6TJdAAAAAAAAAAA7ccJc/IkhWcAAAAAn4bRQMKpTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "20 41 AAAAAAAAAAAAAAAArNYOcwzziWcAAAAA8BzjQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "20 39 AAAAAAAAAAAAAAAAUh8Lczj/emcAAAAAbcLUQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "20 33 jsnKdJaOTEvMcMlXrW0Jc2MIhWco9QVjIk/XQClnTmK9b+xI8At/X+1zOXPT1YFfmY73Ug==",
  "20 35 VWzOdApoSkvGdMlX+2sJc5ePgWf+WQpjbw/WQEj5T2I0POdI/NZ/X15JN3MFpINfPr/zUg==",
  "20 31 P9rVdLMpTUsUvchXShMJcxI6gGdKeQtjSw3VQAM2UmI0POdIQUKBX2OHN3PS0YVf5GTxUg==",
  "20 11 VWzOdNiHAjxoEj9dfuYGc7BNgGeV7KVR/l3UQAHfSmnq7k5J53F+RtbRN0t99HJGxq3eZQ==",
  "20 32 BTDgdGLMTUv+s8hX41oJc+UteWcrVQpjUMjdQGKDTGKc/khJqqeEXyD6J3MxWIpfwYnxUg==",
  "20 33 IQrMdOZhS0uCKMpXPXgIc9QphmfEiQRjXUzXQGD/TmLhCOtIOFJ/X+aROXNtvIFfQZ31Ug==",
  "20 34 B2/OdCUwSksBrMlX+2sJc5ePgWfcIwpjbw/WQDJBUGI0POdIiMp/X6BoNnO8VYRfX7fzUg==",
  "20 42 KLXTdIM0U0slMMlXsGEFczyVi2d3Iwpj1izUQOliUGKc/khJfMh6X6slPnPwWIVfLgj5Ug==",
  "20 16 4ey/dMDZR0tAMsxXgHYJc0CEiGcaugJjFVLYQEq7UWJd1blJKOd2X+ceQHPED4NflB39Ug==",
  "20 15 ulXNdDIlSksulMlX+2sJc5ePgWfK9AhjeuDWQLCbT2INjlBJD/l5X2FqOnMHoYVfw6r5Ug==",
  "20 14 VyLLdDIlSksulMlX+2sJc5ePgWcdqQZjUQbYQJ2aTmIqOu9IkbF+X3JXNnO64INfFVf3Ug==",
  "20 17 uDjMdDIlSksulMlX+2sJc5ePgWcYSAhj1LDUQLNcTWINjlBJKnN9X78DO3Okq4RfHmP3Ug==",
  "20 36 uDjMdDIlSksulMlX+2sJc5ePgWcYSAhj1LDUQLNcTWLqjlBJKnN9X78DO3Okq4RfHmP3Ug==",
  "20 27 ZO67dDIlSksulMlX+2sJc5ePgWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "20 13 60jOdDIlSksulMlX+2sJc5ePgWeA2Qljky/WQMDxT2Jud/BI+NV7X4e+OHP1PoVfnnn3Ug==",
  "20 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "20 5 VWzOdDIlSksulMlX+2sJc5ePgWfAzwljbw/WQDJBUGI0POdIfMV/X6BoNnNV9hBzMagyag==",
  "20 4 VWzOdDIlSksulMlX+2sJc5ePgWfAzwljbw/WQDJBUGI0POdIfMV/X6BoNnNRJINf/7HzUg==",
  "20 10 VWzOdAAAAAAAAAAAAAAAAAAAAAAAAAAA7KnQdH7ePj4AAAAA09ZzUBGFNVsFr3NQAAAAAA==",
  "20 45 7t5+bNWAeGJflndG02MHc/CZjGce0FJxmMvYQOSVG1vt4JBBfyNgTuZ3EXSirmNOv6NwXw==",
  "9 7 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXON4oJf2PTzUg==",
  "9 34 0cHOdBwcS0t318lX++QIc0u6hGc3zgVjneXWQObOT2I0POdIDQKAX1aVOHNWK4Nf2PTzUg==",
  "9 44 aVfKdGmSTEvrxctXMo4Hc92ahWdQUQVjkOHSQExeUGI0POdIK/uBX+m4PnOfX4VfcUvwUg==",
  "9 43 N9XEdHKnSEtEzMtXcgkIczIriGfS4AFj0fDYQNUASmI0POdIGB1+X+VzN3Num4BfUHP2Ug==",
  "9 23 AAAAAAAAAAAAAAAA4i0Ic2nphWcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "9 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "9 6 dHfHdPHLUUt7YMlXvGb4chxJdmdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "9 26 r3zSdOq9TUuCtslXi5IIc2kEhGeHRwhjDDDVQMlwUmI0POdIbTqEX+pCOXNWY4RfiunxUg==",
  "9 18 lNXJdAB8SEvOactXrVcLc2+chWd8FgVjTbzcQLfkUWI0POdInJJ+Xx2bOnN9OAtz5MQtag==",
  "9 40 bs/OdEYvS0tQC8pX++QIc0u6hGe7qQZjneXWQEj5T2I0POdI/NZ/X15JN3MFhhBzt8oyag==",
  "9 8 bs/OdEYvS0tQC8pX++QIc0u6hGe7qQZjneXWQEj5T2I0POdI/NZ/X15JN3MFhhBzt8oyag==",
  "9 1 pMnOdEYvS0tQC8pX++QIc0u6hGfCogZjXN/WQD7wT2LcUedIldZ/X9tGN3PyoYNfXPzzUg==",
  "9 1 bs/OdEYvS0tQC8pX++QIc0u6hGe7qQZjneXWQEj5T2I0POdI/NZ/X15JN3MFhhBzt8oyag==",
  "9 21 aVvIdJq0TEuZL8tXEmUGc+cVjWdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "9 25 CAbUdOJ2SUt2p8lX+YUGc/Wbf2c8FwZj4QnTQCbtQmKAT1BJ+dJ/XzxSIHP8oIVfOLr9Ug==",
  "9 3 AAAAAAAAAAAAAAAAWxINc5+DhGcAAAAAq9raQBkmF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "9 37 2VnJdAAAAAAAAAAAHz8JcwtwhmcAAAAAk5TSQEF6TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "9 41 AAAAAAAAAAAAAAAAi0oOc2zGh2cAAAAAEwziQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "9 39 AAAAAAAAAAAAAAAAiUoKc0O4gWcAAAAAZgbXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "9 33 PiHLdAKeS0tEAcpXHPIIc+jKhmdb6ARjWczXQDo+TmK9b+xIu1R/X/kcOnMfWIFfTF33Ug==",
  "9 35 bs/OdAWySku4QcpX++QIc0u6hGcJQQVjneXWQECdUGI0POdI8NV/X+HINXOHgoRf58jzUg==",
  "9 31 6ajJdB8PSUt1hspX++QIc1HZhGfrBwZjWoHXQEj5T2LI5d1I/NZ/X15JN3MFpINfDR71Ug==",
  "9 11 bs/OdBy3ADz2Dz5dd0wGcwZmgme5LKZRRzrUQEjUSmnq7k5JCJl+RgJWOEuHEHNGRHreZQ==",
  "9 32 4jXSdFEUSEvP9slXaQ4Kc453fWddeAdjHBPdQMMdTGKc/khJNziEX7xYK3NtEohfiT/1Ug==",
  "9 33 qjrMdNuYS0vOWcpXgDkIcxSVh2e7kANjn6nXQAnYTmLhCOtIMll/X5blOXP/hYFfkrH1Ug==",
  "9 34 0cHOdBwcS0t318lX++QIc0u6hGc3zgVjneXWQEj5T2I0POdIDQKAX15JN3NWK4Nf2PTzUg==",
  "9 42 4f3TdNKNUUur6MlXluoEcydFjGcp7Qlj1GjUQHBdUGKc/khJhDJ7X4KvPnON24Rfj5n4Ug==",
  "9 16 tdK+dMDZR0tAMsxXgHYJc0CEiGf/WwNjFVLYQEq7UWJd1blJKOd2X+ceQHOUwYJf93T9Ug==",
  "9 15 +ibLdEYvS0tQC8pX++QIc0u6hGfwYAZj2E3XQHHhT2INjlBJRsF6X7n2OnMG7IRfdbr5Ug==",
  "9 14 Y6XLdEYvS0tQC8pX++QIc0u6hGf4SgRjaPzXQCNGTmIqOu9I8PR+X8AbN3PWOoNfviz3Ug==",
  "9 17 s9/KdEYvS0tQC8pX++QIc0u6hGfPDgZjlqvWQPEtTmINjlBJoVB9X0VxO3PZ2YNfkVT5Ug==",
  "9 36 s9/KdEYvS0tQC8pX++QIc0u6hGfPDgZjlqvWQPEtTmLqjlBJoVB9X0VxO3PZ2YNfkVT5Ug==",
  "9 27 qha9dEYvS0tQC8pX++QIc0u6hGeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "9 13 MiPNdEYvS0tQC8pX++QIc0u6hGdm9AZjgQbXQMztT2Jud/BI0c58X/hAOXOYiIRfvID3Ug==",
  "9 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "9 5 bs/OdEYvS0tQC8pX++QIc0u6hGe7qQZjneXWQEj5T2I0POdI/NZ/X15JN3MFhhBzt8oyag==",
  "9 4 bs/OdEYvS0tQC8pX++QIc0u6hGe7qQZjneXWQEj5T2I0POdI/NZ/X15JN3MBtIJfhtTzUg==",
  "9 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAI47OdIKaPj4AAAAA5slzUI/INVs8nnNQAAAAAA==",
  "9 45 hBt+bIGse2LwonhGy08Icy7RimeYEVVxUKbaQDZsG1vt4JBBE0BgTqTMEHRjxWNODbpwXw==",
  "7 28 sJvOdIC32VLhh2NP4STPPgw0dEvWrCRX+wt5XoDYEWg0POdIcpyzTwDvJUoA1pxkgPtuWw==",
  "7 29 jWvOdLNMS0t5F8tXAzQJc4O9hmeILwZj6YfXQLWzUGI0POdIuumBX2xOOXMVb4NffT70Ug==",
  "7 44 aVfKdIByTEskqMtXcIYHc95uhme+YwVj1ZLTQE2DUGI0POdI6FqBXxVLQHNYgYVfhmLwUg==",
  "7 43 N9XEdK6vSEvE2ctXgX0IcydIiGd81AFjIOPYQMZzSmI0POdI6d19XxKPN3Pxc39fx3L2Ug==",
  "7 23 AAAAAAAAAAAAAAAAbrcHcwGahmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "7 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "7 6 dHfHdOnTUEuoS8pX0r31cnB9c2dA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "7 26 r3zSdM0bTUvZwMlX9ekHc+S6hGeuZgdjMUbVQHNKU2I0POdI62yEXzurO3PfzYRf3OTxUg==",
  "7 18 lNXJdHYuSEtyM8tXx3cJc4Bghmf25gRjiPLaQFtuUGI0POdIf4F/X4l5OnPNvgxzt0wvag==",
  "7 40 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXONxA9zWOIyag==",
  "7 8 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXONxA9zWOIyag==",
  "7 1 pMnOdBwcS0sJLMpXiTsIc5C1hWcZyAVjCQTXQOrGT2LcUedI1CCAXxCJOXMv34JfnAj0Ug==",
  "7 1 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXONxA9zWOIyag==",
  "7 21 aVvIdJXeTEsrE8tX+v0Gc59TjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "7 25 CAbUdE9oSkvXM8pXxI4HczcogWdF+ARjFjLUQD69RWKAT1BJpXZ+XyS7KXNdkYFfxs/8Ug==",
  "7 3 AAAAAAAAAAAAAAAA27sLczDLhGcAAAAAGu/aQESsGEdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "7 37 2VnJdAAAAAAAAAAA03YIc+MFh2cAAAAAatfSQK2cTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "7 41 AAAAAAAAAAAAAAAAnYwNcwVoh2cAAAAAzq/hQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "7 39 AAAAAAAAAAAAAAAAbB4Jc6ZMg2cAAAAArZjXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "7 33 PiHLdEStS0t0JMpX70oIc9tVh2euqARjOuHXQEw1TmK9b+xIb/p/X0yjO3MKk4Bf8zH3Ug==",
  "7 35 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXON4oJf2PTzUg==",
  "7 31 6ajJdJxZSUtS6cpXFPoIc5C5hWdq3QRj8fzXQBT3TGIqOu9IZyp+X84qN3PbZYBfztj1Ug==",
  "7 11 bs/OdOeJADzIzz1d4GEFc/jogmcLdqZRsEHUQPr1Smnq7k5JMbZ+RhmZOEtk0XJGzUzeZQ==",
  "7 32 4jXSdClZSEv7RMpX/H8Lc1LqfmeDcwZjYKPcQBHGS2Kc/khJFBKEXwmVMXOfO4Rflez1Ug==",
  "7 33 qjrMdJiTS0vAaMpX1egHc5z6h2evSwNjJrjXQHK7TmLhCOtIWHl/X6i5OnPXJ4Ff2771Ug==",
  "7 34 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXON4oJf2PTzUg==",
  "7 42 4f3TdIKpUUv/EMpXiT0Ec3KEjGc06wljYHbUQJp6UGKc/khJ+gx8X3DVP3M3IoRflkD4Ug==",
  "7 16 tdK+dMDZR0tAMsxXgHYJc0CEiGdqmANjFVLYQEq7UWJd1blJKOd2X+ceQHMOEIJfV4/9Ug==",
  "7 15 +ibLdBwcS0sJLMpXiTsIc5C1hWfcwgVju2bXQDd+UGINjlBJgvh7X2hAPHNBZINfAcL5Ug==",
  "7 14 Y6XLdBwcS0sJLMpXiTsIc5C1hWdEvANjRwDYQHUMTmIqOu9INBh/XybBOHNG84Ff+Qr3Ug==",
  "7 17 s9/KdBwcS0sJLMpXiTsIc5C1hWf2pQVjGvrWQMOdT2INjlBJIUh9X1R4PHMWqYJfwqf5Ug==",
  "7 36 s9/KdBwcS0sJLMpXiTsIc5C1hWf2pQVjGvrWQMOdT2LqjlBJIUh9X1R4PHMWqYJfwqf5Ug==",
  "7 27 qha9dBwcS0sJLMpXiTsIc5C1hWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "7 13 MiPNdBwcS0sJLMpXiTsIc5C1hWdvJgZj7ynXQH8pUGJud/BIQvx9X5HfOnO+E4Nfb3j3Ug==",
  "7 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "7 5 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXONxA9zWOIyag==",
  "7 4 bs/OdBwcS0sJLMpXiTsIc5C1hWc3zgVj4gbXQEXNT2I0POdIviKAX8KLOXOK8oFfJuzzUg==",
  "7 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAtfXNdOkePj4AAAAAX4VzUFFJNlu6JnNQAAAAAA==",
  "7 45 hBt+bOhke2Kq3nhGo6QJc71SimfamFVxwyfbQGyjGlvt4JBBlJJgTga4D3SWGGROtMdwXw==",
  "34 28 O8LOdIC32VLccmNPUCfPPsUddEvWrCRXOhJ5XoDYEWg0POdIopSzTwDvJUoA1pxkgPtuWw==",
  "34 29 jWvOdLNMS0vqncpXAzQJc9x9hmeILwZjtsXWQIn6T2I0POdIuumBX8h6OHMVb4NffT70Ug==",
  "34 44 KTvKdIByTEsFzctX7IgHc8YJhme+YwVjFT7TQMRyUGI0POdISnWBX577P3MUfIVfhmLwUg==",
  "34 43 x7XEdK6vSEvIyMtXBU8Ic5U6iGd81AFjE+fYQNZgSmI0POdIReh9Xx+DN3O6oX9fx3L2Ug==",
  "34 23 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "34 22 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "34 6 eZ3HdOnTUEtAHclXUzr3crnVdGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "34 26 VEnSdM0bTUv6s8lXcTIIc2FfhGeuZgdjpjvVQMwZU2I0POdIGWWEX7AcO3ODsoRf3OTxUg==",
  "34 18 C5fJdHYuSEuvdstXHkQKc1AChmf25gRj9b7bQPicUGI0POdIJlh/XzVQOnNCewxzt0wvag==",
  "34 40 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNt5w9zWOIyag==",
  "34 8 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNt5w9zWOIyag==",
  "34 1 uMbOdBwcS0sQBMpXkYEIczY8hWcZyAVjWPPWQMvET2LcUedIABGAXzQPOXM/AoNfnAj0Ug==",
  "34 1 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNt5w9zWOIyag==",
  "34 21 DojIdJXeTEuhNctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "34 25 94fVdE9oSksMiMlXsQwHcwplgGdF+ARjnKHTQJk8RWKAT1BJOrN+XxARKHOYQ4Jfxs/8Ug==",
  "34 3 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQH9jGEdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "34 37 7ILJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQDOKTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "34 41 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "34 39 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "34 33 Rh3LdEStS0tZ+clXBZIIc+wSh2euqARjgtfXQLgvTmK9b+xI/9p/X0FVO3MytYBf8zH3Ug==",
  "34 35 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNtBYNf2PTzUg==",
  "34 31 jnvKdJxZSUuTb8pXROQIc05QhWdq3QRjtsLXQABzTWKpa+tIMmt+X9crN3PT8YBfztj1Ug==",
  "34 11 G8zOdOeJADyPHj5d/8gFc9mqgmcLdqZRkD3UQKzhSmnq7k5Jm7N+RsmlOEuy43JGzUzeZQ==",
  "34 32 /4vTdClZSEvu5MlXwskKc1oyfmeDcwZjsdvcQA3NS2Kc/khJyA6EX11mMHOZ7oRflez1Ug==",
  "34 33 tTjMdJiTS0uUVspXdgoIc0bKh2evSwNjebHXQPK7TmLhCOtIk3J/X/qMOnOAOIFf2771Ug==",
  "34 34 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNtBYNf2PTzUg==",
  "34 42 zfjTdIKpUUtg38lX0IgEc2hljGc06wlj52/UQLpwUGKc/khJdeR7X/OdP3OgQYRflkD4Ug==",
  "34 16 5QO/dMDZR0tAMsxXgHYJc0CEiGdqmANjFVLYQEq7UWJd1blJKOd2X+ceQHPAMIJfV4/9Ug==",
  "34 15 44vLdBwcS0sQBMpXkYEIczY8hWfcwgVjCFvXQPNfUGINjlBJy8N7X/36O3OnrYNfAcL5Ug==",
  "34 14 36vLdBwcS0sQBMpXkYEIczY8hWdEvANjPv7XQFoOTmIqOu9IUBV/X+tsOHNvMIJf+Qr3Ug==",
  "34 17 qinLdBwcS0sQBMpXkYEIczY8hWf2pQVjXtbWQIxcT2INjlBJeUZ9X8A+PHP92oJfwqf5Ug==",
  "34 36 qinLdBwcS0sQBMpXkYEIczY8hWf2pQVjXtbWQIxcT2LqjlBJeUZ9X8A+PHP92oJfwqf5Ug==",
  "34 27 0du8dBwcS0sQBMpXkYEIczY8hWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "34 13 r1fNdBwcS0sQBMpXkYEIczY8hWdvJgZjtBnXQCoYUGJud/BI0M19X/yDOnPBWINfb3j3Ug==",
  "34 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "34 5 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNt5w9zWOIyag==",
  "34 4 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQH7LT2I0POdIqBKAX6MROXNqFYJfJuzzUg==",
  "34 10 G8zOdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdMs2Pj4AAAAA9JRzUH4vNlsdQXNQAAAAAA==",
  "34 45 y0B+bOhke2I5lXhGGhEJc9yPimfamFVxzenaQPfTGlvt4JBB+YFgTgTkD3ReB2ROtMdwXw==",
  "28 44 8ILLdIC32VKxhLNZAF7HdQDWnGS6Uz1iNrYbQ244j1s0POdIIGusbJZtBE5i77xw+OnQSg==",
  "28 43 y3/FdIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWg0POdIAKoCcQDvJUoAqgJxAFyZWg==",
  "28 23 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "28 22 fcXFdIC32VJ6RmNPsSvPPoMoc0uAWSRXQC55XoDYEWiAT1BJQACxTwDvJUoA1pxkgPtuWw==",
  "28 6 Dv3IdIC32VIXYmJPk3rLPrfgcUuAWSRXQC55XoDYEWg6UVBJQACxTwDvJUoA1pxkgPtuWw==",
  "28 26 pJ7UdIC32VKN82JPAO7MPpCfckvQ8SRXcxB5XoDYEWg0POdIjlS1TwDvJUoA1pxkgPtuWw==",
  "28 18 PRTLdIC32VLZ6mNP9rjQPoHLdEs7zyRXOiB5XoDYEWg0POdInuOyTwDvJUoAqgJxAFyZWg==",
  "28 40 sJvOdIC32VIGgGNPUCfPPsUddEvGviRXOhJ5XoDYEWg0POdIjYezTwDvJUoAqgJxAFyZWg==",
  "28 8 sJvOdIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWg0POdIAKoCcQDvJUoAqgJxAFyZWg==",
  "28 1 AZXOdIC32VIGgGNPUCfPPsUddEspviRXQBJ5XoDYEWjcUedIAoazTwDvJUoA1pxkgPtuWw==",
  "28 1 sJvOdIC32VIGgGNPUCfPPsUddEvGviRXOhJ5XoDYEWg0POdIjYezTwDvJUoAqgJxAFyZWg==",
  "28 21 pxTHdIC32VKM9WNPrxbPPkOkdUuAWSRXQC55XoDYEWiAT1BJQACxTwDvJUoA1pxkgPtuWw==",
  "28 25 fn3OdGBjKEXt/WhsTfwQW5NCqW68gK5XLpKVWUK4jUCAT1BJptySXLWRf2XOg7VP6UboYw==",
  "28 3 AAAAAAAAAAAAAAAA6kzRPrTPdEsAAAAAu352XgBEnkVR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "28 37 kxjIdAAAAAAAAAAAsDqKbMp/hj4AAAAA7FeGZ4DYEWgAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "28 41 AAAAAAAAAAAAAAAAsDqKbMp/hj4AAAAA7FeGZwAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "28 39 AAAAAAAAAAAAAAAAjiTQPnf4dEsAAAAADch2XgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "28 33 H/DKdIC32VLgnGNPjSbPPgl0dEv5gSRXZkB4XoDYEWi9b+xIIba0TwDvJUr+lZtkthhuWw==",
  "28 35 sJvOdIC32VI+jWNPUCfPPsUddEuQoCRXOhJ5XoDYEWg0POdIK2qzTwDvJUoA1pxkgPtuWw==",
  "28 31 yu7KdMcRSkv7mcpXxTEIc0tBhmdI7gRjRm7XQHvCT2I0POdIUViAX3d1OXM2c4JfFOr0Ug==",
  "28 11 sJvOdICpsku4RmBc0VPOPrxFdEuxg9RanfR1XkA52zzq7k5J7+L3dQAp50TAJ7FhQErHbA==",
  "28 32 yvrMdIC32VIxvWNPD1nOPuLXckuBW3Flrwh5XoDYEWic/khJvfy1TwDvJUpAlgJowCnWPw==",
  "28 33 WBzMdIC32VJonWNPKCPPPqOXdEu6ciRXUgR5XoDYEWjhCOtInhWzTwDvJUoA1pxkgPtuWw==",
  "28 34 O8LOdIC32VLccmNPUCfPPsUddEvWrCRXOhJ5XoDYEWg0POdIopSzTwDvJUoA1pxkgPtuWw==",
  "28 42 5trTdIC32VIoDGNPSezMPnJUc0uwziVXIBh5XoDYEWic/khJqTG3TwDvJUoA1pxkgPtuWw==",
  "28 16 uiC+dMDZR0tAMsxXgHYJc0CEiGcAGZtfhR/GO5cGe1Rd1blJKOd2X+H9+kAAqgJxAFyZWg==",
  "28 15 iyjJdIC32VIGgGNPUCfPPsUddEsAGZtftuR4XoDYEWgNjlBJAjS1TwDvJUoAqgJxAFyZWg==",
  "28 14 jGbLdIC32VIGgGNPUCfPPsUddEsAGZtf1Rh5XoDYEWgqOu9IBHqyTwDvJUoAqgJxAFyZWg==",
  "28 17 sk7JdIC32VIGgGNPUCfPPsUddEsAGZtf+vp4XoDYEWgNjlBJo6W0TwDvJUoAqgJxAFyZWg==",
  "28 36 sk7JdIC32VIGgGNPUCfPPsUddEs17yRX+vp4XoDYEWjqjlBJo6W0TwDvJUr85ZtkzvJuWw==",
  "28 27 BrK+dIC32VIGgGNPUCfPPsUddEu9VSZXIvJ4XoDYEWhd1blJrJW2TwDvJUr85ZtkzvJuWw==",
  "28 13 tOTLdIC32VIGgGNPUCfPPsUddEsAGZtf7/54XoDYEWhud/BIumq0TwDvJUoAqgJxAFyZWg==",
  "28 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "28 5 sJvOdIC32VIGgGNPUCfPPsUddEvGviRXOhJ5XoDYEWg0POdIjYezTwDvJUoAqgJxAFyZWg==",
  "28 4 sJvOdIC32VIGgGNPUCfPPsUddEvGviRXOhJ5XoDYEWg0POdIjYezTwDvJUr85ZtkzvJuWw==",
  "28 10 sJvOdAAAAAAAAAAAAAAAAAAAAAAAAAAA2TxnYUCI22AAAAAAKlh4ZgClGGrAeW1xAAAAAA==",
  "28 45 dyp9bECHRFOeg1hCfFbYPsHYdkvMf54/oCF5XsAOHz/t4JBBGA7NPIAmckHAMO5hwAcQWg==",
  "29 44 +WTKdOISTEvOfsxXJL4Hc8yMhmednwVjYhrTQLjXT2I0POdIpg+CX3AGQHOqo4Vfy7XwUg==",
  "29 43 WYrEdPSLSEvSAcxXdMkIc45liGft+wFjfhTZQD7pSWI0POdIgSd+X9ymN3Pyon9f9WH2Ug==",
  "29 23 AAAAAAAAAAAAAAAArjQIcxBHiGcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "29 22 kgTFdOtQTktfDgJAVCEVQT1U8EZA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "29 6 kiHHdJhvQkuDBQRA2qgSQRNz8EZA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "29 26 HRfSdI/YTktucMpXj8MIc4WGh2eQ0QdjVyDVQHmSVGI0POdIWjyGX+ARO3OECoVfdPTxUg==",
  "29 18 Hw3KdI0JSkti8spXVNkKc004hWe9KAZjsPrYQOCBVmI0POdI7BiEX9JQPHMYXw9zZ+Utag==",
  "29 40 jWvOdO0cS0t5F8tXAzQJc9x9hmcvLwZjtsXWQIn6T2I0POdIekmBX/uAOHMVURBzeMgyag==",
  "29 8 jWvOdO0cS0t5F8tXAzQJc9x9hmcvLwZjtsXWQIn6T2I0POdIekmBX/uAOHMVURBzeMgyag==",
  "29 1 qmXOdO0cS0t5F8tXAzQJc9x9hmcQJgZjncHWQNTtT2LcUedIxEOBX159OHOPaINfLfjzUg==",
  "29 1 jWvOdO0cS0t5F8tXAzQJc9x9hmcvLwZjtsXWQIn6T2I0POdIekmBX/uAOHMVURBzeMgyag==",
  "29 21 kATIdMG9TEtmD8pXshUGcy27i2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "29 25 Xq7SdAxiQEu/K85XSP4Jc4begmfPfANj79nXQJbqPWKAT1BJNVN8X8McI3My5ntf6LP9Ug==",
  "29 3 AAAAAAAAAAAAAAAA/gkNc5KNhGcAAAAAv8TaQGYLGEdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "29 37 jL/IdAAAAAAAAAAAAzQJc2SLhmcAAAAAn73SQAL9TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "29 41 AAAAAAAAAAAAAAAAtHgOcwbgh2cAAAAAIXDfQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "29 39 AAAAAAAAAAAAAAAACXEKc2Yqg2cAAAAAcRfWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "29 33 ztbKdMjES0vZacpXpyAJc698h2fBnwRjurjXQKe1TmK9b+xIAvx/XxnnOnPZVIFfE3v3Ug==",
  "29 35 jWvOdOpgSkt5F8tXAzQJc9x9hmeILwZjtsXWQDQkUGI0POdIekmBX2JkN3NwyoNf+NrzUg==",
  "29 31 wPfDdMDZR0tAMsxXgHYJc0CEiGdA2QBjAJDZQEC+SWI0POdIgJR8X0A9N3OAlHxfADz4Ug==",
  "29 11 jWvOdCJ0/zuRqj5dOy0GczCbgmdkpaVR6L3SQEG0SWnq7k5JO8F+RuHMOEv9uHFGoJHeZQ==",
  "29 32 DeDQdHA7QUuugM1X18gTc+V/fWchh/5ipSnhQMhFSGKc/khJECeJX3mrLnNk/4Jf6q30Ug==",
  "29 33 ww3MdLKKS0sC4MpX3l8Ic8wwiGfTaANjgJrXQC3ETmLhCOtIFfJ/X9lZOnMuY4Fffq31Ug==",
  "29 34 jWvOdLNMS0vqncpXAzQJc9x9hmeILwZjtsXWQIn6T2I0POdIuumBX/uAOHMVb4NffT70Ug==",
  "29 42 5s7TdMvPUUtKrslXG/gEc71ejGe4wwljbV/UQP07UWKc/khJP0h7X/48P3OCAIVfys74Ug==",
  "29 16 8km+dMDZR0tAMsxXgHYJc0CEiGfPPANjFVLYQEq7UWJd1blJKOd2X+ceQHO42oFfvUf9Ug==",
  "29 15 b9jJdO0cS0t5F8tXAzQJc9x9hmcPVQVjoZTXQBQ9UGINjlBJTv55XzhxO3PQsINfZmn5Ug==",
  "29 14 cFPLdO0cS0t5F8tXAzQJc9x9hmd9ygNjoB3YQH4cTmIqOu9IB35/X1i4N3MiPoJfKQ/3Ug==",
  "29 17 8SvKdO0cS0t5F8tXAzQJc9x9hmdG0AVj4HTXQP/XTmINjlBJhtp7X9A3PXNWGoNfS7z5Ug==",
  "29 36 8SvKdO0cS0t5F8tXAzQJc9x9hmdG0AVj4HTXQP/XTmLqjlBJhtp7X9A3PXNWGoNfS7z5Ug==",
  "29 27 o/S8dO0cS0t5F8tXAzQJc9x9hmeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "29 13 nUHMdO0cS0t5F8tXAzQJc9x9hmfw+wVj4DfXQAEqUGJud/BIo698X3APOnMRboNfFif3Ug==",
  "29 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "29 5 jWvOdO0cS0t5F8tXAzQJc9x9hmcvLwZjtsXWQIn6T2I0POdIekmBX/uAOHMVURBzeMgyag==",
  "29 4 jWvOdO0cS0t5F8tXAzQJc9x9hmcvLwZjtsXWQIn6T2I0POdIekmBX/uAOHMSf4JfRtLzUg==",
  "29 10 jWvOdAAAAAAAAAAAAAAAAAAAAAAAAAAAOQfNdBVyPT4AAAAAE8ZyULIZNlvVinJQAAAAAA==",
  "29 45 40R+bAXLemL76nZGxyoIc6mdiWeiZVVx557ZQIzPGlvt4JBBI4JfTp79D3S3eGROELdwXw==",
  "44 22 62/FdCGHTEtM8sVXYCYIc8TJmWfZV/5i4C/dQORsRGIAqNRVGb+CXywyR3MmhX1fADz4Ug==",
  "44 26 rl7MdHPKTksMcMpXfWgJcxjog2cbLgRjr4HQQGavUmI0POdIJfmEX1JFPnMWuYVfsDLxUg==",
  "44 1 8VbKdM2CTEsGtstX7IgHc8YJhmdQWQVjJUbTQPNMUGI0POdIWKCBX0JZP3OwboVf6b/wUg==",
  "44 21 +cjEdKAETUuNDstXLiUIc8xHjGc9P/9iVbvaQMxwS2I0POdIKrF/XygdOnOOFH1fADz4Ug==",
  "44 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "44 3 AAAAAAAAAAAAAAAAd0UMcxTUhGcAAAAAGLnXQIp5GUdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "44 37 45HJdAAAAAAAAAAAZykKcyobh2cAAAAAgrjNQMICT2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "44 41 AAAAAAAAAAAAAAAAB9gMc0XMhmcAAAAAy3nfQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "44 39 AAAAAAAAAAAAAAAAxRYIc8Yug2cAAAAAYPDWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "44 33 loDKdNYKTksoWMtXCLcHc3Gph2eUVgdj7sXUQLzNT2Kc/khJbxWAX9txQHOMaoNfJbbzUg==",
  "44 35 aVfKdL5CTEurnstX7IgHc8YJhmfGaQVjFT7TQExeUGI0POdIK/uBX+m4PnOfX4VfQUbwUg==",
  "44 31 2w/HdGboSUv9GMxXJ80Hc6zahWeVCwRj4rbUQB2kTmI0POdIOXSAXzgFPXPsQINfmDjzUg==",
  "44 11 aVfKdNjiADwcU0NdnBoFcyPigWdsF6lRVVzTQGmgTGnq7k5J9KR/RjCrOEvQq25GLiTeZQ==",
  "44 32 u+nTdPRmSksoD8tX1CMKc+igfmc71wdjzV3aQDUjTmKc/khJo4mFX4CrMnNj9YZfdiDyUg==",
  "44 33 9GbKdNTYTEt8b8tXfIAHc3cZiGcrMQRjfDvWQOcfT2I0POdIxCKBX1CpPnOVpoNfArzzUg==",
  "44 34 KTvKdIByTEsFzctX7IgHc8YJhme+YwVjFT7TQLlhUGI0POdISnWBXzmFP3MUfIVfhmLwUg==",
  "44 42 oVPOdAGBVkvaqctXshMDcwn0jGfllA9jusnTQPzDUmKc/khJrbd9X76gRHNm8odfsLn0Ug==",
  "44 16 NX2+dMDZR0tAMsxXgHYJc0CEiGdoCQRjqinYQLXyTWJd1blJzWt4X+ceQHNiNn5f2G/6Ug==",
  "44 15 u8vHdM2CTEsGtstX7IgHc8YJhmdNIQhjgfHUQBnkUGIRwlBJk/Z9X52/PnPS2oVfPsv5Ug==",
  "44 14 khDKdM2CTEsGtstX7IgHc8YJhmcolwRjYsTVQBtQTWI0POdIWKCBX/MGOXN164RfM4n2Ug==",
  "44 17 laXHdM2CTEsGtstX7IgHc8YJhmfYjAhjM6PUQJfwUGIRwlBJ4v1+Xy2yPXPwSYRfCM77Ug==",
  "44 36 laXHdM2CTEsGtstX7IgHc8YJhmfYjAhjM6PUQJfwUGIRwlBJ4v1+Xy2yPXPwSYRfCM77Ug==",
  "44 27 9PK/dM2CTEsGtstX7IgHc8YJhmcyMwNjfP3UQERMUWIRwlBJ4v1+X680PXMstH5fnjb9Ug==",
  "44 13 1hrIdM2CTEsGtstX7IgHc8YJhmc1AQhjU2zUQEbUUGIRwlBJk/Z9Xy4dP3NRf4Zfeez4Ug==",
  "44 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "44 5 aVfKdM2CTEsGtstX7IgHc8YJhmcRWwVjFT7TQLlhUGI0POdIWKCBXzmFP3NIVRJz+kQvag==",
  "44 4 aVfKdM2CTEsGtstX7IgHc8YJhmcRWwVjFT7TQLlhUGI0POdIWKCBXzmFP3MsCoZfu/3wUg==",
  "44 10 aVfKdAAAAAAAAAAAAAAAAAAAAAAAAAAAgfTOdIdpOz4AAAAAkApyUBR2PFszlXZQAAAAAA==",
  "44 45 Dxp/bHqOfWJRRnZGXlcMc8H2i2cRr1pxXPDcQGswHFvt4JBBiCJhTh1UDnSCAWhONoFxXw==",
  "43 22 wPfDdHDpR0uIiMtXRpUGc2qxi2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "43 26 EGDIdDQ6TUunjslXAcEFc3DChWeoQwNj8p7XQA5ETGI0POdITCGEX48oOHMY4YRfsg/2Ug==",
  "43 1 EdXEdKyrSEut08tXBU8Ic5U6iGf02QFjjufYQHFBSmLcUedI1/d9Xz91N3Nh6n9fOnn2Ug==",
  "43 21 wPfDdAyVSEt6B8xXLuIIcxn0iGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "43 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "43 3 AAAAAAAAAAAAAAAAZg4Kcw0CiGcAAAAAQpzYQDqgGkdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "43 37 16LEdAAAAAAAAAAASXEJcy1tiGcAAAAA7R3XQOnASWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "43 41 AAAAAAAAAAAAAAAAthwKc/ZIiGcAAAAAVGTaQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "43 39 AAAAAAAAAAAAAAAA/cwIc8a+h2cAAAAA5bfXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "43 33 cR7FdHazSEvB2stX8MkIc91siGeU5ABjUWTYQLUvSmK9b+xIxJx9X9zBN3PLlX5fy5H5Ug==",
  "43 35 N9XEdHO2SEu73ctXBU8Ic5U6iGcvzwFjE+fYQNUASmI0POdIGB1+X+VzN3Num4BfnnP2Ug==",
  "43 31 +wjEdOM2SEt85ctXhm8IcwcyiGcoegFjhlvZQM/sSWI0POdIsqp9X3VkN3NCeX9fIyT3Ug==",
  "43 11 N9XEdLYRBDwayUZd59QHc9akh2d+fKhR8lrXQBG+UGnq7k5Jcb12RnfjOEsAK3RGNIPgZQ==",
  "43 32 W2TTdHQeR0s7bMtXzlsGc6VVgWecFAZj/kbbQKQ7SmKc/khJLLp/X1JOLHMtfIRf8o31Ug==",
  "43 33 RQ/FdF+DSEsM9stXrsEIc9SbiGd+OgFjx0rZQF+BSmLhCOtIWk19X7vLN3Pgun1f7n/3Ug==",
  "43 34 x7XEdK6vSEvIyMtXBU8Ic5U6iGd81AFjE+fYQL9BSmI0POdIReh9X3h1N3O6oX9fx3L2Ug==",
  "43 42 O7TFdHofSks5vMtX0XgGc64qiWcSCwRjwarYQELkSmKc/khJRn98X/IAOXOKnoBfj3X9Ug==",
  "43 16 VZXDdMDZR0tAMsxXgHYJc0CEiGfb1gFjPhnZQOfJS2Jd1blJiml6X0ChOHPOcn1fKNT5Ug==",
  "43 15 D6PEdKyrSEut08tXBU8Ic5U6iGc32gFjzfjYQAelSmINjlBJQvN7X93gN3NS/n5fbAv5Ug==",
  "43 14 5rDEdKyrSEut08tXBU8Ic5U6iGfzcAFj1irZQMkgSmIqOu9IZjB9X5VhN3O+pX5fEs73Ug==",
  "43 17 8Z3EdKyrSEut08tXBU8Ic5U6iGd+6wFjKgvZQFuCSmINjlBJifV8XyHbN3MrqH5fytD4Ug==",
  "43 36 8Z3EdKyrSEut08tXBU8Ic5U6iGd+6wFjKgvZQFuCSmLqjlBJifV8XyHbN3MrqH5fytD4Ug==",
  "43 27 6EnCdKyrSEut08tXBU8Ic5U6iGcGCgJjU1/ZQKM9S2Jd1blJ1wR7X+iCOHPGLn1f/N75Ug==",
  "43 13 q8DEdKyrSEut08tXBU8Ic5U6iGe42gFjAvDYQCRtSmJud/BIo9B8X4KoN3NEe39fu0j4Ug==",
  "43 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "43 5 N9XEdKyrSEut08tXBU8Ic5U6iGf82gFjE+fYQL9BSmI0POdIFfl9X3h1N3Ne0QxzQ2A1ag==",
  "43 4 N9XEdKyrSEut08tXBU8Ic5U6iGf82gFjE+fYQL9BSmI0POdIFfl9X3h1N3Ne739fw3L2Ug==",
  "43 10 N9XEdAAAAAAAAAAAAAAAAAAAAAAAAAAAFVfGdBy2Oj4AAAAAVLxqUKG4MltjuG1QAAAAAA==",
  "43 45 VAV8bFAEeGIwgHRGydEKc7vJiGdsXlFxMDHZQByPFFvt4JBB6GJhTsz4DHTe12FOWMRvXw==",
  "23 22 AAAAAAAAAAAAAAAAxB76cqL/g2cAAAAAAAAAAAAAAACAT1BJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 26 r3zSdOxqTUsVvMlXcTIIc2FfhGeQ1QdjpjvVQBTXUmI0POdIQViEX2peOnP+joRfRufxUg==",
  "23 40 AAAAAAAAAAAAAAAAC+IGc9Iug2cAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 8 AAAAAAAAAAAAAAAAC+IGc9Iug2cAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 1 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAADcUedIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 1 AAAAAAAAAAAAAAAAC+IGc9Iug2cAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 21 AAAAAAAAAAAAAAAAa2AFc7CpjWcAAAAAAAAAAAAAAACAT1BJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "23 3 AAAAAAAAAAAAAAAA8f8Kc/VQhWcAAAAAAAAAAAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "23 37 AAAAAAAAAAAAAAAAUewGc2Yrh2cAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "23 41 AAAAAAAAAAAAAAAAOO4NcyhjiWcAAAAAAAAAAAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "23 39 AAAAAAAAAAAAAAAAlgEJc76MhGcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "23 33 AAAAAAAAAAAAAAAAwgMIcyNViGcAAAAAAAAAAAAAAAC9b+xIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 35 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 31 AAAAAAAAAAAAAAAACDsIc1FShmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 11 AAAAAAAAAAAAAAAAZxUEc1IQg2cAAAAAAAAAAAAAAADq7k5JAAAAAAAAAAAAAAAAAAAAAA==",
  "23 32 AAAAAAAAAAAAAAAAlk8Kc9gaf2cAAAAAAAAAAAAAAACc/khJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 33 AAAAAAAAAAAAAAAAJ8MHcxItiGcAAAAAAAAAAAAAAADhCOtIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 34 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 42 AAAAAAAAAAAAAAAAj6gDc1jfjGcAAAAAAAAAAAAAAACc/khJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAAAAAAAAAAABd1blJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 15 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAANjlBJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 14 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAAqOu9IAAAAAAAAAAAAAAAAAAAAAA==",
  "23 17 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAANjlBJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 36 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAADqjlBJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 27 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAABd1blJAAAAAAAAAAAAAAAAAAAAAA==",
  "23 13 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAABud/BIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAAAAAAAAAAACA2ah1AAAAAAAAAAAAAAAAAAAAAA==",
  "23 5 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 4 AAAAAAAAAAAAAAAArOIHc8FEhmcAAAAAAAAAAAAAAAA0POdIAAAAAAAAAAAAAAAAAAAAAA==",
  "23 45 AAAAAAAAAAAAAAAACAgKcwLriWcAAAAAAAAAAAAAAADt4JBBAAAAAAAAAAAAAAAAAAAAAA==",
  "22 6 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 26 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "22 18 nALGdA1kSUs2jMtXCLkJc4DfhGcSXwNjo5bSQB09RWKAT1BJP/R9X1qWKnMBWAxz4R1Aag==",
  "22 40 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 8 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 1 RPS/dAE6Pkue5slXWcv8cqMeimd3VABjUqTaQMW9SmKAT1BJhQB8X0DPOnNgBHtfkcP3Ug==",
  "22 1 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 21 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "22 3 AAAAAAAAAAAAAAAA1rEGc8xieWcAAAAAAJDZQEC8G0dAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "22 37 IPvEdAAAAAAAAAAAsUYGcxKYiGcAAAAAAJDZQEC+SWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "22 41 AAAAAAAAAAAAAAAAta0Dc6JYeWcAAAAAAJDZQAAAAABAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "22 39 AAAAAAAAAAAAAAAAGPz+cgkiiWcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "22 33 y0qeWQE6Pkue5slXWcv8cqMeimeouPliNQK2QJGAU2JA7jZPAMx4XypzP3NXYkdGeej2QQ==",
  "22 35 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 31 6XbEdIDvQUvnXspXTb7/cqpjiGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 11 +CDFdPmf7ztExUZdaa0Ec1J+hGeAiqhRAJDZQMBHUmmAT1BJgONzRoCXOEuA43NGQEXdZQ==",
  "22 32 uqbTdOwOP0tFV8hXfbQFc2JneWdX5gZjPCXcQOgaSmKAT1BJecd9X4IeLHOSv4JfFEXzUg==",
  "22 33 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 34 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 42 QjLIdKt3SEtKNchXi3P/cnCah2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "22 16 wPfDdMDZR0tAMsxXgHYJc0CEiGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3NZmnlfhTX3Ug==",
  "22 15 h4cobQE6Pkue5slXWcv8cqMeimdB0/Ji6YbCQNgiX2KA2ah17H9uXyRzUHPqEXJfbWb2Ug==",
  "22 14 PBEobQE6Pkue5slXWcv8cqMeimfWH/1iaCjAQIHIWGKA2ah1CMV3X6LaRXPf625fGYz2Ug==",
  "22 17 nBsqbQE6Pkue5slXWcv8cqMeime8ifhiAZW0QPo9RGKA2ah1tO6FX1PYSXPxrBZz7D4zag==",
  "22 36 qC7JdAE6Pkue5slXWcv8cqMeime8ifhiAZW0QPo9RGJd1blJtO6FX1PYSXPt2ohfu0j0Ug==",
  "22 27 zgS+dAE6Pkue5slXWcv8cqMeimeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "22 13 AdnNdGeiS0uuT8pXLWsJcyH9fmcIywZj5B/VQFTOV2I0POdIk3d9X3Z7KnO/u3tfLm71Ug==",
  "22 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "22 5 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAdglzgCk3ag==",
  "22 4 +CDFdAE6Pkue5slXWcv8cqMeimdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3N8pHtfTjP4Ug==",
  "22 10 +CDFdAAAAAAAAAAAAAAAAAAAAAAAAAAAwPfDdAAtOj4AAAAAQBtoUIDyMVtAG2hQAAAAAA==",
  "22 45 Njx6bLhZbWJMGGdGvusSc0F/jWdA9U5xAJDZQABuE1sAvQpCwE5hTsDcDHTATmFOQFJtXw==",
  "6 26 Zo3ndPvwWEuIKMhXyi0Fc6m0gWeH4QhjBpLSQBKfUmI0POdIMfSFX4NFOXPRtItf69vyUg==",
  "6 1 bxm6dMY/UUun5MlXUzr3crnVdGfMiv9igB3bQEbbR2Lz36hJrSN6X8W/NnMUxndf7Nv4Ug==",
  "6 21 vqNzaowfJ0tQL8xXr04KcwtlmWcAFUhmwFV5cEB0M0XAhWZdQFxBbYBE7mqAozp0wGDbTg==",
  "6 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "6 3 AAAAAAAAAAAAAAAAKXMOc1E5cGcAAAAAAJDZQEC8G0fgg4hnAAAAAAAAAAAAAAAAAAAAAA==",
  "6 37 I9/HdAAAAAAAAAAAmGQhcwuUg2cAAAAAAJDZQEC+SWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "6 41 AAAAAAAAAAAAAAAA7/j7conEV2cAAAAAAJDZQAAAAADgg4hnAAAAAAAAAAAAAAAAAAAAAA==",
  "6 39 AAAAAAAAAAAAAAAAxHn4cpkLbGcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "6 33 UKqecwCRNUv2prdXjzzyctoNjWe7s4hiVlYKQuS8vWEYje5Ik6XTX6DKI3Or7KVFxy8zQg==",
  "6 35 dHfHdHpxUEuwjspXUzr3crnVdGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "6 31 6TPHdBLoTUsQ2MZXAiL8crIEfmdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "6 11 dHfHdNM79DtEeSVdoDAKczZkc2eAiqhRAJDZQMBHUmmAT1BJgONzRoCXOEuA43NGQEXdZQ==",
  "6 32 p7jTdPPfU0s0yLxXVHgBcxQ7bWdX5gZjPCXcQOgaSmKAT1BJecd9X4IeLHOSv4JfFEXzUg==",
  "6 33 CLIMdIdpVUvZej5XMVX9cmGJfmf+nUJjMYqkQU0tTGFOee9KPW6aXklX7XErRBByMM32ag==",
  "6 34 eZ3HdOnTUEtAHclXUzr3crnVdGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "6 42 yMPNdGyqSktjPMxXDmz3clJfb2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "6 16 wPfDdMDZR0tAMsxXgHYJc0CEiGdA2QBjAJDZQEC+SWLGTVBJgJR8X0A9N3ODUXxfLUT3Ug==",
  "6 15 tk0vbcY/UUun5MlXUzr3crnVdGcDWu9iGuT4QEyBaWKA2ah1sOp4X94IO3O4ZV9ftiToUg==",
  "6 14 DjIxbcY/UUun5MlXUzr3crnVdGfL1PtiCJIbQbUKZWKA2ah1y8yGXzKLMXPCyGNf/JAAUw==",
  "6 17 JRAvbcY/UUun5MlXUzr3crnVdGe1i/Ji/EnHQAuYZ2KA2ah1fmadX7GtKXMMNSVz6g4dag==",
  "6 36 VMsrdcY/UUun5MlXUzr3crnVdGe1i/Ji/EnHQAuYZ2K88bxJfmadX7GtKXOenG9f3wvOUg==",
  "6 27 NLJ3asY/UUun5MlXUzr3crnVdGcAFUhmwFV5cEB0M0XAhWZdQFxBbYBE7mqAozp0wGDbTg==",
  "6 13 6o3ddOUJU0vPKchXYwUJc1qid2devBJjybfJQHeUcGJrWORI1Jx/X8/fInPQV5NfzOr7Ug==",
  "6 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoA1pxkgPtuWw==",
  "6 5 dHfHdMY/UUun5MlXUzr3crnVdGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAdglzgCk3ag==",
  "6 4 dHfHdMY/UUun5MlXUzr3crnVdGdA2QBjAJDZQEC+SWI6UVBJgJR8X0A9N3OAlHxfADz4Ug==",
  "6 10 dHfHdAAAAAAAAAAAAAAAAAAAAAAAAAAAwPfDdAAtOj4AAAAAQBtoUIDyMVtAG2hQAAAAAA==",
  "6 45 mIB6bCxnb2Kse49GgzMpc2T0lmdA9U5xAJDZQABuE1tBvwpCwE5hTsDcDHTATmFOQFJtXw==",
  "26 18 r3zSdOxqTUsVvMlXcTIIc2FfhGeQ1QdjpjvVQBTXUmI0POdIQViEX2peOnP+joRfRufxUg==",
  "26 40 Zo3ndPvwWEuIKMhXyi0Fc6m0gWeH4QhjBpLSQBKfUmI0POdIMfSFX4NFOXPRtItf69vyUg==",
  "26 8 EGDIdDQ6TUunjslXAcEFc3DChWeoQwNj8p7XQA5ETGI0POdITCGEX48oOHMY4YRfsg/2Ug==",
  "26 1 r3zSdOxqTUsVvMlXcTIIc2FfhGeQ1QdjpjvVQBTXUmI0POdIQViEX2peOnP+joRfRufxUg==",
  "26 1 Zo3ndPvwWEuIKMhXyi0Fc6m0gWeH4QhjBpLSQBKfUmI0POdIMfSFX4NFOXPRtItf69vyUg==",
  "26 21 ad3KdOR6TUsPActXR68Fc786kGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "26 3 AAAAAAAAAAAAAAAAfgcNczUjg2cAAAAAsDrcQO63F0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "26 37 AY3JdAAAAAAAAAAAIyIIc+2yhWcAAAAA1YDPQBOfTmIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "26 41 AAAAAAAAAAAAAAAAPQ4QcyPAiWcAAAAA7t/mQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "26 39 AAAAAAAAAAAAAAAA9CMKcxgagWcAAAAAk5LWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "26 33 Vi3SdAkDT0sdqslXpCkIc58XhmcsIAljgobVQJKTUmJiU+pIWB+DX9dtPXPJRoFfjfjxUg==",
  "26 35 r3zSdN49TEsJxMlXcTIIc2FfhGdsFAdjpjvVQMlwUmI0POdIbTqEX+pCOXNWY4RfWerxUg==",
  "26 31 Fr7LdP6dSUsOespXeEoIc8YohWczegZjWLbWQAc1UGI0POdI3zeCX2mpOHN7doJfJh70Ug==",
  "26 11 r3zSdDAv/TuTuThdm3UEc+stf2dUe6VRJffRQHw8SWnq7k5Jl3eFRokDOEtU33FGj5jdZQ==",
  "26 32 nhHSdNHOSEt4nMlXeiwOc/MsfWeYIQdjYADeQFUvTWKc/khJLFmJX9EZMnMmaIZfmLf1Ug==",
  "26 33 ZEfTdCJuUEs6u8lXVxAIc5t5hWfangZjyknVQG/QU2I0POdICVWEXw8vPXNMGoVfDuHxUg==",
  "26 34 VEnSdM0bTUv6s8lXcTIIc2FfhGeuZgdjpjvVQBTXUmI0POdIGWWEX2peOnODsoRf3OTxUg==",
  "26 42 5yPZdCfHVktUCspXWoUDcwaljmc30Qpjp2bRQF/YUmKc/khJ4AmAX/YaQnMKA4Zfww/2Ug==",
  "26 16 tpa+dMDZR0tAMsxXgHYJc0CEiGdTbARjFVLYQEq7UWJd1blJKOd2X+ceQHMvboJfJlz9Ug==",
  "26 15 Ed/PdOxqTUsVvMlXcTIIc2FfhGdiygxjXi7VQOkbVmIRwlBJh0B9X2djQXNk04dfb8n7Ug==",
  "26 14 l7TRdOxqTUsVvMlXcTIIc2FfhGerKwdj7BvWQBTXUmI0POdICVmCX6c2OnP+joRfwir2Ug==",
  "26 17 WhzPdOxqTUsVvMlXcTIIc2FfhGfg2QxjzvjRQAMPU2IRwlBJSo6AX2THQHMnF4dfFKL6Ug==",
  "26 36 WhzPdOxqTUsVvMlXcTIIc2FfhGfg2QxjzvjRQAMPU2LLw1BJSo6AX2THQHMnF4dfFKL6Ug==",
  "26 27 LHW8dOxqTUsVvMlXcTIIc2FfhGe+AghjFVLYQEq7UWJd1blJKOd2X+ceQHOg1n9fk/8BUw==",
  "26 13 esrRdOxqTUsVvMlXcTIIc2FfhGcRxApjHCLUQBVHVGJIf+1IlBqAX9JuPnOl+YVfWh73Ug==",
  "26 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "26 5 r3zSdOxqTUsVvMlXcTIIc2FfhGeQ1QdjpjvVQBTXUmI0POdIQViEX2peOnP+cBFzxtQwag==",
  "26 4 r3zSdOxqTUsVvMlXcTIIc2FfhGeQ1QdjpjvVQBTXUmI0POdIQViEX2peOnN6NYJfkO7xUg==",
  "26 10 r3zSdAAAAAAAAAAAAAAAAAAAAAAAAAAAm1jSdGGNPz4AAAAAi3R4UBC6N1vhtXVQAAAAAA==",
  "26 45 JoB6bMQqgGLNrHtGlkwJc7N+i2c5UVhxlBjcQIOOHVvt4JBBwH1hTlwYE3Tn52VOvAdyXw==",
  "18 40 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "18 8 m5HEdC6bSEv+Q8tXV8MIc31jh2edDwJjgO7YQHB1S2I0POdIxSt/XyObN3OedAxzh4s1ag==",
  "18 1 L9HJdJRUSEvVTMtXHkQKc1AChmc7/ARjo7HbQNHuUGLcUedIoxV/X5kyOnMMLX9fzcnvUg==",
  "18 1 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "18 21 9GvNdEkRSUvIcMtXH9cEc2d0i2dA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "18 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "18 3 AAAAAAAAAAAAAAAAFKQLc7U5hmcAAAAANE/gQA4yGkdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "18 37 rAfFdAAAAAAAAAAALAUHc21LhmcAAAAAkFLaQMT6TWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "18 41 AAAAAAAAAAAAAAAAjXoOc+LeiWcAAAAAd3HmQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "18 39 AAAAAAAAAAAAAAAAWbELc2Q1hWcAAAAAyLPfQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "18 33 HUDIdLvRSUufv8pXbCgKc5SeiGfhqwRjAPPdQOdlTmKrLPNIsE+AX6UYPnNdxQtzWCs4ag==",
  "18 35 lNXJdDLCR0snIstXHkQKc1AChmfczgRj9b7bQLfkUWI0POdInJJ+Xx2bOnN9OAtzc2Ytag==",
  "18 31 AaPGdESeR0sB/MtX7bQKc1P5hWcDZwNj2U/fQC7nT2I0POdIEut9X+THOXNprwpzW5Esag==",
  "18 11 lNXJdCeDBTxGoEBdkNUGcwzqhWfEKaZRjXjbQJ8kTmnq7k5JqLV9RvNOOEszIRlHCCzbag==",
  "18 32 bXjSdH6vRks6uspXiocKc5MMgGcmGAhj+OLhQIjsTGKc/khJsjmDX3jhMXMZidZP5ChPSg==",
  "18 33 hG7JdGB1S0t+6cpXJt0Hc6yQiGeZEQJjIabXQGuXTGKPMfVIE6x+XyEbOXMJkwxzbK42ag==",
  "18 34 C5fJdHYuSEuvdstXHkQKc1AChmf25gRj9b7bQJ/3UGI0POdIJlh/X043OnNCewxzt0wvag==",
  "18 42 kQLNdNuGS0v9+8pX8c0Gc9zti2e/cwZjm7jXQIVaT2Kc/khJsw17X+h4P3OJxgxzWiUsag==",
  "18 16 YhWnbYC32VLA98N0AF7HdQDWnGSg1AFj68DZQBysUGJd1blJvDR6X+ODQXPP44Vfuw/6Ug==",
  "18 15 VEbHdJRUSEvVTMtXHkQKc1AChmfhFwRj/SrbQHACT2INjlBJXdV8X03fPHPMnIBfgo/4Ug==",
  "18 14 t7DHdJRUSEvVTMtXHkQKc1AChmd0+gJjFtDaQCvZTmIqOu9I7yh+X0lfOXMO7n5fm9v3Ug==",
  "18 17 VEDHdJRUSEvVTMtXHkQKc1AChmefTgRjHijXQAnhTGINjlBJqNV8X6edO3Mmy39fqaD4Ug==",
  "18 36 VEDHdJRUSEvVTMtXHkQKc1AChmefTgRjHijXQAnhTGLqjlBJqNV8X6edO3Mmy39fqaD4Ug==",
  "18 27 rvPDdJRUSEvVTMtXHkQKc1AChmdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "18 13 LebFdMoESEuX3ctXR6QJc+qOh2czdAJjsm3aQCE5TGJ7J/lIAuN8X4wpOXMa4X1fYKP3Ug==",
  "18 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "18 5 lNXJdJRUSEvVTMtXHkQKc1AChmcDAgVj9b7bQJ/3UGI0POdIUxZ/X043OnP8DwxzQZYuag==",
  "18 4 lNXJdJRUSEvVTMtXHkQKc1AChmcDAgVj9b7bQJ/3UGI0POdIUxZ/X043OnP8DwxzQZYuag==",
  "18 10 lNXJdAAAAAAAAAAAAAAAAAAAAAAAAAAAXpfMdOVkPT4AAAAAsNpyUHhHNlvXyCk8AAAAAA==",
  "18 45 jkt3bJ7XeWLI7XdGeqcFcz8hiWfaIVJx+FvfQIGEGFvt4JBB829gTrgyEnTBCLhZzwoPRg==",
  "40 1 pMnOdDAmS0tLHMpXkYEIczY8hWdcMAZjWPPWQKLKT2LcUedIAvp/X2pgOHPXOINfWQD0Ug==",
  "40 21 KZZ4avHJTEsSIctXcL4Gc7qxjGcAFUhmwFV5cEB0M0XAhWZdQFxBbYBE7mqAozp0wGDbTg==",
  "40 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "40 3 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "40 37 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "40 41 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "40 39 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "40 33 PiHLdISkS0udE8pXBZIIc+wSh2f3xgRjgtfXQNctTmK9b+xI4qp/X8LhOnNoDQ9zJBk3ag==",
  "40 35 bs/OdPvxSktON8pXkYEIczY8hWdnhAVjnPfWQEj5T2I0POdI/NZ/X15JN3MFhhBz48Yyag==",
  "40 31 6ajJdH0ySUuNuspXROQIc05QhWctawVjtsLXQFo/TmI0POdISNl+X6UwN3NdtQ5zUG40ag==",
  "40 11 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEsb1BpHVCLgag==",
  "40 32 4jXSdD0xSEvcH8pXwskKc1oyfmcE9gZjsdvcQDrgS2Kc/khJWBGEX/KdLnOj8thPthVRSg==",
  "40 33 qjrMdF6WS0t8YcpXdgoIc0bKh2fHbANjebHXQBHBTmLhCOtIpmh/X/ZMOnPLNA5zYaU0ag==",
  "40 34 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQPrRT2I0POdIqBKAX5xiOHNt5w9zWOIyag==",
  "40 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4VRFz8Fw3ag==",
  "40 16 9QanbYC32VLA98N0AF7HdQDWnGT9eANjFVLYQEq7UWJd1blJKOd2X+ceQHMaZIJfToL9Ug==",
  "40 15 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "40 14 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3N4joJf1hz3Ug==",
  "40 17 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmINjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "40 36 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmLqjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "40 27 lG10ajAmS0tLHMpXkYEIczY8hWcAFUhmwFV5cEB0M0XAhWZdQFxBbYBE7mqAozp0wGDbTg==",
  "40 13 MiPNdDAmS0tLHMpXkYEIczY8hWe+iAZjtBnXQPACUGJud/BI9H99X6wDOnPQw4NfJX33Ug==",
  "40 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "40 5 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "40 4 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "40 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAAsqpzUDQKNlv/aS88AAAAAA==",
  "40 45 hBt+bHKKe2JUwnhGGhEJc9yPimffWVVxzenaQKMUG1vt4JBBSGlgTvkuEHRyGbdZDYIMRg==",
  "8 1 pMnOdDAmS0tLHMpXkYEIczY8hWdcMAZjWPPWQKLKT2LcUedIAvp/X2pgOHPXOINfWQD0Ug==",
  "8 21 ACysbfHJTEsSIctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "8 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "8 3 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "8 37 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "8 41 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "8 39 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "8 33 PiHLdISkS0udE8pXBZIIc+wSh2f3xgRjgtfXQNctTmK9b+xI4qp/X8LhOnMSr5BSo/wJZQ==",
  "8 35 bs/OdPvxSktON8pXkYEIczY8hWdnhAVjnPfWQEj5T2I0POdI/NZ/X15JN3MFhhBz48Yyag==",
  "8 31 6ajJdH0ySUuNuspXROQIc05QhWctawVjtsLXQFo/TmI0POdISNl+X6UwN3NdtQ5zUG40ag==",
  "8 11 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEsb1BpHVCLgag==",
  "8 32 4jXSdD0xSEvcH8pXwskKc1oyfmcE9gZjsdvcQDrgS2Kc/khJWBGEX/KdLnOj8thPthVRSg==",
  "8 33 qjrMdF6WS0t8YcpXdgoIc0bKh2fHbANjebHXQBHBTmLhCOtIpmh/X/ZMOnMAqgJxAFyZWg==",
  "8 34 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQPrRT2I0POdIqBKAX5xiOHNt5w9zWOIyag==",
  "8 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4VRFz8Fw3ag==",
  "8 16 9QanbcDZR0tAMsxXgHYJc0CEiGf9eANjFVLYQEq7UWJd1blJKOd2X+ceQHMaZIJfToL9Ug==",
  "8 15 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "8 14 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3N4joJf1hz3Ug==",
  "8 17 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmINjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "8 36 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmLqjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "8 27 1g+lbTAmS0tLHMpXkYEIczY8hWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "8 13 MiPNdDAmS0tLHMpXkYEIczY8hWe+iAZjtBnXQPACUGJud/BI9H99X6wDOnPQw4NfJX33Ug==",
  "8 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "8 5 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "8 4 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "8 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAAsqpzUDQKNlv/aS88AAAAAA==",
  "8 45 hBt+bHKKe2JUwnhGGhEJc9yPimffWVVxzenaQKMUG1vt4JBBSGlgTvkuEHRyGbdZDYIMRg==",
  "1 25 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "1 3 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAid3aQKz0F0ck8p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "1 37 41fJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAArTSQBp0TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 41 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAAjs7hQAAAAAAk8p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "1 39 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAArUnXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 33 RiHLdISkS0udE8pXBZIIc+wSh2dRwwRjz9DXQMEpTmKug+xINqZ/X6PeOnMD6oBfPUv3Ug==",
  "1 35 pMnOdPvxSktON8pXkYEIczY8hWebfgVjWPPWQD7wT2LcUedIldZ/X9tGN3PyoYNfQvzzUg==",
  "1 31 +NLJdH0ySUuNuspXROQIc05QhWdQZQVjUbfXQGw4TmLcUedIP9l+XwUvN3Om0YFftLX1Ug==",
  "1 11 pMnOdL2bADxY7j1d/8gFc9mqgmfhU6ZRSjnUQLrVSmnQ8E5Ja6R+RhehOEsI/XJGFXTeZQ==",
  "1 32 aTfSdD0xSEvcH8pXwskKc1oyfmeO8wZj8dTcQHLdS2KuCElJ+wyEX0mZLnNOAYZfOJv1Ug==",
  "1 33 ejjMdF6WS0t8YcpXdgoIc0bKh2fMaQNjE7DXQN6+TmKmE+tIqGh/X6lNOnOlUYFfxL71Ug==",
  "1 34 uMbOdBwcS0sQBMpXkYEIczY8hWcZyAVjWPPWQKLKT2LcUedIABGAX2pgOHM/AoNfnAj0Ug==",
  "1 42 fffTdPyZUUvi/clX0IgEc2hljGex4Alj8m7UQIJgUGKuCElJQ6Z7X81BP3OycIRf9ZH4Ug==",
  "1 16 Td6+dMDZR0tAMsxXgHYJc0CEiGcwdwNjHVHYQHaoUWIXv7lJvu12X5D9P3OLRIJfe339Ug==",
  "1 15 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "1 14 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3N4joJf1hz3Ug==",
  "1 17 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmINjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "1 36 s9/KdDAmS0tLHMpXkYEIczY8hWdu1gVjXtbWQHH1TmLqjlBJR0Z9X+PuO3PgLINfF4T5Ug==",
  "1 27 ZcW9dDAmS0tLHMpXkYEIczY8hWdVIgVjuELYQKueUWI1pblJgwl3Xz8SQHPsV4FfgQj+Ug==",
  "1 13 MiPNdDAmS0tLHMpXkYEIczY8hWe+iAZjtBnXQPACUGJud/BI9H99X6wDOnPQw4NfJX33Ug==",
  "1 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUr85ZtkzvJuWw==",
  "1 5 pMnOdDAmS0tLHMpXkYEIczY8hWdcMAZjWPPWQKLKT2LcUedIAvp/X2pgOHPXGhBz2e0yag==",
  "1 4 pMnOdDAmS0tLHMpXkYEIczY8hWdcMAZjWPPWQKLKT2LcUedIAvp/X2pgOHPTSIJfp/fzUg==",
  "1 10 pMnOdAAAAAAAAAAAAAAAAAAAAAAAAAAArjXOdMBWPj4AAAAA859zUDgHNluWYnNQAAAAAA==",
  "1 45 4Bp+bHKKe2JUwnhGGhEJc9yPimdNVFVxHePaQD4PG1vl55BBRGtgTgwqEHTf6mNOcLRwXw==",
  "1 3 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "1 37 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 41 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "1 39 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 33 PiHLdISkS0udE8pXBZIIc+wSh2f3xgRjgtfXQNctTmK9b+xI4qp/X8LhOnNoDQ9zJBk3ag==",
  "1 35 bs/OdPvxSktON8pXkYEIczY8hWdnhAVjnPfWQEj5T2I0POdI/NZ/X15JN3MFhhBz48Yyag==",
  "1 31 6ajJdH0ySUuNuspXROQIc05QhWctawVjtsLXQFo/TmI0POdISNl+X6UwN3NdtQ5zUG40ag==",
  "1 11 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEsb1BpHVCLgag==",
  "1 32 4jXSdD0xSEvcH8pXwskKc1oyfmcE9gZjsdvcQDrgS2Kc/khJWBGEX/KdLnOj8thPthVRSg==",
  "1 33 qjrMdF6WS0t8YcpXdgoIc0bKh2fHbANjebHXQBHBTmLhCOtIpmh/X/ZMOnPLNA5zYaU0ag==",
  "1 34 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQPrRT2I0POdIqBKAX5xiOHNt5w9zWOIyag==",
  "1 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4VRFz8Fw3ag==",
  "1 16 9QanbYC32VLA98N0AF7HdQDWnGT9eANjFVLYQEq7UWJd1blJKOd2X+ceQHMaZIJfToL9Ug==",
  "1 27 qha9dDAmS0tLHMpXkYEIczY8hWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "1 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "1 5 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "1 4 bs/OdDAmS0tLHMpXkYEIczY8hWfnNgZjnPfWQPrRT2I0POdIPvt/X5xiOHOwHRBzgtUyag==",
  "1 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAAsqpzUDQKNlv/aS88AAAAAA==",
  "1 45 hBt+bHKKe2JUwnhGGhEJc9yPimffWVVxzenaQKMUG1vt4JBBSGlgTvkuEHRyGbdZDYIMRg==",
  "21 25 eOmzdCTNRUsDdM5XT+ALc3ajkGdfMfxiZH7fQFoIT2KAT1BJmhZ6X5QCSXP4yHVfwzXzUg==",
  "21 3 AAAAAAAAAAAAAAAAWREIc1cah2cAAAAAAJDZQEC8G0dAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "21 37 iGXGdAAAAAAAAAAAfG0GcyBri2cAAAAAAJDZQEC+SWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "21 41 AAAAAAAAAAAAAAAAJpQLc4d3hmcAAAAAAJDZQAAAAABAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "21 39 AAAAAAAAAAAAAAAAugwGc4Z6jGcAAAAAAJDZQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "21 33 w5/LdH/nS0v+UstXzGMGc/yaiWer3ANjaIjXQEOVS2KAT1BJ6yR5XzDCOXMIGX1fbcP2Ug==",
  "21 35 aVvIdHQTTUsACctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "21 31 e8PGdIt+SksIqstX3wEHc78BjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "21 11 aVvIdNWxCDwODDxdvNYCc7CRhmeAiqhRAJDZQMBHUmmAT1BJgONzRoCXOEuA43NGQEXdZQ==",
  "21 32 CgbVdJ5ySEs9X8tXiZsIczZ3gGdX5gZjPCXcQOgaSmKAT1BJecd9X4IeLHOSv4JfFEXzUg==",
  "21 33 qOjKdN96S0t8YcpXdgoIc9YWiGf0VwJjsLfXQGh0T2LhCOtI4AGAXzbGPHMLFIFfzBb2Ug==",
  "21 34 DojIdJXeTEuhNctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "21 42 kpHJdFzbUUtCPctXl1oCc0WqjmdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAlHxfADz4Ug==",
  "21 16 wPfDdMDZR0tAMsxXgHYJc0CEiGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OHHHtfxnf4Ug==",
  "21 15 gG3DdPHJTEsSIctXcL4Gc7qxjGfliQRj1wbYQJdMUWINjlBJ+XF/X4ZPQ3MnhH9f6rT5Ug==",
  "21 14 cL3JdPHJTEsSIctXcL4Gc7qxjGdDLAFjpUzYQGO7TmIqOu9I1huAX+saQHMNDX5fB1f2Ug==",
  "21 17 6x7FdPHJTEsSIctXcL4Gc7qxjGdt2QJj8jDYQOwyUmINjlBJf9l9X8RvQ3NF4H9fTYn4Ug==",
  "21 36 6x7FdPHJTEsSIctXcL4Gc7qxjGdt2QJj8jDYQOwyUmIwjVBJf9l9X8RvQ3NF4H9fTYn4Ug==",
  "21 27 vqHKdPHJTEsSIctXcL4Gc7qxjGewAABju+bXQI35UGI0POdINV6BX0yQQnNCRn9fKyn2Ug==",
  "21 13 EqTBdPHJTEsSIctXcL4Gc7qxjGeXNAVjhDTYQE1YUWI+orBJgHB9X1FKQ3OXA4Bf8m/7Ug==",
  "21 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "21 5 aVvIdPHJTEsSIctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAdglzgCk3ag==",
  "21 4 aVvIdPHJTEsSIctXcL4Gc7qxjGdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3N8pHtfTjP4Ug==",
  "21 10 aVvIdAAAAAAAAAAAAAAAAAAAAAAAAAAAwPfDdAAtOj4AAAAAQBtoUIDyMVtAG2hQAAAAAA==",
  "21 45 wZd5bEeTfGKXcnpG8RsNc2eehmdA9U5xAJDZQABuE1sAvQpCwE5hTsDcDHTATmFOQFJtXw==",
  "25 3 AAAAAAAAAAAAAAAAj8wNc/Ckh2cAAAAAunLOQP48FUdAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "25 37 DfDQdAAAAAAAAAAA8/UNc2guhGcAAAAAvnTNQDHNQ2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "25 41 AAAAAAAAAAAAAAAA8ukJc32AimcAAAAAPonSQAAAAABAhIhnAAAAAAAAAAAAAAAAAAAAAA==",
  "25 39 AAAAAAAAAAAAAAAA4ksJc79BeGcAAAAAaC/JQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "25 33 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "25 35 CAbUdL94TEv7Y8pXsQwHcwplgGcAlwRjnKHTQCbtQmKAT1BJ+dJ/XzxSIHP8oIVfzuz9Ug==",
  "25 31 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "25 11 CAbUdD4Y9ztJlkZd7qAJc1zzgGeG36FR/nDPQLWCTWmAT1BJXERzRvpMPktGpndGmVrmZQ==",
  "25 32 PtnUdFzmSUt98MlXsQwHcwplgGdL3gJjckjSQMgERmKAT1BJ8A57X7NgInNwr4dfWCj6Ug==",
  "25 34 94fVdE9oSksMiMlXsQwHcwplgGdF+ARjnKHTQCZ0RGKAT1BJOrN+X+x3JXOYQ4Jfxs/8Ug==",
  "25 42 IJ3YdObLSUtY18hXsQ8Fc4ohhWfWRv5ia6LVQIhSR2KAT1BJxgGBXxuLJ3OnooNfuScKUw==",
  "25 16 XOLEdMDZR0tAMsxXgHYJc0CEiGfWT/xioFvXQPSgS2KAT1BJQcJ2X4i1NXOEqXtf8Yf1Ug==",
  "25 15 9CbTdFzmSUt98MlXsQwHcwplgGdx2v9icI/QQGZFRmKAT1BJvIR5X03fInPHWoJfTmz7Ug==",
  "25 14 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "25 17 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIYINfPUL9Ug==",
  "25 36 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGI6UVBJZhJ/X+x3JXMIYINfPUL9Ug==",
  "25 27 CQ9ZdFzmSUt98MlXsQwHcwplgGfzCDpjp6cfQPecx2IiWfpKsjjhXg5SvXPQPV9fA/9jUw==",
  "25 13 x7PddC2cU0uI6shXjMcGczBAgWculQVjP//MQBv1UWI0POdIWk6AXwaxL3PVzYhfFEf0Ug==",
  "25 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "25 5 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXMIQhBzvS88ag==",
  "25 4 CAbUdFzmSUt98MlXsQwHcwplgGchgQVjnKHTQCZ0RGKAT1BJZhJ/X+x3JXOmPq5fVZEOUw==",
  "25 10 CAbUdAAAAAAAAAAAAAAAAAAAAAAAAAAA4vXHdGepPz4AAAAA+l5kUJNIKVuIWnBQAAAAAA==",
  "25 45 bQmEbFK0cmI753NGD94Oc5N2jGebjFFxhPXRQAWcGFsAvQpC6J1iTt3TC3RmDV5OstNpXw==",
  "3 35 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQBkmF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 31 AAAAAAAAAAAAAAAAyBoMc3DZhWcAAAAAjTraQJA9GEdR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 11 AAAAAAAAAAAAAAAACHgIc1Jig2cAAAAAPJjcQAAAAAAMaZNnAAAAAAAAAAAAAAAAAAAAAA==",
  "3 32 AAAAAAAAAAAAAAAAoIkRc0ByhWcAAAAAhljZQL8tGUevuIlnAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAAkkILcyN4hWcAAAAANb3aQL/LGUe3OZ5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 34 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4c4RfcG/4Ug==",
  "3 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAXDjbQKkFIEcFgPVnAAAAAAAAAAAAAAAAAAAAAA==",
  "3 15 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAmVHaQEoQGkep8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "3 14 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAvvvZQOznGEeAZp1nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 17 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAT+XZQIJRGUep8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "3 36 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAT+XZQIJRGUep8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "3 27 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAXDjbQKkFIEcFgPVnAAAAAAAAAAAAAAAAAAAAAA==",
  "3 13 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAvHnaQArjGEebA/5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgBEnkVAYJRmAAAAAAAAAAAAAAAAAAAAAA==",
  "3 5 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 4 AAAAAAAAAAAAAAAAO1EMc9GnhGcAAAAAWuXaQD7zF0dR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "3 10 AAAAADES1HYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwlKtdQ==",
  "3 45 AAAAAAAAAAAAAAAAaI0Mc1TXj2cAAAAAsFPgQK4sGEdIOQlwAAAAAAAAAAAAAAAAAAAAAA==",
  "37 35 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQEF6TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 31 JRDHdAAAAAAAAAAABicJcxzPhmcAAAAAQwzVQDm0S2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 11 2VnJdAAAAAAAAAAAjpAFcxEgg2cAAAAAm+7WQE+vTmkAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 32 4jXSdAAAAAAAAAAABLMRc7f7gWcAAAAAXajWQGenS2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 33 qs3GdAAAAAAAAAAAhTAIc+BaiGcAAAAADpLUQHFfTGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 34 7ILJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4c4RfcG/4Ug==",
  "37 16 qmrHdAAAAAAAAAAAgHYJc0CEiGcAAAAAYbjeQGoGV2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 15 +gjIdAAAAAAAAAAAvs0Ic4e8hmcAAAAAOHDXQOiIT2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 14 NtzHdAAAAAAAAAAAvs0Ic4e8hmcAAAAAMjjVQOPCS2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 17 dgHIdAAAAAAAAAAAvs0Ic4e8hmcAAAAA1z3WQClrTmIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 36 dgHIdAAAAAAAAAAAvs0Ic4e8hmcAAAAA1z3WQClrTmIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 27 MWPHdAAAAAAAAAAAvs0Ic4e8hmcAAAAAYbjeQGoGV2IAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 13 cJ/IdAAAAAAAAAAAvs0Ic4e8hmcAAAAA7PPUQJzbTWIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 46 gMrqYAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQoDYEWgAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 5 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 4 2VnJdAAAAAAAAAAAvs0Ic4e8hmcAAAAAhbfSQF54TGIAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 10 2VnJdMB2E3AAAAAAAAAAAAAAAAAAAAAAHl7HdMF7Pz4AAAAAAAAAAAAAAAAAAAAAs9fKag==",
  "37 45 rMWDbAAAAAAAAAAAfAsJc519iWcAAAAA2kLbQD6ZF1sAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "41 35 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 31 AAAAAAAAAAAAAAAAeQsNczGbiGcAAAAABhTfQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 11 AAAAAAAAAAAAAAAAvGkMcyj5h2cAAAAAbVvgQAAAAAAMaZNnsKARdS2qz1Zt/hF1uOaRZw==",
  "41 32 AAAAAAAAAAAAAAAAA6cNc8xNiGcAAAAAYjzXQAAAAACvuIlnAAAAAAAAAAAAAAAAAAAAAA==",
  "41 33 AAAAAAAAAAAAAAAAAE8Nc8z6hmcAAAAA0oLfQAAAAAC3OZ5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 34 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4c4RfcG/4Ug==",
  "41 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAA2rLWQAAAAAAFgPVnAAAAAAAAAAAAAAAAAAAAAA==",
  "41 15 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAA7CLcQAAAAACp8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "41 14 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAAJSXeQAAAAACAZp1nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 17 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAACPvdQAAAAACp8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "41 36 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAACPvdQAAAAACp8wJoAAAAAAAAAAAAAAAAAAAAAA==",
  "41 27 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAA2rLWQAAAAAAFgPVnAAAAAAAAAAAAAAAAAAAAAA==",
  "41 13 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAAFN7eQAAAAACbA/5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgAAAABAYJRmAAAAAAAAAAAAAAAAAAAAAA==",
  "41 5 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 4 AAAAAAAAAAAAAAAAmd0Nc5ySh2cAAAAARNzhQAAAAABR9p5nAAAAAAAAAAAAAAAAAAAAAA==",
  "41 45 AAAAAAAAAAAAAAAARj8Icyi/i2cAAAAAG0blQAAAAABIOQlwAAAAAAAAAAAAAAAAAAAAAA==",
  "39 35 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 31 AAAAAAAAAAAAAAAA0AcKc3apgmcAAAAAMXLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 11 AAAAAAAAAAAAAAAAL1IOc07Df2cAAAAAu27eQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 32 AAAAAAAAAAAAAAAA8wgNcw4PdmcAAAAAI7nTQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 33 AAAAAAAAAAAAAAAAjLkIcyMrhmcAAAAAf6nYQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 34 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4c4RfcG/4Ug==",
  "39 16 AAAAAAAAAAAAAAAAgHYJc0CEiGcAAAAAhgPWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 15 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAhgHWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 14 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAW7rXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 17 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAI7/UQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 36 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAI7/UQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 27 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAhgPWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 13 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAAeobWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 46 AAAAAAAAAAAAAAAAAF7HdQDWnGQAAAAAQBrRQgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 5 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 4 AAAAAAAAAAAAAAAAn58Jc+aNgmcAAAAA/lLXQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 10 AAAAACbCgGwAAAAAAAAAAAAAAADiNKpRAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABwrGRg==",
  "39 45 AAAAAAAAAAAAAAAAT7IJcxoljmcAAAAA+GrfQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "33 35 PiHLdLnXS0txMMpXBZIIc+wSh2dGkwRjgtfXQDo+TmK9b+xIu1R/X/kcOnMfWIFfw2T3Ug==",
  "33 31 QYDKdBctS0vhdspXCVQHczFFiGd0sARjKJHXQGd7TWK9b+xIjoh9X0PzOXMcPoBf8Wb3Ug==",
  "33 11 PiHLdA0gAjyObj1d9JMFc5M1g2cek6dRTffTQGdGT2nq7k5Jm5l+Ru/OOUuR329Ghx7cZQ==",
  "33 32 1HfLdDAmS0tLHMpXkYEIczY8hWf7jwZjaNTYQPuXTWKc/khJ1Xd/X1uiOXP+TYJfoY32Ug==",
  "33 33 /cbKdD+3S0tKW8pXPBUIc8d7iGcCHgRjlt/XQHbZTWIG/+9I6bF+X1vlO3PwnH9fmcX2Ug==",
  "33 34 Rh3LdEStS0tZ+clXBZIIc+wSh2euqARjgtfXQNctTmK9b+xI/9p/X8LhOnMytYBf8zH3Ug==",
  "33 42 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4c4RfcG/4Ug==",
  "33 16 SsLCdC1OSktVjstXzgEDc0W9i2exOQNjxBHXQOubVGLUobRJ1YR2XyqYP3P8woNfkob8Ug==",
  "33 15 TazJdISkS0udE8pXBZIIc+wSh2eUGQRjuPvWQJYMUGINjlBJe2B7X5tiPXMw34JfbZH7Ug==",
  "33 14 njXLdISkS0udE8pXBZIIc+wSh2e1tgNjR2TXQNBJTWI3CfRITMR8X4CJOnOXkYBf9E33Ug==",
  "33 17 BF7JdISkS0udE8pXBZIIc+wSh2fPiQRj2JHWQPhtT2INjlBJ6N18Xxz+PHOT5IJfRDX7Ug==",
  "33 36 BF7JdISkS0udE8pXBZIIc+wSh2fPiQRj2JHWQPhtT2J7jlBJ6N18Xxz+PHOT5IJfRDX7Ug==",
  "33 27 8T3BdISkS0udE8pXBZIIc+wSh2dWBQVjxBHXQOubVGLUobRJ1YR2XyqYP3PYP4Nf6Xf8Ug==",
  "33 13 zo3KdISkS0udE8pXBZIIc+wSh2dogwRjcEjXQNkHT2JhQfVI2HN9XwkuPHMwQoJfob76Ug==",
  "33 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "33 5 PiHLdISkS0udE8pXBZIIc+wSh2f3xgRjgtfXQNctTmK9b+xI4qp/X8LhOnNoDQ9zJBk3ag==",
  "33 4 PiHLdISkS0udE8pXBZIIc+wSh2f3xgRjgtfXQNctTmK9b+xI4qp/X8LhOnNkO4Ff8iL4Ug==",
  "33 10 PiHLdAAAAAAAAAAAAAAAAAAAAAAAAAAAGM/KdKXLPj4AAAAAb4VyULwqN1sbZnJQAAAAAA==",
  "33 45 KlF9bIDze2I6w3hGgOIJc8S6iWdSj1NxoAPcQD83GVucrZdBytNeTuyQD3SQ3WNOidpxXw==",
  "35 31 6ajJdFPuSUsQCstXROQIc05QhWd8eQRjtsLXQEj5T2I0POdI/NZ/X15JN3MFpINfW/L0Ug==",
  "35 11 bs/OdF6ZADw4uj1d/8gFc9mqgmerlKZRkD3UQEjUSmnq7k5JCJl+RgJWOEuHEHNGtYHeZQ==",
  "35 32 4jXSdH8gSUsGX8pXwskKc1oyfmc+DwZjsdvcQMMdTGKc/khJNziEX7xYK3NtEohf9xX1Ug==",
  "35 33 qjrMdIOIS0sHbspXdgoIc0bKh2cgNANjebHXQAnYTmLhCOtIMll/X5blOXP/hYFfO6/1Ug==",
  "35 42 4f3TdOHxUUttHspX0IgEc2hljGc46wlj52/UQHBdUGKc/khJhDJ7X4KvPnON24RfCan4Ug==",
  "35 16 tdK+dMDZR0tAMsxXgHYJc0CEiGcksgNjFVLYQEq7UWJd1blJKOd2X+ceQHOUwYJfdW/9Ug==",
  "35 15 +ibLdPvxSktON8pXkYEIczY8hWexjwVjCFvXQHHhT2INjlBJRsF6X7n2OnMG7IRfurj5Ug==",
  "35 14 Y6XLdPvxSktON8pXkYEIczY8hWd3jQNjPv7XQCNGTmIqOu9I8PR+X8AbN3PWOoNfdDL3Ug==",
  "35 17 s9/KdPvxSktON8pXkYEIczY8hWcthQVjXtbWQPEtTmINjlBJoVB9X0VxO3PZ2YNfeT35Ug==",
  "35 36 s9/KdPvxSktON8pXkYEIczY8hWcthQVjXtbWQPEtTmLqjlBJoVB9X0VxO3PZ2YNfeT35Ug==",
  "35 27 qha9dPvxSktON8pXkYEIczY8hWeHKAVjFVLYQEq7UWJd1blJKOd2X+ceQHMhQIFfchj+Ug==",
  "35 13 MiPNdPvxSktON8pXkYEIczY8hWc84QVjtBnXQMztT2Jud/BI0c58X/hAOXOYiIRfsoH3Ug==",
  "35 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "35 5 bs/OdPvxSktON8pXkYEIczY8hWdnhAVjnPfWQEj5T2I0POdI/NZ/X15JN3MFhhBz48Yyag==",
  "35 4 bs/OdPvxSktON8pXkYEIczY8hWdnhAVjnPfWQEj5T2I0POdI/NZ/X15JN3MBtIJfsdDzUg==",
  "35 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAtfXNdOkePj4AAAAAX4VzUFFJNlu6JnNQAAAAAA==",
  "35 45 hBt+bPTXemKO8nhGGhEJc9yPimd/w1VxzenaQDZsG1vt4JBBE0BgTqTMEHRjxWNOoLdwXw==",
  "31 11 6ajJdP56AzzdQkJd9eAGcw5QhGdjy6ZRqFDWQLS9TGnq7k5JZaN7Rgt+OEtyOHNGNQXeZQ==",
  "31 32 RXXZdEQfSUtDLcpXPGsIc10MfWfLzAhj0FHdQFWeS2Kc/khJlImCX+a6KnOTIYdfq+LyUg==",
  "31 34 jnvKdJxZSUuTb8pXROQIc05QhWdq3QRjtsLXQFo/TmKpa+tIMmt+X6UwN3PT8YBfztj1Ug==",
  "31 42 GpLMdAUnTUtyW8pXM3oFc9cSi2cRDQdj8mnWQNymTmKc/khJ2NB6X0T+PHPgyoJff7H4Ug==",
  "31 16 CWvBdMDZR0tAMsxXgHYJc0CEiGcGOwJjU97YQEu0T2Jd1blJYWB4X4voPXMdPoFfsV77Ug==",
  "31 15 F8LIdH0ySUuNuspXROQIc05QhWejvwRj4hjYQI4aTmINjlBJHSp7XzTmOXMptYJfGfj4Ug==",
  "31 14 juDHdH0ySUuNuspXROQIc05QhWdXgANjiJ7YQHf6TGIqOu9IdkR+X6AaN3N8fYFfsqz3Ug==",
  "31 17 aSnIdH0ySUuNuspXROQIc05QhWcAZwRjaHjXQMfiTGINjlBJVgl9X4FBOnNS34Ffqmb4Ug==",
  "31 36 aSnIdH0ySUuNuspXROQIc05QhWcAZwRjaHjXQMfiTGLqjlBJVgl9X4FBOnNS34Ffqmb4Ug==",
  "31 27 TS+/dH0ySUuNuspXROQIc05QhWdYggNjU97YQEu0T2Jd1blJYWB4X4voPXOoJYBfA+L7Ug==",
  "31 13 c2HJdH0ySUuNuspXROQIc05QhWe1SwVjo9fXQJcnTmJud/BIV618X1+gOHMydYJfNqz3Ug==",
  "31 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "31 5 6ajJdH0ySUuNuspXROQIc05QhWctawVjtsLXQFo/TmI0POdISNl+X6UwN3NdtQ5zUG40ag==",
  "31 4 6ajJdH0ySUuNuspXROQIc05QhWctawVjtsLXQFo/TmI0POdISNl+X6UwN3PLJoFfinr1Ug==",
  "31 10 6ajJdAAAAAAAAAAAAAAAAAAAAAAAAAAAOyzLdFV/PT4AAAAAZLtwUEHrNFsV/XBQAAAAAA==",
  "31 45 hFh9bOakeGLUk3ZGDaMIc0hMimdnKlJxhq/ZQG9CGVvt4JBBm4RgTgaqD3QPE2NOO0hvXw==",
  "11 33 qjrMdCYkAzyObj1dZQwFc+3sg2cKpadRnnXVQGsQTWlNQE9JSVR8RrTCN0uvyXJGzUjdZQ==",
  "11 34 G8zOdOeJADyPHj5d/8gFc9mqgmcLdqZRkD3UQFvRSmnq7k5Jm7N+Rp2gOEuy43JGzUzeZQ==",
  "11 16 tdK+dMCZBTxAAUhdgHYJc0CEiGeU1qxRLsHSQAsZWGlEA15JVE5wRpbyOUuwMXZGYAjjZQ==",
  "11 15 +ibLdL2bADxY7j1d/8gFc9mqgmf7JKlRsTDTQOT4TWlcflZJhXl2RqqsOEvvznVGOR7iZQ==",
  "11 14 Y6XLdL2bADxY7j1d/8gFc9mqgmfG86dR4BrWQAGYTGn/jk9JWxt5RnDZOEvSc3NGtv/eZQ==",
  "11 17 s9/KdL2bADxY7j1d/8gFc9mqgmfev6hRmCnSQNICTmlcflZJYn15RuWaOktqdnJGvCLbZQ==",
  "11 36 s9/KdL2bADxY7j1d/8gFc9mqgmfev6hRmCnSQNICTmlcflZJYn15RuWaOktqdnJGvCLbZQ==",
  "11 27 qha9dL2bADxY7j1d/8gFc9mqgmfd6apRLsHSQAsZWGlEA15JVE5wRpbyOUu0BXNGV4HYZQ==",
  "11 13 MiPNdL2bADxY7j1d/8gFc9mqgmd2wadR/XrTQBwiTGmb9lJJo9V5RnOaOEucbHVGMB/hZQ==",
  "11 46 gMrqYICpskvA+xZuAF7HdQDWnGQAPY9gQBrRQkA52zyA2ah1AExNdQAp50QATE11QNkAYw==",
  "11 5 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEsb1BpHVCLgag==",
  "11 4 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEtO73FGjDzdZQ==",
  "11 10 bs/OdL2bADxY7j1d/8gFc9mqgmfIT6ZRkD3UQFvRSmnq7k5Jd61+Rp2gOEtb+3JGVGXeZQ==",
  "11 45 hBt+bCPZkGcNYRZolnUPc+r4kGdklmpQ90bdQIWFV3XEcBhCmp2RSwVk8HPAoZRLuXJgQQ==",
  "32 33 m6TSdBcjSEu8bcpXMkIKc7Tpfmcv9AZj9sXcQF7AS2LurkpJwEmDX/XcLnOh3oRfDgH0Ug==",
  "32 34 /4vTdClZSEvu5MlXwskKc1oyfmeDcwZjsdvcQDrgS2Kc/khJyA6EX/KdLnOZ7oRflez1Ug==",
  "32 16 RSPNdAOvRksGqMtXOSIFc4TOgWedBQZj9ePaQM76VGL1ElhJ/ed6X1RzMXN0MYpfwZz4Ug==",
  "32 15 CeXRdD0xSEvcH8pXwskKc1oyfmdocwZjUWLbQDd6TmINjlBJfwiAX6CTMHN404df08z4Ug==",
  "32 14 /SfTdD0xSEvcH8pXwskKc1oyfmfGOQZjvjLcQDE6S2LwUExJl2iBX0zdLXM9uIVfiZn0Ug==",
  "32 17 iYXRdD0xSEvcH8pXwskKc1oyfmcGHwdjjQrbQJw9TmINjlBJUk+BXxTQL3PPXYhfYV74Ug==",
  "32 36 iYXRdD0xSEvcH8pXwskKc1oyfmcGHwdjjQrbQJw9TmINjlBJUk+BXxTQL3PPXYhfYV74Ug==",
  "32 27 /6fMdD0xSEvcH8pXwskKc1oyfmct8gdj9ePaQM76VGL1ElhJ/ed6X1RzMXNGA4pf0mP4Ug==",
  "32 13 vjzSdD0xSEvcH8pXwskKc1oyfmfRvAZjtPzbQP4LTWJMBk1JdBOCX6KlL3PfF4dfz4/4Ug==",
  "32 46 73RBdkNqwkeGgMtFuZ3mcsQCamDXZKROPDdWQehIEnFA7BFxefu9RcKiomCS88JFFMV3cQ==",
  "32 5 4jXSdD0xSEvcH8pXwskKc1oyfmcE9gZjsdvcQDrgS2Kc/khJWBGEX/KdLnOj8thPthVRSg==",
  "32 4 4jXSdD0xSEvcH8pXwskKc1oyfmcE9gZjsdvcQDrgS2Kc/khJWBGEX/KdLnNiUoZfD3b2Ug==",
  "32 10 4jXSdAAAAAAAAAAAAAAAAAAAAAAAAAAAXW3FdEljPj4AAAAAtiFsUPjDI1tzgnNQAAAAAA==",
  "32 45 kMl+bGeie2I5fXZGj8kOc6SykGf2gFBxa/TUQPl5F1tPrRBCb6tdTh5+GXRLLWZOpEp2Xw==",
  "33 34 tTjMdJiTS0uUVspXdgoIc0bKh2evSwNjebHXQBHBTmLhCOtIk3J/X/ZMOnOAOIFf2771Ug==",
  "33 42 ABfRdNaLUUvBS8pXQQEEc8McjWfDegdjSqPVQAxbT2LurkpJKtd7XxLGPnOEdYJfBqD3Ug==",
  "33 16 M7W/dMDZR0tAMsxXgHYJc0CEiGfhOwNju97YQN+zTmI+7rVJEhh5X8jNPHO3mX9fNwv8Ug==",
  "33 15 rlbIdF6WS0t8YcpXdgoIc0bKh2dB3gRjUJXXQPLbUGINjlBJf8F8X9rRPXMaaoJfWsL5Ug==",
  "33 14 nPXKdF6WS0t8YcpXdgoIc0bKh2fnlwJjSxDYQGg6TmIqOu9IRTR/X7V1OnMKDYFfoqv2Ug==",
  "33 17 0UbIdF6WS0t8YcpXdgoIc0bKh2fEygRjiWfXQLprUGINjlBJlGR9X/75PXN3B4Jf+qT5Ug==",
  "33 36 0UbIdF6WS0t8YcpXdgoIc0bKh2fEygRjiWfXQLprUGJ7jlBJlGR9X/75PXN3B4Jf+qT5Ug==",
  "33 27 +SrDdF6WS0t8YcpXdgoIc0bKh2cArQRjv/PXQLKRUWI+orBJAgx7X26ZP3OQhIFfIeH6Ug==",
  "33 13 efvIdF6WS0t8YcpXdgoIc0bKh2fzEQVjXnzXQODPUGJwDPdIAnd9Xx8rPXM9WoJfxyH5Ug==",
  "33 5 qjrMdF6WS0t8YcpXdgoIc0bKh2fHbANjebHXQBHBTmLhCOtIpmh/X/ZMOnPLNA5zYaU0ag==",
  "33 4 qjrMdF6WS0t8YcpXdgoIc0bKh2fHbANjebHXQBHBTmLhCOtIpmh/X/ZMOnPHYoBfL6/1Ug==",
  "33 10 qjrMdAAAAAAAAAAAAAAAAAAAAAAAAAAA/ibLdOT7PD4AAAAAxgFxUK/fNVun5XBQAAAAAA==",
  "33 45 JHx7bMJbfGK1NnlGZBkKc+0/iWfaslNxtGnbQBZ7GFtiRJJB19lgTl7xDnQdoGNO3KRvXw==",
  "34 42 zfjTdIKpUUtg38lX0IgEc2hljGc06wlj52/UQOFlUGKc/khJdeR7X7ZIP3OgQYRflkD4Ug==",
  "34 15 44vLdBwcS0sQBMpXkYEIczY8hWfcwgVjCFvXQPgxUGINjlBJy8N7XwiYO3OnrYNfAcL5Ug==",
  "34 14 36vLdBwcS0sQBMpXkYEIczY8hWdEvANjPv7XQIoYTmIqOu9IUBV/XyLxN3NvMIJf+Qr3Ug==",
  "34 17 qinLdBwcS0sQBMpXkYEIczY8hWf2pQVjXtbWQHH1TmINjlBJeUZ9X+PuO3P92oJfwqf5Ug==",
  "34 36 qinLdBwcS0sQBMpXkYEIczY8hWf2pQVjXtbWQHH1TmLqjlBJeUZ9X+PuO3P92oJfwqf5Ug==",
  "34 13 r1fNdBwcS0sQBMpXkYEIczY8hWdvJgZjtBnXQPACUGJud/BI0M19X6wDOnPBWINfb3j3Ug==",
  "34 5 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQPrRT2I0POdIqBKAX5xiOHNt5w9zWOIyag==",
  "34 4 G8zOdBwcS0sQBMpXkYEIczY8hWc3zgVjnPfWQPrRT2I0POdIqBKAX5xiOHNqFYJfJuzzUg==",
  "34 10 G8zOdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAA9JRzUDQKNlsdQXNQAAAAAA==",
  "34 45 y0B+bOhke2I5lXhGGhEJc9yPimfamFVxzenaQKMUG1vt4JBB+YFgTvkuEHReB2ROtMdwXw==",
  "42 16 jRjLdMDZR0tAMsxXgHYJc0CEiGdU+whjK3jSQHaAWWL1ElhJe3xyXxgeQnM1coVfwm74Ug==",
  "42 15 CK3TdPyZUUvi/clX0IgEc2hljGcfaQljh/bSQN7/UmINjlBJ/Zx3X2I+QXM5FINf0574Ug==",
  "42 14 +W3QdPyZUUvi/clX0IgEc2hljGcujAZjtKDWQC/gTmLwUExJmDB9Xz9uPXP6qYNfG1/7Ug==",
  "42 17 iE3TdPyZUUvi/clX0IgEc2hljGe+FApjw57SQETDUmINjlBJz+N4X9Z6QHOQnoNfYjD4Ug==",
  "42 36 iE3TdPyZUUvi/clX0IgEc2hljGe+FApjw57SQETDUmINjlBJz+N4X9Z6QHOQnoNfYjD4Ug==",
  "42 27 /m/OdPyZUUvi/clX0IgEc2hljGfl5wpjK3jSQHaAWWL1ElhJe3xyXxgeQnMGRIVf0jX4Ug==",
  "42 13 vQTUdPyZUUvi/clX0IgEc2hljGeIsglj6pDTQKWRUWJMBk1J8qd5X2VQQHOgWIJfz2H4Ug==",
  "42 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "42 5 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3P4VRFz8Fw3ag==",
  "42 4 4f3TdPyZUUvi/clX0IgEc2hljGe76wlj52/UQOFlUGKc/khJ1qV7X7ZIP3Mik4FfD0j2Ug==",
  "42 10 4f3TdE/P5HbmUrBGhI+XUwAAAABHhidhI+/TdCuAST4rGJZzQ956UJEZRFuu/HVQ8I+5dQ==",
  "42 45 RMR4bKORfGKN0nlGFAEJc7zRg2eDwFRxRKXbQCNtHFtPrRBCR0xcToHxC3Ttt2NOJDtqXw==",
  "16 14 qtXDdMDZR0tAMsxXgHYJc0CEiGdTuwJjIt7YQA/QS2Jjo7FJkMt4X6n/OnMPIn5fK7b6Ug==",
  "16 17 JmrHdCm6S0tWospX0JgHc0BAiWcs9wNj2gXYQJhnUmINjlBJEX17X+3gPnN3coJf7ZH6Ug==",
  "16 36 JmrHdCm6S0tWospX0JgHc0BAiWcs9wNj2gXYQJhnUmIwjVBJEX17X+3gPnN3coJf7ZH6Ug==",
  "16 27 EDDNdCm6S0tWospX0JgHc0BAiWdy9AJj0mXXQDZqUGI0POdIFKiAX/uxPXMdCoJfDa30Ug==",
  "16 13 FPnHdDAmS0tLHMpXkYEIczY8hWfS4gRj7q/XQMGGUGI+orBJP2R5X/l3PXNjc4RfIKz7Ug==",
  "16 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "16 5 4nTGdCm6S0tWospX0JgHc0BAiWdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3OAdglzgCk3ag==",
  "16 4 4nTGdCm6S0tWospX0JgHc0BAiWdA2QBjAJDZQEC+SWKAT1BJgJR8X0A9N3N1yHxfmPr3Ug==",
  "16 10 tdK+dAAAAAAAAAAAAAAAAAAAAAAAAAAAMi2+dPsgPD4AAAAAtnhqUAeAOltOgmZQAAAAAA==",
  "16 45 NYKDbACFd2KA43NGgHYJc0CEiGeyYUhxCivdQMVkIFt9OINClDNrTtNXFnSrGWROIY5tXw==",
  "15 14 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "15 17 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "15 36 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "15 27 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "15 13 +ibLdDAmS0tLHMpXkYEIczY8hWdfDQZjCFvXQPgxUGINjlBJ/G57XwiYO3MTH4Rffb75Ug==",
  "15 46 gMrqYIC32VLA98N0AF7HdQDWnGQAGZtfQBrRQoDYEWiA2ah1AKoCcQDvJUoAqgJxAFyZWg==",
  "15 5 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3N4cA9zVgo2ag==",
  "15 4 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3NuwoJfbtv2Ug==",
  "15 10 +ibLdAAAAAAAAAAAAAAAAAAAAAAAAAAAm0zGdFSdPz4AAAAAgMVtUMgcOVtcWXVQAAAAAA==",
  "15 45 R+R+bHKKe2JUwnhGGhEJc9yPimenT1FxEyPcQOwUHVt//AlCiPpmTkWPEnQoLGVOw3pvXw==",
  "14 5 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3N4cA9zVgo2ag==",
  "14 4 Y6XLdDAmS0tLHMpXkYEIczY8hWel/wNjPv7XQIoYTmIqOu9IIQ9/XyLxN3NuwoJfbtv2Ug==",
  "14 10 Y6XLdAAAAAAAAAAAAAAAAAAAAAAAAAAAIEPKdDCDPT4AAAAAdWJsUBAHNVvPAnJQAAAAAA==",
  "14 45 0pp8bHKKe2JUwnhGGhEJc9yPimeiRFNxcx3aQEKtGVuxSZRBKgJiTjgAD3RpQ2NOS7tuXw==",
  "17 10 s9/KdAAAAAAAAAAAAAAAAAAAAAAAAAAAGwfHdA0FPz4AAAAAUAdwULgoOVt1anJQAAAAAA==",
  "17 45 mqt+bHKKe2JUwnhGGhEJc9yPimd3kFJx6qrcQJlgHFt//AlCwL1kTqW2EnT29mJORqFuXw==",
  "36 10 s9/KdAAAAAAAAAAAAAAAAAAAAAAAAAAAGwfHdA0FPz4AAAAAUAdwULgoOVt1anJQAAAAAA==",
  "36 45 mqt+bHKKe2JUwnhGGhEJc9yPimd3kFJx6qrcQJlgHFug/QlCwL1kTqW2EnT29mJORqFuXw==",
  "27 10 qha9dAAAAAAAAAAAAAAAAAAAAAAAAAAAMi2+dPsgPD4AAAAAtnhqUAeAOltqJGVQAAAAAA==",
  "27 45 yueBbHKKe2JUwnhGGhEJc9yPimf0HkxxCivdQMVkIFt9OINClDNrTtNXFnSLdWJO/6lqXw==",
  "13 10 MiPNdAAAAAAAAAAAAAAAAAAAAAAAAAAA8PbJdHYYPz4AAAAABhpwUAjbN1sNxHZQAAAAAA==",
  "13 45 5U9+bHKKe2JUwnhGGhEJc9yPimchblNxX4fbQEYHHFvcGZRB/nFkTlVoEXQniGVOIqBwXw==",
  "46 10 gMrqYAAAAAAAAAAAAAAAAAAAAAAAAAAAgMrqYECI22AAAAAAwP7SWQClGGrA/tJZAAAAAA==",
  "46 45 QOaQXECHRFMASPE+AF7HdQDWnGQAyQxrQBrRQsAOHz8AkXBOQORiQYAmckFA5GJBQF5mSw==",
  "5 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAAsqpzUDQKNlv/aS88AAAAAA==",
  "5 45 hBt+bHKKe2JUwnhGGhEJc9yPimffWVVxzenaQKMUG1vt4JBBSGlgTvkuEHRyGbdZDYIMRg==",
  "4 10 bs/OdAAAAAAAAAAAAAAAAAAAAAAAAAAAFj/OdBJaPj4AAAAAsqpzUDQKNlvdY3ZQAAAAAA==",
  "4 45 hBt+bHKKe2JUwnhGGhEJc9yPimffWVVxzenaQKMUG1vt4JBBSGlgTvkuEHTyL2ROeB1zXw==",
  "10 45 hBt+bAAAAAAAAAAAAAAAAAAAAAAAAAAAFcZ9bN7AVm8AAAAAqvqqUeiqQ3KwXLFRAAAAAA=="
 ]}},
{"is": "FunctionQuestion",
 "id": "split_heads",
 "title": {"en": "Splitting into heads", "nb": "Oppdeling i hoder"},
 "points": 8,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 8, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1"], "nb": ["0", "1"]}, "result": 0, "index": [0, 0]},
 "parameters": ["X", "n_heads"],
 "results": ["heads"],
 "binds": ["heads"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}, 3], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -0.627, -0.309, -0.591, 0.756, -0.719, -0.604, -1.0, -0.395, -0.206, 0.078, -0.945, 0.341, 0.601, 0.937, -0.706, -0.815, -0.162, 0.37, -0.165, 0.117, -0.373, 0.385]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.897, -0.118, -0.418, 0.022, -0.94, -0.086, 0.786, 0.793, 0.298, -0.443, -0.749, -0.586, 0.353, 0.182, -0.952, 0.118, 0.089, 0.561, -0.481, -0.17, -0.387, -0.556, -0.433, 0.386, -0.224, 0.873, -0.119, -0.686, 0.952, 0.345]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}, 3], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 1, 1], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}, 1], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"X": ["batch", "n", "d_model"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [998.6059768, 330.7437865, 880.853087, 347.1648754, 178.4166632, 484.633116]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [317.6059768, 529.7437865, 880.853087, 232.1648754, 548.4166632, 290.633116]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [998.4640555, 517.3707116, 488.9755943, 978.470332, 875.0249386, 453.633116]},
  {"is": "MistakeSignature", "ids": ["heads-before-words"], "signatures": [317.3741307, 529.7630708, 880.2986229, 232.216101, 548.4166632, 290.633116]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [998.7047503, 331.0580633, 880.6603822, 346.946806, 178.4166632, 484.633116]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, null, 998.2403809, 415.9611984, null, 924.6059768]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, 744.7806113, 880.2986229, 141.4398274, null, 607.0459247]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, 998.2403809, 998.2403809, 998.2403809, 998.2403809, 998.2403809]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "head-axis-misplaced": ["ignores-arguments", "wrong-order"], "heads-before-words": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["head-axis-misplaced", "heads-before-words", "heads-interleaved", "heads-without-transpose", "ignores-arguments"], "lines": [
  "3 1 mU4gd+qJUU9fihtwyxpMUBc2PUYctH1Y",
  "3 2 mU4gd+qJUU9fihtwyxpMUBc2PUYctH1Y",
  "3 4 mU4gdwAAAACZTiB32W5gVAAAAAAZKLdy",
  "3 4 mU4gd2ut/mdfihtwS8sERAAAAACcRsNf",
  "3 4 mU4gd5lOIHeZTiB3mU4gd5lOIHeZTiB3",
  "0 1 mU4gd+qJUU9fihtwyxpMUBc2PUYctH1Y",
  "0 2 vsB9Tq7oMVte5xxwNphhSZf2Slycf+1M",
  "0 4 WRKJTgAAAABZEolOmcb1ZQAAAACZ6VJZ",
  "0 4 WRKJTutjOHBfihtwS8sERAAAAADcXDhs",
  "0 4 WRKJTlkSiU5ZEolOWRKJTlkSiU5ZEolO",
  "0 1 VNyfSj8iJFjq9r9YCaNxSVcRWkqLyFZt",
  "0 2 OKEed0+6e1qkxr9YbjjddSucwm9crqRW",
  "0 4 OCQedwAAAAA4JB53PVYNcwAAAADZrHRI",
  "0 4 OCQed4NfbWDq9r9Yj7kJRAAAAABO/spf",
  "0 4 OCQedzgkHnc4JB53OCQedzgkHnc4JB53",
  "1 4 s4iFTgAAAACziIVOCsn7ZQAAAACZ6VJZ",
  "1 4 s4iFTpN8OHB/FBNwU/0IRAAAAABXNzps",
  "1 4 s4iFTrOIhU6ziIVOs4iFTrOIhU6ziIVO",
  "2 4 btAhdwAAAABu0CF3btplVAAAAAAZKLdy",
  "2 4 btAhd7bc/WeemRhwNcn/QwAAAAAlk8lf",
  "2 4 btAhd27QIXdu0CF3btAhd27QIXdu0CF3",
  "4 4 fboad326Gnd9uhp3fboad326Gnd9uhp3"
 ]}},
{"is": "FunctionQuestion",
 "id": "merge_heads",
 "title": {"en": "Merging the heads", "nb": "Sammenslåing av hodene"},
 "points": 7,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 7, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": [0]},
 "parameters": ["heads"],
 "results": ["merged"],
 "binds": ["merged"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -0.206, 0.078, -0.165, 0.117, -1.0, -0.395, -0.162, 0.37, -0.719, -0.604, -0.706, -0.815, -0.591, 0.756, 0.601, 0.937, -0.627, -0.309, -0.945, 0.341, -0.373, 0.385]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, 0.786, 0.793, -0.897, -0.118, 0.298, -0.443, -0.418, 0.022, -0.749, -0.586, -0.94, -0.086, 0.353, 0.182, -0.952, 0.118, -0.433, 0.386, 0.089, 0.561, -0.224, 0.873, -0.481, -0.17, -0.119, -0.686, -0.387, -0.556, 0.952, 0.345]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 1, 1], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"heads": ["batch", "n_heads", "n", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [790.2403809, 776.7437865, 658.853087, 108.1648754, 58.4166632, 85.633116]},
  {"is": "MistakeSignature", "ids": ["sentences-joined"], "signatures": [791.1593355, 1.7437865, 234.0633398, 29.8836524, 721.0249386, 135.4039794]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [789.8641904, 777.2558675, 659.3121099, 107.946806, 58.4166632, 85.633116]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [790.6059768, 790.6059768, 790.6059768, 790.6059768, 790.6059768, 790.6059768]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "sentences-joined": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["heads-interleaved", "heads-without-transpose", "ignores-arguments", "sentences-joined"], "lines": [
  "1 3 KOzCaqpltTvsT45JBMdiPavBlGbL46xD",
  "1 2 fea0an3mtGp95rRqfea0an3mtGp95rRq",
  "3 0 KOzCaqpltTvsT45JBMdiPavBlGbL46xD",
  "3 2 KOzCaijswmoo7MJqKOzCaijswmoo7MJq",
  "0 2 /iivav4or2r+KK9q/iivav4or2r+KK9q"
 ]}},
{"is": "FunctionQuestion",
 "id": "multi_head_attention",
 "title": {"en": "Multi-head attention", "nb": "Flerhodet oppmerksomhet"},
 "points": 15,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "weights", "worth": 6, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]], [6, [1]], [7, [1]], [8, [1]]]},
  {"is": "PublicCase", "name": "output", "worth": 9, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]], [8, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": [0]},
 "parameters": ["X", "W_q", "W_k", "W_v", "W_o", "n_heads", "mask"],
 "results": ["output", "weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 1.25, 0.0, 1.75, 2.940402847, 0.682998371, 1.220201423, 1.017879146, 2.763907868, 1.103845648, 1.131953934, 1.168852983, 2.0, 0.5, 0.25, 3.5, 3.330135291, 0.565887359, 0.931539485, 3.434112641, 2.5, 1.0, 0.625, 3.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [1.0, 0.0, 0.0, 0.023838861, 0.976161139, 0.0, 0.020917846, 0.856550476, 0.122531679, 1.0, 0.0, 0.0, 0.669761549, 0.330238451, 0.0, 0.436566988, 0.256880692, 0.306552319, 1.0, 0.0, 0.0, 0.091280686, 0.908719314, 0.0, 0.5, 0.5, 0.0, 1.0, 0.0, 0.0, 0.934112641, 0.065887359, 0.0, 0.5, 0.5, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4, -0.795, -0.172, 0.389, -0.172, -0.9]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304, 0.502, 0.452, 0.767, 0.247, 0.502, -0.302, -0.46, 0.792, -0.144, 0.93, 0.327, 0.243]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.771, 0.899, -0.1, 0.157, -0.184, -0.526, 0.807, 0.147, -0.994, 0.234, -0.347, 0.054, 0.772, -0.285, 0.817, 0.247, -0.968, 0.859, 0.382, 0.995, -0.655, -0.726, 0.865, 0.394, -0.868]}, 1, {"is": "array", "dtype": "bool", "shape": [1, 3, 3], "values": [true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.671133791, 0.701412183, -1.715803225, 0.415334881, -0.803629465, 0.403925209, 0.730040111, -1.326786706, 0.037474686, -0.749486616, 0.509882166, 0.725366103, -1.486294847, 0.186401287, -0.769546026]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 3], "values": [0.425171526, 0.153546036, 0.421282438, 0.241778174, 0.46559056, 0.292631266, 0.311580422, 0.33868334, 0.349736238]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.462845569, -0.211431508, -0.020600808, -0.396269579, -0.516745033, -0.300188851, 0.055527741, -0.404621166, -0.478854175, -0.013353643, -0.121983815, -0.278161141, -0.481960086, 0.001911622, -0.131704388, -0.262456469]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159, 0.450569505, 0.549430495, 0.465632893, 0.534367107, 0.365125693, 0.634874307, 0.355584085, 0.644415915]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301, 0.448, -0.05, 0.193, -0.866, -0.855, -0.602, -0.696, -0.8]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.312614321, 0.955034102, 0.359669327, 0.820988299, -0.224129864, 0.937638057, 0.389360185, 0.880460422, 0.006718382, -0.167640291, -0.05263022, -0.220771965, 0.044083834, -0.177118433, -0.027502689, -0.128585217]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.544699392, 0.455300608, 0.646637906, 0.353362094, 0.499284172, 0.500715828, 0.441149688, 0.558850312, 0.531208101, 0.468791899, 0.475471136, 0.524528864, 0.756212555, 0.243787445, 0.52350707, 0.47649293]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.847, 0.56, -0.123, 0.447, 0.956, 0.077]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.002, -0.856, -0.463, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.358, 0.607, -0.238, -0.868]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.424, 0.819, -0.573, -0.096]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.862, -0.95, 0.201, 0.9]}, 2, {"is": "array", "dtype": "bool", "shape": [3, 1, 1], "values": [true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.117268277, -0.7090433, -0.204703347, 0.06449595, -0.231548858, 1.12500655]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.747, 0.937, 0.738, 0.062, -0.535, -0.977]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.139, -0.195, 0.045, -0.043, 0.111, 0.087, 0.522, 0.425, 0.239]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.148, -0.422, 0.948, -0.332, -0.562, -0.868, 0.966, -0.744, -0.356]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.858, -0.55, -0.213, 0.792, -0.309, 0.969, -0.943, -0.297, -0.238]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.528, 0.878, -0.361, -0.135, -0.46, 0.602, 0.276, -0.863, 0.207]}, 1, {"is": "array", "dtype": "bool", "shape": [2, 1, 1], "values": [true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.031686705, -0.593863902, -0.220221636, 0.0952035, 0.454461155, 0.031333908]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988, -0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227, -0.912, 0.913, -0.128, 0.898, 0.573, 0.733]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09, 0.049, 0.275, -0.197, 0.3, -0.206, 0.248, 0.535, -0.642, -0.249, 0.005, 0.373, -0.493, 0.109, 0.25, 0.791, -0.274, 0.275, -0.617, -0.004, -0.635, 0.837, -0.136, 0.66, -0.166]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [0.809, -0.19, -0.338, 0.144, 0.691, 0.722, 0.191, -0.831, 0.195, -0.509, 0.465, 0.789, 0.029, 0.207, -0.87, 0.08, -0.742, 0.229, -0.273, 0.536, -0.903, -0.78, 0.368, 0.029, 0.143, 0.687, -0.025, 0.62, 0.02, 0.853, 0.334, -0.703, -0.271, 0.732, -0.299, -0.622]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.055, -0.214, 0.238, -0.126, -0.478, -0.175, -0.162, 0.805, 0.959, 0.247, -0.834, 0.466, 0.357, 0.652, -0.305, -0.882, 0.224, -0.752, 0.519, 0.589, -0.183, 0.888, -0.652, 0.885, -0.069, 0.526, 0.506, 0.962, 0.947, -0.92, -0.968, 0.087, -0.932, 0.315, 0.07, 0.333]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.117, -0.455, 0.899, 0.457, -0.987, -0.801, 0.263, -0.424, -0.185, 0.563, -0.292, 0.852, 0.441, 0.104, -0.638, -0.181, 0.526, 0.982, -0.853, -0.73, 0.48, 0.668, -0.822, 0.659, 0.573, 0.376, -0.32, -0.111, -0.267, 0.681, -0.343, -0.355, 0.871, 0.84, 0.937, 0.615]}, 2, {"is": "array", "dtype": "bool", "shape": [1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.84095957, -1.182482213, 0.441197328, 1.328030855, -0.866910055, 1.934876586, -0.635324986, -1.567282502, 0.296003906, 1.755991311, -0.718914985, 2.331536211, 0.715467543, 0.106359428, -0.644587723, -0.594717315, -1.407561276, -0.650954236, -1.293860521, -0.901840158, 1.07637671, 0.89373114, -0.783091134, 0.705806438]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.786, -0.336, 0.642, -0.917, -0.785, 0.19, 0.06, -0.162, -0.329, 0.245, -0.124, 0.472, 0.036, 0.158, 0.291, 0.98, 0.64, -0.174, 0.753, 0.648, -0.891, 0.437, 0.604, 0.473]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.418, 0.082, -0.75, 0.915, -0.193, -0.566, 0.435, 0.988, -0.489, 0.343, 0.198, 0.435, 0.875, -0.296, -0.493, -0.195]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.493, 0.448, -0.188, 0.979, -0.099, -0.252, 0.419, -0.835, -0.203, 0.542, 0.53, -0.432, -0.621, -0.057, -0.33, 0.469]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.622, -0.338, 0.688, 0.23, 0.771, 0.953, 0.674, -0.638, 0.237, -0.048, -0.192, 0.484, 0.652, 0.366, -0.721, 0.406]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.882, -0.615, 0.85, -0.19, -0.703, 0.365, -0.673, 0.296, -0.497, -0.917, 0.917, -0.868, 0.026, -0.317, 0.32, 0.689]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.172892293, -0.280220699, 0.285132178, -0.197095868, 0.088776345, -0.091720923, 0.102119813, -0.193915752, 0.345094826, -0.098474599, 0.109395014, -0.233336126, -0.22013009, -0.000454156, 0.059641544, 0.81823521, -0.183130606, -0.009629369, 0.070061189, 0.816282369, -0.704258993, 0.10785255, -0.047632238, 0.712792401]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, 1, {"is": "array", "dtype": "bool", "shape": [1, 2, 2], "values": [true, false, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 2], "values": [1.0, 0.0, 0.0, 1.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"}
 ],
 "steps": {"softmax": ["x"], "causal_mask": ["n"], "padding_mask": ["is_word"], "masked_attention": ["Q", "K", "V", "mask"], "split_heads": ["X", "n_heads"], "merge_heads": ["heads"]},
 "step_results": [
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 0.5, 0.0, 1.0, 0.5, 2.0, 2.0, 0.0, 0.5, 2.0, 0.5, 1.0, 1.5, 0.0, 1.0, 2.0, 1.0, 1.5, 2.5, 0.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.5, 0.5, 2.0, 0.5, 2.0, 0.0, 1.0, 2.0, 0.0, 0.5, 1.0, 1.5, 0.0, 1.0, 1.5, 0.0, 0.0, 1.0, 2.0, 2.5, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 0.0, 1.0, -0.5, 1.0, 2.5, 0.5, -1.0, 1.5, 1.0, 1.0, -1.0, 0.0, 0.5, 2.5, -1.0, 1.0, 2.0, 1.0, -2.5, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.0, 1.5, 0.5, 1.0, 2.5, 0.0, 1.0, 1.0, 1.0, 2.5, 1.5, 1.0, 0.5, 1.0, 0.0, 3.0, 2.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.5, 0.5, 2.0, 0.5, 2.0, 0.0, 1.0, 2.0, 0.0, 0.5, 1.0, 1.5, 0.0, 1.0, 1.5, 0.0, 0.0, 1.0, 2.0, 2.5, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.440402847, 0.035758292, 2.263907868, 0.337705966, 0.5, 1.0, 0.665119225, 1.0, 0.934992665, 1.0, 0.5, 1.0, 1.863078971, 1.0, 1.25, 1.0, 0.0, 3.0, 0.065887359, 2.934112641, 0.5, 2.5]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [1.0, 0.0, 0.0, 0.023838861, 0.976161139, 0.0, 0.020917846, 0.856550476, 0.122531679, 1.0, 0.0, 0.0, 0.669761549, 0.330238451, 0.0, 0.436566988, 0.256880692, 0.306552319, 1.0, 0.0, 0.0, 0.091280686, 0.908719314, 0.0, 0.5, 0.5, 0.0, 1.0, 0.0, 0.0, 0.934112641, 0.065887359, 0.0, 0.5, 0.5, 0.0]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.440402847, 0.035758292, 2.263907868, 0.337705966, 0.5, 1.0, 0.665119225, 1.0, 0.934992665, 1.0, 0.5, 1.0, 1.863078971, 1.0, 1.25, 1.0, 0.0, 3.0, 0.065887359, 2.934112641, 0.5, 2.5]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.0, 1.5, 0.5, 1.0, 2.440402847, 0.035758292, 0.665119225, 1.0, 2.263907868, 0.337705966, 0.934992665, 1.0, 0.5, 1.0, 0.0, 3.0, 1.863078971, 1.0, 0.065887359, 2.934112641, 1.25, 1.0, 0.5, 2.5]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 3, 3], "values": [true, true, true, true, true, true, true, true, true]}], [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 3], "values": [0.425171526, 0.153546036, 0.421282438, 0.241778174, 0.46559056, 0.292631266, 0.311580422, 0.33868334, 0.349736238]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}], {"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.101847, 0.883155, 0.001812, 0.871883, 0.191323, 0.110736, 0.247201, 0.729135, -0.501522, 0.439072, -0.347117, 0.488465, -0.365741, -0.307774, -0.201227, 0.748061]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.101847, 0.883155, 0.191323, 0.110736, 0.001812, 0.871883, 0.247201, 0.729135, -0.501522, 0.439072, -0.365741, -0.307774, -0.347117, 0.488465, -0.201227, 0.748061]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.517759, -0.128623, 0.732124, -0.454888, -0.760685, -0.083489, -0.263507, 0.21917, -0.153633, -0.069336, 0.491692, -0.141346, -0.699247, -0.053621, -0.589601, 0.69185]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.517759, -0.128623, -0.760685, -0.083489, 0.732124, -0.454888, -0.263507, 0.21917, -0.153633, -0.069336, -0.699247, -0.053621, 0.491692, -0.141346, -0.589601, 0.69185]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.116405, -0.893642, 0.195454, 1.182373, 0.521909, 0.178371, -0.407837, -0.260731, 0.008357, -0.888579, 0.32169, 0.965398, 0.603347, 0.018867, -0.390175, -0.386199]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.116405, -0.893642, 0.521909, 0.178371, 0.195454, 1.182373, -0.407837, -0.260731, 0.008357, -0.888579, 0.603347, 0.018867, 0.32169, 0.965398, -0.390175, -0.386199]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.101847, 0.883155, 0.191323, 0.110736, 0.001812, 0.871883, 0.247201, 0.729135, -0.501522, 0.439072, -0.365741, -0.307774, -0.347117, 0.488465, -0.201227, 0.748061]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.517759, -0.128623, -0.760685, -0.083489, 0.732124, -0.454888, -0.263507, 0.21917, -0.153633, -0.069336, -0.699247, -0.053621, 0.491692, -0.141346, -0.589601, 0.69185]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.116405, -0.893642, 0.521909, 0.178371, 0.195454, 1.182373, -0.407837, -0.260731, 0.008357, -0.888579, 0.603347, 0.018867, 0.32169, 0.965398, -0.390175, -0.386199]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 2], "values": [true, true, true, true, true, true, true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.323787074, -0.345395178, 0.31618382, -0.365495564, -0.167797331, 0.313456591, -0.132292981, 0.398384876, 0.33526265, -0.390000495, 0.326300085, -0.403669706, -0.130254799, 0.107303791, -0.137047135, 0.094407382]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159, 0.450569505, 0.549430495, 0.465632893, 0.534367107, 0.365125693, 0.634874307, 0.355584085, 0.644415915]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.323787074, -0.345395178, 0.31618382, -0.365495564, -0.167797331, 0.313456591, -0.132292981, 0.398384876, 0.33526265, -0.390000495, 0.326300085, -0.403669706, -0.130254799, 0.107303791, -0.137047135, 0.094407382]}], {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.323787074, -0.345395178, -0.167797331, 0.313456591, 0.31618382, -0.365495564, -0.132292981, 0.398384876, 0.33526265, -0.390000495, -0.130254799, 0.107303791, 0.326300085, -0.403669706, -0.137047135, 0.094407382]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.319362, -0.04268, 0.084144, -0.062718, -1.027038, -0.532921, -0.740442, -0.463344, 0.840642, -0.753812, 0.727407, 0.726408, -0.101228, 0.221085, -0.053968, 0.11976]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.319362, -0.04268, -1.027038, -0.532921, 0.084144, -0.062718, -0.740442, -0.463344, 0.840642, -0.753812, -0.101228, 0.221085, 0.727407, 0.726408, -0.053968, 0.11976]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.28622, 0.160618, 0.056802, -0.14767, 1.06684, 0.259832, -0.166785, -0.512204, -0.576118, -0.638138, 0.670956, 1.22513, 0.022706, 0.264164, -0.081601, -0.225172]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.28622, 0.160618, 1.06684, 0.259832, 0.056802, -0.14767, -0.166785, -0.512204, -0.576118, -0.638138, 0.022706, 0.264164, 0.670956, 1.22513, -0.081601, -0.225172]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.212676, -0.55158, -0.240522, -0.330502, -0.489357, -1.292697, -0.587721, -1.056788, 0.026622, -0.313221, 0.200667, 0.200201, -0.044267, 0.573981, -0.084297, 0.104368]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.212676, -0.55158, -0.489357, -1.292697, -0.240522, -0.330502, -0.587721, -1.056788, 0.026622, -0.313221, -0.044267, 0.573981, 0.200667, 0.200201, -0.084297, 0.104368]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.319362, -0.04268, -1.027038, -0.532921, 0.084144, -0.062718, -0.740442, -0.463344, 0.840642, -0.753812, -0.101228, 0.221085, 0.727407, 0.726408, -0.053968, 0.11976]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.28622, 0.160618, 1.06684, 0.259832, 0.056802, -0.14767, -0.166785, -0.512204, -0.576118, -0.638138, 0.022706, 0.264164, 0.670956, 1.22513, -0.081601, -0.225172]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.212676, -0.55158, -0.489357, -1.292697, -0.240522, -0.330502, -0.587721, -1.056788, 0.026622, -0.313221, -0.044267, 0.573981, 0.200667, 0.200201, -0.084297, 0.104368]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 2], "values": [true, true, true, true, true, true, true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.338649028, -0.889011021, -0.310444578, -0.813462655, -0.414370035, -0.694164896, -0.434554269, -0.736387158, -0.006610189, 0.10269211, -0.010561327, 0.152142057, 0.131196355, 0.176838118, 0.064883669, 0.154537253]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.544699392, 0.455300608, 0.646637906, 0.353362094, 0.499284172, 0.500715828, 0.441149688, 0.558850312, 0.531208101, 0.468791899, 0.475471136, 0.524528864, 0.756212555, 0.243787445, 0.52350707, 0.47649293]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.338649028, -0.889011021, -0.310444578, -0.813462655, -0.414370035, -0.694164896, -0.434554269, -0.736387158, -0.006610189, 0.10269211, -0.010561327, 0.152142057, 0.131196355, 0.176838118, 0.064883669, 0.154537253]}], {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.338649028, -0.889011021, -0.414370035, -0.694164896, -0.310444578, -0.813462655, -0.434554269, -0.736387158, -0.006610189, 0.10269211, 0.131196355, 0.176838118, -0.010561327, 0.152142057, 0.064883669, 0.154537253]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, {"is": "array", "dtype": "bool", "shape": [3, 1, 1, 1], "values": [true, true, true]}], [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}], {"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 1, 1], "values": [true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 1], "values": [1.0, 1.0]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}], {"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.28389, -0.268405, -0.26443, -0.439204, 0.071347, -0.289519, -0.708995, -1.203015, 0.214541, -0.077936, 0.928542, -0.566214, -0.455385, -0.18232, -0.695425, -1.140877, -0.531089, 0.334957, 1.181259, 0.640154, 0.724325, -0.400824, -0.047719, -0.700611]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.550348, 0.84119, -1.363749, -0.344026, 0.323886, 1.66762, 0.4813, 1.277368, 0.182376, 0.605724, 0.709886, 0.644775, 0.483064, -1.491154, 0.437799, -1.368523, 1.569938, 0.44245, -0.48553, -0.252239, -0.426211, -0.414909, 0.012086, 0.091466]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [1.016506, 0.903558, 0.674769, -0.345046, -0.259223, -1.00228, 0.410882, -1.156541, 0.300496, 0.303337, 0.829585, -1.08649, -0.047789, -0.236499, 0.984088, -0.102952, -2.377018, 1.82934, -0.426461, 1.740768, 0.139999, 2.032864, -0.345733, 1.192973]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}], {"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.108046682, 0.639015588, 0.201030791, 1.306368696, 0.147964414, 0.235474698, -0.117332329, 1.561411428, 0.254563463, 1.050619347, -0.309998264, 0.286178579, 0.808583239, 0.196285052, 0.546273637, -0.163143992, 0.04623899, -1.025904876, 0.255516335, -0.618956832, 0.27071642, 1.37143323, 0.103749136, 0.321227738]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.722917, 0.746266, -0.156463, 0.845307, -0.53589, -0.103378, 0.763146, -0.472865, 0.288829, -0.347892, 0.096077, -0.204955, 0.699755, -0.276743, -0.383792, 0.124529, 0.499885, 0.217435, -0.72606, 0.614883, -0.33826, -0.25324, 0.744748, -0.213004]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.859893, 0.837033, 0.354318, 0.342637, -0.317393, -0.357806, 0.31245, -1.029063, -0.454392, -0.303244, -0.056973, -0.25173, -0.665547, 0.078174, -0.109736, 0.237222, -0.222521, 0.701758, -0.007976, 0.750466, -0.898871, -0.208885, 0.514641, -1.276275]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-1.193678, -0.952314, 0.852197, 0.333574, 0.543356, 0.384228, -0.306738, -0.338502, 0.671889, 0.523391, -0.377726, -0.100364, 0.807353, 0.483118, -0.631192, 0.4462, 0.068723, -0.181118, -0.28874, 0.885752, 1.342673, 0.861745, -0.775471, 0.000638]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.228203068, -0.18860185, 0.331727242, 0.149943313, -0.098846299, -0.109907604, 0.148353686, -0.074590564, -0.301939796, -0.266175696, 0.216137322, -0.035282272, 0.420106588, 0.13487462, -0.458461131, 0.667907565, 0.391663006, 0.109295844, -0.445369522, 0.684711213, 0.808255288, 0.424267502, -0.600821073, 0.318236624]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [0.0, 0.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1.0, 1.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1.0, 1.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 2, 2], "values": [true, false, false, true]}], [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 2], "values": [1.0, 0.0, 0.0, 1.0]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}], {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}]
 ],
 "axes": {"X": ["batch", "n", "d_model"], "W_q": ["d_model", "d_model"], "W_k": ["d_model", "d_model"], "W_v": ["d_model", "d_model"], "W_o": ["d_model", "d_model"], "mask": ["batch", "n", "n"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.462845569, -0.211431508, -0.020600808, -0.396269579, -0.516745033, -0.300188851, 0.055527741, -0.404621166]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 729.4607256, 72.0204661, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 395.1969065, 460.2781105, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7645005, 585.3573858, 712.9260921, 713.2494375, 370.6961873, 94.0657292, 848.4721257, 846.1165958, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [847.3253989, 587.1619681, 713.1591202, 713.2113246, 369.866195, 93.9834726, 847.2831652, 846.1324163, 347.7187741]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.9569884, 586.4302226, 713.3747055, 713.1167915, 370.3278517, 93.5153182, 848.0532001, 845.7331793, 347.1045394]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.6820822, 585.2339886, 712.9417646, 713.2469893, 370.6961873, 94.0657292, 848.1767192, 846.0395961, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7385871, 585.2898986, 712.9620632, 713.325953, 370.6961873, 94.0657292, 848.3296663, 846.1271956, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.8014894, 585.388478, 712.8928968, 713.2844135, 370.6961873, 94.0657292, 847.8700202, 845.9150673, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [847.3683871, 587.1431783, 713.1802635, 713.161863, 369.866195, 93.9834726, 847.1466326, 846.0308867, 347.7187741]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7951001, 586.3797068, 713.3544609, 713.0300869, 370.3278517, 93.5153182, 848.2059279, 845.7470733, 347.1045394]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7035166, 585.2880161, 712.8864184, 713.2863989, 370.6961873, 94.0657292, 848.2882627, 845.9360452, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.7644286, 585.6107523, 713.4607102, 713.0477787, 370.6038606, 93.9958839, 848.405223, 846.1643418, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.7173705, 585.322263, 712.9310447, 713.3721275, 370.6961873, 94.0657292, 848.3336425, 846.1359145, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.6401419, 585.3054755, 712.985262, 713.3639571, 370.6961873, 94.0657292, 848.8128934, 845.755024, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.8202803, 585.600284, 713.4963798, 713.0084405, 370.6038606, 93.9958839, 848.3033756, 846.1976522, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 712.9689786, 713.3278005, 370.6961873, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 712.9306245, 713.3251289, 370.6961873, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [846.7586884, 585.2663044, 712.9191115, 713.3250517, 370.6961873, 94.0657292, 848.4153497, 846.1208004, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 712.9898805, 713.3090499, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 712.9362384, 713.329272, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.8439673, 713.3086291, 370.6961873, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.8483972, 713.3179967, 370.6961873, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.9230436, 713.348282, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [846.7645005, 585.3573858, 712.9260921, 713.2494375, 370.6961873, 94.0657292, 848.4721257, 846.1165958, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [846.6820822, 585.2339886, 712.9417646, 713.2469893, 370.6961873, 94.0657292, 848.1767192, 846.0395961, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, 712.9418412, 713.2721101, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [846.6832119, 585.2274002, 713.0111582, 713.3246612, 370.6961873, 94.0657292, 848.7022151, 846.0605685, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [846.7062596, 585.3658339, 712.9745278, 713.3224238, 370.6961873, 94.0657292, 848.5375212, 846.0024042, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [846.6674391, 585.1227652, 713.0381442, 713.3286116, 370.6961873, 94.0657292, 848.8730719, 846.1058854, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.6832119, 585.3271639, 713.0111582, 713.3246612, 370.6961873, 94.0657292, 848.6197092, 846.0605685, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.7253445, 585.3857008, 712.9549749, 713.3227573, 370.6961873, 94.0657292, 848.4938417, 845.972362, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.6832119, 585.30861, 713.0111582, 713.3246612, 426.0, 94.0657292, 848.7022151, 846.0605685, 107.0]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7062596, 585.30861, 712.9745278, 713.3224238, 370.6961873, 94.0657292, 848.5788894, 846.0024042, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7020608, 585.2947095, 712.980439, 713.3225211, 370.6961873, 94.0657292, 848.5978264, 846.0115945, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7397906, 585.3807125, 712.9450119, 713.3232512, 370.6961873, 94.0657292, 848.4823202, 845.957201, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.7020608, 585.2947095, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.5788894, 846.0115945, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [19.4394582, 873.0, 894.8776295, 906.2456829, 738.005482, 956.0, 286.0, 312.0453342, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [19.4448861, 873.0, 894.878198, 906.2473468, 738.005482, 956.0, 286.0, 312.0406299, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [846.6908395, 585.2690081, 713.1077998, 713.2972966, 370.6961873, 94.0657292, 848.6949898, 846.0209523, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7289558, 585.326933, 712.9132969, 713.251561, 370.6961873, 94.0657292, 848.2053669, 845.918952, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [608.4211517, 585.356499, 712.8951357, 713.3465148, 370.6961873, 94.0657292, 172.7657782, 845.9527566, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.490054, 585.3291123, 712.9103887, 713.3067629, 370.6961873, 94.0657292, 848.4087184, 845.9380776, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [846.0135997, 585.7313479, 712.9980557, 713.0390297, 370.0806058, 94.0374443, 848.0819829, 845.9996447, 337.7643212]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [846.1021975, 585.742932, 712.9938196, 713.0501102, 370.1325427, 94.03264, 848.1086984, 846.0017515, 337.7643212]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.347398, 712.9831772, 713.4055209, null, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.330583, 712.9863957, 713.3223483, null, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.3406453, 712.8693865, 713.1806781, null, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.330812, 712.9249573, 713.1779795, null, null, null, null, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.3349698, 585.7792109, 713.0419331, 713.4794181, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.36495, 585.5546391, 712.448468, 713.2413205, 426.0, 956.0, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.3349698, 585.5450884, 712.9703597, 713.3294889, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [846.2980983, 587.0847262, 712.5910798, 717.193991, 369.2797697, 93.7492862, 848.0, 846.0, 347.0006969]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.6613758, 587.0151225, 712.7109367, 717.2012139, 368.9813647, 93.7403656, 848.0, 846.0, 347.0006969]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.606338, 586.5905027, 713.9252725, 708.3917078, 426.0, 956.0, 848.0, 846.0, 347.0006969]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.8883292, 586.0959751, 713.0253443, 713.0610726, 369.2480577, 93.9979841, 848.169966, 846.0244534, 347.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [500.5252153, 584.5304215, 713.0113165, 713.508576, 370.6961873, 94.0657292, 286.0, 625.0, 107.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [847.0073438, 584.9497014, 712.9166022, 713.6077773, 370.6961873, 94.0657292, 848.8294009, 846.0657269, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [847.8719597, 584.886184, 712.9530098, 713.5515806, 370.4028432, 94.0595912, 848.7488569, 846.0244908, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [846.5464867, 585.363885, 712.9675741, 713.3198723, 371.091103, 94.072604, 848.6200749, 846.0481392, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [846.0092859, 585.3939884, 712.9949361, 713.1288253, 370.6356183, 94.0796549, 848.3076275, 846.0142087, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [847.6410131, 585.2699909, 713.0234402, 713.2616472, 370.4028432, 94.0595912, 848.5251498, 846.0060255, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [846.6941178, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.5945839, 846.0266843, 337.6084149]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [846.3831073, 585.4933426, 712.8790164, 713.3274405, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [846.6436059, 586.2101927, 713.0690441, 713.0485728, 369.533744, 93.9962935, 848.2357035, 846.0802261, 347.0]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7089732, 585.006185, 712.9457228, 713.4462687, 370.214546, 94.0657292, 848.4425809, 845.9329279, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7102175, 585.006185, 712.8999065, 713.2903922, 370.2330719, 94.0374443, 848.6740818, 845.9415175, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.5729027, 585.4057368, 712.9440985, 713.3839002, 370.6961873, 94.0657292, 848.2604283, 845.976489, 337.7643212]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [138.4271598, 585.006185, 712.8987872, 713.3827997, 370.3831801, 94.0657292, 745.6803243, 134.1554228, 592.7187741]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 713.1780948, 713.3286311, 370.6961873, 94.0657292, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 713.2494537, 713.2959654, 370.6961873, 94.0657292, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [846.3537658, 585.2797962, 712.9116779, 713.2577223, 370.6961873, 94.0657292, 848.2404579, 846.0270784, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.3805817, 713.3931331, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.3885025, 713.3654751, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 712.9845882, 713.4929658, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.0607068, 713.4523325, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, 713.5189612, 713.4737488, 370.6961873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [846.9245743, 585.34424, 712.9637174, 713.3264756, 370.6961873, 94.0657292, 848.4135915, 845.9645652, 338.1455685]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [846.5112956, 585.6008716, 713.0099316, 713.2366298, 370.6961873, 94.0377869, 848.4827533, 846.0418615, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [846.5374377, 585.6352983, 713.0884717, 713.318095, 370.6961873, 94.0045469, 848.385892, 846.1011504, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [846.9569884, 586.4302226, 713.3747055, 713.1167915, 370.3278517, 93.5153182, 848.0532001, 845.7331793, 347.1045394]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [847.4408205, 586.5327649, 713.3537018, 713.2645399, 370.1423873, 93.8746448, 848.3523981, 846.2996434, 347.7187741]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [846.6324036, 584.9957552, 712.7055146, 713.1069339, 370.087544, 94.187378, 849.1624315, 845.9200713, 336.8888268]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [846.6573949, 585.3763426, 712.9625852, 713.3232378, 370.6961873, 94.0657292, 848.3743882, 845.9859749, 337.6599995]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.6958124, 585.2274002, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.6296484, 846.0268708, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.6958124, 585.2274002, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.7022151, 846.0268708, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [847.9554648, 584.6879228, 712.6508131, 713.3406568, 370.6961873, 94.0657292, 849.3607948, 845.5800696, 347.7187741]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.5516251, 586.0, 713.0, 713.0, 370.0, 94.0, 848.7257358, 845.1680108, 357.263177]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.36432, 585.4057368, 712.9349803, 713.3239037, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.9159452, 585.4057368, 712.9349803, 713.3239037, 370.6961873, 94.0657292, 848.7257358, 845.1680108, 357.263177]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [555.5516251, 873.0, 984.0, 984.0, 426.0, 956.0, 848.7257358, 845.1680108, 357.263177]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [555.0, 873.0, 984.0, 984.0, 426.0, 956.0, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.8883304, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.7257358, 845.1680108, 357.263177]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.3367053, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["mask-ignored"], "signatures": [846.8268968, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.6670906, 845.7269514, 347.4754268]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [846.5760668, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.3082843, 846.0224697, 337.7643212]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [840.9122782, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 836.919612, 861.7561914, 319.1455652]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [138.4134462, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 745.8971493, 134.1524567, 592.3924359]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [846.7224909, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.5254198, 845.6909769, 347.4754268]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [846.5977026, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.3286705, 846.0110962, 337.7643212]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [846.7224909, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.5254198, 845.6909769, 347.4757752]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [846.7224909, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.5254198, 845.6909769, 347.4750783]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [846.8037671, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.3868069, 845.1680108, 357.263177]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [846.3367053, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [500.3367053, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 286.0, 625.0, 107.0]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [846.8117345, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.6205208, 845.8876514, 338.0254936]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [846.6355917, 585.3183274, 712.9901723, 713.322901, 370.6961873, 94.0657292, 848.4424577, 846.0258501, 337.6599995]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [625.0, 873.0, 984.0, 984.0, 426.0, 956.0, 286.0, 625.0, 107.0]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [846.0, 586.0, 713.0, 713.0, 370.0, 94.0, 848.0, 846.0, 347.0]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.8756802, 585.3183274, 713.2519704, 713.3407257, 370.6961873, 94.0657292, 848.9641473, 845.880986, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [846.6666762, 585.3183274, 713.1205591, 713.4566349, 370.6961873, 94.0657292, 848.4321999, 846.3461879, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.6551117, 585.3183274, 713.043261, 713.3459526, 370.6961873, 94.0657292, 848.1163365, 845.9365988, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [846.7563548, 585.3183274, 713.1196627, 713.4394457, 370.6961873, 94.0657292, 848.0399916, 846.2968056, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [847.2903067, 585.719136, 713.2098766, 713.5711001, 370.7380758, 93.5131048, 847.9167659, 845.7733833, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [847.0429149, 585.8774366, 713.2028639, 713.4440311, 369.7629137, 94.2017549, 848.0472947, 845.9729024, 347.1045394]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [846.7062596, 585.3183274, 712.9745278, 713.3224238, 370.6961873, 94.0657292, 848.55628, 846.0024042, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.7788679, 585.3183274, 713.2406735, 713.3316298, 370.6961873, 94.0657292, 848.253308, 845.858798, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["mask-across-heads"], "signatures": [846.7086968, 585.3183274, 712.9901723, 713.322901, null, null, 848.5978264, 846.080825, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["mask-axis-misplaced"], "signatures": [526.6547014, 490.3183274, 491.1922194, 491.3237284, null, null, 770.1163365, 525.5179692, 954.6076009]},
  {"is": "MistakeSignature", "ids": ["mask-axis-misplaced"], "signatures": [526.7086968, 490.3183274, 490.9901723, 491.322901, null, null, 770.5978264, 526.080825, 954.6076009]},
  {"is": "MistakeSignature", "ids": ["no-output-projection"], "signatures": [846.4703771, 585.6431948, 713.3916239, 713.1410843, 370.6408567, 94.1850906, 848.3872023, 846.0179242, 337.6076009]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.5276208, null, null, null, null, null, null, 845.9111115, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.7086968, null, null, null, null, null, null, 845.9302309, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.8556114, null, null, null, null, null, null, 845.9950836, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.7078747, null, 241.2303288, 241.1417067, null, null, null, 845.687368, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 712.8916934, 713.3264624, null, null, null, 846.0999748, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 712.9535903, 713.3430866, null, null, null, 845.9295748, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 713.3788042, 713.2094483, null, null, null, 845.8586075, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 713.4306871, 713.0645869, null, null, null, 846.0864374, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, 519.620854, null, null, null, null, null, 845.9456063, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [737.6683274, 544.5109521, 80.2876906, 80.6717749, 664.7616014, 84.7667632, 934.1600651, 737.1374664, 582.9582199]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "mask-across-heads": ["ignores-arguments", "wrong-order"], "mask-axis-misplaced": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"]},
 "errors": {"mask-axis-misplaced": "(?x)\n    broadcast .* \\(2,3,(1,3|3,1)\\)\n  | :\\ \\((1,\\ [12]|2,\\ 1),\\ [12],\\ 3,\\ 3\\) | :\\ \\([12],\\ 2,\\ 2,\\ 3,\\ [23]\\)\n  | 4-dimensional,\\ but\\ 5\\ were\\ indexed .* \\(2,\\ 3,\\ 3\\)\n"},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "clipped", "divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "heads-interleaved", "heads-without-transpose", "ignores-arguments", "inputs-as-values", "keys-as-values", "keys-queries-swapped", "mask-across-heads", "mask-added", "mask-after-softmax", "mask-axis-misplaced", "mask-ignored", "mask-inverted", "mask-multiplied", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-output-projection", "no-scaling", "no-softmax", "not-normalised", "positive-fill", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "tiny-fill", "transposed-attention", "transposed-queries", "transposed-values", "transposed-weights", "values-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights", "zero-times-infinity"], "lines": [
  "3 12 AAAAAAAAAAAAAAAAAAAAACK0FWd2rOU/AAAAAAAAAACxRbpP",
  "3 33 AAAAAAAAAAAAAAAAAAAAANg6FWeMiOU/AAAAAAAAAACxRbpP",
  "3 27 AAAAAAAAAAAAAAAAAAAAAPZ5FWfa7OU/AAAAAAAAAACxRbpP",
  "3 2 AAAAAAAAAAAAAAAAAAAAAPZ5FWemn+U/AAAAAAAAAACxRbpP",
  "3 22 AAAAAAAAAAAAAAAAAAAAAPZ5FWcoQOY/AAAAAAAAAACxRbpP",
  "3 6 AAAAAAAAAAAAAAAAAAAAAOJzFWdNxuU/AAAAAAAAAACxRbpP",
  "3 5 AAAAAAAAAAAAAAAAAAAAAK96FWf6suU/AAAAAAAAAACxRbpP",
  "3 38 AAAAAAAAAAAAAAAAAAAAAI16FWfyu+U/AAAAAAAAAACxRbpP",
  "3 31 AAAAAAAAAAAAAAAAAAAAAAB05Un+ZbttAAAAAAAAAACxRbpP",
  "3 32 AAAAAAAAAAAAAAAAAAAAAFqoFGf3I+c/AAAAAAAAAACxRbpP",
  "3 47 AAAAAAAAAAAAAAAAAAAAAJKmFWcam+U/AAAAAAAAAACxRbpP",
  "3 46 AAAAAAAAAAAAAAAAAAAAAIYLD2fQe+U/AAAAAAAAAADhqbxP",
  "3 24 AAAAAAAAAAAAAAAAAAAAACxOWmKY4+E/AAAAAAAAAADAlklQ",
  "3 4 AAAAAAAAAAAAAAAAAAAAAHL1ZWKjScc/AAAAAAAAAAB5mUlQ",
  "3 29 AAAAAAAAAAAAAAAAAAAAAAaLGmcvTeY/AAAAAAAAAACxRbpP",
  "3 20 AAAAAAAAAAAAAAAAAAAAACDvFGcZv+U/AAAAAAAAAACxRbpP",
  "3 1 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAADfSLpP",
  "3 23 AAAAAAAAAAAAAAAAAAAAAN52FWcuN+U/AAAAAAAAAADAlklQ",
  "3 28 AAAAAAAAAAAAAAAAAAAAAEU9DmdKcOY/AAAAAAAAAADAlklQ",
  "3 40 AAAAAAAAAAAAAAAAAAAAACCaFWdItOU/AAAAAAAAAACxRbpP",
  "3 36 AAAAAAAAAAAAAAAAAAAAANJwFWdirOU/AAAAAAAAAAAhe8JP",
  "3 34 AAAAAAAAAAAAAAAAAAAAAPZ5FWctuOU/AAAAAAAAAACxRbpP",
  "3 11 AAAAAAAAAAAAAAAAAAAAAIG8EGeBU+Q/AAAAAAAAAAAbL0tQ",
  "3 35 AAAAAAAAAAAAAAAAAAAAAIwmEWdbJeY/AAAAAAAAAAB2jlRQ",
  "3 36 AAAAAAAAAAAAAAAAAAAAAHJ6FWdtj+U/AAAAAAAAAABgErtP",
  "3 38 AAAAAAAAAAAAAAAAAAAAAI16FWfa7OU/AAAAAAAAAACxRbpP",
  "3 45 AAAAAAAAAAAAAAAAAAAAANEiGWdlaeU/AAAAAAAAAAB2jlRQ",
  "3 18 AAAAAAAAAAAAAAAAAAAAAEByDmcAbOU/AAAAAAAAAABJMeZQ",
  "3 17 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAADj11BQ",
  "3 15 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAADhqbxP",
  "3 19 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAADj11BQ",
  "3 39 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAAA/2VBQ",
  "3 30 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAABJMeZQ",
  "3 14 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAAAWpsBP",
  "3 50 AAAAAAAAAAAAAAAAAAAAAAD+415AXEFtAAAAAAAAAADAevtB",
  "3 8 AAAAAAAAAAAAAAAAAAAAAAkAEmfyu+U/AAAAAAAAAACxRbpP",
  "3 7 AAAAAAAAAAAAAAAAAAAAAPZ5FWfyu+U/AAAAAAAAAACxRbpP",
  "3 8 AAAAAAAAAAAAAAAAAAAAAHDjEGfyu+U/AAAAAAAAAACxRbpP",
  "3 43 AAAAAAAAAAAAAAAAAAAAAP4qEmcdaeY/AAAAAAAAAACxRbpP",
  "3 37 AAAAAAAAAAAAAAAAAAAAAI16FWfyu+U/AAAAAAAAAACxRbpP",
  "3 26 AAAAAAAAAAAAAAAAAAAAAI1hE2dHs+U/AAAAAAAAAACxRbpP",
  "3 48 AAAAAAAAAAAAAAAAAAAAAEGVoEfiHZhdAAAAAAAAAACMBlpe",
  "49 49 dkITbvtbjV7Qgh9mIVwbZiyLrVE2uC1BHbcnbjOIA24bL0tQ",
  "49 3 AAAAAAAAAABrkxlmV3wfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "49 12 1WMTbkqifl6MLRlmnhweZvsps1FBHjZBPnItbvSACW6xRbpP",
  "49 21 AAAAAAAAAAAAhhlmlP0eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "49 41 AAAAAAAAAAB4BBlmxLIeZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "49 33 1WMTbkqifl6MLRlmnhweZvsps1FBHjZBPnItbvSACW6xRbpP",
  "49 0 AAAAAAAAAAD9TBlm6Z0fZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "49 27 smYTbkI+fl6WIRlm17sdZvsps1FBHjZBVGotbiZbCm6xRbpP",
  "49 2 EmITbpr8fl4SNxlmcGoeZvsps1FBHjZBOWotbuDMCG6xRbpP",
  "49 22 2GwTbhwWfl6DFBlm7kwdZvsps1FBHjZB9JItbjxHC26xRbpP",
  "49 6 smYTbt2wfl6WIRlm17sdZvsps1FBHjZBxnAtbiZbCm6xRbpP",
  "49 5 EmITbmKTfl4SNxlmcGoeZvsps1FBHjZBSHItbuDMCG6xRbpP",
  "49 38 7mITbgaAfl6MLRlmnhweZvsps1FBHjZBSHItboMSCW6xRbpP",
  "49 31 P8ETbsYHf15nNBlmO/rFdPsps1FBHjZByCtsW5+O+z2xRbpP",
  "49 32 NOcSboW7fl5EUBlm+g0eZvsps1FBHjZBSE8sbjKpC26xRbpP",
  "49 47 vncRbmWvfl6SXBlm7MwdZvsps1FBHjZB/D0pbvukBm6xRbpP",
  "49 46 Y28HbidvhF6iXBpmF5QaZpl1q1GJ9zVBkrYnbkjOB27hqbxP",
  "49 25 AAAAAKIOf14WFRlmFuEeZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "49 24 HPEMbvVVfl5aWRlmjkEfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "49 4 H4kRbrwOd17HVxFmKssOZkEStlFR+TNBAD4mboC5B255mUlQ",
  "49 29 dEcYbv0Gel5enRhm39khZvsps1FBHjZBu1QwbmgOCm6xRbpP",
  "49 20 UekNbmC+hF7yfBhmJvseZv2qrlE3bDVB1FgrbmxFCW6xRbpP",
  "49 1 UGITbkqifl6MLRlmnhweZvsps1FBHjZB+GwtbhZ/CW7fSLpP",
  "49 23 YLcNbslwgF6ycxlmAm8gZvsps1FBHjZBAD4mboC5B27AlklQ",
  "49 28 yfsYbv9LeV4Olxxm7p8XZsXlr1HbGzZBJbYobqMcC27AlklQ",
  "49 3 AAAAAAAAAAC8Jh1mqLoeZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "49 40 ZH0Nblt6fl4/HRlm59oeZvsps1FBHjZBTKkobm13CG6xRbpP",
  "49 44 AAAAAAAAAADI5B9mPr8eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "49 42 AAAAAAAAAAADuiFmwFEgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "49 36 X/wUbvyFfl6wHhlmrDweZvsps1FBHjZBaqcqbr29B24he8JP",
  "49 34 KbIQblDwgl67bxlm19AcZvsps1EbsTVBISwrboefCW6xRbpP",
  "49 11 w5ocbgrimV5oDh1mh8YcZtN/plHx3DRBiTgZbicyCG52jlRQ",
  "49 35 k9Aabgg/dV6i8BtmE9IdZsrgsFE4PjRBqIwibqbeDW52jlRQ",
  "49 36 Di0Sbjcif17+Phlmz60eZvsps1FBHjZBNU0rbpkNCG5gErtP",
  "49 38 1WMTbkI+fl6MLRlmnhweZvsps1FBHjZB2W8tbvSACW6xRbpP",
  "49 45 FKkjbnw3dF4srxRmeIUeZvsps1FBHjZBYDk5bsVTAW52jlRQ",
  "49 18 XmcPboBwiF5AThpmQE4aZoCKqFGAHTVBW+QqbosH+21JMeZQ",
  "49 17 qrgVbkqifl6MLRlmnhweZvsps1FBHjZBYMksbi+UBG7j11BQ",
  "49 15 n9cSbkqifl6MLRlmnhweZvsps1FBHjZBvwUrborNCG7hqbxP",
  "49 19 R44Tbkqifl6MLRlmnhweZvsps1FBHjZBYG0tbr+BBG7j11BQ",
  "49 39 R44Tbkqifl6MLRlmnhweZvsps1FBHjZBYG0tbr+BBG4/2VBQ",
  "49 30 SfkTbkqifl6MLRlmnhweZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "49 14 Dl0Vbkqifl6MLRlmnhweZvsps1FBHjZBf+0sbmI0B24WpsBP",
  "49 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "49 8 D9oVbkqifl4ajh5mXfwfZvsps1FBHjZBNZY0blKLBm6xRbpP",
  "49 7 YwAUbkqifl5TDBxmGWkgZvsps1FBHjZBTsopbnjsCm6xRbpP",
  "49 8 NlsSbkqifl4EmhpmFbgeZvsps1FBHjZBudAjblcoBm6xRbpP",
  "49 7 62YTbkqifl6wIRxmza4gZvsps1FBHjZBa1Mmbs6gC26xRbpP",
  "49 43 7t0Xbpdrgl4qtRxmtNkiZpzNs1GRry1BrqYhbjqKBW6xRbpP",
  "49 10 KgoWbnsvhV4AvhxmDhAgZmLspFGbMThBS+Qlbp7rB24bL0tQ",
  "49 37 EmITbkqifl4SNxlmcGoeZvsps1FBHjZBq28tbuDMCG6xRbpP",
  "49 8 tfcTbkqifl7vRR5m6AIgZvsps1FBHjZBlmUpboOkBm6xRbpP",
  "49 13 A7gTbkqifl6MLRlmnhweZgAAAAAAAAAAPnItblRMCm6xRbpP",
  "49 16 U8T/WooM1ViurOFYQpjjWAAAAAAAAAAAOaF9afIB7Vrx8YB0",
  "49 26 N84Nbo3xgV57LyBmldEaZtlRslGD8DdBL+ElbigvCG6xRbpP",
  "49 9 1WMTbgAAAADokBlmu7UeZgAAAAAAAAAAAAAAANJmC24AAAAA",
  "49 48 SfaSZ+1gEFyey2RAgbhpQAE/OmMrOqhA7txCc24NiWeMBlpe",
  "49 3 AAAAAAAAAACxxB9myaEdZiyLrVEAAAAAAAAAAAAAAAAbL0tQ",
  "49 12 uuESbrXbkF6+IyBmhlUcZiyLrVE2uC1Bt1Uobrr2A24bL0tQ",
  "49 21 AAAAAAAAAABVWCBmM0UdZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "49 41 AAAAAAAAAAAINiBmjWodZiyLrVEAAAAAAAAAAAAAAAAbL0tQ",
  "49 33 dkITbvtbjV7Qgh9mIVwbZiyLrVE2uC1BHbcnbjOIA24bL0tQ",
  "49 0 AAAAAAAAAAAyACBmQqQcZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "49 27 eL4WbjS0jl75CiBmUs8bZiyLrVE2uC1Beq0lbmoKBG4bL0tQ",
  "49 2 PrEVbiiEj14dASBmtlscZiyLrVE2uC1Btbonbg5gA24bL0tQ",
  "49 22 1vYWbjYEj17XDiBmmZQbZiyLrVE2uC1BQVwjbi6RBG4bL0tQ",
  "49 6 eL4WblsUj175CiBmUs8bZiyLrVE2uC1BOccmbmoKBG4bL0tQ",
  "49 5 PrEVbnzujl4dASBmtlscZiyLrVE2uC1BGkgnbg5gA24bL0tQ",
  "49 38 hfoVbqLYjl7yBSBmeBYcZiyLrVE2uC1BGkgnbrN6A24bL0tQ",
  "49 31 ok/IPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE4bL0tQ",
  "49 32 +30WblHZj1437x9mZVcbZiyLrVE2uC1Buvwkbg2OBW4bL0tQ",
  "49 47 t9oQbj8xj15LWSBmX90bZiyLrVE2uC1B+I8mbpELBW4bL0tQ",
  "49 46 SYoMbpXdil7UARtmTioaZoB1qFENGTFBsXsmbohWB260dUpQ",
  "49 25 AAAAAPidj17xZyBmqdsdZgAAAAAAAAAAAAAAAAAAAAAbL0tQ",
  "49 24 +kAJblXOk17O1R5mUIseZiyLrVE2uC1BAD4mboC5B27AlklQ",
  "49 4 n9wYbqQec16swt9l/d1NZnLsrFEH4EFBAD4mboC5B27AlklQ",
  "49 29 lW4Tbpf7lV4AoyNmwIgfZiyLrVE2uC1Bz6Embv0vAW4bL0tQ",
  "49 20 Fg0Ibsn8jl5BhR9mlrIdZlyLtFGRKSxBKdklbp2PBG4bL0tQ",
  "49 1 LlIWbg8Bj17yBSBmeBYcZiyLrVE2uC1BUg0nbgyqA27pLEtQ",
  "49 23 gqEHbuLVkV4T0h9mu7UeZiyLrVE2uC1BAD4mboC5B27AlklQ",
  "49 28 pD8obuxhgF5ECxpm8HEXZsYfoVHyhTdBI+Yibj2eCG7AlklQ",
  "49 3 AAAAAAAAAAAR7x5mtr4dZiyLrVE2uC1BAAAAAAAAAAAAAAAA",
  "49 40 PqYObmv5kF57aCBmos4bZiyLrVE2uC1B6fwobtNRB24bL0tQ",
  "49 44 AAAAAAAAAABquh1mm+waZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "49 42 AAAAAAAAAADowxxmgdckZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "49 36 iRQUbl9Sj14jASBm37McZiyLrVE2uC1B1LkobvM7B25lzU9Q",
  "49 34 CroTbsCCi17tdh5mUEcbZiyLrVEMVDBBr9slbsQPBW4bL0tQ",
  "49 11 vFMWbg8Bj17yBSBmeBYcZiyLrVE2uC1B0A0nbjunA24bL0tQ",
  "49 35 730jbvhNhV42Yx5mkL0aZkppqlHBqjVBmXoUblhwCG52jlRQ",
  "49 36 AuoRbsbPj163/B9mOaccZiyLrVE2uC1BN0InbiEqBG7Y0EpQ",
  "49 38 vFMWbjS0jl7yBSBmeBYcZiyLrVE2uC1BTaYmbjunA24bL0tQ",
  "49 45 +9MabjmMlV4+5CBmtCscZiyLrVE2uC1Bhpc3bhf/BW52jlRQ",
  "49 18 eGcIboBwiF5AThpmQE4aZoCKqFGAHTVBzFApboLdCG7eR1VQ",
  "49 17 wHAUbg8Bj17yBSBmeBYcZiyLrVE2uC1B+jwpbuO6BG7j11BQ",
  "49 15 90sVbg8Bj17yBSBmeBYcZiyLrVE2uC1B9vsmbtfnBG60dUpQ",
  "49 19 imQVbg8Bj17yBSBmeBYcZiyLrVE2uC1BABIrbsz7BG7j11BQ",
  "49 39 imQVbg8Bj17yBSBmeBYcZiyLrVE2uC1BABIrbsz7BG7j11BQ",
  "49 30 SrENbg8Bj17yBSBmeBYcZiyLrVE2uC1B3DQtboLdCG7eR1VQ",
  "49 14 oF0Vbg8Bj17yBSBmeBYcZiyLrVE2uC1BkmMoblMWBG5a+E1Q",
  "49 8 UsAWbg8Bj17cFh5mrXceZiyLrVE2uC1B6QEpbpRlA24bL0tQ",
  "49 7 K8cQbg8Bj15MNyBmFKobZiyLrVE2uC1B5IImbjveCW4bL0tQ",
  "49 8 3zMTbg8Bj14g3CFm9MQfZiyLrVE2uC1Brz0pbjz3AW4bL0tQ",
  "49 7 0voSbg8Bj16buB9mwqIbZiyLrVE2uC1BlW8obkaBCG4bL0tQ",
  "49 43 gskRboOPkF7aEh5mLxwcZqcRtlEl9i9B1IorbnF2CG4bL0tQ",
  "49 10 Y6MXbr2Rhl6wZh1mvxQhZmLspFGbMThBv/YmbqZPB24bL0tQ",
  "49 37 PrEVbg8Bj14dASBmtlscZiyLrVE2uC1BL4knbg5gA24bL0tQ",
  "49 8 lrARbg8Bj17/MR5mrLkaZiyLrVE2uC1BRZ4kbgIxB24bL0tQ",
  "49 13 HSoXbg8Bj17yBSBmeBYcZgAAAAAAAAAA0A0nbv3IAm4bL0tQ",
  "49 16 6a8NW09r5VjFOuVYgS7kWAAAAAAAAAAALw6DaZrf/Fpb2xF1",
  "49 26 YqEbbpcWkl5Svxpm9fEdZkpGsVEhRT1Be44jbl5jB24bL0tQ",
  "49 9 vFMWbgAAAAB25B9mxHgeZgAAAAAAAAAAAAAAAIMuAm4AAAAA",
  "49 48 HYCLZ1gfIlysR2ZADMhnQJ6QNWN2XbVAMWdKcwWnjGfJ9Bde",
  "43 3 AAAAAAAAAAAlVCFmvJ0aZlXBsVEAAAAAAAAAAAAAAACxRbpP",
  "43 12 iK8TbtcEgV7IRiFmcNwaZlXBsVFsDTVBFcMobpAlC26xRbpP",
  "43 21 AAAAAAAAAAAJjiFmHkcbZlXBsVEAAAAAAAAAAAAAAAAAAAAA",
  "43 41 AAAAAAAAAABDByJmqIgbZlXBsVEAAAAAAAAAAAAAAACxRbpP",
  "43 33 oKoUblxEhF6sWCBm6vIZZlXBsVFsDTVBAzEhbkLSCW6xRbpP",
  "43 0 AAAAAAAAAADKPCFmfD8bZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "43 27 gOASbmgFgl5yWSFmRyYbZlXBsVFsDTVB/YQubh4FCm6xRbpP",
  "43 2 ot0TbmHSgl5IUiFmbPMaZlXBsVFsDTVBjGcqbi9lCm6xRbpP",
  "43 22 6F0Sbul5gl5EWyFmkk0bZlXBsVFsDTVB1Ksvbi7CCW6xRbpP",
  "43 6 gOASbjePgl5yWSFmRyYbZlXBsVFsDTVBDwEtbh4FCm6xRbpP",
  "43 5 ot0Tbo1vgl5IUiFmbPMaZlXBsVFsDTVB/Norbi9lCm6xRbpP",
  "43 38 pqwTbsdYgl7mVSFm4wgbZlXBsVFsDTVB/Norbk1VCm6xRbpP",
  "43 31 +0CDcUC2o2/7UhhTDz5fRB79tz4AMZZ0dfTWY8Gf+lOxRbpP",
  "43 32 Nm0TbuUQg14C5iFmZBobZlXBsVFsDTVBdvkvblpoCW6xRbpP",
  "43 47 F50Xbqh+f16/fiFm2s4aZlXBsVFsDTVBca0lblJyDG6xRbpP",
  "43 46 h5gJboWFhF4yJhtms2gaZrEyqlGB7zRBC7gnbggDCG7hqbxP",
  "43 25 AAAAALetgl56LiFmSw0bZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "43 24 PaULbqmmi15o3SBmljkTZlXBsVFsDTVBAD4mboC5B27AlklQ",
  "43 4 rNEPbp4BoF41Qc1l1WMmZnxChFFjdzRBAD4mboC5B255mUlQ",
  "43 29 CFcYbjV8gF7NfCVmKYobZlXBsVFsDTVBDfUsbkzHC26xRbpP",
  "43 20 AaEObul8h14PSyFm87AaZgInslGsOTVBCtopbqJgCW6xRbpP",
  "43 1 cV4TbgCAgl7mVSFm4wgbZlXBsVFsDTVB12ksbhk6Cm7fSLpP",
  "43 23 FiIObo2Eg176LiFmAnAaZlXBsVFsDTVBAD4mboC5B27AlklQ",
  "43 28 MkEVbk8mg15q9Bhmal0bZiMeqFElJTVB2SAybrCYCG7AlklQ",
  "43 3 AAAAAAAAAACNzx9mLQQeZlXBsVFsDTVBAAAAAAAAAAAAAAAA",
  "43 40 VuoMbrHPgl7emiFmMOcaZlXBsVFsDTVBnZ8gbteYB26xRbpP",
  "43 44 AAAAAAAAAAAUax9mrPMeZlXBsVEAAAAAAAAAAAAAAAAAAAAA",
  "43 42 AAAAAAAAAABwVSBm0DQdZlXBsVEAAAAAAAAAAAAAAAAAAAAA",
  "43 36 rNIUbk9Egl6sVyFmbugaZlXBsVFsDTVBsqAmbq5CCW4he8JP",
  "43 34 BkYQbvgthV5feh9mzukaZlXBsVGi9zRBHz8sbgphCW6xRbpP",
  "43 11 bMEUbpGnlF5IKyBmZ6odZmVzrFHbpy5Bgm8jbmTCCm4bL0tQ",
  "43 35 VdMgbvwujV7LdR5mzPwdZnI9rVFTizNBsbgnbmeCDW52jlRQ",
  "43 36 GhITbhDggl7gTiFmp+MaZlXBsVFsDTVByw0pbp3sCW5gErtP",
  "43 38 jWMTbmgFgl7mVSFm4wgbZlXBsVFsDTVBVD0tbnY7Cm6xRbpP",
  "43 45 HWUkbqulel5S3CJmjYkXZlXBsVFsDTVB0foibhwRCG52jlRQ",
  "43 18 V+8OboBwiF5AThpmQE4aZoCKqFGAHTVBH1skbuJc/W1JMeZQ",
  "43 17 qVUWbgCAgl7mVSFm4wgbZlXBsVFsDTVBkc4nbsbeBm7j11BQ",
  "43 15 SgYSbgCAgl7mVSFm4wgbZlXBsVFsDTVBCLMpbkayCW7hqbxP",
  "43 19 ZIIUbgCAgl7mVSFm4wgbZlXBsVFsDTVBFO0nbpEjBm7j11BQ",
  "43 39 ZIIUbgCAgl7mVSFm4wgbZlXBsVFsDTVBFO0nbpEjBm4/2VBQ",
  "43 30 A9MRbgCAgl7mVSFm4wgbZlXBsVFsDTVBsSsjbuJc/W1JMeZQ",
  "43 14 uzwVbgCAgl7mVSFm4wgbZlXBsVFsDTVBWGgqbubHCG4WpsBP",
  "43 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "43 8 TjsVbgCAgl5QFiFmr3kfZlXBsVFsDTVBxA4zbvjWC26xRbpP",
  "43 7 xEMWbgCAgl6s2Cdm1dAcZlXBsVFsDTVBqJEjbhT0/W2xRbpP",
  "43 8 0tIRbgCAgl7pqR9mrRIbZlXBsVFsDTVB+94bbpafCm6xRbpP",
  "43 7 qX8UbgCAgl4wridmQcAcZlXBsVFsDTVBwLMsbpDFAG6xRbpP",
  "43 43 UJEXbsdZhV7wjiNml0IeZoXNq1E3RThBf0IsbuJcAm6xRbpP",
  "43 10 VakUbhioh15Tah1mDLAgZmLspFGbMThBPoIobkqYA24bL0tQ",
  "43 37 ot0TbgCAgl5IUiFmbPMaZlXBsVFsDTVBBxgrbi9lCm6xRbpP",
  "43 8 LUAWbgCAgl5gyR1mhwYeZlXBsVFsDTVBbYMhbirLCm6xRbpP",
  "43 13 JQgUbgCAgl7mVSFm4wgbZgAAAAAAAAAA52wsbsYLBm6xRbpP",
  "43 16 ZSECW0Dq2FhqH+JYFanfWAAAAAAAAAAAe691acrO7Vrx8YB0",
  "43 26 GKwMbs/bg16zIBlmbQ0iZuuQrVGj1yZB1x4kbnD3C26xRbpP",
  "43 9 jWMTbgAAAACYliFmCuwaZgAAAAAAAAAAAAAAABq6Cm4AAAAA",
  "43 48 EFCUZ0WfD1yni2ZAJFJiQHKiNGMIAqRArKBBcwjLimeMBlpe",
  "3 27 AAAAAAAAAACvCRpmkFcfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 2 AAAAAAAAAADxrhlmMUkfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 22 AAAAAAAAAAAkURpmFWUfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 6 AAAAAAAAAACvCRpmkFcfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 5 AAAAAAAAAADxrhlmMUkfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 38 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 31 AAAAAAAAAADHrWtwYcc2Turbl2cAAAAAAAAAAAAAAACxRbpP",
  "3 32 AAAAAAAAAAARfxtmv50fZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 47 AAAAAAAAAADEARpmAHoeZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 46 AAAAAAAAAACJRxpmSOwaZl7FqVEAAAAAAAAAAAAAAADhqbxP",
  "3 25 AAAAAAAAAAATihlmQuUfZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "3 24 AAAAAAAAAAB6ox9m/DkXZvsps1EAAAAAAAAAAAAAAADAlklQ",
  "3 4 AAAAAAAAAAAr2glmd1g9ZhqNnVEAAAAAAAAAAAAAAAB5mUlQ",
  "3 29 AAAAAAAAAAD4tRhm2t0jZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 20 AAAAAAAAAABuRhlmuoAfZp8wuVEAAAAAAAAAAAAAAACxRbpP",
  "3 1 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAADfSLpP",
  "3 23 AAAAAAAAAAB1xhhmkzsfZvsps1EAAAAAAAAAAAAAAADAlklQ",
  "3 28 AAAAAAAAAABXyhtmbFoaZjBtoVEAAAAAAAAAAAAAAADAlklQ",
  "3 3 AAAAAAAAAACz/hxmTiIfZvsps1Hd71ZuAAAAAAAAAAAAAAAA",
  "3 40 AAAAAAAAAACW0hlmLNwfZvsps1EyetQ+AAAAAAAAAACxRbpP",
  "3 44 AAAAAAAAAAAXKSBm4UAfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "3 42 AAAAAAAAAACo9yFmABIhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAABcgxlmRiMfZvsps1EAAAAAAAAAAAAAAAAhe8JP",
  "3 34 AAAAAAAAAADqGxpmYvcdZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 11 AAAAAAAAAACxxB9myaEdZiyLrVEAAAAAAAAAAAAAAAAbL0tQ",
  "3 35 AAAAAAAAAABQlh9mfWweZrO2qlEAAAAAAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAABIkxlmw0UfZvsps1EAAAAAAAAAAAAAAABgErtP",
  "3 45 AAAAAAAAAAD/zxRmhSIfZvsps1Hm/FduAAAAAAAAAAB2jlRQ",
  "3 18 AAAAAAAAAABAThpmQE4aZoCKqFEAAAAAAAAAAAAAAABJMeZQ",
  "3 17 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "3 15 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 19 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAADj11BQ",
  "3 39 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAAA/2VBQ",
  "3 30 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAABJMeZQ",
  "3 14 AAAAAAAAAAAT1RlmuE4fZvsps1EAAAAAAAAAAAAAAAAWpsBP",
  "3 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAAAAAAAAAAAAAAADAevtB",
  "3 8 AAAAAAAAAACvrx5mzqIgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 7 AAAAAAAAAAAsThxmNlUgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 8 AAAAAAAAAAD/mxtmke8fZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 7 AAAAAAAAAABYoBxmpXEgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 43 AAAAAAAAAAAHthxm2AsjZpzNs1EAAAAAAAAAAAAAAACxRbpP",
  "3 10 AAAAAAAAAADRAx1mq8EfZmLspFEAAAAAAAAAAAAAAAAbL0tQ",
  "3 37 AAAAAAAAAADxrhlmMUkfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 8 AAAAAAAAAAA7ah1mRPYgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "3 13 AAAAAAAAAAAT1RlmuE4fZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "3 16 AAAAAAAAAABrueJY7prjWAAAAAAAAAAAAAAAAAAAAADx8YB0",
  "3 26 AAAAAAAAAAD/YiBmNgwcZtlRslEAAAAAAAAAAAAAAACxRbpP",
  "3 9 AAAAAAAAAAChCxlmdgsfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 48 AAAAAAAAAAAGH2RAWcpnQAE/OmMAAAAAAAAAAAAAAACMBlpe",
  "12 27 qZ0TboSre15n+BhmLUkfZvsps1FBHjZBpv4rbpZeCm6xRbpP",
  "12 2 nhATbitTfl6IJBlmakEfZvsps1FBHjZBH9osbi7eCG6xRbpP",
  "12 22 k+MTbsIrel7Q0xhmPVIfZvsps1FBHjZBtPUqbu8oC26xRbpP",
  "12 6 qZ0Tbj1ufV5n+BhmLUkfZvsps1FBHjZBt3YsbpZeCm6xRbpP",
  "12 5 nhATbvQLfV6IJBlmakEfZvsps1FBHjZBr6wsbi7eCG6xRbpP",
  "12 38 6CUTbhnHfF5IEhlm/EMfZvsps1FBHjZBr6wsbk8kCW6xRbpP",
  "12 31 Z8VfZ0C2o28HkQ4+Mp02Turbl2cAMZZ0bDiJVh74x0OxRbpP",
  "12 32 xfkSbsiBfF4DJxpm+vkeZvsps1FBHjZBDHMvbhqdC26xRbpP",
  "12 47 NYMQbqZ4fV5gxxlme8odZvsps1FBHjZBGiUrbhRYB26xRbpP",
  "12 46 GisIbpAWhF4uPxpmONsaZl7FqVHErzVBDAInbo/hB27hqbxP",
  "12 25 AAAAAM1+fV7N2BhmaDQgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "12 24 lTQPbrcUiF48jBdmhXYgZvsps1FBHjZBAD4mboC5B27AlklQ",
  "12 4 ANsTbkbrmV52Zw5mdmw8ZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "12 29 s4UYbnX5dl41rRdmIV8jZvsps1FBHjZBahovbpZcCm6xRbpP",
  "12 20 hHsPbgsIfl4VlBhmwV0fZp8wuVEcOTZBDDgtbkvPCG6xRbpP",
  "12 1 aEUTboA+fV5IEhlm/EMfZvsps1FBHjZBjossbumPCW7fSLpP",
  "12 23 JnwNbtnogV67jBlm+EEfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "12 28 mvcVbttNiF6mxRpmlUcaZjBtoVEGDzVBN9khbjGBDW7AlklQ",
  "12 3 AAAAAAAAAAAgjh1m/FAfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "12 40 J9cMbjwmfl6p3xhm8EEeZvsps1FBHjZBrUwpbiP7CG6xRbpP",
  "12 44 AAAAAAAAAAD0syBmKUggZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "12 42 AAAAAAAAAAD1jSJmu4YhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "12 36 H/kUbvMrfl5qQRlmck0fZvsps1FBHjZBOcQrbtwICG4he8JP",
  "12 34 JNIQbpzegV6pWRlmIvAdZvsps1EbsTVBlFIqbsGaCW6xRbpP",
  "12 11 uuESbrXbkF6+IyBmhlUcZiyLrVE2uC1Bt1Uobrr2A24bL0tQ",
  "12 35 4r8bbvcijV4dlx1mnV4eZrO2qlHVMzNB5sQibinwDm52jlRQ",
  "12 36 1B0Sbp6tfl53MRlmE0EfZvsps1FBHjZBMvgqbuYOCG5gErtP",
  "12 38 IE0TboSre15IEhlm/EMfZvsps1FBHjZBw2gsbmCRCW6xRbpP",
  "12 45 JKojbsVidF7ODhVmuoAfZvsps1FBHjZBujs7brrZAW52jlRQ",
  "12 18 XQkPboBwiF5AThpmQE4aZoCKqFGAHTVBGLYtbosH+21JMeZQ",
  "12 17 oogWboA+fV5IEhlm/EMfZvsps1FBHjZBrKUubu5XBG7j11BQ",
  "12 15 jp8TboA+fV5IEhlm/EMfZvsps1FBHjZBGPApbkTlCG7hqbxP",
  "12 19 TrMTboA+fV5IEhlm/EMfZvsps1FBHjZBaCQtbr1JBG7j11BQ",
  "12 39 TrMTboA+fV5IEhlm/EMfZvsps1FBHjZBaCQtbr1JBG4/2VBQ",
  "12 30 7W0UboA+fV5IEhlm/EMfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "12 14 R9QVboA+fV5IEhlm/EMfZvsps1FBHjZBAwAubq4VB24WpsBP",
  "12 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "12 8 dj4SboA+fV71nB5mjugfZvsps1FBHjZBwM80bkPwBG6xRbpP",
  "12 7 mFUTboA+fV6IPxxmqmIhZvsps1FBHjZBXbIubsrJDG6xRbpP",
  "12 8 pmoSboA+fV4KPxtmG4cfZvsps1FBHjZBNlUmbnOGB26xRbpP",
  "12 7 wD0TboA+fV5k6htmUAghZvsps1FBHjZBHF8jbtb2DG6xRbpP",
  "12 43 bcEXblKtg14XcxxmwAIjZpzNs1GRry1BWJIibud3BG6xRbpP",
  "12 10 CnIWbugUiF5OWx1mBCYhZmLspFGbMThBAoslbrv5B24bL0tQ",
  "12 37 nhATboA+fV6IJBlmakEfZvsps1FBHjZBBMcsbi7eCG6xRbpP",
  "12 8 r1MRboA+fV552B1mRsUfZvsps1FBHjZBpdwqbpzfBW6xRbpP",
  "12 13 yloTboA+fV5IEhlm/EMfZgAAAAAAAAAAdpQsbn4qCW6xRbpP",
  "12 16 QHD/WsCo01jGKuJYw7jjWAAAAAAAAAAAtiWAaZCE7Frx8YB0",
  "12 26 tMQNbiJigl7eSCBmfn8cZtlRslGD8DdBlPInbiplCG6xRbpP",
  "12 9 IE0TbgAAAAALbhlmDU8fZgAAAAAAAAAAAAAAAH11CW4AAAAA",
  "12 48 dlmTZwUNDlyY02RAzJ1pQAE/OmMrOqhAFVdKc3eYiWeMBlpe",
  "21 27 AAAAAAAAAAChdBpmde4eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 2 AAAAAAAAAADq6hlmNBYfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 22 AAAAAAAAAACy0hpmkM8eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 6 AAAAAAAAAAChdBpmde4eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 5 AAAAAAAAAADq6hlmNBYfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 38 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 31 AAAAAAAAAAAkaTNp6dyRV+rbl2cAAAAAAAAAAAAAAAAAAAAA",
  "21 32 AAAAAAAAAADAhxtmgD8fZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 47 AAAAAAAAAADy/xhm3GoeZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 46 AAAAAAAAAACYVBpmZwMbZl7FqVEAAAAAAAAAAAAAAAAAAAAA",
  "21 25 AAAAAAAAAAC78BlmewYfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 24 AAAAAAAAAAD5CQVmbg0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 4 AAAAAAAAAABoQSlm1h8xZhqNnVEAAAAAAAAAAAAAAAAAAAAA",
  "21 29 AAAAAAAAAABv+BhmhqEiZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 20 AAAAAAAAAADTYxlm4zceZp8wuVEAAAAAAAAAAAAAAAAAAAAA",
  "21 1 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 23 AAAAAAAAAABKdhhmonkfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 28 AAAAAAAAAADklhxmvAkbZjBtoVEAAAAAAAAAAAAAAAAAAAAA",
  "21 3 AAAAAAAAAABN+BxmExIfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 40 AAAAAAAAAAAySBlm8HAfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 44 AAAAAAAAAACMNiBmiFsfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 42 AAAAAAAAAAA0pyJmWeAgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 36 AAAAAAAAAABm0xlmXPkeZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 34 AAAAAAAAAACacxpmQrAdZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 11 AAAAAAAAAABVWCBmM0UdZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "21 35 AAAAAAAAAABB/CBmlCUeZrO2qlEAAAAAAAAAAAAAAAAAAAAA",
  "21 36 AAAAAAAAAACKuxlmiiIfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 45 AAAAAAAAAABkIhVmbxcfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 18 AAAAAAAAAABAThpmQE4aZoCKqFEAAAAAAAAAAAAAAAAAAAAA",
  "21 17 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 15 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 19 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 39 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 30 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 14 AAAAAAAAAAC4JhpmegUfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAABSvx1mFxsgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 7 AAAAAAAAAAAAehxmMNcgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAADFaBtmopQfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 7 AAAAAAAAAADFLxxmBbEgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 43 AAAAAAAAAAAOMh1mykojZpzNs1EAAAAAAAAAAAAAAAAAAAAA",
  "21 10 AAAAAAAAAAAlqB1mD+QfZmLspFEAAAAAAAAAAAAAAAAAAAAA",
  "21 37 AAAAAAAAAADq6hlmNBYfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAACGNR1mKHogZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "21 13 AAAAAAAAAAC4JhpmegUfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 16 AAAAAAAAAAD3QuJY4snjWAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 26 AAAAAAAAAACJXyBm9tEbZtlRslEAAAAAAAAAAAAAAAAAAAAA",
  "21 9 AAAAAAAAAAB0FhhmPl8fZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 48 AAAAAAAAAACb2mJAsrVoQAE/OmMAAAAAAAAAAAAAAAAAAAAA",
  "41 27 AAAAAAAAAABkYhdmXeseZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 2 AAAAAAAAAAB1UhhmcBUfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 22 AAAAAAAAAABprBZmjsoeZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 6 AAAAAAAAAABkYhdmXeseZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 5 AAAAAAAAAAB1UhhmcBUfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 38 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 31 AAAAAAAAAAA4YA4/xijAQOrbl2cAAAAAAAAAAAAAAACxRbpP",
  "41 32 AAAAAAAAAAAE/hVmgD8fZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 47 AAAAAAAAAADE3xdmt6cfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 46 AAAAAAAAAABFAhpm7ykbZl7FqVEAAAAAAAAAAAAAAADhqbxP",
  "41 25 AAAAAAAAAADG/hdmBBMfZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "41 24 AAAAAAAAAAAzexZmpLEgZvsps1EAAAAAAAAAAAAAAADAlklQ",
  "41 4 AAAAAAAAAACAcPFlgSA8ZhqNnVEAAAAAAAAAAAAAAAB5mUlQ",
  "41 29 AAAAAAAAAADVKRZm/GciZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 20 AAAAAAAAAADw6Bdm15UcZp8wuVEAAAAAAAAAAAAAAACxRbpP",
  "41 1 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAADfSLpP",
  "41 23 AAAAAAAAAADdthpmT3UfZvsps1EAAAAAAAAAAAAAAADAlklQ",
  "41 28 AAAAAAAAAAD2sBdmQgwfZjBtoVEAAAAAAAAAAAAAAADAlklQ",
  "41 3 AAAAAAAAAAApTh1m0eUeZvsps1FOgOU/AAAAAAAAAAAAAAAA",
  "41 40 AAAAAAAAAACERRhmw+IfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 44 AAAAAAAAAAAAuB9mlIEfZvsps1E4LRtTAAAAAAAAAAAAAAAA",
  "41 42 AAAAAAAAAACmrSJmhNsgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "41 36 AAAAAAAAAACKlRhmSRkfZvsps1EAAAAAAAAAAAAAAAAhe8JP",
  "41 34 AAAAAAAAAAAaMRhmBawdZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 11 AAAAAAAAAAAINiBmjWodZiyLrVEAAAAAAAAAAAAAAAAbL0tQ",
  "41 35 AAAAAAAAAACvXBtmKvMgZrO2qlEAAAAAAAAAAAAAAAAAAAAA",
  "41 36 AAAAAAAAAAB5nhhmkCIfZvsps1EAAAAAAAAAAAAAAABgErtP",
  "41 45 AAAAAAAAAAAS3xRmEVkfZvsps1FSZuQ/AAAAAAAAAAB2jlRQ",
  "41 18 AAAAAAAAAABAThpmQE4aZoCKqFEAAAAAAAAAAAAAAABJMeZQ",
  "41 17 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "41 15 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 19 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAADj11BQ",
  "41 39 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAAA/2VBQ",
  "41 30 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAABJMeZQ",
  "41 14 AAAAAAAAAAC/7Bdm1QMfZvsps1EAAAAAAAAAAAAAAAAWpsBP",
  "41 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAAAAAAAAAAAAAAADAevtB",
  "41 8 AAAAAAAAAADxyh5mTE0gZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 7 AAAAAAAAAADq/BtmiCghZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 8 AAAAAAAAAAD3xhpmuXYfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 7 AAAAAAAAAABQzxpmUOIgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 43 AAAAAAAAAAAmeRtmfZwjZpzNs1EAAAAAAAAAAAAAAACxRbpP",
  "41 10 AAAAAAAAAAC5Px1mzksgZmLspFEAAAAAAAAAAAAAAAAbL0tQ",
  "41 37 AAAAAAAAAAB1UhhmcBUfZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 8 AAAAAAAAAAAobR5muqMgZvsps1EAAAAAAAAAAAAAAACxRbpP",
  "41 13 AAAAAAAAAAC/7Bdm1QMfZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "41 16 AAAAAAAAAABzu+FY1IbjWAAAAAAAAAAAAAAAAAAAAADx8YB0",
  "41 26 AAAAAAAAAADieiBmlTIcZtlRslEAAAAAAAAAAAAAAACxRbpP",
  "41 9 AAAAAAAAAADSlxpmJn4fZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "41 48 AAAAAAAAAADLLWNAR9BnQAE/OmMAAAAAAAAAAAAAAACMBlpe",
  "33 27 smYTbkI+fl6WIRlm17sdZvsps1FBHjZBVGotbiZbCm6xRbpP",
  "33 2 EmITbpr8fl4SNxlmcGoeZvsps1FBHjZBOWotbuDMCG6xRbpP",
  "33 22 2GwTbhwWfl6DFBlm7kwdZvsps1FBHjZB9JItbjxHC26xRbpP",
  "33 6 smYTbt2wfl6WIRlm17sdZvsps1FBHjZBxnAtbiZbCm6xRbpP",
  "33 5 EmITbmKTfl4SNxlmcGoeZvsps1FBHjZBSHItbuDMCG6xRbpP",
  "33 38 7mITbgaAfl6MLRlmnhweZvsps1FBHjZBSHItboMSCW6xRbpP",
  "33 31 P8ETbsYHf15nNBlmO/rFdPsps1FBHjZByCtsW5+O+z2xRbpP",
  "33 32 NOcSboW7fl5EUBlm+g0eZvsps1FBHjZBSE8sbjKpC26xRbpP",
  "33 47 vncRbmWvfl6SXBlm7MwdZvsps1FBHjZB/D0pbvukBm6xRbpP",
  "33 46 Y28HbidvhF6iXBpmF5QaZpl1q1GJ9zVBkrYnbkjOB27hqbxP",
  "33 25 AAAAAKIOf14WFRlmFuEeZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "33 24 HPEMbvVVfl5aWRlmjkEfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "33 4 H4kRbrwOd17HVxFmKssOZkEStlFR+TNBAD4mboC5B255mUlQ",
  "33 29 dEcYbv0Gel5enRhm39khZvsps1FBHjZBu1QwbmgOCm6xRbpP",
  "33 20 UekNbmC+hF7yfBhmJvseZv2qrlE3bDVB1FgrbmxFCW6xRbpP",
  "33 1 UGITbkqifl6MLRlmnhweZvsps1FBHjZB+GwtbhZ/CW7fSLpP",
  "33 23 YLcNbslwgF6ycxlmAm8gZvsps1FBHjZBAD4mboC5B27AlklQ",
  "33 28 yfsYbv9LeV4Olxxm7p8XZsXlr1HbGzZBJbYobqMcC27AlklQ",
  "33 3 AAAAAAAAAAC8Jh1mqLoeZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "33 40 ZH0Nblt6fl4/HRlm59oeZvsps1FBHjZBTKkobm13CG6xRbpP",
  "33 44 AAAAAAAAAADI5B9mPr8eZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "33 42 AAAAAAAAAAADuiFmwFEgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "33 36 X/wUbvyFfl6wHhlmrDweZvsps1FBHjZBaqcqbr29B24he8JP",
  "33 34 KbIQblDwgl67bxlm19AcZvsps1EbsTVBISwrboefCW6xRbpP",
  "33 11 dkITbvtbjV7Qgh9mIVwbZiyLrVE2uC1BHbcnbjOIA24bL0tQ",
  "33 35 k9Aabgg/dV6i8BtmE9IdZsrgsFE4PjRBqIwibqbeDW52jlRQ",
  "33 36 Di0Sbjcif17+Phlmz60eZvsps1FBHjZBNU0rbpkNCG5gErtP",
  "33 38 1WMTbkI+fl6MLRlmnhweZvsps1FBHjZB2W8tbvSACW6xRbpP",
  "33 45 FKkjbnw3dF4srxRmeIUeZvsps1FBHjZBYDk5bsVTAW52jlRQ",
  "33 18 XmcPboBwiF5AThpmQE4aZoCKqFGAHTVBW+QqbosH+21JMeZQ",
  "33 17 qrgVbkqifl6MLRlmnhweZvsps1FBHjZBYMksbi+UBG7j11BQ",
  "33 15 n9cSbkqifl6MLRlmnhweZvsps1FBHjZBvwUrborNCG7hqbxP",
  "33 19 R44Tbkqifl6MLRlmnhweZvsps1FBHjZBYG0tbr+BBG7j11BQ",
  "33 39 R44Tbkqifl6MLRlmnhweZvsps1FBHjZBYG0tbr+BBG4/2VBQ",
  "33 30 SfkTbkqifl6MLRlmnhweZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "33 14 Dl0Vbkqifl6MLRlmnhweZvsps1FBHjZBf+0sbmI0B24WpsBP",
  "33 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "33 8 D9oVbkqifl4ajh5mXfwfZvsps1FBHjZBNZY0blKLBm6xRbpP",
  "33 7 YwAUbkqifl5TDBxmGWkgZvsps1FBHjZBTsopbnjsCm6xRbpP",
  "33 8 NlsSbkqifl4EmhpmFbgeZvsps1FBHjZBudAjblcoBm6xRbpP",
  "33 7 62YTbkqifl6wIRxmza4gZvsps1FBHjZBa1Mmbs6gC26xRbpP",
  "33 43 7t0Xbpdrgl4qtRxmtNkiZpzNs1GRry1BrqYhbjqKBW6xRbpP",
  "33 10 KgoWbnsvhV4AvhxmDhAgZmLspFGbMThBS+Qlbp7rB24bL0tQ",
  "33 37 gF4Tbkqifl42Phlmv6UeZvsps1FBHjZBCGUtbvFBCG6xRbpP",
  "33 8 tfcTbkqifl7vRR5m6AIgZvsps1FBHjZBlmUpboOkBm6xRbpP",
  "33 13 A7gTbkqifl6MLRlmnhweZgAAAAAAAAAAPnItblRMCm6xRbpP",
  "33 16 U8T/WooM1ViurOFYQpjjWAAAAAAAAAAAOaF9afIB7Vrx8YB0",
  "33 26 N84Nbo3xgV57LyBmldEaZtlRslGD8DdBL+ElbigvCG6xRbpP",
  "33 9 1WMTbgAAAADokBlmu7UeZgAAAAAAAAAAAAAAANJmC24AAAAA",
  "33 48 SfaSZ+1gEFyey2RAgbhpQAE/OmMrOqhA7txCc24NiWeMBlpe",
  "0 27 AAAAAAAAAACCdRlm3jQeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 2 AAAAAAAAAABwYxlm6qkeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 22 AAAAAAAAAACHgxlmJ+sdZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 6 AAAAAAAAAACCdRlm3jQeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 5 AAAAAAAAAABwYxlm6qkeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 38 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 31 AAAAAAAAAACS8/hE7WxIagAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 32 AAAAAAAAAADciRhmk+wdZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 47 AAAAAAAAAABMxhlm1tEeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 46 AAAAAAAAAAAMLRpm4tcaZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 25 AAAAAAAAAACpHhlm85YeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 24 AAAAAAAAAAA2IhRmAHIfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 4 AAAAAAAAAADY7BhmFKAjZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 29 AAAAAAAAAAC4QRhmouIhZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 20 AAAAAAAAAADfeBlmf88eZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 1 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 23 AAAAAAAAAAC8MxlmQhUgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 28 AAAAAAAAAADl0xlm2MgXZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 3 AAAAAAAAAABrBR1mnMoeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 40 AAAAAAAAAAA1nBlmJhUfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 44 AAAAAAAAAAAZHSBm1SAfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 42 AAAAAAAAAABJQyJm7mMgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 36 AAAAAAAAAAAFXhlm/ooeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 34 AAAAAAAAAACRsRlmnygdZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 11 AAAAAAAAAAAyACBmQqQcZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 35 AAAAAAAAAACxLh5mma4cZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 36 AAAAAAAAAADkXRlm9NkeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 45 AAAAAAAAAADV7xRmqMkeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 18 AAAAAAAAAABAThpmQE4aZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 17 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 15 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 19 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 39 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 30 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 14 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 50 AAAAAAAAAAAAcEF2AHBBdgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAABhYx5m2ccgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 7 AAAAAAAAAADBAxxmuXUgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAACR2BpmgNgeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 7 AAAAAAAAAADgGBxmOvUgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 43 AAAAAAAAAABMlxxm1E4jZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 10 AAAAAAAAAABPOx1m7MUfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 37 AAAAAAAAAABwYxlm6qkeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAACS4R1mv2MhZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 13 AAAAAAAAAAARaxlmLnUeZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 16 AAAAAAAAAADo5eFYXszjWAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 26 AAAAAAAAAAD8nCBm/kobZgAAAAAAAAAAAAAAAAAAAADpS2w9",
  "0 9 AAAAAAAAAAD2Ghlm9P8eZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 48 AAAAAAAAAADd0GNA29JpQAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "27 5 TCYSboimfF7WeRpmdUIfZvsps1FBHjZBB/UwbhmmCG6xRbpP",
  "27 38 TCYSboimfF7WeRpmdUIfZvsps1FBHjZBB/UwbhmmCG6xRbpP",
  "27 47 WFUSbn7FfF6p2BhmbMQdZvsps1FBHjZBuA0pbsCQBm6xRbpP",
  "27 46 KaEHbo3Pg154VRpmSscaZl7FqVF/vTVBNGYnbujEB27hqbxP",
  "27 25 AAAAAJ1ofV7uUBpmJcIgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "27 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "27 4 520SblmLll5w4BdmuB9UZhqNnVGhazJBAD4mboC5B255mUlQ",
  "27 29 PmMWbjbwd15gPBlmlLEjZvsps1FBHjZB2Fo0bjSJCW6xRbpP",
  "27 20 Ow0QbkKSfl4H6Blm0CcfZp8wuVGATjZBn7UxbhPnCG6xRbpP",
  "27 1 1BkSboimfF7WeRpmdUIfZvsps1FBHjZBYOQwbv2kCG7fSLpP",
  "27 23 pJwNbh0Sgl7bIBhmNE0fZvsps1FBHjZBAD4mboC5B27AlklQ",
  "27 28 qJgTbloajl6uxhtmRTobZjBtoVHmADVBshEsbvZuCW7AlklQ",
  "27 3 AAAAAAAAAAAK5RxmWl4fZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "27 40 msIMbtHPe14ozxhm3uYdZvsps1FBHjZBT9wpbqvQCG6xRbpP",
  "27 44 AAAAAAAAAACC8x9mkocgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "27 42 AAAAAAAAAAAvKyJmqqghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "27 36 p+cVbkJwfV7X6BlmNFMfZvsps1FBHjZBmGMtbhqOB24he8JP",
  "27 34 TCYSboimfF7WeRpmdUIfZvsps1FBHjZBB/UwbhmmCG6xRbpP",
  "27 11 eL4WbjS0jl75CiBmUs8bZiyLrVE2uC1Beq0lbmoKBG4bL0tQ",
  "27 35 Bf0hbmKelV5SJyBmLzgeZrO2qlHDyzJBtSoxbr4YDW52jlRQ",
  "27 36 ArYRbjRufl7l5BlmCUAfZvsps1FBHjZB+qssbhm2B25gErtP",
  "27 45 Qr8lbgiic16i+xRmI4wfZvsps1FBHjZBVDQ7bjCZAW52jlRQ",
  "27 18 A3gQboBwiF5AThpmQE4aZoCKqFGAHTVBxwE0bosH+21JMeZQ",
  "27 17 gm0UboimfF7WeRpmdUIfZvsps1FBHjZBY5sybpUUBG7j11BQ",
  "27 15 uUEQboimfF7WeRpmdUIfZvsps1FBHjZB7AQrbh6KCG7hqbxP",
  "27 19 JlUSboimfF7WeRpmdUIfZvsps1FBHjZBKykvbi5CA27j11BQ",
  "27 39 JlUSboimfF7WeRpmdUIfZvsps1FBHjZBKykvbi5CA24/2VBQ",
  "27 30 Xe8TboimfF7WeRpmdUIfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "27 14 XlcUboimfF7WeRpmdUIfZvsps1FBHjZBRWAxbvOKBm4WpsBP",
  "27 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "27 8 oE0VboimfF4S5x1mdjIfZvsps1FBHjZBxwI1btoWBm6xRbpP",
  "27 7 IG4RboimfF4tJhxmHXIhZvsps1FBHjZBntgtbluZDG6xRbpP",
  "27 8 XYARboimfF7f0xpm1YofZvsps1FBHjZBD3spbpliB26xRbpP",
  "27 7 nB0TboimfF5IHRxmNBohZvsps1FBHjZBvB0oblqPC26xRbpP",
  "27 43 uQQcbsvcg16R7B1mvOkiZpzNs1GRry1BJncmbkSHBG6xRbpP",
  "27 10 4rgXbleFhl4xdx1mp0shZmLspFGbMThB2OUnbroiCG4bL0tQ",
  "27 37 hFcSboimfF7cJxpmlTsfZvsps1FBHjZBkNkvbnciCG6xRbpP",
  "27 8 /9ITboimfF6w/x1mBPMeZvsps1FBHjZBw4YqbgV4BW6xRbpP",
  "27 13 3VASboimfF7WeRpmdUIfZgAAAAAAAAAAB/UwbliXCW6xRbpP",
  "27 16 EqP+WsgQ01gclOFYJtPjWAAAAAAAAAAAj0uDafIc7lrx8YB0",
  "27 26 X/8ObmXygV5VQyBmzogcZtlRslGD8DdBAtQtbpSTCG6xRbpP",
  "27 9 TCYSbgAAAADJWRhm10kfZgAAAAAAAAAAAAAAAMkVCm4AAAAA",
  "27 48 c7uSZ+4/D1zShmNAdj5qQAE/OmMrOqhAeQtKc81ximeMBlpe",
  "2 5 4MoSbumcfl5fnhlmBTsfZvsps1FBHjZBBR4ubopNB26xRbpP",
  "2 38 DK0Sbstdfl7A6hlmuDkfZvsps1FBHjZBBR4ubtl0B26xRbpP",
  "2 47 HlUTbtXXfl5aFBlm93EeZvsps1FBHjZBaJ0pbk5uBm6xRbpP",
  "2 46 WEoIbpmThF6cPRpmjPMaZl7FqVHWpzVBHHQnbouwB27hqbxP",
  "2 25 AAAAAMv9fl5a2RlmfDggZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "2 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "2 4 7ggJbuWamF4Zug9m3p1gZhqNnVHHcDBBAD4mboC5B255mUlQ",
  "2 29 +sEXbqLdeF6+4hhmwnQjZvsps1FBHjZBKPcxbjEZCG6xRbpP",
  "2 20 000QbhEIf16StRlmsjQfZp8wuVFkLTZBqYMubs0TCG6xRbpP",
  "2 1 NHoSbkrDfl7A6hlmuDkfZvsps1FBHjZBBWcubnvCB27fSLpP",
  "2 23 qoYNbkv7f15BtBhmukofZvsps1FBHjZBAD4mboC5B27AlklQ",
  "2 28 u6IPbowHil5rDhtmcOAaZjBtoVGUFTVBSFcobo6YCG7AlklQ",
  "2 3 AAAAAAAAAACuHR1mxEkfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "2 40 NGcNbt5yfl5NEBlmDoIeZvsps1FBHjZBbMApbhOlB26xRbpP",
  "2 44 AAAAAAAAAACmOiBm/CQgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "2 42 AAAAAAAAAACtQiJmo3AhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "2 36 H6gVbqTxfl6UoRlmckQfZvsps1FBHjZB9v8rbrnpBm4he8JP",
  "2 34 uW4NbqaWhV4ObRpm8eYcZvsps1H+cTVBj/EqbgIrCG6xRbpP",
  "2 11 PrEVbiiEj14dASBmtlscZiyLrVE2uC1Btbonbg5gA24bL0tQ",
  "2 35 UZEZbimejV6MYR9m+GweZrO2qlHkcDNBoY8nbguuC252jlRQ",
  "2 36 S8kRbhgrf16SnRlmMDwfZvsps1FBHjZBG4wrbkhdB25gErtP",
  "2 38 VIASboimfF7A6hlmuDkfZvsps1FBHjZBSRMvbuTCB26xRbpP",
  "2 45 0Tolbk7SdF4e+BRmOXkfZvsps1FBHjZBXcY6bjccAW52jlRQ",
  "2 18 jNUPboBwiF5AThpmQE4aZoCKqFGAHTVBSFEvbosH+21JMeZQ",
  "2 17 JlUUbkrDfl7A6hlmuDkfZvsps1FBHjZBVwEvbkw3A27j11BQ",
  "2 15 cLkQbkrDfl7A6hlmuDkfZvsps1FBHjZBKb8qbpLAB27hqbxP",
  "2 19 MBsTbkrDfl7A6hlmuDkfZvsps1FBHjZBK7EtbrDYAm7j11BQ",
  "2 39 MBsTbkrDfl7A6hlmuDkfZvsps1FBHjZBK7EtbrDYAm4/2VBQ",
  "2 30 IREUbkrDfl7A6hlmuDkfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "2 14 kv4TbkrDfl7A6hlmuDkfZvsps1FBHjZBiqkubg6kBW4WpsBP",
  "2 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "2 8 EO0UbkrDfl63Ux5mCsYfZvsps1FBHjZBrew0bmrBBW6xRbpP",
  "2 7 mWYSbkrDfl7yJBxmCCQhZvsps1FBHjZBt/ArbvhJDW6xRbpP",
  "2 8 hPARbkrDfl6UERtmjJ8fZvsps1FBHjZBQAYnbolMBm6xRbpP",
  "2 7 Nl4TbkrDfl6mIxxmmfIgZvsps1FBHjZBPg4mbm3ADG6xRbpP",
  "2 43 pH4abpF+hF4hMx1mXB0jZpzNs1GRry1Bv/sjbvwTBG6xRbpP",
  "2 10 iVYXbhrZhl6MWR1mqOMgZmLspFGbMThBkHgmbrK0Bm4bL0tQ",
  "2 37 rqYSbkrDfl5KvhlmCDofZvsps1FBHjZBXQ8ublx+B26xRbpP",
  "2 8 n4UTbkrDfl6q9h1mvMEfZvsps1FBHjZBBdopbj2gBW6xRbpP",
  "2 13 I7kSbkrDfl7A6hlmuDkfZgAAAAAAAAAAsXEubv12CG6xRbpP",
  "2 16 Jyv/Woot1VgG8eFY+8fjWAAAAAAAAAAAwNaAafIk7Vrx8YB0",
  "2 26 hr4ObjmIg15CSiBmpGgcZtlRslGD8DdBOZ4qbkOTB26xRbpP",
  "2 9 VIASbgAAAAB+2xhmZUcfZgAAAAAAAAAAAAAAACuYCG4AAAAA",
  "2 48 GIqSZ1MzD1zgJ2RAjF9pQAE/OmMrOqhAYuBHc7q8imeMBlpe",
  "22 5 b6cRboY4e15jYhtmZWofZvsps1FBHjZB5GA0boY6Cm6xRbpP",
  "22 38 18ERbhR6e15A4xpm5FEfZvsps1FBHjZB5GA0bibWCW6xRbpP",
  "22 47 CO4Rbiysel7PpxhmA1cdZvsps1FBHjZBXcEoboCrBm6xRbpP",
  "22 46 +mcHbgS5gl4pbhpm/H8aZl7FqVE91TVBa98mbivbB27hqbxP",
  "22 25 AAAAADTle169qxpm5vEgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "22 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "22 4 OPwYbgBmkl6tOhpmb8hNZhqNnVENijNBAD4mboC5B255mUlQ",
  "22 29 YKcVbv4eeF4ThhlmBsMjZvsps1FBHjZBKks2bmuGCm6xRbpP",
  "22 20 nFcQbkfPf15r+Blm+hofZp8wuVFMdDZB12Q0bhVjCW6xRbpP",
  "22 1 cM0Rbs0Ne15A4xpm5FEfZvsps1FBHjZBUHkzbpRVCW7fSLpP",
  "22 23 bqUNbriRg15oshdmEUYfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "22 28 rsIVbqSMkF7TVxxmjmcbZjBtoVFJ3jRBUewuboQVCm7AlklQ",
  "22 3 AAAAAAAAAACsuRxmiW8fZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "22 40 2UYMbmchel4amxhmrYIdZvsps1FBHjZBDqUpboC4CW6xRbpP",
  "22 44 AAAAAAAAAAA0vR9midMgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "22 42 AAAAAAAAAACfFSJm3c4hZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "22 36 S9gVbpQhfF6YGhpm2mIfZvsps1FBHjZBl4IubnAMCG4he8JP",
  "22 34 ukoVbmMcdV5+dBpmQPYgZvsps1GyxjZBr6s0bmcNCW6xRbpP",
  "22 11 1vYWbjYEj17XDiBmmZQbZiyLrVE2uC1BQVwjbi6RBG4bL0tQ",
  "22 35 JkgmbtfWnF4EySBmnQweZrO2qlGeHzJBecQ3bmIXDm52jlRQ",
  "22 36 laQRbmzHfV75GBpmMUcfZvsps1FBHjZBQc8tbp76B25gErtP",
  "22 38 r+gRboimfF5A4xpm5FEfZvsps1FBHjZBBn0ybh1XCW6xRbpP",
  "22 45 QcIlbhuPcl71+hRmEJofZvsps1FBHjZBqzo7btL3AW52jlRQ",
  "22 18 UskQboBwiF5AThpmQE4aZoCKqFGAHTVBAOM2bosH+21JMeZQ",
  "22 17 XJkUbs0Ne15A4xpm5FEfZvsps1FBHjZBJV01brzcBG7j11BQ",
  "22 15 wvQPbs0Ne15A4xpm5FEfZvsps1FBHjZBe8YqbvU7CW7hqbxP",
  "22 19 DMERbs0Ne15A4xpm5FEfZvsps1FBHjZBfoEwbgujA27j11BQ",
  "22 39 DMERbs0Ne15A4xpm5FEfZvsps1FBHjZBfoEwbgujA24/2VBQ",
  "22 30 VOoTbs0Ne15A4xpm5FEfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "22 14 GKoUbs0Ne15A4xpm5FEfZvsps1FBHjZBLMgzbvpKB24WpsBP",
  "22 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "22 8 4HgVbs0Ne15Qjx1m3OMeZvsps1FBHjZB3RM1bttEBm6xRbpP",
  "22 7 wxgRbs0Ne17uKRxmcachZvsps1FBHjZBHYgubuUGDG6xRbpP",
  "22 8 XkYRbs0Ne17IpxpmJIAfZvsps1FBHjZBdmorbqw0CG6xRbpP",
  "22 7 euUSbs0Ne16FFBxm4TkhZvsps1FBHjZBMgIqbjCkCm6xRbpP",
  "22 43 sz4cbnYBhF65dR5mbs4iZpzNs1GRry1BcH0obobgBG6xRbpP",
  "22 10 DJ0Xbq/chl6hih1mmn4hZmLspFGbMThB2HUpbm03CW4bL0tQ",
  "22 37 TCYSbs0Ne17WeRpmdUIfZvsps1FBHjZB7cwxbhmmCG6xRbpP",
  "22 8 GgsUbs0Ne17UBx5mgpMeZvsps1FBHjZBpB0rbglIBW6xRbpP",
  "22 13 IgoSbs0Ne15A4xpm5FEfZgAAAAAAAAAAcJAzbuJYCm6xRbpP",
  "22 16 BV7+Wg140Vh/T+FYeuLjWAAAAAAAAAAA9jqFaUnR7lrx8YB0",
  "22 26 IAkPbvmHgF5XOiBmjKMcZtlRslGD8DdBFSUvbmxXCW6xRbpP",
  "22 9 r+gRbgAAAAD95xdmkUQfZgAAAAAAAAAAAAAAAGwTC24AAAAA",
  "22 48 VaKSZ2+vDlw1G2NAz+lqQAE/OmMrOqhAFI5Kc8g2imeMBlpe",
  "6 5 VIASbsLjfV7A6hlmuDkfZvsps1FBHjZBSRMvbuTCB26xRbpP",
  "6 38 1l4SbupwfV7WeRpmdUIfZvsps1FBHjZBSRMvbvIPCG6xRbpP",
  "6 47 WFUSbjRMfl6p2BhmbMQdZvsps1FBHjZB3EspbsCQBm6xRbpP",
  "6 46 KaEHbrtihF54VRpmSscaZi0mqVGrsjVBm30nbujEB27hqbxP",
  "6 25 AAAAAF6Ufl7uUBpmJcIgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "6 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "6 4 520SbtwQmV5w4BdmuB9UZs5QpVFmkDFBAD4mboC5B255mUlQ",
  "6 29 PmMWbjJ9eF5gPBlmlLEjZvsps1FBHjZBPDkzbjSJCW6xRbpP",
  "6 20 Ow0QbnDHfl4H6Blm0CcfZokNwFGHPTZBsSQwbhPnCG6xRbpP",
  "6 1 1BkSbjwsfl7WeRpmdUIfZvsps1FBHjZBR6Uvbv2kCG7fSLpP",
  "6 23 pJwNbs6SgF7bIBhmNE0fZvsps1FBHjZBAD4mboC5B27AlklQ",
  "6 28 qJgTbl1ei16uxhtmRTobZoh9m1FdDDVBCloqbvZuCW7AlklQ",
  "6 3 AAAAAAAAAAAK5RxmWl4fZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "6 40 msIMbpigfV4ozxhm3uYdZvsps1FBHjZB4OspbqvQCG6xRbpP",
  "6 44 AAAAAAAAAACC8x9mkocgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "6 42 AAAAAAAAAAAvKyJmqqghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "6 36 p+cVbkiHfl7X6BlmNFMfZvsps1FBHjZBKL4sbhqOB24he8JP",
  "6 34 TCYSbmLvgl7WeRpmdUIfZm+YuVFeyDVBK24ubhmmCG7k5blP",
  "6 11 eL4WblsUj175CiBmUs8bZiyLrVE2uC1BOccmbmoKBG4bL0tQ",
  "6 35 Bf0hbqsLkF5SJyBmLzgeZgw0qFGiHTNBRfEsbr4YDW52jlRQ",
  "6 36 ArYRbh74fl7l5BlmCUAfZvsps1FBHjZBNxssbhm2B25gErtP",
  "6 38 TCYSboY4e17WeRpmdUIfZvsps1FBHjZBB/UwbhmmCG6xRbpP",
  "6 45 Qr8lbmZ+dF6i+xRmI4wfZvsps1FBHjZBYhE7bjCZAW52jlRQ",
  "6 18 A3gQboBwiF5AThpmQE4aZoCKqFGAHTVBkvYxbosH+21JMeZQ",
  "6 17 gm0Ubjwsfl7WeRpmdUIfZvsps1FBHjZB2+kwbpUUBG7j11BQ",
  "6 15 uUEQbjwsfl7WeRpmdUIfZvsps1FBHjZBZfwqbh6KCG7hqbxP",
  "6 19 JlUSbjwsfl7WeRpmdUIfZvsps1FBHjZBM3Uubi5CA27j11BQ",
  "6 39 JlUSbjwsfl7WeRpmdUIfZvsps1FBHjZBM3Uubi5CA24/2VBQ",
  "6 30 Xe8Tbjwsfl7WeRpmdUIfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "6 14 XlcUbjwsfl7WeRpmdUIfZvsps1FBHjZBxBIwbvOKBm4WpsBP",
  "6 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "6 8 oE0Vbjwsfl4S5x1mdjIfZvsps1FBHjZBZvc0btoWBm6xRbpP",
  "6 7 IG4Rbjwsfl4tJhxmHXIhZvsps1FBHjZBaBotbluZDG6xRbpP",
  "6 8 XYARbjwsfl7f0xpm1YofZvsps1FBHjZB71kobpliB26xRbpP",
  "6 7 nB0Tbjwsfl5IHRxmNBohZvsps1FBHjZBHiEnblqPC26xRbpP",
  "6 43 uQQcbto0hF6R7B1mvOkiZpzNs1GRry1BiE8lbkSHBG6xRbpP",
  "6 10 4rgXbhubhl4xdx1mp0shZmLspFGbMThBhicnbroiCG4bL0tQ",
  "6 37 hFcSbjwsfl7cJxpmlTsfZvsps1FBHjZB3vcubnciCG6xRbpP",
  "6 8 /9ITbjwsfl6w/x1mBPMeZvsps1FBHjZBEjMqbgV4BW6xRbpP",
  "6 13 3VASbjwsfl7WeRpmdUIfZgAAAAAAAAAAvbIvbliXCW6xRbpP",
  "6 16 EqP+WnyW1FgclOFYJtPjWAAAAAAAAAAAbyqCafIc7lrx8YB0",
  "6 26 X/8ObksYg15VQyBmzogcZtlRslGD8DdBCpksbpSTCG6xRbpP",
  "6 9 TCYSbgAAAADJWRhm10kfZgAAAAAAAAAAAAAAAMkVCm4AAAAA",
  "6 48 c7uSZ0JZD1zShmNAdj5qQAE/OmMrOqhAzz9Jc81ximeMBlpe",
  "5 31 ln7DPEC2o2/2i/Fwswafcerbl2cAMZZ0gM2mTLYmNE6xRbpP",
  "5 32 Z34SbjAufV5Y8xtmkdceZvsps1FBHjZBztgwblgLCG6xRbpP",
  "5 47 HlUTbtAGfl5aFBlm93EeZvsps1FBHjZB43Ipbk5uBm6xRbpP",
  "5 46 WEoIbgdKhF6cPRpmjPMaZsQlqlFBrTVB3nwnbouwB27hqbxP",
  "5 25 AAAAAFVffl5a2RlmfDggZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "5 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "5 4 7ggJbtHamF4Zug9m3p1gZsGHk1G8CTFBAD4mboC5B255mUlQ",
  "5 29 +sEXbtRVeF6+4hhmwnQjZvsps1FBHjZB5psybjEZCG6xRbpP",
  "5 20 000Qbh+wfl6StRlmsjQfZmADtlFWNTZBhFIvbs0TCG6xRbpP",
  "5 1 NHoSbsLjfV7A6hlmuDkfZvsps1FBHjZBSAcvbnvCB27fSLpP",
  "5 23 qoYNblLbgF5BtBhmukofZvsps1FBHjZBAD4mboC5B27AlklQ",
  "5 28 u6IPbkPxi15rDhtmcOAaZorgpFE0ETVBpWApbo6YCG7AlklQ",
  "5 3 AAAAAAAAAACuHR1mxEkfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "5 40 NGcNbmJCfV5NEBlmDoIeZvsps1FBHjZBkOIpbhOlB26xRbpP",
  "5 44 AAAAAAAAAACmOiBm/CQgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "5 42 AAAAAAAAAACtQiJmo3AhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "5 36 H6gVbiFUfl6UoRlmckQfZvsps1FBHjZBFmIsbrnpBm4he8JP",
  "5 34 uW4Nbra2gV4ObRpm8eYcZkxjrlEAnTVBqdUsbgIrCG7hqbxP",
  "5 11 PrEVbnzujl4dASBmtlscZiyLrVE2uC1BGkgnbg5gA24bL0tQ",
  "5 35 UZEZbiIikV6MYR9m+GweZmgjrFEhRzNBq2YqbguuC252jlRQ",
  "5 36 S8kRblHffl6SnRlmMDwfZvsps1FBHjZBGNMrbkhdB25gErtP",
  "5 38 VIASbsLjfV7A6hlmuDkfZvsps1FBHjZBSRMvbuTCB26xRbpP",
  "5 45 0TolbhBWdF4e+BRmOXkfZvsps1FBHjZBZvE6bjccAW52jlRQ",
  "5 18 jNUPboBwiF5AThpmQE4aZoCKqFGAHTVBGbgwbosH+21JMeZQ",
  "5 17 JlUUbsLjfV7A6hlmuDkfZvsps1FBHjZByvsvbkw3A27j11BQ",
  "5 15 cLkQbsLjfV7A6hlmuDkfZvsps1FBHjZBAuYqbpLAB27hqbxP",
  "5 19 MBsTbsLjfV7A6hlmuDkfZvsps1FBHjZBdBUubrDYAm7j11BQ",
  "5 39 MBsTbsLjfV7A6hlmuDkfZvsps1FBHjZBdBUubrDYAm4/2VBQ",
  "5 30 IREUbsLjfV7A6hlmuDkfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "5 14 kv4TbsLjfV7A6hlmuDkfZvsps1FBHjZBqWMvbg6kBW4WpsBP",
  "5 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "5 8 EO0UbsLjfV63Ux5mCsYfZvsps1FBHjZBjPE0bmrBBW6xRbpP",
  "5 7 mWYSbsLjfV7yJBxmCCQhZvsps1FBHjZBmpQsbvhJDW6xRbpP",
  "5 8 hPARbsLjfV6UERtmjJ8fZvsps1FBHjZBP7cnbolMBm6xRbpP",
  "5 7 Nl4TbsLjfV6mIxxmmfIgZvsps1FBHjZBWZsmbm3ADG6xRbpP",
  "5 43 pH4abuoZhF4hMx1mXB0jZpzNs1GRry1BL6skbvwTBG6xRbpP",
  "5 10 iVYXbmCJhl6MWR1mqOMgZmLspFGbMThBqc0mbrK0Bm4bL0tQ",
  "5 37 rqYSbsLjfV5KvhlmCDofZvsps1FBHjZBnoUublx+B26xRbpP",
  "5 8 n4UTbsLjfV6q9h1mvMEfZvsps1FBHjZB0wYqbj2gBW6xRbpP",
  "5 13 I7kSbsLjfV7A6hlmuDkfZgAAAAAAAAAASRMvbv12CG6xRbpP",
  "5 16 Jyv/WgJO1FgG8eFY+8fjWAAAAAAAAAAAv4eBafIk7Vrx8YB0",
  "5 26 hr4Obpbigl5CSiBmpGgcZtlRslGD8DdBAbcrbkOTB26xRbpP",
  "5 9 VIASbgAAAAB+2xhmZUcfZgAAAAAAAAAAAAAAACuYCG4AAAAA",
  "5 48 GIqSZ1RhD1zgJ2RAjF9pQAE/OmMrOqhAL6NIc7q8imeMBlpe",
  "38 31 k3XDPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTJwtNE6xRbpP",
  "38 32 BDESbjAufV5Y8xtmkdceZvsps1FBHjZBztgwblgLCG6xRbpP",
  "38 47 +yQTbufRfV6R+xhm6SQeZvsps1FBHjZB43IpbtFzBm6xRbpP",
  "38 46 xyMIbuY2hF6oRhpmtuYaZl7FqVF/vTVB3nwnbjqzB27hqbxP",
  "38 25 AAAAAMc2fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "38 24 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "38 4 iSYKbiaVmF7oEBRmB01aZhqNnVGhazJBAD4mboC5B255mUlQ",
  "38 29 I30Xbg48eF56CBlmYZQjZvsps1FBHjZB5psybs1WCG6xRbpP",
  "38 20 Ji8Qbjqifl6WzxlmwC8fZp8wuVGATjZBhFIvbjw6CG6xRbpP",
  "38 1 oGkSbnatfV7cJxpmlTsfZvsps1FBHjZBSAcvbkHmB27fSLpP",
  "38 23 aYsNbnIRgV6odRhmUE0fZvsps1FBHjZBAD4mboC5B27AlklQ",
  "38 28 umgQbkRZjF70Wxtm/QsbZjBtoVHmADVBpWApboG6CG7AlklQ",
  "38 3 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "38 40 80oNbnP+fF4+9Rhm+jweZvsps1FBHjZBkOIpbn/UB26xRbpP",
  "38 44 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "38 42 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "38 36 y7wVbrItfl6FwBlmjEkfZvsps1FBHjZBFmIsbs0DB24he8JP",
  "38 34 LD0ObszRgF4MdRpmluodZvsps1FBHjZBqdUsbng9CG4cL7tP",
  "38 11 hfoVbqLYjl7yBSBmeBYcZiyLrVE2uC1BGkgnbrN6A24bL0tQ",
  "38 35 J0IbbpbskV7msx9mnFceZrO2qlHDyzJBq2YqbkzqC252jlRQ",
  "38 36 KcYRborMfl4ZvBlm5jwfZvsps1FBHjZBGNMrblprB25gErtP",
  "38 38 7W8SbnatfV7cJxpmlTsfZvsps1FBHjZBSRMvbsrmB26xRbpP",
  "38 45 XWElbsI3dF49+hRm8YAfZvsps1FBHjZBZvE6biUwAW52jlRQ",
  "38 18 JfUPboBwiF5AThpmQE4aZoCKqFGAHTVBGbgwbosH+21JMeZQ",
  "38 17 /FMUbnatfV7cJxpmlTsfZvsps1FBHjZByvsvbjpXA27j11BQ",
  "38 15 WKQQbnatfV7cJxpmlTsfZvsps1FBHjZBAuYqbifeB27hqbxP",
  "38 19 UPUSbnatfV7cJxpmlTsfZvsps1FBHjZBdBUubuLnAm7j11BQ",
  "38 39 UPUSbnatfV7cJxpmlTsfZvsps1FBHjZBdBUubuLnAm4/2VBQ",
  "38 30 cggUbnatfV7cJxpmlTsfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "38 14 ZwcUbnatfV7cJxpmlTsfZvsps1FBHjZBqWMvbhvHBW4WpsBP",
  "38 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "38 8 EPsUbnatfV6CJh5mNoEfZvsps1FBHjZBjPE0bp3QBW6xRbpP",
  "38 7 9DESbnatfV4vJRxm+0UhZvsps1FBHjZBmpQsbkMvDW6xRbpP",
  "38 8 GNkRbnatfV499xpmoZUfZvsps1FBHjZBP7cnbpF4Bm6xRbpP",
  "38 7 EVQTbnatfV6vIRxm1gIhZvsps1FBHjZBWZsmbsmQDG6xRbpP",
  "38 43 0uYabhAJhF4Vgh1mHAUjZpzNs1GRry1BL6skbhAmBG6xRbpP",
  "38 10 f3wXbsaAhl6wZh1mvxQhZmLspFGbMThBqc0mbgLvBm4bL0tQ",
  "38 37 6pYSbnatfV7A6hlmuDkfZvsps1FBHjZBnoUubgiYB26xRbpP",
  "38 8 lIkTbnatfV5i+h1mrl0fZvsps1FBHjZB0wYqbkCbBW6xRbpP",
  "38 13 OKYSbnatfV7cJxpmlTsfZgAAAAAAAAAASRMvbiinCG6xRbpP",
  "38 16 qg7/WrYX1FibyeFYUMvjWAAAAAAAAAAAv4eBabtM7Vrx8YB0",
  "38 26 wNAObjq6gl4ISCBmXHUcZtlRslGD8DdBAbcrbvm7B26xRbpP",
  "38 9 7W8SbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAGXYCG4AAAAA",
  "38 48 y6GSZzljD1zL4WNAH75pQAE/OmMrOqhAL6NIc+OwimeMBlpe",
  "31 47 LTD0PkC2o29Al+1u+7i2S+rbl2cAMZZ0AJ+XVVn9NUmxRbpP",
  "31 46 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DhqbxP",
  "31 25 AAAAAEC2o28AcEF2AHBBdgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "31 24 A3K9PEC2o2+le/FwqL2ecerbl2cAMZZ0gM2mTACIM07AlklQ",
  "31 4 1+O+PEC2o29sPu1wK76rcXYPmmcAMZZ0gM2mTACIM055mUlQ",
  "31 29 g5/HPEC2o2+9SPBwisKhcerbl2cAMZZ0gM2mTPbGNE6xRbpP",
  "31 20 ro3CPEC2o2+CHvJwdkGecWREmGcAMZZ0gM2mTPESNE6xRbpP",
  "31 1 xGLDPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTLE4NE7fSLpP",
  "31 23 ZcK9PEC2o2/kmvFwkSmfcerbl2cAMZZ0gM2mTACIM07AlklQ",
  "31 28 W85qWci2N0vYgyVgLXQNWecgl2cAMZZ0sY35YJrj0WrAlklQ",
  "31 3 AAAAAAAAAAC+ifFwMwCfcerbl2cAMZZ0AAAAAAAAAAAAAAAA",
  "31 40 ZmHTWUC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE6xRbpP",
  "31 44 AAAAAAAAAAC+ifFwMwCfcerbl2cAAAAAAAAAAAAAAAAAAAAA",
  "31 42 AAAAAAAAAAC+ifFwMwCfcerbl2cAAAAAAAAAAAAAAAAAAAAA",
  "31 36 z2DEPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE4he8JP",
  "31 34 EKoSbkAZgF6y3RlmZk8fZvsps1EbsTVBoNktbhHAB26xRbpP",
  "31 11 ok/IPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE4bL0tQ",
  "31 35 kp3PUkC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE52jlRQ",
  "31 36 kFzCPEC2o2+VjfFwUgufcerbl2cAMZZ0gM2mTLT5M05gErtP",
  "31 38 YmnDPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE6xRbpP",
  "31 45 e5HNPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE52jlRQ",
  "31 18 exnWS4BwiF5AThpmQE4aZoCKqFGAHTVBmS32dQxMJj5JMeZQ",
  "31 17 Y8/McEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTFZVNkbj11BQ",
  "31 15 0dfLcEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTJfbNkbhqbxP",
  "31 19 xEjMcEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTLpmNkbj11BQ",
  "31 39 dMXDPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTFc4NE4/2VBQ",
  "31 30 f4HEPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTO0SNE5JMeZQ",
  "31 14 CSLNcEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTASeNkYWpsBP",
  "31 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "31 8 IHYnRUC2o292TmZG4ad2a+rbl2cAMZZ087zkTRVl7mGxRbpP",
  "31 7 gX3OcEC2o291tiBRJJLEWOrbl2cAMZZ0gM2mTCX3jFuxRbpP",
  "31 8 kzMuR0C2o2/smkxEGqtsXerbl2cAMZZ0gM2mTBY5NE6xRbpP",
  "31 7 m73EPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE6xRbpP",
  "31 43 XmXHPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE6xRbpP",
  "31 10 2MzGPEC2o2++ifFwMwCfcerbl2cAMZZ0gM2mTBY5NE4bL0tQ",
  "31 37 v3PDPEC2o2/vivFwvgOfcerbl2cAMZZ0gM2mTCUvNE6xRbpP",
  "31 8 3suoUEC2o29XVwxd4ad2a+rbl2cAMZZ0laVFbxVl7mGxRbpP",
  "31 13 oUnDPEC2o2++ifFwMwCfcQAAAAAAAAAAgM2mTIYfuU2xRbpP",
  "31 16 Ela9agACN1iSJfRIhSFbPQAAAAAAAAAAAN2rSWrL2FLx8YB0",
  "31 26 Q4AGdUC2o29MJYg/7nUod7r+FUoAMZZ0gM2mTFgdI2WxRbpP",
  "31 9 YmnDPAAAAAAL7eBQFxV9XwAAAAAAAAAAAAAAAEsmHloAAAAA",
  "31 48 fLKyUYAg+mnVXcRmTWOtSSKEqEbAsQBRAJzbaf88JmSMBlpe",
  "32 47 lsQTbmlWfF6uPRpmRRYfZvsps1FBHjZBoiIpbj0YBm6xRbpP",
  "32 46 2swHblSGg15QYhpmJpEbZjXJqVEAnTVBogIobtacB27hqbxP",
  "32 25 AAAAAD7QfV4JnRlmI7ohZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "32 24 T60Mbmbqgl6h6SNtdZjEYiP+RmxBHjZBAD4mboC5B27AlklQ",
  "32 4 ff8NbkW7lV5jrBttuKjDYoU6OmwjwDRBAD4mboC5B255mUlQ",
  "32 29 a2wWbiMueF609xlmHi0iZvsps1FBHjZB+1E0bp4ZB26xRbpP",
  "32 20 3HMQbgXwfV7riRpm61YbZnAqvVHrajdBLaU0bu6wCG6xRbpP",
  "32 1 ZDwSbhBJfV5Y8xtmkdceZvsps1FBHjZBTcMwbm4JCG7fSLpP",
  "32 23 UV8NbvYOgV5vnRZm6psfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "32 28 0FAKblP3jF4fiR5mm4cdZvujnVG/HDRBvBwpbuYTCG7AlklQ",
  "32 3 AAAAAAAAAAAr9hxml8seZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "32 40 NqoMbrSJfF5wKhlm5lYeZvsps1FBHjZBzZMpbt7fCW6xRbpP",
  "32 44 AAAAAAAAAADLmiBmGpYfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "32 42 AAAAAAAAAACMMiJm2wQhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "32 36 4tUVbmvgfV7XpBpm08QeZvsps1FBHjZBCtEsbl+XB24he8JP",
  "32 34 gLkHboBwiF5AThpmQE4aZvsps1GAHTVBAD4mboC5B26xRbpP",
  "32 11 +30WblHZj1437x9mZVcbZiyLrVE2uC1Buvwkbg2OBW4bL0tQ",
  "32 35 I9YTbnvFl15+JydmwgoiZjK7p1F8azFBk8gkbk/8EG52jlRQ",
  "32 36 jLgRbg6kfl4HoBpm3A0fZvsps1FBHjZBxZssbvJ9B25gErtP",
  "32 38 GEQSboD2e15Y8xtmkdceZvsps1FBHjZB9F8wblgLCG6xRbpP",
  "32 45 85klblv8c15MCRVmKN0eZvsps1FBHjZBHoU6bjwAAm52jlRQ",
  "32 18 Yl8QboBwiF5AThpmQE4aZoCKqFGAHTVB3wIybosH+21JMeZQ",
  "32 17 T0EUbhBJfV5Y8xtmkdceZvsps1FBHjZBVg4ybhKHBG7j11BQ",
  "32 15 iWIQbhBJfV5Y8xtmkdceZvsps1FBHjZBu2YsbuKnCG7hqbxP",
  "32 19 Cc8SbhBJfV5Y8xtmkdceZvsps1FBHjZBl60ubhBvAW7j11BQ",
  "32 39 Cc8SbhBJfV5Y8xtmkdceZvsps1FBHjZBl60ubhBvAW4/2VBQ",
  "32 30 kR0UbhBJfV5Y8xtmkdceZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "32 14 etkTbhBJfV5Y8xtmkdceZvsps1FBHjZB4FoxbsRyBm4WpsBP",
  "32 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "32 8 zXQVbhBJfV6vUB5mkB8fZvsps1FBHjZBxBw0bnFZBm6xRbpP",
  "32 7 79oRbhBJfV7v6Bxm6vggZvsps1FBHjZBD1grbg+8DG6xRbpP",
  "32 8 TroRbhBJfV5A0hxmspweZvsps1FBHjZBOHkpbovhBm6xRbpP",
  "32 7 sDcTbhBJfV4ddh1mMvQgZvsps1FBHjZBBssobsKwB26xRbpP",
  "32 43 TUgbbhM8hF6Tkx5mp7kiZpzNs1GRry1BMeMjbpR8BG6xRbpP",
  "32 10 O34XblDChl69jB1mDCkfZmLspFGbMThB/sUobiihCm4bL0tQ",
  "32 37 hRMTbhBJfV5Y8xtmkdceZvsps1FBHjZBztgwblgLCG6xRbpP",
  "32 8 z/4TbhBJfV5NvSBmM5UfZvsps1FBHjZBt/cqbjzdBW6xRbpP",
  "32 13 WVsSbhBJfV5Y8xtmkdceZgAAAAAAAAAAztgwbn/sBm6xRbpP",
  "32 16 /ND+WlCz01iMfeNYfwHjWAAAAAAAAAAAuEmDaYzH7Vrx8YB0",
  "32 26 7CsPbupegl5CQB9mAAEcZtlRslGD8DdBa+MqbnCdCm6xRbpP",
  "32 9 GEQSbgAAAADrthZmhZsfZgAAAAAAAAAAAAAAAKbrCW4AAAAA",
  "32 48 LiGSZ3a/DlyYAWRA/rFqQAE/OmMrOqhA3O9Hc9SijGeMBlpe",
  "47 24 dZ8Ibrnvg17a+BhmpGgeZvsps1FBHjZBAD4mbos2BW7AlklQ",
  "47 29 ro4UbjdZeF5htxdmDF4hZvsps1FBHjZBbX4xbqJYBm6xRbpP",
  "47 1 UtYSblUrfl6R+xhm6SQeZvsps1FBHjZBOGQpblWEBm7fSLpP",
  "47 23 ln4MbpldgF4wpBlmglkgZvsps1FBHjZBAD4mbovvBm7AlklQ",
  "47 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "47 3 AAAAAAAAAAB3px1m0b4eZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "47 40 2uQSbppDfV4vLhlm9SYfZvsps1FBHjZBqIspbj00B26xRbpP",
  "47 44 AAAAAAAAAAD0viBmtcQfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "47 42 AAAAAAAAAACsxyJmpEsgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "47 36 ZLcUbn93fl7sQxlmUa8eZvsps1FBHjZBxPYrbmugBm4he8JP",
  "47 34 qzUQbvpngl7tQhlmis4cZvsps1EbsTVBTRkobubYBm6xRbpP",
  "47 11 t9oQbj8xj15LWSBmX90bZiyLrVE2uC1B+I8mbpELBW4bL0tQ",
  "47 35 U3AbbkiOkF5e5B9mXjoeZrO2qlHVMzNBf/srbjlZDG52jlRQ",
  "47 36 +EQSbmv1fl4HJhlm07MeZvsps1FBHjZBPfApbhbSBm5gErtP",
  "47 38 /NgSbn7FfF6R+xhm6SQeZvsps1FBHjZBIEMpbuh8Bm6xRbpP",
  "47 45 i5kebvB2dF5B/xRmHD0eZvsps1FBHjZBKEg1bheXAm52jlRQ",
  "47 18 9tQOboBwiF5AThpmQE4aZoCKqFGAHTVBQckjbjgN/m1JMeZQ",
  "47 17 QNQSblUrfl6R+xhm6SQeZvsps1FBHjZBIpIrbkDTA27j11BQ",
  "47 15 Mz8RblUrfl6R+xhm6SQeZvsps1FBHjZBsjEpbqQKCG7hqbxP",
  "47 19 7LgRblUrfl6R+xhm6SQeZvsps1FBHjZB1/8sbsAxA27j11BQ",
  "47 39 7LgRblUrfl6R+xhm6SQeZvsps1FBHjZB1/8sbsAxA24/2VBQ",
  "47 30 u+YOblUrfl6R+xhm6SQeZvsps1FBHjZBl6QkbmSW/W1JMeZQ",
  "47 14 cXQTblUrfl6R+xhm6SQeZvsps1FBHjZBA8ksblk6BW4WpsBP",
  "47 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "47 8 IKgSblUrfl6Kih5maAkgZvsps1FBHjZBhMUybnvAA26xRbpP",
  "47 7 BxUTblUrfl7oGBxmLg8hZvsps1FBHjZBh9smbil3DG6xRbpP",
  "47 8 Qn4VblUrfl7uRxtm4mweZvsps1FBHjZB3wgnbpAjCW6xRbpP",
  "47 7 2sUSblUrfl7x0htm7r8gZvsps1FBHjZBfSglbjVADG6xRbpP",
  "47 43 tqASbgaZhF5LRxxm3lUiZpzNs1GRry1BykwjbrISAG6xRbpP",
  "47 10 /d8SbqROhl7ofh1mz7ghZmLspFGbMThBk/ckbnm8B24bL0tQ",
  "47 37 HlUTblUrfl5aFBlm93EeZvsps1FBHjZBA4opbk5uBm6xRbpP",
  "47 8 0vAOblUrfl6SHx5mQyAgZvsps1FBHjZBqfYqblsDB26xRbpP",
  "47 13 tQsTblUrfl6R+xhm6SQeZgAAAAAAAAAAN2ApbnV+B26xRbpP",
  "47 16 arUBW5WV1FjtMuJY+M7iWAAAAAAAAAAAX9mAaUwi7Frx8YB0",
  "47 26 AhgNblzXgl7QiSBmKRsdZtlRslGD8DdBJhEpbtVSCW6xRbpP",
  "47 9 /NgSbgAAAACxKRlmegEgZgAAAAAAAAAAAAAAAAMUBm4AAAAA",
  "47 48 HqaSZ6NbD1yVpmRAbaloQAE/OmMrOqhAEYlIcyA8jWeMBlpe",
  "46 24 gLkHbrOfhl7X+htmhyIZZslHr1F4RzVBAD4mboC5B27AlklQ",
  "46 29 M/oIbk+ReF4N5RlmvfIdZoEUrlHuNjZB5gotbg/aB26xRbpP",
  "46 1 k+4HbhRXhF6oRhpmtuYaZl7FqVHErzVBKnwnbh64B26fsrxP",
  "46 23 gLkHbhgchV4FIhpmO8oaZtp2q1E8ijVBAD4mboC5B27AlklQ",
  "46 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "46 3 AAAAAAAAAADBjhpmsusaZl7FqVHErzVBAAAAAAAAAAAAAAAA",
  "46 40 NM0IbiIWhF63Ihpm2OYaZl7FqVHErzVBPvMmbgHBB27hqbxP",
  "46 44 AAAAAAAAAAAc5RpmaBgbZl7FqVEAAAAAAAAAAAAAAAAAAAAA",
  "46 42 AAAAAAAAAACcSxtmdz0bZl7FqVEAAAAAAAAAAAAAAAAAAAAA",
  "46 36 9QYKbqqEhF5OKxpmMvAaZmgAqlHMsDVBbgAnbjqiB26tn8tP",
  "46 34 k5AHbhZQhl5iUxpmxaMaZl7FqVGxejVBWuombo/BB27hqbxP",
  "46 11 SYoMbpXdil7UARtmTioaZoB1qFENGTFBsXsmbohWB260dUpQ",
  "46 35 5AEdbs96j14y6htm1H8aZkoRplEg5TNBqP8ubk+FCW60k09Q",
  "46 36 x7UIbo22hF6LLhpmtfUaZsduqlFipjVB6MwmbgKrB26dh79P",
  "46 38 oO4Hbo3Pg16oRhpmtuYaZoT8qVF/vTVBhXwnbh24B27hqbxP",
  "46 45 uCELbh2ZfV50dRlmbAIbZl7FqVHErzVBKwkqbg71Bm60k09Q",
  "46 18 EPsJboBwiF5AThpmQE4aZoCKqFGAHTVBrGInbu14Bm7CxN1Q",
  "46 17 EyEIbhRXhF6oRhpmtuYaZl7FqVHErzVBZm4nbnRbB27MUU1Q",
  "46 15 ueIHbhRXhF6oRhpmtuYaZl7FqVHErzVB4NAmboG4B241IMFP",
  "46 19 i/QHbhRXhF6oRhpmtuYaZl7FqVHErzVBPDonbi5WB27MUU1Q",
  "46 39 i/QHbhRXhF6oRhpmtuYaZl7FqVHErzVBPDonbi5WB256Uk1Q",
  "46 30 BZUIbhRXhF6oRhpmtuYaZl7FqVHErzVBYvQmbtCFBm7CxN1Q",
  "46 14 XgIIbhRXhF6oRhpmtuYaZl7FqVHErzVBbHUnbmCOB26isMNP",
  "46 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "46 8 sDkJbhRXhF575RpmL9YaZl7FqVHErzVBsq8pbnqFB27hqbxP",
  "46 7 bQUJbhRXhF4ofxpmlywbZl7FqVHErzVBriMnboUfCG7hqbxP",
  "46 8 /jUJbhRXhF4OahpmbfYaZl7FqVHErzVBf7Ymbi+fB27hqbxP",
  "46 7 u/sHbhRXhF7biBpmah0bZl7FqVHErzVBvIImbmcgCG7hqbxP",
  "46 43 7QwKbjcAh14YtRpmH1QbZpKOqVEoHjFBNDwmbmBKB27hqbxP",
  "46 10 DK0JbiG2h14QsRpmz0cbZokYp1EErjZBMVAmbmCeB260dUpQ",
  "46 37 WEoIbhRXhF6cPRpmjPMaZoT8qVHErzVB/XgnbouwB27hqbxP",
  "46 8 LG0HbhRXhF7d2hpmGNYaZl7FqVHErzVBliMnboF9B27hqbxP",
  "46 13 uOwHbhRXhF6oRhpmtuYaZgAAAAAAAAAAP34nbnrQB27hqbxP",
  "46 16 7I72WlTB2li3Qt9YvH3fWAAAAAAAAAAA/4aAafVs9FohVoN0",
  "46 26 KIYIbt1xhl46DBtmcqYaZulwqVGIqzZBVhonbmmzB27hqbxP",
  "46 9 oO4HbgAAAACqBxpmat0aZgAAAAAAAAAAAAAAAJrqB24AAAAA",
  "46 48 PbyJZ3WqE1zMEmBAEfVgQDBYMWNl1qlAAupGc7u1iGebQFRe",
  "25 24 AAAAAPufgl7cPx9mPKodZgAAAAAAAAAAAAAAAAAAAADAlklQ",
  "25 29 cBgXbsVpeF56CBlmYZQjZvsps1FBHjZB2eUybj+6CG6xRbpP",
  "25 1 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAADfSLpP",
  "25 23 AAAAABrNgV63dRhmqoUgZgAAAAAAAAAAAAAAAAAAAADAlklQ",
  "25 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "25 3 AAAAAAAAAABhsR1mXl4gZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 40 AAAAADovfV4dmhlmx0sgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 44 AAAAAAAAAAAX+iBmxZ0hZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 42 AAAAAAAAAAB0YSJmb9QiZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 36 AAAAAACzfl7L0hlmgpAgZgAAAAAAAAAAAAAAAAAAAAAhe8JP",
  "25 34 AAAAAAjMgl6iWBpmbAIfZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 11 AAAAAPidj17xZyBmqdsdZgAAAAAAAAAAAAAAAAAAAAAbL0tQ",
  "25 35 AAAAADW3kF606B9m1HgfZgAAAABU/atMAAAAAAAAAAB2jlRQ",
  "25 36 AAAAAMAAf16RrRlmkuUfZgAAAAAAAAAAAAAAAAAAAABgErtP",
  "25 38 AAAAAJ1ofV6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 45 AAAAAGyJdF4HwxRmCOggZgAAAAAAAAAAAAAAAAAAAAB2jlRQ",
  "25 18 AAAAAIBwiF5AThpmQE4aZgAAAAAAAAAAAAAAAAAAAABJMeZQ",
  "25 17 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAADj11BQ",
  "25 15 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAADhqbxP",
  "25 19 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAADj11BQ",
  "25 39 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAAA/2VBQ",
  "25 30 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAABJMeZQ",
  "25 14 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAAAWpsBP",
  "25 50 AAAAAEC2o28AcEF2AHBBdgAAAAAAAAAAAAAAAAAAAADAevtB",
  "25 8 AAAAAEZ7fl4fLR5mgFUeZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 7 AAAAAEZ7fl5qMhxmKHoiZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 8 AAAAAEZ7fl4mCBtmmTcgZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 7 AAAAAEZ7fl4vORxmXR4iZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 43 AAAAAFrVhV6MmB1mnCokZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 10 AAAAAHXJhV7Ltx1msmMhZgAAAAAAAAAAAAAAAAAAAAAbL0tQ",
  "25 37 AAAAAEZ7fl5a2RlmfDggZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 8 AAAAAEZ7fl4X5h1mw+IeZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 13 AAAAAEZ7fl6JDBpmUX4gZgAAAAAAAAAAAAAAAAAAAACxRbpP",
  "25 16 AAAAAIbl1FgjuOFYjEXkWAAAAAAAAAAAAAAAAAAAAADx8YB0",
  "25 26 AAAAAObcgl6SXiBm6xIeZgAAAAAY/xpcAAAAAAAAAACxRbpP",
  "25 9 AAAAAAAAAAAyOxhmvO0gZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 48 AAAAAOgQD1zwLGNACAdpQAAAAAAAAAAAAAAAAAAAAACMBlpe",
  "24 4 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 29 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "24 20 SQUGbmfniV5AsRpm0TwbZjoRnVGgFTVB7tUobgUZCG7AlklQ",
  "24 1 +v8LbgsShV4N8hpm+p4hZvsps1FBHjZB7uclbvJvB27AlklQ",
  "24 23 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "24 3 AAAAAAAAAACh3xBmshIhZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "24 40 uKIObqO6hl5qSSNm+J0jZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 44 AAAAAAAAAAAOEhFmKlkiZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "24 42 AAAAAAAAAABCTh9mdOEiZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "24 36 DiofVAsShV4N8hpm+p4hZvsps1FBHjZBqFISbsl3GG6AT1BJ",
  "24 34 y9oLbu+Ahl5y0Rpm5fIfZvsps1EbsTVBAD4mboC5B27AlklQ",
  "24 11 +kAJblXOk17O1R5mUIseZiyLrVE2uC1BAD4mboC5B27AlklQ",
  "24 35 j/EbbnN2lF5j/x1m/+cgZrO2qlHVMzNBEmovbsxACW7AlklQ",
  "24 36 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 38 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 45 XsYQbglQeF66RRNmVBEiZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 18 gLkHboBwiF5AThpmQE4aZoCKqFGAHTVBAD4mboC5B27AlklQ",
  "24 17 cJmFbAsShV4N8hpm+p4hZvsps1FBHjZBdmY0bhRlFG7AevtB",
  "24 15 1eOBbAsShV4N8hpm+p4hZvsps1FBHjZB4ZQtbgl4GW7AevtB",
  "24 19 wRmFcgsShV4N8hpm+p4hZvsps1FBHjZB7UwWbisVIm7AevtB",
  "24 39 51QMbgsShV4N8hpm+p4hZvsps1FBHjZB7UwWbisVIm5JMeZQ",
  "24 30 cPYTbgsShV4N8hpm+p4hZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "24 14 6AkWbq6WfV7PChpmBMgfZvsps1FBHjZBD6oybrwRCm6xRbpP",
  "24 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "24 8 sP4PbgsShV6XrB1mf/oVZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 7 2lsMbgsShV5AhRdmWHYjZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 8 +s8LbgsShV6U8QdmDjUpZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 7 TuYMbgsShV7qmxlm5uEcZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 43 BBANbt36iV7icB1mi8YjZpzNs1GRry1BAD4mboC5B27AlklQ",
  "24 10 lCwMbjN8iV4q5RxmkWEnZmLspFGbMThBAD4mboC5B27AlklQ",
  "24 37 +tUMbgsShV4N8hpm+p4hZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 8 AJ0PbgsShV6GVhlm+P0WZvsps1FBHjZBAD4mboC5B27AlklQ",
  "24 13 eqPSRgsShV4N8hpm+p4hZgAAAAAAAAAAAD4mboC5B27AlklQ",
  "24 16 Q/5eREt821iQps9Yg0fqWAAAAAAAAAAAgA6AaYDp9FoAQxB1",
  "24 26 2v8KbjJniF54DyRmdSEdZtlRslGD8DdBAD4mboC5B27AlklQ",
  "24 9 +tUMbgAAAACx1hdmSz4cZgAAAAAAAAAAAAAAAIC5B24AAAAA",
  "24 48 4aSIZ15ADVwA40xAKzJgQAE/OmMrOqhAgH9Gc0CEiGeAXg5e",
  "4 29 2Ekkbqhxd16ylhlm3bgiZhuwrlFHBjZBOasxbisZCG6xRbpP",
  "4 1 IewIbrb9mF7oEBRmB01aZhqNnVEmSjFBwlMkbnHQB243SdBQ",
  "4 23 H23bQ+96fF7jAzBmFWXaZRm5vVHPJjlBgNgRaIB3l0MA/uNe",
  "4 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "4 3 AAAAAAAAAABAWtNlI+RYZhqNnVEmSjFBAAAAAAAAAAAAAAAA",
  "4 40 ItEXboAmnl4THfpl35NZZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 44 AAAAAAAAAABLHdNlTtpjZhqNnVEAAAAAAAAAAAAAAAAAAAAA",
  "4 42 AAAAAAAAAABV5OdlDrRcZhqNnVEAAAAAAAAAAAAAAAAAAAAA",
  "4 36 AnMCbXUigl49UA1m+j+kZgyhc1HLMDdB33TXbJyDEW/7Ta9P",
  "4 34 ARoRbpmIkF4wjhdmRZtOZhqNnVECTjNBAD4mboC5B255mUlQ",
  "4 11 n9wYbqQec16swt9l/d1NZnLsrFEH4EFBAD4mboC5B27AlklQ",
  "4 35 /gQibsLihF73C/llWEZLZpWSsFGPpTZBEmovbsxACW7AlklQ",
  "4 36 QMlhbYK6i16wGi1mLdBpZ3jHxlFEIzVBGEeTbSrMHW7yvbVQ",
  "4 38 8kUMblmLll7oEBRmB01aZpy1mFGhazJBAD4mboC5B255mUlQ",
  "4 45 54gYbsT9n16BIQ1mzF9dZhqNnVEmSjFBAD4mboC5B27AlklQ",
  "4 18 gLkHboBwiF5AThpmQE4aZoCKqFGAHTVBAD4mboC5B24HlElQ",
  "4 17 DPqObLb9mF7oEBRmB01aZhqNnVEmSjFBf4cRblkhBm7AevtB",
  "4 15 c3CGbLb9mF7oEBRmB01aZhqNnVEmSjFBdlYsblOV423AevtB",
  "4 19 MuGXcrb9mF7oEBRmB01aZhqNnVEmSjFB+poabiSL/W3AevtB",
  "4 39 8hCwbrb9mF7oEBRmB01aZhqNnVEmSjFB+poabiSL/W2quyZS",
  "4 30 8gzZQ7b9mF7oEBRmB01aZhqNnVEmSjFBgNgRaIB3l0MA/uNe",
  "4 14 PyYwboDXdV6AzhlmWvYjZrlDwFEnaDdBuvE4bk/xA25/VsFP",
  "4 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "4 8 +8UPbrb9mF5YzhRmosT9ZRqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 7 7boRbrb9mF4prg1mGfRnZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 8 N0cGbrb9mF6bVydmKydkZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 7 O8cMbrb9mF4A4hxmyxFGZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 43 1+EWbiFDil7AiBxmtO1jZukctVGFi0VBAD4mboC5B255mUlQ",
  "4 10 e5AWbjmNiF6mQPxlXytHZsZ0pFF/kCxBAD4mboC5B27AlklQ",
  "4 37 7ggJbrb9mF4Zug9m3p1gZpy1mFEmSjFBAD4mboC5B255mUlQ",
  "4 8 /nEQbrb9mF7qkQ1mQacKZhqNnVEmSjFBAD4mboC5B255mUlQ",
  "4 13 J/fYRrb9mF7oEBRmB01aZgAAAAAAAAAAAD4mboC5B255mUlQ",
  "4 16 jARiRPZn71jbrOxYHjgXWQAAAAAAAAAAgA6AaYDp9Fq5RRB1",
  "4 26 qE4XbnN3mF4eAeRl9Lk1ZieRqFGQ1i5BAD4mboC5B255mUlQ",
  "4 9 8kUMbgAAAABe0udlBQkLZgAAAAAAAAAAAAAAAIC5B24AAAAA",
  "4 48 6vKNZxAxIlxvEG1AZKhuQJovF2PJUrZAgH9Gc0CEiGdCXQ5e",
  "29 20 cBgXbsVpeF56CBlmYZQjZvsps1FBHjZB2eUybj+6CG6xRbpP",
  "29 1 cBgXbsVpeF56CBlmYZQjZvsps1FBHjZB2eUybj+6CG6xRbpP",
  "29 23 yJQPbokjfl46qhZmJ50jZvsps1FBHjZBAD4mboC5B27AlklQ",
  "29 3 AAAAAAAAAAD4yx5m02gjZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "29 40 mNkNbkYBd17LnBdmfloiZvsps1FBHjZBUXgqbmEpCW6xRbpP",
  "29 44 AAAAAAAAAACtbSRmK8QkZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "29 42 AAAAAAAAAADRfSdmnn4nZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "29 36 Bescbvw/eF4Y0hhm+Y0jZvsps1FBHjZB7Rc1bqYNB25WJr9P",
  "29 34 GH4Tbk+Dfl4YjBlmWGIhZvsps1EbsTVBJ2cwbrL1CG6xRbpP",
  "29 11 lW4Tbpf7lV4AoyNmwIgfZiyLrVE2uC1Bz6Embv0vAW4bL0tQ",
  "29 35 wtQbbq2+k16KGCJmJR0iZrO2qlHVMzNBcyQpbpuBDm52jlRQ",
  "29 36 LYgYbiKUeF7bBhlm3mAjZvsps1FBHjZBqNIybi5rCG6xRbpP",
  "29 38 cBgXbjbwd156CBlmYZQjZvsps1FBHjZBP14zbj+6CG6xRbpP",
  "29 45 fNcqbnCbb17wyxFm+OEjZvsps1FBHjZBdbs/bqJl/212jlRQ",
  "29 18 ip8PboBwiF5AThpmQE4aZoCKqFGAHTVBMuU1bosH+21JMeZQ",
  "29 17 TMIbbsVpeF56CBlmYZQjZvsps1FBHjZBKGo6bu1M/m064FZQ",
  "29 15 a7oWbsVpeF56CBlmYZQjZvsps1FBHjZBjQwvbpfECG6xRbpP",
  "29 19 fu8absVpeF56CBlmYZQjZvsps1FBHjZBbIQ6bhJt/W064FZQ",
  "29 39 fu8absVpeF56CBlmYZQjZvsps1FBHjZBbIQ6bhJt/W3z4lZQ",
  "29 30 pkgWbsVpeF56CBlmYZQjZvsps1FBHjZBsOowbosH+21JMeZQ",
  "29 14 qwUcbsVpeF56CBlmYZQjZvsps1FBHjZBzCI3buuLBG7mGMBP",
  "29 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "29 8 TToYbsVpeF61oiBmlh8gZvsps1FBHjZBgQY6bleABG6xRbpP",
  "29 7 LjkWbsVpeF6j/BxmUMUmZvsps1FBHjZBDNcsbvd8EG6xRbpP",
  "29 8 3+EUbsVpeF4aiBpmxDAjZvsps1FBHjZBLR8nbrJYBm6xRbpP",
  "29 7 m+0XbsVpeF5evxxmTd0lZvsps1FBHjZBFfAmbuopD26xRbpP",
  "29 43 JOQfboXRgl6QKB9mPiQpZpzNs1GRry1BimQkbuDBA26xRbpP",
  "29 10 C9QabqGwhV54BR9mZ+IlZmLspFGbMThBUdEnbiFLB24bL0tQ",
  "29 37 +sEXbsVpeF6+4hhmwnQjZvsps1FBHjZBJkIybjEZCG6xRbpP",
  "29 8 9IoWbsVpeF7aVSBmOBghZvsps1FBHjZB9pAqbsJwA26xRbpP",
  "29 13 qzoXbsVpeF56CBlmYZQjZgAAAAAAAAAA2eUybrzOCW6xRbpP",
  "29 16 9s4BWwXUzlhJ1eJYhObmWAAAAAAAAAAAre+Aab8m6Vrx8YB0",
  "29 26 RXsQblTGfV5VFCRmVOMeZtlRslGD8DdBqogtbrUMCG6xRbpP",
  "29 9 cBgXbgAAAACdjBVmlD0jZgAAAAAAAAAAAAAAAGikCW4AAAAA",
  "29 48 g6OTZ9HUC1x4jmZAR1xvQAE/OmMrOqhAHihKc+3Di2eMBlpe",
  "20 1 8AgQbq27fl6WzxlmwC8fZp8wuVEcOTZBmKYvbpJ0CG7fSLpP",
  "20 23 O1sNbogEhF7ltBdmCDogZhuwrlFHBjZBAD4mboC5B27AlklQ",
  "20 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "20 3 AAAAAAAAAADxDB1mziAfZp8wuVEcOTZBAAAAAAAAAAAAAAAA",
  "20 40 ZtAHbh3+fV506BhmnmIdZp8wuVEcOTZB3oUobk0CCG6xRbpP",
  "20 44 AAAAAAAAAAAbTyBmYDUgZp8wuVEAAAAAAAAAAAAAAAAAAAAA",
  "20 42 AAAAAAAAAABkUiFmAgghZp8wuVEAAAAAAAAAAAAAAAAAAAAA",
  "20 36 k40RbjLUgV7NuRpmyu4eZrhnslEGFzRBSd8obgBaCG5rHc1P",
  "20 34 twgObiBZg15FBxpmntEdZp8wuVFWxzVB/NctbkmOCG6xRbpP",
  "20 11 Fg0Ibsn8jl5BhR9mlrIdZlyLtFGRKSxBKdklbp2PBG4bL0tQ",
  "20 35 DzUbbhXPkF6H/R5mkyceZqMtrlGqzzJBAccrbqUlDG52jlRQ",
  "20 36 Wv8PbtpsgV7GyxlmNZgdZvp3qlHMdDVBxr8pbkVdB27Mk8BP",
  "20 38 NxAQbkKSfl6WzxlmwC8fZqJLt1GATjZBQFcwbot1CG6xRbpP",
  "20 45 cV0ebnnxdF6YRhVm250fZp8wuVEcOTZBg985blGuAW52jlRQ",
  "20 18 /I2xXEC2o28AcEF2AHBBdoAI/1QAMZZ0cTUvbl5f+W1JMeZQ",
  "20 17 0YAObq27fl6WzxlmwC8fZp8wuVEcOTZB6BwubtTYA27j11BQ",
  "20 15 thwObq27fl6WzxlmwC8fZp8wuVEcOTZByoEpbtpKCG7hqbxP",
  "20 19 l40Pbq27fl6WzxlmwC8fZp8wuVEcOTZBTZsubuZXA27j11BQ",
  "20 39 l40Pbq27fl6WzxlmwC8fZp8wuVEcOTZBTZsubuZXA24/2VBQ",
  "20 30 S8EKbq27fl6WzxlmwC8fZp8wuVEcOTZBAD4mboC5B27AlklQ",
  "20 14 JHwLbr0xhF4KIBpm2y4cZtU1sFGzgDVB7lIqbicqB279tsVP",
  "20 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "20 8 8u8Obq27fl7HYR1mAmgeZp8wuVEcOTZBwZUybtCTBm6xRbpP",
  "20 7 +iALbq27fl7hGRxmxo8hZp8wuVEcOTZBhOAsbkRfDW6xRbpP",
  "20 8 NEsQbq27fl6BRBpm2X8fZp8wuVEcOTZBntUmblpHB26xRbpP",
  "20 7 EdwQbq27fl7Orhtmv/4gZp8wuVEcOTZBD8onbh1LDG6xRbpP",
  "20 43 TysTbqcbhV52Bh1ms90jZtgivFEbKCxBjB0mbg7VBG6xRbpP",
  "20 10 D/UPbjBnhl6Z4BxmvPYfZlEbqFGt9DhBtEcobkVICG4bL0tQ",
  "20 37 000Qbq27fl6StRlmsjQfZqJLt1EcOTZBq98ubs0TCG6xRbpP",
  "20 8 HgMQbq27fl4mXx1mcP8eZp8wuVEcOTZBcj8pbnz2BW6xRbpP",
  "20 13 rz0Qbq27fl6WzxlmwC8fZgAAAAAAAAAAK7Qvbp+uCG6xRbpP",
  "20 16 eZX8Wu0l1Vh9ueBYeHnjWAAAAAAAAAAAHqaAaXwN7Frx8YB0",
  "20 26 TbgKbj4wg14tdh9mPccbZkJAuVFqbzhBsLAqboiGCG6xRbpP",
  "20 9 NxAQbgAAAABUERhmv+UfZgAAAAAAAAAAAAAAADh7CG4AAAAA",
  "20 48 rYOLZ3VgD1xDHGNAAD5oQI62OGPZoKdAqTVIcwsyimeMBlpe",
  "1 28 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "1 3 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "1 40 phsNbjRzfV4+9Rhm+jweZvsps1FBHjZBkOQpbt8iCG7fSLpP",
  "1 44 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "1 42 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "1 36 EdUVbvBufl6FwBlmjEkfZvsps1FBHjZBLpEsbkssB26Ze8JP",
  "1 34 KX8PbmhZgl4MdRpmluodZvsps1EbsTVBeI4tbj5cCG7fSLpP",
  "1 11 LlIWbg8Bj17yBSBmeBYcZiyLrVE2uC1BUg0nbgyqA27pLEtQ",
  "1 35 NbMdbp2RkF7msx9mnFceZrO2qlHVMzNBR6UrbqtJDG5cf1RQ",
  "1 36 178Rblfsfl4ZvBlm5jwfZvsps1FBHjZB6u4rbk6CB25uFbtP",
  "1 38 5lASboimfF7cJxpmlTsfZvsps1FBHjZBu8svbrwhCG7fSLpP",
  "1 45 CX8lbjNrdF49+hRm8YAfZvsps1FBHjZBV+06bv9TAW5cf1RQ",
  "1 18 Vh0QboBwiF5AThpmQE4aZoCKqFGAHTVBc0AxbnAw+23PG+ZQ",
  "1 17 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "1 15 w4MQbrcJfl7cJxpmlTsfZvsps1FBHjZBPPIqbkYRCG7hqbxP",
  "1 19 u78SbrcJfl7cJxpmlTsfZvsps1FBHjZBbEIubmECA27j11BQ",
  "1 39 u78SbrcJfl7cJxpmlTsfZvsps1FBHjZBbEIubmECA24/2VBQ",
  "1 30 B24SbrcJfl7cJxpmlTsfZvsps1FBHjZBMy0sbr4n+226HuZQ",
  "1 14 GRUUbrcJfl7cJxpmlTsfZvsps1FBHjZB6bUvbqMCBm4WpsBP",
  "1 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "1 8 WBAVbrcJfl6CJh5mNoEfZvsps1FBHjZBy+s0bmjpBW7fSLpP",
  "1 7 0uwRbrcJfl4vJRxm+0UhZvsps1FBHjZB2s0sbmj9DG7fSLpP",
  "1 8 kqwRbrcJfl499xpmoZUfZvsps1FBHjZBRAQobmjCBm7fSLpP",
  "1 7 vjsTbrcJfl6vIRxm1gIhZvsps1FBHjZBYtsmbno9DG7fSLpP",
  "1 43 kVwbbmAnhF4Vgh1mHAUjZpzNs1GRry1B0/wkbqNFBG7fSLpP",
  "1 10 OJoXbr2Rhl6wZh1mvxQhZmLspFGbMThBufUmbl1PB27pLEtQ",
  "1 37 NHoSbrcJfl7A6hlmuDkfZvsps1FBHjZBta8ubnvCB27fSLpP",
  "1 8 IZITbrcJfl5i+h1mrl0fZvsps1FBHjZBFxoqbgqTBW7fSLpP",
  "1 13 U4ESbrcJfl7cJxpmlTsfZgAAAAAAAAAAmFAvbgb0CG7fSLpP",
  "1 16 /Nr+Wvdz1FibyeFYUMvjWAAAAAAAAAAAxNSBaZSV7Vof9YB0",
  "1 26 UOAObrv+gl4ISCBmXHUcZtlRslGD8DdBJR4sbtj+B27fSLpP",
  "1 9 5lASbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAPk+CW4AAAAA",
  "1 48 7LWSZ+hdD1zL4WNAH75pQAE/OmMrOqhAjO1Ic46bimfl9lle",
  "23 28 auf9bW87hV6MQBlmg5AZZtCnr1H7KzVBSKUibh6ABm7AlklQ",
  "23 3 AAAAAAAAAAA6mR1mXTEfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "23 40 mqsMboWLgV4toxlmRlEgZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 44 AAAAAAAAAACCzSBm3GMfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "23 42 AAAAAAAAAAB8YiJmrukgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "23 36 MIMWbgPjf15qnhlmzCQfZvsps1FBHjZB9fwubh6rA27AlklQ",
  "23 34 /0oMbgUNhV6ItRhmNu0dZvsps1EbsTVBAD4mboC5B27AlklQ",
  "23 11 gqEHbuLVkV4T0h9mu7UeZiyLrVE2uC1BAD4mboC5B27AlklQ",
  "23 35 q5AcbhsGkl7KkR9m3TIeZrO2qlHVMzNBEmovbsxACW7AlklQ",
  "23 36 bmsSbgTvfl4ZvBlm5jwfZvsps1FBHjZBugArbhbyBm5gErtP",
  "23 38 A5INbh0Sgl6odRhmUE0fZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 45 emURbrHfdV4h2BRmMlwfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 18 gLkHboBwiF5AThpmQE4aZoCKqFGAHTVBAD4mboC5B27AlklQ",
  "23 17 6hoWbl+1gF6odRhmUE0fZvsps1FBHjZBFoAobmfJAW7j11BQ",
  "23 15 kB4Ubl+1gF6odRhmUE0fZvsps1FBHjZBmoAobkVlBm7hqbxP",
  "23 19 akUXbl+1gF6odRhmUE0fZvsps1FBHjZBcjorbos0Am7j11BQ",
  "23 39 akUXbl+1gF6odRhmUE0fZvsps1FBHjZBcjorbos0Am6G1lBQ",
  "23 30 y9wTbl+1gF6odRhmUE0fZvsps1FBHjZBxfspbl6JBW6xRbpP",
  "23 14 pGMVbl+1gF6odRhmUE0fZvsps1FBHjZB+JEnbuQW/22HweBQ",
  "23 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "23 8 rfMNbl+1gF7sVR9mm3ohZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 7 cc8Nbl+1gF7wHRxmgmUgZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 8 Uk4Obl+1gF7PoRtmEfIfZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 7 6HMNbl+1gF6YHRxm5qIgZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 43 LTUKbvo/hl7OXBtmqtIjZpzNs1GRry1BAD4mboC5B27AlklQ",
  "23 10 70kLboJsiF7T+BxmVYAfZmLspFGbMThBAD4mboC5B27AlklQ",
  "23 37 qoYNbl+1gF5BtBhmukofZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 8 Kl8Obl+1gF6e2x1mD3UiZvsps1FBHjZBAD4mboC5B27AlklQ",
  "23 13 uvQMbl+1gF6odRhmUE0fZgAAAAAAAAAAAD4mboC5B27AlklQ",
  "23 16 eyD6Wp8f11jazOJY1czjWAAAAAAAAAAAgA6AaYDp9FoAQxB1",
  "23 26 8AcKbqz5hF5kQyBmjDccZtlRslGD8DdBAD4mboC5B27AlklQ",
  "23 9 A5INbgAAAACU5Rlmqj0fZgAAAAAAAAAAAAAAAIC5B24AAAAA",
  "23 48 NJ6FZxcVDlwyyWVAswhnQAE/OmMrOqhAgH9Gc0CEiGeAXg5e",
  "28 3 AAAAAAAAAAAGmRhmItcaZjBtoVEGDzVBAAAAAAAAAAAAAAAA",
  "28 40 cqYXblg/iF6aKhlmNRMbZjBtoVEGDzVB8BIpbpxZC27AlklQ",
  "28 44 AAAAAAAAAAAcABhmVCMcZjBtoVEAAAAAAAAAAAAAAAAAAAAA",
  "28 42 AAAAAAAAAADiNBpmZwAcZjBtoVEAAAAAAAAAAAAAAAAAAAAA",
  "28 36 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "28 34 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "28 11 pD8obuxhgF5ECxpm8HEXZsYfoVHyhTdBI+Yibj2eCG7AlklQ",
  "28 35 5WIhbpGli170Wxtm/QsbZjBtoVEGDzVBBLYxbkTYCm7AlklQ",
  "28 38 losRbloajl70Wxtm/QsbZsdpo1HmADVBopMqbuLyCG7AlklQ",
  "28 45 Cq4fbhihll6Z4BhmAi4bZjBtoVEGDzVBCiYgbt6+CG7AlklQ",
  "28 18 QxAUboBwiF5AThpmQE4aZoCKqFGAHTVBSrQwbkSFCW7AlklQ",
  "28 17 BL4cbpGli170Wxtm/QsbZjBtoVEGDzVBCzw0bsyqCm7AlklQ",
  "28 15 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "28 19 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG7AlklQ",
  "28 39 losRbpGli170Wxtm/QsbZjBtoVEGDzVBuNYpbuLyCG55mUlQ",
  "28 30 KV1pbpGli170Wxtm/QsbZjBtoVEGDzVB9ArQbuE4G20XmvhR",
  "28 14 QeYmbsZ8d14LMxlmBwgkZmYwrVFBBzZB7Is1bv64CG6xRbpP",
  "28 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "28 8 HjATbpGli16O+xlmOfkTZjBtoVEGDzVBATUubjFoBm7AlklQ",
  "28 7 o04bbpGli16KsxlmQS4bZjBtoVEGDzVBaU0pbo0oBW7AlklQ",
  "28 8 h9ITbpGli16hBRpmXVkaZjBtoVEGDzVBsl0rbmQjCm7AlklQ",
  "28 7 LbMNbpGli14LChpmRSsaZjBtoVEGDzVBZgYsbqWtA27AlklQ",
  "28 43 ZcUabjiKiF7bPBxmmVUXZrG2n1EaQTdBcqEtbjw8CG7AlklQ",
  "28 10 jF8cbiI8hl7tfBpmV4cdZnzDpFEYbzRBT5IobsgxCm7AlklQ",
  "28 37 u6IPbpGli15rDhtmcOAaZsdpo1EGDzVBEdAobo6YCG7AlklQ",
  "28 8 B08NbpGli14V5RpmGGkTZjBtoVEGDzVBCnUobr6jBW7AlklQ",
  "28 13 /YsRbpGli170Wxtm/QsbZgAAAAAAAAAAuNYpbm9WC27AlklQ",
  "28 16 ObQDW9EP4ljHZ95YU4/fWAAAAAAAAAAAMi6FaQXM/FoAQxB1",
  "28 26 HRUUbkRih16SGRpm8KAdZl/HoFEmfDRBnvgsbmtlCW7AlklQ",
  "28 9 losRbgAAAADAXBdmCm4ZZgAAAAAAAAAAAAAAADjxC24AAAAA",
  "28 48 waSdZ6elHlz/hF5AWZxiQGoNMGNtaqxAKFtOcy5RiGeAXg5e",
  "3 34 AAAAAAAAAAD8KBxmAPsdZvsps1EbsTVBAAAAAAAAAAAAAAAA",
  "3 11 AAAAAAAAAAAR7x5mtr4dZiyLrVE2uC1BAAAAAAAAAAAAAAAA",
  "3 35 AAAAAAAAAAD48BxmwSIeZrO2qlHVMzNBAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAAC3Lx1md0QfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 38 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 45 CZAlbjNrdF49+hRm8YAfZvsps1FBHjZBmwE7biZRAW52jlRQ",
  "3 18 AAAAAAAAAABAThpmQE4aZoCKqFGAHTVBAAAAAAAAAAAAAAAA",
  "3 17 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 15 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 19 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 39 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 30 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 14 AAAAAAAAAADvBR1m91EfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAMZZ0AAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAADUvh5mr5IfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 7 AAAAAAAAAADt6h5mDeAhZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAACz0x5mvrUeZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 7 AAAAAAAAAABDox5my6UhZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 43 AAAAAAAAAAAH1h1m2REgZpzNs1GRry1BAAAAAAAAAAAAAAAA",
  "3 10 AAAAAAAAAACDXR1muYkhZmLspFGbMThBAAAAAAAAAAAAAAAA",
  "3 37 AAAAAAAAAACuHR1mxEkfZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAADkhR1mFdQeZvsps1FBHjZBAAAAAAAAAAAAAAAA",
  "3 13 AAAAAAAAAADvBR1m91EfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 16 AAAAAAAAAACHf+VYdcLkWAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 26 AAAAAAAAAAAuJiJmJZMcZtlRslGD8DdBAAAAAAAAAADLyChb",
  "3 9 AAAAAAAAAABs3R1mCTwfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 48 AAAAAAAAAAA4DWRAwnJqQAE/OmMrOqhAAAAAAAAAAAAAAAAA",
  "40 34 MSYLbm3zgV6MPBlmV+QcZvsps1EbsTVBzqEobmlwCG6xRbpP",
  "40 11 PqYObmv5kF57aCBmos4bZiyLrVE2uC1B6fwobtNRB24bL0tQ",
  "40 35 yKUdbmUrjV6Mgh1m1F4eZrO2qlHVMzNByIoibpRnDm52jlRQ",
  "40 36 nYsNbrC8fl7UIxlmvL0eZvsps1FBHjZB46oobsxLB25gErtP",
  "40 38 Zh8NbtHPe14+9Rhm+jweZvsps1FBHjZBpuspbkYjCG6xRbpP",
  "40 45 CZAlbjNrdF49+hRm8YAfZvsps1FBHjZBmwE7biZRAW52jlRQ",
  "40 18 7G4YboBwiF5AThpmQE4aZoCKqFGAHTVBiwEvbq8h/G1JMeZQ",
  "40 17 6soRbjRzfV4+9Rhm+jweZvsps1FBHjZBxI0ubirmA27j11BQ",
  "40 15 LhMNbjRzfV4+9Rhm+jweZvsps1FBHjZBipgpbjj6B27hqbxP",
  "40 19 qG0QbjRzfV4+9Rhm+jweZvsps1FBHjZBzRgtbvd/A27j11BQ",
  "40 39 qG0QbjRzfV4+9Rhm+jweZvsps1FBHjZBzRgtbvd/A24/2VBQ",
  "40 30 Kf8ZbjRzfV4+9Rhm+jweZvsps1FBHjZBRLYubq8h/G1JMeZQ",
  "40 14 lrIPbjRzfV4+9Rhm+jweZvsps1FBHjZBXccsbjIzBm4WpsBP",
  "40 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "40 8 6nQPbjRzfV5wdB5mbUofZvsps1FBHjZBCsAzbp/gCG6xRbpP",
  "40 7 2CQQbjRzfV6kuRtmEBohZvsps1FBHjZBKFUsbhVXCW6xRbpP",
  "40 8 viMPbjRzfV5bFBtmsJweZvsps1FBHjZB0B4rbjKzDG6xRbpP",
  "40 7 o58ObjRzfV5cvBtmPdIgZvsps1FBHjZBJxMfbmDXCG6xRbpP",
  "40 43 csgObuIZhF57UBxmU3AiZpzNs1GRry1B86Ufbt74BG6xRbpP",
  "40 10 FW0PbpOih14unB1mUOQhZmLspFGbMThBYQ4lbu6ZCG4bL0tQ",
  "40 37 NGcNbjRzfV5NEBlmDoIeZvsps1FBHjZBidMpbhOlB26xRbpP",
  "40 8 QWMObjRzfV5w/B1mpDwgZvsps1FBHjZBUrEvbi6aCm6xRbpP",
  "40 13 kigNbjRzfV4+9Rhm+jweZgAAAAAAAAAASukpbneICG6xRbpP",
  "40 16 jir8WnTd01gVzeFY5PfiWAAAAAAAAAAAUO+EaQM571rx8YB0",
  "40 26 QKIObhk1gl6Q8B9mQD8dZtlRslGD8DdBvCUvbkUfCm6xRbpP",
  "40 9 Zh8NbgAAAAAtyxhmBMIfZgAAAAAAAAAAAAAAAJ7tB24AAAAA",
  "40 48 zTmKZ9bnDlypYGRAVmJqQAE/OmMrOqhAhDRAc4u1h2eMBlpe",
  "44 34 AAAAAAAAAACZXB5mWekeZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 11 AAAAAAAAAABquh1mm+waZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "44 35 AAAAAAAAAAAOWBxm824fZrO2qlEAAAAAAAAAAAAAAAAAAAAA",
  "44 36 AAAAAAAAAABCUSBmuQcgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 38 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 45 CZAlbjNrdF49+hRm8YAfZvsps1FBHjZBmwE7biZRAW52jlRQ",
  "44 18 AAAAAAAAAABAThpmQE4aZoCKqFEAAAAAAAAAAAAAAAAAAAAA",
  "44 17 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 15 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 19 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 39 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 30 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 14 AAAAAAAAAADmHCBm7U0gZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAABEESJmJLMgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 7 AAAAAAAAAAAFSR9mrxkkZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAAAzxiFmxPYfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 7 AAAAAAAAAADQSSFmrlgiZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 43 AAAAAAAAAABn7R9mggIjZpzNs1EAAAAAAAAAAAAAAAAAAAAA",
  "44 10 AAAAAAAAAABmWB5m1FUjZmLspFEAAAAAAAAAAAAAAAAAAAAA",
  "44 37 AAAAAAAAAACmOiBm/CQgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAACT2yBmklAfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "44 13 AAAAAAAAAADmHCBm7U0gZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 16 AAAAAAAAAADnIedYtsflWAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 26 AAAAAAAAAAAkPyJmu1obZtlRslEAAAAAAAAAAAAAAAAAAAAA",
  "44 9 AAAAAAAAAACjRCFmcdIfZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 48 AAAAAAAAAAAHl2FAGpdsQAE/OmMAAAAAAAAAAAAAAAAAAAAA",
  "42 34 AAAAAAAAAAD1/B9me6AfZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 11 AAAAAAAAAADowxxmgdckZiyLrVEAAAAAAAAAAAAAAAAAAAAA",
  "42 35 AAAAAAAAAADUjB5mBkwfZrO2qlEAAAAAAAAAAAAAAAAAAAAA",
  "42 36 AAAAAAAAAADrSCJmWF0hZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 38 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 45 CZAlbjNrdF49+hRm8YAfZvsps1FBHjZBmwE7biZRAW52jlRQ",
  "42 18 AAAAAAAAAABAThpmQE4aZoCKqFEAAAAAAAAAAAAAAAAAAAAA",
  "42 17 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 15 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 19 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 39 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 30 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 14 AAAAAAAAAABxOSJm1YghZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 50 AAAAAAAAAAAAcEF2AHBBdoAI/1QAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAACvOCRmh7wiZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 7 AAAAAAAAAAAneR5mWisgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAAAjGyFmd0MgZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 7 AAAAAAAAAACDViVmkFwjZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 43 AAAAAAAAAADScyBmd4wiZpzNs1EAAAAAAAAAAAAAAAAAAAAA",
  "42 10 AAAAAAAAAAC77R5mJJMhZmLspFEAAAAAAAAAAAAAAAAAAAAA",
  "42 37 AAAAAAAAAACtQiJmo3AhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAADkfSFmXmEhZvsps1EAAAAAAAAAAAAAAAAAAAAA",
  "42 13 AAAAAAAAAABxOSJm1YghZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 16 AAAAAAAAAABtNeJYoBLkWAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 26 AAAAAAAAAAC7Chxmtg0cZtlRslEAAAAAAAAAAAAAAAAAAAAA",
  "42 9 AAAAAAAAAACouCJmc/UgZgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 48 AAAAAAAAAAAYXWdAMZJqQAE/OmMAAAAAAAAAAAAAAAAAAAAA",
  "36 34 7iIWbsMjfV49jRhmvhgeZvsps1EZoDZBnwAubrl7Bm4he8JP",
  "36 11 iRQUbl9Sj14jASBm37McZiyLrVE2uC1B1LkobvM7B25lzU9Q",
  "36 35 brkVbrcJfl7cJxpmlTsfZvsps1FBHjZBENgsbvcKB252jlRQ",
  "36 36 yqgVbiwOf15yiRlmbkMfZvsps1FBHjZB3/0sbo8LBm7s5sJP",
  "36 38 HtUVbkJwfV6FwBlmjEkfZvsps1FBHjZBjNMsbhUvB24he8JP",
  "36 45 CZAlbjNrdF49+hRm8YAfZvsps1FBHjZBmwE7biZRAW52jlRQ",
  "36 18 KYsVbjnwfF4hBxVmXPYaZqsTrlHjdjdBa/Uwbtm++23Z+91Q",
  "36 17 CaMVbvBufl6FwBlmjEkfZvsps1FBHjZB/igvbmhZA27j11BQ",
  "36 15 BLwWbvBufl6FwBlmjEkfZvsps1FBHjZB6t8tbpRVBm67QMRP",
  "36 19 6lQVbvBufl6FwBlmjEkfZvsps1FBHjZBntEtbtICA27j11BQ",
  "36 39 6lQVbvBufl6FwBlmjEkfZvsps1FBHjZBntEtbtICA26R2FBQ",
  "36 30 q4oVbvBufl6FwBlmjEkfZvsps1FBHjZBlJsubtm++23Z+91Q",
  "36 14 1bAVbvBufl6FwBlmjEkfZvsps1FBHjZBMRIubjptBW7iNMhP",
  "36 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "36 8 g+wWbvBufl6EcR5mmKAfZvsps1FBHjZB2GgwbkrOBm4he8JP",
  "36 7 OsUUbvBufl7YLBxmVBQhZvsps1FBHjZBO+ArbpGyC24he8JP",
  "36 8 HlYWbvBufl6VKhtmiLYfZvsps1FBHjZBnBwpbmUOCW4he8JP",
  "36 7 vaoWbvBufl60KBxmbvQgZvsps1FBHjZBYB4mbvsvC24he8JP",
  "36 43 IsYYbhQkhF52+xxmMEIjZpzNs1GRry1BJgwkbvM7A24he8JP",
  "36 10 ByAVbo6Khl54Ux1m9L8gZmLspFGbMThBlxombi8JCG5lzU9Q",
  "36 37 H6gVbvBufl6UoRlmckQfZvsps1FBHjZByCwsbrnpBm4he8JP",
  "36 8 4P8UbvBufl6V8R1mJ8cfZvsps1FBHjZBYvsqbjjnBm4he8JP",
  "36 13 ab4WbvBufl6FwBlmjEkfZgAAAAAAAAAAmI0sbjXcBW4he8JP",
  "36 16 umYDWzDZ1FimE+JYgtXjWAAAAAAAAAAAHO2CaYX97FpgJ4l0",
  "36 26 Qp4RbvUng16KTyBmCW4cZtlRslGD8DdBEBQpbq4GCm4he8JP",
  "36 9 HtUVbgAAAAAcAxlmA04fZgAAAAAAAAAAAAAAAD9pB24AAAAA",
  "36 48 QbuNZ6i+D1zHQ2RAoYZpQAE/OmMrOqhAAmxIcwt1i2dxSFZe",
  "34 11 CroTbsCCi17tdh5mUEcbZiyLrVEMVDBBr9slbsQPBW4bL0tQ",
  "34 35 55YhbucXlV6G9B5m9fkcZrO2qlGbTTNBE6UybiYxDG52jlRQ",
  "34 38 wIYPboimfF4MdRpmluodZnCEsFFBHjZBj8cubgZdCG6xRbpP",
  "34 45 IZMgbgS7el48OhZmA0IeZvsps1EbsTVBUGA1bvmvAm52jlRQ",
  "34 18 LtIOboBwiF5AThpmQE4aZoCKqFGAHTVBj8IubvM7/m1JMeZQ",
  "34 17 TGsRbmhZgl4MdRpmluodZvsps1EbsTVBrtotbssRBW7j11BQ",
  "34 15 xh0ObmhZgl4MdRpmluodZvsps1EbsTVBUC8pbh9JCG7hqbxP",
  "34 19 hKIPbmhZgl4MdRpmluodZvsps1EbsTVB1sgrbg54BG7j11BQ",
  "34 39 hKIPbmhZgl4MdRpmluodZvsps1EbsTVB1sgrbg54BG4/2VBQ",
  "34 30 UogRbmhZgl4MdRpmluodZvsps1EbsTVBFKkpbvM7/m1JMeZQ",
  "34 14 Ck8RbmhZgl4MdRpmluodZvsps1EbsTVBPHktbvrZBm4WpsBP",
  "34 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "34 8 rnkSbmhZgl616BxmNfgdZvsps1EbsTVBGfowbpGHBm6xRbpP",
  "34 7 3wIPbmhZgl4AqBtmBZUfZvsps1EbsTVBO9UrbhleC26xRbpP",
  "34 8 +AcPbmhZgl4rsxpmthweZvsps1EbsTVBc54oblV5B26xRbpP",
  "34 7 GWMQbmhZgl46oRtmT1EfZvsps1EbsTVBOwgobqqaCm6xRbpP",
  "34 43 E1QXbtEfhl5a7xxmG7wgZpzNs1GubjBBb8EmblgVBW6xRbpP",
  "34 10 BAAUboBuh168mBxmPWMfZmLspFF+6zZBtaMnbl4JCG4bL0tQ",
  "34 37 4qwPbmhZgl5lNxpm8uUdZvsps1EbsTVBJsMsbmT9B26xRbpP",
  "34 8 xysRbmhZgl7Q+RxmUN0dZvsps1EbsTVBEGApbt0SBm6xRbpP",
  "34 13 2IsPbmhZgl4MdRpmluodZgAAAAAAAAAAwZstbkoICW6xRbpP",
  "34 16 Ax/8WqjD2Fgg1eBYlXjiWAAAAAAAAAAA826CaaTV71rx8YB0",
  "34 26 uv4MbrhRhV7umB5m7OYbZtlRslEm3TZBNgsrbgJcCG6xRbpP",
  "34 9 wIYPbgAAAAA66RhmJOwdZgAAAAAAAAAAAAAAAEFqCW4AAAAA",
  "34 48 LGWQZ2CoElzzaWJA615nQAE/OmPtpqlAF6FIc8/kiWeMBlpe",
  "11 36 AuoRbsbPj163/B9mOaccZiyLrVE2uC1BN0InbiEqBG7Y0EpQ",
  "11 38 vFMWbjS0jl7yBSBmeBYcZiyLrVE2uC1BTaYmbjunA24bL0tQ",
  "11 18 eGcIboBwiF5AThpmQE4aZoCKqFGAHTVBzFApboLdCG7eR1VQ",
  "11 17 wHAUbg8Bj17yBSBmeBYcZiyLrVE2uC1B+jwpbuO6BG7j11BQ",
  "11 15 90sVbg8Bj17yBSBmeBYcZiyLrVE2uC1B9vsmbtfnBG60dUpQ",
  "11 19 imQVbg8Bj17yBSBmeBYcZiyLrVE2uC1BABIrbsz7BG7j11BQ",
  "11 39 imQVbg8Bj17yBSBmeBYcZiyLrVE2uC1BABIrbsz7BG7j11BQ",
  "11 30 SrENbg8Bj17yBSBmeBYcZiyLrVE2uC1B3DQtboLdCG7eR1VQ",
  "11 14 oF0Vbg8Bj17yBSBmeBYcZiyLrVE2uC1BkmMoblMWBG5a+E1Q",
  "11 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "11 8 UsAWbg8Bj17cFh5mrXceZiyLrVE2uC1B6QEpbpRlA24bL0tQ",
  "11 7 K8cQbg8Bj15MNyBmFKobZiyLrVE2uC1B5IImbjveCW4bL0tQ",
  "11 8 3zMTbg8Bj14g3CFm9MQfZiyLrVE2uC1Brz0pbjz3AW4bL0tQ",
  "11 7 0voSbg8Bj16buB9mwqIbZiyLrVE2uC1BlW8obkaBCG4bL0tQ",
  "11 43 gskRboOPkF7aEh5mLxwcZqcRtlEl9i9B1IorbnF2CG4bL0tQ",
  "11 10 vFMWbg8Bj17yBSBmeBYcZiyLrVE2uC1B0A0nbjunA24bL0tQ",
  "11 37 PrEVbg8Bj14dASBmtlscZiyLrVE2uC1BL4knbg5gA24bL0tQ",
  "11 8 lrARbg8Bj17/MR5mrLkaZiyLrVE2uC1BRZ4kbgIxB24bL0tQ",
  "11 13 HSoXbg8Bj17yBSBmeBYcZgAAAAAAAAAA0A0nbv3IAm4bL0tQ",
  "11 16 6a8NW09r5VjFOuVYgS7kWAAAAAAAAAAALw6DaZrf/Fpb2xF1",
  "11 26 YqEbbpcWkl5Svxpm9fEdZkpGsVEhRT1Be44jbl5jB24bL0tQ",
  "11 9 vFMWbgAAAAB25B9mxHgeZgAAAAAAAAAAAAAAAIMuAm4AAAAA",
  "11 48 HYCLZ1gfIlysR2ZADMhnQJ6QNWN2XbVAMWdKcwWnjGfJ9Bde",
  "35 36 m20cbgQPkV56rx9m9koeZrO2qlHVMzNBT8ksbrNZC25bBlJQ",
  "35 38 tLUdbmKelV7msx9mnFceZoaJq1HDyzJBRYMtbvtLDG52jlRQ",
  "35 18 8HIbbh3gjl49Xxtmd/cZZmOgpVF2jDRBOfwwbjHjAW6E6EtQ",
  "35 17 11Mcbp2RkF7msx9mnFceZrO2qlHVMzNBUTIvbuzPCG7j11BQ",
  "35 15 jdEdbp2RkF7msx9mnFceZrO2qlHVMzNBT9gtblWUC260k09Q",
  "35 19 c60cbp2RkF7msx9mnFceZrO2qlHVMzNBIRQuboKWCG7j11BQ",
  "35 39 c60cbp2RkF7msx9mnFceZrO2qlHVMzNBIRQuboKWCG7j11BQ",
  "35 30 VTgcbp2RkF7msx9mnFceZrO2qlHVMzNB+rgvbjHjAW6E6EtQ",
  "35 14 mpgcbp2RkF7msx9mnFceZrO2qlHVMzNB4M8tbv2xCm5ruVJQ",
  "35 50 7MQsT10WpXK9sR5e90kdXmMCrkY2Nx1wUtr9PwzxGU+AtbR0",
  "35 8 ZJIbbp2RkF79hh1mUNIaZrO2qlHVMzNBHOApbn4/C252jlRQ",
  "35 7 4PQgbp2RkF5tYB5mnzYfZrO2qlHVMzNB6N4ubsmDBW52jlRQ",
  "35 8 1Dcabp2RkF6TXR5m/KQdZrO2qlHVMzNB8A4qbmMmCm52jlRQ",
  "35 7 3+IYbp2RkF78YR5m5HYdZrO2qlHVMzNBBAYobo/MAm52jlRQ",
  "35 43 xBMhbkR2jV7MlCBmOKEaZjQAqVHqZTVB6Acmbvy7C252jlRQ",
  "35 10 3RYcbi8oi17f1B5m9tIgZv8MrlHokzJBDdokblzBDG52jlRQ",
  "35 37 UZEZbp2RkF6MYR9m+GweZoaJq1HVMzNB4t4obguuC252jlRQ",
  "35 8 UIsWbp2RkF6EcB5mLkIaZrO2qlHVMzNBAIYmbpIbCm52jlRQ",
  "35 13 UvMebp2RkF7msx9mnFceZgAAAABU/atMjp4rbi36CW52jlRQ",
  "35 16 UiMMW9375lhmQORYHOTiWAAAAACUAadYDm+FaS0q91q2Oht1",
  "35 26 z7EWblBOjF6EcR5mj+wgZuIQqlH1oDJBR3wwbnDyCm52jlRQ",
  "35 9 tLUdbgAAAAAURxxmnhoeZgAAAAAAAAAAAAAAADXgDm4AAAAA",
  "35 48 drOMZzD0IFx6QGRAylZoQJlLN2M4jKtAEz9Oc3lfimfarhNe",
  "36 38 c8ERbjRufl4ZvBlm5jwfZvsps1FBHjZB0iwsbreCB25gErtP",
  "36 45 HcogbpnodF7R9RRmS3QfZvsps1FBHjZBctc1bnvqAW5bBlJQ",
  "36 18 P28NboBwiF5AThpmQE4aZoCKqFGAHTVBu7Irbv7R/21wU+JQ",
  "36 17 DdoUblfsfl4ZvBlm5jwfZvsps1FBHjZBr78tboDhAm7j11BQ",
  "36 15 p10Rblfsfl4ZvBlm5jwfZvsps1FBHjZBL2AqbkhtB27hqbxP",
  "36 19 PEoUblfsfl4ZvBlm5jwfZvsps1FBHjZBRDotbkSwAm7j11BQ",
  "36 39 PEoUblfsfl4ZvBlm5jwfZvsps1FBHjZBRDotbkSwAm6R2FBQ",
  "36 30 xNEUblfsfl4ZvBlm5jwfZvsps1FBHjZBYcEsbnGL/22HweBQ",
  "36 14 zbkUblfsfl4ZvBlm5jwfZvsps1FBHjZB5q4tbnmvA25dScdP",
  "36 8 YaETblfsfl4odB5mqQ0gZvsps1FBHjZB8VoxbncWBm5gErtP",
  "36 7 FO0Rblfsfl6RJRxmDQghZvsps1FBHjZBpG0qbgpNDG5gErtP",
  "36 8 5yoRblfsfl4oJhtm46kfZvsps1FBHjZBVs0mbsBWBm5gErtP",
  "36 7 jHMSblfsfl5HJBxmyecgZvsps1FBHjZBO2MmboEDDG5gErtP",
  "36 43 1HkVbnqhhF4K9xxmijUjZpzNs1GRry1BJOkkbhN7BG5gErtP",
  "36 10 18ITbvUHh14MTx1mTrMgZmLspFGbMThB0oEmbruUBm7Y0EpQ",
  "36 37 S8kRblfsfl6SnRlmMDwfZvsps1FBHjZB26srbkhdB25gErtP",
  "36 8 t+kRblfsfl449B1mODQgZvsps1FBHjZBMhspbh8WBm5gErtP",
  "36 13 nK0Rblfsfl4ZvBlm5jwfZgAAAAAAAAAAdPQrbpDvB25gErtP",
  "36 16 zhr+WpdW1Vg6D+JY3MjjWAAAAAAAAAAA1p2AaRV17lqgvoF0",
  "36 26 mrwNblylg14eSyBmY2EcZtlRslGD8DdBKNgobvJdB25gErtP",
  "36 9 c8ERbgAAAAAC/hhm70IfZgAAAAAAAAAAAAAAABv2B24AAAAA",
  "36 48 9+mPZ+QOD1x+YGRAURhpQAE/OmMrOqhAHgFHc5JPime6R1de",
  "38 45 CZAlbgiic149+hRm8YAfZvsps1FBHjZBiBc7biZRAW52jlRQ",
  "38 18 SSQQboBwiF5AThpmQE4aZoCKqFGAHTVB3T0ybosH+21JMeZQ",
  "38 17 kVcUboimfF7cJxpmlTsfZvsps1FBHjZBrSExbueOA27j11BQ",
  "38 15 w4MQboimfF7cJxpmlTsfZvsps1FBHjZBuv8qbkYRCG7hqbxP",
  "38 19 u78SboimfF7cJxpmlTsfZvsps1FBHjZBz4submECA27j11BQ",
  "38 39 u78SboimfF7cJxpmlTsfZvsps1FBHjZBz4submECA24/2VBQ",
  "38 30 N/0TboimfF7cJxpmlTsfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "38 14 VhwUboimfF7cJxpmlTsfZvsps1FBHjZBPTwwbqMCBm4WpsBP",
  "38 8 IBYVboimfF6CJh5mNoEfZvsps1FBHjZB3Pg0bproBW6xRbpP",
  "38 7 tOURboimfF4vJRxm+0UhZvsps1FBHjZBqjYtbswBDW6xRbpP",
  "38 8 iLgRboimfF499xpmoZUfZvsps1FBHjZBb38obtfBBm6xRbpP",
  "38 7 A0QTboimfF6vIRxm1gIhZvsps1FBHjZBtUAnbuZADG6xRbpP",
  "38 43 w2kbbsvcg14Vgh1mHAUjZpzNs1GRry1BtHUlbkdEBG6xRbpP",
  "38 10 Y6MXbleFhl6wZh1mvxQhZmLspFGbMThBCT4nbqZPB24bL0tQ",
  "38 37 VIASboimfF7A6hlmuDkfZvsps1FBHjZBSRMvbuTCB26xRbpP",
  "38 8 9JsTboimfF5i+h1mrl0fZvsps1FBHjZBoD0qbu6RBW6xRbpP",
  "38 13 2YkSboimfF7cJxpmlTsfZgAAAAAAAAAAkNkvbjn1CG6xRbpP",
  "38 16 7eb+WsgQ01ibyeFYUMvjWAAAAAAAAAAA70+CaZGO7Vrx8YB0",
  "38 26 6eYObmXygV4ISCBmXHUcZtlRslGD8DdBLsgsboT/B26xRbpP",
  "38 9 hFcSbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAAdACW4AAAAA",
  "38 48 57aSZ+4/D1zL4WNAH75pQAE/OmMrOqhA819JczqdimeMBlpe",
  "45 18 Sh0aboBwiF5AThpmQE4aZoCKqFGAHTVBRl9Ablvo9m2E6EtQ",
  "45 17 Ky4kbjNrdF49+hRm8YAfZvsps1FBHjZBXZU+bhbV/W3j11BQ",
  "45 15 lHkebjNrdF49+hRm8YAfZvsps1FBHjZBbd4ybsGjAm60k09Q",
  "45 19 yIckbjNrdF49+hRm8YAfZvsps1FBHjZBLnc9bqyb/W3j11BQ",
  "45 39 yIckbjNrdF49+hRm8YAfZvsps1FBHjZBLnc9bqyb/W3j11BQ",
  "45 30 qRIkbjNrdF49+hRm8YAfZvsps1FBHjZBBhw/blvo9m2E6EtQ",
  "45 14 7nIkbjNrdF49+hRm8YAfZvsps1FBHjZB7TI9bie3/21ruVJQ",
  "45 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "45 8 2VcmbjNrdF6/5B5mxXYgZvsps1FBHjZBNH8+bl7LAm52jlRQ",
  "45 7 9jwkbjNrdF6JGhpmQ9MhZvsps1FBHjZBcI85bj7VCm52jlRQ",
  "45 8 D3smbjNrdF6PyxhmJ5cgZvsps1FBHjZBlsIxbpgRCW52jlRQ",
  "45 7 THImbjNrdF6xFRpmldMhZvsps1FBHjZBpMkobieACm52jlRQ",
  "45 43 lsQlbvS4e16VthpmK/MlZpzNs1GRry1BgNokbrGz/G12jlRQ",
  "45 10 pvsfbj4agl7nEhxmK7ohZmLspFGbMThBiUYsbnHpA252jlRQ",
  "45 37 0TolbjNrdF4e+BRmOXkfZvsps1FBHjZBDts6bjccAW52jlRQ",
  "45 8 4DYjbjNrdF6fPh1m0uIgZvsps1FBHjZBMXQ4bi65A252jlRQ",
  "45 13 ps0mbjNrdF49+hRm8YAfZgAAAAAAAAAAmwE7blf//m12jlRQ",
  "45 16 v2kTW3PVylgnyeFYMybkWAAAAAAAAAAAFpOLaXy341q2Oht1",
  "45 26 thgfboKbeV7j5yFmIaYaZtlRslGD8DdBU9YybpCaCm52jlRQ",
  "45 9 CZAlbgAAAABV/hRmqH0fZgAAAAAAAAAAAAAAAL8BAW4AAAAA",
  "45 48 MCOKZyKUBlyBP2RAcE1rQAE/OmMrOqhAT2dGc65ki2farhNe",
  "18 15 OfYLboBwiF5AThpmQE4aZoCKqFGAHTVBwIMsbsgWA27CxN1Q",
  "18 19 688Wbilff15EUBlmgD8fZvsps1FBHjZB7vEubqfzAm7j11BQ",
  "18 39 688Wbilff15EUBlmgD8fZvsps1FBHjZB7vEubqfzAm6G1lBQ",
  "18 30 rkUTbilff15EUBlmgD8fZvsps1FBHjZB3gstbuXWBm6xRbpP",
  "18 14 XnQUbrcJfl7cJxpmlTsfZvsps1FBHjZBoQkxbs5EAG6HweBQ",
  "18 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "18 8 /b0SboBwiF5AThpmQE4aZoCKqFGAHTVB5AIqbiYZAm5JMeZQ",
  "18 7 VY4QboBwiF5AThpmQE4aZoCKqFGAHTVBX48xbndp+W1JMeZQ",
  "18 8 u+YRboBwiF5AThpmQE4aZoCKqFGAHTVBUmU0bmOEB25JMeZQ",
  "18 7 yzYRboBwiF5AThpmQE4aZoCKqFGAHTVBCmkobndp+W1JMeZQ",
  "18 43 eC0NboBwiF5AThpmQE4aZoCKqFGAHTVByPoobte89W1JMeZQ",
  "18 10 QkYJboBwiF5AThpmQE4aZoCKqFGAHTVBz8YqbrWFAm7eR1VQ",
  "18 37 jNUPboBwiF5AThpmQE4aZoCKqFGAHTVBffcvbosH+21JMeZQ",
  "18 8 a2MQboBwiF5AThpmQE4aZoCKqFGAHTVBl4IvbtXrAm5JMeZQ",
  "18 13 60USboBwiF5AThpmQE4aZgAAAAAAAAAA6FAxbnDl+m1JMeZQ",
  "18 16 J/b6WsDa3ljA2t5YwNreWAAAAAAAAAAA0jWOabn56VqJ3ax1",
  "18 26 uCIOboBwiF5AThpmQE4aZoCKqFGAHTVBoM4ubvZHB25JMeZQ",
  "18 9 SSQQbgAAAABAThpmQE4aZgAAAAAAAAAAAAAAAIsH+20AAAAA",
  "18 48 QZh/Z0DUFlwAfl9AAH5fQACgLmNAyatAxvBLc0KAjGfRV8hd",
  "17 15 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 19 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 39 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 30 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 14 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 50 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "17 8 BpMXbrcJfl6CJh5mNoEfZvsps1FBHjZBZG4wbj4rBG7j11BQ",
  "17 7 /cUVbrcJfl4vJRxm+0UhZvsps1FBHjZB2OowbuVFBm7j11BQ",
  "17 8 cmkVbrcJfl499xpmoZUfZvsps1FBHjZB5icwbt5oBm7j11BQ",
  "17 7 gsMVbrcJfl6vIRxm1gIhZvsps1FBHjZBaGgqbpz9BG7j11BQ",
  "17 43 3gsabmAnhF4Vgh1mHAUjZpzNs1GRry1BO+Unbl9W/23j11BQ",
  "17 10 txcSbr2Rhl6wZh1mvxQhZmLspFGbMThB57Ipbqx7BW7j11BQ",
  "17 37 JlUUbrcJfl7A6hlmuDkfZvsps1FBHjZBgHMvbkw3A27j11BQ",
  "17 8 jIEUbrcJfl5i+h1mrl0fZvsps1FBHjZBc80ubpYJBG7j11BQ",
  "17 13 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 16 kVcUbrcJfl7cJxpmlTsfZvsps1FBHjZB02swbueOA27j11BQ",
  "17 26 xm4Qbrv+gl4ISCBmXHUcZtlRslGD8DdBuCgvbia1B27j11BQ",
  "17 9 kVcUbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAOvqBG4AAAAA",
  "17 48 2y+LZ+hdD1zL4WNAH75pQAE/OmMrOqhAgydLc2hVjGd0cRFe",
  "15 8 FFISbrcJfl6CJh5mNoEfZvsps1FBHjZB3HgvbpBXBm7hqbxP",
  "15 7 /uERbrcJfl4vJRxm+0UhZvsps1FBHjZBFV4pbt5jC27hqbxP",
  "15 8 zsoPbrcJfl499xpmoZUfZvsps1FBHjZBcDgoboYOB27hqbxP",
  "15 7 b5IRbrcJfl6vIRxm1gIhZvsps1FBHjZBJ6QnbnXxCm7hqbxP",
  "15 43 QuUWbmAnhF4Vgh1mHAUjZpzNs1GRry1B3EsmbuQcBW7hqbxP",
  "15 10 WDITbr2Rhl6wZh1mvxQhZmLspFGbMThBCY8mbppcB260dUpQ",
  "15 37 cLkQbrcJfl7A6hlmuDkfZvsps1FBHjZB4NIqbpLAB27hqbxP",
  "15 8 IqEQbrcJfl5i+h1mrl0fZvsps1FBHjZBLkkpbqb5BW7hqbxP",
  "15 13 XEAQbrcJfl7cJxpmlTsfZgAAAAAAAAAAPPIqbiioCG7hqbxP",
  "15 16 FJj8Wvdz1FibyeFYUMvjWAAAAAAAAAAA8AiCafc28FohVoN0",
  "15 26 yW0Obrv+gl4ISCBmXHUcZtlRslGD8DdB0WYpbh/ZB27hqbxP",
  "15 9 w4MQbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAEofCW4AAAAA",
  "15 48 eneRZ+hdD1zL4WNAH75pQAE/OmMrOqhAHgFIc/5AimebQFRe",
  "19 8 EFcWbrcJfl6CJh5mNoEfZvsps1FBHjZBKVcxbp78A27j11BQ",
  "19 7 h6MUbrcJfl4vJRxm+0UhZvsps1FBHjZB+BctbptWBm7j11BQ",
  "19 8 vJIUbrcJfl499xpmoZUfZvsps1FBHjZBYOAsbhGZBm7j11BQ",
  "19 7 36sTbrcJfl6vIRxm1gIhZvsps1FBHjZBR3Eobix6BW7j11BQ",
  "19 43 FjoabmAnhF4Vgh1mHAUjZpzNs1GRry1BYZQmbh7T/m3j11BQ",
  "19 10 SEMTbr2Rhl6wZh1mvxQhZmLspFGbMThBYv4nbr8qBW7j11BQ",
  "19 37 MBsTbrcJfl7A6hlmuDkfZvsps1FBHjZB1t4tbrDYAm7j11BQ",
  "19 8 3L4TbrcJfl5i+h1mrl0fZvsps1FBHjZBQMUtbuANBG7j11BQ",
  "19 13 6KoSbrcJfl7cJxpmlTsfZgAAAAAAAAAAbEIubtyIA27j11BQ",
  "19 16 5E4AW/dz1FibyeFYUMvjWAAAAAAAAAAA4LCGaUg47FojhBd1",
  "19 26 Wh4Qbrv+gl4ISCBmXHUcZtlRslGD8DdBftkrbq2kB27j11BQ",
  "19 9 u78SbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAOr/A24AAAAA",
  "19 48 IFmNZ+hdD1zL4WNAH75pQAE/OmMrOqhAqOxKc3D+i2d0cRFe",
  "39 8 EFcWbrcJfl6CJh5mNoEfZvsps1FBHjZBKVcxbp78A24/2VBQ",
  "39 7 h6MUbrcJfl4vJRxm+0UhZvsps1FBHjZB+BctbptWBm4/2VBQ",
  "39 8 vJIUbrcJfl499xpmoZUfZvsps1FBHjZBYOAsbhGZBm4/2VBQ",
  "39 7 36sTbrcJfl6vIRxm1gIhZvsps1FBHjZBR3Eobix6BW4/2VBQ",
  "39 43 FjoabmAnhF4Vgh1mHAUjZpzNs1GRry1BYZQmbh7T/m0/2VBQ",
  "39 10 SEMTbr2Rhl6wZh1mvxQhZmLspFGbMThBYv4nbr8qBW7j11BQ",
  "39 37 MBsTbrcJfl7A6hlmuDkfZvsps1FBHjZB1t4tbrDYAm4/2VBQ",
  "39 8 3L4TbrcJfl5i+h1mrl0fZvsps1FBHjZBQMUtbuANBG4/2VBQ",
  "39 13 6KoSbrcJfl7cJxpmlTsfZgAAAAAAAAAAbEIubtyIA24/2VBQ",
  "39 16 5E4AW/dz1FibyeFYUMvjWAAAAAAAAAAA4LCGaUg47Fp/hRd1",
  "39 26 Wh4Qbrv+gl4ISCBmXHUcZtlRslGD8DdBftkrbq2kB24/2VBQ",
  "39 9 u78SbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAOr/A24AAAAA",
  "39 48 IFmNZ+hdD1zL4WNAH75pQAE/OmMrOqhAqOxKc3D+i2fVcBFe",
  "30 8 rzkXbrcJfl6CJh5mNoEfZvsps1FBHjZBTgUrbiYZAm5JMeZQ",
  "30 7 y7gTbrcJfl4vJRxm+0UhZvsps1FBHjZBntEqbndp+W1JMeZQ",
  "30 8 sSsTbrcJfl499xpmoZUfZvsps1FBHjZBmu0vbmOEB25JMeZQ",
  "30 7 XxIUbrcJfl6vIRxm1gIhZvsps1FBHjZBzoYmbndp+W1JMeZQ",
  "30 43 rk4TbmAnhF4Vgh1mHAUjZpzNs1GRry1BXtInbte89W1JMeZQ",
  "30 10 7d4Nbr2Rhl6wZh1mvxQhZmLspFGbMThBFVQobrWFAm7eR1VQ",
  "30 37 IREUbrcJfl7A6hlmuDkfZvsps1FBHjZB9yQsbosH+21JMeZQ",
  "30 8 b7ERbrcJfl5i+h1mrl0fZvsps1FBHjZBZJ8vbtXrAm5JMeZQ",
  "30 13 Wo8UbrcJfl7cJxpmlTsfZgAAAAAAAAAA9yQsbnDl+m1JMeZQ",
  "30 16 R5j7Wvdz1FibyeFYUMvjWAAAAAAAAAAAGr6Jabn56VqJ3ax1",
  "30 26 LMwQbrv+gl4ISCBmXHUcZtlRslGD8DdB4UcqbvZHB25JMeZQ",
  "30 9 N/0TbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAIsH+20AAAAA",
  "30 48 owx/Z+hdD1zL4WNAH75pQAE/OmMrOqhAhERMc0KAjGfRV8hd",
  "14 8 vWUWbrcJfl6CJh5mNoEfZvsps1FBHjZBCrIybjn/BG4WpsBP",
  "14 7 sqUUbrcJfl4vJRxm+0UhZvsps1FBHjZBpLAvbiPwCW4WpsBP",
  "14 8 YZAUbrcJfl499xpmoZUfZvsps1FBHjZBlZ0sbh6UBm4WpsBP",
  "14 7 LFQVbrcJfl6vIRxm1gIhZvsps1FBHjZBVlUpboDVCG4WpsBP",
  "14 43 OBEbbmAnhF4Vgh1mHAUjZpzNs1GRry1B6w8nbtr/AW4WpsBP",
  "14 10 y8ITbr2Rhl6wZh1mvxQhZmLspFGbMThBFe0obj93Bm5a+E1Q",
  "14 37 kv4TbrcJfl7A6hlmuDkfZvsps1FBHjZBAv8ubg6kBW4WpsBP",
  "14 8 yOoTbrcJfl5i+h1mrl0fZvsps1FBHjZBJzotbvLIBG4WpsBP",
  "14 13 xjEUbrcJfl7cJxpmlTsfZgAAAAAAAAAA6bUvbvh0Bm4WpsBP",
  "14 16 Ni4BW/dz1FibyeFYUMvjWAAAAAAAAAAAFW6GaQLQ7FpWUod0",
  "14 26 YCYQbrv+gl4ISCBmXHUcZtlRslGD8DdBbkIubhHhB24WpsBP",
  "14 9 VhwUbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAFlMB24AAAAA",
  "14 48 41GNZ+hdD1zL4WNAH75pQAE/OmMrOqhAaIhKczV/i2fdJlVe",
  "50 8 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 7 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 43 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 10 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 37 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 13 QIjbYEC2o28AcEF2AHBBdgAAAAAAAAAAgM2mTECI22DAevtB",
  "50 16 QBisZAACN1iAeC5RgHguUQAAAAAAAAAAAN2rSUAYrGQAIUFS",
  "50 26 QIjbYEC2o28AcEF2AHBBdoAI/1QAMZZ0gM2mTECI22DAevtB",
  "50 9 QIjbYAAAAAAAcEF2AHBBdgAAAAAAAAAAAAAAAECI22AAAAAA",
  "50 48 gG/xUIAg+mlAQPNeQEDzXgCYiHDAsQBRAJzbaYBv8VCAblpD",
  "8 7 IBYVbrcJfl6CJh5mNoEfZvsps1FBHjZBM/Q0bproBW6xRbpP",
  "8 8 9JsTbrcJfl5i+h1mrl0fZvsps1FBHjZBfBsqbu6RBW6xRbpP",
  "8 7 BzgWbrcJfl6lHB9moqgfZvsps1FBHjZBtbQwbjhCC26xRbpP",
  "8 43 zegbbmAnhF63bx9mOi0kZpzNs1GRry1BWv0mbsH1BW6xRbpP",
  "8 10 XSAYbr2Rhl7k7B1mXUgiZmLspFGbMThBSx0qbls6AG4bL0tQ",
  "8 37 EO0UbrcJfl63Ux5mCsYfZvsps1FBHjZBr+40bmrBBW6xRbpP",
  "8 13 F9wYbrcJfl6CJh5mNoEfZgAAAAAAAAAAM/Q0bmLLBG6xRbpP",
  "8 16 MPoBW/dz1Fg/0OJYG8njWAAAAAAAAAAA/OuDaSPV7lrx8YB0",
  "8 26 eKETbrv+gl78NR9moD4bZtlRslGD8DdB5dkjbuamBm6xRbpP",
  "8 9 IBYVbgAAAAD1IR9mrOYgZgAAAAAAAAAAAAAAADgxBm4AAAAA",
  "8 48 E2aKZ+hdD1y2BmVAvr9tQAE/OmMrOqhAO/RFc0Iwj2eMBlpe",
  "7 8 8qAWbrcJfl77nBtmr2ohZvsps1FBHjZBNNgkbsvyD26xRbpP",
  "7 7 hvMQbrcJfl4VThpmeuceZvsps1FBHjZBgesxbsxACW6xRbpP",
  "7 43 kkUSbmAnhF4jFh1mdAMlZpzNs1GRry1BYIwtbl6fBG6xRbpP",
  "7 10 phoZbr2Rhl7VoR1mSfobZmLspFGbMThBXB8mbiOpBm4bL0tQ",
  "7 37 mWYSbrcJfl7yJBxmCCQhZvsps1FBHjZBPj4sbvhJDW6xRbpP",
  "7 8 9JsTbrcJfl5i+h1mrl0fZvsps1FBHjZBfBsqbu6RBW6xRbpP",
  "7 13 hNYRbrcJfl4vJRxm+0UhZgAAAAAAAAAASNYsbk48CG6xRbpP",
  "7 16 P/H/Wvdz1FjyKOJYtKvlWAAAAAAAAAAAtKh+aSHP61rx8YB0",
  "7 26 d98Rbrv+gl4iuCFm3gUdZtlRslGD8DdBy58lbgrOCG6xRbpP",
  "7 9 tOURbgAAAAB0FhxmNjwgZgAAAAAAAAAAAAAAAHS/DG4AAAAA",
  "7 48 67SQZ+hdD1y35WNAjEpoQAE/OmMrOqhAzvJFc5Mji2eMBlpe",
  "8 43 lBccbmAnhF7GzB5maC4kZpzNs1GRry1By6MnbpG/Bm6xRbpP",
  "8 10 JsEYbr2Rhl71NSBmGkIhZmLspFGbMThBIk8mbvzUA24bL0tQ",
  "8 37 hPARbrcJfl6UERtmjJ8fZvsps1FBHjZBpVcnbolMBm6xRbpP",
  "8 13 M3ASbrcJfl499xpmoZUfZgAAAAAAAAAAcAQobtiFBm6xRbpP",
  "8 16 7eb+Wvdz1FibyeFYUMvjWAAAAAAAAAAA8NSBaZGO7Vrx8YB0",
  "8 26 qtIUbrv+gl68VCBmlmUdZtlRslGD8DdBkJslbhnNCW6xRbpP",
  "8 9 iLgRbgAAAABIeRtmHMgfZgAAAAAAAAAAAAAAAHFxB24AAAAA",
  "8 48 CsuRZ+hdD1xt72RAnQRqQAE/OmMrOqhAG/JQc8tYkGeMBlpe",
  "7 43 SvcWbmAnhF6ISB1mlecjZpzNs1GRry1BO/sjbpohBW6xRbpP",
  "7 10 3jcZbr2Rhl7lSh1mK70bZmLspFGbMThBy3AmbnF4B24bL0tQ",
  "7 37 Nl4TbrcJfl6mIxxmmfIgZvsps1FBHjZBrk4mbm3ADG6xRbpP",
  "7 13 FksTbrcJfl6vIRxm1gIhZgAAAAAAAAAAONomblWCCm6xRbpP",
  "7 16 7eb+Wvdz1FibyeFYUMvjWAAAAAAAAAAA8NSBaZGO7Vrx8YB0",
  "7 26 DDwVbrv+gl4MZyFm9EscZtlRslGD8DdBbYMjbgRrCG6xRbpP",
  "7 9 A0QTbgAAAAAQxxtm5/sgZgAAAAAAAAAAAAAAAGg2Dm4AAAAA",
  "7 48 PjCTZ+hdD1xrtWJANuhoQAE/OmMrOqhAmFVMc3oEjGeMBlpe",
  "43 10 4LEPblpKgl6Enx1m8LohZkacqFFTUzZB5AspboRXBm4bL0tQ",
  "43 37 pH4abmAnhF4hMx1mXB0jZpzNs1GRry1B7EskbvwTBG6xRbpP",
  "43 8 xDQWbmAnhF5AhR5m2kAgZpzNs1GRry1BtRwkbpYHBG6xRbpP",
  "43 13 hI0bbmAnhF4Vgh1mHAUjZgAAAAAAAAAA3vgkbpwoAm6xRbpP",
  "43 16 lU8LW6CR2ljkjuJY/R7sWAAAAAAAAAAAS3SBaRVc81rx8YB0",
  "43 9 w2kbbgAAAAAdNxxmiRskZgAAAAAAAAAAAAAAAGBqBG4AAAAA",
  "43 48 QlmNZ2FvE1zG9GRANRtnQGCMOGMxXKtAajZKc0/ChGeMBlpe",
  "10 37 iVYXbr2Rhl6MWR1mqOMgZmLspFGbMThBU54mbrK0Bm4bL0tQ",
  "10 13 2i8Ybr2Rhl6wZh1mvxQhZgAAAAAAAAAAv/YmbiS7BW4bL0tQ",
  "10 16 TgcIW/373FjjwuRYXeTlWAAAAAAAAAAAoh+AaTaL81pb2xF1",
  "10 26 PYoSbhp8gl4Pahtm0IYdZrzTqVGC3DBBTW0nbhYiCW4bL0tQ",
  "10 9 Y6MXbgAAAABqJh1maHQfZgAAAAAAAAAAAAAAAM9DBm4AAAAA",
  "10 48 /h+LZ7J7FlzVjGRAaoxmQMLTN2PpjaVAhqlMcztHj2fJ9Bde",
  "37 13 I7kSbrcJfl7A6hlmuDkfZgAAAAAAAAAA+Loubv12CG6xRbpP",
  "37 16 Jyv/Wvdz1FgG8eFY+8fjWAAAAAAAAAAAJSiBafIk7Vrx8YB0",
  "37 26 hr4Obrv+gl5CSiBmpGgcZtlRslGD8DdBPiMrbkOTB26xRbpP",
  "37 9 VIASbgAAAAB+2xhmZUcfZgAAAAAAAAAAAAAAACuYCG4AAAAA",
  "37 48 GIqSZ+hdD1zgJ2RAjF9pQAE/OmMrOqhAaDxIc7q8imeMBlpe",
  "8 13 Gl0WbrcJfl5i+h1mrl0fZgAAAAAAAAAAfBsqbobKAW6xRbpP",
  "8 26 dC8Obrv+gl4ZaR9mgpEZZtlRslGD8DdBRNMhbrOkCW6xRbpP",
  "8 9 9JsTbgAAAAAJqh1mVdUhZgAAAAAAAAAAAAAAAFIhB24AAAAA",
  "8 48 GEeNZ+hdD1wQaWVAcxNuQAE/OmMrOqhA4O1Nc/tbi2eMBlpe",
  "13 26 wbAPbrv+gl4ISCBmXHUcZgAAAAAY/xpcgiYsbuHkBm6xRbpP",
  "13 9 2YkSbgAAAAAtpxhmfkkfZgAAAAAAAAAAAAAAAAeDCm4AAAAA",
  "13 48 +taRZ+hdD1zL4WNAH75pQAAAAAAAAAAAwfBIc7RcjGeMBlpe",
  "16 26 pcMCW/to2Vhny+NYJULhWAAAAAAAAAAAEGx/aWAO81rx8YB0",
  "16 9 7eb+WgAAAADqT+JYXxzkWAAAAAAAAAAAAAAAAPIC7loAAAAA",
  "16 48 F14PaSjt8GQ9m9Q9aSDTPQAAAAAAAAAAm3iUUTyaFGkM61t1",
  "26 9 6eYObgAAAAAH7R9mLlccZgAAAAAAAAAAAAAAACoiBm4AAAAA",
  "26 48 B1CRZ4DAE1xz4mJAmXJhQDe9OGOpvKZAv9xIcyQNjWeMBlpe",
  "9 48 57aSZwAAAAB8zGZASlhoQAAAAAAAAAAAAAAAALXtiWcAAAAA"
 ]}},
{"is": "FunctionQuestion",
 "id": "decode_step",
 "title": {"en": "One word at a time", "nb": "Ett ord om gangen"},
 "points": 15,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1, 2]]]},
  {"is": "PublicCase", "name": "output", "worth": 9, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]},
  {"is": "PublicCase", "name": "cache", "worth": 6, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [1, [2]], [2, [2]], [3, [2]], [4, [2]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["mice"], "nb": ["mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": [0]},
 "parameters": ["x", "W_q", "W_k", "W_v", "W_o", "n_heads", "K_cache", "V_cache"],
 "results": ["output", "keys", "values"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.0, -0.5, 0.5, -1.0, 0.0, 0.5, 1.0, 2.0, 2.5, -1.0, 1.0, -2.5]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.0, 1.5, 2.5, 0.0, 0.5, 1.0, 1.0, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 3.0, 1.0, 2.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [2.763907868, 1.103845648, 1.131953934, 1.168852983, 1.666666667, 0.666666667, 0.416666667, 2.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.439, 0.579, -0.794, -0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4, -0.795, -0.172, 0.389, -0.172, -0.9, 0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [0.502, 0.452, 0.767, 0.247, 0.502, -0.302, -0.46, 0.792, -0.144, 0.93, 0.327, 0.243, -0.771, 0.899, -0.1, 0.157, -0.184, -0.526, 0.807, 0.147, -0.994, 0.234, -0.347, 0.054, 0.772, -0.285, 0.817, 0.247, -0.968, 0.859, 0.382, 0.995, -0.655, -0.726, 0.865, 0.394]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.868, 0.511, 0.508, 0.846, 0.423, -0.751, -0.96, -0.948, -0.943, -0.508, 0.72, 0.078, 0.106, 0.684, -0.752, -0.442, 0.172, 0.939, 0.122, -0.963, 0.601, -0.534, 0.614, -0.224, 0.727, 0.494, 0.112, -0.727, -0.88, -0.757, -0.911, -0.785, -0.549, 0.426, 0.119, -0.975]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [1.269631385, 0.313988522, 0.566058939, -0.477586477, -0.257813457, 0.808237364]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.572962, 0.016081, -1.054211, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24, 1.373179, -1.480146, 0.192899]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.690319, -1.29254, 0.258827, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531, 0.537006, 0.360373, -0.265599]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.128, -0.948, 0.099, -0.129, -0.159]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.064, -0.597, 0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553, 0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662, -0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.165, -0.949, 0.324, -0.225, -0.006, -0.17, -0.298, 0.102, 0.946, -0.774, -0.373, -0.916, 0.477, 0.315, -0.571, -0.166, 0.288, 0.323, -0.659, 0.763, 0.556, -0.732, 0.738, 0.498, 0.597]}, 1, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.045251029, 0.41840267, -0.350653944, -0.076524882, -0.050254554]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217, 0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779, -0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433, -0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146, -0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.448, -0.05, 0.193, -0.866, -0.855, -0.602, -0.696, -0.8]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.741, 0.107, -0.624, 0.904, 0.363, 0.082, 0.414, -0.472]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.251058574, -0.33019791, 0.085480246, 0.091647798, -0.289732152, 0.354567106, -0.370481668, -0.048477372]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.448, -0.05, -0.41426, 0.133686, 0.193, -0.866, 0.452456, 0.415796, -0.855, -0.602, -0.891274, 0.546951, -0.696, -0.8, 0.795832, 0.770053]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.741, 0.107, 0.131774, 0.313478, -0.624, 0.904, 0.27032, 0.020914, 0.363, 0.082, 0.101761, 1.075216, 0.414, -0.472, 0.234556, -0.061456]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.934, 0.094, 0.945, 0.43]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.395, -0.568, 0.953, -0.988, -0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227, -0.912, 0.913]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.128, 0.898, 0.573, 0.733, -0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.049, 0.275, -0.197, 0.3, -0.206, 0.248, 0.535, -0.642, -0.249, 0.005, 0.373, -0.493, 0.109, 0.25, 0.791, -0.274]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.275, -0.617, -0.004, -0.635, 0.837, -0.136, 0.66, -0.166, 0.809, -0.19, -0.338, 0.144, 0.691, 0.722, 0.191, -0.831]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.195, -0.509, 0.465, 0.789]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.029, 0.207, -0.87, 0.08]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.026924264, -0.040423803, 0.25597225, 0.064920263]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.195, -0.509, 0.278777, 0.248777, 0.465, 0.789, 0.312876, 1.487781]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.029, 0.207, -0.162033, 0.392387, -0.87, 0.08, 0.558907, -0.363853]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.556, 0.741, -0.587, 0.837]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477, -0.117, -0.683, 0.76, -0.452, -0.172, -0.408, 0.258, 0.16]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, -0.468, -0.431, -0.493, -0.345, -0.712, -0.669, 0.928, 0.92, -0.623, -0.951, -0.591, 0.4, 0.559, -0.954, 0.155]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.997, 0.031, 0.28, 0.971, -0.482, 0.605, 0.741, 0.845, -0.996, -0.061, 0.963, -0.202, 0.627, 0.093, 0.542, -0.03]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.942, -0.827, -0.777, -0.498, 0.93, 0.264, 0.633, 0.132, 0.271, 0.624, 0.853, 0.825, 0.65, -0.812, -0.278, -0.929]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 0, 2], "values": []}, {"is": "array", "dtype": "float", "shape": [1, 2, 0, 2], "values": []}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.531062968, -0.906886499, -0.480051208, -0.513303021]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}], "tolerance": 1e-05, "blame": ""}
 ],
 "steps": {"softmax": ["x"], "causal_mask": ["n"], "padding_mask": ["is_word"], "masked_attention": ["Q", "K", "V", "mask"], "split_heads": ["X", "n_heads"], "merge_heads": ["heads"], "multi_head_attention": ["X", "W_q", "W_k", "W_v", "W_o", "n_heads", "mask"]},
 "step_results": [
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.5, 1.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [1.5, 1.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.0, 2.5, 1.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [1.0, 2.5, 1.5, 1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["causal_mask", [3], {"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, false, false, true, true, false, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 3], "values": [0.020917846, 0.856550476, 0.122531679, 0.436566988, 0.256880692, 0.306552319, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}], {"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [0.572962, 0.016081, -1.054211, 1.373179, -1.480146, 0.192899]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.572962, 0.016081, -1.054211, 1.373179, -1.480146, 0.192899]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.690319, -1.29254, 0.258827, 0.537006, 0.360373, -0.265599]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.690319, -1.29254, 0.258827, 0.537006, 0.360373, -0.265599]}],
  ["causal_mask", [5], {"is": "array", "dtype": "bool", "shape": [5, 5], "values": [true, false, false, false, false, true, true, false, false, false, true, true, true, false, false, true, true, true, true, false, true, true, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.572962, 0.016081, -1.054211, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24, 1.373179, -1.480146, 0.192899]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.690319, -1.29254, 0.258827, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531, 0.537006, 0.360373, -0.265599]}, {"is": "array", "dtype": "bool", "shape": [1, 5], "values": [true, true, true, true, true]}], [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 5], "values": [0.170535108, 0.136048855, 0.129738794, 0.233035407, 0.330641835, 0.186809114, 0.38388254, 0.187356191, 0.118442495, 0.123509659]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}], {"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}],
  ["causal_mask", [3], {"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, false, false, true, true, false, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217, 0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779, -0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}, {"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, true]}], [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}, {"is": "array", "dtype": "float", "shape": [1, 1, 1, 3], "values": [0.367194272, 0.373216549, 0.259589179]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}], {"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [-0.41426, 0.133686, 0.452456, 0.415796, -0.891274, 0.546951, 0.795832, 0.770053]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.41426, 0.133686, 0.452456, 0.415796, -0.891274, 0.546951, 0.795832, 0.770053]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.131774, 0.313478, 0.27032, 0.020914, 0.101761, 1.075216, 0.234556, -0.061456]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.131774, 0.313478, 0.27032, 0.020914, 0.101761, 1.075216, 0.234556, -0.061456]}],
  ["causal_mask", [2], {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.448, -0.05, -0.41426, 0.133686, 0.193, -0.866, 0.452456, 0.415796, -0.855, -0.602, -0.891274, 0.546951, -0.696, -0.8, 0.795832, 0.770053]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.741, 0.107, 0.131774, 0.313478, -0.624, 0.904, 0.27032, 0.020914, 0.363, 0.082, 0.101761, 1.075216, 0.414, -0.472, 0.234556, -0.061456]}, {"is": "array", "dtype": "bool", "shape": [1, 2], "values": [true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.571364461, 0.428635539, 0.460791447, 0.539208553, 0.652286606, 0.347713394, 0.344716458, 0.655283542]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}], {"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.586304, 0.273473, -0.084552, -0.402797]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.586304, 0.273473, -0.084552, -0.402797]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.278777, 0.248777, 0.312876, 1.487781]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.278777, 0.248777, 0.312876, 1.487781]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.162033, 0.392387, 0.558907, -0.363853]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.162033, 0.392387, 0.558907, -0.363853]}],
  ["causal_mask", [2], {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.586304, 0.273473, -0.084552, -0.402797]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.195, -0.509, 0.278777, 0.248777, 0.465, 0.789, 0.312876, 1.487781]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.029, 0.207, -0.162033, 0.392387, -0.87, 0.08, 0.558907, -0.363853]}, {"is": "array", "dtype": "bool", "shape": [1, 2], "values": [true, true]}], [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.454806912, 0.545193088, 0.547340787, 0.452659213]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}], {"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}],
  ["causal_mask", [1], {"is": "array", "dtype": "bool", "shape": [1, 1], "values": [true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, {"is": "array", "dtype": "bool", "shape": [1, 1], "values": [true]}], [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 1], "values": [1.0, 1.0]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}], {"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [1.306621, 0.544717, 0.281774, 0.179733]}]
 ],
 "axes": {"x": ["batch", "1", "d_model"], "W_q": ["d_model", "d_model"], "W_k": ["d_model", "d_model"], "W_v": ["d_model", "d_model"], "W_o": ["d_model", "d_model"], "K_cache": ["batch", "n_heads", "t", "d_k"], "V_cache": ["batch", "n_heads", "t", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [1.0, 1.0, 2.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.0, -0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.0, 1.5, 2.5, 0.0, 0.5, 1.0, 1.0, 1.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [2.763907868, 1.103845648, 1.131953934, 1.168852983]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [691.4490356, 537.6973301, 503.9212864, 286.798966, 794.9883962, 410.4162161]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [724.209482, 233.7003297, 613.8550802, 737.1526093, 333.2235129, 382.5941773]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.0691325, 211.973444, 861.3964334, 912.8274015, 608.0085923, 935.56055]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.3172003, 211.7794922, 861.3915072, 913.0564251, 608.4546274, 935.6606188]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.2897035, 211.7257825, 861.508413, 913.0139173, 608.0620759, 936.33023]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.2879646, 212.0252218, 861.3568387, 912.8541565, 608.3311506, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.363035, 211.9859594, 861.321216, 912.9076862, 608.2926778, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.0842396, 212.0495186, 861.3598746, 912.6929373, 608.0478117, 935.4968599]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.0487717, 211.7081375, 861.5371745, 912.9779105, 608.1605661, 935.4171655]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.2361617, 211.8086786, 861.5277967, 912.9655798, 608.075933, 936.33023]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [350.0816728, 212.0374519, 861.3539663, 912.735999, 608.0501862, 935.4968599]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [350.0959708, 211.7602984, 861.2943939, 912.949686, 607.3536853, 935.7765007]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [350.3616721, 212.0000137, 861.3327033, 912.8722997, 608.2712442, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [350.0759282, 211.8499591, 861.113682, 913.062862, 607.5798958, 935.8869349]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [350.4197114, 211.949984, 861.4767869, 912.767857, 608.0695872, 935.6935691]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 40.3794167, 385.8319863, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 40.3813496, 385.8400508, null]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [974.2506451, 629.4339252, 268.9740011, 40.3663453, 385.8517133, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 912.9033245, 608.284292, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [350.2165265, 211.9948213, 861.3346322, 912.8996134, 608.3015265, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [974.1658388, 629.3123821, 268.9875072, 40.4295686, 385.8817219, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, null, 912.8978333, 717.8517133, 6.3129734]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [350.3720781, 212.0741842, 861.323045, 912.8513876, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [350.3288929, 212.013878, 861.3320571, 912.8750623, 608.2966815, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [350.3852357, 212.1366964, 861.3132124, 912.8332067, 608.2878913, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [350.3720781, 212.0418546, 861.3296013, 912.8513876, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [350.2821845, 212.0030523, 861.3333307, 912.8873117, 608.2991053, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [350.3720781, 212.0741842, 861.3284221, 912.8513876, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [350.3288929, 212.026985, 861.3284221, 912.8750623, 608.2966815, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [350.3391775, 212.0337047, 861.3275332, 912.8713102, 608.295932, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [350.2510344, 212.0007441, 861.3330096, 912.8934673, 608.3003166, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3391775, 212.0226148, 861.3275332, 912.8650778, 608.2946759, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3720781, 212.0741842, 861.323045, 912.8513876, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [774.1380453, 372.831014, 579.4506213, 9.6751597, 436.2311989, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [350.3594558, 211.9810797, 861.3238241, 912.777515, 608.308212, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.4752223, 212.2858445, 861.1482089, 913.0987721, 608.3694965, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.2165265, 211.9948213, 861.3346322, 912.8996134, 608.3015265, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [350.1960356, 211.9439648, 861.3290404, 912.7229546, 608.2740941, 935.8987641]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [350.05274, 211.9406251, 861.3290404, 912.7248447, 608.2632687, 935.8355545]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [910.9056908, 40.9966288, 861.3290404, 40.3769075, 385.8409385, 287.3129734]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [910.82893, 40.996598, 861.3290404, 40.3636448, 385.8409721, 287.3129734]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, 861.3290404, 40.4221263, 385.7794606, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [910.7978093, 40.9992558, 861.3290404, 40.388333, 385.8333429, 287.6231807]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [802.0908466, 211.0510537, 861.2562225, 913.4863172, 608.3427647, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [801.8884346, 211.953645, 861.3828123, 913.1311177, 608.3676583, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [802.0908466, 212.1320911, 861.3329353, 912.8438029, 608.3364968, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [802.7962731, 209.4204341, 860.4834758, 913.0502479, 608.9493804, 936.6816629]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [802.0442648, 209.7581202, 860.5305889, 913.0768155, 608.8902153, 936.6829188]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [801.9298911, 211.6601389, 862.0049137, 911.6444159, 607.7753606, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [349.9944756, 211.8566043, 861.4409404, 912.6105372, 608.2331092, 935.9005241]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [350.2693383, 212.3447434, 861.1468499, 913.0760192, 608.3261834, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [350.489611, 212.2093707, 861.1590654, 912.992361, 608.3453672, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [351.1963201, 212.3590232, 861.1198899, 913.0242317, 608.3805206, 936.0102176]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [350.1130859, 211.9475665, 861.3467133, 912.8470742, 608.2760093, 935.7385123]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [349.9496457, 211.9372645, 861.3467133, 912.8150539, 608.2852335, 935.8444569]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [351.0315243, 212.1650478, 861.3086752, 912.8861468, 608.3142598, 936.0102176]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [350.0803836, 211.9860147, 861.3407202, 912.9331794, 608.3083085, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [350.4693265, 211.9543971, 861.4202936, 912.5659997, 608.239016, 935.9716646]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.4347696, 212.1537944, 861.1482089, 912.8574401, 608.314736, 935.8987641]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.4419927, 212.2858445, 861.1482089, 912.9037195, 608.3694965, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.244026, 211.9727909, 861.3346322, 912.8599907, 608.2856904, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [350.3230815, 212.1365734, 861.1482089, 912.8653891, 608.2950972, 935.8355545]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 40.457164, 385.8245222, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [973.4421321, 629.0605411, 269.0995928, 40.44395, 385.8176265, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, 912.6862348, 608.2408236, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [350.2683124, 212.0039244, 861.3327704, 912.8825343, 608.2981118, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [349.937512, 211.831014, 861.4506213, 912.6751597, 608.2311989, 935.8575672]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [473.937512, 372.831014, 579.4506213, 9.6751597, 436.2311989, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [350.2847892, 211.9871598, 861.3924675, 912.8007524, 608.2743309, 935.8237304]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [349.9688016, 211.9050867, 861.4190121, 912.4850214, 608.2356778, 936.3014483]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [350.4693265, 211.9543971, 861.4202936, 912.5659997, 608.239016, 935.9716646]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3528478, 212.0456556, 861.323045, 912.8650778, 608.2946759, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3528478, 212.0741842, 861.323045, 912.8650778, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [350.4752223, 212.2858445, 861.1482089, 913.0987721, 608.3694965, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [350.2165265, 211.9948213, 861.3346322, 912.8996134, 608.3015265, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [473.937512, 372.831014, 579.4506213, 9.6751597, 436.2311989, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [349.937512, 211.831014, 861.4506213, 912.6751597, 608.2311989, 935.8575672]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [350.2722034, 211.674868, 861.3290404, 912.7870023, 608.2913018, 935.0859452]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [350.3957028, 211.8782937, 861.3290404, 912.8371064, 608.1883678, 935.7769827]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [350.3333405, 211.8451279, 861.3141166, 912.689653, 608.2535452, 935.4861346]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [350.3288929, 212.019514, 861.3290404, 912.8750623, 608.2966815, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["no-output-projection"], "signatures": [350.3708043, 211.8757845, 861.3435273, 912.6021566, 608.0994665, 936.0456682]},
  {"is": "MistakeSignature", "ids": ["cached-mask-top-left"], "signatures": [350.1449217, 211.6339158, 861.4872811, 913.0479091, 608.2024787, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [350.4563871, 212.0103368, 861.3138503, 913.0479091, 608.2024787, null]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [913.7742078, 791.5937473, 990.1857412, 963.9172939, 935.2641157, 414.9072245]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [913.8967172, 791.5679131, 990.167768, 964.1533281, 935.1450897, null]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [349.9473578, 212.0302935, 861.3786859, 912.7352966, 608.3967547, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [964.8549312, 475.2495569, 548.2040172, 964.4290937, 935.0909277, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [964.2355349, 475.243025, 548.279852, 964.2615469, 935.2227109, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["newest-first"], "signatures": [349.104026, 211.037472, 861.1186531, 913.200351, 608.2175827, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [89.5366097, null, null, 731.8698069, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [973.9403329, null, null, 660.2597713, 977.0204812, 363.7337085]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [350.3528478, null, null, 912.8876942, 608.3212531, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [350.3528478, null, null, 912.8519555, 607.70209, 935.5462313]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [350.3528478, null, null, 913.0510849, 608.0711062, 935.3103429]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [350.3528478, null, null, 912.7142646, 608.2157405, 936.1673457]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [350.3528478, 350.3528478, 350.3528478, 350.3528478, 350.3528478, 350.3528478]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [349.4299811, 211.0773091, 861.0332093, 913.1408177, 607.7469165, 935.5256416]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [110.9109406, 980.3107013, 508.9073774, 354.5016988, 171.4167611, 989.8024881]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [905.1905462, 958.0233185, 102.8761125, 822.7751611, 804.7641379, 459.5407051]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [111.3307218, 979.7456166, 509.0342294, 355.2070485, 170.5988912, 990.3563883]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [906.3226303, 958.4490568, 102.989119, 823.5980543, 803.6364848, 460.3729669]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"], "cached-mask-top-left": ["ignores-arguments", "wrong-order"], "newest-left-out": ["ignores-arguments", "wrong-order"], "cache-forgotten": ["ignores-arguments", "wrong-order"], "newest-first": ["ignores-arguments", "wrong-order"]},
 "errors": {"new-key-not-split": "index 0 has 4 dimension.*index 1 has [23] dimension|index 0 has [23] dimension.*index 1 has 4 dimension", "cache-wrong-axis": "except for the concatenation axis .* along dimension 2, .* size [12] and .* size [12]"},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "cache-forgotten", "cached-mask-top-left", "divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "heads-interleaved", "ignores-arguments", "keys-as-values", "keys-queries-swapped", "mask-inverted", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "newest-first", "newest-left-out", "no-exp", "no-keepdims", "no-output-projection", "no-scaling", "no-softmax", "not-normalised", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "transposed-values", "transposed-weights", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights", "zero-times-infinity"], "lines": [
  "4 22 3TfRZJNAp1uJE6RZf/yyTPZf/Wr0NBFU",
  "4 3 KarRZKJ6p1t++6NZv/+yTM1V/WqfRRFU",
  "4 15 ePnQZLv0plsaHaRZiPmyTMxr/Wp6KRFU",
  "4 7 3TfRZIZep1voAqRZf/yyTPZf/Wr0NBFU",
  "4 6 KarRZL9sp1tGBqRZv/+yTM1V/WqfRRFU",
  "4 32 2cHRZAt8p1siAqRZDgCzTARV/WqfRRFU",
  "4 32 KarRZGx0p1uGBKRZv/+yTM1V/WqfRRFU",
  "4 25 f8PRZG1SHVLBDQx0gAM2Qp6d12ivwVRV",
  "4 26 G5nRZEUxp1tosqNZ6DyzTPxD/WptQxFU",
  "4 37 xITSZBXDp1v49aNZpsOyTC5f/WpsPhFU",
  "4 37 YPPQZLtGp1uIIaRZJvCyTJ8u/WrdTxFU",
  "4 36 zBbNZDvHplumVqRZYoazTHX7/Gp34xNU",
  "4 19 SN8eR+Jgplv8rqRZxDWrTNWuA2vn/AxU",
  "4 5 rBAiR89Xk1uAwqxZuL7WTG2pEGu18Q5U",
  "4 24 cG3cZJLVqVtu5qFZRFaxTNao/mrknAxU",
  "4 13 I0TQZFhgp1v3AKRZXRWzTOZL/WrCvBFU",
  "4 16 A6HSZFbGp1tX3qNZBgSzTEJS/WoyehFU",
  "4 23 0aDPZGROpFueCKVZvYazTAD2/GoiVRNU",
  "4 30 xwrSZCORp1ux9aNZggGzTKVS/Wq2UhFU",
  "4 12 qtLMZG26plsAaaRZgI+zTJ7u/GpvUhRU",
  "4 40 Kv2IYm1SHVLBDQx0gAM2Qp6d12ivwVRV",
  "4 28 xQ7QZP0Ip1tcQ6RZVyezTOQ+/WraChJU",
  "4 10 tlnSZKBOplvwTKVZLoGzTOXO/WpcDxZU",
  "4 29 0aDPZGROpFueCKVZvYazTAD2/GoiVRNU",
  "4 32 zHbRZAJbp1uJE6RZdv6yTGxZ/WpYPhFU",
  "4 35 yGbfZD+iqls4vqFZfRKxTJrK/moeQwxU",
  "4 12 JyjSZO6Vp1s986NZUgKzTK5Q/WpZWRFU",
  "4 12 Kv2IYm1SHVLBDQx0gAM2Qp6d12ivwVRV",
  "4 40 qtLMZG26plsAaaRZgI+zTJ7u/GpvUhRU",
  "4 8 S/vTZJ2to1uGBKRZkRa1TF9Y+GrO+hRU",
  "4 8 bvHRZKSypluGBKRZsIWzTBtP/WpofhBU",
  "4 34 KdXTZL4tpluxH6JZSmWyTJ5d/WpbIxNU",
  "4 31 KarRZGx0p1uGBKRZv/+yTM1V/WqfRRFU",
  "4 21 RwbRZHA1p1utAKNZUsezTEuZ/Gqe0RZU",
  "4 2 DcnSZHYeo1tfkqNZEoe0TM2l+moYtQ9U",
  "4 18 6hzWZC2QqVsboKFZEoe0TM2l+moAAAAA",
  "4 1 6pPOZFG7pVsXBKVZSJuyTPD6/WpYPhFU",
  "4 17 syXYZLLzq1tsDatZ2tW5TKnq/GpYPhFU",
  "4 9 zHbRZAAAAAAAAAAAKvOyTH5X/Wo9ihFU",
  "4 38 6bHeZGbKsltTsalZ8ri2TOEX+mrxWRdU",
  "39 4 AAAAAAAAAAAAAAAAoocDPkVJnVIAAAAA",
  "39 11 SVSrdXL1HGG2dqJLh3ADPslinVJmT15z",
  "39 14 AAAAAAAAAAAAAAAA0vIDcmP/118AAAAA",
  "39 27 vBl3UO7bPEgxkPJuGHoDcmH9119mT15z",
  "39 0 AAAAAAAAAAAAAAAAL2ADcslNZ2ZMcfk7",
  "39 22 4JR4UI6LPUhhyfJuSWgDckxf2F9mT15z",
  "39 3 lDt4UBsQPUgrmvJuxXEDcl4v2F9mT15z",
  "39 15 37d4UCjXPUjICvNu914DcmKE2F9mT15z",
  "39 7 4JR4UKBQPUgdpfJuSWgDckxf2F9mT15z",
  "39 6 lDt4UBkwPUjjqvJuxXEDcl4v2F9mT15z",
  "39 32 OFB4UMslPUh2r/JuCm4DcpBD2F9mT15z",
  "39 32 4JR4UI6LPUhhyfJuSWgDckxf2F9mT15z",
  "39 25 K6G7aU8G01EwnPJukl0tPKlnllVmT15z",
  "39 26 fPd3UIOwPEgxkPJu2PkBcpmv2F9mT15z",
  "39 37 RAx7UL1MQUj6t+9uD4QGcuMG2V9mT15z",
  "39 37 vBl3UO7bPEgxkPJuGHoDcmH9119mT15z",
  "39 36 6yh2UFcHPEjRp/JuS+kAcsun119qoV9z",
  "39 20 oLjjcXafDT7Rp/Ju55IDPjnKnVKMKblM",
  "39 19 Iw1la90hO0h32PJue0H4cUnM1F9mT15z",
  "39 5 a7hqaxLdOUhsle5uX+wccucH3F8DWllz",
  "39 24 CUF7UN/5P0jt2vBuLqMFcvs62V9mT15z",
  "39 13 YZV1UCHxO0hSZvNuR7kCchLt119P8F1z",
  "39 16 sAB1UHLQPEgJfvJuAYYDcqK2119mT15z",
  "39 23 Na95UHy1PUiW9fJuRH8Acj/X11/QZWBz",
  "39 4 AAAAAAAAAAAAAAAAym8EPpQDnVJmT15z",
  "39 33 AAAAAAAAAAAAAAAAAbEAclZx118AAAAA",
  "39 30 lJZ3UPHxPEhAmPJuBXQDcnog2F9mT15z",
  "39 12 1tdyUA9cOkhGVfRuUg0Acqnq1l+iIF9z",
  "39 40 1u7WV08G01HGWiVekl0tPKlnllUiyv9E",
  "39 28 F2B3UAtmPEjInvNu1HMCcqTy1191nF5z",
  "39 10 Pht0UEirOkgIs/Zu1jf9cdTH11/2nV1z",
  "39 29 Na95UHy1PUiW9fJuRH8Acj/X11/QZWBz",
  "39 32 jWt4UFpYPUhhyfJuCm4DcpBD2F9mT15z",
  "39 35 RAx7UL1MQUj6t+9uD4QGcuMG2V9mT15z",
  "39 12 vBl3UO7bPEgxkPJuGHoDcmH9119mT15z",
  "39 12 1u7WV08G01HGWiVekl0tPKlnllUiyv9E",
  "39 40 1tdyUA9cOkhGVfRuUg0Acqnq1l+iIF9z",
  "39 8 oaR2UBqDPEjRp/JuTKX/cX3R1V/vCVhz",
  "39 8 GN94UMtMO0jRp/JuUa0Ccgs511/Z5V1z",
  "39 34 Ujd5ULOZOkhzevJu1koAcoax1l+5dVlz",
  "39 31 lDt4UEQePUjRp/JuxXEDcl4v2F9mT15z",
  "39 21 zPN4UHUTO0hc0vJupIr/ca6A1V9n/2Fz",
  "39 2 CAJ2UCVaN0h65PRuYL0Fcnl61l9mT15z",
  "39 18 scJ6UIoYPUgDP/JuYL0Fcnl61l8AAAAA",
  "39 1 TP5yUH5mPUhHPPNuO/gAcl1x2V9mT15z",
  "39 17 aOljUNEcLUgouO5uRnYHcn1i119mT15z",
  "39 9 jWt4UAAAAAAAAAAALGoCcoet2l+BvlZz",
  "39 38 e/NtUHjzMEgQlOluhX4JcmAn2l/011tz",
  "34 4 AAAAAAAAAAAAAAAAsUIIPi9KnFIAAAAA",
  "34 11 DTSoddnrIGEe7qNLbBsIPnxbnFL1mmFz",
  "34 14 AAAAAAAAAAAAAAAAlO4FcmRfzl8AAAAA",
  "34 27 dgR4UCTeOUg3y/But5IFcov/zV/1mmFz",
  "34 0 AAAAAAAAAAAAAAAAdyoFcnxGZmbtIP47",
  "34 22 4Q15UHJEOkgNkvFuWy4FcnRRzl/1mmFz",
  "34 3 RKV4UPPnOUjY6vBugmAFcq42zl/1mmFz",
  "34 15 bkd5UOu9OkhdePJuDAUFcr5Wzl/1mmFz",
  "34 7 4Q15UO8KOkjVD/FuWy4FcnRRzl/1mmFz",
  "34 6 RKV4UK/1OUj9I/FugmAFcq42zl/1mmFz",
  "34 32 O7d4UIDwOUgxNPFutksFclVFzl/1mmFz",
  "34 32 4Q15UHJEOkgNkvFuWy4FcnRRzl/1mmFz",
  "34 25 ogu9aefbz1GzzCJecdUvPCzGjVX1mmFz",
  "34 26 lsR4UMHJOUjZnPFuK+wDcnNAzl/1mmFz",
  "34 37 gcp7UK3sP0j7+e5uWj8Icv/FzV/1mmFz",
  "34 37 dgR4UCTeOUg3y/But5IFcov/zV/1mmFz",
  "34 36 DK92UHSqOEg6GfFuhzcDcqdMzl+8dWJz",
  "34 20 iM3kcSRECz46GfFuFeQHPhMPnVIt2b1M",
  "34 19 TUlja+BYOEi/NvVuieEbcgHfyV/1mmFz",
  "34 5 yeZpawJJO0gHTOluKwXccdCg0V8S4F5z",
  "34 24 jfF7UGeGPUgTUvBumVkHcgSLzl/1mmFz",
  "34 13 Fzt3UOClOEhkU/FuvQcFch9Tzl/ysWJz",
  "34 16 w2R2UF/aOUj8mvBuR9kFcgK8zV/1mmFz",
  "34 23 Ppx5UCv3OEigYvJuLhUCcvskz1/yJWJz",
  "34 4 AAAAAAAAAAAAAAAAZvwJPlbQnVL1mmFz",
  "34 33 AAAAAAAAAAAAAAAABCICckphzl8AAAAA",
  "34 30 cFR4ULLpOUjJ5vBuR28Fciwizl/1mmFz",
  "34 12 TUJ0UKcxN0gzx/FuMYUCcixJzl84z2Nz",
  "34 40 TVnYV+fbz1GzzCJecdUvPCzGjVW4eARF",
  "34 28 4vN3UKYzOUhmr/FugG0EcpJLzl/OM2Jz",
  "34 10 sg13UFULN0g8MvRua24AcvnkzV8qamlz",
  "34 29 Ppx5UCv3OEigYvJuLhUCcvskz1/yJWJz",
  "34 32 Y9R4UBQROkgNkvFutksFclVFzl/1mmFz",
  "34 35 gcp7UK3sP0j7+e5uWj8Icv/FzV/1mmFz",
  "34 12 dgR4UCTeOUg3y/But5IFcov/zV/1mmFz",
  "34 12 TVnYV+fbz1GzzCJecdUvPCzGjVW4eARF",
  "34 40 TUJ0UKcxN0gzx/FuMYUCcixJzl84z2Nz",
  "34 8 FGZ3UKIgNkg6GfFuQXL9cZoo11/RXUpz",
  "34 8 D9V5UBsqNUg6GfFuaAYFciIszV8h2l9z",
  "34 34 rN16ULuIOEjlevBub8cCct8szl9aQF1z",
  "34 31 RKV4UC3tOUg6GfFugmAFcq42zl/1mmFz",
  "34 21 nFh7UPoSOEiaKfFueJkAchGSzV+MJmJz",
  "34 2 f2x3ULwvNEhnVvJuPjUIcvzYzV/1mmFz",
  "34 18 PkR8UIFYOUiHge9uPjUIcvzYzV8AAAAA",
  "34 1 bNhyUBiyOkgDC/Nuk60Cck8rzl/1mmFz",
  "34 17 orBjUPcALkhgiPNuL/EJcnMw11/1mmFz",
  "34 9 Y9R4UAAAAAAAAAAABO4FctegzV/1mmFz",
  "34 38 V6VqUJNcLkjgfupumkgFcsE74l9OFl5z",
  "4 22 AAAAAAAAAAAAAAAAcAIDPlv/mVIAAAAA",
  "4 3 AAAAAAAAAAAAAAAAXd8CPns0mlIAAAAA",
  "4 15 AAAAAAAAAAAAAAAABh4DPnvVmVIAAAAA",
  "4 7 AAAAAAAAAAAAAAAAcAIDPlv/mVIAAAAA",
  "4 6 AAAAAAAAAAAAAAAAXd8CPns0mlIAAAAA",
  "4 32 AAAAAAAAAAAAAAAAGe4CPjIemlIAAAAA",
  "4 25 AAAAAAAAAAAAAAAAYcEvPvWzEmkAAAAA",
  "4 26 AAAAAAAAAAAAAAAAGgAEPj9TmlIAAAAA",
  "4 37 AAAAAAAAAAAAAAAA2+sCPu9dmlIAAAAA",
  "4 37 AAAAAAAAAAAAAAAAh/QCPhVVmlIAAAAA",
  "4 36 AAAAAAAAAAAAAAAAXBkCPoImmlIAAAAA",
  "4 20 AAAAAAAAAAAAAAAAEDYDPo4TmlIAAAAA",
  "4 19 AAAAAAAAAAAAAAAAddP/PSfWnVIAAAAA",
  "4 5 AAAAAAAAAAAAAAAAcw7zPb/df1IAAAAA",
  "4 24 AAAAAAAAAAAAAAAAdncDPowkmlIAAAAA",
  "4 13 AAAAAAAAAAAAAAAApL0CPskPmlIAAAAA",
  "4 16 AAAAAAAAAAAAAAAAsIcCPqq4mlIAAAAA",
  "4 23 AAAAAAAAAAAAAAAA2lECPs2WmVIAAAAA",
  "4 4 AAAAAAAAAAAAAAAAbdwDPo4OmlI01WFz",
  "4 33 AAAAAAAAAAAAAAAA2o8CPibmmFIAAAAA",
  "4 30 AAAAAAAAAAAAAAAAidQCPsBEmlIAAAAA",
  "4 12 AAAAAAAAAAAAAAAAofoBPrUjmlIAAAAA",
  "4 40 AAAAAAAAAAAAAAAAYcEvPvWzEmkAAAAA",
  "4 28 AAAAAAAAAAAAAAAAaLgCPpQJmlIAAAAA",
  "4 10 AAAAAAAAAAAAAAAAQH/+PbOAmlIAAAAA",
  "4 29 AAAAAAAAAAAAAAAA2lECPs2WmVIAAAAA",
  "4 35 AAAAAAAAAAAAAAAAQHEDPhWymlJjBmJz",
  "4 12 AAAAAAAAAAAAAAAACbsCPkFrmlIAAAAA",
  "4 12 AAAAAAAAAAAAAAAAYcEvPvWzEmkAAAAA",
  "4 40 AAAAAAAAAAAAAAAAofoBPrUjmlIAAAAA",
  "4 8 AAAAAAAAAAAAAAAA+xECPngsmVIAAAAA",
  "4 8 AAAAAAAAAAAAAAAAC9EBPoW3mlIAAAAA",
  "4 34 AAAAAAAAAAAAAAAAGM0CPpIJmlIAAAAA",
  "4 31 AAAAAAAAAAAAAAAAXd8CPns0mlIAAAAA",
  "4 21 AAAAAAAAAAAAAAAALSwEPrztmVIAAAAA",
  "4 2 AAAAAAAAAAAAAAAAurgDPv0omFIAAAAA",
  "4 17 AAAAAAAAAAAAAAAAd1H+Peo4nFIAAAAA",
  "4 9 AAAAAAAAAAAAAAAAKcICPhfxmlIAAAAA",
  "4 38 AAAAAAAAAAAAAAAAss77PZFgpFIAAAAA",
  "11 22 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 3 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 15 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 7 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 6 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 32 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 25 rStqQAZRyXUAjK5cYcEvPvWzEmkfgQNF",
  "11 26 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 37 QUeqdRl8HGGCl6JLk8QCPilImlJjBmJz",
  "11 37 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 36 MwyhdYi1GmGhjaRLHg0CPt05mlKMeGNz",
  "11 20 AAAAAAAAAACxAaNLCbsCPkFrmlJN1rpM",
  "11 19 EuS4cUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 5 zhK3cSwOLGG8CJZL37X3PRLPhVK/am9z",
  "11 24 NlG5dfkVKmELt55LQHEDPhWymlJjBmJz",
  "11 13 JwatdbzcIWGxhKNL0qsCPk1QmlKQBmFz",
  "11 16 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 23 X+2qdXtlD2Ga1qNLBsEBPiBDmlJRlWRz",
  "11 4 AAAAAAAAAAAAAAAAb+wDPlUMmlJjBmJz",
  "11 33 AAAAAAAAAAAAAAAAWEQCPv4omVIAAAAA",
  "11 30 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 12 6pCfdUaEGmEfk6VLofoBPrUjmlKf12Jz",
  "11 40 KrMNbgZRyXWfPwtGYcEvPvWzEmkfgQNF",
  "11 28 8pOpdeNIHWFTaKRLWoMCPlhWmlJyU2Jz",
  "11 10 MP2ndVGXHmFUVaRLxKL+PSOYmlKInWlz",
  "11 35 NlG5dfkVKmELt55LQHEDPhWymlJjBmJz",
  "11 12 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 12 KrMNbgZRyXWfPwtGYcEvPvWzEmkfgQNF",
  "11 40 6pCfdUaEGmEfk6VLofoBPrUjmlKf12Jz",
  "11 8 UT+sdUEfIGGxAaNLfhcCPjWDmVJ5EVdz",
  "11 8 NTatdRNyGWGxAaNLtc8BPt62mlLXnGFz",
  "11 34 m1esdZypGGE2Q6BLwt0CPsZ2mlK3LF1z",
  "11 31 laysdUUwH2GxAaNLCbsCPkFrmlJjBmJz",
  "11 21 qT+odV2MHGHpb6JLtU4EPoeUmVJktmVz",
  "11 2 /Y2odasQFWGwM6ZLurgDPv0omFJjBmJz",
  "11 18 AAAAAAAAAAAAAAAAZcsGcu84218AAAAA",
  "11 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "11 17 d4qgddGJGmEukJ5LpCr+PcDjm1JjBmJz",
  "11 9 laysdQAAAAAAAAAACbsCPkFrmlJjBmJz",
  "11 38 CZygdV6dIGGiuZ1Lopv7PaCtpFIKx11z",
  "14 22 AAAAAAAAAAAAAAAAgZ4EcoRd3F8AAAAA",
  "14 3 AAAAAAAAAAAAAAAA6ZEEcgaM3F8AAAAA",
  "14 15 AAAAAAAAAAAAAAAAwqwEcvs43F8AAAAA",
  "14 7 AAAAAAAAAAAAAAAAgZ4EcoRd3F8AAAAA",
  "14 6 AAAAAAAAAAAAAAAA6ZEEcgaM3F8AAAAA",
  "14 32 AAAAAAAAAAAAAAAAnZYEcoR43F8AAAAA",
  "14 32 AAAAAAAAAAAAAAAAgZ4EcoRd3F8AAAAA",
  "14 25 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "14 26 AAAAAAAAAAAAAAAA938Fcoqh3F8AAAAA",
  "14 37 AAAAAAAAAAAAAAAAFJIHcljF3V8AAAAA",
  "14 37 AAAAAAAAAAAAAAAAHYgEcta73F8AAAAA",
  "14 36 AAAAAAAAAAAAAAAAyesBct8u3F8AAAAA",
  "14 20 AAAAAAAAAAAAAAAAaT0DPlwFmlIAAAAA",
  "14 19 AAAAAAAAAAAAAAAAWhD8cSaJ318AAAAA",
  "14 5 AAAAAAAAAAAAAAAA0uHlcetwxl8AAAAA",
  "14 24 AAAAAAAAAAAAAAAA1AAHcsoO3V8AAAAA",
  "14 13 AAAAAAAAAAAAAAAA0zcEcp9D3F8AAAAA",
  "14 16 AAAAAAAAAAAAAAAA7ncEcqf+3F8AAAAA",
  "14 23 AAAAAAAAAAAAAAAARfoAcs83218AAAAA",
  "14 4 AAAAAAAAAAAAAAAAog4EPmkNmlIAAAAA",
  "14 33 AAAAAAAAAAAAAAAA8sEBcg5f218AAAAA",
  "14 30 AAAAAAAAAAAAAAAAyY8Eckya3F8AAAAA",
  "14 12 AAAAAAAAAAAAAAAAWBsBch+p218AAAAA",
  "14 40 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "14 28 AAAAAAAAAAAAAAAAuZ0DcrYp3F8AAAAA",
  "14 10 AAAAAAAAAAAAAAAALuL9cdJc218AAAAA",
  "14 29 AAAAAAAAAAAAAAAARfoAcs83218AAAAA",
  "14 35 AAAAAAAAAAAAAAAAFJIHcljF3V8AAAAA",
  "14 12 AAAAAAAAAAAAAAAAHYgEcta73F8AAAAA",
  "14 12 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "14 40 AAAAAAAAAAAAAAAAWBsBch+p218AAAAA",
  "14 8 AAAAAAAAAAAAAAAAVrMCchp33F8AAAAA",
  "14 8 AAAAAAAAAAAAAAAALCAEcoK+2l8AAAAA",
  "14 34 AAAAAAAAAAAAAAAAKj0Bcrs33F8AAAAA",
  "14 31 AAAAAAAAAAAAAAAA6ZEEcgaM3F8AAAAA",
  "14 21 AAAAAAAAAAAAAAAA6Kn/cZGZ2V8AAAAA",
  "14 2 AAAAAAAAAAAAAAAAZcsGcu84218AAAAA",
  "14 17 AAAAAAAAAAAAAAAAr10Jcgmu218AAAAA",
  "14 9 AAAAAAAAAAAAAAAAbewEcqs63V8AAAAA",
  "14 38 AAAAAAAAAAAAAAAAuMsIctUc1F8AAAAA",
  "27 22 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 3 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 15 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 7 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 6 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 32 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 25 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 26 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "27 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 36 JPx3UHh/PEhotvFuGvsBcqBD3F9oWGNz",
  "27 20 upLkcdh/Cz5otvFuCbsCPkFrmlJN1rpM",
  "27 19 +ZRoa8WSPUhotvFuHYgEcta73F9jBmJz",
  "27 5 nCFsa+RGQEgw1+5uWNAWcj0z318AEV1z",
  "27 24 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "27 13 QUl5UKxmPEghgPJuPOADcrlu3F9Mp2Fz",
  "27 16 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 23 sdx7ULO5QkisavBuktYCciFe3F/NHGRz",
  "27 4 AAAAAAAAAAAAAAAAb+wDPlUMmlJjBmJz",
  "27 33 AAAAAAAAAAAAAAAA+b0BcnbE218AAAAA",
  "27 30 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "27 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "27 28 +K55UEWaPEjDrPJug44DcvVr3F9yU2Jz",
  "27 10 mBF3UB5APUg22fJutlD+cXaP21+InWlz",
  "27 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "27 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "27 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "27 8 db96UHunN0hotvFuiwIDcpK53F95EVdz",
  "27 8 GqN6UFlwO0hotvFuRO8DcrtW21/XnGFz",
  "27 34 bIF8UMo0O0hDffFud0YBcqnW21+3LF1z",
  "27 31 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "27 21 /MR6ULDmO0hM5/FuJyQAcjzp2V9ktmVz",
  "27 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "27 18 AAAAAAAAAAAAAAAAZcsGcu84218AAAAA",
  "27 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "27 17 GZ1nUD1fLkiVgO5ux6UJcrGO219jBmJz",
  "27 9 Tqt6UAAAAAAAAAAAHYgEcta73F9jBmJz",
  "27 38 XJZsUNr6LkjRMu1uOb0Icidg1F8Kx11z",
  "0 22 AAAAAAAAAAAAAAAASn4EckFWZGYNHvs7",
  "0 3 AAAAAAAAAAAAAAAANoMEckFWZGYNHvs7",
  "0 15 AAAAAAAAAAAAAAAAXHoEckFWZGYNHvs7",
  "0 7 AAAAAAAAAAAAAAAASn4EckFWZGYNHvs7",
  "0 6 AAAAAAAAAAAAAAAANoMEckFWZGYNHvs7",
  "0 32 AAAAAAAAAAAAAAAAKYEEckFWZGYNHvs7",
  "0 32 AAAAAAAAAAAAAAAASn4EckFWZGYNHvs7",
  "0 25 AAAAAAAAAAAAAAAA+z2lUfVQc2Z86U09",
  "0 26 AAAAAAAAAAAAAAAAXHYEckFWZGYNHvs7",
  "0 37 AAAAAAAAAAAAAAAAFJIHchWdZGYNHvs7",
  "0 37 AAAAAAAAAAAAAAAAHYgEckFWZGYNHvs7",
  "0 36 AAAAAAAAAAAAAAAAOPYBcpw6ZGaiRf47",
  "0 20 AAAAAAAAAAAAAAAAeOwCPl6pAkwB3mhk",
  "0 19 AAAAAAAAAAAAAAAA4doDckFWZGYNHvs7",
  "0 5 AAAAAAAAAAAAAAAA/ksJcqFBbmamkv07",
  "0 24 AAAAAAAAAAAAAAAAC1AHchWdZGYNHvs7",
  "0 13 AAAAAAAAAAAAAAAAbx4Ecqz4Y2b9ufk7",
  "0 16 AAAAAAAAAAAAAAAAmo4EckFWZGYNHvs7",
  "0 23 AAAAAAAAAAAAAAAAl9wBckXEZGZIlgA8",
  "0 4 AAAAAAAAAAAAAAAAiPADPhe8AEwNHvs7",
  "0 33 AAAAAAAAAAAAAAAAh7UBcv4TY2YAAAAA",
  "0 30 AAAAAAAAAAAAAAAAtoQEckFWZGYNHvs7",
  "0 12 AAAAAAAAAAAAAAAAWBsBcrUOZGYw7f47",
  "0 40 AAAAAAAAAAAAAAAAmGsuPPVQc2YwZwJG",
  "0 28 AAAAAAAAAAAAAAAA6IYDclhBZGb0LPw7",
  "0 10 AAAAAAAAAAAAAAAAkDD+cSODZGZMIAA8",
  "0 29 AAAAAAAAAAAAAAAAl9wBcgAAAABIlgA8",
  "0 35 AAAAAAAAAAAAAAAAFJIHchWdZGYNHvs7",
  "0 12 AAAAAAAAAAAAAAAAHYgEckFWZGYNHvs7",
  "0 12 AAAAAAAAAAAAAAAAmGsuPPVQc2YwZwJG",
  "0 40 AAAAAAAAAAAAAAAAWBsBcrUOZGYw7f47",
  "0 8 AAAAAAAAAAAAAAAAqsoCcjVuY2YPNvU7",
  "0 8 AAAAAAAAAAAAAAAA4vQDct6hZGZCJ/s7",
  "0 34 AAAAAAAAAAAAAAAAMUEBcsZhZGYTcvo7",
  "0 31 AAAAAAAAAAAAAAAANoMEckFWZGYNHvs7",
  "0 21 AAAAAAAAAAAAAAAA1/r/cYd/Y2avvQM8",
  "0 2 AAAAAAAAAAAAAAAAZcsGcv0TYmYNHvs7",
  "0 18 qMV9UAAAAAAAAAAAAAAAAP0TYmYAAAAA",
  "0 1 AAAAAAAAAAAAAAAAAAAAANaQZmYNHvs7",
  "0 17 AAAAAAAAAAAAAAAADTsJcsDOZWYNHvs7",
  "0 9 AAAAAAAAAAAAAAAAOpIEckFWZGYNHvs7",
  "0 38 AAAAAAAAAAAAAAAARbYIcqCYbmZtgfE7",
  "22 6 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "22 32 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "22 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "22 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "22 36 kNJ6UAs+PUglifFuj8cBcj1e3F8VvWNz",
  "22 20 REzmcSY7DT4lifFuruoCPv0vmlJN1rpM",
  "22 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "22 5 3aV2ayTzFkgYVuduiAMHcs8W5V/Z/G1z",
  "22 24 7vV+UCmfQEglM+9unmoFcsdE3V9jBmJz",
  "22 13 bQx5ULqAPEiHHfJuZHIDcuAp3F+l0mBz",
  "22 16 K1h4UPGOPUiC7PFuSz0Fchvh3F9jBmJz",
  "22 23 DVB/UKT/PUhaevJu9sb+cVDU218hRmVz",
  "22 4 AAAAAAAAAAAAAAAAMDAEPmL8mVJjBmJz",
  "22 33 AAAAAAAAAAAAAAAAshgBcubS218AAAAA",
  "22 30 2pN7UD/iPUhNp/FugSsEcgep3F9jBmJz",
  "22 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "22 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "22 28 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "22 10 OtF2UEBrO0iLJ/Nuwy/+cWrM21+InWlz",
  "22 29 DVB/UKT/PUhaevJu9sb+cVDU218hRmVz",
  "22 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "22 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "22 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "22 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "22 8 dst7UGkiOUglifFuWrsCcnmE3F95EVdz",
  "22 8 iN19UOYOPEglifFuf24Dchvf2l/XnGFz",
  "22 34 3FB8UMhpO0jMT/FueVgBcmAR3F+3LF1z",
  "22 31 0L98UFhZPkglifFuNgEEchSh3F9jBmJz",
  "22 21 9WV9UMmXO0gbyvFuG+//cW6L2V9ktmVz",
  "22 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "22 18 kHB+UBthPkjCXvFuZcsGcu84218AAAAA",
  "22 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "22 17 uPxpUECVL0hSU+5uZekIcuVo219jBmJz",
  "22 9 7gp9UAAAAAAAAAAABUcEchEn3V9jBmJz",
  "22 38 +/VuUN0wMEiOBe1u2AAIcls61F8Kx11z",
  "3 6 yat7UNvGPUjnqfFuEFgEcmGy3F9jBmJz",
  "3 32 DPJ7UJm6PUjmpfFuNigEcuqo3F9jBmJz",
  "3 32 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "3 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "3 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "3 36 Ja95UL+YPEhZrPFurOABcnRH3F94OmNz",
  "3 20 utLlcdrpCz5ZrPFu2dsCPmxNmlJN1rpM",
  "3 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "3 5 NuNya+/uE0jraOJu+LQGcjAm6F9A8nBz",
  "3 24 wcF+UIUrQUjy8e5utl4GcveA3V9jBmJz",
  "3 13 TEB5UN8YPUijy/Fuu/IDcv923F+0OGFz",
  "3 16 S+94UHtxPUjcwPFuE+YEcqHO3F9jBmJz",
  "3 23 k7N9UCo3PEgrRvNuEuz/cba+21/QFGRz",
  "3 4 AAAAAAAAAAAAAAAA4w8EPlgEmlJjBmJz",
  "3 33 AAAAAAAAAAAAAAAAomgBcrzL218AAAAA",
  "3 30 N097UC2jPUgPs/FugVgEcmWy3F9jBmJz",
  "3 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "3 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "3 28 34R6UIqEPEh9FfNupncCcpsg3F+igWJz",
  "3 10 GPd2UMaqPEhA6/Junjr+cf2t21+InWlz",
  "3 29 k7N9UCo3PEgrRvNuEuz/cba+21/QFGRz",
  "3 32 PWJ8UGkQPkglifFuNigEcuqo3F9jBmJz",
  "3 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "3 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "3 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "3 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "3 8 m057UARROEhZrPFu/d4CcuWe3F95EVdz",
  "3 8 6dh8UAakO0hZrPFuza4Dco8a21/XnGFz",
  "3 34 lJN8UKY8O0h1cvFuSVABckf021+3LF1z",
  "3 31 qQF8UEPDPUhZrPFuLUQEcnWu3F9jBmJz",
  "3 21 MIt8UDrVO0jG4PFuRgkAcu252V9ktmVz",
  "3 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "3 18 tiF+UHuKPUggaPFuZcsGcu84218AAAAA",
  "3 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "3 17 B1RpUK2pLkiGdu5u4EUJcsR7219jBmJz",
  "3 9 PWJ8UAAAAAAAAAAAAGcEcszy3F9jBmJz",
  "3 38 Sk1uUEpFL0jCKO1uUl0IcjpN1F8Kx11z",
  "15 6 q2J9UPX7P0jMaPFuQysDci1x3F9jBmJz",
  "15 32 hlR9UJ4nQEhVcPFut4QDcpOG3F9jBmJz",
  "15 32 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "15 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "15 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "15 36 wgh7UDoWPki8YvFuRLQBcu1x3F+9+2Nz",
  "15 20 317mcaSgDj68YvFu3egCPhUYmlJN1rpM",
  "15 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "15 5 FpB7a+huFEg5POluxEcHckSl41+432xz",
  "15 24 NCR/UA2cQEjOau9u5sgEcoUY3V9jBmJz",
  "15 13 BBd5UN72O0heifJu3RgDcpHi21/Sn2Bz",
  "15 16 QDR4UD/tPUg+J/JuYX4Fcg3w3F9jBmJz",
  "15 23 ahKAUP9BP0hNevFu6eD9cTjm21+zM2Zz",
  "15 4 AAAAAAAAAAAAAAAADkcEPtn1mVJjBmJz",
  "15 33 AAAAAAAAAAAAAAAAHt0AcrrY218AAAAA",
  "15 30 N6d7UFMxPkgTmvFuqAkEcmah3F9jBmJz",
  "15 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "15 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "15 28 tnZ+UEVkQEhLdO9ug9oEcoP03F8NiWFz",
  "15 10 Scd2UPRtOkiqXvNuGDD+cV3l21+InWlz",
  "15 29 ahKAUP9BP0hNevFu6eD9cTjm21+zM2Zz",
  "15 32 VD59UHleP0glifFut4QDcpOG3F9jBmJz",
  "15 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "15 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "15 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "15 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "15 8 riN8UAKKOUi8YvFu5Z0Ccg5v3F95EVdz",
  "15 8 /Cd+ULFuPEi8YvFupDsDcsqu2l/XnGFz",
  "15 34 qTh8UAGYO0gjMvFuPF0BcuIo3F+3LF1z",
  "15 31 7gp9UNIcP0i8YvFuvMsDcgqW3F9jBmJz",
  "15 21 h5N9UHZVO0hRsvFu79v/cdhl2V9ktmVz",
  "15 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "15 18 OoJ+UNZJP0hWUPFuZcsGcu84218AAAAA",
  "15 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "15 17 HjBqUHCJMEjpLO5uYKIIcm5Z219jBmJz",
  "15 9 VD59UAAAAAAAAAAA8y0EcvdO3V9jBmJz",
  "15 38 YSlvUA0lMUgl3+xu07kHcuQq1F8Kx11z",
  "7 6 PWJ8UGkQPkgmnvFuNigEcuqo3F9jBmJz",
  "7 32 2rB8ULjwPUjFlvFuvMsDcgqW3F9jBmJz",
  "7 32 q2J9UPX7P0jMaPFuQysDci1x3F9jBmJz",
  "7 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "7 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "7 36 kNJ6UPLhPEjBovFuj8cBcj1e3F8VvWNz",
  "7 20 REzmcaiGDD7BovFuruoCPv0vmlJN1rpM",
  "7 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "7 5 3aV2a3utFkjoXuRuiAMHcs8W5V/Z/G1z",
  "7 24 7vV+UJLFQEhvBO9unmoFcsdE3V9jBmJz",
  "7 13 bQx5UAzGPEis4PFuZHIDcuAp3F+l0mBz",
  "7 16 K1h4UPBzPUiey/FuSz0Fchvh3F9jBmJz",
  "7 23 DVB/UJ4zPUhcEfNu9sb+cVDU218hRmVz",
  "7 4 AAAAAAAAAAAAAAAAMDAEPmL8mVJjBmJz",
  "7 33 AAAAAAAAAAAAAAAAshgBcubS218AAAAA",
  "7 30 2pN7UK6+PUjdr/FugSsEcgep3F9jBmJz",
  "7 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "7 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "7 28 7gp9UJDEPUgbsPJuvMsDcgqW3F9jBmJz",
  "7 10 OtF2UG8IPEgx/PJuwy/+cWrM21+InWlz",
  "7 29 DVB/UJ4zPUhcEfNu9sb+cVDU218hRmVz",
  "7 32 7gp9UMjIPkjMaPFuvMsDcgqW3F9jBmJz",
  "7 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "7 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "7 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "7 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "7 8 dst7UBHOOEjBovFuWrsCcnmE3F95EVdz",
  "7 8 iN19UBzaO0jBovFuf24Dchvf2l/XnGFz",
  "7 34 3FB8UCVQO0h+aPFueVgBcmAR3F+3LF1z",
  "7 31 0L98UBIHPkjBovFuNgEEchSh3F9jBmJz",
  "7 21 9WV9UIi5O0iS2vFuG+//cW6L2V9ktmVz",
  "7 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "7 18 kHB+UF3sPUjIZfFuZcsGcu84218AAAAA",
  "7 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "7 17 uPxpUPYWL0jubO5uZekIcuVo219jBmJz",
  "7 9 7gp9UAAAAAAAAAAABUcEchEn3V9jBmJz",
  "7 38 +/VuUJOyL0gqH+1u2AAIcls61F8Kx11z",
  "6 25 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "6 26 SD18UBhdPUgwjPFuK6sCcvTV3F9jBmJz",
  "6 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "6 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "6 36 Ja95UHS6PEgmnvFurOABcnRH3F94OmNz",
  "6 20 utLlcXAzDD4mnvFu2dsCPmxNmlJN1rpM",
  "6 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "6 5 NuNya7LKFUiuFeVu+LQGcjAm6F9A8nBz",
  "6 24 wcF+UNLtQEgpDe9utl4GcveA3V9jBmJz",
  "6 13 TEB5UJrsPEgV6/Fuu/IDcv923F+0OGFz",
  "6 16 S+94UONuPUgT0fFuE+YEcqHO3F9jBmJz",
  "6 23 k7N9UJa7PEhN9/JuEuz/cba+21/QFGRz",
  "6 4 AAAAAAAAAAAAAAAA4w8EPlgEmlJjBmJz",
  "6 33 AAAAAAAAAAAAAAAAomgBcrzL218AAAAA",
  "6 30 N097UKWvPUhUrvFugVgEcmWy3F9jBmJz",
  "6 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "6 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "6 28 34R6UDIsPUjUffJupncCcpsg3F+igWJz",
  "6 10 GPd2UDBaPEg2BPNunjr+cf2t21+InWlz",
  "6 29 k7N9UJa7PEhN9/JuEuz/cba+21/QFGRz",
  "6 32 PWJ8UGkQPkgmnvFuNigEcuqo3F9jBmJz",
  "6 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "6 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "6 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "6 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "6 8 m057UDKVOEgmnvFu/d4CcuWe3F95EVdz",
  "6 8 6dh8UP2+O0gmnvFuza4Dco8a21/XnGFz",
  "6 34 lJN8UDVFO0jWY/FuSVABckf021+3LF1z",
  "6 31 qQF8UPviPUgmnvFuLUQEcnWu3F9jBmJz",
  "6 21 MIt8UHzIO0iY1/FuRgkAcu252V9ktmVz",
  "6 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "6 18 tiF+ULS3PUicZPFuZcsGcu84218AAAAA",
  "6 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "6 17 B1RpUODcLkhTaO5u4EUJcsR7219jBmJz",
  "6 9 PWJ8UAAAAAAAAAAAAGcEcszy3F9jBmJz",
  "6 38 Sk1uUH54L0iPGu1uUl0IcjpN1F8Kx11z",
  "32 25 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "32 26 oNl8UBhdPUgwjPFuK6sCcvTV3F9jBmJz",
  "32 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "32 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "32 36 hfl5UB2vPEitmvFuC9YBcq5Q3F8VvWNz",
  "32 20 qPLlcewaDD6tmvFuTOQCPipBmlJN1rpM",
  "32 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "32 5 bH9za8tWFUjqjeVuiNQGcoSe5l/Z/G1z",
  "32 24 BMl+ULz+QEipE+9uafIFchdn3V9jBmJz",
  "32 13 mCt5UNr5PEgT8/Fu4roDcilY3F+l0mBz",
  "32 16 vMh4UNBuPUhR1fFuOwsFclTW3F9jBmJz",
  "32 23 oQx+UPKSPEhY4/Ju8HD/cajH218hRmVz",
  "32 4 AAAAAAAAAAAAAAAAzB0EPgoBmlJjBmJz",
  "32 33 AAAAAAAAAAAAAAAAm0YBcrjO218AAAAA",
  "32 30 rl97UGarPUgsrfFuZkUEcoCu3F9jBmJz",
  "32 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "32 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "32 28 Yv56ULX4PEgwV/Ju8AUDcptR3F9jBmJz",
  "32 10 ZO92UPJzPEg0CvNunTT+cZ6621+InWlz",
  "32 29 oQx+UPKSPEhY4/Ju8HD/cajH218hRmVz",
  "32 32 aop8UFf/PUitmvFuNgEEchSh3F9jBmJz",
  "32 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "32 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "32 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "32 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "32 8 PmN7UNmAOEitmvFuOtACcuaT3F95EVdz",
  "32 8 6BR9UGm2O0itmvFu8pMDctAB21/XnGFz",
  "32 34 qod8UDRCO0hiYPFu9VMBcmkA3F+3LF1z",
  "32 31 Eil8UG/YPUitmvFuNigEcuqo3F9jBmJz",
  "32 21 Hr98UMjMO0hb1fFuLf7/cYqm2V9ktmVz",
  "32 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "32 18 Q1R+ULS3PUgvYvFuZcsGcu84218AAAAA",
  "32 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "32 17 NHxpUM7LLkjaZO5u3x4Jcu9z219jBmJz",
  "32 9 aop8UAAAAAAAAAAAjlkEcuUI3V9jBmJz",
  "32 38 d3VuUGtnL0gWF+1uUjYIcmRF1F8Kx11z",
  "32 26 LDN9UGxyPkgwjPFuK6sCcvTV3F9jBmJz",
  "32 36 kNJ6UAs+PUglifFuj8cBcj1e3F8VvWNz",
  "32 20 REzmcSY7DT4lifFuruoCPv0vmlJN1rpM",
  "32 5 3aV2ayTzFkgYVuduiAMHcs8W5V/Z/G1z",
  "32 24 7vV+UCmfQEglM+9unmoFcsdE3V9jBmJz",
  "32 13 bQx5ULqAPEiHHfJuZHIDcuAp3F+l0mBz",
  "32 16 K1h4UPGOPUiC7PFuSz0Fchvh3F9jBmJz",
  "32 23 DVB/UKT/PUhaevJu9sb+cVDU218hRmVz",
  "32 4 AAAAAAAAAAAAAAAAMDAEPmL8mVJjBmJz",
  "32 33 AAAAAAAAAAAAAAAAshgBcubS218AAAAA",
  "32 30 2pN7UD/iPUhNp/FugSsEcgep3F9jBmJz",
  "32 28 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "32 10 OtF2UEBrO0iLJ/Nuwy/+cWrM21+InWlz",
  "32 29 DVB/UKT/PUhaevJu9sb+cVDU218hRmVz",
  "32 32 7gp9UMjIPkglifFuvMsDcgqW3F9jBmJz",
  "32 8 dst7UGkiOUglifFuWrsCcnmE3F95EVdz",
  "32 8 iN19UOYOPEglifFuf24Dchvf2l/XnGFz",
  "32 34 3FB8UMhpO0jMT/FueVgBcmAR3F+3LF1z",
  "32 31 0L98UFhZPkglifFuNgEEchSh3F9jBmJz",
  "32 21 9WV9UMmXO0gbyvFuG+//cW6L2V9ktmVz",
  "32 18 kHB+UBthPkjCXvFuZcsGcu84218AAAAA",
  "32 17 uPxpUECVL0hSU+5uZekIcuVo219jBmJz",
  "32 9 7gp9UAAAAAAAAAAABUcEchEn3V9jBmJz",
  "32 38 +/VuUN0wMEiOBe1u2AAIcls61F8Kx11z",
  "25 37 5ITBaSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 37 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 36 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "25 20 hb1zWkj/fWX9gCReYcEvPvWzEmlwGUFC",
  "25 19 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "25 5 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "25 24 5ITBaSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 13 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 16 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 23 aCO8aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 4 AAAAAAAAAAAAAAAAYcEvPvWzEmkfgQNF",
  "25 33 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "25 30 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "25 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "25 28 6XJ8UHuFPkijC/Jufh8Ecmqo3F9yU2Jz",
  "25 10 vUG9aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 29 aCO8aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 32 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 35 5ITBaSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "25 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "25 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "25 8 7CN7UKAgz1H9gCReGFgtPGvkmlV5EVdz",
  "25 8 p1y/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 34 L2O/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 31 vTK/aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 21 VbNyVya901H9gCRemGsuPB8mm1VuqjJF",
  "25 2 mpN5UCa901GxCvRumGsuPB8mm1UfgQNF",
  "25 18 ZgrAaSa901EFZvFumGsuPB8mm1UAAAAA",
  "25 1 aCO8aSa901H9gCRemGsuPB8mm1UfgQNF",
  "25 17 iCSsaZ2JxFEqSyFeQYkzPPr4mVUfgQNF",
  "25 9 vTK/aQAAAAAAAAAAmGsuPB8mm1UfgQNF",
  "25 38 yh2xaTolxVFm/R9etKAyPHDKklXGQf9E",
  "26 37 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "26 37 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "26 36 /h96UNJRPEgwjPFuZ4EBcsN83F+m2mNz",
  "26 20 8PXlcTNpCz4wjPFuPNEBPqeYmlJN1rpM",
  "26 19 kf9pa1mLPkh+YvJubhAIcrmC3F9jBmJz",
  "26 5 Lyxxa2b9N0hFr/duQgL/cane2V+lA2dz",
  "26 24 oz1/UEs2QEi2R+9ubTQDchwh3V9jBmJz",
  "26 13 7Gd5UBhdPUgwjPFuK6sCclyB3F/yFl5z",
  "26 16 sdR4UEztPUgN9PFuZUcGcoqh3F9jBmJz",
  "26 23 KMKAUBATNUh9lPRuQib6cQIB21/WBmZz",
  "26 4 AAAAAAAAAAAAAAAAs1wEPr/smVJjBmJz",
  "26 33 AAAAAAAAAAAAAAAAUTEAcqJ13F8AAAAA",
  "26 30 vHt7UFWJPUioqPFubJ8DcrHI3F9jBmJz",
  "26 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "26 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "26 28 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "26 10 VOt2UMUuPEhGOPNuxgv/cWBL3F+InWlz",
  "26 29 KMKAUBATNUh9lPRuQib6cQIB21/WBmZz",
  "26 32 oNl8UBhdPUgwjPFuK6sCcvTV3F9jBmJz",
  "26 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "26 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "26 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "26 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "26 8 lPV7UABtOEgwjPFuNoUBcpK53F95EVdz",
  "26 8 sWl9UFHoO0gwjPFuNH4CctpP21/XnGFz",
  "26 34 DWh8UCjGOkgaRvFuAksBcqC521+3LF1z",
  "26 31 SD18UBhdPUgwjPFuK6sCcvTV3F9jBmJz",
  "26 21 b8x8UHQgPEjUyPFuyhQAck2q2V9ktmVz",
  "26 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "26 18 gFF+UAfrPEh4avFuZcsGcu84218AAAAA",
  "26 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "26 17 astpUI8pLkhdVu5u1MgHcs+o219jBmJz",
  "26 9 oNl8UAAAAAAAAAAASFEDcg9u3V9jBmJz",
  "26 38 rcRuUCzFLkiZCO1uR+AGckV61F8Kx11z",
  "37 19 aIDaV5QDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 24 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 16 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "37 4 AAAAAAAAAAAAAAAARrEFPhHxmVJjBmJz",
  "37 33 AAAAAAAAAAAAAAAAMloCcubZ218AAAAA",
  "37 30 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "37 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "37 28 uUd9UJdiQEitJvFuQtkFcmAr3V9yU2Jz",
  "37 10 I6x3UDk7Q0iWqfFuttD7cS4y21+InWlz",
  "37 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "37 32 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 35 B/yCUDRuRkjcfeputkgMcuWn319jBmJz",
  "37 12 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "37 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "37 8 I6t+UOAhOUgx3u5upYcFcpL23V95EVdz",
  "37 8 TbB+UNKwO0gx3u5uOD8GckoL21/XnGFz",
  "37 34 GPKAUGhHO0iQHu5u7msBcrT+21+3LF1z",
  "37 31 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 21 6BJ/UIeSPUi4Yu9uTwj/caE/2F9ktmVz",
  "37 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "37 18 Bbx+UIuBQUgjn+9uZcsGcu8421+f12Jz",
  "37 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "37 17 oY9rUAzQMkheqOtuva8McjOY3F9jBmJz",
  "37 9 1p1+UAAAAAAAAAAAFJIHcljF3V9jBmJz",
  "37 38 5IhwUKlrM0iaWupuMMcLcqlp1V8Kx11z",
  "37 20 upLkcdh/Cz5otvFuCbsCPkFrmlJN1rpM",
  "37 19 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "37 13 C+h4UFVzPUi6y/Fuzb0EcgaP3F+QBmFz",
  "37 16 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "37 4 AAAAAAAAAAAAAAAAb+wDPlUMmlJjBmJz",
  "37 33 AAAAAAAAAAAAAAAA+b0BcnbE218AAAAA",
  "37 30 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "37 28 +K55UEWaPEjDrPJug44DcvVr3F9yU2Jz",
  "37 10 mBF3UB5APUg22fJutlD+cXaP21+InWlz",
  "37 32 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "37 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "37 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "37 8 db96UHunN0hotvFuiwIDcpK53F95EVdz",
  "37 8 GqN6UFlwO0hotvFuRO8DcrtW21/XnGFz",
  "37 34 bIF8UMo0O0hDffFud0YBcqnW21+3LF1z",
  "37 31 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "37 21 /MR6ULDmO0hM5/FuJyQAcjzp2V9ktmVz",
  "37 2 /fV3UMNqOkjDq/Nu1hIEciVx219jBmJz",
  "37 18 KzF8UAJPPUh4avFuZcsGcu8421+f12Jz",
  "37 17 GZ1nUD1fLkiVgO5ux6UJcrGO219jBmJz",
  "37 9 Tqt6UAAAAAAAAAAAHYgEcta73F9jBmJz",
  "37 38 XJZsUNr6LkjRMu1uOb0Icidg1F8Kx11z",
  "36 19 jVt6UCNIN0gfhPBu2SoEcnhx21/fc2Rz",
  "36 24 xTB7UI3bQEiZCO9uSRoFck+c3V9op2Nz",
  "36 16 oh53UGlOPEgwzvFuLCMCcuUc3F95jWFz",
  "36 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "36 4 AAAAAAAAAAAAAAAAHY4CPpIkmlKMeGNz",
  "36 33 AAAAAAAAAAAAAAAA2hYBcuvq218AAAAA",
  "36 30 Exp4UGdzPEgir/FuyvYBcrg63F+0+mJz",
  "36 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "36 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "36 28 Hd95UFdePEhUmPJuL5UBcmMp3F//eWNz",
  "36 10 +Et3UCGsO0gEAPNuYGMAckXD218FQGZz",
  "36 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "36 32 RFt6UEzsPEglifFuC9YBcq5Q3F+MeGNz",
  "36 35 5T96UBIZQEgx3u5uG9QCcvcI3V+MeGNz",
  "36 12 1LZ3ULNoPEhotvFuePsBchkz3F+igWJz",
  "36 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "36 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "36 8 oyl4ULykN0iQoPFutrwAcjAv3F8lr1dz",
  "36 8 MRB6UMxtO0iQoPFuhsEBclp4218OqmNz",
  "36 34 boJ5UPpAO0hFZvFuXR8Bcqmx219a2mBz",
  "36 31 Ja95UCKnPEiQoPFurOABcnRH3F94OmNz",
  "36 21 SlN4UC9mO0gn2fFuhL0AcgGd2l+HZGRz",
  "36 2 Top3UOFpOUixCvRu54QCcpSW21+MeGNz",
  "36 18 J+h6UCyoPEg6ZfFu54QCcpSW218AAAAA",
  "36 1 Rt92ULIbPUh+YvJuHSgBcr4C3V+MeGNz",
  "36 17 Dk1nUJSYLUi9au5utPMGcokj21+MeGNz",
  "36 9 RFt6UAAAAAAAAAAALu8BctQa3F+EnWFz",
  "36 38 UUZsUDE0Lkj5HO1uJwsGcv/0018yOV9z",
  "20 19 wNm9ST88+z0fhPBuMMASPqjumlLOf7NM",
  "20 24 C9Z+UNvYQEiZCO9uafIFchdn3V9jBmJz",
  "20 16 44XjcShJCz4wzvFueA8DPsmUmlJN1rpM",
  "20 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "20 4 AAAAAAAAAAAAAAAAhZsEPoQBmlJN1rpM",
  "20 33 AAAAAAAAAAAAAAAAxiQCPhQVmVIAAAAA",
  "20 30 AAAAAAAAAAAir/FuBMQCPlpWmlIAAAAA",
  "20 12 AATbccitCD59e/NuofoBPrUjmlJwpb5M",
  "20 40 wNm9SUj/fWX9gCReYcEvPvWzEmlwGUFC",
  "20 28 ZAjkcSdtCz5UmPJu4aUCPmksmlI05btM",
  "20 10 CGLgcXRtCj4EAPNuZQv/PReomlKM2L9M",
  "20 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "20 32 WxvmceSbDD4lifFuTOQCPipBmlJN1rpM",
  "20 35 OJjtcVCrEj4x3u5uLuIDPqixmlJN1rpM",
  "20 12 upLkcdh/Cz5otvFuCbsCPkFrmlJN1rpM",
  "20 12 wNm9SUj/fWX9gCReYcEvPvWzEmlwGUFC",
  "20 40 AATbccitCD59e/NuofoBPrUjmlJwpb5M",
  "20 8 dBvlcYauBj6QoPFugecBPjVGmVJP7rRM",
  "20 8 ipnmcXlhBz6QoPFu9DkCPkWbmlKC37pM",
  "20 34 AeXlcZL1CT5FZvFuNGsCPmNPmlJTKrpM",
  "20 31 utLlcYMJDD6QoPFu2dsCPmxNmlJN1rpM",
  "20 21 SpXkcZVBCj4n2fFup8kDPr6cmVLvdcNM",
  "20 2 QDTjcYDoBT6xCvRuurgDPv0omFJN1rpM",
  "20 18 wUbncXrzCj46ZfFuurgDPv0omFIAAAAA",
  "20 1 TRjgcdOADT5+YvJuaaQBPtalnFJN1rpM",
  "20 17 2ZjfcQ7+Gj69au5u5lP+Paq5m1JN1rpM",
  "20 9 WxvmcQAAAAAAAAAAYqsCPrPcmlJN1rpM",
  "20 38 OeXpcaRAEz75HO1u5MT7PYqDpFKtObFM",
  "19 5 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "19 24 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "19 13 7Ed3UNx2O0isVfNu6R4AcpWw219sf2Nz",
  "19 16 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "19 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "19 4 AAAAAAAAAAAAAAAAy7wPPnPJmVJjBmJz",
  "19 33 AAAAAAAAAAAAAAAA+CAEcn7k3V8AAAAA",
  "19 30 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "19 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "19 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "19 28 DThpa2AFMUj8y/FuFsQLcj3e3F9yU2Jz",
  "19 10 5PZmayMsS0j5q/Zuq0z8cWNk3V+InWlz",
  "19 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "19 32 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "19 35 WjVqa5QDQkgx3u5uFJIHcljF3V9jBmJz",
  "19 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "19 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "19 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "19 8 Fqxpa08GPkgfhPBuTCgGcgA73V95EVdz",
  "19 8 BfJpa4DwMkgfhPButA4Ncqo13F/XnGFz",
  "19 34 8Y1qa84HMUhX1O9ulwv/cU8B21+3LF1z",
  "19 31 X7lpay4sL0gfhPBu7XsNcu1c3V9jBmJz",
  "19 21 X4tqay4VQkiWLvBuWo/8cf7g2V9ktmVz",
  "19 2 aGl2UOYSO0h9e/NuWBsBch+p219jBmJz",
  "19 18 WN5qa3WdPkjYSPFuZcsGcu84218AAAAA",
  "19 1 3ohna1YdPkh+YvJuQQYCctMv3l9jBmJz",
  "19 17 KatWa6X4H0hLTu1ulpkScsgv3F9jBmJz",
  "19 9 X7lpawAAAAAAAAAAMxgCcm2j3V9jBmJz",
  "19 38 bKRba0KUIEiIAOxuCbERcj0B1V8Kx11z",
  "5 24 oJ6JUG8hQ0iSb+5u6G4Gcmnw3V/qK2Vz",
  "5 16 C11ma/6KXUhNu/9uQS/7cURo0l+5ClZz",
  "5 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "5 4 AAAAAAAAAAAAAAAA9qz/PegAn1K/am9z",
  "5 33 AAAAAAAAAAAAAAAAfH4QcoXm5l8AAAAA",
  "5 30 C/CAazcMO0iiddJuQ+8Kcq4J8l/FyGlz",
  "5 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "5 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "5 28 hrp1a9XJGkhnMutufAgHctNW419Dc2xz",
  "5 10 ms9sa25aJ0g4cu1uJLz7cWdM2l/u/FNz",
  "5 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "5 32 8Xx0a03MFkgYVuduiNQGcoSe5l+/am9z",
  "5 35 TTBwa5k5DUj0hOJurYoGcq3T6V+/am9z",
  "5 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "5 8 Z0Nra7j9M0iUueRuDrDycTZx5l8QdVRz",
  "5 8 5ctvawcSOkiUueRuPUMCcr9/3l9h8G9z",
  "5 34 ZpJxa+/pLEhOcuFu9bEFcn6E1l8M6m9z",
  "5 31 NuNya9juFEiUueRu+LQGcjAm6F9A8nBz",
  "5 21 9aNlawXDPkgF++ZuCtcictCx019JoWVz",
  "5 2 aGl2UOYSO0h9e/NuWBsBch+p21+/am9z",
  "5 18 3Yh2a62gRkhv9ulutLLvcRePx1+f12Jz",
  "5 1 WyJra0R7P0i0LvZuJgH+cTKt4V+/am9z",
  "5 17 u25hawkXB0jAg+FuMfILcl9x5V+/am9z",
  "5 9 8Xx0awAAAAAAAAAA1jrwccLD6F+tm1hz",
  "5 38 /mdma6eyB0j9NeBupAkLctVC3l9lK2tz",
  "24 13 C9Z+UNvYQEiZCO9uafIFchdn3V9jBmJz",
  "24 16 K9x6UL75QEgA1u9uM4wHcsHM3V9jBmJz",
  "24 4 AAAAAAAAAAAAAAAAauMFPg/imVJjBmJz",
  "24 33 AAAAAAAAAAAAAAAAnzwBcnvo218AAAAA",
  "24 30 grt+UONEQUjZAe9ulzQGcq1u3V9jBmJz",
  "24 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "24 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "24 28 dKN9UAEXP0i0ZPFuSDUEcg7R3F9yU2Jz",
  "24 10 JGt1UFffPUjpPPJuKVv8cTSE21+InWlz",
  "24 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "24 32 C9Z+UFq+QEglM+9uafIFchdn3V9jBmJz",
  "24 35 8tCAUGWAREhu9upuLzULcqtd319jBmJz",
  "24 12 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "24 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "24 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "24 8 j/p+UE8tPEiZCO9udQEFcra83V95EVdz",
  "24 8 cwmAUAK1PEiZCO9uRCQFcsqB2l/XnGFz",
  "24 34 mI1+UDkTO0i8eO5uo0kBcuBA3F+3LF1z",
  "24 31 wcF+ULcMQUiZCO9utl4GcveA3V9jBmJz",
  "24 21 WDOBUBKuPEhEpO9uwiD/cTwQ2F9ktmVz",
  "24 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "24 18 V5Z/UAwkQEjhnO9uZcsGcu84218AAAAA",
  "24 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "24 17 1cdrUFKlMUjG0utuEhALcvI53F9jBmJz",
  "24 9 C9Z+UAAAAAAAAAAA8o0Gcn793V9jBmJz",
  "24 38 GMFwUO9AMkgChepuhScKcmgL1V8Kx11z",
  "13 16 iJ54UA2qPEizGPJuKkIEcqDX3F/qK2Vz",
  "13 23 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "13 4 AAAAAAAAAAAAAAAAL/oDPjLbmVKQBmFz",
  "13 33 AAAAAAAAAAAAAAAAjGMBcqdv218AAAAA",
  "13 30 GDF6UP5BPUgmKfJuXwMDcuZU3F+YKmNz",
  "13 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "13 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "13 28 4Xt4UM3rO0h93fJuH8UCcp4E3F/ZbWFz",
  "13 10 +iZ1UBqeO0hyEvNuh2j+cWKm218BMGhz",
  "13 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "13 32 Phd5UDy9PEiHHfJu4roDcilY3F+QBmFz",
  "13 35 iwd7UBXfP0h4a+9ujgsHctZI3V+QBmFz",
  "13 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "13 8 jkx6UEjnN0iZ5fFuJAIDcjVW3F+2oVdz",
  "13 8 kxp6UPCOO0iZ5fFupEcDcrGr2l9eWGBz",
  "13 34 w+J5UNQQO0i+s/FuvlkBcqJR3F9H6Vxz",
  "13 31 TEB5UA4EPUiZ5fFuu/IDcv923F+0OGFz",
  "13 21 /0p7UOuPO0hTFfJulmUAcpKW2V+o0GRz",
  "13 2 hLN5UHT+N0h59/NuLFgHcjDZ2l+QBmFz",
  "13 18 dFF6UD6xPEhWsvFuLFgHcjDZ2l8AAAAA",
  "13 1 cEF1UDn9PUjNL/JuslsDcrh63l+QBmFz",
  "13 17 CAlmUKamLUjGr+5ui9gIcgQr21+QBmFz",
  "13 9 Phd5UAAAAAAAAAAAKOwDcii43F92p2Rz",
  "13 38 SwJrUENCLkgCYu1u/u8Hcnr80183x1xz",
  "16 23 AkxuUO8wOUj18fNuwMUCcpaK21/uGWFz",
  "16 4 AAAAAAAAAAAAAAAA7LoDPokXmlJjBmJz",
  "16 33 AAAAAAAAAAAAAAAAOzUCchW6218AAAAA",
  "16 30 PDB7UNOaPUi1rvFuZkUEcoCu3F9jBmJz",
  "16 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "16 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "16 28 Atx3UDKRPEgqxPJuNBQEch2G3F9yU2Jz",
  "16 10 U612UNIFPki7rfJuvHj+caBk21+InWlz",
  "16 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "16 32 gJd4UCV2PUiC7PFuOwsFclTW3F9jBmJz",
  "16 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "16 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "16 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "16 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "16 8 eex5UFBDNkgwzvFuVjQDcvLe3F95EVdz",
  "16 8 UnR4UFgkO0gwzvFutEQEcvKr21/XnGFz",
  "16 34 oJN7UPdDO0gkmPFuQjkBcnus21+3LF1z",
  "16 31 S+94UEZvPUgwzvFuE+YEcqHO3F9jBmJz",
  "16 21 g0p5ULztO0jS9vFu90UAco4s2l9ktmVz",
  "16 2 aGl2UOYSO0h9e/NuWBsBch+p219jBmJz",
  "16 18 Xmh5UA9YPUi3b/FuZcsGcu84218AAAAA",
  "16 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "16 17 SollUNY8LkhdmO5u5SgKci+p219jBmJz",
  "16 9 gJd4UAAAAAAAAAAAVrYEchpu3F9jBmJz",
  "16 38 jYJqUHPYLkiZSu1uV0AJcqV61F8Kx11z",
  "23 4 AAAAAAAAAAAAAAAAcqICPqFcmlJRlWRz",
  "23 33 AAAAAAAAAAAAAAAAH3n/cTNZ3F8AAAAA",
  "23 30 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "23 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "23 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "23 28 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "23 10 JSR7UE62Nkgz5vNuNDoBcnb2218FvmVz",
  "23 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "23 32 z4Z+UNpOPUhaevJu8HD/cajH219RlWRz",
  "23 35 x+99UDY+OUjW4PJuIggAciZJ3F9RlWRz",
  "23 12 Sm0bUKCG/UfZgzhv/aY2cVHEG1/tBr5z",
  "23 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "23 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "23 8 A1N6UMbNO0gGBfNu2Rn/cf+i219MnFdz",
  "23 8 KIh7UJWFPEgGBfNuVxkAcvGB21+GTGVz",
  "23 34 1xh+UPt5O0ga7vJuXsYActx2219u4GJz",
  "23 31 k7N9UCh0PEgGBfNuEuz/cba+21/QFGRz",
  "23 21 1p90UPxaOkiOGvNuVe//cQRm21/QSWRz",
  "23 2 ZTZ2UJozO0jXkPNu+oAAch8E3F9RlWRz",
  "23 18 gD6AUFBIPEivx/Ju+oAAch8E3F8AAAAA",
  "23 1 4ix4UNTbO0g3uPNunQgAcoBs219RlWRz",
  "23 17 mXhrUFTBLUgyz+9umY4EcoOa2l9RlWRz",
  "23 9 z4Z+UAAAAAAAAAAAAbEAcjwS3F/gNWFz",
  "23 38 3HFwUPJcLkhvge5uDKYDcvlr01/3VWBz",
  "4 12 AAAAAAAAAAAAAAAAofoBPrUjmlKf12Jz",
  "4 40 AAAAAAAAAAAAAAAAYcEvPvWzEmkfgQNF",
  "4 28 AAAAAAAAAAAAAAAA0I4DPicImlJyU2Jz",
  "4 10 AAAAAAAAAAAAAAAAmbv9PY0qmVKInWlz",
  "4 29 AAAAAAAAAAAAAAAAcqICPqFcmlJRlWRz",
  "4 32 AAAAAAAAAAAAAAAAzB0EPgoBmlJjBmJz",
  "4 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "4 12 AAAAAAAAAAAAAAAAb+wDPlUMmlJjBmJz",
  "4 12 AAAAAAAAAAAAAAAAYcEvPvWzEmkfgQNF",
  "4 40 AAAAAAAAAAAAAAAAofoBPrUjmlKf12Jz",
  "4 8 AAAAAAAAAAAAAAAABcEDPqvfmFJ5EVdz",
  "4 8 AAAAAAAAAAAAAAAA498DPmUNmFLXnGFz",
  "4 34 AAAAAAAAAAAAAAAALpgCPqIInVK3LF1z",
  "4 31 AAAAAAAAAAAAAAAA4w8EPlgEmlJjBmJz",
  "4 21 AAAAAAAAAAAAAAAAhS8BPrLIl1JktmVz",
  "4 2 AAAAAAAAAAAAAAAAXbQDPpwtmlJjBmJz",
  "4 18 wG7gcQAAAAAAAAAAZcsGcu84218AAAAA",
  "4 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "4 17 AAAAAAAAAAAAAAAAEEH8PWrsm1JjBmJz",
  "4 9 AAAAAAAAAAAAAAAA4c4DPhoMmlJjBmJz",
  "4 38 AAAAAAAAAAAAAAAAZf78PWlDpFIKx11z",
  "33 12 AAAAAAAAAAAAAAAAWBsBch+p218AAAAA",
  "33 40 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "33 28 AAAAAAAAAAAAAAAAGhkBcmrH218AAAAA",
  "33 10 AAAAAAAAAAAAAAAANYUBch223F8AAAAA",
  "33 29 AAAAAAAAAAAAAAAAH3n/cTNZ3F8AAAAA",
  "33 32 AAAAAAAAAAAAAAAAm0YBcrjO218AAAAA",
  "33 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "33 12 AAAAAAAAAAAAAAAA+b0BcnbE218AAAAA",
  "33 12 AAAAAAAAAAAAAAAAmGsuPB8mm1UAAAAA",
  "33 40 AAAAAAAAAAAAAAAAWBsBch+p218AAAAA",
  "33 8 AAAAAAAAAAAAAAAA02r/cbvO218AAAAA",
  "33 8 AAAAAAAAAAAAAAAA4bgAciMK2l8AAAAA",
  "33 34 AAAAAAAAAAAAAAAAfOwAcqjW3F8AAAAA",
  "33 31 AAAAAAAAAAAAAAAAomgBcrzL218AAAAA",
  "33 21 AAAAAAAAAAAAAAAAbR4CcjQu2l8AAAAA",
  "33 2 AAAAAAAAAAAAAAAAaq4Dcrxi2V8AAAAA",
  "33 17 AAAAAAAAAAAAAAAAHt8HckBv218AAAAA",
  "33 9 AAAAAAAAAAAAAAAA4Z4BcjY63F8AAAAA",
  "33 38 AAAAAAAAAAAAAAAAt3sFcghz018AAAAA",
  "30 12 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "30 40 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "30 28 9097UEW+PUiPr/FuikYEcoqu3F9jBmJz",
  "30 10 pfl2UBcKPUje5fJuZkH+cfyk21+InWlz",
  "30 32 mHV7UKrCPUhNp/FuZkUEcoCu3F9jBmJz",
  "30 35 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "30 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "30 40 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "30 8 PQR7UN3aN0gir/FudOkCcsqm3F95EVdz",
  "30 8 S6F7UDKDO0gir/FugcIDckIs21/XnGFz",
  "30 34 rpN8UNE6O0irdfFuI00BcpTr21+3LF1z",
  "30 31 N097UHCoPUgir/FugVgEcmWy3F9jBmJz",
  "30 21 k497UEneO0ij4vFuzhEActLH2V9ktmVz",
  "30 2 +Wd6UJUzPEipi/JukaAFck8G3F9jBmJz",
  "30 18 pj99UDx1PUjZZ/FuZcsGcu84218AAAAA",
  "30 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "30 17 Y2doUMyCLkhPee5uD2MJcluB219jBmJz",
  "30 9 mHV7UAAAAAAAAAAA83AEcl7i3F9jBmJz",
  "30 38 pmBtUGkeL0iLK+1ugnoIctBS1F8Kx11z",
  "12 28 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 10 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "12 32 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 35 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 12 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 8 ra92UGB2Nkh9e/Nu2AcAcmtn219CTFhz",
  "12 8 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 34 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 31 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 21 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "12 2 R9B7UPBDP0hiUfBuQQYCctMv3l+f12Jz",
  "12 18 Q1R+UGHPPUg6ZfFuZcsGcu84218AAAAA",
  "12 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "12 17 MltjUF3fK0iqRfBuATkGcvp72l+f12Jz",
  "12 9 aGl2UAAAAAAAAAAAWBsBch+p21+f12Jz",
  "12 38 dVRoUPp6LEjm9+5udFAFcnBN019GmF5z",
  "40 28 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 10 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 29 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "40 32 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 35 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 8 rcbaV6Agz1H9gCReGFgtPGvkmlXC9fhE",
  "40 8 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 34 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 31 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 21 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 2 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "40 18 Q1R+UGHPPUg6ZfFuZcsGcu84218AAAAA",
  "40 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "40 17 MnLHV52JxFEqSyFeQYkzPPr4mVUfgQNF",
  "40 9 aIDaVwAAAAAAAAAAmGsuPB8mm1UfgQNF",
  "40 38 dWvMVzolxVFm/R9etKAyPHDKklXGQf9E",
  "28 10 saB2UABHO0ioVfNucP/+cQDQ21/DDWhz",
  "28 29 DVB/UKT/PUhaevJu9sb+cVDU218hRmVz",
  "28 32 9bV7UDXnPUglifFu8AUDcptR3F9yU2Jz",
  "28 35 uUd9UJdiQEitJvFuQtkFcmAr3V9yU2Jz",
  "28 12 +K55UEWaPEjDrPJug44DcvVr3F9yU2Jz",
  "28 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "28 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "28 8 Hqx6UBUdOEhUmPJuyPoBcv4y3F+vcldz",
  "28 8 b1l8UIGqO0hUmPJuBMYCcjAZ218M/mFz",
  "28 34 ijZ7UBtPO0jZfPJux0YBcpnz21/IP15z",
  "28 31 pXV7ULQkPUhUmPJueCwDcklZ3F9yU2Jz",
  "28 21 Gtd7UP9lO0hatPJupUYAcuYn2l/xDGVz",
  "28 2 wgF5UJY8OUguvPNuXD0FcudZ219yU2Jz",
  "28 18 3e98UJgePUgAhPJuXD0FcudZ218AAAAA",
  "28 1 MVl2UG0oPUho9fJuIMcBcn143V9yU2Jz",
  "28 17 v6doUE9BLkiAYu9umiMIcnYk219yU2Jz",
  "28 9 9bV7UAAAAAAAAAAAYF8Dcra33F9yU2Jz",
  "28 38 AqFtUOzcLki9FO5uDDsHcuz1018ZFF5z",
  "10 32 ouN2ULL0O0iLJ/NunTT+cZ6621+InWlz",
  "10 12 mBF3UB5APUg22fJutlD+cXaP21+InWlz",
  "10 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "10 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "10 8 aGh3UK1+N0gEAPNu6an9cbls219y7V1z",
  "10 8 +hV2UHDbOkgEAPNuQ9X+ccE33V/QeGhz",
  "10 34 TVF3UK5vO0gARfNupHoAch6g2V/tdGZz",
  "10 31 GPd2UNiGPEgEAPNunjr+cf2t21+InWlz",
  "10 21 vIB0UF5ZOkis4/NuS7cActGR3l8ms11z",
  "10 2 l8J3ULvfPEj62fNuHjH8cWEg2l+InWlz",
  "10 18 7v12UCmiO0i3ivNuHjH8cWEg2l8AAAAA",
  "10 1 cLR2UL1GPkj/h/FuOXoAcq7Y3F+InWlz",
  "10 17 bNVjULYALUgxyu9uR1IDcnmN2l+InWlz",
  "10 9 ouN2UAAAAAAAAAAAF4D+cdDI21+InWlz",
  "10 38 r85oUFOcLUhtfO5uuWkCcu5e018vXmVz",
  "29 32 z4Z+UNpOPUhaevJu8HD/cajH219RlWRz",
  "29 12 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "29 40 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "29 8 A1N6UMbNO0gGBfNu2Rn/cf+i219MnFdz",
  "29 8 KIh7UJWFPEgGBfNuVxkAcvGB21+GTGVz",
  "29 34 1xh+UPt5O0ga7vJuXsYActx2219u4GJz",
  "29 31 k7N9UCh0PEgGBfNuEuz/cba+21/QFGRz",
  "29 21 1p90UPxaOkiOGvNuVe//cQRm21/QSWRz",
  "29 2 z4Z+UN30PEgGBfNu8HD/cajH219RlWRz",
  "29 18 gD6AUFBIPEivx/Ju+oAAch8E3F8AAAAA",
  "29 1 4ix4UNTbO0g3uPNunQgAcoBs219RlWRz",
  "29 17 mXhrUFTBLUgyz+9umY4EcoOa2l9RlWRz",
  "29 9 z4Z+UAAAAAAAAAAAAbEAcjwS3F/gNWFz",
  "29 38 3HFwUPJcLkhvge5uDKYDcvlr01/3VWBz",
  "32 8 y4R7UELaOEglifFuOtACcuaT3F95EVdz",
  "32 8 N2d9UKngO0glifFu8pMDctAB21/XnGFz",
  "32 34 nXN8UBFTO0jMT/Fu9VMBcmkA3F+3LF1z",
  "32 31 PWJ8UGkQPkglifFuNigEcuqo3F9jBmJz",
  "32 21 9AV9UKS1O0gbyvFuLf7/cYqm2V9ktmVz",
  "32 18 Q1R+UPb5PUjCXvFuZcsGcu84218AAAAA",
  "32 17 mrFpUM8lL0hSU+5u3x4Jcu9z219jBmJz",
  "32 9 0L98UAAAAAAAAAAAjlkEcuUI3V9jBmJz",
  "32 38 3apuUGzBL0iOBe1uUjYIcmRF1F8Kx11z",
  "35 12 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "35 12 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "35 40 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "35 8 I6t+UOAhOUgx3u5upYcFcpL23V95EVdz",
  "35 8 TbB+UNKwO0gx3u5uOD8GckoL21/XnGFz",
  "35 34 GPKAUGhHO0iQHu5u7msBcrT+21+3LF1z",
  "35 31 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "35 21 6BJ/UIeSPUi4Yu9uTwj/caE/2F9ktmVz",
  "35 2 1p1+UJQDQkgx3u5uFJIHcljF3V9jBmJz",
  "35 18 Bbx+UIuBQUgjn+9uZcsGcu84218AAAAA",
  "35 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "35 17 oY9rUAzQMkheqOtuva8McjOY3F9jBmJz",
  "35 9 1p1+UAAAAAAAAAAAFJIHcljF3V9jBmJz",
  "35 38 5IhwUKlrM0iaWupuMMcLcqlp1V8Kx11z",
  "12 8 db96UHunN0hotvFuiwIDcpK53F95EVdz",
  "12 8 GqN6UFlwO0hotvFuRO8DcrtW21/XnGFz",
  "12 34 bIF8UMo0O0hDffFud0YBcqnW21+3LF1z",
  "12 31 Tqt6UMWSPUhotvFuHYgEcta73F9jBmJz",
  "12 21 /MR6ULDmO0hM5/FuJyQAcjzp2V9ktmVz",
  "12 2 aGl2UOYSO0h9e/NuWBsBch+p219jBmJz",
  "12 18 KzF8UAJPPUh4avFuZcsGcu84218AAAAA",
  "12 17 GZ1nUD1fLkiVgO5ux6UJcrGO219jBmJz",
  "12 9 Tqt6UAAAAAAAAAAAHYgEcta73F9jBmJz",
  "12 38 XJZsUNr6LkjRMu1uOb0Icidg1F8Kx11z",
  "12 8 rcbaV6Agz1H9gCReGFgtPGvkmlXC9fhE",
  "12 8 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "12 34 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "12 31 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "12 21 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "12 2 R9B7UPBDP0hiUfBuQQYCctMv3l8fgQNF",
  "12 18 aIDaVya901H9gCRemGsuPB8mm1UAAAAA",
  "12 1 aIDaVya901H9gCRemGsuPB8mm1UfgQNF",
  "12 17 MnLHV52JxFEqSyFeQYkzPPr4mVUfgQNF",
  "12 9 aIDaVwAAAAAAAAAAmGsuPB8mm1UfgQNF",
  "12 38 dWvMVzolxVFm/R9etKAyPHDKklXGQf9E",
  "40 8 ra92UGB2Nkh9e/Nu2AcAcmtn219CTFhz",
  "40 8 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 34 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 31 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 21 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 2 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 18 aGl2UOYSO0h9e/NuWBsBch+p218AAAAA",
  "40 1 aGl2UOYSO0h9e/NuWBsBch+p21+f12Jz",
  "40 17 MltjUF3fK0iqRfBuATkGcvp72l+f12Jz",
  "40 9 aGl2UAAAAAAAAAAAWBsBch+p21+f12Jz",
  "40 38 dVRoUPp6LEjm9+5udFAFcnBN019GmF5z",
  "8 8 HwF8UM/mNkiQoPFuyB4Dcn542l8Ge1dz",
  "8 34 RMl8UOhPN0hFZvFujM8AcjDv21+3vFJz",
  "8 31 m057UBdxOEiQoPFu/d4CcuWe3F95EVdz",
  "8 21 yYZ8ULNXNkgn2fFuDVz9cdLl2F95Pl1z",
  "8 2 39l5UHZ0M0ixCvRu5bcFcjv32l95EVdz",
  "8 18 Wb59UClIOUg6ZfFu5bcFcjv32l8AAAAA",
  "8 1 eHB2UNtnNEh+YvJuIfv/cdJx3l95EVdz",
  "8 17 jhZnUK1jMEi9au5uIh4HcqbB2195EVdz",
  "8 9 y4R7UAAAAAAAAAAActgCcv0J3V95EVdz",
  "8 38 gt5sUMHcLEj5HO1ueDcKcvMV1V9Y+lNz",
  "8 34 rEV9UKVmPEhFZvFulX0BcogJ218VSF1z",
  "8 31 6dh8UBiwO0iQoPFuza4Dco8a21/XnGFz",
  "8 21 qtZ5UBEbOEgn2fFuWvsAcr0g3V/WyWdz",
  "8 2 EIl5UBpGO0ixCvRuz18GcgYR2F/XnGFz",
  "8 18 GzB/UB4lO0g6ZfFuz18GcgYR2F8AAAAA",
  "8 1 Myp2UJ9oPUh+YvJuoQ4BcoWz3l/XnGFz",
  "8 17 AVlqUA2YLEi9au5unLEIcqvU2V/XnGFz",
  "8 9 N2d9UAAAAAAAAAAAiakDcnYH3F/XnGFz",
  "8 38 RFJvUKozLUj5HO1uDskHciCm0l99XV1z",
  "34 31 lJN8UChAO0hFZvFuSVABckf021+3LF1z",
  "34 2 ZqR7UN8cO0hN4vBuTqEAcnj23V+3LF1z",
  "34 18 u/l8UDrqO0g/GvFuTqEAcnj23V8AAAAA",
  "34 1 +Mh5UKhLOkg0a/JuqfkBchWm2V+3LF1z",
  "34 17 Z2VpUH8WLEhxMO5unnEGckTT2l+3LF1z",
  "34 9 nXN8UAAAAAAAAAAAjVsBctRl21+3LF1z",
  "34 38 ql5uUByyLEiu4uxuEYkFcrqk019d7Vhz",
  "31 21 MIt8UM7PO0gn2fFuRgkAcu252V9ktmVz",
  "31 2 mpN5UPwQOEixCvRuZcsGcu84219jBmJz",
  "31 18 tiF+ULqdPUg6ZfFuZcsGcu84218AAAAA",
  "31 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "31 17 B1RpULG/Lki9au5u4EUJcsR7219jBmJz",
  "31 9 PWJ8UAAAAAAAAAAAAGcEcszy3F9jBmJz",
  "31 38 Sk1uUE5bL0j5HO1uUl0IcjpN1F8Kx11z",
  "21 2 qAF6UH/9OkhcnPJuXkT9cbNy2F9ktmVz",
  "21 18 aCh+UIlvO0jkq/FuXkT9cbNy2F8AAAAA",
  "21 1 GGx3UN1gPEjdZ/JuufUCcrmU219ktmVz",
  "21 17 v/dpUECOLEhUo+5u1hsFcmV52F9ktmVz",
  "21 9 9AV9UAAAAAAAAAAA34YAcstH2l9ktmVz",
  "21 38 AvFuUN0pLUiQVe1uSTMEcttK0V8Ld2Fz",
  "2 18 Q1R+UGHPPUg6ZfFuZcsGcu84218AAAAA",
  "2 1 3o92UFYdPkh+YvJuQQYCctMv3l9jBmJz",
  "2 17 qIFjUM3pLkirLO9u6iMHcq4C3V9jBmJz",
  "2 9 mpN5UAAAAAAAAAAAZcsGcu84219jBmJz",
  "2 38 p35rUBB5KUgah+9ugQALcj/d0l8Kx11z",
  "18 17 DUZrUNibLkhnL+5uDukLcsoL2l8AAAAA",
  "18 9 Q1R+UAAAAAAAAAAAZcsGcu84218AAAAA",
  "18 38 UD9wUHU3L0ij4exugQALcj/d0l8AAAAA",
  "1 17 qIFjUM3pLkirLO9u6iMHcq4C3V9jBmJz",
  "1 9 3o92UAAAAAAAAAAAQQYCctMv3l9jBmJz",
  "1 38 63poUGqFL0jn3u1uXDsGciPU1V8Kx11z",
  "17 9 mrFpUAAAAAAAAAAAN3cJcsDb219jBmJz",
  "17 38 lLx6UFe8LkjNa+luZ3EPckF1418Kx11z",
  "9 38 3apuUAAAAAAAAAAAqo4Icjat1F8Kx11z"
 ]}},
{"is": "ChoiceQuestion",
 "id": "answer_1",
 "title": {"en": "What the last word can change", "nb": "Hva det siste ordet kan endre"},
 "points": 5,
 "options": "ABCD",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]},
{"is": "ChoiceQuestion",
 "id": "answer_2",
 "title": {"en": "From one head to eight", "nb": "Fra ett hode til åtte"},
 "points": 5,
 "options": "ABCD",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]},
{"is": "ChoiceQuestion",
 "id": "answer_3",
 "title": {"en": "Why no queries in the cache?", "nb": "Hvorfor lagres ikke spørringene?"},
 "points": 5,
 "options": "ABCD",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]}
]
"""

GIVEN_STATEMENTS = r"""
{"show_batch(softmax(scores), rows=sentences, columns=sentences)": ["softmax"],
 "causal = causal_mask(5)": ["causal_mask"],
 "show(causal, rows=words, columns=words, title=\"May the row look at the column?\")": ["causal"],
 "mask = np.logical_and(causal_mask(3), padding_mask(is_word))": ["causal_mask", "padding_mask"],
 "show_batch(mask, rows=sentences, columns=sentences)": ["mask"],
 "output, weights = masked_attention(X, X, X, mask)": ["masked_attention", "mask"],
 "show_batch(weights, rows=sentences, columns=sentences)": ["weights"],
 "shifted_mask = np.logical_and(causal_mask(3), padding_mask(is_word[:, ::-1]))": ["causal_mask", "padding_mask"],
 "output, weights = masked_attention(X_shifted, X_shifted, X_shifted, shifted_mask)": ["masked_attention", "shifted_mask"],
 "show_batch(weights, rows=shifted, columns=shifted)": ["weights"],
 "heads = split_heads(X, 2)": ["split_heads"],
 "show_batch(heads, rows=sentences)": ["heads"],
 "merged = merge_heads(heads)": ["merge_heads", "heads"],
 "show_batch(merged, rows=sentences)": ["merged"],
 "full_output, weights = multi_head_attention(X, W_q, W_k, W_v, W_o, 2, mask)": ["multi_head_attention", "mask"],
 "for t in range(3):\n    step, K_cache, V_cache = decode_step(X[:1, t:t + 1], W_q, W_k, W_v, W_o, 2, K_cache, V_cache)\n    steps.append(step)": ["decode_step"],
 "if step is not ... and full_output is not ...:  # both functions are written\n    show(np.concatenate(steps, axis=1)[0], rows=sentences[0], title=\"One word at a time\")\n    show(full_output[0], rows=sentences[0], title=\"All at once, with the causal mask\")": ["step", "full_output"],
 "show_gpt2(causal_mask, split_heads, masked_attention)": ["causal_mask", "split_heads", "masked_attention"]}
"""

SELFCHECK = SelfCheck(
    read_questions(QUESTIONS),
    {name: Wording(*words) for name, words in json.loads(WORDINGS).items()},
    "en",
    ["numpy", "matplotlib"],
    {},
)
SELFCHECK.let_cells_wait(json.loads(GIVEN_STATEMENTS))
check, progress, show = SELFCHECK.check, SELFCHECK.progress, SELFCHECK.show


# ---- The lesson's own pictures. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`.

GPT2_UNIT = 0.0005  # The stored numbers are whole multiples of this.
GPT2_TOLERANCE = 0.002


def show_batch(array, rows, columns=None):
    """A heatmap for each sentence, or for each head of each. Give a list of labels per sentence."""
    numbers = plain_array(array)
    if numbers is None:
        return SELFCHECK.show(... if is_placeholder(array) else array)
    if numbers.ndim not in (3, 4) or (len(numbers), numbers.shape[-2]) != np.shape(rows):
        return SELFCHECK.box("waiting", Message("batch-shape")).shown()
    top = float(abs(numbers[np.isfinite(numbers)]).max(initial=0))
    if columns is None or np.shape(columns) != (len(numbers), numbers.shape[-1]):
        columns = [range(numbers.shape[-1])] * len(numbers)
    texts, pictures = [], []
    for at in np.ndindex(numbers.shape[:-2]):
        values = dict(zip(("sentence", "head"), map(str, at), strict=False))
        title = SELFCHECK.say("batch-head" if "head" in values else "batch-sentence", **values)
        texts.append(f"{title}\n{numbers[at].round(3)}")
        pictures.append(heatmap(numbers[at], rows[at[0]], columns[at[0]], title, top=top))
    across = numbers.shape[-3] or 1
    lines = [side_by_side(*pictures[i : i + across]) for i in range(0, len(pictures), across)]
    return Report("\n".join(texts), "".join(lines)).shown()


def gpt2_numbers():
    """The queries and keys, (1, n, 2 * 64), and the model's own weights, (1, 2, n, n)."""
    numbers = np.frombuffer(base64.b64decode(GPT2_DATA), "<i2") * GPT2_UNIT
    n, n_heads = len(GPT2_WORDS), len(GPT2_HEADS)
    weights, vectors = np.split(numbers, [n_heads * n * n])
    return *vectors.reshape(2, 1, n, -1), weights.reshape(1, n_heads, n, n)


@SELFCHECK.interruptible()
def show_gpt2(causal_mask, split_heads, masked_attention):
    """Two heads of GPT-2, computed with your own functions from the model's queries and keys."""

    def run(Q, K):
        Q, K = (np.asarray(split_heads(each, len(GPT2_HEADS)), float) for each in (Q, K))
        allowed = np.asarray(causal_mask(len(GPT2_WORDS)), bool)
        # The weights do not depend on the values, so the keys stand in for them.
        return masked_attention(Q, K, K.copy(), allowed)[1]

    *vectors, expected = gpt2_numbers()
    with np.errstate(all="ignore"):
        (weights,) = call_once(run, vectors, 1, {}).parts or [None]
    if weights is None or weights.shape != expected.shape:
        return SELFCHECK.box("waiting", Message("gpt2-waiting")).shown()
    difference = abs(weights - expected).max()
    values = {"difference": f"{difference:.4f}"}
    if not difference <= GPT2_TOLERANCE:
        return SELFCHECK.box("wrong", Message("gpt2-differs", values)).shown()
    titles = [SELFCHECK.say("gpt2-head", layer=str(a), head=str(b)) for a, b in GPT2_HEADS]
    drawn = list(zip(titles, weights[0], strict=True))
    picture = side_by_side(*(heatmap(m, GPT2_WORDS, GPT2_WORDS, t, top=1) for t, m in drawn))
    report = SELFCHECK.box("right", Message("gpt2-agrees", values), picture=picture)
    report.text += "".join(f"\n{title}\n{matrix.round(2)}" for title, matrix in drawn)
    return report.shown()


# Computed with GPT-2 (Radford et al., OpenAI, 2019), published as openai-community/gpt2 under the
# MIT licence. All that follows is written by make_gpt2_data.py.
GPT2_WORDS = ["When", "cats", "chase", "mice", ",", "cats", "chase", "mice"]
GPT2_HEADS = [(4, 11), (5, 5)]
GPT2_DATA = """
0AcAAAAAAAAAAAAAAAAAANAHAAAAAAAAAAAAAAAAAAAAANAHAAAAAAAAAAAAAAAAAAAAAM8HAQAAAAAAAAAAAAAAAAAAANAHAAAA
AAAAAAAAAAAAAAAAAM4HAgAAAAAAAAAAAAAAAAAAAM8HAQAAAAAAAAAAAAAAAAAAAM4HAQDQBwAAAAAAAAAAAAAAAAAAwAcQAAAA
AAAAAAAAAAAAAHYHTwALAAAAAAAAAAAAAABLBxIAagAJAAAAAAAAAAAAJwciAC0AKgAwAAAAAAAAAKwCBwDHBAsARQAGAAAAAACz
ABcAAQDhBhcADQAAAAAAIAEJADcACwA5BhEAGQACABT/TQH6BB4DmAUAAuv8MAGp/v0BTgLS/RAG8P4X/o75qP5QANsA+/5kAH/9
tANyAvv/iv/NCKsD0PfF/PoBtP6m/aL8pgFx/zP8fABLAS8BKAMi/v3/zfj996wApQIP/ycAR/tIBEr+PQJt/uP7t/u7ADsDB/4x
AdgABf+0/2UAbgB9AEj+lgCJ/Hv8v/9p/pkCZQLDAfL9CAEU/yoANQKJ/wD+rP53/tr/qP9fAY8AtQGkAwEBaAK1/L4CXAAa/mYA
9P4u/8H/z/+J/0H9S/+m/gD/Av5BA+7+ZP9vAZMBBAEy/hsDKAI8AyYC/QENARH+QgBN/Ir/Mf9cANT/TgDs+gQu2u3rA3325Q45
DsglRu2tD9PlTvmU0JID2R4WF1YHwQe3Bl0JgfcL73D7VyGu4FIEEPUK8JkQSRIL/4YamvYcBPMaieFCDqn8V/La7jID8wRsDNn/
5Rbw9Nbt5g9d/I0KVv2aCAcP+PlXCyL4Mx3p9dsGiP71/1Mb7RlMAo/+SPhzAxIBsPZ68WQAn/3MKe0Kywez9jX3TwJEA2EHI/+R
7zgAGwKR74IIpvMW9J4DCAg48MoA+P9C+qr/XgBmABj0sPbhDa77W+/X+Pnntej0BzoNbfn6Arz9eAbP9h3y3vXp/ccGvQg2ABgN
A/YWBSQWhede+7cgrRWk+fsQBQyTEKgAzwXz8pIJPfspJQ/j5Azd5RQMC74BF9wQEw387q75zQaC4379F+nv+8L3nfdZB1niGPDu
FUHotwte/9j11/K0AEfyMf/T/iH87AWwAUjo3f6o/Kro7O+M128LbQPrCwoKQx3d7rv/hAYp/HoH2uPIAOoTAOwGHBMfHPcn6W8A
ku0JB+UDIfJa+xAKNSMw7WcNfQ3v7XwIIPydDO7nUOay888BLPmTBJv01vzKCgUSSPwZC8T6tQDu9B4EefAOBNn5VAX8+l38q+qV
7ZD8u/xK+u/nEQyj4O/5oulZ7dz1pQZcBCMHiwp/8XLligB8Gun7KRGXEesXJenfC3j++hWU/Or83tnp9PH/DB7X9UoZD/2G+IHN
OBU7AmgVKgGN+aUF3+fb9aX+DuCO/uzsJhM1BpXYGyd/9Kr73AUxE6QBih+19Y3vqww0+Hj2Q/1j6cIIgBCkGRL4HwJmGDcHTQaT
6WUBL/+N/MUHPwg6E+35qftr8SUFeBZGBS39lgNq9j3+w/eG84nuFwGp/0ArOgDnBWUOHfxSDkEEigXN9GrsZek2ACH0Zgqu8hD5
jgmyFDL1pgWVA8X5PvrWCHAAHwH6CJT/2Aas9GT4IQXT8GsCwwEF8cMECgxoDxPmlfvBAZkH9gG3Bn/3HgMNBKUHBxM87ZLyYBUe
GagCgQr8A972swtZ9gvVxgYR61wy1O+BCgH6Igd9xYUcRvG9HEnw3fp4+bbq6f/2+Qnyt/EVAHcHTfToyV4xPudd/8AK2v7L+WcP
A/3W6FoLqQV0EKvsvNq5EvUabwE+/NrsJQH6/toOkvN7CckBFfp6C5oY+QUW7YD42hVsBQsfgwfKD3n63P2O+tD5IAHx7XMKsgFH
DJYB6BYzCeHv1wT8/xkGyv1w+Azye/hTBnr6KvNR/YcKHAwm70sCkvpcB2MHKRHyAjD4cP7u+m8LYP6DBJ8HvQUR9ocII/9kDJsB
8RFb9gTwjOn7CBoB5wN7/13+QgJ8E9kNz/tQCpEQdiN5+QkMbPiEBGoGI/ee+30EXBTxM5EFkQMF51cA0L7IAYMV9ylD//4X1On2
AGn4ge/S8vMR8/5X/sPzM+cgLX8Up++rEdQH8AH/EfjgP+P8CBYTXurE9db40+whA4QT3PBw8vUXsQBkJ34Sv/+IEY3loyElD1kj
APoIFNkHuPsLLbIFy+03/arwrPf7/DH3K+vsAlEAmSuyB/4IYfyh85AHZw75/2AEhvWrC9r+a+w8BhDoDvL6CBwVD/VN+CIKRPN7
/CwBf/6d84ME8hXXAvrvewTu8QXngAttDBX5/f2J9+X78/x26xvvRvl9+84E1QI9EAr+bQgqFhLu3QyKJWj/i/y7DnUHfPm3BAEB
mfb8Ar3+dC497l4EKeSnCgjBdwzwDtUXeO+dAfD71N2lBXLqPfUV+ZMKkAyh4fvlnSBu7loAQfvh/A703/qc8xXtaAqyBOf9LPUs
5t/0dgTf6y/6z9peEdcCgRrHDP0Nq/Lx+IQRzwpfB6zs+wb3FUrvKy3qEp/2OeQM/fDlCQeLApfy6/18BQMhPOt2CdQN5+soEdwC
CAVW6iPtEf7f+0b5q/vR6l75txEXGDkFUgKkApH8M/YHDGjxFwF4CkECnfud/Ony9/GJAlD6f/v84asF7tok9ynq5enl7JUA6ffB
BhcSbeu856gBkBiLBFgcxhHWABTsFQu+/AwE6AFo/D7UP/JWAqIrUfmlF4H2CfbUyzYUIv/UH5D+Efj6BdzlHvzUBCrbpPsb9IUf
UwRdzQMxz/tE9IAAfBjeAKoZ1/fV50oVxfxd9/nvgOP1ClsaBhV8/9AARx4EBbgPzujx+tv81/j+D58PLBJyAzEC1u/PENsl2//Z
/dz7VPaA9l358/cz8uv9FfwdLKIBpPkvD3b24RUJCpoChfxl8lL07vqP9X8FOOgG+BAKNxkvA0QBzA6X+MD9Fw09+6z+GBDT+9oL
zvggADsL5vbMBNEF++McA/gM0Qph4KD4LfscBkz3JgKH/DP9vgUYENEURfQS/fgQeAaAAGAOphojEV7vTveM914d3AH89SHv/vM9
BaQHLe+W5AL9xQ1v83HyrPl/FHL8+DLC7uHkTSbH4NjlLAVwCbUUHQjzDkTvdRXKCN0NZCf68j0ESuqa26IUuADvBq8Ghvby6Rr0
Lh256YLwpRPN3kU4shklJrrhjAo7JDDc4AHP6YzhW/bHAHUB+wBAAR3+o/Vk/qX/vwd9/z8C9v5rAdn+HANiAVD/GACCAfr7MALB
/t/93v/XBFsJ3/8jA7b3Zv7HAWIBGAIb/Gf+9/47/oL/JPge/qL+MgD6+UL+Nf/cApT/LQAf/136Bf6AANYJmf8kAKoBVgDsAqD/
AgIZAQYCp/+EAN/1vgxgLf8tsAJ38lu30AyBGc38ACsHCIMKXSQZxDOs5hVK/Hbj2b0t3ivK6kcIAVC8DCPmGkbWyPcvzR80Itgh
85DPpvTx8w7C1tiWAKUnnDvY/iO/9bgn/7FASA1Q9yUGatkoKecDcTIV0lP0Zcb/RmUZ4tdDQkMEh+mhNbznDQCY+Er6YQBWAkwW
EgNj/Xj4fvOf/oIIWQBiBc/5tQSh9Jf9PQcp/bT3iQFUDWoArPtQ+cwDwArsCK8AwQckB2wB4/rOAUkBBgAR8v8UbvWoAe7+dvzp
/NwCU/zy/YsB0/tr/WECFgAk6egCaPGZ/rj/lP5c++L7Cv8U95YD8+1+12APCDBzEuDmvuLnmkAFxyTJ9w5M0hjJCiJDaLKVrHMa
Ffgz9iHF3djmwLBGIwf+o9cycUF9tQD/58hPJJzZ/xJd2cADvfC5qfbel+90OW40M/xazKerOA3TXvwkxPgwABDHKDKj7btAOsOw
/ka6RFnJH2fYFj8rFwXwmDCJ9D7/3AHgA0gC//XMHO4HBgI+9VkF+/Pr+MP7yAaf92YOoQBZ858Mawb27AsMHgcX/MDvcflC+TcG
xBRv+0sB1QO5/Iv4i/kvDFIEifnuGJr03vYg/f0RVwGZ95EKWfs4/aL6ggGC/jPxqen2+sX8kAGR/Bn/pfqmBagMhQHpBR4IieV8
+Mc7xRuY6qXoPJpKCPEt4eF0NvcmRgOFSVSeR7CNEJoAE+wT2FvbjL27Wqfucre2KSsvS7f4BYS49SHn1LkHS8/C7WTza6Ii3fsA
KjrtJaLulsCXvxD+1Uz9FBHlNQOy3KYvAPMZRMfJO/qywi9JMBypxFtUaAuv6VU/M/wp8y8B4vwZBwP+shUKA9YCefFI8uL+DAWZ
9oIGcvMbBW33+PcBCmEDq/jhBfAKagr++NT+4AWACzgO7P3l/eUF8/etArn6t/5K/7D5gw+39pgFdP7eChH4OvzG97T7Lvst/SsJ
J/3B8DPnWv+I+APsU/iRA7wBSg4XAHL/LfjJ/R/Od/W2P4IU1/Tewz6zphYWVG34l0O2JmcRo0BFv4Kdhix2K17bsskcyfGRg2hi
Ibqchiz3WgLAv/XetbApF9hSMhrLTOpOywuFHNz8A687rUTsATyUIpS5BLNeZx/aCK8G5PMFPtzbK1sOoOcItZ1NfEkoFbneXw7m
ZerjXIHlVvbw/Y392fp/9JsbMwJoBH/3TvqT8xEECf4zD0n1jgzy+P7yMwXHCeDv9BYxBQYFee1P/9/69Q+kIWn75fvSA3r6Lw6c
+En9JPy2ABcUtPz3/T4B7BIR9lj6rQ3LAAb2VwO6DxsCqOt85eD4qvIL+EsBMf+l+foAXw0rBt/+3gQp2bTy0zwbJgEBcdN0oqQi
qj0j4DcvaRhBGhc9gL4epiUOaRWN0tOjYN6IsK5jLP2VvAYwPi5zvwQKvch7OHrPUgt202/jBtf5lvzjtQtpNw85agktk5ak5O5q
ZC4ND/QJAinoSykl4DVF1rCr/MvCZmTDDVrHYWb64m7x2UlV4W71Lvxr/mYDSP1MDQcHEvpM8DX5nvxYBgf9fgLG8+MF8v5L/s8F
Xv5l9hYFJQvfBeL4YPr3+/ALUgz1AWj/XggO/B39C/1b+9EGu/tlIFEBrgYq/rkAXPxFByQC5QC8/Av3CQMaBEH4m+k1/RH4TgD5
Ar34ZwUMDiAEYPdkAED+4MhR/lksDxgx3onUnZGCGbIzSeGHSuMVkhGxSkSzkLduD2kLXPAXtu/cWLq4Srr/ga3oNeZJYZ41D/nQ
XSPx1REnwOKb9jbbGJEH9IP6wzqxLGsHAblUp2/+hW2qH1PzdwDb18QqNtdJRKK3PwwOwyFnKR6S149M8/5H/Mgz3PGJ/6QBKAHC
+/HzsBljCAj/mu6nBlPzfPsE/ScFK/duDCoDKfikDCQJFu/LC04Cyv3y7rH5EvcuAswXqPci/3YDx/kz+qX+4Qr4BK76Ix4F+Cr8
2/uSEtcGXvdPC136NAH390YFbPw47I3o+vpR/18BWfos/7P+cwydEaj6lAgBBRXUou/iPdsn+eOI1IaHDhf7PlPJsDdDIokOn1Sc
niKt1wkVEUvsUb7O20yrjGkN6wyyVDYKQXqWOBDkv3wfa86eGZ3UVt123UODofcYCu9GVR8w9f2zBLr27OFnxxB63PT74+VMJDnb
aU9pt14CZL16XyYWW8C8aMH4I/gPUe786PJ4AM35OwJE+78cdgQpAsbrePOl+l4IwvefBlnysQa39E/2uQaMCFD42wRqCakP9PQX
/bwD3QY3FNP7rv3qBIj2ugNE/Kf9tfve/DsW3/e3D933KhAP/Sb7NPOj+RT98vwmCl/7/+u5373/aPX85jn2KwNEBNoTfPxY+0f0
pPs=
"""
