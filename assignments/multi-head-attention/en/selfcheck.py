"""The self-check for "multi-head-attention". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations

import base64
import builtins
import contextlib
import copy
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
import re
import sys
import traceback
import warnings
import zlib
from abc import ABC
from abc import abstractmethod
from collections.abc import Callable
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
from itertools import zip_longest
from numpy import asarray
from numpy import ndarray
from numpy.typing import NDArray
from types import FrameType
from types import FunctionType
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


# ---- Calling a student's function, so that whatever it does comes back as plain data.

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
    if any(re.search("JUMP|BINARY|MAKE_F", step.opname) for step in dis.get_instructions(code)):
        return False
    try:  # It has no names, loops or arithmetic, so this is quick and has no effects.
        result = value(*[object()] * code.co_argcount)
    except Exception as error:
        return isinstance(error, NotImplementedError)
    return not callable(result) and is_placeholder(result)


def call_stand_in(*args: Any, _stand_in: Any, **named: Any) -> Any:
    """The code that `stand_ins.py` gives a student's function while the reference stands in."""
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
        if frame.f_globals is namespace and frame.f_code is not call_stand_in.__code__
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


# ---- Calling a student's function with the reference standing in for the steps that it calls.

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


@contextmanager
def _standing_in(namespace: dict[str, Any], steps: ReferenceSteps) -> Iterator[list[str]]:
    """Send the notebook's calls of these steps to the reference. Yields the steps it answered."""
    used: list[str] = []

    def stand_in(step: str, own: Any) -> Callable[..., Any]:
        def answer(*args: Any, **named: Any) -> Any:
            wanted = _step_arguments(own, steps.parameters[step], args, named)
            result = None if wanted is None else steps.result(step, wanted)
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
                and own.__globals__ is namespace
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
            with _standing_in(namespace, steps) as used:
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

    def answer(self, name: str) -> Outcome: ...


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

    def answer(self, name: str) -> Outcome:
        return read_answer(self.value(name))


@dataclass(frozen=True)
class Trial:
    """A function's outcome on each probe, and which of the results there are right."""

    probes: list[Probe]
    outcomes: list[Outcome]
    right: list[list[bool]]
    stand_ins: Sequence[str] = ()  # the steps that the reference answered for
    faulty_steps: Sequence[str] = ()  # those that made it do worse as the student wrote them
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


def retry_with_reference(
    code: StudentCode,
    function: Function,
    as_written: Trial,
    reference: ReferenceSteps,
    trial_of: Callable[[str], Trial],
) -> Trial:
    """The trial that counts for a function which calls earlier steps.

    A broken `softmax` has already cost its points, and must not also cost those of the
    `self_attention` that calls it. So a function that fails is called again, with the reference
    standing in, until it is flawless:

    1. for the steps that failed their own trial, which `trial_of` tells;
    2. for all steps;
    3. for one of the faulty steps, or for all of them but one. A caller may make up for an odd
       step, as in `softmax(s.T).T`, and would break on a right one.

    The trial with the most right results counts. A retry wins a tie with the function as written,
    because what is still wrong in it is the function's own mistake, which can then be named.
    """
    if as_written.flawless or not function.steps:
        return as_written

    def retry(steps: Sequence[str]) -> Trial:
        trial = try_probes(code, function, as_written.probes, reference.only(steps))
        used = {step for outcome in trial.outcomes for step in outcome.used}
        return replace(trial, stand_ins=[step for step in steps if step in used])

    faulty = [step for step in function.steps if not trial_of(step).flawless]
    best = retry(faulty) if faulty else as_written
    if not best.flawless:
        best = max(retry(list(function.steps)), best, key=_right_count)
    if not best.stand_ins:
        return as_written
    faulty = [step for step in faulty if step in best.stand_ins]
    subsets: list[tuple[str, ...]] = [(step,) for step in faulty]
    subsets += [tuple(step for step in faulty if step != kept) for kept in faulty]
    for steps in dict.fromkeys(subsets):
        if len(faulty) > 1 and not best.flawless:
            best = max(best, retry(steps), key=_right_count)
    if _right_count(best) <= _right_count(as_written):
        return max(best, as_written, key=_right_count)
    # Feedback names the steps that fail on ordinary inputs, if there are any.
    faulty = [step for step in faulty if step in best.stand_ins]
    plainly = [step for step in faulty if not trial_of(step).ordinarily_right]
    return replace(best, faulty_steps=plainly or faulty or best.stand_ins)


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
        reference = ReferenceSteps(function.steps, result, stored=True)
        best = retry_with_reference(self.code, function, first, reference, self.trial)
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


@dataclass
class HiddenChecks:
    """Tries each function when it is first asked for, and remembers how that went.

    Ask in the questions' order, because a stand-in reveals an earlier step's right result.
    """

    key: AnswerKey
    public: PublicChecks
    trials: dict[str, Trial] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.key.functions:  # All of them, before the notebook sees a hidden input.
            self.public.trial(name)

    def reference_steps(self, name: str) -> ReferenceSteps:
        return ReferenceSteps(self.key.functions[name].steps, self.key.step_result)

    def trial(self, name: str) -> Trial:
        """The trial that counts, on the public probes and then the hidden ones."""
        if name not in self.trials:
            code, function = self.public.code, self.key.functions[name]
            shown = self.public.as_written[name]
            hidden = try_probes(code, function, self.key.hidden[name])
            whole = Trial(
                self.key.probes(name), shown.outcomes + hidden.outcomes, shown.right + hidden.right
            )
            reference = self.reference_steps(name)
            self.trials[name] = retry_with_reference(code, function, whole, reference, self.trial)
        return self.trials[name]

    def trial_for_feedback(self, name: str) -> Trial:
        """The trial without any text that could carry a hidden input out to the student.

        An error keeps its words only if it had them before any hidden input was sent.
        """
        trial = self.trial(name)
        if trial.flawless:
            return trial
        early = self.public.as_written[name].outcomes + self.public.trial(name).outcomes
        known = {(f.type, f.cell, f.line, f.text) for each in early if (f := each.fault)}
        outcomes = []
        for outcome in trial.outcomes:
            fault = outcome.fault
            if fault and (fault.type, fault.cell, fault.line, fault.text) not in known:
                kind = fault.type if hasattr(builtins, fault.type) else ""
                outcome = replace(outcome, fault=Fault(kind, "", fault.cell, fault.line))
            if outcome.text and not any(outcome.text == each.text for each in early):
                outcome = replace(outcome, text="?")
            outcomes.append(outcome)
        return replace(trial, outcomes=outcomes)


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

    def behind(self, answer: str) -> list[str]:
        """The misconceptions that a wrong answer shows."""
        return [name for name, pattern in self.answers.items() if re.fullmatch(pattern, answer)]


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


def _symptom(evidence: Evidence) -> str:
    """What can be said of wrong numbers that match no known mistake."""
    trial = evidence.trial
    ordinary = [i for i in evidence.wrong if not trial.probes[i].blame] or evidence.wrong
    wrong = [(trial.outcomes[i].parts, trial.probes[i].expected) for i in ordinary]
    if any(part is None for parts, _ in wrong for part in parts):
        return "not-numbers"
    if evidence.constant:
        return "ignores-arguments"
    if any(list(map(shape_text, got)) != list(map(shape_text, right)) for got, right in wrong):
        return "wrong-shape"
    if any(not np.isfinite(p).all() for parts, _ in wrong for p in parts if p is not None):
        return "not-finite"
    return "unrecognised"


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


