"""The self-check for "self-attention". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations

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
{"not-attempted": ["Dette er ikke gjort ennå.", "Bytt ut hver `...` og hvert tomt svar med ditt eget arbeid, og behold navnet fra notatboken."],
 "no-return": ["Funksjonen din returnerer ingenting.", "`print` viser bare en verdi på skjermen. Avslutt funksjonen med `return`, slik at neste steg får den."],
 "raised": ["Koden din stopper med en feil.", "Les feilmeldingen, og skriv ut variablene og formene som linjen bruker."],
 "syntax-error": ["Python klarer ikke å lese en celle som denne oppgaven trenger, så ingenting i cellen ble definert.", "Se etter en parentes eller et kolon som mangler, eller ujevne innrykk, på den linjen eller linjen over."],
 "import-not-allowed": ["Koden din trenger en import som ikke er tillatt i denne oppgaven.", "Øverst i notatboken står det hva du kan importere. Skriv dette steget med bare det."],
 "timeout": ["Koden din ble ikke ferdig i tide.", "Se etter en løkke der betingelsen aldri endrer seg, eller noe som står og venter."],
 "crashed": ["Python stoppet helt mens koden din kjørte.", "Fjern alt som avslutter programmet, starter mange tråder eller skriver store filer. Funksjonen skal bare regne og returnere."],
 "out-of-memory": ["Koden din gikk tom for minne.", "Se etter en liste som vokser uten stans, eller en matrise som er mye større enn du mente."],
 "not-numbers": ["Noe av det du returnerer, er ikke en matrise med vanlige tall, eller det er altfor stort.", "Skriv ut `type` og form rett før `return`. Står det igjen en `...`, eller mangler parentesene i et kall?"],
 "wrong-shape": ["Resultatet ditt har ikke den formen oppgaven ber om.", "Skriv ut `.shape` etter hver linje, og sammenlign med dokumentasjonen i funksjonen."],
 "not-finite": ["Resultatet ditt inneholder `nan` eller `inf`.", "De kommer av deling på null, av tall som blir for store, eller av roten eller logaritmen av et negativt tall."],
 "rounded": ["Resultatet ditt er avrundet, og neste steg ville arvet feilen.", "Returner alle sifrene. Rund av bare når du skriver ut."],
 "ignores-arguments": ["Funksjonen din bruker ikke alle argumentene sine: når de endres, følger ikke resultatet med.", "Sjekk hvert navn i den. Et navn som ikke er en parameter, hentes fra eksemplet lenger opp i notatboken."],
 "wrong-order": ["Resultatene dine kommer i feil rekkefølge.", "Sammenlign `return`-linjen din med dokumentasjonen i funksjonen."],
 "unrecognised": ["Tallene dine avviker fra de forventede, på en måte vi ikke kjenner igjen.", "Regn ut ett element for hånd fra formelen, og skriv ut dine egne mellomregninger ved siden av."],
 "malformed-answer": ["Vi klarte ikke å lese svaret ditt.", ""],
 "wrong-answer": ["Det er ikke riktig svar.", "Gå gjennom leksjonen en gang til, med spørsmålet i bakhodet."],
 "faulty-step": ["Denne funksjonen kan ikke sjekkes ennå, fordi den kaller en annen som ikke er riktig.", ""],
 "on-example": ["Med eksemplet:", ""],
 "on-inputs": ["I en test med `{inputs}`:", ""],
 "at-cell": ["Celle {cell}, linje {line}: `{code}`", ""],
 "at-line": ["Linje {line}: `{code}`", ""],
 "error-text": ["`{error}`", ""],
 "result-count": ["Forventede resultater: `{expected}`. Antall returnert: {got}.", ""],
 "result-type": ["`{result}` er `{type}`.", ""],
 "result-shape": ["`{result}` har formen `{got}`, men skal ha `{expected}`.", ""],
 "row-sum": ["En rad i `{result}` summerer seg til {sum}, ikke til 1.", ""],
 "differs": ["`{entry}` er {got}, men skal være {expected}.", ""],
 "form-choice": ["Skriv én av bokstavene {options} i anførselstegn etter `{name} =` i kodecellen.", ""],
 "form-ordering": ["Skriv hver av bokstavene {options} én gang, i din rekkefølge og i anførselstegn, etter `{name} =` i kodecellen.", ""],
 "wired-rightly": ["Sammenkoblingen her er riktig. Det som går galt, ligger i `{step}`, og du trekkes bare der.", "Rett `{step}`, så gir denne funksjonen også riktige tall."],
 "mend-first": ["Rett `{step}` først. Under rettingen gir en feil der ikke trekk her.", ""],
 "also-step": ["Denne funksjonen avhenger også av `{step}`. Det som går galt der, gir ikke trekk her.", ""],
 "changes-argument": ["Funksjonen din endrer en matrise den fikk som argument. Det gir ikke trekk, men matrisen endres også for den som kalte funksjonen.", "Operatorer som `-=` og `/=` skriver inn i matrisen. Lag heller en ny."],
 "picture-yours": ["Ditt resultat for eksemplet", ""],
 "picture-expected": ["Forventet", ""],
 "stub-prompt": ["Skriv koden din her", ""],
 "check-right": ["`{name}` består de åpne testene.", ""],
 "check-wrong": ["`{name}` består {passed} av {all} åpne tester.", ""],
 "check-empty": ["`{name}` er ikke skrevet ennå.", ""],
 "check-write": ["Bytt ut hver `...` med koden din, kjør den cellen, og sjekk på nytt.", ""],
 "check-reused": ["`{name}` er ikke lenger en funksjon.", ""],
 "check-rerun": ["En senere linje har lagret et resultat under samme navn. Gi resultatet et annet navn, og kjør cellen med funksjonen på nytt.", ""],
 "check-well-formed": ["`{name}` leses som {letters}.", ""],
 "check-marked-later": ["Om det er riktig, får du vite når oppgaven er rettet.", ""],
 "check-unanswered": ["`{name}` er ikke besvart ennå.", ""],
 "check-malformed": ["`{name}` kan ikke leses.", ""],
 "check-what": ["Gi `check` bare et navn, som i `check({name})`. Den kjenner {names}.", ""],
 "progress": ["{done} av {all} deler består de åpne testene.", ""],
 "progress-hidden": ["Dette er ikke karakteren din. Skjulte tester gjenstår: de prøver andre inndata og retter svarene på spørsmålene.", ""],
 "show-waiting": ["Ingenting å tegne ennå. Gjør ferdig steget over, og kjør denne cellen på nytt.", ""],
 "show-no-matrix": ["Dette kan ikke tegnes: det er ikke en matrise med tall.", ""],
 "elementwise": ["Du ganger to matriser element for element, slik `*` gjør i NumPy.", "Dette steget trenger prikkprodukter av rader og kolonner. Hvilken operator gir et matriseprodukt?"],
 "wrong-weights": ["Én vektmatrise brukes to ganger, og en annen brukes ikke i det hele tatt.", "Spørringer, nøkler og verdier har hver sin matrise. Kopierte du en linje og glemte å bytte en bokstav?"],
 "transposed-weights": ["Du ganger med en transponert vektmatrise.", "Her har vektmatrisen allerede én rad for hver kolonne i `X`. Skriv opp begge formene: passer de slik de er?"],
 "weights-first": ["Vektmatrisen står først i produktet ditt, som om hvert ord var en kolonne.", "Her er hvert ord en rad i `X`, og det skal fortsatt være en rad etterpå. Hvilken faktor bestemmer radene i et produkt?"],
 "transposed-inputs": ["Du transponerer `X` før du projiserer, så radene er ikke lenger ord.", "Sammenlign antall kolonner i `X` med antall rader i en vektmatrise."],
 "keys-queries-swapped": ["Spørringer og nøkler har byttet plass: poengene dine har en rad for hver nøkkel og en kolonne for hver spørring.", "En rad skal høre til ordet som spør. Hvilken matrise må da stå først?"],
 "missing-transpose": ["Du ganger spørringene og nøklene slik de er, og det går bare opp når størrelsene tilfeldigvis er like.", "Et matriseprodukt parer rader med kolonner, men hver nøkkel er en rad. Hvordan gjør du nøklene om til kolonner?"],
 "transposed-queries": ["Du transponerer den første matrisen i produktet, så du sammenligner egenskaper med hverandre i stedet for ord.", "Resultatet skal ha en rad for hver spørring og en kolonne for hver nøkkel. Hvilken av de to skal snus?"],
 "same-matrix-twice": ["Poengene dine sammenligner en matrise med seg selv: spørringer med spørringer eller nøkler med nøkler.", "Hvert poeng trenger én spørring og én nøkkel. Sjekk at begge brukes, og at de er laget med hver sin vektmatrise."],
 "scaled-early": ["Poengene dine er allerede skalert. Tanken er riktig, men den kommer ett steg for tidlig.", "Returner de rene prikkproduktene her. Neste steg skalerer dem, og ville ellers gjort det én gang til."],
 "no-scaling": ["Poengene blir ikke skalert: de går videre akkurat slik de kom.", "Del dem slik formelen sier, og pass på at det er de skalerte poengene du sender videre."],
 "divided-by-dk": ["Poengene dine ender opp delt på selve `d_k`, og det jevner dem ut for mye.", "Spredningen til et prikkprodukt vokser med kvadratroten av `d_k`. Mangler roten, eller skalerer du to ganger?"],
 "multiplied-by-sqrt": ["Du ganger med kvadratroten av `d_k`, så store poeng blir enda større.", "Skaleringen skal krympe dem. Står roten over eller under brøkstreken i formelen?"],
 "half-dk": ["Du deler på 2 der det trengs en kvadratrot. For `d_k = 4` er halvparten og roten like, og det kan skjule feilen.", "Python leser `d_k**1/2` som `(d_k**1) / 2`. Prøv uttrykket ditt med `d_k = 9`: får du 3?"],
 "fixed-scale": ["Du deler alltid på det samme tallet, uansett hvor store nøklene er.", "Regn ut divisoren fra funksjonens egne argumenter, ikke fra et fast tall eller fra variablene i eksemplet."],
 "sqrt-of-tokens": ["Du skalerer med kvadratroten av antall ord.", "`d_k` er hvor mange tall det er i én nøkkel. Poengene har en rad og en kolonne per ord, så formen deres kan ikke fortelle deg det."],
 "root-of-scores": ["Du tar kvadratroten av selve poengene, og det går galt for negative poeng.", "Bare `d_k` skal stå under rottegnet. Se på hvor parentesene dine slutter."],
 "wrong-axis": ["Softmax-en din går nedover hver kolonne, i summen, i maksimumet eller i begge.", "Vektene til hvert ord er en rad, og den raden skal summere seg til 1. Hvilken akse går langs en rad?"],
 "whole-matrix": ["Vektene dine summerer seg til 1 over hele matrisen, ikke i hver rad.", "Hvert ord fordeler sin egen oppmerksomhet. Uten `axis` summerer NumPy alt til ett tall."],
 "no-keepdims": ["Du tar summen eller maksimumet av hver rad, men NumPy stiller deretter de tallene opp mot kolonnene.", "Skriv ut formen til summen eller maksimumet. Den må være `(n, 1)`, ikke `(n,)`. Les om `keepdims`."],
 "no-exp": ["Du deler poengene på summen uten å bruke eksponentialfunksjonen først.", "Poeng kan være negative, men det kan ikke vekter. Hva i formelen gjør alle tall positive og bevarer rekkefølgen?"],
 "exp-on-one-side": ["Det du deler på, er ikke summen av tallene over brøkstreken, så radene summerer seg ikke til 1.", "Regn ut eksponentialene først, og legg dem i en variabel. Bruk så den samme variabelen både i telleren og i summen."],
 "not-normalised": ["Du regner ut eksponentialene, men stopper der: radene summerer seg ikke til 1.", "Hva må hver rad deles på for å bli andeler av en helhet?"],
 "max-in-numerator-only": ["Du trekker fra maksimumet bare på den ene siden av brøken, så det forkortes ikke bort.", "Regn ut eksponentialene én gang, og bruk de samme tallene både over og under brøkstreken."],
 "unstable": ["Softmax-en din bryter sammen på svært store poeng: eksponentialen av 1000 er for stor for en datamaskin, og den av -1000 blir 0.", "Softmax endrer seg ikke om du trekker det samme tallet fra en hel rad. Hvilket tall gjør det største elementet i raden til 0?"],
 "global-max": ["Du trekker fra det største poenget i hele matrisen. En rad som ligger langt under det, blir til bare nuller.", "Hver rad trenger sitt eget maksimum."],
 "clipped": ["Du klipper poengene. Det hindrer overflyt, men da får 1000 og 1002 samme vekt.", "Bare forskjellene innenfor en rad betyr noe. Flytt hele raden i stedet for å kutte den."],
 "negated-scores": ["Softmax-en din gir mest vekt til det laveste poenget.", "Se på fortegnet inne i eksponentialen. Hva trekkes fra hva?"],
 "no-softmax": ["Vektene dine er bare poengene: de kan være negative, og radene summerer seg ikke til 1.", "Det er softmax som gjør poeng om til andeler. Blir den brukt, og er det resultatet av den du returnerer?"],
 "transposed-attention": ["Du blander verdiene med kolonnene i vektene: hvor mye et ord blir sett på, ikke hvor det selv ser.", "Rad `i` i vektene er allerede oppskriften for ord `i`. Trenger den å snus?"],
 "values-first": ["Verdiene står først i produktet ditt, så radene blir ikke blandinger av verdivektorene.", "Skriv opp de to formene. I hvilken rekkefølge gir de `(n_queries, d_v)`?"],
 "transposed-values": ["Du transponerer verdiene, slik du gjorde med nøklene.", "Vektene har en kolonne for hvert ord, og `V` har en rad for hvert ord. Passer de slik de er?"],
 "softmax-twice": ["Softmax brukes to ganger. Radene summerer seg fortsatt til 1, men vektene blir nesten like.", "Følg poengene gjennom koden din: hvilket kall får tall som allerede er vekter?"],
 "sqrt-of-model-width": ["Du skalerer med bredden på inndataene, `d_model`. I eksemplet er den lik `d_k`, men det trenger den ikke å være.", "Hvilken matrise har én nøkkel i hver rad, og hvilken av aksene er nøkkeldimensjonen?"],
 "sqrt-of-value-width": ["Du skalerer med bredden på verdiene, `d_v`. I eksemplet er den lik `d_k`, men det trenger den ikke å være.", "Verdiene er ikke med i poengene. Hvor lange er vektorene som er det?"],
 "scaled-after-softmax": ["Du skalerer etter softmax, så vektene som når fram til resultatet, summerer seg ikke lenger til 1.", "Skaleringen skal holde det som går inn i softmax, på et moderat nivå. Hvor i kjeden må den da stå?"],
 "projections-mixed-up": ["Verdiene har byttet plass med spørringene eller nøklene.", "Sjekk rekkefølgen du sender inn vektmatrisene i, og rekkefølgen du pakker ut resultatene i."],
 "keys-as-values": ["Resultatet ditt er en blanding av nøklene, ikke av verdiene.", "Nøklene brukes bare til å sammenligne. Sjekk hvilken matrise som går inn i den vektede summen, og hvilken vektmatrise den er laget med."],
 "inputs-as-values": ["Resultatet ditt er en blanding av selve inndatavektorene, så `W_v` har ingen virkning.", "Hvilken av de tre projeksjonene inneholder det et ord gir videre?"],
 "scores-as-weights": ["Du regner ut vektene riktig, men bruker så poengene i stedet, i summen eller i det du returnerer.", "Følg resultatet av softmax gjennom linjene under."],
 "scaling-waiting": ["Dette bildet tegnes med dine egne `scale_scores` og `softmax`. Kjør cellen på nytt når begge består sjekken.", ""],
 "scaling-without": ["Vekter uten skalering", ""],
 "scaling-with": ["Vekter med skalering", ""],
 "scaling-key": ["nøkkel {number}", ""]}
"""

