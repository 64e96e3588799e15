"""The self-check for "self-attention". Keep it in the same folder as your notebook.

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
{"not-attempted": ["Dette er ikke gjort ennå.", "Bytt ut hver `...` og hvert tomt svar med ditt eget arbeid, og behold navnet fra notatboken."],
 "no-return": ["Funksjonen din returnerer ingenting.", "`print` viser bare en verdi på skjermen. Avslutt funksjonen med `return`, slik at neste steg får den."],
 "raised": ["Koden din stopper med en feil.", "Les feilmeldingen, og se på verdiene og formene som linjen bruker."],
 "syntax-error": ["Python klarer ikke å lese en celle som denne oppgaven trenger, så ingenting i cellen ble definert.", "Se etter en parentes eller et kolon som mangler, eller ujevne innrykk, på den linjen eller linjen over."],
 "import-not-allowed": ["Koden din trenger en import som ikke er tillatt i denne oppgaven.", "Øverst i notatboken står det hva du kan importere. Skriv dette steget med bare det."],
 "timeout": ["Koden din ble ikke ferdig i tide.", "Se etter en løkke der betingelsen aldri endrer seg, eller noe som står og venter."],
 "crashed": ["Python stoppet helt mens koden din kjørte.", "Fjern alt som avslutter programmet, starter mange tråder eller skriver store filer. Funksjonen skal bare regne og returnere."],
 "out-of-memory": ["Koden din gikk tom for minne.", "Se etter en liste som vokser uten stans, eller en matrise som er mye større enn du mente."],
 "not-numbers": ["Noe av det du returnerer, er ikke en matrise med vanlige tall, eller det er altfor stort.", "Skriv ut `type` og form rett før `return`. Står det igjen en `...`, eller mangler parentesene i et kall?"],
 "wrong-shape": ["Resultatet ditt har ikke den formen oppgaven ber om.", "Skriv ut `.shape` etter hver linje, og sammenlign med dokumentasjonen i funksjonen."],
 "not-finite": ["Resultatet ditt inneholder `nan` eller `inf`.", "De kommer av deling på null, av tall som blir for store, eller av roten eller logaritmen av et negativt tall."],
 "rounded": ["Resultatet ditt er avrundet, og neste steg ville arvet feilen.", "Returner alle sifrene. Rund av bare når du skriver ut."],
 "rounded-down": ["Tallene dine blir rundet ned til heltall.", "`//` deler og runder så ned, mens `/` beholder desimalene."],
 "constant-factor": ["Resultatet ditt bommer med en konstant faktor: I hver test er alle elementene lik de riktige ganget med samme tall.", "Se på hva du ganger med eller deler på. Er det tallet i formelen, også når størrelsene endres?"],
 "exponent-factor": ["Radene dine summerer seg til 1, men er for spisse eller for flate: Det som går inn i eksponentialfunksjonen, bommer med en konstant faktor.", "Se på hva du ganger med eller deler på før det. Er det tallet i formelen, også når størrelsene endres?"],
 "extra-axes": ["Resultatet ditt har én eller flere ekstra akser med lengde 1.", "Sammenlign formen med dokumentasjonen i funksjonen, og se etter en `None`, `keepdims` eller `reshape` for mye."],
 "lost-axes": ["Tallene dine er riktige, men en akse forsvinner når den har lengde 1.", "`squeeze` fjerner alle akser med lengde 1, også dem resultatet skal beholde. Trenger du den?"],
 "swapped-axes": ["Tallene dine er riktige, men aksene i resultatet står i feil rekkefølge.", "Sammenlign formen med dokumentasjonen i funksjonen. Er det en transponering for mye, eller en for lite?"],
 "fixed-axes": ["Funksjonen din forutsetter et fast antall akser, og feiler når det er flere eller færre.", "Tell aksene bakfra, slik `shape[-1]` og `swapaxes(-1, -2)` gjør. En `transpose` som ramser opp aksene, passer bare til ett antall."],
 "one-row": ["Funksjonen din er skrevet for én rad, men den får flere på én gang.", "Pythons egne `max` og `sum`, og funksjonene i `math`, regner ikke rad for rad. Bruk NumPy-funksjonene med `axis`."],
 "one-item": ["Funksjonen din er skrevet for ett enkelt tilfelle, men den får en hel stabel, med én akse til foran.", "Sammenlign med formene i dokumentasjonen. Tell aksene bakfra, og pass deg for `.T` og `np.dot`, som ikke tar stabelen lag for lag."],
 "array-as-condition": ["Koden din bruker en hel matrise som betingelse, men der trengs én enkelt `True` eller `False`.", "Både `if`, `and`, `or`, `not` og Pythons egen `max` gjør dette. Skriv `is not None` for å se om du har fått en matrise. Bruk `np.where` for å velge element for element."],
 "transpose-axes": ["Du gir `transpose` flere eller færre akser enn matrisen har.", "I NumPy må `transpose` få alle aksene, i den nye rekkefølgen. Vil du bare bytte om to, bruker du `swapaxes`. Er listen slik du mente, bør du se på formen til matrisen."],
 "ignores-arguments": ["Funksjonen din bruker ikke alle argumentene sine: når de endres, følger ikke resultatet med.", "Sjekk hvert navn i den. Et navn som ikke er en parameter, hentes fra eksemplet lenger opp i notatboken."],
 "wrong-order": ["Resultatene dine kommer i feil rekkefølge.", "Sammenlign `return`-linjen din med dokumentasjonen i funksjonen."],
 "unrecognised": ["Tallene dine avviker fra de forventede, på en måte vi ikke kjenner igjen.", "Regn ut ett element for hånd fra formelen, og skriv ut dine egne mellomregninger ved siden av."],
 "malformed-answer": ["Vi klarte ikke å lese svaret ditt.", ""],
 "wrong-answer": ["Det er ikke riktig svar.", "Gå gjennom leksjonen en gang til, med spørsmålet i bakhodet."],
 "faulty-step": ["Denne funksjonen kan ikke sjekkes ennå, fordi den kaller en annen som ikke er riktig.", ""],
 "wrong-content": ["Det du returnerer, avviker fra det oppgaven ber om.", "Skriv det ut for et lite eksempel, og sammenlign med beskrivelsen: typen, nøklene, rekkefølgen og hvert tegn."],
 "property": ["Koden din oppfører seg ikke slik oppgaven ber om på alle punkter.", "Gå gjennom kravene i oppgaven ett for ett, og prøv hvert av dem på et lite eksempel."],
 "forbidden": ["Kode som bruker noe oppgaven forbyr, gir ikke poeng, selv om resultatene er riktige.", "Skriv den uten. Regelen gjelder også for dine egne hjelpefunksjoner."],
 "on-example": ["Med eksemplet:", ""],
 "on-inputs": ["I en test med `{inputs}`:", ""],
 "at-cell": ["Celle {cell}, linje {line}: `{code}`", ""],
 "at-line": ["Linje {line}: `{code}`", ""],
 "error-text": ["`{error}`", ""],
 "line-shapes": ["Matrisene på den linjen: `{shapes}`.", ""],
 "axis-lengths": ["Aksene i denne testen: `{lengths}`.", ""],
 "axis-count": ["Funksjonen din forventer at `{name}` har {count} akser.", ""],
 "right-with": ["Funksjonen din regner riktig med bare `{inputs}`.", ""],
 "factor": ["Faktoren er {factor} med `{inputs}`.", ""],
 "result-count": ["Forventede resultater: `{expected}`. Antall returnert: {got}.", ""],
 "result-type": ["`{result}` er `{type}`.", ""],
 "result-shape": ["`{result}` har formen `{got}`, men skal ha `{expected}`.", ""],
 "row-sum": ["En rad i `{result}` summerer seg til {sum}, ikke til 1.", ""],
 "differs": ["`{entry}` er {got}, men skal være {expected}.", ""],
 "form-choice": ["Skriv én av bokstavene {options} i anførselstegn etter `{name} =` i kodecellen.", ""],
 "form-ordering": ["Skriv hver av bokstavene {options} én gang, i din rekkefølge og i anførselstegn, etter `{name} =` i kodecellen.", ""],
 "form-several": ["Skriv bokstavene til alle de riktige alternativene blant {options} i anførselstegn etter `{name} =` i kodecellen. Sett komma mellom dem.", ""],
 "form-number": ["Skriv ett tall etter `{name} =` i kodecellen, uten enhet eller prosenttegn. Python bruker punktum som desimaltegn, ikke komma.", ""],
 "wired-rightly": ["Sammenkoblingen her er riktig. Det som går galt, ligger i `{step}`, og gir trekk bare der.", "Rett `{step}`, så gir denne funksjonen også riktige tall."],
 "mend-first": ["Rett `{step}` først. Under rettingen brukes en riktig utgave her, der det går an.", ""],
 "also-step": ["Denne funksjonen avhenger også av `{step}`. Det som går galt der, gir ikke trekk her.", ""],
 "changes-argument": ["Funksjonen din endrer en matrise den fikk som argument. Det gir ikke trekk, men matrisen endres også for den som kalte funksjonen.", "Operatorer som `-=` og `/=` skriver inn i matrisen. Lag heller en ny."],
 "picture-yours": ["Ditt resultat for eksemplet", ""],
 "picture-of": ["«{result}» fra koden din, for eksemplet", ""],
 "picture-expected": ["Forventet", ""],
 "on-script": ["I denne testen:", ""],
 "on-script-with": ["I denne testen, med `{inputs}`:", ""],
 "on-property": ["Den åpne testen `{name}` feiler:", ""],
 "property-line": ["Dette stemmer ikke: `{code}`", ""],
 "differs-in-full": ["`{entry}` er `{got}`, men skal være `{expected}`.", ""],
 "keys-missing": ["`{result}` mangler `{keys}`.", ""],
 "keys-extra": ["`{result}` skal ikke inneholde `{keys}`.", ""],
 "method-unwritten": ["`{name}` har fortsatt linjen `raise NotImplementedError`. Bytt den ut med koden din.", ""],
 "forbidden-loop": ["Løkker er ikke tillatt her. Det gjelder også `for` inne i en liste, `map`, `np.vectorize` og `np.apply_along_axis`.", ""],
 "forbidden-name": ["`{name}` er ikke tillatt her.", ""],
 "follows-from": ["Resultatet ditt avhenger av `{step}`. Det som går galt der, gir ikke trekk her.", ""],
 "stub-prompt": ["Skriv koden din her", ""],
 "check-right": ["`{name}` består de åpne testene.", ""],
 "check-wrong": ["`{name}` består {passed} av {all} åpne tester.", ""],
 "check-empty": ["`{name}` er ikke skrevet ennå.", ""],
 "check-write": ["Bytt ut hver `...` med koden din, kjør den cellen, og sjekk på nytt.", ""],
 "check-unfinished": ["`{name}` er ikke ferdig.", ""],
 "check-returns-dots": ["Den returnerer `{names}`, og der står det bare `...`.", "Lagre resultatet under navnet i `return`-linjen. Sjekk stavemåten, og at ingen linje setter det til `...` etterpå."],
 "check-not-run": ["`{name}` er ikke kjørt siden kjernen startet.", ""],
 "check-steps-not-run": ["`{name}` trenger noe som ikke er kjørt siden kjernen startet: `{steps}`.", ""],
 "check-run-above": ["Kjør cellene over, fra toppen, og sjekk på nytt. En celle som stopper med en syntaksfeil, definerer ingenting.", ""],
 "check-other-name": ["Det står ingenting under navnet `{name}`, men derimot under `{typed}`.", ""],
 "check-unknown-name": ["Ingenting rettes under navnet `{typed}`.", ""],
 "check-mistyped": ["Skulle `{typed}` vært `{name}`? Bare akkurat det navnet teller. Endre navnet, og kjør cellen på nytt.", ""],
 "name-close": ["`{name}` finnes ikke, men det gjør `{close}`. Skulle de vært det samme?", ""],
 "name-unknown": ["`{name}` finnes ikke. Enten er navnet feilstavet, eller så er ikke cellen som lager det, kjørt siden kjernen startet.", ""],
 "check-printed": ["I testen som feiler, skrev koden din ut:", ""],
 "check-right-here": ["`{name}` gir riktige tall her, men bruker en import som blir avvist under rettingen.", ""],
 "check-import": ["`{modules}` kan ikke importeres under rettingen, og det som trenger importen, feiler der.", "Bruk bare `{allowed}` og standardbiblioteket i Python."],
 "check-last-run": ["Funksjonen sjekkes slik den var da du sist kjørte cellen. Har du endret den, må du kjøre den cellen først.", ""],
 "check-same-run": ["Du har ikke kjørt cellen med funksjonen siden forrige sjekk. Den sjekkes slik den var da du sist kjørte den, uten senere endringer.", ""],
 "check-interrupted": ["Avbrutt.", ""],
 "check-interrupted-at": ["Avbrutt i koden din, på linje {line}: `{code}`. Er det en løkke som aldri tar slutt?", ""],
 "cell-needs-step": ["Denne cellen venter på `{names}`. Gjør ferdig det steget, og kjør denne cellen på nytt.", ""],
 "cell-needs-result": ["Denne cellen venter på `{names}` fra en celle lenger opp. Gjør ferdig stegene over, og kjør cellene fra toppen.", ""],
 "check-reused": ["`{name}` er ikke lenger en funksjon.", ""],
 "check-rerun": ["En senere linje har lagret et resultat under samme navn. Gi resultatet et annet navn, og kjør cellen med funksjonen på nytt.", ""],
 "check-well-formed": ["`{name}` leses som {letters}.", ""],
 "check-marked-later": ["Om det er riktig, får du vite når oppgaven er rettet.", ""],
 "check-written": ["«{title}» vurderes av en person og kan ikke sjekkes her. Skriv svaret i tekstcellen under oppgaven.", ""],
 "check-unanswered": ["`{name}` er ikke besvart ennå.", ""],
 "check-malformed": ["`{name}` kan ikke leses.", ""],
 "check-what": ["Gi `check` bare et navn, som i `check({name})`. Den kjenner {names}.", ""],
 "progress": ["{done} av {all} deler består de åpne testene.", ""],
 "progress-hidden": ["Dette er ikke karakteren din. Skjulte tester gjenstår: de prøver andre inndata og retter svarene på spørsmålene.", ""],
 "show-waiting": ["Ingenting å tegne ennå. Gjør ferdig steget over, og kjør denne cellen på nytt.", ""],
 "show-no-matrix": ["Dette kan ikke tegnes: det er ikke en matrise med tall.", ""],
 "check-forbidden": ["`{name}` bruker noe som denne oppgaven forbyr.", ""],
 "check-right-form": ["`{name}` har riktig form.", ""],
 "check-wrong-form": ["`{name}` har ikke den formen oppgaven ber om.", ""],
 "elementwise": ["Du ganger to matriser element for element, slik `*` gjør i NumPy.", "Dette steget trenger prikkprodukter av rader og kolonner. Hvilken operator gir et matriseprodukt?"],
 "wrong-weights": ["Én vektmatrise brukes to ganger, og en annen brukes ikke i det hele tatt.", "Spørringer, nøkler og verdier har hver sin matrise. Kopierte du en linje og glemte å bytte en bokstav?"],
 "transposed-weights": ["Du ganger med en transponert vektmatrise.", "Her har vektmatrisen allerede én rad for hver kolonne i `X`. Skriv opp begge formene: passer de slik de er?"],
 "weights-first": ["Vektmatrisen står først i produktet ditt, som om hvert ord var en kolonne.", "Her er hvert ord en rad i `X`, og det skal fortsatt være en rad etterpå. Hvilken faktor bestemmer radene i et produkt?"],
 "transposed-inputs": ["Du transponerer `X` før du projiserer, så radene er ikke lenger ord.", "Sammenlign antall kolonner i `X` med antall rader i en vektmatrise."],
 "keys-queries-swapped": ["Spørringer og nøkler har byttet plass: skårene dine har en rad for hver nøkkel og en kolonne for hver spørring.", "En rad skal høre til ordet som spør. Hvilken matrise må da stå først?"],
 "missing-transpose": ["Du ganger spørringene og nøklene slik de er, og det går bare opp når størrelsene tilfeldigvis er like.", "Et matriseprodukt parer rader med kolonner, men hver nøkkel er en rad. Hvordan gjør du nøklene om til kolonner?"],
 "transposed-queries": ["Du transponerer den første matrisen i produktet, så du sammenligner egenskaper med hverandre i stedet for ord.", "Resultatet skal ha en rad for hver spørring og en kolonne for hver nøkkel. Hvilken av de to skal snus?"],
 "same-matrix-twice": ["Skårene dine sammenligner en matrise med seg selv: spørringer med spørringer eller nøkler med nøkler.", "Hver skår trenger én spørring og én nøkkel. Sjekk at begge brukes, og at de er laget med hver sin vektmatrise."],
 "scaled-early": ["Skårene dine er allerede skalert. Tanken er riktig, men den kommer ett steg for tidlig.", "Returner de rene prikkproduktene her. Neste steg skalerer dem, og ville ellers gjort det én gang til."],
 "no-scaling": ["Skårene blir ikke skalert: de går videre akkurat slik de kom.", "Del dem slik formelen sier, og pass på at det er de skalerte skårene du sender videre."],
 "divided-by-dk": ["Skårene dine ender opp delt på selve `d_k`, og det jevner dem ut for mye.", "Spredningen til et prikkprodukt vokser med kvadratroten av `d_k`. Mangler roten, eller skalerer du to ganger?"],
 "multiplied-by-sqrt": ["Du ganger med kvadratroten av `d_k`, så store skårer blir enda større.", "Skaleringen skal krympe dem. Står roten over eller under brøkstreken i formelen?"],
 "half-dk": ["Du deler på 2 der det trengs en kvadratrot. For `d_k = 4` er halvparten og roten like, og det kan skjule feilen.", "Python leser `d_k**1/2` som `(d_k**1) / 2`. Prøv uttrykket ditt med `d_k = 9`: får du 3?"],
 "fixed-scale": ["Du deler alltid på det samme tallet, uansett hvor store nøklene er.", "Regn ut divisoren fra funksjonens egne argumenter, ikke fra et fast tall eller fra variablene i eksemplet."],
 "sqrt-of-tokens": ["Du skalerer med kvadratroten av antall ord.", "`d_k` er hvor mange tall det er i én nøkkel. Skårene har en rad og en kolonne per ord, så formen deres kan ikke fortelle deg det."],
 "root-of-scores": ["Du tar kvadratroten av selve skårene, og det går galt for negative skårer.", "Bare `d_k` skal stå under rottegnet. Se på hvor parentesene dine slutter."],
 "wrong-axis": ["Du regner softmax nedover hver kolonne, i summen, i maksimumet eller i begge.", "Vektene til hvert ord er en rad, og den raden skal summere seg til 1. Hvilken akse går langs en rad?"],
 "whole-matrix": ["Vektene dine summerer seg til 1 over hele matrisen, ikke i hver rad.", "Hvert ord fordeler sin egen oppmerksomhet. Uten `axis` summerer NumPy alt til ett tall."],
 "no-keepdims": ["Du tar summen eller maksimumet av hver rad, men NumPy stiller deretter de tallene opp mot kolonnene.", "Skriv ut formen til summen eller maksimumet. Den må være `(n, 1)`, ikke `(n,)`. Les om `keepdims`."],
 "no-exp": ["Du deler skårene på summen uten å bruke eksponentialfunksjonen først.", "Skårer kan være negative, men det kan ikke vekter. Hva i formelen gjør alle tall positive og bevarer rekkefølgen?"],
 "exp-on-one-side": ["Det du deler på, er ikke summen av tallene over brøkstreken, så radene summerer seg ikke til 1.", "Regn ut `np.exp` først, og legg resultatet i en variabel. Bruk så den samme variabelen både i telleren og i summen."],
 "not-normalised": ["Du bruker eksponentialfunksjonen, men stopper der: radene summerer seg ikke til 1.", "Hva må hver rad deles på for å bli andeler av en helhet?"],
 "max-in-numerator-only": ["Du trekker fra maksimumet bare på den ene siden av brøken, så det forkortes ikke bort.", "Regn ut `np.exp` én gang, og bruk de samme tallene både over og under brøkstreken."],
 "unstable": ["Funksjonen din bryter sammen på svært store skårer: `np.exp(1000)` er for stort for en datamaskin, og `np.exp(-1000)` blir 0.", "Softmax endrer seg ikke om du trekker det samme tallet fra en hel rad. Hvilket tall gjør det største elementet i raden til 0?"],
 "global-max": ["Du trekker fra den største skåren i hele matrisen. En rad som ligger langt under den, blir til bare nuller.", "Hver rad trenger sitt eget maksimum."],
 "clipped": ["Du klipper skårene. Det hindrer overflyt, men da får 1000 og 1002 samme vekt.", "Bare forskjellene innenfor en rad betyr noe. Flytt hele raden i stedet for å kutte den."],
 "negated-scores": ["Du gir mest vekt til den laveste skåren.", "Se på fortegnet inne i `np.exp`. Hva trekkes fra hva?"],
 "no-softmax": ["Vektene dine er bare skårene: de kan være negative, og radene summerer seg ikke til 1.", "Det er softmax som gjør skårer om til andeler. Blir den brukt, og er det resultatet av den du returnerer?"],
 "transposed-attention": ["Du blander verdiene med kolonnene i vektene: hvor mye et ord blir sett på, ikke hvor det selv ser.", "Rad `i` i vektene er allerede oppskriften for ord `i`. Trenger den å snus?"],
 "values-first": ["Verdiene står først i produktet ditt, så radene blir ikke blandinger av verdivektorene.", "Skriv opp de to formene. I hvilken rekkefølge gir de `(n_queries, d_v)`?"],
 "transposed-values": ["Du transponerer verdiene, slik du gjorde med nøklene.", "Vektene har en kolonne for hvert ord, og `V` har en rad for hvert ord. Passer de slik de er?"],
 "weights-unused": ["Vektene når ikke fram til resultatet: Hver rad i det er bare summen av alle verdiene.", "Hver vekt må møte verdien til sin egen nøkkel. I `einsum` må de to aksene ha samme bokstav."],
 "softmax-twice": ["Softmax brukes to ganger. Radene summerer seg fortsatt til 1, men vektene blir nesten like.", "Følg skårene gjennom koden din: hvilket kall får tall som allerede er vekter?"],
 "sqrt-of-model-width": ["Du skalerer med bredden på inndataene, `d_model`. I eksemplet er den lik `d_k`, men det trenger den ikke å være.", "Hvilken matrise har én nøkkel i hver rad, og hvilken av aksene er nøkkeldimensjonen?"],
 "sqrt-of-value-width": ["Du skalerer med bredden på verdiene, `d_v`. I eksemplet er den lik `d_k`, men det trenger den ikke å være.", "Verdiene er ikke med i skårene. Hvor lange er vektorene som er det?"],
 "scaled-after-softmax": ["Du skalerer etter softmax, så vektene som når fram til resultatet, summerer seg ikke lenger til 1.", "Skaleringen skal holde det som går inn i softmax, på et moderat nivå. Hvor i kjeden må den da stå?"],
 "projections-mixed-up": ["Verdiene har byttet plass med spørringene eller nøklene.", "Sjekk rekkefølgen du sender inn vektmatrisene i, og rekkefølgen du pakker ut resultatene i."],
 "keys-as-values": ["Resultatet ditt er en blanding av nøklene, ikke av verdiene.", "Nøklene brukes bare til å sammenligne. Sjekk hvilken matrise som går inn i den vektede summen, og hvilken vektmatrise den er laget med."],
 "inputs-as-values": ["Resultatet ditt er en blanding av selve inndatavektorene, så `W_v` har ingen virkning.", "Hvilken av de tre projeksjonene inneholder det et ord gir videre?"],
 "scores-as-weights": ["Du regner ut vektene riktig, men bruker så skårene i stedet, i summen eller i det du returnerer.", "Følg resultatet av softmax gjennom linjene under."],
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
  {"is": "PublicCase", "name": "queries", "worth": 5, "wanted": [[1, [0]], [2, [0]], [3, [0]], [4, [0]], [5, [0]], [6, [0]], [7, [0]]]},
  {"is": "PublicCase", "name": "keys", "worth": 5, "wanted": [[1, [1]], [2, [1]], [3, [1]], [4, [1]], [5, [1]], [6, [1]], [7, [1]]]},
  {"is": "PublicCase", "name": "values", "worth": 5, "wanted": [[1, [2]], [2, [2]], [3, [2]], [4, [2]], [5, [2]], [6, [2]], [7, [2]]]}
 ],
 "parameters": ["X", "W_q", "W_k", "W_v"],
 "results": ["Q", "K", "V"],
 "binds": ["Q", "K", "V"],
 "probes": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.166, 0.441, -1.0, -0.395, -0.706, -0.815]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-0.627, -0.309, -0.206, 0.078, -0.162, 0.37, -0.591, 0.756, -0.945, 0.341, -0.165, 0.117, -0.719, -0.604, 0.601]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [0.937, -0.373, 0.385, 0.753, 0.789, -0.83, -0.922, -0.66, 0.756, -0.803, -0.158, 0.916, 0.066, 0.384, -0.369]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.373, 0.669, -0.963, 0.5, 0.978, 0.496, -0.439, 0.579, -0.794, -0.104, 0.817, -0.413]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.432252, -0.326337, 1.086592, 0.174307, -0.423727, 0.12092, 0.443946, 0.133619, 1.12862, -0.666571]}, {"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.363572, -1.260684, -0.42097, -0.175602, -0.116097, 0.344635, 0.051727, 0.260095, -1.144131, 0.555998]}, {"is": "array", "dtype": "float", "shape": [2, 4], "values": [1.16338, 0.211682, -0.850741, 0.585339, -0.190693, -0.529671, 0.024464, -0.269679]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.128, -0.948, 0.099, -0.129, -0.159, -0.339, -0.591, 0.239, -0.401, -0.466, 0.242, 0.058]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.731, 0.027, -0.631, 0.571, 0.708, -0.012, 0.693, -0.841, 0.01, -0.869, -0.144, -0.807, -0.746, 0.193, -0.548, -0.786]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.559, -0.3, -0.064, -0.597, 0.281, -0.034, 0.01, -0.226, 0.587, 0.16, -0.675, 0.402, 0.929, 0.0, 0.779, -0.317]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.134, -0.145, -0.127, 0.553, 0.071, 0.907, 0.088, -0.836, -0.267, 0.702, -0.187, -0.946, -0.506, -0.866, 0.988, 0.941]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.480392, -0.103008, -0.51976, 0.745681, -0.307987, 0.559481, -0.180466, 0.483393, -0.077645, -0.204339, -0.136539, -0.077947]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.256564, 0.086472, -0.168604, 0.371355, -0.131264, -0.035334, 0.591892, -0.141808, 0.289149, 0.174864, -0.097164, 0.423611]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.045619, -0.660064, -0.213133, 0.506701, -0.008512, -0.906274, 0.33701, 0.979462, -0.180782, -0.244861, 0.021969, -0.006531]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.102, 0.416, -0.418, 0.022, 0.786, 0.793, -0.749, -0.586, -0.897, -0.118, -0.94, -0.086]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.298, -0.443, 0.353, 0.182, -0.952, 0.118, -0.481, -0.17, -0.433, 0.386, -0.119, -0.686, 0.089, 0.561, -0.387, -0.556]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.224, 0.873, 0.952, 0.345, 0.806, 0.692, -0.244, -0.816, 0.307, 0.116, -0.277, -0.55, -0.187, -0.062, -0.462, -0.416]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.085, 0.721, 0.173, -0.433, -0.444, -0.091, -0.589, -0.597, 0.028, -0.826, -0.033, -0.276, 0.415, 0.493, 0.382, 0.378]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.182684, -0.145104, -0.122862, 0.22236, -0.248545, -0.872484, 0.211938, 0.847872, 0.244396, -0.027639, -0.114741, 0.549462]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.180008, 0.327066, 0.101222, -0.083518, 0.342733, 1.184382, 1.032985, 0.279808, -0.166678, -0.968445, -0.52504, 0.339599]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.195948, 0.3918, -0.20518, -0.168834, -0.683064, 0.824319, -0.530234, -0.828543, 0.066627, 0.098043, -0.087511, 0.685779]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.934, 0.094, 0.945, 0.43, 0.395, -0.568, 0.953, -0.988, -0.494]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.13, 0.559, -0.605, 0.726, 0.967, -0.672, 0.195, -0.982, -0.227]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.912, 0.913, -0.128, 0.898, 0.573, 0.733, -0.654, -0.85, 0.201]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.664, 0.467, -0.183, 0.056, 0.875, 0.043, -0.784, -0.684, 0.09]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.131099, -0.314986, -0.842753, 0.12011, 1.180111, -0.396654, -0.937508, 0.062439, 0.199509]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.385426, 0.103354, 0.139295, 0.334022, 1.101725, 0.120327, -1.433284, 0.723865, -0.945482]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.355792, -0.127952, -0.08183, 0.181912, 0.934947, -0.112825, -0.300824, -0.081553, -0.261343]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.556, 0.741, -0.587, 0.837]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.023, 0.223, 0.532, 0.037]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.406, -0.625, -0.839, 0.477]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.117, -0.683, 0.76, -0.452]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.407, -0.096571, 0.458785, -0.099932]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.395963, 0.700957, -0.463921, 0.766124]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.628212, 0.044816, 0.704799, 0.022597]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.786, -0.336]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.642, -0.917, -0.785, 0.19, 0.06, -0.162]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.329, 0.245, -0.124, 0.472, 0.036, 0.158]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.291, 0.98, 0.64, -0.174]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.440772, -0.740922, -0.562578]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [-0.417186, 0.180474, -0.150552]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.013686, 0.828744]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.847, 0.56, -0.123]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.447]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.956]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.077]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.378609, 0.25032, -0.054981]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.809732, 0.53536, -0.117588]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.065219, 0.04312, -0.009471]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"X": ["n", "d_model"], "W_q": ["d_model", "d_k"], "W_k": ["d_model", "d_k"], "W_v": ["d_model", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4], "values": [1.0, 0.0, 1.0, 0.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [4], "values": [0.2, 0.2, 0.0, 0.2]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.3, 0.0, 0.3, 0.0]}, {"is": "array", "dtype": "float", "shape": [4], "values": [0.0, 0.4, 0.1, 0.2]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 487.8468644, 276.275427, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 488.1134737, 276.9192389, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 488.002225, 276.6853516, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 488.0282625, 277.2391818, 555.6925429, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.290132, 380.1355645, 937.0669917, 936.7190827, 488.1755497, 276.7094849, 810.9250749, 221.2271025]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.3937174, 15.3390278, 937.2647966, 937.3415761, 488.2116151, 277.2291646, 174.9129241, 221.3306473]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.3402934, 14.8874648, 937.2172522, 937.3614283, 488.2373608, 277.62287, 175.5062488, 221.4897842]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.6709475, 379.3883544, 937.3301002, 937.0347695, 488.1074634, 276.6969115, 810.6916574, 221.0023537]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.4153803, 844.4294384, 937.2841216, 937.07597, 487.9057918, 277.3576292, 241.3470252, 221.3578668]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.2902112, 289.3528992, 936.9317078, 937.2273049, 487.968805, 276.7274213, 102.8639223, 221.2478921]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.3533116, 15.7349574, 936.9375436, 937.055813, 488.2386164, 276.6544768, 174.7774941, 221.3570641]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.6807031, 14.5615208, 937.1531079, 937.3913519, 488.1962758, 277.0356089, 175.1507506, 221.2914522]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [937.3750537, 308.0607404, 936.8215849, 937.298429, 487.7260484, 276.8008778, 47.4109365, 221.4050732]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [937.5559803, null, 937.0007196, 937.1790603, 487.6680601, 276.8935687, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [937.4694261, null, 937.3370003, 936.9179637, 488.2133334, 277.2004429, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [937.3845586, null, 937.4098551, 937.0524594, 487.7483216, 277.2933236, null, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [937.3630712, null, 937.0423534, 937.2183289, 488.003502, 276.9681474, 811.0546656, 221.2006856]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 487.7355659, 276.3217479, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [196.346163, null, 195.5458146, 195.7835681, 487.5867123, 276.1506329, null, 175.0880946]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [196.4718479, 878.17149, 195.9652261, 195.717876, 487.4070758, 276.6431718, 720.4785352, 175.0880946]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 487.6288113, 275.7655762, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 488.1752217, 276.9101941, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 487.8363607, 276.5797151, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, 488.0210804, 277.4001839, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, 488.2102838, 276.6581984, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, null, 937.0908826, 938.1180429, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, null, 937.3338581, 936.8770369, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, null, 937.4102366, 936.8456787, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, null, 937.2505305, 937.2666669, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, null, 937.206136, 936.9796908, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [937.3305378, 937.3305378, 937.3305378, 937.3305378, 937.3305378, 937.3305378, 937.3305378, 937.3305378]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [937.2999668, 458.8520659, 936.7547155, 937.5838874, 488.0576174, 277.0661186, 641.6839213, 221.5369906]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [937.6305417, 379.7981804, 937.0028473, 936.7490063, 488.1344647, 276.1222238, 810.5480122, 221.0287705]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [937.6938005, 458.7345717, 936.7381154, 937.5939588, 487.9907866, 276.0851521, 641.8033202, 221.1795218]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [937.3847301, 895.6166006, 936.7798763, 937.1467893, 488.0216055, 277.1216388, 672.4660418, 221.6733822]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [937.4785599, 895.8118891, 937.1546736, 937.4127002, 487.9688585, 277.3026211, 672.7599312, 221.4878284]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "transposed-inputs", "transposed-weights", "weights-first", "wrong-order", "wrong-weights"], "lines": [
  "0 5 AAAAAAAAAAAAAAAAAAAAAF+lr1iVuhNMAAAAAN8sz0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAMIorlhxLB5MAAAAAKNrx0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAABLJrViXbh1MAAAAAIK4yUg=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAItHr1gRLxlMAAAAAKZB0Ug=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAEwArliFIRdMAAAAANRszkg=",
  "0 0 AAAAAAAAAAAAAAAAAAAAAK6TsFiiGhNMAAAAAC4Lykg=",
  "0 0 AAAAAAAAAAAAAAAAAAAAAGT5sFgIjhtMAAAAAC4Lykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAALs4s1jneBNMAAAAAF5yykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAJzFs1jnZhtMAAAAANcGzEg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAC4qtFjQaCFMAAAAAHh0zkg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAACIRsFj4vhNMAAAAAJTDykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAABYvtFgHohJMAAAAAAhuzEg=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAN+zrFiGYRxMAAAAAC4Lykg=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAKuYsFhOaxdMAAAAAC4Lykg=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAMYLrlj9fRFMAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAFbdsFjyAh5MAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAA9ssVgB6hhMAAAAAN8sz0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAJAosVhMcxRMAAAAAKNrx0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAABgbrVhJaRJMAAAAAIK4yUg=",
  "0 5 AAAAAAAAAAAAAAAAAAAAALVvr1hDsyNMAAAAAKZB0Ug=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAHDFrFgG/SRMAAAAANRszkg=",
  "0 0 AAAAAAAAAAAAAAAAAAAAANNGr1hp/BdMAAAAAC4Lykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAAwTslhI1RdMAAAAANcGzEg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAJ13slgx1x1MAAAAAHh0zkg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAADR8sFgqtg9MAAAAAHIEx0g=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAG1orVgYyxlMAAAAACtxzEg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAACDXsVg04RRMAAAAALxty0g=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAMIZslgWZRdMAAAAAC4Lykg=",
  "0 3 AAAAAAAAAAAAAAAAAAAAABvmrliu2RNMAAAAAC4Lykg=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAOKEsVhN9xJMAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAMUqr1hTcRpMAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAHhWrliwrxhMAAAAAN8sz0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAFD3sVhUfRpMAAAAAKNrx0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAABLGr1iE7BlMAAAAAIK4yUg=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAMzJrViQiBlMAAAAAKZB0Ug=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAMderlg49BhMAAAAANRszkg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAODrsViuWhhMHwa4XF5yykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAOrhsFiRKRhMmNa0XHIEx0g=",
  "0 6 AAAAAAAAAAAAAAAAAAAAACLOrVh+PiJMGITIcStxzEg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAEfErli+oBhMeCQEU5TDykg=",
  "0 6 AAAAAAAAAAAAAAAAAAAAAAMQq1ivvxlMJ1SFQpEpzUg=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAHh/slh82B9MAAAAAC4Lykg=",
  "0 3 AAAAAAAAAAAAAAAAAAAAAARnq1hNQyFMAAAAAC4Lykg=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAJjqsVizahtMAAAAAAAAAAA=",
  "0 4 AAAAAAAAAAAAAAAAAAAAAOu+rFjEXxZMAAAAAAAAAAA=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAPvMs1jxFx9MkMhBad8sz0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAGNLsVixZA9MuOCyXKNrx0g=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAOzHslgKIBBMPxQ6aYK4yUg=",
  "0 5 AAAAAAAAAAAAAAAAAAAAANXetFgLnBpMnlgRUqZB0Ug=",
  "0 5 AAAAAAAAAAAAAAAAAAAAAMoQtFgBXx1MpEQQUtRszkg=",
  "6 6 YKp5c63iijxIUnNzRSB1cxi4tFiNMxhMlq4FRghuzEg=",
  "6 6 sNl4c8L+gzyPmHJz0W11c6octVh2NR5MQ7wORqnbzkg=",
  "6 6 TuV9c6QMPlJfUXRzznFwc0Ehs1hwFBBMLMXqa6Nrx0g=",
  "6 6 /v55czgm8G3FnXNzvxJxc3kNsFhdKRpMwMEASlzYzEg=",
  "6 6 aQt+c4oFfzz/nXFzteJ1cy18tFh5PxVMmU8JRu3Uy0g=",
  "6 3 HNJ6cwAAAABTbHRzialuc8++tFhbwxdMAAAAAF5yykg=",
  "6 3 qjJ5cwAAAABc7W9z1j5zcyeLsVj0NxRMLE/wa15yykg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAO8ptFiSVRNMAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAANLPsViYzxpMAAAAAAAAAAA=",
  "6 1 lLN4cwAAAADY7G5zBEx7cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 lLN4cwAAAADhz3dzedVycwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 lLN4c4wyQ1LwS3Vz6/xvc77Bs1htChlME4bwa15yykg=",
  "6 1 lLN4cwAAAACOGnNzqPtzcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 lLN4cwAAAAB/nnVzNtR2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 lLN4c5SzeHOUs3hzlLN4c5SzeHOUs3hzlLN4c5SzeHM=",
  "6 5 r6p5c9Sr91bUQXFzg+F8c4CQsVideRhMH6/hYT6/zEg=",
  "6 5 lLN4c4wyQ1LwS3Vz6/xvc77Bs1htChlME4bwa15yykg=",
  "6 5 yvV6c0orAHEdpHFzGTZ2c9QDsVh9UhlMx2G3YwXUzkg=",
  "6 6 73l/c9zefzwMVndzbPF5cyKus1hwAhhM8lICRhsAyUg=",
  "6 6 oJN7czHL/3ByonZzXJJ6c1uasFhdFyJMe0q0Y9Rszkg=",
  "6 6 r6p5c9Sr91bUQXFzg+F8c4CQsVideRhMH6/hYT6/zEg=",
  "6 6 GfZ6cxFDe1qpk29zV/d9czvcrViOmBlMV0GVSjslz0g=",
  "6 3 vmZ8cwAAAAAAcXdzJil4c7BLtVhbsR9MAAAAANcGzEg=",
  "6 3 Oht7cwAAAACXjXhzhjZ6czwzrlgsHCFMAAAAANcGzEg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAANC2tFiSQxtMAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAACOLr1ijOBZMAAAAAAAAAAA=",
  "6 1 NUh6cwAAAAB5B3RzTDqFcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 NUh6cwAAAABYh3ZzCCV2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 NUh6cwAAAAAVj3hzyQ53cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 NUh6cxTYhDydUHhziHx5c59OtFht+CBMnL8HRtcGzEg=",
  "6 1 NUh6cwAAAADQxXZzSLdzcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 NUh6czVIenM1SHpzNUh6czVIenM1SHpzNUh6czVIenM=",
  "6 5 sNl4c8L+gzyPmHJz0W11c6octVh2NR5MQ7wORqnbzkg=",
  "6 5 Gdx+c3bphTy3V3JzKZV1c5sXtFiQPQ9M7EEARkxnyUg=",
  "6 5 NUh6cxTYhDydUHhziHx5c59OtFht+CBMnL8HRtcGzEg=",
  "6 6 P6l+c/H6eDxUnHZz+D56c7QStFhZBB5Mn2ALRrxty0g=",
  "6 6 8MJ6cz9w/HC56HVz6N96c+z+sFhHGShMLresY3Xa0Eg=",
  "6 6 /9l4c+JQ9FYciHBzDy99cxH1sViHex5M0RvaYd8sz0g=",
  "6 6 aSV6cwbYe1rx2W5z5ER+c81Arlh3mh9MQQaXStyS0Ug=",
  "6 3 DpZ7cwAAAABIt3ZzsnZ4c0KwtVhEsyVMAAAAAHh0zkg=",
  "6 3 ikp6cwAAAADf03dzEoR6c86XrlgVHidMAAAAAHh0zkg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAGIbtVh7RSFMAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAALXvr1iMOhxMAAAAAAAAAAA=",
  "6 1 hXd5cwAAAAAWf3BzjpV+cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 hXd5cwAAAAACq3Zz09Z3cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 hXd5cwAAAABBJXhzsVx2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 hXd5cyn0fTzklndzFMp5czGztFhW+iZMSc0QRnh0zkg=",
  "6 1 hXd5cwAAAABfOXdzcGl0cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 hXd5c4V3eXOFd3lzhXd5c4V3eXOFd3lzhXd5c4V3eXM=",
  "6 5 hXd5cyn0fTzklndzFMp5czGztFhW+iZMSc0QRnh0zkg=",
  "6 5 aQt+c4oFfzz/nXFzteJ1cy18tFh5PxVMmU8JRu3Uy0g=",
  "6 5 73l/c9zefzwMVndzbPF5cyKus1hwAhhM8lICRhsAyUg=",
  "6 6 neV9cxuf1EzsQHJzDDN4c6j5r1iAWhBMmTe2Qdi8x0g=",
  "6 6 Gdx+c3bphTy3V3JzKZV1c5sXtFiQPQ9M7EEARkxnyUg=",
  "6 3 KFZ/cwAAAACvjHlzD4h1c2WcrFgO/RhMAAAAAHIEx0g=",
  "6 3 OQJ/cwAAAAAh8XNz/Q94czGBsFjWBhRMY7/sa3IEx0g=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAEz0rViGGQ5MAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAANvFsFh7nhpMAAAAAAAAAAA=",
  "6 1 JIN+cwAAAAB9/Hlze9GHcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 JIN+c8LLN1K0T3lzEs50c8e3slhQ2RhMSfbsa3IEx0g=",
  "6 1 JIN+cwAAAABVynlzNlJxcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 JIN+cwAAAABSHndzzsx4cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 JIN+cwAAAADzmHdz81B1cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 JIN+cySDfnMkg35zJIN+cySDfnMkg35zJIN+cySDfnM=",
  "6 5 uAt+c/oq71aLjW9z86N9c5RUsViKhRVM6lrUYSMmzEg=",
  "6 5 JIN+c8LLN1K0T3lzEs50c8e3slhQ2RhMSfbsa3IEx0g=",
  "6 5 8MJ6cz9w/HC56HVz6N96c+z+sFhHGShMLresY3Xa0Eg=",
  "6 6 Tv95c0Rs901RjXFz/dN4c+DlrFhubxpM+DhuPpEpzUg=",
  "6 6 yvV6c0orAHEdpHFzGTZ2c9QDsVh9UhlMx2G3YwXUzkg=",
  "6 3 2W97cwAAAAAU2XhzACl2c52IqVj8ESNMAAAAACtxzEg=",
  "6 3 6ht7cwAAAACGPXNz7bB4c2ltrVjEGx5MDgX+SStxzEg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAITgqlh0LhhMAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAABSyrVhosyRMAAAAAAAAAAA=",
  "6 1 1Jx6cwAAAACv1nVzGb6EcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 1Jx6c37C720anHhzAm91cwCkr1g97iJM0XP9SStxzEg=",
  "6 1 1Jx6cwAAAACS2nhzQwFzcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 1Jx6cwAAAAApZnZz9dx2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 1Jx6cwAAAAChpHZzNm90cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 1Jx6c9ScenPUnHpz1Jx6c9ScenPUnHpz1Jx6c9ScenM=",
  "6 5 aSV6cwbYe1rx2W5z5ER+c81Arlh3mh9MQQaXStyS0Ug=",
  "6 5 neV9cxuf1EzsQHJzDDN4c6j5r1iAWhBMmTe2Qdi8x0g=",
  "6 5 1Jx6c37C720anHhzAm91cwCkr1g97iJM0XP9SStxzEg=",
  "6 6 uAt+c/oq71aLjW9z86N9c5RUsViKhRVM6lrUYSMmzEg=",
  "6 3 bNJ6cwAAAADgW3Jzx2p2czaXsVhsCRhMAAAAAJTDykg=",
  "6 3 +TJ5cwAAAADp3G1zFAB7c45jrlgEfhRMcO+8QZTDykg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAFYCsVijmxNMAAAAAAAAAAA=",
  "6 4 AAAAAAAAAAAAAAAAAAAAADmorlioFRtMAAAAAAAAAAA=",
  "6 1 47N4cwAAAAC5Y3Rzcrl8cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 47N4cwAAAACZT3Jz6Mp1cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 47N4c8P22Ux8O3NzKb53cyWasFh9UBlMMl68QZTDykg=",
  "6 1 47N4cwAAAAAGoXZzMIN2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 47N4cwAAAAAktXVz7490cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 47N4c+OzeHPjs3hz47N4c+OzeHPjs3hz47N4c+OzeHM=",
  "6 5 47N4c8P22Ux8O3NzKb53cyWasFh9UBlMMl68QZTDykg=",
  "6 5 /v55czgm8G3FnXNzvxJxc3kNsFhdKRpMwMEASlzYzEg=",
  "6 5 GfZ6cxFDe1qpk29zV/d9czvcrViOmBlMV0GVSjslz0g=",
  "6 3 6Mh7cwAAAACrcnJz48xzcym1tVh77BZMAAAAAAhuzEg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAEogtViyfhJMAAAAAAAAAAA=",
  "6 1 YKp5cwAAAAAOS21ztTB7cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 YKp5cwAAAADX+HRzlJR2cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 YKp5c63iijxIUnNzRSB1cxi4tFiNMxhMlq4FRghuzEg=",
  "6 1 YKp5c2CqeXNgqnlzYKp5c2CqeXNgqnlzYKp5c2CqeXM=",
  "6 5 YKp5c63iijxIUnNzRSB1cxi4tFiNMxhMlq4FRghuzEg=",
  "6 3 RHx/cwAAAABO2XZz9vh6c1H3rVgYKB5MAAAAALxty0g=",
  "6 4 AAAAAAAAAAAAAAAAAAAAADhPr1iPRBNMAAAAAAAAAAA=",
  "6 1 P6l+cwAAAABQ0nRzbhGBcwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 P6l+c/H6eDxUnHZz+D56c7QStFhZBB5Mn2ALRrxty0g=",
  "6 1 P6l+cwAAAADZZndzecN1cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 P6l+cz+pfnM/qX5zP6l+cz+pfnM/qX5zP6l+cz+pfnM=",
  "6 5 P6l+c/H6eDxUnHZz+D56c7QStFhZBB5Mn2ALRrxty0g=",
  "6 3 Y356cwAAAAC+Lmxz6BV8c0qvqlj1nBVM7rNsPpEpzUg=",
  "6 4 AAAAAAAAAAAAAAAAAAAAAPTzqliZNBxMAAAAAAAAAAA=",
  "6 1 Tv95cwAAAAAlkXRz8CF8cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 Tv95c0Rs901RjXFz/dN4c+DlrFhubxpM+DhuPpEpzUg=",
  "6 1 Tv95cwAAAABN7nRzOwh1cwAAAAAAAAAAAAAAAAAAAAA=",
  "6 1 Tv95c07/eXNO/3lzTv95c07/eXNO/3lzTv95c07/eXM=",
  "6 5 Tv95c0Rs901RjXFz/dN4c+DlrFhubxpM+DhuPpEpzUg=",
  "3 1 DMJ8cwAAAAA2g2pzJvp+cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 DMJ8cwAAAAChhHNze2R2cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 DMJ8cwAAAAAHFXRz8QN0cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 DMJ8cwAAAADTHHdz0b53cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 DMJ8cwAAAABbJHZz1SN0cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 DMJ8cwzCfHMMwnxzDMJ8cwzCfHMMwnxzDMJ8cwzCfHM=",
  "3 5 vT97cwAAAABgFHBzUd94c/fyqVgKExxMAAAAAN8sz0g=",
  "3 5 MbV+cwAAAACqw3RzTzV2c29BrFiowAtMAAAAAKNrx0g=",
  "3 5 LGp+cwAAAAAI2G9zEkJ7c1QIqVgxnQ1MAAAAAIK4yUg=",
  "3 5 Lkl5cwAAAAAoS3pzS6l4c6wsqVjbahlMAAAAAKZB0Ug=",
  "3 5 eIB6cwAAAAA2lHlzcdh7c/UDqFjbDRtMAAAAANRszkg=",
  "3 3 90J8cwAAAACjp3lzyb9zc/M5rlj6qyBMAAAAAC4Lykg=",
  "3 3 CO97cwAAAAAVDHRzt0d2c78esljCtRtMAAAAAC4Lykg=",
  "3 4 AAAAAAAAAAAAAAAAAAAAANqRr1hxyBVMAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAGljslhmTSJMAAAAAAAAAAA=",
  "3 1 8m97cwAAAADzYHhzQ76HcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 8m97cwAAAAA5pnhzk2hycwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 8m97cwAAAAAgqXlzDZhwcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 8m97cwAAAABGOXdziQR3cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 8m97cwAAAABPs3ZzkPlzcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 8m97c/Jve3Pyb3tz8m97c/Jve3Pyb3tz8m97c/Jve3M=",
  "3 5 h/h6cwAAAAB/qG9zrdt7cyLyslh1NB1MAAAAAN8sz0g=",
  "3 5 8ih+cwAAAACes3pzQt5zc2z8s1hWog9MAAAAAKNrx0g=",
  "3 5 Dup9cwAAAABbWW9zRrV+c3Y8sVhoZw5MAAAAAIK4yUg=",
  "3 5 v2h6cwAAAACjTHdzGPB5c5FDslhM4h5MAAAAAKZB0Ug=",
  "3 5 RqF6cwAAAACJtHVzO/F7c87msFgm+yBMAAAAANRszkg=",
  "3 3 hKN6cwAAAACsKHVzFlV4c0sGq1iSIB1MAAAAAC4Lykg=",
  "3 4 AAAAAAAAAAAAAAAAAAAAABOlrVgxPhxMAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAPZKq1g3uCNMAAAAAAAAAAA=",
  "3 1 byR6cwAAAABEgW5zDS2AcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 byR6cwAAAABcm3lz6h9zcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 byR6cwAAAAA3U3pzaBVycwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 byR6cwAAAADdVXhz6BF5cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 byR6cwAAAADyNXdz5CB0cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 byR6c28kenNvJHpzbyR6c28kenNvJHpzbyR6c28kenM=",
  "3 5 QK54cwAAAADu429zCrt8c6Klq1gfFR9MAAAAAN8sz0g=",
  "3 5 d/J9cwAAAAD/v3Nz8YZvc9qcrVg7BRFMAAAAAKNrx0g=",
  "3 5 kul+cwAAAADjtW9zimt8c5xrq1hsdBBMAAAAAIK4yUg=",
  "3 5 XPl5cwAAAAA3RnBzoA92c/YYq1j/7R9MAAAAAKZB0Ug=",
  "3 5 pWZ8cwAAAABs33ZzWkx7c/h+qlgcOyJMAAAAANRszkg=",
  "3 4 AAAAAAAAAAAAAAAAAAAAAN+JsVj5RxdMAAAAAAAAAAA=",
  "3 4 AAAAAAAAAAAAAAAAAAAAADJerFgKPRJMAAAAAAAAAAA=",
  "3 1 f9B5cwAAAACD825zDLqBcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 f9B5cwAAAADP/3Nz2Kd1cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 f9B5cwAAAAApKnVzWi11cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 f9B5cwAAAAB0v3dzNlh4cwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 f9B5cwAAAAAKEndzNvdzcwAAAAAAAAAAAAAAAAAAAAA=",
  "3 1 f9B5c3/QeXN/0Hlzf9B5c3/QeXN/0Hlzf9B5c3/QeXM=",
  "3 5 9Ex5cwAAAAAqmHFzuaZ6c1ZFr1iDwBxMV7nZYd8sz0g=",
  "3 5 Y2R+cwAAAADM8m5zubNzc6rqsFj2QQtMRo7qa6Nrx0g=",
  "3 5 XU9/cwAAAABSV3FzEM56c0dArlidyA1MvovbYYK4yUg=",
  "3 5 SDF5cwAAAAAXjXRz3rB1c/CgrlhdQxlMgnOwY6ZB0Ug=",
  "3 5 zp96cwAAAAAkRXpzlb95c+XSrVhTBhxMhO+0Y9Rszkg=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAFDsrFj/LRNMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAJBLrFjoRiJMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAMIFqVh5Yx9MAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAHYyrFhNGx1MAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAGULqViyKRpMAAAAAAAAAAA=",
  "4 1 M8tORwAAAACPCjNH4SlDRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 M8tORwAAAADYgUVHYB1CRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 M8tORwAAAABLy0RHPX9IRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 M8tORwAAAACPOkNHCDFKRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 M8tORwAAAAAFXkhHhWJIRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 M8tORzPLTkczy05HM8tORzPLTkczy05HM8tORzPLTkc=",
  "4 5 MwtMRwAAAAARrEtHT89NR4Neq1iumBJMAAAAAJCND0Y=",
  "4 5 SRBNRwAAAAD0pUtH4CVKR4pAqVh+HRpMAAAAAFTMB0Y=",
  "4 5 6L5LRwAAAABIEVFHCL9LRynYpVjnmhtMAAAAADMZCkY=",
  "4 5 kmZMRwAAAABWJk1HGkZKR7loqljNOBRMAAAAAFeiEUY=",
  "4 5 MdVNRwAAAABveklHgkVER25npljxoBNMAAAAAIXNDkY=",
  "4 1 KLZQRwAAAACi60VHAHdKRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 KLZQRwAAAAAvm0lHK+5DRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 KLZQRwAAAAD6kUhHhFZIRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 KLZQRwAAAACm1UhHMF5HRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 KLZQRwAAAAB7DElH9zhJRwAAAAAAAAAAAAAAAAAAAAA=",
  "4 1 KLZQRyi2UEcotlBHKLZQRyi2UEcotlBHKLZQRyi2UEc=",
  "4 5 ll1ORxrGiGIew0xHoBZIR3kFqVjPQhdM2ukuZZCND0Y=",
  "4 5 XrJKR8gQ+G+yUk9HUwBIR4eAp1glkSJMQ3mEZlTMB0Y=",
  "4 5 xsdMR9lmiWKip05HfexER6dEpViZGyJMQbwwZTMZCkY=",
  "4 5 VlxKR1yhmEdMXkpHGttPR0CwqFh44RZMNEjhT1eiEUY=",
  "4 5 T8pOR0qSo0dJ60VHmOVJR8t2pViBMBdMNcTlT4XNDkY=",
  "4 1 AAAAAFI/2z4AAAAAAAAAANvkd3MAAAAAAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAACH3q1gtYxFMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAFIFq1iBchpMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAAQSqFgwMRxMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAPGHq1gm5BhMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAI0HqFjw4hNMAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAAPr8rlipWhFMAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAAIrOsVid3x1MAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAENdslisxhhMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAEBzs1gehBVMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAB6wsFj2fxNMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAGW6sVgVxCRMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAHZasFizEyZMAAAAAAAAAAA=",
  "4 4 AAAAAAAAAAAAAAAAAAAAAN2irFiu1BhMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAALf4rlj2/BdMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAH3rrVgPEhtMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAD+6q1g/gRpMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAAtsrljW1RhMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAN/Wq1iUVxdMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAHqAr1hqYR9MAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAFUvsVib2RFMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAGt7rliEaRBMAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAANHcrlgwKh5MAAAAAAAAAAA=",
  "4 5 AAAAAAAAAAAAAAAAAAAAAMYOrlgm7SBMAAAAAAAAAAA=",
  "2 1 AAAAAAk1AWAAAAAAAAAAAIIAQEcAAAAAAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAMChsljUtR1MAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAALGzs1i9Cg5MAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAANkasVhjvxBMAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAPOosVgkJBpMAAAAAAAAAAA=",
  "2 5 AAAAAAAAAAAAAAAAAAAAAMa3sFgMZRdMAAAAAAAAAAA=",
  "1 1 alF5cwAAAADtIX9zBmSEcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5cwAAAAD7B3VzQCd8cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5cwAAAAAHenBzWnGDcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5c2pReXNqUXlzalF5c2pReXNqUXlzalF5c2pReXM=",
  "1 5 /9l4cwAAAACMOW9zZfl1cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 TuV9cwAAAAASQHNz5Md9cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aNx+cwAAAAAqFXdzBBp/cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 GiV6cwAAAAAW8GlzdfRzcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 oJN7cwAAAADlNHRzyqKEcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5cwAAAADanHlzLvhvcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5cwAAAAAALXdzqmR2cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 /9l4cwAAAAA5nG9zzjt7cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 TuV9cwAAAAAzwXdznj11cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aNx+cwAAAADhaW9zJ/J7cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 GiV6cwAAAAA4WnRzdU97cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 oJN7cwAAAAAPxXVzHC55cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 1 alF5cwAAAABaV3hzLOp1cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 /9l4cwAAAAAA2HBzay98cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 TuV9cwAAAACIjXRzsmNvcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aNx+cwAAAABsg3BzS0h8cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 GiV6cwAAAABJOnFzAYR1cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 oJN7cwAAAADq4HZznSR4cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 /9l4cwAAAAAIH3ZzWvV3cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 TuV9cwAAAAD9H3Jzi3B0cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aNx+cwAAAAAw3nVzsRx4cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 GiV6cwAAAADW5XBz3PJzcwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 oJN7cwAAAADjnXZzkwF4cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 /9l4cwAAAAALg3VzdQJ1cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 TuV9cwAAAAD6y3VzPy54cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 aNx+cwAAAAD2PHVzVap1cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 GiV6cwAAAACOpXRzB793cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 oJN7cwAAAAD4/nVzlC90cwAAAAAAAAAAAAAAAAAAAAA=",
  "1 5 /9l4c//ZeHP/2Xhz/9l4c//ZeHP/2Xhz/9l4c//ZeHM=",
  "1 5 TuV9c07lfXNO5X1zTuV9c07lfXNO5X1zTuV9c07lfXM=",
  "1 5 aNx+c2jcfnNo3H5zaNx+c2jcfnNo3H5zaNx+c2jcfnM=",
  "1 5 GiV6cxolenMaJXpzGiV6cxolenMaJXpzGiV6cxolenM=",
  "1 5 oJN7c6CTe3Ogk3tzoJN7c6CTe3Ogk3tzoJN7c6CTe3M="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.332, 0.881, -2.0, -0.791, -1.413, -1.631]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.698202, -1.818023, 5.504496, -0.988035, -2.992832, 2.539542, -0.874777, 1.881096, -0.455044, 0.882269]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.256, -1.896, 0.199, -0.259, -0.319, -0.679, -1.181, 0.477, -0.801, -0.933, 0.485, 0.117]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-1.462, 0.054, -1.262, 1.141, 1.416, -0.023, 1.386, -1.681, 0.021, -1.739, -0.288, -1.614]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.274769, 0.392305, 3.652482, 2.464391, -2.87479, 0.744332, 0.642107, -0.637224, 1.277148]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.203, 0.833, -0.836, 0.043, 1.572, 1.585, -1.498, -1.171, -1.794, -0.237, -1.88, -0.173]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.597, -0.886, 0.705, 0.363, -1.904, 0.235, -0.963, -0.34, -0.866, 0.773, -0.238, -1.373]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.190618, 0.599691, 0.60804, -1.946989, -0.779899, 1.82816, -2.249235, 5.229341, 2.055372]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.868, 0.189, 1.891, 0.859, 0.791, -1.136, 1.905, -1.975, -0.988]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.261, 1.118, -1.209, 1.452, 1.934, -1.345, 0.389, -1.964, -0.454]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-2.562465, 0.534467, -0.503058, 2.033563, 4.304982, -0.703629, -1.510763, 0.27527, 5.068497]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.112, 1.483, -1.173, 1.674]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.046, 0.447, 1.064, 0.074]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.714053, -1.073426, 0.802236, -1.124196]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [1.571, -0.672]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [1.285, -1.833, -1.569, 0.38, 0.119, -0.325]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [3.250511, -2.720259, 0.405349]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-1.695, 1.12]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [-0.246]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.41697, -0.27552]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"Q": ["n_queries", "d_k"], "K": ["n_keys", "d_k"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [-0.332, 0.881, -2.0]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [5], "values": [0.698202, -1.818023, 5.504496, -0.988035, -2.992832]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [879.5932065, null, 879.8270767, 879.4592949, 428.3519404, 82.9567083, 966.273888, 403.9699343]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 429.8241886, 82.9385983, null, 403.9699343]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [428.5643409, 950.8457835, 427.2806039, 429.1552278, 427.8768286, 83.0845453, 327.6822567, 509.1017253]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 428.6570233, 85.0464015, null, 403.9699343]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, 428.650225, 82.8684192, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [714.9183539, null, 715.1592886, 715.126348, 428.5056388, 84.3413326, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [714.6667547, null, 715.8981307, 715.3074352, 428.8988977, 82.532971, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, 428.1116978, 84.5155586, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [428.8135798, 84.9016902, 429.1748551, 428.9474504, 430.5166509, 84.7614566, 220.0943277, 84.486872]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [428.6239401, 559.5049529, 431.1798305, 430.5234315, 428.0155541, 83.9160209, 429.1183034, 218.769438]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [428.3446136, 796.6444004, 428.5940412, 429.1472696, 428.5494976, 84.452691, 743.6681071, 403.9699343]},
  {"is": "MistakeSignature", "ids": ["scaled-early"], "signatures": [428.3446136, 796.4928841, 428.5940412, 429.1472696, 428.5257387, 84.2577153, 743.3252128, 403.7726257]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.5670529, null, 427.2226288, 427.2959998, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.5670529, null, 427.8738871, 427.8336465, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.5670529, 428.5670529, 428.5670529, 428.5670529, 428.5670529, 428.5670529, 428.5670529, 428.5670529]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "scaled-early": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "keys-queries-swapped", "missing-transpose", "same-matrix-twice", "scaled-early", "transposed-queries"], "lines": [
  "0 1 9lAIcAAAAAD5SPlvi5wHcAAAAAAAAAAAAAAAAGx1BXA=",
  "0 1 9lAIcAAAAACEoQJwO2sFcAAAAAAAAAAAAAAAAAAAAAA=",
  "0 1 9lAIcPZQCHD2UAhw9lAIcPZQCHD2UAhw9lAIcPZQCHA=",
  "2 1 dSkmVQAAAAA1pRlVICATVQAAAAAAAAAAAAAAAAAAAAA=",
  "2 1 dSkmVQAAAADrNx1VlRQTVQAAAAAAAAAAAAAAAAAAAAA=",
  "2 1 dSkmVXUpJlV1KSZVdSkmVXUpJlV1KSZVdSkmVXUpJlU=",
  "3 1 AAAAAGfStGUAAAAAAAAAAAkcA3AAAAAAAAAAAAAAAAA=",
  "3 1 AAAAAAHu6WQAAAAAAAAAAJkaB3AAAAAAAAAAAAAAAAA=",
  "6 1 0pM3ZgAAAAAmRytmdQIsZgdGtkUAAAAABeiTdQAAAAA=",
  "6 1 0pM3ZgAAAAAz1ChmhP0rZpreA3AAAAAAAAAAAAAAAAA=",
  "6 1 0pM3ZtKTN2bSkzdm0pM3ZtKTN2bSkzdm0pM3ZtKTN2Y=",
  "6 1 A70zZgAAAADCBS5mjkIrZkrMBXAAAAAAc064ZQAAAAA=",
  "6 1 A70zZgAAAACEUylmR+80ZpeYw0UAAAAAAAAAAAAAAAA=",
  "6 1 A70zZgO9M2YDvTNmA70zZgO9M2YDvTNmA70zZgO9M2Y=",
  "6 1 AAAAAPWPrmUAAAAAAAAAAEQAtUUAAAAAAAAAAAAAAAA=",
  "4 1 DPcpVQz3KVUM9ylVDPcpVQz3KVUM9ylVDPcpVQz3KVU=",
  "4 1 DPcpVTpJqkBHei9V+gEsVavzQ1VxJahAeCm5SNj0o0A=",
  "4 1 RBInVTko9Fw2Ek5VKA5EVcLJHVX1PptAX50uVR7ypEg=",
  "4 1 RBInVUQSJ1VEEidVRBInVUQSJ1VEEidVRBInVUQSJ1U=",
  "5 1 Js8iVQAAAAAaVRdVOIoYVQAAAAAAAAAAAAAAAAAAAAA=",
  "5 1 Js8iVQAAAAASnB1Vx/McVQAAAAAAAAAAAAAAAAAAAAA=",
  "5 1 Js8iVSbPIlUmzyJVJs8iVSbPIlUmzyJVJs8iVSbPIlU=",
  "1 1 DTQmVQ00JlUNNCZVDTQmVQ00JlUNNCZVDTQmVQ00JlU="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.996, 2.644, -5.999, -2.372, -4.239, -4.892]}, 5], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.445424741, 1.182432747, -2.682834359, -1.060790649, -1.895738431, -2.187768909]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.768, -5.689, 0.596, -0.776, -0.956, -2.036, -3.544, 1.431, -2.404, -2.798]}, 7], "expected": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.290276715, -2.150239887, 0.225266826, -0.293300431, -0.361334036, -0.769535667, -1.339506092, 0.540867161, -0.908626593, -1.057544595]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.61, 2.498, -2.509, 0.13, 4.715, 4.756, -4.493, -3.513, -5.382]}, 10], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.192898937, 0.78993696, -0.793415465, 0.04110961, 1.491013917, 1.503979255, -1.420811353, -1.110908142, -1.701937837]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [5.604, 0.567]}, 1], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [5.604, 0.567]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-3.336, 4.449]}, 80], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.372976139, 0.497413322]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"scores": ["n_queries", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.06, 0.28, 0.2]}, 4], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.03, 0.14, 0.1]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [428.5670529, 189.3548604, 951.4646607, 427.587842, 509.6522059, 401.0664056]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [428.2257937, 191.4272547, 951.4193122, 428.0386164, 509.6522059, 403.5095993]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [428.9323497, 188.0631129, 951.3877818, 427.29076, 509.6522059, 398.441446]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [428.3446136, 190.6592061, 951.4761383, 427.971525, 509.7356064, 403.4501734]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [428.1652925, 191.9461051, 951.3650013, 428.0716431, 509.4630833, 403.539379]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [428.3446136, 190.3662797, 951.4844099, 427.971525, 208.546046, 403.4501734]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [428.3446136, 190.3662797, 951.4927693, 427.786306, 509.4630833, 401.8486355]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [428.3805266, 190.1678587, 951.490863, 427.7470998, 509.5089558, 401.6923263]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [428.1652925, 191.8063172, 951.4075398, 428.0219637, 509.0069878, 402.9960526]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [428.3805266, 190.1678587, 951.4842721, 427.7470998, 509.5684815, 401.0664056]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [428.3805266, 189.8770604, 951.4925137, 427.7470998, 509.6522059, 401.4657325]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [428.4249487, 856.1090334, 518.9348904, 629.3711177, 509.1011416, 18.1153705]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [428.2673996, 856.2456126, 518.8207485, 629.2516066, 509.1011416, 18.2535028]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [428.104467, 190.2121497, 951.1049936, 427.8288452, 509.9515937, 403.092509]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.3446136, 428.3198468, 428.287071, 428.2576104, 428.5670529, 428.1588807]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.3446136, 190.3662797, 951.4927693, 427.786306, 509.4630833, 401.8486355]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.3446136, 428.3446136, 428.3446136, 428.3446136, 428.3446136, 428.3446136]}
 ],
 "wins_over": {"no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["divided-by-dk", "fixed-scale", "half-dk", "ignores-arguments", "multiplied-by-sqrt", "no-scaling", "root-of-scores", "rounded-down", "sqrt-of-tokens"], "lines": [
  "5 1 DTQmVWwd5EbV/FB0AkMXVe52+1mmk4JT",
  "5 8 DTQmVWwd5EbV/FB0AkMXVe52+1mmk4JT",
  "5 3 DTQmVQ00JlUNNCZVDTQmVQ00JlUNNCZV",
  "5 3 DTQmVWwd5EbV/FB0AkMXVe52+1mmk4JT",
  "0 1 Av8gVTxcAEdwBlF0p5ocVc3o9FnxwZhT",
  "0 1 QpshVWVw+0b6SVF0b8YbVeBz9lmczpRT",
  "0 1 zUIfVQh8E0enpU50Cv0eVdqU7VlDoadT",
  "0 8 QpshVWVw+0ahalF0b8YbVSuU+Fmmk4JT",
  "0 8 QpshVUiM80acwFB0b8YbVe52+1k8g45T",
  "0 3 Av8gVbSgIFWLNCBVN+MfVQ00JlXbPB9V",
  "0 3 Av8gVTxcAEdwBlF0p5ocVc3o9FnxwZhT",
  "0 3 Av8gVQL/IFUC/yBVAv8gVQL/IFUC/yBV",
  "4 1 /sYrVb8z00axKFB0nF4UVba8/FmdCXZT",
  "4 1 4HAqVTDJ1ka9VlB0Tu4UVeWd/FlBqXhT",
  "4 1 35c7VcLor0ZWkk50MfIPVaKD+1m6k1xT",
  "4 8 4HAqVTDJ1kYal1B0Tu4UVXlS/Fmmk4JT",
  "4 8 4HAqVQTI20Y2BVB0Tu4UVe52+1kVWHxT",
  "4 3 /sYrVcfeLFW5mS5V6IYwVQ00JlW6BD1V",
  "4 3 /sYrVb8z00axKFB0nF4UVba8/FmdCXZT",
  "4 3 /sYrVf7GK1X+xitV/sYrVf7GK1X+xitV",
  "2 1 Js8iVUiM80ahalF0QkoaVSuU+Fk8g45T",
  "2 1 AvsjVRxk7UadUlF0sREZVRPv+Vkxr4lT",
  "2 1 hmAfVU/7EUf14k50/NQeVSc17lmVf6ZT",
  "2 8 AvsjVRxk7UbV/FB0sREZVe52+1mdCXZT",
  "2 8 AvsjVWwd5EaHYlF0sREZVba8/Fmmk4JT",
  "2 3 Js8iVT0XIlUgQiFVtKAgVf7GK1WjVB9V",
  "2 3 Js8iVUiM80ahalF0QkoaVSuU+Fk8g45T",
  "2 3 Js8iVSbPIlUmzyJVJs8iVSbPIlUmzyJV",
  "2 1 rRIgVW2FCUe0HVB0zOIdVYye8VlVBaBT",
  "2 1 p2EgVQMyBkfKgVB0j3UdVVbf8lmraJ1T",
  "2 1 8DMfVV09FEeihk50DxEfVRhE7VmcMqhT",
  "2 8 p2EgVQMyBkdwBlF0j3UdVc3o9Fk8g45T",
  "2 8 p2EgVTxcAEdU1U90j3UdVSuU+FnxwZhT",
  "2 3 rRIgVTfjH1XtrB9VMIQfVSbPIlX3MB9V",
  "2 3 rRIgVW2FCUe0HVB0zOIdVYye8VlVBaBT",
  "2 3 rRIgVa0SIFWtEiBVrRIgVa0SIFWtEiBV",
  "2 1 DTQmVWwd5EbV/FB0AkMXVe52+1mmk4JT",
  "2 8 DTQmVWwd5EbV/FB0AkMXVe52+1nN+xF2",
  "2 8 DTQmVWwd5EahalF0AkMXVf7yCEimk4JT",
  "2 3 Js8iVSbPIlVCmyFVtKAgVeqWgkWjVB9V",
  "1 6 9QgkVbqToW7B9ola04MfYTiB8VlcPKg8",
  "1 6 iKEhVbico27hK4ha6rQdYe+u71m+caw8",
  "1 7 EyUfVQyv8EZOHEZ0s0sXVfvc+FknLY5T",
  "1 3 Js8iVSbPIlUmzyJVJs8iVSbPIlUmzyJV",
  "1 6 g8AkVYwFoW6OfIpamf0fYZXj8Vm8I6c8",
  "1 6 7HEiVc7kom7hyIhaKFweYWRm8Fku7Ko8",
  "1 7 EyUfVYv27kaTHUl0UpoUVc/0+1knLY5T",
  "1 3 b1sjVW9bI1VvWyNVb1sjVW9bI1VvWyNV",
  "1 6 smQgVYHApG7LOoda96EcYepm7lni7q48",
  "1 6 Fk0fVa3JpW6fZIZalKAbYaoi7VmZP7E8",
  "1 7 EyUfVXqCA0d0VUZ0CIAXVSnz7FkdfqFT",
  "1 3 rRIgVa0SIFWtEiBVrRIgVa0SIFWtEiBV",
  "8 6 g8AkVYwFoW5hU4tamf0fYcNj8lnEa6I8",
  "8 6 7HEiVc7kom7B9olaKFweYTiB8VnEa6I8",
  "8 7 EyUfVYv27kaQA010UpoUVc/0+1k7L4JT",
  "8 3 b1sjVW9bI1VXQiRVb1sjVVdCJFUNNCZV",
  "8 6 g8AkVS0qoG4TmYlamf0fYVYO81lCfKU8",
  "8 6 7HEiVbqToW4fzIdaKFweYVYO81lcPKg8",
  "8 7 EyUfVc/j60ZH0Uh0UpoUVWoIAFrdRYdT",
  "8 3 b1sjVVdCJFVnbiJVb1sjVQ00JlVXQiRV",
  "6 3 9QgkVaSJI1VQ4CJVYEciVVFjKFUJQyBV",
  "6 3 9QgkVbqToW7B9ola04MfYTiB8VlcPKg8",
  "6 3 9QgkVfUIJFX1CCRV9QgkVfUIJFX1CCRV",
  "6 3 iKEhVU0jIVUxkiBV6CQgVVFjKFUVRR9V",
  "6 3 iKEhVbico27hK4ha6rQdYe+u71m+caw8",
  "6 3 iKEhVYihIVWIoSFViKEhVYihIVWIoSFV",
  "7 3 EyUfVRMlH1UTJR9VEyUfVRMlH1UTJR9V",
  "7 3 EyUfVQyv8EZOHEZ0s0sXVfvc+FknLY5T",
  "3 3 Js8iVSbPIlUmzyJVJs8iVSbPIlUmzyJV"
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.498, 1.322, -2.999, -1.186, -2.119, -2.446, -1.882, -0.927, -0.619, 0.233]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [0.125720654, 0.77593008, 0.010309465, 0.063184715, 0.024855086, 0.035573171, 0.062526579, 0.16248598, 0.221094834, 0.518319436]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [-0.384, -2.844, 0.298, -0.388, -0.478, -1.018, -1.772, 0.716, -1.202, -1.399, 0.727, 0.175]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 3], "values": [0.326449132, 0.027890166, 0.645660703, 0.408743349, 0.373563294, 0.217693357, 0.067542719, 0.813023715, 0.119433565, 0.070386906, 0.589931987, 0.339681106]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.305, 1.249, -1.255, 0.065, 2.358, 2.378, -2.246, -1.757, -2.691]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.264523818, 0.679890187, 0.055585996, 0.047597968, 0.471439165, 0.480962867, 0.305669341, 0.498450324, 0.195880334]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [2.802, 0.283, 2.836, 1.289, 1.186, -1.703, 2.858, -2.963, -1.482, -0.391, 1.676, -1.814, 2.178, 2.9, -2.017, 0.584]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.428197131, 0.034487043, 0.443006161, 0.094309665, 0.156391369, 0.008700336, 0.83244041, 0.002467885, 0.035438073, 0.105507996, 0.833627564, 0.025426368, 0.305182443, 0.628232155, 0.004599326, 0.061986076]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [-2.938, 0.011, -0.025]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.02597483, 0.495777865, 0.478247305]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.628, -2.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.0, 1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [998.375, 1002.25, 998.25, 1002.5, 999.875, 1000.625]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.019973956, 0.96239909, 0.017626954, 0.815797279, 0.059096157, 0.125106565]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [-997.75, -997.25, -997.75, -999.875, -1001.625, -1002.875]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.274068619, 0.451862762, 0.274068619, 0.817286584, 0.142023113, 0.040690303]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1002.375, 999.0, 1001.875, -1002.75, -1002.375, -999.375]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.609477827, 0.020855184, 0.369666989, 0.031566379, 0.04592881, 0.922504811]}], "tolerance": 0.0002, "blame": "unstable", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [997.5, -998.375, 999.625, -998.625, -997.125, -999.75, -1000.0, -1002.625, 998.625, 1000.0, 1001.125, 1001.875, -1000.75, 997.375, -1001.25, 1002.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.106690594, 0.0, 0.893309406, 0.0, 0.882657197, 0.063939473, 0.049796112, 0.003607218, 0.023294868, 0.092132989, 0.283789586, 0.600782557, 0.0, 0.005911069, 0.0, 0.994088931]}], "tolerance": 0.0002, "blame": "unstable", "script": null}
 ],
 "room": 20000,
 "axes": {"x": ["n_queries", "n_keys"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.03, 0.14, 0.1]}], "expected": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.313598944, 0.350063624, 0.336337433]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [428.435743, 795.623532, 170.9042616, 428.5226332, 714.678823, 742.4637965, 404.034348, 192.6962968, 192.8441074, 192.8542726, 714.6547711]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [428.4330395, 795.6694135, 170.9179992, 428.339119, 714.6598977, 742.4637965, 403.5088212, 192.6931385, 192.8066103, 193.1168236, 714.8202469]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [428.426623, 795.3159677, 171.0238547, 428.1984299, 714.396752, 742.2007614, 403.4586302, 192.5155672, 192.7588935, 520.5730787, 282.0913394]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [428.2205485, 795.0158267, 170.6510252, 428.2373391, 714.5587529, 742.0635267, 404.034348, 192.4929329, 192.5875143, 192.8781063, 714.43381]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [428.2188137, 795.1139056, 170.6667074, 428.173158, 714.529006, 742.0635267, 403.5088212, 192.4656576, 192.6086369, 192.9047962, 714.5538235]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [428.446836, null, null, 428.2755707, 714.5354969, 742.0635267, 84.192686, null, null, null, 714.6750703]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [428.4276883, null, null, 428.8616317, 714.4149904, 742.0635267, 83.4275419, null, null, null, 368.0777005]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [428.4218916, null, null, 430.9731019, 714.3983733, 742.0635267, 81.3909034, null, null, null, 367.8268168]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [428.4363265, null, null, 429.8535659, 714.5287682, 742.0635267, 81.724846, null, null, null, 342.561045]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [428.4406905, 795.462888, 170.9423736, 427.2241844, 716.5377781, 742.4399008, 403.4586302, 192.857469, 192.8583544, 192.858397, 723.9064121]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [428.2418116, 795.3534427, 170.7868099, 428.5523892, 714.8587412, 742.4376523, 980.890061, 193.1205142, 193.1799618, 192.3908631, 714.8098858]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [428.4406905, 795.2807633, 170.6175238, 428.4172957, 714.911709, 742.4335169, 403.4586302, 192.857469, 192.8583544, 192.858397, 714.7805355]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [429.6736958, 795.140301, 170.1844192, 428.6004476, 716.6434127, 742.0327864, 404.587324, 636.177513, 192.558329, 76.899209, 90.863933]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [429.455789, 795.0469297, 170.2885267, 427.9271932, 714.9896631, 742.0329258, 404.1107052, 192.5582559, 192.558272, 192.558373, 715.4736351]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [425.6531133, 795.0341712, 170.1126916, 427.8821939, 714.4249198, 742.0330651, 980.890061, 192.5716829, 192.4586609, 192.3536018, 714.4726557]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [428.1683685, 794.5330505, 170.6520133, 427.3982621, 714.2659452, 741.5224094, 406.8201625, 192.558329, 636.177513, 520.463129, 282.00207]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [428.7527298, 799.9520784, 173.662994, 429.0831697, 713.6630881, 742.5397866, 403.4586302, 636.177513, 636.177513, 636.177513, 363.627503]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [428.9660229, 795.2161214, 171.2704849, 428.4552616, 714.64672, 742.0831609, 403.4586302, 192.3750071, 192.7419365, 193.4211451, 714.7165543]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [429.154739, 795.0842264, 171.4061523, 429.2013091, 715.3011364, 742.0835946, 404.7920826, 636.177513, 192.558329, 76.899209, 90.863933]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [428.3670897, 795.1757542, 170.9492426, 428.3830289, 714.4779709, 742.0633201, 401.2968693, 192.558329, 636.177513, 520.463129, 282.00207]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [428.3561127, 795.072954, 170.7826287, 428.118357, 714.5007288, 742.0633201, 403.5447095, 192.558329, 636.177513, 520.463129, 282.00207]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [428.5358638, 794.9244765, 171.1386276, 428.8756164, 715.0400802, 742.0637358, 404.7920826, 636.177513, 192.558329, 76.899209, 90.863933]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 636.177513, 636.177513, 636.177513, 363.627503]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.3609119, 636.177513, 520.7829063, 282.0947439]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 636.177513, 192.558329, 76.899209, 90.863933]},
  {"is": "MistakeSignature", "ids": ["unstable"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.558329, 636.177513, 520.463129, 282.00207]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.3609119, 192.6760871, 520.7829063, 282.0947439]},
  {"is": "MistakeSignature", "ids": ["global-max"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586303, 192.3609119, 192.6760871, 192.8781063, 714.5974459]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.8581303, 192.8581303, 192.8581303, 714.8160666]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.5881779, 192.7703793, 193.0285578, 714.6471912]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.8581303, 192.8581303, 192.8581303, 714.8160637]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.8581303, 192.6760871, 193.011255, 714.8064651]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.3609119, 192.8581303, 193.0679578, 714.6552326]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.8581303, 636.177513, 520.5730787, 282.2555779]},
  {"is": "MistakeSignature", "ids": ["clipped"], "signatures": [428.441264, 795.0923855, 171.0099547, 428.2572386, 714.4570163, 742.0635267, 403.4586302, 192.558329, 192.8581303, 192.7481805, 714.7174838]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [428.4097481, 795.402975, 170.6200857, 428.5481006, 714.9610359, 742.4062004, 403.4586302, 193.0818609, 193.0435834, 192.3620311, 714.9306766]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [428.3446136, 793.4815395, 170.5910572, 427.7860945, 713.2029567, 741.2306012, 405.4373368, 199.5157976, 185.5984824, 190.7053209, 716.9774334]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264, 428.441264]}
 ],
 "wins_over": {"wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["clipped", "exp-on-one-side", "global-max", "ignores-arguments", "max-in-numerator-only", "negated-scores", "no-exp", "no-keepdims", "no-softmax", "not-normalised", "unstable", "whole-matrix", "wrong-axis"], "lines": [
  "12 6 5h0kVcglCGsTo8RFIOgYVbEwMmY049tnMdqPUy22G0dfuRtHWEElR2pe22U=",
  "12 6 UlohVZ7HBGvRrMVFPo8hVR6oOWa13eRDSc6fU8XjH0cayxxHGsscR+ErNGY=",
  "12 6 5h0kVRb5BWuomMZFazwhVfTuN2Y049tnqJKlUy22G0dfuRtHULkbRz96NWY=",
  "12 9 VdUrVf9hCWsYTNFFyg8nVZuXNGY049tnRO2vU6cyF0dxtxlHAYMZR+nZM2Y=",
  "12 4 hOElVf9f/WqWB8tF7awuVXpQPWYLFtZn2Ve7U2kWhmH5/hRHiS0wQD1DBUE=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU/23G0f9txtHAYMZR0WONmY=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU1oXGkcqxhlHAYMZR8oUNmY=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU/23G0f9txtHEIMZRz+ONmY=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU/23G0dLWxlHAYMZR0WONmY=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU+kZF0f9txtHAYMZRzOOM2Y=",
  "12 5 sOYjVS1YBmsBycVFSRgjVT+EPGY049tnpPmfUyRrH0fnIB1HGsscRwrbOGY=",
  "12 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "12 3 HzMkVR8zJFUfMyRVHzMkVR8zJFUfMyRVHzMkVR8zJFUfMyRVHzMkVR8zJFU=",
  "12 12 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU+kZF0dLWxlHAYMZRzOOM2Y=",
  "12 7 HzMkVQAAAAAAAAAAiYYlVSfsM2Y049tndX2XQAAAAAAAAAAAAAAAALh2iFE=",
  "12 6 l0wkVSanBWs2fcVF8NglVXm/OWbYBMpwzfsRdodRIEc2HSBHbz4ZR2l1M2Y=",
  "12 1 2R8gVQW53GpOxcVFgzUiVVdeLmbNdLVnnr+wU/n+FEdpFoZh+f4UR0REMWY=",
  "12 9 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkcxzBdHWSkiR4p/NGY=",
  "12 9 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "12 4 dYolVQ+ZCWsiCcxF+BEwVTDdO2as8dtnFze2U2kWhmH5/hRHiS0wQD1DBUE=",
  "12 10 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU2kWhmFpFoZhiS0wQD1DBUE=",
  "12 10 kCgkVaa9B2t+yspFyRokVTqiM2Y049tnUi6vU5INF0dpFoZhAYMZR1WIN2Y=",
  "12 10 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU2kWhmH5/hRHiS0wQD1DBUE=",
  "12 10 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU/n+FEdpFoZh+f4UR0REMWY=",
  "12 2 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU+kZF0dLWxlHAYMZRzOOM2Y=",
  "12 2 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU+kZF0dLWxlHAYMZRzOOM2Y=",
  "12 0 kCgkVaa9B2tvyspFr7kiVTqiM2Y049tnVdinU/23G0f9txtH/bcbR1AINmY=",
  "12 0 kCgkVaa9B2tvyspFr7kiVTqiM2Y049tnVdinU1oXGkcmGRtHGsYcR3r7NGY=",
  "12 0 kCgkVaa9B2tvyspFr7kiVTqiM2Y049tnVdinU/23G0f9txtH/bcbR00INmY=",
  "12 0 kCgkVaa9B2tvyspFr7kiVTqiM2Y049tnVdinU/23G0fSyBhHITQaRwLFNWY=",
  "12 0 kCgkVaa9B2tvyspFr7kiVTqiM2Y049tnVdinU5INF0f9txtHQtQeR0nMNWY=",
  "12 0 HzMkVWwKB2vGlMpFiYYlVSfsM2Y049tnLN2vU/23G0dpFoZhAYMZR0WONmY=",
  "12 5 r/QjVT3uBmvwLcdF0xMlVR7qOGY049tnVdinUzcIIEdmyBtHeW8ZR85mNmY=",
  "12 3 kCgkVZAoJFWQKCRVkCgkVZAoJFWQKCRVkCgkVZAoJFWQKCRVkCgkVZAoJFU=",
  "12 11 d9QgVV+bAGsmFMdFfEchVd7ZMWa539dnLN2vU1i8FUftqhZHd6wWR/XBMWY=",
  "12 7 SPkjVQAAAAAAAAAAMcEyVfoJMWa539dnrs95QAAAAAAAAAAAAAAAAHhWikI=",
  "12 6 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "12 6 MI88V1guAGvdJsdFccckVXvFNWa13eRDip+oPH9HG0evkTNA3xIzQPmTNmY=",
  "12 6 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUfykhlHHZMZR3h5NWY=",
  "12 1 Ly0zVZR5/GrC+75Fv/8jVXA1N2ZpF9Nnj5mtUy3/FEeE/hRHaf8URyn0PGY=",
  "12 1 bG4qV2ZG/GoNzcBFaXsPVa7XLma13eRDwpuxPImtEkcEKTBAiS0wQPppK2Y=",
  "12 4 8P0iVZdWA2tmbctF1hUfVUMxMWbo7NhnhmSoU/n+FEdpFoZhGW2gWpbMaUw=",
  "12 4 760lVabp/GodcM1FlPYrVbNyN2ZMsNVnNU6kU2kWhmH5/hRHaRaGYe9NR1E=",
  "12 0 fw8kVQBZAmvvZ8xFHpQgVVCeL2a539dnRhSnUxKSGUcSkhlHlxqiWtqqbUw=",
  "12 0 fw8kVQBZAmvvZ8xFHpQgVVCeL2a539dnRhSnU5JzFUdBtBlHlxqiWlmha0w=",
  "12 0 fw8kVQBZAmvvZ8xFHpQgVVCeL2a539dnRhSnUxKSGUcSkhlHEpIZR0AENmY=",
  "12 0 fw8kVQBZAmvvZ8xFHpQgVVCeL2a539dnRhSnUxKSGUduDhhHlxqiWtqqbUw=",
  "12 0 fw8kVQBZAmvvZ8xFHpQgVVCeL2a539dnRhSnU+9XFEcSkhlHlxqiWkspa0w=",
  "12 5 dtsjVUYZAmuv6slF+skkVUBEOGa539dnRhSnU7pzG0ePWxtHJBMzQC/QQz8=",
  "12 3 fw8kVX8PJFV/DyRVfw8kVX8PJFV/DyRVfw8kVX8PJFV/DyRVfw8kVX8PJFU=",
  "11 6 eV0hVc+iAWsNrsRFYVMiVbZcLmbdhdtnMdqPUxVPF0cTURdHl3AwR1ZUYWY=",
  "11 6 OuQfVc7tAGvrrcVFZecgVUguM2YUfdtnSc6fU2d/GUdCkhhH/eIXR08FMmY=",
  "11 6 eV0hVW48AGtKC8VFceEgVdLQMmbtbNtnqJKlUxVPF0cTURdH5FAXRyhUMmY=",
  "11 9 xdgrVfhT/Wq0/MtFS9MjVf0SNWZZFNZnRO2vU0IfE0e9RBZHfpIcR4xkL2Y=",
  "11 4 +YchVcxZ/Wp+Q8hFMCAqVSRQOWZ4yNVn2Ve7U2kWhmH5/hRHiS0wQD1DBUE=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU1FQF0dRUBdHd6wWRxOjMmY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU7YgFkcWmhVHMJoYRwDBMWY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU1FQF0dRUBdHe6wWRxGjMmY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU1FQF0f6cBVHd6wWRxOjMmY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU4X/E0dRUBdHGuAZRxIvMGY=",
  "11 5 gLUgVfZXAWv2NcRFRwchVRgiNGY4AttnpPmfU0TvGUeznhlHqVkWR1aCM2Y=",
  "11 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "11 3 hOogVYTqIFWE6iBVhOogVYTqIFWE6iBVhOogVYTqIFWE6iBVhOogVYTqIFU=",
  "11 7 xNUgVQAAAAAAAAAAnZEjVZF3MWanx9VnoW2SQAAAAAAAAAAAAAAAAMdRiFE=",
  "11 6 2lAfVXDyAGuTHcVFXAgiVYdAM2YUfdtnzfsRdparGUfFeBlHRjQUR7DhMWY=",
  "11 1 gnwfVTAA+moOucVFF/ceVYUDMWbphc1nnr+wU/n+FEdpFoZh+f4UR0REMWY=",
  "11 9 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkcxzBdHWSkiR4p/NGY=",
  "11 9 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "11 4 6WchVadC/WqGUMdFO4gmVYa2OGZ4yNVnFze2U2kWhmH5/hRHiS0wQD1DBUE=",
  "11 10 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU2kWhmFpFoZhiS0wQD1DBUE=",
  "11 10 vuMgVbJD/2o89cZFhh8gVe6iMWanx9VnUi6vU/qUE0dpFoZhGuAZR7L+MWY=",
  "11 10 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU2kWhmH5/hRHiS0wQD1DBUE=",
  "11 10 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU/n+FEdpFoZh+f4UR0REMWY=",
  "11 2 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU4X/E0f6cBVHGuAZRxIvMGY=",
  "11 0 vuMgVbJD/2rT9MZFZjEgVe6iMWanx9VnVdinU1FQF0dRUBdHUVAXR2Z6MmY=",
  "11 0 vuMgVbJD/2rT9MZFZjEgVe6iMWanx9VnVdinU7YgFkcawBZH9asYR3v+MWY=",
  "11 0 vuMgVbJD/2rT9MZFZjEgVe6iMWanx9VnVdinU1FQF0dRUBdHUVAXR2Z6MmY=",
  "11 0 vuMgVbJD/2rT9MZFZjEgVe6iMWanx9VnVdinU1FQF0d9wxVHy8UXR1qRMmY=",
  "11 0 vuMgVbJD/2rT9MZFZjEgVe6iMWanx9VnVdinU/qUE0dRUBdH26wYR6wUMmY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU1FQF0dpFoZhd6wWRxOjMmY=",
  "11 0 hOogVZPE/WqRt8ZFGywhVSEXMmanx9VnLN2vU/n+FEdRUBdH+f4UR0REMWY=",
  "11 5 mrggVREnAWtuzcVF7WwhVTcfM2Y4AttnVdinUwE5GUfhhxhHB/sTR1DXMmY=",
  "11 3 vuMgVb7jIFW+4yBVvuMgVb7jIFW+4yBVvuMgVb7jIFW+4yBVvuMgVb7jIFU=",
  "7 7 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAIFhh1E=",
  "7 6 MhYkVQAAAAAAAAAAlGYvVdRFOWbdhdtn7ciYQAAAAAAAAAAAAAAAAHtvb2Y=",
  "7 6 /2IfVQAAAAAAAAAAGQcqVdfsOWYUfdtn5MalXwAAAAAAAAAAAAAAAC0FNGY=",
  "7 6 MhYkVQAAAAAAAAAAAjchVXsKN2btbNtnAGClQAAAAAAAAAAAAAAAACF6NWY=",
  "7 1 7x8gVQAAAAAAAAAAN2UWVXLGLmbphc1n9PtxQAAAAAAAAAAAAAAAAO/BhUI=",
  "7 9 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkcxzBdHWSkiR4p/NGY=",
  "7 9 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "7 4 0dQlVQAAAAAAAAAAhGQsVZS6OWZ4yNVnaO+VQAAAAAAAAAAAAAAAAD1DBUE=",
  "7 10 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAABXbBVA=",
  "7 10 dF4kVQAAAAAAAAAAa6opVUm8MWanx9Vnu9qFQAAAAAAAAAAAAAAAANI3h0I=",
  "7 10 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAD1DBUE=",
  "7 10 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAO/BhUI=",
  "7 2 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAPwFhUI=",
  "7 2 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAACs5fmY=",
  "7 0 dF4kVQAAAAAAAAAAc8EhVUm8MWanx9VnrnefQAAAAAAAAAAAAAAAAHE2N2Y=",
  "7 0 dF4kVQAAAAAAAAAAc8EhVUm8MWanx9VnrnefQAAAAAAAAAAAAAAAAP9KNWY=",
  "7 0 dF4kVQAAAAAAAAAAc8EhVUm8MWanx9VnrnefQAAAAAAAAAAAAAAAAGc2N2Y=",
  "7 0 dF4kVQAAAAAAAAAAc8EhVUm8MWanx9VnrnefQAAAAAAAAAAAAAAAANeGOGY=",
  "7 0 dF4kVQAAAAAAAAAAc8EhVUm8MWanx9VnrnefQAAAAAAAAAAAAAAAAAmgNGY=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAALruiEI=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAADKKi1E=",
  "7 5 SOUjVQAAAAAAAAAAKBYkVY/OOGY4AttnrnefQAAAAAAAAAAAAAAAABxRNmY=",
  "7 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "7 3 dF4kVXReJFV0XiRVdF4kVXReJFV0XiRVdF4kVXReJFV0XiRVdF4kVXReJFU=",
  "7 6 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "7 6 XSMkVQAAAAAAAAAAhyoiVRX7NGYUfdtnmfWYQAAAAAAAAAAAAAAAALPsNmY=",
  "7 6 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUfykhlHHZMZR3h5NWY=",
  "7 1 1U8zVQAAAAAAAAAAoao7VWcaPmYeUNVn3o15QAAAAAAAAAAAAAAAANDOiVE=",
  "7 1 UmcvVQAAAAAAAAAAn84tVbvhLWapUNVn9PR+QAAAAAAAAAAAAAAAAHxSiFE=",
  "7 9 fO8rVQAAAAAAAAAAhTRBVRBAM2ZZFNZnrs95QAAAAAAAAAAAAAAAACOChlE=",
  "7 4 swcjVQAAAAAAAAAAOFAuVWufMGbYxtVn/BGHQAAAAAAAAAAAAAAAABXBTGs=",
  "7 4 fKMlVQAAAAAAAAAAJTYeVRMBOGZ4yNVnx6ioUwAAAAAAAAAAAAAAAD1DBUE=",
  "7 0 qBMkVQAAAAAAAAAAwLIqVY7lL2anx9Vn1sqTQAAAAAAAAAAAAAAAAI6zjFE=",
  "7 0 qBMkVQAAAAAAAAAAwLIqVY7lL2anx9Vn1sqTQAAAAAAAAAAAAAAAAMxSjVE=",
  "7 0 qBMkVQAAAAAAAAAAwLIqVY7lL2anx9Vn1sqTQAAAAAAAAAAAAAAAAAmCOWY=",
  "7 0 qBMkVQAAAAAAAAAAwLIqVY7lL2anx9Vn1sqTQAAAAAAAAAAAAAAAABYVjlE=",
  "7 0 qBMkVQAAAAAAAAAAwLIqVY7lL2anx9Vn1sqTQAAAAAAAAAAAAAAAAESbiVE=",
  "7 5 fNsjVQAAAAAAAAAApTQiVf2OOmY4Attnm0WkQAAAAAAAAAAAAAAAAA4LGWU=",
  "7 8 Js8iVQAAAAAAAAAAbkkaVQ1nHWYJEslnmUXFUwAAAAAAAAAAAAAAABn/VmY=",
  "7 3 qBMkVagTJFWoEyRVqBMkVagTJFWoEyRVqBMkVagTJFWoEyRVqBMkVagTJFU=",
  "7 6 k9g0VQAAAAAAAAAA2jQWVRNGPGYUfdtnKS+YQAAAAAAAAAAAAAAAAN9PNWY=",
  "7 4 xYwlVQAAAAAAAAAAKBI5VbeWNGZ4yNVn20+IQAAAAAAAAAAAAAAAAD1DBUE=",
  "7 0 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAEOyilE=",
  "7 0 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAKq/hVE=",
  "7 0 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAF55YmY=",
  "7 0 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAA4Gh1E=",
  "7 0 BP0jVQAAAAAAAAAArupKVaWkL2anx9VnN7d0QAAAAAAAAAAAAAAAAAzoiVE=",
  "7 5 E+8jVQAAAAAAAAAANlUgVf+/S2Y4AttnXT3FQAAAAAAAAAAAAAAAAH5/JWU=",
  "7 3 BP0jVQT9I1UE/SNVBP0jVQT9I1UE/SNVBP0jVQT9I1UE/SNVBP0jVQT9I1U=",
  "7 4 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAABXbBVA=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAPyLi1E=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAABXbBVA=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAPxAXWY=",
  "7 0 ZjUkVQAAAAAAAAAAftU5VQCiMWanx9Vnrs95QAAAAAAAAAAAAAAAAKhQBUE=",
  "7 5 o+QjVQAAAAAAAAAAiLkiVcDXQmY4AttnbqPGQAAAAAAAAAAAAAAAAAy6OFc=",
  "7 3 ZjUkVWY1JFVmNSRVZjUkVWY1JFVmNSRVZjUkVWY1JFVmNSRVZjUkVWY1JFU=",
  "6 1 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "6 1 1AMPVUHpAWthz8lFokghVesgMWYTeNtnzfsRdou2wkYCaXFHsNInR17EH2Y=",
  "6 1 2/ggVdd1eGozOs1FMXr6VGIM9GWM369nQl/aU/n+FEdpFoZhGW2gWj4jbEw=",
  "6 9 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "6 4 sB4gVbpm9mptu8ZFdl4UVVmfLWbphc1nQl/aU/n+FEdpFoZhGW2gWpbMaUw=",
  "6 4 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U2kWhmH5/hRHiS0wQD1DBUE=",
  "6 10 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "6 10 4BY3VWuDvmCQ1QVsdrpjdk1WkFC13eRDnSAab2kWhmFpFoZhaRaGYcu9Dz4=",
  "6 2 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "6 0 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnUxKSGUcSkhlHEpIZRxydZW8=",
  "6 0 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnUwuRGUdlkhlHhZIZR2o1v2Y=",
  "6 0 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnUxKSGUfykhlHOpEZR65wM2Y=",
  "6 0 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUcSkhlH9ZMZR2HMNmY=",
  "6 5 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "6 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "6 3 c0YkVXNGJFVzRiRVc0YkVXNGJFVzRiRVc0YkVXNGJFVzRiRVc0YkVXNGJFU=",
  "6 1 tbkdVQs/Bmt1Ds1F+WIJVcRjT2bmittnGsSoU/j5FEc8ARVHHAEVR/s0b2Y=",
  "6 1 lD0hVWPrAmv6ychFxfolVfWqNmYUfdtnzfsRdgKTHUc6ex5Hz3ASRx7sNWY=",
  "6 9 VxAfVVo142rrmMJFxvYPVcYyEWaECslnGsSoU3Yv80ZmlwJHcWcYR87eBWY=",
  "6 4 PBofVVYb9GpJ3MVFt+wYVUwQK2bqf81nGsSoU/n+FEdpFoZhGW2gWpbMaUw=",
  "6 4 vOMeVWzW72rZMsFF+1QPVbshKmbqf81no1bcU/n+FEdpFoZhGW2gWpbMaUw=",
  "6 4 yvv1VMSo/mpLHb9FVewSVbJsJWYfUNVnzfsRdmkWhmH5/hRHiS0wQD1DBUE=",
  "6 10 lD0hVWPrAmu75MdFZsolVfWqNmYUfdtnip+oPAKTHUfykhlHLxIUR2+aNWY=",
  "6 2 R7UfVW04A2sJeMhFfjwkVd4jNmYUfdtnip+oPKpCHUdWsh1HmxIURxZlNWY=",
  "6 2 R7UfVW04A2sJeMhFfjwkVd4jNmYUfdtnSc6fU6pCHUdWsh1HmxIURxZlNWY=",
  "6 0 lD0hVWPrAmv6ychFxfolVfWqNmYUfdtnzfsRdmkWhmFpFoZhaRaGYZNggVA=",
  "6 0 lD0hVWPrAmv6ychFxfolVfWqNmYUfdtnzfsRdquDG0dD7x1H0hYRRw6WNmY=",
  "6 0 lD0hVWPrAmv6ychFxfolVfWqNmYUfdtnzfsRdmkWhmE6ex5H7XAxQCBaRD8=",
  "6 0 lD0hVWPrAmv6ychFxfolVfWqNmYUfdtnzfsRdgKTHUdpFoZhi5ucWt9AbUw=",
  "6 5 i0klVSK3AGtiW8xFWHEhVTYlMmbastVnzfsRdlBeEkf8DBFH7WQfR0ntNGY=",
  "6 3 lD0hVZQ9IVWUPSFVlD0hVZQ9IVWUPSFVlD0hVZQ9IVWUPSFVlD0hVZQ9IVU=",
  "6 1 c0YkVRSI+mob68NFMP0kVQ3sLmajis9n6P+4U32PGUcAaxBHlskTR5gSQGY=",
  "6 1 1AMPVZES/Grf18BF+pcUVZwGKmZAmM9nzfsRdou2wkbwlLhGwRrCRtd3+WU=",
  "6 1 c0YkVWYm+mpPJsRFCAIdVaaXLWYFhM9n6P+4U32PGUcAaxBHlskTR319MmY=",
  "6 1 2/ggVWnhZ2uY+NtFpNw9VeONR2agqPdnX1l8U/n+FEdpFoZhGW2gWrOtqEw=",
  "6 9 Js8iVfRTDmtg5sZFrT4wVeKcT2bhv+FnHh6hU5Yof0fgMX9HFjd/RwWSsmY=",
  "6 4 sB4gVSntBGtHXMVF2mIpVSSKM2bUY91nX1l8U/n+FEdpFoZhGW2gWpbMaUw=",
  "6 4 4BY3Vegj/mo/lMlF0VUmVWkLOGa5sNVnGue3U2kWhmH5/hRHiS0wQD1DBUE=",
  "6 10 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUfykhlHHZMZR3h5NWY=",
  "6 10 4BY3Vegj/mo/lMlF0VUmVWkLOGa5sNVnGue3U2kWhmH5/hRHiS0wQD1DBUE=",
  "6 2 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUfykhlHHZMZR3h5NWY=",
  "6 0 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnUxKSGUcSkhlHEpIZRxN6NWY=",
  "6 0 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnUwuRGUdlkhlHhZIZR8h5NWY=",
  "6 0 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnUxKSGUfykhlHOpEZR8RGNWY=",
  "6 0 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUcSkhlH9ZMZR4ipNWY=",
  "6 5 c0YkVXvPAWu0NMZFEOsjVd15N2btbNtnRhSnU32PGUfykhlHHZMZR3h5NWY=",
  "1 9 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "1 4 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U2kWhmH5/hRHiS0wQD1DBUE=",
  "1 0 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U+azAWL5/hRHVNf0UBiMGHs=",
  "1 0 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U2kWhmH5/hRHiS0wQD1DBUE=",
  "1 0 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24Uwe8Pkde/RRHnUwkR4Wmc28=",
  "1 0 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U+azAWL5/hRHVNf0UE7TbGg=",
  "1 5 LT4NVdfQEGudccxFI0kRVSl9UGYI/OZnKiuOU/n+FEdpFoZhGW2gWt/Czk0=",
  "1 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "1 3 4BY3VeAWN1XgFjdV4BY3VeAWN1XgFjdV4BY3VeAWN1XgFjdV4BY3VeAWN1U=",
  "1 1 c0YkVeiWBGumKctFeLYRVbJJUGbdhdtnRhSnU32PGUfykhlHHZMZR2y5wGY=",
  "1 9 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkcxzBdHWSkiR4p/NGY=",
  "1 10 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24U2kWhmH5/hRHiS0wQD1DBUE=",
  "1 10 rcMzVRI+/mp22sFFYr0cVV+qOGYeUNVnmsKtU7D+FEf5/hRHr/8UR/IMQGY=",
  "1 10 4BY3VWuDvmCQ1QVsdrpjdk1WkFC13eRDnSAab2kWhmFpFoZhaRaGYcu9Dz4=",
  "1 2 JhkzVbLu/mqSTcNFm/sdVStvN2YeUNVnj5mtU8v+FEfl/hRHr/8UR4fONGY=",
  "1 0 rcMzVRI+/mqPL8FFmXAcVV+qOGYeUNVncQexU1sBFUeX/BRHVv4UR506Y28=",
  "1 0 rcMzVRI+/mqPL8FFmXAcVV+qOGYeUNVncQexU2P/FEc6/hRHFP8UR52wP2Y=",
  "1 0 rcMzVRI+/mqPL8FFmXAcVV+qOGYeUNVncQexUzntFUe5EBRHer8UR3paY28=",
  "1 0 rcMzVRI+/mqPL8FFmXAcVV+qOGYeUNVncQexU1sBFUfA/hRHT/8UR7lDMWY=",
  "1 0 rcMzVRI+/mqPL8FFmXAcVV+qOGYeUNVncQexU7D+FEeX/BRHLP4URxFEMWY=",
  "1 0 4BY3Vc2q/2rjmL9FgLYmVVXmUWaST9VnPE24Uz2iZG35/hRHat4hVQPbDIA=",
  "1 5 ug0MVU5PAGtK5spF4UEUVUAJOWbMwddnw4CgU7f9FEctABVHo/8UR7JLOmY=",
  "1 3 rcMzVa3DM1WtwzNVrcMzVa3DM1WtwzNVrcMzVa3DM1WtwzNVrcMzVa3DM1U=",
  "1 4 yvv1VMSo/mpLHb9FVewSVbJsJWYfUNVnzfsRdmkWhmH5/hRHiS0wQD1DBUE=",
  "1 10 eb35VDsM/mo+FcJF70cdVVgMMGapUNVnbMixPCMzFUf5/hRHTdwSRxbcMGY=",
  "1 2 HU8AVfi//mpHA8RF9KkcVQrqL2apUNVnwpuxPFb+FEcf2BNHTdwSRyodMWY=",
  "1 2 HU8AVfi//mpHA8RF9KkcVQrqL2apUNVnxoZZVFb+FEcf2BNHTdwSRyodMWY=",
  "1 0 eb35VDsM/mq0gL5F0sAbVVgMMGapUNVnzfsRdmkWhmFpFoZhaRaGYQgxgFA=",
  "1 0 eb35VDsM/mq0gL5F0sAbVVgMMGapUNVnzfsRdvK3/UYkPQJHicUHR/LkLmY=",
  "1 0 eb35VDsM/mq0gL5F0sAbVVgMMGapUNVnzfsRdmkWhmFpFoZhaRaGYc7yf1A=",
  "1 0 eb35VDsM/mq0gL5F0sAbVVgMMGapUNVnzfsRdmkWhmGleRNHfjAvQMnhQT8=",
  "1 0 eb35VDsM/mq0gL5F0sAbVVgMMGapUNVnzfsRdiMzFUdpFoZhbUqeWmZkaUw=",
  "1 5 JqACVR9s/WqTS8FF50obVfbQL2aWWdRnzfsRdqY4EUcFlQlHqTUVR6lxMGY=",
  "1 3 eb35VHm9+VR5vflUeb35VHm9+VR5vflUeb35VHm9+VR5vflUeb35VHm9+VQ=",
  "1 4 sB4gVbpm9mptu8ZFdl4UVVmfLWbphc1nQl/aU/n+FEdpFoZhGW2gWpbMaUw=",
  "1 0 sB4gVbpm9mptu8ZFdl4UVVmfLWbphc1nQl/aU/n+FEf5pXorxiyaNSwHKF8=",
  "1 0 sB4gVbpm9mptu8ZFdl4UVVmfLWbphc1nQl/aU/n+FEdpFoZhGW2gWpbMaUw=",
  "1 0 sB4gVbpm9mptu8ZFdl4UVVmfLWbphc1nQl/aUyInFUf1Ur5G9yreRlVHHGY=",
  "1 5 8pUdVay4/2qsQ8ZFyJAYVXrrKGbtddZn8OqPU2kWhmH5/hRHiS0wQHv3QT8=",
  "1 3 sB4gVbAeIFWwHiBVsB4gVbAeIFWwHiBVsB4gVbAeIFWwHiBVsB4gVbAeIFU=",
  "1 4 WgkpVc4WSWsSrfRFIhQuVXBsJGYLDN1nRhSnU2kWhmFpFoZhaRaGYe9NR1E=",
  "1 0 WgkpVc4WSWsSrfRFIhQuVXBsJGYLDN1nRhSnU/n+FEdpFoZhGW2gWn54BVY=",
  "1 0 WgkpVc4WSWsSrfRFIhQuVXBsJGYLDN1nRhSnU2kWhmFpFoZhaRaGYe9NR1E=",
  "1 0 WgkpVc4WSWsSrfRFIhQuVXBsJGYLDN1nRhSnUyP/FEcjYqpH0phzR/QqhWY=",
  "1 0 WgkpVc4WSWsSrfRFIhQuVXBsJGYLDN1nRhSnU/n+FEdpFoZhGW2gWpmyB0Q=",
  "1 5 IkgwVVs7/2pyDslF0zhFVScEYGaaattnRhSnU2kWhmFpFoZhaRaGYeCf+Vk=",
  "1 3 WgkpVVoJKVVaCSlVWgkpVVoJKVVaCSlVWgkpVVoJKVVaCSlVWgkpVVoJKVU=",
  "9 4 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkcxzBdHWSkiR4p/NGY=",
  "9 4 xdgrVfhT/Wq0/MtFS9MjVf0SNWZZFNZnRO2vU0IfE0e9RBZHfpIcR4xkL2Y=",
  "9 10 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "9 10 h0osVfnSAGtaCc9Fe8YiVcBuM2ZZFNZnWHevU98yEkf5/hRHfpIcR6quM2Y=",
  "9 2 xdgrVfhT/Wq0/MtFS9MjVf0SNWZZFNZnRO2vU0IfE0e9RBZHfpIcR4xkL2Y=",
  "9 0 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnUyJPIUciTyFHIk8hRywYPmY=",
  "9 0 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnUy6DGUcxSR1H+2UjR7e2NWY=",
  "9 0 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnUyJPIUciTyFHIk8hRzMYPmY=",
  "9 0 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnUyJPIUcxzBdH3BkfRxjFO2Y=",
  "9 0 h0osVfnSAGtVK9BFXn8kVcBuM2ZZFNZnRhSnU98yEkciTyFHn14kR57SNmY=",
  "9 0 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227UwjfZ2L5/hRHhE8aUe91sHs=",
  "9 0 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U22uz235/hRHriBJVXucqYQ=",
  "9 5 JeoqVfkVB2v9mchFVl4oVZpSO2bFe9tnRhSnU25NIkelPSFHyIoSR9d8OWY=",
  "9 3 h0osVYdKLFWHSixVh0osVYdKLFWHSixVh0osVYdKLFWHSixVh0osVYdKLFU=",
  "9 4 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "9 0 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "9 0 sysvVcLP/mpIPdJFneEvVRBrPWYLFtZnE227UxeIZEcSFxVHgjkyR7Hhb2Y=",
  "9 5 Le8pVaUZKmuhz81Fzf02VdeBXWYspO5n5ReGU/n+FEdpFoZhGW2gWt/Czk0=",
  "9 3 sysvVbMrL1WzKy9VsysvVbMrL1WzKy9VsysvVbMrL1WzKy9VsysvVbMrL1U=",
  "4 4 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmFpFoZhaRaGYe9NR1E=",
  "4 10 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmFpFoZhaRaGYe9NR1E=",
  "4 10 8iYjVUo1AGsXhcpF3QkgVZPbMGbYxtVnamqhU/n+FEdpFoZhGW2gWpbMaUw=",
  "4 10 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmH5/hRHiS0wQD1DBUE=",
  "4 10 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU/n+FEdpFoZhGW2gWpbMaUw=",
  "4 2 EfwiVbqj/mqluchFVVsfVXk0MWbYxtVnhmSoU/n+FEdpFoZhGW2gWpbMaUw=",
  "4 2 EfwiVbqj/mqluchFVVsfVXk0MWbYxtVnhmSoU/n+FEcWbw5I+f4UR0REMWY=",
  "4 0 8iYjVUo1AGt7RMtFNWUjVZPbMGbYxtVn5ReGU/n+FEfvhVhiW9ZYWKJcJG0=",
  "4 0 8iYjVUo1AGt7RMtFNWUjVZPbMGbYxtVn5ReGU/n+FEdpFoZhGW2gWpbMaUw=",
  "4 0 8iYjVUo1AGt7RMtFNWUjVZPbMGbYxtVn5ReGUwEHFUdRL1VH1ac9R9WjQGY=",
  "4 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUdpFoZhlxqiWtqqbUw=",
  "4 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU/n+FEcSkhlHlOQXRyyDNGY=",
  "4 5 OEwkVUnv/mqwa8ZFT9UhVUM+MGZl09VnE227U2kWhmH5/hRHiS0wQHv3QT8=",
  "4 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "4 3 8iYjVfImI1XyJiNV8iYjVfImI1XyJiNV8iYjVfImI1XyJiNV8iYjVfImI1U=",
  "4 0 EfwiVbqj/mqluchFVVsfVXk0MWbYxtVnhmSoU/n+FEfvhVhi+f4UR0REMWY=",
  "4 0 EfwiVbqj/mqluchFVVsfVXk0MWbYxtVnhmSoU/n+FEdpFoZhGW2gWpbMaUw=",
  "4 0 EfwiVbqj/mqluchFVVsfVXk0MWbYxtVnhmSoUwEHFUdRL1VHAQcVR6lMMWY=",
  "4 5 vPAjVUbd/mopTsVFm6IfVUamMWZl09VneqioU2kWhmH5/hRHiS0wQHv3QT8=",
  "4 3 EfwiVRH8IlUR/CJVEfwiVRH8IlUR/CJVEfwiVRH8IlUR/CJVEfwiVRH8IlU=",
  "4 10 OLolVbxf/GqJrs5Fd94rVVBvOWZ4yNVnAQqzU2kWhmFpFoZhaRaGYe9NR1E=",
  "4 2 3volVbsOAmslV9JFBngxVQ7sOWZ4yNVnNU6kU2kWhmH5/hRHaRaGYe9NR1E=",
  "4 0 OLolVbxf/GpEKM5FYOkqVVBvOWZ4yNVnE227U++FWGL5/hRHja4UUfqgpHs=",
  "4 0 OLolVbxf/GpEKM5FYOkqVVBvOWZ4yNVnE227U2kWhmH5/hRHiS0wQD1DBUE=",
  "4 0 OLolVbxf/GpEKM5FYOkqVVBvOWZ4yNVnE227U1EvVUcBBxVHfY4sR0EGZGY=",
  "4 5 JV0jVVDAH2sRTchFjMwyVRN1VmaQ6e1n5ReGU/n+FEdpFoZhGW2gWt/Czk0=",
  "4 3 OLolVTi6JVU4uiVVOLolVTi6JVU4uiVVOLolVTi6JVU4uiVVOLolVTi6JVU=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHEpIZR0MENmY=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmFpFoZhaRaGYe9NR1E=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHEpIZR0AENmY=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUdpFoZhlxqiWtqqbUw=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmESkhlHJBMzQPgkBkE=",
  "10 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnU2kWhmFpFoZhaRaGYeCf+Vk=",
  "10 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "10 3 sEgkVbBIJFWwSCRVsEgkVbBIJFWwSCRVsEgkVbBIJFWwSCRVsEgkVbBIJFU=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU5JzFUdpFoZhUAikWlAma0w=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU9D7EUcSkhlHtsUcRwGQM2Y=",
  "10 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnU2kWhmF/ZhxHOYgxQDmZRT8=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUf5/hRHd6wWR4giNWY=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU2kWhmH5/hRHiS0wQD1DBUE=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHEpIZR0AENmY=",
  "10 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnU/n+FEdpFoZhGW2gWt/Czk0=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU/n+FEdpFoZhGW2gWpbMaUw=",
  "10 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU/n+FEcSkhlHlOQXR/8lMmY=",
  "10 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnU2kWhmH5/hRHiS0wQHv3QT8=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHlxqiWtqqbUw=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU5JzFUdLOxhHUAikWlAma0w=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHEpIZR0AENmY=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUf3yhZHlxqiWtqqbUw=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU9D7EUcSkhlHOk6lWpg2a0w=",
  "2 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnUwX8HEd/ZhxHOYgxQDmZRT8=",
  "2 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0cSzKpGqbj4Rhn/VmY=",
  "2 3 sEgkVbBIJFWwSCRVsEgkVbBIJFWwSCRVsEgkVbBIJFWwSCRVsEgkVbBIJFU=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHd6wWR4giNWY=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU5JzFUdLOxhHMJoYR/6dMmY=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUcSkhlHEZIZRz8ENmY=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnUxKSGUf3yhZHd6wWR4giNWY=",
  "2 0 sEgkVaLv/mqjMcxF13khVbiJMGanx9VnRhSnU9D7EUcSkhlHGuAZR0auMmY=",
  "2 5 lM0jVd+sA2u2PsZFBeolVYw6OGY4AttnRhSnUwX8HEd/ZhxHqVkWRwLmNGY=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU/9/dUfzfbRGsEb7Ro6XU2Y=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFUykqf0c10apGgLT4Rg4EV2Y=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFUzhNNUe6sPRG0mIMR+bBPGY=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU/9/dUcSzKpGIST1RmZnT2Y=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFU5Yof0fzfbRGONv+RkIvW2Y=",
  "0 8 Js8iVURb5mpRzcVFbkkaVQ1nHWYJEslnmUXFUw1hekflnK9GzPn5RtRTVWY=",
  "5 8 AHsbVRTYFmufuMRFuAAkVXshRWah7uFnm0KMU1zVqkbgMX9HSUUxR2+JC2Y=",
  "8 3 Js8iVSbPIlUmzyJVJs8iVSbPIlUmzyJVJs8iVSbPIlUmzyJVJs8iVSbPIlU="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [0.122971819, 0.279248506, 0.597779675, 0.21547763, 0.365900846, 0.418621524]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.145271563, -0.265590094, -0.488170794, -1.230836892, 0.869856533, -0.137855623, -0.467283918, -0.137727932, -1.163848368, 0.683546796]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.134288948, 0.752923425, 0.112787627, 0.230571612, 0.269107258, 0.50032113, 0.464298659, 0.209133744, 0.326567597]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.933, 0.485, 0.117, -1.462, 0.054, -1.262, 1.141, 1.416, -0.023, 1.386, -1.681, 0.021]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.087227839, -0.728735571, 0.685201433, 0.872177669, -0.212098908, 0.46565896, -0.507011561, 0.054466924, -0.429408481, 0.413880754, -0.256015585, -0.375813338]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.139502762, 0.429558011, 0.430939227, 0.040857143, 0.477714286, 0.481428571, 0.335502834, 0.266848625, 0.397648541]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237, -1.88, -0.173, 0.597, -0.886, 0.705, 0.363, -1.904, 0.235, -0.963, -0.34, -0.866]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.312379834, -0.374421271, -0.014723757, -1.107788674, -0.319802286, -0.203638571, 0.002656286, -1.302093429, -0.222494646, -0.825552593, -0.096376443, -0.652148226]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.463276836, 0.068032015, 0.468691149, 0.310758263, 0.288723266, 0.400518471, 0.387964396, 0.401509288, 0.210526316]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.261, 1.118, -1.209, 1.452, 1.934, -1.345, 0.389, -1.964, -0.454]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.160188089, -0.270991996, -0.864390537, 0.493919961, 0.119200259, -0.945874919, 0.563627515, 0.796789474, -1.104657895]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.207463198, 0.270968846, 0.217904827, 0.303663129, 0.071885771, 0.269325455, 0.573116691, 0.085672083, 0.179265659, 0.264873356, 0.348910269, 0.206950717, 0.07568911, 0.33145052, 0.366018979, 0.226841392]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.343, -0.816, 0.515, 0.319, 0.4, -0.937, -0.861, -0.986, -0.69, -1.423, -1.338, 1.856, 1.841, -1.246, -1.903, -1.182]}], "expected": [{"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.445917152, -1.111630606, -0.995888223, -0.155492982, -0.15465485, -1.233309207, -1.124732152, 0.719816839, 0.184709405, -1.148827017, -0.996403299, 0.198982329, 0.27168075, -1.175820831, -1.167811568, 0.108539313]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.683995088, 0.316004912]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.285, -1.833, -1.569, 0.38, 0.119, -0.325]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.999015555, -1.216158412, -1.175889889]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [-0.246]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.246, -0.246]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "room": 20000,
 "axes": {"weights": ["n_queries", "n_keys"], "V": ["n_keys", "d_v"]},
 "first_items": [
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3], "values": [0.122971819, 0.279248506, 0.597779675]}, {"is": "array", "dtype": "float", "shape": [3, 5], "values": [-1.255, -0.618, -0.413, 0.155, -0.323, 0.741, -1.182, 1.512, -1.89, 0.682, -0.331, 0.235, -1.438, -1.208, 1.203]}], "expected": [{"is": "array", "dtype": "float", "shape": [5], "values": [-0.145271563, -0.265590094, -0.488170794, -1.230836892, 0.869856533]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 427.5220683, 714.6110988, null, 403.5997299]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 427.4348469, 714.6099483, 192.8008755, 508.7315209]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 326.1651023, 777.5296172, null, 852.0806224]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, 325.5679507, 777.5700994, null, 201.1930809]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [879.7824581, null, 879.1332801, 878.6219917, 427.2849728, 714.4554266, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 428.3276457, 714.1380861, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, 428.1088775, 713.9112915, null, 508.7315209]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [170.8581151, null, 171.2032387, 170.2175418, 428.3490757, 714.2784737, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [170.8653723, 951.5891103, 170.2570849, 170.1998102, 428.1540768, 714.1326614, 326.0482034, 508.7315209]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, 427.6233785, 714.2452176, null, 403.5997299]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [880.3876328, 794.8611923, 879.1617226, 877.883503, 426.280016, 714.4936464, 742.5178716, 403.5997299]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [879.7835897, 794.9123298, 879.5657963, 878.7535242, 427.2808189, 714.4294621, 742.3669627, 403.5997299]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [879.7895109, 888.2567106, 879.3728654, 878.7416728, 427.2128016, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [879.7895109, 707.5368051, 879.8849478, 879.8153876, 879.7093307, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [879.7895109, 879.7895109, 879.7895109, 879.7895109, 879.7895109, 879.7895109, 879.7895109, 879.7895109]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "weights-unused": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["elementwise", "ignores-arguments", "softmax-twice", "transposed-attention", "transposed-values", "values-first", "weights-unused"], "lines": [
  "0 1 AAAAAAAAAAAAAAAAAAAAAFUwFlUAAAAAAAAAAIHbHVU=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAJmlFlUAAAAAAAAAAO7gHVU=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAFpdCE8AAAAAAAAAACSnDk8=",
  "0 1 AAAAAAAAAAAAAAAAAAAAAGV8BE8AAAAAAAAAALp1Dk8=",
  "3 1 OjQLcNEMjHAxewRw9Db7bw+AEVUAAAAAAAAAAAAAAAA=",
  "3 1 OjQLcAAAAADVuwtwcAoLcLysCnAAAAAAAAAAAAAAAAA=",
  "3 1 OjQLcDo0C3A6NAtwOjQLcDo0C3A6NAtwOjQLcDo0C3A=",
  "5 1 AAAAAAAAAAAAAAAAAAAAAIKlIFUAAAAAV4ESRwAAAAA=",
  "5 1 AAAAAAAAAAAAAAAAAAAAAIvHIFUAAAAAQ7URRwAAAAA=",
  "5 1 g+DJRa5MMk0i+cRFAFq+Rej5H1UAAAAAAAAAAAAAAAA=",
  "5 1 g+DJRQAAAABUpMpFc4DKRfAmykUAAAAAAAAAAAAAAAA=",
  "5 1 g+DJRYPgyUWD4MlFg+DJRYPgyUWD4MlFg+DJRYPgyUU=",
  "5 1 3PzJRQhkMk2dCsVFf0i+RTPDIFUAAAAAAAAAAAAAAAA=",
  "5 1 3PzJRakNknWZt8lFiVnJRWGNyUUAAAAAAAAAAAAAAAA=",
  "5 1 3PzJRdz8yUXc/MlF3PzJRdz8yUXc/MlF3PzJRdz8yUU=",
  "4 1 AAAAAAAAAAAAAAAAAAAAAK+dFFUAAAAA8BUydQAAAAA=",
  "6 1 MXAUcMZvinB7uwFwbzrub1BOA1V+LRBwyjcKVQR8Ak8=",
  "6 1 MXAUcE28zGUxcBRwMXAUcDFwFHBQkz9mu2r7P028zGU=",
  "6 1 MXAUcDFwFHAxcBRwMXAUcDFwFHAxcBRwMXAUcDFwFHA=",
  "2 1 pjgLcDpZjHDwWQRwaI37b+GeEVUAAAAAAAAAAAAAAAA=",
  "2 1 pjgLcOi3xmUdwgtwLlkLcJzXCnAAAAAAAAAAAAAAAAA=",
  "2 1 pjgLcKY4C3CmOAtwpjgLcKY4C3CmOAtwpjgLcKY4C3A=",
  "1 1 x08LcMdPC3DHTwtwx08LcMdPC3DHTwtwx08LcMdPC3A="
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
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.183, 0.485, -1.1, -0.435, -0.777, -0.897, -0.69, -0.34, -0.227, 0.085]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.178, 0.407, -0.65, 0.832, -1.04, 0.375, -0.182, 0.129, -0.791, -0.664, 0.662, 1.03, -0.41, 0.423, 0.828]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [0.868, -0.913, -1.014, -0.726, 0.832, -0.884, -0.174, 1.007, 0.073, 0.422, -0.406, 0.41, 0.736, -1.06, 0.55]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [1.075, 0.546, -0.483, 0.636, -0.873, -0.115, 0.899, -0.454, -0.467, -0.814, -1.057, 0.393, -0.634, -0.516, -0.019, -0.983, 0.163, -0.777, 0.196, 0.439, -0.875, -0.189, 0.428, -0.189, -0.99, 0.079, 0.36, 0.033, 0.978, 0.19]}], "expected": [{"is": "array", "dtype": "float", "shape": [2, 6], "values": [-0.737216504, -0.072260908, 0.745480163, 0.433427868, 0.730577836, 0.36145869, -0.257341297, -0.058542656, 0.590442402, 0.472761813, 0.281032548, 0.491604958]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.141, -1.043, 0.109, -0.142, -0.175, -0.373, -0.65, 0.262, -0.441, -0.513, 0.266, 0.064, -0.804, 0.03, -0.694]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [0.628, 0.779, -0.013, 0.762, -0.925, 0.012, -0.956, -0.158, -0.888, -0.82, 0.213, -0.603, -0.865, -0.615, -0.33, -0.071, -0.656, 0.309]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [-0.037, 0.012, -0.249, 0.646, 0.176, -0.743, 0.442, 1.022, 0.0, 0.857, -0.348, 0.148, -0.159, -0.139, 0.608, 0.078, 0.998, 0.097]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.919, -0.294, 0.772, -0.206, -1.04, -0.556]}], "expected": [{"is": "array", "dtype": "float", "shape": [5, 2], "values": [0.717596792, 0.308358943, 0.588813039, 0.299974495, 0.290012605, 0.277560587, 0.317944682, 0.286224486, 0.298014738, 0.272655329]}, {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.112, 0.458, -0.46, 0.024, 0.864, 0.872, -0.824, -0.644, -0.987, -0.13, -1.034, -0.095]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.328, -0.487, 0.388, 0.2, -1.047, 0.129, -0.53, -0.187, -0.476, 0.425, -0.131, -0.755, 0.098, 0.617, -0.426, -0.612]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.246, 0.96, 1.047, 0.379, 0.886, 0.761, -0.268, -0.897, 0.338, 0.127, -0.305, -0.605, -0.206, -0.068, -0.508, -0.458]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.093, 0.793, 0.19, -0.476, -0.488, -0.1, -0.648, -0.657, 0.031, -0.908, -0.036, -0.303, 0.457, 0.543, 0.42, 0.416]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.262098537, 0.464385177, -0.294429723, 0.016163199, -0.1447812, 0.345869328, -0.229300254, 0.291115719, -0.31473647, 0.515224463, -0.325803178, -0.08827593]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.027, 0.104, 1.04, 0.473, 0.435, -0.625, 1.048, -1.086, -0.543, -0.143, 0.615, -0.665]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.799, 1.063, -0.74, 0.214, -1.08, -0.25, -1.003, 1.005, -0.14, 0.988, 0.63, 0.806, -0.719, -0.935, 0.222, -0.73]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.513, -0.201, 0.061, 0.963, 0.048, -0.862, -0.752, 0.099, 0.054, 0.303, -0.217, 0.33, -0.227, 0.273, 0.588, -0.706]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.274, 0.006, 0.411, -0.542, 0.12, 0.275, 0.87, -0.302, 0.303, -0.679, -0.005, -0.699, 0.92, -0.15, 0.726, -0.183]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.343022805, -0.647706257, -0.486204457, -0.69432313, -0.370058079, -0.684249177, -0.472256119, -0.774778396, -0.249984379, -0.648054298, -0.350378344, -0.747126785]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.612, 0.816, -0.645, 0.921, -0.025, 0.246, 0.585, 0.041, -0.447]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.687, -0.922, 0.525, -0.129, -0.752, 0.836, -0.497, -0.189, -0.449]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.283, 0.176, 0.22, -0.515, -0.474, -0.542, -0.379, -0.783, -0.736]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.021, 1.012, -0.685, -1.047, -0.65, 0.44, 0.615, -1.05, 0.171]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.001120998, 0.530958652, -0.214052343, -0.303418479, 0.318838974, -0.055740381, -0.164930228, 0.412574678, -0.127165969]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.864, -0.37, 0.707, -1.008, -0.863, 0.209, 0.066, -0.179, -0.362]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.27, -0.136, 0.519, 0.04, 0.173, 0.32, 1.078, 0.704, -0.191]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.828, 0.712, -0.98, 0.481, 0.665, 0.52, 0.46, 0.09, -0.825]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.007, -0.213, -0.623, 0.478, 1.087, -0.538, 0.377, 0.218, 0.478]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [-0.932, 0.616]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.135, 0.492, 1.052, 0.085, 0.002, -0.941]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.509, 0.0, 0.394, 0.668, -0.262, -0.955]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.466, 0.901, -0.631, -0.105]}], "expected": [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}, {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}], "tolerance": 1e-05, "blame": "", "script": null},
  {"is": "Probe", "args": [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.822, 1.031, 0.812, 0.068, -0.588, -1.075]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.153, -0.215]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.05, -0.048]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.122, 0.095]}], "expected": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.043739498, 0.043473473, 0.042892989]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}], "tolerance": 1e-05, "blame": "", "script": null}
 ],
 "steps": {"project": ["X", "W_q", "W_k", "W_v"], "attention_scores": ["Q", "K"], "scale_scores": ["scores", "d_k"], "softmax": ["x"], "weighted_sum": ["weights", "V"]},
 "step_results": [
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.0, 0.0, 1.0, 0.0, 0.0, 2.0, 0.0, 2.0, 1.0, 1.0, 1.0, 1.0]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.1, 0.2, 0.0, 0.0, 0.0, 0.1, 0.3, 0.0, 0.1, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.3]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.2, 0.0, 0.1, 0.0, 0.0, 0.1, 0.0, 0.3, 0.1, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0, 0.1]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.0, 0.1, 0.0, 0.2, 0.2, 0.0, 0.2, 0.0, 0.0, 0.3, 0.1, 0.0, 0.1, 0.0, 0.0, 0.3]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.2, 0.2, 0.0, 0.2, 0.0, 0.2, 1.0, 0.6, 0.2, 0.3, 0.5, 0.5]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.3, 0.0, 0.3, 0.0, 0.0, 0.6, 0.0, 0.8, 0.3, 0.3, 0.3, 0.4]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.06, 0.28, 0.2, 0.3, 0.6, 0.6, 0.21, 0.58, 0.5]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.03, 0.14, 0.1, 0.15, 0.3, 0.3, 0.105, 0.29, 0.25]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.313598944, 0.350063624, 0.336337433, 0.300872366, 0.349563817, 0.349563817, 0.297684785, 0.358179823, 0.344135391]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.0, 0.4, 0.1, 0.2, 0.6, 0.0, 0.4, 0.6, 0.3, 0.4, 0.3, 0.5]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.310939404, 0.259974551, 0.272286574, 0.440926679, 0.314607435, 0.260174473, 0.274781909, 0.444694672, 0.318148511, 0.256728071, 0.276281025, 0.446512547]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [2, 5], "values": [-0.183, 0.485, -1.1, -0.435, -0.777, -0.897, -0.69, -0.34, -0.227, 0.085]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.178, 0.407, -0.65, 0.832, -1.04, 0.375, -0.182, 0.129, -0.791, -0.664, 0.662, 1.03, -0.41, 0.423, 0.828]}, {"is": "array", "dtype": "float", "shape": [5, 3], "values": [0.868, -0.913, -1.014, -0.726, 0.832, -0.884, -0.174, 1.007, 0.073, 0.422, -0.406, 0.41, 0.736, -1.06, 0.55]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [1.075, 0.546, -0.483, 0.636, -0.873, -0.115, 0.899, -0.454, -0.467, -0.814, -1.057, 0.393, -0.634, -0.516, -0.019, -0.983, 0.163, -0.777, 0.196, 0.439, -0.875, -0.189, 0.428, -0.189, -0.99, 0.079, 0.36, 0.033, 0.978, 0.19]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.243704, -1.337422, 0.079519, -0.236656, 0.194342, 0.42981]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-1.074996, 0.463129, -0.929178, -0.25173, -0.095437, 1.448378]}, {"is": "array", "dtype": "float", "shape": [2, 6], "values": [1.62066, -0.004856, -0.016301, 0.626696, -1.478272, 1.000935, -1.497667, -0.094, 0.991166, 0.371096, 1.442965, 0.155218]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [2, 3], "values": [1.243704, -1.337422, 0.079519, -0.236656, 0.194342, 0.42981]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-1.074996, 0.463129, -0.929178, -0.25173, -0.095437, 1.448378]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-2.030263044, -0.070264494, -0.054960327, 0.663553346]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-2.030263044, -0.070264494, -0.054960327, 0.663553346]}, 3], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.172172915, -0.040567225, -0.031731359, 0.383102703]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [-1.172172915, -0.040567225, -0.031731359, 0.383102703]}], {"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [2, 2], "values": [0.243864898, 0.756135102, 0.397753572, 0.602246428]}, {"is": "array", "dtype": "float", "shape": [2, 6], "values": [1.62066, -0.004856, -0.016301, 0.626696, -1.478272, 1.000935, -1.497667, -0.094, 0.991166, 0.371096, 1.442965, 0.155218]}], {"is": "array", "dtype": "float", "shape": [2, 6], "values": [-0.737216504, -0.072260908, 0.745480163, 0.433427868, 0.730577836, 0.36145869, -0.257341297, -0.058542656, 0.590442402, 0.472761813, 0.281032548, 0.491604958]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [5, 3], "values": [-0.141, -1.043, 0.109, -0.142, -0.175, -0.373, -0.65, 0.262, -0.441, -0.513, 0.266, 0.064, -0.804, 0.03, -0.694]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [0.628, 0.779, -0.013, 0.762, -0.925, 0.012, -0.956, -0.158, -0.888, -0.82, 0.213, -0.603, -0.865, -0.615, -0.33, -0.071, -0.656, 0.309]}, {"is": "array", "dtype": "float", "shape": [3, 6], "values": [-0.037, 0.012, -0.249, 0.646, 0.176, -0.743, 0.442, 1.022, 0.0, 0.857, -0.348, 0.148, -0.159, -0.139, 0.608, 0.078, 0.998, 0.097]}, {"is": "array", "dtype": "float", "shape": [3, 2], "values": [-0.919, -0.294, 0.772, -0.206, -1.04, -0.556]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [5, 6], "values": [0.814275, -0.01208, 0.892047, 0.740079, -0.163238, 0.660918, 0.400769, 0.146427, 0.280336, 0.061779, 0.338763, -0.011436, -0.277207, -0.276531, -0.078676, -0.678829, 0.946352, -0.302055, -0.63182, -0.481015, -0.250659, -0.61357, 0.489199, -0.146778, 0.066718, -0.204246, 0.212832, -0.587974, 1.205354, -0.242184]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [-0.47312, -1.082789, 0.101381, -0.976435, 0.44693, -0.039028, -0.012789, -0.128707, -0.191426, -0.270801, -0.336346, 0.043425, 0.209973, 0.321263, -0.106278, -0.229764, -0.645694, 0.478949, 0.126377, 0.2568, 0.166649, -0.098444, -0.118984, 0.426735, 0.153354, 0.117478, -0.221756, -0.547806, -0.844556, 0.534494]}, {"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.788977, 0.195708, 0.383318, 0.285186, 1.258254, 0.382324, 0.610239, 0.060442, 1.483796, 0.61606]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [5, 6], "values": [0.814275, -0.01208, 0.892047, 0.740079, -0.163238, 0.660918, 0.400769, 0.146427, 0.280336, 0.061779, 0.338763, -0.011436, -0.277207, -0.276531, -0.078676, -0.678829, 0.946352, -0.302055, -0.63182, -0.481015, -0.250659, -0.61357, 0.489199, -0.146778, 0.066718, -0.204246, 0.212832, -0.587974, 1.205354, -0.242184]}, {"is": "array", "dtype": "float", "shape": [5, 6], "values": [-0.47312, -1.082789, 0.101381, -0.976435, 0.44693, -0.039028, -0.012789, -0.128707, -0.191426, -0.270801, -0.336346, 0.043425, 0.209973, 0.321263, -0.106278, -0.229764, -0.645694, 0.478949, 0.126377, 0.2568, 0.166649, -0.098444, -0.118984, 0.426735, 0.153354, 0.117478, -0.221756, -0.547806, -0.844556, 0.534494]}], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-1.103122385, -0.296429292, 0.324194237, 0.477065444, 0.011337041, -0.228214136, -0.208803217, -0.13701039, 0.083698861, -0.309564414, 1.520174746, -0.093393568, -0.738435918, -0.293828571, -0.646377482, 1.617829753, 0.113214401, -0.505753664, -0.305584118, -0.253306251, 1.333446036, -0.272015835, -0.833415436, -0.197434229, -0.886298875]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [-1.103122385, -0.296429292, 0.324194237, 0.477065444, 0.011337041, -0.228214136, -0.208803217, -0.13701039, 0.083698861, -0.309564414, 1.520174746, -0.093393568, -0.738435918, -0.293828571, -0.646377482, 1.617829753, 0.113214401, -0.505753664, -0.305584118, -0.253306251, 1.333446036, -0.272015835, -0.833415436, -0.197434229, -0.886298875]}, 6], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.450347828, -0.121016752, 0.132351743, 0.194761152, 0.004628327, -0.093168031, -0.085243556, -0.055934258, 0.034169917, -0.126379143, 0.620608741, -0.038127765, -0.301465201, -0.119955012, -0.263882502, 0.660476231, 0.046219586, -0.206473069, -0.124754194, -0.103411844, 0.544377065, -0.111049999, -0.340240427, -0.080602187, -0.361830001]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [-0.450347828, -0.121016752, 0.132351743, 0.194761152, 0.004628327, -0.093168031, -0.085243556, -0.055934258, 0.034169917, -0.126379143, 0.620608741, -0.038127765, -0.301465201, -0.119955012, -0.263882502, 0.660476231, 0.046219586, -0.206473069, -0.124754194, -0.103411844, 0.544377065, -0.111049999, -0.340240427, -0.080602187, -0.361830001]}], {"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [5, 5], "values": [0.130493192, 0.181390494, 0.233695884, 0.248745438, 0.205674992, 0.194211461, 0.195756599, 0.201578996, 0.220585532, 0.187867412, 0.356510383, 0.18449583, 0.141781824, 0.1700002, 0.147211764, 0.346843972, 0.18765748, 0.145754796, 0.15816592, 0.161577832, 0.348259898, 0.1808236, 0.143786785, 0.186413958, 0.14071576]}, {"is": "array", "dtype": "float", "shape": [5, 2], "values": [-0.788977, 0.195708, 0.383318, 0.285186, 1.258254, 0.382324, 0.610239, 0.060442, 1.483796, 0.61606]}], {"is": "array", "dtype": "float", "shape": [5, 2], "values": [0.717596792, 0.308358943, 0.588813039, 0.299974495, 0.290012605, 0.277560587, 0.317944682, 0.286224486, 0.298014738, 0.272655329]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.112, 0.458, -0.46, 0.024, 0.864, 0.872, -0.824, -0.644, -0.987, -0.13, -1.034, -0.095]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.328, -0.487, 0.388, 0.2, -1.047, 0.129, -0.53, -0.187, -0.476, 0.425, -0.131, -0.755, 0.098, 0.617, -0.426, -0.612]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.246, 0.96, 1.047, 0.379, 0.886, 0.761, -0.268, -0.897, 0.338, 0.127, -0.305, -0.605, -0.206, -0.068, -0.508, -0.458]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.093, 0.793, 0.19, -0.476, -0.488, -0.1, -0.648, -0.657, 0.031, -0.908, -0.036, -0.303, 0.457, 0.543, 0.42, 0.416]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.221478, -0.176154, -0.149248, 0.269366, -0.30048, -1.055828, 0.25536, 1.025984, 0.295248, -0.034166, -0.138132, 0.66572]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.217812, 0.396006, 0.122628, -0.10107, 0.4142, 1.432176, 1.249384, 0.338744, -0.2023, -1.171308, -0.634919, 0.411617]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237212, 0.473728, -0.248864, -0.204854, -0.82574, 0.996452, -0.641712, -1.0024, 0.079762, 0.117596, -0.105966, 0.829004]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.221478, -0.176154, -0.149248, 0.269366, -0.30048, -1.055828, 0.25536, 1.025984, 0.295248, -0.034166, -0.138132, 0.66572]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.217812, 0.396006, 0.122628, -0.10107, 0.4142, 1.432176, 1.249384, 0.338744, -0.2023, -1.171308, -0.634919, 0.411617]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.163525412, -0.439241666, 0.456771605, -0.55594429, -0.970001715, 1.557666427, -0.033444555, 0.126288741, 0.342014539]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.163525412, -0.439241666, 0.456771605, -0.55594429, -0.970001715, 1.557666427, -0.033444555, 0.126288741, 0.342014539]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.081762706, -0.219620833, 0.228385802, -0.277972145, -0.485000858, 0.778833214, -0.016722277, 0.063144371, 0.17100727]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.081762706, -0.219620833, 0.228385802, -0.277972145, -0.485000858, 0.778833214, -0.016722277, 0.063144371, 0.17100727]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.309133355, 0.269323868, 0.421542777, 0.213212293, 0.173340807, 0.6134469, 0.303983726, 0.329257729, 0.366758545]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.237212, 0.473728, -0.248864, -0.204854, -0.82574, 0.996452, -0.641712, -1.0024, 0.079762, 0.117596, -0.105966, 0.829004]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.262098537, 0.464385177, -0.294429723, 0.016163199, -0.1447812, 0.345869328, -0.229300254, 0.291115719, -0.31473647, 0.515224463, -0.325803178, -0.08827593]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [1.027, 0.104, 1.04, 0.473, 0.435, -0.625, 1.048, -1.086, -0.543, -0.143, 0.615, -0.665]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.799, 1.063, -0.74, 0.214, -1.08, -0.25, -1.003, 1.005, -0.14, 0.988, 0.63, 0.806, -0.719, -0.935, 0.222, -0.73]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [0.513, -0.201, 0.061, 0.963, 0.048, -0.862, -0.752, 0.099, 0.054, 0.303, -0.217, 0.33, -0.227, 0.273, 0.588, -0.706]}, {"is": "array", "dtype": "float", "shape": [4, 4], "values": [-0.274, 0.006, 0.411, -0.542, 0.12, 0.275, 0.87, -0.302, 0.303, -0.679, -0.005, -0.699, 0.92, -0.15, 0.726, -0.183]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.222566, 1.650966, -0.104086, 0.817248, 1.656679, 2.669489, 0.724123, 1.102433, 0.112618, 0.687936, 0.785069, 0.721223]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.480632, 0.148174, 0.036883, 1.008559, 0.496269, 0.472381, -0.369449, 1.469586, -0.101258, 0.237209, -0.450062, 0.135374]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.481362, -0.742348, 0.850775, -1.401561, -0.875766, -0.717957, -1.158641, -0.580834, -0.293833, -0.360418, -0.833448, 0.029302]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.222566, 1.650966, -0.104086, 0.817248, 1.656679, 2.669489, 0.724123, 1.102433, 0.112618, 0.687936, 0.785069, 0.721223]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.480632, 0.148174, 0.036883, 1.008559, 0.496269, 0.472381, -0.369449, 1.469586, -0.101258, 0.237209, -0.450062, 0.135374]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.172006399, 2.129808264, 0.52656669, 2.330378357, 3.435767898, 0.288815333, 0.912413691, 1.150712985, -0.103913745]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.172006399, 2.129808264, 0.52656669, 2.330378357, 3.435767898, 0.288815333, 0.912413691, 1.150712985, -0.103913745]}, 4], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.5860032, 1.064904132, 0.263283345, 1.165189178, 1.717883949, 0.144407667, 0.456206846, 0.575356492, -0.051956872]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.5860032, 1.064904132, 0.263283345, 1.165189178, 1.717883949, 0.144407667, 0.456206846, 0.575356492, -0.051956872]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.299537882, 0.483543764, 0.216918355, 0.32276355, 0.560940469, 0.116295981, 0.366550405, 0.412933139, 0.220516456]}, {"is": "array", "dtype": "float", "shape": [3, 4], "values": [0.481362, -0.742348, 0.850775, -1.401561, -0.875766, -0.717957, -1.158641, -0.580834, -0.293833, -0.360418, -0.833448, 0.029302]}], {"is": "array", "dtype": "float", "shape": [3, 4], "values": [-0.343022805, -0.647706257, -0.486204457, -0.69432313, -0.370058079, -0.684249177, -0.472256119, -0.774778396, -0.249984379, -0.648054298, -0.350378344, -0.747126785]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.612, 0.816, -0.645, 0.921, -0.025, 0.246, 0.585, 0.041, -0.447]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.687, -0.922, 0.525, -0.129, -0.752, 0.836, -0.497, -0.189, -0.449]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.283, 0.176, 0.22, -0.515, -0.474, -0.542, -0.379, -0.783, -0.736]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.021, 1.012, -0.685, -1.047, -0.65, 0.44, 0.615, -1.05, 0.171]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.635745, 0.072537, 0.650481, -0.751764, -0.876856, 0.352171, -0.185025, -0.485719, 0.542104]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.348981, 0.010539, -0.102192, 0.180284, -0.018672, 0.035114, 0.313853, 0.433527, 0.43547]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.875879, -0.472494, 0.667965, 1.117806, 0.690002, -0.599819, 0.279453, 1.03472, -0.459122]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.635745, 0.072537, 0.650481, -0.751764, -0.876856, 0.352171, -0.185025, -0.485719, 0.542104]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.348981, 0.010539, -0.102192, 0.180284, -0.018672, 0.035114, 0.313853, 0.433527, 0.43547]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.287572413, 0.136101231, 0.514242185, 0.217121108, -0.106792233, -0.462724232, 0.004052525, -0.005252262, -0.032572923]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.287572413, 0.136101231, 0.514242185, 0.217121108, -0.106792233, -0.462724232, 0.004052525, -0.005252262, -0.032572923]}, 3], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.16603001, 0.078578082, 0.296897864, 0.12535493, -0.061656525, -0.26715396, 0.002339726, -0.003032395, -0.018805986]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.16603001, 0.078578082, 0.296897864, 0.12535493, -0.061656525, -0.26715396, 0.002339726, -0.003032395, -0.018805986]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.25867603, 0.330360512, 0.410963458, 0.399234336, 0.331138626, 0.269627038, 0.3362793, 0.334477611, 0.32924309]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-1.875879, -0.472494, 0.667965, 1.117806, 0.690002, -0.599819, 0.279453, 1.03472, -0.459122]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [-0.001120998, 0.530958652, -0.214052343, -0.303418479, 0.318838974, -0.055740381, -0.164930228, 0.412574678, -0.127165969]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.864, -0.37, 0.707, -1.008, -0.863, 0.209, 0.066, -0.179, -0.362]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.27, -0.136, 0.519, 0.04, 0.173, 0.32, 1.078, 0.704, -0.191]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.828, 0.712, -0.98, 0.481, 0.665, 0.52, 0.46, 0.09, -0.825]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [1.007, -0.213, -0.623, 0.478, 1.087, -0.538, 0.377, 0.218, 0.478]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.980626, 0.316214, 0.194979, -0.081378, 0.134925, -0.839231, -0.379576, -0.294791, 0.046116]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.862642, 0.432748, -1.622395, -1.153587, -1.272781, 0.366655, -0.197971, -0.104623, 0.14089]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.959727, -0.432096, -0.001266, -1.348777, -0.677815, 1.19218, -0.155574, -0.287547, -0.117852]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.980626, 0.316214, 0.194979, -0.081378, 0.134925, -0.839231, -0.379576, -0.294791, 0.046116]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.862642, 0.432748, -1.622395, -1.153587, -1.272781, 0.366655, -0.197971, -0.104623, 0.14089]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.666437195, -1.462218551, -0.199748176, 1.349752621, -0.385561616, -0.11624503, -0.529826783, 0.829986985, 0.112484242]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.666437195, -1.462218551, -0.199748176, 1.349752621, -0.385561616, -0.11624503, -0.529826783, 0.829986985, 0.112484242]}, 3], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.384767694, -0.844212274, -0.115324663, 0.779280039, -0.222604103, -0.067114099, -0.305895636, 0.479193209, 0.064942808]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.384767694, -0.844212274, -0.115324663, 0.779280039, -0.222604103, -0.067114099, -0.305895636, 0.479193209, 0.064942808]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.526574775, 0.154070975, 0.31935425, 0.556747654, 0.204430477, 0.238821869, 0.215445239, 0.472385605, 0.312169157]}, {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.959727, -0.432096, -0.001266, -1.348777, -0.677815, 1.19218, -0.155574, -0.287547, -0.117852]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.247877423, -0.423791829, 0.145377155, 0.221440158, -0.44780699, 0.214867449, -0.47893963, -0.503046379, 0.526106157]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [1, 2], "values": [-0.932, 0.616]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.135, 0.492, 1.052, 0.085, 0.002, -0.941]}, {"is": "array", "dtype": "float", "shape": [2, 3], "values": [-0.509, 0.0, 0.394, 0.668, -0.262, -0.955]}, {"is": "array", "dtype": "float", "shape": [2, 2], "values": [-0.466, 0.901, -0.631, -0.105]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.17818, -0.457312, -1.56012]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.885876, -0.161392, -0.955488]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.17818, -0.457312, -1.56012]}, {"is": "array", "dtype": "float", "shape": [1, 3], "values": [0.885876, -0.161392, -0.955488]}], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.722327823]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.722327823]}, 3], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.994386432]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [0.994386432]}], {"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [1, 1], "values": [1.0]}, {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}], {"is": "array", "dtype": "float", "shape": [1, 2], "values": [0.045616, -0.904412]}],
  ["project", [{"is": "array", "dtype": "float", "shape": [3, 2], "values": [0.822, 1.031, 0.812, 0.068, -0.588, -1.075]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [-0.153, -0.215]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.05, -0.048]}, {"is": "array", "dtype": "float", "shape": [2, 1], "values": [0.122, 0.095]}], {"type": "tuple", "items": [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.347431, -0.138856, 0.321089]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.008388, 0.037336, 0.0222]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.198229, 0.105524, -0.173861]}]}],
  ["attention_scores", [{"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.347431, -0.138856, 0.321089]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [-0.008388, 0.037336, 0.0222]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}],
  ["scale_scores", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}, 1], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}],
  ["softmax", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.002914251, -0.012971684, -0.007712968, 0.001164724, -0.005184328, -0.003082603, -0.002693295, 0.011988179, 0.007128176]}], {"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}],
  ["weighted_sum", [{"is": "array", "dtype": "float", "shape": [3, 3], "values": [0.336284948, 0.330984956, 0.332730096, 0.334511624, 0.33239452, 0.333093856, 0.330615712, 0.335505445, 0.333878843]}, {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.198229, 0.105524, -0.173861]}], {"is": "array", "dtype": "float", "shape": [3, 1], "values": [0.043739498, 0.043473473, 0.042892989]}]
 ],
 "room": 20000,
 "axes": {"X": ["n", "d_model"], "W_q": ["d_model", "d_k"], "W_k": ["d_model", "d_k"], "W_v": ["d_model", "d_v"]},
 "known": [
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.5837245, 248.3139838, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.3772862, 248.7493821, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.3883406, 248.8241879, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.6107889, 248.4154206, null, null]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7322442, 486.1230685, 395.6577755, 959.3885186, 959.0369064, 248.3832227, 248.8457017, 446.973871, 463.0689121]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.5981187, 864.0601311, 839.030328, 959.7141764, 960.1856002, 248.8286086, 248.5362179, 729.4516817, 463.0552215]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.6968022, 864.0417676, 839.0464327, 959.5944955, 959.9972375, 248.559453, 248.2505851, 729.7453668, 463.0722209]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7267099, 486.0070212, 395.7116626, 959.5441784, 959.0393868, 248.3862801, 249.0254647, 446.973871, 463.0801317]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7286622, null, null, 959.3130399, 959.2470977, 248.4159327, 248.8861401, null, 463.0810828]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7307612, null, null, 959.5319156, 959.0137851, 248.4292248, 248.892456, null, 463.0860214]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.5911832, 864.1321846, 839.1817624, 959.5688102, 960.2751778, 248.8723729, 248.4093228, 729.4516817, 463.0525046]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7310448, 863.2305206, 839.0745145, 959.6922982, 960.0003466, 248.5884134, 248.2725325, 729.7453668, 463.0738936]},
  {"is": "MistakeSignature", "ids": ["wrong-weights"], "signatures": [959.7298902, 485.9658773, 395.7273399, 959.4117928, 959.44445, 248.5038242, 248.8948056, 446.973871, 463.0757647]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [959.6830182, null, null, 959.6821773, 959.8864554, 248.384574, 248.4891021, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [959.7287668, null, null, 959.1827441, 959.1026694, 248.3968059, 248.7634903, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [959.7283523, null, null, 959.5177704, 958.8993807, 248.3868829, 248.8941946, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-weights"], "signatures": [959.6836704, null, null, 959.608438, 960.0218935, 248.3874073, 248.6601631, 446.6246795, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 248.3721936, 248.8306943, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [552.9846824, null, null, 552.7168235, 553.1581817, 248.5696741, 248.4354284, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [552.9871006, null, null, 552.9933421, 552.3969167, 248.6799724, 248.3021571, null, 729.7282847]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 248.235235, 248.4703874, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 248.3791484, 249.0105453, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 248.3433766, 248.752318, null, null]},
  {"is": "MistakeSignature", "ids": ["weights-first"], "signatures": [null, null, null, null, null, 248.3420914, 249.0642991, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-inputs"], "signatures": [null, null, null, null, null, 248.6936895, 248.5564944, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.3861801, 248.7494365, null, null]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.3827701, 248.6962863, null, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["keys-queries-swapped"], "signatures": [959.7289993, 485.9316621, 395.8966439, 959.3559417, 958.9962347, 248.4085629, 248.6889427, 446.973871, 463.0826289]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 248.3685071, 248.765184, null, null]},
  {"is": "MistakeSignature", "ids": ["missing-transpose"], "signatures": [null, null, null, null, null, 248.4036186, 248.7566851, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 248.3584083, 248.717836, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 248.3958172, 248.8586427, null, null]},
  {"is": "MistakeSignature", "ids": ["transposed-queries"], "signatures": [null, null, null, null, null, 248.3580373, 248.9172185, null, null]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [959.7322442, 486.1230685, 395.6577755, 959.3885186, 959.0369064, 248.3832227, 248.8457017, 446.973871, 463.0689121]},
  {"is": "MistakeSignature", "ids": ["same-matrix-twice"], "signatures": [959.7267099, 486.0070212, 395.7116626, 959.5441784, 959.0393868, 248.3862801, 249.0254647, 446.973871, 463.0801317]},
  {"is": "MistakeSignature", "ids": ["no-scaling"], "signatures": [959.7411945, 485.8638428, 395.9245725, 959.6273208, 958.8773753, 248.3706062, 249.0113417, 446.973871, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["divided-by-dk"], "signatures": [959.7227183, 485.9863839, 395.8517516, 959.4525336, 958.9942631, 248.3758187, 248.8415965, 446.973871, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["multiplied-by-sqrt"], "signatures": [959.762475, 485.790826, 395.9554249, 959.7651811, 958.8347903, 248.3716535, 249.1125741, 446.973871, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.7291096, 485.9161551, 395.8712169, 959.5171975, 958.9364594, 248.3723856, 248.9375305, 446.973871, 463.0766805]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.7194383, 486.0278438, 395.8411465, 959.4203105, 959.0337523, 248.3782013, 248.7860687, 446.973871, 463.0792038]},
  {"is": "MistakeSignature", "ids": ["half-dk"], "signatures": [959.7291096, 485.8638428, 395.8712169, 959.5171975, 958.9364594, 248.3706062, 249.0113417, 446.973871, 662.126946]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.7291096, 485.9488891, 395.8882152, 959.5171975, 958.9364594, 248.3738858, 248.8923182, 446.973871, 463.0792038]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.7310406, 485.9331027, 395.8952464, 959.5363444, 958.9233851, 248.3731369, 248.9140061, 446.973871, 463.0790739]},
  {"is": "MistakeSignature", "ids": ["fixed-scale"], "signatures": [959.7194383, 486.0385758, 395.8465188, 959.4203105, 959.0337523, 248.378869, 248.7715773, 446.973871, 463.0798333]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-tokens"], "signatures": [959.7310406, 485.9089196, 395.8831045, 959.5363444, 958.9233851, 248.3731369, 248.9140061, 446.973871, 463.0790739]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [959.7289873, 708.320303, 823.966353, 265.117012, 49.3305977, 626.159619, 626.159619, 446.973871, 662.126946]},
  {"is": "MistakeSignature", "ids": ["root-of-scores"], "signatures": [959.7226326, 708.320303, 823.966353, 265.117012, 49.3567442, 626.159619, 626.159619, 446.973871, 662.126946]},
  {"is": "MistakeSignature", "ids": ["rounded-down"], "signatures": [959.7161034, 485.8873031, 395.9117936, 959.5556434, 958.7875459, 248.4130942, 248.9270488, 446.973871, 462.8866233]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.7054394, 486.018133, 395.9042234, 959.3588666, 959.0588287, 248.3562166, 248.9412355, 446.973871, 463.0780924]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.7155144, 486.0488517, 395.9265572, 959.3120409, 959.0548145, 248.3844569, 248.9504067, 446.973871, 463.0782111]},
  {"is": "MistakeSignature", "ids": ["wrong-axis"], "signatures": [959.7113613, 486.005158, 395.9283201, 959.3226982, 959.133777, 248.3535958, 248.9233805, 446.973871, 463.078431]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [959.4366065, 485.6408901, 395.5428737, 959.3776511, 959.1636853, 248.2989783, 248.4842777, 446.973871, 462.9017825]},
  {"is": "MistakeSignature", "ids": ["whole-matrix"], "signatures": [959.440009, 485.6487554, 395.5488236, 959.3506613, 959.159844, 248.3095268, 248.490488, 446.973871, 462.9018245]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [959.7326784, 485.9489562, 395.9177737, 959.3186422, 958.8770673, 248.3822575, 248.925718, 446.973871, 463.0782036]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [959.7114767, 486.0067761, 395.867598, 959.6342524, 959.0463484, 248.3622561, 248.8621488, 446.973871, 463.0766763]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [959.6890941, 486.1626662, 395.8639082, 959.6915921, 959.0822361, 248.3150482, 248.8383126, 446.973871, 463.0747306]},
  {"is": "MistakeSignature", "ids": ["no-keepdims"], "signatures": [959.705328, 486.0208503, 395.865688, 959.553641, 958.9961254, 248.3343171, 248.8803707, 446.973871, 463.0764089]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.8032124, 485.912269, 395.6685661, 958.8857057, 958.719129, 248.2127914, 249.2314248, 446.973871, 463.1519996]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.4419436, 486.3727105, 395.6160553, 959.025992, 959.5784954, 248.4422587, 248.2742776, 971.909674, 463.410103]},
  {"is": "MistakeSignature", "ids": ["no-exp"], "signatures": [959.8032124, 485.9915464, 395.6787061, 959.596977, 958.7729161, 248.4841547, 248.6681225, 446.973871, 463.0732234]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [961.5260056, 486.0805222, 390.9529767, 962.9143141, 958.3618012, 245.7294489, 249.2078, 447.9414135, 461.7507621]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [961.2904659, 485.8696523, 391.7326924, 962.4454738, 958.7638064, 245.8583932, 248.8732033, 446.978343, 461.7469897]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [956.2297403, 484.1995302, 394.6143955, 959.1203999, 959.9202431, 247.213961, 247.4830838, 971.909674, 458.7948142]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [959.3605287, 484.8542769, 395.4852689, 959.4057555, 959.1345387, 248.2420384, 248.4616229, 446.3962063, 462.8092782]},
  {"is": "MistakeSignature", "ids": ["exp-on-one-side"], "signatures": [960.1875206, 486.7781027, 397.3068091, 959.8966747, 958.8983515, 248.6205778, 250.1375585, 446.973871, 463.535907]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [960.3971809, 486.1732081, 396.6275515, 959.6391976, 958.6499777, 248.5457884, 249.4377626, 446.973871, 463.5291222]},
  {"is": "MistakeSignature", "ids": ["not-normalised"], "signatures": [960.5950143, 486.3071414, 396.9851487, 959.926255, 958.2108944, 248.5169113, 250.0595383, 447.9352241, 463.5320814]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [959.6464767, 485.8671643, 395.766352, 959.3996967, 959.1372295, 248.3853374, 248.6651865, 446.3983421, 463.0771021]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [959.6187859, 485.7574962, 395.6815491, 959.3981521, 959.2221312, 248.3471533, 248.5723927, 446.3983421, 463.0752873]},
  {"is": "MistakeSignature", "ids": ["max-in-numerator-only"], "signatures": [959.8311818, 486.0281543, 396.0561232, 959.7380669, 958.524153, 248.3551283, 249.3208658, 447.9352241, 463.0796353]},
  {"is": "MistakeSignature", "ids": ["negated-scores"], "signatures": [959.7022391, 486.1873952, 395.7687629, 959.2929185, 959.3173285, 248.3946133, 248.5203744, 446.973871, 463.0817184]},
  {"is": "MistakeSignature", "ids": ["no-softmax"], "signatures": [959.541634, 484.7610672, 395.625875, 959.6363079, 958.4789648, 248.182196, 248.8135173, 446.9694125, 462.804529]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.4818188, 248.6662775, 446.973871, 248.4928367]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 248.4500693, 248.8024354, 446.973871, 248.4927763]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 201.0732334, 201.1280396, 794.259629, 201.2114152]},
  {"is": "MistakeSignature", "ids": ["elementwise"], "signatures": [null, null, null, null, null, 201.0518556, 201.2177947, 422.3752939, 201.1655943]},
  {"is": "MistakeSignature", "ids": ["transposed-attention"], "signatures": [959.7237782, 485.9879101, 395.8825367, 959.4680762, 959.0193075, 248.4366871, 248.8192474, 446.973871, 463.0788782]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 248.5298755, 248.5680625, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [null, null, null, null, null, 248.6318079, 248.3985279, null, null]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [197.2688947, 82.1568208, 946.9548691, 197.0005789, 196.8738908, 248.5732737, 248.3541952, 44.333946, 918.4779202]},
  {"is": "MistakeSignature", "ids": ["values-first"], "signatures": [197.2743806, 82.2589295, 946.8639153, 197.0472194, 196.6233153, 248.6473625, 248.4104349, 44.333946, 918.4774057]},
  {"is": "MistakeSignature", "ids": ["transposed-values"], "signatures": [null, null, null, null, null, 248.7273503, 248.5569455, null, null]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [959.7246336, 485.9795735, 395.8885515, 959.4801533, 958.9938433, 248.377286, 248.8484195, 446.973871, 463.0784084]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-model-width"], "signatures": [959.7291096, 485.9602597, 395.8952464, 959.5171975, 958.9364594, 248.3731369, 248.9140061, 446.973871, 463.0788559]},
  {"is": "MistakeSignature", "ids": ["sqrt-of-value-width"], "signatures": [959.7291096, 485.9689595, 395.9058382, 959.5171975, 958.9364594, 248.3731369, 248.9140061, 446.973871, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [959.5200411, 485.6551068, 395.6568969, 959.4674436, 959.0731044, 248.3280827, 248.7114103, 446.6043824, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["scaled-after-softmax"], "signatures": [959.5966457, 485.6688397, 395.7898333, 959.5981611, 959.102236, 248.4129631, 248.8410013, 446.7960746, 463.0783637]},
  {"is": "MistakeSignature", "ids": ["weights-unused"], "signatures": [960.1812472, 486.5243026, 396.5551228, 959.3524212, 958.5225495, 248.1966245, 249.2273805, 446.973871, 463.0989078]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [959.7066684, null, null, 959.5940097, 959.8884642, 248.3795013, 248.280537, null, 463.0784334]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [959.5955714, null, null, 959.5355802, 960.0977353, 248.8645592, 248.2935189, null, 463.0576034]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [959.6004232, null, null, 959.6674613, 960.1433326, 248.901198, 248.4450445, null, 463.0556292]},
  {"is": "MistakeSignature", "ids": ["projections-mixed-up"], "signatures": [959.7072589, null, null, 959.5101269, 959.8787994, 248.4356579, 248.3116451, null, 463.0809417]},
  {"is": "MistakeSignature", "ids": ["keys-as-values"], "signatures": [959.6968022, 864.0417676, 839.0464327, 959.5944955, 959.9972375, 248.559453, 248.2505851, 729.7453668, 463.0722209]},
  {"is": "MistakeSignature", "ids": ["inputs-as-values"], "signatures": [960.087316, 793.6561757, 409.5716116, 959.554293, 959.1406125, 248.3035679, 248.8505947, 445.8274609, 899.7608212]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.6274965, 485.0491144, 395.5091354, 959.6721744, 958.5433528, 248.4176018, 248.73737, 446.9717071, 463.0680687]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.8012352, 484.9152112, 395.423144, 959.7897104, 958.0989269, 248.3791977, 248.7850106, 447.2137156, 463.0680687]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.6432471, 485.6450555, 395.9959088, 959.4813309, 958.8720714, 248.1377311, 248.9901533, 446.9715764, 462.814824]},
  {"is": "MistakeSignature", "ids": ["scores-as-weights"], "signatures": [959.7039412, 485.5203594, 396.3261645, 959.6227959, 958.8946231, 248.1142326, 249.1976428, 447.2225078, 462.814824]},
  {"is": "MistakeSignature", "ids": ["softmax-twice"], "signatures": [959.7203928, 486.0022261, 395.8400286, 959.4351271, 959.0368315, 248.3785581, 248.7906329, 446.973871, 463.079483]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.4116973, 958.9999062, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3946139, 959.101726, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3769109, 958.9496084, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.4452106, 959.3533052, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3966827, 959.4046292, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, 959.7291096, 959.7291096, 959.7291096, 959.7291096, 959.7291096, 959.7291096, 959.7291096, 959.7291096]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.2582692, 958.969645, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3723038, 959.1203895, null, null, null, null]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3917143, 959.1032244, 248.3563321, 248.7585738, null, 463.0917995]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, 485.9488891, 395.8882152, 959.5171975, 958.9364594, 248.3738858, 248.8923182, 446.973871, 463.0792038]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.3917143, 959.1032244, 248.3596069, 248.7544951, null, 463.0863618]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.4562534, 959.0361483, 248.3506684, 248.8316168, null, 463.0780687]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, null, null, 959.7958196, 959.6620066, 959.7039466, 959.5781596, null, 959.7148546]},
  {"is": "MistakeSignature", "ids": ["ignores-arguments"], "signatures": [959.7291096, 969.3373379, 750.1308704, 959.7936487, 959.6620335, 959.7044788, 959.6157504, 580.2619285, 959.7219423]},
  {"is": "MistakeSignature", "ids": ["wrong-order"], "signatures": [963.7650597, 470.6246179, 17.02259, 963.5606298, 963.1158754, 248.3606299, 248.9420009, 898.4931349, 340.067614]}
 ],
 "wins_over": {"elementwise": ["ignores-arguments", "wrong-order"], "wrong-weights": ["ignores-arguments", "wrong-order"], "transposed-weights": ["ignores-arguments", "wrong-order"], "weights-first": ["ignores-arguments", "wrong-order"], "transposed-inputs": ["ignores-arguments", "wrong-order"], "keys-queries-swapped": ["ignores-arguments", "wrong-order"], "missing-transpose": ["ignores-arguments", "wrong-order"], "transposed-queries": ["ignores-arguments", "wrong-order"], "same-matrix-twice": ["wrong-weights", "ignores-arguments", "wrong-order"], "no-scaling": ["ignores-arguments", "wrong-order"], "divided-by-dk": ["ignores-arguments", "wrong-order"], "multiplied-by-sqrt": ["ignores-arguments", "wrong-order"], "half-dk": ["ignores-arguments", "wrong-order"], "fixed-scale": ["ignores-arguments", "wrong-order"], "sqrt-of-tokens": ["ignores-arguments", "wrong-order"], "root-of-scores": ["ignores-arguments", "wrong-order"], "rounded-down": ["ignores-arguments", "wrong-order"], "wrong-axis": ["ignores-arguments", "wrong-order"], "whole-matrix": ["ignores-arguments", "wrong-order"], "no-keepdims": ["ignores-arguments", "wrong-order"], "no-exp": ["ignores-arguments", "wrong-order"], "exp-on-one-side": ["ignores-arguments", "wrong-order"], "not-normalised": ["ignores-arguments", "wrong-order"], "max-in-numerator-only": ["ignores-arguments", "wrong-order"], "unstable": ["ignores-arguments", "wrong-order"], "global-max": ["ignores-arguments", "wrong-order"], "clipped": ["ignores-arguments", "wrong-order"], "negated-scores": ["ignores-arguments", "wrong-order"], "no-softmax": ["ignores-arguments", "wrong-order"], "transposed-attention": ["ignores-arguments", "wrong-order"], "values-first": ["ignores-arguments", "wrong-order"], "transposed-values": ["ignores-arguments", "wrong-order"], "softmax-twice": ["ignores-arguments", "wrong-order"], "sqrt-of-model-width": ["ignores-arguments", "wrong-order"], "sqrt-of-value-width": ["ignores-arguments", "wrong-order"], "scaled-after-softmax": ["ignores-arguments", "wrong-order"], "weights-unused": ["ignores-arguments", "wrong-order"], "projections-mixed-up": ["ignores-arguments", "wrong-order"], "keys-as-values": ["wrong-weights", "ignores-arguments", "wrong-order"], "inputs-as-values": ["ignores-arguments", "wrong-order"], "scores-as-weights": ["ignores-arguments", "wrong-order"]},
 "pairs": {"is": "packed", "ids": ["divided-by-dk", "elementwise", "exp-on-one-side", "fixed-scale", "half-dk", "inputs-as-values", "keys-as-values", "keys-queries-swapped", "max-in-numerator-only", "missing-transpose", "multiplied-by-sqrt", "negated-scores", "no-exp", "no-keepdims", "no-scaling", "no-softmax", "not-normalised", "projections-mixed-up", "root-of-scores", "rounded-down", "same-matrix-twice", "scaled-after-softmax", "scores-as-weights", "softmax-twice", "sqrt-of-model-width", "sqrt-of-tokens", "sqrt-of-value-width", "transposed-attention", "transposed-inputs", "transposed-queries", "transposed-values", "transposed-weights", "values-first", "weights-first", "weights-unused", "whole-matrix", "wrong-axis", "wrong-order", "wrong-weights"], "lines": [
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAvA2xKTa9nSgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAACDlWtKbdJnSgAAAAAAAAAA",
  "1 7 AAAAAAAAAAAAAAAAAAAAAAAAAADx52tKZZpnSgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAADjvGtKO6RnSgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAACww2tKxaBnSgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAABMtmtKdTNnSgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAACXwWtKNLBnSgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAABt22tKDMFnSgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAAD8uWtKr1FoSgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAAAY3mtKH81nSgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAABe4WtKZ7xnSgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAAB02mtKjN9nSgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAAC832tKvcRnSgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAv4mtKQrhnSgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAACO4GtKkMBnSgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAAs4GtKgMJnSgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAAAs4GtKgMJnSgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAD7YcJGwLS9RgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAADQYMJGY7a9RgAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAADQrGtKQWNoSgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAACEJGxK0Z9nSgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAC1WtKuYpnSgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAACqz2hKvFFnSgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAADNs2hKekpnSgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAACB1mtKrntnSgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAAz3WtKPtpnSgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAADH+2tKl/hiSgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAABPomxKUc5nSgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAABL2aJK6FNISgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAACumaFKBqtISgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAACN+XNKXjdoSgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAABC3nRKGm9oSgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAACifGtK1qZnSgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAABgiWtKp7hnSgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAADK5WtKEqZnSgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAACH42dKnyxnSgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAABOu2hKKq1pSgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAABhuGhKkLdpSgAAAAAAAAAA",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAADs92tKMqdnSgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAsvmlK0j1oSgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAABYxGlKBShoSgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAAD3MGtK+pRpSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADo8GtK9spnSgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAs4GtKgMJnSgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAs4GtKgMJnSgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAADM4GlKcoVnSgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAADSPWtK6+VoSgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAACQIW9KPThjSgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAqoWpKrWdpSgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAACMa2pKO4NsSgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAAATiGpKJmVpSgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD/M2dKjztsSgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAADD2WpK4PppSgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAaPGtKJbdpSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAP4mtK/LhnSgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAABK1GtKZHpoSgAAAAAAAAAA",
  "1 38 AAAAAAAAAAAAAAAAAAAAAAAAAABLZ2hKqUpuSgAAAAAAAAAA",
  "1 38 AAAAAAAAAAAAAAAAAAAAAAAAAADGOGtK0hBnSgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAACTsmhK9zZuSgAAAAAAAAAA",
  "1 7 AAAAAAAAAAAAAAAAAAAAAAAAAACVeWhK+R1uSgAAAAAAAAAA",
  "1 9 AAAAAAAAAAAAAAAAAAAAAAAAAAD6tWhKLQBuSgAAAAAAAAAA",
  "1 29 AAAAAAAAAAAAAAAAAAAAAAAAAABL1mhKWqhtSgAAAAAAAAAA",
  "1 20 AAAAAAAAAAAAAAAAAAAAAAAAAAC3L2lKkCluSgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAACbrWhK4KduSgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAABKwGhKN0JuSgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAACflmhKHRhvSgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAABKt2hK5HRuSgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAADiu2hKgVtuSgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAADGuWhKRmduSgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYAAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAADw4GhKerJwSgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAADD9WhKMf5tSgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAADotmdK05FpSgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAADtHWlKilxuSgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAACsFW1K53eaSgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAABZ7pRKZ52ZSgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAcgWtKreJ4SgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAABxrGhKoOhtSgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAABP1GhKlLptSgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAAhXGdK6lBnSgAAAAAAAAAA",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAB0OmlKfFZsSgAAAAAAAAAA",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAAAgGWhK9eZtSgAAAAAAAAAA",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAADKdWtKrfBoSgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAADW2GxKBiBoSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADXi2hKs0duSgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAADGuWhKRmduSgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAADGuWhKRmduSgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAACoBWhK9odrSgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAACzqWVKE490SgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAADiUGpKOhdmSgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAADGOGtK0hBnSgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAAHEWdKiB1sSgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAABZQWtKyj1qSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAABqw2hKgC1uSgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAACQ92hKX2JuSgAAAAAAAAAA",
  "38 38 D/3MdFlmHG/Cr59tqqXMdOps13S1R3BK6zZpSqJWFWfZaDRX",
  "38 38 9zrPdERLDG81yZ1t5y/NdDIG1XQrJmxKltFmStfRGWfpmjRX",
  "38 38 ZxfPdI6EkVhEsTNTJmbJdAvpw3TzM2lKL3ttSq8RP1aF3jRX",
  "38 31 iR3PdAAAAAAAAAAArLbKdAqKx3QL02ZKyalvSgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAt1GhK3XBuSgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAABQ/GhKVC1vSgAAAADwqDRX",
  "38 7 FCTPdDxwlFgwDDBTZ+XJdOqHxHT30GhKht9vSq8RP1bwqDRX",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAAA28mhKOthuSgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAABuP2lKwkRuSgAAAAAAAAAA",
  "38 20 FCTPdDxwlFgwDDBTZ+XJdOqHxHT30GhKht9vSq8RP1bwqDRX",
  "38 14 6EDPdAQOlFhrtyxTTtHJdH/iwnRX32hKORRxSq8RP1bwqDRX",
  "38 0 swjPdKt3lFinrzFTR+jJdOv8xHTDy2hKARxvSq8RP1bwqDRX",
  "38 10 kSXPdJBWk1jJQypTHV7JdB99wXR6/GhK2pJySq8RP1bwqDRX",
  "38 4 FCTPdL1flFhVkTBTZ+XJdOqHxHR702hK2iRwSq8RP1ZKgjRX",
  "38 4 2vfOdGw4lFh6MzJT5ejJdDIDxXSbyWhK/5RuSq8RP1YVvjRX",
  "38 3 FCTPdEJ6lFj/ai9TZ+XJdOqHxHQMz2hKSaJvSq8RP1YVvjRX",
  "38 3 yirPdDxwlFgi6C5TxuPJdD5HxHT30GhKht9vSq8RP1a8ujRX",
  "38 25 yirPdBRXlFg3xy9TxuPJdD5HxHT30GhKht9vSq8RP1a8ujRX",
  "38 18 mx/PdC/m0mWRhLdshcXJdCm9xHTJlMBGAzrtYK8RP1ZiCxJj",
  "38 18 HQTPdC/m0mWRhLds1NfJdNvxxHSMs8BGAzrtYK8RP1ZiCxJj",
  "38 19 B+XOdF+ik1hCgS9T+zfKdOCKxHSwjmlKpCFwSq8RP1ZgGTRX",
  "38 36 zJjOdPt2k1jAYTBTFcHLdCg8xnTrvWlKjxpwSq8RP1bjwDRX",
  "38 36 HhHPdEywklhtKjBTfgPKdJGcx3RFOmlKS35vSq8RP1ZRtTRX",
  "38 35 4ZvKdAUQkFgpwi1TY1vJdKoSyHQD02dK3CxqSq8RP1ZsETJX",
  "38 35 XsLKdFqQjljYvi1Tw6rIdH3TxnRssGdKNPtpSq8RP1ZEDTJX",
  "38 13 l5TPdOqZlVjNty5TvbXHdFb2wXS7YmhK92ZvSq8RP1ayvzRX",
  "38 13 TaDOdFKUkVjWrTFTwhjMdO3dyXRm12lKSh1wSq8RP1aUnTRX",
  "38 12 c8bPdAaGnVhnwkhTAkXIdC3xw3TIM21KrJZnSq8RP1Z87B9X",
  "38 12 zCrNdIv5k1glIjdTjGzMdJdgx3TKd2lKUeJnSir0iHUqcThX",
  "38 2 YKvpdBuNiFjt4ChTEvPIdMmEt3TsymlKTg6HSvKwT1YqNkBX",
  "38 2 BO3kdC4yeliKnihT9tbFdHhcxnSbLWhKNDB9StJwOlaJxj9X",
  "38 16 frDYdIA/l1hsrzZT0v7JdIcUwnRoQ2pKEoN4Sq8RP1b4ljpX",
  "38 16 tTPddCRXqlhV6zxTCd/NdEv2rHSSdmxKFyGASmZYV1aBdztX",
  "38 8 8mHNdIhJjVhsuC5T+lHIdIi2x3RQ5GdKvM1sSg7IM1bGSTRX",
  "38 8 Xc/LdMuUilhQKC5TjOjIdKVkyHSy32dKsdVrSg7IM1bKOTRX",
  "38 11 TYnOdNMhklgtXzRTQu/JdC1dyHTMx2hKzGpsSq8RP1aCBDVX",
  "38 15 YWXNdE1SkVjSWChTWrnLdFveunSdIWpKo8RtSlfmRFbjQzBX",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAABE32lKpRBtSq8RP1a7fWpK",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACnd2lKK01tSq8RP1Z5fmpK",
  "38 27 evHOdCTkk1iI5y9TP9LLdETrxXRkmWlKZLlvSq8RP1bbpjRX",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAABf72tKpwdrSgAAAAAAAAAA",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAADO2mtKeYxqSgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAACUY21KUxdrSgAAAAAAAAAA",
  "38 23 gibPdEe+k1gmfTBTPQzKdJKZxHRYU2lKeBxvSq8RP1ZrrzRX",
  "38 24 FCTPdMl9lFgi6C5TZ+XJdOqHxHT30GhKht9vSq8RP1YutTRX",
  "38 26 FCTPdBx+lFiZHS5TZ+XJdOqHxHT30GhKht9vSq8RP1bwqDRX",
  "38 21 COXLdCu9j1jx5SxTsyzJdIKdxXT2JWhKO/5sSl5uOVbwqDRX",
  "38 21 RCzNdATSj1hiFitTmWvKdMr5xXSO72lKI7puSitbPFbwqDRX",
  "38 34 VCjWdAJVmlhKuzpT23rIdM0AvXRhy2ZK3A91Sq8RP1a9AjVX",
  "38 17 9zrPdERLDG81yZ1t5y/NdDIG1XQrJmxKltFmStfRGWfpmjRX",
  "38 17 zh3NdEcsHG+Yg59t8iDNdKTU03QWgnJK+R5oSqJWFWckcjRX",
  "38 6 D/3MdFlmHG/Cr59tqqXMdOps13S1R3BK6zZpSqJWFWfZaDRX",
  "38 5 csbVdP6l4GqpuwNU8u3MdN8rxHSNOmdKdeRtSoWTLVbmejtx",
  "38 22 lD3OdGTFkVg4IC9TZYbMdBtztnTGb2hKxetuSsbsQVZbbTRX",
  "38 22 pRzRdEzNk1iuaTJTuNrMdAvGrnRIG2dKl1hxStJCRlZbbTRX",
  "38 23 b/jOdKM4lFioIDJTqOjJdHkMxXRMyGhKoK9uSq8RP1ZpxjRX",
  "38 37 /L0MdQ0dq1dRhKE8BU0HdbHVAnWs62lKEpJvSs+0KHFI1t9P",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAABpkm9KyoFoSgAAAAAAAAAA",
  "38 7 WRTNdGNLG2/lvpxt4GvMdDMY1nSvq25Kl8FmSqJWFWeogDRX",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAADMiG9KCFxoSgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAABjhW9KZmRmSgAAAAAAAAAA",
  "38 20 D/3MdFlmHG/Cr59tqqXMdOps13S1R3BK6zZpSqJWFWfZaDRX",
  "38 14 VyDNdJTZGm/lB51tZGPQdBXc1nSirG9KVoVsSqJWFWd2czRX",
  "38 0 dhPNdKagG28ynZ1txufNdIqW1XQTmW9KIANqSqJWFWd2czRX",
  "38 10 FCzNdC15Gm8Jj5xt8ajRdIbf13QL4G9K231tSqJWFWd2czRX",
  "38 4 JxjNdHowG28hcZ1tgN3OdAAP1nQin29K3oBrSqJWFWenbTRX",
  "38 3 JxjNdMlmG2+5TZ1tgN3OdAAP1nQim29KONFqSqJWFWdZdjRX",
  "38 25 hRnNdEAkG28UWJ1tUyXPdAIy1nTBnG9KmiZrSqJWFWfndTRX",
  "38 18 WR3NdONtMlXfh0A9VCdoS4z4kz4DOu1gAzrtYKJWFWdiCxJj",
  "38 19 YQ7NdJlbG29Ty5xtQJLOdLD/1XTlmm1KcE5rSqJWFWevLDJX",
  "38 36 z8HMdKW9G2+g2Jxtb8/MdHnf1HSSlW9KcKBqSqJWFWcqcjRX",
  "38 35 E+PJdFURF29PwJxtQqDKdKnHzXTDCmpKrHpoSqJWFWfN/TFX",
  "38 13 SCvNdHVOG29Lo5tte5nNdG7x1nSi925KIotqSqJWFWcuczRX",
  "38 12 04PNdIMVHG+/wK1tYOb6dG9d1nSZKHJK9LRlSqJWFWcnYjZX",
  "38 2 xvLjdNKZI29k2KBt6ZO+dAqe5nTyVVBKGYpkSmWbFWexP/tW",
  "38 16 d7vUdJBSH2/XCZ1tGb3UdIUt33T8IXpKcuFtSqJWFWeRozpX",
  "38 8 JlvMdP/zGW95Ppxt+ArNdCv2zXTuTm5KdXFpSoMWF2f2bzRX",
  "38 11 AwPNdDhXHG/xfJ5tfqzLdOUb1HT7sG9KWnJkSqJWFWf2fjRX",
  "38 15 ZEPKdM42Dm+Y4Jlt3X7NdMoP3HTCA2dKmNxxSolYFWeLoTBX",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAS4mtKPzhsSqJWFWdi9GlK",
  "38 27 XQrNdDZJG2+KJ51tp7XNdNcs03RyUm9K4ERpSqJWFWfibzRX",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAqb2lK7/hsSgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAACYhWlKi/ppSgAAAAAAAAAA",
  "38 23 CiLNdMCSHG/9hp1t91bOdBPO1HSQmG9KT/tpSqJWFWcbczRX",
  "38 24 JxjNdPJ4G2/YP51tgN3OdAAP1nTBnG9KmiZrSqJWFWcndTRX",
  "38 26 JxjNdONMG284YJ1tgN3OdAAP1nTBnG9KmiZrSqJWFWd2czRX",
  "38 21 kMnKdMVuF29fwZxtJpXMdN6e0HT0K2xK0lNqSg9GFmd2czRX",
  "38 34 sZTRdFhiI29EGKRtjKrQdPNB33TfdXdKtGplSqJWFWdzDTRX",
  "38 17 gB/NdAAAAAAAAAAAZnXPdKi11HRfrm1KRcdqSgAAAACrgjRX",
  "38 6 opnOdCgFG28hn51tAArNdDYv03RdgWtK2cpmStfRGWfdtTRX",
  "38 5 FI/UdHAF6WocWwRU9WzMdAQdxnTQmWdKo/JvSoWTLVa1DDxx",
  "38 22 ypLLdER4DW8wwZpt9wrOdE4L3XRQm2pKJLNwShxaFWf/pjRX",
  "38 23 eRHNdI+5G28ivp1tFKfNdAB21XSInW9KlRlpSqJWFWdOdzRX",
  "38 37 kLsKdTHWqXFy1A5zy6QNdZ42EHXQlm9KLhxsSsZW/1cFjd9P",
  "38 38 ZR/PdDmkDm/SDJ5tCojOdFs703R98mtKlSBnStfRGWdmvDRX",
  "38 31 4ZvOdAAAAAAAAAAARpfLdKPw0nS1mmpKKItlSgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAABjv2tKfGxlSgAAAAAAAAAA",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAm5GtK0s5kSgAAAADdtTRX",
  "38 7 Y5rOdI0SG29p8JxtSA/MdHlY03Rz+WpKlDZnStfRGWcqxTRX",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAACZimtKVh1mSgAAAAAAAAAA",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAAA29mtKSwlnSgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAADXk2tKxnJjSgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAACpL2xK6bpoSgAAAAAAAAAA",
  "38 20 9zrPdERLDG81yZ1t5y/NdDIG1XQrJmxKltFmStfRGWfpmjRX",
  "38 20 ZR/PdDmkDm/SDJ5tCojOdFs703R98mtKlSBnStfRGWdmvDRX",
  "38 14 PNTOdCUQHm+TeJ5t4anNdF6803Q/hGtKJt5mStfRGWfdtTRX",
  "38 0 KnrOdFaFGG9OZZ1tb8fMdJvz0nSjgmtKbaxmStfRGWfdtTRX",
  "38 10 VDfPdLWTIG9pyJ9ti23OdC521HSKlWtKyM5mStfRGWfdtTRX",
  "38 4 opnOdKzLG29Dip1tAArNdDYv03R1gWtK5NFmStfRGWeerzRX",
  "38 4 6WnOdNqGFm8dWJ1tZKzMdC/e0nTZhGtK+ItmStfRGWf6uDRX",
  "38 3 opnOdJ5JGm/Nu51tAArNdDYv03SFgWtKHcNmStfRGWf6uDRX",
  "38 3 FaPOdCgFG29A1p1t7yHNdJlE03RdgWtK2cpmStfRGWd/uDRX",
  "38 25 FaPOdEYfHG/qqp1t7yHNdJlE03RdgWtK2cpmStfRGWd/uDRX",
  "38 18 E4fOdONtMlXfh0A9VCdoS4Fgkj4DOu1gAzrtYNfRGWdiCxJj",
  "38 18 oHDOdONtMlXfh0A9VCdoSwhekj4DOu1gAzrtYNfRGWdiCxJj",
  "38 19 UVnOdBJ7G29y2Z1tyTXNdBZH0nSKrWlKNAhnStfRGWfsCzJX",
  "38 36 M0nOdLXfF2/oLp1t+BjMdPZh0nS+UmtK065oStfRGWfGtDRX",
  "38 36 AmLOdFKwFm+6N51tgW7MdBTg0nQYXmtKopVoStfRGWd+tTRX",
  "38 35 nHzKdHNHF29/upxtfO7JdMJJzHRmj2hKbuZmStfRGWcMFDJX",
  "38 35 kYLKdJARF28Ns5xtgwLKdC5PzHQpjWhK6u9mStfRGWdMFDJX",
  "38 13 g6bOdGrLGW8tgZ1tbKnMdBT603RZ2mpK2JxmStfRGWdKtTRX",
  "38 13 2FLOdAA2GG+Mgp1ttGjNdEly0nSANGxKauplStfRGWehrjRX",
  "38 12 WhPPdL2xDW/IkaZtksrhdM7T0nRWI3VKg+NyStfRGWesLTZX",
  "38 12 l2nJdJyBBG/XkJ1t8RfLdI/N0XS2XW5KqlpkSplJ4HRZXjlX",
  "38 2 0pDodFceJm+QYIhtdCu6dDa95XR+00xKEVxoSlptG2c51htX",
  "38 2 uOTkdNWbIW/gXI5t+ze6dGLu1nQkxExKu5lnSg7TGWfpxxtX",
  "38 16 myvYdN7cHm885Z5t01rSdD4d3HS8vnFKJ0hnStfRGWfJZztX",
  "38 16 fSrbdMnuIW9g6p9tiBbVdLU18HQhHHNKc5ZoSplpG2c3cjtX",
  "38 8 +F7NdHtuGW+aKJ1tJdrLdJm5zHTR8GpK6t1mSvtYGWdQsTRX",
  "38 8 dwnNdMx/GG8nG51tTJPKdBOBynRJZWpKvdpmSvtYGWciqjRX",
  "38 11 wRPOdFFqDW8aUZ1tJkvMdNnO0nS3nGtKIl9lStfRGWdJwjRX",
  "38 15 5kbMdA8HJW+GOJxtrjbKdOzE2HRQgGZKpGNpSqLQGWfvoDBX",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA+YmpKwpNqStfRGWfcVWpK",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAhQmpKckxrStfRGWfiVWpK",
  "38 27 jpDOdE1lF2/J9ZxtjKPNdB4K0XT3wmtK4RloStfRGWe6tTRX",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAABoEWtKLztrSgAAAAAAAAAA",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAAABJmtKyNtmSgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAACxbG5KiDBrSgAAAAAAAAAA",
  "38 23 EH/OdBCSGG/4KZ1tfW7NdJpU0nRsgmtKg05nStfRGWfQtTRX",
  "38 24 opnOdFvBGW9A1p1tAArNdDYv03RdgWtK2cpmStfRGWewtzRX",
  "38 26 opnOdCgFG28hn51tAArNdDYv03RdgWtK2cpmStfRGWfdtTRX",
  "38 21 4avLdEKWGW/zW51t7RHLdBiBznSlrmlK775mSkF9GWfdtTRX",
  "38 21 HtfMdH/BG29dq5xtihDNdOTyznQ1+mpKJrloSusAGmfdtTRX",
  "38 34 g7rUdD2MFW8faaFtrGrRdJdZ3XTPB25K9lRhStfRGWdk1TRX",
  "38 17 SR7PdAAAAAAAAAAAjBXMdJktxHSphGlKKJZwSgAAAADF6zRX",
  "38 17 dnjOdAAAAAAAAAAA6xLMdDcT03RL8WtK+9JnSgAAAADsvzRX",
  "38 22 TZbNdIZIJG8eGZ1tyMLKdHDA2XTeF2pKMTpoSjbSGWdjpjRX",
  "38 22 MDrQdJocK2/iBp9t46TKdAaN4nQDAGpKaQtnSuPNGWdjpjRX",
  "38 23 gG7OdN+4F28dYZ1tmr7MdIf80nRkh2tKyGxmStfRGWcDujRX",
  "38 37 bxkMdeBhqHH2OxFzCzMLdeUuD3XKfGtK4F1oSnSc/Vejvd9P",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAADMymhKcIxuSgAAAAAAAAAA",
  "38 7 dg7PdO2qkliv3jBTckXMdJuRxHTo3GhKuZ1ySq8RP1bE1DRX",
  "38 9 AAAAAAAAAAAAAAAAAAAAAAAAAAD9y2hKZbBuSgAAAAAAAAAA",
  "38 29 AAAAAAAAAAAAAAAAAAAAAAAAAACh12hKJkZvSgAAAAAAAAAA",
  "38 20 dg7PdO2qkliv3jBTckXMdJuRxHTo3GhKuZ1ySq8RP1bE1DRX",
  "38 14 VyXPdMkjklgPDi5TZRvNdP1/xHQs82hK88pzSq8RP1bE1DRX",
  "38 0 7PvOdJYxk1icCTJTkhHLdGjLxHTd0mhKfktxSq8RP1bE1DRX",
  "38 10 OR7PdD/wkVjU7itTSoHMdI6txHRLJ2lKxgJ1Sq8RP1bE1DRX",
  "38 4 dg7PdJ+CklhuQTFTckXMdJuRxHQa4WhKC/BySq8RP1Yc1TRX",
  "38 3 dg7PdOTSklgTYjBTckXMdJuRxHR/2WhK00dySq8RP1aX1DRX",
  "38 25 QRPPdJhyklgOqjBTW4nMdOKHxHTo3GhKuZ1ySq8RP1ae1DRX",
  "38 18 IBfPdC/m0mU9AVJoVCdoSw7KxHQDOu1gAzrtYK8RP1ZiCxJj",
  "38 19 B+XOdHaakljX6C9TcFvLdEwWxnSn52hKrapzSq8RP1ZqbzVX",
  "38 36 97fOdGankljDgzFTHMbNdJokxnRq6WhKqhpzSq8RP1aL1DRX",
  "38 35 Y53KdF0Tjlho3y1TLEnKdBIMx3QjwGdKsK9rSq8RP1bqHjJX",
  "38 13 zz/PdHurkliOdy9T9M7KdOxew3RyJmlKuPpySq8RP1bU1DRX",
  "38 12 O/XOdHJmilgFOilT+OeudH0GxHQROGJKDtadSq8RP1aA7TVX",
  "38 2 rnXudNlirFizLz1T6Km0dPXTunTr+5ZKgP6sSiHVTVa0YBNX",
  "38 16 j9TYdAzgk1hT/DhTzbjLdBiywHTh6WpKQ752Sq8RP1bkzTtX",
  "38 8 OMXNdL64i1iqaC9TMonIdK4WxnS4nWhKL1FqSkdINlY41DRX",
  "38 11 hKzOdOrPk1gwnzNTppXJdPpyxnQiv2hKOIxpSq8RP1YS1DRX",
  "38 15 v7vLdL0mi1j1zStTSMfNdCUBw3T8zGdKOmt3SuACP1aevTBX",
  "38 1 AAAAAAAAAAAAAAAAAAAAAAAAAACAsWlKa8NtSq8RP1Yfd2pK",
  "38 27 AfHOdPiokli3BDFTZOHOdHdpxXSvIWlK7oJxSq8RP1bC1DRX",
  "38 32 AAAAAAAAAAAAAAAAAAAAAAAAAADqhmtKbkhuSgAAAAAAAAAA",
  "38 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAPXGxKq4VtSgAAAAAAAAAA",
  "38 23 rSDPdJIUkliOFDFT+rXLdMSrxHQlEmlKja9wSq8RP1a/1DRX",
  "38 24 dg7PdEDwkliz+C9TckXMdJuRxHTo3GhKuZ1ySq8RP1aq1DRX",
  "38 26 dg7PdJQGk1gwTi9TckXMdJuRxHTo3GhKuZ1ySq8RP1bE1DRX",
  "38 21 ptbLdOmajlhheC1Tz+vKdLZhxnTcN2hKSNtuSl5uOVbE1DRX",
  "38 34 SSrWdPa0mFiMRDtTB7vJdMEdvXSqYGZKKct1Sq8RP1a6JDVX",
  "38 17 8vTOdLblDG92fp5tQ43NdAAj1XRDGW1KpCdnStfRGWcIrzRX",
  "38 6 ZR/PdDmkDm/SDJ5tCojOdFs703R98mtKlSBnStfRGWdmvDRX",
  "38 5 UJTVdCW04mqgCgRUBAbNdPhJxnSgGmdKbhhwSoWTLVZvFDxx",
  "38 22 GMzMdHSmj1gURTBThCLPdGhbw3R6EGpKKvdySn8KP1ahrDRX",
  "38 23 A/LOdJhok1hFSzJTOtLKdF0GxXQo0GhK28xvSq8RP1aJ1DRX",
  "38 37 0pkMddC4r1fJ+KA88/YHdbZcBHV3KmlKdFdxSs+0KHEUx99P",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAV7mhKWQlqSgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAADf8WhK8VBqSgAAAAAAAAAA",
  "31 7 CGbOdAAAAAAAAAAAx+LNdGT80XTofmhKdPVnSgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAACyRWlKnglpSgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAACsUmhK2OtpSgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAABcN2lKA4xoSgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAACPV2hKH2trSgAAAAAAAAAA",
  "31 20 V2jOdAAAAAAAAAAAbCbNdHoD0HRVymdKn29pSgAAAAAAAAAA",
  "31 20 IFPOdAAAAAAAAAAAWrfOdBDv0XToJmlKBvxnSgAAAAAAAAAA",
  "31 14 Io7OdAAAAAAAAAAAcczOdLL9z3Tk9mhKEjlqSgAAAAAAAAAA",
  "31 0 Gk3OdAAAAAAAAAAA8vDNdDqU0nRpwmhKAWVqSgAAAAAAAAAA",
  "31 10 vdbOdAAAAAAAAAAADPvOdPc2z3TsKWlK451pSgAAAAAAAAAA",
  "31 4 ymPOdAAAAAAAAAAAgWDOdHd+0XRT3WhKI2lqSgAAAAAAAAAA",
  "31 4 YkHOdAAAAAAAAAAA16fNdNIj03R6tGhKdUVqSgAAAAAAAAAA",
  "31 3 ymPOdAAAAAAAAAAAgWDOdHd+0XQI0GhKtm9qSgAAAAAAAAAA",
  "31 3 m2rOdAAAAAAAAAAAjHnOdCox0XQ+1mhKjm5qSgAAAAAAAAAA",
  "31 25 m2rOdAAAAAAAAAAAjHnOdCox0XQ+1mhKjm5qSgAAAAAAAAAA",
  "31 18 0mnOdAAAAAAAAAAA9sWPPpZHkEUDOu1gAzrtYAAAAAAAAAAA",
  "31 18 ElDOdAAAAAAAAAAA+qCPPocykEUDOu1gAzrtYAAAAAAAAAAA",
  "31 19 azXOdAAAAAAAAAAAq/7NdCLB0XTOYGpK291qSgAAAAAAAAAA",
  "31 36 3wfOdAAAAAAAAAAA2j7OdO9m0XQiqmhK3WxqSgAAAAAAAAAA",
  "31 36 FCvOdAAAAAAAAAAAecrMdOkW0XS8jmhKrDhqSgAAAAAAAAAA",
  "31 35 v2DKdAAAAAAAAAAA59fKdHE3zHTVtWdKivVnSgAAAAAAAAAA",
  "31 35 7m3KdAAAAAAAAAAA0CzKdMnZy3SIqWdKkgpoSgAAAAAAAAAA",
  "31 13 3G7OdAAAAAAAAAAA/+PNdIlA0XS7hGhK7nxpSgAAAAAAAAAA",
  "31 13 7ibOdAAAAAAAAAAA3SbOdEQo0XRKHWlKxJtrSgAAAAAAAAAA",
  "31 12 IJvPdAAAAAAAAAAANybPdAvR2nSUumxKmLBhSgAAAAAAAAAA",
  "31 12 o6zKdAAAAAAAAAAAd0fLdMxa1nQHdGdKQ2lnSgAAAAAAAAAA",
  "31 2 VYPndAAAAAAAAAAAuALcdHc4znTgiGxKlqVcSgAAAAAAAAAA",
  "31 2 lsHjdAAAAAAAAAAA5CvOdHy8x3R/d2xKQolcSgAAAAAAAAAA",
  "31 16 XqLXdAAAAAAAAAAAyg7SdMmP2HQZIGtKjIJtSgAAAAAAAAAA",
  "31 16 XqnadAAAAAAAAAAAc8jndGIl6nRThWtKvbxvSgAAAAAAAAAA",
  "31 8 UznNdAAAAAAAAAAATfnJdBHfynREmmhKG6dpSgAAAAAAAAAA",
  "31 8 ctTMdAAAAAAAAAAAdwDJdA/iyXTfpmhK94xoSgAAAAAAAAAA",
  "31 11 HwPOdAAAAAAAAAAAWA/MdD1d1XTqcmhKO8FoSgAAAAAAAAAA",
  "31 15 cqzLdAAAAAAAAAAAO6HVdMTc0nSn22dKIm9oSgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA9Z2hKI1ZrSgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAABFlmhKtKlqSgAAAAAAAAAA",
  "31 27 wzvOdAAAAAAAAAAALZjOdJvk0XTFhGhKDlhqSgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAACxzmpKHcNoSgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAABAL2pKRZFoSgAAAAAAAAAA",
  "31 30 AAAAAAAAAAAAAAAAAAAAAAAAAACZ92pKT9NrSgAAAAAAAAAA",
  "31 23 jU3OdAAAAAAAAAAAJ/LMdNF003Q9mGhKi9ZqSgAAAAAAAAAA",
  "31 24 ymPOdAAAAAAAAAAAgWDOdHd+0XQ+1mhKjm5qSgAAAAAAAAAA",
  "31 26 ymPOdAAAAAAAAAAAgWDOdHd+0XQ+1mhKjm5qSgAAAAAAAAAA",
  "31 21 3oXLdAAAAAAAAAAAJK/LdN9wzHRxM2hKweNoSgAAAAAAAAAA",
  "31 21 16XMdAAAAAAAAAAAcDTMdPnazXScYWlKkMFqSgAAAAAAAAAA",
  "31 34 P3bUdAAAAAAAAAAA9E3QdH253nQcZWVKdqtqSgAAAAAAAAAA",
  "31 17 koDOdAAAAAAAAAAAEUjKdK/8yXTct2hKiaBoSgAAAAAAAAAA",
  "31 17 y+HOdAAAAAAAAAAAF8jIdBYWw3ST3GdKY5JkSgAAAAAAAAAA",
  "31 6 oSrOdAAAAAAAAAAAZALJdI1G0XSiuWhKpgFpSgAAAAAAAAAA",
  "31 5 HX3UdAAAAAAAAAAAKprMdFJlxXS0XWdKMXBtSgAAAAAAAAAA",
  "31 22 OffMdAAAAAAAAAAA/N/WdN+m03QWOGtKch1oSgAAAAAAAAAA",
  "31 22 5DTPdAAAAAAAAAAA49rddIy61nTdC2xKc/RmSgAAAAAAAAAA",
  "31 23 rETOdAAAAAAAAAAAdK/NdEL00nT/tWhK/iZqSgAAAAAAAAAA",
  "31 37 dxMMdQAAAAAAAAAATa0NdRPjD3X/1GlKXlBqSgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAAD07mhKv2NuSgAAAAAAAAAA",
  "31 7 phjPdAAAAAAAAAAAtufJdObvx3TgpmhKT7VrSgAAAAAAAAAA",
  "31 9 AAAAAAAAAAAAAAAAAAAAAAAAAACW6GhKAFVuSgAAAAAAAAAA",
  "31 29 AAAAAAAAAAAAAAAAAAAAAAAAAABqxWhK+IdtSgAAAAAAAAAA",
  "31 20 ehzPdAAAAAAAAAAAiWXMdLuLynQ+LWpK+R5wSgAAAAAAAAAA",
  "31 14 fELPdAAAAAAAAAAARJ7FdFmhxXQSQGlKKRlvSgAAAAAAAAAA",
  "31 0 cP7OdAAAAAAAAAAA2gnIdHZlxXQ+6WhK9WduSgAAAAAAAAAA",
  "31 10 CorPdAAAAAAAAAAAguPEdEtexXRatmlKsitwSgAAAAAAAAAA",
  "31 4 fxbPdAAAAAAAAAAAmMHGdM2IxXR6EWlKWbRuSgAAAAAAAAAA",
  "31 3 fxbPdAAAAAAAAAAAmMHGdM2IxXR+/GhKqoxuSgAAAAAAAAAA",
  "31 25 qR3PdAAAAAAAAAAAjXvGdH6QxXQGBmlKYp5uSgAAAAAAAAAA",
  "31 18 UBrPdAAAAAAAAAAAVCdoS4QB5koDOu1gAzrtYAAAAAAAAAAA",
  "31 19 B+XOdAAAAAAAAAAA3HPGdAVMxnTl82pKLZBvSgAAAAAAAAAA",
  "31 36 1L7OdAAAAAAAAAAAKh7JdNaEw3Ri02hKfAlwSgAAAAAAAAAA",
  "31 35 6qLKdAAAAAAAAAAAr3HHdGZ4xnR3xGdKyZFpSgAAAAAAAAAA",
  "31 13 2SrPdAAAAAAAAAAA2oLKdJhhxXS9BGlKMS5wSgAAAAAAAAAA",
  "31 12 zj/QdAAAAAAAAAAA7HO8dLHUwXQmiGZKwCV5SgAAAAAAAAAA",
  "31 2 iFPpdAAAAAAAAAAA463BdNdqtXSWB1lK0WZ1SgAAAAAAAAAA",
  "31 16 9QjZdAAAAAAAAAAAJVfHdOZwwnSEj2tKbC52SgAAAAAAAAAA",
  "31 8 GbXNdAAAAAAAAAAAz2HIdN1MyHR8v2hKsJ1sSgAAAAAAAAAA",
  "31 11 TK7OdAAAAAAAAAAA/wDNdH60xHR/o2hK8x5tSgAAAAAAAAAA",
  "31 15 7FLMdAAAAAAAAAAA267AdCvTwnRibWdKyg5qSgAAAAAAAAAA",
  "31 1 AAAAAAAAAAAAAAAAAAAAAAAAAADmzWhK7XRrSgAAAAAAAAAA",
  "31 27 AvzOdAAAAAAAAAAA2ojJdEbexXStfmdKuxNtSgAAAAAAAAAA",
  "31 32 AAAAAAAAAAAAAAAAAAAAAAAAAABxZmpKQxtqSgAAAAAAAAAA",
  "31 30 AAAAAAAAAAAAAAAAAAAAAAAAAABBDm1KVL9oSgAAAAAAAAAA",
  "31 23 jAHPdAAAAAAAAAAAoPHHdCwjxXSxdmhK2HduSgAAAAAAAAAA",
  "31 24 fxbPdAAAAAAAAAAAmMHGdM2IxXQGBmlKYp5uSgAAAAAAAAAA",
  "31 26 fxbPdAAAAAAAAAAAmMHGdM2IxXQGBmlKYp5uSgAAAAAAAAAA",
  "31 21 4OTLdAAAAAAAAAAAQNnGdNPpxnQPWmhKONprSgAAAAAAAAAA",
  "31 34 effVdAAAAAAAAAAAovjGdHhdvXQ3YmVKqrh0SgAAAAAAAAAA",
  "31 17 7s7OdAAAAAAAAAAA7kDMdLF41XRmCWpK3INmSgAAAAAAAAAA",
  "31 6 4ZvOdAAAAAAAAAAARpfLdKPw0nS1mmpKKItlSgAAAAAAAAAA",
  "31 5 OJnUdAAAAAAAAAAA2rfMdD42xnQCg2ZKtl9uSgAAAAAAAAAA",
  "31 22 VJfNdAAAAAAAAAAArAfFdF27yXQnaWxKKmBqSgAAAAAAAAAA",
  "31 23 O/XOdAAAAAAAAAAA1sLIdAtNxXTF3mhKEEJuSgAAAAAAAAAA",
  "31 37 wrEMdQAAAAAAAAAAovYFdaffBnXdG2lKgUdvSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAABJa2hKD3xwSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAABzp2hKPTBwSgAAAAAAAAAA",
  "33 7 AAAAAAAAAAAAAAAAAAAAAAAAAAAorGhKFJdwSgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAABO2WhKyLVwSgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAAD3imhKoOVwSgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAAAukmhKu4ZwSgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAADzt2hKWtRvSgAAAAAAAAAA",
  "33 20 AAAAAAAAAAAAAAAAAAAAAAAAAABTtGhKlQpxSgAAAAAAAAAA",
  "33 20 AAAAAAAAAAAAAAAAAAAAAAAAAABqHGlK9ZJwSgAAAAAAAAAA",
  "33 14 AAAAAAAAAAAAAAAAAAAAAAAAAACc0GhKhRRvSgAAAAAAAAAA",
  "33 0 AAAAAAAAAAAAAAAAAAAAAAAAAADGiWhKxvdvSgAAAAAAAAAA",
  "33 10 AAAAAAAAAAAAAAAAAAAAAAAAAACrCGlKRzNuSgAAAAAAAAAA",
  "33 4 AAAAAAAAAAAAAAAAAAAAAAAAAACNr2hKOIZvSgAAAAAAAAAA",
  "33 4 AAAAAAAAAAAAAAAAAAAAAAAAAAA3dWhKry5wSgAAAAAAAAAA",
  "33 3 AAAAAAAAAAAAAAAAAAAAAAAAAAA8nWhKYb9vSgAAAAAAAAAA",
  "33 3 AAAAAAAAAAAAAAAAAAAAAAAAAADipWhK5qRvSgAAAAAAAAAA",
  "33 25 AAAAAAAAAAAAAAAAAAAAAAAAAADipWhK5qRvSgAAAAAAAAAA",
  "33 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAry/RgAAAAAAAAAA",
  "33 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1ghuC/RgAAAAAAAAAA",
  "33 19 AAAAAAAAAAAAAAAAAAAAAAAAAACNGGlKr/JvSgAAAAAAAAAA",
  "33 36 AAAAAAAAAAAAAAAAAAAAAAAAAAC6gWhK18VtSgAAAAAAAAAA",
  "33 36 AAAAAAAAAAAAAAAAAAAAAAAAAADWiGhKLW5wSgAAAAAAAAAA",
  "33 35 AAAAAAAAAAAAAAAAAAAAAAAAAADnn2dKOEFpSgAAAAAAAAAA",
  "33 35 AAAAAAAAAAAAAAAAAAAAAAAAAAB0n2dK7lFqSgAAAAAAAAAA",
  "33 13 AAAAAAAAAAAAAAAAAAAAAAAAAAC2m2hKMaRwSgAAAAAAAAAA",
  "33 13 AAAAAAAAAAAAAAAAAAAAAAAAAADxsWhKbRFvSgAAAAAAAAAA",
  "33 12 AAAAAAAAAAAAAAAAAAAAAAAAAADO82pKR5xxSgAAAAAAAAAA",
  "33 12 AAAAAAAAAAAAAAAAAAAAAAAAAAB3aWZKQGRxSgAAAAAAAAAA",
  "33 2 AAAAAAAAAAAAAAAAAAAAAAAAAACvJVRKOYqzSgAAAAAAAAAA",
  "33 2 AAAAAAAAAAAAAAAAAAAAAAAAAAAIslRKhaKySgAAAAAAAAAA",
  "33 16 AAAAAAAAAAAAAAAAAAAAAAAAAACjeWpKNMh7SgAAAAAAAAAA",
  "33 16 AAAAAAAAAAAAAAAAAAAAAAAAAADSumpK/pd7SgAAAAAAAAAA",
  "33 8 AAAAAAAAAAAAAAAAAAAAAAAAAABJdGhK/jZvSgAAAAAAAAAA",
  "33 8 AAAAAAAAAAAAAAAAAAAAAAAAAABTT2hKKElqSgAAAAAAAAAA",
  "33 11 AAAAAAAAAAAAAAAAAAAAAAAAAACaDmhKRgJxSgAAAAAAAAAA",
  "33 15 AAAAAAAAAAAAAAAAAAAAAAAAAACCE2hKMMBmSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAACzRmpKzbdrSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAhvGpKJgxsSgAAAAAAAAAA",
  "33 27 AAAAAAAAAAAAAAAAAAAAAAAAAADDl2lK8vpvSgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAADpBGlKzpRpSgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAABIuWlKI3tpSgAAAAAAAAAA",
  "33 30 AAAAAAAAAAAAAAAAAAAAAAAAAAA73mVKjbloSgAAAAAAAAAA",
  "33 23 AAAAAAAAAAAAAAAAAAAAAAAAAABZrGhKbrlvSgAAAAAAAAAA",
  "33 24 AAAAAAAAAAAAAAAAAAAAAAAAAADipWhK5qRvSgAAAAAAAAAA",
  "33 26 AAAAAAAAAAAAAAAAAAAAAAAAAADipWhK5qRvSgAAAAAAAAAA",
  "33 21 AAAAAAAAAAAAAAAAAAAAAAAAAACPHmhKJ9hrSgAAAAAAAAAA",
  "33 21 AAAAAAAAAAAAAAAAAAAAAAAAAAC8n2lKKLlsSgAAAAAAAAAA",
  "33 34 AAAAAAAAAAAAAAAAAAAAAAAAAAD2J2VK2T94SgAAAAAAAAAA",
  "33 17 AAAAAAAAAAAAAAAAAAAAAAAAAABwb2xKRDRxSgAAAAAAAAAA",
  "33 17 AAAAAAAAAAAAAAAAAAAAAAAAAADQ8WpKPZ1tSgAAAAAAAAAA",
  "33 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAzDW1KDpZwSgAAAAAAAAAA",
  "33 5 AAAAAAAAAAAAAAAAAAAAAAAAAACae2dKOY9rSgAAAAAAAAAA",
  "33 22 AAAAAAAAAAAAAAAAAAAAAAAAAACjWmpKKwBqSgAAAAAAAAAA",
  "33 22 AAAAAAAAAAAAAAAAAAAAAAAAAAA2NGpKD8BpSgAAAAAAAAAA",
  "33 23 AAAAAAAAAAAAAAAAAAAAAAAAAAB4dmhKWSFwSgAAAAAAAAAA",
  "33 37 AAAAAAAAAAAAAAAAAAAAAAAAAAC1KWlKL2VvSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAACPPGtKQmJrSgAAAAAAAAAA",
  "33 7 JGqQXAAAAAAAAAAAM+2IXLulklynRWxKEC1sSgAAAAAAAAAA",
  "33 9 AAAAAAAAAAAAAAAAAAAAAAAAAAAM8WpKFZ1sSgAAAAAAAAAA",
  "33 29 AAAAAAAAAAAAAAAAAAAAAAAAAACZ92pKT9NrSgAAAAAAAAAA",
  "33 20 u3GQXAAAAAAAAAAAvOiOXHn0lFxUYmxKACFsSgAAAAAAAAAA",
  "33 14 BbSQXAAAAAAAAAAA9q+LXGCxk1y9wWtKFJ1oSgAAAAAAAAAA",
  "33 0 xaWQXAAAAAAAAAAA8hKNXDq6klz8lWtKmDNqSgAAAAAAAAAA",
  "33 10 IcmQXAAAAAAAAAAADtGKXFDek1w202tKPhVnSgAAAAAAAAAA",
  "33 4 SKyQXAAAAAAAAAAAfmGMXCVvk1xkr2tK3GVpSgAAAAAAAAAA",
  "33 3 36iQXAAAAAAAAAAA676MXDstk1yXo2tKtsxpSgAAAAAAAAAA",
  "33 25 36iQXAAAAAAAAAAA676MXDstk1xKqWtK5JxpSgAAAAAAAAAA",
  "33 18 +aGQXAAAAAAAAAAA42HBSONhwUgDOu1g97q8RgAAAAAAAAAA",
  "33 19 fqCQXAAAAAAAAAAAr9GMXNNfk1xN9mtKnMJoSgAAAAAAAAAA",
  "33 36 13OQXAAAAAAAAAAAR7KLXHGSklxB0GtK9VpmSgAAAAAAAAAA",
  "33 35 pbOMXAAAAAAAAAAAodiLXPOMjVx1nmhKyyJmSgAAAAAAAAAA",
  "33 13 1puQXAAAAAAAAAAAreiMXHoik1xqMmtKTuBqSgAAAAAAAAAA",
  "33 12 vqeQXAAAAAAAAAAAbimZXLNepVy6GWJKmHpcSgAAAAAAAAAA",
  "33 2 w/KoXAAAAAAAAAAAZL+dXKGWv1xqgFhKRRaRSgAAAAAAAAAA",
  "33 16 TFmcXAAAAAAAAAAAXWyQXAAFnFxzwHFKxpRuSgAAAAAAAAAA",
  "33 8 qLKPXAAAAAAAAAAAASOMXIUBjlwM8GpKhS1rSgAAAAAAAAAA",
  "33 11 Q5qQXAAAAAAAAAAA+pyNXKd0ilwoLGtKsSpsSgAAAAAAAAAA",
  "33 15 tUKOXAAAAAAAAAAAOGeHXHgvpFymA2hKthtfSgAAAAAAAAAA",
  "33 1 AAAAAAAAAAAAAAAAAAAAAAAAAACXPWxKPOVoSgAAAAAAAAAA",
  "33 27 UZGQXAAAAAAAAAAAHlmMXAxtklxog2xKlVhqSgAAAAAAAAAA",
  "33 32 AAAAAAAAAAAAAAAAAAAAAAAAAABwwWhKUvBlSgAAAAAAAAAA",
  "33 30 AAAAAAAAAAAAAAAAAAAAAAAAAABcN2lKA4xoSgAAAAAAAAAA",
  "33 23 UJSQXAAAAAAAAAAAlMWMXFquklyiuGtK8oxpSgAAAAAAAAAA",
  "33 24 36iQXAAAAAAAAAAA676MXDstk1xKqWtK5JxpSgAAAAAAAAAA",
  "33 26 aqqQXAAAAAAAAAAAGJSMXCZQk1xKqWtK5JxpSgAAAAAAAAAA",
  "33 21 SIGOXAAAAAAAAAAA24+LXMw/kFxC1WlKc/RnSgAAAAAAAAAA",
  "33 34 rgeYXAAAAAAAAAAAJSSNXFAwm1zdIW5KvOVqSgAAAAAAAAAA",
  "33 17 fFyQXAAAAAAAAAAAgoOJXDO0jFyyEGpKLB1rSgAAAAAAAAAA",
  "33 6 cCqQXAAAAAAAAAAAQGWJXJ45ilzSq2pK7NhpSgAAAAAAAAAA",
  "33 5 AAAAAAAAAAAAAAAAAAAAAAAAAAA5P2dKL6hqSgAAAAAAAAAA",
  "33 22 rbWPXAAAAAAAAAAADauLXFtsl1xwrGpKETxjSgAAAAAAAAAA",
  "33 23 G6OQXAAAAAAAAAAAqz2NXCRLkVw0hmtKYINqSgAAAAAAAAAA",
  "33 37 Y1wpdgAAAAAAAAAAilYndgD9KXa7EGxKszNqSgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAABQ3mxKcAJqSgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAslG1K8rJpSgAAAAAAAAAA",
  "28 7 AAAAAAAAAAAAAAAAAAAAAAAAAAC7vWtK6WppSgAAAAAAAAAA",
  "28 9 AAAAAAAAAAAAAAAAAAAAAAAAAADeEG1K1TZqSgAAAAAAAAAA",
  "28 9 AAAAAAAAAAAAAAAAAAAAAAAAAAB0ZmxKGuVpSgAAAAAAAAAA",
  "28 29 AAAAAAAAAAAAAAAAAAAAAAAAAACd7GxKazRqSgAAAAAAAAAA",
  "28 29 AAAAAAAAAAAAAAAAAAAAAAAAAAD+rmxKtQxrSgAAAAAAAAAA",
  "28 20 AAAAAAAAAAAAAAAAAAAAAAAAAAAZu21KQxZqSgAAAAAAAAAA",
  "28 20 AAAAAAAAAAAAAAAAAAAAAAAAAAB5yHBKjNxqSgAAAAAAAAAA",
  "28 14 AAAAAAAAAAAAAAAAAAAAAAAAAAB8n21K1HNsSgAAAAAAAAAA",
  "28 0 AAAAAAAAAAAAAAAAAAAAAAAAAAA1dG1KM9tqSgAAAAAAAAAA",
  "28 10 AAAAAAAAAAAAAAAAAAAAAAAAAADGf21KVc1tSgAAAAAAAAAA",
  "28 4 AAAAAAAAAAAAAAAAAAAAAAAAAAA1lG1Kh61rSgAAAAAAAAAA",
  "28 4 AAAAAAAAAAAAAAAAAAAAAAAAAABgXG1KtnFqSgAAAAAAAAAA",
  "28 3 AAAAAAAAAAAAAAAAAAAAAAAAAADfhm1KC0VrSgAAAAAAAAAA",
  "28 3 AAAAAAAAAAAAAAAAAAAAAAAAAAC6jW1KznVrSgAAAAAAAAAA",
  "28 25 AAAAAAAAAAAAAAAAAAAAAAAAAAC6jW1KznVrSgAAAAAAAAAA",
  "28 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYAAAAAAAAAAA",
  "28 19 AAAAAAAAAAAAAAAAAAAAAAAAAAD79GtKrQJrSgAAAAAAAAAA",
  "28 36 AAAAAAAAAAAAAAAAAAAAAAAAAABJpm1KzGJrSgAAAAAAAAAA",
  "28 36 AAAAAAAAAAAAAAAAAAAAAAAAAAD6nm1KecxrSgAAAAAAAAAA",
  "28 35 AAAAAAAAAAAAAAAAAAAAAAAAAADRTmlKEaJoSgAAAAAAAAAA",
  "28 35 AAAAAAAAAAAAAAAAAAAAAAAAAAD1PmlKlMVoSgAAAAAAAAAA",
  "28 13 AAAAAAAAAAAAAAAAAAAAAAAAAABhwGxKjdlrSgAAAAAAAAAA",
  "28 13 AAAAAAAAAAAAAAAAAAAAAAAAAAAxLW9KNz1rSgAAAAAAAAAA",
  "28 12 AAAAAAAAAAAAAAAAAAAAAAAAAACVX3FKvZhkSgAAAAAAAAAA",
  "28 12 AAAAAAAAAAAAAAAAAAAAAAAAAAALJ2pKS7RoSgAAAAAAAAAA",
  "28 2 AAAAAAAAAAAAAAAAAAAAAAAAAADiZZFKjPBZSgAAAAAAAAAA",
  "28 2 AAAAAAAAAAAAAAAAAAAAAAAAAADg9I1KFGNYSgAAAAAAAAAA",
  "28 16 AAAAAAAAAAAAAAAAAAAAAAAAAAAj7HVKoilySgAAAAAAAAAA",
  "28 16 AAAAAAAAAAAAAAAAAAAAAAAAAACyOXlKHq5zSgAAAAAAAAAA",
  "28 8 AAAAAAAAAAAAAAAAAAAAAAAAAAA8UGxKjQxrSgAAAAAAAAAA",
  "28 8 AAAAAAAAAAAAAAAAAAAAAAAAAABsIGtKN05qSgAAAAAAAAAA",
  "28 11 AAAAAAAAAAAAAAAAAAAAAAAAAAAlw2xK+sNoSgAAAAAAAAAA",
  "28 15 AAAAAAAAAAAAAAAAAAAAAAAAAAAmOmhKXnBsSgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAADDsW1KUgZrSgAAAAAAAAAA",
  "28 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAuLG5K8XdrSgAAAAAAAAAA",
  "28 27 AAAAAAAAAAAAAAAAAAAAAAAAAABbDW5KahJqSgAAAAAAAAAA",
  "28 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAcVGlKObJnSgAAAAAAAAAA",
  "28 32 AAAAAAAAAAAAAAAAAAAAAAAAAABZG2pKFL5mSgAAAAAAAAAA",
  "28 30 AAAAAAAAAAAAAAAAAAAAAAAAAAD4yWZKquhqSgAAAAAAAAAA",
  "28 23 AAAAAAAAAAAAAAAAAAAAAAAAAABNvW1KyqRqSgAAAAAAAAAA",
  "28 24 AAAAAAAAAAAAAAAAAAAAAAAAAAC6jW1KznVrSgAAAAAAAAAA",
  "28 26 AAAAAAAAAAAAAAAAAAAAAAAAAAC6jW1KznVrSgAAAAAAAAAA",
  "28 21 AAAAAAAAAAAAAAAAAAAAAAAAAACc5WpKzTdqSgAAAAAAAAAA",
  "28 21 AAAAAAAAAAAAAAAAAAAAAAAAAACmiGxKd59rSgAAAAAAAAAA",
  "28 34 AAAAAAAAAAAAAAAAAAAAAAAAAADrInNKCcJpSgAAAAAAAAAA",
  "28 17 AAAAAAAAAAAAAAAAAAAAAAAAAABg1GZKMHdkSgAAAAAAAAAA",
  "28 17 AAAAAAAAAAAAAAAAAAAAAAAAAAABpWxKOolnSgAAAAAAAAAA",
  "28 6 AAAAAAAAAAAAAAAAAAAAAAAAAADBo2dKbExlSgAAAAAAAAAA",
  "28 5 AAAAAAAAAAAAAAAAAAAAAAAAAAAB4WZKMDJtSgAAAAAAAAAA",
  "28 22 AAAAAAAAAAAAAAAAAAAAAAAAAABJC2lKIEFuSgAAAAAAAAAA",
  "28 22 AAAAAAAAAAAAAAAAAAAAAAAAAADDAGhKGcVwSgAAAAAAAAAA",
  "28 23 AAAAAAAAAAAAAAAAAAAAAAAAAAC2Vm1KL4ZqSgAAAAAAAAAA",
  "28 37 AAAAAAAAAAAAAAAAAAAAAAAAAAC98mxK6vdrSgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAAA96WhKBLJuSgAAAAAAAAAA",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAABe1GhKWz9uSgAAAAAAAAAA",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAAAm+mhK6CdvSgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAABc32hK8HZuSgAAAAAAAAAA",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAACFzmhKaSZuSgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAD+2WhKY1puSgAAAAAAAAAA",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAACE3GhKfGduSgAAAAAAAAAA",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAACE3GhKfGduSgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gA1rARgAAAAAAAAAA",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1g8m7ARgAAAAAAAAAA",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAAAjBWhKJYltSgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAC192hKNtluSgAAAAAAAAAA",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAe3GhKJINuSgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAACXvGdK8J1pSgAAAAAAAAAA",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAABHsWdKTnRpSgAAAAAAAAAA",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAB/+mhKZLptSgAAAAD3zTtX",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAAApxGhKBilvSgAAAADozjRX",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAACWUllKGittSgAAAAAAAAAA",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAAAKZGpKa79wSgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAABYGVZKuBt0SgAAAAAAAAAA",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAACEh1ZKCUpwSgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAADbM2tKjdx3SgAAAAAAAAAA",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAADImGtKe3V7SgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAABeqmhKF+psSgAAAAAAAAAA",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAADspWhK3qJrSgAAAAAAAAAA",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAABasmhKvNltSgAAAAAAAAAA",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAA7eGdK+3VoSgAAAAAAAAAA",
  "1 1 yc3+dAAAAAAAAAAAwz7+dLA3/nTfpGlKk1VsSgAAAACN0kQ/",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAGxmlKlZlsSrsul2Vel95P",
  "1 27 Q9p/dhOeBVhloUxJVft7dlcTeXaH8mhKh75uSrsul2XcbDdU",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAK2WtKOYdpSgAAAAAAAAAA",
  "1 32 QlgLdQAAAAAAAAAA3HgGdcZFBHWYH2tKKr1oSgAAAABel95P",
  "1 30 VcULdQAAAAAAAAAAhd4JdcqIBXWm2GxKHlBpSgAAAACrdttP",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADZ1mhKkiJuSgAAAAAAAAAA",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAACE3GhKfGduSgAAAAAAAAAA",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAACE3GhKfGduSgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAxK2hKq4trSgAAAAAAAAAA",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAADRgWlKPtJsSgAAAAAAAAAA",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAAB6CWZKpVd0SgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAC8CmxKc1hlSgAAAAAAAAAA",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAD05m9KsyZpSgAAAAAAAAAA",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAABjv2tKfGxlSgAAAAAAAAAA",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAABZa2dKMC1tSgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAAD8yWpKiCpsSgAAAAAAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAADUI2tK9YZtSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAMz2hKoy9uSgAAAAAAAAAA",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAADtGmlKyXZuSgAAAAAAAAAA",
  "1 14 AAAAAAAAAAAAAAAAAAAAAAAAAABT12hKHyttSgAAAADczTRX",
  "1 0 AAAAAAAAAAAAAAAAAAAAAAAAAAC0y2hKtM1tSgAAAADczTRX",
  "1 10 AAAAAAAAAAAAAAAAAAAAAAAAAADe6mhKy0BsSgAAAADczTRX",
  "1 4 AAAAAAAAAAAAAAAAAAAAAAAAAACz0GhKpoJtSgAAAABJxzRX",
  "1 3 AAAAAAAAAAAAAAAAAAAAAAAAAAD9zWhKjaltSgAAAAAk0TRX",
  "1 25 AAAAAAAAAAAAAAAAAAAAAAAAAAAyz2hK3pdtSgAAAACi0DRX",
  "1 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYAAAAABiCxJj",
  "1 19 AAAAAAAAAAAAAAAAAAAAAAAAAABhNWlK3ANtSgAAAADf4DFX",
  "1 36 AAAAAAAAAAAAAAAAAAAAAAAAAACd3GhKrF9uSgAAAADMzDRX",
  "1 35 AAAAAAAAAAAAAAAAAAAAAAAAAAD6tWdK1ERpSgAAAAAXHDJX",
  "1 13 AAAAAAAAAAAAAAAAAAAAAAAAAACgCmlK5iNtSgAAAAA8zTRX",
  "1 12 AAAAAAAAAAAAAAAAAAAAAAAAAAC8HIBKTHBpSgAAAACA7TVX",
  "1 2 AAAAAAAAAAAAAAAAAAAAAAAAAABrM6tKJvFiSgAAAADqiyBX",
  "1 16 AAAAAAAAAAAAAAAAAAAAAAAAAAB/U2tKHcB1SgAAAACirjtX",
  "1 8 AAAAAAAAAAAAAAAAAAAAAAAAAACZqGhKZxVsSgAAAADuyDRX",
  "1 11 AAAAAAAAAAAAAAAAAAAAAAAAAABmx2hK5HluSgAAAAD22jRX",
  "1 15 AAAAAAAAAAAAAAAAAAAAAAAAAAC6gmdK2W5mSgAAAAAxoDBX",
  "1 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC982lKLMNsSgAAAAAlfWpK",
  "1 27 AAAAAAAAAAAAAAAAAAAAAAAAAADtTmlKUgJvSgAAAADezzRX",
  "1 32 AAAAAAAAAAAAAAAAAAAAAAAAAABvymtKdpVpSgAAAAAAAAAA",
  "1 30 AAAAAAAAAAAAAAAAAAAAAAAAAAC1Sm1KrtZoSgAAAAAAAAAA",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAACg52hKHvFtSgAAAAAIzjRX",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAyz2hK3pdtSgAAAADIzzRX",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAyz2hK3pdtSgAAAADczTRX",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAADUH2hKaaRqSgAAAADczTRX",
  "1 34 AAAAAAAAAAAAAAAAAAAAAAAAAAArKWZK23N0SgAAAAAcHjVX",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAABwoGtKD8hlSgAAAAAhzjRX",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAm5GtK0s5kSgAAAADdtTRX",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAABnjmdKVPFsSgAAAAC1DDxx",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAABlE2pK0TppSgAAAAClpTRX",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADZymhK0edtSgAAAAA70jRX",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAADIB2lKdJxtSgAAAAAez99P",
  "7 14 lUXPdAV0kFiEeTRTSPPIdGMlw3S6amlKeeZsSq8RP1aF3jRX",
  "7 0 u/7OdKBWkljHJjNTQKjJdF55xHQUCmlK+8ZtSq8RP1aF3jRX",
  "7 10 /JTPdIBVj1iFRzVTkqPIdAQ4wnT4j2lK4glsSq8RP1aF3jRX",
  "7 4 ZxfPdNBBkVjdijNTJmbJdAvpw3SIQWlKmVxtSq8RP1al6DRX",
  "7 4 AfLOdFP6klie7DJTPsnJdPHQxHQv6mhK1PBtSq8RP1Z32TRX",
  "7 3 ZxfPdMLCkVhR2zNTJmbJdAvpw3RlJ2lKqpRtSq8RP1Z32TRX",
  "7 3 0x7PdI6EkVju+jNTTlLJdNjDw3TzM2lKL3ttSq8RP1Y/2jRX",
  "7 25 0x7PdFQlkVjEwzNTTlLJdNjDw3TzM2lKL3ttSq8RP1Y/2jRX",
  "7 18 UhjPdC/m0mWRhLdsGGUHTmnviz4DOu1gAzrtYK8RP1ZiCxJj",
  "7 18 E//OdC/m0mWRhLdsgbMHTngmjD4DOu1gAzrtYK8RP1ZiCxJj",
  "7 19 B+XOdEfXkFhy7DNTsfXKdNq5wHSmRWlK7h5uSq8RP1ZloTZX",
  "7 36 ibzOdNvYkliopDNTBhXJdJCExXQy7mhK+DxtSq8RP1ah2DRX",
  "7 36 8OHOdFROk1gjqzNTYuDIdPbixHRL3GhK9mJsSq8RP1Yj2jRX",
  "7 35 zqHKdEgSjVjJbS5T04nIdAL8xnTg02dKHE9pSq8RP1aBIjJX",
  "7 35 ma7KdHkwjVhLYy5TybHIdM6qxnT+x2dK1CRpSq8RP1YDIzJX",
  "7 13 fCfPdLHAkVjSczNTodvJdHGawnTUZGlKTl9tSq8RP1Zm4DRX",
  "7 13 YdLOdFedkliJVDRTRMjGdEaKx3RU8mhKAfNtSq8RP1bO3jRX",
  "7 12 ozvQdEIGkVjHdS9Tv1zDdMvIv3RlVH1KWBJmSq8RP1Z87B9X",
  "7 12 vhzLdGY/mFjzTi5TII7IdGPeynTEqmhKFBltSir0iHVOXTJX",
  "7 2 OhbqdEXhk1hMQShT2H7DdLe3uHQCFbBKUBNYSibVTVb8uUlX",
  "7 2 MlzmdDmzkFgqGyZTtrjEdJNMvHQgu61KqhpYSicjP1aEvElX",
  "7 16 2TPZdKAklVh3sEFTvkXKdCXNv3TfB2xKYjpzSq8RP1ba1jtX",
  "7 16 OFPcdA46l1h1vERTR7fJdKwBvHSvHG1K8/94Svi8TVYv5DtX",
  "7 8 UMrNdGN5kFj4nTJT73/JdAK5xXQNx2hKOB5rSoZJNlZ/2DRX",
  "7 8 kmjNdDPYjlgckTBTTuDIdA+Jx3Q/q2hKQBlqSoZJNlZS0jRX",
  "7 11 sq7OdB1wlVgNMzFTEVjKdHISx3RqUWhK6RxuSq8RP1ZYyjRX",
  "7 15 WEPMdOmgf1jHTTBTI+nGdIJIwXSpHmhK/M5mSkQAP1Y22jBX",
  "7 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAq7WhKZvpsSq8RP1Yse2pK",
  "7 1 AAAAAAAAAAAAAAAAAAAAAAAAAACfnGlK6f5qSq8RP1bJempK",
  "7 27 swDPdHtckljqtDNT7EDJdKqQxHR60GdK7R1vSq8RP1Zr3TRX",
  "7 32 AAAAAAAAAAAAAAAAAAAAAAAAAACykmtKCuNmSgAAAAAAAAAA",
  "7 32 AAAAAAAAAAAAAAAAAAAAAAAAAABIT2pK8y9pSgAAAAAAAAAA",
  "7 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAzMm1KfAFpSgAAAAAAAAAA",
  "7 23 wwTPdBI7klg9hTNT3XzJdFeXxHR/cGhKynFtSq8RP1bg3TRX",
  "7 24 ZxfPdJXvkVju+jNTJmbJdAvpw3TzM2lKL3ttSq8RP1aP2zRX",
  "7 26 ZxfPdOMRklgiKTRTJmbJdAvpw3TzM2lKL3ttSq8RP1aF3jRX",
  "7 21 bubLdJtHjVjCLzBTZKzIdESjxXQPdGhKJoxqSl5uOVaF3jRX",
  "7 21 Zw/NdAh7jViu+zFTQW7JdCWJxnTLO2lKaWxrSitbPFaF3jRX",
  "7 34 1fvVdPqLmlglnD1TWOXHdDlUvXSxPmVKmstzSq8RP1aLLTVX",
  "7 17 e8LOdAAAAAAAAAAAb8DLdI9g0XTKnWlKXblnSgAAAADu1zRX",
  "7 17 JyHNdAAAAAAAAAAABSfOdOVp1XROuHBKdMJpSgAAAAANdTRX",
  "7 6 Y5rOdI0SG29p8JxtSA/MdHlY03Rz+WpKlDZnStfRGWcqxTRX",
  "7 5 eJLUdJQO6WodtQNUfC3MdIa3xnRDTWdK9/tqSoWTLVb/CDxx",
  "7 22 GI/NdPMFhFjmzC1TBqrKdLzMv3RyuWxKfb5rSjsJP1Z1uDRX",
  "7 22 tTvQdG75gVh7tSpTSTzLdLTVuXRcam5KNaZsSpS6QlZ1uDRX",
  "7 23 m/XOdGaVklji4DJTW7vJdPbMxHTa7WhKkNttSq8RP1bK1zRX",
  "7 37 yK4MdVT9p1e9o588TkwIdRwQA3U4P2lKCOJtSs+0KHGYz99P",
  "9 14 AAAAAAAAAAAAAAAAAAAAAAAAAAAKdWhKrB9vSgAAAAAAAAAA",
  "9 0 AAAAAAAAAAAAAAAAAAAAAAAAAADnq2hKTGJuSgAAAAAAAAAA",
  "9 10 AAAAAAAAAAAAAAAAAAAAAAAAAADwO2hKpe1vSgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAbkGhKbL5uSgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAWumhKwDduSgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAADpnWhKXo9uSgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAAB7l2hKAKVuSgAAAAAAAAAA",
  "9 25 AAAAAAAAAAAAAAAAAAAAAAAAAAB7l2hKAKVuSgAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAABRvJA+KDXBRgAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAABqwpA+5PDARgAAAAAAAAAA",
  "9 19 AAAAAAAAAAAAAAAAAAAAAAAAAAChLGhK3qptSgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAABRwWhKWYZuSgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAAD602hKeqxuSgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAAD9nmdKyJRpSgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAADzpWdKNqNpSgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAABaz2hKgDVuSgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAAAjf2hK5ehuSgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAADe6GZKpwhwSgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAADTkWxKv1FrSgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAADdN2xKoJ1FSgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAABeWWxKHDtGSgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAAD5BGtK1UF4SgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAACgO2tK8Mp6SgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAAANeGhK9IFtSgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAAB3X2hKr8NsSgAAAAAAAAAA",
  "9 11 AAAAAAAAAAAAAAAAAAAAAAAAAADn+2hKoZltSgAAAAAAAAAA",
  "9 15 AAAAAAAAAAAAAAAAAAAAAAAAAADRKWdKXFhnSgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAABbzWlKV6ZsSgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAADNsWlKxFpsSgAAAAAAAAAA",
  "9 27 AAAAAAAAAAAAAAAAAAAAAAAAAABo5WhKSlZvSgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAADJhWtKUlJpSgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAACycGtKfj1pSgAAAAAAAAAA",
  "9 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAcSW1K4EFqSgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAar2hKijFuSgAAAAAAAAAA",
  "9 24 AAAAAAAAAAAAAAAAAAAAAAAAAAB7l2hKAKVuSgAAAAAAAAAA",
  "9 26 AAAAAAAAAAAAAAAAAAAAAAAAAAB7l2hKAKVuSgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAP5WdKbtBrSgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAlKWlKniJtSgAAAAAAAAAA",
  "9 34 AAAAAAAAAAAAAAAAAAAAAAAAAADD72VKGFJ0SgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAACQ9GpKgr9mSgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAADXvm9K5atnSgAAAAAAAAAA",
  "9 6 AAAAAAAAAAAAAAAAAAAAAAAAAACZimtKVh1mSgAAAAAAAAAA",
  "9 5 AAAAAAAAAAAAAAAAAAAAAAAAAACAXmdK6QptSgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAADLX2lKyIZrSgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAABnymhK7HRsSgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAQuGhKc0VuSgAAAAAAAAAA",
  "9 37 AAAAAAAAAAAAAAAAAAAAAAAAAABGw2hKicluSgAAAAAAAAAA",
  "9 14 AAAAAAAAAAAAAAAAAAAAAAAAAADUSmlKi9NuSgAAAAAAAAAA",
  "9 0 AAAAAAAAAAAAAAAAAAAAAAAAAAAa/2hKP1RuSgAAAAAAAAAA",
  "9 10 AAAAAAAAAAAAAAAAAAAAAAAAAAC9YmlKWmVvSgAAAAAAAAAA",
  "9 4 AAAAAAAAAAAAAAAAAAAAAAAAAABOK2lKwJRuSgAAAAAAAAAA",
  "9 3 AAAAAAAAAAAAAAAAAAAAAAAAAACuFmlK9HRuSgAAAAAAAAAA",
  "9 25 AAAAAAAAAAAAAAAAAAAAAAAAAACjIGlKzYNuSgAAAAAAAAAA",
  "9 18 AAAAAAAAAAAAAAAAAAAAAAAAAADzSAdnAzrtYAAAAAAAAAAA",
  "9 19 AAAAAAAAAAAAAAAAAAAAAAAAAADUIWhK7h5uSgAAAAAAAAAA",
  "9 36 AAAAAAAAAAAAAAAAAAAAAAAAAAC6IGlKhvduSgAAAAAAAAAA",
  "9 35 AAAAAAAAAAAAAAAAAAAAAAAAAAAM5mdKXM1pSgAAAAAAAAAA",
  "9 13 AAAAAAAAAAAAAAAAAAAAAAAAAADeeWlKYoxuSgAAAAAAAAAA",
  "9 12 AAAAAAAAAAAAAAAAAAAAAAAAAAAzTF9KOHNqSgAAAAAAAAAA",
  "9 2 AAAAAAAAAAAAAAAAAAAAAAAAAABjynNKz3RcSgAAAAAAAAAA",
  "9 16 AAAAAAAAAAAAAAAAAAAAAAAAAAB/TmtKlGF1SgAAAAAAAAAA",
  "9 8 AAAAAAAAAAAAAAAAAAAAAAAAAABOhmhKoIprSgAAAAAAAAAA",
  "9 11 AAAAAAAAAAAAAAAAAAAAAAAAAADWWmhK0pptSgAAAAAAAAAA",
  "9 15 AAAAAAAAAAAAAAAAAAAAAAAAAABL9GhK/ftpSgAAAAAAAAAA",
  "9 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAdcmlKIAVuSgAAAAAAAAAA",
  "9 27 AAAAAAAAAAAAAAAAAAAAAAAAAAA6+2hKvYJwSgAAAAAAAAAA",
  "9 32 AAAAAAAAAAAAAAAAAAAAAAAAAACo2GtKTq5oSgAAAAAAAAAA",
  "9 30 AAAAAAAAAAAAAAAAAAAAAAAAAACurGtKY8hqSgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAABvA2lK42FuSgAAAAAAAAAA",
  "9 24 AAAAAAAAAAAAAAAAAAAAAAAAAACjIGlKzYNuSgAAAAAAAAAA",
  "9 26 AAAAAAAAAAAAAAAAAAAAAAAAAACjIGlKzYNuSgAAAAAAAAAA",
  "9 21 AAAAAAAAAAAAAAAAAAAAAAAAAAC4amhK9K1rSgAAAAAAAAAA",
  "9 34 AAAAAAAAAAAAAAAAAAAAAAAAAABOLWZK1a10SgAAAAAAAAAA",
  "9 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAWr2tKcrVnSgAAAAAAAAAA",
  "9 6 AAAAAAAAAAAAAAAAAAAAAAAAAAA29mtKSwlnSgAAAAAAAAAA",
  "9 5 AAAAAAAAAAAAAAAAAAAAAAAAAAAdPWdKxsFsSgAAAAAAAAAA",
  "9 22 AAAAAAAAAAAAAAAAAAAAAAAAAACPuGtK2n9tSgAAAAAAAAAA",
  "9 23 AAAAAAAAAAAAAAAAAAAAAAAAAADJ5WhKnztuSgAAAAAAAAAA",
  "9 37 AAAAAAAAAAAAAAAAAAAAAAAAAAD9MGlKmexuSgAAAAAAAAAA",
  "29 14 AAAAAAAAAAAAAAAAAAAAAAAAAAAIMWhKngxuSgAAAAAAAAAA",
  "29 0 AAAAAAAAAAAAAAAAAAAAAAAAAAAUlWhKxe1tSgAAAAAAAAAA",
  "29 10 AAAAAAAAAAAAAAAAAAAAAAAAAAB+x2dK4HFuSgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAACYYmhKxu9tSgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAACqrmhKVfptSgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAAC5e2hKl+ptSgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAAAIcGhKDOxtSgAAAAAAAAAA",
  "29 25 AAAAAAAAAAAAAAAAAAAAAAAAAAAIcGhKDOxtSgAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAAB+nMBGAzrtYAAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAADPt8BGAzrtYAAAAAAAAAAA",
  "29 19 AAAAAAAAAAAAAAAAAAAAAAAAAAB4yGhKCSltSgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAAAY3WhKj/ZtSgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAAB512hKQktuSgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAABWmGdKuzlpSgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAACSl2dKkmZpSgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAAA/o2hKuVttSgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAADHCGhKot9uSgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAADiBGlK5vBeSgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAAADz21K63duSgAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAABHn21K1CU5SgAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAAClBW1KHVc8SgAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAADvd2pK8oZ1SgAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAAC2bmpKL6x6SgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAADTdmhK9fhrSgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAACuRmhKBq9qSgAAAAAAAAAA",
  "29 11 AAAAAAAAAAAAAAAAAAAAAAAAAACII2lKxH5uSgAAAAAAAAAA",
  "29 15 AAAAAAAAAAAAAAAAAAAAAAAAAACSBGZK61lmSgAAAAAAAAAA",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAACs42lKSBdrSgAAAAAPoRZT",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAADCq2lK/61rSgAAAAAPoRZT",
  "29 27 AAAAAAAAAAAAAAAAAAAAAAAAAABV+GhK4AFuSgAAAAAAAAAA",
  "29 32 yOA/TAAAAAAAAAAA1Rc8TLUUMkxBtGtKws5nSgAAAAAPoRZT",
  "29 32 1aw/TAAAAAAAAAAAIr47TAKWNkw3d2tKsBNmSgAAAAAPoRZT",
  "29 30 hreQXAAAAAAAAAAAh9SQXJMWiFwkWG1KTZRnSgAAAAAdjxln",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAABipmhK9A9tSgAAAAAAAAAA",
  "29 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAIcGhKDOxtSgAAAAAAAAAA",
  "29 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAIcGhKDOxtSgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAdvmdKfzFrSgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAABKBmlK075rSgAAAAAAAAAA",
  "29 34 AAAAAAAAAAAAAAAAAAAAAAAAAAA79mVKmv5ySgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAvV25KEg5jSgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAAC6XHBK/KNoSgAAAAAAAAAA",
  "29 6 AAAAAAAAAAAAAAAAAAAAAAAAAADXk2tKxnJjSgAAAAAAAAAA",
  "29 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD0dWdKarJsSgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAABmb2pKXDFuSgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAABpiGpK8YxxSgAAAAAAAAAA",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAADnqmhKPg1uSgAAAAAAAAAA",
  "29 37 AAAAAAAAAAAAAAAAAAAAAAAAAACjrmhKZu5tSgAAAAAAAAAA",
  "29 14 AAAAAAAAAAAAAAAAAAAAAAAAAABDLGlKViFxSgAAAAAAAAAA",
  "29 0 AAAAAAAAAAAAAAAAAAAAAAAAAAC66WhKuUxvSgAAAAAAAAAA",
  "29 10 AAAAAAAAAAAAAAAAAAAAAAAAAADXcmlKhkZySgAAAAAAAAAA",
  "29 4 AAAAAAAAAAAAAAAAAAAAAAAAAAAYC2lKt1JwSgAAAAAAAAAA",
  "29 3 AAAAAAAAAAAAAAAAAAAAAAAAAABq+mhKz9ZvSgAAAAAAAAAA",
  "29 25 AAAAAAAAAAAAAAAAAAAAAAAAAAApAmlKExJwSgAAAAAAAAAA",
  "29 18 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gUyhRYwAAAAAAAAAA",
  "29 19 AAAAAAAAAAAAAAAAAAAAAAAAAAAap2lKRaZtSgAAAAAAAAAA",
  "29 36 AAAAAAAAAAAAAAAAAAAAAAAAAACXAWlK4XdwSgAAAAAAAAAA",
  "29 35 AAAAAAAAAAAAAAAAAAAAAAAAAABV2WdKukNqSgAAAAAAAAAA",
  "29 13 AAAAAAAAAAAAAAAAAAAAAAAAAABSCmlKB0RwSgAAAAAAAAAA",
  "29 12 AAAAAAAAAAAAAAAAAAAAAAAAAABqPGVK5hlrSgAAAAAAAAAA",
  "29 2 AAAAAAAAAAAAAAAAAAAAAAAAAAD5x09KV7d4SgAAAAAAAAAA",
  "29 16 AAAAAAAAAAAAAAAAAAAAAAAAAADnVWtKJrt6SgAAAAAAAAAA",
  "29 8 AAAAAAAAAAAAAAAAAAAAAAAAAADhoWhKHeNtSgAAAAAAAAAA",
  "29 11 AAAAAAAAAAAAAAAAAAAAAAAAAAAEkGhKIZFrSgAAAAAAAAAA",
  "29 15 AAAAAAAAAAAAAAAAAAAAAAAAAAA1TGhKI+JySgAAAAAAAAAA",
  "29 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAR/mlKsA5uSgAAAAAPoRZT",
  "29 27 AAAAAAAAAAAAAAAAAAAAAAAAAAAShWlKJsdvSgAAAAAAAAAA",
  "29 32 8nA/TAAAAAAAAAAAXFo7TFDqOUw10mtKF0tqSgAAAAAPoRZT",
  "29 30 L8+QXAAAAAAAAAAADbaQXBk6ilw8C21KHuNqSgAAAAAdjxln",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAACEHmlKTbNvSgAAAAAAAAAA",
  "29 24 AAAAAAAAAAAAAAAAAAAAAAAAAAApAmlKExJwSgAAAAAAAAAA",
  "29 26 AAAAAAAAAAAAAAAAAAAAAAAAAAApAmlKExJwSgAAAAAAAAAA",
  "29 21 AAAAAAAAAAAAAAAAAAAAAAAAAACzVGhKiANtSgAAAAAAAAAA",
  "29 34 AAAAAAAAAAAAAAAAAAAAAAAAAABgYmZKMtt1SgAAAAAAAAAA",
  "29 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAUI2xKQKFmSgAAAAAAAAAA",
  "29 6 AAAAAAAAAAAAAAAAAAAAAAAAAACpL2xK6bpoSgAAAAAAAAAA",
  "29 5 AAAAAAAAAAAAAAAAAAAAAAAAAADhh2dK+fhtSgAAAAAAAAAA",
  "29 22 AAAAAAAAAAAAAAAAAAAAAAAAAADK/WpKiitwSgAAAAAAAAAA",
  "29 23 AAAAAAAAAAAAAAAAAAAAAAAAAAD322hKjbhuSgAAAAAAAAAA",
  "29 37 AAAAAAAAAAAAAAAAAAAAAAAAAAC8P2lK3IVwSgAAAAAAAAAA",
  "20 14 6EDPdAQOlFhrtyxTTtHJdH/iwnRX32hKORRxSq8RP1bwqDRX",
  "20 0 swjPdKt3lFinrzFTR+jJdOv8xHTDy2hKARxvSq8RP1bwqDRX",
  "20 10 kSXPdJBWk1jJQypTHV7JdB99wXR6/GhK2pJySq8RP1bwqDRX",
  "20 4 FCTPdL1flFhVkTBTZ+XJdOqHxHR702hK2iRwSq8RP1ZKgjRX",
  "20 4 2vfOdGw4lFh6MzJT5ejJdDIDxXSbyWhK/5RuSq8RP1YVvjRX",
  "20 3 FCTPdEJ6lFj/ai9TZ+XJdOqHxHQMz2hKSaJvSq8RP1YVvjRX",
  "20 3 yirPdDxwlFgi6C5TxuPJdD5HxHT30GhKht9vSq8RP1a8ujRX",
  "20 25 yirPdBRXlFg3xy9TxuPJdD5HxHT30GhKht9vSq8RP1a8ujRX",
  "20 18 mx/PdC/m0mWRhLdshcXJdCm9xHTJlMBGAzrtYK8RP1ZiCxJj",
  "20 18 HQTPdC/m0mWRhLds1NfJdNvxxHSMs8BGAzrtYK8RP1ZiCxJj",
  "20 19 B+XOdF+ik1hCgS9T+zfKdOCKxHSwjmlKpCFwSq8RP1ZgGTRX",
  "20 36 zJjOdPt2k1jAYTBTFcHLdCg8xnTrvWlKjxpwSq8RP1bjwDRX",
  "20 36 HhHPdEywklhtKjBTfgPKdJGcx3RFOmlKS35vSq8RP1ZRtTRX",
  "20 35 4ZvKdAUQkFgpwi1TY1vJdKoSyHQD02dK3CxqSq8RP1ZsETJX",
  "20 35 XsLKdFqQjljYvi1Tw6rIdH3TxnRssGdKNPtpSq8RP1ZEDTJX",
  "20 13 l5TPdOqZlVjNty5TvbXHdFb2wXS7YmhK92ZvSq8RP1ayvzRX",
  "20 13 TaDOdFKUkVjWrTFTwhjMdO3dyXRm12lKSh1wSq8RP1aUnTRX",
  "20 12 c8bPdAaGnVhnwkhTAkXIdC3xw3TIM21KrJZnSq8RP1Z87B9X",
  "20 12 zCrNdIv5k1glIjdTjGzMdJdgx3TKd2lKUeJnSir0iHUqcThX",
  "20 2 YKvpdBuNiFjt4ChTEvPIdMmEt3TsymlKTg6HSvKwT1YqNkBX",
  "20 2 BO3kdC4yeliKnihT9tbFdHhcxnSbLWhKNDB9StJwOlaJxj9X",
  "20 16 frDYdIA/l1hsrzZT0v7JdIcUwnRoQ2pKEoN4Sq8RP1b4ljpX",
  "20 16 tTPddCRXqlhV6zxTCd/NdEv2rHSSdmxKFyGASmZYV1aBdztX",
  "20 8 8mHNdIhJjVhsuC5T+lHIdIi2x3RQ5GdKvM1sSg7IM1bGSTRX",
  "20 8 Xc/LdMuUilhQKC5TjOjIdKVkyHSy32dKsdVrSg7IM1bKOTRX",
  "20 11 TYnOdNMhklgtXzRTQu/JdC1dyHTMx2hKzGpsSq8RP1aCBDVX",
  "20 15 YWXNdE1SkVjSWChTWrnLdFveunSdIWpKo8RtSlfmRFbjQzBX",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAABE32lKpRBtSq8RP1a7fWpK",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAACnd2lKK01tSq8RP1Z5fmpK",
  "20 27 evHOdCTkk1iI5y9TP9LLdETrxXRkmWlKZLlvSq8RP1bbpjRX",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAABf72tKpwdrSgAAAAAAAAAA",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAADO2mtKeYxqSgAAAAAAAAAA",
  "20 30 AAAAAAAAAAAAAAAAAAAAAAAAAACUY21KUxdrSgAAAAAAAAAA",
  "20 23 gibPdEe+k1gmfTBTPQzKdJKZxHRYU2lKeBxvSq8RP1ZrrzRX",
  "20 24 FCTPdMl9lFgi6C5TZ+XJdOqHxHT30GhKht9vSq8RP1YutTRX",
  "20 26 FCTPdBx+lFiZHS5TZ+XJdOqHxHT30GhKht9vSq8RP1bwqDRX",
  "20 21 COXLdCu9j1jx5SxTsyzJdIKdxXT2JWhKO/5sSl5uOVbwqDRX",
  "20 21 RCzNdATSj1hiFitTmWvKdMr5xXSO72lKI7puSitbPFbwqDRX",
  "20 34 VCjWdAJVmlhKuzpT23rIdM0AvXRhy2ZK3A91Sq8RP1a9AjVX",
  "20 17 9zrPdEKVDW+FOp5t5y/NdDIG1XQrJmxKltFmStfRGWfpmjRX",
  "20 17 zh3NdPMmHG8Y055t8iDNdKTU03QWgnJK+R5oSqJWFWckcjRX",
  "20 6 9zrPdERLDG81yZ1t5y/NdDIG1XQrJmxKltFmStfRGWfpmjRX",
  "20 5 csbVdP6l4GqpuwNU8u3MdN8rxHSNOmdKdeRtSoWTLVbmejtx",
  "20 22 lD3OdGTFkVg4IC9TZYbMdBtztnTGb2hKxetuSsbsQVZbbTRX",
  "20 22 pRzRdEzNk1iuaTJTuNrMdAvGrnRIG2dKl1hxStJCRlZbbTRX",
  "20 23 b/jOdKM4lFioIDJTqOjJdHkMxXRMyGhKoK9uSq8RP1ZpxjRX",
  "20 37 /L0MdQ0dq1dRhKE8BU0HdbHVAnWs62lKEpJvSs+0KHFI1t9P",
  "20 14 VyXPdMkjklgPDi5TZRvNdP1/xHQs82hK88pzSq8RP1bE1DRX",
  "20 0 7PvOdJYxk1icCTJTkhHLdGjLxHTd0mhKfktxSq8RP1bE1DRX",
  "20 10 OR7PdD/wkVjU7itTSoHMdI6txHRLJ2lKxgJ1Sq8RP1bE1DRX",
  "20 4 dg7PdJ+CklhuQTFTckXMdJuRxHQa4WhKC/BySq8RP1Yc1TRX",
  "20 3 dg7PdOTSklgTYjBTckXMdJuRxHR/2WhK00dySq8RP1aX1DRX",
  "20 25 QRPPdJhyklgOqjBTW4nMdOKHxHTo3GhKuZ1ySq8RP1ae1DRX",
  "20 18 IBfPdC/m0mU9AVJoVCdoSw7KxHQDOu1gAzrtYK8RP1ZiCxJj",
  "20 19 B+XOdHaakljX6C9TcFvLdEwWxnSn52hKrapzSq8RP1ZqbzVX",
  "20 36 97fOdGankljDgzFTHMbNdJokxnRq6WhKqhpzSq8RP1aL1DRX",
  "20 35 Y53KdF0Tjlho3y1TLEnKdBIMx3QjwGdKsK9rSq8RP1bqHjJX",
  "20 13 zz/PdHurkliOdy9T9M7KdOxew3RyJmlKuPpySq8RP1bU1DRX",
  "20 12 O/XOdHJmilgFOilT+OeudH0GxHQROGJKDtadSq8RP1aA7TVX",
  "20 2 rnXudNlirFizLz1T6Km0dPXTunTr+5ZKgP6sSiHVTVa0YBNX",
  "20 16 j9TYdAzgk1hT/DhTzbjLdBiywHTh6WpKQ752Sq8RP1bkzTtX",
  "20 8 OMXNdL64i1iqaC9TMonIdK4WxnS4nWhKL1FqSkdINlY41DRX",
  "20 11 hKzOdOrPk1gwnzNTppXJdPpyxnQiv2hKOIxpSq8RP1YS1DRX",
  "20 15 v7vLdL0mi1j1zStTSMfNdCUBw3T8zGdKOmt3SuACP1aevTBX",
  "20 1 AAAAAAAAAAAAAAAAAAAAAAAAAACAsWlKa8NtSq8RP1Yfd2pK",
  "20 27 AfHOdPiokli3BDFTZOHOdHdpxXSvIWlK7oJxSq8RP1bC1DRX",
  "20 32 AAAAAAAAAAAAAAAAAAAAAAAAAADqhmtKbkhuSgAAAAAAAAAA",
  "20 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAPXGxKq4VtSgAAAAAAAAAA",
  "20 23 rSDPdJIUkliOFDFT+rXLdMSrxHQlEmlKja9wSq8RP1a/1DRX",
  "20 24 dg7PdEDwkliz+C9TckXMdJuRxHTo3GhKuZ1ySq8RP1aq1DRX",
  "20 26 dg7PdJQGk1gwTi9TckXMdJuRxHTo3GhKuZ1ySq8RP1bE1DRX",
  "20 21 ptbLdOmajlhheC1Tz+vKdLZhxnTcN2hKSNtuSl5uOVbE1DRX",
  "20 34 SSrWdPa0mFiMRDtTB7vJdMEdvXSqYGZKKct1Sq8RP1a6JDVX",
  "20 17 8vTOdLblDG92fp5tQ43NdAAj1XRDGW1KpCdnStfRGWcIrzRX",
  "20 6 ZR/PdDmkDm/SDJ5tCojOdFs703R98mtKlSBnStfRGWdmvDRX",
  "20 5 UJTVdCW04mqgCgRUBAbNdPhJxnSgGmdKbhhwSoWTLVZvFDxx",
  "20 22 GMzMdHSmj1gURTBThCLPdGhbw3R6EGpKKvdySn8KP1ahrDRX",
  "20 23 A/LOdJhok1hFSzJTOtLKdF0GxXQo0GhK28xvSq8RP1aJ1DRX",
  "20 37 0pkMddC4r1fJ+KA88/YHdbZcBHV3KmlKdFdxSs+0KHEUx99P",
  "14 3 CkfPdKN7kFhcHjRTOYrNdL8YwnSun2hKjmZySq8RP1bczTRX",
  "14 25 CkfPdKN7kFhcHjRTOYrNdL8YwnSun2hKjmZySq8RP1bczTRX",
  "14 36 SpLOdEpJklj0vjRTwBjJdFVbxHQPH2hK4pZySq8RP1bMzDRX",
  "14 36 muDOdGwOk1j5gjVTJjTIdG6FxHQs2WhKBgtzSq8RP1ZDzTRX",
  "14 35 saXKdId2jFg9Zi5Tn8PKdKl0xnQ2bWdK5sNqSq8RP1YXHDJX",
  "14 35 zL/KdOKhjFg9nC5TncnJdGLwxXRftmdKMBVrSq8RP1ZAHDJX",
  "14 13 6mHPdFeFkFiQ5zVT3trIdG15wHQo5WhKRuJySq8RP1Y8zTRX",
  "14 13 gsDOdGgbklisfjNT+m/QdCwixHQ0aGhKsQ1xSq8RP1ZExzRX",
  "14 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "14 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "14 2 ovrhdGGrklhppQhT+qT9dPIstnR8N0dKoJV1SvrfUFbqiyBX",
  "14 2 u8bbdOrojVgJSBZTia7udINkw3SwEUpKHeFuSol6OVYufSBX",
  "14 16 gv7YdFeTklgMuTtTFyDPdKImvnRuSWtKwPl3Sq8RP1airjtX",
  "14 16 UjzfdLD5lVhxn0hT3VPZdGmUrXSgtGpK7waISuWZWlYxujtX",
  "14 8 //DMdMYij1i+mjBTEP/JdLbgxnTB52hKHCxsSnE2M1buyDRX",
  "14 8 WD3MdN7PjFiOfi5T3I7JdLMvyHSeAWhKlilqSnE2M1bXwTRX",
  "14 11 tnXOdM4lllgiNTBTKpXHdPsDzHQtMmlK8vFoSq8RP1b22jRX",
  "14 15 Q8/PdMS1e1i7STNTDaHRdIKUtXTlzWRKZ0ZzStCFRlYxoDBX",
  "14 1 AAAAAAAAAAAAAAAAAAAAAAAAAABR0WpKh0ZtSq8RP1YlfWpK",
  "14 1 AAAAAAAAAAAAAAAAAAAAAAAAAABoAGpKT69wSq8RP1bofGpK",
  "14 27 kR3PdKSWkVhO9jNTqFrMdPbtw3RLPmpKr/5vSq8RP1bezzRX",
  "14 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAayWpKM/RsSgAAAAAAAAAA",
  "14 32 AAAAAAAAAAAAAAAAAAAAAAAAAABchG1KIY5oSgAAAAAAAAAA",
  "14 30 AAAAAAAAAAAAAAAAAAAAAAAAAAD1sW5KfBptSgAAAAAAAAAA",
  "14 23 niTPdN92kVh+hzRTNIHMdMtew3SeuGhKJMpwSq8RP1YIzjRX",
  "14 24 CkfPdKN7kFhcHjRTOYrNdL8YwnSun2hKjmZySq8RP1bczTRX",
  "14 26 CkfPdKN7kFhcHjRTOYrNdL8YwnSun2hKjmZySq8RP1bczTRX",
  "14 21 CkfPdKN7kFhcHjRTOYrNdL8YwnSun2hKjmZySq8RP1bczTRX",
  "14 34 1RPWdCQUmlgEyD5TAEPKdDlbvHSy/WVKBSV2Sq8RP1YcHjVX",
  "14 17 Nh7PdAAAAAAAAAAAn8rNdAjl0HQ9PWdKa8NnSgAAAAAhzjRX",
  "14 17 JgzNdAAAAAAAAAAAQnjLdPBk1HRTnXBKnrJnSgAAAADDfDRX",
  "14 6 PNTOdCUQHm+TeJ5t4anNdF6803Q/hGtKJt5mStfRGWfdtTRX",
  "14 5 YerUdIcR62qXYwVU14zMdJCSxXTt12dK4/lxSoWTLVa1DDxx",
  "14 22 aUfQdKCGgVg5gi1TKu/QdHLktXTfxmhKA2VvSpS6QlalpTRX",
  "14 23 AQXPdAIRklj6/DJTskPLdCZJxHSpvGhKNJlvSq8RP1Y70jRX",
  "14 37 0ugMdc3QqFcI1Js8EjkLdSv8AHVYIGhKJg1zSs+0KHEez99P",
  "0 3 3v7OdMqpklgYKTNTdt/KdFfhw3R5uGhKHWVvSq8RP1bI0jRX",
  "0 3 SgfPdFBakljxTTNThjTLdI6Kw3QLtGhKfc9vSq8RP1Y80jRX",
  "0 25 SgfPdNnHkVjbETNThjTLdI6Kw3QLtGhKfc9vSq8RP1Y80jRX",
  "0 36 KNDOdBgyk1ilLzNTvqnJdL8MxXQSkWhK/ihwSq8RP1bMzDRX",
  "0 36 2+POdMl0k1i4UTNTmjzJdB/9xHRI0WhK2C1wSq8RP1ZDzTRX",
  "0 35 w57KdPiLjViZOy5T0knJdOXHxnSjl2dKAQVqSq8RP1YXHDJX",
  "0 35 dqXKdBeijVi1RC5T6xnJdKrFxnT8rmdKdApqSq8RP1ZAHDJX",
  "0 13 8AXPdNqbklgoLTNTG0nJdEppw3SixmhKz9RvSq8RP1Y8zTRX",
  "0 13 CtzOdG4Pk1iT7zJTF9HLdBzxxHR5l2hKSGBvSq8RP1ZExzRX",
  "0 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "0 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "0 2 mDT1dHicklg3rtJSvusEdTqNunStQDhKlXt2SoUFUFbqiyBX",
  "0 2 wUnzdPCykFhzm9dS70YBdQxdvXSuuDlKMRxzSn+xRlYufSBX",
  "0 16 O3HZdDeWl1gvskBTlPTMdJ+Gv3RmSmtKNG95Sq8RP1airjtX",
  "0 16 cezadMLGmFjS9kJTptHOdGrHvHTX/mpKv81+Sjj8RlYxujtX",
  "0 8 N1fOdKiwkVhnQzJT1gbKdISHxXRV0WhKaJZtSmQ5OVbuyDRX",
  "0 8 9RvOdMSNkFhLpjFTzBvKdEFcxnRJdWhKrblsSmQ5OVbXwTRX",
  "0 11 WsrOdInMlFgNUDJT0xXJdLjrxnRP5GhKmTVsSq8RP1b22jRX",
  "0 15 MFbKdBHaglj38C1TDTjLdGAPwXTNUGZKqlRsSkJiOVYxoDBX",
  "0 1 AAAAAAAAAAAAAAAAAAAAAAAAAADYB2pKWuFsSq8RP1YlfWpK",
  "0 1 AAAAAAAAAAAAAAAAAAAAAAAAAABev2lKJxduSq8RP1bofGpK",
  "0 27 cvTOdHrpklgtCzNT3nTKdIudxHRdRWlKGPluSq8RP1bezzRX",
  "0 32 AAAAAAAAAAAAAAAAAAAAAAAAAABDMmtK05ZqSgAAAAAAAAAA",
  "0 32 AAAAAAAAAAAAAAAAAAAAAAAAAABYFWxKmiBpSgAAAAAAAAAA",
  "0 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAOs21KKjtqSgAAAAAAAAAA",
  "0 23 EPbOdNzOkliqDTNTspXKdENlxHQSvmhKcjhvSq8RP1YIzjRX",
  "0 24 3v7OdP/akljxTTNTdt/KdFfhw3QLtGhKfc9vSq8RP1Yk0TRX",
  "0 26 3v7OdET8klhXkDNTdt/KdFfhw3QLtGhKfc9vSq8RP1bczTRX",
  "0 21 fCnKdO5gi1h8Qi5Tj8XJdPu3xnTDmmdK5wZrSrG1NVbczTRX",
  "0 21 Su7LdOC2i1igJzFTNtnMdARox3TVq2lK3TVuSsSWOlbczTRX",
  "0 34 CvLVdF3ZmlhLMz1TO8rIdMQMvXRc+GVK6j91Sq8RP1YcHjVX",
  "0 17 xo3OdAAAAAAAAAAAcMHMdIMS0nRM7mlKE+hmSgAAAAAhzjRX",
  "0 17 jA7NdAAAAAAAAAAAcorMdPfl1HS76W9KVIlnSgAAAADDfDRX",
  "0 6 KnrOdFaFGG9OZZ1tb8fMdJvz0nSjgmtKbaxmStfRGWfdtTRX",
  "0 5 SF3UdOBv52qIBARUZVjMdKB+xnRkcWdKAn1uSoWTLVa1DDxx",
  "0 22 3BXMdOI2hlgZFS5TjoPMdEyIwnSStGlKyu1sSmNVPFalpTRX",
  "0 22 niXQdNpLgliA7StTZHbPdP2VtnSJwWhK6X9uSpS6QlalpTRX",
  "0 23 me3OdJYAk1gEvjJTSz7KdO7HxHTYwWhK6qVuSq8RP1Y70jRX",
  "0 37 mY0MdSFup1c1g588GZwIdVIJBHX+sWhKchdwSs+0KHEez99P",
  "10 3 K5rPdAkYj1g+iDRTvaTPdGZywXSyqmhKrUt0Sq8RP1ZJxzRX",
  "10 3 YoXPdGpej1jeeTRT3zDPdHCPwXTGo2hK/vFzSq8RP1YMyTRX",
  "10 25 YoXPdMPFj1j0kDRT3zDPdHCPwXTGo2hK/vFzSq8RP1YMyTRX",
  "10 36 dEPOdIOrkVhjYDVTwr/IdDYiw3SppmdKJDxzSq8RP1bMzDRX",
  "10 36 4NzOdPq9kli/XzZTaC7IdNIqxHSN0mhKsUh0Sq8RP1ZDzTRX",
  "10 35 jKzKdDGzi1i6ai5TPnrMdM59x3RbQWdKyPBqSq8RP1YXHDJX",
  "10 35 id7KdCYIjFghyy5TsZnKdNONxXTXwmdKhdRrSq8RP1ZAHDJX",
  "10 13 psrPdD0ej1gaCDdT+fLKdMpZv3QHKGlKxp90Sq8RP1Y8zTRX",
  "10 13 k5rOdHyGkViZWTNTJhzTdDoYw3Rwa2hKLSVySq8RP1ZExzRX",
  "10 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "10 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "10 2 8w7ddLeZkFhDfhdTnN0GdezzpnQnI01KuOd2Ssy7XVbqiyBX",
  "10 2 zB3TdKjnilhDISVTFPbjdA3PxXQ2mlFKOYxtSlO9NVYufSBX",
  "10 16 gHfYdLA9kFi78zhT5lDRdGp+vnTSQWtKyOd2Sq8RP1airjtX",
  "10 16 R5zldJ2LlVgM1VlTAHTsdMewl3SzgGpK+fKQSsXJc1YxujtX",
  "10 8 G5bLdKL4jVjWQS9TmtDJdGHWx3RD/mhKLolqSiwZMVbuyDRX",
  "10 8 zp/KdE7cili8LC1TN8HIdJ1lyHTKtmdKXnNoSiwZMVbXwTRX",
  "10 11 Q/zNdBbrllgzGi1Tqb7GdEniznS/o2lKVpFmSq8RP1b22jRX",
  "10 15 q+PVdGxPd1hJdzhTgJPXdLGzrnQeUmNKmXh3SrxnT1YxoDBX",
  "10 1 AAAAAAAAAAAAAAAAAAAAAAAAAAByn2tKwRdtSq8RP1YlfWpK",
  "10 1 AAAAAAAAAAAAAAAAAAAAAAAAAADyTGpK5BFySq8RP1bofGpK",
  "10 27 mEjPdGG4kFg5BTRTKrvNdH+Hw3TcMmtKeVhwSq8RP1bezzRX",
  "10 32 AAAAAAAAAAAAAAAAAAAAAAAAAADgRGpKLwVuSgAAAAAAAAAA",
  "10 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB2A29Kyl9nSgAAAAAAAAAA",
  "10 30 AAAAAAAAAAAAAAAAAAAAAAAAAAD9sm9KXZ5uSgAAAAAAAAAA",
  "10 23 wFfPdBSQkFgaKjVTTNTNdBgFw3TQxmhK1JRxSq8RP1YIzjRX",
  "10 24 K5rPdLLjjljeeTRTvaTPdGZywXTGo2hK/vFzSq8RP1YjyzRX",
  "10 26 K5rPdLu6jlhwXjRTvaTPdGZywXTGo2hK/vFzSq8RP1bczTRX",
  "10 21 VFrVdNNwlVgkJDxTBWnRdFprvXQhwGlK5Vx5SqObRlbczTRX",
  "10 21 DjjTdLEUlViC+jdTSDLOdNCyvHSurWdKNFd2SmrFQlbczTRX",
  "10 34 CjfWdAhhmViMhT9TdxzLdBM3vHS9FmZKX052Sq8RP1YcHjVX",
  "10 17 GL3PdAAAAAAAAAAA1AfPdLl90HR/0WVKSXloSgAAAAAhzjRX",
  "10 17 wwPNdAAAAAAAAAAAqpnKdBwO1HQuY3FKrGFoSgAAAADDfDRX",
  "10 6 VDfPdLWTIG9pyJ9ti23OdC521HSKlWtKyM5mStfRGWfdtTRX",
  "10 5 xH/VdGDw7GpOCAdUe4HMdNXXxHROKmhKrxJ0SoWTLVa1DDxx",
  "10 22 PuHUdNHzflimvStT06bUdCn3rXR0B2hKZMdvSrgyR1alpTRX",
  "10 22 nmrQdIXTgFjBPy5ToMjRdEzAtXTq32hKXY5vSpS6QlalpTRX",
  "10 23 2R7PdESKkVg9JDNT5hTMdJoJxHRFwWhKxk1wSq8RP1Y70jRX",
  "10 37 vE8Ndf9Fqld/2Jg8UrUNdQEx/3ToqGdKatV0Ss+0KHEez99P",
  "4 3 1hfPdNnHkVhXkDNTDtzLdIv/wnR+rGhKnpVwSq8RP1Yk0TRX",
  "4 3 +yfPdPtHkVjoyDNT2XnMdC+awnSipmhKO0ZxSq8RP1YM0DRX",
  "4 25 +yfPdKN7kFiuaTNT2XnMdC+awnSipmhKO0ZxSq8RP1YM0DRX",
  "4 36 X7vOdM21kliioTNTk3HJdI3dxHQmWGhKm6xxSq8RP1YixTRX",
  "4 36 uuLOdDhAk1hF6DNTqbrIdN/NxHT51mhKfN9xSq8RP1YexjRX",
  "4 35 P6HKdN/ujFi3Ri5T87rJdCV3xnQugmdKzXZqSq8RP1ZRGTJX",
  "4 35 ia7KdBUQjViPWS5ThVHJdCRoxnQMsmdKvphqSq8RP1aoGTJX",
  "4 13 xiXPdIl9kVhdvzNTctTIdIsXwnQK0WhKeIVxSq8RP1YFxjRX",
  "4 13 9dLOdA+Iklj7KTNTTKXNdMysxHRPeGhKdlpwSq8RP1YWujRX",
  "4 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "4 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "4 2 9oLqdCSuk1j7Q+NSCrL/dMk6unTtS0JKFVZ1Sh0ATlZyoiFX",
  "4 2 4urmdMUOkFhaDO1Soor4dB5dwHShY0RKQM5vSoZ1PVZ/hSFX",
  "4 16 fUnZdOKElFgsZT9TnrjNdHqgvnQATGtKoLJ4Sq8RP1aAjztX",
  "4 16 Rk7cdF7dlliW4kNT7xnSdE7tt3Qw0WpKAaSDSsRZUFZ0pjtX",
  "4 8 DdXNdIEtkFgt3zFTERHKdM4PxnRC3GhKxe1sShZ0NVaPvTRX",
  "4 8 4mjNdDhYjlg8wzBTCAvKdHNbx3QwNGhKulhrShZ0NVaFrzRX",
  "4 11 367OdJ6alVhn7DFT92/IdFHPyHSoB2lKqXVqSq8RP1Z+4TRX",
  "4 15 gjvMdO6ufliuCS9TVK3NdHUEvHR0i2VK2lVwSn3NQFZZhDBX",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAAA7bWpKbjFtSq8RP1Z2g2pK",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAADD3mlK8JJvSq8RP1b+gmpK",
  "4 27 AgPPdBIxklh6WzNTLBzLdCxDxHRww2lK9ZxvSq8RP1ZLyzRX",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAADf/2pKvPdrSgAAAAAAAAAA",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAABYzWxK4vloSgAAAAAAAAAA",
  "4 30 AAAAAAAAAAAAAAAAAAAAAAAAAACQM25KC95rSgAAAAAAAAAA",
  "4 23 WgbPdCQQklgWajNTWUvLdLPfw3TiuGhKDiJwSq8RP1ahxzRX",
  "4 24 1hfPdJIdkljoyDNTDtzLdIv/wnSipmhKO0ZxSq8RP1bczTRX",
  "4 26 1hfPdFBaklhcHjRTDtzLdIv/wnSipmhKO0ZxSq8RP1ZJxzRX",
  "4 21 KefLdOD8jVgKfS9TtBnLdFAVxXR9HGhKiNJuSgG2OlaIhThX",
  "4 21 ZhLNdP0mjli4yDFTURjNdByHxXS5IGlKcl5wSsr3PFar9TRX",
  "4 34 //3VdLR0mli9kz1TZVjJdLauvHSg+GVK7tJ1Sq8RP1bKFzVX",
  "4 17 LMDOdAAAAAAAAAAAGgjNdFCG0XQeYWhKrV1nSgAAAAD44TRX",
  "4 17 Mw7NdAAAAAAAAAAA3CPMdMe31HRFQXBKY3hnSgAAAABJgDRX",
  "4 6 opnOdKzLG29Dip1tAArNdDYv03R1gWtK5NFmStfRGWeerzRX",
  "4 5 FI/UdHOH6Wo3PgRU9WzMdAQdxnTNp2dKlW5wSoWTLVYKBDxx",
  "4 22 6IrNdKBpg1gW1i1TbjnOdPn/vHTJNmlKWZBuSrDpP1b9njRX",
  "4 22 kzHQdDHngVjyTSxTjgTQdO83tnTNwWhK7RJvSpS6QlZSnzRX",
  "4 23 yfXOdNt2kliZzTJTd5vKdKCHxHT3vWhKvylvSq8RP1YJ0DRX",
  "4 37 RK0MdV8iqFen2p48to4JdWPFAnXfZGhKxsBxSs+0KHGr199P",
  "4 3 DvLOdDAmk1h37TJTl2HKdJh7xHT1v2hK+b1uSq8RP1aZ0zRX",
  "4 25 WvbOdMqpkljw4DJTHIvKdORExHRZvWhKlfZuSq8RP1ZT0zRX",
  "4 36 ltrOdHBuk1gn8DJTq8jJdMYgxXQMrWhKRCxvSq8RP1ad0DRX",
  "4 35 dZ3KdFzsjViqNS5T1xjJdF8Bx3SGomdKjcBpSq8RP1Z3HTJX",
  "4 13 nfXOdEMok1gR6jJTK5fJdLQ9xHTcxWhKG+9uSq8RP1bU0DRX",
  "4 2 ZggBdXaujVh9C8JSSUf5dOBBuXQyoS5KC8V6StMtV1Z2ex9X",
  "4 16 uIXZdH3LmVihX0FTwoDMdG9KwHQiSWtKi6h5Sq8RP1ZGvjtX",
  "4 8 oJzOdCWgklifdzJTnPrJdLdKxXSEzGhKJNptSmPeO1apzjRX",
  "4 11 y9fOdKBClFhqfzJTHHrJdFIFxnRy1WhKlSJtSq8RP1ax1zRX",
  "4 15 fV/JdCKWhVjjdS1T79fJdPBqxHRGtWZKTddpSsH4NFYerjBX",
  "4 1 AAAAAAAAAAAAAAAAAAAAAAAAAABV1WlKTp5sSq8RP1b6eWpK",
  "4 27 2OzOdPRIk1iM3TJTLyrKdCPgxHR2BmlKI4xuSq8RP1Yl0jRX",
  "4 32 AAAAAAAAAAAAAAAAAAAAAAAAAAClSWtKHcRpSgAAAAAAAAAA",
  "4 30 AAAAAAAAAAAAAAAAAAAAAAAAAADvcm1KrEhpSgAAAAAAAAAA",
  "4 23 o+3OdK04k1i33TJT3TzKdKvCxHScwmhKDKtuSq8RP1Y60TRX",
  "4 24 DvLOdG8/k1joATNTl2HKdJh7xHRZvWhKlfZuSq8RP1bI0jRX",
  "4 26 DvLOdEZQk1gYKTNTl2HKdJh7xHRZvWhKlfZuSq8RP1Yk0TRX",
  "4 21 zUjJdEoMiljtoy1TOBfJdO2Ox3RsWmdKzBJpSh4EM1aKyzJX",
  "4 34 zuvVdOIKm1jBAT1TpoTIdDpOvXQl+mVKwtt0Sq8RP1ZDITVX",
  "4 17 y3POdAAAAAAAAAAACqjMdGpr0nQLxGpKcKZmSgAAAADhxDRX",
  "4 6 6WnOdNqGFm8dWJ1tZKzMdC/e0nTZhGtK+ItmStfRGWf6uDRX",
  "4 5 XEPUdDo55mpe6wNUiE/MdBu2xnQNVGdKgmZtSoWTLVYKETxx",
  "4 22 21fLdEQiiFjjSi5TmpHLdF43xnSJ92lK9rNrSn49Olb2qDRX",
  "4 23 XOnOdNZQk1iqtTJTIBLKdHP3xHTOxGhK3lxuSq8RP1ZT0zRX",
  "4 37 UX0MdQAMp1dAz5885R8IdefHBHWc22hKESVvSs+0KHHVyt9P",
  "3 18 WxfPdC/m0mWRhLdsVCdoS6aDiz4DOu1gAzrtYK8RP1ZiCxJj",
  "3 18 if7OdC/m0mWRhLdsVCdoS8jpiz4DOu1gAzrtYK8RP1ZiCxJj",
  "3 19 B+XOdEfXkFhy7DNTO3LMdNq5wHSmRWlKSR1xSq8RP1bf4DFX",
  "3 36 X7vOdDjzklg2ATRTk3HJdI3dxHS2dGhKLf9wSq8RP1ad0DRX",
  "3 36 uuLOdJxak1hzbDRTqbrIdN/NxHSO1GhKVhdxSq8RP1bX0DRX",
  "3 35 P6HKdOE3jVixUC5T87rJdCV3xnTajGdKKkJqSq8RP1Z3HTJX",
  "3 35 ia7KdEZUjVg9bS5ThVHJdCRoxnRXsGdKNVNqSq8RP1aMHTJX",
  "3 13 xiXPdIUKkljVVzRTctTIdIsXwnR3ymhK4rRwSq8RP1bU0DRX",
  "3 13 9dLOdNnIklgUVjNTTKXNdMysxHTUhWhKQuhvSq8RP1bZzTRX",
  "3 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "3 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "3 2 9oLqdIO7k1iEie1SCrL/dMk6unSZOT5KS4t1StECTlZ2ex9X",
  "3 2 4urmdOnlkFjm2PtSoor4dB5dwHQeGkBKGuRwSvvyQFYPdB9X",
  "3 16 fUnZdJ3elVhkNj5TnrjNdHqgvnSzS2tKLhZ5Sq8RP1ZGvjtX",
  "3 16 Rk7cdHull1iiz0RT7xnSdE7tt3QJ5WpKLEmBSvaHS1YTxDtX",
  "3 8 DdXNdO3ekFjmgTFTERHKdM4PxnSl1mhKsUZtSo4bN1apzjRX",
  "3 8 4mjNdH5Zj1hFBDBTCAvKdHNbx3S2UmhKZwVsSo4bN1YZyzRX",
  "3 11 367OdEY+lVg5gzFT92/IdFHPyHQN9WhKmk9rSq8RP1ax1zRX",
  "3 15 gjvMdIuTgFiKMzBTVK3NdHUEvHRd7WVKLn1uSmJVPVYerjBX",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAACROmpKDRJtSq8RP1b6eWpK",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC3zmlK2OBuSq8RP1bceWpK",
  "3 27 AgPPdLqKkljamjNTLBzLdCxDxHSOhGlKMFRvSq8RP1Yl0jRX",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAACmGWtKrlNrSgAAAAAAAAAA",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAABCcWxKcBhpSgAAAAAAAAAA",
  "3 30 AAAAAAAAAAAAAAAAAAAAAAAAAABj821K3hhrSgAAAAAAAAAA",
  "3 23 WgbPdBxrklgIwDNTWUvLdLPfw3TWumhKwrVvSq8RP1Y60TRX",
  "3 24 1hfPdNnHkVhXkDNTDtzLdIv/wnR+rGhKnpVwSq8RP1Yk0TRX",
  "3 26 1hfPdNnHkVhXkDNTDtzLdIv/wnR+rGhKnpVwSq8RP1Yk0TRX",
  "3 21 KefLdMWxjFgJsjBTtBnLdFAVxXRu22dKk/JsShtJOFaKyzJX",
  "3 21 ZhLNdIbxjFgwZjJTURjNdByHxXQ4ZWlKk01vSnTPO1bsuTRX",
  "3 34 //3VdPammliw7j1TZVjJdLauvHTd92VKT5J1Sq8RP1ZDITVX",
  "3 17 LMDOdAAAAAAAAAAAGgjNdFCG0XTrHGlKDCVnSgAAAADhxDRX",
  "3 17 Mw7NdAAAAAAAAAAA3CPMdMe31HSoFHBK1HJnSgAAAAD/ejRX",
  "3 6 opnOdJ5JGm/Nu51tAArNdDYv03SFgWtKHcNmStfRGWf6uDRX",
  "3 5 FI/UdISM6GqtgARU9WzMdAQdxnRYjWdKdoFvSoWTLVYKETxx",
  "3 22 6IrNdBGqhFizuy1TbjnOdPn/vHQldGlK1d5tSps6Plb2qDRX",
  "3 22 kzHQdHIZgljlqCxTjgTQdO83tnQKwWhKTdJuSpS6QlbMqDRX",
  "3 23 yfXOdD63klit2zJTd5vKdKCHxHSRv2hKWepuSq8RP1ZT0zRX",
  "3 37 RK0MdTHKp1eRH548to4JdWPFAnVjimhKQvdwSs+0KHHVyt9P",
  "3 18 5R7PdC/m0mWRhLdsVCdoS89niz4DOu1gAzrtYK8RP1ZiCxJj",
  "3 36 +LTOdFXWklh0JzRTxmHJdJbMxHR5Z2hKtFRxSq8RP1YG0DRX",
  "3 35 +qHKdLoUjVjjVC5TcuHJdBJpxnTih2dKtltqSq8RP1ZBHTJX",
  "3 13 ZS/PdBzIkVipnTRTvr/IdHbDwXQyzWhKFhhxSq8RP1ZG0DRX",
  "3 2 h4XodArKk1jAr/FSLbT+dCzUuXSpUkBK+GV1SibVTVa/sx9X",
  "3 16 gj3ZdBg0lVhyuD1TtfHNdI94vnT8S2tKQ+h4Sq8RP1bauztX",
  "3 8 Ca/NdJyIkFhIWTFT2BDKdO81xnQ52WhKYx5tSoZJNlbFzTRX",
  "3 11 N6bOdINrlVjpUDFTaUXIdEFhyXR1/WhKtuhqSq8RP1Yz2DRX",
  "3 15 jc7MdOunf1gLuzBTZ1zOdMbFunS0v2VKzWFvSkQAP1b2qzBX",
  "3 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAbUmpKpiJtSq8RP1Z4empK",
  "3 27 VwfPdEZgklg1sjNTd1HLdBowxHTPoWlKL3hvSq8RP1bL0TRX",
  "3 32 AAAAAAAAAAAAAAAAAAAAAAAAAADUDWtK/qJrSgAAAAAAAAAA",
  "3 30 AAAAAAAAAAAAAAAAAAAAAAAAAAA2EW5KkndrSgAAAAAAAAAA",
  "3 23 PAvPdLY/klgW5TNTs4HLdEzCw3TGuWhKJOpvSq8RP1a80DRX",
  "3 24 YR/PdC+KkVjOqzNT2CbMdHnMwnSRqWhKVupwSq8RP1ai0DRX",
  "3 26 YR/PdC+KkVjOqzNT2CbMdHnMwnSRqWhKVupwSq8RP1ai0DRX",
  "3 21 lG/MdENMjVj1PjFTtH/LdAWYxHST+WdK8tJtSl5uOVZFHDNX",
  "3 34 jwHWdI+PmlhTFj5Tk4LJdFWavHQR+GVKdbJ1Sq8RP1bGIDVX",
  "3 17 U8/OdAAAAAAAAAAAAyPNdGJk0XRtwmhK2T9nSgAAAABIxjRX",
  "3 6 FaPOdCgFG29A1p1t7yHNdJlE03RdgWtK2cpmStfRGWd/uDRX",
  "3 5 7p3UdHAF6WryoQRURHPMdA4DxnTQmWdKo/JvSoWTLVZfEDxx",
  "3 22 tvvNdBoNhFgztC1TkbPOdOahu3RCV2lKWjhuSjsJP1ZzqDRX",
  "3 23 PfjOdDKYkliy4TJTF7jKdOl5xHS+vmhKaQhvSq8RP1Yo0zRX",
  "3 37 0LYMdWrzp1dfxJ08aNYJdcFvAnW2eGhKsVdxSs+0KHF/y99P",
  "25 18 5R7PdC/m0mWRhLdsVCdoS89niz4DOu1gAzrtYK8RP1ZiCxJj",
  "25 18 4gbPdC/m0mWRhLdsVCdoS6zFiz4DOu1gAzrtYK8RP1ZiCxJj",
  "25 19 B+XOdEfXkFhy7DNTO3LMdNq5wHSmRWlKSR1xSq8RP1bf4DFX",
  "25 36 +LTOdHenkljt5DNTxmHJdJbMxHR5Z2hKtFRxSq8RP1YG0DRX",
  "25 36 Y+LOdOY5k1i6RDRTopvIdNDAxHTJ1WhKh3hxSq8RP1ZJ0DRX",
  "25 35 +qHKdJ7ejFiqTS5TcuHJdBJpxnTih2dKtltqSq8RP1ZBHTJX",
  "25 35 SbHKdO8AjVgtZy5T4GPJdIJQxnQXsWdK+HNqSq8RP1ZZHTJX",
  "25 13 ZS/PdLdckViNJzRTvr/IdHbDwXQyzWhKFhhxSq8RP1ZG0DRX",
  "25 13 INDOdFt5kljiSTNTPCnOdGiXxHQQf2hKxR9wSq8RP1bUzDRX",
  "25 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "25 12 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "25 2 h4XodJGXk1hHlOpSLbT+dCzUuXSpUkBK+GV1SvrfUFa/sx9X",
  "25 2 FnfkdMnMj1ggifdS13H2dJYAwXRZSkJK80pwSol6OVY0qx9X",
  "25 16 gj3ZdFc8lFgKkj5TtfHNdI94vnT8S2tKQ+h4Sq8RP1bauztX",
  "25 16 x77cdDG3llirhERTJSjTdG1gtnQv22pKEmWCSuWZWlaMwjtX",
  "25 8 Ca/NdCwHkFidnjFT2BDKdO81xnQ52WhKYx5tSnE2M1bFzTRX",
  "25 8 pTXNdJsgjlj6PDBT5PzJdF2Sx3QRRGhK6bNrSnE2M1apyTRX",
  "25 11 N6bOdFaulVgOpTFTaUXIdEFhyXR1/WhKtuhqSq8RP1Yz2DRX",
  "25 15 jc7MdHdFflhy1S9TZ1zOdMbFunS0v2VKzWFvStCFRlb2qzBX",
  "25 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAbUmpKpiJtSq8RP1Z4empK",
  "25 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAV1mlKgzZvSq8RP1ZVempK",
  "25 27 VwfPdG8ckli1iDNTd1HLdBowxHTPoWlKL3hvSq8RP1bL0TRX",
  "25 32 AAAAAAAAAAAAAAAAAAAAAAAAAADUDWtK/qJrSgAAAAAAAAAA",
  "25 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAAnGxKwAxpSgAAAAAAAAAA",
  "25 30 AAAAAAAAAAAAAAAAAAAAAAAAAAA2EW5KkndrSgAAAAAAAAAA",
  "25 23 PAvPdIb7kVimpTNTs4HLdEzCw3TGuWhKJOpvSq8RP1a80DRX",
  "25 24 YR/PdLgrkVhgfDNT2CbMdHnMwnSRqWhKVupwSq8RP1ai0DRX",
  "25 26 YR/PdLgrkVhgfDNT2CbMdHnMwnSRqWhKVupwSq8RP1ai0DRX",
  "25 21 lG/MdChMjljoUDBTtH/LdAWYxHST+WdK8tJtSq8RP1ZFHDNX",
  "25 21 ZhLNdNNEjFjwIjNTURjNdByHxXQjRWlKKc1vSvw8PVbczTRX",
  "25 34 jwHWdKRomlih0j1Tk4LJdFWavHQR+GVKdbJ1Sq8RP1bGIDVX",
  "25 17 U8/OdAAAAAAAAAAAAyPNdGJk0XRtwmhK2T9nSgAAAABIxjRX",
  "25 17 /w3NdAAAAAAAAAAAVQbMdPGp1HQvKXBKj3JnSgAAAABFezRX",
  "25 6 FaPOdEYfHG/qqp1t7yHNdJlE03RdgWtK2cpmStfRGWd/uDRX",
  "25 5 7p3UdNu+6WrKagRURHPMdA4DxnTQmWdKo/JvSoWTLVZfEDxx",
  "25 22 tvvNdCclg1jxwS1TkbPOdOahu3RCV2lKWjhuSpS6QlZzqDRX",
  "25 22 IzXQdCHbgVjWjCxTvC7QdI4jtnQ+wWhKc/JuSpS6QlZPqDRX",
  "25 23 PfjOdKRoklhh1zJTF7jKdOl5xHS+vmhKaQhvSq8RP1Yo0zRX",
  "25 37 0LYMdYQ3qFdyXJ48aNYJdcFvAnW2eGhKsVdxSs+0KHF/y99P",
  "18 36 YsHOdC/m0mWRhLdsEcG5b3ZC2EQDOu1gAzrtYK8RP1ZiCxJj",
  "18 36 st/OdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYK8RP1ZiCxJj",
  "18 35 2qHKdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYK8RP1ZiCxJj",
  "18 35 UqzKdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYK8RP1ZiCxJj",
  "18 13 BBPPdC/m0mWRhLdsVCdoS0WIoDwDOu1gAzrtYK8RP1ZiCxJj",
  "18 13 GOLOdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYK8RP1ZiCxJj",
  "18 12 M6vPdC/m0mWRhLdsVCdoS6DGij4DOu1gAzrtYK8RP1ZiCxJj",
  "18 12 HH7KdC/m0mWRhLdsVCdoS1FOkD4DOu1gAzrtYCr0iHViCxJj",
  "18 2 XPzhdC/m0mWRhLdsVCdoS0tuij4DOu1gAzrtYKVsTlZiCxJj",
  "18 2 cQfddC/m0mWRhLdsVCdoS+Kyiz4DOu1gAzrtYLyqQlZiCxJj",
  "18 16 jU3ZdC/m0mWRhLdsVCdoS62wij4DOu1gAzrtYK8RP1ZiCxJj",
  "18 16 6ujddPByOl2u3CFJpa62dsPr6WGrxMo8IVxYambbSVZXga5Z",
  "18 8 DUvNdC/m0mWRhLdsVCdoSytjjD4DOu1gAzrtYDHQN1ZiCxJj",
  "18 8 wf/MdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYDHQN1ZiCxJj",
  "18 11 FbDOdC/m0mWRhLdsVCdoS699jT4DOu1gAzrtYK8RP1ZiCxJj",
  "18 15 p0rOdJV0PV0aWRpJvceydmRq62H8rMw8ns9RanP3O1bahbFZ",
  "18 1 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYK8RP1YDOu1g",
  "18 27 fgTPdC/m0mWRhLdsVCdoS2C77D4DOu1gAzrtYK8RP1ZiCxJj",
  "18 32 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYAAAAAAAAAAA",
  "18 30 AAAAAAAAAAAAAAAAAAAAAAAAAAADOu1gAzrtYAAAAAAAAAAA",
  "18 23 XQPPdC/m0mWRhLdsVCdoS4naiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 24 WxfPdC/m0mWRhLdsVCdoS6aDiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 26 WxfPdC/m0mWRhLdsVCdoS6aDiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 21 6zfOdHbPj1htqjJTfQbLdOzxw3QjrWhK6gJwSl5uOVaolzdX",
  "18 21 vmXOdPBYdT9P495RXwJjRed4y2JCkTFlnICJRisINE/6ZDVX",
  "18 34 xvnVdPBNUkNuPptdaB/TZfLZ6FaIfjZSwOhEUq8RP1YVaARX",
  "18 17 1qLOdAAAAAAAAAAAVCdoS1QnaEsDOu1gAzrtYAAAAABiCxJj",
  "18 17 NRvNdAAAAAAAAAAAVCdoS1QnaEsDOu1gAzrtYAAAAABiCxJj",
  "18 6 E4fOdONtMlXfh0A9VCdoS4Fgkj4DOu1gAzrtYNfRGWdiCxJj",
  "18 5 BGrUdEjUmkp8HX5PVCdoS5Kijj4DOu1gAzrtYIWTLVZYsUZh",
  "18 22 mufOdC/m0mWRhLdsVCdoS4C2iD4DOu1gAzrtYAaSPVZiCxJj",
  "18 22 Wi3QdGzAOUOj+IldkcvZZStj4la1RzlSvig+UpS6Qlae7wNX",
  "18 23 sPXOdC/m0mWRhLdsVCdoSysbjD4DOu1gAzrtYK8RP1ZiCxJj",
  "18 37 cqIMdYiwdmYFKa1ntp4QS8eUBGMDOu1gAzrtYM+0KHEaI2di",
  "18 36 ONPOdC/m0mWRhLdsScC5b4VC2EQDOu1gAzrtYK8RP1ZiCxJj",
  "18 35 F5/KdC/m0mWRhLdsVCdoS1QnaEsDOu1gAzrtYK8RP1ZiCxJj",
  "18 13 YfzOdC/m0mWRhLdsVCdoS/1soDwDOu1gAzrtYK8RP1ZiCxJj",
  "18 2 d0LrdC/m0mWRhLdsVCdoS152iz4DOu1gAzrtYIxcUlZiCxJj",
  "18 16 anPZdC/m0mWRhLdsVCdoS9dbiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 8 ZQrOdC/m0mWRhLdsVCdoS19PjD4DOu1gAzrtYBZqOlZiCxJj",
  "18 11 3srOdC/m0mWRhLdsVCdoSxvqjD4DOu1gAzrtYK8RP1ZiCxJj",
  "18 15 hWXLdOYoPl2s/RhJJnWxdt907WGJSMw8X3tQatdVN1bahbFZ",
  "18 27 GvXOdC/m0mWRhLdsVCdoSwXm7D4DOu1gAzrtYK8RP1ZiCxJj",
  "18 23 d/TOdC/m0mWRhLdsVCdoSzAYjD4DOu1gAzrtYK8RP1ZiCxJj",
  "18 24 if7OdC/m0mWRhLdsVCdoS8jpiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 26 if7OdC/m0mWRhLdsVCdoS8jpiz4DOu1gAzrtYK8RP1ZiCxJj",
  "18 21 bVnLdIrhjFhiYS9TyL3JdMYVxnSkBGhKv1JsSrG1NVaolzdX",
  "18 34 0O/VdPBNUkNuPptdaB/TZZYE6VaIfjZSwOhEUq8RP1YVaARX",
  "18 17 mn7OdAAAAAAAAAAAVCdoS1QnaEsDOu1gAzrtYAAAAABiCxJj",
  "18 6 oHDOdONtMlXfh0A9VCdoSwhekj4DOu1gAzrtYNfRGWdiCxJj",
  "18 5 MUrUdEjUmkp8HX5PVCdoS4TCjj4DOu1gAzrtYIWTLVZYsUZh",
  "18 22 YMrMdC/m0mWRhLdsVCdoS311iz4DOu1gAzrtYOBbO1ZiCxJj",
  "18 23 gO3OdC/m0mWRhLdsVCdoS9c6jD4DOu1gAzrtYK8RP1ZiCxJj",
  "18 37 DYgMdYiwdmYFKa1ntp4QS8YdBWMDOu1gAzrtYM+0KHEaI2di",
  "19 36 B+XOdNqVkljdKzRTBhzJdMdrw3S4p2dKxltxSq8RP1Y0TTJX",
  "19 36 B+XOdPSjk1jdKzRTBhzJdKiqwnS4p2dKxltxSq8RP1Y0TTJX",
  "19 35 HJzKdOdkjFiHbi5TDbnJdDzSxXR9gGdKMoNqSq8RP1bRGDFX",
  "19 35 HJzKdMXkjFiHbi5TDbnJdF5cxXR9gGdKMoNqSq8RP1bRGDFX",
  "19 13 B+XOdEfXkFjdKzRT/JHKdBnDvnS4p2dKSX9xSq8RP1YEDzFX",
  "19 13 B+XOdPSjk1hy7DNTO3LMdCztw3SmRWlKSR1xSq8RP1bf4DFX",
  "19 12 VCdoS5tyl1h1Si9TxZHGdFJExHS6rGpKXt1kSir0iHVjNjpX",
  "19 12 VCdoS2Y/mFh1Si9TxZHGdNiK0nS6rGpKXt1kSir0iHVjNjpX",
  "19 2 VCdoS5W1g1hv0iZTRlHEdEn8yXTzk2dKqXFaSir0iHXRLS9X",
  "19 2 VCdoS3Iyglhv0iZTRlHEdADVzHTzk2dKqXFaSir0iHXRLS9X",
  "19 16 o5rZdHGGk1hFAD1T8BLPdPLDuXR/EWpKNSd5Sq8RP1aGITNX",
  "19 16 o5rZdFJ3j1hFAD1T8BLPdAL2tnR/EWpKNSd5Sq8RP1aGITNX",
  "19 8 B+XOdKZcl1hy7DNTO3LMdDfJwnSmRWlKSR1xSq8RP1bf4DFX",
  "19 8 B+XOdEfXkFhy7DNTO3LMdPJcxXSmRWlKSR1xSq8RP1bf4DFX",
  "19 11 B+XOdIYfllhKNzFTIxLIdD50ynSn52hKnFNqSq8RP1aMYTdX",
  "19 15 lGfIdP+ub1hOpyNTHnPMdLMCu3SIY2JK0AxlSspBMFbzIiJX",
  "19 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAA9GhK6R1tSq8RP1bKmWtK",
  "19 1 AAAAAAAAAAAAAAAAAAAAAAAAAADilGlKPPpuSq8RP1YBfmtK",
  "19 27 B+XOdJj1kVjb+TNTm83LdK8lwnRbaWdKKu9vSq8RP1YvcTJX",
  "19 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC6F2pKChlsSgAAAAAAAAAA",
  "19 32 AAAAAAAAAAAAAAAAAAAAAAAAAACqJmtKA6RpSgAAAAAAAAAA",
  "19 30 AAAAAAAAAAAAAAAAAAAAAAAAAACIlW5KMttsSgAAAAAAAAAA",
  "19 23 B+XOdHiBkVjd+jNTU23LdBLBwnSYxGdKBepvSq8RP1YBCDJX",
  "19 24 B+XOdCMsklhy7DNTO3LMdNq5wHSmRWlKSR1xSq8RP1bf4DFX",
  "19 26 B+XOdCMsklikcTRTO3LMdNq5wHSmRWlKSR1xSq8RP1bf4DFX",
  "19 21 lGfIdM21iFj9BC1TlGfIdJRnyHRDGmdKQxpnSspBMFYKvDBX",
  "19 21 JcfKdNnFilhY+C9TgsrGdHPqvnRLW2ZKSCpvSiRWP1b6pTRX",
  "19 34 Z+XVdOy7mVjuIz5TGjzJdEAzvHTHFmRK1aZ1Sq8RP1a8ajJX",
  "19 17 UVnOdAAAAAAAAAAAKfvNdNee0XRI1GdKSC5pSgAAAADauDVX",
  "19 17 YQ7NdAAAAAAAAAAADM3LdMgs1HQUbXFKlyVpSgAAAAC+NzZX",
  "19 6 UVnOdBJ7G29y2Z1tyTXNdBZH0nSKrWlKNAhnStfRGWfsCzJX",
  "19 5 xSjUdI6P6WqnhQRUNxTMdBrDxnQIWGdKACBwSoWTLVb5DTpx",
  "19 22 t5jKdCE/d1g2SCVTcyHRdEI6vnQWzG1KI7lqSj8FOFbiBjFX",
  "19 22 +xjQdGgugVgj3ixTQ+jPdHm8tXT032ZK1OZuSpS6QlZF8jFX",
  "19 23 B+XOdMpFkljd7jJTINHKdD64w3Q7BGlK2BRvSq8RP1Ym0TNX",
  "19 37 wWwMdQi4qlef2J48OpcLdYqhAHUzOmhKEolxSs+0KHHHJOFP",
  "36 12 iu3NdDx+kVjVPjJTOlnMdIKRw3SpNU5K39xrSq8RP1YIADhX",
  "36 12 KmDRdNlwlFhX+i5TWVXLdBORx3RCjmtKnV9nSir0iHUGFDhX",
  "36 16 f0TYdMspllhm4kJT5nvJdPbww3R61WlKQal6Sq8RP1YnqjtX",
  "36 11 yA7PdDoNlFjhSjFT8XrKdMBzxXT1IGlKD/FpSq8RP1b+2zRX",
  "36 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAACeM2pKrzVtSq8RP1Yce2pK",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAphGlKLDFvSq8RP1aAe2pK",
  "36 27 FNLOdGj+kVg5yzNTzJbJdO01xHTyymlK9bFvSq8RP1bmzTRX",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAABG5mpKuWZrSgAAAAAAAAAA",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAACxKWxK0BlpSgAAAAAAAAAA",
  "36 30 AAAAAAAAAAAAAAAAAAAAAAAAAADexm1KrPBqSgAAAAAAAAAA",
  "36 23 7bfOdO8sk1iroDNTGqXJdNIRxXSHi2hKiUJwSq8RP1bkzDRX",
  "36 24 X7vOdCYHk1h0JzRTk3HJdI3dxHR5Z2hKtFRxSq8RP1YJzzRX",
  "36 26 X7vOdOMVk1iUXzRTk3HJdI3dxHR5Z2hKtFRxSq8RP1bMzDRX",
  "36 21 JorLdOeKjlh1VTBT0MTIdLIPxnTEqmdKn/ptSl5uOVbMzDRX",
  "36 21 QXLMdFkBj1hERDJTaqTJdAwLx3SA2mhKHDBwSitbPFbMzDRX",
  "36 34 grbVdNQFm1gatj1T/xXIdBuhvXSw1WVKYAJ2Sq8RP1bsHDVX",
  "36 17 TmbOdAAAAAAAAAAApqLMdBTG0XSqlWpKOgJoSgAAAADUvDRX",
  "36 17 tMrMdAAAAAAAAAAAwPHMdEV31XQ79W9KaVVpSgAAAABffTRX",
  "36 6 M0nOdLXfF2/oLp1t+BjMdPZh0nS+UmtK065oStfRGWfGtDRX",
  "36 5 VS3UdBHa5Wo3twNUzrrMdJoZxnQ+eWdKXvRuSoWTLVbkDTxx",
  "36 22 a0PNdGCDhFg2wC1TCPfMdF/yvXThNGlKRYhuSjsJP1Z1pDRX",
  "36 22 FurPdFF4glhPcCxTKMLOdFUqt3TdnmhKXkJvSpS6QlZ1pDRX",
  "36 23 V9fOdGZKk1im5zJTDMPJdNIKxXTdpmhKqitvSq8RP1bg0TRX",
  "36 37 KHsMdWL3pFfMF5888kgHdWRMBXUePmhKlalxSs+0KHEEz99P",
  "36 16 fUnZdBg0lVhg2D5TnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "36 11 KvPOdCtBk1jeCTFTXgrKdIIpxnSfFWlKoclpSq8RP1Y72jRX",
  "36 1 AAAAAAAAAAAAAAAAAAAAAAAAAAApI2pK7gNtSq8RP1YcfmpK",
  "36 27 w+TOdE/dklgbSTNT/f7KdKNaxXSTHGlKa6ZuSq8RP1ZtzzRX",
  "36 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC5sWpK5qZrSgAAAAAAAAAA",
  "36 30 AAAAAAAAAAAAAAAAAAAAAAAAAADjam5KXQVrSgAAAAAAAAAA",
  "36 23 S+jOdGiak1gPuTNT95HJdM4wxXSBqmhKwDtwSq8RP1abzTRX",
  "36 24 uuLOdPpik1j8ojRTqbrIdN/NxHTJ1WhKh3hxSq8RP1ZbzzRX",
  "36 26 uuLOdB5pk1iw9DRTqbrIdN/NxHTJ1WhKh3hxSq8RP1ZDzTRX",
  "36 21 hLHLdO7tjlj92DBTTk3IdLlRxnQpHmhK9kduSl5uOVZDzTRX",
  "36 34 GunVdNl1m1gvvT1Tf0XIdFa9vXQczmVKscx1Sq8RP1bQHTVX",
  "36 17 04vOdAAAAAAAAAAAKfHMdO4U0nSql2lKoxVoSgAAAACsuTRX",
  "36 6 AmLOdFKwFm+6N51tgW7MdBTg0nQYXmtKopVoStfRGWd+tTRX",
  "36 5 XjnUdIeq5WoYDgRU6u7LdIYfx3Q7XWdKcRJvSoWTLVa1DDxx",
  "36 22 A3bNdGXzhFhMxy1TiCbNdJoOvnRNLWlKl1JuSjsJP1ZYpTRX",
  "36 23 0OLOdNynk1g9+DJT/5zJdEcjxXSgymhKMm5vSq8RP1YZ0jRX",
  "36 37 znoMdeOPpFdfnJ48WUIGdcjVBHVir2hKHShySs+0KHG7z99P",
  "35 12 3LjKdD7GkliegylTv6PcdAaoxXSpHoBK+Kx8Sq8RP1Y94ztX",
  "35 12 bWrKdIyZkFjHAi5TFRjIdGNGyHRdLmhKhRxoSir0iHXa8jJX",
  "35 16 4DbYdMQvk1jGdTtTSNbNdOFCwnTA+mlK8mh1Sq8RP1benjtX",
  "35 11 TZbKdBHWj1ijDi5TqnfIdPRhyHT702dKhWZoSq8RP1aTITJX",
  "35 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAABYLGhKjRppSq8RP1bpPmhK",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAAB87mdKDd1pSq8RP1b5PmhK",
  "35 27 9qHKdCYTjVhDYi5T4kfJdOOyxnQ8EWhKRy1qSq8RP1Z2HDJX",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAACxZWhKlZhoSgAAAAAAAAAA",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAAC82WhK3JJnSgAAAAAAAAAA",
  "35 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAaYGlKRHZoSgAAAAAAAAAA",
  "35 23 uZbKdHR4jVgUXC5T4FbJdB3exnSPomdKQPtpSq8RP1YcHDJX",
  "35 24 P6HKdDxRjVjjVC5T87rJdCV3xnTih2dKtltqSq8RP1blHDJX",
  "35 26 P6HKdLJkjVg+Wy5T87rJdCV3xnTih2dKtltqSq8RP1YXHDJX",
  "35 21 SIfJdDLkilhllS1T8JjJdLVpx3TWSWdKxjlpSl5uOVYXHDJX",
  "35 21 3N/JdDa5iljY/C1TFFrKdNaSx3TquWdK1u5pSitbPFYXHDJX",
  "35 34 lmvUdDeomVhvxDtT6izHdObQu3Q442NKgs1ySq8RP1bchjJX",
  "35 17 cInKdAAAAAAAAAAAyQvKdEmsy3R+yGdKfhJnSgAAAACpGzJX",
  "35 17 RuXJdAAAAAAAAAAAusDJdCl4zXRdL2pKPh9nSgAAAAACAjJX",
  "35 6 nHzKdHNHF29/upxtfO7JdMJJzHRmj2hKbuZmStfRGWcMFDJX",
  "35 5 hN7MdIzT6moXkgdUJQTKdF77xnSnQmdK//1pSoWTLVZVkDdx",
  "35 22 gPjLdMMlg1iMzitT8w3MdCoivHRpQmdKZ1NrSjsJP1ZlDjJX",
  "35 22 Kp/OdLQagVikfipTE9nNdCBatXRlrGZKgA1sSpS6QlZlDjJX",
  "35 23 rpzKdJMIjlifMC5TMQXJdMUsx3RNqWdK149pSq8RP1aJHjJX",
  "35 37 mDsIdRAYp1fMJ508k1oHdVzVBHVsemdK4XBqSs+0KHHJ5dxP",
  "35 16 fUnZdBg0lVhg2D5TnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "35 11 YIzKdEg7j1hfAS5TK1nIdMaYyHRR0GdKRGRoSq8RP1b2IDJX",
  "35 1 AAAAAAAAAAAAAAAAAAAAAAAAAADMImhKohdpSq8RP1bzP2hK",
  "35 27 NKjKdFWCjVhoPy5TIq7JdKn3xnRHymdK8NlpSq8RP1b7HDJX",
  "35 32 AAAAAAAAAAAAAAAAAAAAAAAAAACUT2hKr7JoSgAAAAAAAAAA",
  "35 30 AAAAAAAAAAAAAAAAAAAAAAAAAABJmmlKlYloSgAAAAAAAAAA",
  "35 23 RqfKdB6xjVipWS5Tw0PJdDvdxnRVoWdK4vFpSq8RP1ZmHDJX",
  "35 24 ia7KdN5rjVjKdS5ThVHJdCRoxnQXsWdK+HNqSq8RP1YDHTJX",
  "35 26 ia7KdOl9jVgkgy5ThVHJdCRoxnQXsWdK+HNqSq8RP1ZAHDJX",
  "35 21 U5TJdIH8iljcqy1TfhnJdPcox3R2dGdKHGlpSl5uOVZAHDJX",
  "35 34 inzUdIzsmVjvwDtTuyTHdPPRu3SX3GNKib9ySq8RP1YqhzJX",
  "35 17 j5HKdAAAAAAAAAAAMiTKdDy5y3QJjWdK+CZnSgAAAAC5GjJX",
  "35 6 kYLKdJARF28Ns5xtgwLKdC5PzHQpjWhK6u9mStfRGWdMFDJX",
  "35 5 qdPMdA0E62ppmQdU4KbJdPiNx3SoM2dKZARqSoWTLVbsjzdx",
  "35 22 dAnMdBhqg1gMyytTxAXMdDcjvHTIO2dKb0VrSjsJP1azDjJX",
  "35 23 Jp7KdHQQjliPMS5T4PjIdMcqx3TsrWdK/5JpSq8RP1aOHjJX",
  "35 37 9jkIdeKjplczIZ08SN0GdbjFBHVoo2dKNqhqSs+0KHEK5txP",
  "13 13 hnvOdOoKlVhkMTNTSIXOdPw4xXSoxmdKqcJvSq8RP1arvzRX",
  "13 12 7urNdOFukVidnShTJJbLdPnGwXSqaXRKG+NhSq8RP1bRtzhX",
  "13 12 ivzKdOK5k1hEmTVTSq3GdBr+znQ3n25Kb5RpSir0iHVIvzlX",
  "13 16 fUnZdBg0lVhg2D5TnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "13 16 Rk7cdEU/l1g9TURT7xnSdE7tt3Qv22pKEmWCSvi8TVYxujtX",
  "13 11 XM/OdE5DllgTMjFTFGXHdK48yHR9EmlKPCVqSq8RP1ak3DRX",
  "13 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAADBzGlKla1sSq8RP1YYf2pK",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAABpWWlKgS1vSq8RP1bSfWpK",
  "13 27 0xXPdHkGkliuuDJTQu/LdFkHxHQsZGhKuO5uSq8RP1aZzzRX",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAeT2pKa6JrSgAAAAAAAAAA",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAACoVWxKblxoSgAAAAAAAAAA",
  "13 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAgi25KugtrSgAAAAAAAAAA",
  "13 23 2xfPdJCtklh6bzNTP5HJdHdUw3TfNmhKYt9vSq8RP1a6zTRX",
  "13 24 xiXPdHQ4klipnTRTctTIdIsXwnQyzWhKFhhxSq8RP1ZXzzRX",
  "13 26 xiXPdIFaklgWDjVTctTIdIsXwnQyzWhKFhhxSq8RP1Y8zTRX",
  "13 21 NfXLdMFRjVgsITFT26HIdOwfxHQ4I2hKICtuSl5uOVY8zTRX",
  "13 21 ay/NdEWNjVhWETNTp8vJdD9exHQzGmlKiAlwSitbPFY8zTRX",
  "13 34 LQ7WdDqimlgqdT1TQGjIdIxkvHQEdmVK7GV1Sq8RP1aqHTVX",
  "13 17 T9vOdAAAAAAAAAAAIbvNdNnQ0XT4UGhKKCxmSgAAAACOxDRX",
  "13 17 WhjNdAAAAAAAAAAAgBzMdPnZ1HTX4G9KhThlSgAAAADifTRX",
  "13 6 g6bOdGrLGW8tgZ1tbKnMdBT603RZ2mpK2JxmStfRGWdKtTRX",
  "13 5 pJnUdJoB6GqS5ANUoP3LdNKjxXTVFWdKh8xvSoWTLVb8DDxx",
  "13 22 FpvNdMYfhFhGfy1TSknNdNC1vHQ11WhK0uttSjsJP1YzpTRX",
  "13 22 wUHQdLcUglhfLyxTahTPdMbttXQxP2hK6qVuSpS6QlYzpTRX",
  "13 23 dv/OdOQuk1if4zJTYaPJdCcGxHQXe2hKYTBvSq8RP1bP0DRX",
  "13 37 lrsMdfovp1cWG5889JIGdQ8UAnXnlGhKBapxSs+0KHHKz99P",
  "13 12 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "13 16 q1vYdMQ8llgnOD9TYfvTdK/bwXT0xGlKVOF3Sq8RP1bDnztX",
  "13 8 PXjNdO+/kFhWazFTnmHMdCY6x3QrQ2hKxrBsSoZJNlbtwTRX",
  "13 11 5NHOdFqJkliRVzJT087JdHzNx3QPYmlKSmZsSq8RP1Yb3zRX",
  "13 1 AAAAAAAAAAAAAAAAAAAAAAAAAACP7WpK30dtSq8RP1Z7d2pK",
  "13 27 xtLOdH0Yk1hdFjRTAhbLdCQAxXS+jGpK0a5vSq8RP1Y4yDRX",
  "13 32 AAAAAAAAAAAAAAAAAAAAAAAAAABI32tK7RNsSgAAAAAAAAAA",
  "13 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAmMm5KK7BrSgAAAAAAAAAA",
  "13 23 VNnOdODwklgepzNTQsvMdB0WxXTpsGhKlkRvSq8RP1YJxzRX",
  "13 24 9dLOdKnekljmZDNTTKXNdMysxHQQf2hKxR9wSq8RP1YfyzRX",
  "13 26 9dLOdBrvkljcdTNTTKXNdMysxHQQf2hKxR9wSq8RP1ZExzRX",
  "13 21 4KDLdKlNjljYvi9TAJzMdBodxnRo3GdKMQJtSl5uOVZExzRX",
  "13 34 IdnVdOc/m1iCJz5TrPjJdF+xvXQYamZKRr51Sq8RP1bgFjVX",
  "13 17 rWbOdAAAAAAAAAAAvcvMdGb50XTS42hKOe5nSgAAAACcvjRX",
  "13 6 2FLOdAA2GG+Mgp1ttGjNdEly0nSANGxKauplStfRGWehrjRX",
  "13 5 mirUdOEs52pF/wRU1kPMdGdax3SrIGhKfhZwSoWTLVa9DTxx",
  "13 22 CmbNdHK9hFifMS5TttnOdKICvnRKyWlKLERuSjsJP1ZpnjRX",
  "13 23 v+LOdPypkljAqTJTGPfLdOQJxXTvdGhKFr5uSq8RP1aPzzRX",
  "13 37 b2oMdf34pVc9uJ08MD0LddDzBHX2d2hKWp5wSs+0KHGCyN9P",
  "12 2 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "12 16 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "12 8 EXjJdAUUgVhVai1TvCjKdEsFxnR2qWZKNwNqSi5BNla+sjBX",
  "12 11 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "12 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAABEX3FKZhNmSq8RP1ZhBmpK",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAACuZHBKEuRuSq8RP1ag3WpK",
  "12 27 9q7PdJtvkVgEJytThmDpdLx+wnSi4XRK8BJnSq8RP1bD0jVX",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAACJInpKM95iSgAAAAAAAAAA",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAABIO2xKXl9dSgAAAAAAAAAA",
  "12 30 AAAAAAAAAAAAAAAAAAAAAAAAAADihG5KVH1pSgAAAAAAAAAA",
  "12 23 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "12 24 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "12 26 TDnQdM04kVhWNjBTSjnCdJmuv3Q3N2ZKQcJ1Sq8RP1aA7TVX",
  "12 21 aWfMdIwUjlheLy9TIN/FdKW/w3St2GZKj6pxSl5uOVaA7TVX",
  "12 21 GKzNdFk8jVhpESpTH2/JdAKhw3R1XmlKhltySitbPFaA7TVX",
  "12 34 Q0vWdC1Jl1jGxS9T5ZfZdGkou3QbJWpK3HtzSq8RP1ZTgjZX",
  "12 17 MrfPdAAAAAAAAAAAiEnIdLAJ1HQAanpKtEhwSgAAAACmYiFX",
  "12 17 lWzNdAAAAAAAAAAAiaLNdP8i0HTSfWxKGflbSgAAAAAnYjZX",
  "12 6 WhPPdL2xDW/IkaZtksrhdM7T0nRWI3VKg+NyStfRGWesLTZX",
  "12 5 O9/UdK/94mpZ+xdUhWzddFXExXQzDnBKaJVtSoWTLVYwfTtx",
  "12 22 LdjNdLnGgFjjzx9T7njedK15u3RMhG1KwgFsSjsJP1bcCTZX",
  "12 22 137QdKm7flj8fx5TDkTgdKOxtHRI7mxK2rtsSpS6QlbcCTZX",
  "12 37 uYINdXA6s1cAQKQ8PZXsdOv0/3RjnmhKVyJ5Ss+0KHGnwOBP",
  "12 16 Y+rHdMqJfFgL6iZT4NbJdPQOxHRKXWZKpJBkSspBMFaAkDBX",
  "12 8 K0PIdBj2f1inaStTudXIdNxvx3Qd02ZKuYpmSspBMFaFrTBX",
  "12 11 K2/RdPSkjVhLszVTq9HQdLs9v3Tr32dKqg50Sir0iHUZni9X",
  "12 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAjEmhKxsZpSir0iHXcZmdK",
  "12 27 ZgDMdJPHlVh7Sy9TnczGdPaRyXRuJGlKCntqSir0iHVBjThX",
  "12 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAecW5K2UFjSgAAAAAAAAAA",
  "12 30 AAAAAAAAAAAAAAAAAAAAAAAAAACQfGVKnkVhSgAAAAAAAAAA",
  "12 23 IvnNdIHmk1i9VS9TNQ/MdCPexHTDIWxKANptSir0iHUYSTlX",
  "12 24 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "12 26 GLbKdGY/mFg3aS9TSF3EdH/LzHSTt2lKZidnSir0iHW33TlX",
  "12 21 E33JdIRsklhnCi5TlFPGdOLGynTsvGhKHwxnSir0iHW33TlX",
  "12 34 gI3TdIY3nlhPGTpTrxDGdLSlwHTDPmhKch9xSsxH2Vyd3TlX",
  "12 17 bODJdAAAAAAAAAAApNrKdH7U1XR/0W5K4lFjSgAAAAA86TJX",
  "12 6 l2nJdJyBBG/XkJ1t8RfLdI/N0XS2XW5KqlpkSplJ4HRZXjlX",
  "12 5 w4TLdIx222r59QJUwK7MdK79x3RCrWVKsPhkSir0iHXP5T5x",
  "12 22 ahrLdBG1h1hrIypTuPHKdPf2wHT1nWtKWKVpSlg/2VwmZTlX",
  "12 23 K2/RdPSkjVhLszVTq9HQdLs9v3Tr32dKqg50Sir0iHUZni9X",
  "12 37 obsIdY0FoFeJG6I8GBAAdYBVDXVsrGtKaaNmSl/p5UuAnNtP",
  "2 16 Rk7cdEU/l1g9TURT7xnSdE7tt3Qv22pKEmWCSvi8TVYxujtX",
  "2 11 +H6sdCP8i1hDkG5TcESmdHz2yXS6DoxKFMpmSqsxKlZv+EBX",
  "2 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAADi0XBKzgFpSibVTVYpuBZK",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAAB+bFFKEnZ1SibVTVZpsUJK",
  "2 27 JhbpdAKUkVh0Ge1SRemVdNapvnSru4dK50V/SibVTVZW8f5W",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAABWH21K9LhySgAAAAAAAAAA",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAAA2Zy5K2Q5RSgAAAAAAAAAA",
  "2 30 AAAAAAAAAAAAAAAAAAAAAAAAAAATVx5Khe9YSgAAAAAAAAAA",
  "2 23 lX/odF9elFjJZBdTN6enefIqvHS2h0dKSbyJSu5pVFbUaP1X",
  "2 24 9oLqdAWRk1jAr/FSCrL/dMk6unSpUkBK+GV1SnguTlZEAyBX",
  "2 26 9oLqdJZZk1hlE/lSCrL/dMk6unSpUkBK+GV1SnguTlbqiyBX",
  "2 21 4O/XdPS7j1jGlhVTLH71dIpjvHS5rE1KTT1zSr7VR1bqiyBX",
  "2 21 d+zbdPPgjlgAQQlTM4rxdB8OvXQwOUtK+rt0SqNOTFbqiyBX",
  "2 34 qsThdJKolVi/3RRT7te1dI7KvnQNsFZKNGF5SuyARlbe+A5X",
  "2 17 WkvndAAAAAAAAAAAZeWLdLx2wnR3hVhK4VViSgAAAAA6shxX",
  "2 17 Q1PidAAAAAAAAAAAALCrdP9M13Sozm5KJIZSSgAAAAB8EWtX",
  "2 6 0pDodFceJm+QYIhtdCu6dDa95XR+00xKEVxoSlptG2c51htX",
  "2 5 1LH0dAXN4mrpJTJUEcvzdJMSwnQLmGxKVXluSj2VKVYK2iRx",
  "2 22 k1HZdB4mf1jc5wRT97i6dNEbv3Q/D1pKGudxSnh4RlZngA5X",
  "2 22 PvjbdA8bfVj0lwNTF4S8dMdTuHQ7eVlKMqFyStApSlZngA5X",
  "2 23 g3LpdI6MkFh8gTdTxLS6enBOvHQaTlxK2WCTSuKGWlZkBbRY",
  "2 37 2YcldaSmtldD9Hc8WTRTdYIq/3ST/D9K6T93SrKGJnGI9slP",
  "2 16 fUnZdBg0lVhg2D5TnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "2 11 /lmrdOL7gFjrMmdTbvWodJNVyXTQF4pKTRhkSm1gIVbP3kBX",
  "2 1 AAAAAAAAAAAAAAAAAAAAAAAAAAClqG9KTWRmSicjP1aOxRZK",
  "2 27 xG7ldIoejVibIflSX1qddIRLxHRkY4dKHvVzSicjP1Yy8/5W",
  "2 32 AAAAAAAAAAAAAAAAAAAAAAAAAACGPG1KAE9vSgAAAAAAAAAA",
  "2 30 AAAAAAAAAAAAAAAAAAAAAAAAAABjxB9KNlxbSgAAAAAAAAAA",
  "2 23 egfYdIH3fliuLgxTDb25dCdJvnQLw1pKlmxrSjgSP1Zcfg5X",
  "2 24 4urmdJ0CkVh/rgFToor4dB5dwHRZSkJK80pwStbPPFbQ+B9X",
  "2 26 4urmdN8BkVjCKwpToor4dB5dwHRZSkJK80pwStbPPFYufSBX",
  "2 21 8orTdCEMjFj6uiBTNETmdHjBxXStYVBKbyNtSlO9NVYufSBX",
  "2 34 CsvgdNLClVi6KRxT3eW2dFxcvHQM5FZKedd1SqwaP1ZJ9g5X",
  "2 17 DXXjdAAAAAAAAAAAeuKNdFpNv3TX0V5KnKBjSgAAAACV0hxX",
  "2 6 uOTkdNWbIW/gXI5t+ze6dGLu1nQkxExKu5lnSg7TGWfpxxtX",
  "2 5 mczwdC3p5GqUuSlU4srvdFbLxHSJtm1KBLBpSpePLVaAvCRx",
  "2 22 81fYdF1Af1jWMwxT5sa7dKCtvHQ9Q1pKXl1uSjgSP1bSfQ5X",
  "2 23 YqHLdNLKf1gCaytTmezIdOzjwXTnjmZK4idoSkQAP1ZasjBX",
  "2 37 zoghdVIqs1eMAH88ZaZJdeUZAnUYkkFKmoFySpyyKHFm5clP",
  "16 8 fUnZdBg0lVhg2D5TnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "16 8 4DbYdMQvk1jGdTtTSNbNdOFCwnTA+mlK8mh1Sq8RP1benjtX",
  "16 11 khrYdM49mljv7TtTtNXHdLb9yHQio2tKlpluSq8RP1a6zTtX",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAABlem5K4LFxSq8RP1Z2PHBK",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAAC5bG1KEY91Sq8RP1ZBOnBK",
  "16 27 rh3ZdCDPlVjByj1TiI/PdPSKwXRgJ2xKHjp1Sq8RP1YctTtX",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAADPMnBKD6dvSgAAAAAAAAAA",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAADLz3NK30dqSgAAAAAAAAAA",
  "16 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAoPnhKVGVuSgAAAAAAAAAA",
  "16 23 eU7ZdJeRlljz1z9T2eXNdMmQvnQoHWtKiEF5Sq8RP1aorjtX",
  "16 24 fUnZdFlellhyuD1TnrjNdHqgvnT8S2tKQ+h4Sq8RP1bKtztX",
  "16 26 fUnZdCvDllgM/TxTnrjNdHqgvnT8S2tKQ+h4Sq8RP1airjtX",
  "16 21 HYPRdB2ajlgHOTRTmSTMdNWLwnTtn2lKkH5xSl5uOVairjtX",
  "16 21 By/UdPTFjljhCDhTchLPdKsYw3SpJGxKD0B0SitbPFairjtX",
  "16 34 mJfZdIuwmlgTcUJTk3PMdLzbvXRcDmpKmw95Sq8RP1bYsDtX",
  "16 17 eZbYdAAAAAAAAAAAfcXSdEI+23TRyGlKAPxnSgAAAAARLDtX",
  "16 17 f1LUdAAAAAAAAAAA0MzQdMIq33Q/cnpK6mNnSgAAAAASvjpX",
  "16 6 myvYdN7cHm885Z5t01rSdD4d3HS8vnFKJ0hnStfRGWfJZztX",
  "16 5 UEfidMru5mohMv1Ty8zOdDb5xHRQkWdKORh3SoWTLVbZYkdx",
  "16 22 gSTRdBcuhFgvezJTnFTRdP8svnSNbW1KgJVxSjsJP1ZhODtX",
  "16 22 LMvTdAcjglhIKzFTvB/TdPVkt3SJ12xKmU9ySpS6QlZhODtX",
  "16 23 mEzZdDkGl1j0mj9TaLPNdJ+Yv3TOU2tKxzJ5Sq8RP1bOrjtX",
  "16 37 IPcWdcsaqlf6fKM8rXALde2KAHVtCmtK1fF5Ss+0KHEUN+dP",
  "16 8 Rk7cdEU/l1g9TURT7xnSdE7tt3Qv22pKEmWCSvi8TVYxujtX",
  "16 11 DCzXdGKjplh68z9Tt0rIdNMuyHRBJmxKk3VySoZJNlbE4TtX",
  "16 1 AAAAAAAAAAAAAAAAAAAAAAAAAAB5029KCeB3Svi8TVaPP3BK",
  "16 27 KlPcdHA8l1heJ0RT2MfNdLwauXQuf25KBsN+Svi8TVaJvTtX",
  "16 32 AAAAAAAAAAAAAAAAAAAAAAAAAAA5HXJKUIFzSgAAAAAAAAAA",
  "16 30 AAAAAAAAAAAAAAAAAAAAAAAAAAC273hKgXpxSgAAAAAAAAAA",
  "16 23 aT/ndP6DplhpuE1TH4bUdECnonQJTGZKg8uSSnERX1aXgjxX",
  "16 24 Rk7cdP/1l1iKPUVT7xnSdE7tt3Qv22pKEmWCSs+NUVb7vztX",
  "16 26 Rk7cdLQ3mFhSAEZT7xnSdE7tt3Qv22pKEmWCSs+NUVYxujtX",
  "16 21 a+PVdG/zkFi2/TtTAJ3TdFCTsnRfFGlK7099ShvHUFYxujtX",
  "16 34 HlfadFNUmlhUJUVT81DOdFmbwXSZD2tKjrR9SgN1RlaEujtX",
  "16 17 4OTbdAAAAAAAAAAACULUdGdQ1HSuHW1KoCFoSgAAAAAFoDtX",
  "16 6 fSrbdMnuIW9g6p9tiBbVdLU18HQhHHNKc5ZoSplpG2c3cjtX",
  "16 5 o9jldBNe5WrS+PdTHMrRdJdiwXSZ0mdKY2KASp+cKVZ/eUdx",
  "16 22 B+TRdN/Rg1hwLzVT/DHTdJzswXTKbm5KdDp2So9sRlYNQjtX",
  "16 23 9TftdNLBqFjcdFVTENrbdDpoqXQDfG5KlYWcSn3XbVb7okZX",
  "16 37 jm8adZNwrFcezaY8PWgQdXnr/nRylmpKXUyDSs+KJnHjQudP",
  "8 11 OyvPdBE2kFjrcDBToTbIdE5myXTouWhKtqJpSvi8TVYn0jRX",
  "8 15 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAAAZ0mlKm7RqSoZJNlane2pK",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAADrkWlKDQFsSoZJNlZ7empK",
  "8 27 17PNdC3bkVhkHjFTpC3LdHwOx3RhpmhKuaZrSoZJNlb8yzRX",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAAB5U2pKvfNpSgAAAAAAAAAA",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAAD4LmxKwZNoSgAAAAAAAAAA",
  "8 30 AAAAAAAAAAAAAAAAAAAAAAAAAAB0wm1KZ+RpSgAAAAAAAAAA",
  "8 23 8rHNdOn8jliRBjJTAHfKdLsAxHSnqWhKw7psSvqNOFZsvjRX",
  "8 24 DdXNdNwdkVhIWTFTERHKdM4PxnQ52WhKYx5tSt8cNVZIzDRX",
  "8 26 DdXNdGlOkVgiGTFTERHKdM4PxnQ52WhKYx5tSt8cNVbuyDRX",
  "8 21 x7DKdK+BjFjMhC5TIjbJdOCix3RkJ2hK5QxqSgX4MVbuyDRX",
  "8 21 nY7LdDTyjFhVTS9TzS7KdF+ax3SeJmlKnOVqSpSgMlbuyDRX",
  "8 34 zqzVdA3bmljW5zxT7VvIdB7Gu3TehWVKcNZzSoF+OlbQGTVX",
  "8 17 +WXNdAAAAAAAAAAAb0/MdLQu2HRzu2dKLldnSgAAAAADmzRX",
  "8 17 hSfMdAAAAAAAAAAAysjLdG+o1HT1IG5KXmZnSgAAAADsdzRX",
  "8 6 +F7NdHtuGW+aKJ1tJdrLdJm5zHTR8GpK6t1mSvtYGWdQsTRX",
  "8 5 R0HSdN3n6WpIvgVUCKfKdEuGx3T1ZmdKom5sSltKL1aYAjxx",
  "8 22 uDnNdJhYhFjz8SxT9jzNdGIXvHQP5WhKVVxsSg12OlZZoTRX",
  "8 22 YuDPdIlNglgLoitTFgjPdFhPtXQLT2hKbhZtSmUnPlZZoTRX",
  "8 23 fmDNdMhLjlhDwTFTe+rJdBFtxXRsPWhKQsJsSlgMO1ZBrzNX",
  "8 37 hkMLdVHHplep5Z08HJAHdUCnBHUCrmhK3o5tSju0KXEGyt9P",
  "8 11 293OdJzijFg7FzBT2nHIdGjMyHQqkmhK0cFoSvi8TVbQzTRX",
  "8 1 AAAAAAAAAAAAAAAAAAAAAAAAAADkgmlKMe5pSoZJNlYlc2pK",
  "8 27 OFnNdIx+j1gKfjBTlrrJdJqUx3Qv/2hKIBRrSoZJNlbUwzRX",
  "8 32 AAAAAAAAAAAAAAAAAAAAAAAAAACWC2pKnzhpSgAAAAAAAAAA",
  "8 30 AAAAAAAAAAAAAAAAAAAAAAAAAAAfVWxKTCxpSgAAAAAAAAAA",
  "8 23 KHbNdHfIjljvwjFTi4zJdIikw3Q6V2hKQl5sSvqNOFYstzRX",
  "8 24 4mjNdEC1j1gwty9TCAvKdHNbx3QRRGhK6bNrSt8cNVZBxzRX",
  "8 26 4mjNdGn8j1joRC9TCAvKdHNbx3QRRGhK6bNrSt8cNVbXwTRX",
  "8 21 P1XKdKEXi1hrny1TnPvIdKNLyHRen2dKmN9oSgX4MVbXwTRX",
  "8 34 3mnVdBNBmljGkDxTfZ/HdFGmu3SMMGVKUVpzSoF+OlaREjVX",
  "8 17 J8vMdAAAAAAAAAAA0r/LdFUY1HQlm2dKKSRnSgAAAADyjzRX",
  "8 6 dwnNdMx/GG8nG51tTJPKdBOBynRJZWpKvdpmSvtYGWciqjRX",
  "8 5 CsfRdFBX6mpqRAZU+mHKdMHtx3SKfGdKIDlrSltKL1a5+Dtx",
  "8 22 yPbMdJ++g1jimixThoDMdJT3u3S9j2hKNuBrSg12OlYamjRX",
  "8 23 sHbNdEf5jlh41TFTE83JdPRZxXRZVWhKf+JsSlgMO1aZsDNX",
  "8 37 ffoKdTnypldqr508SKYHde1OBXV+HmhK/+ZrSju0KXEkwt9P",
  "11 15 ppPEdK/DkVhneipT1CHDdLPK1HTSdGhKudJeSlCDIVbj1zBX",
  "11 1 AAAAAAAAAAAAAAAAAAAAAAAAAACJ/WhKdcxqSq8RP1ZycGpK",
  "11 1 AAAAAAAAAAAAAAAAAAAAAAAAAABVfWlKcPNoSq8RP1avcGpK",
  "11 27 rMPOdECMlFj4pTFTIF/JdAb5xnSlAWhKtDNsSq8RP1by2DRX",
  "11 32 AAAAAAAAAAAAAAAAAAAAAAAAAACqoWtKrrJlSgAAAAAAAAAA",
  "11 32 AAAAAAAAAAAAAAAAAAAAAAAAAAAxNGpKYZFnSgAAAAAAAAAA",
  "11 30 AAAAAAAAAAAAAAAAAAAAAAAAAADTX2xKVMJkSgAAAAAAAAAA",
  "11 23 t9LOdCaAk1h9sjFTmHXJdKkUxnSf1GhKBqhsSq8RP1ab2jRX",
  "11 24 367OdMYclVjpUDFT92/IdFHPyHR1/WhKtuhqSq8RP1YM2TRX",
  "11 26 367OdJMClVjo+jBT92/IdFHPyHR1/WhKtuhqSq8RP1b22jRX",
  "11 21 X3nLdGzskFhdYS5ThgHIdHRiynRqV2hKUCRoSl5uOVb22jRX",
  "11 21 CHPMdHPwkVjW7i1TWpnIdFzGzHT/tGlKBjJoSitbPFb22jRX",
  "11 34 L8rVdP/Pm1iT2DtTsYzHdK4ev3QVEmZKBo5ySq8RP1avKjVX",
  "11 17 BOvNdAAAAAAAAAAA6WbMdJR/1HTnJm1KE0RlSgAAAADmqzRX",
  "11 17 TAzNdAAAAAAAAAAAO+3NdO501XShL29KnyNoSgAAAACudTRX",
  "11 6 wRPOdFFqDW8aUZ1tJkvMdNnO0nS3nGtKIl9lStfRGWdJwjRX",
  "11 5 5bfTdEX54GpWiQNUFU3MdHKvx3T3w2ZKDoxoSoWTLVYEHjxx",
  "11 22 GFfNdItNhViv4itTum3MdPJvv3RGcWlK7BNrSjsJP1Y4sjRX",
  "11 22 w/3PdHxCg1jIkipT2jjOdOinuHRC22hKBc5rSpS6QlY4sjRX",
  "11 23 4/bOdDKYklh22jJTwmvKdNMWxHQIuWhKNBZvSq8RP1Y80jRX",
  "11 37 2ScMdepppVeUIaE8tucFdYMfCXX6qmlKRLVqSs+0KHHyvd9P",
  "15 1 AAAAAAAAAAAAAAAAAAAAAAAAAACf9mhKZRtrSkQAP1bfJWdK",
  "15 1 AAAAAAAAAAAAAAAAAAAAAAAAAAANyGZKXYxxSkQAP1ZpJmdK",
  "15 27 3EHMdFikf1g4ti9T+ZDLdLUrvnRE22lKy85uSkQAP1aSozBX",
  "15 32 AAAAAAAAAAAAAAAAAAAAAAAAAAARq2VKaUdxSgAAAAAAAAAA",
  "15 32 AAAAAAAAAAAAAAAAAAAAAAAAAAD3uGlKmu1oSgAAAAAAAAAA",
  "15 30 AAAAAAAAAAAAAAAAAAAAAAAAAAC16mhKPPtwSgAAAAAAAAAA",
  "15 23 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "15 24 gjvMdExAgVgLuzBTVK3NdHUEvHS0v2VKzWFvSsSTQVZZqDBX",
  "15 26 gjvMdJTGgVjIlDFTVK3NdHUEvHS0v2VKzWFvSsSTQVYxoDBX",
  "15 21 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "15 21 mCjNdNPAfVijmTRT7dXPdIxcvHTqY2VKT4xySnjUQlYxoDBX",
  "15 34 ma7UdF8qllh2hT9TS8zIdDKzu3SDYGJK6Nt2SrgIP1aoGDFX",
  "15 17 pynNdAAAAAAAAAAArWfJdKjUrXQSul1KDD5pSgAAAABI3zBX",
  "15 17 eFfKdAAAAAAAAAAACJrFdG+hvXS50WhK5GJlSgAAAACAzDBX",
  "15 6 5kbMdA8HJW+GOJxtrjbKdOzE2HRQgGZKpGNpSqLQGWfvoDBX",
  "15 5 mrDQdD6X+Wp7VQtUjrzJdLa6w3Qq/WdKuXdxSm2XLVbpJzVx",
  "15 22 gjvMdOunf1iTjy9TVK3NdHUEvHS0v2VKzWFvSkQAP1YxoDBX",
  "15 22 LeLOdNycfVisPy5TdHjPdGs8tXSwKWVK5htwSp2xQlYxoDBX",
  "15 37 lWoKdRrFple0FZY8V9kLdcKB/XQ1g2RKbtBvSv+2KHFIf9tP",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAbUmpKpiJtSq8RP1ZKe2pK",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAbUmpKpiJtSq8RP1YlfWpK",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAAAHSWlKDcJqSl5uOVYlfWpK",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAACXlGpKRLxsSitbPFYlfWpK",
  "1 34 //3VdI+PmlhzvT1TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAAanGdKtiprSgAAAAC/R2pK",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAACYtGxKwnprSgAAAAA56mlK",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAAA+YmpKwpNqStfRGWfcVWpK",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAAB4Q2dKFLtsSoWTLVYAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAAAsjmxK8fFpSjsJP1bTQGpK",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAADfM25KwvdoSpS6QlbTQGpK",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAAAL3mlKR4xsSq8RP1breGpK",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAAC8H2tKBahsSs+0KHE79GpK",
  "1 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAV1mlKgzZvSq8RP1Yfe2pK",
  "1 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAV1mlKgzZvSq8RP1bofGpK",
  "1 21 AAAAAAAAAAAAAAAAAAAAAAAAAABtzWhKzdBsSl5uOVbofGpK",
  "1 17 AAAAAAAAAAAAAAAAAAAAAAAAAAANo2dKfltrSgAAAACPR2pK",
  "1 6 AAAAAAAAAAAAAAAAAAAAAAAAAAAhQmpKckxrStfRGWfiVWpK",
  "1 5 AAAAAAAAAAAAAAAAAAAAAAAAAACOG2dKsoBtSoWTLVYAAAAA",
  "1 22 AAAAAAAAAAAAAAAAAAAAAAAAAACbX2pK6mJwSjsJP1ZdQWpK",
  "1 23 AAAAAAAAAAAAAAAAAAAAAAAAAADktGlKdENtSq8RP1bWeGpK",
  "1 37 AAAAAAAAAAAAAAAAAAAAAAAAAADMrGpKehJvSs+0KHG882pK",
  "27 24 AgPPdF2oklg1sjNTLBzLdCxDxHTPoWlKL3hvSq8RP1Y00TRX",
  "27 26 AgPPdIG+klgO0TNTLBzLdCxDxHTPoWlKL3hvSq8RP1bezzRX",
  "27 21 ANLLdK8YjlhdMjBT4ojKdMTkxXTe8WhKgntsSl5uOVbezzRX",
  "27 21 Pf3MdFROjlimOTJTgIfMdJBWxnRvPWpKuXVuSitbPFbezzRX",
  "27 34 //3VdI+PmlhzvT1TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "27 17 MrjOdAAAAAAAAAAA4tDNdA3I0nR7eWlKRDhoSgAAAAAizjRX",
  "27 17 UQLNdAAAAAAAAAAACbTMdKwu1nTKXHBKF/FoSgAAAADdfjRX",
  "27 6 jpDOdE1lF2/J9ZxtjKPNdB4K0XT3wmtK4RloStfRGWe6tTRX",
  "27 5 t3XUdMJ45mquXQNUg4POdBDOxXSxMmhK8xVuSoWTLVbnCTxx",
  "27 22 QpHNdIgJhFg07i1TEx3MdDknv3TScm1KWKVtSjsJP1YGqTRX",
  "27 22 3z3QdAL9gVjJ1ipTVq/MdDEwuXS7I29KEI1uSpS6QlYGqTRX",
  "27 23 5+7OdBAPk1if2zJT1FzKdLDjxHQ3E2lKLYtuSq8RP1bm0jRX",
  "27 37 qokMddGoolf2uJ481PoIdaqAA3UTvmlKo9FvSs+0KHET0d9P",
  "32 24 AAAAAAAAAAAAAAAAAAAAAAAAAADUDWtK/qJrSgAAAAAAAAAA",
  "32 26 AAAAAAAAAAAAAAAAAAAAAAAAAADUDWtK/qJrSgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAAD/OGlK54lqSgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAACQhGpKHoRsSgAAAAAAAAAA",
  "32 34 //3VdI+PmlhzvT1TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAABpWWdKMlpqSgAAAAAAAAAA",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAADLI2pKBbdpSgAAAAAAAAAA",
  "32 6 AAAAAAAAAAAAAAAAAAAAAAAAAABoEWtKLztrSgAAAAAAAAAA",
  "32 5 AAAAAAAAAAAAAAAAAAAAAAAAAAD+P2xKgdxpSgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAACfQmlK9h1wSgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAACTrGhKe+RySgAAAAAAAAAA",
  "32 23 AAAAAAAAAAAAAAAAAAAAAAAAAAD8QmtKX8ZpSgAAAAAAAAAA",
  "32 37 AAAAAAAAAAAAAAAAAAAAAAAAAAAKxGtK0cZrSgAAAAAAAAAA",
  "32 24 AAAAAAAAAAAAAAAAAAAAAAAAAAAAnGxKwAxpSgAAAAAAAAAA",
  "32 26 AAAAAAAAAAAAAAAAAAAAAAAAAAAAnGxKwAxpSgAAAAAAAAAA",
  "32 21 AAAAAAAAAAAAAAAAAAAAAAAAAABb7GpKVPlnSgAAAAAAAAAA",
  "32 17 AAAAAAAAAAAAAAAAAAAAAAAAAAC2CmlKC+xoSgAAAAAAAAAA",
  "32 6 AAAAAAAAAAAAAAAAAAAAAAAAAAABJmtKyNtmSgAAAAAAAAAA",
  "32 5 AAAAAAAAAAAAAAAAAAAAAAAAAACGR2xK3M1oSgAAAAAAAAAA",
  "32 22 AAAAAAAAAAAAAAAAAAAAAAAAAACEUG1KJ8RnSgAAAAAAAAAA",
  "32 23 AAAAAAAAAAAAAAAAAAAAAAAAAAASy2tKxuBoSgAAAAAAAAAA",
  "32 37 AAAAAAAAAAAAAAAAAAAAAAAAAABuQm1KnKBoSgAAAAAAAAAA",
  "30 24 AAAAAAAAAAAAAAAAAAAAAAAAAAA2EW5KkndrSgAAAAAAAAAA",
  "30 26 AAAAAAAAAAAAAAAAAAAAAAAAAAA2EW5KkndrSgAAAAAAAAAA",
  "30 21 AAAAAAAAAAAAAAAAAAAAAAAAAABHkGtKPrNqSgAAAAAAAAAA",
  "30 21 AAAAAAAAAAAAAAAAAAAAAAAAAADY22xKdq1sSgAAAAAAAAAA",
  "30 34 //3VdI+PmlhzvT1TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "30 17 AAAAAAAAAAAAAAAAAAAAAAAAAABmUWxKD3ZrSgAAAAAAAAAA",
  "30 17 AAAAAAAAAAAAAAAAAAAAAAAAAABY5mpK27VoSgAAAAAAAAAA",
  "30 6 AAAAAAAAAAAAAAAAAAAAAAAAAACxbG5KiDBrSgAAAAAAAAAA",
  "30 5 AAAAAAAAAAAAAAAAAAAAAAAAAACC8WpKGYBrSgAAAAAAAAAA",
  "30 22 AAAAAAAAAAAAAAAAAAAAAAAAAABDgmxKydFvSgAAAAAAAAAA",
  "30 22 AAAAAAAAAAAAAAAAAAAAAAAAAACyB25KSH1ySgAAAAAAAAAA",
  "30 23 AAAAAAAAAAAAAAAAAAAAAAAAAABofG1K6FdpSgAAAAAAAAAA",
  "30 37 AAAAAAAAAAAAAAAAAAAAAAAAAAC7iW1KExdsSgAAAAAAAAAA",
  "23 24 WgbPdNeJklgW5TNTWUvLdLPfw3TGuWhKJOpvSq8RP1bozzRX",
  "23 26 WgbPdBChklh9HjRTWUvLdLPfw3TGuWhKJOpvSq8RP1YIzjRX",
  "23 21 1vDNdASqkViFkzJTlzXKdBIzw3TGc2dKk2NuSuMkPFYIzjRX",
  "23 21 FgDNdAsgjlhCNjJTzo3MdJI6xnQNWmlKNMpuSitbPFYIzjRX",
  "23 34 //3VdI+PmlhzvT1TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "23 17 RJjOdAAAAAAAAAAAWX7NdLCw0nQYDGlKIIhnSgAAAABQzjRX",
  "23 17 ERLNdAAAAAAAAAAAsD/MdESL1XS3HXBKBiJoSgAAAAAAfTRX",
  "23 6 EH/OdBCSGG/4KZ1tfW7NdJpU0nRsgmtKg05nStfRGWfQtTRX",
  "23 5 TlvUdOLh52rROgRUygrNdNQCxnQmUmdK7GduSoWTLVZlEDxx",
  "23 22 NTHPdA73kFjLEzNTnp/MdDxswnQNmmhK/fNxSq8RP1bczTRX",
  "23 23 9+/OdFr1klhb2zJTN2jKdFfMxHT6xGhK5KluSq8RP1ZK0jRX",
  "23 37 15sMdet2ple/Fp88hx0JdQKDA3XAwWhK0S9wSs+0KHFVz99P",
  "24 21 KefLdJ5HjFj1PjFTtBnLdFAVxXST+WdK8tJtSl5GO1bbojNX",
  "24 21 ZhLNdFaOjFiqrTJTURjNdByHxXQjRWlKKc1vSvw8PVYuwjRX",
  "24 34 //3VdPW2mlhTFj5TZVjJdLauvHQR+GVKdbJ1Sq8RP1b1HzVX",
  "24 17 LMDOdAAAAAAAAAAAGgjNdFCG0XRtwmhK2T9nSgAAAACoyDRX",
  "24 17 Mw7NdAAAAAAAAAAA3CPMdMe31HQvKXBKj3JnSgAAAAC7ezRX",
  "24 6 opnOdFvBGW9A1p1tAArNdDYv03RdgWtK2cpmStfRGWewtzRX",
  "24 5 FI/UdME16GryoQRU9WzMdAQdxnTQmWdKo/JvSoWTLVY/Dzxx",
  "24 22 6IrNdHwehVgztC1TbjnOdPn/vHRCV2lKWjhuSpBKQFaWpzRX",
  "24 22 kzHQdHIpgliJ0CxTjgTQdO83tnQ+wWhKc/JuSpS6QlZ+pzRX",
  "24 23 yfXOdI/Nkliy4TJTd5vKdKCHxHS+vmhKaQhvSq8RP1bf0jRX",
  "24 37 RK0MdZmtp1dfxJ08to4JdWPFAnW2eGhKsVdxSs+0KHGczN9P",
  "26 21 KefLdO34i1g+JzJTtBnLdFAVxXST+WdK8tJtSl5GO1bczTRX",
  "26 21 ZhLNdNNEjFjwIjNTURjNdByHxXQjRWlKKc1vSvw8PVbczTRX",
  "26 34 //3VdMLCmlhSVD5TZVjJdLauvHQR+GVKdbJ1Sq8RP1YcHjVX",
  "26 17 LMDOdAAAAAAAAAAAGgjNdFCG0XRtwmhK2T9nSgAAAAAhzjRX",
  "26 17 Mw7NdAAAAAAAAAAA3CPMdMe31HQvKXBKj3JnSgAAAADDfDRX",
  "26 6 opnOdIxYGW8gBp5tAArNdDYv03RdgWtK2cpmStfRGWfdtTRX",
  "26 5 FI/UdJ7z52o13ARU9WzMdAQdxnTQmWdKo/JvSoWTLVa1DDxx",
  "26 22 6IrNdLl5hViGqC1TbjnOdPn/vHRCV2lKWjhuSpBKQFalpTRX",
  "26 22 kzHQdD41gliHDi1TjgTQdO83tnQ+wWhKc/JuSpS6QlalpTRX",
  "26 23 yfXOdJjeklgT6zJTd5vKdKCHxHS+vmhKaQhvSq8RP1Y70jRX",
  "26 37 RK0MdS+Yp1eaKJ08to4JdWPFAnW2eGhKsVdxSs+0KHEez99P",
  "21 34 mOjUdH/emVi8wDxTY0TIdG3pu3QhsmRKzip0SuMkPFYcHjVX",
  "21 17 ItLLdAAAAAAAAAAA9CTLdIrLzHRYJ2dK62FnSgAAAAAhzjRX",
  "21 17 4r/KdAAAAAAAAAAACwLKdAvWznT8t2xKQXhnSgAAAADDfDRX",
  "21 6 4avLdEKWGW/zW51t7RHLdBiBznSlrmlK775mSkF9GWfdtTRX",
  "21 5 GSnPdC8I7Go8HgdUxqvKdNHZxnS6jmdKuoNtSm27Lla1DDxx",
  "21 22 LBzPdPtQgVjxeitTjPDOdKdytXROe2dKzGptSsjNP1alpTRX",
  "21 37 pHsJdbMtp1dWW5w8NbUIdbZOA3UurWdKqjRuSrFeKXEez99P",
  "21 17 XA7NdAAAAAAAAAAAqU7NdO5FznTz7WZKiXRpSgAAAAAhzjRX",
  "21 23 eeDMdC66jli+qzBTTVDLdO4kx3QYXmlKRJltSitbPFY70jRX",
  "21 37 bTQLdbfwplc4KZ08Pk8LdSlyA3VsC2lKv2NwSnybK3Eez99P",
  "34 17 Ec3UdAAAAAAAAAAAPYDRdIm03nQBv2tKg2FhSgAAAAAD7jRX",
  "34 17 tYHRdAAAAAAAAAAAROfOdPYO4XR/9ndKqZBkSgAAAACjFzRX",
  "34 23 bu3VdAvomljo/zxTg6jIdKJWvXQJ/WVKutB0Sq8RP1ZPIjVX",
  "34 37 VuARdRiwpFcG4508ICEGdenA/nSe/WVK6Wx1Ss+0KHFECuBP",
  "17 6 SR7PdAAAAAAAAAAAjBXMdJktxHSphGlKKJZwSgAAAADF6zRX",
  "17 5 +dLUdAAAAAAAAAAALhjMdAgByHRoF2ZKCD5vSgAAAADbaDxx",
  "17 22 tzzOdAAAAAAAAAAAYq7JdKf6s3QzRGZKz4JqSgAAAABDvjRX",
  "17 22 EFTRdAAAAAAAAAAAUoLIdI66qHQtPmVKcEVqSgAAAABDvjRX",
  "17 23 O3vOdAAAAAAAAAAATr/MdIZq0nR8jmpKaKBmSgAAAABIwjRX",
  "17 37 HzcMdQAAAAAAAAAAkSQLdROuDnXaR2hK7IdoSgAAAABYrN9P",
  "17 6 dnjOdAAAAAAAAAAA6xLMdDcT03RL8WtK+9JnSgAAAADsvzRX",
  "17 5 NlXUdAAAAAAAAAAATvPLdNvrxnQPlGZKEc5sSgAAAADVGTxx",
  "17 22 vrHLdAAAAAAAAAAApn/JdLmpwnQsympKntllSgAAAAB/rzRX",
  "17 23 LA7NdAAAAAAAAAAAr7TMdHr61HSdzW9KdNZnSgAAAABoejRX",
  "17 37 QrwKdQAAAAAAAAAADhALdV2UEHX+DHBKtsZnSgAAAAAnft9P",
  "6 23 gG7OdN+4F28dYZ1tmr7MdIf80nRkh2tKyGxmStfRGWcDujRX",
  "6 37 bxkMdeBhqHH2OxFzCzMLdeUuD3XKfGtK4F1oSnSc/Vejvd9P",
  "5 23 vUrUdILz5mrJ8ANU51rMdMCqxnQeV2dKMoZtSoWTLVZ7Ejxx",
  "5 37 3EUQdXgtRUiQbtNUuWQKdawBBXWwFGhKspxwSoRHPHEzNeY9",
  "22 23 WHrNdJdlhFgFCi1TjInNdOWnvXQ6XGlKn1ZtSjsJP1bXqTRX",
  "22 37 vmELdQx8qVeUZZ08bXcMdUvY/XSghGhKL/BuStq9KHGCsd9P",
  "22 23 AiHQdIhaglgduitTrFTPdNvftnQ2xmhKuBBuSpS6QlbXqTRX",
  "22 37 yFQNdUnbq1c/v5s8syAOdVi1+HRmPGdKNdRvSuvIJHGCsd9P",
  "23 37 CoIMdYtcp1cDw5880U8IdYKuBHUs2GhKGzxvSs+0KHFmyd9P"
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
 "show(Q, rows=words, title=\"Q: hva hvert ord leter etter\")": ["Q"],
 "show(K, rows=words, title=\"K: hva hvert ord kan kjennes igjen på\")": ["K"],
 "show(V, rows=words, title=\"V: hva hvert ord gir videre\")": ["V"],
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
 "show(new_weights, rows=words, columns=words, title=\"Hvor hvert ord (rad) ser\")": ["new_weights"]}
"""

SELFCHECK = SelfCheck(
    read_questions(QUESTIONS),
    {name: Wording(*words) for name, words in json.loads(WORDINGS).items()},
    "nb",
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
