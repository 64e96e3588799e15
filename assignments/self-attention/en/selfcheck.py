"""The self-check for "self-attention". Keep it in the same folder as your notebook.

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
 "elementwise": ["You multiply two matrices entry by entry, which is what `*` does in NumPy.", "This step needs dot products of rows with columns. Which operator gives a matrix product?"],
 "wrong-weights": ["One weight matrix is used twice, and another is not used at all.", "Queries, keys and values each have a matrix of their own. Did you copy a line and forget to change a letter?"],
 "transposed-weights": ["You multiply by a transposed weight matrix.", "Here a weight matrix already has one row for each column of `X`. Write down both shapes: do they fit as they are?"],
 "weights-first": ["The weight matrix comes first in your product, as if each word were a column.", "Here each word is a row of `X`, and should still be a row afterwards. Which factor decides the rows of a product?"],
 "transposed-inputs": ["You transpose `X` before projecting it, so its rows are no longer words.", "Compare the number of columns in `X` with the number of rows in a weight matrix."],
 "keys-queries-swapped": ["Queries and keys have changed places: your scores have a row for each key and a column for each query.", "A row should belong to the word that is asking. Which matrix must then come first?"],
 "missing-transpose": ["You multiply the queries and the keys as they are, which only fits when the sizes happen to be equal.", "A matrix product pairs rows with columns, but each key is a row. How do you turn the keys into columns?"],
 "transposed-queries": ["You transpose the first matrix in the product, so you compare features with each other instead of words.", "The result needs a row for each query and a column for each key. Which of the two should be turned?"],
 "same-matrix-twice": ["Your scores compare a matrix with itself: queries with queries, or keys with keys.", "Each score needs one query and one key. Check that both are used, and that each was made with its own weight matrix."],
 "scaled-early": ["Your scores are already scaled. The idea is right, but it comes one step too early.", "Return the plain dot products here. The next step scales them, and would otherwise do it a second time."],
 "no-scaling": ["The scores are not scaled: they go on exactly as they came.", "Divide them as the formula says, and make sure that the scaled scores are the ones you pass on."],
 "divided-by-dk": ["Your scores end up divided by `d_k` itself, which flattens them too much.", "The spread of a dot product grows with the square root of `d_k`. Is the root missing, or do you scale twice?"],
 "multiplied-by-sqrt": ["You multiply by the square root of `d_k`, so large scores grow even larger.", "Scaling should shrink them. Is the root above or below the line in the formula?"],
 "half-dk": ["You divide by 2 where a square root is needed. For `d_k = 4` the half and the root are equal, which can hide this.", "Python reads `d_k**1/2` as `(d_k**1) / 2`. Try your expression with `d_k = 9`: do you get 3?"],
 "fixed-scale": ["You always divide by the same number, whatever the size of the keys.", "Work the divisor out from the function's own arguments, not from a typed number or from the example's variables."],
 "sqrt-of-tokens": ["You scale by the square root of the number of words.", "`d_k` is how many numbers there are in one key. The scores have a row and a column per word, so their shape cannot tell you that."],
 "root-of-scores": ["You take the square root of the scores themselves, which fails for negative scores.", "Only `d_k` belongs under the root. Look at where your brackets close."],
 "wrong-axis": ["Your softmax works down each column, in the sum, the maximum or both.", "Each word's weights are a row, and that row should add up to 1. Which axis runs along a row?"],
 "whole-matrix": ["Your weights add up to 1 over the whole matrix, not in each row.", "Every word shares out its own attention. Without an `axis`, NumPy sums everything into one number."],
 "no-keepdims": ["You take the sum or maximum of each row, but NumPy then lines those numbers up with the columns.", "Print the shape of that sum or maximum. It must be `(n, 1)`, not `(n,)`. Read about `keepdims`."],
 "no-exp": ["You divide the scores by their sum without taking the exponential first.", "Scores can be negative, but weights cannot. What in the formula makes every number positive and keeps their order?"],
 "exp-on-one-side": ["What you divide by is not the sum of the numbers above the line, so the rows do not add up to 1.", "Take the exponentials first, and keep them in a variable. Then both divide and sum that same variable."],
 "not-normalised": ["You take the exponentials, but stop there: the rows do not add up to 1.", "What must each row be divided by to become shares of a whole?"],
 "max-in-numerator-only": ["You subtract the maximum on one side of the fraction only, so it does not cancel.", "Compute the exponentials once, and use those same numbers both above and below the line."],
 "unstable": ["Your softmax breaks down on huge scores: the exponential of 1000 is too large for a computer, and that of -1000 becomes 0.", "Softmax does not change if you subtract one number from a whole row. Which number makes the row's largest entry 0?"],
 "global-max": ["You subtract the largest score of the whole matrix. A row that lies far below it turns into all zeros.", "Each row needs its own maximum."],
 "clipped": ["You clip the scores. That stops the overflow, but 1000 and 1002 then get the same weight.", "Only the differences within a row matter. Move the whole row instead of cutting it off."],
 "negated-scores": ["Your softmax gives the most weight to the lowest score.", "Look at the sign inside the exponential. What is subtracted from what?"],
 "no-softmax": ["Your weights are just the scores: they can be negative, and their rows do not add up to 1.", "Softmax is what turns scores into shares. Is it applied, and is its result the one you return?"],
 "transposed-attention": ["You mix the values with the columns of the weights: how much a word is looked at, not where it looks.", "Row `i` of the weights is already the recipe for word `i`. Does it need turning?"],
 "values-first": ["The values come first in your product, so its rows are not mixes of the value vectors.", "Write down the two shapes. In which order do they give `(n_queries, d_v)`?"],
 "transposed-values": ["You transpose the values, as you did with the keys.", "The weights have a column for each word, and `V` has a row for each word. Do they fit as they are?"],
 "weights-unused": ["The weights do not reach the output: each row of it is the plain sum of all the values.", "Each weight must meet the value of its own key. In `einsum`, those two axes need the same letter."],
 "softmax-twice": ["Softmax is applied twice. The rows still add up to 1, but the weights come out almost equal.", "Follow the scores through your code: which call gets numbers that are weights already?"],
 "sqrt-of-model-width": ["You scale by the width of the input, `d_model`. In the example it equals `d_k`, but it need not.", "Which matrix has one key in each row, and which of its axes is the key dimension?"],
 "sqrt-of-value-width": ["You scale by the width of the values, `d_v`. In the example it equals `d_k`, but it need not.", "The values take no part in the scores. How long are the vectors that do?"],
 "scaled-after-softmax": ["You scale after softmax, so the weights that reach the output no longer add up to 1.", "Scaling is there to keep what goes into softmax moderate. Where in the chain must it then come?"],
 "projections-mixed-up": ["The values have changed places with the queries or the keys.", "Check the order in which you pass the weight matrices, and the order in which you unpack the results."],
 "keys-as-values": ["Your output is a mix of the keys, not of the values.", "Keys are only for matching. Check which matrix goes into the weighted sum, and which weight matrix made it."],
 "inputs-as-values": ["Your output is a mix of the input vectors themselves, so `W_v` has no effect.", "Which of the three projections holds what a word passes on?"],
 "scores-as-weights": ["You compute the weights rightly, but then use the scores in their place, in the sum or in what you return.", "Follow the result of softmax through the lines below it."],
 "scaling-waiting": ["This picture is drawn with your own `scale_scores` and `softmax`. Run the cell again when both pass their checks.", ""],
 "scaling-without": ["Weights without scaling", ""],
 "scaling-with": ["Weights with scaling", ""],
 "scaling-key": ["key {number}", ""]}
"""

QUESTIONS = r"""
[
{"is": "FunctionQuestion",
 "id": "project",
 "title": {"en": "Queries, keys and values", "nb": "Spørringer, nøkler og verdier"},
 "points": 15,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1, 2]]]},
  {"is": "PublicCase", "name": "queries", "worth": 5, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]]]},
  {"is": "PublicCase", "name": "keys", "worth": 5, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]], [6, [1]], [7, [1]]]},
  {"is": "PublicCase", "name": "values", "worth": 5, "wanted": [[1, [2]], [2, [2]], [3, [2]], [4, [2]], [5, [2]], [6, [2]], [7, [2]]]}
 ],
 "parameters": ["X", "W_q", "W_k", "W_v"],
 "results": ["Q", "K", "V"],
 "binds": ["Q", "K", "V"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.432252, -0.326337, 1.086592, 0.174307, -0.423727, 0.12092, 0.443946, 0.133619, 1.12862, -0.666571]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.363572, -1.260684, -0.42097, -0.175602, -0.116097, 0.344635, 0.051727, 0.260095, -1.144131, 0.555998]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [1.16338, 0.211682, -0.850741, 0.585339, -0.190693, -0.529671, 0.024464, -0.269679]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.134, -0.145, -0.127, 0.553, 0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.480392, -0.103008, -0.51976, 0.745681, -0.307987, 0.559481, -0.180466, 0.483393, -0.077645, -0.204339, -0.136539, -0.077947]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.256564, 0.086472, -0.168604, 0.371355, -0.131264, -0.035334, 0.591892, -0.141808, 0.289149, 0.174864, -0.097164, 0.423611]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.045619, -0.660064, -0.213133, 0.506701, -0.008512, -0.906274, 0.33701, 0.979462, -0.180782, -0.244861, 0.021969, -0.006531]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.085, 0.721, 0.173, -0.433, -0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.182684, -0.145104, -0.122862, 0.22236, -0.248545, -0.872484, 0.211938, 0.847872, 0.244396, -0.027639, -0.114741, 0.549462]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.180008, 0.327066, 0.101222, -0.083518, 0.342733, 1.184382, 1.032985, 0.279808, -0.166678, -0.968445, -0.52504, 0.339599]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.195948, 0.3918, -0.20518, -0.168834, -0.683064, 0.824319, -0.530234, -0.828543, 0.066627, 0.098043, -0.087511, 0.685779]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988, -0.494]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.912, 0.913, -0.128, 0.898, 0.573, 0.733, -0.654, -0.85, 0.201]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.131099, -0.314986, -0.842753, 0.12011, 1.180111, -0.396654, -0.937508, 0.062439, 0.199509]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.385426, 0.103354, 0.139295, 0.334022, 1.101725, 0.120327, -1.433284, 0.723865, -0.945482]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.355792, -0.127952, -0.08183, 0.181912, 0.934947, -0.112825, -0.300824, -0.081553, -0.261343]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.556, 0.741, -0.587, 0.837]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.023, 0.223, 0.532, 0.037]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.406, -0.625, -0.839, 0.477]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.117, -0.683, 0.76, -0.452]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.407, -0.096571, 0.458785, -0.099932]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.395963, 0.700957, -0.463921, 0.766124]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.628212, 0.044816, 0.704799, 0.022597]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.786, -0.336]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.642, -0.917, -0.785, 0.19, 0.06, -0.162]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.329, 0.245, -0.124, 0.472, 0.036, 0.158]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.291, 0.98, 0.64, -0.174]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.440772, -0.740922, -0.562578]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [-0.417186, 0.180474, -0.150552]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.013686, 0.828744]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.847, 0.56, -0.123]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.447]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.956]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.077]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.378609, 0.25032, -0.054981]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.809732, 0.53536, -0.117588]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.065219, 0.04312, -0.009471]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"X": ["n", "d_model"], "W_q": ["d_model", "d_k"], "W_k": ["d_model", "d_k"], "W_v": ["d_model", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4], "values": [1.0, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [4], "values": [0.2, 0.2, 0.0, 0.2]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.3, 0.0, 0.3, 0.0]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.0, 0.4, 0.1, 0.2]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.1163324, 137.651289, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.3829417, 138.2951009, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.271693, 138.0612136, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.2977305, 138.6150438, 656.1008869, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.119132, 283.5832815, -0.1040083, -0.4519173, 532.4450177, 138.0853469, 503.1205719, 76.8120255]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2227174, 90.1759378, 0.0937966, 0.1705761, 532.4810831, 138.6050266, 485.6104381, 76.9155703]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1692934, 89.7243748, 0.0462522, 0.1904283, 532.5068288, 138.998732, 486.2037628, 77.0747072]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.4999475, 282.8360714, 0.1591002, -0.1362305, 532.3769314, 138.0727735, 502.8871544, 76.5872767]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2443803, 407.6140304, 0.1131216, -0.09503, 532.1752598, 138.7334912, 782.3122422, 76.9427898]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1192112, 43.1498562, -0.2392922, 0.0563049, 532.238273, 138.1032833, 896.9580253, 76.8328151]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1823116, 90.5718674, -0.2334564, -0.115187, 532.5080844, 138.0303388, 485.4750081, 76.9419871]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.5097031, 89.3984308, -0.0178921, 0.2203519, 532.4657438, 138.4114709, 485.8482646, 76.8763752]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2040537, 536.1332044, -0.3494151, 0.127429, 531.9955164, 138.1767398, 172.0907645, 76.9899962]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.3849803, null, -0.1702804, 0.0080603, 531.9375281, 138.2694307, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.2984261, null, 0.1660003, -0.2530363, 532.4828014, 138.5763049, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.2135586, null, 0.2388551, -0.1185406, 532.0177896, 138.6691856, null, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.1920712, null, -0.1286466, 0.0473289, 532.27297, 138.3440094, 503.2501626, 76.7856086]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.0050339, 137.6976099, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [89.340074, null, 88.5397256, 88.7774791, 531.8561803, 137.5264949, null, 485.7856086]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [89.4657589, 927.896562, 88.9591371, 88.711787, 531.6765438, 138.0190338, 318.2642172, 485.7856086]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 531.8982793, 137.1414382, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.4446897, 138.2860561, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.1058287, 137.9555771, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.2905484, 138.7760459, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, 532.4797518, 138.0340604, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, -0.0801174, 0.9470429, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.1628581, -0.2939631, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.2392366, -0.3253213, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.0795305, 0.0956669, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.035136, -0.1913092, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.1289668, 683.1923829, -0.4162845, 0.4128874, 532.3270854, 138.4419806, 734.9731863, 77.1219136]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.4595417, 283.2458974, -0.1681527, -0.4219937, 532.4039327, 137.4980858, 502.7435092, 76.6136935]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.5228005, 683.0748887, -0.4328846, 0.4229588, 532.2602546, 137.4610141, 735.0925852, 76.7644448]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.2137301, 950.7006496, -0.3911237, -0.0242107, 532.2910735, 138.4975008, 357.5716838, 77.2583052]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.3075599, 950.8959381, -0.0163264, 0.2417002, 532.2383265, 138.6784831, 357.8655732, 77.0727514]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "transposed-inputs", "transposed-weights", "weights-first", "wrong-order", "wrong-weights"], "lines": [
  "0 5 AAAAAAAAAAAAAAAAAAAAAPskU1sLftBDAAAAAHqTM0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAF6oUVvn79pDAAAAAD7SK0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAK5IUVsNMtpDAAAAAB0fLkA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAACfHUluH8tVDAAAAAEGoNUA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAOh/UVv75NNDAAAAAG/TMkA=",
  "0 0 AAAAAAAAAAAAAAAAAAAAAEoTVFsY3s9DAAAAAMlxLkA=",
  "0 0 AAAAAAAAAAAAAAAAAAAAAAB5VFt+UdhDAAAAAMlxLkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAFe4VltdPNBDAAAAAPrYLkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAADhFV1tdKthDAAAAAHJtMEA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAMqpV1tGLN5DAAAAABPbMkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAL6QU1tugtBDAAAAAC8qL0A=",
  "0 6 AAAAAAAAAAAAAAAAAAAAALKuV1t9Zc9DAAAAAKPUMEA=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAHszUFv8JNlDAAAAAMlxLkA=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAEcYVFvELtRDAAAAAMlxLkA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAGKLUVtzQc5DAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAPJcVFtoxtpDAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAKvrVFt3rdVDAAAAAHqTM0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAACyoVFvCNtFDAAAAAD7SK0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAALSaUFu/LM9DAAAAAB0fLkA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAFHvUlu5duBDAAAAAEGoNUA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAAxFUFt8wOFDAAAAAG/TMkA=",
  "0 0 AAAAAAAAAAAAAAAAAAAAAG/GUlvfv9RDAAAAAMlxLkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAKiSVVu+mNRDAAAAAHJtMEA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAADn3VVunmtpDAAAAABPbMkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAND7U1ugecxDAAAAAA1rK0A=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAAjoUFuOjtZDAAAAAMbXMEA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAALxWVVuqpNFDAAAAAFfUL0A=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAF6ZVVuMKNRDAAAAAMlxLkA=",
  "0 3 AAAAAAAAAAAAAAAAAAAAALdlUlskndBDAAAAAMlxLkA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAH4EVVvDus9DAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAGGqUlvJNNdDAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAABTWUVsmc9VDAAAAAHqTM0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAOx2VVvKQNdDAAAAAD7SK0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAK5FU1v6r9ZDAAAAAB0fLkA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAGhJUVsGTNZDAAAAAEGoNUA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAGPeUVuut9VDAAAAAG/TMkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAHxrVVskHtVDNyK0YvrYLkA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAIZhVFsH7dRDsPKwYg1rK0A=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAL5NUVv0Ad9D+7brbsbXMEA=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAONDUls0ZNVD8uGWTi8qL0A=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAJ+PTlslg9ZDkuO+ZyyQMUA=",
  "0 3 AAAAAAAAAAAAAAAAAAAAABT/VVvym9xDAAAAAMlxLkA=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAKDmTlvDBt5DAAAAAMlxLkA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAADRqVVspLthDAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAIc+UFs6I9NDAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAJdMV1tn29tDp4I9WXqTM0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAP/KVFsnKMxD0PyuYj7SK0A=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAIhHVluA48xDVs41WR0fLkA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAHFeWFuBX9dDmtRab0GoNUA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAGaQV1t3ItpDoMBZb2/TMkA=",
  "6 6 KJKdO1vOAEEQOpc7DQiZO7Q3WFsD99RDwIyKWKPUMEA=",
  "6 6 eMGcO3Dq+UBXgJY7mVWZO0acWFvs+NpDbZqTWERCM0A=",
  "6 6 Fs2hO0nHfEwnOZg7llmUO92gVlvm18xD1QuSWT7SK0A=",
  "6 6 xuadOwjg5lONhZc7h/qUOxWNU1vT7NZDITs/avc+MUA=",
  "6 6 MfOhOzjx9EDHhZU7fcqZO8n7V1vvAtJDwy2OWIg7MEA=",
  "6 3 5LmeOwAAAAAbVJg7UZGSO2s+WFvRhtRDAAAAAPrYLkA=",
  "6 3 chqdOwAAAAAk1ZM7niaXO8MKVVtq+9BD1ZWXWfrYLkA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAIupV1sIGdBDAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAG5PVVsOk9dDAAAAAAAAAAA=",
  "6 1 XJucOwAAAACg1JI7zDOfOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 XJucOwAAAACpt5s7Qb2WOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 XJucOzLtgUy4M5k7s+STO1pBV1vjzdVDvMyXWfrYLkA=",
  "6 1 XJucOwAAAABWApc7cOOXOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 XJucOwAAAABHhpk7/ruaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 XJucO1ybnDtcm5w7XJucO1ybnDtcm5w7XJucO1ybnDs=",
  "6 5 d5KdOzHVVmScKZU7S8mgOxwQVVsTPdVDUCpxZ9klMUA=",
  "6 5 XJucOzLtgUy4M5k7s+STO1pBV1vjzdVDvMyXWfrYLkA=",
  "6 5 kt2eO1uvSHTli5U74R2aO3CDVFvzFdZDsXnyUKA6M0A=",
  "6 6 t2GjO4rK9UDUPZs7NNmdO74tV1vmxdRDHDGHWLZmLUA=",
  "6 6 aHufO0JPSHQ6ipo7JHqeO/YZVFvT2t5DZWLvUG/TMkA=",
  "6 6 d5KdOzHVVmScKZU7S8mgOxwQVVsTPdVDUCpxZ9klMUA=",
  "6 6 4d2eO8af4lhxe5M7H9+hO9dbUVsEXNZD14MzWNaLM0A=",
  "6 3 hk6gOwAAAADIWJs77hCcO0zLWFvRdNxDAAAAAHJtMEA=",
  "6 3 AgOfOwAAAABfdZw7Th6eO9iyUVui391DAAAAAHJtMEA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAGw2WFsIB9hDAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAL8KU1sZ/NJDAAAAAAAAAAA=",
  "6 1 /S+eOwAAAABB75c7FCKpOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 /S+eOwAAAAAgb5o7zwyaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 /S+eOwAAAADddpw7kfaaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 /S+eO8LD+kBlOJw7UGSdOzvOV1vju91Dxp2MWHJtMEA=",
  "6 1 /S+eOwAAAACYrZo7EJ+XOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 /S+eO/0vnjv9L547/S+eO/0vnjv9L547/S+eO/0vnjs=",
  "6 5 eMGcO3Dq+UBXgJY7mVWZO0acWFvs+NpDbZqTWERCM0A=",
  "6 5 4cOiOyTV+0B/P5Y78XyZOzeXV1sGAcxDFiCFWOfNLUA=",
  "6 5 /S+eO8LD+kBlOJw7UGSdOzvOV1vju91Dxp2MWHJtMEA=",
  "6 6 B5GiO5/m7kAchJo7wCaeO1CSV1vPx9pDyT6QWFfUL0A=",
  "6 6 uKqeO1D0RHSB0Jk7sMeeO4h+VFu93ORDGM/nUBBBNUA=",
  "6 6 x8GcOz96U2Tkb5Q71xahO610VVv9PttDApdpZ3qTM0A=",
  "6 6 MQ2eO7s041i4wZI7rCyiO2nAUVvtXdxDwUg1WHf5NUA=",
  "6 3 1n2fOwAAAAAQn5o7el6cO94vWVu6duJDAAAAABPbMkA=",
  "6 3 UjKeOwAAAACnu5s72mueO2oXUluL4eNDAAAAABPbMkA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAP6aWFvxCN5DAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAFFvU1sC/thDAAAAAAAAAAA=",
  "6 1 TV+dOwAAAADeZpQ7Vn2iOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 TV+dOwAAAADKkpo7m76bOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 TV+dOwAAAAAJDZw7eUSaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 TV+dO9ff80Csfps73LGdO80yWFvMveNDc6uVWBPbMkA=",
  "6 1 TV+dOwAAAAAmIZs7OFGYOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 TV+dO01fnTtNX507TV+dO01fnTtNX507TV+dO01fnTs=",
  "6 5 TV+dO9ff80Csfps73LGdO80yWFvMveNDc6uVWBPbMkA=",
  "6 5 MfOhOzjx9EDHhZU7fcqZO8n7V1vvAtJDwy2OWIg7MEA=",
  "6 5 t2GjO4rK9UDUPZs7NNmdO74tV1vmxdRDHDGHWLZmLUA=",
  "6 6 Zc2hO3jcJz60KJY71BqcO0R5U1v2Hc1DsCELcXMjLEA=",
  "6 6 4cOiOyTV+0B/P5Y78XyZOzeXV1sGAcxDFiCFWOfNLUA=",
  "6 3 8D2jOwAAAAB3dJ0712+ZOwAcUFuFwNVDAAAAAA1rK0A=",
  "6 3 AeqiOwAAAADp2Jc7xPebO80AVFtMytBDDAaUWQ1rK0A=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAOhzUVv83MpDAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAHdFVFvxYddDAAAAAAAAAAA=",
  "6 1 7GqiOwAAAABF5J07Q7mrOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 7GqiO2eGdkx8N5072rWYO2M3VlvGnNVD8jyUWQ1rK0A=",
  "6 1 7GqiOwAAAAAdsp07/jmVOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 7GqiOwAAAAAaBps7lrScOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 7GqiOwAAAAC7gJs7uziZOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 7GqiO+xqojvsaqI77GqiO+xqojvsaqI77GqiO+xqojs=",
  "6 5 gPOhO1dUTmRTdZM7u4uhOzDUVFsASdJDHNZjZ76MMEA=",
  "6 5 7GqiO2eGdkx8N5072rWYO2M3VlvGnNVD8jyUWQ1rK0A=",
  "6 5 uKqeO1D0RHSB0Jk7sMeeO4h+VFu93ORDGM/nUBBBNUA=",
  "6 6 FuedO1SIj1sZdZU7xbucO3xlUFvkMtdDjK/cRSyQMUA=",
  "6 6 kt2eO1uvSHTli5U74R2aO3CDVFvzFdZDsXnyUKA6M0A=",
  "6 3 oVefOwAAAADcwJw7yBCaOzkITVty1d9DAAAAAMbXMEA=",
  "6 3 sgOfOwAAAABOJZc7tZicOwXtUFs639pDb348asbXMEA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAACBgTlvq8dRDAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAALAxUVveduFDAAAAAAAAAAA=",
  "6 1 nISeOwAAAAB3vpk74aWoOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 nISeO0585lPig5w7ylaZO5wjU1uzsd9DMu07asbXMEA=",
  "6 1 nISeOwAAAABawpw7C+mWOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 nISeOwAAAADxTZo7vcSaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 nISeOwAAAABpjJo7/laYOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 nISeO5yEnjuchJ47nISeO5yEnjuchJ47nISeO5yEnjs=",
  "6 5 MQ2eO7s041i4wZI7rCyiO2nAUVvtXdxDwUg1WHf5NUA=",
  "6 5 Zc2hO3jcJz60KJY71BqcO0R5U1v2Hc1DsCELcXMjLEA=",
  "6 5 nISeO0585lPig5w7ylaZO5wjU1uzsd9DMu07asbXMEA=",
  "6 6 gPOhO1dUTmRTdZM7u4uhOzDUVFsASdJDHNZjZ76MMEA=",
  "6 3 NLqeOwAAAACoQ5Y7j1KaO9IWVVvizNRDAAAAAC8qL0A=",
  "6 3 wRqdOwAAAACxxJE73OeeOyvjUVt6QdFDhtkRcS8qL0A=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAPKBVFsZX9BDAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAANUnUlse2ddDAAAAAAAAAAA=",
  "6 1 q5ucOwAAAACBS5g7OqGgOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 q5ucOwAAAABhN5Y7sLKZOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 q5ucOyA0LT5EI5c78aWbO8EZVFvzE9ZDSUgRcS8qL0A=",
  "6 1 q5ucOwAAAADOiJo7+GqaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 q5ucOwAAAADsnJk7t3eYOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 q5ucO6ubnDurm5w7q5ucO6ubnDurm5w7q5ucO6ubnDs=",
  "6 5 q5ucOyA0LT5EI5c78aWbO8EZVFvzE9ZDSUgRcS8qL0A=",
  "6 5 xuadOwjg5lONhZc7h/qUOxWNU1vT7NZDITs/avc+MUA=",
  "6 5 4d2eO8af4lhxe5M7H9+hO9dbUVsEXNZD14MzWNaLM0A=",
  "6 3 sLCfOwAAAABzWpY7q7SXO8U0WVvxr9NDAAAAAKPUMEA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAOafWFsoQs9DAAAAAAAAAAA=",
  "6 1 KJKdOwAAAADWMpE7fRifOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 KJKdOwAAAACe4Jg7XHyaOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 KJKdO1vOAEEQOpc7DQiZO7Q3WFsD99RDwIyKWKPUMEA=",
  "6 1 KJKdOyiSnTsokp07KJKdOyiSnTsokp07KJKdOyiSnTs=",
  "6 5 KJKdO1vOAEEQOpc7DQiZO7Q3WFsD99RDwIyKWKPUMEA=",
  "6 3 DGSjOwAAAAAWwZo7vuCeO+12UVuO69pDAAAAAFfUL0A=",
  "6 4 AAAAAAAAAAAAAAAAAAAAANTOUlsFCNBDAAAAAAAAAAA=",
  "6 1 B5GiOwAAAAAYupg7NvmkOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 B5GiO5/m7kAchJo7wCaeO1CSV1vPx9pDyT6QWFfUL0A=",
  "6 1 B5GiOwAAAAChTps7QauZOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 B5GiOweRojsHkaI7B5GiOweRojsHkaI7B5GiOweRojs=",
  "6 5 B5GiO5/m7kAchJo7wCaeO1CSV1vPx9pDyT6QWFfUL0A=",
  "6 3 K2aeOwAAAACGFpA7sP2fO+YuTltrYNJDgirbRSyQMUA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAJBzTlsP+NhDAAAAAAAAAAA=",
  "6 1 FuedOwAAAADteJg7uAmgOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 FuedO1SIj1sZdZU7xbucO3xlUFvkMtdDjK/cRSyQMUA=",
  "6 1 FuedOwAAAAAV1pg7A/CYOwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 FuedOxbnnTsW5507FuedOxbnnTsW5507FuedOxbnnTs=",
  "6 5 FuedO1SIj1sZdZU7xbucO3xlUFvkMtdDjK/cRSyQMUA=",
  "3 1 1KmgOwAAAAD9ao477uGiOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 1KmgOwAAAABobJc7Q0yaOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 1KmgOwAAAADP/Jc7ueuXOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 1KmgOwAAAACbBJs7maabOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 1KmgOwAAAAAjDJo7nQuYOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 1KmgO9SpoDvUqaA71KmgO9SpoDvUqaA71KmgO9SpoDs=",
  "3 5 hSefOwAAAAAo/JM7GcecO5NyTVuA1thDAAAAAHqTM0A=",
  "3 5 +ZyiOwAAAAByq5g7Fx2aOwvBT1sehMhDAAAAAD7SK0A=",
  "3 5 9FGiOwAAAADQv5M72imfO/CHTFunYMpDAAAAAB0fLkA=",
  "3 5 9jCdOwAAAADwMp47E5GcO0isTFtRLtZDAAAAAEGoNUA=",
  "3 5 QGieOwAAAAD+e507OcCfO5GDS1tR0ddDAAAAAG/TMkA=",
  "3 3 vyqgOwAAAABrj507kaeXO4+5UVtwb91DAAAAAMlxLkA=",
  "3 3 0NafOwAAAADd85c7fy+aO1ueVVs4edhDAAAAAMlxLkA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAHYRU1vni9JDAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAAXjVVvcEN9DAAAAAAAAAAA=",
  "3 1 ulefOwAAAAC7SJw7C6arOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 ulefOwAAAAABjpw7WlCWOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 ulefOwAAAADokJ071X+UOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 ulefOwAAAAAOIZs7UeyaOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 ulefOwAAAAAXm5o7WOGXOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 ulefO7pXnzu6V587ulefO7pXnzu6V587ulefO7pXnzs=",
  "3 5 T+CeOwAAAABHkJM7dcOfO75xVlvr99lDAAAAAHqTM0A=",
  "3 5 uhCiOwAAAABmm547CsaXOwh8V1vMZcxDAAAAAD7SK0A=",
  "3 5 1tGhOwAAAAAjQZM7Dp2iOxK8VFveKstDAAAAAB0fLkA=",
  "3 5 h1CeOwAAAABrNJs74NedOy3DVVvCpdtDAAAAAEGoNUA=",
  "3 5 DomeOwAAAABRnJk7A9mfO2pmVFucvt1DAAAAAG/TMkA=",
  "3 3 TIueOwAAAAB0EJk73jycO+eFTlsI5NlDAAAAAMlxLkA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAK8kUVunAdlDAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAJLKTlute+BDAAAAAAAAAAA=",
  "3 1 NwyeOwAAAAAMaZI71RSkOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 NwyeOwAAAAAkg507sgeXOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 NwyeOwAAAAD/Op47MP2VOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 NwyeOwAAAAClPZw7sPmcOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 NwyeOwAAAAC6HZs7rAiYOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 NwyeOzcMnjs3DJ47NwyeOzcMnjs3DJ47NwyeOzcMnjs=",
  "3 5 CJacOwAAAAC2y5M70qKgOz4lT1uV2NtDAAAAAHqTM0A=",
  "3 5 P9qhOwAAAADHp5c7uW6TO3YcUVuxyM1DAAAAAD7SK0A=",
  "3 5 WtGiOwAAAACrnZM7UlOgOzjrTlviN81DAAAAAB0fLkA=",
  "3 5 JOGdOwAAAAD/LZQ7aPeZO5KYTlt1sdxDAAAAAEGoNUA=",
  "3 5 bU6gOwAAAAA0x5o7IjSfO5T+TVuS/t5DAAAAAG/TMkA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAHsJVVtvC9RDAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAM7dT1uAAM9DAAAAAAAAAAA=",
  "3 1 R7idOwAAAABL25I71KGlOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 R7idOwAAAACX55c7oI+ZOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 R7idOwAAAADxEZk7IhWZOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 R7idOwAAAAA8p5s7/j+cOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 R7idOwAAAADS+Zo7/t6XOwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 R7idO0e4nTtHuJ07R7idO0e4nTtHuJ07R7idO0e4nTs=",
  "3 5 vDSdOwAAAADyf5U7gY6eO/LEUlv5g9lDiDRpZ3qTM0A=",
  "3 5 K0yiOwAAAACU2pI7gZuXO0ZqVFtsBchD79SRWT7SK0A=",
  "3 5 JTejOwAAAAAZP5U72LWeO+O/UVsTjMpD7wZrZx0fLkA=",
  "3 5 EBmdOwAAAADfdJg7ppiZO4wgUlvTBtZDbIvrUEGoNUA=",
  "3 5 loeeOwAAAADsLJ47XaedO4FSUVvJydhDbgfwUG/TMkA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAOxrUFt18c9DAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAACzLT1teCt9DAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAF6FTFvvJtxDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAABKyT1vD3tlDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAAGLTFso7dZDAAAAAAAAAAA=",
  "4 1 qgLuQAAAAAAGQtJAWGHiQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 qgLuQAAAAABPueRA11ThQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 qgLuQAAAAADCAuRAtLbnQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 qgLuQAAAAAAGcuJAf2jpQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 qgLuQAAAAAB8ledA/JnnQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 qgLuQKoC7kCqAu5AqgLuQKoC7kCqAu5AqgLuQKoC7kA=",
  "4 5 qkLrQAAAAACI4+pAxgbtQB/eTlskXM9DAAAAALprlFg=",
  "4 5 wEfsQAAAAABr3epAV13pQCbATFv04NZDAAAAAH6qjFg=",
  "4 5 X/bqQAAAAAC/SPBAf/bqQMVXSVtdXthDAAAAAF33jlg=",
  "4 5 CZ7rQAAAAADNXexAkX3pQFXoTVtD/NBDAAAAAIGAllg=",
  "4 5 qAztQAAAAADmsehA+HzjQArnSVtnZNBDAAAAAK+rk1g=",
  "4 1 n+3vQAAAAAAZI+VAd67pQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 n+3vQAAAAACm0uhAoiXjQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 n+3vQAAAAAByyedA+43nQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 n+3vQAAAAAAeDehAp5XmQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 n+3vQAAAAADyQ+hAbnDoQAAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 n+3vQJ/t70Cf7e9An+3vQJ/t70Cf7e9An+3vQJ/t70A=",
  "4 5 DZXtQHI/fUeV+utAF07nQBWFTFtFBtRDQrepRLprlFg=",
  "4 5 1enpQFjP7nIpiu5AyjfnQCMAS1ubVN9DlSuLTn6qjFg=",
  "4 5 Pf/rQDHgfUcZ3+1A9CPkQEPESFsP395DqYmrRF33jlg=",
  "4 5 zZPpQGWBl2PElelAkRLvQNwvTFvupNND5FQ8V4GAllg=",
  "4 5 xgHuQFJyomPAIuVADx3pQGf2SFv389ND5dBAV6+rk1g=",
  "4 1 AAAAAAbtHUgAAAAAAAAAAKPMmzsAAAAAAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAL12T1ujJs5DAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAO6ETlv3NddDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAKCRS1um9NhDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAI0HT1ucp9VDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAACmHS1tmptBDAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAAJZ8UlsfHs5DAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAACZOVVsTo9pDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAN/cVVsiitVDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAANzyVluUR9JDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAALovVFtsQ9BDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAAE6VVuLh+FDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAABLaU1sp1+JDAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAAHkiUFskmNVDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAFN4UltswNRDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAABlrUVuF1ddDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAANs5T1u1RNdDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAKfrUVtMmdVDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAHtWT1sKG9RDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAABYAU1vgJNxDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAPGuVFsRnc5DAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAAf7UVv6LM1DAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAG1cUlum7dpDAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAGKOUVucsN1DAAAAAAAAAAA=",
  "2 1 AAAAAIlwhWYAAAAAAAAAAPo330AAAAAAAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAFwhVltKedpDAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAE0zV1szzspDAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAHWaVFvZgs1DAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAI8oVVua59ZDAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAGM3VFuCKNRDAAAAAAAAAAA=",
  "1 1 MjmdOwAAAAC1CaM7zkuoOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOwAAAADD75g7CA+gOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOwAAAADPYZQ7IlmnOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOzI5nTsyOZ07MjmdOzI5nTsyOZ07MjmdOzI5nTs=",
  "1 5 x8GcOwAAAABUIZM7LeGZOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 Fs2hOwAAAADaJ5c7rK+hOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 MMSiOwAAAADy/Jo7zAGjOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 4gyeOwAAAADe1407PdyXOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aHufOwAAAACtHJg7koqoOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOwAAAACihJ079t+TOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOwAAAADIFJs7ckyaOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 x8GcOwAAAAABhJM7liOfOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 Fs2hOwAAAAD7qJs7ZiWZOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 MMSiOwAAAACpUZM779mfOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 4gyeOwAAAAAAQpg7PDefOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aHufOwAAAADXrJk75RWdOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 MjmdOwAAAAAiP5w79NGZOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 x8GcOwAAAADIv5Q7MxegOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 Fs2hOwAAAABQdZg7ekuTOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 MMSiOwAAAAA0a5Q7EzCgOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 4gyeOwAAAAARIpU7yWuZOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aHufOwAAAACyyJo7ZQycOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 x8GcOwAAAADQBpo7It2bOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 Fs2hOwAAAADFB5Y7U1iYOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 MMSiOwAAAAD4xZk7eQScOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 4gyeOwAAAACezZQ7pNqXOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aHufOwAAAACrhZo7W+mbOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 x8GcOwAAAADSapk7PeqYOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 Fs2hOwAAAADCs5k7BxacOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 MMSiOwAAAAC+JJk7HZKZOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 4gyeOwAAAABWjZg7z6abOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aHufOwAAAADA5pk7XBeYOwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 x8GcO8fBnDvHwZw7x8GcO8fBnDvHwZw7x8GcO8fBnDs=",
  "1 5 Fs2hOxbNoTsWzaE7Fs2hOxbNoTsWzaE7Fs2hOxbNoTs=",
  "1 5 MMSiOzDEojswxKI7MMSiOzDEojswxKI7MMSiOzDEojs=",
  "1 5 4gyeO+IMnjviDJ474gyeO+IMnjviDJ474gyeO+IMnjs=",
  "1 5 aHufO2h7nztoe587aHufO2h7nztoe587aHufO2h7nzs="
 ]}},
{"is": "FunctionQuestion",
 "id": "attention_scores",
 "title": {"en": "Attention scores", "nb": "Oppmerksomhetsskårer"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["Q", "K"],
 "results": ["scores"],
 "binds": ["scores"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.332, 0.881, -2.0, -0.791, -1.413, -1.631]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.698202, -1.818023, 5.504496, -0.988035, -2.992832, 2.539542, -0.874777, 1.881096, -0.455044, 0.882269]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.256, -1.896, 0.199, -0.259, -0.319, -0.679, -1.181, 0.477, -0.801, -0.933, 0.485, 0.117]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-1.462, 0.054, -1.262, 1.141, 1.416, -0.023, 1.386, -1.681, 0.021, -1.739, -0.288, -1.614]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.274769, 0.392305, 3.652482, 2.464391, -2.87479, 0.744332, 0.642107, -0.637224, 1.277148]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.203, 0.833, -0.836, 0.043, 1.572, 1.585, -1.498, -1.171, -1.794, -0.237, -1.88, -0.173]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.597, -0.886, 0.705, 0.363, -1.904, 0.235, -0.963, -0.34, -0.866, 0.773, -0.238, -1.373]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.190618, 0.599691, 0.60804, -1.946989, -0.779899, 1.82816, -2.249235, 5.229341, 2.055372]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.868, 0.189, 1.891, 0.859, 0.791, -1.136, 1.905, -1.975, -0.988]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.261, 1.118, -1.209, 1.452, 1.934, -1.345, 0.389, -1.964, -0.454]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-2.562465, 0.534467, -0.503058, 2.033563, 4.304982, -0.703629, -1.510763, 0.27527, 5.068497]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.112, 1.483, -1.173, 1.674]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.046, 0.447, 1.064, 0.074]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.714053, -1.073426, 0.802236, -1.124196]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [1.571, -0.672]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.285, -1.833, -1.569, 0.38, 0.119, -0.325]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [3.250511, -2.720259, 0.405349]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-1.695, 1.12]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [-0.246]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.41697, -0.27552]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"Q": ["n_queries", "d_k"], "K": ["n_keys", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [-0.332, 0.881, -2.0]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [5], "values": [0.698202, -1.818023, 5.504496, -0.988035, -2.992832]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [6.1852005, null, 6.4190707, 6.0512889, 467.2474734, 768.2159393, 132.471755, 178.4007563]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 468.7197216, 768.1978293, null, 178.4007563]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [467.4598739, 360.5504225, 466.1761369, 468.0507608, 466.7723616, 768.3437763, 554.0037047, 969.4007563]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 467.5525563, 770.3056325, null, 178.4007563]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 467.545758, 768.1276502, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [772.4135819, null, 772.6545166, 772.621576, 467.4011718, 769.6005636, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [772.1619827, null, 773.3933587, 772.8026632, 467.7944307, 767.792202, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, 467.0072308, 769.7747896, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [467.7091128, 770.1609212, 468.0703881, 467.8429834, 469.4121839, 770.0206876, 182.3711467, 769.746103]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [467.5194731, 805.4131469, 470.0753635, 469.4189645, 466.9110871, 769.1752519, 468.0138364, 181.046257]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [467.2401466, 381.5740204, 467.4895742, 468.0428026, 467.4450306, 769.711922, 270.6228381, 178.4007563]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [467.2401466, 381.4225041, 467.4895742, 468.0428026, 467.4212717, 769.5169463, 270.2799438, 178.2034477]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, null, 466.1181618, 466.1915328, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, null, 466.7694201, 466.7291795, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "scaled-early": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "keys-queries-swapped", "missing-transpose", "same-matrix-twice", "scaled-early", "transposed-queries"], "lines": [
  "0 1 8Cr5OwAAAADzIuo7hXb4OwAAAAAAAAAAAAAAAGZP9js=",
  "0 1 8Cr5OwAAAAB+e/M7NUX2OwAAAAAAAAAAAAAAAAAAAAA=",
  "0 1 8Cr5O/Aq+TvwKvk78Cr5O/Aq+TvwKvk78Cr5O/Aq+Ts=",
  "2 1 Iql3VwAAAADiJGtXzZ9kVwAAAAAAAAAAAAAAAAAAAAA=",
  "2 1 Iql3VwAAAACYt25XQpRkVwAAAAAAAAAAAAAAAAAAAAA=",
  "2 1 Iql3VyKpd1ciqXdXIql3VyKpd1ciqXdXIql3VyKpd1c=",
  "3 1 AAAAAEI39mwAAAAAAAAAAAP28zsAAAAAAAAAAAAAAAA=",
  "3 1 AAAAAFlM6j4AAAAAAAAAAJP09zsAAAAAAAAAAAAAAAA=",
  "6 1 juKkaQAAAADilZhpMVGZaQ9tsWEAAAAAdXo7WAAAAAA=",
  "6 1 juKkaQAAAADvIpZpQEyZaZS49DsAAAAAAAAAAAAAAAA=",
  "6 1 juKkaY7ipGmO4qRpjuKkaY7ipGmO4qRpjuKkaY7ipGk=",
  "6 1 vwuhaQAAAAB+VJtpSpGYaUSm9jsAAAAATrP5bAAAAAA=",
  "6 1 vwuhaQAAAABAopZpAz6iaZ+/vmEAAAAAAAAAAAAAAAA=",
  "6 1 vwuhab8LoWm/C6Fpvwuhab8LoWm/C6Fpvwuhab8LoWk=",
  "6 1 AAAAAMqGB2oAAAAAAAAAAEwnsGEAAAAAAAAAAAAAAAA=",
  "4 1 uXZ7V7l2e1e5dntXuXZ7V7l2e1e5dntXuXZ7V7l2e1c=",
  "4 1 uXZ7VxmDgmn0+YBXp4F9V1hzlVdQX4BpS415RrcufGk=",
  "4 1 8ZF4VxtrnGvkkZ9X1Y2VV29Jb1fUeHNpDB2AV/FVZUY=",
  "4 1 8ZF4V/GReFfxkXhX8ZF4V/GReFfxkXhX8ZF4V/GReFc=",
  "5 1 0050VwAAAADH1GhX5QlqVwAAAAAAAAAAAAAAAAAAAAA=",
  "5 1 0050VwAAAAC+G29XdHNuVwAAAAAAAAAAAAAAAAAAAAA=",
  "5 1 0050V9NOdFfTTnRX0050V9NOdFfTTnRX0050V9NOdFc=",
  "1 1 urN3V7qzd1e6s3dXurN3V7qzd1e6s3dXurN3V7qzd1c="
 ]}},
{"is": "FunctionQuestion",
 "id": "scale_scores",
 "title": {"en": "Scaling", "nb": "Skalering"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["scores", "d_k"],
 "results": ["scaled"],
 "binds": ["scaled_scores"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.996, 2.644, -5.999, -2.372, -4.239, -4.892]}, 5], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.445424741, 1.182432747, -2.682834359, -1.060790649, -1.895738431, -2.187768909]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.768, -5.689, 0.596, -0.776, -0.956, -2.036, -3.544, 1.431, -2.404, -2.798]}, 7], "expected": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.290276715, -2.150239887, 0.225266826, -0.293300431, -0.361334036, -0.769535667, -1.339506092, 0.540867161, -0.908626593, -1.057544595]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.61, 2.498, -2.509, 0.13, 4.715, 4.756, -4.493, -3.513, -5.382]}, 10], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.192898937, 0.78993696, -0.793415465, 0.04110961, 1.491013917, 1.503979255, -1.420811353, -1.110908142, -1.701937837]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [5.604, 0.567]}, 1], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [5.604, 0.567]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-3.336, 4.449]}, 80], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.372976139, 0.497413322]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"scores": ["n_queries", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.06, 0.28, 0.2]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.03, 0.14, 0.1]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [467.4625859, 325.7965314, 361.1692997, 466.483375, 969.9512369, 175.4972276]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [467.1213267, 327.8689257, 361.1239512, 466.9341494, 969.9512369, 177.9404213]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [467.8278827, 324.5047839, 361.0924208, 466.186293, 969.9512369, 172.872268]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.2401466, 327.1008771, 361.1807773, 466.867058, 970.0346374, 177.8809954]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.0608255, 328.3877761, 361.0696403, 466.9671761, 969.7621143, 177.970201]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.2401466, 326.8079507, 361.1890489, 466.867058, 46.0, 177.8809954]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.2401466, 326.8079507, 361.1974083, 466.681839, 969.7621143, 176.2794575]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.2760596, 326.6095297, 361.195502, 466.6426328, 969.8079868, 176.1231483]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.0608255, 328.2479882, 361.1121788, 466.9174967, 969.3060188, 177.4268746]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [467.2760596, 326.6095297, 361.1889111, 466.6426328, 969.8675125, 175.4972276]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [467.2760596, 326.3187314, 361.1971527, 466.6426328, 969.9512369, 175.8965545]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [467.3204817, 600.7404324, 167.1857234, 983.1801347, 969.4001726, 66.8443035]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [467.1629326, 600.8770116, 167.0715815, 983.0606236, 969.4001726, 66.9824358]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [467.0, 326.6538207, 360.8096326, 466.7243782, 970.2506247, 177.523331]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 467.2153798, 467.182604, 467.1531434, 467.4625859, 467.0544137]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 326.8079507, 361.1974083, 466.681839, 969.7621143, 176.2794575]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 467.2401466, 467.2401466, 467.2401466, 467.2401466, 467.2401466]}
 ],
 "wins_over": {"no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["divided-by-dk", "fixed-scale", "half-dk", "ignores-arguments", "multiplied-by-sqrt", "no-scaling", "root-of-scores", "rounded-down", "sqrt-of-tokens"], "lines": [
  "5 1 urN3V7MMBk+UyyFRr8JoVwUSa3UMqhBG",
  "5 8 urN3V7MMBk+UyyFRr8JoVwUSa3UMqhBG",
  "5 3 urN3V7qzd1e6s3dXurN3V7qzd1e6s3dX",
  "5 3 urN3V7MMBk+UyyFRr8JoVwUSa3UMqhBG",
  "0 1 r35yV4NLIk8u1SFRVBpuV+SDZHVX2CZG",
  "0 1 7xpzV6xfHU+5GCJRHEZtV/cOZnUC5SJG",
  "0 1 esJwV1BrNU9mdB9Rt3xwV/EvXXWptzVG",
  "0 8 7xpzV6xfHU9gOSJRHEZtV0IvaHUMqhBG",
  "0 8 7xpzV497FU9cjyFRHEZtVwUSa3WimRxG",
  "0 3 r35yV2Egclc4tHFX5GJxV7qzd1eIvHBX",
  "0 3 r35yV4NLIk8u1SFRVBpuV+SDZHVX2CZG",
  "0 3 r35yV69+clevfnJXr35yV69+clevfnJX",
  "4 1 q0Z9VwYj9U5w9yBRSd5lV81XbHUDIARG",
  "4 1 jfB7V3a4+E58JSFR+21mV/w4bHWnvwZG",
  "4 1 jBeNVwjY0U4VYR9R3nFhV7kea3UgqupF",
  "4 8 jfB7V3a4+E7ZZSFR+21mV5Dta3UMqhBG",
  "4 8 jfB7V0u3/U710yBR+21mVwUSa3V7bgpG",
  "4 3 q0Z9V3RefldmGYBXlQaCV7qzd1dnhI5X",
  "4 3 q0Z9VwYj9U5w9yBRSd5lV81XbHUDIARG",
  "4 3 q0Z9V6tGfVerRn1Xq0Z9V6tGfVerRn1X",
  "2 1 0050V497FU9gOSJR78lrV0IvaHWimRxG",
  "2 1 r3p1V2NTD09cISJRXpFqVyqKaXWXxRdG",
  "2 1 M+BwV5bqM0+0sR9RqVRwVz7QXXX7lTRG",
  "2 8 r3p1V2NTD0+UyyFRXpFqVwUSa3UDIARG",
  "2 8 r3p1V7MMBk9GMSJRXpFqV81XbHUMqhBG",
  "2 3 0050V+qWc1fNwXJXYSByV6tGfVdQ1HBX",
  "2 3 0050V497FU9gOSJR78lrV0IvaHWimRxG",
  "2 3 0050V9NOdFfTTnRX0050V9NOdFfTTnRX",
  "2 1 WpJxV7R0K09z7CBReWJvV6M5YXW7Gy5G",
  "2 1 VOFxV0ohKE+JUCFRPPVuV216YnUQfytG",
  "2 1 nbNwV6QsNk9hVR9RvJBwVy/fXHUCSTZG",
  "2 8 VOFxV0ohKE8u1SFRPPVuV+SDZHWimRxG",
  "2 8 VOFxV4NLIk8TpCBRPPVuV0IvaHVX2CZG",
  "2 3 WpJxV+RicVeaLHFX3ANxV9NOdFeksHBX",
  "2 3 WpJxV7R0K09z7CBReWJvV6M5YXW7Gy5G",
  "2 3 WpJxV1qScVdaknFXWpJxV1qScVdaknFX",
  "2 1 urN3V7MMBk+UyyFRr8JoVwUSa3UMqhBG",
  "2 8 urN3V7MMBk+UyyFRr8JoVwUSa3VAkz0/",
  "2 8 urN3V7MMBk9gOSJRr8JoV4CxWD4MqhBG",
  "2 3 0050V9NOdFfvGnNXYSByV4A0mUhQ1HBX",
  "1 6 ooh1VyH2aF+SspJFTDY2dlAcYXXCx48/",
  "1 6 NSFzVx7/al+y55BFY2c0dgZKX3Uj/ZM/",
  "1 7 wKRwV1OeEk8N6xZRYMtoVxJ4aHWNQxxG",
  "1 3 0050V9NOdFfTTnRX0050V9NOdFfTTnRX",
  "1 6 MEB2V/NnaF9gOJNFErA2dqx+YXUhr44/",
  "1 6 mfFzVzVHal+yhJFFoQ41dnsBYHWTd5I/",
  "1 7 wKRwV9LlEE9S7BlR/xlmV+aPa3WNQxxG",
  "1 3 HNt0VxzbdFcc23RXHNt0VxzbdFcc23RX",
  "1 6 X+RxV+gibF+c9o9FcFQzdgECXnVHepY/",
  "1 6 w8xwVxQsbV9wII9FDVMydsG9XHX+ypg/",
  "1 7 wKRwV8FxJU80JBdRtf9oV0COXHWDlC9G",
  "1 3 WpJxV1qScVdaknFXWpJxV1qScVdaknFX",
  "8 6 MEB2V/NnaF8yD5RFErA2dtr+YXUp94k/",
  "8 6 mfFzVzVHal+SspJFoQ41dlAcYXUp94k/",
  "8 7 wKRwV9LlEE9P0h1R/xlmV+aPa3WhRRBG",
  "8 3 HNt0VxzbdFcEwnVXHNt0VwTCdVe6s3dX",
  "8 6 MEB2V5SMZ1/kVJJFErA2dm2pYnWnB40/",
  "8 6 mfFzVyH2aF/wh5BFoQ41dm2pYnXCx48/",
  "8 7 wKRwVxbTDU8GoBlR/xlmV4Gjb3VDXBVG",
  "8 3 HNt0VwTCdVcU7nNXHNt0V7qzd1cEwnVX",
  "6 3 ooh1V1EJdVf9X3RXDcdzV/7ieVe2wnFX",
  "6 3 ooh1VyH2aF+SspJFTDY2dlAcYXXCx48/",
  "6 3 ooh1V6KIdVeiiHVXooh1V6KIdVeiiHVX",
  "6 3 NSFzV/qiclfeEXJXlaRxV/7ieVfCxHBX",
  "6 3 NSFzVx7/al+y55BFY2c0dgZKX3Uj/ZM/",
  "6 3 NSFzVzUhc1c1IXNXNSFzVzUhc1c1IXNX",
  "7 3 wKRwV8CkcFfApHBXwKRwV8CkcFfApHBX",
  "7 3 wKRwV1OeEk8N6xZRYMtoVxJ4aHWNQxxG",
  "3 3 0050V9NOdFfTTnRX0050V9NOdFfTTnRX"
 ]}},
{"is": "FunctionQuestion",
 "id": "softmax",
 "title": {"en": "Attention weights", "nb": "Oppmerksomhetsvekter"},
 "points": 20,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 15, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]]]},
  {"is": "PublicCase", "name": "huge_scores", "worth": 5, "wanted": [[7, [0]], [8, [0]], [9, [0]], [10, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["x"],
 "results": ["weights"],
 "binds": ["attention_weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.498, 1.322, -2.999, -1.186, -2.119, -2.446, -1.882, -0.927, -0.619, 0.233]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.125720654, 0.77593008, 0.010309465, 0.063184715, 0.024855086, 0.035573171, 0.062526579, 0.16248598, 0.221094834, 0.518319436]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.384, -2.844, 0.298, -0.388, -0.478, -1.018, -1.772, 0.716, -1.202, -1.399, 0.727, 0.175]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.326449132, 0.027890166, 0.645660703, 0.408743349, 0.373563294, 0.217693357, 0.067542719, 0.813023715, 0.119433565, 0.070386906, 0.589931987, 0.339681106]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.305, 1.249, -1.255, 0.065, 2.358, 2.378, -2.246, -1.757, -2.691]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.264523818, 0.679890187, 0.055585996, 0.047597968, 0.471439165, 0.480962867, 0.305669341, 0.498450324, 0.195880334]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [2.802, 0.283, 2.836, 1.289, 1.186, -1.703, 2.858, -2.963, -1.482, -0.391, 1.676, -1.814, 2.178, 2.9, -2.017, 0.584]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.428197131, 0.034487043, 0.443006161, 0.094309665, 0.156391369, 0.008700336, 0.83244041, 0.002467885, 0.035438073, 0.105507996, 0.833627564, 0.025426368, 0.305182443, 0.628232155, 0.004599326, 0.061986076]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [-2.938, 0.011, -0.025]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.02597483, 0.495777865, 0.478247305]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.628, -2.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [998.375, 1002.25, 998.25, 1002.5, 999.875, 1000.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.019973956, 0.96239909, 0.017626954, 0.815797279, 0.059096157, 0.125106565]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-997.75, -997.25, -997.75, -999.875, -1001.625, -1002.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.274068619, 0.451862762, 0.274068619, 0.817286584, 0.142023113, 0.040690303]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1002.375, 999.0, 1001.875, -1002.75, -1002.375, -999.375]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.609477827, 0.020855184, 0.369666989, 0.031566379, 0.04592881, 0.922504811]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [997.5, -998.375, 999.625, -998.625, -997.125, -999.75, -1000.0, -1002.625, 998.625, 1000.0, 1001.125, 1001.875, -1000.75, 997.375, -1001.25, 1002.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.106690594, 0.0, 0.893309406, 0.0, 0.882657197, 0.063939473, 0.049796112, 0.003607218, 0.023294868, 0.092132989, 0.283789586, 0.600782557, 0.0, 0.005911069, 0.0, 0.994088931]}], "tolerance": 0.0002, "blame": "unstable"}
 ],
 "axes": {"x": ["n_queries", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.03, 0.14, 0.1]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.313598944, 0.350063624, 0.336337433]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.331276, 380.553152, 640.3486216, 467.4181662, 772.174051, 269.4185275, 178.46517, 329.1379678, 329.2857784, 329.2959436, 772.1499991]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.3285725, 380.5990335, 640.3623592, 467.234652, 772.1551257, 269.4185275, 177.9396432, 329.1348095, 329.2482813, 329.5584946, 772.3154749]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.322156, 380.2455877, 640.4682147, 467.0939629, 771.89198, 269.1554924, 177.8894522, 328.9572382, 329.2005645, 129.1099497, 70.0892694]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [467.1160815, 379.9454467, 640.0953852, 467.1328721, 772.0539809, 269.0182577, 178.46517, 328.9346039, 329.0291853, 329.3197773, 771.929038]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [467.1143467, 380.0435256, 640.1110674, 467.068691, 772.024234, 269.0182577, 177.9396432, 328.9073286, 329.0503079, 329.3464672, 772.0490515]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.342369, null, null, 467.1711037, 772.0307249, 269.0182577, 769.451917, null, null, null, 772.1702983]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3232213, null, null, 467.7571647, 771.9102184, 269.0182577, 768.6867729, null, null, null, 327.1893735]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3174246, null, null, 469.8686349, 771.8936013, 269.0182577, 766.6501344, null, null, null, 326.9384898]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3318595, null, null, 468.7490989, 772.0239962, 269.0182577, 766.984077, null, null, null, 45.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.3362235, 380.392508, 640.3867336, 466.1197174, 774.0330061, 269.3946318, 177.8894522, 329.29914, 329.3000254, 329.300068, 781.4016401]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.1373446, 380.2830627, 640.2311699, 467.4479222, 772.3539692, 269.3923833, 61.0, 329.5621852, 329.6216328, 328.8325341, 772.3051138]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.3362235, 380.2103833, 640.0618838, 467.3128287, 772.406937, 269.3882479, 177.8894522, 329.29914, 329.3000254, 329.300068, 772.2757635]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [468.5692288, 380.069921, 639.6287792, 467.4959806, 774.1386407, 268.9875174, 179.018146, 513.0, 329.0, 209.0, 933.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [468.351322, 379.9765497, 639.7328867, 466.8227262, 772.4848911, 268.9876568, 178.5415272, 328.9999269, 328.999943, 329.000044, 772.9688631]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [464.5486463, 379.9637912, 639.5570516, 466.7777269, 771.9201478, 268.9877961, 61.0, 329.0133539, 328.9003319, 328.7952728, 771.9678837]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [467.0639015, 379.4626705, 640.0963733, 466.2937951, 771.7611732, 268.4771404, 181.2509845, 329.0, 513.0, 129.0, 70.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [467.6482628, 384.8816984, 643.107354, 467.9787027, 771.1583161, 269.4945176, 177.8894522, 513.0, 513.0, 513.0, 503.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [467.8615559, 380.1457414, 640.7148449, 467.3507946, 772.141948, 269.0378919, 177.8894522, 328.8166781, 329.1836075, 329.8628161, 772.2117823]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [468.050272, 380.0138464, 640.8505123, 468.0968421, 772.7963644, 269.0383256, 179.2229046, 513.0, 329.0, 209.0, 933.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.2626227, 380.1053742, 640.3936026, 467.2785619, 771.9731989, 269.0180511, 175.7276913, 329.0, 513.0, 129.0, 70.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.2516457, 380.002574, 640.2269887, 467.01389, 771.9959568, 269.0180511, 177.9755315, 329.0, 513.0, 129.0, 70.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.4313968, 379.8540965, 640.5829876, 467.7711494, 772.5353082, 269.0184668, 179.2229046, 513.0, 329.0, 209.0, 933.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 513.0, 513.0, 513.0, 503.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 328.8025829, 513.0, 129.3197773, 70.0926739]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 513.0, 329.0, 209.0, 933.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.0, 513.0, 129.0, 70.0]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 328.8025829, 329.1177581, 129.3197773, 70.0926739]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894523, 328.8025829, 329.1177581, 329.3197773, 772.0926739]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.2998013, 329.2998013, 329.2998013, 772.3112946]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.0298489, 329.2120503, 329.4702288, 772.1424192]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.2998013, 329.2998013, 329.2998013, 772.3112917]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.2998013, 329.1177581, 329.452926, 772.3016931]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 328.8025829, 329.2998013, 329.5096288, 772.1504606]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.2998013, 513.0, 129.1099497, 70.2535079]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 269.0182577, 177.8894522, 329.0, 329.2998013, 329.1898515, 772.2127118]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [467.3052811, 380.332595, 640.0644457, 467.4436336, 772.4562639, 269.3609314, 177.8894522, 329.5235319, 329.4852544, 328.8037021, 772.4259046]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [467.2401466, 378.4111595, 640.0354172, 466.6816275, 770.6981847, 268.1853322, 179.8681588, 335.9574686, 322.0401534, 327.1469919, 774.4726614]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["clipped", "exp-on-one-side", "global-max", "ignores-arguments", "max-in-numerator-only", "negated-scores", "no-exp", "no-keepdims", "no-softmax", "not-normalised", "unstable", "whole-matrix", "wrong-axis"], "lines": [
  "12 6 k511VxytSlIbyr9hzWdqV21/n2kgyqlLl/AdRnSlPU+mqD1PnjBHTyatSGk=",
  "12 6 /9lyV/JOR1LZ08Bh6g5zV9r2pmlA4aZVr+QtRgzTQU9iuj5PYro+T516oWk=",
  "12 6 k511V2qASFKwv8FhGLxyV7A9pWkgyqlLDqkzRnSlPU+mqD1Pl6g9T/vIomk=",
  "12 9 AlV9V1PpS1Igc8xhd494V1fmoWkgyqlLqgM+Ru4hOU+4pjtPSHI7T6UooWk=",
  "12 4 MWF3V1PnP1KeLsZhmiyAVzafqmn2/KNLP25JRkCMLlpA7jZPQOAPSEA9N3M=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkSnPU9Epz1PSHI7TwHdo2k=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RqEGPE9xtTtPSHI7T4Zjo2k=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkSnPU9Epz1PV3I7T/vco2k=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkSnPU+SSjtPSHI7TwHdo2k=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RjAJOU9Epz1PSHI7T+/coGk=",
  "12 5 XWZ1V4HfSFIJ8MBh9pd0V/vSqWkgyqlLChAuRmxaQU8uED9PYro+T8Yppmk=",
  "12 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "12 3 zLJ1V8yydVfMsnVXzLJ1V8yydVfMsnVXzLJ1V8yydVfMsnVXzLJ1V8yydVc=",
  "12 12 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RjAJOU+SSjtPSHI7T+/coGk=",
  "12 7 zLJ1VwAAAAAAAAAANgZ3V+M6oWkgyqlLVLdvaQAAAAAAAAAAAAAAALGOGE8=",
  "12 6 RMx1V3ouSFI+pMBhnFh3VzUOp2nEyFVmQJM9P85AQk9+DEJPti07TyXEoGk=",
  "12 1 hp9xV1lAH1JW7MBhMLVzVxOtm2m4W4NLBNY+RkDuNk9AjC5aQO42TwCTnmk=",
  "12 9 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE94uzlPoBhET0bOoWk=",
  "12 9 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "12 4 Igp3V2MgTFIqMMdhpZGBV+wrqWmX2KlLfU1ERkCMLlpA7jZPQOAPSEA9N3M=",
  "12 10 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkCMLlpAjC5aQOAPSEA9N3M=",
  "12 10 PKh1V/pESlKG8cVhdpp1V/bwoGkgyqlLuEQ9Rtr8OE9AjC5aSHI7TxHXpGk=",
  "12 10 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkfyqlLkvM9RkCMLlpA7jZPQOAPSEA9N3M=",
  "12 10 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkDuNk9AjC5aQO42TwCTnmk=",
  "12 2 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RjAJOU+SSjtPSHI7T+/coGk=",
  "12 2 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkfyqlLkvM9RjAJOU+SSjtPSHI7T+/coGk=",
  "12 0 PKh1V/pESlJ38cVhXDl0V/bwoGkgyqlLu+41RkSnPU9Epz1PRKc9TwxXo2k=",
  "12 0 PKh1V/pESlJ38cVhXDl0V/bwoGkgyqlLu+41RqEGPE9tCD1PYbU+TzZKomk=",
  "12 0 PKh1V/pESlJ38cVhXDl0V/bwoGkgyqlLu+41RkSnPU9Epz1PRKc9TwlXo2k=",
  "12 0 PKh1V/pESlJ38cVhXDl0V/bwoGkgyqlLu+41RkSnPU8ZuDpPaCM8T74To2k=",
  "12 0 PKh1V/pESlJ38cVhXDl0V/bwoGkgyqlLu+41Rtr8OE9Epz1PicNATwUbo2k=",
  "12 0 zLJ1V8CRSVLOu8VhNgZ3V+M6oWkgyqlLkvM9RkSnPU9AjC5aSHI7TwHdo2k=",
  "12 5 XHR1V5F1SVL4VMJhgJN2V9o4pmkgyqlLu+41Rn73QU+ttz1PwF47T4q1o2k=",
  "12 3 PKh1VzyodVc8qHVXPKh1VzyodVc8qHVXPKh1VzyodVc8qHVXPKh1VzyodVc=",
  "12 11 JFRyV7MiQ1IuO8JhKcdyV5oon2mkxqVLkvM9Rp6rN080mjhPvps4T7EQn2k=",
  "12 7 9Hh1VwAAAAAAAAAA3kCEV7ZYnmmkxqVLjQlSaQAAAAAAAAAAAAAAAEnMAUc=",
  "12 6 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "12 6 jd0MS6y1QlLlTcJhHkd2VzcUo2lA4aZV7yqQP8Y2PU9mRBNIlsUSSLXio2k=",
  "12 6 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O085gjtPZII7TzTIomk=",
  "12 1 3KyEV+gAP1LKIrphbH91VyyEpGlU/qBL9a87RnTuNk/L7TZPsO42T+VCqmk=",
  "12 1 ybz6SrrNPlIV9LthFvtgV2omnGlA4aZVJyeZP9CcNE+72w9IQOAPSLa4mGk=",
  "12 4 nX10V+vdRVJulMZhg5VwV/9/nmnT06ZL7Ho2RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "12 4 nC13V/pwP1Ill8hhQXZ9V2/BpGk3l6NLm2QyRkCMLlpA7jZPQIwuWsD1lVk=",
  "12 0 LI91V1TgRFL3jsdhyxNyVwztnGmkxqVLrCo1RlmBO09ZgTtPvtlMQ8TFyj8=",
  "12 0 LI91V1TgRFL3jsdhyxNyVwztnGmkxqVLrCo1RtliN0+IoztPvtlMQ0O8yD8=",
  "12 0 LI91V1TgRFL3jsdhyxNyVwztnGmkxqVLrCo1RlmBO09ZgTtPWYE7T/xSo2k=",
  "12 0 LI91V1TgRFL3jsdhyxNyVwztnGmkxqVLrCo1RlmBO0+0/TlPvtlMQ8TFyj8=",
  "12 0 LI91V1TgRFL3jsdhyxNyVwztnGmkxqVLrCo1RjZHNk9ZgTtPvtlMQzVEyD8=",
  "12 5 I1t1V5qgRFK3EcVhp0l2V/ySpWmkxqVLrCo1RgFjPU/WSj1P3MUSSHRxeWs=",
  "12 3 LI91VyyPdVcsj3VXLI91VyyPdVcsj3VXLI91VyyPdVcsj3VXLI91VyyPdVc=",
  "11 6 Jt1yVyMqRFIV1b9hDtNzV3Krm2nIbKlLl/AdRlw+OU9aQDlP3l9STxKjzmk=",
  "11 6 52NxVyJ1Q1Lz1MBhEmdyVwR9oGn/Y6lLr+QtRq5uO0+JgTpPRNI5TwtUn2k=",
  "11 6 Jt1yV8LDQlJSMsBhHmFyV44foGnYU6lLDqkzRlw+OU9aQDlPK0A5T+Sin2k=",
  "11 9 clh9V0zbP1K8I8dh+FJ1V7lhomlE+6NLqgM+RokONU8ENDhPxYE+T0iznGk=",
  "11 4 pgdzVyDhP1KGasNh3Z97V+Cepmljr6NLP25JRkCMLlpA7jZPQOAPSEA9N3M=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9Rpg/OU+YPzlPvps4T8/xn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9Rv0POE9diTdPd4k6T7wPn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9Rpg/OU+YPzlPwps4T83xn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9Rpg/OU9BYDdPvps4T8/xn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RszuNU+YPzlPYc87T859nWk=",
  "11 5 LTVyV0rfQ1L+XL9h9IZyV9RwoWkj6ahLChAuRoveO0/6jTtP8Eg4TxLRoGk=",
  "11 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "11 3 MmpyVzJqclcyanJXMmpyVzJqclcyanJXMmpyVzJqclcyanJXMmpyVzJqclc=",
  "11 7 cVVyVwAAAAAAAAAAShF1V03GnmmSrqNLgKdqaQAAAAAAAAAAAAAAAMBpGE8=",
  "11 6 h9BwV8R5Q1KbRMBhCYhzV0OPoGn/Y6lLQJM9P92aO08MaDtPjSM2T2wwn2k=",
  "11 1 LvxwV4SHPFIW4MBhxHZwV0FSnmnUbJtLBNY+RkDuNk9AjC5aQO42TwCTnmk=",
  "11 9 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE94uzlPoBhET0bOoWk=",
  "11 9 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "11 4 ludyV/vJP1KOd8Jh6Ad4V0IFpmljr6NLfU1ERkCMLlpA7jZPQOAPSEA9N3M=",
  "11 10 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RkCMLlpAjC5aQOAPSEA9N3M=",
  "11 10 a2NyVwbLQVJEHMJhM59xV6rxnmmSrqNLuEQ9RkGENU9AjC5aYc87T25Nn2k=",
  "11 10 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RkCMLlpA7jZPQOAPSEA9N3M=",
  "11 10 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RkDuNk9AjC5aQO42TwCTnmk=",
  "11 2 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RszuNU9BYDdPYc87T859nWk=",
  "11 0 a2NyVwbLQVLbG8JhE7FxV6rxnmmSrqNLu+41Rpg/OU+YPzlPmD85TyLJn2k=",
  "11 0 a2NyVwbLQVLbG8JhE7FxV6rxnmmSrqNLu+41Rv0POE9grzhPPJs6TzdNn2k=",
  "11 0 a2NyVwbLQVLbG8JhE7FxV6rxnmmSrqNLu+41Rpg/OU+YPzlPmD85TyLJn2k=",
  "11 0 a2NyVwbLQVLbG8JhE7FxV6rxnmmSrqNLu+41Rpg/OU/EsjdPErU5Txbgn2k=",
  "11 0 a2NyVwbLQVLbG8JhE7FxV6rxnmmSrqNLu+41RkGENU+YPzlPIpw6T2hjn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9Rpg/OU9AjC5avps4T8/xn2k=",
  "11 0 MmpyV+dLQFKZ3sFhyKtyV91ln2mSrqNLkvM9RkDuNk+YPzlPQO42TwCTnmk=",
  "11 5 RzhyV2WuQ1J29MBhmuxyV/NtoGkj6ahLu+41RkgoO08odzpPTuo1TwwmoGk=",
  "11 3 a2NyV2tjcldrY3JXa2NyV2tjcldrY3JXa2NyV2tjcldrY3JXa2NyV2tjclc=",
  "7 7 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAAHp5F08=",
  "7 6 4JV1VwAAAAAAAAAAQeaAV5CUpmnIbKlLzAJxaQAAAAAAAAAAAAAAADe+3Gk=",
  "7 6 rOJwVwAAAAAAAAAAxoZ7V5M7p2n/Y6lLAH3RbwAAAAAAAAAAAAAAAOlToWk=",
  "7 6 4JV1VwAAAAAAAAAAr7ZyVzdZpGnYU6lL35l9aQAAAAAAAAAAAAAAAN3Iomk=",
  "7 1 nJ9xVwAAAAAAAAAA5ORnVy4VnGnUbJtL0zVKaQAAAAAAAAAAAAAAAMA3/UY=",
  "7 9 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE94uzlPoBhET0bOoWk=",
  "7 9 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "7 4 flR3VwAAAAAAAAAAMeR9V1AJp2ljr6NLRyluaQAAAAAAAAAAAAAAAEA9N3M=",
  "7 10 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAEBvST4=",
  "7 10 Id51VwAAAAAAAAAAGCp7VwULn2mSrqNLmhReaQAAAAAAAAAAAAAAAKOt/kY=",
  "7 10 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAEA9N3M=",
  "7 10 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAMA3/UY=",
  "7 2 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAM17/EY=",
  "7 2 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAOeH62k=",
  "7 0 Id51VwAAAAAAAAAAIEFzVwULn2mSrqNLjbF3aQAAAAAAAAAAAAAAAC2FpGk=",
  "7 0 Id51VwAAAAAAAAAAIEFzVwULn2mSrqNLjbF3aQAAAAAAAAAAAAAAALuZomk=",
  "7 0 Id51VwAAAAAAAAAAIEFzVwULn2mSrqNLjbF3aQAAAAAAAAAAAAAAACOFpGk=",
  "7 0 Id51VwAAAAAAAAAAIEFzVwULn2mSrqNLjbF3aQAAAAAAAAAAAAAAAJPVpWk=",
  "7 0 Id51VwAAAAAAAAAAIEFzVwULn2mSrqNLjbF3aQAAAAAAAAAAAAAAAMXuoWk=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAItkAEc=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAACuiG08=",
  "7 5 9WR1VwAAAAAAAAAA1ZV1V0sdpmkj6ahLjbF3aQAAAAAAAAAAAAAAANifo2k=",
  "7 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "7 3 Id51VyHedVch3nVXId51VyHedVch3nVXId51VyHedVch3nVXId51VyHedVc=",
  "7 6 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "7 6 CqN1VwAAAAAAAAAANKpzV9FJomn/Y6lLeC9xaQAAAAAAAAAAAAAAAG87pGk=",
  "7 6 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O085gjtPZII7TzTIomk=",
  "7 1 gs+EVwAAAAAAAAAATiqNVyNpq2kJN6NLvcdRaQAAAAAAAAAAAAAAAMnmGU8=",
  "7 1 /+aAVwAAAAAAAAAATE5/V3cwm2mUN6NL0y5XaQAAAAAAAAAAAAAAAHVqGE8=",
  "7 9 KW99VwAAAAAAAAAAMrSSV8yOoGlE+6NLjQlSaQAAAAAAAAAAAAAAAByaFk8=",
  "7 4 YId0VwAAAAAAAAAA5M9/VyfunWnDraNL20tfaQAAAAAAAAAAAAAAAEB5HUw=",
  "7 4 KSN3VwAAAAAAAAAA0rVvV89PpWljr6NLLb82RgAAAAAAAAAAAAAAAEA9N3M=",
  "7 0 VZN1VwAAAAAAAAAAbTJ8V0o0nWmSrqNLtQRsaQAAAAAAAAAAAAAAAIfLHE8=",
  "7 0 VZN1VwAAAAAAAAAAbTJ8V0o0nWmSrqNLtQRsaQAAAAAAAAAAAAAAAMVqHU8=",
  "7 0 VZN1VwAAAAAAAAAAbTJ8V0o0nWmSrqNLtQRsaQAAAAAAAAAAAAAAAMXQpmk=",
  "7 0 VZN1VwAAAAAAAAAAbTJ8V0o0nWmSrqNLtQRsaQAAAAAAAAAAAAAAAA8tHk8=",
  "7 0 VZN1VwAAAAAAAAAAbTJ8V0o0nWmSrqNLtQRsaQAAAAAAAAAAAAAAADyzGU8=",
  "7 5 KVt1VwAAAAAAAAAAUrRzV7ndp2kj6ahLen98aQAAAAAAAAAAAAAAAJMLdUI=",
  "7 8 0050VwAAAAAAAAAAHMlrV8m1imn0+JZL/1tTRgAAAAAAAAAAAAAAANVNxGk=",
  "7 3 VZN1V1WTdVdVk3VXVZN1V1WTdVdVk3VXVZN1V1WTdVdVk3VXVZN1V1WTdVc=",
  "7 6 QFiGVwAAAAAAAAAAh7RnV8+UqWn/Y6lLCGlwaQAAAAAAAAAAAAAAAJueomk=",
  "7 4 cgx3VwAAAAAAAAAA1ZGKV3PloWljr6NLuolgaQAAAAAAAAAAAAAAAEA9N3M=",
  "7 0 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAADzKGk8=",
  "7 0 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAAKPXFU8=",
  "7 0 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAABrIz2k=",
  "7 0 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAAAceF08=",
  "7 0 sXx1VwAAAAAAAAAAW2qcV2HznGmSrqNLFvFMaQAAAAAAAAAAAAAAAAUAGk8=",
  "7 5 wG51VwAAAAAAAAAA49RxV7sOuWkj6ahLPHedaQAAAAAAAAAAAAAAAAOAgUI=",
  "7 3 sXx1V7F8dVexfHVXsXx1V7F8dVexfHVXsXx1V7F8dVexfHVXsXx1V7F8dVc=",
  "7 4 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAEBvST4=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAPajG08=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAEBvST4=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAALiPymk=",
  "7 0 FLV1VwAAAAAAAAAAK1WLV7zwnmmSrqNLjQlSaQAAAAAAAAAAAAAAAKtKN3M=",
  "7 5 UGR1VwAAAAAAAAAANTl0V3wmsGkj6ahLTd2eaQAAAAAAAAAAAAAAAACfl1U=",
  "7 3 FLV1VxS1dVcUtXVXFLV1VxS1dVcUtXVXFLV1VxS1dVcUtXVXFLV1VxS1dVc=",
  "6 1 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "6 1 gYNgV5VwRFJp9sRhT8hyV6dvnmn+XqlLQJM9P9Kl5E5JWJNP98FJTxoTjWk=",
  "6 1 iHhyVyv9ulE7Ychh3vlLVx5bYWl3xn1LqHVoRkDuNk9AjC5aQCxLQyg+yT8=",
  "6 9 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "6 4 Xp5xVw7uOFJ14sFhI95lVxXummnUbJtLqHVoRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "6 4 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRkCMLlpA7jZPQOAPSEA9N3M=",
  "6 10 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "6 10 jZaIV8B2qEgAxCJkQ9DHRuR2fV9A4aZVEcfeRkCMLlpAjC5aQIwuWsC0vDw=",
  "6 2 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "6 0 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RlmBO09ZgTtPWYE7T5JjA3U=",
  "6 0 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RlKAO0+sgTtPzIE7TyaELGo=",
  "6 0 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RlmBO085gjtPgYA7T2q/oGk=",
  "6 0 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O09ZgTtPPIM7Tx0bpGk=",
  "6 5 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "6 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "6 3 IMZ1VyDGdVcgxnVXIMZ1VyDGdVcgxnVXIMZ1VyDGdVcgxnVXIMZ1VyDGdVc=",
  "6 1 YjlvV1/GSFJ9NchhpuJaV4CyvGnRcalLgNo2Rj/pNk+D8DZPY/A2T7eD3Gk=",
  "6 1 Qb1yV7dyRVIC8cNhcnp3V7H5o2n/Y6lLQJM9P0mCP0+BakBPFmA0T9o6o2k=",
  "6 9 BJBwV668JVLzv71hc3ZhV4KBfmlu8ZZLgNo2Rr0eFU+thiRPuFY6T4otc2k=",
  "6 4 6ZlwV6qiNlJRA8FhZGxqVwhfmGnVZptLgNo2RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "6 4 aWNwV8BdMlLhWbxhqNRgV3dwl2nVZptLCW1qRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "6 4 d3tHVxgwQVJSRLphAmxkV267kmkKN6NLQJM9P0CMLlpA7jZPQOAPSEA9N3M=",
  "6 10 Qb1yV7dyRVLCC8NhE0p3V7H5o2n/Y6lL7yqQP0mCP085gjtPdgE2Tyvpomk=",
  "6 2 9DRxV8G/RVIRn8NhK7x1V5pyo2n/Y6lL7yqQP/ExP0+doT9P4gE2T9Kzomk=",
  "6 2 9DRxV8G/RVIRn8NhK7x1V5pyo2n/Y6lLr+QtRvExP0+doT9P4gE2T9Kzomk=",
  "6 0 Qb1yV7dyRVIC8cNhcnp3V7H5o2n/Y6lLQJM9P0CMLlpAjC5aQIwuWiqBbl8=",
  "6 0 Qb1yV7dyRVIC8cNhcnp3V7H5o2n/Y6lLQJM9P/JyPU+K3j9PGQYzT8rko2k=",
  "6 0 Qb1yV7dyRVIC8cNhcnp3V7H5o2n/Y6lLQJM9P0CMLlqBakBPpCMRSGX7eWs=",
  "6 0 Qb1yV7dyRVIC8cNhcnp3V7H5o2n/Y6lLQJM9P0mCP09AjC5aslpHQ8lbyj8=",
  "6 5 OMl2V3Y+Q1JqgsdhBfFyV/Jzn2nFmaNLQJM9P5dNNE9D/DJPNFRBTwU8omk=",
  "6 3 Qb1yV0G9cldBvXJXQb1yV0G9cldBvXJXQb1yV0G9cldBvXJXQb1yV0G9clc=",
  "6 1 IMZ1V2gPPVIjEr9h3Xx2V8k6nGmOcZ1LThZHRsR+O09HWjJP3bg1T1RhrWk=",
  "6 1 gYNgV+WZPlLn/rthpxdmV1hVl2krf51LQJM9P9Kl5E43hNpOCArkTpPGZmk=",
  "6 1 IMZ1V7qtPFJXTb9htYFuV2Lmmmnwap1LThZHRsR+O09HWjJP3bg1TznMn2k=",
  "6 1 iHhyV71oqlKgH9dhUVyPV5/ctGmLj8VLxW8KRkDuNk9AjC5aQCxLQ53IBUA=",
  "6 9 0050V0jbUFJoDcJhWr6BV57rvGnMpq9LhDQvRt0XoU8nIaFPXSahT8HgH2o=",
  "6 4 Xp5xV310R1JPg8Bhh+J6V+DYoGm/SqtLxW8KRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "6 4 jZaIVzyrQFJGu8RhftV3VyVapWmkl6NLgP1FRkCMLlpA7jZPQOAPSEA9N3M=",
  "6 10 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O085gjtPZII7TzTIomk=",
  "6 10 jZaIVzyrQFJGu8RhftV3VyVapWmkl6NLgP1FRkCMLlpA7jZPQOAPSEA9N3M=",
  "6 2 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O085gjtPZII7TzTIomk=",
  "6 0 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RlmBO09ZgTtPWYE7T8/Iomk=",
  "6 0 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RlKAO0+sgTtPzIE7T4TIomk=",
  "6 0 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RlmBO085gjtPgYA7T4CVomk=",
  "6 0 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O09ZgTtPPIM7T0T4omk=",
  "6 5 IMZ1V89WRFK8W8FhvWp1V5nIpGnYU6lLrCo1RsR+O085gjtPZII7TzTIomk=",
  "1 9 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "1 4 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRkCMLlpA7jZPQOAPSEA9N3M=",
  "1 0 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRi2jI2pA7jZPm8YWWYxStoA=",
  "1 0 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRkCMLlpA7jZPQOAPSEA9N3M=",
  "1 0 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRk6rYE+l7DZP5DtGT/psEXU=",
  "1 0 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRi2jI2pA7jZPm8YWWQoi2ms=",
  "1 5 2r1eVytYU1KlmMdh0MhiV+XLvWnz4rRLkEEcRkDuNk9AjC5aQCxLQ8DBVXM=",
  "1 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "1 3 jZaIV42WiFeNlohXjZaIV42WiFeNlohXjZaIV42WiFeNlohXjZaIV42WiFc=",
  "1 1 IMZ1VzweR1KuUMZhJTZjV26YvWnIbKlLrCo1RsR+O085gjtPZII7TygILmo=",
  "1 9 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE94uzlPoBhET0bOoWk=",
  "1 10 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRkCMLlpA7jZPQOAPSEA9N3M=",
  "1 10 WkOFV2bFQFJ+Ab1hDz1uVxv5pWkJN6NLANk7RvftNk9A7jZP9u42T65brWk=",
  "1 10 jZaIV8B2qEgAxCJkQ9DHRuR2fV9A4aZVEcfeRkCMLlpAjC5aQIwuWsC0vDw=",
  "1 2 05iEVwZ2QVKadL5hSHtvV+e9pGkJN6NL9a87RhLuNk8s7jZP9u42T0Mdomk=",
  "1 0 WkOFV2bFQFKXVrxhRvBtVxv5pWkJN6NL1x0/RqLwNk/e6zZPne02TxIBAXU=",
  "1 0 WkOFV2bFQFKXVrxhRvBtVxv5pWkJN6NL1x0/RqruNk+B7TZPWu42T1n/rGk=",
  "1 0 WkOFV2bFQFKXVrxhRvBtVxv5pWkJN6NL1x0/RoDcN08AADZPwK42T+8gAXU=",
  "1 0 WkOFV2bFQFKXVrxhRvBtVxv5pWkJN6NL1x0/RqLwNk8H7jZPlu42T3WSnmk=",
  "1 0 WkOFV2bFQFKXVrxhRvBtVxv5pWkJN6NL1x0/RvftNk/e6zZPdO02T82Snmk=",
  "1 0 jZaIVyEyQlLrv7phLTZ4VxE1v2l9NqNLomNGRoSRhnVA7jZPsc1DXXihqoU=",
  "1 5 Z41dV6LWQlJSDcZhjsFlV/xXpmm3qKVLKZcuRv7sNk907zZP6u42T26ap2k=",
  "1 3 WkOFV1pDhVdaQ4VXWkOFV1pDhVdaQ4VXWkOFV1pDhVdaQ4VXWkOFV1pDhVc=",
  "1 4 d3tHVxgwQVJSRLphAmxkV267kmkKN6NLQJM9P0CMLlpA7jZPQOAPSEA9N3M=",
  "1 10 Jj1LV4+TQFJGPL1hnMduVxRbnWmUN6NL0VOZP2oiN09A7jZPlMs0T9Iqnmk=",
  "1 2 ys5RV0xHQVJPKr9hoSluV8Y4nWmUN6NLJyeZP53tNk9mxzVPlMs0T+Zrnmk=",
  "1 2 ys5RV0xHQVJPKr9hoSluV8Y4nWmUN6NLLJ3nRp3tNk9mxzVPlMs0T+Zrnmk=",
  "1 0 Jj1LV4+TQFK8p7lhf0BtVxRbnWmUN6NLQJM9P0CMLlpAjC5aQIwuWp9RbV8=",
  "1 0 Jj1LV4+TQFK8p7lhf0BtVxRbnWmUN6NLQJM9PzmnH09rLCRP0LQpT64znGk=",
  "1 0 Jj1LV4+TQFK8p7lhf0BtVxRbnWmUN6NLQJM9P0CMLlpAjC5aQIwuWmUTbV8=",
  "1 0 Jj1LV4+TQFK8p7lhf0BtVxRbnWmUN6NLQJM9P0CMLlrsaDVPNeMOSA6Dd2s=",
  "1 0 Jj1LV4+TQFK8p7lhf0BtVxRbnWmUN6NLQJM9P2oiN09AjC5alAlJQ1B/xj8=",
  "1 5 0x9UV3PzP1KbcrxhlMpsV7IfnWmBQKJLQJM9P+0nM09MhCtP8CQ3T2XAnWk=",
  "1 3 Jj1LVyY9S1cmPUtXJj1LVyY9S1cmPUtXJj1LVyY9S1cmPUtXJj1LVyY9S1c=",
  "1 4 Xp5xVw7uOFJ14sFhI95lVxXummnUbJtLqHVoRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "1 0 Xp5xVw7uOFJ14sFhI95lVxXummnUbJtLqHVoRkDuNk9AlZwzDRy8PehVlWI=",
  "1 0 Xp5xVw7uOFJ14sFhI95lVxXummnUbJtLqHVoRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "1 0 Xp5xVw7uOFJ14sFhI95lVxXummnUbJtLqHVoRmoWN088QuBOPhoATxGWiWk=",
  "1 5 nxVvVwBAQlK0asFhdRBqVzY6lmnYXKRLVgEeRkCMLlpA7jZPQOAPSMCYd2s=",
  "1 3 Xp5xV16ecVdennFXXp5xV16ecVdennFXXp5xV16ecVdennFXXp5xV16ecVc=",
  "1 4 B4l6VyKei1Ia1O9hz5N/Vyy7kWn28qpLrCo1RkCMLlpAjC5aQIwuWsD1lVk=",
  "1 0 B4l6VyKei1Ia1O9hz5N/Vyy7kWn28qpLrCo1RkDuNk9AjC5aQCxLQ2iTYkk=",
  "1 0 B4l6VyKei1Ia1O9hz5N/Vyy7kWn28qpLrCo1RkCMLlpAjC5aQIwuWsD1lVk=",
  "1 0 B4l6VyKei1Ia1O9hz5N/Vyy7kWn28qpLrCo1RmruNk9qUcxPGoiVT7B58mk=",
  "1 0 B4l6VyKei1Ia1O9hz5N/Vyy7kWn28qpLrCo1RkDuNk9AjC5aQCxLQ0B0M0U=",
  "1 5 z8eBV6/CQVJ6NcRhgLiWV+NSzWmFUalLrCo1RkCMLlpAjC5aQIwuWgA0UmA=",
  "1 3 B4l6VweJelcHiXpXB4l6VweJelcHiXpXB4l6VweJelcHiXpXB4l6VweJelc=",
  "9 4 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE94uzlPoBhET0bOoWk=",
  "9 4 clh9V0zbP1K8I8dh+FJ1V7lhomlE+6NLqgM+RokONU8ENDhPxYE+T0iznGk=",
  "9 10 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "9 10 NMp9V01aQ1JiMMphKEZ0V3y9oGlE+6NLvo09RiYiNE9A7jZPxYE+T2b9oGk=",
  "9 2 clh9V0zbP1K8I8dh+FJ1V7lhomlE+6NLqgM+RokONU8ENDhPxYE+T0iznGk=",
  "9 0 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1Rmk+Q09pPkNPaT5DT+hmq2k=",
  "9 0 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RnVyO094OD9PQlVFT3MFo2k=",
  "9 0 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1Rmk+Q09pPkNPaT5DT+9mq2k=",
  "9 0 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1Rmk+Q094uzlPIwlBT9QTqWk=",
  "9 0 NMp9V01aQ1JdUsthC/91V3y9oGlE+6NLrCo1RiYiNE9pPkNP5k1GT1ohpGk=",
  "9 0 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRk/OiWpA7jZPyz48WavEHX8=",
  "9 0 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRrSd8XVA7jZP9Q9rXTfrFog=",
  "9 5 0ml8V02dSVIFwcNhA955V1ahqGmwYqlLrCo1RrU8RE/sLENPD3o0T5PLpmk=",
  "9 3 NMp9VzTKfVc0yn1XNMp9VzTKfVc0yn1XNMp9VzTKfVc0yn1XNMp9VzTKfVc=",
  "9 4 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "9 0 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "9 0 YKuAVxZXQVJQZM1hSmGBV8y5qmn2/KNLeYNJRl53hk9ZBjdPyShUT20w3Wk=",
  "9 5 2m57V/mgbFKp9shhen2IV5PQymkXi7xLSy4URkDuNk9AjC5aQCxLQ8DBVXM=",
  "9 3 YKuAV2CrgFdgq4BXYKuAV2CrgFdgq4BXYKuAV2CrgFdgq4BXYKuAV2CrgFc=",
  "4 4 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpAjC5aQIwuWsD1lVk=",
  "4 10 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpAjC5aQIwuWsD1lVk=",
  "4 10 n6Z0V568QlIfrMVhiolxV08qnmnDraNL0YAvRkDuNk9AjC5aQCxLQ4Dnxj8=",
  "4 10 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpA7jZPQOAPSEA9N3M=",
  "4 10 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "4 2 vnt0Vw4rQVKt4MNhAttwVzWDnmnDraNL7Ho2RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "4 2 vnt0Vw4rQVKt4MNhAttwVzWDnmnDraNL7Ho2RkDuNk9dXjBQQO42TwCTnmk=",
  "4 0 n6Z0V568QlKDa8Zh4uR0V08qnmnDraNLSy4URkDuNk82dXpqosV6YF6rkXA=",
  "4 0 n6Z0V568QlKDa8Zh4uR0V08qnmnDraNLSy4URkDuNk9AjC5aQCxLQ4Dnxj8=",
  "4 0 n6Z0V568QlKDa8Zh4uR0V08qnmnDraNLSy4URkj2Nk+YHndPHJdfT5HyrWk=",
  "4 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09AjC5avtlMQ8TFyj8=",
  "4 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkDuNk9ZgTtP3NM5T+jRoWk=",
  "4 5 5ct1V512QVK4ksFh/FRzV/+MnWlQuqNLeYNJRkCMLlpA7jZPQOAPSMCYd2s=",
  "4 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "4 3 n6Z0V5+mdFefpnRXn6Z0V5+mdFefpnRXn6Z0V5+mdFefpnRXn6Z0V5+mdFc=",
  "4 0 vnt0Vw4rQVKt4MNhAttwVzWDnmnDraNL7Ho2RkDuNk82dXpqQO42TwCTnmk=",
  "4 0 vnt0Vw4rQVKt4MNhAttwVzWDnmnDraNL7Ho2RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "4 0 vnt0Vw4rQVKt4MNhAttwVzWDnmnDraNL7Ho2Rkj2Nk+YHndPSPY2T2Wbnmk=",
  "4 5 aXB1V5pkQVIxdcBhSCJxVwL1nmlQuqNL4L42RkCMLlpA7jZPQOAPSMCYd2s=",
  "4 3 vnt0V757dFe+e3RXvnt0V757dFe+e3RXvnt0V757dFe+e3RXvnt0V757dFc=",
  "4 10 5Tl3VxHnPlKR1clhJF59Vwy+pmljr6NLZyBBRkCMLlpAjC5aQIwuWsD1lVk=",
  "4 2 i3p3Vw+WRFItfs1hs/eCV8o6p2ljr6NLm2QyRkCMLlpA7jZPQIwuWsD1lVk=",
  "4 0 5Tl3VxHnPlJMT8lhDWl8Vwy+pmljr6NLeYNJRjZ1empA7jZP1J02WbbvEX8=",
  "4 0 5Tl3VxHnPlJMT8lhDWl8Vwy+pmljr6NLeYNJRkCMLlpA7jZPQOAPSEA9N3M=",
  "4 0 5Tl3VxHnPlJMT8lhDWl8Vwy+pmljr6NLeYNJRpged09I9jZPxH1OT/1U0Wk=",
  "4 5 0tx0V6RHYlIZdMNhOEyEV8/Dw2l70LtLSy4URkDuNk9AjC5aQCxLQ8DBVXM=",
  "4 3 5Tl3V+U5d1flOXdX5Tl3V+U5d1flOXdX5Tl3V+U5d1flOXdX5Tl3V+U5d1c=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPWYE7T/9So2k=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpAjC5aQIwuWsD1lVk=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPWYE7T/xSo2k=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09AjC5avtlMQ8TFyj8=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpZgTtP3MUSSPseOHM=",
  "10 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkCMLlpAjC5aQIwuWgA0UmA=",
  "10 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "10 3 Xch1V13IdVddyHVXXch1V13IdVddyHVXXch1V13IdVddyHVXXch1V13IdVc=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RtliN09AjC5ad8dOQzpByD8=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RhfrM09ZgTtP/bQ+T73eoGk=",
  "10 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkCMLlrGVT5P8DoRSH46e2s=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09A7jZPvps4T0Rxomk=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkCMLlpA7jZPQOAPSEA9N3M=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPWYE7T/xSo2k=",
  "10 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkDuNk9AjC5aQCxLQ8DBVXM=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkDuNk9AjC5aQCxLQ4Dnxj8=",
  "10 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RkDuNk9ZgTtP3NM5T7t0n2k=",
  "10 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkCMLlpA7jZPQOAPSMCYd2s=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPvtlMQ8TFyj8=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RtliN0+SKjpPd8dOQzpByD8=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPWYE7T/xSo2k=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO08+ujhPvtlMQ8TFyj8=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RhfrM09ZgTtPYQ1QQ4JRyD8=",
  "2 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkzrPk/GVT5P8DoRSH46e2s=",
  "2 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU9Zu8xO8KcaT9VNxGk=",
  "2 3 Xch1V13IdVddyHVXXch1V13IdVddyHVXXch1V13IdVddyHVXXch1V13IdVc=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPvps4T0Rxomk=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RtliN0+SKjpPd4k6T7rsn2k=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO09ZgTtPWIE7T/tSo2k=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RlmBO08+ujhPvps4T0Rxomk=",
  "2 0 Xch1V/Z2QVKrWMdhhPlyV3TYnWmSrqNLrCo1RhfrM09ZgTtPYc87TwL9n2k=",
  "2 5 QU11VzM0RlK+ZcFhsml3V0iJpWkj6ahLrCo1RkzrPk/GVT5P8Eg4T740omk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRkZvl086bdZO9zUdT0rmwGk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRnAZoU98wMxOx6MaT8pSxGk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRn88V08BoBZPGVIuT6IQqmk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRkZvl09Zu8xOaBMXTyK2vGk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRt0XoU86bdZOf8ogT/59yGk=",
  "0 8 0050V5jiKFJZ9MBhHMlrV8m1imn0+JZL/1tTRlRQnE8sjNFOE+kbT5Ciwmk=",
  "5 8 rfpsV2hfWVKn379hZYB1VzdwsmmM1a9LAVkaRqPEzE4nIaFPkDRTTyvYeGk=",
  "8 3 0050V9NOdFfTTnRX0050V9NOdFfTTnRX0050V9NOdFfTTnRX0050V9NOdFc="
 ]}},
{"is": "FunctionQuestion",
 "id": "weighted_sum",
 "title": {"en": "The weighted sum", "nb": "Den vektede summen"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": []},
 "parameters": ["weights", "V"],
 "results": ["output"],
 "binds": ["output"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.122971819, 0.279248506, 0.597779675, 0.21547763, 0.365900846, 0.418621524]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.145271563, -0.265590094, -0.488170794, -1.230836892, 0.869856533, -0.137855623, -0.467283918, -0.137727932, -1.163848368, 0.683546796]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.134288948, 0.752923425, 0.112787627, 0.230571612, 0.269107258, 0.50032113, 0.464298659, 0.209133744, 0.326567597]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.933, 0.485, 0.117, -1.462, 0.054, -1.262, 1.141, 1.416, -0.023, 1.386, -1.681, 0.021]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.087227839, -0.728735571, 0.685201433, 0.872177669, -0.212098908, 0.46565896, -0.507011561, 0.054466924, -0.429408481, 0.413880754, -0.256015585, -0.375813338]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.139502762, 0.429558011, 0.430939227, 0.040857143, 0.477714286, 0.481428571, 0.335502834, 0.266848625, 0.397648541]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237, -1.88, -0.173, 0.597, -0.886, 0.705, 0.363, -1.904, 0.235, -0.963, -0.34, -0.866]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.312379834, -0.374421271, -0.014723757, -1.107788674, -0.319802286, -0.203638571, 0.002656286, -1.302093429, -0.222494646, -0.825552593, -0.096376443, -0.652148226]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.463276836, 0.068032015, 0.468691149, 0.310758263, 0.288723266, 0.400518471, 0.387964396, 0.401509288, 0.210526316]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.261, 1.118, -1.209, 1.452, 1.934, -1.345, 0.389, -1.964, -0.454]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.160188089, -0.270991996, -0.864390537, 0.493919961, 0.119200259, -0.945874919, 0.563627515, 0.796789474, -1.104657895]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.207463198, 0.270968846, 0.217904827, 0.303663129, 0.071885771, 0.269325455, 0.573116691, 0.085672083, 0.179265659, 0.264873356, 0.348910269, 0.206950717, 0.07568911, 0.33145052, 0.366018979, 0.226841392]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.343, -0.816, 0.515, 0.319, 0.4, -0.937, -0.861, -0.986, -0.69, -1.423, -1.338, 1.856, 1.841, -1.246, -1.903, -1.182]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.445917152, -1.111630606, -0.995888223, -0.155492982, -0.15465485, -1.233309207, -1.124732152, 0.719816839, 0.184709405, -1.148827017, -0.996403299, 0.198982329, 0.27168075, -1.175820831, -1.167811568, 0.108539313]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.683995088, 0.316004912]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.285, -1.833, -1.569, 0.38, 0.119, -0.325]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.999015555, -1.216158412, -1.175889889]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [-0.246]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.246, -0.246]}], "tolerance": 1e-05, "blame": ""}
 ],
 "axes": {"weights": ["n_queries", "n_keys"], "V": ["n_keys", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.122971819, 0.279248506, 0.597779675]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [5], "values": [-0.145271563, -0.265590094, -0.488170794, -1.230836892, 0.869856533]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 466.4176013, 772.1063268, null, 178.0305519]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 466.3303799, 772.1051763, 329.2425465, 969.0305519]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 373.7017283, 939.8906772, null, 191.6374304]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 373.1045767, 939.9311594, null, 529.0305519]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [6.3744521, null, 5.7252741, 5.2139857, 466.1805058, 771.9506546, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 467.2231787, 771.6333141, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 467.0044105, 771.4065195, null, 969.0305519]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [640.3024751, null, 640.6475987, 639.6619018, 467.2446087, 771.7737017, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [640.3097323, 361.2937493, 639.7014449, 639.6441702, 467.0496098, 771.6278894, 552.3696514, 969.0305519]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, 466.5189115, 771.7404456, null, 178.0305519]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [6.9796268, 379.7908123, 5.7537166, 4.475497, 465.175549, 771.9888744, 269.4726026, 178.0305519]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [6.3755837, 379.8419498, 6.1577903, 5.3455182, 466.1763519, 771.9246901, 269.3216937, 178.0305519]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 268.8654416, 5.9648594, 5.3336668, 466.1083346, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 829.2629761, 6.4769418, 6.4073816, 6.3013247, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "weights-unused": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "softmax-twice", "transposed-attention", "transposed-values", "values-first", "weights-unused"], "lines": [
  "0 1 AAAAAAAAAAAAAAAAAAAAAAKwZ1cAAAAAAAAAAC5bb1c=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAEYlaFcAAAAAAAAAAJxgb1c=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAEy33VEAAAAAAAAAABYB5FE=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAFfW2VEAAAAAAAAAAKzP41E=",
  "3 1 NA78O6zjoEsrVfU77hDsO7z/YlcAAAAAAAAAAAAAAAA=",
  "3 1 NA78OwAAAADPlfw7auT7O7aG+zsAAAAAAAAAAAAAAAA=",
  "3 1 NA78OzQO/Ds0Dvw7NA78OzQO/Ds0Dvw7NA78OzQO/Ds=",
  "5 1 AAAAAAAAAAAAAAAAAAAAAC8lclcAAAAAnnA0TwAAAAA=",
  "5 1 AAAAAAAAAAAAAAAAAAAAADhHclcAAAAAiqQzTwAAAAA=",
  "5 1 iwfFYQjL+W4qIMBhCIG5YZR5cVcAAAAAAAAAAAAAAAA=",
  "5 1 iwfFYQAAAABcy8Vhe6fFYfhNxWEAAAAAAAAAAAAAAAA=",
  "5 1 iwfFYYsHxWGLB8VhiwfFYYsHxWGLB8VhiwfFYYsHxWE=",
  "5 1 5CPFYWLi+W6lMcBhh2+5YeBCclcAAAAAAAAAAAAAAAA=",
  "5 1 5CPFYRmgOVih3sRhkYDEYWm0xGEAAAAAAAAAAAAAAAA=",
  "5 1 5CPFYeQjxWHkI8Vh5CPFYeQjxWHkI8Vh5CPFYeQjxWE=",
  "4 1 AAAAAAAAAAAAAAAAAAAAAFwdZlcAAAAAW0Z/QwAAAAA=",
  "6 1 K0oFPKFGn0t1lfI7aRTfO/3NVFd4BwE8eLdbVyzgf1w=",
  "6 1 K0oFPCghDm0rSgU8K0oFPCtKBTwM4qxpY2wCXSghDm0=",
  "6 1 K0oFPCtKBTwrSgU8K0oFPCtKBTwrSgU8K0oFPCtKBTw=",
  "2 1 oBL8OxUwoUvqM/U7YmfsO44eY1cAAAAAAAAAAAAAAAA=",
  "2 1 oBL8O8McCG0XnPw7KDP8O5ax+zsAAAAAAAAAAAAAAAA=",
  "2 1 oBL8O6AS/DugEvw7oBL8O6AS/DugEvw7oBL8O6AS/Ds=",
  "1 1 wSn8O8Ep/DvBKfw7wSn8O8Ep/DvBKfw7wSn8O8Ep/Ds="
 ]}},
{"is": "FunctionQuestion",
 "id": "self_attention",
 "title": {"en": "All steps together", "nb": "Alle stegene samlet"},
 "points": 20,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "weights", "worth": 8, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]], [6, [1]], [7, [1]], [8, [1]]]},
  {"is": "PublicCase", "name": "output", "worth": 12, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]], [8, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 1, "index": []},
 "parameters": ["X", "W_q", "W_k", "W_v"],
 "results": ["output", "weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.183, 0.485, -1.1, -0.435, -0.777, -0.897, -0.69, -0.34, -0.227, 0.085]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.178, 0.407, -0.65, 0.832, -1.04, 0.375, -0.182, 0.129, -0.791, -0.664, 0.662, 1.03, -0.41, 0.423, 0.828]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [0.868, -0.913, -1.014, -0.726, 0.832, -0.884, -0.174, 1.007, 0.073, 0.422, -0.406, 0.41, 0.736, -1.06, 0.55]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [1.075, 0.546, -0.483, 0.636, -0.873, -0.115, 0.899, -0.454, -0.467, -0.814, -1.057, 0.393, -0.634, -0.516, -0.019, -0.983, 0.163, -0.777, 0.196, 0.439, -0.875, -0.189, 0.428, -0.189, -0.99, 0.079, 0.36, 0.033, 0.978, 0.19]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 6], "values": [-0.737216504, -0.072260908, 0.745480163, 0.433427868, 0.730577836, 0.36145869, -0.257341297, -0.058542656, 0.590442402, 0.472761813, 0.281032548, 0.491604958]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.141, -1.043, 0.109, -0.142, -0.175, -0.373, -0.65, 0.262, -0.441, -0.513, 0.266, 0.064, -0.804, 0.03, -0.694]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [0.628, 0.779, -0.013, 0.762, -0.925, 0.012, -0.956, -0.158, -0.888, -0.82, 0.213, -0.603, -0.865, -0.615, -0.33, -0.071, -0.656, 0.309]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [-0.037, 0.012, -0.249, 0.646, 0.176, -0.743, 0.442, 1.022, 0.0, 0.857, -0.348, 0.148, -0.159, -0.139, 0.608, 0.078, 0.998, 0.097]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.919, -0.294, 0.772, -0.206, -1.04, -0.556]}], "expected": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [0.717596792, 0.308358943, 0.588813039, 0.299974495, 0.290012605, 0.277560587, 0.317944682, 0.286224486, 0.298014738, 0.272655329]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.112, 0.458, -0.46, 0.024, 0.864, 0.872, -0.824, -0.644, -0.987, -0.13, -1.034, -0.095]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.328, -0.487, 0.388, 0.2, -1.047, 0.129, -0.53, -0.187, -0.476, 0.425, -0.131, -0.755, 0.098, 0.617, -0.426, -0.612]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.246, 0.96, 1.047, 0.379, 0.886, 0.761, -0.268, -0.897, 0.338, 0.127, -0.305, -0.605, -0.206, -0.068, -0.508, -0.458]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.093, 0.793, 0.19, -0.476, -0.488, -0.1, -0.648, -0.657, 0.031, -0.908, -0.036, -0.303, 0.457, 0.543, 0.42, 0.416]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.262098537, 0.464385177, -0.294429723, 0.016163199, -0.1447812, 0.345869328, -0.229300254, 0.291115719, -0.31473647, 0.515224463, -0.325803178, -0.08827593]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.027, 0.104, 1.04, 0.473, 0.435, -0.625, 1.048, -1.086, -0.543, -0.143, 0.615, -0.665]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.799, 1.063, -0.74, 0.214, -1.08, -0.25, -1.003, 1.005, -0.14, 0.988, 0.63, 0.806, -0.719, -0.935, 0.222, -0.73]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.513, -0.201, 0.061, 0.963, 0.048, -0.862, -0.752, 0.099, 0.054, 0.303, -0.217, 0.33, -0.227, 0.273, 0.588, -0.706]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.274, 0.006, 0.411, -0.542, 0.12, 0.275, 0.87, -0.302, 0.303, -0.679, -0.005, -0.699, 0.92, -0.15, 0.726, -0.183]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.343022805, -0.647706257, -0.486204457, -0.69432313, -0.370058079, -0.684249177, -0.472256119, -0.774778396, -0.249984379, -0.648054298, -0.350378344, -0.747126785]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.612, 0.816, -0.645, 0.921, -0.025, 0.246, 0.585, 0.041, -0.447]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.687, -0.922, 0.525, -0.129, -0.752, 0.836, -0.497, -0.189, -0.449]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.283, 0.176, 0.22, -0.515, -0.474, -0.542, -0.379, -0.783, -0.736]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.021, 1.012, -0.685, -1.047, -0.65, 0.44, 0.615, -1.05, 0.171]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.001120998, 0.530958652, -0.214052343, -0.303418479, 0.318838974, -0.055740381, -0.164930228, 0.412574678, -0.127165969]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.864, -0.37, 0.707, -1.008, -0.863, 0.209, 0.066, -0.179, -0.362]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.27, -0.136, 0.519, 0.04, 0.173, 0.32, 1.078, 0.704, -0.191]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.828, 0.712, -0.98, 0.481, 0.665, 0.52, 0.46, 0.09, -0.825]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.007, -0.213, -0.623, 0.478, 1.087, -0.538, 0.377, 0.218, 0.478]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [-0.932, 0.616]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.135, 0.492, 1.052, 0.085, 0.002, -0.941]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.509, 0.0, 0.394, 0.668, -0.262, -0.955]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.466, 0.901, -0.631, -0.105]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.822, 1.031, 0.812, 0.068, -0.588, -1.075]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.153, -0.215]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.05, -0.048]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.122, 0.095]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.043739498, 0.043473473, 0.042892989]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}], "tolerance": 1e-05, "blame": ""}
 ],
 "steps": {"project": ["X", "W_q", "W_k", "W_v"], "attention_scores": ["Q", "K"], "scale_scores": ["scores", "d_k"], "softmax": ["x"], "weighted_sum": ["weights", "V"]},
 "step_results": [
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.183, 0.485, -1.1, -0.435, -0.777, -0.897, -0.69, -0.34, -0.227, 0.085]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.178, 0.407, -0.65, 0.832, -1.04, 0.375, -0.182, 0.129, -0.791, -0.664, 0.662, 1.03, -0.41, 0.423, 0.828]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [0.868, -0.913, -1.014, -0.726, 0.832, -0.884, -0.174, 1.007, 0.073, 0.422, -0.406, 0.41, 0.736, -1.06, 0.55]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [1.075, 0.546, -0.483, 0.636, -0.873, -0.115, 0.899, -0.454, -0.467, -0.814, -1.057, 0.393, -0.634, -0.516, -0.019, -0.983, 0.163, -0.777, 0.196, 0.439, -0.875, -0.189, 0.428, -0.189, -0.99, 0.079, 0.36, 0.033, 0.978, 0.19]}], [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.243704, -1.337422, 0.079519, -0.236656, 0.194342, 0.42981]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-1.074996, 0.463129, -0.929178, -0.25173, -0.095437, 1.448378]}, {"is": "array", "dtype": "float", "shape": [2, 6], "values": [1.62066, -0.004856, -0.016301, 0.626696, -1.478272, 1.000935, -1.497667, -0.094, 0.991166, 0.371096, 1.442965, 0.155218]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.243704, -1.337422, 0.079519, -0.236656, 0.194342, 0.42981]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-1.074996, 0.463129, -0.929178, -0.25173, -0.095437, 1.448378]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-2.030263044, -0.070264494, -0.054960327, 0.663553346]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-2.030263044, -0.070264494, -0.054960327, 0.663553346]}, 3], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.172172915, -0.040567225, -0.031731359, 0.383102703]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.172172915, -0.040567225, -0.031731359, 0.383102703]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}, {"is": "array", "dtype": "float", "shape": [2, 6], "values": [1.62066, -0.004856, -0.016301, 0.626696, -1.478272, 1.000935, -1.497667, -0.094, 0.991166, 0.371096, 1.442965, 0.155218]}], {"is": "array", "dtype": "float", "shape": [2, 6], "values": [-0.737216504, -0.072260908, 0.745480163, 0.433427868, 0.730577836, 0.36145869, -0.257341297, -0.058542656, 0.590442402, 0.472761813, 0.281032548, 0.491604958]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.141, -1.043, 0.109, -0.142, -0.175, -0.373, -0.65, 0.262, -0.441, -0.513, 0.266, 0.064, -0.804, 0.03, -0.694]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [0.628, 0.779, -0.013, 0.762, -0.925, 0.012, -0.956, -0.158, -0.888, -0.82, 0.213, -0.603, -0.865, -0.615, -0.33, -0.071, -0.656, 0.309]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [-0.037, 0.012, -0.249, 0.646, 0.176, -0.743, 0.442, 1.022, 0.0, 0.857, -0.348, 0.148, -0.159, -0.139, 0.608, 0.078, 0.998, 0.097]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.919, -0.294, 0.772, -0.206, -1.04, -0.556]}], [{"is": "array", "dtype": "float", "shape": [5, 6], "values": [0.814275, -0.01208, 0.892047, 0.740079, -0.163238, 0.660918, 0.400769, 0.146427, 0.280336, 0.061779, 0.338763, -0.011436, -0.277207, -0.276531, -0.078676, -0.678829, 0.946352, -0.302055, -0.63182, -0.481015, -0.250659, -0.61357, 0.489199, -0.146778, 0.066718, -0.204246, 0.212832, -0.587974, 1.205354, -0.242184]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [-0.47312, -1.082789, 0.101381, -0.976435, 0.44693, -0.039028, -0.012789, -0.128707, -0.191426, -0.270801, -0.336346, 0.043425, 0.209973, 0.321263, -0.106278, -0.229764, -0.645694, 0.478949, 0.126377, 0.2568, 0.166649, -0.098444, -0.118984, 0.426735, 0.153354, 0.117478, -0.221756, -0.547806, -0.844556, 0.534494]}, {"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.788977, 0.195708, 0.383318, 0.285186, 1.258254, 0.382324, 0.610239, 0.060442, 1.483796, 0.61606]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [5, 6], "values": [0.814275, -0.01208, 0.892047, 0.740079, -0.163238, 0.660918, 0.400769, 0.146427, 0.280336, 0.061779, 0.338763, -0.011436, -0.277207, -0.276531, -0.078676, -0.678829, 0.946352, -0.302055, -0.63182, -0.481015, -0.250659, -0.61357, 0.489199, -0.146778, 0.066718, -0.204246, 0.212832, -0.587974, 1.205354, -0.242184]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [-0.47312, -1.082789, 0.101381, -0.976435, 0.44693, -0.039028, -0.012789, -0.128707, -0.191426, -0.270801, -0.336346, 0.043425, 0.209973, 0.321263, -0.106278, -0.229764, -0.645694, 0.478949, 0.126377, 0.2568, 0.166649, -0.098444, -0.118984, 0.426735, 0.153354, 0.117478, -0.221756, -0.547806, -0.844556, 0.534494]}], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-1.103122385, -0.296429292, 0.324194237, 0.477065444, 0.011337041, -0.228214136, -0.208803217, -0.13701039, 0.083698861, -0.309564414, 1.520174746, -0.093393568, -0.738435918, -0.293828571, -0.646377482, 1.617829753, 0.113214401, -0.505753664, -0.305584118, -0.253306251, 1.333446036, -0.272015835, -0.833415436, -0.197434229, -0.886298875]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [-1.103122385, -0.296429292, 0.324194237, 0.477065444, 0.011337041, -0.228214136, -0.208803217, -0.13701039, 0.083698861, -0.309564414, 1.520174746, -0.093393568, -0.738435918, -0.293828571, -0.646377482, 1.617829753, 0.113214401, -0.505753664, -0.305584118, -0.253306251, 1.333446036, -0.272015835, -0.833415436, -0.197434229, -0.886298875]}, 6], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.450347828, -0.121016752, 0.132351743, 0.194761152, 0.004628327, -0.093168031, -0.085243556, -0.055934258, 0.034169917, -0.126379143, 0.620608741, -0.038127765, -0.301465201, -0.119955012, -0.263882502, 0.660476231, 0.046219586, -0.206473069, -0.124754194, -0.103411844, 0.544377065, -0.111049999, -0.340240427, -0.080602187, -0.361830001]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.450347828, -0.121016752, 0.132351743, 0.194761152, 0.004628327, -0.093168031, -0.085243556, -0.055934258, 0.034169917, -0.126379143, 0.620608741, -0.038127765, -0.301465201, -0.119955012, -0.263882502, 0.660476231, 0.046219586, -0.206473069, -0.124754194, -0.103411844, 0.544377065, -0.111049999, -0.340240427, -0.080602187, -0.361830001]}], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}, {"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.788977, 0.195708, 0.383318, 0.285186, 1.258254, 0.382324, 0.610239, 0.060442, 1.483796, 0.61606]}], {"is": "array", "dtype": "float", "shape": [5, 2], "values": [0.717596792, 0.308358943, 0.588813039, 0.299974495, 0.290012605, 0.277560587, 0.317944682, 0.286224486, 0.298014738, 0.272655329]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.112, 0.458, -0.46, 0.024, 0.864, 0.872, -0.824, -0.644, -0.987, -0.13, -1.034, -0.095]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.328, -0.487, 0.388, 0.2, -1.047, 0.129, -0.53, -0.187, -0.476, 0.425, -0.131, -0.755, 0.098, 0.617, -0.426, -0.612]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.246, 0.96, 1.047, 0.379, 0.886, 0.761, -0.268, -0.897, 0.338, 0.127, -0.305, -0.605, -0.206, -0.068, -0.508, -0.458]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.093, 0.793, 0.19, -0.476, -0.488, -0.1, -0.648, -0.657, 0.031, -0.908, -0.036, -0.303, 0.457, 0.543, 0.42, 0.416]}], [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.221478, -0.176154, -0.149248, 0.269366, -0.30048, -1.055828, 0.25536, 1.025984, 0.295248, -0.034166, -0.138132, 0.66572]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.217812, 0.396006, 0.122628, -0.10107, 0.4142, 1.432176, 1.249384, 0.338744, -0.2023, -1.171308, -0.634919, 0.411617]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237212, 0.473728, -0.248864, -0.204854, -0.82574, 0.996452, -0.641712, -1.0024, 0.079762, 0.117596, -0.105966, 0.829004]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.221478, -0.176154, -0.149248, 0.269366, -0.30048, -1.055828, 0.25536, 1.025984, 0.295248, -0.034166, -0.138132, 0.66572]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.217812, 0.396006, 0.122628, -0.10107, 0.4142, 1.432176, 1.249384, 0.338744, -0.2023, -1.171308, -0.634919, 0.411617]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.163525412, -0.439241666, 0.456771605, -0.55594429, -0.970001715, 1.557666427, -0.033444555, 0.126288741, 0.342014539]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.163525412, -0.439241666, 0.456771605, -0.55594429, -0.970001715, 1.557666427, -0.033444555, 0.126288741, 0.342014539]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.081762706, -0.219620833, 0.228385802, -0.277972145, -0.485000858, 0.778833214, -0.016722277, 0.063144371, 0.17100727]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.081762706, -0.219620833, 0.228385802, -0.277972145, -0.485000858, 0.778833214, -0.016722277, 0.063144371, 0.17100727]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237212, 0.473728, -0.248864, -0.204854, -0.82574, 0.996452, -0.641712, -1.0024, 0.079762, 0.117596, -0.105966, 0.829004]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.262098537, 0.464385177, -0.294429723, 0.016163199, -0.1447812, 0.345869328, -0.229300254, 0.291115719, -0.31473647, 0.515224463, -0.325803178, -0.08827593]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.027, 0.104, 1.04, 0.473, 0.435, -0.625, 1.048, -1.086, -0.543, -0.143, 0.615, -0.665]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.799, 1.063, -0.74, 0.214, -1.08, -0.25, -1.003, 1.005, -0.14, 0.988, 0.63, 0.806, -0.719, -0.935, 0.222, -0.73]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.513, -0.201, 0.061, 0.963, 0.048, -0.862, -0.752, 0.099, 0.054, 0.303, -0.217, 0.33, -0.227, 0.273, 0.588, -0.706]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.274, 0.006, 0.411, -0.542, 0.12, 0.275, 0.87, -0.302, 0.303, -0.679, -0.005, -0.699, 0.92, -0.15, 0.726, -0.183]}], [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.222566, 1.650966, -0.104086, 0.817248, 1.656679, 2.669489, 0.724123, 1.102433, 0.112618, 0.687936, 0.785069, 0.721223]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.480632, 0.148174, 0.036883, 1.008559, 0.496269, 0.472381, -0.369449, 1.469586, -0.101258, 0.237209, -0.450062, 0.135374]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.481362, -0.742348, 0.850775, -1.401561, -0.875766, -0.717957, -1.158641, -0.580834, -0.293833, -0.360418, -0.833448, 0.029302]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.222566, 1.650966, -0.104086, 0.817248, 1.656679, 2.669489, 0.724123, 1.102433, 0.112618, 0.687936, 0.785069, 0.721223]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.480632, 0.148174, 0.036883, 1.008559, 0.496269, 0.472381, -0.369449, 1.469586, -0.101258, 0.237209, -0.450062, 0.135374]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.172006399, 2.129808264, 0.52656669, 2.330378357, 3.435767898, 0.288815333, 0.912413691, 1.150712985, -0.103913745]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.172006399, 2.129808264, 0.52656669, 2.330378357, 3.435767898, 0.288815333, 0.912413691, 1.150712985, -0.103913745]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.5860032, 1.064904132, 0.263283345, 1.165189178, 1.717883949, 0.144407667, 0.456206846, 0.575356492, -0.051956872]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.5860032, 1.064904132, 0.263283345, 1.165189178, 1.717883949, 0.144407667, 0.456206846, 0.575356492, -0.051956872]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.481362, -0.742348, 0.850775, -1.401561, -0.875766, -0.717957, -1.158641, -0.580834, -0.293833, -0.360418, -0.833448, 0.029302]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.343022805, -0.647706257, -0.486204457, -0.69432313, -0.370058079, -0.684249177, -0.472256119, -0.774778396, -0.249984379, -0.648054298, -0.350378344, -0.747126785]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.612, 0.816, -0.645, 0.921, -0.025, 0.246, 0.585, 0.041, -0.447]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.687, -0.922, 0.525, -0.129, -0.752, 0.836, -0.497, -0.189, -0.449]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.283, 0.176, 0.22, -0.515, -0.474, -0.542, -0.379, -0.783, -0.736]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.021, 1.012, -0.685, -1.047, -0.65, 0.44, 0.615, -1.05, 0.171]}], [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.635745, 0.072537, 0.650481, -0.751764, -0.876856, 0.352171, -0.185025, -0.485719, 0.542104]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.348981, 0.010539, -0.102192, 0.180284, -0.018672, 0.035114, 0.313853, 0.433527, 0.43547]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.875879, -0.472494, 0.667965, 1.117806, 0.690002, -0.599819, 0.279453, 1.03472, -0.459122]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.635745, 0.072537, 0.650481, -0.751764, -0.876856, 0.352171, -0.185025, -0.485719, 0.542104]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.348981, 0.010539, -0.102192, 0.180284, -0.018672, 0.035114, 0.313853, 0.433527, 0.43547]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.287572413, 0.136101231, 0.514242185, 0.217121108, -0.106792233, -0.462724232, 0.004052525, -0.005252262, -0.032572923]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.287572413, 0.136101231, 0.514242185, 0.217121108, -0.106792233, -0.462724232, 0.004052525, -0.005252262, -0.032572923]}, 3], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.16603001, 0.078578082, 0.296897864, 0.12535493, -0.061656525, -0.26715396, 0.002339726, -0.003032395, -0.018805986]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.16603001, 0.078578082, 0.296897864, 0.12535493, -0.061656525, -0.26715396, 0.002339726, -0.003032395, -0.018805986]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.875879, -0.472494, 0.667965, 1.117806, 0.690002, -0.599819, 0.279453, 1.03472, -0.459122]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.001120998, 0.530958652, -0.214052343, -0.303418479, 0.318838974, -0.055740381, -0.164930228, 0.412574678, -0.127165969]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.864, -0.37, 0.707, -1.008, -0.863, 0.209, 0.066, -0.179, -0.362]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.27, -0.136, 0.519, 0.04, 0.173, 0.32, 1.078, 0.704, -0.191]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.828, 0.712, -0.98, 0.481, 0.665, 0.52, 0.46, 0.09, -0.825]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.007, -0.213, -0.623, 0.478, 1.087, -0.538, 0.377, 0.218, 0.478]}], [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.980626, 0.316214, 0.194979, -0.081378, 0.134925, -0.839231, -0.379576, -0.294791, 0.046116]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.862642, 0.432748, -1.622395, -1.153587, -1.272781, 0.366655, -0.197971, -0.104623, 0.14089]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.959727, -0.432096, -0.001266, -1.348777, -0.677815, 1.19218, -0.155574, -0.287547, -0.117852]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.980626, 0.316214, 0.194979, -0.081378, 0.134925, -0.839231, -0.379576, -0.294791, 0.046116]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.862642, 0.432748, -1.622395, -1.153587, -1.272781, 0.366655, -0.197971, -0.104623, 0.14089]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.666437195, -1.462218551, -0.199748176, 1.349752621, -0.385561616, -0.11624503, -0.529826783, 0.829986985, 0.112484242]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.666437195, -1.462218551, -0.199748176, 1.349752621, -0.385561616, -0.11624503, -0.529826783, 0.829986985, 0.112484242]}, 3], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.384767694, -0.844212274, -0.115324663, 0.779280039, -0.222604103, -0.067114099, -0.305895636, 0.479193209, 0.064942808]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.384767694, -0.844212274, -0.115324663, 0.779280039, -0.222604103, -0.067114099, -0.305895636, 0.479193209, 0.064942808]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.959727, -0.432096, -0.001266, -1.348777, -0.677815, 1.19218, -0.155574, -0.287547, -0.117852]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [-0.932, 0.616]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.135, 0.492, 1.052, 0.085, 0.002, -0.941]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.509, 0.0, 0.394, 0.668, -0.262, -0.955]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.466, 0.901, -0.631, -0.105]}], [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.17818, -0.457312, -1.56012]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.885876, -0.161392, -0.955488]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.17818, -0.457312, -1.56012]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.885876, -0.161392, -0.955488]}], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.722327823]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.722327823]}, 3], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.994386432]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.994386432]}], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}], {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.822, 1.031, 0.812, 0.068, -0.588, -1.075]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.153, -0.215]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.05, -0.048]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.122, 0.095]}], [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.347431, -0.138856, 0.321089]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.008388, 0.037336, 0.0222]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.198229, 0.105524, -0.173861]}]],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.347431, -0.138856, 0.321089]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.008388, 0.037336, 0.0222]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}, 1], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.198229, 0.105524, -0.173861]}], {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.043739498, 0.043473473, 0.042892989]}]
 ],
 "axes": {"X": ["n", "d_model"], "W_q": ["d_model", "d_k"], "W_k": ["d_model", "d_k"], "W_v": ["d_model", "d_v"]},
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.3128095, 915.0430688, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1063712, 915.4784671, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1174256, 915.5532729, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.3398739, 915.1445056, null, null]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4414722, 445.7686235, 325.1984505, 772.0977466, 771.7461344, 915.1123077, 915.5747867, 146.970725, 658.2572541]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.3073467, 932.5871991, 750.055578, 772.4234044, 772.8948282, 915.5576936, 915.2653029, 611.7520697, 658.2435635]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4060302, 932.5688356, 750.0716827, 772.3037235, 772.7064655, 915.288538, 914.9796701, 612.0457548, 658.2605629]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4359379, 445.6525762, 325.2523376, 772.2534064, 771.7486148, 915.1153651, 915.7545497, 146.970725, 658.2684737]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4378902, null, null, 772.0222679, 771.9563257, 915.1450177, 915.6152251, null, 658.2694248]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4399892, null, null, 772.2411436, 771.7230131, 915.1583098, 915.621541, null, 658.2743634]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.3004112, 932.6592526, 750.2070124, 772.2780382, 772.9844058, 915.6014579, 915.1384078, 611.7520697, 658.2408466]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4402728, 931.7575886, 750.0997645, 772.4015262, 772.7095746, 915.3174984, 915.0016175, 612.0457548, 658.2622356]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4391182, 445.6114323, 325.2680149, 772.1210208, 772.153678, 915.2329092, 915.6238906, 146.970725, 658.2641067]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.3922462, null, null, 772.3914053, 772.5956834, 915.113659, 915.2181871, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.4379948, null, null, 771.8919721, 771.8118974, 915.1258909, 915.4925753, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.4375803, null, null, 772.2269984, 771.6086087, 915.1159679, 915.6232796, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.3928984, null, null, 772.317666, 772.7311215, 915.1164923, 915.3892481, 146.6215335, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.1012786, 915.5597793, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [237.3434454, null, null, 237.0755865, 237.5169447, 915.2987591, 915.1645134, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [237.3458636, null, null, 237.3521051, 236.7556797, 915.4090574, 915.0312421, null, 612.0286727]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 914.96432, 915.1994724, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.1082334, 915.7396303, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.0724616, 915.481403, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.0711764, 915.7933841, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, null, 915.4227745, 915.2855794, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1152651, 915.4785215, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1118551, 915.4253713, null, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [772.4382273, 445.5772171, 325.4373189, 772.0651697, 771.7054627, 915.1376479, 915.4180277, 146.970725, 658.2709709]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 915.0975921, 915.494269, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 915.1327036, 915.4857701, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.0874933, 915.446921, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.1249022, 915.5877277, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.0871223, 915.6463035, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [772.4414722, 445.7686235, 325.1984505, 772.0977466, 771.7461344, 915.1123077, 915.5747867, 146.970725, 658.2572541]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [772.4359379, 445.6525762, 325.2523376, 772.2534064, 771.7486148, 915.1153651, 915.7545497, 146.970725, 658.2684737]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [772.4504225, 445.5093978, 325.4652475, 772.3365488, 771.5866033, 915.0996912, 915.7404267, 146.970725, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [772.4319463, 445.6319389, 325.3924266, 772.1617616, 771.7034911, 915.1049037, 915.5706815, 146.970725, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [772.471703, 445.436381, 325.4960999, 772.4744091, 771.5440183, 915.1007385, 915.8416591, 146.970725, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4383376, 445.5617101, 325.4118919, 772.2264255, 771.6456874, 915.1014706, 915.6666155, 146.970725, 658.2650225]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4286663, 445.6733988, 325.3818215, 772.1295385, 771.7429803, 915.1072863, 915.5151537, 146.970725, 658.2675458]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4383376, 445.5093978, 325.4118919, 772.2264255, 771.6456874, 915.0996912, 915.7404267, 146.970725, 946.0]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4383376, 445.5944441, 325.4288902, 772.2264255, 771.6456874, 915.1029708, 915.6214032, 146.970725, 658.2675458]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4402686, 445.5786577, 325.4359214, 772.2455724, 771.6326131, 915.1022219, 915.6430911, 146.970725, 658.2674159]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4286663, 445.6841308, 325.3871938, 772.1295385, 771.7429803, 915.107954, 915.5006623, 146.970725, 658.2681753]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [772.4402686, 445.5544746, 325.4237795, 772.2455724, 771.6326131, 915.1022219, 915.6430911, 146.970725, 658.2674159]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [772.4382153, 303.0, 353.0, 12.0, 567.9130297, 619.0, 619.0, 146.970725, 946.0]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [772.4318606, 303.0, 353.0, 12.0, 567.9391762, 619.0, 619.0, 146.970725, 946.0]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [772.4253314, 445.5328581, 325.4524686, 772.2648714, 771.4967739, 915.1421792, 915.6561338, 146.970725, 658.0749653]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4146674, 445.663688, 325.4448984, 772.0680946, 771.7680567, 915.0853016, 915.6703205, 146.970725, 658.2664344]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4247424, 445.6944067, 325.4672322, 772.0212689, 771.7640425, 915.1135419, 915.6794917, 146.970725, 658.2665531]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4205893, 445.650713, 325.4689951, 772.0319262, 771.843005, 915.0826808, 915.6524655, 146.970725, 658.266773]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [772.1458345, 445.2864451, 325.0835487, 772.0868791, 771.8729133, 915.0280633, 915.2133627, 146.970725, 658.0901245]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [772.149237, 445.2943104, 325.0894986, 772.0598893, 771.869072, 915.0386118, 915.219573, 146.970725, 658.0901665]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.4419064, 445.5945112, 325.4584487, 772.0278702, 771.5862953, 915.1113425, 915.654803, 146.970725, 658.2665456]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.4207047, 445.6523311, 325.408273, 772.3434804, 771.7555764, 915.0913411, 915.5912338, 146.970725, 658.2650183]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.3983221, 445.8082212, 325.4045832, 772.4008201, 771.7914641, 915.0441332, 915.5673976, 146.970725, 658.2630726]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.414556, 445.6664053, 325.406363, 772.262869, 771.7053534, 915.0634021, 915.6094557, 146.970725, 658.2647509]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.5124404, 445.557824, 325.2092411, 771.5949337, 771.428357, 914.9418764, 915.9605098, 146.970725, 658.3403416]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.1511716, 446.0182655, 325.1567303, 771.73522, 772.2877234, 915.1713437, 915.0033626, 674.0, 658.598445]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.5124404, 445.6371014, 325.2193811, 772.306205, 771.4821441, 915.2132397, 915.3972075, 146.970725, 658.2615654]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [774.2352336, 445.7260772, 320.4936517, 775.6235421, 771.0710292, 912.4585339, 915.936885, 147.9382675, 656.9391041]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [773.9996939, 445.5152073, 321.2733674, 775.1547018, 771.4730344, 912.5874782, 915.6022883, 146.975197, 656.9353317]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [768.9389683, 443.8450852, 324.1550705, 771.8296279, 772.6294711, 913.943046, 914.2121688, 674.0, 653.9831562]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [772.0697567, 444.4998319, 325.0259439, 772.1149835, 771.8437667, 914.9711234, 915.1907079, 146.3930603, 657.9976202]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [772.8967486, 446.4236577, 326.8474841, 772.6059027, 771.6075795, 915.3496628, 916.8666435, 146.970725, 658.724249]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [773.1064089, 445.8187631, 326.1682265, 772.3484256, 771.3592057, 915.2748734, 916.1668476, 146.970725, 658.7174642]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [773.3042423, 445.9526964, 326.5258237, 772.635483, 770.9201224, 915.2459963, 916.7886233, 147.9320781, 658.7204234]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.3557047, 445.5127193, 325.307027, 772.1089247, 771.8464575, 915.1144224, 915.3942715, 146.3951961, 658.2654441]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.3280139, 445.4030512, 325.2222241, 772.1073801, 771.9313592, 915.0762383, 915.3014777, 146.3951961, 658.2636293]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.5404098, 445.6737093, 325.5967982, 772.4472949, 771.233381, 915.0842133, 916.0499508, 147.9320781, 658.2679773]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [772.4114671, 445.8329502, 325.3094379, 772.0021465, 772.0265565, 915.1236983, 915.2494594, 146.970725, 658.2700604]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [772.250862, 444.4066222, 325.16655, 772.3455359, 771.1881928, 914.911281, 915.5426023, 146.9662665, 657.992871]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.2109038, 915.3953625, 146.970725, 915.2219217]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1791543, 915.5315204, 146.970725, 915.2218613]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 195.1290384, 195.1838446, 904.970725, 195.2672202]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 195.1076606, 195.2735997, 230.9920619, 195.2213993]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [772.4330062, 445.6334651, 325.4232117, 772.1773042, 771.7285355, 915.1657721, 915.5483324, 146.970725, 658.2672202]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 915.2589605, 915.2971475, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 915.3608929, 915.1276129, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [298.3785967, 544.2632768, 118.4297511, 298.1102809, 297.9835928, 915.3023587, 915.0832802, 221.970725, 700.2672202]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [298.3840826, 544.3653855, 118.3387973, 298.1569214, 297.7330173, 915.3764475, 915.1395199, 221.970725, 700.2667057]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, null, 915.4564353, 915.2860305, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [772.4338616, 445.6251285, 325.4292265, 772.1893813, 771.7030713, 915.106371, 915.5775045, 146.970725, 658.2667504]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [772.4383376, 445.6058147, 325.4359214, 772.2264255, 771.6456874, 915.1022219, 915.6430911, 146.970725, 658.2671979]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-value-width"], "signatures": [772.4383376, 445.6145145, 325.4465132, 772.2264255, 771.6456874, 915.1022219, 915.6430911, 146.970725, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [772.2292691, 445.3006618, 325.1975719, 772.1766716, 771.7823324, 915.0571677, 915.4404953, 146.6012364, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [772.3058737, 445.3143947, 325.3305083, 772.3073891, 771.811464, 915.1420481, 915.5700863, 146.7929286, 658.2667057]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [772.8904752, 446.1698576, 326.0957978, 772.0616492, 771.2317775, 914.9257095, 915.9564655, 146.970725, 658.2872498]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.4158964, null, null, 772.3032377, 772.5976922, 915.1085863, 915.009622, null, 658.2667754]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.3047994, null, null, 772.2448082, 772.8069633, 915.5936442, 915.0226039, null, 658.2459454]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.3096512, null, null, 772.3766893, 772.8525606, 915.630283, 915.1741295, null, 658.2439712]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.4164869, null, null, 772.2193549, 772.5880274, 915.1647429, 915.0407301, null, 658.2692837]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [772.4060302, 932.5688356, 750.0716827, 772.3037235, 772.7064655, 915.288538, 914.9796701, 612.0457548, 658.2605629]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [772.796544, 922.7162527, 133.7374776, 772.263521, 771.8498405, 915.0326529, 915.5796797, 145.8243149, 11.4448102]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.3367245, 444.6946694, 325.0498104, 772.3814024, 771.2525808, 915.1466868, 915.466455, 146.9685611, 658.2564107]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.5104632, 444.5607662, 324.963819, 772.4989384, 770.8081549, 915.1082827, 915.5140956, 147.2105696, 658.2564107]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.3524751, 445.2906105, 325.5365838, 772.1905589, 771.5812994, 914.8668161, 915.7192383, 146.9684304, 658.003166]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.4131692, 445.1659144, 325.8668395, 772.3320239, 771.6038511, 914.8433176, 915.9267278, 147.2193618, 658.003166]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [772.4296208, 445.6477811, 325.3807036, 772.1443551, 771.7460595, 915.1076431, 915.5197179, 146.970725, 658.267825]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1209253, 771.7091342, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1038419, 771.810954, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.0861389, 771.6588364, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1544386, 772.0625332, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1059107, 772.1138572, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 771.9674972, 771.678873, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.0815318, 771.8296175, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1009423, 771.8124524, 915.0854171, 915.4876588, null, 658.2801415]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 445.5944441, 325.4288902, 772.2264255, 771.6456874, 915.1029708, 915.6214032, 146.970725, 658.2675458]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1009423, 771.8124524, 915.0886919, 915.4835801, null, 658.2747038]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1654814, 771.7453763, 915.0797534, 915.5607018, null, 658.2664107]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.5050476, 772.3712346, 772.4131746, 772.2873876, null, 772.4240826]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 639.3956989, 205.2626654, 772.5028767, 772.3712615, 772.4137068, 772.3249784, 287.4816415, 772.4311703]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [998.4420617, 914.2007039, 721.110869, 998.2376318, 997.7928774, 915.0897149, 915.6710859, 566.8955679, 186.288428]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "weights-unused": ["ignores-arguments", "wrong-order"], "projections-mixed-up": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "inputs-as-values", "keys-as-values", "keys-queries-swapped", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-scaling", "no-softmax", "not-normalised", "projections-mixed-up", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "sqrt-of-value-width", "transposed-attention", "transposed-inputs", "transposed-queries", "transposed-values", "transposed-weights", "values-first", "weights-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights"], "lines": [
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAACsfSlyyiklcgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAAECly6kwlcgAAAAAAAAAA",
  "1 7 AAAAAAAAAAAAAAAAAAAAAAAAAABuYily4hQlcgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAABgNylyuB4lcgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAAAtPilyQhslcgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAADJMCly8q0kcgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAUPClysSolcgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAADqVSlyiTslcgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAAB5NClyLMwlcgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAACVWClynEclcgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAADbWyly5DYlcgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAADyVClyCVolcgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAAA5WilyOj8lcgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAACsXClyvzIlcgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAALWylyDTslcgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAACqWily/TwlcgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAACqWily/TwlcgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAAJa3hLzr1zSwAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADeaXhLcb9zSwAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAABNJylyvt0lcgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAABnylyTholcgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAB/TylyNgUlcgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAAAnSiZyOcwkcgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAABKLiZy98QkcgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAD+UClyKvYkcgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAACwVylyu1QlcgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAABEdilyFHMgcgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAADMHCpyzkglcgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAADIU2ByZc4FcgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAAArFF9ygyUGcgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAKdDFy27ElcgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAAC/WDJyl+klcgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAAAf9yhyUyElcgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAADdAylyJDMlcgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAABHYClyjyAlcgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAAEXiVyHKckcgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAADLNSZypycncgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAADeMiZyDTIncgAAAAAAAAAA",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAABpcilyryElcgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAACpOCdyT7glcgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAADVPidygqIlcgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAAB0qyhyeA8ncgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABlaylyc0UlcgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAACqWily/TwlcgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAACqWily/TwlcgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAABJWydy7/8kcgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAABOuChyaGAmcgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAAANnCxyurIgcgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAACnGyhyKuImcgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAJ5idyuP0pcgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAACQAihyo98mcgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAB8riRyDLYpcgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAABAVChyXXUncgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAACXtihyojEncgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAACMXClyeTMlcgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAADHTily4fQlcgAAAAAAAAAA",
  "1 38 AAAAAAAAAAAAAAAAAAAAAAAAAADI4SVyJsUrcgAAAAAAAAAA",
  "1 38 AAAAAAAAAAAAAAAAAAAAAAAAAABDsyhyT4skcgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAQLSZydLErcgAAAAAAAAAA",
  "1 7 AAAAAAAAAAAAAAAAAAAAAAAAAAAS9CVydpgrcgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAAB3MCZyqnorcgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAADIUCZy1iIrcgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAAA0qiZyDaQrcgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAAAYKCZyXSIscgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAADHOiZytLwrcgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAAAcESZympIscgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAADHMSZyYe8rcgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAABfNiZy/tUrcgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAABDNCZyw+ErcgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YAAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAABtWyZy9ywucgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAABAcCZyrngrcgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAABlMSVyUAwncgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAABqmCZyBtcrcgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAAApkCpyZPJXcgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAADWaFJy5BdXcgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAACZ+yhyKl02cgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAADuJiZyHmMrcgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAADMTiZyETUrcgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAACe1iRyZ8skcgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAADytCZy+dApcgAAAAAAAAAA",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAACdkyVycmErcgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAABH8ChyKmsmcgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAABTUypyg5olcgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABUBiZyMMIrcgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAABDNCZyw+ErcgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAABDNCZyw+ErcgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAlgCVycgIpcgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAAAwJCNykAkycgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAABfyydyt5EjcgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAABDsyhyT4skcgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAACEiyRyBZgpcgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAADWuyhyR7gncgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADnPSZy/acrcgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAAANciZy3NwrcgAAAAAAAAAA",
  "38 38 eyijaTUKMnMkClJoFtGiaVaYrWkywi1yaLEmcoZiEWBPv9Zi",
  "38 38 Y2alaSDvIXOXI1BoU1ujaZ4xq2mooClyE0wkcrvdFWBf8dZi",
  "38 38 00KlaQHCKVaHkQBPkpGfaXcUmmlwriZyrPUqcmViXUT7NNdi",
  "38 31 9UilaQAAAAAAAAAAGOKgaXa1nWmITSRyRiQtcgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACqTiZyWusrcgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAADNdiZy0acscgAAAABm/9Zi",
  "38 7 gE+labCtLFZy7PxO0xCgaVazmml0SyZyA1otcmViXURm/9Zi",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAACzbCZyt1IscgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAADruSZyP78rcgAAAAAAAAAA",
  "38 20 gE+labCtLFZy7PxO0xCgaVazmml0SyZyA1otcmViXURm/9Zi",
  "38 14 VGylaXdLLFaul/lOuvyfaesNmWnUWSZyto4ucmViXURm/9Zi",
  "38 0 HzSlaR61LFbqj/5OsxOgaVcom2lARiZyfpYscmViXURm/9Zi",
  "38 10 /VClaQOUK1YMJPdOiYmfaYuol2n3diZyVw0wcmViXURm/9Zi",
  "38 4 gE+laTCdLFaYcf1O0xCgaVazmmn4TSZyV58tcmViXUTA2NZi",
  "38 4 RiOlad91LFa9E/9OURSgaZ4um2kYRCZyfA8scmViXUSLFNdi",
  "38 3 gE+labW3LFZCS/xO0xCgaVazmmmJSSZyxhwtcmViXUSLFNdi",
  "38 3 NlalabCtLFZlyPtOMg+gaapymml0SyZyA1otcmViXUQyEddi",
  "38 25 NlalaYeULFZ6p/xOMg+gaapymml0SyZyA1otcmViXUQyEddi",
  "38 18 B0ulacAzqk1AJKVQ8fCfaZXommnXnXZLwPp/YGViXUSAmv1z",
  "38 18 iS+lacAzqk1AJKVQQAOgaUcdm2mavHZLwPp/YGViXUSAmv1z",
  "38 19 cxCladLfK1aFYfxOZ2OgaUy2mmkuCSdyIZwtcmViXUTWb9Zi",
  "38 36 OMSkaW60K1YDQv1OgeyhaZRnnGloOCdyDJUtcmViXURZF9di",
  "38 36 ijylacDtKlawCv1O6i6gaf3HnWnCtCZyyPgscmViXUTHC9di",
  "38 35 TcegaXhNKFZsovpOz4afaRY+nmmATSVyWacncmViXUTiZ9Ri",
  "38 35 yu2gac7NJlYbn/pOL9aeaen+nGnpKiVysXUncmViXUS6Y9Ri",
  "38 13 AsClaV3XLVYQmPtOKeGdacIhmGk43SVydOEscmViXUQoFtdi",
  "38 13 ucukacXRKVYZjv5OLkSiaVkJoGnjUSdyx5ctcmViXUQK9NZi",
  "38 12 3/GlaXnDNVaqohVPbnCeaZkcmmlFripyKRElcmViXUTyQsJi",
  "38 12 OFajaf42LFZoAgRP+JeiaQOMnWlH8iZyzlwlcoA2x2Ogx9pi",
  "38 2 zNa/aY7KIFYwwfVOfh6faTWwjWlpRSdyy4hEcqgBbkSgjOJi",
  "38 2 cBi7aaFvElbNfvVOYgKcaeWHnGkYqCVysao6cojBWET/HOJi",
  "38 16 6tuuafN8L1avjwNPPiqgafM/mGnlvSdyj/01cmViXURu7dxi",
  "38 16 IV+zaZeUQlaYywlPdQqkabchg2kP8SlylJs9chypdUT3zd1i",
  "38 8 Xo2jafuGJVavmPtOZn2eafThnWnNXiVyOUgqcsQYUkQ8oNZi",
  "38 8 yfqhaT7SIlaTCPtO+BOfaRGQnmkvWiVyLlApcsQYUkRAkNZi",
  "38 11 ubSkaUZfKlZwPwFPrhqgaZmInmlJQiZySeUpcmViXUT4Wtdi",
  "38 15 zZCjacCPKVYVOfVOxuShaccJkWkanCdyID8rcg03Y0RZmtJi",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAADBWSdyIosqcmViXUQ4+Cdy",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAk8iZyqMcqcmViXUT2+Cdy",
  "38 27 5hylaZchLFbLx/xOq/2habAWnGnhEydy4TMtcmViXURR/dZi",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAADcaSlyJIIocgAAAAAAAAAA",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAABLVSly9gYocgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAR3ipy0JEocgAAAAAAAAAA",
  "38 23 7lGlabr7K1ZpXf1OqDegaf7EmmnVzSZy9ZYscmViXUThBddi",
  "38 24 gE+laTy7LFZlyPtO0xCgaVazmml0SyZyA1otcmViXUSkC9di",
  "38 26 gE+laY+7LFbc/fpO0xCgaVazmml0SyZyA1otcmViXURm/9Zi",
  "38 21 dBCiaZ76J1Y0xvlOH1ifae7Im2lzoCVyuHgqchS/V0Rm/9Zi",
  "38 21 sFejaXcPKFal9vdOBZegaTYlnGkLaidyoDQscuGrWkRm/9Zi",
  "38 34 wFOsaXWSMlaNmwdPR6aeaTksk2neRSRyWYoycmViXUQzWddi",
  "38 17 Y2alaSDvIXOXI1BoU1ujaZ4xq2mooClyE0wkcrvdFWBf8dZi",
  "38 17 OkmjaSPQMXP63VFoXkyjaRAAqmmT/C9ydpklcoZiEWCayNZi",
  "38 6 eyijaTUKMnMkClJoFtGiaVaYrWkywi1yaLEmcoZiEWBPv9Zi",
  "38 5 3vGraevykXKT1pJDXhmjaUtXmmkKtSRy8l4rcjvkS0R72kg8",
  "38 22 AGmkadcCKlZ7APxO0bGiaYeejGlD6iVyQmYscnw9YETRw9Zi",
  "38 22 EUinab8KLFbxSf9OJAajaXfxhGnFlSRyFNMucoiTZETRw9Zi",
  "38 23 2yOlaRZ2LFbrAP9OFBSgaeU3m2nJQiZyHSoscmViXUTfHNdi",
  "38 37 Bt8ddyOMG3IoDZlmD24Yd7v2E3cpZidyjwwtctDtZF1WWrVG",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAADmDC1yR/wlcgAAAAAAAAAA",
  "38 7 xT+jaT/vMHNHGU9oTJeiaZ9DrGksJixyFDwkcoZiEWAe19Zi",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAABJAy1yhdYlcgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAADg/yxy494jcgAAAAAAAAAA",
  "38 20 eyijaTUKMnMkClJoFtGiaVaYrWkywi1yaLEmcoZiEWBPv9Zi",
  "38 14 w0ujaXB9MHNHYk9o0I6maYEHrWkfJy1y0/8pcoZiEWDsydZi",
  "38 0 4j6jaYJEMXOU909oMhOkafbBq2mQEy1ynX0ncoZiEWDsydZi",
  "38 10 gFejaQkdMHNr6U5oXdSnafIKrmmIWi1yWPgqcoZiEWDsydZi",
  "38 4 k0OjaVbUMHODy09o7AilaWw6rGmfGS1yW/socoZiEWAdxNZi",
  "38 3 k0OjaaUKMXMbqE9o7AilaWw6rGmfFS1ytUsocoZiEWDPzNZi",
  "38 25 8USjaRzIMHN2sk9ov1ClaW5drGk+Fy1yF6EocoZiEWBdzNZi",
  "38 18 xUijacAY80zA2UdLAOVRPCzpfF3A+n9gwPp/YIZiEWCAmv1z",
  "38 19 zTmjaXX/MHO1JU9orb2kaRwrrGliFSty7cgocoZiEWAlg9Ri",
  "38 36 O+2iaYFhMXMCM09o2/qiaeUKq2kPEC1y7RoocoZiEWCgyNZi",
  "38 35 fw6gaTG1LHOxGk9orsugaRXzo2lAhSdyKfUlcoZiEWBDVNRi",
  "38 13 tFajaVHyMHOt/U1o58SjadocrWkfcixynwUocoZiEWCkydZi",
  "38 12 P6+jaV+5MXMhG2BozBHRaduIrGkWoy9ycS8jcoZiEWCcuNhi",
  "38 2 Mh66aa49OXPGMlNoVb+UaXbJvGlv0A1ylgQickmnEWAnlp1i",
  "38 16 4+aqaWz2NHM5ZE9oheiqafFYtWl5nDdy71srcoZiEWAH+txi",
  "38 8 koaiaduXL3PbmE5oZDajaZchpGlrySty8usmcmciE2BsxtZi",
  "38 11 by6jaRT7MXNT11Bo6tehaVFHqml4Ky1y1uwhcoZiEWBs1dZi",
  "38 15 0G6gaaraI3P6OkxoSaqjaTY7smk/fiRyFVcvcm1kEWAB+NJi",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACPXClyvLIpcoZiEWDfbidy",
  "38 27 yTWjaRLtMHPsgU9oE+GjaUNYqWnwzCxyXb8mcoZiEWBYxtZi",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAACn6SZybHMqcgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAVACdyCHUncgAAAAAAAAAA",
  "38 23 dk2jaZw2MnNf4U9oY4KkaX/5qmkNEy1yzHUncoZiEWCRydZi",
  "38 24 k0Ojac4cMXM6mk9o7AilaWw6rGk+Fy1yF6EocoZiEWCdy9Zi",
  "38 26 k0Ojab/wMHOauk9o7AilaWw6rGk+Fy1yF6EocoZiEWDsydZi",
  "38 21 /PSgaaESLXPBG09oksCiaUrKpmlxpilyT84ncvNREmDsydZi",
  "38 34 HcCnaTQGOXOmclZo+NWmaV5ttWlc8DRyMeUicoZiEWDpY9Zi",
  "38 17 7EqjaQAAAAAAAAAA0qClaRThqmncKCtywkEocgAAAAAh2dZi",
  "38 6 DsWkaQSpMHOD+U9obDWjaaJaqWna+yhyVkUkcrvdFWBTDNdi",
  "38 5 gLqqaV1SmnIGdpNDYZiiaXFInGlNFCVyIG0tcjvkS0RKbEk8",
  "38 22 Nr6haSAcI3OSG01oYzakabo2s2nNFShyoS0ucgBmEWB1/dZi",
  "38 23 5TyjaWtdMXOEGFBogNKjaWyhq2kFGC1yEpQmcoZiEWDEzdZi",
  "38 37 mtwbd7LIRUtoZkRF1cUed6hXIXdNES1yq5YpciL6pj8TEbVG",
  "38 38 0UqlaRVIJHM0Z1BodrOkacdmqWn6bClyEpskcrvdFWDcEtdi",
  "38 31 TcekaQAAAAAAAAAAssKhaQ8cqWkyFShypQUjcgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAADgOSly+eYicgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACiXilyT0kicgAAAABTDNdi",
  "38 7 z8WkaWm2MHPLSk9otDqiaeWDqWnwcyhyEbEkcrvdFWCgG9di",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAAAWBSly05cjcgAAAAAAAAAA",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAACzcClyyIMkcgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAABUDilyQ+0gcgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAmqilyZjUmcgAAAAAAAAAA",
  "38 20 Y2alaSDvIXOXI1BoU1ujaZ4xq2mooClyE0wkcrvdFWBf8dZi",
  "38 20 0UqlaRVIJHM0Z1BodrOkacdmqWn6bClyEpskcrvdFWDcEtdi",
  "38 14 qP+kaQG0M3P10lBoTdWjacrnqWm8/ihypFgkcrvdFWBTDNdi",
  "38 0 lqWkaTIpLnOwv09o2/KiaQcfqWkg/Shy6iYkcrvdFWBTDNdi",
  "38 10 wGKlaZE3NnPLIlJo95ikaZqhqmkHEClyRkkkcrvdFWBTDNdi",
  "38 4 DsWkaYhvMXOl5E9obDWjaaJaqWny+yhyYUwkcrvdFWAUBtdi",
  "38 4 VZWkabYqLHN/sk9o0NeiaZsJqWlW/yhydQYkcrvdFWBwD9di",
  "38 3 DsWkaXrtL3MvFlBobDWjaaJaqWkC/Chymj0kcrvdFWBwD9di",
  "38 3 gc6kaQSpMHOiMFBoW02jaQVwqWna+yhyVkUkcrvdFWD1Dtdi",
  "38 25 gc6kaSLDMXNMBVBoW02jaQVwqWna+yhyVkUkcrvdFWD1Dtdi",
  "38 18 f7KkacAY80zA2UdLAOVRPCFRe13A+n9gwPp/YLvdFWCAmv1z",
  "38 18 DJykacAY80zA2UdLAOVRPKhOe13A+n9gwPp/YLvdFWCAmv1z",
  "38 19 vYSkae4eMXPUM1BoNWGjaYJyqGkHKCdysYIkcrvdFWBiYtRi",
  "38 36 n3SkaZGDLXNKiU9oZESiaWKNqGk7zShyUCkmcrvdFWA8C9di",
  "38 36 bo2kaS5ULHMdkk9o7ZmiaYALqWmV2ChyHxAmcrvdFWD0C9di",
  "38 35 CKigaU/rLHPhFE9o6BmgaS91omnjCSZy62AkcrvdFWCCatRi",
  "38 35 /a2gaWy1LHNvDU9o7y2gaZp6ommmByZyZ2okcrvdFWDCatRi",
  "38 13 79GkaUZvL3OP209o2NSiaYAlqmnWVChyVRckcrvdFWDAC9di",
  "38 13 RH6kadzZLXPu3E9oIJSjabWdqGn9rily52QjcrvdFWAXBddi",
  "38 12 xj6laZlVI3Mq7Fho/vW3aTr/qGnTnTJyAF4wcrvdFWAihNhi",
  "38 12 A5WfaXglGnM5609oXUOhafv4p2kz2CtyJtUhckB84nTPtNti",
  "38 2 Pry+aTPCO3Pyujpo4FaQaaLou2n7TQpyjtYlcj55F2CvLL5i",
  "38 2 JBC7abE/N3NCt0BoZ2OQac4ZrWmhPgpyOBQlcvLeFWBeHr5i",
  "38 16 B1euabqANHOeP1FoP4aoaapIsmk5OS9ypMIkcrvdFWA/vt1i",
  "38 16 6VWxaaWSN3PCRFJo9EGraSFhxmmeljBy8BAmcn11F2CtyN1i",
  "38 8 ZIqjaVcSL3P8gk9okQWiaQXlomlOayhyZ1gkct9kFWDGB9di",
  "38 8 4zSjaagjLnOJdU9ouL6gaX+soGnG3ydyOlUkct9kFWCYANdi",
  "38 11 LT+kaS0OI3N8q09oknaiaUX6qGk0Fylyn9kicrvdFWC/GNdi",
  "38 15 UnKiaeuqOnPokk5oGmKgaVjwrmnN+iNyId4mcobcFWBl99Ji",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC73CdyPw4ocrvdFWBZ0Cdy",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACevCdy7sYocrvdFWBf0Cdy",
  "38 27 +rukaSkJLXMrUE9o+M6jaYo1p2l0PSlyXpQlcrvdFWAwDNdi",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAADliyhyrLUocgAAAAAAAAAA",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB+oChyRFYkcgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAu5ytyBasocgAAAAAAAAAA",
  "38 23 faqkaew1LnNahE9o6ZmjaQaAqGnp/ChyAMkkcrvdFWBGDNdi",
  "38 24 DsWkaTdlL3OiMFBobDWjaaJaqWna+yhyVkUkcrvdFWAmDtdi",
  "38 26 DsWkaQSpMHOD+U9obDWjaaJaqWna+yhyVkUkcrvdFWBTDNdi",
  "38 21 TdehaR46L3NVtk9oWT2haYSspGkiKSdybDkkciWJFWBTDNdi",
  "38 21 igKjaVtlMXO/BU9o9jujaVAepWmydChyozMmcs8MFmBTDNdi",
  "38 34 7uWqaRkwK3OBw1NoGJanaQOFs2lMgityc88ecrvdFWDaK9di",
  "38 17 tUmlaQAAAAAAAAAA+ECiaQVZmmkm/yZypRAucgAAAAA7Qtdi",
  "38 17 4qOkaQAAAAAAAAAAVz6iaaM+qWnIaylyeE0lcgAAAABiFtdi",
  "38 22 ucGjaWLsOXOAc09oNO6gadzrr2lakidyrrQlchreFWDZ/NZi",
  "38 22 nGWmaXbAQHNEYVFoT9CgaXK4uGmAeidy5oUkcsfZFWDZ/NZi",
  "38 23 7JmkabtcLXN/u09oBuqiafMnqWnhASlyRecjcrvdFWB5ENdi",
  "38 37 eTodd2FUREvszUZFFVQcd+9PIHdH9yhyXdglctA/pT+xQbVG",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAABJRSZy7QYscgAAAAAAAAAA",
  "38 7 4jmlaWDoKlbyvv1O3nCiaQe9mmllVyZyNhgwcmViXUQ6K9di",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAAB6RiZy4ioscgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAeUiZyo8AscgAAAAAAAAAA",
  "38 20 4jmlaWDoKlbyvv1O3nCiaQe9mmllVyZyNhgwcmViXUQ6K9di",
  "38 14 w1ClaTxhKlZS7vpO0UajaWmrmmmpbSZycEUxcmViXUQ6K9di",
  "38 0 WCelaQlvK1bf6f5O/jyhadT2mmlaTSZy+8UucmViXUQ6K9di",
  "38 10 pUmlabItKlYXz/hOtqyiafvYmmnIoSZyQ30ycmViXUQ6K9di",
  "38 4 4jmlaRLAKlaxIf5O3nCiaQe9mmmXWyZyiGowcmViXUSSK9di",
  "38 3 4jmlaVYQK1ZWQv1O3nCiaQe9mmn8UyZyUMIvcmViXUQNK9di",
  "38 25 rT6laQywKlZRiv1Ox7SiaU6zmmllVyZyNhgwcmViXUQUK9di",
  "38 18 jEKlacAzqk2YlQNEAOVRPHr1mmnA+n9gwPp/YGViXUSAmv1z",
  "38 19 cxClaenXKlYayfxO3IahablBnGkkYiZyKiUxcmViXUTgxddi",
  "38 36 Y+OkadnkKlYGZP5OiPGjaQZQnGnnYyZyKJUwcmViXUQBK9di",
  "38 35 z8igadBQJlarv/pOmHSgaX43nWmgOiVyLSopcmViXURgddRi",
  "38 13 O2ulae7oKlbQV/xOYPqgaViKmWnvoCZyNHUwcmViXURKK9di",
  "38 12 pyClaeWjIlZIGvZOZBOFaekxmmmOsh9yi1BbcmViXUT2Q9hi",
  "38 2 GqHEaUygRFb2DwpPVNWKaWH/kGlodlRy/XhqctclbEQqt7Vi",
  "38 16 +/+uaX8dLFaW3AVPOeShaYTdlmleZChywDg0cmViXURaJN5i",
  "38 8 pPCjaTH2I1btSPxOnrSeaRpCnGk1GCZyrMsncv2YVESuKtdi",
  "38 11 8NekaV0NLFZyfwBPEsGfaWaenGmfOSZytAYncmViXUSIKtdi",
  "38 15 K+ehaTBkI1Y4rvhOtPKjaZEsmWl5RyVyt+U0cpZTXUQUFNNi",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD9Kydy6D0rcmViXUSc8Sdy",
  "38 27 bRylaWvmKlb65P1O0QylaeOUm2ksnCZya/0ucmViXUQ4K9di",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAABnASly68IrcgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAACM1ilyKAArcgAAAAAAAAAA",
  "38 23 GUylaQVSKlbR9P1OZuGhaTDXmmmijCZyCioucmViXUQ1K9di",
  "38 24 4jmlabMtK1b22PxO3nCiaQe9mmllVyZyNhgwcmViXUQgK9di",
  "38 26 4jmlaQdEK1ZzLvxO3nCiaQe9mmllVyZyNhgwcmViXUQ6K9di",
  "38 21 EgKiaVzYJlakWPpOOxehaSKNnGlZsiVyxVUschS/V0Q6K9di",
  "38 34 tVWsaWjyMFbPJAhPc+afaS1Jk2kn2yNypkUzcmViXUQwe9di",
  "38 17 XiClaZKJInPY2FBor7ijaWxOq2nAkypyIaIkcrvdFWB+Bddi",
  "38 6 0UqlaRVIJHM0Z1BodrOkacdmqWn6bClyEpskcrvdFWDcEtdi",
  "38 5 vL+raRIBlHKKJZNDcDGjaWR1nGkdlSRy65ItcjvkS0QEdEk8",
  "38 22 hPeiaefjJ1ZXJf1O8E2ladSGmWn3iidyqHEwcjVbXUQXA9di",
  "38 23 bx2laQumK1aIK/9Opv2gackxm2mlSiZyWEctcmViXUT/Ktdi",
  "38 37 3Lodd+YnIHKggZhm/RcZd8B9FXf0pCZy8tEuctDtZF0iS7VG",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAACSaCZy1oMncgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAABcbCZybssncgAAAAAAAAAA",
  "31 7 dJGkaQAAAAAAAAAAMw6kadAnqGll+SVy8W8lcgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAAAwwCZyG4QmcgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAAApzSVyVWYncgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAADZsSZygAYmcgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAM0iVynOUocgAAAAAAAAAA",
  "31 20 w5OkaQAAAAAAAAAA2FGjaeYupmnSRCVyHOomcgAAAAAAAAAA",
  "31 20 jH6kaQAAAAAAAAAAxuKkaXwaqGlloSZyg3YlcgAAAAAAAAAA",
  "31 14 jrmkaQAAAAAAAAAA3fekaR4ppmlhcSZyj7MncgAAAAAAAAAA",
  "31 0 hnikaQAAAAAAAAAAXhykaaa/qGnmPCZyft8ncgAAAAAAAAAA",
  "31 10 KQKlaQAAAAAAAAAAeCalaWNipWlppCZyYBgncgAAAAAAAAAA",
  "31 4 No+kaQAAAAAAAAAA7YukaeOpp2nQVyZyoOMncgAAAAAAAAAA",
  "31 4 zmykaQAAAAAAAAAAQ9OjaT5PqWn3LiZy8r8ncgAAAAAAAAAA",
  "31 3 No+kaQAAAAAAAAAA7YukaeOpp2mFSiZyM+oncgAAAAAAAAAA",
  "31 3 B5akaQAAAAAAAAAA+KSkaZZcp2m7UCZyC+kncgAAAAAAAAAA",
  "31 25 B5akaQAAAAAAAAAA+KSkaZZcp2m7UCZyC+kncgAAAAAAAAAA",
  "31 18 PpWkaQAAAAAAAAAAlrZ4XS6L02rA+n9gwPp/YAAAAAAAAAAA",
  "31 18 fnukaQAAAAAAAAAAmpF4XR9202rA+n9gwPp/YAAAAAAAAAAA",
  "31 19 12CkaQAAAAAAAAAAFyqkaY7sp2lL2ydyWFgocgAAAAAAAAAA",
  "31 36 SzOkaQAAAAAAAAAARmqkaVuSp2meJCZyWucncgAAAAAAAAAA",
  "31 36 gFakaQAAAAAAAAAA5fWiaVVCp2k5CSZyKbMncgAAAAAAAAAA",
  "31 35 K4ygaQAAAAAAAAAAUwOhad1iomlSMCVyB3AlcgAAAAAAAAAA",
  "31 35 WpmgaQAAAAAAAAAAPFigaTUFomkGJCVyD4UlcgAAAAAAAAAA",
  "31 13 SJqkaQAAAAAAAAAAaw+kafRrp2k4/yVya/cmcgAAAAAAAAAA",
  "31 13 WlKkaQAAAAAAAAAASFKkabBTp2nHlyZyQRYpcgAAAAAAAAAA",
  "31 12 jMalaQAAAAAAAAAAo1GlaXf8sGkRNSpyFSsfcgAAAAAAAAAA",
  "31 12 D9igaQAAAAAAAAAA43KhaTmGrGmE7iRywOMkcgAAAAAAAAAA",
  "31 2 wa69aQAAAAAAAAAAJC6yaeNjpGldAypyEiAacgAAAAAAAAAA",
  "31 2 Au25aQAAAAAAAAAAUFekaejnnWn88SlyvwMacgAAAAAAAAAA",
  "31 16 ys2taQAAAAAAAAAANjqoaTW7rmmWmihyCf0qcgAAAAAAAAAA",
  "31 16 ytSwaQAAAAAAAAAA3/O9ac5QwGnQ/yhyOjctcgAAAAAAAAAA",
  "31 8 v2SjaQAAAAAAAAAAuCSgaX0KoWnBFCZymCEncgAAAAAAAAAA",
  "31 8 3v+iaQAAAAAAAAAA4yufaXsNoGlcISZydAcmcgAAAAAAAAAA",
  "31 11 iy6kaQAAAAAAAAAAxDqiaamIq2ln7SVyuDsmcgAAAAAAAAAA",
  "31 15 3tehaQAAAAAAAAAAp8yraTAIqWkkViVyn+klcgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC64SVyoNAocgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAADCECZyMSQocgAAAAAAAAAA",
  "31 27 L2ekaQAAAAAAAAAAmMOkaQcQqGlC/yVyjNIncgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAuSShymj0mcgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC9qSdywgsmcgAAAAAAAAAA",
  "31 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAWcihyzE0pcgAAAAAAAAAA",
  "31 23 +XikaQAAAAAAAAAAkx2jaT2gqWm6EiZyCFEocgAAAAAAAAAA",
  "31 24 No+kaQAAAAAAAAAA7YukaeOpp2m7UCZyC+kncgAAAAAAAAAA",
  "31 26 No+kaQAAAAAAAAAA7YukaeOpp2m7UCZyC+kncgAAAAAAAAAA",
  "31 21 SrGhaQAAAAAAAAAAkNqhaUucomnurSVyPl4mcgAAAAAAAAAA",
  "31 21 Q9GiaQAAAAAAAAAA3F+iaWUGpGkZ3CZyDTwocgAAAAAAAAAA",
  "31 34 q6GqaQAAAAAAAAAAYHmmaenktGmZ3yJy8yUocgAAAAAAAAAA",
  "31 17 /qukaQAAAAAAAAAAfXOgaRsooGlZMiZyBhsmcgAAAAAAAAAA",
  "31 17 Nw2laQAAAAAAAAAAg/OeaYJBmWkQVyVy4AwicgAAAAAAAAAA",
  "31 6 DVakaQAAAAAAAAAA0C2faflxp2kfNCZyI3wmcgAAAAAAAAAA",
  "31 5 iaiqaQAAAAAAAAAAlsWiab6Qm2kx2CRyruoqcgAAAAAAAAAA",
  "31 22 pSKjaQAAAAAAAAAAaAutaUvSqWmTsihy7pclcgAAAAAAAAAA",
  "31 22 UGClaQAAAAAAAAAATwa0afjlrGlahily8G4kcgAAAAAAAAAA",
  "31 23 GHCkaQAAAAAAAAAA4Nqjaa4fqWl8MCZyeqEncgAAAAAAAAAA",
  "31 37 gTQddwAAAAAAAAAAV84edx0EIXd8Tydy28oncgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAABxaSZyPN4rcgAAAAAAAAAA",
  "31 7 EkSlaQAAAAAAAAAAIhOgaVIbnmldISZyzC8pcgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAAATYyZyfc8rcgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAADmPyZydQIrcgAAAAAAAAAA",
  "31 20 50elaQAAAAAAAAAA9ZCiaSe3oGm7pydydpktcgAAAAAAAAAA",
  "31 14 6G2laQAAAAAAAAAAsMmbacXMm2mOuiZyppMscgAAAAAAAAAA",
  "31 0 3CmlaQAAAAAAAAAARjWeaeKQm2m7YyZycuIrcgAAAAAAAAAA",
  "31 10 drWlaQAAAAAAAAAA7g6babeJm2nXMCdyL6YtcgAAAAAAAAAA",
  "31 4 60GlaQAAAAAAAAAABO2caTm0m2n3iyZy1i4scgAAAAAAAAAA",
  "31 3 60GlaQAAAAAAAAAABO2caTm0m2n6diZyJwcscgAAAAAAAAAA",
  "31 25 FUmlaQAAAAAAAAAA+aacaeq7m2mDgCZy3xgscgAAAAAAAAAA",
  "31 18 vEWlaQAAAAAAAAAAAOVRPOhJ83bA+n9gwPp/YAAAAAAAAAAA",
  "31 19 cxClaQAAAAAAAAAASJ+caXF3nGlibihyqgotcgAAAAAAAAAA",
  "31 36 QOqkaQAAAAAAAAAAl0mfaUKwmWnfTSZy+IMtcgAAAAAAAAAA",
  "31 35 Vs6gaQAAAAAAAAAAG52dadKjnGn0PiVyRgwncgAAAAAAAAAA",
  "31 13 RValaQAAAAAAAAAARq6gaQSNm2k6fyZyrqgtcgAAAAAAAAAA",
  "31 12 OmumaQAAAAAAAAAAWJ+SaR0AmGmjAiRyPaA2cgAAAAAAAAAA",
  "31 2 9H6/aQAAAAAAAAAAT9mXaUOWi2kTghZyTuEycgAAAAAAAAAA",
  "31 16 YTSvaQAAAAAAAAAAkYKdaVKcmGkBCily6agzcgAAAAAAAAAA",
  "31 8 heCjaQAAAAAAAAAAO42eaUl4nmn5OSZyLRgqcgAAAAAAAAAA",
  "31 11 uNmkaQAAAAAAAAAAayyjaerfmmn8HSZycJkqcgAAAAAAAAAA",
  "31 15 WX6iaQAAAAAAAAAAR9qWaZf+mGnf5yRyR4kncgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAABjSCZyau8ocgAAAAAAAAAA",
  "31 27 bielaQAAAAAAAAAARrSfabIJnGkq+SRyOI4qcgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAADu4CdywJUncgAAAAAAAAAA",
  "31 30 AAAAAAAAAAAAAAAAAAAAAAAAAAC+iCpy0TkmcgAAAAAAAAAA",
  "31 23 +CylaQAAAAAAAAAADB2eaZhOm2ku8SVyVfIrcgAAAAAAAAAA",
  "31 24 60GlaQAAAAAAAAAABO2caTm0m2mDgCZy3xgscgAAAAAAAAAA",
  "31 26 60GlaQAAAAAAAAAABO2caTm0m2mDgCZy3xgscgAAAAAAAAAA",
  "31 21 TBCiaQAAAAAAAAAArASdaT8VnWmM1CVytVQpcgAAAAAAAAAA",
  "31 34 5SKsaQAAAAAAAAAADiSdaeSIk2m03CJyKDMycgAAAAAAAAAA",
  "31 17 W/qkaQAAAAAAAAAAWmyiaR2kq2njgydyWf4jcgAAAAAAAAAA",
  "31 6 TcekaQAAAAAAAAAAssKhaQ8cqWkyFShypQUjcgAAAAAAAAAA",
  "31 5 pMSqaQAAAAAAAAAARuOiaaphnGl//SNyM9orcgAAAAAAAAAA",
  "31 22 wMKjaQAAAAAAAAAAGDObacnmn2mk4ylyptoncgAAAAAAAAAA",
  "31 23 pyClaQAAAAAAAAAAQu6eaXd4m2lCWSZyjbwrcgAAAAAAAAAA",
  "31 37 zNIddwAAAAAAAAAArBcXd7EAGHdaliZy/sEscgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAADG5SVyjPYtcgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAADwISZyuqotcgAAAAAAAAAA",
  "33 7 AAAAAAAAAAAAAAAAAAAAAAAAAAClJiZykREucgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAADLUyZyRTAucgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAAB0BSZyHmAucgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAACrDCZyOAEucgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAABwMiZy1k4tcgAAAAAAAAAA",
  "33 20 AAAAAAAAAAAAAAAAAAAAAAAAAADQLiZyEoUucgAAAAAAAAAA",
  "33 20 AAAAAAAAAAAAAAAAAAAAAAAAAADnliZycg0ucgAAAAAAAAAA",
  "33 14 AAAAAAAAAAAAAAAAAAAAAAAAAAAaSyZyAo8scgAAAAAAAAAA",
  "33 0 AAAAAAAAAAAAAAAAAAAAAAAAAABCBCZyQ3ItcgAAAAAAAAAA",
  "33 10 AAAAAAAAAAAAAAAAAAAAAAAAAAAogyZyxK0rcgAAAAAAAAAA",
  "33 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAKKiZytQAtcgAAAAAAAAAA",
  "33 4 AAAAAAAAAAAAAAAAAAAAAAAAAAC07yVyLKktcgAAAAAAAAAA",
  "33 3 AAAAAAAAAAAAAAAAAAAAAAAAAAC5FyZy3jktcgAAAAAAAAAA",
  "33 3 AAAAAAAAAAAAAAAAAAAAAAAAAABfICZyYx8tcgAAAAAAAAAA",
  "33 25 AAAAAAAAAAAAAAAAAAAAAAAAAABfICZyYx8tcgAAAAAAAAAA",
  "33 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gEMV1SwAAAAAAAAAA",
  "33 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9glOl1SwAAAAAAAAAA",
  "33 19 AAAAAAAAAAAAAAAAAAAAAAAAAAAKkyZyLG0tcgAAAAAAAAAA",
  "33 36 AAAAAAAAAAAAAAAAAAAAAAAAAAA3/CVyVEArcgAAAAAAAAAA",
  "33 36 AAAAAAAAAAAAAAAAAAAAAAAAAABTAyZyqugtcgAAAAAAAAAA",
  "33 35 AAAAAAAAAAAAAAAAAAAAAAAAAABkGiVytbsmcgAAAAAAAAAA",
  "33 35 AAAAAAAAAAAAAAAAAAAAAAAAAADxGSVya8wncgAAAAAAAAAA",
  "33 13 AAAAAAAAAAAAAAAAAAAAAAAAAAA0FiZyrh4ucgAAAAAAAAAA",
  "33 13 AAAAAAAAAAAAAAAAAAAAAAAAAABuLCZy6osscgAAAAAAAAAA",
  "33 12 AAAAAAAAAAAAAAAAAAAAAAAAAABLbihyxBYvcgAAAAAAAAAA",
  "33 12 AAAAAAAAAAAAAAAAAAAAAAAAAAD04yNyvd4ucgAAAAAAAAAA",
  "33 2 AAAAAAAAAAAAAAAAAAAAAAAAAAAsoBFytgRxcgAAAAAAAAAA",
  "33 2 AAAAAAAAAAAAAAAAAAAAAAAAAACFLBJyAh1wcgAAAAAAAAAA",
  "33 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAg9CdysUI5cgAAAAAAAAAA",
  "33 16 AAAAAAAAAAAAAAAAAAAAAAAAAABPNShyexI5cgAAAAAAAAAA",
  "33 8 AAAAAAAAAAAAAAAAAAAAAAAAAADG7iVye7EscgAAAAAAAAAA",
  "33 8 AAAAAAAAAAAAAAAAAAAAAAAAAADQySVypcMncgAAAAAAAAAA",
  "33 11 AAAAAAAAAAAAAAAAAAAAAAAAAAAXiSVywnwucgAAAAAAAAAA",
  "33 15 AAAAAAAAAAAAAAAAAAAAAAAAAAD/jSVyrTokcgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAwwSdySjIpcgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAACeNihyo4YpcgAAAAAAAAAA",
  "33 27 AAAAAAAAAAAAAAAAAAAAAAAAAABAEidyb3UtcgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAABmfyZySw8ncgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAADFMydyoPUmcgAAAAAAAAAA",
  "33 30 AAAAAAAAAAAAAAAAAAAAAAAAAAC4WCNyCjQmcgAAAAAAAAAA",
  "33 23 AAAAAAAAAAAAAAAAAAAAAAAAAADWJiZy6zMtcgAAAAAAAAAA",
  "33 24 AAAAAAAAAAAAAAAAAAAAAAAAAABfICZyYx8tcgAAAAAAAAAA",
  "33 26 AAAAAAAAAAAAAAAAAAAAAAAAAABfICZyYx8tcgAAAAAAAAAA",
  "33 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAMmSVypFIpcgAAAAAAAAAA",
  "33 21 AAAAAAAAAAAAAAAAAAAAAAAAAAA5GidypTMqcgAAAAAAAAAA",
  "33 34 AAAAAAAAAAAAAAAAAAAAAAAAAABzoiJyVro1cgAAAAAAAAAA",
  "33 17 AAAAAAAAAAAAAAAAAAAAAAAAAADs6Slywa4ucgAAAAAAAAAA",
  "33 17 AAAAAAAAAAAAAAAAAAAAAAAAAABNbChyuhcrcgAAAAAAAAAA",
  "33 6 AAAAAAAAAAAAAAAAAAAAAAAAAACwhypyjBAucgAAAAAAAAAA",
  "33 5 AAAAAAAAAAAAAAAAAAAAAAAAAAAX9iRytgkpcgAAAAAAAAAA",
  "33 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAg1SdyqHoncgAAAAAAAAAA",
  "33 22 AAAAAAAAAAAAAAAAAAAAAAAAAACzridyjDoncgAAAAAAAAAA",
  "33 23 AAAAAAAAAAAAAAAAAAAAAAAAAAD18CVy1pstcgAAAAAAAAAA",
  "33 37 AAAAAAAAAAAAAAAAAAAAAAAAAAAypCZyrN8scgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAMtyhyv9wocgAAAAAAAAAA",
  "33 7 jxzASQAAAAAAAAAAnp+4SSZYwkkkwClyjacpcgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAACJayhykhcqcgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAWcihyzE0pcgAAAAAAAAAA",
  "33 20 JiTASQAAAAAAAAAAJ5u+SeSmxEnR3ClyfJspcgAAAAAAAAAA",
  "33 14 cGbASQAAAAAAAAAAYWK7Scxjw0k6PClykRcmcgAAAAAAAAAA",
  "33 0 MFjASQAAAAAAAAAAXsW8SaVswkl5EClyFa4ncgAAAAAAAAAA",
  "33 10 jHvASQAAAAAAAAAAeYO6SbuQw0mzTSlyu48kcgAAAAAAAAAA",
  "33 4 s17ASQAAAAAAAAAA6RO8SZAhw0niKSlyWeAmcgAAAAAAAAAA",
  "33 3 SlvASQAAAAAAAAAAVnG8SabfwkkUHilyM0cncgAAAAAAAAAA",
  "33 25 SlvASQAAAAAAAAAAVnG8SabfwknHIylyYRcncgAAAAAAAAAA",
  "33 18 ZFTASQAAAAAAAAAAwA4fP8AOHz/A+n9gBcRySwAAAAAAAAAA",
  "33 19 6VLASQAAAAAAAAAAGoS8ST4Sw0nKcClyGD0mcgAAAAAAAAAA",
  "33 36 QibASQAAAAAAAAAAsmS7SdxEwkm+SilyctUjcgAAAAAAAAAA",
  "33 35 EGa8SQAAAAAAAAAADIu7SV4/vUnyGCZySJ0jcgAAAAAAAAAA",
  "33 13 Qk7ASQAAAAAAAAAAGJu8SeXUwknnrChyy1oocgAAAAAAAAAA",
  "33 12 KlrASQAAAAAAAAAA2dvISR4R1Uk3lB9yFfUZcgAAAAAAAAAA",
  "33 2 LqXYSQAAAAAAAAAAz3HNSQxJ70nn+hVywpBOcgAAAAAAAAAA",
  "33 16 twvMSQAAAAAAAAAAyB7ASWu3y0nwOi9yQw8scgAAAAAAAAAA",
  "33 8 E2W/SQAAAAAAAAAAbNW7SfCzvUmIaihyAqgocgAAAAAAAAAA",
  "33 11 rkzASQAAAAAAAAAAZU+9SRInukmlpihyLqUpcgAAAAAAAAAA",
  "33 15 IPW9SQAAAAAAAAAApBm3SePh00kjfiVyM5YccgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAUuClyuF8mcgAAAAAAAAAA",
  "33 27 vEPASQAAAAAAAAAAiQu8SXcfwknl/SlyEtMncgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAADtOyZyz2ojcgAAAAAAAAAA",
  "33 30 AAAAAAAAAAAAAAAAAAAAAAAAAADZsSZygAYmcgAAAAAAAAAA",
  "33 23 u0bASQAAAAAAAAAA/3e8ScVgwkkfMylybwcncgAAAAAAAAAA",
  "33 24 SlvASQAAAAAAAAAAVnG8SabfwknHIylyYRcncgAAAAAAAAAA",
  "33 26 1VzASQAAAAAAAAAAgka8SZECw0nHIylyYRcncgAAAAAAAAAA",
  "33 21 szO+SQAAAAAAAAAARkK7STfyv0m/Tydy8G4lcgAAAAAAAAAA",
  "33 34 GbrHSQAAAAAAAAAAkNa8SbviyklanCtyOWAocgAAAAAAAAAA",
  "33 17 5w7ASQAAAAAAAAAA7DW5SZ5mvEkviydyqZcocgAAAAAAAAAA",
  "33 6 29y/SQAAAAAAAAAArBe5SQnsuUlPJihyaVMncgAAAAAAAAAA",
  "33 5 AAAAAAAAAAAAAAAAAAAAAAAAAAC2uSRyrCIocgAAAAAAAAAA",
  "33 22 GGi/SQAAAAAAAAAAeF27ScYex0ntJihyjrYgcgAAAAAAAAAA",
  "33 23 hlXASQAAAAAAAAAAFvC8SY/9wEmxACly3f0ncgAAAAAAAAAA",
  "33 37 Z86NTAAAAAAAAAAAjsiLTARvjkw4iylyMK4ncgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAADNWCpy7XwncgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAACoDityby0ncgAAAAAAAAAA",
  "28 7 AAAAAAAAAAAAAAAAAAAAAAAAAAA4OClyZuUmcgAAAAAAAAAA",
  "28 9 AAAAAAAAAAAAAAAAAAAAAAAAAABbiypyUrEncgAAAAAAAAAA",
  "28 9 AAAAAAAAAAAAAAAAAAAAAAAAAADx4Clyl18ncgAAAAAAAAAA",
  "28 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAaZypy6K4ncgAAAAAAAAAA",
  "28 29 AAAAAAAAAAAAAAAAAAAAAAAAAAB7KSpyMococgAAAAAAAAAA",
  "28 20 AAAAAAAAAAAAAAAAAAAAAAAAAACWNStywJAncgAAAAAAAAAA",
  "28 20 AAAAAAAAAAAAAAAAAAAAAAAAAAD2Qi5yCVcocgAAAAAAAAAA",
  "28 14 AAAAAAAAAAAAAAAAAAAAAAAAAAD5GStyUe4pcgAAAAAAAAAA",
  "28 0 AAAAAAAAAAAAAAAAAAAAAAAAAACy7ipysFUocgAAAAAAAAAA",
  "28 10 AAAAAAAAAAAAAAAAAAAAAAAAAABC+ipy0kcrcgAAAAAAAAAA",
  "28 4 AAAAAAAAAAAAAAAAAAAAAAAAAACyDityBCgpcgAAAAAAAAAA",
  "28 4 AAAAAAAAAAAAAAAAAAAAAAAAAADd1ipyMuwncgAAAAAAAAAA",
  "28 3 AAAAAAAAAAAAAAAAAAAAAAAAAABcAStyiL8ocgAAAAAAAAAA",
  "28 3 AAAAAAAAAAAAAAAAAAAAAAAAAAA2CCtyS/AocgAAAAAAAAAA",
  "28 25 AAAAAAAAAAAAAAAAAAAAAAAAAAA2CCtyS/AocgAAAAAAAAAA",
  "28 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YAAAAAAAAAAA",
  "28 19 AAAAAAAAAAAAAAAAAAAAAAAAAAB4bylyKn0ocgAAAAAAAAAA",
  "28 36 AAAAAAAAAAAAAAAAAAAAAAAAAADGICtySd0ocgAAAAAAAAAA",
  "28 36 AAAAAAAAAAAAAAAAAAAAAAAAAAB3GSty9kYpcgAAAAAAAAAA",
  "28 35 AAAAAAAAAAAAAAAAAAAAAAAAAABOySZyjhwmcgAAAAAAAAAA",
  "28 35 AAAAAAAAAAAAAAAAAAAAAAAAAAByuSZyEUAmcgAAAAAAAAAA",
  "28 13 AAAAAAAAAAAAAAAAAAAAAAAAAADeOipyClQpcgAAAAAAAAAA",
  "28 13 AAAAAAAAAAAAAAAAAAAAAAAAAACupyxytLcocgAAAAAAAAAA",
  "28 12 AAAAAAAAAAAAAAAAAAAAAAAAAAAS2i5yOhMicgAAAAAAAAAA",
  "28 12 AAAAAAAAAAAAAAAAAAAAAAAAAACIoSdyyC4mcgAAAAAAAAAA",
  "28 2 AAAAAAAAAAAAAAAAAAAAAAAAAABf4E5yCWsXcgAAAAAAAAAA",
  "28 2 AAAAAAAAAAAAAAAAAAAAAAAAAABdb0tykd0VcgAAAAAAAAAA",
  "28 16 AAAAAAAAAAAAAAAAAAAAAAAAAACgZjNyH6QvcgAAAAAAAAAA",
  "28 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAvtDZymygxcgAAAAAAAAAA",
  "28 8 AAAAAAAAAAAAAAAAAAAAAAAAAAC5yilyCococgAAAAAAAAAA",
  "28 8 AAAAAAAAAAAAAAAAAAAAAAAAAADpmihytMgncgAAAAAAAAAA",
  "28 11 AAAAAAAAAAAAAAAAAAAAAAAAAACiPSpydz4mcgAAAAAAAAAA",
  "28 15 AAAAAAAAAAAAAAAAAAAAAAAAAACjtCVy2+opcgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAABALCtyz4AocgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAACrpitybvIocgAAAAAAAAAA",
  "28 27 AAAAAAAAAAAAAAAAAAAAAAAAAADYhyty54wncgAAAAAAAAAA",
  "28 32 AAAAAAAAAAAAAAAAAAAAAAAAAACZziZytiwlcgAAAAAAAAAA",
  "28 32 AAAAAAAAAAAAAAAAAAAAAAAAAADWlSdykTgkcgAAAAAAAAAA",
  "28 30 AAAAAAAAAAAAAAAAAAAAAAAAAAB1RCRyJ2MocgAAAAAAAAAA",
  "28 23 AAAAAAAAAAAAAAAAAAAAAAAAAADKNytyRx8ocgAAAAAAAAAA",
  "28 24 AAAAAAAAAAAAAAAAAAAAAAAAAAA2CCtyS/AocgAAAAAAAAAA",
  "28 26 AAAAAAAAAAAAAAAAAAAAAAAAAAA2CCtyS/AocgAAAAAAAAAA",
  "28 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAaYChySrIncgAAAAAAAAAA",
  "28 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAjAypy9BkpcgAAAAAAAAAA",
  "28 34 AAAAAAAAAAAAAAAAAAAAAAAAAABonTByhjwncgAAAAAAAAAA",
  "28 17 AAAAAAAAAAAAAAAAAAAAAAAAAADdTiRyrfEhcgAAAAAAAAAA",
  "28 17 AAAAAAAAAAAAAAAAAAAAAAAAAAB+HypytwMlcgAAAAAAAAAA",
  "28 6 AAAAAAAAAAAAAAAAAAAAAAAAAAA+HiVy6cYicgAAAAAAAAAA",
  "28 5 AAAAAAAAAAAAAAAAAAAAAAAAAAB+WyRyrawqcgAAAAAAAAAA",
  "28 22 AAAAAAAAAAAAAAAAAAAAAAAAAADGhSZynbsrcgAAAAAAAAAA",
  "28 22 AAAAAAAAAAAAAAAAAAAAAAAAAABAeyVylj8ucgAAAAAAAAAA",
  "28 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAz0SpyrAAocgAAAAAAAAAA",
  "28 37 AAAAAAAAAAAAAAAAAAAAAAAAAAA6bSpyZ3IpcgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAAC6YyZygSwscgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAADbTiZy2LkrcgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAACjdCZyZaIscgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAADZWSZybfErcgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAAACSSZy5qArcgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAB7VCZy4NQrcgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAABVyZy+uErcgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAAABVyZy+uErcgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gEWN2SwAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gAHh2SwAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAACgfyVyogMrcgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAyciZys1MscgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAACbViZyof0rcgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAAAUNyVybRgncgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAADEKyVyy+4mcgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAD8dCZy4TQrcgAAAABtJN5i",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAACmPiZyg6MscgAAAABeJddi",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAAATzRZyl6UqcgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAACH3idy6DkucgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAADVkxNyNpYxcgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAAABAhRyhsQtcgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAABYrihyClc1cgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAABFEyly+O84cgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAADbJCZylGQqcgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAABpICZyXB0pcgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAADYLCZyOVQrcgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAC48iRyePAlcgAAAAAAAAAA",
  "1 1 RtD2TAAAAAAAAAAAQEH2TC069kxcHydyENApcgAAAACAL0Ne",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAACCQCdyEhQqci41Sj5sG7RG",
  "1 27 Ont9Xvf+tlMXk9pxTJx5Xk60dl4EbSZyBDksci41Sj4sJFZB",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAACHUylytgEncgAAAAAAAAAA",
  "1 32 THkcdwAAAAAAAAAA5pkXd9BmFXcVmihypzcmcgAAAABsG7RG",
  "1 30 X+YcdwAAAAAAAAAAj/8ad9SpFncjUypym8omcgAAAAC5+rBG",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABWUSZyD50rcgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAAABVyZy+uErcgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAAABVyZy+uErcgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAACupSVyKAYpcgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAABO/CZyu0wqcgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAAD3gyNyItIxcgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAA5hSly8NIicgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAABxYS1yMKEmcgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAADgOSly+eYicgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAADW5SRyracqcgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAAB5RChyBaUpcgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAABRnihycgErcgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAACJSSZyIKorcgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAABqlSZyRvErcgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAADQUSZynKUqcgAAAABSJNdi",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAAAxRiZyMUgrcgAAAABSJNdi",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAABbZSZySLspcgAAAABSJNdi",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAwSyZyJP0qcgAAAAC+Hddi",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAB6SCZyCiQrcgAAAACaJ9di",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAACvSSZyWxIrcgAAAAAYJ9di",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YAAAAACAmv1z",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAADeryZyWX4qcgAAAABVN9Ri",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAaVyZyKdorcgAAAABCI9di",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAAB3MCVyUb8mcgAAAACMctRi",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAAdhSZyY54qcgAAAACyI9di",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAAA5lz1yyuomcgAAAAD2Q9hi",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAADorWhyo2sgcgAAAABg4sJi",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAAD8zShymjozcgAAAAAYBd5i",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAAAWIyZy5I8pcgAAAABkH9di",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAADiQSZyYfQrcgAAAABsMddi",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAA3/SRyVukjcgAAAACn9tJi",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA6bidyqT0qcgAAAACi9ydy",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAABqySZyz3wscgAAAABUJtdi",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAADsRCly8w8ncgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAyxSpyK1EmcgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAcYiZym2srcgAAAAB+JNdi",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAACvSSZyWxIrcgAAAAA+Jtdi",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAACvSSZyWxIrcgAAAABSJNdi",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAABSmiVy5h4ocgAAAABSJNdi",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAACooyNyWO4xcgAAAACSdNdi",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAADtGilyjEIjcgAAAACXJNdi",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAACiXilyT0kicgAAAABTDNdi",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAADkCCVy0msqcgAAAABKbEk8",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAADijSdyTrUmcgAAAAAb/NZi",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABWRSZyTmIrcgAAAACxKNdi",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAABEgiZy8RYrcgAAAAAsU7VG",
  "7 14 AXGlaXixKFbIWQFPtB6fac9QmWk35SZy9mAqcmViXUT7NNdi",
  "7 0 JyqlaROUKlYKBwBPrNOfacqkmmmRhCZyeEErcmViXUT7NNdi",
  "7 10 aMClafOSJ1bIJwJP/s6eaXFjmGl1CidyX4QpcmViXUT7NNdi",
  "7 4 00KlaUN/KVYgawBPkpGfaXcUmmkFvCZyFtcqcmViXUQbP9di",
  "7 4 bR2lacY3K1bhzP9OqvSfaV38mmmsZCZyUWsrcmViXUTtL9di",
  "7 3 00KlaTUAKlaUuwBPkpGfaXcUmmnioSZyJg8rcmViXUTtL9di",
  "7 3 P0qlaQHCKVYx2wBPun2faUTvmWlwriZyrPUqcmViXUS1MNdi",
  "7 25 P0qlacdiKVYHpABPun2faUTvmWlwriZyrPUqcmViXUS1MNdi",
  "7 18 vkOlacAzqk1AJKVQeM91XQngdF3A+n9gwPp/YGViXUSAmv1z",
  "7 18 fyqlacAzqk1AJKVQ4R12XRgXdV3A+n9gwPp/YGViXUSAmv1z",
  "7 19 cxClaboUKVa1zABPHSGhaUbllmkjwCZya5krcmViXUTb99hi",
  "7 36 9eekaU4WK1brhABPckCfafyvm2mvaCZydbcqcmViXUQXL9di",
  "7 36 XA2laceLK1ZmiwBPzgufaWIOm2nIViZyc90pcmViXUSZMNdi",
  "7 35 Os2gabtPJVYMTvtOP7WeaW4nnWldTiVymckmcmViXUT3eNRi",
  "7 35 BNqgaextJVaOQ/tONd2eaTrWnGl7QiVyUZ8mcmViXUR5edRi",
  "7 13 6FKlaST+KVYVVABPDQegad3FmGlR3yZyy9kqcmViXUTcNtdi",
  "7 13 zf2kacraKlbMNAFPsPOcabK1nWnRbCZyfm0rcmViXURENddi",
  "7 12 D2emabVDKVYKVvxOK4iZaTf0lWnizjpy1YwjcmViXUTyQsJi",
  "7 12 Kkihadp8MFY2L/tOjLmeac8JoWlBJSZykZMqcoA2x2PEs9Ri",
  "7 2 pkHAabgeLFaQIfVORKqZaSPjjml/j21yzY0VctwlbERyEOxi",
  "7 2 noe8aazwKFZt+/JOIuSaaf93kmmdNWtyJ5UVct1zXUT6Euxi",
  "7 16 RV+vaRNiLVa6kA5PKnGgaZH4lWlcgily37QwcmViXURQLd5i",
  "7 16 pH6yaYF3L1a4nBFPs+KfaRgtkmkslypycHo2cq4NbESlOt5i",
  "7 8 vPWjada2KFY7fv9OW6ufaW7km2mKQSZytZgocjyaVET1Ltdi",
  "7 8 /pOjaaYVJ1Zfcf1OugufaXu0nWm8JSZyvJMncjyaVETIKNdi",
  "7 11 HtqkaZCtLVZQE/5OfYOgad49nWnnyyVyZpcrcmViXUTOINdi",
  "7 15 xG6iaVzeF1YKLv1OjxSdae5zl2kmmSVyeUkkcvpQXUSsMNNi",
  "7 1 AAAAAAAAAAAAAAAAAAAAAAAAAACnZyZy4nQqcmViXUSp9Sdy",
  "7 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAcFydyZnkocmViXURG9Sdy",
  "7 27 Hyylae6ZKlYtlQBPWGyfaRa8mmn3SiVyapgscmViXUThM9di",
  "7 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAvDSlyh10kcgAAAAAAAAAA",
  "7 32 AAAAAAAAAAAAAAAAAAAAAAAAAADEySdycKomcgAAAAAAAAAA",
  "7 30 AAAAAAAAAAAAAAAAAAAAAAAAAACwrCpy+XsmcgAAAAAAAAAA",
  "7 23 LzClaYZ4KlaAZQBPSaifacPCmmn86iVyR+wqcmViXURWNNdi",
  "7 24 00KlaQgtKlYx2wBPkpGfaXcUmmlwriZyrPUqcmViXUQFMtdi",
  "7 26 00KlaVZPKlZlCQFPkpGfaXcUmmlwriZyrPUqcmViXUT7NNdi",
  "7 21 2hGiaQ6FJVYFEP1O0NeeabDOm2mM7iVyowYochS/V0T7NNdi",
  "7 21 0zqjaXu4JVbx2/5OrZmfaZG0nGlItiZy5uYocuGrWkT7NNdi",
  "7 34 QSesaW3JMlZofApPxBCeaaV/k2kuuSJyF0YxcmViXUQBhNdi",
  "7 17 5+2kaQAAAAAAAAAA2+uhafuLp2lHGCdy2jMlcgAAAABkLtdi",
  "7 17 k0yjaQAAAAAAAAAAcVKkaVGVq2nLMi5y8jwncgAAAACDy9Zi",
  "7 6 z8WkaWm2MHPLSk9otDqiaeWDqWnwcyhyEbEkcrvdFWCgG9di",
  "7 5 5L2qaYFbmnIH0JJD6FiiafLinGnAxyRydHYocjvkS0SUaEk8",
  "7 22 hLqjaWZDHFYprfpOctWgaSj4lWnvMypy+jgpcvFZXUTrDtdi",
  "7 22 IWemaeA2Gla+lfdOtWehaSABkGnZ5CtysiAqckoLYUTrDtdi",
  "7 23 ByGladnSKlYlwf9OxuafaWL4mmlWaCZyDlYrcmViXURALtdi",
  "7 37 0s8dd2psGHKULJdmWG0ZdyYxFHe1uSZyhVwrctDtZF2mU7VG",
  "9 14 AAAAAAAAAAAAAAAAAAAAAAAAAACH7yVyKZoscgAAAAAAAAAA",
  "9 0 AAAAAAAAAAAAAAAAAAAAAAAAAABkJiZyydwrcgAAAAAAAAAA",
  "9 10 AAAAAAAAAAAAAAAAAAAAAAAAAABttiVyImgtcgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAACYCiZy6TgscgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAACTNCZyPbIrcgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAABmGCZy2wkscgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAAD4ESZyfR8scgAAAAAAAAAA",
  "9 25 AAAAAAAAAAAAAAAAAAAAAAAAAAD4ESZyfR8scgAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAAB4TQJeNj53SwAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAACRUwJe8vl2SwAAAAAAAAAA",
  "9 19 AAAAAAAAAAAAAAAAAAAAAAAAAAAepyVyWyUrcgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAADOOyZy1gAscgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAAB3TiZy9yYscgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAAB6GSVyRQ8ncgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAABwICVysx0ncgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAADXSSZy/a8rcgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAACg+SVyYmMscgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAABbYyRyJIMtcgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAABQDCpyPMwocgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAABasilyHRgDcgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAADb0ylymbUDcgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAAB2fyhyUrw1cgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAdtihybUU4cgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAACK8iVycfwqcgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAAD02SVyLD4qcgAAAAAAAAAA",
  "9 11 AAAAAAAAAAAAAAAAAAAAAAAAAABkdiZyHhQrcgAAAAAAAAAA",
  "9 15 AAAAAAAAAAAAAAAAAAAAAAAAAABOpCRy2tIkcgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAADYRydy1CAqcgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAABKLCdyQdUpcgAAAAAAAAAA",
  "9 27 AAAAAAAAAAAAAAAAAAAAAAAAAADlXyZyx9AscgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAABGACly0MwmcgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAv6yhy+7cmcgAAAAAAAAAA",
  "9 30 AAAAAAAAAAAAAAAAAAAAAAAAAACZwypyXbwncgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAACXKSZyB6wrcgAAAAAAAAAA",
  "9 24 AAAAAAAAAAAAAAAAAAAAAAAAAAD4ESZyfR8scgAAAAAAAAAA",
  "9 26 AAAAAAAAAAAAAAAAAAAAAAAAAAD4ESZyfR8scgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAACMXyVy60opcgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAACioyZyG50qcgAAAAAAAAAA",
  "9 34 AAAAAAAAAAAAAAAAAAAAAAAAAABAaiNylcwxcgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAMbyhy/zkkcgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAABUOS1yYiYlcgAAAAAAAAAA",
  "9 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAWBSly05cjcgAAAAAAAAAA",
  "9 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD92CRyZoUqcgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAABI2iZyRQEpcgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAADkRCZyae8pcgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAACNMiZy8L8rcgAAAAAAAAAA",
  "9 37 AAAAAAAAAAAAAAAAAAAAAAAAAADDPSZyBkQscgAAAAAAAAAA",
  "9 14 AAAAAAAAAAAAAAAAAAAAAAAAAABRxSZyCE4scgAAAAAAAAAA",
  "9 0 AAAAAAAAAAAAAAAAAAAAAAAAAACXeSZyvM4rcgAAAAAAAAAA",
  "9 10 AAAAAAAAAAAAAAAAAAAAAAAAAAA63SZy198scgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAADKpSZyPQ8scgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAAArkSZyce8rcgAAAAAAAAAA",
  "9 25 AAAAAAAAAAAAAAAAAAAAAAAAAAAgmyZySv4rcgAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAACLrNZVwPp/YAAAAAAAAAAA",
  "9 19 AAAAAAAAAAAAAAAAAAAAAAAAAABRnCVya5krcgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAAA3myZyA3IscgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAACJYCVy2UcncgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAABb9CZy3wYscgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAACwxhxyte0ncgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAADgRDFyTO8ZcgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAAD8yChyEdwycgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAADLACZyHQUpcgAAAAAAAAAA",
  "9 11 AAAAAAAAAAAAAAAAAAAAAAAAAABU1SVyTxUrcgAAAAAAAAAA",
  "9 15 AAAAAAAAAAAAAAAAAAAAAAAAAADIbiZyenYncgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAACa7CZynX8rcgAAAAAAAAAA",
  "9 27 AAAAAAAAAAAAAAAAAAAAAAAAAAC3dSZyOv0tcgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAlUylyyygmcgAAAAAAAAAA",
  "9 30 AAAAAAAAAAAAAAAAAAAAAAAAAAArJyly4EIocgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAADsfSZyYNwrcgAAAAAAAAAA",
  "9 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAgmyZySv4rcgAAAAAAAAAA",
  "9 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAgmyZySv4rcgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAAA15SVycSgpcgAAAAAAAAAA",
  "9 34 AAAAAAAAAAAAAAAAAAAAAAAAAADLpyNyUigycgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAACSKSly8C8lcgAAAAAAAAAA",
  "9 6 AAAAAAAAAAAAAAAAAAAAAAAAAACzcClyyIMkcgAAAAAAAAAA",
  "9 5 AAAAAAAAAAAAAAAAAAAAAAAAAACatyRyQzwqcgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAMMylyV/oqcgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAABGYCZyHLYrcgAAAAAAAAAA",
  "9 37 AAAAAAAAAAAAAAAAAAAAAAAAAAB6qyZyFmcscgAAAAAAAAAA",
  "29 14 AAAAAAAAAAAAAAAAAAAAAAAAAACFqyVyG4crcgAAAAAAAAAA",
  "29 0 AAAAAAAAAAAAAAAAAAAAAAAAAACRDyZyQmgrcgAAAAAAAAAA",
  "29 10 AAAAAAAAAAAAAAAAAAAAAAAAAAD7QSVyXewrcgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAV3SVyQ2orcgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAnKSZy0nQrcgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAAA29iVyFGUrcgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAACF6iVyiWYrcgAAAAAAAAAA",
  "29 25 AAAAAAAAAAAAAAAAAAAAAAAAAACF6iVyiWYrcgAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAACMpXZLwPp/YAAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAADdwHZLwPp/YAAAAAAAAAAA",
  "29 19 AAAAAAAAAAAAAAAAAAAAAAAAAAD1QiZyhqMqcgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAACVVyZyDHErcgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAAD2USZyv8UrcgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAADTEiVyOLQmcgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAAAPEiVyD+EmcgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAAC8HSZyNtYqcgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAABEgyVyH1oscgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAABffyZyY2sccgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAACASStyaPIrcgAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAADEGStyUaD2cQAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAAAigCpymtH5cQAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAABs8idybwEzcgAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAz6SdyrCY4cgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAABQ8SVycnMpcgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAAArwSVygykocgAAAAAAAAAA",
  "29 11 AAAAAAAAAAAAAAAAAAAAAAAAAAAFniZyQfkrcgAAAAAAAAAA",
  "29 15 AAAAAAAAAAAAAAAAAAAAAAAAAAAPfyNyaNQjcgAAAAAAAAAA",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAAApXidyxZEocgAAAACBKy1M",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA/JidyfCgpcgAAAACBKy1M",
  "29 27 AAAAAAAAAAAAAAAAAAAAAAAAAADSciZyXXwrcgAAAAAAAAAA",
  "29 32 xTy9UQAAAAAAAAAA0nO5UbJwr1G+LilyP0klcgAAAACBKy1M",
  "29 32 0gi9UQAAAAAAAAAAHxq5Uf/xs1G08ShyLY4jcgAAAACBKy1M",
  "29 30 8mnASQAAAAAAAAAA8obASf7It0mh0ipyyg4lcgAAAAABmxVg",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAADfICZycYoqcgAAAAAAAAAA",
  "29 24 AAAAAAAAAAAAAAAAAAAAAAAAAACF6iVyiWYrcgAAAAAAAAAA",
  "29 26 AAAAAAAAAAAAAAAAAAAAAAAAAACF6iVyiWYrcgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAACaOCVy/KsocgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAADHgCZyUDkpcgAAAAAAAAAA",
  "29 34 AAAAAAAAAAAAAAAAAAAAAAAAAAC4cCNyF3kwcgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAACs0StyjoggcgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAAA31y1yeR4mcgAAAAAAAAAA",
  "29 6 AAAAAAAAAAAAAAAAAAAAAAAAAABUDilyQ+0gcgAAAAAAAAAA",
  "29 5 AAAAAAAAAAAAAAAAAAAAAAAAAABx8CRy5ywqcgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAADj6Sdy2asrcgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAADmAihybgcvcgAAAAAAAAAA",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAABkJSZyu4crcgAAAAAAAAAA",
  "29 37 AAAAAAAAAAAAAAAAAAAAAAAAAAAgKSZy42grcgAAAAAAAAAA",
  "29 14 AAAAAAAAAAAAAAAAAAAAAAAAAADApiZy05sucgAAAAAAAAAA",
  "29 0 AAAAAAAAAAAAAAAAAAAAAAAAAAA3ZCZyNscscgAAAAAAAAAA",
  "29 10 AAAAAAAAAAAAAAAAAAAAAAAAAABU7SZyA8EvcgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAACWhSZyNM0tcgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAADodCZyTFEtcgAAAAAAAAAA",
  "29 25 AAAAAAAAAAAAAAAAAAAAAAAAAACmfCZykIwtcgAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gOsm8RAAAAAAAAAAA",
  "29 19 AAAAAAAAAAAAAAAAAAAAAAAAAACYISdywiArcgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAUfCZyXvItcgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAADSUyVyN74ncgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAADPhCZyhL4tcgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAADotiJyY5QocgAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAAB2Qg1y1DE2cgAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAABk0ChyozU4cgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAABeHCZyml0rcgAAAAAAAAAA",
  "29 11 AAAAAAAAAAAAAAAAAAAAAAAAAACBCiZyngspcgAAAAAAAAAA",
  "29 15 AAAAAAAAAAAAAAAAAAAAAAAAAACyxiVyoFwwcgAAAAAAAAAA",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAACOeCdyLYkrcgAAAACBKy1M",
  "29 27 AAAAAAAAAAAAAAAAAAAAAAAAAACQ/yZyo0EtcgAAAAAAAAAA",
  "29 32 78y8UQAAAAAAAAAAWba4UU1Gt1GyTClylMUncgAAAACBKy1M",
  "29 30 moHASQAAAAAAAAAAeGjASYTsuUm5hSpym10ocgAAAAABmxVg",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAAABmSZyyi0tcgAAAAAAAAAA",
  "29 24 AAAAAAAAAAAAAAAAAAAAAAAAAACmfCZykIwtcgAAAAAAAAAA",
  "29 26 AAAAAAAAAAAAAAAAAAAAAAAAAACmfCZykIwtcgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAwzyVyBX4qcgAAAAAAAAAA",
  "29 34 AAAAAAAAAAAAAAAAAAAAAAAAAADe3CNyr1UzcgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAACRnSlyvRskcgAAAAAAAAAA",
  "29 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAmqilyZjUmcgAAAAAAAAAA",
  "29 5 AAAAAAAAAAAAAAAAAAAAAAAAAABeAiVydnMrcgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAABHeChyB6YtcgAAAAAAAAAA",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAAB0ViZyCjMscgAAAAAAAAAA",
  "29 37 AAAAAAAAAAAAAAAAAAAAAAAAAAA5uiZyWQAucgAAAAAAAAAA",
  "20 14 VGylaXdLLFaul/lOuvyfaesNmWnUWSZyto4ucmViXURm/9Zi",
  "20 0 HzSlaR61LFbqj/5OsxOgaVcom2lARiZyfpYscmViXURm/9Zi",
  "20 10 /VClaQOUK1YMJPdOiYmfaYuol2n3diZyVw0wcmViXURm/9Zi",
  "20 4 gE+laTCdLFaYcf1O0xCgaVazmmn4TSZyV58tcmViXUTA2NZi",
  "20 4 RiOlad91LFa9E/9OURSgaZ4um2kYRCZyfA8scmViXUSLFNdi",
  "20 3 gE+labW3LFZCS/xO0xCgaVazmmmJSSZyxhwtcmViXUSLFNdi",
  "20 3 NlalabCtLFZlyPtOMg+gaapymml0SyZyA1otcmViXUQyEddi",
  "20 25 NlalaYeULFZ6p/xOMg+gaapymml0SyZyA1otcmViXUQyEddi",
  "20 18 B0ulacAzqk1AJKVQ8fCfaZXommnXnXZLwPp/YGViXUSAmv1z",
  "20 18 iS+lacAzqk1AJKVQQAOgaUcdm2mavHZLwPp/YGViXUSAmv1z",
  "20 19 cxCladLfK1aFYfxOZ2OgaUy2mmkuCSdyIZwtcmViXUTWb9Zi",
  "20 36 OMSkaW60K1YDQv1OgeyhaZRnnGloOCdyDJUtcmViXURZF9di",
  "20 36 ijylacDtKlawCv1O6i6gaf3HnWnCtCZyyPgscmViXUTHC9di",
  "20 35 TcegaXhNKFZsovpOz4afaRY+nmmATSVyWacncmViXUTiZ9Ri",
  "20 35 yu2gac7NJlYbn/pOL9aeaen+nGnpKiVysXUncmViXUS6Y9Ri",
  "20 13 AsClaV3XLVYQmPtOKeGdacIhmGk43SVydOEscmViXUQoFtdi",
  "20 13 ucukacXRKVYZjv5OLkSiaVkJoGnjUSdyx5ctcmViXUQK9NZi",
  "20 12 3/GlaXnDNVaqohVPbnCeaZkcmmlFripyKRElcmViXUTyQsJi",
  "20 12 OFajaf42LFZoAgRP+JeiaQOMnWlH8iZyzlwlcoA2x2Ogx9pi",
  "20 2 zNa/aY7KIFYwwfVOfh6faTWwjWlpRSdyy4hEcqgBbkSgjOJi",
  "20 2 cBi7aaFvElbNfvVOYgKcaeWHnGkYqCVysao6cojBWET/HOJi",
  "20 16 6tuuafN8L1avjwNPPiqgafM/mGnlvSdyj/01cmViXURu7dxi",
  "20 16 IV+zaZeUQlaYywlPdQqkabchg2kP8SlylJs9chypdUT3zd1i",
  "20 8 Xo2jafuGJVavmPtOZn2eafThnWnNXiVyOUgqcsQYUkQ8oNZi",
  "20 8 yfqhaT7SIlaTCPtO+BOfaRGQnmkvWiVyLlApcsQYUkRAkNZi",
  "20 11 ubSkaUZfKlZwPwFPrhqgaZmInmlJQiZySeUpcmViXUT4Wtdi",
  "20 15 zZCjacCPKVYVOfVOxuShaccJkWkanCdyID8rcg03Y0RZmtJi",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAADBWSdyIosqcmViXUQ4+Cdy",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAk8iZyqMcqcmViXUT2+Cdy",
  "20 27 5hylaZchLFbLx/xOq/2habAWnGnhEydy4TMtcmViXURR/dZi",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAADcaSlyJIIocgAAAAAAAAAA",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAABLVSly9gYocgAAAAAAAAAA",
  "20 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAR3ipy0JEocgAAAAAAAAAA",
  "20 23 7lGlabr7K1ZpXf1OqDegaf7EmmnVzSZy9ZYscmViXUThBddi",
  "20 24 gE+laTy7LFZlyPtO0xCgaVazmml0SyZyA1otcmViXUSkC9di",
  "20 26 gE+laY+7LFbc/fpO0xCgaVazmml0SyZyA1otcmViXURm/9Zi",
  "20 21 dBCiaZ76J1Y0xvlOH1ifae7Im2lzoCVyuHgqchS/V0Rm/9Zi",
  "20 21 sFejaXcPKFal9vdOBZegaTYlnGkLaidyoDQscuGrWkRm/9Zi",
  "20 34 wFOsaXWSMlaNmwdPR6aeaTksk2neRSRyWYoycmViXUQzWddi",
  "20 17 Y2alaR45I3PnlFBoU1ujaZ4xq2mooClyE0wkcrvdFWBf8dZi",
  "20 17 Okmjac/KMXN6LVFoXkyjaRAAqmmT/C9ydpklcoZiEWCayNZi",
  "20 6 Y2alaSDvIXOXI1BoU1ujaZ4xq2mooClyE0wkcrvdFWBf8dZi",
  "20 5 3vGraevykXKT1pJDXhmjaUtXmmkKtSRy8l4rcjvkS0R72kg8",
  "20 22 AGmkadcCKlZ7APxO0bGiaYeejGlD6iVyQmYscnw9YETRw9Zi",
  "20 22 EUinab8KLFbxSf9OJAajaXfxhGnFlSRyFNMucoiTZETRw9Zi",
  "20 23 2yOlaRZ2LFbrAP9OFBSgaeU3m2nJQiZyHSoscmViXUTfHNdi",
  "20 37 Bt8ddyOMG3IoDZlmD24Yd7v2E3cpZidyjwwtctDtZF1WWrVG",
  "20 14 w1ClaTxhKlZS7vpO0UajaWmrmmmpbSZycEUxcmViXUQ6K9di",
  "20 0 WCelaQlvK1bf6f5O/jyhadT2mmlaTSZy+8UucmViXUQ6K9di",
  "20 10 pUmlabItKlYXz/hOtqyiafvYmmnIoSZyQ30ycmViXUQ6K9di",
  "20 4 4jmlaRLAKlaxIf5O3nCiaQe9mmmXWyZyiGowcmViXUSSK9di",
  "20 3 4jmlaVYQK1ZWQv1O3nCiaQe9mmn8UyZyUMIvcmViXUQNK9di",
  "20 25 rT6laQywKlZRiv1Ox7SiaU6zmmllVyZyNhgwcmViXUQUK9di",
  "20 18 jEKlacAzqk2YlQNEAOVRPHr1mmnA+n9gwPp/YGViXUSAmv1z",
  "20 19 cxClaenXKlYayfxO3IahablBnGkkYiZyKiUxcmViXUTgxddi",
  "20 36 Y+OkadnkKlYGZP5OiPGjaQZQnGnnYyZyKJUwcmViXUQBK9di",
  "20 35 z8igadBQJlarv/pOmHSgaX43nWmgOiVyLSopcmViXURgddRi",
  "20 13 O2ulae7oKlbQV/xOYPqgaViKmWnvoCZyNHUwcmViXURKK9di",
  "20 12 pyClaeWjIlZIGvZOZBOFaekxmmmOsh9yi1BbcmViXUT2Q9hi",
  "20 2 GqHEaUygRFb2DwpPVNWKaWH/kGlodlRy/XhqctclbEQqt7Vi",
  "20 16 +/+uaX8dLFaW3AVPOeShaYTdlmleZChywDg0cmViXURaJN5i",
  "20 8 pPCjaTH2I1btSPxOnrSeaRpCnGk1GCZyrMsncv2YVESuKtdi",
  "20 11 8NekaV0NLFZyfwBPEsGfaWaenGmfOSZytAYncmViXUSIKtdi",
  "20 15 K+ehaTBkI1Y4rvhOtPKjaZEsmWl5RyVyt+U0cpZTXUQUFNNi",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD9Kydy6D0rcmViXUSc8Sdy",
  "20 27 bRylaWvmKlb65P1O0QylaeOUm2ksnCZya/0ucmViXUQ4K9di",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAABnASly68IrcgAAAAAAAAAA",
  "20 30 AAAAAAAAAAAAAAAAAAAAAAAAAACM1ilyKAArcgAAAAAAAAAA",
  "20 23 GUylaQVSKlbR9P1OZuGhaTDXmmmijCZyCioucmViXUQ1K9di",
  "20 24 4jmlabMtK1b22PxO3nCiaQe9mmllVyZyNhgwcmViXUQgK9di",
  "20 26 4jmlaQdEK1ZzLvxO3nCiaQe9mmllVyZyNhgwcmViXUQ6K9di",
  "20 21 EgKiaVzYJlakWPpOOxehaSKNnGlZsiVyxVUschS/V0Q6K9di",
  "20 34 tVWsaWjyMFbPJAhPc+afaS1Jk2kn2yNypkUzcmViXUQwe9di",
  "20 17 XiClaZKJInPY2FBor7ijaWxOq2nAkypyIaIkcrvdFWB+Bddi",
  "20 6 0UqlaRVIJHM0Z1BodrOkacdmqWn6bClyEpskcrvdFWDcEtdi",
  "20 5 vL+raRIBlHKKJZNDcDGjaWR1nGkdlSRy65ItcjvkS0QEdEk8",
  "20 22 hPeiaefjJ1ZXJf1O8E2ladSGmWn3iidyqHEwcjVbXUQXA9di",
  "20 23 bx2laQumK1aIK/9Opv2gackxm2mlSiZyWEctcmViXUT/Ktdi",
  "20 37 3Lodd+YnIHKggZhm/RcZd8B9FXf0pCZy8tEuctDtZF0iS7VG",
  "14 3 dnKlaRa5KFag/gBPpbWjaStEmGkrGiZyC+EvcmViXURSJNdi",
  "14 25 dnKlaRa5KFag/gBPpbWjaStEmGkrGiZyC+EvcmViXURSJNdi",
  "14 36 tr2kab2GKlY2nwFPLESfacGGmmmMmSVyXxEwcmViXURCI9di",
  "14 36 Bgylad9LK1Y8YwJPkl+eadqwmmmpUyZyg4UwcmViXUS5I9di",
  "14 35 HdGgafqzJFaARvtOC++gaRWgnGmz5yRyYz4ocmViXUSMctRi",
  "14 35 OOugaVXfJFaAfPtOCfWfac4bnGncMCVyrY8ocmViXUS2ctRi",
  "14 13 Vo2lacrCKFbSxwJPSgafadmklmmlXyZyw1wwcmViXUSyI9di",
  "14 13 7uukadxYKlbvXgBPZpumaZhNmmmx4iVyLogucmViXUS6Hddi",
  "14 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "14 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "14 2 Dia4adToKlashdVOZtDTaV5YjGn5sQRyHRAzcrAwb0Rg4sJi",
  "14 2 J/KxaV0mJlZMKONO9dnEae+PmWktjAdymlsscj/LV0Sk08Ji",
  "14 16 7imvacrQKlZPmQhPg0ulaQ5SlGnrwyhyPXQ1cmViXUQYBd5i",
  "14 16 vme1aSM3Lla0fxVPSX+vadW/g2kdLyhybIFFcpvqeESnEN5i",
  "14 8 axyjaTlgJ1YBe/1OfCqgaSIMnWk+YiZymaYpcieHUURkH9di",
  "14 8 xGiiaVENJVbRXvtOSLqfaR9bnmkbfCVyE6QncieHUURNGNdi",
  "14 11 IqGkaUFjLlZlFf1OlsCdaWcvommqrCZyb2wmcmViXURsMddi",
  "14 15 r/qlaTfzE1b+KQBPecynae6/i2liSCJy5MAwcobWZESn9tJi",
  "14 1 AAAAAAAAAAAAAAAAAAAAAAAAAADOSyhyBMEqcmViXUSi9ydy",
  "14 1 AAAAAAAAAAAAAAAAAAAAAAAAAADmeidyzCkucmViXURl9ydy",
  "14 27 /UilaRfUKVaR1gBPFIaiaWIZmmnIuCdyLHktcmViXURUJtdi",
  "14 32 AAAAAAAAAAAAAAAAAAAAAAAAAACXQyhysG4qcgAAAAAAAAAA",
  "14 32 AAAAAAAAAAAAAAAAAAAAAAAAAADY/ipynggmcgAAAAAAAAAA",
  "14 30 AAAAAAAAAAAAAAAAAAAAAAAAAAByLCxy+ZQqcgAAAAAAAAAA",
  "14 23 ClClaVK0KVbBZwFPoKyiaTeKmWkbMyZyoUQucmViXUR+JNdi",
  "14 24 dnKlaRa5KFag/gBPpbWjaStEmGkrGiZyC+EvcmViXURSJNdi",
  "14 26 dnKlaRa5KFag/gBPpbWjaStEmGkrGiZyC+EvcmViXURSJNdi",
  "14 21 dnKlaRa5KFag/gBPpbWjaStEmGkrGiZyC+EvcmViXURSJNdi",
  "14 34 QT+saZdRMlZHqAtPbG6gaaWGkmkveCNygp8zcmViXUSSdNdi",
  "14 17 okmlaQAAAAAAAAAAC/ajaXQQp2m6tyRy6D0lcgAAAACXJNdi",
  "14 17 kjejaQAAAAAAAAAArqOhaV2QqmnQFy5yGy0lcgAAAAA509Zi",
  "14 6 qP+kaQG0M3P10lBoTdWjacrnqWm8/ihypFgkcrvdFWBTDNdi",
  "14 5 zRWraXRenHKBfpRDQ7iiaf29m2lqUiVyYHQvcjvkS0RKbEk8",
  "14 22 1XKmaRPEGVZ8YvpOlhqnad4PjGlcQSZygN8sckoLYUQb/NZi",
  "14 23 bTClaXVOKlY93f9OH2+haZJ0mmkmNyZysRMtcmViXUSxKNdi",
  "14 37 3Aked+M/GXLfXJNmHFocdzUdEnfVmiVyo4cwctDtZF0sU7VG",
  "0 3 SiqlaT3nKlZbCQBP4gqhacMMmmn2MiZymt8scmViXUQ+Kddi",
  "0 3 tjKlacOXKlY0LgBP8l+hafq1mWmILiZy+kktcmViXUSyKNdi",
  "0 25 tjKlaUwFKlYe8v9O8l+hafq1mWmILiZy+kktcmViXUSyKNdi",
  "0 36 lPukaYtvK1boDwBPKtWfaSs4m2mOCyZyfKMtcmViXURCI9di",
  "0 36 Rw+laTyyK1b7MQBPBmifaYsom2nFSyZyVagtcmViXUS5I9di",
  "0 35 L8qgaWvJJVbcG/tOPnWfaVHznGkgEiVyfn8ncmViXUSMctRi",
  "0 35 4tCgaYrfJVb4JPtOV0WfaRbxnGl5KSVy8IQncmViXUS2ctRi",
  "0 13 XDGlaU3ZKlZrDQBPh3SfabaUmWkeQSZyTE8tcmViXUSyI9di",
  "0 13 dgelaeFMK1bWz/9Og/yhaYgcm2n2ESZyxdoscmViXUS6Hddi",
  "0 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "0 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "0 2 BGDLaevZKlZ6jp9OKhfbaaa4kGkqu/VxEvYzcjtWbkRg4sJi",
  "0 2 LXXJaWPwKFa2e6ROW3LXaXiIk2krM/dxrpYwcjUCZUSk08Ji",
  "0 16 p5yvaarTL1Zykg1PACCjaQuylWnkxChysek2cmViXUQYBd5i",
  "0 16 3RexaTUEMVYV1w9PEv2kadbykmlUeShyPEg8cu5MZUSnEN5i",
  "0 8 o4KkaRvuKVaqI/9OQjKgafCym2nSSyZy5RArchqKV0RkH9di",
  "0 8 YUekaTfLKFaOhv5OOEegaa2HnGnG7yVyKjQqchqKV0RNGNdi",
  "0 11 xvWkafwJLVZQMP9OP0GfaSQXnWnMXiZyFrApcmViXURsMddi",
  "0 15 nIGgaYQXG1Y60fpOeWOhacw6l2lKyyNyJ88pcviyV0Sn9tJi",
  "0 1 AAAAAAAAAAAAAAAAAAAAAAAAAABUgidy11sqcmViXUSi9ydy",
  "0 1 AAAAAAAAAAAAAAAAAAAAAAAAAADbOSdypJErcmViXURl9ydy",
  "0 27 3h+lae0mK1Zw6/9OSqCgaffImmnavyZylXMscmViXURUJtdi",
  "0 32 AAAAAAAAAAAAAAAAAAAAAAAAAADArChyUBEocgAAAAAAAAAA",
  "0 32 AAAAAAAAAAAAAAAAAAAAAAAAAADVjylyF5smcgAAAAAAAAAA",
  "0 30 AAAAAAAAAAAAAAAAAAAAAAAAAACLLStyp7UncgAAAAAAAAAA",
  "0 23 fCGlaU8MK1bt7f9OHsGgaa+QmmmPOCZy77IscmViXUR+JNdi",
  "0 24 SiqlaXIYK1Y0LgBP4gqhacMMmmmILiZy+kktcmViXUSaJ9di",
  "0 26 Siqlabc5K1aacABP4gqhacMMmmmILiZy+kktcmViXURSJNdi",
  "0 21 6FSgaWGeI1bAIvtO+/CfaWfjnGlAFSVyZIEocmcGVERSJNdi",
  "0 21 thmiaVP0I1bjB/5OogSjaXCTnWlSJidyWrArcnrnWERSJNdi",
  "0 34 dh2sadAWM1aOEwpPp/WeaTA4k2nYciNyaLoycmViXUSSdNdi",
  "0 17 MrmkaQAAAAAAAAAA3Oyiae89qGnJaCdykGIkcgAAAACXJNdi",
  "0 17 +DmjaQAAAAAAAAAA3rWiaWMRq2k4ZC1y0QMlcgAAAAA509Zi",
  "0 6 lqWkaTIpLnOwv09o2/KiaQcfqWkg/Shy6iYkcrvdFWBTDNdi",
  "0 5 tIiqacy8mHJyH5ND0YOiaQyqnGnh6yRyf/crcjvkS0RKbEk8",
  "0 22 SEGiaVV0HlZc9fpO+q6iabizmGkPLydyR2gqchmmWkQb/NZi",
  "0 22 ClGmaU2JGlbDzfhO0KGlaWnBjGkGPCZyZvorckoLYUQb/NZi",
  "0 23 BRmlaQk+K1ZHnv9Ot2mgaVrzmmlVPCZyZyAscmViXUSxKNdi",
  "0 37 o64ddzfdF3IMDJdmI70Zd1wqFXd7LCZy75EtctDtZF0sU7VG",
  "10 3 l8WlaXxVJ1aBaAFPKdCladKdl2kvJSZyKsYxcmViXUS+Hddi",
  "10 3 zrClad2bJ1YhWgFPS1ylady6l2lDHiZye2wxcmViXUSCH9di",
  "10 25 zrClaTYDKFY3cQFPS1ylady6l2lDHiZye2wxcmViXUSCH9di",
  "10 36 4W6kafboKVamQAJPLuueaaJNmWkmISVyoLYwcmViXURCI9di",
  "10 36 TAilaW37KlYCQANP1FmeaT5WmmkKTSZyLsMxcmViXUS5I9di",
  "10 35 +NegaaTwI1b9SvtOqqWiaTqpnWnYuyRyRWsocmViXUSMctRi",
  "10 35 9QmhaZlFJFZkq/tOHcWgaT+5m2lUPSVyAk8pcmViXUS2ctRi",
  "10 13 EvalabBbJ1Zc6ANPZR6haTaFlWmEoiZyQxoycmViXUSyI9di",
  "10 13 /8Wkae/DKVbcOQBPkkepaaZDmWnt5SVyqp8vcmViXUS6Hddi",
  "10 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "10 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "10 2 XzqzaSrXKFaGXuROCAndaVgffWmknQpyNWI0coIMfERg4sJi",
  "10 2 OEmpaRslI1aGAfJOgCG6aXn6m2mzFA9ytgYrcgkOVESk08Ji",
  "10 16 7KKuaSN7KFb+0wVPUnynadaplGlPvChyRWI0cmViXUQYBd5i",
  "10 16 s8e7aRDJLVZPtSZPbJ/CaTPcbWkw+ydydm1OcnsakkSnEN5i",
  "10 8 h8GhaRU2JlYZIvxOBvyfac0BnmnAeCZyqgMocuJpT0RkH9di",
  "10 8 OsugacEZI1b/DPpOo+yeaQmRnmlGMSVy2u0lcuJpT0RNGNdi",
  "10 11 ryekaYkoL1Z2+vlOFeqcabUNpWk8Hidy0wskcmViXURsMddi",
  "10 15 Fw+sad6MD1aMVwVP7L6taR3fhGmbzCByFvM0cnK4bUSn9tJi",
  "10 1 AAAAAAAAAAAAAAAAAAAAAAAAAADvGSlyPpIqcmViXUSi9ydy",
  "10 1 AAAAAAAAAAAAAAAAAAAAAAAAAABvxydyYYwvcmViXURl9ydy",
  "10 27 BHSladT1KFZ85QBPluajaeuymWlZrShy9tItcmViXURUJtdi",
  "10 32 AAAAAAAAAAAAAAAAAAAAAAAAAABdvydyrH8rcgAAAAAAAAAA",
  "10 32 AAAAAAAAAAAAAAAAAAAAAAAAAADzfSxyR9okcgAAAAAAAAAA",
  "10 30 AAAAAAAAAAAAAAAAAAAAAAAAAAB6LS1y2hgscgAAAAAAAAAA",
  "10 23 LIOlaYfNKFZdCgJPuP+jaYQwmWlNQSZyUQ8vcmViXUR+JNdi",
  "10 24 l8WlaSUhJ1YhWgFPKdCladKdl2lDHiZye2wxcmViXUSZIddi",
  "10 26 l8WlaS74JlazPgFPKdCladKdl2lDHiZye2wxcmViXURSJNdi",
  "10 21 wIWraUauLVZnBAlPcZSnacaWk2meOidyYtc2clnsZERSJNdi",
  "10 21 emOpaSRSLVbE2gRPtF2kaTzekmkrKCVysdEzciAWYURSJNdi",
  "10 34 dmKsaXueMVbPZQxP40ehaX9ikmk6kSNy3MgzcmViXUSSdNdi",
  "10 17 hOilaQAAAAAAAAAAQDOlaSWppmn8SyNyxvMlcgAAAACXJNdi",
  "10 17 Ly+jaQAAAAAAAAAAFsWgaYg5qmmr3S5yKdwlcgAAAAA509Zi",
  "10 6 wGKlaZE3NnPLIlJo95ikaZqhqmkHEClyRkkkcrvdFWBTDNdi",
  "10 5 MKuraUw9nnI4I5ZD56yiaUEDm2nLpCVyLI0xcjvkS0RKbEk8",
  "10 22 qgyraUQxF1bpnfhOP9KqaZUihGnxgSVy4UEtcm6DZUQb/NZi",
  "10 22 CpamafgQGVYEIPtODPSnabjri2lnWiZy2ggtckoLYUQb/NZi",
  "10 23 RUqlabfHKVaABABPUkCiaQY1mmnCOyZyQ8gtcmViXUSxKNdi",
  "10 37 xnAedxW1GnJWYZBmXNYedwtSEHdkIyVy508yctDtZF0sU7VG",
  "4 3 QkOlaUwFKlaacABPegeiafcqmWn7JiZyGxAucmViXUSaJ9di",
  "4 3 Z1OlaW6FKVYrqQBPRaWiaZvFmGkfISZyuMAucmViXUSCJtdi",
  "4 25 Z1OlaRa5KFbxSQBPRaWiaZvFmGkfISZyuMAucmViXUSCJtdi",
  "4 36 y+akaUDzKlblgQBP/5yfafkIm2mj0iVyGCcvcmViXUSYG9di",
  "4 36 Jg6laax9K1aIyABPFeaeaUr5mml2USZy+VkvcmViXUSUHNdi",
  "4 35 qsygaVIsJVb6JvtOX+afaZGinGmr/CRySvEncmViXUTHb9Ri",
  "4 35 9dmgaYhNJVbSOftO8XyfaZCTnGmJLCVyOxMocmViXUQecNRi",
  "4 13 MlGlafy6KVagnwBP3v+eafdCmGmHSyZy9f8ucmViXUR7HNdi",
  "4 13 Yf6kaYLFKlY+CgBPuNCjaTjYmmnM8iVy89QtcmViXUSMENdi",
  "4 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "4 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "4 2 Yq7AaZfrK1Y+JLBOdt3VaTVmkGlqxv9xktAyctNQbETo+MNi",
  "4 2 Tha9aThMKFad7LlODrbOaYqIlmke3gFyvUgtcjzGW0T128Ni",
  "4 16 6XSvaVXCLFZvRQxPCuSjaebLlGl8xihyHS02cmViXUT25d1i",
  "4 16 snmyadEaL1bZwhBPW0WoaboYjmmtSyhyfh5BcnqqbkTq/N1i",
  "4 8 eQCkafRqKFZwv/5OfTygaTo7nGm/ViZyQmgqcszEU0QFFNdi",
  "4 8 TpSjaauVJlZ/o/1OdDagad+GnWmtriVyN9MocszEU0T7Bddi",
  "4 11 S9qkaRHYLVaqzP5OYpueabz6nmklgiZyJvAncmViXUT0N9di",
  "4 15 7maiaWLsFlbx6ftOwNijaeEvkmnxBSNyV9AtcjMeX0TP2tJi",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC45ydy66sqcmViXUTz/Sdy",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAABAWSdybQ0tcmViXUR7/Sdy",
  "4 27 bi6laYVuKla9OwBPmEehaZhummntPSdychctcmViXUTBIddi",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAABceihyOnIpcgAAAAAAAAAA",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAADWRypyX3QmcgAAAAAAAAAA",
  "4 30 AAAAAAAAAAAAAAAAAAAAAAAAAAANrityiFgpcgAAAAAAAAAA",
  "4 23 xjGlaZdNKlZZSgBPxXahaR8LmmlfMyZyi5wtcmViXUQXHtdi",
  "4 24 QkOlaQVbKlYrqQBPegeiafcqmWkfISZyuMAucmViXURSJNdi",
  "4 26 QkOlacOXKlag/gBPegeiafcqmWkfISZyuMAucmViXUS+Hddi",
  "4 21 lRKiaVQ6JlZNXfxOIEWhabxAm2n6liVyBU0scrcGWUT+29pi",
  "4 21 0j2jaXBkJlb8qP5OvUOjaYiym2k2myZy79gtcoBIW0QhTNdi",
  "4 34 aymsaSeyMlYAdApP0YOfaSLakmkdcyNya00zcmViXURAbtdi",
  "4 17 mOukaQAAAAAAAAAAhjOjabyxp2mc2yVyKtgkcgAAAABuONdi",
  "4 17 nzmjaQAAAAAAAAAASE+iaTPjqmnCuy1y4PIkcgAAAAC/1tZi",
  "4 6 DsWkaYhvMXOl5E9obDWjaaJaqWny+yhyYUwkcrvdFWAUBtdi",
  "4 5 gLqqaWDUmnIhWZNDYZiiaXFInGlKIiVyEuktcjvkS0SfY0k8",
  "4 22 VLajaROnG1ZZtvpO2mSkaWUrk2lGsSZy1goscmY6XkRz9dZi",
  "4 22 /1ymaaQkGlY1LvlO+i+maVtjjGlKPCZyao0sckoLYUTI9dZi",
  "4 23 NSGlaU60Klbcrf9O48agaQyzmml0OCZyPKQscmViXUR/Jtdi",
  "4 37 Ts4dd3WRGHJ+Y5ZmwK8ad23mE3dc3yVyQjsvctDtZF25W7VG",
  "4 3 eh2laaNjK1a6zf9OAo2gaQSnmmlyOiZydjgscmViXUQPKtdi",
  "4 25 xiGlaT3nKlYzwf9OiLagaVBwmmnWNyZyEnEscmViXUTJKddi",
  "4 36 AgalaeOrK1Zq0P9OF/SfaTJMm2mIJyZywaYscmViXUQTJ9di",
  "4 35 4cigac8pJlbsFftOQ0SfacssnWkDHSVyCjsncmViXUTtc9Ri",
  "4 13 CSGlabZlK1ZUyv9Ol8KfaSBpmmlZQCZymGkscmViXURKJ9di",
  "4 2 0jPXaenrJVbA645OtXLPaUxtj2mvG+xxiD84col+dUTs0cFi",
  "4 16 JLGvafAIMlbkPw5PLqyiadt1lmmfwyhyCCM3cmViXUS8FN5i",
  "4 8 DMikaZjdKlbiV/9OCCagaSN2m2kBRyZyoFQrchkvWkQfJddi",
  "4 11 NwOlaROALFatX/9OiKWfab4wnGnvTyZyEp0qcmViXUQnLtdi",
  "4 15 6YqfaZXTHVYmVvpOWwOgaVyWmmnDLyRyylEncndJU0SUBNNi",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAADSTydyyxgqcmViXUR39Cdy",
  "4 27 RBilaWeGK1bPvf9Om1WgaY8Lm2nzgCZyoAYscmViXUSbKNdi",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAixChymj4ncgAAAAAAAAAA",
  "4 30 AAAAAAAAAAAAAAAAAAAAAAAAAABs7SpyKcMmcgAAAAAAAAAA",
  "4 23 DxmlaSB2K1b6vf9OSWigaRfummkZPSZyiSUscmViXUSwJ9di",
  "4 24 eh2laeJ8K1Yr4v9OAo2gaQSnmmnWNyZyEnEscmViXUQ+Kddi",
  "4 26 eh2labmNK1ZbCQBPAo2gaQSnmmnWNyZyEnEscmViXUSaJ9di",
  "4 21 OXSfab1JIlYwhPpOpEKfaVm6nWnp1CRySY0mctRUUUQAItVi",
  "4 34 OhesaVVIM1YE4glPErCeaaZ5k2midCNyP1YycmViXUS5d9di",
  "4 17 N5+kaQAAAAAAAAAAdtOiadaWqGmIPihy7CAkcgAAAABXG9di",
  "4 6 VZWkabYqLHN/sk9o0NeiaZsJqWlW/yhydQYkcrvdFWBwD9di",
  "4 5 yG6qaSaGl3JJBpND9HqiaYfhnGmKziRy/+AqcjvkS0SfcEk8",
  "4 22 R4OhabdfIFYmK/tOBr2hacpinGkGcidyci4pcjSOWERs/9Zi",
  "4 23 yBSlaUmOK1btlf9OjT2gad8im2lLPyZyXNcrcmViXUTJKddi",
  "4 37 W54ddxZ7F3IXWJdm70AZd/HoFXcZViZyjp8sctDtZF3jTrVG",
  "3 18 x0KlacAzqk1AJKVQAOVRPEZ0dF3A+n9gwPp/YGViXUSAmv1z",
  "3 18 9SmlacAzqk1AJKVQAOVRPGjadF3A+n9gwPp/YGViXUSAmv1z",
  "3 19 cxClaboUKVa1zABPp52iaUbllmkjwCZyxpcucmViXURVN9Ri",
  "3 36 y+akaaswK1Z44QBP/5yfafkIm2kz7yVyqnkucmViXUQTJ9di",
  "3 36 Jg6laRCYK1a2TAFPFeaeaUr5mmkLTyZy05EucmViXURNJ9di",
  "3 35 qsygaVR1JVb0MPtOX+afaZGinGlXByVyp7wncmViXUTtc9Ri",
  "3 35 9dmgabmRJVaATftO8XyfaZCTnGnUKiVyss0ncmViXUQCdNRi",
  "3 13 MlGlafhHKlYYOAFP3v+eafdCmGn0RCZyXy8ucmViXURKJ9di",
  "3 13 Yf6kaUwGK1ZXNgBPuNCjaTjYmmlRACZyv2ItcmViXURPJNdi",
  "3 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "3 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "3 2 Yq7Aafb4K1bIabpOdt3VaTVmkGkWtPtxyAUzcodTbETs0cFi",
  "3 2 Tha9aVwjKVYpuchODrbOaYqIlmmalP1xl14ucrFDX0SFysFi",
  "3 16 6XSvaRAcLlanFgtPCuSjaebLlGkwxihyq5A2cmViXUS8FN5i",
  "3 16 snmyae7iL1blrxFPW0WoaboYjmmGXyhyqcM+cqzYaUSJGt5i",
  "3 8 eQCkaWAcKVYpYv5OfTygaTo7nGkiUSZyLsEqckRsVUQfJddi",
  "3 8 TpSjafGWJ1aI5PxOdDagad+GnWkzzSVy5H8pckRsVUSPIddi",
  "3 11 S9qkabp7LVZ8Y/5OYpueabz6nmmKbyZyF8oocmViXUQnLtdi",
  "3 15 7maiaf7QGFbNE/1OwNijaeEvkmnaZyNyq/crchimW0SUBNNi",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAOtSdyiowqcmViXUR39Cdy",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA0SSdyVVsscmViXURZ9Cdy",
  "3 27 bi6laS3IKlYdewBPmEehaZhummkL/yZyrM4scmViXUSbKNdi",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAjlChyK84ocgAAAAAAAAAA",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC/6yly7ZImcgAAAAAAAAAA",
  "3 30 AAAAAAAAAAAAAAAAAAAAAAAAAADgbStyW5MocgAAAAAAAAAA",
  "3 23 xjGlaY+oKlZLoABPxXahaR8LmmlUNSZyPzAtcmViXUSwJ9di",
  "3 24 QkOlaUwFKlaacABPegeiafcqmWn7JiZyGxAucmViXUSaJ9di",
  "3 26 QkOlaUwFKlaacABPegeiafcqmWn7JiZyGxAucmViXUSaJ9di",
  "3 21 lRKiaTjvJFZMkv1OIEWhabxAm2nrVSVyEG0qctGZVkQAItVi",
  "3 21 0j2jafkuJVZzRv9OvUOjaYiym2m13yZyEMgsciogWkRiENdi",
  "3 34 aymsaWnkMlbzzgpP0YOfaSLakmlaciNyzAwzcmViXUS5d9di",
  "3 17 mOukaQAAAAAAAAAAhjOjabyxp2lolyZyiZ8kcgAAAABXG9di",
  "3 17 nzmjaQAAAAAAAAAASE+iaTPjqmkljy1yUO0kcgAAAAB10dZi",
  "3 6 DsWkaXrtL3MvFlBobDWjaaJaqWkC/Chymj0kcrvdFWBwD9di",
  "3 5 gLqqaXHZmXKXm5NDYZiiaXFInGnVByVy8/sscjvkS0SfcEk8",
  "3 22 VLajaYTnHFb2m/pO2mSkaWUrk2mi7iZyUlkrclGLXERs/9Zi",
  "3 22 /1ymaeZWGlYoiflO+i+maVtjjGmHOyZyykwsckoLYURC/9Zi",
  "3 23 NSGlabH0Klbwu/9O48agaQyzmmkOOiZy1mQscmViXUTJKddi",
  "3 37 Ts4dd0c5GHJoqJVmwK8ad23mE3fgBCZyv3EuctDtZF3jTrVG",
  "3 18 UUqlacAzqk1AJKVQAOVRPG9YdF3A+n9gwPp/YGViXUSAmv1z",
  "3 36 ZOCkacgTK1a3BwFPMo2faQL4mmn24SVyMM8ucmViXUR8Jtdi",
  "3 35 Zs2gaS1SJVYmNftO3gygaX6UnGlfAiVyM9YncmViXUS3c9Ri",
  "3 13 0VqlaY8FKlbsfQFPKuueaeLul2muRyZyk5IucmViXUS8Jtdi",
  "3 2 87C+aX0HLFYDkL5Omd/UaZj/j2kmzf1xdeAyctwlbEQ1CsJi",
  "3 16 7mivaYtxLVa1mApPIR2kafujlGl5xihywGI2cmViXURQEt5i",
  "3 8 ddqjaQ/GKFaLOf5ORDygaVthnGm2UyZy4JgqcjyaVEQ7JNdi",
  "3 11 o9GkafaoLVYsMf5O1XCeaa2Mn2nydyZyM2MocmViXUSpLtdi",
  "3 15 +fmiaV7lF1ZOm/1O04ekaTLxkGkxOiNyStwscvpQXURsAtNi",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAACYzCdyI50qcmViXUT19Cdy",
  "3 27 wzKlabmdKlZ4kgBP43yhaYZbmmlMHCdyrPIscmViXURBKNdi",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAABQiChyfB0pcgAAAAAAAAAA",
  "3 30 AAAAAAAAAAAAAAAAAAAAAAAAAACziytyD/IocgAAAAAAAAAA",
  "3 23 qDalaSl9KlZZxQBPH62habjtmWlDNCZyoWQtcmViXUQyJ9di",
  "3 24 zUqlaaLHKVYRjABPRFKiaeX3mGkOJCZy02QucmViXUQYJ9di",
  "3 26 zUqlaaLHKVYRjABPRFKiaeX3mGkOJCZy02QucmViXUQYJ9di",
  "3 21 AJuiabaJJVY4H/5OIKuhaXHDmmkQdCVyb00rchS/V0S7ctVi",
  "3 34 +yysaQLNMlaW9gpP/62facHFkmmOciNy8iwzcmViXUQ8d9di",
  "3 17 v/qkaQAAAAAAAAAAb06jac6Pp2nqPCZyVrokcgAAAAC+HNdi",
  "3 6 gc6kaQSpMHOiMFBoW02jaQVwqWna+yhyVkUkcrvdFWD1Dtdi",
  "3 5 WsmqaV1SmnLcvJNDsJ6iaXounGlNFCVyIG0tcjvkS0T0b0k8",
  "3 22 IiekaY1KHFZ2lPpO/d6kaVLNkWm/0SZy17IrcvFZXUTp/tZi",
  "3 23 qSOlaaXVKlb1wf9Og+OgaVWlmmk7OSZy5oIscmViXUSeKddi",
  "3 37 2tcdd4BiGHI2TZVmcvcad8uQE3cz8yVyLtIuctDtZF2NT7VG",
  "25 18 UUqlacAzqk1AJKVQAOVRPG9YdF3A+n9gwPp/YGViXUSAmv1z",
  "25 18 TzKlacAzqk1AJKVQAOVRPEy2dF3A+n9gwPp/YGViXUSAmv1z",
  "25 19 cxClaboUKVa1zABPp52iaUbllmkjwCZyxpcucmViXURVN9Ri",
  "25 36 ZOCkaerkKlYwxQBPMo2faQL4mmn24SVyMM8ucmViXUR8Jtdi",
  "25 36 zw2laVl3K1b9JAFPDseeaTzsmmlGUCZyBPMucmViXUS/Jtdi",
  "25 35 Zs2gaREcJVbtLftO3gygaX6UnGlfAiVyM9YncmViXUS3c9Ri",
  "25 35 tdygaWI+JVZwR/tOTI+fae57nGmUKyVyde4ncmViXUTPc9Ri",
  "25 13 0VqlaSqaKVbQBwFPKuueaeLul2muRyZyk5IucmViXUS8Jtdi",
  "25 13 jPukac62KlYlKgBPqFSkadTCmmmN+SVyQpotcmViXURKI9di",
  "25 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "25 12 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "25 2 87C+aQTVK1aKdLdOmd/UaZj/j2kmzf1xdeAycrAwb0Q1CsJi",
  "25 2 g6K6aTwKKFZjacROQ53MaQIsl2nWxP9xcMUtcj/LV0SqAcJi",
  "25 16 7mivacp5LFZNcgtPIR2kafujlGl5xihywGI2cmViXURQEt5i",
  "25 16 M+qyaaT0LlbuZBFPkVOpadmLjGmsVShyj98/cpvqeEQCGd5i",
  "25 8 ddqjaZ9EKFbgfv5ORDygaVthnGm2UyZy4JgqcieHUUQ7JNdi",
  "25 8 EWGjaQ5eJlY9Hf1OUCigacm9nWmOviVyZi4pcieHUUQfINdi",
  "25 11 o9GkacnrLVZRhf5O1XCeaa2Mn2nydyZyM2MocmViXUSpLtdi",
  "25 15 +fmiaeqCFla0tfxO04ekaTLxkGkxOiNyStwscobWZERsAtNi",
  "25 1 AAAAAAAAAAAAAAAAAAAAAAAAAACYzCdyI50qcmViXUT19Cdy",
  "25 1 AAAAAAAAAAAAAAAAAAAAAAAAAACSUCdyALEscmViXUTS9Cdy",
  "25 27 wzKlaeJZKlb4aABP43yhaYZbmmlMHCdyrPIscmViXURBKNdi",
  "25 32 AAAAAAAAAAAAAAAAAAAAAAAAAABQiChyfB0pcgAAAAAAAAAA",
  "25 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB9FipyPYcmcgAAAAAAAAAA",
  "25 30 AAAAAAAAAAAAAAAAAAAAAAAAAACziytyD/IocgAAAAAAAAAA",
  "25 23 qDalafk4KlbphQBPH62habjtmWlDNCZyoWQtcmViXUQyJ9di",
  "25 24 zUqlaStpKVakXABPRFKiaeX3mGkOJCZy02QucmViXUQYJ9di",
  "25 26 zUqlaStpKVakXABPRFKiaeX3mGkOJCZy02QucmViXUQYJ9di",
  "25 21 AJuiaZuJJlYsMf1OIKuhaXHDmmkQdCVyb00rcmViXUS7ctVi",
  "25 21 0j2jaUaCJFYzAwBPvUOjaYiym2mgvyZypkctcrKNW0RSJNdi",
  "25 34 +yysaRemMlbksgpP/62facHFkmmOciNy8iwzcmViXUQ8d9di",
  "25 17 v/qkaQAAAAAAAAAAb06jac6Pp2nqPCZyVrokcgAAAAC+HNdi",
  "25 17 azmjaQAAAAAAAAAAwTGiaV3Vqmmsoy1yDO0kcgAAAAC70dZi",
  "25 6 gc6kaSLDMXNMBVBoW02jaQVwqWna+yhyVkUkcrvdFWD1Dtdi",
  "25 5 WsmqacgLm3K0hZNDsJ6iaXounGlNFCVyIG0tcjvkS0T0b0k8",
  "25 22 IiekaZpiG1Y0ovpO/d6kaVLNkWm/0SZy17IrckoLYUTp/tZi",
  "25 22 j2CmaZQYGlYZbflOKFqmafpOjGm7OyZy8GwsckoLYUTF/tZi",
  "25 23 qSOlaRemKlakt/9Og+OgaVWlmmk7OSZy5oIscmViXUSeKddi",
  "25 37 2tcdd5qmGHJJ5ZVmcvcad8uQE3cz8yVyLtIuctDtZF2NT7VG",
  "18 36 z+ykacAzqk1AJKVQvqLVWQx8i2jA+n9gwPp/YGViXUSAmv1z",
  "18 36 HgulacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YGViXUSAmv1z",
  "18 35 Rs2gacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YGViXUSAmv1z",
  "18 35 vtegacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YGViXUSAmv1z",
  "18 13 cD6lacAzqk1AJKVQAOVRPKlhs13A+n9gwPp/YGViXUSAmv1z",
  "18 13 hA2lacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YGViXUSAmv1z",
  "18 12 n9alacAzqk1AJKVQAOVRPEC3c13A+n9gwPp/YGViXUSAmv1z",
  "18 12 iKmgacAzqk1AJKVQAOVRPPE+eV3A+n9gwPp/YIA2x2OAmv1z",
  "18 2 yCe4acAzqk1AJKVQAOVRPOtec13A+n9gwPp/YFu9bESAmv1z",
  "18 2 3TKzacAzqk1AJKVQAOVRPIKjdF3A+n9gwPp/YHL7YESAmv1z",
  "18 16 +XivacAzqk1AJKVQAOVRPE2hc13A+n9gwPp/YGViXUSAmv1z",
  "18 16 VhS0aXf+w01xNNk904TsdS1pIWGwZjRcb1IMXxwsaETEQCZd",
  "18 8 eXajacAzqk1AJKVQAOVRPMtTdV3A+n9gwPp/YOcgVkSAmv1z",
  "18 8 LSujacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YOcgVkSAmv1z",
  "18 11 gdukacAzqk1AJKVQAOVRPE9udl3A+n9gwPp/YGViXUSAmv1z",
  "18 15 E3akaRwAx03dsNE9653odc7nImEBTzZc7MUFXylIWkRHRSld",
  "18 1 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YGViXUTA+n9g",
  "18 27 6i+lacAzqk1AJKVQAOVRPFNTp3TA+n9gwPp/YGViXUSAmv1z",
  "18 32 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YAAAAAAAAAAA",
  "18 30 AAAAAAAAAAAAAAAAAAAAAAAAAADA+n9gwPp/YAAAAAAAAAAA",
  "18 23 yS6lacAzqk1AJKVQAOVRPCnLdF3A+n9gwPp/YGViXUSAmv1z",
  "18 24 x0KlacAzqk1AJKVQAOVRPEZ0dF3A+n9gwPp/YGViXUSAmv1z",
  "18 26 x0KlacAzqk1AJKVQAOVRPEZ0dF3A+n9gwPp/YGViXUSAmv1z",
  "18 21 V2OkaekMKFawiv9O6TGhaVgdmmmgJyZyZ30tchS/V0Qe7tli",
  "18 21 KpGkaWeao1tGvRBdXevxQXq/LVWXxqtIA5M+bmA+p3Jwu9di",
  "18 34 MiWsaajiyGxubYxSO6Sfan66KHJOS6RRhrWyUWViXUTiRuZs",
  "18 17 Qs6kaQAAAAAAAAAAAOVRPADlUTzA+n9gwPp/YAAAAACAmv1z",
  "18 17 oUajaQAAAAAAAAAAAOVRPADlUTzA+n9gwPp/YAAAAACAmv1z",
  "18 6 f7KkacAY80zA2UdLAOVRPCFRe13A+n9gwPp/YLvdFWCAmv1z",
  "18 5 cJWqaQB0lG8AF21EAOVRPDKTd13A+n9gwPp/YDvkS0QAdJRv",
  "18 22 BhOlacAzqk1AJKVQAOVRPCCncV3A+n9gwPp/YL3iW0SAmv1z",
  "18 22 xlimaSRVsGyjJ3tSZFCmardDInJ7FKdRhPWrUUoLYURrzuVs",
  "18 23 HCGlacAzqk1AJKVQAOVRPMsLdV3A+n9gwPp/YGViXUSAmv1z",
  "18 37 fMMddwDwvFdAOwlYgNvNU99C91LA+n9gwPp/YNDtZF2AeC5R",
  "18 36 pP6kacAzqk1AJKVQ9qHVWRt8i2jA+n9gwPp/YGViXUSAmv1z",
  "18 35 g8qgacAzqk1AJKVQAOVRPADlUTzA+n9gwPp/YGViXUSAmv1z",
  "18 13 zSelacAzqk1AJKVQAOVRPGFGs13A+n9gwPp/YGViXUSAmv1z",
  "18 2 423BacAzqk1AJKVQAOVRPP5mdF3A+n9gwPp/YEKtcESAmv1z",
  "18 16 1p6vacAzqk1AJKVQAOVRPHdMdF3A+n9gwPp/YGViXUSAmv1z",
  "18 8 0TWkacAzqk1AJKVQAOVRPP8/dV3A+n9gwPp/YMy6WESAmv1z",
  "18 11 SvakacAzqk1AJKVQAOVRPLvadV3A+n9gwPp/YGViXUSAmv1z",
  "18 15 8ZChaW20x01vVdA9VEvndUnyJGGO6jVcrXEEX42mVURHRSld",
  "18 27 hiClacAzqk1AJKVQAOVRPPh9p3TA+n9gwPp/YGViXUSAmv1z",
  "18 23 4x+lacAzqk1AJKVQAOVRPNAIdV3A+n9gwPp/YGViXUSAmv1z",
  "18 24 9SmlacAzqk1AJKVQAOVRPGjadF3A+n9gwPp/YGViXUSAmv1z",
  "18 26 9SmlacAzqk1AJKVQAOVRPGjadF3A+n9gwPp/YGViXUSAmv1z",
  "18 21 2YShaf0eJValQfxONOmfaTJBnGkhfyVyPM0pcmcGVEQe7tli",
  "18 34 PBusaajiyGxubYxSO6SfaiLlKHJOS6RRhrWyUWViXUTiRuZs",
  "18 17 BqqkaQAAAAAAAAAAAOVRPADlUTzA+n9gwPp/YAAAAACAmv1z",
  "18 6 DJykacAY80zA2UdLAOVRPKhOe13A+n9gwPp/YLvdFWCAmv1z",
  "18 5 nXWqaQB0lG8AF21EAOVRPCSzd13A+n9gwPp/YDvkS0QAdJRv",
  "18 22 zPWiacAzqk1AJKVQAOVRPB1mdF3A+n9gwPp/YJasWUSAmv1z",
  "18 23 7BilacAzqk1AJKVQAOVRPHcrdV3A+n9gwPp/YGViXUSAmv1z",
  "18 37 F6kddwDwvFdAOwlYgNvNU97L91LA+n9gwPp/YNDtZF2AeC5R",
  "19 36 cxClaU3TKlYgDAFPckefaTOXmWk1IiVyQ9YucmViXUSqo9Ri",
  "19 36 cxClaWfhK1YgDAFPckefaRTWmGk1IiVyQ9YucmViXUSqo9Ri",
  "19 35 iMegaVqiJFbKTvtOeeSfaaj9m2n6+iRyr/0ncmViXURHb9Ni",
  "19 35 iMegaTgiJVbKTvtOeeSfacuHm2n6+iRyr/0ncmViXURHb9Ni",
  "19 13 cxClaboUKVYgDAFPaL2gaYXulGk1IiVyxvkucmViXUR6ZdNi",
  "19 13 cxClaWfhK1a1zABPp52iaZgYmmkjwCZyxpcucmViXURVN9Ri",
  "19 12 AOVRPA6wL1a4KvxOMb2cab5vmmk3Jyhy21cicoA2x2PZjNxi",
  "19 12 AOVRPNp8MFa4KvxOMb2caUS2qGk3Jyhy21cicoA2x2PZjNxi",
  "19 2 AOVRPAjzG1aysvNOsnyaabQnoGlwDiVyJuwXcoA2x2NHhNFi",
  "19 2 AOVRPOVvGlaysvNOsnyaaWwAo2lwDiVyJuwXcoA2x2NHhNFi",
  "19 16 D8avaeTDK1aI4AlPXD6laV7vj2n8iydysqE2cmViXUT8d9Vi",
  "19 16 D8avacW0J1aI4AlPXD6laW4hjWn8iydysqE2cmViXUT8d9Vi",
  "19 8 cxClaRmaL1a1zABPp52iaaP0mGkjwCZyxpcucmViXURVN9Ri",
  "19 8 cxClaboUKVa1zABPp52iaV6Im2kjwCZyxpcucmViXURVN9Ri",
  "19 11 cxClafhcLlaNF/5Ojz2eaaqfoGkkYiZyGc4ncmViXUQCuNli",
  "19 15 AJOeaXLsB1aRh/BOip6iaR8ukWkF3h9yTYcicoCSTkRpecRi",
  "19 1 AAAAAAAAAAAAAAAAAAAAAAAAAAB9biZyZpgqcmViXURHFCly",
  "19 1 AAAAAAAAAAAAAAAAAAAAAAAAAABfDydyunQscmViXUR++Chy",
  "19 27 cxClaQszKlYe2gBPB/mhaRtRmGnY4yRyp2ktcmViXUSlx9Ri",
  "19 32 AAAAAAAAAAAAAAAAAAAAAAAAAAA3kidyh5MpcgAAAAAAAAAA",
  "19 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAnoShygB4ncgAAAAAAAAAA",
  "19 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAFECxyr1UqcgAAAAAAAAAA",
  "19 23 cxClaeu+KVYg2wBPv5ihaX7smGkUPyVygmQtcmViXUR3XtRi",
  "19 24 cxClaZZpKla1zABPp52iaUbllmkjwCZyxpcucmViXURVN9Ri",
  "19 26 cxClaZZpKlbnUQFPp52iaUbllmkjwCZyxpcucmViXURVN9Ri",
  "19 21 AJOeaUDzIFZA5flOAJOeaQCTnmnAlCRywJQkcoCSTkSAEtNi",
  "19 21 kfKgaUwDI1ab2PxO7vWcad8VlWnI1SNyxaQsctqmXURw/NZi",
  "19 34 0xCsaV/5MVYxBAtPhmefaaxekmlEkSFyUiEzcmViXUQywdRi",
  "19 17 vYSkaQAAAAAAAAAAlSakaUPKp2nGTiVyxagmcgAAAABQD9hi",
  "19 17 zTmjaQAAAAAAAAAAePihaTRYqmmS5y5yFKAmcgAAAAA0jthi",
  "19 6 vYSkae4eMXPUM1BoNWGjaYJyqGkHKCdysYIkcrvdFWBiYtRi",
  "19 5 MVSqaXvcmnKRoJNDoj+iaYbunGmF0iRyfZotcjvkS0SObUc8",
  "19 22 I8SgaZR8D1Z5KPJO30ynaa9llGmTRityoDMocvVVVkRYXdNi",
  "19 22 Z0SmadtrGVZmvvlOrxOmaeXni2lxWiRyUWEsckoLYUS7SNRi",
  "19 23 cxClaT2DKlYgz/9OjPygaarjmWm4fiZyVY8scmViXUScJ9Zi",
  "19 37 y40ddx4nG3J2YZZmRLgcd5TCEXewtCVyjwMvctDtZF3VqLZG",
  "36 12 9hikaa+7KVYYH/9OpoSiae68mWkmsAtyXFcpcmViXUR+Vtpi",
  "36 12 lounaUyuLFaa2vtOxYChaX+8nWm/CClyGtokcoA2x2N8atpi",
  "36 16 62+uaT5nLlapwg9PUqefaWIcmmn3TydyviM4cmViXUSdAN5i",
  "36 11 NDqlaa1KLFYkK/5OXaagaSyfm2lymyZyjGsncmViXUR0Mtdi",
  "36 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAaridyLLAqcmViXUSZ9Sdy",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAACm/iZyqasscmViXUT99Sdy",
  "36 27 gP2kads7KlZ8qwBPOMKfaVlhmmlvRSdyciwtcmViXURcJNdi",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAADDYChyNuEocgAAAAAAAAAA",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAupClyTpQmcgAAAAAAAAAA",
  "36 30 AAAAAAAAAAAAAAAAAAAAAAAAAABbQStyKWsocgAAAAAAAAAA",
  "36 23 WeOkaWJqK1bugABPhtCfaT49m2kEBiZyBr0tcmViXURaI9di",
  "36 24 y+akaZhEK1a3BwFP/5yfafkIm2n24SVyMM8ucmViXUR/Jddi",
  "36 26 y+akaVZTK1bXPwFP/5yfafkIm2n24SVyMM8ucmViXURCI9di",
  "36 21 krWhaVrIJla4Nf1OPPCeaR47nGlBJSVyHHUrchS/V0RCI9di",
  "36 21 rZ2iacw+J1aHJP9O1s+faXg2nWn9VCZymaotcuGrWkRCI9di",
  "36 34 7uGraUdDM1ZdlgpPa0GeaYfMk2ktUCNy3XwzcmViXURic9di",
  "36 17 upGkaQAAAAAAAAAAEs6iaYDxp2knEChyt3wlcgAAAABKE9di",
  "36 17 IPaiaQAAAAAAAAAALB2jabGiq2m4by1y5s8mcgAAAADV09Zi",
  "36 6 n3SkaZGDLXNKiU9oZESiaWKNqGk7zShyUCkmcrvdFWA8C9di",
  "36 5 wViqaf4ml3Ih0pJDOuaiaQZFnGm78yRy224scjvkS0R5bUk8",
  "36 22 126jadPAHFZ5oPpOdCKjacsdlGleryZywgIscvFZXUTr+tZi",
  "36 22 ghWmacS1GlaSUPlOlO2kacFVjWlaGSZy27wsckoLYUTr+tZi",
  "36 23 wwKladmHK1bqx/9OeO6faT42m2laISZyJ6YscmViXURWKNdi",
  "36 37 Mpwdd3hmFXKjoJZm/GkYd25tFnebuCVyEiQvctDtZF0SU7VG",
  "36 16 6XSvaYtxLVaiuAtPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "36 11 lx6laZ5+K1Yh6v1OyjWgae5UnGkckCZyHkQncmViXUSxMNdi",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAACmnSdyan4qcmViXUSZ+Cdy",
  "36 27 LxClacIaK1ZeKQBPaSqhaQ+Gm2kQlyZy6CAscmViXUTjJddi",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAAA2LChyYyEpcgAAAAAAAAAA",
  "36 30 AAAAAAAAAAAAAAAAAAAAAAAAAABg5Sty2n8ocgAAAAAAAAAA",
  "36 23 txOladzXK1ZSmQBPY72faTpcm2n+JCZyPbYtcmViXUQRJNdi",
  "36 24 Jg6laW2gK1Y/gwFPFeaeaUr5mmlGUCZyBPMucmViXUTRJddi",
  "36 26 Jg6laZGmK1bz1AFPFeaeaUr5mmlGUCZyBPMucmViXUS5I9di",
  "36 21 8NyhaWErJ1ZAuf1OunieaSV9nGmmmCVycsIrchS/V0S5I9di",
  "36 34 hhSsaUyzM1ZynQpP63CeacLok2mZSCNyLkczcmViXURGdNdi",
  "36 17 PrekaQAAAAAAAAAAlRyjaVpAqGkoEidyIJAlcgAAAAAiENdi",
  "36 6 bo2kaS5ULHMdkk9o7ZmiaYALqWmV2ChyHxAmcrvdFWD0C9di",
  "36 5 ymSqaXT3lnICKZNDVhqiafJKnWm41yRy7owscjvkS0RKbEk8",
  "36 22 b6GjadgwHVaPp/pO9FGjaQY6lGnKpyZyFM0rcvFZXUTO+9Zi",
  "36 23 PQ6laU/lK1aA2P9Oa8ifabNOm2keRSZysOgscmViXUSPKNdi",
  "36 37 2Jsdd/n+FHI2JZZmY2MXd9L2FXffKSZymqIvctDtZF3JU7VG",
  "35 12 SOSgabEDK1bgY/ZOK8+yaXLTm2kmmT1ydSc6cmViXUSzOd5i",
  "35 12 2ZWgaf/WKFYK4/pOgUOeac9xnmnaqCVyApclcoA2x2NQSdVi",
  "35 16 TGKuaTdtK1YJVghPtAGkaU1umGk9dSdyb+MycmViXURU9d1i",
  "35 11 ucGgaYQTKFbm7vpOFqOeaWCNnml4TiVyAuElcmViXUQJeNRi",
  "35 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAADVpiVyCpUmcmViXURmuSVy",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD5aCVyilcncmViXUR2uSVy",
  "35 27 Ys2gaZlQJVaGQvtOTnOfaU/enGm5iyVyxKcncmViXUTsctRi",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAu4CVyEhMmcgAAAAAAAAAA",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAAA5VCZyWQ0lcgAAAAAAAAAA",
  "35 30 AAAAAAAAAAAAAAAAAAAAAAAAAACX2iZywfAlcgAAAAAAAAAA",
  "35 23 JMKgaee1JVZWPPtOTIKfaYkJnWkMHSVyvXUncmViXUSSctRi",
  "35 24 qsygaa+OJVYmNftOX+afaZGinGlfAiVyM9YncmViXURbc9Ri",
  "35 26 qsygaSWiJVaCO/tOX+afaZGinGlfAiVyM9YncmViXUSMctRi",
  "35 21 tLKfaaUhI1aodfpOXMSfaSGVnWlTxCRyQ7QmchS/V0SMctRi",
  "35 21 SQugaan2IlYb3fpOgIWgaUK+nWlnNCVyU2kncuGrWkSMctRi",
  "35 34 ApeqaarlMVaypAhPVlidaVP8kWm1XSFy/0cwcmViXURS3dRi",
  "35 17 3LSgaQAAAAAAAAAANTegabXXoWn7QiVy+4wkcgAAAAAfctRi",
  "35 17 shCgaQAAAAAAAAAAJuyfaZWjo2naqSdyu5kkcgAAAAB4WNRi",
  "35 6 CKigaU/rLHPhFE9o6BmgaS91omnjCSZy62AkcrvdFWCCatRi",
  "35 5 8AmjaXkgnHIBrZZDkS+gacomnWkkvSRyfHgncjvkS0Tq70Q8",
  "35 22 7COiaTZjG1bOrvhOXzmiaZZNkmnmvCRy5M0ocvFZXUTbZNRi",
  "35 22 lsqkaSdYGVbnXvdOfwSkaYyFi2niJiRy/YcpckoLYUTbZNRi",
  "35 23 GsigaQZGJlbiEPtOnTCfaTFYnWnKIyVyVAoncmViXUT/dNRi",
  "35 37 olwZdyaHF3KjsJRmnXsYd2b2FXfp9CRyXusnctDtZF3XabJG",
  "35 16 6XSvaYtxLVaiuAtPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "35 11 zLegabx4J1ai4fpOl4SeaTLEnmnOSiVywd4lcmViXURsd9Ri",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAABJnSVyH5ImcmViXURwuiVy",
  "35 27 oNOgaci/JVarH/tOjtmfaRUjnWnERCVybVQncmViXURxc9Ri",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAAARyiVyLC0mcgAAAAAAAAAA",
  "35 30 AAAAAAAAAAAAAAAAAAAAAAAAAADGFCdyEgQmcgAAAAAAAAAA",
  "35 23 stKgaZHuJVbsOftOL2+faacInWnSGyVyX2wncmViXUTcctRi",
  "35 24 9dmgaVGpJVYNVvtO8XyfaZCTnGmUKyVyde4ncmViXUR5c9Ri",
  "35 26 9dmgaVy7JVZnY/tO8XyfaZCTnGmUKyVyde4ncmViXUS2ctRi",
  "35 21 v7+fafQ5I1YfjPpO6kSfaWNUnWn07iRymeMmchS/V0S2ctRi",
  "35 34 9qeqaf8pMlYyoQhPJ1CdaV/9kWkUVyFyBjowcmViXUSg3dRi",
  "35 17 +7ygaQAAAAAAAAAAnk+gaajkoWmGByVydqEkcgAAAAAvcdRi",
  "35 6 /a2gaWy1LHNvDU9o7y2gaZp6ommmByZyZ2okcrvdFWDCatRi",
  "35 5 Ff+iafpQnHJStJZDTNKfaWS5nWklriRy4X4ncjvkS0SA70Q8",
  "35 22 4DSiaYunG1ZPq/hOMDGiaaNOkmlFtiRy7L8ocvFZXUQpZdRi",
  "35 23 ksmgaedNJlbSEftOTSSfaTNWnWlpKCVyfA0ncmViXUQEddRi",
  "35 37 AFsZd/gSF3IKqpRmUv4Xd8LmFXflHSVysyIoctDtZF0YarJG",
  "13 13 8qakaV1ILVanEQBPtLCkaWhkm2klQSVyJj0tcmViXUQhFtdi",
  "13 12 WhakaVSsKVbgffVOkMGhaWXyl2km5DFymF0fcmViXURHDtti",
  "13 12 9iehaVX3K1aHeQJPtticaYYppWm0GSxy7A4ncoA2x2O+Fdxi",
  "13 16 6XSvaYtxLVaiuAtPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "13 16 snmyabh8L1aALRFPW0WoaboYjmmsVShyj98/cq4NbESnEN5i",
  "13 11 yPqkacKALlZWEv5OgJCdaRponmn6jCZyuZ8ncmViXUQaM9di",
  "13 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA+RydyEigqcmViXUSV+Sdy",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAADm0yZy/qcscmViXURP+Cdy",
  "13 27 P0GlaexDKlbxmP9OrhqiacUymmmp3iVyNWkscmViXUQPJtdi",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAACcySdy6BwpcgAAAAAAAAAA",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAl0Cly69YlcgAAAAAAAAAA",
  "13 30 AAAAAAAAAAAAAAAAAAAAAAAAAACdBSxyN4YocgAAAAAAAAAA",
  "13 23 R0OlaQPrKla9TwBPq7yfaeN/mWlcsSVy31ktcmViXUQwJNdi",
  "13 24 MlGlaed1KlbsfQFP3v+eafdCmGmuRyZyk5IucmViXUTNJddi",
  "13 26 MlGlafSXKlZZ7gFP3v+eafdCmGmuRyZyk5IucmViXUSyI9di",
  "13 21 oSCiaTSPJVZvAf5OR82eaVhLmmm1nSVynaUrchS/V0SyI9di",
  "13 21 11qjabjKJVaZ8f9OE/efaauJmmmwlCZyBYQtcuGrWkSyI9di",
  "13 34 mTmsaa3fMlZtVQpPrJOeafiPkmmA8CJyaeAycmViXUQgdNdi",
  "13 17 uwalaQAAAAAAAAAAjeajaUX8p2l1yyVypaYjcgAAAAAEG9di",
  "13 17 xkOjaQAAAAAAAAAA7EeiaWUFq2lUWy1yArMicgAAAABY1NZi",
  "13 6 79GkaUZvL3OP209o2NSiaYAlqmnWVChyVRckcrvdFWDAC9di",
  "13 5 EMWqaYdOmXJ8/5JDDCmiaT/Pm2lSkCRyBEctcjvkS0SRbEk8",
  "13 22 gsajaTldHFaJX/pOtnSjaTzhkmmyTyZyT2YrcvFZXUSp+9Zi",
  "13 22 LW2maSpSGlaiD/lO1j+laTIZjGmuuSVyZyAsckoLYUSp+9Zi",
  "13 23 4iqlaVdsK1biw/9Ozc6faZMxmmmU9SVy3qoscmViXURFJ9di",
  "13 37 oNwddxCfF3Lto5Zm/rMXdxk1E3dkDyZygiQvctDtZF3YU7VG",
  "13 12 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "13 16 F4euaTd6LlZqGAxPzSaqaRsHmGlxPydy0Vs1cmViXUQ59t1i",
  "13 8 qaOjaWL9KFaZS/5OCo2iaZJlnWmovSVyQysqcjyaVERjGNdi",
  "13 11 UP2kac3GKlbUN/9OP/qfaej4nWmM3CZyx+ApcmViXUSRNddi",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAMaChyXMIqcmViXUT48Sdy",
  "13 27 Mv6kafBVK1ag9gBPbkGhaZArm2k7ByhyTiktcmViXUSuHtdi",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAADFWSlyao4pcgAAAAAAAAAA",
  "13 30 AAAAAAAAAAAAAAAAAAAAAAAAAACjrCtyqCopcgAAAAAAAAAA",
  "13 23 wASlaVMuK1ZhhwBPrvaiaYlBm2lmKyZyE78scmViXUR/Hddi",
  "13 24 Yf6kaRwcK1YpRQBPuNCjaTjYmmmN+SVyQpotcmViXUSVIddi",
  "13 26 Yf6kaY0sK1YfVgBPuNCjaTjYmmmN+SVyQpotcmViXUS6Hddi",
  "13 21 TMyhaRyLJlYan/xObMeiaYZInGnlViVyrnwqchS/V0S6Hddi",
  "13 34 jQSsaVp9M1bFBwtPGCSgacvck2mV5CNyxDgzcmViXURWbddi",
  "13 17 GZKkaQAAAAAAAAAAKfeiadIkqGlPXiZytmglcgAAAAASFddi",
  "13 6 RH6kadzZLXPu3E9oIJSjabWdqGn9rily52QjcrvdFWAXBddi",
  "13 5 Blaqac55mHIvGpRDQm+iadOFnWkomyVy+pAtcjvkS0RSbUk8",
  "13 22 dpGjaeX6HFbiEftOIgWlaQ4ulGnHQydyqb4rcvFZXUTf9NZi",
  "13 23 Kw6laW/nKlYDiv9OhCKiaVA1m2ls7yVykzgscmViXUQFJtdi",
  "13 37 eYsddxNoFnIUQZVmOl4cd9oUFndz8iVy1xguctDtZF2QTLVG",
  "12 2 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "12 16 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "12 8 faOfaXhRGVaYSvpOKFSgabcwnGnzIyRytH0ncuSRVEQ0CdNi",
  "12 11 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "12 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAADB2S5y440jcmViXUTegCdy",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAr3y1yj14scmViXUQcWChy",
  "12 27 YtqlaQ6tKVZHB/hO8ou/aSiqmGkgXDJybY0kcmViXUQ5Kdhi",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAGnTdysFggcgAAAAAAAAAA",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAADFtSly29kacgAAAAAAAAAA",
  "12 30 AAAAAAAAAAAAAAAAAAAAAAAAAABf/yty0fcmcgAAAAAAAAAA",
  "12 23 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "12 24 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "12 26 uGSmaUB2KVaZFv1OtmSYaQXalWm0sSNyvjwzcmViXUT2Q9hi",
  "12 21 1ZKiaf9RJlahD/xOjAqcaRHrmWkqUyRyDCUvchS/V0T2Q9hi",
  "12 21 hNejacx5JVas8fZOi5qfaW7MmWny2CZyA9YvcuGrWkT2Q9hi",
  "12 34 r3asaaCGL1YJpvxOUcOvadVTkWmYnydyWfYwcmViXUTJ2Nhi",
  "12 17 nuKlaQAAAAAAAAAA9HSeaRw1qml95DdyMcMtcgAAAAAcucNi",
  "12 17 AZijaQAAAAAAAAAA9c2jaWtOpmlP+ClylnMZcgAAAACcuNhi",
  "12 6 xj6laZlVI3Mq7Fho/vW3aTr/qGnTnTJyAF4wcrvdFWAihNhi",
  "12 5 pwqraZxKlHJDFqdD8ZezacHvm2mwiC1y5Q8rcjvkS0TF3Eg8",
  "12 22 mQOkaSwEGVYmsOxOWqS0aRmlkWnK/ipyPnwpcvFZXURSYNhi",
  "12 22 Q6qmaRz5FlY+YOtOem+2aQ/dimnFaCpyVzYqckoLYURSYNhi",
  "12 37 w6Med4apI3LXyJtmR7b9dvUVEXfgGCZy1Jw2ctDtZF21RLZG",
  "12 16 zxWeaT3HFFZOyvNOTAKgaWA6mmnH1yNyIAsicoCSTkT25tJi",
  "12 8 l26eaYszGFbqSfhOJQGfaUibnWmaTSRyNgUkcoCSTkT7A9Ni",
  "12 11 l5qnaWfiJVaOkwJPF/2maSdplWloWiVyJ4kxcoA2x2OP9NFi",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAACgjCVyQ0EncoA2x2Na4SRy",
  "12 27 0iuiaQYFLla+K/xOCficaWK9n2nrniZyh/UncoA2x2O349pi",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAACa6ytyVrwgcgAAAAAAAAAA",
  "12 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAN9yJyG8AecgAAAAAAAAAA",
  "12 23 jiSkafQjLFYANvxOoTqiaY8Jm2lAnClyfVQrcoA2x2OOn9ti",
  "12 24 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "12 26 hOGgadp8MFZ6SfxOtIiaaev2omkQMidy46EkcoA2x2MtNNxi",
  "12 21 f6ifafepKlaq6vpOAH+caU7yoGlpNyZynIYkcoA2x2MtNNxi",
  "12 34 7Lipafl0NlaS+QZPGzycaSDRlmlAuSVy75kucnBbEGETNNxi",
  "12 17 2AugaQAAAAAAAAAAEAahaer/q2n8SyxyYMwgcgAAAACyP9Vi",
  "12 6 A5WfaXglGnM5609oXUOhafv4p2kz2CtyJtUhckB84nTPtNti",
  "12 5 L7ChaXnDjHLjEJJDLNqiaRopnmm/JyNyLXMicoA2x2NkRUw8",
  "12 22 1kWhaYTyH1auA/dOJB2haWMil2lyGCly1R8ncvxSEGGcu9ti",
  "12 23 l5qnaWfiJVaOkwJPF/2maSdplWloWiVyJ4kxcoA2x2OP9NFi",
  "12 37 q9wZd6N0EHJgpJlmIjERd4p2HnfpJily5h0kcsCTjWSOILFG",
  "2 16 snmyabh8L1aALRFPW0WoaboYjmmsVShyj98/cq4NbESnEN5i",
  "2 11 ZKqCaZY5JFaGcDtP3G98aeghoGk3iUlykUQkcmGCSETlTuNi",
  "2 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAABfTC5yS3wmctwlbESmMtRx",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD75g5yj/AyctwlbETmKwBy",
  "2 27 kkG/aXbRKVa3+blOsRRsaULVlGkoNkVyZMA8ctwlbETMR6Fi",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAADTmSpycTMwcgAAAAAAAAAA",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAACz4etxVokOcgAAAAAAAAAA",
  "2 30 AAAAAAAAAAAAAAAAAAAAAAAAAACQ0dtxAmoWcgAAAAAAAAAA",
  "2 23 Aau+adKbLFYMReROo9J9bl5WkmkzAgVyxjZHcqS6ckRKv59j",
  "2 24 Yq7AaXjOK1YDkL5Odt3VaTVmkGkmzf1xdeAyci5/bES6WcJi",
  "2 26 Yq7AaQmXK1ao88VOdt3VaTVmkGkmzf1xdeAyci5/bERg4sJi",
  "2 21 TBuuaWj5J1YJd+JOmKnLafaOkmk2JwtyyrcwcnQmZkRg4sJi",
  "2 21 4xeyaWYeJ1ZDIdZOn7XHaYs5k2mtswhydzYyclmfakRg4sJi",
  "2 34 FvC3aQXmLVYCvuFOWgOMafr1lGmKKhRysds2cqLRZERUT7Fi",
  "2 17 xna9aQAAAAAAAAAA0RBiaSiimGn0/xVyXtAfcgAAAACwCL9i",
  "2 17 r364aQAAAAAAAAAAbNuBaWt4rWklSSxyoQAQcgAAAADyZw1j",
  "2 6 Pry+aTPCO3Pyujpo4FaQaaLou2n7TQpyjtYlcj55F2CvLL5i",
  "2 5 QN3KafIZlHLTQMFDffbJaf89mGmIEipy0vMrcvPlR0SfOTI8",
  "2 22 /3yvaZFjF1YfyNFOY+SQaT1HlWm8iRdyl2Evci7JZETd1rBi",
  "2 22 qiOyaYJYFVY3eNBOg6+SaTN/jmm48xZyrxswcoZ6aETd1rBi",
  "2 23 752/aQHKKFa/YQRPMOCQb9x5kmmXyBlyVttQcpjXeETaW1Zk",
  "2 37 46g2d7oVJ3IafW9mY1Vkd4xLEHcQd/1xZro0crO/Yl2Wep9G",
  "2 16 6XSvaYtxLVaiuAtPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "2 11 aoWBaVQ5GVYuEzRP2iB/af+An2lNkkdyypIhciOxP0RFNeNi",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAiIy1yyt4jct1zXUQLQNRx",
  "2 27 MJq7af1bJVbeAcZOy4VzafB2mmnh3URym28xct1zXUSoSaFi",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAAADtypyfckscgAAAAAAAAAA",
  "2 30 AAAAAAAAAAAAAAAAAAAAAAAAAADgPt1xs9YYcgAAAAAAAAAA",
  "2 23 5jKuafQ0F1bxDtlOeeiPaZN0lGmIPRhyE+cocu5iXUTS1LBi",
  "2 24 Tha9aRBAKVbCjs5ODrbOaYqIlmnWxP9xcMUtcowgW0RGT8Ji",
  "2 26 Tha9aVI/KVYFDNdODrbOaYqIlmnWxP9xcMUtcowgW0Sk08Ji",
  "2 21 XrapaZRJJFY9m+1OoG+8aeTsm2kq3A1y7J0qcgkOVESk08Ji",
  "2 34 dva2aUQALlb8CelOSRGNaciHkmmJXhRy9lEzcmJrXUS/TLFi",
  "2 17 eaC5aQAAAAAAAAAA5g1kacZ4lWlUTBxyGRshcgAAAAALKb9i",
  "2 6 JBC7abE/N3NCt0BoZ2OQac4ZrWmhPgpyOBQlcvLeFWBeHr5i",
  "2 5 BfjGaRo2lnJ+1LhDTvbFacL2mmkGMStygSonck3gS0QVHDI8",
  "2 22 X4OuadB9F1YZFNlOUvKRaQzZkmm6vRdy29crcu5iXURI1LBi",
  "2 23 zsyhaUUIGFZFS/hOBRifaVgPmGlkCSRyX6IlcvpQXUTQCNNi",
  "2 37 2Kkyd2iZI3JjiXZmb8dad+86E3eVDP9xF/wvcp3rZF10aZ9G",
  "16 8 6XSvaYtxLVaiuAtPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "16 8 TGKuaTdtK1YJVghPtAGkaU1umGk9dSdyb+MycmViXURU9d1i",
  "16 11 /kWuaUF7MlYyzghPIAGeaSIpn2mfHSlyExQscmViXUQwJN5i",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAADi9CtyXSwvcmViXUTzti1y",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA25ypyjgkzcmViXUS+tC1y",
  "16 27 GkmvaZMMLlYEqwpP9LqlaWC2l2ndoSlym7QycmViXUSSC95i",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAABMrS1yjCEtcgAAAAAAAAAA",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAABISjFyXMIncgAAAAAAAAAA",
  "16 30 AAAAAAAAAAAAAAAAAAAAAAAAAACluDVy0d8rcgAAAAAAAAAA",
  "16 23 5XmvaQrPLlY2uAxPRRGkaTW8lGmllyhyBbw2cmViXUQeBd5i",
  "16 24 6XSvacybLla1mApPCuSjaebLlGl5xihywGI2cmViXURADt5i",
  "16 26 6XSvaZ4AL1ZP3QlPCuSjaebLlGl5xihywGI2cmViXUQYBd5i",
  "16 21 ia6naZDXJlZKGQFPBVCiaUG3mGlqGidyDfkuchS/V0QYBd5i",
  "16 21 c1qqaWcDJ1Yk6QRP3j2laRdEmWkmnylyjLoxcuGrWkQYBd5i",
  "16 34 BMOvaf7tMlZWUQ9P/56iaSgHlGnZiCdyGIo2cmViXUROB95i",
  "16 17 5cGuaQAAAAAAAAAA6fCoaa5psWlOQydyfXYlcgAAAACHgt1i",
  "16 17 632qaQAAAAAAAAAAPPimaS5WtWm87DdyZt4kcgAAAACIFN1i",
  "16 6 B1euabqANHOeP1FoP4aoaapIsmk5OS9ypMIkcrvdFWA/vt1i",
  "16 5 vHK4abc7mHILTYxDN/ikaaIkm2nNCyVytpI0cjvkS0RuwlQ8",
  "16 22 7U+naYprHFZyW/9OCICnaWtYlGkK6Cpy/g8vcvFZXUTXjt1i",
  "16 22 mPapaXpgGlaLC/5OKEupaWGQjWkGUipyFsovckoLYUTXjt1i",
  "16 23 BHivaaxDL1Y3ewxP1N6jaQvElWlLzihyRK02cmViXUREBd5i",
  "16 37 Khgod+GJGnLRBZtmt5Ecd/erEXfqhChyUmw3ctDtZF0ju7xG",
  "16 8 snmyabh8L1aALRFPW0WoaboYjmmsVShyj98/cq4NbESnEN5i",
  "16 11 eFetadXgPla80wxPI3aeaT9anmm+oClyEPAvcjyaVEQ6ON5i",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD2TS1yhlo1cq4NbEQMui1y",
  "16 27 ln6yaeN5L1ahBxFPRPOjaShGj2mr+Stygz08cq4NbET/E95i",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC2ly9yzPswcgAAAAAAAAAA",
  "16 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAzajZy/vQucgAAAAAAAAAA",
  "16 23 1Wq9aXHBPlasmBpPi7GqaazSeGmGxiNyAEZQcidifUQN2d5i",
  "16 24 snmyaXIzMFbNHRJPW0WoaboYjmmsVShyj98/coXeb0RxFt5i",
  "16 26 snmyaSd1MFaV4BJPW0WoaboYjmmsVShyj98/coXeb0SnEN5i",
  "16 21 1w6saeIwKVb53QhPbMipaby+iGncjiZybMo6ctEXb0SnEN5i",
  "16 34 ioKwacaRMlaXBRJPX3ykacXGl2kWiihyCy87crnFZET6EN5i",
  "16 17 TBCyaQAAAAAAAAAAdG2qadN7qmkrmCpyHZwlcgAAAAB79t1i",
  "16 6 6VWxaaWSN3PCRFJo9EGraSFhxmmeljBy8BAmcn11F2CtyN1i",
  "16 5 DwS8aQCrlnK8E4dDiPWnaQOOl2kWTSVy4Nw9clXtR0QU2VQ8",
  "16 22 cw+oaVIPHFazDwJPaF2paQgYmGlH6Sty8bQzckW9ZESDmN1i",
  "16 23 YWPDaUX/QFYfVSJPfAWyaaaTf2mA9ityEgBacjMojERx+ehi",
  "16 37 mJArd6nfHHL1VZ5mR4khd4MMEHfvEChy2sZActDDYl3xxrxG",
  "8 11 p1alaYRzKFYuUf1ODWKeabqRn2llNCZyMx0ncq4NbESdKNdi",
  "8 15 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAACWTCdyGC8ocjyaVEQk9idy",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAABoDCdyinspcjyaVET49Cdy",
  "8 27 Q9+jaaAYKlan/v1OEFmhaeg5nWneICZyNiEpcjyaVERyItdi",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAAD2zSdyOm4ncgAAAAAAAAAA",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB1qSlyPg4mcgAAAAAAAAAA",
  "8 30 AAAAAAAAAAAAAAAAAAAAAAAAAADxPCty5F4ncgAAAAAAAAAA",
  "8 23 Xt2jaVw6J1bU5v5ObKKgaScsmmkkJCZyQDUqcrDeVkTiFNdi",
  "8 24 eQCkaU9bKVaLOf5OfTygaTo7nGm2UyZy4JgqcpVtU0S+Itdi",
  "8 26 eQCkadyLKVZl+f1OfTygaTo7nGm2UyZy4JgqcpVtU0RkH9di",
  "8 21 M9ygaSK/JFYPZftOjmGfaUzOnWnhoSVyYocncrtIUERkH9di",
  "8 21 CbqhaacvJVaYLfxOOVqgacvFnWkboSZyGWAockrxUERkH9di",
  "8 34 OtiraYAYM1YZyAlPWYeeaYrxkWlbACNy7VAxcjfPWERGcNdi",
  "8 17 ZZGjaQAAAAAAAAAA23qiaSBarmnwNSVyrNEkcgAAAAB58dZi",
  "8 17 8VKiaQAAAAAAAAAANvShadvTqmlymyty2+AkcgAAAABiztZi",
  "8 6 ZIqjaVcSL3P8gk9okQWiaQXlomlOayhyZ1gkct9kFWDGB9di",
  "8 5 s2yoaco0m3Iy2ZRDdNKgabexnWly4SRyH+kpchGbTUQtYkk8",
  "8 22 JGWjaQuWHFY20vlOYmijac5CkmmMXyZy0tYpcsPGWETP99Zi",
  "8 22 zgumafyKGlZOgvhOgjOlacR6i2mIySVy65Aqcht4XETP99Zi",
  "8 23 6oujaTuJJlaGof5O5xWgaX2Ym2nptyVyvzwqcg5dWUS3BdZi",
  "8 37 kGQcd2c2F3KAbpVmJrEYd0rIFXd/KCZyWgkrcjztZV0UTrVG",
  "8 11 RwmlaQ8gJVZ+9/xORp2eadX3nmmoDCZyTjwmcq4NbERGJNdi",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAABh/SZyrmgncjyaVESi7Sdy",
  "8 27 pISjaf+7J1ZNXv1OAuafaQbAnWmseSZynY4ocjyaVERKGtdi",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAShidyHLMmcgAAAAAAAAAA",
  "8 30 AAAAAAAAAAAAAAAAAAAAAAAAAACczylyyKYmcgAAAAAAAAAA",
  "8 23 lKGjaeoFJ1Yyo/5O9refafTPmWm40SVyv9gpcrDeVkSiDddi",
  "8 24 TpSjabPyJ1Zzl/xOdDagad+GnWmOviVyZi4pcpVtU0S3Hddi",
  "8 26 TpSjadw5KFYrJfxOdDagad+GnWmOviVyZi4pcpVtU0RNGNdi",
  "8 21 q4CgaRRVI1auf/pOCCefaQ93nmnbGSVyFVomcrtIUERNGNdi",
  "8 34 SpWraYZ+MlYJcQlP6cqdab3RkWkJqyJyztQwcjfPWEQHaddi",
  "8 17 kvaiaQAAAAAAAAAAPuuhacFDqmmiFSVypp4kcgAAAABo5tZi",
  "8 6 4zSjaagjLnOJdU9ouL6gaX+soGnG3ydyOlUkct9kFWCYANdi",
  "8 5 dvKnaTykm3JUX5VDZo2gaS0ZnmkH9yRynbMochGbTUROWEk8",
  "8 22 NCKjaRL8G1Yle/lO8quiaQAjkmk6CiZytFopcsPGWESQ8NZi",
  "8 23 HKKjabo2J1a7tf5Of/ifaWCFm2nWzyVy/Fwqcg5dWUQPB9Zi",
  "8 37 hxscd09hF3JBOJVmUscYd/dvFnf7mCVyfGEpcjztZV0yRrVG",
  "11 15 Er+aaSIBKlaqWvdOQE2ZaR/2qmlP7yVyNk0ccgbUP0RZLtNi",
  "11 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAGeCZy8kYocmViXUTv6idy",
  "11 1 AAAAAAAAAAAAAAAAAAAAAAAAAADS9yZy7W0mcmViXUQs6ydy",
  "11 27 GO+kabPJLFY7hv5OjIqfaXIknWkifCVyMa4pcmViXURoL9di",
  "11 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAoHClyKy0jcgAAAAAAAAAA",
  "11 32 AAAAAAAAAAAAAAAAAAAAAAAAAACuridy3gslcgAAAAAAAAAA",
  "11 30 AAAAAAAAAAAAAAAAAAAAAAAAAABQ2ily0TwicgAAAAAAAAAA",
  "11 23 I/6kaZm9K1bAkv5OBaGfaRVAnGkcTyZygyIqcmViXUQQMddi",
  "11 24 S9qkaThaLVYsMf5OYpueabz6nmnydyZyM2MocmViXUSCL9di",
  "11 26 S9qkaQZALVYr2/1OYpueabz6nmnydyZyM2MocmViXURsMddi",
  "11 21 y6Shad8pKVagQftO8iyeaeCNoGnn0SVyzZ4lchS/V0RsMddi",
  "11 21 dJ6iaeYtKlYZz/pOxsSeacjxoml8Lydyg6wlcuGrWkRsMddi",
  "11 34 m/WraXINNFbWuAhPHbidaRpKlWmSjCNyhAgwcmViXUQlgddi",
  "11 17 cBakaQAAAAAAAAAAVZKiaQCrqmlkoSpykL4icgAAAABcAtdi",
  "11 17 uTejaQAAAAAAAAAApxikaVqgq2keqixyHJ4lcgAAAAAkzNZi",
  "11 6 LT+kaS0OI3N8q09oknaiaUX6qGk0Fylyn9kicrvdFWC/GNdi",
  "11 5 UeOpaTJGknJApJJDgXiiad7anWl0PiRyiwYmcjvkS0SZfUk8",
  "11 22 hIKjaf6KHVbywvhOJpmiaV6blWnD6yZyaY4ocvFZXUSuCNdi",
  "11 22 Lymmae9/G1YLc/dORmSkaVTTjmm/VSZygkgpckoLYUSuCNdi",
  "11 23 TyKlaaXVKla5uv9OLpegaT9CmmmFMyZysZAscmViXUSyKNdi",
  "11 37 40gddwDZFXJrqphmwAgXd41AGnd3JSdywS8octDtZF0AQrVG",
  "15 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAccSZy4pUocvpQXURcoCRy",
  "15 1 AAAAAAAAAAAAAAAAAAAAAAAAAACKQiRy2gYvcvpQXUTmoCRy",
  "15 27 SG2iacvhF1Z7lvxOZbyhaSFXlGnBVSdySEkscvpQXUQI+tJi",
  "15 32 AAAAAAAAAAAAAAAAAAAAAAAAAACOJSNy5sEucgAAAAAAAAAA",
  "15 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB0MydyF2gmcgAAAAAAAAAA",
  "15 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAyZSZyuXUucgAAAAAAAAAA",
  "15 23 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "15 24 7maiab99GVZOm/1OwNijaeEvkmkxOiNyStwscnrkX0TP/tJi",
  "15 26 7maiaQcEGlYLdf5OwNijaeEvkmkxOiNyStwscnrkX0Sn9tJi",
  "15 21 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "15 21 BFSjaUb+FVbmeQFPWQGmafmHkmlm3iJyzAYwci4lYUSn9tJi",
  "15 34 BdqqadJnLla6ZQxPt/eeaZ7ekWkA2x9yZVY0cm5ZXUQeb9Ni",
  "15 17 E1WjaQAAAAAAAAAAGZOfaRQAhGmPNBtyibgmcgAAAAC+NdNi",
  "15 17 5IKgaQAAAAAAAAAAdMWbadvMk2k2TCZyYd0icgAAAAD2ItNi",
  "15 6 UnKiaeuqOnPokk5oGmKgaVjwrmnN+iNyId4mcobcFWBl99Ji",
  "15 5 BtymaSvkqnJlcJpD+uefaSLmmWmndyVyNvIuciPoS0R+h0I8",
  "15 22 7maiaV7lF1bWb/xOwNijaeEvkmkxOiNyStwscvpQXUSn9tJi",
  "15 22 mQ2laU/aFVbvH/tO4KOladdni2ktpCJyY5YtclMCYUSn9tJi",
  "15 37 n4sbdzA0F3KLno1mYfocd8yiDney/SFy60otcgDwZF1WA7FG",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAACYzCdyI50qcmViXUTH9Sdy",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAACYzCdyI50qcmViXUSi9ydy",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAACEwyZyijwochS/V0Si9ydy",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAUDyhywTYqcuGrWkSi9ydy",
  "1 34 aymsaQLNMla2nQpP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAACXFiVyM6UocgAAAAA8widy",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAVLypyP/UocgAAAAC2ZCdy",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAAC73CdyPw4ocrvdFWBZ0Cdy",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD1vSRykTUqcjvkS0QAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAACpCCpybmwncvFZXURQuydy",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAABcrityP3ImckoLYURQuydy",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAACIWCdyxAYqcmViXURo8ydy",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAAA5mihygiIqctDtZF24bihy",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAACSUCdyALEscmViXUSc9Sdy",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAACSUCdyALEscmViXURl9ydy",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAADqRyZySksqchS/V0Rl9ydy",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAACKHSVy+tUocgAAAAAMwidy",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAACevCdy7sYocrvdFWBf0Cdy",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAALliRyLvsqcjvkS0QAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAY2idyZ90tcvFZXUTauydy",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABgLydy8b0qcmViXURT8ydy",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAABJJyhy94wsctDtZF05bihy",
  "27 24 bi6ladDlKlZ4kgBPmEehaZhummlMHCdyrPIscmViXUSqJ9di",
  "27 26 bi6lafT7KlZQsQBPmEehaZhummlMHCdyrPIscmViXURUJtdi",
  "27 21 bP2haSJWJlagEv1OTrSgaTAQnGlbbCZy//UpchS/V0RUJtdi",
  "27 21 qSijaceLJlboGf9O7LKiafyBnGnstydyNvArcuGrWkRUJtdi",
  "27 34 aymsaQLNMla2nQpP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "27 17 nuOkaQAAAAAAAAAATvyjaXnzqGn48yZywbIlcgAAAACYJNdi",
  "27 17 vS2jaQAAAAAAAAAAdd+iaRharGlH1y1ylGsmcgAAAABT1dZi",
  "27 6 +rukaSkJLXMrUE9o+M6jaYo1p2l0PSlyXpQlcrvdFWAwDNdi",
  "27 5 I6Gqaa/Fl3KYeJJD766kaXz5m2kurSVycJArcjvkS0R8aUk8",
  "27 22 rryjaftGHFZ3zvpOf0iiaaVSlWlP7Spy1R8rcvFZXUR8/9Zi",
  "27 22 S2mmaXU6GlYMt/dOwtqiaZxbj2k4nixyjQcsckoLYUR8/9Zi",
  "27 23 UxqlaYRMK1biu/9OQIigaRwPm2m0jSZyqgUscmViXURcKddi",
  "27 37 tKodd+cXE3LNQZZm3hsad7ShFHeQOCdyIEwtctDtZF0hVbVG",
  "32 24 AAAAAAAAAAAAAAAAAAAAAAAAAABQiChyfB0pcgAAAAAAAAAA",
  "32 26 AAAAAAAAAAAAAAAAAAAAAAAAAABQiChyfB0pcgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAAB8syZyZAQocgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAN/ydymv4pcgAAAAAAAAAA",
  "32 34 aymsaQLNMla2nQpP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAADm0yRyr9QncgAAAAAAAAAA",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAABInidygjEncgAAAAAAAAAA",
  "32 6 AAAAAAAAAAAAAAAAAAAAAAAAAADliyhyrLUocgAAAAAAAAAA",
  "32 5 AAAAAAAAAAAAAAAAAAAAAAAAAAB7uily/lYncgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAcvSZycpgtcgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAQJyZy+F4wcgAAAAAAAAAA",
  "32 23 AAAAAAAAAAAAAAAAAAAAAAAAAAB5vShy3EAncgAAAAAAAAAA",
  "32 37 AAAAAAAAAAAAAAAAAAAAAAAAAACHPilyTkEpcgAAAAAAAAAA",
  "32 24 AAAAAAAAAAAAAAAAAAAAAAAAAAB9FipyPYcmcgAAAAAAAAAA",
  "32 26 AAAAAAAAAAAAAAAAAAAAAAAAAAB9FipyPYcmcgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAADYZihy0XMlcgAAAAAAAAAA",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAzhSZyiGYmcgAAAAAAAAAA",
  "32 6 AAAAAAAAAAAAAAAAAAAAAAAAAAB+oChyRFYkcgAAAAAAAAAA",
  "32 5 AAAAAAAAAAAAAAAAAAAAAAAAAAADwilyWUgmcgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAAACyypypD4lcgAAAAAAAAAA",
  "32 23 AAAAAAAAAAAAAAAAAAAAAAAAAACPRSlyRFsmcgAAAAAAAAAA",
  "32 37 AAAAAAAAAAAAAAAAAAAAAAAAAADrvCpyGRsmcgAAAAAAAAAA",
  "30 24 AAAAAAAAAAAAAAAAAAAAAAAAAACziytyD/IocgAAAAAAAAAA",
  "30 26 AAAAAAAAAAAAAAAAAAAAAAAAAACziytyD/IocgAAAAAAAAAA",
  "30 21 AAAAAAAAAAAAAAAAAAAAAAAAAADECilyvC0ocgAAAAAAAAAA",
  "30 21 AAAAAAAAAAAAAAAAAAAAAAAAAABVVipy8icqcgAAAAAAAAAA",
  "30 34 aymsaQLNMla2nQpP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "30 17 AAAAAAAAAAAAAAAAAAAAAAAAAADjyylyjPAocgAAAAAAAAAA",
  "30 17 AAAAAAAAAAAAAAAAAAAAAAAAAADVYChyWDAmcgAAAAAAAAAA",
  "30 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAu5ytyBasocgAAAAAAAAAA",
  "30 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD/ayhylvoocgAAAAAAAAAA",
  "30 22 AAAAAAAAAAAAAAAAAAAAAAAAAADA/ClyRkwtcgAAAAAAAAAA",
  "30 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAvgityxfcvcgAAAAAAAAAA",
  "30 23 AAAAAAAAAAAAAAAAAAAAAAAAAADl9ipyZtImcgAAAAAAAAAA",
  "30 37 AAAAAAAAAAAAAAAAAAAAAAAAAAA4BCtykJEpcgAAAAAAAAAA",
  "23 24 xjGlaUrHKlZZxQBPxXahaR8LmmlDNCZyoWQtcmViXUReJtdi",
  "23 26 xjGlaYPeKlbA/gBPxXahaR8LmmlDNCZyoWQtcmViXUR+JNdi",
  "23 21 QhykaXfnKVbIc/9OA2GgaX5emWlD7iRyEN4rcpl1WkR+JNdi",
  "23 21 giujaX5dJlaFFv9OOrmiaf5lnGmK1CZysUQscuGrWkR+JNdi",
  "23 34 aymsaQLNMla2nQpP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "23 17 sMOkaQAAAAAAAAAAxamjaRzcqGmVhiZynQIlcgAAAADGJNdi",
  "23 17 fT2jaQAAAAAAAAAAHGuiabC2q2k0mC1yhJwlcgAAAAB209Zi",
  "23 6 faqkaew1LnNahE9o6ZmjaQaAqGnp/ChyAMkkcrvdFWBGDNdi",
  "23 5 uoaqac8umXK7VZNDNjajaUAunGmjzCRyaeIrcjvkS0T6b0k8",
  "23 22 oVylaYE0KVYO9P9OCsuiaaiXmGmKFCZyem4vcmViXURSJNdi",
  "23 23 YxulacwyK1aeu/9Oo5OgacP3mml3PyZyYSQscmViXUTAKNdi",
  "23 37 4bwddwHmFnKWn5ZmkT4adwykFHc9PCZyTqotctDtZF1jU7VG",
  "24 21 lRKiaRGFJFY4H/5OIEWhabxAm2kQdCVyb00rchSXWURR+dVi",
  "24 21 0j2jacnLJFbtjf9OvUOjaYiym2mgvyZypkctcrKNW0SkGNdi",
  "24 34 aymsaWj0MlaW9gpP0YOfaSLakmmOciNy8iwzcmViXURrdtdi",
  "24 17 mOukaQAAAAAAAAAAhjOjabyxp2nqPCZyVrokcgAAAAAeH9di",
  "24 17 nzmjaQAAAAAAAAAASE+iaTPjqmmsoy1yDO0kcgAAAAAx0tZi",
  "24 6 DsWkaTdlL3OiMFBobDWjaaJaqWna+yhyVkUkcrvdFWAmDtdi",
  "24 5 gLqqaa6CmXLcvJNDYZiiaXFInGlNFCVyIG0tcjvkS0TUbkk8",
  "24 22 VLajae9bHVZ2lPpO2mSkaWUrk2m/0SZy17IrckebXkQM/tZi",
  "24 22 /1ymaeVmGlbMsPlO+i+maVtjjGm7OyZy8GwsckoLYUT0/dZi",
  "24 23 NSGlaQILK1b1wf9O48agaQyzmmk7OSZy5oIscmViXURVKddi",
  "24 37 Ts4dd68cGHI2TZVmwK8ad23mE3cz8yVyLtIuctDtZF2qULVG",
  "26 21 lRKiaWA2JFaBB/9OIEWhabxAm2kQdCVyb00rchSXWURSJNdi",
  "26 21 0j2jaUaCJFYzAwBPvUOjaYiym2mgvyZypkctcrKNW0RSJNdi",
  "26 34 aymsaTUAM1aVNAtP0YOfaSLakmmOciNy8iwzcmViXUSSdNdi",
  "26 17 mOukaQAAAAAAAAAAhjOjabyxp2nqPCZyVrokcgAAAACXJNdi",
  "26 17 nzmjaQAAAAAAAAAASE+iaTPjqmmsoy1yDO0kcgAAAAA509Zi",
  "26 6 DsWkaWj8LnOCYFBobDWjaaJaqWna+yhyVkUkcrvdFWBTDNdi",
  "26 5 gLqqaYtAmXIf95NDYZiiaXFInGlNFCVyIG0tcjvkS0RKbEk8",
  "26 22 VLajaSy3HVbIiPpO2mSkaWUrk2m/0SZy17IrckebXkQb/NZi",
  "26 22 /1ymabFyGlbK7vlO+i+maVtjjGm7OyZy8GwsckoLYUQb/NZi",
  "26 23 NSGlaQscK1ZWy/9O48agaQyzmmk7OSZy5oIscmViXUSxKNdi",
  "26 37 Ts4dd0UHGHJwsZRmwK8ad23mE3cz8yVyLtIuctDtZF0sU7VG",
  "21 34 BBSrafIbMlb/oAlPz2+eadkUkmmeLCJyS6Uxcpl1WkSSdNdi",
  "21 17 jv2haQAAAAAAAAAAYFChafb2omnVoSRyaNwkcgAAAACXJNdi",
  "21 17 TuugaQAAAAAAAAAAdy2gaXcBpWl5MipyvvIkcgAAAAA509Zi",
  "21 6 TdehaR46L3NVtk9oWT2haYSspGkiKSdybDkkciWJFWBTDNdi",
  "21 5 hVSlaRxVnXImOZZDMtegaT0FnWk3CSVyN/4qciMMTURKbEk8",
  "21 22 mEelaW6OGVY0W/hO+BulaROei2nL9SRySeUqcn4eXkQb/NZi",
  "21 37 rpwad8mcF3It5JNmP9YZd8BvFHerJyVyJ68rcrKXZV0sU7VG",
  "21 17 yDmjaQAAAAAAAAAAFXqjaVpxpGlwaCRyBu8mcgAAAACXJNdi",
  "21 23 5QujaaH3JlYBjP1OuXuhaVpQnWmW2CZywRMrcuGrWkSxKNdi",
  "21 37 d1Ucd81fF3IPspRmSXAcdzOTFHfphSZyPN4tcn3UZ10sU7VG",
  "34 17 ffiqaQAAAAAAAAAAqaunafXftGl+OSlyANwecgAAAAB5RNdi",
  "34 17 Ia2naQAAAAAAAAAAsBKlaWI6t2n8cDVyJgsicgAAAAAZbtZi",
  "34 23 2hisaX4lM1Yr4AlP79OeaQ6Ck2mGdyNyN0sycmViXUTFeNdi",
  "34 37 YAEjdy4fFXLda5VmKkIXd/PhD3cbeCNyZucyctDtZF1SjrVG",
  "17 6 tUmlaQAAAAAAAAAA+ECiaQVZmmkm/yZypRAucgAAAAA7Qtdi",
  "17 5 ZP6qaQAAAAAAAAAAmkOiaXQsnmnlkSNyhbgscgAAAABwyEk8",
  "17 22 I2ikaQAAAAAAAAAAztmfaRMmimmwviNyTP0ncgAAAAC5FNdi",
  "17 22 fH+naQAAAAAAAAAAvq2eafrlfmmquCJy7b8ncgAAAAC5FNdi",
  "17 23 p6akaQAAAAAAAAAAuuqiafKVqGn5CChy5RokcgAAAAC+GNdi",
  "17 37 KVgddwAAAAAAAAAAm0Ucdx3PH3dXwiVyaQImcgAAAABmMLVG",
  "17 6 4qOkaQAAAAAAAAAAVz6iaaM+qWnIaylyeE0lcgAAAABiFtdi",
  "17 5 ooCqaQAAAAAAAAAAuh6iaUcXnWmMDiRyjkgqcgAAAABqeUk8",
  "17 22 Kt2haQAAAAAAAAAAEqufaSXVmGmpRChyG1QjcgAAAAD1Bddi",
  "17 23 mDmjaQAAAAAAAAAAG+CiaeYlq2kaSC1y8VAlcgAAAADe0NZi",
  "17 37 TN0bdwAAAAAAAAAAGDEcd2e1IXd7hy1yM0ElcgAAAAA1ArVG",
  "6 23 7JmkabtcLXN/u09oBuqiafMnqWnhASlyRecjcrvdFWB5ENdi",
  "6 37 eTodd2FUREvszUZFFVQcd+9PIHdH9yhyXdglctA/pT+xQbVG",
  "5 23 KXaqaW5AmHKzC5NDU4aiaS3WnGmb0SRyrwArcjvkS0QQckk8",
  "5 37 5mYhd0gMtnYtKlVbw4Ubd7YiFnctjyVyLxcucoWAeF0WWW1v",
  "22 23 xKWjaQqjHFZI6vlO+LSjaVHTk2m31iZyHNEqcvFZXURNANdi",
  "22 37 yIIcdyLrGXJr7pRmd5gdd1X5Dncd/yVyrGosctv2ZF2QNbVG",
  "22 23 bkymafuXGlZgmvhOGIClaUcLjWmzQCZyNYsrckoLYURNANdi",
  "22 37 0nUed19KHHIWSJNmvUEfd2LWCXfjtiRysk4tcuwBYV2QNbVG",
  "23 37 FKMdd6HLF3LaS5dm23AZd4zPFXepUiZymLYsctDtZF11TbVG"
 ]}},
{"is": "OrderingQuestion",
 "id": "answer_1",
 "title": {"en": "The order of the steps", "nb": "Rekkefølgen på stegene"},
 "points": 5,
 "options": "ABCDE",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]},
{"is": "ChoiceQuestion",
 "id": "answer_2",
 "title": {"en": "Why scale?", "nb": "Hvorfor skalere?"},
 "points": 5,
 "options": "ABCD",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]},
{"is": "ChoiceQuestion",
 "id": "answer_3",
 "title": {"en": "What the scores come from", "nb": "Hva skårene regnes ut fra"},
 "points": 5,
 "options": "ABCD",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]}
]
"""

GIVEN_STATEMENTS = r"""
{"Q, K, V = project(X, W_q, W_k, W_v)": ["project"],
 "show(Q, rows=words, title=\"Q: what each word looks for\")": ["Q"],
 "show(K, rows=words, title=\"K: what each word can be found by\")": ["K"],
 "show(V, rows=words, title=\"V: what each word passes on\")": ["V"],
 "scores = attention_scores(Q, K)": ["attention_scores", "Q", "K"],
 "scores": ["scores"],
 "scaled_scores = scale_scores(scores, W_k.shape[1])": ["scale_scores", "scores"],
 "scaled_scores": ["scaled_scores"],
 "attention_weights = softmax(scaled_scores)": ["softmax", "scaled_scores"],
 "attention_weights": ["attention_weights"],
 "show_scaling(scale_scores, softmax)": ["scale_scores", "softmax"],
 "output = weighted_sum(attention_weights, V)": ["weighted_sum", "attention_weights", "V"],
 "output": ["output"],
 "new_output, new_weights = self_attention(X, 10 * W_q, W_k, W_v)": ["self_attention"],
 "show(new_weights, rows=words, columns=words, title=\"Where each word (row) looks\")": ["new_weights"]}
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


# ---- The lesson's own picture. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`.

@SELFCHECK.interruptible()
def show_scaling(scale_scores, softmax):
    """One query against four keys, as the key dimension grows, drawn with your own functions."""
    sizes = [4, 16, 64, 256, 1024]
    query, *keys = np.random.RandomState(370).randn(5, max(sizes))
    plain, scaled = [], []
    for size in sizes:
        row = np.array([[query[:size].dot(key[:size]) for key in keys]])
        plain += call_once(softmax, [row], 1, {}).parts
        for smaller in call_once(scale_scores, [row, size], 1, {}).parts:
            scaled += call_once(softmax, [smaller], 1, {}).parts
    rows = [row for row in plain + scaled if row is not None and row.shape == (1, len(keys))]
    if len(rows) < 2 * len(sizes) or not same_numbers(np.sum(rows, (1, 2)), np.ones(len(rows))):
        return SELFCHECK.box("waiting", Message("scaling-waiting")).shown()
    labels = [f"d_k = {size}" for size in sizes]
    columns = [SELFCHECK.say("scaling-key", number=str(i + 1)) for i in range(len(keys))]
    pictures = {
        SELFCHECK.say("scaling-without"): np.vstack(plain),
        SELFCHECK.say("scaling-with"): np.vstack(scaled),
    }
    return Report(
        "\n".join(f"{title}\n{matrix.round(3)}" for title, matrix in pictures.items()),
        side_by_side(*(heatmap(m, labels, columns, title, top=1) for title, m in pictures.items())),
    ).shown()
