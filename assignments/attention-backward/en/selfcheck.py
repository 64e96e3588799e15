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
    """Parse a number such as "0,5", "1 000" or "1,000.5". Return None if the text is no number."""
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:(?:\s\d{3})+(?:[.,]\d+)?)", text):
        text = re.sub(r"\s", "", text)
    elif re.fullmatch(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:,\d{3}|\.\d+)", text):
        text = text.replace(",", "")
    text = text.replace(",", ".")
    return Decimal(text) if re.fullmatch(PLAIN_NUMBER, text, re.ASCII) else None


class NumberQuestion(AnswerQuestion):
    """A question for a number. Its `options` hold the tolerance, such as "0.01" or "1%"."""

    kind = "number"

    def read(self, text: str) -> str:
        """Return what `parse` makes of the text, after leading words such as "about"."""
        return self.parse(BEFORE_NUMBER.sub("", text, count=1))

    def parse(self, text: str) -> str:
        """Return a number or fraction in a standard spelling, as "0.25" for "1/4", or else "".

        Whole numbers stay exact, and others keep twelve digits.
        """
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


# ---- A question that is answered with the letters of all its right options, and no others.

LISTING_WORDS = re.compile(
    "and|both|only|also|are|is|options?|answers|right|correct|true|set"
    "|og|både|bare|kun|samt|er|alternativene|alternativer|riktige?|rett|sanne",
    re.IGNORECASE,
)


class SeveralQuestion(AnswerQuestion):
    """A multiple-choice question in which several options may be right."""

    kind = "several"

    def parse(self, text: str) -> str:
        """Return the chosen letters in alphabetical order, as "AC" for "c and a", or else "".

        A reason may follow the letters, unless it names an option.
        """
        listed, *reason = re.split(rf"\s(?:{REASON_WORDS})\s", text, maxsplit=1)
        if re.search(rf"\b[{self.options}]\b", "".join(reason)):
            return ""
        if re.search("\\w\\s*(-|\N{EN DASH}|\\.\\.+)\\s*\\w", listed):  # "A-C" may include B.
            return ""
        words = [word for word in re.findall(r"\w+", listed) if not LISTING_WORDS.fullmatch(word)]
        letters = set("".join(words).upper())
        return "".join(sorted(letters)) if letters <= set(self.options) else ""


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