def diagnose(trial: Trial, known: KnownMistakes) -> list[str]:
    """The ids of the mistakes that the trial shows, root cause first.

    The first of these that applies is named: code that gave no result at all; the known mistake or
    pair that fits best; the `blame` of the probes, if only extreme ones fail; a general symptom.
    Errors that this does not explain are named as well.
    """
    if trial.flawless:
        return []
    if trial.blocked_by:
        return ["faulty-step"]
    kinds = [outcome.kind for outcome in trial.outcomes]
    causes = [kind for kind in ROOT_CAUSES if kind in kinds]
    if causes and "value" not in kinds:
        return causes[:1]
    evidence = Evidence(trial)
    best, rounded = _best_fits(evidence, known)
    ids = (_agreed(best, known.wins_over) if best else []) + (["rounded"] if rounded else [])
    # A mistake that raises on the same probes also explains the errors there.
    errors = [
        kinds[i]
        for i in evidence.failed
        if not (ids and best and kinds[i] == "raised" and best[0].signatures[i] is None)
    ]
    if not ids:
        failing = [trial.probes[i].blame for i in evidence.wrong + evidence.failed]
        if all(failing) and set(errors) <= {"raised"}:
            return failing[:1]
        ids = [_symptom(evidence)] if evidence.wrong else []
    return list(dict.fromkeys(errors + ids if ids[:1] == ["unrecognised"] else ids + errors))


# ---- The details that go with a diagnosis: an error, a shape or a differing entry.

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


# ---- What every kind of question must be able to do. The kinds themselves are in `kinds/`.

@dataclass
class PublicCase:
    """A test case whose inputs and results the student gets."""

    name: str
    worth: int  # the points that it stands for in a provisional score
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


class Verdict(NamedTuple):
    """What `check` tells the student."""

    state: str  # a key of `selfcheck.MARKS`
    heading: Message
    messages: Sequence[Message]


@dataclass
class Question(ABC):
    """All that is public about a question."""

    kind: ClassVar[str]  # also the key in `assignment.toml` that selects the kind
    id: str
    title: dict[str, str]
    points: int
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


# ---- What the kinds share whose work is a text in a variable, to be compared with a key.

JOINING = re.compile(
    "and|first|then|finally|or|maybe|og|først|så|deretter|eller|kanskje", re.IGNORECASE
)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


