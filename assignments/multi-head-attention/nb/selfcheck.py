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
import html
import importlib
import inspect
import io
import json
import linecache
import math
import numbers
import numpy as np
import pkgutil
import re
import sys
import traceback
import warnings
import zlib
from abc import ABC
from abc import abstractmethod
from collections.abc import Callable
from collections.abc import Collection
from collections.abc import Iterable
from collections.abc import Iterator
from collections.abc import Mapping
from collections.abc import Sequence
from collections.abc import Set
from collections.abc import ValuesView
from contextlib import ExitStack
from contextlib import contextmanager
from contextlib import suppress
from dataclasses import dataclass
from dataclasses import field
from dataclasses import replace
from decimal import Decimal
from functools import cache
from functools import lru_cache
from itertools import islice
from itertools import permutations
from itertools import takewhile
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
    """A message's text in one language: what we saw, then what to try. Backticks mark code."""

    observation: str
    hint: str = ""


def fill(template: str, values: dict[str, str]) -> str:
    """Return the template with each `{name}` replaced by its value.

    Unknown names stay as they are.
    """
    return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)


def fill_html(template: str, values: dict[str, str]) -> str:
    """Return the filled template as escaped HTML. Only the template's backticks become `<code>`."""
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(template))
    return fill(marked, {name: html.escape(value) for name, value in values.items()})


# ---- Copying whatever a function returned into plain data of a bounded size.

Array = NDArray[Any]
# An array, a list or dict of values, or the `repr` of what is compared as text: a string, bytes,
# None, a dict's key or a very long integer. A set is a dict of "". None stands for anything else.
Value = Any

MAX_NUMBERS = 2**20  # in all the results of one call
USUAL_ROOM = 20_000  # the most numbers that a worker may send, unless the tests are large
ITEM_COST = 16  # An item of a list or dict counts as this many numbers.
MAX_AXES = 8
MAX_DEPTH = 24
MAX_PARTS = 16
MAX_EXACT = 2**53  # the largest integer that a float holds exactly


def is_tensor(value: object) -> bool:
    """Return whether `value` is a PyTorch tensor, without importing PyTorch."""
    return isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))


def tensor_numbers(tensor: Any) -> Array:
    """Return a tensor's numbers as a NumPy array, with floats in double precision."""
    return asarray((tensor.double() if tensor.is_floating_point() else tensor).numpy(force=True))


def _as_numpy(value: object) -> Array | None:
    """Return `value` as an array of any dtype, or None if it is ragged or too large."""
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
    """Return a copy of the array as floats, or None unless it holds real numbers."""
    if array is None:
        return None
    if array.dtype.kind == "O" and all(isinstance(x, (numbers.Real, Decimal)) for x in array.flat):
        return array.astype(float)
    return array.astype(float) if array.dtype.kind in "biuf" else None


def plain_array(value: object) -> Array | None:
    """Return `value` as a new array of floats, or None if it is not numbers or is too large."""
    return _as_floats(_as_numpy(value))


def _plain_key(key: object) -> object:
    """Return a dict key in a standard form, so that equal keys such as 1 and 1.0 get one `repr`."""
    key = key.item() if isinstance(key, np.generic) else key
    if isinstance(key, tuple):
        return tuple(map(_plain_key, key))
    return int(key) if isinstance(key, (int, float)) and key % 1 == 0 else key


def _has_long_integers(array: Array) -> bool:
    """Return whether the array holds an integer that a float cannot hold exactly."""
    if array.dtype.kind == "O":
        return any(isinstance(x, int) and abs(x) > MAX_EXACT for x in array.flat)
    return array.dtype.kind in "iu" and bool(((array > MAX_EXACT) | (array < -MAX_EXACT)).any())


class PlainCopier:
    """Copies a call's results into `Value`s, up to a budget of `room` numbers for all of them.

    The reference's results are copied as `expected`: their integers and tuples are not made floats.
    """

    def __init__(self, expected: bool = False, room: int = MAX_NUMBERS) -> None:
        self.expected, self.room = expected, room

    def copy(self, value: object) -> Value:
        """Return `value` as plain data, or None if it is no data or exceeds the budget."""
        try:
            return self._copy(value, 0)
        except (OverflowError, ValueError):  # An integer can be too long to print.
            return None

    def _take(self, size: int) -> None:
        """Spend `size` numbers of the budget, and raise `OverflowError` if it is overdrawn."""
        self.room -= size
        if self.room < 0:
            raise OverflowError

    def _text(self, value: object) -> str:
        """Return the `repr` by which a string or key is compared, and spend its length."""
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
    """Return a function's return value as a list of results, as `a, b = value` would unpack it.

    If `count` is 1, or the value cannot be unpacked, the list holds just the value.
    """
    if count > 1 and isinstance(value, (tuple, list, Iterator, ValuesView)):
        return list(islice(value, MAX_PARTS))
    if count > 1 and isinstance(value, ndarray) and value.ndim > 2 and len(value) == count:
        return list(value)
    return [value]


def shape_text(value: object) -> str:
    """Return an array's shape as text, and any other value as its `str`."""
    return str(value.shape if isinstance(value, ndarray) else value)


# ---- Showing shapes with the lesson's names for the axes, which a function's docstring gives.

AxisNames = Mapping[str, Sequence[str]]  # by parameter; a first name "..." is any number of axes


def _named_axes(names: Sequence[str], value: Any) -> list[tuple[str, int]]:
    """Return the name and length of each axis of `value`, or [] if `names` do not fit its shape.

    An axis that `...` covers has the name "".
    """
    if not isinstance(value, ndarray) or not names:
        return []
    if names[0] == "...":
        names = [""] * (value.ndim - len(names) + 1) + list(names[1:])
    if len(names) != value.ndim:
        return []
    return [(n if n.isidentifier() else "", i) for n, i in zip(names, value.shape, strict=True)]


def axis_lengths(axes: AxisNames, arguments: Mapping[str, Any]) -> list[tuple[str, int]]:
    """Return each named axis with its length in these arguments, such as `[("n", 2), ("d", 3)]`."""
    pairs = (pair for p, value in arguments.items() for pair in _named_axes(axes.get(p, ()), value))
    return [(name, length) for name, length in dict.fromkeys(pairs) if name]


def with_axis_names(shapes: str, axes: AxisNames, arguments: Mapping[str, Any]) -> str:
    """Return a `Fault.shapes` with names on the arguments' axes: `Q: (2, 3)` as `Q: (n=2, d=3)`."""
    named = {}
    for parameter, value in arguments.items():
        if pairs := _named_axes(axes.get(parameter, ()), value):
            inside = ", ".join(
                f"{name}={length}" if name else str(length) for name, length in pairs
            )
            named[f"{parameter}: {value.shape}"] = f"{parameter}: ({inside})"
    return ", ".join(named.get(each, each) for each in shapes.split("; "))


# ---- Which names a student's code uses. Read from its bytecode, as the source may not be at hand.

VARIABLE_LOADS = ("LOAD_FAST", "LOAD_NAME", "LOAD_GLOBAL", "LOAD_DEREF", "STORE_FAST_LOAD")
WRAPPED = ("__wrapped__", "__func__", "fget", "func", "pyfunc")


def _variables_loaded(steps: Iterable[dis.Instruction]) -> list[str]:
    """Return the names of the variables that these instructions read, each once."""
    names: list[str] = []
    for step in steps:
        if step.opname.startswith(VARIABLE_LOADS):  # From Python 3.13, one may load two.
            names += step.argval if isinstance(step.argval, tuple) else [step.argval]
    return list(dict.fromkeys(names))


@lru_cache(maxsize=64)
def names_on_line(code: CodeType, line: int, offset: int) -> list[str]:
    """Return the variables that `code` reads on `line`, as for the line of an error.

    `offset` is the failing instruction's. If that spans further lines, those count too.
    """
    steps = list(dis.get_instructions(code))
    span = next((getattr(step, "positions", None) for step in steps if step.offset == offset), None)
    lines = range(line, max(line, getattr(span, "end_lineno", None) or 0) + 1)
    offsets = {i for start, end, at in code.co_lines() if at in lines for i in range(start, end)}
    return _variables_loaded(step for step in steps if step.offset in offsets)


def names_returned(code: CodeType) -> list[str]:
    """Return the variables in a function's `return a, b`, or [] if it has several `return`s.

    Also return [] if the statement ends in a calculation, as `return a + b` does.
    """
    steps = list(dis.get_instructions(code))
    ends = [i for i, step in enumerate(steps) if step.opname == "RETURN_VALUE"]
    before = reversed(steps[: ends[0]] if len(ends) == 1 else [])
    plain = takewhile(lambda step: step.opname.startswith((*VARIABLE_LOADS, "BUILD_TUPLE")), before)
    return _variables_loaded(reversed(list(plain)))


def names_in_code(code: CodeType, operation: str) -> Iterator[str]:
    """Yield each name that `code` uses with this opcode, such as `LOAD_GLOBAL`, at any depth."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == operation)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in_code(constant, operation)


def functions_of(value: Any, variables: dict[str, Any]) -> list[FunctionType]:
    """Return the notebook's own functions in `value`: a function itself, or a class's methods.

    Decorators are unwrapped. A function is the notebook's own if `variables` are its globals.
    """
    members = [value]
    if isinstance(value, type):
        members = [member for cls in value.__mro__ for member in vars(cls).values()]
    for member in members:  # Look behind decorators.
        names = [x for x in WRAPPED if inspect.getattr_static(member, x, None) is not None]
        members += [getattr(member, name, None) for name in names if len(members) < 1000]
    return [x for x in members if isinstance(x, FunctionType) and x.__globals__ is variables]


# ---- Serialising a test's inputs, so that JSON and the worker's pipe can carry them.

Packed = Any
TEST_FILE = "<test>"  # the file name of a packed function's code
CONTAINERS: dict[str, Callable[..., Any]] = {"tuple": tuple, "set": set, "dict": dict}


@cache
def _compiled(source: str) -> CodeType:
    """Compile the source of a packed function, without evaluating its annotations."""
    code: CodeType = compile(source, TEST_FILE, "exec", __future__.annotations.compiler_flag, True)
    return code


def _unpack_function(packed: Packed) -> Any:
    """Rebuild a packed function, with its defaults and the variables that it reads."""
    scope = {name: unpack(value) for name, value in packed["scope"].items()}
    exec(_compiled(packed["source"]), scope)
    function = scope[packed["name"]]
    function.__defaults__, function.__kwdefaults__ = unpack(packed["defaults"])
    return function


def unpack(packed: Packed, trusted: bool = True) -> Any:
    """Return a new copy of the value that `pack` was given.

    Unless `trusted`, a packed function or import raises `ValueError`, so that no code is run.
    """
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
            return _unpack_function(packed)
    raise ValueError("this cannot be unpacked")


def axis_count(packed: Packed) -> int:
    """Return the number of axes of a packed array or tensor, and 0 for any other value."""
    array = packed.get("of") if isinstance(packed, dict) else packed
    return array.ndim if isinstance(array, ndarray) else 0


def packed_text(packed: Packed, with_texts: bool = True) -> str:
    """Return a packed argument as feedback shows it: an array by its shape, a lambda by its code.

    Without `with_texts`, strings and containers other than lists show only their type's name.
    """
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


# ---- Comparing a student's results with the right ones, once both are plain data.

TOLERANCE = 1e-5
NOISE = 3e-6  # What is smaller may be a zero, as `float32` works it out.
WHOLE_NUMBER = re.compile(r"-?\d+")


def leaves(value: Value, path: str = "") -> Iterator[tuple[str, Value]]:
    """Yield the path and value of each item inside nested lists and dicts, as in `['W'][0]`.

    `path` is put in front of each path.
    """
    if isinstance(value, (list, dict)) and value:
        for key in sorted(value) if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], f"{path}[{key}]")
    else:
        yield path, value


def _stacked(value: Value) -> Value:
    """Return nested lists of numbers as one array, and any other value unchanged."""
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
    """Walk both values in step, and yield the path, the student's part and the right part.

    The walk stops at an array or a text, and wherever the lengths or keys differ. Each path starts
    with `path`, and goes on as in `['W'][0]`.
    """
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
    """Return each array in a call's results paired with the right one. Other parts are skipped."""
    found = (x for both in zip(got, expected, strict=False) for x in matched_leaves(*both))
    return [(a, b) for _, a, b in found if isinstance(a, ndarray) and isinstance(b, ndarray)]


def close_entries(got: Array, expected: Array, tolerance: float = TOLERANCE) -> Array:
    """Return a boolean array of where two arrays of equal shape agree within `tolerance`.

    The tolerance is absolute up to 1 and relative above, but always absolute for expected integers.
    If all entries are small, as a learning rate is, 100 times the largest takes the place of 1.
    """
    with np.errstate(all="ignore"):
        peak = (sizes := abs(expected)).max(initial=0)
        unit = min(1.0, 100 * peak) if peak > NOISE else 1.0
        scale = np.maximum(unit, sizes) if expected.dtype.kind == "f" else 1.0
        return asarray((abs(got - expected) / scale <= tolerance) | (got == expected))


def same_numbers(got: Value, expected: Array, tolerance: float = TOLERANCE) -> bool:
    """Return whether `got` is an array of exactly the expected shape, with all entries close."""
    if not isinstance(got, ndarray) or got.shape != expected.shape:
        return False
    if got.dtype == expected.dtype and got.tobytes() == expected.tobytes():
        return True
    return bool(close_entries(got, expected, tolerance).all())


def same_leaf(got: Value, expected: Value, tolerance: float = TOLERANCE) -> bool:
    """Return whether `got` matches an expected array within `tolerance`, or a text exactly."""
    if isinstance(expected, ndarray):
        return same_numbers(got, expected, tolerance)
    return isinstance(expected, str) and isinstance(got, str) and got == expected


def same_value(got: Value, expected: Value, tolerance: float = TOLERANCE) -> bool:
    """Return whether two nested values have the same structure, texts and nearly equal numbers."""
    if type(got) is type(expected) is ndarray:  # nearly always
        return same_numbers(got, expected, tolerance)
    return all(same_leaf(a, b, tolerance) for _, a, b in matched_leaves(got, expected))


@lru_cache(maxsize=256)
def _direction(size: int) -> Array:
    """Return the fixed vector onto which `signature` projects a result with `size` entries."""
    return asarray(np.cos(np.arange(1, size + 1, dtype=float) ** 2 * 0.7) / math.sqrt(max(size, 1)))


def _layout(part: Value, arrays: list[Array]) -> object:
    """Return a result's structure, shapes and texts, and append its flat arrays to `arrays`."""
    part = _stacked(part) if isinstance(part, list) else part
    if isinstance(part, ndarray):
        arrays.append(part.ravel())
        return part.shape
    if isinstance(part, dict):
        return {key: _layout(part[key], arrays) for key in sorted(part)}
    return [_layout(item, arrays) for item in part] if isinstance(part, list) else part


def signature(parts: Sequence[Value]) -> float:
    """Return one number that summarises a call's results. Close results get close numbers.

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


# ---- Finding, in a student's kernel, the imports that a function needs and grading will refuse.

def importable(packages: Collection[str]) -> set[str]:
    """Return every top-level module that a student may import if these `packages` are allowed."""
    parts = ("pylab", "mpl_toolkits") if "matplotlib" in packages else ()
    return {*sys.stdlib_module_names, "selfcheck", "IPython", "__main__", *packages, *parts}


@lru_cache(maxsize=1024)
def _cell_statements(source: str) -> list[ast.stmt]:
    """Return the parsed statements of a cell, or [] if it has a syntax error."""
    with suppress(SyntaxError, ValueError, RecursionError):
        return ast.parse(source).body
    return []


def _cell_magic(statement: ast.stmt) -> list[str]:
    """Return the name, line and body of the `%%` magic that IPython made this of, or else []."""
    call = getattr(statement, "value", None)
    if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "run_cell_magic":
        return [str(getattr(each, "value", "")) for each in call.args]
    return []


def _simple_statements(statements: Iterable[ast.AST]) -> Iterator[ast.stmt]:
    """Yield the statements that run with a cell, also those inside `if`, `try` and `%%time`.

    A `def` or `class` is yielded whole.
    """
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
    """Yield each name that an import statement binds, with its top-level package."""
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
    """Traces the kernel's history to learn which variables depend on disallowed packages."""

    def __init__(self, variables: dict[str, Any], packages: Collection[str]) -> None:
        """`variables` are the notebook's globals, and `packages` are those that are allowed."""
        self.variables = variables
        self.allowed = importable(packages)
        self.written: dict[str, str] = {}  # the source of each module from `%%writefile`
        self.origins: dict[str, set[str]] = {}  # for each name, the packages that made its value
        for source in variables.get("_ih", ()):
            for statement in _simple_statements(_cell_statements(source)):
                self._follow(statement)

    def _follow(self, statement: ast.stmt) -> None:
        """Record which packages the names that this statement binds come from."""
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
        """Return the packages that the variables in these expressions come from."""
        names = (x.id for each in expressions for x in ast.walk(each) if isinstance(x, ast.Name))
        return {package for name in names for package in self.origins.get(name, ())}

    def _packages(self, name: str, value: Any, seen: set[str]) -> Iterator[str]:
        """Yield the packages that a variable needs, itself or through globals not yet `seen`."""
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
        """Return the packages that `function` needs and the assignment does not allow.

        `name` is its name in the notebook. What it needs only through the other `graded` functions
        is left out.
        """
        packages = set(self._packages(name, function, set(graded)))
        for module in packages & set(self.written):
            nodes = (x for each in _cell_statements(self.written[module]) for x in ast.walk(each))
            packages.update(package for node in nodes for _, package in _imported_names(node))
        return sorted(packages - self.allowed - set(self.written))


# ---- Calling a student's function, so that whatever it does comes back as plain data.

MAX_TEXT = 300
# The kinds of outcome which mean that there is no work to call, most basic first.
NO_WORK = ("syntax-error", "import-not-allowed", "forbidden", "not-attempted")
WORKING_OPCODES = {op for name, op in dis.opmap.items() if re.search("JUMP|BINARY|MAKE_F", name)}


@dataclass
class Fault:
    """An error, with the place in the notebook where it arose. Cell and line are 0 if unknown."""

    type: str
    text: str = ""
    cell: int = 0
    line: int = 0
    code: str = ""
    name: str = ""  # the name or module that was not found
    shapes: str = ""  # of the arrays that the line names: `Q: (3, 4); K: (5, 4)`

    @property
    def summary(self) -> str:
        """The error on one line, such as "ValueError: bad shape"."""
        return f"{self.type}: {self.text}" if self.text else self.type


@dataclass
class Outcome:
    """What one call returned, or how it failed. Any `kind` but "value" is also a mistake's id."""

    kind: str = "value"
    parts: list[Value] = field(default_factory=list)  # one for each result
    text: str = ""  # an answer, the type of a result that is not an array, or an unwritten method
    fault: Fault | None = None
    changed: bool = False  # it wrote into an argument
    used: list[str] = field(default_factory=list)  # the steps that a stand-in answered for


def is_placeholder(value: object) -> bool:
    """Return whether `value` is unanswered: `...`, None, a blank string or a stub function."""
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
    """Forward a call to `_stand_in`. A student's function gets this code while it is replaced."""
    return _stand_in(*args, **named)


def _shapes_at(place: TracebackType) -> str:
    """Return the shapes of the arrays that a traceback's line reads, as `Q: (3, 4); K: (5, 4)`."""
    frame, shapes = place.tb_frame, list[str]()
    for name in names_on_line(frame.f_code, place.tb_lineno or 0, place.tb_lasti):
        value = frame.f_locals.get(name, frame.f_globals.get(name))
        if isinstance(value, ndarray) and name.isidentifier():
            shapes.append(f"{name}: {value.shape}")
    while len("; ".join(shapes)) > MAX_TEXT:
        shapes.pop()
    return "; ".join(shapes)


def placed(fault: Fault, filename: str, line: int) -> Fault:
    """Return a copy of `fault` that is located at this file name and line.

    A worker's `<cell N>` gives the cell's number. Any other file gives the line's text instead.
    """
    if cell := re.fullmatch(r"<cell (\d+)>", filename):
        return replace(fault, cell=int(cell[1]), line=line)
    return replace(fault, line=line, code=linecache.getline(filename, line).strip()[:MAX_TEXT])


def fault_of(error: BaseException, namespace: dict[str, Any]) -> Fault:
    """Return `error` as a `Fault`, at the innermost line that ran in the notebook's `namespace`."""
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
    """Convert a function's return value, which should hold `count` results, to an `Outcome`.

    None gives "no-return", and `...` gives "not-attempted". `expected` says that the value is the
    reference's, whose integers and tuples are kept. `room` is the most numbers to copy.
    """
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
    """Return whether a packed argument is a *script*: a test's function that makes several calls.

    A script stands before the other arguments. It lists the questions whose `work` it takes first,
    its other `parameters` and its `results`.
    """
    return isinstance(packed, dict) and "work" in packed


def run_call(
    function: Any, args: Sequence[Packed], copies: Sequence[Any], namespace: dict[str, Any]
) -> Any:
    """Call `function` with `copies`, which are `args` unpacked, and return the result.

    If the first argument is a script (see `is_script`), call that instead, with the student's work
    and the other arguments. The work on other questions is taken from `namespace`.
    """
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
    """Call `function` with fresh copies of the packed `args`, and return the `Outcome`.

    It should return `count` results, of at most `room` numbers. Any exception but
    `KeyboardInterrupt` is caught and reported in the outcome.
    """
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
    """Return an `Outcome` whose `text` is an answer variable's value, such as "A B" for a list.

    A placeholder gives "not-attempted". What is neither text nor a number gives "malformed-answer".
    """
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


# ---- Heatmaps as HTML tables. Every cell has its number and its own colours, so any theme will do.

PALE, BLUE, ORANGE = (244, 247, 251), (8, 64, 140), (150, 60, 0)
CELL_STYLE = "padding:.5em .65em;text-align:center;font-variant-numeric:tabular-nums;"
LABEL_STYLE = "padding:.3em .5em;font-weight:600;color:inherit;background:none;border:0;"


def _cell(value: float, low: float, top: float, digits: int, differs: bool) -> str:
    """Return a table cell that is shaded by the size of `value`, and framed if it `differs`.

    The shade runs from pale at `low` to dark at `top`. The number gets `digits` decimals.
    """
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
    """Return an HTML table of the matrix, shaded from pale at `low` to dark at `top`.

    `rows` and `columns` are the labels. `top` is by default the largest magnitude. Entries that
    differ from those of `against` get a frame and a ≠.
    """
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
    """Return HTML that shows these pictures in a row, which wraps if it is too wide."""
    style = "display:flex;flex-wrap:wrap;gap:.5em 2em;margin:.5em 0;overflow-x:auto"
    return f'<div style="{style}">{"".join(pictures)}</div>'


def comparison(
    got: Array, expected: Array, rows: Sequence[str], columns: Sequence[str], titles: Sequence[str]
) -> str:
    """Return HTML with the student's heatmap, and beside it the expected one if they differ.

    `rows` and `columns` are the labels, and `titles` are the two captions, in that order.
    """
    sizes = abs(expected[np.isfinite(expected)])
    top = float(sizes.max(initial=0))
    low = 0.9 * float(sizes.min(initial=top))  # so that nearly equal weights still show a pattern
    pictures = [heatmap(got, rows, columns, titles[0], expected, top, low)]
    if not close_entries(got, expected).all():
        pictures.append(heatmap(expected, rows, columns, titles[1], top=top, low=low))
    return side_by_side(*pictures)


# ---- Finding a loop, or a function that a question forbids, in a student's bytecode.

LOOPS = "loops"
LOOPING = ("map", "numpy.vectorize", "numpy.frompyfunc", "numpy.apply_along_axis")
ENDS_FLOW = re.compile("RETURN_(VALUE|CONST)|RAISE|RERAISE|JUMP_(FORWARD|BACKWARD|ABSOLUTE)")


class Use(NamedTuple):
    """A dotted name in the code, such as `np.exp` or `.sum`, with its value if that is known."""

    path: str
    value: Any = None


def _member(owner: Use, name: str) -> Use:
    """Return the `Use` of attribute `name` of `owner`, without running the student's code."""
    path = f"{owner.path}.{name}"
    if isinstance(owner.value, (ModuleType, type)):
        return Use(path, vars(owner.value).get(name))
    return Use(path if owner.path and owner.value is None else f".{name}")


def _named(value: Any) -> Use:
    """Return a `Use` for a value. Only a module gets a path, which is its name."""
    return Use(value.__name__ if isinstance(value, ModuleType) else "", value)


def _loaded(path: str) -> Any:
    """Return the object that a dotted name refers to, or None if its module is not imported."""
    top, *rest = path.split(".")
    use = Use(top, sys.modules.get(top) if rest else vars(builtins).get(top))
    for name in rest:
        use = _member(use, name)
    return use.value


def _loop_offsets(steps: list[dis.Instruction]) -> Iterator[int]:
    """Yield the bytecode offset of each loop: a `for`, or a jump back that can be reached again."""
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
    """Yield the code object, line and `Use` of each name that `code` loads, at any depth.

    A loop is yielded as the use `LOOPS`. `variables` are the code's globals, and `local` has what
    is known of its local variables.
    """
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
    """Return whether `use` is what `rule` forbids: "loops", a method ".sum", or a dotted name."""
    if rule == LOOPS:
        return use.path == LOOPS or any(_breaks(use, each) for each in LOOPING)
    if rule.startswith("."):
        return use.path.endswith(rule)
    return use.path == rule or (use.value is not None and use.value is _loaded(rule))


def _bound_in(function: FunctionType) -> dict[str, Use]:
    """Return the values of a function's default arguments and closure variables, by name."""
    code, defaults = function.__code__, function.__defaults__ or ()
    bound = dict(zip(code.co_varnames[: code.co_argcount][::-1], defaults[::-1], strict=False))
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It is empty.
            bound[name] = cell.cell_contents
    return {name: _named(x) for name, x in (bound | (function.__kwdefaults__ or {})).items()}


def forbidden_use(
    work: Any, rules: Collection[str], variables: dict[str, Any], graded: Collection[str]
) -> Fault | None:
    """Return a `Fault` for the first place where `work` breaks one of the `rules`, or None.

    The fault's `name` is the rule. The notebook's helpers that `work` calls are searched too, but
    not the other `graded` functions, which have rules of their own.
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


# ---- Calling a student's function while right results stand in for the earlier steps that it calls.

# A step's kind, and then any parameters: ["function", "Q", "K"], ["class"] or ["variable"].
StepDeclaration = Sequence[str]


@dataclass(frozen=True)
class ReferenceSteps:
    """A source of the right results of some steps, to be used in place of the student's own."""

    parameters: Mapping[str, StepDeclaration]  # by the step's name
    result: Callable[[str, Sequence[Any]], Any]  # for a step and its arguments; None if unknown
    stored: bool = False  # True if it knows only the results that the handout has stored

    def only(self, steps: Sequence[str]) -> ReferenceSteps:
        """Return a copy that stands in for just the named `steps`."""
        return replace(self, parameters={step: self.parameters[step] for step in steps})


def _result_signature(function: Any, args: Sequence[Any], named: Mapping[str, Any]) -> float | None:
    """Call the function, and return its result's signature, or None if it raises."""
    with suppress(Exception):
        return signature([PlainCopier().copy(function(*args, **named))])
    return None


def _step_arguments(
    own: Any, parameters: Sequence[str], args: Sequence[Any], named: Mapping[str, Any]
) -> list[Any] | None:
    """Return a call's arguments in the order of `parameters`, or None if they do not fit those.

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
    """Return the reference's result, with any NaN in it replaced by the student's own entry."""
    if isinstance(result, ndarray) and (gaps := result != result).any():
        with suppress(Exception):
            result[gaps] = asarray(own_result(), float)[gaps]
    return result


def _is_students(function: FunctionType, namespace: dict[str, Any]) -> bool:
    """Return whether a function is defined in the notebook, or in a module that it wrote."""
    home, shared = function.__globals__, namespace.get("__builtins__")
    return home is namespace or (
        shared is not vars(builtins) and home.get("__builtins__") is shared
    )


@dataclass
class StandIns:
    """Redirects a notebook's calls of earlier functions to `steps`, which has the right results.

    The handout stores no results for a class or a variable. So `steps` is only told that one was
    needed, by which the self-check knows what to have mended first. A worker's subclass
    replaces them.
    """

    namespace: dict[str, Any]
    steps: ReferenceSteps
    used: list[str] = field(default_factory=list)  # the steps that were answered for, in order

    def _note(self, step: str) -> None:
        """Record that a stand-in has answered for `step`."""
        if step not in self.used:
            self.used.append(step)

    def _answer(self, step: str, right: Any, call_own: Callable[[], Any]) -> Any:
        """Return what a call of `step` gives the caller, when its `right` result is known.

        `call_own` calls the student's own version, whose entries fill any NaN in `right`.
        """
        self._note(step)
        return _with_gaps_filled(right, call_own)

    def _function(self, step: str, own: Any) -> Callable[..., Any]:
        """Return a function that gives the step's right result, or calls `own` if none is known."""
        _, *parameters = self.steps.parameters[step]

        def stand_in(*args: Any, **named: Any) -> Any:
            wanted = _step_arguments(own, parameters, args, named)
            right = None if wanted is None else self.steps.result(step, wanted)
            if right is not None:
                return self._answer(step, right, lambda: own(*args, **named))
            if not callable(own):
                raise NameError(f"name {step!r} is not defined", name=step)
            return own(*args, **named)

        return stand_in

    def _rebind(self, name: str, value: Any, undo: ExitStack) -> None:
        """Give the notebook's variable `name` this value until `undo` closes."""
        if name in self.namespace:
            undo.callback(self.namespace.__setitem__, name, self.namespace[name])
        else:
            undo.callback(self.namespace.pop, name, None)
        self.namespace[name] = value

    def _class(self, step: str, own: Any) -> Any:
        """Return what takes the place of the student's `own` class."""

        def make(*args: Any, **named: Any) -> Any:
            self.steps.result(step, [])
            return own(*args, **named)

        return make

    def _variable(self, step: str, own: Any) -> Any:
        """Return what takes the place of the student's `own` value of a variable."""
        self.steps.result(step, [])
        return own

    def _install(self, step: str, undo: ExitStack) -> None:
        """Put a stand-in in the place of `step` until `undo` closes."""
        own, kind = self.namespace.get(step), self.steps.parameters[step][0]
        is_own_function = isinstance(own, FunctionType) and _is_students(own, self.namespace)
        if kind == "function" and own is not None and is_own_function and not own.__closure__:
            # The function object itself is redirected, so that lists and aliases of it follow.
            twin = FunctionType(own.__code__, own.__globals__, own.__name__, own.__defaults__)
            twin.__kwdefaults__ = own.__kwdefaults__
            hook = {"_stand_in": self._function(step, twin)}
            for name, value in (("__code__", call_stand_in.__code__), ("__kwdefaults__", hook)):
                undo.callback(setattr, own, name, getattr(own, name))
                setattr(own, name, value)
        else:
            makers = {"function": self._function, "class": self._class, "variable": self._variable}
            self._rebind(step, makers[kind](step, own), undo)

    @classmethod
    @contextmanager
    def installed(
        cls, namespace: dict[str, Any], steps: ReferenceSteps | None
    ) -> Iterator[list[str]]:
        """Replace `steps` in the namespace for a `with` block. Yield the list of those used."""
        stand_ins = cls(namespace, steps or ReferenceSteps({}, lambda step, args: None))
        with ExitStack() as undo:
            for step in stand_ins.steps.parameters:
                stand_ins._install(step, undo)
            yield stand_ins.used

    @classmethod
    def call_each(
        cls,
        namespace: dict[str, Any],
        function: Any,
        inputs: Sequence[Sequence[Any]],
        count: int,
        steps: ReferenceSteps | None,
        room: int,
    ) -> Iterator[Outcome]:
        """Yield the outcome of calling `function` with each input, with stand-ins for `steps`.

        Each call should return `count` results, of at most `room` numbers together.
        """
        attempted = callable(function) and not is_placeholder(function)
        for args in inputs:
            if not attempted:
                yield Outcome("not-attempted")
            elif steps is None:
                yield call_once(function, args, count, namespace, room)
            else:
                with cls.installed(namespace, steps) as used:
                    outcome = call_once(function, args, count, namespace, room)
                yield replace(outcome, used=used)


# ---- Probes and trials: a function's test inputs, and how a student's code does on them.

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
        """The packed arguments for `call_once`, with the script first if there is one."""
        return [self.script, *self.args] if self.script else self.args

    def as_compared(self, outcome: Outcome) -> Outcome:
        """Return the outcome with `FREE` in place of each result that no test asks about."""
        pairs = zip(outcome.parts, self.expected, strict=False)
        parts = [FREE if isinstance(right, str) and right == FREE else got for got, right in pairs]
        return replace(outcome, parts=parts + outcome.parts[len(parts) :])

    def right_results(self, outcome: Outcome) -> list[bool]:
        """Return, for each expected result, whether the outcome has it right."""
        if outcome.kind != "value" or len(outcome.parts) != len(self.expected):
            return [False] * len(self.expected)
        pairs = zip(outcome.parts, self.expected, strict=True)
        return [same_value(got, expected, self.tolerance) for got, expected in pairs]


@dataclass
class Function:
    """A function, class or variable that students write, with its public probes.

    The first probe is the lesson's worked example.
    """

    is_variable: ClassVar[bool] = False  # For a variable, a "call" just reads its value.
    id: str
    parameters: Sequence[str] = ()
    results: Sequence[str] = ()
    binds: Sequence[str] = ()  # the notebook's names for the results on the worked example
    probes: list[Probe] = field(default_factory=list)
    # The earlier questions whose work it may use.
    steps: dict[str, StepDeclaration] = field(default_factory=dict)
    # Each step, its arguments and its result, as the reference calls it on the public probes.
    step_results: list[tuple[str, Sequence[Any], Any]] = field(default_factory=list)
    room: int = USUAL_ROOM  # the most numbers that one call's results may hold
    has_free_results: bool = False
    # The earlier questions that its scripts call with it, as a backward pass calls the forward one.
    partners: Sequence[str] = ()
    forbid: Sequence[str] = ()  # the rules of `forbidden.py`
    properties: dict[str, Packed] = field(default_factory=dict)  # the plain public cases, by name

    def parameters_in(self, probe: Probe) -> Sequence[str]:
        """Return the names of a probe's arguments: its script's, or else the function's own."""
        return probe.script["parameters"] if probe.script else self.parameters

    def results_in(self, probe: Probe) -> Sequence[str]:
        """Return the names of a probe's results: its script's, or else the function's own."""
        return probe.script["results"] if probe.script else self.results


class CallAgain(AssertionError):
    """Raised to rerun a plain test case whose worker stopped, perhaps by the machine's fault."""


def run_again_if_asked(test: Callable[[], Any]) -> Any:
    """Call `test` until it no longer raises `CallAgain`, and return its result."""
    while True:  # The session stops asking after a few tries.
        with suppress(CallAgain):
            return test()


class StudentCode(Protocol):
    """The interface to a notebook that has been run, in this process or in a worker."""

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        """Call the student's function with each list of packed arguments, and return the outcomes.

        Meanwhile the reference stands in for `steps`, the earlier questions that it calls.
        """

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        """Return a callable for the student's function, for a plain test case to call freely.

        During each call, the reference stands in for `steps`, the earlier questions that it calls.
        """

    def fault_of(self, error: BaseException) -> Fault:
        """Return an error from a plain test case as a `Fault`, with its notebook line if known."""

    def answer(self, name: str) -> Outcome:
        """Return the student's answer in the variable `name`, as `read_answer` gives it."""

    def forget(self) -> None:
        """Have the next call go to code that remembers nothing of the earlier ones."""


@dataclass
class Namespace:
    """`StudentCode` in this process. `chosen` takes precedence over the notebook's variables."""

    variables: dict[str, Any]
    chosen: dict[str, Any]
    stand_ins: type[StandIns] = StandIns  # The hidden checks need `WorkerStandIns`.

    def value(self, name: str) -> Any:
        """Return what the notebook has under this name, or None if it has nothing."""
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
            return list(
                self.stand_ins.call_each(self.variables, own, inputs, count, steps, function.room)
            )

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            with self.stand_ins.installed(self.variables, steps):
                return self.value(function.id)(*args, **named)

        return call

    def fault_of(self, error: BaseException) -> Fault:
        return fault_of(error, self.variables)

    def answer(self, name: str) -> Outcome:
        return read_answer(self.value(name))

    def forget(self) -> None:
        """Do nothing: code in this process is trusted, or is given no secrets."""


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
        """Return the trial in which these probes gave these outcomes, marked right or wrong."""
        return cls(probes, outcomes, list(map(Probe.right_results, probes, outcomes)))

    def passes(self, wanted: Sequence[tuple[int, Sequence[int]]]) -> bool:
        """Return whether all the `wanted` results are right.

        For example, `[(0, [1])]` asks for the second result on the first probe.
        """
        return all(self.right[probe][result] for probe, results in wanted for result in results)

    @property
    def flawless(self) -> bool:
        """Whether every result on every probe is right."""
        return all(map(all, self.right))

    @property
    def ordinarily_right(self) -> bool:
        """Whether every result is right, not counting the extreme probes, which have a `blame`."""
        pairs = zip(self.probes, self.right, strict=True)
        return all(all(right) for probe, right in pairs if not probe.blame)


def try_probes(
    code: StudentCode, function: Function, probes: list[Probe], steps: ReferenceSteps | None = None
) -> Trial:
    """Call the student's function on each probe, with `steps` replaced, and return the trial."""
    outcomes = code.call(function, [probe.call for probe in probes], steps)
    if function.has_free_results:
        outcomes = list(map(Probe.as_compared, probes, outcomes))
    return Trial.of(probes, outcomes)


# ---- Calling a function again with right steps, so that a slip is paid for once.

def with_partners(
    steps: Sequence[str], function: Function, functions: Mapping[str, Function]
) -> list[str]:
    """Return these of the function's `steps`, plus any steps that are tested together with them.

    For example, a forward and a backward pass share a cache, so both are replaced or neither is.
    `functions` has all the questions for code, by id.
    """
    groups = [{step, *functions[step].partners} for step in function.steps]
    chosen = {*steps, *(step for group in groups if group.intersection(steps) for step in group)}
    return [step for step in function.steps if step in chosen]


def right_count(trial: Trial) -> int:
    """Return how many results are right, over all the probes of the trial."""
    return sum(map(sum, trial.right))


def try_with_stand_ins(
    code: StudentCode, function: Function, probes: list[Probe], steps: ReferenceSteps
) -> Trial:
    """Run the probes with `steps` replaced, and return the trial with the stand-ins it used."""
    trial = try_probes(code, function, probes, steps)
    used = {step for outcome in trial.outcomes for step in outcome.used}
    return replace(trial, stand_ins=[step for step in steps.parameters if step in used])


def retry_with_reference(
    code: StudentCode,
    function: Function,
    as_written: Trial,
    reference: ReferenceSteps,
    trial_of: Callable[[str], Trial],
) -> Trial:
    """Return the best trial of a function, after retrying it with its faulty steps replaced.

    A broken `softmax` has already cost its points, and must not also cost those of the
    `self_attention` that calls it. So a function that fails is called again, with `reference`
    standing in. That holds only the steps that lost points: if the function misuses a step that
    is right, the mistake is its own. Until it is flawless, the reference stands in:

    1. for all of those steps;
    2. for one of them, or for all but one. A caller may make up for an odd step, as in
       `softmax(s.T).T`, and would break on a right one.

    The trial with the most right results counts. A retry wins a tie with the function as written,
    because what is still wrong in it is the function's own mistake, which can then be named.

    `as_written` is the trial without stand-ins. `trial_of` gives a step's own trial, by its name.
    """
    if as_written.flawless or not reference.parameters:
        return as_written

    def retry(steps: Sequence[str]) -> Trial:
        return try_with_stand_ins(code, function, as_written.probes, reference.only(steps))

    best = retry(list(reference.parameters))
    if not (faulty := best.stand_ins):
        return as_written
    subsets: list[tuple[str, ...]] = [(step,) for step in faulty]
    subsets += [tuple(step for step in faulty if step != kept) for kept in faulty]
    for steps in dict.fromkeys(subsets):
        if len(faulty) > 1 and not best.flawless:
            best = max(best, retry(steps), key=right_count)
    if right_count(best) <= right_count(as_written):
        return max(best, as_written, key=right_count)
    # Feedback leaves out the steps that fail only on extreme inputs, if mending the rest is enough.
    plainly = [step for step in best.stand_ins if not trial_of(step).ordinarily_right]
    if 0 < len(plainly) < len(best.stand_ins) and retry(plainly).right == best.right:
        return replace(best, faulty_steps=plainly)
    return replace(best, faulty_steps=best.stand_ins)


# ---- General symptoms of wrong results, such as swapped axes, which need no list of known mistakes.

ResultPair = tuple[Array, Array]  # a student's result, and the right one
# Errors whose own words mislead a beginner.
PUZZLING_ERRORS = {
    "array-as-condition": "truth value of an array with more than one element",
    "transpose-axes": "axes don't match array",
}
# The mistake ids that only say that something is wrong, and the sharper ones that may replace them.
VAGUE_IDS = ("unrecognised", "wrong-shape", "not-finite", "raised", "rounded", "wrong-content")


def _are_arrays(*values: Value) -> bool:
    """Return whether all the values are NumPy arrays."""
    return all(isinstance(value, np.ndarray) for value in values)


def error_name(trial: Trial, i: int, listed: Mapping[str, str]) -> str:
    """Return the mistake id for why probe `i` gave no value, such as "raised" or "timeout".

    An error gets a sharper id if it is one of `PUZZLING_ERRORS`, or if the worked example's error
    matches one of the author's regular expressions, which `listed` has by mistake id.
    """
    outcome, first = trial.outcomes[i], trial.outcomes[0].fault
    if outcome.kind != "raised" or not outcome.fault:
        return outcome.kind
    for fault, patterns in ((first, listed), (outcome.fault, PUZZLING_ERRORS)):
        for name, pattern in patterns.items():
            if fault and re.search(pattern, f"{fault.summary} {fault.shapes}"):
                return name
    return outcome.kind


def other_axis_counts(trial: Trial) -> list[int]:
    """Return the probes that fail because the code handles only one number of axes, or [].

    For example, it is right for a matrix as its first argument, but raises or is wrong for every
    batch of matrices. The probes are given by their positions.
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
    """Return the trial with surplus axes of length 1 removed from its results.

    Return None if no result has such axes, or if a shape is wrong in another way.
    """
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
    """Return the non-zero `c` for which `got` is `c * right`, or None if there is none."""
    if got.shape != right.shape or not np.isfinite([got, right]).all() or not right.any():
        return None
    factor = float((got * right).sum() / (right * right).sum())
    return factor if abs(factor) > 1e-6 and same_numbers(got / factor, right) else None


def _log_shares(result: Array, counted: Array) -> Array:
    """Return the logarithm of each `counted` entry, less the mean of those in its row.

    `counted` is a boolean mask of the same shape as `result`.
    """
    logs = np.log(np.where(counted, result, 1.0))
    means = logs.sum(-1, keepdims=True) / np.maximum(counted.sum(-1, keepdims=True), 1)
    return np.asarray((logs - means)[counted])


@np.errstate(all="ignore")
def exponent_factor(got: Array, right: Array) -> float | None:
    """Return the `p` for which each row of `got` is `right ** p` scaled to sum to 1, or None.

    This shows a softmax whose scores were scaled wrongly.
    """
    if got.shape != right.shape or not got.ndim or not (got >= 0).all() or (right < 0).any():
        return None
    if not all(same_numbers(each.sum(-1), np.ones(got.shape[:-1])) for each in (got, right)):
        return None
    counted = (got > 1e-30) & (right > 1e-30)
    factor = common_factor(_log_shares(got, counted), _log_shares(right, counted))
    return factor if factor and factor > 0 and not (got[right == 0] > TOLERANCE).any() else None


def _axes_swapped(pairs: Sequence[ResultPair]) -> bool:
    """Return whether one reordering of the last few axes would make every result right."""
    count = min(4, *(got.ndim for got, _ in pairs))
    last = range(-count, 0)
    return any(
        all(same_numbers(np.moveaxis(got, order, last), right) for got, right in pairs)
        for order in permutations(last)
    )


def _is_rounded_down(got: Array, right: Array) -> bool:
    """Return whether `got` is `right` with each entry rounded down to a whole number."""
    if got.shape != right.shape or not np.isfinite(got).all():
        return False
    return bool(((got == np.floor(got)) & (abs(right - got - 0.5) <= 0.5 + TOLERANCE)).all())


@np.errstate(all="ignore")
def _likeness(results: Sequence[Sequence[ResultPair]]) -> str:
    """Return the id of a pattern that all wrong results share, such as "swapped-axes", or "".

    `results` has, for each wrong probe, its pairs of a wrong array and the right one.
    """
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
    """Return each wrong part of the results on probe `i`, paired with the right one."""
    probe = trial.probes[i]
    both = zip(trial.outcomes[i].parts, probe.expected, strict=False)
    found = (leaf[1:] for each in both for leaf in matched_leaves(*each))
    return [pair for pair in found if not same_leaf(*pair, probe.tolerance)]


def symptom_of(trial: Trial, wrong: Sequence[int], constant: bool) -> str:
    """Return the id of the general symptom that the `wrong` probes show, such as "wrong-shape".

    `constant` says that the function returned the same for all probes.
    """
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


# ---- Running one notebook on the public cases. This needs no reference, so the self-check does it.

def _raising_if_unwritten(work: Callable[..., Any], count: int) -> Callable[..., Any]:
    """Wrap `work` so that it raises `NotImplementedError` if its results are still `...`.

    `count` is the number of results that it should return. If that is 0, `work` is not wrapped.
    """

    def call(*args: Any, **named: Any) -> Any:
        result = work(*args, **named)
        if outcome_of(result, count).kind == "not-attempted":
            raise NotImplementedError
        return result

    return call if count else work


def _failure(error: BaseException, test: Packed, code: StudentCode) -> Outcome:
    """Return the `Outcome` for an error in a plain test case.

    The test's own failed assertion gets the kind "property", with its message and its line.
    """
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
    """Run a packed plain test case on the student's function. Return how it fails, or None.

    A plain case calls the function and asserts something itself, without `expect`.
    """
    run, work = (
        unpack(test),
        _raising_if_unwritten(code.as_function(function, None), len(function.results)),
    )
    given = {"env": {function.id: work}, function.id: work}
    try:
        run_again_if_asked(lambda: run(*map(given.get, inspect.signature(run).parameters)))
    except (Exception, SystemExit) as error:
        (bare,) = code.call(function, [()])  # This tells if there is no work to call.
        return bare if bare.kind in NO_WORK else _failure(error, test, code)
    return None


def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """Return the stored right result of `step` for these arguments, or None if none is stored.

    A step is an earlier question that `function` calls.
    """
    asked = [PlainCopier().copy(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            known = (PlainCopier(expected=True).copy(unpack(arg)) for arg in stored)
            if all(map(same_value, asked, known)):
                return unpack(result)
    return None


@dataclass
class PublicChecks:
    """Runs a notebook's work on the public cases when first asked, and caches the results."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    failures: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    values: dict[str, Outcome] = field(default_factory=dict)

    def value(self, name: str) -> Outcome:
        """Return the value of a variable question's variable, as an `Outcome`."""
        if name not in self.values:
            (self.values[name],) = self.code.call(self.functions[name], [()])
        return self.values[name]

    def failed_properties(self, name: str) -> dict[str, Outcome]:
        """Return how the work fails each plain public case that it fails, by the case's name."""
        if name not in self.failures:
            function = self.functions[name]
            tests = function.properties.items()
            tried = {case: property_failure(self.code, function, test) for case, test in tests}
            self.failures[name] = {case: outcome for case, outcome in tried.items() if outcome}
        return self.failures[name]

    def _to_mend(self, step: str) -> list[str]:
        """Return what must be mended for `step` to be right: its own faulty steps, and itself."""
        trial = self.trial(step)
        return [*trial.faulty_steps, *([] if trial.flawless else [step])]

    def trial(self, name: str) -> Trial:
        """Return a function's trial on the public probes.

        If it fails because of a faulty earlier step, it is tried again with that step's stored
        results.
        """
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


# ---- The messages that back up a diagnosis: an error, a shape or a differing entry.

SHAPE_ERRORS = ("ValueError", "IndexError")


def _shortened(text: str) -> str:
    """Return the text, cut off with an ellipsis if it is longer than `MAX_TEXT`."""
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}…"


def _arguments(function: Function, probe: Probe) -> dict[str, Any]:
    """Return the probe's packed arguments by the names of their parameters."""
    return dict(zip(function.parameters_in(probe), probe.args, strict=False))


def call_text(function: Function, probe: Probe, public: bool = True) -> str:
    """Return a probe's arguments as text, with arrays by their shapes: `Q: (3, 4), K: (5, 4)`.

    If the probe is not `public`, its strings and functions are shown only by type.
    """
    pairs = _arguments(function, probe).items()
    return ", ".join(f"{name}: {_shortened(packed_text(arg, public))}" for name, arg in pairs)


def fault_messages(fault: Fault) -> list[Message]:
    """Return messages that say where an error arose and what it said, or which rule was broken."""
    place = {"cell": str(fault.cell), "line": str(fault.line), "code": fault.code}
    where = [Message("at-cell" if fault.cell else "at-line", place)] if fault.line else []
    if fault.name and not fault.type:  # It is forbidden.
        rule = "forbidden-loop" if fault.name == LOOPS else "forbidden-name"
        return [Message(rule, {"name": fault.name}), *where]
    return where + ([Message("error-text", {"error": fault.summary})] if fault.summary else [])


def value_text(value: Value) -> str:
    """Return a short text for a result: a number or string itself, and an array by its shape."""
    if isinstance(value, np.ndarray):
        return f"array {value.shape}" if value.ndim else f"{value:.12g}"
    if isinstance(value, list):
        return _shortened(f"[{', '.join(map(value_text, value[:50]))}]")
    return "dict" if isinstance(value, dict) else _shortened(value or "?")


def _other_content(name: str, got: Value, expected: Value) -> list[Message]:
    """Return messages on a wrong result that is no array: missing or extra keys, or both values.

    The messages call the result `name`.
    """
    if isinstance(got, dict) and isinstance(expected, dict):
        sides = {"keys-missing": expected.keys() - got, "keys-extra": got.keys() - expected}
        return [
            Message(side, {"result": name, "keys": _shortened(", ".join(sorted(keys)[:10]))})
            for side, keys in sides.items()
            if keys
        ]
    values = {"entry": name, "got": value_text(got), "expected": value_text(expected)}
    return [Message("differs-in-full", values)]


def result_details(name: str, outcome: Outcome, result: int, probe: Probe) -> list[Message]:
    """Return messages on the first wrong place in the outcome's result at position `result`.

    They call the result `name`, and tell of a wrong type, shape or entry.
    """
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
    """Return a message on the first wrong entry, after one on any row that should sum to 1."""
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
    """Return messages with the `shapes` on a failing line, and the lengths of the named axes."""
    arguments = _arguments(function, probe)
    named = with_axis_names(shapes, axes, arguments)
    lengths = [f"{name}={length}" for name, length in axis_lengths(axes, arguments)]
    messages = [Message("line-shapes", {"shapes": named})]
    if any(each not in named for each in lengths):
        messages.append(Message("axis-lengths", {"lengths": ", ".join(lengths)}))
    return messages if shapes else []


def _probe_details(function: Function, axes: AxisNames, trial: Trial, i: int) -> list[Message]:
    """Return messages on how probe `i` of the trial failed: by an error, or by a wrong result."""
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
    """Return the position of the failed public probe that feedback should show, or None.

    One that raises is preferred, then one with a wrong shape. Where shapes are at fault, axes of
    equal length would mislead, so the probe with fewest of those is taken.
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
    """Return the messages that show the input of public probe `i`, and what went wrong on it.

    If a faulty earlier step blocks the trial, they only say to mend that step first. Otherwise
    there are none if `i` is None.
    """
    if trial.blocked_by:
        return [Message("mend-first", {"step": ", ".join(trial.blocked_by)})]
    if i is None or not (details := _probe_details(function, axes, trial, i)):
        return []
    if trial.outcomes[i].kind in NO_WORK:
        return details
    probe = trial.probes[i]
    inputs = {"inputs": call_text(function, probe)}
    passed = [each for each in probe.args if isinstance(each, dict) and each.get("name") != "_"]
    if sources := [each["source"] for each in [probe.script or {}, *passed] if "source" in each]:
        said = "on-script-with" if inputs["inputs"] else "on-script"
        return [Message(said, inputs | {"block": "\n\n".join(sources)}), *details]
    return [Message("on-inputs", inputs) if i else Message("on-example"), *details]


def _factors(function: Function, trial: Trial, mistake: str) -> list[Message]:
    """Return up to two messages that give the factor or exponent by which the results are off.

    `mistake` says which to measure: "constant-factor" or "exponent-factor".
    """
    measure = common_factor if mistake == "constant-factor" else exponent_factor
    found: dict[str, str] = {}
    for probe, outcome in zip(trial.probes, trial.outcomes, strict=True):
        for got, right in array_pairs(outcome.parts, probe.expected):
            if not same_numbers(got, right) and (factor := measure(got, right)):
                found.setdefault(f"{factor:.5g}", call_text(function, probe))
    shown = list(found.items())[:2]
    return [Message("factor", {"factor": factor, "inputs": inputs}) for factor, inputs in shown]


def symptom_details(function: Function, public: Trial, mistakes: Sequence[str]) -> list[Message]:
    """Return messages that quantify the general symptoms in `mistakes`, such as a wrong factor.

    Students see them, so `public` must be a trial on public probes only.
    """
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
    """Return advice that costs no points: on faulty earlier steps, and on changed arguments."""
    notes = []
    if trial.faulty_steps and not trial.blocked_by:
        steps = {"step": ", ".join(trial.faulty_steps)}
        notes.append(Message("wired-rightly" if trial.flawless else "also-step", steps))
    if any(outcome.changed for outcome in trial.outcomes):
        notes.append(Message("changes-argument"))
    return notes


# ---- Naming the mistake behind wrong results, by behaviour alone.

SIGNATURE_TOLERANCE = 3e-6
MIN_EVIDENCE = 2  # probes on which the student and the mistake give the same wrong numbers
ROOT_CAUSES = (*NO_WORK, "no-return")


@dataclass
class MistakeSignature:
    """How code with one or two known mistakes behaves: a signature per probe, None if it fails."""

    ids: Sequence[str]
    signatures: Sequence[float | None]


@dataclass
class KnownMistakes:
    """The mistakes that the lesson's author has listed for one question."""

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
    """The signatures of a student's results in a trial, for comparing with known mistakes."""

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

    def rank(self, known: MistakeSignature, tolerance: float) -> Rank | None:
        """Return how well a known mistake fits, or None if the results refute it or are too few.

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
        """Return each of the `known` mistakes that could explain the trial, with its rank."""
        if len(self.wrong) < self.needed:
            return []
        return [(rank, each) for each in known if (rank := self.rank(each, tolerance))]


def _agreed(best: list[MistakeSignature], wins_over: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the mistake ids that all the `best` explanations share.

    `wins_over` maps an id to the ids that it beats in a tie. Beaten explanations are left out.
    """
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
    """Return how many decimals, 0 to 4, a result has on all `wrong` probes, or None if more.

    `wrong` has the probes' positions in the trial.
    """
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
    """Return whether rounding a result to `digits` decimals explains all the `wrong` probes."""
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
    """Return the best-ranked known mistakes, and whether the results are also rounded."""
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
    """Return the ids of the known mistakes, errors or general symptoms that explain the trial."""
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
    """Return the ids of the mistakes that the trial shows, root cause first, or [] if flawless.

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


# ---- The base class of every question, and what checking one gives. The kinds are in `kinds/`.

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
    """What `check` tells the student: a state such as "right", a heading, and messages."""

    state: str  # a key of `report.MARKS`
    heading: Message
    messages: Sequence[Message]


@dataclass
class Question(ABC):
    """All that students may know of a question. Each kind of question is a subclass."""

    kind: ClassVar[str]  # also the key in `assignment.toml` that selects the kind
    id: str
    title: dict[str, str]
    points: float
    options: str = ""  # the value of that key, such as "ABCD"
    cases: list[PublicCase] = field(default_factory=list)
    picture: Picture | None = None

    @abstractmethod
    def public_findings(self, checks: PublicChecks) -> Findings:
        """Run the public cases, and return what they show of the student's work."""

    @abstractmethod
    def verdict(self, findings: Findings, work: object) -> Verdict:
        """Return what `check` says of the findings. `work` is the student's function or answer."""


def functions_in(questions: Iterable[Question]) -> dict[str, Function]:
    """Return, by id, the questions that are answered with code and not letters or a number."""
    return {each.id: each for each in questions if isinstance(each, Function)}


# ---- The base class of the questions that are answered with letters or a number in a variable.

JOINING = re.compile(
    "and|first|then|finally|or|maybe|og|først|så|deretter|eller|kanskje", re.IGNORECASE
)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


def spelled_out(answer: str) -> str:
    """Return an answer as students are shown it: "AC" as "A, C", and a number unchanged."""
    return ", ".join(answer) if answer.isalpha() else answer


class AnswerQuestion(Question):
    """A question that is answered with a value, which the judge compares with a key.

    A subclass needs `kind`, `parse`, and the message `form-KIND` in `locales/`.
    """

    @abstractmethod
    def parse(self, text: str) -> str:
        """Return the answer in its standard spelling, or "" if the text cannot be read as one."""

    def read(self, text: str) -> str:
        """Return what `parse` makes of the text, after leading words such as "My answer is"."""
        return self.parse(LEADING.sub("", text, count=1))

    def _how_to_answer(self) -> Message:
        """Return the message that tells the student how to write this kind of answer."""
        return Message(f"form-{self.kind}", {"name": self.id, "options": ", ".join(self.options)})

    def public_findings(self, checks: PublicChecks) -> Findings:
        """Return findings in which any readable answer passes, as the key is secret."""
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


# ---- A question that is answered with a function or a class.

@dataclass
class FunctionQuestion(Function, Question):
    """A question whose function or class is called on probes, and compared with right results."""

    kind = "function"
    axes: AxisNames = field(default_factory=dict)
    # Probes for the first item of a public batch, for that item's first row, and so on. They give
    # no points. They show whether a function was written for one item instead of a batch.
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
        """Return a probe of one row or item that the code gets right though it fails on batches.

        Return None if there is none, or if `trial` shows that the code does handle a batch.
        """
        pairs = zip(trial.probes, trial.right, strict=True)
        firsts = (probe.expected[0] for probe, right in pairs if all(right) and not probe.script)
        shapes = [first.shape for first in firsts if isinstance(first, ndarray)]
        for item in self.first_items:
            if any(len(x) > item.expected[0].ndim and min(x[0], x[-1]) > 1 for x in shapes):
                return None
            if try_probes(code, self, [item]).flawless:
                return item
        return None

    def diagnosed(self, trial: Trial, known: KnownMistakes, checks: PublicChecks) -> Findings:
        """Return the findings on `trial`, with its mistakes named among `known` or as symptoms."""
        mistakes, public = diagnose(trial, known), checks.trial(self.id)
        vague = set(mistakes) & {*VAGUE_IDS, *PUZZLING_ERRORS} - {"rounded"}
        if vague and (item := self._item_it_fits(trial, checks.code)):
            mistakes = ["one-row" if item.expected[0].ndim == 1 else "one-item"]
            measure = [Message("right-with", {"inputs": call_text(self, item)})]
        else:
            measure = symptom_details(self, public, mistakes)
        findings = self.evidence(checks, trial)
        unwritten = [x.text for x in public.outcomes if x.kind == "not-attempted" and x.text]
        if unwritten and (others := [each for each in mistakes if each != "not-attempted"]):
            later = Message("method-unwritten", {"name": unwritten[0]})
            mistakes, findings = others, replace(findings, details=[*findings.details, later])
        if trial.flawless and (failed := checks.failed_properties(self.id)):
            mistakes, measure = self._on_properties(failed)
        return replace(findings, mistakes=mistakes, details=measure + findings.details)

    def _on_properties(self, failed: Mapping[str, Outcome]) -> tuple[list[str], list[Message]]:
        """Return the mistake ids of the `failed` plain public cases, and messages on the first.

        A plain case calls the function and asserts something itself, without `expect`.
        """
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
        """Return the student's matrix and the right one to draw, or None if that would not help."""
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

    def evidence(self, checks: PublicChecks, counted: Trial) -> Findings:
        """Return findings with the public cases and a trial's details, but no mistakes.

        `counted` is the trial that the work is judged by. `diagnosed` adds the mistakes' ids.
        """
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
        return self.diagnosed(checks.trial(self.id), self.known_publicly, checks)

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

    def gives_nothing(self, code: StudentCode) -> bool:
        """Return whether the work is so unfinished that a cell which uses it is sure to fail."""
        if not self.probes:
            return bool(PublicChecks({self.id: self}, code).failed_properties(self.id))
        probes = [each for i, each in enumerate(self.probes) if each.script or not i]
        first, *rest = try_probes(code, self, probes).outcomes
        found = matched_leaves(first.parts, probes[0].expected)
        unlike = any(type(got) is not type(right) for _, got, right in found)
        unlike |= len(first.parts) != len(probes[0].expected)
        return unlike or any(each.kind != "value" for each in rest)


# ---- What the self-check displays, as HTML in a notebook and as plain text elsewhere.

MARKS = {
    "right": ("✓", "#2e9e5b"),
    "wrong": ("✗", "#e0563f"),
    "waiting": ("○", "#8a8f98"),
    "answered": ("✎", "#3f7fe0"),  # no tick, which would look like a verdict
}
MAX_PRINTED_LINES, MAX_PRINTED = 40, 4000


def running_shell() -> Any:
    """Return the running IPython shell, or None in plain Python."""
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


@dataclass(repr=False)
class Report:
    """A check's output as both HTML and plain text, with its state, cases and mistakes."""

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
        """Show nothing, so that a report which is a cell's value is not displayed twice."""

    def shown(self) -> Report:
        """Display the report, as HTML in IPython and as text elsewhere, and return it."""
        if running_shell():
            bundle = {"text/plain": self.text, "text/html": self.html}
            sys.modules["IPython"].display.display(bundle, raw=True)
        else:
            encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
            print(self.text.encode(encoding, "replace").decode(encoding))
        return self


class Printed(io.StringIO):
    """A buffer for a function's prints. It keeps only the start, as an endless loop may print."""

    def write(self, text: str) -> int:
        super().write(text[: max(MAX_PRINTED + 1 - self.tell(), 0)])
        return len(text)

    def excerpt(self) -> str:
        """Return the first lines that were printed, with an ellipsis if there was more."""
        whole = self.getvalue().rstrip("\n")
        start = "\n".join(whole[:MAX_PRINTED].split("\n")[:MAX_PRINTED_LINES])
        return start if start == whole and self.tell() <= MAX_PRINTED else f"{start}\n…"


def boxed_report(
    verdict: Verdict, wordings: Mapping[str, Wording], picture: str = "", footnote: str = ""
) -> Report:
    """Return the verdict as a coloured box: its heading, messages, picture and footnote."""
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


# ---- Reading the public data that `autograder build` has stored as JSON.

def decompressed(block: str) -> str:
    """Return the text in a block that was compressed with zlib and encoded as Base64."""
    return zlib.decompress(base64.b64decode(block)).decode()


def read_stored(text: str, kinds: Iterable[type[Question]]) -> Any:
    """Parse JSON, and make each object with the key "is" into the array or record that it names.

    `kinds` are the classes of the questions in it.
    """
    records = {x.__name__: x for x in (Probe, PublicCase, MistakeSignature, Picture, *kinds)}

    def revive(data: dict[str, Any]) -> Any:
        stored_type = data.pop("is", None)
        if stored_type == "array":
            return np.array(data["values"], data["dtype"]).reshape(data["shape"])
        return records[stored_type](**data) if stored_type else data

    return json.loads(text, object_hook=revive)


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
    """Return whether the text after an option's letter rejects it, as "is wrong" does."""
    rest = re.sub(r"n['’]t\b", " not", re.sub(r"^\W+", "", rest.lower()))
    words = re.split(rf"[^\w\s]|\b(?:{REASON_WORDS})\b", rest)[0].split()
    denials = [i for i, word in enumerate(words) if re.fullmatch(DENYING_WORDS, word)]
    if not denials:
        return False
    only_judges = all(re.fullmatch(f"{DENYING_WORDS}|{JUDGING_WORDS}", word) for word in words)
    return only_judges or bool(re.fullmatch(BEING_WORDS, words[0]) and denials[0] < 3)


class ChoiceQuestion(AnswerQuestion):
    """A multiple-choice question with one right option."""

    kind = "choice"

    def parse(self, text: str) -> str:
        """Return the option's letter that the text starts with, as "B" for "b, because ...".

        Return "" if the rest of the text rejects that option, or names another.
        """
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


# ---- What only the student's kernel can tell: what has been run, what is mistyped, what is printed.

ANSWER_TYPES = (str, list, set, numbers.Real)


def closest_name(name: str, names: Iterable[str]) -> str | None:
    """Return the one of `names` that `name` is most likely a typo for, or None if none is close."""
    folded = {each.lower(): each for each in names}
    close = difflib.get_close_matches(name.lower(), folded, 1, 0.8)
    return folded[close[0]] if close else None


@dataclass
class KernelChecks:
    """Runs the public checks on the kernel's variables. It caches, so make a new one each time."""

    questions: Mapping[str, Question]
    notebook: Namespace
    imports: Collection[str]  # the packages that the assignment allows

    def __post_init__(self) -> None:
        self.public = PublicChecks(functions_in(self.questions.values()), self.notebook)

    def _is_own_function(self, value: Any) -> bool:
        """Return whether `value` is a function or a class that is written in the notebook."""
        return bool(functions_of(value, self.notebook.variables))

    def _mistyped(self, name: str) -> list[Message]:
        """Return a message if there is work under a misspelling of `name`, or else []."""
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
        """Return whether the kernel has no variable of this name."""
        return name not in self.notebook.variables and name not in self.notebook.chosen

    def _steps_not_run(self, function: Function) -> list[str]:
        """Return the other questions' functions that this one calls, but the kernel lacks."""
        faults = [each.fault for each in self.public.as_written[function.id].outcomes]
        if not any(f and f.type == "NameError" and f.name in self.public.functions for f in faults):
            return []
        names = [function.id, *(f.name for f in faults if f and f.type == "NameError")]
        for name in names:
            for own in functions_of(self.notebook.value(name), self.notebook.variables):
                names += set(names_in_code(own.__code__, "LOAD_GLOBAL")) - set(names)
        return [step for step in self.public.functions if step in names and self._is_absent(step)]

    def _unknown_name(self, function: Function, probe: int) -> list[Message]:
        """Return a message on a `NameError` at this probe, with a similar name if there is one."""
        fault = self.public.trial(function.id).outcomes[probe].fault
        if not (fault and fault.type == "NameError" and fault.name):
            return []
        code = getattr(self.notebook.value(function.id), "__code__", None)
        own = closest_name(fault.name, set(code.co_varnames if code else ()) - {fault.name})
        close = own or closest_name(fault.name, self.notebook.variables)
        values = {"name": fault.name, "close": close or ""}
        return [Message("name-close" if close else "name-unknown", values)]

    def _prints(self, function: Function, probe: int) -> list[Message]:
        """Call the function again on this one probe, and return a message with what it prints."""
        with contextlib.redirect_stdout(printed := Printed()):
            self.notebook.call(function, [function.probes[probe].call])
        return [Message("check-printed", {"block": printed.excerpt()})] if printed.tell() else []

    def _with_kernel_advice(
        self, function: Function, findings: Findings, verdict: Verdict, prints: bool
    ) -> Verdict:
        """Return the verdict, amended for cells not run, prints and forbidden imports or code.

        With `prints`, the failing call is repeated, to show what the function prints.
        """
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
        """Run a question's public cases, and return the findings and what to tell the student.

        For missing work, the verdict says whether its name is mistyped or its cell has not been
        run.
        """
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
            verdict = self._with_kernel_advice(question, findings, verdict, bool(printed.tell()))
        return findings, verdict


# ---- Keeping Run All going past a step that is skipped.

WAITS = "_selfcheck_waits"  # the name in the notebook of `GivenStatements.waits`


@dataclass
class GivenStatements:
    """An IPython AST transformer that skips a lesson's statement until its inputs exist."""

    shell: Any
    questions: Mapping[str, Question]
    given: Mapping[str, Sequence[str]]  # each statement, and the work and results that it needs
    check: Callable[..., Any]
    tell: Callable[[Message], object]
    interruptible: Callable[[], contextlib.AbstractContextManager[None]]
    told: bool = False  # whether the current cell has already said why it waits

    def __post_init__(self) -> None:
        self.needs = {ast.dump(ast.parse(text).body[0]): x for text, x in self.given.items()}

    def _gives_nothing(self, question: Question | None) -> bool:
        """Return whether this is a question for code that the student has not finished."""
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            notebook = Namespace(self.shell.user_ns, {})
            return isinstance(question, FunctionQuestion) and question.gives_nothing(notebook)

    def waits(self, names: Sequence[str]) -> bool:
        """Return whether any of `names` is an unfinished function or a missing result.

        The first time that this is so in a cell, also tell the student why.
        """
        steps = [name for name in names if self._gives_nothing(self.questions.get(name))]
        results = [name for name in names if self.shell.user_ns.get(name, ...) is ...]
        if (steps or results) and not self.told:
            self.told = True
            reason = "cell-needs-step" if steps else "cell-needs-result"
            self.tell(Message(reason, {"names": ", ".join(steps or results)}))
        return bool(steps or results)

    def _checked_by_name(self, call: ast.AST) -> None:
        """Rewrite `check(softmax)` in place to `check("softmax")`, if that name is undefined."""
        variables = self.shell.user_ns
        match call:
            case ast.Call(func=ast.Name(id=called), args=[ast.Name(id=name) as argument]):
                ours = callable(variables.get(called)) and variables[called] == self.check
                if ours and name in self.questions and name not in variables:
                    call.args = [ast.copy_location(ast.Constant(name), argument)]

    def _guarded(self, statement: ast.stmt) -> ast.stmt:
        """Wrap one of the lesson's statements in a test of `waits`. Return others as they are."""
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
        """Return the cell's syntax tree with its guards.

        IPython calls this before each cell runs.
        """
        self.told = False
        self.shell.push({WAITS: self.waits}, interactive=False)
        if isinstance(cell, ast.Module):
            with contextlib.suppress(RecursionError):
                cell.body = list(map(self._guarded, cell.body))
        return cell


# ---- `check`, `show` and `progress`, as the student calls them.

class CheckInterrupted(KeyboardInterrupt):
    """An interrupt during a check. It stops the queued cells too, but shows only one line."""

    def _render_traceback_(self) -> list[str]:
        """Return the lines that IPython shows in place of the traceback."""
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
        """Return the text of a message in the lesson's language, with these values filled in."""
        return fill(self.wordings[message_id].observation, values)

    def box(
        self, state: str, heading: Message, messages: Sequence[Message] = (), picture: str = ""
    ) -> Report:
        """Return a report with a heading, messages and a picture, coloured by `state`.

        `state` is a key of `MARKS`, such as "right" or "waiting". `picture` is HTML.
        """
        return boxed_report(Verdict(state, heading, messages), self.wordings, picture)

    def let_cells_wait(self, given: Mapping[str, Sequence[str]]) -> None:
        """Have IPython skip each `given` statement until the names that it needs are ready.

        `given` maps the source of each of the handout's statements to those names.
        """

        def tell(reason: Message) -> None:
            self.box("waiting", reason).shown()

        if shell := running_shell():
            cells = GivenStatements(
                shell, self.questions, given, self.check, tell, self.interruptible
            )
            shell.ast_transformers.append(cells)

    @contextlib.contextmanager
    def interruptible(self, variables: dict[str, Any] | None = None) -> Iterator[None]:
        """Turn an interrupt in the block into one line that says where the student's code was.

        `variables` are the notebook's globals, by default those of `__main__`.
        """
        try:
            yield
        except KeyboardInterrupt as error:
            fault = fault_of(error, variables or vars(sys.modules["__main__"]))
            words = "check-interrupted-at" if fault.code else "check-interrupted"
            raise CheckInterrupted(self.say(words, line=str(fault.line), code=fault.code)) from None

    def _picture(self, question: Question, findings: Findings) -> str:
        """Return HTML that compares the student's matrix with the right one, or "" if none."""
        if not (isinstance(question, Function) and question.picture and findings.matrices):
            return ""
        result = question.results_in(question.probes[0])[question.picture.result]
        titles = self.say("picture-of", result=result), self.say("picture-expected")
        labels = question.picture.rows[self.language], question.picture.columns[self.language]
        return comparison(*findings.matrices, *labels, titles)

    def _footnote(self, question: Question, work: Any) -> str:
        """Return a reminder that the function was checked as last run, and remember that version.

        If it is the same as at the previous check, the reminder says so.
        """
        if not (isinstance(question, Function) and callable(work)):
            return ""
        before, self.checked[question.id] = self.checked.get(question.id), work
        return self.say("check-same-run" if before is work else "check-last-run")

    def examine(self, question: Question, notebook: Namespace) -> Report:
        """Run one question's public cases, and return the report without displaying it."""
        with self.interruptible(notebook.variables):
            findings, verdict = KernelChecks(self.questions, notebook, self.imports).examine(
                question
            )
        footnote = self._footnote(question, notebook.value(question.id))
        report = boxed_report(verdict, self.wordings, self._picture(question, findings), footnote)
        return replace(report, cases=findings.cases, mistakes=findings.mistakes)

    def _names_of(self, value: Any, frame: FrameType) -> list[str]:
        """Return the names that the caller's `frame` has for `value`, the likeliest first.

        By this, `check(answer_1)` finds its question, although it is passed only a string.
        """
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
        """Return a report that suggests the question that was meant, or else lists them all."""
        if close := closest_name(typed, self.questions):
            values = {"name": close, "typed": typed}
            advice = [Message("check-mistyped", values)]
            return self.box("wrong", Message("check-unknown-name", values), advice)
        names = {"names": ", ".join(self.questions), "name": next(iter(self.questions))}
        return self.box("wrong", Message("check-what", names))

    def _reminder(self, written: str) -> Message:
        """Return the message that a person marks the question whose id is `written`."""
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
        """Run every public check, and display how many pass, with a line for each question."""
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


# ---- The messages, and the public inputs with their results, as compressed JSON.

COMPRESSED_DATA = "eNrsfVlvZEeW3l9p1HOSiBN76HWMeTEMeGDDL0JDoKooFadYZA3JapU8mP/u7zsnbubNheTNjcmUu9USk8lc4sTZ9//88B/frx+fbu7vHj/89PN/frjBjw//+v3uI5/6t/6nD7MPN5/w/OP9b09fr37g16ebp9vrDz/954frOzz/v+z5v/12//C3X6+ePn6+fsRr7n7d+KeHD/81+/Dt/ubuCV+VZh8+Xj1ej777f37/9fbm47/gSX7E1Vd8y4c/7h++XH/65frH1ddvt3weTzx9/vCTw6Oru6drnO3nn93sZ/f3v//9v2YvfND9E77/l5u7b9+fHhcfE8cfI/oxs599/xn6z9h/pv4z959lwtd+/v779S+PH+8frkffKuNvrf3TWv8pbngg/fP/jku7+fj0/UGv3b6q/z778HD/x+OAjZ9xowrdx892iK83H68//N3w8fOHL1dPT8DB7MO/X/2uP79+f/yA43/4eH/7/evd3h8DGL/fPilubu4+Xf/Aix2f/3b1gMvAe4jrDz/4SfZS/f2P65vfP+MhoXy4/3WJIPg7vuDq4ffRs1cPD1d/4tlPT39+4xX/dnt/9YTfHz9f8XegL8wCPu0fV7ff9dP8pZs5/Cv6M+nP0H8f/03647D0+uE9SRFx/ePb9UfD3K7HcZc5Jx9dS5kf35wLLpWAxz7G4msswudziT6FVPFY8L+csvd4XL3grU7ayuuf+8zofZBaWl15LCmFjHfwNTWG0mIJke+N3olzOev3RmlJGr8L34qvC1XPGQSfVPVzsq8pSJGm1/N0f3v9cHUHcvlJri8cePzXW2ME3sjHh5tvoI+777e3C6bZEcdpfKUXgA2nkcuAO7rwlw1HvpBLqZm/CS4LP2LMfLJWvMRdNl/4I9tFhrAzdtMybsWn4l1OvMtSUgvO8Zpwp8G1mJOiFlgA1vSxjzUlVxVtIQFn0tHvk8+p6NVnvkhv23vBp1TFVJIapMWQ3/jmwyyu3H2okRdcI4/lcVB9Tn/EUnnpTvRHKSThIooI7zx/BCWvAnQA0pIUYY1U5qoovvAL3ikevCo+8kNxUWTcomhNyhYuCH/Jzr7Vfote9mDauIxYH3OI4K+mWBMXc83KYLX4AF41hgRTZQmKtRaai0nBEt9aSYpvMIuin6wD0EPMTXFfKqiDt0XcA8MgGD5OMUAGtMD3gutqBsvrCUAUzme9KEklZpBFsZPVIiHyvdWB5JMT0VO65FuM+t6UIDcgT/g8KLRGUBGfB0wSnH5OSi1KLsodDufMIEh+ZoCUiUmlhotVSsk+vCn9yczP4qpAhbADjfioXO/tojNphPIT/yURemJQiRA4Iak0UTpNSnIQq/zNJwJcW1LKBE5BusnwYC9T+RpS4N9jVGpMzr628dWCD9BP1e9wqe1IgBvB9DkmyF1RuQsxDjVQiyE0QUAYIUUIndKyyvsiMTRRoQMCaEBh5utxXRmkE5UwWiU+fVSSTbW6oNIFlAvOwjcoAdSaQBt6EQ5qA/JI3xvwXVn0eXxvCKCXrJIpQYFkFWopVOdTjcqkUlooRYkZl4dPil71ifhMvaSEFyXplxk7lQbi5mvwzoqXGMHjKYCi7AfGLxVHjm9KhWHdxgCYPDIUJB6HTHqsShHVqM7pH5JSYstGQKaKgCK8LhdTTxIp6ArpVuUbLo3XYiK2kYSB/KryragcLNHkLT8/t6jCku+WpjIXCFIxyUvPLu5Ij2HdioEMKdD9prkqBJhUk4dNgNhkhACF5YtTgoLAqq4akUJJQsrhEajPQ/0FJSHnGygkmr7ETQpsHaLbUUYFJV0IQPC3ayaFc8gQqHxNgK0E6azsANouVK9dpjVQN78Uoiral/sAQ0af8wLzJoOe9KWQcwXH57FSxGlyNIsIFlAzzgH1pyqqcaRCpFPUKkOB3CXbx+danA/ZtBJeLFkJG0Ic6g1S9Y3VNf5ZUtegtEzy8NSloJWMx8CT6lW9vUJjtyWzO3fWnytfS4ziFruGa9XhtrvmllDA/UrluGWVb0ExCtMpiqIAvNGAXKWpCpThHvVOoUcrbFgX3v5Ol8HzJvGhLRzNUDUuwZmqM4LagmYIFNUOMBnUBK28CzIx+bdQCEQ1Ck31R7XfYV1QEsS9MLGKiwZvoUHmmnAP0ZVgZN9cgSGitphzjdamHsKB46Bv1MZpYCi4CN3pcPinKZeGAIMnmCULFMFiFbNC7FFSnokh5VBVZgCb4GlRKQDHpUTyHi8KH5/wf2+Gk8CEUfapFDbxrTENpKxwTxMV4bXu7jKsfGj3Pd9agS3DBXFHN9c5yAefZuBV/XkByTc8KHRu+KCRsvFSOsd8GmbArL9ud/WyIi0U5TDxiyvmAjfYu80kb/Hep6iyvkDXZfCLUWmC6jFLvMBgS6VrG5gTEBhN1MTB53mRNToiwUODz6/7+93j09WvGnI6sOhYvnjen92mn/8cbrlSgMxRYjiqZYEc/gwDKqS/xC2wlBfo2kN6bMAMLUA4DoE3CoMOyjKrXwQpDrssqXcjEQgLuGlVoZAScIDV2IOOB6KU770vXlqxQEUVOMM+WyAkZDoXRWWDlByCYjUQq9DQ8TTYkzXfF/etkSTjhRFLlAFfA1pkeIrRJHsi6SsNjeKNhdxAATv7DWuOq1NdEhssfjVRx48h2B39VRXaLqtBbgKcboRLapDT1xR9tsG3JAZUPQBfMJOaWUjQ2WbvQ50H2LqVb4WxHwLk/al4bZXTqnLLgo+UNwYhN2DHLVhu9+DBMgYKLdtoVqiDhoVTo9YkWIFaWM0uql0fRdUwCB4WbjELMmb+JrveIYOt9/dfP/zk8XqHO/xxrYFeRmc/XF5eMlT9y5frPy2E+9vNw+PTLzdP11/3DsNuH4Q9lO54s/Dq22rsZ25z11vb8s62hBUv/nJ3/8fd4kD/4wYE+uX6f938fnfVcxc3nywD8HB/9/vF1Y8bTQI8Di/g32AIQl5BXUDZg2vAlCEFP6sBchOeIlyIGYQXnJgI/VLxGJIU+gEmwQzgwFaFD47XJ0nwoGtyMc1ioHUgCcbELPoCjzJE2uU5JEAehCICziO8dwhABz++BdrtuBu/SPXsDgw8Tuo4BQbeusD6JzTwEQMjp4QGAjaJgySHVIJRzBCgQQMvqMBnIDQl4q0Q1cvQVEIQ6doCqEs6nHgIkQ3ns8KdLR2YTHP+AMAEyC/GzwhMEOh0KGwFhk5yNtQwMAX5pcDUlEBLDcAI43MgrKTA0B0BOMvA5HBJz8RF2CARF4cHQM4sQ2/CGcSVQHZq+CCHNgmWzyDei69XTw83PzZCA81FYldonKTK+yI0MDBzbKLQBF89TBmFJuOocFYVNRlSnegjNMAM4x6ABlAqmsQIreFe4OIQNZA+kiHriRuoAHhiSeEpFbToygHggaMCRUMtT3hghkGbZ4XHwy4TPCY8OHOCD2bw4BLwHoMnR3rZxjiQBzFXxU6FMca4vZKagwMfisKDq4DhYPBAXQmkh8ED+9xPg+fu/uLL9fW3Tzdf14mNImW28h8lKB+qBrt45KByAkfOjL1n39IsOKAPoEBSKQYYrwYtLn/SsQ4HmQSzyOvh8BBOR9bDefwB/u34cKC2S9oE8GDe6HCNX4azBXgZ0hqdJp6tgu1o65FDmVUAOb754Rq4psUWDK0e4kPFRIaHECD0wYgOYsWXyiwHzE6Ycq5A4O90NijOjcKAYW7GMMk8Mfta+VXVUjPg1YCnG9OhcHUgo6BEEv+k98kgh++EGGm+tbgmpsXzck0WFEZUKEUppwMZ1Svv1FRyrnvCIbUyDWUiOkHAeRNqED+UAqY9cfSomhTWML2x4I0AfAaDNdM3cAiYhWq8j8iArMJRoVEZc6by9PAqMvU0Xg4jik6GwpEZoKcBcTCE+OroEpo0qxUXVhQQigBmtJWGcPSSjPtqCFB4xn1MffhQ1zACPeKAOTMDoH6ZXVTpXBLfvSVGAMXF/R3+f33xePPpegNEgSofDoCJZ5waCl8RUyrEakdMA5nAO4iU5rDImsudJ2DMlwh4KG0ZyuvSGRYBFNQMaL7kBxIBiR4OLQqwDXxQOOTJgEmpwuI4DDCgM8gHB6JX5QljDHRkyhPuPfNypmxSJIEQPQnaog7KpnnHxBHpzDNniqtQcCA9oRuNYVx0sCSMYRgBhnWqysaLh0c6QCSesYFDgAQHkNHHYHano40oZng6HiqYCADFMO9HiQryZK2EQoS3K6cRQbUCJ2WVcSRAXyq5RZBeZXK5wwOzKBiGIF9A5uVQKKJNDysf8MRL0jQVj4pP+PFZwYGhI1ERVDWNwwC1ggMmKc0EAVlGyY2yJYEMRU21SKJtM1ifDLcJjDYYarB8mB/K+BIgLDHodhhQPD11RU2DaoKBATEMS5CxKGGKjQAU5ufDIBjgWLuuUKqDBCAwNMlAYaDOsTDAMZn+gFkEwIBiXBNEB6QfU2xwE7cE5+7+6eLu/uHr1e3NI/yzTdDkJsxtmmiTrFkvElopKstIcQAF/K4mD2xiBtgULxBwrKxQqwIER4t11b2h51JTdwhKiA3Pq1wTSBHf3RsQBtjuIOAkxpE0HKh8U3mqaLqz4TtLVogaODUDOupO0QCfIQdmdCxqd9LuhtslJtmaw7vCoQXb16sfFzd3F3ffv8Krfbp/ANHd/rnZlmYV1CCsC+49miyAfqdpbZ4OjKSqGKvATKavozABSUGcOaEwohy5x8PsagAeUvKw3LMFSKzoCgaSK5TNJrABajL1Q7EUnHFT9qDGbszCzWOC1ZydRKFhHAShAoaSE0EE2YnvqT6pgGsMXOTuW3sjugguggQ0/RPhb3tRg60VoiIq0TkYB9GlIxLdPFC3MTzQilDLK1Ia7JRkIMTMegzz2TKEk0RTOglvKoOUlhLBVuYAwTnF78cUbCeDg+SFz4SxmY2+gCTAxMBAdRSU5wLIX4WwDsvvv9/e/3p1e8Fi8/dHWRpzgsVdQn3vsFD3x8jQTY/Q1AgTwlwaPOm3Bubj7c23b8+YMMeFBMY1PsZ3SKBiAosme+wM3mrq3hn+4ML7BgWmTwOjS+gGWRQ6owpKy4GmkmKFRdU1nANWGGEcsFJiWmAlnRFW6qVn4roHZGqF9+p7QAbSDH87H16hUwNLtVhctsVWW4/JwGFievFckAJZDB5gwZ3KYvGV5e4UxrHA+yt+S71yUurKtbCiSVEirBw3J6zUUrOEbXFyd/371dP1p4veV7QxHhMZm7A8U2Rc3wBiBTELLxUgqITSo2WMMzGooWE/cXBZRM37DM86hXWAGNfnZWjcL8FLk2ZxP2aZvbELfMrk2kQn+WJoMNsUKYO20oK/Al8Vd51Cs8hFxJ3nYt4XvDC4H927BOytR7cDDsRsu6KnCu18JmZ8ZSkyY0sR2GcaiQzDEusS6MMow9Ap9pDIFRfh+Fs9RAZwlM4c09o4nwlS88HlF/KZ8M4KPThZZ39fHD2y5/OZW0myV6BJjEX6uJycrZciJbBGnNjIsRb2FmlU1vnsnQETHVioBQMGjn+Osp4zmydnIz4HIiCbLANBCBM8B07OdjGgSYRV/l/kmJ/j/805Zv0wVSssi5dut0j2+ILJmYotErFjmhonYjPc99rqC4lYevxw8kt9lqZeSMQejKLGGfIlWEYZ8srC0xZeyJBTFrdcXXqBP57JkG8FDJ6hDL64evj9+9fru6eXCesdPNY6jj9u7h5/uf/H9QMrgUb42AjQrL/i/uET3sB3jzPP094yzgJOfgdTQdNevBoznvoVS7HMaW/aHI6a9t65hz7t5SPvcdobBhNnIvjLVsRktAyaGm+wt15cPV4MXbyz1z9EO4JvHh63LA2avZQdjBEWiWWfwPY0DlULwbuKZuxAUuSUug6C7WDyosJDrl2deu/SuATF8puehVCQFYLXakWImm2JpRwmKhrU6ra1NC+CIiyAN1BgKrBCTa0DOCfJalAiz2xmGxxhtkSq6GuxVrGkM7SwW8s4MQ0r3iy24GDzdKcANoVYnhaGdDokJCOkJAAyQEKrxdIyMK5y7lZOyz52Ie4842AqwxObwVaRwlSts0ytdzUP1hr7bst+SHk9VUMasJg5YHM+WGYD1o5US9XAd5RuU3u2TKuO9SKiAeZEKyCnugwSLNZEDa4g4ZXMu6nJBrcBr6WRE6Dj0vYgTQ+eQ5XH0mPnTbPfqnSpCb1ClqAwvWVsHG63Z9McLD1nHJR5IUcMnC8B9qI3Rwu7ba4XXJhyMrKuR8b1yI5bpTuntoXa1RFmSTSya3hXHMgOlugZgFLYTVO8X/gInd5KgEeq9EYPewd6OxFamCYc8FIWaDkvrCwR2AIpcwIbPJ3zIDA6bmvMoj6o7IOWKaEP51mppGqnlNbrapJWh5gCpY8jXUZnL+YHsVGzxwlYAhfrKnZyjTH1kEdkt73FCDL9XK11bDItErWqP18JfeR53CMuoh51EfRoo5jHIuSxOeJRFwGPMIp3jMIdi2jH9oQ20RkykjvVw62hmhLPOTIHjUT0wEE7S4OdqkUhVrPvLrbj+AcNDuLUDIg6lhBGnltLRclHYYdqzKlmpdNArPF38Kn2C4clHHrJeQQD24VHTrKxOqyM9zHfry1KLeS1UkbG3LLed3Yhuh6oyaGyZDIHFmz4lLeGZFJplnjWs2kU2IFnlc/ZCR/N5Id4oeXUNLjve50pfrKMWDEBJZHaqChrqJmLWsOetSQvtKFijk0H2wXPt7aTWdLURhVNmwqaRvVMi3Imv6hmKqssobVM41KmRSVTGBUyHR6gXtRURjVNi5KmuqhoWtQzxUU5U11UM72ZeTzd7qdjmS3zQQUmzTxnPNkMV4GWoNn9vmRKMmpLqCVvoVu8p7T8VoC9XORwBFE8AgZmDFxnpmbHwOzBSC8Do3HQRaNQnEdBQ4/nZqcGzRACXURA26JFaIPl3zjth0IBeHQWBQCvNZ+PB8px8XL+RHZMaf1aDcpxzZcVOtvbejktNKp5XDPjwMA5mmP2Cvtrk+CW3F8hzBkxtDiTZwdIDwJy1s7RvOWjQOJqZTart2twUo9CEl2vaXbaxXomKBlhpC0wEs4LIzisuF7XlNhIYJD4CCNo3ngq5wEIR7uZ56VFJwqIRMlnGlJalsI9orSPBzClAIWztQwgTjzsncGc89a9NF+iWMt2YB+d2ZWu5dR7EdkI5NcyMoV9f+amxRI16a2xC89uGg3DZNyEHNPLX1DaCD+pQV2/gJ6SYZSEdfSEWMOLTv4uPDMxEGPcc6qH26Po9Y7nzDmi6nXCja5Gc3D5WQNj7duBQ6y0oQFEkqxbq9QkHUuRgmvR6Ww4ShxFZ0W09iatF0gJVN2bnFmm8AaBmHYJHuaUOeUUeJS+B2JcYh/WuKG40rNjz+YRAzHakrm5RdaPOmQXDbJp3h8bRt2xa+KXvbFt0RqbF52xW3ZhTk65NtGCYm3uCewUtT55yE6TvZKYGzbmLhSj44xrrZc6m6ytRpQ4glAgArWrJtRYO+FwYKYVyJWa45EwYj2yixbZsOiQHfXHLtpj66I7Nm5KuEpctMbWRWes7IOSSY2l4FkplpcMuPreg5ma9O7lVDPY3pDD/k/jjgjF7axDliMiFv2ki9CYH5pJU8rzXtKeyoPj6HZwHKe0lSZXHeU8ARJ2VWoPJhRZsJ5SrzPMLKaUS4EVSKbhnEN2/ILYOKwPtLTaUEplWvBReBNTtgSI2fNqdQq4kyDxaHEk9ieDMoz0QnWD7MWhsjMmCtZ2qa2ZLnix3t/qgUpr/U0FpsGiN+7QfWS7xsdYNW3YgoqvVljCCgWNXzKvFNxgxeTQLEgurCXTsJ+nFJFxdGzUhlWEFhGEQBq3YR0pK641gnkxq6WOKgQXk1pkUR+YFuWBbTSmZUk4DEXacVQauCjRXtQ1nwUkIRbOMFmGBO/xQ/u/5LpDdPnNQRk6M8wVyzX5smjLyGeGlNfISycAxfOgLx1ntEpfixra3ZAyxRcTHdKhZkFruXf6AhIOl1CzAED0TgAO1OF8YGbEYdj2YnO6Jn6pEAsuDoxNvQeYysx0cOmCzzrQf5hgAE1UYzqiLzbCz9wX0wkNBtlzzhjbe2J+Bj/POWM709o0b6xT3akebj1y6uUcrYO10T2xDCLqnhjUdumDp6L4ahMNEic9S9ebqcWe0uSADKvBwAfoSBAPJqyctq9yDbq0WT9jYa7QwpfFtVb9IWHhMOdKl0Bh8b617hwE34YZWmlokmcNXQ8ygeWC2TWRAz0s8wfPpto8EwBfldZgn3rWbphvIJxxbBZAgR+UjoYV2k09cw5jpXZbmnM+XOywcIqX+cdS+igwzmjtcm2OFMAiIXQHuTqXNajMhzn3ytI9sPJqpjlwhl4zA21w+OE/+h5kKiLNAGo+cQKndp5wYlQfZ+IKMcK2E3iaihy2CHAijTWdJMbdBn/H+14d1+LUWp9lgKbanYHl+pFVUwpXjd3vCVzPYPZ0A4zSi2drbs4yzgJWqr2nprKezzwfAA9kHjpntgzbSyrVZustRuuNJ+stBuuV0Vy9+Vi9MBqqN+oPMqcncX5t729ujBaqPGBxgBGeQBWk84DFwb/pso0hzFi6RMjs3TNlCqehnA9iRBaIqWeMmFeJjDMb5Rxg6TMo02IE5WgCpd8PMa+aoVSkvk8I82yEsyibwKcuVuXkod17VRC0EKW6alIwg+ualM14pknhPmujLX2dkIZ2Lu9YS2TtXJzApSBBQuLVu2nSsy7NXIZmmhXa6e5UD3fD0vajOVOQbgskTgTtg07BG83qGfEcGwNZz8i53CHvEkafbmHCLXfSLUwIkx5/dhzKbMzO0fjJOMMzzDQkMvtYKbglnAG4EhJUC7WXLDTfZ3+I9n9b+Dm2nfhiSpSzucoh2jRfSq4t9uFSoQTXmT1UKdJnSzWabjbENcDG7jDBILOOYEqLQRhblUyP3Po+NnO3Kpmtbc33X9W4JUhnUde4mwXNlW61ymBB+9SnObNxvFoyBELZdQvaCYfL2nzAXAd3J4cKmWAWNCtk4pFhe7Hu7AgWwavQ7MVQL0DTh1MvRlOPJlPnni3gHrjFXOq6GEtdF1Opy6p900QGoQf3iQnabkRn9eeOA81pcHNWlHZc0f1KUeDJbOnDOwavM45OdPdTGGdc4yCcojqvcQh9+BFEp3fpWA7bsWCBRrPpQFErO+owyInrProjjS84H7T4BVryAi353NDCLcZt2BbAgKPtCqhtyBVwVcCZcAskSp/gVmph0aNRmLCw5a8U3thLKp8ClpdUzPHDG1H6pH0fCgExL84VNxBb1vUF9OJo09eeKdDVzb36DG7CCrEFzqAyYqv8WN+riNyQNoQNkF3dAaYX02xL1XRj5llU03FXQB8otLmaLgVf+gSekXjm2pD4YjndjoJgSoRjEAlv+mjbPRmzg6z0CIuNHn600GOxzyPvuc7j2ZjGcyeEh6kLueFhllRab8wsKejSBlc48T4MmT5O065ve8J2GXMOWkHm6c232CuRi54lNZajcQ+GEjK0MG/2jU8o3NfXa6e4K6KvRnE2bm18h1q352X/E74W73kO3b745oeNFZltqzoApTkOSGHsgROoRWtVIzOEB7jK8w/hbAnROURwlkGaFsDZRFM6eqbotgpLdaYW+tR2CD7WtbITPQRS2giEfanqWV/5xfVFcfP2osXyorT37qLdz9g3Z/n54qw8X5sVxicka/rkmMh4t7d4Dpg+nIh7IdRxiEPSFI/lPZ8yenYb4L/7n/I5B2Unnhktmpu3Wb7fA3KDe5V3foPv+QLhzZQY3/MBWfL51hjeUiJyIGl4v0dMXCIlrux/xFeiB8+d1OvESXXdYN+XPpKbQ7v9KrpLqbnEQzgj51zysAzMC/GNbfrrMjvp6Mhs2iYqx/L/zqLBbj9Plo285msHFi30DaSu6Li7mi9b0JA9pxqxIfsABt5Zt84dwilvHM/lmlVbc4BUan2UV2rdgWqxMg7eS19irCeLH+Drm7edBHDLU5d/0UvTqAHInxs7e5VOAjTp2BGEZ0NvULU9/ClFWLeuA1FBPUWWVQon3TqGq/c96e5utJXccJxBD25URgW1Rz1UXXTtGH7TgbSRB045HsCY3efAbZira4ZPAttZd52rrldsVdB1bof0Bre1zWzf82Lds19sew4blz3nd3vEPprA5Xoy06elEoZ9JBRD1rcjQatCFidttXB/6rBL4Ui2z+ZT7mTm7HvKrY2azdMbYRuURvNldXrjCRIDHMnuarIkRU3RFqWTjwMXJPsaLgPnyQTrDeaQ4nRCcaRhyFijN8Rz0afvkVTcaxlWTsN0Oak4OkE66FhHpLUN9S7Nn0Ic6eTDkLzWB+ruYbYM8aSNO2yt+RMOAotOKI6SME97an359jHoY/rhrVSR93vEM7hF8hA8HBp17/WIKiwh/r2cyurQFQa2sqF677s+99xxZe5/5W6GoIMbuAJq1/QvdeO08SfnEAKYCo3Az9eFauZk625VK8muTmJvAYqh92tCitqQELkU8SwOoQXIES7QCEudDo2j2bn2PeukHZ0XQHAIZGPDJi8s4CIODk/LubG+sOo6tlAZNAhQFsHp0rB4GUJxmk9ONGNjsX3TscSu64Td9n5pcPNBh57MoXk1kXwWwT2DZXoLgCMibKlJIlJMUGsGmSjh6vK+0TFW+LvmwXNTWC/+EzXtjo+d6W3BuRU/7KGPtCxtzA4sYm9hqtI4Vw/ygG1FHJPU5S7r0KzcJudhEB2INft6hHS/QfVikfn5CLYXwJjjI3s2hVfukkgaWUsNdwxGwYEzh5OCZi65QEryEj5AWYVgLs0OO/Ci9jkgr5TJnw9GXqosPRoUsO8GKELsDc2AgtNUthrecmIoos8DLiTOccG+xw6Fc+19g9H6fmmAEdi+OWxly+AQF8+IpmDsxD5TWoRlZ4qMWnzJO5LUhFlA58Pl55+LNDhem2a02JI3Qsh8dSGLEzk95YXVhZyxVOVZjDy3unAHlLy2DNj50Dcbz7cw6gzAFEebgC23A82mBfAeBCfFWQG8c0I3f2W+zGgJI+GLeb4COGy57m86IMokfQ/wiD3miySfZY/1PZLzBcBrjLG1xzjt2GfA29OGEXR4TvXw4O5iXuzKTrhC7Ujm9WY6xcRPbOIsxwz+4BwflspzUlQPMONYzJOr7Z65M9uqj0PkEDTih7vLrec1ed13Npju8eCRCak19CFsKcQYOq9n10cvFdBdTD2ZU+bJHJ+r79lGjieOa2uYIGpz37LWIEX6XvnozJX3usc0lMM6vzDTccu6dBruO+c8sYqaCdEoLSlqHGex9t7kXNlNTtZx8PuqyS7Ocs1lGTfxUlyNOudLlzyJdvBRIMPfNOaBvJCj+Ir4FjoWNjo3UAHYHPgsjWaH+b+ESuUx4MC9q2YJlQsVFSYvKbtlejutA0wNkLi5nEAJWzS8IqoKVxN1RAGAbEDhdKYtoTW8wsShuC3oWHlgmiPq46lhYl1+9dWceleij2bNtBh8skAF538kmwnsYMzEwQQgERGm4JmSGHHSSVz61yUCK/ZflwirE/9tybFuyHDGpba4uLid9c8rrjB4moOXFZRCH89AqZRBCgkOXvuAycb6CZs5zb7R3uSSKaRmHj47TxetYyhDFPQVc7gVmKIDJH5YwSyAtL1HSJanFx4DkJccsCPompZoYyZWu0MSQDATyuzpI0Bs1F2Z/o2h6Boz9o0Ynrvcoo0tXswng82xpf5/a1xwlmxL9LE4S9ZzsXbWWbLwx9Luev+tkQE90oACgEE9AonN6QlEhk5U2DVyP8Gn15k1fe8F97vNN95WG7aUwe5ijhccwGQlChFWfeqli8z+r5CVq7BQ+4TSXOsQKwKj59yn4XLY5CH9F+mjApeRwt5L3eJTVOh3V1hMK4wXMbA4UGivvWBSBmfdeSqt4lxabU1arzn1fj5pNZbEpldtM8SZaJMnZqmq78M7wZ22gbjQ57XhV/B9fZ+3PJK6OGZf3lVdJm35ynQF/IPOIqCtg8YmjEm6G7zEHpHRh+d1OWMxgQ38I1R0P3iTXX9oR3i00GNESLbQw3sOHdRNW5sXeoCVLlnxmP0zhPTsQo/D09Fo1+0SR+iuW3gR9FBy3zu0tusWViMzEbTrn+eI9V23O0IyzaU3inrTR8fLyXPmB6wqb+t66d1b8DHDLeliijZvNvb2mcOEFT9Soo5DYMttAaGlHg9mpK/HWaobBvYJhYK6iqm2drycPOcExtI7ol3SVmFNXONQwdqjcYDUm8/xUJIlFGvkYqclEguckZ8IDCwqzxWxhAbvotgAs1R+Q/A+HhM5hQtFsvlSOF3qUyscs56W9MWtR9MhwbUsudfC60bcJeQUlsWDKRQ5yYfSx3AA+dKF73Gw0ysMqo6ScNz3XDmbAA6672NrilZAqwvPZQR91H1JxUqkAzuYNGuSQqNOOnmBQWYfOlxeU4mVM44G4qJQZnAyZQ+3pYOSOV5d23BwxcUQA+/D66QURtI8JVzGtUAQ6yJIz4d4KaUy4IbWSuHYFQZJnarcun9VetcI174Nc2ygkno4ovjCkfDqX4GE2H1/dATtVGPAfZp9FyFuPPXBiRQCrtvGsAFLn5IQSo21K3/fUu2jxx2lw6lrDN5vT8/0IoOzQMj0IoP3jpKJGeEDg+FTGMCwfZ0EI7YUjltlcGhktDkULsmADO49O26VwUHBgBOgaUcOVsG7vLmNnBJXzoimdEGGQeFD7rgAr8+Dp8ctMnjvXD49Oz+CBGavEwug0n7poEjLftgxzA1xPbhSmEV6ARR4Dbn2RdwwZlw5fnY+pZB6TAIuSSl+OT3PoASQ0qdMsX6tz8GiYlhLzxMUFwZQok9vnJ5fIiy4MjnnFyhLuBQxbcjPb6KpIybo3ylfrPokf5ERVOtg/aVKbtfBe17RHAcgSBSwPIP4sxIDI4XwometcJFUDH2DzTkB9JfDkMb9qm7Oo6CAr5kTa8IyXIbms3SASpN6JiSnoRjHfREkOe61YOwfJMdypSp7Y2jCzNfCpq+kQQ1Pc1FU8hWYVNm2+eYirVkoMHMwtU2/hAOWoreSHgjJ1iP9sMm4B0P3LfoKMVkrJ+HiBUBU5hLgxikw2wUANkn0sy6sXAdoSuh5ToOnergbaH+JHrEdjIozmNS5DtXUIM75KKmX631ycUNUCv6AjfAW7lbtS4ugY6y0JAUI5D7Cu/m+tMg3MP+qhuJ+SR/mE7x9m29m7zm2I0FzFp086xC9tvkisAXSUNQ8+z3U36AesVwITmbLy6F7uK1T6wJS5FwmTUP7OuAIAiJIm+OoznEkOc5x1H3XxJhCPLQV8SrBQY/G3CYRHNtIywBMiPOR8S7MgQluMFoLdPjZAOPnsLCuaxh/P6z8Yk3wmcDiOE+/r1cB6fU1HiVUNswSmAgBPi1H/R6AKRYSJTp8j4gCMWC1s0OMOOjlnqaWyAlXHRhXj8gwx1Ggmbv+YB4RiAqpXGphd4xrDo85d+hNnIjsfehbSiqIvpdvQZxWcyJI9L51Wyexnpz2W2IAyQJzEkhKPX6S2kgaBL+Q03NxQAtw3hiwowX3WgVO8EHKCuURJ33TNHd+l9rnAOrOLq07bTU4K5EAFCm2DQLOdfMNIEGxzlVP25+RJlawKEu96aPjRrjOoP58K1NOtPq4V01BoXPNpFKf97l75ayuCVY/ERg1sKoJvNXmMrALE9KhrBmnqQ3tsykzgGJ9p017D/aF6EVTjpEGGUCqTmrfpwlkeWtKYeGjWNsD56GJBe/hDrFgXksje01FxbOOlk5nKK3oMYYKw3YZglQMpKi14u8aJDh6BIkbAI4O0kvLpl4nO7jc4XWqW6lSZ4Ei+8M8B6KywJ41VWDZWuLe/sMbg6PoARAlWPN29pnhSNGlm71cPdArj+eDndxkwI56d4YdiSGfG3ZahanhHT54VlmEBfQwvAf0SGZtUmceLqE6D2rLjAoXjw9ooDbWlotSW4C8yfujZ4ppBzHFJaQsrqQT0+2gkHOKXRPFkGyzc6A4NAtcYmJ2VcFqmbJ6iYkKJUFLveUzxtj3NabKiUmqiIRrpI9g2XEUeWUdxxKiMu3SxCJwzyiH1NwjxFm7j2itRli2EFi1MMkZQwsb5EJgKIGWRy6pmNhmtramvSlv2mqwToOnenhcM+/dT0PazrM9ODBSuQOy6LvY2QvXCcZtwfslcLLXhS+sXwYPyxlA85dCDXe+SM4sr+cQCAdbQWsc2LdXhSKvcv4ipHs5kiR3Ws8utUcfAnu8bLsjdFHXT8knTUhwDmxgTFGL/nE0b9aqr5GOd3fS8XfVt7DuoLWob2FItNL1bYDLn/d2KV5rLhGvy1HHaMJvNYpFHYCQkhUg+HlcqkU5zm4jn/okdjbyPEN1/DD1/Nvua553ddE7AZ7q4bHluBfndNFoI9ExjMKegABVW81bKhkeUuwFRVKHQBiNHmsKqK0O7WU9N3b0TMVLAuMYACkpkqWsGdPlWrnl9k0E4D8RNAVBbLvm2NfMekmoB41PchZ1ELzdcStITaWdCTQlMF7B0UBNF5oUzrAGuWXXolYRH9nXSKzBSH3/MBuuBg9KgvRxGIyuVjbYgB1wJo2n4NRN54FoS3Mr3MQ6Agtal1uZmXzVXhsfONV81Hb6NgK9Y+xUD6eVgC5VNGwjz89gJ+nOsGn1uY1rYW2T2kwl5t5FDCKUPu63wXrqy2LZPVVaX7/OwLJu+W4Q4dkWL8FUdGKZwZRjHrokktfuVebvo0wtal+B7IW48nmsWp0OzyuEx/1LJfuJhNfB0c3NdV43RClZO3qaaqk9wXml3uHcqO0lLXUMqcDSSDbuagVo9Jz/wDI8vCaZTACOfPVnAQujS85lgyV4LZ0s6mZplxHlG4PK54OX1psoiJc8x0s8N7zAztDB7dqNkJ1mgcVMkpj3VTxvD4y4yOEoSmShsBFeiSywzfJ4qDmKroFu4donx4xYZCdb01H61V8WUdNxT+H8xuBkxz1mnqHk0oQreULW2o3IvTGt7g3PhEY3z3E41v6dfY7V2r9TcbxkbQ9j7NDqv0FNri80wF3kZCV2pVS/PvOMYbFk0iBHpkaLVePhzX0+R6iyG1SvBIUyJwXKMhcBUQJzpPYZPKCjPvkFOOrrMjjjwfXJL1kV5nPmKEUBt2gYH0FEp7qvVHgNJO9qNceocMFHUJB8dr7IeuObtvPpSIhmK1cBEQhO/Kph0JKuyLOaLpEsS31vgdMHQypHAcgk3bz/bSHjbEveczIucVZN7n3gq9Np152E6d1vOx3/jPydaV5qh+tUD4/qyZ2l8/PGCukvBo6OJEmcVKtSu/GlWVcfcRJuHxSV2Bxcj6ZeQ/WcZ8zz44GqV8jo3IaZN5AOMMq05JPz6qLXieIpahxLG2ZrirEvDmx42aG7q7aTfWdJdlOE3xywUz2cAtlmWbdNNItjFIdBLM0zRaclyDmmYiVrmfParJwjcUFYz23C9almSkguHNJ0vMD+c0C+GAj6a8IlLEVpzSwNKakkKzGMIUrfNxbZO2eFoDgd7dpeYtjXjXFdqq9reaWDJdbfDbYOLETeDVxvg65XCl2bcGpTr69mz4VVuoI6h5l0cOyC9M3cMIR7H0YpLAjQVHuqORtgKWj7xV8XMAu6cDvC0AWY0riGABpbG4en9Z4+B9lLtYivig3INW2HfkVqzI2OnHUmJyemNp9hP3HybI2NQz3Vh8TDllkpcjYgvQ39vS1IQZO8oqfHJ8H+ShaIrZWLICADdcznxNlV28N0PBGYgm7FJKaE29IVU7E4t3UK991ApQNTa/Gpb9CKufZuoAo/RbYbbvUcVBN8FBjkdd5iS1/CRCCXQPeFQaxXtuBSFi5qYrzMVe+iLQ4pwE1YyqIduDDsWeDOew7Ec2C9Ur/cQhKX18SG1Nyn90ZcsTOdVVzfQesuga/ULGRbfVOn841l4bQa5i4VT/XwaML+FJbGG6jls7UMT4OsvBgOgXcNnceerQeHUc5TBH5kK0oP4bBUzKDLIdXcl1in4Oswnbn0no6apG+5i4FT2a25EOoOuuqNBP5ECWLYO9XDI7mXoBPwQbV65+ZjLIa37K3EmRMRh1Z4K97TVd1c8aFjmiAE4gnCGy86YIl7vaDELJXSaEVpgNTlUi0+yivtbdbsz/E2UDC2zKmsENh4KWwzM32hl1kT+Cpgh6HF5+XHa5jiCqiUJ2BqlPaGicYJSCVyKnxkAXurILjmJMWzA+iNYjVvBxAtKagEGPOaaeDCr2KZBhcb7MGeaXAwlI8t2z3HnjLf4NndoMF5pgis971kjs7R4DyAyepRsi8t1WQtHo0cEo+XbdjJ5GXvMxcCrGEr59Qnv9YIBFnWAVbuoI+dQMlayhXA+NxOQISvQFZbqan0/krHOj5C1ioHl4zSKaTEFloPAbjEmYEGlg/DzsbmE0eovwuwOnvNE/xzJQXTp2/dWWesTAPKLaWG9AM2wzE1ub8jBPBotVtqRHH1kkORe4tUiLp2hpCEkLkMQfteK8isy4hSe0hmneAoGTJewG6qQ+ul1+DKuhxkBTDBk82qFwp3NZORPKdCmLMP9PnQpz1yft4J+GiK6Tenu1M9nALg3MQ7Tcgp4AOGkFOVvrNd99H77SJOJ4TjwKbrO8BIWCAkLjCSzwYjhw3RnhAQSjOBp1u9SrMYM/eMUphBUde0M0K2c8thrNB/1vJ/gOM6OCX1TaceLkC2iVN0yvvOvcxFVks+HtM2sPMYGFS3nEGVMvMu05kve6DlzCOvI0heW59QdOD0Co0lqM+Q+uYazcfYJr7KAj5b+uThsFmxX2nynOMNjrn0wdP6HinMnbEyrcqvs82pHp6BJOPmeY4DoySLGsfjDlTYRE7OSbVo23sTm7LSYqvzxaGFGZ/zEmVcscv18zA+q667z0JviCqG6+7C4GKnaeHTLSSAl+TzKm4yZ3dagXysNmWussIwDftT4CKXPtswN65HWaExfFbWXBvLgW1REmQBMOvPzHyR5or0IY1c3Zv6TtGW3bYuzYn1/gG9mL+gSXkatj9w/Omkiv8vRGMHzdCdmFkARew60tFE3bUE4x2oyIMm4U7KKwcexDPKQr0/53grKjs5JC8Zx7otje5Mff+gHFJNvnvyakyVxLMApRvGqlcaM2lKX9XVvgJgN6T8JZyWZYjOOwSzBMtp9MtmFwyeyyDJdmOav0wU5uTy+VXX8kwENHutxYUWbaYMxFrJXde0fI5K07eF1gwLrZnOCikT6Otc1Ca7x2NszvJ6UFNxMGYKLOdwdnqTyEm51TZs5W2xzy1xEdrT76M3T6BrltHTAI3Lc2WzJaENtHUaA6AGFzSgzGLXkPqqZBccV3FyiK0PARbCdoCcAiOjRDiJCuazjSjhSJm2paE5GZLkdQSEDVsJKXirvZASYl2d4+Gcz1ZTwgLIaqFk7wo7qnWOR+RY52E3U+0BjOZoVa6tr27T+GQ6SkyIzct7RuKrcMKYPCu+0iXHobu4eYLHakHC1BqfyQcPnHiyHswPQHWXVZxAYqM7QFU1Wa9LVpWnGKjF1foMLWkxHXcWya7e/XQMvJaVyNBhbbusxDJTCOfL9K3uoQbxu0JyCjnFKnod+0BHpYJTuqMC5zgMjopk//7lFMH2MAhMTrUgoc8dKlz1taXteFpBVS4r3uTN3oKQzRJWBg6RX6YNHDq5pCqRS1NsLmTmJMbzEFVzcloWVXgPbKxjUdNRZNUyY3CJZ1fgLPTdGZK3l1UFVF+5Mo/7hEL2PpoG5LaRxDgE+IoNwflcbKowN6nKwqI6O4NqXjYBi6r687aoluLa52RS9dh8rsmXnWPz78GkCguLqi0sqnBOFlUAq3F1G4CDNCrNWhdzbeSq7UK/p5ZSvvia26pFNfL8dvHGT+361ahRlmWDSjhTMJ2DoIKQbT2UWF3iEuhzEVSdmp71/Y5ATEeSVHO+gKBNmavclC9giJR4RlEqDgaOGmvn0AN4Gaa+Izd0nleQalTAuRSkGuWozsSmAiQgq25TsbQmn7FNtVZJey6+X6emFd8vtxbCOdlUy2zBhrSODYmSj+VqHCkH3Qs3lnPQ3RTZrsTptOZhzrFUrzKXnFV74BAgMpVWdfupq+dhHg5DmfZODKwkz17BjLv0jScGQGDw1Lxt6Kt4KDaLHWpLkvRMGqcdKCu7xu3TumsVopnmLAGKIXuxXSAFr9CVGRzgFLgdl2YWPgv/AKAGuQfLfTeIXkGRwOEJaTU3mHTJvaGoZoOOw9hx4qaSTHD0XLogDq6tLZvg5m1DkYeq74GGTPC3TA1uC1BMoWSjuVQKtbAKtGpTy5eVI+dmWbIT+q7ahiogoY/KgoUFfaPg5BpjMoek+BxXEzggUjkOdixzO1eQo5wtmLVUeTZpq5XYgHWDgkwsqJUeMxEPwTE9j7M1AALtFVfJC+eHOWJ6PpQovUu7FmDByAuYC5Z7hrXjsn+GvlizBWOGA6JYs4VPgSw8MoEJVaasgpSz1D7qAMzMnYDWeF6561J1f8vWW8YlQN6H/ALLxKIrm41nlN62BGkhxV4B5/2XoW0NS2eWfcHozLIJgOlbC0ZHn1J01iE4/oMppx/d9dSSue6ZnOrhkaA6g0LAJahO5Aj7Qjm9mgVdL9ZcwPOv3+8+Pt3c3/3b9+tH/lR48PzHq++PV7e/fL16/IKnnm6ebq8//PSfH67v8Lf//fn6b/b3v/W/3/2Kp//b9d3fvujT1/o8Xvtfsw/f7m+I1J/qDJ/5qDfQv/p/fv/19ubjv+BJfsLVV3zBhz/uH75cf/rl+sfV12/WVHH/8PT5w08Oj67uoCLw9p/d7Gf3978vYNj0QfdPn68ffnm8+b+mTuxT6vhTRD9l9rPvP0P/GfunA2/fbj4qjn8avqj/PvvwcP/H43AfMMavnvgtHz/bEb7efNTZZLyVnz98uXp6un7A0/9+9bv+/PodRIGb+Xh/+/3r3d4fA6r6fvukV3Rz9+n6B17Mp79dPeAm8BYTg/wge2UfIAK8EcKH+1+XcMLf8eHgRj4b8JLrH9+uP9qd9RddPTxccdrIp6c/v/Guf7u9v3rC74+fr/g7bpLv+8fV7Xf9aOjdmev/Sv93/Bj/6m0/3d9eP1zdAeif5PrCpdmHX28Nmfzsjw833wAl5f4C8cun9Tud1s/8ptMe9GRxp5OBv5+7x9W7XLnPtd8PBknaCZI0Sy9BsgmaTRBtgGrjcweDVnaCFrJ2BdotT0Nevb//+uEnOgbg6y9393/cLb7/pblAj18ubu7+cf3wtKGyVrf2SWSesAbmqlKMfbimwBrmeuDMkkWvBb9eYA9DCdVJ2u/TzdXv93daPwrJv/m74YE3D5+ncnoIzcE0LDyrwUf98iqwAUvc8stv7++/wIL4fH21+YsbF4YGNslxMLiDT2l5Oc7Zoj9AqEMo8ObwxbBJW/HNl0N8cy5Zy3YJcvM2u5rjUqVwqJR+cUoBr9r2i68+fbp5uvnH9cUgyZe+2pdwCdqJWkEP6zk3GGmhMNQg9Ma1rNuXUre86Je/NXou8HKBeQU4MzU4X7mq2jUYvFygCDs/Jlr/cE22/Ob/e/1wf/F08xWW4s3dbzd3N0/ru1tGa6yzzcOrnHjUuMAvicwafe3sOQmYq61jqWGS+/O6iaqoZngITumWj1U0/HFz9/jLPdiWxsAyE+P7v90/2q3/dnN7i2NtugscCLIEeHl6uPlx8fQHbYfZa5b28IL7h0/4apxjlYs3Ar/2rjETTHvHMh1Ne88mqKe8U22hm4fH7eXnbJJUU+ES57LFL0RLWEiWtuDviSMglw/ympyBd8wR5jxEdGXYXuxdcibUC/yGuC3PrR5iGh90DbPFw130y+tXsqrpFooujfTcnmpu9opIBB1c1hKc7gPgggpmkYLo7lKXofNavAyBOyi3E0nbngNfxnmtHDtQGX7IVvCEW4hN02Exc9KhcBMZU2twLN2OBzmlpF4/zTSaNctktsXDbY2D1+iVky5ihlpcsRSS1+GJGVocRJTSlnJk+QjTLqMLtC0ebn+Sl6kVJJqbiIZ1B4EmnB9ZcuTgjAzzBZxc9jATZxNsmZYzhMRYqOIMEUYNp2rHwCg0TNe9DnFKZtmFNsyenW3xcHuzcspZRgbuFg+Pc5aF2Tvb4uGuRu+UE40oZouHU8KC33g9d78/HxfsL1gKDP7rn7e36wHB8rYBweHkt1ePT4uPSdMjgrOf0xZf8xssztH3+PH35P55pf+s20ccP93/TkP316sH3vLP+Na/L0KFn7/ffdIQ4a//fv3bb/ro59+Ag79vDjvu8VkbYo+yHny8efwF1/BptxDkMzGXX+/vb5eCeEshx6eH79ezTf/57er28VpvepdA4YbA5tR/3fOPDxOqmnpPce2e9E6W/nvQS5sQxdz29+difxN+f8vLDs8R5eiWn7/2HS88PEel7hVqdBMev/Lv21Kyf4aS971BfPLzKQF3WqjlRZLaEWDZgWTeFtWyEeid8bseoH976l0SipulwAGlwpoYfi2JNOX3PUTxuxDDmwXwYYRI2MVYcBPF8Sv8eXJCfpmED2tPnJCId5CDq5m9qx/Xj2bsm4kMu/jXq6ePn+lQqIWtfsQvN0/XX/c1kV9ggt1pfEsK3/62DpT61KKbKNW3NKtF+w1j0QXCDf44A/S2DCnm5Apew2KbLLo/TdcGZfZr6DuzFC51tb1/jXFlPptianlaH/XLcacWmRlKTmRWHMeu+sbtM6xrjuyH1Apm57MIo4Ll0tXAOVmjQ3qup2FvwCylhkd4DhpP35V8jQdI81WeK4XSPGDHRYXgQ2J+kUtTYxKtVsqXvjHxmGYMj+XMwy3dZY6XQXBvSUsCJackvuHpzAkUsU0rJevu9sX93cV/fL9+uLneXNLnJKQWm6FKqoi3bXkB2JZmfS0tiBcufHWXJQZhyeyivMrrW2tz0VWrlI2Otb1GTSV5idPi5ZMO7NlUlIuzT2dPkItWzOoET+ei1azex8rOIm5UStlrfHrlwERScVZHxqp3dvbw+ZgDg3MHOrCwHyBILGCLzGUNJVXPAm4vIIjAUbqz4LS+rXjcdnZKzLLUsuL1rSnhQwrjZJ6dPML1UnzeMYPTtjzw9cXD/R/rp035MtXoHKdpxcDWPfATuAWkXHxoWhEQSOLZVTbYcCB1y7GG5ePyvcGxNBqvKcLVkmBL4CD6y+qY7j7McXXkR/bsFiu8xObYWmxd09J0VV3l3vnStDMmckdvckxtRVaappoDO9Xw1lqEW1Z1cZ3g6KAEfT5AWER3kNNqyX+UktmuI/my4rNJrxU4d8UnEZwWuMWpHSsyJJBEIJlwuc2lywL5xz18VSASWCTimr63VrYAVf1MyOUUtrvcq8fH71+vP11o8G+jbqgQP8H4reVane75AscDkxRRWtfPDWZRBYTjLPKwwm6NbMjOe63ahPAFhYyePlSVA1N5lAfQPBC8oIfMemjyV8RDzkr3rLsuLJCvlR0jbMRrLJWPjlXVz7xr/uxhSiLGt3rkx++qhGKX0oYNMnbbNxo7bveuJa54v0UYL1sj4ESwgxpM0OyXOek05Fo9p7xDjas9BIMqspMVCgk2EBsORvzQhAnvRC6BYUBhyxboCisqJDy7S6XEawYU12SHBoMIBMxOX8gbSA3PmgTYdzPv2fLgKhUkdGVipwaETYBorV6lqfamJq7/LbZPwKuYzAkfGHc58SS7hMubAzddq9FDA9nMKIEsD729tjgueons04N111bN5wh7oHRbBvgCUtROyTCgjnZsz69q3ZqKMC6z9Z5xG2oravzBYmHzGW8bZOPXjs1l39WrSigF7w/2bCqp+SOdm1aVRK8bymhU4QDZDCOQRtCFa7SxQe6BFhXoKeSlc4OMLxtb5aJaYjpb06ypWKA+wn7nft64ii2xtEVtK4eTeDWP4EyB7mFZZRwqFC9qWHGOa98S3E9N86l4RxakRRbYfVf1wzwM3mkTnrY+NVsjpJCG1cTK7CDXfjD2YIZxDVHkcojIi6R1lXKTbkRxKkRINnMrRh0ti2e5Di/EY5xZe98gzGhQ0dBiR5UJARikjna+Z80ISxhgZUFeQOJw+D2MLPzLOiC8KwVgglKosd0caFHDy3GgwU4XfTb2y2qWf5KheADf3NML8iAZIfPCTUpx8eRxyhNGpz7Sw6Nd+CLSMAo0LOIMbR5mKPMgw0q8JtHToC1f2aDGkqH5c0cqBlkc+UgPd3TaZ1OdoR4tSYtgSZjHSvwiUjIKlIzb0DRgkQOVDt+UoRCiHz278+mn9W72ox/p4bGvvsd9RlGfRdBnHPOZh3zC2tWX3PrVQ8LyXYtnj3r1w9EP/Oi4Nz4PXC3CVnERtQrzoFVYhKyWFsfSwKreS+pvKlDCo2ePeOGLkx/40S5BoKm3PQ+8LeJuo7BbWETd6ijottTjStsQVgzQYG/jG0fP7nb4Cbe9OPmRHh7z2ucBxEX8MC3Ch4vooYyCh4vYoRm3LXPmhb7JA0Vp9OzRLn1x7iM9POKlz+OgiyjoKAjqFzHQOAqBjiKgZp3H4FkRrm+DbKqjZ49164uDH/jRzuHaM/Iqdq3XHR3+SA+n1PZaz8Qv7DO/688v1/f+D33B38Yv0Ppeff7h6W/33759vX748nj/9fP107jU17vD1vrOZFr7/83dt+9Po/5/WLIr5b78JCv4tUdh/ijOH6X5ozx/VOaP6qTzPH6+egBo3Y3ox1k6TZt/okwD8bfvt7d//tKRZuzdPzcuQbkAU/z8g89tuIEsCozdeoHxv+Ed/x3//h++s0dcR5XG99+fQAe8n+ub3z8b/+1WdbypJDi+VCrIf/2GyhG/8rdN1T1+vUt+QRH/PNn+J1uvId9QKTa9NG+2xev3rUN/7QJhLiQdXKeb12F/xPGzTnv9WA7Dh86FklnAQc8+hcKBPnLJhm0nDCTija3RG2MD6drdw1NiODTyC2p1rDcodemxLD3me5L+K5dpO6oJL9SRbwSNf5EcYXFlX5fggPMQssBDhsO3/EkCo9h5zhVchmdx7tervjQsenf/dAGZ8qcGRvcouNt0E0vTNC4c5/vhWDnL7AK3OsMzqQU+htF+wahB4HMtCn8w/YEfQRTaPNP3E9yU9JfKlSmX7PDDW6PeKdvM9GX8hWYdP7o0/VCXlYhIMyAE/W4+k4p+Crw2rvTUz/IwqPCDkVK+sYl9zTZEEFdAZ4hbv5P1JsLkjaFZD6DQJNjVeiThxGMFKRKHhQTInjlGsSJfmRPfVnPli0SBE32f9/pJ2Z7L+Ca+QOyz9OL4FN+qRylO4YNFr9DyRB7kZNjQVTt8C86oX6Ov9Umfq/0X/YLAU4rjH5i7xAdGHjnYB+btbm2lnt3r4elo6w9lfR4RVOH0y3lVHMOmB4LZrBfGl2VlYuHZQhF9ur9Gf2RDd91K6MZJrTvH/c8estgvl6MyOYf/dVZggiZUJcgYOK80iP4hlCA1FUUspI1jlkupDKIYLxdPUski8LadGNfFxm0nxL7EJJHd2rz/BixJaXxNplMD31blVCy1peDTHpqZNAc25xYo0l9luqgoLPBAIfg5lZiMlhisFBJJ9BU8FZSiOArW56QUDBqT7Jrna6Rxi6RU8qVLADxz+iUe40bgdol+ZBAIaseXhJAoh2tSssc/NehrBL4ZPEvlJi4+r9UnZZnABK7XI0NU4aTJjlPY5Rj0olwsweHSgjJXKaV6vfAgAUKKUUDHAZm5gJRVoCTvSzKJCf8cd5vTUaus11s0yMVhRexzxCWFkCorxh71uWjyUH9jcZqKdIUOUoY86lSYExXMHRM5xvNNsWxKghMJ8D6Tm1lFAy6Mv5goVxSQLiipnH2l/eZlOsURrJXWPRWtRmJ6cpOcYsqmGlSgHj1QM7HbklKePZfmByPptG3PkpbpnyUY1Ht6P8LLyqrpuKbWbCDmP3ikovRpV8tRHIoKXmFQMa7aaaBbvaaklxY5mQ+nNslfpevcyfLTCMMfUYLu3FS0pq3VzmBTvefFQMaVllh1QZr0zEQHVTRBJNVWnV4o1y20oswM2cKXNBI7nmlSndc3w5SrEE76BnAteLwoKaecW+YEYbVgfPWtoxAPg/PR5C1QjM8K+g0B+pxV3/wGD9tXOAcaz3OjZ3YqezPDQTkG46HcGkRyUfHuXYWI0zcTxio8qpJwczG0aKYJpHNsyo65JCla36FVJ5CmaiBRpHMnFye6890lgpdht6qErKwrDXYDKSQtqqbSBvC1U1TNBKKbfDDpWC+s1ArrDDdVVBjGAIiqyWBgAbfX4kCPCUKjpM58qUCe2smr4H709nGvkTPX9cIrwI/9DVA54uBK1O3YLq7qUAjb0hEKC93rtFiiIeeAyzSLNLBCWo8D0B1nIigKuc0FuiOqCqzEgpp1UWuJOe+MNNI4cUVNZp2B6/VZLeYIig7g17HSSmY2oCtx5R5fE4F6qOFg1wkVqyYdLg+fwfLkN1QJa22KNFcVO97MWVW2LlBcUXzSLjOb00ijlrqNabDyZWrZKgOxAEaFlv6iNxNV/GWzQ/RCfQn7fVn0ZgTpJxezVanvL3SEjZoMpv6KwggPbgsT1O8kQA/VXqq+lI/mrjiSVVTxQsULMQjyrPYXLxwPXcx5g0xJ/R5UoEQ4+srAFYY6LCdFPsyvRIbZ4+6dhsLhYCoeE7i7sGlCDSefQwrGjq5wjruyo6f4hcBSKeW8g6RRDxqiOEKAaUQhRLAbh5a8KctsaMqj/qXtpO6rGtpZxV0yx6wm/YNXooomkUsnddUxNVTzgtU24g6/S/Nynd6L7xZaMZdb7QhoK3VVZ92CIyeZscV303nlB5op4NWsCONmmK2BVF9bXQVlGv1EV+nfBWVX+gtqYtm5vRnRagsWZWcx40Q/I5qVybp8ai2NkjilwtbDCvoeg97iCSU0i8PoO5IKIj0KfIbFx7dtXNpNMDJryc+BKSWDaPCqQhhpUHHBP4jZquZsJfPIRa3coP9VlejNIqaJ0HFIXa/qv9Ue0CBHRjNXzAjWezNrVa2GMGhUNQNdMKc+TpZLYRYmTrU4B095DRpaxXDTIK2MMOAUBumGPdOhYvofVhEDjObOQchzo6+iSGDE5So98OVK91LYHJM5/Vp/oengeqQKZgFwrFqRFkCtVaNFDeYf7aX+zZC9zXxKro3jcG4NjsA3xZeZ6w6JCk9WLTIPU9I3M/q4ShWmqolhgQEnEoyaPCwGz2F0pM8S2HBYmxIQK7e9fWx27HEJ/e0wf1oyInW1ck+JMy3AgtTW3ToYLLR3pO3BOfgufJVmCTXiQEswq7yWBsUSYX2bE+6LcxZLoy/MFhkVnAKQRS9JGGqmValRYUfP26wjTkDljk3TE5WT7/Tu8F5amvo4sZ1O1C7GQ56mFv2clCI/wJx/SIysyIFVh/vS6B030Th9xEBEjerSwjZhFa7SCet2jHmBWsfKHuVU9mt6k4C5Zl3lpp8sxeEXi3Jk2H3BrHW8OLOYt5ipmFKJpby5wbcq9CoLCFTeqJevks+IRoEM+l8LDrluLZl7b0FMizsWSdtFE9fiED0irBLWBCxJaIhl8ktVIOpFGruPAqU5ztXEha4XM9PHYpMuqLetWrL2oycLepRFZMM0sSnpYPQX9gsrm8fhovkUpta77Rlmg76He8gbt6NGsxicnjWa7A8awWrR/H7VA6btnBkJqvukxxdA2mZeZAXZvFkVLEavJpQ02q6qyiu6TT4Vi8pI16sWQNbwVv9aC/UGsx5b6JopmmJT66MqecQYtzKc4+sJsxdyYa8my/bLk/m1REnw7J6kjcILD2zm7taL58IFUwIQMYEiLnVrL+N1GvuCJYB/iil/epBONE4OJ6sxOFtnw1fUqGSSWN2l0z+piwpkdTYuZIw4pqwuKzxuvD95E2GQp4Mqc3TedeijqkGKwZ7IwYtyUb8WBria/hqKd9y7VHoYgDELcXVL2z+u6gboq9iDav3fKvQrmnpdmgEETbMoTGMJEOGlRPM+1O1OHDWqnuDwfvg3UGcpmEyHspH5yws7D6oFJU+dY1txFHoEknvoaOuaJV+65ax6qJph3SxTZhymgRca/JSSKqqKxcM1luQV8KjcHNWnapaOy3slRsXia8XsUv2OnHKXWjyB2kwWi/fGCV5lTumGvtKPpRTN/7E8EPcRUkBHc/Lsz3udNJjiij3uZRrAq9xS24zjN9Va11P0a+weiMVvzDPzFj81G9wsjWJx8Gz2VLcHYTIcpBxgY85/298PNa1qzaBL3JEkZTDWYEo7E2wxsrfRqzL2MHFiVuOLmfCqAQjaqsIAhAVZmc2ptQ2WMWxS8/G4sSZ2SzVwUVYzvVQcjKLY3S1a9Ny1aYqQK8ZEVX8JHqa1sYmwWZATiPU13FcF/jJ7s0AiO6VUWIAeAjnLHqSmrBhqTzSpkalGXlUHrqVGSNUSZMbL4mhOgwEJjkIRs/oiE3KWt7IkFT4l6u8RgoxJrbncw/khOk2mw3YHoCWMZCD+QjtbQ9Med+S44vKUEo9h2LAWl/IqlGo08aWRberBqOFV0dM7c2y9vSi3QdInM0xky2zQ6hl47WbNmJ7OZvp0GWUByKi56mbJfd8DJjPNoPNF3VFJ2x5kZUaY95b317iIJr7FHJqeitoqZTNlNOBmY2lSudGh5sKtXQOlNNMq4syEZAMs65V5xYXWSlaxDB6HrDDpAq5nRLNahQncurBUej3tEKsuayxqKGjUjJOPJQ7GCLeQRdMgEEYtuYElMyQYO1MHAg1wPflKc93ZptTT3Fz8B+6NI3YNGXDBiVWVE2DhxWRxw0bebsnCYOR5p2LEnZaVV+bbbVWex/vePB1v50+4EKf/4wcNj7bgFnlu0uPOZC3PnW8bIGXjkMjTWq1rgyvFyrIoM62UyPW4trO4tLmc3g2G13YqdiVR4MxAMxYT9W3MFFMVmXvoxL7Kd2keZla/oMZyNzzjdqeQ1byUxgw0UC1DgVuy0Lu3wHP1W5mBW0jqPVzVFZb1bL5potaQhJgX2WGmTSBoc88OMxYZ03Ze3qptxEoafplaK/g0xtYGS6aULJYlgS0JK6UNfl+hlHQWQvKUnq3EuXkFsyi27HrqNSc4vLINf/z6cH/16aP1fxyaRdaTi1rHxCEbGia2ykkr0OMyKiPKkVtXklW69IybOYNaDKLWSUgW66+WSCoWrd4SQ2ucrK5kVzsa2cxmegSNLiXlsZ6GF4uaaQauaYzKSKcZDrL+1XzPqDkn8696Iiaas1e0PNNrzkR1un12TN1yb9sCtELgUKN23eZeGD2zHtLiauq0WRIpWCkcT2KBRqsvs2R+lG0CVjLzLzt1rxV2rzzcJwe8pqQZmkq5Jyvgdkgp3cpqGVgJ9hctuHAhdaxrU7y6Lg4X4i2k5DP+knohQAIpC960pYxYkxLCQLsOiehxIHjvzfs8+DVwgCAgrFoRjhFnEBqeuAM8il/IBu9t+Fg32XLTqkWryoYebk0rXBIrIZ29LsJHdW3xGfi8huuRQRbh80DEXsNgDnKn8js14kGx5v0Qv0rC3Lqffw4nSAEslkKcXi6tlJ6JOTTB4r4a4LNIubO4bbWyZCvALtXvobtVNpgfp/Zw0rq/kC3rrYhStBtHBqM3q3bOWkHvNdiQ91LddBUs6N+z5dV0juXDTLC1ulV0Ojw3ZHmS23RAZl9ldQs5Q9oV07pcoM7RVepX51Lpb9S9dPpqHwynlkoRq9BgvbCvahAGjhFgNMRMNMc4RpwHSUCENQSZc7hULvRur3DL9ddvT3/2ltODOjYbKhtSG+rwNflrdXWjClgm6VXF+y5WVTNuFQyIa50nVmdlBmbRDJxqUGchV9crEYvxr73MysGTvUCLjUsp251iRUA0SyV0Gz7FnkRKg2lCfFoNSrNAcNjC6QrPZnae2RnxUipn3+H0a+VSzPF7DaEnD2MB2q6OSB2EHhwMWvN0gKAEI8xvc9drdfBCheUtiq66jwqthBhnbsMuWy0qJ7tp0WBynuwWw6IjbTfuYdvw0/U3baocltr/9POH33o/L17+g62N49Xdy3++G03/2/T3+aKW/7Jv+mXRRPnz/Btne+1LGXxtCwcs/2bNfWnlWdFWMTcLG/+6+lp73frnrr2WSDjb3rMdsRFXC+1Zfl26RY9z4+uCs1y6hyEKeqdb0MhuUUVe1KpDq2PXguAoqYsdgQqLltBnopMuo/T66iwlmDfONWqORTmaVGI7iykeiyH2/jR8UqV1Z24Ix9e6XrRc4L+LmE0Md4RdHj1B5IXjhTRTyr4RygTrhQvFQ59pnL9KDrhhc4VgK0LTiak2pi38PCXfQq6cu2AVCvA1mmxJLP9sotmmiWYHYt5QNK4Zisi6cTOHHYPRykmBhTtQzVrkzcnMYFDNtQrrhZq3GiUSabPyZZAvDuoMXqCq9M4/qa1VLtHsJhR+sX4P3D3uM9gvLDMDzM26/DS3k4eaDy4P9N1Fb1DcVrMOReIZ0ilbkNlfrWx+J4nm10gADmjfk6lhzcpJiJaEA9v4ZsVBIAuBY+iHrHyE9ajQcuQ68aByNuFGIkfL0biqMLY4N3YrQfD2ldQ73OLGcuECsSfByho8Z2A36VUykKAcKqlSEzIHzoJVBcNNr8WEJjmbcr73hkHY+GoFN8AMpGsvpJJEwy30UlmQSxOxjHJL4I5srwK3Bmt/BRc1jrOsvW66cpKOBZwrSJy3YLUCjtrDug5yiiDPpnoWXNZ0AS65AGcM2fzapJiwjF5ooIreR4efCTae2vX82n464AEytetMfryIM+MeKqdx4YEVvkHqNBLcFhTzz9rMQ9dm7ihV1u0kliPXmF4xX1kF5qFR4+rrNDpHqaphHHhiFJMs6F21UzltEVZZe+2LEmRTM589UqSvn004cBEMFiXtYfi+t4KwQ7gh1m8PmydtQhSoGkSbLaxQWEqehrAUTURJbQ0bkHFw7ItlAzzkdanaFrL60Q48UqOLQ5kg+FbT6GtHoLfZrH0KPMsyE+3Kf8nvgT0FeRjN3wwQW9Dr+7g4Z1Mws6P1uE4TMWnBUdbGGIj0yitcR04qTgL7Oy0EChC0anT1ZZTT2WKqK38BbZToWY0tOkGPwqtP6bAuzvwiqrXgpcLNzJpsYxUD2MvqQmHGKD60RFGrRWX107Y0Mc+z8mInmpC1dPYeN/d8ccCOKmmt24mjeWCO5a4KyS/r6oTNL91DY0MKWDhteBXNJPBltnw5u39j2yCWHHtsYPSZmYUDZNhpeS/lcto89K4+x9rAAhwHBmdlQnNVNSQWk9OOWpcQ8J596/3vERTuuVWm907A58xrmsZyeeSdtP4XyGDNeqldBZaBDLZSD6blILl7CS+UGVvf43rgDMaq1/KtVemjFV/4k02GqbA2WjNvOjJtEeIGIQeFUGEm5rJZu2U2cm3rS/1/l488iKh4SZW8aGNWBufSkGTgtN7uuHF1Ic6oUoV2G6jVbaJvcivF/oY/xQxNXiTuJy7C8L/Z84+PkvraSb+sh18dOxiD5LrOjGDTaC2ju6FvjYcrw650oJWhGxdzVHnR0thK322dMNEy3ZX/vJY0eW555r8xjXF5eckMxy+LKdqfftFBkP99/Ncv13+O/vR/Nv7pH/su3lz36990Xtv0RNd7mqa2zan3nWa2RQv2oWaT7dw1faTpYtt0DL/jdMabNuBuwcX/5MGD8eBrHLhrVc4UvtriQvbgkSNuRb6+vebI8T9uHq/Xpo7zw2aL/8Dzu+T2OZh6M+CHaTPPbaH6xyY8rmPrmP3Olb0BXAvuXfkc/mfKsPQtjxZpjELT8WhMAzPWNT9a37Skv8fGQILjcLgdT0ZLYNjGcfH4x9W3b5s2SgutdUmcx7l80hxc0FVsiWv+hInF+UmZSGXeDM7aZSsFEB3iKr/ePD5ybv4TCOjx2/20CxVm4nPSYzJimPPimJnrNODibTjPG5yMQ0FYYq1UyF4juHDDyYKn4SoHo8L5wT49u4hvwwk5FY3+hd4dPLjQFsRIlQbnZv+72+1oUBuhdqwyETSwBU/GZFjwpzoZ51VBmykDO/gHaXFngSNOJK4xMPyByxptISecNZbBZqZJ9XlmN6Dz4NawPDTmNGml1/qO1+mcLSyKaKFzdnP4Z3S59PbJ16zbZvHZ/oJon7MG3FrqopxVLxzSOZw1Cv6IY+lpY6Ffewheurq9vaBPtuD2T9PY3bFEwUjWpzSX7K//Z8qp7u4vHj9e3UIKbb69nDkSK7QIAwqKWSVyvWTGL9tF1pJL4UXmy8Z99Z6LdNjBr+mKpuZX0rGgSetRm756mYhpu3KAFok4+MCl0vp8g5PP8D+J2AElddrexU83/7j5BO779c+LT1+eAYtB8WJwtcQlbgpWYqLN4IqR2qgTs2u0AnMDPXDprYJVOd4iGlgRKhcUtApWYluSN94sIhzIqWDB6GPaXXlTPOteJmmL77dPN99ubwyyx/94eNoMGwseQoeNiRCel8DhS9kXocLGw4lW7ZYJEnxkxZpkLr9MCp5ji2rpqrgGToNaBc/nAiwreBylB4WJ52nLNubKO9YybKZJe7M+X93+9iy+OhMrTEw9AQ6FKUAycobjEiUWToxVgQOMMeHISCRhylRF+1Nii62GsDdMnhF7rzBVJnwkG0yZKGsGE9P8wWBi4LVkhakwehyrkSH0PWS+wpQdq3nXYMIHOvgyhCm1lOmGqYpoNbNKRskQ+rqlcFA8FZ3SdRB5wW2tsGI5yOcI8uK3mx/gKYrB6+2gipxCuyYtOPsVnE7aYxIoG+0VGLuh7i0uIHSCtMNABTXnfYcqtNpFe2RVXzKwEjO+pZtLOXM3NcECsXBgobJUhesaBrCgn9ZZKup2NIWKQyxc7FAR4b5zFNdGy0GgWuIqz9S7MZUOjVeghDvOjaXghHJGHlmKq4CzgsQVcLFjiqVeMa+BVCB4YJARpsxy2CDGUayugj+jmIrwmeOk1XUU5Rf3v1083X+5vnucgKwRCUKKc0KVApYh1btnNcbWiAgPgq0taHBryEZkOOetZ8CCUcvpXVPBYtIgmMRoiRvZDa7EKVdtWyp8uL9XuB4/cnfZMyZGZRGeLtQLIXETo+iIHc+xc63opMSYORSOyxphO2dQUeBqz8YiEdHNxzD9OBlmxr3ZOOgyKYYUL4WgZ+6BrJcsQ9e9Zgm345g7BXBQ01OXbE+BitW461A1z17LDhXLe6pBpY2WxaACbzDiZlBJ4MiLF6DCR8d2IKi+39Ea/MSg0GaDKTUOTjEKJDmacZFZJM0uBI2vlMbwnQp4WElslVdJyMQCSRA0x6r4roY5Bm3NU2MhQo7dU4MMKvY8a8A5jaibFvimSULjj4d77gL8cbMZUVLBKlFMDuaWFT0EKhZWkJlrAZVVgrkWYKXAmAZt3FK480gDMj401+Mxle9bhyrC08T3ECrQdmYBhBqBrTauQfbiOXNdwrQdhy9ABd/8kqXjdfBHmG32HVWkhkEMwrGT3B1ptejxGFILgp4JN/rTxSdaUpLUqiBVtiKUcazaUAotXD9ZDFnNgcYHm8l5KOk8l/DS2gGQ5Vm405FVGFiMXbhHjsC3mIoDXL6rYog+FuNTbUW2fyhQwVMpKKpgEbFSK9LeK4yj6dmZlWZpoWqtwLvzgzWFd4UhVADTdpK9/sfn+9vB/96w8rhdqp3eHZFMOeU7CdLo891ojyxVlh63xMOi2phUCg9Eo5eQ6BxvTsASsMxC4xUa5E5c0LgJ96DDZDtgFKsWAwFlwsL1BwGsecdGBwWMJQCcJaeAMTDIDUBKhbm2LjC0cCQbYDWxot4iYVC0xTCWIQ6ZiFgBLHHPg+92biium7m4kkJlRriCsLY5TXT1v1xff/t083VSQCp47jro4ZwUI8cmrLxs/xjOtmeClda6xILVH6kjTn0mz2okDb1nLf9hBd7Jz5TIKqF7WZDD+Tj3dP3j22bWj4WT6qBT6Cywgrm7gazwofIh49BCMlRGLuFI6jKx9BiiWaPslRpX+R4GLDCdkupWk8RJCr1EZQ1I4bD0rHIGR0H7fQChZcPoUOuSuWVW7hKQWlviJFECgi8Mqft+hVtNot8TkEoBzb27MJDKJSv3qz8UQiIHQEbmQc0tilqJTji4D0sVvGa38Ne94dgZIYCCK9+5mfnx5tNmR89Bn4CGAFKiEezZ4WE0RlNAFCSaZMU4k1NnOUFzEkSZK3XeGianTiisDlMsOUXGfgZLtNBeJkw0b3h8AgXvLHDCxPsGiqMACVEEKJyK2P3WwvwAhZWz0S5D3oC77vcFaFcOmgIPzEGAYdEgDvFz0UIMcCG4vcnchcgKbDNr2E6UgjdrLWsSvXEkAlcBKVCs8WbYbomb1FdoBKoyIsGQkkKFfwtzQb5UHVgaXDkIYB7KC5/NVRwErLHHKBiuWKjqzFyD2dbY9Ifjahc0LVXv6MWl7KJuEQ82KHrh2o1idxGfxg7Elpc8u8WzsKC4PC1NFHdPF3f3D1+vbm8en0lBF+9j665d8zTveyycu2LcEOkXdpJ3m8LB1AkakcR72GfYdC0FJ6+qvyAw8Hxty5aazqxgtb/FWD0+WrobxIYWGAR0gxoDu6keBDTPKVYsSlb5l2tkj6xhS/sfpGfkzIFQ0ySRC0TD/K47uTq3uSZuziRoIahbsQIa0149chJpfresTycgjMOG1W3F1Uqa5I1/vfpxcXN3cff96/XD1dP9A0jy9s/NHiwn2wJf3couA+641Yu7aJTPChvnehoP1r4TFYYACY6r+nqFnYmc8Jd0Aj8ESVhzHyoTPCY/uFeDo1yV1UTYoqgiBADipvIBIaRS5pxQmD3mIAE7zmJfma3atWcACuN3PQMAphfTypnL10IxBykXtiCrH0GvSeI6hBZYUwnJDR4lG4TwKVgmSQgL+47TIVHI0niI82w0yuaU7tcyNZN7JgruNDeMmKXKKV5JSRRHVy1O7mML7xCEYCfteiaKOG6d+6AfC7+INBpYCFNTzwdAPodJ0b3vd/jLr1OSARUw1bQeN38mZPlc3LwpJ00IWdZAkzQ3NtgSadZuNQmo32/vf726vWBZ9l8JrI+3Ny8UIME3lrAbTMLAq8HE3MGc/hznFypM8PxDG2AS9V8UpkjvvEeXfeVuCYuaB64l2B+m88TT3fXvV0+auXk2tuw4ZiKZ9VvB59zqaNYvA+IW3PNaK6uQwQFLU03Fo/iMQ5fDJljYn9066WWoWMYMze4V7TJTWBj4deae2KWa8qrcQqloovFSeyqU3YOU4ctWYnUcdqhWIq4uuB75wtVxfprCVGD15FqOGFMGGTTdhbtdTJk1tQEc2l6KKWf2FMd4pJiyBl+hPVMtqqR4BO4mMUcSxnDoUCW22/VoHoNh4DpABec50KBoLGoWz3cSLAaBuOVxBaymIsViyowCqqqjgZVY39UtKdgo8SAx5ecExTgBsKWg2JwBGAuKRQZg59TabqFyXZMgfstQOWtVYEjFF0Pl8N3AzGWvUPmOWQ2cU3eTbpXVKDVySCIHYzyb1gClXrL/uXZ5sWNaY8siZVw1zMGOGHiV3OI4FN1pez6TBUXHl3Ad0KyK2ryFibW3KaPOjiNout8Of0hkURYIt4+jGfSE3OnBUUqwxzmQK3BlI2jnEoItw1yFcozwGj07LPV5WvSs9D/CsaMHQYAUQfzwasGk7JHv9wq7GcKZowrCLLl8qbtL4EDAdaegFq6DOP7F4oSJ09NgN+kJI3gujU4IOmisG+UJoYAd+zVA1pCXkcVo+1fhXj094agc4rdRq3l2IMtqpqFyzFVP+FZOIlpUWcPZiFzcS6FYuPu6+L1qMK0z4kJ76qZQKZdO50EbBRtSZWfzFAi8Tfv9AAy09dl84wAduzf47DktjgbDgP3Be9esvngmcjHdPskrJ6vcN1lM2XmoZ5pbw9EcX0+vn5dLCjwiQiXThlYflfgpnuO/ygyWLTuDIufY63EhA2nmmeMfuNlyljNnDOtsEb1PWk9ZT41LT02WLKnK5Itkq8THh0cOAYKxAuK91MBGbbOaIreRhInljCOe6t08UwrbQwIMFrCGJtIA6LzUunEdfd6fJLot/kIduIdagz7tKRA6S72ElK0zdcguRm5hNCXLwXxW88v5XpazTTD4aFdbabjOUuSVM+ZWzSIvXBzleiAQVh7LtU3D4g+Se86Wom2rAiq97os/bj49fX7d2svcNNVLCCKHo7eXrD0W/4LS1qy9vQpknZsWatFCPkjo356uH150qAQql/dnqREdOGUAQpdx7navLYXD1AFsUrmGWQEUYTCe+GN+ocaOP277WnM+OLyG7pc5ibhKyzFUBuiSeYm4rXhY4DiHL1qoEwoFunIobwaLS69A0thDNDaqRYe+KHCRA5iaDvOEH2spBTNfZb1ukVdnoIElmYxR3BGP3gq2PU1RP7kP7OrxOUkwpsoc2XkjOlUTjEJrndXnGqIGd7lYunSoYB3wHMQiLztb1aKvLGihV99oJsKQKPSCOUCIUWzIQ9pdkJsw88HbJSRuuebTnNOpnkDmZA5t8JmGN8YoCNsf1ze/f37aDFxh8q2Ziw9Gz93B1ycttplYCsxcB2DjQGbOg6F7VTnPUrNAkL8c566hW24rrgoZEF24KsyK6QdfuF4C6TX30KaExEFunR51UMPhQAMQDLSYrAR1aCRM6ZGx6J5bgH0EY6MbIRzLqB5x5lyMNmtkJDgqIr1wBx5XU2GSEpDizO1wkP8pW/iCnRdzNwsQux6+gJ3NCaOHUQLskS4DYBARqQzlwSzAN0bjKULqBcKJSyO0MIFwcZubShGWV1hYplJiNq25pzhk4bBC4DjxJvd8kNP4jxUBQuw4iwh6BqimRQRPVCH8TGBwXiG8VEn75hXCEwB7rkZ4csRzj0DGFMggj6mp17T2ol1iAmCsZ39ZZ08BbHq7RJccF9/vvj+Xd4XxyrmcGlPz3P9by1DRyL2aJkAcFzxYNCCxexk8V2yesvTMj4OtJUP5KYk6LItHbXZiuMeCT5F2fxebgQteeolc0wrfaamtxy8XN3f/uH542gSZY1E8fIhsKGP1TO4VGkVT59ZbFXsTJOc/W9tYwU3rS4U9ZsVJLz4tjO8wIM15QoUPCRSMQ45O7cWnAoKPQ8MOo/wW1fUgFxcOAxREn+PgZrONoXCGNr9S3IAujqqNPQIFLFaaF/+PuzfdkaSJjQTfZX+3Gn4f+zILAdIMhNVKC2mOPbDvvmYkIzMy8gj3yIyqrtYAmlZ9fTjD3emk0Wj8Jux93yCOBGL7zAGD/uCtQlrKWeZUDF0R8OF2iU9z1IfnO5oKMyphZeBRbu2PN4oJkW+zJv2ZBy8lxEvuUHnuD/cRtSFuCf2IZd+3Vf/13xDu/tMTPMA3d7A4jB82BQQYNbJVX5vFuPtJTGI+p6vHpU3FHl+kZ5GzmuSFwpmnUqjEuI1v8vhG7WeUocK1+XzoHIouQteUMgcqE0mgi7yGZYS7SolzC/GJnRTNAt0ugxe97hrbgWv9mHmVYbRA8bPWZYZWJH/9QoCKUIPZM45jIp0KBjaWtRk9FzZwIhPHpRSdNphHTgr/UV4zuGHWqjt9EplVErt9yDz829S7JGl72j5mwpWshPyrZcmho4wwjIHjKyp1qelaPcfoea0Ise9MGjBC5JXwMnYFP4fBSK6ZKckEBpzQ8Wt3bVR/UsKLeekLmb157CfvUTuueurWUNt4C3FOb29e5kCTqO6EKgbMXOVo4rHnHA+5eaIw3D9lGnvjSHY/dO1CEnq59Kl3r5bh4nT+dHvrek5kiymSQ+F7q+PhBy4YStVwfdMQ3fC//cu//d//8F/+5V//9Vv2K3EQ1wkb9r1WOcqWnmDV//nv//kv/+1f/sc/P7HMEYeQIStHLCOrwjn/bgwSorR2SAxCYYgSPmPZD4tBdgwKBV/NUZZ33tF/F+daH7B/+qdn/q96zsA6dKnI9i2qPYL3NFqVpcOdJ0UOKfzcs3XGVXjGZmUWx0jO+tRxBktWfI3lHjjkj5hFiZR87EZhr7oWjxhAmKdgPBTvQMOQycA3GqurxeiFPZYYLJYKuUc3dvz+n3/+j3//h//2L//HP/8nIvv/8i//9i//7Z6lWzictBOdnMi+vu30jVikLSeOq5/DaL6l0WkZZvgP//aP//ZX8T2vlv3rP//j//6ff55tmiwHTzV8RXYzB478NbZx2BKDFAV38aqHoX3TlPk//+Ef/+O//ncSfJ4xQYNkCk/r9rJ2itlq8khpO7x0b5X4x1Z2L/e2+V/ym8j4RISE5I/tm0iBbGnYGmooSh9Xqty5wkRaf85JdfYbv3C99EccIFfTwjeCT0pf+CX/sF+P8y3//T/+6Z//4x5vDKTwduqH/EqOagSVzSP4dWUqFVl7l8vJgTsGD3PwShPOLM6LEK6Uslg4fg2PQxF9EFJHECf85iPKzk08nJQByEIhKJXKh0VqFfh54QxQ8lXxW8gn1tl5/8v//Jd/+8//7d//B5b9v/6/NxS7h7v2a2voQ2nWsT96L0U69uceiF2O/cF79cbLxi2l6V8jf88jWcWxFaykD+/LdUP/9q3Q4OCHvlfxG/uDi+7a2O9e62QNbsjtBxj7QxvJoNE/tFLkGfsjKwb14B9Yi3gMn4eLxsLwn2DD/dhv3rbgjv4TN52gg2fsYYfe2J+9NL+N/fZVW9nYH1iamwbNv20bGr/Y1wHg95SXX5OO7cofHvv3b+if0270opM+dGlvKC9zF33NKRz8k48IbRNP05UtdszX32/loDO4ZSzcdmT8GrtR6/rYHbbz62Fq+uiR+3Xwn7ZK1uj9vyszTPzBFcZ9g6KOXZvLbx/7F2+/44x5gtaM/YFHmzPotG8S9HVv8I3ru7q1X3N/qyaQI2v5//Ct/hEeZXauwa9XEs+PpINCIc9GWRGJjKTLHIFeqDR7qy0fP9FA8mtHsvnRMsmgz8sohtav3RkZiUI9aZkDEsyPZgm01k1xNPZIlOj6SSuVBE9Z6zOd3p09R17UrgT93Ni5dM4CX0m57u14Dv7aO5a5+n7OIndYfM+mhFxnhGxHhJyzzB3pzu0yr7BuKoECL35ZZy6cfRHLWRf9pRrnw10PVP9TlbDG1rALvpQFQD5llS8aNh/OCvHO9IuizF24rjGQ8LGsUSR2iqsfWuMrmcJH2nlRpjYa6E086YIvYckhnLPKWeG6RKWrRe883zfWfXqnn2im3S2NWvpVKOy5/aaOUPereTBSL7D1ZQ674Oyoj6xvT7jpbqGRfibalelBZHNeLPTJOIkjH/KlZNHDvY5k3+gcm1p9WbWFlX6SoxwTr3l0fUjKttlPHOu5GmnDDtt8znKfStH8KQ/PC1mZP2WJz+RU5taX2nqLQ/efujifWd55n29HueXhVcFlroacx/ZFnvKFIsuDNbqOyLZZ6c2x0+zyLTNbIU7y5nNyBNGxnrcIIy7FJ6k9cAKJHUAsnjO2yRD4yCKHOucfnU4nAhuaOZaYrgPTSB+sqzDIUYO0fGa1sw3qGUvJy+AndxlRFVjodi6+34r89GOOt0z7KjQn7VR31Ka/XKDua8qfXuTrxrnHCSPJXrrVtYVVLpZTX3tKftVP52KvmqH/FK851Pv7MN+R3EtWy67XdZRe01Jy//Rqd3p5H0TDpD0ahYbUhXA9okGUXVaX3W/kNd76qnvtqw/HEQbtCi+/EVeWeE3PWnaktnz7baql2XsZU1rnuHiL6joTd3ir4occ504b36M9x5Nj0l6cpHXd8Vbc5W36sHt/3ZjySG5iS+26fksSWq/vuoNrDfGTq3zSbTLlktgc/vFHaKDtYDIYPgse2iPZzy3Tx8vUVhxLCsF+6lg+55a/u8IPecrX3OOpRZ59bx7zbudujWcPwfVEUnjgQ+nZCOf0Oby6Ys3Kf1rxZVUbK5bfVIXO+UMJxktC6Z8SHO0RKP+Udb7ikT1Sj8P7aIMgAn7VrglQd4n6xPp/ukS5cJ8/OoD71+Ak161aF/WnVSixXEM4Tu9dZhUS9PQf+LJPVj02q7VtQzpOhzOhJgqvX6PkWFMzgR9k8b6V85Y+M4813YmRiRqMzmeJfVW+dF1UB1XzIFFc9Kz17w/yfHpaWDBYxdGBoqn5S87L2KzOF8fFp7aaOB+D53iXrzguw0ond17FEepREMgXf41oqbVrMjS91iJaNictfnjg4dgzKJ2npXGqaalUMY0xtjNXPzICcHtHEfh4t6AwweXrHUX4W/oy+pkTBs5b+pAk87125TLbHO/MlQzBeiR10xYlfTZ5v13ue7buoelw25WnKjqMOpu1h7zK3vChZYwDxaRYvDxt5ZMVy1yxhm56l1T/+nzF8vlCd8Y9rVfKoSfBGczQ2LQatrD8quHpfeD7yaLHRzvdrF6EL5uOiaj08ftrf6Oy+fSDjw2c2Z7q0orLySTR4wWnF9XwyJZu0UIPkXSG86KVucErdXvMI7+u2sBn6np4YHGu1gFNMc0TI5aBwRwHH8/cT3x+hkZv/IkL3x+uMbzqiEudl7i8JFc/UEc9tOo/9VuPDsgoW1CW5RcjSMHLx2/x6kPTMDYO3VFFW3PPLPPtrzE51q3ZRKqxiRbqWa/RXD22IiPryfLl5teFbbYMJtGGp/Ich168XZV9suZJYfNthEVGp6p2+uDLNRPySRq+2WJYa5Qxfe8i+U8MmKvYYhGOkq6mx5nTas2Ng5nT+2j5/pcer92yiX/RjQ85rlaL2OWCVJyw2kEJ7LvcOIsMln5dd0V6ZfBRW8SfEGin+oGC7k5uPCZzfcx9n4tLzAlZ3+X4yWebgo38p62qVrHCtegeIL9ens0zLBjWc76j8ZXSTN4dL9EqZwvwMKJ4wQEYHJrzgXrw088/Ltl89w75prLaVAPrq+vaOLRbPCKy5py/59KKZPE2GocTzAs00TrJVtdVRx8WPaKUc/tA3fibAK1Tw61hEdvtafd9YVHDnV/QB95UzlWONmiyVBledtILOipTO1kav0o9faDQ93Lpu7qMw0cGtzSZ/GJhNn3GJZ3RXBw/7KkwmrG8OXC884m5/6AqXxpffUy521hVHvz8gRL7szBsX8ftE+v+9JM0KNQ2ftS/+pbuyHzl8dyfY2mX8lDMrX6gSP9k4XOaV7Ml+6vE1ft1+2cZ6aAi1J/4po7rIv2Jq59RxXktL8TZM13FhXzpLwiGb9eF9iRutrzi7L3RdkNMqzZPqtv4LEo2gSLF+X2Wwr2gzGwnMqKvkBXyRyh7C2ylFy/9W0ucbkT2zCstdcs+xrbm8nFS1ynLPNaIDI+7MGEJ8qy+aKjen7PSiTbk1YZztE9ZcZ9j5nTPUxY42Ya82m8KX6/GAhbOUevnLHK+DdkXBBc2azOGNbsH3jadtdtzfci9StRcFkXTNUNARhf6mPtZC53sQ3bRSniu1XVvS27BpXTOIufakAWZsypjrSuVAeRIrZ/kiOa7kLPrC9zY6831yfWk7zhZ0nc9V8vx2W3Td/jYH1nfUBOy6Mlx/qBQ8Hv0tTxsrfv0+qabkMnkQOhGX87ZlC2H9iULnW9CdpWD9CTG4Eil1ZND2d580ut9tAk5pBhtJij2vuTrHW/VpRTPWe5ME/L3PDtzXcjfs8aJPt8XCww99PgnL/DELzjfiSyDNNSTl9T7F/mg8SabxIm4nM5MB5QYna+1gcoTLO0DDn2u7h1C4NR7nduOTHFVgXX5tsb8wUUe7UP2KSQDEzhpM6yIBdmFk1z6dBsyLsoSY4R2yRoD/DrSyHr6Fx0vaDsS7I355fpad4nS9umkzZ9uosSuFyuhIlaPfYWbFiaT5+Zlky3J3+M/j/Yk+yqVUKXq5LKCOArWetYJmO9Jbq20BYrhBNJVhyrpOumsr3qkJxmuKGvRPKZSVnFn44tV/pBLRd5WXwBDJLqrPv+Kj31W2jvdmdxyXRT2kESWFZks1ODPcqfn9Cafs8rx3uTnvolDj3s/cZXznun5WmtO9cwvOtek/MLh+x5OikSnmpS/ZYXTXcovNvzsKzTcpvxijR1+6iRndG6f8scTkNk+5e+JmA40Kn/PQic7lavnXAp9L6NbPest1voJqPjBWIjZ8l8pRWaZsxoUe1lx3EqKOaaTFjldAEzILqIJSqUrZqjyDuET9YuH6zxWAeTYNOs7btmXsOqjKt37sxY7UQS8bDvuj8/NxfU75ONJC5wsAq723NXQVh1duXMS4kmrnK8CUmEkLshNuoG3kcqXk9Y5VwUscDshlUqGUPtdHWeMXf6Lc+XSpXDCOueKgKlV3faiRY11F2IM+SyXNFcGTMwt8oJ/9dWeh5zbWVs+WwdM8D7NWvJzi6vmamSWNYTznqCp5t7UU106N0PM5ZOVwGcLHNQjRuDmBZQtbEL3H8e2Hy7vQCUw1lCzrhMxR83pa1Y6Xwos2YWqmExDELTuPa8unHVxDtcCc4LPtHp/Dz1fA02qPud80npnioHf8/rMFQO/Z40TtbYXC2w+1D96gSd+wflioIs1GvsRwUZ07asc0TiiVX57iuhqOdCHtGbCVnzb09z6XD0QecO1JNTKCmhvOAHurFUeLQhi1xdN1RCcW2mVxiiDT85Z7mxJEHFP7AuT1MXLGInwGyehtX7+Vx0vCma52ZqkheRWgXDN5bScd7p+kV0pJtofXL00v0pRMJ2WVhwsCn6PHz1aFMQJKGkRAI6r6AM/baetdrYoSDwus91UldaSX1GmOB3+E3jck886XRUsvwOSjJ5lraEgjVuRQeBYTwtBp69VilQRMGWseBlHrJDXeaHnbF2QletYrH5JFei0rgv2luJpMf2fVhh8sczxyuBTB8WmmNrOXOW8e3q2VqRN1aUz1zpXGXy+UFd8P+3RnykNfs8Sp2uDz5d5+iUarg0+X2NsPZ3l4P/c2uDjbGS2OPg9kdOB4uD3LHSyOBjZl6uLTEiT+4rt2fJHDumjsbhH5It9Srlfoe4ViFxq5YQClTMKMtyyk+t/vMv70ZqPiRcjIiWHzqa71BWbNveO32CSAA0B9imrfke3GO+8i0YIc0imVycYriJop24NRejCJ6x9WrN4fUS6z6vqbMFvTqcfkUN6xesT4lpeY/ueJZyTD8hRYRfPpp8Fke5uLY+WQlOV5YZQ95xVvylR7PHfESaEZQ5qjHCE3eMTF7ZC58KO83PWfUScOCDNaoZs1OJW1QrsjFNFlEp8uJ2y6COyxD72mPNCz411ld3i59nWnEX+6pQ1H5Ikjn2RKQzM0lY9JK150ftxeNYjf88Ja56qV6bfvTGOWGpCtd5l4ietcUqHGA9zWlpe8KyXF4KV7B4sb8ibPFruQQVi0rl6iNrSWJPPxe8uvNTw2Q99TH/YteBTseEZ1YeVJGGPrZZF4s/RoZwRcLwnPRxC8cv49FLX1YbUXXDd1PF8DOmU5c+rDg89hL7WdM6LckRv+JuXPK00/Gq9MdiZwFX0dqR7fkzPOWfBf94HPiYvLIr80S3z18ultPNl3npeWTghAgohLjIi4RJnBAraNM4pwQeunVHTOQ/MXDHVJ996vAhQrr4wXk+P/0JRYaSRPMBNVDFq/eh63xMURlTX/dKS3sNq6BECAPyPRnWppVI+jhnMVlgjuZlWC8KxzvFaYUW8uiTiZ3/kidbLDM+wUItjXCWCveJ75nOQmINCwj65lpZeMRwJfzOezWYy1djlkU4+tRbPSFoPSQiPOOcTQYL3xIODS70s041qX8elpfXlw1Pi8Jzw7phwsLRrxmLKuzXlVaN2qvi/wi9f8CjhPyDohp9uhaJQn/3sB0WDSWrMxS8Vu/ULg6Nuk4EiItX8DZfzoWBwiC4sl7PFviJsZGxDsBQgJgINicqU0R2XfvtyTOm8sOmYTHCiWHc3zfqckQK31SAMX00Mk13VrvBsr+ajfyrlOlshuATc2swZUh9f9qw68PMzUl13NjWqZtYyPn4f39EGfnG2e+teY2ukMN2fVAg4Kgv8YuEtsWBkSG/3XiLsWkL6bDQ1Lwk8v+ZUPpoxHtQDfr7ur7yTk1rALz52bZyRJjey9ODkZOOHvZdPLvqrdIDh/El/6/WjR+WgCPA3v5WH5X+/ed2fE/5F0uhV9zfn3MPHH5tDor+tduNpYnVxTSpuuTTR/OWYGoIhrf2OOT7pshxZ9D/+67/+wz/+X/iW13R3Xva3ppYtLYgp+o/2XD1e4HTPLyJst5Sycgnx/CUea/f10Wm5vnACS9/rFvnEQmf0fq873ZsP5Qs+42Sf72qfXclpT/DmEyuc7/ENSD+aKQ6EnPfot59Y5FyDL1INVswok1u10tT32KKfWeS0xG81UQTemvoFmz3X2evZW2HdqM2n8AXfcF7eNzbDouB6wlc478mW3tDYum23RcYhf8UKB3t68RAHUVpreJ5Ldl9wBKc7etPv6F2RV6VxoHTfE2b/zCec7eb1SC+SKV14RPFf8PQdbuWNIbdg6uLpiuCeudaZNt5veGDmeni/YYET/bHfsLr55tiIDDyq486UGPZf4hZnpN5CZSquoWz/Gtc4V8iNLC4vMpnd9y94WY52xAbXllAn9Kv6xplLna3Vllry0mPmQuzlS7/mRH9hDc5qyrUirv2C2z2vjdtrNQKY709gzXOymMkW2G9wlUf7XwMuzjIHBnFk+IIgaF4RtxfZbsmwXa/5K3b+iBxuDUIY4DpzCTmVP/AShVyjCZOFyOfyC7KvaSHc7qXhRMeTVp/SV0S9H2l2PX+J442u3+CGjnW5ftdC51pcv2GVU/2t37C+6ebWbzuSo52t37DAz7a1nppJzHa0fsPXPNDO+g2rnOxlzVlqs/LY5Fg+G/qu6loDjX7awBp7+l2z4wjcxikAvlj6XUuti0oJVv2rkpCdcECFEIcfadG8597rqj8K2cfvSsrXrxKUtxWT/LA3yg//Cj7+dg15SZy2aISy9eOM2mtcqw5HWgxqqfjUxKRSMic7ypHvvS9QHRK/WH6V/ruVDANpkw8pdiXu9Hbbycb1t+pzyWJV8zAq4Kf+N/4ayjshiaAoL346b9Vea1ttldrTtKv4yu5csSuJNo4C9z6ZpFcoOblAu5CBs6latHcRV2olPpdWerq1q3iYU3S3Yuwh6BY2yu1ws0JJrflpsyah/Zhcc7Y3xfl7tte77IHt4nba3mKPv3uMGVG4Xozu5BSl32yjb3HpqiAPD187N1+K32mt4HfNvhZuEL82ByHf/JSfOzaPTZi2aKQzDqshLBO7lG/Jd6BpoXRyTqU4AHuaauSmIoduyDS2yp1p20DvHJaQY9C7z9HHXXfNe0qxKcBXcl0UV5EB0p3BReA3CLEzhZCb0LF8gGVhfUU4bb413CAalnLAxdOfhh5xZHn1O86Bm3do4811rmOtYl6OOdjOsQse/kwFRWGKIRrRw5/Rs3FkgbBFHLdYyWYt17Z1APizXYyD78CfaPgVKdJ01pV/X+vTlr3uu/vCl6dF7DMF+bIYk0tA2jptzl5X3o8z6HULHLtBJq0JLNiJNY5vrJpT8V1WLXxmDw+WGhTgDTQ2qJ2OlD7Ce+dy/qxBP257Bjr+8ESy34xGdZ+Ct2gnxIRvqiBnNJHuwibM9Ec8Uy9bAjnlL5GoxxfKZVf07cWPaivG6QmhRcMaO8vtslee89A7gzHPOcQ0CtkNPPKtUTUi7ONuVVISuZd04zhwFD+hUQ3vQJw/e7MKrIhNY12mJKzlHyq+qbQM4v/HNr3dzHazyvFWQbwHYcsKTt6pEnjFBwt9NfvZZ2O74/O2/LmkbFqCNflodTE8yzVfxzLiZqb+qQbBZ990vOqUqk2hLwhb8L9XWnxIjD4xJuM2FdxvCcRFKt0SJx+bOUhHzqG2XvoFmPaRbV8MLhAhYLdJZffeHAmyLuII1xZBiS6Q6jVNm3DWqWkiyRQnTGf1JLh09XCCu9sy+PNS99GGwp9n2ki3oRqFTOU3pSNK+YWDhBcslxINt2JsqtyghLODZeJK49WjVBTFQVsLPI6dUlYM1a/th/gP7NtyHieYcwdT6kV+6JMT1TROM8k+H9iy/WZEzymnHKsu+xWQRWqOktiCrS92wqPsu4mr5Kavm0dIHiS0omCGvW7VVV/DtfvMkpQg+ESTOD4W+WnAb4160RBYxSPG7XctukS0RJMvdrHqUcyhuW7JPTJMcyCdGWYhqtHY6S+95rlF6+FBzhJXTYzqQGB40+SrI7rs6kCo4tIVoPAEOOZxl4H2QNeRY0k4Epj31SWrTIYoefWcUrIL+AhFdgxfoOhZ7CmVvCBKOKfrHcNZx59uGmThZz1aWlkc/g+xLDGTrQfSyt0GwlbZWyf5JLLdYpBS7anGx3U+7lhoPtW97iUa5nHvkkJK7Npv6vM7e7uaGMZAp8aDhr1oMYwppTbpEn2sJWjncisXn4jfm1b9b1w/lswGbnnJSnLBAEB8P0tdUi3Jl2NWDbQhUsGjjNsmj7Sn+o6odCWOYtJXumURFstw+7XoHat415dw33OXZMM4qU2eaN+PxMVDPYoN/r5PWdUR2yliCzfX00WbjunO7Y7lghRU3zG8DpQvELM6g1ndMRdybfNh3+sWxjNMIhXkTJP2OxwD/FIIc+cP9+G4v2iBrDz1Fwgs3dGb9bT9McG5ljLnLTgjQb0FIeG8AB1OqwXWDCkbFUO+YIaeSJx4i9iwrRb3xlTncfW57kjf+Q/hnPzqNZAGw872x4VU+SUcoEu77ZIJHyoGBIHlV4oNmVcWgYLrTxGsMXzLB3Ds/fbJH4fmDDVXfnUwj6TNLhf5pHk+yhhsvdxq/z5ovcyhMMSV5staw0LHg3fA2XWdKWVNbDkmii0/JSmyHkuHd/swEXizx8Q18bWU8HHU3uPMQAtme7ImlOyiQ15BYcSSW2JET21aPJtVejMTPne+6c3EtfsdCaIheChVZp+XKj9lGYUliMIWjRiHHMNt7+NIHZt5vJwxLAb2yCkrngGM9jJEbxLXQVqAxIl7ZPM6KSB5b8esuLqWgpVjVkoyyBAvE9XGxIn3RjlcyT+Cz/WQXSPV7Ers8M62VJrVSBOzL0tBXDcQ42qaow6I3iDGwBvLXC2agVAQJGj0jr+FD8B7lu2UtENyCzDTGRhomA5/5KtVtJE2LNOREhIIGoUHxjVNP3LzKs3aOx+j23o2RbTUKmagvSkaivBB0FA+0Dy0h6zaVWvN7VrS9tgkq2fh6U9WrsOlWkjusUctaSPI8cWGcWfTBsmk8rZNRQtBhL29rCtblFGRZ9ZsNe0Mr3TEtNmyNlk2tj/N3zcHvVvVfrC8n1/Y3ho1pPqK82SpOl5pF/QFLa4l0YdOnAHKc0YF2MJoMn1bbft+z/alYVvWvcu/4bs6gVfZO89Uzjx38tbUjh8mSdg7DlaWN4kaATFpfbvWWNKmvh09W0poXIEDiJbZ8v2rVt9Ozbcjxo2XuPHC4n/UJ1QW3G0HHcJnwyQQENWrVprSd7Bal2xEO0E+BVuQEG18QnWdQs/ixBk/JKlzN8a7Wucm+eeIhTul7uuLm4VsIMhYQW7w4lnCIW19+y6lVjceHIEiUl1NMZjpR4lXERYupXt42R6P2LRb7/6RVr2sEWdWL+Ztkh8KeNS7yaB3ONpFbPBa987Ox8UqOKtokJjEtFr35pv4cbN+5k6NKN66mruGEIjMvWHOSIi8kf3gD4xQhkUI5v9nvGY7qrgJ/qgaNIsUIdozTU0x27LLlFEctNbEC9Yq/fr09BWJvuJHofUgicjKLoZQEhk1+Dsc+GpgekoGOSPURaRy6JWeq4KzI2dRbGBh6aogWWOsiE5YBw+Um4/vF223ax2uhbvs851oZ0SkVO0hSj2sVPDJHYt1UUst5T0Zoe2qp9swe2Dtx0aRuPVQ0hSXUv2Z33aiJo4DaiMxyEEsKyXi1Hv9gFruXU45UBZHJmnZF4IHZ0FXTqxnq/NsIXnj3VLjV3PKSAqLYO4x2JPAd4J1opvKOPwo/1KJulwLi1NFRleNeYvXw8d3Eub96vjleajk2CgeoDToZ68DH5Ls77Lm+SIykjn8+pB5QyVy5Dy9+GgIb2HivpCklO0p1IbolspkbRR9pYXFc26ITJpty5CCCp/p8ibPRN7vzUSfSepQuKA2AwYCZ1XXIyYOlcq5eayUI8vsOWilPMRS6zLviUmyvBR4H5gT4K4j9HDNqpOxSnUSFsfsmt+UyjuFdLqUyqtHSK6l8kDjpVLucDvSse0b0e6NvlGpRB/CVo0MlmsqRktBkJKUC4YjyV4W4bw2rw8hziYPmshwIgkM22o5PoI88LAz8ZprCb17C8ewc9j5cxxLRHpqljUfqLmj9w6HrV5wuLCgH4mDz6X8GqKEmpkKAKb6i0vr/aZgXvGEZ4OrUhOucxARPga4YhvOSPnzgbgHAecViLOA83NA3AAbwBMMEPZ8j7g89hy4bugpfHgpumu5IbhS+kYtUZ8DOIK6wKfwOi1uyABIR53aRrJ5W5jniGMVpme41g/m4Ht8gIhAsvpZPgDOXmtv1Pdqof6Q1Pdix84et+0FJcBTcGQ+sUP2UJKyU6KzgmzvydnciWuNmdG6ncmSWgp6UvHXOKf7ho2tuR62bYAYkCTkn7QQ15SS+BKn1JCMwReR16QtOaAhDNdLJzwA3bzSCSFqmEKh98MG7hAESBdPfn7/OhFg8SiF8LHsX6QO4B1HIOZm2Bdelmjgvi9MD3X/aguHsOLXNIGzDLsyBU4zbEAOmeNoyrxxX84XeHznnlIGAmWP47RduGDeABWC7LppVSaS3ZAGiuvV6kwIryxiTuzK0ycgIOI5tGN/H2vgDn4YIA78SCxsjD3wpabZAxDzpWUn+kMPwCiH4HYQ7wMKQaTCc1YKAc3yKwqBjzJJrEprILVf+NOggNpR9GCPReCbc4wFHdbjJCAWFgGyyaCJZ4pssNSIipqqXVgE8ATNS0hVGTwXYREgOOv40lsWQa8cYUkWQWVrsv5UktQqLIKA933IVzyQJx6gEuiEYTlynldZjxxHXRmXOWVrckD8Q1fmePSypp6RE7y6Ong48Jy2yAHOqKKvIWD3i1WpamjdKCtsODts3Egaw/aGe/t8kjqaRMRMo4yHnlm5urEQO49HzMJG38L2TmGfklkYuwBCbCjNzTqR3jRwr1O+MKFesPNkTPQi/6ZhzAJsqPYUnqygubXPGu9z1EFaMhnYeWtbF54gTUMw0oqxmuEvQlReAak05bhtu/3yiPe7esPcIxnWCvoUGV4g1kmjleK3pFhJu3xsVecuubQUBhKN30A+0eVg3fJIroOFHhEP50ItwBsZDls3yy+ozjmbilZJ8P80weDZIn8+y+ChZSNUg+5ZYhcgIMIzV1IN6m++J0mpBjgY3YC3SiPit1ENnuzefjs9LlBZWlXwOi2dKs4biIMQouRl/BfeJDq/gKNfJWeOMQgoQrqBE3rPLd0AIXSxO9SFV6ferwg7h2yDUurxp2uiqx4PjZEuswu1GmmEcKf6QaxTO99YbHPsWKMfdHjcA8soeG2bIKikVXQ6xw0NCUGywsMFnwTngJQDVmWQONfCot6YsMZDM1/zDtbPcyrm4bN2mTx/vkp3Cw39+nzVRte4eb64V/J6MdPySpRFnOMs2MUrGI/v4B794Ecb96pcz7TvEsjjGMZBy6rXx4vojfHies1WclqzEAIPt9mWGL8bFo6AWSJ5/KZ2jmk/e9NGGvJTYGOiNOQjaI3FyJqBQasquQZRFuE0l86v8Ue9fDud+a2kZNoxJVZv8TBxJx/NuhKquspYI88jnwSyM/Fb+Wi6yO3DpmHxiOo3rfl4MGuV1nycg+j1SQgtG3e4l57fiIcnuQm8BaHbFOLEItp1KJ3nc0huguuO49rfrp8/XPBEs36oeTs2KOGM1bxwK+pqnCtCl3iZ6xv5nL9TU3+49Om+/VqDlRZwKy5zCwMZPJeBqad/5XGqQo6RE3GlS9dLg8BlPGSI0df3qQqPc9Z9voKXTnvJ6mpYYrbWrByMe8UirhyKGjWl6/Azlq/2pcrR2M2Utl38tQd1r4j7GP0oBBScW5r4kYj4txPyXb7C6hHBpy5+CUwRhz9/RIJLKYXtI3Ko7b3GN4wcbeyX+dbJpF3IMFEVlMCOcI2+O8WuNL+AmVJoxOXo3ZuYVSJXTKJv6Rm95f0HfCRT4EH+Yq7W0+mamBVOsWuHzRxhLug2CnUhU2lOqAsEyaM1+efCqy8WlkjpK2vyZ/Qi1IVaJM5hWbyHbY9/494KcSGIggB5C0xJsrX44wTHN7ZxpNm/cCKRZlBdZbV0E7GxVlH1rJ+KiaEX20MXrXWjM0RaZFUiy6y37IWkmTMMI5fZKX0h4Q0uRthGMJLymc6md1JODHKuwchROIyuLiS5ZiCLTyziGFtbuuilEKIlHhmlKxjGpusfxyEY6CyxnZzdnLOVVQPZ3v6nQIAPI9YrBKgh64cxwBF9g0DejCAZLNKY3hI59WWhEKVskuSOQoFmIaepidZGJtSnlHtsZ7ulNMBPNeswqhTjaKaYyYdKK5B4Skt4I9Hf4zUgdHMmCzjBa6B6UH9D5yCFWLU0znCxpTcNfKV30NiUN51Ued5eOaKFke5SQ3YqULGWPICfiVaRDFaRVMWsGEzyAD+P7xk4wnBwxc/ljgxuSsiaO2ZkJMvc7upscO2a4YD3yC/Z45VX1NkKaoVX5Db9PTN3eA6RDW99disd8nmt4fGR8KrwgDCwhS3NoSbWaFW8ol4y/1TJ91ATc6vHI+mXVIeTbLswHc61bUAaIaVL8/b4+fwGtsOLS/hcJSEhvmjTPqb6rP3QycPfLkIJePL6hvOQCna0GL+o5ZKsXpSzRd2If8pxF/P3MR8eIxz79IcfDcANsSC+2EJ97JGgZIvXYvfHH4lBLoTa+JIMgZiHlUAhQ/R0GZKuegqIgpLqKeQgaQd/yl1K7+ETu7oKRWYYkRGBT8+rQkZEQPJnxODQurOuGmR/STJB8r31NsJN4jVwOvM6JU8exZYRgfeCVIFS6SepPaa6Co5gKRkRxMKGbtgyB3mABqGTxTcdFA/Jzr5WE/tBUq4c9VR995O8GzYs9D7ZQHE1aIjB3RYd/ZVN91okHJUXOcn21qYS4fPMpi409hujqLRtSBL2w3e7RdjwcNioPbpDa8X8QqPvNrEBX9N2LICnqq4+znDS+jwHnYV7fCxAoYTfpEG7AgqhFstN4Q+QUV0Ewa1yuZ4JgLeWBF4SlMnIVwEFdtm9MxMgtTmTjs8D8BG3vXya2HCzsp/PZriaM6SWgDMt4tHU0xRCsOKo6W4OALXjU/82AsN6l/ZVEkJgRUYxN3dpPWHbRrodAsAp4YWNN5pmlKS0hUzx23eGALhS5qwa5yp4JAGhWitb5hOgrKZGiYfNCABWeYyyJXMD2A5FEuXhGQBBmItzpr3mJ6zeTfFlulWxJUOAH78yJbDesnllDgl51Tgm5HW1Z4+U8PMsej0EwLns580R0WgxR4Rg35gDgJuVyycN+nH7M6KCkNlooaFNCzRFvIKPS4PragqA876073+fdvQPGvJo03WAP3VLYQE5eA3bGQAVZ0zVhHtgu6a24GP36vEZAJSRH4NsV0/u8QEAUQLfC70ghPrZEQDXRY5TCkJEbvhC/x+RZ7+uGZkWBQs/MwHgutw35P8pvJn8VeygJ9J9P8MjePg9D2n/t7xSOUg8yu8zB1Z53n4FL7loDpGBw8I1i/Qod7L/rVnySj2tGrQNOSzi1geF/+Gv2rHsdZcnsHL2FzXNHKhx/NTVN4q4phtXf7g7YVQdf2XZKDmA2uNdS1qFEi6LiCOrFXfGFa8lLRy6YK26SK7LrVZokzJQCWOiDbV6P5nNjjACdMNE9p8SuVHFDBDnVr+V/e/OsXNVGAEILJT0APOSCFwf1f1PflDhbL1nIzoGyCCjiThmsmgMT2FVP21l/0nb0pk2PusL3QrB8eOa//AyY4WrGdfBM1IXwf9erW5MhHcRMLgK/sPNZCcJJEyrKtWW6arzO4r/8DJ/MvD1KEC8Al/rm/Um8DVQ48d7wxIFU314s4t0YM+GFK1nGKRag5VvSm5BZQtcbG+MMOCnirNJ8e78ghhrn55fQDeXPjO/IDCwP2LVi2J+gAty8ylXStwMpfC59tb4AuqkHTBqoICP6GzpJxk3jdRVRS+oqFza8fEFeMQP2LU3ugDHYeEHTexXYAeZqnbjKQrvTC/IMcy+xTujC04yaXx6wQGTBtQIAjsWp4/f19fntxfraVE+VvLMpjcKIY7BM9VfpKEPTy/Ik6/V31eKX0EA+/X3nwdADRXdv9is7fCCzv6HObMGK+1q2MtKexJd5PMmF2xLnC/K6/iL8WlZXuecIETcIjiAdM/IqquxBTjzZNGK4AC+oc6QoD5yfG9sQaxjQfm6qP7rf/mPf/93CcxfoJwJSVCrK4+QCH0S8MRpQ7Qakf2xIFdZNA9Uho4uII1wAiazp6hxpuXKI1zOWMyJSRKV/9b+wPHZcvQtsRCWw+9IR0z77/9G1Yh/+vf/+YyTk/vCWEHO06007aqwMkUXs8peCgaTOe2Zlyd6XiPJ5hOVChWpoAjspjZd6uLD86U7v5RqKviej1WeN2ui3A7v4602nZK/n1rgOaZex0wwN1YEl1/ljbEFBflMOWDVVM2du2U190J1h+3QglZYf5SaOwNVrbnHZoJNB4cWpMFU6tawwyMLkASGmD5deL9b3M8vvt+aNFmAR6hBiWHTlpWZUrfjChBeWwb7LSX47X5NleGxyEsZXmbQ384qcISbvQJe3qkcXUQ8mvo7swpI25637FApPrfLIM8Cp7z09lwnFfiiErFynKPPWuVBGP3GpIIYWx7TJr21cLgifz6TbSuOxYbEA6dxoib/Y2warcqPG5R0Mi6X2fI7Iwocy/uftugHbtFkYR7P+hLYZVPWXk0ngP9Oytb5/qdrvDbPFn+rGKZGXu7taILme9JgtWUJuKVEI7Ivx0cTNIp5H3iPjw8myHLkrtX5ar3/n5pLcLvQ9yr066kETlR1LhX6Xotvn5pKcLvmd2YS4BQY61zK9Ah1fftQmf7phz0wkoAzFzuO/nUkgWNI9n61/naRkxX7TO603r90aQxfDSRALGIXkIm5ApmhNv/GPAL8RYPNfhvLDlTt/2Ay/ca4I4X7IuiqTqzh9Mu7WQTII2u1CUPW855jWgbOXmcRrIsgu8MIZFjJvIWT5ftA7Qmp3iPKT/5uFEFMcspYvUcYW6yf38VyfBIBa3ztyNbN1u97Map0ZmReNmMIkHyRbCJFucZUn/X72Jeh4ofGEARqW5zhTG5q+DhlRpJBxr9oxq6GEHCevVRQRb9UKvhVtCKPzyDw7S1f8qqM/xPdyGwlH5dsIWx1NrJtBxCUSDBJK/lOi6jRxUvaeWgAQQv5SPx1Vjm/iCv4zPgBl8bGtDyybLCkP34UY1Eqa+pFZh++MXoAlzwetGuuqj9qXUXiqX3BmRygfnzsAI4zHpKDxk2U9kcta73w0ZWSVivprZEDFft+oN4wXtz/nFHj4wYOGjVX3h827OuL+4/u2FCBf9hzGBcyETyoh4cMMMw/4Az/vur+BkaYqvD/GCxrtsb/NRHVarqAw6U7csE+WOXn8SznDRd4VF0dq/Qn1t6l0I/7YU2Oq8kCCNe9lP8bhahN8wdBPP7YO5MFEPvXIQexCdbHav3sMk53tf7QOI5Jav2UNNBaP5XB4n2tv3C2/NNaf/xUrf+BdYfK/QyDSrwr9xcpMd+U+xN7GPQiFfnjT6r9eA7D8WL/nV279X4BsLf1fsR3Sw9ab7kuvdywZlvvR5znljDXuy0DqEWR+JO8pHMkphX8va9psuB/b9luzd+zqHpf8w9LZhJTD5eaP37VtjX/RHRAa/54Vv225p9yM8yG7Bn1iJ4HYrLkf2fabNU/+Gzz4xFg+08X/R8t7+fX/e+sGiv9d8UBb0r/yOVSU/MC7kvVMoojEJi+rfT/YNf2q/+sXtf76n+h0r7eGN8XHVriRWlb/k/RJPVhm+ub6n/o1booWKdJ9tNECcrJ6v+dcRMEAFjn2x0BAH46F2vzq7lYRBRl8bcEALJ//NJgRvH1W6/QOZ1FRff4T2n9PyIrKZP1/zsbdygAeAXv8vkozArlN4UQlpHdpejE1XUDTHPXKVIh520DTMmmKcIBw0pQdZynkicD2DurdmkAP9Sul4VzdmvEaaMWLkAR8EttKkuH45UKkFgBWmwK3pJ5ygXHSSrAnFE/dadGGAEVa8tbRoCHydbXTq1N01qtEuj9Ka/aDisA56P3LSnAEU42qgNiUG9azp1q1besgNStvyxketANKSDzcIrOcZDMSyJChIuuTHIC7t/qyaZ9BNDdjh4Lrm1FC8iceyO8gOCYp7xdvr5b7Dg1gAJvdRvcYUFh6eTOrq6b97EjpqyJUDa+Rw24W/Z0E7+n4qxG01GioAs7gC2yn+EGvPq4E/QABCpZozQkLZRev/Tyw0n29j494G6dAwwBplfljiGAgCFeFJDSMvrMVez+liGQY7j0b1FaeEMRwH818mVuLVx0wWTo+hxF4N66YZbAl74R+vD1uvS/D9f37g0cZgr02n29YwoUK6azt7NrOk21uug3PAH4qW5sH1zuIBE0Z9UZtMZu84UlkKzW0lwsl4rzKEvgzsAhooBs3oYoUHw1BhnMIeytt6olvmi3RIEmclsm/N+0hnnDFAjsaxOmgNTTlSmA31EmqQIPtm+ILYB/NG/JAvj3zb7svQ3JwcYmRUJWZIGcXI1GFsCB3XIF2JQtjyG2ui66EwgFcp4kCxxwLaLhXO74Arh1zi+KgzWa4qDC0hvGAPUBFsYAVW62jAHEPAvruXQr9wXqM8zxBZ46lpeUgR/qU0ZoA763B7SBUIUMzDvHxhMLPDMH/21pA4GkT4XnsEllQxtA+BNN/7K0Xu1UBldMA3+cNvAgI99lDlA8o301c6DhRs8yB54Y94o8UDj7ZPpQXtkDMeVFt5Qltw15AM9JXYYTupJN6CUgrZzkDjy2bIQ+IKMu5uy74Q8EyxwQ3cD13fEHvOmyctqwgWPcOucn+QOPDdyjEHAKT5+0blVuJ6xkLgUHL8d7DoG3TvqSKjMTJeu3VuJkuf0+Hn5NIzjHsBWP4DTDBqgELrtcZo37ei7Bkzv3nE7Aotb0A7fwCXB9rHGxl9q0cWQtFtCrhZT4R4hMaOnJu9wnGQV3Zv19pIJ7HGKAV/BDUbExbsGXh16IP5HbTpIL7owb5ReIea/5BYmK+MovgFk9r/kFYoqoCHSOG1Z+QWcv8XEgYZdiELqUKm8pBuzCt6In0oyqk0yTDHDbUgwCUrqoFIPuI7O0LcWAHUBKMegU9jKKQaT3mKIYbBgFu8XqUKhHtfIUiEFw56Nw2x56Cu8lfe703BQVhZPH0auUJgttxS7IMZLnXolfld8wJeIwsnITm5O5dvjvKeE4x2N27Zaqqxfs5nM+8GLaZz3gnWkzpeqHhny4WP1ogU+L1a3LsPBbukr1ZPULXQV+lMMYq/D/2aAldJUiJBahq/TIvPj61S/4N+kqzpMb/RG6yp1VQ8Vq3Oh+p7zhKRAi5jmGZWaek8hpyDqG42ebN1CrRlpEDsrGOo6Cj2Kdb7GycY7WJS35wjxmIDkZ1yh3Kco+5BoFJN4IWk+xbrxYHTiadXtCRSXNi5GJespJCVXdi/ywEKoomGlGctbjU0JVpPDfKX7hdbH6sSaMKFa84oll4gUjPDF8tHPc3V61emvYj/HjLyu7HL1QDmwXjLluV91aJRVr2S+ER9mfc9de2/VTj+FeyRqPG7IfiiltXQeHP6ptObAjsbJaVBE0/jlv207JOhVkN1WuE8ea4p/G5eHUD37Wlrq02urYkw7L+N+RD+bqOVi5skzmqJcdfmd8oByudnHzKBhbJWwMiOtJ9SpJevp4gZ1MwcslH3uyx2vW4tqro3atePbADhv5L9wZiqi0X9hItjlzLMDbVdW7tQ6XrB3if7ee75MjGVaUcA/4cnB3fdFGz5k6piHeOIJ3aqx3q56pWA+t8zM161dfd6xmLRcWKUtXZ0RF79RXB4L5yvs167t1DtSs8V1IFL71oJ2CruZApUGah7gotZBOpkpHvjiZyBt860CtZC1BmLUe33qZ1lqlTBy8TCHbtBwzbrRk/fiR6FRlePFINNEbG3gkKhxxOseRDhetA7sBtWhdHWFC47anbpzIiP/cjdtO7F7FCVL3zcoVLS6jiIkRb0WRCjuUFMhBCm/IY3dhUS/2rGsfewlH6ta6gxEPRsiFtc0o8+gpfs0dDJUN4aZAKOV5RGa/O2VeuuxgIFsi/KoUYeVAuXXdWnjg5H7hJHLcqmce1byAQaQ8BxZX8Rfkgzs4UrfGMaHi/Oapd9icaAYWEtEkFcKXjgxACyU8yPfXIxppzM1br1VCHlFsvgjeXY9ozmRvIcJAANEKRzQjaz7JxUTEUD7fuxgSak0/kowd2b3a8HvNx5CcrbbRztvrZ6VruX9Z5PrOuX9DsvU/pGPmHtQaKV8Hn+5z9ELCt+XooerNK2SBJ83RC++mWceZK88OJvkJlM08J0ffK18jCQjWWDdYvl7levA5nIy9RK8M9oQ2/qDkJDh+54DVz+UPu/VrHSozkRmtbePG4cesIN1kD1oBlYcdziP6U1Kj0QJ2btLUcNzC1rzbyNJaBVtuHvUe8nkW7lSwPf+h+pZ5Lr3awBwJPJ1h3usK9rxhCvvhbaivDGMJ+4lh9Cmu85fqUxAXtEOW7ZewU8gp9GnrOpynveR4T27wvqtLkae8OdGOOsO6nSo2W8Cqf+tE+lQ3F84K2bJxMubylBP59xWy78GJ/UL2jwXLhirZX27dx+7dYC1bDXwKEqSkoB6vKCyLnE5mmEKKIo9FokwKDK05HgqRm0wMdfE4vrBXyvZZh4wzXXOJkwZYp0W6RVyZu9Kjj7YrSNc4GzIhmGqIC2s3ENNREqtw2Yj0c18Xs7NvVNKiVHPxnkxmh7CzKRxU+NDB8N7YFT1m3qqDfL/xGnFtNEouxTO1UZbTs2xoGl3BIswgcaxSsVJu2nrDEeGWcnP0cd5ONi9tEYRiZG2N1wjqXNPG6zbKyd3atVvLdi0ZrbM4oXmLZaVemki1skaucY9Mvth1DSeoA/yKK2kZbh7KlhOCTa51EVqX2VfWdd1ds65rh3fmgF3TM84Du5tNL97do4PvF7K3y3taxo4yl0K6dvE5cT5iYt4shIyQAwl8TIZ/V57l/F2taRuDdivYUsNoLOfSsuB6QgZEyyiOietAy6g4yG4yhED4L9836vxus3bL1/Qw1knuAgk71iYiSBTPV+2MBbSbSia6s2IfW0rSAxqRZGYVWsfDGGO7bbWGzYTZtNXaIdpQYjf+l1tarXFODlg20WdNC42NiZtfrZe8VypNaTsFZ0sbOSyXVoy2WJQhjN9NbgYMxBPri98OdHchq/JMyYHzf4X5FgRNkannCT/PByx8XbheiYBUssNezfxYi4DENKABAt9lveMJlrimNrFhMtoYIELnB2zaq1r/TKtelnbhnHOdNglJitMe65y86e1yxlbaNlk3nC+fFsWWpcWOZWwTbCX82vLHrfqRGzXSYB0JTNssdGojLvqY1I6VTmQEcqa5TvHY8oe8Yju1ajhpeFsxCx+6FW284lq1pSxlHd9JaV1ftBuw5lRs1CUySvIdE1snECFtRNfx9DVR7WscSdKsrJLYW2f9LUg3j+zXbHd1pte27mp/qaOSS+ore8lkJHpvFA/6QDH1ZqnjhWpkBdnfyYRfr0sVtPYqu+5ZIVDBZgQc8c3K6s2ipzurM6nE1p3XLxzjHvDgUbfkY3XqZ592orO6dVess5q+MF87q70rvn6iSn2zypEaNc6giSUHmYpuYsnF+qrh7ZDHW6iVkOdKpkVB3WJyyWmZi4ncI7R76fVqqRaSGGd91ciueqvWQhGQkxyxbbREvXoWdOLH4LNwL03G8m9++i7E0K25E3kq5WOVhp+SO+JmxsrTTvrGeu6TjYKvHocb+857HEZq07p17KlmDRcLlqZqEUrSZ09mPWtPdYrdRqfjsVAFDvopsU3iYB0xftNSXUSwXV7VzpZtPhZZuzJkcnqtvR7au5HCNAxqmgJ4LMMUDfCSOUkBCoOkWJbp6b0GedUTx1sX0Y2IhVPTuXE8ojXe9lRzEpUJjCCpiKEsQjfeGjxxR5M/xadEPr0mmwe3VkyrgZ1u1mWRl3bq5jikUdqp2SxuMyiq9b1w/MpNTVqVGhpZaCoiFVsxjwILTVYzsC+jveFRXlWkv0rnUELMw0KHW1RqoBiNUFbeAdwqXwVtEnEz3AMNMXFGWXzRXuoUqg5TR3SjQzY5+VAa/KlZRur5bSt1RD5qrdSJB9Ma/HvWZiWkE4cu2kAdGu9My7Nt1JHtu8f7HksMyzh1H1wthy17VYOGQ8xtNttpdJ1yyWQMir5qFW/wdqR6WgBSTrM2dSIEqYvXT7nlfNSskfqz6C1NGlcRiig8gvNmrrHF2sOmf1raHNSDRJzwZIoMSBcMJiWeXg+fx73iM3WEy3Sa6jitQ7fOucW4Rh7PtvtdRBhpXPUyUFBVsLNbxMrxIY74/Z3K8zlWLb3Tp1k10DjtyYOdvWdf3zj98KY9b5uGUXl+vxA8BFNiTxcNhsppxZvGafwoKamRgmnLxL1SCLGrnBK7kQ7Y9TeWm2/xhf1i888EuoYqzV9rmjJtM98/G7nu25E9G6wyq3EvO6ZjSZVniV3HbK6t145p5N78L9IwLUm1/JCJSzqKD+y2S0fHkou0S7tGWR32S3O8klskbwmuafiE4Kk27ZdGtNtEJRpukEVw7ZfmJOu7fmkkLpx0zdnrLhHvk37pHArbc2T2OnLpEdNWJeXXBcEiA5wkO0GgayrFoTC2Nrknln9hE8c1Yj+kJpjoA1TKqqogPXUdHd0ocsVAAaJk8keInylxGZ1o1y/lNPxDS3QxnDFvTNotm1Hqujctm+G7L9kJ4l6b453w79tIL7ynRJwYNnV5Wzsj95S7DSiOtdRtWanwNdJHmPxAq6YhG+tWNwvY4vnNegXqs06QlpHrSNyNCZBkdS8k2EtuJsGeidmoVpBn2e/WJaQWrVLRMlte1FAEE+SWkgnQkY7H+c3ab0FreCKDqUmHbuk/6fI2SJVayFXT5IzX1gnwBrsp0CnocapeqQClUDxu01WAo5AsgserFUyCJrNI+t4pHJ2jinXmskzy8gQtnmumNqnh3mqmwhv0TaWiMEtVTAM5JLEbjSpCDyZa5R2+z7RRs5A+3vhmY76JaV4hfUR4EgWzrQCXIX1gkOrNQifEUpu7UepU7W6E2ItEZg8XoVdpF3dBozmEL63Ut0DomyVPj1Glronp9bfOivwVzs/lY1Kpzz7rOJgfkSO3BcyHz1+B+YWh3/tg/s0a92E3Dy9ug5W6KjKLR6H0yEKactHGcML3cGIjWRMOblXl8AKeh4vgTAvtFsMhs89r1txDDOZRGDF7U5xpiID9vGGDOD5egmKhYSMN2cxLnvSd5y8BwjwXt8M4Wm5xO4yDzUkGUZFxFuwlQDDQ9SXISCHmfcswjo80hJ1S6jrx6ph9NZLDo9uH10FJLz5Qm1Afb09Sh2yfi2WpxIQSt21m2uIrnBBKA5nvRJZmUJXLoaVp8wZQfNs4UUZFmo9crLWEcycqvAotkp+o07WRLqsyasZemo428fwsKD6n++p8tjWMD5fBP8R4DlFXwA8RTGacUFNG9XjOj2zcCIjfPGd2LBrhaYlPqEZv+GLpXJMIo+ZYmQmzoN+ZJjJAJuwaDarq3LUbFN+7VAw4dXhPiLoGGXtdZdpoYFDjQznFmwRheYqou2iyqjfp1D/S64a7Z3VXxr68bM4JOYH1zI690suGZzBsMzFffNFMjHTHRViNb1Y0X1JSC4d9yQsE/5MzfYjXp+czfUpgHerwTJ8bywYg/JQoA8bgn+jLJVJG1ql5DfxIUmmr3BFnCYCf4dSdRl4WJ2OxKfTkb50//gQnZzGp8XRUGicHajhbk2rGH5t3HwM6qN6TvToJ4COp7zqmKBVSY+R+wWmGsAHg8KWcdd+uALjCDyh25ZBrLAftegHfu+BbnMtr6DeQPWcJ/wlqFU3V4BicBsqt59xt/BLTC3vNEBWY32ADjQGmLeYxFOfergGd78rXZDprC4U5OK1DPmO7Rlrui6yNnHyXFr1on1UBNSD+afGYdTvwvcPnLG1641qJmpAiFYrBCmUIo1rb7lzN1N2QJDtF1ywOCaFZ6QWxZTzwUL+G73+qVfvwfXY1W5l94ihWHeErF60lmeBOeKSw8vDcMk8+wjLdoy5Cyo6J7sGb9hS/dyk4q2tO+Q95A0T7GjGk+nuHuDK+ciCxOG9YD6yNKn2aWG+fj6r+Pvj+FknYBe/XacwMoFWFm7Uff6wALY0/CN9ToSHbhC2c1vaGXc+x+y+3TE5krNkiYUI/8wdyDLo3216LnRKtUOg+F+mfvkL3yGCYcFZRqudH4E8RMi0Ta+bjwT3kHp+rq9Bp5XDJJMi9x/3O3qb+xGWQWw4yfoG6Tjj+sRSd2IBfJUHuEQayLWGD3FO1hHy3UtmuQVgOP0RmFxCNEbiXjR+ya90z9RK6v6G6UdDdptMh/TNCWCwW4Tr2in0XDfrOol3kHuFqsyi3Y73RGN6OT4tOD/HYEMv9EfAo3wEboOwb/BXNWJjVkx+37QfhzCE1rTlf7fUtPhkZOuAZHxsesjHtKXQvADfHEdiEUaSGFrlndqS8mjDKOpJNGBWNNu4X0vm47TIobIzpNmIUz1EzeliRHm/pdst98OXdbNg+er86isWHsKSRpeVFSVgnszAtiS7+OUfxL4Hvb82aBPA5WsMbAxHv1CLRxjNXeaSI33PWdPsEfn+70jEEX+bzij71ZuEBWVu27tDcroz8VCtJFnqgQnyPkL9Z8iyCn/jllt5PxpPLIgsbutOnAPyn33UCwueIdPuc2fvV98RdC0td54Ofcgd2kxHBFkIVL/rE6jKFkGndwdU6fXAAqrWrpqxuBf+fggL0mI7acbdkfLpR6wuM7M23ruEkfV0S1BeqPh8xbATEtzchm4FkRobFQOpuvXgTrPa+Hjpdmhm46n/GM2ma+BHRyWWIG6sxNnQ65yPP3AQZP8dq43NlLWpeJ59Umc+cPrRwn5m30LwgHey8IWzMzGafxmc3ZHwhJiy9BlaWQQhpGFx0yG6OhFx7IP514wjis8keqSFBfGrUGboY8cQHu0sp5aRcfNyj2tIytIctJUUkmolU3qL4uIucjU0Un+wWnW+GuD41RfE76XP10N4NTTdrXL/uHHvNluJZq4YKB14jrVGQu5a0IzJxu1mNz27py2+xpg39GTvUjIuPVJud2hJ/YYNt8ktwOBfhJIdC1VYTHKjFxlAgmeHcOe2lbiUZflqrsvELAk8lClM3ohjNgJKrt1z8zDbtxaHgr2wLWNyt/QXXEEf6DYfyDMn/8AR73D8fXkywJ4H9+Aj7jW17WL6I76e6lJV89JdiZw9LlSLAUet1i4nrsGIgYy2JY3qyXBq5Mn/nLZzvRRpXAVRyVM1RstSmkVjgS3PAtn1Av2LN9saNA/pkBTRTwJBDrJME2Xy8AfSJB0Qb8OzhgbvRrxJsNuQbbvSwZc8gfY3YqEQ8n+8wKNKm/mhd1cW7qvX3NbO7lrhcNr50bcEf+TnFMpyEQ1nBCKovBrZobeMzBjIV0FonRVv0vmEPBYhb0/Iz4hl/ed6Y7ymSGpkqiTPBxuaj5r2C9cW2mN385mXfFC6Bt3Am8go/2fKWlp9xqpN5k8IZE2YbXzrtgOmjBc9N4Psc1z/RrMtMs7PM2gf2S3FkzU2b1kmtl5dN5G7FtNRr3wpMJkSNzXR5OVDPL4fUmf9HPFDy8ev2GNqXUCvEfsSPZAODel1SwU7q55aar7GjigRVpTxKGGldZhEpSD6SA/yF0P4GZXgN7m/Sm6mtW9pF9kKSppoGl5CkCRpOYnGthL5GGUrPDHuC7n+HaQrmVVE1tGgrHjFuAOC/mvcc4CdDi2soCvAzH0gLwN+4ULafkpyfS6eWAn/aEf3mchQs2IP44Zh5UQjxI4xS2bxKgJRov2oIxWbwRvSduuQk56famnIjihcYLEvljynNFuFnUmMIvxOtCvlpc5RD94VsrjZG+FvLhz1F+O8AmiTPh4aCHMGU7sCiC7x4EJ7ZrmsXp68cIq63gDMknc2KRjS29EP4XpWj55glJWN7JdVtisiLF5INou2+gelZ1Vo6m7OL9tPkUjNZqpLGdKlu7Xoq2vQAEgucZR0vrNZ7UcR3ldtul/ZCe+n7F/esuPEISQxsatYJACn5h+uSwsVXL+yLP9lO5eTBAn2unCHIT1did/cL+fQd/zsKILdWTdY/4F1kpBS9FGLofjdn8G10/nZ5Q0WPh4eXRX8NKXxMeWeMyztLnFYd8pUEenlb8WzeH9vzPuFEfcNqRXywSzvv471GIR/2TjgXLFTspZYHTsnKFp9Z30B14qBT/5jnHCoxPJRaZTSmi6ztfiDvZ1e5Uyl4sD6WJ7o9QCnF2h/4dysDfOg77sH9D4W5HGESIelTCujRIhU9/ab7Au/XTO+09uT7g102WP6jF+YJ+v7dd2UHQH90ClPKi3pNq+FhlPHBDX6Ngj86gFvMe/N7rtDUB9f3BMue390r1Pm51c07wt0TaFjz59b4AlP+9o/4HBc+urRUPpS+vMZ255d3xuV4DM8eOnaGvX5kbSMY65HB4isI9SPrfA2Vfvf7sYd3fvv79gL5e0i4QmJvXMMe84MQ64rrHV8fIbsxYfqWOHgSSXQkAkr5BkmiOeOmC6zHlknL65IrUnr5HnbkxayRkeo/CBpQowbl6IlsU6PJbCs5uLQQq3tROXoc+W7UaldEEFY0GxG3i84mO6aVthQyyVob2xyH1oltqUudScoWQaachYqf4hREP2XbcyH6n3kAX4nQ/0yLXlHDM6sUcdocqp+o+AkFRo0Ewt7kcGsO1eC8qY/R7dWloOtNczi7XPzHrPmJ/m5An+YnevG/Bty113YO10XyQAYN1x+pHnzlM9tmkNgOZ+s7ie2UTi8Pcs3pmGCc0x4RfG7X7ItrS+pb+Apt1rw6QG8ilrraWaSXNMCkOi/RUWx+u0CDe8/4nKMwWxLJ2mg0Tqp8PVzkR77fa/Cq54BjiBsVZj0H/gMFWBr8gWtkc0qZlHN+OF2ZtL0YrGefCgqmHpGbk2np6TeOjunUOxbg05xRo/z1n+cUh7nrzYn3EEHySgkjtS33FoOesVa7lY1Cl9HJ323bCHFddwxRKU5YEz1LIa7DqyvdVMa+VSvZS9umENexorq2qjidKrcaM0KGuu+JguoiPuNJhVn9kLT1WkJ1fXLDhgjrnGZml4xyPtqAxjY4kwvytcmAOHkMxMSiM8NUiRyWxpKMjUkW++1m9eJtekruVPhbpA2p6qJqQcXF8kHH8VNv1wBP/edZNaA246gQbsGUS6bxz7FQrqqzKI0dadoP4qVv5ZuNGqCmf3qUxoBNVFLr3jSRyR46YNMTIF9fRbrsqbPH7hAZGtc5ULqlqLoeSPpLrmukEDmW0PpUF6jX4PlAe6b22PuFtgev6+dtev1c0TK2tYfpaxWjjNhrorfGHgiaBvdHaYG1aQwzsHHU5qZ+Qq3k49O2Ql2xvKjMtDFC+q1tL8oGNAxmdWFaThnmENt7MQzPFP05jyHCJ4+A9cYwr+NGmhiG7DiownNG8B1VI4IE4jB3t3bE4fEy9vxJi9ZU7QcGyQCUEJy1V8Ga7OYu1oAuPFxdmzbqG4ThNxfrqaRM4uNuGkD4YssoKASAMZv3o+CxVslrjSFoROGD6nfEVEPSoZTwl+GueZH89KgoYIvNeOfErr3tUq8lThn09zHOr5n/Ptf8q8MKgrYlua4y8EjHajtq0wua+XcES0lnqcgbXKm/MWXWIMFcDXtJMLf4gwTz1GSu5oVgjtSYMolCMPdkdK5+OJ3Cv2aWFx59vkCkk9fAZx2/LHgPnYRBhWyKatoxuM4+quo7zjv1e66bIMRySpjgl71QK95zqAw55ImomzDLc+891fVP+Q/gj7mhqGFbjxoo5YTf3kUCDJRKLIhvQrDgNV0USUmqMkXSzIMuw46cDiTAe1M5+Nx00iPDt9v5wjhaQZuiknQ68IfZScOm5E6Boq3HrHuFQ/uQKHBIs9jM7CyBZ3N5kbuDwKJVhbIcdqyqpHgXWVmi6mzL1ruTArU8f0kCy1k4Gqqy01D56ezv8EuUtAgA41+PMRzctdeANF471jYDw6IgbQFpCc5bXcTtYXONqtvvkPz+omgq6fjw1zKfwLPDxMeAv0mGyfEZwF1j+2uQYQd4l/DnAwMGBv14HOBkQpbQhRpQBQ/B0UP5dyDT95ZNQtSMdQSVwC8dxz3sItQlHa6q3692fCIqgZRws3jOTIhBN6Hz+J8DVN8veg6xxgORkJnzmqffbICOrwDrs77uOHId8WXtRKSYKWP1aej6fqGvoajU2djKwQ8Sh0TKSBFeo5RTxAuNZUcObajFGIVdOoHoLCnmzBvL5iovSFxCYFwRfsobgduX6EsLxe4KZ09y4iQ2SvRXEueteC+4IYftjen0PbBuUFHdOReyPoOeY1jM68A5UAn42XuxH2tdZp58DsR5YOSwrjriVpM2hdv3Josf8YI5tRJr5wAgSWt8lNktf4yVA/LqtosEuFUTtLVAqVLyXXXqA1KdJverI6hhpvkt+PajLRxSWHcxNo1qYg6BDx5uIt6r0HT/EHTy0mRpeBTth2/Buee9DKJrjg+JYhsiRdHBZP2re2rK07bCXm1LuRP9TY2UY+eEDu9genJIyBDTSLbUY/rVELwUipAjYs0UZpSRoo4ajfiLGty+6ATheCM8Ys4fXQnvuZkXYuvOyWgh8TCc126Bdq2p9T/ew4xIrnvh3ItMS9LZmoxJm4gpi31Ip5xevkLFrW9Dwe/N+yY4PONqtlfWcXJJNDwc/1R/x7qnwDgj6gj/NZcscSBYIlTUOYXas+COYw1Dsf56Bx/XmkOwyeet0LV46j9x9Kq08xIiy+kN8/YwcsrFVX7MyYwwcBLIr86TKEJdtBHJO+XWtkhyqzK/mVM4krga2tj6Mv6Ws+mOes99qJyEF5tZPLGFeCgjhdkkz6A0Fs0jIS21W/OCyHmKIg033nM4ToscMthlhnYtvz3+qoM7+AoxL/JURf9J00pkC3LJTwyT0gZzTJ5NmU2e88Gr9xo6ZyaPgNqJJvu4dX9QLv8SRsfxSJXtoDJJGwfJZLBJPixt6crsVTvifJdtRs5LXXVsAzOPjrSYxQ7Oo8Q+lV+pUQ+sXBTICqcTFaLRLXPYCHcULy1FY0RKHx8gHUwd/mBE3bEJRSQTI+NOHpaDV29fpH2dGY37zXfilqPg+ivrnku1f719HwxcxhTbzcTvxNsfhJR7wHtjxZm4e8O14NQk11g5EKlGqpqnHhXhxMuH2GgUd4cb+TDuvkHZh5sNfpKGysbC5y0HP6mkcGfWq86Dn6RMf2fYq7GyP/UMPrfpJx/BvW4ELxNMLige0y3LtJ2PKRndsSo4z0HSlbOWv41vtrFudrpsbiIlJoIJHLt2wcMbQqus02U9q0DpEyIjm8VOTJgtLBZudT1q7aZG4aur1wmzzPpTtumUVDN4k4y+WfYsqZ+TI7qelsix8OkyZRa2kUv0KQ2X5593XEKDIySjqlPAPzV3LZolUv37J8j9m3Xuz4esnGCnaY6LcRk3SAR2maIueKMchSTnlsc2JO90wluN2SdzNi4nmcZKDb6sESQ8LWe5yFgtalgt/KccW1UnithtlFi9NW6wPrJ6JJBoueXpC47dto9fCULPnZHn5pXgAKCwffpaEyYb/WmguJG+HT26ZM9EDTUes3CoOEK32vAoKYBZKOpo72AptS0a2uSCqYm4DjqzqWeXVbOYqspdG/Hwtoe6UXVEku5dNjHm6LPuYseTGI3z5X1xx57CgdKIbSBF653jjFJ8cXaXwHtqa0/nKTbZl07KKksjzD2rvohJciNOnkVSjUjoRrOe+qmF/53FkRhj04qJo+CxFUdaGibJ3+3gSG2kYCeW7QtLDONc1qbdGjnLidbhAqWuhRHWCaTw04NqMZPa6srt2Fme3Kb4EFISb+P6OLTVWVjG85zOci01xWa4Xih5OZSIT6JJ1lNV3iYhu5Cc3jtkNKHqvasCoHgs03Ns1yY6EyVJ8SxI/7zOEXPIsVKwe5daT295lhclEfybMamIdkdEkoMZV9h58jz09N6pbPFe6NlZhbgLPXuui3EIL47F07v1ECwpNz6eMoM2cdio8Vganwq5cZHRlxhXHYVeaVxAsFnEnSCEDX6xTrVJbyaQJwLLpPni97HlReNS2JYuyULPB9PX/UG0LS2zPYarIRwPHY7zffFLZ0raFX+lC2/Y9mIYLfaEg+jmsqGIj9DsvgkpAqbFIrNmb0dJZrgNla1HfuH0uuFsZMvweO9GydmPDNt/5Ipo105YJ34y92WUta8lPblxeOJop904nNkcbpK9yAHD/eALNzKONjuS26e3joGUvXBF2zt84YSTzdZxqlS2UykDFGTvHIFKnY4ckfsfM+51x8AZZp1u0n7PQKiNF34SdsiirnHYiVS2/zXhFyHaCS2+cdeeNg8UTnSIk5YFhIRdZ3825Fk6ZTfAHUTpHaBgeDcb2P6rTqR2zvw0108owGYfIY07tm1/YxfBFoLYrXh8MSDGjiMvmIzUO2Bzq+VN056XO74c7WPmw2E9FnI1nJdDxo2VOsy8l8Npq4+MnVjqwIljCnAZTotEmzO6WOpoONO8cZU5aekuHEcQBkodWutohOFi1bJHhiGL5BDjcWnz6BwcKKUOhM4a4lODPuh02swczt9r11ehWhYkZESg9ae4dVQO4HhaJAtuKFR8XNh4WQ5wcF0+R3WHFWtdeqmweqsBI58M1nTeSmnanE13pjEHk3ElrfXUZdDTOuaorO4bWokMkOVDxsTEBIt28OGZGEs8n1m3p0eEJykts7ciydASDCNErt2mirECpe2/MNpLUFUK8n2bdVRqUgM5iqz5zTSIxgqCzSiJS7rdYnVZDawssr+1fa+qA/AAcRkG1zl80YbBYYHBOJV1GZ4M67lqxvqcoyx9FPwfe6YD3tu7wbXNaydclxENfvkpEvEiHqPhi40laUes+/Fnc6BcELvL0Roq2E5gU+9C70u5ICA+yuZfkMh8W7ngqZF/ScfIM/tmJesLqcmqv+jzInPdw29qxSDpkpG9+ORwP2+j9s+WPK5zhDtQ/VboqCCeLWYCuwOufQ6tNgNRWxBa8ztY/rPVTyvcZ45wN1VJGQSzfPIkE6o+VCIZ+NjjlZLMc7m4Ltxrfz0mSMhLer9S8my5+6gmCXmh2Y2NymNvMry3L48KvnIzAImkD7mxkTPzBK7NudohyUQ06Hbxq1SMFlao+iQJEv56UTNgrsQ/Ta/bEeG+dV9HiybwF8nQlox7Gg0mc51w3vO3M2lnBjFzL2AhH8+WJTC9iQzwepmyHy+ZWonrhH+SZgZC9m/FBeN9JYlK4mpo6pKhy2BVWK2GZoenx3xWzF4VMxFTJzmPHG+gwx47u4LidhxWtlI78wgzMwgOQDORNqex0tAzMweqJ7aTrJ5wpCY8P8snDXlwqzaeI5S87CTFlbR8UmiPbCXn6FYpn/QU8UTdTvxFOMcOqSLVtdJwyvFVXUL+j4fJFb7GMb25l0NKSjw0mh2mhrC128WMTCvkxHKGoc7+RQLBMpGgMiVTIiv89i0WrzcT7z/rXTeodcejTDYCaymFYA1yebm5lFlNgoXi4sdznY8PcOEa87Gx12u8nrk2K6kERmXmfBIlMzVeFx0Y0niwQ3pca2xRBwH3xofLRj4mjnyUE5sYPUq8nmTkmxAaGVKmT/ifF6UVhFzJN5u+nUmPUxVbCsu9cj1Vxj3fuh6Zbba5kzj3xaL27PySk2BLNbCNsWX3lo8d6DjBNWKJXDeSYzrNvSIkt7gvu2pyZpnVci3YwtlYHcLX5M3veKEV3BzWxO7catJ6nfWMtqjsqYPlMOLw1ka+rrTg9JArQrWXcaBNBwTjAEs0Bb/rbRddlvt2OyAYF89bPQIfoGpBAg9IDYYAO0rMvG/ii1HBPEktziaYtUtaypOaZCCpBAPIpFveTpuNrKmIjXCsbgFRm28qgItHcmyW+ksL9ysv+NB9uZETdiIHjmpn4KBJMbMVnWS6Ghgs0jHVGBTCNtGByDbDOjJMym9buTM4uLfirZ47gxW4tqTTSMGDESQRvpbwYCubpprkV+diE+WbTbOGMy9vHdbXA4TPMu8yQPhs8/aLMpVUsGkT/ySsYG+gcK9sixUDaw4LWJcN70FoxkULVBcbORb0pw3/Tweuc3DrwuDF+9B+ETRIxLRtB6vdwcRuWgtf2YKi1qUQ3zLu7yvPPIVEdqs06+RqBphMIY0EOEitLIhbRzjec6CsZFe4J71/xsTn1Zofb+RY1cbMfFm1icgsnDaoFI4o99eqTcAPKPLBqg1ySvxNWYSZYnkby9gr3ZBpzUvhiBrnVlUpKrrYczMudqZUj4pRewryeZmZ3PhLSX4r+0pZvQlR8sFN9Yad0qSnl0qMGSHvr8jqDUJfbhJFi/D3jrFhLmWaPVDcueynQXFvcn6psB/YQHEKKW8gfx6/XgwVT6l6Sw0D4nIlQuLrjYVkK4MGRJNwRhBSa76gMKPBMTl204wvNeplwuOQKab9Xa2Wa8v+EvR7ZdJsG4BHsGAHLrXSr3BxDUi2k7YB9EDk620QdrXM8QaAEBFMbBsAmrat0TUjG65XMR/fOlvRFUFwsdS3YNjVgucnt8ZkGDF7j5aRfwLk+E+h2o8/6ATlP8Kzav9lxwvQr2JTSKhi/4Ao0mqF+/BRSC5aybAxUzaILLmcF/dYUrQYEiF70/sGf65vMpEIywJYiy+rAa/a0tx7snEtIlouJUOcHjJyiR4lRHFp1qpBwHpdDi2INqyRgayD/Nz1k68StuXQjBtbN+VQBJWK5HI+pwi0sOeKIKlWQxE59lnvOEzv9ymq/gr8JPbAyqCENnuy+1pJHbFJ0E1j/4ZoqBha1DkdWveNTWWbWKqUJXnDS1hdkViqU+pSYb9SU531kwPItG0ZkWk8BA3nicg0kphYsjUlsgBs16clZ8R++KtSlG4mXRZEpqmOpPT3FTTdHQ6uEvsRdLDZjPKKyHRIBHVFumuTn961ITQawUcx0ZVGsoqexkgdN6kqeF8Viy54B6wfowW9ZwiCRaOTtIpONfFbWr9jWq4PW814VPAJhVueeBwIRUecjDGy6pT74B2o1UDLzpqAdpmwndkI/b4a+kyjglyxmrVVCGF6btY6xihtNexWbpgLDCaVf+UYC8ghRILdtPSFXA+39aD3eAE3JzZO6uWqtRoSKyLp9UXIiJMzyKMgkHnHoygIR8xzVKTWsyHwAMKMtNdLOQSXy8FRmK+PWKNdLqozWsTI6SDa2cX6o9gVXWBsJnY1fpgNwpxLdrpd8BPk2olHzMV2C19qjMK/smoEUsabP4spswIeyhtq3TiXQVGQGqqrh6x6QdvnXAU3nbOEUJr2bvUohRHp3UpU5LpFHvHdUlmgOcTWzdrWfDOgnIlOjEesGmhMq8mXMGlbhX9QPnGOOViEj+cBl24LHePuGWmT8o4Wh8DLM7FVPnFtY33nW9t2CPshxJzT7Kbhl0oDSKzKJEP+sX9tCxcXsr1100K9dlP2FhQVT9Qhm92012T9k0y6QMSnmLSvUpRS6lO3609InHdo+lgUA6PJrcJ/17iJ+pDRYA4cudRX841V45+3Rt9iJ85JtorqRVaTicgEZm36+xDgNSywC/r+GL7mQ6ue47w/0a4xaNcsewntwrtQhJPQbi2OzN8LtBupdaHQLsJKot6I9hMcSS9H0vvXcC45U32RGkLsCp8saG6WGrzIlbErQJmyMVdp5GyiFW9sZ/gGHwXMxR/suHd3YC7/WgFz2XnNy5Y4QSRR+oxgrkhtjxi1IqX/LWjujUk7eG5K1MREPjsF535TrfLWsL8Ezr0x6k8GdG8W+jMg3Zsl/5Gg7rOP+ifBujdr/POA3SgaNtURVUg8UG5Mbu7WrL8M2b017q/Ddm/M+7vQ3c3O/UX47qQf+WKE92je9dCN/A0Q741hfxHIe2PXMMw7p9HyHTDvA7v+CqD33q6/Ceq9t+6vAXtvY9u/BO69Meo14Evv0Uhma5OGfcNA1weX7C8AfG+s+vsg31vo4O8BfZ/Y9RfAvjeW/Rjg9zYS/Gug3wXt/XuwxKtFHwQSIwNdAxKle08wr1LK4SmP12XOwIghT6CIjeGEoIj4jLW8hX9dl/tBCLG2W7mDj3/PjyCIrbMD8m0E8brAMfgw+Xn4sGkomDkEsxoE5QldCHzYL8p1nDyy4Ie1WXMYoowSq00I64iwJq0aRg+vNaQZ9LCwj3pTRMq1lLAtIiHMDZaXUE/D4tzKPg8rIoUx/HBl2zB4mFO10W4z4CGWpnUkBLjO+sERNbvStxJHsLfGBT0MGgK34nosph88SOi92jaEHMqWzSOHxTrAQ2scJi3AIcUkBTisHNCqigV4D0M34JDdNzIMM+ZlGCb/xphmt2wQNaxlFjT07IMW1BCryoYaSne4gDWRKvwKG1bOr1PYMJa6yOoaqBFwAMqnPQfrmH4eMEy96tjSjLA7mOvgfLOqmCHykXDFDMuCGTKU0nSrccannkDkk8c8xyvAEFGQi9OAYep5rO5c3ILJr+rOsTHeUpeBKzYZT42ghZxH2ubRwhhVP9HpPFMBCwuejJvzJ2hhsYwfziQ2U+SOYdF1ZpGqT7r5AUFnHPWS5sFCXxYxVq1+MuHHXlnC7xYM1KfKLnaxijiHncDuOEJKwUL423zEqr8CKtwY9TfhhBvT/hqQcBW7/iUI4dWifZ2AWETeexYeDNkkLykP2dRfULIjiL8osE/dOEUnkzd/0WpaAEKc0GQAoU/hiL/4G9DBq0l/+IhK+Av8UkdUlugm/cUIMPjF1DbDz4Kvhp9RL/ioVa9gwW+g7CFwSilb6ORr9nN2jYKCYtkOKIjvGxUUzAKvrUBBx6KrgoKcnq0/RVLi6oGkfgASzCVNQ4LN1PsQMuGaKyJIKTxDBHPhxxdEEPlHN0SwUPeOPy34JTGgIkSClL8NP/s4Ee8YfPZ9LLxT8LPPUfDOQ88+xL+bRc9+RFf1EfDsZ1DvjkBnP4V3Nwmd/RjS3QHs7Ccw7ubQs5/RUD2Hnf0Ust0cdvZDmHajyNmP6qaeSu+DY773x7N/fkQmfJAkM5cI/xAeyWwe/OPM+jHcmKks+IcQYzY9g6/5MTCHNXVTV0SQ0q3q0QK7BiUawoFomnO0mBgTFB3MrLL1bFS3KQSIkbb0GE7KkvmcqeFh0iOHbVzUXF0OoyPit1ZN5viRA+yXzIlzVq/DNrQDkjk+B8MIR4bDLgoLPEfHZ29XOzwpBDGzj1uuTAiFCtU6m8b3hdTxsH3zranf22XPpvyIDTm8QkAJnF1395Ut6T/z+44n/3zfk35WnM24Sv7Xq/3oBx3AAHAZg+kz4jqFZVARWWx2GGKOpqVZo+vS0AuH6HUAN0J6gkGSn+AvCu32QoaObN90+VvmfG/B5ZEBaNgRGp7qfsy2QSjAIenyxQYeU5HbWpZjtLj+j2lZvjdxeBYIcqymNlamxDrbpSSK0i/Df5zTCYMZaXINf4yNA9iA7SCxgVqYKxMayIHho0+cd9/MW3G2AJMRz9kDXokai2nFcTgLhzhdTBP2DEc2BIUFfChh/UMZoV4Q6x88oEPoAFPZYEwop7PR5QJmkn404MLvUOCjcnaC4gO18a7JJELEzBpw4fTGutk5RMxNqTW5e19sJEjwLSV7EsvoiPgDziXklhaYIHDk1AuYAAdXYQK+8DEay8vbzKEeRNx7gxQgYfY2ZQCBgVZamg/8ijr7GMFPecu7vMALXEWkq8VLqpY3G0GI3Dj84X5lADbwWJ3wo/gCuMt0IZygnPXa5c7wXSepI+ovf4x1+8ybiitt7MNx5s2btiVYZY9e7KWMAd9PbHsx2YMa1aXOCnS0QFKQkFQqEX/BEQgOb7gc1eE3eImwPWGlBeh3LmgVM9Xa2hvbNgJ/I6QoswZiQ1ieFaQED2A34h5HbW9oODW1tszndo7osaDiOI1dGUYhVziY4ybuzPNoqeQQZu3jhPmqNKPU4N11WjAeTrcdzVKcIxFCt7CHXq2iIUxoJbuRGnksLH45yuMsy1wIp1u2A9/xrSOIEaeVcRByBEXwgszKs7EBnDB5A5y0CI+sua0rRLZsJBQHTulTl1N/41Q+n97BobolT3uUQvk53TZkkMFcSm+RfBymHc2uVq6RzSuyba7XBScKxWiKiFtCb4cs+wsnq9/hErs45Sr/+RrJJlZrkG50m7yGF6O9a9tzuPLLrbOih882XgaZcDkWYo7Blmbgc9jyGs8QtkxsF0gLbMlgm6UegS2zbxyZc/3hYVhhd7Z6iPyniF6SkENyPC5M4kB33RSc+da95WzMAAhfRiJl603J3ApX2AeAG/qbaCAHGXK6emJDncCXGe9yquuf+vIbf1EZE/ZZoZXTIB++unc2YzyR16F4jpB2SeuJWorlJPEPYFDrhQ5zefBU9FzumDK9GhiA6BYe67JwZIWl6m3g5MXc3oOj1kuexfbwnqVmIGTkE3QlHCFUc+Vj2N6T7zpB6uHMV23oDFG6r5bPieSCA2Tfx/XWa9xPu39MC+qtXYN43so6Bhk2SbR4CTKeGscGg3xrHPKXrr0gV+NqdMGR2iN1kW4sC6Q6ZTEupzjWYnVr3Ci752fu3QCIZ4aVRJyr8flpLf0OeDxtcCgLWQLmF04WbQSavYzRjmwNkX6Q2nWYr2MecAvj4UFLeKezBMLyo0QCKEG88Jt/82AIebtpQwBeZZ1wcsMqfYYA6L5453XHouMk6dsd48C7muVA9hyq9BpwlxHeJJsWiow9HL5tL/At5iPdMGXfzC6Xmr3hjw9ilvh3/yBmFvQ255ANxE6J+aXBj5Zpq3aBLQ5alaKi7pdQimgXlp8Nk8Q/vPBIXcWOil3sDnaCJyM0KVnxg9ijc5v9IjEmiGEEHIxn0atwCIPnTPLc0vwF28e0kCA6P4tpBdwu7ZEj0c41q+Nk5qQ3ZuGjUDORcTBORclLHFxTsoZajtnMB+160U9WC73F7PViJC8IMo6rsfJjSH7r7aMvHBknlwsntywtcsjrvOWe7sgxHISyfqavH2kp+5mWvW4qO8mmYg3DZxm1RzwLWGzKpU0ZVpH4hs6Bl7VLpJ7YCt042x3v+a8WyTd2CMiqDpFkCh1hmKu8zJXDGHtqbMKSnk7csXrwkj1pLfPim7ryHsnFiFoSTYVqAQYMdKdU/BYy313uFukOWTIhDzsNjmvkS9/SmFiGbLJZ+MNBCO94GnxjPCrdPDCszYeJfyFgdZNf74JVX+04hH3GHkl8i0aOucv9DbOe41Rf7xHhMdhqkSTsoEhGmLdsDKIy214y6+AM+JUJURFOrv4KUeFYZcTuiFMQ4uKOeeHbEeKP9ViKvMeuY0jhFZ9ytWH/BZ9yuN3GryO/JRhdorio82PpL2QvPO6JwFOFgXhnk/otPIVt9Qs8FQMRAf6UX4mUE7YlII0ZCpbWiNRYiny44YxDYt5vkNoseCTtfUTs6kwBFR8Mpccr+IPEAH5dVhz4keOnl7yTyj7i+rEpsmhnSskLEkVqBlyvSwtQVX6nyhf8U192Lzd9sFLShBaqjCMZ8vpZQ2wkEFVhhPEJ5zGN0jb5mfW+RK0eHQFcVGdHwAUXVocWjzKOM9eKW0ygmEfAI9NJ7UOLfZ0cf3dP5+1i/8QeENVPwfExMgfeszJv2euk9xESu01xL5uAjD7oJmBpnphRQLAHh/6hE/Myj506L6XVYg4uRsfR441POVGHDy512iO/WHARwgk9B046Vim3MeRY6wcX/CLhnFstovpgyyXCmz79eZ8nkX/WOl/nhXMu7ktu1+NUb+6j9tptoTif7NvjR8VvdDf97m+sdCSB2y75YcIm/2mVqpUYfrPMhEQ9INF27KP2n1nz66zsz3rs9lKtP2u1++mT/OUBSWGgdJx/XSp8nFwlj3ev+gPv66s06dGHDJVt18L4xIfKV4EFIWDLrXKF/ebIjvC7G3U8Dn7HhwXu8RrhWxIWLb9VrH229GEuf43ErDeRjUvZquFeGp8ua2fTsNd6BLINBl8nLH6gvvfwk3siGZYapZZWchcIGrpV85Brx3TOJ59oz99kSiUZGEO1gHL1GSlVCm9qnQSxWjhl4a9L/NLwUWqP2wOePEukwkfpSPTy9ZB41+OicRwZ35+x6v2SIjY63AjEfKW0zJNl/0350xMT96uHnYSlPJpOIVYh8YngOLyPe4H9vb3oF6VBB4fj4/BhSr0Z0a8jonL9tDXvF/5coHjl8MrZgFeKufjYXTtt6TtlPRdzbn38iwenhSHcoCyA3gnrfl20+xNXvC8F0ft1VQOr/rrr+FzJ0dXioh8/0jF3u41wrvGc2zhXTZvNyK7FsxOWvl8p+1aVtt1VPy+E/YnrHitz2cq9KMnHkstTPnbvkSwgKXZF9hM9/J3a0Ulw553oZafUlbv0MG0+d6+Xnu6Sc00rKKcnlU8k+zG9F93eUH4PV6++RNdvu9SDdasCV1KzhUy1XPOdDpdeyjmLna9YFd9MwoU6IZdkkol8xFW8q1i1Vn+zs5qTv5voq+VkP40p4Q/0Kgpx9dCnPlDIQu64hKYBJ6LX1RSSXPyVG/5eCWu71NkaFjLEXoKpgPjLdBTRMbmkb+8Xr57cs/Hq1Xdcsb8p7dqY9rm6VcICnTnh90H1h8scr1k9OyXUICi1Xpb5Zpni0SqnHfHzteLAJL++em9Vqh4tdq5U9WKloZZ40ledqlJ9zxKnC1TPl3n+NRouTr34li3XJaZ8vyy1WeRpdSktYLxdkdosd7ok9R0v2IFa1Lc8tHNVHk6KySrJkgnX5ssSk2jFGG/vkxUeC1wPZwjnq2o/XOzBHCEhPImLjrFLKy+FtPFF7emtxc7nCCIFqOtEak6R2oujykgA/Fkf9Ug2kKWxmEt1Pbj2/7P3bruRXEm24K8U9NQ9IBP7ftHLPAxwXgYHMwcNzGlAVRAoJVViK5PMTjJL6unuzzlfMj82tsxsR3h4eHhsD/dgXroKpUxmMCLc9s22XZYt208pHBXjryTqUm/AZ25IwEGOwA1YmpgxVzQluI6Yi72Bz3OcvtE0zG58GzoFdBjtlVZhqU8ws1dMNCZdUcrlivekrKAWj/WKsi5zCU4L6p0L+UpXxCKX4POIuNglmN2e1z1E3R7BjIy+mpkQ7CoZr+sQbC3tYn/g89xhF3gEn0fQTmAaEgheOuCNHo7SfLQucOEcPA089BYEcRcbBsv8l4DCeindSeRA1ziIudriNmDjODT8+kFpw3Y75DGXxqyeq59rt+OQwB532yFLMo7a7SQUJUVtdldA1679+4py86ECq9qLRtjdm6aCZU+4450z2kKD7HNl2gUFsBLmFDLQgvQT8l6bOhs01pFcX02pjAYYizHSzC/URtaHbnBtcJ119ePBdWDbdOVAQEtOEcohuTmNTSkKva7NqG+TUwyS9cQHhM6NYY4HR34/QGMJfEAZYMnD3jSl0neBGwMFcKgnK0gue4uMOkhogTNLly1cDwKO9kWoZXEXxqSEipXsPO2WaTxaLx5Y1dnQB4SkNWR0btEae25GycwBma6NfNHozhPQWpC/a4erHFsbKDpRRon0fWi9khxSdNIppEaIzGcue+WKpBMZpb9kQLK6sVgIWwwagUZrtfXzrj08NnlfM7lTOmUGS+c8ug/q2CK4H8Qb8sWHue5d1rexzXfv8oAkD9t38avcR0pOnPWur8npeHDfkqs3Htt5qB1YR7wwtGbpzQqeDmDZeGDGWAX6RosSe96QHkzH0vGU4UmkUvAJ0JTypBhRh9YBEyfDShlNvbXfqYtCFpMSnfUV45pB49kQSlraS47ZSbRvSDWt8XNC14Fx42fuasZDoyOd9ahVh5iZUnXQJqgXD62j/XPgrPfSESZaQxkhaRWnSJbigbakAwduSyfLFJ2SY1Y0nTLavYKeA44ZueJM6Cu6nxzhGWwfXWvFLh4eiINTEWC0rVEboNKiWT9uA+2T13aAScCm0jueb0ZeQFCtX3QPzEMArzUwH68+sPNIwVjR433p2GIESPBSdRJD0n4qiazY7C8/cyfRhM6w1bt4zbgNPKNAStq3ibHcvrFWuq6qUs6Cp1qWLNB1qDZJQV8xWbJAVs1FF/e3x+AxHuF5aOJX01f09NBO4xdfe3DixLmQlW6WfJ9yydj6MI46ulkqD7KsvNFe0XS6jN03ySIxCzj8MrgZDVg6+VWkOt3F/vU5iKNNGX1ruFdWoT9Da5alvII041ksRRRWeebyII8mFOZzy9wzi7k8SkQHCnTKymRmOuHycAXNp5jLg+xIC4OMG0Y7sM5abiid+gghp+IEl/V9zeRxGdf62KBc/HTfV0tqr476vnb1tBXTkYxv2XmWvHhvLx/n4h6wzlVxs0EfZed6wJIVKLzBBz1g6WvisZ+NxlZo9hLJ70tCHRkMtz4nrVzoMuhrwXlqLRf2g00hVyUwhQ8z0w+WJiT5UUPYTOqFztVhQ1i6AlOUhi+kk3wSvkh6q9c+85k8n7xijMuawwKNKUEgn02Y6Q3rsSePusOClPGw5wutJshAJAwUQErIGjLYmLQ/A53RTr90coALvVOQJGtDX4SA5nxTVJaOfdMI+uVD39SRESmU4wW9+6KsazJIEUsbA9rl8fIBnndRaSjosreMSzKTVRjz5c1IKzqNtf6qpJ5Xj3DGWXV0eRm7uD04KR+rZJmhOasRanfk63gQfsoS0vxJfwosYUCzSGmTQlu7rBxgh8uaA0gtFw4z0w0ork/00fnWKrzEMmqVktBbo5HjWyye+Ac+tAARne6VgzzjtWLPxHBBn/dixbkjS7GGnTVW0thrTRxh5pWszLnLQ6zBtp4idCTWHMZ53/VawwspvM7wlrU9XjDE1+97PHcSTzqy5FzCYlk4ukqnSe4KNKzzGnyIGf0TEYEmI7smDT6QO6HRdTLwohoBvpSggUw6onWFpvkG/dnJcS7r97zoLCY3bozcY35zG3WD8izpi0xjrH6L8fW1fn6FEbKqsaXoSSSfJecVhumGXaCxcZM4uKQ/ysDBlTtNHFwyQ2F9wsEt8Lf6Hdxpu3NBS2hr4b2wmwsnIM01hU6p2qOm0LQAdF2Pm0JrLy00hcYMSFcVUBQjtJEweJv6XMApp7aPRkS8XPiAwRlEweEDVvIZtE2AI5NaS+yMSw7KD6lWk6qR0J+LLokPyGT0eeQDZuMMyFURoaBljNo+wPgqDT8LTVpcMcYeHxA9TMiELM0HBEpBsQCIEgmpJHLLcALpfoLrA23gpLs3KfeWJ09Zvdy9/1BNwSqyB2iMBR0PPEBTTZY73Xg0VVgzxA6iD7C6iA+YEl9R4gQGOxOqCKGlXfehioIuhOIDhoKwExueKFIUs5P0VFLifb9Lu5J30pnlmh5ghwvofUB9J3cVJn/d7TPLISv1jc/aH5PuPqwXLvZSEEFibJfNzbSm93HR7dAJJGOlRahrNpoiqi5kTXeByDOvOYsdiUoyI1JY6AVyE2jxAmkNjAQqakD4YmSauYBm7JLRi7nZZWhRyxF4ckHK+vHN0YeUUI04Ryk6kMHxChYQm89sUk9rrX3tHAgieAUlPzvKWNL7mmlWcaXohVdt8+Nd7UUHzAyxh22Eboi4dKCZ9KyRgSJ/pbCc5MFXP3IDXUHKWt1AUsTasLB6GacPKCNeO85z1CQBPd0Wryb8A9mtxlRtNQxQkSljR5C0tFWX3sJn4jEmcNcrYID2blgxyDM8Jlca3s4RvPbwzjuCAdf64k3KseHLtA3Yg0TZJOZUX30ST3qB1sWkAKslq0cWs0ktZxQ1JEpGXxo7gY65u1nTWIPO3mIHOMDP9ATGvh6MJ8b3DXqB0wPt4F3Zp2GWrCVgU+6kbbP3khKZS8UNjRu00wS5gpF+mgltsDYZ4QxHy2uPUfq2oy+hNhMyua7RNp2ELjLM+WRnYM+DfUETcuPK4A4FoGf27AtmxsLJq+xUdLuCJwzQsynPWoz4gmhvGiXl6SyH8KTWjGZQktAkeiiOfUHuS8AahU4iOphK2rPEao98wepBWMJpTybRkMYGCRc8fEGkMExXXGnk9C3IIDHelszglggc4G0B1BPT0xhT0EoMTiDQbewE+lStsEuWzA104APCMZJucXSEfPDsA9L+K5oHdI7ja6THYObYCwd33jciKx8AGk5zOmSceXA0AFPmspwlmnSc5Yw4PoceLhS/zTw6ZNXUw3WMiGEPF9b6ZaPrTh1hcBHI4Mxt/jy6kMYTTgMNjjzWygtHuwq5fCClI9qb0NgSqNjQ8I9B0bEiig2kdDLWysqhZDlzoz8bTF8u/sTIzqeMNDldyC7iZUPftDizbHS1wRHGspGRwYlbUuee1ErE0OjD6FvIowCnlAQmctKlRM/hUnlo2Lx1xap1Z4uWjjCg1oChLUHCUnzsyDkSJDiqWkAWhHCEbzD3In4wb8xE+0RDL5m8inr5EPtyRYtX0EfjOfVO6pXDLljAgPjm4QICEA8MHTC83qmqsQAmCYjfkT1mLxpdV5LoKxxXd3Zo6dhAzRvjxQqF/AJmuk5CHdKXxDxx7M6lhhYfNwAgpKrEMwkWHzfLfctA2+bJKLCybsWXoAqFpjHzi2TBITfIGsWSGJcdt2X+gMdz6cImNRjRsBTW7Cl/gKwUUhxIWu/dgQwD2MDRG7oD8ORMwqVHhhkSlRa0FYNXeW+GlC7bm90JoaULCBLBlPoucutCHFzklU4EPTMjvm0S90YPa0d3Nh30iuPDiwZJCqdmGNp3XjS+RcmgVx4hHdEcFXDm6dn5ohF2posiHQhbKsDdZJeRf1yKBqhBPGklXVQQt7bcjI3s0SqNsgsmJ96QN4MiQkM3DN3ONE/FMDQIBzkC6hHRkw65aX4RhXA0I9nAx3B0/Pu8oHHOpMdLyN5lq/FppAZKA5ol7VAccuZgCZB02aHlNIfgbZY2boC02MaqjPB2ROMxG1r8JGZcEsij0PfUGhoOq2iI2tLN0AnimRrfeUeB1qdKSIz0aCsXJTte/YRJnCCAxG6EEyRnKEhBzQAnSDMTdXQxlOQbRKnGqEkUmJ6Xju6Mo6DXn5PVCyXDCePsQgjgb+GzR/euVQ7+xC08GAdpEEmT5h3WavFCYR4d5DUTUB6aQcmVa/PoFIK5SDBYwdBRUBRd6k5mnhrfjLtAWwqRctmcKaWGEUzVzy6e4bOHUsWkAT8aux3nFnJgvcT9RxGVkdWjLyK3VdNDJfT1VD05uvMOA7kpLYnZP0ayTwREV6wpCoRPgdQPg+hocUMMmkAIaMPMO9SgjpLHSCZa1BW0gdwjv2qMZzwG8secCwsHWLlmFIuIasXcomBktIwWkczPqL3Ci/eo4+FFJKfZa00zNvPFA5x3Gr7qoZ3xG6BdAhp3LxheRo4Fuc3LdQtQn67o8OhmSOuO30nHgcwMcsgWLl0i31r0JmrUimbz6IrneyEHUj3a/RzVsrp05FmmrPABwP9VcboSLlYtPZ4D2X8QwwWONKYUMndCox1GhgwoDvjuRQsHF8gaQ2koDYi8BIP6cjLicGUY54GNZ/oJB7VIGxH5+YIYc0l0kdIeJZcJUU1D35r41YIuNeT2Rkd3rqeL8dJxnncfBmUA/cuISqCu2714G4a3e8IGtwEB/IC9SreGSesHd9p7eN3h8dUAekJJV7oUbblYvfQ5D0d9gyaI4DFwsoY5e5D2naVgaJNNbUmxoOsxjG8ajuDLXFJOxUulP+sYkF3ONVJkbSUoZ8kdkFVvWvNjOlASoi0+o7SGux8754yT3g0JqVQhiecQLtofZ7JCjCDG0AWswgHHp+hPyR1kZJP5QGfSH+lKrAieZM1ah45UaFZcTmaY8Mnqk8AdZsfVJ8bEUfUJLBGnJCvOxJYod6ggkuKTcj1SBNpB3BOyRhCtpNzGFvRIGfZyhPrGOFjXfOiTHiry3KDkOUVuK11nI4eHXoHnzYUnTBLRsshFMQDBhuSuQ4oQAP4sSytOaHcW5SBBhZOiqVJi0wNZfeBROfvP9iWjqchesa3Ukq1KBgB421sUtZQXwZAprwhw8pxt1EUjtaCrNrkh0a+9SO6fdB0jN7i2iwyoMTDFcatyATYgDKj8KrRBJPkfaDGduyYxAkmQ/NIRJtI3EseMIENQlhXgVfIYX1Rq1DL06NURR7rYJIU3uEy3erkWMYKJIIlZvoBA3EixUCKXRcu9aJ/G8QJmeLy8fsmGpEi4HLJVe4vUsXHb8yJca1w7XoSrjet82iDbgtLHpWPzZE8KXMq7GLWsJAWpsEBjdNRFsaq0DNRVZoRid0WIuCIZvhhpePkKzAi0/6NCM5aMLGpUCDxBVZUJCObISiGX2rTaLTpnZCHLopG1YhpZU4S7I/VAxtl4HdqAg7rR7qHlKCGTsxe3qwpS1IubcTVg/qyCqyHXoeRrsQa88tj4VVRG5V1JbLbXYw3Q0Z0B0lgEt2AKp2xbDztBzBTGugNHk2mcWV+1IV6PNMAE9vlgBZM0OStpQClWq7ADme5qcIByQQA0ZCdEsTgy3EPlDfA4NQygIVOqWrZ2g43IKzJ+BgFpsYzpVgNBFfAzZIS7ReX0avT2FSjbWnb0WeQ9e40dQy+eKVG2PfRZGYDEI/ossvuzAg6LiyldNLrzQIwEwgWpUtrFjUnbw3A4XVFHnqHWhwxqdxH2OCKaSgHGPNuKdEUqNwzZmbnFP0Ai4S8fWw8QIyIyumyE5OAg2zuq2iUP1aQje8omWTwATpR3pBRSHcozZfzCms/DAZ6DYQAYXxeOrtSEZMCopFWoSccVu8yUIJx8dDAbUVgpqdkdIdpw0fDO4DCuM7B9re71BnYOqkDWVFi6IatrHFP7ElZapVDH6OWatZonGoZY8bDQ0VLLB0A0mC8aVk8On7F4S5VJijaNSx5DBQTjsOQxpGik+phUMWLfTFUE4lyt6sxo371ybHMZ/NcdnVj4BeElqegka+WyW6A3f8/jmy/mBPbdagiO7sI0LObksbDhAYIzJ8WcDAlaXMy5v57Pxd8cOUtW4m8BlZVseIBTzc+VcdItLRDJYRkn+EHqMXTXgYSJyzhxpQcp43RCFIQyztzJRzeyNHrSunTzwLhbEMiB4QH/UKBopCq8tLKNhZyNg8yLhSND1zgNE8fIuxKVWaOilrMRd/q+zMuJwc1YHjgNJi8mJWUeXYBFQBHmeWywIrMd3Vy2OlPlYq6wKBWGQJvA7lLWqY/AeXps5y2PWDL6mi4ZIVMBR4SymSuRe1iJo0K6PI1yuijdVcaQjJoYvcOKxUpq2V8tK/bmGdsjo9S2Ll5BUg5W0ITFI/TNSxiQ4xwtIV7SSpzqItjReXx02WnaM5fQByw/Gt687fEVD+x8MpeEtszWs2hwLhgJ5lyoU0oCW7wMrpY1x+6kXUVWfkmLFy3ZKMrSkb1n0i5KZcsolesd/E1ZNNKwcRfNCbVlqU2+bGDfXkHY0RDPG4+vTlLNnCAxacSKLLYaVw7ttO34GRi4EUEl40BuAkePMpfdBH3Gow6QzD30rIF2owuLjBb2pywqq4xDrE06YRiyfAtOq4RXuLTfct4KFLnZg/QLbC1sQpK1wyyYEVFUlHvjRfqnAb1kcGwCxnDR2OatS0DlKsixOa5F+gHNBulEBXRwU5bICuJLRrTS8lWhwwShpJKE0CEzQaxLOnLejpO71tKbxbqkAw3iAyEJ8VJDwPd+n3V5aEz22SiI7ZPToiw1C1KFhrvKS6oQ1RIC+8zMJEi6CdMmFx2dqaixVNIfWrBo0dBdmYF99vXi4c3ZJ9w4PuH+EXJZDtnjzAF+qgQ8Btn7FpUsCOPQ2AqNSSM/2Ra5EKzwfo5iWwFkLnLoQF6QWoqXnG0Znae32EtGN2OeXG9cwqx31XF1QM0yyl2Xjs0yqZKk0QAzFj2JFMTIyS7sI7LFDNaeBtKCu6coSHrq5RtyJtOE9KBf2BWkhORiy1lYSerS4lvmNB5m0LxhCjfxBGgErnVgCJoexIqacMm4vj3bZDzCM6aJEZitcn70b0pQTEiJaWKsCK8e+XaIG+DA0XnTGCvCCq2Am64RSaYlEJOKZUIHtqwc2QnL5DOMTXj2TEuBekRkyyWD67BL9hW0s7gyOvzozMvJNOau2uPKSFrPuLL4BijVUPlVKMjUHdMaC34upEX+CO5PGB0etTOOjQ4Sy3LebOJKtij6LbVK6LvkINyUCYweFiU5JrxxPjEAPIBkAOUCjChzzkIDSUirePS6IaOErBvfPzKN8Sxo/bGni+1vkOTQkqor5UTTo1GRXcoJCXruZiApJ7CyXzq+s/mYr3Rw57IxX+mwzlscX/d2nOn68bWO61u1OHYD7Oj5MaCa7l67TL5iLX05a9MsfE1aFwnX4a6GyUEPpX2wamgzPT9ee3DKhx6zwtlBCBwuGFxv0w+76+JxyuKoQLkIkr0EVH3tDA668JGPQhYN9Iba8wNs+DYvtDh2cp/NoWVrGbhOhybCMtCOHz7PpNBAcSZBDqQNrWV7g44hOoYgyOEq2mayZUHGYgUAOvFJ9NoKJJExSdsN6B0UufYvyHKWqa/sOF1CMvWVHarLKKZ0kLMZavJhYLBzGC6CzHdfI0KDd8I2TMKj/JwT1DYsQcZNSn+WYIqs7JAWHjAEAROnXJBMr5UPmLecTkeOmnw0HxQeV7kwnuFxQBQrvRT9vohBT/vR9e+/gYnbvTLCmjKv9LJFY1RWenTea95jB0hpRC9LAy8m6dIEpKKXLc2B7GcVXyRlGxauS6RdFKSuChXrSaO7rjo7Vnwp0xpWUXwowBXFFxFtYsUHbsg+vbC3zr+mFRlK/ZnWginatl2LQ5eiNxCh3DvbBiI8sL/9dsFY8nNrEhKyN8uWhG6BmuqKOEQkM50Lq95Umzr7xg5coW6UtRAGzd8lyYO3Xc5HDSkNzwdox+R80D1DOhmvRrc8MtTEPntAAN3LSy8R6xXnhPSmGGkhG+YfKdxM3FQ9H/ST3iGoC9ZMFF2YyCYC52RIWXRloqb8t55V2ft0Jxdl4PYZJJoQH2/N6hHHp0NDM+QcnfbMhs/uxd4lmRZ+dm1oU1ukwcgm8gjJBVTwO0TvXOAuvJPOKF3ub7C7QP+yd0YTZCeBOb3oYL+BfJdc1jd0r6NUKFkLdkOYbcNXawb5p0tdGexDg3nTXg8z8EDn+Czt4YHYita72n9exoIvafLQfWSy5x6GXdjAgq8dYgM93zTkrtkbRwY2Wf19RVljE/+zLQprMWPBVrd8VZrsX966sIYDjQV3mQT9bx8m/3gVukd3ck3YIwD1Qr7xuGTQCTI0/YbSKQvutRoKt2EFMQ3TuO3un7/8517y//bp8eeXh6fH//Hp/hl/s+T0+jOZwC8//np/91aQ9i/v7r/7/t+/u3+k3/0Tfkem2V//9PD48vSn9qbHn+h3/9eHD2/v3/Hv/vTrE0b4n4ihPmDk35eb736+e+Zx6uP/708/vXv4+f+gF/EFd+/pId/9/vTxt/u3P97/cff+wzsuHnr6+PLrd98b+unuESmQ73/4wdz8YP7yl/04pr7o6eXX+48/Pjx++CTTLl9Thl9j+WtufnD6t9e/g/4d9TG0TB8efual/b49Uf998x3t3Oc2OT/QCPlpP/8qsrxXvizMzg/f/Xb3Qp4fvfwvd3/lv99/onNJU/Tz07tP7x8HX2Pol3b/Qf0nvZP2CbkoPB0Pj2/v/6DfmhuD33y4+0gDp+/nnffPmAhdwb+0j/Fvdq/9RF9w+MqHj08/HawP/k1fRNt38Ordx493uNXevvzbB0z0L++e7l5ACPDrHf5Ns0lGH32bsqN9/4N9QyLSf+1v/OcGr7X/3Oh3w8+M3zP4jwbv6HH3f3y4/1kWtltQiOqmRG1iDMUbijQnqjktMm+ll6d39x/vHmljfG/vb+mAfvfTO9my3LHm48MHWl+c1P32vmgdSGffpOHgbmGSphuodHtzC9FugZSK+At0ebcAU/G/QA+J35mKv5zBh8isvuFvcDcwf/EzqKpB3c8fhfkHrh8r78I/wNtzy22U+UtJkeJPfKbKF/jsb7iihdbQX7SGFpvtcA0PhzkezIHMA8lG83Ew5v3QRvIfztpwag4mYDDMV1x/2trH6+90QOWGy5dZVCd/Rf4LXu5umpz8A/gX/MWzis7eKFjnL8oebzMyw4n/gasTM8O/J6cVc1Y9TxNPoHxXSfJQcr/xLyPTGfAAK++OQZ5QeIqjSsdfmoKImCFO4e9DD7P23Y77DV2mEzBpjvfiuWmbmqHJqeybtvEcTUzkkmmbmqOpqRxP2yvuT0x0GU40d9XCubUsJ1mcPEl4CaKDg9HLeGUBZDjgkMKUWF0iHha/3VV+CcApA/sOk1R4Gmt0N7uPBJkdOapke/NRTfKdoh7428hlx6IkfrMvogBFjYDThVtH3bSv9txLKFx4LQVswpmZORzyfp5G499P2sFcHM7gyZkZjfhglg6HfzBn+7kYT+BgZl51l9nD4wzlzZu+4k9R7bJDRPNHDuP5C5fO0+Ps4se96nz4o+sS64hNYWVTQGUUucYAxOJg8A23N8U45BdBbj4EUG65vxSGxVBje+HM2SsLtmiOYTI/Pb3/7nvQFpGtfffHPVvn/wx7+ae7l5/RJBLu0tsf35Of845t818ePj6//Pjwcv9+tQ29zoJeYRGvs4eXz/Jvj0+/P+4FPO1Ks5Ny+/vDy69Pn15uX+gBzx+eno/JiMEsiBxWpnuQbDU0riQrLN6Azdpb5iJ3AZhetDW/SQXcgoV5Bl2toOVKffz5kOf27o+H59v3D+Qu3/08gaOpXIUHvH65KUA+ZzTtHMqCeJwp0RpuW47mV85Zi0TsmxRsZ81FjygFNI6pGFBFuBjpoRnBm5vMUaBqaNpuLNKzEQ2ESgSJeyWZQeCILpUxdovyfPvT/S9PH+9vyeV++zw5KYgKg92HJ6XSlJORg4RBzpy2wKzQo7336yYFQVhyiN/d3/1tckpAXVloo3jeKWhDUwNAs1AbLjG826MizdINeflOOR+Kw+KAkA/0NxzIGb5QMuo4TLK+RXlMYOJQ09fyZ9njfU1vUEsE4prBipC/A0LPCnSXhP+A8yTLwebtZVjxMyug3x8en398+tv9R2jsU3qjLzo3dbT6Pzk6CUs+ONy4PZ/jANDDx+c1qvSm5/ju9Gvcq9cyqV0HR+YC3Ton4LlT/fnk69noO/n0qO/+jZOO7oKtDdruoL+mUKgxrMXBptpPWvUJdXRmh4dBIbkh7fiKgl3246X35xd1Fk4JN3cOahWCVCO3LK0oVo+bj5ERgkbdiEa4ytQ27Y5db3f0LOrOLNK7ZPBvj5IQlxSUQOICpFDDmnVcJA+ZPGCrRlOJk5vflowcUvXutYS66Mer7nwkj8H0DXo7j+IcdD7f25JiwZngkX5CdlD4hyqym5G24zU3PqwBso2AUYChmzOnL1m2nDK5hUioA04T3d7ODcvN3EsWdWeFh72dp/922b2huSktl1ctt5mz1b2SQDXDBC7kFQwXEoYf+U9IKe7svpriGt21SKrLfrzQVek9l+y+lL3y0n/T40l1xJa8Xa681okjuquAhblZ7mFguO+VVyGPp6/D8gZCXfTjZQ5er0EhTt/e/NJ/7x2ty82vFeKw4UVq0gw8UL57QBZi3KHb5V5FpMt+vBQYscBJHPh8i37swT68v//41/sT2If/Tr8DuuHl1/tD4MM/3b0nkZ/f/X//C7+++xujHx7vh/CH/CXAH/LXBH+4+c7Rf34Mg9i9fAIOcQyGmIJB8DK/PcBB7F/aCgjxWfAFl4V9Xxex8aowiDMIgS8MCHEhDGIW63Ek+k6ow8EPxzTERoynZT/e0TgO5+tgJj4fCKIvn/9twiAuBkGkv0MgXiMZey7V/9WDIC5G5p2EhowmYjD0MczhABlxOGHDKZqZld1EjIZ+gHI4mLvBdB1O0ecDQFyMSbgwjf9lwx9eAWewQeL9SwQ/iBk9BEDs3CSBQvy2NQxiEzzCJfffOvTFFwCCyHTAqs1kh6F0wbqYfLwptnIDDbosa3FvXDKoZbyxKL2PLju6YBEvonvadTYDIjf9ngb5fPsv5OVOBmPLG2+LBQ+ZC/ZNdSGXIp0ebY1c+VarQ30cM7x668hQzCkyNCGSNRGtDWGrhH/GZcDdOALKqkMKQWalmMK98TAtJqAb4IpZ6QlkZLTgywmtyS//eets99FyfvkZ6/4dmPYbsO73Xxhsv93uG+6962c49ajam8t+vOic9iVSrj9zE4L1TNlOsMt+vGbwVFXMzeKfumKToCfgS/dHxNIe9XejICXedIs3/Wn4Jo5T/je6lRCafPnT04cP7+8//vb89P7X+5dhnJI8/E0DlWR6nglVDtqlynekUZTSapTSapTSapTSapSS/076d9a/C/99Jkj66eXDp5f9g+vy8Cg/2OiDjT742wiboobsf/74r/znb/zn3/jPpwPTD1Xoo9jqflp1Zb/m2rJOycKhXGSYTz5n+PrUz3b1c8fzEUeB4/0zb/f/iPwfooErnxwPZnT8xMMZOHj94ufamdkczeqJ57pTT/7p6endaPMdOLcvHz/d3/xy9+65/ckvDF7d/3v8m3Pv539vFc6XTeDaXAANTa64kebxCLwVV8kTILOC3kVGLnqTe0yOzSWjWwG9PydfTQZjMJAdvoSYAv/syRrwcPLp54TOZaB3cruJpqf6N/jPe2M9GuRyFCWWkn2sHDm2ETzoeE/wwdL9DJDUbt8m/oYF+0PSLv6U28juM9kCJXHcOiebrGVPWX5nyKgqHE4sJGY0ZGkjIORc9DblOtpLCcQMFk0cEOzEN4do9XfBp0i/LxyYApe9QZMVRMfpe5234++iJzuwoXGsiBwSy5XdwwN6vJfrbsYQ8NzP6sFnznikzCPy+PRySxr539jQ2Tj9El81+dK/U+KhZBcnbfjxngOTVQIvLIrEHXmsKl0xUhYVsSUqxzIN/562DX9j4n3E35skzl0TR3lWDKpmPC1UrdXiKGbm784SBbU8tKKxXysxTSdpnyAyWA6T8tSjXxmH9KsE5bMEYTmEqrkKA6WCVgv0NnmOZJcyL5rMEf6Br14xMCPf5zjIi+cXDtFanr6WGJBQGHnxmFKrtb2yvXiyS4yyyTAHUYLMHKfNifMGrCDxOr/JydA5+uxaGgIbggWRD/iLhwRBOeNRNCWF0UQJK8sGiS7p2PBo/k3lyCp6zUNCFhdgKHwVS+h4f2J1ZTS8noVHzputYLBVVihFnS1+Cp8CL3ukcFWc7bwp7eRN2fnHxSlQP94gKZNm91n0A11q1lkcTYtu83QUHd+IaA7rQ5EYPr2aXA088mB8dZHuA3zao92YtayxvEugOxF95HPIQaP9OdA9lhKf64iGe040HTq0gnWHn03voCfIxWtLom91kiTIqZJzbYbu6fkxH800jm4EYI/XkMaG7/Ssbx09yYHbkVlGc6Y9gX1Co43VREkWuUSuvKgki0kKnHlCTw6m9zYcP6Q58uXVa4XDZ0nirrCHXyf5u0LA6aTxTcs2SAYyZTkMrCZcsy2y3CCe1YoV5WODqHnWgzH6Na4Eq8HKeg4NAvhSlTQjq+UsmtjKyaEDy5Oh1gMvrZhddcDZ4ETFe9H97mLp+JLkGZPV0eNbWVHUpElTllw2gI/DNKHMcEp89CSBiG14y0TZEFBUsbRI6XdNRmnk6+raqeMYEnkTMcqedtYGsuv1ADiu8NPJAP9aVQMkkkUduFsp367GFnIg+IBEhN4190WeCvryysxy/iCgopOPFri7k2R7SbuT66G2oyPtRnZ9aLXrFRKwwjaWCSll/9D+BdutrGNCjyaya5a5Gkf5e7pLYkFnHCwmRChiqEQD9mLDtlQgRZuYewozQkPymRUtqX8IJxZbTEzByooo0KUTLd/YNGE0y+hGj9drINOlRtHjiYyhKllBcj7QSx3fTx9Ef0c2KukL0bqGX4/oa2nYPEiBrHHSk/HzavXXAT+sOfmvxBxxqd4sbJQksU2dXixsj8iaW5lYl1WIgRI1SY1b+UveKLtDrGeraAfvV6lOEYp8XVnBusfoGLnQi5NHi1Zw7H7T5uRT43cWqxdH0PGierkbOBVuQ1ojnxelbuWG1nnip1dRM1EObeHn8sUSFG8U9xd3EWWlzkWS2yqJC1a+Lr0Oe5CUOW+BGklZBzmjPtJdV8XpKY6tXbHBaE+TGVaSOEYZLX5iFsfP000s7ghZlkmNS1CDk10u8Bu6EMgkdrI7DBmxXuE7zpmMRl0c0AiktnxRq4NeJu9IdgtZbxFk6WoMkiKOzuaVCj0GuhSqr+IbRrqnkimsNFMi78IohoisYkG5hErKP1hV+gbOBl8GpGItueFsmJDqLTSXbBpG+ssUK3spIeIG/w9XXQzwYNgio7sJ3eWDBBMcMupR3M1MGp1xNdF5umP4nAeaRTLW/CtjLe0RiEX8HFF2lgErgV+pUaI5y9ZmZCTKsSrKQsOBErPi+zyHZZLY4eCz3/m9l32jhlGggUXLiQI1Na0QsiSFqbFFy4dygT45goJtojamFp4sYDqHetFkU42eULLCQaUtcQoyO6rau47MRbacEEd2dGzIK+2fJiBWRyOzowyQbfH+z0s+lGX7e/Zi2BfXixfMHOwE5CXDPkI2i5drq+hJsZLZ/EHwAhc6n0dWvIHjH87XVQ+Uy09UeZV/kJkr2D4F7Ja9Y5Tl+vcxrXlo0VCk7Bzr9/E4r16Y4s9ly9V2oi9+JqaMY2ZidXix5ayPu3hg4ksR1goPmQF6XEZtu6/6U0dzKywmG1U2IXSlKH6yVn017X51zia+bAyZosazxYW7z1q+auiz3qNDyxLtZU8cy8/LhNmBSuU7SuL44h4GDZazexU1JyDWMccbksSN+Na38jW16NRKgIAv+2rVWeXtVNkWYPM/L7Gr0xE+P0Ux9tu9cLuLMSQNIPP1yNduyaIdxJeSyDKYXTAh/IvKW1m8AzbN/T4D4zjeptoqBfU0+HM8HV7dBMkI8Beynsli0zkOcuiXJ3GdjNSYJN5yinEVs0ejKSldPDXwiVQlimoqNy1qnyQw7GTFxODnsJ8uX2ThJRic2YczHP9yYiEUCU6JVuPDL8FHl8UDl3yU0UlmR7zsvsPydkvqevEEcUqLtUhRp0Yrb9QPYmFFs6qlnZxbs2VM05+SQBC/x7Uoi9jWg7KgwstbOQahiYTiZYeJBcyp5KhqWBDIReZFBsL+LRrR7vw+2ZRFDlji3wMdyt4ov02ikUYOmNwwcpbcPo9hNP7G3p9nV03iG+sOlKb/Aus+NcglF1PlgUWiimmYLxPvJia9d2QxnSY7JdPGG11mt9jdGFVVFFE5vIP4nAHxyT4xR4di3akLn5vLeyt3+y42miQq4eV4e5Ff0kphZ3okhHq6zUYo0AO/cABXmEYyTOIfhr+a/IYNq99KMDAtucTNFlJaTuwEOGE1I2mIRE4x3qiTTi57tQZnwuJ2KDlpeCmh3hq9a/FVkRQ8uFR4XyOo6OH/AVMRa2ViFU4Zl4rWOMBZeMAbEL7E6SUTN5FTJ5qRvrcGCXkAh1xydhJgoD1uMzYyskUGzU/UrECTDfR0YEnAKkcXkLOiZsgFNpatZ0Mud06aRyRtTE6nqCCyjdBli8PnsZDxvcQgsggNTCF+PPOlBNGGvLMwvZEn2wFIQledHyAWwFxPes+KtqD9bSRY7tH2gO5aP8JgFXTY8jU31A4dMU6TtX8HB64Pv8tMxFwrQqfsTVtv0McrDdE/JZFnLI5ZthVutWhvEEdkSc0Pn++RMwuhpN34MnAhwLd+PlTFBMRHk0Re7k3NKCiEoUhoip2NptBZeYgu17SNZCSknESSh1JSxU6mBDzkUgg7wEMSg7/we4JoFqOZjRVhTA38ik7kla9Ksa15MQGQsL3QzDO+oL2cLZZWfl3kCnMKf5DP0wW/Rrrq91E/K3kmyWdoFtKJyrcKBlHQAVsFwe1yUEF0d3Ia6xJMCX/1khzEcQhTkxti6ki4iSMvgi2osnB5dxPht2KG6Igk0MWXhdzJXn03jgEGsyq+WmRRE9/TJe4ts8wT5JMYhllIi3XRctvMuy1d1JZK+ywk3/+p1I0QfZN319J/j17dDtBn6RqqZHCKoUEqmIxztlFcIdXrrNpvFY3Yda4K3TDJa0iAptGZ6uQmotsJXJ96wOio5ZaKIAepheNrCTlEfgZZ9eQoGblXHNlZ5A87zWcYUrlicBsy62OwEuiLNQVQu7BCL87rvUUGIL0/iVaizyUaEVt+pLYNOZ58qAupK/pI0m0SHFmP6l2QZnNRgxw0OOd4P2e6MKsLxq4CDeIMOARSG54vkuZ3Aq9Di3WaNFZ7CFGXYky7gAABITdb8nDkMqciuRe5nBAT8ynsLi+POBmrWzC+oE+YZKzp3q5mB+UL6JZaCoedESajS51PqZEwMVkOojKjCw6Gy+53ng5tEBM0Iq8YbRhecKSjQk1yGMkkQCq2SKYlkm2RjJjfzItadzKTAZqTlGaTPkv07N3lawQnRsaWY+OWJs9mxO0/LwTRHcYgbu1SzPFRAe3ln13zXGv4f6uf3o/jmko/jVXbxVb70bK04d1cNtCxtKOq0HV7EKU+L/cfuNyi9W79/ofvftFSHXr7H6hz+Pnu0/Pdux+5KuLw19xc+MPd27cPj3+d+v3D84+g2MK78Nv7YY3P4Tv/B/33f9J//8+g/GLYsunw3aNWQEN+o8M36lv+Uwb6476g44fDhlCrcOiHMObISHE3gOa7QdGCHbx3X+0bGRxuTjUCupycZy/eXgw3QcozJZ4dVTnIsOKY9WbbmZRH3TZ53KCMgwVqaY9bezDBu3fsZ/V2Ykq3mU6zE+1AInMo60jGcTXOgcxDWbed07aMw+kclxHtxzEsrfGjenR3jd15uPmHK36Y4zoUz01QR/lp6qgfjhXPzQ9f8Hn64jfnl7zcC9JSn6Hs6d+/U3FePkl56YhPYtWMhkHtk/Hk7RSEakGI0Gqc4D3nDK8lDc55ShF2t2v/rh5QD3r1YAUs0n/0NZXrqYxUXg0VxbBSxx1U8PBy/73SaVWlk+ixIYnjf4k9s+BqOXvvTY91PJbTY58e414THY711NAGc7Ab44V3/VQRmqERJoTuaa+mFr5LyH1aJPM10VRc0UQKbf5qNDUZJJfrSpK0UEv0Rt+AzTRpUi5RneHoVAhMrYzvLtW2MCG9SVomLSr4+HKHst0KoU91UrgvPdYkgbU5zwFq51OS4HVlpKHgFIEOxE2craQHaIcZDWtZGzSL6HNQGJqTLE4BpFyT2VmwpQ4KTQpgM9M3r1qhL2oo260QEgSmAAmNquFoJKJM57hYRd1XUusSrjdVkpIICGbFUVQpUwvVcMbSAskpIAaUF/N9EK3PEu+N9Fpu1TxeOSlxZWkBSAnGr12nL3BA62zyL11bfCtn6tvac92xwdVVnmuN/Mn5dNbAtIyaOwwBtqXUhyHX64NWBJvocpBMRQq+xlS1csSFlDTlFAEzr628DeUydEBkhciGsdVKtip4a6IRhKDJ9AzNwCV61VUjuxR58Jy9pPkKrZyPrQgCQXhat6+n8PNyG/vbW7IFN863NvCLI28TxbwAsHApSfEKNzXg6hLskqBCaAxeMpbWZC9YxCwY+OyqgnEjGrtwAhu+idOieIGYhFKCzALpby0uJE8kizKlb3JczZIDukAsjtcdo/+PB3U8hONhdg5qYgQTAz0a1KarFnHbtFqbJCAD76xsu4BEpcAjEza51JP5INA/0jeR06LOakofOCmt4klVYCy01VLjWaCdLSCoWhV9aBhYpWVkUuObquVm8mtX7mhgU6OYHmzHwKZGMT3Y8cC2Wz2uBQwK06w+BcUt00BuGDEnLCSRRmGEVYMJgrgcNytG13GaWgqdm7IoJTLxB81MEih+9AIe2lV90D4XTDJtZkWY0jVjuSXNqoWbHNN4BMej7B7TeAhHo5wc0/q4+tehWb7NE/fNbccFcf/La0+3CN8f1+c51DqatiNpiNEKsN6mXQEp7d5QY1SoYsqZrFaeQE8rHFOsWrlDPqmrjFHxYA0A3pftXTKfndoI6CKntfUehajGyGYkLwnBcIVSenImQ1ZcVPbG5/aITJ6VZRCiqYGW1C8pPf8mqQXWxea/zQ2x6MILXRNwcqBzM7NoAk6Oc35mTkzAhhYpOTpewM3kwSruMSjDjqHdL5EW47KRGozoadQC2g8mBKVAIL3KSMVgFEido5e7NMMRy1L1FaT4x+IiZN8a7lzUG0ZqU1BrkDawR8fDmhrD1FD7hjUxiMmRjoe1pTWKS59NULrzBf0dU1GWHzTu5HilFKm5SPtT2QJSlhknPeQkoBVzUnqORIMTDDRQsInJLaUuwZDlIsVsKdikhCE2NQokOkRuvS06GtGR/MdD7B/ReABHY5wc0aYnjeywlJWXyko9riNjp2HPjXLmkdnmpQoHMSYNVaDWRcgf6SIqiuRusHVoIuFrognL8oNWNGIr80sxew2G0p53XKKIdrNcrL/2rE0MbGoQU4PtGdjEMKbHOh7YNfyIL1OvfGPH7tvcjl+rHyGVMSnURjdUyEVCDYRMCk1GiGJDFfiETjkx6QSQ+WK07Lli+UujVA0ROHgpTyDHs2RdJ8wiPHUxkegdTpI6xtJ6WKHOIffbBicMOagfrEkqNm1OIDOTqzAB8i98pZacRQ9Cyf/SpDabOhLfzo643JeYnYPTI52ZnWVzcGqoM3Nzcg4uNHKmWGzQIknKHR1tbMl1k8stXGrIohSlKsvCu1LIufLLDP4J6poVD9509EhzGy42NrgHlFrVtGufllqCTr46Ke2Hn7nB4C987nZj5+y5U/JVlL0p/4XXOk86D0koCENQtuCcY1zoNUwMfsWD15mH2+7Cz7L8n2falxBvnaPeWmvtvM7IVnFvXX5xb31aPoNuWOF/H/GIObK7BIuVba1CR2Gj8qaielPYSzTT5sgRiGURQE64mzZ56qbjrlYdVV9FNXi4NrIc5Hd6dvmMlXrVktGfbINxX/TU7cattCDa48ICASL+mlIdBKBCBOqjrSRcJUHj2pFf/ty10YrNNt9nWPfPMuFLaOZmiObWe9yvMKZFPHNrfMVND8TrH/4VYO9jRiVXfIPuFM1qu9Q6bQPuyxU82XrJsrtSY2P2KNxfxOKWNMw1QF5cFIyByblyMKC6EoPyRiZnNccfvXKEFKd0KWBA4i+zwTR+ZnJDhf7FB1A+IZVuHWc00V9DuqG44J3mpEwRCAGQr01EsE0sst6FEMkvmKTZeTg91DOjmZv5mcmdm78zk7TdrkLIyHhmpCiBOdNJ0QKCLao2BMNgVjL1S0GQNaWchJzGoj8ZqXjh1GPkhLBwkqElDFe1FGFCIvn5dBTPTTMsYB8yi8Fn5C/5oSVyyzNAK72cKuVFCiWqiRdd6yHiksZtgg2C5jCIdgl3pg0prd1JMxMzM/qZIZ4Zx+mpPjmjZ2bt5MRst3sAwE9KDmh8FPZmMsmT7h5yGYWUJlb0Smd/UpIRgfY7cuB0CGKKDINAg58qRPneeyE1r7FIxUBRix5nQY83jHyG2gDnoHlgBwr/W+6Eazj1QF8heFya6ZBQ0obchyyar/Q/lOR610oUwKyC6bTVVebPWrWHZqZnbgbODfPkUM7M+dy8npy62elZWxzzX1V//10vTSrsv5+004qovyTo9YhC11cPTSkAVGTQfuBCL5Q3o5KiCKcyHfoG5bLA23kua4vJIgUmSe4YYvLSiaCYEguClAzxTHSAjdBwhQQGMF4g5Lts8ppYsXTuk6SoXSZ1gGS6RQ097efEd5MNudI2V8LeiM5zlT1Q2ny2qvrwhvZIcZxVoxW1uWhtHj3JkroR4rCAUh4xfgxtIcNwL3paprcokBi97apk6oC6xbn+O2HoOsLQNYVTf9+tF+zWBQbUscd7fnZ7Bty1Al2z0rNMXTPXuZYds7sV+RLTizqh+MzI8QhiFP3YeHvSiTZq6zTucKSdmO0xtaK5kJ00LXUF3Yi0cKHIRNRkxFpyQLAyMrmSktBucSkrXXbxmd9vgU2oAnwowqpvc/CtP6r02bLIQCvXqhJggiuax0CrX7Q9BV33a9mfpufneDKORj4xi5NT1jM/k5MxGvrEHB7P2NT8bEnkVWIVsDpJYqQvG2l8Rk54sqq0fTMdSi13jFkap3nLZiKOSjVK7B5hocuZ9NpRDSB57dwYtStaIg0vtRhSXctrUrVKEQh87QThotNutLmhIXLN0iIaukZqRUqRUisyUWW66fZI0i6blsLluJ5MbDxFUxMyNfzjqZyctr4pmpiPo8FPz+R42qamaEPtBFMYkX9pveSErQi9xap2GojSu5P0ZdR+3k6ANHQ/ZK9dcYrwxqPdmbQEdN7LFU3GeJZTZI0RethisnQsDGB7VRyi0r6GIM0iyCySSinyMPU9pABYFBQJRdbiAPfxQtM1Ik5QZgwWFxXRcpXVumlydsZzcTzu4xmcmq++2ZmYjMmhH07h8XxNzc7mxHjfvjL/u2qaV01/P20nT9smvITXIm+/Ai0h77WCiGJqDQWkS6aQrheaOe1tTj6BycnowoGpPVftic0+poSvQSiepbG5pRMOJ5kteFq66LVRvQGTu4niXthkPTngsnc9ebdk3Ut7OHJzkng8lov7+NKhvZRQ4ZWECB4hJkH/m0JOheO3k7NMe6FVgICKwlouRUNlIjqaSCyONFiqUn6cClDBTiD06NXsUFPGB7gwm0/4O5f7F8TlvinJ4t9PQO8JuJzk8eQcn5qv03N/cibnFmXZHJ+cs1OTf3IuZ1bl5BxfnJ90R/BEpdpdRkt36mu2k2zQAGGVaLeDbo7byTbZBWClnFPfuZ5c7+SCbzGlm493QRant+3DFgxur98FYh19Wefe2nb//4Xe8vHp6f133zu8dPPd3R/33Irin9HE4ae7l59/5RYT9KAf3z+9vX+HVg//88d/xW/bK6Pf/Tbzu7/N/O7p5O9aU4uhOI/cUOKXh4/PLz+ONselrc+OuMMk0lLFGtLrymnZgHb9bKyHSxseH2WwspasMhA1iU8qRBpSJ1mSosCFek2C1plZtlvzMsWOFy3qFAmlulYKT2teIaDTumhpcKuFqGz7ccZN4LJJIFEcjqo7iy9L5kXaaTUmudYdjgtE45qubkb6j4kBLSnu4tO+cWXWolzt56l8PEY7Kift9YbfiFktlaph11CN7u81nckkb6NN0JwKoe2kk2ZxhIhH4hASHi6DGdaGuxpc0BZ8Ehis2inaLupOdq5s9uJ+YkdjT66EGGXvOmuDBy2pUAwaGEo66Joc2VjKIWoTmX4tQAO2KfLq+SBEsreyckgFZKDsog6+r018s7AXNb35t8en3x/38/3fH55f7n67/6eHvz7evXz6yPegdNe5f3f/ngyL3x+e77lJT3sHfokvuxn9YV1EECtE2vzeeJLRoJR+8I4Sw5tEhm/IAy22nQBk/b+hBfbo5ZxtIHURI9qFXyzA7x+fHv96+/v9w19/fXk+EiE66CikQONNqcw8U0Ew4H2mNadtRxsKPxcTLGiJ6DyinXtED1xabEClGG0VKt3sAUCCfBNtBQIowIveXNiYyVMKlYR1QIFFAHogYLa+oO09/5ySAfCpmoLu2/BbWFa4MKRJQqno82ssvZ1lLex435QUEBYmt8VuIyuilGBmKDQ55A8V4J0gH9AMcP3wc8qorIssK71Oj88kbHqTPb3HYWLRT9Ib6Llo6T2IEkYRFu336O8NhKVZqHRHk1PIu8BhgYMIG2oKOSfdBZbuCD+zC/iqRY9enllX6Rp2duNdAGGrgZcsW9aTO6zCQiUCnsbCFoPVnpMVcEI0AuddQC5uoMt5++MVEe4NLGuA4xxkXkMGobSI6lHmEmdlDXQ0gYSArBatkknvby5rcrS8PK/uDQgOE00OnyiQD6eoJy3F+cMF/AJyBLwFEKIj22Xzw0XXWgU6jw8XfS/uJj5c6KpCdxBvhwJ+rDp7uHKOTHzIh6uCIf0ahyuC8jDJfkXbamd1EyDCIhsCeE4gOmc3LF3CYH7jTVByARv8wk3wQpfs84en5/u35y4FBxUAiRMyGAU7obwBftapngW/MZJoLLGhN9Gas8S2VpiykJgGArMTAgdQn+VyDYExxeAxaLdYIp1e9RKLWGDVu4IpnpvhSnZ7pffIxUDKhH6+jsDYamCDZ4FDNggc86b1yBSKwLakTGb23K3r6YDBcsZXGmSFrrUhMohwvGyIAB+Bt0NEDFBOXkxotR5nt0NBCNKLakB5LvoXXMWiYoHQs9bq1VWAcDxc+5HpdTU5aA/SX7KktOIljE75Ojl+u/+359t//XT/8eH++fb597sPH+7fnjjSdBUFuYi4/4/Rmwg0gGEnHin9PH9EyMugBdVbExjpsFTm9w/Pzw+kM3d779xKkkVevYqYyLZzszOIP64hBqDrsalrurRL3EKKwQHUZTwjBlsCxrfZ8DCxtttPi8UJxoOpRvePy6bmzyoOeoIktbSNQ8XIBov0TL7o7fu7l48Pf9zSmf/5/kt3pToE/rKs/rt3724RVN2fxrdnjyNgI7rx6G533k4tb/caPz7dPv989440wom5omXTC5ueRofQ6b0XS7Zt/1efSaS5xXXZGboqZXGtC4jwLZyrtw9/e3hLJ+Knf7t9+9sJi7OAtkm8DkMWQlWT2KExu7odmbzmVGaFZTLzqguLciqz+MJ+/+ndy8OHdw8i7/O/fnyZlhjhpSg+HTkQPuqURrycm09HPn5IsxLT3qsYLU8vmX6wrxdK/Ovdu19OTuxgF9Dk5dAmduEuAOQ76om5cBfMigmggBFNFBxwaWqkgSEh17b+ZHf6eU0EdH0VTeRccKZcbTKjsTWdnMscIsjkg0tdB4osatK6oMnukfGXhz9od+Lw3589TUM5lx4mkogGs+YwnZfUoxWVRkbITorNq4g2thlliMu8pAkgRZU0oQowbi4pmeY+qYZyzlWNiNGByi7sdmhNZw4SeRq2BUacIaN2sQcElXT79Mvty9Nv94/Py6Y1IDLum7CJdE33BrhsWj8+PbGwzz8/fZywhUjbgUKSLm93Q3oT8FF65A1JQ8aJBeHjDf1BB69EoBNLpbEF9JoKPqB3GchUXUKFrSOdceNcIl8BkFd3DUEjdJQ9FtShDxLLGYxDr6Q+OQH4qsvl/PSIu/QtUgqTaw9m3qhGHamBqiHnlMilVN+3kPVHmnX+3k+hAFfMi092ci0XRvDu/ng4sUthZtrS7iYUMfOJSkDU6YkCg3CYt+UySB7lAiXLj+TcUMyUC9kjKUe6U9RKNu3ghwrSezXcUeN0WpvakBD4rTAS5OCjwjBtPJ+ZtxOkzHT1FK+zGS06K4r3ZQOCh7Puci4RiUmJ2dWK8MdSMX99eteM+UlBXYKHLDNKJx9Wvain6FC6qXYU7tHMwdBUyL+IRWRNNiK6x5mGaIs3VS8olGqLMqXLAGV4m8jqYzBAu7Os6GGthgmiJC5pYDHw9EHUDPC0yyIqZw9FUprVkNpV6iNCZgslJXP/t/v7D28f3p9wKXnlSUuWoFcoYiZyhyKEi0mecjcWLm6fGJk7y8hEkbeta0pXjknWv54YxTmAE/kckOkD51ryA3Q/Wvua0+E1d4KSz2xamgJstnEjMe7/+DC5gSPZ0qg6hiDFkX5sC1MT8wVwXJQMLG/trGKICfqunTWksJB3MNxUaKWICf3jxbQiqcCDzhLSd9ui+dKK7kVxaFYPbtYrizecQfqZLU2xp6Ohi1FdPSBT61VnkOS7fXqk/9/fPpM/PS0rELnBS0qMm3SKBiAnI3PkO4AfomSDSxViW+urpJnQ/wVE93OiQhfWbWQtbypTyheWFYzz7Wal64G7VLKsMYKznoWNSM4FFTYhxppeT1jksookx5NHqlwyCsjYFbauHSBI7HEu36QbSlpB9IJqBRbV+hyTtZpeNAbbkq8sG3HPyx4IJGrWK8s51DSJYQV2f72yEMKuYeP9mshiNog6AiBQaO+SY2w08UA2CKhHRDtxM6mTR2tgV9so1U5uqUf9SMb/49PH93fvHp5P5CNcBCd9YUnJGXSoTBKNTqqTfdVCfii5gmdCFKi0R3M6cf9RwFGXa/sz0tIsODrLMLEgLa2uGlWGzC32AUhWMq3BFgRZaQc64EtEVubDEVktNEVtewAFLYvDaXd/3D483j5+en//8e7l6SNth3f/Nm2+VoTLssYAucxLtCxJrD/TnEf4r5A5oT+fTi9dZbQyGqeq6B8ukV2cTXc9iR1XHFTFSiAcrRcD4tFV3S7UPhTdEj4xAQlkRgMsbANJM+aAakv5zoSxX0loBxQJ+a9VwSjkY+dmD9C5j5oqL4h1GDe7N0i0Wpt/SB+mY7xU6J/fPUyn/9iNJfXu1TmMlTsVXxLCABuXbTsYOKrmxVo0qu86bfd/vXvh2NBkZIANGBBpeck2R/rZKXQq0B+utgyc2+ebr2djPT/98kKb4UQOP4bI+9VyMWtWuzw5uib0iCXwOsXCzoz1AE/qxYBm8FG2KxCbVkEHHgzvdqGc5wIDyQC9ydMJyqumCQw8MdFexqC9vbiHBf0Cj+Os5JMHp4oW6CDAbDYOYCREcuNYTsAxrboa8BjBucJyevQ2rCM31qJ/CVrpiaDoP+rjxoKimBGxClZUAaAG9UYqDEBFb6Djp3fzgB5vcA1oeL14v9iLnRGU5g8hDAelcjSjnhZffVnaq1YDAxUoZGMPzYGKnkoGTlYk2QLtjkjXFkIwJVqfkt0WLkGzWchm2iV8wkysenmSr18OJGrRhUnieyblEjaUY5DX3hc/TapCdF9pQT0wDKsDgj5BgMfL9UJbPs6naAs4k+JOcVdU7C88FAIIv+VikjOTV30kPa3BvJBRS7hFGn6JBIFmS8P01QEd/9oSRF+9sWLIGnQ6K+WVJSCdGGxtCp4sz7g1YkVrBObEoEdnn3LQiXDYC5tMhN7MM3gMMknIgfQau4rFNZhwQWtd1TAWtbhnEE+eKb756FjUYcMGjkjnVNpiXbIiD0ZH/ZeX+4+zJgWziVgFXoI1M7ecKDnDis7IMN7cRHScJraY2tJiyVi9WUjFm7z4DuyXGSawl9uQbq5SFDacwAYSWqjSoYjlSGRwXhrFisLg17w9uRrLYWUMhbt7PrUpvzBMvpi/kHcWko2qGoYUWfIoSMuryq/cFFJvSbLtohOcM70lt8kliy77UmRyyeuDEuaYFpgLNPqwAJTdITBMo0K7VoOP5JL5oIl82o7O6WYmm4G2c9VcBA1NbGLw8mWxNWFSZT1yNqOvPNwMD2fLHtBgXqweYG4a5O/V3bR552WgbSSQqS0FHU2Z1w8hOLTx5LPmc0HPJN66AOeluFUOOoCNIhzjjxY6cBU0FS0MRV7m8hDE6wk7hHZcKKzu1dtPj59OxXYcGEKMRKJo5SOKI3nLkl/mkkZKKugN5vEdFTTLrrBSKOQk25iWnjGU8N4+PP7t/uPLCT++GA9yBVYIgBK2PYv4jh/+yIeLroAWiAxoJMmTSoq2eBET5gGs+ZIDIiXRhW2kpANuG7hj6B+Vmsgh0+UvyFNc1X8/I6jTRu3WrZT0+pNqi5MiT3OAl6A5QREvcpSDH08FzF9DTE6HoI/oxVK+yrIjpp/C2mjYaxwlNHUFO/MqUbea078+kg1wor4APWPd6gAjYrq+JLGsMgoSxFAhJzJ33vws6nmztTic/LJ2Ykk7WLD0yh2Fyu3FoIkugVEMHBCCWyVwrlBttPrRR9TSI2p+QwdSnBm3lbgce3I5lnXiOn4Zd6/EnnKJwKQg9oRkseuN5ZO8exjyCcBs8LTz1u5eU8liyKIQSLMVpE4u2b1npC2hRjCcr926qOUpLU8CknW3dOu+PDz+2+0vD+/efZ5ZxZb9GuSkczDk7jgt54en54eXh7/dn5CVC4rRjtmuXXu6a1MMdcXVdUbUL+fqmheUXHnGG5q4StAtsuaiWN++PXXDJg9iwdUpvGo8Gsazb+3JG8QNECNCcyWYtFZQjgEgDJFXHyfrPHLucrPmVJNd6lf/v/cfn25fHt7fP5OR9cvD48PLcRJ3sFwX2qxbrH2PpMMTcKH7t/40MWXX7e8PL78+fXqZqZ1kM5tMAJeOTQBwM5T2M11lNOOzOyF6X9kI4C3r0CphaRkKS/3wSEbLu/u7v52yAug2BI3wWN5Ew8hOsX0WjaLq/M41zuA9rAQrGVnLU6Xd08yBLLACTZy3yuazxAtpyuN8nDuRm1uCBt1IF9BpvcI0O+ZwcuBxOp5mjl6KwBW7ez48AAYNX6WcHPZQXE7g0Vn+HoOzUbE0OZnsGtVMiIWrgQrt9VhwL0NgWu8QGGCNsHFGmxxh8SiJ7m7ZF6hscHVxDcDD44dPL2fD3JXpRVjcSvreaeYjgw1B8Sm1kpbm3Gp54xG3UlVBlkppQJpkswVoXMu/yLMPi8PcGixkljraz29ffu2osRrs4aVFVqSMXVlTY7VEwaEPDRZ0LDVdC74oYwrN1HS6ZmiJO49oIZ88a9Ly3KzcyD9/fHp+vhVSxRNAkNjpo+/zceOCMO8dujVdJOAfD8+37x+eP7y7+3kyegQgKilgUlqhIG7KGFG6RRC2pptUfvbeOluHIibj3mTyww1NOalwmk4ybdF+AchWGMxhQxkzs6MgUHggIz2pZpgmKqMBO/5QRA/IY0TsHeP0pfhol0r4+HRLm5I0wO2Hj0//cv/zSdgA2PCdegmg4y16hMj1Z0+H1S2o5LLCBlCDl1QDmMp2gbgJGVTW6iLWnJefJwkakcr6+NdPwF6cKLbJFb2eTlZwyx9Cf+RIqtidJ+57fjsaHc8H6j/VLZ8PUwlEzjl0PN8FNERLW4+fjAUalzwm0ymn6xdkmxl6lO6Tko9lIS+XNrkqiw1F0eTRvtI/pNCIs5CwzzFMTQydpwK8+JWliaagxaMar+ijmaa3iQ2vIE31HvnKZo7YiXogvVUA+rq6NKQbjFHkI9pX1jq5Ur442P/XkSZYeEHWz50mwQbSkXP+SlJc+ed+cODTx7f3H49EFbPPsa1Blyma6gW6Ym8qlHuEoidnAVEBcs4QJ7I5wPVCqeEN3a5kDnoyE90N6YY3YFxDAweufqDLGeS31TkQ1dEFIwSfvz88Pv/49DeS5Pt/P0DhTU7szVj2Q5K1vs9M2PadD9OcsWCsFj9MTPTOz03yN/V99Ji/aLGojVOn74PHpDJH9Hc3Pd8zxfXSJ8GAo+UYiND17EPulM6JPqYw6ftgI7/oe/eQMqFzQQ4noO9Do8r83g8NyuSXHFmGJnd+YFg73L0fduWi3Z9AXWLfm8cVV72POCgn6txjkwUnfZ/99Eg3wE/du+av755+unt3i7xd3wdaXUnn8A/rO/oPtuYSJ6FmNwsV2x5U3ff8A1TtYjW6o8ruOrQHwLRlB50fpFGUzk9OoTgXXE37QNNluv54KZfdwYrbOix1uOk7UUNoxVEe6GYy5D51yd1c+GgFS/Se/6Ok+oIPDvLFB8nOvmOze3vfEw/nccnwOGPU94Gpxem8dE/E75Z8ehjB7vvcUVx22cEehkeXzOgw4rfkc4dBrm4dfRx86vnof9JN+vHj00fumDL5/O/+4X//4x///Pgn+t9PH5/u3v589/zypzf/25/+/Od/QC+tfyCP8j/8jf3HP/+Z3/Uff/r+z3/GL+kX9MMP1v3lPxx+sv/Y/o2/Pf9Bn9l/oP3K7f7gN/3g/F923x1uyZ4ge4qGd/cOv/3p0wv9Gem/3+8/3tNfD2QLka22k3D4rD8/fkfj/XD38PF5aYuCmz4215OdCxL3L+fGBT4dBpN2MbuytErqpoNL8qRE5OdXlcih0+U2As0wNc52dYgiSfQmbiXKPBVjjzTeu7rVSnVwLfaIlMnn30qkU/x/p+VwBWRV3H3D21I3kmOOj25mThB15FUqQN5tdJ7m8fNz0phhX5KNxDnD1DbdpoTR7kgQxwwYLIh/NxNnhpDt5Nyg66/s3uQdalW3EWamvPa0Fo4o7JZd4+xmkswRa03LAp4/V1PTv6jEOZRFcH4X6d8pbp8pKRLaKjiT5ES7Qo890CzLCFAOpDhHhzIpTgUDDtfpG/uGq/fjkTiBNvYlkzJLInJqu6SSkF8TvQvW1q2ugi4Ci5ObmBSvVamC9SFuJNUphoqeW2la59mc3AWLNc9BcVocn5JOi0kxbrSTZ2gmTp3sUgwKbFgSdIlIG4nSVZd+WvWh1qtdmChd3ejCnC3lm7EkmItBzeF4aNFo+W66QJqeutguy68eVj+vmaIzta+nxEF2x7I0dJejB9HhLhKczyVTdK5U9KRA2dSoNxZQd34kkdTSvd4WAs2b3p/VhqNOcIxE/SwW4JZOzJkayVPixIpu5SyNrcHEjZZqviTqpEKsoAbSpTJoTziQZhGufUqaE3VPF11brRzkUmHWK56pm/RSW/BcucprT9HpQo/LJektjDqUZL7s4CJp1u7jacj+ZVtGCwYuOOA9UPcpmciZeVNcjehHkSCeKX54PywD3I/CFJ2gz1NzZWldfNjeOT8PqL7cdF4j0eUzRaIwfeLWcnUguU8uns8JTH1sTIeS6saBnjns82tHe7oQpKeEcjZbv4uI+c2c1Tmg0pQs5PMBj47m1LTJ32QDwrBBeKphj8ry/o03Pc0n6XFGSGR8CsY2LGBsDDKOiX93BDJuwB8juHpSFkWbTuZsil1obY9FXtAUz4CfR+UNIAXcw9JPcmZfNI0LGtMlpC12TbPcoGfWvmXWUM49en7fLivsu2W5lZIvbk9nfGgdS5LNB3x1l5JbjWW6oA+aAVmjcCa6eMD3u+1CL+iN9iWt8gUNx9BhvZVTuVzSqnZjY3nm2o/x/OVWMZW9b12E6SZtPXrRKCnNzZ+vVev+ggt+5eydaUHGAnNplPb3MbUtuHfK6ltcMNmfkdhpXyfn/Ppz3dGJjAUvSRs2++QbQ1igia6tigp1Z3OCQyPoVBf011wp+MkeWgf7IhjXOiEs2hd07Opm+2K27dPhrvA1ouZp8a5AtXrYblecY7MS3WVtE9pcpLmaxGQtpLpS4jMJO2mPbVyyevi4FEpkdpjw+KbScNKpTUFG3hs0YwEJi6MNBCpBv1rkc12WUG7qdlzl3g5YmHSSaUyn94V5U1MOWtWO8zksBV1hBp6mAK7G5yaw89q2AlTV7eAVEJLPCJxTCtG1WhET81qBz7YJojXNXrsEVfRplXrx4pVcOWYXq/bdqS61tju5ormL2q0uNoZyJvhaFDmauPLON3sJDp0smg6OOrvII4Y03+rlUplO9i2BJtXi8Fx3e7RyoxJtVmjD3B5dW3t/ZPd3tK8gM7+AUByNC4wTDlGUWYJnmX+kk+W0iVUAf6jQP1saV43numyEy6b4bHMIkqtNNe1T02irA3lN2sMC015mlK7z1mjlMsnJF/o646G7i0GK2SvpLJ0cr1TW6GfQOMwTGGSlF4BDewsWPYDtVZvQh1bV7kkPm7U33Mm2AHIfV23Fc6lZbpJrZnnes7b25mWPNkdHd4DAbcO4OYBFeX3jXgeVOlvn3Iv+Fc/hXJ8Ax32zqpIH8L7VHkwGvKHS0pvUsQpsiketpQrslBs3exAVym4me9L7tYqjn449gBpH/cgAUoHpad3UxT1DiQ5QS2j92bK63gHF1661Y6Tpmbt6XfFqK3jSY2nt1buEl5ybW2org3zoRmwfK+jj5w7cUkHKwwvZiFeQqYOsGxOjFEzVZtfcrtzqSYt1PuaZVS3kWuwaqLiK6vdFaf4jmXsJsMmAyrXV2ltlaA41ZyVozpb82GNzOzEpvRCxuUZvAxNjtYfQwYSdHFoYSl8z8lE1oJA9xFahU2THsbyhAxJTFKEN/ZhvAqhybRIKbBoVOon5hVnf4+nuIcSOBnTmwtVLFrYvjVG6qBGW0axBLAMbeAnYnEkAR/Nkk62u3lhCet+tFfs8z7Rn7n/pamSFRwh3LHlXurPDYaOQI9fG2OAaCzJ9IC4EH1zm8u7CdYN40yKn1yvf+Cbhug4eZ8MIliJbUx0yW5JvXTLohzoXWSjWi1UA+mYH8qF1O+M8tytJwcTTF5N5oYFXHpD45YU54mmRZ1hebarWp4vtRaO0Q8KAFGIqcWG2f1Li8yq6FvAfrJC7oLA9t7BTtG6l73uW5hOHEKRjfp1xnpUMiX6sae1kz7BoXlPcXvzFWNweMk0yafOa7QwazbjxATxNAWlxZMKaKTaI5mgrk5yZT38JkmMs79dDsHgUVF/CY4iZiuNpR3tFDbijp2qai7JH3D1KYJjBtrU2JdBHtBdTcEdyk8aqjQ4qhmLmTA/6rdesW0g2ro5FLKI1DCWZo80eySNtNzq35TktPL0RfPnSxLWiqf2rTDpAEkc6JQklKk86OTchzYUncvTa9SIaXDAr5e4kOST7COaytB7KVk2QTNaPF+pL9GcxA4bDtCc4lDAF4N9JaexMSXntbukiO9SGoWAU8k1k2hh6MD3AoHuSw7DnOBSR6QJAC1HhNyNHJ62EYnTxHY4TYQNNvigR5lvXyC0SYYt4D+O+sdZAIaJ/jyoWRGDsXAgmp9h6SRr26FaGZ8/yHzJdYyZhz16fh9yHA+ABDRqYoy1E7WEZJDkjkwySd0u6Q3gQwYksFINgGKsjFkSQ4jvPJIg0VDRi2jEMxgsjm32Eg6hiSnLVJBC3Wo0nmRZaitzMcU82OOAajO0kmqJco+TMp7Xz3Me7p47uECDlgmvXC9L4E8xhSPO5cHEw7CwvVy6uCitXyoWJuAKCSMkrJZcLNg8YuQaEXDfR0X7JTN0HOq6Mkru4EhHXHy0mS52UrwIPHHOI7UFw4zzdKj3bBy9jz88rVi+SBaZBInTE0850qWS67WbAejSKZjIbgFfX3hBL4WU1mqgZAxLHhJkpfTV0GU0OV1swGqbEdL117kSXfWmIzOXosupy65iaMRr/mugy56G0pS1idI0WuHqDI8wTGL2rdmYCARgRY8RYwx0sV83feXyZJfPSCxF+xLFsZofVzn1kijpvZ5c8IzTIS042tglrz3UfvMyRtEWnmhwBqw0ovU0KL6ON6LRh+LTgtJVrm+sQ6uq5noOXDTcGKKDr4o1BLlzV1OUmO+McwmywL8icNw2wuWRj+FzzdvuiI9pOJlCtUWW2YdiTdN+SNPaJnDk2sk7kMwgzbwMAJDGFYUCHjHw0R4hAAzD3APJxNKbKDTLdiXgO2S/keKK97WqZ5yBm2MpkQCEEAIVBVkqzULFZ5IoQFMypKQ5kJxiFayE2ufaGOIcvi4abnmJLoNVrbLZAju3gkeM6pyYi/cqLwCaTUZvXCnwOXxYR45AJJqc7Fu0CbEzSWziGGK2cPDCh18AiVzL7FV8GUyJodJLsWitzbEiFOH8lgBltBmtr3oXDouq1XHKcNrBWTuMMwMxH8PGyUFlpIRjNYGNsKSwXytwmfXWAGcJGdCvgXBVG5nhuOOLJXSH/kwYQDCiqSxALEQj6goxswap6F68ExzkLMDOWHFHZqzSTNmmAKyW3Z/b2aXaqa/RVzIeC6Mva49UPMHOZg0RyJ5vmbxXSbrm5XlmCXhUAGaOy0x3hYwt6BaPRaAMw1dr7Yg5h5gz50Wnfcbsuv9wcXm69tvP+pvCX5Vg6IGZovK7+BOB8mv7GPgnD0MDrHcRZhJnFFex9g8R5+GOsbz3jNhhhRlZREAcIV3RNHH3xhY6BoiLoZgma37QMtX4thBlpBNP60xQyIE6ZZq+IMCOzkaPuWH5jqmuXb0ganCWr19q5PUs6MVcNKztwNaw8YQsQZsB2W6sNoKKL7roBgw6IGSLysRpB7jo4mFcQ6TzCzMCVUZMK8Pa49wwaTsvOnWnSN63LO1kMuqTAzkV3PXgZR60Lu02wqwLZzEnzA1kxLujalf1Y8GoR7W7qPmk3MpPR43qL2NuZDlSmoMHDKq3vjaJxSOub1T5ND7zM0vzYpC0WC7m+Ci8r3E1Hw9jeGbELyM+sQaF8JF9kVFwwEYgd3iVVCsmuDS8jv8ZphNMNEjBQYhpOIrN6NvhFF1xSc4BcUS9TTd4DXR9X8niH+2MQcFqwP2Ld9S/dZH+cBZgBe4jQixiN5NVoVJZW2bsmdKrhdGjBIpZccmu9Kf7xlSFmdNX74lZAzHK2LilW2iWxY2iY8VIr91wbcXJ36hq9kVNCczDezJEcJ/8KADNG5lhvVgnOalzRT/Rms9b57UGY2ZBXmeZ01lzSycYuviq+7AsT9nz/4xRcXSExnVgyONKmR28WWtaMowsPnmWaErlF0KCX5XXkYOSrA7Sc5+KPkfTwKxRzQ9ZSmL0Dc4RDqVHf4lBftC6o3tVwtpDznY61RuBu1Dzr0hF15hos3JWT90h13tlN5O5EgaD4ayQ9l+ZlDfghHVzsvLIGnJ2DKDkEH15l1mupIR0bp4bsKJ10W4qf3eqwDbV+yKG76zqxewBabOnZXS47k+/eKqNtM0XIya9a+xAKCv9ZcDQg9RL4qRYwglb45FYHfvq70dp9M1q/70WbB61oZ0Ba3IfWD9rQvhJIa5hLGirFBbmkSJa13S6ZtKwtNLm54Vgpsrsgvoxzdm6fB3SubWjhVNenSLtQWo50go3nr6IhTOvQX3TciXkLWc/DtKq3tgDTRg5jQDAW2Czau460AsO0IhmkbgTTItMfjRHQCBa1ofTOnMAjQB7G9VBa8GBiAjKSA1u0zgrhoIs/aYaBlIYT0CEqa73jkwiIh8sSJqy+7E5izXVt1q4PpKXe4rCIsoTdxZ4PeFl3vUk51xCvBNJCI9LKePQa3wSP5uqM0ip0TOh04cdqo6cfaR65HzGZ9g7grRLIw+G2iS5VxmbRlyF2TyqlgnrDk4sYL+xd3h93RSP70LrDkyo2SdGaJkKjreJUmBSsnw/MR1R/ciw7om2ISmuj2kSR7kEtoFdp2WVFi+iigbpQS9Vq6YSg3gbyL4NtkcA4HmEXoNNTNT29vXt0UrCF4C3OvJUWsEDK8coL34fgsob+J6ueE1rn7rBvjafEW+/tzKo7X5pq8nQ2Y9pC+KU4LppdU6oSPSSbQqqrcFyTQs2Budi8de0AJWcqI2AKA11968xrTKtHnphK+4aOl0CjEM90Lm8ylR2UYSFH7U5Pt1Pg8DbrqdD2QE0k48weoHOWXCOzSmVxIfX0ye8AdnG5CkwUkT6anGub9qzSJ5QixLlpLzk3WgK6JMIWwp8Ed402StTM97KNYiy3eN52o5zlEBtsk1As5w6XbRPyjLJNG2+TnqpqXExNcsetsVjy2IhAyDYM1fVK7oAS3UDyM3AvsmW57jf5IdyL3F7EsEEBD+gHiq9RguIcSmVpKw3gXjGHNzFUj7pffIpMJB+2EfwM5svYsitpKkrZRBOOmVUVbVLNfmaHOxRg6a2SnA2byD2H/WKH2XOxGjwwMnqKbnAXNU8ZwXQTZ3YJwLiKo4pJYgYbCH0O/+XJic9SXZPRG7xt6druQ5IFsSrOndGrSZmP6LKxtaGwkxZZo3ggL6yxPnVZnicZSymYoJvDxJ36M7TkG3CMnZLrJNEYuTtGvDQ6e0ZdswrCGFFwpiJDMLcBVsJPpl2LDrYx8mI4v1wd+tIYBs6gKila5k0sb3wgUUnyhIKV5JWdo1iSeBOysRNzfZ5xLOBuZqfDGacsYw4gwIbKjkiezVyFtKOVHC9axg5uYXp0g8KyCV45psjvcDvbibSyKo1cqxKmedyZLD7Z1ODQ5kJfOgJO9Rxd+pv4TPPMYwG9ycT4cJ4z7QvvwhycFowhs+nrQuqx6a3SwT+WbVEOjGyr8bXpjaAnNZIBFcNrH88zJGTIN0eh1EtkqlqtfQRzjlqnqCcVcC4w5FUTwQnVR9jgPpRiFSFmUMi5iU5ZUFpGJoTiGytqG0/M7/Ze9TxWLFbSF81pcbntBu9N1t1Q6Qafu63JA08tykpWU4lbHL0FgDEy33JuWOPqTHyFSEUXaoy2aU4alwyhNO657QXrYCezML9klX0GWatqq5KbzxFs8XNnvkZrNVEXgVZZxE02LXY3QZl1VlmiC8rMFEFWfWoWZQ1xyqIMQbl1SaE1MidUGG8WEDxT2m9iCZLWpb+t2ux0nnYkZZk1GUPLY461SsKL/OxktVYqVp31EJHgXRauPjHtPURlpSZ6tpQkRtdUV0HQV5VYMi2fbioixWwJ0Sh9bsZwg5CCwyoupaO6ZKcjKFDpBtYwRhb2ZWx03/CSpCFqmgu+xmAbLQGG6BeSlV3sW4PzKx5HvXrtCaAtaJNp8MiCnG8Tr+k8bxnZYOhICsnRiUannCaxUZsiEVPm5tzHZFrdDBlFOWyxVTroyxy3D7wcWxZCcpodjXR3Iny0iD1pRu4ZiBmIJt0qyxNpYT2aFjXGbiGU6LTcHUxmCFiFNdKDpVdjSLR8Rk39lW52F58Z6W2TVk18Mc4EZfTJVYtuVk78GVazqwndS2s2KfR59FmlA+dXbXMyD2L01zieMzA0n4Opa6SGEte6R+90ey+hOJuU+uvhOZvOAiwhOwM3xkjBAKNTWxEq2Y3Rzl2ktIBZOcHpfovbxHr7yLfooHGB2OH2CTAe856Ld84392QeI2ZNmz6RwV7cdsJ3wnYsm+Xj+SdTOKqnbsIulHM8hMK9KazGrEOwW47gLPcZPdoc6ZzgrQu2UXPNZ2ZA2CUoHrqmNpK9k//MVeBWtfZjUBNqW6sMEMRm9TYs6uwEp4YeQQqvS8FZgTOCqWWbFHQXxg7hdLV+ayVd53bcLI3pD9DAOIOxQ1CrlVNYt4mf1EuFNsjnDVX+grRvycXkjfN5i/DHxpexSYlyRk7DiLdXwqzb5FAPb9VRdXWbTGonKxrtAWvPX7mHeLuaI/pyiFUjAdGtBD4PurPZI0MSADWP6FoFpB25O0lp0lBcPgLdWaS7TYnMjUYDprt1ITfaqahrH0FazMkoPCAH27ggQ87Ran4vkWOkRErewA1ELIPMFpQasreEkGLVa7Vy1HgD7dLLkgbneg9y8SC7bTWmpCcmWdLA31nWRebOUaUFgGqVK80i5cggPM+5EPwYuV4cGLycmNvBRf+mhowMNajSyATLzE3AbRIBiFxGlXbUXPUUMGfUMtJnJf4hqxTtcLdqzngozzzkZiSSbZyZBT0MypVE6gDTjOSKMcQmGK3wtQQ7BZT5LAs3B4H5LMt2JgA3ksmRk6McisVFG64k1Bncyv4hDnSaOVbyAciiQbwVvsyemmhTmWYgKYfTlDyKknb9RMO1pmkGbTLe3LSbdDO5YuK1dvcskmR8+l3V0DkumiT1+alYWEgTIvVHsY409zxKZEAQGoJubvIkkRxdDxA5kmUKGTLKjRn4tBIepjmys2u1KE97KMw50MdQqgS4NSN3wV9lTREOUlJMNkzL1IvqGE/QLJxj1LU3GttC6gVwxWtdbF1QjXFH4WxzC6pEr4oSFQTZbynbKRzGWrXdi7QYLd88xGK8fCE00p2ck3VX2ucz6ImR1gZivmU6mKiXSXV8PLnJLzx4/S3akB1UoyTbUQdKHxODPC4i0DmUqAsScbSlyL1S/EbJh63F6PCD5dynjXb5ki5sQqkiU1Zq3qDj2cm56uvBFlPRq7eiV43dXKL5zO/4jnM7REgmA9POaoIlOIaRTD0AhpFoCGhqKLeGZK+lzs+gE16L9no8X+eQB2MjwbQAFB20WMV6ylJT/hl2VSpKICusdGdWrhsyMLIu5zPuhzJZ8v8VCgfdeeg/QXdGQPbjaP36M+tjG2EupT62fE+n0ceztSgrNyXSiWz55fbBZbupIwX+eTzNc9ntFVItyl+PLpmTieu18vSmpg/lmc9Jr5Bp7f6eTjev2UpLEsqHAvVkkvdPOps9Hkm2LFc8ioB1JjxG6NFWlV9TjTleKzp3Nv04stJLzEp9CRSptVeVa+mcoUVB67jrhGb2S5g0sJNps11yKK7mKXekY8fskc5HKR8hQwtc/4MWVBsKdjbTOva7nFMyxmptPSAw2dLo60ijfpaY8GV7P8eCIjDxdEwN9ppX9mzu85z+3zqu15PcHGh+xy2iUTel3Z7gIE7JtCyLeRT2OJ++HPej8cofk1IpuQ5bOm15GM8mJkeBokw2ua4fmQo1rqq7n4qgT2ch99+NfGPKMYTc+D8qWe2DNk0jWZZlGif5M842djHgKZbcPqBRrat6ah3boB/CXH/TkJBoFmRFXMykcULoM1QAgkJvIDSfESXVNS4NE0Ibz5o82+nUG22i6EED57YRvbPLiwlgXxJMt0lN4YWYW5QHhDZ2buZpgFqPFzIZfXYb8ed6vQz2indMxL1wr+QctZXihntllg3gcKc4MvXiwo0CvJT1CqvYcqP0lCwYExQSgnibom1C9sW1iHfNKXbKTnrHxW1kP5NYrT4ClxLIEBsAXenfb5KvqPlFkpWE9IzEnOr/Upi0F4RisXrQnebqthJ9jhJAyP9sFaSci+SxaAFUAJJEbw9TDsOKI81iaami0/asaav9cq4fDO2Q3A4nY7HFaAFhs4LNgLKcUyhkpMbQmqvUxX0sT8l9jhbAFVMV3oeWQeotxmhKbAgibtM7SOwKp7YFnahQu5EyT9qj1TEz7qJU7+mr8zwzANk6XtkVA4inWvs7b/0GBuJpyU5xA+TgLCNsQb5SjNbv+eyrBuxrHINkxt2FVxYfn5C5p1WMIWsCjOjVgevGMglVQhFf9pGzxrkRG7SsMTPZZ+/LJuQAJ6f7PD1ApCOTmemkAI0qYWwoaiuFZjaAbm5Oa0QTtX1AcGF5U+dT9kg/Q0AyTCLM9WI1qNoIwUY9kuAJTW6YguYh1ISSRSmQyyY3PmJ6fSObZJYlAFpClAeq5OryG7K4apVTKZPitAtT16e2TAdNgKN7UksRrE9BY/km2mZQ0aUX6uuf1HNEASW6IM1PjHfN9GYKSC1oj95oikvT3lLWZ3xRLDPayuwqV5N2HluvYfoz4nQ15J2dbeqpNtrL/cITovWzBSDLpB2oyXTQpCE6H7e2Hii/ibONs41r3MPkQpSNTL4lyXO6bHax1eS3SJ6fn9a+LDpANEqWlKsL15OsgzGATDOjBlsqjYc8oOmDbVEmugTnVBdiPlWrep1NbmGu/ZTo3awBAUQbqsCs0eBKqM7sSthdTsdnC6XTUn1ffG789Tmi4fImW/UcccCX0PT55Nz3UAfEpKQHPqDRsqq02thaad8Y7aenqXxMOy1KVpZvH9AM/EZLtMlqXZi0vmzPY9q9K8pbBuY13TAFdmq78Yybj3mkqBde9uhhvgwIsMIVR/OCcBQnW2Jo5IC2W2popLCVe3WeP8AU7o8H2xQENOqtwE1omgZqMc7YpjXEqB32SkpKZ796v3QQCKDVnL+YQIA+FYVVkAQPqEjJC3PFs5LPUQjQAcvpYrPU4nZIakobj/Z3y3AAc3L3NBSzyacVRnUh8UPrCVSwbps45F0cAj4hTXP5zNM91mSHP7SYQuCUqTJPInAtqXuBGiekPsMiwBW9aB63xgGLdBrjdY7oDI0AuXfax+3CCc/FJaWiNLWapSwCJ8T+engETiUQllSykzXVkji7RSCb0JjW4dyWmYwC97NLrWMTnZ+4kQHZWctuHblaI+lTIbO+kX+VdIiMPdLxfscIieVKW0rfuQLRxTjW9MmCzLI1Da5hNlhI5qW6ILQL8+sugEmArI6ETwatuwQ+QGOzM8L7YhtZMjqhuo1Cbp10AnStB02nZW6BI/KTIFrwa0HuWodYFnFCsq1qxzvm2hIjgfTwRq5+X9MeS5PvWpy5NcLMkQ6kU75LsiLmCAXo8BrXovbFaa/D9S5UD6vAKIM8uAGW5AVL4+vbMC245PRyCNyOhpBLyk1/WtLwftafAn2ntptES7GNQs5drAI2GH/e5BmRCqD7oxqWIXlTtpT4HK1AoiWHfDeBvI1M3lNUWoGAPjIMwnH/P3XvuitJziuLvYt/DxqiLqT0OAfwz+NzABuGX98MiapVlyyllJlVvXpfvt17pmeaS0lRJIOMQNfgUcpHjxwT5GAV0FgZ1Pq1eZz3Tdo5XgG1qCr6gFI+9gkmcNh0TbCSbwscbUin3lNX0Dps9FSEtaomFpouA2JniQVq3f0zxaNf4LZg7RH+N4gFgv5wRjlwGnAdUAto0i65UgtAMj01VR804sABg2QQlND38z36e8BqXXv2Vd9H/aGBWaLfBu/s0sTPq+LMCsMAx9TVi5PkK5q0W/YsMQxA6cq68pBCSx+yaZ1iAMqgNsxcOkvL5WZNEgx857stEAx86autMQxoMtQZVTk8NaEvNGqeYUACaitgxCF6EES2duIbhoFzNi0wDMTSp1o0b6BPedM0w4A+UBRuC2mU6VMGrTAMsP4f4zmynfV3DANnTFpgGNB8qUPElZT/zCDrG1P2CAZY3ylXbDiqQHrrU/d+hWAgYx0vcpsVcalpE70hGDh3QCsEA3rZXePMIoeU90Ov2hF+gdJVEoko+AG7wBnLJtkFvhSy19gF9KvdQBINluVTRs2yC0DGI3f1GS9uxC5w6tbNz1JAjahPRnLJ+UNHdIBdAA+u7YJnrGDHD5m2Mhuhjxp3fD9JiZ8/ranJCHLUN/q1xg6funxL6+Bey+meWDrmT+UCR0gGOHrjZREt3ehTpq2RDGB0zMQwwC464Bg4d1yLHAN4TyyuO44xXcAxcNq1SOiHEcW7T7n7EtWAp5Rd6oVU4I/lCR/hGDhv0hzHwJeyhHWmgW8aNs808CWrppkGvmTPEtPAV11qhmngSwZ9lmngVCvs2OZwdoDkW0Ua88cqrWWugcKdDBfT5jl91K5lrgGtIm4c8u5zuczyqYkUoykvEjx9IVOeZBuIkZwRBsbAiQZsA2cMW2Ub0JQq2N68d40t9B3dwBV92AW6gS91iA9GjRhL6aQWhbh8NPwv8A28vAJXt/kO8A2g85gb1Bmc1omfaD2u8w34kIxwIIXCMiAcOHUfVwkHXAlJ+uaU3s7LD2uediAVH0pqtAPCWBV4TztwgI/dwNMV/DGwVvfUcSwn15GQbNq1gkNGLVhvHS0MhHzWtGU4MgAitsgQM3/45OZgyS9/znl48ssfcwmlDCXfdsr17fafNW0aq2QHBqqSMdwY/B/IHvBVZOhvLJtGLL1AfXsOsbzAsmngUqNrD/bFJT8cErjCrgX8EqvJ3gY7nT6WlzGkv3sAJmFMjH+V3u8Sr1/1/L78O5P2+dKDi85GMLFPLuEyHulNm1ZQTS22hZOzDXghfbSv4k1/c14L6Ca09KIJ1GAV+9OP5QGUMxQRa6wKClx/GYv6polzcOdy7D+gWn/3SVdAz5TpJkeMvNF/9ipMY58h63/2gJEaGHsNs/r2FZ2HQBP50meyEj/SPAQXtAJOL7XIYbuOAKGeot2A4l2kD2caK3ioK5FvCgdPwKPE+pqGTxzdJCoausZZyfGJJ+DKsmkFvIJkY59JYNCEXUa+vm3aOjwKdWzjghBJwX84GVpDSSOJJZBQP+TrqNjfnN4aWsoefcTOfkm2g34OLb3A4/TQ8g9cWi5jZt9ObtcI2rXe7AR0idg/x96Ygsv+MEH7myzkF/C0DyybglIXMpBTnrYMpX63LF4DVFdsO6o8fvdeTcKqy1YdkBb/sWoFXF2x7CLvn4FYl1zsoDj4j1m/idJ9u8d3kNk9S58AjsI5fbgRuQogciwc+i5ipm9Yt3qEyED6OlPxkuLvOsKUkb/1qcC9VPO0ectQLAfywYjfObZk7hri9037VhHZCEq9fj+CC5cRwA9bz/PA7Jd74wejjAe/cVeQyPSNdGABpn15ST7UxFwHa6mANc7I4QNnuYAc/l0DZx2zLZ1iQB1POunTBSTx2xd3EbpNElLfjKirsqeg2wGyMEUZrx8PC7qVMl4rQbqMMv7/+R//VwcRrA7c54unyrpVadeDhrIuUi5GXylSQHw04E0JpRhRTYQw+9rX3bJ4hyy+Gp1yaSwX6mGudN6x4GNnTItOwo7VvpPFe1zz83bPMsUTmp3GExhc7sxjMRS2NoYreWh8cqEfecaG/QXGD3nibz4SsaIS1n0kUiqX+siQJP7RQ0JJfTZ8yUNAXhSv9ZApXjom6oa77tjuNkiOo5y0OjoMP523egdnbjzPDtMC7ULGkrrdHgefoJbD/M5BPKHLHsBdlDwQnYQtkSvM3iWGjzF68+sUbU01giLHhtuAu43oNgpLzNmI4TWV4QvM3qOFLy5IN1pzZekcnblfxhxkyPAjWkcZmz1lcsscS5tG73LC6/eVxlqh0cIZJUvSEsQQ4yQ+lQZlS/FsrBVeCijYK2sFs3Er+STEqwx0b57GfT54LdDF2Cw1Ric7Zf3D30yHXnCaAzb4hEhrJCtSbj5bvKNyY7mJ4YMc01sG71LBV8fVcECVtFLjWqwQM+MGBWOF19umLlAt10vlNEOC5aQ/W0mXkMFvH/U+E3zgfuTqt07syGPI1XUzpF+wD/w+KPtA+m6258/F+vifTzamaeBBSuLs6hV1H/NlTddvwxodQtcvAB7var6GxtjOvbiamtQ3ReO0u+IlHFLAa7LQKeBLLnLgEXTs7RHU1JnjIuK+6SgT/O8xVhEcuCqB1cvuZhbuSg08omX9zN3cIX8P4JJtdI/Vj6mPVXScVMOMM6Nd1rTzZjRgo/qeBALZdRMuAqR/RUCZh+oj+e4WGlRcuYz5fcuuadp39sgNmg/nLLGzYTEHw7aSJjwj9RbxOVhuETTG8RXP9AqO713PgqqI1QVg0s6BzhG+R81YegsOhFEfsmuK7r2EYFGKfgikxdkdyhCxHPHNgRle+m3H0v0iur9p9zTXeyhgi86ND8yVTsaF3LFJcBZPPKJ6x7tssgQaVy+pNPaI3itHpGRjeg9QVQ191MQWstiH7PyA6F3/31BJ9jP0y1ymxVbt9qlPsbzr6xqapAySdNvRYj1S6kx/UEyvZ06xfomaAbHWI9H4IcWKO00igJKvQd8HHL1yvLNkK/+DOnovk5K3Fy5HCiOSd4w9WK/FS534WpspOF5Jhygvra2lWjqw9Yg4x0s6AHPs7pyal1Bnu6DMwXU6XVfKqHEB7s6aRGT9vT5lucBLJpjdUyKXDzO7g7oyNubZg7TR780e0LoT6Kn4cKpZOUMlGmFxTIBM16YE3lq9H8ELNu/CCdszBOSkd7gS+QtK6ilGd4ibhHP5vWZHdugO0jTnD32Hzv1TJs/ObWyZPMHlnjQjljPufZLL/b17vydyxzWKZ47aSVdy8STCq0TuWzb/Oyzum739WQriyqNfBz+ejl+rOm99/6KpHo+a/QnvU0sMSWNjvgSdmOMPB43Pi+0azYo18EqKeaxH43yQFs4jU7qk1bFGoJ/ZvTh/0iK3v/6xrn2+/QH0N0Jasx6+foxYvnf4JHjVnw8fk662RtVEcobU88EEnJOTdcHEnfpyTN1eJJrylaYplrKIZkwmL0aakDsaULd79TJuTTL9BOsisVvGT/G2U9Nfyl7vaDdbncQuq15bJyPO9oiJc+Nsj7wsezXKzYeE7Y0wHIQQL5E+9R5rhpzCGHvOAA2a6CyLpG9e1/a+eveSFmT1FW8BB00eGor7cSqGxbhaHV7QGZ5iaw+Sy35qcM/W3tDFHh69S44vM3ePql0Amxc1LWbNUPX/FxuJ8cEZVTthy+mJqz0hcQuNqz2XWHhxPOZNQ3WSqD25wMnk9KADaW0r1ztYSa9eH8HbZGpH+pZNkyZT4SvOe5amvRbPPwM06Kh3yuyA6YMNmnagkD6e6rvtcbSr1/pSKdo9S4YoKUoWwlxoZWiPHvp57yjaM9ZXpGI14LnMEKRem7D5H//zf6qz6vH9PCwrJAmxFN8JLMmFVE7NIW0bs8SMUNTDehfHBe8/YM86O7vm6jZDCzAz5w8YNUeC8I3PtcB88IWPtUR3oPE0pT5Ow68oyxUGTZMcaKjFRAdVMMtDjxJTP58waJrbABBxB9QQ0z/xwaYJDTRAl15EJIy7fMKYBRaDyL53BnOdILzenAXqAqitmicH5MSfsWaftQA1p++YBqWYPmDIClUB2M7xptpIfoKK/CeOZoV+3bsYbA0kERS3PvBmHWAlSM5BTKCrisT4AbvmqAi+EZfXWNfVhtw1mfW/ymeu1ySxq4cBjX9A484nbFkYX4DUGN+on8onPtUBfoGkNUjoXHWCwvp6s1aGEUIKsdM7ozX02VOam0TQMtSejKLWySf8aGmnu1ROzfaEYbj5E/YcYFan2HemJBJ/JJlf4wvw0kUyQGvmwkfOaY0kILvb4qWQ+8ijv+hKlDv3m9c87ROp4hKTulaEN8GuHGP5yJN/hgLgU/ZMLf5/471fXvr/mlHTq/7fsGh2wf8btqys9X/PhSaW+b9hzBUr/B9oSx3cqPWeO9VdcSl/zLKVZX0W6umRvrK/57RSceRvQ7g+/YbDEgxndZIg/ki6vU6L7mLMyWjRI3+k8F9ewOdoSJXWJ59J3daX7r/Qlj2qn1BcSF27vnykq7W6Xv+9h2aJB91xSYYjBvpMU+DIVj1rZWBzzVps0vYVTDn94ejS3Hjnm4u4yoUu7PpCPfvwkYx8YaNeXSqIIYCFTlLr36F5O4vGdTo6OVtWwghIn3vlG96bsRwdR9thot5ng/Tk8ZHXQN4Hc/fmon+fxTv7rlqrk2tDIl64kM0p6CNujOmSKclo4VESBi5tHk1/yHzK2t1F15iYGugPaXnrNGLewNjUwRBUHjRn22KFfpRmL3hvhG0tBBtDi2O5D/ZOrbhqtc/27VNKoVinVmRDjv3AiuuzQW93WzNnW33P3knfES7MnY84RAr0wf25B0tnllpLgp5onXrXd63Ynl/QQARKykh/Qgy5Uih3dmdYrJETe3RX7LQ+ne3uMqvmmXV9Blu4mrUY003MlsIA4ymYTn5/+SExG2wbVFxaXmZ9sHh+i1XdIXGxeaXYKXqSxyK2RS2vvnvPBA3Dg/MksRoePAXu4+7FLY9GPhj+dn+1Bli9T3wqwLLthYU2gbi2vvroExN7q0H6riKGfJxRCpB3nYZTvSZ969rt7Ks6X3CMuHHA+m1bjRNGFi1RShTiPZN0tRY7qt5m2km8t7WeAF3GM0FiQVZXQ8FNPSa9HWE/ma9Mb6imTPoSNS+l2OkDwLkW+8iCC4WGw9JcbHY0eE2bw5kLtbSaGrm/Uez5ErHPd2c4CQU556M9UcyXKK49ZnX726j6uNisYdDkzN/Co6R+icOT4u7rLK23pflKjcOL26iPBs+uof6yZHRiAdUHDHO2AKQlV1doC+oE3DWrfL037zZQwXXTmEwcuUirI9dPBz2zeVokOCyQI01xnf8xSM9X1HcagcWNmLpmKXqwRdoZ56pkWx8LDQrY81taKVxxZjiFAw+kLc8n7jm0F+kjqJKfqDVf1vLUsv4i6U+xunL6mPPv72x6QMFIqjCUSoZZYbzXJnnUrtEce4mBva1sJhfSqfPd39XMPmKU+uiupjq+kF7c42thG/YOljRdjuFUOhX0m9gYtf40eOrW9gVfzZ3Yrydytnp3yGqsZ2oYsUTbQXDiTB24u5fZSm1Mpp84aEoRszV1tz4VzF+eOOjBRuZHjZ1dyXwwdmYX07cYfNghzi5jbrjx2y1MfY20ijr1Lhck2n0NEAtJa2uYD9b+O/uXD2YvLV5GkhCfT1yT8NgpxzSVkzJavAxa4tiJx7i+grZh+nDpD1EudxKRO5tZjfPWsfHDnT99f1jLkFaMJSFf5LzNc5uWuXjQDTw7uL7hlmIASR2tikr2t90crwGkfP60i5Zb8nrawVd6IbCiOxpum+mVth1FzTJOucfkXiWKTG/cY5rpdp2WuuDU1ipzXeJ5u1aZcozS9+Z9ONe8ndqnDFrLcbuH+ihkY27CzpnzBqX5PNio1AwwGL2i14cPq+wn0vuZVcr2GvJGGYXta9vmE/0Jhq9hqetx3Wz6zkWs1KExu/Qa91hjtIH0oLwc8ig5JluidNj7ONeR3N2erOedgBfuPo+P65P3papeB4nnDd3bm2RofKLPEzPI9aEzVfcmM4PUreGdwfv4tDepiYVzpe5NZiCPcXFv8rmjN7cwKXqdcl+YrJuPbWEy9SpbNKWW9HZhEs8JWjGWM7eu5olwsb8p+dPBuFtP4JvMdyaEkq1NScd9A+cgYDZYkWT9oLnuSGoGg4XMCpFqtNKHtkKkArTn3Y4kjpZbageI3oGgem1H8nEBcQJCFaHe2ZdOSqlVO/dtCq0eZJRDaISIxV7iiE7G2kd/tncGQ8W4QKf3I2DPrUNRfOz3v7IhzBkdIqi0zhk9glHrPq+39yGqT0q5cY4baX/2I2YGTYWMipBYlre+X0zdxVCRhbWKX1/N6DtZcOU7apigQDT4GUNV39GP3zDU4g2kAh11Cou187PJk0zBPnTQ0mvWYhN5sdIAnodRN2z6vUjqs7EzYKraKNVqDTaO8D5VWmDNW1BNRIQgzxU3+QFTGRIKEsIlYOrrCe+TA7tKW13pUz2+pO3MESfLcNOQsYX0p9YAYn134bDMjv9s9Dykqn8uWeal+avr14xSZ53LEFSkZ0jVF9TQLWkk0khotldxpnO2D1FVTT1CVyHojeCViKu5ob5rfa6CYlqEVV+8YwZZ9c5oZWIWb6QsMRZJtwwhlm/ewxG6igxMXLDOMFU6vlphtpZ/CyG+HfIjuOo1r+X2UjgJpSdgWK87GzcWNulyvuGr5N92HdahuGebFkiAoY1iWQJnY/7VexS6SFPQaqUMH16IFNg7xrxclT2bvoKyRg/qfYOKAl/BtDs4ydmdO1dpU2tnyXP+gE0TWKtmF87ELggMPxY3XXI3Dn5NW0adXMh0mQSDFo+oJJew1hebZ+FW1teqE0alKDY6k/CXS59SyBttXZDNdppOKcZY5LMrLp70yAnEVXNOXwEgcMsly7X13HGENT5B1JyGlL8C9tTa6dcE0K22ZF6PewZ0jZ68a6Br0JPqiXaWztMFITRPz7Ar1XKimq3fJRsfGjWhjiVUcNGz8cYSoZfYqH5DZ0RI+LZ9yEqg3TbwbJLkjU/MY+t7EXg9UoulTO4VH1zJDNTnfzIDn87WN/t4MemfUIzkNyXcogYZx3KDjNEPHUHGmlhW1v2seVwORih63DkmGH4zRuNPoMYaN9nl4/jVtskj4FiQCJxJGWOEmEqDCJE8rsGZmwZPQMeRukDYEbM1RmOYuPuzugafrH6nwONS6fcOH7VL2WU76uApnTzqHfD4M8bOIsfPxk6Ax+yE6IRLnMWOt135PXysQY3PXDxfBcNqgkQJKMsaePxs7r+DHz9bvgQhkzh6DhxIk0z+DjtzaYwgYxGqHTt6yOfewUlQM+lZlSejWbMIMkzT81BFo8TgpdmMrgtdYvQkW68+ti+WuwjwrB63C5CmGcCxnqC8VI875fXRxQMHbrSrLr8cuLpo6Ruoboh8619iG6DW1MsvI9+DKnCYT4MB01tXOLgudxdjk7RCR0Iv34ijVzPyTH3y0mc+28iewpO9JCBZFU8O4m28QDTPpC7ErXX9kKMXnBfGEZts9vJE8TILKbOU1+SJJKde5GrxMkY4PBXLQsIFsMESqKxljLHb/hgv6hMhWSSkMtbmcRzMeBRkTk53ZadgZVBkl9138xFVJgxrly4UFVK6xNQJYFmqUCYIeUUjXbJF2oIB2AYsYxj+CVgWrG3HRsirD2laJeTd6GdOYssYNWnujHjQY13kYvsuXNAVHpDx5vSjQAn247MuMQkvt+r2B15OarvdQDjpJhFvcDnbSu5xLHGAMGt5oXGsIcwOmV5FmEW90xBmjdSYGXgLMZOLXnxDckLxLIsQ8wan7ATO7DSmtiQaXQpDl/WbRte78SWVPNx9Y2+hGIrGcTVD2jR7psXhSohmeekLWvoJkMfbckfwac5wqAonf4Xhe5u73vUylkLBUHsDP7QeNaqrFNJYAi/EFDs7uofE2hVW70vVOiDKuWmFlXDrkWbrNyZNlmJ6QZ8hG2BStZrWiSmQMAQ/F+vvTbunIGjsIfSunWQ2zryyhXwcgaDfGfZ7cehNi3fB6KqLGVxoaz6o88x71R0FY4DRoQEdfH7a7MUejekVnwWj35z1LiJNELBoC76aoPUOvx40W5aMjHm0CKZViWZKLcgFzBRf4SQrqDR3JXHRjMGmgbTG63SU7bl4WvOlPgGmHwh6wW27U10uXWH9EJcmgA81yrGeF63HZms9hySh98unQeltL5lBpkvP7sX39DJAOrzDFFi0/fbF3Nn9pTqWij6FhNu6b667Ve0lZ8y/P4PT6gT1SmqmHLKYoF90ek3iJcFkHqGmuvjX2vuaV8bLEOpNw+Y3gZMja4eSqwK+JnAdKNnwc0QxMoKpIVbbvDh75kvSixWsWmug0t+6p57LQVh470jn8GqOydlicMQe44fsmsCstVo3tVqw9VhUjZXqyGBJ5mFHlogtrvp2+9Yg6227p3DruhzjCsasgJcJeJItEbPjrU2r8tpR1siL2eXa2sQglol5hpyZrnDRmXVhTAfburBmsKZrUYKepkUtvTEpD9BrgMd9XziC3WixAfTm5PchbAIaqv9VJ/ICxGlT5xgM/XFzzqX4sjns9fVoE2JCGhhsc1hL7cKLMOURd68FE2FyrU7eRPUB3/29swbp+wYEc7SYpAm0+Tvrv4sXgezDpR4mSl43CxbyiSD6nseeUki4xNNndqC9I27yxpp49V0fNEpsiki/iaPhFnTSVKJB2pqH2ObMSV+Z2IZuSsqHYW1mp/XMcWhtYPYI2y4Jtp7IOxO7bNmQ41rhrEGu7+3eh7gFUFQ8bj0wbi49nicnUq6osaeAblDj5zMH76PXJ6yhxzlARP2Cg98BvD9m9CzmvWn0zNa0AzP6CUc5i3wP3Pw9/A1Z6FM1oQZN27jwPqTar1vBvzeN/ndA8E3zl5Dw5LN7iY4aHYqJkepxUhrlu8DnupCq5pnLbGGDH2F3qVpflPTiPhrZYu5dM/bDPjU6ka41TkFQ58J1xk9uV4smHv7lBohwn30siXh4bV3uIs56WSR/7/hLjq9nT87Z2bs8fpdIH6AGjkfNPMslhs9uWxctHYx7Mqn3cl/tKuxt3boC4O8RciExyhHNf9cnQDaNn0PJ9TEPHSXXEr5vXbNIn/fWhDAMUHLJTmzvWgtcNpKXs2XSLFj+Q2N17+8rHDW+zgUfprE6HTJdKqCDfA6ZBTQ0tqygOfkQM9c60ZYVNN1AK+6SxvEUcO4lx4k04RE5xwW1q+qD+OvMnQDPvV61AvA8ecF8Vt3KZq1FDDuXZzHbAHoH7JAAOy+AGWgRO3/Xcp0E0IPras1Q0HJ9Odv3vRYIM3kaLGcTiNFCL0zzJXXpJIjeiupbvzAUiV1PRgo6sVs72voJJJ5rzO0j6UC8G5Ke6oZQRdIdxr8rkk6on9NoWVv/+Uo4WBWbkd6sIeldCHUCPv+Zs9doR+Xrc/Y/ps70UaLWKL4TIvbu8BI/1J21EiokfNDceYrrIDfAeYniWjQ2xOMU13emrvBbiz4ZMuK3jgQxy8Zv7bHL0tZa4J3H+a1/jJ0jt9Yb1bcXP0Bu/WDN78XBf8xcorXWSAIK4viW1jpDRBGt+bqKXUhzs0vQ7/tjXSK1BiPsOqe1r1NMhzmtf6w9RGit/hn7bMkroTUB/vA+9u3rqoBeWzKEneLjhNY/Vk+yWQfOktbjaMY8zHE66ztXWOKyTp7t3n+RyvohHEzyWGs2lXqhucFjXWVvtOo0HuuieVZLt0Mxfr1DNNZ3EeEXcFj/WHOEwForJ+f8OoE1gWTmOIH1j9F/mb168/T+GnX1XZ62xFtdQJm7yFsNql8NRf44b/WdtQdIq6tAjx/ERKEamVsOJLimbWZbX355rvY1TdBCdM3oRcZqRMeyzFjNrbI4TFl9f8aLfNWavDmmAWN1koI144o768+U2gFrqVxsBfIQY/W0Dz/SVUdwwMR1uuqEceLjdNVrldFdr+pnDPqblOt35cYCtbaEGH1c59bG5KM/zq19n9t9nFhbf08pJ7DkZ2OnWLWPpXWeNV6H46TaT6YuMWofsRj9SSe9xXqEUPvJ4nk27YN5s+Z8LMfJtO+Sglkm7WsNnYWGfwxdYtE+5gRn4eBnt51h0D54waiP8Rziz/4x9N/BfX9sPsic/XPSa8TZMfejPkKc/Wz2PGv2j71LpNn6JNp0wCHS7APH/MiYfefQC4TZTuMvHSfMXj3lH7bs+1NeIMv2WLQ7SJa9WZHNMmVrASt+mSm7U3Qe4sn+sXeZJFvjlKdVkmyvmTwdJ8l+TXgXGLLvvHeFIFs/SpeUOUKQfSy23bFj38e2BXJsrexsm+cQOfbze7fAjD169p5WmLVYs2rtEDH2s5ErrNgSKlfnDCu2xoNSwnFW7Ifm4DoldqFg61DzlNgO9AJ9wegII/ZdYPg1dNjPyNoUF7Z3DqD1Ihc2gb5XjnNh34Oq//0f//f//t81WL1pYAeClDFWqu+TML0ZCKcO0LmP+u2dx/RlwV3TL/4mB9MfBlEao+9rH/zZ4v/3f2E1/P/83//f/3oDFWncbO9WcJhaaO+s5n5W8mYNYzSsI2PfHfICNPuUvdM02OGGXc6zYOP+p8M02E+GrpBgs6ZLYUCCrcZg1bo1GdH56kBr1844RIL9aPAc2AouOvoYBfaLRb8XcH00dZX+WguaylDxjv5a36aoT3kFXRPncgnm+ny60+TXwF3VToMwl8ivswu3pOoA+fWjyceor90tVG1TX8esGayhbxrtgu9khqXLZR6hvn60fJL4+vDcTWobKgeZr58cY4n3WlNsto74N3mvXyLFJOs1WBxsZHCb9jowoXPY+rb6sY32WlIwbphDtNdP0eIXkF4/WnSI8loLUqONXaG8BqCWT1BePxr+lwmv357iX6O7frRoiew6SO742xLZtfjgTpBdP1l8gOqaNXHvN3mD6hobTVHNahoijF5igxAJM05PTNdH06c1nuuo+aWFyiWi6yBFjvNcP5/0Isu1PijBBDC2Wa6z1ge+xU5yASo09cJHHw1IOkRzveTRTyTXFO/0huZJrkPirpV2hOT6yeIliuu/M3r7VLusEVwD3szrBNegwovHCa6fU8OP01tr6ADV02FkacvgOXLrgz7hXWUeOMpuvWHvErf1IashQJC6xNshcusNs6eprQ8etNPAl/gwt/VTEjHJbH2trbNY7qOtS8TWB/3hLKC75cYTvNZH4zC21sNxYutHa/8dZPfR7oOk1ndnvsZqrZGdj7Jab1m+wGl9Z/MKqXVOPsTDpNYHT/uB0vre8BVOa8YM43FO6+XjfmS0fjjuBUrrUpnPDlNav63zZgmtk3jhdUJr5q74fYjQ+tHsZTpr4k6JuUJnDboU65Uc4bPeTp4X2KzvI/cCnTWqhhNs1scD4B2X9Z3pS2TW+mPyCTLrrSdygcp6+FQ+AcE/ZcohLustS5eYrEGcQHNM1gkL0ceZrF86lMs81qypnvAyjzVWYd0JHuunoPFrWKy3gMApDmsNsgHrlasc1mil03EO66e6fw4djpWh+gUd1lQyNnQ45FQ392bQYS/LWskbRu8BxPqa9e3WvwIQv5i8hxFrqmD0K3rB2UYuImdngcuxH46YPuDEOS5LO78avIsVi8ad2/BYZxZMyUtnSkR+E14oq6ETFV6w4oSNoLWi+sXkObRYvcG2URKay7YU5ZD6ngeLt2z6vXjxi7UzkHEklyv5sAflVF8crcqtoe7pIgV28YmkWrN5/cuXQMYbZ7y/ratBHYuvlaG6pBtERI1uFuu66M/OgcZaryyXGC9GL+DGevf7rHypG0Ytq9Gg2nHjmHJ6oafWNF7iC26sR+/8WePH0LH3HY0DZxQfmHr8gY4ZedAidPzqIDPocfDcollKZmgM0M657fAOt6kuv4o78DHoikpjkFSDpIM1vvKhGpLsK9noIzE1abbhX+BjPdlQTgePBQTZd2wMHDnxOlLqF6PmQWQ9GeOA90VreyOkZsY6b+v+eBQ/cyByyrKc477YvoIjh+RLn9OU/IjJH0RtR2c5CSUHFtvz1bjD/hNGzdBQa1pt04JcyNb5cElDH2KgXObAZC1dQiUTWAGTX22expPRr7eRFuiddwZqjn0om0IMo876PZ6c+sCQOHHhkOUziHJOyEQbokxdDUSfBBvGYKHk0hygLLXru9ar2TjtGUwZMoR1phTkugiI1nqs7cR2/wtmYJ9pp0UDsbxgyr4O+66Bh6uuXWFlzZm65FiRvlZL4g38rMrZNAkra4ITF1HlV5tngOVQ+k7l0QThB1hmPB9na50JbFmtxvUBtkwcbivByZhfNC8bYjD3yLKWGixnnWMCXNZnzIW/CC6/sXmIL0v2fMY17vFljZIxLuKe2zZPYMyIVCey3keMmcn7crYcnoKZwUl/Kll/wG7ZnT7vHaj5U/bOYs0v9s6sD+eY8xnXOAs3v3HqAeKcNTCditB3kLOPtbW1BDm/WPzvoM4vpi8BzyAFe/GV7DQG3DiMY5gGnpnL6UbgJPocsov+2XCgz9KXM+ug3hz87ApLuMbwSQia0lbTomgmahORzkEcfA6D1owqyxfOvS0XBaLXc9cM1TLYUmle5mBodRd3+txnl49d5tCRaF+MGlX00W670tiaojALRAuyq5OGz2HR+bYcq/nVTVVS/9uGFYrG5jgHRXsHet3T9c00HI3B/RcfXxkk+oGjIYCev3ZDKyLN7sXPNWgHy2v19Eal8BMgHc67+SQkrSW8m8ho30PSGsUzX2PsDCrtIzBpLsUbEA3h4g5Ja7FS3kPSWW90XCWI3mp8zqLSbEvfCASGQ5SotWsHpRMaCXOgNDYHy+kAMolL1/r3B5eOHB3fWlGSNnFptVDf8sNtsglSaH3eDJnO0AbDUegDqN++ItMx5JRmkWmu9FhLyPQTED1ETPUaVR02fkz0NIxqRgdY3VfV71h1RLdQ6ZDgNAVkVB5/VdPdZXG2V4NHiOmnctO1GvHF5l3IdNfY85jpllFbmClmETx6Fi+jCFDb5DaK4Kky6U6MIoAGk/wi6PFi6x5iCqMxi6Tpy4PVyGScA9eLT38Em194u8CQVovFSbNnIdONIx5CprBary/Q+Seriy+h3vikr2ht2U6NfWjZujwo+GL0HGQK21NxUJ589pNYGAo16ic5N7ltwMEOpg0OvKScTweHd4hpG7DRgw5XDdio/6/u2r66xxgwrTdRGOu2L0an21XUREbKF6/iADGNVZ5JI6YB5rEu3KklmO6B7IF3cFI1sz0Y2DnUU7yzmPQxy3VmSPALKpJPh44pvHTBFdbRtBebpuDSoEegAQBw6VU+i5GXkzdsEi3dM/MgLjk6yV2w9Fs2jQEl3GoNhpnyxZ91BSt9tXmaIJmzMcVFDT3cqe3V2tsIB29ICTHlTKa+mmOH70NaVhJ6sXwHK61vLIue0bXHvdRM2DjuPbDUo48bMBVxtdnzaNgBz4YOXCobHEfYBmjvFTVy2on3Kt8ojqaR0leTx0hpSww4ivymILuDlAZKVW/B+d/kHGOoVJMUzRcL+PGPQaU54Mer6uQuac3MHtO3SwDNG5PfIKUl/YnRYdnr9CHjYAtm3hdhu22Dx0FazQbbUKRLzM5ey2Q5W//uYaQ4ascgeL/mqMFFc/Kk3wOkNWSIVoXXhQxQVKwBpC/2jgHSmnSQ5hx8jc2o1kQuuX7b+Cg8ArOCco0XE3FZ3cd9MfffAUdfTJ+FAAJmaCRDgOHOfEG2J9iq+c/H8kcTOHrT/NFiBT9d0uSWNGRoTHfx7GO4j9Cps6TkIEt/Z3RGG0XfEDVFbUOdXKoaydhZ0F/X8OHoGqv3Txxd3wwuoAfjyWNy0jf0JJXa+/9e+rF/4jWehJAk/qa0aQISreWAE3Au/iLDdyFRmJ05pyi/qoqZgERttY22zjsb7WlAJTlpd13i/NLdpFCq3Lg85NkaRqD0pEXsTjAsLqivFU98XTDch0PrgaupcaK/8NPsuH8vnddsLNAVneR9ODQ7p7VMwF5ahUE138z/BRehDU6a7FNgLOFqun9vbdHrAOpRtVYgRulK8ouI6FZjcx8RDQ5iic4/JlL6A6BWUI/+T990LgyGLFbLg2/rx5sOXUr4I/ra5HQ6fuwiond1bj1BfVLqagro3SJ6OQwCi2eAKQYtvWMO6XgzbISIJjUi5QoM+DqxK1IXFfVt0WAX8PqFP8gmkjpwREM4VmVlQKLJB6QjnvTfoP+cOkIleopYL1qFRO/WXPdXSCORrRP6mGNnQU/g0WgNMMYm2WiHNBUbBKKY3IEG2KO5uwukyaS/hUo0uu6kKYVtZ3KQIMnWR6Hd8MiVBxm0JL6LsMVka8UrxeCDvXPbo7ELrzloPLXJNmxEXgOEPhv0dnVUNLLY7IOUupBPjH018MMXgnIDpgVy9mAPkq6He9262pOpM3ujrGmwtB6L1pKMbSVCThsApcBmh+ukHzFX/S1Qe1SjXd3euWJx9OV8J0Re6xVva6PsTHICe3N1y65KGSYajWNi8bILD6sjEJ/ziYWtUYxm2EAmZkK7KEIptiXC3kdj9yxJ05c2qBYkFpNOT1qjcF8Q1PPO50wf7oxGJ51viVzn7l/Z19e82WS2PLa18jIC+ugaEwujwACTLYzqq2ByxeRzHxj14439i6/gzr5o9MaBB703fa5s+CxApN4GL9ndtrYZ5C+VMjNVFsT2Okj54Z7O+WTEWNB/BU2O4ba5XLgs+mTSvAisJDbtRU2a2HXtZ+c6PS0VqA4NXtqcoV9Tr1bxEs/drJU9UUxk3yaa5REPOwwzvjvGyS1RPa1OmaWxkq83aWZHlNmSpxD1ZbdAL2zBMoNP1g8XLauyqc3G6pdcxj0fLZ5FPXvo2EcuHi3vW16bceiMM85ow4LlpmUCyQtZelpQNNnDlMpgPzRmPMWmLlQqUd1it+DpqGfWQ11MmB2qrBdRq9jGqRdwn0zaiwl5VlWH1cKkySRoIKB2ylGinm41OqNDHZZBrRWPbgKxnegN7Oh96xl4s7k0J9y70UKGenTp7GO8jHc+GjyxFxrbpDPCqtew6JeTAM1/j1P2PJcvEyqxrhYrdScU6y3BlkJLcw8YHGIcWay/ErGtUC1cQj7nFRNisZT5jFRsBJfb8UW0TXuH+6DBxXQiL9Tzd/IjUefXcc5Xg2dUY5HQHja7alFDqsLm/7P4c6Xt1CaoZJ/OHDVpvuuab+RQ0IA/ddQ7e6CfsnYe5nywdoZ0OOSSzvjEySXQTVd+vwIa0ZQ7U5Hp4xe4E5L5yjm0BnI+mPsvQZwPhi9tfyYQ8TwfeibpT7a4ONq6jagrTHdR0xEq557Ayc1PSsIvji2+tnBbVq/GDBMNfYy66ml2dGDY+tiJ1yxJopVy98aD29RGhdVdQhmWcsR931aTUaaPn3mlC0wu8ovZTJ2OouBMhxVoEGfrqh5j8SezpdmdzxCSEfmi32D9tKwppWs8QeQYiNtg6ZNS8s1XnGbfy0qDT3ZPrnymLt5RAsXUGyZy0xdCj2Kw8ikhia02A4rz/mTFMrvwqV6c5UwMP8mCeSIUulTd48n2ouHRjr84AGpDPo2SgsEZvqCcONl5nVOizZVJbefIH7c9745Z3byqjpy3dGLXUxMKqsueyDZLW/HUMoaMi1jPLz2r0eqDih593faMzuV1bPO5aTm56wnmw4Z3xJC5XzvsS9oJs+vF7Oaup+ZKvTrUkuwstjW56NkK2lvzLSCfuHWHSTZlaZGM2i7HYYxwsOYJ1uFY9zyJtVBNbc+TkffWPU8NwDX7eb/n6cBfVPvEhfURKYug5h2KOYS49PoItbRCAA93RlwJnY/LB6Yw12B3GqHjKsHhk6W7YJHDPnFXptRMrfU0Q06OTE+NJLkhyagTb2vfmlQkWg1ZDxYP8RZNs3zXywaAtcw2zMYnSuL5plwwi7Y8nuw+1pI4YqqlYi3ko7HnJyLqpAvJZZplynWuqlGe8YVx9a9XKhk1Z0JhMUnN6V3A5mdlkkya5bRwELwTf8baBaRFc2HbQ4+J5Tqg5cGeaZil5JC7qmPpZP4RUxm3rCuEoZfqW2wlqEZbCXTmOq2ALJoaWgdQwyrmPM8jGu+OcApiIdKn+sYOilX3iw2aAFjU58W+ZtY4YzLYmVOX7IsEAGVQJcaYvWVJkH9cRVgeDZ7FV7KTYnkoR+yKdbu9WBlA+PXbtTL9x8AtZHloiZh+O+GFe+hKhRf0dBvtX8xVeNcipJh2kRap4IF5D7Ak/VuhhR+HQC+L5crTSU+xb2pWF5rRKJWMvbKAzc/cA4+LvLBv6kMbirkHtHNbEyFVEZ61VvqKP7fcrjS3iN55U0dH/6XjhS3Cvyej8biRzSk8u1XezUdrJ7CV7LogAvj5yS+/+Kxvfr99br0UfDB4F1vBtIErxfg2gz6jnXCT8w8bMw950OAFRgRJKSwrfD4YPEG2idwnH4ZWwN+aG1Ov/n2Nb/porLV3N+x9B6xQI8EvJxJAfY8dG4ti4UqdttTsf7V2IhRLyl2T6FjWCjJ57u0MptWBwVej9zAVjIflwxYT1lOxs9zUMqu26fFT3gFUPmTqLJ7yYOoOmoLr5pHRnfCFyKk9F/lPyphnOn3dBlgKSB1P3TZIWJNVstnX7ZsVLOXB2H8HSXkwe6mrj4Hh+HzgmtP40rXWXRgoChIm6Yt4i2/IMc88d5M4SuGWtz0YzVLFEVtPX0uYERSh5oE9rFXMXlOq80bP4laR8st5a4DlQF2PG12Cgel6nXODI0KM6Nt+/rwlVX31J6MhKmjZp4gbyu/EykbczrtN3J8wegZBqa7NwdRgRS2xep3RjDWlBS2Q00i/MeiP5dvTLYiBp5pM+/hJTT59Mui7OHUUMfxELbEp6ujGnJmot8w9fNJ0+VxFMgOfNGrVjRdRq4/UG5A8bD4kzTutl7cu3Xg49onWa/wS+lzsUn0aiGkPN/Hc+UkT9ClPWD6JmkCvbf81v0dNqn6NtwOGOOa57s4cZgKZK4C9EG0MFG0zzHvwT7Zf6l17ZcjUbN+ZaKM+QXEVM3nuPc4hJloNi7cNkag33sZ/b8oWgilwP0BMRLM4aU1ekEOeC8mTgEmrUn+YMaWyEbVWQPbbzJgUA9aWDvWt9lkxBV2HRotZtzcAl2j+QhAL01/qkwyYcgCXaMBIbYvJOV/S6g7YwxbVEDC5TQKD2FQDrvWaOcZg1b5AM7R+cReD/k+7+aGCj1dsJLzYOoZMane7fjvYjK68jYEnfxO0khJMQrBwDGI7YIUpWtGRUldl4wOTI08WjyAT/bYxmNwhOOPirNxhXWoyuUPIstjxxtKH+oqW0keOdx83uXMJje5Gi5sqEFp/pZ83+dZTg0BPtg27vX2rw/7w22GTR3vngZMkWuV2yngID7/xggNd9keTprGT+s5Ympg49IuluYuBJ/BWU8x+461QROROh4YouNgsebR8AT6pq1zBPnlVoLmz8iha8fYcJwAUlDIliZlEqdiludSk/ZZzdJoE2fBUtokpfNMkfJMOpbp2BP5uIPMdiXAmrAXp974wmyoXfEqQ63TlSACa31GJFNjmp5z31HujjB1j27Nhxy/OGKt2VbM8FOm+WFw554sTIArgz9BWVPThT7m7o2PD0cCMRO2s1R9KiW3hgysOXYNnTiBDrzbr20FtS8UxxtAPHfYMjMLQK2xbfslBF9JyANeXbPBzmfhahH50C/mEkRg25vkAMeoaQ7gka5tjKCWHj3h1IK34mnNIqRvf7Xg5/YhwpGyvlH59TRfaK1UwXmyCCjF0t65Dx/AOtT25eMTkfTQFuYC9q0ij+3O6nQuAczhuSB+HrsuHXIDOefQeoILoIfpHdoUTciYdG0tdtDbnzmH0ImSkAHYLkXjxOdfYx1RCKeL8CUwFxMriuyYLUoosAcTwMR23eICqeD0J0xA9miOqwVZ0eZBO1CMGD3fIRw2eiM+aZFl/+qjZ6N/cMsVUmkKmBjs6dAVnsBVoG5086xCj7wE6+nNHPUZXPmVsVq8/YOw+vhK0EI/nqh3i1IdatUgGO+bpu/cGYqk3z+gwDt87DWP9DXFVsUUd2PtMhwrJfwhjeTR8pdMIWQPTKrs/df2FUQokLenID04dE8Zspx5y8vncKzjX9w8BxryYzZgmswyfIEw1cBY98V4a6ZcwVd2TZk+eeSxdC/7BeMqGtECxhXkYqh24V6wIoLO59NyZa6KZ3Wv80ze5AxhOUNu8NxsgbWfnlkz5pNmTaEvUbN1IPkoUQIbNr/VZs7lzT9KrQZbWQkEZ4CvjVuuhhGwvI/aTT7r4FN4C/eQWu4v+4T2j/qGnADDXKhfHbLxKQZ8o3/LppNGmyyJF/Qv+ZOUyua3icy69ZXEfxF206aqEbLC8JtV3DTYXczdcQ8sX76UPPrhX4ysNiIXCmMtOTOm1eeCYT7Zb5nAXaBKnvP9uPgIvIFENVtkm/efyFabur6tEoMxqAJp/ObR1FRciOW6/jND+eYJeWD2K5D/84x7MBxCJ0t+qJ53TsQ7mHPgScFeyiQRC57A3MEPsHQ/BLEKLGw6IYruEyUBavYs+dWky58+6wxz8YmXtTyMuMI6sOQJB/noDflEfwtT4wa7XGICRqozkmi5ZzAFnCtQlYtDBt19yhv66ppjA4NHTAgATPBDFCsC4WFMQ/Vc5jiA48lTpd+KUA9yTwr1FX27scPopMepru0li4VZftsxlmx9uqT/9bMw+fZl+tsZPUQpoBAwGorZCk/+gxTvcRykFv6G1aSQtS7I+GvwOXfkh11NLbWc46eezqRe9x2HErje7dPJ0emP05OeTOtBm1XPT/+gig3jf4we+6C8HSB7NXVks0frXcFz1y5Q2j242hDxaMQWJ/LiYC2ZIcjl1m6JAmPM8geOjZSsbI3pPTSYZ7Gz+M+czR8elbyuxrY2EkK60ZdwNvn2kqH5sSatHq9LuHDY93nyklT2QJ5NmQIyfaCAVTGlZEmaqjEkJZBeX+88OTGFGgaexqpG126Wpu813aOL/xpHWZqeez2sPh/ixSz3Jig99dEvf8yl4nI0t2ee6jUtPxs1P6R/zL/UqC+pJA2U/O4/d5/dfcXo348mmMZzwE5k0Se3Fwvzjd8yzduCC9u+vmxfiY3Mn0gSw2BBRfh8uT3y8MR5w86ohErBp09Jc95ZNbzr+x/OWpSH+DYsmo9WRfGq+xNiwa9Cy/yuH9b4pf9Kc2a2GR3PGbffjJp118O22+gk3WtlNeLRnpnF+XJd4rTX+aNlsN2jr2DKQVduspgx8/eqIvt+G3bKLJXMyboLifKQP2XXs1OBhLliG7t9F9+8fWnahJ+taX8XrP+ZEc/pmWMYypmV84hpxba7DqrFcbthu9/nHLBZJZGblYKsJpCVsuj4lnWgwbwYzgL3c/Stsr8L/Ne+X4sgSrox95uvr0/0e8cnOzBmzxv3g1ovGAgthabbqs5SE9mAlMQLd0nYsW5u8f2nP7Hd/70pFti1rNYxs+SI7NcDmQKmSJBZ+8LtTt3O3yfvYdIj6FFlnuuQsb/z/WKU/6uvaT68XPhMkZioDEenb3Dq6kOJ8836vjc5bt3ZOnUJrikx9VFpD6m2ikrvKh8bWQB/k87+ZOzE3/ytagc3aeUUKinU9EUZTAIX+DZfsRhOEFJoEQSyYImhGe0yPNB69kqmDwOxLOWr0aNA/6XEEf8oT9F3pZobg6LgnTFAj/Sa//f3tawsIk51rxracWVcK+rJXMSLdTJme6BcXMdjR1ns0uQutRRuDL9nAnIhdmi986OnGNkPcMlqBocG+pAuIh7aObmqIP2NS14AvPMOXGrM36Kz5HJUghy9qviGtAPbADg5uy+QRrubGMn5MnZ3bT77SVjYUGwIYFrBtGr74mKIfMB9d5nATA/tBj4Xb5DuKWtfZNiml2/Z/n8B4w3p0lbWTjEeg4ZFqMNTNbJ5Iazm2DR20WY2maYvxiMDDo//cf/2np3zY4N0h/V/0ykyM5/8iaycG83OMBZ5baSMrTQKsddjP6soiIbqvBPb9kfx5uZk3I/kX2/qmNZ8zmCJFzngBtNv031DjrdO3H7jfav/wztRxuIXBXiKTnDHYJZdjszhqwA7plMWDbn6OmMikvmJ48EFLHiqK1dwiddLkoLnj4fuUgtg85GWGLvfcm6ETMhEpZMlnYtdZnYgnt33LakS5lNtCEeQiensomloBUhQekuxkfX0bq4cGuLTMkXGz9N8Zt7+ZvETpUcLPGvfNJ0RSNF08L0Q+f+OFmBv3TqkWak8GB80gs+XfCasr3zN47pz1f8Vohm9ms+ZW1NvqCXrQ4Reds1pSXkOwK86SXvGYlf2GwZMD9ZoTsLQ0XV+PZNOlAu4GmzmSFIIf0BddZvHUKL1aGK1lRY6MtVa8FmItN4taSXoeMBddnvfujdH/ouR3KcZxzuHl3dNXwpc2QqT/i4n+b2XBQ1xE68c/+NfSxEP9ODt/sZFjlERPDBogoU3NZyi+/Eee/6gju9JEHiTxQ/+qDs0zqBUxMx+cQFCGhHHmWqWs9gPnpuUjm9YUQdPFdymYEp3xP6Hvm+KAq+i6oDA1KG937EfYoVT95IYOk2yOyTezlvtKuwPyzrtS0ZQq3KAXJAV9Xn3dSqqj8uqdYUBQpEVaMT0HLpBc/68QiHY1cZxKwp7BlYnBdKivhbpjiZrXi/R3S8SHLgMEAsdKVeTiTQo8gx2spY6Upe8ogdZ1laTs1eoRJBDweUMV/9T7EwzXo5gEbdhI4NCQm3hy61wzuKFsuSfGGG5cKlJ1ucRrsqmHfPSMx8iAHikmuYoRK+gfmn3LvLSkjbXBFPTBAklkEwAHMN92UGLO7Ok/j5zcCayu+xQA6P6jyPCiVPxRz/jlCMGrybNQgYeKmYCpU92BkzoJb7rDeov51aY5zABtYsexksB5jbHqg3CBBG8Et2n1W739A799F1aji/GY6dPQgV4P9QOo1kYPUXqu2EE382C3fniUExhCxDIWuM9xdsVBouUTRu30Yx2iUO7cpSDGrKy2miVjbh4nxpWGqqoSJL0pVfKn7peBkEEDKGf9x0oAgqD/GNgp0cjRh0M9heTgp52XVGAOhgMn8c5qAPQNQLEUITzsg/MPXqnR1qUYP+SVE5rVal4xrV/cJIk1hApJLmZ0qEU6YlPOGtcBXqN3W3cZrshRtk58BmjQZBk7FDVRdZnrTFHSnyc56EHESoteLLPWlFAsuwpa5EAe7AKgYd3DtZoSLq6/BUItJRR1HSTaCYUZuIA0V0EjMoC6vD0FKAxixueo6jGVFEnPHRWRaHqpIYXLQZsngIdYSmyJbAF/URjkCfpE5JbW6LuBfd/PuPaE1EJI+pZKfSVSTq6uQzBkS+w1A6MdyfIjcdw7/iIM4ecGw97Z/BaOoJp921u8nkMC/dXH0Jk2GFr7q83yNybvwxIao6VqRRxMfouWFZVvmvVva/52keFDdIKgD4Lq+/BxZ4dupekDQPjntNUDkCJAYzRW+ZDLzNVkWksjzQUOhrsxVIECg0nLSD5m80fKiyFggYSNSN9iPOEZ5Fo2BOwbLYaWFJiBpPqkUGIi28mXiN+LdxB0NaYf4lwTpMSqg+hPctDifwe4eLV9qbsn2Pp7cRXM+JWajnCO4M//XiEyqRHgqks82K15tgbyWgR4qJHG6L9u99ypUxLwDT5Yn9E2c1hGQV1VIkjCf9upI6GLL7FbNNjgpkYscPr8TbMn1a19TJ6aiBkx9cJGNM5h1rXWsYW5gRuavvqa/2mqC+LF9CHT5wSufQw5WTqVS2h3MmF6itqBa+3jTKAhgBWkHjnqOPepJHAW79AjbmMeD1c0cx1OwKEDoKH0kHP/nisKWu7a+n4KMM5xQx/VS4r/pq/PoR9aDYO0Zvftn0M/zlq7B4Mw3rykhW2ClAh6HBX8KJpsqA2k6Zc4eth+G+AgWoPS4fbnBCCC+wjCxBYAoXxa0eeAxQhX++Mow0HHYuWN/t7m1LmJjX4okMwhI60C/umXaS5aJ9oYYzglXQCNbNS4OyoODkIWUHFIf2JokvcgdwT5Vqq/DFqsQ8FDtG4IEZSEvlJKCLhfhiCJn9xXe0BEppcmfgWFz5Ppb3GS32jsxAKFqA19jAkzUtaNpFoA2Fy9BP4o8Pxk9TyxTsazTDZSQyFeuJ/wZNP0ngKnAGncWmXZLGuQ7C351BuDwfWB+pAWrJ5MCKzGu5MuMI045D9aQZNJtfvoHtWdDu8HvD/HKTqeSGgm2y+LY/8Jo/blmzm6Sp9dh5T7dJG+9qHvobDLo1G/FAN1NnwnOTXtkxIcO3/M5Cm0oYovBmfSUuVG25lcci73pWSUFe+2GLRyDklsSjGoay/rpb2YPoE2OMJkV2sk+0JsV1yLhxuLjgQebjOUBE5vNIT0G0QvyyvWLwc+tdXAJcW+hgESTptgTz5RX5k3IuZtGWdJpcumcWG0B1Y5ZZZ9OyTNrshEiDQ8dbWk3haKZTT0R7WK7jLzyMxPO8ge0vD40mKkLq++tFGLTqELX9pdnAGKzAFlO4yOGgykpYXg+GczWq1L/q3VHlE5cBtt1n/I5XzWOSZ0nblARvoo0kC4iFzOTGNvmvxOhKBewQjRtONZmP6s2bRPWSOHhQ41m3w6bvJ+pNaPDyqw44Zrwq5foDk1+p101ql3dQhw3OTqc3biuDOkTmrrXgDPnjztAc7wSXOzP/aQ769EVPVkPmGy1ztMfPUdfL8ZkbJHSDtuMEMUzoAGSHY1snMtjrgce7z/pQWJJ9NXdIihG1ZeDr5Ax8i0T1PJo6ccoylsQttRX5h0NoJMNLyrh3sXXjxcwCLdktQghKMcbH7psceWNmXfdKSvMHxS/llf8/hS9yMV9DbKC68Zyz+joWhCPdSFID5+7kHfa355cQSana2sCYA4h4rbWtg0UB6lkPBZuyeRhqxBwXbvWDDoaJzTeowtwiQNFSa4vb1GEWPmeBM4r02Lc5ZPAQ3JBQyiNoYoCjban7l+hnbgmo2P9in0x3VdCk4ThkKn65pJNejgAEy/BHXI3Nx2mkIZrrtpmt01fIRD/Ood1RJRj+05MsbS5SHUWziMXD1r9h6av0idJ7sgtRoLFMBqFoym7b2k9yjDYxcx602J19g6IQ4NiCFCNTiCuqsJQmfMSOCXKYA38kUbWlOTWLWh1e+xprrKUPXc8ZxdutB7KKGNh6tXApZsSxepM77mlCBt/G7pAvWQyI2NJ1CU0yFkH2K4lb63FqjaVjoDCpp2ZQtiCGCjy8cbZHsIg54P4zOXgGxDsLqQkCxBkKQiDJrNo5f5fg0DGqu1DSUYLMYO0RrZ1TaiMF5rwEaPGOM2qtg+ENPvmWbJybp6muhHCV19GWTuteDS2Ns73wUdqUVK/ndGT7Tt2bu+3YBPa6TcepzBlKNLbDswb1ZIzrft3xr/25cc3hm+wOdfW/PmIw7Tgds+st6afmfbNPyA/RqbdkbhZDMYkcNteVMja3jv1A4hOXRNcdH7u/pMv/sRVuQAInTn7JeYRbs392DTf+Jk5/QBKCbTui7qylZOfca2fWIavU1dWJExRWPtuex/XjFM7dkrJlobtWUC1NT1Y2vkdqbDWqoCEkb6ckyT7Yy3ls8uQ7B6YzRlNCcY9TDlHVArNR7/WBK9+CsL9ArrM8yIfk11SN28XOSuE5xL+up7a/ZHNZ6M7BivinGYCoafWhWS1cqGUmi2j/HlxpQXNWxZvR2TJnVr2fz7458CKzxmOdoiSnFdElcLEzEBwwypvBaKi0YVe0McSpAmlYbJZtf6BZrzsaTFhvRxx9ccw9mad8pkal0Yee6ku67t9kE0WSyZxw6YN+HFwtJV6dB1N9JuDTbllN37OxKaz0DdvQFyWoTmQdaROGOPro7hOmwmGSCnJ+171lFyusjjJ1Yl1HHZtTJKK7hOhOaxFWbKQA4bNIOUKSd1f8PlUlVuv8ZjxkgGZcJWEtK9g729mu4l0Yep2q5+BvHwtT7q2PaBrjLk/vKpTNXpuXO0dkddM17TFRiaPhHlNZHg4/ar4+kXI8PP9V+TeFGsYWj/jtKyQHknnKoTkKA3x8HjYISo509/zPv0Obtn5R/e2b2vvxy1cozljMd8qrzZEWKOJVeQt9S9wtDFRyP0IExzAHp4bdsQSxRmeKz6mLW8QXrQ7KZU+8p1Qs/lc9H934FA3v0ESwsXPqbwEnG09rHpBsyEbGSVP64fBB5m8t2M9tA1j+zcBkDEtm18Nh8SzWJTO5oPhDIK+Bpwubk/eyoX2z853E0hhpefQmt3T5ZfluTK4A6r03PXx/aeffzqR8jJJXqJQQy6yk6JjDRgZL8QvlKjBNOEQS6yfxIlcY70hTGKnuBTh9V8MXhH0yKb8ssaZJJtNeB+9xYR2d4zJGPLVT40xTylj4w++Y18t5YetgPju6JaShURBAzvi7PurFaFtkoMMRBn3VlNVMtlpdXkXkamCK6BZ+fXytv3FwwLJs95/v3rG1LywRoxscusf/cKCyCS1zCaOPZi0XuSUeKmUcg3KB8Kupkv+iHmBJ6zK10KfJhGPAIoYHa0gw8UU5FLbd5Xes6aGLhQ9T24CidVfY/g0Eyv+h7kEEuekBTnUm5IinguAFWWkJRBO3eSxQpNuxZtuOix2gFDgdoyHw2BvodLdaDm8OD0llaVAxLtjV0XQ7gq3M+tblhh/iMP4rKLN/lGehWgaXZSDPl0o2+P5SpDDCdXmivNrsg0Q1wBtVXVDInoiANdcYFA0AJ0RZM1KLwCXdEwT3WGEz0d9ai4iK50FOUf6O7/mLrSz/fZZFb1qQjxuj2CH2vmFwg0czPy0OCpwzmazTWaG0io+TjeIXDF2fiU1+fuNgc4C0v9GL3Ss9era/MMRSvbeMX2wObpzXXpJbCY6pZXY/yl1uzPVOtRxz52n1M2wAB1qM2vY9NiNBGkJVZIuZeBXN8grGQVF3jR2NlWvKiHlJbvctT6yTqT4CZMRs6PhH6wKuBi6X3JkG4zEutuN7Eh4LUeDmy9d8omNQ9lEKstNPdOLg02BGpGaxNAOYk1CDRBDHPdvPsTnum2a34ESqpG+6Qfl6xhmiPZGBBpUjvaDdCkBKVHKydcLtY7pay58KUOXDf/NXBY8UOVSK85cNv8r5mTdFzmjQdHnzuOaDvKVUZYz3/xzZnoqusDWEUEQPbHaoPdN81JcurmIg8ZDE+XVFJnVMwpHHbeiU0AdYSS2sCgnmcy54UwvAUKfUaDDIxVR4nGcZ6Dx/086gn7GwDQbCv+xAaA17AhrYsYNa/F3F5tmyOLPWLsYPbfoWtj4AoWacKyG3itfkOxOa8sdsfmW7VPxk6wwXmE1eMmQwIzY2nH6sRAq73xJ5N3uuGa2gfT8Tl4xK4kz42rBzFiGYu4ywqG/e/PWTrb//6xdL/jrTc+ejrjByVVPcN6zzxaJ+2WiYQjjvt2ut8BHz51rIQkplhPoETLbeYlk39M/Xea2j82L02We+7A2d1ZZ6c3u+9BYup2tHgaas7Zzlqj7/GkbJIxSCs561zfWcySvNgGNGkSOdJqAKRtPdPChU7aO9fmUofM5eWcU9H433FtPfPREjyDcaUds96D8slTrp1d4EGvpxy7zHbB3NRw44D0qc42uSEifNjiyWY0dF0kGTCmZb1N92juYmumPmUKo4l9jW7WSXSguZTDFs9xAhWPyeQm/lac8SJoVp7kJogoMY5G9YlzNszaxz4cc6jAmOw5F8z25Rc3rj9KD800TCzJh75HoykmxfT561d31HOvPO/sxui7ZZs581bleZcDeU2j7EkhV/zxMDfXWNa3NvDEa/3UWAZ17q23VYmPTlm530rWMoPqTL5eOFRjTSm6SFM/CIE8ledGsmTQLKCRnEH0Zn1kjO0stwrnOseilY/hhJyhHWtdpMprXwNbScjE3+sf6CtY+hij/uZy/PPP9Yqt3PzpFUeOjm+dHdnk+QkQY6QD7aa96Xv1RITO1h0m5FO1PZyqfBum7x3ozdJg+p4kkOTWHw4Ocbr1h1GbTC0MPA6s77SJUSdmb0JDgRqHBpKpxGx9BtczSMc16reS0mSQQ9DIZI8tFgNX+WaejV1oFItLxB05wt7FZYQzz0ZN94v1RSqcbRISZNfWqcHt6NPU8lnVpmfbV9rG2aW+vqfltr9ElHZwlnPd49y7iCVXuYoP2LTfQ8Zkto0Sxaxpw03dqmtkZtCv+yEhQLjNb2VsLJz8rvPKuUkTCZs8oJJsKDeCdKbrvGqkSp/Uzn22fWaeOyZxbZ6bkwRT9AP9jE12A5PMn5TQfT3wqc4y0IbGlgN+eGsn5lJuVaIrnZv/Q1K6i95dMygvySa0KPcjXmkwq6vkvk/qnJTeYFaj+ZjR+31mTUPrQmbFD2JfPEafyTrkgNtS/GawnZHY1ZfVGCT03c02vkSFsanXrK5s/V+0+l+Q2t22edB+roTO9hSro5hLrHgHInpoHces2Zejxd7ots0TLGEMFOqc4baWDr5A24Wd70Fv271DPaPnI6YCc9DqXJiNNh4jFr6cPe4x+cwHDY6TbDnPBk8o8kYtDsIpoyk5Y4kgTa3SMkHYtlO/V+aNYsnHQYM5cW6HzBoY9WeXoGmA8+GYU/xD7DPPpq80UbXgLOkliGQMMohNYsRBuvqBgD3XsmatNqU82w1WVFuZRR8qh+8bPnnsdXb02fpIPX31MYRfeOhefOSNQw/2S7AWlfJNwyclfGNl+W61jVavxfcRtyLGySF1NOWDEr7Plk8NVEcNur5YPuWSuYfGRARkw5I8xU9q+b5LuPf62hw8Zl+fI3rUE+/5K2kZ83tvqDQZwgfzNclohTH6Dbl8lmJ5+wXd63KnEnkmn71Y43fb2P1mtxbBwL0jciNNo6Mx0DBaJ9buZpcvVvvd6HxOzku7StzSeiQxpd6sqztfLRjW4fUPqv6+xJGp5rfVwLcWXkKXuNfsdQb8Av3flyp3Z0IaGSYo7IvmQyShif9qIE7oe4CLBn2B8kEd4LuO90pHOUYv1qWp3dv0ZjT6CMv1nUHTkqleUzjjNFD/dMZyErNz1lhmZ0Tr7wa49WfoIFfMBRv3y1rUP3YvdJLBjdvxIo23Re5tPMwUvn2GE11koIHZGzMBc8qJrzZoih7kL4/jPxo8LZH6u+zenUcmFGzBoHe9H4mtWxVAt9OomVgTXt8sJg04RuuQCcJCFdUCiYLY1pFmaOHcSU9Jo4bARMePmbChEG3NNCYQ6J2xeb/9eucXUV904wjaNlhjfOisV8TSd4xSKDaoc94vJhgzNASIif0WodTpmIgMLq4z92ngyCQOK3jNLXJtmR83eKfrWhuBUMA6M+2rv8HIB8GFf4G5g4Yr+6LlyRkHBgNLakM6UUu1ctrcfy64zQz9/jKTx3O/nzN2Vj3qwdi9DmtCAwqUDwcNTo6wcKl3zgVNvvSRaZKHHvSV+aATvxUR9SXelBeCYxuGAPs5dQZNj+WzCpK6VKyLAJH20Ggzk4CEsEsv+PVu8L21/xKx953ZS8NxLjT98gfvSCEk2yXTwkXCIMShYAydXDpF24Q/ePXm5lMTUOTyYrMeniGmTB6a5YMqQp89YxZz+m2MJ+qU0ZPHra9ATq/HDbVfewAlDU0HPZHh0pEgqf3h80ZJDhnW8Gp0vV6tFlGrh0ZHtLhtUuTkcc9OBDvn5Ka6ab12zhSMowWDlRb1cPdSaRkzWpPNr1N0fUVS0zoM6x63eWommF0lOmut38oC3TYkudEHY5w5lU7fnTS3b8dMUrvA1a3BlRbMN7AVdUG+vNc91asU3Ovz4kLpP0DxbSr4MWm+u4wBY3q28K41ff7KZYRfk+RX0/WMgy3KkdPHxI/iCCULI6i6XDyf3+1yThRNHiZe88em6V3KoTeR/QWJ6D5ht4eACehS9KA16qFhCnHVjGuFhqnTCELPDdNSBOBBJarQZENDxWLH9N7SaUlQbB2ZSFXRQtr1BU/yRqeiBR6Eimq0KODka1cvYwO+hQu9r7bxELgOnZ4JF1OdUstEbx2hOqhrGZO+2bQ5Jpx89tZTXy9Ih13Sgv1IxEkogWIH1TWebr3TINvALxMWMvBFgxap2EdDl1TrzwClel+NQ6+3dkmxhhQWu6T3jdHJftBjUw3jwLd1dC01380QrrfWHk3bafk8yVCm7Cwg6eUhojczgmeN2u/qPI0re4l988Ml8f7NCOBpu4aNyCebIljhDS0oOV83Qv1k07ib9C0CkEejpnbDBSS2J3bDtSyLwXbDqRhp4zzD6qPF447RU8N7rkt09hCHXaG/810nOj9/0bBBc+fvWPW+f/N37Bm3aP6mS232Yf6OQTOtlp8/Y6W9ctay2YriWTs6sXSSMqjrfOjc9iv452SCS4WPNJHVcrN81KzlQ0vUhS9iCG/H879+ZiGbgI8LYEH4VNzab2w83c3MdjVL8JHfDYWdtWu3efFkFShYcyfHMhnl15GvqzKwUX/iOZRpPtiXwchH/lW+L5w6mKvXgCh/NPKP2gx7D8DGcMEpW8adhLug7+tASy5t3KpgHfpCY6aaBU+bfFyX9OsxOYj5vhmnumtxkL5LkOU4kCzvdwWew4OgdW/bTtv6MUcrjUEn4OffXfeExdUqDHvCxTnQTG4OSa1btDl0tDAFEgULyG3ZirgzpsX8Q0iHFaw82CIUzzZS4UtmWRVEfvMDTKwSikvMDbRhPdNOWpwgQWJkqFrljejpJBYxSVDvU23gLvEXvz38qY3CxmFSRRspGYm9cLztFnoiRwOquuDFMD7Ohf1qDfrO+N2BJ4aU/Y112e5WRNdLetIXioz2mLzeydT1NaXzpk8vFb6zfGK1UF2G2pSwp+hscmyJ9xM7353Briyzpb8x/V/oWbwxfX/cRb9qZj4x7qJPBZXGxBcL+qCLmjBDyweSMIWIjfDwEEssxD2i5jMNYQUp06ooycjyCUUYLAPFMyy36uIcjOCdc+XqWVo5HNm/Nw6j8TqdOny93phKbzSDsXKUX3H4O4MxHzN7lhDvjdn7S4gxagElp9zdR4TEj1zU93Iw+jkDn3Lzor/yxmyk/1GZjVbI8t7Y/e8Mzrz5AZZUDFJOws9fIXs867f9oSFloYZKTGxW8FBTm2VJgOEPsStE4gLTixNpNibR9oc0gLuhEzEkDYzfocl/XWf+5DcIIuXlG2jSE7vYIJhXZcj3UJLR/ujPgIbdF7+BVo9F5PUb5Gg7ByWT0IjXkPQjeZvvrkMgl1g/ubQomqcY4xKEM011UHOfJhmKFTQA6IOlRc19xDXzIXXJ15g/JwWTOIlh/1Dxs/050eM0/0+14nu/uagRnzzZAIsh/+dLqdntRR9KeX0DJIS+NRU0/ypDQv+60d44arCw9v3ri4rQxJDufggBv1ywxbXKXzt4gDXJLtEmrV0MF3nQ3FAOu43g8/oMP83kQIeFux5JpUO/zuL9dUbRPzF4rDNqegvBmrrO6FzTg/ECzp7n2Rx9x7ScAXdf0dKG06IIzBuL55n8XGTb6mZsW5pr6AXoHZtYJTTf7TRCY7OOmtT9SMzYXRRm5hYbWwX+s1Gmx2ZDnwX69WVzsZERfM72xHYFYBy6MHW7sYW92rkrWoiW1rnLKevlerfeWIvXVLufeLQcaBiWBGAe9vAODe5kkDx2gCtdIsjxZNTSyI4mEM5oyVJJGJO9a8VdY8/qtA5DccHwBf1OHO/7axeZtDCoA3HicpPV0GLp+i+2NKPzCYGZJ3v+hVbXk8lXzedcc4ALozlf+JzLUznfsml6IOcLBs3O4nzBlJUxnK+5z8QEzhdsuXj45hqjjsDogGT1P+1dkfq2XX5ay+MjmumnaOtrjKW2D5m0fFYxkvib4OkjkdPfOCvoN/hG0YSeAQFTvT4krY7ZaIEB/MJkBMBActfHuMamxRGbTJBkbBZFdOrumxPXJk/z4zV69YvlvGA44fQ73By9s0i3CRbkmp8K5vNDNa8x/cxsxqYxK1M1KRb0kOqADRPUcy4058hcjSSy3jn7EPvQaSvpL7pxS8M0VVjGuRtlsxp15RHNj9NoSZBSK8p9cFEeivKDxrwyzxwqwYsX6rzm7uejnbpmW6atFeKUimuR0sfk6YI6fPu41orxHHyW2ygiirfzxfimXdMVOS6dsD1zDhxX5UPfb6Es/4zS6pZR/9gYys3uv1ygvzdpokr/3tddLNW/bNhkvf49q+aK9u/ZM1+5f9uldsv37xn0O2r4LcuOFafeVdX5WuM48eFT57ZczXvN1y2Jz41c63NmLVf0DhqMnemT8684sww0EfB/q1ezd/SpwLVc2ifRl7AdXQG/6wWl/ZZhq/V9Es4WM8JtFvpcfT9KxWaLfEQzbh5WWVP8hz1s2f19YrahDcqBPxr7Z6v9rSfgTO343qKVkl8r6UC+bdLEEiVdbtNy3Q8iU9M3ZC6ewwVV/+ZlXCz9yXFXuCwF+pqXH9V8/Q8VM1TWdZ0GxM4X1P+PReLsBk0VpGETVgyOnM1gxFDE+EmzBq9XmdjgtQ6ygV8oixh3GIgoU50+1SdCi6Mjlu8yqVaml5Qbl5XGe+6rM5CvzNYxoJEIl35+NlUoKmJ7M5FQBR4765mFGWJwEp3SGtfQ6Gyc3QlxWqw9X+ze1Zcj8A6avpw6Z1dejCF0sdjC3g+nwT1lc45I0O2sziGc6JjJO0sysFlArdbmuPTSG39Vlbju4pu5DE+5qk837+BIdNKf/4WuxLPN+1sxlCTmNuzqs2RbvPMuZzMZ0qKx7Q0XSI00sqUg2cUmKOfFU9ei17+Vm4aOeD1tPm7zSHqLce+aZ+R0s3PeMwjqGG0/oHDdcl/byNi0eD9C+5BMT+6Y2U6cS8bt6LCPgb6zXuyQDxu9o7pFdXTzuMEYumzHrAe+vHX0bPFYcOtDtk4OIz7bur/mQpCdpDNeTFWR5tp7N1DaYqFwxl6X9Q03fj59TmLbbkmQXi9H7P131lqeLV/hKPVRMFD7dOzZp55tAN6RMDh3HyAa2s5dXxSkLqfewTlaWM3TM71cSHCzG5YIws/hDkgJIBVuOyCkL2C6xO7JU3clxvhiPdEPqAYR8sHGYhJQbjZa6UIXGb936B79CXk9dL5NlhQHeaKR+hBJ56YU5AMn7Z7kh9UbSMXbzkrRP9fYLuoaTetUUYxlsLOi19aRvelJEp/N9qZIYik4ZzG8YCXI2Cc02zP+zwJCVhnqbIGn0Ra5PegOT5YwM4sqNZrrn74RzV1PWith30g4saTMqYcV/eU3r2crRp6MlxKgVtOGAgbkWG2/rML1ZryrC8VnjJ/YTKnXU+vC/QzwcTMFhJxmqS8o3a6wdIIvNoErBBspqA/04a99Ksp10aQKbIX8sCWBnZQM+tC6kiJZX1X9Jbw9hhQOOfP0LgrEi6wk5wK69D7V3iOgviVv+WBMyEgs6jnP2B89Fzz2d1BuBe7PCgqX0hk81U9fO1s1SKiPOzrcTRrvnlRKLSiQYPnEe0Ybqy6f5JihVlWXkQv0x99ra1HUupvr8knWUIZlCy2M9X+TD1MWb/W75ppJagM1fgf9yLm3vTSsdh76HI08/66bVEgDdOOPTvqsSLG1R9GfbnF38I3pk/o8+vl9o5LOevM6VVAq6MmZeqPEF1ZXDdj6N5s+D5ac2+YgfhK/2jp4Y/0+m4lwIOvUeM6lE2vwD3ePxuPYUlTN+7Fc/bKwX4Ips+ivBBIIS6tgb2yf0ezRh8C3kKyhmUyZz4NJypp5FPqy7BbvECFjYmllmHo5nO2Sc98XTRfiQqf4THx2Qk372Bf8PGs0CUPLB3wmWQunbJuDUVOePPCX7TMH1Rf1i6q3frWxMDB8gs5EKuxw2Hx9bTSyFjY1g8wUFulMRvbv0JloPurTGdtLCH01HDE/XnP0YzKTTxk9S2XyxuidHk8lhY9MfMpVSsicP3NH31OZaPJfkj91Q/WJ4p5g62MUF6lM3tj9D/V8tn+AlT18NSW6+PwVxKdwq3hiHn0ELxD9M0QvJC/XPKuTLBr6kmd6tp6j5lW9ceU2SGXvL626jemnoBNEV1o/S2SiL83r/c0umRyhZg8kachKmCC72FL3FKl88xNk0pR94xNUAW3jEKUNBt0f8/HOptSJHBJfY/1kUwiKBql1s7LmioZaaoblfO+usEv+uSmETkxpEjzsoF9siUKGANEV5k+1hlyTyKwaJinZHJg4LaR6rS/C/NwZCpqMctMIZabo6dYZKldVI9NKQlUz5Nn1q2CNBR9HaeT6BSKYxpug5RZ///pqIVVeEwcUUi7dSFnjyP9F0q13HgOni2LQHJGJPqAxTmQP9/0iSGWhE2qdZ9A/X2nyBJMJlMyrzpCG99oC8pCtE/Ltl17vtIvPfSMNoppSVy4TARXsIpfJG5un+0cJOkOmz67lZ+lcPfrXbQQKOlQv+uxBc7NiWrM5AuO3CjbGiyrYOTITK8DvOkmVGdVcROJWI0kfV/2n5htJbyrsnX6SJ6fpVe0n6UNJ4B/H3hSHlJKNUGVMZjz1kyAW6ZsKEakTVb4z3NYAZrM1NpOnxtEMsWzR58M3XXTNssUmT4oH0a+F8dxYTd7NJbEGcW6pi1OnDibDmCERfczo/XEZjGyEZjV2q3on3KtR9u5DH21EQ5wKNz1fCAOmWnItvTgvVu/3MHxhMDQd7WG4ygxmotSaFdu4DAObOGHxYPbEGTWWHrIAf18+ZH30OzUWZODKKhvotskT44GRgjtlee2ftqN2+pudCRoyGmjHLd+dQBE+YzTSFatDHXpyZ097bwbld1m736HQxKKcMFmvLWCCa+/fYAYl3sZFD94+9MvNhzVE2uQlMl2RQwb/Ow2JF9OX5iEC18GRx5OHEl5fnNVibfgkCvSATXWWs6d89nGZLIGxefMa9uKNoYyj8ZK8fRWzoGNYPbz4YJfytOGzgtDRPZsPqpAiffpHc+pM4/dGf8A2Uar1dIjfOfeC1md8OXdXuLOpUs5heFOh3GmEjOh8nrV7kj21kL6TlvxJyJaGZEdso7Gs9aNt2ujlKzUlYUTuYHoI1n9olrs6t3TO8ql+w336d/B9B4dBvjD9m59FER82HiHs4htbHlhfRqaniGKmBRfOLn7tjtbhg8o2/hIbaxHR+oX6lI98XY2/tXo0Wp03f3IcRSMDpX2XeZxHuXcT/USBrjF2fyKlBMLUT9Sgri8fGUOKTz43BeOAdTP/3FnQwy9iCsZYKYSAccT+xbGcdVrEOGmRW1quwvqpva1c6DPf+5gleMPEJQBQRGUD9vKq0uz0sQk5dlGYUiltT4aRqaEUiyN3RCIux9sbDxbyl2ZCRhWfTFnpkGm7lKgaAJD7lPQnBsc2lpL1rvimZVwoBR+rljEUlbVM8ZUpNWKhAW0Er9lVam2Ewvr3fRUz1q+RZbLD9DzEMbN2wy6zmBM4jslqcs3ts70rBLLWgbhO0V8ak3jEk9qCMshqHR+2e7+ZgI0/00opPVNSIyP1oYjik9GkFEGHpJot3hUx+A/qPG0WJWGOanko4tXs/V2WhN6iZamM5qeRFsVkHT04SWlN90gu3ITDuXDsiFlxli1xCc7ow1MK6aTdg56CxilX+eaRcsSuffXmuDe8BAst+upZz1dfSr+80PLO7P2+ApcCEaUTxmNQ3JmvuIjlVxgfSpIcThm/01rQEsrRqWN3GinJaP71H/PxgmMfNxh+p837yy6p6IN7yksIQ/TxAzfzfbeBqZiu22HPTiV2GnyowFWbcd3j4eA903CQUrXYgj6ZIoKpC9HEyEMQJKAqq++h1leaXZeg314Plf7zOFjWX/9H6Y+mdSTlPykZzOixlP+INDom/Y75qOUrdW9K+mfF57MXTmDna4lU7gRi2w9ndrVz0h5OL4kveIHmljD0AWmw3YPtWQvBvmvLbTj9ratjXjrbopQ4Hy4zfe7w9e3speTDD+D6WgZmSUZJi16Mm9/rT1DC184+SIUwXs++WHVTV2FGtnNWJ+vlTXExXWD75LwDthbM6YM4DPvWgMPJqNmT6PUzLCQQMp0KhkSP1lxtVZnDa8a1rsO4ZfhU5yHpn8PtTfKImNRlc4PvajnFWfmLXMyOHLo+be4aj49vkwIpE/qz5y2f7T1o3e3dy4Oa1R26XBQQQHpJdX8cRr9Tl4tKRC7Jl2+rB4ODf3V5LRHMbRIoMgcur/5u4Sa67CwjuCBX321ACNS1eP+FrXWm1wcqRkj71LrIe2/iIVDckXSZ0fuNiIw9HAwYgVpXz7l1H5io2IiD1kEGrdcePet9JPqPXfjj9FeaU6AdAZmxBMYQ/RakVeLhd3W6JQEyZ0sefUEL+WWVFFMMrTwSR5oeNk/Rn8xeJq8/h83p6yPhrojrc10Jq0fv9DOC/gSd1wSb2xsjDvoZkpOFEYdX6/YaE4VF/6c2JjR0V62Vti/jmmxLSdiYqn2JAsFzquMN6saRW18iYWWgtHUZDX0l1r6EBnK9kp/g1aj9ygIGHdtCw9m1LTS1I3f+kpJoZ/WPbdglSPa0KJy7zKzhMEmNLLQyazAxdZqKiCNrzBqewojBJGE7w3AQqpjQWiNljVmjaoGxS+HEbEPxEql1tQXbdrnOfuvvpMlVqmViDb3HsQ1cao1461lOewYqHv3nbIREk1zHX2DWqBslEBQ8brj6V9SEy7qtwYewqjB7hF3DSQrh1Gl7jAj21aN8msdk3Hv4nLmf49gg5zyf8YtSmEsLG0JJkOcilpNWZfETJBsu5EKnDlmrBGfraBroQlvLRkmXPr6W7YJHJ+/J+uw5cZcioPrEveeqKHgFbd42JgknX5ZJsFrfkZdDZ0ld7lNf8jLcJo9As3u3W/gSo6dHnMW92u5KX8MsDpDSwHh2WjJ7oxUi96UTTzEbW93jkXdWf60Iw+jIE5B3IwcJ2B49afZkia7O6dpAuRQqVupqUViKCYDoM000oqmo6batomlxIyftnttF0IeYG2FW5VUVo6mg1Fdx1MJSRjQVWTp1j3AusjjPeoilog1j+FhewiGGqmMPh8IjHhY9Yu6bxV7/Yv7i3VQPSa/WY6PvNoZEntOYRSbFvn4QYz7r5XN7B0WjIfv9R+iJpyJid6XrZNa1qQts3V840NMrUqVTJQPcMKKKmqw0ooq6O/Y4FoBZO4514QA1r1aJdeFAowrHjzJVcNRw3DIS0fT+xg8t1FkKiuMcR1QVETus3aOjO+vRcysGVjTerRhAT7ozxQBU3dRLrRRnnyKrINGXrZFVUNabVG5KqVp3VLIKR3pwA7IKF1EKWvVNdR4DZBWZs8yd5WO1vcoRyeqxtE4Ryb72eY9SRD7bvF/JZlCM0QmmgZDQ+G1Udfps4tVb22Letnk0p69FkFHt3HNSLJC0eo0lxQZWsScmq8XVps0TtazHWtdxyzFFXr9R2xyMgXi1lt20fIdYoOifFOTMgZNe1pQ6BWP24eyBj0kFPmfwNK3As8H7BS024s45R0nM6fKr+L6idfpM5FP30EdgFjUHQtNXVpkEng1eIxoDmduz+VnT6T7ApU9OGLFeYj7BEn59YHJYXsfcNn+3wNJ0wb9w8miB5cV3CTWwI4+6NayPSquwCl6AawyfnanFDsmL2xQNw32GzjHzKHXWQsU4YvT8webz+XOvA/tVUePl3EGHYc2EuEHDfl+PB8Y0WKNxypxOO8xkaZuiJ6MnFuT/HS+PqXS1zUxhUNqqn3cSNefV+cpZw+fm3jV3vlEw1nq11bb63717g72HQW2rASqUPmgbJa5uGrzYPV3d6oG6l+CieWkXONDYSMNckEDN13xFM1ufvnZFa7PPYQj7yXotDEOPklohxDDKUwJlW5QgPYh4OsJMlrfs0kxq+LhWj5GWvtURPELLJcZO1Ldcq8BYhz7QHK4L9SBXsPJW8/4XHkZXsFlay1t1jJJW9+mfjZ2ub/XJ8ManxsTOWk2ljuNafZuQS7+vb/W+RlvR05JO5HQUmatvI4bL7urbyECvOivnqyJLdQQNeX6hvn2pFncK3ABwMrYCt4Rss+4MRn5qBa6eVEqDAtc7H7mNvett8xjDWdqef6pnZ4awYxLbnzpSK/o/SKQNwCDN9nxZHPR8Y/LbWhF5PKO7eVS1wTd1jQYSMRg082Llsm3y/uy16HN2Rm0iFAl94V+vXymLk9fbdg9RT0w3FkZ38fBpI1QY03PC4snZwx6hnr/Q3L0iUU12GEs548+lWIl44Q18VyLiiCOWd04csabX0QYlPB6YxTnrF4P/na3uF9PnUzjMc2fQlDwdfAZdlVVZKSMWDzwlleg6pK959mIv8o314yILxKUuoe/9aHeKFLuwG2baeRD5cugoXEwpLQ+Hnzt1rQaR1jxaHysDdRv41Rd+NMmkl4VzT0VLCV86dU0vgMm+nDpGIW6nXvKoJg9aMtqx6z8r4azhU6UtWkhO2EoVl4n7CgFpAlotDyT5UW7yGbaVnC2G+1LvzDnDp0pb0FmbCAV79rkv5Tq4RztwcsUPStuCrp4xWjsqy1OyL3bPjVXrDc216ngJ6ZUfvoX0MJ4EKdiJs30fqEemb15Rl/Q9eXF1vba3kfZUeKS5IlrvcKdSKstc3G9e0PE8NVUy4f1U5bGuvVMc06ShGKvPaVP36lr1WPy5ta6t0GLsda2+KLbOrRU5PxS24Y/eCC0qa2FLGdIba+PTL8ZOz05rRpyMIQ6tyUoElsG1h8XstpzR1gS2y1rk2vp7f5g0zwftmcHpG9p4q2u1oEzSJ2Zj8mVznZu0cCvTde2LaXtT0+pnBd+uBCw0YtGrTU0HdPJKVV6oX/k9buvqJnpbDfdVnHRpavqxip2G5vSPTrbFeHCi96bYVWJ2WBKDYhcm3cJhs3eGTPUPZ+PAjIhfzdCoQalYJJbMNG4y6tNhG1GhboOvVTDPVo+nTD9orz6MR+ydQOVchj7lCZsdZku7mI6WEqud3G2Hfg/KqTldnOuYhKnX7C3YXCxXqYylsdhne/+dguvZ8iVUS2y692j80Nw12+hHDvULLmG327bvUmjpS22chwenP/Q5MQqqQAEEyFeYPTuD10TMDhsfi4AOpy0G5DqN+I0z19ojnnlpBNto+bozn2TPYn3fKJ6xG1xKzW7NXNxpu/cLLWpr8SeUVPRealFGNgmiMdvJIg/is9XTJN05hBPHXdNDSnJ8GuTM1cxQLA9n9GsgJmmsX0EgJnDO+En4EDJBE2Y/llmaOSbrIEQi8nyJrRN03C6UymWutUiMhh5q+vz0y8cqS5P/0IZjU6nyhPg3QcdgbuLm2db54Vj0W/IZj6iPYkPyveSzsWMKObThyFuFNfKEW4Vll222wnq2bK/AQgwKDThk0FE0vqwgXquqn19hK1XvDYMRBFupUPxLtb7CXyXf2LK07MW8CnnwoeiPOm+vQW7TcNbdzObRrBRrgOX4zOaW3btLfL/M6L0lvl9m7kR19SvdYlBc/TZ7/7Xi6mb4Eg2Gxjnxz6e+MqnpgySb8HGUsz936JMq2QK2wmerV8Y0vX6ILsObWChdYfbkcCw8+rWLMD2kWfliTF2IGBR23zly0sfs9cj/f/berUmO41gT/CswPo412uJ+0evYzss+7M7L7JjJaDSIaEpYgQAGAEVqZvXf1z93j7pmVUZkZlX1sZHOkdjsS6Wnh4f75/f+Cs2CVEtpU9pTDisVdl99ZohOK2JzwnD40fLMlLEOSiI2xmHi1yqquxwr9PtqMK/aatom04HizIwFEdoQbAKW9ayiuncsEOlw68KZaI+UZmL3mkYhIxbd3+1amlKD9pAf0N5fmAkYbYD5RBOiimILezk3DOiVmvnrLtarJLzb3yrORc0vY7WHHazVxNxR+rb2IkbZirpKp3TNAlJ+j5VqGlJ/AymtE8Jm5xMn1L7w1myDkqnhOk1P2rHIGKBKv4svbcbwPOP74/+rdk1iYlxaA5/o5XJoYwRao3V/09mVN5jvdckT0K8fRGEQWUip6qpJZ9KGxHcumiwmprAcSvEc3lafTr69yel+/C8Vk7bWIKqULBKrMlfM5Vy3IL53yyRyzWuAVSRL3/wGujDFbUF831wH41Mua+BVxGLV1vtSUGw+ttNpkvbe6DXqm+IKkGUw/cSaZn98iune9xZVId4tx1qQOQLJrT+QF4ds8Ap9kWx0H6lLcRW4HM95KAQUvLR5eetqcNsRPB/OJpIr1wzRPS229PTC5GqRwOPdkrUSmU+WhxrSB8TF9PaHtMnXtHE5xoJtSjKSHjIOTbqJeukLbUsr+mBTTMB04yGgNbxVshiH/MVyvIUMTJQAN9lKLrd19jlzo2g32QeR4cFYlaltrfTSWBWJfNHFxmRyyiIPbYL+2fbWSreurolXIbTWFsNjTJXfiPJO37j6c/JHIlYGmy10WhaBNpPvxXiPOXlrMFa2wYTcIikxudWU9wauEsb2rgFYWMgqeV66IbGsJrwTXBWj/a0LwVVCd4VucyzBaR/NGsK7O4tJE8Y10SuDzkvt6/BuWVB5+SUlOB3XxK8MKtKU8Vjntl7UezuLoT/GABVRW6NrkcKcXdyI2Pk51miDJvdhAE15IjahXhdoim5oybxPC7WA1S4jtj9YZWyNbg2Sqj57vY/oit1Aqjt7i2XSzGDAyvCw+SEcdUTbHIgiz8nnvCpoZYJxWiXgLLJ9Y0Grfab6tcCn3sk955Q/Djgtp/nBkOmGzL4ZWFpC84Nh0hKS/4MApEOSHw2Nbn4NbwWKlhD+ADi0nMz7AqHs6yiZrwACLVISrwb8HFL1MNiDhTpdR39c8TYIfVJu474XQR8Mh/RGx1Es6iGZpn7eIhcEblek6Aqp3eKWNzSs4XrrnV5R6GR4I9fiLpKFXE/WuFU4KBI21o6jTbjeiYXoklbvVhU7eZ/S8jaSU7q7qp2whVwLQZZWO6E71y/vIzklu7vciZhs7ZpM3NqxoouvJw+LxIKtVQVPBETbGJMlnSSn1HdWPFVvJorMZvJvR5xe0EkyTWtHJ0lAJ8AYSMKitFCWd5Kc0tqPlOgmrsq6FR+is4tbSc70R19lk0z3HcFKw60kp5TNlTahqqu6VXipojpkXS+JVNsPYiVCFOd1eSNhInqxqoN2YEXK6OjhCdI74kQ5hDVxIkt/q+n5ypnj1TR3x4mwWWRFCRO9etSl8RjeG27Pbctzw9bEibLTrWHehbiK171jeukmavBzITRyPpa2CA+9Xyto7t4+E/MqWBRiDjrLOVWMLAQswnbePK5CujFRRDfImgrw4HfLW2zEa93rJkaUgK+KFTkCHhofR1jRrSG9Ewzx4pPRYBE2C2vhpsXSjrSe0PlwkcUm+tFwUa7QDxwuwmByx1VI3hHMKMOEDgSMQovALazwRjROB0wncYJXaIs+EMQLA8biRYQ2sGJ6rOhIqZoNGJlCoG8NAHIYHlV0WhHacbnYiM6jM2k61b/XrxFeR2fftXe4ZqVfM/UdFvs1kz9rvF8z8T1W/DXTP28UR6jfa8NbU3zdOiaHmXjYECg20WGbAmHoZ+MjEXL45QHJpFkJr2B53MHfp4plaaWvkmCa4i4z+apv6KzBPHgg83JOPOSXjv9oOX3XTCeBhWdsBCTD5+BquJwzISUetup4OcH+y2AdBv+UQqAKpjPSn9UnR0Yy4u+Ir/sP8wl+ebJd7QmXbGS3f7hf/7MwhBAxoTcuX/8z9wbDuzoWtinQP21csatj7UkQ9MrnrnpJNdUWXYjRX1uMjEGTVaAsds/G7d6g13PPIWkW6cBzp3+tMkyUXhFz1q547rYUTd5auga1bvYGXX48tp7E82Zu+tp7CU3lLHuSL/nxdBR4QxkayGNpxjbtXH6BXqeeHAhzfhHIh3NRIz4W60KvXmh6Hw1SOVc2O4I+L9mTQbUdMc1jL/lACdHLFV0IuB3VHS5z8nDOj11mlxIa+nVJK1rBjjt3qo0ma+eOqcgfj22xuUx299hfbDR3Zw50ycnql8kmZHMvJxKC9VZHcNPf8AzhrS5tlzutJmznTwOSxLZkm/hfp/xpQggYjd6LDi7TONs4TfexnDnXmcATHGZyrjElGrOhLzjX3DDPk9uxexvB88EFN+fWZzDJ4M4rUVMwwehIfGcktHnJrpJMEdxhpueKgrpF4jFF/2zXbkQy6yzgFslI6RqIZMq1IKH30Sari5Do9MoGpHeOmazBG22XPgyCE9rVwdykzkO6vIcd8+VK0mpa+nLptTwmvs+K0im7857d7LLV+f5kOq+uYk/OaM8rtk85u8iIHlPev7GONMNkFbMVcTcOof4rKZ7krdbBkOaM20n7fywcfPwGndWUlotlZzODJ9WUGN+i42sL4QC3Gb0dZZWolDutGHAuEAjjLwmD4zoeG/2YgfQlUE5UkogsMfrHBHfHy6tN1Z3UDWDNhonZqopBS+wVcx8d8tqaEXRpC/HorLOUha87O49RYEa3VQS/2wFwbOexgDIOmvlj4mZbdUkGzg18wopTGUpZscLSXTXwubYd7Ylzckss/Bq/jSzFuduGOcW5+W3V2Wt+W7JBs8SYRo3tMXf12xIz8MTi1GCzirc1PsZrFicH57U6qmLVxn3dNgg32blzs2NCtppBJpzONSYXB4yQpmkonN7Lxnv6bWw4Pa+ynCuOOC71SiW1NiWL+pN7+22Hy0cHBi6Q3jR5+fLRDdw2Ms0uTuQ9K9aaaPWBq/GqHi9O8aEvufp4T7dtvwB7r86Bm2ILUbTtLKdpUA9H/+ZuG3b3WAQcTt02x7PLOCeaLFYJXc6JJnI+vUxydvSqG3htveN+opH9pMeuQ+AiOi6gKT5fi8IFx+8uTUsWMeu7eQ7Fm4lpPygtV7+zpOvTfsjziFrUSM5bvZvrwCXdREGZqLUimdEqIGOu7BpkM2R1Ug7hFrcw/DkMvaUc3fSMDD3R3qaWoMvugMDuhrwfqbaXAG8obJ+dD2fA21asTmVmk+BeLdj11Rqrk6xkZ+k9gLe0QZIOPNDUkfybVtgGhTelqdHG48tNkbevdMpnjU5QAQ15I/UQrhbuprBrdPKAi2NaekIjd3ZSYLtX0UY3cs1NaEESi8yqbD50peoiAIzvgTR440kgpGIQOeaym0bo0qCmmyS9V9UFbLY4714J3GTIJobQ6lWPISjgRqumK2kU901SP9Zhb6o5KzIl81N9W+geQr1qJT0hMLWSpqbqtniFPm0do/Umz1bIHitrhAN3bXHZ5LAdvfOBEvKFQ+QlHdaR3Ep0hIAKuovxZcnEwHKqr6PHVkyoe/J9uAN1SF9P384ulRcJA0V/GGuoJUkQipS0mcSmdDfJkve3dE5R19HbSRCBVV5Ixdqg2QSDla/4kusxMqs8XEDeeuEqfsp1ejFjZDP0XQhcuTKk7s40W7/GcITiykSJNPHZt1QNjMq1QY6BgK3GGHg58pC+m6C9MyFJV83N13afICOyJS0g4qytYStq569aTFiMEhANtbhTDIeId1W+JLGBd3B80xLGkya5aTaX6LjXO5CCM34huf0RyWRaTyEBC69gyLGgilqLSBqxIURGJ7Aiphci46+RD/JttEUhBBvTel73KQlXA9Z57pQE0LtrSWpnk51OPHJmtVdLTBA3P6o50IWW1TgpNyyUEQIThMSdX46X41S08xdWE8gXZYFFwSJTpynHVKAxLIwjiU6X4p1SCt1xpOxSqPNdCSdV8o4wkKAhbzjYN2bcrlHc4Yxk3oN5kgYg58g0b8T4lE6tGxkTeCtIA5Abhes3ZN2mSe6+dpk8zTI1Gh09uVI4T1JxLRFAf8oCw5MWYKA34Xln8Ahx/YOcf0CgsWqCyyRfJud2mlJCf/Bomr5ZpyQyWj9NB+SMjggOHBF0DtecEotqeskG+OpS3iwb0GfvHJRYx8Dfk5m5LWtI6DK5WrYrAhnYrbbbH3JYyUKqOOmaNRKMqyFRV4xXJUKAtfo7F7Jo7nZvT1AKVdQb5GXKUxFR0nul3CEialC2fDaSlthUfZJCFpJbkovLgh3JTwo6krZgsvegZJ/L74i+w2bajoZpqR/mCWoVmX5pSM86n9hiV+qi1cUndHeqOdQQjo4nDmTezeAiiBPq5qPjaO2Z7xg6IMxxhqfWtgICAHrR+R+b494aeALG8Og8fAmiLmO8XgsUkkxy9DAR2nWnyBhlP4KMSUug6XDMSk/T3FH2vo9xikQCUSD444VsjhWeVr0jsBmjK4NDFc/Iu3b8GS4RXp+sLSl7GwmukUQSV7HovsiXREMyh+rKY6U9mUayZvgAjuOjmcA/k/TY0jVxYPKge28SATPSRPubVJG217hrgYM3BdVDjqmflxfom60fyMiui0tPmrxYiWLWEJArwJeGvE7Rq8YTDz3rVSBeTAty3Bda2HXmFAPKOwbd+jMOdmgAuhhJbRX7FKRynEQjKjkXZ4oJxOWSXBvjsKfrv/z2iVn1X8m7aUf6nr7//uVnAl4/ffv+8oV3Pn7/+PLDn/7XDy+f6Gf/16eXN78TcW/efX/z7g26NqAI/kI/+T++f3+DH3z+9c1f3336K/32v7CB8QPe6k+kuX/4+d03fgl9+v/9218+fvj5P78TqPGOPuhPP9An//3l/U8vf7z79ctHNo2fvxL2+5Ohr959wn7SP/35z+aJ/t8+uR9/3L/K1IeJSOw/pB5+iKUP+fHHpz87/afXfwb9Z+R/Xn/Az+9+/tsBkenk861+vtXPt/r5/E/6udOfO/2505/zi9HJf/nwM0vLnxoJ+u9PP3z9/Pu3diKkST78zJFWnAL92290DYnzP3/++Nuvnw5+zdAfWvqvo//6/e+ffJv+kkTtt4/fmekfPr1/+YN+y+D7X959pff+/vKVRRez9P+fn/4H/+/f+X//wf/7Gfz5qZmz//OnxqT/pl/92B7An7I7o7+//BO/v4/b003+y5G44N/pN+iqHHz33dev79At9P77P7/gSH75+PkdPu7b397h34m99in8uPtc0u7PJDv0X0f/Nef/3R/43CeH4881z3H3Ofbon/Hg88+/tqufe/xMfK49eqf9M9/u/yXyf9/a1U/ev4WdeOIxB46+v/i59go3T7h64bnuqVt6+P+mzllkSHj99pCfR6fg9LfeNga9pX/rf/PJ5+ODIn/q4ZPsAbfbkxs1fi/zrFhe/vhCNpL11NJr5J4zeXQmI0Jlny05byGmwF97i4IkbIhm80hmEtUcCHTyf/KTOfo62Pa1GxEKMMbPHc2eNcdHxN+ZOqsmJ2dnNq4fJgk8PrtG6OkZ2t0dPj9Lc36me9roYd8/f3wh15Iswp/sy1vynX74y0exVqDt568fvpBmBxDYW7ZFipXc0ad0+HLEYeQ6kF+0wru3SJxH/CMTIqV/FDsg++ns4wFh8JnkYb1FGhEPQw8PP9k9oYGJz7naJyRp+ZHk7eAHIAm/hX9BhTBosvwxyP/if/E3VT7AZ4+/KZE/Bl9j4DPo9/yRzvEfpv1TiuGf2FjwKZYJ458jQ49PJMjePhe74N5ysbpqpprxV6GmNbxBXxaqWPizc+WnWn61Iq8bLJMYHP8oB6EBb43GV7Aty+8JeUb+qlRQaUORU8R9tRlPkk+R07WZmS88wr/go/ls+PsOr2fwOVg9iN/gr42cghMBcaAEY2H4ZKMwGL8NX5YPPSxmD72bASUh4n8zax3U18r3+cOdvDp+XPlrGwILBL+A/AHzD1422CLvireJ/B5WDhrdUPJu+Aj+Sa34JKTc8SR+LHqkeLwTvy3LGU5JqOJzKfzmLDQFRFfhdIrKLX4KS7OvYY3cFH5UtJa5wY9lNgQnrxutECR3qcg/+Efy23zEhiXY8oVMwogchaXBPTUBqSyiVm6PiD+uHT7K8x20/JeYI43PZdvAvLPWyVuLSIosCtur5Q/IhfkSA4smc8fK9a6cNuk2+ORVPJFvesqkmJh+1h4+iZKR61TxvSA0JcMvyG/GhKeqQiE3yvEJ4/ty4xAIUVbwSfBvibBZvna+iPIQLcEyFUX3DZz5xCvhrPhCsKb08hgRvZL4H8xCJw9jpRZVg8uPA+uAxLxPTKvj75ggV1Z+R1+LtRvftiD6SIRXNJDcgejtQmByZoZ4aXniebJ4N+tr4d4F9DYlEwukkKnLkWgQneci1s6FmPnuFkeKOg1yON5SaFBPzAbO2GSKWFek7+2GAkVggl4byp0+PWD4Pt+i6kjXrWLFtsJWjbdMokOOjP+uFFEMGwkifu6zYWXmk/Hy1w7dIfXuCCueIixXmibGUESxQk7+EQfOKZ59spd7IeDJ6SUR9RwYyjhW5UYkLTOfjDJemMaWMZuyl9sk8l4C/7KVU6jNvL7dgwCVNbErCjZEfKOIhV/zakaOGAMaYG6ZDsMmR2hyLICYW4iLyG+U+Yay3FZXFWBnQVeeTbUVg26DQCC+ZZHBomFGVMYARi55kfvvGHpkQRu25DUvheb2twdXhZVNYfzJ7BZE6xgCRi94Skyy5TcXLmOoJj6MlVBN/FmW38/IQXr521AOOIXe1t21gljw/eEHCUwJyS5+NUHp/IIMf5yCAv6ekbcVbEp+5VNTLsqNLLhW76wA8cB6zgu0hJDuHBXH7PKCdBKjrSyoXFA9WsfwvwLPWTFVnJl9GrjB7vT1jLA8sqYrnmVJvQSjuhGPLU4dG747hXV4HlHEE49O0e1BZgryaC9Wgh9TWemJWolCjTpdOdcVFvqUBYTEI0+PhzgWumei6ZGliKj4ZJIyWshJufO/EFKPIcYwxgG/JfNZiqoVgURpmlwNQhiBLTGWe4vzEGI6HC21iNJ1ZyUIwqgLgvnCAruRMRLEj/W6kZ9AiCfc1bCdBZN2EEG0Lzbq4jX59hVxysQbCYoR0uLgIfu04rFZNaXMIX4MNAo7Lez2sTK3In+VT0P/RJWh+tVeggWqOqvisDVRVfaSowAe3wQ27X2jwg60kOQ5vlHE9RLpc2pbWft5cUWFsS7rh61hnxWKjFqTZlQEbErMhAXUihIGf5inwucqDl+pe4ts5LIVJx8hv+/yGhaiUAAX0u8caC9xIseH6sUcs3q3Yjm82ENxJ4vyiT+lubtevHH+e2NHo8j2NBIY5IEm7pFPEfurEY8kMCGJ713GAo8nj+O7w4cigCuxHFUGB55NnilyAYMqwa3ixGC5JdAYc1ObtuYqapWQnnEM/Ugs4ItVxSQ1Y/cVHxsp/ZStmH1C5XT1oL/eMoAJ2IjkVkbT9+cg2EiCBx61l8cnw/GjwE4diVeuE2dVKoYSsoORarSHx8dKLBZBFORdRL+K7qMDBb0284PJ3w25nB6xy4YfbMhA2dMzt8ZycRFZiegEMe2kQAJXqnxMIrCb7u4CnYhTFeDOrrIEd4NfoSk0QB3ZKFax6FVAe9AoqiBCDRaLfmOwLZglMZesfEwVa+GcBqcYmlq/St1y+LQI/GTFn70CVlHzbMTFkVFgnjQiyWfMAlvYnzEawhTAg0AdGLnGUjFEd1lcIFbmfh+ad0GAhtyQoLaJnSlmo6J00dKWPRDH7BUb4XJYQZoSlcRIY6YNO6pRYd9biclwFH/nDxRJLIgN9wz7JQycJKPg5KTFRHg7Glc8MwEqNJFfPXBQJpfBYMvZhwqqdqLni/igK5D7qTgSVK/k8olHjUlUzheO7TsMQHR8gORvExR2yY+9irvKH4fFjRIj1y92HGO9R55sekLkCq2mKx98xEObnBGMh4bLQ7ayXihVfo1UaoFSf6R2VKAotuFtC2mQvK9RQOi7gUpjNShmRC5QEKucxDUvjI80oKoptsQqKAuol4CmpoeCOFXshtk1SE9BqChsb5tCeSvImNN8bp9MqqxMBSYn8fvVTkvcK+xVfeXool2HlasAXI6PyaMl/hDY8qo1YTtehNpam6l92sVxHftGiSNMhpVlFGVqVhmWKh9Sms8oZ8p2hh/i2JgkL4FjhgIc2BJgURhIF77vEq8pwmgn8KO6OqofzfE1HLvDZ3+8mcYjT5l8nSoihjUSJQXxugm+mmid+N7RotWEfPNV+ptDVE7cqNgCdiQHWAZK8l2CKas+32LmYWL/LAaecMMRUQGPNhPwHlVhqFD8/vKF68y+ff7l+6/vUC/2wy9aWki//gequX5+99u3dx9/QtHryY+5YvjLu/fvP3z669TPP3z7CfWG+C389OX9T+++f3/5xD89/s3/inozVJppwwVXT375+OG7VqMd//Z/P6hTw2e/fP3ry+Qv7n8FG9D5Vy6S8N+7iuKEuH8J537aV8P9+YjcpxVOV9S6kHhWNyI1LCQUa5zXmY//8WmrNzkq4bnBq8x//pbvclyWtPmrzHw83uTwGj792V983l8+f/548Dh/nNL7/vW3l6df3n381v6Xv3Hw3f2/43/k0WeXd4CT4yL47zKyFWVknVJhJ6Ti6ND/1w/6h99/k2ruD99ffh0KFJ8dvCNc0uoO4aTlbGKV5Jcns4wlivqOxet/TuoN/e77BzWJo9E1f+owmGqzVM6gUTqizUWKXQg+JKmY8oksuqToXETrA+K1CCbS7ztktQ9pW/E1Kvz5wh1YtKfXyPIBbXdWfXozkhZq+7M6FORfspQ8ueA1vBxtloBhKVXzpwQivVZD+GxTHTIDdkoYlz5303e/WLFyvcxk7asve+x2b36tROVqXcm6N1/82HNMEHsxwUne/gwTXMMH0z+7AiuuA4ztoMamF+rf9WP/rh87u+e90CpehlbbgqxpdRKCdx4DriR4T9AG04WlkAY1BFKem0o03mvithZsdhBxSBh1k6MfDVaclgKRXffRcrCQ7oDBvk6+D65mTE6VympvfAxGrDo2OhS5M3RghMok31V8KXLe9Bo+JsvCZG0Jwcl1ss5HUxOK6FbApxsz88enFYZpQypWmMuzisZkNdFIioJj+cXwgg4uTvMcds62RIvAmh1iwLqHbfeWw3VDq15z9GmbnuZYzdHq8xwtcfoPGgBZL8z/Lpq7SdHcawmUTKoBG+ilQ+UXdw4rsJICohpJPiRrg23L1baUuw+GDECoY8dwBph9yrYGJ+1fqOVJ0plDGC3y01ba2K1fdkgLbfvg7UL+wWHGljwg2ygVGFUSrda5arSMuVXwx6KZWyJOfphMMijwWZsd2I6S7fgzVdw1Vc91UsE1VbW1ijvb0bGl7JzWj02UjJ2XiZ1Xhq0VnI3IOLfzrtfOn5SCTFn0m2QzNry8/y6GvGcxZDcCcJMI4EZZEg7SpFJ5ch0XUpFT18rbArEnGmZVwLxDgkuMabLDIk1uG6Lvo/JWyvgqudS+VaJULJPzq4qRuQvHpxCSPKokH6W6OpB3SmciMRZfUQfBZSYE6zCoXEIqAUNIPbv+HiUMKTAuRRKFHP/gtk5/3J6Xy/Mg96BthXd4WpRAJ61X0GtQjVB01E5x4zJ3V40Gwt2Ch2z5VueFiefFiCvfqeMR273RRMnjVJ3junfqfMjrtuTL5e9/v7LYV2Anp8WQDD25b4VLG70pJttstdfVW5gg6fVisDAyvmZSOAJaXpL0BWArQ8VcZP6ahMVkZiABqxTJn/QbBKLXvuyQYxxWP2xDFUZy57Vxy+WEVJnFQJYklwOLt+sGOqzrKZu+V0d16NqXmn/Edm/UVY+67o06S15PDY39sVtl2VOVdQPD0i3S/8Frj9cx/QYmYhXV059vJ+ZRbq3sO6X+pvf2R4z6/Pz51x/+5Az95+mHd3+8cJ04V4j/5d33n/+ms0ff/8ST/lFkjepp+mn7zsnP/n7lZ/+48rPPF3/WBpQeULQv1P7Ov8uF5P+t6/f+9fTDLx++fvv+04ngLW3wuTa69N+jSv89qvQkLjY0qHQw5jYwhHRx982aEaMjr7O64nvVw4aqt8fbcf7+6fPvn/Zcvzx8/OXjC2aO//5hYlFfzQiv1UxI4ylHj6ZcOgf7FLH4DhFf8nGtAS7ImKmQrXsu9O9wbXxFeZlJLtueEejXqMAaABML+omzic85+JiwMyIFbO1OaGEj3xMjJn1I/ilil1K0Bcv4bCSKnMFKrh4qZOj6pd2+zkbypTF9ID5FLExDOdeTD+7ZY1lsCMSXjPi3xzyoHOJzKfRw45/I80cvcihxGyrIs468cgsz3QuHspkMuioJM+lrQbjBE1lERnomxOgA4ECGz5EILBvRQeyIjrmRUXLthR1EGoL+TAYKsYgD4EYNWGtciYyE4T82bcUNVz1qI2PBQK+AUaPMDXocWi/5UCA9NTI3nDXInDA3SEyqLxvJRsLSjcCiUaPFkjcmwyQsBAQVxJ9Yq2MqLDZVxbI9FR5bIIpwIxbUfCo3AkremA7G9+1Q6KTQtM8iagm0Heb919DhqrGIEkE2LElHEdmIzvF6MBYO3Govp2KCscjfgA5Lbgz9bBs6MOPRCh0ETUtRfkQsO2/ngn4BkhrmB10PJmNbGfUOXaGFTyUkAs1VTgUVidnLqZCds04PpWaotcFD6dhPzrSgRLcWPhm6FJiiAVpcRjFsFY5g/VJlWpz3dL9Eh4VqSfnmDWlJ3C1rmS+mOhTtMF9sjlhKyLQY+g2X5dZEw3M8B29NL2PoUmIeL0QlVovsCIgxtUSmhWgkJJJFt5N5QZqFSUnYUVO3PKOUrMFQaigTIqWqYk2YkCNHlCvEV/QqfkGYEnCzw2qTe7I8hK4jKa+EKTxPIQT03WCbdvdmluFHFY97yo/CHs+BJTDYIPH2f/z28vXDy7e3335/9+XLxM7AEjLywrwIMpuM0cMR7fR0L58T1uPSyTMhJPzocWdCsJu4+lHR+/XDt28fSDlc3oZ8uviGDYV1PotitKQW+lfmER58++u7718//PGW2P3zy7RKxC5f6GBcumBQJCiXrsJyCwUEV9D7zxQUi7m4o28+TwuOgaxgwUQ1HEOw3lhSBnwMBDtzcnIMSPsWkQc6NtLmdZSYdx8/vkXgYX8O77sOwsUMTOmi5QtATyfqCNkWDLDq3Zr07ed3H0kGpi86sRYjFXAWxXvcY0ENGeuxGbvk6tFIIKjBhnHQ8P7DPz68J4Xzl3++ff/3aQiVjSMYwFSQpSpqnQhAWYb70MJkk4DxmYrksMtt9Cqgc/7Lxw9CCbY7TnOEDDNJBmihl61YlM3mqRaTvWLsRGJS1SSkHBbcy7+9+/jLJW4cnglhhxQVQtkQMC9km0O5RkAkVOS9XFCslvftgpLYWcUs5NrAWgoBBdUQt2LBoVhaeFl2Ixb88uEPkgXcjpdZqSRl3ZDsAQ0bSOUsEcUgFyfIzVVM+hcqnAdEY04QqMfKTqEiqqe1IQ0B2VXIPqMkgqi2oaSSVUsgV1hM4wQRFIY9nLZv9fvnv798+jbLDJJGjO45Z4arKEYTQoITj29rQu6hNr9+/sxkfPsZ29nOySiZrBRZguKfCpGUiSYyUqQxSWs49vsJt6JvjdRo5q2BJKqJXI0nIs+SFXPB9dHx2yeo7/eI6EyDaFMwypk9T7oRRkWUbGaJelnR6qeHUnJxy/xOLCqcpCCTo0QqCMfhCBZHjYtgGg7hYobOFr1DUQISjhCrGUcUM0TcB9b8/rfPHxuumSYDG73p9jF0hyPT7ognj1jsVyY3JmWVTfQJOnF8SYKIXXYTMhwKRytTEWoh9TlBBXEjqwkJqBGRMAAGF5Ai7QQ3f395+fL+w6/fJoKHGI8O2XyKBmsePQYfHFEhYJ9UB2FdAfukRhE7q9g545IJGxBhImYdNhJ8PafAmYQVuY2CCK9gMwoOdnCePjdXm5J6F9aUoCvKt3hnh+YLr28tg6vOHh8i2lLFnwuZbOdTQWEPnVnOnTS8/PHl7PGIxZISThh+QdJHbiw+XjBcoNf0EvyJJHJYucP6gMwnFrsMXsUrBGTMJIxyCQkWNARHlw6DM1kfEbTEXGTRR9nhJMb0cs/7A8NahDiawc7oqxb7RFYpVg1JJsSVR9+fnv728yf6/5e33wjgT1BSSKU4g7gaYgMo7mToYNHhiYJuCWrkYtFADkoKiQFq0BH/8miEzXUbSgDayRyTMowwlRl7f5mSaGMIzUYYyKH4vZmUhWNQC0py6Qxa91CS6TPRq0PCQSoJgWs+nVrI5YTjURMGunrcCMRX0LeE2vcx6ZgjhHU06RonpqIQa8gUSJiHcFVT0gkJL70mljAERieKqYjkHNmtKIGbg4niJLDkelT0tosBJyE17XA8aUS9sKRUUTc/fGG/v/30+euv5A5POeCMJDza84AjsO7Zit6wwVeYbZZWZ5BcELURao5ucyoSbHjCvFewI5EYBoGXkM+o7CCMx0XqTEgiN01TCtlF7GTuW/78x9sPn95++u3Xl6/vvn/+Skf08Z/TkUk6EABHxhSknrPmnTy5I6HpE5TZqaDEmDB5nSOCkUP/29JjK7khIQu6IE0XJ+iBuklVffRQMI1d0EX11dYt6Ukw24UVe2GfI5aiMQMS5qTQzwZD5yb0kKikXEbP69PLX999Z0dt2iHgOD/x3SVNAjnXvEUkZawSgsX1rmFQYIC4wPC1KYvTaNwkBsJ4mOdhH6xWDHSteEd8CC2obgtaY1irkBqqNW0AxsnS4nP5RBI5YjGceARIykWPURlyIiTfYRgEz9BANi7YfNkr4UhrosO5pVdCb5lbwtgYW8+ckkJCgGm6clNQxhA2piEmUh8makiN4PDEYRAOB0xRtz2bplf7nYGhKL99JguHxUSMP0kpmHGn9NoDCU0/R0TvooT4CWFxQgexZRLNQv8vVCCgIkQEZCzjitzSfm31XFw5EypEVxpzm7hAUtgf45ebfyW+jxEm2KPI4UOC/Hr3yJYnr7ACko7GBDnunJEPHA3nvvv2d1LP/3j5+v2CLUe6NTHMwnYfpzksIqdoFDUDge+0kEFVvFBBSpn+oIeK//ny9fNbLKD/RrT88uHTh+/nFoLsEwY9V0KWNw3UcADv/dt3v3x/+XpVQZO9sdhIwlYCbVjqnWWyHSXKfUSvWwwtRFCxWJVZ4/n73amwd98uiSUDUGssGr8i20f0e6mlIJisIdZoyYoGJYQspRQtJEyRIkHpi+exvQQp11Ked7FaPTHOGiz8ZY7+B+J2Ogst3iXEeUjHhRDnER1LQpx6Hm9/+/TbRUB+l9DevDK5T3TvOh33UiQ9Su1eCparm4kM0mkfX97948LpRLIy0XG9QiJacj2LNhZLkrFL1RhyICCt4bkYU4rZkBTo02g5Gk7ICkNYz2lJkYCYCAopnZr15qCQwuYt61uQPkZSiktKUJFXWzIT6W3FAjkmjQXDgfJa92NIH44pNS5nf/v7h/ff/zaf5S1Z5eWQMRvk08g3+fzb9y+/fX/75evn//dFZqJPp3Dof72XcwrIaqmrhDFtXoMfBjyQKpeMVLCQkzHnwHfJDNfrv3/L9/r75y9vP778Mp12ppvsstSJIc/vNGIaMrn5iBVxoCwWpxiZ4Cpi+MPcefn95dt3pgJsmmYMiQbi9QzfagROVJnJ1vqLlHSHjmdIwOcXlFwBlQAhw4mu/ilh9XtG2I4UHIouXeQ6jMBHE4l1BUeWUMcWtyIEeUxEiZmQhAm/BOFJxfCVBR3YD1k5fRI4woiceC8nWDbe/vL5618/oz1rWsWivlatML0XTJtEkj0mWrTCPWeq3GCXuX5oVCzmKLHGYwFvAQig130mhvMIS0InzyHYiJFX+B0TyOHJWRUr5oPcgBRH1gbBpiqkIKAPOiJBIT4SzFZE0JBFw+eEQuxl14S7aCaOJWCvi3rVKKcsXsNz9OAgd9W50qCAqeTemGFG0HcEtn79629wMycUvIvAO4ku5tNhmoe9aaKv7r+7zQNRMEUHT658PXIoI/IdXJyULeIthcCSeyrGklajN3dxo/c9QKUndVIkgia32LBBfc4N2H3x8SVXpLrZTsRikzqz5GUhwXbbp3P+pJIK1PJhQ0BcLLhx0eW+/MmalycHxGZNJpsaudIajy9kIYrJ2z9+xdf9sazPX9+/fJ28+gm1ToZRLwkaRvVJla6llzWa20Muw0h1LMrJnOIGR85kTmktFbZWyBbZIrTFwBaShaDLV5KHT4bdQE+5IHaGybXlKWWPfA25KURqod9PMOp2LRm5Pmd4fc6xq4E0I1nDpwRNaAGuyFRZFLQSS0grIq2RLM7hyTOEIsfObsGKVMg/RXEJiiTJP8QMfmIBwAsqIYgVyJAQ78lQpAzjRX6IQ9OOx65cn0dinNNkFMx1QqzfMysiaSMbCrPCkc+Fh1myoJGMeaZfidwSU5AlILvFq+xksfXvHz59++kzeX9oUD0ML05ekqdTmo77APr+ZsKR6HyY+u5iJIcf9uETYfTeZ01WVff96XkB9DCp+uDOPzyvOz7r0Hjq+ZypkuE+Cg5Kfs9DPV3PPq7Y7WT0eXlt3x+2OtC+3z6sVew8kGMG9P3RSfFd7x8dVMqNXFnOnHT+wWHhVbc87Ip1uv8CpSV9v3ya3+99xFEWvFPGJjOyfX/72yfS7H/plpq/fvz8l3cf3+omuY4/+PnjhwG1dJLL7b/Y++1252Htp0HFdrRAruNPJZK/VOPvmo+7Lu1RlqlXOg6Dp/Q39NwP3z/8g9zJDx8xcWEqrjmlsI+uZRdTpz55TDsxdzR41vmXU+meAXu6T80sM1Dn8jcGHDTof5w+fuo/aP699yOysYRV/Id728ax1w+f/tlEqucK7H6974nHUjvyeu/fd/NDYtm/f/j+t8+/fR8GR+eR8DFhP4wUd6u+87Bup2KeCsH2aunjEOHAAw9CWEPP6leu/yLT+/Xr5688zYb+moz8P9/CrPJULPJlPhAY+eONefO3d9/ehDdk/gn+ENue/5P8wPIP/uz8j/uf/X+Hf3P8o+M/O/i8H9obH2IZQgU/v3z5/oa48Ob7317e/Pz5089k8Mhlor94g9958/yf3rz7SH+x/6Q37gnf/fbhf768+bN1P7559+n90Td++Be2tH74+m10ssTTtT44HjPhPda085SJgnJgHTJRk3c6YyKhI5JHTFjy+2XCRKDfDaO1Ik8zHXFMT+KhiTL1IreRFzxKWCdexOKEHMO1iTLwwvV1ah9T09EYxyTZnJCIB0lEnVOinEPpjBAVa7XKI1TtKI+iKwt4dKk97Oy0KsaA6EgQj0GTW5/Wtfaos7PCKFulJjl/g9OaSd0LQaUG24QHI46VPXYvPinZRpBJ/uYEHXAoxoMJLtvzZ6ZtSsipKMvMxfKsbYyAeDYp1ZieSEKQqUbyqSCJYQ0iay455CZ9XUTPlfYppiZiPYowJxekVcCdVENOelrR06OVPQFBRmEP9pqN03OlVg/UBIv6exBTsJGp6UFnks7acQ6dkHq1UrtakX6eNyfGY1WcqpziC2cfoXKwzUMlh7gnrEHToW+SQwx1C6i51tQEegwywkXooUdkpYfum1XuZIetbUxPQSUp00P2pC5gzoUGj+ALJiFl1X8oQndCR6xosrMGPUVEAtIxnh4esQTF4xcwCWWcjrkC/uDrszEWi2oQjg45Y/xvxIuXkq2kBnOh+wOVEzh7jI6Yivn8la7iEtZcraEni0lnhQQE86hGhKmZRzFno2flHeq2RJIr9hYIjwL05AIj2lUsDiHC0eBsWBmaHdIIpWnD4K3VG2ZSxqgWyHRB0cYCTl0vGucr75LJVu88hpsxQSYZG/WSlQRpY4KKR005CCLmxUVCfak0kZnjyHIJc7ClJyUhphAi290wOj+5YCF7YY4t9AcLJPt6LStroIJCcuGNcWVnSi16/pU5GEGtzAkxNQ1UwiIpulb/xSoIyx/UlBIarAo2AgmtorDMY6CEQ4S8hEOkBHxeYC26SsFCfaa7HXHb7mJSuwpdWZpijklNaypYQyD62paGE7HIoejpeezkYnEydNcWnN5MxSvfNXS7qQXBhgO9bLWWZl8zZlQLRcE0LOSxGXERp+ZKXx9w6TrwImxaafje7PD9gTd2MvHvYODfArt/vQwV1sQlzH0gigIqIEoQkEY3MQtBpLKxhw4EVWA0K8bEhaMlvNupAU82zTe9FDDAXfUSln2pXnKhQXwC3Q005hi2pufu979HKT1AV87Xh4IowiIkyHLZwl4n7ZyhmENQgM3+qsyydJV+2d6KJoLWltEbGEXkuFMHjZRk3glTVMxPQGrB4XVUrjKbCEdHhbjkwot8E6ZMWeyux76ZFmzAMD3RSXTOK1zYaxWs9/ZjuwpZmSgsr1Q8mdFZKP5jIAKUrFLANZbyZDGUBGSRZjJmgZR3VbSyqfMJFScs6JYHZFbe7o0pbizoPmcNQiTvxVfCWACU4i7BuderOUFRiuSqqEuA9nO5emj+Iog3TdKSEXNPs0WMIIbYH7P4tgmTbFQPFOuaL4nIldq4iB6cVTbuakkj6MEOF9ZLAWMGHZ8XLlTS6F4hn80019YWn1aRM1/ydYAD9gVncstIstolQ6MD04ENbmlpAGK6qoftvqX3F65EMhVWuGKIV0akOGF4gYhMrIQx5c6HSDxcMOX2aXhWYY4YU4cGQlLSsCa9Env64O7Jhc5xTTi6Gn0pwXkZmIdSeR1bmCoGqAlNOWp30tIBxE/LZhiWUr2R0n2sDA/LGdM31JAstZGqQDJbrReG7IHT3rFCDiHkROhx3q9kysKJgqRJEFYkiIOCPRj1lCBFztlF4jozXhCTdLWVAPNntREUMz4aV+hSydDZAoy6jifzgwYdmqDllDKm/7a+x6LUJJd1crY3a6npnDfovQHeQk+MRbWmNB3yiF49MAQVuLiXHIsaVlJ1bepeOy30imejY0l8wQidG5zW3NS5w7MqmIsr1MCP2P6wOhoi6SFB52uj867JsndtxhlPXt8NXr8DQXe9XB3j6EhsMYaeexPR6K8ChKRG5tZE9A7QL6BGNmDt43qaZkbToQI96RQyxPFOlHJOhoN3uFw2lphX0jM7i8EBr6CVlb4MctcthEXbqhCuEmog5/621NzbYs2OjEPCNEpXuqGDcwe7DaQdj76tFj0UNODyQoFESiIvNF2XZ5glKB0COjzCLKfsWr+vkCPQqySFORHj4yumtpGsh1oXknNpnBdJabAyFzwE04aJVZ+DqELrvNHR7RjcvVqMe4ZYoakpyAx3NNOKKFtiBkxFxYgBE1tXKZpSpB0rolF5GXdmRzeFmrCjgye+YOefdC0mNIrrmP3K5QncJmM3gKX944pciDJuoRDbbNI+aWPaLDaDEgYWbEJj2gxMZsWGZbyanxOEzhWrMyKDK+3u84QinXDcdohEZ91aYzYzMIhE2fui44arjqgJ2N+gfbjJW6u2PhEIkuaugJ3k8eY+Fnl7PkLW2Z8hE5/SSm4sGtmSkDQVFnjEdpe7M7PzWzAOR2FgwlixNhvENESaMF9U7ELFVom19+j67AVSGwGzxVjZVB+sYuRqnY/ap40ZnkxRpjtupNvKO7pVi1Rx71AXNK4TqDjAO5jFYCXcPo13yLAUsibZLjq63gEvLjgjBqO6jLXczLAQok7vzsS7pKY95aADn+g2OesWxw6uj3oxLudcZQ0KBmwxSQnd1SJVAcFuryoHLXNCEpTkQl71DH25t+bpQfUYxSlnh+bZfI7qt3QzOiaw3Bm1zo9iuTdwnR/Kcm9F0Deg5f6Ks29CChlT1Arh/Hxoi5kOcb7JXi9d5q1AOl2BfjfdjiofjAY/CobOpVOqCoGjLEuaiq1VVQHdh5DCShRwVUMlHl8cGSXaNsA68WQm8Ar9/4ILMkG1XBRn52TTGgU1N8vlMDgTALtPubVpdKZ7qAvmMuwmEvk2dRogRQWePKkqViab7HybWJXtIrq6p7vYiBJA0BW5hkFWkWlKGvGblKpKPLKdcS2/Osa8kOktSW5hxhI2YVUMoQ26PaNpKeKcn3MCiSWX3stEOjY3rKl4hjh7/oHrQGFjUkRB8yb8uTTfw9NTSNvQ2SSs4HEi3aQ1fRvebTEGV9G4wcD2dfT0DUBQZHAyfqGUXKrusEuoYIICwJzvsDxmdGX6gWtLBpFHYMBkUeoadDIQik11o57F4ktZqGd98XHhWKthd43c2VxlsDzmLZh+wZ18endezJAa1E1SKZS2R6omAgFCV0a+l8myBvHj3Uq7tJi4BakxnurkVAmi/obu+yoGdebHSCFXKwEja3VijovVFR39hX1yAiPp14MODlrJnqVrt1JFRRWSZCZ57EXA0i2CIt75xbTMZcqiwzo/XqmasRhBZqMZq7C/ZtNUoMMaibQFf+YTZp6YEAVBJkIdugsrZd/2chVX1W2DT6SjZ9ZKdWfmLKWcxdjb0sbsJXq0cgwbEtsSSYws34Cyq9mz/QlmrkfipZZJkcdNzm8uhXZ4elmXQDgBbrc6u668VS2yGyOnWJoqKMnGMr398150PeIK9qTVyNvwMvITkXQbybtEQgvD6HjgZw1YvWUduZR0IUzYhq6Z1BphIScj0DLihW3Gs6uxTRVPpjELI6a3IGpuzjhmSXI0x/K4e9ndYGwRRItdEkHl3fA+5tuT9BCzN59pqxjmJ9NSUaK8X8CrhxdQ+yZnF20bMxlyCKvs39WVQXhnJxuDrMt6+5Qmhk+kH3RfUIjYYYB1QWhe7NuRdImmSzm3gCGDTna0WKwJYJcNXa2JE1whos2JeCRRlriJfHcl3mzh7eY80dXkJAgcU2Qdj+Jz2cUUdEew12mudC+jsyv4NJt9iyQyVVcEmqJDqzEFMTt1mZzT7C0yW34boNCdgiMdFHU8sCUXRieahh1WSMbW0lR70dxyxOqmvJxr83k4TM6Tjc+kLZ0G6FxAf6pCda8Wh8izmrJcybS5ZFxBdp1JIo+mze5PvJZMaiay8RJddZV+rsoBS4vzvVw80vKlZd7RabUFW5YtUgAvJBDgAoazrvOkZlNznp6RxOiSy61BG+wO0+2XtdDpqNV1geDdNrdsLiJvCF9nRk6xkA5SmSHUXd1uWbhpBoWMnCAnyFRZLjO9WbpAMNe4EfiEkopMTnpdfpLdmbrMtbJR5nD73fr53YIYZzD9Xjm3W8JgSArWRTRmFjM4BJv5QAm36L4WZOiSxlHp5JqckbbnEH1CZ5TzfgXTulJ2j9BPPd4DeQyiybNMfDx1Hm7g1HRk7x6BiTtSeI+AxfN5vEeoit5lCw/RsX2pMxdk6gm2tSSjq14P3ImQsCpaU2fSr4AWHMyJTjcmLRhvHHMtRLimJ5RVugNR7LdNFpVijJZzitsgiWuKDJ2+Upuass9ai+4I4juttsZek2bLWafJXoZkalmtyObye4eRo2g0Y3XIuFvEjrrTfFgeos4ZuswUNhdsGtSyDaJPsqK2ZBQDqA2webkT1J3scyFywyL3x5S2VyIZmUGhA9Kj6twY4yZxpJ6UH/kzcA1xqMixqTHIoTRjcEbYKjjblfcjXknMrWARq9+1PxQtRIR/3y4BqnE25NWV9F+01VpO/2FtdCvYLLnodP/ibKvY5PVlW1DVmQRkmHGW0LGhqpvI5nSzwNblTGAwOYvramAqC8chSkikNxTwJNhKpAIjVkSo+koEF5d1w17Knkx1xQUL1am7/ULOC/s4r+dHph7sHQL+stSaq7eWPbgjAzL52mQ8km4TJDyz9OmXshw35PS1TMYN+TyD6yefnELM+mS6jG7hk2fi/idPTijCyIiaEcIioxdsWvzcK3H9qeJn0sXG6XL6hDjnsudeiZNPcpkTQ/LUilj1fZ5arGlPzehsXfjUa/H3iecWFJTpvU0xLnzqtQD71MtGsvv6TIOpT4ufOhVCn3hgxobXqlE7VF8tfOJckPz00aZivpflLmmE8Mn3zotf9mocfLI/22LXhLA51LqUzX2R7ikCsHRECUCD+lKZnglmTz3ZGieWAee+WGFdCVdPXaWaeA8lXtdhYdlSIRtsw8eYzdq4jMJDdjhQPZJXjUjpC0ULu7nSmSggAIirvdAiXo1BTwpYrbYpTQ+3bKmEX4vOTB11Dlb1CUpkF0t2TwDmZua4K1A8yXWMEVSBK6aGhc+fiQVPPBn71LwaK/JuF5vm+WjvDa/3TOB0UpEjuq3qzDp/uGDsDsJe6XI3wFs8evPvcMu2E/MFd2zLKz4fK5xEZcYaRfoYdXXXZ5PhKE3aXFqMRDtCkZPChq24e+XiVnpX14KNN3TuusKJUy4P9hrr83mX/ZopUHMBw6n3L6VZcg8IsRixXYlyTSl2H5yNWjdtkYlZ9tz5ONakyEVn5KZ7y+tn1zh801GriccSaEN4D48llzMP3LPJsvCrcSrUiGOmmNaIR08GJEiROO9snVbzY1bmAlXX41gPJKwjzvVA6i7FwR5I0rU42QPJmomjPZCymThbwuZKF6qxT84UGeianipmNnhU/U1BIOR8CRn0rZK4SNaVMNwD2XUlYAaqLDEISWbMfovZExSX2W/VlEZWLE5BE4E3G+5C1qOYdS3OV5D4iBwdB10uGKysBl3Z5+QV35aSWnAV02olZ88N8uuMUEckcI5FGXEzgmLrCJkKDjqLjayYnHX3I5sLHoI0wvoORX2kD1Bzgd3ziZvcrIlMG7kDXBQdHLCqNAKkZ/pnrGUVt65GF0soRJqzaPc13IyP0eXgmo/RkF7awk29ZKe7wo98FX2KQa5iNpXYJ+easHRX41Q11JZPsHquISJ3v4Z318OTD1QSV+KXrFERPXNEVUKfR9KmQXJ6ZMhUiVhgruzCTnnRECWtuZaj828M1H5zB/NWjFkU5Sza2YlitbVY/Xqo85Go+GqQBoYlxMANyDAs9OQshqWQCcnuQuSEKcvk0LoVlPXEcXjbS6b7fIionIM1rBgceytI1RVK5StHTzKOmUdGORc5Vbpdpsipmn1Am5s8pOaW7lxcQd5MpJU7iE1CiwsTViPKNoUw76zIWyJF7zQwU0PkcmB0Wifft8P8Eo65Hg19rOG5fhVe6R191B3ouZ+P1B/zwVCeMF1iCuJlxEo34vRIS7HRtiyAl6Ll8IyYZbk5bUitCWxFPXU5Iy15tGVo4Dbsa/uq3chWXorjMuPoKepvWINR+0wdURF8bKFVp0MIHAZa6ew2BLo38P6vxXkfi8Dm48AywcFjIRic22Sjc0weYXod4GAcXePYkk98PYi8TA6xWaN9u8LETF7wKQhUROrLCPtQRJ3zdOB4G/bNVJZOTZjAHgwnY0AwsDmvhWrzpaSo9MWgd+5A9DWafWOIFgVnWUdBNDnMMtiWO9NRdo4BkJKITlVtzWrUSfxNUqPupFofKiPXoCPdVhM2H4Y/uJJzycYNgzjTsXnmFCrJZX4KYTErNslVY4NES9D6pnM4a0TDgQzgMjF3Ka/zWSkjZaVc0uo9OUAy1DaSR9tfYzH17KHiUnk8Qawgj0+lDOT8px4/XmIqNMA5FRoCXaO4iobOQtPteT9Qbro958eKTuX5FrPK5Pm+3v3pW7J+rPCVu64M/B/MTszRrxW5kfpX6UQjF1EHWecQjFv19P56VO7HcCkVmablCEKaeLdn8+DY6PS9i8W4qlXPHqiIZVsNyKoXjizlwPaWC1p+rDI2YQuUxLt4XezKh3cUyOKlsdMwyyg3Anp5oO5g6rmDZbIYHVEBoWSmRXaIKqx88ZFiWYaNhLSNQjTC4usOfVHFLEu+4d4oUXcGHsEqLgzVzcrN8wj58vNrcSvVfX/5rA5a5PweA3eb67pnj8aZrfFuV6pMPsSqhy+b5xC4CITfn25DWHcFh2pp5ehrqGprXAxl5QUYKPXjlzfeZBU8a4pZd/8WlfxtbOyXVNfK+oMc1X+1WDW7TgzGamy5YbraspNCBGzWMWGw0HZ7RTBWbrs99Bm+Ctuin8Fq340vwYKLuL02GK6ClebfHG1tbg+Wo92dhGoMWlf4HkSTVxqE8XJcPglrs7fN5/Y2buL/DRTlbu8CLynNlfndJehQamy+jOsQ6pIC3XXhzWmE2F+ny83nIfigJ2GdSevEYbhaV8ZmeKfWwVmfjN/AMe2q2eX3Bz4XGUjY9NRfKnw+qXh2LC/hQbhEPNYutDkYHiUs/oKhGAuVTpE0P5X3EVR1DuV9BGnXpvI+gp65sbyPoKljgtUjyJobf/swsmam3z6CqJlRs9mmmHkdqMOePV1a4D1yYpOI+uYUPYRJc7NvXbFVNt95H9twnj1NmaxZjLvoj9bbYY6cXWFirk6+9QHT5qPmvWI+JGl9ae4Fii7NvcWu1jbH9V5nNj/2lqhJWH3Jc+yKRZ+SSDdGBfM8XusiOnk4eBp4fjBvnqiecOJyNs2OvX3ApesfeusTr7iRNXDOqGBlPjWZ0R1iizcl63czCUOsy0VrfujtI9TCzNBb8rIxSpJI8sGmrAPFfIhJdx7SMXvlVMSKL1ELMeawXOrvW4U7RcLCGGnICv7JMS0DdbiTuGR25u1DwO7sBEv0iO42TbUldJiDWNyF8MlYAd0UVb0Tb5PztcjCAGwqL4nX0WH17nR0aajycPIQe8fdko5hhc1DNdvgeV9c1M19qAVreW6TdA9Wf+ntFG1d025RnicrF11pix8q/o/JitimqUUPJsjWsJGy20mcMj+69SG2ZU7uX99tfIjE905tfYSa6JyMmjwCepihaZPV0fMHB1kclojpQRoUaw4V2a4gjKyqLBbBWrFwTlgpvmaNvtVs42CJ7YwhvDaylWQfZ8inWWRZrDehpKBx2mCtZo2cCymOFdde89rnxrU+CFL1TWsNBN2DrP6toc349N4ZXf2b6DirrK+vNVktSu6vq50irntYK5YgyhKpFOBNyAXNjpeRTMZ6N+DcPStqL3LnseW0V/hyaS4rur6qkTUexihIt4ZMnyzLcDvsYAAuNiCobySrXr65DOJW4ZbLI1mjj3ynUCpOZyKybJxPyWnk3LskI8KT9z6PVtBOrdMbrqEly2btk4uWR2mixT5Z5JhJByynYbyW1vG135iMhTW12Gcdt6ZlpLb2JmcyWmN7kxNZUO3qItK8r4GOGxzKWPWtpWeXaAmgOhOw09mi2y/AVhrXF/m4RMZgFa5ztWzOjEXVuEwD2uf83WnYWZWt+TBcncvuJlPhquc+LuzdLdmtMiNDRboYqP9E/gFBAXLxnogMjCQhNLeKhM5S3VJ4o8XG5zBcsluwwJecXl5VG0uKVgjB6qc1bBgt3LVoo976Zqwo4CX444QcS9oK4okRrQSc18CcBYW85JHmrYVkrKCX1EVEFzJowOTOyDQEwsd+hfoeDl27RIYjWP9cyI8JbhNGLAxe7/hRIqKR3X7UBbs+XuKbMOJ7a+C5sNZX7kjBpiOQ4T0KapaTsarm9wBixGCebcq5rFDmy2t/bdpBDQs3E5yx0fZtNpsmZrwEmFR5qao8Qq5O5CQQq3xYw5QFtcCqQ3Ro1HrtsbgaeHMDs6wq+JF392bXZV2V8MZ6ZFm1sPWhysUtORuX2eynGqqp9yal1OKbvBIoLSoowfct5Jk1eEPVww4b10Roq1dSfK7Rr3dnR4uIb+LjLy4mdqRW5TqXYkMSalLIq1T9yqJiUJOR4Yjb8KZjLRg9h9zrp1NNsydkHUSaCzafPFcf7hDn3pQH/QXWiHEXocE7koxNqFhWaO2NtfE2cY+BgmsbSmJ+JFOwqRCKNURnYhcRBwHi+drYZFG+xWmH4r1ubCQbU42WCGTwRHvkLC8DGIqrHxHTURR7V3oeW+E5QsqtE47HtMzVdIaEzZRawIFd2CeHlEmnp131ltYGJm9dCMPEzFRzWnoUFnhi/mWwsWU7hRZdbRVL2whEZOehas5TUi6VcdLTsNMJqaBksLVZFstbo6seow3a5+qc89mvOZ6e8k3UXYAtWHvqULyGbYHJ8zA0tn7V2CoEZVnswSNVDZnosoAv83WbHvty+CoZv9uLHEOxRfebRgTTpMMl2WrXMGigYhMDg1t1MqFYER5M+tOdsDEFV3eNqbpniBwyGxeIz3yppjcRS0txyz3WSEnm3vugt5zYaDTnShKXV2mcmRJNArFWC5NJzxi9V6km3Ugbo/FVWeN4DBpXEXh8OS7So53rpe628bCuWcGHZXEt42Cc9O3jwJiSY4M4W40ZbQ5aFuBIAlt1TkxO95zjOqlIZFKxdd3FeXQZ5hE5r6L+8vi8egsv7wpjekouDZlGqQlKrqjFDpZusGvhr1S1lsrWwvulR0ouT7g0F/W6u4J5fPnn4EW7K+B7cMHn8KW/uybqq6SM3iZYagSBAHbPLr2pkDAptyZBt2MlngsoSikT8GN8Y0L26YyiSGpBy9wi5jAP1nZeMqRXizrpmlWvqijosm+HSalRA2glt2EgPoeaxso6Jx3OuXrOWAO5+HzbSIBSPuMTb11sU8mwq2kd8Oor5Eyejo8ZRc8MKk4u0A3TeFpyVus4s2sqoL+O84ioV1PAeQKZ58Np2QTUqvDZkYYOKk/ZsB1ZU8p5zqDH1nBOseZy8aZPIRl20umdsY6XqxMrj/jgMBPBjhx06k3waZVB66vcVFR0EnMj7ZycTiErsWwQRrlcspkqLHvEEiIt17QOk6/YwhPiCFbKNTHmug6Wax4XRc6H3iJWHgkAwgo2Vc4WYXJlTIROFKVDRzgqLqf0dETfYqBnyl2i++x23oZLWb0NuliNpOTq7Sm6NZA+JemxIcFBam4NEs/ImQsMeswuddpvZtxOpKuGeQgdYouCRAZ39NRczCJ65mKDNmGvJnd6x2ib8Ag5Ehuki6Wd3jkGaKGB2OAENQ8KD55S0hMhJK5g6Bk0HJkEGzhCSLxB5ZCYTeKdXCwCPy7K0iWCY8X5ZdyZDxK6iCmckcvssgIei3Ch3C6CsFU9QkdKqa5VPyOd3ejSZrmWrUAKxaorLQENUNgmZ1nF0Yl8bbeIWR2hwhCckSbKSsKtFDmrHdQ12jZDuMQa1iqimWBhihpFtWRC5dwC+ezeKVCNWIggrljyeu1T9NksEqXxOZdwyyRamHJcqwWXBQzJmsbaAixkJbpR6JnRnO/grrV4NQt0W5tZQLdvAxa+jbcGsMir79Gjw4anFL2KyOHZwfUGD0MomITCWYlQokTGgqlevYjqXBuOgBCe3m26eXUJWT3RQy7HE7MeUlBlg5xN1uhhCC2wQXg6+sHo4TmnegKI91U6Peg5GxckfeMTpt6cYNWN0fPjY5rjiuDeiPXBkc0leukR+rKzU7wS+uPIT6yIIpyA+0IWpioIyp5X94yEN5fRRAg/icdRct7nx/ZEEcpVokwO3o5GOK8Y/6tBThlsAbIir7cTVeBMVUeIgHaTc4/+ibEg5yXlNBvnpKeAMfDvE6nyU26RDrBt6mjO2dT1sLEv1BlJhrXTv9TaRoJ4433rWXfVSmym0pXweTDWeUrYqwl3niP/jgLCQo5QFCWKUgkJeBLI9ysDnpNcemzM8wJ/roQ95WiwXYxsm1o8k7BcXIoNi9MZXKZWW9NKevoCn4oMTgOf1bRxYDU6EzYJFl2JfYbsZdCHSQmaWtrVLSSE0QB8gajxzxL96L6n82bsjvJDH0thhWSTa3iAZDlpMqj4Jsr4uRstC5qkqSfqSJ50YqEmS0ZKW9W3xVgWbVppk0dSDsOBiMVk3TgYOknXYyOiS0i6Ncicpmm2aFLm+rOizOCJiHoBkNNWOedadpi+0qpJsjUlLKZqLkJKL02UIEJKAmWSPSRKqyct4gNcPWkBNEcipJdIelCYdJKc+VhphUXNuHco0CPRklgpWbPqkvbj5pTk6JIHuez/OtJjPq7g03zAlLBlqlpVaXS8G6E509I1IdhWVYm5SVvwa6S4MngZPlcq5/VkHKaHvhTdTsKl9T0ES3UapoPiWs60+cCpq6TdBT3Rs9QM+sBbeXUDWdThcwSpzCYmZyZ8SkpI8Jy1IbTosglW1XpAhEP1lSPYrgObSPr6osvTcj8YRHW8IUuCqETbJndvUSQ1EUoJvo39qiObESbN7nwJJpYeS56WXCbXzIlzigUQavetNgR53E1u2aNDqpNkvYq46vQx9gZXM/kCUQcbl1YSBbRUNUgXWjUC3cmkck7fK3E527oKNB3iFKgdq5zlknBmsca3As2cc9MBzo2uor/AtJ446yO0Uw8YJoBQhC6SJnte23YDjP74kOtCbfEQSPzg4OtiDfYw9dpZZhrJU2BclT2GjJw6EsUQGmxTxtHwMxSGXUFYKikYqTZ11aUzugJBeV2zFhJqPMdCsXMQ4mo8NtZYi9ZSSnTRlZg0V0QwsIa28YlAaRiLxl7VYHMh2b1Pbw1a58+4dgufvr8ElXCxrG8oJNupVdAUxI4ly2bJFEhcNrlo3WBcdpK6VxOcveBi9NSkku73YjOJNN9qnBH/XLnR6iLDHhunvcaqK8FawjSJ0yTAX1nEi9hBmkSsJflqtW1mJMO1CbburFUVeHE66oocoKBtiguWAlyJZl2O25KpyTIu3cLX0EJeMkoq5daDXbKfq+YwGLZtcys76lUn09vWu+K3SG/vCelJtVeiQdviiimaLyLgUsMmWnOImBsHsfe0PDYU203HrcHmASEDneqRaGr2C378Fp3qe0r629RTjd7nQ0LWt6kf0fGg6OqehsEG9UiqP3FINQRSb3GTBvVDjox0p5MyVURN3Chpk+b0PS2LOtPpK7dPiFu/SWf6AX+629Izz4v3dV/9uk1b+pH09vSk45E15VYYVxpT1raMHojwfRvS9w++czf6gZ0baUW30bUaDXKUW/HIylb0w2vy6OjnnpZXEfI8OKYFHeiYVaeXtmDf1sYIaaj9nISEPB69uBLy3KD9/JA/I73nt1ckS7P6h/Bxs5N6fPhy5I7fD0Y+OFA5pmzuq/5GO98TmgvcKcxe2fk+Ss6+7R1muYGnA3JWtr1PmuvOnvdID2w9ynUXfFnX836ubgYa3r0v5swvWtvwfgTpRrvdiyvNoyfoHzdpdt8T9Gqii4cQfKjN3SXUYWucuKyu+jxhzWPjiGdM6WpwJ8WnQVbsItJ+7rUN7ntSHtjdfhp06Whtp5dNrbm9JK17XdvcfhgcnF8jXnhlCbyB21jMU2pmtofHZHKRxBSClNq/ZJDUV/MUQ9tlxQM3x87omJrHBumGaLk1wjohZqR7vKTdrvBdgHll9/gxNQO94+T2en9IzPre8TNaHhS0O6ZjrG/c18RXyQpyipu0jZ8yZqRpnDB6qBq7i6aGTZrGjwla1DKeLC6UbmGseZuW8RNGjTWMh9J6f1zLga9sGD8T6K528VCqRlsDGpK26dw8ken7NosfP/zOreLHDx9qFLekR0KL6AWNPKxtFD+9O4+O6h3T8yoieydHtqBFPNN/VLtkwjFxix7xY6rGOsQJU1qrd5pU4DYd4qdsGuoPv4OWWdwdvln6/ARrPTzSN3r374tFHxzxG1dE91ePoz3hOe36dvdCvbInfAlFBx3hJexGmO0pWtkQftHA97aDe7uL/xUf4xbt4NO6aKAZ3IWYzhXSymbwM0g43gqesm2TjXIt27SCH5P1aqKBp3h+qA2czqnkJlRxdURwgkWPjQpOMqenB9yTemqBQVdq2qQH/JiaB3aATwV7uvq/6TJpgJCukdui+/sEAD0+RDhB0EyUEAEfiSffJEp4RtBjA4Wj5Nwan53TM1vbZ51PGi6MOe768loNaI44Ow0XEqx3g8V9ZxTNhQxdsEVr/FLOMR8SJCFD+qpoyNChCXUkZDhFzoOihmekdAUOyQHMXPHnE7194cgh3fVUW+SwWG2iJrRUSxms+JvgT0fwMCfpBXauuNyCh4ksp9DkjNMUkqNblldfspECwJqC+K90lK172hOUbxXOoRZtCIwxaWymvwDwnF0dIUQfULqqIUTFQATNQhtwlqxpZTwl1+F40ZSIX40j5uqlq4ceEHdz6ciJ1zIe+rFtDhGmzQ+W8ZzL+WgwMbBR52BirKas5ceyeKINNqgeJHIGdjCfPb+jSJCMQ9QJ0mZf55ytq82pCCHvnAq3/kI9Oqh4RtKriCueH113aJEubgiqeGJVs5owQkkUjyspxWZW6YatPcKu8CI23MpFN8m0YB4pRqvhRVebq2qjK2kwvDjBra4I4731T0+YkWCqS7pWZzeqeI+K1lb2nOO0h4caFyiFu6PZBwccFymph2jPzoJD8pulcTARqkzhTMotxhKolEuB30DYcSFRycYqZSYF8ZZzolI0VuMOpDpyGgw9XoMDV6OPGWs6JfroCEK2DSkht/bnjPCfRB+9bb5/b/TxopaaDUBGFOZIAJJU4pmqWpkRmUKTnSHIGnBQfJC5basEztXa+eQNJmFxLWI1ebQW8YywVxOEnHAKOuKQNeeWRT6IQ5JtdCvjkNOMemwo8hKLrkQjCf5qnaInL2AXjjRq/uB6planmMfby84o6oxIClA4jUjylZRyRVOS3SaqdCUoKdU7iEm25b0E26L2ydtUCC1pUDJFF9ZHJeeCgM5nJ1P6knUl3zwI+OBdy8NBrtvuW14UWbr1suNFkaUbLzxeFVm67dLjRZGl2y4+Hg0s3Xo36frA0rp+040CS4vbTpcElm68CHl5wOTWU3kXBUxuvO93YcDk7vfqFQxVXurh3naZ7FIX98YLZRe7uLddKrvcxb3xYtnlPu6Nl8su8iRvt8p1gdd24/WpC722mzSZjXttN1yjelI4cr0woXCpcyWhuE3cdJSYm5a0nBNzzXm8eUz5jJxrrqM15HFFtBk8hZyek4EjtqcmEYGZDB2hE0s/DYi0WaKwFDJydSk1U+UR92fLnAv7iIO67r/e/VZ1Oq93v2Bznuv9CbritxIxATNV7ifY/U7r1P1e9/Bhj3WSAb344ezxMw7r3QXj8XUQZyS9ijqI84PrdesJ3WkhC3Yiq6cT4ItpvAHtAy3eAIDI7PIojlhE2JxXX+C1+0jsuRunZl36u6ucOX/+/hBspvrhAab00bUPgyTdXwW8ltqHM8I6W65KITYws0KsqKk9Ypbx3OPI3PKJfmssMLSEKNy6iOTGvU6wJyrERPn7XbyukNAjAGNHPMijVi2itKCbLHwzYW3KMrpGSx4O6DqoebgJ5J+JU+EIK/mv+ZQmV0u1YWOcOVvxcHcTfD1yVsjNr7ZWoJRA5PBuJFJSpELJmHgmKPgcCDqBokS/Qee4jqKOyNn+3s04BFtEhy7EzYg12Wa6ZsyaYgIiv2BNjsmnyvT4nOmboMcZDKx+qum5eEek9dFzUN3w6AajMWJuD0qOqZktu8AyRt1lgh7m0zqQ7Fr6LHEfhlRdFBLxBdTMNhYRoNDGIiIrHdKCkotCgus1G1yhGYdKLs5pudhV5ELShmG6tzqCbldZhchvNX6Xkmob/RafUU/pB4o8KveAEfOt7tnOBMYUosUUeapNfK7VhyDpqALYtIw3HSsZc5BVADnV1DYyGqP0EJBspZbO5OF9Fif0DNR8oBmu9vU2wt3VQquEHo4ljOrpJcpcO89rGIkXrb8J/VYyt2m3xSjDwK3j1NwCxpiqpDVDyOhfATF034JW67iQrZYTk+hnbTnHYrS8RLAHiz08/Awt9jB57bVatnQxeNvW4iX+sh/RHD29p9DDOu91u3lqe91It+RWRU02VDuISggurr1Djw+cHRH0SsJmx6fWGzS7M6+6Wofwf6z5LE8AkEqY4nSwbEzF7AooHdmIwUqYM051rVS8q77pKYK5be/7Kfp6eMvQsBK4Mz59eMhsWCU94PZ3FlIFF6SAOtF/2mDpAyTvjW1dJiTmPPFvKF62gKbkZcUZCoBCSWckoW8wa50LWbswWEV12eJfbxOyWhEE31NDGpzkkAqq6BqbbMQNGKqguqCSZuunbju59xwl9jYIoVhLyuCq821GEUHWNqMoyghHzCgy4zOKTuh6Nf1BZzC/qzvIuKpzUE3zo41ZPaRoikePbQ2a5s6VErNoK2ZtJYxTaFfO1OKq9C3YQC5iG5pIqnvlaXUWmAkSOIb/PGmqzcFIOdYtYkFXyssyaUAZX+J90ZJcQ/Atqm9IFjaJW5+CMdql1F9idhCL6qkTuhUIOSFjPrZwW0x0TM68B39Xcmb6NSwiUqJkfDJF5wNE2+rKJxvxyQSnYUoGnXdrc6htBAghw7qGC8u6NEpIu5p674iYXg179Ox5x/2e8vB4r/2InFfhsx8fV3f3CjnF3O9IxtEbzWQVl9QGGaJSx+QSuEmlDJa5HBHV464nK/FTn0Np/QU2cSyeuOFjcqUhY+NjGfTWT3jU1bNyP93S4ajf85LNuukJa4iL4/OKJQS21JYuHJp1mZ6AblBhjs+O+HfbS/96VNB9b/trcdCPiOpzhbOtVa4XZkRpw3U7Mrh9ZLG0tSFZyZgMeOdLCHLWyVCfUnjo0bEMoUHNqwbKpiUm+n3zSwb9argwVWfb+ODUlvvQEeq6wuwwtVy7m1xrB+32zSd10Jxnfmf01+eX0+Mwhkn6iKvKUiL4o1PoE8mY+A3kCaInfMwtPyLq1TjlJ7i9o83KBSepN1yplqQsLqRwjaBlWuAV+OVTDLrslQfM7sRpYbka7w60z5W83iIBi5BsbYtSsjPWriGmzyXXq3YI67e29DMOObnjOsLE+6LLugsZdC+9cMFwiBX3KmMGTFzpj18rhjA+kO7XYohidlNWORLPAygc0aiLmQjRwvUZqIboCQ3cYcLqCdLoTvPTQ9umbqJi19VZo8DnGqB/JItbk9ash+hDyLeIENw6abLGMTcYZ5HUMS+5PsAxR+5P356AmUm3cszvegzdjqenK5llmGwwoeX5C1aGSZrfp11Fikmtp/V2jqcDgtM5O6Vtsqg84JKxA+n6dndMwPziNZ7nvKN310N7fEJ20NG7K3c6y/KTJ9vEMM8ma8spSYWkvabFecYlFMWoUKYkHgF8SlEpAMmC82q28Q6uDJ2b0+0eobRsUCgp7EYVWy0zcoRH4x0cmbuKUrcnQ1g8hKoZ4hB26wPNLsNYc9X5DJVjZvdwZQhweclbZ5KXomNlQi5ttmzGFCCZiZBCvrknQwKeVGez+plNLq5wZGYdB2eqiawAjNH5RNaQKtSlIztrZmDubu81qFyfTIrY1GrMeA3RRxbXjCWcSWeBG+dTEsfX0W3jYlgURHifh92GwyLui2ideeEzBvdERGtttsdgnWdH6URrEtso0ZOUIeuLyJhN5IXqjKyCI9Dhsg6HC762WVbYHapVwuTLKDZNBI1qXELRPFInnexkogeRVttyOhejDtjOhFRbkJvEVz28QLi5hGVH9cB03jEtQ34DuZf0xOZeJpJvfbbFpJMFT184eI3ERt/focem33M4fvq874CSSRd08nrYzejNslccoevqotYohNI2HBT62i2g5xWk9Y4Jeh2JvZND657kTzDdSDQAheMaDcjZu6KVb6ENniXlw2tvWZSDWaJ+e3wsn9rh5Rp0zCNhLt6NB1ATI3IB6hFHI1Yy11h8WsSoV5DfOyGpw/HzGfErXRxtz+bRXVhrtFQBdbh+gRybLE0tqQaFWfsUTbGxDefEzOBc1xE0rwNIaHGdWK5z3q042CF2QsGhrVULybbB4b3Lb4foufflfzWZvmOy+hxSV/mCsYscd6JtfTViTAhzFcU9NkSkathFDr3DjBcRhb5UGYdbkg/1jChCjqnV4teChnIBYwRo/TqDf00rYZip+u7RkQDtOox1fXwmH8K0AZ6uaiorBCQvV+ilOWfZV++d7lzzuZVzHjCLMH/Rqxd37gURbZZB6U5vmaCJptgKJKvB1+JLUcGq8An5DIlFSVVUDtYuIKvfXY6uyB6B7G0bwtoSf/ChY9JhmWSDtBlwsd7s8ZcDmfzYjg+7FVSqspbXnFG0EFf2JP3gLku8rGbSS/Us6WeS18y/rVV2+qxnz2X3HbA+STUuunPamH4fbSs6hTnWxH9KZqWZ63TiBQycwP+Y/S7dX6tte0SIo0vEedaNhy4uUqacclscWlo9BLnwRmtxTawKIr2P5ND3EHOY7rvow9vqyQXlOxxNeo6JLGo69OKR0akMbOGYeZuIbcj78Y7IuISOjgnvpibx4UssJz78+tWBJ/Rcd+ErnU2KXHSFvKjdVZOrC8+Oa1CvtXreqTCQFD07o8c578ekjOb8QvJknSTnl3CFFjNhwfg5g4XkyDHh+bbGkYHpxw+/7rbvn3ngq0tmPKaitcg5o0992eOvI2KSRXIgAcshiyF4pzBB0Sczgiyv04NIIRf/VAxdHlfqgrvaA4kPFMhtxo+eHFCPi45LW0tCWzMXM/gWCVQXXaJNuabGqIxqExLZSuCzD7gcUzXjoRM9OcrSDINR7LnoPAX10EFPKjzFRfRIwQRpOjhH197GJVx6vH9+QtF19xyOmw8JWBf7TwyJ+cT+kzVLfo/JmfHNeUx39LDNBltOcvWHaVmmhjyGIKNBPEkPkiGLqZm59jcvzRmh5s73vUcF3V0vzru/OLNUkaIhirB4ra30FYdOZsvg0IQihAn4yAiDLeFSF0Eo1zSiEsmVtL6cUcRug2ig6KsiGWxAXmXFL6kgnr9jUsmiFcnNdP7QGWe5Nm5/52NNcucJkPuwXAddc8U5goROPd027v0plyrZ/XbVMnnEbh3gm3fD5f7nIEdHT2yYWN1w0UbkLKgweUPiBvEOsQS7gE9dXjhsLF21JJeOzGZj1W6AHFFVikq49STZa1DhnA+O0Q6kZ4IKU3UHwgQffJKcZSBtzgWHtQ+oFhBbFqs/mufENy06KHGQElzljsu1nJl2v0ELqRbEu8iQpQA7cuh+M/LwoXh17+g2mjXEzPvee0t/mv2rCIWLk0kStMa4X3G70elUXGGlU4gSktt44HeDkpCyjVK/SBIOhESkOBLv3qsEP7tnyNbNa113tHS1wN4YDAol/RW3joyU1jORxtOQdnCxtJC2L6FNTSDboYPibAyxjvHmegDgvsf0WP9fBXfM9c+ZjkRND6G94dKk3XMXJewrsLd2MMSM6qABpS7Pve7z3/P8H5+k35HyKtLz+yPq8fpxUgUBbw7DkzcdWr8Lvb3N2k+BIWtapVVrqxbrrn3eUTTj8YMWYnou3ABMINrpniPyiBCd4o7bUjTP5Bw5In6w7PmAOa/C2Vdirvv597xNMz4+k0K8LvlmpdcDF/vWtbKdpNzvSr+WdPuOoHkfWoTXs5OBhjoCj6eyi0BNqrp81ktT/0Ap+igxDrPs0DuG4ZVnxAS6xmlXrZFLGqxCn7LMl1QMk5NIx8jysuKMHpWtqRWDxpSr1teQLiohj9Wgn+mYa378nWHbvBcvDDLwv1jdIK4iBOE4JDFL6thUq6XniA0Plp7vKOrOoy+8XQt4NOO/M3sKRj7z3crOm7ak0KIodt1Eq2PGXPHd2W4nzES9Wc/sKUumHXdSu9jgXhDUxHXZ2QQ6kFQlEVoCkddKh6MrSwmZd9oPbtNJwhzF3JqLDSgAWWysr/js4EUtnsfVoXzCy9Rwi8Sri1LxTkiLG2649iTpJN/+gvdTZ73DZU4oIUiJBYU0vfNBAytkQ63Ia8QqS52wYFq1HFkmG/1CouZ9VUJswL3JPJuKmAoR5VHrrutavQ0yb4xOyQQv9inDlKWlfHqgz3pOzmDNOekZmyXmHYuX1jHsWUh0fssIWODFkvRaC6AHLpBZxDXq1WznBMy5s/U5uFwzO0mEfhEFJNDyjPB7FT3rQ0bbUw50PBkrosUzcSQ0bhlNj3dsz2l6FR7uxPH1ubrlOVVu7GGNEjzvDLDYehwaFK0o0WWOoWyFZxyijtjZhRpx1uUlh8mUCiuZnslYFqt9ScQ/9WJ8BLvEgtOpe9mgFGs11i9l1+Od3wmq5rxgOj7s9Q04vpBciTL5IXmpEmCwQ2hIWFVcqaWs1kyz/jDdfI81E/BYgHaEJk/QuGrXH1pSAisGOlTH/vA6ml6LF3hOWY8HBmc9S9UnQQHDbReWzrPQzSSyUPVRrCI0ug2+srgnVwk23ZIq9BMZaSbNIehUkR1Z+G5pQNpVQBc+x+BNZzHxVat32UMkj9SZCmidMDJeEJN9dhEJKBEw43MWdEKGJ4t8IUNW8rqLeN1VLJgQb0EDBn2Y5E44httILrzcRuwc5E5GooyZtxg39TmNpBN4Rw0PZ60iYuiD51bPSozEehYBdKXkoOvk41JTfVPXcZ2ymPchC+ZUWZnAhEnSVgfqWHLoEt9ILnAFVTx6Jzi/WlH0uJS1co8RIorV6CQ2MgDBi1kM5LtECdREExFD2YhVl3zLDH+WXadAR0YscnoTs0LAYMltEL8uw5tbr+l7nMydVTxExwknaTRQUxPpD5nvQJgh14X2+bq3CSeqYnEOuJO9k9mLFjIijrePXA3C+rOQIqvMHUIOzndGy498y5Gs6M1ro08o65lFRDcdmJNocqQmbQv7RVM1io4id8nQWWPsWpJG5wQTpmnpyYwmyJWPX9ZXDA3Uxm9kgPH+0NXJ8zvGBSMPK2FGwpZafWLJq2yTZ312upjFuVRtXsuS15C3PCHpleQvT8+ue3ZwJGHlVU2EH7W/yRGhWWd3ml0MktwVnrY1mMY8IayjxdhawrgSFsXWRA2Lxt1oBSzW0BMkb04R0kg684xXryGteUpUxxzhvYYmA6WTMknQbbmNhu5oMy6JdxwQTSEWo5GCzCkjNmekqoNoaC9SfnN9cOOZV4MU3V8RvJ7s5wlhnZN8Az236OovsOh0zIouacHxEZYKo1nQRUQVGTHDLZjZaXbtaPYLDz7g4JNH6+9wOvQyEriuosgeez1Dv6u/zEZn52LVs2vDInZTcgbSohd01OycYYL7STSVB5g8w5IEl3S9gUNGrK7Gkr1Nx6VgmJCcZNyNRSg+q/mL2fsi2Z6So7b3jqRJTwh7NQOHJ+B3x9DhYmzRzajO1cYt+l5anTadYtRjRw5fYtGVscPFWdl5gzR/0NQh+mirenMRtMn9Q2RsLUWds4cZJxzngUiCpQAAGUOPUPBacDDTgUxowFTWTS5hG7NuGaBvShzA1WRs0Lwqew1jedVpx7Zvja1Dp7MogRAUIvgQko4xrcQ+2xaUFdfm9HVnVy+S9siE5iWihkfwRlY+7PQmNzqN+BIVy1xf4ppulaUTg2D1qp9LZHTM5XUp6lLmgouuslMw3kcmhgKM6DCNsNtuV33uG4dyibIHw8xLZL0KZ/jiaXaPNbaB5xtiGmbMOuMKJsbrjEzEDjXGsovsEoYpfajzEn0drjHJtZdpJARHiiLPYIBidMIx3cHQULpVlF6d68y3XGbd413ki7TNe8oECciVEQ1fvS7f8OSiVl3pnkPVlUREa9I41Xo11jOYC3P2BFNFLG+QdRfVtXRQxQxdLfPMTdRWE/ZavMJL9HWOfUI1Ed8GQnpBVzB78iDamnHCfVrsQsdq+ViRccag9jtQRwhYxi5iT0muZ9SJxyEDjWLVoi20X8ewke28dlkDFuPIzCyPZIfWgRdSbuosVtMGeRGADQLIyDdaybzuMVUYoKoz9Oh65jP20eUtoa2zj7rEA4q7uJWorHO8M6kMiQIU8oaa5fdZdQqhxxi8lNhCvajviFySXUNfvwsJNCuXgw5NW2YTkSoepIUK1iAFGTlNV6xXLV0zrAghZUXcKFJoshe0nvGctrVIrsufJGVWvfiT1rXNGxH9syxw3DKvtQwx+o0ZdmWqlYmoM0UtQzIxqNtN6LuIjXAEl5IOtSpRrep6uvqcSzWtJ7tmS05tsl3BoFsx9NWSll5lT2eczEDqQYaJG2N8aXXMURZgw8RyeFoGXeUSxZOzPI6zy+s9diZnXLjwnEKGDuXFaKm06XGpTWRGRte3TIbTsBd66U1cRM3oGOQCHaqTKix2kg3GAE6fv8xrI4Dt28DYaEPtDxqdPr/DXatk1aI0P5GHGNp4pehEaVdrQovQ5JzdWo68gnzlKUmvI195dnS9vpnLPiuU9xxRkpUzJep6JAz00DGRPEFuuO/ylLKehCXmaxdt1QrNcMD1lyBAxPBdHV1ZeUTUYMbynFuvIGN5RlSHH4aSKLH7BOpaxJb+E7T3EOvlm93IC+oFTml6/FKcBSrh5h2aYyTdXxm8mpzlKWGdjp+ROkqEYwJ2T50sYoB9D0pWNZaDpiNJy2VUIYvksjArEBQ7paoCRWoPJxliP5qzvAIGri4TIo2gS3Kiy6UNArc5RHVDTW599HYHUvpzlpe01Kz7GeC/i6piR/SUXaRGW04g1rBaLfTPSU7N64TVUX55UlU6f5/sj5ZYGNJiGnAeSFmeEvZ6OjzPWNbhaXpSlUYsTqnGqC4lztTVKctJRj04ZXmBRZd9S9LR1VoZDFyqwing8BpaWs6ntDs0t5qiTq9SgMLJBBZfvRZ72GTders3506SzSvSZk7OpEZQyE/LmrH0qXhZ35WCsTEPZiwPfMcFG2wwuF0mwxFT4ugIjf2DF/lssaZ9ViuCNQP90ftndxSY3nqWyJ6YVzESZ0/OaxmLc3BavS7aHQ+twzkLpRQ+tEigS0efoxGuoYuqNZLW7+b350R2Pi1g0KsYj3NAUEcN6Z4aekKDOamm7anp8MUStnEzcqYvXLAt8Vpqm8TmWgiWTBQauG513U19djZhVmr0BM0THuvRFgLVB98MwcbIFSveP6OvDPo/2eeIEYdlY3Lue9Ff0cCcPVG9GcHotOG80KnFs8tF3n4r5THVaZ9k8Sl0D8MdJSnaEESmyVBbd0pRwvon1UAYRi1MIqEi4VpjzK+poFRc1MxkIslWFIoFHYJCU7FerxkmUv//zX3rbiPXtearFDx/3GcopapYVwGGEaft2EjiZBKf5AA5RrMklqQyKVKnWGRbp9EPMG8wL+ABBvMCBubf6Reb9a219q5dRUosilKrg7glkXVZe+11v221s1KiwvTRMmifv8W9BXJEXRLnW1gKY2QZhJQwIFMYH2dnjQ8GabCr5SeccuejUseBHicSYfSQ4ilMQlNvxCddM1AkxNLDt264m5XEmZwIl5HQ0dxZFPmYXsxAJSgzNMUpaAp+tIwc4mCRS8C1Cggg5NgjiX3y0XC7wXmUqTjoNBqMCdbzdgMMKWbMYBBAZrRHGpmjbeMwy47GzAOloCRmcJAscnbcXyytalGqpJOj1ViTdlEQj4PHwzKwCFQUfdeOT8j7NXuTpuYQGtL98eHScJ8zlWZppifJklYKzNk8+TjUfD6MDnGn4tTP9NzoCD7nsEZQx4Pap093neuxNbb9wHbdzuuHqNAeELvm2R824aMDwSBrfZdnmaaJnq6SpubYvcHZky4Me6zzHW+PydaLdBd8P8/zAzMlfRzsM8if2rXuvf9h+3tXOW0Qhb5Oxo/5SMbDQhzd97989uMopkR1ccAth4yOLD24MeSI1z8xOz5CIDy9VNpvsO7ih9yPYh1mnwVZmB+WrXgSCDLmQ0AQprmpkxicmuiCMMBG3ikVIhzAwHP04yg6sHNqt1h4yCTeKRt8Pt9XTr5K4+goZhhkBO+iyJB0t5JD4MOzOSy/0IVikNW7s3SFTQg9U0kGhx2Bi31HPiQICaXjqN9E8+jkwQ4svGzmYCdCdpu3O7YjwhFForbG2cFZ++6795uzO0VExPMeVFEcxxoPWbK7bJYojZQWyYMO4/zAPMB2BP5AVbU71jKUFHe9/lHaakcM6hgYHmPACibIUjF57CxOwqOgOMyElRPZ/cCElNMcYzuPw8KBJuxx6ZmdIBxkxWqfcaA56IDM2fFxW/DyVuzTcGgUpb7JpKID4SikHGhKPzFvPkI+PL2QOtiWFNYIxy5pxh8fhCRNM02p+2Rap8FRIBxuzjIMxAVpalpan0Q8HGDNSrNmaCY3BAGJyeOAeIw1K1ZTPs5ttQwGTB8DxWOsWWk/CzAOjVtFkgBxuKNwcYDxxtIxSiLfhLHjPD9OWh9svonOxCxt0xifH8eUB5hvHInFyNNM447kTAxffrd84VOo7OxD9EkUEfSBGlxHEPs+h+4JkiAOEnOKZKoNYBBh49zW6o+PxNWAUgL6DxWKnLrP/cj0BYN7RbkESaicxHUF2YHRyy1M7c/fxz7JzkBwlISmHD6IEzOK5riGhj5EL2+LHcZ0H524h+bOP7YkGJg+J7NUDrUiWrJHWcvp49JQG5hGhiCNUw6DHRALfBxQcehncrhKlmS5Oa3ZAQpKPDP9b+iyOiw82IdqaOEyhmVr4bKPTkupLA1z0z6LoZk6hlGrcAfHC+8TBPuS6BFCpUpVeWxajltU5UE8VlSRC5IeHKnpwzU4kx7jMDSdqBCGuRLW2M+CRFOzsW8soCyNteRgeFSxD9jgbHoU+clY54tFQag6Jo38TOVnno9DO+ohSY7VMkNS6jhLKTRdMlFqZjLm4yw8Muy4E00vG3i8B0H3Z9ZDOeUphcLLfZNGJnGtBcskWUNTTpOEx1L4sOS6auGeYRnyLGht8yDOPFb37kmwx1nCQ5UJMzGZ01qtrMMg0U+tg8xItOeHT1dytewBNtzzD5DoAjakW+8jg/RpzE7pwbTfsvzYaBpgWn5skF6+JLwP0aczt6UL1zBLLshh+qMUe5z5QdAHCoPi9RQrH2EZHdeSBVESPyNQHxlVA83Ljy6lBpqYHxuuwSbmxwZssIkZj0N19XD2lg6KwUSuPH7AgHo8woZYmHmaqp8Q5IQhM/U7DYIjLcydWHpZC/MeBN1nYY5RguyP+eyYLEJVtG5YbEZV+uNsrNFKfzxOg+jIHRtmYyp978uoHKmE99iYKErLuaw1szOF0EupwxdygjGQmUdxMvZ1UmaYR+RbDQFnl3obaGw+e6RnN2x77M0XgupTMDnvgexhw/OF8LXH9nwhqF44tLkbqE/FAt0N3X6Tj9EWBej6yzgOmwdp2EWbPw4QBWW8jRO6apQnpxGM1/TZIfv4GzrAHn0pKTbAJH0h0AZZpS8E2yDD9KXw9qLG6QP4elkT9UFk7TZUozTCcIuA3pWhuybBNHLaQMjbAEYYtjDCmOkx7yFp+piE2hPs4X5z1SGuPUVIT6G7HzBZgaTUxzRJRlLmR3keMJJSsk+TnIEapyl9CKBCP4anRtI+G+PkoUFR2l3G6cCpYWP0D3MCaRybdjWcjKdnTyQRTmvVUiWdz5kHOPz8CMAGmoZJyBNAeBSmibK7beEx8YHm3jHNX/M1Y/x6DHADEt5hwmcs4HwjYEjTbikfeygD15MktmNrx4d2MN0D2ZDmdckHItaejX3Je4dZmJiz0AhsbWENfbIlsqcBbH+McoyRc3rGiS8HVfJ0Oj3dIEu4dVWmqvgI0H0EuJ4/L78bqk/Fer0HvIFZehytNZazYXjcu+Qs07EZapH4oQEuSgJf54vxITzPDlycYA6+TEUmwZH0gcuCcGzORkrHuTkkMcn8Y8Tt0JnXaMHXnH2cjE221w/zyBYu28MT80xrikIcUp8+gVjbF1tFGjFljZCjMTfewt04i0Mz/iLO/Sdi1eFZ/DFOeZRKjCDKFX1ZFPt29lhiLDNSCyJ6U5wVdAzPDh94HZG9Fcu03TwzTBujzFejU+M8NPkFkjPpE6FviE3rJ8AX7yxOmdadJTkX3wPa4JT+A0jbZ9SmkRwxladJZsM/QaDzrlMML9Z518QgYf6k6HogwU8EHyQ6xDkwh4omSR7pcPCE1bpIkCSLkqeBa2CmX8yPXv0u2d6JOSTT99MnUu37grGJP9ZhJzDGdMaAnzFnMqL8KPJjnXadaI9cSHf5g9ixZ8IOss7CAKWaUueTkVjViRkcRZcKyTAfm/NJ4jA79OzOLZj2mz9hiEIwmXAUZqZ8LGcakiNT/CA0RZsRDrF9VpCe3fLZgudTsXm2ABtmUIQRsgds7aCuxQzQGfMBAjjSPCWJmpjy9bFO4iSgIj9/RrBISsY6hiWEvdUHK44j35zbEmY6HBCJkGFD+begGmjhEP2GoYwHJTGZKlhhEOsB8BhkNTanUmAsPsDCHO3sKJGwz7Kh/wId/MwHBmxhC3gxU17JDR8fy4TDZ/zE41SoPkXFa27mwyGaot06muuDtx5pcye4In4UYIOtGbQihCK34ixQYyuKyUKUXBumnyfatoHRvfHRKBtgx4RkqIvrgapblRCovt0N0VAjZjeW9pkvpGH0mOiY3mcKcGk3zeShILMl1FkcZE+EoAcSxyTMQ04ckzw308eI3yItJs0ixCs1cUx7ejSVD7NZVCn3GuHGYWiiSwEfA3EcKHszx1mKI1WAm5gcQz3Il9RIpNqFlE8aaeqYa98lokRWxECPuh/X+gTmH+4CasiR1c+Zl90F01AT4eND9mmM/Xs8ZM88/W8XYJ/GEMCH+PFlZwHuguxTGQm4C7bBFsPH586XHRB4L7JedE7gA3h6qXGBu0B6uamBu6B56eGBPUthuHQn2pV+uZwQMN5KRgVRHiiqUpy3fVi73OOAgk6JTa9VvgVSQqpFxXqS5ubYv+Hdcn2ghrbL0Rs18p4kselpghGqkfc0NucM4JDH8YENc32oBofcoX9DSXSSa5z00ZXLvH/ZwSQ8dADdFlyDFQ15MeyCwqRB9YGePxLxmZ0spHw/VT8+99ODG+a2ADusMmPsR7Yyg8gtPrYx7R5w7peYY8JEqt1OWTLWdifaK+R30AeG1GtkzJcgD47duYHx4Ry1Zf1OsCBOtC88JOZPjoZlb2Q41WiLn2eIqzBuUEQQawQ9kzN1uNfQnBg5vBuslwwf5tM8a1f4gRA9exB2C55PJQi7BdgwnUIMlKd6kCUSo53tQ58qEkSyfWQg+wf2hT8WqBCwiIj0jfZtaQpJkbHa4qkf+Yf2hW9BNVDTkS0CC0XqehI9bNyn7QzGOvkGnoqqutDYT4NV3RZYQ1Xdx2bBwaqOXhlHMsOC9iy1+T5bB5UGoQxoyXCS9vhAVbcF2AEO1UfG2AAdTAKIiT5jTksUpizE2fHH6eDdeHrZwsj7UPSQJ5WKWUBYyrjZKiDvKUwyOQGYHK3cnNuGw0aCYwEa6kclZtCXM3jpqelnrxeVwzUAcsbITTNusnEajsVkimAKS744JWFlMmmPbhIfGLsjS3Ys55QHCSo1e5NQsjBNTRt9RpZmdJhueSRQcaxklCU8y7APVJZBUgmXkXkZH6hbHtkUGqcZO0ycSjCuXZQlbfVSYKqXSCDEhymWx3aEPvcom0d3hJJIjPRoyTwyScfxGIPl1YUi10mCBnmeBNqtNlyxPLoj9LlPSnxMSygRfJKZPEimUTrf9+PxE3eE7q//QQVUpLGezER6Al8ObAxtsaqPatYjMTNMeiuF98d7PC1Z7x3vMY59DYFFpErVrAzJwpSpMCGxHkdQEAEawzd+bun9/K1Uj4TpOT27R0jujw7TJ9E49Six/dGher4u/uOQtUdiPwZPz9XC//Ep6aX7og7XIs/UEXWIDvkIvVCP7Xz9CLNhjgLtRVqZP5E5MY9vzX056D6ZmTFHNOi+IPYGeAuHQ/YRenRfElsvN03msU26zzZT5vA23Y8wWWZb0g/O8UexDAiNkwRlUBLdGOe+Tp8lt8x07pCJGJpmuzT3Hw3Y0GgQhk5yZU2ckwLPTaM84UoruMY4fkTiQVkaSeQsDmiDs8eCdsAkWgknENLsyN4WaUGW5OaMlDFR1mExvV2ADW9iS/NYskbx2A9iDe2FOLVZ+gniNMqlEDUP83SslObHSZA8Frjh42j9SKr3x5Gfa5lLlBJ/6ORXsqgVb34Sh0n6BHgbkvcn+oozOZY7JEbcmsiwBdZQaX8vsvamHfxEykkQcQzDftoB46u1dS0nyzF7MjzdH7YK6G0Bq58g8n3fBK7GcaCJmTz1TdovQI3S8TANLEmQIqVeyxqBoGVAyIJEwfHQ7A1gxeMolep4ekuiRQmZJtMQa8x1QG1KnokKKxz999xyNAkzBMtjjumFfSmaQqhr5JOEbGxGeRPgyXNL0QQjjLWu2Y80lezK0TTIDOOl0VizWcPTEEcJUuI8LaNMIhTd9QUpSXj0igiJoT5Peo1IacXRswtSzFpITRKe/rclSckq1JwywrjhUyBuSPY2jnzpbc0iwk6+JUn7YD27IE1CDfujlnJbjuZ5poXzYy5Qfzo8PVDaxYlbWIJ5YBjSEaSh7+OgC0nb+JmeiXocTMMkqVZW9g/v8WNzds04yuPsCcDZm8glgY1oCYlSYno/78lSUkApn63EhyeEpsIEeiA58FSdw4v3Y+myZc5DYmRLngZJYvImJPSj9LAs5U7YhkdxCRmRABeFqWaXQnIydABEQgJ1HJhCpiR7AtiGjQfIfe3FQAurigUyVM3xCH2wHnE+0mE18mMcfCB9Dlkemqx8EqNFhXeRvLUs0fpTAjp9Okw9IBjIkoO0IskQZ4GO2CEJEEv9AvFmZgYDxImfPAFIAy0srm3un4FIu2filfFTENLeok9iNyM3yVEVlUcmZxCZIr3x2Jcti0kp5mJh5WTR+wdVoboC4BC/i6ST1i7QjpkMs2MujMM8CPQIELIt0kdWNHfBO8BgSEKZhkECIjD93I7BsJUAf1wNbw97Q4RDxkeicX0FufTp083DewBlL3woyEPIekg+BJHOwwijfNtwGGdhZDra8sDOHjoOqqEigvsM+nXhuZmwQtIi9KMnAWivnIhSUzmfhmoZO7YDzgXSoSFhZvowBlcR7BQHhwRAgghnKUFKkLcYmfFR2TgJNDqDpjsWEmQGJocKiXvAG8aGSSz1F5isYOKASebfA9hQJnwIY/sa2aJYz8LJw9ic1pUQ5YdaOQegtFgmjnWy21Mh6wE2RP1JKKHcLNX+ugCTcTSWm5CNY3AVkIPxNHANtOGlr6bX0UZba5pFQhIYT4SpvZyYSbdtgoPD1ZohG0fnL+U+GTmMJVJIY1NiSKJ+2PzHnSz30hNY7wHqE1A5D6ProfROnkniGgddG2815glWHPXLIg2CBHl+8HFU90A1jNTVpOkWHR9rx9wD0T5Sj5Jx5HN6h+Qomo8YTTiYTkhqjBFa2sA5BiIP1Ts9sh5SKR5lucxf9UO0HBpvQnpKM1JFgZxJx+c0Izk1WKRvATNQNgnf7duwx4OxN66QRpmE1X3aGe3SxCGs2T2bdBDfOwz+aTBWB6CBGVORQv1TpI8XPR1Y9iZLk1jPwMvGNvyTcC+2ppTzSOI/KSkWf/w4ZpK9GYYZ25DZJd6QDBRz2vo4TQ49Aq8HyMNoQcF3GOapOACB9IQGRNOJqR1OIhweyOAkYZAFhwqZbUQMbcXsNX7kwTjSXAcRtHamGThaSH53vawuyv+xJhyoiTOlT4vF6m1ZvwmQ4KiaefnZ2bvPiGrOPvvHddF4zXXpzYtV470lmLyLYuFdXBeLKz5a8Zwu+nZTeNOy8Va0ytID3I03o6vKxZSW+n702e2ywsrO4tFny1u8F5D89qvfvWY9veKFKXx/WZ/Pq4vf0Yd4enFDoHxGZHwDtCxrckbwkLfFAsVpZ/8cvLJwa2Xf1Msbb7koPQRLvWbpcVDELOmbuvDKpvGuyQ3ymmruffiF+OjTWMt4xy7deYul9x/rsq7KlVcteMtYBnzZbtKyppfTRl7VuGY2K73V7Ydf67qirVzQhc+9uB/5mym9Do+BhducFITVm1upNHxNCC+9shbYrn6ipxAJLT78ckpffnVHu7GmDdnQBZPT09OJt7ziv4g+lzdEfJui9m7KqTet6MryimiwqM/LajrChefl9XI+9RbFZkFfXNLu0tuL5hzdz6fEZGxv1yVxGbD9zXoxW/1ExLGgpy08+bysARpw1dC/gGlyS7hrJt6mWtFX50VN0C88AmlaebcffvFWs5/Kmpj61PvtZjVfE1iX7YMB6kSePBl5q3k184jVFiVYiP678i4//FITWyl4dVFJQ9YfiCIFrBXZSrelLJo+uiyrOaD6I+0ufr8p51MGlxGwKhkkBo52Gx9ht/DrihhhXi1+omec1+tZWcsbV3eLpvj5pKzrZU2P/ctdc71ceLN5UZstoufNyxUv+qKcz+VJBB0ef3t7VWzoi6YuCYaaVkhXW+x5ldxBb6TbpuVlRehtAP3fSvAdvYG+u6VXEf2sPFxKn5BUWc4JBrzmhgTQHM+V79Y/lbSz9IJFfTebjXitwJOuSy7SP5Ybs8Tq5paI7IQJcT5fvu0hWGEHKHIlv5mXTp+SVJgT+dJSukvGKj78L3rHCt+1ZEb7JTsKIiaBuWYZKQ8m2jr1/jarqw2+VwqgC7G1TFf0qYCMIigxvFo4gUOG6hK7C+Q21bTsY3P+4VdcMwWpltiEcr6ij4v5tK5EVNdEJVcGo4ul7KdATeSywV4o4i7qYnXN2FKyEFqklZVzQL1Y0VYZ8GY/kZRpGJ5viCHwSsFkIVxBLyMX96oubm7KhgilKYAQ3mGSvfWHXwCyALUCivCzIaXpXVb02anncOtqVswFYXV5JVRumVcgJ9xxeKu8WdZ3HSxeEQohSsAX3g1R0jYGWb8B8s1yBpZfN7ytJJcN1sDYRVMTr/J1WMYddhNyFoyywL5Dz5dG6hD5rW/OiVroZd8TzgsmAVzWip2RlYrO80Ebm2Ixr4AlIl8DAu6mH4RkLASYEsZi6iIJOmnubsuJEQB4C8klgs9KI6JES6nVFbPPQkSueYUyn2VQSJGK+ZPg+JIXJjbM6rq4hX74a7laz4kRsDCI5+tC1wPkixxqRQYhw1vedGE+5SdNdC9YCTA3i2wD5QARIlWnyxmbUoUSReWI3RbrXEW4CzbsPJQF9MyiWEx0zZNqcTk5ZTVFtE0vrGWr5hBnEDdsiuEzbAbvPinI2jObUBrk0RX1smmF0vKqqKsGGKBvSqiAq6KpNg0/R4X/cr2YMrv1geXn1fi2YVQ4+mNTQSQX9QYKj/SBSKa/KlERfUBgV5e0gyR7/kqPwPuZdxa8+2vLbeumA8bJdPkWWvIHPIJ2npinlLUKIATElG0mCANeA6nK3/xmAmSVLEr4uppVAl07EoExoSvODean5aq6KfB4FThkihCf0bYVFw3roz4mzmVPVBnO9HrvspjR9Wfed0I0RKzKHbR6AodZkcCH+iVLr65mDfjpCrJHxC8Tl2fW8TdRoyrA+TJ9p/IeswWZLN7XwkC4EXwkVD4XbcwLB5JVMMyZg1gGr4R9yp9vQa7ueoupRfZqjbWKvGZMB4xDLIzJ7bZaQS0zSPjgkhRVeea9LkXuXuHVRObg2dlKXlQV85ZLRg9j8xBEiGiB+joaI01dnBQ/82TQXfLkw/8xLHVJ/5RYGt3hFSypARm96or2OGDwW5Gh4mef5DBWlNUGk+/pYxKJk1lZ3k6rm5WVFASzSCvWJHdKwvMluZ0Kf4d16BalO93FBQONu1cbSKNaOZK+wELddUxWZPSX/4l3QbUayt5etEHytITIt9gThSlcd+r9oAYP7Si9TPC+eluQZp8OghyvZVXgvoF1ScUiiD4noU8UMb8qH7cLlorYtOSMNi0aIlhx7Shi9nZIxss6Lquf21X0DHy6ct2sdGdB5SQkiNwhxxmTvPcsQ+1WsBRRQhOi+/C/65pX9UOp90EsFjNyNtS+nzBZ/PMk+JHV7wSoBUCfn9D2nISvJuT0EPXTGom6bL5+wjxL1hG2lJSkPpps3GJl/Q4IAShygVpNnUV5Ui/fbi9XDKmSFcNSGKcuRAyLQsYSZW3gYHwPBj+15h5Z5LCuJjfFz7qS9c1EkGTfBDKgC5pr+oKNMdX49CZ+K/089b4if8P7fn3zl7sT9072jYqfq9WkXQlt5M3epQAF5WIGI5Qwcomd6S0LPFTOYbSdl/MRvwnrY4YDEukpxaJHm7jIOEtVnzyJa3bsN6EC20PvFcqcnP4gmFrcnk6XDTw+40qQuavgwMQs5Hr6KUsv6rq4w2BD0oAk6iQa4Jj+7LCZVbmmZ2vjGwzU4tCsRFIKliY/1OvSCq5vCrqcjZyvYHWTzXMJAVcspvixrPEv2U68kpYSIAuZEph6xYEx3sykWsEF8lhWCrX9AikKR3HN0uwSkRXHrlWiAKLeXhMJ2rs2JUkNo7Nlt+V3dYwMvxgef01qiWwSl5G2+VUlJQxzfT/LWKDgOyFM74be3XkI/W2FLPiQHUBvcVe64o3o4u9ETrRI5s/zO3h1tOpmOTKbRt9ZETBhwcYOxkKEhfET6HLG6tq48CopQawGZPVmd4QSe+yib2a6kzXotRwHIJF+ZuSb6t6RJ8sxzNvKdWIKZpOfaM0ah0F0RbBBq9E/XY9ZXPqCvDyI1Gvx7RGLIVVd3tzCKpiLAoKYq7ZCNG5c1LEBjDZSq3yvqjF+zonGA4CYYX7DelGXF8urhYZiOrqw2Gwq4BbrmbLyZod5WkowAgROlF6SWS74mP1UsmpnD0ssc4KNfB2WYQ6VX3/4hWxzPNY1mMQ4x/Wiia9YbM7nyxsI24qxuIH5Wk3Zs5AFkEnNDyFFyLFEeu3fK47pNGU3poNwmlpXAM7Bv73ztShBIQw2A/guXP57egzWtUBoqTQUWIoeAemK5OX444rwIgYhCU/EW5WhLwva3rsT4ohbfhliLE78jIMnHMQEBSJIhFDhCEiaCkfCGRWqKxYcHHBIUeDtrYxELFFTo0vreeDd/W3ud1fx5dqoIzZAlL6hb7a91fNS3CxYvGcefHPa38WHX2dzFi6uSHEinrTHgqXbenlLn3RDGQQbzG51EARLkCk9mJkwWQzcEl45uNPdulmNq6H07J0cLRBNK1qu/vDrRqFif1ie2l+5bumyPq+m09LoMFFUIpMQb7JvwYV3hHQIcAb/dkmCgZRmOd8A8Nrh/dYIdfdgwcEZcmxJP0Gx0pLYsRQrGCto+eaavrstLW3Vxug4KX8uIJbosX+CZ2Ok1JkhG7qkWtyuWdJ+xyYp3Eu2Xt7JF+8n9uKiOUHMk/78HQdL3+Gv9yOJY3jv6Ef5/oxuvCDEvJ84d+EbxHUfvI7DtCcNeUnwCt7xn+23uEmCMQD1T6o2yl6YFE+Vi95PLGvADDuBWG6uce9vjYkvQU8sWG7US/p3XizXzFHbFrfEExH0nrxD/uD9hO2Bd3zHe1HM9lk1kjMnbyuuRtsKz7N1qSLIhkzbLbBPsc70N+zHisf8Tj5939u39tVMa+1CrGBvqbAGAshlLy/oc7rV+604D0Z+NGfeu6tl877/THA7b5f8TRiAFfYOH28DYGJpztVsP4k5MOEXTMTWY6/uuugCZR+3fHtC9jr9+TXb/bDT20duhRbe0SdEpWKqItRgHzStLi8lbknvWTT1ncDPgDhwbMjQIrq1kLS7QZCfXHCmyzIu2+Ibj5Q+mcQse95pIuo9wVksINZICCDAtVBXXKnH+2JCVyDqLJmF7mvYaCCtaF/E0aD73mQ8HrbtmMKsEIbM6wMyOgSSFTkrdTG3gDgAAL0sjp1IVDGnJy8QEGT3Yo4ozKNR4v0N4ht2UqHGAgR2Fz6JRlvwcAPT8oNPHkkovFxcwyZgtUuKiSRFw5pKnQUj6lnbrG80XcSBPkGjGEYAr9XMVU3WCrP//M7acbPl+ZyTSWRF1o4+74a4rui5kK9XbL9CuJEt8V4cVWiWBvtq8iu1Rkcb5zqoClw47RsfokXMHrUuN4E2taUFnYdxHGzVnHr/yqFPRN1lAYwTWC9GgK0b6EAsbORNNZ7PyylaSiI/bXmvZVRsrtWKZiiJyA0QO/CDVzh6VlBy7UheSfW3XsUOH1xyR05qgr1tpFM4y6M3ysu7bxIxYT0v8TlcHa1m2wwU0jHHR5/9meyeAlK85ksmJ1+Ih/0b+mki1xLktG6S90dyr69tgGhxpzZUdYHyipO75ZrF2WuEFI1wF2vHqH6DFXPL8pI++a//a+Tnf/0/tg9t7mv08N1GJjpqpXFsi9VFXd02bFt0tO3WJUYxdq8b3WeJ0H2O2Uj0Q1b/rb2tVccS8bK3mXuMQfLaZCrF7aJN3TZLVEeQmXRyuWbjp6MrtrWWaIudiovPh7qpViuR447SMvmoyTtc07+FI8fdG/hVTIY227N9M/mp5I6crBdv60qLqDqWCm1ts0IGWP3ICefove+XzXfYbXarp1/DECPG4/oFMUt5WyyJuNJXjOOT+XIJxv4jJ2xr62OZhDO4U3ipY9NO6AETXg/i+pqtHCE0c8txm9vTTQlDp/rP0oaiitvb+d2bYk7ezxuNt21Bw7UdztJ3gdPehTT66uSyXt7sCNNbyXSkTFo163OQ8A1zhyiqNt98zepLhVd5MRPt4S6BfC7NcHYovzzt3sde4a773nHodfoe63hHwv+9+5i69xTUt9ztQqAJXNoal86rJTm5o+ylQz0jya4zZRlVDB+TozKclbxzHHh59ponqGj+fgsqqSHo3SKG7OpkumRfByLDKYqRZ6xUs3JmzyaQxRQH4FybguIjN4okiUAty6n6oRkyWHghbCBx+ESWVzRSSqK+k0buOblEJpSgiT9DJs5ZBvK+9Xqxa9lSpKDhkhnnUhZaitDHH+h2tetZpl7ElE6YYMNDzz5TRnAFj+J8vTgpzpcbkMEfeJNlg0suYBmxouGqi51bjhxCW5TTKxXi0p7ZCvJ9ZKpv+sVNDiTLhljKyIHXbU7HVvN0dtGgw4adq5ul2WjxbaZbayXFvli+tbLmO/tk2ElkEfResPshpBr4CxYJayzdXslqpQXtS++rgmO/szWZEEw4+uyGjQNgb4pEOH/I6J05O7DNWHjsycV8uepIyksIYym1M8hoNEhOehJXQ/wprCSLBEiupISV+2Xn6Yqie54PiBvxZ02NG20u801jUmJQEobcdSFc+lVcCfOMDmECLn1jXH9n7AY8TEyGkcg2Ryav26CJI5NPEOB3VwSZ71rVYgXflG6iwynF4qIDBOZWhsCsXd0DV27iV90sp+s5pFUbQrRFWKv+Y1SiyesMf+vlsO4kJ6jeAycuNPag9WTvWdUieT4t6ul5RRAvm3LGwk6cIlc+ochWhYpb1KQBTkkLoMKQjI8p591RcWvqqzzj5H1bcLqAjWm2OUacw0DBGa4sHWVhvJKegAO9CRiv122tjlKH3slJMQfISkt5auwdgwzNPhz6qfUiEWCqJQHBcez+ViJsVK+1aPS3G6KMLRXnXHNSNO1l6rSq6gQb746+uWlmrZtjV4Zr5Thhh8I1y6BAycmiLKerrlOmqNJIF15nVeWp93sWBFqyxyTGNX+OtJm6D9lW5u1LRaEOea2kW4xqaLMtPXAYFKtpeuKvdFTPlp2gxwZs6de5LaU0RLN1q1Dc15YAZGu44gFmAzIjrVemFURcnAOJRwvolB2g/HexUMG+LcF71HuPpfQWKJaEibsmJEhWTBDv5mxmrN73VVFRz4j0UHYDW/TPN6ZiQITbSIt7194GQXJOubURdhE/WxK39ULI3+T6b7ibmzUiWwQOisdoIQTMkhMFW/kRdhvEVtbkDpEyimQUJYJRt4q1o6Al7bN7c8kupifutmRtysm90QLHqOwv9JpZlvZzwh9MtLTa7CWbVvrd5/LEVxMRNiappuR+6riuqHqH7fpuSjvuWO5SqbTXIzBPOLk2CYxuufqsqAukUNSpI0T/tEbMQlwCzqjwG87wCk6awA1iK4O0+LRoCi1WxdW8Pxqed3JkDjir6+Xbk7dF1Ygv3BpMdEfDSQ3Zix1s3fS5+mExw29aLE84iPKzXbfdQX7b6swQ+K4qVVM85+yxmwlq3as2E7SjklxyQqe7zAjtO+h45xpNw1e73Lqd9wwoSXUToeQwi4p061torU01pQVcNjfFzyS6UHFRc/EewskcX0eokzA0W1U36xsbMa3oNVeSxeLily+CifjE8oxSovXMC+zgS/FvWzeBDo9pgWwnxyzXEj3jmmUuVSD1SkzMXS2bpamvbku8ufJFi3evl/Oy3fG/l7PmgdpDpieE1UobadNQbiV+K0p96DHfcpIQLUTI0TLbrRA+vBJM01NnBM01SgX/leNQHJFoXyjlGIXU9tjAtO3eMGV4siWspBnXtmbZorvYWLjEuJQnrxDREGvOOJRSrChU6MGN4dICm5qy9clOTcY9LxX5BDvsukC1aan4l/oT3oUZ7QJTCXgmkIfBzDj10NKBEKetNLSLLn++lfUqPvUZIjkEErap6E/mrnsKPh078G/8iJoZXIJxWpDs+DCW+Tclp409dIC1BZ3q43Aqg6342+WqwhOkE2fDHSRuYtvWvJ4sFyco9oI12abhbTFpWweva9Nqa2Oq0BrJWFshYAQa5Bi9lM12qLabyzJ1F4iHEQgmUs8Cck4M6VoVynd1hXItrVRaaQ5VbBHzJYQG11BV6lNK+t4IAKf6n5BWzLWihDbSODr3FOZyoFS9+SkSj/sXiM1hwlOaZ3yuTC0Rk8YciSRBs9gRxM3EiF9q0cjPiN8uiIw54E47xKkYcBnvohRFOAzGMsrklqW0SKpQZIPM3kylam8GZ0o70s61W2FrU9qUHGgIeEf5gK3N5uQY45vpYGliEi5BmBoeFNtxUn+rOOquMTalKMKVeOTSbSK8hVSvwPR54Pv+q4ktukajhYT76XGkz9HOXonpae440VvYb/WZ21RNtP03ggepjzPotSEBUzytVjxq/riO8ttNNZ9pbXVbhifF1JD/ptIdFMwEw9Thy/5ezZfnxZzE/c/bmzqVviV5ikoXiHVX2HOsCXQljWScbYPKMkY6e3a8ZLxUOgzWHGZRpcA3G+d6Zdv3DEGphzyvbm8Nk8z4j1beSRD5uhIsggQu53eNCqxCrG3gHptBP0PDrCS+2HEHTCi3JvtRaAmRlYVuJmvdsrljy+TU+2Z+x1HveamorGBXTU0x7S/eDD1Nbecei09yBuSM6rYw8Qa1IoCA0cJVGGRrOHh2yuyRaoCN0Zj4vuELEb2yY1JLd70pvjTaQY2Qvgo3RcMGe2yT7pL3sEj3ihctAzMGD0fymQKVYbjqEVpTBAxJzbmkVJmNRc4qjTuStpAink4RlhFH3QMqNESBj6Fhl5KT2ZRV2/DgZJZWdzCaRlI4DBO9E+FxL9RvcSHfw4RiAziCxnW5QLiDjVWuev1WuuuIVrSyVs3Bgj1Stn24y0F7AqZVcbVcMPMR9FOuzeFlcH8nINBuJ2s38QagDMoRocqe0njNdqzrDkjZKKD/Wp6iTQI1SljmIEJb0r7SDSZTlxwYQoWBrzS0sate+Ettb1jOVicFuqm7y5gXtVm7VrDyr8jqSsGmjd6fmjYXgCir4U0x3gqaPxf9b1mwsFXLbTfftqatwsp7iqtlBZXWggvOmLxlAcV0ykYK7wWW8OHXBXy3ruN+0ydKj4UKgBFl0WnfGkm/rHaQszlBbMqWnZFcykGKCwl9jAybd8xiju0x3RbzDgxmpdOy7lGZaB/ZJtm0lRDe7oH6r20nD3twq5n4b0Tl6HO7OvX+RJ/75hrzsWc65SwrffgVrH7V1iBMbbqQKGCO5JnprpxvSsO6TuOdBFFlVe0KTr3vbWdaMVf+sGKGS3iharhQvJYCaq5xaZba9ywXtaXlmv7HzqOweHGiHfQ9PmxEM6ko5C6BO6hhEjBrNM+QZDONl6DITvrHsjssa6Zt7goXnpPH9Em4DT1C89hqBSX/L73vHN1Ed6HYVxDCBrdCKcQOR6O/SNMU8nptJYxTbwTGWqipzwajeQMvhPdF+0W68rC2VinpAeky5sD30vSBzRDMnRUrzi+pnKxRDY022YVtC5F3mrkEZGx9fl40F9cjD1Wxr3o7RoS0vuE4GxfcwHYRdMkqpExalmiozkqbG82h26SzuyPqEVunaFKt3mB2AUmTyhWf12x36cPrVoVoR9Wq53JPS3myrEKNsrcVZ41a3iNyVdOq3tXuYJqJ/sU0XFTiv566JRmwn4xFdUt7O7utl9P1rNH+00L3R2mqNhYkHHEx8tlEYSOMIdHbv2yrKpRVTrQ/DPRtp0nws6WGuWaFxO0PjeDprPVS2RrB930CWHDMfc6S1VL+Dvo4basYpeaR8xvgUEd93HJPlVmgDUxBLBW8H7rRal5IgcmJ7fjo7I07MaNd5KI06Q1PdZUt2mKOQfRgu7tROpSm1dWmWnnc0DwrVU13sc591rXumqT/ZdscNjUYKw0y23iQ+gPrFli1yMxjvuw20EwdMcjugGmzE1ve6k5btlV5hroatUrWTpU7ICJ00f6YDDQA1tCnazoTtKfdohFTx3qvfLiPQBQb7a6zOQnOEs2xWGtXKae6JNB1QpyolagueXYX0g1sGlvszKGLuu1s0L91noKyA77V363/wwxh+RXytbNCfGBXJBURZE9ysFDLB01VBBMgZ3Qbi2kOssHPMIFCrSCcc6NUS+fTHdttKYb15ukPpIL/Is0sLJWBSGO5O20Kt90OKfbY54UkbESbqPr/SkoveV/aOGWpMvTOWgttBKztl7I+zkUxN4W9um+sT7XEhmxXlF/TS5gdNxWiezbzb7h2JsHd1+WcOxj4YxvNgshvO/p4cY0Jd0/tO0pHrKFXi5crrzO2Pv6anpzfnUxnW2RWmuwLojONRB/YOJpM38xay4rHnLD6Mj0m3F8M4UsKSVCr4dGO3DcTK1h6bIopLV6GEKASC28g206L6PhzWzPAixNrinZJpKAKSuLS6nZeyZIwN7YjKe99k4iITkxFdoxQUBgJqfbSvBRZKxQxq+9ubkvR3TKiQp7MIR+dA7MV9XHikgL3dTG/lB147YQWvdAW22qXJOSKhZ/cfnRxEvzeF17EQR96zuYWpREc2BNIIMLtXsGjVhu1nb+gldDIe8nz/uVfgt+E0uM7+Vz+fuX9xgvBatxbs24azLQxNXTMiQJHPjmzicSx2+UMnijdBaoXeqseoxtL6pkosi+W701ZtETjQMIr7pvgdjQbPtN+YNtMWGv8n8NU2k8tReTSekkfS5x0rpNDTIGsTh7SGcQNWv9WxlRVQtxFV9qrTQpkxBO77LgYlTa8CCY+3rjWReTbTOaqJ2d3xPYNWs5avYK+YVM+MzS9Ui+XvD43IoR8RX9ZIgDavIBrV7DJCv430RrDS1auynpF38HI0cqWZSORJDQD6AiHZXeSi6g9mcxz2jcN4MIttA0Z3o/KdTtXyjFPeGs3Eng6U6TclcZD7Tg9Si9qJDfS56VJlr+S5p9Uk/ZZnQAGSUwUe1822vCPR9PVziwDyX60Kn9TzNek90yV/t8N5K7N75o0zHadZEKrX3j5lSlpZSQAyKXx7IWIRKpDfmoX+SmPIxEKcntLpNeA5MDijZpgI2/6ZvNqsmWhySJ2aGyzESPbRYxBatPSsTsENBMRVPO7b0I1wk1wvv8+2WWj8wUko8TzmboWsJpWEhBszSoNEGrDg9Ump95fd8QYbXG1M97E7D/jfyFFZ8Zo/gYYbFWw7WA01T5ninCZUSRi0w7qsdTECISX9GVHEDG27TD0vjQ6p1unava06Cf220yw0W1zs1Ije2+iCU1CrXGI1bThsgd/6lKoSX7hpZUT++aY15zljS6ACdBMoJqaRA6rBWJhYpbaiQ2769H6A/lOiN5gnUMbzCJ1If5DG64d7QgQa8WPjRNvqXMpu59uD6Wxr9dOUsyih7W2qDY2xFeh1mOqKdWphPnBwY6HWqxaNtkxN4mHzwn7gnnblltJ42/sXgL4741CVOo9d6J6jodgzPPrnrPZW+DUEPO0tAUB3NsrdznGuqfRUGvSq4a8kE7/lXOWR1uHsG7sprlhS80ssvVl+MQ4YG1pgi1G2JpC1rJZN05vIv+24Ztrt0tRONq5L1CerBdaH2akDxOUsRX6VAU1q9mhymhpSVzY7C+7Ge5G8R2cVQFh3Hz4tbHfS9zVVByoosdkqElZLTDBRGkJokkdEfI9xVbSLj12KFfmrVYbBVtDGvj+lpRPncwFT2lwYuQ2YE/eQj1bcNTLVA/ZUK5UDNzJW7U6Rid8yQANzvJPxcaUTdKo6pYkdBIw8FIadVLcPMxUY7Idr2Y3kzo5mR1yRUlOQekIl1PvdcFrn5pciwk+tuK4gQLAjnHuSHWwFhsPkDf0UMd6MiM2DbnaIpRC/S03SC2QONvWejsyAs6AvOo4nb6dnihQ+vpaKzu7s7IELyasbue4NKa0R+ICSw2+WpVYKkLYqtXUsmaiA6sNNkzNLGvZ8eV4MJR34WTVWQ5fVSYT3FSLOzKMuE8Lu3fHG7Zu3D2yC+ZegsY7R1WiNPtLxoM9maA8ybW1p4MNWsu9C+2MFZMZjOuVpj21dk6eqw+4IUCrop5OdbDC5CQo5Uu+071Ew8ZahmKXuEV5ZkRQiaoMU7Yi0KnbqsTTzbLJlERJ40pRn5vbvyxoNYjmwvf48Otda6rbvL3md02uyoJ1Xbj8NZ2aII0mV1Zu+qSTVTLJE42HY08CNxeED/w29alB8k4DCBe3OM+2I3g06G189zbofSe9GurFcd8Tcg0ni2LRxmmnZkaZ42PaZCsP7EEqiUTgTkxLLhx828+NmSSnGfggowXMNB22XJkP2LxjIvNPvd+jVg7JDR2exoJEc1lusZMzjYijqWV/ifOSJP7ARVrBA6G+QZS7t5KVKU5XqrRWoThzHeI6r+9EBkqg+cYpY1CSVbudo5KSokSdQbt9riCVbJ2IUGkWdxHINSO9xio5ahD9p5is2guaq/hvB+JNqxr4N4k5qDfYPbDvOMLCZsq86qZbpRGk4MDX9VKGG5tgcftoraCREv2tcKTWCEniCTvK9QcSfpyXNtj1E9sLvbrJM+/P9VQUugIrf0C+OkFKmYDKmRdIrRY9XCiK7iS67MJwsFBAm9qv3CQcyVSbhDMh0QfG6P25Rz9sBoIRJTK2HWAVwpCXy4TzdtKxG98GYFxk1mbh3vCGczqOXBiTkBMqOC+J+MhPottkIgqyp+0OyRLwPvEzaRdMtnGlW7R/m+2EUI6gOds8kvK6yb+ZF9nCQC2cYHcVEV7d9s4eo0xvKRPspLzH7vIucu+erPntsp3MyTIGcSTjT3MEXgwfsqNPvW9bpDvZjfP5krwGN7XjRI7cMU5t7kS8EmedGvXFcrXOYC12jZqzGLll3BIOwNrEF0raZF9tZQfcU3UaeTrYBXkbPy1phX0FZML5DCHkD36acA4j5tT72nrAEOYAR9ZhSlhqOylXA21tWqyd0wQRfLFcXGDoD/03MdxqC/aMI+lUoK06+Srez9Nu6E4vVqK8Nf6jFHi3vtWH/9n1yvoxjJEmomTQlH6rJdDTUqvFYM2edvOkI5sW4gHbUqMAJNnEja3u/sPytmKDnFu7tDkGgyzm5U3DAQORRXi/OCtbQaOOr+iObHVnaTbdXBGRt4LkfLxoTXQtBmhTb4bwmRVNGBURMMlXaQTszEyv3BE4knkFB7rvYgppK4UNgQiFTf7xZjPZ4WeJv9hJEKJuFcdttUMs26KUaWmLuGCniNvUDRR1T83bF7YmLuMbJiMbQ7IjYJQi2agrpGLYVNCz8Ghd/ZWdY9VN9Hdqoeb0eOPdVTIplId1ueblRb1EfwvkQOudMgBaAuKL/8ejnQGDGJA32xcGvQvZH+sW2YMizExNLlskw7gdgt+ZcciPl+i1W2dvixd5mW4EjUd7MH+7y+srYV2gMfn1Dim3hOpBYMS4c6ByO2DWFHwrBdtqSLeky/Ht2+BiO9fXzYN2lzxFNuXexY52a+LFq0kvJWEmYtjqtnuOk3vdKWVTouuKcngN/3izvI+Bvm7E3mlbnIyfz2S7mn/4RRpyuVLVKZMyqQOWj/JinqqxRtueAH3PwWDwKjFuU2s8TFRouxayavEsvqg5U8Pj/itbAOiZgYHrVTE3DpVT22rLnmxavp0qq4aZ1Hpp7sB5q9kVCWJp3bTQhkzo0+Jf3aWt47W6a21PveBu78oi0yBCmiRMO9Eaw1f6BYtOJejKFuhJvtlUltpB8riIFqDcJWO8/7Uhydc+2+mW4LJ858gFyynrhlPfZpb71tlUr8FAU5xkUFtXXCRIcdtIGe+O/e7CrHVypnauNEc1mBGbDj5OdYQFnqlhQLHtTaBQ6ihZUl1Jk5O91ZPJuH2XrTt63wgjPuiicPo9umdPtXbUtLPCy7q8YTpyAf7KIBxMojiqNDrp5pCkYtahPx4h+mvdvgVgXv9U8oQBKx7RirI8L+9kGNFDA/ZWXMgKcmglPze6ejxu68Y4q3ZmuYkuoHpeNO5K0Gt2nHFmGkmZnaRndTEyDZHcBNTYGVraxYqkZmMtEES8BKCOwawYYvbTkO1pJ77KZjiG+pp4iLZlirMt3nHb7HbaRdl5vSymF1J+2B9x6MwLl8HDNh2txCqpavEEsQoGn0cPk2CExQ5dqgaaVOPyxBiNBrN6IC3vxCZsjaVapPjKQvimWcI10uYO+0h2G3D6iQz2vOlFNh5eVzfGUdmaVRPsODAgo5XUtslbozSvzZaYZgSnSh8RD9T3Gf46mZV3vDOk6KvGlrmKp2CFlroMiltS/bZ8jjdGjnBi6YEuWjvIhUtzKo1X9HmSuLo0jta2lm6Mv4w+9S6720YmfsKlJhIcydBUc1dy9rtPt5enYb32FbaDVBwUqVpYsP8tXpG7GPh/D8DfsTNkK5YzDRgQFYtM4dtPjO/IgV0xDd+Zz96bZlq5VPsGti+Tig7vHS7o3WMmYj7QkWy7ep3IRltGKC8bGTrYTm+b913dNqHTbi0vPK/mvDsSbZGjx4wpPrlgW+INeAzTt5gajY8NzpSGjze2nIIQ+4ddI2YcPoNz0hOQXQDbgZyddh93cvHv//LDSSjlOrJsUmQ85VPuZYybJObha9juHme4ML2B3Tj3sKXahaWrT1emrfS128Mmy2B7rANt51VKRpjz925e3JX1Dvr5cfTZFcZp8iF0aG9/w+T0ucb2P5fk6itSPsu3qy9s/GPkXSzn65uF89Grz9o6BzwXHAqUeV94Du4+j/k65xO5Fq/+XD7Vd3HkrH2P/smzHr7498++4Yo36SEQ68cU2nz57585r5Cn4z0EB2mA+fKquqA3kwz93AVr/ApnSHAlvXygRe6vtsAdfeZe10KviMOHQ7HVPkDckZGnUQmCtU9Pn//byJP/4xt7u3sJgbYTJH3oUKhMZEQfg3Ki6ZvHY/CfZyPv7Owk+HEYKodg4o1CRejY+asL9H2Ycq/ZhzHzXIsv+WAbWywPCGRHOmDfQuGN9sOtF6pi6W4Q3+VcT0LhiqQUYQS/6OP5X1lk+ymtb/d75BE7XyRfyR0YT/lmx04g78tv6NLlP978B/6Z4Z8N/lnSml1C3XFfh1ihaNDOSRxNJiGR0tm/Lzz6HwYIjbw/vGFdP/L+Lr8QJNMSs4ne4PvP/+2fZwEJhrPG++9e8OO90PSf8qp9xQqzH0uiZ/zBEDvPFwirS77S0yM8Tk9PYYZ5DqKcr84877+ZEJ9zkkt7Pou+GjKvG8llCIgQZOTFq3/6P/b3ij8yUhDxBs4b3UgIc0Gyz3m2A92+J/2WJ987B9yIRpQogLCgylUd6uQ826Ey6B1XKoxcVhhtsfIOieByyWibcX/88cf3/x95FY/y"
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [ChoiceQuestion, FunctionQuestion])

SELFCHECK = SelfCheck(
    {question.id: question for question in STORED_DATA["questions"]},
    {name: Wording(*words) for name, *words in STORED_DATA["wordings"]},
    "nb",
    ["numpy", "matplotlib"],
    {},
)
SELFCHECK.let_cells_wait(dict(STORED_DATA["given"]))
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