COMPRESSED_DATA = "eNrsvdtuZMmxJfgrRL5MVU+Q4/dLAfOgaXS/aBpoQYBaUB0hwUpGZfEUk8xDMqtKLeixP6XnR86PzVpmvuMejH2JCFIHWVKSm3HZbtvc3GyZubnZ39/925f50/Ptw/3Tu+++//u7W/x691+/3H/gS39ob72bvbu9wev3Xz7NH28/XN+9//h4fXM7v3/GO8+3z3fzd9/9/d38Hh/5b/Prpy+Pt/cfL64vVj50/wPe+/f/dfHp3//33fxifr987x+zd58fbu+fMa51s3cfrp/mK5T89y8/3N1++M94kTe5/oSB3v368Pjz/Ob9/LfrT5/v+DpeeP7p3XcGV9f3z3NQ+v33Zva9+etf//qP2Qs3urt+/Dh/f//l5iOGXNwmrN7Gym1m37v227ffocftnz5d391t3b6s3j6226X2O7fb/hVMuX7EbZ7nj+TGux9xg9/w76d3eOtx/vTl7lleX7CR33h8+GGNd/wb38FT6qvPf/tMun5ss7uk9MOXH4TEp4cvjx/4ws38xwt58Zvfvv3uX+4v8N/j/PnL4/3F/eerpy+fvvnt4j/9pwv/Lb/z4eGzTP/9Z/5sY9x++ozHxUMuxoDsfP7bu39gunHz60b//Ze7uxl/LDl5/fh4/Td87aaj9u7hmhL09NM1/8ZMeDzrL9d3X+RZ7ZWZOfwz+Hdp5SLO/JXBDc2VxSfnv32ef1B2jxsBN7Mz6/jT8IfXq5xmLuNSJuv54W7+eH1P3tn5pYmzdz/c6WMLhx5vPz+/+47PuRSY/6CT41ZZd4kpSAnMCsHq7OAVX6NMThw5OWsj4HbepVRwv+J9CB7T4yKnxxaT48kn5/n6/uOdcHJtetrLywn6l3f833+5/vATlN/z49/+j6eLpzvMzcXN/PP8/ubp4uH+Atri4vmn+cUDfjw+XelXtub39v6b5TTzFeiJ+4/zb+zs4je8+z/nF//nhf32CjqCHPsGr/H3txf/V3v722/xgVVBcW9gFVNQXKF01MC5NLXO5DX9FeWX91UEx8VjLGveN8QQbcqBsplyNDU6SBBE05WSc3aZOqQ4l5MPHNibak2qkdQYZ4PJubivMvZGZcyvKwprHDWRTZy9YMsEJbRx5wjJNClC79irUFzKxmaKkbU5GAjZVwl5q1pofR6rrHJTwyQ1s3pPd+WqcclYkyEbxsUKFVLSV4F4qypjC7/ESPySiV/wR8kCNLIaAK5x5zxuzwnM41TJ1og1p2RpaiAxObqco89iGnPKxafqAYGunI0xAuDQWCZ81pcAw2khtAV4yNJSfoWlK6bfbsLGXJJiCk5vCk6wh82T5nJrGHtVYBtKroAzHKukIpPkU6iWLzpADcDXhOuTT9jnu+v7+eaEyYt7J4xr0mE5/wav9LUNOOanBC6/mBQaeuHYROMNZ46Kmf8GTgD98IeHT+++cwb/zd79ePv49Pz+9nn+6T+8C77PAZ/gc7/kcQ+fmJ/vH369Xw7+326fnq9/nv/x9uP9NTg4l3CWhE8e7ueXT7c3oBTfeurel8eq/ipnm2K1s+KvSoF/4Gd8NQbYcxgC6Nmr4Goq8AecsVc+Z5PhsNSUrnxwrkQ3i77A903wGQo+n4EGItyHsmT1aNJsrhFwpUSgTJcN1Ep1V9W5UGWoCOKrwdBCWgjZpJxXSLMrpMWhpN3wHUzF5e3T5U87yAtXJhdra56VADqyr2AXqU4elAIak3XGhVB9Y12pKcDIkT4TYe9sFfqgkJ0BG0lfApr2OfWh7xNE+/bz3e385vKHv+2k0IEUH3NOpNCk4INMLl62INAKgT6AxzCqJNBWqGiIIwks8Py8B30ZdJcKFosk4IY59KHu/uGyY+DOqbVwSU0MpCw6Rjeizm2ADFYng2HKgVKD8i6FADSwJM3VFdp8RxwcETedOpBRnQFTQJzLNfuigpdhQbOJMpgLJuSsxMGP9nC7dtNmF4wr/eZVoOnl4/wX4NCd64KL0BhMxKyA0lictWQezHAOkJ0qAxYbUvRcGLT4AdDOg0AsgGRrwULCezDVdPu9LKTkLWSwF/N+uP7w8+XzwyWQ8uWn25ubu90zjNVosdxEr2CEBHDJlw10SXZBhQ8Uw13QGY6WaJBMhO6JrgRZHHg7OaOL12AZZ5ePSaM3HguDE52yc1ypMtGgAnOqK7gCCdvSKT+bbFkh0q8Q6YcS+QTVfinbApfPv97uEcVIrFvJRfCKs7vy4nJJ6vpNLjbVPHX5ip90ef/wDEF8en543KegQ0oMJm2u4uxdSKFpQFedbQrQO/xvj+3IQxX0FBox9Zh3E9ocZwd6fLMi0Ngp7rEipyESy4+aN1QxJd5gQauiNmCXzWqFYdxg96ysaKgk4R5XdLAWJDdOOmtsEhqheXLsp3Hg+16Sztv50+X18+XDbq2YrhJVrbUksvoK7ZdE7aQQHX0LjmohdkZ0NtQOaC+iswsmIUB2dUlzOmIJ8vmYGJ50x6IS6AUPXg18y1mOlsvAGfhAOVQ4jXAgofn4uske5louA2TVgBpeJ4817fX1ivUTsL55nQsEJw1YONd3ADZDpLHA1tlmx8jCGmvTOEAHVpcMdZKzZU0a1yHtfrLurp+eL9WyPNzf/W0n40yKNoeIJ2ZsONgIjUbGVSxnC2vD1y0kkvPOawkAWi/XxULLVOUiTGbNVu8DXQ8D2ksbAsxeyjbiHr6ZHIpoanDQ0mrwZUpSdkXxAhZLaXiBqxu0HEvV9KCtLknLK6TlPaS5PQpmMILGK9AqWBKPH798mnOHeYCihuYovqpxAPQsnE5noHdchaET9WKJYG3Y4B6VAfBuyccnUZZDAfOqoq6SgJXbJdAXZGDz1QTDkstsVUz6rovB3Aup+NAGwwzTM2ozbAFxYpvhbKrp7BwxVuzYB4RRTzvD69fkDgyECT2vl989DQdPcC2O86+390/vHwCZGRpYOpU76cOnHx/uP14+PN7g8/jyuqfX7zub3le/b636Hf2+seEN9PvSDvTbc7RNRNrvaztATr8v7rLpQ4ZUO9vvG5smsN+3lpp/z+cP3oOpP9e3j0/DIjWzvi6Mhm92RW/qInhTl6GbVfS90Okr9jANi9r0JPO13JhVQnt4W6/PzV7ugkae3CLuVGcaUYGfrFGxEoDMGpkxVpeWMSe3EnJaRpzKSeiMVxgFZJFQD3c5qtn09K07Z9m5rN5CdpaRqqVHs9OhGUxoX98GSA2yJizFmEUnPhlngpXRPXyHUFs4hSkUC7cmrzg1Kz7NKQhdujdL76YunRu727dZujZhxbNZcWzGTf4eH6dA9G0hCAYvbSR4lLUe4BaIkwjxdM7JKgKHbeJUV7gKHmyjdxPwKoQWT9MXgqzS1svRqWBcaf5MDXrlYkxOnRy6qsWqj1NjxNJvLk5d8W+W7s1gmTzsTUTbvAlT6sKZKGnhS1S7dCXCQgfVpSPR3OtxSugQfViSRekLudpGH7zUDgl7k3JHH8OUjb5SOx+MXuZ48noizm1N7si7YGyLLsN5DeLt4HmySSvezpoqV1cnxZOSyctKDZQ0SOrh0iged1jtIay/2nyeVZdn1GIZxsnAfWRupIgSB7EtemZrtc6ptYF/EzR2FoxPWYMVEWsk2XPN+Nqlu4IiMc1nPHC5+NrJWXnMy5PgtW7rbXvnLS633eJy160cGwf1AGuQNqzVKks8VvjkugkSQY5vYK0yXqA2G5qqxOUOiF3ZAFnZ/zgJDHoL4LdvGNomG2W/FXDC2Soc9Tb50JRmKgxsCF6L2Yb6aniNgbZGaXElUT5hjhmSUqUE1Auh0LmH1sorUejj4LWXA70F0Ccx55YEpgwVPiNuh8lpNgUgLcYo9JlorYdsFppRVwKVpmUkvabTQSBfXW6hW+4LC4ikcBLY8NJgrSsairUQuC2jvEsQ5E4KgkLqQqrNKnLGlhgolyUGSgv9k+tC/8R0QgzUtocD5tg2Q70EDNYDULiOvGQXocDOImK5YCWd3iLuUuIWcMYrPDS1hKhqHMulpLrEQG4HBqrupGTqZaAXKJuwUH82NFVpbcybr54VAzVOBi4H14gFhOyi4Sa50uQR9FWN7jsYl6BgEs5jzOlcE752ye3sXOPBq8VXTs7FY14Oz+R505G1saSeH61tUvqGkxk2SX3LQbZRtELVVB7gkZ15UAv9oxvztShfK+BcULQBZzJWRcLBZ7hrQisQSkxqkHIJptYxtPbDbphE7i5WSisuYtUsAsI5p4CMoaKq1ELBe0m4qVcerqfsQ9YrY6MtytlSMr55KmpfMeC2WxD24c1d0hquEm1li8oE6ACNyjANsLRMq8yIyKq09lX+m+T1AZ2QO+s0dwAwEvhR0wuKqUFDbJCDlDTlAojY8wMCNQuDxMq+SgAtH7CA+qPE9CVoxzxJ3lcywrAkkmI7LBprm6FPzNvUdCY4nfkkq/4wieGVKexj8HcJpaNjo5lhOfhirUTgPJaN0XwDXyUut0YoPgsfNJ2aTl5565nhJ/iySrqNmFITvbGbrxYmX5bZitSMXT0DuZmIgl2bd6j+lsWWIsPuOvExptAmPmSoWOUnXM58xolfvSK7kut32X3rHOw8ytWYfO3+W6c1Q3MTM6XMkzz6mqfnJjgIYCTrere0m/EomGkCtdHr9gAc8NRBvBzVDMGI55YHZZlZnU9E7BtGo9vE9owiSjJ/Webyd4Lgmz6FDo02tUz+wHMTr0ouFGLUHVXnLGNFQq4LEACN0DlHCCDkGsj1qeS2HyqFjgdTVb3ClY+N3gDsVtSuJnkgpdenktIr0vuKuHSfPOxDpnvkNgWO2OmEYBYnUAD+9zC2rzXYpvAwODVXjniyJbnCjiYNjhoA1u4SwMDrtq9Jjvtg+gHKwu7LccS+hP3ejs46TKXPHZV5QaTfRaNfOTmzJDEvPxrHkdgHBezTqqY0gxWNDUlXvQultuNbx+fnIGIl3Ax2ltwd54otlgca7cZrTThWLscvpGEsxewDdrZ9WG6HZOVpiCVa3+a/GK+aHyiV6dLkaZBzD/pZyHh0Z+Hp2iXILTH0u2xfOxNbj3k59KxcbxQIy85TP4uzX4rvPdPHV05+tdNzFIcDy6qckNSSrOZ2yxGwNqVVdnAWB8AaqdX46k9A6huGq+uE9jxzpac7l6cNdPqFk1uHwkI25oBWDTwefRJS6fA7ItLFwSsh1RUQVVeOXWkwkgHTA1wNNg4ntR9EjSzDQdzRnb9SWg3MUtvq1NNXwlYDCFNXaA07LGtw7jS0viI83SUD+09j7ZBTbuTCUuXlUazUYvyGnsA0aLpO3WFYCt4Fw2JOizNZCi9NDLUuD2Tpq77K6ZgXUWkes5IOYj1g+U4t1SXoWFE1aamWll6pW6K95hKOXeoHCMw+FoUjAVqvodFkmn4HvAumQyM+LdQmAFSbY9iC2iHXZOpw+vrtju5UmmAY0/+WB7SE0Oyq9Ycc5uJPTGl3Uqt2+8ghbx7TWr64AUMHpPdO4aWnea8tBRnouC58zuJrM+oppqJSCeVqshVeJp7zUgHJzgKmnoGXi0viD24597lcfO0M7Dzm5cnwHOBktaqPqtNzosKulq1KHZU02uC8MQfDpcWejtJQshfoARASfXPcHDCGLniXuT23ILWegNKesbyNehi18TTY2nYXa7YtJ91lycE7PkbuCT2Lc8XqYdxcTfM8gvNd8AHOhrFOEwNjysEdILWGU+E55hJlRkc0q8i0w5iuSiUZKeKRjG+myaTiDrK1lmNDpD1Tz6hoq3Dj4La3+jGOZ4nz2SGSB1qPCoFccdm2GB3P0LfIHeY8amjPgd/pUORuzJQfxkhqjoiRiluawbLESHUZEVsBSWXBxGnL5wCBKdbUQJxjLpMSCOQTO5AECjqQBBXagSTyWEGS8anzQ4nnT2OK9sijz5FROlnfnuezNNmJhWYOesH1xJRK1pi30XQgxLnU9o+BMcvmi5s46YR2fclMqE1m16QWmnfRNmwMsqMqIGdT2/LAcoeICC8j3KPc+I6LdHJWrl0mX2Jniw5dtq+dgZnHvBxRL6on+mB2GAsYce5TEA9Mggmw5C3HGpzzoRWQyj63XH8Tc/ZaPipH57KenqiW4YiTUlsSd9+KhJFcC9N7W1v+LY1jTt1RD+rKkxD7huN0W7T2wkutllhYlBJzrS6ID00FQK8XySohZ21x6SiHaEZRWyozVZmJC2ph+VmySc7F8QiDghEsmqrKP8I/ajm5eKIiwQYQC19P8rAjzVS/NMctWnvBu8LDME7OwWL2g81JieVBScH3EVMew6IojC1yiiHAf6mhZqHW2qhPFq8YFqvhZOS+YsRujyjsQ6Q7JdYywT51/rolRU1iY2kJcDyZKIeUFhLb1xZsEXgQlAYMlxydI3IwGg/z3vaQDdOHJe3RBdMyIFt1POE2ZJnncgIPK7Guun7A1zhSC7wE+8jKVvnTUNJSqyJocmlZdzVo6I6H3uFX+9Os/cM0mrogMr4SkX0wwB5tCue42Jb/ZAMwtRDr8ImqshmyRPPXiKUyg9GrpyeWlw7LuQFQgL9Gt+OxgLD5IkBDW3IiPKNX0TCGcvZ9O5BYuMJtm/xoSzf5EtjRyXfLtW50d+R8k792KQyLofS5XHztPDw95uXImpxvvHzMTop7HqW1JgQN7tlqWExNkAo0fQuZcX/ctn1FF+l7ieQC9tdWVLTKUR3Z14uE6qMpfuMAYCfNhwM/sodTbNvwSpaln2VHDLohdSU9stEQUIi2K/TB3T2NAMGNpfzI3llh3eXR1L58WjTAIzES5nNA0KE5pJE5462WMLy9VgU34adfFJj1bllfti7Ly/qTEVqM7kARnLSqxzy00aJAEAVnW4Y57GtyHaGlHSQzLkVTjkFov30J1hj2G1kmDrbWpsbYHBpji4VEa/wCdLt2ClwYq5trwfaM+00mVysL8fRdy3rPvqtVUWusdvNVmLXuxKlIUv+tnumcZQmfGFppQGOh6VvUN1cTWwJHzC5owJKQJ6j2sliGOZxbElavJN8o5F6X3bfOxtijXI2m9A2HMcab3K6a92YmF3wGo3oW79pWNcAnvOBWCnmvqYPJMjuF4AId0PStNYVVDLSyDtZhfl2CI0bJJbiuSlpQPwD2M7cNKwf6otYHKUynL6cDNb0Agqk1KUAIJcSk9YwLCQ56GeFuq2sO8ku1OxCCPxNA8B1ASGkBEFJaAITuSB8BQljKQVzIgXXnAAg5qcC64LJbEGrSAsmk7ggaCG1nOiJLwXRIBgrXn9Es7FphztfsfIsbV9c2OBKbmC0AQt7GB9m681Arl9Zz6es+e45N/SbjfA6br74OQFhw1jvR86K7ihzvaqFY4LAmClhrir2iNewwQvNQ1W04tyisXTKMnDSMfPBy8bXzMfeYl6MaUrzxClc76H3rwe5tivscTnrplNHIy5HUvsXTSTvI7Ldj+89J7vTL3vHFV6d0eTmy2UpvaBsZhqU5Y5a/1CRhz0kgAd1/i0wiyi1c52o9TqXinQT3VmE2SvcNhytXZauIiKWwii4vS/XZdSU0nM9HUWA7Ke7fXWQ1kZ1bYxVeWNsPyylXfR/qtriwo+ju0HpzO4nt02dk0cvDLwvP+ZVOHjur744upTSWzLpFJhtuLsj0iyLBftlupKt/eDQ6h/R/2MhtZ/eRjdT2Ha1HdhSiy/U85K4nuMPz5aElLT1XoZO2Xx1bkO4onJXWJDo8XHMt/pXYQpSpZy2G4Fu+M9xZVoFadCVJZxeFtUuyUfr49bhcfO18zD3m5antWGGJ6yJ1R3N1WqMkMPWhVQKrzrREqcTKlGFpx+Ir2THYXZZyFTsUcm5Im0eVmvVKDB+oGUhGiq69MUvGvSYmxeaWbmxbyQDOdw1HKZ16TFNW3NKUxV1FVMsbMGWptCaRrFDmF7VeY+2qF7LYzSuasnXbUF1uGwnGGteOcnQvviXLACTd5aJY9qZqTQ9tra0sJPBjeFOGgc3FU5/L4xiGYc0Q187idq0Q18/itkaI7igVqKc5DK8T83jBmh3qk7hxMle7JG6dzJUeicsWiauliyeJQh9j8JZ4+pKeZYvRzLaYDIXXwgYmWowPhLSK5DmHdjCKDpg/nYM7ls64pNOeg84+aqu1bo1rBQQ8ZzK0slwl+1xaFwKnFc+w+GOx1m/SCy0cbT0PvdqeCcsoNYhobKtoF6233m2+GlxQu7aYoZObsFXe0u1rJcAtz3C1VF+oiaZksczYm1uEwYTYdaxknfh4dmFYuyTvSky5z+Xia+dj7jEvx/bxffM2bDfRb9hA7Cb4Jc1LSOODQpriGXvRZFuX1XeEepKd86bJnLVHQTSjCXULQuOS0HSA0LIktB6F0D5LbSdYDKyBxCCSEMyuwQ0sBi/B5coqc95tcdaH7MY3zB5IsHbGczWp4rdMVFU1hRej33rVFBtlK3ghTH312HG4ywpTTW7Zuc03aQildsLgOiDu2Rm8MTeWJjhnlYa1S/KO9YT7XC6+dkbmHvNyPMkveQ1HVbbTOLtfeymRxaTWcD4Yb/UQEK8aDbYY4xuNkk/xGgZhF6VlSaldUNoic5uk+iWp9SikHhbXPRKAyxgka0okIMbknYYYQ4omKp0Gj5I2uct6X9aejWRc0kPQPT0bi0tWLqH72UV141XMQRTeL+bp1Opgg7/c/crtBFtONKgiEgDZjdUhl1TbZ10ynUQUVv57BYlYuST3cnYHrxZfOStrj3fZ34NQnTolAG7kFIAEwLnboIct4KzH2PqnsmR5Xo2AD/NxOgpHBL15Es+3IwySl9jiRqxZcIy40QDS6iuR9ta3aUfRuRqD96z2YJ2GX6BufGtqtfoqrIBUIxsZhR/Ly5Xwe7E1x9qmO7pWV5TqsytBlnJc7r8w/n4GGjcuU7DB1n6Xo0LuxyDy5Juwm5rwEFgyLKOhCeQ+yixrGSIHk90OpoWu52LGh5venLoxOIpMtyAzvRaV/WziTlMDyGyjkhijVHiRZyg2tY9axlntJrUmlJ6VkyZTi8tsuXgF5lTpPdsgqWkNjlZezVj4pn1NhajvcjoCW32Cyml1sri53h2i9KbVLMjs47GQAheVZlbaaub+jFKwcilsAzl9LhdfOxtfj3fZqxPjYsX316lbMMnROU6t3FdNTnpzOBZPy61z8kRDP5rKtcuVzfSDl8Mbg44jse5ipN3JyfByi9WTcrLO1i5HcLJ/6vA2WZOwHfuHBb//xV2S0l2ehdxVmIepLtG0EtLRmCqNqCkAwUTdr7Q8NGPX0yxYa9zHUM/G3nOiqeMSTMnkJvChqw18uiT0v365//B8+3D/hy/zJ/4WQvH6r/Pbjz89z2/eP3359J4HeH69fuSO2vPt89383Xd/B4DFp/4fvHHx/NPjw5ePP+H3/KL72gW+hk/f/yAf+vnhl/njxcd/nd/fP3y6uJnfX/wy/xmfmvNjeOB3/5i9k+x6UGTN7N2H6yd56kbjf//yw93th/+MF3nL609z0vfw+DOom/92/emznCfCC88/vfsO3/71+h73xte/NzP83/71r8vH3XkroflpeY+0eg+Le/z1r7PvXfvt2+8gv1++8y/Xd2Dr8sZh48a23di2G9t2YyEZIvD5+hE3ep4/anO3v+BOv8O/P1E8IBdf7p71Db54I6/+cHt/s/na58eHH9bYyb+50/j4ceXV68fHa9r3m+e/fSbtP949XD/ziPRP1/wb5Dncqz0RBPKKJ/QTTfPsUvKmAjvv1tmlY+/q6qRFDMtRVchhZTsu9gY0ObHwuMRDMgslrhx2O0yBX6WAR1kBHQ1zDAHZgG5Z7havWsO+qZ6jeGcdz7BGXEdoy+pYIYmojsWFS7GkhLv41VR5PSZn2COWd8xsLljsIArXeATkQt60H+4qdhdGZnf+2+f5BxWGcRxgOlqqidyeXfJkRpaSaWV2GQD5imWzMfxRrwJbiFY2F4lXNK3WsshmvPKePdNYHYr5ATymjJcv6TawqY4DO/FHZOtUW+JoNlgeOZXatG1Kcoi4P+9dk68hRuE9t0Rg+TPnKhlXXWDFMnwItoRtm9l0Hbd9fribP0o5yu/s/NJEyPydrjZS8OHx9vPzu++o5ZYrc5S8u3VekyspUbyCbZPKRgORv+Ae8lexA3jkZmFdmG2wuaSYKZIOTpvl5gKvE2cuybWP3lp4GqTD1hSdI9DC6wafcSySxj4Iic6qIxvh5dErzP3JCltPjfnhnfjUZAH/AA3y2Cof9Nj4k4Nz1ZEvWagq/DCrFBr2qx0p81uMChnSaZUzrHFIvyuFKPRFZ4osfLxnhC7oJPYu53tYGvDkLlknGQJZpjDFGmuTgxPLG0OnOSstm/joxlZSEZVd+CBzMnltHQvwO5F7iLZlw2chzBQ2U+C2DF1zKE7HWp28V4TkF7a3vGRbNsx2YC6w3KwUk/CsMgEsPOXDmdeH32aKPhvLC4k+Vk2iv3QKvG8zoUIuf6z1uRhsAhwb6GQeRDLMHXIwMSKirF1dY4lcNRZueUmOi4YdMHxiVVSOX/DhouKdIlsdGllk+F7xURefL8xnXz0kOphEgFrRDoEPbURMi068DTKZLInE5RR0WcunI9H6MWwEtRMrZvDWKRddJtQ1TmYpwNbxQYMpop1dlOJylCob2PuR5Dm12OTt+LmiCKfkIyZGVo0kXVcX9Y8KwO+wLEVKkgNKoHEW8QBJycmnvKWFY+VVWQ+FlizrV9i8KEQVQOvZyarypPcZ10PYUugiTexZw8ewwm7nRBdyorNONF1JzndRE1JzW966kpp64MRUVRzBqx0QuXZDdNgGeYaOGZaG0JjZQk8WDndhWGSDAuM5LTWIssUnK0TFiwkE611mfSt8PqcArS96GDqRreBUkEqNBgKkwgWyLfN28JnM3mfGF0VhIUIo5f6+YCyxfp6lEQLzlogWPB7WCSBzjohs1S0c/NBFTGeqIk6uLT+b1ITqE8g7KlWqeK2iEJPkS6H90g8aNXHO6pPJO96PXLlb1IYYmAlBEljVS7gEcCpsB17lrhQP6ToxdCV5I0jYV0Yy+ZiA3UYeETOh0miA8Cw/RINpbVuHzsZmutgQQtR1zmpbaEcVqmFVhjya9cLACDOnoIDRCBjttt4LS67WZiYNZMuKTmI2cFUcw2rGmUXguGJiYbZrKaoFAr+rej4DC0sLJmo4aHeApqQAMlTjmrW0eGDmNch6zDwFEoyOVrAWWXtYHpv0OV2iAGLeFHr3Z1QncNrXhaGu1pY8/O1NOxkNpKKK3oCdBPowotyZ+cOmxIPQ/QZlDQXHVBRvjRT/LZppqNUYeqPmGH4A5HgCqdAmhbs6AhcMVGCNYpZ5jj3k7OLAOaYf/vDw6d13zuA/zPFvHOjvdNVZO//9v32ZMwOCJL7/hb747zZfv3//8/xvEu/5k74lf7bP/2P27uf7h1/vl0x8oZnm7dPT7f3Hy2dQ/vT54Wl708sX4B/L2KpEgWZwsK7YZ54eTciFW0iuDkimOzyiDLMYKxoHWNWNJe3R+2+X/oZReo+U4KcQ6shIMLoseAiLdQVcV3O/UlvDBrQMfgCEckBoDgBRO3TAj4/XN7dzFpjoxtw+1hpU+zGJMAYWQSosxiEUBLiOdPqEAlZbx+Mn5gLTmh+NAEDIK/E8AGAry0IxP8gqz5OJcL04PvC1jUCRmVUT6dT6XgT8eP3h+eHx6fLp1+vPn3cMvjHH7KsHKMkB4deVIbuFh0aCSwt85ByPAS0GDExASfqERDRspddbfO/mjOv+entQkhwPQLRFkqOcoKyxMoMMOLwcdywLZ4OtkzkW28BZ2OaBUns4cs3APiBGZO3p/pd9xv718QHa5+HxZv64NSqANDAS1gqbIAX2HXAMEqgeYgsCQCWsWR6vdRBP4TEURQhGvehfb++f3jNqTW2+rej2xPE3KNrUIf2+tWsd9vvmplj3pHJFXvp8g7H669vHp3FGaTbcbPBwdmlWg2tygoGaDdXrEpRsap2OzZShe2p4aM/Yiqup3imsLygkwKwlP4mGw5qPu4lQrXmVgMJGHar3TB7QwmwXBb00huCUOut5NZaUQwqEeegmrEii9VkkEXqDURV/RkmEPVVbF2BcTy+HG4MDcTQ4RQh+UgncGLkk9lgTI28TY7tTxn5pwtfHDRG+s1pGQGK43aOR6nCVE0obGTaLAe6FSfbjxh8+3/ChGc8nDTxHBMlTKBnHETBsygNm2SuQ9exylCawvv+Ex1C51nVtO2K7BSQ4F9fhiudm6ArGdSsAOpyD8cCarIwo44dq03kYb2lRmlJNnm1tBjF+F5v7Md9mhtG4uwlLEqTLm/MNcSQemVMIHoJzSwjux9M0UPEF7qMICbJV1Hsudg9+2OoufMtZz6vxxByyu9E7cabrVYZ1t4raA3vDVJETazwMMXWST9n2K0Y9bk6qyYBDdDNX4GhOzWfKvgzpNz12ZhZOd54NuDzN9FjrrkzwtWgTxGo98w0aRuAWJufHGGZ/QHt56edZ7RiffPCCAWi2ilJzij640dGAQWajGgbkBSfU5JOdMOphSVjGJWYDLo/PA+eZ4+NKXLHawEsxqxqHkzCgtuqq/zmE9c5GHnEWcxWhj7wAJRZ2tKcc1voI3axylkPFMw+yVz0c8j2BjNmAyz4Zfk8PPz5/uv6tZ3Jf+/S+nL7u7dVEvnTcRL5DyXYPzz/NH9/f3n/+sprLZwck882+j+13auMxe+72g8zgd93Q7W9G/n996pj1PR5Vhv3w03WLcmjdDnLr+3c/Xz8/Y3Jn7/71+qP8/vTlSSIpHx7uvny6n3wbTQYUpt3e38x/w4c1TrOWP/g7yR/cyB3843ra4B+PmTH4T5Kt9lpphcfI7/Ds7WurVHtg1gZAEvc+PPMwg3Ge+UizS8/UG5dcBZZiIX88Fp6R1BeAfifFpa5gvjEl7HslN8I9oWJ1ZzhGW+iMnjkDL25sIXvZF5bMEKcZeJAOTT/1/MWNEfxySnXSLIogG954kiHJeXEjWQLM8y5FTcgrIXge/+TWcGVdpRCElQZ8qjrJFs4EAJIIDqUZU6SCUDNbg8kWfoEQSTCHyRguF9gS+W5KIZgay+iEuU3imULDbd6ZcLCwflTUlAY8R2wpNA74KbbEB+OMh4HXvDMIewlRN88N3FKmDkgWIGTe+yLZKQbXTpqhMyfCwwQZE8+cfrOVbRQThUGTvaymo7mWh9ZSnDA/l6zdQM4EffSiGVrVy055aemOo3MFmYmQI4VBkiSzA3zQmzKtyhTJ6vDFBOZGy4I0pthsNZWTmWtJtA98DmY2Sm4DxCwnF0Q/WW61edVE1DKYNiMJtIk5t0DEkheRIafFh9F5KZuPxBrwKXSJMJE9pKqsDCr0Ks9hPJ6p0QttU3yXLBlAS5fQxWI/VXbxuASY8lM1Kw3KBk+gn8kpQ/towhBsQUimaF6UxcoK4MPrpnk5ycAtXpP8JD/K8CzOFbPn2H1bsr7FzrEmhCiorJldLEVPCVUrJos/agKYrqpsNDfRT0rzqsE6pYt4GVImeRqWrkGuTnO14MgWpwlQUolesm5EVznNWXNWugZpjmqqxTnmcvIRME/suiMpwBBomkixm9ZCjUlKmWErRCYua36rh/DmomJv2ZxcVl8APUx2VSvqmCRWjpNHRVFhh0nWlaOMGm4ZqAK0WDiZEqxpvFDkLQuXCYQwnTIjXFaWu0CSt+ssCEuaSUQYAKSgGUMh8Ui7PDyrwphSYmgyXm0Iksdl+OxRsQK3dqFANfeThgOAwkmaGz6ORR9kFQWmSYaUz5x75Nfz94uKDJx+6lM7IQ8pFI81r7YosJ+mrGumhkFF5Hq81CFpJaxJ64GSGEVFMtxXKaZn5ue6QNorqSVJZqhSoLpIeVB+19bpAfYBLyK9LHtuTNBcr5C4rLzm/8KKm/E83lxVVs6cO1HZPgHiGHrDkm5orC+aqgpF7gqb5Z0ZOtp1Cea5CrH4bggK3LiJIUgejco2UtEMxXFiutmPD48/3Mo+/93Dw2eJFy0y0F7INNv7FlzGH28fn57f3z7PP033/wZ7fwOctkEu21hXa6ijNXw6e6f33dxef3y4v77bXYwI4JsVsWioZgAXV8DfWoow0w2KiZs5APRX0cMTYBmywPbAUAe8hkdIDyGnGbDZFTSxzb1yf1rM5/Lp59ud8VkSlaAK2NI787xy9kAdjShiRfaWBFFMXHbSkhJuKmhiwRBgJOBgFgsPBp+gma69dh/vHy4xfY/zm8vn+eOnHTTlK4BL5lIJozL0I89WkSaoz0w9IYyCOuNxEDIKz8EzIWQUmOp8TEOJ+nLfnYu95LnYXYziMRboTxAVWYmCALjNXi08xkKiWBPZ2DZ5HgrekyZ4ZOzOOXDyDpIEPgGQwNdQgUoAcUFJKtK8W+cuW+34I3ySLVQrfLKpZCYsDKJJ46DXv90+7RbwkkPQaWOVOrjeQk6kPU9t2uBR8VTVXvlmbWrL8w296PkJS/ny0/Xz4+1vOzkUvGXHRiUJWJoZ6iQJnAC4y0ISBiOCUw5FvFxVkKp0tB1IEaT75/n8883tp6edBPnMfM+WPCQ/hCuM1Re3h4Ti5JhTyr0oYNDz8sPjw9PO7CWQkKEYmXe/TkKGeEsrq90kdH3njkBBuYJ/mEKrD7akIHBF+3QUJnyaX99fwvjuXTpYxbyXqhh492xBJUsnsDm7KD1YPMJgXTi+Sv1F0uPl9MbAhSNL+VI3cS5b5svuNR3pyuiaBuKk1QJhlmdrghQulLky1UvFUA+/L7E8lyhk+urVnow0QFafqEpYRBuGlsWBMSwcRkbTlGkAm7QTltWDPdUzOJahiG08EVnc4bOR/SvIMbqOSQ1YdGwnVpQspktk4Rdjz9B9wi8bGFwba1Tx1m7p5lFTL+QAQMEAqWTx/qXGZuWhJ/kZyJYHH1kFJEsOLD8DgiJdVBi+dBSKPI8bFzVd8IhjblrQw9sAzBOSYNQDYxucu+SxDjHPbNLLiH4YyaLrj9e3e3gEEXYssUi97BONGAkiFJSJ4pwF6KnYFBKPfjhdf8WL9hpoTD8/PT/Orz9dfrn/sk8rOeYKZBVvWkcee1MkRMPRkFD2xquehlIKXALgEmyMYUGvkVzqNhr37qOLlFvP/H3hGOWWR/JFLxhnGvpwsUpdS6aoBl9YsZvoI/OgtS6/jKVY+5WJ7ZGPQm2FxwaQnR3pejuzex1V99ye3YC9/b61gUv7fWkDpPX70gqK6vmFVZjT+2kWOKTfN9asdr+vrFnZno+yU60PnFfquWFfUU3Uc043dMXAkbZW87FT9teXxKyP76Ke59LxdEu/My/dzrhE5XEBystArbZJ3SGX4RUpe9l5eFXaXnYjXpW0g+j+FWk7APtflbbDoIh1LLxa+MIdltrgh+y/CXFRL4mILDMElLiMT0wkro+1X3Bv8uWY2FUvPSfBLLeMZfllKKusRLJ2BrIWIaM4jrwDiu5VSTuk6V6TuEOq7jVpO6jrXpO4g8ruNYk7rO1ek7p+6q5ROPlyRFR81iv8yzC5X4mSrwTJlzHyZYQ8LQLkaRgDt4h7Ude9KmGHAsKvR9qhyPDrUXYwYvx6pB2M474eaYc1HNM5k1PaUjUNbIIcVnwV2nIOLZoUk68aYE7GexYxmERcz+iNMm/y5YjtrNmAAC+j89zNqgkTm9mA3Ur0lllc2UaWQPLCRguOWdmjs1csVhbjtD232ZDgeI6We1nM8M/MfBMiWd1XiQQFQfa9JJ1EI+MOJq6kc9HIg2qh2haZttVZNbmBBUh097lCINmCgHFyr/t0lhshTB+bSOWBIHVmFTvGNLO0GwzcDNSouWHZM4lQG/C1dK6ZdVm9n8LE3UXEPJ+GuJqrc0pczr62zSJys0X0Tcwp6M5H4XanxIWjHsc7Ct/2qxmbPNvGMGwdU8omqAqs2TcgVbJkvGvQ2ktvNMf+XRDOqdT1jquXlbD6MqqedgbVyzKmfjTu9Yix16taWEERlDpumXBrWkSQ5R2UkzZGblD6epVqZJ2FzD45MRS3El4fRWg/ROrkIMCEqxMrGMv8ybZ3aSwljUrQgou+5Uc47zWPxDrDhOMsPfhyOKOixkKWfZTIE4mZKZOZfY28BHu4XCpPR+pShjYsulxigrU+n6pmVgl34+Ad1ey6RQ3pckFZmVkP0qqqroV9b8nKYtmo6eSqmsXpkk4z6zAsVLVpKxqKkSULZXszZtv2gZmucmpVXVhpNOv0usxKRUKbK0yr1l2ymqQnJNFCYK1B2ecsiUcyT6+ro2U9J9n2hAL0pW17Ote2YRM0SC1t09OwH4fsoLMo3nl1obdV2kxSAA1muc1xYrnXlrPivNRuYtImFSMpLTnEhmhOrAxb9lOYTb4cmPjUfxVXTDfPJMl0B+CGosLII1yl5UtYqdwjCtHnli8GY5gkC6DLPDoZhYWdXGoDDwFaujjRhqCgutCm2ZeWHGVCdJoWwLBGOg+BBetWUtwgh9zSVkXoYVxcC4qnFLh4mAuTEw9uEHeD86FMofCgEkxYkqE2WxeDUTtCbG9bAhGo9aEVNyMmFDtiiWKFMJ6/sfHYhMFdYhXypBrQF8B8xVuGHSBaDp6pITesGsQ2e1BjkqGOYbJsKjGPJuyFDY7Mkuq6wVE9+3+qQxyN5jXF4NX92Lm/MXoq3xhI3c20Hko5M3OaxeolB6RwnptSzqZDBZi/1IwbLoqEOwI7WSuVbNzkBhPZc3dIsz8nXw5O/OyvThJ306JReICF6kTficS7tjg86/r4ldS6ZWbdUBkcR2OUYtD012piBXECKaExeGm9J4k+RhoXb6fZufPQWGjOqtFUXyM1sARlwdyFbikX1vxfZNzlRcLdRBIPqr/Co7lqc7EmjWRpW6L+ahvEqr55w5J6FxeZd3WoWh5IGRvqMGpBHROKMS3RnqmUvtlaY13dmYI3VDHvJm2fas5ME49Jc98MTEZQ2qCCjbdN/xUX6jIbzy+S8fy0CX1r2nkP53rp51SldQXBio883KJeW+CZ5S67gJ3nFxl6iwS9OFA9r1PZDzBLMnyeTb4cmgc/xDt3ET7PVmY4nF6TduvkRV746aiKVyxOnzapcmx1UHZr4TNQRTiVtqmSLrNpt+KdQNVB5cbkdFs2iElZddsuXVugauGAu3QCYgrbxYSt8wWRFQd2atcCrBy8y3Y8MS/o1szDs5vzFKTA/059OmGe3pg23cOqXso0s/lPXWMbCIZ1MnG3BgXbwMc6nK5+6pNHdzRbeeTV4LMzs0HnRlyxeYNbhmXm6x7FOfpIzxC8DSgWrd+Qfaap+32a8wxksecA7POm6syhBu4z7lSdE8g6qK6stX7b6LHRU9yjO91VtWxxdgpqpKmN3TR2uebk9ijPI/DmhaMixdmctgwLjN8eNDqFnDemPvcx67D+9I5SBYHeYJxldNzv0Z+eFWZdHENaPxUqRw81c2DS5Ul1Q4KxrnHrhKZhvbPpEHS0greBVVc3yPLOStB4MgYdzS0Wxdo6TBoTm40cAYQO012srJp8zFvKovhwDBQ6WK9rLGlTklhVaDoKHa5II08mbsHQ6o4CQ8erKldZr9ikTezivSbMTEN6I/RUO6Cs2+aTLgcfVR602Q6VVDXQZVjQTUM2hbV7WqArYu3pzoiXcmO6CuFgD805Gkkj3Hkp66PbndLLUPZIMLGxdIesQ+wKJjj5LNPzchicETCajREciW2DybD0Wdsu4S5JdxBVNZkWtZYk5JoHn7PeILCHKnMutpQjaVErATmW52oR1sLCa7pyjZz7pFJjLc6BW+zDCGOTE0hTbnUwAHRU7lzqDs77Cn+3QUVOdFENx/aAx2HZC9vrrMDXNpiMM61sSA6Yzca0yn6WuicHa2p0e71CwUwj7Y3hxn2M63fSGHyxekYqsZhKbQF0wyJVwkQgIDlnzH1W553m1IKdLg/c+d+gsyeIlNINs8mX46sQ9An6wJU0rShBclIfQbeHbWkb6wX/teMN7MUmi4dFXTHFRymV0DuNggUnlC+TLk/LzpRZ1FBLT3Dzq7Gz+thKPMDs1S4aG0rVJMfoE8D6WdkpRTLUV5l0eUp2aui4rXED45F1o4I5cC1nlL2kWyKwSbQpFM7qWQD6fNxstT1mE64G18/ow73IzCffUj8Yy2qnSFMDXhHQLKoiT55xGsnrZ0XsobZ5g7Se6FULkEy+PAnvAB504xi+jgnZxZbPw37DCh9SEGst8MGx9zPhA1a6mVSppS/ztFbKbPLl8Dop/VAEfHwrNeTEVwwldIdKWgKIZaKqiJ4Fx0KrT+Kdm1TDZahDx+5EdLkJqlnnriWqsOuHHsuhg1k1DgWXzmryoKUSH5o8uMGz3qnUisYmX06r9NJbD0r1l9nky15tJz6QoJ5dJ55/ml/oF/Y2nvj53//34/x+vtZ5wh2388TMHuo9sSyl2e4xoOvEy3du7aD33Na229p2W9tua7vmFesNIP6IO/0B/36/2QSCL978fr0TxPK1k7SDOHfjgv7tINx6bdHIETgia/WaWWs8EEffsdWRlZus/LBXcXRHCLfOWCnSTxwr9adjyEAO5IfntnBhQf9ALmfWmU/sMAxycoLyNNLdIkJtAsH5KY/oPZt4SOIJOxpKEUuhptSKP1hx2/HQWrZOKsJaBqBDhu6WAum1UBzgHJ65avBWieOUpIiy1bm/XDS7z1r1u1iVOadVvE0d3WOCJcSNFI/PWg4+sey613rKVRqKRBmyBikKr6WtbRrRoGBz3Ny6IRhpUSCdB6oO7KUmvZeGBVnqSTOoLXXuhRSt4i88atTx5KYIHYtC8+iG9LOQm8gyZ0S6u29K9VgtLlji3lTTSrGzBl0t0qwjeoClxHxkvgFNUEJUSqVcu9cq2ayFx8YY8jhAPblWpoLLnFg5UKttMQwDJ9r5wzJdHTA8TuG8A2g31ohCcxVUJ5AkI9WYeExR+Mce1cUIoaw2ymCd9LBIQGVs8041VyGJVVmsbSCcFNL3EsVteqDiYXKW+WPxyVikO4Tz7GBmTevv4aVya2wfYhm9IM1KmH+X2MFG+oYU1kmQYuMWn4dSVnVroGfIE6udHlyMAOPS3KEU3jmdtyeI3+oJYl3RNVS0ULS2D6qNP8JWX5dLzukfmKPR7YT4dVkArnW5EAKydo9RtZHkjyh9EJjHL4x0ExoYJZ0mlr/nreQ66UOqsS3adYBHDNlUQz4dQzlORyKudcgZYLk2JbGVR8ykGD0PWzgvzSK4qrAEjXbRgTyZIqrBQtJ5XimrtfAsE62dJpzUtZcvGzZYCDaUKdMCJ7oCHWjJepeAIULQaQmJDVliEJKxFOFAaO8S5tlk3xZldMyx0tmK7PESm+qL3A4p8jDALVCl2Z9V7OOmduQJOWmDoN0QRPalq0fWNiMqADmo5BdV5NqIxNq2YOQ55eMs+M/7SHl/L2qJdbr5KVG57SuhwQ+5TfBqSFLTK6qAhZFlgM3cerKYZBAeeiPpqtmd9NooInJKkhebWcS+JtXyrq0EUbHeaO8T/XpuN1MJ1BnWXjQhdT1vlB1iF5322PHdcwpvlF9DWmXELesQS1NF0jhFNRdjuiKJXkkVeCLtmIK2HikKG4p2O5KXmr2QuQmpmTidCLlle165Sw2qDGTJ+SLfN9qgRRVTVI0xUlXsEs3kYpIOTKYEmENuq3BQaV3ZrCHb0ECsdOwUaG/UWiUAfUGzcqcSeWxaZtKy2GpryRNy5SkfUUYwhjEqtDLcrE9Jmy5Zbsh17QNgVbP2yMnsnKO2wjhTncg8PsoOuMopqKHM3HVdLYFJ+EGXTnA8hMwuQCIrJgNFaB8VVwoUhPTk4HGRipUgPXYyJoxHW7UbDUtURytmCFrT+IkrJVqYMd8WMjwnaj/Rq8BKMasUE/dHjKpmAfjGVaeGylQIgHZwskzTzty+FBGDgrNMCVbM6tm9W5qQ4MlhBBqA5UHY6KUBD1hNpZ7aCmGd9LaKYRIyAK1VNQqKqjWqawC6U3FRwbZji0+ffAdkIiY1y52NwZBZYCz0OdyHpIg6WZ6g0ynCg2Aa2moSQGTa1GEmmNAoZj8yZcCfu0vMhuNZvfYiChP67ai3oKq6DuqAt2kuo8huVSNXtWdVUHGSBnsxHql7j4AwiJg1on4i0GaQA5DSWQZLMOXkRj8J71Eju4s1WFtyVAXqLObf8pi+9Ali/M21Rk1QoUE7k0HZ+CwHeCY1bll0afnj/i4tf9h86+b9z3z99/p6CwzJi/8Y0Eik7ZGsdGvf6u4bJY2DRn3R9TYFRy0xg6qC20f+ldHd4V/ur8vsBzbm40hAsKGr5H+MkRxTEKUr50rj4hQD3SWOB0AMdR9O9GSyZQtjCgeLjju42P/JFmNwj+vz3fWHHZFxxwSEKIUmVp4OC6lxE1aWNVmmtCvfCh4z/J+ZQAXR4DY+1TeG49BsCRWBN/i47EajmXGV3Sig2cqYrtQHenEzSb2qjPLgOTMqx3bjPjAS0yKjLoaEOa12VLfrA42mq5VsEhkF8hKc7z0KdEHbE921BuCYc1t2RUowDpUdpwpQK6SQjjIUt39tpVFdKhIGUaxTqfBWeqf2Herpw/XdnAkdHx+en+f3u8aDc8KiWDMrbcjh00cZtQJzuKIPaNjCD6/bZKVxOEDWsQaPgHksCVLYPzSXqgsB3q8loNSJBARnUZgkGdQmH2tsQDdX9MGx4D1UmoxdnC8ht0XI2Lmt8uDS6zDU/oN/ub95uJ/vfmrLroYcucKRJy52AexnCA0iqyPDW2Y1ksSD4xkIPvUrI/zL7c385vKHv13e/LzzoYm92eaKm+aZzXdbL3qgZxOU4ax1zMxAMjwwHSr1P6D+dPs/dz4yUHpgQReMy9a+GQxWI5l9ZyMrO+g6eeKaQ8muHHXYytZMKb407ADZ/vH2N1ZH4UTvHDfCGWtyvTIunSMjAzOrxPsw/HkPb0+uDD/gsj+vlxX210bl5kSyDJBBh7BCTmVwQa1MNjzLLPgE3GDL2iip1YFtvbd7TGwDrn4l/zfBRb9v7QIKO1Hf9gCzPvffhQr6UbZpYntyYcVe9vvGikHq2VthQ7sO+VZTi/2+sq7PhnTzEI3Qk80ra/nYvSH6SNEhdB9Z+E7ANtST748zxozdIeKwAYjLGDy8i4ChANWUBk89DxpNGvogJkgSr04rMI/Br1IbDnGmnX49GQFwI5NZHLcXAmwNrjTsF8MAH3I/AfuASSI6sHXhw1Y2MOIJbUUFObZDWGNHPwBOohxZL6uOZilFvD8eW6WpmDT8S0ghMlOfSefr7ntZeu95mtS/BBe64MHKmmf0NnRil800sesBGRYk9LyaNgd7EUSEqskrqoepFuKKiz+cyvi4xlCtK2EzDTywSa4rE0buExbYiHsw4aR5yyY5N+W5ByrcnHl6UKAaHK9cJ4z8gp+7PmhKhII6aHHsMTd+0EM6dnXkSme7W2gp84zmeQZm5ecaO6vOBvdl8sh7tPr68waXuGfDYdnw3aYJw76szjfEysGQNUNiC52B8eO+oMd3xEXLMixqp6yiFxT4+qiFe2ylzawtk2b2JXW5sYQwu0ajNdbwMNPZNCWMYzPRzCJKJ9aTgeU4gZHMipWwJTOrrOks5jGeS1t6/Fd15GwZozmNtoRlLAAnq8A0WD6qjsyja6fUXBi+QlG2CGcXk2QeAIcPlafbTzk8S7HyEPaKOgmEg6q2U2a20Im0JzEJN5jTKiL3xuvYTMFx7mQq1DH7NIRVXwyOGXMoNJLiJxnKl+AwA94EIBtbPis7PidSpd120+pcm1xC8wElx3nC0D2Q8IKAnlfHV+y4NTe9VlgQnImdD5hKLOfTbzlz+1rFLTA/6Fz4KMbIjB0+M+uqm3K2kRMTKhT5OzxzrOdAZnT5amqTnKudtMCGADPPColNtpLL+SzATE/iLjZ161lwWcjJ5zatzudwFliGBQSw0hw5bwcEUHZFpWd9trWSL/QsVkJoJWc11b6wrfNRSNi/uZWN5IsvBTtLpyXorauafal+4vgHt7hY/qa6VZspZ1vUDXBhMgEv7zgxjz7VY0RPd49+YONpM3gbjXQC4PAsfT/A8do9fK/tp0ZEz6upM7HXisqmfd3cs19u2cdJiR2DbanJqeUm5MRzOxNHP6QKJNHERqanMs/EF5Oib9Elbj6r+rVS8oDtJTKcN3tacpxLzPQUcrxlsQ8F88kt6AmZFTlAj0tW8uOm0bNHTZEYA0TL4HJmpa4QTVBifKhJN/99rnJyl20jqvfFjyfmZZ0lrPFwoyGb0raFx0hUZhy3hVsUknhTqGFyZnXjqXlBgQkpdHA0N6lmHn9YpCbFZWaSTlJIudozEOIsk29fIGSq9L6kVRcZW3WLlmoYrNSgS2DBkOk86XH8eEnPgMups7Rby1YoM89GPsFSWl2FtLZZCi1/B/hDWsWyfSLzSvyY5LKhypal+UKzutmYAXlg2yP3DmNHaozQnGTra5kw6DCfha0nXAvrFudrONvIKUGN2+adS/7x1JF7xbEtQZ1gymL9gLD99qBDnCUmVbe0IRb19nnCuL2dJeZo1pUMzQlj9neWABV4WknWL08Z18lP2sdbiinZ5hiy2s2AcOpkMeZxTtelp9p4voGr5SEreWQoKnuO5cNcS7uyr5/iudaPhZ3uuFyjOc/62cw8PssCgquRW9SyxszmMOdYQIE14VqsNJk0Lsd6qAjbACDWttl8NgOyk3eN2kt+DVShb1YnlUE7e2tDDhFeHqbt1kx0gzIC1sbsLbiSzb6azD5ywP5Ca3M0rgv3VlYTmfKIfQSWu7ItOgJHtQxYnCuorNcWEg8W2rya6ACspq5VYEy9TBl5/+5RrcnFlVB+libOHLV4aeUzatSD+0asH+JXY2C5LRhmlps6ls8v7xkxkTiVY8Rb1gY9sF+0FeWpbMqqHnwIxaVxo/baKmpj97waye498a1jJmoOXUxw6UJZSZYrLqSki4kb8C6eaORwZdgafXU9Ab04nW0LeFHiKZaxlD/LYSUxkoUYvEYhHFygcJJlHK6A0rpN3jbD3nTnwwxo8MdfxmAxixmVzfNHK8ePTrCM27Gn1fzLbOrCFyhxgK81dBkvxu55ddxl7HhUnEUQVhy+EEvpNryNGX/aa9b//Fd3/CutHP5anP3KK6djxtHRaxoaJT2vxhHy4lywGLsNLDjOEyyBtT66jK4GxDIUObQbT6/4bHuG1fZNy/49NJ+ytImtkIDCk6Kic4Cta9M5oRg9jhdZtMGOo+Kg+nHOwnnRM1uVFQt0f7zUlhJfQGbSk3kuM01mypzsU0eSAhzkJFUCXMzLA4Ir5wOVCOMAlPMpiag8r8tKR/uImLZMDuhIOS2ZNqkoros6AmvayYzot1SVkp5XJ1mqrGrodKkGPHPosvZL5zN5z14fslS98SGeZqna4rKRo5zR1BJ0qUJh+LbnjjUSWRxbTvlVqfh5krUaqp6SxTJx7HPd0FFsOQ/WJ7BDD7LCpuR0ilUCuxXaKvE8NrM4TluWp2nbSUvj10qEnYIGa6TnzQtEnG6l6tniTSpCqdl1uTbe2sms6LVWGy09r06yVgsePARZq1gsLGsg0knHu4tWeW5/yqlQgL0hlqQtzd6Ky+bkZz2vRlBxgBOc9upUa3kW82zbGTb50PZv6E6QEeBTcm74qe++YiFVmGY9r8aQcQD3JkscoYeFHYudaswghqUCN+2ksE3smD7wOHhPPugR8VnPq8E0HGACGym50B2ZZs2txYnpvDgw3Y5LQ3/0qwE/loAUq6v7CeiPeFe142zAkfU063k1nIg+Z9fjJhuAsiiCwgYTWDl02ET0ORS9m5CeV33Kh39+fPjX+YfnAfXD2zdwj71FxOUjPz/9K5TeRiXxcOxK4jPWozpQ81ubWowr+z3j+66979r7rr3v2vu+ve/b+769f5Cyu+u/zR/f395//rJKXhlS7Hy7KnkrNI4ff8KPP+Pf/3j/b/LzZ/n5y2a1cn7kRj9zox+6aZ9aVi/f/5ljVTP/j1x0ezQJbOzhSo58JDxyDixzJRXjkq8wh1VqTAPdJwDXKPWmXYVy0jKbHpjShLV0sMMUhM3i6qYVWDftn1t5za68h9eHFG92u8Yxa4Xcu0LxZsKdl/dpd243XPxxFJoXlext98NMqD+/NgVVoLCUb+SdEzz67FlJGRJmRR4ASu1V5ILJLFZ2yVoQNQTLVeEhkyxJKVVLPaE0iyexYqyVjBWXW4XmwkOnxUhBUh+lmjdjFqx+RAxgXWsGwIjfaprWQKbBRjNEVKyUzcWachBuFtFOV0aqDJGaAMfYsMeMy7P9moBpq9V6/p9/xFQNs83cBFFZruyNhQ02SyVv0gkdU1mAE0B9j4oAcGJpiiDlYdMVS32X6IZUs9+gjCE0kpBaIVzGljClQZjgmJTKbFXLo0EBFDEst0d1sN6nhVLQosLGsNios2duC+CHtwWYUmpz2U5gtq8twJDbbzY16NFOYLbWFmB0U4NJ7QSGFLvd5ODANgTNQDVVW6X4b9CatkEqIUctm5+H1GKNOyqOS2HqVhJb69wG7TOQg9Kg1fxlqqPWZQ5KntFvFanybLUYc9ay1dI+YBBhmxLRFfyXIsle58Rq4eIqsievO6mAyvGLVjcX9nW15J0uAKkXnFql3taRRZhdWkcW4UHUiuTRHacBxKVoksq9DtaLDak1QpASfGRr1PYJPjsoHKEpRzE9FAXnug4AMDRe28YApanI+lCHwJHtSQ8WBk1WF7RwZal1y1phxmsVfOeNyCj1eKtEzxKCFIxk5S1gsiDWE8pdCvnammTK2Ys6aI19fYDgfLJdYWOoWNG2CUZ3Cv2e7caUU0xOFYmDtXWta49rPRLAPKMFtyNLeEu17cTizFKMOaTGAjyKVpFmcnVuTSMcMJ+WKPfaOiJICKlr4BO0lD5Mqpsi5IH7rtQBEegziQnmA/lW9N02oZW2BFmEmH305M1SWDCS1dclI00EqZUXx2ph9W7iDqAT6XLgmA7Yiucn30oLF61LbrLUGsaEVV0wQAFZNE9iEW4RDn1kfl9qmH5tmfGmW2aMf8is7RBi46IWZg/Lkv9OEaTRMuC6flya8JAsOMxl2RSgFHwnhxkgUsegtYfxsgAAGSf119BFbUVlRG1fIxNWxWwZLSFe2vqT2vDZuEkjqhdZtclBbFhMRIkFy/mOXbQ4cmqI/LGanvAcmhEX37LGkRN1UbUyvZwaCQonoGfU1hPI6symIhqgAr8HUQEVyNxOmWks2irYhyX1FTkaIA1VQrAsopYBM53ajyCdoTnjMevUl9jq4kP6vPcTSPHVp9D6MiWjbpkxIdekE560C4Vl8xVRrYDVSSUHE9m6szBRQT9GG1qnqRZ4lEVwX2vtkFTPWB41EfsAt1JICeBBw+DFa38NzJVTE8tja/bc/clcn8YuQ+D6xg33NIQZfcf9jWQmELm7Ac0UGnc3rplyxz0NbyY8tRHMvdXwZjSAdlu9yIrronBSd5zQODHt30qX+GCn8AM+pTpjQHbZKzx3Hb6yxazt1Q6/vfHQomLEHBxaXQ4lxLYw2OFkEvWxStUcMdDcsZF2VMlVbV6VZGPzn65TiNvdKWTILeymqo+jW5Xs6DAyOgy93ZlEAxnarkngQMpT7p60m5Ci/KrNr5wi0yrti2Dch9zf7sDc1JxFQK4/Ul8VbjiwN1lzzZM0OIusoTeJGdFLQX9pDsVmrUK5UdNkCENcC+5k7bxl6Pm5aSOmnFoTL4FQ1cBJUDxbFcEyfpxafKWEKXPh2HFGXD74ruqmVuPSsRrAaJeXZXeXm99vvvCn5Quyf/Xn5d+fHm7md3yNG13c9WqvLL7Mna/dr/+y+fovx24js3I2hgdEsmdFWmBkRtaGlIgcOlJiM08W4HSMYQZr6nF7nkCMiYksDOYMt4eVZN08K2MznMCwLcfGe8kC/vvKTD4L0fRH7kTC6kqO/eyL8tVl40M9Rc8THj+J1dPBEbbigU1Ox256wslzOfJ8IUeJwN/sRhh95UHwFHrlq3yaX98zm+vy6cunrcFsTlfeF8OCZMVU4HoXLRPGeHCK/U1d6ESUIeKjjhxpGzCaDBzYjBUYUYXG+sJcaCct9yzUm46ca462X4b+L/PHXx9vmb92ef/wTAo+7ZhRISLDrsC3Eyo8k+SSUuEtjymr6JbEILgQAZ1u+mXfDiAicx/KVyEismsbyzFzDkpJjNnKHDBgBzCgrADrSjw2KyyEuDYquPeughBtZvFLEUETQ4IuUUEIUC29puPx4cuzFPeh4tozC8BsLuossLedUwZE9kBnMQBH/9xH6DIZPNjeWb+HBk8M7MjGqayAyocKnSAy2CRyCLwLf0AfHH5yLkca24Wc2ROYY7PsAfSVrHusBm4JydjZsX2Ojs1Gib5Xwl7Lmrl8+vl2pzoDZ5lmvTg0rY+MCWb4K/F0QmXH4lmpDOYa/DWgjcjdHAL3uPOJITYme9dx27GBrNOKPFZqiVHWsQRYuU4fGY/fb8UdHBvuSljWwBfjCM0dStPiMfU/c3VwLBvAxKZYnJGWebqmXajsSSPPmaR7SlvT7E59HB5jElnNYuY8z1qFygMl8rh4w3Rr2bMGPmx2ZkFG9iwLx2lRI0bFFDbMnA28Pl63mLffl2XNPPZs5bJbl/f78rou6tltZUOHDOnR0sTzHD1XhkLiyrbVC0Ts3bSuKwM7ABCllpDdAhV3DQrP0HSFz15ybLA1sMOum9ZxpjeSLYQyHY51eRrLX4SWG7yWbKnOzypnG5e70bYZ8BLYg3vKwD1R3MajsxRgwy+5Bv8aJDiWb28k2BTPTwEwDBNehIJa3UQSXgZ0GxIApNPcmBCCi+FsI4tj1UZ21frzjQw0U1usIUR4+NM6Gh2CsOtjC3b1q9B1ekOhPRhrc6KTSbUDdHVAPbqJA1cba/MO4T7aiUp1mB2B29D8shptqmfTq9CqLuszJ2NqcOdXKRGQnudnON8m5JRegQRfYscF+DCvYV1iAoZRJcNM1ejPp1htzE3JlGB9tGcbOWbD5a0LDlN/vpFTtLRdMjK8SufOqVgjxM2JYmWfvHA2/RZcqU3EYEljzOcaOLNrd2jazQdbzldMWkrYG9ecdJDhTJg4+ovaleF7JpSztWuwkHA2RRDme0eYTiq4HR01cO9ZaGs8KT01DYlyPBCgWwqROf26oxCClaYVkEV2Ms6NLIhldmchy7AYhFOyiKk1TgloGTtmAfXAuVRuGdPvVOlksixzMpVbiQGzbv242kLY0WSwUDdffOjXjng3VS+rLZ06eHjKohiKa/KUU/bqAbpUKGVCTLYnJSUALXQbU5wWlWzGAEWdwYhmJSTW2HNfYywpERLtdZXJgaDYouvOJQVShufilCuOzbsnVHU+oN+d8TxcZtxKKDTY5LNGftn3ipFYE7izB3A3tb70HqWbq2ciMyuj6gQxs1o0YGECuAqu8zyqoFyxaxmRR6bFXTG3L+RVcx9yI4PlCwd0ahxb/nuxmepnAy5PXnRblq+rzZNPmr8+vubpsDCKaVuB1g9p1Lqj1PcYlAudIEX6neRsda1HzkmAkVMAHRgI9ewEyEaoejs+MXt2PAGDEC+z1BrWjmFIxHDiuH4RtnHQBzWfadwME+0b6sNFmMLnYfgeKt8yTigVyUJN0+uB90P3UKgpNTe6hEnV5Ydg+5xjG5auc5hSvLl/+NvnYFvMIJeQQjyP+uTZ21QWSSoxnWfY4BxT6TUiVrM9u9IKPOZcm9YMNpxdbUOiXcsdCLHw5N/ZOeB4gFTVZzFnU9swVl61dios2nquYVM2LeQdTWVl4vOMC0HLzTomU9OkavvnCndPUp9MXA9NkZnkJgGiIcbC2NAc7Jzx5HFk9fIhkWYehW32ybNUwUoW2vCBx8VYQ6xts9b5nG1a5qDlc5Fg5JSrbqDCYq8moJ2LBM+k46bK8HM1/2w4CYPivcWw7qKs7hz8SurZicf1kdXjxHxJ8u4y7+y0AycLz67t3znoVLuSdTaiVcAwheakKaxlwZTAk+HLzLOxXQp6qRZffbdnyaPdJi3TzvJJB06ZNUYaJhzUd3lNi816ZNpiMl1ombaZhWFUp4bsc5dnu1hXvRXcBhW9M01ZKgaS3OXcUsNpACqEZsJt4UnIgcpuLDnxKifWYpG0Vz3Tr4jdmRavZOptGar4xpNTg2EwWegpzrbAtzG5JXNE9sYbqgQ3yDmcmWpMZTaqzFHG6C0jObSAcmJxBTtQIw4mgrUhjbLCG8f4ZBNc2ZDSxFyehB+mHweT4eAz2tCSdNnytmVnh+yWObrFDVSWG2QcTNhNUpgmppV8XV9KCR0GZEPFYTpzk4KDubsZdql202FaZN8lOHu+S9xltYhhCnQoFaZG5+IqSpI8ti6HN4/Woz1zW+XAxGzA5SmYYHNIwXYnBnjIRpdnlPYCIpIQz6BTwXLaxycCijOU1S0EjFW7ZLtU7dhpODwsNGBbjsGWZFsCORRAl+klW9ZNYRtny0lmAEOwZ4EvV6XWYlxLi/CxC33Yyu0DTbCO/apyj5DIxUGaAZcTTo70mB85U2OXR2riyomanQdq8mnpSew+VdZj6l3kEchoQC/P8TQUy8o2qjpjZYFHkdngXUs0YEW41EBG8Dn7U9KT2LSJic8ivUQRTXozfC1V5c7JchLppZWdNkc9BVkFZ8DlaSdNzmWF5bEstziVtXomayAwnEzOMiiyScjpxThmqL22siGlitw9sWJbT87UDgdZmOVTK5pAPEIhBgGuE2JveIpPyGG6ilchDhSYMwhxm6UBl6dd6ZFFOvW8FfMKVPEAroZOBdYQdcoCpizUE08Z64+uQIbNw4VnkGEKTYptVTtuiogQu5r84vhZCe24K4C/q6edIBvh5EWVYpZxbcdgmZHSwhLcznAqxclMNZd9MQXnqefV8LOQPdiSeVTPt2mqzFXRafKs0qWJkIlbSyK5xq+VST4aGd3R1NW8Vx5JXZ5I7b/DMXhouFJwIBQz1MCKkRqYkO0c5UCsIS840M/TGDwRgAo8jClQgYcJ21lCUxgU0H3UTjpLijmOIaIvPpC5GHB5EobIgWG7cl5453FhPzAqMVw8XPF5VTLLYsMCap4R1JNJZs2OFcuEA85L9wb1wNr4EkdtcQCXR53U7jEPPieWaJZTrjVmFzoPrDmhLFLWBNMmyPCpBHMhEQMuT8KQlGPNzfFKLazKgnNtDwmi6FoZh2Bj6eeRDibCMG3br6Wu2xZmTkxIjacSSwzNOn0tTmcKW3poYNmnZjIgid52jmf2JyGCRfujxgVykUq7mkgGpGdbtguFtYFSf0Kp1OICswGXYwoLHGDJos6AfWnveljc8iQk9D75P3DwxOJ5IcaVJeFtllOpHBz/hfb4tqeiHPz40oQqxLIWM2VBAtltw1IBJ6r1PE6T3MgZOCySK9Mw4HJwQYQ+0BK6Ia3mPjvDUrMtayWZMq4MRB8NXQLPCqrhxNBqOC2Y7xfHJm1X5QWuofHHpyJfSXOD2hlO3534YAVCVVHRBtaPUBVlbB1DRT8dpeVAZgMuj8+QyJ643HtcyXZOtmlraEVjw8kEgtWEUlw9QQuk0kbOi5brJ2O/VkSZDbg8CRMKK/GJPMZaCN9kEhLPenaxAR+6OE5N/VoIjmKIlG1pQK3f5clIkSouOlLPyz4dw37HiABf+H/ZvGqrX9jvLqSp1cXzT9fPF3fz68dlm7D/gheuP148PXy6uPv3/+8RX15tDVZ6tQb78eGxtSlrzbLidk+w1pWrXbnFlW9XL/fkWumEtqsfV1hpOzb7Pq79ldb+yr0blD09zz8/7Xmk0u7CO9bFtfb9OlLnra8dn47X8Wl0p6/KMhPQkNIDB2oyZBjWqi3OQoVHlAv7DZlqK/s3c+yU2fFMKqJn/AefOo0vv75ZvnZBDitWm+hMkGYqdMyzZTBtHzFS49M5dpbKE+qcsx1uNVYquRsguWKlLYuFd5irb02NXMpZaq8z0bE6n6QgOyMGbDFFviRYx2qkTZpl7h+utXK+bOta37/u6N/fdaQ3xbillN4/3N/xGZ8evjzyXu9u5j9erL73zbrunF38eXbxP97/G3/8zB+/zC5u/vLtd/9yf4H/VI3+3xfr3/lm7fPf6kf/Mrv4HT4p37hqA37z5/bm4xw24f7iG37oW3meBz7G36F7Qd916wK4yCxjmahf73fpeXZlpC3aeGOrAeGujoMY6y8bbQf/ghd/9+6v/5hcxD0M7yY1W+sKNUQfxM1ytru6Sc3GdIWaDe7uNIXurivU7KTdnWY7ujQNoXqr2cD5uztttxM73N1pdBH5TR0Y2LHeSA+oamOkTdAuErAPQLlRBD05aEkm8LA5RwxBUqwu9SA5W97kKQ0MoGNtCVLk22XWYoo5iCgyVuuSduNJ0LLZx6+69J9cl37tVvS1W9Fat6LjtPJxlp1frJSW98U4gDWnD2y5/+lEMbOHmylOunJAm9lqnLS0kRxzX6WBhovw54P20rCYtOJULnnE2OYpEhAYK2jYkBlVTEjWthSeIXjRc95nntXyasmjKVHb+DE0Kvz0ho1Siz5nSETH0nLAhwgNabmL91VB/pMryNCnY9Bsb+ef2TE6+IR+HXxmR+jEE/p24pm90FFn/GBO1lKRNaeP4gVJF0HdSRtguKajh3X42mChV3RoW/fCRvxs2QXNJHcc31qchlBL6ppuVJOrDa2NI+Sm+gbgQkmFBeUVnbOHsLVRP8Z+3zHGMqWRGPt5skr4TAQo4Co2jwOva49Sx6uUxAfR6unqHoAyx9LXtWli6G1pNgMu1mpi6+kI5JpiTV+13lcX+6uL/dXFfhsu9oYB5xlKaF/xJaw37IwosLNmD3AJZCdNLR131ax4B9xDLFm7Txq2nHdeScrRFVOEGyz5BwBZpkiPMeyNG7Wjm7FFinslbckmJa202S/+Kmxyor4CxMIW7YeJdximja1ZJU88OQkVm8yUstYP2JgcinaSFwNe2FxSouV4pzDdRjtqVuDdNiIQOJ5Owg0Yo7CenXwBdzUmBH0dg9vWRQ1jx+pKNxygvOIUjhC1cTXuBoydYp7EMFeYwCYzYBzPuZnUiCmFRdLkuvCEkbaeM8xrSp11T+BDlH7GIMUC20ufVTwIbHUSlwOXkJTk25Pw1EObEVtzoDsqM0VzGZvzZiA2JanbjGswxVp9dghXrWbBINdNB26am6rDtwELfGjvsNC8tt3GGzEHU0Yvc6pkQ6EW149hfJCvyAKjREsuqV6BvwU/p2nenAwPTqlTFkC+eJQlG7hLVVvRElBU61vX6cDUEKMqpIINGqsP9ABbY23LFq3ZHDl2dH1/857bePuAQvf+qcDCbpRw8+cFgOj2GL/B7dubcp8buRF+/oKPfqOf1XcW1z+vXP+ygT9u/jzbutFbwiM3/NyNfvBGP0kSvwauvgau3mDgSltowgULCkB8sYX2Xu0CE/C8m7VuptVbDWk56E9nQ1CEBziZrXqpoWQYVya/i9/smOQqggDjFwGtQp3AIlqg7HNp3aBhiJNuDsA6AyPWrvd0IdJRGAcTBLNTdEkYD8/XaBTLsBMf9HgzkpHbqVmtdAo1pyk+J+s2wJIZRRglMCtHbWDJegJNyeSRzs7uAZOAPe0BYK5tUsxg2Q7cqG9gWOxX5QS4FM+Y8rSFnJ3DLCbdzQZ3AASl4znZ6bPRXpgxY65rcOqSQ/rZs1xcZfa7K7pOPGEhfGWdd9YlkZxz4jConmB5BPGr6ftq+r6GJL+GJM8YktyM6BhYU0e92RzB6HNQTMQzETkpkIJzY2HFJIphcmJqb+i8QibXZPmDpcacFIMm5oJejKHqDHAvGX5ag/7U/1a9Shc9XaKkOtbC03C1TBA/k2nS4Fqp9+vpaPpGNStU6SKgGwNt3LxfuHneGvUTY6VzFxXJwKDEYNXND/Aw4Yi7SfIa4PNIW0re0MC1xiMr4yoQRhGL6KwUsG0rMTij0IfAozKnSWBtYqpT2+2HCcXcODuFa0A6HEjlDghV6jtpP3g6x629vC1gbBXMaZ018IizdnT28F1byACTmQWOQXzorpavHt5XM3e8GDRDuLJMJLNPY79qajRyGEWTsNODdJQvk5ZrC7JKODa2WLKEjEVXVNWZix72U4aqaiKduovViptjNXS83sN+JgV5p4yVNIapezvqpyXJn2yw12okTdyIkuOEJCKjUD5rqDupfqvHiuBC08MSOSvPEfFH7ein/oy6yQYNDmVpxeHyJlk6C+ISwwNJ3MtXX5y9OYoKDcyTk2SqKfqUYTE5EyPGBkYtZqdaHHYEKrLZTvZ5LUWDlSmaVNSlgNYtvkR1yuCAyGFuvg66WPclTSKtSPXAFkWGgUs8jc2RTAYSaB4jYEEqDPa2eKQ3oT0AKFJF7+kT2ZbPAf/WmWnGsTIaaZQ17BtU2VNcvGlIqTMSkYd7m4MJureS2M7INecxRZp02zxJC5uUaufKVo8bhPTVEH01RF9DjV9DjW8r1AirW7lrqPEjG2PLroUBdk5q7chWNvF+aB4CfBqqcSHWsupqEOSOSYcVNILDmXdnXWybiA5QxtkpQlDobqhXAu+N9evaflZIMUbTEIX3hiUD236SDZY1gWVb1yVMoG5v5QgnKATZ22ahFmvbPMfIx4cVmCI6tZgKE9+CASFipXjbvFMWHsnqy8BbscUaXSCpVDiAUUCQh4/HthZF020yvEev5sbwQ9JuQmWfOTI1H8WoPP/68L47C7ZmTRZvnMqMwIBc3N5//vL8NNNDe7f3H98/Xj/P8erFN99gFMzLt7OLb+zF5YX85b7thtk2Q3qnbzff3jZFy/f4dN+sjdw+skbt0lStWKoVQ7Vtp9Yf9g0ZqM2PfA0Efg0Enj8QuD1d8IbgTcWWSpThPxkvD2d9Yj0BgR2wOjzgp4lXMDBeTleTRiaUWPUXgOJ9qDG2ifVRzM8UlnsPU1KdbaIEd62qyYDXRA2tmS/iELZcbrpNcDhlqiLTLIrp0FdJvmEl9hhkRss0cYDNgqciclaZBA7/TJK3CswDHGtZiwkmnkZPlh9LviqMSxnvZ6/bic7STAZNwMosDB2rS1/ty1f7MtW+sEaAzD5k5P7Lp/nj7Yfru/ddq0FpsbIUmR/x7zf8+4n31Wot85v3T18+vV8ckF//wo1mm87e/UmKETz8+Pzp+re9H/6dpqYKv0D13s/9ET/+gH+/f6cH3v8VCm7vh/nBm9/zx5/wYxejsMKFB++XnPp+z9PNvj9p+uK5juTNxh4+hLqOkusAXZoUskutZS8+LLt6ziy7QbAgF72B4I3E+Bf65/nL5zspYfE8/zQo0rsVqcxA4yZojqkFI7NvgSuqRxZAYhqyd6zLCV9nUuKpKTxKpJiluGpgPsT6es9CN0X3saDmSy2upexD00fr1dy4wHPyEtwEK77fXgazN8mGqac+Rz8T9/qKJnivXhrMga/qlS3+aBzd0BcTGDps8P4PGbd2KqImSwMotWAR+OYVBWeAVnH6S6H/qTsNpWjYnZHM0mLnVhNMA5NhBHkCi6UJZEFIquJhGyAuqp2YqGJb6n6VvZUcmA/K8XxL7odnrpsGJUX1gjOgj+LdXKAs7HHUwHZGNHOZ8iKXKZkqygjoN/mwyBdKLFjY9kRz4mmalqvMulxeQ0We5SKYq3Op6b7QarqnbYAjq2Y7scVyDcGNZrHcmz0sNBMrBCA8LaJBWrytRkNpKUE8upRfrKnIHsIr371c/fLl6rcvV7++8u1O+2zZy9lX7p+D+2/B/sy+Hu75erjnhId7jqHhv57F+XoW5+tZnLd4Fkfgw0S/+Ci7a2++osNoAi0VhFgtyJkafKaviAmEo6CqD6ohaYY8tJ64CUxA1DJn0A+ad+dJ+TE08vYZcaEt6s52BKCTZsWSEll5xEAsGlgRFKQ45jLWdhQ8JpLsW8og0ZRPeh9oY6u5U0BLLrAh8JQ9Sc/cmSgKznGB12Y/Hds08fiAIAPDWnEibnwd6ELBjM2xAlXJk0Qeg3dZuOtAF4ytQh2YYEhmkep6E936f0oWn686yuiDJeBWgj/a8HqG2m9YBzYSet7JHgYAA0BCd0yGHQ9LsyDgT4ohthQDAJG4AELw/oVmQxc8Vj8xDPG6pI9mcGGHJs1E8zKzUU20DkSLLntTkZV9JDO5tqUD2KJwMziuIt21wpPFKUs+WZgtWcreyWrJpkax4F6MviDwWAWQs/eY+i+eW/1FnQLnXIMR6TSqEzrGpagIGgaec6qZfE4DSl3yHOx4VZCXimOASLdpDXv6tLxBXzGnWW+UWS2kEw8WCXVhyrQaX5kVopl/gCGAs4q1fCYNtcFMSp6tmh5IjNpOvhnaoFC7ZLvC2kwNeRUL/Nc252yBTDNWNTUq8ZXJPZj8T2JIZ1/z7f7D5NsdXX1+PXr79ejtmY7eHsfTHZWx889Qumt00hKPjDU9yE7TLdVLI7wM+2hcIoUiGsayJ7upJ4JiDBAZJ1mzltHydvzP8zCjaXDRQ3Js1IBtJEAUBMDULrg1sXZhIGsj/BZd7PDfrQ+2ZUTRuRlWkG1zP9Jw7yS1VF/LLr/diUosAxek96ZosGCy7bYjYEzhmbW664Ht/GIKJ/BT3yoTX7Oq3XhAyIBuUNUO39ziBZ10gNKauu0obgiXqME58Ob/Z+9dlzQ5ciyxd5nfrDKHw6/7Dvql3zIZNeT00qabpLHY27OS6d2F4w5ExnfJrLggspKrmrXZYRczq+EecNxxDhL6PM8FDH7w0mr2heRMa8tBcqugg+MtjO0Z94T1naU/bILkIeRZWEPxncGfACLQGT1LbFBGHFOiiDAnHXru+cwDRhduup7UMZ0xrX/SB8Gc+qyE5KgF/JpSo+Zj9B6sSUJ1RmOmiHp3brO2CKjdpm69ZiQRM+uICVWGma1LCoLm4zl71tDM5Jw0qZIvP6scIktpaZJLSPxEmAsd8SV4HiSCsuZGAONy9Mgb/xe+nI/hb374PqX+v8aUuocp+g4u8R1c4t3BJTwSuc2r68dHK0cFMszKVGfCwByuu2L9DfnRKLO0ERekw/89oyImL2iWpkT9ddhJcuvxIsSVpLmz5jytC6Y98PXGMgduJPcVtZljAPKPTUtn4vlQrOQzB0y5sISVM7sXf0wSPM4Za7k5ieibPv6Aqakem/tI7nuddbfSnJjHxQSevL48y5yrfx7alHSCxf6D+0Tu3v/6EwcVEzTnqvpMFiVVxIg+wTiOytDxv1vCR/E2+KvEdk0vAT71GU8ksXS5X/L0AlwPd3U/Rf6TTddkefBldkkkg0dgdwrPg+TlscZHmIsZ0zE6caP/ZvUvPKZR/yonfU9z9sN36Jy/CnTOBcOS32FvvsPe7IW9+T7V932q7/tU3/epvu9Tfd+n+r5P9X0fOPs+1fd9qu/7VN/3qb7vU33fp/q+T/V9rEwXa+VI9+fyN2C05oIjJbHUPYz/hjTGA6aRkqeAovjY+RT/x3UONIiTkic2O+qAbqxhokeKSoqTTf0UyCKGdMbG+QAeEW8mfmZuDjNSiBi0/CdPFigBc/M5pVCjukfoIfZQZ6db/rpkD6iXBI2ZD7CJQ5XjhYuMUgBBdZqdBuxM5sSjYknyPPpEpSSJguWfuZPuo0tqE4eiEpyVxBsxWr4k72siIzT5TvJ3zy6QGCqJZflMxCGXVWEK60wAxZXrhGWUwBzfdtQdxF7KYx+1I9iZVKLOLAB+oYxGs/xfUay5DYpHmeVtkeKoFQzKVfeU+C90ze/38v6PE09PosyardMhqSaWqacfza3UoBmlnANk6kqSXlLWPXBucm0zo5KHWopE0BrcRLHGWh6teIwhJ9/c+N2FP3rJhK3pgqGr0RCpADwaAzMEVIEWlMRe/utDRoPmB0Ls3HCeOF1EapKuKsYgas2tNXQY0yh1s4Yx8h/kDojPCCqPJ4h+4Q3IQ8mUWwaKx6eIQITF+M4nJI9EHlSdkXYTdxYZDWv5N5gRkEyBtUXTgefL40ES4AszWkaw8ShdyMeji+a0xaKVriAtGKCsik4gIQKez0yiMiZrNO+TOHnmA/LZscavuAhjvKb2GVgmwgls1ATjOvVMxBWRTWm2Mrb/Q53tHkmmRF1s+EcMmRiOOe8T5VBBB54SZTEkTYsuTWRTSAKJciXv1baHaFSVjPKK5Pr7JT9c8l/DIx+UkkZqTZpZA7iIRmJNI6+mkVaTwe0UGvbpZKyfB5bZOK8okiSWEyApAwUlJ0UyxwB20mZaQ1lhNtYLZXGudeLjFMlhch+l0orPVXRqcipiO9VgEBkleZjYNi2hf1c0K8uSdNSZiqKHI99G6xCj+KS1pQqMNpG0KwCahAN5xCMSGVTChLdOb0pOI3nqmQuV0EI8ZJw5UhKl4hSz5kLyGoG3PuIKXGKd0qGaJHn9TLGAoSJPaIYwKTDPKduGCnWYc/iIzuWR9WsCbFFyUQTSCjbSujTmJTFcnVnxVuT+5J3UXlQj5APPkGoktdYPKYTK2cx3ecD/zNxP/Jho2Yn685yHhj1oOioH0Bor4okGzLxYhMmzmxeoRED3zBwZE1+5Wv9aAo86B5fQrxEFbtaXrZL4nipMoGEY59DwmEmXp6wWWHw+Jf0vlatpSWvhmCyf6DYRs0065hGI0GGOZYEuoqrAN6I54iLouBGIonMYy52vWNJCuTadii0Jzf2W0w8RCKMSi6AIRUCOlvC+TWiiJo5FkupE8kNyrgj0pTHBIaEflndmkaix5JIlf9/h+77D932H7/sO3/cdvu87fN93+L7v8H3f4fu+w/d9h+/7Dt/3Hb7/f+7wvXsiJ+EICqlz6lFS81bj/OeGEfKxZRExelTbhHhlHstAGomWGGfLHn9PFBui1qtkFJVmr4vBLXQ8kSNAOMvXCuNZtpTknyW8xoKSKBoo7OYTk3g+wynKv5AAEP5DhEEGLtEPUG4vSexQaRYDmpKGlVmi9D65JuQ6+rRqcnUsbq5pDUguD/c8GhdyFuY+ZxZjqfL+ePoZJKoclFJBnJy4wpbO+VoxBBi4NGJDLEqoCcRo7mAOnPjkFQDDU7UCfkvHmQDPOxt/3pndB77Fb/dczrRXCWMopKOwGM6TaJPm1pR4wjk4FTCCWOckbwTrmRjk6YurhHZJp3QlYRXTO8cEMckogZgyH4ics4jt3V59V+GPvieCoop/bdMIs0hMEY7iUwQRQEXAOsOr3sVtIY4lIOonTH1V3YCRXC2mUzF8GpWDMkrNksiKo81zBDuD5CLGWQ5mtHDSrI9icSrlPBJh7gO0PpeL8j/xsGBDnQ4fzDs6kwUy0x4XvHR58cGIWGsZq62zkFsCyIDOGT0a89Q6CYcyYJoWhCXSL5Ws6ZcRG9FkvJIQCE23cXPiVOSK8yUZ4P9K1/MR/NLhDFCXKxtih5kATl6LOHahYkCwgfyPRvpHI/ujkZGhMYlI5FzqJ0G3BM2aAEZUANA/RQkwgVVprhVIDCOx4BxQ6xh9FFsyI9CGRcQZBSXMHGr4jylUiZboJDFkAIfL8FkYB0ldJzTFGuc0J0V6aayI/ARDGHjkIhlUzlQ0r5Zso3BRimQajZR+SrAE/oz539TknBK/j3mmPlrRbfwzKvohTkoOzDiJnEOHM/rtqc2R4pjR4p6DuC1j8K+N0YULslBJ2UCMrUrc0Ruy5mzgOOrbk/RDAolumWcTLdTpZ1A94+1pwJtjK3OfgCMYh3RgltC9r7rZSwg5sJw1vSnYPyiYAWHJQ+O5hdSC+Rz7C8WbiQGZDb0xXKHvGBWkqr1RSZ5FbxRbAuvu6twltmMYmXk1TRIysT8nRBO9Y7BqzMnrhGHlGYXxIEOaWxXyT0lCymHLMLrVsxJ9dHBUzO4iSJLQdda+o9hErnRqr1y0nyVu0IISjea4loTBJQUGkxlTVEnnW9EirkgkyfHsMIIWRM6WtIwMzZ51IYxzMdhmhsMCp+Zvv/3j3/4bdCv88G//+etg7zQF/t9++fLnj//58//+y99+/fHPf/4xVPynQb/5j1++fPnl1799+vOPH3/98vtvX34eXJf2c/iR1rsYQx5VQglj5UmJtPKF5Vl+lm8dYBvGz4htkpDsB5EQxjPCBIhrw0y0xHliRmvG7InopwQyGFkj+ByxbJ8z5hXliC1E+Wmx+Ctz8Z6SD/LTITJ6+fLcxh9AWswMY9VlSIuJEC6TJXWDnD//l0h4iZSFUTxehJQAAztIQ0j53ywZywcQEk9AYpoXKVH/CWVK2cGxEzdLaRSwL4L+5KOuBeSG3b49SkdTXeXBopcz5O5jiUJVoI2ZlaGwkuzRmqPrfcXXiy6fsaABYJjlolGtUm3IaImKl9l6z//x47//+dsfXz59+dePv//uJ2TFsjjWTVbaIP4PK+ZDG0Da2T+AlBFTPDcvS6wqyC/ny4KjTttf1t9//od883/94vqqMoZV+spANWQYrBISmFC/sYRFIiCilYRlBJL67sU/bL/Cn3758W+//frj3z/99uvf/6fLgy+oAnOakqI7lu29Y89nfvMkHppU3iAmQRQC751aAmHaFrm1bvbpy3/+4qKgkDwh5qNpqqjKL2BCEqKLL5BYYb58SSsxnA7RJV5mdCMkGvw8iOdC2iL6r799kqjmj59/+vTnz3/8w+fOiwSHy50zNbZLB0AJTcmxRyrJFiSXgA5R2rz0BByBTZL/81ery3/68s9/OEUzoQPUbOo1ZvppSl6Q+NQhuZhg7HoMySVDq8CIgeQAf4rrXsa7Si4xb0NaNh2bhFliIobkVUTvGomFMZI/HUWIQIFQxyb5UqxbJP/XH79JIPbjf8mPueh4R9OLTWpOpiliP8DfO8xJrBmTpjN+xI4ya/yY0R3YJPV//+3vP3/6x49//vHLfznJDcK6POVGRC/aPuRGpKtvE5SKjaahltw1YM556ElGykgb3+Z//vzz7z/98o8vTkpSMSJl0U9CGXWIndEindeNBYwULPpBuWGKPWZ51zshr4v9x2//+vLp3//47YtX1CbKCXRIlZvHrt5UbqTYWZVbzEgxr1PkxUaVu5OkWN9GbtFiSfJMbokkzZzIP6vcEd2E3PS+S0YtZspdgDS1KT/6+cdfP/3Hb384GpMeydQbMFSkrkfyfDRexn0XJLZdvWbLhed9SxbeBuH2hmc5jOCnGd190izPx45jzq6qB8IWZ5jvE0scwFubgRQmz9WuYCSGp10JA8ThGx+g9hwkDZkHAG5nVHOOLeighhHD9VNxxLGmpnaRsXCdvrH88hazaf7o/dS6yI8a3XyxAHKYBxBjLu+6z+AFA+rr4uuGuEv+lY/mV0wkaNDVsJCjFrLHjpAGcoumx6bxYsRmG03NR1U7b8sPL5Bb3lxr9mKpqKUBPp0ZSBb3qjWDHiOGVoedQVu91z1S//i3H39xEhuF/mgOCcv2qualSjSjWkIRna35TAeSigYtgXhjuPX7lz//+PnHf3z656//dDPt8uEBxzcUBXZbokBILpE5Y+tmxLhyCPyd44VmzLRO0QEs2PKuG//jb/9E5uaXAo8ohntbbp8Iu6lTaUSTxObP65cgpkacoYD+GweajxSBwbbk6JrCo8QEA55xCi+BFs1KTooAwVHhKQBi0gJenFB9q3yjbT7qunIZhwim85fSQ6oAvdEHmrl+w6LeuGBMozULulBSVxPOSNGstot9TVKZxXAHq+1i/qx92wuOqOmvazsBoW0yh49J180XvMgHL/n733/8d7fItnU0UbSAitqOJUBF1EMvuVRA2KncWM+cBhCIbOkblyMhds7iHNf3LNpiFSrUf1r7AJU+AlhUXtfQ5ftnrUfWFICg++2lZPnS1G7uspMGqalhI+5bV/uQB1JZSchAH2r6tTmFtr3K/9u/ftXg0ydoxrZhqnaTWCHRxxTGiNa0sjRSRnUJQF2br6mg1UrfQGpsyGJoTKUGbu50ZAA+rNZJ6WIczAJgLGkKLYEbbYuBvvz7j3//GUni337788+fnaK3gLhesywAKFmaiIVUNV7cJR/UKojERRH7UdMFh8Dh24mO4MXalnGsFKlzE2MWm906lmvs1muxzJxDucHIel/Rc8dmm9XMWgSi56yutrLktj3lSi+i43fnrVPdcef//PWn33516hMzDJkmKIjpSStm8HRLRt4kA7CMXD6JVfoCSj59WwPhf/zy088/ffq//uenn/7TS1Mk1KelsArct1kL6RFB/9QUjNx183jo5KumdEkc0/bC6pdf/m+n4E2+M8yfJlatFpMaUzIWDuW41D+AlKovk0sO22K3//jlv1DChq5cIHXNS8gp/9ATPxFbTA61JRwq27LvC+cJJNlG/jH/YPx/UydCtxbZt4rXxDV/HpOGeTpILLbAdNQePmM9BNMzPQF3JwFt3/q0CewI376bjMmS0u6vFYiAlb51g7Z0APbfiobq3Y7GrHsFtxKKa2puIUq37DhjdXSaW24BqBcaW0q+puY2x3QDQvOOcmOUzgrmmG+yfhBQRHJS39bRq3g0W5vf/2//4+c//vXHL/DIn3797U8I/w+vfC5kJGV6AHFcls+JnoIVac4YSNTZP+gBJM/vGJfVwi0wg6zVkoPFdAAYbfxRT4CJNLJPkJYJH8KoR1MVamhTnDnAH7/988+fXUvm6Lmg0KnVuIIFRNX9hJ+ZN5+x1fuxBMe8ag4qeBCFsVo/Nnqjee0BSPPBBMeOfqKlhGhdRfBcdK29xMKFzog9eyxf3EZDFseD0KeLcpcSR1KYCVcNaNJA5ZTEIxT9+8/yOJ0y3AGna6XankvQ5oS8TQwua8bCViv/CHIv14zUG/gkQ2CsqGvMLzEpEKE+1kWLa+Fi+Tg1q+cDJrSZ6aNALxakY0VXp3GRGry72MQFuF+5atMNSH20zAvVCMKJ0SZHGYGWYCWh9TzlZioxO6RY2DGQgGNInRowqeMTqbHSrzotqR09JlhlUAJY4ZYRGj5RkVa6h8jcCyKMIXLoQEl5IrLEdWLN5mAWEBjKE6EllLZpuFfTQiRn1TmXTZkaumhv18fGsMSj0K8lhYce455c9vauidGrfByCW981kGLoTbHRPrHuybc0IaLgAIzYcdvf3IYckfugDZFcByuCn/7569CU5+4c1gPYkZAdsxjBVEW8HbZVh+yExrzaklblhyzyA2WRze7B9USrjREoaLTEhIGP5Vne0HGclH1tBcWU8ZALsjd0pNqdFcydCighpsdhbNJ8xQoCmYl3WsGf/+vHf/w+66ifvvz89/94U2F6BLwC6lzTh+PfAcqPI61y9Hm9bWxRDPciV1o1YbcOZu85u4u3OfZ4EROkJkUrpGB04bgSc7upuFrMjBRxfcdjGiz3slE9r5GPGqMtVfD5IWbBihy3OzEjoueyLQ35Wf7zr18+qbhvSkkkUoJHLcxQgpEc5ekrIjC65LMeNLqHMqgdom/553cUfWIRDN3QhMrFa/Qeg9X2CejuGi9XQE/rhD3gd6bdFTMGNoghexn0pnuKuV8+/f4Leiq/fyM/DSa8aXlJopfSt83Y//7ff/n737+RhwYVoBb3G8L/TTr+458/u8557b1nSRtUaMYqLpU9RQKUwv75+09yhp++0Z1jWVoji4KZ2PYXEz+Xsmzr1bJtyu7DiA+G3WjTPaXkv574bFP3OQNaeo/4sO1mK7+J/BKmAs9gzvLGKHndrgLfHz+7zoXtk70mjthtH6OZhJWr9teRnUAzkIbsFdi620IC+ZMREyyzsc4BbQFkJ6X7gLZVLNh+QwFH7RczxlauDoNdfdV7ZLlbS8nlp3prH+E+JfgFqst95A32jvIxBEyATuV7ATNW/NJHEBBbWs1mGF80snDusX9rjZRPO6PnQnGgyCz6WJMEy9GS/sbM7RsLGwFIx9rYxHbqqm8fGhr3Kivgub+1rACwp7lc0EpObSVtjRndwJGPZElh6WNoKUiPHwsBEcySH0HACJS5Uu4ElEfUwzc17IuAoCPsDwLGRpT4Q9wg+jKoXdwLCCCSD+C7E4rp4G65/8RBrGfv317A8hn2J4f7MpQY0R64fwhnyBWYXw+vOFH5pr7GvZ53+UW2HuIyxy3/xPlQ+fZyOQEv1kxOkl+gDylnlAACQ+SzHJ5LMviWDyZnx5wd3ZogyW9A+pG/UfwDwyM2kIDYvuWfF6kBdprTgIX9t3/98uuX/xPjW//23/6fJ5O0TwX/Qft9v/3x02z33S99bfutZ2Ox237zfjB1o5SredFtv3GLX7Ptd+6xY7b91h1sy7ZfusMd2fZLK8iPjb+wRtvYfJoF6GLbb9xgNWz7lZth1Y1Hebogv/O7Ysd736/MBeuN3/RuuXnnf9PDYvG233+2D/l0sv7xrf+w5e9f7VhtPNDdps2e39I1l61PfL1hsucJjYGYjfZqNYyy7TdeGajd+pjWo5V7nsaXnWbrZu5j413cjy1sdTF37eSNV3HXI92qRw/tyX0u7aU5uPXVj77cxjOtemL7Pu66pbDvN2+q+ft+dSlGb/m1//eHf/v9x1/++HIMAfWHnas2S5hFqyDrJcZiBZ+pCzABMASjVb8RU028xtSatgsTSLy1EhqpHQRU+GEzct62E5TGVU/A2MiwE2hTfHA76CwmZ4B2zdI4oKSPHmA7hN6mI6QAmAJbY5A/11maknTiJ3MIilxA8p8HFBp6JzVva1s9O8NmLL1NRyhMoDCaBctSbKq+yI8mnU1oSdclJctsbAh6ICo9eoTN0HTbFAlo3TrY1ti2+RKw6nTsqmSDSBt/iAOAQzvw0QNsQqjbpkJpMAbNd5wNCbDyGLqf+1MghxjPuIRui80Z8BiHpd+GVLdN/gwKElsBK7pOEnvQBdDIDTxSkL9js3XWyFrIoZ14ABsA67Zpf4gt6/hsqq3bunAoukYV08B5mVaUS7FZTiw+H5V/IwLcNt1vYDGa8pfcTfdx1YaLHRV/IscICGedRd24W/5M/o37eNs+AMiWDEwBCF465jc2oMcBKsVsXoBJ5y4GPc9hC7oXkWzbQwBqnT7kyqZK4tYq27p8VMzfDDoihX8NqWwDKHjTnb2N8LXtSwAmiw1OtVYNKColHbEtSXyZAqnVMVY88ciIezx7gK+BfW17C8AMMVPaw4IRPzj65mOgaiFRrDiMDeHmw49hO+zXtjP0ZrvpCBIU6yIz6DynO24VXPfDmdXBYzS8WRcnUk5/hR0AYNveBA/q4fm6czS02A7+PMV3TBMep4hr1tHBMVtSDqvUnr37rSaWmtlY4ta0fdYWiMEYqmHHRYnKDZYhxnw4QtoOWPXVM6yWyEEYvQLVybUpVt9cxt6+Sf5E4n3gVRtvPufI1qAOuh/HNS3OIYKn0m6+GNBwp3w4snNO1VagSyMkWiFDcTAGCHFwqZ+6/O2YCHskbrmuEbckuO425ysRRjsl8TaYhB3Sih9ttAa668G2x6Nc/jnl3oTGtNHNcg0L9nclW8IJUfN2SXt7NGsykB3nnKwo+OGAZztC0MbMPRVD2clgh1PEPuIXpJpgQWeLdXmXG7GvXj/CV7GCtskf2rIDXzhZqAOaA9sTbs1UncUfG1iy/DEfr51sAw3aGCbkRNWyRoCWzLC5ZVuFF5fV7BNkMFzOtBG0S+eS3q9sXG6N1OBuFjofg69IyVwqcD/Lis1nGeOjw5Hatt3L3fKLMrXyjI1oCTTjgiV/nIvIOa55wbwh4vqAKyM5b8unDKazGwWukGgxK/cAx9Il1xqoQr0VCckGqNAgGJiVql7zSZN/hUvlDATle4ChWjL3j+VMwcxX77UCiVI5Jadr5aDkoqUbDr0oBE4Cl6rm24kMwid15ONaOOv1sAnZDSizzZosBbSIbGk606LEFIl5cUVrS3jGlGwFOdnoTKlajhclpDH+mKxA5iiFxOp7gO1wJ9t1HiDDuPMBdCK+s06ck8Rg9vOVftta+sZAAPCc6kljC7pbCPZMm7LKiesVB3gT42IFcPEo/bLYLZqd60MYgEKsAeMg4X4UPsrPvEMYMBAY2gqA4bF8TPGFAEL8zxtxAMuvxY+mPUCxevoBnsQxWEZV+SXBPnz927ENXqAN2guyQXsBNihaQSYcVwscnTWYB8mrbQGRxO36ERqAljQU7qUcL89sXiN/wQq4hwp42G3v4C4fNjO0anO7WqJk5vcQdpO5XM3vgn1V+1TVWCw9PNTmJfKX9ffV8vtq9/2AnvsYyV3L5Jtea0/imOpSDstR8a2K2FHrNvc2I54o+qVpBzDeYjkbyG9ZLPe3ORUueYJQS3Jejhfpv7Jg7i25fCkwFuhWeT7eKd+2ae4tPrIrpW1LwMpKZwO1bVvD7l8Bi+Yva+anT7Fxedj9a4yV4dXG8NlzbFjE9T5DHWys2t1Ba+QIa8eF1fki4tGa7HZ0HpRUGJxMR0lSHIem1rXudkPqIrLOHCVSQwntuLCOA1Iv4oYewooUI3OuA/u54PeZygl5/YahVrdLEnOuxQXb/LjeIHJnOiGu3+DTi7hYh1vdbuzy/HC7CJg56XbVMXF9xpxWryyguf3C4ctAv9Lhmp53MLg8EdVppmkFst5SXVGQgDWD4rzXhn7pOa31mGBaXWy8uVgxEOh4zVouQBBOyOo1rbSmco63nVDU5NRhx7iHafpBWK8C48oYgCBlJWxlG+gEdDidel3eY0gvUrcG+NuXh9bRMdfOrdgEDwdxcuRoxZnUSl+9M0x+qXeoucXYHIQ9PV60DhRAkX3Txu/G5F7PeF7HQaKXmmYPSIFfXFkPSdlrG7iPs8fdeg4NrWZVwFL3cs2iFZmHUlAGO+AJE3FJHy1midLXRg2RmBm1Clbv4xJfMgtU2rLTOkPIHjObvFTOBLzOk0CrO85xHemk2LI9vRb6mcd3WV6Rb7UCZUslMhSrV8+EkpeM/GQGvtPqhgHsM+UtmeoZx+HfoxzNhfXAT6FkYUTvZ7IKn3GfF1FB3b6eTcoc6cU49DPhmeNoz7r9y+mGa7FHNnkltCin5T0/x7O63MZrNQggVLPMnU+5CreRnbXSlrTO3KmXJXwoPcbTydrZ8Zx1pNNuPARJ3m7vq+ZT5tZpFGcl6+ihvyJrrx8vXuAUQ2uPkyDnPO9lbiyFaP2qMWkDaCNV2ziAhz+YH8OoM9/frmhFqR/JgzVuMT3qQKD4oVLgIun5KhaX347d6us9n9FX/3matcqGtdSS9lZmH/PlNj+zGsOLIa/vuEnc6GRsrxiWAbEpLc4hfG6Bkan7yOs04LCKaiuvLzeFYqP3TsKeG4V53eXKH4b+7i73zbGX1a3SjVm48bmd6sdSgbeCmXKqDuI60LLyYMW4wo2P0LYHU2djnD9aT/AdXnkRElC2KzCqg9bVb/bjXYJZ30GPdbWD1oT3GaQcEBnKIsJXhzjRZahjyyXnQCmdq46eneDYpgutnSrpO41rbJI1gArFIS5wms3Ydr+5eYjsNYixRWadvjgvtMfUxRaB62AEO8MCfdHyAyZA1jMWrWWLyMUlpnxSZldwmhIYXNrKsEukc9UkuZnO2oVaKy/LJk1xCTqgF46fwR2fBkHD6ARJJFdtRUIUeh6iUdYdSUJITHM+p0aq9fgZvPFp5CeMKZiykpYl8D7MhfgaA4fZ6+aE/TbFKw95G5fL80P4ItSklA1lBLFUMiT41pJ1ESnqTj81HbNmrCPm40fww6jJFXDb2q3lqjjhgIPQfcnYY2m6JUHyQqqNWKd2Qn5HlBr8e0PZKSKgUX9SKErN1kJdYGp6UbApbq1sw3l59Sl4IdXkxNF2bknMjJKuxk5FOaTkNLYrQQW8DfMbVC4nTuCKVZN7MsiyuJDFcyd09cYzEOupVY+MPzTyQdGjdPwIrktnIee6EK8vUBAZtnMML5C8CfVpYdKNAKympHjCFl0CVwP6DqOQL6UtqFlyAF0cQtNq6hO4t5UJkjq3kBwcnAtijfzPPAKGAtQzcAPsPk7QxUWnaZVQqlB4CDlL2rb48fYJfCBrGDjT+iQqlqGmXZIvkpZB1GqTXPLXLk+C2wnX4AxaU5CDk34IKrqYkDNIL8YharN2QcuVFNJAfHU7c4jLUGuwMGd0ffKz6q1bzgojlGOXSGTqVU5wfBMIKfR2wtK649aIrVqW1GO2r4K4qbOtlnYyjICxRDJRDsq2VaPnx7hkWIVY3vK6ll9XXdO2Yzr7ucyXQNcETLHpw652+b3HrKjygAVY8F+YFqJdPnP7lzUAxdetu+ws3ntZ0uG4Y5Dl/fLNCCymmyn51BQ5K3fg+p2U2b0dGNO6hy06DkrnORwdEp9N6T0hbHpvi25H9bui5eqzGMBS1dBTAB5qKzj9TOTgi2EjYjXLCMSe29poA5aXWnkxlXYK+TuaYcBQprOn8IGxiSPBWrCaDEBX7HvU4KGkoBWWDMIstlU6yZLP1FkcgWxELFB1K3pAUF/bAfWoUWjEzuOsIfcFsY/5TJXFEciGxjiwPt+udDEsH4AtpZG0TFccJN0n26AmKicO4Allsz6BuKxmfDJIv+5PEEfVRYlPJUX7INHOahcmlh7vJyrEXu3ol72LYwWeTek1h2jt/ypmEng28m/kFWDIpna2okpi1Ls+Yk1XFJnL/YWLew3to3nXBEjre0gbiYDzWUld6wupdSbb4YDTXwoMOheyuNbU8wIoAWDHE5HBNag2AGZSwxJqUYysROJhrYIuWSE9mMaThsUV2yaJR7KKFYXMC8g+qXcqsemaqOMRLkG3iVi2m+g2KHCmMbZTY1uweRzl90QoqWDq1S+AHUENNkNSfPQMaKd0zREcEG7kDyk/xAeiNFZLQIUhPhGfSnqX+ODrGDfIvi1QDmkpUT0NECT0NKKJj6RERQLG9PgVnsc4lA3vUY4TTlR0/KFuxD0UawFg4VNrCmRg74DotjaMfNW4MMyeaWJcgXWTWs5aZgbS5ho3ppYc30nanWA3cs1Bo/rC0fZtXZyWM9zNHn33M5reiDf9s2gzIp/Z/C14JzMc6i1a00v+XxtL2eLVtK4sRiyU86G+H+LNLvMDTKX5OUKrrZwp8ruA3uwQXsKhHNV2Ino98SAcYW92HEACVo7a+s0StfL5IM4T+WbPpzgAffP2QVzBb/Z8kyPoN28fxQ3/ZscxauIJhD0AcDZCz92n7FeAybBkZGU9liVeICuIWEgpbq87P0p7CZpMy3GNJlPQiI8TTQYsGXRC3gvQZFhi6jWyUKFiIMWhduYz13sBmozktmXd56k1luFeMSSwAzjiUVhnLBlwNN3g/cdWcl0Qm2o7I6o7lkxFnri61tjQ9h/32tMpHfCGkmHmuoaMEAMXtEqTMEp0RlZ3KBkWb03rFp/ksrZfz1gEPiGs+x6dpAw9rwf6c0OZdIwRtNrLmZu9DkqGC6Wb3jvWrXXCKWOq0cE7uEHJ9MhhpQ5VHtfgeyqfxe+m0ByE9YOSkZfV8xpsAXgQynNWTsl6BZRMLLHduN0KuoYZ2vRUdmAYvHG3l0DJMMa31/BzqYeBvlA+U4klnwkYLloOl59Z4/sB9tVsMDpBZ8zaFfM5zJ1vQsgUlTE0gc71jCpfhSXDEvOugRgwb1pN5j3zLI8iXzWDA0DfvEa66C3FZFoBtpfjMl/SG4zpRokJnACGGXDqhr17g8x0C/gorkKJIxhO7oSozkgynCQ5W18qKEmNHTMGOuXhLkCS4TTA2Vc6K2F7X7zcKdvrjiSDks8aRTG1sZWkemCwb0fzdm8oGShti2snwb2zXe0efMrXcjU3KBl5+HQT6HQMMqukfMabeQPJSPJDN9Hujagp5I8XK1DKMT9OYJRTZusyHwY6rLYCksmSCusTk0zuVCZ8DSBapMeBogj+kQ/kvyL4eJ/QSnFsHyoBDmVtsLhH87LlZPp7IY7MpP9bRTE9ZXaxXRegyOTSbrxtrsbYeVbYS0Bkast1DSID7q7sI643gIg8pRBufJj8FjvK6gQhc+9qJYTJ5b1d7TYAGcbUI73iayn0+qG+/xshTOjplN+6BEAG26K8tluiCWpt5binuiTX4cfUQLHsw495YlcvwI+5LoK9CD0G9Q2q67ZTjaPtJPcfOzeP4NAXPeatK0651lP1UDfwmNelzIniqaqtN3bM66Iiqj1VlbsKOuYNHdiFHPO6xO7IMa+LvBM45nWZXYFj3pC397gHyXOVxFxCciNy9lvs7KzVGG6p9HZQ0ktmEmKism6a1pb6LNiLg6574INuZL2E3abflGUllNAJFQnHaA8S3o2kVxDbNKKbWQQGA7EO06S6h4fnRlRvUpvM7YaqgAJpW1f0NcSjeuo+hBAr2KfXO7yhlSlow0bncR315bIRX1/bDUlQVBQHSbqwsH5MTn8emywR+RqisbW8TN+VvAei8UZQfwBf8CiuH1JvURfLGAgaR2/0Qv6aPIiBV6rakgLmA0SG61nb7zZxwD3VG9qP2pMCaiHOPimnI28N+D1uAIZjNwTvFuJRFbiGtOaGiU8SsVaUskYilLOf/iq6Gua1r0pE6qoo1T0rhnem4JotWQmkbmLAUNgIuCQDb0e19hqemlJusJtLsXWpQD0fDawuo6hJJd6AIseCTty82loOh9fX8V5SbLeqYCjexUY69kt7SSemoFy4fmHFsLHB+l2Pyurei8mp3gBzllCoGfcalaOPy5uSBrH02mDVYGhf4tBCOfqwrqGjCXn96blyM0DZOvZ/zsjqSUUjj72vIVwyW9giSTbT8eTanYdGwlO+DQlbXDZHckincis/DprcsXu6DrHTAiVMtR29UHf+mdxrei5m7S2Uj+X+cw/5EbOh7eKFfB/v1GKxJgamBbBvE3UOUjLWwB/KP0mA/Ujok3bxmV7smXqtD5MiJdTj+umeqdZONyMCUT65hk+Nd5F53TrPC3lmSjK+Ho1Lak0OJsp/OgD0iev9A3Gc4rDOS3rFaEAEHTu/jAZ0SacMV/WUrP7cMr3fFIEypuSd5PSilbn3opWJ+rt60a2UMinlV7x9ZOIP9NFfDUsqtX40erqISiYxgFjXFf+lqZYo98PZ/kVTAKk03jkEcGc6ryCQuSgSvY48pt7MsWINQ8nry6ilnov0nIlj3rrc2g/HpZ6kMa+LCKbqw90Td8KYN64yx57opJN3J4t569PvIot5Kq4/Uczr8u4linkqsC9JzOvCSghQduAm37b3vekxSui5KghoaOhHK44CUVNu58CKSQAu4qBkK02y63hEfD9qjPcX3ZEV492Fd+TDeHfZPZkw3l14Xw6Mdxbel3GhS6BsDB5iDrtKX4NhOgJdXkemQ+5pkb6XfOjqvXH9xagXRUQE54AyU7FctcL610RBXShRJAXslfSgH5H/kq5eLK2u204pkq0BcYg7opR7aS+A8i8BeZZxvhSiFwYqNiDTF1K+1tiowOSvLEfOcFk5lXLpN4lgYkPLiHt6qfcCX1JPlbd3s4wJNDSbX287JkAe9Nm7rEqp3wDRcAi81Cz3cKPfS+qI2N8HK8ucrujYF5woqlxMhUtPxt8cGhmIWyy90CGT7QvWn9GyULWgYijxTQxFV/vRU5w2G3RxaQJfUk7pmM3zROnHElZUcpzWgAE2UfoHu4CCCEcl7oq5JiONAs4DHxHeF5+fMd+oio5+jAH0i2NfSGRM3VNWXx9BftKPR+Yu0PwtZ4oPYUoH9dhbYUoX43IoTPEE5V/LXgq3N0IsMTGlno4Pr+k0tmgp/EvHieV+SztsFK8A4i8VPTBFa8O6J4D4AcmkQPwSTtlll0qhfShHybEV4rtLjp2ppo/jI7HQlx7WqFOLx/24a0pTwdCpOgv0D/WPlBSlmGtiG5cMEhAaYC7nYyHeNZD7BcDiZFypwQhhxFgrIYx4/G4DXj45sSfYfo29GNNramb05HG2bBsgyt/kU0m5BGa/Ftw1YPZFYxRmX85Sc/YuX/lgoxeWjLgbzRopN23Cik2yeJZs09lP+PPQ+oXAlftYhhD/rnFVLs34U24ET9Qv9u9fB9WXfybLKQFi/VYNhQhdug+kMjsKQIhzSzNr2Y5ZS38g/Taq39PUtNj7gqSvdMAJiIyqO1SwOa1ErpyO1VD8IfS5hdaNZKpUXZdXyOeSUr1a0J3o+TmBln6Zkegv4p7wP764+e9f2fRHzBcXb4ZFzHYwmuiCB6HAFQurlPxCUpBwTLGkM/G4G1r+ro9ADXBiM9lHCeNQL8sFJ3+72A3Az5JcTJh58Q/pUJrvCJG/R3bAyQdSvafO+Uzo5QiOv0ttDoDjv3YET1j8PWc4BIv/2iG8APH3HKCyxPhRAfElMmhbDnC/vO3diU6gGdFCaR0IP+MAiN+LsYLqRL/YS/njKX/gyMfE9+tEv7/ojp3odxfesRP97rJ7dqLfXXjPss27C+/aiX7/q/fuRDOYBLXeVBJlbStJrqJtpVKNj4ywfzzDhsBpG1vl4wku6UXLH6zxGzIX1gBZ8oK+AyfnUd4LutGSi/KsVJKEjlWvnCQYmK0wcbqNdQNdsiyaSlMlGajHznBZNzrkwjdwFL0rtSm26vOJa7+izE45cbkZTg9NeRAI9OBn5HUvt4fY19MVlTsnbb7Ib53RaL+etISHQNmeVdNSuyaq8qeYwxEzUSjoHA7l2Ad3kuQcqUQ+aD2cm9IRsqj1i61YaxTtmGr065PSoXzupWDPGm+xRpbI98wJPPrSVYJu9L2G+CFVyZ1V/CyJtBIrUWuTPCPG1nhIn3oIfND/uDamgXxei/U68BRnlYmq0gsncU7TmtSxkzNcj6Ss28ocr0XqHp1pgPXH9uD4oU35DcdfSz148Y6d6bXscq2m9M+CFtjHMczwcYKW1aKhOM97XGdJUnvvJ4zjBb3pFAv6eAMuNwR5kaM3XXLtcTanW6yNFL+L80fzmqILhptv9yzGUMzJjp2Od/CXRTzRPX42geWbTkjpmemAibhGRdEmYJ/NhkUDv9EsrFQD+iWxKFGLolzlv+Kgp7+GFb6WaElPyKhgTdsXge03D5KKTkN5ZcuOPWqWoJqqZjyhGSE8yYOMOgsauSXPKssVXercsvh7dKm5hDomucLn1kVzmntty4nCm1uLrO4e6GUjWqxF5NQYNzvfu1ObOomxq/SY5cdkUSLXoq3GleTyl6SQL3f3X21UY7wvar5ZCmgP3ihS1NTSR1KaHRWWEAHvPhtJFONBm+neqE4pi/T2aGkJFSv4wKa9GbyzM0tK0LR5/5JdxaM1lgt61SBBnWG5uK9Aq+YvIzPK14u6r1ud8njVc/4lRtvwP+uKfNvV71/+dG5Xf4MjuLer95ygoDg3zXuWPz6YiPr0qzfLLb4OudIMKDGfftA2Ovard8iOXa7Wx51jnp7buSjMsWG9Q3GO9KtfP4Nnx3rHIQ41rF8/hVfLescJcm1zHVAsUJRHsWmK8A7C2311ulDq1nFnarYaQ7WTEX+0ZXi9BB07EWNaYzokv+Pu9PvL7rk8/e7Se25Pv7vwruvT7y6967LBu0vvvEAdrAIs4rOuw4I0nrUU1UVQlZ6BjKN9m9oO3r1327oAAEmTql6AkDGLCaH1po0blkDHFn7Qbx1HKCHmY0e4pG/NYxNyBTXcm1YAkS7swB5/EPeKJeoB2arlm2QLqCyZrDab5EeDYdKnZkOd4Luth85w3RI15RvWdkm1tdHEPdYdqP8PIl/Stu493ADUUzeE+hRKKvG4uP6L1Ew3FHshgYtVA+A9aJ8Povp1rSWHKC/bvFR1Uyz3HKfxLi2irToVOdaqxrtiVvaY8fbtWgPWO9mWVejWwKucutq+sGwjt9TMfIvJ3AZ/8Yr8PrvUOTNQAGY1UqJ1DdYBX09Gc2abVpJtR5pmJBT5w2PS+y5TF8rLylKv1nJvTZyj0jWiMqiT7bGqEawpEJ+I1T161iXHkOJj0JLl594KWuQJhGM+07FpvRIe8AeJ34q4uPcST8eLF+1TyzO971pzHAP5h23jFQvVKcVARqidJb1G0xr/mlmb1mIvWe+7xR30I+/iNCWq7fFhpVp0mtIHcpc5cHlQhlKNr/qb5zk14K1NWefSkY4qUo62DEDKScqYldI1QeIS6Jibv2arukpkrZNGVbyKAUn0lK333ouyvXnlyo4t65wp9MXhL7uOWTIE2x7kFDzFv6RljSc5OtaiJ3XZq0ZY5V7b8mk+1kigA5uRbchFs0zJnsn6vsT+hTmHxepasft97+pryst4WsgxPZFcIuOrXf1XG9Y1NnCeq69ne62vVFeaRGQfSWl21YYISE1qM2PZ1pd5vHvvlnWtHLnbYCbbETp1xTvKJAm+Zkg1l2gfoKSDUe4lHeueEttIj6RBbd2xZi6XC7pzu7r1zDY/lSivlqtPuCHn7er3r3v6r1eDN8/gsCSmUfBFkp9WZeEWshYtkgSRCuaVaml8Kjz326/e8xlqk9eieGRJYvZjHS+fBevNcuNvKMRTbrFLuR2T23PDeofwBUQtahSj2NVzQZjnivUOzTnSsn71DK471jsOcahl/eop3Jasd5wAe1+l6JJ1EdO15QR3HeoLiF7nMcT5z2Ow/PsZp0VxHFqIjGI/63gQGYi3MznMscR47BBe3K8TT1MxEfE8i6HHZJSDIXrFpNLMqMT4VB2KbL3K1zolu0sDDyhhWkSNpeSkDbxcmuazHFpSpvWBpjSvXiK4uK0X8yC+I0vsLOdJpKE1+DyATXGAnJsmtLmiWD3lz5V07TSLu942aPj69Xtyx44VsgR6SIVEzqC5nm2xKG9DcecApClHyZ+7PIc6NamWKMnjoaO4N1NroFyNbSAT6wkCs71i5WuVvzIrMCvL31nSIfmvQaMOec2PLTl65NlJrRLw7VgCeRD3ik5q7jFl45vM2oGC9UnT/APpW7vX4PfRViqgAbdBsj4c4rpWammVbshna9J7T5z5xL1fgkjNlUtbg5azcX0BwZePS+sPt0kAJF8rtDHTZ4rYbj8sqiMmNSAeFXU1MnoAs5cXinaUqFBj02PwFE89xiZ7OWbGfTupYzVPkRO7mG/tpMpPaOFAsr84VsTb59AzYraRkEhq0k/I79NJHRtLMwgAHIMOZDDHRqy3D/baGX+J6VAahAzQ7WPS+3ZSo0S4GsOkqCgIY5FGtwzkT1nfZu1Fu9gMQHA+FgL74VJTAKCp7R1Wa8DHom2RKH+LDlA12HeVvRLlY3rvCUy9Er6OKvB8tNn231bC91BKrxo7dnnh3z5gWXX4Suv3HLiSsoYTPueCRmrPXHV5LHa5YhqNVLlYjnU0UhNCwdkBqYSBgQ/lMbl27rfbv2IKxZrsoEu73lkWsPTeqwJ4PtJxIV37qDRWG6cSpK75GmgmtB8jGXFQxJoqZqTom6PUDwbZ1/RRU8/WiIyZtHQqzicaD4KknTU/2L3jpsMXnRr8OpqqpdSt6oIugWY6GfvMjuJf0UYNPSHhH/jUQeJXGn1UEZbVijiJ7rn5C8jAZBF4UX+ZsAVvF59ryu7Sn2+k5ppLKg+ePueWprNkIu0VrARPASudVzv6r/ZRMQdowueMGZ7XPb3EhLnRh1Ia+TShP1z98zilcNJmgXjQ3I7ZTPc+qiQMrZMZHMTiM07spGVe+Sxp+QAcLc/vop8HSysXtFFrbjMiF7cfc1r1JSOGUS4XdF8bNWJOVIso1GgFqX3GDfm2Ufeoto899F/75darojnEGIvixKYEino9A2C0FCeWJcbV6n/nFk8F525t1H2fIXAiW3fvPR2sonu0UbfLXcYAjfEfyt8aj1XPHduo24XPn1sH1PkQvnGQPz8VhDm2UfdozpE26qtn8Gyj7jnEoTbqq6fwaqPuOkGrwbAHiDe2UVeLshe1UKMEBmpFwUpEtg1h0DIxsbH6ZTDA6yRHAZTI7hN49k/F+KNFMbdoYlt2CEPVDTywseoyW2RwWekMylZQnKeS+6w/xmh7EHFhXwWrUtXmaQKLiNbaGayak/tEMvS0W/K/WOP0+a17N02LfIBlsJabQRLVXlR5sGqqK3kgktKmI/oK2wLOm2P40/dyCUZmyWVB8A3lhaQr5KKIA1gpVK6xhuRht/iX9EtFi9KqvcTyh2k2avAieDuR7I2oF/RKJZ0KQV8rS/rRrU/Qoo3KhKicYjm2bFzJjfKB13pdn7SXNUI1j9nIKTOHUI9d9yUtUnDhrlY4YfaMb66Vmg+K6l7yjVQjrS+0F2XMztQkxTgmpmNvNFKw9KgGW1CnqgRKWKtP6teZsw6Bo4u6bUDn1k77dkUR6/VlpCWVYvPJXQmIYuuLeRP9rUY13DaOhDwR3gkQuedo5CUcwC03JQcDoWqzxIlTcPATKl0ssL93y+0LhSwuzhjho03ScW/WH+CcdNFE7GFpeuE5hf3K4tcGTWEJAWOMnGxNoNSogVSs8j3MNHMxsSm1/Xri2AK9EZw5RNsXsErXWnAGK9UUPGVRsG8bfrwYQIAC3APeYoBoB9vBla5vLJECJ1DnQwJL0jJ7nzGhpo7eZwbUujoXyYNy+Th+kLmS9jhXfLdJcof+QTyg5AF0L2DOQCw4JqAr2HGtUfFZJOpNhrEgOtDMNBAp6KWEbIDCnBUSCYbKfq99zdKoPDBz4RITZ408Ww2kM7Yp9vxg3Y4ZCV+IYzFe1vgJSNQNICImVtEBoOMk+jUkvBiL1yYnjLHCG7+4wfNie6LUSgqrGK8SlwKGVqM9tD1H3CExdXYV3AHWuFcJlx7ct1yyJuGcc6ZH9y35+oHqmWtjM4QXhswWDAziFf+dQiofRlF6DUrvfRMyPZU8iWHUpmYPMfP+O3dvaIaQLTMInY1kPcTQkmUGoXYVv4m9X8z6tn74XeHjgm4mIN+nrMhhFGhBUaNrSP1SKXduhKYGyKTZKC6BVyuhR72MM3rxHm0+bff8e5gN5LmWBwRszGuUEgwHj5dKMNqdacovpysUDwfYfrjFe66fY8kLOgdnOlDIdsEs3iGz/FsbicDmOe+X2ROweIfgkiV07fmxuJ94OKTyxCreI/+BluVT+V1xincc4FC78ukJ3DCKd0hfx0Di7FSmtA2z7QYW96JepdjKro0ziamiEpNTnLguWDgIOY+lSeyUVbYyVZAQrRw4hOu6Z+u2MUmiHFlNvXgiJa2pPRUtRcjZMv5afADxdRtt5XPZnRqWIFbUkf0M1ivd9OCuo06D1Gb6qVrwZSYxeSvbEK7vhP+r9SxfuXrvriWnWmxbiBlIszP6BRX8DBfwbebcTeuUdd0pSCi1sU57exD/viVKr1qUAe6vAQCSEXtEzroOJ2E84CTHNKtY0G18gXfyX7PoyUaRZiPb2omQ4L+n7fP+d7Je0rkcmJb2aks2ekNbrE3UUMEbet9yV4eVYmtHHu1lrcs4hvdeOm0w+DrX15JNWB4Q+JLuZcLwxouwFGrURdoKLFo+Kqx//zL33Ne32qOSX+Xe+LgiO3YwAy/Fe/TVDO9ZZ/bHdLkZi4jx/bkaKa4qHrHazj3MkrIutXNorehscOpakBMvw+PttVEi1ToLVldzOyy9z15nHDCVun0lkcgMVcQIzyHsnDlMUI0qjkfBiRk8fEdiLOcuZlmglSSH4G5EHC97kWES0uI59my3zjmGI0GWYyszZqZlKbIWNiJgI6cDtoOSdLYm70EDrLhxEfje9Dn2MleSNxFS7xxrKeVe8t5C6Cp6Jgr5Wwclq25bVLrw1QJfk/TosHe5op1ZDfm5dtY1Tk4SrqKVyTWEaog9AEv9SG5RrCFaVbf326NE2B/HIdZECiK8UoEEJTgqomtDszW0nnSNN6dmSLgS82sgmpJugolmkM7EgGuZjrjDi6hbm/yThqRlUGoP1wL0WLZpr2obDy9m7qit8G1qYr1e27FZwpCosofYbN9H0pvuJfslXc0AxIwJgSvJuTU1S2E/sT2bVTyI12zMlYw4FEUpvfEsWZev6A47myEYwe/alxNQmHSkPj+5cL7ak29pazaFUxNVX1Cqn7ryJq5c62sfQ1d6f3Llj5K3zwHkMDrumNJGOLX7W7+gsZmUnBszxjZlHMRHavwnnr5bhU30z9BIqB4q7VzR2pS7jOO6QbozgE2XdqEY9XDooi/c0wRw83SdVOU4q73S4/7Gu725TaddrN8F3c3Wcu0G02XDsMjLmqI4y8+mab675DkZJ+DPQcIwKicibsf+5ub7r1ZsFTMf2qGSt093c5vEBfakZF1HY4lbjly4a3dzm+DAMMxRoW2z/GHjE7GVa3tzq64cam4+l9+3vbn1AMeam89P4Nfe3Cx9Be2qdjcrh60MrAtt5kXNTbGKvOx0YUd9eqkcskYAcK66kpZDiiMCQIOwt1D2n8G1t4l1OoXrb5T0+hNRqjOrwy5dYF3FBIOIBgWYuD4uuheS7bJqkroWmRl5qiZ1Ys6jTqqGbGBk6AIR7Rf9L9bYfOXevfuaKVJqC81JsenVULItMwbN8mKpkXRrhiQJP/B4/ZuajWtV6cWiN920yijBTPzdUG3nJ6Kia7Y/p7Zf/GtoQEvuK1RSCd57YR3bCknbnftlvQK5Fnt3NujcdU9JwsWowLUg2ii07KJE2wwTR7tf/gtBa+Uc693BErXoBRvT2sH7voj8s/K6oVnAeGMUsemgpP68n1TWzcxOhmYnvp5iPSimI+dnzJKZ2ejGkgtJUKLevcAmV1PcppRC8vOhHrDU3nyfmG1QCwemSa3Dcba5q9w666vD/L4KT20jYMEz6Z3YPntvy0JmTktkGJt2kUNuyRbPJRuNSoYUOrUDovsC1Kax8Krbxs26meLRs4GLdNuCDWiB63oEyngHglo/ns+0qHpMqdEy9960lIVmm9nojkWKKbd49gNX7snxuRI8Q0F0XqbpNPZa8DiAKKdzkYyCvnEg8tJpE4PyuJYJJPR+0Ahe0MiUeChpKwXkI7mMZqYYPYTao5nZSlbsFnmdkid8II/IKYX7PmHKNYQP4wxLiIrocLOZG2I8KKEvFG1IbFC0kr5EDeFiC7rCUwqRQld1ceSKXZI6pQPh/kWrmZKyBA1Dw0h+575MT9XGNZJO1q1N3EFL4cvlKRmWJuuDQFqtHEM7huTExUvwS3qYIpZk7KOHWRmAVGhigtlEIz4PuT3pGHO2kSR5lcmQFUaVasROCUBWvpI7EHhKcp3zgxNPmO7WcQPi8kTDy3au7mNO/KtdzFJLX0FZtP6WG6clWP0IqpLqsg/7cufPBeeUl+VGsaN84M69e5ilV0m/NR9blr5zTTo5KH+4hNrYw7fwqTMfKoT4dzAlHeuGoNVjT2sOzBC3U0ofFHPndubg/h0mhPsS853yM85knTvU+bzl8+9fiuJX85QEkgQt7BWOXZG/RGqtk7VQFGEwdIlg0vE424+lc8f9xxyDoRFt5Hi6r2y7EHRuFzkxF90zij0nOmBCPMk5twtexBJ1RfLFgkY5Hld5EnPuuPljvJxP5Hcl5dzxBQ5ycj45gRsh53bpJWTnATI4+Dj7NiiMP37715dP//7Hb1+g61d1MEGzXA1LlpXYJ/Yegq53tZi1ryDZXIikoJrYIzxwCNcWZu0lWAszGuIcyJe7wuVF0mWTKMamTP2X6LKEdkJ0nxYmWFstxZBfMhRitPyUFYVYO1DIqLlY4BW3saDdCf8Xa2K+dvXuXcyEEqZ1McPC611qs+3M2HQ7U35JPoqBQZdt0Cp3B3FvZCKPWOKdUYOZK8oDmXXuCwbqSfWoLrCLhF2bAwe4Zj1Toq81v2JtygeUOhuCyQFZL2llNhHW0HDJIJuCNVVEc7qVwaqNPEXxV/GA/Ne1MnPO6wsH44uGCX35VwcEvgZaVjLN1e4u9l9Z/ZHc8I5dlHtN9geXBa78i6BgkLVbpRTpqKCODU0CXuLS0OxsSExKxJVGaVe1txQr4gLw5ojR9m1o5o5taJ3YqHUZ+iELVCSbbRaoDE7r+fZCCf2w9E4NzSg22BqakQ2KISWFkeDWl3tvqZK1M/M2Rp87yZ37mcFoniMhCpnb/4HMvQC637Rc0m2VXdK8Q/7RsaFJ3JphKXM0ts3CRjrHpRSTmzU2lFfBh9yiZ0NzLXjiEo0jQQtHt5In5d8SH0q1fuuI5KXfFgDVf9dvk5Aw9KNW8IqOZlH4RRaf0mc7E44QzcySUy06jcII0D+ST5SfjkQP7cwcd8D4Xu0NM1O9J1pF/L9j/OheU10bmrRQ9PWQFdUEDAw67yB2IHT1Jq1RZWto1nwkd7wKbDasOpohG1dfiUUZMcQg86OVO2orfIk1OwgPracZbEBJZO2KN1sz6aaJh/AX9TWxGz/6mj1N+p0A2q+wZAEOgnt2q3jUQXQUk22kjeVb6KXLMdxld2htYmmu3HvzwtwNFaeAXPjBnQc6lHm5tjZLKEYgSz0yveXPc6IPpCzxZUb6JYJ6LjcUflpI+Uk6cuXunU0wxVtnM/RgtA6habcQYVY0VUcca4QUsfVDlZELgGdbC6mqQxKFaGsw1xQPlZEvbG6KPSlkoGB4mqvu5lGX49ze3K7S543fBd1NYsvGJGQtxgjejFg4c2Dbboyt6QHkB9OZ+pNfc3Pr7ctfxHkBcU2FD1W8XZqbmxUGMEYKTSRxTT+SRXr2NjdfdUmkRAqAfqR2IrTybG1uv/f9jc1XxHftbG6V/1Bf85UDuDU2twoP0NkXesxtoLM3adxloLPNEiOxH2QcnzFmba5lwHXPzmCqaUD9yxlKlr/rwBl8m5qS1ClFZs9ZEWu45dqstVbIlnlibsti3TbE2Vck9+lpAtdoaaYZf4j8QFr6OopWmMCSogTDYt638VPfif4X62i+dvHeHc3MFa2/mVa/4O90Sfz0M7TclRxWjqkDRAGgdEcUyL+hGToZzRbgDqINcKHMPOXHzKKqUe+KZUiSGWyrzNwd4JrdTKLGN60gw4GRoN0gPA8Ie0VHk7nZAEgItgaOYpIidhLKn/Zqu9IBUBE7deTVXtfTjH3NTZrEq+pqXhLHFPPRK7+kpwlDmW56mgAXn8K2Tu2osP4rmoXXgLOiF9VoPVtNh/XYc0czLXM0kiorOF3iknQRXeLbxekUQEPO3lotfER9vZc0x97MohOGZFBqC9qmqgvFLkCCjNgiSah7WHqnniYIfHT4Siy2TV/loizq4lmqXnyUFEMbgwRi3nJAdN+mZpZ/Z8S16G9qiJV0IT2Jj1TUjpRSNBcjxq8cCQ89tzTBkGARFoiIpuQxRYVdKIOGZqp7w+DedI7gVThi/Dz3NF9ED63boqYkGjZp9SI698AaYJH80iGFuYpAkyX5uWtrcU0w3wdt4SWrmtnmPDCCGqKuajZgRqK7WRNK41P4wnicH8g7sihFvG8ex0aU0ofxiyDXuO+/SqDUD1+kb3OTyVb/O+Vi25qZdLaUW2uaAjAiaLY9MLGAR7z5ReuaQRyHARTVbqMn2SJTOHnjHlrZuqMGw3dhc1JgawECfmV6x9xJrR2Luyc34a+h06wlW3Ozp0FXguZmb9z8BPfsV7UBfK9Tg8W2lEutSjQof1Eq3rI7NDcLOD8fvHqVeFYZ5cqAinyUux8KYj27mxX4yebWK2hVXnfr+Mu0Tfgx9CX1GB+v/WlEUkPL1iBMJR6pNLh3OCuYnBTvJ1qZttWuS+EwMApZnEiS4Gr1thiOFUqu6G/2YPsO8j+r9ibDgF4t5s72pribZK1jrPKuFk0POx3v7c3NGu1hAL0bnP1z4BgWU4jNXi1HYX1nppXY8GUNXURFVKnBb5JOBN+O+5vbv4B8Ncvn5e+vh2rgPgucG2Vug+5WIXRGEHmkCuG6wblZck7Y8NVEPgZKJ6Is1xXO7fpyoNP5ygF8dzg3n+BQr/OVI/gtcW4Wv07AFeXYrLQNw/1pf9Ob6zE1Nk5iCQ/IkOhbbNG2OEtUGAcJ03QLjBAgtDOncG//iB2EqdeFgxrjwi+fbMNKXgEZ7mKwJ81c06mTXNIHAk7denepdt1HBUk3bS8WvCb0Bf2g1DM6bQqgUG3jY1IdzLBS/tlUKWEmbQIoSJLFZ85yXWeorXstDEZrnTHKexjzXhH7mp0347Cy9SBKL+WaVk8L7V4PY05rMFrQ6OmMAoDgYjktsV/HqIHWQBuektPVWYjGvJnW0LPkqYuFAXOuJiSAAD1l8f3JCg17vKKhpQwZPeSimi5ezM5BoeiQi2jTtnW+t8/h00WSJKTqIeC2FK4FYy22Gif6Y+tlEnm2cQYxOp1PncGXwbAH4DzMh1DJ1jDEJ+m4EXf5dzbZGLLilZKk9+XMIRyZDBNTMCabkHV0J0jM3Cx8AH6iqlJf0Ly5llNBkCel4foINWl/KQLYtj6eIdq4dygh9/xhQqCXJkhOYBa425+S5HcH0PQ7edrZcapFASIlLQc23ug4dfCjz326GKKuUwGpvH5IvyvvdCnrvPR1ivzpx3O58jo7P2DGSsTP58NKz2ZUYcrVepG0gGhzUT4hlvDMavI9g0dgbu6gJH4qYLiGC1GsiKYn1MjcVRhIvTM7AT7LvaE8b2R8SRFbMNyciO8QjVsLQ2rjm+R0ySmu6VLxaE0VhGhiW6Kt4GWKF5zAsf2QuQSbdMTiqUEv1ZDU6wJ+u191CAfORCoLnMQSNaDjHA2R4WWf40X8djKMdiVPpFwM/KqDA/71mAFYtR9Si6h0XWNffYTXwp6cbDOybyyYv/oZ3NkUMVNqPOC1JPsYDZhj8zmkHAzNrhh3fMDcVj1X+bmgsRV7VrEjEfrPL72iWDeOkXkIvJNfEdsQ+niD2NJVQ87Bh/n2unYpvqP19N/qi5I1WskNfJyk/riiYTHLKR3T+wAhk/Q9GYVrEUcePRIBt+7Xrm/So+6dBQA+n3rCPn2wHdIn+WS67UexpHTqPTs2xPYcQfKawVhDnwc3rUtk59gZ23OUI+yMXzmJZ4tsx1GO8TR+5SxevbId56iSCY14afTKctz0vG/26LxbZKV3ipq5hWorgQ1M6rPs2wbE79wJHImEAp22Ug4I778YleC55gEqYCnngpq4C6WvqKH2YHCnET2aiYEOQs0DB7hmMQq7AOvFl2goSxKOYjZva+niTtgrFqNAGaOpfqnZRlFqNGTcWlszisMcSH2Z/PXbDNDdCS5rf2Hr5XbXiHPUKx94DQev/BLiOkDnrIWVn1eVZnmqdFhY94ZXYOJVZ5dr7ModIxF0Pa7IjptRqVRWg8dNUvVpLyT70D5Xa2LDbQkaPUbNzxPREXvhvRqVB8DFEF9y82jwLcD8nM+PctKuKFHPabaGOmZ76mHxnXajasBkOmQPGMDXcYzadQUXbnLs0Uk8j9nfYsDgeRupxp3ovrtRYEVnHSst1UZJegFZ81yEDlWXABmo5+ZmWtxG630nvONylPwhGRw4Gp4qec6hGB445mGmwabcTOGbqNQRA+i4HLUSXYJxo2HpsSu+1Vp0UBHo0EUuEgh86+BkxWHWH1pW1DBIddAYXtCoyqONry020VgejarSJSyZwI+9l6y1b22AfiD/yJjjvuexw2TOx3GMiUGDfre8xQXIGwdFdF2NwmKhdolbrQau2nPUTndOVEnXVpmTInhLwN23bdzeu/NLulDiAxFiTN9I0FxF8QOm5Rw0Szb6sbZ0R82F72pUB1GnxtVgQ7VtF5vwK6GU5Cf8JU0nyVWMz65XHrPp4XOTIEQRqF0Ed+wSAHnFBkQlVWlF0U1KVzxkcLR3b9kdVqN6TZQffHrLBhJaQLLSH+XOhdO1Pv3rq1G5d0PywT+/6dSzbWF+CHUptVJLj6HUM9Eph6TsJBLKHsp93XtJjaK1ViV3jxqAJ8kMmoaCYuaVXSVKlpSs2FOYjtVK/FtIiULVTS4wHtYVV1wqhbZNR5yQc1/nKBV0qxVxI5ay7hwddjvOy1E7lNrDBl4A/4jRqgUbKbVs1rDrxEDOqeuqBXxrtJp4C/VE+O23HLXnCxRQUGghvG6EOr07gNN61GapO+Y/q+rNIII/8kg996N2iE6SRiSlN5KcmPuJWMtzQWqHzhzpA71yAtcNqR1HONT/eeUMbitSe+QvnIPuSAELepfdmY2eC6D9qsHmUsqY7R/Br2QZCqlYxJgqJ2grGfAGA9tPXkQ/JP9l4H4sRrHbcg44wS2u6Yq7nCS1GrAS5XPtKXbtwKW0EQH4/iT+XSwSsWzfrhXdt0NVgxXVI7SabUSAKRrhMEc+coCL+MpyuNl2idGK/z1VTrsrHSbtFW0sar0Z/HzNxnrfU1kYy5ImrfJXkcG4Ax+1HTnCdWtcJeYVpiJLQqXDkQlLUYfv/JoFrpzW+I+YAGs2dUGZDwvrT1rG63ZsGis2804jsqKjcroC/GXDp+QKMz1jXjbnA9yIYgrMwRipJZNLx4y3M21ZLfb85E0txPYpKD6hvESD880AVlZ7RzjqcfF9+liwZWasuYsnUZj/WqqyhbRk4KCSe5GSw1JHEHxEeN9OFpfcbZU45mxduBEkTldTJLMw3rVqxNSST+2b+DDp/VpZWZS7GLUwohcVPaVu9GUU82qjzGjX8jGdd2xl3Yhe0wJoWehRcJL/sxC18LcPUFbLNQik7heBegD/61GTeAmB2WBpHBJHEtnG0lVLUJhJYib2PBvzeosfy0lyakBev2cxA0bXx/GPuRCnhy0r0fF+WEbffpbkWzo03+VHLZzOQafamDNX4zHrJauNE4txyMRdtFXVYeSMx0xiaMOSDQuNWX1m7Y4aDV8esxatRSE52ShGDh6zkm0Pu0p20/ykv4jIDPVONLQkCsmZZ0OLuvhyR8ldyalaTAutVlIQX8keJfTWwCrYYqGj8A4tLYmrTdlXvr1IzmA7hGJg8qPgxLld7Ny/TmaWYluEjzYc9Ip7DyHxR9IYkhjvycW/Ept0g0VNNdRD0aw/pRkWBo3sXbJ2i2jLsjHYUjDGxG57IjE2Lv1Y8eSCzSiJUXQAEdT1a46wTLWmq+XciflHFXOdk9IsNDvNSffj3NfapdcOltC/L7TrBEWiAcszSy7HCswujaEdYmNQUvdHY8OS3SHFcewM7bnyNiosEwWnVkpnohbP1tCu+z/eGro/gmtvaMcZTvWG7g/h1hzacYABBdWML0xM65YD3DeDLlmtyQh5Z4MIpEmzQVSD7l9m8Vl16Q9hT3w2eOVvPHiEa9oSWFpairk5VRRixr2XltN2BpxHcS9Zr2lNGX0pjXL5bMo1JFN66VmXydqYnpp8W8D8O3aI6zZsRu3w5eIpRkVIrxJOx3Ti4i9ZsgENzkpRShQ9V0WpsZ6Q9oItm9zK+mZRxtL5Ft6DIvQoq1+HAizUtqmCtGEmoiKk4ckV0YdpAOVXglb45Xdqj8dk9161kUTP2BJDDPoUMYarm27gbokTRjfkVjWrk7BgI9Xzayfw6VIUkmRpZkUBNIjzAxSxGQq/ViW1HuCnDc4fjWaID+67no6J781GxOpBCQZDLSG1rJlHlqhLQSsl+Mq6NS+5IrV2TH5PRqLS+gNrIoNG/g3axFSQsh40iZ6cRIvwDH/0OuVjj6JYeykfL45cVo4/U74vUreEzv8JA3lFvwIbN9qvkBuniRJX5Z5pNix6bPjTkXRwAzDzx3KdIh5mhm5vujLtaZW/h9skeqAnKpI2h3JCSl+GItuPjHn0Uub+SjbkqFRiD+boK3UFPEk90MHg7yqOomhMS5I4pFmDlnggKiBCBhTlcc7Yx2P4buIEMko24h41dcssKQ5ZCiEOyVP+a5ZxxvY9ehcVY8914SlK2VV211p0bkr8SJ2rZpyVK5LPefWiWtFffIf+RS4hPyFKlsiKdJqyRQ1X1qITNUqXu/yvdzAqYGtV/BC0XfcKz3NkzfU/jN5sZ6mWlLl2rdphv5gP3r17E6OBInQ+3FqU8lS0J9sOA+YCSGOYkKzWgmnio7WWC5ZzKsadZnYhB1LHOktzRBv3Rc6Juq+RkYFgorNDuUYLYk77I+dWxsUk7M8SUe8lHfnBZuyL8qfaI40SKuhuLjEmHHR1Tpk4sDZytq7l147Z8RXkl3RHOvUmocOxIzj1Y7bLHRoZ1HCIYrKOqr9jQ2ar8GOZt7U5p91Bed3OxWKeHZntX+BIQ+b1M7i2ZLYf4lBH5vVTuPVkdpygDz7VufUF1qNdPaWH/ZYrGIGoBrYG0wCV0xG33JptAkx6lPK5BW4asUnkEMrZw1zSpqEYA60JaWIZxdUiIRvXfGBI84nkVzADERYxbfYn6pReAr6YfgiQ2uruUe5tboG1WDeWWd86znVbJZHjDeCYfIyZdoUJGuvxMS4pRYVlyXryCaP8MJSoSiTdXeT23zaJlNeoaSVoh5LRA/TRfL/GTqeQ27JA0HR1KiWgjc0BJsl5h7aIxrdYclWGHeoxnj2Gc49H4s/OCyCglnpS5KYEcamUHubiYAo51rkI3PJOMMPXT+LEFxSx9rXwakdjkwiGByIHwFiiRBcYMSi60Fxzz/tW4J8dxJc0KIFcW0f5RI+Mo92WmmLjmQSjOdsVIQ4wEKc1y6/5I4mMcfURAftrnuEFtjq2Gm0ZtRV9HjVQOX0Ixy7Q+hQhGUEJtVb7/TEKpj+ivfJ0/ltc1BDqJdz2g+QLoHieXSzsBZ0hlPYVWZiBCTth2bqE123CslWmrOueAHEp9cM6ZskmKfDd7Yshak63fwliW7mTt1cOPbnI69k3QkFWn2qLoem2C3MICkAtqfF0Yp3IVkFDTVxP5zUXNZDE9qdk/kwcs/plzDHYSu5wZ7cm1MX2+HIK5WgzMIAoMFy9qixPEmlQuugc1+zDBIRzYx9GwkBOo6ckhmeCjV1xCk9OmFqS9jiADm7RXmkABJ6DVFVe0pUHOd9nSjnl1h+iC0C7LeEF2gcPh+AY0zuGF18nGcJQWLRRQSUmfB5foCZePqhSJWyA82O09+wcubZORo9BtZy2vv5sQ4kLWZWesFY9XUkFwJaepueuVaWMuHxi2khYns+Xlfw7UlE8Hsp7rWMDGNhf2uBhwNrRPvTSs0LvXLKpBKBVreXVtoju5ul8u1R7XoK7efVuWIk6iRm2Aith1Fo7nEWZoHKsOVWrieXRscJMaEsheqUSbr2rPd9GjoGleat919PlYp821uYjSEQiHicpboUcgAqffip+Ha3tnyJ/biUV/RTyd0n06xUUOja3tp/n5LrRG8fx7HPtOc+51aM3DuTV8tpzmJo6p9Ua0qbDPFZqrtriGTnuClwM+N7KQMlte07+TOBrGhHYSV5TtoAUdDKh7GCXeSauNxST+PIlLWo2rpnkUtlW1UruxhpbMusLDvID6dwZnHhFIrMFrSJ6UiXPBnmQAhXFYZRQN0SlaW85h8M67rvqIOlbNfzCRsnKHdHK3oRRdltgL9UQmbBOePQAjrsOBACyRXo2sBXs2qv4wRpaA0tP1+/7xnbQ0xfruO1wK77uySRs4T8RHwUdg17cuHL3TP6rCtzhCXRQw87DKYNzCUZTCMZ/LglanTsPHUiMdYI0FbEvCmTIsfX24Sw8i7ek+ADUFPmcM/IvZCfD51pjNUlGXE7J6YvX1Jo1m9poyeqyYNZCKafQlVQutW67amJicj5sAS8qXQMYXc1JCMnMiei4jrCDQzE9GMMzxsQXt6mLtau2Z9oVWDLJY8xai2iEl+t5gEtK1fIOAcdY4ucSxaU2hW4qhauv8J5z7OJejI9Ebl89qTginVCTmFdCgQvEd9h/kOuO5TEKiEnxvpLEK50fZE+xvEcU8PUFiNzBqK6TB8kmD14JA8BJ99F0J1ZEuQ8f4PkBQjdI1VRqPhwGX7AGwWSk32KHuk2y1GrTdJ1LX/DLsExuQNilHk9YLwB04oad5ckZnzE/8QKRJJHxNp6Ss8LuJCsBTrDCI1YgZr1IfM4/OW9D7FJ0Hyvpvw/RSgx1ma/BsPEsL9ekip5abNEY9zo4jsc6gaSy2zgo3grk/XYidn2LBo7gyYjUNzIKPTuF01rEDtFTK03NZceK0+GX4LgYsUP8EgYX+dioaaHleDZQ89yN2PUZ9peP3zqG63rEnu9xpGz81kHcNiR2HKImBsW6lovFzm45xH1p+MoR9t5vOLMTaIS1hsYAbtua/D7K7FiAXXHADwDIVYG7l7SQZ+R+WtzztdYV/HOyMTjl1QQEp91tqfWEsG6F1RsckDUpeQIErgqbwTJ9XFifIupKB0LkdZMjKeWuCMr1jAo41UtXksYbBVgJugde5VHQi4DribnQA3A9tXZC1KssF0uOr7H3KISKHWCrg5YdldwnWnDJXK/80AMnQG7tzLvyx6uXd9UfaqCt1TPX6VUBXdXvxeWuyXxqbMH2QnvdMSn9KKx/tXPlagnznytrsAylnzZcbrXNNWOSRPBrFqKG33KR9pJCZpAfXeQNnxvjAE7yOtWf1mCb2DRd+doGMhNHYc9VKl93tSUZR+h7Ots3y5KrWy3thlntxd0mwCd/JAV4PYQJ5ZSorqXGdZqQyzo4lGDRHheHU+7Bu6q4yBglU1h39A5aVr+q3DsEsL4FuPXnb3llrzhHHSvCyHNmh/DQpda25Yb7ueDwfFVtg5AVPZYTOutTP/u6oJkph+gQCThVyjZc7aiNnRfYqyb2dYm1CnZeZI/q19fFrYnTDnqrZ0gT/hDFIXBtxq1pVH6tS85oLKahWb84A2Bssii2nuvZQ3jN7rUabHYvAoB7HgGFyIX2R9sgmSQdKspxIblbO34E5/E9WpiuqnhEXfJrZFSyVRI7M9KsNMoYZ90GdP38BJ7ze0CatdyoNaUZk7iUbPxwIYyiwtpOY9EmOi6+6wDfWn5AWi9Uvule/tjqwhuVUzku/1UEi5xrfhzgK+mk3blkgi/mFJVlMVEqOsFHledueqk5N7LKFdezZ7hoKz23R7LFvoMT8rmwF0zx9QfNEJted+RUr2iyK4Dx4EyYc3wVc+5zgAmcIIaFVKMFLD33aryLXE84pKsm+UQ3FJJTYuu0TGNFnYRLPGa1HyzjOcviPM1HyWb5ggKeSWZTqs55tFoWTj23E1yzeS56k+c4X6A6WKLD5xZayc1dfteJvpIXOkbSKY8Ba9kWDvQerzmBx1Bf4fwYGrTWQ7Fh1krPnkAN5V2Cg6/P9Ul4sERnvHyBp9EBUcgfT4PG8PtDdPZM/lBSW1gxt6HLvfIB/Mf6QPiulihjN3MOnI2AXjecUzRFCmACneeQXOWEE75irq8H8C9NnLMk/nfN1BhCiu8j7s5VcjDVqQfmHq3i5eKuvIf7Nmu7m7X0H+7r2DKzlbrQLHSoYSGqRxzUdbiviVkaB2mBKdTzUb7jeN/mr9GCjuJS71RP2B6v6b6NkgNVnXWhronXOvF+Xaf7tl58zxS7klD2M8byktm+zR9h/2Df26fwHe3beIxDc31vn8Nvsm/jGUBGOezqHOvbNKb+rLpw1VY1ajjr5n2Rv0F7CwRwna3J8HOZL5nsI1A3rHpMfUzHaKjD7COz53hf6IBcexG4Sdpldp5pBwDec4EvGPGjUtY1+yUpEX9bIp+U13vKj3LmtbAxLZOercR+Ulr3UT8aRYTn8vY98MTP5b1oFbrF3tPDxN8yBnhc3ssGljuT6cUon2Z5dzr8xaXVs/d8Sfk0ptgf6tVZsqKz0rrXT1ly0ccJwLSHAPgV/XWfAqwSTa/9xURf05op1bPm99JJQC437hnI5uRn2y6YBgyhrK2b3HXP1U/ii2qhra0GAmN4QQfxENl/KLCFchMAxbLMh7oJ7DUYeOedKYfyTZzzxtFAUYZUX/HOtVT6cMrwavSjS8knL/iaKcGQAsV1RFwNzKkXyuWss7tqUlB0iELcNyn4iuW9Ylrw2kD4qpHBIB5inWx0imp+OYXMXvGl89zgG88uxrMye84Ovq4UjZhPRxDeE4Sv32sHQJpT+OA+RvjGLe+ZI3xbav9ZwlfF3jlM+LbcvgOFr8pcB7XzZpnvE7jLqlXhJt0niSI0r6tth1F+TVzXQlUrOd7IykkryhGohieEvaRIhQ3k9eIRfnQ+OklPywlp/UtU8WaNB1MKhl4JOMgTol5QnypUnssq6VGjE7JexkMDMLC7qkntOacTsl63jjp6mS91qQRqX61LdQpn7vcaWL4Sa3+oSZVSzpiDK1D5HgYPMT9QTumrey2qxRxWj4tTjwriJTYLADbHhb2yDhUiuC9XdahOPfnYrytqULf7s9waYAlcpL2o/pRSXhWgEnicnOR1rzeEHsJN/NUUC9hJVr+6063LZQydvrvL3Vx1yr28Fh/Eyh9KA94IZnJsZ2S9qtqEAdG1yoZoMXjNvZ/yY1eVmiTwvoFYOGhcrykzXRbMXreWWvs6sWlgILFIhkJxiBPd60uvXnJbOHmPSexbXXpdzLqnbflEd/1LS6/KGjJzcggLLqgrvX6/ewpLr4t8RVHpNZl3VpVeF9q7ovSawCgpbd+oXeU0FxWTYiGONyBsIVrjhPbECc9k9awkYaxp3UbLEsaQ2QXgjR8T9Ao0s9BoDV/DQDY1NJBCRyX1riDFWMv6y3M1O9A5hXZQSvfiURS56nMx4y7UvRsxr6obJS78uB3KlA7KeeEsUzcLNWiKMWRhNaM9XA53X/+SEaYqVuqxXBTTUSn9S0Ux5MfVT8kpy1H19C8TAWF2lQyUUmpftpf7UUEvHVXK5ebhJwmpzhuoK6pDywO3nj54gU5Lek1lCBgNN1hlqTYHWf1HksS+0w3KR6XoJahXSejeh2JxrryrE91aDuqh51e8KFBHPsxXfzUoQQ3zqJxXIZPJY7qZRKsoZGrs3Hf0Xe7c02XDRvI/pe2EJbs1nldUf64JRC8r/JQV2CMcKUA0DEAvEp0M9JyLPm/crSjrUa/vWe95XcKa9+BU3+qpd6XnVSkzy6/1kx7evcjzhhndBUL2VFr/+s6r4u5FIHsqr29p51VZUYTYLupv/5IAf2RL/qBjtXFrukso4Z4hdoENT8OUUBeGntJYQcfEv24jLnkiuw/WWI+tG6N3ZVRRJhhHAqWBgsAq+Kc4Y/DjTcFL3LYGeSO4L8JYFUkUVyd2g0/gjnU8S18K2dpCr2R3Lm6y7hbdD1qsptyzyi1RhCGjjQ1TRYrmhagn9mUFuLTdQjsCiq2lxvhbMeCHqBgKa7EZie4UW9Ky/XpyFeB9e4QR62HHEtmNkFfAh9VuUFGcCAuyAz4sldD6nDNqY+5o1oyo8kHRL6kZFW70UDMqVUKKY0K6l4xqjE84PyVpOHiLriBhpRI1xbsbYeLEgikSuBvsvdgAU1penlfIZbfgF0GD5ZLZoMFaNZJMqpj4VlwkCunRsh0yEa6IYLk0YE9pEaTEyfbNYJkwrumaopPk19SYsMU7kMDkK+QRdITPLcvBqpfYnvBNrWHYc943YQpNwyU2jNbQW2ZXyc8Df4lKx8j3jruJskfrj5Vnnlt+ga903V+F+6pUelS4Lx5x6hu+m3r4MHoiNjEtgr+ESs9jjmhsdKVKBLj/wr3hvQD6yd1avjjoNOmUqlmV3hfWY5Dx2LVTTvu95RWwXqmywt2Kmse8Jr+s4G6+VMp9aF6SkTDzMo9rjv6Mh/EF8dqjy2ctnj94V06pLFg5HDTZylGUveuliwbNPDGKsWkTURgYKQeSLXfMrj2X33IyJnWg+e4W3gera7vE8r9czfTJK92v6H4QXdulLqGCP3FgdNXeD9zzBdhcey59PzjXU+k9Mbl23P4RUK6n8nthcW2XHWBcJSkYl8Rmm+pn9+W+y2oM0WjqVgA7kXZAZz9KekGhoRHVGZqweK066wwttRJ1nSn1oB0WMfY7piofpb+m1pAi1UeIndTPSHpBwaH3xxmVvmMF84nauiKTy6NTNQjyzY3ZliUWVJQdUQ6rOTTzithvOyb8NYUH+ew9JS08BISpxjXfFE8aYVhe8oSizjKKZh87hy8ceeUS2KgyJORQ8UV+bXe2FdKcg/QXFSAa6tclfh7VSi1AkPxU8RTdswhBnTvb/OiL9ldJ+DXnkaA3ukvvgEBOUUImm9EFUK7iGQMtWssnOT0ILp9oGxbqEyPuCT4uvoUsL65FscdzZi22SfrESpEBXMvWP5TSIFyqD1f/ivQJH2QazShRy8G798cdj+jf2E6NFiZYEmi1lzxxAvULMCkhRSQqBz/BJdUJSUjTLBeCI6msM34JHPs7iLoTcJzI6I+Yio2GnnVFzlDju/Tbwyh61yr6hBIw/c7oXg/DXqJo1ThDLqIgs1YhYTCcK84gV1NTOhei+4GM7/kOFCQCmjjjLfV60MY7YYzvEBz5RtEsuqPSdfAJOEKM75C+hIAZiVHBkH+kc8GYJ8L4rk+wv47x+iFcAcb3fIoj5YzXj+GGL77jCDXJj2WDGE87YgWdA7qsopHFuD9Ah/QUdkxe3Ql6QUEDd9ZnRzHJs2yTeK2FUTUaJQ0eNPITBkli1HRU+EvqGeCefKxnxNYP37F3MUNM3GPJBbWjWI+K6FrKCOK9SUtwTZy6JnMBs3jjqUUKC/554GxxedpWML8T/ZpChpiAUGcNlErvQQsZhJmgWceQAGXhFpGIfp4BYdiBM/gWMSSTSMWSOiNVIzDxTQrpXpZW52nJLylgRIphTlCkgPrzrF+gp+8mtmMeKuaiWrkcW1sa43JNVHVeaMBuuop+vnKRM7gqdIpQ3qamnvI4k6F6LMS2a6mplH7EVnuWLdAAtwYF5jym5KL19R6gCFDl1kP8CLoCEpz0eOlPRafAFhCypElHZPcvWIh1t3oXYLOV0jkTaaGuyitdrAsXHaQIRZK/I67zimKF6I6OCRHoJdO6WBFqvFjMvYWKmFhLQaGGumZGO+psfMsUu1T6vPnzr1FU9L+NRDKC7XvYb1FumiUtycaUJCBECQSVRkzSiBhPRNxu9Yl9NqXFPGssoKfbxrJ+dwCf4sQeqQEcUXRAQV70oYzMsTKxR/QSM8gPlEVY3vKJGMuxLrHr9g/XJR5O4FmU2PUVjhclHs7gVZHYIz9CSSKrSGyk0bvd8LkO9EMsenyoSQBFenMyei/pFescLFF61fQ5wemPdQ5MPvEsShTiqgNFnNMO1rN76a/hgQ8YybmvStTa+mE5/XFAkKs9VCUoH79KZ+53EAlMOJAsj0jLEkUSBON+D+Vlq0OThpwqpyOyX7TZAUtWDXjDeBJxNp3Wj2QTCqm3nI1vWQ4Uj5zCme3dUocg6byWVHKT7Fhzh55j8pP9muGK1pTnPWMipyvFEdXUHSX3bJOnJDmbhrett6q7QJjb0kSf2DCT/YR3GK1ItVnvMILLWnU9NlvkjRIMlieC920O/sFwu9K6d8zqGfqIyd4lCDQKyGbPVH6JPpTCvDDSr+/9qeytW4ov56jl0LX7D1V0tv1Yohx1P7b1EEh7PWNrVvmRal9un+jQCS6pUrQUbeqMC6V1lSKJU+1XC7q3TpF61tuN6PXcTIAcdT7OAxW7FPu8IfRf/RB7iH1UnU9kdaESr1Yr2nYJuKZmy7lYNVuOeuwE/rMU2z9BDoxa+qwVYbzoyAGcBil2KI7EMGYRG+VWD+m94xTFjguvUSElGN3yMxGX5wTFjrs/UKh47QSu4xPbj3CoUPHaGdxmJ7bLDxSY/v9V97VLjhtHgq+CmIgNjbwkTQAEAU6EYnbWlm2d/KHx6CStvYohuonuhpskKIKcnlbHROzfe4e7iPtzT3Jv4ie5/KpC4YPdAFjQzG14R00SqMrMysrvyvL07eytuN+wFwcrnJgG3sKtBykWQfuGVSUwh4hQRAHuP06bg8qSsgmwqkCT8YXLdBswRyj8LhexlEAfJjyxcBf1oon5ooPvXwLSemwCYGlqOOG7QT8ALZ/9AFWnL9lW9RJzAFrsPzCo9AXLwUzsksCP2tUXlgAf6NwHGBuBr+62Ac0tZcFBGKp6CW8hHnIwhcHmKq8ZtOtdVMLBblAi8gv/GLxildGcTXW7j2A6jSyBPtCBDxdPeWBMAovIPXXtsju3BbVN9xL8d8UqLt5UKq1JpN2Ej02kA6twWwhFePPpXDXJAKNONSWJsJEY9w8Aze02QL0Ium9Rq3EIsEYDBbmHjXlZdwee6qcCm1UH3RbhdPbJ8Imrs7IGyRsBl5uZ2TeO5t3hHiAEEWC7BnX/n+SU/QghltyO6+lr3CN1rMOft2tBV9aVg0QfvClzNmyBSDrkCoHDeQ/OGDTy4E0DiTz46s6Gs9SL5bBDJ0Y+U+LZL48A9g3nge7+upCYwwyb/dIJDm+qbmDFZhRyggP0qB+Gve1qewGHLsSHfeqqeqUevoulYEN7iIHHFMARNiXrzukWAw0dCB35qFgp0gAyc+b1tqJsxhm6kL17nKERfKtBhvbw9woyNCJgLcLQHnhqOeGrCIPbbpuaFtVwLS2n83k9xgAwdri0qwTnwEEGf4rXZVOQIaKTpbUgAx7O6An7IFGGANvS1aMMQYe242UorYcZ5qD0G05m+FFfOg4WZwi9uTplH3jSBa0caJj7qgTCm3mL7qAPHmlwFxGW2EtNrxs1RBrANZZWw74bzL3uSAwXavDB8Fet3WahXw81nA37UN0tw4hjDVPXU4czjFjD+WAPFmyIVMLMQ2++Fm2wBLnlcEOoTpT4c6wyqYcbTLCjeY+NOli8wV94UREpafJ2lNf+KbCKYYMYNG8G3JvqvnRhu7PSFZIPGnAARlmoHA32u6pFHBaRKm8DvR/0MKEGiTmEkR/MTgQdAOb5sGB2jTogy56IOvRUNcOFHZ7k57NF39BxB1+qeLCYTRAwAg9gd01DRmAOPD8P+xvbg0QenqQ/eDXSNQL4vI8Mtx97eAJmsGWA/hJ8wKPzPRh+mOjDU8SOovmUoyZ+60KHZsNqoPDDk5TvHn5ohn+o+MMTCPSKPzRjMEQA4gnoYau6VOHDAYioFf3rIYdhL4+MXNCY59U7NIE8wO2RC3c6n9mHdBDfZwGSIxgAVuv3CIJ9Fw4GqKXbI23U5DQBaf32SDCx/XBeD+xNO1wl9ossezNFo4XXocNKI0UHuT8SfIJF0BAvxTjOOdAOcn9k+Z/e4nOA+yOH2kZDXSC5mAHAFXABvaDDpdtN4A5zgeSJHTWd++fxqMUbJJtBDCPPPW/T275DshFOWHXfC6woetuXSJ5Y+iCyA671WyQb4e14geRjAFu9RrIRWEz3+e2FVlN2bAijmk8PgxPgK9tq6kmT9nCK9VKUNgt91Z27W2luMxbW7GwEfu5h3zilc+d+xMDP0fhh4L059lm2Bv0QtrfnBngn23SG3fnwIhx4McI2cr5FuC0ZZMQx82gmd3n6LnbD5/Pm/sz15bz5LECD0zLw59nmDPjcldtlzDL0yPcDufcQHOHIIrfYstc5ve36kn3wXdix0aPp7Rm2L/qUWMZ1w/oBgFO5+S73wZ+gvE27njBY+H44E/KDgPcU70QKgTCURmgzWKfFuaxj29QnaPFuVTlwARwWud3M/vMBbZ+HIHC9OV7wiuAGIBkXMxvgWvRTujO2BZFi13dhzl7MXHU9h48XFIgOFWke4cVJ3D0k8ujulvMwsOrOdF4DWDr3XAzOd3G6gk3VQdG5rG/H7ekKu+tFmLO1Y3dZcoU6s00n5+hxFGy5R11x6JWaeBwVG45TZzRA+bY/eVet1Rs0NeHjLYrBeUcF6wDbT0yAHlrMF7bhHMQ1mnmqAtImpNaj0zO8FXYQKG1lJCycYq2DaD8fEbjTeX0HzfDmqk9qvRup6eIVd2dQc5hcRIAtv2qwTkP3DFA/kUREg7AcIg0xyN4ZKAmBF2+HZdkOz7uz+eIcYAdKQTQSNvSn5+wim/mHJvgCbIN+zt6xnn1ogtIDvvZmFrS59dxD45p3Mq9PA2s/89AEbcfMw2lw7eYdGkGNpu60PajmmZFhi3h8oOHivJ4VZWAHKN+ZefPQtwnjIIU78JQbWIXSeslOMA2imX0QLZnGNvqnlMGzbhbjlRD13RJ5offprHEjEefz2aIvEQexhr1gMfW8OpyR13exPxFTuCINBzCD7e+ToepwZjOvUtQWTWC3eFFfXhzG/G0mqIdNbXvCadH2bQRuFkZ+1Ffm2LZ7T5API/xn6mfbNm8zLTvZvM2AWrd3GyHtaO82g2rV1m0EM8RbzdvvnNLp48FamkdzvLmOz08v8Lg8d4Ty53O5Ly4IwTWv9z9reyy5goXVI71B6Pu+nKkOo4XcRTWb+gvV1Hy6CFRDdgvAD2IeR/MZHizFM714ITgf6cXT9p49uC2e1MSj3jNhmAjrbJjm8OxCdyCOosAy7Ocf6w3dOcBV6/PnBurCD7DOGvkcAO8Bts1jvaEfRL4qgPNcdRjvVOsA75Pilqm6dcAg+gnA3UA6DsOatOtmXiW67YO9YeC5vrq2YoG9QLnlMz3LCEznU7VR6XICxTXtrompIDBMNzF/rq6HD1zXvG09wI4ZA4PZ8WTvfDH3QwE2DBfmyd7eKsfu0d5OLH22+LPfxhxvV5kpngYU5MY1NwiY7jP8v4W4JP5CuoAHCz9o1yuqgoD1o70d6I8SRVp0zdz5oo8ct3O0twvP+L4rYjCEAfrAbPFobxdiw3aVK+zBMPDOMK8snuztQvjuB3tPwG/zZG97BHpVz5zAwNbJ3vbQhz65xXiwNwqnnt9Ke55wiSy3JpkGgbrR2eiufKLnkdFCsm0vhyewsNDRxp1NlcQ3MZiG0rpz5tMlynUMWna0OYmB1eY2M2x6r3tPBY/1nio107W0Dh+Fm4rOum1b3ZxeC/u3EQNbqWZgaCazAYdF5nxqf+YpH9bsstu2581JRIYwkvEWF33xo6qB7tj9xgrA3cxleG4xi5T/6rpun0Y4J+G23RPnownSAe4CCsOZuh4NMFF9eRdYGyZGdBi6tb68rdvjnETFfqecTquim/S2b5VzEhVLXXM6wG+27G3bNef07rDYQKfLGhj9e1t30Dmt2gZoptNpQbob3U/iYrWxTgdkehngT2JjrclOB0wqbX7bOaHlyL5dqwmcSzdUt5eCKSTXx069ubqlbx40W7AtVUcz8Oeb3rMFuDWz2v0mM9/1pWt+BKsy6296VwG3aXETGtIEbhoGC++Rjqm9LO5hWQZj+3XKN7d77WFo1yhv274OwFINQuXwRLNI3Y0zUzdpzj19TXwfC7uKwSDR52A+l+sRYb28qd/Hsj4H0I7xZ7DaphKcCPGSpz4GdRVcy3Z0R84+XxgOYD7P8OZasZ7xql4JDM1d0UULbxZG/c3nKgbWreZua9DDaq5iYMdY7gJ2H2O5xvn2bOROFO9jI9eUkX3TuBv5u5vGp1CwaRF3waGXRXwKCVuGcBcEehnC1SqRAYpZzUvnmhvB9xD7p+C2VMVcgtnDVwlmN/LPiDzXYbZe2gw84gaz07TuZfl+GjzS3ehtoPcgVdBgSgZzXwEfzmYCPGYW+xu8dehtm7wIMICHBVAIcAgoekEfk/c8UNsbvY3s0cPmrcM7RIX3LyT3Bir7dt2AYZ/7AJwvsM9m6s74PpZuHfhhSsGfpnwPI7cOvMX68Kcg7mPfNnC55ZrxJ+ncx7Rt0DYDFZI/TfQet7edhN56dflT4Pe7vO0k/FZLzp+CvZ8ta1olFisSQOjNvNo1xKDpJX02RUqfYRaWwbZahjAPo4UCHe8yOHmnUT/DsInglkoP/HCqoi4F0ZtvY+pjGlZobr3cYDHFRpkcNMJTC5K4n01dyQFEUz+anWEdlhEYphbXjeRchRfNsGlZH9OwP5wdg6ERdckk2rq+p+40OIuhbdcUdOHpHqZhGfgBinFBnUQiTYCrI46EBnPXFaYGQMPojEKCCgb2ywc6LEAfC7EMvqWSgdYw97IRKwxvsUygPa17WYkV1TNAaUAHwve95bcGv9VygNYInHHNbw0DayUAraE/w1ZUlxQ/Zbi0txX90FcGl3E/8Yn7GA3DJexxt3UrZUqgo8oHpSjnOUXlB54/r2UU53OpiMSOIoEZXZnhFaoDwtgqNmvcqgcWmKh75JSStu9keKsLzlvo+jmsE5pyqOunMzyDUlX2c6Dpog8n9HUbBPqWyr41Hy8W8IC+Um+uSgZnri9ED/xgGvk1VT/zwmnUGfp2in6gTagVvYcme/dd+IiaHwRiU83Pg5nbndOfUPLD0NlU8r57xk3yT6n4gYjeV8VXoH9SwQ8C/hkKvgL/o+p9ENjL6n0aBsNe/tsipuJjmoRhB+j9x+8t9qPz7v/t6jE/nSf8hG6mBQjngXKZQeHUXeYOxO4Vwjr3bton2GUxmbrRVLUgAPaNwscup428mef+spfTWub3ue8Hv8D1tFahnkVgTf5S99PapTdIRdf/pW+otUz8j3FHrVUUPsIttVbhRw07C85LtgxwTT0WUrDYnIGN/vgt9SJ0PCxh+FTC549cUh8sZn70aYXPH7EF+mZVbIfP8UK1Rd1oPGF4nZ0UGiCAvvCmculUyatutAX8xcJlrp55izD0PokAeqclAC73eAlc2KDuxwuhd4B6Fs3hbWlpAVT3PnIUvQPo8+ncEzsGnI5w5n4icfRO1O9hDFQ1T0sxKcpogT1AYKrIEOfTwIvq4jzETvAszsFMD00BOZ2H4S8Aa7uSREOmu6GKkU7xgEjJv2uZaG4AuZVc90HjRezkAcDTgAV7GCzQl0fB7kVBsOiu6nvkyhtQaCnb2xss4Oj5czySyCn/YD6VcyJB4HMOHfaJdJrz0N7yxc1zp7O+bN5OvA9kdOGVF0GoXL2gXWuuBiQeEfFDmYt4oCdQ/l7UMqDUsA2eEPNDER5sz4i9DX/mei29jTr4bUX9YKtgRdS3dv4GQqOf73caj0cdwIFwQP/PdZX/57fL8tX01lBe1BS8JYIYfvfnYZ8ipAZYO/gmCz+cLKb+Qh8HXUSTKJpPvbCDx3cOrN0ckQ6UDaOIK/9RgEfqqtDFZDEHo60vF3RyOmw40/C435e0TzsYNiAMF2CQ92XUds6EBTBn/nw26wtmR8fBBlVbq41HwG0bM7QAb3v18Ai8beKDZ8MKagCPFXrDi9ZWZ2ns5qvOlq/d4mrY31udE+emzRrm9imec6WstVBg+6ROL1lrL2TZOo/TX+JaA7Z95uZ8uWuPwr+k9LUG9S8mgy1B3KmlUUXsdpVrbULwXQLY/Xph1JDoJOjspxH6dMOo4fC05LMNeK9+GDW4W0pC61Tv1RGjBn1H0Wh/CXr0xDiJRFtRaRuLfl0xTqLRRnbaRqFXfXiD7Bwgn9ZNngJ2LE6BCu22dCMWdpJq7UGfTUJsnT2nFQgXUdguwNQIu8XUWhcE3Nl07nFqbbrwwrnfG4EBEmxdmKiPUHoUD5sHVrog0ksuPYqJrYMrXbAA0TTzQxFN3mLeqiakLoU+SqI8DLxIss3etJ111wT5R0qWk40hlYogTQOvL/z/H2bMH0PD6gG0oe2MxxCxdg6ti6WBFe6h3Asxn3uttrNs3Y+/BL5L/dnpAh0vmLq9gP8oZHdDIDmbFxHI03b+giF3Pj7tQ2B/32POgc9h1B+Fj7ECkT+NpPTIDQJ31qkbkCk5P/5KnNP0pRmTj7Il6vxUIPLn4+Yi2b8+JvkhzbaEBnwbb/O7ZP/Whc+H9ABe24uHZ8kWfvj+Jj44mKhOt9fOdZxu0WraXsAvf3gXO+9S+N92m+yd3f/9Pw78L7+N1wlQ58Po2S5LQTg/exGMnmU7nAtn9/4FXr+McyKBQPTN8WKdXv4mpjtOt/EGJsckOd3yk+0PNzTEXbxFwr74u4nLm+Rdso/XJ5DxGpAB2JzDTeIo5nLS3Pk52WcFUtle/5hsHcAMo3En8Xn177/57Zc2UPqRflkBlXGYvz9DbooPh2SzY3769gYghf/B984q2ybOfXKYwPd/Zf5ykvjyxllOJpOlAxjga/cO08G5Sw83zn123DvZ3daBWW5H8NPKuU2SHREDAYQ/YKHpU3ZILrLsFlb7XeKkMMuPI4RnzI49zPkfONbVcXuJVHDE38f3bgB8BGq52wOtAJLt+t7Jb7K73AFeidfHBL6iSfLLfZJsJ86XAAd+1qMRsEseczly8swALHkPrHgAoK+TQ64h28cpy0AC6zJbweiHbJfzUDGu4T7bM61ino2+GeGfW2eNqMoMBGJOxMlv4h38qScH/k8cELY5T5rfbw/x+zENBCN/c3+4AeAv4y2uzx7niZ3LZL1WA8DK/SRcCngkq5xQE5I56Zafozfu4txZJVcw3wqB/iPCB7wDA0qnUediH1/eJgdc6MtsnW1H+NdxC5thC0OtgHNjnGjExIZxCXh4BhFB3okvsncJI5JudsCQJLzi9Tq7q1CSYEUi8nM8nLChPM/Qw3dxjgIO7yueEMMCT2U7J7sqc1Ue38PS4DDAks4mvpehJ873+/SQ8FC0yrR+NGEMSAq8h3STZMdDCchVuiKAgGZpfkPwwFMV4sE6w5A3WZ7AS9tVKksBAsS5vIm310lOZMyzTcKLQjPfxelBlvxyH+c3RB5ZbeSyHeAfrw8ZcOQNbjUwiHDPOHsg2b0CkHlvAzQHSt4boyfvYXTghEO8B4bewI/wPXJPjqDgZQvAgut4fw0bBAbOJ8635l6h7XUD7HLIYJ7N7nhIiHd59zDUQKtxdjXewPT7+xLVEET4FReIf60SDDQeg3m9xx2M3yK5iEzwbrzfx/eaIa7iPUOKXMbIO3hlmxYfwGOkeVB/vAEi47yaDRhizVhqcHgEpBusp7xKU8tkhyzjCRHsb1DeAN1zZ3m43yXLYgs7/zgCGhcJQJ9ouTJxvkKJxOJynVwdGCfRDbK9cpwedjGwudp5LwkXORqLoyuCgko/rlEwJ4zBDYpOknMEg7ASbpFbYJgrFkcM9HJCzwDIVwcgHslx3K8so3FZES7ZC8XifwZCIrvMD3sSuYrEuAMOVahusjUw1HIbb0k3LNPt1VJ26D1OAIPusw3sonfpisTLPanEEX8tpC84oaA8UY0eQsj2WUYiaZ1dx8C5Nxum3za5BmkE5OCBRGZnR5BTqwqgsLLyAyNfFvp32XGNwgb2WXooxDhvLmKfmOQtyoNr3LXOX3Ew3iV3KOqR00gzlYAYr0AtKkgUtkhz+d3B33GLgfBYKzRyUnO//vWSySZKgxQKvZbTWyMRCEt4DrVtzuAll+kmXiuxAobEAfbJ+Cq+PJAyqZAku7rCJYkd9aTDT75AQUfsAlICOBixxx0A8nefJrlm5xy1+wYGS3frRInjPVqnqAtyveuRRbVY5sfvcT0ZQQCBdo2QnqnAoj9BhoY3YoQhz5jWNHP6M8DB0pW3TvJ+B3PWkSULYbVyjjsktDtyLo40zz1jAQwHm2S/Ix0GH67W8eEFQ3uNWw6WNGOOkPHTeP0Y6drjrCQHcr8V/A/7eBy/T/LqHgXhkLGS3uB89KCDD+KKrZPtNex/F+H+jUgEXGqWLlo2aIHA22ddyPLln2FwMKfgL+TDVbrJSRbEKBJF/iBhUQUxW66z/FACtLQzkHt4kVBWvwdS0zooA4UogAAK4PA7wb7MwQhKfobJ9qQOc1Io9zyCgacQ8kDaWptgQiqwJ1EQIB4T57cZrR2aKTAhEzm/i1Evt4Eeh1VENqYg+vIakrAHUq2SfVvqE58cyNWIHVjGbb4jPIS+JDVxrYmTkzsGmk+EmiBrNQ921XGDG9qhhxTvoXR9j1YLrjWRn2FV7IfTw/8TO6GcTu4UCkfYCIS1lt3JFkUuKAnC6e9j90dWoUukJT76fAyLMvY+B3mXTZxXoGYVXktlYuaHvKDnFRKIJC9iWkAMD2zEMNkmY9j3NWxRCZBwuhIywUO8WLD1yPDP2evDzZttL0n//3egLzi239yDWlQjFQ7AEvnLcCZIaKImg7kOYG6Bh4WmMoF8ty3AA1W6aYJPbsHSEOJzZRBjtOkubxXGIwYFn6XlIH4HBgP6s7H8m6qaF/dDmNBgrdOrp3Y82nQI2XLyrSzidjdZZYclaSPAfEWOB2OuIUUcUN7hf5kCZIKN43yszeWS+Yi+ELzNSpHNNTRwCuNa7TCYhL0IRH/57f6YsBnyO9jjCRkiy/QKgFsCrPifbI//AoQMPRvbn9HSOMtN/H5Jmm6VkacAFjHohgTW4KowG9HSugaTA/Uv+RRLMSxJCtIrlzcZ7knUlfeINv0xQqSIXHe4fZbicShON3YnDV/aBKVtxutDdjDtCIIKRDwi+9WWOXVUep0pVEjDkVr6bXIn0ocwhe3IFu3hLhNw1RZFq/ZKfNWcLAcggzbDYWFHJV+XgPpMpJj4gtdbSpGBbXdEN64uirSBizPjMgCD47bRb7zQ4udeFN/IFKz6/asMnUdi/ZsE2I+2JMUhUtyIE+cv26TsbDqwQeB3tJHRZjXZnwsNAMo9OWFgRCjiidM5Mex2ImZZ++ZsBV/QPnhU7JNLp7wIdqsb5D/Ndtzuk8vsemsGJ5QWWqVXV8nexGCXXLIUSnjpYWMp5+ouUTtWD4ggfZ/tea/jttJ8fINbRo9b2CXwLVm+RRwIbeoczJscDR0VSwGzFN9BTUSxI5wH/WVUuDqyQUPw7wiIQVv90rfGyhXmZvHO73H3gqF8zaQD1zZHRYfxxVFBUR0xAYJs0u2KYbyKYcnuxwi/iotp/pQAzAXAjGwFFL1PDqTZQDKjJ8dSyGQsAq2CB8iwA0aeRxz+NDxUXjlhvrtH3Lr0IKZXviHDfAve+QmXTjPOC/qIDixvmtvkPue/iBHpbdoosLPARz0ob2q3z3bJ/lB27/VWu0jIG0VngcSLZqwSiQGFXGFQWR31DLqcCVgwIsovSLeLpwbjEmQ4komyLFm2v0hXq2RLW2klC0Aa5K4GCT+csyLdZg7HXUcOh7dY3qh9q8052hEk64HwSFnYGRwt2R9RP6E5yX4wroreBDfJepcU8i1Xut8oXvqLCATYbrDG8v0LxS/wKOGZ85Mx+WISxHzgXz4s9dPxYYwhPqQCRvoe8MOHEcuRB/z3wwt4DZfvw9J4B39Bj+Wxx8gXHh/Ab0CF+kAfi1/xJY5Y5BKaI/GflyKEOCg/82GpNwQqozHb5frV98oyQfsJ8MUX5ZHqm5dortTUCMs7MDcfUOR/QN+DQyYP9PwHmkIPRAs8RpqeNhaJ4qQYC7LrAbSzSdEz+oBvPvCfH6rLVUxMXKZx+KswnZLWiLb6G95yOLMikgJ/frjODh+qo+H2piXiz4B8ioTAr+tTqyCT8TR6iux5LGn85UiCXSSkiYolsPSI2R1e2QofX5HtC5rbGBWc71y87wd4CpiSRHfGfhsNIKKP2Qv1DYNOQJRgAOlbAFAsAuiVMZhd6WWi9yp5vGKzUBMCGE5yKx+Qw346ZhzKBsdpD/KJQ2TCNc4XS20lkcTD3VSejsQm383FE7KMOjUjehM0JMsHfHlkAwxxWDQU5uzoxUnYSmIyDI0Tb9ACOZcczjdgIYDG2cSo6w93CRtnmzKAbJeUlkVctqenEH0Ngvq4TSkACBL1ElNrmA2YiP3uYPIU3QMJfrFUH4lpRwAWOjjdgwFC1Fjfy66F7zCwQF6t2vQT53sdAWJ7jb0qkGJgG6iNcZmhY8pKhD1S8o1xtj8l6B2Vnj6UzIm7FJaGTP1ifXQ8NMvEZoJRxlfpPj9Uh3ToWzDLt0XOkYIzRfhN6II6jfN4hCG5H5iZIKtlW4hUUGPNhg8puFWyS1g7axDqNOLIAFNF5Z8UQTggydkQ7QXUhK48UM0BHAq/CzUvprNkEq3CxUUmYNUoxEywBZL9ZzmPh5D8BZgoBuEMsu4IWxZDE+MvxJ39NfzBfp2O+/F7zp+AmBRyvmO/fAtEiMVs3KWXmHof495Wjk0+UvnIsnpXpFDvZFeKCP/8r/+phOY//+t/tXtbyUL4/sviT2U+5Jf7dHdgx7DQqLUHlP4znxqdNDTgNcMoxA20o4w0myda7V7F6TrXL6k3lL1BHFakNMB6qpsdohTACBpfHcmyKSmHJhV1cUJBobVrXKZoKCfYGLc4Fj5RfYECpeXHZR4FdP1FzPBleABfAjn0upAEbFDY85RUU1nfJWWYnT9nh69weXFPJKsv0cBasnzViT52XmUrmyKWrd8x5iA59Lxj29VMo9Im5I2Tbi/XR0wqoK+wT8CjzlEJjDD+saPoyG7yLkHjJf05KYI88W63vn+LydLrtxTyagCBihEMfCu53JIkYCc9H6OzU810WRE1+eF4gYy62ZUTuvhQIY7AkWNtYMK9i/NcpIewNj2YT8rvESAN7z3Qf1cfUP8+APIfHh2FyikaqKYCgVKLUZqX83AN5RlFOQbiOgIHxcj+i86imAi5w5Vxj1tOcpMIqYKjfqq8ow5krDJyU7466JINHiD/QKFBUq00yEoUJcGLg705ZCr4IeuPmbF9UTwiRkEpMjJxOLRD4cwd4KYTExwTzHh35VzLgbYm04dMDuyQoRJkhARmN4FSJta4SdnBxawbUBEkx2UinjNY4GtOrNfoQZGPpgE5CEceaeuxXwj/m/JFyH7cjqnQAtngKFZTgiEI+nZUhGkO2a6+7s4ro4DELGhxuPaEs59SKVKqvjFgyHALqj3/rbKegPSosaqLqOigUyP8ND/FHsqqhuVxe7sFT1rN8WdV0ZKTuQMSpTZJ8zgg+OkHZNC8eEqCl8AcFwWAL52/sB1HJRTgxPHQ5Kdh2jdhnpR4C64eCmWiZnlP4XPjy3WWV8lzghSg/fBhlHWvOLt6XwJQpVtfliYQEp2YYuJ8mVLYMqWQlKLDSNXrFEywEVOxN+NTBJBILEENsht4cDIFRoYqk4dfNMjhschnvXHQ6MsbbGR8jknI2YJyGZHYw2xl75OrY55UAOanaaZNtjquUVQZMT7+GTP0R/IOCgMblh23MdnQvKtTQbGw/jFnxGLuQbTfh0rGAVPGKxBEIKgu9vH+3pRH6zhX8oPsJNYb5Vo2ib/jo1Rto7gQuIfcKqxNWyGbllSAeA0VmYWMxNNh+oHcfIpeimAxykJojIIjaHYaBI2LAlK0w2vwjVTsDAuV4AeqSFlRCVR5YYA19vuj1CZ+VXw6/dw4PpQf1Y42q0FVplYNcJWyqVTEJSklXFu0QfRmQ8THtNolH0mK6pD4lBZTOm/i/I7rxUTCJrtCXhz0ixUlXEzBivCpSVjISy1gkaAw5k4kEi9KoYBAaQtTTdQ0u5R/ly0BBy1A5C/NFrX3mJVeyRIT4SmwhIoeaxdrap6qSHCSifN7dojjg06Xb0nP0M9lDKps2WTS3CFNOetQwYTrKMFYk2DJh6rOiNHtGhMOFKtPDEEqWX5kcBIwmCSUugRClYQn66gG2429AvT2qIKYnD2UzjQj15SAr5RjlpMUdy3vwNY8x1OMhImylDBQyyS5SNZYU4XkVCHwmorldxttPvVTgw2qkznmawWke3KNy5jf0CalBV7SV0sOqsZqbTnAQj895yE/xx16cFDFwUox208Ml/IamATNzgesWjbtbap5RDMcCZLuTxjgaoTxjUogmJXQRFlaxInzB3qAPFxknQ1w2gtW0ZidYA5lR1lXl93TgprrQ7WUZjqigATrmMe4xdk/VZYOPL/ax3dE/+qurm/qZrFCQ28zWLHDPn2vZYpeKpwAkEmNbCg/iuQ0CtKMpTRTLnrxSQtXKlzLtcmSfJk0aX0pYC/Z34XOx1+bnK/aa/UiSXziRI2krsXANKXkUQHj1bW4VJz4hDXAeA+lMlGl6/gT5onJZCvKfUyRdNy/o/MYUlCuokks1jhCGOf4e8zBOopj8aJK4QXOHlORYSI7Oa2k+aSI6U6ihSs8RwK6eZwCSyunN19nO1Wxd5eC4iZRjOX5TOL7InZCwTENCtqkN8sqREX1pHA9P6Xgg60C/8Ua2hg3oSoUvOdCJCmDS0GwXtwrEIviOBB9OBa7i0V1Ae4CXTOXEu0k8MvlzMvY+bVz4fzKuVxSMO85ff6cvuAgiq66pfpJCYpzmlaJSI7H6PMIipQComRoYSsBtOhtXy2Lym4OBiHWmK6i/bmhoKNU861UoYL62nB2J6QpaY2oqgIYPk8EXdEFChQ5HICPjimCayT/ZZE113OMhILkaBhdEcBcaq1Tw7KcBBjNX8TQdlmeYl0thl2wqmfDrIrRKcA/P0hlL9qSvLBY3jA+ZGMYDLyt1Uqym5SBIWyBR81RSMhieHqL7L98v0T7NVlfSR1VohCiechkvMB/b0Dr1Pk3Zpv7K5qKoaKCT+Ql4B20hPVeoira/HhxwBw3PqGjE2i1vgT/bpNQcoL4Y3nvfOEAcOwdbbESfieWOhnNtFHGtK3USpiHf5DPsNo5V1UCWN+FAFzA3imTg/aJooe2iWh8qmISQApniH6X0iiwP7AySvSoin+jFEbRoYLhOKkuakSMcPusEaVUVfqt+Eey1FgG0jpIfSkSkUMbCdtyyLuKuMCj9zkz+6qoiL7OKIyd6XJrvcBsHBrCScixKlfJ6GgnbmNDKlM9jZ4G36eDS8TcKZfck5+qbOQrLEWl5aPkJJCSq5vpLAenP9ZjqW4Gb2KcFXufNYJKpOkK6IOk9PJMiSqS5rQ2x42Re0sVmrSQ751/dW4kJ4oMSnUTd2zRoeiUJeBF0zklxcEHrLBfJe+X5pLQCZZS7djVshA9K/XumioqANxUeThgtuZKKR2ELgQkvk8sTwtRVOHpLIhByFEBqwJTp/F2oi7EEoulZIP8WxZkiGBZxhYJwheGbLqSiAX5kzQLxw6LJTbOddCeq9Q7amgpW1BhcBVbx7IN4TiyDTD2hDQsccLFfbEBuRol3lDhpI4K4LqmuYoDcA6J810sccyDZ5yeotTlSm3t9GeduqYpJRfI6Yuxruwj1VHUAKe6RppmyAzpC4bu6ohFEcCZOXHCtbHHMJwPkh7Jlf90pL2IBuClOqJGKQoSf/pQRJFr1vKOCjRh/FGl8HHiLP9tWZ34MlsfN9tclfjhMRlVPKHMC1JW8rtOaZLDTijBgBsSFrAbmOHEFOIFzM2aeJNiuI4FzWI1K/vpWgESQEpmlxEmL0QtD5WrsCNL3MSjKV+mUl5Lp9buZO03SSK6tDjPo9xgw8Y6opQk5clHjQTPUkk5s4daiAJbks/FApVNan3qifKmeUGT1QsmOZK/IAiFl3jRJs3D6l2mNhJ7EYy2ucAmq6tFjhWLvpA6YipnPqpDYheigniEfCxV+OjMAGnk21OV9c7v8OCDcLRZ8qYUI89IS4lDCGeB1bu3tfJsRfGshgpXFCuW0jzloTQOn/TgZKhwNScK71LN0dqEJlZRu7dagcyIppKGWP5K/KVUqoYR2y8LFRvDhJdGSbzUxRXMCfRLt1IDJyU+SDSuAVE4S65dTB5l//ORJnzrpXgu8XW2jdemPqCQu5xDBMXI0hr77Dh8vEPxGZ+GfyGns3gcRdX/Fl9mF2msigbuFDsXpwBitJI3WbrinaAPccsZezobRGctskNMpTd/BWmoTCsGh5YMg7x7VWXNrhEPoXQLsDoSRR2d4EDNfiN6annr/PN//G/nH0sduQQ2lCMn2dVhE78f57epYnpT7lJOVJVUyrPAmMzcfPIivSqhdKdw5K5FpPFXr5Z8evZGeUNZTqWQuwxTdmLByQhsqZhDyoPqOR5Yy6zC7XOwBlcUaME+2usiYq/GSBczGE2J2FiF9jmufgsG8T8oTsALp6qBdQkur8Tylp6hMBJXrQMxFJXU2d7CuxSZ9BlpSiTMvyPb0gF8xVJY9fWOTx0ScDEto8qfbdLtEWZ7tZJMJP1mbAyxppAZpJKbSYg3tlEB3VfF8hv6ks6pMEa8OdGawTXjvJRWH+pwNBOSZycBDWJBrVWcK4k54VxXUSm3wbgQbS91elfMWcW5SLHC97/OzEOraEbIqiHwdLKRK4pJb+gKnTQvsQ4VpO9VmLK23b4X4YxR1+NW2RD0hkyOBC2iW6Tf0Uil/YmGeJny/KB2Q/h0IEk6KeBDzLQkRLhu2LIRnikUHAtCOcSubH51zkcFshkGfU5Ic7o6KWecUhQbqXyIjAQzWL33Oa8P+cI5409IENB4ql182mSl0wJE9qJqvKZycD5SzzoEREkpddQG35aDkKQmjNN9K1l4pN74EoxtIxQhwUPR57BvUy0WVWnoKylUKH8L7CzH/pgaDBLZSbTl9RGq0bM/KXVX1nDs+49MR19tInUsS5XVxVtuwHvcmDyDTgQqu2spk6uqOVVoKMJBWASPxovgI6kpexLPYB0xIadOzuBvaW5MMipb0Ad1HgB5gGrdAHgMcd2zaM4lzMc7R465GlVN/9EoN4x8hZKTcrjGODuDvkMhpJWHg1L8M1PJVk7xm7YzryUJnCZByYy2lSoEknAqKDcpa7n0ekun+OkjzI6ePlZssBNZNmJJgSqmKce8lJqORUmLE1M2GtTJNg7OK7mWK+OFsDGLn/ERkvBlzUwBd+EjqpPS0gILT17pw3E6NVRV17LMSnoblDNOBKJZSQZDVlLnjEOZbdgCE+dzUw6UkdbZ5XhCb1P0eGrsNMCFWFSHBZuTdKi2EWhDiYVjmgmKwET1IjaqNwAOToq1agSMeMgy7nWm1LulRAVdJkqmofCaHPrWCkBvf71u6mSZ6VAYqgkFlciS1IjskeIlfhAjS1xOXKG8mW/5gDL/9lb9YgZZ9ODlsl59yEq8IsYZtbloUdmCIIMoQWG0mHhZOWAIckK6RVWd4OXqzVIHWH46JnuKByphoX7AOkdlRhUmAB74oaA6W5FvlqIuUfBQUw9cUxyTw69KrxS/wbDaVxAbhPgP1Te991leEEfp85c6PGOe9QeQ0/WqkUsEqyLfrdFU8kseRCyLpwhnGPy35HzR2X/xBZV6W/7k/Mq5FX2G+wANCdz1Py3LaKlFQ09YpAfe0IRa6DqTlPC3hel8x9aWTgOQPObgDPfCQIX59napq4RhHeTyJ14643uKlRKSOGAuZ1vUeXq2Fg4AGIbWkOyKeOzoV9obSKBXh15XJmmIPzCjsr2m3UBO33L1WspIV1+LAcSoA9cUgUszCXQKWeXMXGfUSkS2US5pIhwuFb2nEGUUyiqkBLEOfIvIS7fAXqr6P82rioyCiM6vnWip/FZaIcxmrW4rnlleZT7ui3WPfjkJJmN5eS05BzLhMrUqEXRsD0MoEqdHMnJWr9Q9Jv1ZUbXs2VRoqkorKN5IB4oJDN7JBI8UKnPnBHgDucPYsKq1AgsnMfxSjhqanQfUXdSkH9d3yD+PAuYZoQoV+lvfa0kkpfBKW6qDuCAo3sX7NL7ApigEv+JE3cCD33N0r64CsxjxKm/8wh5DWS8RYeAO0ceUCeFYERHsh6UcArwr0sOy81jZU5J3n/0jKRoscXCMVwHlAxKBQmXZkXMYxny0LD/QoqDOpmZOCSUw8gYhIBy8ytQpiMKIXan40vbxQI8y8cG8NUvnEVF9ogtgVoYkPieiE8E0DGKz0JFDHwA5ovNaCWEiN24P1SRtzwmXTbxK9JCYu8KgVmyoihy3UlF0gPR+adjIuRE0IeaTNjCP7NIGYArrqShhA80tsmZTXmWpN9HrTPrjD5Id5vXQhEdp8nrJ/rZuKKd/+WH50lC3FBw2TtRyKRhaIimft3Y88yS6vnf3VSkjid4Y5uckWME7VkKseq8ouVAg8ehi0YIo8zjds/v725RtUkoUxVwERsfHQd0lpCElaxTLabWX6ixB9f7CpXxnFHeI8DAiTY8ojYmybrUWKJp4qBBjWTtiI4zKMeoDSRVJ2Rid5/hw+URyDbWLXSj0Hd9jWR46H0o8GRaGIbxUq4FUclBmOIECQ2ThwarRCZORs/z+7U9aRsvLn+VqUbnDCqoT8zEC5rNcpMOysEQ5jMFbTROc4ncU3bwuTm3ToKLH69cxFC+rcwBl6NCkNosOqy38RkUWLSUfendUKZg/Gg0mKocBJPWfAxOuSsElajuDREAnjEICsXR9Q0DIGWdeV0vDEpk2GwVWaZf9TZstDV3eddb1hOlvsKkOgTG1zYgqury4hQzlIRE4GZZdKbMtVTntY3aqpqPIVAbB9S7lCAAfu9QJSDzFVAhDSoDQMaUDF1gXvdLo3JvI5hXaLSziNxNVU8acrlLLB3a2i6HhcW79pqJWBvsRp0k7W6OPj24CvUQJt5TAfyV6yPbeXtSqUc2ufc7rPbcDeaULWwqhiLaj2YqTwt4UKtCbX2IfzhuOBEjjDLJLYF8cd2yR3W1FYZZ6J58EXCQWByUVNAb3s3SJ91tUMzim7IJva99rl5ybOcYSQ5WNVUSXMlY0F/eTkoYstxbm4nGGelR2C5TIYxGiKKCTTcAAXM6Zy3FNojgxEhoqXDYkXVt0jpcDDipPIBXCsqY00QsSc84XDnefRTNwI0E4beylW+37smwsI1jq96xXRNrH7tPtbV4Op5hLYLj9ua4zovaOyLTSuNFk5KITn/GeEkIrFMWj4sPt0hDT8Pndsgy57u+soUYhfJfrfavFHFh+Rd/d4iiyEFxbyrCH9SsS3cRhuDMMcseKdPXhgIJQqXBpc/QFd1b6YsyxAjwy+1KaDJKyHJObpGMoErnQRZvykKrykaeMGqjqk/E1sE1eHk0zjlmQRg/yYUF16oX1LuwGNLnE3bukgNJD8dGo+FYY6C4ET80pTXaMSSmtJU0OzDlYn6zTHbWjvUh0cws+FJCyHR7v1ymNx30vUT9tjxsgKFhBbxUnLWsA664bpbpZDvI/yHp8aGjZg2rgQS3FB2RQ9QGPhj2e2pe0vu4N8n4H8yBRjPplUgfFL5y5ybZFbxTqXOuYJ9e4all3eMoTs3yb67Zf1ErAD3t4B2tiQHzRQV2uwZZtdUAOwE9cZoGcnoCBuCYZsoXdD59wkYj39+ICP9wk6xWF6KTxBPkh9ToNdh3rkOTbeJffZActS+UEH5/EeMEK5gH/hfEfSC1/+BdHHUEtj6WPgXDyjdu3krXsPAc58Dn32VBo4GFmMJFyxf6ojNVpLhpSdaITvKQmffnAf6l9w1STxiH0t3GeriA4sBb8pvYxYUXh7TUu73H3QvL16JigEwskyfD8ipxS0e3LsJ4L5t3fq9Y+eGLEVG966sLQkdPqXLDE3eNflJVeEcS8r1ZUGRK9eWRuAP29+Hk2xt+DDB9zs3iw8sxx6MS86tbB3aj3uqFVnXsmzu/B4aKoHVeRPKB8NyUZTYVkgy/KVsID/vuh9JzQ8c6gY+13psZdmRr01I+jZ5RsoI7yIpCe/+ez1d/+89nIWf1t5NQF2HOOBvzt88+fYRa09jsO+vdnq1fw/neg8lVm/G1+3Oig+XMcGp74jsZofISHMUB6RSC9agYp3lysYucV78znr5x/g6FhBoZx9Qp77J8A1JjhO5rhu8dm+K4yw3cyw3ePzLB6A2Sopg2eIyav6OXqTzAUQFwF7g0B9+Yx4N4IcDLg8zefC5RvBMo3j0H5Gob/GiElL8cAFOaE375mWMs/IqhvaqC+JlBfPwbqawb1LWq15zj6iAB9LYC+brdgX9NEXz820dfNE30tE339GEV+gMHB2KN/b+nfd0AfCagYBHrNQCDnwCv0Br0Az9Ms1TeQaoghzQ6sU0ULRiDEaKTTqH1vovYDLPX3Gj14UxCEv9rR8gea8ofHJvyhNiECyH/cqj/ewfQ/yOQ/PDI1nmh6qzTR81cYHEXX74+o8Ub6GJZo/5FWJ29RAn7hTqYjLHxefTGlmcqvGxNorfC8ustGVUYvDdiwJ6usX0yCcrYjBvkXf59O3JEznfgj7Gbs//g4Pj9++H8NhVUL"
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [FunctionQuestion, NumberQuestion, SeveralQuestion])

SELFCHECK = SelfCheck(
    {question.id: question for question in STORED_DATA["questions"]},
    {name: Wording(*words) for name, *words in STORED_DATA["wordings"]},
    "en",
    ["numpy", "matplotlib"],
    {"answer_3": "Why not raise the learning rate?"},
)
SELFCHECK.let_cells_wait(dict(STORED_DATA["given"]))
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