QUESTIONS = r"""
[
{"is": "FunctionQuestion",
 "id": "project",
 "title": {"en": "Queries, keys and values", "nb": "Spørringer, nøkler og verdier"},
 "points": 15,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1, 2]]]},
  {"is": "PublicCase", "name": "queries", "worth": 5, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]},
  {"is": "PublicCase", "name": "keys", "worth": 5, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]]]},
  {"is": "PublicCase", "name": "values", "worth": 5, "wanted": [[1, [2]], [2, [2]], [3, [2]], [4, [2]], [5, [2]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.556, 0.741, -0.587, 0.837]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.023, 0.223, 0.532, 0.037]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.406, -0.625, -0.839, 0.477]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.117, -0.683, 0.76, -0.452]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.407, -0.096571, 0.458785, -0.099932]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.395963, 0.700957, -0.463921, 0.766124]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.628212, 0.044816, 0.704799, 0.022597]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.1163324, 137.651289]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.3829417, 138.2951009]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.271693, 138.0612136]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 532.2977305, 138.6150438]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.119132, 283.5832815, -0.1040083, -0.4519173, 532.4450177, 138.0853469]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2227174, 90.1759378, 0.0937966, 0.1705761, 532.4810831, 138.6050266]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1692934, 89.7243748, 0.0462522, 0.1904283, 532.5068288, 138.998732]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.4999475, 282.8360714, 0.1591002, -0.1362305, 532.3769314, 138.0727735]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2443803, 407.6140304, 0.1131216, -0.09503, 532.1752598, 138.7334912]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1192112, 43.1498562, -0.2392922, 0.0563049, 532.238273, 138.1032833]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.1823116, 90.5718674, -0.2334564, -0.115187, 532.5080844, 138.0303388]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.5097031, 89.3984308, -0.0178921, 0.2203519, 532.4657438, 138.4114709]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [0.2040537, 536.1332044, -0.3494151, 0.127429, 531.9955164, 138.1767398]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.3849803, null, -0.1702804, 0.0080603, 531.9375281, 138.2694307]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.2984261, null, 0.1660003, -0.2530363, 532.4828014, 138.5763049]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.2135586, null, 0.2388551, -0.1185406, 532.0177896, 138.6691856]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [0.1920712, null, -0.1286466, 0.0473289, 532.27297, 138.3440094]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.0050339, 137.6976099]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [89.340074, null, 88.5397256, 88.7774791, 531.8561803, 137.5264949]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [89.4657589, 927.896562, 88.9591371, 88.711787, 531.6765438, 138.0190338]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 531.8982793, 137.1414382]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.4446897, 138.2860561]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.1058287, 137.9555771]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 532.2905484, 138.7760459]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, 532.4797518, 138.0340604]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, -0.0801174, 0.9470429, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.1628581, -0.2939631, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.2392366, -0.3253213, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.0795305, 0.0956669, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, null, 0.035136, -0.1913092, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378, 0.1595378]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.1289668, 683.1923829, -0.4162845, 0.4128874, 532.3270854, 138.4419806]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.4595417, 283.2458974, -0.1681527, -0.4219937, 532.4039327, 137.4980858]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.5228005, 683.0748887, -0.4328846, 0.4229588, 532.2602546, 137.4610141]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.2137301, 950.7006496, -0.3911237, -0.0242107, 532.2910735, 138.4975008]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [0.3075599, 950.8959381, -0.0163264, 0.2417002, 532.2383265, 138.6784831]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "attention_scores",
 "title": {"en": "Attention scores", "nb": "Oppmerksomhetspoeng"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.112, 1.483, -1.173, 1.674]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.046, 0.447, 1.064, 0.074]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.714053, -1.073426, 0.802236, -1.124196]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [6.1852005, null, 6.4190707, 6.0512889, 467.2474734, 768.2159393]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 468.7197216, 768.1978293]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [467.4598739, 360.5504225, 466.1761369, 468.0507608, 466.7723616, 768.3437763]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 467.5525563, 770.3056325]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 467.545758, 768.1276502]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [772.4135819, null, 772.6545166, 772.621576, 467.4011718, 769.6005636]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [772.1619827, null, 773.3933587, 772.8026632, 467.7944307, 767.792202]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, 467.0072308, 769.7747896]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [467.7091128, 770.1609212, 468.0703881, 467.8429834, 469.4121839, 770.0206876]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [467.5194731, 805.4131469, 470.0753635, 469.4189645, 466.9110871, 769.1752519]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [467.2401466, 381.5740204, 467.4895742, 468.0428026, 467.4450306, 769.711922]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [467.2401466, 381.4225041, 467.4895742, 468.0428026, 467.4212717, 769.5169463]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, null, 466.1181618, 466.1915328, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, null, 466.7694201, 466.7291795, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859, 467.4625859]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "scaled-early": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "scale_scores",
 "title": {"en": "Scaling", "nb": "Skalering"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["scores", "d_k"],
 "results": ["scaled"],
 "binds": ["scaled_scores"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.996, 2.644, -5.999, -2.372, -4.239, -4.892]}, 5], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.445424741, 1.182432747, -2.682834359, -1.060790649, -1.895738431, -2.187768909]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.768, -5.689, 0.596, -0.776, -0.956, -2.036, -3.544, 1.431, -2.404, -2.798]}, 7], "expected": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.290276715, -2.150239887, 0.225266826, -0.293300431, -0.361334036, -0.769535667, -1.339506092, 0.540867161, -0.908626593, -1.057544595]}], "tolerance": 1e-05, "blame": ""},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.61, 2.498, -2.509, 0.13, 4.715, 4.756, -4.493, -3.513, -5.382]}, 10], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.192898937, 0.78993696, -0.793415465, 0.04110961, 1.491013917, 1.503979255, -1.420811353, -1.110908142, -1.701937837]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [467.4625859, 325.7965314, 361.1692997, 466.483375]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [467.1213267, 327.8689257, 361.1239512, 466.9341494]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [467.8278827, 324.5047839, 361.0924208, 466.186293]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.2401466, 327.1008771, 361.1807773, 466.867058]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.0608255, 328.3877761, 361.0696403, 466.9671761]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [467.2401466, 326.8079507, 361.1890489, 466.867058]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.2401466, 326.8079507, 361.1974083, 466.681839]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.2760596, 326.6095297, 361.195502, 466.6426328]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [467.0608255, 328.2479882, 361.1121788, 466.9174967]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [467.2760596, 326.6095297, 361.1889111, 466.6426328]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [467.2760596, 326.3187314, 361.1971527, 466.6426328]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [467.3204817, 600.7404324, 167.1857234, 983.1801347]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [467.1629326, 600.8770116, 167.0715815, 983.0606236]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 467.2153798, 467.182604, 467.1531434]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 326.8079507, 361.1974083, 466.681839]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.2401466, 467.2401466, 467.2401466, 467.2401466]}
 ],
 "wins_over": {"no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "softmax",
 "title": {"en": "Attention weights", "nb": "Oppmerksomhetsvekter"},
 "points": 20,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 15, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]},
  {"is": "PublicCase", "name": "huge_scores", "worth": 5, "wanted": [[5, [0]], [6, [0]], [7, [0]], [8, [0]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [998.375, 1002.25, 998.25, 1002.5, 999.875, 1000.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.019973956, 0.96239909, 0.017626954, 0.815797279, 0.059096157, 0.125106565]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-997.75, -997.25, -997.75, -999.875, -1001.625, -1002.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.274068619, 0.451862762, 0.274068619, 0.817286584, 0.142023113, 0.040690303]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1002.375, 999.0, 1001.875, -1002.75, -1002.375, -999.375]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.609477827, 0.020855184, 0.369666989, 0.031566379, 0.04592881, 0.922504811]}], "tolerance": 0.0002, "blame": "unstable"},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [997.5, -998.375, 999.625, -998.625, -997.125, -999.75, -1000.0, -1002.625, 998.625, 1000.0, 1001.125, 1001.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.106690594, 0.0, 0.893309406, 0.0, 0.882657197, 0.063939473, 0.049796112, 0.003607218, 0.023294868, 0.092132989, 0.283789586, 0.600782557]}], "tolerance": 0.0002, "blame": "unstable"}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.331276, 380.553152, 640.3486216, 467.4181662, 772.174051, 329.1379678, 329.2857784, 329.2959436, 6.4974738]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.3285725, 380.5990335, 640.3623592, 467.234652, 772.1551257, 329.1348095, 329.2482813, 329.5584946, 6.6140823]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [467.322156, 380.2455877, 640.4682147, 467.0939629, 771.89198, 328.9572382, 329.2005645, 129.1099497, 209.3525747]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [467.1160815, 379.9454467, 640.0953852, 467.1328721, 772.0539809, 328.9346039, 329.0291853, 329.3197773, 6.1143889]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [467.1143467, 380.0435256, 640.1110674, 467.068691, 772.024234, 328.9073286, 329.0503079, 329.3464672, 6.1429702]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.342369, null, null, 467.1711037, 772.0307249, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3232213, null, null, 467.7571647, 771.9102184, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3174246, null, null, 469.8686349, 771.8936013, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [467.3318595, null, null, 468.7490989, 772.0239962, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.3362235, 380.392508, 640.3867336, 466.1197174, 774.0330061, 329.29914, 329.3000254, 329.300068, 13.1766536]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.1373446, 380.2830627, 640.2311699, 467.4479222, 772.3539692, 329.5621852, 329.6216328, 328.8325341, 6.1601162]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [467.3362235, 380.2103833, 640.0618838, 467.3128287, 772.406937, 329.29914, 329.3000254, 329.300068, 6.253831]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [468.5692288, 380.069921, 639.6287792, 467.4959806, 774.1386407, 513.0, 329.0, 209.0, 674.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [468.351322, 379.9765497, 639.7328867, 466.8227262, 772.4848911, 328.9999269, 328.999943, 329.000044, 6.9889816]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [464.5486463, 379.9637912, 639.5570516, 466.7777269, 771.9201478, 329.0133539, 328.9003319, 328.7952728, 5.9628441]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [467.0639015, 379.4626705, 640.0963733, 466.2937951, 771.7611732, 329.0, 513.0, 129.0, 209.0]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [467.6482628, 384.8816984, 643.107354, 467.9787027, 771.1583161, 513.0, 513.0, 513.0, 525.0]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [467.8615559, 380.1457414, 640.7148449, 467.3507946, 772.141948, 328.8166781, 329.1836075, 329.8628161, 6.495971]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [468.050272, 380.0138464, 640.8505123, 468.0968421, 772.7963644, 513.0, 329.0, 209.0, 674.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.2626227, 380.1053742, 640.3936026, 467.2785619, 771.9731989, 329.0, 513.0, 129.0, 209.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.2516457, 380.002574, 640.2269887, 467.01389, 771.9959568, 329.0, 513.0, 129.0, 209.0]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [467.4313968, 379.8540965, 640.5829876, 467.7711494, 772.5353082, 513.0, 329.0, 209.0, 674.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 513.0, 513.0, 513.0, 525.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 328.8025829, 513.0, 129.3197773, 209.3572434]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 513.0, 329.0, 209.0, 674.0]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.0, 513.0, 129.0, 209.0]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 328.8025829, 329.1177581, 129.3197773, 209.3572434]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 328.8025829, 329.1177581, 329.3197773, 6.3572434]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.2998013, 329.2998013, 329.2998013, 6.4257014]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.0298489, 329.2120503, 329.4702288, 6.392825]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.2998013, 329.2998013, 329.2998013, 6.4256862]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.2998013, 329.1177581, 329.452926, 6.4146146]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 328.8025829, 329.2998013, 329.5096288, 6.4239697]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.2998013, 513.0, 129.1099497, 209.3589751]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [467.336797, 380.0220055, 640.4543147, 467.1527716, 771.9522443, 329.0, 329.2998013, 329.1898515, 6.3118678]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [467.3052811, 380.332595, 640.0644457, 467.4436336, 772.4562639, 329.5235319, 329.4852544, 328.8037021, 6.2866609]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [467.2401466, 378.4111595, 640.0354172, 466.6816275, 770.6981847, 335.9574686, 322.0401534, 327.1469919, 12.9394915]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797, 467.336797]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "weighted_sum",
 "title": {"en": "The weighted sum", "nb": "Den vektede summen"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 10, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.207463198, 0.270968846, 0.217904827, 0.303663129, 0.071885771, 0.269325455, 0.573116691, 0.085672083, 0.179265659, 0.264873356, 0.348910269, 0.206950717, 0.07568911, 0.33145052, 0.366018979, 0.226841392]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.343, -0.816, 0.515, 0.319, 0.4, -0.937, -0.861, -0.986, -0.69, -1.423, -1.338, 1.856, 1.841, -1.246, -1.903, -1.182]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.445917152, -1.111630606, -0.995888223, -0.155492982, -0.15465485, -1.233309207, -1.124732152, 0.719816839, 0.184709405, -1.148827017, -0.996403299, 0.198982329, 0.27168075, -1.175820831, -1.167811568, 0.108539313]}], "tolerance": 1e-05, "blame": ""}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 466.4176013, 772.1063268]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 466.3303799, 772.1051763]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 373.7017283, 939.8906772]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 373.1045767, 939.9311594]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [6.3744521, null, 5.7252741, 5.2139857, 466.1805058, 771.9506546]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 467.2231787, 771.6333141]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 467.0044105, 771.4065195]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [640.3024751, null, 640.6475987, 639.6619018, 467.2446087, 771.7737017]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [640.3097323, 361.2937493, 639.7014449, 639.6441702, 467.0496098, 771.6278894]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, 466.5189115, 771.7404456]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [6.3755837, 379.8419498, 6.1577903, 5.3455182, 466.1763519, 771.9246901]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 268.8654416, 5.9648594, 5.3336668, 466.1083346, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 829.2629761, 6.4769418, 6.4073816, 6.3013247, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049, 6.3815049]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"]}},
{"is": "FunctionQuestion",
 "id": "self_attention",
 "title": {"en": "All steps together", "nb": "Alle stegene samlet"},
 "points": 20,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "weights", "worth": 8, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]], [6, [1]]]},
  {"is": "PublicCase", "name": "output", "worth": 12, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]]]}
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.864, -0.37, 0.707, -1.008, -0.863, 0.209, 0.066, -0.179, -0.362]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.27, -0.136, 0.519, 0.04, 0.173, 0.32, 1.078, 0.704, -0.191]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.828, 0.712, -0.98, 0.481, 0.665, 0.52, 0.46, 0.09, -0.825]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.007, -0.213, -0.623, 0.478, 1.087, -0.538, 0.377, 0.218, 0.478]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}], "tolerance": 1e-05, "blame": ""}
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
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.959727, -0.432096, -0.001266, -1.348777, -0.677815, 1.19218, -0.155574, -0.287547, -0.117852]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}]
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.3128095, 915.0430688]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1063712, 915.4784671]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1174256, 915.5532729]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.3398739, 915.1445056]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4414722, 445.7686235, 325.1984505, 772.0977466, 771.7461344, 915.1123077, 915.5747867]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.3073467, 932.5871991, 750.055578, 772.4234044, 772.8948282, 915.5576936, 915.2653029]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4060302, 932.5688356, 750.0716827, 772.3037235, 772.7064655, 915.288538, 914.9796701]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4359379, 445.6525762, 325.2523376, 772.2534064, 771.7486148, 915.1153651, 915.7545497]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4378902, null, null, 772.0222679, 771.9563257, 915.1450177, 915.6152251]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4399892, null, null, 772.2411436, 771.7230131, 915.1583098, 915.621541]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.3004112, 932.6592526, 750.2070124, 772.2780382, 772.9844058, 915.6014579, 915.1384078]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4402728, 931.7575886, 750.0997645, 772.4015262, 772.7095746, 915.3174984, 915.0016175]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [772.4391182, 445.6114323, 325.2680149, 772.1210208, 772.153678, 915.2329092, 915.6238906]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.3922462, null, null, 772.3914053, 772.5956834, 915.113659, 915.2181871]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.4379948, null, null, 771.8919721, 771.8118974, 915.1258909, 915.4925753]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.4375803, null, null, 772.2269984, 771.6086087, 915.1159679, 915.6232796]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [772.3928984, null, null, 772.317666, 772.7311215, 915.1164923, 915.3892481]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.1012786, 915.5597793]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [237.3434454, null, null, 237.0755865, 237.5169447, 915.2987591, 915.1645134]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [237.3458636, null, null, 237.3521051, 236.7556797, 915.4090574, 915.0312421]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 914.96432, 915.1994724]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.1082334, 915.7396303]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.0724616, 915.481403]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 915.0711764, 915.7933841]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, null, 915.4227745, 915.2855794]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1152651, 915.4785215]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1118551, 915.4253713]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [772.4382273, 445.5772171, 325.4373189, 772.0651697, 771.7054627, 915.1376479, 915.4180277]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 915.0975921, 915.494269]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 915.1327036, 915.4857701]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.0874933, 915.446921]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.1249022, 915.5877277]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 915.0871223, 915.6463035]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [772.4414722, 445.7686235, 325.1984505, 772.0977466, 771.7461344, 915.1123077, 915.5747867]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [772.4359379, 445.6525762, 325.2523376, 772.2534064, 771.7486148, 915.1153651, 915.7545497]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [772.4504225, 445.5093978, 325.4652475, 772.3365488, 771.5866033, 915.0996912, 915.7404267]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [772.4319463, 445.6319389, 325.3924266, 772.1617616, 771.7034911, 915.1049037, 915.5706815]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [772.471703, 445.436381, 325.4960999, 772.4744091, 771.5440183, 915.1007385, 915.8416591]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4383376, 445.5617101, 325.4118919, 772.2264255, 771.6456874, 915.1014706, 915.6666155]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4286663, 445.6733988, 325.3818215, 772.1295385, 771.7429803, 915.1072863, 915.5151537]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [772.4383376, 445.5093978, 325.4118919, 772.2264255, 771.6456874, 915.0996912, 915.7404267]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4383376, 445.5944441, 325.4288902, 772.2264255, 771.6456874, 915.1029708, 915.6214032]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4402686, 445.5786577, 325.4359214, 772.2455724, 771.6326131, 915.1022219, 915.6430911]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [772.4286663, 445.6841308, 325.3871938, 772.1295385, 771.7429803, 915.107954, 915.5006623]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [772.4402686, 445.5544746, 325.4237795, 772.2455724, 771.6326131, 915.1022219, 915.6430911]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [772.4382153, 303.0, 353.0, 12.0, 567.9130297, 619.0, 619.0]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [772.4318606, 303.0, 353.0, 12.0, 567.9391762, 619.0, 619.0]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4146674, 445.663688, 325.4448984, 772.0680946, 771.7680567, 915.0853016, 915.6703205]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4247424, 445.6944067, 325.4672322, 772.0212689, 771.7640425, 915.1135419, 915.6794917]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [772.4205893, 445.650713, 325.4689951, 772.0319262, 771.843005, 915.0826808, 915.6524655]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [772.1458345, 445.2864451, 325.0835487, 772.0868791, 771.8729133, 915.0280633, 915.2133627]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [772.149237, 445.2943104, 325.0894986, 772.0598893, 771.869072, 915.0386118, 915.219573]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.4419064, 445.5945112, 325.4584487, 772.0278702, 771.5862953, 915.1113425, 915.654803]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.4207047, 445.6523311, 325.408273, 772.3434804, 771.7555764, 915.0913411, 915.5912338]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.3983221, 445.8082212, 325.4045832, 772.4008201, 771.7914641, 915.0441332, 915.5673976]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [772.414556, 445.6664053, 325.406363, 772.262869, 771.7053534, 915.0634021, 915.6094557]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.5124404, 445.557824, 325.2092411, 771.5949337, 771.428357, 914.9418764, 915.9605098]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.1511716, 446.0182655, 325.1567303, 771.73522, 772.2877234, 915.1713437, 915.0033626]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [772.5124404, 445.6371014, 325.2193811, 772.306205, 771.4821441, 915.2132397, 915.3972075]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [774.2352336, 445.7260772, 320.4936517, 775.6235421, 771.0710292, 912.4585339, 915.936885]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [773.9996939, 445.5152073, 321.2733674, 775.1547018, 771.4730344, 912.5874782, 915.6022883]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [768.9389683, 443.8450852, 324.1550705, 771.8296279, 772.6294711, 913.943046, 914.2121688]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [772.0697567, 444.4998319, 325.0259439, 772.1149835, 771.8437667, 914.9711234, 915.1907079]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [772.8967486, 446.4236577, 326.8474841, 772.6059027, 771.6075795, 915.3496628, 916.8666435]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [773.1064089, 445.8187631, 326.1682265, 772.3484256, 771.3592057, 915.2748734, 916.1668476]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [773.3042423, 445.9526964, 326.5258237, 772.635483, 770.9201224, 915.2459963, 916.7886233]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.3557047, 445.5127193, 325.307027, 772.1089247, 771.8464575, 915.1144224, 915.3942715]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.3280139, 445.4030512, 325.2222241, 772.1073801, 771.9313592, 915.0762383, 915.3014777]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [772.5404098, 445.6737093, 325.5967982, 772.4472949, 771.233381, 915.0842133, 916.0499508]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [772.4114671, 445.8329502, 325.3094379, 772.0021465, 772.0265565, 915.1236983, 915.2494594]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [772.250862, 444.4066222, 325.16655, 772.3455359, 771.1881928, 914.911281, 915.5426023]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.2109038, 915.3953625]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 915.1791543, 915.5315204]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 195.1290384, 195.1838446]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 195.1076606, 195.2735997]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [772.4330062, 445.6334651, 325.4232117, 772.1773042, 771.7285355, 915.1657721, 915.5483324]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 915.2589605, 915.2971475]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 915.3608929, 915.1276129]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [298.3785967, 544.2632768, 118.4297511, 298.1102809, 297.9835928, 915.3023587, 915.0832802]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [298.3840826, 544.3653855, 118.3387973, 298.1569214, 297.7330173, 915.3764475, 915.1395199]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, null, 915.4564353, 915.2860305]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [772.4338616, 445.6251285, 325.4292265, 772.1893813, 771.7030713, 915.106371, 915.5775045]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [772.4383376, 445.6058147, 325.4359214, 772.2264255, 771.6456874, 915.1022219, 915.6430911]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-value-width"], "signatures": [772.4383376, 445.6145145, 325.4465132, 772.2264255, 771.6456874, 915.1022219, 915.6430911]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [772.2292691, 445.3006618, 325.1975719, 772.1766716, 771.7823324, 915.0571677, 915.4404953]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [772.3058737, 445.3143947, 325.3305083, 772.3073891, 771.811464, 915.1420481, 915.5700863]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.4158964, null, null, 772.3032377, 772.5976922, 915.1085863, 915.009622]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.3047994, null, null, 772.2448082, 772.8069633, 915.5936442, 915.0226039]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.3096512, null, null, 772.3766893, 772.8525606, 915.630283, 915.1741295]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [772.4164869, null, null, 772.2193549, 772.5880274, 915.1647429, 915.0407301]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [772.4060302, 932.5688356, 750.0716827, 772.3037235, 772.7064655, 915.288538, 914.9796701]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [772.796544, 922.7162527, 133.7374776, 772.263521, 771.8498405, 915.0326529, 915.5796797]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.3367245, 444.6946694, 325.0498104, 772.3814024, 771.2525808, 915.1466868, 915.466455]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.5104632, 444.5607662, 324.963819, 772.4989384, 770.8081549, 915.1082827, 915.5140956]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.3524751, 445.2906105, 325.5365838, 772.1905589, 771.5812994, 914.8668161, 915.7192383]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [772.4131692, 445.1659144, 325.8668395, 772.3320239, 771.6038511, 914.8433176, 915.9267278]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [772.4296208, 445.6477811, 325.3807036, 772.1443551, 771.7460595, 915.1076431, 915.5197179]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1209253, 771.7091342, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1038419, 771.810954, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.0861389, 771.6588364, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1544386, 772.0625332, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1059107, 772.1138572, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376, 772.4383376]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 771.9674972, 771.678873, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.0815318, 771.8296175, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1009423, 771.8124524, 915.0854171, 915.4876588]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 445.5944441, 325.4288902, 772.2264255, 771.6456874, 915.1029708, 915.6214032]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1009423, 771.8124524, 915.0886919, 915.4835801]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.1654814, 771.7453763, 915.0797534, 915.5607018]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, null, null, 772.5050476, 772.3712346, 772.4131746, 772.2873876]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [772.4383376, 639.3956989, 205.2626654, 772.5028767, 772.3712615, 772.4137068, 772.3249784]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [998.4420617, 914.2007039, 721.110869, 998.2376318, 997.7928774, 915.0897149, 915.6710859]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "projections-mixed-up": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"]}},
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
 "title": {"en": "What the scores come from", "nb": "Hva poengene regnes ut fra"},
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
    "nb",
)
check, progress, show = SELFCHECK.check, SELFCHECK.progress, SELFCHECK.show


# ---- The lesson's own picture. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`.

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
