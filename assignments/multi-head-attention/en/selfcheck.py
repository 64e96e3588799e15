"""The self-check for "multi-head-attention". Keep it in the same folder as your notebook.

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
 "one-row": ["Your function is written for one row, but it gets several at once.", "Python's own `max` and `sum`, and those in `math`, do not work row by row. Use NumPy's functions with an `axis`."],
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [2.0, 0.0, 1.0, 0.5, 1.0, 3.0, 1.0, 2.0, 0.0, 1.0, 1.0, 0.0, 3.0, 0.0, 1.0, 0.0, 0.5, 1.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.665240956, 0.090030573, 0.244728471, 0.067425358, 0.111165622, 0.821409019, 0.244728471, 0.665240956, 0.090030573, 0.422318798, 0.422318798, 0.155362403, 0.843794734, 0.042010066, 0.114195199, 0.140244383, 0.231223898, 0.628531719]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.498, 1.322, -2.999, -1.186, -2.119, -2.446, -1.882, -0.927, -0.619, 0.233]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.125720654, 0.77593008, 0.010309465, 0.063184715, 0.024855086, 0.035573171, 0.062526579, 0.16248598, 0.221094834, 0.518319436]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.384, -2.844, 0.298, -0.388, -0.478, -1.018, -1.772, 0.716, -1.202, -1.399, 0.727, 0.175, -2.193, 0.081, -1.893, 1.712, 2.124, -0.035, 2.079, -2.522, 0.031, -2.608, -0.431, -2.421]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.246349569, 0.021046863, 0.487237429, 0.245366139, 0.19390457, 0.11299755, 0.053163184, 0.639934696, 0.078946478, 0.064830108, 0.543358935, 0.312864479, 0.016202693, 0.157460947, 0.021871348, 0.804465011, 0.480529449, 0.055472562, 0.459384943, 0.004613047, 0.559416719, 0.039960628, 0.35244503, 0.048177623]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.305, 1.249, -1.255, 0.065, 2.358, 2.378, -2.246, -1.757, -2.691, -0.355, -2.821, -0.259, 0.895, -1.329, 1.058, 0.545, -2.856, 0.353, -1.444, -0.509, -1.299, 1.159, -0.357, -2.059]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.264523818, 0.679890187, 0.055585996, 0.047597968, 0.471439165, 0.480962867, 0.305669341, 0.498450324, 0.195880334, 0.457522901, 0.038854618, 0.503622481, 0.437596118, 0.047337196, 0.515066686, 0.538025842, 0.017937735, 0.444036423, 0.212618797, 0.541585461, 0.245795743, 0.793887993, 0.174328663, 0.031783344]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [2.802, 0.283, 2.836, 1.289, 1.186, -1.703, 2.858, -2.963, -1.482, -0.391, 1.676, -1.814, 2.178, 2.9, -2.017, 0.584, -2.946, -0.681, -2.735, 2.74, -0.383, 2.694, 1.718, 2.198, -1.961, -2.55, 0.604]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.47278536, 0.038078183, 0.489136456, 0.512212704, 0.462080896, 0.0257064, 0.984250838, 0.002917948, 0.012831214, 0.109384367, 0.864255099, 0.026360534, 0.325349587, 0.669747153, 0.00490326, 0.76246, 0.022343826, 0.215196174, 0.003997489, 0.954002644, 0.041999867, 0.50358122, 0.189757134, 0.306661646, 0.068702362, 0.038121697, 0.893175941]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.668, 2.224, -1.76, 2.512, -0.07, 0.67, 1.595, 0.111]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.019996478, 0.980003522, 0.013761817, 0.986238183, 0.323004144, 0.676995856, 0.815175997, 0.184824003]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [2.357, -1.008, 1.927, -2.75, -2.354, 0.57, 0.179, -0.487, -0.988, 0.735, -0.371, 1.415, 0.108, 0.473, 0.872, 2.941]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.966592611, 0.033407389, 0.990778927, 0.009221073, 0.050979829, 0.949020171, 0.660606914, 0.339393086, 0.151485148, 0.848514852, 0.143563836, 0.856436164, 0.409749748, 0.590250252, 0.11214657, 0.88785343]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [-1.918, -2.883]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1002.5, 1001.625, 999.625, -998.625, -997.125, -999.75, 1000.0, 997.375, 998.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.0, 0.880797078, 0.119202922, 0.172225487, 0.771861083, 0.055913429, 0.754557896, 0.054659991, 0.190782113]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-997.75, 1002.75, 1002.25, -999.875, -1001.625, -1002.875, 999.625, 999.375, 1000.125, -1000.125, -999.625, -999.75]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.0, 0.622459331, 0.377540669, 0.817286584, 0.142023113, 0.040690303, 0.291755964, 0.227219773, 0.481024263, 0.243681777, 0.401763329, 0.354554894]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [-1003.0, 1000.0, 1000.0, 997.75, -1002.125, -1001.75, -1000.5, -1001.5, 997.5, 999.125, 998.0, 1002.25]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.0, 0.474969302, 0.474969302, 0.050061396, 0.106364236, 0.15475905, 0.54016216, 0.198714554, 0.008109549, 0.041183686, 0.013370385, 0.93733638]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-998.375, -1002.875, -999.25, -998.5, -1000.0, -1001.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.700294326, 0.007779567, 0.291926107, 0.789224189, 0.17609972, 0.034676091]}], "tolerance": 0.0002, "blame": "unstable", "script": null}
 ],
 "room": 20000,
 "axes": {"x": ["...", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [2.0, 0.0, 1.0, 0.5, 1.0, 3.0, 1.0, 2.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.665240956, 0.090030573, 0.244728471, 0.067425358, 0.111165622, 0.821409019, 0.244728471, 0.665240956, 0.090030573]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [2.0, 0.0, 1.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.665240956, 0.090030573, 0.244728471]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.4755987, 795.623532, 837.5794352, 396.7646908, 399.1489861, 240.9428932, 515.5885045, 430.7515292, 427.8634179, 635.0931375, 715.2859006, 193.1790952]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.4215263, 795.6694135, 837.6973298, 396.5545101, 398.9745433, 240.9769788, 515.7441336, 430.7515292, 428.0934826, 634.931726, 714.8980267, 193.1765097]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.3919355, 795.3159677, 837.6358162, 396.5859609, 398.8552849, 241.0657285, 515.9665413, 430.7515292, 463.3340042, 242.4042313, 61.569933, 192.9842639]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [502.0134472, 795.0158267, 837.1866491, 396.3282069, 398.6751381, 240.6077298, 515.4415122, 431.0441331, 427.8963548, 634.6741689, 714.9266115, 192.7841707]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [501.9777302, 795.1139056, 837.2202156, 396.2985616, 398.6502977, 240.6645175, 515.5090468, 430.8017202, 428.0052237, 634.7512369, 714.7601057, 192.7771207]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 398.8238718, 240.6375598, 516.1936295, 307.164505, 427.8177609, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 398.6461182, 240.4612116, 516.2646025, 307.164505, 158.9567055, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 398.967052, 239.8199429, 516.8463216, 241.5746841, 158.9567055, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, null, 399.0494938, 240.259685, 516.4835791, 306.5278348, 836.870761, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [502.5036456, 795.462888, 838.0648315, 395.9443884, 400.8650648, 239.1435298, 516.4346794, 430.7515292, 428.1274688, 634.7949055, 714.8313902, 192.857668]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [502.1883904, 795.3534427, 837.4160215, 396.7064452, 399.2977332, 241.5268239, 515.7547935, 995.440938, 428.8045694, 635.2969687, 715.1404969, 192.6178371]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [502.5036456, 795.2807633, 837.2889027, 396.6375403, 399.0823752, 240.8330976, 516.0566238, 430.7515292, 428.4260143, 635.0510079, 714.9753309, 192.857668]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [503.697291, 795.140301, 837.4785225, 396.7927407, 401.9305906, 240.2520074, 514.7665928, 430.8336282, 344.030169, 159.255545, 301.731159, 192.558329]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [502.1670098, 795.0469297, 837.1197249, 396.2954687, 399.5369877, 240.6920196, 515.2904501, 430.8182266, 428.1040859, 634.7151773, 714.7212455, 192.5581294]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [501.6112137, 795.0341712, 837.022663, 395.9143299, 398.3649519, 240.5014427, 514.886287, 995.440938, 428.1323643, 634.4282463, 714.7257239, 192.4437637]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [502.0305652, 794.5330505, 836.81096, 395.8661487, 398.4891988, 240.5292799, 515.515228, 432.1850071, 463.452259, 934.054142, 61.331536, 636.177513]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [502.2100037, 799.9520784, 842.3771858, 398.7686337, 396.6318908, 240.2806629, 517.8982249, 430.7515292, 513.595561, 465.950576, 479.383656, 636.177513]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [502.6913887, 795.2161214, 837.7703, 397.0286374, 398.8340584, 240.5752018, 516.2442267, 430.7515292, 427.7909856, 634.9734992, 714.9125226, 193.1056045]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [505.1060669, 795.0842264, 838.0991276, 397.9812603, 400.1017638, 240.0774775, 517.1817918, 430.903973, 344.030169, 159.255545, 301.731159, 192.558329]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [501.9519991, 795.1757542, 837.4341139, 396.5956803, 398.5765528, 240.7523102, 515.705028, 429.8940097, 463.452259, 934.054142, 61.331536, 636.177513]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [501.9140231, 795.072954, 837.195155, 396.2824308, 398.6277082, 240.6779747, 515.4586619, 430.5338981, 463.452259, 934.054142, 61.331536, 636.177513]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [504.7414825, 794.9244765, 837.626, 397.4863565, 399.5473221, 239.9794004, 517.0623405, 430.903973, 344.030169, 159.255545, 301.731159, 192.558329]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 513.595561, 465.950576, 479.383656, 636.177513]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 463.0926966, 934.097361, 61.5808637, 636.177513]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 344.030169, 159.255545, 301.731159, 192.558329]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 463.452259, 934.054142, 61.331536, 636.177513]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 463.0926966, 934.097361, 61.5808637, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 427.7449046, 634.758474, 714.9704627, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 428.3457246, 634.9813696, 714.9263325, 192.8581303]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 427.9925513, 634.9741238, 714.9963264, 192.9285383]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 428.3457302, 634.9813745, 714.9263355, 192.8581303]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 428.2728688, 634.8829725, 714.8054272, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 427.8999177, 634.9498987, 715.037189, 192.8581303]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 463.5385035, 934.1288319, 61.4700072, 636.177513]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [502.4971906, 795.0923855, 837.4645756, 396.6955149, 398.5502788, 240.5174812, 516.1675517, 430.7515292, 428.2687252, 634.9146862, 714.7878613, 192.8581303]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [502.1491433, 795.402975, 837.2645064, 396.6758703, 399.2740663, 241.5107521, 515.6784537, 430.7515292, 428.7771149, 635.2591819, 715.1200022, 192.5605093]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [503.4625997, 793.4815395, 836.4516679, 396.1393386, 397.9914952, 239.3000567, 516.181004, 431.2879376, 424.4998427, 630.2673981, 715.0604524, 185.6006048]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.4755987, 795.0923855, 837.5794352, 396.9552306, 399.1489861, 240.9428932, 516.2791401, 430.7515292, 427.8270619, 635.0931375, 715.2859006, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.5252024, 795.623532, 838.1173481, 397.6487734, 399.0026201, 240.4078893, 516.2077641, 431.0441331, 427.8634179, 634.6428867, 715.6251295, 193.1790952]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.4971906, null, 837.4645756, 396.7646908, 398.5502788, 240.5174812, 515.5885045, 430.7515292, null, 634.8515016, 714.9162837, null]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.3919355, 795.0923855, 837.6358162, 396.6082898, 398.8552849, 241.0657285, 516.2870878, 430.7515292, 427.8270619, 242.4042313, 61.569933, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [502.4215263, 795.0923855, 837.6973298, 396.8660693, 398.9745433, 240.9769788, 516.1696805, 430.7515292, 427.8270619, 634.931726, 714.8980267, 192.9665738]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906, 502.4971906]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["clipped", "exp-on-one-side", "global-max", "ignores-arguments", "max-in-numerator-only", "negated-scores", "no-exp", "no-keepdims", "no-softmax", "not-normalised", "unstable", "whole-matrix", "wrong-axis"], "lines": [
  "12 6 ooiNWcglCGs8z49tP1o7U2ssY1PyPfZJZbZfWimJR1URHCpVe3xEYdMnNWbFthtH",
  "12 6 tCCJWZ7HBGtTE4dtlw48U3wfZVNBFPhJVz1jWioD8HZU+iZVI6N3Yb1sOWZWahZH",
  "12 6 ooiNWRb5BWshPYZtekY9U1MKZlORq/ZJIaNeWimJR1UTDSRV6U13YTeyOWbFthtH",
  "12 9 Lx6RWf9hCWsm641tIctFU9h2ZlPgYPtJig9aWimJR1WZ7RxVTNB1YZbsPGZ1JCFH",
  "12 4 U+SvWf9f/WoMkYhtHyBNUzw3c1O2E+lJnKdmWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1VYCx9VDsp0YZ49Omb9txtH",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1Vq1htVkop1YTsAPWY1vxtH",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1V+Cx9VHsp0YZo9Omb9txtH",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1VYCx9Vkop1YZ49OmbXdx5H",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1V6dxtVDsp0YY0vPWb9txtH",
  "12 5 l0WIWS1YBmtk4IZtzYE7U2t/ZlODA/pJcDthWimJR1Wr/idVPu13YXHWOWZajBhH",
  "12 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "12 3 T/WNWU/1jVlP9Y1ZT/WNWU/1jVlP9Y1ZT/WNWU/1jVlP9Y1ZT/WNWU/1jVlP9Y1Z",
  "12 12 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1V6dxtVkop1YY0vPWbXdx5H",
  "12 7 AAAAAAAAAAAAAAAAAAAAAIocYlMHtfdJkf1WWpG64k2/vRNFAAAAAAAAAAAAAAAA",
  "12 6 miiIWSanBWuQ9YZt6449U9soaVNmG0da8IVQSSoD8HbEmSpVzlN9YXNFOGbwxBhv",
  "12 1 OuWGWQW53GrZQ3ttwjQ4U/A/UlOZbN1Jq1xWWq9oXVUTJR9VW9pvbW+RNGZpFoZh",
  "12 9 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "12 9 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "12 4 IuatWQ+ZCWuViJBtER5JU9OGdlN2tgFKtAdeWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "12 10 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1XZRRxQ1fmQUlfXlk1pFoZh",
  "12 10 FiKNWaa9B2syCYltPIQ+U0+oYlNTzvdJhmtYWimJR1UX3xtVwtBybRZNPGZpFoZh",
  "12 10 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1XZRRxQ+dUYRVfXlk35/hRH",
  "12 10 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1UTJR9VW9pvbW+RNGZpFoZh",
  "12 2 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1V6dxtVwtBybY0vPWbXdx5H",
  "12 2 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1V6dxtV3rxyYYwvPWbXdx5H",
  "12 0 FiKNWaa9B2syCYltDrs9U0+oYlNTzvdJhmtYWimJR1X8LiJVBQt2YWhoOWb9txtH",
  "12 0 FiKNWaa9B2syCYltDrs9U0+oYlNTzvdJhmtYWimJR1VC6B5VfOh0YQRwOWZr3xtH",
  "12 0 FiKNWaa9B2syCYltDrs9U0+oYlNTzvdJhmtYWimJR1UELyJVDQt2YWloOWb9txtH",
  "12 0 FiKNWaa9B2syCYltDrs9U0+oYlNTzvdJhmtYWimJR1VneyBVdHNzYYYzOWa+bR5H",
  "12 0 FiKNWaa9B2syCYltDrs9U0+oYlNTzvdJhmtYWimJR1W8fCBVz551YRkKOWb9txtH",
  "12 0 T/WNWWwKB2urPIdtE/BAU7pRZVMtSfdJmAtWWimJR1VYCx9VwtBybZ49OmZpFoZh",
  "12 5 x96IWT3uBmuwfohtOlE9U1k3aFNRoflJ3wJdWimJR1VqbSlVs1t7YXPHOWa5KRhH",
  "12 12 T/WNWaa9B2urPIdtlGE+U7pRZVMtSfdJua9YWimJR1Ur+h5Vkop1YY0vPWa+bR5H",
  "12 3 FiKNWRYijVkWIo1ZFiKNWRYijVkWIo1ZFiKNWRYijVkWIo1ZFiKNWRYijVkWIo1Z",
  "12 11 l1iGWV+bAGsn6YFt9TU6U59JXlMp4fRJjAZUWjhNSFVfWx5VP+NwYc+eNmbmXRhH",
  "12 7 AAAAAAAAAAAAAAAAAAAAANZPaVMLb/hJT0xWWlm/6U3nCJtGAAAAAAAAAAAAAAAA",
  "12 6 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "12 6 UKCJWVguAGvU5oFtLS5AU2VKZVNBFPhJy1y0XioD8HYvdyhVeHmLZ2yNNmY4JBVH",
  "12 6 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "12 1 XbiIWZR5/GorTH9tDzk+U/DPZVPAwv9J6KlKWrONSFXkJB9VpMdvYQ6SNGbN/RRH",
  "12 1 xjF/WWZG/GrN4nttznQqU2FLU1NqAOFJeBWoXioD8Hboth9VlAWIZ61vMWaiKBBH",
  "12 4 AraFWZdWA2twyIRtxfI5U3GEXlN0a/VJaOVVWnpzOlVjgjpX/lJHc1CiQj9pFoZh",
  "12 4 XGqtWabp/GrdCo5tuPdMU8gtaFMkputJO/xuWqXcSVWpojdaGYhhZmiaLVj5/hRH",
  "12 0 gK6MWQBZAmvoGIht6TU+U3XWYFMBKflJTdBbWimJR1VI0ztXh5UNSje/RD8SkhlH",
  "12 0 gK6MWQBZAmvoGIht6TU+U3XWYFMBKflJTdBbWimJR1Wp6DhXh5UNSnFORj+k8BhH",
  "12 0 gK6MWQBZAmvoGIht6TU+U3XWYFMBKflJTdBbWimJR1WC0yJVz6NzYQCzN2YSkhlH",
  "12 0 gK6MWQBZAmvoGIht6TU+U3XWYFMBKflJTdBbWimJR1VI0ztXh5UNSje/RD/IfhtH",
  "12 0 gK6MWQBZAmvoGIht6TU+U3XWYFMBKflJTdBbWimJR1V0tDhXh5UNSo1FRj8SkhlH",
  "12 5 bneIWUYZAmu3cYRtAzs/UyD0aFNM3/pJ4RxhWimJR1XJfGJ270Raa8dsL0tVChhH",
  "12 12 T/WNWQBZAmurPIdtx95EU7pRZVMtSfdJwudbWimJR1V0tDhXkop1YY0vPWbIfhtH",
  "12 3 gK6MWYCujFmAroxZgK6MWYCujFmAroxZgK6MWYCujFmAroxZgK6MWYCujFmAroxZ",
  "11 6 y7+GWc+iAWuQroFthPM4U83oW1NZvOtJ8LZWWn2mRlXivhhVkhR0YQDkNGZeTxdH",
  "11 6 EJ6FWc7tAGuAzYFtqMU5U9F1XlO03vZJCEZUWixDQFWE5SFVWoZxYeYNNmaLMRVH",
  "11 6 y7+GWW48AGuPJ4FtYLw5UzlRXlO22fNJ0WdUWn2mRlVTziBV7RNxYV3fNWZeTxdH",
  "11 9 G7eMWfhT/Wr+lYJtOvw9Uw7oYVOnVPBJlNBUWv61TFXR8RpV1eBuYftxOGbhKx1H",
  "11 4 7oydWcxZ/WryMoRtqPNDU9jlZVOH4upJcaNgWtmvSVXZRRxQ+dUYRVfXlk35/hRH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFV+6h9Vb3FwYRy7NWZRUBdH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFUhoh1VF4xwYc8HNmZvARhH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFWD6h9VdHFwYRy7NWZRUBdH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFV+6h9Vb3FwYRy7NWYrcRhH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFUj+BtV+SVvYRS0N2ZRUBdH",
  "11 5 pIaFWfZXAWufHYFt+V05UwuIXlOuovdJGgxUWu2iRFVWqiJVeuZyYbIqN2bJkhJH",
  "11 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "11 3 B+iGWQfohlkH6IZZB+iGWQfohlkH6IZZB+iGWQfohlkH6IZZB+iGWQfohlkH6IZZ",
  "11 7 AAAAAAAAAAAAAAAAAAAAAMbAXVNfsPFJT6pVWj5I4U3MShNFAAAAAAAAAAAAAAAA",
  "11 6 IbCFWXDyAGt8jIFt5QA6UzfUXlOUyvdJcJRTWioD8HaAlCJV5L5yYfiGN2bhGBVH",
  "11 1 M0yFWTAA+mqVfYBtW+c4U2NmXVOGj/JJxZxTWkH7UlUTJR9Vd8ZvYW+RNGZpFoZh",
  "11 9 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "11 9 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "11 4 DlmTWadC/WrTOoJtqNI8U7NFY1Pn/+xJI89WWjSLSVXZRRxQ+dUYRVfXlk35/hRH",
  "11 10 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFXZRRxQ+dUYRVfXlk1pFoZh",
  "11 10 glyGWbJD/2p4wYFtHuk5U7q1XVPGCfNJN9VUWiUATFWAMhxVHz1wYVkGNmZpFoZh",
  "11 10 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFXZRRxQ+dUYRVfXlk35/hRH",
  "11 10 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFUTJR9Vd8ZvYW+RNGZpFoZh",
  "11 2 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFUj+BtV+SVvYRS0N2YrcRhH",
  "11 0 glyGWbJD/2p4wYFtQtM5U7q1XVPGCfNJN9VUWjhNSFWBhyBV5eNwYd2uNWZRUBdH",
  "11 0 glyGWbJD/2p4wYFtQtM5U7q1XVPGCfNJN9VUWjhNSFWodx5VoddwYWfPNWYg9BdH",
  "11 0 glyGWbJD/2p4wYFtQtM5U7q1XVPGCfNJN9VUWjhNSFWChyBV5uNwYd6uNWZRUBdH",
  "11 0 glyGWbJD/2p4wYFtQtM5U7q1XVPGCfNJN9VUWjhNSFXBByBVBm5wYStMNWahVRhH",
  "11 0 glyGWbJD/2p4wYFtQtM5U7q1XVPGCfNJN9VUWjhNSFXBGB9VH99wYcnKNWZRUBdH",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFV+6h9Vb3FwYRy7NWZpFoZh",
  "11 0 B+iGWZPE/WpZPoFtD0c6U8IWXlPyK/JJaM1TWiUATFUTJR9Vd8ZvYW+RNGZRUBdH",
  "11 5 CIuFWREnAWtCdYFtV8w5UyihXlNjzPZJBAhUWjhNSFWb0SJViqRxYXWMNma4YRVH",
  "11 12 l1iGWbJD/2on6YFtRtA5U59JXlMp4fRJoTFVWjhNSFVooR1VP+NwYc+eNmahVRhH",
  "11 3 glyGWYJchlmCXIZZglyGWYJchlmCXIZZglyGWYJchlmCXIZZglyGWYJchlmCXIZZ",
  "7 7 AAAAAAAAAAAAAAAAAAAAAAyLYlOnJuZJ8jxpWhztAEqiRhRFAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAAYTVVNP8tVJe01JWmUA7k1I6BhVAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAJwpalOV2wdKqHpdWokM5l7y7StVAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAAFmqZFPv1fVJGXtiWmUA7k3kDSRVAAAAAAAAAAAAAAAA",
  "7 1 AAAAAAAAAAAAAAAAAAAAAJ7zV1P4zuxJ0qVaWmsEy018qZhGAAAAAAAAAAAAAAAA",
  "7 9 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "7 9 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "7 4 AAAAAAAAAAAAAAAAAAAAALhjc1P++OpJxqlrWsAq403ZRRxQAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1pbHxtAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlsI4E3jOZZGAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E3ZRRxQAAAAAAAAAAAAAAAA",
  "7 10 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E18qZhGAAAAAAAAAAAAAAAA",
  "7 2 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1bTJtGAAAAAAAAAAAAAAAA",
  "7 2 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E3B2/ZUAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlm/6U38LiJVAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlm/6U3V2x1VAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlm/6U0ELyJVAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlm/6U3ILyBVAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAMBbYFN4oPJJXkdfWlm/6U0N8h9VAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1fm5lGAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1xShFFAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAO5bZ1Pv1v9JeIxXWlm/6U2ybilVAAAAAAAAAAAAAAAA",
  "7 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "7 12 AAAAAAAAAAAAAAAAAAAAANZPaVMLb/hJpvVkWlm/6U0hxRpVAAAAAAAAAAAAAAAA",
  "7 6 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "7 6 AAAAAAAAAAAAAAAAAAAAAGrYZVNLngxK1qZoWjcnv0b1UF5VAAAAAAAAAAAAAAAA",
  "7 6 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "7 1 AAAAAAAAAAAAAAAAAAAAAMMZcVP7ruxJEhNXWspy5k2gSxNFAAAAAAAAAAAAAAAA",
  "7 1 AAAAAAAAAAAAAAAAAAAAAHtpYVOrh/xJE4FTWnxrr0aFrxJFAAAAAAAAAAAAAAAA",
  "7 9 AAAAAAAAAAAAAAAAAAAAAO/0YlNog+tJh+tlWlsI4E111hdFAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAAO0/XVN8uvFJe1VYWvnn8U289fhWAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAAKFPZFO5mfJJI8JuWs2B5E3ZRRxQAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGalXVOc7+9Jm1xgWlm/6U2iRhRFAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAGalXVOc7+9Jm1xgWlm/6U2M+B5VAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAPWOZ1OMFABKxv9aWlm/6U3lwXV2AAAAAAAAAAAAAAAA",
  "7 8 AAAAAAAAAAAAAAAAAAAAAEeoU1PZN95JDBZfWoK4T1WDJOhUAAAAAAAAAAAAAAAA",
  "7 12 AAAAAAAAAAAAAAAAAAAAAIocYlMHtfdJEaVjWpG64k2iRhRFAAAAAAAAAAAAAAAA",
  "7 6 AAAAAAAAAAAAAAAAAAAAABQPY1OkMAVKi1A+WsuKfkx5JDpVAAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAACkLc1M8o+NJuOVtWh+l9UnZRRxQAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAAyLYlOnJuZJ8jxpWhztAEqiRhRFAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAAAyLYlOnJuZJ8jxpWhztAEpAFBJVAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAOPkdVPioQpKU3RqWggxAUqoH3d2AAAAAAAAAAAAAAAA",
  "7 4 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1pbHxtAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E0/mhRFAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1pbHxtAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1h2RNVAAAAAAAAAAAAAAAA",
  "7 0 AAAAAAAAAAAAAAAAAAAAABbNY1Nl3OxJ+7NjWlsI4E1poxxQAAAAAAAAAAAAAAAA",
  "7 5 AAAAAAAAAAAAAAAAAAAAAGBgbVMxtARKtsJfWluY800CA19mAAAAAAAAAAAAAAAA",
  "6 1 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "6 1 DLN8WUHpAWseVYJtyk05UzGVVlM34PlJzNhPWioD8HZ6QjdVqKqVYYmCK2ZK/2hH",
  "6 1 iTKGWdd1eGqg6kRtDeUbU+7vLVOzGOhJGi5fWq9oXVVjgjpX/lJHc1CiQj9pFoZh",
  "6 9 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "6 4 5SqHWbpm9mrQgnttJTozU29AW1OA+fBJXO1UWq9oXVVjgjpX/lJHc1CiQj9pFoZh",
  "6 4 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFXZRRxQ+dUYRVfXlk35/hRH",
  "6 10 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "6 10 i5mgWWuDvmDpSc5blHyudpjRw1pnvuxJ0dBbWyoD8HapojdacKFgV2iaLVhpFoZh",
  "6 2 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "6 0 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1XFgx9V1PdwYSZBNmYSkhlH",
  "6 0 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Wqgh9VovpwYe9ANmaZkRlH",
  "6 0 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1W/8TpVS2VeYWBzM2ZEkBlH",
  "6 0 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1UgliFVlcVyYWwaN2YSkhlH",
  "6 5 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "6 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "6 12 ooiNWeiWBGs8z49tDm5QU2ssY1PyPfZJxUtoWimJR1Xtfh9Ve3xEYdMnNWZEkBlH",
  "6 12 812OWcglCGssyIRthW1OU2i0YFMLyRVKFxVNWn2mRlURHCpVeo1CYapcQmbFthtH",
  "6 12 3mKOWQAAAADApI5tP1o7UymBf1Nq1NtJZbZfWimJR1UAAAAAmv1wYR5ANmYAAAAA",
  "6 12 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "6 3 3mKOWd5ijlneYo5Z3mKOWd5ijlneYo5Z3mKOWd5ijlneYo5Z3mKOWd5ijlneYo5Z",
  "6 1 OGSBWQs/Bmu8lY9t4IAtUyf1b1McUtdJiyVsWv04SVW4gRlVnu9qYXSWMWYE/xRH",
  "6 1 ZpOJWWPrAmtWvoRtjQxAU8WWZ1MoMgBKKpVYWioD8HbZ0ylVyaZ4YZH3OmZt5xVH",
  "6 9 X0N6WVo142qzFGttRAsnU7fkOlNjJdpJv89PWv04SVV0K+JUXodGYVMjCWaU3Q9H",
  "6 4 MT6EWVYb9Gq4lnhtxSQzU0DYWFOf2O5J+VpQWv04SVVjgjpX/lJHc1CiQj9pFoZh",
  "6 4 yfmCWWzW72rFWmxtWPwmU9IwWVOzQOtJG7tFWoo5bVVjgjpX/lJHc1CiQj9pFoZh",
  "6 4 +dVpWcSo/mqYh31trL4qU5/BRFOOT/ZJNM9CWioD8HbZRRxQ+dUYRVfXlk35/hRH",
  "6 10 ZpOJWWPrAmtWvoRtaQFAU8WWZ1MoMgBKKpVYWimJR1V8yChVX7h1Yd1tOWZEkBlH",
  "6 2 wZCJWW04A2uqy4Vt21FAU6wQZlNaRv9JvU5aWusTSUy0UidVxY92YfVrOWaxzRVH",
  "6 2 wZCJWW04A2uqy4Vt21FAU6wQZlNaRv9JvU5aWixDQFW0UidVxY92YfVrOWaxzRVH",
  "6 0 ZpOJWWPrAmtWvoRtjQxAU8WWZ1MoMgBKKpVYWioD8HZDQUV0tUOUPfwyHWFpFoZh",
  "6 0 ZpOJWWPrAmtWvoRtjQxAU8WWZ1MoMgBKKpVYWioD8HZe0ylVWIZ4YdZrRj/iMRdH",
  "6 0 ZpOJWWPrAmtWvoRtjQxAU8WWZ1MoMgBKKpVYWioD8Hb872J23DNda830MEtt5xVH",
  "6 0 ZpOJWWPrAmtWvoRtjQxAU8WWZ1MoMgBKKpVYWioD8HYUyEFXrVhKc5J5Rj9pFoZh",
  "6 5 nb2OWSK3AGup4IZt8S4/U2BgX1MaJPBJ5DFdWioD8HY4yx5Vbh5yYQ7dNmY1cxtH",
  "6 12 tCCJWWPrAmtTE4dtpiJFU3wfZVNBFPhJ7llTWioD8HbZ0ylVI6N3Yb1sOWZt5xVH",
  "6 12 ayiNWZ7HBGtws4ltarSCPKbxZFOI5QNK0WhSWixDQFVU+iZV/WuAYQdCU0xWahZH",
  "6 12 ZpOJWQAAAABWvoRtlw48U8WWZ1MoMgBKVz1jWioD8HYAAAAAyaZ4YZH3OmYAAAAA",
  "6 12 UKCJWWPrAmvU5oFtXTglSWVKZVNBFPhJLojqbyoD8HbZ0ylVeHmLZ2yNNmZt5xVH",
  "6 12 miiIWWPrAmuQ9YZtFi6+b9soaVNmG0daUMIYTioD8HbZ0ylVzlN9YXNFOGZt5xVH",
  "6 3 ZpOJWWaTiVlmk4lZZpOJWWaTiVlmk4lZZpOJWWaTiVlmk4lZZpOJWWaTiVlmk4lZ",
  "6 1 3mKOWRSI+moY0Hptgsk/UxHIbVOEOfxJ3HZAWtHoSlXeoyFV2AlxYXh4N2aubRBH",
  "6 1 DLN8WZES/Gp0L39t2SkvUyGGTVNe4/FJDsdJWioD8HY+MdpUJsobYbzX9GWo/sBG",
  "6 1 3mKOWWYm+mqDY35tYl84U1yLWlNwn+1Jch5XWtHoSlVJxBxVXtpsYUu8NGaubRBH",
  "6 1 iTKGWWnhZ2uS5cttjgZeU/jzWFN1W/dJrhdxWksJNVVjgjpX/lJHc1CiQj9pFoZh",
  "6 9 yASdWfRTDmvAU4ptJYRNU1PkelNMV/dJNFlkWni5QlXoGJFVHL3mYfCMq2aVKX9H",
  "6 4 5SqHWSntBGu204Vto+NAUy0BXlNg//NJDGRaWksJNVVjgjpX/lJHc1CiQj9pFoZh",
  "6 4 i5mgWegj/mqX7YNtadJDUxZMZlP4GvFJXjxjWh6oSVXZRRxQ+dUYRVfXlk35/hRH",
  "6 10 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "6 10 i5mgWegj/mqX7YNtadJDUxZMZlP4GvFJXjxjWh6oSVXZRRxQ+dUYRVfXlk35/hRH",
  "6 2 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "6 0 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UNDiRVZeZ0YelwOGYSkhlH",
  "6 0 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1VtDSRVK+Z0YT5xOGaZkRlH",
  "6 0 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UdoiRV6GV1YWveOGZEkBlH",
  "6 0 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1WSkCNV+np0YQ0hOGYSkhlH",
  "6 5 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "6 12 ooiNWXvPAWshPYZtYsZBU1MKZlORq/ZJHYFdWimJR1UeDSRV6U13YTeyOWZEkBlH",
  "6 12 812OWRb5BWtkA4dthW1OUy3vZFORHvZJR4BcWn2mRlUTDSRV6Ux3YapcQmbFthtH",
  "6 12 3mKOWQAAAADHzYJtekY9U4dNZFNKnPVJIaNeWimJR1UAAAAAAOZ0YWNyOGYAAAAA",
  "6 12 3mKOWXvPAWvHzYJtZP8+U4dNZFNKnPVJMDBdWimJR1UeDSRVAOZ0YWNyOGZEkBlH",
  "1 9 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "1 4 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFXZRRxQ+dUYRVfXlk35/hRH",
  "1 0 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFXCY5pcDG3qZ+d68HX5/hRH",
  "1 0 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFXZRRxQ+dUYRVfXlk35/hRH",
  "1 0 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFVfECtVqRh6YX1tS2Ze/RRH",
  "1 0 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFWe63ZbP8zrZ2VI8XX5/hRH",
  "1 5 DTSDWdfQEGuzk5ltuEMwU/hKbFNOatJJ3/lsWuvlP1Ugdn9IkfpucD9EeGlpFoZh",
  "1 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "1 3 i5mgWYuZoFmLmaBZi5mgWYuZoFmLmaBZi5mgWYuZoFmLmaBZi5mgWYuZoFmLmaBZ",
  "1 1 3mKOWeiWBGvApI5txGs0UymBf1Nq1NtJ9/RiWimJR1Xtfh9Vmv1wYR5ANmZEkBlH",
  "1 9 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "1 10 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFXZRRxQ+dUYRVfXlk35/hRH",
  "1 10 4j+JWRI+/mrtOIBtPQ86U1w9a1M0dfNJUn9RWtzJSFW7Ix9VXcZvYcKRNGb5/hRH",
  "1 10 i5mgWWuDvmDpSc5blHyudpjRw1pnvuxJ0dBbWyoD8HapojdacKFgV2iaLVhpFoZh",
  "1 2 bTOHWbLu/mqsMYJttC05U73eZlNC1e9JLRJSWhdvRlX3Ix9VHMZvYbeRNGY2/hRH",
  "1 0 4j+JWRI+/mrtOIBtLcc5U1w9a1M0dfNJUn9RWrONSFWbJB9VmsVvYRmSNGaX/BRH",
  "1 0 4j+JWRI+/mrtOIBtLcc5U1w9a1M0dfNJUn9RWrONSFVOJB9VM8ZvYYyRNGYx/hRH",
  "1 0 4j+JWRI+/mrtOIBtLcc5U1w9a1M0dfNJUn9RWrONSFX/9R5VQXBvYfLTNGa5EBRH",
  "1 0 4j+JWRI+/mrtOIBtLcc5U1w9a1M0dfNJUn9RWrONSFVFCB9VzuJvYQiTNGYx/hRH",
  "1 0 4j+JWRI+/mrtOIBtLcc5U1w9a1M0dfNJUn9RWrONSFXaIh9V98RvYTiRNGaX/BRH",
  "1 0 i5mgWc2q/2p7soVtpV1BU1/Dj1NnvuxJAYFJWtzJSFVHNsRfr8CnalSLmHz5/hRH",
  "1 5 uRKDWU5PAGuTNYZtEUYxU8yIYFO3YuFJOldeWkfkSVUoJB9VH8ZvYSmRNGYM/xRH",
  "1 12 XbiIWRI+/morTH9tBjM6U/DPZVPAwv9JJdlGWrONSFWWIx9VpMdvYQ6SNGYx/hRH",
  "1 3 4j+JWeI/iVniP4lZ4j+JWeI/iVniP4lZ4j+JWeI/iVniP4lZ4j+JWeI/iVniP4lZ",
  "1 4 +dVpWcSo/mqYh31trL4qU5/BRFOOT/ZJNM9CWioD8HbZRRxQ+dUYRVfXlk35/hRH",
  "1 10 zsSAWTsM/mrHvX5tkPg0UxhbWVPDjPBJj1RLWtzJSFXC+x9VTHdtYcU1NGb5/hRH",
  "1 2 hDWDWfi//mqakYBt3Bc3U5FUWlPfYvRJcyBUWj/0VUzhOB9VKsBvYc81NGbxURNH",
  "1 2 hDWDWfi//mqakYBt3Bc3U5FUWlPfYvRJcyBUWsbf/VXhOB9VKsBvYc81NGbxURNH",
  "1 0 zsSAWTsM/mrHvX5tWvYzUxhbWVPDjPBJj1RLWioD8HZw00F0fUuRPYo6GmFpFoZh",
  "1 0 zsSAWTsM/mrHvX5tWvYzUxhbWVPDjPBJj1RLWioD8HaxkR9VSzBeYf6sQT+SlhFH",
  "1 0 zsSAWTsM/mrHvX5tWvYzUxhbWVPDjPBJj1RLWioD8HYEzEF0EEWRPXwdGmFpFoZh",
  "1 0 zsSAWTsM/mrHvX5tWvYzUxhbWVPDjPBJj1RLWioD8HYwr1t2B09Sa0/bK0t0PxNH",
  "1 0 zsSAWTsM/mrHvX5tWvYzUxhbWVPDjPBJj1RLWioD8HY/WTtX4wNFc6JGQj9pFoZh",
  "1 5 6+iCWR9s/Wpu9H5t4wc1U0xzWVNdHutJd3xLWioD8HYehxxV6R1qYZpyMmaAUhRH",
  "1 12 xjF/WTsM/mrN4nttfYoSSWFLU1NqAOFJGSvbbyoD8HYMkh9VlAWIZ61vMWZ0PxNH",
  "1 3 zsSAWc7EgFnOxIBZzsSAWc7EgFnOxIBZzsSAWc7EgFnOxIBZzsSAWc7EgFnOxIBZ",
  "1 4 5SqHWbpm9mrQgnttJTozU29AW1OA+fBJXO1UWq9oXVVjgjpX/lJHc1CiQj9pFoZh",
  "1 0 5SqHWbpm9mrQgnttJTozU29AW1OA+fBJXO1UWq9oXVX9d9lGut/PT0etFF75pXor",
  "1 0 5SqHWbpm9mrQgnttJTozU29AW1OA+fBJXO1UWq9oXVVjgjpX/lJHc1CiQj9pFoZh",
  "1 0 5SqHWbpm9mrQgnttJTozU29AW1OA+fBJXO1UWq9oXVWAT/JUzGo4YbVCHGb1Ur5G",
  "1 5 Lh5xWay4/2rdi4FtmYs0U0PeRlM/fvtJYWZRWn7iSVXzGFx2B2FUa+ptK0v5/hRH",
  "1 12 OuWGWbpm9mrZQ3tt7BsyU/A/UlOZbN1JQJ9TWq9oXVVjgjpXW9pvbW+RNGZpFoZh",
  "1 3 5SqHWeUqh1nlKodZ5SqHWeUqh1nlKodZ5SqHWeUqh1nlKodZ5SqHWeUqh1nlKodZ",
  "1 4 1OeJWc4WSWvicdBt+oNfU1PpPlNXLu1J8Ul5WimJR1WpojdacKFgV2iaLVhpFoZh",
  "1 0 1OeJWc4WSWvicdBt+oNfU1PpPlNXLu1J8Ul5WimJR1WIxDpXRoxHc1CiQj9pFoZh",
  "1 0 1OeJWc4WSWvicdBt+oNfU1PpPlNXLu1J8Ul5WimJR1WpojdacKFgV2iaLVhpFoZh",
  "1 0 1OeJWc4WSWvicdBt+oNfU1PpPlNXLu1J8Ul5WimJR1UMpWxVS2LPYZYkdWYjYqpH",
  "1 0 1OeJWc4WSWvicdBt+oNfU1PpPlNXLu1J8Ul5WimJR1WnBc5XOt7Fc/HfRj9pFoZh",
  "1 5 GBC5WVs7/2rMmH5tVWRbU5UJsFPYtxlKmztZWimJR1XqloJFH1mQVQdCU0xpFoZh",
  "1 3 1OeJWdTniVnU54lZ1OeJWdTniVnU54lZ1OeJWdTniVnU54lZ1OeJWdTniVnU54lZ",
  "9 4 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "9 4 G7eMWfhT/Wr+lYJtOvw9Uw7oYVOnVPBJlNBUWv61TFXR8RpV1eBuYftxOGbhKx1H",
  "9 10 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "9 10 PUCRWfnSAGs8Joptm5NDU4qDYFPirPFJAw1gWqXcSVUtyBhVvWlxYfi5OGb5/hRH",
  "9 2 G7eMWfhT/Wr+lYJtOvw9Uw7oYVOnVPBJlNBUWv61TFXR8RpV1eBuYftxOGbhKx1H",
  "9 0 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1Wj7ihVipl6YYJkP2YiTyFH",
  "9 0 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1X98BxVmwR5YVgnPWa5XR1H",
  "9 0 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1Wv7ihVlJl6YYxkP2YiTyFH",
  "9 0 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1UqJSRVXQp1YUKHOmbEWB1H",
  "9 0 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1UCJh9VaUZ5YUtaPGYiTyFH",
  "9 0 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVWyc7ZchLoCaOjCLXb5/hRH",
  "9 0 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVU5oeFfrTrBaoit2Hz5/hRH",
  "9 5 TdiKWfkVB2v6F4dtKP5BU7GTaVMAagFK9vBYWimJR1WOlitV+DN7YfHUPWa71xVH",
  "9 12 Lx6RWfnSAGsm641tIRJFU9h2ZlPgYPtJ0XtjWimJR1WKXBpVTNB1YZbsPGbEWB1H",
  "9 12 1CyQWf9hCWsvoJFthW1OU9IFZVPW6+5JyHxiWv61TFWZ7RxVid1vYapcQmZ1JCFH",
  "9 12 PUCRWQAAAAA8JoptIctFU4qDYFPirPFJig9aWimJR1UAAAAAO7dzYQt9N2YAAAAA",
  "9 12 PUCRWfnSAGs8JoptHfdEU4qDYFPirPFJAw1gWimJR1WKXBpVO7dzYQt9N2bEWB1H",
  "9 3 PUCRWT1AkVk9QJFZPUCRWT1AkVk9QJFZPUCRWT1AkVk9QJFZPUCRWT1AkVk9QJFZ",
  "9 4 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "9 0 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "9 0 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXxUDVVgv6CYWsdY2YSFxVH",
  "9 5 A1aKWaUZKmtLfp9tiq1UU2LOglPLxA9Kw6BdWnpzOlUgdn9IkfpucD9EeGlpFoZh",
  "9 12 kxi2WcLP/mq4Ko9tTIBTU4Tbc1OmFOpJYFtuWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "9 3 kxi2WZMYtlmTGLZZkxi2WZMYtlmTGLZZkxi2WZMYtlmTGLZZkxi2WZMYtlmTGLZZ",
  "4 4 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WpojdacKFgV2iaLVhpFoZh",
  "4 10 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WpojdacKFgV2iaLVhpFoZh",
  "4 10 //eFWUo1AGsCBYVtOiQ8U6mVXFO2YPRJxNJXWimJR1VjgjpX/lJHc1CiQj9pFoZh",
  "4 10 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1XZRRxQ+dUYRVfXlk35/hRH",
  "4 10 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VjgjpX/lJHc1CiQj9pFoZh",
  "4 2 p2OFWbqj/mqTX4FtP5Q5U3xdXVNXPvNJZhBUWgo3RFVjgjpX/lJHc1CiQj9pFoZh",
  "4 2 p2OFWbqj/mqTX4FtP5Q5U3xdXVNXPvNJZhBUWgo3RFUTJR9Vd8ZvYW+RNGY0kz5I",
  "4 0 //eFWUo1AGsCBYVt4Fs+U6mVXFO2YPRJxNJXWnpzOlUf7jdjwj3YcunjOm7vhVhi",
  "4 0 //eFWUo1AGsCBYVt4Fs+U6mVXFO2YPRJxNJXWnpzOlVjgjpX/lJHc1CiQj9pFoZh",
  "4 0 //eFWUo1AGsCBYVt4Fs+U6mVXFO2YPRJxNJXWnpzOlXIV0BVnMSYYZtNRmZRL1VH",
  "4 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VI0ztXwHZIcze/RD9pFoZh",
  "4 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1W1piFVftFyYRWWNWYSkhlH",
  "4 5 AnqJWUnv/mqdUoFtsUY7U+2CZVO/aPlJqVVYWqXcSVXzGFx2B2FUa+ptK0v5/hRH",
  "4 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "4 12 AraFWUo1AGtwyIRtyX88U3GEXlN0a/VJgrhZWnpzOlVjgjpX/lJHc1CiQj9pFoZh",
  "4 3 //eFWf/3hVn/94VZ//eFWf/3hVn/94VZ//eFWf/3hVn/94VZ//eFWf/3hVn/94VZ",
  "4 0 p2OFWbqj/mqTX4FtP5Q5U3xdXVNXPvNJZhBUWgo3RFUTJR9Vd8ZvYW+RNGbvhVhi",
  "4 0 p2OFWbqj/mqTX4FtP5Q5U3xdXVNXPvNJZhBUWgo3RFVjgjpX/lJHc1CiQj9pFoZh",
  "4 0 p2OFWbqj/mqTX4FtP5Q5U3xdXVNXPvNJZhBUWgo3RFWLKx9Vmc1vYeWWNGZRL1VH",
  "4 5 F/qIWUbd/mpC5IBtcFE5U5wFXlN+4vVJBqpTWpUdSVXzGFx2B2FUa+ptK0v5/hRH",
  "4 3 p2OFWadjhVmnY4VZp2OFWadjhVmnY4VZp2OFWadjhVmnY4VZp2OFWadjhVmnY4VZ",
  "4 10 a4iwWbxf/GqQ8odtUbNMU7pla1OIlehJxIhsWimJR1WpojdacKFgV2iaLVhpFoZh",
  "4 2 H0+6WbsOAmvy8p1tHrxhUy19a1Ozd/BJDyqLWkXxSFWpojdacKFgV2iaLVj5/hRH",
  "4 0 a4iwWbxf/GqQ8odtFPNLU7pla1OIlehJxIhsWqXcSVWMTrJciSP/ZwrFInb5/hRH",
  "4 0 a4iwWbxf/GqQ8odtFPNLU7pla1OIlehJxIhsWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "4 0 a4iwWbxf/GqQ8odtFPNLU7pla1OIlehJxIhsWqXcSVU4IDFVcFp/Ya4WWGYBBxVH",
  "4 5 0qWIWVDAH2tEjpJtuSlQU8VAgVMdOA5KJhNcWnpzOlUgdn9IkfpucD9EeGlpFoZh",
  "4 12 U+SvWbxf/GoMkYht3GFRUzw3c1O2E+lJ7atqWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "4 12 QeuyWf9f/Wq4ZI1tTIBTU8phcVP8selJH7RqWtmvSVXZRRxQ+dUYRVfXlk35/hRH",
  "4 12 a4iwWQAAAACQ8odtHyBNU7pla1OIlehJnKdmWqXcSVUAAAAA+dUYRVfXlk0AAAAA",
  "4 12 XGqtWbxf/GrdCo5trsRJU8gtaFMkputJGZ5sWqXcSVXZRRxQGYhhZmiaLVj5/hRH",
  "4 12 IuatWbxf/GqViJBtOLVQU9OGdlN2tgFKSRVtWqXcSVXZRRxQ+dUYRVfXlk35/hRH",
  "4 3 a4iwWWuIsFlriLBZa4iwWWuIsFlriLBZa4iwWWuIsFlriLBZa4iwWWuIsFlriLBZ",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1V90yJV+tVzYfyyN2YSkhlH",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WpojdacKFgV2iaLVhpFoZh",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WC0yJV/tVzYQCzN2YSkhlH",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VI0ztXwHZIcze/RD9pFoZh",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1Veox5QusEbRf3bl00SkhlH",
  "10 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1XAxzpj4cVTa7oY70dpFoZh",
  "10 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "10 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1Wpojda1fmQUlfXlk1pFoZh",
  "10 3 p0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Z",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VKjDdXNsRIc6HQRT9pFoZh",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1UOBhxVC1tzYQVkOWYSkhlH",
  "10 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1UFM2N2aetba69VMEt9BxVH",
  "10 12 FiKNWaLv/moyCYltgDZCU0+oYlNTzvdJ0eleWimJR1XZBTVXwtBybRZNPGZpFoZh",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1X4dSBVOepwYVauNmb5/hRH",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1XZRRxQ+dUYRVfXlk35/hRH",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WC0yJV/tVzYQCzN2YSkhlH",
  "10 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1Ugdn9IkfpucD9EeGlpFoZh",
  "10 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1XZRRxQ+dUYRVfXlk35/hRH",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VjgjpX/lJHc1CiQj9pFoZh",
  "10 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WYgiFVOLJyYRWWNWYSkhlH",
  "10 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1XzGFx2B2FUa+ptK0v5/hRH",
  "10 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1VjgjpXW9pvbW+RNGZpFoZh",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VI0ztXwHZIcze/RD8SkhlH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VKjDdXNsRIc6HQRT8apRpH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WC0yJV/tVzYQCzN2YSkhlH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1VI0ztXwHZIcze/RD+uORtH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1XZBTVX0ftHc0BwRj8SkhlH",
  "2 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1UFM2N2aetba69VMEt9BxVH",
  "2 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "2 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1XZBTVXwtBybY0vPWauORtH",
  "2 3 p0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Z",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1X4dSBVOepwYVauNmYSkhlH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1X6LhxVsDdxYcC/N2YapRpH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WB0yJV/dVzYf+yN2YSkhlH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1X4dSBVOepwYVauNmauORtH",
  "2 0 p0mOWaLv/moAfIVt2+E/UwcvXFNpy/BJgOFeWimJR1WJqBlVSm9wYV9fOGYSkhlH",
  "2 5 F/qIWd+sA2t6boJtHpU/U1I6Z1Ng8/9J9mpXWimJR1UlPyZV2VB3YTR5OWZ9BxVH",
  "2 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1WJqBlV3rxyYYwvPWauORtH",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1VuL+1UdRoyYYFKOWbzfbRG",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1V90yJVDsp0YZ49OmYSkhlH",
  "0 12 EreOWWwKB2vkcY9thW1OU/wVY1NRH+9JlH5fWiUATFVYCx9VD/tzYapcQmb9txtH",
  "0 12 p0mOWQAAAAAAfIVtE/BAUwcvXFNpy/BJmAtWWimJR1UAAAAA+tVzYfyyN2YAAAAA",
  "0 12 gK6MWaLv/mroGIhtIo0+U3XWYFMBKflJcLRgWimJR1V90yJVh5UNSje/RD8SkhlH",
  "0 12 FiKNWaLv/moyCYltFXxCU0+oYlNTzvdJ0eleWimJR1V90yJVBQt2YWhoOWYSkhlH",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1X9KOhU/esrYSPCOWai0qpG",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1Xnbx1Vkop1YTsAPWYapRpH",
  "0 12 EreOWWwKB2vkcY9thW1OU/wVY1NRH+9JlH5fWiUATFVq1htVFYNyYapcQmY1vxtH",
  "0 12 p0mOWQAAAAAAfIVtE/BAUwcvXFNpy/BJmAtWWimJR1UAAAAArLlzYWbEOGYAAAAA",
  "0 12 gK6MWaLv/mroGIhtIo0+U3XWYFMBKflJcLRgWimJR1Xnbx1Vh5UNSnFORj8apRpH",
  "0 12 FiKNWaLv/moyCYltFXxCU0+oYlNTzvdJ0eleWimJR1Xnbx1VfOh0YQRwOWYapRpH",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1Weaw5VRyFbYS8mNma6sPRG",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1WC0yJVHsp0YZo9OmYSkhlH",
  "0 12 EreOWWwKB2vkcY9thW1OU/wVY1NRH+9JlH5fWiUATFV+Cx9VIvtzYapcQmb9txtH",
  "0 12 p0mOWQAAAAAAfIVtE/BAUwcvXFNpy/BJmAtWWimJR1UAAAAA/tVzYQCzN2YAAAAA",
  "0 12 gK6MWaLv/mroGIhtIo0+U3XWYFMBKflJcLRgWimJR1WC0yJVz6NzYQCzN2YSkhlH",
  "0 12 FiKNWaLv/moyCYltFXxCU0+oYlNTzvdJ0eleWimJR1WC0yJVDQt2YWloOWYSkhlH",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1VleuVU55MpYe4UNGZd1KpG",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1XltiFVkop1YZ49OmauORtH",
  "0 12 EreOWWwKB2vkcY9thW1OU/wVY1NRH+9JlH5fWiUATFVYCx9VY8txYapcQmbXdx5H",
  "0 12 p0mOWQAAAAAAfIVtE/BAUwcvXFNpy/BJmAtWWimJR1UAAAAAnVVyYbPaNWYAAAAA",
  "0 12 gK6MWaLv/mroGIhtIo0+U3XWYFMBKflJcLRgWimJR1XltiFVh5UNSje/RD+uORtH",
  "0 12 FiKNWaLv/moyCYltFXxCU0+oYlNTzvdJ0eleWimJR1XltiFVdHNzYYYzOWauORtH",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WM2e9UlG40YXf0PmbzfbRG",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1UOBhxVDsp0YY0vPWYSkhlH",
  "0 12 EreOWWwKB2vkcY9thW1OU/wVY1NRH+9JlH5fWiUATFV6dxtVcttwYapcQmb9txtH",
  "0 12 p0mOWQAAAAAAfIVtE/BAUwcvXFNpy/BJmAtWWimJR1UAAAAAC1tzYQVkOWYAAAAA",
  "0 12 gK6MWaLv/mroGIhtIo0+U3XWYFMBKflJcLRgWimJR1UOBhxVh5UNSo1FRj8SkhlH",
  "0 12 FiKNWaLv/moyCYltFXxCU0+oYlNTzvdJ0eleWimJR1UOBhxVz551YRkKOWYSkhlH",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1VI0ztXwtBybZ49OmZpFoZh",
  "0 8 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1XOqOpUPfwuYaKHOWblnK9G",
  "0 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1W1piFVDsp0YZ49OmYSkhlH",
  "5 8 IMFsWRTYFmu4m4tt5206U2VLZ1MxzQhKSrJHWni5QlWjJVZV6KSzYfpjL2aVKX9H",
  "5 12 l0WIWd+sA2tk4IZtIFREU2t/ZlODA/pJcvZVWimJR1WbaClVPu13YXHWOWZ9BxVH",
  "5 12 CaCNWS1YBmsq6YhthW1OU455ZFPwkQFKStJWWu2iRFWr/idVXjR/YapcQmZajBhH",
  "5 12 F/qIWQAAAAB6boJtzYE7U1I6Z1Ng8/9JcDthWimJR1UAAAAALhN4YYKnOmYAAAAA",
  "5 12 bneIWd+sA2u3cYRtiIVAUyD0aFNM3/pJxhNVWimJR1WbaClV70Raa8dsL0t9BxVH",
  "5 12 x96IWd+sA2uwfohtkOdFU1k3aFNRoflJnLpUWimJR1WbaClVs1t7YXPHOWZ9BxVH",
  "8 12 yASdWURb5mpUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1WDJOhUBugrYeS+OWZd1KpG",
  "8 12 yASdWQAAAABUB3ZtS2U3U0eoU1PZN95JDBZfWoK4T1UAAAAABugrYeS+OWYAAAAA",
  "8 3 yASdWcgEnVnIBJ1ZyASdWcgEnVnIBJ1ZyASdWcgEnVnIBJ1ZyASdWcgEnVnIBJ1Z",
  "12 3 EreOWRK3jlkSt45ZEreOWRK3jlkSt45ZEreOWRK3jlkSt45ZEreOWRK3jlkSt45Z",
  "12 3 p0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Zp0mOWadJjlmnSY5Z",
  "12 12 T/WNWaLv/mqrPIdtX9hDU7pRZVMtSfdJZJVgWimJR1V26RpVkop1YY0vPWauORtH"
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
  {"is": "Probe", "args": [3], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [4], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [5], "expected": [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [1], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [428.414527, 83.3255441, 714.7122348, 560.6720712, 218.723181]},
  {"is": "MistakeSignature", "ids": ["diagonal-masked"], "signatures": [428.0809282, 84.1813935, 715.3288324, 560.8110074, 218.723181]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [428.9941339, 83.7520615, 714.6634229, 560.6337087, 219.3972927]},
  {"is": "MistakeSignature", "ids": ["looks-ahead"], "signatures": [428.6768454, 84.192686, 715.0717476, 560.6553676, 219.3972927]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [273.200476, 71.266902, 372.10101, 828.192778, 218.723181]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [420.5703494, 93.8302804, 709.4636527, 545.991998, 218.723181]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [166.186218, 604.699876, 492.27511, 915.162467, 80.547835]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.6605351, 428.6605351, 428.6605351, 428.6605351, 428.6605351]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "diagonal-masked": ["ignores-arguments", "wrong-order"], "looks-ahead": ["ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["additive-mask", "diagonal-masked", "ignores-arguments", "looks-ahead", "mask-inverted", "zero-times-infinity"], "lines": [
  "4 1 VrgsVX6+mED/rzNmbWEFXa2Grkg=",
  "4 3 iaAjVWGSmEA8nDdmZMEHXW09pEg=",
  "4 2 P+AjVT/gI1U/4CNVP+AjVT/gI1U=",
  "1 3 P+AjVWg8kkCrbjRmR/cFXW09pEg=",
  "1 0 ObAsY6XNET3wzlpO+5oHX/vZZ0A=",
  "1 0 CEjVU4ZilECBcfZlhDA0XF1Mqkc=",
  "1 5 6paCReTGpV+mT/JYYw8ncvvZZ0A=",
  "1 2 IMkeVSDJHlUgyR5VIMkeVSDJHlU=",
  "3 3 KrIwVa53n0DDnzlmWyUOXa2Grkg=",
  "3 2 VrgsVVa4LFVWuCxVVrgsVVa4LFU=",
  "3 0 p9CXQGGSmED0jNlBBkZuY209pEg=",
  "3 0 EDuyVGGSmECjH5dlkHv6W209pEg=",
  "3 5 6paCReTGpV+mT/JYYw8ncvvZZ0A=",
  "3 2 7eAnVe3gJ1Xt4CdV7eAnVe3gJ1U=",
  "0 2 XH/jS1x/40tcf+NLXH/jS1x/40s=",
  "0 2 7S6sVO0urFTtLqxU7S6sVO0urFQ=",
  "5 2 6paCReqWgkXqloJF6paCReqWgkU="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 3], "values": [true, true, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [true, false, false, false, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, false, true, false, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 3], "values": [1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 1], "values": [true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [false, false, true, true, false, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, true, true, false, false, true, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [2, 4], "values": [false, true, true, false, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 4], "values": [0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"is_word": ["batch", "n"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "bool", "shape": [3], "values": [true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [502.4418295, 878.3454714, 399.5737098, 240.4650795, 40.9616051, 430.862077, 878.6178204, 398.69544, 878.5459638]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [948.665011, 708.252976, 896.340383, 514.026113, 567.083776, 430.862077, 297.77697, 559.770772, 114.025284]},
  {"is": "MistakeSignature", "ids": ["additive-mask"], "signatures": [488.2553792, 870.9332352, 375.8245186, 246.2926695, 18.7666207, 430.862077, 864.315455, 397.1655129, 866.0614902]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [503.0135949, 878.5181128, 399.3507199, 240.9312178, 40.7431694, 430.7515292, 878.8904086, 399.4021645, 878.7521405]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [502.6236705, 878.6341042, 399.0167067, 241.2248262, 40.1562928, 430.7515292, 878.5379701, 399.4813576, 878.4637684]},
  {"is": "MistakeSignature", "ids": ["padding-on-queries"], "signatures": [128.2314704, 685.2758237, 421.8238329, 307.5797299, 60.3403181, 430.7515292, 685.5570479, 422.6351718, 685.0554494]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [156.5840054, 443.0240267, 570.7239229, 538.2560879, 544.0964831, 430.7515292, 443.3052509, 571.5352618, 442.8036524]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [193.0062764, 707.5901147, 428.3192489, 84.6079109, 741.9550071, 403.4586302, 707.8713389, 429.1305878, 707.3697404]},
  {"is": "MistakeSignature", "ids": ["padding-one-row"], "signatures": [795.5417604, 816.8369067, 860.0725119, 822.4890339, 131.8202531, 905.7948122, 817.1181309, 860.8838508, 816.6165324]},
  {"is": "MistakeSignature", "ids": ["padding-assumed-last"], "signatures": [502.4855135, 878.9688093, 398.8803455, 241.5363948, 40.073113, 430.7515292, 879.156336, 399.1559443, 879.156336]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [406.104244, 332.596452, 307.496445, 326.457151, 889.22899, 995.440938, 332.596452, 307.496445, 332.596452]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [502.4855135, 502.4855135, 502.4855135, 502.4855135, 502.4855135, 502.4855135, 502.4855135, 502.4855135, 502.4855135]}
 ],
 "wins_over": {"mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "additive-mask": ["ignores-arguments", "wrong-order"], "padding-on-queries": ["ignores-arguments", "wrong-order"], "padding-one-row": ["ignores-arguments", "wrong-order"], "padding-assumed-last": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["additive-mask", "ignores-arguments", "mask-inverted", "padding-assumed-last", "padding-on-queries", "padding-one-row", "zero-times-infinity"], "lines": [
  "2 0 85AuZ1HfhFq0cThwO5NYTfnqxE4qA/B2KxX8cb/gR0Ilh9VA",
  "2 0 M8ekWDkPnW4CfwJTEbS7SKaSAj7rNXJV7QkCb8DbvFF6Zedu",
  "2 4 lGKFWYgn/G9nn2RTsDr5Sd2WAT79OElVQHn2b3PWY1Nclfhv",
  "2 4 QX6HWRcM928RtGZToHn0ScnbAj79OElVJg70b2mbX1O47/Nv",
  "2 4 wRY+Q+3ucmSt+MVUE4TcTWmmPD/9OElVZKRuZGKXuVTDS3Zk",
  "2 5 2LbuRNh2AlanAaZdmVucW+4uElz9OElVTyz+VVygmV2u0wVW",
  "2 5 V3kaRyBsx2VlFSlVaDySQMpD3WcaxKhTlyHDZRq0HFX2yMpl",
  "2 5 k28Ea2hlSmyUHeVui2iNbOhYf0PQzplx3xpGbEm82G4+wk1s",
  "2 6 tHLPU+TObU/9z+5NPyEQT75Ym3AqA/B25M5tT/3P7k3kzm1P",
  "0 3 s0QmdDDf0WWf2wdxgTQ+WgDNZ139OElVLEYrSU4p8EEsRitJ",
  "0 1 s0QmdLNEJnSzRCZ0s0QmdLNEJnSzRCZ0s0QmdLNEJnSzRCZ0",
  "0 3 k/m0WPMshG+HagFSvupISh0luTz9OElVirTJb7aZZ1KKtMlv",
  "0 1 k/m0WJP5tFiT+bRYk/m0WJP5tFiT+bRYk/m0WJP5tFiT+bRY",
  "4 3 2yqWWWHp92/AZWhTkhv3SQF7CD4piUdV3CH6b5pwbFPcIfpv",
  "4 1 2yqWWdsqllnbKpZZ2yqWWdsqllnbKpZZ2yqWWdsqllnbKpZZ",
  "4 3 tjeQWXiu+W8DTWNTepb7SYWG/z0piUdV0FX6b8OGaVPQVfpv",
  "4 1 tjeQWbY3kFm2N5BZtjeQWbY3kFm2N5BZtjeQWbY3kFm2N5BZ",
  "4 3 LnI/Q7BEc2RZT79UUhXwTV6CMz8piUdVx8luZE1cv1THyW5k",
  "4 1 LnI/Qy5yP0Mucj9DLnI/Qy5yP0Mucj9DLnI/Qy5yP0Mucj9D",
  "5 3 RRLwRJvMAlZTWJ9d2OyvW+MKCVwpiUdVslH+VUdln12yUf5V",
  "5 1 RRLwREUS8ERFEvBERRLwREUS8ERFEvBERRLwREUS8ERFEvBE",
  "5 3 xNQbR+PBx2URbCJVp82lQL8f1GdGFKdT+kbDZQV5IlX6RsNl",
  "5 1 xNQbR8TUG0fE1BtHxNQbR8TUG0fE1BtHxNQbR8TUG0fE1BtH",
  "5 3 AMsFayu7SmxAdN5uyvmgbN00dkP8HphxQkBGbDSB3m5CQEZs",
  "5 1 AMsFawDLBWsAywVrAMsFawDLBWsAywVrAMsFawDLBWsAywVr",
  "3 6 tHLPU+TObU/9z+5NPyEQT75Ym3AqA/B25M5tT/3P7k3kzm1P",
  "6 1 tHLPU7Ryz1O0cs9TtHLPU7Ryz1O0cs9TtHLPU7Ryz1O0cs9T"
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.07585818, 1.84828364, 0.07585818, 0.92414182, 0.900376352, 0.93537202, 1.636501076, 0.099623648, 2.0, 0.0, 0.0, 1.0, 0.238405844, 0.880797078, 0.880797078, 1.880797078, 1.0, 0.5, 0.5, 1.5]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.0, 0.0, 0.0, 0.07585818, 0.92414182, 0.0, 0.164251628, 0.099623648, 0.736124724, 1.0, 0.0, 0.0, 0.119202922, 0.880797078, 0.0, 0.5, 0.5, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06, -1.223, -0.941, -0.463, -0.31, 0.116, -0.242, 0.556, -0.887, 1.134, -1.418, 0.511, -0.248, 0.176, -1.079, -0.906, 0.902, 1.405, -0.56, 0.577, 1.129, 1.184, -1.245, -1.383, -0.991, 1.134]}, {"is": "array", "dtype": "float", "shape": [2, 4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11, -1.442, 0.537, -0.865, -0.703, -0.025, -1.34, 0.222, -1.06, 0.268, 0.599, -1.193, -0.258, 0.583, -0.257, -1.35, 0.108, 0.491, 0.045, 1.334, 0.26]}, {"is": "array", "dtype": "float", "shape": [2, 4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457, 0.752, 0.678, 1.15, 0.371, 0.753, -0.453, -0.69, 1.188]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 4], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.603999905, -0.528193899, 0.436592315, -0.373185791, 0.292091486, -0.763899126, 0.611225018, 0.174924754, 0.145142416, 0.792831798, 0.628990065, 0.547895325]}, {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117, 0.428467382, 0.289426508, 0.082160927, 0.199945183, 0.059146002, 0.03184961, 0.573123603, 0.335880785, 0.262628361, 0.133254168, 0.469388255, 0.134729216, 0.176298582, 0.278621398, 0.047301793, 0.497778226, 0.313245824, 0.39667188, 0.095227531, 0.194854765]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.192, -1.422, 0.149, -0.194, -0.239, -0.509, -0.886, 0.358, -0.601, -0.7, 0.363, 0.087, -1.096, 0.041, -0.947, 0.856, 1.062, -0.017, 1.04, -1.261, 0.016, -1.304, -0.216, -1.21]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 3], "values": [-1.119, 0.29, -0.822, -1.179, -0.839, -0.451, -0.097, -0.895, 0.421, -0.051, 0.016, -0.339]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 5], "values": [0.881, 0.24, -1.013, 0.602, 1.394, 0.0, 1.169, -0.475, 0.201, -0.217, -0.19, 0.83, 0.107, 1.361, 0.133, -1.254, -0.401, 1.053, -0.281, -1.418]}, {"is": "array", "dtype": "bool", "shape": [1, 2, 4, 2], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 5], "values": [0.242966629, 0.912795688, -0.623372357, 0.311589805, 0.227289716, 0.428723592, 0.716918028, -0.736808505, 0.396139796, 0.566965615, 0.512829013, 0.628230246, -0.788169136, 0.434421605, 0.720761112, 0.483036054, 0.659646431, -0.769975479, 0.420860905, 0.666281592, -0.829043944, 0.090654986, 0.675172529, 0.374806245, -0.798538681, -0.874239962, 0.038365232, 0.715356207, 0.305058254, -0.864421223, -0.556706794, 0.405736782, 0.433038183, 0.795085944, -0.401550975, -0.822571344, 0.098143492, 0.669417755, 0.384794975, -0.789103528]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 2], "values": [0.27578505, 0.72421495, 0.486632908, 0.513367092, 0.582098766, 0.417901234, 0.548281559, 0.451718441, 0.39939479, 0.60060521, 0.356917329, 0.643082671, 0.655350757, 0.344649243, 0.40547806, 0.59452194]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.152, 0.624, -0.627, 0.032, 1.179, 1.189, -1.123, -0.878]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.346, -0.178, -1.41, -0.13, 0.447, -0.665, 0.529, 0.273]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.428, 0.177, -0.722, -0.255, -0.649, 0.579, -0.179, -1.029]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [-1.072476, -0.040544431, -1.069800528, -0.042181547, -0.319045722, -0.549864848, -0.487526037, 0.026552908]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.496424929, 0.503575071, 0.492635308, 0.507364692, 0.297969622, 0.702030378, 0.656438376, 0.343561624]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [1.401, 0.142, 1.418, 0.644, 0.593, -0.852, 1.429, -1.481, -0.741, -0.196, 0.838, -0.907, 1.089, 1.45, -1.008, 0.292, -1.473, -0.34, -1.368, 1.37, -0.192, 1.347, 0.859, 1.099, -0.981, -1.275, 0.302]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [-0.996, 0.7, -0.275, 0.084, 1.313, 0.065, -1.175, -1.025, 0.136, 0.073, 0.413, -0.296, 0.449, -0.309, 0.372, 0.802, -0.963, -0.373, 0.008, 0.56, -0.739, 0.164, 0.375, 1.187, -0.411, 0.413, -0.926]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [-0.007, -0.953, 1.255, -0.205, 0.991, -0.25, 1.214, -0.286, -0.506, 0.216, 1.036, 1.083, 0.287, -1.246, 0.292, -0.764, 0.698, 1.184, 0.044, 0.311, -1.305, 0.12, -1.112, 0.344, -0.409, 0.803, -1.354]}, {"is": "array", "dtype": "bool", "shape": [3, 3, 3], "values": [true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.109217524, 0.379943151, -0.020251505, 0.062840516, 0.157937873, 0.218236819, 0.66107062, -0.114760931, -0.121490079, -0.01203627, 0.399388874, 0.916921221, -0.02443968, 0.409789238, 0.923186815, -0.329092762, 0.228229905, 0.928597148, -0.138611383, 0.222432527, -0.973573789, 0.043152215, -0.608385348, -0.17859586, -0.088436208, -0.058139509, -0.691417919]}, {"is": "array", "dtype": "float", "shape": [3, 3, 3], "values": [0.185910424, 0.618594678, 0.195494897, 0.335270053, 0.522758809, 0.141971138, 0.184820381, 0.230629806, 0.584549813, 0.507874062, 0.241909752, 0.250216186, 0.502042487, 0.235545845, 0.262411668, 0.15560867, 0.2687067, 0.57568463, 0.3469444, 0.214031764, 0.439023835, 0.196382313, 0.686561488, 0.117056199, 0.260753986, 0.382688537, 0.356557477]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [-0.834, 1.112, -0.88, 1.256, -0.035, 0.335, 0.798, 0.055, -0.61, -0.937, -1.258, 0.715]}, {"is": "array", "dtype": "float", "shape": [2, 4, 3], "values": [-0.176, -1.025, 1.14, -0.678, -0.257, -0.612, 0.386, 0.24, 0.3, -0.703, -0.646, -0.739, -0.517, -1.068, -1.003, 1.392, 1.381, -0.935, -1.427, -0.886, 0.6, 0.839, -1.431, 0.233]}, {"is": "array", "dtype": "float", "shape": [2, 4, 5], "values": [-1.495, 0.046, 0.419, 1.457, -0.723, 0.907, 1.111, 1.268, -1.493, -0.092, 1.444, -0.303, 0.941, 0.139, 0.813, -0.045, -1.413, -1.24, -1.166, -0.746, 1.395, 0.395, 0.95, 0.198, 0.406, 0.936, 1.28, 1.238, 0.974, -1.217, -0.417, -1.393, 0.139, 0.888, -1.347, -0.934, -0.404, -0.767, 0.885, -0.444]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 4], "values": [true, false, false, true, false, true, true, false, true, false, false, true, true, false, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 5], "values": [-0.320114373, -1.13617802, -0.92523121, -0.668327585, -0.741636117, 1.292929784, 0.094790104, 1.032992478, -0.320118423, 0.558403081, 0.127179655, -0.039945666, 0.015329527, 0.571977062, -0.056708155, 0.062584523, -0.91976759, 0.353648481, 0.705376754, -0.883031088]}, {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.189734051, 0.0, 0.0, 0.810265949, 0.0, 0.281322563, 0.718677437, 0.0, 0.455637465, 0.0, 0.0, 0.544362535, 0.26467137, 0.0, 0.73532863, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.179, -0.504, 0.964, -1.375, -1.177, 0.285, 0.089, -0.244, -0.494, 0.368, -0.186, 0.708, 0.054, 0.237, 0.436, 1.471, 0.96, -0.26]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.129, 0.971, -1.337, 0.656, 0.907, 0.709, 0.627, 0.123, -1.126, 1.373, -0.29, -0.849, 0.652, 1.483, -0.733, 0.514, 0.297, 0.652]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [1.312, -0.445, -0.739, -0.293, 0.74, 0.672, -0.282, 1.468, -0.149, -0.379, 0.629, -1.253, -0.305, 0.813, 0.794, -0.648, -0.931, -0.086]}, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.506041753, 0.522251021, -0.440684212, 0.21994652, 0.361282476, 0.221054492, 0.742848891, -0.02478563, -0.23864348, -0.347439406, 0.707474991, -0.379965724, -0.33741124, 0.73240989, -0.102564972, -0.398435047, 0.337925009, 0.554283261]}, {"is": "array", "dtype": "float", "shape": [2, 3, 3], "values": [0.49438002, 0.0, 0.50561998, 0.319592848, 0.680407152, 0.0, 0.645388717, 0.354611283, 0.0, 0.573505483, 0.426494517, 0.0, 0.437989727, 0.562010273, 0.0, 0.0, 0.727594615, 0.272405385]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 3, 2], "values": [-1.271, 0.84, -0.185, 0.67, 1.434, 0.115, 0.003, -1.284, -0.695, 0.0, 0.538, 0.911]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 2], "values": [-0.357, -1.302, -0.636, 1.229, -0.86, -0.144, 1.294, -1.425, 0.302, 1.35, -0.809, 0.145]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 1], "values": [1.227, -1.1, 0.07, 0.751, 0.507, -0.097]}, {"is": "array", "dtype": "bool", "shape": [1, 2, 3, 3], "values": [true, true, false, true, true, false, true, false, true, true, true, false, false, true, true, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 3, 1], "values": [-0.756691034, -0.575948129, 0.76708679, 0.732856652, 0.124544482, 0.554873276]}, {"is": "array", "dtype": "float", "shape": [1, 2, 3, 3], "values": [0.14753286, 0.85246714, 0.0, 0.22520493, 0.77479507, 0.0, 0.602495065, 0.0, 0.397504935, 0.925642016, 0.074357984, 0.0, 0.0, 0.366795499, 0.633204501, 0.196201952, 0.803798048, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 1], "values": [0.0]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 2], "values": [true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 1], "values": [-1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2], "values": [1.0, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [1.12, 1.406, 1.108, 0.093, -0.802, -1.466, -0.209, -0.293]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.068, -0.065, 0.166, 0.13, 0.783, 0.637, 0.359, -0.222, -0.633, 1.422, -0.499, -0.844]}, {"is": "array", "dtype": "float", "shape": [2, 3, 1], "values": [-1.303, 1.449, -1.116, -0.534, -1.287, -0.826]}, {"is": "array", "dtype": "bool", "shape": [2, 3], "values": [true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 1], "values": [0.258639147, 0.134606245, -0.716240866, -0.874092745]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.432543914, 0.567456086, 0.0, 0.47761401, 0.52238599, 0.0, 0.757980258, 0.242019742, 0.0, 0.548349609, 0.451650391, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-broadcast", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-1.469, 0.006, -0.013, -1.099, -1.074, -0.844, -0.244, -0.756, -1.248, -0.464, -1.0, 1.136, 1.353, -1.384, 0.597, 0.218]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.194, 0.501, 0.144, 0.607, -0.341, 0.583, 0.975, -0.103, 1.322, 0.911, 1.45, -0.991, 0.063, 1.337, 0.449, 1.082, 1.413, -0.943, -0.771, 1.12, 1.219, 0.775, -0.459, -0.109]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 1], "values": [0.332, -0.011, -0.066, -0.193, 1.111, -0.938, 0.563, 0.611, 1.276, -1.382, 0.441, 0.414]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 3], "values": [true, false, true, false, true, true, true, true, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 1], "values": [0.001145679, -0.038817734, -0.596943379, -0.384790351, 0.583933238, 0.604412666, 0.265835624, -0.509918475]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 3], "values": [0.168707737, 0.0, 0.831292263, 0.0, 0.494223018, 0.505776982, 0.457794122, 0.0, 0.542205878, 0.0, 0.269990068, 0.730009932, 0.563890878, 0.436109122, 0.0, 0.941917719, 0.0, 0.058082281, 0.096085779, 0.903914221, 0.0, 0.514431222, 0.0, 0.485568778]}], "tolerance": 1e-05, "blame": "mask-not-broadcast", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.814, -1.438, 0.401, 0.746, -0.004, -0.826, -0.906, 0.782]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.993, -1.235, 0.556, 1.36, -1.488, 0.037, 0.938, 0.338, 0.665, -0.624, 1.253, 0.644]}, {"is": "array", "dtype": "float", "shape": [2, 3, 1], "values": [0.128, -1.073, -0.38, 0.522, -0.175, -0.198]}, {"is": "array", "dtype": "bool", "shape": [2, 2, 3], "values": [false, false, false, false, true, true, true, true, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 1], "values": [0.0, -0.921937914, 0.077965734, 0.167866798]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3], "values": [0.0, 0.0, 0.0, 0.0, 0.782017192, 0.217982808, 0.362935056, 0.637064944, 0.0, 0.508148331, 0.0, 0.491851669]}], "tolerance": 1e-05, "blame": "empty-row", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 3], "values": [-0.959, -1.442, -0.11, 0.675, -0.239, -0.044, -1.462, -0.038, 1.325]}, {"is": "array", "dtype": "float", "shape": [1, 4, 3], "values": [1.052, 0.69, -1.174, 1.182, 1.071, -1.005, 0.397, -1.439, -1.15, -0.551, -1.026, 0.777]}, {"is": "array", "dtype": "float", "shape": [1, 4, 2], "values": [0.955, -0.466, -0.544, -1.165, -1.248, 0.638, 0.299, -1.333]}, {"is": "array", "dtype": "bool", "shape": [1, 3, 4], "values": [true, false, true, false, false, false, false, false, true, true, false, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 2], "values": [-1.01476254, 0.521116588, 0.0, 0.0, 0.201305433, -0.817455972]}, {"is": "array", "dtype": "float", "shape": [1, 3, 4], "values": [0.105872656, 0.0, 0.894127344, 0.0, 0.0, 0.0, 0.0, 0.0, 0.497201757, 0.502798243, 0.0, 0.0]}], "tolerance": 1e-05, "blame": "empty-row", "script": null}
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
 "room": 20000,
 "axes": {"Q": ["...", "n_queries", "d_k"], "K": ["...", "n_keys", "d_k"], "V": ["...", "n_keys", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06, -1.223, -0.941, -0.463, -0.31, 0.116, -0.242, 0.556, -0.887, 1.134, -1.418]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457]}, {"is": "array", "dtype": "bool", "shape": [3, 4], "values": [true, true, true, true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.603999905, -0.528193899, 0.436592315, -0.373185791, 0.292091486, -0.763899126]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117, 0.428467382, 0.289426508, 0.082160927, 0.199945183, 0.059146002, 0.03184961, 0.573123603, 0.335880785]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5], "values": [-0.249, 0.661, -1.5, -0.593, -1.06]}, {"is": "array", "dtype": "float", "shape": [4, 5], "values": [-1.205, -0.237, 1.374, 0.099, 0.576, -0.553, 0.56, 1.004, -1.445, 0.75, 1.467, 0.744, -0.659, 0.868, -1.19, -0.156, 1.226, -0.619, -0.637, -1.11]}, {"is": "array", "dtype": "float", "shape": [4, 2], "values": [1.21, -1.088, -1.082, 0.922, -0.307, -1.004, 1.283, -0.457]}, {"is": "array", "dtype": "bool", "shape": [4], "values": [true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2], "values": [0.603999905, -0.528193899]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.040790016, 0.085337799, 0.298238069, 0.575634117]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 115.2514402, 457.3262389, null, 91.5750212, null, 997.1319927, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 115.4055987, 457.2871547, null, 91.5083776, null, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [510.4815334, null, null, 115.6303369, 457.1916173, null, 91.2985521, 150.977598, 997.1319927, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 115.1601265, 457.0327663, null, 91.6304111, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 115.2175756, 457.3691018, null, 91.3220811, null, 997.1319927, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 115.5713333, 457.0443397, null, 91.6092157, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 115.237385, 457.0880976, null, 91.6456932, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, 115.457274, 457.2010557, null, 91.3884314, null, 49.0740097, 720.8406847, 629.4016308, 720.8316575, 213.1754653]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [510.4815334, null, null, 115.1472993, 457.1990909, null, 91.64281, 150.8177433, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [510.4815334, null, null, 115.3068502, 457.1194304, null, 91.4106897, 150.8475166, 997.1319927, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, null, 115.2104866, 457.0255547, null, null, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [510.466275, 394.7506998, 998.52516, 115.3876772, 456.9545526, 70.0549727, 91.4455602, 150.9599772, 49.0740097, 720.7312296, 629.3230345, 720.9803266, 213.0897826]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [510.4603797, 394.795113, 998.556253, 115.3442985, 457.1909637, 69.845589, 91.4801044, 150.9487104, 49.0740097, 720.7506242, 629.4711028, 720.9307994, 213.1125402]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [510.4561637, 394.7146489, 998.5079351, 115.4222365, 456.8458876, 70.1690535, 91.4085667, 150.9783874, 49.0740097, 720.7267497, 629.2655012, 721.0090787, 213.0861447]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [510.4815334, 394.7827651, 998.5384332, 115.3876772, 457.0534281, 69.9627122, 91.4633972, 150.9599772, 49.0740097, 720.7312296, 629.3230345, 720.9803266, 213.0949833]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [510.4261402, 394.8049316, 998.5664899, 115.3231332, 457.2699761, 69.7824848, 91.4881108, 150.9607455, 49.0740097, 720.7664019, 629.5956593, 720.8986376, 213.1333953]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [510.4815334, 394.7778595, 998.52516, 115.3876772, 456.9545526, 70.0549727, 91.4455602, 150.9599772, 821.083974, 720.7312296, 629.3230345, 720.9803266, 213.0897826]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [510.4815334, 394.7778595, 998.54681, 115.3442985, 457.1177528, 69.9065162, 91.4719138, 150.9487104, 49.0740097, 720.7506242, 629.4711028, 720.9307994, 213.1010319]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [510.4806822, 394.773988, 998.5427795, 115.3509647, 457.0866872, 69.9333164, 91.4680043, 150.9482552, 49.0740097, 720.746506, 629.4398404, 720.9397272, 213.0977461]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [510.4261402, 394.802152, 998.569126, 115.312805, 457.2900819, 69.766676, 91.4901148, 150.9733846, 49.0740097, 720.7753814, 629.6682931, 720.8808173, 213.1403945]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [510.4806822, 394.7778595, 998.5365767, 115.3622269, 457.0866872, 69.9065162, 91.4680043, 150.9482552, 49.0740097, 720.746506, 629.4398404, 720.9397272, 213.1010319]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [510.4806822, 394.773988, 998.54681, 115.3622269, 457.0866872, 69.9754139, 91.4680043, 150.9482552, 49.0740097, 720.7405123, 629.3950333, 720.9536179, 213.0977461]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [510.4682872, 193.33539, 410.0862335, 970.3294625, 170.7472631, 302.6953881, 227.4864112, 27.961746, 49.0740097, 354.1800463, 438.745244, 405.970688, 361.728534]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [510.4273272, 193.33539, 410.0925839, 970.3288388, 170.7658357, 302.6808659, 227.4813482, 27.961746, 49.0740097, 354.1853949, 438.745244, 405.970688, 361.728534]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [510.4559636, 394.7780681, 998.6070824, 115.4079088, 457.1690287, 69.93134, 91.4552298, 150.9602978, 49.0740097, 720.8260764, 629.4028077, 720.9667753, 213.0944075]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.1886641, 394.8696839, 998.6476713, 115.2985736, 457.1393111, 69.8770376, 91.223901, 150.9867138, 49.0740097, 720.8483141, 629.8626461, 721.0989218, 212.8641376]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [932.0671875, 394.7908721, 998.6285367, 115.385016, 457.2055625, 453.1819656, 91.3725761, 151.083659, 971.9391065, 227.7489074, 629.9041093, 720.8020626, 213.1403199]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.2204541, 394.726234, 998.5341725, 115.5038527, 457.0754913, 69.740078, 91.332595, 150.9303964, 49.5977759, 720.6879465, 629.6387212, 720.7311503, 213.1758337]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [509.8276537, 394.6180029, 998.6552622, 115.3492871, 457.2828779, 69.6476408, 91.5948428, 150.5853118, 49.0740097, 720.6088869, 629.3343252, 720.7374725, 213.2643392]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [509.9208865, 394.5955971, 998.6630478, 115.3868988, 457.2867969, 69.6858644, 91.6050675, 150.6348868, 49.0740097, 720.5980526, 629.337045, 720.5947123, 213.3100535]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 115.3215503, 457.1544103, null, null, null, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 115.3666936, 457.0344949, null, null, null, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 115.2976687, 456.8336501, null, null, null, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, null, 115.2558533, 456.9521869, null, null, null, 49.0740097, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [509.847047, 393.9335443, 998.5290393, 114.5946826, 457.4067958, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [510.0795191, 394.796717, 998.8895754, 114.7603585, 457.7159242, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 829.64093, 277.853782]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [509.847047, 394.8134467, 998.5642563, 114.8953138, 457.3299842, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [510.0002594, 395.1802053, 998.5285361, 114.229877, 456.0118739, 69.581661, 91.638088, 150.551649, 55.9606716, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [509.7669075, 394.6543133, 998.6077482, 114.3850661, 456.4043624, 69.581661, 91.638088, 150.551649, 55.9606716, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [509.7751, 394.4998115, 998.5367909, 115.0001145, 457.199923, 69.581661, 91.638088, 150.551649, 55.9606716, 720.517602, 629.319933, 829.64093, 277.853782]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [509.9048114, 394.6652042, 998.6369666, 115.4419621, 457.0629532, 69.7469905, 91.181035, 150.2564455, 55.96023, 720.6076492, 628.4907752, 829.8297314, 278.4406307]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [526.8829473, 394.9963835, 998.486702, 115.6229267, 455.8325234, 207.965604, 326.323121, 27.961746, 821.083974, 498.320896, 438.745244, 498.320896, 663.26152]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [510.7224936, 394.9291069, 998.5181503, 115.3419707, 457.0301543, 70.0394692, 91.3543504, 151.1478289, 49.0740097, 721.0264671, 629.5250311, 721.0404801, 212.9664858]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [512.1030294, 395.6843224, 998.4148411, 115.1441725, 456.8553781, 70.1080681, 91.1798545, 151.1334913, 49.0740097, 721.131923, 629.4531196, 721.5089149, 213.0291154]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [510.1554269, 394.5957069, 998.6207418, 115.4775682, 457.1374014, 69.8542396, 91.7811806, 151.0250883, 49.0740097, 720.6819092, 629.5150185, 829.8112943, 277.2917986]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [509.8103458, 394.6137808, 998.6184789, 115.3790652, 457.2278142, 69.6611137, 91.5967441, 150.6640814, 49.0740097, 720.6873988, 629.3439676, 829.8370556, 277.747805]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [511.7599964, 395.320434, 998.4281651, 115.2061692, 456.9433751, 70.0095361, 91.3435601, 150.9487874, 49.0740097, 720.8118971, 629.3857434, 721.3715485, 213.0836931]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 830.0769459, 277.5701361]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 830.0769459, 277.5701361]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [510.4800513, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9316411, 91.4669121, 150.9480353, 49.0795539, 720.7401958, 629.3944712, 720.9528888, 213.1039767]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 830.0769459, 277.5701361]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [510.0586155, 394.8878962, 998.6095387, 115.246738, 457.575523, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [510.8231913, 394.6985626, 998.5315657, 115.2667707, 456.7694594, 69.8867824, 91.2493802, 150.2049988, 55.96023, 720.6809035, 628.1553052, 720.9629219, 213.7106687]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.1886641, 394.8696839, 998.5709856, 115.2985736, 457.1393111, 69.8770376, 91.223901, 151.1130059, 49.0740097, 720.8483141, 629.6515944, 721.0989218, 212.8641376]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.2744587, 395.0097423, 998.5247336, 115.2574568, 457.2154485, 69.4253883, 91.0612423, 151.3365447, 49.0740097, 720.9164114, 629.5864751, 721.1588439, 213.0025499]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.4815334, 394.7804385, 998.6476713, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9867138, 49.0740097, 720.7405123, 629.8626461, 720.9536179, 213.0977461]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [510.2204541, 394.726234, 998.6497212, 115.5038527, 457.0754913, 69.740078, 91.332595, 151.0061144, 49.5977759, 720.6879465, 629.5322317, 720.7311503, 213.1758337]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [932.0671875, 394.7908721, 998.6325179, 115.385016, 457.2055625, 453.1819656, 91.3725761, 784.1679104, 971.9391065, 227.7489074, 423.5231852, 720.8020626, 213.1403199]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 115.6119967, 457.0486981, null, 91.7254737, 370.1921271, 817.2277298, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 115.6064241, 457.0133114, null, 91.8283746, 370.4394786, 781.1073187, 759.9016435, 274.3524223, 759.6184307, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 42.2075812, 518.9882561, null, 560.5749433, 506.0544942, 832.2981425, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 42.5187053, 518.9406151, null, 560.6989993, 506.3810445, 819.914535, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [510.1237521, null, null, 115.3817278, 457.1850718, null, 91.1894529, 150.7303672, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, 115.7134668, 457.2398766, null, 92.1818999, null, 817.2277298, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, 115.7293062, 457.170665, null, 92.1573878, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [15.6715416, null, null, 115.8138379, 457.2447594, null, 92.054165, 825.7110442, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [16.0767434, 817.7244647, 246.0824245, 115.8212023, 457.2230581, 66.9382848, 92.1530056, 825.9305919, 49.0740097, 893.9163333, 446.4688583, 894.1294389, 854.7323833]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, 115.4354571, 456.9109905, null, 91.4913976, null, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [510.2403325, 394.8127791, 998.540558, 115.3664386, 457.2071887, 69.8391244, 91.5253219, 150.8423601, 49.414883, 720.7199401, 629.5586547, 720.8019916, 213.3191459]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-value-width"], "signatures": [510.4815334, 394.7670744, 998.5496949, 115.3622269, 457.0866872, 69.8876202, 91.4680043, 150.9599772, 49.0740097, 720.7312296, 629.3230345, 720.9803266, 213.0940031]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [510.1439916, 394.6525158, 998.5832938, 115.3874939, 457.0918309, 69.8811621, 91.5199984, 150.8468429, 49.0740097, 720.6662824, 629.316706, 720.8613752, 213.2024]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [510.1076249, 394.7308701, 998.5353014, 115.4948034, 456.9875499, 69.884128, 91.5377605, 150.8794651, 49.0740097, 720.776525, 629.3571115, 720.9230327, 213.271872]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [510.4815334, 645.2318361, 883.649365, 115.1839047, 456.9184017, 617.3752662, 91.2893038, 159.7257057, 55.8699681, 828.9012453, 64.8735953, 828.1347527, 461.8364569]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [510.7043693, 394.58666, 998.5436931, 115.5117796, 456.6254106, 69.9822405, 91.854073, 150.6914187, 55.4807695, 721.0083141, 628.7548634, 721.1355574, 213.2093505]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [510.5432467, 394.8923411, 998.5306521, 115.1172181, 457.230736, 69.4675059, 90.6620511, 150.5825992, 49.5534702, 720.0491565, 628.6253317, 720.7141019, 213.4787619]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [510.3123767, 394.8091572, 998.5604934, 115.3317355, 457.2541268, 69.7505003, 91.5155852, 150.8800495, 49.3230148, 720.7029836, 629.5205626, 720.8284608, 213.2164967]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [510.4806822, 394.7778595, 998.5365767, 115.3622269, 457.0866872, 69.9065162, 91.4680043, 150.9499149, 49.0740097, 720.746506, 629.3950333, 720.9397272, 213.1010319]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [510.4806822, 394.773988, 998.5365767, 115.3622269, 457.0866872, 69.9754139, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 720.9536179, 213.0977461]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [510.4765744, 394.7670744, 998.52516, 115.3622269, 457.0866872, 69.9754139, 91.4612803, 150.9599772, 49.0740097, 720.7405123, 629.3950333, 720.9536179, 213.0897826]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [510.8211042, 395.2032987, 998.5349946, 115.1019377, 457.5559855, 70.1762161, 91.3021911, 150.9877783, 55.4807695, 720.4565038, 629.8471545, 721.0335623, 213.3945596]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [509.4337964, 394.564263, 998.679473, 115.42493, 457.301737, 69.7536263, 91.5567011, 151.0751792, 62.8757792, 720.1455456, 629.9019884, 720.8984277, 213.7270703]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [509.9340653, 394.8183198, 998.5770946, 115.3026416, 457.3498651, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [509.5969028, 394.8183198, 998.5770946, 115.3026416, 457.3498651, 69.7536263, 91.5567011, 151.0751792, 62.8757792, 720.1455456, 629.9019884, 720.8984277, 213.7270703]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [442.9746774, 193.33539, 972.257959, 128.646976, 207.973688, 69.7536263, 91.5567011, 151.0751792, 62.8757792, 720.1455456, 629.9019884, 720.8984277, 213.7270703]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [443.31184, 193.33539, 972.257959, 128.646976, 207.973688, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [509.4489204, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.7536263, 91.5567011, 151.0751792, 62.8757792, 720.1455456, 629.9019884, 720.8984277, 213.7270703]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [509.7860829, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["mask-ignored"], "signatures": [510.2418013, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9226844, 91.4934557, 150.9744894, 55.976243, 720.4424623, 629.6053175, 721.0118286, 213.4803333]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [510.2741615, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.7880979, 91.5352382, 150.8369065, 49.5977759, 720.6800671, 629.3659826, 720.9092741, 213.3078777]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [517.828746, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 65.5255181, 103.1788418, 142.1083689, 27.7776528, 730.7587265, 620.0087464, 722.9586196, 206.8576707]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [765.4495218, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 28.9755395, 857.3753449, 132.4697051, 972.1567915, 227.4726871, 423.2411724, 127.6206817, 390.2734802]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [510.2235537, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9086193, 91.4594938, 150.8934582, 55.976243, 720.5631132, 629.6275521, 720.9498255, 213.4653829]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [510.3272443, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.7824717, 91.463918, 150.7879717, 49.5977759, 720.6954808, 629.3585942, 720.8629022, 213.2853548]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [510.2235537, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9086193, 91.4594938, 150.8934582, 55.9764638, 720.5631132, 629.6275521, 720.9498255, 213.4653829]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [510.2235537, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9086193, 91.4594938, 150.8934582, 55.9760222, 720.5631132, 629.6275521, 720.9498255, 213.4653829]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [509.3201206, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.8641001, 91.5567011, 151.0751792, 62.8757792, 720.1455456, 629.9019884, 720.8236826, 213.7655062]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [509.7860829, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [526.9003129, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 207.965604, 326.323121, 27.961746, 821.083974, 498.320896, 438.745244, 498.320896, 663.26152]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [510.3719045, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9542665, 91.4767319, 150.9624492, 49.6789957, 720.5778781, 629.5018014, 720.9884658, 213.3325327]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [510.3758875, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.8620794, 91.50087, 150.8987773, 49.3230148, 720.7252947, 629.3807639, 720.9363241, 213.2593092]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [61.259626, 193.33539, 972.257959, 128.646976, 207.973688, 207.965604, 326.323121, 27.961746, 821.083974, 498.320896, 438.745244, 498.320896, 663.26152]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [509.770959, 394.564263, 998.679473, 115.42493, 457.301737, 69.581661, 91.638088, 150.551649, 55.96023, 720.517602, 629.319933, 720.517602, 213.381392]},
  {"is": "MistakeSignature", "ids": ["empty-row-nan"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 830.0769459, 277.5701361]},
  {"is": "MistakeSignature", "ids": ["empty-row-leaks"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 720.8921742, 213.0955203]},
  {"is": "MistakeSignature", "ids": ["empty-row-leaks"], "signatures": [510.4815334, 394.7804385, 998.5427795, 115.3622269, 457.0866872, 69.9333164, 91.4680043, 150.9499149, 49.0740097, 720.7405123, 629.3950333, 720.9669193, 213.0810021]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [510.1821724, null, null, null, null, null, 91.4694262, 150.7274031, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [510.4815334, null, null, null, null, null, 510.4445806, 418.7607261, null, 779.3229666, 474.7867416, 779.3056361, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [510.4815334, null, null, null, null, null, 91.6732974, 150.7305514, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334, 510.4815334]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [427.2197285, 408.6571897, 407.3583701, 115.3989716, 457.4357813, 118.739876, 91.7266134, 556.4079386, 588.3539133, 646.3865706, 767.8176038, 646.6171412, 16.3154457]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "empty-row-nan": ["unstable", "global-max", "clipped", "ignores-arguments", "wrong-order"], "empty-row-leaks": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "clipped", "divided-by-dk", "elementwise", "empty-row-leaks", "empty-row-nan", "exp-on-one-side", "fixed-scale", "global-max", "half-dk", "ignores-arguments", "keys-as-values", "keys-queries-swapped", "mask-added", "mask-after-softmax", "mask-ignored", "mask-inverted", "mask-multiplied", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-scaling", "no-softmax", "not-normalised", "positive-fill", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-tokens", "sqrt-of-value-width", "tiny-fill", "transposed-attention", "transposed-queries", "transposed-values", "unstable", "values-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "zero-times-infinity"], "lines": [
  "3 24 AAAAAAAAAAAAAAAAnwJ5QuhQ3VYAAAAATG8QQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 2 AAAAAAAAAAAAAAAAa6F5QjIL3VYAAAAAErQPQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 20 AAAAAAAAAAAAAAAAqW54QsIP3lYAAAAA53MQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 9 AAAAAAAAAAAAAAAAnwJ5QskR3VYAAAAAkzcQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 7 AAAAAAAAAAAAAAAAa6F5QpsE3VYAAAAA3wAQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 34 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 28 AAAAAAAAAAAAAAAAQMlFQ3vEK1cAAAAAWIBKXQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 29 AAAAAAAAAAAAAAAA3I15Qr1J3lYAAAAAEDgOQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 44 AAAAAAAAAAAAAAAA1QF4Qv3m3VYAAAAAJdQNQQAAAACvAgZ3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 43 AAAAAAAAAAAAAAAAFJZ6Qtap3FYAAAAACr8QQQAAAACvAgZ3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 23 AAAAAAAAAAAAAAAAhFR5QkQr3FYAAAAAAAAAAAAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 22 AAAAAAAAAAAAAAAAKD9xQm/y6FYAAAAASBMRQQAAAAD7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 6 AAAAAAAAAAAAAAAAoM9fQp0z5lYAAAAASBMRQQAAAACzFvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 26 AAAAAAAAAAAAAAAAmkN5QqSq3VYAAAAAzusOQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 18 AAAAAAAAAAAAAAAAwO16QpGW3VYAAAAAQaMRQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 40 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 8 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 1 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAQhwQQQAAAAC7xQl3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 1 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 21 AAAAAAAAAAAAAAAA7/96QiOt3lYAAAAASBMRQQAAAAD7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 25 AAAAAAAAAAAAAAAATAx3QlZJ2VYAAAAAQt4PQQAAAAD7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 3 AAAAAAAAAAAAAAAASTR6QgEZ21YAAAAAQYUTQQAAAAAhvhNjAAAAAAAAAAAAAAAAAAAAAA==",
  "3 37 AAAAAAAAAAAAAAAATpp4QidX3VYAAAAAbaYMQQAAAADCyPl2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 41 AAAAAAAAAAAAAAAAUGl+Qkq82VYAAAAA48EXQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 39 AAAAAAAAAAAAAAAADSh4Qjy621YAAAAA4eQRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAABAN5Qu1c3VYAAAAAqc4PQQAAAAB99gh3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 35 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 31 AAAAAAAAAAAAAAAAeJJ5QtAY3VYAAAAAkMIQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 11 AAAAAAAAAAAAAAAAEcd0QqJg2VYAAAAAOiILQQAAAABxz/h2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 32 AAAAAAAAAAAAAAAAy0p+QqOX11YAAAAA21AUQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAAQ8Z5Qr1P3VYAAAAANN0PQQAAAACk7Ad3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 42 AAAAAAAAAAAAAAAA6Il0Qmy64VYAAAAALbQLQQAAAADCyPl2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAXdUPQQAAAACXpul2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 15 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAj3cQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "3 14 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAQBkQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 17 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAow4QQQAAAAAeWPp2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 36 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAow4QQQAAAAD6V/p2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 27 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAAXdUPQQAAAACXpul2AAAAAAAAAAAAAAAAAAAAAA==",
  "3 13 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA1l0QQQAAAADdZwl3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOTwAAAABrhKFVAAAAAAAAAAAAAAAAAAAAAA==",
  "3 5 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 4 AAAAAAAAAAAAAAAA8GJ5Qp8I3VYAAAAA7RwQQQAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "3 45 AAAAAAAAAAAAAAAAeTh/Qnuv21YAAAAAyyUVQQAAAAAmIn1xAAAAAAAAAAAAAAAAAAAAAA==",
  "12 24 4+IHWgAAAAAAAAAAJJuAQng52VYAAAAAPmAKQVGPmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 2 3MsHWgAAAAAAAAAAwOR9QiIY3FYAAAAAJA8NQYqImkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 20 ZLsHWgAAAAAAAAAA2viBQo5a11YAAAAAesIIQX6imkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 9 fR4IWgAAAAAAAAAAJJuAQrOT2lYAAAAA+4ULQVGPmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 7 fR4IWgAAAAAAAAAAwOR9QplV21YAAAAAZz0MQYqImkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 34 KhsIWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQYiGmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 28 v+oHWgAAAAAAAAAAQMlFQzg3AEgAAAAAwrApSWrAumPZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 29 nLoHWgAAAAAAAAAADQl+Qsq/21YAAAAANpMNQeMRmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 44 eKYDWgAAAAAAAAAA/l57QnoK3FYAAAAAjMUNQasVmkSvAgZ3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 43 RiT+WQAAAAAAAAAA9ch8Qjmf3FYAAAAA0mkQQSyblESvAgZ3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 23 AAAAAAAAAAAAAAAAgUl+Qoy72lYAAAAAAAAAAAAAAADZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 22 B3D+WQAAAAAAAAAAwyOrQiYE5VYAAAAASBMRQWEGlET7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 6 g8YAWgAAAAAAAAAARCKTQnY21FYAAAAASBMRQWEGlESzFvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 26 vssLWgAAAAAAAAAApgSAQrkW2lYAAAAAz08IQbjBnETZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 18 oyQDWgAAAAAAAAAAnLh9Qp5Q2lYAAAAAAsQKQaWjmETZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 40 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 8 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 1 sxgIWgAAAAAAAAAAASt/QsH62lYAAAAA1uoLQZeBmkS7xQl3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 1 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 21 eKoBWgAAAAAAAAAAqjd1QvhW3lYAAAAASBMRQWEGlET7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 25 F1UNWgAAAAAAAAAAaiyGQsrw2FYAAAAAVVgMQUnWkkT7FvN2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 3 AAAAAAAAAAAAAAAA3ruBQq8/2VYAAAAAGPgRQXuprVEhvhNjAAAAAAAAAAAAAAAAAAAAAA==",
  "12 37 6KgCWgAAAAAAAAAAhYp8Ql7p2VYAAAAAFp8JQeN3l0TCyPl2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 41 AAAAAAAAAAAAAAAAv+uEQif021YAAAAARiwUQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 39 AAAAAAAAAAAAAAAA3p2AQvP32VYAAAAAok4OQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 33 TXAEWgAAAAAAAAAAfRB+Qo3h21YAAAAAgnYOQVcTmUR99gh3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 35 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQVGPmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 31 +PcCWgAAAAAAAAAA41Z/Qg2W2lYAAAAAQBcNQe/amETZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 11 fR4IWgAAAAAAAAAAWVB5QgHd1lYAAAAAm5MKQdhTHkVxz/h2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 32 8YQLWgAAAAAAAAAAsA6GQt5J1lYAAAAAmVcOQc+HlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 33 uYkFWgAAAAAAAAAAVZ98Qs933FYAAAAAyEAOQd5BmUSk7Ad3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 34 KhsIWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 42 8EwNWgAAAAAAAAAAfOR4Qo+z4FYAAAAAIx8MQUpGm0TCyPl2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 16 xCH4WQAAAAAAAAAAogh8Qumo3FYAAAAAXdUPQWsDnESXpul2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 15 CXYEWgAAAAAAAAAAASt/QsH62lYAAAAAplUOQf1DmkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 14 cvQEWgAAAAAAAAAAASt/QsH62lYAAAAAmmUOQYKdmETZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 17 wi4EWgAAAAAAAAAAASt/QsH62lYAAAAAZPgNQUUSm0QeWPp2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 36 wi4EWgAAAAAAAAAAASt/QsH62lYAAAAAZPgNQUUSm0T6V/p2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 27 uWX2WQAAAAAAAAAAASt/QsH62lYAAAAAXdUPQWsDnESXpul2AAAAAAAAAAAAAAAAAAAAAA==",
  "12 13 QXIGWgAAAAAAAAAAASt/QsH62lYAAAAABe4MQZN2mkTdZwl3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 46 aolBPwAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOT5JzRT1rhKFVAAAAAAAAAAAAAAAAAAAAAA==",
  "12 5 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 4 fR4IWgAAAAAAAAAAASt/QsH62lYAAAAA+OQLQT6GmkTZ0Al3AAAAAAAAAAAAAAAAAAAAAA==",
  "12 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAciwCWh/nj1QAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "12 45 EKURVQAAAAAAAAAAUNt3QqKj21YAAAAAw0ITQbemwlwmIn1xAAAAAAAAAAAAAAAAAAAAAA==",
  "19 24 AAAAAAAAAAAAAAAAbDt3QnBx1lYAAAAApRQRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 2 AAAAAAAAAAAAAAAA65Z4Qmpd2lYAAAAAAHoQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 20 AAAAAAAAAAAAAAAAo1d2Qmio1FYAAAAAZugQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 9 AAAAAAAAAAAAAAAAbDt3QgAC2FYAAAAADAgRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 7 AAAAAAAAAAAAAAAA65Z4Qm4U2VYAAAAAn9sQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 34 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 28 AAAAAAAAAAAAAAAAcAFwdTg3AEgAAAAA71KNSAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 29 AAAAAAAAAAAAAAAA1Kd4Qm9j2VYAAAAAXDgQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 44 AAAAAAAAAAAAAAAA+rV2QiYo2lYAAAAAUlcOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 43 AAAAAAAAAAAAAAAAtal6QsYE3FYAAAAADOMQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 23 AAAAAAAAAAAAAAAA2AJ3QkG42lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 22 AAAAAAAAAAAAAAAAq7OKQvih4lYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 6 AAAAAAAAAAAAAAAAVsR8QuDbx1YAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 26 AAAAAAAAAAAAAAAArrF2QnbU1VYAAAAAiZ0QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 18 AAAAAAAAAAAAAAAAO0N5QkzA2lYAAAAA654UQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 40 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 8 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 1 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAA7fAQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 1 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 21 AAAAAAAAAAAAAAAAuGh8Quz44VYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 25 AAAAAAAAAAAAAAAAWi50Qlyxz1YAAAAADm8QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 3 AAAAAAAAAAAAAAAA5/F4QqGv2FYAAAAAOKITQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 37 AAAAAAAAAAAAAAAARrl3QiLW2lYAAAAAYUwMQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 41 AAAAAAAAAAAAAAAAPCR+QrwD2lYAAAAA/TYZQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 39 AAAAAAAAAAAAAAAAZIl2Qtu42VYAAAAAhs8QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 33 AAAAAAAAAAAAAAAAD7p3QsUo21YAAAAAFggQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 35 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 31 AAAAAAAAAAAAAAAA2Ud4Qpbn2FYAAAAANh8RQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 11 AAAAAAAAAAAAAAAAm9JzQu+Y2VYAAAAAhoIKQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 32 AAAAAAAAAAAAAAAAu499QgoWzlYAAAAA9v8UQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 33 AAAAAAAAAAAAAAAA+hZ5Qrmw21YAAAAAPCsQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 42 AAAAAAAAAAAAAAAAsWFzQibT4FYAAAAAtX0LQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAXdUPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 15 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAE0UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 14 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAArx4QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 17 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAA0MkQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 36 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAA0MkQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 27 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAXdUPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 13 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAFW4QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOTwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 5 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 4 AAAAAAAAAAAAAAAAP/53Qj6O2FYAAAAAS/UQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "19 45 AAAAAAAAAAAAAAAAAYSAQpok4FYAAAAAZh8UQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 24 AAAAAAAAAAAAAAAAVLl/QpMi11YAAAAAjigRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 2 AAAAAAAAAAAAAAAAgCF9QilQ2lYAAAAAOw4QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 20 AAAAAAAAAAAAAAAAkm6BQqnK1VYAAAAAf4wRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 9 AAAAAAAAAAAAAAAAVLl/QvtL2FYAAAAAOskQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 7 AAAAAAAAAAAAAAAAgCF9Qskq2VYAAAAAq3oQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 34 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 28 AAAAAAAAAAAAAAAAoyhKP2hcEEUAAAAAU6s9PwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 29 AAAAAAAAAAAAAAAAWP58Qh0e11YAAAAAZgARQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 44 AAAAAAAAAAAAAAAAHx18QtbY2lYAAAAAND4LQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 43 AAAAAAAAAAAAAAAAJnF8Qnb/21YAAAAAYisQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 23 AAAAAAAAAAAAAAAAIu99QkQT2lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 22 AAAAAAAAAAAAAAAA73JtQpw/11YAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 6 AAAAAAAAAAAAAAAA0Tx7QlrV0lYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 26 AAAAAAAAAAAAAAAA33h/Qv441lYAAAAA4nIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 18 AAAAAAAAAAAAAAAAZ9x9Qvz/2lYAAAAAD3wVQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 40 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 8 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 1 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAP54QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 1 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 21 AAAAAAAAAAAAAAAAyB52Qixc4lYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 25 AAAAAAAAAAAAAAAA5lWGQgEXz1YAAAAAxoYLQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 3 AAAAAAAAAAAAAAAAzBh/Qp+22VYAAAAA+JwTQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 37 AAAAAAAAAAAAAAAAIGt7Qrpp21YAAAAAT3oMQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 41 AAAAAAAAAAAAAAAAf5CBQp1Z2lYAAAAA2YAYQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 39 AAAAAAAAAAAAAAAA4JV+QrU+2FYAAAAAC6YRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 33 AAAAAAAAAAAAAAAAtEd9QiU421YAAAAAVvQPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 35 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 31 AAAAAAAAAAAAAAAAw5d+QqhU2VYAAAAAqCkRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 11 AAAAAAAAAAAAAAAAURN4Qihb11YAAAAA2zMLQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 32 AAAAAAAAAAAAAAAALxCIQmTPzFYAAAAACjIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 33 AAAAAAAAAAAAAAAAKjN8QnrF21YAAAAAbw0QQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 42 AAAAAAAAAAAAAAAAPjN4QlDM4FYAAAAA45sLQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAXdUPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 15 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAA6q8OQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 14 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKYPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 17 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAFxAPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 36 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAFxAPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 27 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAXdUPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 13 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAApAPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOTwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 5 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 4 AAAAAAAAAAAAAAAAhUR+QnS72FYAAAAAgKIQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "38 45 AAAAAAAAAAAAAAAAheh6QiX43lYAAAAAetsUQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 24 4+IHWgAAAAAAAAAAk8F3Qu7Y2lYAAAAAm6wRQS9ml0RamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 2 3MsHWgAAAAAAAAAAxhN4Qom621YAAAAAC3sQQa62mERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 20 ZLsHWgAAAAAAAAAAKvJ3Qhwk21YAAAAA1vsRQWexlkRamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 9 fR4IWgAAAAAAAAAAk8F3Qnn62lYAAAAA5U4RQS9ml0RamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 7 fR4IWgAAAAAAAAAAxhN4Qr4821YAAAAA4vkQQa62mERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 34 KhsIWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQVx2mERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 28 v+oHWgAAAAAAAAAAQMlFQ9J7M0IAAAAAFjRlW6H3m19amYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 29 nLoHWgAAAAAAAAAAzq94QrdE3FYAAAAAdqMTQV6Hl0RamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 44 eKYDWgAAAAAAAAAAG613Qjya2VYAAAAAxYIPQf0jl0RamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 43 RiT+WQAAAAAAAAAAGqV7QoPB21YAAAAAz9YRQYpblERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 23 AAAAAAAAAAAAAAAAOUJ1Qkf/2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 22 B3D+WQAAAAAAAAAAqoGoQsScz1YAAAAASBMRQWEGlESmrPA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 6 g8YAWgAAAAAAAAAAgKqUQnnaxFYAAAAASBMRQWEGlERgrvA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 26 vssLWgAAAAAAAAAAos12QhMM3VYAAAAA9N8OQSIRmURamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 18 oyQDWgAAAAAAAAAA+f94Qleq3VYAAAAAodEOQQzAmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 40 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 8 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 1 sxgIWgAAAAAAAAAAI8x3QvMX21YAAAAAmicRQZwQmEQCr4c+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 1 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 21 eKoBWgAAAAAAAAAAhMl8QsNC3lYAAAAASBMRQWEGlESmrPA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 25 F1UNWgAAAAAAAAAANohyQrD/11YAAAAA0wEXQeiEiESmrPA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 3 AAAAAAAAAAAAAAAABbd3Qr9J1lYAAAAAGUQUQSLAsVHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "30 37 6KgCWgAAAAAAAAAASa93QpPK2lYAAAAA7x4PQTIHl0QAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 41 AAAAAAAAAAAAAAAA74B7Qs0v11YAAAAA9XEZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "30 39 AAAAAAAAAAAAAAAADFt2Qjc+2lYAAAAACTYWQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 33 TXAEWgAAAAAAAAAA7LJ3Qlu021YAAAAABF4QQcjjlkTjzIw+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 35 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQS9ml0RamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 31 +PcCWgAAAAAAAAAAZq14Qqlh21YAAAAA+IsRQfp3lkRamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 11 fR4IWgAAAAAAAAAA3NBzQi4k1lYAAAAA3pcOQXjjJEUQTO8+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 32 8YQLWgAAAAAAAAAA/Ud7QkC+3FYAAAAALv8XQS4pkUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 33 uYkFWgAAAAAAAAAAJBB5QkFj3FYAAAAAElIQQRRZmEQHZos+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 34 KhsIWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 42 8EwNWgAAAAAAAAAA34xzQo504FYAAAAASfELQQpLmUTCW+k+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 16 xCH4WQAAAAAAAAAAogh8Qumo3FYAAAAAXdUPQWsDnESDMlo/AAAAAAAAAAAAAAAAAAAAAA==",
  "30 15 CXYEWgAAAAAAAAAAI8x3QvMX21YAAAAATigSQe0hl0QAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 14 cvQEWgAAAAAAAAAAI8x3QvMX21YAAAAA5gASQfxmlURamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 17 wi4EWgAAAAAAAAAAI8x3QvMX21YAAAAA/cYRQR94mEQz6/A+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 36 wi4EWgAAAAAAAAAAI8x3QvMX21YAAAAA/cYRQR94mEQQ7PA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 27 uWX2WQAAAAAAAAAAI8x3QvMX21YAAAAAXdUPQWsDnESDMlo/AAAAAAAAAAAAAAAAAAAAAA==",
  "30 13 QXIGWgAAAAAAAAAAI8x3QvMX21YAAAAA5LARQTZYl0SU1JA+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 46 aolBPwAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOT5JzRT1GiYtsAAAAAAAAAAAAAAAAAAAAAA==",
  "30 5 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 4 fR4IWgAAAAAAAAAAI8x3QvMX21YAAAAAuiURQc8VmERamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "30 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAA7P8EWgh+kFQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "30 45 EKURVQAAAAAAAAAABviCQlbT41YAAAAAOI8YQfTbxlx5W6xeAAAAAAAAAAAAAAAAAAAAAA==",
  "0 24 AAAAAAAAAAAAAAAAxjd4QgyH1VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 2 AAAAAAAAAAAAAAAAvyp5QoZw2lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 20 AAAAAAAAAAAAAAAAsoh3Qvcx0lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 9 AAAAAAAAAAAAAAAAxjd4Qg/F11YAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 7 AAAAAAAAAAAAAAAAvyp5QgwO2VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 34 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 28 AAAAAAAAAAAAAAAA9CZ1VaJaXGgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 29 AAAAAAAAAAAAAAAArah4QtIb2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 44 AAAAAAAAAAAAAAAA5jp4QvTS2lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 43 AAAAAAAAAAAAAAAA6qR6Qvii3FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 23 AAAAAAAAAAAAAAAAKfd5Qs5k2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 22 AAAAAAAAAAAAAAAATXluQqg+6VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 6 AAAAAAAAAAAAAAAA6gdrQpjA7VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 26 AAAAAAAAAAAAAAAA8j94Qnc21VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 18 AAAAAAAAAAAAAAAAgIV6QpnJ2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 40 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 8 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 1 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 21 AAAAAAAAAAAAAAAA8H97QmMa4VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 25 AAAAAAAAAAAAAAAAiH93QvA/0lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 3 AAAAAAAAAAAAAAAApyt7Qn712FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 37 AAAAAAAAAAAAAAAANbx4Qrab3FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 41 AAAAAAAAAAAAAAAAZt9/Qtwk21YAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 39 AAAAAAAAAAAAAAAA+yx4Qgmy1FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 33 AAAAAAAAAAAAAAAAMpF4QpAG21YAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 35 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 31 AAAAAAAAAAAAAAAAcw55Qqpk2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 11 AAAAAAAAAAAAAAAAeBV1Qrqt1lYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 32 AAAAAAAAAAAAAAAA66yAQnJh0VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 33 AAAAAAAAAAAAAAAAHHp5Quuf21YAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 42 AAAAAAAAAAAAAAAAxkR0Qqi14FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 15 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 14 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 17 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 36 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 27 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 13 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 5 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 4 AAAAAAAAAAAAAAAA98J4QhNy2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "0 45 AAAAAAAAAAAAAAAAtgB+QsBz3VYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 7 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnE5Rm90dOSA==",
  "24 34 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnE5Rm90dOSA==",
  "24 44 wF0DWsSpI1NvOCF3VCB6Qghg2Fbi28Q/rjwJQW2mmkRamYc+jWqSZqbuJGEBz5VmjqRKSA==",
  "24 43 E4f9WZ8sIFMR6SB3lJt6Qvoa3Fb2l8E/H70QQfZIlERamYc+eoyOZqKpHWHQCpFm8fNQSA==",
  "24 23 AAAAAAAAAAAAAAAABMB6Qg352FYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "24 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "24 6 JkgDWnOtKFPBKxt33vhqQtPtz1ZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "24 26 lAgLWrv/IlMF3R53rSR7QhIz11YRKsk/so8MQeq4nERamYc+z6mUZqd4H2G40pRm32tMSA==",
  "24 18 2jcCWmfrHlOMByF3z+l9QnSJ2FbywsQ/uToYQdgsnERamYc+/gGPZtrQIGHf3A9tNBEeTA==",
  "24 40 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnKhVtPQ0mTA==",
  "24 8 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnKhVtPQ0mTA==",
  "24 1 dCgIWuw0IlPoEh93HXd7Qrlc11ZStsc/HBEOQV44mkQCr4c+90WQZph8HWFUEZRmJ5dOSA==",
  "24 1 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnKhVtPQ0mTA==",
  "24 21 528CWqqzJFMEkyB3NPd4QrZu4lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "24 25 dfsUWpDIJlMa/B13Gxh5QrV70VaUscc/drwIQUc1jUSmrPA+W0KQZvmHBmFeEJZm+6NZSA==",
  "24 3 AAAAAAAAAAAAAAAAfaR/Qi9J2FYAAAAAbDsSQdqrqlHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "24 37 HQgDWgAAAAAAAAAAQdF7QlbH2VYAAAAAuKcJQWLClkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 41 AAAAAAAAAAAAAAAArdyAQra03FYAAAAAXR0aQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "24 39 AAAAAAAAAAAAAAAAq9x8QgQX01YAAAAAEZQNQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "24 33 GTwEWiSXI1NfAh93PoR7QkgY2lblAcU/SCYPQVuGmETjzIw+HcSPZrZSIGGBx5Fm/gJSSA==",
  "24 35 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnE5Rm90dOSA==",
  "24 31 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnE5Rm90dOSA==",
  "24 11 4+IHWgqxEGIfw0Zwmd54Qk+q1Vbby2Zg2LwLQXcFIEUQTO8+Dr0CbeBjeD+NNPdsbBUiVw==",
  "24 32 RjYSWj3UIVM8rR53i6B8Qq2Zz1Z+hMg/ehoVQeRllkTCW+k+maeUZniOEWHPgZhmG3FOSA==",
  "24 33 RWwFWoT8IlPpfh93ost6QvwS21Y/rMM/qQ4PQSogmUQHZos+lMiPZlMbIGFh9ZFm0yNQSA==",
  "24 42 NSANWuncKVNP3R53uXx3QmQQ4FZRpck/AdULQZGlmkTCW+k+5qGLZj/lJGHvSpVmFWpTSA==",
  "24 16 nvH4WadcH1OxbSF3ogh8Qumo3FaTwcI/XdUPQWsDnESDMlo/ilaHZqRUJmH2MJNmNc5XSA==",
  "24 15 JQcGWuw0IlPoEh93HXd7Qrlc11ZCHcc/gKQOQZIpmkQz6/A+qDCLZnYsIWFoW5VmQC5USA==",
  "24 14 5NYEWuw0IlPoEh93HXd7Qrlc11YB8MQ/U30PQUSOmERQl48+UmSPZn5RHWE4qpNmQ8hRSA==",
  "24 17 xyMFWuw0IlPoEh93HXd7Qrlc11YuicY/dYgNQRJ2mEQz6/A+A8CNZgKnIWE7SZRm0g1TSA==",
  "24 36 xyMFWuw0IlPoEh93HXd7Qrlc11YuicY/dYgNQRJ2mEQQ7PA+A8CNZgKnIWE7SZRm0g1TSA==",
  "24 27 9nr1Wew0IlPoEh93HXd7Qrlc11ak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "24 13 Ni0HWuw0IlPoEh93HXd7Qrlc11Zq78c/6T8OQe01mkSU1JA+Mz6NZrV2H2H695Rm3/9RSA==",
  "24 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "24 5 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFnKhVtPQ0mTA==",
  "24 4 4+IHWuw0IlPoEh93HXd7Qrlc11Y9vsc/OCMOQWlBmkRamYc+XkaQZhp/HWFjI5NmRT9OSA==",
  "24 10 4+IHWgAAAAAAAAAAAAAAAAAAAAAAAAAABs8IWobSkFQAAAAAi28OahE051fhQw5qAAAAAA==",
  "24 45 PT0SVdAB9VPMDuJT7eF6Qly731aRX61Cs1YRQRY+xVx5W6xeVrQhYi9fX2mmOSViO6qTPA==",
  "2 7 3MsHWrjTIlMQoB93/Xp6QsWQ21Z8EcQ/1LkOQWpEmkRamYc+ws+QZguoIWFO1JJmI8ROSA==",
  "2 34 Hf4HWrjTIlN6Zx93qs16QjT42lZ8EcQ/KKoOQeosmkRamYc+wLmQZlv3IGFRAJNmI8ROSA==",
  "2 44 snEEWmJXJFPlxSB3khh6Qp5621YwI8U/SdoLQW7LmkRamYc+SsqRZtKAJmG68JVmQ/tKSA==",
  "2 43 a5z+WQwVIFMsISF3ow97QmyK3FY4bcE/8mwQQea7lERamYc+S02OZs/EHWFT449me/VQSA==",
  "2 23 AAAAAAAAAAAAAAAAkEl6QoGJ21YAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "2 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "2 6 QWYBWiuWLlNcWCB39E9oQmCxw1ZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "2 26 F8AMWpl9J1MCBh93F3x6QlPd2Va//cU/2uAMQZSSnURamYc+TdyUZvjgIWFBPZVm0l9MSA==",
  "2 18 qGoEWgsBIVMDOSB36Ql8Qq5h21bkNMQ/ePcQQXy2mkRamYc+4fCPZkavIGEvYxFtOC8kTA==",
  "2 40 3MsHWmniIlNdjB93qs16QjT42lZVjMQ/KKoOQWYVmkRamYc+IJKQZn/BH2HvaBRtImYmTA==",
  "2 8 3MsHWmniIlNdjB93qs16QjT42lZVjMQ/KKoOQWYVmkRamYc+IJKQZn/BH2HvaBRtImYmTA==",
  "2 1 YcQHWmniIlNdjB93qs16QjT42lZKh8Q/lakOQQsPmkQCr4c+NpCQZs2+H2GRTpNmwa1OSA==",
  "2 1 3MsHWmniIlNdjB93qs16QjT42lZVjMQ/KKoOQWYVmkRamYc+IJKQZn/BH2HvaBRtImYmTA==",
  "2 21 J+MAWkDBI1PHLCB3HJB5QhaU31ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "2 25 qPIGWl6NH1P/DCB35iB6Qq5C11boZcM/CSINQV8FkESmrPA+B+aOZuHwD2G/AJJmPC1WSA==",
  "2 3 AAAAAAAAAAAAAAAA/U1+QgJI2VYAAAAA8IgSQQUyrFHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "2 37 CI8BWgAAAAAAAAAA9Qh7QvLb21YAAAAANaQKQc7klkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "2 41 AAAAAAAAAAAAAAAAvx6AQgE721YAAAAA6soYQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "2 39 AAAAAAAAAAAAAAAAjrB7QlcX2VYAAAAAF7sPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "2 33 zz8EWtkZI1MFhx93Ed16Qs8W3FYdD8Q/yXkPQW19mETjzIw+0WmQZgnZIWFsApFmmWtRSA==",
  "2 35 3MsHWgSfIlMurB93qs16QjT42lZPx8M/KKoOQWlBmkRamYc+XkaQZhp/HWFnE5Rm6HNOSA==",
  "2 31 li4AWvb4H1MyjiB3Nox7QhvH2laZRcM/UQIQQTU/l0RamYc+yZmOZotgHWE91ZBmqxxRSA==",
  "2 11 3MsHWuhzEWL90EVwAvR3Qgea11bdw2dgRdILQSknIEUQTO8+N9oCbfemeD9q9fZsKnAhVw==",
  "2 32 KqIFWkyVH1Mj1B93HhJ+Ql/v1FZEvcQ/75ATQTIOlkTCW+k+doGUZsbKF2EBq5RmSRxRSA==",
  "2 33 DmQFWsInI1OrtR9393p6QjCM3FYMq8I/bEkPQZMDmUQHZos+uuiPZmXvIGE5l5Fm7VJQSA==",
  "2 34 Hf4HWrjTIlN6Zx93qs16QjT42lZ8EcQ/KKoOQWYVmkRamYc+wLmQZn/BH2FRAJNmI8ROSA==",
  "2 42 0DsNWs31KFPUdx93q892Qm314FZNmMk/xAgMQbvCmkTCW+k+XHyMZi0LJmGZkZRmJjNSSA==",
  "2 16 N0v3WadcH1OxbSF3ogh8Qumo3FZMpMM/XdUPQWsDnESDMlo/ilaHZqRUJmFwf5JmRDBYSA==",
  "2 15 UZgCWmniIlNdjB93qs16QjT42laY0MQ/wQMPQVjGmkQz6/A+5GeMZiV2ImGj05NmBUdUSA==",
  "2 14 +ZQEWmniIlNdjB93qs16QjT42lav08I/YIkPQZZUmERQl48+loePZuP2HmGoYpJm1ldRSA==",
  "2 17 5X0CWmniIlNdjB93qs16QjT42lZr68Q/1MQOQeTlmUQz6/A+g7eNZhGuImF4GJNm0VpUSA==",
  "2 36 5X0CWmniIlNdjB93qs16QjT42lZr68Q/1MQOQeTlmUQQ7PA+g7eNZhGuImF4GJNm0VpUSA==",
  "2 27 tmf3WWniIlNdjB93qs16QjT42lak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "2 13 XzoFWmniIlNdjB93qs16QjT42lYj9cQ/vM4OQaBxmkSU1JA+pGuOZk4VIWEgg5NmM+xRSA==",
  "2 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "2 5 3MsHWmniIlNdjB93qs16QjT42lZVjMQ/KKoOQWYVmkRamYc+IJKQZn/BH2HvaBRtImYmTA==",
  "2 4 3MsHWmniIlNdjB93qs16QjT42lZVjMQ/KKoOQWYVmkRamYc+IJKQZn/BH2HsYZJmKphOSA==",
  "2 10 3MsHWgAAAAAAAAAAAAAAAAAAAAAAAAAA35cGWu1WkFQAAAAABCsOatO051dfzA1qAAAAAA==",
  "2 45 IwoRVQ0b91MM8uJTxTZ8QkPm3Va6YK9CQDoTQUx1xFx5W6xe1wYiYpFKXmnZjCVi4dqTPA==",
  "20 7 ZLsHWgyzIVN+vh53P6N8QiRu1Vb5z8k/6WcNQWLlmkRamYc+UkWQZp7+G2Hp8ZRmbjZOSA==",
  "20 34 Fr4HWgyzIVNy5x53HP57QkC01Vb5z8k/t5INQc29mkRamYc+6jmQZhY6HGEexZRmbjZOSA==",
  "20 44 RFUDWmHCI1NuhCF3iSZ6Qo6q1lbEo8Q/LIYHQcDFmkRamYc+fNqSZgE9JGHLs5VmfnJKSA==",
  "20 43 Rvf8Wb7QH1OEniB3gzx6QujL21Zun8E/yGoRQWH8k0RamYc+/ryOZujhHWF935FmNPNQSA==",
  "20 23 AAAAAAAAAAAAAAAAETJ7Qvuc11YAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "20 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "20 6 0awOWon0K1MGaRV3ap1rQttR1FZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "20 26 FtcKWprIIVPDrB53cZl7Qpcj1lYqXMo/hGsMQRxqnERamYc+HnmUZryTHmG+yJRmE2dMSA==",
  "20 18 8+IBWnlsHlO8iyF3RkF/Qhkn11aC+cM/gTEgQUSbnURamYc+xWuOZu86ImFE5Q5t8jYXTA==",
  "20 40 ZLsHWhmoIVOfzx53HP57QkC01Vbee8k/t5INQVOJmkRamYc+3jSQZl2eHGG3mhVtB/8lTA==",
  "20 8 ZLsHWhmoIVOfzx53HP57QkC01Vbee8k/t5INQVOJmkRamYc+3jSQZl2eHGG3mhVtB/8lTA==",
  "20 1 VkkJWnnwIlOfzx53HP57QkC01VaTdMk/nigNQSV9mkQCr4c+VzWQZuSZHGGqgpRmdYlPSA==",
  "20 1 ZLsHWhmoIVOfzx53HP57QkC01Vbee8k/t5INQVOJmkRamYc+3jSQZl2eHGG3mhVtB/8lTA==",
  "20 21 YfICWlzcJFNhtSB3Qn14QiAy5FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "20 25 YjgdWqC7L1Plohx3dot4QsN9zlZk3so/n/gFQQiBi0SmrPA+lS6RZmh+AGEEu5hmurRbSA==",
  "20 3 AAAAAAAAAAAAAAAAfYyAQsr411YAAAAAMQoSQf7rqVHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "20 37 JvMCWgAAAAAAAAAAD1p8QptJ2VYAAAAA5wkJQePxlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "20 41 AAAAAAAAAAAAAAAAzmiBQrUX3lYAAAAAOKAaQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "20 39 AAAAAAAAAAAAAAAAdLF9QuAjz1YAAAAAtUUMQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "20 33 nRgEWnwRJFM9rB53z/97Qgwt2VZFocU/atIOQUqvmETjzIw+UnuPZqqpH2E1RZJmqQ1SSA==",
  "20 35 ZLsHWvHqIVM3sB53HP57QkC01VYaBso/t5INQWlBmkRamYc+XkaQZhp/HWFnE5RmTj5OSA==",
  "20 31 TikPWpqsJFOF+B13bKV7Qrte1FZnJcs/k5AMQSR+nERamYc+o7GRZiC9HWE0QZZm9ONLSA==",
  "20 11 ZLsHWvcqEmJlWUdwoHh5Qlly1FbvzGZgRuELQTAQIEUQTO8+7ZUCbbTfdz+DGPdsGyMiVw==",
  "20 32 FH8ZWklPJVNv7x13Be17Qo5SzVZIAco/mEsVQYTLlkTCW+k+DBeVZt0vDmGTx5pm0QhMSA==",
  "20 33 MFkFWs3kIlPzYx93Xwp7Qn1O2lbhNcQ/pc8OQYFHmUQHZos+msGPZqPHH2HPK5JmURxQSA==",
  "20 34 Fr4HWgyzIVNy5x53HP57QkC01Vb5z8k/t5INQVOJmkRamYc+6jmQZl2eHGEexZRmbjZOSA==",
  "20 42 NwQNWmq3KlOWax530vN3QuW531aUz8k/HrALQQqrmkTCW+k+3jeLZmhbJGFSyJVmPodTSA==",
  "20 16 8Dv5WadcH1OxbSF3ogh8Qumo3FY3ZsI/XdUPQWsDnESDMlo/ilaHZqRUJmEmf5NmpJxXSA==",
  "20 15 yaQGWhmoIVOfzx53HP57QkC01VbnoMg/wmMOQdHjmUQz6/A+cWiKZh6gIGFoEJZm0ylUSA==",
  "20 14 ZnEEWhmoIVOfzx53HP57QkC01VY6VcY/mYkPQb7imERQl48+8yCPZi+NHGEcUJRmJdZRSA==",
  "20 17 x4cFWhmoIVOfzx53HP57QkC01VY19Mc/HTQMQdSkl0Qz6/A+jOKNZnw5IWEGG5VmLuJRSA==",
  "20 36 x4cFWhmoIVOfzx53HP57QkC01VY19Mc/HTQMQdSkl0QQ7PA+jOKNZnw5IWEGG5VmLuJRSA==",
  "20 27 cz31WRmoIVOfzx53HP57QkC01Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "20 13 +pcHWhmoIVOfzx53HP57QkC01Vadhck/27INQeE5mkSU1JA+WkWMZkT0HmFXrpVmrvhRSA==",
  "20 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "20 5 ZLsHWhmoIVOfzx53HP57QkC01Vbee8k/t5INQVOJmkRamYc+3jSQZl2eHGG3mhVtB/8lTA==",
  "20 4 ZLsHWhmoIVOfzx53HP57QkC01Vbee8k/t5INQVOJmkRamYc+3jSQZl2eHGGzk5NmDzFOSA==",
  "20 10 ZLsHWgAAAAAAAAAAAAAAAAAAAAAAAAAA+/gJWoIWkVQAAAAAeHwOapPw5leqVA5qAAAAAA==",
  "20 45 emgSVYld81OtaeFT9fV5Qpm+4FbjE6xC4E4QQcRnxVx5W6xewpchYnEKYGnlIiViaKGTPA==",
  "9 7 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvUZNm6HNOSA==",
  "9 34 4BAIWgSfIlPoEh93HXd7QvTe2FZUesU/5WgOQQcXmkRamYc+b3GQZhPLHmG4mpNm6HNOSA==",
  "9 44 eKYDWlAVJFNcASF3VCB6Qoa/2VZt/cQ/2GQKQW2mmkRamYc+jWqSZqbuJGEBz5VmgcpKSA==",
  "9 43 RiT+WVkqIFO0ByF3lJt6QttP3FbvjME/GXQQQfZIlERamYc+eoyOZqKpHWHQCpFmYPJQSA==",
  "9 23 AAAAAAAAAAAAAAAABMB6QhIO2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "9 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "9 6 g8YAWthOKVPsmx533vhqQsVtylZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "9 26 vssLWtBAJVP08R53rSR7QhIp2Fak88c/VLMMQeq4nERamYc+z6mUZqd4H2G40pRmmmhMSA==",
  "9 18 oyQDWuf+H1M/pSB3z+l9QhjB2VaZwsQ/lT8UQdgsnERamYc+/gGPZtrQIGHf3A9tuhshTA==",
  "9 40 fR4IWi2yIlPBRh93HXd7QvTe2FbYVcY/5WgOQWlBmkRamYc+XkaQZhp/HWFnKhVtjSEmTA==",
  "9 8 fR4IWi2yIlPBRh93HXd7QvTe2FbYVcY/5WgOQWlBmkRamYc+XkaQZhp/HWFnKhVtjSEmTA==",
  "9 1 sxgIWi2yIlPBRh93HXd7QvTe2FbfTsY/pGIOQV44mkQCr4c+90WQZph8HWFUEZRmbHtOSA==",
  "9 1 fR4IWi2yIlPBRh93HXd7QvTe2FbYVcY/5WgOQWlBmkRamYc+XkaQZhp/HWFnKhVtjSEmTA==",
  "9 21 eKoBWoE3JFMKayB3NPd4QpA64VZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "9 25 F1UNWsn5IFPo4h53Gxh5Qp7A01ZZw8U/KY0KQUc1jUSmrPA+W0KQZvmHBmFeEJZmSDlYSA==",
  "9 3 AAAAAAAAAAAAAAAAfaR/Qkio2FYAAAAA810SQdqrqlHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "9 37 6KgCWgAAAAAAAAAAQdF7QrSU2lYAAAAA2xcKQWLClkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "9 41 AAAAAAAAAAAAAAAArdyAQhXr21YAAAAAW48ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "9 39 AAAAAAAAAAAAAAAAq9x8Quzc1VYAAAAArokOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "9 33 TXAEWukgI1O1PB93PoR7QpHv2lZ4lMQ/oU8PQVuGmETjzIw+HcSPZrZSIGGBx5FmXNxRSA==",
  "9 35 fR4IWuw0IlMqfR93HXd7QvTe2FYm7cQ/5WgOQWLlmkRamYc+UkWQZp7+G2Hp8ZRm90dOSA==",
  "9 31 +PcCWgaSIFPmwR93HXd7Qvr92FYItMU/ogQPQWlBmkTuQn4+XkaQZhp/HWFnE5RmHZ1PSA==",
  "9 11 fR4IWjtaEGLzVkZwmd54Qq+K1lYTDWdgj70LQXcFIEUQTO8+Dr0CbeBjeD+NNPdsmu8hVw==",
  "9 32 8YQLWjiXH1NAMh93i6B8Qjac0VZ6JMc/ZJYUQeRllkTCW+k+maeUZniOEWHPgZhmmb5PSA==",
  "9 33 uYkFWsIbI1M/lR93ost6Qr2521bYPMM/5ywPQSogmUQHZos+lMiPZlMbIGFh9ZFmojBQSA==",
  "9 34 4BAIWgSfIlPoEh93HXd7QvTe2FZUesU/5WgOQWlBmkRamYc+b3GQZhp/HWG4mpNm6HNOSA==",
  "9 42 8EwNWrkQKVMcJB93uXx3QtBp4FZGmck/HOwLQZGlmkTCW+k+5qGLZj/lJGHvSpVmnxhTSA==",
  "9 16 xCH4WadcH1OxbSF3ogh8Qumo3FYcCMM/XdUPQWsDnESDMlo/ilaHZqRUJmH2MJNmB/RXSA==",
  "9 15 CXYEWi2yIlPBRh93HXd7QvTe2FYNDcY/INEOQZIpmkQz6/A+qDCLZnYsIWFoW5VmhTlUSA==",
  "9 14 cvQEWi2yIlPBRh93HXd7QvTe2FYV98M/sH8PQUSOmERQl48+UmSPZn5RHWE4qpNmzqtRSA==",
  "9 17 wi4EWi2yIlPBRh93HXd7QvTe2FbsusU/3i4OQRJ2mEQz6/A+A8CNZgKnIWE7SZRmodNTSA==",
  "9 36 wi4EWi2yIlPBRh93HXd7QvTe2FbsusU/3i4OQRJ2mEQQ7PA+A8CNZgKnIWE7SZRmodNTSA==",
  "9 27 uWX2WS2yIlPBRh93HXd7QvTe2Fak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "9 13 QXIGWi2yIlPBRh93HXd7QvTe2FaDoMY/yYkOQe01mkSU1JA+Mz6NZrV2H2H695RmzP9RSA==",
  "9 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "9 5 fR4IWi2yIlPBRh93HXd7QvTe2FbYVcY/5WgOQWlBmkRamYc+XkaQZhp/HWFnKhVtjSEmTA==",
  "9 4 fR4IWi2yIlPBRh93HXd7QvTe2FbYVcY/5WgOQWlBmkRamYc+XkaQZhp/HWFjI5NmllNOSA==",
  "9 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAMt0HWobSkFQAAAAAi28OahE051fhQw5qAAAAAA==",
  "9 45 EKURVTWJ9lM+duJT7eF6Qtf13lZdVa5CmSkSQRY+xVx5W6xeVrQhYi9fX2mmOSVitreTPA==",
  "7 28 v+oHWl7aIEc1PQxUB9VwdcZFyEXse6VNjO4pSZJzRT1amYc+szq3UJyCwVUAac1TFlQqUQ==",
  "7 29 nLoHWprPIlPqUiB3JcZ7Qizi2lak28U/MQsPQdb7mkRamYc+HFmSZimEH2F33pNmjb1OSA==",
  "7 44 eKYDWmf1I1OV4yB3khh6QoeT2lbbD8U/HRYLQW7LmkRamYc+SsqRZtKAJmG68JVmluFKSA==",
  "7 43 RiT+WZUyIFM1FSF3ow97QtBs3FaZgME/aGYQQea7lERamYc+S02OZs/EHWFT449m1/FQSA==",
  "7 23 AAAAAAAAAAAAAAAAkEl6Qqq+2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "7 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "7 6 g8YAWtBWKFMZhx939E9oQhmix1ZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "7 26 vssLWrSeJFNK/B53F3x6Qo3f2FbLEsc/eckMQZSSnURamYc+TdyUZvjgIWFBPZVm7GNMSA==",
  "7 18 oyQDWl2xH1PjbiB36Ql8QimF2lYTk8Q/0HUSQXy2mkRamYc+4fCPZkavIGEvYxFtjaMiTA==",
  "7 40 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvaBRtLjkmTA==",
  "7 8 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvaBRtLjkmTA==",
  "7 1 sxgIWgSfIlN6Zx93qs16Qjna2VY2dMU/UYcOQQsPmkQCr4c+NpCQZs2+H2GRTpNmrIdOSA==",
  "7 1 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvaBRtLjkmTA==",
  "7 21 eKoBWnxhJFOcTiB3HJB5Qkh44FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "7 25 F1UNWjbrIVNIbx935iB6QuBM1VZipMQ/XrULQV8FkESmrPA+B+aOZuHwD2G/AJJm1k5XSA==",
  "7 3 AAAAAAAAAAAAAAAA/U1+Qtnv2FYAAAAAYnISQQUyrFHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "7 37 6KgCWgAAAAAAAAAA9Qh7Qowq21YAAAAAsloKQc7klkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "7 41 AAAAAAAAAAAAAAAAvx6AQq6M21YAAAAAFjMZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "7 39 AAAAAAAAAAAAAAAAjrB7Qk9x11YAAAAA9RsPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "7 33 TXAEWiswI1PlXx93Ed16QoR621bLVMQ/gmQPQW19mETjzIw+0WmQZgnZIWFsApFmA7FRSA==",
  "7 35 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvUZNm6HNOSA==",
  "7 31 +PcCWoPcIFPDJCB3Nox7Qjne2VaHicQ/OYAPQTU/l0RQl48+yZmOZotgHWE91ZBm3ldQSA==",
  "7 11 fR4IWgYtEGLFFkZwAvR3QqEN11ZlVmdg+MQLQSknIEUQTO8+N9oCbfemeD9q9fZsIsIhVw==",
  "7 32 8YQLWhDcH1NsgB93HhJ+QvsO01agH8Y/qCYUQTIOlkTCW+k+doGUZsbKF2EBq5RmpWtQSA==",
  "7 33 uYkFWn8WI1MxpB9393p6QkQf3FbM98I/bjsPQZMDmUQHZos+uuiPZmXvIGE5l5Fm6z1QSA==",
  "7 34 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvUZNm6HNOSA==",
  "7 42 8EwNWmksKVNwTB93q892Qhup4FZRl8k/qPkLQbvCmkTCW+k+XHyMZi0LJmGZkZRmpr9SSA==",
  "7 16 xCH4WadcH1OxbSF3ogh8Qumo3FaHRMM/XdUPQWsDnESDMlo/ilaHZqRUJmFwf5JmZw5YSA==",
  "7 15 CXYEWgSfIlN6Zx93qs16Qjna2Vb5bsU/A+oOQVjGmkQz6/A+5GeMZiV2ImGj05NmEUFUSA==",
  "7 14 cvQEWgSfIlN6Zx93qs16Qjna2VZhaMM/j4MPQZZUmERQl48+loePZuP2HmGoYpJmCYpRSA==",
  "7 17 wi4EWgSfIlN6Zx93qs16Qjna2VYTUsU/Yn0OQeTlmUQz6/A+g7eNZhGuImF4GJNm0iZUSA==",
  "7 36 wi4EWgSfIlN6Zx93qs16Qjna2VYTUsU/Yn0OQeTlmUQQ7PA+g7eNZhGuImF4GJNm0iZUSA==",
  "7 27 uWX2WQSfIlN6Zx93qs16Qjna2Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "7 13 QXIGWgSfIlN6Zx93qs16Qjna2VaM0sU/N60OQaBxmkSU1JA+pGuOZk4VIWEgg5Nmf/dRSA==",
  "7 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "7 5 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HvaBRtLjkmTA==",
  "7 4 fR4IWgSfIlN6Zx93qs16Qjna2VZUesU/KooOQWYVmkRamYc+IJKQZn/BH2HsYZJmNmtOSA==",
  "7 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAxEQHWu1WkFQAAAAABCsOatO051dfzA1qAAAAAA==",
  "7 45 EKURVZxB9lP4seJTxTZ8QmZ33laf3K5CC6sSQUx1xFx5W6xe1wYiYpFKXmnZjCViXcWTPA==",
  "34 28 ShEIWl7aIEcwKAxUdtdwdX8vyEXse6VNy/QpSZJzRT1amYc+4zK3UJyCwVUAac1TFlQqUQ==",
  "34 29 nLoHWprPIlNb2R93JcZ7QoWi2lak28U//kgOQapCmkRamYc+HFmSZoSwHmF33pNmjb1OSA==",
  "34 44 OIoDWmf1I1N2CCF3Dht6Qm8u2lbbD8U/XcEKQeW6mkRamYc+rOSRZlsxJmF265VmluFKSA==",
  "34 43 1gT+WZUyIFM5BCF3J+F6Qj5f3FaZgME/W2oQQfeolERamYc+p1eOZty4HWEcEZBm1/FQSA==",
  "34 23 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "34 22 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "34 6 iOwAWtBWKFOxWB53dcxpQmL6yFZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "34 26 Y5gLWrSeJFNr7x53k8R6QgqE2FbLEsc/7r4MQe1hnURamYc+e9SUZm1SIWHkIZVm7GNMSA==",
  "34 18 GuYCWl2xH1MgsiB3QNZ8Qvkm2lYTk8Q/PUITQRnlmkRamYc+iMePZvKFIGGkHxFtjaMiTA==",
  "34 40 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPixRtLjkmTA==",
  "34 8 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPixRtLjkmTA==",
  "34 1 xxUIWgSfIlOBPx93sxN7Qt9g2VY2dMU/oHYOQewMmkQCr4c+YoCQZvFEH2GhcZNmrIdOSA==",
  "34 1 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPixRtLjkmTA==",
  "34 21 HdcBWnxhJFMScSB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "34 25 BtcOWjbrIVN9wx530555QrOJ1FZipMQ/5CQLQbqEj0SmrPA+nCKPZs1GDmH6spJm1k5XSA==",
  "34 3 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQUDpq1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "34 37 +9ECWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQVTSlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "34 41 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "34 39 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "34 33 VGwEWiswI1PKNB93JyR7QpU321bLVMQ/yloPQdl3mETjzIw+YUqQZv6KIWGUJJFmA7FRSA==",
  "34 35 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPdJNm6HNOSA==",
  "34 31 ncoDWoPcIFMEqx93ZnZ7Qvd02VaHicQ//kUPQSG7l0TPyIs+lNqOZpRhHWE1YZFm3ldQSA==",
  "34 11 KhsIWgYtEGKMZUZwIVt4QoLP1lZlVmdg2MALQdsSIEUQTO8+odcCbaezeD+4B/dsIsIhVw==",
  "34 32 DtsMWhDcH1NgIB935Ft9QgNX0lagH8Y/+V4UQS4VlkTCW+k+Kn6UZhqcFmH7XZVmpWtQSA==",
  "34 33 xIcFWn8WI1MFkh93mJx6Qu/u21bM98I/wTQPQRMEmUQHZos+9eGPZrbCIGHip5Fm6z1QSA==",
  "34 34 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPdJNm6HNOSA==",
  "34 42 3EcNWmksKVPRGh938hp3QhKK4FZRl8k/L/MLQdy4mkTCW+k+11OMZrDTJWECsZRmpr9SSA==",
  "34 16 9FL4WadcH1OxbSF3ogh8Qumo3FaHRMM/XdUPQWsDnESDMlo/ilaHZqRUJmEioJJmZw5YSA==",
  "34 15 8toEWgSfIlOBPx93sxN7Qt9g2Vb5bsU/UN4OQRSomkQz6/A+LTOMZrowImEJHZRmEUFUSA==",
  "34 14 7voEWgSfIlOBPx93sxN7Qt9g2VZhaMM/hoEPQXtWmERQl48+soSPZqiiHmHRn5JmCYpRSA==",
  "34 17 uXgEWgSfIlOBPx93sxN7Qt9g2VYTUsU/plkOQa2kmUQz6/A+27WNZn10ImFfSpNm0iZUSA==",
  "34 36 uXgEWgSfIlOBPx93sxN7Qt9g2VYTUsU/plkOQa2kmUQQ7PA+27WNZn10ImFfSpNm0iZUSA==",
  "34 27 4Cr2WQSfIlOBPx93sxN7Qt9g2Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "34 13 vqYGWgSfIlOBPx93sxN7Qt9g2VaM0sU//JwOQUtgmkSU1JA+Mj2OZrm5IGEjyJNmf/dRSA==",
  "34 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "34 5 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HPixRtLjkmTA==",
  "34 4 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQZ8TmkRamYc+CoKQZmBHH2HMhJJmNmtOSA==",
  "34 10 KhsIWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWs9ukFQAAAAAmToOagCb51fC5g1qAAAAAA==",
  "34 45 V8oRVZxB9lOHaOJTPKN7QoW03laf3K5CFW0SQdelxFx5W6xePPYhYo92XmmheyViXcWTPA==",
  "28 44 /9EEWl7aIEe6G1peQMlFQzg3AEjS6LdCrGRbYo4kDTxamYc+hyFiW8NMXD4lIAptJ/qOQw==",
  "28 43 2s7+WV7aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1amYc+AJBOWZyCwVUAkE5ZUFsjYw==",
  "28 23 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "28 22 jBT/WV7aIEfO+wtU19twdT06x0WWKKVN0RAqSZJzRT2mrPA+gZ60UJyCwVUAac1TFlQqUQ==",
  "28 6 HUwCWl7aIEdrFwtUuSptdXDyxUWWKKVN0RAqSZJzRT1grvA+gZ60UJyCwVUAac1TFlQqUQ==",
  "28 26 s+0NWl7aIEfhqAtUJp5udUqxxkXmwKVNBPMpSZJzRT1amYc+z/K4UJyCwVUAac1TFlQqUQ==",
  "28 18 TGMEWl7aIEctoAxUHGlydTvdyEVRnqVNywIqSZJzRT1amYc+34G2UJyCwVUAkE5ZUFsjYw==",
  "28 40 v+oHWl7aIEdaNQxUdtdwdX8vyEXcjaVNy/QpSZJzRT1amYc+ziW3UJyCwVUAkE5ZUFsjYw==",
  "28 8 v+oHWl7aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1amYc+AJBOWZyCwVUAkE5ZUFsjYw==",
  "28 1 EOQHWl7aIEdaNQxUdtdwdX8vyEU/jaVN0fQpSZJzRT0Cr4c+QyS3UJyCwVUAac1TFlQqUQ==",
  "28 1 v+oHWl7aIEdaNQxUdtdwdX8vyEXcjaVNy/QpSZJzRT1amYc+ziW3UJyCwVUAkE5ZUFsjYw==",
  "28 21 tmMAWl7aIEfgqgxU1cZwdf21yUWWKKVN0RAqSZJzRT2mrPA+gZ60UJyCwVUAac1TFlQqUQ==",
  "28 25 jcwHWkBTPEMo9ZxfHSs5bmwZxj+bN6dglZwNPBT8HkGmrPA+j9qGPkRWtkLXR01RZUufQQ==",
  "28 3 AAAAAAAAAAAAAAAAEP1ydW7hyEUAAAAATGEnSfh6TGHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "28 37 omcBWgAAAAAAAAAAxaDFPttHXksAAAAA/RtpXJJzRT0AAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "28 41 AAAAAAAAAAAAAAAAxaDFPttHXksAAAAA/RtpXAAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "28 39 AAAAAAAAAAAAAAAAtNRxdTEKyUUAAAAAnqonSQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "28 33 Lj8EWl7aIEc0UgxUs9ZwdcOFyEUPUaVN9iIpSZJzRT3jzIw+YlS4UJyCwVX+KMxTTHEpUQ==",
  "28 35 v+oHWl7aIEeSQgxUdtdwdX8vyEWmb6VNy/QpSZJzRT1amYc+bAi3UJyCwVUAac1TFlQqUQ==",
  "28 31 2T0EWq6UIVNs1R9358N6QvRl2lZlmsQ/jvEOQZwKmkRamYc+s8eQZjSrH2GY4pJmJGlPSA==",
  "28 11 v+oHWg6VK09e+pdh9wNwdXZXyEVlKJhRLtcmSfUvX0AQTO8+QrhoQLTMl2VX21tSWTcTQw==",
  "28 32 2UkGWl7aIEeFcgxUNQlwdZzpxkUfluVHQOspSZJzRT3CW+k+/pq5UJyCwVWRbJtcbx65Rg==",
  "28 33 Z2sFWl7aIEe8UgxUTtNwdV2pyEXQQaVN4+YpSZJzRT0HZos+37O2UJyCwVUAac1TFlQqUQ==",
  "28 34 ShEIWl7aIEcwKAxUdtdwdX8vyEXse6VNy/QpSZJzRT1amYc+4zK3UJyCwVUAac1TFlQqUQ==",
  "28 42 9SkNWl7aIEd8wQtUb5xudSxmx0XGnaZNsfopSZJzRT3CW+k+6s+6UJyCwVUAac1TFlQqUQ==",
  "28 16 yW/3WadcH1OxbSF3ogh8Qumo3FakFwBIoNIDTKBFol+DMlo/ilaHZrucJkwAkE5ZUFsjYw==",
  "28 15 mncCWl7aIEdaNQxUdtdwdX8vyEWkFwBIR8cpSZJzRT0z6/A+Q9K4UJyCwVUAkE5ZUFsjYw==",
  "28 14 m7UEWl7aIEdaNQxUdtdwdX8vyEWkFwBIZvspSZJzRT1Ql48+RRi2UJyCwVUAkE5ZUFsjYw==",
  "28 17 wZ0CWl7aIEdaNQxUdtdwdX8vyEWkFwBIi90pSZJzRT0z6/A+5EO4UJyCwVUAkE5ZUFsjYw==",
  "28 36 wZ0CWl7aIEdaNQxUdtdwdX8vyEVLvqVNi90pSZJzRT0Q7PA+5EO4UJyCwVX8eMxTZEsqUQ==",
  "28 27 FQH4WV7aIEdaNQxUdtdwdX8vyEXTJKdNs9QpSZJzRT2DMlo/7TO6UJyCwVX8eMxTZEsqUQ==",
  "28 13 wzMFWl7aIEdaNQxUdtdwdX8vyEWkFwBIgOEpSZJzRT2U1JA++gi4UJyCwVUAkE5ZUFsjYw==",
  "28 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "28 5 v+oHWl7aIEdaNQxUdtdwdX8vyEXcjaVNy/QpSZJzRT1amYc+ziW3UJyCwVUAkE5ZUFsjYw==",
  "28 4 v+oHWl7aIEdaNQxUdtdwdX8vyEXcjaVNy/QpSZJzRT1amYc+ziW3UJyCwVX8eMxTZEsqUQ==",
  "28 10 v+oHWgAAAAAAAAAAAAAAAAAAAAAAAAAAI+kRVqFKtEEAAAAAgeKhVRRXzFSHw0BtAAAAAA==",
  "28 45 A7QQVU0pjWe/cWBbogZ6dXvqykVfMLxTMQQqSRMkt2B5W6xeFJx/Wir/D2CLjCFvp8ewTw==",
  "29 44 CLQDWsqVI1M/uiF3RlB6QnWx2la6S8U/qp0KQdkfmkRamYc+CH+SZi08JmEME5Zm2zRLSA==",
  "29 43 aNn9WdsOIFNDPSF3llt7QjeK3FYKqME/xpcQQV8xlERamYc+45aOZpncHWFUEpBmBeFQSA==",
  "29 23 AAAAAAAAAAAAAAAA0MZ6Qrlr3FYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "29 22 oVP+WdLTJVMhaeNPmLCtSutKxTtdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "29 6 oXAAWn/yGVNFYOVPHjirSsFpxTtdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "29 26 LGYLWnZbJlPfqx93sVV7Qi6r21atfcc/n6MMQZrankRamYc+vKuWZp1HIWHmeZVmhHNMSA==",
  "29 18 LlwDWnSMIVPTLSB3dmt9QvZc2Vba1MU/+H0QQQHKoERamYc+ToiUZo6GImF6AxRtPTwhTA==",
  "29 40 nLoHWtSfIlPqUiB3JcZ7QoWi2lZM28U//kgOQapCmkRamYc+3LiRZri2HmF39RRtTh8mTA==",
  "29 8 nLoHWtSfIlPqUiB3JcZ7QoWi2lZM28U//kgOQapCmkRamYc+3LiRZri2HmF39RRtTh8mTA==",
  "29 1 ubQHWtSfIlPqUiB3JcZ7QoWi2lYt0sU/5UQOQfQ1mkQCr4c+JrORZhuzHmHx15NmPXdOSA==",
  "29 1 nLoHWtSfIlPqUiB3JcZ7QoWi2lZM28U//kgOQapCmkRamYc+3LiRZri2HmF39RRtTh8mTA==",
  "29 21 n1MBWqhAJFPXSh931Kd4Qtbf31ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "29 25 bP0LWvPkF1MwZyN3apB8Qi8D11bsKMM/N10PQbcyiESmrPA+l8KMZoBSCWGUVYxm+DJYSA==",
  "29 3 AAAAAAAAAAAAAAAAIJx/Qjuy2FYAAAAAB0gSQSeRq1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "29 37 mw4CWgAAAAAAAAAAJcZ7Qg2w2lYAAAAA50AKQSNFl0QAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "29 41 AAAAAAAAAAAAAAAA1gqBQq8E3FYAAAAAafMWQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "29 39 AAAAAAAAAAAAAAAAKwN9Qg9P11YAAAAAuZoNQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "29 33 3SUEWq5HI1NKpR93ybJ7Qlih21beS8Q/AjwPQcj9mETjzIw+ZGuQZtYcIWE7xJFmI/pRSA==",
  "29 35 nLoHWtHjIVPqUiB3JcZ7QoWi2lak28U//kgOQVVsmkRamYc+3LiRZh6aHWHSOZRmCFpOSA==",
  "29 31 z0b9WadcH1OxbSF3ogh8Qumo3FZdhcA/SBMRQWEGlERamYc+4gONZv1yHWHiA41mELtSSA==",
  "29 11 nLoHWkEXD2KO8UZwXL94Qtm/1la+hWZgMEEKQXDlHkUQTO8+QeUCbb/aeD8D3fVs9QYiVw==",
  "29 32 HC8KWle+GFMfvCJ3+VqGQo6k0VY+M74/7KwYQemNkkTCW+k+cpaZZjbhFGHGbpNm+ixPSA==",
  "29 33 0lwFWpkNI1NzGyB3APJ6QnVV3FbwFMM/yB0PQU4MmUQHZos+d2GQZpaPIGGQ0pFmjixQSA==",
  "29 34 nLoHWprPIlNb2R93JcZ7QoWi2lak28U//kgOQapCmkRamYc+HFmSZri2HmF33pNmjb1OSA==",
  "29 42 9R0NWrJSKVO76R53PYp3QmaD4FbVb8k/teILQR6Em0TCW+k+obeLZrtyJWHkb5Vm2k1TSA==",
  "29 16 AZn3WadcH1OxbSF3ogh8Qumo3Fbs6MI/XdUPQWsDnESDMlo/ilaHZqRUJmEaSpJmzMZXSA==",
  "29 15 ficDWtSfIlPqUiB3JcZ7QoWi2lYsAcU/6RcPQTSFmkQz6/A+sG2KZvWmIWEyIJRmduhTSA==",
  "29 14 f6IEWtSfIlPqUiB3JcZ7QoWi2laadsM/6KAPQaBkmERQl48+ae2PZhXuHWGErZJmOY5RSA==",
  "29 17 AHsDWtSfIlPqUiB3JcZ7QoWi2lZjfMU/KPgOQSAgmUQz6/A+6EmMZo1tI2G4iZNmWztUSA==",
  "29 36 AHsDWtSfIlPqUiB3JcZ7QoWi2lZjfMU/KPgOQSAgmUQQ7PA+6EmMZo1tI2G4iZNmWztUSA==",
  "29 27 skP2WdSfIlPqUiB3JcZ7QoWi2lak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "29 13 rJAFWtSfIlPqUiB3JcZ7QoWi2lYNqMU/KLsOQSJymkSU1JA+BR+NZi1FIGFz3ZNmJqZRSA==",
  "29 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "29 5 nLoHWtSfIlPqUiB3JcZ7QoWi2lZM28U//kgOQapCmkRamYc+3LiRZri2HmF39RRtTh8mTA==",
  "29 4 nLoHWtSfIlPqUiB3JcZ7QoWi2lZM28U//kgOQapCmkRamYc+3LiRZri2HmF07pJmVlFOSA==",
  "29 10 nLoHWgAAAAAAAAAAAAAAAAAAAAAAAAAASFYGWhmqj1QAAAAAuGsNajSF51d6MA1qAAAAAA==",
  "29 45 b84RVbmn9VNJvuBT6Lx6QlLC3VZnqa5CLyIRQWyhxFx5W6xeZvYgYimQXmn67CViuLSTPA==",
  "44 22 +r7+WQgKJFO9LRt3grh6Qm3u7Vb2A74/KLMUQQW1jkTQgydXey6TZuhnLWGI9I1mELtSSA==",
  "44 26 vq0FWlpNJlN9qx93n/p7QsEM2FY42sM/9wQIQYf3nERamYc+h2iVZg97JGF4KJZmwLFLSA==",
  "44 1 AKYDWrQFJFN38SB3Dht6Qm8u2lZtBcU/bckKQRSVmkRamYc+ug+SZv+OJWES3pVm+T5LSA==",
  "44 21 CBj+WYeHJFP+SSB3ULd6QnRs4FZa674/nT4SQe24lURamYc+jCCQZuRSIGHwg41mELtSSA==",
  "44 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "44 3 AAAAAAAAAAAAAAAAmdd+Qr342FYAAAAAYDwPQUv/rFHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "44 37 8uACWgAAAAAAAAAAibt8QtI/21YAAAAAyjsFQeNKmUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "44 41 AAAAAAAAAAAAAAAAKWp/Qu7w2lYAAAAAE/0WQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "44 39 AAAAAAAAAAAAAAAA56h6Qm9T11YAAAAAqHMOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "44 33 pc8DWr2NJVOZkyB3Kkl6QhrO21axAsc/NkkMQdwVmkTCW+k+0YSQZpinJmHu2ZNmNTVOSA==",
  "44 35 eKYDWqXFI1Mc2iB3Dht6Qm8u2lbjFcU/XcEKQW2mmkRamYc+jWqSZqbuJGEBz5VmUcVKSA==",
  "44 31 6l4AWk1rIVNuVCF3SV96QlX/2Vayt8M/KjoMQT7smERamYc+m+OQZvU6I2FOsJNmqLdNSA==",
  "44 11 eKYDWveFEGIZmktwvqx3QswG1lbG92lgnd8KQZjRIUUQTO8++sgDbQ65eD/Wz/Jsg5khVw==",
  "44 32 yjgNWtzpIVOZSiB39rV8QpHF0lZYg8c/FeERQVZrmETCW+k+BfmVZj7hGGHFZJdmhp9MSA==",
  "44 33 A7YDWrpbJFPtqiB3nhJ6QiA+3FZI3cM/xL4NQQhomURamYc+JpKRZg3fJGH3FZRmEjtOSA==",
  "44 34 OIoDWmf1I1N2CCF3Dht6Qm8u2lbbD8U/XcEKQdqpmkRamYc+rOSRZva6JWF265VmluFKSA==",
  "44 42 sKIHWugDLlNL5SB31KV1QrIY4VYCQc8/Ak0LQR0MnUTCW+k+DyeOZnvWKmHIYZhmwDhPSA==",
  "44 16 RMz3WadcH1OxbSF3ogh8Qumo3FaFtcM/8qwPQdY6mESDMlo/L9uIZqRUJmHEpY5m6O5USA==",
  "44 15 yhoBWrQFJFN38SB3Dht6Qm8u2lZqzcc/yXQMQTosm0Q3H/E+9WWOZlr1JGE0SpZmTkpUSA==",
  "44 14 oF8DWrQFJFN38SB3Dht6Qm8u2lZFQ8Q/qkcNQTyYl0RamYc+ug+SZrA8H2HXWpVmQwhRSA==",
  "44 17 pPQAWrQFJFN38SB3Dht6Qm8u2lb1OMg/eyYMQbg4m0Q3H/E+RG2PZurnI2FSuZRmGE1WSA==",
  "44 36 pPQAWrQFJFN38SB3Dht6Qm8u2lb1OMg/eyYMQbg4m0Q3H/E+RG2PZurnI2FSuZRmGE1WSA==",
  "44 27 AkL5WbQFJFN38SB3Dht6Qm8u2lZP38I/xIAMQWWUm0Q3H/E+RG2PZmxqI2GOI49mrrVXSA==",
  "44 13 5WkBWrQFJFN38SB3Dht6Qm8u2lZSrcc/m+8LQWccm0Q3H/E+9WWOZutSJWGz7pZmiWtTSA==",
  "44 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "44 5 eKYDWrQFJFN38SB3Dht6Qm8u2lYuB8U/XcEKQdqpmkRamYc+ug+SZva6JWGq+RZt0JsiTA==",
  "44 4 eKYDWrQFJFN38SB3Dht6Qm8u2lYuB8U/XcEKQdqpmkRamYc+ug+SZva6JWGOeZZmy3xLSA==",
  "44 10 eKYDWgAAAAAAAAAAAAAAAAAAAAAAAAAAkEMIWouhjVQAAAAANbAMapbh7VfYOhFqAAAAAA==",
  "44 45 m6MSVS5r+FOfGeBTgOl+Qmob4FbW8rNCpHMUQUsCxlx5W6xey5YiYqjmXGnFdSli336UPA==",
  "43 22 z0b9WVdsH1P5wyB3aCd5QhPW31ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "43 26 IK8BWhy9JFMYyh53I1N4Qhnn2VbF78I/OiIPQS+MlkRamYc+rpCUZkxeHmF6UJVmwo5QSA==",
  "43 1 ICT+WZMuIFMeDyF3J+F6Qj5f3FYRhsE/1moQQZKJlEQCr4c+OWeOZvyqHWHDWZBmSvhQSA==",
  "43 21 z0b9WfMXIFPrQiF3UHR7QsIY3VZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "43 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "43 3 AAAAAAAAAAAAAAAAiKB8QrYm3FYAAAAAih8QQfslrlHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "43 37 5vH9WQAAAAAAAAAAawN8QtaR3FYAAAAANaEOQQoJlEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "43 41 AAAAAAAAAAAAAAAA2K58Qp9t3FYAAAAAnOcRQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "43 39 AAAAAAAAAAAAAAAAH197Qm/j21YAAAAALTsPQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "43 33 gG3+WV02IFMyFiF3Elx7QoaR3FaxkMA/mecPQdZ3lETjzIw+JgyOZpn3HWEtBY9m2xBUSA==",
  "43 35 RiT+WVo5IFMsGSF3J+F6Qj5f3FZMe8E/W2oQQfZIlERamYc+eoyOZqKpHWHQCpFmrvJQSA==",
  "43 31 Clj9Wcq5H1PuICF3qAF7QrBW3FZFJsE/z94QQfA0lERamYc+FBqOZjKaHWGk6I9mM6NRSA==",
  "43 11 RiT+WdW0E2IXEE9wCWd6Qn/J21bYXGlgOt4OQUDvJUUQTO8+d+H6bFXxeD8GT/hsifgjVw==",
  "43 32 arMMWluhHlOspyB38O14Qk561Va5wMU/RsoSQcWDlETCW+k+jimQZg+EEmGP65RmAg1QSA==",
  "43 33 VF7+WUYGIFN9MSF30FN7Qn3A3Fab5sA/D84QQYDJlEQHZos+vLyNZngBHmFCKo5m/v5RSA==",
  "43 34 1gT+WZUyIFM5BCF3J+F6Qj5f3FaZgME/W2oQQeCJlERamYc+p1eOZjWrHWEcEZBm1/FQSA==",
  "43 42 SgP/WWGiIVOq9yB38wp5QldP3VYvt8M/CS4QQWMslUTCW+k+qO6MZq82H2HsDZFmn/RXSA==",
  "43 16 ZOT8WadcH1OxbSF3ogh8Qumo3Fb4gsE/hpwQQQgSlkSDMlo/7NiKZv3WHmEw4o1mOFNUSA==",
  "43 15 HvL9WZMuIFMeDyF3J+F6Qj5f3FZUhsE/FXwQQSjtlEQz6/A+pGKMZpoWHmG0bY9mfIpTSA==",
  "43 14 9f/9WZMuIFMeDyF3J+F6Qj5f3FYQHcE/Hq4QQepolERQl48+yJ+NZlKXHWEgFY9mIk1SSA==",
  "43 17 AO39WZMuIFMeDyF3J+F6Qj5f3Faal8E/co4QQXzKlEQz6/A+62SNZt4QHmGNF49m2k9TSA==",
  "43 36 AO39WZMuIFMeDyF3J+F6Qj5f3Faal8E/co4QQXzKlEQQ7PA+62SNZt4QHmGNF49m2k9TSA==",
  "43 27 95j7WZMuIFMeDyF3J+F6Qj5f3FYjtsE/m+IQQcSFlUSDMlo/OXSLZqW4HmEono1mDF5USA==",
  "43 13 ug/+WZMuIFMeDyF3J+F6Qj5f3FbVhsE/SnMQQUa1lESU1JA+BUCNZj/eHWGm6o9my8dSSA==",
  "43 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "43 5 RiT+WZMuIFMeDyF3J+F6Qj5f3FYZh8E/W2oQQeCJlERamYc+d2iOZjWrHWHAdRFtGbcoTA==",
  "43 4 RiT+WZMuIFMeDyF3J+F6Qj5f3FYZh8E/W2oQQeCJlERamYc+d2iOZjWrHWHAXpBm0/FQSA==",
  "43 10 RiT+WQAAAAAAAAAAAAAAAAAAAAAAAAAAJKb/WSDujFQAAAAA+GEFaiMk5FcIXghqAAAAAA==",
  "43 45 4I4PVQTh8lN+U95T62N9QmTu3FYxoqpCeLQQQfxgvlx5W6xeK9ciYleLW2khTCNiAcKSPA==",
  "23 22 AAAAAAAAAAAAAAAA5rBsQksk2FYAAAAAAAAAAAAAAACmrPA+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 26 vssLWtPtJFOG9x53k8R6QgqE2Fatgcc/7r4MQTUfnURamYc+o8eUZieUIGFg/pRmVmZMSA==",
  "23 40 AAAAAAAAAAAAAAAALXR5QntT11YAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 8 AAAAAAAAAAAAAAAALXR5QntT11YAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 1 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAAACr4c+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 1 AAAAAAAAAAAAAAAALXR5QntT11YAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 21 AAAAAAAAAAAAAAAAjfJ3QlnO4VYAAAAAAAAAAAAAAACmrPA+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "23 3 AAAAAAAAAAAAAAAAE5J9Qp512VYAAAAAAAAAAAAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "23 37 AAAAAAAAAAAAAAAAc355Qg9Q21YAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "23 41 AAAAAAAAAAAAAAAAWoCAQtGH3VYAAAAAAAAAAAAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "23 39 AAAAAAAAAAAAAAAAuJN7Qmix2FYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "23 33 AAAAAAAAAAAAAAAA5JV6Qsx53FYAAAAAAAAAAAAAAADjzIw+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 35 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 31 AAAAAAAAAAAAAAAAKs16Qvp22lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 11 AAAAAAAAAAAAAAAAiad2Qvs011YAAAAAAAAAAAAAAAAQTO8+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 32 AAAAAAAAAAAAAAAAuOF8QoE/01YAAAAAAAAAAAAAAADCW+k+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 33 AAAAAAAAAAAAAAAASVV6QrtR3FYAAAAAAAAAAAAAAAAHZos+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 34 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 42 AAAAAAAAAAAAAAAAsTp2QgEE4VYAAAAAAAAAAAAAAADCW+k+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAAAAAAAAAAACDMlo/AAAAAAAAAAAAAAAAAAAAAA==",
  "23 15 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAAAz6/A+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 14 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABQl48+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 17 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAAAz6/A+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 36 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAAAQ7PA+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 27 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAACDMlo/AAAAAAAAAAAAAAAAAAAAAA==",
  "23 13 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAACU1JA+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAAAAAAAAAAABGiYtsAAAAAAAAAAAAAAAAAAAAAA==",
  "23 5 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 4 AAAAAAAAAAAAAAAAznR6Qmpp2lYAAAAAAAAAAAAAAABamYc+AAAAAAAAAAAAAAAAAAAAAA==",
  "23 45 AAAAAAAAAAAAAAAAKpp8QqsP3lYAAAAAAAAAAAAAAAB5W6xeAAAAAAAAAAAAAAAAAAAAAA==",
  "22 6 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 26 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "22 18 q1H/WfTmIFOnxyB3Kkt8QikE2VYuC8M/6xkKQT6Fj0SmrPA+oWOOZhfMEGFj/BBtt3QzTA==",
  "22 40 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 8 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 1 U0P5Wei8FVMPIh93e11vQkxD3laUAMA/micSQeYFlUSmrPA+52+MZv0EIWHCc4tmoUJSSA==",
  "22 1 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 21 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "22 3 AAAAAAAAAAAAAAAA+EN5QnWHzVYAAAAASBMRQQFCr1HBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "22 37 MEr+WQAAAAAAAAAA09h4Qru83FYAAAAASBMRQWEGlEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "22 41 AAAAAAAAAAAAAAAA1z92Qkt9zVYAAAAASBMRQQAAAADBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "22 39 AAAAAAAAAAAAAAAAOo5xQrJG3VYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "22 33 mtdcdOi8FVMPIh93e11vQkxD3lbFZLk/fYXtQLLInUSRUjI+YjuJZueoJWEKJAFJonfZVg==",
  "22 35 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 31 +MX9WWdyGVNYmh93b1ByQlOI3FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 11 B3D+WRhD/2FBDE9wiz93Qvui2FbaamlgSBMRQe94J0WmrPA+hgf4bF6leD+GB/hslbogVw==",
  "22 32 yPUMWtORFlO2kh13n0Z4QguMzVZ0ksY/hKgTQQpjlESmrPA+2zaOZj9UEmH0LpNmJMRNSA==",
  "22 33 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 34 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 42 UYEBWpL6H1O7cB13rQVyQhq/21ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "22 16 z0b9WadcH1OxbSF3ogh8Qumo3FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWG7CYpmlbRRSA==",
  "22 15 NkMBSei8FVMPIh93e11vQkxD3lZef7I/MQr6QPlqqURGiYtsTu9+ZuGoNmFMgYJmfeVQSA==",
  "22 14 68wASei8FVMPIh93e11vQkxD3lbzy7w/sKv3QKIQo0RGiYtsajSIZmAQLGFBW39mKQtRSA==",
  "22 17 StcCSei8FVMPIh93e11vQkxD3lbZNbg/SRjsQBuGjkRGiYtsFl6WZhAOMGFTURttwpUmTA==",
  "22 36 t30CWui8FVMPIh93e11vQkxD3lbZNbg/SRjsQBuGjkSDMlo/Fl6WZhAOMGFPSplmy8dOSA==",
  "22 27 3VP3Wei8FVMPIh93e11vQkxD3lak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "22 13 ECgHWk4lI1Mfix93T/17Qsoh01Ymd8Y/LKMMQXQWokRamYc+9eaNZjOxEGEhK4xmPu1PSA==",
  "22 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "22 5 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiGg5tVoAqTA==",
  "22 4 B3D+Wei8FVMPIh93e11vQkxD3lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHeE4xmXrJSSA==",
  "22 10 B3D+WQAAAAAAAAAAAAAAAAAAAAAAAAAAz0b9WQRljFQAAAAA5cACagJe41flwAJqAAAAAA==",
  "22 45 wsUNVWw26FOa69BT4H2FQuqj4VYFOahCSBMRQeA/vVyMNyZfA8MiYktvW2kDwyJi6U+QPA==",
  "6 26 ddwgWuJzMFP5Yx137L93QlLZ1Vakjcg/TxUKQTPnnERamYc+k2OWZkB7H2EzJJxm+1pNSA==",
  "6 1 fmjzWa3CKFMYIB93dcxpQmL6yFbpNr8/yKASQWcjkkQZPUk/D5OKZoL1HGF2NYhm/FpTSA==",
  "6 21 WMM5aXOi/lLBaiF30eB8QrSJ7VZEmFU97z61boH+fkMHuJB1ER4mSQox01SeJzNDU4/cUg==",
  "6 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "6 3 AAAAAAAAAAAAAAAASwWBQvpdxFYAAAAASBMRQQFCr1FhPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "6 37 Mi4BWgAAAAAAAAAAuvaTQrS411YAAAAASBMRQWEGlEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "6 41 AAAAAAAAAAAAAAAAEYtuQjLpq1YAAAAASBMRQQAAAABhPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "6 39 AAAAAAAAAAAAAAAA5wtrQkIwwFYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "6 33 X/nXWOcTDVNn4gx3sc5kQoMy4VbYX0g/ntlBQgUFCEQ+6o4+9RTkZl0ACmFerl9I8L4VVw==",
  "6 35 g8YAWmH0J1Mhyh93dcxpQmL6yFZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "6 31 +IIAWvlqJVOBExx3JLRuQlsp0lZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "6 11 g8YAWvLeA2JBwC1wwsJ8Qt+Ix1baamlgSBMRQe94J0WmrPA+hgf4bF6leD+GB/hslbogVw==",
  "6 32 tgcNWtpiK1OlAxJ3dgp0QrxfwVZ0ksY/hKgTQQpjlESmrPA+2zaOZj9UEmH0LpNmJMRNSA==",
  "6 33 FwFGWW7sLFNKtpN2U+dvQgqu0lYbSgJAeQ3cQW51lkN01o9An92qZQaN01+N6BRsBiTqTA==",
  "6 34 iOwAWtBWKFOxWB53dcxpQmL6yFZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "6 42 1xIHWlMtIlPUdyF3MP5pQvqDw1ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "6 16 z0b9WadcH1OxbSF3ogh8Qumo3FZdhcA/SBMRQWEGlETsqvA+4gONZv1yHWHlwIxmPcNRSA==",
  "6 15 ZQkISa3CKFMYIB93dcxpQmL6yFYgBq8/YmcwQW3Js0RGiYtsElqJZps+IWEa1W9mxqNCSA==",
  "6 14 ve0JSa3CKFMYIB93dcxpQmL6yFbogLs/UBVTQdZSr0RGiYtsLTyXZu/AF2EkOHRmDBBbSA==",
  "6 17 1MsHSa3CKFMYIB93dcxpQmL6yFbSN7I/RM3+QCzgsURGiYts4NWtZm7jD2Fu2SltwGUQTA==",
  "6 36 YxplWq3CKFMYIB93dcxpQmL6yFbSN7I/RM3+QCzgsUTiTl0/4NWtZm7jD2EADIBm74ooSA==",
  "6 27 ztE9aa3CKFMYIB93dcxpQmL6yFZEmFU97z61boH+fkMHuJB1ER4mSQox01SeJzNDU4/cUg==",
  "6 13 +dwWWsyMKlNAZR13hZd7QgPHy1Z6aNI/ETsBQZjcukSRtYQ+NgyQZowVCWEyx6Nm3GlWSA==",
  "6 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAac1TFlQqUQ==",
  "6 5 g8YAWq3CKFMYIB93dcxpQmL6yFZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiGg5tVoAqTA==",
  "6 4 g8YAWq3CKFMYIB93dcxpQmL6yFZdhcA/SBMRQWEGlERgrvA+4gONZv1yHWHiA41mELtSSA==",
  "6 10 g8YAWgAAAAAAAAAAAAAAAAAAAAAAAAAAz0b9WQRljFQAAAAA5cACagJe41flwAJqAAAAAA==",
  "6 45 JAoOVeBD6lP6TvlTpcWbQg0Z61YFOahCSBMRQeA/vVzNOSZfA8MiYktvW2kDwyJi6U+QPA==",
  "26 18 vssLWtPtJFOG9x53k8R6QgqE2Fatgcc/7r4MQTUfnURamYc+o8eUZieUIGFg/pRmVmZMSA==",
  "26 40 ddwgWuJzMFP5Yx137L93QlLZ1Vakjcg/TxUKQTPnnERamYc+k2OWZkB7H2EzJJxm+1pNSA==",
  "26 8 IK8BWhy9JFMYyh53I1N4Qhnn2VbF78I/OiIPQS+MlkRamYc+rpCUZkxeHmF6UJVmwo5QSA==",
  "26 1 vssLWtPtJFOG9x53k8R6QgqE2Fatgcc/7r4MQTUfnURamYc+o8eUZieUIGFg/pRmVmZMSA==",
  "26 1 ddwgWuJzMFP5Yx137L93QlLZ1Vakjcg/TxUKQTPnnERamYc+k2OWZkB7H2EzJJxm+1pNSA==",
  "26 21 eCwEWsv9JFOAPCB3aUF4Qmhf5FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "26 3 AAAAAAAAAAAAAAAAoJl/Qt5H11YAAAAA+L0TQbA9q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "26 37 ENwCWgAAAAAAAAAARbR6QpbX2VYAAAAAHQQHQTTnmEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "26 41 AAAAAAAAAAAAAAAAX6CCQszk3VYAAAAANmMeQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "26 39 AAAAAAAAAAAAAAAAFrZ8QsE+1VYAAAAA2xUOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "26 33 ZXwLWvCFJlOO5R53xrt6Qkg82lZJzMg/ygkNQbPbnESIsIo+uo6TZpSjI2ErtpFmnXdMSA==",
  "26 35 vssLWsTAI1N6/x53k8R6QgqE2FaJwMY/7r4MQeq4nERamYc+z6mUZqd4H2G40pRmaWlMSA==",
  "26 31 JQ0FWuUgIVN/tR93mtx6Qm9N2VZQJsY/oDkOQSh9mkRamYc+QaeSZibfHmHd5ZJmNp1OSA==",
  "26 11 vssLWlDSDGKQAEFwvQd3QpRS01auW2ZgbXoJQattHkUQTO8+nZsJbWcReD9aA/Zs5A0hVw==",
  "26 32 rWALWrhRIFPp1x53nL6AQpxR0Va1zcY/qIMVQXZ3l0TCW+k+jsiZZo5PGGGI15ZmqDZQSA==",
  "26 33 c5YMWgnxJ1Or9h53eaJ6QkSe2Vb3SsY/Es0MQZAYnkRamYc+a8SUZsxkI2GuiZVmHmBMSA==",
  "26 34 Y5gLWrSeJFNr7x53k8R6QgqE2FbLEsc/7r4MQTUfnURamYc+e9SUZieUIGHkIZVm7GNMSA==",
  "26 42 9nISWg5KLlPFRR93fBd2Qq/J4lZUfco/7+kIQYAgnUTCW+k+QnmQZrNQKGFscpZm045QSA==",
  "26 16 xeX3WadcH1OxbSF3ogh8Qumo3FZwGMQ/XdUPQWsDnESDMlo/ilaHZqRUJmGR3ZJmNttXSA==",
  "26 15 IC4JWtPtJFOG9x53k8R6QgqE2FZ/dsw/prEMQQpkoEQ3H/E+6K+NZiSZJ2HGQphmf0hWSA==",
  "26 14 pgMLWtPtJFOG9x53k8R6QgqE2FbI18Y/NJ8NQTUfnURamYc+a8iSZmRsIGFg/pRm0qlQSA==",
  "26 17 aWsIWtPtJFOG9x53k8R6QgqE2Fb9hcw/FnwJQSRXnUQ3H/E+rP2QZiD9JmGJhpdmJCFVSA==",
  "26 36 aWsIWtPtJFOG9x53k8R6QgqE2Fb9hcw/FnwJQSRXnUTwIPE+rP2QZiD9JmGJhpdmJCFVSA==",
  "26 27 O8T1WdPtJFOG9x53k8R6QgqE2Fbbrsc/XdUPQWsDnESDMlo/ilaHZqRUJmECRpBmo35cSA==",
  "26 13 iRkLWtPtJFOG9x53k8R6QgqE2FYucMo/ZKULQTaPnkRu3I0+9omQZo+kJGEHaZZmap1RSA==",
  "26 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "26 5 vssLWtPtJFOG9x53k8R6QgqE2Fatgcc/7r4MQTUfnURamYc+o8eUZieUIGFgFRZtnCskTA==",
  "26 4 vssLWtPtJFOG9x53k8R6QgqE2Fatgcc/7r4MQTUfnURamYc+o8eUZieUIGHcpJJmoW1MSA==",
  "26 10 vssLWgAAAAAAAAAAAAAAAAAAAAAAAAAAqqcLWmXFkVQAAAAAMBoTapIl6VeGWxBqAAAAAA==",
  "26 45 sgkOVXgH+1MbgOVTuN57Qlyj31b+lLFC3JsTQWNgx1x5W6xeA/IiYueqYWkqXCdiZQWVPA==",
  "18 40 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "18 8 quD9WRUeIFNvfyB3eVV7QiaI21a6u8E/yHEQQZG9lURamYc+J5uPZuDQHWEAGRFtXeIoTA==",
  "18 1 PiADWnvXH1NGiCB3QNZ8Qvkm2lZYqMQ/6zQTQfI2m0QCr4c+BYWPZlZoIGFunI9m3EhKSA==",
  "18 1 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "18 21 A7sGWjCUIFM4rCB3QWl3QhCZ31ZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "18 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "18 3 AAAAAAAAAAAAAAAANjZ+Ql5e2lYAAAAAfNIXQc+3rVHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "18 37 u1b+WQAAAAAAAAAATpd5QhZw2lYAAAAA2NURQeVCmEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "18 41 AAAAAAAAAAAAAAAArwyBQosD3lYAAAAAv/QdQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "18 39 AAAAAAAAAAAAAAAAe0N+Qg1a2VYAAAAAEDcXQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "18 33 LI8BWqJUIVMQ+x93jrp8QjzD3Fb+V8Q/SHYVQQiumETRiZM+Er+QZmJOJGG+aRBtLoIrTA==",
  "18 35 oyQDWhlFH1OYXSB3QNZ8Qvkm2lb5esQ/PUITQdgsnERamYc+/gGPZtrQIGHf3A9tSb0gTA==",
  "18 31 EPL/WSshH1NyNyF3D0d9Qvwd2lYgE8M/IdMWQU8vmkRamYc+dFqOZqH9H2HLUw9tMegfTA==",
  "18 11 oyQDWkYmFWJD50hwsmd5QrQO2lYeCmdg1fsSQc5VI0UQTO8+rtkBbdFceD/8rMlxYRf1QQ==",
  "18 32 fMcLWmUyHlOr9R93rBl9Qjwx1FZDxMc/QGYZQak0l0TCW+k+FKmTZjUXGGHM+4djU6m2VA==",
  "18 33 k70CWkf4IlPvJCB3SG96QlW13Fa2vcE/aSkPQYzflkS1jpU+dRuPZt5QH2FrNxFtQgUqTA==",
  "18 34 GuYCWl2xH1MgsiB3QNZ8Qvkm2lYTk8Q/PUITQcA/m0RamYc+iMePZgptIGGkHxFtjaMiTA==",
  "18 42 oFEGWsIJI1NuNyB3E2B5QoUS4FbcH8Y/4zsPQaaimUTCW+k+FX2LZqWuJWHrahFtMHwfTA==",
  "18 16 QhoCVl7aIEenRI51QMlFQzg3AEi9gME/M0QRQT30mkSDMlo/HqSKZqC5J2ExU5Zmy45USA==",
  "18 15 Y5UAWnvXH1NGiCB3QNZ8Qvkm2lb+w8M/Ra4SQZFKmUQz6/A+v0SNZgoVI2EuDJFmkg5TSA==",
  "18 14 xv8AWnvXH1NGiCB3QNZ8Qvkm2laQpsI/XlMSQUwhmURQl48+UZiOZgaVH2FwXY9mq1pSSA==",
  "18 17 Y48AWnvXH1NGiCB3QNZ8Qvkm2la8+sM/ZqsOQSopl0Qz6/A+CkWNZmTTIWGIOpBmuR9TSA==",
  "18 36 Y48AWnvXH1NGiCB3QNZ8Qvkm2la8+sM/ZqsOQSopl0QQ7PA+CkWNZmTTIWGIOpBmuR9TSA==",
  "18 27 vUL9WXvXH1NGiCB3QNZ8Qvkm2lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "18 13 PDX/WbGHH1MIGSF3aTZ8QpOz21ZQIMI/+vARQUKBlkShhJk+ZFKNZklfH2F8UI5mcCJSSA==",
  "18 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "18 5 oyQDWnvXH1NGiCB3QNZ8Qvkm2lYgrsQ/PUITQcA/m0RamYc+tYWPZgptIGFetBBtF+0hTA==",
  "18 4 oyQDWnvXH1NGiCB3QNZ8Qvkm2lYgrsQ/PUITQcA/m0RamYc+tYWPZgptIGFetBBtF+0hTA==",
  "18 10 oyQDWgAAAAAAAAAAAAAAAAAAAAAAAAAAbeYFWumcj1QAAAAAVYANavuy51dI9fE+AAAAAA==",
  "18 45 GtUKVVK09FMWweFTnDl4QuhF3VagZatCQN8WQWBWwlx5W6xeNuQhYkPFYGnqjUVQ9gaqSw==",
  "40 1 sxgIWhapIlO8Vx93sxN7Qt9g2VZ53MU/oHYOQcMSmkQCr4c+ZGmQZieWHmE5qJNmaX9OSA==",
  "40 21 wrU+adhMJFODXCB3klB5QmPW4FZEmFU97z61boH+fkMHuJB1ER4mSQox01SeJzNDU4/cUg==",
  "40 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "40 3 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "40 37 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "40 41 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "40 39 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "40 33 TXAEWmsnI1MOTx93JyR7QpU321YUc8Q/yloPQfh1mETjzIw+RBqQZn8XIWHKsRNt+m8qTA==",
  "40 35 fR4IWuJ0IlO/ch93sxN7Qt9g2VaEMMU/5HoOQWlBmkRamYc+XkaQZhp/HWFnKhVtuR0mTA==",
  "40 31 +PcCWmS1IFP+9R93ZnZ7Qvd02VZKF8U//kUPQXuHmERamYc+qkiPZmJmHWG/WRNtJsUnTA==",
  "40 11 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD/kX8txrQ36QQ==",
  "40 32 8YQLWiS0H1NNWx935Ft9QgNX0lYgosY/+V4UQVsolkTCW+k+uoCUZq/TFGFWZYpjJpa4VA==",
  "40 33 uYkFWkUZI1PtnB93mJx6Qu/u21bkGMM/wTQPQTIJmUQHZos+CNiPZrOCIGEt2RJtN/wnTA==",
  "40 34 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQRsamkRamYc+CoKQZlmYHmHPixRtLjkmTA==",
  "40 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa+hVtxrMqTA==",
  "40 16 1QsCVl7aIEenRI51QMlFQzg3AEgaJcM/XdUPQWsDnESDMlo/ilaHZqRUJmF805JmXgFYSA==",
  "40 15 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "40 14 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHa/ZJm5ptRSA==",
  "40 17 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQz6/A+qbWNZqAkImFCnJNmJwNUSA==",
  "40 36 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQQ7PA+qbWNZqAkImFCnJNmJwNUSA==",
  "40 27 Lo06aRapIlO8Vx93sxN7Qt9g2VZEmFU97z61boH+fkMHuJB1ER4mSQox01SeJzNDU4/cUg==",
  "40 13 QXIGWhapIlO8Vx93sxN7Qt9g2VbaNMY//JwOQRFLmkSU1JA+Vu+NZmk5IGEyM5RmNfxRSA==",
  "40 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "40 5 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "40 4 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "40 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAV1AOarZ151dwlvc+AAAAAA==",
  "40 45 EKURVSZn9lOileJTPKN7QoW03lakna5CFW0SQYPmxFx5W6xei90hYoTBXmmbnkRQNH6nSw==",
  "8 1 sxgIWhapIlO8Vx93sxN7Qt9g2VZ53MU/oHYOQcMSmkQCr4c+ZGmQZieWHmE5qJNmaX9OSA==",
  "8 21 4DAHVthMJFODXCB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "8 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "8 3 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "8 37 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "8 41 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "8 39 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "8 33 TXAEWmsnI1MOTx93JyR7QpU321YUc8Q/yloPQfh1mETjzIw+RBqQZn8XIWHLYt9Q6psPdA==",
  "8 35 fR4IWuJ0IlO/ch93sxN7Qt9g2VaEMMU/5HoOQWlBmkRamYc+XkaQZhp/HWFnKhVtuR0mTA==",
  "8 31 +PcCWmS1IFP+9R93ZnZ7Qvd02VZKF8U//kUPQXuHmERamYc+qkiPZmJmHWG/WRNtJsUnTA==",
  "8 11 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD/kX8txrQ36QQ==",
  "8 32 8YQLWiS0H1NNWx935Ft9QgNX0lYgosY/+V4UQVsolkTCW+k+uoCUZq/TFGFWZYpjJpa4VA==",
  "8 33 uYkFWkUZI1PtnB93mJx6Qu/u21bkGMM/wTQPQTIJmUQHZos+CNiPZrOCIGEAkE5ZUFsjYw==",
  "8 34 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQRsamkRamYc+CoKQZlmYHmHPixRtLjkmTA==",
  "8 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa+hVtxrMqTA==",
  "8 16 1QsCVqdcH1OxbSF3ogh8Qumo3FYaJcM/XdUPQWsDnESDMlo/ilaHZqRUJmF805JmXgFYSA==",
  "8 15 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "8 14 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHa/ZJm5ptRSA==",
  "8 17 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQz6/A+qbWNZqAkImFCnJNmJwNUSA==",
  "8 36 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQQ7PA+qbWNZqAkImFCnJNmJwNUSA==",
  "8 27 thQAVhapIlO8Vx93sxN7Qt9g2Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "8 13 QXIGWhapIlO8Vx93sxN7Qt9g2VbaNMY//JwOQRFLmkSU1JA+Vu+NZmk5IGEyM5RmNfxRSA==",
  "8 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "8 5 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "8 4 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "8 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAV1AOarZ151dwlvc+AAAAAA==",
  "8 45 EKURVSZn9lOileJTPKN7QoW03lakna5CFW0SQYPmxFx5W6xei90hYoTBXmmbnkRQNH6nSw==",
  "1 25 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "1 3 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAA0WASQW16q1GlrVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "1 37 8qYCWgAAAAAAAAAA4F97QjDh2lYAAAAASjcKQTy8lkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 41 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAA1lEZQQAAAAClrVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "1 39 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAA9cwOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 33 VXAEWmsnI1MOTx93JyR7QpU321Zub8Q/F1QPQeJxmETU4Iw+mBWQZmAUIWFlWZFmTcpRSA==",
  "1 35 sxgIWuJ0IlO/ch93sxN7Qt9g2Va4KsU/oHYOQV44mkQCr4c+90WQZph8HWFUEZRmUntOSA==",
  "1 31 ByIDWmS1IFP+9R93ZnZ7Qvd02VZtEcU/mToPQY2AmEQCr4c+oUiPZsJkHWEIQZJmxDRQSA==",
  "1 11 sxgIWtw+EGJVNUZwIVt4QoLP1lY7NGdgkrwLQekGIEX2Te8+ccgCbfWueD8OIfdsaukhVw==",
  "1 32 eIYLWiS0H1NNWx935Ft9QgNX0larn8Y/OVgUQZMllkTUZek+XXyUZgbPFGGwcJZmSBpQSA==",
  "1 33 iYcFWkUZI1PtnB93mJx6Qu/u21bpFcM/WzMPQf8GmUTMcIs+CtiPZmaDIGEHwZFm1D1QSA==",
  "1 34 xxUIWgSfIlOBPx93sxN7Qt9g2VY2dMU/oHYOQcMSmkQCr4c+YoCQZieWHmGhcZNmrIdOSA==",
  "1 42 jEYNWuMcKVNTOR938hp3QhKK4FbOjMk/OvILQaOomkTUZek+pRWMZop3JWEU4JRmBRFTSA==",
  "1 16 XC34WadcH1OxbSF3ogh8Qumo3FZNI8M/ZdQPQZfwm0Q9HFo/IF2HZkwzJmHts5Jmi/xXSA==",
  "1 15 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "1 14 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHa/ZJm5ptRSA==",
  "1 17 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQz6/A+qbWNZqAkImFCnJNmJwNUSA==",
  "1 36 wi4EWhapIlO8Vx93sxN7Qt9g2VaLgsU/plkOQZI9mUQQ7PA+qbWNZqAkImFCnJNmJwNUSA==",
  "1 27 dBT3WRapIlO8Vx93sxN7Qt9g2VZyzsQ/AMYPQczmm0RbAlo/5XiHZvxHJmFOx5FmkYdYSA==",
  "1 13 QXIGWhapIlO8Vx93sxN7Qt9g2VbaNMY//JwOQRFLmkSU1JA+Vu+NZmk5IGEyM5RmNfxRSA==",
  "1 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVX8eMxTZEsqUQ==",
  "1 5 sxgIWhapIlO8Vx93sxN7Qt9g2VZ53MU/oHYOQcMSmkQCr4c+ZGmQZieWHmE5vxRtr0QmTA==",
  "1 4 sxgIWhapIlO8Vx93sxN7Qt9g2VZ53MU/oHYOQcMSmkQCr4c+ZGmQZieWHmE1uJJmt3ZOSA==",
  "1 10 sxgIWgAAAAAAAAAAAAAAAAAAAAAAAAAAvYQHWsSOkFQAAAAAmEUOarpy51c7CA5qAAAAAA==",
  "1 45 bKQRVSZn9lOileJTPKN7QoW03lYSmK5CZWYSQR7hxFxwYqxeh98hYpe8XmkiXyViGbKTPA==",
  "1 3 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "1 37 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 41 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "1 39 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "1 33 TXAEWmsnI1MOTx93JyR7QpU321YUc8Q/yloPQfh1mETjzIw+RBqQZn8XIWHKsRNt+m8qTA==",
  "1 35 fR4IWuJ0IlO/ch93sxN7Qt9g2VaEMMU/5HoOQWlBmkRamYc+XkaQZhp/HWFnKhVtuR0mTA==",
  "1 31 +PcCWmS1IFP+9R93ZnZ7Qvd02VZKF8U//kUPQXuHmERamYc+qkiPZmJmHWG/WRNtJsUnTA==",
  "1 11 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD/kX8txrQ36QQ==",
  "1 32 8YQLWiS0H1NNWx935Ft9QgNX0lYgosY/+V4UQVsolkTCW+k+uoCUZq/TFGFWZYpjJpa4VA==",
  "1 33 uYkFWkUZI1PtnB93mJx6Qu/u21bkGMM/wTQPQTIJmUQHZos+CNiPZrOCIGEt2RJtN/wnTA==",
  "1 34 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQRsamkRamYc+CoKQZlmYHmHPixRtLjkmTA==",
  "1 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa+hVtxrMqTA==",
  "1 16 1QsCVl7aIEenRI51QMlFQzg3AEgaJcM/XdUPQWsDnESDMlo/ilaHZqRUJmF805JmXgFYSA==",
  "1 27 uWX2WRapIlO8Vx93sxN7Qt9g2Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "1 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "1 5 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "1 4 fR4IWhapIlO8Vx93sxN7Qt9g2VYE48U/5HoOQRsamkRamYc+oGqQZlmYHmESwhRtWCwmTA==",
  "1 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAV1AOarZ151dwlvc+AAAAAA==",
  "1 45 EKURVSZn9lOileJTPKN7QoW03lakna5CFW0SQYPmxFx5W6xei90hYoTBXmmbnkRQNH6nSw==",
  "21 25 hzjtWQtQHVN0ryN3cXJ+Qh/I5FZ83bs/rAEXQXtQmUSmrPA+/IWKZlE4L2FaOIZm07RNSA==",
  "21 3 AAAAAAAAAAAAAAAAe6N6QgA/21YAAAAASBMRQQFCr1HBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "21 37 l7T/WQAAAAAAAAAAnv94QsmP31YAAAAASBMRQWEGlEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "21 41 AAAAAAAAAAAAAAAASCZ+QjCc2lYAAAAASBMRQQAAAADBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "21 39 AAAAAAAAAAAAAAAA3J54Qi+f4FYAAAAASBMRQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "21 33 0u4EWmZqI1NvjiB37vV4QqW/3VbIiMM/sAsPQWTdlUSmrPA+TZSJZu33H2FqiI1mfUJRSA==",
  "21 35 eKoBWluWJFNxRCB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "21 31 ihIAWnIBIlN55SB3AZR5Qmgm4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "21 11 eKoBWvRUGGIMU0Rw3mh1Qli22lbaamlgSBMRQe94J0WmrPA+hgf4bF6leD+GB/hslbogVw==",
  "21 32 GVUOWoX1H1OumiB3qy17Qt+b1FZ0ksY/hKgTQQpjlESmrPA+2zaOZj9UEmH0LpNmJMRNSA==",
  "21 33 tzcEWsb9IlPtnB93mJx6Qn873FYRBMI/+DoPQYm8mUQHZos+QnGQZvL7ImFtg5Fm3JVQSA==",
  "21 34 HdcBWnxhJFMScSB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "21 42 oeACWkNeKVOzeCB3uex0Qu7O4lZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiA41mELtSSA==",
  "21 16 z0b9WadcH1OxbSF3ogh8Qumo3FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHpi4tm1vZSSA==",
  "21 15 j7z8WdhMJFODXCB3klB5QmPW4FYCNsQ/H4oPQbiUm0Qz6/A+W+GPZkOFKWGJ849m+jNUSA==",
  "21 14 fgwDWthMJFODXCB3klB5QmPW4FZg2MA/7c8PQYQDmURQl48+OIuQZqhQJmFvfI5mF9ZQSA==",
  "21 17 +m3+WdhMJFODXCB3klB5QmPW4FaKhcI/OrQPQQ17nEQz6/A+4UiOZoGlKWGnT5BmXQhTSA==",
  "21 36 +m3+WdhMJFODXCB3klB5QmPW4FaKhcI/OrQPQQ17nERW6vA+4UiOZoGlKWGnT5BmXQhTSA==",
  "21 27 zfADWthMJFODXCB3klB5QmPW4FbNrL8/A2oPQa5Bm0RamYc+l82RZgnGKGGktY9mO6hQSA==",
  "21 13 IfP6WdhMJFODXCB3klB5QmPW4Fa04MQ/zLcPQW6gm0Rk/1A/4t+NZg6AKWH5cpBmAu9VSA==",
  "21 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "21 5 eKoBWthMJFODXCB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiGg5tVoAqTA==",
  "21 4 eKoBWthMJFODXCB3klB5QmPW4FZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHeE4xmXrJSSA==",
  "21 10 eKoBWgAAAAAAAAAAAAAAAAAAAAAAAAAAz0b9WQRljFQAAAAA5cACagJe41flwAJqAAAAAA==",
  "21 45 TSENVftv91PlReRTE65/QhDD2lYFOahCSBMRQeA/vVyMNyZfA8MiYktvW2kDwyJi6U+QPA==",
  "25 3 AAAAAAAAAAAAAAAAsV6AQprJ21YAAAAAAvYFQb/CqFHBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "25 37 HD8KWgAAAAAAAAAAFYiAQhFT2FYAAAAABvgEQVIVjkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "25 41 AAAAAAAAAAAAAAAAFHx8Qial3lYAAAAAhgwKQQAAAADBPzpsAAAAAAAAAAAAAAAAAAAAAA==",
  "25 39 AAAAAAAAAAAAAAAABd57QmhmzFYAAAAAsLIAQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "25 33 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "25 35 F1UNWqb7I1Nsnx930555QrOJ1FYdQ8Q/5CQLQUc1jUSmrPA+W0KQZvmHBmFeEJZm3mtYSA==",
  "25 31 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "25 11 F1UNWl27BmJG3U5wEDN8QgUY1Vbgv2JgRvQGQeSzIkWmrPA+Ymj3bNhafj9Myvts7s8pVw==",
  "25 32 TCgOWkNpIVPuKx930555QrOJ1FZoisI/ussJQelMkESmrPA+U36LZnCWCGHSHphmaKdUSA==",
  "25 34 BtcOWjbrIVN9wx530555QrOJ1FZipMQ/5CQLQUe8jkSmrPA+nCKPZqmtC2H6spJm1k5XSA==",
  "25 42 L+wRWs1OIVPJEh5306F3QjNG2Vbz8r0/syUNQamakUSmrPA+KHGRZtjADWEJEpRmyaZkSA==",
  "25 16 azH+WadcH1OxbSF3ogh8Qumo3Fbz+7s/6N4OQRXplUSmrPA+ozGHZkXrG2HmGIxmAQdQSA==",
  "25 15 A3YMWkNpIVPuKx930555QrOJ1FaOhr8/uBIIQYeNkESmrPA+HvSJZgoVCWEpypJmXutVSA==",
  "25 14 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "25 17 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "25 36 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkRgrvA+yIGPZqmtC2Fqz5NmTcFXSA==",
  "25 27 GF6SWUNpIVPuKx930555QrOJ1FYQtfk/7ypXQBjlEUVItppAFKjxZcuHo2EyrW9mE36+SA==",
  "25 13 1gIXWhQfK1P6JR53rll5Qtlk1VZLQcU/h4IEQTw9nERamYc+vL2QZsPmFWE3PZlmJMZOSA==",
  "25 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "25 5 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2Fq5hRtk4YvTA==",
  "25 4 F1UNWkNpIVPuKx930555QrOJ1FY+LcU/5CQLQUe8jkSmrPA+yIGPZqmtC2EIrr5mZRBpSA==",
  "25 10 F1UNWgAAAAAAAAAAAAAAAAAAAAAAAAAA8UQBWmvhkVQAAAAAngT/aRW02lctAAtqAAAAAA==",
  "25 45 +ZIXVQaR7VOJut1TMXCBQjyb4FZg0KpCzHgJQeVtwlyMNyZfKxIkYmhmWmmpgR9iW9GMPA==",
  "3 35 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQdqrqlHSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 31 AAAAAAAAAAAAAAAA6qx+Qhj+2VYAAAAA1b0RQVHDq1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 11 AAAAAAAAAAAAAAAAKgp7QvqG11YAAAAAhBsUQQAAAACNJEVsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 32 AAAAAAAAAAAAAAAAwhuEQumW2VYAAAAAztsQQYCzrFEwdDtsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 33 AAAAAAAAAAAAAAAAtNR9Qsyc2VYAAAAAfUASQYBRrVE49U9sAAAAAAAAAAAAAAAAAAAAAA==",
  "3 34 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa45RmgO5SSA==",
  "3 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAApLsSQWqLs1GGO6dsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 15 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAA4dQRQQuWrVEqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 14 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAABn8RQa1trFEBIk9sAAAAAAAAAAAAAAAAAAAAAA==",
  "3 17 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAl2gRQULXrFEqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 36 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAl2gRQULXrFEqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 27 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAApLsSQWqLs1GGO6dsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 13 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAABP0RQcxorFEcv69sAAAAAAAAAAAAAAAAAAAAAA==",
  "3 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOT/h6TGFRkftKAAAAAAAAAAAAAAAAAAAAAA==",
  "3 5 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 4 AAAAAAAAAAAAAAAAXeN+QnrM2FYAAAAAomgSQf94q1HSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "3 10 AAAAAGtRJE0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA2E/gWw==",
  "3 45 AAAAAAAAAAAAAAAAih9/Qv3741YAAAAA+NYXQW+yq1FUTpxqAAAAAAAAAAAAAAAAAAAAAA==",
  "37 35 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQWLClkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 31 NF8AWgAAAAAAAAAAKLl7QsXz2lYAAAAAi48MQVr8lUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 11 6KgCWgAAAAAAAAAAsCJ4QrpE11YAAAAA43EOQX7gI0UAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 32 8YQLWgAAAAAAAAAAJkWEQmAg1lYAAAAApSsOQYjvlUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 33 uRwAWgAAAAAAAAAAp8J6Qol/3FYAAAAAVhUMQZKnlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 34 +9ECWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa45RmgO5SSA==",
  "37 16 ubkAWgAAAAAAAAAAogh8Qumo3FYAAAAAqTsWQYtOoUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 15 CVgBWgAAAAAAAAAA4F97QjDh2lYAAAAAgPMOQQnRmUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 14 RSsBWgAAAAAAAAAA4F97QjDh2lYAAAAAersMQQQLlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 17 hVABWgAAAAAAAAAA4F97QjDh2lYAAAAAH8ENQUqzmEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 36 hVABWgAAAAAAAAAA4F97QjDh2lYAAAAAH8ENQUqzmEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 27 QLIAWgAAAAAAAAAA4F97QjDh2lYAAAAAqTsWQYtOoUQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 13 f+4BWgAAAAAAAAAA4F97QjDh2lYAAAAANHcMQb0jmEQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 46 aolBPwAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOT5JzRT0AAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 5 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 4 6KgCWgAAAAAAAAAA4F97QjDh2lYAAAAAzToKQX/AlkQAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "37 10 6KgCWqgFz0IAAAAAAAAAAAAAAAAAAAAALK0AWsWzkVQAAAAAAAAAAAAAAAAAAAAAw6vUVg==",
  "37 45 OE8XVQAAAAAAAAAAnp17Qkai3VYAAAAAIsYSQR5rwVwAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "41 35 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 31 AAAAAAAAAAAAAAAAm51/Qtq/3FYAAAAATpcWQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 11 AAAAAAAAAAAAAAAA3vt+QtEd3FYAAAAAtd4XQQAAAACNJEVsNJl/cG2H1VLx9n9wAutxQQ==",
  "41 32 AAAAAAAAAAAAAAAAJTmAQnVy3FYAAAAAqr8OQQAAAAAwdDtsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 33 AAAAAAAAAAAAAAAAIuF/QnUf21YAAAAAGgYXQQAAAAA49U9sAAAAAAAAAAAAAAAAAAAAAA==",
  "41 34 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa45RmgO5SSA==",
  "41 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAIjYOQQAAAACGO6dsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 15 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAANKYTQQAAAAAqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 14 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAbagVQQAAAAABIk9sAAAAAAAAAAAAAAAAAAAAAA==",
  "41 17 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAUH4VQQAAAAAqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 36 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAUH4VQQAAAAAqr7RsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 27 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAIjYOQQAAAACGO6dsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 13 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAXGEWQQAAAAAcv69sAAAAAAAAAAAAAAAAAAAAAA==",
  "41 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOTwAAAABRkftKAAAAAAAAAAAAAAAAAAAAAA==",
  "41 5 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 4 AAAAAAAAAAAAAAAAu2+AQkW321YAAAAAjF8ZQQAAAADSsVBsAAAAAAAAAAAAAAAAAAAAAA==",
  "41 45 AAAAAAAAAAAAAAAAaNF6QtHj31YAAAAAY8kcQQAAAABUTpxqAAAAAAAAAAAAAAAAAAAAAA==",
  "39 35 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 31 AAAAAAAAAAAAAAAA8pl8Qh/O1lYAAAAAefUOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 11 AAAAAAAAAAAAAAAAUeSAQvfn01YAAAAAA/IVQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 32 AAAAAAAAAAAAAAAAFZt/QrczylYAAAAAazwLQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 33 AAAAAAAAAAAAAAAArkt7QsxP2lYAAAAAxywQQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 34 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa45RmgO5SSA==",
  "39 16 AAAAAAAAAAAAAAAAogh8Qumo3FYAAAAAzoYNQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 15 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAzoQNQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 14 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAoz0PQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 17 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAa0IMQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 36 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAa0IMQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 27 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAzoYNQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 13 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAAwgkOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 46 AAAAAAAAAAAAAAAAQMlFQzg3AEgAAAAAsRUOTwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 5 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 4 AAAAAAAAAAAAAAAAwTF8Qo+y1lYAAAAARtYOQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "39 10 AAAAALJLFFUAAAAAAAAAAAAAAAA8FWtgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAepomXQ==",
  "39 45 AAAAAAAAAAAAAAAAcUR8QsNJ4lYAAAAAQO4WQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
  "33 35 TXAEWqBaI1Piax93JyR7QpU321ZiP8Q/yloPQVuGmETjzIw+HcSPZrZSIGGBx5Fm0+NRSA==",
  "33 31 UM8DWv6vIlNSsh93K+Z5Qtpp3FaRXMQ/cBQPQYjDl0TjzIw+8PeNZgApIGF+rZBmAeZRSA==",
  "33 11 TXAEWizDEWKLtUVwFiZ4Qjxa11Z4c2hglXoLQZZ3JEUQTO8+ob0Cbc3ceT+XA/Rs3JMfVw==",
  "33 32 4sYEWhapIlO8Vx93sxN7Qt9g2VYYPMY/sFcQQRzgl0TCW+k+N+ePZhjYH2FgvZJmsQxRSA==",
  "33 33 DBYEWiY6I1O7lh93Xqd6QnCg3FYfysM/3mIPQZchmEQsXJA+SyGPZhgbImFSDJBmqURRSA==",
  "33 34 VGwEWiswI1PKNB93JyR7QpU321bLVMQ/yloPQfh1mETjzIw+YUqQZn8XIWGUJJFmA7FRSA==",
  "33 42 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa45RmgO5SSA==",
  "33 16 WRH8WRTRIVPGySB38JN1Qu7h31bO5cI/DJUOQQzknkT6/lQ/N/SGZufNJWFeMpRmogVXSA==",
  "33 15 XPsCWmsnI1MOTx93JyR7QpU321awxcM/AH8OQbdUmkQz6/A+3c+LZliYI2GSTpNmfRBWSA==",
  "33 14 rYQEWmsnI1MOTx93JyR7QpU321bSYsM/j+cOQfGRl0RdZpQ+rjONZj2/IGH5AJFmBM1RSA==",
  "33 17 E60CWmsnI1MOTx93JyR7QpU321bsNcQ/IBUOQRm2mUQz6/A+Sk2NZtkzI2H1U5NmVbRVSA==",
  "33 36 E60CWmsnI1MOTx93JyR7QpU321bsNcQ/IBUOQRm2mUSh6/A+Sk2NZtkzI2H1U5NmVbRVSA==",
  "33 27 AI36WWsnI1MOTx93JyR7QpU321ZzscQ/DJUOQQzknkT6/lQ/N/SGZufNJWE6r5Nm+fZWSA==",
  "33 13 3dwDWmsnI1MOTx93JyR7QpU321aFL8Q/uMsOQfpPmUSHnpU+OuONZsZjImGSsZJmsT1VSA==",
  "33 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "33 5 TXAEWmsnI1MOTx93JyR7QpU321YUc8Q/yloPQfh1mETjzIw+RBqQZn8XIWHKsRNt+m8qTA==",
  "33 4 TXAEWmsnI1MOTx93JyR7QpU321YUc8Q/yloPQfh1mETjzIw+RBqQZn8XIWHGqpFmAqJSSA==",
  "33 10 TXAEWgAAAAAAAAAAAAAAAAAAAAAAAAAAJx4EWqkDkVQAAAAAFCsNaj6W6FfACw1qAAAAAA==",
  "33 45 ttoQVTTQ9lOIluJTonR8Qm7f3VYX06xC6IYTQR8Jw1woKLNeDUggYnYjXmnTUSViMtiUPA==",
  "35 31 +PcCWjpxIVOBRSB3ZnZ7Qvd02VaZJcQ//kUPQWlBmkRamYc+XkaQZhp/HWFnE5Rma3FPSA==",
  "35 11 fR4IWn08EGI1AUZwIVt4QoLP1lYFdWdg2MALQXcFIEUQTO8+Dr0CbeBjeD+NNPdsCvchVw==",
  "35 32 8YQLWmajIFN3mh935Ft9QgNX0lZbu8U/+V4UQeRllkTCW+k+maeUZniOEWHPgZhmB5VPSA==",
  "35 33 uYkFWmoLI1N4qR93mJx6Qu/u21Y94MI/wTQPQSogmUQHZos+lMiPZlMbIGFh9ZFmSy5QSA==",
  "35 42 8EwNWsh0KVPeWR938hp3QhKK4FZVl8k/L/MLQZGlmkTCW+k+5qGLZj/lJGHvSpVmGShTSA==",
  "35 16 xCH4WadcH1OxbSF3ogh8Qumo3FZBXsM/XdUPQWsDnESDMlo/ilaHZqRUJmH2MJNmhe5XSA==",
  "35 15 CXYEWuJ0IlO/ch93sxN7Qt9g2VbOO8U/UN4OQZIpmkQz6/A+qDCLZnYsIWFoW5VmyjdUSA==",
  "35 14 cvQEWuJ0IlO/ch93sxN7Qt9g2VaUOcM/hoEPQUSOmERQl48+UmSPZn5RHWE4qpNmhLFRSA==",
  "35 17 wi4EWuJ0IlO/ch93sxN7Qt9g2VZKMcU/plkOQRJ2mEQz6/A+A8CNZgKnIWE7SZRmibxTSA==",
  "35 36 wi4EWuJ0IlO/ch93sxN7Qt9g2VZKMcU/plkOQRJ2mEQQ7PA+A8CNZgKnIWE7SZRmibxTSA==",
  "35 27 uWX2WeJ0IlO/ch93sxN7Qt9g2Vak1MQ/XdUPQWsDnESDMlo/ilaHZqRUJmGDr5FmgpdYSA==",
  "35 13 QXIGWuJ0IlO/ch93sxN7Qt9g2VZZjcU//JwOQe01mkSU1JA+Mz6NZrV2H2H695RmwgBSSA==",
  "35 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "35 5 fR4IWuJ0IlO/ch93sxN7Qt9g2VaEMMU/5HoOQWlBmkRamYc+XkaQZhp/HWFnKhVtuR0mTA==",
  "35 4 fR4IWuJ0IlO/ch93sxN7Qt9g2VaEMMU/5HoOQWlBmkRamYc+XkaQZhp/HWFjI5NmwU9OSA==",
  "35 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAxEQHWu1WkFQAAAAABCsOatO051dfzA1qAAAAAA==",
  "35 45 EKURVai09VPcxeJTPKN7QoW03lZEB69CFW0SQRY+xVx5W6xeVrQhYi9fX2mmOSViSbWTPA==",
  "31 11 +PcCWh0eE2LaiUpwF3N5Qrd02Fa9q2dg8NMNQePuIUUQTO8+a8f/bOmLeD94XPdsinohVw==",
  "31 32 VMQSWiuiIFO0aB93Xv16QgYx0VboeMg/GNUUQXbmlUTCW+k+9viSZqPwEGH1kJdmu2FNSA==",
  "31 34 ncoDWoPcIFMEqx93ZnZ7Qvd02VaHicQ//kUPQXuHmETPyIs+lNqOZmJmHWE1YZFm3ldQSA==",
  "31 42 KeEFWuypJFPjlh93VQx4QoA331YuucY/Ou0NQf3umETCW+k+OkCLZgE0I2FCOpNmjzBTSA==",
  "31 16 GLr6WadcH1OxbSF3ogh8Qumo3FYj58E/m2EQQWz8mUSDMlo/w8+IZkgeJGF/rZFmwd1VSA==",
  "31 15 JhECWmS1IFP+9R93ZnZ7Qvd02VbAa8Q/KpwPQa5imEQz6/A+f5mLZvEbIGGLJJNmKXdTSA==",
  "31 14 nS8BWmS1IFP+9R93ZnZ7Qvd02VZ0LMM/0CEQQZhCl0RQl48+2LOOZl1QHWHe7JFmwitSSA==",
  "31 17 eHgBWmS1IFP+9R93ZnZ7Qvd02VYdE8Q/sPsOQegql0Qz6/A+uHiNZj53IGG0TpJmuuVSSA==",
  "31 36 eHgBWmS1IFP+9R93ZnZ7Qvd02VYdE8Q/sPsOQegql0QQ7PA+uHiNZj53IGG0TpJmuuVSSA==",
  "31 27 XH74WWS1IFP+9R93ZnZ7Qvd02VZ1LsM/m2EQQWz8mUSDMlo/w8+IZkgeJGEKlZBmE2FWSA==",
  "31 13 grACWmS1IFP+9R93ZnZ7Qvd02VbS98Q/61oPQbhvmESU1JA+uRyNZhzWHmGU5JJmRitSSA==",
  "31 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "31 5 +PcCWmS1IFP+9R93ZnZ7Qvd02VZKF8U//kUPQXuHmERamYc+qkiPZmJmHWG/WRNtJsUnTA==",
  "31 4 +PcCWmS1IFP+9R93ZnZ7Qvd02VZKF8U//kUPQXuHmERamYc+qkiPZmJmHWEtlpFmmvlPSA==",
  "31 10 +PcCWgAAAAAAAAAAAAAAAAAAAAAAAAAASnsEWlm3j1QAAAAACWELasNW5le6ogtqAAAAAA==",
  "31 45 EOIQVZqB81MiZ+BTLzV7QvJw3lYsbqtCzjIRQU8Uw1x5W6xe3vghYpE8XmlShyRi5EWSPA==",
  "11 33 uYkFWkXHEmKLtUVwh553QpYR2FZlhWhg5vgMQZpBIkVzne8+T3gAbZLQdz+17fZsIr4gVw==",
  "11 34 KhsIWgYtEGKMZUZwIVt4QoLP1lZlVmdg2MALQYoCIEUQTO8+odcCbXuueD+4B/dsIsIhVw==",
  "11 16 xCH4Wd88FWI9SFBwogh8Qumo3Fbutm1gdkQKQTpKLUVqYP4+WnL0bHQAej+2VfpstH0mVw==",
  "11 15 CXYEWtw+EGJVNUZwIVt4QoLP1lZVBWpg+bMKQRMqI0WC2/Y+i536bIi6eD/18vlsjpMlVw==",
  "11 14 cvQEWtw+EGJVNUZwIVt4QoLP1lYg1GhgKJ4NQTDJIUUl7O8+YT/9bE7neD/Yl/dsC3UiVw==",
  "11 17 wi4EWtw+EGJVNUZwIVt4QoLP1lY5oGlg4KwJQQE0I0WC2/Y+aKH9bMOoej9wmvZsEZgeVw==",
  "11 36 wi4EWtw+EGJVNUZwIVt4QoLP1lY5oGlg4KwJQQE0I0WC2/Y+aKH9bMOoej9wmvZsEZgeVw==",
  "11 27 uWX2Wdw+EGJVNUZwIVt4QoLP1lY3ymtgdkQKQTpKLUVqYP4+WnL0bHQAej+6KfdsrPYbVw==",
  "11 13 QXIGWtw+EGJVNUZwIVt4QoLP1lbQoWhgRf4KQUtTIUXBU/M+qfn9bFGoeD+ikPlshZQkVw==",
  "11 46 aolBPw6VK0/XMXB0QMlFQzg3AEjsrZpIsRUOT/UvX0BGiYts2Jg3VbTMl2XYmDdVVUIAaQ==",
  "11 5 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD/kX8txrQ36QQ==",
  "11 4 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD9UE/Zs4bEgVw==",
  "11 10 fR4IWtw+EGJVNUZwIVt4QoLP1lYiMGdg2MALQYoCIEUQTO8+fdECbXuueD9hH/dsqdohVw==",
  "11 45 EKURVXyVJVsv4xBruAeCQpMd5VYJPAVqP8oUQb48D2hQ6zNf/jQPU4YLZ1wkORJT0gJtZQ==",
  "32 33 qvMLWv6lH1MtqR93VNR8Ql0O01ZMoMY/PkkUQX8IlkQUDOs+IrmTZrISFWEDTpVmHoBOSA==",
  "32 34 DtsMWhDcH1NgIB935Ft9QgNX0lagH8Y/+V4UQVsolkTCW+k+Kn6UZq/TFGH7XZVmpWtQSA==",
  "32 16 VHIGWuoxHlN34yB3W7R3Qi3z1Va6scU/PWcSQe9Cn0QbcPg+X1eLZhKpF2HWoJpm0RtTSA==",
  "32 15 GDQLWiS0H1NNWx935Ft9QgNX0laFH8Y/meUSQVjCmEQz6/A+4XeQZl3JFmHaQphm40tTSA==",
  "32 14 DHcMWiS0H1NNWx935Ft9QgNX0lbj5cU/BrYTQVKClUQWruw++deRZgkTFGGfJ5ZmmRhPSA==",
  "32 17 mNQKWiS0H1NNWx935Ft9QgNX0lYjy8Y/1Y0SQb2FmEQz6/A+tL6RZtAFFmExzZhmcd1SSA==",
  "32 36 mNQKWiS0H1NNWx935Ft9QgNX0lYjy8Y/1Y0SQb2FmEQz6/A+tL6RZtAFFmExzZhmcd1SSA==",
  "32 27 DvcFWiS0H1NNWx935Ft9QgNX0lZKnsc/PWcSQe9Cn0QbcPg+X1eLZhKpF2Gocppm4uJSSA==",
  "32 13 zYsLWiS0H1NNWx935Ft9QgNX0lbuaMY//H8TQR9Ul0RyY+0+1oKSZl/bFWFBh5dm3w5TSA==",
  "32 46 vlWGQ5cSmTwZ8ANS0a5dPwb1WErWKUdGRI6sbsqgJl1x40ltg8euTFDWLVycv7NMjFVsbg==",
  "32 5 8YQLWiS0H1NNWx935Ft9QgNX0lYgosY/+V4UQVsolkTCW+k+uoCUZq/TFGFWZYpjJpa4VA==",
  "32 4 8YQLWiS0H1NNWx935Ft9QgNX0lYgosY/+V4UQVsolkTCW+k+uoCUZq/TFGHEwZZmH/VQSA==",
  "32 10 8YQLWgAAAAAAAAAAAAAAAAAAAAAAAAAAbLz+WU2bkFQAAAAAW8cGanov1VcYKA5qAAAAAA==",
  "32 45 HFMSVRt/9lOHUOBTsVuBQk3X5Fa6xKlCs3cMQdlLwVzbJyxfsh8fYqkQaGmOoSdiTEiZPA==",
  "33 34 xIcFWn8WI1MFkh93mJx6Qu/u21bM98I/wTQPQTIJmUQHZos+9eGPZrOCIGHip5Fm6z1QSA==",
  "33 42 D2YKWr0OKVMyhx93YpN2QmxB4VbgJsc/kiYNQS2jmUQUDOs+jEaMZs77JGHm5JJmFh9SSA==",
  "33 16 QgT5WadcH1OxbSF3ogh8Qumo3Fb+58I/A2IQQQD8mERkS1Y/dIeJZoUDI2EZCZBmR4pWSA==",
  "33 15 vaUBWkUZI1PtnB93mJx6Qu/u21ZeisQ/mBgPQRMkm0Qz6/A+4TCNZpcHJGF82ZJmakFUSA==",
  "33 14 q0QEWkUZI1PtnB93mJx6Qu/u21YERMI/k5MPQYmCmERQl48+p6OPZnKrIGFsfJFmsipRSA==",
  "33 17 4JUBWkUZI1PtnB93mJx6Qu/u21bhdsQ/0eoOQduzmkQz6/A+9tONZrsvJGHZdpJmCiRUSA==",
  "33 36 4JUBWkUZI1PtnB93mJx6Qu/u21bhdsQ/0eoOQduzmkSh6/A+9tONZrsvJGHZdpJmCiRUSA==",
  "33 27 CHr8WUUZI1PtnB93mJx6Qu/u21YdWcQ/B3cPQdPZm0Rk/1A/ZHuLZivPJWHy85FmMWBVSA==",
  "33 13 iEoCWkUZI1PtnB93mJx6Qu/u21YQvsQ/pv8OQQEYm0SWaZc+ZOaNZtxgI2GfyZJm16BTSA==",
  "33 5 uYkFWkUZI1PtnB93mJx6Qu/u21bkGMM/wTQPQTIJmUQHZos+CNiPZrOCIGEt2RJtN/wnTA==",
  "33 4 uYkFWkUZI1PtnB93mJx6Qu/u21bkGMM/wTQPQTIJmUQHZos+CNiPZrOCIGEp0pBmPy5QSA==",
  "33 10 uYkFWgAAAAAAAAAAAAAAAAAAAAAAAAAADXYEWugzj1QAAAAAa6cLajFL51dMiwtqAAAAAA==",
  "33 45 sAUPVXY491MDCuNThqt8QpZk3Vae9qxC/OwSQfZMwlzuvq1eGk4iYumDXWlgFCVihaKSPA==",
  "34 42 3EcNWmksKVPRGh938hp3QhKK4FZRl8k/L/MLQQKumkTCW+k+11OMZnJ+JWECsZRmpr9SSA==",
  "34 15 8toEWgSfIlOBPx93sxN7Qt9g2Vb5bsU/UN4OQRl6mkQz6/A+LTOMZsbNIWEJHZRmEUFUSA==",
  "34 14 7voEWgSfIlOBPx93sxN7Qt9g2VZhaMM/hoEPQapgmERQl48+soSPZt8mHmHRn5JmCYpRSA==",
  "34 17 uXgEWgSfIlOBPx93sxN7Qt9g2VYTUsU/plkOQZI9mUQz6/A+27WNZqAkImFfSpNm0iZUSA==",
  "34 36 uXgEWgSfIlOBPx93sxN7Qt9g2VYTUsU/plkOQZI9mUQQ7PA+27WNZqAkImFfSpNm0iZUSA==",
  "34 13 vqYGWgSfIlOBPx93sxN7Qt9g2VaM0sU//JwOQRFLmkSU1JA+Mj2OZmk5IGEjyJNmf/dRSA==",
  "34 5 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQRsamkRamYc+CoKQZlmYHmHPixRtLjkmTA==",
  "34 4 KhsIWgSfIlOBPx93sxN7Qt9g2VZUesU/5HoOQRsamkRamYc+CoKQZlmYHmHMhJJmNmtOSA==",
  "34 10 KhsIWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAmToOarZ151fC5g1qAAAAAA==",
  "34 45 V8oRVZxB9lOHaOJTPKN7QoW03laf3K5CFW0SQYPmxFx5W6xePPYhYoTBXmmheyViXcWTPA==",
  "42 16 nGcEWqdcH1OxbSF3ogh8Qumo3FZxp8g/c/sJQZfIo0QbcPg+3euCZtRTKGGX4ZVm0u1SSA==",
  "42 15 F/wMWuMcKVNTOR938hp3QhKK4FY8Fck/z3kKQf9HnUQz6/A+XwyIZiB0J2Gbg5Nm4x1TSA==",
  "42 14 CL0JWuMcKVNTOR938hp3QhKK4FZLOMY//CMOQVAomUQWruw++p+NZvyjI2FcGZRmK95VSA==",
  "42 17 l5wMWuMcKVNTOR938hp3QhKK4FbbwMk/CyIKQWULnUQz6/A+MVOJZpSwJmHyDZRmcq9SSA==",
  "42 36 l5wMWuMcKVNTOR938hp3QhKK4FbbwMk/CyIKQWULnUQz6/A+MVOJZpSwJmHyDZRmcq9SSA==",
  "42 27 Db8HWuMcKVNTOR938hp3QhKK4FYClMo/c/sJQZfIo0QbcPg+3euCZtRTKGFos5Vm4rRSSA==",
  "42 13 zFMNWuMcKVNTOR938hp3QhKK4FalXsk/MhQLQcbZm0RyY+0+VBeKZiKGJmECyJJm3+BSSA==",
  "42 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "42 5 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWFa+hVtxrMqTA==",
  "42 4 8EwNWuMcKVNTOR938hp3QhKK4FbYl8k/L/MLQQKumkTCW+k+OBWMZnJ+JWGEApJmH8dQSA==",
  "42 10 8EwNWokONU1fwmFrVd8QQgAAAADs5fxTMj4NWi+4m1RdqSNn6IMVahOF9VdTohBqBo3sWw==",
  "42 45 0E0MVVdu91PbpeNTNpN7QmX211ZIBK5CjCgTQQM/xlzbJyxfisAdYgyEWmkwLCVizTiNPA==",
  "16 14 uST9WadcH1OxbSF3ogh8Qumo3FZwZ8I/amEQQTAYlkSJAFI/8jqJZmY1IWFxkY5mOzVVSA==",
  "16 17 NLkAWhA9I1PH3R938ip6Qulk3VZJo8M/IokPQbmvnEQz6/A+c+yLZqoWJWHZ4ZJm/RBVSA==",
  "16 36 NLkAWhA9I1PH3R938ip6Qulk3VZJo8M/IokPQbmvnERW6vA+c+yLZqoWJWHZ4ZJm/RBVSA==",
  "16 27 H38GWhA9I1PH3R938ip6Qulk3VaPoMI/GukOQVeymkRamYc+dheRZrjnI2F/eZJmHSxPSA==",
  "16 13 I0gBWhapIlO8Vx93sxN7Qt9g2VbvjsQ/NjMPQeLOmkRk/1A/odOJZratI2HF4pRmMCtWSA==",
  "16 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "16 5 8cP/WRA9I1PH3R938ip6Qulk3VZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHiGg5tVoAqTA==",
  "16 4 8cP/WRA9I1PH3R938ip6Qulk3VZdhcA/SBMRQWEGlESmrPA+4gONZv1yHWHXN41mqHlSSA==",
  "16 10 xCH4WQAAAAAAAAAAAAAAAAAAAAAAAAAAQXz3Wf9YjlQAAAAAWx4Faonr61f0JwFqAAAAAA==",
  "16 45 wQsXVbRh8lPOtt1Togh8Qumo3FZ3paFCUq4UQaU2ylwJs55f16csYl7qZGnujSViyouQPA==",
  "15 14 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "15 17 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "15 36 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "15 27 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "15 13 CXYEWhapIlO8Vx93sxN7Qt9g2VZ8ucU/UN4OQRl6mkQz6/A+Xt6LZsbNIWF1jpRmjT1USA==",
  "15 46 aolBP17aIEenRI51QMlFQzg3AEikFwBIsRUOT5JzRT1GiYtsAJBOWZyCwVUAkE5ZUFsjYw==",
  "15 5 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHaFBRtLGEpTA==",
  "15 4 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHQMZNmflpRSA==",
  "15 10 CXYEWgAAAAAAAAAAAAAAAAAAAAAAAAAAqpv/WVjVkVQAAAAAJWsIakqI6lcB/w9qAAAAAA==",
  "15 45 020SVSZn9lOileJTPKN7QoW03lZsk6pCW6YTQczmxlwLdyVfy24oYtAhYWlqoCZibHiSPA==",
  "14 5 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHaFBRtLGEpTA==",
  "14 4 cvQEWhapIlO8Vx93sxN7Qt9g2VbCq8M/hoEPQapgmERQl48+g36PZt8mHmHQMZNmflpRSA==",
  "14 10 cvQEWgAAAAAAAAAAAAAAAAAAAAAAAAAALpIDWjS7j1QAAAAAGggHapJy5ld0qAxqAAAAAA==",
  "14 45 XiQQVSZn9lOileJTPKN7QoW03lZniKxCu6ARQSJ/w1w9xK9ebXYjYsOSXWmstyRi9LiRPA==",
  "17 10 wi4EWgAAAAAAAAAAAAAAAAAAAAAAAAAAKlYAWhE9kVQAAAAA9KwKajqU6lcaEA1qAAAAAA==",
  "17 45 JjUSVSZn9lOileJTPKN7QoW03lY81KtCMi4UQXkyxlwLdyVfAzImYjBJYWk4ayRi8J6RPA==",
  "36 10 wi4EWgAAAAAAAAAAAAAAAAAAAAAAAAAAKlYAWhE9kVQAAAAA9KwKajqU6lcaEA1qAAAAAA==",
  "36 45 JjUSVSZn9lOileJTPKN7QoW03lY81KtCMi4UQXkyxlwseCVfAzImYjBJYWk4ayRi8J6RPA==",
  "27 10 uWX2WQAAAAAAAAAAAAAAAAAAAAAAAAAAQXz3Wf9YjlQAAAAAWx4Faonr61cPyv9pAAAAAA==",
  "27 45 VnEVVSZn9lOileJTPKN7QoW03la5YqVCUq4UQaU2ylwJs55f16csYl7qZGnO6SNiqKeNPA==",
  "13 10 QXIGWgAAAAAAAAAAAAAAAAAAAAAAAAAA/0UDWnpQkVQAAAAArL8KaopG6VeyaRFqAAAAAA==",
  "13 45 cdkRVSZn9lOileJTPKN7QoW03lbmsaxCpwoTQSbZxVxolK9eQeYlYuD6X2lq/CZiy52TPA==",
  "46 10 aolBPwAAAAAAAAAAAAAAAAAAAAAAAAAAaolBP6FKtEEAAAAA0402QhRXzFTTjTZCAAAAAA==",
  "46 45 KUeyU00pjWfYjwVIQMlFQzg3AEj8y6dPsRUOTxMkt2BsDFBC4dABXSr/D2Dh0AFdqf0qZQ==",
  "5 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAV1AOarZ151dwlvc+AAAAAA==",
  "5 45 EKURVSZn9lOileJTPKN7QoW03lakna5CFW0SQYPmxFx5W6xei90hYoTBXmmbnkRQNH6nSw==",
  "4 10 fR4IWgAAAAAAAAAAAAAAAAAAAAAAAAAAJY4HWhaSkFQAAAAAV1AOarZ151eCCRFqAAAAAA==",
  "4 45 EKURVSZn9lOileJTPKN7QoW03lakna5CFW0SQYPmxFx5W6xei90hYoTBXmk1pCViIRuWPA==",
  "10 45 EKURVQAAAAAAAAAAAAAAAAAAAAAAAAAAoU8RVdJxF04AAAAABNtrYCU7HHQKPXJgAAAAAA=="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}, 3], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -0.627, -0.309, -0.591, 0.756, -0.719, -0.604, -1.0, -0.395, -0.206, 0.078, -0.945, 0.341, 0.601, 0.937, -0.706, -0.815, -0.162, 0.37, -0.165, 0.117, -0.373, 0.385]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.897, -0.118, -0.418, 0.022, -0.94, -0.086, 0.786, 0.793, 0.298, -0.443, -0.749, -0.586, 0.353, 0.182, -0.952, 0.118, 0.089, 0.561, -0.481, -0.17, -0.387, -0.556, -0.433, 0.386, -0.224, 0.873, -0.119, -0.686, 0.952, 0.345]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}, 3], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 1, 1], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}, 1], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"X": ["batch", "n", "d_model"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0]}, 2], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [833.0099748, 601.4201175, 28.031968, 724.0742224, 682.5988412, 299.380601]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [991.4472938, 813.5713165, 28.031968, 611.0851074, 553.6222112, 39.641407]},
  {"is": "MistakeSignature", "ids": ["head-axis-misplaced"], "signatures": [832.8680535, 255.0872296, 710.4890833, 129.35831, 854.4498136, 853.03557]},
  {"is": "MistakeSignature", "ids": ["heads-before-words"], "signatures": [991.2154477, 813.5906008, 27.4775039, 611.136333, 553.6222112, 39.641407]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [833.1087483, 601.7343943, 27.8392632, 723.856153, 682.5988412, 299.380601]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [832.6443789, null, 832.6443789, 875.8806134, null, 604.7969008]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [832.6443789, 396.0193563, 27.4775039, 937.0689684, null, 76.1035317]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [832.6443789, 832.6443789, 832.6443789, 832.6443789, 832.6443789, 832.6443789]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "head-axis-misplaced": ["ignores-arguments", "wrong-order"], "heads-before-words": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["head-axis-misplaced", "heads-before-words", "heads-interleaved", "heads-without-transpose", "ignores-arguments"], "lines": [
  "3 1 N4NBbVa7c1/ghUY97kjDZrlrSmR5+XJN",
  "3 2 N4NBbVa7c1/ghUY97kjDZrlrSmR5+XJN",
  "3 4 N4NBbQAAAAA3g0FtED/KbwAAAADlQadf",
  "3 4 N4NBbcQANVPghUY9oCFxcwAAAADjvB1A",
  "3 4 N4NBbTeDQW03g0FtN4NBbTeDQW03g0Ft",
  "0 1 N4NBbVa7c1/ghUY97kjDZrlrSmR5+XJN",
  "0 2 Y8GndvjFHGzf4kc9XnX3X8Nkmlw/q/c9",
  "0 4 /hKzdgAAAAD+ErN2L3d9PQAAAABTHMtM",
  "0 4 /hKzdq7oH3bghUY9oCFxcwAAAABURstG",
  "0 4 /hKzdv4Ss3b+ErN2/hKzdv4Ss3b+ErN2",
  "0 1 F6EBXXbVq2f7/fNlMYAHYM5P02Pl2gJ3",
  "0 2 1tU/bXWZ2Uq1zfNlmMxAQ5aoiG4yFHNu",
  "0 4 1lg/bQAAAADWWD9tHsLcSwAAAABAB/hx",
  "0 4 1lg/bXVWhnX7/fNl5A92cwAAAACVdCVA",
  "0 4 1lg/bdZYP23WWD9t1lg/bdZYP23WWD9t",
  "1 4 WImvdgAAAABYia92oHmDPQAAAABTHMtM",
  "1 4 WImvdlYBIHYAED49qFN1cwAAAADPIM1G",
  "1 4 WImvdliJr3ZYia92WImvdliJr3ZYia92",
  "2 4 DAVDbQAAAAAMBUNtparPbwAAAADlQadf",
  "2 4 DAVDbQ8wNFMflUM9ih9scwAAAABsCSRA",
  "2 4 DAVDbQwFQ20MBUNtDAVDbQwFQ20MBUNt",
  "4 4 G+87bRvvO20b7zttG+87bRvvO20b7ztt"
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 4, 2], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.166, 0.441, -0.206, 0.078, -0.165, 0.117, -1.0, -0.395, -0.162, 0.37, -0.719, -0.604, -0.706, -0.815, -0.591, 0.756, 0.601, 0.937, -0.627, -0.309, -0.945, 0.341, -0.373, 0.385]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2, 2, 3], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 2, 6], "values": [-0.128, -0.948, 0.099, -0.591, 0.239, -0.401, -0.129, -0.159, -0.339, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.693, -0.841, 0.01, 0.571, 0.708, -0.012, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.064, -0.597, 0.281, -0.786, -0.559, -0.3, -0.034, 0.01, -0.226]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4, 2, 2], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 8], "values": [0.102, 0.416, 0.786, 0.793, -0.897, -0.118, 0.298, -0.443, -0.418, 0.022, -0.749, -0.586, -0.94, -0.086, 0.353, 0.182, -0.952, 0.118, -0.433, 0.386, 0.089, 0.561, -0.224, 0.873, -0.481, -0.17, -0.119, -0.686, -0.387, -0.556, 0.952, 0.345]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 1, 1], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [-0.556, 0.741, -0.587, 0.837, -0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"heads": ["batch", "n_heads", "n", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [1.0, 0.0, 0.0, 2.0, 1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 2.0, 0.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [837.3991709, 46.6125635, 819.349746, 982.2609834, 156.5527212, 937.242202]},
  {"is": "MistakeSignature", "ids": ["sentences-joined"], "signatures": [838.3181255, 241.9247885, 546.1955738, 992.8096824, 312.3776596, 715.1251144]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [837.0229804, 47.1246445, 819.8087689, 982.042914, 156.5527212, 937.242202]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [837.7647668, 837.7647668, 837.7647668, 837.7647668, 837.7647668, 837.7647668]}
 ],
 "wins_over": {"heads-without-transpose": ["ignores-arguments", "wrong-order"], "sentences-joined": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["heads-interleaved", "heads-without-transpose", "ignores-arguments", "sentences-joined"], "lines": [
  "1 3 LoKSbbVEBkp2Eilc0tzHdjxLOU56uzpm",
  "1 2 g3yEbYN8hG2DfIRtg3yEbYN8hG2DfIRt",
  "3 0 LoKSbbVEBkp2Eilc0tzHdjxLOU56uzpm",
  "3 2 LoKSbS6Ckm0ugpJtLoKSbS6Ckm0ugpJt",
  "0 2 BL9+bQS/fm0Ev35tBL9+bQS/fm0Ev35t"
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 1.25, 0.0, 1.75, 2.940402847, 0.682998371, 1.220201423, 1.017879146, 2.763907868, 1.103845648, 1.131953934, 1.168852983, 2.0, 0.5, 0.25, 3.5, 3.330135291, 0.565887359, 0.931539485, 3.434112641, 2.5, 1.0, 0.625, 3.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [1.0, 0.0, 0.0, 0.023838861, 0.976161139, 0.0, 0.020917846, 0.856550476, 0.122531679, 1.0, 0.0, 0.0, 0.669761549, 0.330238451, 0.0, 0.436566988, 0.256880692, 0.306552319, 1.0, 0.0, 0.0, 0.091280686, 0.908719314, 0.0, 0.5, 0.5, 0.0, 1.0, 0.0, 0.0, 0.934112641, 0.065887359, 0.0, 0.5, 0.5, 0.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815, -0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4, -0.795, -0.172, 0.389, -0.172, -0.9]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304, 0.502, 0.452, 0.767, 0.247, 0.502, -0.302, -0.46, 0.792, -0.144, 0.93, 0.327, 0.243]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.771, 0.899, -0.1, 0.157, -0.184, -0.526, 0.807, 0.147, -0.994, 0.234, -0.347, 0.054, 0.772, -0.285, 0.817, 0.247, -0.968, 0.859, 0.382, 0.995, -0.655, -0.726, 0.865, 0.394, -0.868]}, 1, {"is": "array", "dtype": "bool", "shape": [1, 3, 3], "values": [true, true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.671133791, 0.701412183, -1.715803225, 0.415334881, -0.803629465, 0.403925209, 0.730040111, -1.326786706, 0.037474686, -0.749486616, 0.509882166, 0.725366103, -1.486294847, 0.186401287, -0.769546026]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 3], "values": [0.425171526, 0.153546036, 0.421282438, 0.241778174, 0.46559056, 0.292631266, 0.311580422, 0.33868334, 0.349736238]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.462845569, -0.211431508, -0.020600808, -0.396269579, -0.516745033, -0.300188851, 0.055527741, -0.404621166, -0.478854175, -0.013353643, -0.121983815, -0.278161141, -0.481960086, 0.001911622, -0.131704388, -0.262456469]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159, 0.450569505, 0.549430495, 0.465632893, 0.534367107, 0.365125693, 0.634874307, 0.355584085, 0.644415915]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301, 0.448, -0.05, 0.193, -0.866, -0.855, -0.602, -0.696, -0.8]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2, 2], "values": [true, true, true, true, true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.312614321, 0.955034102, 0.359669327, 0.820988299, -0.224129864, 0.937638057, 0.389360185, 0.880460422, 0.006718382, -0.167640291, -0.05263022, -0.220771965, 0.044083834, -0.177118433, -0.027502689, -0.128585217]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.544699392, 0.455300608, 0.646637906, 0.353362094, 0.499284172, 0.500715828, 0.441149688, 0.558850312, 0.531208101, 0.468791899, 0.475471136, 0.524528864, 0.756212555, 0.243787445, 0.52350707, 0.47649293]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.847, 0.56, -0.123, 0.447, 0.956, 0.077]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.002, -0.856, -0.463, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.358, 0.607, -0.238, -0.868]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.424, 0.819, -0.573, -0.096]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.862, -0.95, 0.201, 0.9]}, 2, {"is": "array", "dtype": "bool", "shape": [3, 1, 1], "values": [true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.117268277, -0.7090433, -0.204703347, 0.06449595, -0.231548858, 1.12500655]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.747, 0.937, 0.738, 0.062, -0.535, -0.977]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.139, -0.195, 0.045, -0.043, 0.111, 0.087, 0.522, 0.425, 0.239]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.148, -0.422, 0.948, -0.332, -0.562, -0.868, 0.966, -0.744, -0.356]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.858, -0.55, -0.213, 0.792, -0.309, 0.969, -0.943, -0.297, -0.238]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.528, 0.878, -0.361, -0.135, -0.46, 0.602, 0.276, -0.863, 0.207]}, 1, {"is": "array", "dtype": "bool", "shape": [2, 1, 1], "values": [true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.031686705, -0.593863902, -0.220221636, 0.0952035, 0.454461155, 0.031333908]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988, -0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227, -0.912, 0.913, -0.128, 0.898, 0.573, 0.733]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09, 0.049, 0.275, -0.197, 0.3, -0.206, 0.248, 0.535, -0.642, -0.249, 0.005, 0.373, -0.493, 0.109, 0.25, 0.791, -0.274, 0.275, -0.617, -0.004, -0.635, 0.837, -0.136, 0.66, -0.166]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [0.809, -0.19, -0.338, 0.144, 0.691, 0.722, 0.191, -0.831, 0.195, -0.509, 0.465, 0.789, 0.029, 0.207, -0.87, 0.08, -0.742, 0.229, -0.273, 0.536, -0.903, -0.78, 0.368, 0.029, 0.143, 0.687, -0.025, 0.62, 0.02, 0.853, 0.334, -0.703, -0.271, 0.732, -0.299, -0.622]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.055, -0.214, 0.238, -0.126, -0.478, -0.175, -0.162, 0.805, 0.959, 0.247, -0.834, 0.466, 0.357, 0.652, -0.305, -0.882, 0.224, -0.752, 0.519, 0.589, -0.183, 0.888, -0.652, 0.885, -0.069, 0.526, 0.506, 0.962, 0.947, -0.92, -0.968, 0.087, -0.932, 0.315, 0.07, 0.333]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.117, -0.455, 0.899, 0.457, -0.987, -0.801, 0.263, -0.424, -0.185, 0.563, -0.292, 0.852, 0.441, 0.104, -0.638, -0.181, 0.526, 0.982, -0.853, -0.73, 0.48, 0.668, -0.822, 0.659, 0.573, 0.376, -0.32, -0.111, -0.267, 0.681, -0.343, -0.355, 0.871, 0.84, 0.937, 0.615]}, 2, {"is": "array", "dtype": "bool", "shape": [1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.84095957, -1.182482213, 0.441197328, 1.328030855, -0.866910055, 1.934876586, -0.635324986, -1.567282502, 0.296003906, 1.755991311, -0.718914985, 2.331536211, 0.715467543, 0.106359428, -0.644587723, -0.594717315, -1.407561276, -0.650954236, -1.293860521, -0.901840158, 1.07637671, 0.89373114, -0.783091134, 0.705806438]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.786, -0.336, 0.642, -0.917, -0.785, 0.19, 0.06, -0.162, -0.329, 0.245, -0.124, 0.472, 0.036, 0.158, 0.291, 0.98, 0.64, -0.174, 0.753, 0.648, -0.891, 0.437, 0.604, 0.473]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.418, 0.082, -0.75, 0.915, -0.193, -0.566, 0.435, 0.988, -0.489, 0.343, 0.198, 0.435, 0.875, -0.296, -0.493, -0.195]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.493, 0.448, -0.188, 0.979, -0.099, -0.252, 0.419, -0.835, -0.203, 0.542, 0.53, -0.432, -0.621, -0.057, -0.33, 0.469]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.622, -0.338, 0.688, 0.23, 0.771, 0.953, 0.674, -0.638, 0.237, -0.048, -0.192, 0.484, 0.652, 0.366, -0.721, 0.406]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.882, -0.615, 0.85, -0.19, -0.703, 0.365, -0.673, 0.296, -0.497, -0.917, 0.917, -0.868, 0.026, -0.317, 0.32, 0.689]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.172892293, -0.280220699, 0.285132178, -0.197095868, 0.088776345, -0.091720923, 0.102119813, -0.193915752, 0.345094826, -0.098474599, 0.109395014, -0.233336126, -0.22013009, -0.000454156, 0.059641544, 0.81823521, -0.183130606, -0.009629369, 0.070061189, 0.816282369, -0.704258993, 0.10785255, -0.047632238, 0.712792401]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, 1, {"is": "array", "dtype": "bool", "shape": [1, 2, 2], "values": [true, false, false, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 2], "values": [1.0, 0.0, 0.0, 1.0]}], "tolerance": 1e-05, "blame": "mask-not-obeyed", "script": null}
 ],
 "steps": {"softmax": ["x"], "causal_mask": ["n"], "padding_mask": ["is_word"], "masked_attention": ["Q", "K", "V", "mask"], "split_heads": ["X", "n_heads"], "merge_heads": ["heads"]},
 "step_results": [
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 0.5, 0.0, 1.0, 0.5, 2.0, 2.0, 0.0, 0.5, 2.0, 0.5, 1.0, 1.5, 0.0, 1.0, 2.0, 1.0, 1.5, 2.5, 0.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.5, 0.5, 2.0, 0.5, 2.0, 0.0, 1.0, 2.0, 0.0, 0.5, 1.0, 1.5, 0.0, 1.0, 1.5, 0.0, 0.0, 1.0, 2.0, 2.5, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.5, 0.0, 1.0, -0.5, 1.0, 2.5, 0.5, -1.0, 1.5, 1.0, 1.0, -1.0, 0.0, 0.5, 2.5, -1.0, 1.0, 2.0, 1.0, -2.5, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.0, 1.5, 0.5, 1.0, 2.5, 0.0, 1.0, 1.0, 1.0, 2.5, 1.5, 1.0, 0.5, 1.0, 0.0, 3.0, 2.0, 1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.5, 0.5, 2.0, 0.5, 2.0, 0.0, 1.0, 2.0, 0.0, 0.5, 1.0, 1.5, 0.0, 1.0, 1.5, 0.0, 0.0, 1.0, 2.0, 2.5, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 3, 3], "values": [true, false, false, true, true, false, true, true, true, true, false, false, true, true, false, true, true, false]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.440402847, 0.035758292, 2.263907868, 0.337705966, 0.5, 1.0, 0.665119225, 1.0, 0.934992665, 1.0, 0.5, 1.0, 1.863078971, 1.0, 1.25, 1.0, 0.0, 3.0, 0.065887359, 2.934112641, 0.5, 2.5]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [1.0, 0.0, 0.0, 0.023838861, 0.976161139, 0.0, 0.020917846, 0.856550476, 0.122531679, 1.0, 0.0, 0.0, 0.669761549, 0.330238451, 0.0, 0.436566988, 0.256880692, 0.306552319, 1.0, 0.0, 0.0, 0.091280686, 0.908719314, 0.0, 0.5, 0.5, 0.0, 1.0, 0.0, 0.0, 0.934112641, 0.065887359, 0.0, 0.5, 0.5, 0.0]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.440402847, 0.035758292, 2.263907868, 0.337705966, 0.5, 1.0, 0.665119225, 1.0, 0.934992665, 1.0, 0.5, 1.0, 1.863078971, 1.0, 1.25, 1.0, 0.0, 3.0, 0.065887359, 2.934112641, 0.5, 2.5]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.0, 1.5, 0.5, 1.0, 2.440402847, 0.035758292, 0.665119225, 1.0, 2.263907868, 0.337705966, 0.934992665, 1.0, 0.5, 1.0, 0.0, 3.0, 1.863078971, 1.0, 0.065887359, 2.934112641, 1.25, 1.0, 0.5, 2.5]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [-0.002866, 1.069679, -0.096049, 1.602947, -0.828343, -0.761907, -0.134912, 0.2869, 0.45982, -0.253579, -0.557534, 0.392017, 0.448229, 1.608919, -0.252534]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [1.666793, -0.017067, 0.472372, 0.236629, 0.299864, -0.312965, -1.071025, 0.971013, -0.111406, 0.963743, 0.447202, 0.284788, -0.642782, 0.324365, 1.017775]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.150818, -1.225074, -0.873811, -0.489931, -0.560981, -0.454174, -0.139054, 0.490681, -1.17754, -0.038414, 0.513717, -0.503879, -0.591304, -0.750477, -0.948403]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 3, 3], "values": [true, true, true, true, true, true, true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 3], "values": [0.425171526, 0.153546036, 0.421282438, 0.241778174, 0.46559056, 0.292631266, 0.311580422, 0.33868334, 0.349736238]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}], {"is": "array", "dtype": "float", "shape": [1, 3, 5], "values": [0.210806852, -0.754493146, -0.545283425, -0.70527409, -0.643956994, -0.02466497, -0.508389134, -0.155846024, -0.886319165, -0.431050528, 0.07283622, -0.605029093, -0.312877357, -0.813935091, -0.519491776]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.101847, 0.883155, 0.001812, 0.871883, 0.191323, 0.110736, 0.247201, 0.729135, -0.501522, 0.439072, -0.347117, 0.488465, -0.365741, -0.307774, -0.201227, 0.748061]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.101847, 0.883155, 0.191323, 0.110736, 0.001812, 0.871883, 0.247201, 0.729135, -0.501522, 0.439072, -0.365741, -0.307774, -0.347117, 0.488465, -0.201227, 0.748061]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.517759, -0.128623, 0.732124, -0.454888, -0.760685, -0.083489, -0.263507, 0.21917, -0.153633, -0.069336, 0.491692, -0.141346, -0.699247, -0.053621, -0.589601, 0.69185]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.517759, -0.128623, -0.760685, -0.083489, 0.732124, -0.454888, -0.263507, 0.21917, -0.153633, -0.069336, -0.699247, -0.053621, 0.491692, -0.141346, -0.589601, 0.69185]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.116405, -0.893642, 0.195454, 1.182373, 0.521909, 0.178371, -0.407837, -0.260731, 0.008357, -0.888579, 0.32169, 0.965398, 0.603347, 0.018867, -0.390175, -0.386199]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.116405, -0.893642, 0.521909, 0.178371, 0.195454, 1.182373, -0.407837, -0.260731, 0.008357, -0.888579, 0.603347, 0.018867, 0.32169, 0.965398, -0.390175, -0.386199]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.101847, 0.883155, 0.191323, 0.110736, 0.001812, 0.871883, 0.247201, 0.729135, -0.501522, 0.439072, -0.365741, -0.307774, -0.347117, 0.488465, -0.201227, 0.748061]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.517759, -0.128623, -0.760685, -0.083489, 0.732124, -0.454888, -0.263507, 0.21917, -0.153633, -0.069336, -0.699247, -0.053621, 0.491692, -0.141346, -0.589601, 0.69185]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.116405, -0.893642, 0.521909, 0.178371, 0.195454, 1.182373, -0.407837, -0.260731, 0.008357, -0.888579, 0.603347, 0.018867, 0.32169, 0.965398, -0.390175, -0.386199]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 2], "values": [true, true, true, true, true, true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.323787074, -0.345395178, 0.31618382, -0.365495564, -0.167797331, 0.313456591, -0.132292981, 0.398384876, 0.33526265, -0.390000495, 0.326300085, -0.403669706, -0.130254799, 0.107303791, -0.137047135, 0.094407382]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159, 0.450569505, 0.549430495, 0.465632893, 0.534367107, 0.365125693, 0.634874307, 0.355584085, 0.644415915]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.323787074, -0.345395178, 0.31618382, -0.365495564, -0.167797331, 0.313456591, -0.132292981, 0.398384876, 0.33526265, -0.390000495, 0.326300085, -0.403669706, -0.130254799, 0.107303791, -0.137047135, 0.094407382]}], {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.323787074, -0.345395178, -0.167797331, 0.313456591, 0.31618382, -0.365495564, -0.132292981, 0.398384876, 0.33526265, -0.390000495, -0.130254799, 0.107303791, 0.326300085, -0.403669706, -0.137047135, 0.094407382]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.319362, -0.04268, 0.084144, -0.062718, -1.027038, -0.532921, -0.740442, -0.463344, 0.840642, -0.753812, 0.727407, 0.726408, -0.101228, 0.221085, -0.053968, 0.11976]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.319362, -0.04268, -1.027038, -0.532921, 0.084144, -0.062718, -0.740442, -0.463344, 0.840642, -0.753812, -0.101228, 0.221085, 0.727407, 0.726408, -0.053968, 0.11976]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [0.28622, 0.160618, 0.056802, -0.14767, 1.06684, 0.259832, -0.166785, -0.512204, -0.576118, -0.638138, 0.670956, 1.22513, 0.022706, 0.264164, -0.081601, -0.225172]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.28622, 0.160618, 1.06684, 0.259832, 0.056802, -0.14767, -0.166785, -0.512204, -0.576118, -0.638138, 0.022706, 0.264164, 0.670956, 1.22513, -0.081601, -0.225172]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.212676, -0.55158, -0.240522, -0.330502, -0.489357, -1.292697, -0.587721, -1.056788, 0.026622, -0.313221, 0.200667, 0.200201, -0.044267, 0.573981, -0.084297, 0.104368]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.212676, -0.55158, -0.489357, -1.292697, -0.240522, -0.330502, -0.587721, -1.056788, 0.026622, -0.313221, -0.044267, 0.573981, 0.200667, 0.200201, -0.084297, 0.104368]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.319362, -0.04268, -1.027038, -0.532921, 0.084144, -0.062718, -0.740442, -0.463344, 0.840642, -0.753812, -0.101228, 0.221085, 0.727407, 0.726408, -0.053968, 0.11976]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.28622, 0.160618, 1.06684, 0.259832, 0.056802, -0.14767, -0.166785, -0.512204, -0.576118, -0.638138, 0.022706, 0.264164, 0.670956, 1.22513, -0.081601, -0.225172]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.212676, -0.55158, -0.489357, -1.292697, -0.240522, -0.330502, -0.587721, -1.056788, 0.026622, -0.313221, -0.044267, 0.573981, 0.200667, 0.200201, -0.084297, 0.104368]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 2, 2], "values": [true, true, true, true, true, true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.338649028, -0.889011021, -0.310444578, -0.813462655, -0.414370035, -0.694164896, -0.434554269, -0.736387158, -0.006610189, 0.10269211, -0.010561327, 0.152142057, 0.131196355, 0.176838118, 0.064883669, 0.154537253]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.544699392, 0.455300608, 0.646637906, 0.353362094, 0.499284172, 0.500715828, 0.441149688, 0.558850312, 0.531208101, 0.468791899, 0.475471136, 0.524528864, 0.756212555, 0.243787445, 0.52350707, 0.47649293]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.338649028, -0.889011021, -0.310444578, -0.813462655, -0.414370035, -0.694164896, -0.434554269, -0.736387158, -0.006610189, 0.10269211, -0.010561327, 0.152142057, 0.131196355, 0.176838118, 0.064883669, 0.154537253]}], {"is": "array", "dtype": "float", "shape": [2, 2, 4], "values": [-0.338649028, -0.889011021, -0.414370035, -0.694164896, -0.310444578, -0.813462655, -0.434554269, -0.736387158, -0.006610189, 0.10269211, 0.131196355, 0.176838118, -0.010561327, 0.152142057, 0.064883669, 0.154537253]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, 2], {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.260974, 0.725032, -0.207207, 0.105288, -0.033739, -0.818336]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [-0.436506, -1.000209, -0.15042, -0.462657, 0.323922, 0.513456]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, {"is": "array", "dtype": "bool", "shape": [3, 1, 1, 1], "values": [true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}, {"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [3, 2, 1, 1], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}], {"is": "array", "dtype": "float", "shape": [3, 1, 2], "values": [0.038248, -0.747453, -0.203979, -0.143649, -0.449465, 0.775572]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, 1], {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.241112, 0.271992, 0.291516, -0.495607, -0.4867, -0.277258]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [0.291268, -1.3909, -0.367888, -0.775338, 1.001394, 0.870968]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 1, 1], "values": [true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}, {"is": "array", "dtype": "float", "shape": [2, 1, 1, 1], "values": [1.0, 1.0]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}], {"is": "array", "dtype": "float", "shape": [2, 1, 3], "values": [-0.594756, -0.919569, 0.573198, 0.444395, 0.421384, -0.299095]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.28389, -0.268405, -0.26443, -0.439204, 0.071347, -0.289519, -0.708995, -1.203015, 0.214541, -0.077936, 0.928542, -0.566214, -0.455385, -0.18232, -0.695425, -1.140877, -0.531089, 0.334957, 1.181259, 0.640154, 0.724325, -0.400824, -0.047719, -0.700611]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [0.550348, 0.84119, -1.363749, -0.344026, 0.323886, 1.66762, 0.4813, 1.277368, 0.182376, 0.605724, 0.709886, 0.644775, 0.483064, -1.491154, 0.437799, -1.368523, 1.569938, 0.44245, -0.48553, -0.252239, -0.426211, -0.414909, 0.012086, 0.091466]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [1.016506, 0.903558, 0.674769, -0.345046, -0.259223, -1.00228, 0.410882, -1.156541, 0.300496, 0.303337, 0.829585, -1.08649, -0.047789, -0.236499, 0.984088, -0.102952, -2.377018, 1.82934, -0.426461, 1.740768, 0.139999, 2.032864, -0.345733, 1.192973]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.28389, -0.268405, -0.26443, -0.708995, -1.203015, 0.214541, -0.455385, -0.18232, -0.695425, 1.181259, 0.640154, 0.724325, -0.439204, 0.071347, -0.289519, -0.077936, 0.928542, -0.566214, -1.140877, -0.531089, 0.334957, -0.400824, -0.047719, -0.700611]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.550348, 0.84119, -1.363749, 0.4813, 1.277368, 0.182376, 0.483064, -1.491154, 0.437799, -0.48553, -0.252239, -0.426211, -0.344026, 0.323886, 1.66762, 0.605724, 0.709886, 0.644775, -1.368523, 1.569938, 0.44245, -0.414909, 0.012086, 0.091466]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [1.016506, 0.903558, 0.674769, 0.410882, -1.156541, 0.300496, -0.047789, -0.236499, 0.984088, -0.426461, 1.740768, 0.139999, -0.345046, -0.259223, -1.00228, 0.303337, 0.829585, -1.08649, -0.102952, -2.377018, 1.82934, 2.032864, -0.345733, 1.192973]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 4, 4], "values": [false, true, false, true, true, false, false, true, true, true, false, false, false, true, false, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 4], "values": [0.0, 0.380267487, 0.0, 0.619732513, 0.214231283, 0.0, 0.0, 0.785768717, 0.656680117, 0.343319883, 0.0, 0.0, 0.0, 0.814453975, 0.0, 0.185546025, 0.0, 0.420054329, 0.0, 0.579945671, 0.413070576, 0.0, 0.0, 0.586929424, 0.719452842, 0.280547158, 0.0, 0.0, 0.0, 0.382434486, 0.0, 0.617565514]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.108046682, 0.639015588, 0.201030791, -0.117332329, 1.561411428, 0.254563463, 0.808583239, 0.196285052, 0.546273637, 0.255516335, -0.618956832, 0.27071642, 1.306368696, 0.147964414, 0.235474698, 1.050619347, -0.309998264, 0.286178579, -0.163143992, 0.04623899, -1.025904876, 1.37143323, 0.103749136, 0.321227738]}], {"is": "array", "dtype": "float", "shape": [1, 4, 6], "values": [-0.108046682, 0.639015588, 0.201030791, 1.306368696, 0.147964414, 0.235474698, -0.117332329, 1.561411428, 0.254563463, 1.050619347, -0.309998264, 0.286178579, 0.808583239, 0.196285052, 0.546273637, -0.163143992, 0.04623899, -1.025904876, 0.255516335, -0.618956832, 0.27071642, 1.37143323, 0.103749136, 0.321227738]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.722917, 0.746266, -0.156463, 0.845307, -0.53589, -0.103378, 0.763146, -0.472865, 0.288829, -0.347892, 0.096077, -0.204955, 0.699755, -0.276743, -0.383792, 0.124529, 0.499885, 0.217435, -0.72606, 0.614883, -0.33826, -0.25324, 0.744748, -0.213004]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [0.859893, 0.837033, 0.354318, 0.342637, -0.317393, -0.357806, 0.31245, -1.029063, -0.454392, -0.303244, -0.056973, -0.25173, -0.665547, 0.078174, -0.109736, 0.237222, -0.222521, 0.701758, -0.007976, 0.750466, -0.898871, -0.208885, 0.514641, -1.276275]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-1.193678, -0.952314, 0.852197, 0.333574, 0.543356, 0.384228, -0.306738, -0.338502, 0.671889, 0.523391, -0.377726, -0.100364, 0.807353, 0.483118, -0.631192, 0.4462, 0.068723, -0.181118, -0.28874, 0.885752, 1.342673, 0.861745, -0.775471, 0.000638]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.722917, 0.746266, -0.53589, -0.103378, 0.288829, -0.347892, -0.156463, 0.845307, 0.763146, -0.472865, 0.096077, -0.204955, 0.699755, -0.276743, 0.499885, 0.217435, -0.33826, -0.25324, -0.383792, 0.124529, -0.72606, 0.614883, 0.744748, -0.213004]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.859893, 0.837033, -0.317393, -0.357806, -0.454392, -0.303244, 0.354318, 0.342637, 0.31245, -1.029063, -0.056973, -0.25173, -0.665547, 0.078174, -0.222521, 0.701758, -0.898871, -0.208885, -0.109736, 0.237222, -0.007976, 0.750466, 0.514641, -1.276275]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-1.193678, -0.952314, 0.543356, 0.384228, 0.671889, 0.523391, 0.852197, 0.333574, -0.306738, -0.338502, -0.377726, -0.100364, 0.807353, 0.483118, 0.068723, -0.181118, 1.342673, 0.861745, -0.631192, 0.4462, -0.28874, 0.885752, -0.775471, 0.000638]}, {"is": "array", "dtype": "bool", "shape": [2, 1, 3, 3], "values": [true, false, true, true, true, false, true, true, false, true, true, false, true, true, false, false, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 3], "values": [0.48247641, 0.0, 0.51752359, 0.369711991, 0.630288009, 0.0, 0.486631693, 0.513368307, 0.0, 0.576827364, 0.0, 0.423172636, 0.392680941, 0.607319059, 0.0, 0.451168808, 0.548831192, 0.0, 0.475723418, 0.524276582, 0.0, 0.437214852, 0.562785148, 0.0, 0.0, 0.419496615, 0.580503385, 0.495605606, 0.504394394, 0.0, 0.457376571, 0.542623429, 0.0, 0.0, 0.358822281, 0.641177719]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [-0.228203068, -0.18860185, -0.098846299, -0.109907604, -0.301939796, -0.266175696, 0.331727242, 0.149943313, 0.148353686, -0.074590564, 0.216137322, -0.035282272, 0.420106588, 0.13487462, 0.391663006, 0.109295844, 0.808255288, 0.424267502, -0.458461131, 0.667907565, -0.445369522, 0.684711213, -0.600821073, 0.318236624]}], {"is": "array", "dtype": "float", "shape": [2, 3, 4], "values": [-0.228203068, -0.18860185, 0.331727242, 0.149943313, -0.098846299, -0.109907604, 0.148353686, -0.074590564, -0.301939796, -0.266175696, 0.216137322, -0.035282272, 0.420106588, 0.13487462, -0.458461131, 0.667907565, 0.391663006, 0.109295844, -0.445369522, 0.684711213, 0.808255288, 0.424267502, -0.600821073, 0.318236624]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [0.0, 0.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1.0, 1.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1.0, 1.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "bool", "shape": [1, 1, 2, 2], "values": [true, false, false, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 2], "values": [1.0, 0.0, 0.0, 1.0]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 2, 1], "values": [-1000000.0, 1000000.0]}], {"is": "array", "dtype": "float", "shape": [1, 2, 1], "values": [-1000000.0, 1000000.0]}]
 ],
 "room": 20000,
 "axes": {"X": ["batch", "n", "d_model"], "W_q": ["d_model", "d_model"], "W_k": ["d_model", "d_model"], "W_v": ["d_model", "d_model"], "W_o": ["d_model", "d_model"], "mask": ["batch", "n", "n"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3, -0.064, -0.597]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, 2, {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, true, true, true]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 4], "values": [-0.462845569, -0.211431508, -0.020600808, -0.396269579, -0.516745033, -0.300188851, 0.055527741, -0.404621166]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.488581928, 0.511418072, 0.507332061, 0.492667939, 0.397883722, 0.602116278, 0.456734841, 0.543265159]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 125.3544546, 303.5405381, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 943.9573005, 714.1655705, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.0163465, 890.3989718, 337.4808051, 337.8041505, 909.2975573, 667.2898232, 491.0419737, 519.3684418, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.5772449, 892.2035541, 337.7138332, 337.7660376, 908.467565, 667.2075666, 489.8530132, 519.3842623, 864.7221211]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.2088344, 891.4718086, 337.9294185, 337.6715045, 908.9292217, 666.7394122, 490.6230481, 518.9850253, 864.1078864]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [519.9339282, 890.2755746, 337.4964776, 337.8017023, 909.2975573, 667.2898232, 490.7465672, 519.2914421, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [519.9904331, 890.3314846, 337.5167762, 337.880666, 909.2975573, 667.2898232, 490.8995143, 519.3790416, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.0533354, 890.430064, 337.4476098, 337.8391265, 909.2975573, 667.2898232, 490.4398682, 519.1669133, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.6202331, 892.1847643, 337.7349765, 337.716576, 908.467565, 667.2075666, 489.7164806, 519.2827327, 864.7221211]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [520.0469461, 891.4212928, 337.9091739, 337.5847999, 908.9292217, 666.7394122, 490.7757759, 518.9989193, 864.1078864]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [519.9553626, 890.3296021, 337.4411314, 337.8411119, 909.2975573, 667.2898232, 490.8581107, 519.1878912, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [520.0162746, 890.6523383, 338.0154232, 337.6024917, 909.2052306, 667.2199779, 490.975071, 519.4161878, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [519.9692165, 890.363849, 337.4857577, 337.9268405, 909.2975573, 667.2898232, 490.9034905, 519.3877605, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [519.8919879, 890.3470615, 337.539975, 337.9186701, 909.2975573, 667.2898232, 491.3827414, 519.00687, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [520.0721263, 890.64187, 338.0510928, 337.5631535, 909.2052306, 667.2199779, 490.8732236, 519.4494982, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 337.5236916, 337.8825135, 909.2975573, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 337.4853375, 337.8798419, 909.2975573, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [520.0105344, 890.3078904, 337.4738245, 337.8797647, 909.2975573, 667.2898232, 490.9851977, 519.3726464, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 337.5445935, 337.8637629, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, 337.4909514, 337.883985, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 337.3986803, 337.8633421, 909.2975573, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 337.4031102, 337.8727097, 909.2975573, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, 337.4777566, 337.902995, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [520.0163465, 890.3989718, 337.4808051, 337.8041505, 909.2975573, 667.2898232, 491.0419737, 519.3684418, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [519.9339282, 890.2755746, 337.4964776, 337.8017023, 909.2975573, 667.2898232, 490.7465672, 519.2914421, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, 337.4965542, 337.8268231, null, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [519.9350579, 890.2689862, 337.5658712, 337.8793742, 909.2975573, 667.2898232, 491.2720631, 519.3124145, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [519.9581056, 890.4074199, 337.5292408, 337.8771368, 909.2975573, 667.2898232, 491.1073692, 519.2542502, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [519.9192851, 890.1643512, 337.5928572, 337.8833246, 909.2975573, 667.2898232, 491.4429199, 519.3577314, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [519.9350579, 890.3687499, 337.5658712, 337.8793742, 909.2975573, 667.2898232, 491.1895572, 519.3124145, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [519.9771905, 890.4272868, 337.5096879, 337.8774703, 909.2975573, 667.2898232, 491.0636897, 519.224208, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [519.9350579, 890.350196, 337.5658712, 337.8793742, 745.069426, 667.2898232, 491.2720631, 519.3124145, 347.487107]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [519.9581056, 890.350196, 337.5292408, 337.8771368, 909.2975573, 667.2898232, 491.1487374, 519.2542502, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [519.9539068, 890.3362955, 337.535152, 337.8772341, 909.2975573, 667.2898232, 491.1676744, 519.2634405, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [519.9916366, 890.4222985, 337.4997249, 337.8779642, 909.2975573, 667.2898232, 491.0521682, 519.209047, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [519.9539068, 890.3362955, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.1487374, 519.2634405, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [314.6464772, 285.383873, 557.0115245, 524.9385889, 899.94422, 434.177956, 261.202286, 226.3056462, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [314.6519051, 285.383873, 557.012093, 524.9402528, 899.94422, 434.177956, 261.202286, 226.3009419, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [519.9426855, 890.3105941, 337.6625128, 337.8520096, 909.2975573, 667.2898232, 491.2648378, 519.2727983, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [519.9808018, 890.368519, 337.4680099, 337.806274, 909.2975573, 667.2898232, 490.7752149, 519.170798, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [678.4067597, 890.398085, 337.4498487, 337.9012278, 909.2975573, 667.2898232, 146.3319512, 519.2046026, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [519.7419, 890.3706983, 337.4651017, 337.8614759, 909.2975573, 667.2898232, 490.9785664, 519.1899236, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [519.2654457, 890.7729339, 337.5527687, 337.5937427, 908.6819758, 667.2615383, 490.6518309, 519.2514907, 854.7676682]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [519.3540435, 890.784518, 337.5485326, 337.6048232, 908.7339127, 667.256734, 490.6785464, 519.2535975, 854.7676682]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 890.388984, 337.5378902, 337.9602339, null, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 890.372169, 337.5411087, 337.8770613, null, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 890.3822313, 337.4240995, 337.7353911, null, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, 890.372398, 337.4796703, 337.7326925, null, null, null, null, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [519.5868158, 890.8207969, 337.5966461, 338.0341311, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [519.616796, 890.5962251, 337.003181, 337.7960335, 745.069426, 434.177956, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [519.5868158, 890.5866744, 337.5250727, 337.8842019, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [519.5499443, 892.1263122, 337.1457928, 341.748704, 907.8811397, 666.9733802, 490.569848, 519.251846, 864.0040439]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [518.9132218, 892.0567085, 337.2656497, 341.7559269, 907.5827347, 666.9644596, 490.569848, 519.251846, 864.0040439]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [518.858184, 891.6320887, 338.4799855, 332.9464208, 745.069426, 434.177956, 490.569848, 519.251846, 864.0040439]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [519.1401752, 891.1375611, 337.5800573, 337.6157856, 907.8494277, 667.2220781, 490.739814, 519.2762994, 864.003347]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [624.0897153, 889.5720075, 337.5660295, 338.063289, 909.2975573, 667.2898232, 261.202286, 151.193625, 347.487107]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [520.2591898, 889.9912874, 337.4713152, 338.1624903, 909.2975573, 667.2898232, 491.3992489, 519.3175729, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [521.1238057, 889.92777, 337.5077228, 338.1062936, 909.0042132, 667.2836852, 491.3187049, 519.2763368, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [519.7983327, 890.405471, 337.5222871, 337.8745853, 909.692473, 667.296698, 491.1899229, 519.2999852, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [519.2611319, 890.4355744, 337.5496491, 337.6835383, 909.2369883, 667.3037489, 490.8774755, 519.2660547, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [520.8928591, 890.3115769, 337.5781532, 337.8163602, 909.0042132, 667.2836852, 491.0949978, 519.2578715, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [519.9459638, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.1644319, 519.2785303, 854.6117619]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [519.6349533, 890.5349286, 337.4337294, 337.8821535, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [519.8954519, 891.2517787, 337.6237571, 337.6032858, 908.135114, 667.2203875, 490.8055515, 519.3320721, 864.003347]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [519.9608192, 890.047771, 337.5004358, 338.0009817, 908.815916, 667.2898232, 491.0124289, 519.1847739, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [519.9620635, 890.047771, 337.4546195, 337.8451052, 908.8344419, 667.2615383, 491.2439298, 519.1933635, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [519.8247487, 890.4473228, 337.4988115, 337.9386132, 909.2975573, 667.2898232, 490.8302763, 519.228335, 854.7676682]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [777.7412978, 890.047771, 337.4535002, 337.9375127, 908.9845501, 667.2898232, 29.0810703, 554.4815568, 146.8513661]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 337.7328078, 337.8833441, 909.2975573, 667.2898232, null, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, 337.8041667, 337.8506784, 909.2975573, 667.2898232, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [519.6056118, 890.3213822, 337.4663909, 337.8124353, 909.2975573, 667.2898232, 490.8103059, 519.2789244, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 337.9352947, 337.9478461, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 337.9432155, 337.9201881, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 337.5393012, 338.0476788, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, 337.6154198, 338.0070455, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, 338.0736742, 338.0284618, 909.2975573, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [520.1764203, 890.385826, 337.5184304, 337.8811886, 909.2975573, 667.2898232, 490.9834395, 519.2164112, 855.1489155]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [519.7631416, 890.6424576, 337.5646446, 337.7913428, 909.2975573, 667.2618809, 491.0526013, 519.2937075, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [519.7892837, 890.6768843, 337.6431847, 337.872808, 909.2975573, 667.2286409, 490.95574, 519.3529964, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [520.2088344, 891.4718086, 337.9294185, 337.6715045, 908.9292217, 666.7394122, 490.6230481, 518.9850253, 864.1078864]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [520.6926665, 891.5743509, 337.9084148, 337.8192529, 908.7437573, 667.0987388, 490.9222461, 519.5514894, 864.7221211]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [519.8842496, 890.0373412, 337.2602276, 337.6616469, 908.688914, 667.411472, 491.7322795, 519.1719173, 853.8921738]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [519.9092409, 890.4179286, 337.5172982, 337.8779508, 909.2975573, 667.2898232, 490.9442362, 519.2378209, 854.6633465]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [519.9476584, 890.2689862, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.1994964, 519.2787168, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [519.9476584, 890.2689862, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.2720631, 519.2787168, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [521.2073108, 889.7295088, 337.2055261, 337.8953698, 909.2975573, 667.2898232, 491.9306428, 518.8319156, 864.7221211]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [519.8034711, 891.041586, 337.554713, 337.554713, 908.60137, 667.224094, 491.2955838, 518.4198568, 874.266524]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [519.616166, 890.4473228, 337.4896933, 337.8786167, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [520.1677912, 890.4473228, 337.4896933, 337.8786167, 909.2975573, 667.2898232, 491.2955838, 518.4198568, 874.266524]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [182.3001801, 285.383873, 184.836984, 184.836984, 745.069426, 434.177956, 491.2955838, 518.4198568, 874.266524]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [181.748555, 285.383873, 184.836984, 184.836984, 745.069426, 434.177956, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [520.1401764, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.2955838, 518.4198568, 874.266524]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [519.5885513, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["mask-ignored"], "signatures": [520.0787428, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.2369386, 518.9787974, 864.4787738]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [519.8279128, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 490.8781323, 519.2743157, 854.7676682]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [514.1641242, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 479.48946, 535.0080374, 836.1489122]},
  {"is": "MistakeSignature", "ids": ["mask-after-softmax"], "signatures": [777.7275842, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 29.2978953, 554.4785907, 146.5250279]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [519.9743369, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.0952678, 518.9428229, 864.4787738]},
  {"is": "MistakeSignature", "ids": ["mask-multiplied"], "signatures": [519.8495486, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 490.8985185, 519.2629422, 854.7676682]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [519.9743369, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.0952678, 518.9428229, 864.4791222]},
  {"is": "MistakeSignature", "ids": ["tiny-fill"], "signatures": [519.9743369, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.0952678, 518.9428229, 864.4784253]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [520.0556131, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 490.9566549, 518.4198568, 874.266524]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [519.5885513, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["positive-fill"], "signatures": [623.9012053, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 261.202286, 151.193625, 347.487107]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [520.0635805, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.1903688, 519.1394974, 855.0288406]},
  {"is": "MistakeSignature", "ids": ["mask-added"], "signatures": [519.8874377, 890.3599134, 337.5448853, 337.877614, 909.2975573, 667.2898232, 491.0123057, 519.2776961, 854.6633465]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [151.193625, 285.383873, 184.836984, 184.836984, 745.069426, 434.177956, 261.202286, 151.193625, 347.487107]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [519.251846, 891.041586, 337.554713, 337.554713, 908.60137, 667.224094, 490.569848, 519.251846, 864.003347]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [520.1275262, 890.3599134, 337.8066834, 337.8954387, 909.2975573, 667.2898232, 491.5339953, 519.132832, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [519.9185222, 890.3599134, 337.6752721, 338.0113479, 909.2975573, 667.2898232, 491.0020479, 519.5980339, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [519.9069577, 890.3599134, 337.597974, 337.9006656, 909.2975573, 667.2898232, 490.6861845, 519.1884448, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [520.0082008, 890.3599134, 337.6743757, 337.9941587, 909.2975573, 667.2898232, 490.6098396, 519.5486516, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [520.5421527, 890.760722, 337.7645896, 338.1258131, 909.3394458, 666.7371988, 490.4866139, 519.0252293, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [520.2947609, 890.9190226, 337.7575769, 337.9987441, 908.3642837, 667.4258489, 490.6171427, 519.2247484, 864.1078864]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [519.9581056, 890.3599134, 337.5292408, 337.8771368, 909.2975573, 667.2898232, 491.126128, 519.2542502, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["heads-without-transpose"], "signatures": [520.0307139, 890.3599134, 337.7953865, 337.8863428, 909.2975573, 667.2898232, 490.823156, 519.110644, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["mask-across-heads"], "signatures": [519.9605428, 890.3599134, 337.5448853, 337.877614, null, null, 491.1676744, 519.332671, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["mask-axis-misplaced"], "signatures": [186.9622274, 48.7228184, 127.1997104, 127.3312194, null, null, 602.7781065, 185.8254952, 166.9055649]},
  {"is": "MistakeSignature", "ids": ["mask-axis-misplaced"], "signatures": [187.0162228, 48.7228184, 126.9976633, 127.330392, null, null, 603.2595964, 186.388351, 166.9055649]},
  {"is": "MistakeSignature", "ids": ["no-output-projection"], "signatures": [519.7222231, 890.6847808, 337.9463369, 337.6957973, 909.2422267, 667.4091846, 490.9570503, 519.2697702, 854.6109479]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.7794668, null, null, null, null, null, null, 519.1629575, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9605428, null, null, null, null, null, null, 519.1820769, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [520.1074574, null, null, null, null, null, null, 519.2469296, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9597207, null, 79.3415708, 79.2529487, null, null, null, 518.939214, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, null, 337.4464064, 337.8811754, null, null, null, 519.3518208, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, null, 337.5083033, 337.8977996, null, null, null, 519.1814208, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, null, 337.9335172, 337.7641613, null, null, null, 519.1104535, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, null, 337.9854001, 337.6192999, null, null, null, 519.3382834, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, 417.551374, null, null, null, null, null, 519.1974523, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [519.9476584, 519.9476584, 519.9476584, 519.9476584, 519.9476584, 519.9476584, 519.9476584, 519.9476584, 519.9476584]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [908.3620644, 194.2014971, 954.6597706, 955.0438549, 174.1322654, 254.2238482, 529.1739991, 907.8312034, 922.1667979]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "mask-across-heads": ["ignores-arguments", "wrong-order"], "mask-axis-misplaced": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"]},
 "errors": {"mask-axis-misplaced": "(?x)\n    broadcast .* \\(2,3,(1,3|3,1)\\)\n  | :\\ \\((1,\\ [12]|2,\\ 1),\\ [12],\\ 3,\\ 3\\) | :\\ \\([12],\\ 2,\\ 2,\\ 3,\\ [23]\\)\n  | 4-dimensional,\\ but\\ 5\\ were\\ indexed .* \\(2,\\ 3,\\ 3\\)\n"},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "clipped", "divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "heads-interleaved", "heads-without-transpose", "ignores-arguments", "inputs-as-values", "keys-as-values", "keys-queries-swapped", "mask-across-heads", "mask-added", "mask-after-softmax", "mask-axis-misplaced", "mask-ignored", "mask-inverted", "mask-multiplied", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-output-projection", "no-scaling", "no-softmax", "not-normalised", "positive-fill", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "tiny-fill", "transposed-attention", "transposed-queries", "transposed-values", "transposed-weights", "values-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights", "zero-times-infinity"], "lines": [
  "3 12 AAAAAAAAAAAAAAAAAAAAAAPGE0O+Y7JNAAAAAAAAAAAEHotu",
  "3 33 AAAAAAAAAAAAAAAAAAAAALlME0PUP7JNAAAAAAAAAAAEHotu",
  "3 27 AAAAAAAAAAAAAAAAAAAAANeLE0MipLJNAAAAAAAAAAAEHotu",
  "3 2 AAAAAAAAAAAAAAAAAAAAANeLE0PuVrJNAAAAAAAAAAAEHotu",
  "3 22 AAAAAAAAAAAAAAAAAAAAANeLE0Nw97JNAAAAAAAAAAAEHotu",
  "3 6 AAAAAAAAAAAAAAAAAAAAAMOFE0OVfbJNAAAAAAAAAAAEHotu",
  "3 5 AAAAAAAAAAAAAAAAAAAAAJCME0NCarJNAAAAAAAAAAAEHotu",
  "3 38 AAAAAAAAAAAAAAAAAAAAAG6ME0M6c7JNAAAAAAAAAAAEHotu",
  "3 31 AAAAAAAAAAAAAAAAAAAAANCBv3OnHahdAAAAAAAAAAAEHotu",
  "3 32 AAAAAAAAAAAAAAAAAAAAADu6EkM/27NNAAAAAAAAAAAEHotu",
  "3 47 AAAAAAAAAAAAAAAAAAAAAHO4E0NiUrJNAAAAAAAAAAAEHotu",
  "3 46 AAAAAAAAAAAAAAAAAAAAAGcdDUMYM7JNAAAAAAAAAAA0go1u",
  "3 24 AAAAAAAAAAAAAAAAAAAAAEWGtz/gmq5NAAAAAAAAAAATbxpv",
  "3 4 AAAAAAAAAAAAAAAAAAAAAIstwz/rAJRNAAAAAAAAAADMcRpv",
  "3 29 AAAAAAAAAAAAAAAAAAAAAOecGEN3BLNNAAAAAAAAAAAEHotu",
  "3 20 AAAAAAAAAAAAAAAAAAAAAAEBE0NhdrJNAAAAAAAAAAAEHotu",
  "3 1 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAAAyIYtu",
  "3 23 AAAAAAAAAAAAAAAAAAAAAL+IE0N27rFNAAAAAAAAAAATbxpv",
  "3 28 AAAAAAAAAAAAAAAAAAAAACZPDEOSJ7NNAAAAAAAAAAATbxpv",
  "3 40 AAAAAAAAAAAAAAAAAAAAAAGsE0OQa7JNAAAAAAAAAAAEHotu",
  "3 36 AAAAAAAAAAAAAAAAAAAAALOCE0OqY7JNAAAAAAAAAAB0U5Nu",
  "3 34 AAAAAAAAAAAAAAAAAAAAANeLE0N1b7JNAAAAAAAAAAAEHotu",
  "3 11 AAAAAAAAAAAAAAAAAAAAAGLODkPJCrFNAAAAAAAAAABuBxxv",
  "3 35 AAAAAAAAAAAAAAAAAAAAAG04D0Oj3LJNAAAAAAAAAADJZiVv",
  "3 36 AAAAAAAAAAAAAAAAAAAAAFOME0O1RrJNAAAAAAAAAACy6otu",
  "3 38 AAAAAAAAAAAAAAAAAAAAAG6ME0MipLJNAAAAAAAAAAAEHotu",
  "3 45 AAAAAAAAAAAAAAAAAAAAALI0F0OtILJNAAAAAAAAAADJZiVv",
  "3 18 AAAAAAAAAAAAAAAAAAAAACGEDENII7JNAAAAAAAAAACcCbdv",
  "3 17 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAAA2sCFv",
  "3 15 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAAA0go1u",
  "3 19 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAAA2sCFv",
  "3 39 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAACSsSFv",
  "3 30 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAACcCbdv",
  "3 14 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAABpfpFu",
  "3 50 AAAAAAAAAAAAAAAAAAAAANiWQ0+xW01dAAAAAAAAAACDBVFQ",
  "3 8 AAAAAAAAAAAAAAAAAAAAAOoREEM6c7JNAAAAAAAAAAAEHotu",
  "3 7 AAAAAAAAAAAAAAAAAAAAANeLE0M6c7JNAAAAAAAAAAAEHotu",
  "3 8 AAAAAAAAAAAAAAAAAAAAAFH1DkM6c7JNAAAAAAAAAAAEHotu",
  "3 43 AAAAAAAAAAAAAAAAAAAAAOA8EENlILNNAAAAAAAAAAAEHotu",
  "3 37 AAAAAAAAAAAAAAAAAAAAAG6ME0M6c7JNAAAAAAAAAAAEHotu",
  "3 26 AAAAAAAAAAAAAAAAAAAAAG5zEUOParJNAAAAAAAAAAAEHotu",
  "3 48 AAAAAAAAAAAAAAAAAAAAAHppCWmspCtWAAAAAAAAAAAO8JFy",
  "49 49 fHqZWq3su3Cqq75P+oS6T8byx3HUbFhjlcPZWDnAiVpuBxxv",
  "49 3 AAAAAAAAAABEvLhPMKW+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "49 12 25uZWvwyrXBlVrhPdkW9T5WRzXHf0mBjtn7fWPq4j1oEHotu",
  "49 21 AAAAAAAAAADZrrhPbSa+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "49 41 AAAAAAAAAABRLbhPndu9T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "49 33 25uZWvwyrXBlVrhPdkW9T5WRzXHf0mBjtn7fWPq4j1oEHotu",
  "49 0 AAAAAAAAAADWdbhPwsa+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "49 27 uJ6ZWvTOrHBvSrhPsOS8T5WRzXHf0mBjzHbfWCyTkFoEHotu",
  "49 2 GJqZWkyNrXDsX7hPSZO9T5WRzXHf0mBjsXbfWOYEj1oEHotu",
  "49 22 3qSZWs6mrHBcPbhPx3W8T5WRzXHf0mBjbJ/fWEJ/kVoEHotu",
  "49 6 uJ6ZWo9BrXBvSrhPsOS8T5WRzXHf0mBjPn3fWCyTkFoEHotu",
  "49 5 GJqZWhQkrXDsX7hPSZO9T5WRzXHf0mBjwH7fWOYEj1oEHotu",
  "49 38 9JqZWrgQrXBlVrhPdkW9T5WRzXHf0mBjwH7fWIlKj1oEHotu",
  "49 31 RfmZWniYrXBAXbhP8sG+PZWRzXHf0mBjZveWSK/uDlsEHotu",
  "49 32 Oh+ZWjdMrXAdebhP0za9T5WRzXHf0mBjwFveWDjhkVoEHotu",
  "49 47 xK+XWhdArXBrhbhPxPW8T5WRzXHf0mBjdErbWAHdjFoEHotu",
  "49 46 aaeNWtn/snB7hblP8Ly5TzPdxXEnrGBjCsPZWE4Gjlo0go1u",
  "49 25 AAAAAFSfrXDvPbhP7gm+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "49 24 IimTWqfmrHAzgrhPZ2q+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "49 4 JcGXWm6fpXCggLBPA/StT9t50HHvrV5jeErYWIbxjVrMcRpv",
  "49 29 en+eWq+XqHA3xrdPuALBT5WRzXHf0mBjM2HiWG5GkFoEHotu",
  "49 20 VyGUWhJPs3DLpbdPACS+T5cSyXHVIGBjTGXdWHJ9j1oEHotu",
  "49 1 VpqZWvwyrXBlVrhPdkW9T5WRzXHf0mBjcHnfWBy3j1oyIYtu",
  "49 23 Zu+TWnsBr3CLnLhP25e/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "49 28 zzOfWrHcp3Dnv7tPx8i2T19NynF50GBjncLaWKlUkVoTbxpv",
  "49 3 AAAAAAAAAACVT7xPgeO9T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "49 40 arWTWg0LrXAYRrhPwAO+T5WRzXHf0mBjxLXaWHOvjloEHotu",
  "49 44 AAAAAAAAAACiDb9PF+i9T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "49 42 AAAAAAAAAADc4sBPmXq/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "49 36 ZTSbWq4WrXCJR7hPhWW9T5WRzXHf0mBj4rPcWMP1jVp0U5Nu",
  "49 34 L+qWWgKBsXCUmLhPsPm7T5WRzXG5ZWBjmTjdWI3Xj1oEHotu",
  "49 11 ydKiWrxyyHBBN7xPYO+7T23nwHGPkV9jAUXLWC1qjlrJZiVv",
  "49 35 mQihWrrPo3B7GbtP7Pq8T2RIy3HW8l5jIJnUWKwWlFrJZiVv",
  "49 36 FGWYWumyrXDXZ7hPqNa9T5WRzXHf0mBjrVndWJ9Fjlqy6otu",
  "49 38 25uZWvTOrHBlVrhPdkW9T5WRzXHf0mBjUXzfWPq4j1oEHotu",
  "49 45 GuGpWi7IonAF2LNPUa69T5WRzXHf0mBj2EXrWMuLh1rJZiVv",
  "49 18 ZJ+VWjIBt3AZd7lPGXe5TxrywnEe0l9j0/DcWJE/gVqcCbdv",
  "49 17 sPCbWvwyrXBlVrhPdkW9T5WRzXHf0mBj2NXeWDXMilo2sCFv",
  "49 15 pQ+ZWvwyrXBlVrhPdkW9T5WRzXHf0mBjNxLdWJAFj1o0go1u",
  "49 19 TcaZWvwyrXBlVrhPdkW9T5WRzXHf0mBj2HnfWMW5ilo2sCFv",
  "49 39 TcaZWvwyrXBlVrhPdkW9T5WRzXHf0mBj2HnfWMW5ilqSsSFv",
  "49 30 TzGaWvwyrXBlVrhPdkW9T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "49 14 FJWbWvwyrXBlVrhPdkW9T5WRzXHf0mBj9/neWGhsjVppfpFu",
  "49 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "49 8 FRKcWvwyrXDztr1PNiW/T5WRzXHf0mBjraLmWFjDjFoEHotu",
  "49 7 aTiaWvwyrXAsNbtP8pG/T5WRzXHf0mBjxtbbWH4kkVoEHotu",
  "49 8 PJOYWvwyrXDdwrlP7uC9T5WRzXHf0mBjMd3VWF1gjFoEHotu",
  "49 7 8Z6ZWvwyrXCJSrtPpte/T5WRzXHf0mBj41/YWNTYkVoEHotu",
  "49 43 9BWeWkn8sHAD3rtPjQLCTzY1znEvZFhjJrPTWEDCi1oEHotu",
  "49 10 MEKcWi3As3DZ5rtP5zi/T/xTv3E55mJjw/DXWKQjjlpuBxxv",
  "49 37 GJqZWvwyrXDsX7hPSZO9T5WRzXHf0mBjI3zfWOYEj1oEHotu",
  "49 8 uy+aWvwyrXDIbr1PwSu/T5WRzXHf0mBjDnLbWIncjFoEHotu",
  "49 13 CfCZWvwyrXBlVrhPdkW9TwAAAAAAAAAAtn7fWFqEkFoEHotu",
  "49 16 mXjARhXWgj7xli9DhYIxQwAAAAAAAAAAQ0CEXzi2rUbdkI1F",
  "49 26 PQaUWj+CsHBUWL9Pbvq5T3O5zHEhpWJjp+3XWC5njloEHotu",
  "49 9 25uZWgAAAADCubhPlN69TwAAAAAAAAAAAAAAANiekVoAAAAA",
  "49 48 soq/cZ4UL0eOp4J0cZSHdCnW+0Xo78FKHEQfW9ehtXEO8JFy",
  "49 3 AAAAAAAAAACK7b5Posq8T8byx3EAAAAAAAAAAAAAAABuBxxv",
  "49 12 wBmZWmdsv3CXTL9PX367T8byx3HUbFhjL2LaWMAuilpuBxxv",
  "49 21 AAAAAAAAAAAugb9PDG68T8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "49 41 AAAAAAAAAADhXr9PZpO8T8byx3EAAAAAAAAAAAAAAABuBxxv",
  "49 33 fHqZWq3su3Cqq75P+oS6T8byx3HUbFhjlcPZWDnAiVpuBxxv",
  "49 0 AAAAAAAAAAALKb9PG827TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "49 27 fvacWuZEvXDSM79PK/i6T8byx3HUbFhj8rnXWHBCilpuBxxv",
  "49 2 ROmbWtoUvnD2Kb9Pj4S7T8byx3HUbFhjLcfZWBSYiVpuBxxv",
  "49 22 3C6dWuiUvXCwN79Pcr26T8byx3HUbFhjuWjVWDTJilpuBxxv",
  "49 6 fvacWg2lvXDSM79PK/i6T8byx3HUbFhjsdPYWHBCilpuBxxv",
  "49 5 ROmbWi5/vXD2Kb9Pj4S7T8byx3HUbFhjklTZWBSYiVpuBxxv",
  "49 38 izKcWlRpvXDKLr9PUT+7T8byx3HUbFhjklTZWLmyiVpuBxxv",
  "49 31 DNBgTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0luBxxv",
  "49 32 AbacWgNqvnAQGL9PPoC6T8byx3HUbFhjMgnXWBPGi1puBxxv",
  "49 47 vRKXWvHBvXAkgr9POAa7T8byx3HUbFhjcJzYWJdDi1puBxxv",
  "49 46 T8KSWkduuXCtKrpPJ1O5TxrdwnGrzVtjKYjYWI+OjVoHThtv",
  "49 25 AAAAAKouvnDKkL9PggS9TwAAAAAAAAAAAAAAAAAAAABuBxxv",
  "49 24 AHmPWgdfwnCn/r1PKbS9T8byx3HUbFhjeErYWIbxjVoTbxpv",
  "49 4 pRSfWlavoXCF635P1gbtTwxUx3GllGxjeErYWIbxjVoTbxpv",
  "49 29 m6aZWkmMxHDZy8JPmbG+T8byx3HUbFhjR67YWANoh1puBxxv",
  "49 20 HEWOWnqNvXAarr5Pb9u8T/byznEv3lZjoeXXWKPHilpuBxxv",
  "49 1 NIqcWsGRvXDKLr9PUT+7T8byx3HUbFhjyhnZWBLiiVo8BRxv",
  "49 23 iNmNWpRmwHDs+r5PlN69T8byx3HUbFhjeErYWIbxjVoTbxpv",
  "49 28 qneuWp7yrnAdNLlPypq2T2CHu3GQOmJjm/LUWEPWjloTbxpv",
  "49 3 AAAAAAAAAADqF75Pj+e8T8byx3HUbFhjAAAAAAAAAAAAAAAA",
  "49 40 RN6UWh2Kv3BUkb9Pe/e6T8byx3HUbFhjYQnbWNmJjVpuBxxv",
  "49 44 AAAAAAAAAABD47xPdBW6T8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "49 42 AAAAAAAAAADB7LtPWgDET8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "49 36 j0yaWhHjvXD8Kb9PuNy7T8byx3HUbFhjTMbaWPlzjVq4pSBv",
  "49 34 EPKZWnITunDGn71PKXC6T8byx3GqCFtjJ+jXWMpHi1puBxxv",
  "49 11 woucWsGRvXDKLr9PUT+7T8byx3HUbFhjSBrZWEHfiVpuBxxv",
  "49 35 9bWpWqres3APjL1Paea5T+TQxHFfX2BjEYfGWF6ojlrJZiVv",
  "49 36 CCKYWnhgvnCQJb9PEtC7T8byx3HUbFhjr07ZWCdiilosqRtv",
  "49 38 woucWuZEvXDKLr9PUT+7T8byx3HUbFhjxbLYWEHfiVpuBxxv",
  "49 45 AQyhWuscxHAYDcBPjVS7T8byx3HUbFhj/qPpWB03jFrJZiVv",
  "49 18 fp+OWjIBt3AZd7lPGXe5TxrywnEe0l9jRF3bWIgVj1oyICZv",
  "49 17 xqiaWsGRvXDKLr9PUT+7T8byx3HUbFhjcknbWOnyilo2sCFv",
  "49 15 /YObWsGRvXDKLr9PUT+7T8byx3HUbFhjbgjZWN0fi1oHThtv",
  "49 19 kJybWsGRvXDKLr9PUT+7T8byx3HUbFhjeB7dWNIzi1o2sCFv",
  "49 39 kJybWsGRvXDKLr9PUT+7T8byx3HUbFhjeB7dWNIzi1o2sCFv",
  "49 30 UOmTWsGRvXDKLr9PUT+7T8byx3HUbFhjVEHfWIgVj1oyICZv",
  "49 14 ppWbWsGRvXDKLr9PUT+7T8byx3HUbFhjCnDaWFlOilqt0B5v",
  "49 8 WPicWsGRvXC1P71PhqC9T8byx3HUbFhjYQ7bWJqdiVpuBxxv",
  "49 7 Mf+WWsGRvXAlYL9P7dK6T8byx3HUbFhjXI/YWEEWkFpuBxxv",
  "49 8 5WuZWsGRvXD5BMFPze2+T8byx3HUbFhjJ0rbWEIviFpuBxxv",
  "49 7 2DKZWsGRvXB04b5Pm8u6T8byx3HUbFhjDXzaWEy5jlpuBxxv",
  "49 43 iAGYWjUgv3CzO71PCEW7T0F50HHDqlpjTJfdWHeujlpuBxxv",
  "49 10 adudWm8itXCJj7xPmD3AT/xTv3E55mJjNwPZWKyHjVpuBxxv",
  "49 37 ROmbWsGRvXD2Kb9Pj4S7T8byx3HUbFhjp5XZWBSYiVpuBxxv",
  "49 8 nOiXWsGRvXDYWr1PheK5T8byx3HUbFhjvarWWAhpjVpuBxxv",
  "49 13 I2KdWsGRvXDKLr9PUT+7TwAAAAAAAAAASBrZWAMBiVpuBxxv",
  "49 16 L2TORto0kz4IJTNDxBgyQwAAAAAAAAAAOa2JX+CTvUZHeh5G",
  "49 26 admhWkmnwHAr6LlPzhq9T+Sty3G/+Wdj85rVWGSbjVpuBxxv",
  "49 9 woucWgAAAABPDb9PnaG9TwAAAAAAAAAAAAAAAIlmiFoAAAAA",
  "49 48 hhS4cQnTQEecI4R0/KOFdMYn90UzE89KX84mW247uXFL3k9y",
  "43 3 AAAAAAAAAAD+fMBPlca5T+8ozHEAAAAAAAAAAAAAAAAEHotu",
  "43 12 jueZWomVr3Chb8BPSAW6T+8ozHEKwl9jjc/aWJZdkVoEHotu",
  "43 21 AAAAAAAAAADitsBP92+6T+8ozHEAAAAAAAAAAAAAAAAAAAAA",
  "43 41 AAAAAAAAAAAcMMFPgbG6T+8ozHEAAAAAAAAAAAAAAAAEHotu",
  "43 33 puKaWg7VsnCFgb9Pwxu5T+8ozHEKwl9jez3TWEgKkFoEHotu",
  "43 0 AAAAAAAAAACjZcBPVWi6TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "43 27 hhiZWhqWsHBLgsBPIE+6T+8ozHEKwl9jdZHgWCQ9kFoEHotu",
  "43 2 qBWaWhNjsXAhe8BPRRy6T+8ozHEKwl9jBHTcWDWdkFoEHotu",
  "43 22 7pWYWpsKsXAdhMBPa3a6T+8ozHEKwl9jTLjhWDT6j1oEHotu",
  "43 6 hhiZWukfsXBLgsBPIE+6T+8ozHEKwl9jhw3fWCQ9kFoEHotu",
  "43 5 qBWaWj4AsXAhe8BPRRy6T+8ozHEKwl9jdOfdWDWdkFoEHotu",
  "43 38 rOSZWnnpsHC/fsBPvDG6T+8ozHEKwl9jdOfdWFONkFoEHotu",
  "43 31 y5WiSsFmnUw9BWBNEh2ZcAL+pmyk0XtVYLfZXZIgQl8EHotu",
  "43 32 PKWZWpehsXDbDsFPPUO6T+8ozHEKwl9j7wXiWGCgj1oEHotu",
  "43 47 HdWdWloPrnCYp8BPs/e5T+8ozHEKwl9j6bnXWFiqkloEHotu",
  "43 46 jdCPWjcWs3ALT7pPjJG5T0uaxHEfpF9jg8TZWA47jlo0go1u",
  "43 25 AAAAAGk+sXBTV8BPJDa6TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "43 24 Q92RWls3unBBBsBPb2KyT+8ozHEKwl9jeErYWIbxjVoTbxpv",
  "43 4 sgmWWlCSznAOamxProzFTxaqnnEBLF9jeErYWIbxjVrMcRpv",
  "43 29 Do+eWucMr3CmpcRPArO6T+8ozHEKwl9jhQHfWFL/kVoEHotu",
  "43 20 B9mUWpsNtnDoc8BPzNm5T5yOzHFK7l9jgubbWKiYj1oEHotu",
  "43 1 d5aZWrIQsXC/fsBPvDG6T+8ozHEKwl9jT3beWB9ykFoyIYtu",
  "43 23 HFqUWj8VsnDTV8BP2pi5T+8ozHEKwl9jeErYWIbxjVoTbxpv",
  "43 28 OHmbWgC3sXBEHbhPQ4a6T72FwnHD2V9jUS3kWLbQjloTbxpv",
  "43 3 AAAAAAAAAABm+L5PBi29T+8ozHEKwl9jAAAAAAAAAAAAAAAA",
  "43 40 XCKTWmNgsXC3w8BPCRC6T+8ozHEKwl9jFazSWN3QjVoEHotu",
  "43 44 AAAAAAAAAADtk75PhRy+T+8ozHEAAAAAAAAAAAAAAAAAAAAA",
  "43 42 AAAAAAAAAABJfr9PqV28T+8ozHEAAAAAAAAAAAAAAAAAAAAA",
  "43 36 sgqbWgHVsHCFgMBPRxG6T+8ozHEKwl9jKq3YWLR6j1p0U5Nu",
  "43 34 DH6WWqq+s3A4o75PpxK6T+8ozHFArF9jl0veWBCZj1oEHotu",
  "43 11 cvmaWkM4w3AhVL9PQNO8T//axnF5XFlj+nvVWGr6kFpuBxxv",
  "43 35 WwunWq6/u3Cknr1PpSW9Twylx3HxP15jKcXZWG26k1rJZiVv",
  "43 36 IEqZWsJwsXC5d8BPgAy6T+8ozHEKwl9jQxrbWKMkkFqy6otu",
  "43 38 k5uZWhqWsHC/fsBPvDG6T+8ozHEKwl9jzEnfWHxzkFoEHotu",
  "43 45 I52qWl02qXArBcJPZrK2T+8ozHEKwl9jSQfVWCJJjlrJZiVv",
  "43 18 XSeVWjIBt3AZd7lPGXe5TxrywnEe0l9jl2fWWOiUg1qcCbdv",
  "43 17 r42cWrIQsXC/fsBPvDG6T+8ozHEKwl9jCdvZWMwWjVo2sCFv",
  "43 15 UD6YWrIQsXC/fsBPvDG6T+8ozHEKwl9jgL/bWEzqj1o0go1u",
  "43 19 arqaWrIQsXC/fsBPvDG6T+8ozHEKwl9jjPnZWJdbjFo2sCFv",
  "43 39 arqaWrIQsXC/fsBPvDG6T+8ozHEKwl9jjPnZWJdbjFqSsSFv",
  "43 30 CQuYWrIQsXC/fsBPvDG6T+8ozHEKwl9jKTjVWOiUg1qcCbdv",
  "43 14 wXSbWrIQsXC/fsBPvDG6T+8ozHEKwl9j0HTcWOz/jlppfpFu",
  "43 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "43 8 VHObWrIQsXApP8BPiKK+T+8ozHEKwl9jPBvlWP4OkloEHotu",
  "43 7 ynucWrIQsXCFAcdPrvm7T+8ozHEKwl9jIJ7VWBoshFoEHotu",
  "43 8 2AqYWrIQsXDC0r5Phju6T+8ozHEKwl9jc+vNWJzXkFoEHotu",
  "43 7 r7eaWrIQsXAJ18ZPGum7T+8ozHEKwl9jOMDeWJb9hloEHotu",
  "43 43 VsmdWnnqs3DJt8JPcGu9Tx81xnHV+WJj907eWOiUiFoEHotu",
  "43 10 W+GaWso4tnAsk7xP5di/T/xTv3E55mJjto7aWFDQiVpuBxxv",
  "43 37 qBWaWrIQsXAhe8BPRRy6T+8ozHEKwl9jfyTdWDWdkFoEHotu",
  "43 8 M3icWrIQsXA58rxPYC+9T+8ozHEKwl9j5Y/TWDADkVoEHotu",
  "43 13 K0CaWrIQsXC/fsBPvDG6TwAAAAAAAAAAX3neWMxDjFoEHotu",
  "43 16 q9XCRsuzhj6tCTBDWJMtQwAAAAAAAAAAhU58XxCDrkbdkI1F",
  "43 26 HuSSWoFssnCMSbhPRjbBT4X4x3FBjFFjTyvWWHYvkloEHotu",
  "43 9 k5uZWgAAAABxv8BP4xS6TwAAAAAAAAAAAAAAACDykFoAAAAA",
  "43 48 eeTAcfZSLkeXZ4R0FC6AdJo59kXFt71K2gceW3Fft3EO8JFy",
  "3 27 AAAAAAAAAACIMrlPaYC+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 2 AAAAAAAAAADK17hPCnK+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 22 AAAAAAAAAAD9eblP7o2+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 6 AAAAAAAAAACIMrlPaYC+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 5 AAAAAAAAAADK17hPCnK+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 38 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 31 AAAAAAAAAABNOLdMWZagahzZPnEAAAAAAAAAAAAAAAAEHotu",
  "3 32 AAAAAAAAAADqp7pPmMa+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 47 AAAAAAAAAACdKrlP2aK9T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 46 AAAAAAAAAABicLlPIBW6T/gsxHEAAAAAAAAAAAAAAAA0go1u",
  "3 25 AAAAAAAAAADssrhPGw6/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "3 24 AAAAAAAAAABTzL5P1WK2T5WRzXEAAAAAAAAAAAAAAAATbxpv",
  "3 4 AAAAAAAAAAAEA6lPUIHcT7T0t3EAAAAAAAAAAAAAAADMcRpv",
  "3 29 AAAAAAAAAADR3rdPswbDT5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 20 AAAAAAAAAABHb7hPkqm+TzmY03EAAAAAAAAAAAAAAAAEHotu",
  "3 1 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAAAyIYtu",
  "3 23 AAAAAAAAAABO77dPbGS+T5WRzXEAAAAAAAAAAAAAAAATbxpv",
  "3 28 AAAAAAAAAAAw87pPRYO5T8rUu3EAAAAAAAAAAAAAAAATbxpv",
  "3 3 AAAAAAAAAACMJ7xPJ0u+T5WRzXHAB9pQAAAAAAAAAAAAAAAA",
  "3 40 AAAAAAAAAABv+7hPBQW/T5WRzXEo67tTAAAAAAAAAAAEHotu",
  "3 44 AAAAAAAAAADwUb9Pumm+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "3 42 AAAAAAAAAACBIMFP2TrAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAAA1rLhPH0y+T5WRzXEAAAAAAAAAAAAAAAB0U5Nu",
  "3 34 AAAAAAAAAADDRLlPOyC9T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 11 AAAAAAAAAACK7b5Posq8T8byx3EAAAAAAAAAAAAAAABuBxxv",
  "3 35 AAAAAAAAAAApv75PVpW9T00exXEAAAAAAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAAAhvLhPnG6+T5WRzXEAAAAAAAAAAAAAAACy6otu",
  "3 45 AAAAAAAAAADY+LNPXku+T5WRzXHJFNtQAAAAAAAAAADJZiVv",
  "3 18 AAAAAAAAAAAZd7lPGXe5TxrywnEAAAAAAAAAAAAAAACcCbdv",
  "3 17 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "3 15 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 19 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAAA2sCFv",
  "3 39 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAACSsSFv",
  "3 30 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAACcCbdv",
  "3 14 AAAAAAAAAADs/bhPkne+T5WRzXEAAAAAAAAAAAAAAABpfpFu",
  "3 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2gAAAAAAAAAAAAAAACDBVFQ",
  "3 8 AAAAAAAAAACI2L1Pp8u/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 7 AAAAAAAAAAAFd7tPD36/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 8 AAAAAAAAAADYxLpPahi/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 7 AAAAAAAAAAAxybtPfpq/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 43 AAAAAAAAAADg3rtPsTTCTzY1znEAAAAAAAAAAAAAAAAEHotu",
  "3 10 AAAAAAAAAACqLLxPhOq+T/xTv3EAAAAAAAAAAAAAAABuBxxv",
  "3 37 AAAAAAAAAADK17hPCnK+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 8 AAAAAAAAAAAUk7xPHR/AT5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "3 13 AAAAAAAAAADs/bhPkne+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "3 16 AAAAAAAAAACuozBDMYUxQwAAAAAAAAAAAAAAAAAAAADdkI1F",
  "3 26 AAAAAAAAAADYi79PDzW7T3O5zHEAAAAAAAAAAAAAAAAEHotu",
  "3 9 AAAAAAAAAAB6NLhPTzS+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 48 AAAAAAAAAAD3+oF0SaaFdCnW+0UAAAAAAAAAAAAAAAAO8JFy",
  "12 27 r9WZWjY8qnBAIbhPBnK+T5WRzXHf0mBjHgveWJyWkFoEHotu",
  "12 2 pEiZWt3jrHBhTbhPQ2q+T5WRzXHf0mBjl+beWDQWj1oEHotu",
  "12 22 mRuaWnS8qHCp/LdPFnu+T5WRzXHf0mBjLALdWPVgkVoEHotu",
  "12 6 r9WZWu/+q3BAIbhPBnK+T5WRzXHf0mBjL4PeWJyWkFoEHotu",
  "12 5 pEiZWqacq3BhTbhPQ2q+T5WRzXHf0mBjJ7neWDQWj1oEHotu",
  "12 38 7l2ZWstXq3AgO7hP1Wy+T5WRzXHf0mBjJ7neWFVcj1oEHotu",
  "12 31 dShac8FmnUwYs+NtKmygahzZPnGk0XtVMF3UTBBJ9F4EHotu",
  "12 32 yzGZWnoSq3DcT7lP0yK+T5WRzXHf0mBjhH/hWCDVkVoEHotu",
  "12 47 O7uWWlgJrHA58LhPVPO8T5WRzXHf0mBjkjHdWBqQjVoEHotu",
  "12 46 IGOOWkKnsnAHaLlPEQS6T/gsxHFiZGBjhA7ZWJUZjlo0go1u",
  "12 25 AAAAAH8PrHCmAbhPQV2/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "12 24 m2yVWmiltnAVtbZPXp+/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "12 4 BhOaWvh7yHBPkK1PT5XbT7T0t3HE/ltjeErYWIbxjVrMcRpv",
  "12 29 ub2eWieKpXAO1rZP+ofCT5WRzXHf0mBj4ibhWJyUkFoEHotu",
  "12 20 irOVWr2YrHDuvLdPmoa+TzmY03G67WBjhETfWFEHj1oEHotu",
  "12 1 bn2ZWjLPq3AgO7hP1Wy+T5WRzXHf0mBjBpjeWO/Hj1oyIYtu",
  "12 23 LLSTWot5sHCUtbhP0Wq+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "12 28 oC+cWo3etnB/7rlPbnC5T8rUu3Gkw19jr+XTWDe5k1oTbxpv",
  "12 3 AAAAAAAAAAD5trxP1Xm+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "12 40 LQ+TWu62rHCCCLhPyWq9T5WRzXHf0mBjJVnbWCkzj1oEHotu",
  "12 44 AAAAAAAAAADN3L9PAnG/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "12 42 AAAAAAAAAADOtsFPlK/AT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "12 36 JTGbWqW8rHBDarhPS3a+T5WRzXHf0mBjsdDdWOJAjlp0U5Nu",
  "12 34 KgqXWk5vsHCCgrhP+xi9T5WRzXG5ZWBjDF/cWMfSj1oEHotu",
  "12 11 wBmZWmdsv3CXTL9PX367T8byx3HUbFhjL2LaWMAuilpuBxxv",
  "12 35 6PehWqmzu3D2v7xPdoe9T00exXFz6F1jXtHUWC8olVrJZiVv",
  "12 36 2lWYWlA+rXBQWrhP7Gm+T5WRzXHf0mBjqgTdWOxGjlqy6otu",
  "12 38 JoWZWjY8qnAgO7hP1Wy+T5WRzXHf0mBjO3XeWGbJj1oEHotu",
  "12 45 KuKpWnfzonCnN7RPk6m+T5WRzXHf0mBjMkjtWMARiFrJZiVv",
  "12 18 Y0GVWjIBt3AZd7lPGXe5TxrywnEe0l9jkMLfWJE/gVqcCbdv",
  "12 17 qMCcWjLPq3AgO7hP1Wy+T5WRzXHf0mBjJLLgWPSPilo2sCFv",
  "12 15 lNeZWjLPq3AgO7hP1Wy+T5WRzXHf0mBjkPzbWEodj1o0go1u",
  "12 19 VOuZWjLPq3AgO7hP1Wy+T5WRzXHf0mBj4DDfWMOBilo2sCFv",
  "12 39 VOuZWjLPq3AgO7hP1Wy+T5WRzXHf0mBj4DDfWMOBilqSsSFv",
  "12 30 86WaWjLPq3AgO7hP1Wy+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "12 14 TQycWjLPq3AgO7hP1Wy+T5WRzXHf0mBjewzgWLRNjVppfpFu",
  "12 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "12 8 fHaYWjLPq3DOxb1PZhG/T5WRzXHf0mBjONzmWEkoi1oEHotu",
  "12 7 no2ZWjLPq3BhaLtPg4vAT5WRzXHf0mBj1b7gWNABk1oEHotu",
  "12 8 rKKYWjLPq3DjZ7pP9K++T5WRzXHf0mBjrmHYWHm+jVoEHotu",
  "12 7 xnWZWjLPq3A9E7tPKTHAT5WRzXHf0mBjlGvVWNwuk1oEHotu",
  "12 43 c/mdWgQ+snDwm7tPmSvCTzY1znEvZFhj0J7UWO2viloEHotu",
  "12 10 EKqcWpqltnAmhLxP3U7AT/xTv3E55mJjepfXWMExjlpuBxxv",
  "12 37 pEiZWjLPq3BhTbhPQ2q+T5WRzXHf0mBjfNPeWDQWj1oEHotu",
  "12 8 tYuXWjLPq3BSAb1PH+6+T5WRzXHf0mBjHencWKIXjFoEHotu",
  "12 13 0JKZWjLPq3AgO7hP1Wy+TwAAAAAAAAAA7qDeWIRij1oEHotu",
  "12 16 hiTARktygT4JFTBDBqMxQwAAAAAAAAAAwMSGX9Y4rUbdkI1F",
  "12 26 uvyTWtTysHC3cb9PV6i7T3O5zHEhpWJjDP/ZWDCdjloEHotu",
  "12 9 JoWZWgAAAADklrhP5ne+TwAAAAAAAAAAAAAAAIOtj1oAAAAA",
  "12 48 3u2/cbbALEeIr4J0vHmHdCnW+0Xo78FKQ74mW+AstnEO8JFy",
  "21 27 AAAAAAAAAAB6nblPThe+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 2 AAAAAAAAAADDE7lPDT++T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 22 AAAAAAAAAACM+7lPaPi9T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 6 AAAAAAAAAAB6nblPThe+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 5 AAAAAAAAAADDE7lPDT++T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 38 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 31 AAAAAAAAAABR4edLlo4HUBzZPnEAAAAAAAAAAAAAAAAAAAAA",
  "21 32 AAAAAAAAAACYsLpPWWi+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 47 AAAAAAAAAADLKLhPtZO9T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 46 AAAAAAAAAABxfblPQCy6T/gsxHEAAAAAAAAAAAAAAAAAAAAA",
  "21 25 AAAAAAAAAACUGblPVC++TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 24 AAAAAAAAAADSMqRPRza/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 4 AAAAAAAAAABBashPsEjQT7T0t3EAAAAAAAAAAAAAAAAAAAAA",
  "21 29 AAAAAAAAAABIIbhPYMrBT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 20 AAAAAAAAAACsjLhPvGC9TzmY03EAAAAAAAAAAAAAAAAAAAAA",
  "21 1 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 23 AAAAAAAAAAAjn7dPe6K+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 28 AAAAAAAAAAC9v7tPlTK6T8rUu3EAAAAAAAAAAAAAAAAAAAAA",
  "21 3 AAAAAAAAAAAmIbxP7Dq+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 40 AAAAAAAAAAALcbhPypm+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 44 AAAAAAAAAABlX79PYoS+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 42 AAAAAAAAAAAN0MFPMgnAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 36 AAAAAAAAAAA//LhPNSK+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 34 AAAAAAAAAABznLlPG9m8T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 11 AAAAAAAAAAAugb9PDG68T8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "21 35 AAAAAAAAAAAaJcBPbU69T00exXEAAAAAAAAAAAAAAAAAAAAA",
  "21 36 AAAAAAAAAABk5LhPY0u+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 45 AAAAAAAAAAA9S7RPSEC+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 18 AAAAAAAAAAAZd7lPGXe5TxrywnEAAAAAAAAAAAAAAAAAAAAA",
  "21 17 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 15 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 19 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 39 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 30 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 14 AAAAAAAAAACST7lPUy6+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2gAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAAAr6LxP8EO/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 7 AAAAAAAAAADZortPCQDAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAACekbpPe72+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 7 AAAAAAAAAACeWLtP3tm/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 43 AAAAAAAAAADnWrxPo3PCTzY1znEAAAAAAAAAAAAAAAAAAAAA",
  "21 10 AAAAAAAAAAD+0LxP6Ay/T/xTv3EAAAAAAAAAAAAAAAAAAAAA",
  "21 37 AAAAAAAAAADDE7lPDT++T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 8 AAAAAAAAAABfXrxPAaO/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "21 13 AAAAAAAAAACST7lPUy6+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 16 AAAAAAAAAAA6LTBDJbQxQwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 26 AAAAAAAAAABiiL9Pz/q6T3O5zHEAAAAAAAAAAAAAAAAAAAAA",
  "21 9 AAAAAAAAAABNP7dPF4i+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "21 48 AAAAAAAAAACLtoB0opGGdCnW+0UAAAAAAAAAAAAAAAAAAAAA",
  "41 27 AAAAAAAAAAA9i7ZPNhS+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 2 AAAAAAAAAABOe7dPST6+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 22 AAAAAAAAAABC1bVPaPO9T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 6 AAAAAAAAAAA9i7ZPNhS+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 5 AAAAAAAAAABOe7dPST6+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 38 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 31 AAAAAAAAAAAKytJfzKY4bRzZPnEAAAAAAAAAAAAAAAAEHotu",
  "41 32 AAAAAAAAAADdJrVPWWi+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 47 AAAAAAAAAACdCLdPkNC+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 46 AAAAAAAAAAAeK7lPyFK6T/gsxHEAAAAAAAAAAAAAAAA0go1u",
  "41 25 AAAAAAAAAACfJ7dP3Tu+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "41 24 AAAAAAAAAAAMpLVPfdq/T5WRzXEAAAAAAAAAAAAAAAATbxpv",
  "41 4 AAAAAAAAAABZmZBPWknbT7T0t3EAAAAAAAAAAAAAAADMcRpv",
  "41 29 AAAAAAAAAACuUrVP1ZDBT5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 20 AAAAAAAAAADJEbdPsL67TzmY03EAAAAAAAAAAAAAAAAEHotu",
  "41 1 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAAAyIYtu",
  "41 23 AAAAAAAAAAC237lPKJ6+T5WRzXEAAAAAAAAAAAAAAAATbxpv",
  "41 28 AAAAAAAAAADP2bZPGzW+T8rUu3EAAAAAAAAAAAAAAAATbxpv",
  "41 3 AAAAAAAAAAACd7xPqg6+T5WRzXGWN7JNAAAAAAAAAAAAAAAA",
  "41 40 AAAAAAAAAABdbrdPnAu/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 44 AAAAAAAAAADZ4L5Pbaq+T5WRzXFa6y5oAAAAAAAAAAAAAAAA",
  "41 42 AAAAAAAAAAB/1sFPXQTAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "41 36 AAAAAAAAAABjvrdPIkK+T5WRzXEAAAAAAAAAAAAAAAB0U5Nu",
  "41 34 AAAAAAAAAADzWbdP3tS8T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 11 AAAAAAAAAADhXr9PZpO8T8byx3EAAAAAAAAAAAAAAABuBxxv",
  "41 35 AAAAAAAAAACIhbpPAxzAT00exXEAAAAAAAAAAAAAAAAAAAAA",
  "41 36 AAAAAAAAAABSx7dPaUu+T5WRzXEAAAAAAAAAAAAAAACy6otu",
  "41 45 AAAAAAAAAADsB7RP6oG+T5WRzXGaHbFNAAAAAAAAAADJZiVv",
  "41 18 AAAAAAAAAAAZd7lPGXe5TxrywnEAAAAAAAAAAAAAAACcCbdv",
  "41 17 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "41 15 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 19 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAAA2sCFv",
  "41 39 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAACSsSFv",
  "41 30 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAACcCbdv",
  "41 14 AAAAAAAAAACYFbdPriy+T5WRzXEAAAAAAAAAAAAAAABpfpFu",
  "41 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2gAAAAAAAAAAAAAAACDBVFQ",
  "41 8 AAAAAAAAAADK871PJXa/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 7 AAAAAAAAAADDJbtPYlHAT5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 8 AAAAAAAAAADQ77lPkp++T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 7 AAAAAAAAAAAp+LlPKgvAT5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 43 AAAAAAAAAAAAorpPVsXCTzY1znEAAAAAAAAAAAAAAAAEHotu",
  "41 10 AAAAAAAAAACSaLxPp3S/T/xTv3EAAAAAAAAAAAAAAABuBxxv",
  "41 37 AAAAAAAAAABOe7dPST6+T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 8 AAAAAAAAAAABlr1PlMy/T5WRzXEAAAAAAAAAAAAAAAAEHotu",
  "41 13 AAAAAAAAAACYFbdPriy+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "41 16 AAAAAAAAAAC2pS9DF3ExQwAAAAAAAAAAAAAAAAAAAADdkI1F",
  "41 26 AAAAAAAAAAC7o79Pblu7T3O5zHEAAAAAAAAAAAAAAAAEHotu",
  "41 9 AAAAAAAAAACrwLlP/6a+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "41 48 AAAAAAAAAAC7CYF0N6yFdCnW+0UAAAAAAAAAAAAAAAAO8JFy",
  "33 27 uJ6ZWvTOrHBvSrhPsOS8T5WRzXHf0mBjzHbfWCyTkFoEHotu",
  "33 2 GJqZWkyNrXDsX7hPSZO9T5WRzXHf0mBjsXbfWOYEj1oEHotu",
  "33 22 3qSZWs6mrHBcPbhPx3W8T5WRzXHf0mBjbJ/fWEJ/kVoEHotu",
  "33 6 uJ6ZWo9BrXBvSrhPsOS8T5WRzXHf0mBjPn3fWCyTkFoEHotu",
  "33 5 GJqZWhQkrXDsX7hPSZO9T5WRzXHf0mBjwH7fWOYEj1oEHotu",
  "33 38 9JqZWrgQrXBlVrhPdkW9T5WRzXHf0mBjwH7fWIlKj1oEHotu",
  "33 31 RfmZWniYrXBAXbhP8sG+PZWRzXHf0mBjZveWSK/uDlsEHotu",
  "33 32 Oh+ZWjdMrXAdebhP0za9T5WRzXHf0mBjwFveWDjhkVoEHotu",
  "33 47 xK+XWhdArXBrhbhPxPW8T5WRzXHf0mBjdErbWAHdjFoEHotu",
  "33 46 aaeNWtn/snB7hblP8Ly5TzPdxXEnrGBjCsPZWE4Gjlo0go1u",
  "33 25 AAAAAFSfrXDvPbhP7gm+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "33 24 IimTWqfmrHAzgrhPZ2q+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "33 4 JcGXWm6fpXCggLBPA/StT9t50HHvrV5jeErYWIbxjVrMcRpv",
  "33 29 en+eWq+XqHA3xrdPuALBT5WRzXHf0mBjM2HiWG5GkFoEHotu",
  "33 20 VyGUWhJPs3DLpbdPACS+T5cSyXHVIGBjTGXdWHJ9j1oEHotu",
  "33 1 VpqZWvwyrXBlVrhPdkW9T5WRzXHf0mBjcHnfWBy3j1oyIYtu",
  "33 23 Zu+TWnsBr3CLnLhP25e/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "33 28 zzOfWrHcp3Dnv7tPx8i2T19NynF50GBjncLaWKlUkVoTbxpv",
  "33 3 AAAAAAAAAACVT7xPgeO9T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "33 40 arWTWg0LrXAYRrhPwAO+T5WRzXHf0mBjxLXaWHOvjloEHotu",
  "33 44 AAAAAAAAAACiDb9PF+i9T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "33 42 AAAAAAAAAADc4sBPmXq/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "33 36 ZTSbWq4WrXCJR7hPhWW9T5WRzXHf0mBj4rPcWMP1jVp0U5Nu",
  "33 34 L+qWWgKBsXCUmLhPsPm7T5WRzXG5ZWBjmTjdWI3Xj1oEHotu",
  "33 11 fHqZWq3su3Cqq75P+oS6T8byx3HUbFhjlcPZWDnAiVpuBxxv",
  "33 35 mQihWrrPo3B7GbtP7Pq8T2RIy3HW8l5jIJnUWKwWlFrJZiVv",
  "33 36 FGWYWumyrXDXZ7hPqNa9T5WRzXHf0mBjrVndWJ9Fjlqy6otu",
  "33 38 25uZWvTOrHBlVrhPdkW9T5WRzXHf0mBjUXzfWPq4j1oEHotu",
  "33 45 GuGpWi7IonAF2LNPUa69T5WRzXHf0mBj2EXrWMuLh1rJZiVv",
  "33 18 ZJ+VWjIBt3AZd7lPGXe5TxrywnEe0l9j0/DcWJE/gVqcCbdv",
  "33 17 sPCbWvwyrXBlVrhPdkW9T5WRzXHf0mBj2NXeWDXMilo2sCFv",
  "33 15 pQ+ZWvwyrXBlVrhPdkW9T5WRzXHf0mBjNxLdWJAFj1o0go1u",
  "33 19 TcaZWvwyrXBlVrhPdkW9T5WRzXHf0mBj2HnfWMW5ilo2sCFv",
  "33 39 TcaZWvwyrXBlVrhPdkW9T5WRzXHf0mBj2HnfWMW5ilqSsSFv",
  "33 30 TzGaWvwyrXBlVrhPdkW9T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "33 14 FJWbWvwyrXBlVrhPdkW9T5WRzXHf0mBj9/neWGhsjVppfpFu",
  "33 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "33 8 FRKcWvwyrXDztr1PNiW/T5WRzXHf0mBjraLmWFjDjFoEHotu",
  "33 7 aTiaWvwyrXAsNbtP8pG/T5WRzXHf0mBjxtbbWH4kkVoEHotu",
  "33 8 PJOYWvwyrXDdwrlP7uC9T5WRzXHf0mBjMd3VWF1gjFoEHotu",
  "33 7 8Z6ZWvwyrXCJSrtPpte/T5WRzXHf0mBj41/YWNTYkVoEHotu",
  "33 43 9BWeWkn8sHAD3rtPjQLCTzY1znEvZFhjJrPTWEDCi1oEHotu",
  "33 10 MEKcWi3As3DZ5rtP5zi/T/xTv3E55mJjw/DXWKQjjlpuBxxv",
  "33 37 hpaZWvwyrXAPZ7hPmM69T5WRzXHf0mBjgHHfWPd5jloEHotu",
  "33 8 uy+aWvwyrXDIbr1PwSu/T5WRzXHf0mBjDnLbWIncjFoEHotu",
  "33 13 CfCZWvwyrXBlVrhPdkW9TwAAAAAAAAAAtn7fWFqEkFoEHotu",
  "33 16 mXjARhXWgj7xli9DhYIxQwAAAAAAAAAAQ0CEXzi2rUbdkI1F",
  "33 26 PQaUWj+CsHBUWL9Pbvq5T3O5zHEhpWJjp+3XWC5njloEHotu",
  "33 9 25uZWgAAAADCubhPlN69TwAAAAAAAAAAAAAAANiekVoAAAAA",
  "33 48 soq/cZ4UL0eOp4J0cZSHdCnW+0Xo78FKHEQfW9ehtXEO8JFy",
  "0 27 AAAAAAAAAABbnrhPt129TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 2 AAAAAAAAAABJjLhPwtK9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 22 AAAAAAAAAABgrLhPABS9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 6 AAAAAAAAAABbnrhPt129TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 5 AAAAAAAAAABJjLhPwtK9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 38 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 31 AAAAAAAAAAB/Q2tRBMDLcAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 32 AAAAAAAAAAC1srdPbBW9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 47 AAAAAAAAAAAl77hPr/q9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 46 AAAAAAAAAADlVblPvAC6TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 25 AAAAAAAAAACCR7hPzL+9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 24 AAAAAAAAAAAPS7NP2Zq+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 4 AAAAAAAAAACxFbhP7cjCTwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 29 AAAAAAAAAACRardPewvBTwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 20 AAAAAAAAAAC4obhPWPi9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 1 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 23 AAAAAAAAAACVXLhPGz6/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 28 AAAAAAAAAAC+/LhPsfG2TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 3 AAAAAAAAAABELrxPdfO9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 40 AAAAAAAAAAAOxbhP/z2+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 44 AAAAAAAAAADyRb9Prkm+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 42 AAAAAAAAAAAibMFPx4y/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 36 AAAAAAAAAADehrhP17O9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 34 AAAAAAAAAABq2rhPeFG8TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 11 AAAAAAAAAAALKb9PG827TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 35 AAAAAAAAAACKV71Pcte7TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 36 AAAAAAAAAAC9hrhPzQK+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 45 AAAAAAAAAACuGLRPgfK9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 18 AAAAAAAAAAAZd7lPGXe5TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 17 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 15 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 19 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 39 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 30 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 14 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 50 AAAAAAAAAAB4LZ9GeC2fRgAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAAA6jL1PsvC/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 7 AAAAAAAAAACaLLtPkp6/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAABqAbpPWgG+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 7 AAAAAAAAAAC5QbtPEx7ATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 43 AAAAAAAAAAAlwLtPrXfCTwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 10 AAAAAAAAAAAoZLxPxu6+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 37 AAAAAAAAAABJjLhPwtK9TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 8 AAAAAAAAAABrCr1PmIzATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 13 AAAAAAAAAADqk7hPB569TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 16 AAAAAAAAAAAr0C9DobYxQwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 26 AAAAAAAAAADVxb9P13O6TwAAAAAAAAAAAAAAAAAAAABJ9IJe",
  "0 9 AAAAAAAAAADPQ7hPzSi+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "0 48 AAAAAAAAAADNrIF0y66HdAAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "27 5 Ul6YWjo3q3CvorlPTmu+T5WRzXHf0mBjfwHjWB/ejloEHotu",
  "27 38 Ul6YWjo3q3CvorlPTmu+T5WRzXHf0mBjfwHjWB/ejloEHotu",
  "27 47 Xo2YWjBWq3CCAbhPRe28T5WRzXHf0mBjMBrbWMbIjFoEHotu",
  "27 46 L9mNWj9gsnBRfrlPIvC5T/gsxHEdcmBjrHLZWO78jVo0go1u",
  "27 25 AAAAAE/5q3DHeblP/uq/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "27 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "27 4 7aWYWgscxXBJCbdPkUjzT7T0t3E/IF1jeErYWIbxjVrMcRpv",
  "27 29 RJucWuiApnA5ZbhPbdrCT5WRzXHf0mBjUGfmWDrBj1oEHotu",
  "27 20 QUWWWvQirXDgELlPqVC+TzmY03EeA2FjF8LjWBkfj1oEHotu",
  "27 1 2lGYWjo3q3CvorlPTmu+T5WRzXHf0mBj2PDiWAPdjloyIYtu",
  "27 23 qtSTWs+isHC0SbdPDXa+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "27 28 r9CZWgyrvHCG77pPHmO6T8rUu3GEtV9jKh7eWPymj1oTbxpv",
  "27 3 AAAAAAAAAADjDbxPM4e+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "27 40 oPqSWoNgqnAB+LdPtw+9T5WRzXHf0mBjx+jbWLEIj1oEHotu",
  "27 44 AAAAAAAAAABbHL9Pa7C/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "27 42 AAAAAAAAAAAIVMFPg9HAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "27 36 rR+cWvQArHCwEblPDXy+T5WRzXHf0mBjEHDfWCDGjVp0U5Nu",
  "27 34 Ul6YWjo3q3CvorlPTmu+T5WRzXHf0mBjfwHjWB/ejloEHotu",
  "27 11 fvacWuZEvXDSM79PK/i6T8byx3HUbFhj8rnXWHBCilpuBxxv",
  "27 35 CzWoWhQvxHArUL9PCGG9T00exXFhgF1jLTfjWMRQk1rJZiVv",
  "27 36 CO6XWuf+rHC+DblP4mi+T5WRzXHf0mBjcrjeWB/ujVqy6otu",
  "27 45 SPerWroyonB7JLRP/LS+T5WRzXHf0mBjzEDtWDbRh1rJZiVv",
  "27 18 CbCWWjIBt3AZd7lPGXe5TxrywnEe0l9jPw7mWJE/gVqcCbdv",
  "27 17 iKWaWjo3q3CvorlPTmu+T5WRzXHf0mBj26fkWJtMilo2sCFv",
  "27 15 v3mWWjo3q3CvorlPTmu+T5WRzXHf0mBjZBHdWCTCjlo0go1u",
  "27 19 LI2YWjo3q3CvorlPTmu+T5WRzXHf0mBjozXhWDR6iVo2sCFv",
  "27 39 LI2YWjo3q3CvorlPTmu+T5WRzXHf0mBjozXhWDR6iVqSsSFv",
  "27 30 YyeaWjo3q3CvorlPTmu+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "27 14 ZI+aWjo3q3CvorlPTmu+T5WRzXHf0mBjvWzjWPnCjFppfpFu",
  "27 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "27 8 poWbWjo3q3DrD71PT1u+T5WRzXHf0mBjPw/nWOBOjFoEHotu",
  "27 7 JqaXWjo3q3AGT7tP9prAT5WRzXHf0mBjFuXfWGHRkloEHotu",
  "27 8 Y7iXWjo3q3C4/LlPrrO+T5WRzXHf0mBjh4fbWJ+ajVoEHotu",
  "27 7 olWZWjo3q3AhRrtPDUPAT5WRzXHf0mBjNCraWGDHkVoEHotu",
  "27 43 vzyiWn1tsnBqFb1PlhLCTzY1znEvZFhjnoPYWEq/iloEHotu",
  "27 10 6PCdWgkWtXAKoLxPgHTAT/xTv3E55mJjUPLZWMBajlpuBxxv",
  "27 37 io+YWjo3q3C1ULlPbmS+T5WRzXHf0mBjCObhWH1ajloEHotu",
  "27 8 BQuaWjo3q3CJKL1P3Ru+T5WRzXHf0mBjO5PcWAuwi1oEHotu",
  "27 13 44iYWjo3q3CvorlPTmu+TwAAAAAAAAAAfwHjWF7Pj1oEHotu",
  "27 16 WFe/RlPagD5ffi9DaL0xQwAAAAAAAAAAmeqJXzjRrkbdkI1F",
  "27 26 ZTeVWheDsHAubL9Pp7G7T3O5zHEhpWJjeuDfWJrLjloEHotu",
  "27 9 Ul6YWgAAAACigrdPsHK+TwAAAAAAAAAAAAAAAM9NkFoAAAAA",
  "27 48 3E+/caDzLUfCYoF0ZhqIdCnW+0Xo78FKpnImWzYGt3EO8JFy",
  "2 5 5gKZWpstrXA4x7hP3mO+T5WRzXHf0mBjfSrgWJCFjVoEHotu",
  "2 38 EuWYWn3urHCZE7lPkWK+T5WRzXHf0mBjfSrgWN+sjVoEHotu",
  "2 47 JI2ZWodorXAzPbhP0Jq9T5WRzXHf0mBj4KnbWFSmjFoEHotu",
  "2 46 XoKOWksks3B1ZrlPZRy6T/gsxHF0XGBjlIDZWJHojVo0go1u",
  "2 25 AAAAAH2OrXAyArlPVWG/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "2 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "2 4 9ECPWpcrx3Dy4q5Pt8b/T7T0t3FlJVtjeErYWIbxjVrMcRpv",
  "2 29 APqdWlRup3CXC7hPm53CT5WRzXHf0mBjoAPkWDdRjloEHotu",
  "2 20 2YWWWsOYrXBr3rhPi12+TzmY03EC4mBjIZDgWNNLjloEHotu",
  "2 1 OrKYWvxTrXCZE7lPkWK+T5WRzXHf0mBjfXPgWIH6jVoyIYtu",
  "2 23 sL6TWv2LrnAa3bdPk3O+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "2 28 wdqVWj6YuHBEN7pPSQm6T8rUu3Eyyl9jwGPaWJTQjloTbxpv",
  "2 3 AAAAAAAAAACHRrxPnnK+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "2 40 Op+TWpADrXAmObhP56q9T5WRzXHf0mBj5MzbWBndjVoEHotu",
  "2 44 AAAAAAAAAAB/Y79P1U2/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "2 42 AAAAAAAAAACGa8FPfJnAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "2 36 JeCbWlaCrXBtyrhPTG2+T5WRzXHf0mBjbgzeWL8hjVp0U5Nu",
  "2 34 v6aTWlgntHDnlblPyg+8T5WRzXGcJmBjB/7cWAhjjloEHotu",
  "2 11 ROmbWtoUvnD2Kb9Pj4S7T8byx3HUbFhjLcfZWBSYiVpuBxxv",
  "2 35 V8mfWtsuvHBlir5P0ZW9T00exXGCJV5jGZzZWBHmkVrJZiVv",
  "2 36 UQGYWsq7rXBsxrhPCWW+T5WRzXHf0mBjk5jdWE6VjVqy6otu",
  "2 38 WriYWjo3q3CZE7lPkWK+T5WRzXHf0mBjwR/hWOr6jVoEHotu",
  "2 45 13KrWgBjo3D3ILRPEqK+T5WRzXHf0mBj1dLsWD1Uh1rJZiVv",
  "2 18 kg2WWjIBt3AZd7lPGXe5TxrywnEe0l9jwF3hWJE/gVqcCbdv",
  "2 17 LI2aWvxTrXCZE7lPkWK+T5WRzXHf0mBjzw3hWFJviVo2sCFv",
  "2 15 dvGWWvxTrXCZE7lPkWK+T5WRzXHf0mBjocvcWJj4jVo0go1u",
  "2 19 NlOZWvxTrXCZE7lPkWK+T5WRzXHf0mBjo73fWLYQiVo2sCFv",
  "2 39 NlOZWvxTrXCZE7lPkWK+T5WRzXHf0mBjo73fWLYQiVqSsSFv",
  "2 30 J0maWvxTrXCZE7lPkWK+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "2 14 mDaaWvxTrXCZE7lPkWK+T5WRzXHf0mBjArbgWBTci1ppfpFu",
  "2 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "2 8 FiWbWvxTrXCQfL1P4+6+T5WRzXHf0mBjJfnmWHD5i1oEHotu",
  "2 7 n56YWvxTrXDKTbtP4UzAT5WRzXHf0mBjL/3dWP6Bk1oEHotu",
  "2 8 iiiYWvxTrXBtOrpPZci+T5WRzXHf0mBjuBLZWI+EjFoEHotu",
  "2 7 PJaZWvxTrXB/TLtPchvAT5WRzXHf0mBjthrYWHP4kloEHotu",
  "2 43 qragWkMPs3D6W7xPNUbCTzY1znEvZFhjNwjWWAJMiloEHotu",
  "2 10 j46dWsxptXBlgrxPgQzAT/xTv3E55mJjCIXYWLjsjFpuBxxv",
  "2 37 tN6YWvxTrXAj57hP4WK+T5WRzXHf0mBj1RvgWGK2jVoEHotu",
  "2 8 pb2ZWvxTrXCDH71Pleq+T5WRzXHf0mBjfebbWEPYi1oEHotu",
  "2 13 KfGYWvxTrXCZE7lPkWK+TwAAAAAAAAAAKX7gWAOvjloEHotu",
  "2 16 bd+/RhX3gj5J2y9DPrIxQwAAAAAAAAAAynWHXzjZrUbdkI1F",
  "2 26 jPaUWusYsnAbc79PfZG7T3O5zHEhpWJjsarcWEnLjVoEHotu",
  "2 9 WriYWgAAAABXBLhPPnC+TwAAAAAAAAAAAAAAADHQjloAAAAA",
  "2 48 gB6/cQTnLUfQA4J0fDuHdCnW+0Xo78FKkEckWyNRt3EO8JFy",
  "22 5 dd+XWjjJqXA8i7pPPpO+T5WRzXHf0mBjXG3mWIxykFoEHotu",
  "22 38 3fmXWsYKqnAZDLpPvXq+T5WRzXHf0mBjXG3mWCwOkFoEHotu",
  "22 47 DiaYWt48qXCo0LdP3H+8T5WRzXHf0mBj1c3aWIbjjFoEHotu",
  "22 46 AKCNWrZJsXACl7lP1ai5T/gsxHHbiWBj4+vYWDETjlo0go1u",
  "22 25 AAAAAOZ1qnCW1LlPvxrATwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "22 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "22 4 PjSfWrL2wHCGY7lPSPHsT7T0t3GrPl5jeErYWIbxjVrMcRpv",
  "22 29 Zt+bWrCvpnDsrrhP3+vCT5WRzXHf0mBjolfoWHG+kFoEHotu",
  "22 20 oo+WWvlfrnBEIblP00O+TzmY03HqKGFjT3HmWBubj1oEHotu",
  "22 1 dgWYWn+eqXAZDLpPvXq+T5WRzXHf0mBjyIXlWJqNj1oyIYtu",
  "22 23 dN2TWmoisnBB27ZP6m6+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "22 28 tPqbWlYdv3CsgLtPZ5C6T8rUu3Hnkl9jyfjgWIpNkFoTbxpv",
  "22 3 AAAAAAAAAACF4rtPYpi+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "22 40 336SWhmyqHDzw7dPhqu8T5WRzXHf0mBjhrHbWIbwj1oEHotu",
  "22 44 AAAAAAAAAAAM5r5PYvy/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "22 42 AAAAAAAAAAB4PsFPtvfAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "22 36 URCcWkayqnBxQ7lPs4u+T5WRzXHf0mBjD4/gWHZEjlp0U5Nu",
  "22 34 wIKbWhWto3BYnblPGR/AT5WRzXFQe2FjJ7jmWG1Fj1oEHotu",
  "22 11 3C6dWuiUvXCwN79Pcr26T8byx3HUbFhjuWjVWDTJilpuBxxv",
  "22 35 LICsWolny3Dd8b9PdjW9T00exXE81Fxj8dDpWGhPlFrJZiVv",
  "22 36 m9yXWh5YrHDSQblPCnC+T5WRzXHf0mBjudvfWKQyjlqy6otu",
  "22 38 tSCYWjo3q3AZDLpPvXq+T5WRzXHf0mBjfonkWCOPj1oEHotu",
  "22 45 R/qrWs0foXDOI7RP6cK+T5WRzXHf0mBjI0ftWNgviFrJZiVv",
  "22 18 WAGXWjIBt3AZd7lPGXe5TxrywnEe0l9jeO/oWJE/gVqcCbdv",
  "22 17 YtGaWn+eqXAZDLpPvXq+T5WRzXHf0mBjnWnnWMIUi1o2sCFv",
  "22 15 yCyWWn+eqXAZDLpPvXq+T5WRzXHf0mBj89LcWPtzj1o0go1u",
  "22 19 EvmXWn+eqXAZDLpPvXq+T5WRzXHf0mBj9o3iWBHbiVo2sCFv",
  "22 39 EvmXWn+eqXAZDLpPvXq+T5WRzXHf0mBj9o3iWBHbiVqSsSFv",
  "22 30 WiKaWn+eqXAZDLpPvXq+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "22 14 HuKaWn+eqXAZDLpPvXq+T5WRzXHf0mBjpNTlWACDjVppfpFu",
  "22 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "22 8 5rCbWn+eqXApuLxPtQy+T5WRzXHf0mBjVSDnWOF8jFoEHotu",
  "22 7 yVCXWn+eqXDGUrtPStDAT5WRzXHf0mBjlZTgWOs+kloEHotu",
  "22 8 ZH6XWn+eqXCh0LlP/ai+T5WRzXHf0mBj7nbdWLJsjloEHotu",
  "22 7 gB2ZWn+eqXBePbtPumLAT5WRzXHf0mBjqg7cWDbckFoEHotu",
  "22 43 uXaiWiiSsnCSnr1PR/fBTzY1znEvZFhj6InaWIwYi1oEHotu",
  "22 10 EdWdWmFttXB6s7xPc6fAT/xTv3E55mJjUILbWHNvj1puBxxv",
  "22 37 Ul6YWn+eqXCvorlPTmu+T5WRzXHf0mBjZdnjWB/ejloEHotu",
  "22 8 IEOaWn+eqXCtML1PW7y9T5WRzXHf0mBjHCrdWA+Ai1oEHotu",
  "22 13 KEKYWn+eqXAZDLpPvXq+TwAAAAAAAAAA6JzlWOiQkFoEHotu",
  "22 16 SxK/RphBfz7COS9DvcwxQwAAAAAAAAAAANqLX4+Fr0bdkI1F",
  "22 26 JkGVWqsYr3AwY79PZcy7T3O5zHEhpWJjjTHhWHKPj1oEHotu",
  "22 9 tSCYWgAAAADWELdPam2+TwAAAAAAAAAAAAAAAHJLkVoAAAAA",
  "22 48 vja/cSBjLUcl94B0v8WIdCnW+0Xo78FKQ/UmWzHLtnEO8JFy",
  "6 5 WriYWnR0rHCZE7lPkWK+T5WRzXHf0mBjwR/hWOr6jVoEHotu",
  "6 38 3JaYWpwBrHCvorlPTmu+T5WRzXHf0mBjwR/hWPhHjloEHotu",
  "6 47 Xo2YWubcrHCCAbhPRe28T5WRzXHf0mBjVFjbWMbIjFoEHotu",
  "6 46 L9mNWm3zsnBRfrlPIvC5T8eNw3FJZ2BjE4rZWO78jVo0go1u",
  "6 25 AAAAABAlrXDHeblP/uq/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "6 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "6 4 7aWYWo6hx3BJCbdPkUjzT2i4v3EERVxjeErYWIbxjVrMcRpv",
  "6 29 RJucWuQNp3A5ZbhPbdrCT5WRzXHf0mBjtEXlWDrBj1oEHotu",
  "6 20 QUWWWiJYrXDgELlPqVC+TyN12nEl8mBjKTHiWBkfj1oEHotu",
  "6 1 2lGYWu68rHCvorlPTmu+T5WRzXHf0mBjv7HhWAPdjloyIYtu",
  "6 23 qtSTWoAjr3C0SbdPDXa+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "6 28 r9CZWg/vuXCG77pPHmO6TyLltXH7wF9jgmbcWPymj1oTbxpv",
  "6 3 AAAAAAAAAADjDbxPM4e+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "6 40 oPqSWkoxrHAB+LdPtw+9T5WRzXHf0mBjWPjbWLEIj1oEHotu",
  "6 44 AAAAAAAAAABbHL9Pa7C/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "6 42 AAAAAAAAAAAIVMFPg9HAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "6 36 rR+cWvoXrXCwEblPDXy+T5WRzXHf0mBjoMreWCDGjVp0U5Nu",
  "6 34 Ul6YWhSAsXCvorlPTmu+TwkA1HH8fGBjo3rgWB/ejlo3vopu",
  "6 11 fvacWg2lvXDSM79PK/i6T8byx3HUbFhjsdPYWHBCilpuBxxv",
  "6 35 CzWoWl2cvnArUL9PCGG9T6abwnFA0l1jvf3eWMRQk1rJZiVv",
  "6 36 CO6XWtCIrXC+DblP4mi+T5WRzXHf0mBjryfeWB/ujVqy6otu",
  "6 38 Ul6YWjjJqXCvorlPTmu+T5WRzXHf0mBjfwHjWB/ejloEHotu",
  "6 45 SPerWhgPo3B7JLRP/LS+T5WRzXHf0mBj2h3tWDbRh1rJZiVv",
  "6 18 CbCWWjIBt3AZd7lPGXe5TxrywnEe0l9jCgPkWJE/gVqcCbdv",
  "6 17 iKWaWu68rHCvorlPTmu+T5WRzXHf0mBjU/biWJtMilo2sCFv",
  "6 15 v3mWWu68rHCvorlPTmu+T5WRzXHf0mBj3QjdWCTCjlo0go1u",
  "6 19 LI2YWu68rHCvorlPTmu+T5WRzXHf0mBjq4HgWDR6iVo2sCFv",
  "6 39 LI2YWu68rHCvorlPTmu+T5WRzXHf0mBjq4HgWDR6iVqSsSFv",
  "6 30 YyeaWu68rHCvorlPTmu+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "6 14 ZI+aWu68rHCvorlPTmu+T5WRzXHf0mBjPB/iWPnCjFppfpFu",
  "6 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "6 8 poWbWu68rHDrD71PT1u+T5WRzXHf0mBj3gPnWOBOjFoEHotu",
  "6 7 JqaXWu68rHAGT7tP9prAT5WRzXHf0mBj4CbfWGHRkloEHotu",
  "6 8 Y7iXWu68rHC4/LlPrrO+T5WRzXHf0mBjZ2baWJ+ajVoEHotu",
  "6 7 olWZWu68rHAhRrtPDUPAT5WRzXHf0mBjli3ZWGDHkVoEHotu",
  "6 43 vzyiWozFsnBqFb1PlhLCTzY1znEvZFhjAFzXWEq/iloEHotu",
  "6 10 6PCdWs0rtXAKoLxPgHTAT/xTv3E55mJj/zPZWMBajlpuBxxv",
  "6 37 io+YWu68rHC1ULlPbmS+T5WRzXHf0mBjVgThWH1ajloEHotu",
  "6 8 BQuaWu68rHCJKL1P3Ru+T5WRzXHf0mBjij/cWAuwi1oEHotu",
  "6 13 44iYWu68rHCvorlPTmu+TwAAAAAAAAAANb/hWF7Pj1oEHotu",
  "6 16 WFe/Rgdggj5ffi9DaL0xQwAAAAAAAAAAecmIXzjRrkbdkI1F",
  "6 26 ZTeVWv2osXAubL9Pp7G7T3O5zHEhpWJjgqXeWJrLjloEHotu",
  "6 9 Ul6YWgAAAACigrdPsHK+TwAAAAAAAAAAAAAAAM9NkFoAAAAA",
  "6 48 3E+/cfMMLkfCYoF0ZhqIdCnW+0Xo78FK/aYlWzYGt3EO8JFy",
  "5 31 Af9bTsFmnUx9Hs5c3b3kWhzZPnGk0XtVbmssSw7eF0kEHotu",
  "5 32 bbaYWuK+q3AxHLtPagC+T5WRzXHf0mBjRuXiWF5DjloEHotu",
  "5 47 JI2ZWoKXrHAzPbhP0Jq9T5WRzXHf0mBjW3/bWFSmjFoEHotu",
  "5 46 XoKOWrnasnB1ZrlPZRy6T16NxHHfYWBjVonZWJHojVo0go1u",
  "5 25 AAAAAAfwrHAyArlPVWG/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "5 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "5 4 9ECPWoNrx3Dy4q5Pt8b/T1vvrXFavltjeErYWIbxjVrMcRpv",
  "5 29 APqdWobmpnCXC7hPm53CT5WRzXHf0mBjXqjkWDdRjloEHotu",
  "5 20 2YWWWtFArXBr3rhPi12+T/pq0HH06WBj/F7hWNNLjloEHotu",
  "5 1 OrKYWnR0rHCZE7lPkWK+T5WRzXHf0mBjwBPhWIH6jVoyIYtu",
  "5 23 sL6TWgRsr3Aa3bdPk3O+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "5 28 wdqVWvWBunBEN7pPSQm6TyRIv3HSxV9jHW3bWJTQjloTbxpv",
  "5 3 AAAAAAAAAACHRrxPnnK+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "5 40 Op+TWhTTq3AmObhP56q9T5WRzXHf0mBjCO/bWBndjVoEHotu",
  "5 44 AAAAAAAAAAB/Y79P1U2/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "5 42 AAAAAAAAAACGa8FPfJnAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "5 36 JeCbWtPkrHBtyrhPTG2+T5WRzXHf0mBjjm7eWL8hjVp0U5Nu",
  "5 34 v6aTWmhHsHDnlblPyg+8T+bKyHGeUWBjIeLeWAhjjlo0go1u",
  "5 11 ROmbWi5/vXD2Kb9Pj4S7T8byx3HUbFhjklTZWBSYiVpuBxxv",
  "5 35 V8mfWtSyv3Blir5P0ZW9TwKLxnG/+11jI3PcWBHmkVrJZiVv",
  "5 36 UQGYWgNwrXBsxrhPCWW+T5WRzXHf0mBjkN/dWE6VjVqy6otu",
  "5 38 WriYWnR0rHCZE7lPkWK+T5WRzXHf0mBjwR/hWOr6jVoEHotu",
  "5 45 13KrWsLmonD3ILRPEqK+T5WRzXHf0mBj3v3sWD1Uh1rJZiVv",
  "5 18 kg2WWjIBt3AZd7lPGXe5TxrywnEe0l9jkcTiWJE/gVqcCbdv",
  "5 17 LI2aWnR0rHCZE7lPkWK+T5WRzXHf0mBjQgjiWFJviVo2sCFv",
  "5 15 dvGWWnR0rHCZE7lPkWK+T5WRzXHf0mBjevLcWJj4jVo0go1u",
  "5 19 NlOZWnR0rHCZE7lPkWK+T5WRzXHf0mBj7CHgWLYQiVo2sCFv",
  "5 39 NlOZWnR0rHCZE7lPkWK+T5WRzXHf0mBj7CHgWLYQiVqSsSFv",
  "5 30 J0maWnR0rHCZE7lPkWK+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "5 14 mDaaWnR0rHCZE7lPkWK+T5WRzXHf0mBjIXDhWBTci1ppfpFu",
  "5 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "5 8 FiWbWnR0rHCQfL1P4+6+T5WRzXHf0mBjBP7mWHD5i1oEHotu",
  "5 7 n56YWnR0rHDKTbtP4UzAT5WRzXHf0mBjEqHeWP6Bk1oEHotu",
  "5 8 iiiYWnR0rHBtOrpPZci+T5WRzXHf0mBjt8PZWI+EjFoEHotu",
  "5 7 PJaZWnR0rHB/TLtPchvAT5WRzXHf0mBj0afYWHP4kloEHotu",
  "5 43 qragWpyqsnD6W7xPNUbCTzY1znEvZFhjp7fWWAJMiloEHotu",
  "5 10 j46dWhIatXBlgrxPgQzAT/xTv3E55mJjIdrYWLjsjFpuBxxv",
  "5 37 tN6YWnR0rHAj57hP4WK+T5WRzXHf0mBjFpLgWGK2jVoEHotu",
  "5 8 pb2ZWnR0rHCDH71Pleq+T5WRzXHf0mBjSxPcWEPYi1oEHotu",
  "5 13 KfGYWnR0rHCZE7lPkWK+TwAAAAAAAAAAwR/hWAOvjloEHotu",
  "5 16 bd+/Ro0Xgj5J2y9DPrIxQwAAAAAAAAAAySaIXzjZrUbdkI1F",
  "5 26 jPaUWkhzsXAbc79PfZG7T3O5zHEhpWJjecPdWEnLjVoEHotu",
  "5 9 WriYWgAAAABXBLhPPnC+TwAAAAAAAAAAAAAAADHQjloAAAAA",
  "5 48 gB6/cQUVLkfQA4J0fDuHdCnW+0Xo78FKXQolWyNRt3EO8JFy",
  "38 31 /vVbTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS/TkF0kEHotu",
  "38 32 CmmYWuK+q3AxHLtPagC+T5WRzXHf0mBjRuXiWF5DjloEHotu",
  "38 47 AV2ZWplirHBqJLhPwk29T5WRzXHf0mBjW3/bWNerjFoEHotu",
  "38 46 zVuOWpjHsnCBb7lPjw+6T/gsxHEdcmBjVonZWEDrjVo0go1u",
  "38 25 AAAAAHnHrHBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "38 24 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "38 4 j16QWtglx3DBObNP4HX5T7T0t3E/IF1jeErYWIbxjVrMcRpv",
  "38 29 KbWdWsDMpnBTMbhPOr3CT5WRzXHf0mBjXqjkWNOOjloEHotu",
  "38 20 LGeWWu0yrXBv+LhPmVi+TzmY03EeA2Fj/F7hWEJyjloEHotu",
  "38 1 pqGYWig+rHC1ULlPbmS+T5WRzXHf0mBjwBPhWEcejloyIYtu",
  "38 23 b8OTWiSir3CBnrdPKna+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "38 28 wKCWWvbpunDNhLpP1jS6T8rUu3GEtV9jHW3bWIfyjloTbxpv",
  "38 3 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "38 40 +YKTWiWPq3AXHrhP02W9T5WRzXHf0mBjCO/bWIUMjloEHotu",
  "38 44 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "38 42 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "38 36 0fSbWmS+rHBe6bhPZXK+T5WRzXHf0mBjjm7eWNM7jVp0U5Nu",
  "38 34 MnWUWn5ir3DlnblPbxO9T5WRzXHf0mBjIeLeWH51jlpvB4xu",
  "38 11 izKcWlRpvXDKLr9PUT+7T8byx3HUbFhjklTZWLmyiVpuBxxv",
  "38 35 LXqhWkh9wHC/3L5PdYC9T00exXFhgF1jI3PcWFIiklrJZiVv",
  "38 36 L/6XWjxdrXDy5LhPv2W+T5WRzXHf0mBjkN/dWGCjjVqy6otu",
  "38 38 86eYWig+rHC1ULlPbmS+T5WRzXHf0mBjwR/hWNAejloEHotu",
  "38 45 Y5mrWnTIonAWI7RPyqm+T5WRzXHf0mBj3v3sWCtoh1rJZiVv",
  "38 18 Ky2WWjIBt3AZd7lPGXe5TxrywnEe0l9jkcTiWJE/gVqcCbdv",
  "38 17 AoyaWig+rHC1ULlPbmS+T5WRzXHf0mBjQgjiWECPiVo2sCFv",
  "38 15 XtyWWig+rHC1ULlPbmS+T5WRzXHf0mBjevLcWC0Wjlo0go1u",
  "38 19 Vi2ZWig+rHC1ULlPbmS+T5WRzXHf0mBj7CHgWOgfiVo2sCFv",
  "38 39 Vi2ZWig+rHC1ULlPbmS+T5WRzXHf0mBj7CHgWOgfiVqSsSFv",
  "38 30 eECaWig+rHC1ULlPbmS+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "38 14 bT+aWig+rHC1ULlPbmS+T5WRzXHf0mBjIXDhWCH/i1ppfpFu",
  "38 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "38 8 FjObWig+rHBbT71PD6q+T5WRzXHf0mBjBP7mWKMIjFoEHotu",
  "38 7 +mmYWig+rHAITrtP1G7AT5WRzXHf0mBjEqHeWElnk1oEHotu",
  "38 8 HhGYWig+rHAWILpPer6+T5WRzXHf0mBjt8PZWJewjFoEHotu",
  "38 7 F4yZWig+rHCISrtPryvAT5WRzXHf0mBj0afYWM/IkloEHotu",
  "38 43 2B6hWsKZsnDuqrxP9S3CTzY1znEvZFhjp7fWWBZeiloEHotu",
  "38 10 hbSdWngRtXCJj7xPmD3AT/xTv3E55mJjIdrYWAgnjVpuBxxv",
  "38 37 8M6YWig+rHCZE7lPkWK+T5WRzXHf0mBjFpLgWA7QjVoEHotu",
  "38 8 msGZWig+rHA6I71Ph4a+T5WRzXHf0mBjSxPcWEbTi1oEHotu",
  "38 13 Pt6YWig+rHC1ULlPbmS+TwAAAAAAAAAAwR/hWC7fjloEHotu",
  "38 16 8MK/RkHhgT7esy9Dk7UxQwAAAAAAAAAAySaIXwEBrkbdkI1F",
  "38 26 xgiVWuxKsXDhcL9PNZ67T3O5zHEhpWJjecPdWP/zjVoEHotu",
  "38 9 86eYWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAGsQj1oAAAAA",
  "38 48 NDa/ceoWLke7vYF0D5qHdCnW+0Xo78FKXQolW0xFt3EO8JFy",
  "31 47 VQFITcFmnUxl02tFCfevRxzZPnGk0XtVfJSBUHUgkEkEHotu",
  "31 46 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUQ0go1u",
  "31 25 AAAAAMFmnUx4LZ9GeC2fRgAAAAAAAAAAAAAAAAAAAAAEHotu",
  "31 24 bvJVTsFmnUwsDs5c0nTkWhzZPnGk0XtVbmssS1g/F0kTbxpv",
  "31 4 QmRXTsFmnUzz0MlcVXXxWqgMQXGk0XtVbmssS1g/F0nMcRpv",
  "31 29 7h9gTsFmnUxE28xctHnnWhzZPnGk0XtVbmssS05+GEkEHotu",
  "31 20 GQ5bTsFmnUwJsc5coPjjWpZBP3Gk0XtVbmssS0nKF0kEHotu",
  "31 1 L+NbTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssSwnwF0kyIYtu",
  "31 23 0EJWTsFmnUxsLc5cu+DkWhzZPnGk0XtVbmssS1g/F0kTbxpv",
  "31 28 h+mlVM7rvU8lW5p061rnRxkePnGk0XtVBODsQtrflnUTbxpv",
  "31 3 AAAAAAAAAABEHM5cXbfkWhzZPnGk0XtVAAAAAAAAAAAAAAAA",
  "31 40 wRTPUcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0kEHotu",
  "31 44 AAAAAAAAAABEHM5cXbfkWhzZPnEAAAAAAAAAAAAAAAAAAAAA",
  "31 42 AAAAAAAAAABEHM5cXbfkWhzZPnEAAAAAAAAAAAAAAAAAAAAA",
  "31 36 OuFcTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0l0U5Nu",
  "31 34 FuKYWvKprnCLBrlPP3i+T5WRzXG5ZWBjGObfWBf4jVoEHotu",
  "31 11 DNBgTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0luBxxv",
  "31 35 n50YPcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0nJZiVv",
  "31 36 +9xaTsFmnUwcIM5cfMLkWhzZPnGk0XtVbmssSwyxF0my6otu",
  "31 38 zelbTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0kEHotu",
  "31 45 5hFmTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0nJZiVv",
  "31 18 U0NPRjIBt3AZd7lPGXe5TxrywnEe0l9jXI9+bc8goGucCbdv",
  "31 17 hxhLQcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssSwB0dz82sCFv",
  "31 15 9SBKQcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS0H6dz80go1u",
  "31 19 6JFKQcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS2SFdz82sCFv",
  "31 39 30VcTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS6/vF0mSsSFv",
  "31 30 6gFdTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS0XKF0mcCbdv",
  "31 14 LWtLQcFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS668dz9pfpFu",
  "31 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "31 8 4Ob3UsFmnUwze7hqrKp8ShzZPnGk0XtV5n0DaRDJzUQEHotu",
  "31 7 pcZMQcFmnUw2Qa5ujeEXahzZPnGk0XtVbmssSx17uUAEHotu",
  "31 8 pQ+UdMFmnUxWzVk8yeyKbhzZPnGk0XtVbmssS27wF0kEHotu",
  "31 7 Bj5dTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0kEHotu",
  "31 43 yeVfTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0kEHotu",
  "31 10 Q01fTsFmnUxEHM5cXbfkWhzZPnGk0XtVbmssS27wF0luBxxv",
  "31 37 KvRbTsFmnUx2Hc5c6LrkWhzZPnGk0XtVbmssS33mF0kEHotu",
  "31 8 6BfmQ8FmnUxYoC11rKp8ShzZPnGk0XtVYFl7cRDJzUQEHotu",
  "31 13 DMpbTsFmnUxEHM5cXbfkWgAAAAAAAAAAbmssS167gl8EHotu",
  "31 16 wJhOa7iZLkMqyL1NYivCQwAAAAAAAAAAnIQuTTgHDmTdkI1F",
  "31 26 TjHtTcFmnUx2gUlOTQ9UPt1oiGGk0XtVbmssS1nR1nYEHotu",
  "31 9 zelbTgAAAACYAj52iaCpcwAAAAAAAAAAAAAAAMMX5G0AAAAA",
  "31 48 JodjXgLWpUgR0ElaoRt4bvOg9VtHIa5WuN/PSEfyi2AO8JFy",
  "32 47 nPyZWhvnqnCHZrlPHj++T5WRzXHf0mBjGi/bWENQjFoEHotu",
  "32 46 4ASOWgYXsnApi7lP/7m6T88wxHGeUWBjGg/aWNzUjVo0go1u",
  "32 25 AAAAAPBgrHDixbhP/OLATwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "32 24 VeWSWhh7sXAYMHdOjhRUcivkLXDf0mBjeErYWIbxjVoTbxpv",
  "32 4 gzeUWvdLxHDa8m5O0iRTco0gIXDBdF9jeErYWIbxjVrMcRpv",
  "32 29 caScWtW+pnCNILlP91XBT5WRzXHf0mBjc17mWKRRjVoEHotu",
  "32 20 4quWWreArHDEsrlPxH+6TwqS13GJH2JjpbHmWPTojloEHotu",
  "32 1 anSYWsLZq3AxHLtPagC+T5WRzXHf0mBjxc/iWHRBjloyIYtu",
  "32 23 V5eTWqifr3BIxrVPwsS+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "32 28 1oiQWgWIu3D4sb1PdLC8T5ULuHFd0V5jNCnbWOxLjloTbxpv",
  "32 3 AAAAAAAAAAAEH7xPcPS9T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "32 40 POKSWmYaq3BJU7hPv3+9T5WRzXHf0mBjRaDbWOQXkFoEHotu",
  "32 44 AAAAAAAAAACkw79P876+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "32 42 AAAAAAAAAABlW8FPtC3AT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "32 36 6A2cWh1xrHCwzblPrO29T5WRzXHf0mBjgt3eWGXPjVp0U5Nu",
  "32 34 hvGNWjIBt3AZd7lPGXe5T5WRzXEe0l9jeErYWIbxjVoEHotu",
  "32 11 AbacWgNqvnAQGL9PPoC6T8byx3HUbFhjMgnXWBPGi1puBxxv",
  "32 35 KQ6aWi1WxnBXUMZPmzPBT8wiwnEaIFxjC9XWWFU0l1rJZiVv",
  "32 36 kvCXWsA0rXDgyLlPtTa+T5WRzXHf0mBjPajeWPi1jVqy6otu",
  "32 38 HnyYWjKHqnAxHLtPagC+T5WRzXHf0mBjbGziWF5DjloEHotu",
  "32 45 +dGrWg2NonAlMrRPAQa+T5WRzXHf0mBjlpHsWEI4iFrJZiVv",
  "32 18 aJeWWjIBt3AZd7lPGXe5TxrywnEe0l9jVw/kWJE/gVqcCbdv",
  "32 17 VXmaWsLZq3AxHLtPagC+T5WRzXHf0mBjzhrkWBi/ilo2sCFv",
  "32 15 j5qWWsLZq3AxHLtPagC+T5WRzXHf0mBjM3PeWOjfjlo0go1u",
  "32 19 DweZWsLZq3AxHLtPagC+T5WRzXHf0mBjD7rgWBanh1o2sCFv",
  "32 39 DweZWsLZq3AxHLtPagC+T5WRzXHf0mBjD7rgWBanh1qSsSFv",
  "32 30 l1WaWsLZq3AxHLtPagC+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "32 14 gBGaWsLZq3AxHLtPagC+T5WRzXHf0mBjWGfjWMqqjFppfpFu",
  "32 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "32 8 06ybWsLZq3CIeb1PaEi+T5WRzXHf0mBjPCnmWHeRjFoEHotu",
  "32 7 9RKYWsLZq3DIEbxPwyHAT5WRzXHf0mBjh2TdWBX0kloEHotu",
  "32 8 VPKXWsLZq3AZ+7tPi8W9T5WRzXHf0mBjsIXbWJEZjVoEHotu",
  "32 7 tm+ZWsLZq3D2nrxPCx3AT5WRzXHf0mBjf9faWMjojVoEHotu",
  "32 43 U4ChWsXMsnBsvL1PgOLBTzY1znEvZFhjqe/VWJq0iloEHotu",
  "32 10 QbadWgJTtXCWtbxP5lG+T/xTv3E55mJjdtLaWC7ZkFpuBxxv",
  "32 37 i0uZWsLZq3AxHLtPagC+T5WRzXHf0mBjRuXiWF5DjloEHotu",
  "32 8 1TaaWsLZq3Am5r9PDL6+T5WRzXHf0mBjLwTdWEIVjFoEHotu",
  "32 13 X5OYWsLZq3AxHLtPagC+TwAAAAAAAAAARuXiWIUkjVoEHotu",
  "32 16 QoW/Rtt8gT7PZzFDwuswQwAAAAAAAAAAwuiJX9J7rkbdkI1F",
  "32 26 8mOVWpzvsHAbab5P2Sm7T3O5zHEhpWJj4+/cWHbVkFoEHotu",
  "32 9 HnyYWgAAAADE37VPXsS+TwAAAAAAAAAAAAAAAKwjkFoAAAAA",
  "32 48 lrW+cSdzLUeI3YF07o2IdCnW+0Xo78FKClckWz03uXEO8JFy",
  "47 24 e9eOWmuAsnCzIbhPfZG9T5WRzXHf0mBjeErYWJFui1oTbxpv",
  "47 29 tMaaWunppnA64LZP5YbAT5WRzXHf0mBj5YrjWKiQjFoEHotu",
  "47 1 WA6ZWge8rHBqJLhPwk29T5WRzXHf0mBjsHDbWFu8jFoyIYtu",
  "47 23 nLaSWkvurnAJzbhPW4K/T5WRzXHf0mBjeErYWJEnjVoTbxpv",
  "47 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "47 3 AAAAAAAAAABQ0LxPque9T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "47 40 4ByZWkzUq3AIV7hPzk++T5WRzXHf0mBjIJjbWENsjVoEHotu",
  "47 44 AAAAAAAAAADN579Pju2+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "47 42 AAAAAAAAAACF8MFPfXS/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "47 36 au+aWjEIrXDFbLhPKti9T5WRzXHf0mBjPAPeWHHYjFp0U5Nu",
  "47 34 sW2WWqz4sHDGa7hPY/e7T5WRzXG5ZWBjxSXaWOwQjVoEHotu",
  "47 11 vRKXWvHBvXAkgr9POAa7T8byx3HUbFhjcJzYWJdDi1puBxxv",
  "47 35 WaihWvoev3A3Db9PN2O9T00exXFz6F1j9wfeWD+RklrJZiVv",
  "47 36 /nyYWh2GrXDgTrhPrNy9T5WRzXHf0mBjtfzbWBwKjVqy6otu",
  "47 38 AhGZWjBWq3BqJLhPwk29T5WRzXHf0mBjmE/bWO60jFoEHotu",
  "47 45 kdGkWqIHo3AaKLRP9WW9T5WRzXHf0mBjoFTnWB3PiFrJZiVv",
  "47 18 /AyVWjIBt3AZd7lPGXe5TxrywnEe0l9judXVWD5FhFqcCbdv",
  "47 17 RgyZWge8rHBqJLhPwk29T5WRzXHf0mBjmp7dWEYLilo2sCFv",
  "47 15 OXeXWge8rHBqJLhPwk29T5WRzXHf0mBjKj7bWKpCjlo0go1u",
  "47 19 8vCXWge8rHBqJLhPwk29T5WRzXHf0mBjTwzfWMZpiVo2sCFv",
  "47 39 8vCXWge8rHBqJLhPwk29T5WRzXHf0mBjTwzfWMZpiVqSsSFv",
  "47 30 wR6VWge8rHBqJLhPwk29T5WRzXHf0mBjD7HWWGrOg1qcCbdv",
  "47 14 d6yZWge8rHBqJLhPwk29T5WRzXHf0mBje9XeWF9yi1ppfpFu",
  "47 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "47 8 JuCYWge8rHBjs71PQTK/T5WRzXHf0mBj/NHkWIH4iVoEHotu",
  "47 7 DU2ZWge8rHDBQbtPBzjAT5WRzXHf0mBj/+fYWC+vkloEHotu",
  "47 8 SLabWge8rHDHcLpPu5W9T5WRzXHf0mBjVxXZWJdbj1oEHotu",
  "47 7 4P2YWge8rHDK+7pPx+i/T5WRzXHf0mBj9TTXWDt4kloEHotu",
  "47 43 vNiYWrgps3AkcLtPt37BTzY1znEvZFhjQlnVWLhKhloEHotu",
  "47 10 AxiZWlfftHDBp7xPqOHAT/xTv3E55mJjCwTXWH/0jVpuBxxv",
  "47 37 JI2ZWge8rHAzPbhP0Jq9T5WRzXHf0mBje5bbWFSmjFoEHotu",
  "47 8 2CiVWge8rHBrSL1PHEm/T5WRzXHf0mBjIQPdWGE7jVoEHotu",
  "47 13 u0OZWge8rHBqJLhPwk29TwAAAAAAAAAAr2zbWHu2jVoEHotu",
  "47 16 sGnCRiBfgj4wHTBDO7kwQwAAAAAAAAAAaXiHX5LWrEbdkI1F",
  "47 26 CFCTWg5osXCosr9PAkS8T3O5zHEhpWJjnh3bWNuKj1oEHotu",
  "47 9 AhGZWgAAAACKUrhPUyq/TwAAAAAAAAAAAAAAAAlMjFoAAAAA",
  "47 48 hzq/cVQPLkeFgoJ0XYWGdCnW+0Xo78FKP/AkW4nQuXEO8JFy",
  "46 24 hvGNWmUwtXCwI7tPYEu4T2OvyXEW/F9jeErYWIbxjVoTbxpv",
  "46 29 OTKPWgEip3DmDblPlhu9Txt8yHGM62BjXhffWBUSjloEHotu",
  "46 1 mSaOWsbnsnCBb7lPjw+6T/gsxHFiZGBjoojZWCTwjVryio1u",
  "46 23 hvGNWsqss3DeSrlPFPO5T3TexXHaPmBjeErYWIbxjVoTbxpv",
  "46 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "46 3 AAAAAAAAAACat7lPixS6T/gsxHFiZGBjAAAAAAAAAAAAAAAA",
  "46 40 OgWPWtWmsnCQS7lPsQ+6T/gsxHFiZGBjtv/YWAf5jVo0go1u",
  "46 44 AAAAAAAAAAD1DbpPQUG6T/gsxHEAAAAAAAAAAAAAAAAAAAAA",
  "46 42 AAAAAAAAAAB1dLpPUGa6T/gsxHEAAAAAAAAAAAAAAAAAAAAA",
  "46 36 +z6QWlwVs3AnVLlPCxm6TwJoxHFqZWBj5gzZWEDajVoAeJxu",
  "46 34 mciNWsjgtHA7fLlPnsy5T/gsxHFPL2Bj0vbYWJX5jVo0go1u",
  "46 11 T8KSWkduuXCtKrpPJ1O5TxrdwnGrzVtjKYjYWI+OjVoHThtv",
  "46 35 6jmjWoELvnALE7tPrai5T+R4wHG+mV5jIAzhWFW9j1oHbCBv",
  "46 36 ze2OWj9Hs3BkV7lPjh66T2HWxHEAW2BjYNnYWAjjjVrwX5Bu",
  "46 38 piaOWj9gsnCBb7lPjw+6Tx5kxHEdcmBj/YjZWCPwjVo0go1u",
  "46 45 vlmRWs8prHBNnrhPRSu6T/gsxHFiZGBjoxXcWBQtjVoHbCBv",
  "46 18 FjOQWjIBt3AZd7lPGXe5TxrywnEe0l9jJG/ZWPOwjFoVna5v",
  "46 17 GVmOWsbnsnCBb7lPjw+6T/gsxHFiZGBj3nrZWHqTjVoeKh5v",
  "46 15 vxqOWsbnsnCBb7lPjw+6T/gsxHFiZGBjWN3YWIfwjVqI+JFu",
  "46 19 kSyOWsbnsnCBb7lPjw+6T/gsxHFiZGBjtEbZWDSOjVoeKh5v",
  "46 39 kSyOWsbnsnCBb7lPjw+6T/gsxHFiZGBjtEbZWDSOjVrNKh5v",
  "46 30 C82OWsbnsnCBb7lPjw+6T/gsxHFiZGBj2gDZWNa9jFoVna5v",
  "46 14 ZDqOWsbnsnCBb7lPjw+6T/gsxHFiZGBj5IHZWGbGjVr0iJRu",
  "46 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "46 8 tnGPWsbnsnBUDrpPCP+5T/gsxHFiZGBjKrzbWIC9jVo0go1u",
  "46 7 cz2PWsbnsnABqLlPcFW6T/gsxHFiZGBjJjDZWItXjlo0go1u",
  "46 8 BG6PWsbnsnDnkrlPRh+6T/gsxHFiZGBj98LYWDXXjVo0go1u",
  "46 7 wTOOWsbnsnC0sblPQ0a6T/gsxHFiZGBjNI/YWG1Yjlo0go1u",
  "46 43 80SQWumQtXDx3blP+Hy6Tyz2w3HG0ltjrEjYWGaCjVo0go1u",
  "46 10 EuWPWtNGtnDp2blPqHC6TyOAwXGiYmFjqVzYWGbWjVoHThtv",
  "46 37 XoKOWsbnsnB1ZrlPZRy6Tx5kxHFiZGBjdYXZWJHojVo0go1u",
  "46 8 MqWNWsbnsnC2A7pP8f65T/gsxHFiZGBjDjDZWIe1jVo0go1u",
  "46 13 viSOWsbnsnCBb7lPjw+6TwAAAAAAAAAAt4rZWIAIjlo0go1u",
  "46 16 MkO3Rt+KiD76LC1D/2ctQwAAAAAAAAAACSaHXzshtUYN9Y9F",
  "46 26 Lr6OWo8CtXATNbpPS8+5T4PYw3EmYGFjzybZWG/rjVo0go1u",
  "46 9 piaOWgAAAACDMLlPQwa6TwAAAAAAAAAAAAAAAKAijloAAAAA",
  "46 48 plC2cSZeMke87n10AdF+dFjv8kUijMNKMFEjWyRKtXEdKoxy",
  "25 24 AAAAAK0wsXC1aL5PFdO8TwAAAAAAAAAAAAAAAAAAAAATbxpv",
  "25 29 dlCdWnf6pnBTMbhPOr3CT5WRzXHf0mBjUfLkWEXyjloEHotu",
  "25 1 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAAyIYtu",
  "25 23 AAAAAMxdsHCQnrdPgq6/TwAAAAAAAAAAAAAAAAAAAAATbxpv",
  "25 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "25 3 AAAAAAAAAAA62rxPN4e/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 40 AAAAAOy/q3D2wrhPoHS/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 44 AAAAAAAAAADwIsBPnsbATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 42 AAAAAAAAAABMisFPSP3BTwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 36 AAAAALJDrXCk+7hPW7m/TwAAAAAAAAAAAAAAAAAAAAB0U5Nu",
  "25 34 AAAAALpcsXB7gblPRSu+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 11 AAAAAKouvnDKkL9PggS9TwAAAAAAAAAAAAAAAAAAAABuBxxv",
  "25 35 AAAAAOdHv3CNEb9PraG+TwAAAAB6hjhJAAAAAAAAAADJZiVv",
  "25 36 AAAAAHKRrXBq1rhPaw6/TwAAAAAAAAAAAAAAAAAAAACy6otu",
  "25 38 AAAAAE/5q3BiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 45 AAAAAB4ao3Dg67NP4BDATwAAAAAAAAAAAAAAAAAAAADJZiVv",
  "25 18 AAAAADIBt3AZd7lPGXe5TwAAAAAAAAAAAAAAAAAAAACcCbdv",
  "25 17 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAA2sCFv",
  "25 15 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAA0go1u",
  "25 19 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAA2sCFv",
  "25 39 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAACSsSFv",
  "25 30 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAACcCbdv",
  "25 14 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAABpfpFu",
  "25 50 AAAAAMFmnUx4LZ9GeC2fRgAAAAAAAAAAAAAAAAAAAACDBVFQ",
  "25 8 AAAAAPgLrXD4Vb1PWH69TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 7 AAAAAPgLrXBCW7tPAaPBTwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 8 AAAAAPgLrXD/MLpPcmC/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 7 AAAAAPgLrXAIYrtPNkfBTwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 43 AAAAAAxmtHBlwbxPdVPDTwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 10 AAAAACdatHCk4LxPi4zATwAAAAAAAAAAAAAAAAAAAABuBxxv",
  "25 37 AAAAAPgLrXAyArlPVWG/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 8 AAAAAPgLrXDwDr1PnAu+TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 13 AAAAAPgLrXBiNblPKqe/TwAAAAAAAAAAAAAAAAAAAAAEHotu",
  "25 16 AAAAABGvgj5moi9Dzy8yQwAAAAAAAAAAAAAAAAAAAADdkI1F",
  "25 26 AAAAAJhtsXBrh79PxDu9TwAAAABJygFHAAAAAAAAAAAEHotu",
  "25 9 AAAAAAAAAAALZLdPlRbATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "25 48 AAAAAJnELUfgCIF0+OKGdAAAAAAAAAAAAAAAAAAAAAAO8JFy",
  "24 4 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 29 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "24 20 Tz2MWhl4uHAZ2rlPqmW6T9R4t3E+yl9jZuLaWAtRjloTbxpv",
  "24 1 ADiSWr2is3DmGrpP08fAT5WRzXHf0mBjZvTXWPinjVoTbxpv",
  "24 23 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "24 3 AAAAAAAAAAB6CLBPjDvAT5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "24 40 vtqUWlVLtXBCcsJP0cbCT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 44 AAAAAAAAAADoOrBPA4LBT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "24 42 AAAAAAAAAAAbd75PTQrCT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "24 36 QRKxPr2is3DmGrpP08fAT5WRzXHf0mBjIF/EWM+vnloGw4lc",
  "24 34 0RKSWqERtXBM+rlPvhu/T5WRzXG5ZWBjeErYWIbxjVoTbxpv",
  "24 11 AHmPWgdfwnCn/r1PKbS9T8byx3HUbFhjeErYWIbxjVoTbxpv",
  "24 35 lSmiWiUHw3A8KL1P2BDAT00exXFz6F1jinbhWNJ4j1oTbxpv",
  "24 36 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 38 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 45 ZP6WWrvgpnCTbrJPLTrBT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 18 hvGNWjIBt3AZd7lPGXe5TxrywnEe0l9jeErYWIbxjVoTbxpv",
  "24 17 VGwWcL2is3DmGrpP08fAT5WRzXHf0mBj7nLmWBqdmlqDBVFQ",
  "24 15 ubYScL2is3DmGrpP08fAT5WRzXHf0mBjWaHfWA+wn1qDBVFQ",
  "24 19 Mgu1bb2is3DmGrpP08fAT5WRzXHf0mBjZVnIWDFNqFqDBVFQ",
  "24 39 7YySWr2is3DmGrpP08fAT5WRzXHf0mBjZVnIWDFNqFqcCbdv",
  "24 30 di6aWr2is3DmGrpP08fAT5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "24 14 7kGcWmAnrHCoM7lP3fC+T5WRzXHf0mBjh7bkWMJJkFoEHotu",
  "24 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "24 8 tjaWWr2is3Bw1bxPWCO1T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 7 4JOSWr2is3AZrrZPMZ/CT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 8 AAiSWr2is3BtGqdP513IT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 7 VB6TWr2is3DDxLhPvwq8T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 43 CkiTWo+LuHC6mbxPZO/CTzY1znEvZFhjeErYWIbxjVoTbxpv",
  "24 10 mmSSWuUMuHADDrxPaorGT/xTv3E55mJjeErYWIbxjVoTbxpv",
  "24 37 AA6TWr2is3DmGrpP08fAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 8 BtWVWr2is3Bff7hP0Sa2T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "24 13 fnYHTb2is3DmGrpP08fATwAAAAAAAAAAeErYWIbxjVoTbxpv",
  "24 16 rgUEUtZFiT7TkB1DxjE4QwAAAAAAAAAAiq2GX8adtUbs4RxG",
  "24 26 4DeRWuT3tnBROMNPTkq8T3O5zHEhpWJjeErYWIbxjVoTbxpv",
  "24 9 AA6TWgAAAACK/7ZPJGe7TwAAAAAAAAAAAAAAAIbxjVoAAAAA",
  "24 48 Sjm1cQ/0K0fwvmp0Gw5+dCnW+0Xo78FKruYiW6kYtXECSEZy",
  "4 29 3oGqWloCpnCLv7hPtuHBT7UXyXHlumBjsbfjWDFRjloEHotu",
  "4 1 JySPWmiOx3DBObNP4HX5T7T0t3HE/ltjOmDWWHcIjlqKIaFv",
  "4 23 +ZX2aaELq3C8LM9P7o15T7Mg2HFt22NjqmhbPXYipVxwmFBE",
  "4 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "4 3 AAAAAAAAAAAZg3JP/Az4T7T0t3HE/ltjAAAAAAAAAAAAAAAA",
  "4 40 KAmeWjO3zHDsRZlPuLz4T7T0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 44 AAAAAAAAAAAkRnJPJwMDULT0t3EAAAAAAAAAAAAAAAAAAAAA",
  "4 42 AAAAAAAAAAAuDYdP59z7T7T0t3EAAAAAAAAAAAAAAAAAAAAA",
  "4 36 CKuIWSezsHAWeaxP02hDUKYIjnFp5WFjV4GJV6K7l1tOJoBu",
  "4 34 B1KXWksZv3AJt7ZPHsTtT7T0t3GgAl5jeErYWIbxjVrMcRpv",
  "4 11 pRSfWlavoXCF635P1gbtTwxUx3GllGxjeErYWIbxjVoTbxpv",
  "4 35 BD2oWnRzs3DQNJhPMW/qTy/6ynEtWmFjinbhWNJ4j1oTbxpv",
  "4 36 RgHoWTRLunCJQ8xPBvkIURIv4XHi119jkFNFWDAEpFpFloZv",
  "4 38 +H2SWgscxXDBObNP4HX5TzYds3E/IF1jeErYWIbxjVrMcRpv",
  "4 45 7cCeWnaOznBaSqxPpYj8T7T0t3HE/ltjeErYWIbxjVoTbxpv",
  "4 18 hvGNWjIBt3AZd7lPGXe5TxrywnEe0l9jeErYWIbxjVpabBpv",
  "4 17 8MwfcGiOx3DBObNP4HX5T7T0t3HE/ltj95PDWF9ZjFqDBVFQ",
  "4 15 V0MXcGiOx3DBObNP4HX5T7T0t3HE/ltj7mLeWFnNaVqDBVFQ",
  "4 19 o9LHbWiOx3DBObNP4HX5T7T0t3HE/ltjcqfMWCrDg1qDBVFQ",
  "4 39 +Eg2W2iOx3DBObNP4HX5T7T0t3HE/ltjcqfMWCrDg1r9k/dw",
  "4 30 zDX0aWiOx3DBObNP4HX5T7T0t3HE/ltjqmhbPXYipVxwmFBE",
  "4 14 RV62WjJopHBZ97hPMx/DT1Or2nHFHGJjMv7qWFUpilrSLpJu",
  "4 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "4 8 Af6VWmiOx3Ax97NPe+2cT7T0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 7 8/KXWmiOx3AC16xP8hwHULT0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 8 PX+MWmiOx3B0gMZPBFADULT0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 7 Qf+SWmiOx3DZCrxPpDrlT7T0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 43 3RmdWtPTuHCZsbtPjhYDUIOEz3EjQHBjeErYWIbxjVrMcRpv",
  "4 10 gcicWusdt3B/aZtPOFTmT2DcvnEcRVdjeErYWIbxjVoTbxpv",
  "4 37 9ECPWmiOx3Dy4q5Pt8b/TzYds3HE/ltjeErYWIbxjVrMcRpv",
  "4 8 BKqWWmiOx3DDuqxPGtCpT7T0t3HE/ltjeErYWIbxjVrMcRpv",
  "4 13 K8oNTWiOx3DBObNP4HX5TwAAAAAAAAAAeErYWIbxjVrMcRpv",
  "4 16 9wsHUoExnT4elzpDYiJlQwAAAAAAAAAAiq2GX8adtUal5BxG",
  "4 26 r4adWiUIx3D3KYNPzeLUT8H4wnEui1ljeErYWIbxjVrMcRpv",
  "4 9 +H2SWgAAAAA3+4ZP3jGqTwAAAAAAAAAAAAAAAIbxjVoAAAAA",
  "4 48 U4e6ccHkQEdf7Ip0VISMdMLG2EWGCNBKruYiW6kYtXHERkZy",
  "29 20 dlCdWnf6pnBTMbhPOr3CT5WRzXHf0mBjUfLkWEXyjloEHotu",
  "29 1 dlCdWnf6pnBTMbhPOr3CT5WRzXHf0mBjUfLkWEXyjloEHotu",
  "29 23 zsyVWju0rHAT07VPAMbCT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "29 3 AAAAAAAAAADR9L1PrJHCT5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "29 40 nhGUWviRpXCkxbZPV4PBT5WRzXHf0mBjyYTcWGdhj1oEHotu",
  "29 44 AAAAAAAAAACGlsNPBO3DT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "29 42 AAAAAAAAAACqpsZPdqfGT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "29 36 CyOjWq7QpnDx+rdP0rbCT5WRzXHf0mBjZSTnWKxFjVqq/o9u",
  "29 34 HraZWgEUrXDwtLhPMYvAT5WRzXG5ZWBjn3PiWLgtj1oEHotu",
  "29 11 m6aZWkmMxHDZy8JPmbG+T8byx3HUbFhjR67YWANoh1puBxxv",
  "29 35 yAyiWl9PwnBjQcFP/kXBT00exXFz6F1j6zDbWKG5lFrJZiVv",
  "29 36 M8CeWtQkp3C0L7hPt4nCT5WRzXHf0mBjIN/kWDSjjloEHotu",
  "29 38 dlCdWuiApnBTMbhPOr3CT5WRzXHf0mBjt2rlWEXyjloEHotu",
  "29 45 gg+xWiMsnnDJ9LBP0ArDT5WRzXHf0mBj7cfxWKidhVrJZiVv",
  "29 18 kNeVWjIBt3AZd7lPGXe5TxrywnEe0l9jqvHnWJE/gVqcCbdv",
  "29 17 UvqhWnf6pnBTMbhPOr3CT5WRzXHf0mBjoHbsWPOEhFqNuCdv",
  "29 15 cfKcWnf6pnBTMbhPOr3CT5WRzXHf0mBjBRnhWJ38jloEHotu",
  "29 19 hCehWnf6pnBTMbhPOr3CT5WRzXHf0mBj5JDsWBilg1qNuCdv",
  "29 39 hCehWnf6pnBTMbhPOr3CT5WRzXHf0mBj5JDsWBilg1pGuydv",
  "29 30 rICcWnf6pnBTMbhPOr3CT5WRzXHf0mBjKPfiWJE/gVqcCbdv",
  "29 14 sT2iWnf6pnBTMbhPOr3CT5WRzXHf0mBjRC/pWPHDilo48ZBu",
  "29 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "29 8 U3KeWnf6pnCOy79Pb0i/T5WRzXHf0mBj+RLsWF24iloEHotu",
  "29 7 NHGcWnf6pnB8JbxPKe7FT5WRzXHf0mBjhePeWP20lloEHotu",
  "29 8 5RmbWnf6pnD0sLlPnVnCT5WRzXHf0mBjpSvZWLiQjFoEHotu",
  "29 7 oSWeWnf6pnA36LtPJgbFT5WRzXHf0mBjjfzYWPBhlVoEHotu",
  "29 43 KhymWjdisXBpUb5PF03ITzY1znEvZFhjAnHWWOb5iVoEHotu",
  "29 10 EQyhWlNBtHBRLr5PQAvFT/xTv3E55mJjyd3ZWCeDjVpuBxxv",
  "29 37 APqdWnf6pnCXC7hPm53CT5WRzXHf0mBjnk7kWDdRjloEHotu",
  "29 8 +sKcWnf6pnCzfr9PEUHAT5WRzXHf0mBjbp3cWMioiVoEHotu",
  "29 13 sXKdWnf6pnBTMbhPOr3CTwAAAAAAAAAAUfLkWMIGkFoEHotu",
  "29 16 PIPCRpCdfD6MvzBDx9A0QwAAAAAAAAAAto6HXwXbqUbdkI1F",
  "29 26 S7OWWgZXrHAuPcNPLQy+T3O5zHEhpWJjIpXfWLtEjloEHotu",
  "29 9 dlCdWgAAAAB2tbRPbWbCTwAAAAAAAAAAAAAAAG7cj1oAAAAA",
  "29 48 7DfAcYKIKkdoaoR0NziNdCnW+0Xo78FKTY8mW1ZYuHEO8JFy",
  "20 1 9kCWWl9MrXBv+LhPmVi+TzmY03G67WBjELPhWJisjloyIYtu",
  "20 23 QZOTWjqVsnC+3bZP4GK/T7UXyXHlumBjeErYWIbxjVoTbxpv",
  "20 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "20 3 AAAAAAAAAADKNbxPp0m+TzmY03G67WBjAAAAAAAAAAAAAAAA",
  "20 40 bAiOWs+OrHBNEbhPd4u8TzmY03G67WBjVpLaWFM6jloEHotu",
  "20 44 AAAAAAAAAAD0d79POV6/TzmY03EAAAAAAAAAAAAAAAAAAAAA",
  "20 42 AAAAAAAAAAA+e8BP2zDATzmY03EAAAAAAAAAAAAAAAAAAAAA",
  "20 36 mcWXWuRksHCm4rlPoxe+T1LPzHGky15jwevaWAaSjlq+9Z1u",
  "20 34 vUCUWtLpsXAeMLlPd/q8TzmY03H0e2BjdOTfWE/GjloEHotu",
  "20 11 HEWOWnqNvXAarr5Pb9u8T/byznEv3lZjoeXXWKPHilpuBxxv",
  "20 35 FW2hWsdfv3BgJr5PbFC9Tz2VyHFIhF1jedPdWKtdklrJZiVv",
  "20 36 YDeWWoz9r3Cf9LhPDsG8T5TfxHFqKWBjPszbWEuVjVofbJFu",
  "20 38 PUiWWvQirXBv+LhPmVi+Tzyz0XEeA2FjuGPiWJGtjloEHotu",
  "20 45 d5WkWiuCo3Byb7RPtMa+TzmY03G67WBj++vrWFfmh1rJZiVv",
  "20 18 hzByRsFmnUx4LZ9GeC2fRnKlA2ik0XtV6UHhWGSXf1qcCbdv",
  "20 17 17iUWl9MrXBv+LhPmVi+TzmY03G67WBjYCngWNsQilo2sCFv",
  "20 15 vFSUWl9MrXBv+LhPmVi+TzmY03G67WBjQ47bWOCCjlo0go1u",
  "20 19 ncWVWl9MrXBv+LhPmVi+TzmY03G67WBjxafgWOyPiVo2sCFv",
  "20 39 ncWVWl9MrXBv+LhPmVi+TzmY03G67WBjxafgWOyPiVqSsSFv",
  "20 30 UfmQWl9MrXBv+LhPmVi+TzmY03G67WBjeErYWIbxjVoTbxpv",
  "20 14 KrSRWm/CsnDkSLlPtFe7T2+dynFRNWBjZl/cWC1ijVpQj5Zu",
  "20 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "20 8 +CeVWl9MrXCgirxP25C9TzmY03G67WBjOaLkWNbLjFoEHotu",
  "20 7 AFmRWl9MrXC6QrtPn7jATzmY03G67WBj/OzeWEqXk1oEHotu",
  "20 8 OoOWWl9MrXBabblPsqi+TzmY03G67WBjFuLYWGB/jVoEHotu",
  "20 7 FxSXWl9MrXCn17pPmCfATzmY03G67WBjh9bZWCODkloEHotu",
  "20 43 VWOZWlmss3BPL7xPjAbDT3KK1nG53FZjBCrYWBQNi1oEHotu",
  "20 10 FS2WWuL3tHByCbxPlR+/T+uCwnFLqWNjLFTaWEuAjlpuBxxv",
  "20 37 2YWWWl9MrXBr3rhPi12+Tzyz0XG67WBjI+zgWNNLjloEHotu",
  "20 8 JDuWWl9MrXD/h7xPSSi+TzmY03G67WBj6kvbWIIujFoEHotu",
  "20 13 tXWWWl9MrXBv+LhPmVi+TwAAAAAAAAAAo8DhWKXmjloEHotu",
  "20 16 v0m9Rnjvgj7Aoy5Du2MxQwAAAAAAAAAAKEWHX8LBrEbdkI1F",
  "20 26 U/CQWvHAsXAGn75PFvC6T9yn03EIJGNjKL3cWI6+jloEHotu",
  "20 9 PUiWWgAAAAAtOrdPmA6/TwAAAAAAAAAAAAAAAD6zjloAAAAA",
  "20 48 Fhi4cSYULkcz+IB08BmGdLZN+kWWVsFK15wkW3TGtnEO8JFy",
  "1 28 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "1 3 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "1 40 rFOTWuYDrHAXHrhP02W9T5WRzXHf0mBjCPHbWOVajloyIYtu",
  "1 44 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "1 42 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "1 36 Fw2cWqL/rHBe6bhPZXK+T5WRzXHf0mBjpp3eWFFkjVrsU5Nu",
  "1 34 L7eVWhrqsHDlnblPbxO9T5WRzXG5ZWBj8JrfWESUjloyIYtu",
  "1 11 NIqcWsGRvXDKLr9PUT+7T8byx3HUbFhjyhnZWBLiiVo8BRxv",
  "1 35 O+ujWk8iv3C/3L5PdYC9T00exXFz6F1jv7HdWLGBklqvVyVv",
  "1 36 3feXWgl9rXDy5LhPv2W+T5WRzXHf0mBjYvvdWFS6jVrA7Ytu",
  "1 38 7IiYWjo3q3C1ULlPbmS+T5WRzXHf0mBjM9jhWMJZjloyIYtu",
  "1 45 D7erWuX7onAWI7RPyqm+T5WRzXHf0mBjz/nsWAWMh1qvVyVv",
  "1 18 XFWWWjIBt3AZd7lPGXe5TxrywnEe0l9j60zjWHZogVoi9LZv",
  "1 17 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "1 15 ybuWWmmarHC1ULlPbmS+T5WRzXHf0mBjtP7cWExJjlo0go1u",
  "1 19 wfeYWmmarHC1ULlPbmS+T5WRzXHf0mBj5E7gWGc6iVo2sCFv",
  "1 39 wfeYWmmarHC1ULlPbmS+T5WRzXHf0mBj5E7gWGc6iVqSsSFv",
  "1 30 DaaYWmmarHC1ULlPbmS+T5WRzXHf0mBjqzneWMRfgVoN97Zv",
  "1 14 H02aWmmarHC1ULlPbmS+T5WRzXHf0mBjYcLhWKk6jFppfpFu",
  "1 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "1 8 XkibWmmarHBbT71PD6q+T5WRzXHf0mBjQ/jmWG4hjFoyIYtu",
  "1 7 2CSYWmmarHAITrtP1G7AT5WRzXHf0mBjUtreWG41k1oyIYtu",
  "1 8 mOSXWmmarHAWILpPer6+T5WRzXHf0mBjvBDaWG76jFoyIYtu",
  "1 7 xHOZWmmarHCISrtPryvAT5WRzXHf0mBj2ufYWIB1kloyIYtu",
  "1 43 l5ShWhK4snDuqrxP9S3CTzY1znEvZFhjSgnXWKl9iloyIYtu",
  "1 10 PtKdWm8itXCJj7xPmD3AT/xTv3E55mJjMQLZWGOHjVo8BRxv",
  "1 37 OrKYWmmarHCZE7lPkWK+T5WRzXHf0mBjLbzgWIH6jVoyIYtu",
  "1 8 J8qZWmmarHA6I71Ph4a+T5WRzXHf0mBjjybcWBDLi1oyIYtu",
  "1 13 WbmYWmmarHC1ULlPbmS+TwAAAAAAAAAAEF3hWAwsj1oyIYtu",
  "1 16 Qo+/RoI9gj7esy9Dk7UxQwAAAAAAAAAAznOIX9pJrkYLlI1F",
  "1 26 VhiVWm2PsXDhcL9PNZ67T3O5zHEhpWJjnSreWN42jloyIYtu",
  "1 9 7IiYWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAP92j1oAAAAA",
  "1 48 VUq/cZkRLke7vYF0D5qHdCnW+0Xo78FKulQlW/cvt3Fn4JFy",
  "23 28 cB+EWiHMs3BlabhPXLm4T2oPynGY4F9jwLHUWCS4jFoTbxpv",
  "23 3 AAAAAAAAAAAUwrxPNlq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "23 40 oOOSWjccsHAGzLhPH3q/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 44 AAAAAAAAAABb9r9PtYy+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "23 42 AAAAAAAAAABUi8FPhxLAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "23 36 NrucWrVzrnBDx7hPpk2+T5WRzXHf0mBjbQnhWCTjiVoTbxpv",
  "23 34 BYOSWreds3Bh3rdPDxa9T5WRzXG5ZWBjeErYWIbxjVoTbxpv",
  "23 11 iNmNWpRmwHDs+r5PlN69T8byx3HUbFhjeErYWIbxjVoTbxpv",
  "23 35 sciiWs2WwHCjur5Ptlu9T00exXFz6F1jinbhWNJ4j1oTbxpv",
  "23 36 dKOYWrZ/rXDy5LhPv2W+T5WRzXHf0mBjMg3dWBwqjVqy6otu",
  "23 38 CcqTWs+isHCBnrdPKna+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 45 gJ2XWmNwpHD6ALRPC4W+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 18 hvGNWjIBt3AZd7lPGXe5TxrywnEe0l9jeErYWIbxjVoTbxpv",
  "23 17 8FKcWhFGr3CBnrdPKna+T5WRzXHf0mBjjozaWG0BiFo2sCFv",
  "23 15 llaaWhFGr3CBnrdPKna+T5WRzXHf0mBjEo3aWEudjFo0go1u",
  "23 19 cH2dWhFGr3CBnrdPKna+T5WRzXHf0mBj6kbdWJFsiFo2sCFv",
  "23 39 cH2dWhFGr3CBnrdPKna+T5WRzXHf0mBj6kbdWJFsiFrZriFv",
  "23 30 0RSaWhFGr3CBnrdPKna+T5WRzXHf0mBjPQjcWGTBi1oEHotu",
  "23 14 qpubWhFGr3CBnrdPKna+T5WRzXHf0mBjcJ7ZWOpOhVrambFv",
  "23 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "23 8 syuUWhFGr3DFfr5PdKPAT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 7 dweUWhFGr3DJRrtPW46/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 8 WIaUWhFGr3CoyrpP6hq/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 7 7quTWhFGr3BxRrtPv8u/T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 43 M22QWqzQtHCnhbpPhPvCTzY1znEvZFhjeErYWIbxjVoTbxpv",
  "23 10 9YGRWjT9tnCsIbxPLqm+T/xTv3E55mJjeErYWIbxjVoTbxpv",
  "23 37 sL6TWhFGr3Aa3bdPk3O+T5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 8 MJeUWhFGr3B3BL1P6J3BT5WRzXHf0mBjeErYWIbxjVoTbxpv",
  "23 13 wCyTWhFGr3CBnrdPKna+TwAAAAAAAAAAeErYWIbxjVoTbxpv",
  "23 16 wdS6RirphD4dtzBDGLcxQwAAAAAAAAAAiq2GX8adtUbs4RxG",
  "23 26 9j+QWl6Ks3A9bL9PZWC7T3O5zHEhpWJjeErYWIbxjVoTbxpv",
  "23 9 CcqTWgAAAABuDrlPg2a+TwAAAAAAAAAAAAAAAIbxjVoAAAAA",
  "23 48 nDKyccjILEcipYN0o+SEdCnW+0Xo78FKruYiW6kYtXECSEZy",
  "28 3 AAAAAAAAAADfwbdP+/+5T8rUu3Gkw19jAAAAAAAAAAAAAAAA",
  "28 40 eN6dWgrQtnBzU7hPDjy6T8rUu3Gkw19jaB/bWKKRkVoTbxpv",
  "28 44 AAAAAAAAAAD1KLdPLUy7T8rUu3EAAAAAAAAAAAAAAAAAAAAA",
  "28 42 AAAAAAAAAAC7XblPQCm7T8rUu3EAAAAAAAAAAAAAAAAAAAAA",
  "28 36 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "28 34 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "28 11 qneuWp7yrnAdNLlPypq2T2CHu3GQOmJjm/LUWEPWjloTbxpv",
  "28 35 65qnWkM2unDNhLpP1jS6T8rUu3Gkw19jfMLjWEoQkVoTbxpv",
  "28 38 nMOXWgyrvHDNhLpP1jS6T2HRvXGEtV9jGqDcWOgqj1oTbxpv",
  "28 45 D+alWsoxxXByCbhP21a6T8rUu3Gkw19jgjLSWOT2jloTbxpv",
  "28 18 SUiaWjIBt3AZd7lPGXe5TxrywnEe0l9jwsDiWEq9j1oTbxpv",
  "28 17 CvaiWkM2unDNhLpP1jS6T8rUu3Gkw19jg0jmWNLikFoTbxpv",
  "28 15 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "28 19 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1oTbxpv",
  "28 39 nMOXWkM2unDNhLpP1jS6T8rUu3Gkw19jMOPbWOgqj1rMcRpv",
  "28 30 L5XvWkM2unDNhLpP1jS6T8rUu3Gkw19jbBeCWedwoVlqcslw",
  "28 14 Rx6tWngNpnDkW7hP4DDDTwCYx3Hfu2BjZJjnWATxjloEHotu",
  "28 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "28 8 JGiZWkM2unBnJLlPEiKzT8rUu3Gkw19jeUHgWDegjFoTbxpv",
  "28 7 qYahWkM2unBj3LhPGle6T8rUu3Gkw19j4VnbWJNgi1oTbxpv",
  "28 8 jQqaWkM2unB6LrlPNoK5T8rUu3Gkw19jKmrdWGpbkFoTbxpv",
  "28 7 M+uTWkM2unDkMrlPHlS5T8rUu3Gkw19j3hLeWKvliVoTbxpv",
  "28 43 a/2gWuoat3C0ZbtPcn62T0seunG49WFj6q3fWEJ0jloTbxpv",
  "28 10 kpeiWtTMtHDGpblPMLC8TxYrv3G2I19jx57aWM5pkFoTbxpv",
  "28 37 wdqVWkM2unBEN7pPSQm6T2HRvXGkw19jidzaWJTQjloTbxpv",
  "28 8 DYeTWkM2unDuDbpP8JGyT8rUu3Gkw19jgoHaWMTbi1oTbxpv",
  "28 13 A8SXWkM2unDNhLpP1jS6TwAAAAAAAAAAMOPbWHWOkVoTbxpv",
  "28 16 f2jERlzZjz4KUixDlnktQwAAAAAAAAAAPM2LX0uAvUbs4RxG",
  "28 26 I02aWvbytXBrQrlPyMm8T/kuu3HEMF9jFgXfWHGdj1oTbxpv",
  "28 9 nMOXWgAAAACYhbZP45a4TwAAAAAAAAAAAAAAAD4pkloAAAAA",
  "28 48 KjnKcVhZPUfuYHx0SXiAdJKk8UUqIMZKVsIqW5fltHECSEZy",
  "3 34 AAAAAAAAAADVUbtP2SO9T5WRzXG5ZWBjAAAAAAAAAAAAAAAA",
  "3 11 AAAAAAAAAADqF75Pj+e8T8byx3HUbFhjAAAAAAAAAAAAAAAA",
  "3 35 AAAAAAAAAADRGbxPmku9T00exXFz6F1jAAAAAAAAAAAAAAAA",
  "3 36 AAAAAAAAAACQWLxPUG2+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 38 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 45 D8irWuX7onAWI7RPyqm+T5WRzXHf0mBjEw7tWCyJh1rJZiVv",
  "3 18 AAAAAAAAAAAZd7lPGXe5TxrywnEe0l9jAAAAAAAAAAAAAAAA",
  "3 17 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 15 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 19 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 39 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 30 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 14 AAAAAAAAAADILrxP0Hq+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2ik0XtVAAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAACt571PiLu+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 7 AAAAAAAAAADGE75P5gjBT5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAACM/L1Pl969T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 7 AAAAAAAAAAAczL1PpM7AT5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 43 AAAAAAAAAADg/rxPsjq/TzY1znEvZFhjAAAAAAAAAAAAAAAA",
  "3 10 AAAAAAAAAABchrxPkrLAT/xTv3E55mJjAAAAAAAAAAAAAAAA",
  "3 37 AAAAAAAAAACHRrxPnnK+T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 8 AAAAAAAAAAC9rrxP7vy9T5WRzXHf0mBjAAAAAAAAAAAAAAAA",
  "3 13 AAAAAAAAAADILrxP0Hq+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 16 AAAAAAAAAADKaTNDuKwyQwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 26 AAAAAAAAAAAIT8FP/ru7T3O5zHEhpWJjAAAAAAAAAAAf4jVg",
  "3 9 AAAAAAAAAABFBr1P4mS+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "3 48 AAAAAAAAAAAo6YF0sk6IdCnW+0Xo78FKAAAAAAAAAAAAAAAA",
  "40 34 N16RWh+EsHBlZbhPMA28T5WRzXG5ZWBjRq7aWG+ojloEHotu",
  "40 11 RN6UWh2Kv3BUkb9Pe/e6T8byx3HUbFhjYQnbWNmJjVpuBxxv",
  "40 35 zt2jWhe8u3Blq7xPrYe9T00exXFz6F1jQJfUWJqflFrJZiVv",
  "40 36 o8OTWmJNrXCtTLhPlea9T5WRzXHf0mBjW7faWNKDjVqy6otu",
  "40 38 bFeTWoNgqnAXHrhP02W9T5WRzXHf0mBjHvjbWExbjloEHotu",
  "40 45 D8irWuX7onAWI7RPyqm+T5WRzXHf0mBjEw7tWCyJh1rJZiVv",
  "40 18 8qaeWjIBt3AZd7lPGXe5TxrywnEe0l9jAw7hWLVZglqcCbdv",
  "40 17 8AKYWuYDrHAXHrhP02W9T5WRzXHf0mBjPJrgWDAeilo2sCFv",
  "40 15 NEuTWuYDrHAXHrhP02W9T5WRzXHf0mBjAqXbWD4yjlo0go1u",
  "40 19 rqWWWuYDrHAXHrhP02W9T5WRzXHf0mBjRSXfWP23iVo2sCFv",
  "40 39 rqWWWuYDrHAXHrhP02W9T5WRzXHf0mBjRSXfWP23iVqSsSFv",
  "40 30 LzegWuYDrHAXHrhP02W9T5WRzXHf0mBjvMLgWLVZglqcCbdv",
  "40 14 nOqVWuYDrHAXHrhP02W9T5WRzXHf0mBj1dPeWDhrjFppfpFu",
  "40 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "40 8 8KyVWuYDrHBJnb1PRnO+T5WRzXHf0mBjgszlWKUYj1oEHotu",
  "40 7 3lyWWuYDrHB94rpP6ULAT5WRzXHf0mBjoGHeWBuPj1oEHotu",
  "40 8 xFuVWuYDrHA0PbpPicW9T5WRzXHf0mBjSCvdWDjrkloEHotu",
  "40 7 qdeUWuYDrHA15bpPFvu/T5WRzXHf0mBjnx/RWGYPj1oEHotu",
  "40 43 eACVWpSqsnBUebtPLJnBTzY1znEvZFhja7LRWOQwi1oEHotu",
  "40 10 G6WVWkUztnAHxbxPKQ3BT/xTv3E55mJj2RrXWPTRjlpuBxxv",
  "40 37 Op+TWuYDrHAmObhP56q9T5WRzXHf0mBjAeDbWBndjVoEHotu",
  "40 8 R5uUWuYDrHBJJb1PfWW/T5WRzXHf0mBjyr3hWDTSkFoEHotu",
  "40 13 mGCTWuYDrHAXHrhP02W9TwAAAAAAAAAAwvXbWH3AjloEHotu",
  "40 16 1N68Rv+mgT5Yty9DJ+IwQwAAAAAAAAAAWo6LX0ntr0bdkI1F",
  "40 26 RtqUWsvFsHBpGb9PGWi8T3O5zHEhpWJjNDLhWEtXkFoEHotu",
  "40 9 bFeTWgAAAAAG9LdP3eq+TwAAAAAAAAAAAAAAAKQljloAAAAA",
  "40 48 Ns62cYebLUeZPIJ0Rj6IdCnW+0Xo78FKspscW/RJtHEO8JFy",
  "44 34 AAAAAAAAAAByhb1PMhK+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 11 AAAAAAAAAABD47xPdBW6T8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "44 35 AAAAAAAAAADngLtPzJe+T00exXEAAAAAAAAAAAAAAAAAAAAA",
  "44 36 AAAAAAAAAAAber9PkjC/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 38 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 45 D8irWuX7onAWI7RPyqm+T5WRzXHf0mBjEw7tWCyJh1rJZiVv",
  "44 18 AAAAAAAAAAAZd7lPGXe5TxrywnEAAAAAAAAAAAAAAAAAAAAA",
  "44 17 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 15 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 19 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 39 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 30 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 14 AAAAAAAAAAC/Rb9Pxna/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2gAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAAAdOsFP/du/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 7 AAAAAAAAAADecb5PiELDT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAAAM78BPnR+/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 7 AAAAAAAAAACpcsBPh4HBT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 43 AAAAAAAAAABAFr9PWyvCTzY1znEAAAAAAAAAAAAAAAAAAAAA",
  "44 10 AAAAAAAAAAA/gb1PrX7CT/xTv3EAAAAAAAAAAAAAAAAAAAAA",
  "44 37 AAAAAAAAAAB/Y79P1U2/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 8 AAAAAAAAAABsBMBPa3m+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "44 13 AAAAAAAAAAC/Rb9Pxna/TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 16 AAAAAAAAAAAqDDVD+bEzQwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 26 AAAAAAAAAAD9Z8FPlIO6T3O5zHEAAAAAAAAAAAAAAAAAAAAA",
  "44 9 AAAAAAAAAAB8bcBPSvu+TwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "44 48 AAAAAAAAAAD3cn90CnOKdCnW+0UAAAAAAAAAAAAAAAAAAAAA",
  "42 34 AAAAAAAAAADOJb9PVMm+T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 11 AAAAAAAAAADB7LtPWgDET8byx3EAAAAAAAAAAAAAAAAAAAAA",
  "42 35 AAAAAAAAAACttb1P33S+T00exXEAAAAAAAAAAAAAAAAAAAAA",
  "42 36 AAAAAAAAAADEccFPMYbAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 38 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 45 D8irWuX7onAWI7RPyqm+T5WRzXHf0mBjEw7tWCyJh1rJZiVv",
  "42 18 AAAAAAAAAAAZd7lPGXe5TxrywnEAAAAAAAAAAAAAAAAAAAAA",
  "42 17 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 15 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 19 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 39 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 30 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 14 AAAAAAAAAABKYsFPrrHAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 50 AAAAAAAAAAB4LZ9GeC2fRnKlA2gAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAACIYcNPYOXBT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 7 AAAAAAAAAAAAor1PM1S/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAAD8Q8BPUGy/T5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 7 AAAAAAAAAABcf8RPaYXCT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 43 AAAAAAAAAACrnL9PULXBTzY1znEAAAAAAAAAAAAAAAAAAAAA",
  "42 10 AAAAAAAAAACUFr5P/bvAT/xTv3EAAAAAAAAAAAAAAAAAAAAA",
  "42 37 AAAAAAAAAACGa8FPfJnAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 8 AAAAAAAAAAC9psBPOIrAT5WRzXEAAAAAAAAAAAAAAAAAAAAA",
  "42 13 AAAAAAAAAABKYsFPrrHATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 16 AAAAAAAAAACwHzBD4/wxQwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 26 AAAAAAAAAACUM7tPjza7T3O5zHEAAAAAAAAAAAAAAAAAAAAA",
  "42 9 AAAAAAAAAACB4cFPTB7ATwAAAAAAAAAAAAAAAAAAAAAAAAAA",
  "42 48 AAAAAAAAAAAIOYV0IW6IdCnW+0UAAAAAAAAAAAAAAAAAAAAA",
  "36 34 9FqcWnW0q3AWtrdPl0G9T5WRzXG3VGFjFw3gWL+zjFp0U5Nu",
  "36 11 j0yaWhHjvXD8Kb9PuNy7T8byx3HUbFhjTMbaWPlzjVq4pSBv",
  "36 35 dPGbWmmarHC1ULlPbmS+T5WRzXHf0mBjiOTeWP1CjVrJZiVv",
  "36 36 0OCbWt6erXBLsrhPRmy+T5WRzXHf0mBjVwrfWJVDjFo/v5Nu",
  "36 38 JA2cWvQArHBe6bhPZXK+T5WRzXHf0mBjBODeWBtnjVp0U5Nu",
  "36 45 D8irWuX7onAWI7RPyqm+T5WRzXHf0mBjEw7tWCyJh1rJZiVv",
  "36 18 L8ObWuuAq3D6L7RPNR+6T0V7yHGBK2Jj4wHjWN/2gVos1K5v",
  "36 17 D9ubWqL/rHBe6bhPZXK+T5WRzXHf0mBjdjXhWG6RiVo2sCFv",
  "36 15 CvScWqL/rHBe6bhPZXK+T5WRzXHf0mBjYuzfWJqNjFoOGZVu",
  "36 19 8IybWqL/rHBe6bhPZXK+T5WRzXHf0mBjFt7fWNg6iVo2sCFv",
  "36 39 8IybWqL/rHBe6bhPZXK+T5WRzXHf0mBjFt7fWNg6iVrksCFv",
  "36 30 scKbWqL/rHBe6bhPZXK+T5WRzXHf0mBjDKjgWN/2gVos1K5v",
  "36 14 2+ibWqL/rHBe6bhPZXK+T5WRzXHf0mBjqR7gWECli1o1DZlu",
  "36 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "36 8 iSSdWqL/rHBdmr1Pccm+T5WRzXHf0mBjUHXiWFAGjVp0U5Nu",
  "36 7 QP2aWqL/rHCxVbtPLT3AT5WRzXHf0mBjs+zdWJfqkVp0U5Nu",
  "36 8 JI6cWqL/rHBuU7pPYt++T5WRzXHf0mBjFCnbWGtGj1p0U5Nu",
  "36 7 w+KcWqL/rHCMUbtPSB3AT5WRzXHf0mBj2CrYWAFokVp0U5Nu",
  "36 43 KP6eWsa0snBPJLxPCWvCTzY1znEvZFhjnhjWWPlziVp0U5Nu",
  "36 10 DVibWkAbtXBRfLxPzei/T/xTv3E55mJjDyfYWDVBjlq4pSBv",
  "36 37 JeCbWqL/rHBtyrhPTG2+T5WRzXHf0mBjQDneWL8hjVp0U5Nu",
  "36 8 5jebWqL/rHBuGr1PAPC+T5WRzXHf0mBj2gfdWD4fjVp0U5Nu",
  "36 13 b/acWqL/rHBe6bhPZXK+TwAAAAAAAAAAEJreWDsUjFp0U5Nu",
  "36 16 ABvERruigj7p/S9Dxb8xQwAAAAAAAAAAJoyJX8uxrUZMxpVF",
  "36 26 SNaXWqe4sXBkeL9P4pa7T3O5zHEhpWJjiCDbWLQ+kFp0U5Nu",
  "36 9 JA2cWgAAAAD1K7hP3Ha+TwAAAAAAAAAAAAAAAEWhjVoAAAAA",
  "36 48 qk+6cVlyLke3H4J0kWKHdCnW+0Xo78FKMNMkW3QJuHHzMY5y",
  "34 11 EPKZWnITunDGn71PKXC6T8byx3GqCFtjJ+jXWMpHi1puBxxv",
  "34 35 7c6nWpmow3BfHb5PziK8T00exXE5Al5ji7HkWCxpklrJZiVv",
  "34 38 xr6VWjo3q3DlnblPbxO9TwrsynHf0mBjB9TgWAyVjloEHotu",
  "34 45 J8umWrZLqXAVY7VP3Gq9T5WRzXG5ZWBjyGznWP/niFrJZiVv",
  "34 18 NAqVWjIBt3AZd7lPGXe5TxrywnEe0l9jB8/gWPlzhFqcCbdv",
  "34 17 UqOXWhrqsHDlnblPbxO9T5WRzXG5ZWBjJuffWNFJi1o2sCFv",
  "34 15 zFWUWhrqsHDlnblPbxO9T5WRzXG5ZWBjyDvbWCWBjlo0go1u",
  "34 19 itqVWhrqsHDlnblPbxO9T5WRzXG5ZWBjTtXdWBSwilo2sCFv",
  "34 39 itqVWhrqsHDlnblPbxO9T5WRzXG5ZWBjTtXdWBSwilqSsSFv",
  "34 30 WMCXWhrqsHDlnblPbxO9T5WRzXG5ZWBjjLXbWPlzhFqcCbdv",
  "34 14 EIeXWhrqsHDlnblPbxO9T5WRzXG5ZWBjtIXfWAASjVppfpFu",
  "34 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "34 8 tLGYWhrqsHCOEbxPDiG9T5WRzXG5ZWBjkQbjWJe/jFoEHotu",
  "34 7 5TqVWhrqsHDZ0LpP3r2+T5WRzXG5ZWBjs+HdWB+WkVoEHotu",
  "34 8 /j+VWhrqsHAE3LlPj0W9T5WRzXG5ZWBj66raWFuxjVoEHotu",
  "34 7 H5uWWhrqsHATyrpPKHq+T5WRzXG5ZWBjsxTaWLDSkFoEHotu",
  "34 43 GYydWoOwtHAzGLxP9OS/TzY1znFMI1tj583YWF5Ni1oEHotu",
  "34 10 CjiaWjL/tXCVwbtPFoy+T/xTv3EcoGFjLbDZWGRBjlpuBxxv",
  "34 37 6OSVWhrqsHA+YLlPyw69T5WRzXG5ZWBjns/eWGo1jloEHotu",
  "34 8 zWOXWhrqsHCpIrxPKga9T5WRzXG5ZWBjiGzbWONKjFoEHotu",
  "34 13 3sOVWhrqsHDlnblPbxO9TwAAAAAAAAAAOajfWFBAj1oEHotu",
  "34 16 SdO8RjONhj5jvy5D2GIwQwAAAAAAAAAA/A2JX+qJsEbdkI1F",
  "34 26 wDaTWmris3DHwb1PxQ+7T3O5zHHEkWFjrhfdWAiUjloEHotu",
  "34 9 xr6VWgAAAAATErhP/BS9TwAAAAAAAAAAAAAAAEeij1oAAAAA",
  "34 48 lfm8cRFcMUfjRYB02zqFdCnW+0WqXMNKRQglWzh5tnEO8JFy",
  "11 36 CCKYWnhgvnCQJb9PEtC7T8byx3HUbFhjr07ZWCdiilosqRtv",
  "11 38 woucWuZEvXDKLr9PUT+7T8byx3HUbFhjxbLYWEHfiVpuBxxv",
  "11 18 fp+OWjIBt3AZd7lPGXe5TxrywnEe0l9jRF3bWIgVj1oyICZv",
  "11 17 xqiaWsGRvXDKLr9PUT+7T8byx3HUbFhjcknbWOnyilo2sCFv",
  "11 15 /YObWsGRvXDKLr9PUT+7T8byx3HUbFhjbgjZWN0fi1oHThtv",
  "11 19 kJybWsGRvXDKLr9PUT+7T8byx3HUbFhjeB7dWNIzi1o2sCFv",
  "11 39 kJybWsGRvXDKLr9PUT+7T8byx3HUbFhjeB7dWNIzi1o2sCFv",
  "11 30 UOmTWsGRvXDKLr9PUT+7T8byx3HUbFhjVEHfWIgVj1oyICZv",
  "11 14 ppWbWsGRvXDKLr9PUT+7T8byx3HUbFhjCnDaWFlOilqt0B5v",
  "11 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "11 8 WPicWsGRvXC1P71PhqC9T8byx3HUbFhjYQ7bWJqdiVpuBxxv",
  "11 7 Mf+WWsGRvXAlYL9P7dK6T8byx3HUbFhjXI/YWEEWkFpuBxxv",
  "11 8 5WuZWsGRvXD5BMFPze2+T8byx3HUbFhjJ0rbWEIviFpuBxxv",
  "11 7 2DKZWsGRvXB04b5Pm8u6T8byx3HUbFhjDXzaWEy5jlpuBxxv",
  "11 43 iAGYWjUgv3CzO71PCEW7T0F50HHDqlpjTJfdWHeujlpuBxxv",
  "11 10 woucWsGRvXDKLr9PUT+7T8byx3HUbFhjSBrZWEHfiVpuBxxv",
  "11 37 ROmbWsGRvXD2Kb9Pj4S7T8byx3HUbFhjp5XZWBSYiVpuBxxv",
  "11 8 nOiXWsGRvXDYWr1PheK5T8byx3HUbFhjvarWWAhpjVpuBxxv",
  "11 13 I2KdWsGRvXDKLr9PUT+7TwAAAAAAAAAASBrZWAMBiVpuBxxv",
  "11 16 L2TORto0kz4IJTNDxBgyQwAAAAAAAAAAOa2JX+CTvUZHeh5G",
  "11 26 admhWkmnwHAr6LlPzhq9T+Sty3G/+Wdj85rVWGSbjVpuBxxv",
  "11 9 woucWgAAAABPDb9PnaG9TwAAAAAAAAAAAAAAAIlmiFoAAAAA",
  "11 48 hhS4cQnTQEecI4R0/KOFdMYn90UzE89KX84mW247uXFL3k9y",
  "35 36 oaWiWrafv3BT2L5Pz3O9T00exXFz6F1jx9XeWLmRkVqu3iJv",
  "35 38 uu2jWhQvxHC/3L5PdYC9TyDxxXFhgF1jvY/fWAGEklrJZiVv",
  "35 18 9qqhWs9wvXAWiLpPUCC5T/0HwHEUQV9jsQjjWDcbiFrXwBxv",
  "35 17 3YuiWk8iv3C/3L5PdYC9T00exXFz6F1jyT7hWPIHj1o2sCFv",
  "35 15 kwmkWk8iv3C/3L5PdYC9T00exXFz6F1jx+TfWFvMkVoHbCBv",
  "35 19 eeWiWk8iv3C/3L5PdYC9T00exXFz6F1jmSDgWIjOjlo2sCFv",
  "35 39 eeWiWk8iv3C/3L5PdYC9T00exXFz6F1jmSDgWIjOjlo2sCFv",
  "35 30 W3CiWk8iv3C/3L5PdYC9T00exXFz6F1jcsXhWDcbiFrXwBxv",
  "35 14 oNCiWk8iv3C/3L5PdYC9T00exXFz6F1jWNzfWAPqkFq+kSNv",
  "35 50 qhRFa2hO62n4r1o9MkhZPW2+DlO/QlM9K6yBPMtAMmuWazxC",
  "35 8 asqhWk8iv3DWr7xPKfu5T00exXFz6F1jlOzbWIR3kVrJZiVv",
  "35 7 5iynWk8iv3BGib1PeF++T00exXFz6F1jYOvgWM+7i1rJZiVv",
  "35 8 2m+gWk8iv3Bshr1P1c28T00exXFz6F1jaBvcWGlekFrJZiVv",
  "35 7 5RqfWk8iv3DVir1PvZ+8T00exXFz6F1jfBLaWJUEiVrJZiVv",
  "35 43 ykunWvYGvHCmvb9PEcq5T85nw3GIGmBjYBTYWAL0kVrJZiVv",
  "35 10 406iWuG4uXC4/b1Pz/u/T5l0yHGGSF1jhebWWGL5klrJZiVv",
  "35 37 V8mfWk8iv3Blir5P0ZW9TyDxxXFz6F1jWuvaWBHmkVrJZiVv",
  "35 8 VsOcWk8iv3Bdmb1PB2u5T00exXFz6F1jeJLYWJhTkFrJZiVv",
  "35 13 WCulWk8iv3C/3L5PdYC9TwAAAAB6hjhJBqvdWDMykFrJZiVv",
  "35 16 mNfMRmjFlD6pKjJDX84wQwAAAABTh1NQGA6MX3Pet0ai2SdG",
  "35 26 1emcWgLfunBdmr1PaBXAT3x4xHGTVV1jv4jiWHYqkVrJZiVv",
  "35 9 uu2jWgAAAADtb7tPd0O9TwAAAAAAAAAAAAAAADsYlVoAAAAA",
  "35 48 30e5ceKnP0dqHIJ0ujKGdMHi+EX1QcVKQaYqW+LztnFcmEty",
  "36 38 efmXWuf+rHDy5LhPv2W+T5WRzXHf0mBjSjneWL26jVqy6otu",
  "36 45 IwKnWkt5o3CqHrRPJJ2+T5WRzXHf0mBj6uPnWIEiiFqu3iJv",
  "36 18 RaeTWjIBt3AZd7lPGXe5TxrywnEe0l9jM7/dWAQKhlrDK7Nv",
  "36 17 ExKbWgl9rXDy5LhPv2W+T5WRzXHf0mBjJ8zfWIYZiVo2sCFv",
  "36 15 rZWXWgl9rXDy5LhPv2W+T5WRzXHf0mBjp2zcWE6ljVo0go1u",
  "36 19 QoKaWgl9rXDy5LhPv2W+T5WRzXHf0mBjvEbfWEroiFo2sCFv",
  "36 39 QoKaWgl9rXDy5LhPv2W+T5WRzXHf0mBjvEbfWEroiFrksCFv",
  "36 30 ygmbWgl9rXDy5LhPv2W+T5WRzXHf0mBj2c3eWHfDhVrambFv",
  "36 14 0/GaWgl9rXDy5LhPv2W+T5WRzXHf0mBjXrvfWH/niVqwIZhu",
  "36 8 Z9mZWgl9rXABnb1Pgja/T5WRzXHf0mBjaWfjWH1OjFqy6otu",
  "36 7 GiWYWgl9rXBqTrtP5jDAT5WRzXHf0mBjHHrcWBCFklqy6otu",
  "36 8 7WKXWgl9rXACT7pPvNK+T5WRzXHf0mBjztnYWMaOjFqy6otu",
  "36 7 kquYWgl9rXAgTbtPohDAT5WRzXHf0mBjs2/YWIc7klqy6otu",
  "36 43 2rGbWi0ys3DjH7xPY17CTzY1znEvZFhjnPXWWBmzilqy6otu",
  "36 10 3fqZWqeYtXDld7xPJ9y/T/xTv3E55mJjSo7YWMHMjFosqRtv",
  "36 37 UQGYWgl9rXBsxrhPCWW+T5WRzXHf0mBjU7jdWE6VjVqy6otu",
  "36 8 vSGYWgl9rXARHb1PEV2/T5WRzXHf0mBjqifbWCVOjFqy6otu",
  "36 13 ouWXWgl9rXDy5LhPv2W+TwAAAAAAAAAA7ADeWJYnjlqy6otu",
  "36 16 FM++RiIggz59+S9DH7MxQwAAAAAAAAAA4DyHX1spr0aMXY5F",
  "36 26 oPSTWg42snD3c79PPIq7T3O5zHEhpWJjoOTaWPiVjVqy6otu",
  "36 9 efmXWgAAAADbJrhPyGu+TwAAAAAAAAAAAAAAACEujloAAAAA",
  "36 48 YH68cZXCLUduPIJ0QfSGdCnW+0Xo78FKTGgjW/vjtnE8MY9y",
  "38 45 D8irWroyonAWI7RPyqm+T5WRzXHf0mBjACTtWCyJh1rJZiVv",
  "38 18 T1yWWjIBt3AZd7lPGXe5TxrywnEe0l9jVUrkWJE/gVqcCbdv",
  "38 17 l4+aWjo3q3C1ULlPbmS+T5WRzXHf0mBjJS7jWO3GiVo2sCFv",
  "38 15 ybuWWjo3q3C1ULlPbmS+T5WRzXHf0mBjMgzdWExJjlo0go1u",
  "38 19 wfeYWjo3q3C1ULlPbmS+T5WRzXHf0mBjR5jgWGc6iVo2sCFv",
  "38 39 wfeYWjo3q3C1ULlPbmS+T5WRzXHf0mBjR5jgWGc6iVqSsSFv",
  "38 30 PTWaWjo3q3C1ULlPbmS+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "38 14 XFSaWjo3q3C1ULlPbmS+T5WRzXHf0mBjtUjiWKk6jFppfpFu",
  "38 8 Jk6bWjo3q3BbT71PD6q+T5WRzXHf0mBjVAXnWKAgjFoEHotu",
  "38 7 uh2YWjo3q3AITrtP1G7AT5WRzXHf0mBjIkPfWNI5k1oEHotu",
  "38 8 jvCXWjo3q3AWILpPer6+T5WRzXHf0mBj54vaWN35jFoEHotu",
  "38 7 CXyZWjo3q3CISrtPryvAT5WRzXHf0mBjLU3ZWOx4kloEHotu",
  "38 43 yaGhWn1tsnDuqrxP9S3CTzY1znEvZFhjLILXWE18iloEHotu",
  "38 10 adudWgkWtXCJj7xPmD3AT/xTv3E55mJjgUrZWKyHjVpuBxxv",
  "38 37 WriYWjo3q3CZE7lPkWK+T5WRzXHf0mBjwR/hWOr6jVoEHotu",
  "38 8 +tOZWjo3q3A6I71Ph4a+T5WRzXHf0mBjGErcWPTJi1oEHotu",
  "38 13 38GYWjo3q3C1ULlPbmS+TwAAAAAAAAAACObhWD8tj1oEHotu",
  "38 16 M5u/RlPagD7esy9Dk7UxQwAAAAAAAAAA+e6IX9dCrkbdkI1F",
  "38 26 7x6VWheDsHDhcL9PNZ67T3O5zHEhpWJjptTeWIo3jloEHotu",
  "38 9 io+YWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAA14j1oAAAAA",
  "38 48 UEu/caDzLUe7vYF0D5qHdCnW+0Xo78FKIcclW6Mxt3EO8JFy",
  "45 18 UFWgWjIBt3AZd7lPGXe5TxrywnEe0l9jvmvyWGEgfVrXwBxv",
  "45 17 MWaqWuX7onAWI7RPyqm+T5WRzXHf0mBj1aHwWBwNhFo2sCFv",
  "45 15 mrGkWuX7onAWI7RPyqm+T5WRzXHf0mBj5erkWMfbiFoHbCBv",
  "45 19 zr+qWuX7onAWI7RPyqm+T5WRzXHf0mBjpoPvWLLTg1o2sCFv",
  "45 39 zr+qWuX7onAWI7RPyqm+T5WRzXHf0mBjpoPvWLLTg1o2sCFv",
  "45 30 r0qqWuX7onAWI7RPyqm+T5WRzXHf0mBjfijxWGEgfVrXwBxv",
  "45 14 9KqqWuX7onAWI7RPyqm+T5WRzXHf0mBjZT/vWC3vhVq+kSNv",
  "45 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "45 8 34+sWuX7onCYDb5Pnp+/T5WRzXHf0mBjrIvwWGQDiVrJZiVv",
  "45 7 /HSqWuX7onBiQ7lPHPzAT5WRzXHf0mBj6JvrWEQNkVrJZiVv",
  "45 8 FbOsWuX7onBo9LdPAMC/T5WRzXHf0mBjDs/jWJ5Jj1rJZiVv",
  "45 7 UqqsWuX7onCKPrlPbvzAT5WRzXHf0mBjHNbaWC24kFrJZiVv",
  "45 43 nPyrWqZJqnBu37lPBBzFTzY1znEvZFhj+ObWWLfrglrJZiVv",
  "45 10 rDOmWvCqsHDAO7tPBOPAT/xTv3E55mJjAVPeWHchilrJZiVv",
  "45 37 13KrWuX7onD3ILRPEqK+T5WRzXHf0mBjhufsWD1Uh1rJZiVv",
  "45 8 5m6pWuX7onB4Z7xPqwvAT5WRzXHf0mBjqYDqWDTxiVrJZiVv",
  "45 13 rAWtWuX7onAWI7RPyqm+TwAAAAAAAAAAEw7tWF03hVrJZiVv",
  "45 16 BR7URv6eeD5qsy9DdhAyQwAAAAAAAAAAIDKSX8JrpEai2SdG",
  "45 26 vFClWjQsqHC8EMFP+s65T3O5zHEhpWJjy+LkWJbSkFrJZiVv",
  "45 9 D8irWgAAAAAuJ7RPgaa+TwAAAAAAAAAAAAAAAMU5h1oAAAAA",
  "45 48 mbe2cdJHJUdxG4J0YCmJdCnW+0Xo78FKfc4iWxf5t3FcmEty",
  "18 15 Py6SWjIBt3AZd7lPGXe5TxrywnEe0l9jOJDeWM5OiVoVna5v",
  "18 19 8QedWtvvrXAdebhPWWi+T5WRzXHf0mBjZv7gWK0riVo2sCFv",
  "18 39 8QedWtvvrXAdebhPWWi+T5WRzXHf0mBjZv7gWK0riVrZriFv",
  "18 30 tH2ZWtvvrXAdebhPWWi+T5WRzXHf0mBjVhjfWOsOjVoEHotu",
  "18 14 ZKyaWmmarHC1ULlPbmS+T5WRzXHf0mBjGRbjWNR8hlrambFv",
  "18 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "18 8 A/aYWjIBt3AZd7lPGXe5TxrywnEe0l9jXA/cWCxRiFqcCbdv",
  "18 7 W8aWWjIBt3AZd7lPGXe5TxrywnEe0l9j15vjWH2hf1qcCbdv",
  "18 8 wR6YWjIBt3AZd7lPGXe5TxrywnEe0l9jynHmWGm8jVqcCbdv",
  "18 7 0W6XWjIBt3AZd7lPGXe5TxrywnEe0l9jgnXaWH2hf1qcCbdv",
  "18 43 fmWTWjIBt3AZd7lPGXe5TxrywnEe0l9jQAfbWN30e1qcCbdv",
  "18 10 SH6PWjIBt3AZd7lPGXe5TxrywnEe0l9jR9PcWLu9iFoyICZv",
  "18 37 kg2WWjIBt3AZd7lPGXe5TxrywnEe0l9j9QPiWJE/gVqcCbdv",
  "18 8 cZuWWjIBt3AZd7lPGXe5TxrywnEe0l9jD4/hWNsjiVqcCbdv",
  "18 13 8X2YWjIBt3AZd7lPGXe5TwAAAAAAAAAAYF3jWHYdgVqcCbdv",
  "18 16 baq7RkukjD4DxSxDA8UsQwAAAAAAAAAA3NSUX/+tqkZ1fLlG",
  "18 26 vlqUWjIBt3AZd7lPGXe5TxrywnEe0l9jGNvgWPx/jVqcCbdv",
  "18 9 T1yWWgAAAAAZd7lPGXe5TwAAAAAAAAAAAAAAAJE/gVoAAAAA",
  "18 48 qiyscfGHNUfwWX108Fl9dCg38EX9fsVK9FcoW6sUuXFTQQBy",
  "17 15 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 19 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 39 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 30 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 14 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 50 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "17 8 DMudWmmarHBbT71PD6q+T5WRzXHf0mBj3HriWERjilo2sCFv",
  "17 7 A/6bWmmarHAITrtP1G7AT5WRzXHf0mBjUPfiWOt9jFo2sCFv",
  "17 8 eKGbWmmarHAWILpPer6+T5WRzXHf0mBjXjTiWOSgjFo2sCFv",
  "17 7 iPubWmmarHCISrtPryvAT5WRzXHf0mBj4HTcWKI1i1o2sCFv",
  "17 43 5EOgWhK4snDuqrxP9S3CTzY1znEvZFhjs/HZWGWOhVo2sCFv",
  "17 10 vU+YWm8itXCJj7xPmD3AT/xTv3E55mJjX7/bWLKzi1o2sCFv",
  "17 37 LI2aWmmarHCZE7lPkWK+T5WRzXHf0mBj+H/hWFJviVo2sCFv",
  "17 8 k7maWmmarHA6I71Ph4a+T5WRzXHf0mBj69ngWJxBilo2sCFv",
  "17 13 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 16 l4+aWmmarHC1ULlPbmS+T5WRzXHf0mBjS3jiWO3GiVo2sCFv",
  "17 26 zKaWWm2PsXDhcL9PNZ67T3O5zHEhpWJjMDXhWCztjVo2sCFv",
  "17 9 l4+aWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAPEii1oAAAAA",
  "17 48 RMS3cZkRLke7vYF0D5qHdCnW+0Xo78FKsY4nW9HpuHH2Wkly",
  "15 8 GoqYWmmarHBbT71PD6q+T5WRzXHf0mBjVIXhWJaPjFo0go1u",
  "15 7 BBqYWmmarHAITrtP1G7AT5WRzXHf0mBjjWrbWOSbkVo0go1u",
  "15 8 1AKWWmmarHAWILpPer6+T5WRzXHf0mBj6ETaWIxGjVo0go1u",
  "15 7 dcqXWmmarHCISrtPryvAT5WRzXHf0mBjn7DZWHspkVo0go1u",
  "15 43 SB2dWhK4snDuqrxP9S3CTzY1znEvZFhjVFjYWOpUi1o0go1u",
  "15 10 XmqZWm8itXCJj7xPmD3AT/xTv3E55mJjgZvYWKCUjVoHThtv",
  "15 37 dvGWWmmarHCZE7lPkWK+T5WRzXHf0mBjWN/cWJj4jVo0go1u",
  "15 8 KNmWWmmarHA6I71Ph4a+T5WRzXHf0mBjplXbWKwxjFo0go1u",
  "15 13 YniWWmmarHC1ULlPbmS+TwAAAAAAAAAAtP7cWC7gjlo0go1u",
  "15 16 Wky9RoI9gj7esy9Dk7UxQwAAAAAAAAAA+qeIXzzrsEYN9Y9F",
  "15 26 z6WUWm2PsXDhcL9PNZ67T3O5zHEhpWJjSXPbWCURjlo0go1u",
  "15 9 ybuWWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAFBXj1oAAAAA",
  "15 48 4wu+cZkRLke7vYF0D5qHdCnW+0Xo78FKTGgkW2jVtnEdKoxy",
  "19 8 Fo+cWmmarHBbT71PD6q+T5WRzXHf0mBjoWPjWKQ0ilo2sCFv",
  "19 7 jduaWmmarHAITrtP1G7AT5WRzXHf0mBjcCTfWKGOjFo2sCFv",
  "19 8 wsqaWmmarHAWILpPer6+T5WRzXHf0mBj2OzeWBfRjFo2sCFv",
  "19 7 5eOZWmmarHCISrtPryvAT5WRzXHf0mBjv33aWDKyi1o2sCFv",
  "19 43 HHKgWhK4snDuqrxP9S3CTzY1znEvZFhj2aDYWCQLhVo2sCFv",
  "19 10 TnuZWm8itXCJj7xPmD3AT/xTv3E55mJj2graWMVii1o2sCFv",
  "19 37 NlOZWmmarHCZE7lPkWK+T5WRzXHf0mBjTuvfWLYQiVo2sCFv",
  "19 8 4vaZWmmarHA6I71Ph4a+T5WRzXHf0mBjuNHfWOZFilo2sCFv",
  "19 13 7uKYWmmarHC1ULlPbmS+TwAAAAAAAAAA5E7gWOLAiVo2sCFv",
  "19 16 KgPBRoI9gj7esy9Dk7UxQwAAAAAAAAAA6k+NX47srEYPIyRG",
  "19 26 YFaWWm2PsXDhcL9PNZ67T3O5zHEhpWJj9uXdWLPcjVo2sCFv",
  "19 9 wfeYWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAPA3iloAAAAA",
  "19 48 ie25cZkRLke7vYF0D5qHdCnW+0Xo78FK1lMnW9mSuHH2Wkly",
  "39 8 Fo+cWmmarHBbT71PD6q+T5WRzXHf0mBjoWPjWKQ0ilqSsSFv",
  "39 7 jduaWmmarHAITrtP1G7AT5WRzXHf0mBjcCTfWKGOjFqSsSFv",
  "39 8 wsqaWmmarHAWILpPer6+T5WRzXHf0mBj2OzeWBfRjFqSsSFv",
  "39 7 5eOZWmmarHCISrtPryvAT5WRzXHf0mBjv33aWDKyi1qSsSFv",
  "39 43 HHKgWhK4snDuqrxP9S3CTzY1znEvZFhj2aDYWCQLhVqSsSFv",
  "39 10 TnuZWm8itXCJj7xPmD3AT/xTv3E55mJj2graWMVii1o2sCFv",
  "39 37 NlOZWmmarHCZE7lPkWK+T5WRzXHf0mBjTuvfWLYQiVqSsSFv",
  "39 8 4vaZWmmarHA6I71Ph4a+T5WRzXHf0mBjuNHfWOZFilqSsSFv",
  "39 13 7uKYWmmarHC1ULlPbmS+TwAAAAAAAAAA5E7gWOLAiVqSsSFv",
  "39 16 KgPBRoI9gj7esy9Dk7UxQwAAAAAAAAAA6k+NX47srEZrJCRG",
  "39 26 YFaWWm2PsXDhcL9PNZ67T3O5zHEhpWJj9uXdWLPcjVqSsSFv",
  "39 9 wfeYWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAPA3iloAAAAA",
  "39 48 ie25cZkRLke7vYF0D5qHdCnW+0Xo78FK1lMnW9mSuHFXWkly",
  "30 8 tXGdWmmarHBbT71PD6q+T5WRzXHf0mBjxhHdWCxRiFqcCbdv",
  "30 7 0fCZWmmarHAITrtP1G7AT5WRzXHf0mBjFt7cWH2hf1qcCbdv",
  "30 8 t2OZWmmarHAWILpPer6+T5WRzXHf0mBjEvrhWGm8jVqcCbdv",
  "30 7 ZUqaWmmarHCISrtPryvAT5WRzXHf0mBjRpPYWH2hf1qcCbdv",
  "30 43 tIaZWhK4snDuqrxP9S3CTzY1znEvZFhj1t7ZWN30e1qcCbdv",
  "30 10 8xaUWm8itXCJj7xPmD3AT/xTv3E55mJjjWDaWLu9iFoyICZv",
  "30 37 J0maWmmarHCZE7lPkWK+T5WRzXHf0mBjbzHeWJE/gVqcCbdv",
  "30 8 demXWmmarHA6I71Ph4a+T5WRzXHf0mBj3KvhWNsjiVqcCbdv",
  "30 13 YMeaWmmarHC1ULlPbmS+TwAAAAAAAAAAbzHeWHYdgVqcCbdv",
  "30 16 jUy8RoI9gj7esy9Dk7UxQwAAAAAAAAAAJF2QX/+tqkZ1fLlG",
  "30 26 MgSXWm2PsXDhcL9PNZ67T3O5zHEhpWJjWVTcWPx/jVqcCbdv",
  "30 9 PTWaWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAJE/gVoAAAAA",
  "30 48 DKGrcZkRLke7vYF0D5qHdCnW+0Xo78FKsqsoW6sUuXFTQQBy",
  "14 8 w52cWmmarHBbT71PD6q+T5WRzXHf0mBjgr7kWD83i1ppfpFu",
  "14 7 uN2aWmmarHAITrtP1G7AT5WRzXHf0mBjHL3hWCkokFppfpFu",
  "14 8 Z8iaWmmarHAWILpPer6+T5WRzXHf0mBjDareWCTMjFppfpFu",
  "14 7 MoybWmmarHCISrtPryvAT5WRzXHf0mBjzmHbWIYNj1ppfpFu",
  "14 43 PkmhWhK4snDuqrxP9S3CTzY1znEvZFhjYxzZWOA3iFppfpFu",
  "14 10 0fqZWm8itXCJj7xPmD3AT/xTv3E55mJjjfnaWEWvjFqt0B5v",
  "14 37 mDaaWmmarHCZE7lPkWK+T5WRzXHf0mBjegvhWBTci1ppfpFu",
  "14 8 ziKaWmmarHA6I71Ph4a+T5WRzXHf0mBjn0bfWPgAi1ppfpFu",
  "14 13 zGmaWmmarHC1ULlPbmS+TwAAAAAAAAAAYcLhWP6sjFppfpFu",
  "14 16 fOLBRoI9gj7esy9Dk7UxQwAAAAAAAAAAHw2NX0iErUZC8ZNF",
  "14 26 Zl6WWm2PsXDhcL9PNZ67T3O5zHEhpWJj5k7gWBcZjlppfpFu",
  "14 9 XFSaWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAF+EjVoAAAAA",
  "14 48 TOa5cZkRLke7vYF0D5qHdCnW+0Xo78FKlu8mW54TuHFfEI1y",
  "50 8 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 7 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 43 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 10 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 37 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 13 GdKdRMFmnUx4LZ9GeC2fRgAAAAAAAAAAbmssSxnSnUSDBVFQ",
  "50 16 WTAKYbiZLkNi2bFzYtmxcwAAAAAAAAAAnIQuTVkwCmF8k05l",
  "50 26 GdKdRMFmnUx4LZ9GeC2fRnKlA2ik0XtVbmssSxnSnUSDBVFQ",
  "50 9 GdKdRAAAAAB4LZ9GeC2fRgAAAAAAAAAAAAAAABnSnUQAAAAA",
  "50 48 NoVfRwLWpUiRRdlDkUXZQ0DaNFRHIa5WuN/PSDaFX0eSGiVR",
  "8 7 Jk6bWmmarHBbT71PD6q+T5WRzXHf0mBjqwDnWKAgjFoEHotu",
  "8 8 +tOZWmmarHA6I71Ph4a+T5WRzXHf0mBj9CfcWPTJi1oEHotu",
  "8 7 DXCcWmmarHB+Rb5Pe9G+T5WRzXHf0mBjLcHiWD56kVoEHotu",
  "8 43 0yCiWhK4snCQmL5PE1bDTzY1znEvZFhj0gnZWMctjFoEHotu",
  "8 10 Y1ieWm8itXC9Fb1PNnHBT/xTv3E55mJjwyncWGFyhlpuBxxv",
  "8 37 FiWbWmmarHCQfL1P4+6+T5WRzXHf0mBjJ/vmWHD5i1oEHotu",
  "8 13 HRSfWmmarHBbT71PD6q+TwAAAAAAAAAAqwDnWGgDi1oEHotu",
  "8 16 dq7CRoI9gj6CujBDXrMxQwAAAAAAAAAABouKX2mJr0bdkI1F",
  "8 26 ftmZWm2PsXDVXr5PeWe6T3O5zHEhpWJjXebVWOzejFoEHotu",
  "8 9 Jk6bWgAAAADOSr5PhQ/ATwAAAAAAAAAAAAAAAD5pjFoAAAAA",
  "8 48 fPq2cZkRLkem4oJ0rpuLdCnW+0Xo78FKaFsiW6vEu3EO8JFy",
  "7 8 +NicWmmarHDUxbpPiJPAT5WRzXHf0mBjrOTWWNEqlloEHotu",
  "7 7 jCuXWmmarHDudrlPUxC+T5WRzXHf0mBj+ffjWNJ4j1oEHotu",
  "7 43 mH2YWhK4snD8PrxPTSzETzY1znEvZFhj2JjfWGTXiloEHotu",
  "7 10 rFKfWm8itXCuyrxPIiO7T/xTv3E55mJj1CvYWCnhjFpuBxxv",
  "7 37 n56YWmmarHDKTbtP4UzAT5WRzXHf0mBjtkreWP6Bk1oEHotu",
  "7 8 +tOZWmmarHA6I71Ph4a+T5WRzXHf0mBj9CfcWPTJi1oEHotu",
  "7 13 ig6YWmmarHAITrtP1G7ATwAAAAAAAAAAwOLeWFR0jloEHotu",
  "7 16 haXARoI9gj41EzBD95UzQwAAAAAAAAAAvkeFX2eDrEbdkI1F",
  "7 26 fReYWm2PsXD74MBPty68T3O5zHEhpWJjQ6zXWBAGj1oEHotu",
  "7 9 uh2YWgAAAABOP7tPD2W/TwAAAAAAAAAAAAAAAHr3kloAAAAA",
  "7 48 VEm9cZkRLkenwYF0fCaGdCnW+0Xo78FK/FkiW/y3t3EO8JFy",
  "8 43 mk+iWhK4snCf9b1PQVfDTzY1znEvZFhjQ7DZWJf3jFoEHotu",
  "8 10 LPmeWm8itXDOXr9P82rAT/xTv3E55mJjmlvYWAINilpuBxxv",
  "8 37 iiiYWmmarHBtOrpPZci+T5WRzXHf0mBjHWTZWI+EjFoEHotu",
  "8 13 OaiYWmmarHAWILpPer6+TwAAAAAAAAAA6RDaWN69jFoEHotu",
  "8 16 M5u/RoI9gj7esy9Dk7UxQwAAAAAAAAAA+3OIX9dCrkbdkI1F",
  "8 26 sAqbWm2PsXCVfb9Pb468T3O5zHEhpWJjCKjXWB8FkFoEHotu",
  "8 9 jvCXWgAAAAAhorpP9fC+TwAAAAAAAAAAAAAAAHepjVoAAAAA",
  "8 48 c1++cZkRLkddy4J0jeCHdCnW+0Xo78FKSVktWzTtvHEO8JFy",
  "7 43 UC+dWhK4snBhcbxPbhDDTzY1znEvZFhjswfWWKBZi1oEHotu",
  "7 10 5G+fWm8itXC+c7xPBOa6T/xTv3E55mJjQ33YWHewjVpuBxxv",
  "7 37 PJaZWmmarHB/TLtPchvAT5WRzXHf0mBjJlvYWHP4kloEHotu",
  "7 13 HIOZWmmarHCISrtPryvATwAAAAAAAAAAsObYWFu6kFoEHotu",
  "7 16 M5u/RoI9gj7esy9Dk7UxQwAAAAAAAAAA+3OIX9dCrkbdkI1F",
  "7 26 EnSbWm2PsXDmj8BPzXS7T3O5zHEhpWJj5Y/VWAqjjloEHotu",
  "7 9 CXyZWgAAAADp77pPwCTATwAAAAAAAAAAAAAAAG5ulFoAAAAA",
  "7 48 p8S/cZkRLkdbkYB0JsSGdCnW+0Xo78FKxrwoW+OYuHEO8JFy",
  "43 10 5umVWgzbsHBdyLxPyePAT+ADw3HxB2FjXBjbWIqPjFpuBxxv",
  "43 37 qragWhK4snD6W7xPNUbCTzY1znEvZFhjZFjWWAJMiloEHotu",
  "43 8 ymycWhK4snAZrr1Ps2m/TzY1znEvZFhjLSnWWJw/iloEHotu",
  "43 13 i8WhWhK4snDuqrxP9S3CTwAAAAAAAAAAVgXXWKJgiFoEHotu",
  "43 16 2wPMRitbiD4neTBDQAk6QwAAAAAAAAAAVROIX1sQtEbdkI1F",
  "43 9 yaGhWgAAAAD2X7tPYkTDTwAAAAAAAAAAAAAAAGaiiloAAAAA",
  "43 48 q+25cRIjMke20IJ0JfeEdIgj+kXuEcVKmJ0mW7hWsXEO8JFy",
  "10 37 j46dWm8itXBlgrxPgQzAT/xTv3E55mJjy6rYWLjsjFpuBxxv",
  "10 13 4GeeWm8itXCJj7xPmD3ATwAAAAAAAAAANwPZWCrzi1puBxxv",
  "10 16 lLvIRojFij4mrTJDoM4zQwAAAAAAAAAArL6GX3w/tEZHeh5G",
  "10 26 Q8KYWswMsXDokrpPqa+8T1Y7xHEgkVtjxXnZWBxaj1puBxxv",
  "10 9 adudWgAAAABDT7xPQZ2+TwAAAAAAAAAAAAAAANV7jFoAAAAA",
  "10 48 Z7S3cWMvNUfFaIJ0WmiEdOpq+UWmQ79KtBApW6Tbu3FL3k9y",
  "37 13 KfGYWmmarHCZE7lPkWK+TwAAAAAAAAAAcMfgWAOvjloEHotu",
  "37 16 bd+/RoI9gj5J2y9DPrIxQwAAAAAAAAAAL8eHXzjZrUbdkI1F",
  "37 26 jPaUWm2PsXAbc79PfZG7T3O5zHEhpWJjti/dWEnLjVoEHotu",
  "37 9 WriYWgAAAABXBLhPPnC+TwAAAAAAAAAAAAAAADHQjloAAAAA",
  "37 48 gB6/cZkRLkfQA4J0fDuHdCnW+0Xo78FKlqMkWyNRt3EO8JFy",
  "8 13 IJWcWmmarHA6I71Ph4a+TwAAAAAAAAAA9CfcWIwCiFoEHotu",
  "8 26 emeUWm2PsXDykb5PW7q4T3O5zHEhpWJjvN/TWLncj1oEHotu",
  "8 9 +tOZWgAAAADi0rxPLv7ATwAAAAAAAAAAAAAAAFhZjVoAAAAA",
  "8 48 gdu5cZkRLkcARYN0Y++LdCnW+0Xo78FKDlUqW2Twt3EO8JFy",
  "13 26 x+iVWm2PsXDhcL9PNZ67TwAAAABJygFH+jLeWOccjVoEHotu",
  "13 9 38GYWgAAAAAG0LdPV3K+TwAAAAAAAAAAAAAAAA27kFoAAAAA",
  "13 48 Y2u+cZkRLke7vYF0D5qHdAAAAAAAAAAA71clWx3xuHEO8JFy",
  "16 26 63fDRoYyhz6qtTFDaCwvQwAAAAAAAAAAGguGX6bCs0bdkI1F",
  "16 9 M5u/RgAAAAAtOjBDogYyQwAAAAAAAAAAAAAAADi3rkYAAAAA",
  "16 48 oceJZsZpkU7ypnFQHixwUAAAAAAAAAAAO3c3T8YDj2YAqbtE",
  "26 9 7x6VWgAAAADgFb9PCIC7TwAAAAAAAAAAAAAAADBajFoAAAAA",
  "26 48 cOS9cTF0MkdivoB0iU5/dF9U+kVmcsBK7UMlW42huXEO8JFy",
  "9 48 UEu/cQAAAABsqIR0OjSGdAAAAAAAAAAAAAAAAB6CtnEAAAAA"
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.0, 1.0, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.0, -0.5, 0.5, -1.0, 0.0, 0.5, 1.0, 2.0, 2.5, -1.0, 1.0, -2.5]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.0, 1.5, 2.5, 0.0, 0.5, 1.0, 1.0, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 3.0, 1.0, 2.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [2.763907868, 1.103845648, 1.131953934, 1.168852983, 1.666666667, 0.666666667, 0.416666667, 2.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601, 0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369, 0.373, 0.669, -0.963, 0.5, 0.978, 0.496]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.439, 0.579, -0.794, -0.104, 0.817, -0.413, -0.424, -0.74, -0.961, 0.358, -0.577, -0.469, -0.017, -0.893, 0.148, -0.707, 0.179, 0.4, -0.795, -0.172, 0.389, -0.172, -0.9, 0.072, 0.328, 0.03, 0.889, 0.173, 0.807, -0.725, -0.721, 0.615, -0.205, -0.669, 0.855, -0.304]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [0.502, 0.452, 0.767, 0.247, 0.502, -0.302, -0.46, 0.792, -0.144, 0.93, 0.327, 0.243, -0.771, 0.899, -0.1, 0.157, -0.184, -0.526, 0.807, 0.147, -0.994, 0.234, -0.347, 0.054, 0.772, -0.285, 0.817, 0.247, -0.968, 0.859, 0.382, 0.995, -0.655, -0.726, 0.865, 0.394]}, {"is": "array", "dtype": "float", "shape": [6, 6], "values": [-0.868, 0.511, 0.508, 0.846, 0.423, -0.751, -0.96, -0.948, -0.943, -0.508, 0.72, 0.078, 0.106, 0.684, -0.752, -0.442, 0.172, 0.939, 0.122, -0.963, 0.601, -0.534, 0.614, -0.224, 0.727, 0.494, 0.112, -0.727, -0.88, -0.757, -0.911, -0.785, -0.549, 0.426, 0.119, -0.975]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24]}, {"is": "array", "dtype": "float", "shape": [1, 2, 4, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [1.269631385, 0.313988522, 0.566058939, -0.477586477, -0.257813457, 0.808237364]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.572962, 0.016081, -1.054211, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24, 1.373179, -1.480146, 0.192899]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.690319, -1.29254, 0.258827, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531, 0.537006, 0.360373, -0.265599]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.128, -0.948, 0.099, -0.129, -0.159]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058, -0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786, -0.559, -0.3]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.064, -0.597, 0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317, 0.134, -0.145, -0.127, 0.553, 0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.946, -0.506, -0.866, 0.988, 0.941, 0.601, 0.204, 0.53, -0.662, -0.414, 0.048, -0.287, -0.909, 0.966, -0.117, 0.008, -0.353, -0.481, -0.226, 0.664, 0.473, -0.242, -0.974, 0.595, -0.461]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.165, -0.949, 0.324, -0.225, -0.006, -0.17, -0.298, 0.102, 0.946, -0.774, -0.373, -0.916, 0.477, 0.315, -0.571, -0.166, 0.288, 0.323, -0.659, 0.763, 0.556, -0.732, 0.738, 0.498, 0.597]}, 1, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217]}, {"is": "array", "dtype": "float", "shape": [1, 1, 2, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.045251029, 0.41840267, -0.350653944, -0.076524882, -0.050254554]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217, 0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779, -0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.897, -0.118, -0.94, -0.086, 0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.089, 0.561, -0.387, -0.556, -0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.187, -0.062, -0.462, -0.416, -0.085, 0.721, 0.173, -0.433, -0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.415, 0.493, 0.382, 0.378, -0.253, 0.336, -0.32, 0.146, -0.348, -0.11, -0.877, -0.515, 0.943, -0.539, 0.383, 0.301]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.448, -0.05, 0.193, -0.866, -0.855, -0.602, -0.696, -0.8]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.741, 0.107, -0.624, 0.904, 0.363, 0.082, 0.414, -0.472]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.251058574, -0.33019791, 0.085480246, 0.091647798, -0.289732152, 0.354567106, -0.370481668, -0.048477372]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.448, -0.05, -0.41426, 0.133686, 0.193, -0.866, 0.452456, 0.415796, -0.855, -0.602, -0.891274, 0.546951, -0.696, -0.8, 0.795832, 0.770053]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.741, 0.107, 0.131774, 0.313478, -0.624, 0.904, 0.27032, 0.020914, 0.363, 0.082, 0.101761, 1.075216, 0.414, -0.472, 0.234556, -0.061456]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.934, 0.094, 0.945, 0.43]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.395, -0.568, 0.953, -0.988, -0.494, -0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227, -0.912, 0.913]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.128, 0.898, 0.573, 0.733, -0.654, -0.85, 0.201, -0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.049, 0.275, -0.197, 0.3, -0.206, 0.248, 0.535, -0.642, -0.249, 0.005, 0.373, -0.493, 0.109, 0.25, 0.791, -0.274]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.275, -0.617, -0.004, -0.635, 0.837, -0.136, 0.66, -0.166, 0.809, -0.19, -0.338, 0.144, 0.691, 0.722, 0.191, -0.831]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.195, -0.509, 0.465, 0.789]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.029, 0.207, -0.87, 0.08]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.026924264, -0.040423803, 0.25597225, 0.064920263]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.195, -0.509, 0.278777, 0.248777, 0.465, 0.789, 0.312876, 1.487781]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.029, 0.207, -0.162033, 0.392387, -0.87, 0.08, 0.558907, -0.363853]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.556, 0.741, -0.587, 0.837]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.023, 0.223, 0.532, 0.037, -0.406, -0.625, -0.839, 0.477, -0.117, -0.683, 0.76, -0.452, -0.172, -0.408, 0.258, 0.16]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, -0.468, -0.431, -0.493, -0.345, -0.712, -0.669, 0.928, 0.92, -0.623, -0.951, -0.591, 0.4, 0.559, -0.954, 0.155]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.997, 0.031, 0.28, 0.971, -0.482, 0.605, 0.741, 0.845, -0.996, -0.061, 0.963, -0.202, 0.627, 0.093, 0.542, -0.03]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.942, -0.827, -0.777, -0.498, 0.93, 0.264, 0.633, 0.132, 0.271, 0.624, 0.853, 0.825, 0.65, -0.812, -0.278, -0.929]}, 2, {"is": "array", "dtype": "float", "shape": [1, 2, 0, 2], "values": []}, {"is": "array", "dtype": "float", "shape": [1, 2, 0, 2], "values": []}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.531062968, -0.906886499, -0.480051208, -0.513303021]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "steps": {"softmax": ["x"], "causal_mask": ["n"], "padding_mask": ["is_word"], "masked_attention": ["Q", "K", "V", "mask"], "split_heads": ["X", "n_heads"], "merge_heads": ["heads"], "multi_head_attention": ["X", "W_q", "W_k", "W_v", "W_o", "n_heads", "mask"]},
 "step_results": [
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.5, 1.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [1.5, 1.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [1.0, 2.5, 1.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [1.0, 2.5, 1.5, 1.0, 0.0, 0.0, 0.0, 0.0]}],
  ["causal_mask", [3], {"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, false, false, true, true, false, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.5, 2.0, 0.5, 1.0, 0.0, 0.0, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0, 0.0, 0.5, 1.0, 2.0, 0.0, 0.0, 2.5, -1.0, 1.0, -2.5, 0.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0, 0.5, 1.0, 2.0, 1.0, 0.0, 0.0, 0.0, 3.0, 1.0, 2.0, 0.0, 0.0]}, {"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 3], "values": [0.020917846, 0.856550476, 0.122531679, 0.436566988, 0.256880692, 0.306552319, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333, 0.333333333]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}], {"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [2.263907868, 0.337705966, 0.934992665, 1.0, 0.833333333, 0.666666667, 0.333333333, 1.666666667]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [0.572962, 0.016081, -1.054211, 1.373179, -1.480146, 0.192899]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.572962, 0.016081, -1.054211, 1.373179, -1.480146, 0.192899]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.690319, -1.29254, 0.258827, 0.537006, 0.360373, -0.265599]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.690319, -1.29254, 0.258827, 0.537006, 0.360373, -0.265599]}],
  ["causal_mask", [5], {"is": "array", "dtype": "bool", "shape": [5, 5], "values": [true, false, false, false, false, true, true, false, false, false, true, true, true, false, false, true, true, true, true, false, true, true, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [0.527939, 0.243348, -0.51755, -0.889473, -0.480347, -0.837169]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [-0.856, 0.935, 0.136, -0.593, -0.495, 0.488, -0.609, 0.163, 0.94, 0.694, -0.52, -0.012, 0.572962, 0.016081, -1.054211, 0.24, 0.658, -0.686, -0.963, -0.86, -0.027, 0.213, 0.138, -0.365, 0.977, 0.159, -0.24, 1.373179, -1.480146, 0.192899]}, {"is": "array", "dtype": "float", "shape": [1, 2, 5, 3], "values": [0.102, 0.491, 0.338, -0.47, -0.867, -0.26, 0.259, -0.58, 0.506, -0.867, -0.479, 0.61, -0.690319, -1.29254, 0.258827, -0.613, 0.279, 0.049, 0.85, -0.473, -0.868, 0.47, 0.544, 0.816, 0.864, -0.972, -0.531, 0.537006, 0.360373, -0.265599]}, {"is": "array", "dtype": "bool", "shape": [1, 5], "values": [true, true, true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 5], "values": [0.170535108, 0.136048855, 0.129738794, 0.233035407, 0.330641835, 0.186809114, 0.38388254, 0.187356191, 0.118442495, 0.123509659]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 3], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}], {"is": "array", "dtype": "float", "shape": [1, 1, 6], "values": [-0.443236072, -0.648461878, 0.315646627, 0.468503326, -0.09815149, -0.266870753]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [-0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}, 1], {"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}],
  ["causal_mask", [3], {"is": "array", "dtype": "bool", "shape": [3, 3], "values": [true, false, false, true, true, false, true, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [-0.161472, 0.289989, 0.804758, 0.287323, 0.718511]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.087, -0.558, 0.837, 0.184, -0.308, -0.472, 0.828, -0.161, 0.08, 0.217, 0.319124, -0.330753, -0.139411, 0.492092, -0.45638]}, {"is": "array", "dtype": "float", "shape": [1, 1, 3, 5], "values": [0.652, 0.247, -0.647, 0.183, -0.021, 0.096, 0.399, -0.508, -0.627, -0.779, -0.520147, -0.073022, -0.264668, 0.531295, 0.248084]}, {"is": "array", "dtype": "bool", "shape": [1, 3], "values": [true, true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}, {"is": "array", "dtype": "float", "shape": [1, 1, 1, 3], "values": [0.367194272, 0.373216549, 0.259589179]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}], {"is": "array", "dtype": "float", "shape": [1, 1, 5], "values": [0.140214921, 0.220654667, -0.49587365, -0.028891791, -0.234046849]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [-0.41426, 0.133686, 0.452456, 0.415796, -0.891274, 0.546951, 0.795832, 0.770053]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.41426, 0.133686, 0.452456, 0.415796, -0.891274, 0.546951, 0.795832, 0.770053]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [0.131774, 0.313478, 0.27032, 0.020914, 0.101761, 1.075216, 0.234556, -0.061456]}, 2], {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.131774, 0.313478, 0.27032, 0.020914, 0.101761, 1.075216, 0.234556, -0.061456]}],
  ["causal_mask", [2], {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.420884, -0.237156, 0.249408, 0.122908, 0.498058, -0.758625, -0.028908, 0.606056]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [0.448, -0.05, -0.41426, 0.133686, 0.193, -0.866, 0.452456, 0.415796, -0.855, -0.602, -0.891274, 0.546951, -0.696, -0.8, 0.795832, 0.770053]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2, 2], "values": [-0.741, 0.107, 0.131774, 0.313478, -0.624, 0.904, 0.27032, 0.020914, 0.363, 0.082, 0.101761, 1.075216, 0.414, -0.472, 0.234556, -0.061456]}, {"is": "array", "dtype": "bool", "shape": [1, 2], "values": [true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}, {"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [0.571364461, 0.428635539, 0.460791447, 0.539208553, 0.652286606, 0.347713394, 0.344716458, 0.655283542]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [2, 2, 1, 2], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}], {"is": "array", "dtype": "float", "shape": [2, 1, 4], "values": [-0.366898046, 0.195503809, -0.141775007, 0.427832475, 0.272163701, 0.427354506, 0.2964133, -0.202977273]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.586304, 0.273473, -0.084552, -0.402797]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.586304, 0.273473, -0.084552, -0.402797]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [0.278777, 0.248777, 0.312876, 1.487781]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.278777, 0.248777, 0.312876, 1.487781]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.162033, 0.392387, 0.558907, -0.363853]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.162033, 0.392387, 0.558907, -0.363853]}],
  ["causal_mask", [2], {"is": "array", "dtype": "bool", "shape": [2, 2], "values": [true, false, true, true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.586304, 0.273473, -0.084552, -0.402797]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.195, -0.509, 0.278777, 0.248777, 0.465, 0.789, 0.312876, 1.487781]}, {"is": "array", "dtype": "float", "shape": [1, 2, 2, 2], "values": [0.029, 0.207, -0.162033, 0.392387, -0.87, 0.08, 0.558907, -0.363853]}, {"is": "array", "dtype": "bool", "shape": [1, 2], "values": [true, true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [0.454806912, 0.545193088, 0.547340787, 0.452659213]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}], {"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.075149871, 0.308071711, -0.223192081, -0.12091415]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}],
  ["split_heads", [{"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, 2], {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}],
  ["causal_mask", [1], {"is": "array", "dtype": "bool", "shape": [1, 1], "values": [true]}],
  ["masked_attention", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.363343, -0.527688, -1.147665, 0.732129]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [-0.572085, 0.5662, -0.496354, 1.438408]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, {"is": "array", "dtype": "bool", "shape": [1, 1], "values": [true]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}, {"is": "array", "dtype": "float", "shape": [1, 2, 1, 1], "values": [1.0, 1.0]}]}],
  ["merge_heads", [{"is": "array", "dtype": "float", "shape": [1, 2, 1, 2], "values": [1.306621, 0.544717, 0.281774, 0.179733]}], {"is": "array", "dtype": "float", "shape": [1, 1, 4], "values": [1.306621, 0.544717, 0.281774, 0.179733]}]
 ],
 "room": 20000,
 "axes": {"x": ["batch", "1", "d_model"], "W_q": ["d_model", "d_model"], "W_k": ["d_model", "d_model"], "W_v": ["d_model", "d_model"], "W_o": ["d_model", "d_model"], "K_cache": ["batch", "n_heads", "t", "d_k"], "V_cache": ["batch", "n_heads", "t", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [1.0, 1.0, 2.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.5, 0.0, 0.0, 1.0, 0.0, 1.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.0, 1.0, 0.0, 0.5, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, -0.5, 0.0, 0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.5, 0.0, 1.0, 1.0, 0.0, 0.5, 0.0, 0.0, 1.0, 0.5, 0.0, 0.5, 0.0, 0.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [1.0, 0.0, 0.5, 0.0, 0.0, 0.5, 0.0, 0.5, 0.0, 1.0, 0.0, 0.0, 0.5, 0.0, 0.0, 1.0]}, 2, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.0, -0.5, 0.5, -1.0]}, {"is": "array", "dtype": "float", "shape": [2, 2, 2], "values": [0.0, 1.5, 2.5, 0.0, 0.5, 1.0, 1.0, 1.0]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 4], "values": [2.763907868, 1.103845648, 1.131953934, 1.168852983]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.5, 0.0, 1.0, 2.5, 1.5, 1.0, 1.0, -0.5, 0.5, -1.0, 1.0, -1.0]}, {"is": "array", "dtype": "float", "shape": [2, 3, 2], "values": [0.0, 1.5, 2.5, 0.0, 1.0, 2.5, 0.5, 1.0, 1.0, 1.0, 1.5, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [970.3497276, 753.7918681, 590.7157904, 101.437253, 712.8101912, 391.0506271]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [602.058206, 705.7435637, 364.9216942, 387.3283463, 554.0518459, 152.8205603]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.3104815, 57.982655, 342.3812944, 597.8553145, 745.8882003, 455.275485]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.5585493, 57.7887032, 342.3763682, 598.0843381, 746.3342354, 455.3755538]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.5310525, 57.7349935, 342.493274, 598.0418303, 745.9416839, 456.045165]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.5293136, 58.0344328, 342.3416997, 597.8820695, 746.2107586, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.604384, 57.9951704, 342.306077, 597.9355992, 746.1722858, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.3255886, 58.0587296, 342.3447356, 597.7208503, 745.9274197, 455.2117949]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.2901207, 57.7173485, 342.5220355, 598.0058235, 746.0401741, 455.1321005]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.4775107, 57.8178896, 342.5126577, 597.9934928, 745.955541, 456.045165]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [215.3230218, 58.0466629, 342.3388273, 597.763912, 745.9297942, 455.2117949]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [215.3373198, 57.7695094, 342.2792549, 597.977599, 745.2332933, 455.4914357]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [215.6030211, 58.0092247, 342.3175643, 597.9002127, 746.1508522, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [215.3172772, 57.8591701, 342.098543, 598.090775, 745.4595038, 455.6018699]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [215.6610604, 57.959195, 342.4616479, 597.79577, 745.9491952, 455.4085041]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 210.9364567, 444.2633723, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 210.9383896, 444.2714368, null]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [847.3136181, 707.5345542, 662.6362701, 210.9233853, 444.2830993, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, 597.9312375, 746.1639, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [215.4578755, 58.0040323, 342.3194932, 597.9275264, 746.1811345, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [847.2288118, 707.4130111, 662.6497762, 210.9866086, 444.3131079, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["all-axes-transposed"], "signatures": [null, null, null, 597.9257463, 251.9364313, 661.0819794]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [215.6134271, 58.0833952, 342.307906, 597.8793006, 746.171458, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [215.5702419, 58.023089, 342.3169181, 597.9029753, 746.1762895, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [215.6265847, 58.1459074, 342.2980734, 597.8611197, 746.1674993, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [215.6134271, 58.0510656, 342.3144623, 597.8793006, 746.171458, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [215.5235335, 58.0122633, 342.3181917, 597.9152247, 746.1787133, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [215.6134271, 58.0833952, 342.3132831, 597.8793006, 746.171458, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [215.5702419, 58.036196, 342.3132831, 597.9029753, 746.1762895, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [215.5805265, 58.0429157, 342.3123942, 597.8992232, 746.17554, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [215.4923834, 58.0099551, 342.3178706, 597.9213803, 746.1799246, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [215.5805265, 58.0318258, 342.3123942, 597.8929908, 746.1742839, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [215.6134271, 58.0833952, 342.307906, 597.8793006, 746.171458, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [287.6408183, 815.761386, 918.0522003, 212.1021697, 127.7536349, 97.1107242]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [215.6008048, 57.9902907, 342.3086851, 597.805428, 746.18782, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.7165713, 58.2950555, 342.1330699, 598.1266851, 746.2491045, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.4578755, 58.0040323, 342.3194932, 597.9275264, 746.1811345, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [215.4373846, 57.9531758, 342.3139014, 597.7508676, 746.1537021, 455.6136991]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [215.294089, 57.9498361, 342.3139014, 597.7527577, 746.1428767, 455.5504895]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [97.1346008, 507.6836698, 342.3139014, 210.9339475, 444.2723245, 79.8932604]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [97.05784, 507.683639, 342.3139014, 210.9206848, 444.2723581, 79.8932604]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [null, null, 342.3139014, 210.9791663, 444.2108466, null]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [97.0267193, 507.6862968, 342.3139014, 210.945373, 444.2647289, 80.2034677]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [387.9066476, 57.0602647, 342.2410835, 598.5142302, 746.2223727, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [387.7042356, 57.962856, 342.3676733, 598.1590307, 746.2472663, 97.1107242]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [387.9066476, 58.1413021, 342.3177963, 597.8717159, 746.2161048, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [388.6120741, 55.4296451, 341.4683368, 598.0781609, 746.8289884, 456.3965979]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [387.8600658, 55.7673312, 341.5154499, 598.1047285, 746.7698233, 456.3978538]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [387.7456921, 57.6693499, 342.9897747, 596.6723289, 745.6549686, 97.1107242]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [215.2358246, 57.8658153, 342.4258014, 597.6384502, 746.1127172, 455.6154591]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [215.5106873, 58.3539544, 342.1317109, 598.1039322, 746.2057914, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [215.73096, 58.2185817, 342.1439264, 598.020274, 746.2249752, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [216.4376691, 58.3682342, 342.1047509, 598.0521447, 746.2601286, 455.7251526]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [215.3544349, 57.9567775, 342.3315743, 597.8749872, 746.1556173, 455.4534473]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [215.1909947, 57.9464755, 342.3315743, 597.8429669, 746.1648415, 455.5593919]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [216.2728733, 58.1742588, 342.2935362, 597.9140598, 746.1938678, 455.7251526]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [215.3217326, 57.9952257, 342.3255812, 597.9610924, 746.1879165, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [215.7106755, 57.9636081, 342.4051546, 597.5939127, 746.118624, 455.6865996]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.6761186, 58.1630054, 342.1330699, 597.8853531, 746.194344, 455.6136991]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.6833417, 58.2950555, 342.1330699, 597.9316325, 746.2491045, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.485375, 57.9820019, 342.3194932, 597.8879037, 746.1652984, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [215.5644305, 58.1457844, 342.1330699, 597.8933021, 746.1747052, 455.5504895]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, 211.014204, 444.2559082, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [846.5051051, 707.1611701, 662.7618618, 211.00099, 444.2490125, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, 597.7141478, 746.1204316, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [215.5096614, 58.0131354, 342.3176314, 597.9104473, 746.1777198, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [215.178861, 57.840225, 342.4354823, 597.7030727, 746.1108069, 455.5725022]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [475.623985, 815.761386, 918.0522003, 212.1021697, 127.7536349, 97.1107242]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [215.5261382, 57.9963708, 342.3773285, 597.8286654, 746.1539389, 455.5386654]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [215.2101506, 57.9142977, 342.4038731, 597.5129344, 746.1152858, 456.0163833]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [215.7106755, 57.9636081, 342.4051546, 597.5939127, 746.118624, 455.6865996]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [215.5941968, 58.0548666, 342.307906, 597.8929908, 746.1742839, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [215.5941968, 58.0833952, 342.307906, 597.8929908, 746.171458, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [215.7165713, 58.2950555, 342.1330699, 598.1266851, 746.2491045, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [215.4578755, 58.0040323, 342.3194932, 597.9275264, 746.1811345, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["mask-inverted"], "signatures": [475.623985, 815.761386, 918.0522003, 212.1021697, 127.7536349, 97.1107242]},
  {"is": "MistakeSignature", "ids": ["zero-times-infinity"], "signatures": [215.178861, 57.840225, 342.4354823, 597.7030727, 746.1108069, 455.5725022]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [215.5135524, 57.684079, 342.3139014, 597.8149153, 746.1709098, 454.8008802]},
  {"is": "MistakeSignature", "ids": ["heads-interleaved"], "signatures": [215.6370518, 57.8875047, 342.3139014, 597.8650194, 746.0679758, 455.4919177]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [215.5746895, 57.8543389, 342.2989776, 597.717566, 746.1331532, 455.2010696]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [215.5702419, 58.028725, 342.3139014, 597.9029753, 746.1762895, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["no-output-projection"], "signatures": [215.6121533, 57.8849955, 342.3283883, 597.6300696, 745.9790745, 455.7606032]},
  {"is": "MistakeSignature", "ids": ["cached-mask-top-left"], "signatures": [215.3862707, 57.6431268, 342.4721421, 598.0758221, 746.0820867, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [215.6977361, 58.0195478, 342.2987113, 598.0758221, 746.0820867, null]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [598.8021208, 311.0935393, 6.7077312, 102.5292579, 454.9790507, 897.6676395]},
  {"is": "MistakeSignature", "ids": ["newest-left-out"], "signatures": [598.9246302, 311.0677051, 6.689758, 102.7652921, 454.8600247, null]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [215.1887068, 58.0395045, 342.3635469, 597.7632096, 746.2763627, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [103.4668952, 292.7900319, 866.4415652, 103.0410577, 454.8058627, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["cache-forgotten"], "signatures": [102.8474989, 292.7835, 866.5174, 102.8735109, 454.9376459, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["newest-first"], "signatures": [214.345375, 57.046683, 342.1035141, 598.228264, 746.0971907, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [225.2496987, null, null, 347.8935379, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [847.0033059, null, null, 595.7044313, 718.1684572, 801.3890725]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [215.5941968, null, null, 597.9156072, 746.2008611, 455.5189383]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [215.5941968, null, null, 597.8798685, 745.581698, 455.2611663]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [215.5941968, null, null, 598.0789979, 745.9507142, 455.0252779]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [215.5941968, null, null, 597.7421776, 746.0953485, 455.8822807]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [215.5941968, 215.5941968, 215.5941968, 215.5941968, 215.5941968, 215.5941968]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [214.6713301, 57.0865201, 342.0180703, 598.1687307, 745.6265245, 455.2405766]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [199.2610516, 752.5206813, 863.8928864, 785.5570538, 673.6159321, 382.5654781]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [79.7714522, 127.1302765, 642.1112155, 312.6359841, 16.4619419, 35.7601651]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [199.6808328, 751.9555966, 864.0197384, 786.2624035, 672.7980622, 383.1193783]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [80.9035363, 127.5560148, 642.224222, 313.4588773, 15.3342888, 36.5924269]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "all-axes-transposed": ["ignores-arguments", "wrong-order"], "no-scaling": ["sqrt-of-tokens", "ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["scores-as-weights", "ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "mask-inverted": ["positive-fill", "zero-times-infinity", "same-matrix-twice", "wrong-axis", "ignores-arguments", "wrong-order"], "zero-times-infinity": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"], "weights-unused": ["wrong-axis", "ignores-arguments", "wrong-order"], "mask-ignored": ["ignores-arguments", "wrong-order"], "mask-after-softmax": ["ignores-arguments", "wrong-order"], "mask-multiplied": ["tiny-fill", "ignores-arguments", "wrong-order"], "tiny-fill": ["ignores-arguments", "wrong-order"], "positive-fill": ["ignores-arguments", "wrong-order"], "mask-added": ["ignores-arguments", "wrong-order"], "heads-without-transpose": ["ignores-arguments", "wrong-order"], "heads-interleaved": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "no-output-projection": ["ignores-arguments", "wrong-order"], "cached-mask-top-left": ["ignores-arguments", "wrong-order"], "newest-left-out": ["ignores-arguments", "wrong-order"], "cache-forgotten": ["ignores-arguments", "wrong-order"], "newest-first": ["ignores-arguments", "wrong-order"]},
 "errors": {"new-key-not-split": "index 0 has 4 dimension.*index 1 has [23] dimension|index 0 has [23] dimension.*index 1 has 4 dimension", "cache-wrong-axis": "except for the concatenation axis .* along dimension 2, .* size [12] and .* size [12]"},
 "pairs": {"is": "packed", "ids": ["all-axes-transposed", "cache-forgotten", "cached-mask-top-left", "divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "heads-interleaved", "ignores-arguments", "keys-as-values", "keys-queries-swapped", "mask-inverted", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "newest-first", "newest-left-out", "no-exp", "no-keepdims", "no-output-projection", "no-scaling", "no-softmax", "not-normalised", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "transposed-values", "transposed-weights", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights", "zero-times-infinity"], "lines": [
  "4 22 sedwdd2XiGiQdNBeTpemQVlvF2YgtulS",
  "4 3 /FlxdezRiGiGXNBejpqmQTBlF2bKxulS",
  "4 15 TKlwdQVMiGgiftBeV5SmQS97F2akqulS",
  "4 7 sedwddC1iGjwY9BeTpemQVlvF2YgtulS",
  "4 6 /FlxdQnEiGhOZ9BejpqmQTBlF2bKxulS",
  "4 32 rXFxdVXTiGgqY9Be3ZqmQWdkF2bKxulS",
  "4 32 /FlxdbbLiGiOZdBejpqmQTBlF2bKxulS",
  "4 25 UnNxdad0KWpMnwY8ADKbbL0qjm5/XEZL",
  "4 26 70hxdY+IiGhwE9Bet9emQV9TF2aYxOlS",
  "4 37 mDRydV8aiWgAV9BedF6mQZFuF2aXv+lS",
  "4 37 NKNwdQWeiGiQgtBe9YqmQQI+F2YI0elS",
  "4 36 oMZsdYUeiGiut9BeMSGnQdgKF2aiZOxS",
  "4 19 WjjCVSy4h2gEENFek9CeQTi+HWYSfuVS",
  "4 5 vmnFVRmvdGiII9leh1nKQdC4KmbgcudS",
  "4 24 RB18ddwsi2h2R85eE/GkQTi4GGYPHuVS",
  "4 13 9/NvdaK3iGj/YdBeLLCmQUlbF2btPepS",
  "4 16 11BydaAdiWhfP9Be1Z6mQaVhF2Ze++lS",
  "4 23 pVBvda6lhWimadFejCGnQWMFF2ZN1utS",
  "4 30 m7pxdW3oiGi5VtBeUZymQQhiF2bh0+lS",
  "4 12 foJsdbcRiGgIytBeUCqnQQH+Fmaa0+xS",
  "4 40 qMJ1Sqd0KWpMnwY8ADKbbL0qjm5/XEZL",
  "4 28 mb5vdUdgiGhkpNBeJsKmQUdOF2YFjOpS",
  "4 10 iglydeqlh2j4rdFe/RunQUjeF2aHkO5S",
  "4 29 pVBvda6lhWimadFejCGnQWMFF2ZN1utS",
  "4 32 oCZxdUyyiGiQdNBeRZmmQc9oF2aDv+lS",
  "4 35 nBZ/dYn5i2hAH85eTK2kQf3ZGGZJxORS",
  "4 12 +9dxdTjtiGhFVNBeIZ2mQRFgF2aE2ulS",
  "4 12 qMJ1Sqd0KWpMnwY8ADKbbL0qjm5/XEZL",
  "4 40 foJsdbcRiGgIytBeUCqnQQH+Fmaa0+xS",
  "4 8 H6tzdecEhWiOZdBeYLGoQcJnEmb5e+1S",
  "4 8 QqFxde4JiGiOZdBefyCnQX5eF2aS/+hS",
  "4 34 /YRzdQiFh2i5gM5eGQCmQQFtF2aGpOtS",
  "4 31 /FlxdbbLiGiOZdBejpqmQTBlF2bKxulS",
  "4 21 G7ZwdbqMiGi1Yc9eIWKnQa6oFmbIUu9S",
  "4 2 4XhydcB1hGhn889e4SGoQTC1FGZDNuhS",
  "4 18 vsx1dXfnimgjAc5e4SGoQTC1FGYAAAAA",
  "4 1 vkNudZsSh2geZdFeFzamQVMKGGaDv+lS",
  "4 17 h9V3dfxKjWh0btdeqXCtQQz6FmaDv+lS",
  "4 9 oCZxdQAAAAAAAAAA+I2mQeFmF2ZoC+pS",
  "4 38 vWF+dbAhlGhbEtZewVOqQUQnFGYc2+9S",
  "39 4 AAAAAAAAAAAAAAAAEgYuSN/gGFYAAAAA",
  "39 11 hmwabgeuxGXzRRlj9+4tSGP6GFbdvb1W",
  "39 14 AAAAAAAAAAAAAAAAGts9X5vfD2gAAAAA",
  "39 27 wdhuSGklDz9OBQNQYWI9X5ndD2jdvb1W",
  "39 0 AAAAAAAAAAAAAAAAeEg9XzcAokq6bABj",
  "39 22 5VNwSAjVDz9+PgNQklA9X4Q/EGjdvb1W",
  "39 3 mfpvSJZZDz9IDwNQDlo9X5YPEGjdvb1W",
  "39 15 5HZwSKIgED/lfwNQQEc9X5pkEGjdvb1W",
  "39 7 5VNwSBuaDz86GgNQklA9X4Q/EGjdvb1W",
  "39 6 mfpvSJR5Dz8AIANQDlo9X5YPEGjdvb1W",
  "39 32 PA9wSEZvDz+TJANQUlY9X8gjEGjdvb1W",
  "39 32 5VNwSAjVDz9+PgNQklA9X4Q/EGjdvb1W",
  "39 25 YEW8TBObOWxNEQNQFCg+SC1pM0Pdvb1W",
  "39 26 gbZvSP75Dj9OBQNQIeI7X9GPEGjdvb1W",
  "39 37 SctySDiWEz8XLQBQWGxAXxvnEGjdvb1W",
  "39 37 wdhuSGklDz9OBQNQYWI9X5ndD2jdvb1W",
  "39 36 8OdtSNJQDj/uHANQlNE6XwOID2jhD79W",
  "39 20 To9iQbez3lnuHANQVxEuSNNhGVZLMFxA",
  "39 19 HBq1UlhrDT+UTQNQxCkyX4GsDGjdvb1W",
  "39 5 ZMW6Uo0mDD+KCv9PqNRWXx/oE2h6yLhW",
  "39 24 DgBzSFpDEj8KUAFQd4s/XzMbEWjdvb1W",
  "39 13 ZlRtSJw6Dj9v2wNQkKE8X0rND2jGXr1W",
  "39 16 tL9sSO0ZDz8m8wJQSm49X9qWD2jdvb1W",
  "39 23 Om5xSPf+Dz+zagNQjWc6X3e3D2hH1L9W",
  "39 4 AAAAAAAAAAAAAAAAOu4uSC6bGFbdvb1W",
  "39 33 AAAAAAAAAAAAAAAASpk6X45RD2gAAAAA",
  "39 30 mVVvSGw7Dz9dDQNQTlw9X7IAEGjdvb1W",
  "39 12 25ZqSIqlDD9jygRQm/U5X+HKDmgZj75W",
  "39 40 n6rwVxObOWwxAVRyFCg+SC1pM0PH3WBB",
  "39 28 HB9vSIavDj/lEwRQHVw8X9zSD2jsCr5W",
  "39 10 Q9prSMP0DD8lKAdQHyA3XwyoD2htDL1W",
  "39 29 Om5xSPf+Dz+zagNQjWc6X3e3D2hH1L9W",
  "39 32 kipwSNWhDz9+PgNQUlY9X8gjEGjdvb1W",
  "39 35 SctySDiWEz8XLQBQWGxAXxvnEGjdvb1W",
  "39 12 wdhuSGklDz9OBQNQYWI9X5ndD2jdvb1W",
  "39 12 n6rwVxObOWwxAVRyFCg+SC1pM0PH3WBB",
  "39 40 25ZqSIqlDD9jygRQm/U5X+HKDmgZj75W",
  "39 8 pmNuSJXMDj/uHANQlY05X7WxDWhmeLdW",
  "39 8 HZ5wSEaWDT/uHANQmpU8X0MZD2hQVL1W",
  "39 34 V/ZwSC7jDD+Q7wJQHzM6X76RDmgw5LhW",
  "39 31 mfpvSL5nDz/uHANQDlo9X5YPEGjdvb1W",
  "39 21 0bJwSPBcDT95RwNQ7XI5X+ZgDWjebcFW",
  "39 2 DcFtSKCjCT+XWQVQqaU/X7FaDmjdvb1W",
  "39 18 toFySAViDz8gtAJQqaU/X7FaDmgAAAAA",
  "39 1 Ub1qSPmvDz9ksQNQhOA6X5VREWjdvb1W",
  "39 17 bahbSExm/z5FLf9Pj15BX7VCD2jdvb1W",
  "39 9 kipwSAAAAAAAAAAAdVI8X7+NEmj4LLZW",
  "39 38 gLJlSPM8Az8tCfpPzmZDX5gHEmhrRrtW",
  "34 4 AAAAAAAAAAAAAAAAIcEySMnhF1YAAAAA",
  "34 11 SkwXbm6kyGVbvRpj3JkySBbzF1ZsCcFW",
  "34 14 AAAAAAAAAAAAAAAA3dY/X5w/BmgAAAAA",
  "34 27 e8NvSJ8nDD9UQAFQAHs/X8PfBWhsCcFW",
  "34 0 AAAAAAAAAAAAAAAAwBI/X+r4oEpbHAVj",
  "34 22 5sxwSO2NDD8qBwJQpBY/X6wxBmhsCcFW",
  "34 3 SWRwSG4xDD/1XwFQy0g/X+YWBmhsCcFW",
  "34 15 cwZxSGYHDT967QJQVe0+X/Y2BmhsCcFW",
  "34 7 5sxwSGpUDD/yhAFQpBY/X6wxBmhsCcFW",
  "34 6 SWRwSCo/DD8amQFQy0g/X+YWBmhsCcFW",
  "34 32 QHZwSPs5DD9OqQFQ/zM/X40lBmhsCcFW",
  "34 32 5sxwSO2NDD8qBwJQpBY/X6wxBmhsCcFW",
  "34 25 16+9TKtwNmwec1Fy859ASLDHKkNsCcFW",
  "34 26 m4NwSDwTDD/2EQJQdNQ9X6sgBmhsCcFW",
  "34 37 holzSCg2Ej8Yb/9PoydCXzemBWhsCcFW",
  "34 37 e8NvSJ8nDD9UQAFQAHs/X8PfBWhsCcFW",
  "34 36 EW5uSPDzCj9XjgFQ0B89X98sBmgz5MFW",
  "34 20 NqRjQWVY3FlXjgFQhWIySK2mGFbs32BA",
  "34 19 RlazUluiCj/cqwVQ0slVXzm/AWhsCcFW",
  "34 5 wvO5UnySDT8kwflPdO0VXwiBCWiJTr5W",
  "34 24 krBzSOLPDz8wxwBQ4kFBXzxrBmhsCcFW",
  "34 13 HPpuSFvvCj+CyAFQBvA+X1czBmhpIMJW",
  "34 16 yCNuSNojDD8YEAFQkME/XzucBWhsCcFW",
  "34 23 Q1txSKZACz+91wJQd/07XzMFB2hplMFW",
  "34 4 AAAAAAAAAAAAAAAA1no0SPBnGVZsCcFW",
  "34 33 AAAAAAAAAAAAAAAATQo8X4JBBmgAAAAA",
  "34 30 dRNwSC0zDD/mWwFQkFc/X2QCBmhsCcFW",
  "34 12 UgFsSCJ7CT9QPAJQem08X2QpBmivPcNW",
  "34 40 FhXyV6twNmwec1Fy859ASLDHKkNdjGVB",
  "34 28 57JvSCF9Cz+DJAJQyVU+X8orBmhFosFW",
  "34 10 t8xuSNBUCT9ZpwRQtFY6XzHFBWih2MhW",
  "34 29 Q1txSKZACz+91wJQd/07XzMFB2hplMFW",
  "34 32 aJNwSI5aDD8qBwJQ/zM/X40lBmhsCcFW",
  "34 35 holzSCg2Ej8Yb/9PoydCXzemBWhsCcFW",
  "34 12 e8NvSJ8nDD9UQAFQAHs/X8PfBWhsCcFW",
  "34 12 FhXyV6twNmwec1Fy859ASLDHKkNdjGVB",
  "34 40 UgFsSCJ7CT9QPAJQem08X2QpBmivPcNW",
  "34 8 GSVvSB1qCD9XjgFQilo3X9IID2hIzKlW",
  "34 8 FJRxSJZzBz9XjgFQse4+X1oMBWiYSL9W",
  "34 34 sZxySDbSCj8C8ABQuK88XxcNBmjSrrxW",
  "34 31 SWRwSKg2DD9XjgFQy0g/X+YWBmhsCcFW",
  "34 21 ohdzSHZcCj+3ngFQwYE6X0lyBWgDlcFW",
  "34 2 hCtvSDd5Bj+EywJQhx1CXzS5BWhsCcFW",
  "34 18 RAN0SPyhCz+k9v9Phx1CXzS5BWgAAAAA",
  "34 1 cpdqSJP7DD8ggANQ3JU8X4cLBmhsCcFW",
  "34 17 p29bSHJKAD99/QNQeNlDX6sQD2hsCcFW",
  "34 9 aJNwSAAAAAAAAAAATdY/Xw+BBWhsCcFW",
  "34 38 XGRiSA6mAD/98/pP4zA/X/kbGmjFhL1W",
  "4 22 AAAAAAAAAAAAAAAA4IAtSPWWFVYAAAAA",
  "4 3 AAAAAAAAAAAAAAAAzV0tSBXMFVYAAAAA",
  "4 15 AAAAAAAAAAAAAAAAdpwtSBVtFVYAAAAA",
  "4 7 AAAAAAAAAAAAAAAA4IAtSPWWFVYAAAAA",
  "4 6 AAAAAAAAAAAAAAAAzV0tSBXMFVYAAAAA",
  "4 32 AAAAAAAAAAAAAAAAiWwtSMy1FVYAAAAA",
  "4 25 AAAAAAAAAAAAAAAA7HeGP0AnZloAAAAA",
  "4 26 AAAAAAAAAAAAAAAAin4uSNnqFVYAAAAA",
  "4 37 AAAAAAAAAAAAAAAAS2otSIn1FVYAAAAA",
  "4 37 AAAAAAAAAAAAAAAA93ItSK/sFVYAAAAA",
  "4 36 AAAAAAAAAAAAAAAAzJcsSBy+FVYAAAAA",
  "4 20 AAAAAAAAAAAAAAAAgLQtSCirFVYAAAAA",
  "4 19 AAAAAAAAAAAAAAAA5VEqSMBtGVYAAAAA",
  "4 5 AAAAAAAAAAAAAAAA4owdSFl1+1UAAAAA",
  "4 24 AAAAAAAAAAAAAAAA5vUtSCa8FVYAAAAA",
  "4 13 AAAAAAAAAAAAAAAAFDwtSGOnFVYAAAAA",
  "4 16 AAAAAAAAAAAAAAAAIAYtSERQFlYAAAAA",
  "4 23 AAAAAAAAAAAAAAAAStAsSGcuFVYAAAAA",
  "4 4 AAAAAAAAAAAAAAAA3VouSCimFVarQ8FW",
  "4 33 AAAAAAAAAAAAAAAASg4tSMB9FFYAAAAA",
  "4 30 AAAAAAAAAAAAAAAA+VItSFrcFVYAAAAA",
  "4 12 AAAAAAAAAAAAAAAAEXksSE+7FVYAAAAA",
  "4 40 AAAAAAAAAAAAAAAA7HeGP0AnZloAAAAA",
  "4 28 AAAAAAAAAAAAAAAA2DYtSC6hFVYAAAAA",
  "4 10 AAAAAAAAAAAAAAAAsP0oSE0YFlYAAAAA",
  "4 29 AAAAAAAAAAAAAAAAStAsSGcuFVYAAAAA",
  "4 35 AAAAAAAAAAAAAAAAsO8tSK9JFlbadMFW",
  "4 12 AAAAAAAAAAAAAAAAeTktSNsCFlYAAAAA",
  "4 12 AAAAAAAAAAAAAAAA7HeGP0AnZloAAAAA",
  "4 40 AAAAAAAAAAAAAAAAEXksSE+7FVYAAAAA",
  "4 8 AAAAAAAAAAAAAAAAa5AsSBLEFFYAAAAA",
  "4 8 AAAAAAAAAAAAAAAAek8sSB9PFlYAAAAA",
  "4 34 AAAAAAAAAAAAAAAAiEstSCyhFVYAAAAA",
  "4 31 AAAAAAAAAAAAAAAAzV0tSBXMFVYAAAAA",
  "4 21 AAAAAAAAAAAAAAAAnaouSFaFFVYAAAAA",
  "4 2 AAAAAAAAAAAAAAAAKjcuSJfAE1YAAAAA",
  "4 17 AAAAAAAAAAAAAAAA588oSITQF1YAAAAA",
  "4 9 AAAAAAAAAAAAAAAAmUAtSLGIFlYAAAAA",
  "4 38 AAAAAAAAAAAAAAAAIk0mSCv4H1YAAAAA",
  "11 22 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 3 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 15 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 7 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 6 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 32 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 25 pfT7YMZDCUhLQkZB7HeGP0AnZlrElGRB",
  "11 26 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 37 fl8Zbq40xGW/ZhljA0MtSMLfFVbadMFW",
  "11 37 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 36 cCQQbh1uwmXeXBtjjossSHfRFVYD58JW",
  "11 20 AAAAAAAAAADu0BljeTktSNsCFlYM3V1A",
  "11 19 Jch+SNroxmXu0BljeTktSNsCFlbadMFW",
  "11 5 4fZ8SMHG02X51wxjTzQiSKxmAVY22c5W",
  "11 24 c2kobo7O0WVIhhVjsO8tSK9JFlbadMFW",
  "11 13 ZB4cblGVyWXuUxpjQiotSOfnFVYHdcBW",
  "11 16 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 23 nAUabhAet2XWpRpjdz8sSLraFVbIA8RW",
  "11 4 AAAAAAAAAAAAAAAA3mouSO+jFVbadMFW",
  "11 33 AAAAAAAAAAAAAAAAyMIsSJjAFFYAAAAA",
  "11 30 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 12 J6kObts8wmVcYhxjEXksSE+7FVYWRsJW",
  "11 40 AD/KQcZDCUj2zxtJ7HeGP0AnZlrElGRB",
  "11 28 LqwYbngBxWWQNxtjygEtSPLtFVbpwcFW",
  "11 10 bRUXbuZPxmWRJBtjNCEpSL0vFlb/C8lW",
  "11 35 c2kobo7O0WVIhhVjsO8tSK9JFlbadMFW",
  "11 12 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 12 AD/KQcZDCUj2zxtJ7HeGP0AnZlrElGRB",
  "11 40 J6kObts8wmVcYhxjEXksSE+7FVYWRsJW",
  "11 8 jlcbbtbXx2Xu0Blj7pUsSM8aFVbwf7ZW",
  "11 8 ck4cbqgqwWXu0BljJU4sSHhOFlZOC8FW",
  "11 34 2G8bbjFiwGVzEhdjMlwtSGAOFlYum7xW",
  "11 31 0sQbbtroxmXu0BljeTktSNsCFlbadMFW",
  "11 21 5lcXbvJExGUmPxljJc0uSCEsFVbbJMVW",
  "11 2 OqYXbkDJvGXtAh1jKjcuSJfAE1badMFW",
  "11 18 AAAAAAAAAAAAAAAArrNAXycZE2gAAAAA",
  "11 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "11 17 tKIPbmZCwmVrXxVjFKkoSFp7F1badMFW",
  "11 9 0sQbbgAAAAAAAAAAeTktSNsCFlbadMFW",
  "11 38 RrQPbvNVyGXfiBRjEhomSDpFIFaBNb1W",
  "14 22 AAAAAAAAAAAAAAAAyoY+X7w9FGgAAAAA",
  "14 3 AAAAAAAAAAAAAAAAMno+Xz5sFGgAAAAA",
  "14 15 AAAAAAAAAAAAAAAAC5U+XzMZFGgAAAAA",
  "14 7 AAAAAAAAAAAAAAAAyoY+X7w9FGgAAAAA",
  "14 6 AAAAAAAAAAAAAAAAMno+Xz5sFGgAAAAA",
  "14 32 AAAAAAAAAAAAAAAA5n4+X7xYFGgAAAAA",
  "14 32 AAAAAAAAAAAAAAAAyoY+X7w9FGgAAAAA",
  "14 25 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "14 26 AAAAAAAAAAAAAAAAQGg/X8KBFGgAAAAA",
  "14 37 AAAAAAAAAAAAAAAAXXpBX5GlFWgAAAAA",
  "14 37 AAAAAAAAAAAAAAAAZnA+Xw6cFGgAAAAA",
  "14 36 AAAAAAAAAAAAAAAAEtQ7XxcPFGgAAAAA",
  "14 20 AAAAAAAAAAAAAAAA2bstSPacFVYAAAAA",
  "14 19 AAAAAAAAAAAAAAAAo/g1X15pF2gAAAAA",
  "14 5 AAAAAAAAAAAAAAAAHMofXyNR/mcAAAAA",
  "14 24 AAAAAAAAAAAAAAAAHelAXwLvFGgAAAAA",
  "14 13 AAAAAAAAAAAAAAAAHCA+X9cjFGgAAAAA",
  "14 16 AAAAAAAAAAAAAAAAN2A+X9/eFGgAAAAA",
  "14 23 AAAAAAAAAAAAAAAAjuI6XwcYE2gAAAAA",
  "14 4 AAAAAAAAAAAAAAAAEo0uSAOlFVYAAAAA",
  "14 33 AAAAAAAAAAAAAAAAO6o7X0Y/E2gAAAAA",
  "14 30 AAAAAAAAAAAAAAAAEng+X4R6FGgAAAAA",
  "14 12 AAAAAAAAAAAAAAAAoQM7X1eJE2gAAAAA",
  "14 40 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "14 28 AAAAAAAAAAAAAAAAAoY9X+4JFGgAAAAA",
  "14 10 AAAAAAAAAAAAAAAAdso3Xwo9E2gAAAAA",
  "14 29 AAAAAAAAAAAAAAAAjuI6XwcYE2gAAAAA",
  "14 35 AAAAAAAAAAAAAAAAXXpBX5GlFWgAAAAA",
  "14 12 AAAAAAAAAAAAAAAAZnA+Xw6cFGgAAAAA",
  "14 12 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "14 40 AAAAAAAAAAAAAAAAoQM7X1eJE2gAAAAA",
  "14 8 AAAAAAAAAAAAAAAAn5s8X1JXFGgAAAAA",
  "14 8 AAAAAAAAAAAAAAAAdAg+X7qeEmgAAAAA",
  "14 34 AAAAAAAAAAAAAAAAcyU7X/MXFGgAAAAA",
  "14 31 AAAAAAAAAAAAAAAAMno+Xz5sFGgAAAAA",
  "14 21 AAAAAAAAAAAAAAAAMZI5X8l5EWgAAAAA",
  "14 2 AAAAAAAAAAAAAAAArrNAXycZE2gAAAAA",
  "14 17 AAAAAAAAAAAAAAAA+EVDX0GOE2gAAAAA",
  "14 9 AAAAAAAAAAAAAAAAttQ+X+MaFWgAAAAA",
  "14 38 AAAAAAAAAAAAAAAAAbRCXw39C2gAAAAA",
  "27 22 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 3 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 15 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 7 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 6 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 32 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 25 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 26 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "27 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 36 KLtvSPPIDj+FKwJQY+M7X9gjFGjfxsJW",
  "27 20 aGljQRmU3FmFKwJQeTktSNsCFlYM3V1A",
  "27 19 8qG4UkDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 5 lS68Ul+QEj9NTP9PorhQX3UTF2h3f7xW",
  "27 24 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "27 13 RghxSCewDj8+9QJQhcg9X/FOFGjEFcFW",
  "27 16 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 23 tptzSC4DFT/J3wBQ2748X1k+FGhEi8NW",
  "27 4 AAAAAAAAAAAAAAAA3mouSO+jFVbadMFW",
  "27 33 AAAAAAAAAAAAAAAAQqY7X66kE2gAAAAA",
  "27 30 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "27 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "27 28 /W1xSMDjDj/gIQNQzHY9Xy1MFGjpwcFW",
  "27 10 ntBuSJmJDz9TTgNQ/zg4X65vE2j/C8lW",
  "27 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "27 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "27 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "27 8 en5ySPbwCT+FKwJQ1Oo8X8qZFGjwf7ZW",
  "27 8 H2JySNS5DT+FKwJQjdc9X/M2E2hOC8FW",
  "27 34 cUB0SER+DT9g8gFQwC47X+G2E2gum7xW",
  "27 31 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "27 21 AYRySCswDj9pXAJQcAw6X3TJEWjbJMVW",
  "27 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "27 18 AAAAAAAAAAAAAAAArrNAXycZE2gAAAAA",
  "27 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "27 17 HlxfSLioAD+y9f5PEI5DX+luE2jadMFW",
  "27 9 VGpySAAAAAAAAAAAZnA+Xw6cFGjadMFW",
  "27 38 YVVkSFVEAT/up/1PgqVCX19ADGiBNb1W",
  "0 22 AAAAAAAAAAAAAAAAk2Y+X68In0p7GQJj",
  "0 3 AAAAAAAAAAAAAAAAf2s+X68In0p7GQJj",
  "0 15 AAAAAAAAAAAAAAAApWI+X68In0p7GQJj",
  "0 7 AAAAAAAAAAAAAAAAk2Y+X68In0p7GQJj",
  "0 6 AAAAAAAAAAAAAAAAf2s+X68In0p7GQJj",
  "0 32 AAAAAAAAAAAAAAAAcmk+X68In0p7GQJj",
  "0 32 AAAAAAAAAAAAAAAAk2Y+X68In0p7GQJj",
  "0 25 AAAAAAAAAAAAAAAAFatRPDSl0Ee4el1K",
  "0 26 AAAAAAAAAAAAAAAApV4+X68In0p7GQJj",
  "0 37 AAAAAAAAAAAAAAAAXXpBX4NPn0p7GQJj",
  "0 37 AAAAAAAAAAAAAAAAZnA+X68In0p7GQJj",
  "0 36 AAAAAAAAAAAAAAAAgd47XwrtnkoQQQVj",
  "0 20 AAAAAAAAAAAAAAAA6GotSMj1R1SmN1tz",
  "0 19 AAAAAAAAAAAAAAAAKsM9X68In0p7GQJj",
  "0 5 AAAAAAAAAAAAAAAARzRDXw/0qEoUjgRj",
  "0 24 AAAAAAAAAAAAAAAAVDhBX4NPn0p7GQJj",
  "0 13 AAAAAAAAAAAAAAAAuAY+XxqrnkprtQBj",
  "0 16 AAAAAAAAAAAAAAAA43Y+X68In0p7GQJj",
  "0 23 AAAAAAAAAAAAAAAA4MQ7X7N2n0q2kQdj",
  "0 4 AAAAAAAAAAAAAAAA+G4uSIIIRlR7GQJj",
  "0 33 AAAAAAAAAAAAAAAA0J07X2zGnUoAAAAA",
  "0 30 AAAAAAAAAAAAAAAA/2w+X68In0p7GQJj",
  "0 12 AAAAAAAAAAAAAAAAoQM7XyPBnkqe6AVj",
  "0 40 AAAAAAAAAAAAAAAAGjY/SDSl0EdmGM1b",
  "0 28 AAAAAAAAAAAAAAAAMW89X8bznkpiKANj",
  "0 10 AAAAAAAAAAAAAAAA2Rg4X5E1n0q6Gwdj",
  "0 29 AAAAAAAAAAAAAAAA4MQ7XwAAAAC2kQdj",
  "0 35 AAAAAAAAAAAAAAAAXXpBX4NPn0p7GQJj",
  "0 12 AAAAAAAAAAAAAAAAZnA+X68In0p7GQJj",
  "0 12 AAAAAAAAAAAAAAAAGjY/SDSl0EdmGM1b",
  "0 40 AAAAAAAAAAAAAAAAoQM7XyPBnkqe6AVj",
  "0 8 AAAAAAAAAAAAAAAA87I8X6Mgnkp9Mfxi",
  "0 8 AAAAAAAAAAAAAAAAK909X0xUn0qwIgJj",
  "0 34 AAAAAAAAAAAAAAAAeik7XzQUn0qBbQFj",
  "0 31 AAAAAAAAAAAAAAAAf2s+X68In0p7GQJj",
  "0 21 AAAAAAAAAAAAAAAAIOM5X/UxnkoduQpj",
  "0 2 AAAAAAAAAAAAAAAArrNAX2vGnEp7GQJj",
  "0 18 rYR1SAAAAAAAAAAAAAAAAGvGnEoAAAAA",
  "0 1 AAAAAAAAAAAAAAAAAAAAAERDoUp7GQJj",
  "0 17 AAAAAAAAAAAAAAAAViNDXy6BoEp7GQJj",
  "0 9 AAAAAAAAAAAAAAAAg3o+X68In0p7GQJj",
  "0 38 AAAAAAAAAAAAAAAAjp5CXw5LqUrbfPhi",
  "22 6 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "22 32 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "22 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "22 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "22 36 lZFySIaHDz9C/gFQ2K87X3U+FGiMK8NW",
  "22 20 8iJlQWdP3llC/gFQHmktSJfHFVYM3V1A",
  "22 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "22 5 1rLGUp886T42y/dP0etAXwf3HGhQa81W",
  "22 24 87R2SKToEj9CqP9P51I/X/8kFWjadMFW",
  "22 13 cstwSDXKDj+kkgJQrVo9XxgKFGgcQcBW",
  "22 16 MBdwSGzYDz+fYQJQlCU/X1PBFGjadMFW",
  "22 23 Eg93SB9JED937wJQP684X4i0E2iYtMRW",
  "22 4 AAAAAAAAAAAAAAAAoK4uSPyTFVbadMFW",
  "22 33 AAAAAAAAAAAAAAAA+wA7Xx6zE2gAAAAA",
  "22 30 31JzSLorED9qHAJQyhM+Xz+JFGjadMFW",
  "22 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "22 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "22 28 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "22 10 P5BuSLq0DT+onANQDBg4X6KsE2j/C8lW",
  "22 29 Eg93SB9JED937wJQP684X4i0E2iYtMRW",
  "22 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "22 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "22 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "22 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "22 8 e4pzSORrCz9C/gFQo6M8X7FkFGjwf7ZW",
  "22 8 jZx1SGBYDj9C/gFQyFY9X1O/EmhOC8FW",
  "22 34 4Q90SEKzDT/pxAFQwkA7X5jxE2gum7xW",
  "22 31 1X50SNOiED9C/gFQf+k9X0yBFGjadMFW",
  "22 21 +iR1SEThDT84PwJQZNc5X6ZrEWjbJMVW",
  "22 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "22 18 lS92SJaqED/f0wFQrrNAXycZE2gAAAAA",
  "22 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "22 17 vbthSLreAT9vyP5PrtFCXx1JE2jadMFW",
  "22 9 88l0SAAAAAAAAAAATi8+X0kHFWjadMFW",
  "22 38 ALVmSFh6Aj+rev1PIelBX5MaDGiBNb1W",
  "3 6 zmpzSFYQED8EHwJQWUA+X5mSFGjadMFW",
  "3 32 EbFzSBQEED8DGwJQfxA+XyKJFGjadMFW",
  "3 32 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "3 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "3 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "3 36 Km5xSDriDj92IQJQ9cg7X6wnFGjwqMJW",
  "3 20 aKlkQRv+3Fl2IQJQSVotSAblFVYM3V1A",
  "3 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "3 5 L/DCUmo45j4I3vJPQZ1AX2gGIGi3YNBW",
  "3 24 xoB2SAB1Ez8PZ/9P/0ZAXy9hFWjadMFW",
  "3 13 Uf9wSFpiDz/AQAJQBNs9XzdXFGgqp8BW",
  "3 16 UK5wSPa6Dz/5NQJQXM4+X9muFGjadMFW",
  "3 23 mHJ1SKSADj9IuwNQW9Q5X+6eE2hHg8NW",
  "3 4 AAAAAAAAAAAAAAAAU44uSPKbFVbadMFW",
  "3 33 AAAAAAAAAAAAAAAA61A7X/SrE2gAAAAA",
  "3 30 PA5zSKjsDz8sKAJQykA+X52SFGjadMFW",
  "3 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "3 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "3 28 5ENySAXODj+aigNQ7188X9MAFGga8MFW",
  "3 10 HbZuSEH0Dj9dYANQ5yI4XzWOE2j/C8lW",
  "3 29 mHJ1SKSADj9IuwNQW9Q5X+6eE2hHg8NW",
  "3 32 QiF0SORZED9C/gFQfxA+XyKJFGjadMFW",
  "3 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "3 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "3 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "3 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "3 8 oA1zSH+aCj92IQJQRsc8Xx1/FGjwf7ZW",
  "3 8 7pd0SILtDT92IQJQFpc9X8f6EmhOC8FW",
  "3 34 mVJ0SCGGDT+S5wFQkjg7X3/UE2gum7xW",
  "3 31 rsBzSL4MED92IQJQdiw+X62OFGjadMFW",
  "3 21 NUp0SLUeDj/jVQJQj/E5XyWaEWjbJMVW",
  "3 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "3 18 u+B1SPbTDz893QFQrrNAXycZE2gAAAAA",
  "3 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "3 17 DBNhSCjzAD+j6/5PKS5DX/xbE2jadMFW",
  "3 9 QiF0SAAAAAAAAAAASU8+XwTTFGjadMFW",
  "3 38 TwxmSMaOAT/fnf1Pm0VCX3ItDGiBNb1W",
  "15 6 sCF1SHBFEj/p3QFQjBM9X2VRFGjadMFW",
  "15 32 ixN1SBlxEj9y5QFQAG09X8tmFGjadMFW",
  "15 32 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "15 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "15 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "15 36 x8dySLVfED/Z1wFQjZw7XyVSFGg0asNW",
  "15 20 jTVlQeW031nZ1wFQTWctSK+vFVYM3V1A",
  "15 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "15 5 D53LUmK45j5WsflPDTBBX3yFG2gvTsxW",
  "15 24 OeN2SIjlEj/r3/9PL7E+X7z4FGjadMFW",
  "15 13 CdZwSFlADj97/gJQJgE9X8nCE2hJDsBW",
  "15 16 RfNvSLo2ED9bnAJQqmY/X0XQFGjadMFW",
  "15 23 btF3SHqLET9q7wFQMsk3X3DGE2gqosVW",
  "15 4 AAAAAAAAAAAAAAAAfsUuSHONFVbadMFW",
  "15 33 AAAAAAAAAAAAAAAAZ8U6X/K4E2gAAAAA",
  "15 30 PGZzSM56ED8wDwJQ8fE9X56BFGjadMFW",
  "15 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "15 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "15 28 uzV2SMCtEj9o6f9PzMI+X7vUFGiE98BW",
  "15 10 ToZuSG+3DD/H0wNQYRg4X5XFE2j/C8lW",
  "15 29 btF3SHqLET9q7wFQMsk3X3DGE2gqosVW",
  "15 32 Wf10SPSnET9C/gFQAG09X8tmFGjadMFW",
  "15 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "15 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "15 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "15 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "15 8 s+JzSH3TCz/Z1wFQLoY8X0ZPFGjwf7ZW",
  "15 8 Aed1SCy4Dj/Z1wFQ7SM9XwKPEmhOC8FW",
  "15 34 rvdzSHzhDT9ApwFQhUU7XxoJFGgum7xW",
  "15 31 88l0SE1mET/Z1wFQBbQ9X0J2FGjadMFW",
  "15 21 jFJ1SPGeDT9uJwJQOMQ5XxBGEWjbJMVW",
  "15 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "15 18 P0F2SFGTET9zxQFQrrNAXycZE2gAAAAA",
  "15 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "15 17 I+9hSOvSAj8Gov5PqYpCX6Y5E2jadMFW",
  "15 9 Wf10SAAAAAAAAAAAPBY+Xy8vFWjadMFW",
  "15 38 ZuhmSIhuAz9CVP1PHKJBXxwLDGiBNb1W",
  "7 6 QiF0SORZED9DEwJQfxA+XyKJFGjadMFW",
  "7 32 3290SDM6ED/iCwJQBbQ9X0J2FGjadMFW",
  "7 32 sCF1SHBFEj/p3QFQjBM9X2VRFGjadMFW",
  "7 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "7 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "7 36 lZFySG0rDz/eFwJQ2K87X3U+FGiMK8NW",
  "7 20 8iJlQema3VneFwJQHmktSJfHFVYM3V1A",
  "7 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "7 5 1rLGUvb26D4F1PRP0etAXwf3HGhQa81W",
  "7 24 87R2SA0PEz+Mef9P51I/X/8kFWjadMFW",
  "7 13 cstwSIcPDz/JVQJQrVo9XxgKFGgcQcBW",
  "7 16 MBdwSGu9Dz+7QAJQlCU/X1PBFGjadMFW",
  "7 23 Eg93SBl9Dz95hgNQP684X4i0E2iYtMRW",
  "7 4 AAAAAAAAAAAAAAAAoK4uSPyTFVbadMFW",
  "7 33 AAAAAAAAAAAAAAAA+wA7Xx6zE2gAAAAA",
  "7 30 31JzSCkIED/6JAJQyhM+Xz+JFGjadMFW",
  "7 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "7 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "7 28 88l0SAsOED84JQNQBbQ9X0J2FGjadMFW",
  "7 10 P5BuSOpRDj9OcQNQDBg4X6KsE2j/C8lW",
  "7 29 Eg93SBl9Dz95hgNQP684X4i0E2iYtMRW",
  "7 32 88l0SEMSET/p3QFQBbQ9X0J2FGjadMFW",
  "7 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "7 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "7 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "7 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "7 8 e4pzSIwXCz/eFwJQo6M8X7FkFGjwf7ZW",
  "7 8 jZx1SJcjDj/eFwJQyFY9X1O/EmhOC8FW",
  "7 34 4Q90SKCZDT+b3QFQwkA7X5jxE2gum7xW",
  "7 31 1X50SI1QED/eFwJQf+k9X0yBFGjadMFW",
  "7 21 +iR1SAMDDj+uTwJQZNc5X6ZrEWjbJMVW",
  "7 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "7 18 lS92SNg1ED/l2gFQrrNAXycZE2gAAAAA",
  "7 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "7 17 vbthSHFgAT8L4v5PrtFCXx1JE2jadMFW",
  "7 9 88l0SAAAAAAAAAAATi8+X0kHFWjadMFW",
  "7 38 ALVmSA78AT9HlP1PIelBX5MaDGiBNb1W",
  "6 25 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "6 26 TfxzSJOmDz9NAQJQdJM8Xyy2FGjadMFW",
  "6 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "6 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "6 36 Km5xSO8DDz9DEwJQ9cg7X6wnFGjwqMJW",
  "6 20 aKlkQbFH3VlDEwJQSVotSAblFVYM3V1A",
  "6 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "6 5 L/DCUi4U6D7LivVPQZ1AX2gGIGi3YNBW",
  "6 24 xoB2SE03Ez9Ggv9P/0ZAXy9hFWjadMFW",
  "6 13 Uf9wSBU2Dz8yYAJQBNs9XzdXFGgqp8BW",
  "6 16 UK5wSF64Dz8wRgJQXM4+X9muFGjadMFW",
  "6 23 mHJ1SBEFDz9qbANQW9Q5X+6eE2hHg8NW",
  "6 4 AAAAAAAAAAAAAAAAU44uSPKbFVbadMFW",
  "6 33 AAAAAAAAAAAAAAAA61A7X/SrE2gAAAAA",
  "6 30 PA5zSCD5Dz9xIwJQykA+X52SFGjadMFW",
  "6 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "6 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "6 28 5ENySK11Dz/x8gJQ7188X9MAFGga8MFW",
  "6 10 HbZuSKujDj9TeQNQ5yI4XzWOE2j/C8lW",
  "6 29 mHJ1SBEFDz9qbANQW9Q5X+6eE2hHg8NW",
  "6 32 QiF0SORZED9DEwJQfxA+XyKJFGjadMFW",
  "6 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "6 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "6 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "6 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "6 8 oA1zSK3eCj9DEwJQRsc8Xx1/FGjwf7ZW",
  "6 8 7pd0SHgIDj9DEwJQFpc9X8f6EmhOC8FW",
  "6 34 mVJ0SLCODT/z2AFQkjg7X3/UE2gum7xW",
  "6 31 rsBzSHYsED9DEwJQdiw+X62OFGjadMFW",
  "6 21 NUp0SPcRDj+1TAJQj/E5XyWaEWjbJMVW",
  "6 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "6 18 u+B1SC8BED+52QFQrrNAXycZE2gAAAAA",
  "6 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "6 17 DBNhSFsmAT9w3f5PKS5DX/xbE2jadMFW",
  "6 9 QiF0SAAAAAAAAAAASU8+XwTTFGjadMFW",
  "6 38 TwxmSPjBAT+sj/1Pm0VCX3ItDGiBNb1W",
  "32 25 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "32 26 pZh0SJOmDz9NAQJQdJM8Xyy2FGjadMFW",
  "32 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "32 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "32 36 irhxSJj4Dj/KDwJQVL47X+YwFGiMK8NW",
  "32 20 VslkQS0v3VnKDwJQvGItSMXYFVYM3V1A",
  "32 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "32 5 ZIzDUkag5z4HA/ZP0bxAX7x+HmhQa81W",
  "32 24 CYh2SDdIEz/GiP9Psto/X09HFWjadMFW",
  "32 13 nupwSFVDDz8waAJQK6M9X2E4FGgcQcBW",
  "32 16 wYdwSEu4Dz9uSgJQhPM+X422FGjadMFW",
  "32 23 pst1SG3cDj91WANQOVk5X+CnE2iYtMRW",
  "32 4 AAAAAAAAAAAAAAAAPJwuSKSYFVbadMFW",
  "32 33 AAAAAAAAAAAAAAAA5C47X/CuE2gAAAAA",
  "32 30 sx5zSOH0Dz9JIgJQry0+X7iOFGjadMFW",
  "32 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "32 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "32 28 aL1ySDBCDz9NzAJQOe48X9MxFGjadMFW",
  "32 10 aa5uSG29Dj9RfwNQ5hw4X9aaE2j/C8lW",
  "32 29 pst1SG3cDj91WANQOVk5X+CnE2iYtMRW",
  "32 32 bkl0SNJIED/KDwJQf+k9X0yBFGjadMFW",
  "32 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "32 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "32 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "32 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "32 8 QyJzSFTKCj/KDwJQg7g8Xx50FGjwf7ZW",
  "32 8 7dN0SOT/DT/KDwJQO3w9XwjiEmhOC8FW",
  "32 34 r0Z0SK+LDT+A1QFQPjw7X6HgE2gum7xW",
  "32 31 F+hzSOohED/KDwJQfxA+XyKJFGjadMFW",
  "32 21 I350SEQWDj94SgJQduY5X8KGEWjbJMVW",
  "32 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "32 18 SBN2SC8BED9M1wFQrrNAXycZE2gAAAAA",
  "32 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "32 17 OTthSEkVAT/32f5PKAdDXydUE2jadMFW",
  "32 9 bkl0SAAAAAAAAAAA10E+Xx3pFGjadMFW",
  "32 38 fDRmSOawAT8zjP1Pmx5CX5wlDGiBNb1W",
  "32 26 MfJ0SOe7ED9NAQJQdJM8Xyy2FGjadMFW",
  "32 36 lZFySIaHDz9C/gFQ2K87X3U+FGiMK8NW",
  "32 20 8iJlQWdP3llC/gFQHmktSJfHFVYM3V1A",
  "32 5 1rLGUp886T42y/dP0etAXwf3HGhQa81W",
  "32 24 87R2SKToEj9CqP9P51I/X/8kFWjadMFW",
  "32 13 cstwSDXKDj+kkgJQrVo9XxgKFGgcQcBW",
  "32 16 MBdwSGzYDz+fYQJQlCU/X1PBFGjadMFW",
  "32 23 Eg93SB9JED937wJQP684X4i0E2iYtMRW",
  "32 4 AAAAAAAAAAAAAAAAoK4uSPyTFVbadMFW",
  "32 33 AAAAAAAAAAAAAAAA+wA7Xx6zE2gAAAAA",
  "32 30 31JzSLorED9qHAJQyhM+Xz+JFGjadMFW",
  "32 28 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "32 10 P5BuSLq0DT+onANQDBg4X6KsE2j/C8lW",
  "32 29 Eg93SB9JED937wJQP684X4i0E2iYtMRW",
  "32 32 88l0SEMSET9C/gFQBbQ9X0J2FGjadMFW",
  "32 8 e4pzSORrCz9C/gFQo6M8X7FkFGjwf7ZW",
  "32 8 jZx1SGBYDj9C/gFQyFY9X1O/EmhOC8FW",
  "32 34 4Q90SEKzDT/pxAFQwkA7X5jxE2gum7xW",
  "32 31 1X50SNOiED9C/gFQf+k9X0yBFGjadMFW",
  "32 21 +iR1SEThDT84PwJQZNc5X6ZrEWjbJMVW",
  "32 18 lS92SJaqED/f0wFQrrNAXycZE2gAAAAA",
  "32 17 vbthSLreAT9vyP5PrtFCXx1JE2jadMFW",
  "32 9 88l0SAAAAAAAAAAATi8+X0kHFWjadMFW",
  "32 38 ALVmSFh6Aj+rev1PIelBX5MaDGiBNb1W",
  "25 37 GinCTOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 37 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 36 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 20 IpDxQfcrA1hoJ1Ny7HeGP0AnZlrXSVVC",
  "25 19 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 5 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 24 GinCTOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 13 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 16 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 23 nce8TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 4 AAAAAAAAAAAAAAAA7HeGP0AnZlrElGRB",
  "25 33 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "25 30 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "25 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 28 7jF0SPbOED/AgAJQxwc+X6KIFGjpwcFW",
  "25 10 8uW9TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 29 nce8TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 32 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 35 GinCTOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "25 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "25 8 8eJySGS1NWxoJ1NymiI+SO/lN0Pwf7ZW",
  "25 8 3ADATOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 34 ZAfATOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 31 8ta/TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 21 hzTESepROmxoJ1NyGjY/SKMnOEMG5kdI",
  "25 2 n1JxSOpROmzOfwRQGjY/SKMnOEPElGRB",
  "25 18 m67ATOpROmwi2wFQGjY/SKMnOEMAAAAA",
  "25 1 nce8TOpROmxoJ1NyGjY/SKMnOEPElGRB",
  "25 17 vMisTGEeK2yV8U9yw1NESH76NkPElGRB",
  "25 9 8ta/TAAAAAAAAAAAGjY/SKMnOEPElGRB",
  "25 38 AMKxTP+5K2zRo05yNmtDSPTLL0NrVWBB",
  "26 37 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "26 37 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "26 36 A99xSE2bDj9NAQJQsGk7X/tcFGgdScNW",
  "26 20 nsxkQXR93FlNAQJQrE8sSEEwFlYM3V1A",
  "26 19 igy6UtTUED+b1wJQt/hBX/FiFGjadMFW",
  "26 5 KDnBUuFGCj9iJAhQjOo4X+G+EWgccsZW",
  "26 24 qPx2SMZ/Ej/SvP9Pthw9X1QBFWjadMFW",
  "26 13 8SZxSJOmDz9NAQJQdJM8X5RhFGhphb1W",
  "26 16 tpNwSMc2ED8qaQJQri9AX8KBFGjadMFW",
  "26 23 LYF4SItcBz+aCQVQiw40XzrhEmhNdcVW",
  "26 4 AAAAAAAAAAAAAAAAI9suSFmEFVbadMFW",
  "26 33 AAAAAAAAAAAAAAAAmhk6X9pVFGgAAAAA",
  "26 30 wTpzSNDSDz/GHQJQtYc9X+moFGjadMFW",
  "26 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "26 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "26 28 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "26 10 WapuSEB4Dj9jrQNQEPQ4X5grFGj/C8lW",
  "26 29 LYF4SItcBz+aCQVQiw40XzrhEmhNdcVW",
  "26 32 pZh0SJOmDz9NAQJQdJM8Xyy2FGjadMFW",
  "26 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "26 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "26 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "26 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "26 8 mbRzSHu2Cj9NAQJQf207X8qZFGjwf7ZW",
  "26 8 tih1SMwxDj9NAQJQfWY8XxIwE2hOC8FW",
  "26 34 Eid0SKQPDT83uwFQSzM7X9iZE2gum7xW",
  "26 31 TfxzSJOmDz9NAQJQdJM8Xyy2FGjadMFW",
  "26 21 dIt0SO9pDj/xPQJQE/05X4WKEWjbJMVW",
  "26 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "26 18 hRB2SII0Dz+V3wFQrrNAXycZE2gAAAAA",
  "26 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "26 17 b4phSApzAD96y/5PHbFBXweJE2jadMFW",
  "26 9 pZh0SAAAAAAAAAAAkjk9X0dOFWjadMFW",
  "26 38 soNmSKcOAT+2ff1PkMhAX31aDGiBNb1W",
  "37 19 MTz0VxBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 24 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 16 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "37 4 AAAAAAAAAAAAAAAAti8wSKuIFVbadMFW",
  "37 33 AAAAAAAAAAAAAAAAe0I8Xx66E2gAAAAA",
  "37 30 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "37 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "37 28 vgZ1SBKsEj/KmwFQi8E/X5gLFWjpwcFW",
  "37 10 KGtvSLSEFT+zHgJQ/7g1X2YSE2j/C8lW",
  "37 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "37 32 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 35 DLt6SK+3GD/58vpP/zBGXxyIF2jadMFW",
  "37 12 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "37 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "37 8 KGp2SFtrCz9OU/9P7m8/X8rWFWjwf7ZW",
  "37 8 Um92SE36DT9OU/9PgSdAX4LrEmhOC8FW",
  "37 34 HbF4SOOQDT+tk/5PN1Q7X+zeE2gum7xW",
  "37 31 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 21 7dF2SALcDz/V1/9PmPA4X9kfEGjbJMVW",
  "37 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "37 18 Cnt2SAbLEz9AFABQrrNAXycZE2gWRsJW",
  "37 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "37 17 pk5jSIcZBT97HfxPBphGX2t4FGjadMFW",
  "37 9 21x2SAAAAAAAAAAAXXpBX5GlFWjadMFW",
  "37 38 6UdoSCS1BT+3z/pPea9FX+FJDWiBNb1W",
  "37 20 aGljQRmU3FmFKwJQeTktSNsCFlYM3V1A",
  "37 19 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "37 13 EKdwSNC8Dz/XQAJQFqY+Xz5vFGgHdcBW",
  "37 16 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "37 4 AAAAAAAAAAAAAAAA3mouSO+jFVbadMFW",
  "37 33 AAAAAAAAAAAAAAAAQqY7X66kE2gAAAAA",
  "37 30 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "37 28 /W1xSMDjDj/gIQNQzHY9Xy1MFGjpwcFW",
  "37 10 ntBuSJmJDz9TTgNQ/zg4X65vE2j/C8lW",
  "37 32 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "37 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "37 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "37 8 en5ySPbwCT+FKwJQ1Oo8X8qZFGjwf7ZW",
  "37 8 H2JySNS5DT+FKwJQjdc9X/M2E2hOC8FW",
  "37 34 cUB0SER+DT9g8gFQwC47X+G2E2gum7xW",
  "37 31 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "37 21 AYRySCswDj9pXAJQcAw6X3TJEWjbJMVW",
  "37 2 ArVvSD60DD/gIARQHvs9X11RE2jadMFW",
  "37 18 MPBzSH2YDz+V3wFQrrNAXycZE2gWRsJW",
  "37 17 HlxfSLioAD+y9f5PEI5DX+luE2jadMFW",
  "37 9 VGpySAAAAAAAAAAAZnA+Xw6cFGjadMFW",
  "37 38 YVVkSFVEAT/up/1PgqVCX19ADGiBNb1W",
  "36 19 khpySJ6RCT88+QBQIhM+X7BRE2hW4sNW",
  "36 24 yu9ySAglEz+2ff9PkgI/X4d8FWjfFcNW",
  "36 16 qN1uSOSXDj9NQwJQdQs8Xx39E2jw+8BW",
  "36 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "36 4 AAAAAAAAAAAAAAAAjQwtSCy8FVYD58JW",
  "36 33 AAAAAAAAAAAAAAAAI/86XyPLE2gAAAAA",
  "36 30 GNlvSOK8Dj8/JAJQE987X/AaFGgqacJW",
  "36 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "36 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "36 28 Ip5xSNKnDj9wDQNQeH07X5sJFGh26MJW",
  "36 10 /QpvSJz1DT8hdQNQqEs6X32jE2h8rsVW",
  "36 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "36 32 SRpySMc1Dz9C/gFQVL47X+YwFGgD58JW",
  "36 35 6v5xSI1iEj9OU/9PZLw8Xy/pFGgD58JW",
  "36 12 2XVvSC6yDj+FKwJQweM7X1ETFGga8MFW",
  "36 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "36 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "36 8 qOhvSDfuCT+tFQJQ/qQ6X2gPFGicHbdW",
  "36 8 Ns9xSEe3DT+tFQJQz6k7X5JYE2iFGMNW",
  "36 34 c0FxSHWKDT9i2wFQpgc7X+GRE2jRSMBW",
  "36 31 Km5xSJ3wDj+tFQJQ9cg7X6wnFGjwqMJW",
  "36 21 TxJwSKqvDT9ETgJQzaU6Xzl9Emj+0sNW",
  "36 2 U0lvSFyzCz/OfwRQMG08X8x2E2gD58JW",
  "36 18 LKdySKfxDj9X2gFQMG08X8x2E2gAAAAA",
  "36 1 Sp5uSC1lDz+b1wJQZhA7X/biFGgD58JW",
  "36 17 EwxfSA/i/z7a3/5P/dtAX8EDE2gD58JW",
  "36 9 SRpySAAAAAAAAAAAd9c7Xwz7E2j7C8FW",
  "36 38 VgVkSKx9AD8Wkv1PcPM/XzfVC2ipp75W",
  "20 19 bZ8nR4BQzFk8+QBQoD49SEKGFlaNhlZA",
  "20 24 EJV2SFYiEz+2ff9Psto/X09HFWjadMFW",
  "20 16 kVxiQWpd3FlNQwJQ6I0tSGMsFlYM3V1A",
  "20 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "20 4 AAAAAAAAAAAAAAAA9RkvSB6ZFVYM3V1A",
  "20 33 AAAAAAAAAAAAAAAANqMsSK6sFFYAAAAA",
  "20 30 AAAAAAAAAAA/JAJQdEItSPTtFVYAAAAA",
  "20 12 rtpZQQnC2Vma8ANQEXksSE+7FVYvrGFA",
  "20 40 bZ8nR/crA1hoJ1Ny7HeGP0AnZlrXSVVC",
  "20 28 Et9iQWiB3FlwDQNQUSQtSAPEFVbz615A",
  "20 10 tjhfQbWB21khdQNQ1YkpSLE/FlZL32JA",
  "20 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "20 32 CfJkQSWw3VlC/gFQvGItSMXYFVYM3V1A",
  "20 35 5m5sQZC/41lOU/9PnmAuSEJJFlYM3V1A",
  "20 12 aGljQRmU3FmFKwJQeTktSNsCFlYM3V1A",
  "20 12 bZ8nR/crA1hoJ1Ny7HeGP0AnZlrXSVVC",
  "20 40 rtpZQQnC2Vma8ANQEXksSE+7FVYvrGFA",
  "20 8 IvJjQcfC11mtFQJQ8WUsSM/dFFYO9VdA",
  "20 8 OHBlQbp12FmtFQJQZLgsSN8yFlZB5l1A",
  "20 34 r7tkQdMJ21li2wFQpOksSP3mFVYSMV1A",
  "20 31 aKlkQcQd3VmtFQJQSVotSAblFVYM3V1A",
  "20 21 +GtjQdZV21lETgJQF0guSFg0FVaufGZA",
  "20 2 7gpiQcH81lnOfwRQKjcuSJfAE1YM3V1A",
  "20 18 bx1mQbsH3FlX2gFQKjcuSJfAE1YAAAAA",
  "20 1 ++5eQRSV3lmb1wJQ2SIsSHA9GFYM3V1A",
  "20 17 h29eQVAS7Fna3/5PVtIoSERRF1YM3V1A",
  "20 9 CfJkQQAAAAAAAAAA0iktSEx0FlYM3V1A",
  "20 38 57toQeVU5FkWkv1PVEMmSCQbIFZsQFRA",
  "19 5 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "19 24 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "19 13 8QZvSFfADT/JygNQMgc6X82QE2jj7cJW",
  "19 16 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "19 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "19 4 AAAAAAAAAAAAAAAAOzs6SA1hFVbadMFW",
  "19 33 AAAAAAAAAAAAAAAAQQk+X7bEFWgAAAAA",
  "19 30 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "19 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "19 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "19 28 BkW5UtxOAz8ZQQJQX6xFX3W+FGjpwcFW",
  "19 10 3QO3Up51HT8WIQdQ9DQ2X5tEFWj/C8lW",
  "19 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "19 32 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "19 35 U0K6UhBNFD9OU/9PXXpBX5GlFWjadMFW",
  "19 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "19 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "19 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "19 8 D7m5UspPED88+QBQlRBAXzgbFWjwf7ZW",
  "19 8 /v65Uvs5BT88+QBQ/fZGX+IVFGhOC8FW",
  "19 34 6pq6UklRAz90SQBQ4PM4X4fhEmgum7xW",
  "19 31 WMa5Uql1AT88+QBQNmRHXyU9FWjadMFW",
  "19 21 WJi6UqleFD+zowBQo3c2XzbBEWjbJMVW",
  "19 2 bShuSGFcDT+a8ANQoQM7X1eJE2jadMFW",
  "19 18 Ueu6UvDmED/1vQFQrrNAXycZE2gAAAAA",
  "19 1 15W3UtBmED+b1wJQiu47XwsQFmjadMFW",
  "19 17 IrimUiBC8j5ow/1P34FMXwAQFGjadMFW",
  "19 9 WMa5UgAAAAAAAAAAfAA8X6WDFWjadMFW",
  "19 38 ZbGrUr3d8j6kdfxPUplLX3XhDGiBNb1W",
  "5 24 pV2BSOpqFT+v5P5PMVdAX6HQFWhhmsRW",
  "5 16 BGq2UnnULz9qMBBQihc1X3xICmgwebVW",
  "5 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "5 4 AAAAAAAAAAAAAAAAZisqSIKYGlY22c5W",
  "5 33 AAAAAAAAAAAAAAAAxWZKX73GHmgAAAAA",
  "5 30 BP3QUrJVDT+/6uJPjNdEX+bpKWg8N8lW",
  "5 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "5 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "5 28 f8fFUlAT7T6Ep/tPxfBAXws3G2i64ctW",
  "5 10 k9y8Uumj+T5V5/1PbaQ1X58sEmhla7NW",
  "5 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "5 32 6onEUsgV6T42y/dP0bxAX7x+Hmg22c5W",
  "5 35 Rj3AUhSD3z4R+vJP9nJAX+WzIWg22c5W",
  "5 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "5 8 YFC7UjRHBj+xLvVPV5gsX25RHmiH47NW",
  "5 8 3ti/UoJbDD+xLvVPhis8X/dfFmjYXs9W",
  "5 34 X5/BUmoz/z5r5/FPPpo/X7ZkDmiDWM9W",
  "5 31 L/DCUlI45z6xLvVPQZ1AX2gGIGi3YNBW",
  "5 21 7rC1UoAMET8icPdPU79cXwiSC2jAD8VW",
  "5 2 bShuSGFcDT+a8ANQoQM7X1eJE2g22c5W",
  "5 18 1pXGUijqGD+Ma/pP/ZopX09v/2cWRsJW",
  "5 1 VC+7Ur/EET/RowZQb+k3X2qNGWg22c5W",
  "5 17 tHuxUoRg2T7e+PFPetpFX5dRHWg22c5W",
  "5 9 6onEUgAAAAAAAAAAHyMqX/qjIGgkCrhW",
  "5 38 93S2UiL82T4aq/BP7fFEXw0jFmjcmcpW",
  "24 13 EJV2SFYiEz+2ff9Psto/X09HFWjadMFW",
  "24 16 MJtySDlDEz8dSwBQfHRBX/msFWjadMFW",
  "24 4 AAAAAAAAAAAAAAAA2mEwSKh5FVbadMFW",
  "24 33 AAAAAAAAAAAAAAAA6CQ7X7PIE2gAAAAA",
  "24 30 iHp2SF6OEz/2dv9P4BxAX+VOFWjadMFW",
  "24 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "24 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "24 28 eWJ1SHxgET/R2QFQkR0+X0axFGjpwcFW",
  "24 10 KSptSNIoED8GsgJQckM2X2xkE2j/C8lW",
  "24 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "24 32 EJV2SNUHEz9CqP9Psto/X09HFWjadMFW",
  "24 35 9494SODJFj+La/tPeB1FX+M9F2jadMFW",
  "24 12 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "24 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "24 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "24 8 lLl2SMp2Dj+2ff9Pvuk+X+6cFWjwf7ZW",
  "24 8 eMh3SH3+Dj+2ff9PjQw/XwJiEmhOC8FW",
  "24 34 nUx2SLRcDT/Z7f5P7DE7XxghFGgum7xW",
  "24 31 xoB2SDJWEz+2ff9P/0ZAXy9hFWjadMFW",
  "24 21 XfJ4SI33Dj9hGQBQCwk5X3TwD2jbJMVW",
  "24 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "24 18 XFV3SIdtEj/+EQBQrrNAXycZE2gAAAAA",
  "24 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "24 17 2oZjSM3uAz/jR/xPW/hEXyoaFGjadMFW",
  "24 9 EJV2SAAAAAAAAAAAO3ZAX7bdFWjadMFW",
  "24 38 HYBoSGqKBD8f+vpPzg9EX6DrDGiBNb1W",
  "13 16 jV1wSIjzDj/QjQJQcio+X9i3FGhhmsRW",
  "13 23 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "13 4 AAAAAAAAAAAAAAAAn3guSMxyFVYHdcBW",
  "13 33 AAAAAAAAAAAAAAAA1Us7X99PE2gAAAAA",
  "13 30 HfBxSHmLDz9EngJQqOs8Xx41FGgQmcJW",
  "13 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "13 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "13 28 5jpwSEg1Dj+aUgNQaK08X9bkE2hQ3MBW",
  "13 10 /+VsSJXnDT+PhwNQ0FA4X5uGE2h4nsdW",
  "13 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "13 32 Q9ZwSLcGDz+kkgJQK6M9X2E4FGgHdcBW",
  "13 35 kMZySJAoEj+V4P9P1vNAXw4pFWgHdcBW",
  "13 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "13 8 kwtySMMwCj+2WgJQbeo8X202FGguELdW",
  "13 8 mNlxSGvYDT+2WgJQ7S89X+mLEmjWxr9W",
  "13 34 yKFxSE9aDT/cKAJQBkI7X9oxFGi+V7xW",
  "13 31 Uf9wSIlNDz+2WgJQBNs9XzdXFGgqp8BW",
  "13 21 BApzSGbZDT9wigJQ3006X8p2EWgfP8RW",
  "13 2 iHJxSO9HCj+WbARQdUBBX2i5EmgHdcBW",
  "13 18 eRBySLn6Dj9zJwJQdUBBX2i5EmgAAAAA",
  "13 1 dQBtSLRGED/qpAJQ+0M9X/BaFmgHdcBW",
  "13 17 DchdSCHw/z7jJP9P1MBCXzwLE2gHdcBW",
  "13 9 Q9ZwSAAAAAAAAAAActQ9X2CYFGjtFcRW",
  "13 38 UMFiSL6LAD8f1/1PR9hBX7LcC2iuNbxW",
  "16 23 BgtmSGp6Cz8SZwRQCa48X85qE2hliMBW",
  "16 4 AAAAAAAAAAAAAAAAXDkuSCOvFVbadMFW",
  "16 33 AAAAAAAAAAAAAAAAhB08X02aE2gAAAAA",
  "16 30 Qe9ySE7kDz/SIwJQry0+X7iOFGjadMFW",
  "16 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "16 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "16 28 B5tvSK3aDj9HOQNQffw9X1VmFGjpwcFW",
  "16 10 WGxuSExPED/YIgNQBWE4X9hEE2j/C8lW",
  "16 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "16 32 hVZwSKC/Dz+fYQJQhPM+X422FGjadMFW",
  "16 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "16 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "16 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "16 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "16 8 fqtxSMuMCD9NQwJQnxw9Xyq/FGjwf7ZW",
  "16 8 VzNwSNNtDT9NQwJQ/Sw+XyqME2hOC8FW",
  "16 34 pVJzSHKNDT9BDQJQiyE7X7OME2gum7xW",
  "16 31 UK5wSMG4Dz9NQwJQXM4+X9muFGjadMFW",
  "16 21 iAlxSDY3Dj/vawJQQC46X8YMEmjbJMVW",
  "16 2 bShuSGFcDT+a8ANQoQM7X1eJE2jadMFW",
  "16 18 YydxSIqhDz/U5AFQrrNAXycZE2gAAAAA",
  "16 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "16 17 T0hdSFGGAD96Df9PLhFEX2eJE2jadMFW",
  "16 9 hVZwSAAAAAAAAAAAn54+X1JOFGjadMFW",
  "16 38 kkFiSO4hAT+2v/1PoChDX91aDGiBNb1W",
  "23 4 AAAAAAAAAAAAAAAA4iAtSDv0FVbIA8RW",
  "23 33 AAAAAAAAAAAAAAAAaGE5X2s5FGgAAAAA",
  "23 30 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "23 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "23 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "23 28 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "23 10 KuNySMr/CD9QWwRQfiI7X67WE2h8LMVW",
  "23 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "23 32 1EV2SFWYDz937wJQOVk5X+CnE2jIA8RW",
  "23 35 zK51SLGHCz/zVQNQa/A5X14pFGjIA8RW",
  "23 12 TywTSBvQzz72+EhQRo9wXomkU2dkdR1X",
  "23 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "23 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "23 8 CBJySEEXDj8jegNQIgI5XzeDE2jDCrdW",
  "23 8 LEdzSBDPDj8jegNQoAE6XyliE2j9usRW",
  "23 34 3Nd1SHbDDT83YwNQp646XxRXE2jlTsJW",
  "23 31 mHJ1SKO9Dj8jegNQW9Q5X+6eE2hHg8NW",
  "23 21 215sSHekDD+rjwNQntc5XzxGE2hHuMNW",
  "23 2 avVtSBV9DT/0BQRQQ2k6X1fkE2jIA8RW",
  "23 18 hf13SMuRDj/MPANQQ2k6X1fkE2gAAAAA",
  "23 1 5+tvSE8lDj9ULQRQ5vA5X7hME2jIA8RW",
  "23 17 njdjSM8KAD9PRABQ4nY+X7t6EmjIA8RW",
  "23 9 1EV2SAAAAAAAAAAASpk6X3TyE2hXpMBW",
  "23 38 4TBoSG2mAD+M9v5PVI49XzFMC2huxL9W",
  "4 12 AAAAAAAAAAAAAAAAEXksSE+7FVYWRsJW",
  "4 40 AAAAAAAAAAAAAAAA7HeGP0AnZlrElGRB",
  "4 28 AAAAAAAAAAAAAAAAQA0uSMGfFVbpwcFW",
  "4 10 AAAAAAAAAAAAAAAACTooSCfCFFb/C8lW",
  "4 29 AAAAAAAAAAAAAAAA4iAtSDv0FVbIA8RW",
  "4 32 AAAAAAAAAAAAAAAAPJwuSKSYFVbadMFW",
  "4 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "4 12 AAAAAAAAAAAAAAAA3mouSO+jFVbadMFW",
  "4 12 AAAAAAAAAAAAAAAA7HeGP0AnZlrElGRB",
  "4 40 AAAAAAAAAAAAAAAAEXksSE+7FVYWRsJW",
  "4 8 AAAAAAAAAAAAAAAAdT8uSEV3FFbwf7ZW",
  "4 8 AAAAAAAAAAAAAAAAU14uSP+kE1ZOC8FW",
  "4 34 AAAAAAAAAAAAAAAAnhYtSDygGFYum7xW",
  "4 31 AAAAAAAAAAAAAAAAU44uSPKbFVbadMFW",
  "4 21 AAAAAAAAAAAAAAAA9a0rSExgE1bbJMVW",
  "4 2 AAAAAAAAAAAAAAAAzTIuSDbFFVbadMFW",
  "4 18 bkVfQQAAAAAAAAAArrNAXycZE2gAAAAA",
  "4 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "4 17 AAAAAAAAAAAAAAAAgL8mSASEF1badMFW",
  "4 9 AAAAAAAAAAAAAAAAUU0uSLSjFVbadMFW",
  "4 38 AAAAAAAAAAAAAAAA1XwnSAPbH1aBNb1W",
  "33 12 AAAAAAAAAAAAAAAAoQM7X1eJE2gAAAAA",
  "33 40 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "33 28 AAAAAAAAAAAAAAAAYwE7X6KnE2gAAAAA",
  "33 10 AAAAAAAAAAAAAAAAfm07X1WWFGgAAAAA",
  "33 29 AAAAAAAAAAAAAAAAaGE5X2s5FGgAAAAA",
  "33 32 AAAAAAAAAAAAAAAA5C47X/CuE2gAAAAA",
  "33 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "33 12 AAAAAAAAAAAAAAAAQqY7X66kE2gAAAAA",
  "33 12 AAAAAAAAAAAAAAAAGjY/SKMnOEMAAAAA",
  "33 40 AAAAAAAAAAAAAAAAoQM7X1eJE2gAAAAA",
  "33 8 AAAAAAAAAAAAAAAAHFM5X/OuE2gAAAAA",
  "33 8 AAAAAAAAAAAAAAAAKqE6X1vqEWgAAAAA",
  "33 34 AAAAAAAAAAAAAAAAxdQ6X+C2FGgAAAAA",
  "33 31 AAAAAAAAAAAAAAAA61A7X/SrE2gAAAAA",
  "33 21 AAAAAAAAAAAAAAAAtgY8X2wOEmgAAAAA",
  "33 2 AAAAAAAAAAAAAAAAs5Y9X/RCEWgAAAAA",
  "33 17 AAAAAAAAAAAAAAAAZ8dBX3hPE2gAAAAA",
  "33 9 AAAAAAAAAAAAAAAAKoc7X24aFGgAAAAA",
  "33 38 AAAAAAAAAAAAAAAAAGQ/X0BTC2gAAAAA",
  "30 12 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "30 40 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "30 28 /A5zSMAHED+sJAJQ0y4+X8KOFGjadMFW",
  "30 10 qrhuSJJTDz/7WgNQryk4XzSFE2j/C8lW",
  "30 32 nTRzSCUMED9qHAJQry0+X7iOFGjadMFW",
  "30 35 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "30 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "30 40 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "30 8 QsNySFgkCj8/JAJQvdE8XwKHFGjwf7ZW",
  "30 8 UGBzSK3MDT8/JAJQyqo9X3oME2hOC8FW",
  "30 34 s1J0SEyEDT/I6gFQbDU7X8zLE2gum7xW",
  "30 31 PA5zSOvxDz8/JAJQykA+X52SFGjadMFW",
  "30 21 mE5zSMQnDj/AVwJQF/o5XwqoEWjbJMVW",
  "30 2 /iZySBB9Dj/GAANQ2og/X4fmE2jadMFW",
  "30 18 q/50SLi+Dz/23AFQrrNAXycZE2gAAAAA",
  "30 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "30 17 aCZgSEfMAD9s7v5PWEtDX5NhE2jadMFW",
  "30 9 nTRzSAAAAAAAAAAAPFk+X5bCFGjadMFW",
  "30 38 qx9lSORnAT+ooP1Py2JCXwgzDGiBNb1W",
  "12 28 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 10 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "12 32 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 35 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 12 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 8 sm5uSNu/CD+a8ANQIfA5X6NHE2i5urdW",
  "12 8 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 34 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 31 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 21 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "12 2 TI9zSGuNET9/xgBQiu47XwsQFmgWRsJW",
  "12 18 SBN2SNwYED9X2gFQrrNAXycZE2gAAAAA",
  "12 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "12 17 NxpbSNgo/j7HugBQSiFAXzJcEmgWRsJW",
  "12 9 bShuSAAAAAAAAAAAoQM7X1eJE2gWRsJW",
  "12 38 ehNgSHbE/j4Dbf9PvTg/X6gtC2i9Br5W",
  "40 28 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 10 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 29 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "40 32 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 35 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 8 doL0V2S1NWxoJ1NymiI+SO/lN0NnCVpB",
  "40 8 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 34 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 31 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 21 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 2 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "40 18 SBN2SNwYED9X2gFQrrNAXycZE2gAAAAA",
  "40 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "40 17 +y3hV2EeK2yV8U9yw1NESH76NkPElGRB",
  "40 9 MTz0VwAAAAAAAAAAGjY/SKMnOEPElGRB",
  "40 38 PifmV/+5K2zRo05yNmtDSPTLL0NrVWBB",
  "28 10 tl9uSHuQDT/FygNQuOc4XziwE2g6fMdW",
  "28 29 Eg93SB9JED937wJQP684X4i0E2iYtMRW",
  "28 32 +nRzSLAwED9C/gFQOe48X9MxFGjpwcFW",
  "28 35 vgZ1SBKsEj/KmwFQi8E/X5gLFWjpwcFW",
  "28 12 /W1xSMDjDj/gIQNQzHY9Xy1MFGjpwcFW",
  "28 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "28 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "28 8 I2tySJBmCj9wDQNQEeM7XzYTFGgm4bZW",
  "28 8 dBh0SPzzDT9wDQNQTa48X2j5EmiDbMFW",
  "28 34 j/VySJaYDT/28QJQEC87X9HTE2g/rr1W",
  "28 31 qjRzSC9uDz9wDQNQwRQ9X4E5FGjpwcFW",
  "28 21 H5ZzSHqvDT93KQNQ7i46Xx4IEmhoe8RW",
  "28 2 x8BwSBGGCz9LMQRQpSU/Xx86E2jpwcFW",
  "28 18 4q50SBNoDz8d+QJQpSU/Xx86E2gAAAAA",
  "28 1 NhhuSOhxDz+FagNQaa87X7VYFWjpwcFW",
  "28 17 xGZgSMqKAD+d1/9P4wtCX64EE2jpwcFW",
  "28 9 +nRzSAAAAAAAAAAAqUc9X+6XFGjpwcFW",
  "28 38 CGBlSGcmAT/aif5PVSNBXyTWC2iQgr1W",
  "10 32 p6JuSC0+Dj+onANQ5hw4X9aaE2j/C8lW",
  "10 12 ntBuSJmJDz9TTgNQ/zg4X65vE2j/C8lW",
  "10 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "10 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "10 8 bSdvSCjICT8hdQNQMpI3X/FME2jpW71W",
  "10 8 /tRtSOskDT8hdQNQjL04X/kXFWhH58dW",
  "10 34 UhBvSCm5DT8dugNQ7WI6X1aAEWhk48VW",
  "10 31 HbZuSFPQDj8hdQNQ5yI4XzWOE2j/C8lW",
  "10 21 wT9sSNmiDD/JWARQlJ86XwlyFmidIb1W",
  "10 2 nIFvSDYpDz8XTwRQZxk2X5kAEmj/C8lW",
  "10 18 87xuSKTrDT/U/wNQZxk2X5kAEmgAAAAA",
  "10 1 dXNuSDiQED8c/QFQgmI6X+a4FGj/C8lW",
  "10 17 cZRbSDFK/z5OPwBQkDo9X7FtEmj/C8lW",
  "10 9 p6JuSAAAAAAAAAAAYGg4XwipE2j/C8lW",
  "10 38 tI1gSM7l/z6K8f5PAlI8XyY/C2imzMRW",
  "29 32 1EV2SFWYDz937wJQOVk5X+CnE2jIA8RW",
  "29 12 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "29 40 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "29 8 CBJySEEXDj8jegNQIgI5XzeDE2jDCrdW",
  "29 8 LEdzSBDPDj8jegNQoAE6XyliE2j9usRW",
  "29 34 3Nd1SHbDDT83YwNQp646XxRXE2jlTsJW",
  "29 31 mHJ1SKO9Dj8jegNQW9Q5X+6eE2hHg8NW",
  "29 21 215sSHekDD+rjwNQntc5XzxGE2hHuMNW",
  "29 2 1EV2SFg+Dz8jegNQOVk5X+CnE2jIA8RW",
  "29 18 hf13SMuRDj/MPANQQ2k6X1fkE2gAAAAA",
  "29 1 5+tvSE8lDj9ULQRQ5vA5X7hME2jIA8RW",
  "29 17 njdjSM8KAD9PRABQ4nY+X7t6EmjIA8RW",
  "29 9 1EV2SAAAAAAAAAAASpk6X3TyE2hXpMBW",
  "29 38 4TBoSG2mAD+M9v5PVI49XzFMC2huxL9W",
  "32 8 0ENzSL0jCz9C/gFQg7g8Xx50FGjwf7ZW",
  "32 8 PCZ1SCQqDj9C/gFQO3w9XwjiEmhOC8FW",
  "32 34 ojJ0SIycDT/pxAFQPjw7X6HgE2gum7xW",
  "32 31 QiF0SORZED9C/gFQfxA+XyKJFGjadMFW",
  "32 21 +cR0SB//DT84PwJQduY5X8KGEWjbJMVW",
  "32 18 SBN2SHBDED/f0wFQrrNAXycZE2gAAAAA",
  "32 17 n3BhSEpvAT9vyP5PKAdDXydUE2jadMFW",
  "32 9 1X50SAAAAAAAAAAA10E+Xx3pFGjadMFW",
  "32 38 4mlmSOcKAj+rev1Pmx5CX5wlDGiBNb1W",
  "35 12 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "35 12 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "35 40 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "35 8 KGp2SFtrCz9OU/9P7m8/X8rWFWjwf7ZW",
  "35 8 Um92SE36DT9OU/9PgSdAX4LrEmhOC8FW",
  "35 34 HbF4SOOQDT+tk/5PN1Q7X+zeE2gum7xW",
  "35 31 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "35 21 7dF2SALcDz/V1/9PmPA4X9kfEGjbJMVW",
  "35 2 21x2SBBNFD9OU/9PXXpBX5GlFWjadMFW",
  "35 18 Cnt2SAbLEz9AFABQrrNAXycZE2gAAAAA",
  "35 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "35 17 pk5jSIcZBT97HfxPBphGX2t4FGjadMFW",
  "35 9 21x2SAAAAAAAAAAAXXpBX5GlFWjadMFW",
  "35 38 6UdoSCS1BT+3z/pPea9FX+FJDWiBNb1W",
  "12 8 en5ySPbwCT+FKwJQ1Oo8X8qZFGjwf7ZW",
  "12 8 H2JySNS5DT+FKwJQjdc9X/M2E2hOC8FW",
  "12 34 cUB0SER+DT9g8gFQwC47X+G2E2gum7xW",
  "12 31 VGpySEDcDz+FKwJQZnA+Xw6cFGjadMFW",
  "12 21 AYRySCswDj9pXAJQcAw6X3TJEWjbJMVW",
  "12 2 bShuSGFcDT+a8ANQoQM7X1eJE2jadMFW",
  "12 18 MPBzSH2YDz+V3wFQrrNAXycZE2gAAAAA",
  "12 17 HlxfSLioAD+y9f5PEI5DX+luE2jadMFW",
  "12 9 VGpySAAAAAAAAAAAZnA+Xw6cFGjadMFW",
  "12 38 YVVkSFVEAT/up/1PgqVCX19ADGiBNb1W",
  "12 8 doL0V2S1NWxoJ1NymiI+SO/lN0NnCVpB",
  "12 8 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "12 34 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "12 31 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "12 21 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "12 2 TI9zSGuNET9/xgBQiu47XwsQFmjElGRB",
  "12 18 MTz0V+pROmxoJ1NyGjY/SKMnOEMAAAAA",
  "12 1 MTz0V+pROmxoJ1NyGjY/SKMnOEPElGRB",
  "12 17 +y3hV2EeK2yV8U9yw1NESH76NkPElGRB",
  "12 9 MTz0VwAAAAAAAAAAGjY/SKMnOEPElGRB",
  "12 38 PifmV/+5K2zRo05yNmtDSPTLL0NrVWBB",
  "40 8 sm5uSNu/CD+a8ANQIfA5X6NHE2i5urdW",
  "40 8 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 34 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 31 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 21 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 2 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 18 bShuSGFcDT+a8ANQoQM7X1eJE2gAAAAA",
  "40 1 bShuSGFcDT+a8ANQoQM7X1eJE2gWRsJW",
  "40 17 NxpbSNgo/j7HugBQSiFAXzJcEmgWRsJW",
  "40 9 bShuSAAAAAAAAAAAoQM7X1eJE2gWRsJW",
  "40 38 ehNgSHbE/j4Dbf9PvTg/X6gtC2i9Br5W",
  "8 8 JMBzSEowCT+tFQJQEQc9X7ZYEmh96bZW",
  "8 34 SYh0SGOZCT9i2wFQ1bc6X2jPE2guK7JW",
  "8 31 oA1zSJK6Cj+tFQJQRsc8Xx1/FGjwf7ZW",
  "8 21 zkV0SC6hCD9ETgJQVkQ3XwrGEGjwrLxW",
  "8 2 5JhxSPG9BT/OfwRQLqA/X3PXEmjwf7ZW",
  "8 18 Xn11SKSRCz9X2gFQLqA/X3PXEmgAAAAA",
  "8 1 fS9uSFaxBj+b1wJQauM5XwpSFmjwf7ZW",
  "8 17 k9VeSCitAj/a3/5PawZBX96hE2jwf7ZW",
  "8 9 0ENzSAAAAAAAAAAAu8A8XzXqFGjwf7ZW",
  "8 38 h51kSDwm/z4Wkv1PwR9EXyr2DGjPaLNW",
  "8 34 sQR1SCCwDj9i2wFQ3mU7X8DpEmiMtrxW",
  "8 31 7pd0SJP5DT+tFQJQFpc9X8f6EmhOC8FW",
  "8 21 r5VxSIxkCj9ETgJQo+M6X/UAFWhOOMdW",
  "8 2 FUhxSJWPDT/OfwRQGEhAXz7xD2hOC8FW",
  "8 18 IO92SJluDT9X2gFQGEhAXz7xD2gAAAAA",
  "8 1 OOltSBqyDz+b1wJQ6vY6X72TFmhOC8FW",
  "8 17 BhhiSIjh/j7a3/5P5ZlCX+O0EWhOC8FW",
  "8 9 PCZ1SAAAAAAAAAAA0pE9X67nE2hOC8FW",
  "8 38 SRFnSCV9/z4Wkv1PV7FBX1iGCmj0y7xW",
  "34 31 mVJ0SKOJDT9i2wFQkjg7X3/UE2gum7xW",
  "34 2 a2NzSFpmDT9qVwFQl4k6X7DWFWgum7xW",
  "34 18 wLh0SLUzDj9cjwFQl4k6X7DWFWgAAAAA",
  "34 1 /YdxSCKVDD9R4AJQ8uE7X02GEWgum7xW",
  "34 17 bCRhSPpf/j6Opf5P51lAX3yzEmgum7xW",
  "34 9 ojJ0SAAAAAAAAAAA1kM7XwxGE2gum7xW",
  "34 38 rx1mSJf7/j7LV/1PWnE/X/KEC2jUW7hW",
  "31 21 NUp0SEkZDj9ETgJQj/E5XyWaEWjbJMVW",
  "31 2 n1JxSHdaCj/OfwRQrrNAXycZE2jadMFW",
  "31 18 u+B1SDXnDz9X2gFQrrNAXycZE2gAAAAA",
  "31 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "31 17 DBNhSCwJAT/a3/5PKS5DX/xbE2jadMFW",
  "31 9 QiF0SAAAAAAAAAAASU8+XwTTFGjadMFW",
  "31 38 TwxmSMqkAT8Wkv1Pm0VCX3ItDGiBNb1W",
  "21 2 rMBxSPpGDT95EQNQpiw3X+tSEGjbJMVW",
  "21 18 bed1SAS5DT8BIQJQpiw3X+tSEGgAAAAA",
  "21 1 HCtvSFiqDj/63AJQAt48X/F0E2jbJMVW",
  "21 17 xLZhSLvX/j5xGP9PHwQ/X51ZEGjbJMVW",
  "21 9 +cR0SAAAAAAAAAAAKG86XwMoEmjbJMVW",
  "21 38 B7BmSFhz/z6tyv1Pkhs+XxMrCWiC5cBW",
  "2 18 SBN2SNwYED9X2gFQrrNAXycZE2gAAAAA",
  "2 1 405uSNBmED+b1wJQiu47XwsQFmjadMFW",
  "2 17 rUBbSEgzAT/Iof9PMwxBX+biFGjadMFW",
  "2 9 n1JxSAAAAAAAAAAArrNAXycZE2jadMFW",
  "2 38 rD1jSIvC+z43/P9PyuhEX3e9CmiBNb1W",
  "18 17 EgVjSFPlAD+EpP5PV9FFXwLsEWgAAAAA",
  "18 9 SBN2SAAAAAAAAAAArrNAXycZE2gAAAAA",
  "18 38 Vf5nSPCAAT/AVv1PyuhEX3e9CmgAAAAA",
  "1 17 rUBbSEgzAT/Iof9PMwxBX+biFGjadMFW",
  "1 9 405uSAAAAAAAAAAAiu47XwsQFmjadMFW",
  "1 38 8DlgSOXOAT8EVP5PpSNAX1u0DWiBNb1W",
  "17 9 n3BhSAAAAAAAAAAAgF9DX/i7E2jadMFW",
  "17 38 mXtySNIFAT/q4PlPsFlJX3lVG2iBNb1W",
  "9 38 4mlmSAAAAAAAAAAA83ZCX26NDGiBNb1W"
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