class AnswerQuestion(Question):
    """A kind of answer needs `kind`, `parse`, and the message `form-KIND` in `locales/`."""

    options_pattern: ClassVar[str] = "[A-Z]{2,16}"  # what an author may give as `options`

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
            heading = Message("check-well-formed", {**name, "letters": ", ".join(findings.answer)})
            return Verdict("answered", heading, [Message("check-marked-later")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-unanswered", name), findings.details)
        return Verdict("wrong", Message("check-malformed", name), findings.details)

    def value_in_tests(self, checks: HiddenChecks) -> str:
        return self.read(checks.public.code.answer(self.id).text)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        answer = self.value_in_tests(checks)
        return bool(answer) and (expectation.form_only or answer == self.key(checks.key.reference))

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        findings = self.public_findings(checks.public)
        if not (findings.answer and lost):
            return findings
        return replace(findings, mistakes=known.behind(findings.answer) or ["wrong-answer"])


# ---- A question that is answered with one letter.

class ChoiceQuestion(AnswerQuestion):
    kind = "choice"

    def parse(self, text: str) -> str:
        """One letter, perhaps with a reason after it, as long as that names no other option."""
        first, *rest = re.findall(r"\w+(?:'\w+)?", text) or [""]
        if re.match(r"a\s+(?!because|fordi)\w", text, re.IGNORECASE):  # "A good one"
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

@dataclass
class FunctionQuestion(Function, Question):
    kind = "function"
    # The known mistakes' signatures on the public probes, as `build` stores them in the handout.
    known: list[MistakeSignature] = field(default_factory=list)
    wins_over: Mapping[str, Sequence[str]] = field(default_factory=dict)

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

    def _findings(self, public: Trial, counted: Trial, mistakes: list[str]) -> Findings:
        return Findings(
            {case.name: public.passes(case.wanted) for case in self.cases},
            mistakes,
            details_of(self, counted),
            notes_of(counted),
            matrices=self._matrices(counted),
            flawless=counted.flawless,
        )

    def public_findings(self, checks: PublicChecks) -> Findings:
        trial, known = checks.trial(self.id), KnownMistakes(self.known, self.wins_over)
        return self._findings(trial, trial, diagnose(trial, known))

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

        def call(*args: Any) -> Any:
            parts = checks.public.code.call(self, [args], steps)[0].parts
            if len(parts) != len(self.results) or any(part is None for part in parts):
                raise AssertionError(f"{self.id} did not return its numbers")
            return tuple(parts) if len(parts) > 1 else parts[0]

        return call

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        probes, results = checks.key.positions[self.id], expectation.positions(self.results)
        calls = expectation.arguments(checks.key.reference)
        wanted = [(probes[fingerprint(args, expectation.tolerance)], results) for args in calls]
        return checks.trial(self.id).passes(wanted)

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        trial = checks.trial_for_feedback(self.id)
        mistakes = (diagnose(trial, known) or ["unrecognised"]) if lost else []
        findings = self._findings(checks.public.trial(self.id), trial, mistakes)
        if "unrecognised" in mistakes:
            findings = replace(findings, behaviour=Evidence(trial).behaviour())
        first = next((i for i, right in enumerate(trial.right) if not all(right)), -1)
        if not lost or first < len(self.probes):
            return findings
        # Only hidden probes fail. Tell the shapes of the first, but not its numbers.
        fault, inputs = trial.outcomes[first].fault, call_text(self, trial.probes[first])
        details = [
            Message("on-hidden", {"inputs": inputs}),
            *(fault_messages(fault) if fault else []),
        ]
        return replace(findings, details=details)


# ---- A question that is answered with all its letters, in the right order.

class OrderingQuestion(AnswerQuestion):
    kind = "ordering"

    def parse(self, text: str) -> str:
        words = [word for word in re.findall(r"[^\W\d_]+", text) if not JOINING.fullmatch(word)]
        letters = "".join(words).upper()
        return letters if sorted(letters) == sorted(self.options) else ""


# ---- The kinds of question, one class in each file. List a new one in `KINDS`.

KINDS: dict[str, type[Question]] = {
    each.kind: each for each in (FunctionQuestion, ChoiceQuestion, OrderingQuestion)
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


# ---- `check`, `show` and `progress`, as the student calls them.

MARKS = {
    "right": ("✓", "#2e9e5b"),
    "wrong": ("✗", "#e0563f"),
    "waiting": ("○", "#8a8f98"),
    "answered": ("✎", "#3f7fe0"),  # no tick, which would look like a verdict
}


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
        ipython = sys.modules.get("IPython")
        if ipython and ipython.get_ipython():
            bundle = {"text/plain": self.text, "text/html": self.html}
            ipython.display.display(bundle, raw=True)
        else:
            encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self


@dataclass
class SelfCheck:
    """The public checks of one assignment, in one language."""

    questions: dict[str, Question]
    wordings: dict[str, Wording]
    language: str

    def say(self, message_id: str, **values: str) -> str:
        return fill(self.wordings[message_id].observation, values)

    def box(
        self, state: str, heading: Message, messages: Sequence[Message] = (), picture: str = ""
    ) -> Report:
        """A heading with a mark, then each message with its hint, then a picture."""
        mark, colour = MARKS[state]
        title = self.wordings[heading.id].observation
        lines = [f"{mark} {fill(title, heading.values)}"]
        blocks = [f"<b>{mark} {fill_html(title, heading.values)}</b>"]
        for message in messages:
            wording = self.wordings[message.id]
            for prefix, template in (("", wording.observation), ("→ ", wording.hint)):
                if template:
                    lines.append(f"  {prefix}{fill(template, message.values)}")
                    words = prefix + fill_html(template, message.values)
                    blocks.append(f'<div style="margin-top:.35em">{words}</div>')
        style = f"border-left:4px solid {colour};background:{colour}14;padding:.6em 1em;"
        page = f'<div style="{style}max-width:52em">{"".join(blocks)}{picture}</div>'
        return Report("\n".join(lines), page, state)

    def examine(self, question: Question, notebook: Namespace) -> Report:
        """Run one question's public cases, without showing anything."""
        checks = PublicChecks(functions_in(self.questions.values()), notebook)
        with contextlib.redirect_stdout(io.StringIO()):
            findings = question.public_findings(checks)
        picture = ""
        if question.picture and findings.matrices:
            rows, columns = question.picture.rows, question.picture.columns
            titles = self.say("picture-yours"), self.say("picture-expected")
            labels = rows[self.language], columns[self.language]
            picture = comparison(*findings.matrices, *labels, titles)
        report = self.box(*question.verdict(findings, notebook.value(question.id)), picture)
        return replace(report, cases=findings.cases, mistakes=findings.mistakes)

    def _name_of(self, value: Any, frame: FrameType) -> str | None:
        """Which question is meant: by the name in the call, as an answer is only a string."""
        variables = {**frame.f_globals, **frame.f_locals}
        names = [getattr(value, "__name__", None)] + [
            step.argval
            for step in dis.get_instructions(frame.f_code)
            if step.offset < frame.f_lasti
            and step.opname in ("LOAD_NAME", "LOAD_GLOBAL", "LOAD_FAST")
            and variables.get(step.argval, self) is value
        ]
        return next((name for name in reversed(names) if name in self.questions), None)

    def check(self, work: Any) -> Report:
        """Try one of your functions on the public inputs, or see if an answer is well formed."""
        frame = sys._getframe(1)
        if isinstance(work, str) and work in self.questions:
            return self.examine(self.questions[work], Namespace(frame.f_globals, {})).shown()
        name = self._name_of(work, frame)
        if name is None:
            names = {"names": ", ".join(self.questions), "name": next(iter(self.questions))}
            return self.box("wrong", Message("check-what", names)).shown()
        variables = frame.f_globals
        if variables.get(name) is not work:
            variables = getattr(work, "__globals__", variables)
        return self.examine(self.questions[name], Namespace(variables, {name: work})).shown()

    def progress(self) -> Report:
        """Run every public check, and sum up."""
        notebook = Namespace(sys._getframe(1).f_globals, {})
        reports = [self.examine(question, notebook) for question in self.questions.values()]
        done = sum(report.state in ("right", "answered") for report in reports)
        state = "right" if done == len(reports) else "waiting"
        heading = Message("progress", {"done": str(done), "all": str(len(reports))})
        lines = [report.text.splitlines()[0].replace("`", "") for report in reports]
        rows = "".join(f'<div style="margin-top:.25em">{html.escape(x)}</div>' for x in lines)
        report = self.box(state, heading, [Message("progress-hidden")], rows)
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
 "raised": ["Your code stops with an error.", "Read the error, then print the names and shapes that the line uses."],
 "syntax-error": ["Python cannot read a cell that this question needs, so nothing in that cell was defined.", "Look for a missing bracket or colon, or uneven indentation, on that line or the one above."],
 "import-not-allowed": ["Your code needs an import that is not allowed in this assignment.", "The top of the notebook says what you may import. Write this step with that alone."],
 "timeout": ["Your code did not finish in time.", "Look for a loop whose condition never changes, or something that waits."],
 "crashed": ["Python stopped altogether while it ran your code.", "Remove anything that exits, starts many threads or writes large files. The function only has to compute and return."],
 "out-of-memory": ["Your code ran out of memory.", "Look for a list that grows for ever, or an array that is far larger than you meant."],
 "not-numbers": ["Some of what you return is not an array of plain numbers, or is far too large.", "Print its `type` and shape just before `return`. Is a `...` left, or are the brackets of a call missing?"],
 "wrong-shape": ["Your result does not have the shape that was asked for.", "Print `.shape` after each line, and compare with the function's docstring."],
 "not-finite": ["Your result holds `nan` or `inf`.", "They come from dividing by zero, from numbers that grow too large, or from the root or logarithm of a negative number."],
 "rounded": ["Your result is rounded, and the next step would inherit the error.", "Return all the digits. Round only when you print."],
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
 "result-count": ["Results expected: `{expected}`. Number returned: {got}.", ""],
 "result-type": ["`{result}` is `{type}`.", ""],
 "result-shape": ["`{result}` has shape `{got}`, and should have `{expected}`.", ""],
 "row-sum": ["A row of `{result}` adds up to {sum}, not to 1.", ""],
 "differs": ["`{entry}` is {got}, and should be {expected}.", ""],
 "form-choice": ["Write one of the letters {options} in quotation marks after `{name} =`, in the code cell.", ""],
 "form-ordering": ["Write each of the letters {options} once, in your order, in quotation marks after `{name} =`, in the code cell.", ""],
 "wired-rightly": ["The wiring here is right. What goes wrong is in `{step}`, and costs points only there.", "Mend `{step}`, and this function will give the right numbers too."],
 "mend-first": ["Mend `{step}` first. In the grading, a slip there costs nothing here.", ""],
 "also-step": ["This function also depends on `{step}`. What goes wrong there costs nothing here.", ""],
 "changes-argument": ["Your function changes an array that it was given. That costs no points, but it also changes the caller's array.", "Operators such as `-=` and `/=` write into the array. Make a new one instead."],
 "picture-yours": ["Yours, on the worked example", ""],
 "picture-expected": ["Expected", ""],
 "stub-prompt": ["Your code here", ""],
 "check-right": ["`{name}` passes the public checks.", ""],
 "check-wrong": ["`{name}` passes {passed} of {all} public checks.", ""],
 "check-empty": ["`{name}` is not written yet.", ""],
 "check-write": ["Replace each `...` with your code, run that cell, and check again.", ""],
 "check-reused": ["`{name}` is no longer a function.", ""],
 "check-rerun": ["A later line has stored a result under the same name. Give that result another name, and run the function's cell again.", ""],
 "check-well-formed": ["`{name}` is read as {letters}.", ""],
 "check-marked-later": ["Whether it is right, you will see when it has been graded.", ""],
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
 "mask-ignored": ["The mask has no effect: hidden words get as much weight as they would without it.", "Follow the mask through your code. Is it passed on, and is it the masked scores that go into softmax?"],
 "mask-after-softmax": ["You apply the mask after softmax. By then the hidden words have taken their share, so the rest no longer add up to 1.", "Hide the scores, so that softmax shares everything out among the allowed words."],
 "mask-multiplied": ["The hidden scores become 0, or very nearly, as when you multiply by the mask. But 0 is an ordinary score, and still gets a share.", "The exponential of 0 is 1. How low must a score be for its exponential to vanish?"],
 "tiny-fill": ["You replace the hidden scores with a tiny number, such as `1e-9`. That is almost 0, which is an ordinary score.", "Look at where the minus sign is: `1e-9` is a billionth, and `-1e9` is minus a billion."],
 "positive-fill": ["The hidden words get a huge positive score, so softmax has nothing left for the others.", "Softmax favours high scores. Which sign should the hidden ones have?"],
 "mask-added": ["You add the mask itself to the scores. `True` counts as 1 and `False` as 0, which hides nothing.", "Use the mask to choose which scores to replace."],
 "zero-times-infinity": ["You multiply a mask by infinity. But 0 times infinity is `nan`, and that spoils the allowed scores too.", "Choose between two values with `np.where`, or use a huge number that is finite."],
 "empty-row-nan": ["A row in which every key is hidden gives `nan`: softmax has nothing to share the attention among.", "The rule is that such a row gets weights of 0. Multiplying cannot remove a `nan`, but `np.where` can."],
 "empty-row-leaks": ["A row in which every key is hidden still shares out its attention, among the words that it must not see.", "Softmax only cares about differences, so a row of very low scores still adds up to 1. Set such a row to 0 afterwards."],
 "heads-without-transpose": ["You reshape straight between words and heads. The shape comes out right, but numbers end up with the wrong word.", "`reshape` never changes the order of the numbers. It can only cut or join the last axis here: the word axis and the head axis must change places in a step of their own."],
 "head-axis-misplaced": ["You cut each word into the right pieces, but the axes are in the wrong order.", "Attention works on the last two axes, so each head needs a matrix of words there: `(batch, n_heads, n, d_k)`."],
 "heads-interleaved": ["Your heads take turns, one column at a time. Each head should have a block of neighbouring columns.", "When a word's numbers are laid out on two axes, which must come first: `n_heads` or `d_k`?"],
 "wrong-weights": ["One weight matrix is used twice, and another is not used at all.", "Queries, keys and values each have a matrix of their own. Did you copy a line and forget to change a letter?"],
 "transposed-weights": ["You multiply by a transposed weight matrix.", "Here a weight matrix already has one row for each column of `X`. Write down both shapes: do they fit as they are?"],
 "inputs-as-values": ["Your output is a mix of the input vectors themselves, so `W_v` has no effect.", "Which of the three projections holds what a word passes on?"],
 "sqrt-of-model-width": ["You scale by the square root of `d_model`, the width of all the heads together.", "Each head makes its own dot products. How many terms are there in one of them?"],
 "mask-across-heads": ["The mask of sentence 0 goes to head 0, and that of sentence 1 to head 1.", "NumPy lines shapes up from the right. Write the mask's shape under that of the scores: where does it need a new axis?"],
 "no-output-projection": ["You return the heads side by side, and `W_o` has no effect.", "One step remains after merging. What mixes the findings of the heads?"],
 "cached-mask-top-left": ["The new word only sees the first word of the sentence. It gets the top row of the causal mask.", "There is just one query, but it does not stand first in the sentence. Which row of the full mask is its own?"],
 "newest-left-out": ["The new word is left out, either of what it looks at or of the cache that you return.", "A word also looks at itself, and the next word will need it too. Extend the cache first, then use and return the longer one."],
 "cache-forgotten": ["The earlier words are lost: the new word looks only at itself, or is all that is left in the cache.", "The new key and value are an addition to the cache. Both the attention and the next step need all of it."],
 "newest-first": ["You put the new word at the front of the cache.", "The cache keeps the words in the order of the sentence. Where does the newest belong?"],
 "mask-not-obeyed": ["Your function is right as long as the mask allows everything, but not when it hides something.", "If an earlier step fails its check, mend that first. Then print one row of the mask beside the same row of weights. Hidden words should get 0, and the others should add up to 1."],
 "mask-not-broadcast": ["Your function goes wrong when several sentences or heads share one mask.", "Indexing with a mask needs equal shapes. `np.where` broadcasts, and `np.broadcast_to` stretches a mask to a given shape."],
 "empty-row": ["Your function goes wrong when a row has every key hidden.", "The rule is that such a row gets weights of 0 and an output of 0. The other rows stay as they are."],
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
  {"is": "PublicCase", "name": "other_inputs", "worth": 4, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]]]},
  {"is": "PublicCase", "name": "huge_scores", "worth": 1, "wanted": [[7, [0]], [8, [0]], [9, [0]], [10, [0]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1002.5, 1001.625, 999.625, -998.625, -997.125, -999.75, 1000.0, 997.375, 998.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.0, 0.880797078, 0.119202922, 0.172225487, 0.771861083, 0.055913429, 0.754557896, 0.054659991, 0.190782113]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-997.75, 1002.75, 1002.25, -999.875, -1001.625, -1002.875, 999.625, 999.375, 1000.125, -1000.125, -999.625, -999.75]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.0, 0.622459331, 0.377540669, 0.817286584, 0.142023113, 0.040690303, 0.291755964, 0.227219773, 0.481024263, 0.243681777, 0.401763329, 0.354554894]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [-1003.0, 1000.0, 1000.0, 997.75, -1002.125, -1001.75, -1000.5, -1001.5, 997.5, 999.125, 998.0, 1002.25]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.0, 0.474969302, 0.474969302, 0.050061396, 0.106364236, 0.15475905, 0.54016216, 0.198714554, 0.008109549, 0.041183686, 0.013370385, 0.93733638]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-998.375, -1002.875, -999.25, -998.5, -1000.0, -1001.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.700294326, 0.007779567, 0.291926107, 0.789224189, 0.17609972, 0.034676091]}], "tolerance": 0.0002, "blame": "unstable"}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5945227, 380.553152, 790.4206452, 745.5259458, 966.5140201, 429.2474642, 571.1739335, 466.7589509, 255.3778825, 135.5647656, 329.6207662]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5404503, 380.5990335, 790.5385398, 745.3157651, 966.3395773, 429.2815498, 571.3295626, 466.9890156, 255.216471, 135.1768917, 329.6181807]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5108595, 380.2455877, 790.4770262, 745.3472159, 966.2203189, 429.3702995, 571.5519703, 258.8817452, 151.1960803, 536.238397, 329.4259349]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [76.1323712, 379.9454467, 790.0278591, 745.0894619, 966.0401721, 428.9123008, 571.0269412, 466.7918878, 254.9589139, 135.2054765, 329.2258417]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [76.0966542, 380.0435256, 790.0614256, 745.0598166, 966.0153317, 428.9690885, 571.0944758, 466.9007567, 255.0359819, 135.0389707, 329.2187917]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.1889058, 428.9421308, 571.7790585, 466.7132939, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.0111522, 428.7657826, 571.8500315, 236.0644695, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.332086, 428.1245139, 572.4317506, 236.0644695, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 966.4145278, 428.564256, 572.0690081, 761.0, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.6225696, 380.392508, 790.9060415, 744.7056434, 968.2300988, 427.4481008, 572.0201084, 467.0230018, 255.0796505, 135.1102552, 329.299339]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.3073144, 380.2830627, 790.2572315, 745.4677002, 966.6627672, 429.8313949, 571.3402225, 467.7001024, 255.5817137, 135.4193619, 329.0595081]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [76.6225696, 380.2103833, 790.1301127, 745.3987953, 966.4474092, 429.1376686, 571.6420528, 467.3215473, 255.3357529, 135.2541959, 329.299339]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [77.816215, 380.069921, 790.3197325, 745.5539957, 969.2956246, 428.5565784, 570.3520218, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.2859338, 379.9765497, 789.9609349, 745.0567237, 966.9020217, 428.9965906, 570.8758791, 466.9996189, 254.9999223, 135.0001105, 328.9998004]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [75.7301377, 379.9637912, 789.863873, 744.6755849, 965.7299859, 428.8060137, 570.471716, 467.0278973, 254.7129913, 135.0045889, 328.8854347]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.1494892, 379.4626705, 789.65217, 744.6274037, 965.8542328, 428.8338509, 571.100657, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [76.3289277, 384.8816984, 795.2183958, 747.5298887, 963.9969248, 428.5852339, 573.4836539, 561.0, 576.0, 656.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [76.8103127, 380.1457414, 790.61151, 745.7898924, 966.1990924, 428.8797728, 571.8296557, 466.6865186, 255.2582442, 135.1913876, 329.5472755]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [79.2249909, 380.0138464, 790.9403376, 746.7425153, 967.4667978, 428.3820485, 572.7672208, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [76.0709231, 380.1053742, 790.2753239, 745.3569353, 965.9415868, 429.0568812, 571.290457, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [76.0329471, 380.002574, 790.036365, 745.0436858, 965.9927422, 428.9825457, 571.0440909, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [78.8604065, 379.8540965, 790.46721, 746.2476115, 966.9123561, 428.2839714, 572.6477695, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 561.0, 576.0, 656.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 258.6404376, 142.043219, 536.2493277, 513.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 169.0, 545.0, 159.0, 329.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 259.0, 142.0, 536.0, 513.0]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 258.6404376, 142.043219, 536.2493277, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 466.6404376, 255.043219, 135.2493277, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 467.2412576, 255.2661146, 135.2051975, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 466.8880843, 255.2588688, 135.2751914, 329.3702093]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 467.2412632, 255.2661195, 135.2052005, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 467.1684018, 255.1677175, 135.0842922, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 466.7954507, 255.2346437, 135.316054, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 259.0862445, 142.0746899, 536.1384712, 513.0]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [76.6161146, 380.0220055, 790.3057856, 745.4567699, 965.9153128, 428.8220522, 571.7529807, 467.1642582, 255.1994312, 135.0667263, 329.2998013]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [76.2680673, 380.332595, 790.1057164, 745.4371253, 966.6391003, 429.8153231, 571.2638827, 467.6726479, 255.5439269, 135.3988672, 329.0021803]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [77.5815237, 378.4111595, 789.2928779, 744.9005936, 965.3565292, 427.6046277, 571.766433, 463.3953757, 250.5521431, 135.3393174, 322.0422758]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5945227, 380.0220055, 790.4206452, 745.7164856, 966.5140201, 429.2474642, 571.8645691, 466.7225949, 255.3778825, 135.5647656, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.6441264, 380.553152, 790.9585581, 746.4100284, 966.3676541, 428.7124603, 571.7931931, 466.7589509, 254.9276317, 135.9039945, 329.6207662]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.6161146, null, 790.3057856, 745.5259458, 965.9153128, 428.8220522, 571.1739335, null, 255.1362466, 135.1951487, null]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5108595, 380.0220055, 790.4770262, 745.3695448, 966.2203189, 429.3702995, 571.8725168, 466.7225949, 151.1960803, 536.238397, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [76.5404503, 380.0220055, 790.5385398, 745.6273243, 966.3395773, 429.2815498, 571.7551095, 466.7225949, 255.216471, 135.1768917, 329.4082448]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146, 76.6161146]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "causal_mask",
 "title": {"en": "The causal mask", "nb": "Den kausale masken"},
 "points": 8,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_sizes", "worth": 8, "wanted": [[1, [0]], [2, [0]], [3, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["n"],
 "results": ["mask"],
 "probes": [
  {"is": "Probe", "args": [3], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [4], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [5], "expected": [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [467.31006, 768.5847751, 772.2074628, 806.5802652]},
  {"is": "MistakeSignature", "ids": ["diagonal-masked"], "signatures": [466.9764612, 769.4406245, 772.8240604, 806.7192014]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [467.8896669, 769.0112925, 772.1586509, 806.5419027]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [467.5723784, 769.451917, 772.5669756, 806.5635616]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [476.0, 902.0, 10.0, 778.0]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [459.4658824, 779.0895114, 766.9588807, 791.900192]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.5560681, 467.5560681, 467.5560681, 467.5560681]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "diagonal-masked": ["ignores-arguments", "wrong-order"], "looks-ahead": ["ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "padding_mask",
 "title": {"en": "The padding mask", "nb": "Fyllmasken"},
 "points": 7,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "padding_last", "worth": 5, "wanted": [[1, [0]], [2, [0]], [3, [0]]]},
  {"is": "PublicCase", "name": "padding_first", "worth": 2, "wanted": [[4, [0]], [5, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["dogs", "bark", "[pad]"], "nb": ["hunder", "bjeffer", "[fyll]"]}, "columns": {"en": ["dogs", "bark", "[pad]"], "nb": ["hunder", "bjeffer", "[fyll]"]}, "result": 0, "index": [1]},
 "parameters": ["is_word"],
 "results": ["mask"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 3], "values": [true, true, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [true, false, false, false, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, false, true, false, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [false, false, true, true, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, true, false, false, true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [76.5607535, 485.2929864, 966.9387438, 428.7696505, 485.5653354, 966.060474]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [11.0, 976.0, 383.0, 113.0, 970.0, 772.0]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [62.3743032, 477.8807502, 943.1895526, 434.5972405, 471.26297, 964.5305469]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [77.1325189, 485.4656278, 966.7157539, 429.2357888, 485.8379236, 966.7671985]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [76.7425945, 485.5816192, 966.3817407, 429.5293972, 485.4854851, 966.8463916]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [523.4479474, 538.3162857, 51.2147819, 588.8671419, 538.5975099, 52.0261208]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [58.4479474, 741.3162857, 141.2147819, 946.8671419, 741.5975099, 142.0261208]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [329.4479474, 829.3162857, 467.2147819, 769.8671419, 829.5975099, 468.0261208]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [813.4479474, 621.3162857, 730.2147819, 892.8671419, 621.5975099, 731.0261208]},
  {"is": "MistakeSignature", "ids": ["padding-assumed-last"], "signatures": [76.6044375, 485.9163243, 966.2453795, 429.8409658, 486.103851, 966.5209783]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375, 76.6044375]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"], "padding-on-queries": ["ignores-arguments", "wrong-order"], "padding-one-row": ["ignores-arguments", "wrong-order"], "padding-assumed-last": ["ignores-arguments", "wrong-order"]}},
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
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "empty-row-nan": ["unstable", "global-max", "clipped", "ignores-arguments", "wrong-order"], "empty-row-leaks": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "split_heads",
 "title": {"en": "Splitting into heads", "nb": "Oppdeling i hoder"},
 "points": 8,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 8, "wanted": [[1, [0]], [2, [0]], [3, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1"], "nb": ["0", "1"]}, "result": 0, "index": [0, 0]},
 "parameters": ["X", "n_heads"],
 "results": ["heads"],
 "binds": ["heads"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}, 3], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -0.627, -0.309, -0.591, 0.756, -0.719, -0.604, -1.0, -0.395, -0.206, 0.078, -0.945, 0.341, 0.601, 0.937, -0.706, -0.815, -0.162, 0.37, -0.165, 0.117, -0.373, 0.385]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.897, -0.118, -0.418, 0.022, -0.94, -0.086, 0.786, 0.793, 0.298, -0.443, -0.749, -0.586, 0.353, 0.182, -0.952, 0.118, 0.089, 0.561, -0.481, -0.17, -0.387, -0.556, -0.433, 0.386, -0.224, 0.873, -0.119, -0.686, 0.952, 0.345]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [998.6059768, 330.7437865, 880.853087, 347.1648754]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [317.6059768, 529.7437865, 880.853087, 232.1648754]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [998.4640555, 517.3707116, 488.9755943, 978.470332]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [998.7047503, 331.0580633, 880.6603822, 346.946806]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, null, 998.2403809, 415.9611984]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, 744.7806113, 880.2986229, 141.4398274]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [998.2403809, 998.2403809, 998.2403809, 998.2403809]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "head-axis-misplaced": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "merge_heads",
 "title": {"en": "Merging the heads", "nb": "Sammenslåing av hodene"},
 "points": 7,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 7, "wanted": [[1, [0]], [2, [0]], [3, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": [0]},
 "parameters": ["heads"],
 "results": ["merged"],
 "binds": ["merged"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -0.206, 0.078, -0.165, 0.117, -1.0, -0.395, -0.162, 0.37, -0.719, -0.604, -0.706, -0.815, -0.591, 0.756, 0.601, 0.937, -0.627, -0.309, -0.945, 0.341, -0.373, 0.385]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, 0.786, 0.793, -0.897, -0.118, 0.298, -0.443, -0.418, 0.022, -0.749, -0.586, -0.94, -0.086, 0.353, 0.182, -0.952, 0.118, -0.433, 0.386, 0.089, 0.561, -0.224, 0.873, -0.481, -0.17, -0.119, -0.686, -0.387, -0.556, 0.952, 0.345]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [790.2403809, 776.7437865, 658.853087, 108.1648754]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [789.8641904, 777.2558675, 659.3121099, 107.946806]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [790.6059768, 790.6059768, 790.6059768, 790.6059768]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "multi_head_attention",
 "title": {"en": "Multi-head attention", "nb": "Flerhodet oppmerksomhet"},
 "points": 15,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "weights", "worth": 6, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]]]},
  {"is": "PublicCase", "name": "output", "worth": 9, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["0", "1", "2", "3"], "nb": ["0", "1", "2", "3"]}, "result": 0, "index": [0]},
 "parameters": ["X", "W_q", "W_k", "W_v", "W_o", "n_heads", "mask"],
 "results": ["output", "weights"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 1.25, 0.0, 1.75, 2.940402847, 0.682998371, 1.220201423, 1.017879146, 2.763907868, 1.103845648, 1.131953934, 1.168852983, 2.0, 0.5, 0.25, 3.5, 3.330135291, 0.565887359, 0.931539485, 3.434112641, 2.5, 1.0, 0.625, 3.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [1.0, 0.0, 0.0, 0.023838861, 0.976161139, 0.0, 0.020917846, 0.856550476, 0.122531679, 1.0, 0.0, 0.0, 0.669761549, 0.330238451, 0.0, 0.436566988, 0.256880692, 0.306552319, 1.0, 0.0, 0.0, 0.091280686, 0.908719314, 0.0, 0.5, 0.5, 0.0, 1.0, 0.0, 0.0, 0.934112641, 0.065887359, 0.0, 0.5, 0.5, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4, -0.795, -0.172, 0.389, -0.172, -0.9]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304, 0.502, 0.452, 0.767, 0.247, 0.502, -0.302, -0.46, 0.792, -0.144, 0.93, 0.327, 0.243]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.771, 0.899, -0.1, 0.157, -0.184, -0.526, 0.807, 0.147, -0.994, 0.234, -0.347, 0.054, 0.772, -0.285, 0.817, 0.247, -0.968, 0.859, 0.382, 0.995, -0.655, -0.726, 0.865, 0.394, -0.868]}, 1, {"is": "array", "dtype": "bool", "shape": [1, 3, 3], "values": [true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.671133791, 0.701412183, -1.715803225, 0.415334881, -0.803629465, 0.403925209, 0.730040111, -1.326786706, 0.037474686, -0.749486616, 0.509882166, 0.725366103, -1.486294847, 0.186401287, -0.769546026]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 3], "values": [0.425171526, 0.153546036, 0.421282438, 0.241778174, 0.46559056, 0.292631266, 0.311580422, 0.33868334, 0.349736238]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.462845569, -0.211431508, -0.020600808, -0.396269579, -0.516745033, -0.300188851, 0.055527741, -0.404621166, -0.478854175, -0.013353643, -0.121983815, -0.278161141, -0.481960086, 0.001911622, -0.131704388, -0.262456469]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159, 0.450569505, 0.549430495, 0.465632893, 0.534367107, 0.365125693, 0.634874307, 0.355584085, 0.644415915]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301, 0.448, -0.05, 0.193, -0.866, -0.855, -0.602, -0.696, -0.8]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.312614321, 0.955034102, 0.359669327, 0.820988299, -0.224129864, 0.937638057, 0.389360185, 0.880460422, 0.006718382, -0.167640291, -0.05263022, -0.220771965, 0.044083834, -0.177118433, -0.027502689, -0.128585217]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.544699392, 0.455300608, 0.646637906, 0.353362094, 0.499284172, 0.500715828, 0.441149688, 0.558850312, 0.531208101, 0.468791899, 0.475471136, 0.524528864, 0.756212555, 0.243787445, 0.52350707, 0.47649293]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988, -0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227, -0.912, 0.913, -0.128, 0.898, 0.573, 0.733]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09, 0.049, 0.275, -0.197, 0.3, -0.206, 0.248, 0.535, -0.642, -0.249, 0.005, 0.373, -0.493, 0.109, 0.25, 0.791, -0.274, 0.275, -0.617, -0.004, -0.635, 0.837, -0.136, 0.66, -0.166]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [0.809, -0.19, -0.338, 0.144, 0.691, 0.722, 0.191, -0.831, 0.195, -0.509, 0.465, 0.789, 0.029, 0.207, -0.87, 0.08, -0.742, 0.229, -0.273, 0.536, -0.903, -0.78, 0.368, 0.029, 0.143, 0.687, -0.025, 0.62, 0.02, 0.853, 0.334, -0.703, -0.271, 0.732, -0.299, -0.622]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.055, -0.214, 0.238, -0.126, -0.478, -0.175, -0.162, 0.805, 0.959, 0.247, -0.834, 0.466, 0.357, 0.652, -0.305, -0.882, 0.224, -0.752, 0.519, 0.589, -0.183, 0.888, -0.652, 0.885, -0.069, 0.526, 0.506, 0.962, 0.947, -0.92, -0.968, 0.087, -0.932, 0.315, 0.07, 0.333]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.117, -0.455, 0.899, 0.457, -0.987, -0.801, 0.263, -0.424, -0.185, 0.563, -0.292, 0.852, 0.441, 0.104, -0.638, -0.181, 0.526, 0.982, -0.853, -0.73, 0.48, 0.668, -0.822, 0.659, 0.573, 0.376, -0.32, -0.111, -0.267, 0.681, -0.343, -0.355, 0.871, 0.84, 0.937, 0.615]}, 2, {"is": "array", "dtype": "bool", "shape": [1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.84095957, -1.182482213, 0.441197328, 1.328030855, -0.866910055, 1.934876586, -0.635324986, -1.567282502, 0.296003906, 1.755991311, -0.718914985, 2.331536211, 0.715467543, 0.106359428, -0.644587723, -0.594717315, -1.407561276, -0.650954236, -1.293860521, -0.901840158, 1.07637671, 0.89373114, -0.783091134, 0.705806438]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.786, -0.336, 0.642, -0.917, -0.785, 0.19, 0.06, -0.162, -0.329, 0.245, -0.124, 0.472, 0.036, 0.158, 0.291, 0.98, 0.64, -0.174, 0.753, 0.648, -0.891, 0.437, 0.604, 0.473]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.418, 0.082, -0.75, 0.915, -0.193, -0.566, 0.435, 0.988, -0.489, 0.343, 0.198, 0.435, 0.875, -0.296, -0.493, -0.195]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.493, 0.448, -0.188, 0.979, -0.099, -0.252, 0.419, -0.835, -0.203, 0.542, 0.53, -0.432, -0.621, -0.057, -0.33, 0.469]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.622, -0.338, 0.688, 0.23, 0.771, 0.953, 0.674, -0.638, 0.237, -0.048, -0.192, 0.484, 0.652, 0.366, -0.721, 0.406]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.882, -0.615, 0.85, -0.19, -0.703, 0.365, -0.673, 0.296, -0.497, -0.917, 0.917, -0.868, 0.026, -0.317, 0.32, 0.689]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.172892293, -0.280220699, 0.285132178, -0.197095868, 0.088776345, -0.091720923, 0.102119813, -0.193915752, 0.345094826, -0.098474599, 0.109395014, -0.233336126, -0.22013009, -0.000454156, 0.059641544, 0.81823521, -0.183130606, -0.009629369, 0.070061189, 0.816282369, -0.704258993, 0.10785255, -0.047632238, 0.712792401]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}], "tolerance": 1e-05, "blame": "mask-not-obeyed"}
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
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.28389, -0.268405, -0.26443, -0.439204, 0.071347, -0.289519, -0.708995, -1.203015, 0.214541, -0.077936, 0.928542, -0.566214, -0.455385, -0.18232, -0.695425, -1.140877, -0.531089, 0.334957, 1.181259, 0.640154, 0.724325, -0.400824, -0.047719, -0.700611]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.550348, 0.84119, -1.363749, -0.344026, 0.323886, 1.66762, 0.4813, 1.277368, 0.182376, 0.605724, 0.709886, 0.644775, 0.483064, -1.491154, 0.437799, -1.368523, 1.569938, 0.44245, -0.48553, -0.252239, -0.426211, -0.414909, 0.012086, 0.091466]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [1.016506, 0.903558, 0.674769, -0.345046, -0.259223, -1.00228, 0.410882, -1.156541, 0.300496, 0.303337, 0.829585, -1.08649, -0.047789, -0.236499, 0.984088, -0.102952, -2.377018, 1.82934, -0.426461, 1.740768, 0.139999, 2.032864, -0.345733, 1.192973]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}], {"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.108046682, 0.639015588, 0.201030791, 1.306368696, 0.147964414, 0.235474698, -0.117332329, 1.561411428, 0.254563463, 1.050619347, -0.309998264, 0.286178579, 0.808583239, 0.196285052, 0.546273637, -0.163143992, 0.04623899, -1.025904876, 0.255516335, -0.618956832, 0.27071642, 1.37143323, 0.103749136, 0.321227738]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.722917, 0.746266, -0.156463, 0.845307, -0.53589, -0.103378, 0.763146, -0.472865, 0.288829, -0.347892, 0.096077, -0.204955, 0.699755, -0.276743, -0.383792, 0.124529, 0.499885, 0.217435, -0.72606, 0.614883, -0.33826, -0.25324, 0.744748, -0.213004]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.859893, 0.837033, 0.354318, 0.342637, -0.317393, -0.357806, 0.31245, -1.029063, -0.454392, -0.303244, -0.056973, -0.25173, -0.665547, 0.078174, -0.109736, 0.237222, -0.222521, 0.701758, -0.007976, 0.750466, -0.898871, -0.208885, 0.514641, -1.276275]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-1.193678, -0.952314, 0.852197, 0.333574, 0.543356, 0.384228, -0.306738, -0.338502, 0.671889, 0.523391, -0.377726, -0.100364, 0.807353, 0.483118, -0.631192, 0.4462, 0.068723, -0.181118, -0.28874, 0.885752, 1.342673, 0.861745, -0.775471, 0.000638]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}]],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.228203068, -0.18860185, 0.331727242, 0.149943313, -0.098846299, -0.109907604, 0.148353686, -0.074590564, -0.301939796, -0.266175696, 0.216137322, -0.035282272, 0.420106588, 0.13487462, -0.458461131, 0.667907565, 0.391663006, 0.109295844, -0.445369522, 0.684711213, 0.808255288, 0.424267502, -0.600821073, 0.318236624]}]
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7645005, 585.3573858, 712.9260921, 713.2494375, 848.4721257, 846.1165958]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [847.3253989, 587.1619681, 713.1591202, 713.2113246, 847.2831652, 846.1324163]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.9569884, 586.4302226, 713.3747055, 713.1167915, 848.0532001, 845.7331793]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.6820822, 585.2339886, 712.9417646, 713.2469893, 848.1767192, 846.0395961]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7385871, 585.2898986, 712.9620632, 713.325953, 848.3296663, 846.1271956]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.8014894, 585.388478, 712.8928968, 713.2844135, 847.8700202, 845.9150673]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [847.3683871, 587.1431783, 713.1802635, 713.161863, 847.1466326, 846.0308867]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7951001, 586.3797068, 713.3544609, 713.0300869, 848.2059279, 845.7470733]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [846.7035166, 585.2880161, 712.8864184, 713.2863989, 848.2882627, 845.9360452]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.7644286, 585.6107523, 713.4607102, 713.0477787, 848.405223, 846.1643418]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.7173705, 585.322263, 712.9310447, 713.3721275, 848.3336425, 846.1359145]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.6401419, 585.3054755, 712.985262, 713.3639571, 848.8128934, 845.755024]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [846.8202803, 585.600284, 713.4963798, 713.0084405, 848.3033756, 846.1976522]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 712.9689786, 713.3278005, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 712.9306245, 713.3251289, null, null]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [846.7586884, 585.2663044, 712.9191115, 713.3250517, 848.4153497, 846.1208004]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 712.9898805, 713.3090499, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 712.9362384, 713.329272, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.8439673, 713.3086291, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.8483972, 713.3179967, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 712.9230436, 713.348282, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [846.7645005, 585.3573858, 712.9260921, 713.2494375, 848.4721257, 846.1165958]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [846.6820822, 585.2339886, 712.9417646, 713.2469893, 848.1767192, 846.0395961]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, 712.9418412, 713.2721101, null, null]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [846.6832119, 585.2274002, 713.0111582, 713.3246612, 848.7022151, 846.0605685]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [846.7062596, 585.3658339, 712.9745278, 713.3224238, 848.5375212, 846.0024042]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [846.6674391, 585.1227652, 713.0381442, 713.3286116, 848.8730719, 846.1058854]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.6832119, 585.3271639, 713.0111582, 713.3246612, 848.6197092, 846.0605685]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.7253445, 585.3857008, 712.9549749, 713.3227573, 848.4938417, 845.972362]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [846.6832119, 585.30861, 713.0111582, 713.3246612, 848.7022151, 846.0605685]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7062596, 585.30861, 712.9745278, 713.3224238, 848.5788894, 846.0024042]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7020608, 585.2947095, 712.980439, 713.3225211, 848.5978264, 846.0115945]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [846.7397906, 585.3807125, 712.9450119, 713.3232512, 848.4823202, 845.957201]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.7020608, 585.2947095, 712.9901723, 713.322901, 848.5788894, 846.0115945]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [19.4394582, 873.0, 894.8776295, 906.2456829, 286.0, 312.0453342]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [19.4448861, 873.0, 894.878198, 906.2473468, 286.0, 312.0406299]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7289558, 585.326933, 712.9132969, 713.251561, 848.2053669, 845.918952]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [608.4211517, 585.356499, 712.8951357, 713.3465148, 172.7657782, 845.9527566]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.490054, 585.3291123, 712.9103887, 713.3067629, 848.4087184, 845.9380776]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [846.0135997, 585.7313479, 712.9980557, 713.0390297, 848.0819829, 845.9996447]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [846.1021975, 585.742932, 712.9938196, 713.0501102, 848.1086984, 846.0017515]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.347398, 712.9831772, 713.4055209, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.330583, 712.9863957, 713.3223483, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.3406453, 712.8693865, 713.1806781, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 585.330812, 712.9249573, 713.1779795, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.3349698, 585.7792109, 713.0419331, 713.4794181, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.36495, 585.5546391, 712.448468, 713.2413205, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [846.3349698, 585.5450884, 712.9703597, 713.3294889, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [846.2980983, 587.0847262, 712.5910798, 717.193991, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.6613758, 587.0151225, 712.7109367, 717.2012139, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.606338, 586.5905027, 713.9252725, 708.3917078, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [845.8883292, 586.0959751, 713.0253443, 713.0610726, 848.169966, 846.0244534]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [500.5252153, 584.5304215, 713.0113165, 713.508576, 286.0, 625.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [847.0073438, 584.9497014, 712.9166022, 713.6077773, 848.8294009, 846.0657269]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [847.8719597, 584.886184, 712.9530098, 713.5515806, 848.7488569, 846.0244908]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [846.5464867, 585.363885, 712.9675741, 713.3198723, 848.6200749, 846.0481392]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [846.0092859, 585.3939884, 712.9949361, 713.1288253, 848.3076275, 846.0142087]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [847.6410131, 585.2699909, 713.0234402, 713.2616472, 848.5251498, 846.0060255]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [846.6941178, 585.3183274, 712.9901723, 713.322901, 848.5945839, 846.0266843]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [846.3831073, 585.4933426, 712.8790164, 713.3274405, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [846.6436059, 586.2101927, 713.0690441, 713.0485728, 848.2357035, 846.0802261]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7089732, 585.006185, 712.9457228, 713.4462687, 848.4425809, 845.9329279]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.7102175, 585.006185, 712.8999065, 713.2903922, 848.6740818, 845.9415175]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [846.5729027, 585.4057368, 712.9440985, 713.3839002, 848.2604283, 845.976489]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [138.4271598, 585.006185, 712.8987872, 713.3827997, 745.6803243, 134.1554228]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 713.1780948, 713.3286311, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 713.2494537, 713.2959654, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [846.3537658, 585.2797962, 712.9116779, 713.2577223, 848.2404579, 846.0270784]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.3805817, 713.3931331, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.3885025, 713.3654751, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 712.9845882, 713.4929658, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 713.0607068, 713.4523325, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, 713.5189612, 713.4737488, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [846.9245743, 585.34424, 712.9637174, 713.3264756, 848.4135915, 845.9645652]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [846.5112956, 585.6008716, 713.0099316, 713.2366298, 848.4827533, 846.0418615]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [846.5374377, 585.6352983, 713.0884717, 713.318095, 848.385892, 846.1011504]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [846.9569884, 586.4302226, 713.3747055, 713.1167915, 848.0532001, 845.7331793]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [847.4408205, 586.5327649, 713.3537018, 713.2645399, 848.3523981, 846.2996434]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [846.6324036, 584.9957552, 712.7055146, 713.1069339, 849.1624315, 845.9200713]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [846.6573949, 585.3763426, 712.9625852, 713.3232378, 848.3743882, 845.9859749]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.6958124, 585.2274002, 712.9901723, 713.322901, 848.6296484, 846.0268708]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [846.6958124, 585.2274002, 712.9901723, 713.322901, 848.7022151, 846.0268708]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.5516251, 586.0, 713.0, 713.0, 848.7257358, 845.1680108]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.36432, 585.4057368, 712.9349803, 713.3239037, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.9159452, 585.4057368, 712.9349803, 713.3239037, 848.7257358, 845.1680108]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [555.5516251, 873.0, 984.0, 984.0, 848.7257358, 845.1680108]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [555.0, 873.0, 984.0, 984.0, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.8883304, 585.3183274, 712.9901723, 713.322901, 848.7257358, 845.1680108]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [846.3367053, 585.3183274, 712.9901723, 713.322901, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["mask-ignored"], "signatures": [846.8268968, 585.3183274, 712.9901723, 713.322901, 848.6670906, 845.7269514]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [846.5760668, 585.3183274, 712.9901723, 713.322901, 848.3082843, 846.0224697]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [840.9122782, 585.3183274, 712.9901723, 713.322901, 836.919612, 861.7561914]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [138.4134462, 585.3183274, 712.9901723, 713.322901, 745.8971493, 134.1524567]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [846.7224909, 585.3183274, 712.9901723, 713.322901, 848.5254198, 845.6909769]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [846.5977026, 585.3183274, 712.9901723, 713.322901, 848.3286705, 846.0110962]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [846.7224909, 585.3183274, 712.9901723, 713.322901, 848.5254198, 845.6909769]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [846.8037671, 585.3183274, 712.9901723, 713.322901, 848.3868069, 845.1680108]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [846.3367053, 585.3183274, 712.9901723, 713.322901, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [500.3367053, 585.3183274, 712.9901723, 713.322901, 286.0, 625.0]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [846.8117345, 585.3183274, 712.9901723, 713.322901, 848.6205208, 845.8876514]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [846.6355917, 585.3183274, 712.9901723, 713.322901, 848.4424577, 846.0258501]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [625.0, 873.0, 984.0, 984.0, 286.0, 625.0]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [846.0, 586.0, 713.0, 713.0, 848.0, 846.0]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.8756802, 585.3183274, 713.2519704, 713.3407257, 848.9641473, 845.880986]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [846.6666762, 585.3183274, 713.1205591, 713.4566349, 848.4321999, 846.3461879]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.6551117, 585.3183274, 713.043261, 713.3459526, 848.1163365, 845.9365988]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [846.7563548, 585.3183274, 713.1196627, 713.4394457, 848.0399916, 846.2968056]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [847.2903067, 585.719136, 713.2098766, 713.5711001, 847.9167659, 845.7733833]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [847.0429149, 585.8774366, 713.2028639, 713.4440311, 848.0472947, 845.9729024]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [846.7062596, 585.3183274, 712.9745278, 713.3224238, 848.55628, 846.0024042]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [846.7788679, 585.3183274, 713.2406735, 713.3316298, 848.253308, 845.858798]},
  {"is": "MistakeSignature", "ids": ["mask-across-heads"], "signatures": [846.7086968, 585.3183274, 712.9901723, 713.322901, 848.5978264, 846.080825]},
  {"is": "MistakeSignature", "ids": ["no-output-projection"], "signatures": [846.4703771, 585.6431948, 713.3916239, 713.1410843, 848.3872023, 846.0179242]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.5276208, null, null, null, null, 845.9111115]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.7086968, null, null, null, null, 845.9302309]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.8556114, null, null, null, null, 845.9950836]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.7078747, null, 241.2303288, 241.1417067, null, 845.687368]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 712.8916934, 713.3264624, null, 846.0999748]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 712.9535903, 713.3430866, null, 845.9295748]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 713.3788042, 713.2094483, null, 845.8586075]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, null, 713.4306871, 713.0645869, null, 846.0864374]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, 519.620854, null, null, null, 845.9456063]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124, 846.6958124]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [737.6683274, 544.5109521, 80.2876906, 80.6717749, 934.1600651, 737.1374664]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "mask-across-heads": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"]}},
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
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [350.2847892, 211.9871598, 861.3924675, 912.8007524, 608.2743309, 935.8237304]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [349.9688016, 211.9050867, 861.4190121, 912.4850214, 608.2356778, 936.3014483]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [350.4693265, 211.9543971, 861.4202936, 912.5659997, 608.239016, 935.9716646]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3528478, 212.0456556, 861.323045, 912.8650778, 608.2946759, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [350.3528478, 212.0741842, 861.323045, 912.8650778, 608.29185, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [350.2165265, 211.9948213, 861.3346322, 912.8996134, 608.3015265, 935.8040033]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [473.937512, 372.831014, 579.4506213, 9.6751597, 436.2311989, 157.8575672]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [473.937512, 372.831014, 579.4506213, 9.6751597, 436.2311989, 157.8575672]},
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
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"], "cached-mask-top-left": ["ignores-arguments", "wrong-order"], "newest-left-out": ["ignores-arguments", "wrong-order"], "cache-forgotten": ["ignores-arguments", "wrong-order"], "newest-first": ["ignores-arguments", "wrong-order"]}},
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

SELFCHECK = SelfCheck(
    read_questions(QUESTIONS),
    {name: Wording(*words) for name, words in json.loads(WORDINGS).items()},
    "en",
)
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
