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
    """A question that asks for all its options in the right order."""

    kind = "ordering"

    def parse(self, text: str) -> str:
        """Return the letters in the order written, as "BAC" for "first B, then A and C".

        Return "" unless each option occurs once, or if a word such as "last" contradicts that
        order.
        """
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

COMPRESSED_DATA = "eNrsvdtuJEeSLforQj2zCDe/u94GszEvg4MzjTmYPYAgCFRVtsSpKrKaZElqNPpzzj/s9/mxvZaZR2Zk8hYZeWVjGl1iMJgZYW5ud7fL39795dvi/uH69ub+3fc//O3dNX68+5dvNx9460/9T+8u3l1/xP2vd7f/tfjwgF8frh8+L959/7d3ixvcx+furhf3F999Wvz1/rurm4/f/Xb1Gd/FB29+xt///et//5+7u+ubXxZ3F9/d/Pf/+fR5cffd7S/f/ba4+3i9uHv394t3X2+vbx7wbkkX7z5c3S9G0Pzbt58/X3/4Z9zk866+4L3vfr+9+7T4+NPij6svXz/zPm48/Prue4erq5uHBaD94Qd3gf/Lhf/xxx//fvHCw/5i4K+eksZPETzlxx8vfvD9Z+g/Y/+Z+s/cfxb9+fIbiafnXyf9ddJfJ/110l8n/XXSXyevvW65G8+80PcX+v5C31/o+wt9f6HvL1SM/ohNu7rDCx4Wd9ytd/+JF/zvn/6i//2k//3tHT50t7j/9vlBP/En3P1X/PsP3v/5+ubj47sgsZ/XNp+/449Xd7+M7l7d3V39FXc/Pvz1Kxf458+3VyTL+1+v+DvWEPGsvuzvf5BLd+Hwb/jJf370U9b/rZD52nvi+nvcpeCZfvkO+8d7YXQ93Pcb12GH9/onnj9ch9G1f+L9ssN73caz/RPvGb9/DF9QGlr88RUiRUlx3uY+/WLfNzsPyMW/xH/TF/voPWG0oGERuf+s/f7wL+7wHj4vXqyIaXhH7NehXwdbD778cAuJenXzAY+TxXsH/v75s7E+3/Ph7vrrw7vvb759/rwSE7P4yl+EMajvAWMmRDHKxXsiHHdCS/xRXOaPKlthPG08Pvuiz3SNP7xTVJR6oW/WfdW/p0ZclaSvbJEbHQgSP8VfRPRjRfQx2SkmncyGDC+xF4eiG16Tvp7Xpeo7alBQvNcX5hV01elfJJFimuiC9O+hRn1ibruQqMKTs8LQ8kD1rfBtsSkEMTTeLvqZ0vStoiiphqYoc1nTb6IpBu+T4iD4HIAzEEnNqXHrpMTg7IU+FGw0bnmnf4qAMRIpEkLGpgn+UnPHZU5li53zj2gq5JCKJ7367LJhPeLFCopgm5y+SCTzHikp4hvcpyQGJr7nSOUAC5QfSHsppdbqNmBtaCgBerhJHu+tCkBNrkR9dk0h6G5Jc7kp/STfclFp6gGersFn3GpHlQcb9EcIfTUe5FpcM6i9/Uj6oy/FWNbbL9Eps0ZlBB9ViKc6Wy+RroMhRzc12xYpvopTAJ2oZDVkVkWzwVCNd7Cxxq0mOIwYO+qjPqHUvAuAqWNDgbENTEpuviocLsQlTN5nJQNlEeXhXEiQ0XERzbeuIIrxdJCyiwkTTCLEZHtXlLpV5ykCm+MdV6uJuWykVxS1xji1GAnon1LXA7q1rarUi7If1U+SgTxt9loXnO1tklZU4saUDZmQM63aQkCZphiqM3KLFRRp21BKtlV7FweOCznZFf7aYpktm/nUlFPWXa05FgM6V9NGoUhIhvEg3ujBBfA9/wheqX2REXCrmKhNYjMpWvvHWxF9PMRpFtkFUgfMdV0JUdfFCwALqlBcLkaXwHcShQtyyRddR+DfqHGw/50coLD1CpKqZmNLacZmeHgKckqZRcJRlWOMBfwqgF5VuVKREUeJJraqkXPXFtKlna5lB4EA5DR9FDQfsaj8Joa2llRb2qsG6jW9Gcz6yAaLbZgC7arq+GzUbwyZ0k4Cy3s1EdTAMJCCGlpVjbLchi02q08tGpUUYoj1pQMxEhHOKKQTCnZgF/icGWFelCnCgB/FaecPsR1sK2HrTF1Vn43hgoGqckFUxDZDsdmadW9yC3vbTQ8IWlpfKmvVyCGqfZersSaTSLXgOpp90NRQqLHgpupLWEsGPyDvYktitx0i+XAHixLs61TiBF/MUBXoTrNrXQ1J+SVEX4A7WDE1Elew8gIImgj0kLyuG+w5m+nesHRbVvLJxB+8htZ2EVnSkhkdoRmneJekv7dW02m5BqcSsvoYjF1ScN7+WD1wHcwcz6r1HCCPphlqSUJ05prK0W2ssOl6qA5p8WLwdUxmmN8FlacMav6HaWnQwDaofeTjhYulvZKdcZlq82zWlVKh2OtbF/W+7PLGptZZE3OVvJJ7q2rDqY9lfJqTbZyS2Xbe3OYLsylOW5BUJYOUVd6p5W9kUGonI9uA2cIgbFpc0i3lAJ3eFQw4ypQAVibKWfhp4rzlvnI4oUl5E4LUvDppLbk2HxNCXzZ6Y/MQkoYhYGA1dalDpGIUSoDikwEXaGILRa1XtBQPfZS6Hx6r3wmWBC/VdzO0pS5zbHukSqeSAPLu2thXn8zec2Dx/vFkvOAzLNtw5HCJf2T1m2HaNRGlTA1lG7dx84kQX6oxlEeDek67PTCawZ4Nk1XJKpadHtnDL1k3rpidlfzsGIPfiDGYj+ZaNg8vAq812a3Wgt8FcqoljaIUevxmdEHFqpFRchYfZz+dKK5eSdjBMFaLqbhYWjMDFAbKUYlVNsErJolCyNuscUO25Wg2bA/AqawWXWHuQbzZD9egUlMDqLuqKsOL8YCKsFR32B6vEQpVO+YBwdWaSbOyiZYIojUPsETXo4QJLFe2AFgeoSNKETX/6dwWgzm5lPw2D93AgoMHrM+EfVRiPLLpIxsrhNGrfo3td9hmXbK5A2WHb7dtfKlH33alzLYdNjECpyQ75YIEXaxSDzZ/3coaeoRl14qqkgRHtDuXJdW6yzPh6HtjfJjeBidM2LKt788DxdvbL+++93BLHAjqD77gb+/+kyeJPKj++NOX24+LzzxL5GEk7g53+LdPdv/TM/d/27z/2zus+d2fr+/uH366flh82flk8qVzyf85dzzrc8eXTh23WMoLZ4qzn7J2Yrg9R326uf39ZoWI/+f6/uHq0+Lfr3+5uXr4drfQ9A89ql98XnxZ3Dz8fn2/IMPcD5/gH/mwi43/xFogsqE/YrzwJV/Cp4FfY3/zXuC1OXjUI1G6z1dXSK0QSyj66iYNnkk72rsdTDiY0Hw1XhMS7LujvRp2ZdZ3Fx6wwFOqFyklxuiA/rYtCL/f3d788v73xfUvvz7cPwICPigsJVgJsM4qnUW4OLDHeNvl3Gj4tZB59AqXrNi2lAQVZdtSoARqbBdVeJDBE68Ony/ifNoPfAH/gfF2IYmBJudLVfh8hrWds16HKKlkUfh4BCdJDH+wAnPMF/g6oxLNw3UjfIGRpBL2BB/8akZ1JF5WGFk5dvjoZcM21I9kiR7+k8IXSsjw+wlf9jDLAF1iWN7jrwpdrK3U6PcDXeYelXQRSrsMtYYEZlaQghNQuW01GC23ZNuLTczBGD633ESSbi+u4KFFBRDfg2lR9gMgti7wWL3GeAn6jjxJV/zVKF5sf11hwJfyqLlUGCIk9gL2HHt6gV3FJhTHs2rdXRjiOde9cQcoCg+uwF/Cf5tXlmhBihtI0ZfgQPoKYK7VmeQovkQvMKacv6z0O+HmK3fEUuGE7on6UggM0oM7SoiNW2TgQViHjr2UqgzEVzOPmXR3QQolV2WOUsC6A3OkAu7YE3i5uuKCkDkS2NI7wxj2HITWjBIbxI40o76WoWVse11ImSchZA84QoVnkYq+JhGMtSf04bEg5YvgIHkzaN8Z/uDbJ0o2I4FKwcvdLT47RvKJv+pcLaCASBp2+FIy7nWANUwC7wE6/v7r7f3i44swMjuBHKIqQjfUOUhk21wpDXAHhQ5Ej2sx6BrQV+dp64lwxdyih9RdwsXjQwdYlAABWA6li+QQgsqUQjAisXlAuCBBEk/6lnDBSa8JKsGYwcfUou1mrIEiRuFqIfDc5pBw5YB986N9jJSjXdwJYKmtWx8hQTSr4ZMrD4MggoWuYc4pb20BGEjv1Q+abPgVmgKpKRBAUoGyXX1i99eCfCGzIYs6WUuDDoyQU9TWuC416PE/QcFeAm1BQYEgyGEgH0oGB3HbYt4PRPBoKxdaC+0cHtETlgbnl3SucEmpJStYEZLNZBVkKdxifPeieMawaDH6/UL33DZlX0EaxA1gy4kacZ/b9KxtXoASGWxzJ9QdB39tYcIKbCd7LeyAQjvvCKuFBeCqM/kVnROG1bd67UhAXN98/faEfHju1XgzDMdOZGAPqKLtXo07t3jF+6u7X77RF3lGNAVqwToSTTD4ea7eAh0xLN63iydgPCAE0BgVCzZtXGBE5GNDAK0OjZANgphyGdTp0SDwNE5c6v4O/3dsHHiXJRgKGhQ6qOI4ABzgerrBeHv3cXH3jDfQ4HPC5kv1ssKapYZUBzlBdSTbqAR+hR9okoNuaTHJAYdaGOCHbc3DtEbXgKo8gbJhw+0DPBgYKUIs09krrZJvu8EIb6qYYQZDH7aDuQPC7Nho8pRpIXAP1NlLsTJNxJw9T+5LewEP0sSBnIk9OCupDOGFAB2WDNTUQktwhNWXao6enILHZLXkRbEHYzh4Z+AJj5ZlL5sbiCOYzxV6HpYJc+cMPKYf5mDmdoQYaGFQCxm+lW4uXVVs+0UunomwjploBC8XiLFtnJXnwaNdkVpT8ICvWpt0XwowdVcPLnOhVz94oqkaeMH5DDdWwYMv3RjEt1BDqSANDTr+fn1z/9Ptb3g7K8NGkasnmfdiE951X2vad54wnCe+bE2Pb/2yroSnfI/VbVfXd/fbBlgvXtzP5wwcyAGJZukGCt608kdUTMi2Ucd5YFR4ts78IscD+bACQ8XBkcBgFMy82daKL7KCQrneHwkZPOe3PYGJX8d7Ytx9JGS0GqIZgqnG4EdgGBdvD8acAwEWLqTuFaqUW3eY85GggASrhgyoWh/3AMbLsaJnHaHoGF1VfMSY0ohGLQh+NEAK08oUITn6MILDgt3HggN62dceUoGLNo6oWFz7OICARALLqUySamh9tTEafz0eQkKKFszxUN1xJEst0ro9IBPiTc9KEQm+G3zNL/3YXfhmB2CYSewNmOyCl7gHLp4XV3BiRIs9ElDHllGFfYDQqtqbPfA9SPeZEGytXqrmrHXLozhYlyexPBj6TL6fT0TWGvoTWR6hMTG6n3o7KScyPZqPLvW4U3W5nMj0kFJiD38BoppPY3rUKnAOe7zVhSynUvrMhmpGHfC4ofdPpWxdE6cZEoWVpDyCPJWyzSLGtSy7GIGhR8VHAwOubcxGIcx4c3VN19Z8vI2JjRnvKsZCLmvWhx5fHlHPkl5LPxXMTrL3J1X6lWGffq6UW/D5NEpfE21YlqKAiITByT2m0ofvUlLpp8lw98NxtT4AgA/n+ulCzT7lE2l9nmz4jocYx07DMbU+ObOLscKQWjyN1ofcZkmgghGhevNptH6FRRh6JosLdXedP1OUpqVFmHOMLWo2XIIFkMPR/Wza6TwC7udxwloSghMAZM/eOrLGqyl1t4GV59im5irUcY4+Hl3vMV20MpXH5ImHPxGaB4wmZI7seheWOzJub+YA7IFyIZKZ7eZwucrVOa4ubsFFS3CSlGI6rTLOvrLYRqM1bKUQTqaMU2wh9/hV8u4EyrhIdj2Ul0IsPh7bBZfSwyEgDZcF/k3JCUqpskXE0VWyxMFMY7ETKINyzvtcOysfTzEzA0FS14jiIWCiYiZKaEmOrJ6rlvUHkypVvG/tIijV1g7L8XQ08yUp3vsRSWDzGcJSmt7cSlWvS9iLqZmnfpV4uso7jU+nna6yTsso6XTLSOj2cGKHKnQz4PRsFtPzO2vD/4bk4pwt+RmGRsi+n3tVdvBgElcorooltie4T04OA6ce3vvV2f3o5H50cL86t0+rY/s4OrXfkjln7DsAYUYi87UhtXO1jU+ZzZcU0Oa86+nawbMDi2rg6jXDOAKLOaTaNx4irx5o4zMT8wtTj5kWnXpeb6o9T0NIoJZw6X1ghxN117OjUafJe5KC7znRkM3j1m7TwZyaS8s883GGL1Bs256DB8l1ycOqfmMjn2DSzDlsmgkgoMh5mVPLo9AknePhNhpZOlCw62cuLcRsdSEiPVVjPozzbAoeRfWDW6CNZvJ2uYJ7AQJyxNXu2nqyy25ATMui6iU9y83KkLPBaj1A397PTuLaBzgsaxI2bVPqARO2cBJwVgVPq3onvyp3Cstqp7SqdUqrUqe0I03P28lGSdUlbnXNxdPupKuVPeZUnOYS5TTg7PNyvip6IbGMHSAhwlNjFz5oSlNFznvL2mIwI6QuQqX2g6cMFwT2Ezx5dgQI1aIdocDlj4eA8jzY4tUsuFCZKqhJcCHH1rU6K62MDH1uoRsfLXXbuNAKCZr91rJXHaXGXPQxHcb2gElMxhBaEcENJW1smNcrAplFY5h0KfQzLSE/0zJOsFe8WfDYkiAHApIZhXmUT7hKJ4zLbMJVKmEbZRKOEgmP4mecC/e8iE14fXSThUcLhUVlqnqZ52sSElYvu6ha2E4LKy3Ey05C8GrBgNj31D19EGk6oDkHyza7PM7zBkd3OZhY2GUWVMl27Cuw9EOac8w51x6GkxjGeeiMIRoaA3BnWGTlS629UrqGcZH2fABn2prY/CEhLSWpJ7A1mS7Qhnya5GNx5Rg62MqzRxYKU9tbLxyBj+WPaxKsg0PKLUNyNFxl9tc7KTie/VS7oK3w59pJwBlK6UeV9GVUSD+qo1+V0adRFf2OLDZzJ3Movpu+rFA/BeL2eXkYG+58Yl0v1oGw0yugBAM46VAWANyhrKn00mFp0KSWu+Cg0sV6OcDYa63bR0xPP4zVfha8MrXEfllhL6sC+7qqr/er8vq8qq4fFdfLlskpM+wj2DjBzM0EDd73WlgSbZdMak+9dqXF3AsuM5gdSo0Gpwfb28FdhomS08HixeyNuizxyqsKrzwq8BrVd63Ku9qoumvLI5sZhnGNzLVSgzOn3O3NGBlQUcJIifFgs5S0ebeacqGplQmDM4rSiyK0RSmHjB9Gtu3wY2munYkV4TCBozESvAtWgBPOBLqNc/LZ5gY4WwzDCy1I5Wsv+qKUih2RbPXeCZM1aLIPCGeanPR74nB2y2qwE5ic8Pmlp9k3BvX8UZSxdtwZxaJh7TrjzUwFd2yTcw0cyt5ce2MibxNQTgqOpwzqMbqQq5STgDN0R0qj5kij3kir1kjyVGektiOHzdzIxt46w4GMc/UkmNvn5UHspHPY4FdNznM4C3wNyDcRNMwwZYmJ2ng4XUqPwFLwdoBT8b4XcPvSw3ESHW13x+poxz7fekod25wmdpOgPAsXY6LpUbweo69aX7A0vsudysiWxQxd8WHou5dd9nOy7OdCCEujyijIU6p3vTtWxHaGHib2sTeFCdXVagfAuZTcI+7z4ZyZ0tWS+TsJHoWHlXkSE6nAoUhDvlDz4Ri6Q9v+jUmqRGb3MSrnq/ZyPKoq6+CsmhAuexAuGxCWUfvBVfdBP2o+uCMJzUQctFcL/cghr5HQKfZR4JPUbls2dh85KTTQ8qV38XMZRJVOAs4+Lw9kewQGilLlkSPnA9rBkOPEA/2AsAFKT7vMnAOh1kdh/w4NKAQ2e6s9ksQJjAcB8wx49NXT3zcSQ9K2knHVVXLVUzI93VJy1VFy1FByyxz1WUeWpz9M36LbpBs1m/RN29wbmJpPqL0CHdsW2km1DqyaUQA4/8iyrQJImhjnQz/0abGbSIXUkHrUXZQ+o2VB9u6m88GcZ50kgOqGhrBwbfwpTKRSavC9wHhVd3VY5aF9h0eK1fmkNjc4tjT4MMdVZQbNqgfyqgWyf6oDsh81QB71P96RgmYhLjgn3b+CBqgunAJxq20M2uTbIswQ7yeGBroomAxw4uI4K+B40Ozl6iCBo7M4v5jQU+9M4h0vmEXnID0mJeSfgyE8PSV/FPHg+KS+4ez55HsLwBDS0JEicIrqjCZD8xPyaUksAUwsGrEwP+dT9RaK1YehRzG4hWXFpMkGke3ijnDOjIa0FHv9LHtfx3CSRKkooYfSagwx+CMlK7MF46jGo6Q+ayMlJiYePXd6BA4JXEI3+x1cp5ZPAs5qzMJqysJoyEJ6esbCaMTCjkQ9byvhRAUZ+oPm4k+5k9w+GkHd6qg1h5OAs8/LA6W7nwPBvWoknVO13Ytp+W8n+Tk2Pyqpwdb6YfdzZUa7ZaKE2JvmpOJYjDejbd++Ej2Sb72BIEzIepSzZyvuXVkXkSRu1gXssnDsJII1cLQrbZGhXkHEx5OAc+LS561g3efloWqkTo/Sqceho/4QFmqopRdsQxC2nPvpY2ZLNov1xXEbnx3SLOfZuzW6Xp3AjJYkRzmdsbzUFc9CDSU7uqpQRPHIBuZ5pMnOQ51n5KDHkVo5esFsB2eflweJ1JzFDk+1QTg7aFQ2w8Oo1kcgiLQe94LMc30SVGRvpcDDIXari37Xw6GZpwW1RxMY663tKMrWztJWcgTYKaFjKrZ27GzPczjam4m5yPzqfnn87IEOzj4vD+NxnWCDn5AaU9Gq4wFXgiRk56Op2cImTrNN4/2B1BIor89PCZxXdgYg1RIGp68G59OpQdLUHtd1JEO7JZwBSN6HZsmyDT57bScDaS9XsyF9NfoBh6OOYvHFJ9rbdjwqoUuLxPBMn2fiqm91TrPVWfDlGsp4UCeb7buhKDaXYFEuli3p4GRmg9QcZvVenwdfjimNmwu51s9agFmeE+m8xeKLJglwIqPL4wEo09u/zQIv+BpH1nho8OZ6rXyF02m7G6tnkaBGtUKU8bSa6R3h5lGfq+PYCIc5D0e3LUspfVolcNb6kYesFfNPb97wJHhTOw74EOOonBemeJbeBIiDK0s/6OVg4D4ptnFQ64yGlDuB6aTlsZ5I0hOdARkXYA21K6sXFJnwZOdNwXl6r+cdqjEFwyIicBRbTXuQzjPbXcE/GPKvJG+dcb2DnrBpxCOfOddWrA8BREZz5QS66xFMnGQbhpGWrOY4PUzgw2WDH3ik7RzwJOxluZxvXeo54An2f2sydN4K8xtJ7A7TPi8Pp5Vg6aeRTZTZ0VC6Wio6BpKBGO/jMOqapS7teDYRux+Np7168UMeG/R1qT1Q5FJP6WHn5nFF8qFtoiAljTyWXMpwKEpzrvqeJsOwqsEnMNb90YwibJsb63Np2vC716lJ7whJKRcsztZ89PV4RpHkJGsDjWECmyJPcPd8r1iqNYahb0Mdl1QdxyiCneja+FwrlcHy9RnWj+99zIPvnakbqKCd2tzgSUuvaGoQ1fFU5garSGFwDIO5WwjpaKI4VLgsbcSeHu6xOQWltFZPEeNYh4meQItDwoCPOZ0DSMzJ7eW3SYcUnB4mn7P0nOEg0dczAEmwX6Ero+aWA1FOAdM+Lw8m7X2tJddxd2KY/71bS4psx6bSIkaXc2+wn2I4orHBFobj+tmccjBjMlf8T7pc9dVcdGEAphzP1mhrLdxgndVeWpWgpEPssrZ5GbKbc2n5ePGXEtK4CW6B+RN7Rwuma9WuJavrukAyYwdHszUAXKrjdMDCru1Du2V2ldHwX9aYmrnGUsr+jI2ZrjrM2WHeRYO51E6nxRtjK5bhlMNeAJko4nJwZcSWMBklGOGDJ7P4U4jdDZhgSrRcug27QzvFvYFEK7WGnrnsUpN8DjB5UE/v8wh9XuI5wCSsavPdpWwl59PBtM/LA8bZWxgHX+lQ5t62HipGwjAGNA1JCMmzy6n2XEuVPTOOocuJhHFgI7mhKTEbYNTWPcvGuLAeprgM59hGdMAOSPUYKr34AJd2hEu44gMufWm9XLYKT1XsTAUmAKxg4rKUKnKcgxW/ntYpVUIXLBxP3VuutdhDMIV9vqz5dOIJ2pECCRLHxysNVDpkQ1aizHKaAVR3iR2PuxXI6rzUbRtkr6nQmRMEAUeflwTTJJQt3eJ9gABjJ/WZwdDtpfnjgwCqWZr7HL1RToEFztLukRtYWe0UWAgQUL0ogN3bdwPhda0Dc+UyxCxD3Ym0eAk5TSoU9m0AP+f5mUd7AIcpxgUSW6GR5IM/LTS5aUMeXjKE5eS04KRaPYxg/snFmNKJsdN8bK1jx7MZz0nA2eflvjmfT5ac2hDP0N+j5qvx0sOTKa278KmmoZRkefzI1NfoYzwEXNpMr4zhYj6r0RYL9HvqRBnGhzN2OgzCsh7KWepBEBZzHBo68vfYkpR8MfzJzCN4ozx81HP+UtKQBKINAXNuQQ4CWW0hrADzLNoaUMaeNj2Y4FuvYA0w75YoZj/F7Eo7CGSwyGQ4i1V+bAVmpcmwlFOxOExwLmbfK3w5km4FGsSuD+VwzBqL1FhHcj5jKzvuYJrneFzZsQ4OYKAjIIavwAaDpwSHykaT0EyywqfJJwYnpayEDo8pMWX0xOBkzZDWS7husZwEnH1eHkIkQCBwvF9O4VJAQsXe53Hdt7Kxp2Y3RKX16tTUdKplbhBk8N5CPagOoucLgQQPDHZoNXHA/pSpAyhOzIkL8C+9HQcDKKbCAGQ2jFXz7JDayMPFhAZUNOKd3swvwOBS7TYi5yyaUvLZDVA6fkLxmBtN7AOrJjbXwmZ5J9BSiYf8dhdmmdGZDHl8EWZsMQ80wfrw9SJEByslSqwH1lKBDWSSAskS7xQHVZCSWWE8/u/6PdTBHkoa8FUoY6quo/KQCkuFSIqWmjyWvdY4vPhHefJH81pzbEPFMXfpFI6zU1fVKisk5xNEMKJrOS+LnZzkE2Ah5GHOLwRArvkUWMitH0qGohb7biDMq1/NwUYdkCC1cfPRgeAkV7oAlsvkM+A49mYwu1abEhk9eInHh0BSiikPbZlii8enyFZi7FN9I1tbnGAbomc/LWtXWJo7QVSvJZ+cHSZTJftyCrbk0XsbGsGm4k8gnio8qji0wnfJnSDMXJpWVVplhTaRPL6eiC10LNRRYstRNwIsEQbRxBnTJ8BCyrn0li1w2fIJZBN7P7TajxxOcOJQGWNozQJDnEkZ0ilIoTF5yRKFonOn2AcLPFnrjeTbKSST80M6Ejw2X+rsI//rm6/fJp746yuydeOua6Fy+kChLAOFO8Myy3hwnHlpuwJDwtUTgcEpwsEOvWvNO+Qb7QSGY/qVCW1G72s5ERiBNXf9fFA7Up8ADFp1OfROmm4982oKFI85Y3J+THBrLXuLSNJpWVXjGm12NvD+QGLzl9YbRUoO8w/k9gUSK8VEejFKa5FNEk4F0j4v5wI8YSpry6P8Wogcl2vPX5Uwv+RuDjBwpVP0a23qa7V8luyDE39UYNpau+zKzrq9dQUdimOCEuqy5YK20fA+1WXunstyTFhYmjYuQm4ppS6TCoyJfHqZFGKrqafal1pOD5Bwyldc9hhJ9Zj79YjB4ZMOA0kY6K6nY3Ban9XV3jwsh+DzqRictQ7YIxmK8Mr8BkQ7MzjbL7NxZE/SF3HtZAyuTd2GWTbBz68K3x83Qcak3jteXEmn5KUCW6MrywQFEcMpeUkdmNrrcduRpcw6L8F3SMNAasAkckJlWZ0b5J2DNxHTCXlJisvD9N3ErqKnI14GgcT1ZGHPrivxlJZeTU1W00h2mAG4B0vPxTjgJUly6YTEW2C/yDDVMid/Stpl6+vSyQWWw0lpF5zshmmpkC9VTip4WysdMSlRV56MdGFDSaodKJFUTmnD+Bjaslt9Oi5Hb9Ku+OqHkuUoLZ+Advd5eWDK3uflQQl/t4vDMsJerg7LH3u5+vHvKyD/5dvNh4fr25s/fVvc86cCiftXDw8ADDd+uv9AWNmE5Prh8+Ld9397t7jBB/5p+MB3yw/c/Iz7/+/Xr18Wd5/ub7/8uni4v//03///HVb094t3X2+vudLvxV28+3B1rwvrQPzbt58/X3/4Z9zkU66+4C3vfr+9+7T4+NPij6svXz/zPm48/Prue3z796ubhwWA/OEHd/GD+/HH1WqeetDtw6+Lu59W0WR7jKw9R/Q5Fz/4/jP0n7H/TP1n7j9Lfy826uv1B93c7wcQ+u8X7+5uf78f0PUDlqyv//CrAffl+sOC+0yc/fDuE9F9h9v/dfWL/vzyDZ4VkPbh9vO3Lzc7Pwb78+3zgyLv+ubj4g98mLe/Xt0BR/iKUuWf8IV/5cPs03qv7y1u/owvbtz6enf789o28nc8BGQ9unt1d3f1V9z9+PDXr9yPP3++veIp2P2vV/wduI541m9Xn7/ps9ylv7B/bu2n6M/c7wX8S/y32vut3xP6s4efw/P5s/b7w7+oe7344+vig5HM5JeG9Zc6XUEdLSMPyxKup9qi8KWH28+Lu6sb7O/3sngPm/bdz5+Novn8D3fXX7Gh1IIr6p+Ff78O4ntAFQgb20i898AG7rDR6HtOyAv8kcfpoK89Pm08Xmhy8ZlZKn/wmY6JQPwleP7CKsj3zAnlrifx/KU2ogl3FD6iiofRhAnqgQ919YL/DTM3yl+k9Y3KjR049dVSmSGbLhPcDBgigKDV6vh6z0HwlW0YLlNoVKP4Yy2RRSpCDDr7fEz8riLV+9yOur8bdA9oPJSBopRkJ7B+9Z7+CKI/WOGjO0BEcyQGl+VElx6UHyq5T6TM5j9uXVb2TlE3MHO32TmHdKZYI9Y5ZUihzQoLU2PwSwkGdNW9z7In9uQjsXmZtBZYxADivcyMh3CHY4Z5rDzBHW5KqNF4JUfPPqPEXCgedivWU4owSf50O+3IDqQ57Bj3L6hwi8QpD0Pw32oc1BSL7DFL1LaoqA1FaUR5VMZmzdZQ8ACU7698PxPMHSv/+fTm4sDIIKysYAZ9fc364RIMFgUwlLCnbRbG9yl/CBxnjnMLXXVKiC1qiiqlXmlsXAMssOiNG+9jI7SJ/d0CB2Ixhz1wUuhRt3ltNQAvcyXsp02m5mKYhr6U2hxxTlzrZreSugDbZkcfcUkmm7IWWUUvXxwTSaoFxSFjdtjKqlKELehUBu6LSz3r1ZjJzA4IMWYlr+QCqxu8DtEEKcXLwOlWKpGLC5xN+p7axJVMpjD/ltUNNbZyZIXrN6mRo4ogU4PxITk0lzh9gzafSDYn/7DBMOymTC5zJc5WjX6doSHYXFJYXQns/0nl4H1QOS2e3vpRESrrAFK8iWkxvw2RbzzEm3RU6cmxd6oUlNFMRwafZiJU1uk5QPny9IgCpsDmUN4lhmM7Ml3KBl3mlsjmW2BRNp4BRot5Nt3JOt2xxFd5HcybtpW59Gtub7+8+947/A+4+WOhbtWf6NPc/PSXb4u7a/ViP/70ic7Nv9r9T4u/Lm/CY9IUvp+uHxZfdvd7XrS6/+EM7F3M6+23+tPN7e83K+CeD8UsPi8Ygfn9+n7xKOxSS4N9ELwb6oV4o7JHEFQOr2Nqnl04oq+XIUmLsCCq5zjNomfkOYNUQ2VHORdYAsq86ikBopegejLlzROwyPGsCkCAAVB7ZHfLV5Pg33dueH//+9XXr9jlTRi44ARzOLKZfQLVxlQq5z54Nk902YWmMHFiPXNVeZ8tFdmGuwYWnqQIDRI8e5p4z2ntyTVmdBafJoH55fr+/vrml/fLhMGJeKqw54vjcNGaqCWjGw7It8TTLgBAWSbuEww3KEs/O0VyEFqbb4aCvmyCDRlS94twHBl4CfjXa59DrAoNVE8GiV5UGEycY71t2cVEcHLOJQ1VzwShtsoSX73Gz6iz1AAP7lcezlS61L4V2Ts4z+2LCPWLYiKBcNO29XH3kEbvv1w93F3/8R6s+2HxJNuwJVVp+pbm8ELnjVMKXOokCkiLJbJgPQbHFE12BOPHC/zcxA5EHtYcU4KIpQizMdfi9wdg9qFxVm1KjSK5cVpsDNq8q+oEY0LlwSWSFFrmXicoFPA1CxvpDeiCQH9aZScVkAPcScH7+w9Xn7F1i6u7z399Ejra+3RoSmOJjtUDKBlT+ErHZSxem4HwfoSALlkRlTxdPZAaqLEKu9BtyfNbQRfJblFehs4n6AfdRlyBFYKCB9PSizetUfBp/G3escLTchs++NDLTQU2CwqqCWnfeBy6xzyUSRBUKkluB6+DVakeBYIDXKut8vv1zf1Pt78t7jRwP1Lm0w5/ntTB0776WC1N+94TcnPiQdUjoTJpot/j54x5a8qr9fzi+u5+WytvShLbyvIbDL/KAJF4UbsPisw9breiFqHj17Y18eaB1MC5jrUN9uJA234m1+wAzD4vZ9unF5P5PjJstxQ8JWokg5dBcpk/hWWvUMEIYTcfg4r1NKeEap+X8+zqyZVqxbGIu8laIrDyCXyzWaVqOwCTG/ycBJ+sbACTJLBQa6e6uVW04nVols5AHIzvyIAjHFe75IDPdAFLVJvnDF5jKx6WYIm9UuGo8MEmS2wVa/ClSmsZiGOD8ZpPgrh9Xh4YYnW00mqr2WY/+77rwpC9qgtfB8Ik18D2TF17HBU87HTlZCcFD04PWVcKA9c51nLcre6Q7fPygBD3rdO2a20tK5mcHCuM+DoDf4+tuanqgn6tRRR2vjoGoIP7PXK+V773yvOWpeNdVn533dXtngqquuIrRzys/PCVF+5HTvjSB5eRC76tB74jtHu52toZnwqjOuhxZWql5rHhepkLMDfbANwDNKzhDjWZI96yK/MrZXaBZp+XhyszWnrc4WKfl1NSIxW5z6VF/jv+CItxyIb890/47B1v/ENkQP6DZTwu97Cf+a0lPpKDNhIfeeun/ec/zksR1DSbfWQk6vEgUwREzwlHWY+iyTqeJ4P+1EmJjRMIGPK9eM9WwY2ng6H4i/cwcZkNFi9rozpOM8+aN98XY4rUDZrowtEhzAzjS3mKBb2bNJ/Ese+ky7HZESqjudDR/JjUUnJt7rhn+OlRJgiDGsBY1vPdZOergEyPWZMmNTkmboRLzlfgaa9Cz5NMpiPolPsy78D3ESi+OV8yG4UTP8lh3yqsfPzBJ5+BV4XKw5x1TuFgopiEEBVCLgU2ELsyaYpRaAnYb+SRFB1HIWdLUMQ1p11agkoqWFdq6ZQZWjyKZ/4g8+w4aoQ7wekzl0QF/sttgEFJiAPDA9wvm0Eibj88Ls3Di2aLb2ARvkHInRCYxZYslcpFli1rYlds4iSwU6cwr6qVpikF+IN3VWA/W6ISPo5fo57iMyAaSg3llJk/IHPNKExabyMzk3Oef+QJk3ECCD6DWCKTgi6q20dGDfmr+Ab3JmjKUSt6ALyvzJquKDfSa3pKzSGTadZU6HxF+ayaPGA6ys3t+/tuQb50biW1aTd80mZLzKSOGZrIXJpaKniS+RSsundQVNFRU7Gj4aQQ+8fr364/wn34+a/vP356Eg4I7EJpIo0yoXie7CscEALiu0saambXvHVAAuVfggSaFH6FNXb99fO1wXL/l7uHJ6FpAY4wh3qw/1QOIiweT8wc5+ip4WCTHenHsED5gJskxkk4+fXq85+fw8Zw6isNkh4eJdu7KDbIWTX0mL4knxSAAh3GnEwiQxtbh7grBIJFQUbrfjQA45JBEHJyTszBcVCQ1KoEIebgmNio+xGwk22fOAg5e7Y7VxzUGFn3O8IBdAg0dmaK6pYo+PP1HyAFtcO3A6JxgpVtRGH337yBBdhuYKYwLWL3KhTV0ZxRKCRzLPwABSyTDkQsjsfshCI52I30+h0TLn3w00a6vAbFmCQquQK2skLhSmKVr5KEl5aD5V6x02NlqpZj1l3mEiZFGsCU72///P7h9tPi5n47fFSKDnmMkIzNoGW0ndTaBhKIT8gGtxSfQJSE8giSsfyEkVQ05fd1SKANFZKVp/gIErgWjRHumvIlzSgYuRdJKMpiZVVE9k3n3ktZZsYJq2KEaUqJbfr3BIjPJdC1IiA+piwwwglI9Y5BUQUEyMkcfbYBCPthuGlT6O5uv91Qo3ykGnySWp3m8ZNEvHiJnXGFM2po9zAxhOk0yRRb40kBNwzyAy5Acm1/uSGDENFraZUzzxVTtWjKEC8TJPuQeDRKAZFUa3Vl/7AcVqDNwMu868e5MSN7Z1q6ybptMjEn5rEZMe2Lg8Kb9umxRJ6YO7MusqZ9aYOpp35pxID7zq4ZbeLFq3qph1yXFuzKfpUnzde80gOT1MAaMBN0wlHhOUJc+7AwHQxN63z9OhmpBxLVuqGKZhctBaholiVsTdi00NyEh/mNzFuFYZPgosZ2EHhyh4clHCF2D4TWb09rrCF34xveSuFEOMDjs8i0SUrbwgMnyLEIuXmtUujGH32jrsNci5wmC+sTJo/nYGQ1xjkcN8wBaAKrPYMj1WWbSDJVtiMRbQcTFWwnI8AU4yZII7pW5ToLpGnc1qlbLx0teTMvYKrl0C2NIPGRBBA4ftNU/k5gHY3ptkfW1pczwxCvMyCDEklDEpwUiG2z+IgLQ74hT/FX4QBgirVy+GA5GEgQRjwNIExwsMJA7N5LF1IRBn01U7Kwfr0oVDD3UzkUVLDlc6VbLLXPqzXVApOWpSiESlzVegRlwRThKjN0AxPcTUsVeRKqCaLhGXQxrFUfoYswti3F1R4Aqw5eSQfMQbZvwrWUWYxMgdxlNlzTeNGontvqeG6Qeh5KCT3TxkdomrgmtwLDtWxDfBTQjsqQ2+Fsy6ttInYX00Jnj/TgSjU/8jK31IPTIYFZEjj4sVI0sHjQDCkA1UNFoJZqSiYlYb8DQpICCL3tFxIRHZJGGyqw7bKRTGD1Ti994vDxaDYU/O5mAe4I3Zi33J4JXP80XlYW+AgvI66fTsFzgRm5A82xYnwDmCU7bSMaV8BsnbvkIXaC2UM+8nRr04xa8ZEIAAoHhOcI7HSE3K49cxUD02EUl16GpeMqKB1XMelRSDrsGRJWXIpCkmDnp9QVfGDCtNqzLTDTREGBoBGFhC2by56lr/bP9SppIExKTt0GCp2QnZYomqDxkntBOXyAicVGW/H2M2hZWfkrrCyt/Hm0ux0wI5cj1OYeQ7PkpG18jm05qZPvhhMmobGKQi89Z79uchL7noscEKAj8NP2CNr6cr9sdeig1VaUvD0wrbpLELrLciRgVvqpA7N2VHsk/T1W5XkzDAKFDZGQvdQtFfiYVC4mn9A1PReDcK6ln881cXCWeSrGAdCSVCZDAOkcamxcnZZOsDU4PgMCPaSDcsLL9IyOplWzs8LA/niEpVbHWUrCaAx2cg4w08/qpNSkoUXHGU7V+55UD5q1c0s4zsV344ZJeW17eM7EwNmegAq0cycgsDmzT6TptPBm57tgu9htZOdVDAgZD+biQeAJeqJrJ865SbZz3gY7Pks/b270zZWgtckN4akhTmwJPZ+KXOaIdKUiHooncyEi63R6FIODOuQYVMQEgXIx7/Igu0ZhZ0Tkm2swMZTxBWaRbZqHAPTdMmxMN+LJvGsF3tlh4BHQtcKD3akAjfAUbalj8DjoFW/wSJCgiQIRtnM4JA0xkONDzCaJgJJkkig73OwOunMtty0zBubQ0MHtnw31voswqo5e+qYwSiWWROb3pUwsGpsB0jPyaKVgx/JoULC7QDRDINHpiD6+II8cJ9q3WRDtIpIiT4LaC3enHwbvRE4sxXD0OXTv+M5H5KQZQ56bF9nX4AjkNLLXamwupXVyGoM02WCbT0/MNWPnYOuU1nzzPmwSlOYzRSWoUKKUcByCGlMRM50ekdnobNE+OyPrbCpc3eBWCNhld3ChYUyasR9cq/1uEW2hZoeiJU/D125wHcgR2B1Z218eEC51U/SCZ1B9h5rmipuSa+3xDgqMGDk0UAfynXbG08SLrbMsJ5srJqbmXR4aqsP5mPOrjnf0NCfUF9/++eHL1R8vTFxZNdZ6YuTKb4tPD+sTV/x51Bun+RNXXn7fr99+GdVj99etva30p9X+s/Wf4v4Ry5r/2KhlHshlXMy8mu8z+uuhCpq3qTDeQ7Uj3M7UatOBG1BDLmvOAdsa5wDzSgdYBFgVkBo6ZgA2BnugStm45uFh5cQkfU5l4w1tnwxWZg1kkyNXBKbNEuXGlswBElE7JfeRHVrTqz3KPfvo2BQHbevcvI2oEEV32NuoFPEQ0PCZoo5sSI24ZUGpOJhsvbg0BwEqde+dZ7cVp+MgXEipBI6e0CyQpBFf0gUVNTZRi4MFT6lBqzClwlCN4bj95ePjCTlVy6Orkphv2mc72KwM0IsWHttshFJYn1wkWwttLZWlK+CYYMV1lrlUHx9Rvc8xNtEu4s4XnpApdWc2jXVFmTCC6EH/UXvZ0wIKDEay5oLlBCEV3YaSoGGVSNii1wfbNiHi8RXdwsLqvqZllon1xPAelHvgJFQRl09bbs02tcKw00Xvhq4u/YUnF/O/pdowD92Vkqysv7PzHuSPZ/wpVJ0vwrm+2AnFDpMzKweOaLU1GAUeadUBO8LJMorZWB3c1JoVmw47p3NGlNdjckHlmLTEBukhHpkL1ua6eM580CrbAJRWnTHidQSJ2MAeUhz+kBTXzQa+xN5fvomOuDDhBM3gaeXhvyq0nApfOFCzOWNjAA2bnTVGI1XgxFgLp+CwxUPg4VrW+yBuYF73QMAXYCSd+EA14VzQ2TkV6GcfX70N6ilVVQNkWITPXLo+S67YFrOTrS/Jpm948BT0ULVtZUMJBQFb7TmjW5/jIgtjdZ4GwGoVXHvsQRqbg1ZaMEkuNo9pTxMv9FGtcOAJKTuVwlG5yglATAkunbLWXrgrNuYp7Wd0BWfXCWc6nK6DSmtwQRjVdSw7SBf83fdf+RsLIvVX0uT8ZW9us7RWAvuMcL6Th+bT5hfg8OxzU4OhCjQ+lKHeh1fXsqgaglEBPaKJdOtYI6NA8izR9u0GPt7P6rAcsAEN1nHJ0Un86ftP+90w9x6oI+HY1W60s6lOSnS5mtUWEw+Eig5OG9+nC1wZdFJLG4ZGEB37oeFpmGHhLLComCEVEmvuQlE2IM9fLi/CgNiwPyRmCHhIGTW6nHfMKlJksRNK1oFfFOSQ/DkYKUYdl0BZ37xPHFktp8Hhhjoj4Sl66hKT2fcbeaBM8R2DHaccamm4zZ33s+/c3rdB7PfVfjDacsFnhSV1L+XFvhQzGBzUmdQE1ambbP3ToltO4WQ8B5aomaWhhRaLUTVNJ07N4hYwN9ersQWyhz1r49Bc87CFbWNho8AeTupxZOdABslMXf1+arRYW/+94f0VgMze7efaofxxmk4oG21Ldu6D8qpzfcDuKFahevXH9TNBcTgwsKpKS+wiyWNo9pJtDpaXDPMWYIQF64ZL881z3gInO/JwiHmMkQYiR6MwFROiwdNC5zUL+VyJdk3/yGd7SoJYmZbY9yr0ENNsekzwc2OIweAX2JPNUpfhX9Gztxc3nZOyDj/bq2BZ4vsC2D88GdDgNTjkuA5Mm6oc18bncAxTzG0fC/A5e0M/BGnLLD8sQqasqR8t8ZDJN1sAXMWSvMIPTikaJ9V2IEyN7rmwMIxzz4stiVyZLpJ3bFQNJi4XMJ7B5xImdgz9/VdQZe9t+kwlmUtsesAlOEmQPkW3IMMU8T17HO4wd0GXAHeusPafawAjJH5+g4Zi8zDpmy0Hn2bCqG5HqRA6QR+Dna+ynwUIVFYougAYAJCt2RaQc3H9NEEKdsc6LgN2MPAG+OskFGmCFSuCyOxfkm0t4Cqep3Y0hDqxIOXm9v2nxeLrx+svz9BQzHQl1wfzcNxb0VFBeBecLeZxjGGukQ3O8qPe4J3NE6MVewEOhletYQM6djniCbjupMTG9h1r0LEipKT4eGAE3MFLB9/Huf3gzrMaZg15AeID2+1kYLlK6l0HjwEpdiCJj8Fj041cISz2Al5gRV/anFrGjn6pdXLUGWGb4BUfa3y0tyFyDKjATpsIHDTfMyRHE9mYPnIQTjWxG8npuU/IicJYX5EMAqS3KiZ36dC4+khuVeihzic1sed7XF7Dlik+XLJnpExLhngBdIIFWW4il6NQvckreNPVmi5B5TEU1YxR2XqHY4gM9pLZ832VZGyqASJQcyN4zUCGmBwL2rzIxB6eXWuqe8S7rxzLGkxWCXvR25F/hFvTUund8/HX1mEPSXoy1xZ4Z4/56tLEriiA+/3tDf6/eH9//fHp2tXMwkYKU8pbQONEl0Bika6yYW+yXFNpR4dgeNPZLnhsU1R9gW1hZA/ClekM7ACp6gJgU7lk7E/jWC3WzdMKDvsCP0KuwkBWdQfE+WbkAx4wXcDyCkaCu8UEgyMrDRj4zWvXKs4VcOyBMwAN47otr8vyNrhJh73BhAdvy37WAFMp0dU1swNCTFilonsgnPbVWwdxnkowIcMUCJghfRHBscf7Gg94jo/Ntetskld2dg0Wy4zr62NgAKZpY7leXwUTI6D21PKgigsuudQtD+8kLAtUPYsgdaoDZGZU60lo1Ean2UOZ1pyoa7einxFV0XaCrcj+eGo6wRHe2wo4T5knIZAZlw0vKnCvYWrA9IDBF60kuAad4Mq5D5m1Ol2MJnAnB36P2XkE9dOXICIOKElTVfvD+5vbuy9Xn6/vn5lnCdp23hs3eMnsQqX2qy9w/of8GUhT+hJqWESapkpGXJd7LI7gOTu2jFLzla0Rc1K5CkUtMdlGgtRSivtZA+dtgrs6Q8PS9tmWAMqQpFlnTNAV+NjS5y6CdXIcFgGSysrQBeKG3Xj3KpC+XP3x/vrm/c23L/AMH27vQE7PTdHj+NTWrdjCDr7dk2NbDt/zwmrQ3FXjxdIG1eDo3znLzaTzllvYMzNssY7EGIWtw1GRxa6dOW+vO0QcCdMtW9AKx/Ctr0L7MmNx6WSrSMxSDFVFE9uisDqRRAXPkpFIs4FL0l6fJCoXHfOKh3WU0LXEQYhqGYR52sIQcoCiv9ELNcAdTKPBIeXJdajG0BFOhuTwyB06kEg6Jui9hF2DBxvEA2psdETNl44lTkvyPBHi3xbF7Jdlf/l8+/PV5/dMDTsyyajzX+D+Q5ntQDPHXEB4dgGb0RceRMY0aQEfPl8/Ow77AOiH3yLDSp66Vl9MW3PmM4Q+wbyDYjbrp7hQmgUfobbpdnQbCt6F+LeM+2nNNU4I/YruAw/yfZ9QVh3H7MoZAj9m2tVCAhOT2pJwGNbw+YxRvyHwxyFrbEEq5RwlTldWmyRUYpXqUndYmLcxLfiz+OXqQevnni8kckwDEQu+ObZuMbfXw4ZMvQYFf9coNSMQPMJIPQjk+KnNQwOQCWA1jx3XEdZniJ2svAtiXleD31/y5P6dPSH75YnfgYnoiSc4XEFq4pi23pu9aOkm/V6PRaZc1HH3gELbWLjEcBzrEAApJ4QyJSJrS7TUaqzeOsmwFof2DkNJrWgi3/7a+3ZqOurl437AoyOmaY1t145Epn1lHKie/A1GMad9eDNYMvUVa879xMbGTzpx0767tIOnfXxku037wiC5Ji5/XVRM3paBNffd0nhEhxcvBrEhIk16ZU7sszhFklj6MI4MZo/9sI0FvuPzWo1RtJCZkK5HamD1mPpl89m0Xmb4HvLFqZc9zdqYCj1DoRaeiIVuvkFffenlWh7erMY7oWFSzB7LC42hjKi91wFnldYPDnzxvl865hLX8aWq7MYe+/sEf4X8xKC+gc8ZF9KPaqNAlJrAj5JrXEd+uIQqaf2c8ynk22XfvsIMzzQD/NcDj0EndnIdPAz0QdU4FEvshY8ggdAVIJDMbOy1dfC8WbvUq6p2niF61eBQca2sMhZCPw8FVsLW69giXsTMqWjhouZcsYm+IIOcLAws3nuGukFVninlq/CjZWAwFhzbfr3+tbW8aFQ9n0PiRykkT2eQbB7+N+Z+t83L0WZUrK6V811AZe5b95gl5vwIfpoz9S1uQJ85rRsgb2IBloH01ihIc6jKCyxgCVTby9UJvoVkKXY4Tnern82yXKWXtDNjjckyFETRu7ihnAkx5a5qtyiDRmsjh7Qrt8Qgnng/R7m96lzEpW8RR57FyLFY+RVjt2LlVZSVU1FHPsXKpZCRR7H1EiZ6F0ZTR73ceinz0wt34ounGXsuX7yahaOLWE9hehHwysPaVkt5Mj8IVFPjXo06HlsaloHiVLtJXVwf0J5A074zXVZCh5LicJ7CYU7rySzBabRAGbgy0duQDMCHJErOoNreqJt4os9qoqK76qQupQ9jGdbOIrF2SvOyJFYe28K4bjHJkInafOjZN48PEcYmkR4eglr8QaxTHouH0an46lA8rc7E/VNH4rKKzYzOw1fH4WV0Gj46DN//Kp44GB+di4+OxUen4o+sUh5fhgNapVtY2D7knuRZmmiolIKoaYa7LgbwV+MRiH5fOzsXW0lMLh10JS8fse1Lij59BnsE+IOLqyTt2HO0q+t9HoB/hWNI0a6bTmezSoRVfvbmToyUQAPdyhvYgDdJQIcUrK8ddb4FU+IfYQ0v+zlPcjKrLZ4stnjEyZYn/4Kj2S/trLCIi2cL/8rRh3BiYbz5N9X1SoECh6H6N47+N0E+WqfT96TlXleAh9ZyvtTT9djaStQlZQ9yO2yWEsrZh1meV8QzwyyTohStJLNMeyGJRrFt4JB+gC0BSo8yYCf8sxtBL0dS60F4Pew0gdqWy4jiWzyYjx/6TNQDX23v2L9eNxWb604OfLXaN6Ewy7sfJSitqEUQgyujsrVHqoxis19aiwi7rKxxtxKmPLEJ33aePWyujdKpxkEJgwyJ4OE0hvvZ0hqRzNPyadMcpvv1Ljd5ssomjopsRjU2qxKbTUfyUZ3H0+U1ewM/B+3L7XqhBzzJ0uvq8Lv0XpoQcN3upwxlGsDqrIwdIetQidmKdhksLNOG55t4xZLjXlRYk6+pHAj1VmizqrOJqzKb/GSVTdkK9UOFTT5ASKUpmBoaYgKHuNYLPVhrM/hePg1YbFqBw3go2Dn0WdHgxpbL0savsqxTkWUCDCd2aki4AGtl/wvJLKbSloa6EGpcq7rJLH5XVnAFN3toKKbm1s5d2VC7EDirTwGlu+51sW/ryP/i18VPrDKbGYrQ4j1vBWiQel1wttTKMKHBsYmRCSBwxSA5Ye8Xv0xvlz1nys6NqwRte6XbghVo6FEY8B9CXS3GNNRCucZOCRokYoWCFQGyQDQ9F1qZnSk+3SbaqMCuqwLstKy/Dk9XXz/i8yrjq2UOW1ulsNVzBV5TT/sJJhRvlU3wxYOS3gzuV1fLrNN4/rBrwX58Y4SjDQeeJ3trNnAYNyAwgVF1NPy+ftbHFmDSS88KR2f2LMjw0iJaldhzHhtVfDEDg936MmPe4Id0KBfAtuKol1s3TngtJUq7anAf4Nb2gmrYQYOdR23UY4NBeFi1bqauZXTBkhrcekZ/NKc5UmdSURZtEz51/Mz0FUgKcaAk77txAQ3kOiF5OJyxO/YgOcmjcvD1pC4yAW1AW0DzOfZWHBHmeS+eYF8DOdgWUF0OJ4A8ge/OGLtA24kRRKF/ZK2O0rqe2gG9DKX3rihc+awFTEnsIlGoPTFYRg3m2mB0wzTrRaD0KWX94GwtqyuGlHzv6UIr2OpI2awkmm0VuGdzCGm6deSzpmTbahhTsGJG1upbwKV6LskCFZpUMBQA5sOlda0v5iUtYb1dVq1dxp1dRo1dVn1dRpnyj7q69O71G5djH7/FNC3D/1RLyMGnIesfnkMP32F388AZLMONb3MXaljtQnkjS7DuQG+PkLTDUdhcjVXY7dDeaJLV5OmiW4oXqJn9jrmQWHMZRid4npD3/GN42H5ZOrKW4AV4IUDr4DJI6KZUjsXV/nVolzBTVb/FHK/1RUycamF0ddTLeTvyYiTVs1nCZhOq0OIQ4gIlaOOaFUtUGB0g8piezJGqUHFlz0aeJE4HMSMvSg9HclRnn88Bniw+disvqr25svI2+p1UDiEdqtckp66Z4WWGIeSd3MRD8PUVTEqU8kPjk5K1r6DZq6l3SHCNnWJ7BJt9nEc9Tw6ZJrW9tXeeiVJbruNsU6Vmm61AeuxBverT0NGPPdn7OWGFhO3pNs1TcWwYrgfJl1pfzosJL3vT1vvNmNpmBWxLGFddCZdNCWuv1BGIgOqf7ElYNpOmtCPh46Splb0BNoutvoVdeKN0dFhR+0ra0aFs15H5vQfb9UXr+zlusKLBFzt0ls3Ui6d9oH6pT6hRcj7nJYw80VzCYJAXcIOXJUPH8D+7cKwlaJ/XwfxwQ79eTlyL/pyX0DXD5i60NjRbgzwQ/xZCGhti9U3FA0Y9JMbRjX0Y4VMCAmWI3sPViW3pTQ+h40TNaja4z+NWEo8yIplT1pcBzdxzN1gw3YNL2eE1/nC+tHHGUS+3bfN7Ma0nsX+qJbEfdSRec6WHfsTPtiMus8B8NjnGVxbxradNSW51CGV7dkUcnfHA1y90kcLjbtNwJgpk2H4BFLYtaZtNp4XOsgFYoCfT2L3PjtGuVsvTDbErnOd2aBzyGMcNJ9Yc2pbGpzSVBy+txqfgY6H99g2xpxdl1bIGaLlMYdkLLLCB9zjAAGqE171OwsscOUiNiYdfm5h8o8GELZdxrrGE9WVs09nAw0DdIPNWfNb2zuyR0TRJdBU+gKxIWXv5bJDPDvC+UhzDJutP9VjPoxbrG/J2Tw3WJ8P4VI//0jhffNXiv6zByMwMrQp5ggtFZe754vENbPUuwuzVKqH9QinRlXzOUBZpbFnm3Yz9frnb23OTMeQ5rnlpLAYj7bGdNYjAeA7t7LF45iAyK3iORXrMjQYjlX2zy37ljmdfpXy2IOokmQbbrs4w46YkJ6Yqm/tNo9/Xfm5SWx9roa70yzzDwq1Z7scbPEZfX8PUTozKXUe93K87eJ6lPtPhD1oDs3H+73zs4k3bocrY42ZMIGeOpHmK4FUwHgrD51TRs61D3pjCKyFsyMAG1ylbg7gQzQ8eJs5klYGcsFyfig81pg34w4AKLHL+4zqoLifOx9SRLNXrjJnlXBm6LexRm+szWSHJ1cMEDzi+fXMOWABOu8OfQ1wqFosYvKBYIDozE84P6VgHzv2VTdRiM5NFOCBF1LQYJmOoQ0ht9wiz1XE8uvelHDQQEDjUaUNAONam9vbCEZo9rOcRMBLgpYY9uocvF0VwVt1To+r8alLdRgqTjqnzT9kWECzJ+XOG0Ev2uZ4rhDYX5QBW7n5xmLNz+XwhLD3YdiAbF+xbHyn9xCQ5baQkgXn3Yxs3OR4EbMIJaclZcC7mQxm56+HrqZbtI5I8uB1rW3/Uyz1aWfADwBAlbZ4WSNUZlawQpvHyyA4U1vc/Hc9otR5WL/nICWYbHqWDRzk0D461rMWnmXKROBXgWFppj8eBVLkRXu8ZgwjuFJgxZwsha9DoKISzxiEoOO5fL+0VxNY87NIDKaZKY3JdMUnl+BMV4h62ZQ0jxZQvNbEyPaWYGozQmg8n8RWpR708pDw9k9O04wYRZ0WDjgXi+WORIjUwl/R8sajKHer/YMFiztTdMKQ5P1qNpgyA45q0KqmVRwYTe+6EkGI4nLAyhB71couR2dMSWs431Dp1DQVWXAm1xzJBldYoGZQNw2TovcXKc2shw4FWfQkwYddHN9dyKZmQA/B6CU+pVGtkWJrXTvDC2vDSpO59H4Bmz9YxlUdFjfpYe1AUsCR7FaTL4iRqLrBj0jlzFENjDpROUF0Obp7WB0dS2paWJkQNz/cExZYwXW3bMO3VLO3RJO3RIO3RHO31krLtNmNyU6KtF9LHy+enp8uvhsvX1Wz5MBotf7DJ8suFvJLlc96S6QXgl4jPnvMeODweytRfgnhBVo08HgvM6IuQ5BKoTeCFUYMuQH0JK4rTkF4dGUwOAmtI2wr2VwepnjfqX04t2Cfsz/VRqpndOdx0l+3YgIN/l22I/Ap0T1kFpDNFtr4BpK/oBVo3DiNf/eRM86OjfUTrq1XkIY85wyTZTtZPsZfPnFvfbOKFgT8150I34aiXezdCnQhn2NnAI4la6gwjFP6WJo1n9kFOHZOwjdvQ+imy0bOdULahbx50mlsV9DS3vKxqSFd8FtbS/tdAWpfeUDKBtiyzAURUDXWc+1t7T28YN1Ge7WsQWDlhJZ24LK11i46eaM80rlDude+GtGtNtKMz+0EmS3p37NDkQlKWEAc2IEvQBw4SrU2p9xzYt74P+Bq8Bu1uIMCHlz7CplTJ2pcE9kd2JR3KkIYZ3KxPaYDJXPqAyBZrbX28ZdbG2hLVTkq+W9KulviYok5mSWNPqhb2YyHifO29q3DBoxr1QYHOPhjbwa0sbX0hkDyxOV9OvRAOScaOGH84UH5vlyHJc9S6OjegMq2ogNvLoUer3Jky5o8TeATPsLbHzdBHO7lh0PNj3h61UB5x9pqei1APQ0c1UOiWbPGKUS3sP9e7TJbAGU0KPeMNw9CxKj1MwU5oqT4LPQRE6yMWxNcUltDX3nAf+xK2DFIcFPqNUa+HgP/F8tQ96YRXvTFwDuOTEsvZwW6NPRPn2SreobT7mNfgvB8eEEI7Z6yPNDEkDSkKZil7knIceD1DnC8lzYaw9wC3JGto62uMe3cKEhw8aX0gAURy7D1tHSOhVsjM/kx9sLQPnV9d4kTWTboJ8GC8KWHP1preZkXAJ+hYKIywtgOY1X0njnp5uBg7DUZITzMeYF5n6eZ85aAIOzZOImIuDnu7Nuvkyc7uOW56aJ5NWbvshHvsrYgwFqjvfLAgOzuX0wPvLedZxK5mAweD1NwNIOe1EJNrYKHxc0H2CofU4Ya3uz5xsCoj3BXrSe2QGwEvuPih258v2XzNlmPsTc88jBdt5cRFkOq33Aht2dFSOdRJQWWn4OLYYEGKZ/Io5/QxCQH0o1Nz0iXbQNOeiUwuZnt9rIEKCgue1DE/s895C3Kwk4JMD0FcH7yeg9OB5Q1rTKJdFjKn16RgwolUkc3RdBneUVzz+fVSqc0uG3t2eLawZkuGQ58UgO+w3bn3i8heeoAdWB3Onpjp3ftH4gM81ttqM452UuBgrXUZRYuzhxwSFtLz+eG+tcEvSNB5xhowe+ipnfak4MyKGaafFJwr4qefFJwl6idGfvcA+0sTFwD4tuG64wH+0klBh13eANKfOCmAVk/pXEF/+aSgQJnHAx4UnBOzbho9b7gxyOOlvPWz+screp5F9rkGmqww0dNa6BdeKkzDIDzicpmebfYtn/My/gG2QnSiTChuWAPznzQAAMODWqJm5hE6Py2n8lwJCpsEf4mpYjNl1mvyN3PmnGpVuD0+R0nSYzJwKi2viAFSbVUNvxhOvHbJC7grTseDCduX9WEkLzoLwUHowYEOaa78fYsnto/XMSXGtKSxo17OW88bTuicoeTPtYnZ46VMdfDOWpm8uIjIoWvd3AJJmOUYggeMFjiL2oNf28Vg19YK7nVuZsuxxOWwzJQ3O33iMon0AGbI6XAbcWY5eY8X8aLLzSGm8NKs461rXmIPYnoAb1Fs58EAfTNcbUPd+2gz1oaYctbNsBluYzPAFiGXcgDF/iRBQVxpP1gSFCdphmcpKl6KsMvjMr8kDJCXIstFMNuBmXpQIS6e/yJiWF4O09C5KanH9SHAJJz3ImC+hKGXcus63rPtoQPz605U751/Q+RUfVkN9u1clfCKEM5+ESspu8YT/Xwj6SnOGVvsIPzLIALxM9YVegJS9agJqhu2qJ962j7LZOeJuOurYVqD2brNp2UlgNP0f7ZngLboUzWxS2Z/OF9yWkb3BwMkpWV7dFJV6214oSKnTZ2Ya+h2+jrq5WGjJmeazrSVYcKKNtC5mbkODFGMZQLsIK39YlciH3pmDJbY/LhHEKd519hzmVLhgdSmbcUC4D6ELHIyhT+AXZJpdudhFdXRxVC7pATOJzcbUSz3k007svRDvdEyVkPJu+5W4GGgxPJoHS2WfI7riOz0waGnh1/H81L4OZIS8Vlrn9k9ykuLT5PUthlP4PMYz3cNTH0Fw9chC9brlAhcwU/mGZr17W5+rvA9n33I0EtvYg3KBdCCbI0DEaspVlmo2H1s50xJSxG7EXgLDCLKBYiMI7PDXFKaYJF41jRbHg6sjNqNxJZyl06wFmln6FIcnL+qwbfGeQTxUV4XE8mVFZhbPjh/xQ+DNuBy1FQOZ5Isd+aol4c1Sc61enQbjjnIGt57G8JdYRu/F8cgL0g5X6SWKQvK/g9y/mcrHq0hV03ByzqirMEcqYyyMudQLWQsBR7bgWRXJYZ8665hqMlSXbIXhji0GgQWL49iAEmD05qszYM4iC7R848WHdzx12x11SSlugOeGiy35aiXh5ZcBW4TdUsD+kHLPDoIlzl7pg9rR03wbtHtYa5eNcM3MQ14nB7wuq2S8QBfkgv755b9LOFVfo96Ltdk/7Gs/9mFR7sAe807WCuRuT3amqMkVt5dFGyIg5km+c0SEiTbZUgJfuSBpC6TaUtKw4g8QND7o7DdrCUMJ7ZfF208BAWR0lDO4BlZ2YKikmuchZTnbsc0wWsbc4SraelXa4eY2wjbc53QNH9BgUOR+6BkmwDYWo5uyC3DEvuZEjwYJ+vLYdVAjblPVQVH+D7QkzlpveotaS8qdddZSzZvPS8eEZ7ruKnpa3iOroCvPooxRB/6PPQnyAr74Gqv9RmR1TKauLYNKvn8rCW8klf8NmjpJf2xN/YOlwHWfvXPXFqT+xSTP98lMGckhp41xppwMQmV4A+4IeEVfkB6+7vQ3sQS1vQEh7cWWwIPruSsCWkpk9Z2gWN7e/V9zbW2fbPzPjVDYpvYGMtaVCFkx+YaRTNbCzYiQ0uk810FvnwZfOGwy/HhbGDfPWxFvBCvPevYFGHWKiZEE5jM2aO62edYrfaqFIhCoyq8vtnZrORQnR+qdMNGNjuuAjTGwNCu9jN0GPNpGOIaGXadtZJpVm1nkaNeHtQefDPG1HG4/u0vQVoBczksoocSY9SySx4qh6oj1pncUYM7HMcLW8NiLcyF4VRdM22Fo1wsuRa6g60x4ckCctZgMoE6s5gmagDRt1zz3jOoZ/H8cmuOejllOU+z+FZ9r6P4vMxRDNWIzrnWUp8Hz1Om4ZCpuN5IajkP/kBBrOcW9kp16T/OWkLWoi5GgkoqPXO/OU4m62FmKMJ+eFhKWxuZpPlMtcSc93wcci67srtgPulKjrMpr/jtgcXI/aS9+NYprPCEynL3ILVDz7mgIe/bBoWlGPdeDn82a4EeBbel2OIasfVszGlz555bzEv+19NsH5uPZg4GKO3hyP8x2z+pNWO75E3ak+xhgwcmuYDDdql0G9/QSg5HX8daSHbWGCyzH5fTNA7OFtKmJTTr4MRMnGc3ZyX7lF9WC72xJakENpnRXkmJSaVvYSWj9MtVgbfO/ewBeVzvxCWT6r21tqWvxzeLo4LAc0+jdrkHTdi6ajlFLSeWI073XbY6bn92OW+y5PC51Uzz+U0GHOHqYEJs/9p+pVeOqyHfkt1yrIU8oVeWd+378Kzl0EJM4HN0IcYBNVbuxiCjM6EsIed+iJBYF+LXxZiNTXX5OGJsIuPbJh318mD+SwpQetYaF9ZLLKY1BUrbWQMjTjNJvcYlssPX2ljbeOkjjJ6j+cevGP0paZWPHlW0TMWv4TKBARU0jBKgJ3rBT/FO4uaQXk6RTM8pzb2v5iVR8MzGwK7xllRWCygjP78xg/5/UibzxCI4LRoXV3iMmnP1Z7+WY7j7x1jI01JZrD+19eApl/DH/G5LmSCgQ3WtB2XByc3kMzwaawwMhmk+ees30CJw3GOyMTGV83Ax2d0kdN+mo15OWdVSEh/bJ3uutVmV7HI5Q9D3rE7OE/HnTTP78ONPRzUjdBeYniwaayz9lWleyAjwKVaua4OVG+G/lp7l76EAcm9tX8VZylPL4vopnU5APFiG5ngJb9I9Hy1g6hQXJaOjXp4pC6daN7qKkodza8xcUTe2sQfpmUIP67SJXxOe1jQ41d6LN/mtaegUfKxwR9gHwTreF85QyKzvYWfts9dcozAo3YPS28Wz68z5S//dvIN/DIvhaDS/Z/P/FBJzb4G/0wH/3HkFS8un5baeXF7uGtobBYhOx7mz7eWTQN9tBSWZ4gKAnm0rnAX258rNEwOfS3a1vDHaeWSpEfxStUmHkU4scXvsH1FvMS1K6jDaaidbbX0Jb9LnWlvC2/a6zkYWzTGdz0QR6GWzmg7aEY193t6cIhjmo1EThLejCd4U7TzhsnttU9EnOiZWzeS3pgis7pCFMH1QGtscTlnEgPYj6oHKPkhVbDCXD6Fy8B193sIxtKoHitbxnSn81GPYNel6rBVmPKkei16bqFKP1TKtZ8MJ4I+XHFgipnw5VDlanzLY0S7bkSD4qYbzJ581MwLUn3VOIIdG43Y+Y/LpZtCI/OVSXAnaML0A/VjQ+cKPD8DwV/w3iU4PhGlMlxSMfWuubmKh8LrYfGUZBU+OfEfLlzmxbYSuAvD0grPIKZdKwUw6rMXmuYFHWbjjBCwqHFdJyLOK3bVxbmy0KEELE7R3p8jUYUoDyJMzc2w3jnr5499Xi/mXbzcfHq5vb/70bXHPn7oY3P99cf3Lr9iPn+6/fcG9h+uHz4t33//t3eIGf/z/fl18N3zgO/vAzc+4/78WN9/9tviEuwvexqrf/f3i3dfba67+e3HQ7Vf3uvT+9n/79vPn6w//jJt8xNWXBd98e/cJ7138cfXlq0Z1cOPh13ff49u/X93g2fj6D+7iB/fjj6tlPPWg24dfF3c/Xd98/fZwv3qMrD1H9DkXP/j+M/Sfsf9M/WfuP0t/L7by6/UH3f3vBxD67xfv7m5/vx9wBca80td/+NWA+3L9QdOaiLAf3n26enhY3OH2f139oj+/fAOdAGkfbj9/+3IzeozDHwX/PP6F1QM2buOboK1vnx8UX9c3Hxd/4FO8/fXqDmjBy5RSbfcI13/wWfYd/cvttwcgjDd/xtc3bn29u/15bf/4Ox4CGh/dvbq7u2Lmw8eHv37lRvz58+3VA36///WKvwPJAc/67erzN32WuwwSIL5bjBe4Tg7WWvZ6HTKYkLlaTP2BgekD1BI71baUA3h14xqmVK6xQAzxObjHPrb6mYg3hPFEtNdhjOswOjyHMAnfg3+EY7inMPVr/kxKIIs/vi4+GJ3NfSn7JYbGLhR4KQ2MyGY5jp1rfc2p8H6ENelzhsnNz8fsCtu6c1SqE5Z9B/08+/A21/TzMZt/xM9Xidp6n8/HveqKPT979u1N+vkMEyGx5zWAe7j9vLi7ugENfy+L9y6BTD4bu3EdH+6uv4L0br59/rxizVk04jdphINBi3BeN8FrHmA74h1WeoEWKLpklhxyzJhjrX4DxUR+JEK/4k8+brP9afz698Ko1sV7Di+r/MEu4uz6rPeCEhmnMuNzQiOEFRD8pRJa+EP6qaCYxd7gDzFU/vCcRIr/hpkE4zfABEgRjo6AI/hKnxOxAG1OkOkqu8JfVJ2zv1sjEdTcatLkVX4/gH04n1m/QooIzZaMv8AshzutqwTLRW0Wx/WxraK2UzwigTwSIhKg4SBECBK8B3iHUelXhGOYslcBERzbqYpX/oDNU3zi5yFzqOSVh3NkUm9SOoODSAGkfA1kgspamS1DgMOmoixWg6soJWQC45JtC9smXrL5IFNAM9HOCnphsiP/znngvCX7ETB8PIQq8AOXGb9gt0tISUVAZl9XMdmLzwj4KuuHvAAttbmqyGIjjKaA6gBwUJ7YciI+7o3wPCQYqEWUFUOFjEn6B0gcJ0ysVvbQ5gowgk9NRS2xiT43BYCzib5Kxxgoib1SkaOlC+da9xLSRyLHuHBfeWXoC8Aj56Ko5M7QSjUrNQaoKOx/lF3IyAclnWp8qRIehMlfqgLCmQwUgYGfaqY9gmK5mWAIiv+a897oiImfULf2YLIMyASIIIVJhN4uSUEGxxXAWOxjcOEcFZkSgwO8HXnOkdm80XxwoDfwshEf+zWDRfUrlScNUIu6JIelAbVRf8nJQ695f2KRFHNgdnZQWwGeUABHqUpl/qmwl4mqeIbJVGlBfrEXsto40Tm4I9GIiZH9GJrdlwSFX6vqOzhXea0b4ZYwqpKgtBHpCqlR9LBT6iXnXRP/UYkJqozElI2lWXA5k3I2GQ4yACKh2vYW1xo8MdteLtmlQJaLYD7eFxWczXMMuX6jsZNvbGoWJNqNJSmKaRJUnuQY1UFQ4dd0VHKIm9Ych9JkEv2FrTRXs08gXMGkVWVLABvYAT5IBvZO5SwV01YBRlji2uByi2QOXaP8ptnGBG1Kgka+MdUFKQM3PZm5XNk4NJtKyxBwRc1lEB5MADFxBcMBxKRigzvS1J4EB1WI7OanE1h8LBqMJ6uouaa7E3S/lJTokOtmq7BoJgyyElv0KsDYNRLCjsNlLqsZWT5mE22hm1wzqfHRFsWYmhR2KuFzhe0JslOQWku1Vm+GEbSW9u/39guoizpd7aoARYGN1u97TtQQxWrBtrOnLtdNtoZR5vQbkFPYeSfFXpIjR4Xop6Bkq3ZGJ7Xgu9gu/QLFhbOm1uCeoj1KSFICWggtSDgqlcuFX0chFwkSUwEF0eQcuHML+tkw/JlIoctmdj9+JKXiUE0OmPU9192STVnUWF0CnWJbCTuRI5j8gHRsB8fLHNUJknVcOLCAm45LWf8+BWzMs12NJ551MXrkdKQw4HB7++Xd9xDjzgEpfyw00DEEJRhJ++kv3xZ31xYI/OnT4q8aPfsP+5P+Ckh/+k0DHn++vrt/+On6YfFl98jElj7nP5xDuU93cnuq+HRz+/vNCtgXWvl+XjCk+vv1/eMSQT7sYuM/DBgnD91XLcMmi8CHqf2PLNlsrUDsTmojPOPdMbD7px1LZpg4sR/UVQa1sOcQl5dQ6vC4DgICTEpoiiTaE7EQFbCkirc/ws/j3KHsfTzMuxOEdqHRYe8uPK2N9kfYw2wBiddPWvcDKOn+6+394uN7xk1vNGC9CQRsZabzwC6UvkDcgGfp4cnhurL/P4xMO+zwNWLjaz8vTpG29xL2KSAZs7xXGTSRHDhDDp5Kr4mGQ+xo/Bz+rbAPKpup6bQDgYkJU0z/uCX1vfhy7fSdaJP0JWnjTdg0oXfVhbHLmRz9OKK50vHgS+XIqz3iQUGBIIJLddESRChtXdfn14AMa7QGjqAGxjoNRym6kmvfGVCDROUemucO/tCWqBoRbJeqUyVGhiVZetk7aNnzXGqOtOo69f23m29PDT2G50XvEn6qDfwAJUIuBeMZygifcc15RSE5nqxldvHQtAodJhbgiltFcpJSi+Rt4evnZe8hUD4snuHlgJ0rVsEqNIirggcdUxjOIEuXFJKPvrM0kyKG4XUtZm+tbODXtNyTQLYA8PVjPAMSFAbfGS6CBtKZQ8L7gSMAUzQgozCeakAKxVHe2Pn9wwMNfZkCD2FF4YHHCafYEFglcev1Gv4IHJdycHgOcK1mxu/XN/c/3f62uNMDs5GKehJCfP7u9uaX97d3H/ENWilPKZZpX10TQVu/bWlrTfneBi9P+9I6g035jh4WXt/db2uITTnyftY4g1bwaUNhOfgHrWxrlOwERoRyegwGfPR8LDBoL8E+XEMGNVDILqSjQpEZogibYMRSpiWkPMlTF5PlBQ04E6dwO8Q0UmBvli7xA/9uotTRldpecu0DwKWBCWdIikFZigxSlacD/kSg7fNya1tsPhNWJhXV2rFmXbETpwbOsgl3goN9ftMIDh7uyOHgWJnOF14nlnnme2peU8iFQVAaq46GcrdVK+c/b09du0DWbXo2ca3D8OPamktmS8OekBiPDNM+Lw8Hq3oifWer62l3UbyYR+JaDS50wnMMEBwLiQYYDGL212LOh96NcFH74CbPhk52CVMyHBuyfV7Oc9p2MSki+CF2w7rlzLBy7pGnGf7bJB0w+HRB9ad4V0pceXThGYeOXxOnk715t8AfgFNs4RsI5Hh4aOmsNMkhp4u1NTx1yczOGL2OSwjMXY65jB5wDNTu73J7R3m6LcBOaGpGaWaYmVH4X+5+M1zV7jYzFWyOGbULYOqeeij82I0oll+Y3dGEeUd6mbQh33Eh28vVPP/5YhufWi72eTklM/h+8fnPP42t0vXc4H/6/Pm7+4fF1/vvHm5/WTAFd8gOxl8W/NMvixv8vPryefEwTg/2e04PvpDXEoRXSbD9GXUjNVh6arD01GDpqcHSU4OlpwZLTw3Wn1V/vpKabBm1q6Rkv3tSsr75RMnJ8x4zZCrLS5nK/4kv/O+f/qL//aT//e3pjOVlfGSficpx8/zV2RlsT/51F370U9b/zc6ZWCUZu9E/6cnFw/Vw329chx3e6594/nAdRtf+iffLDu91G8/2T7xn/P4xfOEfNNn64g1k0x81F+LR2XQdkml5Sq5n0pbkWIqlFFlKpGWtWmJiz9+sWxzcp0cJcyw4Zh6ePZ3YqZYUrZQTisLAU3smEFhebVPwctZiAc3xdZZgramlitW1Stktgfq/7L3bkiNJciX4L3yOSjFTu88vrOzDyr6sSEsLpcjKJnO7Lj2VVeymjMy/7zmqaogIAAk43B1AVm/OsJtgZCCgMFfTu57D7EanCEbUIRmixOo4b53CcTI027Ro5qcHm//SAxT99xxsVJ6DB0mnq2zU4aajqkfmUqfyi82JZH1cNdlsX7M5Kp0G62P4UKEPndu4mE4WcCuNU7M21mlPsfhktM3/DJt9sxEFPnp29PS72FBznw9E76P0+X/ouJWegl5mndHUuzH0+caxelCmHilMQ+IZawkqfGBPLdj4NCxMZhtIH0NKuqqrP+eYerO50VQj131tPLK0lKOYXgfS3nHeTwdSApKhHHRqucGgxB5toDQGjg2qwiIzCrje/ZZZrKPZLsmpk/jOZuwrzEDUz0yjsQWnZq4GEQ7RP3aQ+8w1tfGZoGPa7Bnpz2xir/nIeTpcYU7ef6dLsKZhyea2dXDXhqX1dtu1reOmVZJ6NCAnenxtmBLrqI99+lAfEKL9H6XadGG362v/S71jNClMGLgmmyOy72TD0DZ6bcqR3vaqb5SWf0sHcF0o0ZnlqmOrrHJTu20OPqtVk+mxe2lmdvUuZbt1NrIbdQiy6g0IeteGKlS4bbdCjncrzBzIyHq6Jm6obpj5UMva2bdyfA8aNGggClDdD9qg1lPgiGhMQb+gDIYQuHD6OuAAq47lC64KXnW1a3CqcPn2VDtHcLIO8MvoHJtPNinMuask4xZDXI63GnDzU1R5aRpgLoZtBaTKuVZ9nTvtkX1mQHySh/3+UF5vG70epXHA2CaJI2eq1dSS0bVTSP37jQP+umOTCqeOklnozsOwlxk+FB5S9+kahwD1jbBcEUqlXhSHAvvd/A8y+jJFInVN08/ExYhc/VXjH9Veig07C8Mf/fUeELLoL+dEqWzxBiaMax72B3FVFCnqoXsCx+G+Hla2m653K+jZdD2LbrrcbZumZhub7s3ukuq3+cV3BK43x+DJXGM2xbT9Ars87TWSKea27cMJJk6Xav41qclpOqEe9PirDTXDSZmB2jRFLnouRPt2iZL6bV94selxsSiIgV/QsXHKbXYomJG0/yU20h3s10uwL36LZzyVD7mDrh2ofo95PDYoqedjD6+bXVaTaic27OODBUbsAVCWpoGTxWcal+23qiOk+u2+V1Fx4Uu0gBmmMyO40HCUnNncVXC3yYzGbhdjEVcVkcEacVHrMSKCueYj2bRdVZ9SiYVWzdeOpHR862ZfmHPvZaQtmY7u56VS5oJEsvgpcxFULBaEsxTO8dqCBIKs0DX4RfDC3MxWLhBDWrAMM4sgq4mFhLUxxirPNA70qXr/gsbtmoNa2G65DrfK+HOd/g22PVFs4cIW1DwuqHWLbWiDa0HBY2x93h6emyJoChY4W4f/NnPAXxpqRTS87XblXEGGJc2WebQtFYtisRBBWHih44vtuAU7EppQ+wxdwggW8KvCJouexNLe9JodSnNPru8LdZPR0rMKnlpZaJktMdRP0uzHDZS8ClU9NnSjpVIP3zV5sbzO8t/91vdy4iaef6DOeIhFcFxcRHJRPJfOuGR25AmOG9fZRIW3RmjodgR+XEgBY7kvhyB6Gr4rgFAvJ38Pcp/CZVv9awVxZk/m3PAWREutlw22AeEXTFzX0CpzQzlZZIFMbJCRSKsaeOLVXhaCngQzCDFWGYghohmBgsxNIzemXilZ+MqIJ9ZcnrphaF71xXar9ESLaortXWoyYW6zaOATLLnJG6pL+qhtVUlD/eLO3+scesu6ebJsaaqn2oj9tjxM32+zWNMytGKqluel+s5CAorRzU6l9XuRNLtci/S0p1qRiYHHTBi1vKbGlUUKlS7usxOpNz9yy1qjqAIvB6dbLKFBwFrEN+pgLTJ3yawY2XtC4GOBYEG8jLBbHze0dOjlNg3Gv1RzwFzQRQBdNz0YSNaqxiyJq4uhWCgbuY6bNcROg6v4yYoZKSrzTDWHXaUFjdISFzeH/ZVMCAdbShSyU4bx3CXeXn2nWRerm3k69y3JQALU9ZhNNg3E19lyqB7a276k/nXLlPSANM/WtLlZXhtvwzU5/npWjfCaQ7c1di1TqlnUp6kZyfCV6y13ymqms34htkDPjaVgRqWYNnjg1u2f99o0FvwteCOHtuC6OlLQYVklPjJaGIkbxhXr7pYScYtlu5wBZTpvVqeP5Kv08FtwG5aMFKmRPPdbqvf4G4UuU00KtxHCaL4yCyemNr0wOW/V4m745kSmQs3m4e5itz1fvDcXUV/F/fterPqQojrA0p65JKoRoNYKb1ldl9MSn4aReeiVsAjPHF0wbb4FZeH0rxe72GrCrHBvwa7X6m6pjMvJ989aWySZmda1zVKH9ZusRwWqkJXUS9NLYmau3hnVPuZDza8c2ydrl0QNc+TlNW3vlvO0m57D8RJrLJ4GrP8r9LfqdXPf8DeilU7HeuyoY6GI0zeylVZzQtZoiWPI0rm7vsXt019zk8R8d0BMP6zUnIQ0jMNe58JI2lqPsETZ4AX4+zRH9lZaS6ssEDCFNst+pyN0zytWSHX0hIMJf/v1l/8XR8gBgb/4JAt+/QvTBIdxln91+MH37/q/8J//Q2dw/v37Hz+e/50DbuEP+MOvexdHv/WP1z0Ox9Z7/+/vcNn+t32df32ddfjT4Wu9fJth+GebYfhf/+If9dvvNtl0tNJ+c1n5nBTiT77Ok2Y8YZB1q6Hx0ptvN7/RhMfr/vP5n/xACD6c6Z9Or/bLP9t5/nm1Gde6lPQ3otf5VaJWDSaW4Z/eW76XP935E3kiqz/COkyuJwY3M6+eNeA0Pp7fa+K1/ukRn/eHGOn50xH46zdYz7ewnv80UJ4rYolvM1jfZrAeP4O1NS46RZRCZhQM2w5myPKuNorPj7DiX23uIWWHgewbCgl8BNnGJJyaTavnw9ugUmJzAEP2KIi+h6fUbkoljx55Fa9GBqSkxZ9TTdoiq0IYBEUMal2aXgMkbA4iBENrTz5oxWMM4szphWJBV2WTUa00VYS8DFuDrD/qw/nz2tIP8eSD4GlkHwfE/5Hz8Lp9HjUkNZCVjSnk0HVL/LXDh/PAVn4aYdPIXjyi10c4VSTWMeIYgMYHOmySuNZqoFUrQrJdPvdhI5Frw6utn/zHMCcv/zxTtqtCrG9zrN/mWJfNsW4Ni8rx8yR6tSkUDkm/VR9is3YtBx/0wDUSbdJVsmdZEB6ajU3Q0Gi+1kNyzOPYLLLTPVf70zFb+Cn4bt4PbLVYByRwSNNGGTi6oXMvmdxdPiITHDMxRYNAVJosG+krodpjoSHU0bY+DuNrtenzgR1rBreI7yWOvSsenJfehgbm+JTkAOUZRimvDr61U5gMuDHAOmr0C4G9MU8k8ORpmWNYpxEsOA5Rf1279L3ZMcURfZQSPqtb54iptLVns8Pdc2zAG8VR7MxjqNLmxF6rPkZa6rBpMmToKhh+29qIDidbkSvZ3R49W8AQEbTrsDAEackMd0raiIyRial9COySD6I1n/vCHyhmQxPjjVuO9Ph+QDGGZxgEcTM/nlQVic9BKh+OJdhYYiKCrk1qBGuGhhrsjjOQ08CvkmRveyT77T59u0/Pu09/XrkboOjoOFNOCJjbIf+F2GaDZA7/26AwRwJL1lpeUG4snyYT6YIQxXUwdKLcRx9gIcmWXTpEWaM7xjfnmSoRGwhrK6xsNatOEIMOoaOVUUiBhjDd1WvgIis5gB41D1bJ3jhi3kmgqLERJ305vGFjGQU/rT67Az3vOfrfKmw7IrMjrQbHjWqYF4grDd3qVzApORa/WhGKDHWw7BBfAzlnb5sK49+ewn5PgUZi5bGz4BUSUxefiIM1qTbFiK+BhMqCQpw/R9JswiTkShPneU0iMLsb216QkhXPkEohaYU2NDimVxVy9js3C8NnsxHXhd7sEXJeDzbcomBkV7nysZiVIL3pjFwrp3yKJiHwGRBMdDaCYkUOCnq8CEsZqls8otpFy/IjheEqjhYFc1KFsg+JyFvG8EptQJ6T/Ut2wgL5zgcSpZ6Q4sWVufq3J7DrE/i2EHbHhbC1lZpvp337aX+F+cDLH2w7dFW96dsu4rddxHW7iDuPK1mi4ykPzFC0lDFm0m74fl91sea6Wyk2vS64AfowaHpsG7FI9q+So4/mw7vb0DG+smwYGZA4lyFHtdUuBO7V4xfE2hqoR7MpSYHb2dUaqWfP3O3WSDB6o9hgE7q3Vo3ICvEB9HUjQ5zYRWZZ3CJuPPzqn0wGOh/nb1aZr9mKArDNzTNsu/cBWbyy4UW1aj6nPLSk3Gm58u6TVt9U4VQV/rx+YSuy4FOyBa/w6sJjUGuJKKNFt0MF4XJ2lr3BoIA0WMwN4Z5rnYEoM7Vc1K5GflENnen1yRVZ0thxWOzhkq8fOtMQPZJj1Iw50oBKii5tviBV6aXbRgK8O4Iq4iyqMS4QthfronT8utjMCDMgEdGgJtQUmSRE2zALoUnbZ3LtCUL/Afa89xt+e5TMfxgn8fLPg1iwR6j9bbP/22b/5c3+/RcCuJfPGKSWMDwUIpmxXtPYGCfx33QCVaBYI2uLBf8QlYUaObNN7SJJrNG4v5FlaNZDajz7ZZaxN8RUGQpllYzco51yqr2bBvaikzsZrqoeVhutng1ps5LX1lmDQwRm5T8auuDzjSGYoUowJ3mTmDG5Bmax8QAcQTOOTm6QWhrYG6MQuyBtOAlyYQnEemTBKZNZWzddTTVkq5Gz+q1/ONBsyT02Gr4pxLFC/Hn1djPOizPug0cVWaPpojUTbvRWkqeL7sgTGbq9JJr5Ro5iK1R1sjHZ6GsUNnKGsjKTqhd/qnjhGCFFy3tuZDxU6i1bHXiC8EI6m1PzwA1RjRASl3HRkJ9aS+w6uBl516Ag3odF3B90EE3zBpJAGiYGh+RqNusbShwFuit7bYU8Ut4/AkTKbnH144T+Y7mGl38+7J+VUfY3iJyvHCJne1x79N1x15s+19DEskTOAXdvAkQf0emt+to56TStr4t7KbOu0bTghnOKIW95+okz2Zq0IAe2/RfESbP7F6R7vaTb4lZIJWpOhbvViw8pF01Y4Gy3KGKkienNGwCSHcWiceSa7PY6TMSLHRwwo5AJ1cmuc9EAK2Xr+OQCD79LCPr/r2e3oaQodBDixOCpMnjVOYMSsw7Sqe1iISbG4BVnNh3FfEWugjdL8omJADPkGxD60ufEObfeZEjat3D7YNFv2FE5V2SuIQWrMsDtNEbAWh6qfTTreiJrwNP0mcKKwK26QHBUCIC1a4wrlNgx902JRMrj4dOfHc5u9Lpb3faxIn/12GD7xZaPkfirsucvfxiQuj3CwW9wbl8FnNvuEeCA6luTBDmegTEgm/ZiK9IxWydOeYjPlQ6xiYfEzKt6L4E74jrHF2Pd8gwgik1KJGlWv69ippUZXuJ0D17BybWZi1YbxI8Q2aMbThPasFbYBNWEhLeZBkKaMNzWR+6Eccc2d9/U50i/tk0R7ERfc+INfXF3bnE9jUy5Rxj4T/8A1/tRNrETAlwrH0AQxE/FPoMzZN3GCnA0yC2rJbYIRon/ZimvgnAV6z8UpNzMrg3tALa7DhvKi5KZxsuuaC8Plnx9GMjPzQ2+30Z0e84sWjff0ShJclXn0BCk9hAsMRCumCI28BirIRMIPrwbSM1b1eJTJ0eaXgU+G3+g71VlfLzUfwRYy93iwccJ/bWZ95c/BMjqqojwGxbpDVikWwO1eKwfOnluCchc5cNtuA2g9Nhbd/hj8xc1pjFPJPd+yx+9CqC6NeR59lH8eTUCbEPsg0hnW5Ho0l+9wXHHY5jTMRQGI63t3F3+g5tAc9f6oXN/bU9F3vVvrcrJv2H87pEDx5PidctuvRF9WLlc4o3pYzyp8nRbwAip+Ra6iKz+iwz9u1hEEEoRB0TDjYt7ZJVPPZINmJVBuIxuuVEg9kys3moIjbMUOjrKgltl4c9r4bFnn2tk8RbZkQf1QedNh2Gw4LiJmKhvx19izrUvoueDRefT+EMd83aA0YdL/UeABd9vUPthQt/FZL7cER/+zyRa/+WXn/7lfwi3RF/+5ft/fFRw9f+HsOU/K9j5T7/88PFHopoTVh0/nT85AKETaP38z//r+Of/pZjnf/35l7///OoH/89Pn3/7/q8f/+9P//Hz985h/+kHRV//+OPHn+Ap/v7ps7LNf56/wX8kHvzLuf+S3BFWJFyUoq859wNz/vobr8/pDp+MFJibnPq6cRFI4qM+ufdEfFG+7pIj+0iP+WSk69zR1ddEc+DG402f/Pdff/n5P76b0PjHnz3K+NASR/blJfeKIAs3Eal3GoXLjY1boPwd+n9uA/N1SHUQD80OJnFvxQ4GqViI7SXn+mHghrX4kmtiNDqixH1k5QAal1aRY3D5OKYYX3qiTIEGW78ON7Qh3qg65lBZQ7Dn1iuHc1WHYbZoupsMJJDwCBSbssJCvIt0t8ha4VuIhaayUiYklyortzBwZvZ9uMZsZzy4i9HsYnErC4E3X0rhfnpUWVsmIEg3Wbkx9LYjukkHpDZWMqkDgciWMMXUgUbQQbHnDpuMrDu7DgxdyTEdgA8IyHfy4FBY5ibIsQ50Pqq2l6wdMsmbi6IaqsvhQ19LZrGxzUsz0tRQWH2Cq+ibTC6Es2/xHbfdo9A4LvderpLiiMVvDlsxJZpcMoQj4irXgEGtb8UiYkXe68rgxiRTQ65McSCWahh1f80eZ6mdMNd6Z4SDQ80Fo0aKWx94a/aYT+8MNDTXvc4wBs5mdvxhmKJCc6d3BprPJTq7V8J2hgoLx5pYgTPH1HNMZpeE81BSzlya1EfaS1g6+kDDWT6MWnpDCKCXBrHPVMUcIxsI9ppLlCZqgPPKbpcGxznryZXhgGtedGV++/X7nz//7ZfPH3+4bI96CoQqe6+fFV6UgvM119dKmZY9s8KtTx4GPNzqaxcKhcvc+HDeCwUxG1E49XUgTKoLRZNaTB8b13wRl99JqlQkHV9lHBTnDEbhU4MBDG0aQMWH86cZR653kQoPsPLzjx5g6AQ+0duA280dMhOqZeKjaxBRieAaVcVw5WtDBrM4fjCBvvvLp18//3ZrvCaR+yx6LoTzyTc+rcufDV/9AQlHJZ7G6wfzp8zxBOdQSlKoFZoqvXZwydxcVqVmE6rn/QXiym49EgjKkjJuEF9Dh0esJhCexGDWqaeFp0d4MH2T2i2Ba1pmATY8JKGim8pkjmC1XY/kin4gNe/ZAgdkZ4x4HvbZOaXmjqPhBGJ/4EcjbIv+tQlVN9ab1k8//+33M9bickqBO9nHjDPZn84PS6NqtEhRE7icannYJwtMd/Tvj3i1pjfhFnGs06KL9teP//35u//5+8dfP338/N3nv3//t799/OFLHmTg1ltskBhER40N+uBYh8UGiVF+bOpPBoRK2UPWgLTF/Qk8yyAKw0lATRiGRcH/T58+f/6ESOagNTeeXOX6jT8zbl3dqCwbPz4HQrbNe4pIoay/LP7cbvz+peN5mB/lplmqD/78QdIeDxW54ARlePQBsFSvrwe5AfqNl/bz9z99/O6n73/79dM/vsPV/fePX3kVYqG8X03G/PMv37EdgUt2XlCkIAN5By0RzF4ngwwFZc6JLMliSGQsRFnWyBbZQPPaQ2qhBq24DYVMzWcOdrnx/OHTf336AWr4b//93Q9//cKhSiMrklpNCgtLqVYToTdJczSLKoQ/rW41szCwNVkZ6U0lQNYP57Je1p9+//G3T3/78ZOJ+/l//vrbeYEr0SlV3jZolO1okUQRJN9+Ayobox0tLDxTFhM31qKB1+AYXmFcul7c//z+x798+VCHMkbooRJusLgrajpCNVObyPEsPdSELHAmXDZxZZefahHOHGplUrZZSrLS6KOvxPbQnEalzARwNDVF4JRIC2f3KTFucym7kENBbXSHxvYzajrw5r7nWb69TMvO8uJlgtUguNJYVkr5y6d/QDW1DXn9oeeOKMIfOifrilwRlIb2UJpSfPP1x3lVUpZ8gkualFTGI6VC9hUvolUiUJmkktIsoiXS0dThvikHIp2cSoo0eOwi6VsVhQwwOK6ivOP9mop2F5SDfKy4nAraU0qLPBTM0Xe//OW7337568efP18/1UD0+erPn/9QHniqv/7yiwrrzfIvBcskVGsBHy6s5b8gf/8wyKSE46uFs5VclcXNSTBBrO3Cx5JLpMbx9uXq+7RISiIQ1GVScrIV0czuUv7+Mz3oD2zynVfRSohks084Uo4FqUdiGTJ5VMKkL9ljb5xeLbO9lMLwouSQFoh3+e6xCwuESFPS8vLp9//49IXDRLrPaUy9S4T1tdLpCFkkZU+P+HEe7eG1uHPH2Ur01H0QS6Wcc/QB8c0ectJdZpczM/5sHj3VQpYoaz0I7tpwQXOPsztKooF5j4iXUM9FTxJj3EVQ7oq6cQollhnlITYOVklFkFy1cM6qKmxTm+eZynBzr2bgnI+HP14m5X/+8uOMns/KiaS/ErObGlq53RFMQ1mNQ+BpghJHPHr5tzID9VbY4Ipm8qK0AcEdaSj+XHu3mLVF1Ew6LpcUF6Vkl7QrMrPpaKg8dZWUoJmzlgfn5cE+AUxOb9JgKT6XhfH9Xz9+/NsPn376Yv+2MstwVz9wPfzOt3Y4UQJHi8wAH5qYZl0EoWfxZ19ISHJGQ8OyjslVQRHJNd4BVdHK3U7zSbXh6CwRIei8N6U4tG7lQVYhFBnDQhLuOPV+Lg5tNe0hKHJFWMJouShZ2vxEEfExyPcuFJ63mI7iZ1AId56RG/ier5MkT860dhTdfpcjDYV9bwuaQ+e6jwnKjp5b+1RznDUmEtiamAkX2ss6JLzgNufpgb5fn7so5sd//O2shEqmIa6dBHi1jI6VHNwcU0iEUqRJVYcUR/TSF97WZp0UQWhmt/RIxFjiwLfaKGJmyyZVPUUkPI3xm8pIkNRil5uQuMPD5sYpJ2+N4VIV90vSaJFgF1rE9WanQWXMxLJNe54iNI+BsYoIBx5q9FmCysBIT5HhvytkZjLslUWceiSX48mTTvS6iyqw//jbd7/8jP/5+N1nJPOnwlYyotSgHU1qJbwJAQ1xceADyfgDCWn/IvTP9TJpVZhXhr3TkbPOu+Chc7U350YvT7JqyBo/tAK9XFbIWSKrwDqTq8kSulEZr6cR1agOGiLICi+ugPF6skj6rOzEqkRPXH+xTjlDwhnUd+5vq7S50mftIm2pSpmUA5185hZgITwioihoKoIpL5IhGEnDu89I0iRrfaRx03hUe5k7kfX7O03ldxuMXWQfYQcBlwpjNgpLHsjmVx9HDd/o7XFy3EzBUy5p3iXmUW77cY6VE3w82kSY3ZosGEWIB+e0jyYoFr6OG1Brue9leWj7wFJkGHbFWL2H8fYOcE9ECdJ7JcqG+SJFOYMK8ZCO7hiDrLCwnvfbdz//8utP3//46fO57kJVllJcGSs+Ri3d0ZOyuYvPjl7TgxqPZnWymseY4R7ifY5U6g0jgUo9dVC4p/HdnPomYRFcBoKuqnkNHM/KKuxAME2SAlPUKsUqETph7nFU4YofCzuFOwTQd2bfNAiJMLPzYPn1Fxmvn77/x3effv7u599/+vjr97/98isU4sf/Ph8BsCaroYqGJxEJk1V3qxLAqXrD8YzaXHWRHI4Z9ReSL7u9Zb26uOp27QGbwW2cqNhZZrKXuClrpRHV0XxEh/13BYYQsXjUgiccUxTvSRLYxGJCpDVpeMvpvdC8zmlfoREgRW5yWQRDSZMqB/xHJIiNBbgwuVpcg3B47LM4DVUXzQaY2gSccz9RjtAGs/NFmvzxP77/Tes/X64ABC6ye1yIo4BDc63ojQ07PVUSYHfvV/BudlcLpPhxnjCMG9HrT2r+iMh6Xlrz99n4szNfOVatAmQyagTiLakmMFaZ1qEmQtDxTLksWn0UDVkJS0Xq0kiKPOtUlZl2cbubi4y7tmszZzZ69ztUyevy9rAsrRKOw9xXDOKbDntmnZ605DNitIVZxzoxQtTwLHGwDa8j+SzxgOCrPyAk1TYxfkyWo1jkvmIUIhBU/7wGCWAjRNh4kZFMjljZ00439iUPS0tfqLvBS3Ufs+tICcIsZQtyGzPAGT6aIOo2ZTmg2j7Swsm/meZEBHQtn0lw+8IwwhYA1sx8EICBXUybQiJcx41N1PUfTX5S3nQzQoi9bp1dv/jRCDHI1tOpDF2QkNWujUSecYGdJKYtfiUgISCHKGwLQ+VOrhzzNVwUmXUo5GGFrQbufXCIDoaUrI2MYvcRtGW6EgoKSzjosSko03o6FRWURF4jq6AsdU5nQ0I6PjQrlHLlY5wKymj2RtX3nZKbnijnS4u3EQuZU8utHXlzHRe727gaydsHBIlJZbaPDgEmeeEZM1hpgVyX6c2ahvdhO5/puXJiWOboZqtD91y++/unH377z+v9rsps/UwX6cv9ruv9Dn7xcYvE+mQXSww5R/ESONLKLjtIvLR5rB0vWOG//Pbx18thhYRAvH6tiEIPuGhsMxqQ37ufmY0Pr44GG+c2kQmC4jMaLAQSREXnUXGXOMF5N5k5cFUskq9EPnfFIAx3SullbpXUeBg3Fp9ZJbTxnC6AHge2mCkyYspAvtcbRZ4jg7///PuXUiVEPUKMOQaYZOMMOlBQ2bKJ4lPkiG4JVePRsJTseQcsVrW9LIb27WwZn/PqbVHX1vfS4ZM/f/eT9kV//9sXYmIEaP14KBmKGsJoPlXeScY9Rz7L7NQTNTm1d2N4MCF5V+lwqQoyzpOdjKL8PDozjcQ4uZHX8fch3mtIhBh/I14huuG+4lXcJ2Y5RxPduELaVKjKVpLYdNSbrjunXncsxJZ+Kx1HBmXnR9voJk+m4ImQY5cdgVMbbpMyCTNnnMF12vJu0YYF9eUjlt9//pJn/Lo2q2z+9pK4VDFEPJEhe6KljI3WKLCOTKMze7KZTEZqgHJgmd77SGwk+2YBpNWQm5VHRDI1jJc+OGAEuxplmdFkaktpL64ZCGsH1qELeUS2P7XvRVKmYq4UGWVsPjpQFLbX9RIPI0R7jbguzaZCbOF1EI/zOfuJy9IxazJMdgeLGz6Il9kzMGlh61v0xQ3aQHHXyQH0uSdGyo3I8p+VSht3tu4iL1U0N3eiuMYsf6rfxz+GOUXChngY3q4TFs3MxiO24sqjWoNh4ZcfMLeFLD2PuS9rfS+TtyHfJIsc5WXhgjEIfRKsEi+5zw8iqygu78jK6azyRpq3akNuAxKKlWhInaLF/dvkXRC2QtjZDyOuxOwwwhuJD47CThEXdQ6R9uQ1XK7mle6DzoOsKePM1Evui5Jb/MTO9tf/+J3Z9ueLIeB7A0vWwtFmXI3HXOVcKnBvMaxgNTwoikQ6foYUrfLHdhgwS+FdqPEwMQhBR+tgARhnkJ70TOCj3MGRmAMe/zFi3Pn1vc+NFNZ1WMzMqn0uz9FlSSH1Q5euj+eIMZBVZg82go7dz7kqElL6qkUvbQI7WOoQEemV/WV7/oDqfc4SpmrOexZGou+C4cqW991tFjKCkub2QYWbnX2ToBmbTagQLra/S8KWhjtbZGvcanEbgLQ1BJ/z02DDXxeCbs53OrJDL/kOxgIm4UMiHBUhIbSFi5A9eOxIxfMuJSVFrOuSEnvTp5YQfSEfe0FS+QEhxxDv/2gpUW4Yl/zl1x8+/nomh0hcI+Dc60tuQVd4iV4RG7GzGHaxDcrZck5RcSwmss8zJ6f4cy8VZdGJtj7YuEhEhH5JWZFsa1T6tn/5+6efP//rL/8FKf7H/3rXKjh7qC/Hcr9fml/2njPbzws/7N0O5s0f5ruTy953dvFv2VtPN+BuFnUubi174+kC0wmcwcuSv/NmsWjZB79f8Fl4OqeLNsveONc0lv3229n+haf4fsh+2ZuOxsiXvunNVPct90yHgRe+4e2w67K3vJ09XPwODrAt++XjmZylH/Fu3mShjp0dR1j23t9/hsn+t8Va8x8//vJv3//4HavRy97w7z9+usGWHA0pLH4ss0J+s+V5bc0ue+u7HtzNn3ZAWFt0Qd+VA2671G/bSbe9821bZ+E7z7UqbvNw3jJY9qaz9d0bvNxrMXOd2zipiS49puNq1JL3/W983++hbLdC3r1sAMAbUucqShiM8ldjGGyRopKow6vtnQ3ADVIsgjW4ggpYmvd1SHgb2xZxNmIGkABp+NEg+E3lqbKw3uuyFAbcG2TZuspfiMk5AbLaJvSNPYQpE4WEQKBbRLm+sX9Fd4UUAQ5o+Q7C7fGyEFa0H/L0tElfLiADXIP4jN4GTbG2sOnhXN76vyJHntvykZyGm+7x9YX+a0ribdgkMW9SkS8tmF97JnUO68ZcSnuCBJk0LN7fTXXTGVzatb52DkS898vKPbAnSXHA7SIGbt5kMi6vcz9OkCtL0F8UJPZG5nWib8ReP3Q2berzBEkdWmGC9BjLNkEuLFxfMeQcGDkMqqdN9/XC7u/l2c8Q5RB8cK3tCTKQi923tWWMtlGISzu71xDAHEZZOuHInyRFKxz/MDGSlL7RvX9xOfTKI4mEp7FHgsg9P0kKjte5Sw1hmz/5wu7klUQuNM8TQgixxEcLUIkKOQOcxsr8lkzyyo7blyUp8oHr4ZmS1A9Scij1eZKwrS0mSatp6w25uJ124eEQlCkfsoKciPP7LEEayQUnFtvGzHrRYtblW1MO0MXEdN12LnvIU7lxP8PSXDdlCVeWwK6VQGI9HEwLdWvq9oWp5ssORiR7kC6NR/OU4hTXSh1CnIvJIz9JijomeDn39OtO5Y4vrytd0Y/Rp6KSs3HToazfB8r5tcKAPLI8TYwyh0YJlt7STg9nzUJNQcYw9/ngkreZtMtTilc0pAdfjOJcRtkjqby0OPP4FPfSUswDpVmyPHJlM1R6nIsCPZUni1OyHFyP0lhuym4u76lcXk0bXBqwkDrWnDep8KJFhcvnEmSGTjihHp4sTu49eTOgEva1be7ZfHnx4LIgpKou81zitiD76g7EZfz51uYuYw0txrHtJl2baL+sLrFOpBzOGm6rLW6VJcfmtRtSk29rHG3ySVkmzwU0JfftNaTzU27XikjVQbUSAQ22C7HqoSSu70z8emK+PEkOpOgTKKd2stA9J7wuVjPQVZ+wLVzZ3oFONUycQKKrPbUDjcwj+coOgWH6U7u+ZPJxbWkhlG2XZ2N7MxP7zseiE6H1n9HeTC3HV0aDIU/qbqbWJ4xcQ0Q7yjPbm6ke8FXbyLWkh7cXScdSJh9Lr8/p6ynSiLNN5Jq2zfZs6eu9AVEwqstntNPOoxc/pZ2WuEM7CdNG2yMCuL2VlYbU6fFI3hef1ESKEcmVlyukbDMcq9s3OcjwNWVcFcJNPbp7UoVkw1Lih0r8tfSknkVUXBkWGvGSrbVt6ff6VoEutyeFzVKcZcJbPLc2z0WtNrlzNs4EbCnNIwSaEEgtFNLpPKE0D72YGIzkzN5mwtZjmhHgxJHVSIYqzy2KJ6RzdSpI2aawG+C5SIPmJp7EHE+sRRNoama6qQ2pT8r7Uy1lwvUQCGc8tRi9azi0uRi9rzSbq78JAYGPGpUaNw4nbqn+QopSDZAzQnm2+cE9yq2xOGm7hFy3tXW2lFv3LNdsrLZW4rf59MvISZ5a4UyhTubRWmN/lqVrox3y8LyxHrC6wpkGsdLcpiCIvPHuHO/pLOUFf6UFL29YwV9JwV8pwd8wgqdXQvD0ygcur3Tg5T4iwzMSNq4f2B4M9ak0ccalGnIk9DmBsyBxnEOQM2sTMr2+4j05gTniDol3klhpQN+wgL6SgOZXDlB5pQAtrwyg6ZUANJ3l/xxrZF7KgJ1CqeMEBUWCkyBIyrOzJoRzTxNOYNza8zsWcAPHaw55VpCg2u1Zcoy58dNDOODVvJJQrhFmOe+sYVC8smi+kmjWVw7N8YZC85VBM70SaMp5/sw1om8tpY/YktvF1uVW53lB/VcV03NETCFupkO5len9WJxbuFG/pod6jXOUPA1OmjUaeTQUkY3YHs5H1BUj35jnRphDsL1OekxCNZ8B4Fot8BLuUSVCt0POo0WHdi+xOF1zH+KAggRQcdY0uKQ+JmqYppH73ZyFHKSJ5Al22CU4zx+jbwcUTBxvKk5A2ko64NGnSUYpUvuOynGRQPONKscOtTRVHrE7i80XVblX53atKZ8imxYSau0uLN2dUxIjgrdr1wiiOq/dyE7+hdPKdcoak49gEnz/HBcpy7ZrhL3OpfnGUBTWZJ3HaLKpfel0yf/rHjyEcwRB95OYpuLYtBWIcRA4Bsd1J/jgQsMGl1FXqcMias1XkRnSuTXORGd9isxLuCuRXCAOPU9daTJD0OYUhorLy12qIDVK3IW6co3QQijUi0ITBdfvXyZhjwrNedJ6J6EX8W+aLW6BGYbxbohzriBnqmXeP6QwEzo3Nt+37RBbTrntkKDU9RnKF0kjSXjVHS4TiW9xbrY2ap9Yv6+wtL1MQiZu2E3E5NDjGXOB55LuIC+R7yflek/u6iqhyNvERxSZCUo3inUteUfPBUlOEM9gpfPHq+S9TneJqMIIzTv87UgOpdtaOXjn6PBiwuhnzriSF9RrIyI9nzCxjhGK3EfkXEI3YD6iiLeJ/gvpPGcNbTiAKllw5HWJ35nCcxnkRj0RGa6zr4w2L7Mg4tJl45VE+i9T4haq019KLpI9BFLiwbmXGTzcJAhtGmeJGu8icR29hFkXQKLtoUXNsEwOUS7NoSIR+dRQJiFNdp+NeKnEUzKTSkjxlRJ/iXywse5irEfkJzJaNGEN3E+XzCqzhtFhy6xwQWT4ue4gik78Vtb4ocEj5b6zrDUIwnTPPLQuQaziKDpB6Ujbk6ubnIdz3BO2b64iCgkoj0gcCYPQVsm6hIQww8VFu3GQaBKg424NFxoRfu52wngA0QlTMrlKRMnRUiVVEU64fyBycTQg864MQfeSOrKCrLDbGf4pmzGOeKqOEU6yz+Zop4W3zndOooE60FkiJjK1qE1zaQrdqCJlnVpcJ84rcAp5UtGJUY2RRtDdRyHjgqFu10nollsPxTCskf33cuKdEc4V6XeSuCIWY1KJwKbAAScnhAhxklcg5Qz6spGMakI90g868PaIUSkTDTSIvI9KmxehMasqiLcw0rUw2UKg132a5ebIn9LJZTEtdJ5bSRDc6fPIvKmnjZuqRLo0cdwcuq/cJaaRzTpnJUs2wRFXTg8oaWJ/ykDCFA/AIF4TLcgAcjwVPeAXVinKdXK6Sg7F6Iw9MMhOqE408TKxasM8bWYos36BDLX6PMCgPTkhDZFU1rqUS8ws0I7e3QfS1rnVQzzk6TXCEE7RKkUdY2m/jnCR7g6hSU0ZEZrW0YfFGbiuiI4eWvLNZa7EViTbdZxhiRvLQHX3E0kO8EpwXbGmU5ngqdvGGuoV5rbI/UujAUaI7dUIRloT3zlXjyEiC1Zzpi2XQzWCu6OnhanUVj3fDQMiEM55AmDqZWzscWwR5NAjGkTt3a0avmpWpft6LZ4X3OnGUvh1dockRBKx5LqxpGX0pnUGzdwL9DIirG+WSePk8T55zOoZ3vhQWtxSK7rKTfa2Kkd/flrjWlW955WqWwS/SlH2TnBvXhaS+8TntB2Ws35FkkVY2h3pR6wBQRwerxRkssY4bjt9jy8iQ1RTbSRlpbxhKHuU5BWxNJWUkgv9NQVPyAbdKWYhCa+zDseJiJ9L9X4E4pXijHvKU1Y2Cr6EtWwI25xKWhZGcnrnVNrwSQLYS7jqSRZUfOiDFDAaObGMgBC6nkYecYRVN3M5xdVXNlFwA7HZYBlDpzdiS7iFOr3REGA6qn4ILH6Qfgoa5EPBIfaJ4JZaLe10eCP3nlc3qC+zdn11AyeLyLuIfyhG3gVDofkIubtYA3PyQG4meBEaSdnUizZmzbFFRGLplbcrGm0X8oKR15mSRTRTJA0+0GuIZecFt2uWdmvowUpiERm5B9fIj5NHsq0nOigG117U1sNOtYz7Sd1rZEfNQsbIeqLOyzA6dB3pYtFjQ/4QQ5xQJ4cJyAEDmUxskvYE2Sr3AtKpqORm1iXszpTakKX0WcAbkzQewUbPcbYJJxhrq42Z5Yl/J3Hl+ir6JTKJQXbwFjiww95wJOdZ17oX6xk47hyNSYKMnw6hUkqZzODkEc+vNBLFWSTgPftDkxwtcPlxsl6Tt4Wgi6dscI+Q6hv/IF6T+zhB9foIcqgyckXHOD3bcOZneJiZk+E/goTixJb1+oQZm0NOkeC3+pMnbIiz6oPnxDIq/RETNl+db7oyYFNZdHIF5LKzWNyCtMg7YZ0gKd0EpqXx9hdiy+a1NamsGJ8IXETuNGCDqwqfaDIjKKcBUc5O7ixZyEJiPrszJTfHM4HLrD75kbkqspvAC6drGI870yiuekp202GxPZHosNhiAWLCd3HuS65c+50iNbK0/eS+NLBCImOGgmqXhKVqPeKUq/f2YbboKM0ulWnNh7jY3B+TM2cMLb/L9MdbeauWM1ReoRwX5O3R054SWRA/PVo4hTsNfxSWGFziPJr4CUuXyTWaOHhjEg9ScE2Za5i1ksrjPhW653anQQo2aljPxkdyz5vjagifuM0K41ULMwgugmVyNXP2/AuLv29EvvMYBTJYAjiYXiB8cv86RHyOCZ88orhekMBMbxr3gn25Idd8bCzkwwi4zfEOcwmkhp7muHM/2eUtdfL7kvfatSKQjta1ovpCYEFm1uRcOjbu0uNHkMkOAfPe1jXa8wAmDR9USfXA9ZvTIQbEDz2WSQi/kxyfcB9cC75Lxxx+LlZXiVCmIUYi7nyYNUVx98GwYdb88BVTnwXTfPbixbJ3ExomYEYTSK5wpD3zwSfWkOEN6L7hVkzWcGB4hr5kzxkj0gcYlCNZoer4Ovfq5wbkgs38M6se0fyzlGaVm5rVQPM3hS28rBitrfWJ7qyzQu7oqnLgZR0WqQuJv1c0R8PoPDyKzJbctMZBY2v7haE09HiJfFa0cc7qYA9tbp0WQmQfHXRm4SzduckI94EsjFdwNK3LqEITszNNBvPmTqWWfMgh8iQszlDzYFYZ2s6RU7cZcOF36jGWwUdvii09edhJ4ksPOxHtkphdj7602R7gsLcvwIVRGZac5j2x1jv0GJHKMgjCRwiiCrNyPcSQPeKE145mlmGhJ3G5cObbAgwEekHmPZTIzh6tHN7fykMzXcJwzeJjJX31mxO07JzAJXft5kEfS5/B5fCKI9wejJIb4J6dL3pwSNNTDpqV2YgRxMJnnBxsxGO7aJnGwhu2LGuMp7bREJflOQmKQ76VbuX2ihUzP4tWED8jEfFEDDfER0o4g1M8WkkT5AtxAmLXw4DfGOdcabprJ+1tvsDUwINvmVyt57OFq5F3XTdQsrSN9i7LCTgiz8pgNvsmuVdmkIt7UVn9uJrPjvysHqLEWt1FVZgEK5BoFumlhUC6Hl/BFnFzDz87ZjdqtejXulGakMuszcFcDfdRuU2KYXYnqS8aEvRcLSRIvISm55ENv1MzRa7gdteezglJciF9mccxbTIytSDBpxZLRESY3uwXsoxV7tS+qfDcwSshVFePtWC50iFeyT7YhQxI0qGkkMvslcHPl5NmWeN0/N36N4HtGevfVCaV1fo3HNSXWap9nXEPB46lgBTCaznFO6rv+zeVUeb9OiF59JxF715k/UUsdiFbh8eEiEyaFZ7wCOZYcAlhGpAxOFHjoYvOY1sjOK9TketupSDBCm7nWPR2Owf/PjM0DrqamcsHWjwYuu6g1zmoPp8Yuiqh3qMPUlOrjARDRdxNFriXkTgjGtlg1/nZrtklQ/Rx2HFGCNz7hFDQSfnGbjfkrdYH4ah8utcGfAxq3BDQpoCI1I4Y18lbkJUjoHbGzDGnoeicGvZWmTB5PrmE3GW74z55RUTR2vE+OTJeDxh7FO/lQYPnfB+OlBnQc9a4C8yvx7DwCP1WWIg9I//mLdkoobw196st5+JGF4w+npEb/RK1sMUEOzafj4CLSl6IC6HNjZsiec6jSENql0/1rcZ1mxVb+TgrmzqOCcNZzW1Pdas0faTJjVUrnNJzW2+FBTIzE3iqOT1XGoRhwbtrMB2ltces2n9dA0FLpf7a3MI1gABEriGrXREuVfj4EkLbMTxWQFjmNbykWAGmoCH6sr0gb/dW1S7B5PX+Ze3wRtWyoYYM2fuXKc5kqEGQMt3Z8KIu4t/mLwXBxGj7ibwYH6AR8ZBnDcc6PGuOiLp8jlAxofysexjubJRgeiK8RMIi7Sb4pRbm2zRjCAfXLM2IwTsTX04zJrhi4e7nqbTIpXZvuFY2eu3iNQWsmN3AWcOFn0yWZwzEmj78ATVOjlTDFbRzwqaVcAbXOq6H42VIm9rsECPDaNeyOF+Qw3+4jvhAidn2O8k7IcNMhMgdmNy2yWQhX5J39lHu1CZ+I3SMabhe5JHLc0Re0CSGiwhI2RY0iRuxAtKFJrGLfHeAAGRciXNzC0SG4ZX7S3ylrY2rB1c2y5ccVzNVVjJl04syA2tczh4nPACi8BkkyrEh1sXqmvM94AFaZcNdPV4qpSUv+bcWXreUfZeHk/NzKiO3OQcDx537mbAiwsvcQ2AY3mrWrbGh49FbHHMSvZRc+5j2eEzjFvLkluIjOpOtSFzXXLm+bC9c7zeJCQ1RvMTaCIRkOy2hu6ErZJ2aJCiIN6dz5tr4qU5A4fOdRO4EL/DZge4CF049+BLtRAfAYfvoVqqlz7F/GL+Wz8l7J3AABLw0wPR4VSvDGrX15muRpSJA8ww2j+jsVYVrfB5PJC1QneoEvsZdJh0a2Q/00hWFCDGBR/RZEkRlLfud6xNemyMRXrqMHMk9E/6kOvYGBhBd8dAaJSIhP9uaiFfB84SFmwkI55qTLSHEEaygQY+Y0mm2xL8lewMDsJyrEy+i3XJ3yGSfslIUHrdXgQfJO9MEth+OyBGGzjzwa3UdMDNcAMT8o91rIoP7bN1iYRirSFOcGocBoi2pp6JLkzqSEZPFavUDdzgmGRwMtGccvbBjpsAL5JNaN5W6DBaAFR9LNxq9hhqIYAVflZqgWMkHdaRpc5hSI8B8rb3nQ55EDAGVOkHD4r1wASTNOpeMVIYFmYS99ksHf0UAMp0U6JDXJGVR2K1wF2rVkSYXZC13wzIoEpIPySGw5DqKysy1UC+yC9FQVD06JwCL3TlOCpQD6Us2oTvUuCQXOtV7b9jXWCGAGWVuIs1hArY8bX8Pd9BfNmKye1lR8uQtpyd3rxczq/QeWIRS7zy3M3Iqw8sAOKgZY0jNzUfnoMBzWQ8X1tetoT4yZVeCnWPZK8dw7wUOUJEVD+8mhXgYtGX/dsYW1cewETgUjzdhKbPPHXFgu52JjLjocIfBnUKUB5tFG7p6bcNR2WstOm5vHfMEf5Oze+oDFTRJ69ohUiZUrQ/uIPR87B5+LxNHZBDc6+0Jeoe8PXZpJrc2NRFPfYTzIt13loirQm1OFnAax/sKKXQf8E2pe5JBvCavVyIfyXNVV1HgzgTq/cGzRLoKKJOzMff2NGiAVMNhtTZv7VdtnGlqCDemEWGsffeRJrfIPUqS6UxmgUjCxN8butt2KMx61sc274jn6puh33Oc6W0xriCUL8elrfUjFbX3e440fX3DIMuhAULu1Uq2iJp6dm2RMfEA4JzzHIQjyN6swYw2C6AKoquSw3LF9DDJe8xePeJwh0/A93xYOhw1zjWfUV3wgv8qhy5anA4I3jyOjYIvgAZA+ItoSQ8boXJMFqPKYIXIjHuPyffUyCHm1h0X06axGse52pk+T+cDuzM0QHiHr+IFrzgzghBT63MSe4iH1BCXG/ivPfpew52hAHDV0xk5Gdnb9QvBY9BC2Kd2AJgM72YJkEHUO66jp8BWowZ0pMHuM2qO4qEyxwusDIOIuHoqyLTc93tzJsq16wETMB9nkrvuo3P8FVIXDq6nbLE+NNbtQyae9tAMKwROELrQUE+3FbXFQzGGs7Zbpb7uCFk0Ml/IRbTDrGnxDcDSiI3iXcoszjJRkHj5crdIZRB92t9BLnOXZXTcb3YfQyWabOEwSQoKJEIMZRqOqvvJOoUlY8JLcl6rH6oczaawhFy34tvoMDfjwQQUGnJY+NP7qA/aRm/UMkfFbQSjU/wBYlO7L845OsJhSCP5JkbqVRwVRBPSU4oRWLinMD5wvXPip+vq8lPHUKBSY+6xBK26P2IM5St7pFf5HmBrmmMPCgc3FG1EuNfkoUmfWKawqN079WnE4TVhCNzGfvIuoXtAjOQUFUjbhoHTNXhIR+1gjca7RoGYsXmCWzUfyyfVZus7Xpul4xyc67GzLoPDRooQBcHnril79a4bjGXdk3IQwbnZOoHV9xP8MoWCKXLhBC3L6nrKqQ5HovySIrekG1j2FdI5zVg3zHGVj+D14kUygkxA9Hbl4pUcbJFAp6vO3bywDgByCSGBNC5e2iE70k/lCJL3t2Jx4UOq3XueC0xFWDf5tQjYv3Ov5A2wfyvchM0tvWvc293TxtH51v1zgP2DwBFMLMvm68eZo+LiuGy9e0Uo9RGSYZzhOBm7HJ1zjDCY92iFKxJYc4FrjI4wjrskEzdYqqMSxcxy+hQ4d5mNgnxWL9atPi6BytdnStz5UENzmMSIDNZOmOsZhid3wPNnSjkH7ZCJxxPQ+QH1DvUufWVc/zw1QgFWjWtltENG0xPXHQiLXg8gu7DDMVQ3bcxtz9nh3WHRm62/KqJxVVQsJQlCNqhpQVO5vd5K4LhmyfcgE0BRYmukFQoadaS+5W7w4q2rHe2Nk0klFMO9jgqwRYnJAu8dxRwQJSYVk6BbxDIrAoljUiqNxrIfN1Mym7cIPtbGQNfbiLWJExEEAvQbWDfhCHwxFuepyyWFyATFN3XwPGoz1yz4pVNvh/wmrhvmuKEjlyUrZReuHPfj3cDB0HoHXzgv2KeBc5hxBEOTtZJsq91QhtPopPSyvHGMdYWaBV0tfHhNDgjbJbjrg+0NHgqlemDiiXAbh6EkKHWfzCvxNBJqRGK4R1OLayTmqAsbf0a3Qv5RR4LFQxjFmRQguxfQSRxZu68pBgX3V4ERUlhXK0KB5LE9JIQ7E7yO5FDlFF06yrpRxVvQpXUh3zych2oI65OPkBPawT1y4IK1N7cCw3YL4Nm6ORsGP7hxQ+8wqV9h++tzQZ1jyQ4SWnHA8gBY50gUNQ1fKytr9hxLdvyZovmOpzNh5mGDyB5ecu3wB+eeo7S7wjq/pgow+gdSRuW93pajh/uiOr/KnQLCVpM7jOhDC4+uLdwA6swOiAWIsD8eIObeu4/y5ULUZmcc6XGmOqRU6Q6OPEI/AXVeLfkybGS2uXjaeeYNVcmezUG1VnVYUqdQx9xgILuuBeGC+DacHHaEwQt3bn/AiXqHHi5SHA2IGEYehEMdwlyEQuTl97LW1B1LVuAXztSRkeXJnVbUv741qGUQwyWz9cEVdcRgJCrSFXXkCcGHcxB5O9MrAm4f85Sm/+4sbAwrjhfUpY07tkYKoqjsQOVKteSlEuiuA+FFG1ymo0Ww7ulPLQazQ2tORjRXbc6yzTGovg71doGn4di5h+elsE+i8SLyMJ9dzghbsrf3oCuzTNkVesxwHUmHcjYpvk9zpBLM6iW3+CEa/UxsVr9zqN5Stc9HjZcwgaG4UVAcDZnNnhOgXnz5RS7mzHL3JmLsMPHucGpx3Lhfurcw8RASdt6qHYRZvlZNYhM56tlWqKHvuJEOd1aQqogrH0kApO8g58YGDYxlnFwPnJ2vzxcpaWo1capr3kGizUzhLPjVuf1w8273XWRK0PM8l81SK2MHmZY1tAg70tOxxnOVyDK0Bgd74L5kt2jidBEY72FCInQvx9cSAUuet7LIBCrhKLJfyr7Lo70G+IxA/C0Utos2uk9Jk+57lnDZJfe70BBa7CDcguXo1uR4CIUNNMeGG+T3cINGVsNpeAl6sIf1WNg6i8Ip+KNDlNhmxEJcy/mA5zwEy9J9D1d1eY+Y67PH59chmqNM98MgNhKxmZOxkRrLvUVr+fTJpjz30wburcwnO0k0c4Oy7qF4V5eDbzk3hP6zVDnS6A8RL7NxeCxeL95jhv7XA2t8Lu0gHquWO1i9BYvKz5Vw0ZKvomi/SpjpOAiZ+hJrQ+xNRtEv9AcfIyCXi4/lC1JMvKal8PuJd23luEUOjR4bZvbKfNkNMYHMTYXS5/ZjK2MPw3JtX7eMdwPzjj6Zig9edORmjsFECLSJdUrI4fEA6Wo/dhbcnfIJZ2685rlHVcXB4jgbHPYwLQvWcEMYx/Jx1cXL34U+zAd/yVwUDzlEeYx46UTvkJhOXvlafY4vhVZmqpOEMeAusdTlDVvC6J2kX0UnEfTRsv88aWUYFHgw2shy/ADx4HLTiVMzP2w2Oac+A1GZRBkFShhlH/G+2EaubFgfxU/EADBqFMR12VHcahpVs59GjHZWB+8qWE6jyLEby5CrjImyPsmWEBwfSHgGwTn2qEIsWeYVhVB5I6KiTpfqGVAlwmeb3CxDq3ztAxS19vogEeFLpdcTxevN65BQ/+H78RX5T7UhAdjEva7t1Qa7dN1tfi/hsHK5NuAV5N/XjhD5+XL8CH2XwskCCTkR9F5CPvuMcKXpyxIkHFCAsi+29VTfxRDrE6Hl/f4AE3wc16eBjM1H24twl8ds4JghApfy0kPlLD20E51MXMyeHKSt1rnfInOBhHgTu2RGS3ZrETW10wUMQ3dWrFM4apewaH3Z0+C4S4h1deaghHhkdbjLOw4oKHGu3ZNudMrZ2fx5ZnmWY4veniFnfXuqMJV4bo5OmiXvXF68sirbpJ2oVx0cFfGqlNSQDsFKnKWBRCLH7XJuGGuIaSJbQdlra0+VJjclH/BwfcS27zNcM2kBCxt9g6xYorNDyn99QYjzbyd5Te/Jg7gQYTKmFe1tIrriNkrasSZxdTf2lsrO/UonVxdhnyzmYij/geuYj596mEthpYjHxLAak56KuEcpPVJKsiyWE91Mo8ukompjlhg50TqrFSxi7JHULlhoJZ/JOJKwh27wmVwM9qAJmcfMOOAzCI22Xb7lK6EjpJOgKZP8fGJ0IVCaE5wIPWdIErqUR8rZYpF2/LwT2R+HDQ7kySSP4GQiSsfAIsde7dorpAcE+DkRMIU8sSmaxFlZaW3C6oydcraFBAfS4nGlpRBvzQcZRpoEPMLtJielrGT73eNqL5oVgevt4ygKlYPH4cjc5O0LE0UwIZyv9WEiNqQMuR+JiDCLSFQqLQyk9+G5XxUmIGPkbupj/HYJp0UruGhf4oCRfM0tOF7hYU8gdfZetdJLa7xQ+ndqqKiRBLOw1d1WJpFQzqONiYoUie381DkQf5Qtd5qdB06BNG4zH8cOqc/MVsgVlF8zW4fQaCQg/gomLvqsVjX4kvA1TFykHsR7VaxYxPqwwYGWgozjJ4mYKo2JExDDmBdSkvcxYINHLvefHWg5vJsbskHCoLwM/nJ4pSxzxdiZEWHl5DHDA02g68cC4lG2OYY8OAV12E9zMJlGTsRHTg+UnvJxUEVGWZ9TD0gqZ2OeY3c+MWjrVvft0SO3RRh3/IQ5DDqfsNS5TEIcGz9AYkqmB7TBbxIvT0YMnDdHWh7SBm9JOz5HEla6J5cwVz+1ROgjl5BzEI9pMsNXvKPCebsmC8+LCKtxBeZpfWbfjz0+QJnYxQj0q3dLYRaNiJVcSiX1B3RyWyBI4EkY32wunDSfYba+uW3sK/O91LxLrW/B6msLJ9m5CJvNUxPDnLiMOU8rk3S34P4NyZY453mcTiKbkJliyATswe2YPAxcssvxvn0/ZWJ97zmYbyuob9cW/YQbS6nYHnZGjr5LuLKko8YdYDmWr5cQoiW4REwTa6Ol3KsvgXIjpT2mXZVI7BhPNC8appiyyL0SgiRjTSYptKJRP7RfxfmtYx0kjoAv/EhHsDWrzb15tAy1lPyYNhB5GU9mugtCKJ/p5rrDYQFVV2VtX0ZZxu7fBsqtnigiV6yTbR9xxdojVBJ5HpCsctmn+7weU0nyATyQffFHtl6IEXPae0RU4HYvyqztyuD0hT9R/HQ8t9fRW/BaVEYQ3cbzex0wMoeuQtOBgkfUTLiMFE78Klk23HG1OnESE+I/71aR5ljyA3sdN8XHu0efy/dGnyrl8i3RcUBgfCOmz7PGkUKeTW4EWL4M0eVB/YPYRjkJpSJx5C0S5TiQz3bBR4hHBBGHmPJjK/MhnyS7ZGoX8aGGFt3gITMSf9iI7PMuM2iL+IgfxCi6pTSv/NPHI6Qpe2k+5jlbiIObPpcw6/lxdW8EdbWdVjXGpEdmz8gNN4lHDnVbQqI9yIYrdM1xjyhH3zMlwbN3D1KvU9aWRi/1EXVvdfzvy96JwZS9InlrmqOayRursI3t1sRt2hYLBzZN1rToPdTeS2tPk6PJRMbvtaa6UY5FVfcrAnmgiaSi3gyffiTO5uo6slSTZoRQypOlqRxnM2nirYOUx7JsrvLX5nvO8OlI9Z8sDSFKHYckE0d+mzjX2w1XpCndLfQQkRqfKg0sXjlcKYQwGx/VhS7HlbuU5ogjcRJvnWg5FuNyO+OK6iI+8QMprAtsu9TX2xZXOp8te/zbkP20jeJ8qT9xRWHzzBkQgt+6JbCPCAWB5PRDZdSNWnqpF3JFOQ66gVNp6VlitEMkyu792PhIrvReHinKlS7LF0V500iJXXHX6q2QB3cTZYy2+VQudHaumPdYHKcbfrhu9cQXWjhX7g03ehyKrodSniVGbh6x9U5GjY1iXGoZXRaEGPptdvNHfaIcIc6Fzdi26umlHtU1u1omUFwNt9ai9hOjFXHQ2jZk5LhZjnM9sSvz5kmcUhhHUsp4vAgipZYJTVRuHtE5ST6vtOAuyNJI066ylPRBekgxPVMWNlqyySJhjM2h8sXG32WzPuJQ/EdCvNVY8/NEIfqwWMexxnRzjfYkYF7UbLwWLOZDEUdK6V+BRCF4+JrbKFuz8yuNzsuiJK1sWvYZYtpu8b9U578iRm4+LSYEIqlPKnDhsydMckHW2ceT5CA0Vo2HyeUuu1VMvtw9vXwwCYGJZ1yF/OfbBFrfJ01kSfOCNpR3623e0LDNUifckBCFardHtKZXG0cI8XWpQTYq7uUS/9WS7Ewx0s2IJF/KRS+1Y5+RG19qvD5UniUt1iumt5UyueZi3VpS2i5QTorC74gU78ArVmVDlxu8l28VTIwxcCeikW+8VIsauZcnMsTX00ZSvLgni1NEJqI8GZ+3lq6vNJCvzKqEOchNOseNecHVTvHlhGlw6vwwfxc236hrPeErg0U5eCNIodjTc6VpOXq8mfH/Unyen6ohlDnvL4Qd2aEGdb7nfKUkV4avI3bYm56eFXIS7NND3xK32rpFrd1ShPQB8m7IkT/MrSGlxUsCmefi1QciyLkm15By6E9tsML4lXCYWA1bZwO2NjU3AhPc3kbUh9dCfIdzwR/2Oojmy4cntUy+3RoJyuoPL2z1XRf6iipXbzEfy8XRduQtqlQIvRwUqRAA84CZszUcu9xoNNHSe0gp/rCRrrK7vpOIx51HbgdQ2Bw26/v13qMKOEjjcXx2ITLVUgFHLg4MT0WbU2TIhdJ9OoF2auVt3dEOLRBiRkUiLFKbjGKSZla2uZxxqSNnYmV5t0CrcklrU7CssYg9zC4T6z23rR3LKy26m2UbdaJcpJK31qOudMpMOHkH3/4iEmBGE0EC3rw86p21lm7eo72pd+aixbcjIXZuiesTrmwSxzS0xKWbaDnvVtF3bmO5sW3x1KgNUgioYGHUwy0Y1XNwYbp5z8aWqVUe4UQ0kpwnO74eygETNIiPskloZavRuNTbsaf5HnDTHmbnvpNdgnlOJFmcSzORzcC7NFrcA4zxPuJJjL5IIlVK/pBytIiHHHgp6IABEfty7fftdvDDYdpDbUfCdQK34BUpOBS9XHefYiZ7Gwn8gkgO5a49B4rRCnmIjx4m4kfC8Om/c9jdB/Cge3HyUb9bcrxfyV+lkSjl2FFBwt7sInTI0tKMHw9gOLAeW0vNV5oAfhdKPvEIPdeU9WVpbcbXZGefwZr0EO/WFdBDkRbqsfUgy1KxCyEsA/kWVgq1Gsom7sMY/UnJUg2terKUyET0iPq8+QA4zpNHSNrj6j4gHKJs5LSHXn7KrT2tYt9gWX09glU0eWqhfCPFx20FCHtkI7zbYzaHSaQGD/jrAQ6YM30TtTOmXO9fO39upLikmu4S1n4Sk8VKjDGVsPQ4YdB3lnBJOVuNWH6HIe7BWZBghn/g2U785zy6Tx0lqW2rBl6pb/N4cm3p2L62Qh5YPT1CV/usbYrVF+pK1HWS+1eYzYlrpvtewoLIv7kulrkARi4yf7wlEdn2riVne3JxnIgWuog7TdjZubKUm4N2ZQi5dYprYw26kxHa5Up964Td9aqvRT8S3nYe/RLgolqGkqWVfMBkHe6o4L2ylLub4S79JHtCsEsoMMoWpHQPMkoNk8mLQm6tVV3cRuqCU5EY3+HV4YdCHJWqL7mr5/eTqXAph4rQBhQz065NIRBRHObKecwblm93kGUUb7jkTN6E7aJsX00iXvOBhQAhbNou1MaKNfkbpE7t6ak9X6Lo45UZ6Xfc4bFtraLXomxTfkSyAYdnP5FSdcR54r32HSTauCLUQklhIhVwO+bpEg1I5OhEJW7hNjwItHZvqcJge3ZRJZY9jOKG3aXa2wGQPdYRd3AXWxeY6ggxzsl/wpptF2nVBpF6jDnoF7awKm6Uo8fZhc7cPN8uxuotosohYi9s5xzic2VJdfaiYWJ2uEZblpr2l2aHZaIdsOLeiLN2oQgOKczpMVLd7qA0a7d56hiTjL2UWDeQx+wgSp9su6Tc7nucyuqlnhxLPuBdR4ntucLE1CfyQ9hCu/bWV69b76kQRubk4/vM9eGydBZu3caQJa7tIsvNuz5Id4MfCRS49vIcMYixMrkNGnkudsgtV6/6sMGVxUo77UMOXWp/qjzhQ0eUm60vmEItcZeId+3ODznGJHpdZww2Kp8rDvHvDDcysHi3w8PaYeenRoVZmnlcHl+FVAiC6xyX6aHLDhdtyzYSLHKXw0BFH/t4h3Vj8ZlVrTl1XVN/YnmLIxNxAvG2LQDLO8iSsjhpeUHmlOOuFZKV20nI+VM9NAjKHpWkDYtB8ZWdJSAQbE8VprbudFBC4NC66+Na1ZkowS1OEbySHVK79UPgxJCeqR3pAOp+iebqjaX75b6rl5buINLmNSF49nLgbw57RKrbZSKl9DSOhLzawcmvX18anNYq0yzmPPYo+G9fGpKSOA+hnT8Ok9WvQajK9VafShwjiezUQVrZvUVQP8UhCH/f4cJtbCezze2IksQp3sNOblskSvCsZSJhjRq/AomgOc58NkLOe5S2N3g2xiBegiKPYNmtMLdixamWHOZYSdf1hptkeRurboGUG9mbRK32m3Pm90JsAZTrHEGbihtvHYB+L8d2PLnUDtxBvY5Nh7IOyq2T6XtieKchT5BAypgItNJuHZR8L8F6DLde5gxD455mepIUNR6YmjgnuUGITTByO8qxC3Bb+xBiDLcC795JkHozsPixIGvbPSnFOYlXh5S46a6shm0baRJ4tnbzaNtOMnQunLvZqhu9yQbAtoisfqKhlI32ewtu3CjNR0KY3/eNDn4lXNvQQUfP6+Mcvsg1cZ8h5vRIWdoYPkikhUx5lQV6U5OskuXGRkoj8PKBtKbnvDXwur2R06vf1BFSuLVV/f7zN4G1RVxS3Q0iA0y6OYHZUxIunzlZWZNRx7ZnsgGpjWmT9UkSuTefJwjyg2zPhmCPfZNT2QOeraXkq4Cw7G2Mp8sjE/cFOhw2RYabsOIQoPuAe4twwVut/KoSGxdnJnVEGeNWnIOji3yhCzKqfIA76f09UwR3+IbU5i9bntNbBIB2NimStrvSkE+OpKdtX+GuIJOVWRqtKcY+XlrIH3JQEH6kWIRH6KHeLtEyEq7Owh6ixPKSWyWXkI6si5Kxdokv+PQPPSnrB1/WXGX2+kfs3udqLbb4TvAc5QP+PY8VrnN9/4SLRQ7xnWX0vkndLopB6hESf1U5ZiYhbkXXl9xM96gTyWKWyTSNU/NgZ6fH+0WCnMTQ6t1ciApWOO8UTUa4NK8UZhrSOYN0QBOmiK1LlxV3YgveD/yu95ZbglXPe+S262Hp7pBor8ek21OY7YB0OUzQmFIljPhcccgQclDoUrfpzRYwOgkx6JIjQlgkOmNTmLQD+NvIvrYK+962lTG3S4PLXT1Gysj92ial2dK6KU3JQY24LPRt9cytOHSxtkP2N9rGe72pOYJ0/ICWFeS5oqRyEGXEUTbdo00OSdph77bENLbXsVbBz8ncEaHmlvSc3kzuJb7WKdq7akmq+cEdmtjbzHNCmNOeW6TZ3KdBEFomIEc/cNVuEWllryTNBVS2bUp+KwceXXxor0KyY2S3EPrkAjBZBjLmR7csxLcPKlLDOUnk0oSWn9IvOF4SqUhaoyCIqY/sGmT6weEFlZ7G4WyQQXeIlB5atxdfXiRpZ3r3mHpYk1xuqd6H5ukcstve8+u5jBBxrx9aPG/D17lrrWW8N3qrbtPtBWPkrmGMPPPtHOKbunks8shSrQKFcUfFkLgGrc0UJhKLCpn6g+ukuTUv2EoKvb3xkgWxnsizqpPdQfCUlS2+VRz4T3lwkbKH5gAhTUHV3ojTkRf0R5YqW/U6HIGyU3pj9kLGI3tkTbAoPvccsp92z8aDpKd2p2rg1c00nyttfRxwG9zm9NYfWuljFW1MYokim1KUjTPSFYozQWkJfVSflqKMOavZ4jjAqfoDglt/SuXsy3FW76U+pX52QaRVwfkutA4ziSlBLfRmobYVr4ahppJBvfT4VpwBLetPKWHVlr0SELtSPbxT75QeXDoi8biX1BCkvstnyE746PpRQu7ra30wR3USWvcxCJzU1wi0lT2gwo35nEkMSd7GGrWHOh5sHWOdpZNY2/sHhig2PbCMg/BdJmnKOGxgphxwMK3GRbf9LObRxaLOKFAFbsTGl9zLB7YRRnpJo3wYuXGsk7+QhNqDl1wvrnNRNIsUbybXEoiPmjPZUVNv0aM1qctCpC/IfbkCpKKL1J5UdJZXskqOL0GaZ5UcoW3N+hLR20QYxFF3hy5rgciau0u+oFqk4kNSxLcUn55P5a8fAm9tMfkD0fx48Phn51vNuDUTTIzL3rsL/6W6kh04jMewA48KI68nToSEZBIXSCWmK3ClkyQvzvkH/CIXI05kLgvN4xqZ4yA8Xe44Wml83CozPjeIyQzhTV9CKTVMcINR25iRU6inIkf4mw0iXyqbHR81WW7tqBlkh3HpqMMBF6cSge4JgiO1nYKnSLRfFTyWMs9bKSZN8F7bxLiFEviuU+0c9T8jeNkk+JXi4LHs8Nk9+6HH1J8q+pVKounLEMT3sGgw2CGF9NIlfRi1siWQAsI2qA6MDb9EJ9PI+SrjG8lvqzVukVwIonpBcmmk98lq0KU/TPIL5VIzLIpMro4T/i+444w6m8BfQJwMJ6nagliecJBmDNPr/oiq05G2kECkpA2SX6itqtyhtNTMIMbOSSc1iCPlWE3LU4nNvkIMsXhVMeFG+EJSheDxnGWJm6z4NblxiXDjVO4Mhygud+FYvwUqsQ67qKGGSbvM4Qhf6yJ+4llTjj+xRe5LBWRVBE5LqaJUYu6bVSHGUTdTLmOUZC/jaNXnlRJzGpmFlnJ84Kwxc5f/roLnEGRK3obHhiUPMpJZhEJ5TXK8cN8Zi2Or55CJxHoqdyllW0T7xSK5mfEUeVzmO6HuHqYEYlSay4efb2bHI/59hrSwkXXGKf2cpuDv3lNuxEYyTMNxRtktSurEf9IzxqtiXlS48drn2N1E+29ROUROY8K2rI77ZcHPdQIoRw+JuLxqBQeZmCgy7LG0aOdbQ4rDjCAyBqdjbDDpXnSGyU/lSEeiggvmfh+RiUUuZkjgUPCBptSkgHGlDnVacJno0Amh40Tmr4lQw6NFtjuIVq5azcHwLRJfa3UMzqIqHoUqCDKbaqYbKVno2U97wDbqS6QB2m0gNjLyN6chQULEle2s5CQR/x+yZ0KalyR3lh2SQJVNU1oPzVQFZy127CGPNEz2jBRYmvZwoFRcDjbZG1I31xQkbslkLyFuU5SLHR3oLy8Y1yB47PAwRG5iooZAmrGe6knU7NKUHHHHbKekrpyW9EelnFxLnEe+t+iFBU1T9VBo0pD9wu2nKjNFrtQSPXRyU/jYPKx9sU5VzqyOmsLgnko20bPAFm5JkRc1rihhzUzjvT5BwH0z5gKt8KAcCuTPIcKTH8Dp6hxC5ECiGZhE9jaZXj/09phvgCgrmDtqBbfWvgG8JeHvZ+DSupt1NsCmxSmOHIz3MGw4/gowWGFLiHulT2fBotIdq+oj5vJLCwcrNbrqKzmOyh440+yj/WFW1hAY53LikVrLdWtR6wtldYoCheB59YwThytyr8Rh/+ZhFgyhBQBdcvAValIpeywgiLeynThsKpG/sq0O4DZssZNr+3+JkARzp6WMlt+eqHcBU3qKaBl52qRQkBre2zkXTdKWhGbZ3oKmkrDDzQuCFe7EUwQ8VrcV0LooXhFENOjPPeJe+iQfvA1N/UkAlfIWY7GhrVknRZ1AeduNOzu7i5M7aeo8uG/l1qHH6w94Xbs1HMI0cpfmXYS63Fkwdcsirm4ISPosh5bkFjEhGC/No5swl1tTQfLqfZleWdg9Vbdt1nFJk/a4yFgGN0BOanXni4zXC154ucMXuNTSPf4ClS0/+wKw+Gmb/BuL6Iv6v+qoog6GaoZNDoVinorci/4EkHT27sWYMVMQGNw8c+xRq0fFNTBYe/Q3wOE2ewQQJHQLEDrc5VShbrk2vgASL+eOzEy7Hbu3cL5QvwAxb1gp2eMLXOl2Mzhmjj+SBjeFgVfVuL7kyuUMjWiKUitRfYibNpF1M/KBYb3wIGzWHVfwgvSyRfZFrXELz5q8RSl7MZ0KUewLkLlwjAO+wKStirHmt83yDs2SR8hbQ8hvQUpVSKhN1uUzPJGcUpoYTKRSnguRIb+dXSllm25c6fKrUAj7RnlBlg3TjVvaXnqCFYcqB0tXCwJbhhKQOoQDSGMRao/569ZxzC+Nm5MZGXibY9YxbUn6rs4EqEQdFhifPRIndrV2GIZOGfpVLOTe8hovZPcAGEndXM4txHmjYWSupc9H5wbK2GjYrw4Q6OHj/lTL+UKGjfe6I2yG+yXYOZpNT7hnO7emkfKEbect8IuJZzYPX/C+u4vPmpjW8TJ8KatJKn6ClgyrleYG/bX0I8GUzxGtQiLIiWeX2ZRn1SOmxue3i/gLQpqgHXEtQRJ1zJqlSbywnlprxes1hQ2OmZ0cNhBjqud6A2FsSlUvknBxq9UwCHILH1j3KvUlNoWPDrbVmjkcnvVlRHI6V81izHnKjZhMoOT0qAm/M4cvWlok9ymT0oZ1mjLmWOXA9b0x5j8nyZZtmsZChE/cs2iyXZrN2zTk53MIDj6stl2kdds0iNMmS3FjZfBZclBJfeEpNbkVzOicHOu3elo44DpCjfNTZam9hAkZWOKtMJznZNm0YbS/OGtXjAjV0oRr2opIVuEi65OlyXTdKk0ebQ9ZVmOkwStMDQ7xVtKtc7KsXnZqg3QvdpdaSu2JopD03sMUZHljBy+wBa4s95lHJu0ePlWYWid2GozfHgZv/RIYSVLdD9SanykJ0n8/FbaVatlFlpvxy0gKaxcICYXcCja0lxQI9iWkuQMmt2ItnBNjA4QZV5BrVGCBynQ0ybPFiVlVpZJLvaZdLtCGLT1pNVh1JxF4uT1ZnKzdb2TsNSbZI/jeYWWwhrm5XQfn078OqXhUE+gljrrHg9uyyDiQwc9V+9rSLnq0cpERiZtD4Ahntfe48OvBzVr3dJJFjlKeKktofWK+lV1S2+1Llan3iUlHbtEd1GZL8zGUPmf4a0r9qcIU5Exzhpa4Hrs+rZVrntFrd7m1XQKuLetMDbdpDhYj2qn7Zbvrlz3vl4Gv3/a8g0zb1z2FA1Veuh43o5TdR6gM8zOh02qVPdLPDSuoceQ8vO2W9ilY7LCCKmmuoEputcvXIFQnAq7PGoQe9yinbNqLrbF7GUOQedQdHtxGYLXe0wErJUiIe1y2bYuxeEi9TZ+7j0naRoZDSFIfkRAdVHyua6t99mk4zJn2KoSt2dSFSZy9LvZ1d4rr1/SJcpwzga1xYP65faJRwoEAJZcYn98nyhKKw9d3HlV9Un8mhzo7aDUGyU9sieQQZ+xTXhGrntURySEdGmjldrrqPXsQTTgpHljKPQZde1IbIung15s9wacV//mYpqHpdY8q6oZyO6Gz8msp4ZnldliUiaFLbPQ9gr81JCGtjBznqHWQUZ9az9WhuKz2riGXSXEPv7Stglpzctg19mq+kmplnc+M4fEePmFTsbLI8FmeOlrI8rxiZRoic+2ljNbSMwuEAhvj7lLyzawzdyoQjhzcGvfe8h5Ocxu/wqw+pfL0ilxpiPhkIlbvEhJvSVu4TJLm6FQI6SuoyN0h5NpckbuHTNsrctAlzznxqtf+3OqXwKtqdZdj9IFYkF9D9avFeJgpD3UPt7ENgG3MOTiptbT49EJTGz0dWpK59afXdRCQlckoZ7g2TzWQnaypnuN0Ce2JdR32AieydCee/2rCZZ9e3jIAnIlzY2FHjS3vIMqWyk5t5MGwKWmFytwuzuYRYPKqz9RLtrDQv8q0bva25FHnCHlv42lytHwoBkrMYw/13TB4G7MvxDSob32uMKXPFk2Lt1cMzgqzaQz4DvKsrXrpvK3oasTaqtf+8hBlre0tz+oyXI8zDKy1jV3cwgbyg3TwC6FIe6osecLGN3iruIcoG2Zwk+cPOQYSXD9XGJmj0pwAE9knkFjLYxyLH03t4QAj/SRh8JQOQ8EhjryPMDfP4yIvL4oO1zgnfTPd9W5yNJiWMHdlUt1Fb7dN4o4eNTsoH6SMXTR3mzyFYAoqT+aWZ9nlQa0vJecRiz6wgXy8SpZny9NHzEYpiDzq5mHK85H5LvPBEya6jBDq+ErEIsKVFwdDqWGPwGtL0T0H8hfZ7S9plxRmbdE9kh/HKycEo9pDkTZwnSCpmiy5cuhnpZE+DLIQxCeIlBRddxYDZ5q3g0h79ANSmskWhJQ9vOrFhoA0ImNwL/+tJI3oCAiRce+bAYD5zFdp+O+JDNri9Co7nN11KTPM43gnJZGbERRlfVmJYe4WgazIZSJS1h2V7npLoxSBVP1dIPKiPySEd9KXxNufZA5tDF9/Tsb+6BMMiocjyxACzqe1W0a0JMlED4x5yI5Z9vrx4zum/uvnj+8h1PZ2R5TuOz3wRSG0r0OqUXvLB0SPvkvGu2kGuRp/JuEvgtQ9nt32NkzLRRzPKoSbdy3vJFQnUsgkuI8t7JFkbZtCztE7HyHFXXKtrfTOeQ541aTw8HvcuG1jyH2kOduaSulfgUQD4YOZpQEXnfZ4bJu8HJKIMTszKeXdKnCrJpFznnOlxIrvT+xY5VDLMFmG9NDrk1tWfUxETwgTdylPbp9GzrVa8SDQAsnTWkWDNW030oVkSc/szozUPbOCCucWn92dGWUuq/TS96nJ7UEEXesHGJwo6andkEzYuDkniCzkqd0QXHEHq+udNA/PrfrH0Z0jO7ce9zLG68mgnaulI9dN8UkF7pj7JIkrScYu4fKGgnJlq6qIA9vjVRpPLuCW3JM0L+A22cVt7sIJHeNEoEO+k8eTK6WJjOZ14mHnvbpY61JSIq07q0OWscvEx/q6ZA1pDi1JbXNN76uoS+JwHMq1p5GrPKQsKfUdNpUV/OjRRV/2Cq/hBb8eohN1cDZ3OtbHFfxGDqMcF/y60nzzZSGOZTosqfrOS4l9zMjxuQW/DM1ztiRysfT4VRT87hC9bS/43UOoHeab49xAqaWnKE8urYnYTjY5UNou2rS9hlUDqUlNvDTGLqXaLTWsGnJoaWJ+ll0mMbcWsfo4bMjEuEuHfuuIs0wSl15L3MXvbBpxhoueGLEh7hK6rJ9xPozrc1vx1u3fz9//NHMjP4nr5NJpVDH6oIBQSYz6MDMeaM7El1Jz7jIZwYkacWjDB2PwnibjBE+69hFlrdBLmKULySKU9ggmyTniCBdTnH23D5k42NxYGXNYsDsJYiMRyc5yL+WVTlIn43HhaDRlFzIBTFIMzt0b+VFqZSKFjJyqzZIE8mrLvrJfpGhOItlJpiLhrw4EWU4yRXnjcNqeOlNbLkjXedPPkUyVsZAa7maBJQxnECSLmHNewBSGOrUjOyM2Ti1PeilSL48DDkA/5Wkk20RZK/B1YubXUxamUU7VWEu8fMrSnIa0J6MDfazUNCEudcJpGhVA58iDCx2dFCBImLqMrNpNCbSpnWFJbynX1aqxiEn6VWySYJvYNZPU4mlyLyFjTpFbk+fJmE1uCOuURiUQ/sRmyCuL7HvQMa8VnDRu8aLgZTJeBNLwuuB4TrCQ9xN8KYk0oVhDmtyAIs7PiByxlnknFWLOyrCx+UZOh+hyyiBFSsG1Ql/hYa7GSWDuZZB+xsj1hvMxFui1exqt/02wBmi8q3Yl5fKpauP5pDvJ3GDDJrFuT+4Say3F6VB4WWUS6/ZJ5pIj/IdXmCUoze2xzPzxapmv80aTlsioL+GbJ/1yQOh/8OSciVCxGTHlSRwtEw+ChOn5mIC5jxGK3E/sXNgAVL5Lslk633UgN61zWhFDycln4FwmVNlIDnyZC9u+p2LDxfYNkepl8mVcRGc+iWPIlLqFmvyEc8H/WNiEiG869VKCh6od6p7GGffY0t2krgNmzQnQcHrDQxFyA2cn+oHq98l6Xb1YSEKl2SAg9Gk+DfZI1bRB6i+RL7fmfNFVm9ZNCWmlNZl63OOQydjWU5wjb2HavgTTXfN6vugb5WXpbTjr/EBYnJQjLAp37OyAS45O0AbfnfPkEi+OUA+PHpHAvGOLTrijJHNcK+8iqmi4QidBh1T0d8oVjSzABUeWkJ20GA8i+p4yvgDkfZESPqRagpKgd6gDHEpXybuQU/ieksMRDyNvzfBj2Yx1xBMuTlhFgBCnxOPUZp20Ddln86FYSUxFKgEhjD2pUV3KehW5ThOtJWUnW4b5oqJAZyb16ODAmJkP0j+V2SsMxQC+yedeTjw5wsAi/Y5SV8RwTFQRDBU46+QkeCEm51BEGhv0ZVMmV6eTo78UE3zECP1QPUHO25PpCVLlEMbqVPcGduUWohMo5uz8gzDbiEfcoBTJMi34pHvCrXR7UuGuTFdwexHtmfkjMvX9ZS+kEDfrnRtMnN3RktLBU7IW6sZlIPnyMWoYH6/jFI5yxFPxA35htdJcp4WuMIUSnfkUBtt5N6HCtbi2xzBPnZnOrI8g660OuD1oZ47dDv5U2eJ2LjFVQlO4AKdC0w66RSyErjBTjtgwWjGKkCST1QOudPbYyFttZOhkFh0Wl+AKI6JabRHXr0lIPgxc1zrO0C6PZQzn+4olpbtxq2TFSqdywauvlms5FzQUzEP+jjDdqx2M0MTTFGTSzkvK4phHnimXQ7WjjDNxUU9t9bPegrOE+NT57KXLKNtLt1uEOTDpDmKgb5dlKxD7HL0phAds2+VZQJSYBOG0J+6NJTTVL/zMA+80evbyZeAaykSun0Rt8Kf1NG9vpMXdWpe6Svv8thJI/39aUztfbr1WnMI1q1uFv0r5/E74Ku4y4Xm2Cb+pun0L3zPujKX0kf7GGiIIBJpXIuDEU3G+54m+joAgO7FpRZJXygnd82Okr4jHnZe1C/278poiw3QHStgapz6PKZa5BV8mJS5iHE4JH1M9bxJ+Cc/zEGKGKs9zGHTxDHETgfY9RBkMGI3nWXmSnTwqNB8WQ2Teyimr6YgjrL6ty0meiUGRXjq5S2uMiFaVirgjAvMIHQaGzLL8qvHAaBJidfA5NrPiCRExLr7cX3hESSyVkEcZolN1KXwUZVt1SmgWWEhazEGJbh2o2L1TklKrpanwuCV16nvJva+OExfQP78589AUNFTPvBB341lnvoj5OSLjha8h8zPsh6Y2QcmqZ/cPkYQFuTzllKa4bcxSZ4vEUTthfkZ6MfJ6C7OI9hm2PZlxHJn7yGraceFmZbmG/v9R9247ciVZltivEPWcQ9j90i/CTI8GAiRAI40APQjCFKszMouVTDJBsrJREPQf+oH+h36vH9Na2/b28PBzItzO8TgRUQ30DJtkMrabm+3r2mu50YHzKPY1Pyeh2YmdWFZhmZ9rX13uSiy5H2t5K54Dv5FterYxRTeZiaVmm0iZJPGsKEO88yYR7r0mnh2+Mw7TcfLBheewfULuGZfE2yCTwkxjkok62nqGnfqKclsqnKg/keK4kxoki9VFKsDV2tua+U+JPfeYROsZ9RpH2Z4y2U3abGyZ4NjTkH32AXYqyC9nw5A2lCg1LbWeEWTbYUCIkOkEpGAmley424GtqnFBerPGnIupKYIFZXRvRqqMeLWiq+3joTgI34viN5DE9lFFVarLj/uR4NE0iJJrX4c9yLaqlvwd+Vhtz2v3NA6CDnCcee58XZKuwHiv9T4yFNU1R+JqxLEo9mOIGvY5VXxe45/GFZSqXRUUVm4kh3B/XVspOSWv7UTHxRm9JPDoSg3KjxHXbkkIhw3o1WbcEE/YjE0Da4lP2pyTq7YMRf3Hpc1uf/diZkKPkBf1RXaNNeS/0a4+qm39AKgiWm+GSwqaoISMo14zen+QnJpytw4LzqbcNbv3SMUrodYlMxdx3t4jATIPlojewpSbdHPFmjH4EoYbacnyQY8HqrNtBB+nzO04Vs6CLs7bezjTcNTM2KXhsmk0graO1jKpQLQxjhNXo+HRbdm5MXfRFfGaVu9IzUfOjOX75fDVocTS2t7nMHI+Tkm0MX4abiMERt1qzdVHv5i8dlx3Vw6bvMItJLsd0jEcwCR8t1pWphZdGzPBcuogw097V9Tt9VDDmp8+ZCaIIiDk4afhBJirCcIOqZQgY6rYrh18VjcC2a0IQqjZkLNm/x7lpKQwF9c5HzpXq038bKts32eXx6DHS9pHqzuMjkHb38hRo5jKVJCZdg6wWiRomaN23iNcM1Qc+OO6PxzOzNUKMiZ9iJxWjwkVNSZit769l7YDK4Cs80B8L6UqVxf+0jIq5lh9SC8woEohCQYWzxCnbc4PjljLsNARiJo5P52vIYGyJd3UPDmbaX7sjRjZkWJ3xK0DZzwwoETtcLbgNETCNztNnxAXDcLmEVpOQgC45M1gSn6ZPVWy2hw04sFNgCcYZ03Fp4FNomSXtjbxZfSs8ALYr0tu0ZdSRmBHJSCTbjEaKchAnqCOuGHmfYs+rZVZTvQVFqMU1Dz5JUYpXAfUSKgpHkqD2Mf7I8ekRm/E6WIQCMfUX6kb2JVfS6NfYXjBCGI6ZYgP5fWnF5Ta06k6Djq80PzCxzqwZb2QZHF8pzkpyCJL7aSlkSku4QvvWtchJUbMWPtOQz18fnFfcojo5nComVO8J0uOq8m7d8ePL+5tjw5p77DddR/LjbbHl5he5OZHKKMOoyaXqbWmY/+UOZ5QaE7zVjYRf2SSid21xfTiJuvnBgDUseapJ6s/GEyjjoxqLYJHJA2cs30morlc0I20SH6By3QNztCF49v/CLi4EdL+h3fwo/2PeqpoIl9I4K2t6JD9Sdk0Nu2QBsSOtOhFI7TUcGgLHQlMFrtDdFy7lxY6TNC8pxBN1EbrX5oAOlwmGE3tDhl17cJwlljHNtFzwpWRJjpyNyL9pImOesNpJxrZey16zwUvN7q5TondWiHg7rKFDtfeD25EZ2RfSSd0glfUdgzZK/VLaUn3rTISfi2lSnZe/Usi1FivemD5PQYXve3v505EI99T0BQ/51w110Rd17VBgFQnFUXv92DtUY6staebiB1aLbbjcX1ofN84q+rf+4HZ8nX0DLURnQuqFPllwCPOxpTkFT2BIqqvtKFxAFNh6KzlPNGmS9734brxIltSxFZI2eZwXPPxik+s0YYrbCJoke095yyLdB73JW02d6ZB97YsvroVkcZKGEy8r5Z6yaUpHiQWHzSwI4YbOjhygKKRXXhJl9a6uTJvi7X4QV2fWwwk6xSsKkK2xnE8MIsuiDPh1LMlrHZ0tiIBCUtbg/fbbb3e06rWyOe0uI9GPs6wZvMO0k0elWi0iU/owSBT3vW8bGqRffMAaynEMlxw8YwdYmyJyId0pOaTDpFRvXnlx4leaIUHiIlDwaW1LWy/tVd7b0kWNMYjK1FQ4jLrKVbk4y63AVuuiG/ZFnQFRzcCRnSr1za4A8ylQG/SMZrTrTrYUhTUR6IPxVx5ZyebS9IqujMRWVm75IB/j62PNQgb96/UGRCtritSY2tE/FXLAzPTpLhW9Br+m9pVqZQEcXlng3DWzMT4o4D1GnTJGV+8s83mgBRBJ0+1JYOsk4rY5tdJ4O0Pdxu4NuW2P6zrLUzHfT4KTlqrWJBrsjqWif4iFpdbuKNVDIO8qDyU95wNJyWXCAJUJ3yAwYVtUZS6JRxibi5IoNRxdWbAwi7DIp/W4kf3HhXQAOOjDMSK9NU0MeN2QI1aL1Xx2fzPUpnLIy8uwvVOK49PW37OdV12wffdwyl9DGF0Wotv1bi9iF8bx8twtoQD5MBncITFKPkZa2kxDKsSyep77ukoqCh2keBjf5urUJo45tFYyw4fDjEvy52oDF9Re8Ozi30PDN6A/G9NQhIradzerHm6ZMG2LaIjdt9d9ad5WNaFKFws3YLyHSlGV08GFx2ONBvVkBv+F/c1GPoy5644l4ggUrStzS00wy86b9N1pB6aOTwwPIe5ae/DCzKxqdAkk5ELEmUvUV1xyLpXMUCi8umIG1G0iLtfWujsDi8rC1/nyAUuvfFTDRZJu6rsPmUHX6ABrjqvo47GVmof/i0bxsIH2biVaFxa0Q0FZA2E7kj/GoV42O4xdjeuUeEjWdQdAKGwX+4m4FW+nEGpuG6Up721vtJJZ8q72aD5FjoTD0UbcJV3PJxObkbtKCSONnXvsSaDzsKdJqOOimUFAFQJr9ls9w3tczhyUwrPKW5lZH8mKwpzpmDcgH6rKttj3+Ge7n1FVqf74qXIKuh+U6bWDqRrynsUmtfl+55lkGGYplpOs/JkbFFF54qMIGUtXYfH213FX23Yv83mw9Ve/Rsze7ZN/9Y6JxMN+sa9qtGghyeWLc7CFMOSiYQEfnhHPDavWZzvzZVhMNGVbukdScmz/VpvQOYjKT8jGNMRM0kPRrRGtqOZPKWgT9NmZFHKA2aPL8bjrMzIJc/VBcaBdlnVZO+9lqzTGXJLKn8Vsozu25mRcBs7irqZOYH3yE9kQyBwB7rrfCM4HS+XmFkLjxUBoQvTOa5XWwMSUGLeL+cEZFHZbPHcgMBzaUUGBJW8G1EGBIUTJcMPhpRtjYd7C0YSnfQSoCrJYYmyh8veYfMkSN0x65Xkki0TP1JhXITYsl7XXscWDFfaTng2V3Q63ZCuCI6GcOtYfbH1HVf6EbEuoDjTfV2uGWoynJ3ipMmzrct2uCzEOir+xCmjiGhVL+EnaU/X79oooLnIMqM6VBye2bgv3DQjngp/XApOtkmHAvVos4ZqbGNgJA1V3PbFKACfesrfPkRyz4B2iTw3REcdAaJxQVrdbQ456pgIPqHcZxH5xHUSV8bQ3Kg6yODUtE/ZJaZpYeSDMvikmuKIaF3WENVgDqF1PoRkaf027DJ4CmF8bzNn5F3vb2664PfSNl8dCpDQV7H+Rbkayaxnm5VV2Dh0F6QrxRDy71aMSiZlv3+Asdnc3AxUnBFbq16J4G3igudnQww8QLOXO0LJ+EFrDvunGAuDJ8C5XQH+pfqkHph0jEmPODFJGMRIKWqvJ8K1GJ9TYV9q/yRjh8Wob4paTFINHb14r3uezNC0Z+VbtI5gdCyz1WQZle8eZ1yafHVEQJ4mc23Ra4uK+Jlg1wIhpGqFFE8DDSQ4mgQRItj3DzQ2G4z464IN4+rYDBJBi25EBRx5jWscm0qGRpadGuYI2W77pxorBr/RwcYGS199tnFp6/V5QSB9ve4p4+oidYiti3eoY5uNRY6ec2xhrLbn98HhM41VGhjchAgEGVwTV7JtwLHHZhyIb6OTLUyoTbYh2bWiyfBMvehmdamCMYHFvTRvg+Takq491kgu2k0DjuWFuDoxIIN2HliwiDytdyk1K/eJFT2ImtEPiHB1zbhMMoKJrnWkGqJr+2ccO4wmdWWMCmCrsYyBfWOjUBG43qdhM5zfSTIxKPc0vhKUVl3PuQdyqW0bc1zavAH+XnvtmsUP8PWA9oSum4+xI67oqMOZyi6jtHG/4U90JSV3Z5DB6UnHDZYXRKqubZRmWE2iuHQzLLmQlFKURGTaBWSM16iCwikpbvDc9NlZx+KizID2hbpQFnpTOSVFrhihaMQjq5picLXXFtua1y4QPWSP+8cdKz76qV5VQiIh/HqJE/3slePS42dbkpwHzwGl3HpKGlB61F1koql0oFTwbtvWicfC5+2fMVD4TjnFRH5u99Dj+WxCQNM6vgaJI7vnHpc2zY8+GKAUrR2d0k43pJBBv+CQT2VFwoOKSpQTje4MSWX1Yf/k49LyG4YfuKpK9pk62c629fqf0RAcRLQ1uFhutOPWCchgaRzzqty3CpkuKuuJxhCKZc2TkOAHu1FVN9ERKotlee3ErV1JF6+SkGHFw02PQB5rBVxfW7hvusB/hbroYTzSdbneENhZmswvLdxbjhwz6RtujQC7myyfHSgsLJ+dhSD+dgVEIyBEIxVJrhjFYhPa7VHA4r5Eq7mb1tyIkbK8LMgcNzA4L2I64t6gGJPFwahotwrTbFcEJakt8/L8beuuB80/kClyMVxiY3NGDrnb8plBTm1eEUQ5Rd+rLpkiJVJiSC/Q+EG1VIrmH76XUcFwpLMkQZ2f41yaPD0kKZ306hdDkgx3NlxK57qpcSeXoP38kBvhGjsmObvtzEKndGFm8Y3ZP8/f9ZztybWo+FdumKZdw5xLOyfmOYX1R5G9j1aR/CtdVfRGCEEw77gMpFsw0Cvcg/4yoPDudf8459LmqYkO91LwrXKik/MAzjhBZaR0Ami4oIlz0R1jOhRlHuLfLPvHOUsnMbXtgRembHIeD6QpHCu0rhOdXNyorWTw35XZMiVTvuPSnCbPtSfhZts00dlndsX3XgfDM9N43YiOVIwf3gz1U/Sj0UHRD2cRHMmqOracOX/bPYnakXP4FgwyH9gUkAgYU9SROpJB9u6UeCMofgcmRxUQq4X8OPvHUevd8ScmUlmGNZxIofZk2PKV+/NkI5DlFNyRoCxJvTUXLGSb7Q13BwbvnkmtsPRMzHlKGCQFxEVyr83wLcb4TQ2mptCFkxY7ZdmVjBp25hjXmqFzjY59VufqFZbO/UZb/oB5Si/ElpMfsD146hDsdsCTjD4Ybk+uK7CcOrkYuWr2zIzq3nJi55WPEhenu9e0/NqyTU2nwRrCymCygKdzpmREYjsFQSGCWE8J/kEbpZQ3CPsnVXtsrj45r+M1ohwGxAVRLWofLOBhaWLnPIEl1ggroevVRoXT94+r1q2+PgFSnHLOjkCBAfh1J8wsUgkdwsNTd6W55ctVutU86Fr3Tqx2Go2f2pUHgkQFJuaRswbGhPthTKXkncyGzDGsdeZejN8/tlq1++ooiG1oVU6pOPiRPZPyU+HVogYwXmNBZqWUG6hxsleiUo5fwv7h1S6zC9lulEsgBm/shzUFZd3opHXXNATJnQ7aIr4azUhQNBaX94+wHjP7jc6xtpr76sOsVYNnNmBKGpAhmQ6R5wKmJy4Zk8yQuUdkVJH1DBR5ScByqBeLqCvKQgn3YcfODiFTGwda++weN7aOrgHyJKm8k1B0MsWDBTzDYGokZHUVs5vsxOjQIka90JFQML9trvXIBbm+wAO/plxDOMzeklIlifCgXPyaqvoPNmBVRIIo9HI67nLDbGuf4Z4UdgRNDvUl1LO8J1y9KEIsg79A5lypxKip0oJxzKBq5y+zFzJbRsex0zNmn1smXKuWzw+LEm5MV2gH3Z0Re+Rerc8UDa0WUNTasAjpv62ccM41jt5lUWfdNui69QPgnka78tSEGehAo/MgXYxiG6nTeoKyun5as6QmyNL82WHX+s2ZWPDJVGUdCz4tKyCeJEQGv8T5KvUxHZBJu0VhXh3KzrmthMzpgddjzvzR1p60yVJ2Y88neGKbxzt1vA3SxwlEd5RBJifiS2Kq0x1BglhikfSkUatGADabpl7rjnH3vk+RKkJpR1Lr+0dfz2tYIoVEU8Atl0f3z79WDZsfgrH/HTQO9qhSfuTcVnW5Ertq8iJIWwMdZZhJ4jXkQmuAy9kh2Kr5+wdQiZ1ObWywX7dxAvXM1tTWY7HKo5FF4XZrbhyKsTWkvqbySeRnMGmiS5VyqnrNSnfKowL/541zh1NqHdSItJRBvLWwpyrJKiRycjb2ZB/i6oDsrPmTUdkvuijrvZ/rrQiUETcbf3VGdmY8POBJEst1a2rutH52WrNu/dSwiREpyohAEjASfo6eCqKUEgdxX7kMB5VJBG+dZPzP6E6gnhZJMNk8rcK3+VLmS75Oeb1hPs65DFSXp1LquDuk01bioxziCaVqhx+oqlK0oVzSsxg/RUx24iVLomQoa0+VIuhKr958HncmdW8tFSTLqSriD3VIz/vnZauGz+8/DRDzw2lUDdkoqFtwVUtnFBg1G2JcqON2TM1usxYBmOyqF3tQMXG7W0ZAWbEnqLW7XvAIfxrDnsnZqq1TtGmVNQ/XoWR2PWjTcCOc9qtwT5jwisVERAVNwZIxsKIaYq6xe362avncWhQcXxy8abKg22SIhgrNqbgy8vOcTD28RhXaiWxgqcwBc+Ab1qIe8SJXp1IyOpX+AlJysiMVVQuoslomh42Svg+mZFhrRAwcVKk7wfeURXa0Uuy4bB5K7bVdeG+y6G5ytYtshtqmjRR6Hh04XO7h/ahgZ7IBBiAnBVTeP03bm6xE153qM+AYTwsnFJJQ7WJvIzUUNvU0BDSziRws+ydqT3TxHx+rceOUCVJ1JGtATc9Fr8JhWpZ+VouB9MdERrfmgzGsk753oId9FeaZ3WM104+Y2Znq3i/Wj+5BOxkVrnLlIH1O+TRLa4aTomhG2w832mBqjME6yL74PO6v9BlOY4bcBwq0c6FSj5XTE9XPwUuNa8tHPWy0dWZqdm/u2YI1KrETm8PLmXtVxUDIhcdOAcE1xuJdVFMkZnzd5pKbCSlGDlC0JCi4EitjpzLH3jxvKb52b1ozWb0BTq8G60AFp46B8l8KbYlsGo/jRaK9Sm2AbyhstPT6UKwUN+ZLBbVVP61FmaSoOGFvjHSlGQ4HOVA7UXf7uDJfmuSr3GJsIpmTGitM6MPYkm1cKuFKcey9JRuX9lqDgV27W1GF8L5ss/W6FIRIew96i96K+QFHRNu4BK3ookMbismm7qh5EFuXYe0OzNGXbjAVJbUxunQhc9I9MxtCo+oPJp3FJbhmyW/W9V98AL9W8MXowmZb3+ika8rGVx9v3Vs5o6PBtRpn0q8xcjjk3hcU73z7fBdk9RnJVkROLl0g4pPbkPOk8kocsExqggQRjsM/20LAM3x+c0PH9VPJUe6mMFjhd8ugvYK9ZM+sw176Sl0r6xTNqAbe1f1C0nQQnklzPRxI3noHrk+w8CU2VaQLjbpWUhLj/WomUIYm2hhh9V5thJWrElKmkChjshhh+R1X9vpiVs9Og1ZgtTtQHZ3XtChwtIQ8+iYBFYbGVO50EheWWTON/TnWyK6kWNRc0ltuM3eLJEkx34XkpWmnrVLHxeTbe1HmZc+sxUjoB6Gi4gZH+kIInKkVkj7NH2b0IByUBluIVRW9K31rMcVlrw6XpW7UpCtF1+ySdJvJnhvNGd3GizGziBWC5l1ID1I25TxXNTwEzgu7BjUcvJHNVcNYwdgeliliQxW62fM+CTMnhGqgMfGdnxDynamAvrhi8ksJCaoW7Uh1lAesIdfto+6ltAYvM5k4e01u42W4Yc7Tqs5MSnVubfeKXu6lrGHy7LW0Lq6XFWti3GjNhn2rWC2HqtnAiMRkG4gIhX01oFmPurNG1dGTPmZjPrjso6N03Wb0DRtOoURdtcqtU3x50/zkOUwobG7rq4ylt70W3LpehSRC7cgoMGvfa8cU485wBcK4g0hmdW3S/l1CNpO1ru3xnl2uumzCB6HGtRqslr6vDL++VXXqclQ4x7ToHDzS5bheik/2/pcmX1+nOpl8z2VzRs+22+RZkPOZyfPLSI7V99AVZH4lOXrwKkGekHTrKrQT4Q9jtz8tcVahNpBNpBby6EmjNJnUMNtjcecC97DYU3NZkxyf1fkhvnkrexmt7/cpdbW4DYIpSXzxCLWPjoJpa947xYDnTeQOX38KI5HMdEGakmVKkegAKyhglXtTKlwWYi59+fKQT2x8ePPTHyeqaRe7SD0p6LO1xi1NnaJYpdZEqu9+noIU34eDDKTc/DkyQZvKOavoTK81WitZ2kyjR0OGwfOJD6E42yyc2ZLq3MiTMY+jOlEbW1KoWZXrJXMKpTVE59O3Nalk+kQZv9lWZH1K2HigcwtS1I0fwvKlcVdoLEiVdGon5xQUaEWNURXFia7ashHefZRGwsPZTm7FbfYBU3Ly+CG6HeXw9RYFgaOsVI2zUoPXwjenaFRAFJJpXdeMeuuDTdnBZxM+JIMRZMT5CIupnqYzqO6EwlzAbPAMRTEEratQFUe84TQSMTIE/CquTXIQRJ4/V6A+mfa/kB553Yiip9TJKo66niSUYzitYasvqB1HWld74H5PZ/kpoZ5s5HwkKO+yCiWAR5nZZELsxiaUzyaaBTeRdWCNp8r251Ivvm1tL12dgyDeRF20ju2kg8RWrXIeUpJJm+CRy1p2qEYuKvFtbUW8xfj8c5BAkelLGsHEYZ5eAWcEjR7l4ImgMbgTs4Nb22ihePgzzxZOCsOZrt44toIStXLZ2+S+OeA3S+916zqShZW+cndb89opBWcVJkeQcEoVnsm+F05KQjZb6PfiAPhk3Uq5lC9lTkTEGVf3mZvguI5Jp0uRsxo92FyUmCiS4t8UWUT7TwFnesRkf8prPJJ+6xzseisU/64j4GYcbSO//g+IoJSXLnG0boknLwMfH/pgc0ncRujKi0yhAz8ItjLBmYNgizq4W4e3M0xVXpUtUmVaMHiqOvWaDEsRi/JU5e5s3Splp1gKEoC1upQ9xusshzXpWKqbR0hBURSNS3o6a+qEvI8LwWVUm+IF0xjl3qAiECsS8XiKCnnrS5vp0iFCKXgcJULUt9Z8i8k0jr0zjfeYsnF0wscpOVWh8vGK7FzbWold6dKRA1m9ArW7oilvBhMMIamhPrTAeb+u0mc2w0ZTipQWo/vpA+c8AzFOCNFL9cUS7qOeWwyxr6Gx3da7uUHFuA3tEs6XazrF1hOHlyStNgnvyYiwqdejzgppul8LV3ACL9YXS9lrdsqOZumv1JUqTcAvStXUSjuwK4XnqLtBSNqi7oTzi9NhO72j6/rFIYM6pcVZUw4CgONa9A5bb9t0V+oskePLM+5fX9WbPJrIXc2NSjiqLXVuc495QQq92+TNeKHpJk9MpGsdW0uoRJULKjtEeuOnJc5Q95NFO2e0IaouhRMbofS0uGa9jEWaTu689vxNHhQiI1ui5FMds01qUSm0EzlH0MkxckDr9iF19rq37mtYI5Ho/BsHNVEKforPC8aZnhTqhOdmU0HKLKpgdWDyks4xvrgaB3RRkGq2oTEMjx6GdABydoOLINkXCnbaWYshByjLlrTbE1Naa6JE59sRTRQi4wdAFuZyNjNYZqLxOGXC6Ee6UVle6m09ST3B6ZZlC6X4Ho/oRyQUjXkgNKPnLrYih4It1yGgewXYe/K3av2R8YVoOooL65SdMVf55YCW9q3nOxMn6oC6iP+ihNLoSAQTP6Z8fdHcs5xakihGFJ+HA62reMed5ehT5Cyhck5KcpaC0q6IcrBs4Qg3C846DDwpl0osE2lCZTbKUcSBFb2AggAzY+l5H+KHP3z98kUCxFOJMjmF6g/VNSqCcjLXAqUMB4F2QVLqK1H/XE1EJYrUDnkx0WS4mue/PDvbQvLgAEdSDrI48BJOWZw5vTja4r9+Jn3Pj1/+9bH0tAjNHDEZjSRvin/0VVsolIVOY/ZWW7VShDyZBtQMldIYF2V/azA7bjd4A6405KzkdN3XE6ZwHVbah8QQcbHStdzdUdlm7Rm2NAtn1ljOSrnEp8GlpltIQoJVsDlKhh3mbgGYpm7g7Ywcx5QCVgGm0Zn2SSKap+3vAW219wxjSkqhpjwxPlsj6DGMadQRTELq4/yawXnHc9sCNEVOlkfjqsceWn4SaOqNXq9zChr2d6422mtoU7IHcStMJ/MxPok1jabCQDaI2FaH3H6XtW8Ubzpt56tjTh9auhl3WppTIGdv0lB7FHiK9KEXPVo/uO8FeBq9yxvbl9ttPgefdu9EDT1Qc7Vy8PYo+FT06TWq+aACAU4AHsNkXBbf91yILQDU4EuTDiaKtEYxxSsAVD8oaxJuyzKNnO+7bjb5DIQa8T/Shcdx+aZV0GMYVKLQxOLeROQFZ4zwm5WnPlP4Z4dz2AdD5UaKIjTwg637ug5DRZpeTVw2K6IzEeC7sVW82+4zJGoTPlZxHjmbHMMjSFSypum2JqrAvDQcIX1HMrERjUpS5mQnXTXcPYZGDUmXa1iY+rS/0b1wzJOQVEpyt6pBxKx9BJGKCKd5EOlYuyLWneDrt7S6L9zc7nZ3zbUrKLVQonl/u/u5LErNWG+oLP9QqF23kvDktlu0C5zKYYBq+vUTn+Aj4NQgPneoHTm32stNezKZW7QAwuk1w4vljQ3w5zKDgmDFkGt0OjdYcStQVRqVdjjE199gyzawKm6PwSg5dkxPg1WzgVVjdn7/VODC4O141dfZyl03ewNm9U2YvQO3yr1iLfQq6uT4JHI1OGMUKjl2FU6hggCr8k0Tgr2G38NXSxRewTGa9jj0p+CryCaqyVy0qIu7xLS4Zr3tPdd7I4Q1cgg9MudCIucnIay5Ri1Pul8RkJyebjy0+AAca0K41k5AoLZC2TPg2GnlBjArsku9xrivuT0k/scJb7dyC6A10tsyHsosBimmDrceB7RqkoT/JQns7lnMQ5M3g1pDDkr6j3sc+pOYVhftjQURoNk7kLn0DVthrXCqKvGVXTnpZa/DWgOLVQ3UsFd3z+FOrPyYHsrssfoc2ho88t4BYImnmukxaKvXRjeKo9r8CklJq+WY9ELxrey4Oa98mC35XvLT+NZqUMwWuEG7e5y01uGewrjyqmbykvSeORR9HONK6sysbZbK3tELTpSiw8+cm8+EmDh+OXI+c3XcYcgIUjbqbCYU622npthM0uycCFFLUAnDnjzj8wrSec+DmxkecGg0hgfuNDvIUXM1WJC13PLFOV3jZCNRm1kEVdS14YHbWexf6cVnn065ZVf6cFxdS2+Ezl978Zku2TCDRmDcQ14d3OI2h2P6mqSM76NL6FBJC+7ECzOecv+kPnapuQSVszgH7i13o8uTXXFpxCZ8+DS6mp0gv4O6mslri5DtHafrRTk2pYFBlttUZpEkIZq/s6vZFE3KiVNcdjUDrtKhzTZc5qT6sgVXQltXCSlOOzUJlYqb9NqnWXk8QTSzVxhs7I0XyUYfyR/UbGN1oVSKNSozSE3OyLjIFGCL9jmVZs22RN7rsfzq4gozCPv0BzTbKKszuIiRt3DSNSqkkJUzvDTvVbIr0pyghH5I14sJUGevgY7AIJPgrLjOL9ndat64tAnLrWvw0l1jpA3dLS6i62ZntZUYJMamOkFSaQUqIgdTsQzOehU2BfulhFqkDEh4XrS5hWCgGS6FbcurtpWCFTaZsLNydFcpt6Zdpdpzta5S1y2GhLpQBa25vOuLNZWC9TkYPNfGwge2lNi28CciPYWOtH7SVUUxZeSnPcRoYIFKUnfN/pJza+gGV4/sKb01u6d7Mzn1oglWzrb2UjmV0DUt1N3ZNG29s3EKBYK1/e69gl+KS1FFi7lzv6eHMNWbgetT6GlIA11UKMXXlGExkmR+bL7Al0eF78HDlzCmmgHPsK01Z3I/sjfjHQlDH3Y9mLN207PoJzmZyjGoyQ/l+IBhtqQ9qIyptkentLbs8SbPZWxpexTl2xRjx54hqikXqkX4TGEq3ePlivEKXSsewlFtj+69H2KHJRf2C0ffo1d7eDmbABilQ4rxJcesypfcie5rQNS65zpMNj64FzdenUvd6xAz89i1hUCKZ2VL5r6cNu3w+XRQU/GbFl3Jw2kthNrqMbHEk/5gLEOFYEwsKVr1RTiX4U3w5ILRRDabUBANt6Zm12s4ooNQZSTIFkIQNmG2EFSgjLk+66kBUHU9dr2+URoLo8oNzvmVFkKZO96LhdN/jC7CLqMDYQ9TNpNS/niL3zw0dWHzdLvGFR+NRbK3l2rYbLbXE1RvK04mad5jinrCqHad0nG57FO1FkgyXmTEvuRWl+lb3mfxli5TkAMfbaZoZAWHt5l22Ex9v6hDtdxUpIFgEYUZsVejJiOC9BNK1Tg7U3fcF1lBqbp9x7ylORY8vtNT6/FEi3twc2y7yZ6qTzqYJxmAYlWp+ThSIk6K9DIn1+wy49qb2A0eYlpTuvR7DX6jcNUtpr46YnVh7NZGaalFWJj8e7wWMuZu6ZQ2TuDE4WzqlO4y2pOoWUVxkQcPm/kj3ejuRvZ8h834xdAQEYbXqKPMxh5r1PquUnx5WI0cpOy8F5tavA4udpR4BeesSf3hLd49VlN0zuTbkGq6oTsDf2yKhZ3nPgpTfKygB0yJF25tZcp2dCEhkRlhE1LtgV4N+57gvtZ0FKoQaQMU5udbW9OotNuZ7EzyR9uOe1u68rkhc1SIZSXCQW1PtjoZiCbXFgZS6Hxa7ZMB6aXxLFz33ZZNrfXAveqgJx4MMXx4a33NY0921ylBFPSc8dRK2Nhdp7BSIG3wtu760gO+gQb7MxqVndOBOyldYl4zyu8rQHc1/mUzTuFxQg7yIp3/he2v1vx/RksIfDPKINQxod1oyatOIhbWbBtGkGvT0NJRNyuPHUYsDd4xjyBESR+DgCtfpK3/qOVbJhJvxPIdM4kaHNWnRkCHyW3rTOK8tJ2eSdxg+j3UNVPntJoQVHBPQl2RpmvrseEDKZQb2VU7iQ/PcvguOwnbRio+RUO7wvu/zERlYfObHarst5SgV38p2Yc4wLb6GGSgKNYrUJKt5hL1av+Vol4npe8Wlm6bAJFCTDlI4Jrzy8x/FjZvHQFVMh7HMQKquYQXGgGt+ItNU6BESeeqzd2M26hF1/QU6BJIWneOKWYBsMGnqtyuOSQVKg/aaeJfcFmX2hyzvhMAthtVohATr9id/WH5hw6wZMWGRHhjgEXd1BcZYD3SR5+bYaVAi0n1infp04vMsC6mPxODisJu+PosqNUkXJ54Wj5nqr+n+uzEKpstJtFPuz69Ovvl4RbPjCpQxvyD2dzxut6UzdfZYAl+v24yuY4yhdBe32LYkd/cIT82AaC+AzzSzOA4UE2svaaxKVTuy8wYW2BQeOwynI0rbjT2euffsdwJZe6Ekfz0x29wRXZC0uuXMJp5+CwIInHG9bjRwTHTu/lWTAwrGpPmqYOuJbf+Alf5qtGVrJLthyyZPpstgVJvvAW9k0YlcpcJXwYLcI/f9aTe8Ln2HyqyPuTFIiyPUy6ouesPSFRQHbTc+y6Dt/BVeI5Tp+6HaJ48cdipN/5XNx72vO25E0P/TB76eYyf49vIkyeeivOovl7AUz/Vgil8ZFGudkR2z+YQrEik7U5yuxOL7nG7OQUgw5Qj1xTXS2sj/WZJKrtGNag0rndDXl3CPse3ZyBw/RRPv7vLqC0DAZKgXb0AmeM3jxrw8Auwrwu/btWmvvdTh7i1C3+EOTNlcCRybI5KMlBO8+gvc55s4pVpOx+1/DrfxJuzfLadXaqvOgxELK1KD8Vl4KxjG+6aZyUmadndq42o4EyD/1RneloPiO9D8a4fbTv1uHCWiYsNXGaMlbvDviCJ8ZL3lExIaq7vM3KcgPy2V+Fexsf0jXCiItT6YTD1hNHN5JeV99XJM4145/nTg5B5cDM/V/c+kXxy3J+YOqfmgiBxleDKSkSlbBDG5sixS/7X8yYVgScOwc3vMnqeXBuh9Zw5aFNGMzzibZd6Qye+dedf0dKpTnzgC0pBdGdEgrUS6hTKpcuozUkiuGrtWSf+RpvnOvFELcEFZJQQRdCQMUaBBjHJemB2JuXA4wnuqRFfYnjvQmg17PQWMw3t6ueaakm4wd2T3YhWBUV3s4eea8Q7j5/lcTdaxsknZL2yHeDrKEgrJZjpA3B5kMv2Lv4C7rygYuUvZRCWHnTiZWqWawqHpSDkmJgLh6WTMe9l2sRPdeJJolL9gNjjVtdIiRWhsQ2CDnekgy8kCYVV/rFWylkrvmRH5PPeiuJqY9tzZ+vJVnw8a8X3+CYa2wSi/mM1iQnvn2sSp8Ind7TFU9y7NbvoJ/eMhAntMaupOcHlk+PbVYRL+zRps2yPHH3SG1pWpO2cZO9H0MtP3ZJCxeHwIl0f4rHmuj5Esbx61ye1Qo5g6fqg5BhNH4Q2EaLu/n1M4nZTeN+z71QjQboSnDTkGndHO7U8pbNGcKu/teezob3igp9sryDQ1+NPeiqET/lqCeGNUiBvp4vwylIaN3QR3pzls5V4arHmaut15Jse+z5JSWQopGtSQdy00yYC92GVt9JHpxzTyBLGDspNTYQpgatK5OFUKU7F1faGSnEkmi288QK3FTI7zhS4RNi8kfqWzJB+rr4lIf3bqG4zZe0mCy4c4JMRpkZKDh8fYDwOaK4gj3hlPb9+jZhzpnueKhJrp0jBsxeJZ7vvEyWiLsJzsdwXJXToYzSm0sxdF0d7Sd5UYxySEF3GJW9ZWYCsPUWfj7W3cjPrKXu5Vd6OtndC/Dr0sY+bYVXtpiPUlOMDN9cr+NBzH1p1bikNoguvFLFcWNyQ37p+sMUlNK6ZPW6x4wJxOtji65inVTaH+0uRou6jcbib/OJKZDa9luaGQ419eINXqSfIKtzDc1NPLA1eQzydu1cuaKM+aeNgEfKoJzMkHV12JobeDY6c+ZvjaH1IIafFhjZ3NA609X6ZfNVUQvDLwZZea8E8MJntt1JVBtjl6E1nLoTujROSu8x6c8NQ76rcoCdE+YHRgVV79YcbTdpjQaA/bnRurp888FFGT+nO156zruxHUqIMmdpSlAqbOM9cdGUfvkDZPEoOdazsI7mk0PdilahVf7DJmdKYg136MZMR57Kuxx1m8nyj68zBRel3PuXgSJrvD3ZwO0y/SgskkS+lw33zRIvu/rhDFDj9YO4ja81YIC/N1qDg4ZxRA7XuTO2cyNrFAjleakhpn49+qgsQugS9RISVV96+9L6xom52xm1Ea67DyWWu75kTayT0sQxjneP9Eh6KxlXBXR5v75I2SlSvBhXylC+WtHMhzcpLmoRS0zxXbdUttZBwsLnvOaX5Lub9AxJZ1PF8clBW+exj6l1ZaJwtilOH5bT12KtbJueBrawddu/f005cj1FVud5CC1shWc9kR0bVZ/teSGuyv8mOW7fFiw9hGFNS7a3cZMxM+X9/m+Los4z7lE7sw61lr5FEZBnlafqUgy2Lw88tvDGXc/fEwOnu8pndVQR5X5pd7hHDrzaX1w1PuRkN00sbPttbPkWVzLlPSmOHMmVlYjr9hbNfDgIphPF8/ssHgYXIYFS67UjL8QOj6gwn3MyQVXoxFJWW8S27MBK9QkETNRcxWxncahd1HDnz7mM/rVHioezpD8w0xSkIKjlHYjWgm+LkddFqJeVBjSb8cl21kR2yEm+b4im5vHT0vvs9MXNDT9zFuFgUz8W0s1pP1WTVqDZqOnTV+3C/fu1jyyEcaWfuZLG9XBP3MTLllxY0eWm0oVVTNTuFtOXezurdrhxkqnMvJyk0wdV3lM6DJhjpmdIAOSRA4/F15CXeolhXbpsAnwC38mBLnM65ll1p52TnHt9jHjTBeEkU2xOaYOTFKukUfVb+aN+irraHVqyR2IpsoV2siOMF427v8hIznXuk8kk4ohK3mbjiy5S54wpqik9WHnXLwj423AJq66wpjGu+j9eWve9kFJIGF7sjh1ldKYPVh+Qpw4rqI+E3jdy4haRcL65UW7VGQWgS3xxYxPJwPzyI6nKthycc8PzKeZQK6+jhqxHJlCyFu1FK84jSI5krxukvyVLwJuruXvgTwwYYSra26ghRcHDDXA1PwjvPPydsDpmrCGkPGoRBeIZTNIrVREn4i91wn7OrU63Ps2b9k5uTbEooHQpClUuqPCXKQ+PZpR6U8lMYw2hp4RwwK6kLYY11wZ8ZuNtVntNSyiD3QbTrQwwajcnhUo32ShgvBokc6ykt9kLVtxaY7PTLPiLViGPaYen1vUOU0KVq/V8Gc3+hNmVQP4zftBwZlUzRlgXqMPHIzOlCdQu6T7aRat5u8ETDIpTaR6OWEn/KDFxjj8YsFkqzpnI3x5tcrErbgsRUyCwXhHeT9K+Xd2FSt/lMSgZZmqkMPCLcfF1KBjXK9jd2g3IzZ5AqMe4vNCmVUy7ueEr7DUIWruJ9+LKRrK4YlHYYtKFVgUwgGBNZM40uxKmmU67SYjfd5tyVR5szXW9iu7yUK5y+sW5/6Te0CHyvxuEm2KBNRfkzGVG4HppNtJml+n4rbu1SuBb1G2KG5G8xZSJlwEPOxnPu4knxJVAlawxLg9OqiJs63mQKk6YMuDdunRl6x+2f7lCQ0XEwfcHmslD/QwzTYQ5+abxqE2TypeTdNl9tTpzbjOrRmhM+lHaj2a5vDxzzBX4vYeSUNZai839uJ2vJyV6DUupGGfTodLrrFh38TS71cnXuaKul06NsuoU0AZqyEVet99pLcslEiOsnzaiAi0oL4zJElbWvSFQYsffbPdOUQDkpSSZVAFM+6QEG1QPE7W46WMjI6Z2y1zWWIaMngQC+5NHtrbjt7nxDQyKWcz7SkQ6zuB6XurtUtRxiyqYxPFKN+lwFGeH9SCuJHesLK/H9t6HVjCtcVbahZW/07MlX0sufs9ZNMqk9sHKmGVFJJipSzS1mqm9LM8LXeqK5DFV7mB3fsHYrc6rZn3ZVU4tLzjrf0/bbOtmLCOT+Zi8CPzpxgsReREAOqQL0KDBV08MLkbJOS3KIRp9GvuglXZ0PaYdjmKKqc10aCUQswHClE0W5KNAJuRNdC2TSRjrNmVxrmrtXuUlLwaJa90SOuT4E95SVXi/BTxlNnSfGdASW6qtO0vEBm1G+uXhKUHNaodfbZ/NEE4KyB5pRwCOZxpK1qCLxAEkTCpdO9zckTcBqxxVqa8TLexzvVcBjCPTyBEUjpUflzh5EJjREehAJaQxlXqRa96fNcBkuSEwuvPBLeroK73JIuYxr1/ylbCzL96xtyyj8hHKFqS/eJjUFAtU2DqmXkd8HrZd5f0feg9+qJ2hQ7RqJfbLuH+IB7oGWLKWtsLLi24j+BQu+0s0J4HaKQPBlwYdCOh1Z8CHmKwjII5R25eTtXfuRyAmKM1ija4ZLQWVTVf4cnnmN0bztcQQ3FHyIHOqZcumb2cyftdaCU1InnwM3i4+tteBKrAKgPL2RhyPsW8leSWAs3yAum/VnazToHL7t6FfowxEi+nHFls9ZZUwQSLzKSsHBZHXjMMklb+JdTSd8M1JYNdXj6q1zs7MCKvFW0q1GB+8PrFuc9ONG3RK0SESJHU5K1ckl08NK3qnZTP/0keMbKmWl3Npj9tQsFTnT6Dhn3Oms2ESkdvleWztp3dJ9s7JFePSHXFNiJ21Zt+BfO7Bu6TGUuqwICKSWLBumVRv5wUA95nz6j8apRt/LIQVBC6j7pSBAygknqQUBUiNDMoiWiphaixIS49CTAlwiS7C0wmGNtPGoekA4GKQeiPDwWg+gQNEuZObIXzF9rmhMQgXmtNzCfxmEMv6iHnAt+KPqgaAU0Pm9h8dVsbGM8Kk9meK85lJMt/U+4A+LlgOJamkr5UDf09uYCCAihjew996w9y2JoM0IIL03xXfWYmcsM73RyxeFoUViDd9xRGLNACaJNZXrvSTWSKuZreDPY0JBMuZ8IXuvEAvcIJvzcVAMb7LMrOscAPjBnsgVHbdQsmaoXuYMPFZUt7mP9kDxeGs6VfeuyAwK7867lIbkXGmyqnOZU6eQ55SXNtgaAtsDAvHFdRj3NaSg5hG+FLz53aCNdcJWNONCpJCtkofg9Z7Zgdhl6fWKhQBeTf/9kOQquBIZdownlspobRBUKaoSY0iGYreo3ByJXpYFC7HAe0y+XrKkGJtTGTHc4lz1mCulEwcEK6nzDa3HGAxwk7I1bTMXEBeilPgrdd99eONDvof27kcl44bYvJSSKZc1FuruFuOLWhTwutTvZyKq1kxKew5puvATWdexzkaAVFGF1FatakD2qsBMj2/XnH5MBlmiLNxSRoZjrrbD7v2FHzubxQZI+OFbq61ns6NlW1OMlEBtN9lxYwmaPOq/YqIHRL3fYsz1HAK+rZvgbiF6ZtwmxBJVGaQen3ZjOszRCOJys24o10DTynWqbc91mq1CqczmlH0hl5O2MQFvttRZsq7Kwd/pJueEtjHOv99g97Uy9NzuAS4chsPNhhsNr22PK5wuRWOhmMhA9uIH95EWcRyoK1ww1qppZiXNVIlOaGpqQOX0sBZ9EcvlkASRzNbKCN7IkccNTyhCWzMdTV0iit5X20HLJekSx2nwd4PVEzU0q/OxApUKsWsjRQpUrx1meiHXkfhdclV3QcicHymSi1IDLuDIfXYI/9Dk6So6wS/4y7laRAmiUkuoRw0uG322WRUSwh6KldFytKXGI+2kANn5uocNIhQJV6gzXS1Y9mCI+nCvWUXcZvZuz2lOlPt44AGZsZT7SM+QzOOKvu+tdhuadNf0qcHnhWYC3SXZWA3XIpUlGpmzlh02X6/4pV0SucsmilWohPG8WPHjLls1QmSp5skE+URDGPqQFWuDKyz184OSn8tLse5yEFNEIkjomslVtT4ag7gMTScoyHl7VbmqVrQbCKNN14xUwJdFP48an+A4o/G86QIEjTwQxlKjdvIUjCqqwnMMMDIqQE1ZAyOHQjxRTkuJegFG3mv1RKKReTmHnnGMVqsiydEiCr/nrVb1xNIaciSrMl/ifGu5AezCJA3DpSO+0rGgihKPpToCGAhq8fjBMUQdBMqIXvsVTjcrcNOzln/cfukP+xWRgNzSXD+osn79WeCO0toHE8VsCMSaDlG42trFBMCNC4Jrc9qJYz/JqgjZEVrU1u5lC0O8vNN6jaiZLQrD4vrBhaEkMiO1RCqmmU6kNqdGuKTtbM+RerZAbIBLVLQurxxlmJTefsbK0BlqgaXIq9ZjMd0XqYmHenQ9xtmTfIdElll1z2a6VvfVaxro4VtU7Rt5V9JwhNfsW1kr73d19KbrsYRiVdsSSKK7FmTUdzQ4oysmEYuAZQ1e17Nub6TOda/V23doQXZuOHyQNvfyWQW803DfduVaGwqy4a1JxYQAZJbjwGymyXJGKxvcJWf76aKAPFDrwdewUpDts3ymtGlB4cWJvwpa2pBhSe1ENhi1tBGAg5Q2cFa+a2mTmCWslDY9HVvahNz9RcmQHPvSWtoIU/m4Gs4ADUhifWkPSpu0q2E5VTS0SiJsFg3kqx8lQ+6quoq70XXpB+7EiM8QBrT9G4pzNa1VDLv6OJMVw1DWZcXQELKiVgw4NKPmCiwodT3JKRQXKWryRhDjO5sSi4qhxnBgxUCosKAGHe5g0ooBFaFNNkVmUSsGVu3DakQP5WlKyXu/UjIgmTkq+W5e0yyXo6VZsQS9ElHY+8xVFMtZkG/bQXORJK8l3z4dk3xHdjCYfOOnhTCSby68jnFhI65hpN/4SzZyGWuDA1WEhCyspd9z2yznvGfXWdBwd9nkktS7hGKKMiWaQjPXcxWwC0dhAunIvVyy7RvZz10MY3EQfpe9TywvujqyRKQXthXqBTWqMvR9OOCWiw004bUk3a6jibTYVouRpfGz2pmyVChjuF2izDnwS8r1aTu6CmODsgjnoNrRhUhXI5ARTOwFBZoLqDn2mPoPUIBtNjlTPX5cXDIIJi8mI2xQj3AAX0rIQwoJVXkzpDkctCdlrCM4NsfRSEDNRkIVMZkff8/FnQGQupwH6iGkYK1/+AuKb4/mM+6OAkvqaf7Vez/19JxtcjwAkAaf2q4r/LaHsQ/N3Q94ZZtLAa9xcHwsAK9IOF/SIk/Mr0LanQ9rFrkdd3ADyX3Luj7Q8Z6DLhXhJroTxIkrLuL1XexaobFjoYQtSHUWFbeg8yabRA8Nv4Efqnln5AqlkpRlU5X7XGYUr+3riByl32LDzUDgljVVC7jW7RZTZoQHRkwV1uJKohy5R7U3ZzvvsiIuS+9I5BQIHxktsjJD5VLW7tFcsXFh8CwQmJBJzSSIwtKV40zaCcXUtqI0CK1WZzUH8h8lw++BzYpVIPANdl9FAp/ZDQOjbl7iLdsIdrfdwe1ILufBwJxPnmbe2dvqBGoMLfjhTLrx17pTPQoLtWshWXVaQwMfanghdFq7WpVsS+OC5xPoKzaRKhx8qyVoxZSoz22CiyXlsrJ9ucvwKc3CLFxrxDEHZPFKWIqXaB2VQQQlOGYXs5amCPYD/8U6qtbWVoDMte8webpRUT0ZMi4pofi1K1swDs9QHKg+1M2RiKecI5nzJPvETivxzy/5oITsfCxgotTXQZXsto5fCjHswwXMtiNMTvRSKnuCXXopvfiUB9w6cjNGN1q70K+xo5W612ieiafVxk9ECG8reGu3p/ycA1x3h9fEXgq3Frkx5yT9DMWSkWw7o951Y9jlpFvTOuQi7FWsAK572OMcpuaYUURGpJfCB2egEqfLjEyZtWLKIUWDabUUFYNP3PMJDfMAcp3zUUaLvGAdI2MEYx0ZcxFDO/NwyaS5lOlr7d0Wd1CW6IIG7lHybWUHc5/VExmGzNUHqwNKBwWKsyiy7fei5b+jjqF1B725YiTYreQVrLj3O17gdWnCVoOOXvF82tjCLCjwxuplRPBz45fcGbUSD1FdWSjwJ/C+a2DxVp61S0EGAeU8Z42uGwOlkDdAMczkzR0Uk57qAuPVeVSmXvddfAqLk/X5oBYFVzG6Fs+Oy83SomBPyJs7y26kmg1XQskD4ROK7udEUoSswa+j33F1NwjOcUNURZtREodRSJMrUMl4sz/Bo2JxRg5Wuq6XI3PyYWQQgkiy1CfHPaXWVJ/CCw81rwair47yEBW8oqGoi2cmw3htXKYgBFijHGJ/fKVRUetLVv45+KL7cNxjfrgEN+psClwdWWijilaNCU4BuvK7qEi39PtTV1KaUovmvakXXS9DGURGzIX3KnsC2w2brrh2NgHoIkn0ihVuJHXBsIXE5fngEtdH77SbCy9y2nU9bS/CmhSNBiBadI81O2+sBcXFlZoLCXk9sMb1InU07EZpkrU0p5KkZtYpaHeX8d94Y+CtNLNuJfg1QiQYfmSNe2430gyN+PA9sdxmd8EDO7LG5fhaYWLBG1FPIUuEXhTy8OjGa3K2hBe5HqKyekhzda3tQY27z/CplVf4aS0VSycR1qAPRsDSsrzHlINS9ZB7USmPc1O8boguuWX7pleXy4FFWBkKhhdVGHlYdOnV124sm9zLtA0YpNwPuHpSOaQIK5wJDxIcgpyVkTcSxKy1QdMD7uQJ1jBP6RZVVmDmtyzBEF77USUY4mQfCNjMxQkvNRhh/oreySlWLcdC8E1JQ7he1q3PgcIyrZDguHZYOWNpBmuwTpj5aTjchtVw3kFz2ILK0ZgDS9VpUE3uHoJ3VoORqeyYYJIJBxn90qISIVRb1DZYFpo8ZZQxQplMnb1hLqkz1pqltR9Ry6A8IT8lF187Fydkkl3Gji5ZbYlvDAok5ZK77f4YlBtBMpOO+rKWyX16JsjqZUJG+03UM8PWa6XMW5msDWvnqxjKwQdlkc6Jd0BaBy0bWSE3YbOpxsJtdQNuu2gqTl4I+KSOKXyXw2hcqLbtiK+XMG/nNrz9Gau+sb1FVk/RhAcds7BFjVVCmh7m3GhLO03Na/NxseKKk8rTg95hynylV1DbntApbFUItoqNYfj24olRLlk5yx3S1tGU8CikFQCCW7pUf0LJ7ac7a8PkvWUedQ3aoOisKPwjiVO3lla3WcAoXQeuiOLDkbT6+yy4eYpauhF0h8oaY58Z1zOCt+KoZsvKt2bvtXLyzdg7z/camvJiwC7FCBVqu2hsDYSzqPRBZno+tuaS122/TmHFfFlFHmZvQX5qIrVcJxqj3VByM/gu6snYVVKg1tNGbR80iezbt6wz6bMJ6VaDJ8rdwNFyVchYL5rClCgIhSH1GLJCuIMweCvoKnSFcOOTLPFX3C7v24Lt/Ey0dHImPSx0uZg8+FxE7XMA8DJHC6q2VRGATthtz6lPjekYA4vHScTF0DZmbRVTvEBRjcgDnDTuKvOefE5I6xtLyk0WzsxCCQ0e3FM4paTDUDwPVls4vQ4jFeTErzOOg8TXOQRF2F+KJEq5KMT5b4VtGetUDe6JehmY8oBqle/AO3YQOHAW9p7SbGOdEmbaaWSLQSkSS89FsAYPa3Ce+8bHP1V9pxp0mNhiGnyu6X3ukUBQ2ltjdepaUyLmR430oVovmdIel+U38cblAHsblzPzSLadwPfFXldtIE4RF0HPMP3pBGWOrlxoOiaHq+hC4PNg+Lnd3muVd/NdlECqR9kl0AJfidGFDZJKsnPMThdx7FFa4EqUO3iSCEEO5AO41JMJ7PE9dzXLYkVFkXIuVWlyyTyrqNbYkk44XLZKIYSsVaF3uKdhIffmuI9/UCkbOMjy4yI070aIpSZ6MCJ4bsBqr6tGA5pQnkWZIaLseSxsRnDzz17JtpCjbnlVmBsUTY5QNDxs4y7UiK8oIIJdBuQAKvHmvUjMXMo842vJ9WXKssjH7635Rp6Te1vGYpfLIR1Tl+ElCDk358YeP/IknZ50ccs3XNt8T1tqtE1GgZVQn3FE9xCMHwP1016oKqoZQWm4IIe76fLrVEWoX50bxVlrBHkeVhUVbjEq5WmjUMH40shZ1xVx5SwUunyiiir0GopTobR5WXxr1AAphxRGSTLaS9l7X4w91AXJk21i2HVxmTR4tmUl7DiXSx+IWS4eUhq9IYvnF0eRKXpFJnjTL8MTD6kalaxqvFBc7cQ7zCaj9liqcHrcbPLMxihzhLHuUbk/I44b+XoyBsaIpDKrhithd4a1qnrU5G7Hs8dbQPopQE01dlJ2b3s2z4W1lC53RYnXHeNCSiXoJKJkRXAj5Dh/tiia07Mn8vjs5BVq+Oc5RB3jNPagTyCKrs4AxZItUSET6Tpjdd2J4q/keLkXXf2qNfX6zHm8rKElcpbXHtgUZCXGWVqiyp7pSXgfTRM+Fm00eZij8dBHL6ne/S1lHi/6ov6AxDjRyqEKGODXdRuEYnROF+tyDdqFbsh3ugmrIyGxhbXKJcFxU735WmT37bnbZW8nG7qWxFOLnnvBlZXdGJ+hbCAazWvm3qjbIfk+d8d1pY6oQE04SZIIT1sjeyiENnIRFKc6mRlfTs3+QdbqVsy+liVXzpaqisiRij8zYcBZkQ+9S0HncrRdRpw6ZbRpK4eZVpJw73YIyhZyBEYxu7ETnPee9huf/SxN3j8EQkhSEXJ8CoHA8vuHLxDuzviezALBv6hVBc7e+ark7Hj3ITy0irCiVOdi6dKquQqEg58Yiq6w40FwCwPJAN2rcIiLwu1AWUivgdTjvJqIGVHQzJ19CRnE39ue5P5Qj3yf7TcMaEoWZC3xLIS1bysBns+SJMz8EjrxPcMnOX+rKTdVR/T3iDZZqqOYYFW/1Z4r0RA3K/bEgkjWtr1k6OxoITNyuf6AoOMpKmg5ZiIpdZPzCqSAHB4w418QH9JGEUDmgkKEV5gblK6YPVMwwfhM3g7lgCckJMuzQPwTKTPER5+iH/NSpv3SeiG0rg+BCFlT0jBTEpMs/Jso3+ewBI+b/WTVdGE2vG9kCRIozOEtru+xG5lW2fmW54onIuhRSiusuxFjydwpIp7HqtrUsLMo+weCYXQq/uyE316ePAmShgAX9Y/yy9meqQ409vAqAqSIK0dc+jxSKM99SGHYoO2pDF6wwraziQp6HvYIABQ9Iir7RuMnSkBkQs6aT3iKgqRnUlGSz7pkk+L4VZHJF72H75JsSR+X6yRJjE78eEkytO7czrc5VwjSsyBfvlBDzEIh3nSZ1wkeV5wd5av6AA2QQbzeD56SbA8caqoj9yXrlHNTK5XuZErKqR9VM1UVHncnDReIZIBTCDWVEudp7z24VsCKo8bP5SSKuV4ng06L9T1XqcZzI6RddNo8BwshDhszVe6DrZWTmYmTKER96Y3xfBNS8J3Z6cRIKhCIasSogUUt3r5HDY78jtUA/wJCXeu6cHxqXHCHSX+JFNyJqDkT81xVBwOlTQ67fcbVmlYYTVgnjew61CZzdOTGCIdhpNSIlN6NYW9plCORG4wvxCs5WsdX4vXt5dYpVyKOCNlaPdJynG4fODuUjySTpOE1pYF/Z6nli87TAzeDBl4ncoqlXjqUmIfhuPnS4rvV8KuZCCIHu4ISW/CD6tjO8qmQ8AR3lG3aEsMIi/ARRDrJIBi/Cd+R/XvO3mWmwmcaowjIEgnNHfGd/vnJAj0T3C5yfNUT3E7Cep/YvAkCB2hCvl1GTG+1F8mdCMqoyQ9kSAyCF+GFjsj+CD+OTQARBxbor0/Vs6tAj63UMXuFJ3RCstiFmFpovCpFarpu0UQ2E/rITkUoYvTw6pAywVfghJBs1OfwpjG/cLHboi9K3xKIbbSzbFFKIxa7Za9R01UldwRyUTWNmFzQPLRVUVEkA3uPOuJy5FEeZSW/B70H3lNt7dx2LSv73hz6hrKyBptwtZGmvnIx16UNIy7KiQ7dwcWco/x4Fa+XWMZwyMdcMVKabQSsgK9dAxZSl6ABqwSvHOSZmob2fSZO6obfR7aZji3l8N2lMu4iqQB7lbtYPN+m+E+82lSH8ycjmlQWpNHA39U9R7qy8Y5aEDqTUc5F79Kx9dxD24NVFshb+k2m4/n1g4siB2uDNj0r03Ap/+GaKL8unw1VnvKJeS/aykwrSVetWgYUTqkDyBBLEFDEbbZP1ESNjINNa6I+8CKJ8IuiyhCoLJLC8NiLLmPijEiXbOestGyrvEVoYKUsoljDwWWRIxonXpRFCTmO14lDCnEkNjXQj43IlTj0u6+KMmdU/bBagy0QlBWsNVC3cyOOfKq45CkG60oIMTlrIw5wixYbqZ/IKCPldRX2JoxD0sZsKfnDig3PgQicnRQbjFJ9FBuUzwoD9oRa2NmyNEun0W+m9Ha0zS42JRX/Vtj4kmKDnvPQWgPVWRpAuIo7mKt67laMD/i0hZZZdg4MZArdIHF4BLzcS8+d9xb61ydpSFh9HToMlaQxwVBQRtcdyHOsdAqRkhID+ZSNWCOSFq4tpw/d14MSdk927jBgcZnbfMjXkel4ge9V8r0IZbCsxBGWOjy190FbQGSHxqUZqLjB4Sz5us+z+L0H2fk05OyNEGzuN/61hQ8Xtl8rOCSd6mO8VqSZqRUpiuikBD0hx9ELkEIuKO9GLlKdDKqbEFasjtW1fSe+u+CoY+FuoPuze8jNpXLaaZab67mMKpTN1hUJ6l/4pVGtzy6hXRg1WQWxnOF2rKL7QutFRZsb4eWCAadGhN5NXF4drRfnew4K9y65puW37GaXEi9M318DIea5YLQfXPPYCq97JkvIshVNnwHpIVkbb7PkpmKMA/sUlCKhcoqVbjRnohbrhIOMa1VCUSGzgutcx7UqAhtXdy2IInEeUXcIEL5J6rDmrPfdqrlK7EGcgR3MS8d7QO52W5whyrncZPrThdhD02uOVU13hL68UoicxiWSGyPpeIqBUYk5o4/d8Kq5Fl2CcmSvUNhUCUpO0bN4pIutrcNtF+oHZKRVR2u+qgvFVxGUV41bHiOR7Wz2e/OgIQ94go8h5365v3WD6RNFZBrlrET3GKoylyBRDapAmaktNh5o7r3oZhSKoIGuIj5Utm2Wl6W0fU90emAVs0fBcAGy7NX5OooyMpKZYqboQSiE7b4tJjDQTirHYy115Ie5pFlpyQmjDRd8iMbT7bNWNHbhipyzrCA3zHHfiV4tdp3A8CkyiGI39EiZc2JDfehdqVZ4ZctYn8oNdW7QLKqZ3CBLggXXSvZIAvMuo6dWvcjem9qgW/EUhxCIKHLrqPj2ip+vroPgCBO18LGPrEVXVM42vbpzTHRr6TvdxdQKlZAvKellzVnpcFGBaVLNIWDSHqVLxr3Gxaqobq62kC43vlJvk9LTe+zmReay1sDadZxxzsq874NKMqCUDQp98GSQ1fZYwpPT1U9HKavL1a9bDJ9IQoQ6SgJip08YSQiccTEGr9qKtibhUtxJ1bEqeiCXQYu6iIc7Q/nTBXpCPOsizVgdeUIrfiD31lLlkp8wxjQqzA2UTOkWBclS7AY4F9GeHMsXe2uokXs7uMZ9C3IS24vcgEKH/c8mMIw2jJZuTrFN4agahBwZJGOawgXQ3WufvSpTnnFLZoKoX7jGJVLEVyPqHEpZp5McfXZKrB5bTiKTD1pOwiknP3KhTt5pfXKk7x1+IrSmPYNKKOLwy5TiSGXlEvRYX7icJACi2N56rKG9bhEH36D0cXhp1Cs+toYjhIngmPE2WKyxAVTfFxFdHcvzxM9GmZUSGuEUBy6Z74AkRGrM48sUOi5bG8nypg6t4s6dUWbVI6ZzTqUUbPPOiIDxzJWncQ9jLvHQKu7cdEIlhuW95Hib4bu96HQd5AVjo4PAlP1wpgnlnFO+dHYMk6AVGlxoNc1UpXFmocTyYtiOvxnqrbbPFEJlMGlJm7P7aFfFJauaa/Nd+/gpB60mcnQCvKHVcFOuGM7JZSv4AzKmY8sL9lrjA5ChlKOVazNafgTtJRaunhbjHIzxjPGf5dLO850oMHJwhLzKNK3jix7LZ74XgxfCWXTFoCJjP3GaMM/V3aPSGHgFupcoHq4VBtPQoyoM/x7fKQFZrDAQxmRB37Gl7ZyqQHSXm/ZFozO2bJQVXlMx0vzVrsC9WrhfKRUG3GU9sMLoPnBuJxUGGajGLhoPVs1GUpx0FY2QWYvAfsCVuVEn+zHjOpO0dBy3Y5fioEhTKe0ZJdIgTyji9EhsQI7gUXmWHMrwHPhSou1QEqg8Ig1SZZl30gHC37PQYEVLva98SKZeyCk7eOq7b9x28gTjpSTIgYRyp1O8XLBv5Ng1umzSTYif9qQwNeybj/SWkqnjgk0FmPXMfI6ePJ40WURiQzf6G2ObprotqGZIZBvItoCrCZyjyvaLTJ0rouU229/6wtdjht8grdZHgUyoBi/reSWh5Alpzs09v21cu+rGM8OKbmmbv822aRIKYYFWvTVEq6gSABT5G/2HVENOpmIaki6DImuPwZZtu/N1KQJQW0u3fIRblNeCVxhRIsvxxv2r5zeILOv6UCKSiByfx6BbqQTZRNVuLjXF8/NYNcGhEemgpa0/tJLlysFrO+VrvVfVcS4Ek2YjkKwb2xFlCJKAg4pgPZQ1e6438Kjpk4waBTGwjsFEdyI8OHQzotOXQjYmJZnzsWr7OTYErmpJ46m5waadSW/VOTjQNfuv8Wuc2+9rU0J4FAlFuzO77ffuti9gdqzF4qeNkqgQWXVSmFeODdTHypzDXXVv+Xlv9+MW74bf5apWjC/+AXqNSqZIDFYORv7TTTLY1ajvIcR2L99mNDKcyg20hefqUHqmDzDDzV8cpxVS2HFO2HUcKuzao7cH598NYGbVEXL92HWIn22giDeveHnXcRHbLaZvYAZEYnKpO8/0OA62Rd4n4zzhrFE5ZRrJ7O45+guhdS9irxAoLjQFyBk6hl1O8IkqQeKjpsShu9jbubIbsribIvKMvoAv5AcRkbcI794HIwqujE6b2c7SX+I6eK35kelqshZyJuhZpl7+1KlwFCi+yTVO8aN0pLn4iSxN2WhPqjWARFhJUXDDZQlYHmV0GplIEqbmc9u7D5xnx+mjehGeQxKN3uhXpngPkborpawjreQgQs8p6eiZI3AV4UzN7kls7V4cKWcVIS7MDbKJDkwSit1mfWW5MCZhhFkPlx7xObIpwGXuJ8tyKjekVKUEpZ+KEHAHWOfmeAU9Ppf11xMaX0xxr558OUVnVUcLxgy2DzyFnnMxrdmcFLzKhr4bLhE3Pap0nWNVe5Mzv0IEU2rg+EA04TibGzoKzXHFg3+edFpNHYVIRkxNxFJQOqDCSx6k1hZkW1QdBXwRR5faPoWiuq2B445BnkxBI5USlc2jQZqILDNZ9u2NDKTyli1LbRTr4XWqQoZNzU5yCWtVoQu1vkxVyC38sXpSez9lJ62QqWSIG6KMMUdIkiYjWHG28hN9UjToQ2m4G1PcG6rCIjoxI4tCzdvfRBFGIRt1XwnvZut62Q0+i2I5ScFVIcUBmCDgvhvlpMzJBzt2K1a/5uCUiJKEfOq0HlRhCOHlRaowlCBN96M8ZZqVNJtDZK1imlcQe8CnjRrvUjWJ+4zSpsdlGUNo04vUYWefgIgPYwAt9cYPkCfn0beXMR62DNrDzBRNZVs7cgdVQUXaXKwsiNb2igxtmn3gZrVlIXbrJ5ipY1KMwQZUKdhYrTavlSM+StIyJqdmTU8qBw1UJyq0mvKykOGg8GUKg9rSAgWXddeEE8vSVekvImNyxo0ZmWyfFTIh+6PrgtxTzEP8mYLPeKujLghF6THxXThLsnFRjJO3cf3WdAQ4qr0sDBCRfDu+MHDZxcE2UZl3hFEY4OaqWloipkyXNzoJvEddUJwmSpnCsMuyIFeXj0+sc+tZo7njMvNwM4lzVCVRzT06rQtqLqYIXUrWSWHGN6ILvA8Kg+xvuzlTYSoG7RWmwTnBKJVUliy2ELrXzFr85ghSPutWCkVMc15k1uxkHZpZZ5EBlMyai+91KJSJdJpk1hz/qEJZC17132BUVmJQ3CG4+WVmjZR8Dv70MIW+OgKCf+hKX5vI+TqINrsymRJgTd4tFZJnf/akAHe/VkppQGFBiLKVxQEQA1zdZe9+Sm8OyzQ8ImSmxfZPalRqf1mjRKtHz6wPNc6FUSXtO6l5ISiE1TIQMMiXQtIyNWh8jpnsU6Pp208MtfDL3pobTiTCF9rJPrh9d/IG2d9SazB2WuEi2gbaej5LUk22V8iTcv1GS26uJ0pSuK33NcZbD2ZGOdInEa8gW56oQI5rlZuSChP8brv+sSXbGmjpfpxDOqmVe1XCvhcxrUTsQojKUkgkStM5zmiASBchdG3cRG7H9pOHOXUuXVzu6PFJTK5TPWb6VTHic9MptjNMR2y2/uRu06vfafr87MMzkg88W6h+3BhhDdWBBwdUlgziwxnTWPAnpFV3CtY/1yN+AdtzFqK2MS/viHnDdn86axdNuYflsy3L4Kpb049YvcuVpBssnxrY1N6G1jueZ5QkigvHrnerdPAqdWcQCVUrJpoYmoLGDDz8UF7KUYxsl9Xzsxp86ZcFTg4suwZQNprMNmt2bWP77HI6l1NGon6wmQSXtkt6emKrdMPHU1xEtWepr3sSKW4PDEVB0HcZOjOaQZ0XRgmGA2LMkhKMbBRNJ2C56ASv12BdapQDSXt6SFNJOLNQf0Zx43dZPScAHQNyfKm9PFukUWov7gN6G9xRUHPMeqOJl+N/m82tUW8Kv+aF/jOKm7DTWcxJQCcrXYhC0xF1hJNT7vpMYpOxI+OiFucppKDNVHZQ41IBuuIQ2oFmU7K5DnrC3kVzYVQC3bpqCJRjiYM1eaOGuIIDWjaieHJuXy4k3WL49RwkuEHiVgQxEkZEQYZRstXnoatbdmSANF0qgufH4LQn2cO6FLDuaQ7FtPTL1zSso2QZomGN8jqJkhZJBfMoCykOOShDBPBsagYUaDVUG+qIpYR1nOyHnNWDNxVbwRTX2bxL/RwCqN2mNrsb8xwGIVoZhVRnoy4vDUpuFm97ZtC8qlMaTUVCKZ23yQmXrFX9hbtz1RYRnbaKqGRiN7FSsnwJpSR51maz99c1nnSwuhoZa4ub12KexYrE3St9rHguOd1gxY2VlQxx9UB8215ZnZsyQYL0FvS3zwyerKjOzG4lF6+jcCfaKNvMrqwWQ0pqNpUFd5t9rZo6N7v33rQQRNrQbrN632FPFyNv7JJMK/O6INu4sJsWqsAXSUHiyOkq/+dEtJcVv4cMuvRmBQnTKMkxUKfcdt4zilkER48EI0RZFBsbz76Ve5CByRlkdi4G7XjhEs5YHUVhGKx55qUfT4sj8ujt8Xq+fBKptIu6hOsIkjGTLL+PLVZyfpdk83GPfLXdK2c1pFcHGpk8gQ8PbfSu6sVFvV2UrzAiT/JW47V0v2vFTjPFPjfbODO6SkLXx9UUkjpmIS3s2ci6qIYSRmOc6LGk5UdEjaV60sHx42nVxOG5XtXqt1/VqWlV4xyB06rEaZVoOnguCbZuMqK1uRJUqTtFnVFFbrsHW4QNAo9lydSsZGLGGuMOtzA1pHprvmyqWPJ5oHgTGfNYQEg3KJJ8QUm+yE2pmLWUFcWLwq6q7F8r3uemxRIqRn+TI7s2lfIyEFa8F8skTzbmZiCv6h2BpNytqlQ70Qa7YydZV+E96Um06CiUdaHwF2raOXjjeVo/l1RcWfTwxgZWSgl1OVUhp8YNlj2VN9xsWZsbQV5YNhNjnzYNlYY23rN3sgdw30Z9ZdPwbqIRnDinuBDtk95i2kyTtAmxnaBBQkK0Vn6y7M1p4reDN65Ua4l1ttXGeidLXb/oIPTW52DtDy2eCp5P1ytkudFeAQWUzkdWfVZw4ZltKjghDYs512pju1EB81S3G3Ulgl95pdm0Y3vj7stZa1MXyeqO7+5qkH66g9F80qZaicg40nnncprm/eJlXgtmT39rpKKyRbEanD9vSo4LVWPPL25XjUSHaHMgelUW0Z7jTXY9WZ4/faU4pFLoSai1xaXj9zXvsOmp2P70qDwmhTzLnDWftwzHHDDGEF8jepM4oetMJKSHlHcWvedy5OeO3hOWwXu9RojkKpg3aFOOIa9E712mPUfAyd2AN6STaA8jzp5v8ibnTt2hbkyc3a179/Li7r0iz9D32N2QQ3pd944oGDS/arXH2Fbce47xZd0ochddhiiVKtBrbjSml3SjhIDarIi770s36udWG1ZHCRtAKyHWqqTnVH0YkMhGdlATHW9OAeSOFI7NqCWsjYLKRFLdxaxrjhX1iv1XkStn9vtgJBndJRF7vMX+1uaytcc+wHTbFQla0NUJEtR0XT4ayiwCZnaqVeBJ+mLLMb7Yww82KTtHr7yc/eS/1QX84L2ur1NnrI1jz9ThGJ1v6s9pTytxZK5rphlfi1+gWG79BP8IZdojpk83OyuXp8slUiRlhY93cvgbFoAtL0UNoWoPZ0CR2tKc97vVXMrfhssGMlwz9d/l++hUHdDgURV0jaueHuJaUNP4G8ydgbd08iaPDQOX4GMGvMXJRR39w9jc6Mq1XDQHyOSeNPB1iTku0S3Bt1vc+hzGpTmiVYQTiyJEA+JCnJCSOyJ90gGaD84WX0NViu4aWi5xiXBxfo7y6FGHMoVzETrtsV1AKVHFwzkdnZF5PpmaZTL0Z2lw8hrfO97hEudSWr/phk/SBtP/jgYuKeqCas1QkjfrVfehKdqlx6x7V6S/PbnCztWzS7TLzeZP4G5x1wcrvYuh5BPmpeu2N37ljEal2DCCLGv6GcjQGleygJJvMfwq7iVnioCxB836OAkTr+MW99iMgNOudUBgPNtFhqDk/rHRsRJMtQC+NO+nyuoHYIRnKGNJAVzvJVq2QtEfMWd37frM5tze03WygDNy9kJh21e2p6caLQ3LiBo32fOPkLFcmHx7oU++f+Pda7H1m07wdnOoCWj4OK5x1pvsuaXlQG0enetxl6bdZsltfYaCjELb/yn76m99d7e1GHyIOg5rxSP4v6YxscbuBp83oj9X2W4yZn+TIyOHV2IKPG6Xbrsu+zsbrOv01lKqOz5LANsdT5HUNK0oIkLHVnbw546nz2zOzfErI8vUvlwMzKFf1/lym9mWcrqj4O/rOd/iFBQSCGt6Td/rKeho/fp08525bXpXrdKKqMpdfTVvV5vxCyOJCa/k7ApJIrWARhaTNqZ/SwzxM3g8HIY1kZmQluczabfXO8Ck2z0fydmUc9aVzUnEMUaVJBQtI1II0Odmo/7BuqAnu58BHnJi1cety1sZmo6xKftejRCjFi583mzULVGuZldtMy+y0L/ZmttCXaYSrbYbOFfoz/Eob0Sr5GC1Bt5Ay69uUcWL8yb0zA7h7QbtD8OUvs0G86682rc7rN3BuIdTI76LqMMmWx6ewpYJahpQY8o3tGxKDq7rRmlqzmfVlezSvdZlQduMJt9uWJs/zi04Pmb39clpMuFo51Lqo+Pb8btKV7Db8OT2GT698JHJ/jTYZXzQpbjGKegJRO9SVaIZg3aHHq1VDbMVhFObEPK+kN3waMKyLJPeHpUWp1K2U6cbCPlKM+mRCZg4pm8G0qk1VddWJqU7Tf9HSA4ubZ7fVumFjKgXs1EWUDocRbaVTrW4dnG5mpwejkaPtTJ3brYt6KNDVU0VEa4rp2ZXOO36kx/7bCZayxwd86WhU8PQMQjFTYjBKJiV26cEF4KeJx6jEZRlLntrezeRU2s5CA37vv65CWhNnFWI7igyaoKQOAItkSStyiBXumISSP9hIqm4wSpak3oWXqWLIaivJe9zElMbIDEXZ1wmOSmFDMexusqWSw26a9N6q3Z9i2jpyK5NC86vzOFa3Hc9piaH3Q0+EBfKkEKTyWFTRcaEr1pJClxO6cT/7wxQzqsby9q2fN/n1a4NDXHGvY/FlUDMigwNcxcrhwg4pVPH0BAFfjtR/KpeSaNzWxka4oNMwRLXUostcQTnmZQmE4esU/LKjSZFDLEvofwENRpGng0+C4HemMwq81tlK3bcMnkJ+xEcUlG5hUKYkNyYiJ+viKHeyCgyNvdCiJZgBpvM4HY5BY63TNoT4w6JNe3/ABujYUycVkk0rNX2yvZGwz6p7bZu+Qa8UCnnSbo5QzdOGymnbQvgumen3P+kCzgH4NQ6uaF1o7W551wXsTEKV7Ss0VbrKzXSyhh/fkSV/SA0wsPvt3YqQAr+RHQKKMWWR5AsdHd2wklJy0iDoprcxC4oBCRwlTOvRMlJlfZ10yfRQnARRWJlcdEZXKj1qqRZGdmIZtYeYdUAiA6xSt1hpprlSqxM1d/iTubwQpUnK7w4vo/aK8M71m70Ml6FuhFOo542/rhoF5u6KWPzm5QYpRneJs9JR99iOgJgiCpRQFjcCPY4xaZiObV1pcxmtqwIIbxL38e5c1PS+xWwEL6wG4yf4ccRnmjB3Ir04Ij4MTsTtshCNyNMoKWdmP5bVlKf2skctoYWmmOtfMR/X437NJBhn6TYyATJosrXGEfYJ53ZiPpe9oRHauU05vQUGHMWQb/0uum0z+vynUG/tGDSaj1XIw3eF/TnM8Mb7b8P+jjcohvZDe/QtduC/m0fYGvQryqZnns0B3l4Bbxq+EvHfLzv+ALWPlfML+4GazfG/BgcXp7E/GpA1d0RH+X0fsO3RvyMB1hHdUwdLn1/uyO+a7cYvz3ip5CyirUhEt4Y8t224m2P7Q9CfoteQz67CjeG/NuM3xTyKdypjQluwtUbQ35qNzzULSHfhzIkiWKQRGV/yGdqO2XzWnCcCzneDbpHkZCgpqqQrHaXgslf4M5E5S8JLmnQ8dErySqHn74tutzzQWfd9nk/7lPJl1GHQs/B+GxbVqhPoAqCdQt7yH1X2LnRXuROKV9SG1F8QTmkKJBXjXag6zZh6In0e3vizrq5MwxCTtRDJPDgbiTtyIZOzzISwZxy1E0Pl00LmosRSmpYEU9H5EEe6ePWyLNu+hSZEErxrPSryOGIaWXoqZnLSepHVDwCN7i1rvcaZamtenB3ZUhfOIrUbA0867bPdmedrKaQjY7cImO7I7eki3rVy3GL9+ZoTI+7i47omJammgY9j6NwfdrqvR/xJ1ecYEZGxR/LfmdNzokXbLX3rEsSLnV+BOHy9cr3Hl3LOoqvSLDxS1GPiJLVPosb3JISMge5GOT44Krecun7aVbVs+30wsv3+oyuZIJmsUU+TRnw4W5rY7aQDUSXUZtPOi0JZOlWuC4JzG19qXCyshjwTUfJfTcE9UFu3QRGYvcaJ8nHO6T9MqX9RkfceWccms0knxtZcEekZPAvG2/IRUScvRsiHxIfgDK0pClce+OfV0JKFHtWSU4h7HQNfyuehxl8bXPUHjstFaO4WHdhKTI4keeCpX20woXdDw5DbzHq+OLPb3GkRtYuS6/cXx4mBdtUwyqVrryEhMcpGz0JUEZmXXLWmsZ3Jigj58B/09NKc7vP3d6FyU/f20Tt3+aH5GTyjiKDQ3IyjKQuUlGmCQMZnJkJKSGXdmkcdHDsnywSPNQ0c6Jzq1/+VBRHLKnLsW/03duuOnNndWQ9qHISsqOUy4N76+YC3yOWTtWLvIN9IQwWQz7pK6j3Qh5akvHSnwgVJUIjSPpbDJ2sDXGsfpHF1ZRk87W+7zl4zeLwC+9tk4xqmeeRIsV6vLGoNy43twM5IZuYGnxqyt3ukfdHI89ouZbnNPW6ZhYqBr/c2ZaQO8b+pSkgCMlwUKxCiL0+WDGfWwN9xMrr9OcEzp7bKEGNtIfyy4b/J5pkBuVUtNDDX1Cwh7x7et1w7LvHWcWVZx9S1F4RMl0FrbZm3E8IccFWHfVbnxQ+veXZU3vTXaZdJCbJqupE5lf9sot14pC9MEG8f/gl+Xb8W8rkLrl8TVG28QUG5hMpBgYCl4qiyvbZ2oNTdbkf+5bY3CxpyX8w4AYs+5OuQjay5tq3L5vX50XmgU+pIO48ZJQQAbpOMDpDLvv1SinBje9kyyD5tBwsT4lOYcrMizcz55HoAwWSFDK31qUAjtQ7MedE2XR5T428Fwr4RyKizgkH7lakR2KYy1MWNl/1T4SZ4Ct2hRMPXMEfUOVSW1Nq3ZGAS/nOoj50g/tRacQ2f+Bv2cgiY3RjvFV9Bj832l48+Jl0EFUpyurRJw6OQkQyGeb2fFSYWi9VRza1NDvdVhBRrVonLeOiTxxC32v2tZTQsVWAM/NBUjoeWojsFMssXmhrM2mfRSyxWGMemaJTwFrrydoKTMNRykhgQwSbK8Au3dWcLmUkjFpYL6o0g0df2FFeS5ve5NAeDNYlJm/I0Gba6SjATvSAZ7wX8Hxxr91XXUVjYsDkG5GCjDJMvuHAjP+XHWHl/+0cHmjQjcV62bhJ1l1FfalX2rmYjjtpxM3eBzE0hSiUY5mjPK3LkSyWNsYHHoW5yUWQYdt2mUTe/bIDf+RBNzYARpnTmoyN2MCJqKs0vUFNnsZJozxIhmYU8g1bXcB/J0eNWE3yl41nvRVhl6OcMvsJLVMYjHI0qF0VYceedh81WkDhZuLN2dl8ycVWVgB2haXvvcH/Kw34+Pnn/w2uwQhyfsTvf/j87V/vvv53T5mOj98/3f3hn/6fP9x9xh/8H3++eydWv/vy07vv+D++fb/7TfRM/4Q//d/vfvnl7qe///unn+8+v/vt7//GP8Uv7/7w/6LM//LxM76rf8o//OHLbxJU8R/8x//0z//5f8R//S8fvslHV7P+61//9Onjv/zzB6GI+/zhV/z8P/z05euvPLgvX7//Wf6Vf/3w+Ttq3H/6v84/0D//+QsO+JGPExYf5//889/eScfnf7CP8D/9/uUrftS7b7/gd7/i958y/cUsjyuWf/g+vgB5Du/+5cuvd+9++vrl1/sP8gEf4u//9hXn/+7r3c+f8Zf++h1/5cPhH+n/lj/5EfeK/wxJ0b8LJ82vv32XpsR/vsP/8Q536COuy7uf/4J/5d3d589//7f3+MP/9Lfv32non3/HX/jj+/fv//juy8/yf+Hzfvn1+7tvv3/4+u7Xux/f/fgRfxP36/u7D1//dPfxxx/4F/909+cvn3589/nD75/v5NO+w0//8P1PX365+/weT00o2r/e4a3xjP/LXz//8u0vXz7jusLcd+P38bXDtM8/k0Pn88+06Y+/4ZF8/+O73z9+wx/96cNXWP/5HUz68eO45r/85e7rr/gB7/7j798+/RVm/XT/D9PUP45/+Y8/vPv26eMv7/DV4ev4Lq/n53c/4Ut696OZ9/XDx9G6+Z+//Khmffv+5bff7saHxm/9dPfxE636X/CN8te/3n36UcyVA/h2JyaJcfzq8Vv8tvjLb19+fffp4+e/4N/409e//nL3dfzEb3/7/B2u6e7r1y9f8c/+1799//OXz+9++fThq31F+Pc+3X2TD/0vd58+jX8J1vGf/+23nz/8jj/4jov2891XfEL87dPpvfs4/gv8RPxnP9799BHH+53W/zf8c7gGX/mP/oYfhfvz7R3/Kn7n+7tfvnyCDfwxv374/PMn/rvjz/76lzt8s/gBn7/+7ZdffpDPynPSzzX+kv4fX363j/jx199wyf6DXMRPn77868UBq+00ZfxN+cny0fG73z9++oTri4/y8CPzU/z9/8PP+MY/u79m+L7GN8pL/OHdj39998sH+4dxt96/+2+/fP34O/9cbwD+Ir9auVf43WHy94+/3n356/cHdvIMxaqf+O3ycL9//PHu8jQ//f3f+XfopP90xy/h7tM3/PaHTz9+/Yg//5Ff67e7n+1EP38Z3+ewGtfld34XenD/8vXDtz/Laem1GHcRn+zuE63+/A1flZn3y1/+/u/4iLTnv+BB8EeOk/wwXgV+GGqqn79++PXXu++4KN8/8EDkG77Dd/D3f6PJw6hvPCL+/9/h3d799BG/9/7d2Wulex4HJq6NZp8e77AcZycAt7tfv3z924NT/BlHSFfCd/HuV9yk5Ql+lMeJv/L7l1/+/9aubUeO48j+SoFPpNA9IrX7sgMQhLSULIGWbF1MC7AJVg2rZrrU1VXtuvRwPJgP8Id4gcX+gIB9M39s45yIyMyq7iElewFBw+nOysyIjDhxzRqo/DTyWAWNnWtQ7GLsRVc5DmTc4DSFA0SHFueOF51Wjjoj/mz5hUiLLPaN8LygCGBYhJ1VQMVkfsjGoWibGlwS8fUt4Gn5IUymwRJOqWJRugRB8/FmX+UOAFhFcEn2F9BIJDFIan1F9WkVcn0JU76goECRmvop+3hGwtSTGTbFHvbhu2qYGlEEEAZ43hRGD5ivOBQh4wJuxG6+5zPOlNtZ0AhQmxXbIDlghKJq2W0nsLgwoagT2I1cF8ipx1N7w8nDWMDOtEWbG8153V7mZzRTItuyYK9H1QDOADeM0fEZDoOnLwayz/wQKmeejOi7MYJSd1X09QgOyDcVTMBVMdaHkfMY+HdTW1LdlpvlfD2+HcmKxH4cakBy0R9g8MQeKDJ9Z0Il8gHAri/hCJxl38kUWJ+60/L0p6Bt0zjbxrrsrmElf8AUcvKiPJXSqhuRTZRAR4IBaRBT+fHHOZhVEUo4rqdJkLErBYxcRlw458tqqHcFpjfAEVdE9EyOrXgz0h4tOXGhZ2LGcGvjs8tiK+PPs69UaERYTTuEenvnMGiA+S0FNertCH26AvYo/FK4MqfjezWjBuAcZmua7lEtxGXJPlcFwoPQI5XyRq0xCQeTDRgaahAxeFD1qd7uIa4pvUUZmD1MoFXxmpx+Qh6CMIrbvh5glrklfHAphqo6z8TBolxeYWkRc+jsdtCF6qKJWrJ6Pzd/DSMUWmC+/mWOjH2xLt4yWXEKT979t6vUJVx0kCZPZAWRGjuTpa7kjJ9w+xEyDH4+hBzuRQVrkH8jHwsk5tuq2pf1bghIIXtWtKIluTERbrph9P3PVEceMbmzU2y5aTw9HIBGvWmkfAFCUzry4S9TVf0Va8G0umQfE+1MLitAfuCeGkzVurPsB3N45ERlMeX7cF2IZS9/0c6xLE1BugJtSU0Iks9DJPjPnUKQIrqWvOTeMlR1XieGGJ80gvFKxyVTtUbFwsGXkdM42MlCygUkRNyB4+Qkz54YGo6CKGKCpkL37r/6nlT9UNlzgMViK8GG+fc5xeJP6yevaH5zsBYberiW41l/8iiXoEekX2gU6QpX+HPqrHhHOFIxkja1+LjFEOIOgAAMue7aXJ22Wvfd9TG56khVNAydKk5fKAyrQQaJShs0GN9Dwc+CuyceObyrfFe8NUqmXa5MCitBDGTAuJEv6IyZxZeVuKr8PMs+k3gj+2ba/f5mnT7J2Kh4Ww95pEQOcvdBUsCCqt3CCRWOXOJkFmRBh6oGTttF1ay4EuijwoGJMkvRLmQTgzxYqpfiKVpz4ryFFTgeWVclMz/7QTnV7s/KbkTE56GEuLu2HbiYhY6Xn0p60ffFDbJaYgEF6jQHkLj+DNicqtT1jD6+c6DXgGZQpFQu5T/0UxWA64tChtPJ+Qxet/g8lwC4oi3xo+vxf/GdSEmUBGAhJYHSqwGMRzN5PSAEyoiVKm1/B4oiUJyIZnIqPDTfvAkFGHW9EREMTx0qQQ232Xra+m8LjFxfXMefi1kSnyRVpGN9NaSEY27rE2PBgq9UMLOdrD2bRH4PIAs9ZACYtTdVCm8iFy9FnIRI6ufFDaI6oXrsVn5o8l2AgJzAxgCjVbDwOEGGk6uTh/CGlBBW37JFs1etpkD7KwroCaCzlSl3SoONZR5AIP3c8c1s7ypTclx5I66LUlBNfhKaLQ+D7IpyQ6ixX9OIWUP6QqI8QOpGY3vkYsRUV7s9vIJGDRBgrj5K0aTZ0cQHcGtkXvkHTY3HOWvLB4AxvyxumNq+etNdtZaKmdnC4nCowVvQU9J4M2AuK01GQMBF0itxy5Uf258qmnZGWOqZy94k1iGGJVK+efd38c0xbeowqXOO8WqJrwibTdPtALY1uXiA+1qXjCyUAHGpOYkYQmYQZdmXNXM6YzXP6SCdZt4VNpfwPzz5XI2gCgbdAD6F4b+RaUBXi9RS5RJYqR2B6CryDnsR7UH4og6hgOemC5mOy0KO92aNTDIXQ44lyZ8xeYKlB0ggkkRIFa7ApFI1EsGoSl3RMjmQiKLud0GZQCzekG2kLSLw+fmO94er+HJyc0QHxOQb9uY4Wr2oNMyCx3ueITaX823f/bxtCC4ppCQZTzlj5dK+7/byyTyVIXuD220BgnIJmLLYMwWTMLAXvjK5Mz+6bY/RMHrhSWYL1NKqlevf/XywXTEe1lmXlNuRdv1FXcoubbdqqBSTkG8Kq2DgjTAdAM7t7zsBBjGaVXPAxvtE96MTmp5By+SMBLZin2BYhSQGluoFg4KoNxv5bl8F2erd6VhXbwvAkkz7NSIbR6lzFxsZopVUmguAMsJLei+3+sVdHgYX4xo5T/n1P5ksvcVvdyvNY2S38qO6O5cH3whj7vLkKXyDvO57xzFNux4lSkJUcMtf47d4SJMx2OrXZjaqRZoUs+qguzyoBtywNWB53ODZT93F16QnCNYHbcjyyTfdRI069rg1n4ikd36L+sFdTn/glk/cqWEOc/Uo6a2va15OOUrP07s0CAop03gEYZYQTH/BOFYj5lv99G5xbnFpylokJAB7lMIeDJCQvXojn8uj2acaPDh+jOfZ7VU33i3nhLbzuPR34QC8sFt8fLwBz6Ulo+k/qTuQc4FcfT1GdZtivqkwXXe9Fn9dfv2cfj/89DjlUWrhVj4RKVVXFamGMFFZX15q3lLWacf+RvfPjST7OIijJXIbdhJPQ3a+fsP6VlBc+uKHTIy+uMTEnlsrRN3JPosWsCYggARXa6G4SU/2NJcRyDprZWG+TGcVzbAQs0H3reQRD307SlgAYWDeciOrX7OTQYKVvmjCRpINgL2E4yQTVTQyc4uEIMOLBlmYf5ol2feAb/hJhTkLAOz5/jQbHbaHByjL7515panwqt3AJ6DZFcMkSDHSUlmw4FBPazPtrFzERJ+yUR0jbC9a5roXb4Xq39wEP27bXTQsJokX2Sf2fJ7iupJ5ga9X9F8BbuJL3GmgCssy4ly9vtJbdnRMxsFUYGC5dD7UivgZxZBbtlaGt9/OJmMebBjPsj8w9YmsuxJAnsB7cQCbRthAELbKSsvnk5wiSpLEad29nlFx2JgXzV2KkPsmTvAHSyR2VlmySZD3zQa5vRhVnIjBtXaUlCYYbaOcwiqPPaiLz1dSmAiRl8YcqY02t20LCZm546sHvxO/pwCK9xySr59qhP2x/PTMtSY5Q5iU/VbC601IELU35kPVb9Bksb7pJsLZc6QUHdzV23HT71zxR7pL+eQf/+P4+Y//pX8Yal+r9z/tmJiYlTHxLYY3fb0f6VvMrO3REDeM83Gr+zwReS5xG0V+xOvfh8eiOdaMV3jMn3GH5LlXKjXskkM9dkvMRoibtL6c6PzMbMWx1VJrcdJwsTtwVw+D4nhitLweld9izPIRZo7nD3ApimGo9hw/LHGqhCPrqb3ua/zpHE6ReCpytOOACrDFkTlr9Nk33fgVTpthdfk5HDFRPPYvqFvKYwkikqKvOsfrpuug2L9lwbYPMZYXnKGdqksznzaXCXLSg7y+VStXSM3smbfZnx0qODr1X6uQiir2++bmddFI9PPa8m1Hu2FvR0L6qe3Ep1BGH9bWcbJM0wdk+hcxaRinC4jwjtqhhirWmzc0XwZe1ZutWo+UBIm5rMI5k/zqbP4co8JTz90y9VregY5bAf+7dJp+MQv6W25OMdATl6HHZba0FidPtL3MpGel1XVKlptixJjMyrAqeZME8Dr31KL2afX7o11pD8HiEXVkh3XZMdYBZCRNMTrHYJaVlb1QQFZXHBtnb0px1c+ySFoItLacepmaEYeFhNBBYvpEyStGbSWx2Mky9ywuiQulbOJnqMQlZKDu20/tKbK1ScHSJVvWUlprRVjyj71tp+byfhFvnfBkw/vmPjdFSIHHeD616+KiO0AMXvCQ9YArNrCsaGjYdXHyyFFDiE05i1YhtvZsB+D7yrtvls1NyU66UVTKceB5rOmEbp7ZKTo7Qtq53nV+0BrblEe0imFvu+uANV+FmeEnoUNtvsDpScQ08AtCwgTSw0ialbi1Z9lnBXO/20lcCAqOzT3SOQD3ShTC+SHZu01O4FixMO36TdMNM6S8BBgPFANnxmhJcrGTGA34s70KFukmMYg5omez2Y1F98yPHY8az3qPmxwu9Wb0khiMhIu7EcLWr+JKlWf1a5SArW/k9VfuN2AydRlWim0JJk8xaZJg8hoJ/pQiYH7qVasXvKvSQkfSisWmAyTmBhew4FcvtqsPcaldV04N0CqmEEMT1rCcxhBNl3P9tuHw7rQmaNEDCxeWe7B+sjuaWhTPy6IvL2rZcTdWW4KdBkUpPjXF4KCSNjVZglPLAugwFOejZN19AOXWX5V5kPdlwXIBnWn6HCvWMNBwhpFVYiw8KlkAHORNt/F8ir06Jh32JItiySZra+XpcXbcMiz7L999GaJIJJh6LUAwj708SqSN+smaRj89iGQcmbhkzLoY4zALWs10Qo1PZ9/SMrP1zTGUYa8cC3ZoXAsKCpas26oqh3lQZqyyTBeWC6byLPsNgcBa9ihi7PlL0KZMJzk25nFRNai/ZFktt7hpiNWWxXasQdsszQL+qsT0HPkJdsH4yL42oZXSheboUZW4z4MA6NGw4wFuAyojMSqzDiI25wDxhIBZ2wHaf9vWgP0YwRfSe4+ndA0Wa8EkpQkFkoECcdvQzRjulqao6Lciemi7gS/6u513DCi4ray5d8oOSJKz5BYz7Ao/R4gboxCJN9n1jXDzMCGzJdtB85gQIpvpWCg4qo8wbFBf2Yo7IspokjGWKEfTLtaZgdayz+nDFb9YZjztyYaSU/pg2BxZuSR0Q5WV88z5QW6t1X6WdK3su4c646NcwcaLaibuZ0noKhI0wHe9LeXEE89dO5U+GBH4DOuNFzDm7erboi9QQrGgThj904SchYYErKhwhXMswaIJwiB6GWLFy2IsrFkVo3k+lp5PamTJdoZNd72+LupRY+HoMMkTI4saehYn1HpcavX7YYYrtd2aSZS3ge5wglxtOHcBP9Wl6s1zyRmnlaAYXsVK0IlOcq0JnZ1yI+zewSw6t2wavjoV1p185he0pGqxRaP765r+3vPQ/zZ2Tnd/qlHB24A+8laJWlsMztJkCg7IHQ1xsrZbkbxy2o7WOVpowK+d8KhVZV8e6mbLzWo+jE4UCvS6E3s87cqNF6Te/Q1mYjv6aVkyUuhQiigloYBq36rLpI3sQpkcr4rL95BUNdlewbTGcdw56MlhxrFDnXR7vOj28iUcgCkLER0StMKzkfVo7Z3A+poqfzbv9ygTep7PWxHTHrExJRTb/dK2lHzcMv3eo7ZjTVFagcemjeFAnh9zB1L0KVxUV1eV9wede1dWWbnHI1phzLe3cHh++GW6sMKPumOyhh+6Jk4U8+Q/rbN2fUkvip2Z3JXTY73ROqQK5Z0f8+jHIvMVMleabbOBIWIOIqXtngRHTfL12oTKXu+ZYCWnESqichiR/Qj+fsytG3TCwz9BTfxmiE288BaEikXvhnXlufQrcTxs+0YVpNaLOMl5h2zgXyaJSCtx1LSvcS63bKE2yYVsUPSEVHHMBeLCvSmWjjd6AjMhaekrNqY1LjLh68FXOovVN63V0S9H8gKFKo02ODieRQBUuPIF5cXERU/AEqPrcBIzdQgr290fbzBIhDSICPNwNLkQ7+OuXO2sE3sicVfGRvwtBfDzJebwfkBvR6JpKz02DelmHKucmaBYmFC03k42xc0iBqvj6R+Jnp3tCdkrQ6xTxXJDomYqhYhJgqxhR8IuOR/PnGDDZrKB1KU1HZqUfrfoqt0UR+IRTuE+ATFuxFNnSwXwmFMO7WTd0AzR1CSHy6Pfz8RzTsjcIKO2i1aK80Qu+tiRY7/bPSBTB3xr/ybakB6sGKwVIHNGIT4IFGkmTzx3xUu1JZ7NowAyEzEGTtNMHOmwvYirKnotB85otvZnArje1BzPsh+KdmtutTnf3hBqDWMo0+mNuw63uspG05/hpgQr/fDGUmvcVupQfxMvXNjdUDywI2F6A4NsHOw+I2TGq8uQ5XD3EHR5fdpIYnbDMsWkhb4jtfNQw+kPCSxX4q36KM9Fn9CIw4+9aUzYaTrOxlS2/ozutUV+VQnKoeWQQYEud2YVHfxWri9u1uX2+AQ8iIBfPaoDK4JWZXn5ehutEG/rkVHeKsU2eWCxHF6ryV3taZ6x3S9eEUwORSnE610aFBSwwln2tdWC+HlIfYWjmaJzY7gpSlvvm1pJwttQj/yIkyspYuhFNGVZrycmLCgcMLUjCWsrSdTibX+z21esvNtNK50ZbrlfZyQbLyRMwCWGaqvdiHaSuu+NxFV6As+n5LrFJ6FmbM2+kPOw/7PsCzQjy/6zp9m/M4CTeQ57ZPgYNepOgOjhrODpD4hmquQakRX0Eb7pfB999OTjT7RVPX+ovz/KPs4+kRP5PVvEpnHE1UwvBbE0qfv4j/w8xMP/ljbrU9dTAkW5RT+ta2lMruYAwCeBe6jy5uA3rqLh8Oq+dlhChAe2/7CrMqQBrK099MT21pHAnIldC9BeCO0glo/FDauLi8acIq/zGlTZm3VHdLCaUQqCeEquzIUxe0IpU4+uC7ch8b1HWgt8dT1M/JK5ldmrR6WCaxGO5g5CMAfHsNJs9FW8c9p3HQnRO+VmXWWV5f5V0x0/5v4E63pQdLveFpSGiVPmTEmv2jk4N5aJ7dhCgvtD4cpRN795qOZOb5KmjcIoaOpmrUPM3raAO2fUtdSvR6sPe5/QhiLc3g71TqTAu1lqNVtn5rZ7t07ibDvTjexWXVqjR5uq4nWtxMDj4gE51BSmrvKgBQybrqli4O0L33MFTPGDEZl7OCuP1UgpnCuz3LpntMpSr2Bp2ccvwC2zbkWLN+D4H9gOwMJwXFC74gu9YhH6g4Ih89tQUUyUreHqaOBscQj7UpusMw8oLGtS3et6quOaDMhQTbJDa6vZLdGkM/6eNTVLBBfa+gweCo+ePMqNUfgVqSRcoQeQhZtdgbrq7T4FpGAraeh0TeawEbbCw7nngl2Sd//ebAd0UDflGhJrRkE/4Q5pzF8kBsE8ZbaOESHEG66pY3zzwUG98KSRONwxXHftGpdrkL2Pbc/BmsR7x0ab3W711PDMQs0CuZl4znsHHYXRfyBb8M4o6k0jSpZmcTWOI8YC41hgGaxnVdHfv0R6gHdWaqvhqT1zpU5uWwvTxNXSNLUcpBeW7rkIycYUq56WaPT8MIE4nB2BSoWb/Bz87gZFo0Hjntm0g93eEY0zj6R4i36ZVgSWCR05Ifq6jGmqrTehJ5rEYM17efUqh3b96wH52VjAsgXIWxrnwm6HHx1KbIGEDIHvZZUaXPin5DfloLs64bL4nQlcbqIdP7qMcjN6Dt/eC6MV0JlTde57evjk8ePHj/JwyRUX2zW7JtMVY7Erhm2tqX5/Ym2P0C97TG0zExDfd6B80PtIzt6lc+FVE9yxshAV6G3eQLj2pF4f4gG/WQwJVjsA6Xis53vVdBdFs9Y3CC8OtdRUkM5i6AL8TlGdtX2mDvjiDnY3wnh4UYSVNJKMRfVG99SkcRse9qhtCK9LcYGyimRTW35EtrjlLxHvtGlnUysXIQKXzc1ogFWoNwfe4zDk5yeurAJfwd7jeuv2J6sooZLd2mFidxfVeMNMsHiszc1omUZl5Sz4FqnZwvLHN6UQPuk9Rm8FKdEdevOxA7KFXe/FoUr4nFxrph90xZ4Uy/mZXij06onp3aXNoXgWgrjwYuiZrfZLms49xnGn8B4O+Afhxa7duDPDzilKoEchliUxgBHUbLSFlWqsOGsyniBtoZcmZpdejvIreFtPa3cQAZ1NoeGhv1QmyfGQawflwrm5sDcs4sDzoHTSW6eVIYEcQy3CJQ9r/v9OZCGv8zjXLMYXWEan5+Vot30xtYxOLjKrKY55E33dXZKCtZ1/KP0aLVuMykl+7f1sZAI22fUzv0RjYUSdliI+47sI1PtLG8u10Rg+yGvLY62y8vXhUX50DOGdfcsslx/EKlwhRNahrJLkTTvzYTezLHLIQ40aJwBJX+anEp0cIJHdB3Pd4Y3TviLTiR5VqaBGKTzPAjzVHuao5gT3g06O0xkAjWoNm7t79/MYvldP0H3bECl9leVV3eLKsiZTeTh2f3dTGFRZrcEiucVr2tyKLMslZ9l3J9Q3ZNuTNzW4NFOaWu2f8TzqF5CH6FqGy1jeuHBu4qOvW1GwDe8cCbphXPEDOf2X3ZYR6YU8WpoxtrIkxUliMz6Yg3vxtqZpGItamhNxj3VMFNDvFRLt9MjmKW1/e4PnguskLuCVt5ALtVOKmVLxziW2pk8xp3P+52zeR2dUGqHh8P9DYcAV95+xaJ2YT+S4abTDQRE2/KVBpfuC9/zdgZQeKxnrdwpVLl2YjQp3QtdWJ2yMlV2CqTlKXWmndHn8HpGwvF3+g7QgM9nWBy0odYihxdyXFn+V6ikAd595gf3Ua3UDJ5flmEW6uq1m+WpDYOacZ1coY1ITG09rf2Kw1AIvhu8LemfTOLt1WCclpfQ1qide0MO3nKmpgAzHu516Dfswg7NvPGVl2BLe7gAzFlP6nk/fLFRpcSylQ01ZhexGolFp6bfUHHnIwdud8uMXxX6YQs0DGX4E2VbRzP8oOqbFdorVoe63rVXEFkUPxDQQivhCifhmplJbfGDwYTc1Qe0qc/wi0JgDmsagHWk5wKJApnQdeN3PjKmhkAw6ekNXxO25T+VeWrgMzb7mSj31WNFA4S52c2gvwEXdEGf0HY36ZkO/sZoTF14rqfYKDl1J8OvFqVZVxQGrvVizi3YGxVafsJN63Og75mi1/T1nDganhsexVMv7hoq64G2RhvO3etfsjqNerR5c4ZIbXw357Sp7scpeZk8zg4WHP66yP77+C/63xf8Ojx5EzMDD2qjyUB7su+vhKV40Kf4T26Se/vnBt+d8U1FM1zXV6ND55wec69tklhenZ3mxnAU+vLYcDfamNGG3zfcime/l6fleLueLomyTvLRJ9GWeT7PggNvRg94XHLn8Rnj6LRrH0wkexH+9isbldZg9FaqH+oMM15ev/enJq0cP/Km4yr0TPjj64NWr2UZNPbGwyu7D2XBdLPlTUh+e6sHJD8M5vDYxfJiSsPLVTxLnf3jVXh0oYCjb1YmxmWn38Gg9kVtOlY6SqU5s1o9XJ34Q//VK49jr1/r7KsO/E3ZVzeXrMB9U48nj7KMT+jEfmAhkMt9cNN90zbRrjySV9jvK6UNxzR4hRDMxTaaTRV7d/R/10pM6"
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [ChoiceQuestion, FunctionQuestion, OrderingQuestion])

SELFCHECK = SelfCheck(
    {question.id: question for question in STORED_DATA["questions"]},
    {name: Wording(*words) for name, *words in STORED_DATA["wordings"]},
    "nb",
    ["numpy", "matplotlib"],
    {},
)
SELFCHECK.let_cells_wait(dict(STORED_DATA["given"]))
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
