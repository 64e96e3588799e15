"""The self-check for "attention-backward". Keep it in the same folder as your notebook.

    check(name)   tries one function, or sees whether an answer can be read
    show(matrix)  draws a matrix
    progress()    sums up all the checks

You need not read this file, and changing it does not change your grade. It is generated, needs
only NumPy, and holds the public inputs with their results, but no solution.
"""

from __future__ import annotations

import __future__
import ast
import base64
import builtins
import contextlib
import difflib
import dis
import hashlib
import html
import importlib
import inspect
import io
import json
import linecache
import math
import numbers
import numpy as np
import operator
import pkgutil
import re
import string
import sys
import traceback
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
from collections.abc import Set
from collections.abc import ValuesView
from contextlib import AbstractContextManager
from contextlib import ExitStack
from contextlib import contextmanager
from contextlib import nullcontext
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from dataclasses import field
from dataclasses import replace
from decimal import Decimal
from functools import cache
from functools import lru_cache
from functools import partial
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


# ---- Plain data, out of whatever a function returned.

Array = NDArray[Any]
# An array, a list or dict of values, or the `repr` of what is compared as text: a string, bytes,
# None, a dict's key or a very long integer. A set is a dict of "". None stands for anything else.
Value = Any

MAX_NUMBERS = 2**20  # in all the results of one call
USUAL_ROOM = 20_000  # as many of those as a worker may send, unless the tests are large
ITEM_COST = 16  # numbers that an item of a list or dict counts as
MAX_AXES = 8
MAX_DEPTH = 24
MAX_PARTS = 16
MAX_EXACT = 2**53  # the largest integer that a float holds exactly


def is_tensor(value: object) -> bool:
    """PyTorch is not imported for this: without it, there are no tensors."""
    return isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))


def tensor_numbers(tensor: Any) -> Array:
    return asarray((tensor.double() if tensor.is_floating_point() else tensor).numpy(force=True))


def _as_numpy(value: object) -> Array | None:
    size, first = 1, value
    for _ in range(MAX_AXES):  # A list can repeat one row until converting it takes minutes.
        if isinstance(first, (list, tuple)) and first:
            size, first = size * len(first), first[0]
    if size * (first.size if isinstance(first, ndarray) else 1) > MAX_NUMBERS:
        return None
    with suppress(ValueError, TypeError, RuntimeError):
        array = tensor_numbers(value) if is_tensor(value) else asarray(value)
        return array if array.size <= MAX_NUMBERS and array.ndim <= MAX_AXES else None
    return None


def _as_floats(array: Array | None) -> Array | None:
    if array is None:
        return None
    if array.dtype.kind == "O" and all(isinstance(x, (numbers.Real, Decimal)) for x in array.flat):
        return array.astype(float)
    return array.astype(float) if array.dtype.kind in "biuf" else None


def plain_array(value: object) -> Array | None:
    """A copy as real numbers, or None if it is anything else, or far too large."""
    return _as_floats(_as_numpy(value))


def _plain_key(key: object) -> object:
    """Keys that Python takes for equal get the same `repr`."""
    key = key.item() if isinstance(key, np.generic) else key
    if isinstance(key, tuple):
        return tuple(map(_plain_key, key))
    return int(key) if isinstance(key, (int, float)) and key % 1 == 0 else key


def _has_long_integers(array: Array) -> bool:
    if array.dtype.kind == "O":
        return any(isinstance(x, int) and abs(x) > MAX_EXACT for x in array.flat)
    return array.dtype.kind in "iu" and bool(((array > MAX_EXACT) | (array < -MAX_EXACT)).any())


class PlainCopier:
    """Makes a `Value` of each of a call's results, until they are too large together.

    The reference's results are copied as `expected`: their integers and tuples stay as they are.
    """

    def __init__(self, expected: bool = False, room: int = MAX_NUMBERS) -> None:
        self.expected, self.room = expected, room

    def copy(self, value: object) -> Value:
        try:
            return self._copy(value, 0)
        except (OverflowError, ValueError):  # An integer can be too long to print.
            return None

    def _take(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise OverflowError

    def _text(self, value: object) -> str:
        self._take(len(text := repr(_plain_key(value))))
        return text

    def _copy(self, value: Any, depth: int) -> Value:
        if type(value) is ndarray and value.dtype.kind == "f" and not depth:  # nearly always
            self._take(value.size)
            return value.astype(float) if value.ndim <= MAX_AXES else None
        self._take(ITEM_COST * bool(depth) if depth <= MAX_DEPTH else 2 * MAX_NUMBERS)
        is_long = isinstance(value, int) and abs(value) > MAX_EXACT
        if value is None or is_long or isinstance(value, (str, bytes)):
            return self._text(value)
        if isinstance(value, Mapping):
            return {self._text(key): self._copy(x, depth + 1) for key, x in value.items()}
        if isinstance(value, Set):
            self._take(ITEM_COST * len(value))
            return dict.fromkeys(map(self._text, value), "")
        array = None if self.expected and isinstance(value, tuple) else _as_numpy(value)
        if array is not None and (_has_long_integers(array) or array.dtype.kind in "SU"):
            value = value if isinstance(value, (list, tuple)) else array.tolist()
            if not array.ndim:
                return self._text(value)
        elif array is not None and (floats := _as_floats(array)) is not None:
            self._take(array.size)
            return array.astype(np.int64) if self.expected and array.dtype.kind in "iu" else floats
        if isinstance(value, (list, tuple)):
            return [self._copy(item, depth + 1) for item in value]
        return None


def split_result(value: object, count: int) -> list[object]:
    """What `a, b = value` would unpack, where `count` results are due."""
    if count > 1 and isinstance(value, (tuple, list, Iterator, ValuesView)):
        return list(islice(value, MAX_PARTS))
    if count > 1 and isinstance(value, ndarray) and value.ndim > 2 and len(value) == count:
        return list(value)
    return [value]


def shape_text(value: object) -> str:
    """An argument or result as feedback names it: an array by its shape, a number by itself."""
    return str(value.shape if isinstance(value, ndarray) else value)


# ---- Comparing a student's plain data with the right one.

TOLERANCE = 1e-5
NOISE = 3e-6  # What is smaller may be a zero, as `float32` works it out.
WHOLE_NUMBER = re.compile(r"-?\d+")


def leaves(value: Value, path: str = "") -> Iterator[tuple[str, Value]]:
    """All in it that is no list or dict, each with the way there, such as `['W'][0]`."""
    if isinstance(value, (list, dict)) and value:
        for key in sorted(value) if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], f"{path}[{key}]")
    else:
        yield path, value


def _stacked(value: Value) -> Value:
    """As one array, if it is numbers that came one by one."""
    numeric = (
        isinstance(x, ndarray) or (isinstance(x, str) and WHOLE_NUMBER.fullmatch(x))
        for _, x in leaves(value)
    )
    with suppress(ValueError, TypeError):
        return np.array(value, float) if all(numeric) else value
    return value


def matched_leaves(
    got: Value, expected: Value, path: str = ""
) -> Iterator[tuple[str, Value, Value]]:
    """The path, the student's and the right value, as deep as the two are built alike."""
    if isinstance(expected, ndarray):
        yield path, got if isinstance(got, ndarray) else _stacked(got), expected
        return
    if isinstance(expected, list) and isinstance(got, ndarray) and got.ndim:
        got = [got[i, ...] for i in range(len(got))] if len(got) == len(expected) else got
    if isinstance(got, list) and isinstance(expected, list) and len(got) == len(expected):
        keys: Sequence[Any] = range(len(expected))
    elif isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        keys = list(expected)
    else:
        yield path, got, expected
        return
    for key in keys:
        yield from matched_leaves(got[key], expected[key], f"{path}[{key}]")


def array_pairs(got: Sequence[Value], expected: Sequence[Value]) -> list[tuple[Array, Array]]:
    """Each array in a call's results, with the right one. The rest is left out."""
    found = (x for both in zip(got, expected, strict=False) for x in matched_leaves(*both))
    return [(a, b) for _, a, b in found if isinstance(a, ndarray) and isinstance(b, ndarray)]


def close_entries(got: Array, expected: Array, tolerance: float = TOLERANCE) -> Array:
    """Which entries agree: absolutely up to 1, relatively above. The shapes must be equal.

    An integer must be hit, however large it is. Where all entries are small, as a learning rate is,
    a hundred times the largest takes the place of 1.
    """
    with np.errstate(all="ignore"):
        peak = (sizes := abs(expected)).max(initial=0)
        unit = min(1.0, 100 * peak) if peak > NOISE else 1.0
        scale = np.maximum(unit, sizes) if expected.dtype.kind == "f" else 1.0
        return asarray((abs(got - expected) / scale <= tolerance) | (got == expected))


def same_numbers(got: Value, expected: Array, tolerance: float = TOLERANCE) -> bool:
    """Shapes never broadcast, and NaN equals nothing."""
    if not isinstance(got, ndarray) or got.shape != expected.shape:
        return False
    if got.dtype == expected.dtype and got.tobytes() == expected.tobytes():
        return True
    return bool(close_entries(got, expected, tolerance).all())


def same_leaf(got: Value, expected: Value, tolerance: float = TOLERANCE) -> bool:
    if isinstance(expected, ndarray):
        return same_numbers(got, expected, tolerance)
    return isinstance(expected, str) and isinstance(got, str) and got == expected


def same_value(got: Value, expected: Value, tolerance: float = TOLERANCE) -> bool:
    if type(got) is type(expected) is ndarray:  # nearly always
        return same_numbers(got, expected, tolerance)
    return all(same_leaf(a, b, tolerance) for _, a, b in matched_leaves(got, expected))


@lru_cache(maxsize=256)
def _direction(size: int) -> Array:
    return asarray(np.cos(np.arange(1, size + 1, dtype=float) ** 2 * 0.7) / math.sqrt(max(size, 1)))


def _layout(part: Value, arrays: list[Array]) -> object:
    """All of a result but its numbers, which are added to `arrays`."""
    part = _stacked(part) if isinstance(part, list) else part
    if isinstance(part, ndarray):
        arrays.append(part.ravel())
        return part.shape
    if isinstance(part, dict):
        return {key: _layout(part[key], arrays) for key in sorted(part)}
    return [_layout(item, arrays) for item in part] if isinstance(part, list) else part


def signature(parts: Sequence[Value]) -> float:
    """One number that stands for a result: near results have near signatures.

    It is a fixed projection of the entries, squashed so that large ones count by their relative
    error, plus an offset for the shapes, the texts and where the entries are not finite.
    """
    arrays: list[Array] = []
    layout = repr([_layout(part, arrays) for part in parts]).encode()
    entries = np.concatenate(arrays) if arrays else np.zeros(0)
    finite = np.isfinite(entries)
    offset = zlib.crc32(layout + finite.tobytes()) % 10**9 / 10**6
    squashed = np.arcsinh(np.where(finite, entries, 0.0))
    direction = _direction if entries.size < 10**4 else _direction.__wrapped__
    return offset + float(squashed @ direction(entries.size))


# ---- A test's inputs in a form that JSON and the worker's pipe can carry, and made anew from it.

Packed = Any
TEST_FILE = "<test>"  # the file name of a packed function's code
CONTAINERS: dict[str, Callable[..., Any]] = {"tuple": tuple, "set": set, "dict": dict}
USUAL_DTYPES = ("float64", "int64", "bool")


def pack(value: Any, pack_other: Callable[[Any], Packed]) -> Packed:
    """`pack_other` gets whatever is no data, and may raise `TypeError`."""
    value = value.item() if isinstance(value, np.generic) else value
    if type(value) is int and abs(value) > MAX_EXACT:
        return {"type": "int", "text": hex(value)}
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, ndarray) and value.dtype.kind in "biuf":
        array, dtype = np.array(value), value.dtype.name
        return array if dtype in USUAL_DTYPES else {"type": "array", "of": array, "dtype": dtype}
    if is_tensor(value):
        kept = {"dtype": str(value.dtype).partition(".")[2], "grad": value.requires_grad}
        return {"type": "tensor", "of": tensor_numbers(value).copy(), **kept}
    if isinstance(value, bytes):
        return {"type": "bytes", "text": value.decode("latin-1")}
    if isinstance(value, list):
        return [pack(item, pack_other) for item in value]
    if isinstance(value, Mapping):
        return {"type": "dict", "items": [pack(list(x), pack_other) for x in value.items()]}
    if isinstance(value, Set):
        return {"type": "set", "items": pack(sorted(value, key=repr), pack_other)}
    if isinstance(value, tuple):
        return {"type": "tuple", "items": pack(list(value), pack_other)}
    return pack_other(value)


def refuse_to_pack(value: object) -> Packed:
    raise TypeError(f"a {type(value).__name__} is no plain data")


@cache
def _compiled(source: str) -> CodeType:
    code: CodeType = compile(source, TEST_FILE, "exec", __future__.annotations.compiler_flag, True)
    return code


def _function(packed: Packed) -> Any:
    scope = {name: unpack(value) for name, value in packed["scope"].items()}
    exec(_compiled(packed["source"]), scope)
    function = scope[packed["name"]]
    function.__defaults__, function.__kwdefaults__ = unpack(packed["defaults"])
    return function


def unpack(packed: Packed, trusted: bool = True) -> Any:
    """A fresh copy of what was packed. Only what is `trusted` may hold code."""
    if isinstance(packed, ndarray):
        return packed.copy()
    if isinstance(packed, list):
        return [unpack(item, trusted) for item in packed]
    if not isinstance(packed, dict):
        return packed
    match packed["type"]:
        case "tuple" | "set" | "dict" as container:
            return CONTAINERS[container](unpack(packed["items"], trusted))
        case "int":
            return int(packed["text"], 16)
        case "bytes":
            return packed["text"].encode("latin-1")
        case "array" if np.dtype(str(packed["dtype"])).kind in "biuf":
            return packed["of"].astype(packed["dtype"])
        case "tensor" if trusted or "torch" in sys.modules:
            torch = importlib.import_module("torch")
            dtype = vars(torch)[packed["dtype"]]
            return torch.tensor(packed["of"], dtype=dtype, requires_grad=packed["grad"])
        case "imported" if trusted:
            return pkgutil.resolve_name(packed["name"])
        case "function" if trusted:
            return _function(packed)
    raise ValueError("this cannot be unpacked")


def atoms_in(packed: Packed) -> Iterator[Any]:
    """The arrays, numbers and texts that it holds."""
    if isinstance(packed, (list, tuple)):
        for item in packed:
            yield from atoms_in(item)
    elif isinstance(packed, dict):
        inside = [packed[key] for key in ("of", "items", "text", "defaults") if key in packed]
        yield from atoms_in([*inside, *packed.get("scope", {}).values()])
    elif packed is not None:
        yield packed


def axis_count(packed: Packed) -> int:
    """Of an array or a tensor. All else has none."""
    array = packed.get("of") if isinstance(packed, dict) else packed
    return array.ndim if isinstance(array, ndarray) else 0


def packed_text(packed: Packed, with_texts: bool = True) -> str:
    """As feedback shows an argument: arrays by their shapes, and a lambda by its code."""
    if isinstance(packed, ndarray):
        return str(packed.shape)
    if isinstance(packed, list):
        return f"[{', '.join(packed_text(item, with_texts) for item in packed)}]"
    if not isinstance(packed, dict):
        return repr(packed) if with_texts or not isinstance(packed, str) else "str"
    if "of" in packed:
        return packed_text(packed["of"])
    if not with_texts:
        return str(packed["type"])
    if packed["type"] == "dict":
        pairs = (": ".join(map(packed_text, pair)) for pair in packed["items"])
        return f"{{{', '.join(pairs)}}}"
    if "items" in packed:
        return ("({})" if packed["type"] == "tuple" else "{{{}}}").format(
            packed_text(packed["items"])[1:-1]
        )
    if "name" in packed:
        return str(packed["source"][4:] if packed["name"] == "_" else packed["name"])
    return repr(unpack(packed))


# ---- Which names a student's code uses. Read from its bytecode, as the source may not be at hand.

VARIABLE_LOADS = ("LOAD_FAST", "LOAD_NAME", "LOAD_GLOBAL", "LOAD_DEREF", "STORE_FAST_LOAD")
WRAPPED = ("__wrapped__", "__func__", "fget", "func", "pyfunc")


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


def functions_of(value: Any, variables: dict[str, Any]) -> list[FunctionType]:
    """The function, or a class's methods, as far as they are written in this notebook."""
    members = [value]
    if isinstance(value, type):
        members = [member for cls in value.__mro__ for member in vars(cls).values()]
    for member in members:  # Look behind decorators.
        names = [x for x in WRAPPED if inspect.getattr_static(member, x, None) is not None]
        members += [getattr(member, name, None) for name in names if len(members) < 1000]
    return [x for x in members if isinstance(x, FunctionType) and x.__globals__ is variables]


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
    parts: list[Value] = field(default_factory=list)  # one for each result
    text: str = ""  # an answer, a result's type if it is no array, or a method that is not written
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


def placed(fault: Fault, filename: str, line: int) -> Fault:
    """The fault with its cell if a worker has compiled the code, and else with the line's text."""
    if cell := re.fullmatch(r"<cell (\d+)>", filename):
        return replace(fault, cell=int(cell[1]), line=line)
    return replace(fault, line=line, code=linecache.getline(filename, line).strip()[:MAX_TEXT])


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
        fault = placed(fault, place.tb_frame.f_code.co_filename, place.tb_lineno or 0)
        if not fault.name:
            with suppress(Exception):
                fault.shapes = _shapes_at(place)
    return fault


def outcome_of(
    value: object, count: int, expected: bool = False, room: int = MAX_NUMBERS
) -> Outcome:
    """A returned value as plain data, where `count` results are due."""
    if value is None:
        return Outcome("no-return")
    items = split_result(value, count)
    if items and all(item is ... for item in items):
        return Outcome("not-attempted")
    outcome = Outcome(parts=list(map(PlainCopier(expected, room).copy, items)))
    for item, part in zip(items, outcome.parts, strict=True):
        if not isinstance(part, ndarray):
            size = f" {item.shape} {item.dtype}" if isinstance(item, ndarray) else ""
            outcome.text = "..." if item is ... else (type(item).__name__ + size)[:MAX_TEXT]
    return outcome


def is_script(packed: Packed) -> bool:
    """A *script* is a packed function of the tests', which makes several calls of the work.

    It stands before the arguments. It names the questions whose `work` it takes first, its other
    `parameters` and its `results`.
    """
    return isinstance(packed, dict) and "work" in packed


def run_call(
    function: Any, args: Sequence[Packed], copies: Sequence[Any], namespace: dict[str, Any]
) -> Any:
    """Call the function, or the script that the arguments start with. `copies` are unpacked."""
    if not (args and is_script(args[0])):
        return function(*copies)
    names = args[0]["work"]
    for name in set(names) - {args[0]["own"], *namespace}:
        raise NameError(f"name {name!r} is not defined", name=name)
    work = [function if name == args[0]["own"] else namespace[name] for name in names]
    return copies[0](*work, *copies[1:])


def call_once(
    function: Any,
    args: Sequence[Packed],
    count: int,
    namespace: dict[str, Any],
    room: int = MAX_NUMBERS,
) -> Outcome:
    """Call with copies of the arguments. Only an interruption by the user gets past this."""
    scripted = bool(args) and is_script(args[0])
    try:
        copies = list(map(unpack, args))
        result = run_call(function, args, copies, namespace)
        outcome = outcome_of(result, len(args[0]["results"]) if scripted else count, room=room)
    except KeyboardInterrupt:
        raise
    except NotImplementedError as error:
        frame = list(traceback.walk_tb(error.__traceback__))[-1][0]
        return Outcome("not-attempted", text=frame.f_code.co_name[:MAX_TEXT] * scripted)
    except BaseException as error:
        kind = "out-of-memory" if isinstance(error, MemoryError) else "raised"
        return Outcome(kind, fault=fault_of(error, namespace))
    outcome.changed = not scripted and any(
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


# ---- Finding a loop, or a function that a question forbids, in a student's bytecode.

LOOPS = "loops"
LOOPING = ("map", "numpy.vectorize", "numpy.frompyfunc", "numpy.apply_along_axis")
ENDS_FLOW = re.compile("RETURN_(VALUE|CONST)|RAISE|RERAISE|JUMP_(FORWARD|BACKWARD|ABSOLUTE)")


class Use(NamedTuple):
    """A name in the code, as `np.exp` or `.sum`, and what it stands for if that is known."""

    path: str
    value: Any = None


def _member(owner: Use, name: str) -> Use:
    """Only modules and classes are looked into, so no code of the student's runs."""
    path = f"{owner.path}.{name}"
    if isinstance(owner.value, (ModuleType, type)):
        return Use(path, vars(owner.value).get(name))
    return Use(path if owner.path and owner.value is None else f".{name}")


def _named(value: Any) -> Use:
    return Use(value.__name__ if isinstance(value, ModuleType) else "", value)


def _loaded(path: str) -> Any:
    """What a dotted name stands for, if its module has been imported."""
    top, *rest = path.split(".")
    use = Use(top, sys.modules.get(top) if rest else vars(builtins).get(top))
    for name in rest:
        use = _member(use, name)
    return use.value


def _loop_offsets(steps: list[dis.Instruction]) -> Iterator[int]:
    """Each jump back that can come round again. One out of an `except` block cannot."""
    position = {step.offset: i for i, step in enumerate(steps)}
    for jump in steps:
        if jump.opname == "FOR_ITER":
            yield jump.offset
        elif "JUMP" in jump.opname and jump.argval <= jump.offset:
            reached = [position[jump.argval]]
            for i in reached:
                after = set() if ENDS_FLOW.match(steps[i].opname) else {i + 1}
                after |= {position[steps[i].argval]} if "JUMP" in steps[i].opname else set()
                reached += after - {*reached, len(steps)}
            yield from [jump.argval] * (position[jump.offset] in reached)


def _uses(
    code: CodeType, variables: dict[str, Any], local: dict[str, Use]
) -> Iterator[tuple[CodeType, int, Use]]:
    """Each use with its line, also in the functions inside. A loop is the use `LOOPS`."""
    steps = list(dis.get_instructions(code))
    lines = {i: line or 0 for start, end, line in code.co_lines() for i in range(start, end)}
    yield from ((code, lines[offset], Use(LOOPS)) for offset in _loop_offsets(steps))
    use = module = nothing = Use("")
    for i, step in enumerate(steps):
        names = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        if step.opname.startswith(("STORE_FAST", "STORE_DEREF")) and use is not nothing:
            local[names[0]] = use
        if step.opname == "LOAD_GLOBAL":
            use = _named(variables.get(step.argval, vars(builtins).get(step.argval)))
        elif step.opname == "IMPORT_NAME":
            path = step.argval if steps[i - 1].argval else step.argval.partition(".")[0]
            use = module = Use(path, sys.modules.get(path))
        elif step.opname == "IMPORT_FROM":
            use = _member(module, step.argval)
            module = module if steps[i + 1].opname.startswith("STORE") else use
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            use = _member(use, step.argval)
        elif "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
            use = local.get(names[-1], nothing)
        elif step.opname != "EXTENDED_ARG":
            use = nothing
        if use is not nothing:
            yield code, lines[step.offset], use
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _uses(constant, variables, dict(local))


def _breaks(use: Use, rule: str) -> bool:
    if rule == LOOPS:
        return use.path == LOOPS or any(_breaks(use, each) for each in LOOPING)
    if rule.startswith("."):
        return use.path.endswith(rule)
    return use.path == rule or (use.value is not None and use.value is _loaded(rule))


def _bound_in(function: FunctionType) -> dict[str, Use]:
    """What its defaults and its closure hold."""
    code, defaults = function.__code__, function.__defaults__ or ()
    bound = dict(zip(code.co_varnames[: code.co_argcount][::-1], defaults[::-1], strict=False))
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It is empty.
            bound[name] = cell.cell_contents
    return {name: _named(x) for name, x in (bound | (function.__kwdefaults__ or {})).items()}


def forbidden_use(
    work: Any, rules: Collection[str], variables: dict[str, Any], graded: Collection[str]
) -> Fault | None:
    """The first, in the work or in the notebook's helpers that it calls. Its `name` is the rule.

    The other `graded` functions have rules of their own.
    """
    for rule in rules:
        if _breaks(_named(work), rule):
            return Fault("", name=rule)
    others = [variables.get(name) for name in graded]
    functions = functions_of(work, variables) if rules else []
    for function in functions:
        for code, line, use in _uses(function.__code__, variables, _bound_in(function)):
            for rule in rules:
                if _breaks(use, rule):
                    return placed(Fault("", name=rule), code.co_filename, line)
            if not any(use.value is each for each in others):
                functions += [x for x in functions_of(use.value, variables) if x not in functions]
    return None


# ---- The reference standing in for a class.

MAX_HISTORY = 100
METHOD = "method"  # what the judge says of an attribute that is one. Any other comes in a list.
SPECIAL_METHODS = ("__call__", "__len__", "__getitem__", "__contains__")


def replay(cls: type, history: Sequence[Any], accept: Callable[[Sequence[Any]], None]) -> Any:
    """For the judge: the result of the last entry, which is an action, a name and arguments."""
    made: Any = object.__new__(cls)
    result: list[Any] = []
    if len(history) > MAX_HISTORY:
        raise ValueError("too long")
    for action, name, args, named in history:
        accept([*args, *named.values()])
        method: Any = getattr(cls, name) if name == "__init__" else vars(cls).get(name)
        if action == "load":  # of a PyTorch module
            made.train(*args).load_state_dict(named)
        elif name == "__init__" or isinstance(method, FunctionType):
            if action != "call":
                return METHOD
            result = [method(made, *args, **named)]
        elif name.startswith("_") or action == "call":
            raise AttributeError(name)
        elif action == "get":
            result = [getattr(made, name)]
        else:
            setattr(made, name, *args)
            result = [None]
    return result


def _replayed_module(own: Any, ask: Callable[[Sequence[Any]], Any]) -> type:
    """A PyTorch module keeps its own weights, which the reference's `forward` gets."""

    def initialise(self: Any, *args: Any, **named: Any) -> None:
        own.__init__(self, *args, **named)
        self._made = ["call", "__init__", args, named]

    def forward(self: Any, *args: Any, **named: Any) -> Any:
        weights = ["load", "", [self.training], dict(self.state_dict())]
        result = ask([self._made, weights, ["call", "forward", args, named]])
        return result[0] if result else own.forward(self, *args, **named)

    return type(own.__name__, (own,), {"__init__": initialise, "forward": forward})


def replayed_class(own: Any, ask: Callable[[Sequence[Any]], Any]) -> Callable[..., Any]:
    """For the worker: what to call in place of the student's `own` class."""
    if isinstance(own, type) and hasattr(own, "load_state_dict") and hasattr(own, "forward"):
        return _replayed_module(own, ask)

    def make(*args: Any, **named: Any) -> Any:
        if ask(first := [["call", "__init__", args, named]]) is None:
            return own(*args, **named)
        history = deepcopy(first)

        def act(action: str, name: str, /, *args: Any, **named: Any) -> Any:
            entry = [action, name, args, named]
            if (result := ask([*history, entry])) is None:
                raise AttributeError(name)
            history.extend([] if action == "get" else [deepcopy(entry)])
            return partial(act, "call", name) if result == METHOD else result[0]

        methods = {
            "__getattr__": lambda self, name: act("get", name),
            "__setattr__": lambda self, name, value: act("set", name, value),
            **{name: staticmethod(partial(act, "call", name)) for name in SPECIAL_METHODS},
        }
        return type(getattr(own, "__name__", "Reference"), (), methods)()

    return make


# ---- Calling a student's function with the reference standing in for the steps that it calls.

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


# ---- A function's probes, and calling it on them.

FREE = "free"  # in place of a result that no test asks about, such as a cache


@dataclass(eq=False)
class Probe:
    """One test input and its right results."""

    args: Sequence[Packed]
    expected: list[Value]
    tolerance: float = TOLERANCE
    blame: str = ""  # set on extreme inputs: the mistake to name if only such probes fail
    script: Packed = None  # if the work is not simply called with the arguments: see `is_script`

    @property
    def call(self) -> Sequence[Packed]:
        """What `call_once` takes."""
        return [self.script, *self.args] if self.script else self.args

    def as_compared(self, outcome: Outcome) -> Outcome:
        """The outcome without the results that are `FREE`."""
        pairs = zip(outcome.parts, self.expected, strict=False)
        parts = [FREE if isinstance(right, str) and right == FREE else got for got, right in pairs]
        return replace(outcome, parts=parts + outcome.parts[len(parts) :])

    def right_results(self, outcome: Outcome) -> list[bool]:
        if outcome.kind != "value" or len(outcome.parts) != len(self.expected):
            return [False] * len(self.expected)
        pairs = zip(outcome.parts, self.expected, strict=True)
        return [same_value(got, expected, self.tolerance) for got, expected in pairs]


@dataclass
class Function:
    """Code that students write, with its public probes. The first is the worked example."""

    is_variable: ClassVar[bool] = False  # Then to call it is to read it.
    id: str
    parameters: Sequence[str] = ()
    results: Sequence[str] = ()
    binds: Sequence[str] = ()  # the notebook's names for the results on the worked example
    probes: list[Probe] = field(default_factory=list)
    # The earlier questions that it may use, with their parameters: see `ReferenceSteps`.
    steps: dict[str, Sequence[str]] = field(default_factory=dict)
    # Each step, its arguments and its result, as the reference calls it on the public probes.
    step_results: list[tuple[str, Sequence[Any], Any]] = field(default_factory=list)
    room: int = USUAL_ROOM  # for the numbers in a call's results. More count as no numbers
    has_free_results: bool = False
    # The earlier questions that its scripts call with it, as a backward pass calls the forward one.
    partners: Sequence[str] = ()
    forbid: Sequence[str] = ()  # the rules of `forbidden.py`
    properties: dict[str, Packed] = field(default_factory=dict)  # the plain public cases, by name

    def parameters_in(self, probe: Probe) -> Sequence[str]:
        return probe.script["parameters"] if probe.script else self.parameters

    def results_in(self, probe: Probe) -> Sequence[str]:
        return probe.script["results"] if probe.script else self.results


class CallAgain(AssertionError):
    """The worker has stopped in a plain test, and that may have been the machine's doing."""


def run_again_if_asked(test: Callable[[], Any]) -> Any:
    while True:  # until the session's `Blame` has had enough
        with suppress(CallAgain):
            return test()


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

    def fault_of(self, error: BaseException) -> Fault:
        """An error in such a test, with its line in the notebook if that is known."""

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
        value, count = self.value(function.id), len(function.results)
        own = (lambda: ... if value is None else value) if function.is_variable else value
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            return list(call_each(self.variables, own, inputs, count, steps, function.room))

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            with standing_in(self.variables, steps):
                return self.value(function.id)(*args, **named)

        return call

    def fault_of(self, error: BaseException) -> Fault:
        return fault_of(error, self.variables)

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
    outcomes = code.call(function, [probe.call for probe in probes], steps)
    if function.has_free_results:
        outcomes = list(map(Probe.as_compared, probes, outcomes))
    return Trial.of(probes, outcomes)


# ---- Calling a function again with right steps, so that a slip is paid for once.

def with_partners(
    steps: Sequence[str], function: Function, functions: Mapping[str, Function]
) -> list[str]:
    """These of a function's steps, and those tested with them: they may share their own cache."""
    groups = [{step, *functions[step].partners} for step in function.steps]
    chosen = {*steps, *(step for group in groups if group.intersection(steps) for step in group)}
    return [step for step in function.steps if step in chosen]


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
    """The trial that counts, if a function raises because a right step returns other containers.

    Lists and `np.matrix` are accepted as a step's result, so the next step must not pay for them.
    `steps` answers with an `OwnResult` for the `right` ones: the numbers stay the student's own.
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


# ---- Running a public case that is plain Otter: it calls the work as it likes, and asserts.

ROOT_KINDS = ("syntax-error", "import-not-allowed", "forbidden", "not-attempted")


def _finished(work: Callable[..., Any], count: int) -> Callable[..., Any]:
    """The same function, but one that still returns `...` says so."""

    def call(*args: Any, **named: Any) -> Any:
        result = work(*args, **named)
        if outcome_of(result, count).kind == "not-attempted":
            raise NotImplementedError
        return result

    return call if count else work


def _failure(error: BaseException, test: Packed, code: StudentCode) -> Outcome:
    """A failed assertion has the kind `property`, its message as text, and its line as a fault."""
    if isinstance(error, NotImplementedError):
        return Outcome("not-attempted")
    fault = code.fault_of(error)
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    if not (isinstance(error, AssertionError) and frame.f_code.co_filename == TEST_FILE):
        return Outcome("raised", fault=fault)
    if frame.f_code.co_name == test["name"]:
        fault.code = test["source"].split("\n")[line - 1].strip()[:MAX_TEXT]
    return Outcome("property", text=fault.text, fault=fault)


def property_failure(code: StudentCode, function: Function, test: Packed) -> Outcome | None:
    """How the work fails the test, or None if it passes."""
    run, work = unpack(test), _finished(code.as_function(function, None), len(function.results))
    given = {"env": {function.id: work}, function.id: work}
    try:
        run_again_if_asked(lambda: run(*map(given.get, inspect.signature(run).parameters)))
    except (Exception, SystemExit) as error:
        (bare,) = code.call(function, [()])  # This tells if there is no work to call.
        return bare if bare.kind in ROOT_KINDS else _failure(error, test, code)
    return None


# ---- One notebook on the public probes. This needs no reference, so the self-check can do it too.

def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """The step's right result, if the reference calls it with these arguments too."""
    asked = [PlainCopier().copy(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            known = (PlainCopier(expected=True).copy(unpack(arg)) for arg in stored)
            if all(map(same_value, asked, known)):
                return unpack(result)
    return None


@dataclass
class PublicChecks:
    """Tries each function when it is first asked for, and remembers how that went."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    failures: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    values: dict[str, Outcome] = field(default_factory=dict)

    def value(self, name: str) -> Outcome:
        """What a variable holds."""
        if name not in self.values:
            (self.values[name],) = self.code.call(self.functions[name], [()])
        return self.values[name]

    def failed_properties(self, name: str) -> dict[str, Outcome]:
        """How the work fails its plain public cases, by their names."""
        if name not in self.failures:
            function = self.functions[name]
            tests = function.properties.items()
            tried = {case: property_failure(self.code, function, test) for case, test in tests}
            self.failures[name] = {case: outcome for case, outcome in tried.items() if outcome}
        return self.failures[name]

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
        reference = ReferenceSteps(function.steps, result, stored=True)
        reference = reference.only(with_partners(faulty, function, self.functions))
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


# ---- What one `expect` in a test file asks.

EXPECT = "__expect__"  # the key in a test's `env` of the function that `expect` calls


@dataclass(frozen=True)
class Example:
    """Arguments that are named variables of the reference."""

    names: tuple[str, ...]


def _told_apart(value: Any) -> Any:
    """A function is known by its code and what it has captured, as each run makes it anew."""
    if not isinstance(value, FunctionType):
        return repr(value)
    captured = [cell.cell_contents for cell in value.__closure__ or ()]
    others = [each for each in captured if each is not value]
    return [value.__code__, pack([others, value.__defaults__, value.__kwdefaults__], _told_apart)]


def _fingerprint(packed: Any) -> Hashable:
    """Equal for equal inputs."""
    if isinstance(packed, ndarray):
        return packed.shape, packed.dtype.kind, packed.tobytes()
    if isinstance(packed, (list, dict)):
        return tuple(map(_fingerprint, packed.values() if isinstance(packed, dict) else packed))
    return repr(packed) if isinstance(packed, (int, float)) else packed


class Expectation(NamedTuple):
    """One `expect` or `well_formed` in a test file."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False
    calls: Callable[..., Any] | None = None

    def arguments(self, reference: Mapping[str, Any]) -> Iterator[Sequence[Any]]:
        """Each call's arguments, with an `Example` looked up in the reference's variables."""
        for given in self.inputs or [()]:
            if not isinstance(given, Example):
                yield given
            elif unknown := [name for name in given.names if name not in reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            else:
                yield [reference[name] for name in given.names]

    def key(self, args: Sequence[Any]) -> Hashable:
        """By this, a test's input is found among the probes."""
        return _fingerprint(pack([self.tolerance, self.calls, *args], _told_apart))

    def positions(self, results: Sequence[str]) -> list[int]:
        """Which of a function's results it is about."""
        return [results.index(self.result)] if self.result else list(range(len(results)))


# ---- All the probes, and the reference, which answers a worker in place of a student's step.

def _extent(atom: Any) -> float:
    """An array's longest axis, or the size of a number."""
    if np.ndim(atom):
        return int(max(np.shape(atom)))
    return 0 if isinstance(atom, str) else abs(float(atom))


def _volume(atoms: Sequence[Any]) -> int:
    """How many numbers they could broadcast to."""
    axes = zip_longest(*(np.shape(atom)[::-1] for atom in atoms), fillvalue=1)
    return math.prod(max(1, *lengths) for lengths in axes)


@dataclass
class Bounds:
    """What the judge may run the reference on, when a worker asks.

    Small arguments can broadcast to a huge result. A text could be a path, or code, so it must be
    one that the tests or the reference pass themselves.
    """

    extent: float = 256
    volume: int = USUAL_ROOM
    texts: set[str] = field(default_factory=set)

    def widen(self, honest: Sequence[Packed]) -> None:
        atoms = list(atoms_in(honest))
        self.extent = max([self.extent, *(2 * x for x in map(_extent, atoms) if math.isfinite(x))])
        self.volume = max(self.volume, 4 * _volume(atoms))
        self.texts.update(atom for atom in atoms if isinstance(atom, str))

    def accept(self, args: Sequence[Any]) -> None:
        atoms = list(atoms_in(pack(list(args), refuse_to_pack)))
        if _volume(atoms) > self.volume or any(_extent(atom) > self.extent for atom in atoms):
            raise ValueError("too large")
        if not all(atom in self.texts for atom in atoms if isinstance(atom, str)):
            raise ValueError("an unknown text")


@dataclass
class AnswerKey:
    """The functions, each one's hidden probes, and the variables of `reference.py`."""

    functions: Mapping[str, Function]
    hidden: Mapping[str, list[Probe]]
    reference: dict[str, Any]
    probes_by_key: Mapping[str, Mapping[Hashable, Probe]]  # for each function
    bounds: Callable[[], Bounds] = Bounds  # worked out when they are first needed
    beside_data: Callable[[], AbstractContextManager[object]] = nullcontext

    def probes(self, name: str) -> list[Probe]:
        return self.functions[name].probes + self.hidden[name]

    def wanted(self, expectation: Expectation) -> list[tuple[int, list[int]]]:
        """As `Trial.passes` takes it."""
        function = self.functions[name := expectation.question]
        keys = map(expectation.key, expectation.arguments(self.reference))
        return [
            (self.probes(name).index(probe), expectation.positions(function.results_in(probe)))
            for probe in (self.probes_by_key[name][key] for key in keys)
        ]

    def _as_tested(self, step: str, position: int, arg: Any) -> Any:
        """A list becomes an array, where the step's own tests give it one."""
        tested = (x.args[position : position + 1] for x in self.probes(step) if not x.script)
        wanted = any(axis_count(each) for args in tested for each in args)
        is_rows = wanted and isinstance(arg, (list, tuple)) and plain_array(arg) is not None
        return plain_array(arg) if is_rows else arg

    def step_result(self, step: str, args: Sequence[Any]) -> Any:
        """The reference's result for a student's arguments, or None if it has none."""
        right = self.reference[step]
        try:
            with np.errstate(all="ignore"), self.beside_data():
                if self.functions[step].is_variable:
                    result = right
                elif isinstance(right, type):
                    result = replay(right, args, self.bounds().accept)
                else:
                    args = [self._as_tested(step, *each) for each in enumerate(args)]
                    self.bounds().accept(args)
                    result = right(*args)
            size = sum(map(np.size, atoms_in(pack(result, refuse_to_pack))))
            return result if size <= 16 * self.bounds().volume else None
        except Exception:
            return None


# ---- One notebook on all probes, with the reference at hand. Only the grader has the data for this.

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
        # All of them, before the notebook sees a hidden input.
        for name, function in self.key.functions.items():
            if function.is_variable:
                self.public.value(name)
            self.public.trial(name)
            self.public.failed_properties(name)

    def reference_steps(self, name: str) -> ReferenceSteps:
        function = self.key.functions[name]
        replaced = self.to_replace(name)

        def result(step: str, args: Sequence[Any]) -> Any:
            if step in replaced:
                return self.key.step_result(step, args)
            return OwnResult(self.key.step_result(step, args))

        return ReferenceSteps(function.steps, result)

    def to_replace(self, name: str) -> list[str]:
        """The steps that the reference may stand in for."""
        function = self.key.functions[name]
        lost = [step for step in function.steps if step in self.lost_points]
        return with_partners(lost, function, self.key.functions)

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
            lost = self.to_replace(name)
            right = [step for step in function.steps if step not in lost]
            best = retry_with_reference(code, function, whole, steps.only(lost), self.trial)
            best = retry_with_arrays(code, function, best, steps, right)
            faulty = [step for step in best.faulty_steps if step in self.lost_points]
            self.trials[name] = replace(best, faulty_steps=faulty)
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
VAGUE_IDS = ("unrecognised", "wrong-shape", "not-finite", "raised", "rounded", "wrong-content")
SYMPTOM_IDS = (
    *("fixed-axes", "one-row", "one-item", "extra-axes", "lost-axes", "swapped-axes"),
    *("constant-factor", "exponent-factor", "rounded-down", "property", *PUZZLING_ERRORS),
)


def _are_arrays(*values: Value) -> bool:
    return all(isinstance(value, np.ndarray) for value in values)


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
    counts = [axis_count(probe.args[0]) if probe.args else 0 for probe in trial.probes]
    if len({probe.script and probe.script["name"] for probe in trial.probes}) > 1:
        return []  # Their first arguments are not the same thing.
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
            if not _are_arrays(got, right) or got.shape == right.shape:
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


def _wrong_leaves(trial: Trial, i: int) -> list[tuple[Value, Value]]:
    probe = trial.probes[i]
    both = zip(trial.outcomes[i].parts, probe.expected, strict=False)
    found = (leaf[1:] for each in both for leaf in matched_leaves(*each))
    return [pair for pair in found if not same_leaf(*pair, probe.tolerance)]


def symptom_of(trial: Trial, wrong: Sequence[int], constant: bool) -> str:
    """What can be said of these probes' wrong results. `constant` if all probes gave the same."""
    ordinary = [i for i in wrong if not trial.probes[i].blame] or wrong
    results = [_wrong_leaves(trial, i) for i in ordinary]
    pairs = [pair for each in results for pair in each]
    if any(_are_arrays(right) and not _are_arrays(got) for got, right in pairs):
        return "not-numbers"
    if constant:
        return "ignores-arguments"
    if any(len(trial.outcomes[i].parts) != len(trial.probes[i].expected) for i in ordinary):
        return "wrong-shape"
    if not all(_are_arrays(right) for _, right in pairs):
        return "wrong-content"
    if likeness := _likeness(results):
        return likeness
    if any(got.shape != right.shape for got, right in pairs):
        return "wrong-shape"
    return "unrecognised" if all(np.isfinite(got).all() for got, _ in pairs) else "not-finite"


# ---- Naming the mistake behind wrong results, by behaviour alone.

SIGNATURE_TOLERANCE = 3e-6
MIN_EVIDENCE = 2  # probes on which the student and the mistake give the same wrong numbers
ROOT_CAUSES = ("syntax-error", "import-not-allowed", "forbidden", "not-attempted", "no-return")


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
        # Within a wide tolerance, a mistake may pass a probe and still leave its mark there.
        self.passed_with = {
            i: signature(trial.outcomes[i].parts)
            for i in self.seen
            if trial.probes[i].tolerance > TOLERANCE
        }
        self.wrong = [i for i in self.seen if not all(trial.right[i])]
        # Signatures are computed on demand, and a wrong result rules most mistakes out at once.
        self.wrong_first = sorted(self.seen.items(), key=lambda each: each[0] not in self.wrong)
        self.needed = min(MIN_EVIDENCE, len(trial.probes))  # A variable has one probe.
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
        for i, seen in self.wrong_first:
            theirs = known.signatures[i]
            if theirs is None:
                one_raises += 1
                unexplained += bool(self.trial.probes[i].blame)
            elif min(abs(theirs - seen), abs(theirs - self.passed_with.get(i, seen))) <= tolerance:
                support += i in self.wrong and abs(theirs - self.expected[i]) > 5 * tolerance
            elif self.trial.probes[i].blame and (
                abs(theirs - self.expected[i]) > tolerance or not self.trial.ordinarily_right
            ):
                unexplained += 1
            else:
                return None
        if support < self.needed:
            return None
        one_raises += sum(known.signatures[i] is not None for i in self.failed)
        return Rank(unexplained, len(set(known.ids)), one_raises)

    def fits(
        self, known: Iterable[MistakeSignature], tolerance: float = SIGNATURE_TOLERANCE
    ) -> list[tuple[Rank, MistakeSignature]]:
        if len(self.wrong) < self.needed:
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
    if any(trial.probes[i].script for i in wrong):
        return None  # A state that was never updated has as few decimals as its start.
    pairs = (array_pairs(trial.outcomes[i].parts, trial.probes[i].expected) for i in wrong)
    results = [
        np.concatenate([got.ravel() for got, right in column if right.dtype.kind == "f"] or [[]])
        for column in zip(*pairs, strict=False)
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
        if not same_value(parts, expected, 20 * step):
            return False
        off = (pair for pair in array_pairs(parts, expected) if not same_numbers(*pair))
        if not any(abs(got - right).max() <= step / 2 + TOLERANCE for got, right in off):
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


def _cut(text: str) -> str:
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}…"


def _arguments(function: Function, probe: Probe) -> dict[str, Any]:
    return dict(zip(function.parameters_in(probe), probe.args, strict=False))


def call_text(function: Function, probe: Probe, public: bool = True) -> str:
    """The arguments of a probe by their shapes: `Q: (3, 4), K: (5, 4)`. A hidden one tells less."""
    pairs = _arguments(function, probe).items()
    return ", ".join(f"{name}: {_cut(packed_text(arg, public))}" for name, arg in pairs)


def fault_messages(fault: Fault) -> list[Message]:
    """Where an error arose, as far as that is known, and what it said."""
    place = {"cell": str(fault.cell), "line": str(fault.line), "code": fault.code}
    where = [Message("at-cell" if fault.cell else "at-line", place)] if fault.line else []
    if fault.name and not fault.type:  # It is forbidden.
        rule = "forbidden-loop" if fault.name == LOOPS else "forbidden-name"
        return [Message(rule, {"name": fault.name}), *where]
    return where + ([Message("error-text", {"error": fault.summary})] if fault.summary else [])


def value_text(value: Value) -> str:
    """A result in short: a text or a single number as it is, and all else by its kind."""
    if isinstance(value, np.ndarray):
        return f"array {value.shape}" if value.ndim else f"{value:.12g}"
    if isinstance(value, list):
        return _cut(f"[{', '.join(map(value_text, value[:50]))}]")
    return "dict" if isinstance(value, dict) else _cut(value or "?")


def _other_content(name: str, got: Value, expected: Value) -> list[Message]:
    """Where a text, or the keys of a dict, or the length of a list is wrong."""
    if isinstance(got, dict) and isinstance(expected, dict):
        sides = {"keys-missing": expected.keys() - got, "keys-extra": got.keys() - expected}
        return [
            Message(side, {"result": name, "keys": _cut(", ".join(sorted(keys)[:10]))})
            for side, keys in sides.items()
            if keys
        ]
    values = {"entry": name, "got": value_text(got), "expected": value_text(expected)}
    return [Message("differs-in-full", values)]


def result_details(name: str, outcome: Outcome, result: int, probe: Probe) -> list[Message]:
    """The first place in one result that is wrong."""
    found = matched_leaves(outcome.parts[result], probe.expected[result], name)
    path, got, expected = next(x for x in found if not same_leaf(x[1], x[2], probe.tolerance))
    if path == name and (got is None or type(expected) is np.ndarray is not type(got)):
        return [Message("result-type", {"result": name, "type": outcome.text})]
    if not (isinstance(got, np.ndarray) and isinstance(expected, np.ndarray)):
        return _other_content(path, got, expected)
    if got.shape != expected.shape:
        both = {"got": shape_text(got), "expected": shape_text(expected)}
        return [Message("result-shape", {"result": path, **both})]
    return _difference(path, got, expected, probe.tolerance)


def _difference(name: str, got: Array, expected: Array, tolerance: float) -> list[Message]:
    messages = []
    is_shares = got.ndim and got.size and expected.dtype.kind == "f"
    if is_shares and same_numbers(expected.sum(-1), np.ones(expected.shape[:-1])):
        with np.errstate(all="ignore"):
            sums = got.sum(-1).ravel()
        if off := [total for total in sums if abs(total - 1) > 1e-4]:
            messages.append(Message("row-sum", {"result": name, "sum": f"{off[0]:.6g}"}))
    at = tuple(int(i) for i in np.argwhere(~close_entries(got, expected, tolerance))[0])
    entry = f"{name}{list(at)}" if at else name
    form = ".6g" if expected.dtype.kind == "f" else ".16g"
    values = {"entry": entry, "got": f"{got[at]:{form}}", "expected": f"{expected[at]:{form}}"}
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
        return [Message("method-unwritten", {"name": outcome.text})] if outcome.text else []
    names = function.results_in(probe)
    if len(outcome.parts) != len(probe.expected):
        values = {"got": str(len(outcome.parts)), "expected": ", ".join(names)}
        return [Message("result-count", values)]
    result = trial.right[i].index(False)
    return result_details(names[result], outcome, result, probe)


def probe_to_show(function: Function, axes: AxisNames, trial: Trial) -> int | None:
    """A public probe that raises, or else one with a wrong shape, or else the first that is wrong.

    Where shapes are at fault, axes of equal length would mislead, so it takes one with few.
    """

    def order(i: int) -> tuple[bool, bool, bool, int]:
        probe, outcome = trial.probes[i], trial.outcomes[i]
        pairs = array_pairs(outcome.parts, probe.expected)
        misshapen = any(got.shape != right.shape for got, right in pairs)
        if fault := outcome.fault:
            misshapen = bool(fault.shapes) and fault.type in SHAPE_ERRORS
        arguments = _arguments(function, probe)
        lengths = [length for _, length in axis_lengths(axes, arguments)]
        alike = len(lengths) - len(set(lengths) - {0, 1})
        unwritten = outcome.kind == "not-attempted"
        return unwritten, not fault, not (misshapen or fault), alike if misshapen else 0

    failing = [i for i in range(len(function.probes)) if not all(trial.right[i])]
    return min(failing, key=order, default=None)


def details_of(function: Function, axes: AxisNames, trial: Trial, i: int | None) -> list[Message]:
    """The public probe at this position, and what it gave."""
    if trial.blocked_by:
        return [Message("mend-first", {"step": ", ".join(trial.blocked_by)})]
    if i is None or not (details := _probe_details(function, axes, trial, i)):
        return []
    if trial.outcomes[i].kind in (
        "syntax-error",
        "import-not-allowed",
        "forbidden",
        "not-attempted",
    ):
        return details
    probe = trial.probes[i]
    inputs = {"inputs": call_text(function, probe)}
    passed = [each for each in probe.args if isinstance(each, dict) and each.get("name") != "_"]
    if sources := [each["source"] for each in [probe.script or {}, *passed] if "source" in each]:
        said = "on-script-with" if inputs["inputs"] else "on-script"
        return [Message(said, inputs | {"block": "\n\n".join(sources)}), *details]
    return [Message("on-inputs", inputs) if i else Message("on-example"), *details]


def _factors(function: Function, trial: Trial, mistake: str) -> list[Message]:
    measure = common_factor if mistake == "constant-factor" else exponent_factor
    found: dict[str, str] = {}
    for probe, outcome in zip(trial.probes, trial.outcomes, strict=True):
        for got, right in array_pairs(outcome.parts, probe.expected):
            if not same_numbers(got, right) and (factor := measure(got, right)):
                found.setdefault(f"{factor:.5g}", call_text(function, probe))
    shown = list(found.items())[:2]
    return [Message("factor", {"factor": factor, "inputs": inputs}) for factor, inputs in shown]


def symptom_details(function: Function, public: Trial, mistakes: Sequence[str]) -> list[Message]:
    """The measure of a general symptom. It may reach the student, so give the public trial."""
    details = []
    if "fixed-axes" in mistakes and (others := other_axis_counts(public)):
        counts = {axis_count(probe.args[0]) for probe in public.probes}
        own = counts - {axis_count(public.probes[i].args[0]) for i in others}
        name = function.parameters_in(public.probes[0])[0]
        values = {"name": name, "count": " / ".join(map(str, sorted(own)))}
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


# ---- A question that is answered with a function or a class.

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
    asserted: Sequence[str] = ()  # the mistakes that the plain public cases name as they fail

    @property
    def known_publicly(self) -> KnownMistakes:
        """The mistakes that the self-check can name."""
        return KnownMistakes(self.known, self.wins_over, lambda: self.pairs, errors=self.errors)

    def _item_it_fits(self, trial: Trial, code: StudentCode) -> Probe | None:
        """A single item on which the function is right, though it is on no stack of those."""
        pairs = zip(trial.probes, trial.right, strict=True)
        firsts = (probe.expected[0] for probe, right in pairs if all(right) and not probe.script)
        shapes = [first.shape for first in firsts if isinstance(first, ndarray)]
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
        findings = self._findings(checks, trial)
        unwritten = [x.text for x in public.outcomes if x.kind == "not-attempted" and x.text]
        if unwritten and (others := [each for each in mistakes if each != "not-attempted"]):
            later = Message("method-unwritten", {"name": unwritten[0]})
            mistakes, findings = others, replace(findings, details=[*findings.details, later])
        if trial.flawless and (failed := checks.failed_properties(self.id)):
            mistakes, measure = self._on_properties(failed)
        return replace(findings, mistakes=mistakes, details=measure + findings.details)

    def _on_properties(self, failed: Mapping[str, Outcome]) -> tuple[list[str], list[Message]]:
        """The mistakes that the plain public cases show, and how the first of them failed."""
        named = [each.text for each in failed.values() if each.text in self.asserted]
        case, first = next(iter(failed.items()))
        if first.kind != "property" or not first.fault:
            return [first.kind], fault_messages(first.fault) if first.fault else []
        details = [Message("on-property", {"name": case, "block": self.properties[case]["source"]})]
        if first.fault.code:
            details.append(Message("property-line", {"code": first.fault.code}))
        if first.text and first.text not in named:
            details.append(Message("error-text", {"error": first.text}))
        return list(dict.fromkeys(named)) or ["property"], details

    def _matrices(self, trial: Trial) -> tuple[Array, Array] | None:
        """The student's matrix for the worked example and the right one, if that tells anything."""
        if not (picture := self.picture):
            return None
        parts, right = trial.outcomes[0].parts, self.probes[0].expected
        own = not (trial.faulty_steps or trial.blocked_by) and len(parts) == len(right)
        # A right picture of the example would only distract from a mistake elsewhere.
        if not own or (all(trial.right[0]) and not trial.flawless):
            return None
        got, expected = parts[picture.result], right[picture.result]
        if getattr(got, "shape", None) != expected.shape:
            return None
        return got[tuple(picture.index)], expected[tuple(picture.index)]

    def _findings(self, checks: PublicChecks, counted: Trial) -> Findings:
        public, failed = checks.trial(self.id), checks.failed_properties(self.id)
        probe = None if counted.flawless else probe_to_show(self, self.axes, counted)
        return Findings(
            {x.name: public.passes(x.wanted) and x.name not in failed for x in self.cases},
            details=details_of(self, self.axes, counted, probe),
            notes=notes_of(counted),
            matrices=self._matrices(counted),
            flawless=counted.flawless and not failed,
            probe=probe,
        )

    def public_findings(self, checks: PublicChecks) -> Findings:
        return self._named(checks.trial(self.id), self.known_publicly, checks)

    def verdict(self, findings: Findings, work: object) -> Verdict:
        passed = findings.cases.values()
        values = {"name": self.id, "passed": str(sum(passed)), "all": str(len(passed))}
        if not callable(work) and not is_placeholder(work):
            return Verdict("wrong", Message("check-reused", values), [Message("check-rerun")])
        if findings.mistakes == ["not-attempted"] and findings.details:
            heading = Message("check-wrong" if any(passed) else "check-unfinished", values)
            return Verdict("waiting", heading, findings.details)
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-empty", values), [Message("check-write")])
        state = "right" if all(passed) else "wrong"
        messages = [*map(Message, findings.mistakes), *findings.details, *findings.notes]
        return Verdict(state, Message(f"check-{state}", values), messages)

    def value_in_tests(self, checks: HiddenChecks) -> Callable[..., Any]:
        """A function that calls the student's, with the same stand-ins as the trial that counts."""
        trial = checks.trial(self.id)
        stand_ins = trial.stand_ins if trial.probes else checks.to_replace(self.id)
        steps = checks.reference_steps(self.id).only(stand_ins) if stand_ins else None
        return checks.public.code.as_function(self, steps)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        trial = checks.trial(self.id)
        return trial.flawless or trial.passes(checks.key.wanted(expectation))

    def gives_nothing(self, code: StudentCode) -> bool:
        """Whether a cell that uses it is sure to fail, as it is not finished."""
        if not self.probes:
            return bool(PublicChecks({self.id: self}, code).failed_properties(self.id))
        probes = [each for i, each in enumerate(self.probes) if each.script or not i]
        first, *rest = try_probes(code, self, probes).outcomes
        found = matched_leaves(first.parts, probes[0].expected)
        unlike = any(type(got) is not type(right) for _, got, right in found)
        unlike |= len(first.parts) != len(probes[0].expected)
        return unlike or any(each.kind != "value" for each in rest)

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        public = checks.public.trial(self.id)
        trial = _with_public_shapes(checks.trial_for_feedback(self.id), public)
        if not lost:
            return self._findings(checks.public, trial)
        findings = self._named(trial, known, checks.public)
        findings = replace(findings, mistakes=findings.mistakes or ["property"])
        if "unrecognised" in findings.mistakes:
            findings = replace(findings, behaviour=Evidence(trial).behaviour())
        first = next((i for i, right in enumerate(trial.right) if not all(right)), -1)
        if first < len(self.probes):
            return findings
        # Only hidden probes fail. Tell the shapes of the first, but not its numbers.
        fault = trial.outcomes[first].fault
        inputs = call_text(self, trial.probes[first], public=False)
        details = [
            Message("on-hidden" if inputs else "on-hidden-case", {"inputs": inputs}),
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


# ---- A question that is answered with code which leaves its result in a variable.

FORMS = {ndarray: "array", dict: "dict", list: "list", str: "str"}


def form_of(value: Value) -> str:
    """All that students are told of the right value: an array's shape, or else its kind."""
    if isinstance(value, ndarray):
        return f"array {value.shape}" if value.ndim else "int | float"
    return FORMS.get(type(value), "?")


@dataclass
class VariableQuestion(FunctionQuestion):
    """Its one probe is hidden, and has no arguments. Its `options` are the right value's form."""

    kind = "variable"
    is_variable = True

    def public_findings(self, checks: PublicChecks) -> Findings:
        """Any value of the right form passes, as the right one is secret."""
        outcome = checks.value(self.id)
        value = outcome.parts[0] if outcome.parts else None
        is_stacked = isinstance(value, ndarray) and self.options == "list"  # as a tuple is read
        fits = is_stacked or form_of(value) == self.options
        cases = {case.name: fits for case in self.cases}
        if fits:
            return Findings(cases, flawless=True)
        if outcome.kind != "value":
            faults = fault_messages(outcome.fault) if outcome.fault else []
            return Findings(cases, [outcome.kind], faults)
        got = outcome.text if value is None else value_text(value)
        forms_told = {"entry": self.id, "got": got, "expected": self.options}
        return Findings(cases, ["wrong-shape"], [Message("differs-in-full", forms_told)])

    def verdict(self, findings: Findings, work: object) -> Verdict:
        name = {"name": self.id}
        if findings.flawless:
            heading = Message("check-right-form", name)
            return Verdict("answered", heading, [Message("check-marked-later")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-empty", name), [Message("check-write")])
        return Verdict("wrong", Message("check-wrong-form", name), findings.details)

    def gives_nothing(self, code: StudentCode) -> bool:
        return code.call(self, [()])[0].kind != "value"

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        if expectation.form_only:
            return self.public_findings(checks.public).flawless
        return super().meets(expectation, checks)

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        findings, trial = self.public_findings(checks.public), checks.trial(self.id)
        steps = {"step": ", ".join(trial.faulty_steps)}
        findings = replace(findings, notes=[Message("follows-from", steps)] * bool(steps["step"]))
        if not lost:
            return replace(findings, mistakes=[], details=[])
        if all(outcome.kind != "value" for outcome in trial.outcomes):
            return findings
        return replace(findings, mistakes=diagnose(trial, known), flawless=False)


# ---- The kinds of question, one class in each file. List a new one in `KINDS`.

KINDS: dict[str, type[Question]] = {
    each.kind: each
    for each in (
        FunctionQuestion,
        VariableQuestion,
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
    """Whether the work on this kind of question is code, rather than an answer with a key."""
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
        for function in functions_of(value, self.variables):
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
        return bool(functions_of(value, self.notebook.variables))

    def _mistyped(self, name: str) -> list[Message]:
        """Work that stands under nearly this question's name."""
        function = self.public.functions.get(name)
        is_function = function and not function.is_variable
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
        names = [function.id, *(f.name for f in faults if f and f.type == "NameError")]
        for name in names:
            for own in functions_of(self.notebook.value(name), self.notebook.variables):
                names += set(names_in_code(own.__code__, "LOAD_GLOBAL")) - set(names)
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
            self.notebook.call(function, [function.probes[probe].call])
        return [Message("check-printed", {"block": printed.excerpt()})] if printed.tell() else []

    def _on_function(
        self, function: Function, findings: Findings, verdict: Verdict, prints: bool
    ) -> Verdict:
        work, name = self.notebook.value(function.id), {"name": function.id}
        if steps := self._steps_not_run(function):
            advice = [each for step in steps for each in self._mistyped(step)]
            heading = Message("check-steps-not-run", {**name, "steps": ", ".join(steps)})
            return Verdict("waiting", heading, advice or [Message("check-run-above")])
        if findings.mistakes == ["not-attempted"] and isinstance(work, FunctionType):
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
        if fault := forbidden_use(work, function.forbid, self.notebook.variables, self.questions):
            messages = [*fault_messages(fault), Message("forbidden"), *messages]
            return Verdict("wrong", Message("check-forbidden", name), messages)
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

    def _gives_nothing(self, question: Question | None) -> bool:
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            notebook = Namespace(self.shell.user_ns, {})
            return isinstance(question, FunctionQuestion) and question.gives_nothing(notebook)

    def waits(self, names: Sequence[str]) -> bool:
        """Whether one of these is a function that gives nothing yet, or a result not made."""
        steps = [name for name in names if self._gives_nothing(self.questions.get(name))]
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
        result = question.results_in(question.probes[0])[question.picture.result]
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
        if array is None or array.ndim != 2 or array.size > USUAL_ROOM:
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
 "one-row": ["Your function is right for one row, but it gets several at once.", "Use NumPy's functions with an `axis`, so that each row is treated on its own."],
 "one-item": ["Your function is written for one item, but it gets a stack of them, with one more axis in front.", "Compare with the shapes in the docstring. Count axes from the end, and look out for `.T` and `np.dot`, which do not treat a stack item by item."],
 "array-as-condition": ["Your code uses a whole array as a condition, but that needs one `True` or `False`.", "`if`, `and`, `or`, `not` and Python's own `max` all do this. To see if an array was given, write `is not None`. To choose entry by entry, use `np.where`."],
 "transpose-axes": ["You give `transpose` more or fewer axes than the array has.", "In NumPy, `transpose` needs every axis, in the new order. To swap just two, use `swapaxes`. If the list is as you meant it, look at the array's shape."],
 "ignores-arguments": ["Your function does not use all of its arguments: when they change, the result does not follow.", "Check each name in it. One that is not a parameter comes from the example further up in the notebook."],
 "wrong-order": ["Your results come back in the wrong order.", "Compare your `return` line with the docstring."],
 "unrecognised": ["Your numbers differ from the expected ones, in a way that we do not recognise.", "Work out one entry by hand from the formula, and print your own steps beside it."],
 "malformed-answer": ["We could not read your answer.", ""],
 "wrong-answer": ["That is not the right answer.", "Go through the lesson again, with the question in mind."],
 "faulty-step": ["This function cannot be checked yet, as it calls one that is not right.", ""],
 "wrong-content": ["What you return differs from what was asked for.", "Print it for a small input, and compare with the docstring: the type, the keys, the order and each character."],
 "property": ["Your code does not behave in every way that the question asks for.", "Go through the question's demands one by one, and try each on a small input."],
 "forbidden": ["Code that uses what the question forbids gets no points, even if its results are right.", "Write it without. The rule also holds for your own helper functions."],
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
 "mend-first": ["Mend `{step}` first. In the grading, a right one takes its place here wherever it can.", ""],
 "also-step": ["This function also depends on `{step}`. What goes wrong there costs nothing here.", ""],
 "changes-argument": ["Your function changes an array that it was given. That costs no points, but it also changes the caller's array.", "Operators such as `-=` and `/=` write into the array. Make a new one instead."],
 "picture-yours": ["Yours, on the worked example", ""],
 "picture-of": ["Your “{result}” on the worked example", ""],
 "picture-expected": ["Expected", ""],
 "on-script": ["In this test:", ""],
 "on-script-with": ["In this test, with `{inputs}`:", ""],
 "on-property": ["The public test `{name}` fails:", ""],
 "property-line": ["This does not hold: `{code}`", ""],
 "differs-in-full": ["`{entry}` is `{got}`, and should be `{expected}`.", ""],
 "keys-missing": ["`{result}` lacks `{keys}`.", ""],
 "keys-extra": ["`{result}` should not hold `{keys}`.", ""],
 "method-unwritten": ["`{name}` still has the line `raise NotImplementedError`. Put your code in its place.", ""],
 "forbidden-loop": ["Loops are not allowed here. That includes comprehensions, `map`, `np.vectorize` and `np.apply_along_axis`.", ""],
 "forbidden-name": ["`{name}` is not allowed here.", ""],
 "follows-from": ["Your result depends on `{step}`. What goes wrong there costs nothing here.", ""],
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
 "progress-hidden": ["This is not your grade. Hidden tests remain: they try other inputs, and they mark your answers to the questions.", ""],
 "show-waiting": ["Nothing to draw yet. Finish the step above, and run this cell again.", ""],
 "show-no-matrix": ["This cannot be drawn: it is not a matrix of numbers.", ""],
 "check-forbidden": ["`{name}` uses something that this question forbids.", ""],
 "check-right-form": ["`{name}` has the right form.", ""],
 "check-wrong-form": ["`{name}` does not have the form that was asked for.", ""],
 "one-sided": ["You nudge each entry to one side only. That comes close, but the function's curvature gets into the result.", "Measure at one point above the entry and one below it, and compare those two."],
 "distance-is-h": ["Your slopes are twice as steep as they should be.", "One point is `h` above the entry, and the other is `h` below it. How far apart are they?"],
 "multiplied-by-h": ["You multiply by `h` where you meant to divide by it.", "Python reads `a / b * c` as `(a / b) * c`. Put brackets round all that is below the line."],
 "no-distance": ["You return how much `f` changes, not how fast: the smaller the nudge, the smaller your result.", "A slope is a rise divided by a distance."],
 "slope-reversed": ["Your slopes have the wrong sign.", "If `f` grows with the entry, the slope should be positive. Which measurement must come first?"],
 "back-to-the-middle": ["One of your two measurements is taken at `x` itself, so the slopes come out about half as steep as they are.", "If you first add `h` to an entry and then subtract `h`, where is it? Remember that `y = x` makes no copy."],
 "same-point-twice": ["Your gradient is all zeros, as it is when both measurements are taken at the same point.", "`y = x` gives the same array a second name, so changing one changes both. Do you make real copies, and do you store each slope?"],
 "entry-not-restored": ["An entry stays nudged when you go on to the next, so the later slopes are measured in the wrong place.", "Put each entry back when you are done with it, or start from a fresh copy of `x` each time."],
 "all-entries-at-once": ["You nudge all the entries at once, so you measure the sum of all their slopes.", "`x + h` adds `h` everywhere. How do you change only the entry at `index`?"],
 "entry-alone": ["You give `f` the nudged entry alone, so it never sees the rest of `x`.", "`f` takes the whole array. Make a copy of `x`, change one entry in the copy, and pass that."],
 "last-slope-only": ["You return one number: the slope for the last entry.", "Start from an array of zeros with the shape of `x`, and store each slope in its own place."],
 "own-nudge": ["You nudge by the same small amount whatever `h` is.", "Use the argument `h`, so that the caller decides the size of the nudge."],
 "missing-transpose": ["A transpose is missing, so one of your products sums along the wrong axis. With square matrices that raises no error.", "Write the gradient as a sum, entry by entry. `@` sums along the columns of its left factor and the rows of its right one. Is your summed index in those two places?"],
 "extra-transpose": ["You transpose a factor that should be left as it is.", "Write the names of the axes under each factor, as in the docstring. The two that meet must have the same name, and the outer two must be those of the result."],
 "gradient-transposed": ["A gradient has the right numbers, but is transposed: its rows should be its columns.", "A gradient has the shape of its own matrix. The left factor decides the rows of a product: which one must that be?"],
 "factors-swapped": ["Two factors are in the wrong order. For matrices, the order changes which axes are summed over.", "Write the names of the axes under each factor, as in the docstring. Which order gives the shape of the result, also when all the sizes differ?"],
 "elementwise": ["You multiply two matrices entry by entry, which is what `*` does in NumPy.", "Each entry affects several results, and the chain rule adds up over them. Which operator both multiplies and adds?"],
 "diagonal-only": ["You count only how each score moves its own weight: the diagonal of the Jacobian. That would be right for a sigmoid, but here the weights share a total.", "Raising one score also lowers every other weight in its row. Where are the terms with `k ≠ j` in your sum?"],
 "softmax-skipped": ["The gradient goes through softmax unchanged, as if the weights were the scores.", "`dA` says how the loss responds to the weights. How the weights respond to the scores must be multiplied in, by the chain rule."],
 "no-shared-term": ["You have the part that only `k = j` has, but not the one that every `k` has. It is as if softmax did not divide by the row's sum.", "Both cases of the derivative have a term with a minus. Add that term up over the whole row."],
 "unweighted-sum": ["In your sum along the row, every entry of `dA` counts the same.", "The shared term has two weights as factors. Only one of them can move out of the sum. Where did the other go?"],
 "wrong-axis": ["You sum down each column, but it is the weights in a row that share a total.", "Which axis runs along a row?"],
 "whole-matrix": ["You take one sum over the whole matrix, so the rows affect each other.", "Each row has a softmax of its own, and needs a sum of its own. Give the sum an `axis`."],
 "no-keepdims": ["Your row sums are right, but NumPy lays them out as a row, so each is subtracted from a column.", "Print the shape of the sums. They should stand as a column: what does `keepdims` do?"],
 "rows-crossed": ["Your matrix product pairs every row of `A` with every row of `dA`, but a row should meet only its own.", "Multiply entry by entry first, and then sum along each row."],
 "mean-for-sum": ["You take an average where the chain rule takes a sum.", "Each route to the loss counts in full. If the loss is an average, the gradient that you are given already says so."],
 "weight-factor-missing": ["Your sum along the row is right, but not all of the result is multiplied by the score's own weight.", "Look for a factor that every term of the derivative has. Then check your brackets."],
 "softmax-sign": ["Softmax's backward pass has the right terms, but a wrong sign.", "Raising a score raises its own weight, and lowers the others. Which term should have the minus?"],
 "softmax-again": ["You apply softmax to `A`, which has been through softmax already.", "The derivative is written in terms of the weights, and you are given them. Use them as they are."],
 "upstream-unused": ["Your result does not depend on `dA`. It says how each weight responds to its own score, not how the loss does.", "By the chain rule, each derivative is multiplied by the gradient of the weight that it moves. Then add up over the row."],
 "softmax-arguments-swapped": ["The weights `A` and their gradient `dA` have changed places in softmax's backward pass.", "`softmax_backward` takes the gradient first. In the formula, which of the two is the factor outside the bracket?"],
 "transpose-misplaced": ["You transpose `dS` for the queries, but not for the keys. It is the other way round.", "`dS` has a row for each query and a column for each key. Which of them does one query's gradient sum over?"],
 "own-factor": ["You build the gradient of the queries from the queries, or that of the keys from the keys.", "Differentiate the product `q * k` with respect to `q`. Which of the two is left?"],
 "scale-forgotten": ["The scores were divided by the square root of `d_k` on the way forward, but on the way back that division is missing from at least one gradient.", "A constant factor stays when you differentiate. It belongs in both `dQ` and `dK`."],
 "scale-undone": ["You multiply by the square root of `d_k`, as if going backwards meant undoing the division.", "A backward pass differentiates, and does not invert. What is the derivative of `x / 8`?"],
 "divided-by-dk": ["The gradients of the queries and keys end up divided by `d_k` itself.", "Is the square root missing, or do you scale twice?"],
 "wrong-size": ["You divide by the square root of another size than `d_k`.", "`d_k` is the length of one key. Which axis of which matrix is that?"],
 "fixed-scale": ["You always divide by the square root of 2, which is right only for the example.", "The notebook's variable `d_k` belongs to the example. Read the length of a key from the keys that you have."],
 "overwritten-not-summed": ["`dX` holds what comes back through one projection only. The other two are left out, or overwritten.", "`X` is used three times on the way forward. What does the chain rule do when an entry affects several results?"],
 "route-missing": ["`dX` adds up two of the routes from `X` to the loss, but there are three.", "Queries, keys and values are all made from `X`. Does each of them send something back?"],
 "weights-skipped": ["You add up the gradients of the queries, keys and values as they are, without taking them back through their projections.", "How fast does an entry of `Q` move with an entry of `X`? It is the same question as for `dA` in step 2."],
 "wrong-letter": ["A gradient is paired with a matrix that belongs to another projection.", "Queries, keys and values each have their own. Did you copy a line and forget to change a letter?"],
 "forward-unscaled": ["`forward` does not divide the scores by the square root of `d_k`.", "Your backward functions count on that division. Compare with the table at the top of the lesson."],
 "example-for-self": ["The layer uses variables from the notebook's example in place of its own.", "Inside a method, `W_q` is the example's matrix and `self.W_q` is the layer's. What `backward` needs from `forward` must also go through `self`."],
 "returns-example": ["`forward` returns the example's `A` from the top of the notebook, whatever its input is.", "Look at the `return` line. If you saved the weights as `self.A`, then a plain `A` is another variable. The same goes for `Z`."],
 "scores-for-weights": ["You give softmax's backward pass the scores, but it needs the weights.", "Save what comes out of softmax, not what goes in."],
 "gradients-pile-up": ["The first round is right, but after that the old gradients are still there, and the new ones are added to them.", "This layer never sets its gradients to zero, so each `backward` must replace them."],
 "uphill": ["`step` moves the weights in the direction that makes the loss grow.", "A positive gradient means that the loss rises with the weight. Should that weight go up or down?"],
 "rate-unused": ["`step` moves the weights by the whole gradient, whatever the learning rate is.", "The learning rate says how large a share of the gradient to move by."],
 "weights-not-updated": ["After `step`, at least one of the layer's weight matrices is just as it was.", "All three must change, and the result must be stored in the layer: `W_q = ...` only makes a variable inside the method."],
 "weights-for-gradient": ["`step` only shrinks the weights, whatever their gradients are.", "Is a `d` missing? `backward` keeps the gradients as `self.dW_q`, `self.dW_k` and `self.dW_v`."],
 "weights-replaced": ["`step` throws the old weights away, and keeps only the change.", "The new weights are the old ones, moved a little. Did you write `=` or `=-` for `-=`?"],
 "compare-derived": ["The formula", ""],
 "compare-measured": ["The measurement", ""],
 "compare-agrees": ["The formula and the measurement agree on `{name}`. The largest difference is {difference}.", ""],
 "compare-differs": ["The formula and the measurement differ on `{name}`, by up to {difference}. The slip may be in this step, in an earlier one, or in `numerical_gradient`.", ""],
 "compare-shapes": ["`{name}` has shape {derived} from the formula, but {measured} as measured. A gradient has the shape of its matrix.", ""],
 "experiment-waiting": ["This experiment runs on your own code. Run the cell again when these pass their checks: {names}.", ""],
 "training-data": ["`inputs` and `targets` must hold equally many sequences, more than {held_back}, and all must have the same length.", ""],
 "training-snapshot": ["After {steps} steps: loss {loss}, {right}% right", ""],
 "training-result": ["Where each letter (row) of `{sequence}` looks. The layer has not trained on it, and answers `{answer}`. The target is `{target}`.", ""],
 "training-diverged": ["The loss has blown up: each step overshoots further than the last. Try a smaller learning rate.", ""],
 "gradients-with": ["With scaling: share of the queries, by the size of their gradient", ""],
 "gradients-without": ["Without scaling: share of the queries, by the size of their gradient", ""],
 "race-title": ["Share of the test letters that are right after {steps} steps. Guessing gives {chance}.", ""],
 "race-rate": ["learning rate {rate}", ""],
 "race-with": ["with scaling", ""],
 "race-without": ["without scaling", ""]}
"""

QUESTIONS = r"""
[
{"is": "FunctionQuestion",
 "id": "numerical_gradient",
 "title": {"en": "Measuring a gradient", "nb": "Å måle en gradient"},
 "points": 12,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "large_nudges", "worth": 4, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]},
  {"is": "PublicCase", "name": "small_nudges", "worth": 8, "wanted": [[5, [0]], [6, [0]], [7, [0]]]}
 ],
 "parameters": ["f", "x", "h"],
 "results": ["gradient"],
 "probes": [
  {"is": "Probe", "args": [{"type": "function", "name": "cubes", "source": "def cubes(x):\n    return np.sum(x ** 3)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.0, 2.0, 0.0, -1.0, 0.5, 3.0]}, 0.1], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [3.01, 12.01, 0.01, 3.01, 0.76, 27.01]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "cubes", "source": "def cubes(x):\n    return np.sum(x ** 3)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.166, 0.441, -1.0, -0.395]}, 0.5], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.332668, 0.833443, 3.25, 0.718075]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "tangled", "source": "def tangled(x):\n    \"\"\"Each entry's slope depends on all the others.\"\"\"\n    return np.sin(np.sum(x * np.arange(1, x.size + 1).reshape(x.shape) / x.size)) + np.sum(x ** 2)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339]}, 0.25], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.145451674, -1.675095243, 0.528877727, 0.18227634, 0.230910695, -0.021407782]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "tangled", "source": "def tangled(x):\n    \"\"\"Each entry's slope depends on all the others.\"\"\"\n    return np.sin(np.sum(x * np.arange(1, x.size + 1).reshape(x.shape) / x.size)) + np.sum(x ** 2)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [3], "values": [0.102, 0.416, -0.418]}, 0.5], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.533906525, 1.482670173, 0.11740145]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "tangled", "source": "def tangled(x):\n    \"\"\"Each entry's slope depends on all the others.\"\"\"\n    return np.sin(np.sum(x * np.arange(1, x.size + 1).reshape(x.shape) / x.size)) + np.sum(x ** 2)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [2], "values": [0.934, 0.094]}, 0.25], "expected": [{"is": "array", "dtype": "float", "shape": [2], "values": [2.290260107, 1.025930986]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "tangled", "source": "def tangled(x):\n    \"\"\"Each entry's slope depends on all the others.\"\"\"\n    return np.sin(np.sum(x * np.arange(1, x.size + 1).reshape(x.shape) / x.size)) + np.sum(x ** 2)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223]}, 1e-07], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.976612309, 1.752775378, -0.767836932, 2.215550758, 0.630938448, 1.258326139]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "cubes", "source": "def cubes(x):\n    return np.sum(x ** 3)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [2, 1, 2], "values": [0.786, -0.336, 0.642, -0.917]}, 1e-07], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 2], "values": [1.853387999, 0.338688, 1.236491999, 2.522666999]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"type": "function", "name": "plane", "source": "def plane(x):\n    return np.sum(x) + 2 * x[0]", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [3], "values": [-0.847, 0.56, -0.123]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [3.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "first_items": [
  {"is": "Probe", "args": [{"type": "function", "name": "cubes", "source": "def cubes(x):\n    return np.sum(x ** 3)", "scope": {"np": {"type": "imported", "name": "numpy"}}, "defaults": [null, null]}, {"is": "array", "dtype": "float", "shape": [3], "values": [1.0, 2.0, 0.0]}, 0.1], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [3.01, 12.01, 0.01]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["one-sided"], "signatures": [193.7716591, 83.886753, 193.5460187, 326.4296895, 201.3770729, 966.3422852, 538.4460698, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["one-sided"], "signatures": [193.7179534, 85.112708, 192.9224998, 325.7790446, 201.4470677, 966.3422851, 538.4460695, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["distance-is-h"], "signatures": [194.0781197, 84.7773987, 193.6370873, 326.0244935, 201.3896478, 966.0553719, 538.9172052, 327.6117376]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-h"], "signatures": [192.6335776, 84.0643453, 192.610871, 326.3417948, 201.1969901, 966.802133, 537.388946, 326.463374]},
  {"is": "MistakeSignature", "ids": ["no-distance"], "signatures": [193.1516054, 84.5233265, 192.9488692, 326.1120944, 201.3644215, 966.8021329, 537.3889463, 326.4634012]},
  {"is": "MistakeSignature", "ids": ["no-distance"], "signatures": [192.992048, 84.2797388, 192.7642705, 326.2404774, 201.288302, 966.8021329, 537.3889461, 326.4633876]},
  {"is": "MistakeSignature", "ids": ["slope-reversed"], "signatures": [191.3700337, 82.9582115, 191.8743769, 326.8146536, 200.9147413, 967.2619808, 536.3318223, 325.6310522]},
  {"is": "MistakeSignature", "ids": ["back-to-the-middle"], "signatures": [193.4701295, 83.8325641, 193.0968724, 326.3874025, 201.351309, 966.5465284, 538.0256205, 327.0069727]},
  {"is": "MistakeSignature", "ids": ["back-to-the-middle"], "signatures": [193.4303064, 84.6722935, 192.7966883, 326.0983718, 201.3771618, 966.5465283, 538.0256203, 327.0069727]},
  {"is": "MistakeSignature", "ids": ["same-point-twice"], "signatures": [192.558329, 83.740769, 192.558329, 326.463374, 201.162529, 966.802133, 537.388946, 326.463374]},
  {"is": "MistakeSignature", "ids": ["entry-not-restored"], "signatures": [193.7466243, 84.5233265, 192.9732464, 326.022921, 201.3832323, 966.3422852, 538.4460697, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["entry-not-restored"], "signatures": [193.7466243, 84.5233265, 193.4064043, 326.0723423, 201.4444965, 966.3422851, 538.4460697, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["entry-not-restored"], "signatures": [195.6699049, 84.7301153, 192.0323177, 326.7062491, 200.7382852, 967.4114442, 538.421016, 327.4617576]},
  {"is": "MistakeSignature", "ids": ["all-entries-at-once"], "signatures": [196.6946311, 84.9397746, 191.6452642, 327.1213044, 200.9231815, 968.7447694, 538.6624584, 327.5614542]},
  {"is": "MistakeSignature", "ids": ["all-entries-at-once"], "signatures": [753.4690661, 751.8022086, 749.2509308, 751.073398, 751.4732084, 751.6365238, 751.9133483, 751.7823364]},
  {"is": "MistakeSignature", "ids": ["entry-alone"], "signatures": [193.7466243, 84.5233265, 193.8120163, 326.2130959, 201.3791713, 966.6688218, 538.4460697, null]},
  {"is": "MistakeSignature", "ids": ["last-slope-only"], "signatures": [753.0651745, 750.5241503, 749.9973137, 750.1032746, 750.7017313, 750.8188994, 751.2799715, 750.6877977]},
  {"is": "MistakeSignature", "ids": ["own-nudge"], "signatures": [193.7407484, 84.4661025, 193.2458728, 326.1323844, 201.4064751, 966.3422852, 538.4460697, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["own-nudge"], "signatures": [193.740749, 84.4661027, 193.2458727, 326.1323844, 201.4064752, 966.3422851, 538.4460698, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [193.7466243, 84.5233265, 192.1448396, 326.6118313, 202.029161, 967.1244914, 538.4460697, 326.6998787]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [193.7466243, 193.8845898, 192.865538, 192.870584, 192.865538, 192.8638378, 193.7407484, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [193.7466243, 84.4683478, 193.2452968, 326.1315645, 201.4070903, 966.3418225, 538.4469359, 327.2956958]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [193.7466243, 193.7466243, 192.8641104, 192.8641104, 192.8641104, 192.8641104, 193.7466243, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [193.7466243, 193.7466243, 193.7466243, 193.7466243, 193.7466243, 193.7466243, 193.7466243, 193.7466243]}
 ],
 "wins_over": {"one-sided": ["ignores-arguments", "wrong-order"], "distance-is-h": ["ignores-arguments", "wrong-order"], "multiplied-by-h": ["ignores-arguments", "wrong-order"], "no-distance": ["ignores-arguments", "wrong-order"], "slope-reversed": ["ignores-arguments", "wrong-order"], "back-to-the-middle": ["ignores-arguments", "wrong-order"], "same-point-twice": ["ignores-arguments", "wrong-order"], "entry-not-restored": ["ignores-arguments", "wrong-order"], "all-entries-at-once": ["ignores-arguments", "wrong-order"], "entry-alone": ["ignores-arguments", "wrong-order"], "last-slope-only": ["ignores-arguments", "wrong-order"], "own-nudge": ["ignores-arguments", "ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["all-entries-at-once", "back-to-the-middle", "distance-is-h", "entry-alone", "entry-not-restored", "ignores-arguments", "last-slope-only", "multiplied-by-h", "no-distance", "one-sided", "own-nudge", "same-point-twice", "slope-reversed"], "lines": [
  "9 1 i4InR6HMmkAjESRH+rUPTzGPm0eNADR19tKyW9DsHE8=",
  "9 1 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "9 11 i4InR6HMmkAjESRH+rUPTzGPm0eNADR19tKyW9DsHE8=",
  "9 4 qC8sR7djqEA6Dh5HS70GT5Y8m0fMny91VQO6W1q/IU8=",
  "9 4 2D1FR77QoUABXSFHonIYT3CPkUf0UER1GHGyW351H08=",
  "9 0 7ZpURyfap0D56yRHGWkeT2hylEdCqVh1OiC2W+76IE8=",
  "9 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "9 3 a4LDRnvinkCmARNHPXEGT7y6vUdKJ0B0+1ECXAAAAAA=",
  "9 6 tAh+aCiNUGgLyFJotShWaP8EW2hUYFtoY2liaDZgWWg=",
  "9 10 zwknR6mjo0C+fB9HpywLTwoCnEeTADR1BNOyW9DsHE8=",
  "9 10 2gonR5eeo0CigR9HSy8LT4EBnEfsAjR1WtiyW9DsHE8=",
  "9 5 i4InR6HMmkAxfw5HwvEKT8qdpkcL8D919tKyW1nVE08=",
  "9 5 i4InRyiKKkdqQBxHdOMeR2pAHEdeqBlHzAknRwAAAAA=",
  "9 5 i4InRzeqoUCDYiFHUjEMT4nPm0de8DR1ld20W9DsHE8=",
  "9 5 i4InR4uCJ0cMrxpHDK8aRwyvGkcMrxpHi4InRwAAAAA=",
  "9 5 i4InR4uCJ0eLgidHi4InR4uCJ0eLgidHi4InR4uCJ0c=",
  "9 1 wbAmR4SBrUCEjRpHZcgFT5ygnEeNADR19tKyW9DsHE8=",
  "9 11 Z3sCRyFYlkDP7AVHIr0QTxEDlUcdCUJ1LpCSW0yGA08=",
  "9 4 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "9 4 mqdDR2M1rUB1CwJHR7sLT50Zkkf0UER1GHGyW351H08=",
  "9 0 PplTR/QMrUAfn/hGUjIST97WlEdBqVh1OiC2W+76IE8=",
  "9 3 gmtqR5DRrEA+JjZH81gUT79Th0dg4jV2KBFDWwAAAAA=",
  "9 6 qUF9aDrAW2jj7Epoq3FKaB4FWGhTYFtoZGliaDZgWWg=",
  "9 10 ygknR8Sjo0CkfB9HmiwLTwwCnEeHADR16NKyW9DsHE8=",
  "9 10 wAgnR9aoo0C/dx9H9ikLT5UCnEcu/jN1kc2yW9DsHE8=",
  "9 5 wbAmR4SBrUDOEQ9HV+oZT+3uo0cM8D919tKyW3TVE08=",
  "9 5 wbAmR1ikJkeiMBdH9eIUR6IwF0deqBlHzAknRwAAAAA=",
  "9 5 wbAmR+2npUABiB1HIB0KT4g7nEcBFjN1QKqwW9DsHE8=",
  "9 5 wbAmR8GwJkf+phhH/qYYR/6mGEf+phhHwbAmRwAAAAA=",
  "9 5 wbAmR8GwJkfBsCZHwbAmR8GwJkfBsCZHwbAmR8GwJkc=",
  "2 1 i4InR6HMmkAjESRH+rUPTzGPm0eNADR19tKyW9DsHE8=",
  "2 1 wbAmR4SBrUCEjRpHZcgFT5ygnEeNADR19tKyW9DsHE8=",
  "2 11 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "2 4 qC8sR7djqEA6Dh5HS70GT5Y8m0fMny91VQO6W1q/IU8=",
  "2 4 8w9OR4Byq0BiIgdHoQcXT/NhkEcqtkR16ba3W6NgJE8=",
  "2 0 EctdR0w8sECU0/5Gm/EeT65Wk0eqMWJ1EYK7WwHzJU8=",
  "2 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "2 3 qC8sR7djqEDceDRHt20LT20Tm0c8fzd1VQO6WwAAAAA=",
  "2 6 9ryFaB2dXGgVl05oL85RaKU0YGjCYmJoMy5qaA/wX2g=",
  "2 10 fwcsR0CvpkBOkCVHHywKT1Otm0fMny91VQO6W1q/IU8=",
  "2 10 gAcsR0CvpkBOkCVHHywKT1Otm0fMny91VQO6W1q/IU8=",
  "2 5 qC8sR7djqEA4VA5HA4EUT2EhqkfCGUR1VQO6W8gVFE8=",
  "2 5 qC8sR5LHL0eqLhpHVUoaR6ouGkdUJRpHfwcsRwAAAAA=",
  "2 5 qC8sRwTBpkDniyVHgyUKT1ywm0eMnS915fy5W1q/IU8=",
  "2 5 qC8sR6gvLEfUJhpH1CYaR9QmGkfUJhpHqC8sRwAAAAA=",
  "2 5 qC8sR6gvLEeoLyxHqC8sR6gvLEeoLyxHqC8sR6gvLEc=",
  "7 1 3pcVRyj6mEAviBVHQ8EPTzONmEfVBDt1krGiW445EE8=",
  "7 1 do8VR11knUA4QxVH0MsOT1mMmEfVBDt1krGiW445EE8=",
  "7 11 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "7 4 6iQWR1mCnUCihxVHhAsOTybGmEfVBDt1krGiW445EE8=",
  "7 4 oW4YRxTqn0CufBRHdSIRTwVil0fVBDt1krGiW445EE8=",
  "7 0 2DAbRzzuoEB1+RNHUIETT+Lkl0fVBDt1krGiW445EE8=",
  "7 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "7 3 6iQWR1mCnUApXhZHgMoOT4vNmEfVBDt1krGiWwAAAAA=",
  "7 6 bTRSaHcsUWj3Ek9oo25PaGfWT2j2Fk9o9hZPaPYWT2g=",
  "7 10 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "7 10 Af8UR2KSmED6/hRHjjkQTyJJmEfUBDt1k7GiW485EE8=",
  "7 5 6iQWR1mCnUCkPBRHVs4QT9KamUfVBDt1krGiW445EE8=",
  "7 5 6iQWR5OtH0f2yhVHSokXR/bKFUf5/hRH+f4URwAAAAA=",
  "7 5 6iQWR4PFmED6HxVHkSYQT6NemEe37zp1X+miW5huEE8=",
  "7 5 6iQWR+okFkdGIBVHRiAVR0YgFUdGIBVH6iQWRwAAAAA=",
  "7 5 6iQWR+okFkfqJBZH6iQWR+okFkfqJBZH6iQWR+okFkc=",
  "8 1 IbQbR/T4mUDlOxlHyhAPT9sqmkfVBDt1krGiW5w5EE8=",
  "8 1 H4YbRybJpkD2BxdHxKcKT5k8mkfVBDt1krGiW5w5EE8=",
  "8 11 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "8 4 dQweRz6DpEBt1RhHCYEJT8AZm0fVBDt1krGiW6k5EE8=",
  "8 4 DsUvRwOrp0Ah2xBHSe4TT9trk0fVBDt1krGiW7c5EE8=",
  "8 0 j6o9R//dqkA8OQ1HmEMaT8vYlUfWBDt1k7GiW745EE8=",
  "8 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "8 3 dQweRz6DpEA5gB9H6GcMT+0mm0fVBDt1krGiWwAAAAA=",
  "8 6 oPZqaPbgVmj79k5o63RQaDjXVGj2Fk9o9hZPaAUXT2g=",
  "8 10 kv8UR3uSmEAK/xRHhDkQTyxJmEfKBDt1rrGiW6k5EE8=",
  "8 10 lDoVR5GcmECUBRVHwzUQT21NmEedADt1sbyiWypEEE8=",
  "8 5 dQweRz6DpEC0XBBHd30ST2/uoEfVBDt1krGiW5c5EE8=",
  "8 5 dQweR647KUcepRhHuMIZRx6lGEf5/hRH+/4URwAAAAA=",
  "8 5 dQweRy9UnEDFiRdHiMYOTxTcmUefYjl19vSmW5AoFE8=",
  "8 5 dQweR3UMHkczIxdHMyMXRzMjF0czIxdHdQweRwAAAAA=",
  "8 5 dQweR3UMHkd1DB5HdQweR3UMHkd1DB5HdQweR3UMHkc=",
  "8 1 IJUZR5lamUA+IhdHIGEPT+dQmUfVBDt1krGiW5U5EE8=",
  "8 1 Xm0ZR9NLoUDCDBZHDGINTwpRmUfVBDt1krGiW5U5EE8=",
  "8 4 MJ0bR7vLoEC2ERdHxykMTz8PmkfVBDt1krGiW5w5EE8=",
  "8 4 Y0ooR1jWo0CZ8RJHtBQST0YllUfVBDt1krGiW6I5EE8=",
  "8 0 1Ro0R/SmpUBj9hBHD0gWT/vYlkfVBDt1krGiW6Y5EE8=",
  "8 3 MJ0bR7vLoEDRaxpHrK4NT38jmkfVBDt1krGiWwAAAAA=",
  "8 6 8ydjaNcxU2j5Bk9oPcZPaBUNUmj2Fk9o9hZPaP4WT2g=",
  "8 10 Rf8UR26SmEAC/xRHiTkQTyZJmEfQBDt1oLGiW5w5EE8=",
  "8 10 yhwVR3mXmEBHAhVHqTcQT0dLmEe5Ajt1IbeiW9w+EE8=",
  "8 5 MJ0bR7vLoECmNBJHZWERT5E9nUfVBDt1krGiW5M5EE8=",
  "8 5 MJ0bR23YI0dcfxdHOLMYR1x/F0f5/hRH+v4URwAAAAA=",
  "8 5 MJ0bR0yJmkDQRxZHzXwPT5QcmUcvMjp1XNykW4xEEk8=",
  "8 5 MJ0bRzCdG0dLOBZHSzgWR0s4FkdLOBZHMJ0bRwAAAAA=",
  "8 5 MJ0bRzCdG0cwnRtHMJ0bRzCdG0cwnRtHMJ0bRzCdG0c=",
  "12 1 QBUHR84rl0BKxwxHUmIRT7VnlUdK6z51kPqYWx/uB08=",
  "12 1 0LAHR51bikDiWxFHWMsVT7gClUdK6z51kPqYWx/uB08=",
  "12 11 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "12 4 Mt0CR4ShjEA0qg5HE/IWTwLrlEcdCUJ1LpCSW0yGA08=",
  "12 4 YYTlRr95iUC0BR1H04QMT1XCnke2uDF1DPKSW579AE8=",
  "12 0 i+HVRsNGhkCi7SJHhC8GTxTwm0dpYB116kKPWy54/04=",
  "12 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "12 3 Mt0CR4ShjEDC3QFHNAsUT9/6lEeUDT11LpCSWwAAAAA=",
  "12 6 FocgaPZMR2jqVk9oAblNaEmXRGiZzUJoicQ7aLbNRGg=",
  "12 10 JvQCRwyBjUBBgQpHfEYVTzeQlEcdCUJ1LpCSW0yGA08=",
  "12 10 JfQCRwuBjUBBgQpHfEYVTzeQlEcdCUJ1LpCSW0yGA08=",
  "12 5 Mt0CR4ShjEAqThtHpfUNT9kPi0efGTZ1LpCSW7WdDE8=",
  "12 5 Mt0CR0TCAEfwThBHOjsQR/BOEEeUVRBHJvQCRwAAAAA=",
  "12 5 Mt0CR0Z4jUCBgwpHsEkVT9CNlEfsCkJ1zIySW0yGA08=",
  "12 5 Mt0CRzLdAkeEVBBHhFQQR4RUEEeEVBBHMt0CRwAAAAA=",
  "12 5 Mt0CRzLdAkcy3QJHMt0CRzLdAkcy3QJHMt0CRzLdAkc=",
  "1 1 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "1 4 stg7R9Ftn0CiIBxHtz0VT6wkk0e9fkJ1rH+tWzDNGk8=",
  "1 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "1 6 rvR1aG3ST2hg9VBoV8hSaOzGVWimBFZo6WVbaKm0VGg=",
  "1 10 f5EiR7k3oECW+xpHxfcMT11Um0dkHjd1nWisW/2EGE8=",
  "1 10 RZIiR1w0oEDr/RpH6fgMTypUm0fFHzd1DGysW/2EGE8=",
  "1 5 sugiR/T4mUDYxhBHAe4MTzIrokdddj11lGisWx7yEk8=",
  "1 5 sugiR4T0JEdPKxpHp7obR08rGkddoBhHfZEiRwAAAAA=",
  "1 5 sugiRwzmnkCn5BtHi2kNT7xBm0d/qTd1isCtW/2EGE8=",
  "1 5 sugiR7LoIkd5PRlHeT0ZR3k9GUd5PRlHsugiRwAAAAA=",
  "1 5 sugiR7LoIkey6CJHsugiR7LoIkey6CJHsugiR7LoIkc=",
  "1 11 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "1 4 Ik0iRybJpkDkdRZHYp0JTz5Zm0dgHjd1lGisW/2EGE8=",
  "1 4 Ik0iRybJpkDnJRpHmM0KT1vXm0dgHjd1lGisW/2EGE8=",
  "1 4 Yl86R/7Zp0CDrAhHTa4NTz68k0e9fkJ1rH+tWzDNGk8=",
  "1 6 DC51aFNGVmiC+UxoqLhMaGveU2imBFZo6mVbaKm0VGg=",
  "1 10 e5EiR8o3oECK+xpHv/cMT15Um0ddHjd1jGisW/2EGE8=",
  "1 10 tpAiRyY7oEA0+RpHm/YMT5FUm0f8HDd1HWWsW/2EGE8=",
  "1 5 Ik0iRybJpkBrIhBHxc4VT1xnn0dedj11lGisWzDyEk8=",
  "1 5 Ik0iR8AJIkfhHhdHBqsVR+EeF0ddoBhHfZEiRwAAAAA=",
  "1 5 Ik0iR/KLoUCQDRpHlYMMT8hpm0c1kzZ1jAyrW/2EGE8=",
  "1 5 Ik0iRyJNIkfHBBhHxwQYR8cEGEfHBBhHIk0iRwAAAAA=",
  "1 5 Ik0iRyJNIkciTSJHIk0iRyJNIkciTSJHIk0iRyJNIkc=",
  "11 4 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "11 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "11 6 9hZPaPYWT2j2Fk9o9hZPaPYWT2j2Fk9o9hZPaPYWT2g=",
  "11 10 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "11 5 +f4UR2GSmED5/hRHjjkQTyFJmEfVBDt1krGiW445EE8=",
  "11 5 +f4UR/n+FEf5/hRH+f4UR/n+FEf5/hRH+f4URwAAAAA=",
  "11 5 +f4UR/n+FEf5/hRH+f4UR/n+FEf5/hRH+f4UR/n+FEc=",
  "4 4 gkRCRxRnqUDAqvdGQZ0BT9Qak0f0UER1GHGyW351H08=",
  "4 0 2v2CaOWyc2gCzDBoHwA+aLJLYmgs2mdohBNsaMATamg=",
  "4 6 1qZ9aPbgVmg0qkho2oZOaBgQWmhUYFtoZGliaDZgWWg=",
  "4 10 zAknR7ejo0CnfB9HoCwLTwoCnEeSADR19tKyW9DsHE8=",
  "4 10 zQknR7ejo0D3eB9HaywLT5ABnEdxAjR19tKyW9DsHE8=",
  "4 5 wCAnRz6DpEDIrw5Hd30ST2mCpUcL8D919tKyW2fVE08=",
  "4 5 wCAnR647KUepVhlHyL8ZR6lWGUdeqBlHzAknRwAAAAA=",
  "4 5 wCAnR3yso0DR5x1H7QkLT5vWm0cbmjR1WNayW9DsHE8=",
  "4 5 wCAnR8AgJ0c3cBlHN3AZRzdwGUc3cBlHwCAnRwAAAAA=",
  "4 5 wCAnR8AgJ0fAICdHwCAnR8AgJ0fAICdHwCAnR8AgJ0c=",
  "4 4 WPRGR7T+rECx7TFHzEoYTxa2kEf1UER1GHGyW351H08=",
  "4 0 PquEaHyMaWiPyWNooTxoaEtSZ2gs2mdohBNsaMATamg=",
  "4 6 1qZ9aPbgVmgNZ1JoLqtPaF79WGhTYFtoZGliaDZgWWg=",
  "4 10 zAknR7ejo0C6fB9HoSwLTwwCnEeIADR19tKyW9DsHE8=",
  "4 10 zQknR7ejo0BogB9H1iwLT4YCnEen/jN19tKyW9DsHE8=",
  "4 5 wCAnR647KUfyoRpHN+QbR/KhGkdeqBlHzAknRwAAAAA=",
  "4 5 wCAnR3yso0CaxCBHpzMLT8A2nEeiHjN1WNayW9DsHE8=",
  "4 5 wCAnR8AgJ0dY/BlHWPwZR1j8GUdY/BlHwCAnRwAAAAA=",
  "4 0 ZxxUR//dqkBQEAdHmEMaTy6ilEdBqVh1OiC2W+76IE8=",
  "4 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "4 3 wCAnRz6DpEAwIChH6GcMT2OXm0cW/Dh19tKyWwAAAAA=",
  "4 6 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "4 10 zXBER1sxp0AJXQ5HRAQVT566kUf0UER1GHGyW351H08=",
  "4 10 zXBER1sxp0AHXQ5HQwQVT566kUf0UER1GHGyW351H08=",
  "4 5 kXlERwOrp0COrCdHvHwWT4qylEfBVld1GHGyWx91G08=",
  "4 5 kXlER5hFRUfA3DFH7NIyR8DcMUendzFHzXBERwAAAAA=",
  "4 5 kXlER9E0p0DyHg5HTPkUTwm+kUfiNUR16XuyW351H08=",
  "4 5 kXlER5F5REeXiDFHl4gxR5eIMUeXiDFHkXlERwAAAAA=",
  "4 5 kXlER5F5REeReURHkXlER5F5REeReURHkXlER5F5REc=",
  "0 0 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "0 6 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaMATamg=",
  "0 10 txdURww2qUD51wlHM0YbT/6dlEdBqVh1OiC2W+76IE8=",
  "0 10 uBdURw02qUD21wlHM0YbT/6dlEdAqVh1OyC2W+76IE8=",
  "0 5 ZxxUR//dqkB46TBHghgaT1jzlEe5gV11OiC2Wyq2HU8=",
  "0 5 ZxxURxGLVEcNKzxHW8E9Rw0rPEdKfztHtxdURwAAAAA=",
  "0 5 ZxxUR8xIqUBKWwlH+jsbT6qelEcweFh1di22W+76IE8=",
  "0 5 ZxxUR2ccVEc+nDtHPpw7Rz6cO0c+nDtHZxxURwAAAAA=",
  "0 5 ZxxUR2ccVEdnHFRHZxxUR2ccVEdnHFRHZxxUR2ccVEc=",
  "0 3 itCDaGFhamhzc0NodkJfaDhcZWgs2mdohBNsaAAAAAA=",
  "0 10 oMyDaP3oZ2j0xUVo/uJgaMB1ZWgs2mdohBNsaMATamg=",
  "0 10 oMyDaP7oZ2jxxUVo/eJgaMB1ZWgr2mdohRNsaMATamg=",
  "0 5 itCDaGFhamj+aGZoEP1eaEltY2hu5mtohBNsaP/PZGg=",
  "0 5 itCDaP0shGg10G9ooCNxaDXQb2i5QG9ooMyDaAAAAAA=",
  "0 5 itCDaPUEaGjLXUVohtJgaKhxZWgusWdoQidsaMATamg=",
  "0 5 itCDaIrQg2joWG9o6FhvaOhYb2joWG9oitCDaAAAAAA=",
  "0 5 itCDaIrQg2iK0INoitCDaIrQg2iK0INoitCDaIrQg2g=",
  "3 6 1qZ9aPbgVmilCVJoUo9PaNe+WmiRg1xoZGliaAAAAAA=",
  "3 10 zAknR7ejo0AzRChHLsIMT+SKm0cW/Dh19tKyWwAAAAA=",
  "3 10 zQknR7ejo0AzRChHLsIMT+SKm0cW/Dh19tKyWwAAAAA=",
  "3 5 wCAnRz6DpEDIrw5Hd30ST2mCpUcL8D919tKyW2fVE08=",
  "3 5 wCAnR647KUfteCVHG0slR+14JUc/iCVHzAknRwAAAAA=",
  "3 5 wCAnR3yso0BvPihHiL4MT+SMm0cI9zh1WNayWwAAAAA=",
  "3 5 wCAnR8AgJ0fLhSVHy4UlR8uFJUfLhSVHwCAnRwAAAAA=",
  "3 5 wCAnR8AgJ0fAICdHwCAnR8AgJ0fAICdHwCAnR8AgJ0c=",
  "6 10 u6V9aM9eVGiW605oAe5QaO+oWWhTYFtoZGliaDZgWWg=",
  "6 10 vKV9aNBeVGiW605oAe5QaO+oWWhTYFtoZGliaDZgWWg=",
  "6 5 1qZ9aPbgVmhhuFNoS2dXaIogUGgL01BoZGliaISeT2g=",
  "6 5 1qZ9aEDBfWjhUGpoz2BqaOFQamh8S2pou6V9aAAAAAA=",
  "6 5 1qZ9aNF5VGhJ6E5oHulQaAGmWWjPXVtoYXRiaDZgWWg=",
  "6 5 1qZ9aNamfWhZTGpoWUxqaFlMamhZTGpo1qZ9aAAAAAA=",
  "6 5 1qZ9aNamfWjWpn1o1qZ9aNamfWjWpn1o1qZ9aNamfWg=",
  "10 5 zAknR7ejo0CymQ1HKboQTyH2pUcL8D919tKyW2fVE08=",
  "10 5 zAknR8wJJ0deqBlHXqgZR16oGUdeqBlHzAknRwAAAAA=",
  "10 5 zQknR7ejo0CzmQ1HKboQTyD2pUcM8D919tKyW2fVE08=",
  "10 5 zQknR80JJ0deqBlHXqgZR16oGUdeqBlHzQknRwAAAAA=",
  "5 5 wCAnR647KUe/mCdHrjspR7+YJ0fMCSdHzAknR8wJJ0c=",
  "5 5 wCAnR3yso0BVxg1HgswQT6XjpUfbEEB1WNayW73jE08=",
  "5 5 wCAnR8AgJ0fAICdHwCAnR8AgJ0fAICdHwCAnR8AgJ0c=",
  "5 5 wCAnR8AgJ0duqRlHbqkZR26pGUduqRlHwCAnRwAAAAA="
 ]}},
{"is": "FunctionQuestion",
 "id": "weighted_sum_backward",
 "title": {"en": "Back through the weighted sum", "nb": "Bakover gjennom den vektede summen"},
 "points": 10,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "weights", "worth": 6, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]},
  {"is": "PublicCase", "name": "values", "worth": 4, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]]]}
 ],
 "parameters": ["dZ", "A", "V"],
 "results": ["dA", "dV"],
 "binds": ["dA", "dV"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.959160651, -1.419479539, -2.714928978, 1.309192916, 2.067076377, 0.777797263]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.489790163, 0.0997819, 0.410427937, 0.321267755, 0.545992364, 0.132739881, 0.766769094, 0.156209093, 0.077021813]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [3.0, -1.0, -1.0, 2.5, -1.0, 2.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [7.296961492, -5.507859498, -4.798119728, -9.453979851, 5.987911268, 5.33331481, 5.423431868, -0.122583219, -0.51148185]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.672328757, 0.321745258, -0.963945594, 0.694669975, 0.602924887, -0.348904592]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.141786571, 0.237110312, 0.267985612, 0.353117506, 0.196522103, 0.307982401, 0.106641525, 0.38885397]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.472251, 0.267499, 0.686451, -0.520837, 0.267004, 0.953659, -0.594922, -1.326728]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.101162802, -0.076216727, -0.301952085, -0.16101336, -0.112869928, -0.488115969, -0.086609014, 0.042892738, -0.354898455, -0.212214824, -0.118806083, -0.670033492]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.202297384, 0.428206765, 0.369495852, 0.18778626, 0.573536896, 0.238676845, 0.365885702, 0.395883512, 0.238230786]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.709554, 0.167851, -0.141728, 0.040932, 0.40857, 0.251319, -0.614572, 0.80277, 0.706761]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.266356942, -0.134189252, -0.190352267, -0.362763881, -0.40251622, -0.310785826, -0.218879177, -0.331294528, -0.139861906]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.05077187, 0.417838765, 0.212349914, 0.319039451, 0.187993236, 0.418827508, 0.276493799, 0.116685457, 0.289505722, 0.404431458, 0.173606038, 0.132456781, 0.13803971, 0.310904507, 0.323353293, 0.22770249]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.454124, 0.183256, 0.139098, 0.209426, 1.843204, 0.863063, 0.393666, 0.629104, -0.505102, 0.018613, 0.645111, -0.134215, -0.301012, -0.157783, -0.267058, -0.36247]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.065609385, 0.074886467, -0.385436936, -0.10882132, 0.1016925, 0.320497532, -0.758774688, -0.214436952, 0.179618482, 0.143866126, -0.344902083, -0.113433488, 0.073298402, 0.108749876, -0.264886293, -0.03130824]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.934]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.250366953, 0.428811072, 0.320821975]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.395, -0.568, 0.953]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.36893, -0.530512, 0.890102]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.233842734, 0.400509541, 0.299647725]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"dZ": ["n_queries", "d_v"], "A": ["n_queries", "n_keys"], "V": ["n_keys", "d_v"]},
 "known": [
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [38.5719987, null, 248.6212441, 478.5582931, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 248.5023511, 478.5559531, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [null, null, 248.6165851, 478.5022226, 827.8839728]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [null, null, 248.1479584, 478.4882821, 827.8839728]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [40.7587631, 542.6086252, 248.4657525, 478.4202751, 61.8234998]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [167.8806069, 938.012771, 248.660537, 478.8961519, 784.1786538]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [null, null, 248.6834642, 478.9228891, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [604.0522412, null, 248.4668867, 478.4044588, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 248.2285611, 478.750231, 959.4788028]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 248.1193387, 478.6839185, 827.8839728]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [38.4342556, 38.4342556, 38.4342556, 38.4342556, 38.4342556]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [897.2058711, 742.5428645, 248.5176363, 479.2462538, 959.0224402]}
 ],
 "wins_over": {"missing-transpose": ["ignores-arguments", "wrong-order"], "extra-transpose": ["ignores-arguments", "wrong-order"], "gradient-transposed": ["ignores-arguments", "wrong-order"], "factors-swapped": ["ignores-arguments", "wrong-order"], "elementwise": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "extra-transpose", "factors-swapped", "gradient-transposed", "ignores-arguments", "missing-transpose", "wrong-order"], "lines": [
  "5 5 AAAAAAAAAABS9mpKseogWAAAAAA=",
  "5 1 AAAAAAAAAAD6jWVKWuIfWAAAAAA=",
  "5 3 +tEKPgAAAABcZ2pKs9geWAAAAAA=",
  "5 2 K7eXXwAAAADKa2pK6poeWAAAAAA=",
  "5 4 31nnPd9Z5z3fWec931nnPd9Z5z0=",
  "5 6 lLAWcQAAAADezmpKKeIrWAAAAAA=",
  "5 1 AAAAAAAAAAAg5GpKqg8gWAAAAAA=",
  "5 3 AAAAAAAAAADPj2tKdBImWAAAAAA=",
  "5 2 AAAAAAAAAABf6WtK5XomWAAAAAA=",
  "5 6 AAAAAAAAAABj+WlKw7ImWAAAAAA=",
  "1 1 AAAAAAAAAADHe2VKUwcfWMVL82w=",
  "1 3 AAAAAAAAAAApVWpKrP0dWAwkSj8=",
  "1 2 AAAAAAAAAACXWWpK5L8dWAAAAAA=",
  "1 6 AAAAAAAAAAAcWmtKjOgrWGhPxHQ=",
  "1 3 AAAAAAAAAAB2J2ZKHQolWN5nWGo=",
  "1 2 AAAAAAAAAAAGgWZKjnIlWAAAAAA=",
  "1 6 AAAAAAAAAADMm2RKy8QrWGhPxHQ=",
  "3 3 uum/RbtkhlLZAGtKdgAkWBNGy3Q=",
  "3 2 AAAAAAAAAABoWmtK52gkWAAAAAA=",
  "3 4 67cIPuu3CD7rtwg+67cIPuu3CD4=",
  "3 6 qAwaceuskj4RdmlKj1MpWGEtQz8=",
  "3 2 pFu2cQAAAABHBWtKrcIjWAAAAAA=",
  "3 4 n3GcRZ9xnEWfcZxFn3GcRZ9xnEU=",
  "3 6 1XFIQhr6S3VGj2tKEcsnWDNxUWo=",
  "2 2 AAAAAAAAAADWXmtKHiskWAAAAAA=",
  "2 6 AAAAAAAAAAAS+WtKibEnWAAAAAA=",
  "2 4 EeWbXxHlm18R5ZtfEeWbXxHlm18=",
  "2 6 7aMEPQAAAAAxdmpK2c8qWAAAAAA=",
  "0 6 AAAAAAAAAAAEQGZKoZMlWBpV7Gw=",
  "0 6 AAAAAAAAAAB9CWVKrVAkWGhPxHQ=",
  "4 6 bxAVcW8QFXFvEBVxbxAVcW8QFXE="
 ]}},
{"is": "FunctionQuestion",
 "id": "softmax_backward",
 "title": {"en": "Back through softmax", "nb": "Bakover gjennom softmax"},
 "points": 16,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0]]]},
  {"is": "PublicCase", "name": "other_inputs", "worth": 16, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]]]}
 ],
 "picture": {"is": "Picture", "rows": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "columns": {"en": ["cats", "chase", "mice"], "nb": ["katter", "jager", "mus"]}, "result": 0, "index": []},
 "parameters": ["dA", "A"],
 "results": ["dS"],
 "binds": ["dS"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [7.296961492, -5.507859498, -4.798119728, -9.453979851, 5.987911268, 5.33331481, 5.423431868, -0.122583219, -0.51148185]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.489790163, 0.0997819, 0.410427937, 0.321267755, 0.545992364, 0.132739881, 0.766769094, 0.156209093, 0.077021813]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [3.057196044, -0.654865853, -2.40233019, -3.33926295, 2.756099979, 0.583162971, 1.014785005, -0.659602155, -0.355182849]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.332, 0.881, -2.0, -0.791, -1.413, -1.631, -1.255, -0.618, -0.413, 0.155]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.092632652, 0.268443831, 0.039237844, 0.580355993, 0.019329679, 0.439797194, 0.159702658, 0.281269617, 0.052789573, 0.066440958]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.002510821, 0.332898575, -0.064385177, -0.25065277, -0.02037145, -0.232184583, -0.024264515, 0.136433886, 0.036428207, 0.083587005]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.256, -1.896, 0.199, -0.259, -0.319, -0.679, -1.181, 0.477, -0.801, -0.933, 0.485, 0.117]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.147593294, 0.67213585, 0.180270856, 0.380406709, 0.500817101, 0.11877619, 0.768083782, 0.035762463, 0.196153755, 0.156237105, 0.666723061, 0.177039834]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.15058642, -0.416536329, 0.265949909, 0.03040782, 0.009983802, -0.040391622, -0.102794642, 0.05450798, 0.048286662, -0.176751838, 0.191146084, -0.014394246]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.203, 0.833, -0.836, 0.043, 1.572, 1.585, -1.498, -1.171, -1.794, -0.237, -1.88, -0.173, 0.597, -0.886, 0.705, 0.363]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.059412836, 0.504470968, 0.152247927, 0.28386827, 0.115926225, 0.597022022, 0.217229414, 0.069822339, 0.236669625, 0.607082793, 0.091164465, 0.065083117, 0.042376278, 0.380158671, 0.445228984, 0.132236068]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.00678567, 0.260199975, -0.175574165, -0.07784014, 0.098613303, 0.515621466, -0.482106863, -0.132127906, -0.246819793, 0.312108854, -0.102914424, 0.037625364, 0.023164307, -0.355967723, 0.291461949, 0.041341467]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [1.868, 0.189, 1.891]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.483027821, 0.4512738, 0.065698379]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.365254841, -0.41644555, 0.051190708]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [-1.112, 1.483, -1.173, 1.674]}, {"is": "array", "dtype": "float", "shape": [1, 4], "values": [0.147078814, 0.240800453, 0.446289834, 0.1658309]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [-0.155853298, 0.369710957, -0.500138443, 0.286280784]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.571, -0.672]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.0, 1.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "forbid": ["loops"],
 "axes": {"dA": ["n_queries", "n_keys"], "A": ["n_queries", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [7.296961492, -5.507859498, -4.798119728]}, {"is": "array", "dtype": "float", "shape": [3], "values": [0.489790163, 0.0997819, 0.410427937]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [3.057196044, -0.654865853, -2.40233019]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["diagonal-only"], "signatures": [428.1586214, 794.8705517, 170.6156166, 714.5351049, 742.2858349, 72.7025176, 403.569178]},
  {"is": "MistakeSignature", "ids": ["softmax-skipped"], "signatures": [428.6001516, 793.8731527, 170.6265975, 714.6306263, 743.358359, 71.7081182, 404.6557495]},
  {"is": "MistakeSignature", "ids": ["no-shared-term"], "signatures": [427.8288028, 794.7462612, 170.8817571, 714.5971702, 742.4283958, 72.5512356, 404.6557495]},
  {"is": "MistakeSignature", "ids": ["unweighted-sum"], "signatures": [428.2297095, 795.3668286, 170.6198852, 714.951901, 742.2834533, 72.4268203, 403.569178]},
  {"is": "MistakeSignature", "ids": ["unweighted-sum"], "signatures": [427.8772035, 794.8665046, 170.8241845, 714.7134229, 742.4494041, 72.5168792, 403.569178]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [428.187448, 794.9018392, 170.5070861, 714.5085969, 742.2858349, 72.7025176, 404.7314991]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [427.4310069, 794.9927532, 170.4493167, 714.4994146, 742.453169, 72.5598056, 404.7314991]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [427.3723496, null, null, 714.5142882, 742.453169, 72.5598056, 82.2382671]},
  {"is": "MistakeSignature", "ids": ["rows-crossed"], "signatures": [427.7548126, null, null, 714.7297824, 742.453169, 72.5598056, 83.740769]},
  {"is": "MistakeSignature", "ids": ["rows-crossed"], "signatures": [428.0846407, null, null, 714.4971736, 742.453169, 72.5598056, 82.2382671]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [427.7952671, 794.7804331, 170.84564, 714.6119821, 742.4439505, 72.5533666, 403.569178]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [427.8514665, 794.6743301, 171.2274459, 714.7209309, 743.2162352, 71.7279491, 403.569178]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [427.0043629, 795.619675, 171.4230193, 714.62983, 741.939302, 72.5765515, 403.569178]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [428.5915304, 794.019967, 170.5240638, 714.684917, 743.4818168, 71.7148517, 403.569178]},
  {"is": "MistakeSignature", "ids": ["softmax-sign"], "signatures": [428.016723, 794.5944951, 170.9178895, 714.5344823, 742.3675748, 72.5427889, 405.3126266]},
  {"is": "MistakeSignature", "ids": ["softmax-sign"], "signatures": [428.3415285, 795.2125732, 170.3830078, 714.3594597, 741.637369, 73.4433144, 403.569178]},
  {"is": "MistakeSignature", "ids": ["softmax-again"], "signatures": [428.0720257, 794.936035, 170.7937917, 714.6454854, 742.4477225, 72.5838126, 403.569178]},
  {"is": "MistakeSignature", "ids": ["upstream-unused"], "signatures": [428.2860579, 795.1687781, 170.6292755, 714.673032, 742.0564675, 73.1000674, 403.569178]},
  {"is": "MistakeSignature", "ids": ["softmax-arguments-swapped"], "signatures": [428.5136053, 794.1485594, 171.202052, 714.259885, 740.8438832, 72.4770045, 403.7765911]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [427.8674055, 427.8674055, 427.8674055, 427.8674055, 427.8674055, 427.8674055, 427.8674055]}
 ],
 "wins_over": {"diagonal-only": ["ignores-arguments", "wrong-order"], "softmax-skipped": ["ignores-arguments", "wrong-order"], "no-shared-term": ["ignores-arguments", "wrong-order"], "unweighted-sum": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "rows-crossed": ["ignores-arguments", "wrong-order"], "mean-for-sum": ["ignores-arguments", "wrong-order"], "weight-factor-missing": ["ignores-arguments", "wrong-order"], "softmax-sign": ["ignores-arguments", "wrong-order"], "softmax-again": ["ignores-arguments", "wrong-order"], "upstream-unused": ["ignores-arguments", "wrong-order"], "softmax-arguments-swapped": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["diagonal-only", "ignores-arguments", "mean-for-sum", "no-keepdims", "no-shared-term", "rows-crossed", "softmax-again", "softmax-arguments-swapped", "softmax-sign", "softmax-skipped", "unweighted-sum", "upstream-unused", "weight-factor-missing", "whole-matrix", "wrong-axis"], "lines": [
  "0 10 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 14 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 13 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 3 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 5 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 2 nfgfVRiN+2pBLcZFwboxZgss2Wc2JPA/GsSoUw==",
  "0 6 eT8iVW/3+mqCUMZFEgcyZvcU22euNvA/GsSoUw==",
  "0 1 nfgfVZ34H1Wd+B9VnfgfVZ34H1Wd+B9VnfgfVQ==",
  "9 10 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 14 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 13 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 3 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 5 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 2 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 6 WLUmVQFV7GomWMZF4i8zZpeJ6WfW9+A/hli5Uw==",
  "9 1 WLUmVVi1JlVYtSZVWLUmVVi1JlVYtSZVWLUmVQ==",
  "4 10 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 14 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 13 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 3 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 5 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 2 Q/AaVZWn+WrdPMpFMq0yZuxY22dE1e0/hli5Uw==",
  "4 6 MpAhVZwA+mrjusdFGGAyZkFq3WfnoO4/hli5Uw==",
  "4 1 Q/AaVUPwGlVD8BpVQ/AaVUPwGlVD8BpVQ/AaVQ==",
  "10 12 UTYeVQ5SGmve4dZFBOc8Zpd8z2dfI94/GsSoUw==",
  "10 12 TXAPVX8qIGtCOtlF5Ys7ZhwxyGeub+k/GsSoUw==",
  "10 12 EYcpVa0w9mq0a8NFwHo4ZsG46mfpft8/GsSoUw==",
  "10 8 4okaVTAh9GotrspFyj8uZkcp2WdiOvA/c17DUw==",
  "10 8 2DsdVasT+moDSMRFq3EqZu3d0Wdsef0/GsSoUw==",
  "10 6 NQogVXAsBmv2ecpFif02Zsaf1WdA8ew/GsSoUw==",
  "10 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "10 7 BMY7VWX11GoE2ctFYO8rZoKmsWe6HwFAT+6rUw==",
  "10 1 Tg4hVU4OIVVODiFVTg4hVU4OIVVODiFVTg4hVQ==",
  "10 12 VSIfVWZx92rm081FjRg4ZqLp5WcE4d8/GsSoUw==",
  "10 12 daIOVUXuBWsLv9FFMSY3Zvh60meBY+w/GsSoUw==",
  "10 12 eQInVeDZ7WoLzsVFSdY0ZtGs62f4juA/GsSoUw==",
  "10 8 BKsaVZwf+Gp8q8pFTw8xZm5C2mfMY+4/c17DUw==",
  "10 8 0pwiVQ+2AWv4KcFFORUuZq5Vz2ehGfw/GsSoUw==",
  "10 6 W9wfVVZy/GpW38hFDrozZmmH22eSLe4/GsSoUw==",
  "10 7 frAxVRjX7Go5fstFt2ExZkGKwGdaxPI/T+6rUw==",
  "10 1 VK0bVVStG1VUrRtVVK0bVVStG1VUrRtVVK0bVQ==",
  "14 12 8SUvVUmN9WojwclFGgAzZv0q5mex6+U/a4C6Uw==",
  "14 12 FTsoVS60BGtci8xFtmcxZlWA1WdYtPQ/a4C6Uw==",
  "14 12 o+cpVeQW7mqij8FFTjUyZvpK6Ge0muI/a4C6Uw==",
  "14 8 mbsYVWGB92qWrs5FYv0zZqQP3WdNsOs/j/qzUw==",
  "14 8 7uAdVQksAWuiAMZFUzUxZp/U0Wd6RPk/yQeXUw==",
  "14 6 jDgjVQrl+2rSscdFcNsxZvcU22euNvA/a4C6Uw==",
  "14 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "14 7 yM4PVXYE8WoDistFJdw0Zkobz2dtO+w/bMKqUw==",
  "14 1 OGkgVThpIFU4aSBVOGkgVThpIFU4aSBVOGkgVQ==",
  "13 12 948IVaIfAmsWgOFFRYMuZmte52dNReE/a4C6Uw==",
  "13 12 nXv3VMeQD2vUEeJFPmQtZmbi02coOO4/a4C6Uw==",
  "13 12 1NckVX6Q72rBpcBFoO4xZtlr62ckEuE/a4C6Uw==",
  "13 8 +2EqVX7z9mpGZMxFsiY0Zldr2mdFtO0/j/qzUw==",
  "13 8 x2spVefI/2pL4sZFMVkxZvlGz2fycfs/yQeXUw==",
  "13 6 IS4ZVbPu/mr3BsxF6ekzZmuk22eFVO4/a4C6Uw==",
  "13 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "13 7 AO0YVXhp5GoqJcVF6LoxZmsrw2dNs+w/bMKqUw==",
  "13 1 X94UVV/eFFVf3hRVX94UVV/eFFVf3hRVX94UVQ==",
  "3 12 8SYSVQAAAAAAAAAA8gkwZmte52dNReE/O6WBQA==",
  "3 12 84n9VAAAAAAAAAAAgqcsZmbi02coOO4/O6WBQA==",
  "3 12 A0ojVQAAAAAAAAAANH8yZtlr62ckEuE/O6WBQA==",
  "3 8 3lokVQAAAAAAAAAAW9EzZldr2mdFtO0/XhWiQA==",
  "3 8 6FAqVQAAAAAAAAAAGB8xZvlGz2fycfs/h3+vQA==",
  "3 6 0iAaVQAAAAAAAAAAENIxZmuk22eFVO4/O6WBQA==",
  "3 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "3 7 iQEaVQAAAAAAAAAAVX06Zmsrw2dNs+w/PA6JQA==",
  "3 1 PvkTVT75E1U++RNVPvkTVT75E1U++RNVPvkTVQ==",
  "5 12 EU4bVQAAAAAAAAAAh904Zmte52dNReE/YZKYQA==",
  "5 12 +ZwNVQAAAAAAAAAA+qU4Zmbi02coOO4/YZKYQA==",
  "5 12 +zslVQAAAAAAAAAABQA1Ztlr62ckEuE/YZKYQA==",
  "5 8 EUAfVQAAAAAAAAAAc3MwZldr2mdFtO0/I+mLQA==",
  "5 8 6XokVQAAAAAAAAAAUtUtZvlGz2fycfs/YZKYQA==",
  "5 6 AM4eVQAAAAAAAAAAadgzZmuk22eFVO4/YZKYQA==",
  "5 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "5 7 hklcVQAAAAAAAAAAFZMrZmsrw2dNs+w/GsyQQA==",
  "5 1 Pc8ZVT3PGVU9zxlVPc8ZVT3PGVU9zxlVPc8ZVQ==",
  "5 12 x8UnVQAAAAAAAAAAA1wxZmte52dNReE/O6WBQA==",
  "5 12 bYIQVQAAAAAAAAAAfXguZmbi02coOO4/O6WBQA==",
  "5 12 7jcrVQAAAAAAAAAAzTUyZtlr62ckEuE/O6WBQA==",
  "5 8 FdEbVQAAAAAAAAAAR+ozZldr2mdFtO0/XhWiQA==",
  "5 8 hXIfVQAAAAAAAAAA8mExZvlGz2fycfs/h3+vQA==",
  "5 6 91AeVQAAAAAAAAAAGPIxZmuk22eFVO4/O6WBQA==",
  "5 7 bGA4VQAAAAAAAAAAfVU5Zmsrw2dNs+w/PA6JQA==",
  "5 1 odceVaHXHlWh1x5VodceVaHXHlWh1x5VodceVQ==",
  "2 12 Lz4fVaXQ7moKL8pFjJszZhCq6WfQCuE/GsSoUw==",
  "2 12 7gkSVVNq/GrCGM5F++QyZjsf2Wei7e0/GsSoUw==",
  "2 12 d0QmVWe/7GrRA8ZFCGgzZm856mdf/uA/GsSoUw==",
  "2 8 DsEbVRAn+WqvlMpFB3EyZpIM22f4zO0/c17DUw==",
  "2 8 49wjVUcGA2so1sBFeqEvZvxqz2cZi/s/GsSoUw==",
  "2 6 6logVVyB+mrLKshFB6MyZpvv3Geeje4/GsSoUw==",
  "2 11 auohVQoaAGucYsZFiNUzZhSs1WcjNfY/GsSoUw==",
  "2 7 048lVYec92oiXMxFVYYxZmby0WcvjO0/T+6rUw==",
  "2 1 Q20aVUNtGlVDbRpVQ20aVUNtGlVDbRpVQ20aVQ==",
  "12 6 RLIcVSG792rwqc5FeiA3Zlxj5meqOOA/GsSoUw==",
  "12 1 y0gbVctIG1XLSBtVy0gbVctIG1XLSBtVy0gbVQ==",
  "12 6 qoYYVU/OBmvC/s5FFoM1ZvYH1Gdimu0/GsSoUw==",
  "12 1 y1sOVctbDlXLWw5Vy1sOVctbDlXLWw5Vy1sOVQ==",
  "12 6 y0kjVSpn7mreDMhFIFk0ZiBE6megv+A/GsSoUw==",
  "12 1 qpMmVaqTJlWqkyZVqpMmVaqTJlWqkyZVqpMmVQ==",
  "8 6 aYglVdWO92p0L8ZFzFwxZr1w3mdI7+4/c17DUw==",
  "8 1 U84dVVPOHVVTzh1VU84dVVPOHVVTzh1VU84dVQ==",
  "8 6 zKMfVXWmAGuwoMFFmx4vZkBcz2crFPs/GsSoUw==",
  "8 1 GMMiVRjDIlUYwyJVGMMiVRjDIlUYwyJVGMMiVQ==",
  "6 11 IikiVdw9AWt0usdFCXw0ZjnO1md0QfY/GsSoUw==",
  "6 7 u080VWaV7WrTVMtFUWIvZlILwmel5vE/T+6rUw==",
  "11 1 auohVWrqIVVq6iFVauohVWrqIVVq6iFVauohVQ==",
  "7 1 RWMlVUVjJVVFYyVVRWMlVUVjJVVFYyVVRWMlVQ=="
 ]}},
{"is": "FunctionQuestion",
 "id": "scores_backward",
 "title": {"en": "Back through the scores", "nb": "Bakover gjennom skårene"},
 "points": 12,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1]]]},
  {"is": "PublicCase", "name": "queries", "worth": 6, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]},
  {"is": "PublicCase", "name": "keys", "worth": 6, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]]]}
 ],
 "parameters": ["dS", "Q", "K"],
 "results": ["dQ", "dK"],
 "binds": ["dQ", "dK"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [3.057196044, -0.654865853, -2.40233019, -3.33926295, 2.756099979, 0.583162971, 1.014785005, -0.659602155, -0.355182849]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.5, 1.0, 0.5, -1.0, 2.0, -0.5]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.0, 1.0, -0.5, -0.5, -0.5, 1.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [3.242646081, -0.154761855, -3.541823214, -2.717106231, 1.076342037, 0.574037635]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.335397005, 4.16419885, -0.189919865, -2.178712492, -1.145477141, -1.985486359]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.412809006, -0.212579852, 0.535286947, -0.228484556, -0.681973453, 0.262632892, -0.348799324, -0.201174117, -0.000564831, 0.104520525]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.223401079, 0.292576973, -0.095638416, 0.024628053, 0.0069336, -0.316173751, 0.359815984, -0.1562372, 0.133110891, -0.159201779, -0.11985861, 0.230098103, -0.023168795, -0.119202548, 0.231496093, -0.068081114, 0.116809955, -0.018505251, -0.042559082, 0.088231665]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.381775175, 0.151997273, 0.409632325, 0.174168101, 0.038080869, 0.180592277, -0.183659739, 0.222408025, 0.012104148]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.105951857, -0.261474431, 0.046804054, 0.400950132, -0.03723736, 0.024524107, -0.015759353, -0.155366689, 0.129593773]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433, -0.444, -0.091]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146, -0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301, 0.448, -0.05, 0.193]}], "expected": [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.102625681, 0.084340012, 0.305224173, -0.002201185, 0.19640995, -0.026215214, -0.102859574, 0.11160573, -0.834797072, 0.158915562, 0.306757669, 0.501050063, 0.09937578, 0.15728368, 0.090209243, 0.050758743, -0.041778247, -0.147779497, -0.421208572, -0.080711768, 0.128866834, 0.450396862, 0.272539121, -0.073169511, 0.263203089]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.551401394, -0.062905959, 0.257957721, 0.403756956, 0.195202921, 0.020944802, -0.143107009, -0.255931396, -0.162348374, 0.285777537, -0.511345367, 0.010365964, -0.093167561, -0.174716513, -0.172191098, -0.395682515, -0.242763639, -0.119558977, 0.000777704, 0.261635606, 0.061054047, -0.094176028, -0.2017707, -0.145030027, 0.235758038]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.934, 0.094]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.945, 0.43, 0.395]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.568, 0.953, -0.988, -0.494, -0.13, 0.559]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [-0.333101083, 0.506845409, -0.502436762]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.509586668, 0.231875415, 0.213001835, 0.051286024, 0.023336498, 0.021437015]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"dS": ["n_queries", "n_keys"], "Q": ["n_queries", "d_k"], "K": ["n_keys", "d_k"]},
 "known": [
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [25.7129182, null, 248.6429577, 686.9258668, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [null, null, 248.7097679, 686.8414407, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [23.2376909, null, 248.4654372, 686.7463684, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [null, null, 248.4400401, 687.1652587, null]},
  {"is": "MistakeSignature", "ids": ["transpose-misplaced"], "signatures": [24.5953835, null, 248.4610179, 686.681864, null]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [473.1784387, 671.0651379, 248.3697546, 687.0551575, 729.5149348]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [null, null, 248.5852897, 686.6999851, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [null, null, 248.515335, 686.9604091, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 248.1914567, 686.9165423, null]},
  {"is": "MistakeSignature", "ids": ["own-factor"], "signatures": [23.4250088, null, 248.4567024, 687.2204646, null]},
  {"is": "MistakeSignature", "ids": ["own-factor"], "signatures": [24.0019027, null, 248.6000512, 687.0317844, null]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [24.2988641, 19.2001595, 248.9036284, 687.0210695, 161.8576951]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [24.2508055, 18.9337899, 248.7271578, 686.9114689, 162.111071]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [24.4032841, 19.0173437, 248.8238476, 687.0999719, 161.7784049]},
  {"is": "MistakeSignature", "ids": ["scale-undone"], "signatures": [24.2517625, 19.9380743, 249.2932423, 687.0945238, 161.6276406]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [24.4177817, 18.5275599, 248.4907304, 686.9832287, 162.1462926]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [24.3914241, 18.7971776, 248.647377, 686.9903712, 161.9748728]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [24.3914241, 18.9720365, 248.647377, 686.9903712, 161.8576951]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [24.3552255, 18.9720365, 248.7283077, 687.0033412, 161.9748728]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [24.3552255, 24.3552255, 24.3552255, 24.3552255, 24.3552255]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [22.1761746, 159.5739556, 248.5870569, 686.8720798, 585.2442181]}
 ],
 "wins_over": {"missing-transpose": ["ignores-arguments", "wrong-order"], "extra-transpose": ["ignores-arguments", "wrong-order"], "transpose-misplaced": ["missing-transpose", "extra-transpose", "ignores-arguments", "wrong-order"], "gradient-transposed": ["ignores-arguments", "wrong-order"], "factors-swapped": ["ignores-arguments", "wrong-order"], "elementwise": ["ignores-arguments", "wrong-order"], "own-factor": ["ignores-arguments", "wrong-order"], "scale-forgotten": ["ignores-arguments", "wrong-order"], "scale-undone": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "wrong-size": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["divided-by-dk", "elementwise", "extra-transpose", "factors-swapped", "fixed-scale", "gradient-transposed", "ignores-arguments", "missing-transpose", "own-factor", "scale-forgotten", "scale-undone", "transpose-misplaced", "wrong-order", "wrong-size"], "lines": [
  "7 2 AAAAAAAAAABFu21KaCyKZAAAAAA=",
  "7 2 uBUSPQAAAADaAGpKCLmIZAAAAAA=",
  "7 3 AAAAAAAAAAAG1WtK2QOIZAAAAAA=",
  "7 9 FBYoPQAAAADFknBKWTyMZAAAAAA=",
  "7 9 0d4jPQAAAADkeG9KTB6OZAAAAAA=",
  "7 10 KOItPQAAAAD4LnZKS2ONZAAAAAA=",
  "7 0 ZRAfPQAAAABhbWpK9diMZAAAAAA=",
  "7 13 E6YgPQAAAACOx2xKK3KMZAAAAAA=",
  "7 4 FiMjPQAAAABe/G1KxT6MZAAAAAA=",
  "7 6 FiMjPRYjIz0WIyM9FiMjPRYjIz0=",
  "7 12 MgvzPAAAAABLemxKR22OZAAAAAA=",
  "2 2 AAAAAAAAAACfompKiNONZAAAAAA=",
  "2 5 AAAAAAAAAAARkGlKcyWMZAAAAAA=",
  "2 3 AAAAAAAAAAC+yGtKV7OKZAAAAAA=",
  "2 8 AAAAAAAAAACqE21KJsqLZAAAAAA=",
  "2 9 AAAAAAAAAAA2PnJKQKCIZAAAAAA=",
  "2 9 AAAAAAAAAAAtBG9KKvSJZAAAAAA=",
  "2 10 AAAAAAAAAACPunhKIOSDZAAAAAA=",
  "2 0 AAAAAAAAAABEB2tKqVWMZAAAAAA=",
  "2 13 AAAAAAAAAACIzG1KYSiLZAAAAAA=",
  "2 4 AAAAAAAAAABEN29KbvGJZAAAAAA=",
  "2 12 AAAAAAAAAAAIgWxKPTWPZAAAAAA=",
  "2 2 AAAAAAAAAAA06GZKKGCMZAAAAAA=",
  "2 5 6N29VwAAAACn1WVKE7KKZAAAAAA=",
  "2 3 AAAAAAAAAABTDmhK9j+JZAAAAAA=",
  "2 8 EPr3PAAAAAA/WWlKxlaKZAAAAAA=",
  "2 9 sjf4PAAAAADwImxKd+mFZAAAAAA=",
  "2 9 V8b7PAAAAADCSWtKyoCIZAAAAAA=",
  "2 10 drXyPAAAAADuX29KNo1/ZAAAAAA=",
  "2 0 pAwCPQAAAABV1GhKxKWLZAAAAAA=",
  "2 13 CiwAPQAAAAAdEmpKALWJZAAAAAA=",
  "2 4 O179PAAAAADHt2pKRdSHZAAAAAA=",
  "2 6 O179PDte/Tw7Xv08O179PDte/Tw=",
  "2 12 blr6PAAAAADkYmlKuiOOZAAAAAA=",
  "2 3 AAAAAAAAAABhvGhK+aqLZAAAAAA=",
  "2 9 AAAAAAAAAAAZcGtK2H2TZAAAAAA=",
  "2 9 AAAAAAAAAAA/YGxKa8WRZAAAAAA=",
  "2 10 AAAAAAAAAAA6Gm5KQKiZZAAAAAA=",
  "2 0 AAAAAAAAAAAYnGhK+4iOZAAAAAA=",
  "2 13 AAAAAAAAAADormlKSxmQZAAAAAA=",
  "2 4 AAAAAAAAAADSPGpKtruRZAAAAAA=",
  "2 12 AAAAAAAAAAAJu2hKmxmMZAAAAAA=",
  "11 9 Vb4SPQAAAADo82tKwj+EZAAAAAA=",
  "11 10 LMATPQAAAAAs225Khet9ZAAAAAA=",
  "11 0 FL0RPQAAAADLzGhKfSyLZAAAAAA=",
  "11 13 HdkRPQAAAADaAGpKCLmIZAAAAAA=",
  "11 4 uBUSPQAAAAAxn2pKPXKGZAAAAAA=",
  "11 6 uBUSPbgVEj24FRI9uBUSPbgVEj0=",
  "11 12 8TkAPQAAAAD+72lK8fCQZAAAAAA=",
  "5 3 AAAAAAAAAADTqWdK4/yJZAAAAAA=",
  "5 9 J/fNV60+n2MaoGlK4guQZJEhFGc=",
  "5 9 AafPV7N+nmOxTWtKVheQZPdvEmc=",
  "5 10 XQbNVyiyp2O2IWtKyV6TZKdlEWc=",
  "5 0 ZMvPV9gUmGMY/GdKGMSNZGDDF2c=",
  "5 13 ZnLPVzjrmmNbnGhKNmuOZAaWFWc=",
  "5 13 ZnLPV3PHnGNbnGhKNmuOZJEhFGc=",
  "5 4 R+vOV3PHnGPG7mhKgCyPZAaWFWc=",
  "5 6 R+vOV0frzldH685XR+vOV0frzlc=",
  "5 12 UMleQfDjiVRGm2hKx0uHZBl7mmU=",
  "3 3 AAAAAAAAAACA4mlKx4qIZAAAAAA=",
  "3 8 AAAAAAAAAABsLWtKlqGJZAAAAAA=",
  "3 9 AAAAAAAAAABLNW9KOieEZAAAAAA=",
  "3 9 AAAAAAAAAADvHW1Km8uHZAAAAAA=",
  "3 10 AAAAAAAAAAAiVnRKEHl7ZAAAAAA=",
  "3 0 AAAAAAAAAAC95WlKMVmLZAAAAAA=",
  "3 13 AAAAAAAAAABK5mtK0f+IZAAAAAA=",
  "3 4 AAAAAAAAAACD8GxKR6SGZAAAAAA=",
  "3 12 AAAAAAAAAABYm2tKRpqOZAAAAAA=",
  "3 9 AAAAAAAAAABIXG1KFviMZAAAAAA=",
  "3 9 AAAAAAAAAABehm1KOqWOZAAAAAA=",
  "3 10 AAAAAAAAAAC4LXFKgmONZAAAAAA=",
  "3 0 AAAAAAAAAAAaSGlKoxyNZAAAAAA=",
  "3 13 AAAAAAAAAAAH1WpKGfmMZAAAAAA=",
  "3 4 AAAAAAAAAADDoWtK9u6MZAAAAAA=",
  "3 12 AAAAAAAAAADlY2lKAmaIZAAAAAA=",
  "1 9 AAAAAAAAAAAOHWVKNBeLZAAAAAA=",
  "1 10 AAAAAAAAAAArCWRKmYSIZAAAAAA=",
  "1 0 AAAAAAAAAAA4Y2ZKiNmMZAAAAAA=",
  "1 13 AAAAAAAAAADh42VKvk2MZAAAAAA=",
  "1 4 AAAAAAAAAACvo2VKK7uLZAAAAAA=",
  "1 12 AAAAAAAAAAD2KmVKQbiMZAAAAAA=",
  "8 9 Rez8PAAAAABA0GtKLLqUZAAAAAA=",
  "8 10 G6/5PAAAAACKj25KN2GaZAAAAAA=",
  "8 0 TIkDPQAAAAAbxGhK3faOZAAAAAA=",
  "8 13 DCsCPQAAAAD+72lK8fCQZAAAAAA=",
  "8 4 8TkAPQAAAAAoiWpKutaSZAAAAAA=",
  "8 6 8TkAPfE5AD3xOQA98TkAPfE5AD0=",
  "8 12 uBUSPQAAAADaAGpKCLmIZAAAAAA=",
  "8 9 2zgHPQAAAABcjW9KZUePZAAAAAA=",
  "8 9 KcMJPQAAAABK0W5KCbyPZAAAAAA=",
  "8 10 5pcFPQAAAAAHy3RK7KSRZAAAAAA=",
  "8 0 qukKPQAAAADGCGpKU5qNZAAAAAA=",
  "8 13 NiEKPQAAAADzH2xK6A+OZAAAAAA=",
  "8 4 bwcJPQAAAAC4NG1KeZ+OZAAAAAA=",
  "8 6 bwcJPW8HCT1vBwk9bwcJPW8HCT0=",
  "8 12 UcvqPAAAAACM42tKHNOHZAAAAAA=",
  "9 9 cI8NPaDCvzzMwXBKDuaNZJ+KQEU=",
  "9 6 cI8NPXCPDT1wjw09cI8NPXCPDT0=",
  "9 12 gxTmPNRLHUVhN29KoWGJZC/Zfl4=",
  "9 10 MZ0OPWNLxjw/1HRKslyRZMMrO0U=",
  "9 0 BWMMPSSluTztaWxKAZCLZHjkRkU=",
  "9 13 cokMPScevDx2EG5K7TmMZG8oQ0U=",
  "9 13 cokMPfe0vTx2EG5K7TmMZJ+KQEU=",
  "9 4 ttMMPfe0vTx06m5KtP+MZG8oQ0U=",
  "9 6 ttMMPbbTDD220ww9ttMMPbbTDD0=",
  "9 12 YXPqPLBJG0Upx2xKLY+MZKk4fl4=",
  "9 10 sckLPVd8xDxIoXJKV46LZNVmQkU=",
  "9 0 YYwQPcOcuzzKzG5KSaiPZByYPkU=",
  "9 13 /v4PPfJAvTwoim9KRBqPZIm2P0U=",
  "9 13 /v4PPS1Vvjwoim9KRBqPZJ+KQEU=",
  "9 4 VCcPPS1VvjxM7G9KJ4eOZIm2P0U=",
  "9 6 VCcPPVQnDz1UJw89VCcPPVQnDz0=",
  "9 12 0MzoPOezH0VpXW5KhHKIZMCIfV4=",
  "10 6 c9cMPXPXDD1z1ww9c9cMPXPXDD0=",
  "10 12 WMDePC+eG0VyPHRKbDeEZHawgV4=",
  "0 6 9l8PPfZfDz32Xw899l8PPfZfDz0=",
  "0 12 8vDzPJWtHUUh62lKao6MZFexe14=",
  "13 6 APkOPQD5Dj0A+Q49APkOPQD5Dj0=",
  "13 12 qC3xPFCuHUUx7WtKEKCLZNeGfV4=",
  "13 12 qC3xPGmSHUUx7WtKEKCLZC/Zfl4=",
  "4 6 mmsOPZprDj2aaw49mmsOPZprDj0=",
  "4 12 ryvtPGmSHUX69mxKD5mKZNeGfV4=",
  "6 12 ryvtPK8r7TyvK+08ryvtPK8r7Tw="
 ]}},
{"is": "FunctionQuestion",
 "id": "project_backward",
 "title": {"en": "Back through the projections", "nb": "Bakover gjennom projeksjonene"},
 "points": 14,
 "cases": [
  {"is": "PublicCase", "name": "worked_example", "worth": 0, "wanted": [[0, [0, 1, 2, 3]]]},
  {"is": "PublicCase", "name": "weights", "worth": 6, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [1, [2]], [2, [2]], [3, [2]], [4, [2]], [1, [3]], [2, [3]], [3, [3]], [4, [3]]]},
  {"is": "PublicCase", "name": "layer_inputs", "worth": 8, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]]]}
 ],
 "parameters": ["dQ", "dK", "dV", "X", "W_q", "W_k", "W_v"],
 "results": ["dX", "dW_q", "dW_k", "dW_v"],
 "binds": ["dX", "dW_q", "dW_k", "dW_v"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [3.242646081, -0.154761855, -3.541823214, -2.717106231, 1.076342037, 0.574037635]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.335397005, 4.16419885, -0.189919865, -2.178712492, -1.145477141, -1.985486359]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.672328757, 0.321745258, -0.963945594, 0.694669975, 0.602924887, -0.348904592]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 0.0, 2.0]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.0, 0.0, 0.0, -0.5, -0.5, 1.0, 0.5, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.5, 1.0, 0.0, -0.5, 0.5, 0.0, -0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.0, 0.0, 0.0, 1.0, 2.0, -1.0, -1.0, 0.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [9.746872191, -1.682973239, 1.914525863, 1.524267835, -6.779441231, 3.142579336, -3.663715719, -1.454027339, -0.878958005, 0.356819769, 1.017882412, -0.659210773]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [4.318988118, 0.419275779, -6.00730439, -4.860174827, 3.242646081, -0.154761855, -1.389139139, -1.569030962]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.189919865, 2.178712492, -1.52531687, -6.342911342, 1.335397005, 4.16419885, -2.480874146, -6.149685209]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [2.275253644, -0.027159334, -1.324966301, 1.040435357, 1.672328757, 0.321745258, 0.24190418, -0.00313921]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.627, -0.309, -0.206, 0.078, -0.162, 0.37]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4]}, {"is": "array", "dtype": "float", "shape": [5, 4], "values": [-0.795, -0.172, 0.389, -0.172, -0.9, 0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304, 0.502, 0.452]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-1.040991, 1.506464, -0.157899, 0.965053, 0.372404, -0.675835, -0.362229, -0.155713, -0.351717, -0.334992]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.411421, -0.291993, -1.244035, 0.172308, 0.999197, -0.26055, 0.426108, 0.486439, 1.12443, 0.19679, 0.635745, 0.1529, -0.423618, -0.201663, -1.36914]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.315285, -0.313527, 0.168124, -0.652239, -0.155073, -0.500122, 0.161955, 0.264621, -0.264302, -0.292875, -0.012045, -0.32351, -0.413163, -0.355149, 0.124602]}, {"is": "array", "dtype": "float", "shape": [5, 4], "values": [-0.485376, 0.546669, -1.135236, -0.271615, -0.416817, 0.611262, -0.288695, 0.820837, 0.372573, -0.389862, 1.015403, 0.429695, -0.118635, 0.21384, 0.110715, 0.529925, -0.569763, 0.65772, -1.255149, -0.199851]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.145, -0.127, 0.553, 0.071, 0.907, 0.088, -0.836, -0.267, 0.702]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.436204, -2.162272, 0.829977, 0.588354, -0.431614, -0.913924, 0.016863, 0.987142, -1.964116]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.128958, 0.747178, -0.042484, 0.142655, 0.627245, 0.143032, 0.135717, 0.185707, -0.034333]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.393646, -0.216012, -0.004796, 0.702611, -0.144317, 0.344165, -0.194657, -0.225021, -0.191999]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.463718, 0.66368, 0.06242, 0.123946, 0.558017, 0.470709, -0.283493, 0.168218, -0.105919]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.102, 0.416, -0.418, 0.022]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.786, 0.793, -0.749, -0.586]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.298, -0.443, 0.353, 0.182]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.433, 0.386, -0.119, -0.686]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.089, 0.561, -0.387, -0.556]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.228287, -0.344567, 0.366747, 1.100041]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.117158, 0.131734, -0.121262, -0.180284]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.030169, 0.029456, -0.484516, -0.457951]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.599126, -0.065522, 0.226291, 0.036622]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.934, 0.094]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.945, 0.43]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.395]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [-0.568, 0.953, -0.988]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.494, -0.13, 0.559, -0.605, 0.726, 0.967]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.672, 0.195, -0.982, -0.227, -0.912, 0.913]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.128, 0.898, 0.573]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [-1.075366, -0.205654, 0.526067]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.530512, -0.053392, 0.890102, 0.089582, -0.922792, -0.092872]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.53676, -0.24424, 0.900585, 0.40979, -0.93366, -0.42484]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.22436, 0.376435, -0.39026]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"dQ": ["n", "d_k"], "dK": ["n", "d_k"], "dV": ["n", "d_v"], "X": ["n", "d_model"], "W_q": ["d_model", "d_k"], "W_k": ["d_model", "d_k"], "W_v": ["d_model", "d_v"]},
 "known": [
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 287.873843, 620.496538, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 287.6626342, 620.7141094, null]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [792.5861228, 141.3633391, 287.5236309, 620.1416177, 398.6414093]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [null, null, 287.7264058, 620.4270349, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [null, null, 287.3593204, 620.7339076, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 287.6275814, 620.5470586, 539.382644]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [176.3380011, 809.2825184, 287.4960924, 620.496369, 539.382644]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [175.912518, 809.4920133, 287.5213895, 620.3831536, 539.3797513]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [175.9789807, 809.4332846, 287.5310672, 620.186978, 539.3533067]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [175.7335339, 809.5077718, 287.4886899, 620.4485353, 539.3712585]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [175.9107699, 809.576354, 287.517406, 620.5054642, 539.3846623]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [175.9793425, 809.4682528, 287.5658521, 620.6235626, 539.4130345]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [176.1348005, 809.2966234, 287.521034, 620.3126828, 539.3368785]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [176.2477082, 809.382149, 287.6013753, 620.3729337, 539.3668332]},
  {"is": "MistakeSignature", "ids": ["weights-skipped"], "signatures": [658.9970409, null, 287.5054929, 619.694255, 891.0106945]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [176.8460732, 809.2962736, 287.3791052, 620.4777688, 539.3629367]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [176.0654192, null, 287.6639048, 620.73563, null]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [176.1461907, 809.2033649, 287.4249712, 620.4687056, 539.3731105]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [176.5495407, 238.6749805, 287.6549006, 620.5329588, 178.5584384]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [176.3081952, 176.3081952, 176.3081952, 176.3081952, 176.3081952]}
 ],
 "wins_over": {"missing-transpose": ["ignores-arguments", "wrong-order"], "gradient-transposed": ["ignores-arguments", "wrong-order"], "factors-swapped": ["ignores-arguments", "wrong-order"], "elementwise": ["ignores-arguments", "wrong-order"], "mean-for-sum": ["ignores-arguments", "wrong-order"], "overwritten-not-summed": ["ignores-arguments", "wrong-order"], "route-missing": ["ignores-arguments", "wrong-order"], "weights-skipped": ["ignores-arguments", "wrong-order"], "wrong-letter": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "factors-swapped", "gradient-transposed", "ignores-arguments", "mean-for-sum", "missing-transpose", "overwritten-not-summed", "route-missing", "weights-skipped", "wrong-letter"], "lines": [
  "5 5 AAAAAAAAAAAUKMRMViOaYAAAAAA=",
  "5 2 AAAAAAAAAAAZCcJMC2eRYAAAAAA=",
  "5 1 AAAAAAAAAAAwIcVM9MGVYAAAAAA=",
  "5 0 AAAAAAAAAAAon8NMzJaXYAAAAAA=",
  "5 4 AAAAAAAAAACGncFMytCWYAAAAAA=",
  "5 4 AAAAAAAAAAABw79M4BmVYAAAAAA=",
  "5 6 AAAAAAAAAAC+S8FMKgeVYAAAAAA=",
  "5 6 AAAAAAAAAACNLsFMwuiUYAAAAAA=",
  "5 6 AAAAAAAAAAB8j7xMoVSVYAAAAAA=",
  "5 7 AAAAAAAAAABXgsBMXgSWYAAAAAA=",
  "5 7 AAAAAAAAAABD/MNMTsmVYAAAAAA=",
  "5 7 AAAAAAAAAABW1cBMeh6WYAAAAAA=",
  "5 8 AAAAAAAAAABVxr1Mr5KKYAAAAAA=",
  "5 9 AAAAAAAAAAC1h8BMu2SWYAAAAAA=",
  "5 9 AAAAAAAAAADfCcRMuF+XYAAAAAA=",
  "5 1 AAAAAAAAAAA6TrxMkMKdYAAAAAA=",
  "5 4 AAAAAAAAAABPx75MbmiYYAAAAAA=",
  "5 6 AAAAAAAAAAAd7b5MHmqVYAAAAAA=",
  "5 6 AAAAAAAAAACTR75M1GeZYAAAAAA=",
  "5 6 AAAAAAAAAAC/t75MNUaaYAAAAAA=",
  "5 7 AAAAAAAAAAD+dL9MhxOcYAAAAAA=",
  "5 7 AAAAAAAAAADrxb5MJ1WXYAAAAAA=",
  "5 7 AAAAAAAAAADB/79MgkCYYAAAAAA=",
  "5 8 AAAAAAAAAAA2ib5Ma+WNYAAAAAA=",
  "5 9 AAAAAAAAAACDm7xMBdqZYAAAAAA=",
  "5 9 AAAAAAAAAAAC9MBMSsmdYAAAAAA=",
  "2 1 AAAAAAAAAAA+L7pMRAaVYAAAAAA=",
  "2 4 7qfSal4bC0RUqLxMIqyPYLWHXVM=",
  "2 6 jKvTavU1CkQhzrxM062MYGggXVM=",
  "2 6 xuzPauxYC0SYKLxMiKuQYIhmXVM=",
  "2 6 GqHSatJkDETEmLxM6YmRYOSaXVM=",
  "2 7 9qzTao2+CkQCVr1MO1eTYLgJXlM=",
  "2 7 OAzWaiAgCETwprxM25iOYDzgXFM=",
  "2 7 RMXXajVuCUTF4L1MNoSPYD9VXVM=",
  "2 8 NqK5RwAAAAA7arxMICmFYMgMpF8=",
  "2 9 oebgasIeCESHfLpMuh2RYAZGXVM=",
  "2 9 M/3UagAAAAAH1b5M/wyVYAAAAAA=",
  "2 3 i7HYaoux2GqLsdhqi7HYaoux2Go=",
  "1 1 AAAAAAAAAABVR71MLWGZYAAAAAA=",
  "1 4 AAAAAAAAAABqwL9MCweUYAAAAAA=",
  "1 6 AAAAAAAAAAA45r9MvAiRYAAAAAA=",
  "1 6 AAAAAAAAAACvQL9McQaVYAAAAAA=",
  "1 6 AAAAAAAAAADbsL9M0uSVYAAAAAA=",
  "1 7 AAAAAAAAAAAZbsBMJLKXYAAAAAA=",
  "1 7 AAAAAAAAAAAHv79MxfOSYAAAAAA=",
  "1 7 AAAAAAAAAADc+MBMIN+TYAAAAAA=",
  "1 8 AAAAAAAAAABSgr9MCYSJYAAAAAA=",
  "1 9 AAAAAAAAAACelL1Mo3iVYAAAAAA=",
  "1 9 AAAAAAAAAAAe7cFM6GeZYAAAAAA=",
  "1 0 AAAAAAAAAABNxbtMBTabYAAAAAA=",
  "1 4 AAAAAAAAAACsw7lMBHCaYAAAAAA=",
  "1 4 AAAAAAAAAAAlgbxM12eWYAAAAAA=",
  "1 6 AAAAAAAAAACXfLxMfvKUYAAAAAA=",
  "1 6 AAAAAAAAAABqSrxM3TqWYAAAAAA=",
  "1 6 AAAAAAAAAADKg7xM/sCXYAAAAAA=",
  "1 7 AAAAAAAAAAAibLtMxaKZYAAAAAA=",
  "1 7 AAAAAAAAAABnqbtMBgSXYAAAAAA=",
  "1 7 AAAAAAAAAABHf7xMgYqYYAAAAAA=",
  "1 8 AAAAAAAAAABVxr1Mr5KKYAAAAAA=",
  "1 9 AAAAAAAAAADbrbhM9AOaYAAAAAA=",
  "1 9 AAAAAAAAAAAEMLxM8f6aYAAAAAA=",
  "0 4 AAAAAAAAAABiPr5M49uVYCcSwVs=",
  "0 6 AAAAAAAAAAAwZL5MlN2SYNuqwFs=",
  "0 6 AAAAAAAAAACnvr1MSduWYPrwwFs=",
  "0 6 AAAAAAAAAADTLr5MqrmXYFYlwVs=",
  "0 7 AAAAAAAAAAAR7L5M/IaZYCqUwVs=",
  "0 7 AAAAAAAAAAD/PL5MnMiUYK5qwFs=",
  "0 7 AAAAAAAAAADUdr9M97OVYLHfwFs=",
  "0 8 AAAAAAAAAABKAL5M4ViLYIaItnA=",
  "0 9 AAAAAAAAAACWErxMek2XYHnQwFs=",
  "0 9 AAAAAAAAAAAVa8BMwDybYAAAAAA=",
  "4 4 tHQXRqm+2mvBPLxM4hWVYCcSwVs=",
  "4 6 U3gYRkDZ2WuPYrxMkheSYNuqwFs=",
  "4 6 jLkURjf82msGvbtMRxWWYPrwwFs=",
  "4 6 4G0XRh4I3GsyLbxMqPOWYFYlwVs=",
  "4 7 vXkYRthh2mtw6rxM+8CYYCqUwVs=",
  "4 7 /tgaRmvD12teO7xMmwKUYK5qwFs=",
  "4 7 CpIcRoER2Wszdb1M9u2UYLHfwFs=",
  "4 8 Qc32YgAAAACo/rtM35KKYIaItnA=",
  "4 9 Z7MlRg3C12v1ELpMeYeWYHnQwFs=",
  "4 9 +ckZRgAAAAB0ab5MvnaaYAAAAAA=",
  "4 3 UX4dRlF+HUZRfh1GUX4dRlF+HUY=",
  "4 9 MQAbRu3j2mtU3LxMagOVYG5gwVs=",
  "4 9 fH4URgAAAADPTL5MbGWWYAAAAAA=",
  "4 9 cocURniJ2WvwJrtM0qmUYOrswFs=",
  "4 9 CK8aRloc2EkZqb5Mz6SVYHBVP0Y=",
  "4 3 RgAXRkYAF0ZGABdGRgAXRkYAF0Y=",
  "6 9 5QMYRsXC2Ws7Kr5MYheSYNuqwFs=",
  "6 9 oOYSRgAAAAC+QL9MHv2VYAAAAAA=",
  "6 9 EIsVRg+k2Gu+TLtMg6uRYJ2FwFs=",
  "6 9 prIbRr4s10nnzr5MgKaSYM31PkY=",
  "6 3 5QMYRuUDGEblAxhG5QMYRuUDGEY=",
  "6 9 HkUURrzl2muyhL1MFxWWYPrwwFs=",
  "6 9 HkUURgAAAACyhL1MFxWWYAAAAAA=",
  "6 9 SswRRgbH2Ws0p7pMOKmVYL3LwFs=",
  "6 9 3/MXRqZc2EleKb5MNaSWYLo2P0Y=",
  "6 3 HkUURh5FFEYeRRRGHkUURh5FFEY=",
  "6 9 aEIgRuKx3GuinbpMuMiWYHVSwls=",
  "6 9 cvkWRgAAAADe9L1MePOWYAAAAAA=",
  "6 9 nYAURuzS2mtgF7tMmYeWYBkAwVs=",
  "6 9 M6gaRnV02UmKmb5MloKXYDNnP0Y=",
  "6 3 cvkWRnL5FkZy+RZGcvkWRnL5FkY=",
  "7 9 I6gjRp7q2msK/7pM71eYYEhvwVs=",
  "7 9 TgUYRgAAAAAcsr5My8CYYAAAAAA=",
  "7 9 eowVRqcs2Wue1LtM61SYYO1uwVs=",
  "7 9 ELQbRmm710nIVr9M6E+ZYM/NP0Y=",
  "7 3 TgUYRk4FGEZOBRhGTgUYRk4FGEY=",
  "7 9 kWQaRu+s12sKA75MawKUYK5qwFs=",
  "7 9 lLcVRgAAAACyAb9MqcCXYAAAAAA=",
  "7 9 vOsXRjqO1muMJbtMi5aTYHFFwFs=",
  "7 9 UhMeRiz/1Em2p75MiJGUYGS6PkY=",
  "7 3 kWQaRpFkGkaRZBpGkWQaRpFkGkY=",
  "7 9 g6YiRrAs2mtEEbxMjduUYESfwVs=",
  "7 9 jf0YRgAAAABB/79MR9OYYAAAAAA=",
  "7 9 yKQZRk/c12tiX7xM5oGUYHS6wFs=",
  "7 9 XswfRh1c1kmL4b9M5HyVYLgmP0Y=",
  "7 3 nB0cRpwdHEacHRxGnB0cRpwdHEY=",
  "8 9 MUniYgAAAABVxr1Mr5KKYIaItnA=",
  "8 9 MUniYgAAAABVxr1Mr5KKYAAAAAA=",
  "8 9 2UD0YgAAAADX6LpM0CaKYBGLtnA=",
  "8 9 QlbkYgAAAAABa75MzSGLYNjnEnI=",
  "8 3 MUniYjFJ4mIxSeJiMUniYjFJ4mI=",
  "9 9 alokRgAAAACgeLxMiKOZYAAAAAA=",
  "9 9 JcYiRtyM1msk+7hMaRuWYDurwFs=",
  "9 9 u+0oRr/91ElNfbxMZxaXYKEYP0Y=",
  "9 3 +T4lRvk+JUb5PiVG+T4lRvk+JUY=",
  "9 9 t9wWRgAAAACjU71MrgqaYAAAAAA=",
  "9 9 TQQdRgAAAADN1cBMrAWbYAAAAAA=",
  "9 3 i1UZRotVGUaLVRlGi1UZRotVGUY=",
  "9 9 0D8eRq+C00l3ML1M//KWYGw9P0Y=",
  "9 3 D5EaRg+RGkYPkRpGD5EaRg+RGkY=",
  "9 3 pbggRqW4IEaluCBGpbggRqW4IEY="
 ]}},
{"is": "FunctionQuestion",
 "id": "AttentionLayer",
 "title": {"en": "A layer that learns", "nb": "Et lag som lærer"},
 "points": 18,
 "cases": [
  {"is": "PublicCase", "name": "forward", "worth": 5, "wanted": [[0, [0, 1]], [1, [0, 1]], [2, [0, 1]], [3, [0, 1]]]},
  {"is": "PublicCase", "name": "backward", "worth": 8, "wanted": [[4, [0, 1, 2, 3]], [5, [0, 1, 2, 3]], [6, [0, 1, 2, 3]], [7, [0, 1, 2, 3]]]},
  {"is": "PublicCase", "name": "steps", "worth": 5, "wanted": [[8, [0, 1, 2]], [9, [0, 1, 2]]]}
 ],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 0.0, 2.0]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.0, 0.0, 0.0, -0.5, -0.5, 1.0, 0.5, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.5, 1.0, 0.0, -0.5, 0.5, 0.0, -0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.0, 0.0, 0.0, 1.0, 2.0, -1.0, -1.0, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.959160651, -1.419479539, -2.714928978, 1.309192916, 2.067076377, 0.777797263]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.959160651, 0.580520461, 0.285071022, 1.309192916, 2.067076377, -0.222202737]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.489790163, 0.0997819, 0.410427937, 0.321267755, 0.545992364, 0.132739881, 0.766769094, 0.156209093, 0.077021813]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_only", "source": "def forward_only(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    Z, A = layer.forward(X)\n    return (Z, A)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["Z", "A"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.795, -0.172, 0.389, -0.172, -0.9, 0.072]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.444285021, 0.915547957, -0.019431956, 0.462163309, 0.865445879, -0.093819987]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.721218426, 0.278781574, 0.783332265, 0.216667735]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_only", "source": "def forward_only(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    Z, A = layer.forward(X)\n    return (Z, A)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["Z", "A"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.214707124, 0.380254523, -0.013563207, 0.244008289, 0.330190296, 0.047373967, 0.25127467, 0.316938248, 0.06310172]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.446719093, 0.329430342, 0.223850565, 0.33717673, 0.34150852, 0.32131475, 0.308241824, 0.346091998, 0.345666178]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_only", "source": "def forward_only(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    Z, A = layer.forward(X)\n    return (Z, A)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["Z", "A"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.204986676, -0.290791402, -0.278693879, -0.486832843, -0.196851152, -0.266995558]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.315781375, 0.298437553, 0.385781072, 0.278106685, 0.235626916, 0.486266399, 0.316982868, 0.307990537, 0.375026596]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_only", "source": "def forward_only(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    Z, A = layer.forward(X)\n    return (Z, A)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["Z", "A"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.795, -0.172, 0.389, -0.172, -0.9, 0.072]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.678791471, 0.130225096, 0.973248314, 0.532706011, 0.084608754, -0.06903239, 0.077528083, 0.153410348]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.000837562, -0.018018236, 0.029230665, -0.002983831, -0.035791814, -0.002102258, -0.045225277, 0.073368163, -0.007489334, -0.089836465, 0.000786282, 0.016915065, -0.027441009, 0.002801145, 0.033600449, 0.000211934, 0.004559283, -0.007396443, 0.00075502, 0.009056657]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.028586283, 0.024156069, 0.000881226, 0.00899196, -0.003604687, -0.066489576, 0.056185227, 0.002049667, 0.020914633, -0.008384236, 0.01974571, -0.016685581, -0.000608699, -0.006211113, 0.002489904, 0.00455263, -0.003847078, -0.000140343, -0.001432053, 0.00057408]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.300327029, 0.309145752, -0.143510899, -0.101270858, -0.167605051, 0.047499087, 0.870430971, 0.981379131, -0.414730801, 0.359699755, 0.40254618, -0.171427035]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_and_back", "source": "def forward_and_back(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    layer.forward(X)\n    dX = layer.backward(dZ)\n    dW_q, dW_k, dW_v = (layer.dW_q, layer.dW_k, layer.dW_v)\n    return (dX, dW_q, dW_k, dW_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["dX", "dW_q", "dW_k", "dW_v"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.568683489, -0.381890327, 0.00771932, -0.599193123, -0.243521446, 0.067897192, -0.487836985, -0.112428971, 0.009557749]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.019773782, -0.006006956, 0.011794907, -0.038147177, -0.002552829, -0.031160475, 0.012288136, -0.005132772, 0.00649768]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.008700105, 0.008405344, 0.008748535, -0.038330743, -0.009835777, -0.036871602, 0.018299006, 0.002569587, 0.017471671]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.472221467, -0.203131488, 0.117937066, -0.573529422, -0.259743625, 0.24963886, -0.352806635, -0.149936146, 0.075914181]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_and_back", "source": "def forward_and_back(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    layer.forward(X)\n    dX = layer.backward(dZ)\n    dW_q, dW_k, dW_v = (layer.dW_q, layer.dW_k, layer.dW_v)\n    return (dX, dW_q, dW_k, dW_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["dX", "dW_q", "dW_k", "dW_v"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.092927167, -0.089537439, -0.085776948, 0.166183658, 0.076540145, -0.027620975, -0.237726379, 0.125975491, -0.321840288, -0.178405165, -0.253024868, 0.111760298]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.070311004, -0.043550238, 0.076621293, -0.047461434, -0.096631026, 0.059842351, -0.074754139, 0.046288232]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.444278521, 0.040150111, -0.23989084, 0.02167951, -0.086420675, 0.007796769, 0.096327379, -0.008718321]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.048920677, 0.117084737, -0.030957662, -0.118004941, 0.121063376, 0.373470282, 0.0248717, 0.085005785]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_and_back", "source": "def forward_and_back(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    layer.forward(X)\n    dX = layer.backward(dZ)\n    dW_q, dW_k, dW_v = (layer.dW_q, layer.dW_k, layer.dW_v)\n    return (dX, dW_q, dW_k, dW_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["dX", "dW_q", "dW_k", "dW_v"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.982, -0.227, -0.912, 0.913, -0.128, 0.898, 0.573, 0.733]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.043, -0.784, -0.684, 0.09]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.703765215, 0.25037967, -0.187951576, -0.475963171, 0.306195876, 0.105361508, -0.011146853, -0.178254458]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.009711261, -0.046025725, 0.004622485, -0.021907889, 0.006506822, -0.03083855, 0.011487338, -0.054443296]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.008787415, -0.007546008, 0.010792707, -0.009268009, -0.000130425, 0.000112, 0.023117913, -0.01985202]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.499145085, -0.538298251, 0.062012014, 0.069740456, -0.607222535, -0.657461135, -0.013736936, -0.009301246]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "forward_and_back", "source": "def forward_and_back(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    layer.forward(X)\n    dX = layer.backward(dZ)\n    dW_q, dW_k, dW_v = (layer.dW_q, layer.dW_k, layer.dW_v)\n    return (dX, dW_q, dW_k, dW_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["dX", "dW_q", "dW_k", "dW_v"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.467941035, 0.241552265, 0.056228466, -0.712737484, 0.025020087, -0.617975477, 0.571037082, 0.70711252, -0.01249421]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.68737951, -0.840386413, 0.004655504, -0.853303997, -0.143141212, -0.792606478, -0.752784478, 0.192311559, -0.554155914]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.980987619, -0.645242315, -0.230800762, -0.282181008, -0.689310564, 0.323219158, -0.267238356, -0.093108483, -0.144278197]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "two_steps", "source": "def two_steps(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    for inputs, learning_rate in ((X, 0.5), (1 - X, 0.2)):\n        layer.forward(inputs)\n        layer.backward(dZ)\n        layer.step(learning_rate)\n    W_q, W_k, W_v = (layer.W_q, layer.W_k, layer.W_v)\n    return (W_q, W_k, W_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["W_q", "W_k", "W_v"]}},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.261565257, -0.417576032, 0.313653406, 0.208720276, -0.911235343, 0.110074109, -0.450349551, -0.173524942]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.334129213, 0.353111959, -0.065723814, -0.703769093, 0.114868424, 0.55526809, -0.401863027, -0.548210096]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.215582589, 0.918242965, 0.988196642, 0.469417844, 0.799802466, 0.676427332, -0.217926474, -0.737295926]}], "tolerance": 1e-05, "blame": "", "script": {"type": "function", "name": "two_steps", "source": "def two_steps(AttentionLayer, X, W_q, W_k, W_v, dZ):\n    layer = AttentionLayer(W_q, W_k, W_v)\n    for inputs, learning_rate in ((X, 0.5), (1 - X, 0.2)):\n        layer.forward(inputs)\n        layer.backward(dZ)\n        layer.step(learning_rate)\n    W_q, W_k, W_v = (layer.W_q, layer.W_k, layer.W_v)\n    return (W_q, W_k, W_v)", "scope": {}, "defaults": [null, null], "own": "AttentionLayer", "work": ["AttentionLayer"], "parameters": ["X", "W_q", "W_k", "W_v", "dZ"], "results": ["W_q", "W_k", "W_v"]}}
 ],
 "steps": {"numerical_gradient": ["f", "x", "h"], "weighted_sum_backward": ["dZ", "A", "V"], "softmax_backward": ["dA", "A"], "scores_backward": ["dS", "Q", "K"], "project_backward": ["dQ", "dK", "dV", "X", "W_q", "W_k", "W_v"]},
 "step_results": [
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.795, -0.172, 0.389, -0.172, -0.9, 0.072]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.721218426, 0.278781574, 0.783332265, 0.216667735]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.524527, 0.690678, -0.353303, 0.236696, 1.497295, 0.844305]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.673230448, -0.117273415, -0.73726666, -1.327487252]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.708101798, -0.829048607, 0.336953891, -0.258898202, -0.242951393, 0.124046109]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.673230448, -0.117273415, -0.73726666, -1.327487252]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.721218426, 0.278781574, 0.783332265, 0.216667735]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.11178206, 0.11178206, 0.100173908, -0.100173908]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.11178206, 0.11178206, 0.100173908, -0.100173908]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.934517, -0.123128, -0.735382, -0.743335, 0.886893, -0.138856, 0.861138, -0.784171, -0.457774, 0.84066]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.872961, -0.142522, -0.966351, -0.627994, 0.745108, 0.83706, -0.91485, 0.286583, -0.755892, -0.789061]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.001794707, -0.03860903, 0.062634743, -0.006393679, -0.076693809, 0.001608334, 0.034599625, -0.056130358, 0.00572972, 0.068729442]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.05293756, 0.044733461, 0.001631901, 0.016651778, -0.006675347, 0.05293756, -0.044733461, -0.001631901, -0.016651778, 0.006675347]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.001794707, -0.03860903, 0.062634743, -0.006393679, -0.076693809, 0.001608334, 0.034599625, -0.056130358, 0.00572972, 0.068729442]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.05293756, 0.044733461, 0.001631901, 0.016651778, -0.006675347, 0.05293756, -0.044733461, -0.001631901, -0.016651778, 0.006675347]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.708101798, -0.829048607, 0.336953891, -0.258898202, -0.242951393, 0.124046109]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.678791471, 0.130225096, 0.973248314, 0.532706011, 0.084608754, -0.06903239, 0.077528083, 0.153410348]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.000837562, -0.018018236, 0.029230665, -0.002983831, -0.035791814, -0.002102258, -0.045225277, 0.073368163, -0.007489334, -0.089836465, 0.000786282, 0.016915065, -0.027441009, 0.002801145, 0.033600449, 0.000211934, 0.004559283, -0.007396443, 0.00075502, 0.009056657]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-0.028586283, 0.024156069, 0.000881226, 0.00899196, -0.003604687, -0.066489576, 0.056185227, 0.002049667, 0.020914633, -0.008384236, 0.01974571, -0.016685581, -0.000608699, -0.006211113, 0.002489904, 0.00455263, -0.003847078, -0.000140343, -0.001432053, 0.00057408]}, {"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.300327029, 0.309145752, -0.143510899, -0.101270858, -0.167605051, 0.047499087, 0.870430971, 0.981379131, -0.414730801, 0.359699755, 0.40254618, -0.171427035]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.446719093, 0.329430342, 0.223850565, 0.33717673, 0.34150852, 0.32131475, 0.308241824, 0.346091998, 0.345666178]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.157914, 0.638498, -0.250362, 0.123096, 0.163644, 0.070635, 0.462864, 0.183676, 0.335085]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.363849548, 0.050761767, 0.074906953, 0.65664607, 0.201509868, 0.356706332, -0.112937368, 0.053481726, 0.347247154]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.637889534, 0.286999579, -0.260230983, 0.600267702, 0.260259106, -0.175989153, 0.529842764, 0.224741315, -0.104779863]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.363849548, 0.050761767, 0.074906953, 0.65664607, 0.201509868, 0.356706332, -0.112937368, 0.053481726, 0.347247154]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.446719093, 0.329430342, 0.223850565, 0.33717673, 0.34150852, 0.32131475, 0.308241824, 0.346091998, 0.345666178]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.074968656, -0.047855424, -0.027113232, 0.084903782, -0.06943833, -0.015465453, -0.06678569, -0.01739024, 0.08417593]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.074968656, -0.047855424, -0.027113232, 0.084903782, -0.06943833, -0.015465453, -0.06678569, -0.01739024, 0.08417593]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.809165, 0.01352, 0.589576, -0.017226, -0.275523, 0.096915, -0.128274, -0.420477, -0.180275]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.661254, 0.263267, 0.709504, 0.301668, 0.065958, 0.312795, -0.318108, 0.385222, 0.020965]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.025265893, 0.003542455, 0.021739082, 0.023160595, 0.006821231, 0.022052111, -0.043985673, 0.007907924, -0.029479243]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.039124908, 0.003292327, 0.037220595, -0.020378198, 0.014893932, -0.018364935, -0.01874671, -0.018186259, -0.01885566]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.025265893, 0.003542455, 0.021739082, 0.023160595, 0.006821231, 0.022052111, -0.043985673, 0.007907924, -0.029479243]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.039124908, 0.003292327, 0.037220595, -0.020378198, 0.014893932, -0.018364935, -0.01874671, -0.018186259, -0.01885566]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.637889534, 0.286999579, -0.260230983, 0.600267702, 0.260259106, -0.175989153, 0.529842764, 0.224741315, -0.104779863]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.568683489, -0.381890327, 0.00771932, -0.599193123, -0.243521446, 0.067897192, -0.487836985, -0.112428971, 0.009557749]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.019773782, -0.006006956, 0.011794907, -0.038147177, -0.002552829, -0.031160475, 0.012288136, -0.005132772, 0.00649768]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.008700105, 0.008405344, 0.008748535, -0.038330743, -0.009835777, -0.036871602, 0.018299006, 0.002569587, 0.017471671]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.472221467, -0.203131488, 0.117937066, -0.573529422, -0.259743625, 0.24963886, -0.352806635, -0.149936146, 0.075914181]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.315781375, 0.298437553, 0.385781072, 0.278106685, 0.235626916, 0.486266399, 0.316982868, 0.307990537, 0.375026596]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.030908, -0.074642, 0.118162, 0.919631, -0.648064, -1.404095]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.000830284, 0.14295293, -0.361830668, 0.032491584, -0.538527924, 0.951765978, -0.001151992, -0.079113416, 0.208241858]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.039366466, -0.135980975, -0.031242557, -0.114071461, -0.086390977, -0.245947564]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.000830284, 0.14295293, -0.361830668, 0.032491584, -0.538527924, 0.951765978, -0.001151992, -0.079113416, 0.208241858]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.315781375, 0.298437553, 0.385781072, 0.278106685, 0.235626916, 0.486266399, 0.316982868, 0.307990537, 0.375026596]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.030786472, 0.071510306, -0.102296778, -0.086898518, -0.208172655, 0.295071173, -0.017280918, -0.040802065, 0.058082982]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.030786472, 0.071510306, -0.102296778, -0.086898518, -0.208172655, 0.295071173, -0.017280918, -0.040802065, 0.058082982]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.564598, -0.022538, 1.509071, -0.192634, 0.627286, 0.279595]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.139386, -0.492734, -0.274584, -0.334975, 0.352065, -0.744818]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.042385327, 0.026211582, 0.122440877, -0.075818698, 0.024084974, -0.01490488]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.088101354, 0.007929556, -0.211684651, 0.019149427, 0.299786005, -0.027078982]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.042385327, 0.026211582, 0.122440877, -0.075818698, 0.024084974, -0.01490488]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.088101354, 0.007929556, -0.211684651, 0.019149427, 0.299786005, -0.027078982]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.039366466, -0.135980975, -0.031242557, -0.114071461, -0.086390977, -0.245947564]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.092927167, -0.089537439, -0.085776948, 0.166183658, 0.076540145, -0.027620975, -0.237726379, 0.125975491, -0.321840288, -0.178405165, -0.253024868, 0.111760298]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.070311004, -0.043550238, 0.076621293, -0.047461434, -0.096631026, 0.059842351, -0.074754139, 0.046288232]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.444278521, 0.040150111, -0.23989084, 0.02167951, -0.086420675, 0.007796769, 0.096327379, -0.008718321]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.048920677, 0.117084737, -0.030957662, -0.118004941, 0.121063376, 0.373470282, 0.0248717, 0.085005785]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.043, -0.784, -0.684, 0.09]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.706821091, 0.293178909, 0.711551816, 0.288448184]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.126547, -0.653001, 0.017225, -0.997497]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.506511263, 0.782778323, 0.027788058, -0.10155663]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.456308135, -0.490108072, -0.184691865, -0.203891928]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.506511263, 0.782778323, 0.027788058, -0.10155663]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.706821091, 0.293178909, 0.711551816, 0.288448184]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.057249452, 0.057249452, 0.026547458, -0.026547458]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.057249452, 0.057249452, 0.026547458, -0.026547458]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.01174, 0.819375, 0.843172, 1.021181]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.877486, 1.037604, -0.557982, -0.476659]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.012933993, -0.0612996, -0.005997693, 0.028425575]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.016303182, -0.014000014, -0.016303182, 0.014000014]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.012933993, -0.0612996, -0.005997693, 0.028425575]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.016303182, -0.014000014, -0.016303182, 0.014000014]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.456308135, -0.490108072, -0.184691865, -0.203891928]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.982, -0.227, -0.912, 0.913, -0.128, 0.898, 0.573, 0.733]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [0.703765215, 0.25037967, -0.187951576, -0.475963171, 0.306195876, 0.105361508, -0.011146853, -0.178254458]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.009711261, -0.046025725, 0.004622485, -0.021907889, 0.006506822, -0.03083855, 0.011487338, -0.054443296]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.008787415, -0.007546008, 0.010792707, -0.009268009, -0.000130425, 0.000112, 0.023117913, -0.01985202]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.499145085, -0.538298251, 0.062012014, 0.069740456, -0.607222535, -0.657461135, -0.013736936, -0.009301246]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.446719093, 0.329430342, 0.223850565, 0.33717673, 0.34150852, 0.32131475, 0.308241824, 0.346091998, 0.345666178]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.157914, 0.638498, -0.250362, 0.123096, 0.163644, 0.070635, 0.462864, 0.183676, 0.335085]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.363849548, 0.050761767, 0.074906953, 0.65664607, 0.201509868, 0.356706332, -0.112937368, 0.053481726, 0.347247154]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.637889534, 0.286999579, -0.260230983, 0.600267702, 0.260259106, -0.175989153, 0.529842764, 0.224741315, -0.104779863]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.363849548, 0.050761767, 0.074906953, 0.65664607, 0.201509868, 0.356706332, -0.112937368, 0.053481726, 0.347247154]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.446719093, 0.329430342, 0.223850565, 0.33717673, 0.34150852, 0.32131475, 0.308241824, 0.346091998, 0.345666178]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.074968656, -0.047855424, -0.027113232, 0.084903782, -0.06943833, -0.015465453, -0.06678569, -0.01739024, 0.08417593]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.074968656, -0.047855424, -0.027113232, 0.084903782, -0.06943833, -0.015465453, -0.06678569, -0.01739024, 0.08417593]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.809165, 0.01352, 0.589576, -0.017226, -0.275523, 0.096915, -0.128274, -0.420477, -0.180275]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.661254, 0.263267, 0.709504, 0.301668, 0.065958, 0.312795, -0.318108, 0.385222, 0.020965]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.025265893, 0.003542455, 0.021739082, 0.023160595, 0.006821231, 0.022052111, -0.043985673, 0.007907924, -0.029479243]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.039124908, 0.003292327, 0.037220595, -0.020378198, 0.014893932, -0.018364935, -0.01874671, -0.018186259, -0.01885566]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.025265893, 0.003542455, 0.021739082, 0.023160595, 0.006821231, 0.022052111, -0.043985673, 0.007907924, -0.029479243]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.039124908, 0.003292327, 0.037220595, -0.020378198, 0.014893932, -0.018364935, -0.01874671, -0.018186259, -0.01885566]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.637889534, 0.286999579, -0.260230983, 0.600267702, 0.260259106, -0.175989153, 0.529842764, 0.224741315, -0.104779863]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.568683489, -0.381890327, 0.00771932, -0.599193123, -0.243521446, 0.067897192, -0.487836985, -0.112428971, 0.009557749]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.019773782, -0.006006956, 0.011794907, -0.038147177, -0.002552829, -0.031160475, 0.012288136, -0.005132772, 0.00649768]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.008700105, 0.008405344, 0.008748535, -0.038330743, -0.009835777, -0.036871602, 0.018299006, 0.002569587, 0.017471671]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.472221467, -0.203131488, 0.117937066, -0.573529422, -0.259743625, 0.24963886, -0.352806635, -0.149936146, 0.075914181]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.517769747, 0.339551236, 0.142679017, 0.419149631, 0.369474549, 0.21137582, 0.391903022, 0.379570484, 0.228526494]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.058024046, -1.349395317, -0.338502094, -0.171962639, -0.944072595, -0.577700737, -0.505842829, -0.964222182, -0.822069406]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.021474452, 0.137954313, 0.103691559, -1.276913916, -0.946172422, -1.099111225, 0.337198303, 0.087900218, -0.198550433]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.777721447, 0.347999908, -0.296979574, 0.643530751, 0.27724621, -0.178334639, 0.346747801, 0.146753881, -0.065685787]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.021474452, 0.137954313, 0.103691559, -1.276913916, -0.946172422, -1.099111225, 0.337198303, 0.087900218, -0.198550433]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.517769747, 0.339551236, 0.142679017, 0.419149631, 0.369474549, 0.21137582, 0.391903022, 0.379570484, 0.228526494]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.037275693, 0.029688991, 0.007586702, -0.066973301, 0.063164534, 0.003808768, 0.085066068, -0.012237015, -0.072829054]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.037275693, 0.029688991, 0.007586702, -0.066973301, 0.063164534, 0.003808768, 0.085066068, -0.012237015, -0.072829054]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.414697868, 0.971666692, -1.15380523, -0.606056918, 1.260829682, -0.674865927, -0.507548882, 1.406822392, -0.406802913]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.559070418, -1.051585166, -2.031396222, -1.218617728, -0.858723323, -1.653063739, -0.609046539, -1.181965934, -1.371133721]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.009996961, 0.002734743, 0.009377048, 0.014504745, 0.006746591, 0.015248965, -0.042351797, 0.004119657, -0.03043557]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.028953128, -0.000570783, 0.030946993, -0.042765126, 0.052696039, -0.041514285, 0.013811999, -0.052125255, 0.010567292]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.009996961, 0.002734743, 0.009377048, 0.014504745, 0.006746591, 0.015248965, -0.042351797, 0.004119657, -0.03043557]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.028953128, -0.000570783, 0.030946993, -0.042765126, 0.052696039, -0.041514285, 0.013811999, -0.052125255, 0.010567292]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.777721447, 0.347999908, -0.296979574, 0.643530751, 0.27724621, -0.178334639, 0.346747801, 0.146753881, -0.065685787]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.128, 1.948, 0.901, 1.129, 1.159, 1.339, 1.591, 0.761, 1.401]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.475886891, 0.245003478, 0.052102546, -0.711926412, 0.028276414, -0.615419763, 0.564855932, 0.710566386, -0.01524884]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.688649948, -0.845202672, 0.005625732, -0.849834629, -0.139082111, -0.788564199, -0.755149503, 0.191715206, -0.556735836]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.549889266, -0.457434256, -0.358968533, 0.222764711, -0.467128188, 0.15618057, 0.142403318, 0.084968073, -0.26395709]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.463245169, -0.09743438, 0.186953263, -0.495353796, 0.028224849, 0.240534332, -0.161018305, 0.034608746, 0.032347875]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.03972928, 0.017256065, -0.0206296, 0.004055362, 0.016281637, 0.012778572, -0.030905752, 0.017269328, -0.013773149]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.00635219, -0.024081297, 0.004851142, 0.017346842, 0.020295504, 0.020211395, -0.011825126, -0.002981763, -0.012899611]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [2.155491763, 0.939040293, -0.640838854, 2.524728597, 1.110911883, -0.835192941, 2.04820837, 0.890382781, -0.598394465]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.315781375, 0.298437553, 0.385781072, 0.278106685, 0.235626916, 0.486266399, 0.316982868, 0.307990537, 0.375026596]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.030908, -0.074642, 0.118162, 0.919631, -0.648064, -1.404095]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.000830284, 0.14295293, -0.361830668, 0.032491584, -0.538527924, 0.951765978, -0.001151992, -0.079113416, 0.208241858]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.039366466, -0.135980975, -0.031242557, -0.114071461, -0.086390977, -0.245947564]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.000830284, 0.14295293, -0.361830668, 0.032491584, -0.538527924, 0.951765978, -0.001151992, -0.079113416, 0.208241858]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.315781375, 0.298437553, 0.385781072, 0.278106685, 0.235626916, 0.486266399, 0.316982868, 0.307990537, 0.375026596]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.030786472, 0.071510306, -0.102296778, -0.086898518, -0.208172655, 0.295071173, -0.017280918, -0.040802065, 0.058082982]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.030786472, 0.071510306, -0.102296778, -0.086898518, -0.208172655, 0.295071173, -0.017280918, -0.040802065, 0.058082982]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.564598, -0.022538, 1.509071, -0.192634, 0.627286, 0.279595]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.139386, -0.492734, -0.274584, -0.334975, 0.352065, -0.744818]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.042385327, 0.026211582, 0.122440877, -0.075818698, 0.024084974, -0.01490488]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.088101354, 0.007929556, -0.211684651, 0.019149427, 0.299786005, -0.027078982]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.042385327, 0.026211582, 0.122440877, -0.075818698, 0.024084974, -0.01490488]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.088101354, 0.007929556, -0.211684651, 0.019149427, 0.299786005, -0.027078982]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.039366466, -0.135980975, -0.031242557, -0.114071461, -0.086390977, -0.245947564]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.092927167, -0.089537439, -0.085776948, 0.166183658, 0.076540145, -0.027620975, -0.237726379, 0.125975491, -0.321840288, -0.178405165, -0.253024868, 0.111760298]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.070311004, -0.043550238, 0.076621293, -0.047461434, -0.096631026, 0.059842351, -0.074754139, 0.046288232]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.444278521, 0.040150111, -0.23989084, 0.02167951, -0.086420675, 0.007796769, 0.096327379, -0.008718321]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.048920677, 0.117084737, -0.030957662, -0.118004941, 0.121063376, 0.373470282, 0.0248717, 0.085005785]}]}],
  ["weighted_sum_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.307, 0.116, -0.277, -0.55, -0.187, -0.062]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309000278, 0.342198728, 0.348800994, 0.290797829, 0.333579827, 0.375622344, 0.309026863, 0.353657551, 0.337315586]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.148170058, 0.844170137, 1.044214425, -0.219954904, 1.778031263, 2.044580574]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.450411944, 0.295059059, 0.783026944, -0.782336682, -0.168272198, -1.617033976, -0.267046349, -0.181630893, -0.459255842]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.043475937, -0.143254439, -0.053480564, -0.16570062, -0.060043499, -0.18704494]}]}],
  ["softmax_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.450411944, 0.295059059, 0.783026944, -0.782336682, -0.168272198, -1.617033976, -0.267046349, -0.181630893, -0.459255842]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309000278, 0.342198728, 0.348800994, 0.290797829, 0.333579827, 0.375622344, 0.309026863, 0.353657551, 0.337315586]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.019422176, -0.074670421, 0.094092597, 0.031607232, 0.241096792, -0.272704024, 0.010700808, 0.042454075, -0.053154884]}],
  ["scores_backward", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.019422176, -0.074670421, 0.094092597, 0.031607232, 0.241096792, -0.272704024, 0.010700808, 0.042454075, -0.053154884]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-1.295474887, -0.322112376, -2.162740716, -0.19983257, -1.384483697, -0.607938248]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.426916649, 0.172111533, -0.503862228, 0.033530463, -0.615045555, 0.396787956]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.008454154, 0.022265587, 0.023159287, -0.066950013, 0.004761174, -0.012604872]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.041020962, -0.004642482, -0.341867157, -0.035310212, 0.382888119, 0.039952695]}]}],
  ["project_backward", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.008454154, 0.022265587, 0.023159287, -0.066950013, 0.004761174, -0.012604872]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.041020962, -0.004642482, -0.341867157, -0.035310212, 0.382888119, 0.039952695]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.043475937, -0.143254439, -0.053480564, -0.16570062, -0.060043499, -0.18704494]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.898, 0.584, 1.418, 0.978, 0.214, 0.207, 1.749, 1.586, 1.897, 1.118, 1.94, 1.086]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.262844498, -0.421224881, 0.314689354, 0.205730717, -0.903684487, 0.088078825, -0.44362293, -0.193144116]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.21086074, 0.365924944, 0.00094542, -0.696839755, 0.132210338, 0.557101616, -0.43516369, -0.551640839]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.248460338, 0.814457631, 0.967478831, 0.404002471, 0.745468312, 0.505264859, -0.25643585, -0.858502892]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.110522662, -0.094820629, -0.103200083, 0.153994945, -0.028214559, -0.100888115, -0.215286082, 0.326872535, -0.196977201, -0.162230986, -0.071801104, -0.012360226]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.006396204, -0.018244247, 0.005179739, -0.014947796, 0.03775428, -0.109976421, 0.033633102, -0.098095867]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [0.616342366, 0.064064927, 0.333346173, 0.034646689, 0.086709569, 0.009167626, -0.166503315, -0.017153718]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [-0.164388749, -0.518926671, -0.103589056, -0.327076864, -0.271670773, -0.855812364, -0.192546881, -0.606034831]}]}]
 ],
 "room": 20000,
 "known": [
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5862369, 287.2491947, 175.34786, 691.4141157, 487.5267964, 802.246009]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2240582, null, 691.3493259, 487.5119236, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.263877, null, 691.4153542, 487.4875987, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2164313, null, 691.4067506, 487.4912262, null]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5643339, 287.2249206, 175.3892538, 691.4938147, 487.5188188, 802.2375122]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 286.9768172, null, 691.500542, 487.5517645, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.3351604, null, 691.4994644, 487.4333295, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2433277, null, 691.4200335, 487.4802824, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2593909, null, 691.3884543, 487.4817815, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2610511, null, 691.3600945, 487.498624, null]},
  {"is": "MistakeSignature", "ids": ["diagonal-only"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6095734, 287.208815, 175.3891179, 691.4403515, 487.4092077, 802.1847918]},
  {"is": "MistakeSignature", "ids": ["softmax-skipped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4196919, 287.1702729, 175.3387558, 691.5231702, 487.1443868, 801.9032304]},
  {"is": "MistakeSignature", "ids": ["no-shared-term"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6614934, 287.2031835, 175.3817911, 691.5188518, 487.3660956, 802.1447244]},
  {"is": "MistakeSignature", "ids": ["unweighted-sum"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5809091, 287.2608761, 175.3655717, 691.2863719, 487.8257822, 802.3993221]},
  {"is": "MistakeSignature", "ids": ["unweighted-sum"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6468616, 287.2226743, 175.3765596, 691.4007041, 487.5020507, 802.2325627]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4970313, 287.2223435, 175.3945892, 691.3275266, 487.5283643, 802.2459954]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4996995, 287.2707634, 175.3115758, 691.2252813, 487.8830901, 802.3511051]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6475199, 287.2244808, 175.3518362, 691.2332407, 487.5193141, 802.2276413]},
  {"is": "MistakeSignature", "ids": ["rows-crossed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6277497, 287.2232595, 175.3703205, 691.4036665, 487.4963652, 802.2291773]},
  {"is": "MistakeSignature", "ids": ["rows-crossed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6458271, 287.2238181, 175.3638105, 691.2335758, 487.5165944, 802.2261487]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6492195, 287.2107919, 175.3775893, 691.4610359, 487.4085632, 802.1738061]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5169874, 287.2505804, 175.2895573, 691.3824036, 487.5019133, 802.0605951]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.7950938, 287.2805823, 175.3256902, 691.376478, 487.8174843, 802.3534441]},
  {"is": "MistakeSignature", "ids": ["weight-factor-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.3665271, 287.1942277, 175.3256859, 691.4098918, 487.2452329, 801.9726986]},
  {"is": "MistakeSignature", "ids": ["softmax-sign"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6771839, 287.1801058, 175.3929934, 691.6322815, 487.2515812, 802.0564522]},
  {"is": "MistakeSignature", "ids": ["softmax-sign"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6706188, 287.2101681, 175.444305, 691.433432, 487.4922072, 802.2803197]},
  {"is": "MistakeSignature", "ids": ["softmax-again"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6187029, 287.2257353, 175.367861, 691.4012555, 487.5005211, 802.2301321]},
  {"is": "MistakeSignature", "ids": ["upstream-unused"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6515009, 287.1516522, 175.5583503, 691.5786651, 487.8571511, 802.506885]},
  {"is": "MistakeSignature", "ids": ["softmax-arguments-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4398029, 287.2119054, 175.4188791, 691.4528721, 486.7948665, 801.9314118]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6276822, 287.2181316, 175.4291241, 691.4100619, 487.5021905, 802.2235061]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2302358, null, 691.4476002, 487.4953787, null]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6311087, 287.2246687, 175.3344726, 691.4102731, 487.4997204, 802.2447548]},
  {"is": "MistakeSignature", "ids": ["extra-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2237187, null, 691.4033244, 487.5010789, null]},
  {"is": "MistakeSignature", "ids": ["transpose-misplaced"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6289796, 287.2168845, 175.3946235, 691.4167998, 487.501639, 802.2315464]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2155299, null, 691.4024643, 487.4986288, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2152985, null, 691.4178954, 487.4740654, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2379918, null, 691.4029136, 487.4898175, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2227616, null, 691.4379498, 487.4934082, null]},
  {"is": "MistakeSignature", "ids": ["own-factor"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.7114247, 287.2375103, 175.3902344, 691.4413205, 487.5022947, 802.2625351]},
  {"is": "MistakeSignature", "ids": ["own-factor"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6471863, 287.2376574, 175.489577, 691.4069168, 487.5012112, 802.2197121]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6022774, 287.2313119, 175.3553635, 691.3973813, 487.5032685, 802.2200301]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6411869, 287.2289851, 175.3355228, 691.4063349, 487.5017644, 802.2306768]},
  {"is": "MistakeSignature", "ids": ["scale-forgotten"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5913413, 287.2282656, 175.3886573, 691.3945719, 487.5017727, 802.22171]},
  {"is": "MistakeSignature", "ids": ["scale-undone"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.5329138, 287.2401214, 175.3394673, 691.3887356, 487.5085143, 802.2032599]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6415151, 287.2226446, 175.3792522, 691.4078799, 487.4985581, 802.2393924]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6171103, 287.2258766, 175.375264, 691.4035236, 487.5002755, 802.2365048]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6171103, 287.2275687, 175.3687943, 691.4035236, 487.5011918, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.3052912, null, null, 487.4909511, null]},
  {"is": "MistakeSignature", "ids": ["gradient-transposed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 934.7611757, 287.3218656, 790.8823173, 941.6545445, 487.4334605, null]},
  {"is": "MistakeSignature", "ids": ["factors-swapped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.3491968, null, null, 487.4569571, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2569008, null, null, 487.509315, null]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.7109898, 287.2931596, 175.4252745, 691.3380438, 487.4895483, 802.2524292]},
  {"is": "MistakeSignature", "ids": ["mean-for-sum"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.522671, 287.2000035, 175.3471154, 691.399362, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6055464, 287.2020345, 175.3571816, 691.422949, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4669418, 287.1946979, 175.3705035, 691.3717783, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["overwritten-not-summed"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4862314, 287.204206, 175.3133278, 691.3981738, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.4921555, 287.2116491, 175.3474727, 691.3750079, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6082505, 287.2097977, 175.3909723, 691.4001277, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["route-missing"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6272841, 287.218195, 175.3350895, 691.426361, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["weights-skipped"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.1191906, 662.5012513, 690.82016, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6370662, 287.2195601, 175.4206104, 691.3943651, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.0691284, 175.4097722, 691.3688224, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.642236, 287.2311854, 175.4426788, 691.3910179, 487.5009675, 802.2467526]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 136.0845739, 287.3043135, 175.3872453, 691.2738118, 487.4894359, 802.2431625]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [899.6747003, 863.4809832, 248.4770542, 899.50298, 468.6373921, 287.2258766, 175.3621739, 691.4163008, 487.5002755, 802.231869]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [899.6396345, 863.4099677, 248.4770542, 899.5048395, 468.6631246, 287.2258766, 175.3645679, 691.4035236, 487.5002755, 802.2317117]},
  {"is": "MistakeSignature", "ids": ["wrong-size"], "signatures": [899.5834651, 863.451809, 248.4770542, 899.5078727, 468.6478105, 287.2258766, 175.3687943, 691.4035236, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [899.5834651, 863.4099677, 248.4713861, 899.5078727, 468.6631246, 287.2222531, 175.3687943, 691.4035236, 487.499704, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.5009675, 802.2467526]},
  {"is": "MistakeSignature", "ids": ["wrong-letter"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4894359, 802.2431625]},
  {"is": "MistakeSignature", "ids": ["forward-unscaled"], "signatures": [899.4809414, 863.3444077, 248.4610075, 899.5143058, 468.6874405, 287.2146093, 175.3791282, 691.3881267, 487.4988174, 802.2317566]},
  {"is": "MistakeSignature", "ids": ["forward-unscaled"], "signatures": [899.6747003, 863.6213405, 248.4894628, 899.50298, 468.5916193, 287.2330171, 175.3621739, 691.4163008, 487.5017283, 802.231869]},
  {"is": "MistakeSignature", "ids": ["example-for-self"], "signatures": [899.5834651, 92.3073752, null, 899.1109321, null, null, 175.3783542, 691.2988715, null, 802.2449955]},
  {"is": "MistakeSignature", "ids": ["example-for-self"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3131563, 691.3232732, null, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["example-for-self"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3537051, null, null, 802.1596566]},
  {"is": "MistakeSignature", "ids": ["example-for-self"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 183.4936321, 175.6012338, null, null, 802.2251362]},
  {"is": "MistakeSignature", "ids": ["returns-example"], "signatures": [899.5834651, 113.5150902, 248.3979751, 899.2481863, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["returns-example"], "signatures": [899.5834651, 899.5834651, 899.5834651, 899.5834651, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.5002755, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["scores-for-weights"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.992051, 287.216697, 175.4470937, 691.5207667, 487.3004282, 802.637967]},
  {"is": "MistakeSignature", "ids": ["gradients-pile-up"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.5060913, 802.1996694]},
  {"is": "MistakeSignature", "ids": ["uphill"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4819098, 802.287381]},
  {"is": "MistakeSignature", "ids": ["rate-unused"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.583298, 802.3360216]},
  {"is": "MistakeSignature", "ids": ["weights-not-updated"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4858504, 802.2619138]},
  {"is": "MistakeSignature", "ids": ["weights-not-updated"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4855668, 802.2377685]},
  {"is": "MistakeSignature", "ids": ["weights-not-updated"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4982529, 802.2366585]},
  {"is": "MistakeSignature", "ids": ["weights-not-updated"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.4982352, 802.2551377]},
  {"is": "MistakeSignature", "ids": ["weights-for-gradient"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.6305163, 802.0227132]},
  {"is": "MistakeSignature", "ids": ["weights-replaced"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.7432626, 801.9131838]},
  {"is": "MistakeSignature", "ids": ["weights-replaced"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 468.6298089, 287.2258766, 175.3687943, 691.4035236, 487.7178014, 801.7843722]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.6440814, null, null, 802.1877645]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.1350395, 175.3095157, null, 487.5335275, 802.2395988]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3978704, null, null, 802.2489668]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3410133, null, null, 802.2557824]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.5183885, null, null, 802.1635929]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.17047, 175.6124542, null, 487.7463723, 802.2383338]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2295039, 175.3835, null, 487.5008315, 802.2380537]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 287.2409512, 175.865485, null, 487.725079, 802.652511]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.5152221, null, null, 802.1524976]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.2607266, null, null, 802.3599045]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.4072966, null, null, 802.2811436]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.8724863, null, null, 802.2859872]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 174.4999535, null, null, 802.3088599]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 176.9503508, null, null, 802.1709039]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3371033, null, null, 802.1541629]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, 183.4936321, 175.6012338, null, null, 802.2251362]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3890277, 691.4027735, null, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.3772087, 691.4014771, null, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.2833685, 691.3256477, null, 802.2315622]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, null, null, 175.9274515, null, null, 801.7079958]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [899.5834651, 863.5027096, 248.4770542, 899.5078727, 176.3081952, 176.3081952, 176.3081952, 176.3081952, null, 801.8325544]}
 ],
 "wins_over": {"missing-transpose": ["ignores-arguments", "wrong-order"], "extra-transpose": ["ignores-arguments", "wrong-order"], "gradient-transposed": ["ignores-arguments", "wrong-order"], "factors-swapped": ["ignores-arguments", "wrong-order"], "elementwise": ["ignores-arguments", "wrong-order"], "diagonal-only": ["ignores-arguments", "wrong-order"], "softmax-skipped": ["ignores-arguments", "wrong-order"], "no-shared-term": ["ignores-arguments", "wrong-order"], "unweighted-sum": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "rows-crossed": ["ignores-arguments", "wrong-order"], "mean-for-sum": ["ignores-arguments", "wrong-order"], "weight-factor-missing": ["ignores-arguments", "wrong-order"], "softmax-sign": ["ignores-arguments", "wrong-order"], "softmax-again": ["ignores-arguments", "wrong-order"], "upstream-unused": ["ignores-arguments", "wrong-order"], "softmax-arguments-swapped": ["ignores-arguments", "wrong-order"], "transpose-misplaced": ["missing-transpose", "extra-transpose", "ignores-arguments", "wrong-order"], "own-factor": ["ignores-arguments", "wrong-order"], "scale-forgotten": ["ignores-arguments", "wrong-order"], "scale-undone": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "wrong-size": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "overwritten-not-summed": ["ignores-arguments", "wrong-order"], "route-missing": ["ignores-arguments", "wrong-order"], "weights-skipped": ["ignores-arguments", "wrong-order"], "wrong-letter": ["ignores-arguments", "wrong-order"], "forward-unscaled": ["ignores-arguments", "wrong-order"], "example-for-self": ["ignores-arguments", "wrong-order"], "returns-example": ["ignores-arguments", "wrong-order"], "scores-for-weights": ["ignores-arguments", "wrong-order"], "gradients-pile-up": ["ignores-arguments", "wrong-order"], "uphill": ["ignores-arguments", "wrong-order"], "rate-unused": ["ignores-arguments", "wrong-order"], "weights-not-updated": ["ignores-arguments", "wrong-order"], "weights-for-gradient": ["ignores-arguments", "wrong-order"], "weights-replaced": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["diagonal-only", "divided-by-dk", "elementwise", "example-for-self", "extra-transpose", "factors-swapped", "fixed-scale", "forward-unscaled", "gradient-transposed", "gradients-pile-up", "mean-for-sum", "missing-transpose", "no-keepdims", "no-shared-term", "overwritten-not-summed", "own-factor", "rate-unused", "returns-example", "route-missing", "rows-crossed", "scale-forgotten", "scale-undone", "scores-for-weights", "softmax-again", "softmax-arguments-swapped", "softmax-sign", "softmax-skipped", "transpose-misplaced", "unweighted-sum", "uphill", "upstream-unused", "weight-factor-missing", "weights-for-gradient", "weights-not-updated", "weights-replaced", "weights-skipped", "whole-matrix", "wrong-axis", "wrong-letter", "wrong-size"], "lines": [
  "11 8 6Vc5cXbLEm9+P2pKoTA4cb7Nh1eW2LlM+LQORvZQ0mQeK6pYjAhsaw==",
  "11 0 6Vc5cXbLEm9+P2pKoTA4cTSTiFcLm7lMsrIORjJ80WSrdqhYwTlraw==",
  "11 26 6Vc5cXbLEm9+P2pKoTA4cfcOhlfeBblM2ucNRi+z0mRTZqRYiRRnaw==",
  "11 13 6Vc5cXbLEm9+P2pKoTA4cYyLiVc1hblMIJQORgit0mSMxKdYrp1qaw==",
  "11 28 6Vc5cXbLEm9+P2pKoTA4cfUliFeeZLpMLlYORgEjz2TMva5Y09xuaw==",
  "11 37 6Vc5cXbLEm9+P2pKoTA4cQ2xhlcqz7lMUsgORojGz2QZYapYiDhsaw==",
  "11 36 6Vc5cXbLEm9+P2pKoTA4cX/ehlf7irpMEIMNRiJAzmRU5K9Y3CRuaw==",
  "11 12 6Vc5cXbLEm9+P2pKoTA4cegZiVcW2LlMOB8ORhlLzmR1HapYVxZsaw==",
  "11 19 6Vc5cXbLEm9+P2pKoTA4cTrRiFcF07lM5mcORu7u0GSrzKlYuA5saw==",
  "11 10 6Vc5cXbLEm9+P2pKoTA4cR1AiVezorlMHoQORprN0WTQbahYBRxraw==",
  "11 31 6Vc5cXbLEm9+P2pKoTA4cfMph1emPbpMlSkNRl6Z0GRj9qlYGe9paw==",
  "11 25 6Vc5cXbLEm9+P2pKoTA4cXEAile8K7lMr74ORuZg1GRi/KVYQB9paw==",
  "11 23 6Vc5cXbLEm9+P2pKoTA4caGxiFeX3LlMBF8ORkrl0GR+3KlYXhNsaw==",
  "11 30 6Vc5cXbLEm9+P2pKoTA4cVcHiVcnvrhMrUcRRn+U02RwNK9YWPVvaw==",
  "11 24 6Vc5cXbLEm9+P2pKoTA4ccl4hlerprlMSSgPRvq00WRRZJ9YFAVnaw==",
  "11 11 6Vc5cXbLEm9+P2pKoTA4cfnQiFesvrlM21APRlMI0WSN36lYvuFraw==",
  "11 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAA67rlMAAAAACiZ0WTE0alYAAAAAA==",
  "11 27 6Vc5cXbLEm9+P2pKoTA4cTPWiFeUublMbsoORoUi0WT23qlYsfxraw==",
  "11 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACYtblMAAAAAEPq0GTZ16lYAAAAAA==",
  "11 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACzs7lMAAAAACwm0WQghqlYAAAAAA==",
  "11 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAB0blMAAAAAPt20WRYyqlYAAAAAA==",
  "11 15 6Vc5cXbLEm9+P2pKoTA4cZUHilcpCrpMDLoORi1+0WT72qlYvWJsaw==",
  "11 20 6Vc5cXbLEm9+P2pKoTA4cZ6EiFdm8rlM9CwORrzV0GRV4alYd/1raw==",
  "11 21 6Vc5cXbLEm9+P2pKoTA4cYuph1fwFLpMNu0NRvCy0GQa7KlYe9hraw==",
  "11 1 6Vc5cXbLEm9+P2pKoTA4cdn8iFeQ0LlMO4wORtj/0GRY2KlYjylsaw==",
  "11 39 6Vc5cXbLEm9+P2pKoTA4cSSyiFcr3blMW3wORmTu0GSM26lY1iJsaw==",
  "11 6 6Vc5cXbLEm9+P2pKoTA4cSSyiFfG47lMlGIORmTu0GRL3alYeRdsaw==",
  "11 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAS0LpMAAAAAAAAAAClo6lYAAAAAA==",
  "11 8 6Vc5cXbLEm9+P2pKoTA4ccScT3MPDbtMAPK+ahvbunPY4qdYAAAAAA==",
  "11 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACFgrtMAAAAAAAAAAA7F6lYAAAAAA==",
  "11 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAA3LbpMAAAAAAAAAACQ0qlYAAAAAA==",
  "11 10 6Vc5cXbLEm9+P2pKoTA4cTgPildNybpMlV4PRjLSz2S8bqlYgjpsaw==",
  "11 14 6Vc5cXbLEm9+P2pKoTA4cbxoiFcagLlM2DcORqg70WSM26lYeRdsaw==",
  "11 18 6Vc5cXbLEm9+P2pKoTA4cemOh1dRdblMrDEORvON0GSM26lYeRdsaw==",
  "11 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABIobdMd9MXY7E5yGSM26lYeRdsaw==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4cUXwiFc3xLlMkTQPRn3M0GSM26lYeRdsaw==",
  "11 39 TLw6cZd2Em9+P2pKhB04cVnmiFcr3blMt2IORooV0WSM26lYKwlsaw==",
  "11 6 6Vc5cTBhEW9aKWpKoTA4cboTiVfB4rlMlGIORmTu0GQe66lYeRdsaw==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GTr2alYviNsaw==",
  "11 7 bcc3cRhhEG/QAGpKwkk4cYk7iVes77lM72QORgS/0GS5CKpY1ipsaw==",
  "11 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAyI4ORqRSz2QAAAAA7RBsaw==",
  "11 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAIB4ORhTCz2QAAAAAeRdsaw==",
  "11 17 6Vc5cVLkXkKXCmlKOjo0cf3YiFcr3blMlGIORmTu0GSM26lYeRdsaw==",
  "11 22 6Vc5cXbLEm9+P2pKoTA4caFSjld0ublMHZYPRua20mQ7S6ZYJj5yaw==",
  "11 9 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GRw36lYWKlraw==",
  "11 29 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GRrsqhY6rlsaw==",
  "11 16 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GSjfKxY4uduaw==",
  "11 33 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GSaO6lYmlVsaw==",
  "11 32 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GS0cKtYOa9oaw==",
  "11 34 6Vc5cXbLEm9+P2pKoTA4cf3YiFcr3blMlGIORmTu0GRkKa1YAgBnaw==",
  "4 8 6Vc5cXbLEm9+P2pKoTA4cQAAAABjFLpMAAAAAHNT0mReU6lYAAAAAA==",
  "4 0 6Vc5cXbLEm9+P2pKoTA4cQAAAAAK1LlMAAAAAOaD0WQbJ6VYAAAAAA==",
  "4 26 6Vc5cXbLEm9+P2pKoTA4cQAAAAAtQLlMAAAAAIHJ0mSsOZpYAAAAAA==",
  "4 13 6Vc5cXbLEm9+P2pKoTA4cQAAAADkvrlMAAAAAPW20mT39KJYAAAAAA==",
  "4 28 6Vc5cXbLEm9+P2pKoTA4cQAAAAClnrpMAAAAAEkoz2RJJrhYAAAAAA==",
  "4 37 6Vc5cXbLEm9+P2pKoTA4cQAAAADHB7pMAAAAALPMz2SUNKpYAAAAAA==",
  "4 36 6Vc5cXbLEm9+P2pKoTA4cQAAAAC8xLpMAAAAAOw8zmR6e7hYAAAAAA==",
  "4 12 6Vc5cXbLEm9+P2pKoTA4cQAAAACXD7pMAAAAADhfzmRQm6lYAAAAAA==",
  "4 19 6Vc5cXbLEm9+P2pKoTA4cQAAAABQDLpMAAAAAMnz0GRnLalYAAAAAA==",
  "4 10 6Vc5cXbLEm9+P2pKoTA4cQAAAAA93LlMAAAAAIfU0WQN36RYAAAAAA==",
  "4 31 6Vc5cXbLEm9+P2pKoTA4cQAAAAAZd7pMAAAAAJyh0GTXg6lYAAAAAA==",
  "4 25 6Vc5cXbLEm9+P2pKoTA4cQAAAAAIZrlMAAAAAOVy1GRUIZ5YAAAAAA==",
  "4 23 6Vc5cXbLEm9+P2pKoTA4cQAAAADxFbpMAAAAAGfq0GScQ6lYAAAAAA==",
  "4 30 6Vc5cXbLEm9+P2pKoTA4cQAAAACq9rhMAAAAAEGf02QHuq5YAAAAAA==",
  "4 24 6Vc5cXbLEm9+P2pKoTA4cQAAAABk4LlMAAAAAAWz0WRq85RYAAAAAA==",
  "4 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADw+LlMAAAAAJcM0WTlQqlYAAAAAA==",
  "4 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAB9KLpMAAAAALWe0WS8QKlYAAAAAA==",
  "4 27 6Vc5cXbLEm9+P2pKoTA4cQAAAAC59LlMAAAAAMYm0WRjRKlYAAAAAA==",
  "4 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAw7LlMAAAAAB3v0GT7P6lYAAAAAA==",
  "4 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAB67rlMAAAAAN4q0WTV6qhYAAAAAA==",
  "4 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAA3C7pMAAAAAA550WR0MKlYAAAAAA==",
  "4 15 6Vc5cXbLEm9+P2pKoTA4cQAAAAA1R7pMAAAAACGH0WQwQ6lYAAAAAA==",
  "4 20 6Vc5cXbLEm9+P2pKoTA4cQAAAADlK7pMAAAAAFXb0GRiR6lYAAAAAA==",
  "4 21 6Vc5cXbLEm9+P2pKoTA4cQAAAAD6TrpMAAAAALm50GQlUalYAAAAAA==",
  "4 1 6Vc5cXbLEm9+P2pKoTA4cQAAAADoCbpMAAAAAC8E0WTKP6lYAAAAAA==",
  "4 39 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GRvQqlYAAAAAA==",
  "4 6 6Vc5cXbLEm9+P2pKoTA4cQAAAAAnHbpMAAAAADrz0GTnQ6lYAAAAAA==",
  "4 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAISLtMAAAAAAAAAADEFalYAAAAAA==",
  "4 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAourlMAAAAANmSu3PmPahYAAAAAA==",
  "4 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAAJgLlMAAAAAAAAAACfjqhYAAAAAA==",
  "4 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABwZLpMAAAAAAAAAAAsFalYAAAAAA==",
  "4 10 6Vc5cXbLEm9+P2pKoTA4cQAAAADMGrpMAAAAAHLlz2QCPKlYAAAAAA==",
  "4 14 6Vc5cXbLEm9+P2pKoTA4cQAAAACIublMAAAAAO0+0WRvQqlYAAAAAA==",
  "4 18 6Vc5cXbLEm9+P2pKoTA4cQAAAAC00rpMAAAAAAR10GRvQqlYAAAAAA==",
  "4 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABpWLxMAAAAABycx2RvQqlYAAAAAA==",
  "4 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAAI/blMAAAAAOvO0GRvQqlYAAAAAA==",
  "4 39 TLw6cZd2Em9+P2pKhB04cQAAAACFFrpMAAAAAGUn0WRvQqlYAAAAAA==",
  "4 6 6Vc5cTBhEW9aKWpKoTA4cQAAAAAE6LlMAAAAADrz0GSbSKlYAAAAAA==",
  "4 38 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GTmP6lYAAAAAA==",
  "4 7 bcc3cRhhEG/QAGpKwkk4cQAAAAAehblMAAAAAEO00GRDWKlYAAAAAA==",
  "4 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAHFQz2QAAAAAAAAAAA==",
  "4 17 6Vc5cVLkXkKXCmlKOjo0cQAAAACFFrpMAAAAADrz0GRvQqlYAAAAAA==",
  "4 22 6Vc5cXbLEm9+P2pKoTA4cQAAAACf9LlMAAAAAL690mRLLMhYAAAAAA==",
  "4 9 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GSJeKlYAAAAAA==",
  "4 29 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GQtR6lYAAAAAA==",
  "4 16 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GS5+qdYAAAAAA==",
  "4 33 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GSaO6lYAAAAAA==",
  "4 32 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GS0cKtYAAAAAA==",
  "4 34 6Vc5cXbLEm9+P2pKoTA4cQAAAACFFrpMAAAAADrz0GTMsKxYAAAAAA==",
  "8 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADJJbtMAAAAALWX02RNmKhYAAAAAA==",
  "8 0 6Vc5cXbLEm9+P2pKoTA4cXcciVdFJblM0VUPRj1c0mTU4qdY6k9raw==",
  "8 26 6Vc5cXbLEm9+P2pKoTA4ca4KhlenTrhMV1cPRpYP12QPRaRY0elnaw==",
  "8 13 6Vc5cXbLEm9+P2pKoTA4cZSXiVcp/LhMC2QPRm6a1WSnFadYxclqaw==",
  "8 28 6Vc5cXbLEm9+P2pKoTA4cXizhlcaPbpMPEsORoDq0GSHH69YoRtuaw==",
  "8 37 6Vc5cXbLEm9+P2pKoTA4cbCtiFeQUrlMei8PRhEUz2QBn6lY8Chsaw==",
  "8 36 6Vc5cXbLEm9+P2pKoTA4cdWSh1dvDLpMRuQORl7lzmQjAbBYi0Ruaw==",
  "8 12 6Vc5cXbLEm9+P2pKoTA4cQYxiFeoS7lML6APRtrS0mTrsqlY2UNsaw==",
  "8 19 6Vc5cXbLEm9+P2pKoTA4cT5wiFdccblM+QsPRiAq0mS+oqlYpOxraw==",
  "8 10 6Vc5cXbLEm9+P2pKoTA4cYYkiVdAKLlMF0QPRsns02TM7KdYtS5raw==",
  "8 31 6Vc5cXbLEm9+P2pKoTA4caAEhVdHIrpM7UcORnzh0WTSGatYjEtraw==",
  "8 25 6Vc5cXbLEm9+P2pKoTA4cSgTileWc7hMusMPRqV22GRT1KRYophpaw==",
  "8 23 6Vc5cXbLEm9+P2pKoTA4cXgKiFcJiblMPPoORqRT0mR4p6lY+e1raw==",
  "8 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "8 24 6Vc5cXbLEm9+P2pKoTA4cd4yiFewV7lMzPUORruy0mQBLqRYrR1paw==",
  "8 11 6Vc5cXbLEm9+P2pKoTA4cWwjiVc0gblMKdUORro70WS92qlYmspraw==",
  "8 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABTU7lMAAAAAH9K0WRyP6lYAAAAAA==",
  "8 27 6Vc5cXbLEm9+P2pKoTA4cSXDiFdoiblMVysPRpdL0GTC1alYJd5raw==",
  "8 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAChjblMAAAAAIAZ0GTHzalYAAAAAA==",
  "8 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAC0iblMAAAAAFuN0WTc26pYAAAAAA==",
  "8 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACufblMAAAAAM1Z0GTUEKpYAAAAAA==",
  "8 15 6Vc5cXbLEm9+P2pKoTA4cSEgildeh7lMyJoPRnvjz2TA7alY6lVsaw==",
  "8 20 6Vc5cXbLEm9+P2pKoTA4cYnfhlfskblMO+gORsGa0mS6+qlYn9Vraw==",
  "8 21 6Vc5cXbLEm9+P2pKoTA4cRhWg1ens7lMlMAORgE402QbYqpYZ6Zraw==",
  "8 1 6Vc5cXbLEm9+P2pKoTA4cbs+iVcYc7lMGxgPRrnQ0WSEl6lY+gxsaw==",
  "8 39 6Vc5cXbLEm9+P2pKoTA4ccG9h1dZfrlMsxAPRrcl0mRjvKlYigRsaw==",
  "8 6 6Vc5cXbLEm9+P2pKoTA4ccG9h1dahLlMRgQPRrcl0mS7z6lYSPZraw==",
  "8 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAUh7pMAAAAAAAAAADr8ahYAAAAAA==",
  "8 8 6Vc5cXbLEm9+P2pKoTA4cR4kUXN01bpMGHy/aplrvXPRZqhYAAAAAA==",
  "8 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABQRLtMAAAAAAAAAACI06hYAAAAAA==",
  "8 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADm0LlMAAAAAAAAAACG96lYAAAAAA==",
  "8 10 6Vc5cXbLEm9+P2pKoTA4cePNiVd0drpMFkQPRrt/0GRmYqlY+DRsaw==",
  "8 14 6Vc5cXbLEm9+P2pKoTA4caEJiVcGO7lMYXUPRrVf0mRjvKlYSPZraw==",
  "8 18 6Vc5cXbLEm9+P2pKoTA4cUZRhlckRrlMrrEORqes0WRjvKlYSPZraw==",
  "8 35 6Vc5cXbLEm9+P2pKoTA4cQAAAADH8bdMxCcZY+t3xmRjvKlYSPZraw==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cRqoiFduV7lM9n0PRmDA02RjvKlYSPZraw==",
  "8 39 TLw6cZd2Em9+P2pKhB04cfe0iFdZfrlMTOkORo540mRjvKlY7PRraw==",
  "8 6 6Vc5cTBhEW9aKWpKoTA4cU9iiVfpbLlMRgQPRrcl0mQivqlYSPZraw==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mT+xqlYhS5saw==",
  "8 7 bcc3cRhhEG/QAGpKwkk4cRwMildfSLlM0ioPRkmx0WTCv6lYQ/hraw==",
  "8 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAgnwQRsYS0mQAAAAAsY5saw==",
  "8 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAATdcNRiOu0WQAAAAASPZraw==",
  "8 17 6Vc5cVLkXkKXCmlKOjo0cW6DiFdZfrlMRgQPRrcl0mRjvKlYSPZraw==",
  "8 22 6Vc5cXbLEm9+P2pKoTA4cZdOj1cNEblMo1QPRv7H0mRMQb9Ybo5waw==",
  "8 9 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mTnzalYEoZraw==",
  "8 29 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mR84KhYLr1saw==",
  "8 16 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mRtVqxYybVtaw==",
  "8 33 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mSaO6lYmlVsaw==",
  "8 32 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mS0cKtYOa9oaw==",
  "8 34 6Vc5cXbLEm9+P2pKoTA4cW6DiFdZfrlMRgQPRrcl0mQtKa1YhgJnaw==",
  "5 0 6Vc5cXbLEm9+P2pKoTA4cQAAAAD16rpMAAAAAJDQ0mRK8KRYAAAAAA==",
  "5 26 6Vc5cXbLEm9+P2pKoTA4cQAAAADVabpMAAAAALoT1GTDWJtYAAAAAA==",
  "5 13 6Vc5cXbLEm9+P2pKoTA4cQAAAACn2bpMAAAAAHMF1GSoB6NYAAAAAA==",
  "5 28 6Vc5cXbLEm9+P2pKoTA4cQAAAAC2r7tMAAAAAGxe0GRbJrVYAAAAAA==",
  "5 37 6Vc5cXbLEm9+P2pKoTA4cQAAAAB5G7tMAAAAADEn0WSKU6lYAAAAAA==",
  "5 36 6Vc5cXbLEm9+P2pKoTA4cQAAAACy1LtMAAAAAHCfz2TYkbVYAAAAAA==",
  "5 12 6Vc5cXbLEm9+P2pKoTA4cQAAAACaJ7tMAAAAAK21z2QgDKlYAAAAAA==",
  "5 19 6Vc5cXbLEm9+P2pKoTA4cQAAAACmIrtMAAAAAFE80mSvYahYAAAAAA==",
  "5 10 6Vc5cXbLEm9+P2pKoTA4cQAAAAB/9bpMAAAAAEAh02T+r6RYAAAAAA==",
  "5 31 6Vc5cXbLEm9+P2pKoTA4cQAAAAB/k7tMAAAAAD3p0WRIxahYAAAAAA==",
  "5 25 6Vc5cXbLEm9+P2pKoTA4cQAAAACUhbpMAAAAAE6+1WQAyp5YAAAAAA==",
  "5 23 6Vc5cXbLEm9+P2pKoTA4cQAAAAAsLLtMAAAAAIwy0mSIb6hYAAAAAA==",
  "5 30 6Vc5cXbLEm9+P2pKoTA4cQAAAABVErpMAAAAAMjj1GQE8q1YAAAAAA==",
  "5 24 6Vc5cXbLEm9+P2pKoTA4cQAAAABX9rpMAAAAAFn90mTbCpVYAAAAAA==",
  "5 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAC2DbtMAAAAAGFU0mTNZqhYAAAAAA==",
  "5 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABhPbtMAAAAACDk0mQmfKhYAAAAAA==",
  "5 27 6Vc5cXbLEm9+P2pKoTA4cQAAAADECbtMAAAAANRt0mQGbKhYAAAAAA==",
  "5 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADBArtMAAAAALg30mSgZ6hYAAAAAA==",
  "5 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACkA7tMAAAAAAly0mQmPahYAAAAAA==",
  "5 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABwHrtMAAAAAALD0mQ7c6hYAAAAAA==",
  "5 15 6Vc5cXbLEm9+P2pKoTA4cQAAAABmXbtMAAAAADrN0mRSaahYAAAAAA==",
  "5 20 6Vc5cXbLEm9+P2pKoTA4cQAAAACZRbtMAAAAAM0i0mSzb6hYAAAAAA==",
  "5 21 6Vc5cXbLEm9+P2pKoTA4cQAAAADDbrtMAAAAAI3/0WTpc6hYAAAAAA==",
  "5 1 6Vc5cXbLEm9+P2pKoTA4cQAAAACaHrtMAAAAAHlN0mQabqhYAAAAAA==",
  "5 39 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mRybqhYAAAAAA==",
  "5 6 6Vc5cXbLEm9+P2pKoTA4cQAAAACTNLtMAAAAAMg70mS9bqhYAAAAAA==",
  "5 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABd3LpMAAAAAAAAAABH1ahYAAAAAA==",
  "5 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACYcbtMAAAAACVHu3O8tqhYAAAAAA==",
  "5 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADg6LlMAAAAAAAAAACLQ6hYAAAAAA==",
  "5 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAClh7lMAAAAAAAAAABoFqlYAAAAAA==",
  "5 10 6Vc5cXbLEm9+P2pKoTA4cQAAAABEvrpMAAAAADSb0GS+9ahYAAAAAA==",
  "5 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAAEzLpMAAAAAN2J0mRybqhYAAAAAA==",
  "5 18 6Vc5cXbLEm9+P2pKoTA4cQAAAADBgbtMAAAAAHSX0WRybqhYAAAAAA==",
  "5 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAxXb1MAAAAANe/x2RybqhYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAAGEbtMAAAAAOEX0mRybqhYAAAAAA==",
  "5 39 TLw6cZd2Em9+P2pKhB04cQAAAAD4LLtMAAAAAJj/0WRybqhYAAAAAA==",
  "5 6 6Vc5cTBhEW9aKWpKoTA4cQAAAADHHbtMAAAAAMg70mS5ZahYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mQiZahYAAAAAA==",
  "5 7 bcc3cRhhEG/QAGpKwkk4cQAAAAC2ALtMAAAAAMKF0mQnVqhYAAAAAA==",
  "5 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAI5C0GQAAAAAAAAAAA==",
  "5 17 6Vc5cVLkXkKXCmlKOjo0cQAAAAD4LLtMAAAAAMg70mRybqhYAAAAAA==",
  "5 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAClCbtMAAAAAMsH1GSpT8JYAAAAAA==",
  "5 9 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mRRc6hYAAAAAA==",
  "5 29 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mTYE6pYAAAAAA==",
  "5 16 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mSqqqVYAAAAAA==",
  "5 33 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mSaO6lYAAAAAA==",
  "5 32 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mS0cKtYAAAAAA==",
  "5 34 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4LLtMAAAAAMg70mQCfaxYAAAAAA==",
  "2 0 6Vc5cXbLEm9+P2pKoTA4cQAAAADu5rlMAAAAABHw0GR6sKdYAAAAAA==",
  "2 26 6Vc5cXbLEm9+P2pKoTA4cQAAAABme7lMAAAAADtj0GQsW6NYAAAAAA==",
  "2 13 6Vc5cXbLEm9+P2pKoTA4cQAAAAAy3rlMAAAAABbX0GRDlaZYAAAAAA==",
  "2 28 6Vc5cXbLEm9+P2pKoTA4cQAAAAALWrpMAAAAAEy6z2TvLq1YAAAAAA==",
  "2 37 6Vc5cXbLEm9+P2pKoTA4cQAAAAAq77lMAAAAALze0GTEIqpYAAAAAA==",
  "2 36 6Vc5cXbLEm9+P2pKoTA4cQAAAAC6RLpMAAAAAFT3z2QcGK9YAAAAAA==",
  "2 12 6Vc5cXbLEm9+P2pKoTA4cQAAAACy/rlMAAAAAPHJz2RiT6lYAAAAAA==",
  "2 19 6Vc5cXbLEm9+P2pKoTA4cQAAAAAWBbpMAAAAAGOK0GR7PqlYAAAAAA==",
  "2 10 6Vc5cXbLEm9+P2pKoTA4cQAAAAAl67lMAAAAAJGw0GT0aadYAAAAAA==",
  "2 31 6Vc5cXbLEm9+P2pKoTA4cQAAAAAJBrpMAAAAANEU0GQNW6pYAAAAAA==",
  "2 25 6Vc5cXbLEm9+P2pKoTA4cQAAAAAyt7lMAAAAAGQk0WTNR6RYAAAAAA==",
  "2 23 6Vc5cXbLEm9+P2pKoTA4cQAAAAB0BLpMAAAAALV00GSwJalYAAAAAA==",
  "2 30 6Vc5cXbLEm9+P2pKoTA4cQAAAAAMArlMAAAAAL5902THya5YAAAAAA==",
  "2 24 6Vc5cXbLEm9+P2pKoTA4cQAAAABz7blMAAAAAPDj0GS2E6RYAAAAAA==",
  "2 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABozrlMAAAAAD3Q0GRn/qhYAAAAAA==",
  "2 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABcIbpMAAAAAOy50WSEeqlYAAAAAA==",
  "2 27 6Vc5cXbLEm9+P2pKoTA4cQAAAADA0blMAAAAAMId0WRiG6lYAAAAAA==",
  "2 8 6Vc5cXbLEm9+P2pKoTA4cQAAAABmDLpMAAAAANDR0GSZPalYAAAAAA==",
  "2 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACXE7pMAAAAAIX40GSrDKpYAAAAAA==",
  "2 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAD58rlMAAAAAAqk0WQjg6lYAAAAAA==",
  "2 15 6Vc5cXbLEm9+P2pKoTA4cQAAAADb6blMAAAAAAzK0WSSDalYAAAAAA==",
  "2 20 6Vc5cXbLEm9+P2pKoTA4cQAAAABvCbpMAAAAAB5R0GSeEqlYAAAAAA==",
  "2 21 6Vc5cXbLEm9+P2pKoTA4cQAAAAAfEbpMAAAAAEkB0GR456hYAAAAAA==",
  "2 1 6Vc5cXbLEm9+P2pKoTA4cQAAAABtArpMAAAAAKmy0GRAOqlYAAAAAA==",
  "2 39 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GS2K6lYAAAAAA==",
  "2 6 6Vc5cXbLEm9+P2pKoTA4cQAAAABcBrpMAAAAACaK0GT+I6lYAAAAAA==",
  "2 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACwA7pMAAAAAAAAAAAn0KhYAAAAAA==",
  "2 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAD7X7pMAAAAAKHruXNP/ahYAAAAAA==",
  "2 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACKK7pMAAAAAAAAAAAnDqlYAAAAAA==",
  "2 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAB/BrpMAAAAAAAAAABi2ahYAAAAAA==",
  "2 10 6Vc5cXbLEm9+P2pKoTA4cQAAAABOUrpMAAAAAMqUz2TlMalYAAAAAA==",
  "2 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAAMF7pMAAAAAJD80GS2K6lYAAAAAA==",
  "2 18 6Vc5cXbLEm9+P2pKoTA4cQAAAADb9LlMAAAAADYU0GS2K6lYAAAAAA==",
  "2 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAhn7lMAAAAAG1OyWS2K6lYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAAKB7pMAAAAAGIT0GS2K6lYAAAAAA==",
  "2 39 TLw6cZd2Em9+P2pKhB04cQAAAAD/BLpMAAAAAD9O0GS2K6lYAAAAAA==",
  "2 6 6Vc5cTBhEW9aKWpKoTA4cQAAAACy8blMAAAAACaK0GTJLalYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GQWBalYAAAAAA==",
  "2 7 bcc3cRhhEG/QAGpKwkk4cQAAAAA7yLlMAAAAAADZ0GT/NKlYAAAAAA==",
  "2 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAEjC0WQAAAAAAAAAAA==",
  "2 17 6Vc5cVLkXkKXCmlKOjo0cQAAAAD/BLpMAAAAACaK0GS2K6lYAAAAAA==",
  "2 22 6Vc5cXbLEm9+P2pKoTA4cQAAAACb9rlMAAAAAF7C0WTBObhYAAAAAA==",
  "2 9 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GTHQ6lYAAAAAA==",
  "2 29 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GQKdKlYAAAAAA==",
  "2 16 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GQNu6hYAAAAAA==",
  "2 33 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GSaO6lYAAAAAA==",
  "2 32 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GS0cKtYAAAAAA==",
  "2 34 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/BLpMAAAAACaK0GSy+6xYAAAAAA==",
  "0 28 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 37 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 36 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 12 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 19 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 10 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 23 6Vc5cXbLEm9+P2pKoTA4cZzriFcLPrlMg/sORjZi0WR8A6hYBSlraw==",
  "0 11 6Vc5cXbLEm9+P2pKoTA4cdT1iFfpMLlMbbMPRrjY0WQLGKhYOmdraw==",
  "0 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAD8hblMAAAAAAlc0WRhYqhYAAAAAA==",
  "0 27 6Vc5cXbLEm9+P2pKoTA4cTQciVczJ7lMDWQPRoJe0mTGDqhYZkZraw==",
  "0 8 6Vc5cXbLEm9+P2pKoTA4cQAAAABPWrlMAAAAAA3I0GS4X6hYAAAAAA==",
  "0 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAAPNLlMAAAAAIzZ0GT9WKhYAAAAAA==",
  "0 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACFV7lMAAAAAJAs0WT+M6lYAAAAAA==",
  "0 15 6Vc5cXbLEm9+P2pKoTA4ccR0ilclG7lMuYoPRhRN02T8C6hYEc1raw==",
  "0 20 6Vc5cXbLEm9+P2pKoTA4ccpuiFdEI7lMk+kORlJ40WTiKadY+bFqaw==",
  "0 21 6Vc5cXbLEm9+P2pKoTA4cWnhhlc177hM0ccORl6q0WRGv6VYxRJqaw==",
  "0 1 6Vc5cXbLEm9+P2pKoTA4cdqNiVcaT7lMLBcPRsw70WRYnKhY+3xraw==",
  "0 39 6Vc5cXbLEm9+P2pKoTA4cSjWiFdvP7lM1w8PRuBU0WQ4EKhYZF1raw==",
  "0 6 6Vc5cXbLEm9+P2pKoTA4cSjWiFfuNrlMvgMPRuBU0WTWx6dYWChraw==",
  "0 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACZX7pMAAAAAAAAAADYrKdYAAAAAA==",
  "0 8 6Vc5cXbLEm9+P2pKoTA4cbqvUHOK1rpMmKe+anQmvHPEa6dYAAAAAA==",
  "0 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABlE7tMAAAAAAAAAAD2SqZYAAAAAA==",
  "0 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABgxblMAAAAAAAAAAA7TahYAAAAAA==",
  "0 10 6Vc5cXbLEm9+P2pKoTA4cZcxilfQYrpMEYIPRh1T0GTXA6hY8uZraw==",
  "0 14 6Vc5cXbLEm9+P2pKoTA4cRekiVcb+rhM6BYPRuAU0WQ4EKhYWChraw==",
  "0 18 6Vc5cXbLEm9+P2pKoTA4cYgeh1fWCLlMabAORl7u0GQ4EKhYWChraw==",
  "0 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABIArhMMGcYY+MmyGQ4EKhYWChraw==",
  "0 38 6Vc5cXbLEm9+P2pKoTA4cQ+biVdiULlMgMQPRh0t0WQ4EKhYWChraw==",
  "0 39 TLw6cZd2Em9+P2pKhB04cd5XiVdvP7lMyegORnmV0WQ4EKhY4yZraw==",
  "0 6 6Vc5cTBhEW9aKWpKoTA4cdrUiVfpMblMvgMPRuBU0WTXF6hYWChraw==",
  "0 38 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WTIhadYHuhraw==",
  "0 7 bcc3cRhhEG/QAGpKwkk4caJNildbFrlM+ioPRq8A0WRSLKhYZC5raw==",
  "0 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAn+MORl0x0mQAAAAAT2dsaw==",
  "0 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAhnsORmsT0GQAAAAAWChraw==",
  "0 17 6Vc5cVLkXkKXCmlKOjo0cSU0iVdvP7lMvgMPRuBU0WQ4EKhYWChraw==",
  "0 22 6Vc5cXbLEm9+P2pKoTA4cYrOj1eYYLlMaJUPRoEZ0mSho6hYCOdsaw==",
  "0 9 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WTVMqhYjrtqaw==",
  "0 29 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WS0S7JYh6Jtaw==",
  "0 16 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQNE7VYLx1raw==",
  "0 33 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WSaO6lYmlVsaw==",
  "0 32 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WS0cKtYOa9oaw==",
  "0 34 6Vc5cXbLEm9+P2pKoTA4cSU0iVdvP7lMvgMPRuBU0WQwCK1YIAZnaw==",
  "26 28 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 37 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 36 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 12 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 19 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 10 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 23 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 11 6Vc5cXbLEm9+P2pKoTA4cQHmhVf7kLhMmZoQRkrW1GTTP6RYgN1oaw==",
  "26 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAAO47lMAAAAAAXM0mT6q6RYAAAAAA==",
  "26 27 6Vc5cXbLEm9+P2pKoTA4ca4KhlenTrhMV1cPRpYP12QPRaRY0elnaw==",
  "26 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAEM7lMAAAAAPMa0GQaeaVYAAAAAA==",
  "26 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAC9arhMAAAAAGFs0GQ34KNYAAAAAA==",
  "26 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACQKLlMAAAAAA7Y0WQ8vKdYAAAAAA==",
  "26 15 6Vc5cXbLEm9+P2pKoTA4cbpYjVcG/7dMBZwPRorN2mRRJ6RYvJFqaw==",
  "26 20 6Vc5cXbLEm9+P2pKoTA4cV0tg1cyBrhMaRcORqs702QOTqFY1B1kaw==",
  "26 21 6Vc5cXbLEm9+P2pKoTA4cYWhflcGy7ZMgQsORvgZ1GTjHZ9YcY5gaw==",
  "26 1 6Vc5cXbLEm9+P2pKoTA4cWQXiFcZ/bhMnXEORiQi0mQdB6ZYYJ1oaw==",
  "26 39 6Vc5cXbLEm9+P2pKoTA4cbS4hFfhqLhMJ1wORmKY0mTDBaRYmvtnaw==",
  "26 6 6Vc5cXbLEm9+P2pKoTA4cbS4hFcKebhMBD8ORmKY0mQyF6NYftxmaw==",
  "26 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADYQLpMAAAAAAAAAACXoqNYAAAAAA==",
  "26 8 6Vc5cXbLEm9+P2pKoTA4cdP/THMaK7xMhEW7auLwvXOOmqZYAAAAAA==",
  "26 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADh6LpMAAAAAAAAAABbpKBYAAAAAA==",
  "26 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACVCrpMAAAAAAAAAABvYqRYAAAAAA==",
  "26 10 6Vc5cXbLEm9+P2pKoTA4caDSh1d3qrpMVigPRhBv0WQhw6NYAm9qaw==",
  "26 14 6Vc5cXbLEm9+P2pKoTA4cSSyiFfsq7dM0U0ORp5l0WTDBaRYftxmaw==",
  "26 18 6Vc5cXbLEm9+P2pKoTA4cXG5hFcAhLhMXOgNRjBH0mTDBaRYftxmaw==",
  "26 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAOe7hM2JwVYw70yGTDBaRYftxmaw==",
  "26 38 6Vc5cXbLEm9+P2pKoTA4cccfiFc6AblM1lgQRrjd0WTDBaRYftxmaw==",
  "26 39 TLw6cZd2Em9+P2pKhB04cddahlfhqLhMQSYORiPR0mTDBaRYjc1maw==",
  "26 6 6Vc5cTBhEW9aKWpKoTA4cQWGhleLmbhMBD8ORmKY0mTcEaRYftxmaw==",
  "26 38 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mQcIKJYOqVqaw==",
  "26 7 bcc3cRhhEG/QAGpKwkk4cWeyhledebhMMWIORhlR0mS3LqRYTPJmaw==",
  "26 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAr90NRps0z2QAAAAATe1taw==",
  "26 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAZ/UPRhY10WQAAAAAftxmaw==",
  "26 17 6Vc5cVLkXkKXCmlKOjo0cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 22 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mTDBaRYftxmaw==",
  "26 9 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mSeYqRYAiFmaw==",
  "26 29 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mQZNspYUBlxaw==",
  "26 16 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mSxFcZYmsZeaw==",
  "26 33 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mSaO6lYmlVsaw==",
  "26 32 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mS0cKtYOa9oaw==",
  "26 34 6Vc5cXbLEm9+P2pKoTA4cWxOhlfhqLhMBD8ORmKY0mREp6pYTzdnaw==",
  "13 28 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 37 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 36 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 12 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 19 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 10 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 23 6Vc5cXbLEm9+P2pKoTA4cezqiFfvKblMzNoORkAp0mTGXqdY4JNqaw==",
  "13 11 6Vc5cXbLEm9+P2pKoTA4cYcwiVfnDrlMMkMQRjY202RDbKdYfshqaw==",
  "13 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAB0mLlMAAAAAOAr0WRp5KdYAAAAAA==",
  "13 27 6Vc5cXbLEm9+P2pKoTA4cUyliVdp/7hMB7EPRgHj02QFY6dY5WRqaw==",
  "13 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAkSrlMAAAAAL3Z0GQT0KdYAAAAAA==",
  "13 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABiGblMAAAAAJIE0WR+BahYAAAAAA==",
  "13 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAyULlMAAAAAEvH0GTPO6lYAAAAAA==",
  "13 15 6Vc5cXbLEm9+P2pKoTA4cbUYi1fS7rhMwRYQRnUH1WTYWqdYkQ5raw==",
  "13 20 6Vc5cXbLEm9+P2pKoTA4cfSbiVeO+bhMssYORi4p02SSKqZY+f5paw==",
  "13 21 6Vc5cXbLEm9+P2pKoTA4cZZaiFcvnLhMg6EORtsJ1GTbYqRYY15paw==",
  "13 1 6Vc5cXbLEm9+P2pKoTA4cQ7/iVcOQ7lMMwEPRoIU0mSnM6hYPf5qaw==",
  "13 39 6Vc5cXbLEm9+P2pKoTA4cQraiVdwKblMK/cORoSH0mTQZ6dYENJqaw==",
  "13 6 6Vc5cXbLEm9+P2pKoTA4cQraiVc3G7lMH+cORoSH0mS6AadY1Itqaw==",
  "13 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAucrpMAAAAAAAAAAAtu6ZYAAAAAA==",
  "13 8 6Vc5cXbLEm9+P2pKoTA4celTUHN4NrtMBT+9apP3vXPw+qZYAAAAAA==",
  "13 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABTILtMAAAAAAAAAACOBKVYAAAAAA==",
  "13 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAC64blMAAAAAAAAAAAYbKdYAAAAAA==",
  "13 10 6Vc5cXbLEm9+P2pKoTA4cUK8ildBf7pM6FUPRuZT0WRSQqdY4Zhraw==",
  "13 14 6Vc5cXbLEm9+P2pKoTA4cdorildlrrhMICwPRlt50WTQZ6dY1Itqaw==",
  "13 18 6Vc5cXbLEm9+P2pKoTA4cbpPiFcb97hMv5EORhkk0mTQZ6dY1Itqaw==",
  "13 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAQE7hMzLcXYzsjyGTQZ6dY1Itqaw==",
  "13 38 6Vc5cXbLEm9+P2pKoTA4cWvpildBRrlM+pAQRuzO0mTQZ6dY1Itqaw==",
  "13 39 TLw6cZd2Em9+P2pKhB04cVg9ildwKblMs8oORgyO0mTQZ6dYbYtqaw==",
  "13 6 6Vc5cTBhEW9aKWpKoTA4cUwEi1eZGrlMH+cORoSH0mSncadY1Itqaw==",
  "13 38 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTcj6ZYCJVraw==",
  "13 7 bcc3cRhhEG/QAGpKwkk4cXezi1dY+7hM6Q4PRkd+0mQJjadYbZJqaw==",
  "13 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAgBgPRvhQ0mQAAAAA4OFtaw==",
  "13 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAWgUPRr9k0WQAAAAA1Itqaw==",
  "13 17 6Vc5cVLkXkKXCmlKOjo0cfX+iVdwKblMH+cORoSH0mTQZ6dY1Itqaw==",
  "13 22 6Vc5cXbLEm9+P2pKoTA4cdq+j1e/RrlM9GcPRonS0mSSrKhYY5dqaw==",
  "13 9 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mSDl6dYiBdqaw==",
  "13 29 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mTpV7hYduhuaw==",
  "13 16 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mQ3obpY2jBqaw==",
  "13 33 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mSaO6lYmlVsaw==",
  "13 32 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mS0cKtYOa9oaw==",
  "13 34 6Vc5cXbLEm9+P2pKoTA4cfX+iVdwKblMH+cORoSH0mQm1axYig9naw==",
  "28 31 6Vc5cXbLEm9+P2pKoTA4casWilc2t7tMhVgNRqpZzmQInblYFF5waw==",
  "28 25 6Vc5cXbLEm9+P2pKoTA4cSh9ilctQLhMahsPRn/21WRgt6JYZsVmaw==",
  "28 23 6Vc5cXbLEm9+P2pKoTA4cUakiVftILpMuIUORp1Rz2RiXa5Y2U5uaw==",
  "28 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "28 24 6Vc5cXbLEm9+P2pKoTA4cX6ig1ehf7lM460PRktb0GROy5FYQ7Zkaw==",
  "28 11 6Vc5cXbLEm9+P2pKoTA4cYKbild5BbpMuqQPRrxWzmSuja5YLPVsaw==",
  "28 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABdbblMAAAAALwX0mQDj6xYAAAAAA==",
  "28 27 6Vc5cXbLEm9+P2pKoTA4cS32iVdyEbpMRRsPRmqtzWQhqa5YFyxuaw==",
  "28 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADnXrlMAAAAAJrR0GQrKq1YAAAAAA==",
  "28 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4rrlMAAAAAF1i0WS6UKtYAAAAAA==",
  "28 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACKvrlMAAAAANMY0mRFo6lYAAAAAA==",
  "28 15 6Vc5cXbLEm9+P2pKoTA4ccLLiVdY/rpMu5QORuoUzWTwuq5YcD9taw==",
  "28 20 6Vc5cXbLEm9+P2pKoTA4cVVnhldghbpMzG0ORrkvzmQFibJYzmBvaw==",
  "28 21 6Vc5cXbLEm9+P2pKoTA4cWBuglfZVbtMzScORo4bzWTM9rlYCY1waw==",
  "28 1 6Vc5cXbLEm9+P2pKoTA4cTB+iVf+w7lMZ9QORkuPz2TCMKxYM79taw==",
  "28 39 6Vc5cXbLEm9+P2pKoTA4cUGyh1fMCrpMbMMORmT7zmR2a65YVABuaw==",
  "28 6 6Vc5cXbLEm9+P2pKoTA4cUGyh1d8MLpMxKcORmT7zmSJp69YWm5uaw==",
  "28 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADAM7tMAAAAAAAAAABa6a5YAAAAAA==",
  "28 8 6Vc5cXbLEm9+P2pKoTA4cSsNVXPpkrpM1w+/ao+TuHMWsqxYAAAAAA==",
  "28 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADH2btMAAAAAAAAAADeVbJYAAAAAA==",
  "28 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADmGbpMAAAAAAAAAADCbK5YAAAAAA==",
  "28 10 6Vc5cXbLEm9+P2pKoTA4cXjRilfdj7pMf6MPRrkXzmT7m61Y1CRtaw==",
  "28 14 6Vc5cXbLEm9+P2pKoTA4cfp0h1ee57lMfVgORlvY0GR2a65YWm5uaw==",
  "28 18 6Vc5cXbLEm9+P2pKoTA4cWihhle4zLlMw1QORndvzmR2a65YWm5uaw==",
  "28 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAANgbdMvc0XY4NKx2R2a65YWm5uaw==",
  "28 38 6Vc5cXbLEm9+P2pKoTA4ccIliFcssLlMGTUPRsGDzmR2a65YWm5uaw==",
  "28 39 TLw6cZd2Em9+P2pKhB04cZ6viFfMCrpMwoEORtJdz2R2a65Y7HJuaw==",
  "28 6 6Vc5cTBhEW9aKWpKoTA4cXZziFco9rlMxKcORmT7zmTFZq5YWm5uaw==",
  "28 38 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmQthbBYoJpsaw==",
  "28 7 bcc3cRhhEG/QAGpKwkk4cQNLiFf2yrlM99wORrCCzmSlYa5YRGRuaw==",
  "28 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAEtAORg7ey2QAAAAAhU5qaw==",
  "28 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAHkgNRhmxzWQAAAAAWm5uaw==",
  "28 17 6Vc5cVLkXkKXCmlKOjo0cS3EiFfMCrpMxKcORmT7zmR2a65YWm5uaw==",
  "28 22 6Vc5cXbLEm9+P2pKoTA4cVvZhVdXdblMeNQPRq3tzmR3A61YZmpwaw==",
  "28 9 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmQ1Vq5YEvBtaw==",
  "28 29 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmQ0mpVYFUdqaw==",
  "28 16 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmT69JBYDwR1aw==",
  "28 33 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmSaO6lYmlVsaw==",
  "28 32 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmS0cKtYOa9oaw==",
  "28 34 6Vc5cXbLEm9+P2pKoTA4cS3EiFfMCrpMxKcORmT7zmSvTaxY0gNnaw==",
  "37 31 6Vc5cXbLEm9+P2pKoTA4ca5Tg1eZu7lMWZ8ORqRTzmTVKapYrc1qaw==",
  "37 25 6Vc5cXbLEm9+P2pKoTA4caLyilfb2bhMLrwORqRP1WSVeKVY7Shqaw==",
  "37 23 6Vc5cXbLEm9+P2pKoTA4cbTfh1cJf7lMDCIPRpzzz2RkqalYbtxraw==",
  "37 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "37 24 6Vc5cXbLEm9+P2pKoTA4cVdtiVcXU7lM8t4ORjXA0WTayqRYqWdpaw==",
  "37 11 6Vc5cXbLEm9+P2pKoTA4ccUUiFdPqrlMyEUPRpcH0WRPDKpYCa9saw==",
  "37 4 6Vc5cXbLEm9+P2pKoTA4cQAAAADEV7lMAAAAAOigz2TomKlYAAAAAA==",
  "37 27 6Vc5cXbLEm9+P2pKoTA4cdK+h1clnLlMtdMORsNl0mQ/4qlYeqJsaw==",
  "37 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACSablMAAAAAMAe0GS/zKlYAAAAAA==",
  "37 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACKV7lMAAAAAJQizmQlP6lYAAAAAA==",
  "37 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADZcblMAAAAAIRA0GSuuqlYAAAAAA==",
  "37 15 6Vc5cXbLEm9+P2pKoTA4ceZgiVfThrlMdHIPRlhY1GTI9alYOUVtaw==",
  "37 20 6Vc5cXbLEm9+P2pKoTA4cSyPhFd6gLlM1AYPRt8Hz2R2P6pYHNRraw==",
  "37 21 6Vc5cXbLEm9+P2pKoTA4cYnUf1f+lLlMfe4ORvA2zmRO5apYV09raw==",
  "37 1 6Vc5cXbLEm9+P2pKoTA4cUbRiFdGbblMfyYPRtAE0GQ8rKlY9jZsaw==",
  "37 39 6Vc5cXbLEm9+P2pKoTA4caIQhldIdLlMdiEPRiecz2Ss4alY3Cxsaw==",
  "37 6 6Vc5cXbLEm9+P2pKoTA4caIQhlcGeLlMHRkPRiecz2RO/qlYaxdsaw==",
  "37 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAB1f7pMAAAAAAAAAAAaqqlYAAAAAA==",
  "37 8 6Vc5cXbLEm9+P2pKoTA4cRTPT3P5r7pMZle/asRwuXOEmahYAAAAAA==",
  "37 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADuNLtMAAAAAAAAAADtnKhYAAAAAA==",
  "37 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADG4LlMAAAAAAAAAABbRKpYAAAAAA==",
  "37 10 6Vc5cXbLEm9+P2pKoTA4cd+1iFf+ZrpMBqoPRiGDz2TRoKlY3llsaw==",
  "37 14 6Vc5cXbLEm9+P2pKoTA4casriVcfQ7lMgvsORmdBz2Ss4alYaxdsaw==",
  "37 18 6Vc5cXbLEm9+P2pKoTA4cepIhVdGOblMu8UORmZIz2Ss4alYaxdsaw==",
  "37 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAC+5bdMYMcXY0gEyWSs4alYaxdsaw==",
  "37 38 6Vc5cXbLEm9+P2pKoTA4cbNMh1duX7lMCnIPRlorz2Ss4alYaxdsaw==",
  "37 39 TLw6cZd2Em9+P2pKhB04cSCAh1dIdLlMngUPRn0J0GSs4alYIvpraw==",
  "37 6 6Vc5cTBhEW9aKWpKoTA4cVqJh1d7Y7lMHRkPRiecz2Te96lYaxdsaw==",
  "37 38 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2S5E6pYTcRsaw==",
  "37 7 bcc3cRhhEG/QAGpKwkk4cXSKh1dcQblMZDYPRvcFz2QPMKpYNFpsaw==",
  "37 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAQpUORjg22WQAAAAA+btqaw==",
  "37 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAp2YORuOEzmQAAAAAaxdsaw==",
  "37 17 6Vc5cVLkXkKXCmlKOjo0cYd8h1dIdLlMHRkPRiecz2Ss4alYaxdsaw==",
  "37 22 6Vc5cXbLEm9+P2pKoTA4cU4rjVfwbLlMfKcPRixT0WScgq9YrFVxaw==",
  "37 9 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2Ry8qlY55draw==",
  "37 29 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2SNEqdY41praw==",
  "37 16 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2Q5u6hYRG9taw==",
  "37 33 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2SaO6lYmlVsaw==",
  "37 32 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2S0cKtYOa9oaw==",
  "37 34 6Vc5cXbLEm9+P2pKoTA4cYd8h1dIdLlMHRkPRiecz2T+KK1YYQhnaw==",
  "36 31 6Vc5cXbLEm9+P2pKoTA4cR7YhlesOrxM+PQKRiM5zGQ437tYLoNraw==",
  "36 25 6Vc5cXbLEm9+P2pKoTA4cX5rile6DbhMueEPRuy81mQFeKJYmw9oaw==",
  "36 23 6Vc5cXbLEm9+P2pKoTA4ca7th1fARLpMKyYORnElzmRsMK9Yh6htaw==",
  "36 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "36 24 6Vc5cXbLEm9+P2pKoTA4cRU1hVdqoblMa00PRmKW0WQIKqBYq4Joaw==",
  "36 11 6Vc5cXbLEm9+P2pKoTA4cVTqh1fLVrpMM/QORnGMz2QVqq9Yzcluaw==",
  "36 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAA7eLlMAAAAAO5vzmRYFK1YAAAAAA==",
  "36 27 6Vc5cXbLEm9+P2pKoTA4cbO+h1f1RLpM+W4ORgb+0GRcVq9Y2uFuaw==",
  "36 8 6Vc5cXbLEm9+P2pKoTA4cQAAAABHeblMAAAAALdgz2Rxy61YAAAAAA==",
  "36 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADrxrlMAAAAAMo/zGQnkKxYAAAAAA==",
  "36 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABngrlMAAAAAPR7z2QI86pYAAAAAA==",
  "36 15 6Vc5cXbLEm9+P2pKoTA4cTgeiVfXyLpMOrEPRjUp02QZmK9YyHJvaw==",
  "36 20 6Vc5cXbLEm9+P2pKoTA4cQ13hVc8xrpMykUNRtbrzGStPbRYUtdtaw==",
  "36 21 6Vc5cXbLEm9+P2pKoTA4cSFGg1cUv7tMeIoMRst0y2QA+rxY3sFtaw==",
  "36 1 6Vc5cXbLEm9+P2pKoTA4cTrZiFeb2rlMnD4ORjzjzmSJpaxY4XNtaw==",
  "36 39 6Vc5cXbLEm9+P2pKoTA4cWNkhldrMbpMthYORsEMzmRSS69Y+45taw==",
  "36 6 6Vc5cXbLEm9+P2pKoTA4cWNkhldhX7pM2NQNRsEMzmRDxrBYAbJtaw==",
  "36 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABiIrtMAAAAAAAAAACrTq9YAAAAAA==",
  "36 8 6Vc5cXbLEm9+P2pKoTA4cbi/UHPEUrpMmwS/atj0tnOa2axYAAAAAA==",
  "36 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADHnrtMAAAAAAAAAAAr3q9YAAAAAA==",
  "36 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACMPrpMAAAAAAAAAACHxa5YAAAAAA==",
  "36 10 6Vc5cXbLEm9+P2pKoTA4cZDhiFc8krpMGVcPRrl+zmRe4K1YJChtaw==",
  "36 14 6Vc5cXbLEm9+P2pKoTA4cbviiFcNHrpM240NRjQizmRSS69YAbJtaw==",
  "36 18 6Vc5cXbLEm9+P2pKoTA4ca2WhVc88blMrYENRtezzWRSS69YAbJtaw==",
  "36 35 6Vc5cXbLEm9+P2pKoTA4cQAAAACzr7dMBL4WY/8IyWRSS69YAbJtaw==",
  "36 38 6Vc5cXbLEm9+P2pKoTA4cdGQhlcVqrlMdiIORmnAzWRSS69YAbJtaw==",
  "36 39 TLw6cZd2Em9+P2pKhB04cTGIh1drMbpMnuANRhNUzmRSS69Y7rptaw==",
  "36 6 6Vc5cTBhEW9aKWpKoTA4cX+Lh1eVHbpM2NQNRsEMzmSUP69YAbJtaw==",
  "36 38 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmSCorFYfpdtaw==",
  "36 7 bcc3cRhhEG/QAGpKwkk4cfiJh1el87lMmMsNRqO3zWQGHK9YW7Rtaw==",
  "36 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAbKgPRn/d22QAAAAAWoNpaw==",
  "36 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAACS0NRhY5zWQAAAAAAbJtaw==",
  "36 17 6Vc5cVLkXkKXCmlKOjo0cfSGh1drMbpM2NQNRsEMzmRSS69YAbJtaw==",
  "36 22 6Vc5cXbLEm9+P2pKoTA4cQN2jVdOXrlMy3sQRodc0mSzOLBYQMl3aw==",
  "36 9 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmTQLK9YYCFtaw==",
  "36 29 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmQJq5VY5E5naw==",
  "36 16 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmS7uZFYM8Zwaw==",
  "36 33 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmSaO6lYmlVsaw==",
  "36 32 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmS0cKtYOa9oaw==",
  "36 34 6Vc5cXbLEm9+P2pKoTA4cfSGh1drMbpM2NQNRsEMzmQ/JKxYfRNnaw==",
  "12 31 6Vc5cXbLEm9+P2pKoTA4ccEdiFfWtrlMTOYMRk2PzGSag6lYri5oaw==",
  "12 25 6Vc5cXbLEm9+P2pKoTA4cZ0CileX1LhMEVsPRveO1mSeW6VY9Hhpaw==",
  "12 23 6Vc5cXbLEm9+P2pKoTA4cfCmiVdffrlMm40ORnpJzmQhialYz75raw==",
  "12 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "12 24 6Vc5cXbLEm9+P2pKoTA4cW1VhlduRrlMpEcPRoUF0WSN5aVYbxlqaw==",
  "12 11 6Vc5cXbLEm9+P2pKoTA4cV/PiFdFg7lMXPgPRtRE0GTUzalYLFRsaw==",
  "12 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAD2q7lMAAAAANNLz2TX6alYAAAAAA==",
  "12 27 6Vc5cXbLEm9+P2pKoTA4cWFliVdeablMsW0PRt1Q0mQMqqlYVrlraw==",
  "12 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADuXblMAAAAAIAz0GQYialYAAAAAA==",
  "12 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAD7G7lMAAAAACYczWQY4qdYAAAAAA==",
  "12 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACqSrlMAAAAAHGU0GRXIalYAAAAAA==",
  "12 15 6Vc5cXbLEm9+P2pKoTA4cWf4ile2oLlMDJwPRnnR1GS/rKlY3rdsaw==",
  "12 20 6Vc5cXbLEm9+P2pKoTA4ccOgiVeujblM2CoORpMJzWQLC6pYjq1raw==",
  "12 21 6Vc5cXbLEm9+P2pKoTA4cUEOiVeHp7lM1dkNRgyBy2Q2papYoIdraw==",
  "12 1 6Vc5cXbLEm9+P2pKoTA4cbTRiVdPcrlMlqsORrf9zmQjlqlYgOxraw==",
  "12 39 6Vc5cXbLEm9+P2pKoTA4cba4iVehfLlMeJUORtkrzmRSvqlYRuFraw==",
  "12 6 6Vc5cXbLEm9+P2pKoTA4cba4iVf9gblMHHIORtkrzmTq1KlYuc9raw==",
  "12 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAD5zbpMAAAAAAAAAADX/KlYAAAAAA==",
  "12 8 6Vc5cXbLEm9+P2pKoTA4ceVOUXO467pMUq69ajw1t3MHm6hYAAAAAA==",
  "12 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACoT7tMAAAAAAAAAADsyqhYAAAAAA==",
  "12 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAvCLpMAAAAAAAAAACmqalYAAAAAA==",
  "12 10 6Vc5cXbLEm9+P2pKoTA4cSK+ildugrpMRGAPRkCszmRlb6lYvSNsaw==",
  "12 14 6Vc5cXbLEm9+P2pKoTA4cTuziVd9JrlM5mgORnQIzmRSvqlYuc9raw==",
  "12 18 6Vc5cXbLEm9+P2pKoTA4caWxh1cPQ7lMrB0ORiDfzWRSvqlYuc9raw==",
  "12 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAk4rdMbVYXY53YyWRSvqlYuc9raw==",
  "12 38 6Vc5cXbLEm9+P2pKoTA4cWzpiVcJbrlMKwoPRvPIzGRSvqlYuc9raw==",
  "12 39 TLw6cZd2Em9+P2pKhB04cRPjiVehfLlMGmYORqhyzmRSvqlYEMxraw==",
  "12 6 6Vc5cTBhEW9aKWpKoTA4cWI7ildtbblMHHIORtkrzmQ+v6lYuc9raw==",
  "12 38 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmTD+alYgVlsaw==",
  "12 7 bcc3cRhhEG/QAGpKwkk4caCLildcTblM84cORpzazWTEtKlYWtZraw==",
  "12 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAABGENRlEi0mQAAAAASedpaw==",
  "12 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAOL4ORgG/zGQAAAAAuc9raw==",
  "12 17 6Vc5cVLkXkKXCmlKOjo0cWDIiVehfLlMHHIORtkrzmRSvqlYuc9raw==",
  "12 22 6Vc5cXbLEm9+P2pKoTA4caFFjlfXYblMSQoQRlGJ0mTJrapYeMBpaw==",
  "12 9 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmRT1alYtkpraw==",
  "12 29 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmSEb6hYethsaw==",
  "12 16 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmRfFqtYhIVtaw==",
  "12 33 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmSaO6lYmlVsaw==",
  "12 32 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmS0cKtYOa9oaw==",
  "12 34 6Vc5cXbLEm9+P2pKoTA4cWDIiVehfLlMHHIORtkrzmRPKa1YRhJnaw==",
  "19 31 6Vc5cXbLEm9+P2pKoTA4ca3Ah1eEurlMwaMNRiNz0GTNT6lYh01paw==",
  "19 25 6Vc5cXbLEm9+P2pKoTA4cblFildE2bhMXRAPRhFC1GSVsqVYcDtpaw==",
  "19 23 6Vc5cXbLEm9+P2pKoTA4cb5UiVdQfblMe7MORly80GSAb6lYHNZraw==",
  "19 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "19 24 6Vc5cXbLEm9+P2pKoTA4cdGmhldnRLlM1W8PRpaF0WRJk55YNQVnaw==",
  "19 11 6Vc5cXbLEm9+P2pKoTA4cYmAiVfwW7lMqOwPRhLf0GSeaKlYhZRraw==",
  "19 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABMj7lMAAAAAENy0WSrV6lYAAAAAA==",
  "19 27 6Vc5cXbLEm9+P2pKoTA4cUR9iVc4WLlMoFcPRlj50GQ7aKlYgLxraw==",
  "19 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADEWblMAAAAAN3A0GSEYalYAAAAAA==",
  "19 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABJUblMAAAAABX+0GSPCKlYAAAAAA==",
  "19 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACVcrlMAAAAAB9M0WRdUalYAAAAAA==",
  "19 15 6Vc5cXbLEm9+P2pKoTA4ccPNilcBoblMzDgPRl5Z0WTFaalYIRtsaw==",
  "19 20 6Vc5cXbLEm9+P2pKoTA4cZIFiVeZhblMnYoORs+t0GSYZqlYQbRraw==",
  "19 21 6Vc5cXbLEm9+P2pKoTA4cQHXh1c4m7lMQlUORlyM0GTnbKlYJolraw==",
  "19 1 6Vc5cXbLEm9+P2pKoTA4cTqtiVeQb7lMsOAORm3W0GQnZKlYlfBraw==",
  "19 39 6Vc5cXbLEm9+P2pKoTA4cftEiVfcd7lM8tEORpLF0GStZKlYKeZraw==",
  "19 6 6Vc5cXbLEm9+P2pKoTA4cftEiVcqfLlMULoORpLF0GQhZalYudVraw==",
  "19 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAGrLpMAAAAAAAAAACRPqlYAAAAAA==",
  "19 8 6Vc5cXbLEm9+P2pKoTA4cTw6UnOu6rpMlCS+avFMu3MRa6hYAAAAAA==",
  "19 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAAjWLtMAAAAAAAAAAAGxKhYAAAAAA==",
  "19 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAC47LlMAAAAAAAAAAC6jalYAAAAAA==",
  "19 10 6Vc5cXbLEm9+P2pKoTA4cd7CilejfrpMrH4PRm3Fz2StRKlYHiZsaw==",
  "19 14 6Vc5cXbLEm9+P2pKoTA4cSsPiVcEJblMfKoORqAR0WStZKlYudVraw==",
  "19 18 6Vc5cXbLEm9+P2pKoTA4cUFhh1dWQLlMOWYORitW0GStZKlYudVraw==",
  "19 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAD74LdM0aYXY/zdx2StZKlYudVraw==",
  "19 38 6Vc5cXbLEm9+P2pKoTA4cTWUiVd2aLlMm8YPRryh0GStZKlYudVraw==",
  "19 39 TLw6cZd2Em9+P2pKhB04cSiYiVfcd7lMQZ8ORk730GStZKlYnNlraw==",
  "19 6 6Vc5cTBhEW9aKWpKoTA4cZz7iVcfaLlMULoORpLF0GTyYKlYudVraw==",
  "19 38 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GS0X6lYvQxsaw==",
  "19 7 bcc3cRhhEG/QAGpKwkk4ceRbilecR7lMWOMORqKJ0GS/W6lYQdJraw==",
  "19 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAj/8ORsKsz2QAAAAAyhBsaw==",
  "19 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAFSQORgGMz2QAAAAAudVraw==",
  "19 17 6Vc5cVLkXkKXCmlKOjo0cSZ7iVfcd7lMULoORpLF0GStZKlYudVraw==",
  "19 22 6Vc5cXbLEm9+P2pKoTA4caLXjVfxY7lM+sUPRo200mSBd65YDM1qaw==",
  "19 9 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GQXfKlY11lraw==",
  "19 29 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GRZPalY4/1saw==",
  "19 16 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GSBbapYSqhtaw==",
  "19 33 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GSaO6lYmlVsaw==",
  "19 32 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GS0cKtYOa9oaw==",
  "19 34 6Vc5cXbLEm9+P2pKoTA4cSZ7iVfcd7lMULoORpLF0GQmKa1YsQNnaw==",
  "10 31 6Vc5cXbLEm9+P2pKoTA4cXvkhlf4EblMjv8NRq+G0WRWmKVY/s1naw==",
  "10 25 6Vc5cXbLEm9+P2pKoTA4cT4gileMC7lMufYORnpn02SGyqZYthlqaw==",
  "10 23 6Vc5cXbLEm9+P2pKoTA4cZsgiVcwR7lM4swORkxy0WQwCahYngBraw==",
  "10 30 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "10 24 6Vc5cXbLEm9+P2pKoTA4cZAbiFflNLlMhhQPRugG0mRmVqRYE/toaw==",
  "10 11 6Vc5cXbLEm9+P2pKoTA4cZYyiVdEK7lM1QwQRv8K0mQ4E6hYXhlraw==",
  "10 4 6Vc5cXbLEm9+P2pKoTA4cQAAAADPlrlMAAAAAJtN0WRHYahYAAAAAA==",
  "10 27 6Vc5cXbLEm9+P2pKoTA4cRWTiVd2H7lMa34PRp5x0mRWC6hYruFqaw==",
  "10 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACQT7lMAAAAAGXL0GTdU6hYAAAAAA==",
  "10 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADeLrlMAAAAALr/0GQ2XahYAAAAAA==",
  "10 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADnXLlMAAAAAGwI0WTtRqlYAAAAAA==",
  "10 15 6Vc5cXbLEm9+P2pKoTA4cbb2ildhL7lMsbwPRig702RjB6hYkIFraw==",
  "10 20 6Vc5cXbLEm9+P2pKoTA4cbN2iVevLrlMf7AORtjq0WSBLadYjpFqaw==",
  "10 21 6Vc5cXbLEm9+P2pKoTA4cTEliFfW/LhMMIUORqhM0mSD2aVY1hNqaw==",
  "10 1 6Vc5cXbLEm9+P2pKoTA4ccDbiVfpU7lMYfUORtF00WQ0mahYmFNraw==",
  "10 39 6Vc5cXbLEm9+P2pKoTA4ceKtiVcoR7lMmekORqyl0WSzDahYeDJraw==",
  "10 6 6Vc5cXbLEm9+P2pKoTA4ceKtiVf5P7lMtdYORqyl0WSPxqdYbv1qaw==",
  "10 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAC2ibpMAAAAAAAAAADaiKdYAAAAAA==",
  "10 8 6Vc5cXbLEm9+P2pKoTA4cRtDUXMyIrtMT7m9at2ivHM7XKdYAAAAAA==",
  "10 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAD9NrtMAAAAAAAAAAD4G6ZYAAAAAA==",
  "10 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABu6rlMAAAAAAAAAAArIKhYAAAAAA==",
  "10 10 6Vc5cXbLEm9+P2pKoTA4cdvIileqgrpMg2kPRpyL0GRT66dYcMtraw==",
  "10 14 6Vc5cXbLEm9+P2pKoTA4cQisiVfk1bhMs/UORotF0WSzDahYbv1qaw==",
  "10 18 6Vc5cXbLEm9+P2pKoTA4cZrrh1cBE7lMD4IORhk+0WSzDahYbv1qaw==",
  "10 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABrArhMl7oXYw4EyGSzDahYbv1qaw==",
  "10 38 6Vc5cXbLEm9+P2pKoTA4cURRilciUrlMCDcQRvy20WSzDahYbv1qaw==",
  "10 39 TLw6cZd2Em9+P2pKhB04cef/iVcoR7lM7LoORhXC0WSzDahY7P1qaw==",
  "10 6 6Vc5cTBhEW9aKWpKoTA4cTafilebOLlMtdYORqyl0WRIE6hYbv1qaw==",
  "10 38 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WRreqdY9MNraw==",
  "10 7 bcc3cRhhEG/QAGpKwkk4cawvi1f6GblMEv8ORuuC0WT7I6hYAP9qaw==",
  "10 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAjwMPRgBl0WQAAAAA3E1taw==",
  "10 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAlKIORp120GQAAAAAbv1qaw==",
  "10 17 6Vc5cVLkXkKXCmlKOjo0cQTPiVcoR7lMtdYORqyl0WSzDahYbv1qaw==",
  "10 22 6Vc5cXbLEm9+P2pKoTA4cWOmj1cTT7lMiJEPRu2w0mSL2qdYKLVqaw==",
  "10 9 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WRCNahY64Zqaw==",
  "10 29 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WSqebNYXUVuaw==",
  "10 16 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WSITrZYjkRraw==",
  "10 33 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WSaO6lYmlVsaw==",
  "10 32 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WS0cKtYOa9oaw==",
  "10 34 6Vc5cXbLEm9+P2pKoTA4cQTPiVcoR7lMtdYORqyl0WQeAa1YXQlnaw==",
  "31 23 6Vc5cXbLEm9+P2pKoTA4cQJFiFcLxblM+scNRmBz0GSCjqlYtjBqaw==",
  "31 11 6Vc5cXbLEm9+P2pKoTA4cdgIh1facblMZgUPRiv10GSohqlY9GBqaw==",
  "31 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABNAbpMAAAAAJrt0WTzR6lYAAAAAA==",
  "31 27 6Vc5cXbLEm9+P2pKoTA4cW14h1dIYrlMeKkNRrx60WSKhalYs9Rpaw==",
  "31 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAA0ZrlMAAAAAKgx0GTQfKlYAAAAAA==",
  "31 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAAOablMAAAAANyM0GRr66dYAAAAAA==",
  "31 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADan7lMAAAAACqR0WSWDqlYAAAAAA==",
  "31 15 6Vc5cXbLEm9+P2pKoTA4cU1djFfVbLpMVa0MRtfd0mRzkKlYq0Vtaw==",
  "31 20 6Vc5cXbLEm9+P2pKoTA4cdl2hVeMNrpMwC4NRkc50GQKd6lYAWhnaw==",
  "31 21 6Vc5cXbLEm9+P2pKoTA4cck1gVcjq7pM6QQNRtLpz2SsT6lY9/Zkaw==",
  "31 1 6Vc5cXbLEm9+P2pKoTA4caHoiFcgrrlMx9sNRmyb0GTqdKlYPIlqaw==",
  "31 39 6Vc5cXbLEm9+P2pKoTA4cd6phleU4rlMBLUNRoRy0GRZeqlY5xJqaw==",
  "31 6 6Vc5cXbLEm9+P2pKoTA4cd6phldt/blM1X4NRoRy0GT/eqlYM0Npaw==",
  "31 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADBd7tMAAAAAAAAAAAQ5qlYAAAAAA==",
  "31 8 6Vc5cXbLEm9+P2pKoTA4cbJLUXM7GLxMCvW+agbGunMpZKhYAAAAAA==",
  "31 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADFDLxMAAAAAAAAAAC/+qhYAAAAAA==",
  "31 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAD7srpMAAAAAAAAAAAHk6lYAAAAAA==",
  "31 10 6Vc5cXbLEm9+P2pKoTA4cReKiVeGH7tMRr4PRvB5z2S2YalYt99raw==",
  "31 14 6Vc5cXbLEm9+P2pKoTA4cWgdiFeu07hMxzUMRowC0WRZeqlYM0Npaw==",
  "31 18 6Vc5cXbLEm9+P2pKoTA4ccG1hVcIrblMiywNRqQE0GRZeqlYM0Npaw==",
  "31 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAX8rdMTg4VY6Dfx2RZeqlYM0Npaw==",
  "31 38 6Vc5cXbLEm9+P2pKoTA4cQoViFdobblMGJwNRnke0GRZeqlYM0Npaw==",
  "31 39 TLw6cZd2Em9+P2pKhB04cVPIh1eU4rlMiYYNRjSq0GRZeqlYfp1paw==",
  "31 6 6Vc5cTBhEW9aKWpKoTA4cVbFh1db3rlM1X4NRoRy0GRmaqlYM0Npaw==",
  "31 38 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GTRfKlYSP1raw==",
  "31 7 bcc3cRhhEG/QAGpKwkk4cUbJh1ch17lM1XgNRpUs0GQZP6lYE+1oaw==",
  "31 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAA8RoORgjYzWQAAAAA+Elqaw==",
  "31 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAArYEMRnQ8z2QAAAAAM0Npaw==",
  "31 17 6Vc5cVLkXkKXCmlKOjo0cXvKh1eU4rlM1X4NRoRy0GRZeqlYM0Npaw==",
  "31 22 6Vc5cXbLEm9+P2pKoTA4cSVRg1dxxblMUCkNRlaf0WR04aBYmuNtaw==",
  "31 9 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GQNl6lYiW1oaw==",
  "31 29 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GQ1SahYbERqaw==",
  "31 16 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GSf+qhYAeljaw==",
  "31 33 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GSaO6lYmlVsaw==",
  "31 32 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GS0cKtYOa9oaw==",
  "31 34 6Vc5cXbLEm9+P2pKoTA4cXvKh1eU4rlM1X4NRoRy0GQfJK1Ynwhnaw==",
  "25 23 6Vc5cXbLEm9+P2pKoTA4cTiZiFfo0bhMJgMPRj+T02QOjKVY+k9paw==",
  "25 11 6Vc5cXbLEm9+P2pKoTA4cVOtiVeAubhMcuQQRgFq1WRMqqVYSONpaw==",
  "25 4 6Vc5cXbLEm9+P2pKoTA4cQAAAACBnLlMAAAAACHp0GQUd6ZYAAAAAA==",
  "25 27 6Vc5cXbLEm9+P2pKoTA4cc66iVcfnrhMiUcQRhV/1mS+oqVYMgxpaw==",
  "25 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAgOLlMAAAAAPD+0GTlbKZYAAAAAA==",
  "25 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAC01rhMAAAAACUY0WQ7/aZYAAAAAA==",
  "25 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAA/KblMAAAAAHZN0GRQEKlYAAAAAA==",
  "25 15 6Vc5cXbLEm9+P2pKoTA4cexLi1d0K7hMkSERRv0d2GRziqVYFJ9paw==",
  "25 20 6Vc5cXbLEm9+P2pKoTA4cfHxiVd0V7hMjvwORniH1WS8pKNYUTdoaw==",
  "25 21 6Vc5cXbLEm9+P2pKoTA4cTubiFdxdbdMxNwORs4v12RIPKFYehBnaw==",
  "25 1 6Vc5cXbLEm9+P2pKoTA4cdM0ilcvELlMhSIPRlpS02SuFKdYe/1paw==",
  "25 39 6Vc5cXbLEm9+P2pKoTA4cTciildKz7hMshwPRppC1GR9qKVYVq9paw==",
  "25 6 6Vc5cXbLEm9+P2pKoTA4cTciild6q7hM4RIPRppC1GTm+6RYBDNpaw==",
  "25 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAC6KrpMAAAAAAAAAADip6RYAAAAAA==",
  "25 8 6Vc5cXbLEm9+P2pKoTA4cet7TnMBcrtM29u7aiCEwHMEc6ZYAAAAAA==",
  "25 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABY27pMAAAAAAAAAAAqiqJYAAAAAA==",
  "25 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAB2xrlMAAAAAAAAAACbbKVYAAAAAA==",
  "25 10 6Vc5cXbLEm9+P2pKoTA4cRijilfSc7pMnBsPRtLg0mTDYaVYxwFraw==",
  "25 14 6Vc5cXbLEm9+P2pKoTA4cdgBi1cjOLhMHskPRj/b0WR9qKVYBDNpaw==",
  "25 18 6Vc5cXbLEm9+P2pKoTA4cYLwiFe4orhMLrsORnHe02R9qKVYBDNpaw==",
  "25 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAD4RLhMJLIXY+NlyGR9qKVYBDNpaw==",
  "25 38 6Vc5cXbLEm9+P2pKoTA4cebui1eiIblMSZMRRoHe1GR9qKVYBDNpaw==",
  "25 39 TLw6cZd2Em9+P2pKhB04cUeLildKz7hMwfYORqEf1GR9qKVY0i9paw==",
  "25 6 6Vc5cTBhEW9aKWpKoTA4cWp/i1c+v7hM4RIPRppC1GQewKVYBDNpaw==",
  "25 38 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GRkHaRY1Ppqaw==",
  "25 7 bcc3cRhhEG/QAGpKwkk4cSpLjFclnbhMOjUPRmxn1GQa/aVYjFlpaw==",
  "25 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAIlgPRlOK0mQAAAAAV3Nvaw==",
  "25 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAuCYQRqwy02QAAAAABDNpaw==",
  "25 17 6Vc5cVLkXkKXCmlKOjo0cUA8ildKz7hM4RIPRppC1GR9qKVYBDNpaw==",
  "25 22 6Vc5cXbLEm9+P2pKoTA4cTgXj1edKrlMXPcORpAU02ReO6tYL1Vsaw==",
  "25 9 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GSG76VYIsFoaw==",
  "25 29 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GQV98NYDfRvaw==",
  "25 16 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GRplcJYZ/Jmaw==",
  "25 33 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GSaO6lYmlVsaw==",
  "25 32 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GS0cKtYOa9oaw==",
  "25 34 6Vc5cXbLEm9+P2pKoTA4cUA8ildKz7hM4RIPRppC1GSO8atY5y5naw==",
  "23 30 6Vc5cXbLEm9+P2pKoTA4cc3uiVffSbhMlbgRRtXR02TuB69YbTFwaw==",
  "23 24 6Vc5cXbLEm9+P2pKoTA4cX+LhVc2SLlM6TUPRh0c0WQ1rp5YTnxnaw==",
  "23 11 6Vc5cXbLEm9+P2pKoTA4cZ5aiVcEZrlMgZUPRnLZ0GQYf6lYfr5raw==",
  "23 4 6Vc5cXbLEm9+P2pKoTA4cQAAAABEkLlMAAAAADqD0WROXqlYAAAAAA==",
  "23 27 6Vc5cXbLEm9+P2pKoTA4cepYiVd5YblMPBkPRqP30GRwe6lY/txraw==",
  "23 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAB9XLlMAAAAANG20GQEcqlYAAAAAA==",
  "23 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABGWblMAAAAAPj80GRh+qhYAAAAAA==",
  "23 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAA8d7lMAAAAAFxX0WSSVKlYAAAAAA==",
  "23 15 6Vc5cXbLEm9+P2pKoTA4cWH1ilclr7lMue8ORn9m0WSmfqlYa1psaw==",
  "23 20 6Vc5cXbLEm9+P2pKoTA4cVy0iFdxlrlM0XoORoqg0GQ0galYxadraw==",
  "23 21 6Vc5cXbLEm9+P2pKoTA4cU4gh1d5uLlMyToORrZ50GSBlqlYFVtraw==",
  "23 1 6Vc5cXbLEm9+P2pKoTA4cbSdiVcfdblMmdoORsDP0GTQbalYZvpraw==",
  "23 39 6Vc5cXbLEm9+P2pKoTA4cUIMiVeHgblMocoORii80GTpdKlYTu5raw==",
  "23 6 6Vc5cXbLEm9+P2pKoTA4cUIMiVcIiLlMtbAORii80GSveKlYdNlraw==",
  "23 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABCtLpMAAAAAAAAAABhTalYAAAAAA==",
  "23 8 6Vc5cXbLEm9+P2pKoTA4cTU2UnOy9bpMf7u+aik+u3NkcKhYAAAAAA==",
  "23 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADeYLtMAAAAAAAAAAAiyahYAAAAAA==",
  "23 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABG+LlMAAAAAAAAAACzmalYAAAAAA==",
  "23 10 6Vc5cXbLEm9+P2pKoTA4cTauilcoh7pMKpAPRs26z2R2SqlYgC9saw==",
  "23 14 6Vc5cXbLEm9+P2pKoTA4cb3xiFe+JrlMsIIORgwU0WTpdKlYdNlraw==",
  "23 18 6Vc5cXbLEm9+P2pKoTA4cW9Dh1fJSblMfF0ORmhM0GTpdKlYdNlraw==",
  "23 35 6Vc5cXbLEm9+P2pKoTA4cQAAAADd4rdMgcoXY33ax2TpdKlYdNlraw==",
  "23 38 6Vc5cXbLEm9+P2pKoTA4cRZ9iVcBablMGk4PRjCT0GTpdKlYdNlraw==",
  "23 39 TLw6cZd2Em9+P2pKhB04cZFtiVeHgblMb5oORjfy0GTpdKlYPt5raw==",
  "23 6 6Vc5cTBhEW9aKWpKoTA4cTm2iVeuc7lMtbAORii80GQLc6lYdNlraw==",
  "23 38 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GSLeqlYnxtsaw==",
  "23 7 bcc3cRhhEG/QAGpKwkk4cQ38iVf3VrlMsNAORgZ50GTccKlYkdJraw==",
  "23 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAUdwORl4Oz2QAAAAA/i1saw==",
  "23 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAnu0NRgCCz2QAAAAAdNlraw==",
  "23 17 6Vc5cVLkXkKXCmlKOjo0cc9XiVeHgblMtbAORii80GTpdKlYdNlraw==",
  "23 9 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GQ9i6lYmFpraw==",
  "23 29 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GSLKqlYza5saw==",
  "23 16 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GRfvqpYolZtaw==",
  "23 33 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GSaO6lYmlVsaw==",
  "23 32 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GS0cKtYOa9oaw==",
  "23 34 6Vc5cXbLEm9+P2pKoTA4cc9XiVeHgblMtbAORii80GQkKa1YWwNnaw==",
  "30 11 6Vc5cXbLEm9+P2pKoTA4cbHAiVcDNbhM0MgRRsFy02SbBq9YSdpvaw==",
  "30 4 6Vc5cXbLEm9+P2pKoTA4cQAAAADsdrlMAAAAAOL20mThi61YAAAAAA==",
  "30 27 6Vc5cXbLEm9+P2pKoTA4cazNiVenOLhMH8ARRnB002QM8a5Ymvlvaw==",
  "30 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAP7lMAAAAAK5t0mRIBa5YAAAAAA==",
  "30 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADApbhMAAAAACIV1GQcnK1YAAAAAA==",
  "30 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAACK7lMAAAAAOJ10mQBL6tYAAAAAA==",
  "30 15 6Vc5cXbLEm9+P2pKoTA4cWmTiVcInrdMlewPRvww02QsJK9YeGRuaw==",
  "30 20 6Vc5cXbLEm9+P2pKoTA4cY+liVdbnrdMUVUSRpZj1GR3+bFYxUBxaw==",
  "30 21 6Vc5cXbLEm9+P2pKoTA4ca1NiVdcTLZMryUTRjSf1WQ5EbVYGkNyaw==",
  "30 1 6Vc5cXbLEm9+P2pKoTA4cQ/biVe7zrhMNv0QRta90mQBuaxY/A1vaw==",
  "30 39 6Vc5cXbLEm9+P2pKoTA4cerFiVckYLhMeDkRRilx02T/5a5YAHNvaw==",
  "30 6 6Vc5cXbLEm9+P2pKoTA4cerFiVfoJLhMzpgRRilx02QH8a9YhRJwaw==",
  "30 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABCf7lMAAAAAAAAAAAtu65YAAAAAA==",
  "30 8 6Vc5cXbLEm9+P2pKoTA4cUf8UXPR2LpMt8u8aql6v3PqCqpYAAAAAA==",
  "30 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADVbrpMAAAAAAAAAAAq+qxYAAAAAA==",
  "30 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACHIblMAAAAAAAAAADi7KtYAAAAAA==",
  "30 10 6Vc5cXbLEm9+P2pKoTA4cR7NilcjB7pMCbkPRvys0WSqPKtY2Kltaw==",
  "30 14 6Vc5cXbLEm9+P2pKoTA4cYOziVd2NLhMab0SRmyi0mT/5a5YhRJwaw==",
  "30 18 6Vc5cXbLEm9+P2pKoTA4ceqOh1ejL7hMnUMRRpf40mT/5a5YhRJwaw==",
  "30 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAzRrhM17obYxUEyGT/5a5YhRJwaw==",
  "30 38 6Vc5cXbLEm9+P2pKoTA4cYNMiVdvBLlMC1UURpTq0mT/5a5YhRJwaw==",
  "30 39 TLw6cZd2Em9+P2pKhB04cbPpiVckYLhMLZARRsLk02T/5a5YxiVwaw==",
  "30 6 6Vc5cTBhEW9aKWpKoTA4caEkilfxWbhMzpgRRilx02Rv065YhRJwaw==",
  "30 38 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02RJD7FYTfBtaw==",
  "30 7 bcc3cRhhEG/QAGpKwkk4cYBhildrULhMTKURRvnF0mTqpK5Yq/Rvaw==",
  "30 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAQEMQRh5X1mQAAAAAPINoaw==",
  "30 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAndoRRgWX0WQAAAAAhRJwaw==",
  "30 17 6Vc5cVLkXkKXCmlKOjo0ce3XiVckYLhMzpgRRilx02T/5a5YhRJwaw==",
  "30 22 6Vc5cXbLEm9+P2pKoTA4cf8xhVeLO7lMBBwNRvbr0GSUHqRYThpuaw==",
  "30 9 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02R3Oq9Y6PFvaw==",
  "30 29 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02SGEKNYFbJoaw==",
  "30 16 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02SSHb1Y8sl2aw==",
  "30 33 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02SaO6lYmlVsaw==",
  "30 32 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02S0cKtYOa9oaw==",
  "30 34 6Vc5cXbLEm9+P2pKoTA4ce3XiVckYLhMzpgRRilx02SjbqxYLu5maw==",
  "24 11 6Vc5cXbLEm9+P2pKoTA4cQlEhlffcrlMNJIPRuyz0GS7055YJBZpaw==",
  "24 4 6Vc5cXbLEm9+P2pKoTA4cQAAAACpTLlMAAAAAEIl0GReuaFYAAAAAA==",
  "24 27 6Vc5cXbLEm9+P2pKoTA4caAphlcWdLlMZEkPRlraz2TOtJ5YQrRlaw==",
  "24 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAkTblMAAAAAJ4P0WQ52aFYAAAAAA==",
  "24 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAAYN7lMAAAAAEYu0WQBcqFYAAAAAA==",
  "24 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACLc7lMAAAAAGwd0GTunKZYAAAAAA==",
  "24 15 6Vc5cXbLEm9+P2pKoTA4cfrLjVctdrlMItIPRu6ZzmTBgJ5Ykkxnaw==",
  "24 20 6Vc5cXbLEm9+P2pKoTA4ceLxg1cXOLlMiosPRpW80WSXvphYpCBmaw==",
  "24 21 6Vc5cXbLEm9+P2pKoTA4cSRcgFf0ErlMiaYPRgsI0mQpPpFYE6tkaw==",
  "24 1 6Vc5cXbLEm9+P2pKoTA4cR4+iFcWVrlMBGoPRo9e0WTozKJYwEVoaw==",
  "24 39 6Vc5cXbLEm9+P2pKoTA4ceg6hVeBS7lMQG8PRsiF0WRzsJ5Y8uFnaw==",
  "24 6 6Vc5cXbLEm9+P2pKoTA4ceg6hVeyRblM/3cPRsiF0WQUt5xYlEpnaw==",
  "24 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAolLpMAAAAAAAAAABX/Z1YAAAAAA==",
  "24 8 6Vc5cXbLEm9+P2pKoTA4cR/TS3N71bpMlW6/agV5vHOri6RYAAAAAA==",
  "24 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADnT7tMAAAAAAAAAACXWpxYAAAAAA==",
  "24 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAB6xrlMAAAAAAAAAACmaKFYAAAAAA==",
  "24 10 6Vc5cXbLEm9+P2pKoTA4cbjlh1eiXbpML68PRnpk0GQmdqBYCnlpaw==",
  "24 14 6Vc5cXbLEm9+P2pKoTA4cfRHiVf9E7lMb4IPRj5U0WRzsJ5YlEpnaw==",
  "24 18 6Vc5cXbLEm9+P2pKoTA4cWJIhVfYFLlM7iUPRq0R0WRzsJ5YlEpnaw==",
  "24 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAABwLdMOiAZYxlax2RzsJ5YlEpnaw==",
  "24 38 6Vc5cXbLEm9+P2pKoTA4cbWyiFerYrlMvDoQRjeB0mRzsJ5YlEpnaw==",
  "24 39 TLw6cZd2Em9+P2pKhB04cb3WhleBS7lM/EMPRtOE0WRzsJ5YqFFnaw==",
  "24 6 6Vc5cTBhEW9aKWpKoTA4ccqPh1dSPrlM/3cPRsiF0WT4up5YlEpnaw==",
  "24 38 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WTlZJtYKDJqaw==",
  "24 7 bcc3cRhhEG/QAGpKwkk4cYMyiFfZIrlMSMAPRh+G0WSh2J5Yez5naw==",
  "24 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAA/4QNRr6YuWQAAAAAB5t4aw==",
  "24 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAA074ORma20GQAAAAAlEpnaw==",
  "24 17 6Vc5cVLkXkKXCmlKOjo0cfuchleBS7lM/3cPRsiF0WRzsJ5YlEpnaw==",
  "24 22 6Vc5cXbLEm9+P2pKoTA4cf0vklenZblMClkQRnup0mTm16FYEvliaw==",
  "24 9 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WTNyJ5YQO5maw==",
  "24 29 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WTsydZYSzJ0aw==",
  "24 16 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WSZfpBYq9Rkaw==",
  "24 33 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WSaO6lYmlVsaw==",
  "24 32 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WS0cKtYOa9oaw==",
  "24 34 6Vc5cXbLEm9+P2pKoTA4cfuchleBS7lM/3cPRsiF0WTkQK1YVQNnaw==",
  "11 4 6Vc5cXbLEm9+P2pKoTA4cQAAAAB8dLlMAAAAAJ6K0WSoaKlYAAAAAA==",
  "11 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABCOrlMAAAAALMW0WSEFalYAAAAAA==",
  "11 20 6Vc5cXbLEm9+P2pKoTA4cSEFiVd/Y7lMX8QPRgDR0GRnjKlYsoRraw==",
  "11 21 6Vc5cXbLEm9+P2pKoTA4cTfjh1eJYblMlPcPRtK90GSnqalYHytraw==",
  "11 1 6Vc5cXbLEm9+P2pKoTA4cTutiVffY7lMQoYPRiPo0GSacalYTudraw==",
  "11 39 6Vc5cXbLEm9+P2pKoTA4cW1EiVfUY7lM4o8PRo7e0GRue6lYothraw==",
  "11 6 6Vc5cXbLEm9+P2pKoTA4cW1EiVfEY7lMBKAPRo7e0GSmgKlYkr9raw==",
  "11 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABOfrpMAAAAAAAAAADNRalYAAAAAA==",
  "11 8 6Vc5cXbLEm9+P2pKoTA4cYsYUnOp2LpMQR3AarFku3PCbKhYAAAAAA==",
  "11 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACcK7tMAAAAAAAAAAC0uKhYAAAAAA==",
  "11 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABxyrlMAAAAAAAAAADQjalYAAAAAA==",
  "11 10 6Vc5cXbLEm9+P2pKoTA4cdC3ilfdbrpMC+wPRonQz2SZSalYViVsaw==",
  "11 14 6Vc5cXbLEm9+P2pKoTA4cckkiVegHrlMB2MPRmAt0WRue6lYkr9raw==",
  "11 18 6Vc5cXbLEm9+P2pKoTA4cVNhh1dJLLlMR08PRlNt0GRue6lYkr9raw==",
  "11 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAR8rdM/pYZY33Qx2Rue6lYkr9raw==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4cXaYiVdgbLlM014PRrXi0GRue6lYkr9raw==",
  "11 39 TLw6cZd2Em9+P2pKhB04cWaWiVfUY7lM+IUPRqES0WRue6lYhsJraw==",
  "11 6 6Vc5cTBhEW9aKWpKoTA4cU31iVdOVblMBKAPRo7e0GRVealYkr9raw==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GSodqlYYRpsaw==",
  "11 7 bcc3cRhhEG/QAGpKwkk4ca1TileON7lMtMEPRqKe0GS1dalYo75raw==",
  "11 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAA0z8ORspFz2QAAAAAzyZsaw==",
  "11 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAAjoPRr/Cz2QAAAAAkr9raw==",
  "11 17 6Vc5cVLkXkKXCmlKOjo0ceJ6iVfUY7lMBKAPRo7e0GRue6lYkr9raw==",
  "11 22 6Vc5cXbLEm9+P2pKoTA4cXwOjVcbRrlMyFwQRsr60WQbi6ZYx7Juaw==",
  "11 9 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GQpkqlY9BJraw==",
  "11 29 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GSgP6lYA99saw==",
  "11 16 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GTVHqtYNCZuaw==",
  "11 33 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GSaO6lYmlVsaw==",
  "11 32 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GS0cKtYOa9oaw==",
  "11 34 6Vc5cXbLEm9+P2pKoTA4ceJ6iVfUY7lMBKAPRo7e0GTKKK1YvQJnaw==",
  "4 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADAarlMAAAAAApt0WTnWqlYAAAAAA==",
  "4 20 6Vc5cXbLEm9+P2pKoTA4cQAAAABxtblMAAAAADig0WRnXqlYAAAAAA==",
  "4 21 6Vc5cXbLEm9+P2pKoTA4cQAAAABO8LlMAAAAAH/i0WQtWqlYAAAAAA==",
  "4 1 6Vc5cXbLEm9+P2pKoTA4cQAAAAAvf7lMAAAAAN5P0WQ4YqlYAAAAAA==",
  "4 39 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WTTYKlYAAAAAA==",
  "4 6 6Vc5cXbLEm9+P2pKoTA4cQAAAACsnblMAAAAADBx0WQVYKlYAAAAAA==",
  "4 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADR17pMAAAAAAAAAAAoU6lYAAAAAA==",
  "4 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACmz7pMAAAAAK7vu3PVa6hYAAAAAA==",
  "4 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAB+SrtMAAAAAAAAAAAs0qhYAAAAAA==",
  "4 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACR6blMAAAAAAAAAACHlalYAAAAAA==",
  "4 10 6Vc5cXbLEm9+P2pKoTA4cQAAAAC7gbpMAAAAAAVN0GSzSqlYAAAAAA==",
  "4 14 6Vc5cXbLEm9+P2pKoTA4cQAAAABBSblMAAAAALVZ0WTTYKlYAAAAAA==",
  "4 18 6Vc5cXbLEm9+P2pKoTA4cQAAAADbW7lMAAAAAJ/+0GTTYKlYAAAAAA==",
  "4 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAXuLdMAAAAAPkKyGTTYKlYAAAAAA==",
  "4 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABberlMAAAAAJdN0WTTYKlYAAAAAA==",
  "4 39 TLw6cZd2Em9+P2pKhB04cQAAAAAck7lMAAAAADCz0WTTYKlYAAAAAA==",
  "4 6 6Vc5cTBhEW9aKWpKoTA4cQAAAAC4hblMAAAAADBx0WRTXalYAAAAAA==",
  "4 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WR7TqlYAAAAAA==",
  "4 7 bcc3cRhhEG/QAGpKwkk4cQAAAABtablMAAAAAKYZ0WTPV6lYAAAAAA==",
  "4 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAFkKz2QAAAAAAAAAAA==",
  "4 17 6Vc5cVLkXkKXCmlKOjo0cQAAAAAck7lMAAAAADBx0WTTYKlYAAAAAA==",
  "4 22 6Vc5cXbLEm9+P2pKoTA4cQAAAACTarlMAAAAAC78z2QdhqdYAAAAAA==",
  "4 9 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WSNcalYAAAAAA==",
  "4 29 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WSC/qhYAAAAAA==",
  "4 16 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WTu7alYAAAAAA==",
  "4 33 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WSaO6lYAAAAAA==",
  "4 32 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WS0cKtYAAAAAA==",
  "4 34 6Vc5cXbLEm9+P2pKoTA4cQAAAAAck7lMAAAAADBx0WTPKa1YAAAAAA==",
  "27 20 6Vc5cXbLEm9+P2pKoTA4cToQiVfmWblMAAYPRhX20GQIialYza1raw==",
  "27 21 6Vc5cXbLEm9+P2pKoTA4cUX4h1e4TblM8OoORvLx0GTmpKlYXl9raw==",
  "27 1 6Vc5cXbLEm9+P2pKoTA4cX6viVdJYblM6CYPRsv60GRKcKlYzP5raw==",
  "27 39 6Vc5cXbLEm9+P2pKoTA4cWVMiVf0XrlMzSEPRuD40GRHealYMfNraw==",
  "27 6 6Vc5cXbLEm9+P2pKoTA4cWVMiVeMXblMQBkPRuD40GQXfqlY+t5raw==",
  "27 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACXsbpMAAAAAAAAAACARqlYAAAAAA==",
  "27 8 6Vc5cXbLEm9+P2pKoTA4cS4iUnPyAbtMUw/Aaj2eu3O2aqhYAAAAAA==",
  "27 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADKUbtMAAAAAAAAAADQ06hYAAAAAA==",
  "27 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACvzLlMAAAAAAAAAAB3ialYAAAAAA==",
  "27 10 6Vc5cXbLEm9+P2pKoTA4cfK+ilfRc7pMjGgPRm7bz2Q9SqlYWTBsaw==",
  "27 14 6Vc5cXbLEm9+P2pKoTA4caYgiVfiD7lMH14PRj9M0WRHealY+t5raw==",
  "27 18 6Vc5cXbLEm9+P2pKoTA4cYhmh1fsKLlMZ8cORi+H0GRHealY+t5raw==",
  "27 35 6Vc5cXbLEm9+P2pKoTA4cQAAAADR2bdMJUoZY1Kxx2RHealY+t5raw==",
  "27 38 6Vc5cXbLEm9+P2pKoTA4cZCdiVezZ7lMkNcORiT90GRHealY+t5raw==",
  "27 39 TLw6cZd2Em9+P2pKhB04cb+ciVf0XrlM6gIPRjkv0WRHealYmt9raw==",
  "27 6 6Vc5cTBhEW9aKWpKoTA4cQv/iVdDULlMQBkPRuD40GQxd6lY+t5raw==",
  "27 38 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GRodalYYt5raw==",
  "27 7 bcc3cRhhEG/QAGpKwkk4cchdilccMrlMNjkPRv+00GTxc6lYdOFraw==",
  "27 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAKAkPRkKmzmQAAAAAOidsaw==",
  "27 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAmmUORvvJz2QAAAAA+t5raw==",
  "27 17 6Vc5cVLkXkKXCmlKOjo0cfR/iVf0XrlMQBkPRuD40GRHealY+t5raw==",
  "27 22 6Vc5cXbLEm9+P2pKoTA4cc0/jldaR7lMoUEQRhFi0WQYhqZYo5d0aw==",
  "27 9 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GQ5kqlYhmBraw==",
  "27 29 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GTmNKlY1rdsaw==",
  "27 16 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GR55qpYXFxtaw==",
  "27 33 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GSaO6lYmlVsaw==",
  "27 32 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GS0cKtYOa9oaw==",
  "27 34 6Vc5cXbLEm9+P2pKoTA4cfR/iVf0XrlMQBkPRuD40GQHKa1Y2gJnaw==",
  "8 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACkMLlMAAAAAAL50GQtBalYAAAAAA==",
  "8 20 6Vc5cXbLEm9+P2pKoTA4cQAAAACsUblMAAAAAC6n0GQxdKlYAAAAAA==",
  "8 21 6Vc5cXbLEm9+P2pKoTA4cQAAAADdQrlMAAAAAASD0GRaf6lYAAAAAA==",
  "8 1 6Vc5cXbLEm9+P2pKoTA4cQAAAAAUXrlMAAAAABrT0GSXaalYAAAAAA==",
  "8 39 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GSFbalYAAAAAA==",
  "8 6 6Vc5cXbLEm9+P2pKoTA4cQAAAABCV7lMAAAAAODA0GSWb6lYAAAAAA==",
  "8 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAAyYbpMAAAAAAAAAADxWKlYAAAAAA==",
  "8 8 6Vc5cXbLEm9+P2pKoTA4cQAAAADhiLpMAAAAAGlJu3NOfKhYAAAAAA==",
  "8 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACHArtMAAAAAAAAAAAsxqhYAAAAAA==",
  "8 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAFo7lMAAAAAAAAAAChhKlYAAAAAA==",
  "8 10 6Vc5cXbLEm9+P2pKoTA4cQAAAABMQrpMAAAAAKjCz2SWSKlYAAAAAA==",
  "8 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAA8UrlMAAAAAMcN0WSFbalYAAAAAA==",
  "8 18 6Vc5cXbLEm9+P2pKoTA4cQAAAABmH7lMAAAAAIVR0GSFbalYAAAAAA==",
  "8 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAA43LdMAAAAAKPfx2SFbalYAAAAAA==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cQAAAACgirlMAAAAALGa0GSFbalYAAAAAA==",
  "8 39 TLw6cZd2Em9+P2pKhB04cQAAAACqWblMAAAAABTy0GSFbalYAAAAAA==",
  "8 6 6Vc5cTBhEW9aKWpKoTA4cQAAAADjSrlMAAAAAODA0GTHaalYAAAAAA==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GSodqlYAAAAAA==",
  "8 7 bcc3cRhhEG/QAGpKwkk4cQAAAACsLLlMAAAAANaF0GTcY6lYAAAAAA==",
  "8 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAM7a0GQAAAAAAAAAAA==",
  "8 17 6Vc5cVLkXkKXCmlKOjo0cQAAAACqWblMAAAAAODA0GSFbalYAAAAAA==",
  "8 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAB0LLlMAAAAAI8b0mTzA6dYAAAAAA==",
  "8 9 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GSCe6lYAAAAAA==",
  "8 29 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GT7KalYAAAAAA==",
  "8 16 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GS71apYAAAAAA==",
  "8 33 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GSaO6lYAAAAAA==",
  "8 32 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GS0cKtYAAAAAA==",
  "8 34 6Vc5cXbLEm9+P2pKoTA4cQAAAACqWblMAAAAAODA0GRAKq1YAAAAAA==",
  "5 20 6Vc5cXbLEm9+P2pKoTA4cQAAAADWT7lMAAAAAEb80GQlzqhYAAAAAA==",
  "5 21 6Vc5cXbLEm9+P2pKoTA4cQAAAADMPrlMAAAAAAT70GR5YKhYAAAAAA==",
  "5 1 6Vc5cXbLEm9+P2pKoTA4cQAAAACaXblMAAAAAMb90GQsMqlYAAAAAA==",
  "5 39 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GSRDalYAAAAAA==",
  "5 6 6Vc5cXbLEm9+P2pKoTA4cQAAAAAYVrlMAAAAACf90GQZ+qhYAAAAAA==",
  "5 11 6Vc5cXbLEm9+P2pKoTA4cQAAAAD/lbpMAAAAAAAAAAACI6lYAAAAAA==",
  "5 8 6Vc5cXbLEm9+P2pKoTA4cQAAAACdy7pMAAAAAEYxu3P9hKhYAAAAAA==",
  "5 5 6Vc5cXbLEm9+P2pKoTA4cQAAAABXMbtMAAAAAAAAAACXyahYAAAAAA==",
  "5 2 6Vc5cXbLEm9+P2pKoTA4cQAAAADGyrlMAAAAAAAAAACtdKlYAAAAAA==",
  "5 10 6Vc5cXbLEm9+P2pKoTA4cQAAAABKX7pMAAAAAC3xz2TEMKlYAAAAAA==",
  "5 14 6Vc5cXbLEm9+P2pKoTA4cQAAAABkJblMAAAAAEop0WSRDalYAAAAAA==",
  "5 18 6Vc5cXbLEm9+P2pKoTA4cQAAAAAxIrlMAAAAAECL0GSRDalYAAAAAA==",
  "5 35 6Vc5cXbLEm9+P2pKoTA4cQAAAACF2rdMAAAAANJEyGSRDalYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAArQLlMAAAAALTZ0GSRDalYAAAAAA==",
  "5 39 TLw6cZd2Em9+P2pKhB04cQAAAADDWLlMAAAAAB400WSRDalYAAAAAA==",
  "5 6 6Vc5cTBhEW9aKWpKoTA4cQAAAABMSrlMAAAAACf90GRhDqlYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GSeuqhYAAAAAA==",
  "5 7 bcc3cRhhEG/QAGpKwkk4cQAAAADCK7lMAAAAAEu40GQZFalYAAAAAA==",
  "5 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAJHtz2QAAAAAAAAAAA==",
  "5 17 6Vc5cVLkXkKXCmlKOjo0cQAAAADDWLlMAAAAACf90GSRDalYAAAAAA==",
  "5 22 6Vc5cXbLEm9+P2pKoTA4cQAAAABQarlMAAAAAAP30WRqx6hYAAAAAA==",
  "5 9 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GRcJ6lYAAAAAA==",
  "5 29 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GQsQ6lYAAAAAA==",
  "5 16 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GQWAahYAAAAAA==",
  "5 33 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GSaO6lYAAAAAA==",
  "5 32 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GS0cKtYAAAAAA==",
  "5 34 6Vc5cXbLEm9+P2pKoTA4cQAAAADDWLlMAAAAACf90GQMKq1YAAAAAA==",
  "2 20 6Vc5cXbLEm9+P2pKoTA4cQAAAAAUg7lMAAAAAAlr0WTJUKlYAAAAAA==",
  "2 21 6Vc5cXbLEm9+P2pKoTA4cQAAAADLmblMAAAAAI2X0WTJQalYAAAAAA==",
  "2 1 6Vc5cXbLEm9+P2pKoTA4cQAAAABLbrlMAAAAACs10WTVXalYAAAAAA==",
  "2 39 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WQgWalYAAAAAA==",
  "2 6 6Vc5cXbLEm9+P2pKoTA4cQAAAAD1eblMAAAAAH5L0WSXVqlYAAAAAA==",
  "2 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACbjbpMAAAAAAAAAAA6RalYAAAAAA==",
  "2 8 6Vc5cXbLEm9+P2pKoTA4cQAAAAAvjLpMAAAAAKIVvHOEhKhYAAAAAA==",
  "2 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAD6DbtMAAAAAAAAAAD4x6hYAAAAAA==",
  "2 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABHwblMAAAAAAAAAAC6dqlYAAAAAA==",
  "2 10 6Vc5cXbLEm9+P2pKoTA4cQAAAAA7WbpMAAAAABc10GS4RqlYAAAAAA==",
  "2 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAA2WrlMAAAAACU+0WQgWalYAAAAAA==",
  "2 18 6Vc5cXbLEm9+P2pKoTA4cQAAAAB6PblMAAAAAGXb0GQgWalYAAAAAA==",
  "2 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAB40bdMAAAAAHYKyGQgWalYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABZfrlMAAAAAKBx0WQgWalYAAAAAA==",
  "2 39 TLw6cZd2Em9+P2pKhB04cQAAAADqdblMAAAAAF6K0WQgWalYAAAAAA==",
  "2 6 6Vc5cTBhEW9aKWpKoTA4cQAAAACXZ7lMAAAAAH5L0WRAVqlYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WTiNqlYAAAAAA==",
  "2 7 bcc3cRhhEG/QAGpKwkk4cQAAAAD5SblMAAAAAKv50GQ9U6lYAAAAAA==",
  "2 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAPRk0WQAAAAAAAAAAA==",
  "2 17 6Vc5cVLkXkKXCmlKOjo0cQAAAADqdblMAAAAAH5L0WQgWalYAAAAAA==",
  "2 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAD3XblMAAAAAIY40GSjTKlYAAAAAA==",
  "2 9 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WQuZ6lYAAAAAA==",
  "2 29 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WQ6FKlYAAAAAA==",
  "2 16 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WS7+qlYAAAAAA==",
  "2 33 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WSaO6lYAAAAAA==",
  "2 32 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WS0cKtYAAAAAA==",
  "2 34 6Vc5cXbLEm9+P2pKoTA4cQAAAADqdblMAAAAAH5L0WSAKa1YAAAAAA==",
  "15 20 6Vc5cXbLEm9+P2pKoTA4cRDdi1cU5blMue0ORq590WSQjalYr15saw==",
  "15 21 6Vc5cXbLEm9+P2pKoTA4caUTjldTPbpM7sgORv6x0WQQralYXWZsaw==",
  "15 1 6Vc5cXbLEm9+P2pKoTA4cYY/ilfcj7lM1xoPRnk+0WTAcalYkVJsaw==",
  "15 39 6Vc5cXbLEm9+P2pKoTA4ceBIi1eGr7lM1xMPRqhY0WTXe6lYsFRsaw==",
  "15 6 6Vc5cXbLEm9+P2pKoTA4ceBIi1cmwLlMGggPRqhY0WQ/galYB1hsaw==",
  "15 11 6Vc5cXbLEm9+P2pKoTA4cQAAAADk67pMAAAAAAAAAAA2SKlYAAAAAA==",
  "15 8 6Vc5cXbLEm9+P2pKoTA4cfpkUnOsRbtMKau/am2wu3M6aKhYAAAAAA==",
  "15 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADonLtMAAAAAAAAAADt9KhYAAAAAA==",
  "15 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAJN7pMAAAAAAAAAAAalqlYAAAAAA==",
  "15 10 6Vc5cXbLEm9+P2pKoTA4cY6bi1f+vrpM4kgPRuVK0GRuSalYKFZsaw==",
  "15 14 6Vc5cXbLEm9+P2pKoTA4cZTriVf5F7lM83MPRtgs0WTXe6lYB1hsaw==",
  "15 18 6Vc5cXbLEm9+P2pKoTA4ceiUiFczfblMqLcORgbp0GTXe6lYB1hsaw==",
  "15 35 6Vc5cXbLEm9+P2pKoTA4cQAAAADo4bdMzbwYYwdpyGTXe6lYB1hsaw==",
  "15 38 6Vc5cXbLEm9+P2pKoTA4cX9oilfKb7lMZO0ORr3d0GTXe6lYB1hsaw==",
  "15 39 TLw6cZd2Em9+P2pKhB04cQfJileGr7lM3ucORmCY0WTXe6lYWVlsaw==",
  "15 6 6Vc5cTBhEW9aKWpKoTA4cX3XildgoblMGggPRqhY0WRReqlYB1hsaw==",
  "15 38 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WS4f6lYl2lsaw==",
  "15 7 bcc3cRhhEG/QAGpKwkk4cRvZilefg7lMAjQPRhQF0WQYeKlYilZsaw==",
  "15 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAcWAORglu0GQAAAAA54Jsaw==",
  "15 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAHSQNRtHwz2QAAAAAB1hsaw==",
  "15 17 6Vc5cVLkXkKXCmlKOjo0cQHCileGr7lMGggPRqhY0WTXe6lYB1hsaw==",
  "15 22 6Vc5cXbLEm9+P2pKoTA4cbo2iFfMT7lM/Q4RRivRz2SlSKZYtXNyaw==",
  "15 9 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WQ/lKlYbhhsaw==",
  "15 29 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WSSQalYAlNsaw==",
  "15 16 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WRUFatYsiJuaw==",
  "15 33 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WSaO6lYmlVsaw==",
  "15 32 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WS0cKtYOa9oaw==",
  "15 34 6Vc5cXbLEm9+P2pKoTA4cQHCileGr7lMGggPRqhY0WQgKa1YnQJnaw==",
  "20 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABM/LpMAAAAAAAAAAAgVKlYAAAAAA==",
  "20 8 6Vc5cXbLEm9+P2pKoTA4cY7iUnO+artMbC6+amwmu3OSYahYAAAAAA==",
  "20 5 6Vc5cXbLEm9+P2pKoTA4cQAAAAB5nrtMAAAAAAAAAAAGxahYAAAAAA==",
  "20 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAAjOrpMAAAAAAAAAAAamKlYAAAAAA==",
  "20 10 6Vc5cXbLEm9+P2pKoTA4ce3AilfKvLpMdYgPRpqpz2QmS6lYjSNsaw==",
  "20 14 6Vc5cXbLEm9+P2pKoTA4cThLiFfx9rhM7D8ORi8Y0WSkf6lY/rFraw==",
  "20 18 6Vc5cXbLEm9+P2pKoTA4cQMhh1fZYblMAiwORrQ80GSkf6lY/rFraw==",
  "20 35 6Vc5cXbLEm9+P2pKoTA4cQAAAADf47dM2yMXY1TVx2Skf6lY/rFraw==",
  "20 38 6Vc5cXbLEm9+P2pKoTA4cYFaiVfabLlM1ZcPRo560GSkf6lY/rFraw==",
  "20 39 TLw6cZd2Em9+P2pKhB04cb9AiVdQl7lMx2QORoTc0GSkf6lYKrFraw==",
  "20 6 6Vc5cTBhEW9aKWpKoTA4cTvOiVfuiLlM5H8ORgWt0GQpfqlY/rFraw==",
  "20 38 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GQnhKlYgAlsaw==",
  "20 7 bcc3cRhhEG/QAGpKwkk4cQ5Silc7arlM9KoORtJ00GTte6lYa7Zraw==",
  "20 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAdrgORp1izmQAAAAAdfxraw==",
  "20 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAxNUNRkZxz2QAAAAA/rFraw==",
  "20 17 6Vc5cVLkXkKXCmlKOjo0caUXiVdQl7lM5H8ORgWt0GSkf6lY/rFraw==",
  "20 22 6Vc5cXbLEm9+P2pKoTA4cYSvk1c7WblMuSAQRp8x02Rsj6RYIDVwaw==",
  "20 9 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GTjm6lYEilraw==",
  "20 29 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GQ5PalYvdtsaw==",
  "20 16 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GS++apYaupsaw==",
  "20 33 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GSaO6lYmlVsaw==",
  "20 32 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GS0cKtYOa9oaw==",
  "20 34 6Vc5cXbLEm9+P2pKoTA4caUXiVdQl7lM5H8ORgWt0GSbJ61YTARnaw==",
  "21 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACRb7tMAAAAAAAAAACUW6lYAAAAAA==",
  "21 8 6Vc5cXbLEm9+P2pKoTA4cdNvVHPuLLxMpIC9alvxunNeSqhYAAAAAA==",
  "21 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACJAbxMAAAAAAAAAADguqhYAAAAAA==",
  "21 2 6Vc5cXbLEm9+P2pKoTA4cQAAAAB5pLpMAAAAAAAAAADfmKlYAAAAAA==",
  "21 10 6Vc5cXbLEm9+P2pKoTA4cYObilccFLtM2nwPRrWCz2QxTalYmhBsaw==",
  "21 14 6Vc5cXbLEm9+P2pKoTA4cStvhldzp7hMxOcNRngi0WQilKlYfHBraw==",
  "21 18 6Vc5cXbLEm9+P2pKoTA4cTpXhleAiLlMRu0NRogZ0GQilKlYfHBraw==",
  "21 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAA26bdMVlMWY3DIx2QilKlYfHBraw==",
  "21 38 6Vc5cXbLEm9+P2pKoTA4cb23iFdBcblMacAPRiNE0GQilKlYfHBraw==",
  "21 39 TLw6cZd2Em9+P2pKhB04cWZNiFe5ublMLCUORlq30GQilKlYRWpraw==",
  "21 6 6Vc5cTBhEW9aKWpKoTA4cd8/iVfgqrlMy0EORkCL0GTbk6lYfHBraw==",
  "21 38 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GRxm6lYTPFraw==",
  "21 7 bcc3cRhhEG/QAGpKwkk4cfcgilelirlMlm8ORpRY0GSOk6lYTX1raw==",
  "21 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAjogORvpPzWQAAAAAwNtraw==",
  "21 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAANtgNRkdMz2QAAAAAfHBraw==",
  "21 17 6Vc5cVLkXkKXCmlKOjo0cbIIiFe5ublMy0EORkCL0GQilKlYfHBraw==",
  "21 22 6Vc5cXbLEm9+P2pKoTA4ccfEmlelTrlMKGkQRrYQ1GSFNKJYcjdqaw==",
  "21 9 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GQyuqlY9dZqaw==",
  "21 29 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GQIXqlYHhVtaw==",
  "21 16 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GQrXatY0y9saw==",
  "21 33 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GSaO6lYmlVsaw==",
  "21 32 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GS0cKtYOa9oaw==",
  "21 34 6Vc5cXbLEm9+P2pKoTA4cbIIiFe5ublMy0EORkCL0GQPI61YPgZnaw==",
  "1 11 6Vc5cXbLEm9+P2pKoTA4cQAAAACmkLpMAAAAAAAAAADGTKlYAAAAAA==",
  "1 8 6Vc5cXbLEm9+P2pKoTA4cXHBUXP6trpM8xK/arxmu3OtdqhYAAAAAA==",
  "1 5 6Vc5cXbLEm9+P2pKoTA4cQAAAACJQbtMAAAAAAAAAAD9zahYAAAAAA==",
  "1 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACW1rlMAAAAAAAAAACllqlYAAAAAA==",
  "1 10 6Vc5cXbLEm9+P2pKoTA4cU29ileParpMHJcPRtTYz2RxSalYjjlsaw==",
  "1 14 6Vc5cXbLEm9+P2pKoTA4cfWFiVeIP7lMEr0ORrwL0WQ+balYoP1raw==",
  "1 18 6Vc5cXbLEm9+P2pKoTA4cbyHh1fTPLlMZYoORkRn0GQ+balYoP1raw==",
  "1 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAR4LdMozUYY3Xkx2Q+balYoP1raw==",
  "1 38 6Vc5cXbLEm9+P2pKoTA4cV29iVcrZ7lMZW4PRrG80GQ+balYoP1raw==",
  "1 39 TLw6cZd2Em9+P2pKhB04cYjJiVd1dblMUcQORqgJ0WQ+balYqf9raw==",
  "1 6 6Vc5cTBhEW9aKWpKoTA4cWocildqZ7lMNN0ORgjW0GSPaqlYoP1raw==",
  "1 38 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GTWbqlYMCZsaw==",
  "1 7 bcc3cRhhEG/QAGpKwkk4cchrilcGSrlMSQMPRhaX0GRXZqlYjPxraw==",
  "1 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAA4fAORtC9z2QAAAAAxyNsaw==",
  "1 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAB+INRimez2QAAAAAoP1raw==",
  "1 17 6Vc5cVLkXkKXCmlKOjo0ceuwiVd1dblMNN0ORgjW0GQ+balYoP1raw==",
  "1 22 6Vc5cXbLEm9+P2pKoTA4cYZajFfDYLlMwrkPRmQa0mS/m6dYoDFyaw==",
  "1 9 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GTRgKlYNopraw==",
  "1 29 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GQOI6lYc6Jsaw==",
  "1 16 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GTgj6pYnNVtaw==",
  "1 33 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GSaO6lYmlVsaw==",
  "1 32 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GS0cKtYOa9oaw==",
  "1 34 6Vc5cXbLEm9+P2pKoTA4ceuwiVd1dblMNN0ORgjW0GSgKa1Y7gJnaw==",
  "39 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAACHT6lYAAAAAA==",
  "39 8 6Vc5cXbLEm9+P2pKoTA4cRB7UnMK+bpMb+6+ahFMu3P1bqhYAAAAAA==",
  "39 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAAC9yqhYAAAAAA==",
  "39 2 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAABDl6lYAAAAAA==",
  "39 10 6Vc5cXbLEm9+P2pKoTA4cbzBilfoiLpM0JQPRjzFz2QMSqlYNjZsaw==",
  "39 14 6Vc5cXbLEm9+P2pKoTA4cRm+iFfzJLlMjKgORuUQ0WT0c6lYWfJraw==",
  "39 18 6Vc5cXbLEm9+P2pKoTA4cXVIh1eBSrlMonoORqBV0GT0c6lYWfJraw==",
  "39 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdM3AkYY0Dex2T0c6lYWfJraw==",
  "39 38 6Vc5cXbLEm9+P2pKoTA4cXV/iVdoablMaHQPRj2h0GT0c6lYWfJraw==",
  "39 39 TLw6cZd2Em9+P2pKhB04cY10iVcVgrlMXrQORu320GT0c6lYHvRraw==",
  "39 6 6Vc5cTBhEW9aKWpKoTA4cQvsiVftc7lMoM0ORgTF0GS4calYWfJraw==",
  "39 38 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GSodqlYyiFsaw==",
  "39 7 bcc3cRhhEG/QAGpKwkk4cQFcilcRVrlMmPQORt+I0GRBbqlY5vFraw==",
  "39 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAQOgORjgsz2QAAAAAtR1saw==",
  "39 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAHd8NRomLz2QAAAAAWfJraw==",
  "39 17 6Vc5cVLkXkKXCmlKOjo0cZZRiVcVgrlMoM0ORgTF0GT0c6lYWfJraw==",
  "39 22 6Vc5cXbLEm9+P2pKoTA4cY1mkVc5XrlMnsoPRv+O0mRMZ6ZYIT9yaw==",
  "39 9 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GSriqlYdntraw==",
  "39 29 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GQ2LKlYyqpsaw==",
  "39 16 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GRCuKpYUrNtaw==",
  "39 33 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GSaO6lYmlVsaw==",
  "39 32 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GS0cKtYOa9oaw==",
  "39 34 6Vc5cXbLEm9+P2pKoTA4cZZRiVcVgrlMoM0ORgTF0GQfKa1YEwNnaw==",
  "6 11 6Vc5cXbLEm9+P2pKoTA4cQAAAABFzbpMAAAAAAAAAAD2UKlYAAAAAA==",
  "6 8 6Vc5cXbLEm9+P2pKoTA4cRB7UnMNHLtMDbK+ahFMu3PZaqhYAAAAAA==",
  "6 5 6Vc5cXbLEm9+P2pKoTA4cQAAAADpdbtMAAAAAAAAAAD/yKhYAAAAAA==",
  "6 2 6Vc5cXbLEm9+P2pKoTA4cQAAAACrDrpMAAAAAAAAAACNl6lYAAAAAA==",
  "6 10 6Vc5cXbLEm9+P2pKoTA4cbzBilfumLpM+pAPRjzFz2RhSqlYjTBsaw==",
  "6 14 6Vc5cXbLEm9+P2pKoTA4cRm+iFfRFrlM/oYORuUQ0WSId6lYCt9raw==",
  "6 18 6Vc5cXbLEm9+P2pKoTA4cXVIh1e6UblMEWEORqBV0GSId6lYCt9raw==",
  "6 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAS4rdMg8EXY0Dex2SId6lYCt9raw==",
  "6 38 6Vc5cXbLEm9+P2pKoTA4cXV/iVeHarlMwn4PRj2h0GSId6lYCt9raw==",
  "6 39 TLw6cZd2Em9+P2pKhB04cY10iVexiLlMfpoORu320GSId6lYPeBraw==",
  "6 6 6Vc5cTBhEW9aKWpKoTA4cQvsiVd4erlMWrQORgTF0GSIdalYCt9raw==",
  "6 38 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GTOeqlYYRpsaw==",
  "6 7 bcc3cRhhEG/QAGpKwkk4cQFcildbXLlMuNwORt+I0GR1cqlYzd9raw==",
  "6 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAhBNsaw==",
  "6 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAACt9raw==",
  "6 17 6Vc5cVLkXkKXCmlKOjo0cZZRiVexiLlMWrQORgTF0GSId6lYCt9raw==",
  "6 22 6Vc5cXbLEm9+P2pKoTA4cY1mkVfGXLlMNuYPRv+O0mSQzaVYjxJyaw==",
  "6 9 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GTvj6lYdWJraw==",
  "6 29 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GRHMalYFblsaw==",
  "6 16 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GT5zKpYFndtaw==",
  "6 33 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GSaO6lYmlVsaw==",
  "6 32 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GS0cKtYOa9oaw==",
  "6 34 6Vc5cXbLEm9+P2pKoTA4cZZRiVexiLlMWrQORgTF0GS+KK1YYANnaw==",
  "11 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAApW7pMAAAAAAAAAACHT6lYAAAAAA==",
  "11 18 6Vc5cXbLEm9+P2pKoTA4cQAAAAC4gLpMAAAAAAAAAACHT6lYAAAAAA==",
  "11 35 6Vc5cXbLEm9+P2pKoTA4cQAAAACNF7lMAAAAAAAAAACHT6lYAAAAAA==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4cQAAAACfn7pMAAAAAAAAAACHT6lYAAAAAA==",
  "11 39 TLw6cZd2Em9+P2pKhB04cQAAAABLuLpMAAAAAAAAAACHT6lYAAAAAA==",
  "11 6 6Vc5cTBhEW9aKWpKoTA4cQAAAACIvLpMAAAAAAAAAAANUKlYAAAAAA==",
  "11 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAAAOSalYAAAAAA==",
  "11 7 bcc3cRhhEG/QAGpKwkk4cQAAAACvwrpMAAAAAAAAAABuUKlYAAAAAA==",
  "11 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "11 17 6Vc5cVLkXkKXCmlKOjo0cQAAAABLuLpMAAAAAAAAAACHT6lYAAAAAA==",
  "11 22 6Vc5cXbLEm9+P2pKoTA4cQAAAABkjLpMAAAAAAAAAADe4qdYAAAAAA==",
  "11 9 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAAA4J6lYAAAAAA==",
  "11 29 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAADGHalYAAAAAA==",
  "11 16 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAAD18qpYAAAAAA==",
  "11 33 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAACaO6lYAAAAAA==",
  "11 32 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAAC0cKtYAAAAAA==",
  "11 34 6Vc5cXbLEm9+P2pKoTA4cQAAAABLuLpMAAAAAAAAAAC3Ta1YAAAAAA==",
  "8 14 6Vc5cXbLEm9+P2pKoTA4cRG+UXPom7pMsIS+avKXu3P1bqhYAAAAAA==",
  "8 18 6Vc5cXbLEm9+P2pKoTA4cSIDUHN2wbpMxF6+aq3cunP1bqhYAAAAAA==",
  "8 35 6Vc5cXbLEm9+P2pKoTA4cQAAAABMWLlM8ufOR3HGK2P1bqhYAAAAAA==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cTE5UnNd4LpMdXy/akoou3P1bqhYAAAAAA==",
  "8 39 TLw6cZd2Em9+P2pKhB04cXYwUnMK+bpMH7a+aglEu3P1bqhYAAAAAA==",
  "8 6 6Vc5cTBhEW9aKWpKoTA4cadrUnNi7rpMDbK+ahFMu3NVcahYAAAAAA==",
  "8 38 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3PCa6hYAAAAAA==",
  "8 7 bcc3cRhhEG/QAGpKwkk4cZ6aUnMQ1rpMHri+aoNYu3O3dahYAAAAAA==",
  "8 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAABVm+ahkOu3MAAAAAAAAAAA==",
  "8 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAt9i9apYSunMAAAAAAAAAAA==",
  "8 17 6Vc5cVLkXkKXCmlKOjo0cdgcUnMK+bpMDbK+ahFMu3P1bqhYAAAAAA==",
  "8 22 6Vc5cXbLEm9+P2pKoTA4cTuyUnMSsbpMKly+aqgYvnPeZ65YAAAAAA==",
  "8 9 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3MwqKhYAAAAAA==",
  "8 29 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3OiCKpYAAAAAA==",
  "8 16 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3ObxqNYAAAAAA==",
  "8 33 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3OaO6lYAAAAAA==",
  "8 32 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3O0cKtYOa9oaw==",
  "8 34 6Vc5cXbLEm9+P2pKoTA4cdgcUnMK+bpMDbK+ahFMu3Nya6tYAAAAAA==",
  "5 14 6Vc5cXbLEm9+P2pKoTA4cQAAAACrBrtMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 18 6Vc5cXbLEm9+P2pKoTA4cQAAAAA5LLtMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAPw7lMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAAAgS7tMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 39 TLw6cZd2Em9+P2pKhB04cQAAAADNY7tMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 6 6Vc5cTBhEW9aKWpKoTA4cQAAAAAZa7tMAAAAAAAAAACLwahYAAAAAA==",
  "5 38 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAABGt6hYAAAAAA==",
  "5 7 bcc3cRhhEG/QAGpKwkk4cQAAAAANertMAAAAAAAAAABWsqhYAAAAAA==",
  "5 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "5 17 6Vc5cVLkXkKXCmlKOjo0cQAAAADNY7tMAAAAAAAAAAC9yqhYAAAAAA==",
  "5 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAB/O7tMAAAAAAAAAADpZ7dYAAAAAA==",
  "5 9 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAACQCalYAAAAAA==",
  "5 29 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAAArsKlYAAAAAA==",
  "5 16 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAADspaVYAAAAAA==",
  "5 33 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAACaO6lYAAAAAA==",
  "5 32 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAAC0cKtYAAAAAA==",
  "5 34 6Vc5cXbLEm9+P2pKoTA4cQAAAADNY7tMAAAAAAAAAABqMqxYAAAAAA==",
  "2 14 6Vc5cXbLEm9+P2pKoTA4cQAAAAAjnrlMAAAAAAAAAABDl6lYAAAAAA==",
  "2 18 6Vc5cXbLEm9+P2pKoTA4cQAAAACxw7lMAAAAAAAAAABDl6lYAAAAAA==",
  "2 35 6Vc5cXbLEm9+P2pKoTA4cQAAAACHWrhMAAAAAAAAAABDl6lYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAACY4rlMAAAAAAAAAABDl6lYAAAAAA==",
  "2 39 TLw6cZd2Em9+P2pKhB04cQAAAABF+7lMAAAAAAAAAABDl6lYAAAAAA==",
  "2 6 6Vc5cTBhEW9aKWpKoTA4cQAAAAD2/blMAAAAAAAAAAAwk6lYAAAAAA==",
  "2 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAADZjKlYAAAAAA==",
  "2 7 bcc3cRhhEG/QAGpKwkk4cQAAAACOA7pMAAAAAAAAAACJjalYAAAAAA==",
  "2 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "2 17 6Vc5cVLkXkKXCmlKOjo0cQAAAABF+7lMAAAAAAAAAABDl6lYAAAAAA==",
  "2 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAD0yblMAAAAAAAAAABxVbJYAAAAAA==",
  "2 9 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAAAv2qlYAAAAAA==",
  "2 29 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAABuHqlYAAAAAA==",
  "2 16 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAACB0qlYAAAAAA==",
  "2 33 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAACaO6lYAAAAAA==",
  "2 32 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAAC0cKtYAAAAAA==",
  "2 34 6Vc5cXbLEm9+P2pKoTA4cQAAAABF+7lMAAAAAAAAAAD7xKxYAAAAAA==",
  "10 14 6Vc5cXbLEm9+P2pKoTA4cYdhilfGK7pMnmMPRh0R0GQMSqlYjTBsaw==",
  "10 18 6Vc5cXbLEm9+P2pKoTA4cZimiFdUUbpMsT0PRthVz2QMSqlYjTBsaw==",
  "10 35 6Vc5cXbLEm9+P2pKoTA4cQAAAAAq6LhMEnwYY7YZyGQMSqlYjTBsaw==",
  "10 38 6Vc5cXbLEm9+P2pKoTA4cafcilc7cLpMY1sQRnWhz2QMSqlYjTBsaw==",
  "10 39 TLw6cZd2Em9+P2pKhB04cVjXilfoiLpMf4IPRlXez2QMSqlY7DBsaw==",
  "10 6 6Vc5cTBhEW9aKWpKoTA4cVkhi1fehLpM+pAPRjzFz2QASalYjTBsaw==",
  "10 38 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2SHSKlYiEFsaw==",
  "10 7 bcc3cRhhEG/QAGpKwkk4cQNhi1eve7pMYKcPRiqoz2RhR6lY5jBsaw==",
  "10 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAXu4ORs5xzmQAAAAAOj9saw==",
  "10 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAApbcORsGLzmQAAAAAjTBsaw==",
  "10 17 6Vc5cVLkXkKXCmlKOjo0cU7AilfoiLpM+pAPRjzFz2QMSqlYjTBsaw==",
  "10 22 6Vc5cXbLEm9+P2pKoTA4cU08jlf7YLpMEmsPRuFk0WQBXLJYBmVxaw==",
  "10 9 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2QHUqlYngZsaw==",
  "10 29 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2S3MalYQHhsaw==",
  "10 16 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2Q+aqlYfs5saw==",
  "10 33 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2SaO6lYmlVsaw==",
  "10 32 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2S0cKtYOa9oaw==",
  "10 34 6Vc5cXbLEm9+P2pKoTA4cU7AilfoiLpM+pAPRjzFz2TRBq1Ynltmaw==",
  "14 38 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WT0c6lYCt9raw==",
  "14 39 TLw6cZd2Em9+P2pKhB04cZlFiVfzJLlMsW0ORp1K0WT0c6lYPeBraw==",
  "14 6 6Vc5cTBhEW9aKWpKoTA4cdC5iVf5FrlM/oYORuUQ0WS4calYCt9raw==",
  "14 38 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WSodqlYYRpsaw==",
  "14 7 bcc3cRhhEG/QAGpKwkk4cfsvilcO+7hMjq4ORvrH0GRBbqlYzd9raw==",
  "14 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAA+rkPRi2K0GQAAAAAhBNsaw==",
  "14 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAADDoNRu/cz2QAAAAACt9raw==",
  "14 17 6Vc5cVLkXkKXCmlKOjo0cWokiVfzJLlM/oYORuUQ0WT0c6lYCt9raw==",
  "14 22 6Vc5cXbLEm9+P2pKoTA4cWhKjVcNK7lMWpAQRiNm0WRMZ6ZYjxJyaw==",
  "14 9 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WSriqlYdWJraw==",
  "14 29 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WQ2LKlYFblsaw==",
  "14 16 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WRCuKpYFndtaw==",
  "14 33 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WSaO6lYmlVsaw==",
  "14 32 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WS0cKtYOa9oaw==",
  "14 34 6Vc5cXbLEm9+P2pKoTA4cWokiVfzJLlM/oYORuUQ0WQfKa1YYANnaw==",
  "18 38 6Vc5cXbLEm9+P2pKoTA4cRt9h1c/L7lMwTgPRl0x0GT0c6lYCt9raw==",
  "18 39 TLw6cZd2Em9+P2pKhB04cZRyh1eBSrlMH1AORnh+0GT0c6lYPeBraw==",
  "18 6 6Vc5cTBhEW9aKWpKoTA4ccmTh1eoOrlMEWEORqBV0GS4calYCt9raw==",
  "18 38 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GSodqlYYRpsaw==",
  "18 7 bcc3cRhhEG/QAGpKwkk4cVGzh1eAGLlMIXwORrAl0GRBbqlYzd9raw==",
  "18 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAxoQORiPAzmQAAAAAhBNsaw==",
  "18 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAA0NQORvpL0GQAAAAACt9raw==",
  "18 17 6Vc5cVLkXkKXCmlKOjo0cXxph1eBSrlMEWEORqBV0GT0c6lYCt9raw==",
  "18 22 6Vc5cXbLEm9+P2pKoTA4cfzdjFfaKLlMTJIPRn4g0mRMZ6ZYjxJyaw==",
  "18 9 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GSriqlYdWJraw==",
  "18 29 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GQ2LKlYFblsaw==",
  "18 16 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GRCuKpYFndtaw==",
  "18 33 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GSaO6lYmlVsaw==",
  "18 32 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GS0cKtYOa9oaw==",
  "18 34 6Vc5cXbLEm9+P2pKoTA4cXxph1eBSrlMEWEORqBV0GQfKa1YYANnaw==",
  "35 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2T0c6lYCt9raw==",
  "35 39 TLw6cZd2Em9+P2pKhB04cQAAAABX4bdMW8cXYy7Xx2T0c6lYPeBraw==",
  "35 6 6Vc5cTBhEW9aKWpKoTA4cQAAAAB61bdMg8EXY0Dex2S4calYCt9raw==",
  "35 38 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2SodqlYYRpsaw==",
  "35 7 bcc3cRhhEG/QAGpKwkk4cQAAAAC7u7dMcMMXY87ox2RBbqlYzd9raw==",
  "35 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAATY0XYw29xmQAAAAAhBNsaw==",
  "35 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAg8EXY0Dex2QAAAAACt9raw==",
  "35 17 6Vc5cVLkXkKXCmlKOjo0cQAAAABX4bdMg8EXY0Dex2T0c6lYCt9raw==",
  "35 22 6Vc5cXbLEm9+P2pKoTA4cQAAAABc0bdMwcQZY+Dux2RMZ6ZYjxJyaw==",
  "35 9 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2SriqlYdWJraw==",
  "35 29 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2Q2LKlYFblsaw==",
  "35 16 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2RCuKpYFndtaw==",
  "35 33 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2SaO6lYmlVsaw==",
  "35 32 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2S0cKtYOa9oaw==",
  "35 34 6Vc5cXbLEm9+P2pKoTA4cQAAAABX4bdMg8EXY0Dex2QfKa1YYANnaw==",
  "38 39 TLw6cZd2Em9+P2pKhB04cS67iVdoablM/1UPRuHP0GT0c6lYPeBraw==",
  "38 6 6Vc5cTBhEW9aKWpKoTA4cfQXileKW7lMwn4PRj2h0GS4calYCt9raw==",
  "38 38 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GSodqlYYRpsaw==",
  "38 7 bcc3cRhhEG/QAGpKwkk4cW1uilfgPrlMI7MPRqBq0GRBbqlYzd9raw==",
  "38 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAZucORgD2zmQAAAAAhBNsaw==",
  "38 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAKvUORmFkz2QAAAAACt9raw==",
  "38 17 6Vc5cVLkXkKXCmlKOjo0cYqfiVdoablMwn4PRj2h0GT0c6lYCt9raw==",
  "38 22 6Vc5cXbLEm9+P2pKoTA4cYJsjleUbrlMn6MRRh0z02RMZ6ZYjxJyaw==",
  "38 9 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GSriqlYdWJraw==",
  "38 29 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GQ2LKlYFblsaw==",
  "38 16 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GRCuKpYFndtaw==",
  "38 33 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GSaO6lYmlVsaw==",
  "38 32 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GS0cKtYOa9oaw==",
  "38 34 6Vc5cXbLEm9+P2pKoTA4cYqfiVdoablMwn4PRj2h0GQfKa1YYANnaw==",
  "39 38 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GSodqlY/Bxsaw==",
  "39 3 TLw6cYtgG0EAAAAA5DIycQAAAAAAAAAA99IORuRHz2QAAAAA4SBsaw==",
  "39 3 TLw6cZd2Em9+P2pKhB04cQAAAAAAAAAA5t8NRmTBz2QAAAAAPeBraw==",
  "39 17 RPk5cS27XkKXCmlKoXE0cdCgiVcVgrlMfpoORu320GT0c6lYPeBraw==",
  "39 22 TLw6cZd2Em9+P2pKhB04cc8hj1c5XrlMms8PRuvG0mRMZ6ZYFCVyaw==",
  "39 9 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GSriqlY5GRraw==",
  "39 29 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GQ2LKlYzbVsaw==",
  "39 16 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GRCuKpYuWttaw==",
  "39 33 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GSaO6lYmlVsaw==",
  "39 32 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GS0cKtYOa9oaw==",
  "39 34 TLw6cZd2Em9+P2pKhB04cdCgiVcVgrlMfpoORu320GQfKa1Y8wJnaw==",
  "6 38 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GRfdKlYYRpsaw==",
  "6 3 6Vc5cTBhEW9aKWpKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAACt9raw==",
  "6 17 6Vc5cas6XkIr72hKOjo0cVUFilftc7lMWrQORgTF0GS4calYCt9raw==",
  "6 22 6Vc5cTBhEW9aKWpKoTA4cb9vj1cfULlMNuYPRv+O0mT1IKZYjxJyaw==",
  "6 9 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GSfi6lYdWJraw==",
  "6 29 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GQEMalYFblsaw==",
  "6 16 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GTRq6pYFndtaw==",
  "6 33 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GSaO6lYmlVsaw==",
  "6 32 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GS0cKtYOa9oaw==",
  "6 34 6Vc5cTBhEW9aKWpKoTA4cVUFilftc7lMWrQORgTF0GQNKa1YYANnaw==",
  "38 7 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GRWcKlY6Bdsaw==",
  "38 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAA7ktsaw==",
  "38 3 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAYRpsaw==",
  "38 17 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GSodqlYYRpsaw==",
  "38 22 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mTreqVYTOVuaw==",
  "38 9 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GQWiqlYV69raw==",
  "38 29 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSzP6lYWpNsaw==",
  "38 16 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GTGEatYfTFuaw==",
  "38 33 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSaO6lYmlVsaw==",
  "7 3 bcc3cYwpG0EAAAAAAgwycQAAAAAAAAAA19cORgsTz2QAAAAApQJsaw==",
  "7 3 bcc3cRhhEG/QAGpKwkk4cQAAAAAAAAAAWtUNRvVMz2QAAAAAzd9raw==",
  "7 17 KKk4caXOXUKbtGhKj+0zcVBkilcRVrlMuNwORt+I0GRBbqlYzd9raw==",
  "7 22 bcc3cRhhEG/QAGpKwkk4cZW5j1fkMrlMWAYQRgJJ0mTrh6VYhPdxaw==",
  "7 9 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GTVjqlYImJraw==",
  "7 29 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GQlOKlYA7tsaw==",
  "7 16 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GQak6pYXYttaw==",
  "7 33 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GSaO6lYmlVsaw==",
  "7 32 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GS0cKtYOa9oaw==",
  "7 34 bcc3cRhhEG/QAGpKwkk4cVBkilcRVrlMuNwORt+I0GTrKK1Y5QNnaw==",
  "3 3 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAE7oORt9LzGQAAAAAhBNsaw==",
  "3 17 6Vc5cR8RgnMAAAAAi7MucQAAAAAAAAAAstkORjgsz2QAAAAAhBNsaw==",
  "3 22 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAJLwORuSNx2QAAAAAWU5Jaw==",
  "3 9 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAOIhraw==",
  "3 29 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAA15lsaw==",
  "3 16 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAW/9uaw==",
  "3 33 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAmlVsaw==",
  "3 32 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAOa9oaw==",
  "3 34 6Vc5ca9JG0EAAAAAFCIycQAAAAAAAAAAstkORjgsz2QAAAAAXmJnaw==",
  "3 17 6Vc5cVLkXkKXCmlKOjo0cQAAAAAAAAAABNsNRomLz2QAAAAACt9raw==",
  "3 22 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAAiD0PRvVk0WQAAAAAjxJyaw==",
  "3 9 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAdWJraw==",
  "3 29 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAFblsaw==",
  "3 16 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAFndtaw==",
  "3 33 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAmlVsaw==",
  "3 32 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAOa9oaw==",
  "3 34 6Vc5cXbLEm9+P2pKoTA4cQAAAAAAAAAABNsNRomLz2QAAAAAYANnaw==",
  "17 22 6Vc5cVLkXkKXCmlKOjo0cTMKj1c5XrlMNuYPRv+O0mRMZ6ZYjxJyaw==",
  "17 9 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GSriqlYdWJraw==",
  "17 29 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GQ2LKlYFblsaw==",
  "17 16 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GRCuKpYFndtaw==",
  "17 33 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GSaO6lYmlVsaw==",
  "17 32 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GS0cKtYOa9oaw==",
  "17 34 6Vc5cVLkXkKXCmlKOjo0cTGDiVcVgrlMWrQORgTF0GQfKa1YYANnaw==",
  "22 9 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mR2gKZYOcdxaw==",
  "22 29 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mT+TX9YPURlaw==",
  "22 16 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mRQMHZY28Bpaw==",
  "22 33 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mSaO6lYmlVsaw==",
  "22 32 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mS0cKtYOa9oaw==",
  "22 34 6Vc5cXbLEm9+P2pKoTA4cTMKj1c5XrlMNuYPRv+O0mTNKa1YiAJnaw==",
  "9 29 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GRUEqlYHjttaw==",
  "9 16 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GQ/uKpYZDBraw==",
  "9 33 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSaO6lYmlVsaw==",
  "9 32 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GS0cKtYOa9oaw==",
  "9 34 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSZRK1YlHRmaw==",
  "29 32 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GRMlKZYUllwaw==",
  "29 34 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSpxaxYNAxlaw==",
  "16 32 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GRk96xYygdmaw==",
  "16 34 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GQef65Yi7Rqaw==",
  "33 32 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GSaO6lYmlVsaw==",
  "33 34 6Vc5cXbLEm9+P2pKoTA4cTGDiVcVgrlMWrQORgTF0GRk96xYygdmaw=="
 ]}},
{"is": "NumberQuestion",
 "id": "answer_1",
 "title": {"en": "What scaling gains", "nb": "Hva vi vinner på å skalere"},
 "points": 5,
 "options": "2%",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]},
{"is": "SeveralQuestion",
 "id": "answer_2",
 "title": {"en": "Where the gradient is zero", "nb": "Hvor gradienten er null"},
 "points": 5,
 "options": "ABCDE",
 "cases": [
  {"is": "PublicCase", "name": "form", "worth": 5, "wanted": []}
 ]}
]
"""

GIVEN_STATEMENTS = r"""
{"compare(\"dZ\", dZ, numerical_gradient(loss, Z))": ["numerical_gradient"],
 "dA, dV = weighted_sum_backward(dZ, A, V)": ["weighted_sum_backward"],
 "compare(\"dA\", dA, numerical_gradient(lambda A: loss(A @ V), A))": ["dA", "numerical_gradient"],
 "compare(\"dV\", dV, numerical_gradient(lambda V: loss(A @ V), V))": ["dV", "numerical_gradient"],
 "dS = softmax_backward(dA, A)": ["softmax_backward", "dA"],
 "compare(\"dS\", dS, numerical_gradient(lambda S: loss(softmax(S) @ V), S))": ["dS", "numerical_gradient"],
 "dQ, dK = scores_backward(dS, Q, K)": ["scores_backward", "dS"],
 "compare(\"dQ\", dQ, numerical_gradient(lambda Q: loss_from(Q, K, V), Q))": ["dQ", "numerical_gradient"],
 "compare(\"dK\", dK, numerical_gradient(lambda K: loss_from(Q, K, V), K))": ["dK", "numerical_gradient"],
 "dX, dW_q, dW_k, dW_v = project_backward(dQ, dK, dV, X, W_q, W_k, W_v)": ["project_backward", "dQ", "dK", "dV"],
 "compare(\"dW_q\", dW_q, numerical_gradient(lambda W: loss_from(X @ W, K, V), W_q))": ["dW_q", "numerical_gradient"],
 "compare(\"dX\", dX, numerical_gradient(lambda X: loss_from(X @ W_q, X @ W_k, X @ W_v), X))": ["dX", "numerical_gradient"],
 "show_training(AttentionLayer, inputs, targets, learning_rate=1.0, seed=0)": ["AttentionLayer"],
 "show_gradients(softmax_backward, scores_backward, seed=0)": ["softmax_backward", "scores_backward"],
 "show_race(AttentionLayer, inputs, targets, learning_rates=[0.1, 0.3, 1, 3], seed=0)": ["AttentionLayer"]}
"""

SELFCHECK = SelfCheck(
    read_questions(QUESTIONS),
    {name: Wording(*words) for name, words in json.loads(WORDINGS).items()},
    "en",
    ["numpy", "matplotlib"],
    {"answer_3": "Why not raise the learning rate?"},
)
SELFCHECK.let_cells_wait(json.loads(GIVEN_STATEMENTS))
check, progress, show = SELFCHECK.check, SELFCHECK.progress, SELFCHECK.show


# ---- The lesson's own experiments. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`.

BACKWARD_STEPS = "weighted_sum_backward", "softmax_backward", "scores_backward", "project_backward"
HELD_BACK = 40  # sequences that are tested on, and never trained on
SNAPSHOTS = (0, 60, 120, 600)  # steps
KEY_LENGTHS = (4, 16, 64, 256, 1024)
GRADIENT_EDGES = (0, 1e-6, 1e-3, 0.1, 1, np.inf)
GRADIENT_LABELS = ("< 0.000001", "0.000001 - 0.001", "0.001 - 0.1", "0.1 - 1", "> 1")
RACE_STEPS, RACE_STARTS, RACE_KEY_LENGTH = 200, 3, 1024


def compare(name, derived, measured):
    """A gradient from a formula, beside the one that `numerical_gradient` has measured."""
    derived, measured = plain_array(derived), plain_array(measured)
    if derived is None or measured is None:
        return SELFCHECK.show(...)
    if derived.shape != measured.shape:
        shapes = {"name": name, "derived": str(derived.shape), "measured": str(measured.shape)}
        return SELFCHECK.box("wrong", Message("compare-shapes", shapes)).shown()
    picture = ""
    if derived.ndim == 2:
        rows, columns = map(range, derived.shape)
        titles = [SELFCHECK.say("compare-derived"), SELFCHECK.say("compare-measured")]
        picture = side_by_side(
            heatmap(derived, rows, columns, titles[0], against=measured),
            heatmap(measured, rows, columns, titles[1]),
        )
    values = {"name": name, "difference": f"{abs(derived - measured).max(initial=0):.2g}"}
    agree = same_numbers(derived, measured)
    state, words = ("right", "compare-agrees") if agree else ("wrong", "compare-differs")
    return SELFCHECK.box(state, Message(words, values), picture=picture).shown()


def held_up(steps=(), **work):
    """What to show in place of an experiment on wrong code, whose result would mislead.

    A layer passes its check if only the steps that it calls are wrong, so name those as well.
    """
    notebook = Namespace(vars(sys.modules["__main__"]), work)
    names = [
        x
        for x in (*steps, *work)
        if SELFCHECK.examine(SELFCHECK.questions[x], notebook).state != "right"
    ]
    if names:
        values = {"names": ", ".join(names)}
        return SELFCHECK.box("waiting", Message("experiment-waiting", values))
    return None


def tables_report(tables, rows, columns):
    """Heatmaps of shares, by title."""
    return Report(
        "\n".join(f"{title}\n{table.round(2)}" for title, table in tables.items()),
        side_by_side(*(heatmap(x, rows, columns, title, top=1) for title, x in tables.items())),
    )


class LetterTask:
    """Sequences as matrices: a letter and its place in each row of X, a letter in each row of T."""

    def __init__(self, inputs, targets):
        self.letters = sorted(set("".join([*inputs, *targets])))
        letter, self.T = (
            np.array([[[x == y for y in self.letters] for x in text] for text in texts], float)
            for texts in (inputs, targets)
        )
        count, n, _ = letter.shape
        self.X = np.concatenate([letter, np.tile(np.eye(n), (count, 1, 1))], axis=-1)

    @staticmethod
    def refusal(inputs, targets):
        if len(inputs) == len(targets) > HELD_BACK and len({*map(len, [*inputs, *targets])}) == 1:
            return None
        return SELFCHECK.box("waiting", Message("training-data", {"held_back": str(HELD_BACK)}))

    def starting_weights(self, d_k, seed):
        """A row of X adds two rows of these, so queries and keys have entries of variance 1."""
        generator, d_model = np.random.RandomState(seed), self.X.shape[-1]
        W_q, W_k = generator.randn(2, d_model, d_k) / np.sqrt(2)
        return W_q, W_k, 0.1 * generator.randn(d_model, len(self.letters))

    def train(self, layer, steps, learning_rate, boost=1.0):
        """`boost` multiplies the gradients of W_q and W_k."""
        for step in steps:
            i = step % (len(self.X) - HELD_BACK)
            output, _ = layer.forward(self.X[i].copy())
            layer.backward((output - self.T[i]) / len(output))
            layer.dW_q, layer.dW_k = boost * layer.dW_q, boost * layer.dW_k
            layer.step(learning_rate)

    def test(self, layer):
        """The loss and the share of right letters, on the sequences that are held back."""
        outputs = np.array([layer.forward(each.copy())[0] for each in self.X[-HELD_BACK:]])
        wanted = self.T[-HELD_BACK:]
        right = outputs.argmax(axis=-1) == wanted.argmax(axis=-1)
        return ((outputs - wanted) ** 2).sum(axis=-1).mean() / 2, right.mean()

    def race(self, AttentionLayer, learning_rate, seed, scaled):
        """The share of right letters after a short training with long keys.

        The layer always scales. With W_q and W_k both `undo` times as large, that cancels. Their
        gradients then come out `undo` times too small, and must move them `undo` times as far.
        """
        undo = 1.0 if scaled else RACE_KEY_LENGTH**0.25
        W_q, W_k, W_v = self.starting_weights(RACE_KEY_LENGTH, seed)
        layer = AttentionLayer(undo * W_q, undo * W_k, W_v)
        self.train(layer, range(RACE_STEPS), learning_rate, boost=undo**2)
        return self.test(layer)[1]


@SELFCHECK.interruptible()
@np.errstate(all="ignore")
def show_training(AttentionLayer, inputs, targets, learning_rate=1.0, seed=0):
    """Train your layer to turn each input into its target, and draw its attention on the way."""
    waiting = held_up(BACKWARD_STEPS, AttentionLayer=AttentionLayer)
    if reason := waiting or LetterTask.refusal(inputs, targets):
        return reason.shown()
    task, sequence = LetterTask(inputs, targets), str(inputs[-1])
    layer, tables, losses = AttentionLayer(*task.starting_weights(16, seed)), {}, []
    for start, stop in zip((0, *SNAPSHOTS), SNAPSHOTS, strict=False):
        task.train(layer, range(start, stop), learning_rate)
        loss, right = task.test(layer)
        losses.append(loss)
        figures = {"steps": str(stop), "loss": f"{loss:.2g}", "right": f"{100 * right:.0f}"}
        output, weights = map(np.array, layer.forward(task.X[-1].copy()))
        tables[SELFCHECK.say("training-snapshot", **figures)] = weights
    if not losses[-1] < 100 * losses[0]:
        return SELFCHECK.box("waiting", Message("training-diverged")).shown()
    answer = "".join(task.letters[i] for i in output.argmax(axis=-1))
    values = {"sequence": sequence, "answer": answer, "target": str(targets[-1])}
    drawn = tables_report(tables, sequence, sequence)
    state = "right" if answer == values["target"] else "waiting"
    report = SELFCHECK.box(state, Message("training-result", values), picture=drawn.html)
    report.text += f"\n{drawn.text}"
    return report.shown()


def gradient_sizes(softmax_backward, scores_backward, d_k, seed, scaled):
    """Of 2,000 random queries, which come ten at a time to six random keys."""
    generator, sizes = np.random.RandomState(seed), []
    undo = 1.0 if scaled else np.sqrt(d_k)  # `scores_backward` always scales.
    for _ in range(200):
        queries, keys = np.split(generator.randn(16, d_k), [10])
        scores = undo * np.inner(queries, keys) / np.sqrt(d_k)
        weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
        d_scores = np.asarray(softmax_backward(generator.randn(10, 6), weights))
        d_queries, _ = scores_backward(undo * d_scores, queries, keys)
        sizes.extend(np.linalg.norm(d_queries, axis=-1))
    return np.array(sizes)


@SELFCHECK.interruptible()
def show_gradients(softmax_backward, scores_backward, seed=0):
    """How large the queries' gradients are as the keys grow, computed with your own functions."""
    if reason := held_up(softmax_backward=softmax_backward, scores_backward=scores_backward):
        return reason.shown()

    def shares(d_k, scaled):
        sizes = gradient_sizes(softmax_backward, scores_backward, d_k, seed, scaled)
        return np.histogram(sizes, GRADIENT_EDGES)[0] / len(sizes)

    tables = {
        SELFCHECK.say(title): np.array([shares(d_k, scaled) for d_k in KEY_LENGTHS])
        for title, scaled in (("gradients-with", True), ("gradients-without", False))
    }
    return tables_report(tables, [f"d_k = {d_k}" for d_k in KEY_LENGTHS], GRADIENT_LABELS).shown()


@SELFCHECK.interruptible()
@np.errstate(all="ignore")
def show_race(AttentionLayer, inputs, targets, learning_rates=(0.1, 0.3, 1, 3), seed=0):
    """Train your layer with long keys at each learning rate, with and without scaling."""
    waiting = held_up(BACKWARD_STEPS, AttentionLayer=AttentionLayer)
    if reason := waiting or LetterTask.refusal(inputs, targets):
        return reason.shown()
    task = LetterTask(inputs, targets)

    def right(rate, scaled):
        starts = range(RACE_STARTS * seed, RACE_STARTS * (seed + 1))
        return np.mean([task.race(AttentionLayer, rate, start, scaled) for start in starts])

    table = np.array([[right(rate, True), right(rate, False)] for rate in learning_rates])
    title = SELFCHECK.say("race-title", steps=str(RACE_STEPS), chance=f"1/{len(task.letters)}")
    rows = [SELFCHECK.say("race-rate", rate=f"{rate:g}") for rate in learning_rates]
    columns = SELFCHECK.say("race-with"), SELFCHECK.say("race-without")
    return tables_report({title: table}, rows, columns).shown()
