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
import copy
import difflib
import dis
import html
import importlib
import inspect
import io
import itertools
import json
import linecache
import math
import numbers
import numpy as np
import operator
import pkgutil
import re
import sys
import time
import traceback
import warnings
import zlib
from abc import ABC
from abc import abstractmethod
from collections import defaultdict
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
from itertools import combinations
from itertools import combinations_with_replacement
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


def _axis_name(seen: Sequence[tuple[int, Mapping[str, int]]]) -> str:
    """Return the one name, or product of two, that fits an axis in all calls, or else its length.

    `seen` has the axis's length in each call, with the lengths of that call's named axes.
    """
    names = [name for name in seen[0][1] if all(name in lengths for _, lengths in seen)]
    singles = [name for name in names if all(own == x[name] for own, x in seen)]
    pairs = combinations_with_replacement(names, 2)
    products = [f"{a} * {b}" for a, b in pairs if all(own == x[a] * x[b] for own, x in seen)]
    fitting = singles or products
    is_clear = len(fitting) == 1 and len(seen) > 1 and any(own != 1 for own, _ in seen)
    return fitting[0] if is_clear else str(seen[0][0])


def shape_in_names(seen: Sequence[tuple[Sequence[int], Mapping[str, int]]]) -> str:
    """Return the first shape in `seen` with names for its lengths, such as `(batch * n, d_k)`.

    `seen` has one array's shape in several calls, each with the lengths of that call's named axes.
    The other calls tell apart the axes that are equally long in the first.
    """
    count = len(seen[0][0])
    alike = [(shape, lengths) for shape, lengths in seen if len(shape) == count]
    names = [_axis_name([(shape[i], lengths) for shape, lengths in alike]) for i in range(count)]
    return f"({', '.join(names)}{',' * (count == 1)})"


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


# ---- Small edits of a student's code, such as another operator or axis, for `line_search.py` to try.

NUMPY_NAME = "_np"  # how an edit reaches NumPy, whatever the student calls it
ANY_PLACE: dict[str, Any] = {"lineno": 1, "col_offset": 0}
OTHER_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult, ast.Div],
    ast.Mult: [ast.Div, ast.MatMult, ast.Add, ast.Sub, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Sub],
    ast.FloorDiv: [ast.Div, ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitXor: [ast.Pow],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq, ast.Is, ast.IsNot)
REDUCTIONS = ("sum", "mean", "max", "min", "amax", "any", "all")
CONFUSED_NAMES = (
    ("sum", "mean", "max", "min", "argmax", "maximum", "cumsum"),
    ("any", "all"),
    ("tril", "triu"),
    ("exp", "log", "sqrt", "square", "abs"),
    ("zeros", "ones", "eye", "zeros_like", "ones_like"),
    ("dot", "matmul", "multiply", "outer"),
    ("stack", "concatenate", "hstack", "vstack"),
    ("transpose", "swapaxes", "reshape"),
    ("repeat", "tile"),
    ("size", "shape", "ndim"),
)
# In these forms, `a` is the expression that is wrapped, and `b` is one of the function's variables.
WRAPPINGS = (
    *("a.mT", "-a", "_np.logical_not(a)", "_np.sqrt(a)", "_np.exp(a)", "a[:, None]"),
    *("a[..., None]", "a.swapaxes(1, 2)", "a.sum(-1, keepdims=True)", "a * 2", "a / 2", "a[0]"),
)
WHOLE_WRAPPINGS = ("_np.array(a, float)", "_np.array(a, bool)", "a - 1", "a + 1")
ADDED_TERMS = (
    *("a * b", "a / b", "a + b", "a - b", "a @ b", "b @ a", "a @ b.mT", "b.mT @ a"),
    *("a / b**0.5", "a / b.shape[-1] ** 0.5", "a.reshape(b.shape)"),
)
# Slips that are often made in several places at once.
HABITS = ("stacks", "rows", "last-axis", "copies", "signs", "transposes")


@dataclass(frozen=True)
class EditScope:
    """The names that an edit may put in a function."""

    variables: Sequence[str]  # its parameters and local variables
    attributes: Sequence[str]  # those of `self`, in all of the methods
    functions: Sequence[str]  # the notebook's other functions


NodeEdits = Callable[[Any, EditScope], Iterator[Any]]


def changed_node(node: Any, **fields: Any) -> Any:
    """Return a shallow copy of a syntax node, with these fields changed."""
    kind: Any = type(node)
    new = kind.__new__(kind)
    vars(new).update(vars(node), **fields)
    return new


def map_children(node: Any, change: Callable[[Any], Any]) -> Any:
    """Return `node` with `change` applied to each child, or `node` itself if none changes.

    In a block, `change` may return a list of statements to take one statement's place.
    """
    fields = {}
    new: Any
    for name in node._fields:
        old = getattr(node, name, None)
        if isinstance(old, list):
            results = (change(x) if isinstance(x, ast.AST) else x for x in old)
            new = [x for each in results for x in (each if isinstance(each, list) else [each])]
        else:
            new = change(old) if isinstance(old, ast.AST) and old._fields else old
        if new != old:
            fields[name] = new
    return changed_node(node, **fields) if fields else node


@cache
def _parsed_form(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def from_form(text: str, **parts: ast.expr) -> Any:
    """Return the expression `text`, with each name in `parts` replaced by that node."""

    def filled(node: Any) -> Any:
        return parts.get(node.id, node) if type(node) is ast.Name else map_children(node, filled)

    return filled(_parsed_form(text))


def as_read(target: Any) -> Any:
    """Return the target of an assignment as an expression that reads it."""
    return changed_node(target, ctx=ast.Load())


def called_name(node: ast.AST) -> str:
    """Return the last name of what a call calls, such as "sum" for `np.sum(x)`, or else ""."""
    function = getattr(node, "func", None)
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))


def _operands(call: Any) -> list[ast.expr]:
    """Return a call's arguments, so that `x.sum(1)` and `np.sum(x, 1)` both give `x` and 1."""
    owner: Any = getattr(call.func, "value", None)
    is_method = owner and getattr(owner, "id", "") not in ("np", "numpy", "math", NUMPY_NAME)
    return [owner, *call.args] if is_method else list(call.args)


def _number_in(node: ast.AST) -> Any:
    """Return the number that a node spells, also a negative one, or None."""
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Attribute(attr="inf") | ast.Call(args=[ast.Constant("inf" | "-inf")]):
            return math.inf
    return None


def _exchanges(items: Sequence[Any]) -> Iterator[list[Any]]:
    """Yield each copy of `items` in which two of them have changed places."""
    for i, j in combinations(range(len(items)), 2):
        yield [*items[:i], items[j], *items[i + 1 : j], items[i], *items[j + 1 :]]


def _other_constants(node: ast.AST) -> list[Any]:
    """Return what to try in place of a number, a truth value or the subscripts of `einsum`."""
    if isinstance(number := _number_in(node), bool):
        return [not number]
    if number is not None:
        near = [-1, -2, 0, 1, 2, number + 1, number - 1] if isinstance(number, int) else [0.0, 2.0]
        return [x for x in dict.fromkeys([*near, -number, 0.5, -1e9]) if x != number]
    if not isinstance(text := getattr(node, "value", None), str) or "->" not in text:
        return []
    letters = [i for i, letter in enumerate(text) if letter.isalpha()]
    others = [text[:i] + text[j] + text[i + 1 :] for i in letters for j in letters]
    others += [text[:i] + text[i : i + 2][::-1] + text[i + 2 :] for i in letters]
    return [each for each in dict.fromkeys(others) if each != text]


def without_habit(node: Any, habit: str) -> Any:
    """Return the node as it would be without one of the `HABITS`. Its children stay as they are."""
    name = called_name(node)
    operands = _operands(node) if name else []
    match habit, node:
        case "stacks", ast.Attribute(attr="T"):
            return changed_node(node, attr="mT")
        case "stacks", ast.Call() if name in ("transpose", "swapaxes") and operands:
            axes = [_number_in(x) for each in operands[1:] for x in getattr(each, "elts", [each])]
            if axes != [1, 2] and axes != [0, 2, 1, 3]:  # Those move the heads.
                return from_form("a.mT", a=operands[0])
        case "stacks", ast.Call() if name == "dot" and len(operands) == 2:
            return from_form("a @ b", a=operands[0], b=operands[1])
        case "rows", ast.Call() if name in REDUCTIONS and operands:
            return from_form(f"_np.{name}(a, axis=-1, keepdims=True)", a=operands[0])
        case "rows", ast.Attribute(ast.Name("math")):
            return changed_node(node, value=from_form(NUMPY_NAME))
        case "last-axis", ast.keyword("axis"):
            return changed_node(node, value=from_form("-1"))
        case "copies", ast.Assign(value=ast.Name() | ast.Subscript(slice=ast.Slice())):
            return changed_node(node, value=from_form("_np.array(a)", a=node.value))
        case "copies", ast.Assign([ast.Tuple()], ast.Tuple(items)):
            copies = [from_form("_np.array(a)", a=each) for each in items]
            return changed_node(node, value=changed_node(node.value, elts=copies))
        case "copies", ast.Assign([_, _, *_] as targets, value):
            copy = from_form("_np.array(a)", a=value)
            return [changed_node(node, targets=[each], value=copy) for each in targets]
        case "signs", ast.AugAssign(op=ast.Add() | ast.Sub() as op):
            return changed_node(node, op=OTHER_OPERATORS[type(op)][0]())
        case "transposes", ast.Attribute(value, "T" | "mT"):
            return value
    return node


def _call_alterations(node: ast.Call, scope: EditScope) -> Iterator[ast.expr]:
    """Yield edits of a call: left out, with other arguments, or with its bracket moved."""
    name, operands, args, keywords = called_name(node), _operands(node), node.args, node.keywords
    yield from (each for each in operands[:1] if not isinstance(each, ast.Starred))
    yield from (changed_node(node, args=each) for each in _exchanges(args))
    for i in range(len(keywords)):
        yield changed_node(node, keywords=keywords[:i] + keywords[i + 1 :])
    if len(args) > 1:
        yield changed_node(node, args=args[:-1])
        yield changed_node(node, args=[ast.Tuple(args, ast.Load(), **ANY_PLACE)])
    if len(args) == 1 and isinstance(inside := args[0], ast.BinOp):
        yield changed_node(inside, left=changed_node(node, args=[inside.left]))
        yield changed_node(inside, right=changed_node(node, args=[inside.right]))
    given = {each.arg for each in keywords}
    for key, value in (("keepdims", "True"), ("axis", "-1"), ("axis", "-2"), ("axis", "1")):
        if key not in given and name in (*REDUCTIONS, "concatenate", "append", "repeat", "stack"):
            added = ast.keyword(key, from_form(value), **ANY_PLACE)
            yield changed_node(node, keywords=[*keywords, added])
    if name in ("transpose", "swapaxes") and operands:
        yield from (from_form(x, a=operands[0]) for x in ("a.mT", "a.swapaxes(1, 2)"))
    if name == "len" and args:
        yield from (from_form(x, a=args[0]) for x in ("a.shape[-1]", "a.shape[-2]", "a.size"))
    if name in ("range", "enumerate"):
        yield from (from_form(f"_np.ndindex({each}.shape)") for each in scope.variables)


def _operator_alterations(node: ast.BinOp) -> Iterator[ast.expr]:
    """Yield edits of `a + b` or the like: another operator or order, one side, other brackets."""
    left, right = node.left, node.right
    yield from (changed_node(node, op=other()) for other in OTHER_OPERATORS.get(type(node.op), ()))
    yield from (left, right, changed_node(node, left=right, right=left))
    if isinstance(left, ast.BinOp):
        yield changed_node(left, right=changed_node(node, left=left.right))
    if isinstance(right, ast.BinOp):
        yield changed_node(right, left=changed_node(node, right=right.left))
    if isinstance(left, ast.Call) and len(left.args) == 1:
        yield changed_node(left, args=[changed_node(node, left=left.args[0])])


def _assignment(target: ast.expr, value: ast.expr, place: ast.stmt) -> ast.stmt:
    """Return the statement `target = value`, on the same line as `place`."""
    return ast.copy_location(ast.Assign([changed_node(target, ctx=ast.Store())], value), place)


def _statement_alterations(node: ast.stmt) -> Iterator[Any]:
    """Yield edits of a statement as a whole: another kind of assignment, or none at all."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Assert):
        yield ast.copy_location(ast.Pass(), node)
    match node:
        case ast.AugAssign(target, op, value):
            yield from (changed_node(node, op=x()) for x in OTHER_OPERATORS.get(type(op), ()))
            for new in (value, ast.BinOp(as_read(target), op, value, **ANY_PLACE)):
                yield _assignment(target, new, node)
        case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as target], value):
            yield ast.copy_location(ast.AugAssign(target, ast.Add(), value), node)
        case ast.Expr(ast.Call() as call):  # Its result is thrown away.
            for name in (x for x in _operands(call) if isinstance(x, ast.Name)):
                yield _assignment(name, call, node)
        case ast.Expr(ast.BinOp(ast.Name() as name) as value):
            yield _assignment(name, value, node)
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
            yield _assignment(target, value, node)
        case ast.If(test):
            yield changed_node(node, test=from_form("a is not None", a=test))


def alterations(node: Any, scope: EditScope) -> Iterator[Any]:
    """Yield the node with something that the student wrote in it changed or removed."""
    yield from (new for habit in HABITS if (new := without_habit(node, habit)) is not node)
    yield from (ast.Constant(each, **ANY_PLACE) for each in _other_constants(node))
    match node:
        case ast.stmt():
            yield from _statement_alterations(node)
        case ast.Tuple(items) | ast.List(items):
            yield from (changed_node(node, elts=each) for each in _exchanges(items))
        case ast.Attribute(ast.Name("self"), name):
            yield from (changed_node(node, attr=x) for x in scope.attributes if x != name)
        case ast.Name(name, ctx) if name not in ("np", "math", "self", *scope.functions):
            yield from (changed_node(node, id=x) for x in scope.variables if x != name)
            if name in scope.attributes:
                yield changed_node(from_form(f"self.{name}"), ctx=ctx)
        case ast.Subscript(value, _, ast.Load()):
            yield value
        case ast.Attribute(_, name, ast.Load()):
            alike = (x for names in CONFUSED_NAMES if name in names for x in names if x != name)
            yield from (changed_node(node, attr=each) for each in alike)
        case ast.BinOp():
            yield from _operator_alterations(node)
        case ast.Call():
            yield from _call_alterations(node, scope)
        case ast.UnaryOp(_, operand) if _number_in(node) is None:
            yield from (operand, from_form("_np.logical_not(a)", a=operand))
        case ast.Compare(ops=[op]):
            yield from (changed_node(node, ops=[x()]) for x in COMPARISONS if x is not type(op))
        case ast.BoolOp(values=[left, right]):
            yield from (from_form(x, a=left, b=right) for x in ("a & b", "a | b"))


def wrappings(node: Any, scope: EditScope) -> Iterator[Any]:
    """Yield the node with something small added, such as a transpose or a sign."""
    is_value = isinstance(node, ast.Call | ast.BinOp | ast.Subscript | ast.Attribute | ast.Name)
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if is_value and is_read and getattr(node, "id", "") not in ("np", "math", "self"):
        yield from (from_form(form, a=node) for form in WRAPPINGS)
    if isinstance(node, ast.Assign | ast.Return) and node.value:
        yield from (changed_node(node, value=from_form(x, a=node.value)) for x in WHOLE_WRAPPINGS)


def added_terms(node: Any, scope: EditScope) -> Iterator[Any]:
    """Yield the node with a forgotten term or call added, or with a size in place of a value."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return) and node.value:
        values = [from_form(f"{name}(a)", a=node.value) for name in scope.functions]
        for name in map(from_form, scope.variables):
            values += [from_form(form, a=node.value, b=name) for form in ADDED_TERMS]
        yield from (changed_node(node, value=value) for value in values)
    is_global = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    is_global = is_global and node.id not in ("np", "math", "self", *scope.variables)
    if is_global or _number_in(node) or getattr(node, "attr", "") in ("size", "shape"):
        yield from_form("1e9")
        for form in ("{}", "{}.shape[-1]", "{}.shape[-2]"):
            yield from (from_form(form.format(name)) for name in scope.variables)


TIERS: tuple[NodeEdits, ...] = (alterations, wrappings, added_terms)


def edits_within(node: Any, edits: NodeEdits, scope: EditScope) -> Iterator[Any]:
    """Yield copies of a statement or expression, each with one of `edits` made somewhere in it.

    The statements inside a loop or an `if` are left alone, as they are edited on their own.
    """
    yield from edits(node, scope)
    if _number_in(node) is not None:
        return
    for name, child in ast.iter_fields(node):
        if name == "func":  # Only its name can change, or the array whose method it is.
            inside = list(alterations(child, scope)) if edits is alterations else []
            inside = inside if isinstance(child, ast.Attribute) else []
            if isinstance(child, ast.Attribute):
                owners = edits_within(child.value, edits, scope)
                inside += [changed_node(child, value=each) for each in owners]
            yield from (changed_node(node, func=each) for each in inside)
        elif isinstance(child, ast.expr):
            yield from (changed_node(node, **{name: x}) for x in edits_within(child, edits, scope))
        elif isinstance(child, list):
            for i, item in enumerate(child):
                if isinstance(item, ast.expr | ast.keyword | ast.comprehension):
                    for new in edits_within(item, edits, scope):
                        yield changed_node(node, **{name: [*child[:i], new, *child[i + 1 :]]})


def moved_statements(block: Any) -> Iterator[tuple[list[ast.stmt], list[ast.stmt]]]:
    """Yield each way to move one statement of `block.body`: the statements to blame, and the body.

    A statement changes places with the next, or moves into or out of a loop or an `if` beside it.
    """
    body = block.body
    for i, own in enumerate(body):
        before, after = body[:i], body[i + 1 :]
        if isinstance(own, ast.For | ast.While | ast.If):
            if len(inside := own.body) > 1:
                yield (
                    inside[-1:],
                    [*before, changed_node(own, body=inside[:-1]), inside[-1], *after],
                )
                yield inside[:1], [*before, inside[0], changed_node(own, body=inside[1:]), *after]
            for j, earlier in enumerate(before):
                rest = before[:j] + before[j + 1 :]
                yield [earlier], [*rest, changed_node(own, body=[earlier, *inside]), *after]
            if after:
                yield after[:1], [*before, changed_node(own, body=[*inside, after[0]]), *after[1:]]
        if after:
            yield [own, after[0]], [*before, after[0], own, *after[1:]]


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
SHAPE_ERRORS = ("ValueError", "IndexError")  # what a wrong shape can cause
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
        pairs = zip(probes, outcomes, strict=False)
        return cls(probes, outcomes, [probe.right_results(outcome) for probe, outcome in pairs])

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


# ---- Experiments that show which property of the right function a wrong one lacks.

ProbeRunner = Callable[[Probe], Outcome]
# By parameter, for each result: "ignores", "doubles", "changes", or "" if that is not known.
# Under "x[0]" is how a result's other rows or items respond when only the first in `x` changes.
Responses = Mapping[str, Sequence[str]]


def _with_argument(probe: Probe, position: int, value: Any) -> Probe:
    """Return a copy of the probe with another value for one argument."""
    return replace(probe, args=[*probe.args[:position], value, *probe.args[position + 1 :]])


def _response(before: Any, doubled: Any, skewed: Any) -> str:
    """Return how a result responds, from its values before and after two changes of an argument."""
    values = before, doubled, skewed
    if not all(isinstance(x, np.ndarray) and np.isfinite(x).all() for x in values):
        return ""
    if abs(before).max(initial=0) < 1e-4:
        return ""
    if before.tobytes() == doubled.tobytes() == skewed.tobytes():
        return "ignores"
    if same_numbers(doubled, before) and same_numbers(skewed, before):
        return ""
    return "doubles" if same_numbers(doubled, 2 * before) else "changes"


def _rest(result: Any, count: int) -> Array | None:
    """Return all but the first of a result's `count` rows or items, or None if it has others."""
    return result[1:] if isinstance(result, np.ndarray) and result.shape[:1] == (count,) else None


def responses_on(run: ProbeRunner, function: Function, probe: Probe) -> Responses:
    """Call the function again with each float or boolean array of the test input `probe` altered.

    Return, by parameter, whether each result then stays the same, doubles or changes otherwise.
    `run` makes one call.
    """
    found, before = {}, run(probe).parts
    for i, (name, arg) in enumerate(zip(function.parameters_in(probe), probe.args, strict=False)):
        if isinstance(arg, np.ndarray) and arg.dtype.kind in "fb":
            skew = 1.5 + np.cos(np.arange(arg.size) ** 2).reshape(arg.shape)
            is_mask = arg.dtype.kind == "b"
            others = (np.ones_like(arg), skew > 1.5) if is_mask else (2 * arg, skew * arg)
            after = [run(_with_argument(probe, i, x)).parts for x in others]
            if len(before) == len(after[0]) == len(after[1]) == len(probe.expected):
                found[name] = list(map(_response, before, *after))
                if arg.ndim > 1 and len(arg) > 1 and not is_mask:
                    first = np.concatenate([skew[:1] * arg[:1], arg[1:]])
                    changed = run(_with_argument(probe, i, first)).parts
                    if len(changed) == len(before):
                        rests = ([_rest(x, len(arg)) for x in each] for each in (before, changed))
                        pairs = zip(*rests, strict=True)
                        found[f"{name}[0]"] = [
                            "" if whole == "ignores" else _response(a, b, b)
                            for (a, b), whole in zip(pairs, found[name], strict=True)
                        ]
    return found


def _broken_response(own: set[str], right: set[str], everywhere: set[str]) -> str:
    """Return the id of the message on one result and one argument, or "" if nothing is clear.

    `own` and `right` are the responses on the probes where the student's result is wrong, and
    `everywhere` has the right ones on all probes. One probe alone can mislead: the softmax of rows
    of length 1 ignores its argument.
    """
    if own == {"ignores"}:
        return "" if "ignores" in right else "should-depend"
    if everywhere == {"ignores"}:
        return "should-ignore"
    return "should-double" if everywhere == {"doubles"} and own == {"changes"} else ""


def broken_responses(
    run: ProbeRunner, function: Function, right: Sequence[Responses]
) -> list[Message]:
    """Return up to two messages on wrong results that do not respond as the right ones do.

    `right` has the reference's responses on each of the function's probes.
    """
    seen = defaultdict[tuple[str, str], tuple[set[str], ...]](lambda: (set(), set(), set()))
    for probe, theirs in zip(function.probes, right, strict=False):
        marks = probe.right_results(run(probe))
        responses = responses_on(run, function, probe) if theirs and not all(marks) else {}
        for name, row in theirs.items():
            for j, result in enumerate(function.results_in(probe)):
                own, expected, everywhere = seen[result, name]
                everywhere |= {row[j]} - {""}
                if row[j] and not marks[j] and name in responses and responses[name][j]:
                    own.add(responses[name][j])
                    expected.add(row[j])
    found: dict[str, Message] = {}
    for (result, name), sets in seen.items():
        if sets[0] and (broken := _broken_response(*sets)):
            if name.endswith("[0]"):
                broken = "should-keep-apart" if broken == "should-ignore" else ""
            found.setdefault(broken, Message(broken, {"result": result, "name": name}))
    order = "should-depend", "should-ignore", "should-double", "should-keep-apart"
    return [found[each] for each in order if each in found][:2]


def _nudge_faults(points: Sequence[Array], x: Array, finished: bool) -> list[Message]:
    """Return how `points` differ from `x` with each entry in turn nudged both ways.

    If the code has not `finished`, missing points say nothing.
    """
    if odd := [each.shape for each in points if each.shape != x.shape]:
        return [Message("nudged-other-shape", {"got": str(odd[0]), "expected": str(x.shape)})]
    steps = np.reshape([each - x for each in points], (len(points), *x.shape))
    steps[abs(steps) < max(abs(steps).max(initial=0) / 4, 1e-12)] = 0  # It is only rounding.
    is_one_way = finished and ((steps > 0).any(0) != (steps < 0).any(0)).any()
    one_way = [Message("nudged-one-way")] if is_one_way else []
    for step in (each != 0 for each in steps if np.count_nonzero(each) > 1):
        count = {"count": str(step.sum())}
        if x.ndim > 1 and [row.all() for row in step if row.any()] == [True]:
            return [*one_way, Message("nudged-row", count)]
        return [Message("nudged-several", count)]
    if not (finished and points):
        return [Message("nudged-never-called")] if finished else []
    counts = {"count": str(steps.any(0).sum()), "all": str(x.size)}
    if not steps.any(0).all():
        return [*one_way, Message("nudged-some" if steps.any() else "nudged-nothing", counts)]
    return one_way


def nudge_messages(run: ProbeRunner, function: Function, probe: Probe) -> list[Message] | None:
    """Watch the arrays that the code gives to a function among its arguments, as to `f` in `f(x)`.

    Return [] if they are the probe's array with each entry in turn nudged both ways, and otherwise
    messages on how they differ. Return None unless the probe has one function and one array.
    """
    kinds = [x["type"] if isinstance(x, dict) else type(x) for x in probe.args]
    if kinds.count("function") != 1 or kinds.count(np.ndarray) != 1:
        return None
    f, x, points = kinds.index("function"), kinds.index(np.ndarray), list[Array]()
    watched = unpack(probe.args[f])

    def watching(point: Any, *args: Any, **named: Any) -> Any:
        points.append(np.array(point, float))
        return watched(point, *args, **named)

    finished = run(_with_argument(probe, f, watching)).kind == "value"
    names = function.parameters_in(probe)
    faults = _nudge_faults(points, probe.args[x], finished)
    return [Message(each.id, each.values | {"f": names[f], "x": names[x]}) for each in faults]


# ---- A copy of a student's functions that can be edited and run without touching the notebook.

MAX_ENTRIES = 2500  # in any array or list. One operation on two such arrays is still quick.
MAX_STEPS = 20_000  # statements and operations, for one probe
MAX_BITS = 256  # in an integer
PURE_MODULES = ("numpy", "math", "itertools", "functools", "operator", "copy", "typing")
# What has effects even in those modules.
IMPURE_NAME = re.compile(r"random|save.*|load.*|tofile|dump|memmap|set[_a-z]+|ctypes.*|__\w+")
IMPURE_BUILTINS = re.compile(r"open|input|exec|eval|globals|breakpoint|exit|quit|help|get_ipython")
OPERATOR_NAMES = {"Mult": "mul", "Div": "truediv", "MatMult": "matmul", "BitXor": "xor"}
OPERATOR_NAMES |= {"BitAnd": "and", "BitOr": "or"}
# The processor's time does not depend on what else the machine does. A browser has no such clock.
search_clock = time.monotonic if sys.platform == "emscripten" else time.process_time


class OverBudget(BaseException):
    """Raised in a guarded copy that takes too many steps, or makes something too large."""


class OutOfTime(BaseException):
    """Raised once a guarded copy has passed its deadline."""


class Operation(NamedTuple):
    """One call, operator or subscript that a guarded copy has run."""

    node: Any
    operands: tuple[Any, ...]  # For a method, its array comes first.
    result: Any  # None if it raised


def _entries_asked(value: Any) -> float:
    """Return how many entries an argument would ask for, if it were a size or a shape."""
    if isinstance(value, (int, np.integer)):
        return max(int(value), 1)
    if isinstance(value, (tuple, list)):
        return math.prod(map(_entries_asked, value))
    if isinstance(value, np.ndarray) and value.dtype.kind in "iu":
        return int(value.max(initial=1))
    return 1


def _could_be_huge(function: Any, args: tuple[Any, ...]) -> bool:
    """Return whether a call might take much time or memory, although its arguments are small."""
    if getattr(function, "__module__", "") == "_operator":
        if function in (operator.pow, operator.ipow, operator.lshift, operator.ilshift):
            return isinstance(args[1], int) and args[1] > MAX_BITS
        repeats = function in (operator.mul, operator.imul)
        if not (repeats and any(isinstance(each, (list, tuple, str)) for each in args)):
            return False
    if function is np.arange:
        args = tuple(int(max(abs(each), 1 / abs(each or 1))) for each in args)
    is_entrywise = isinstance(function, np.ufunc) or function is np.where
    return not is_entrywise and _entries_asked(args) > MAX_ENTRIES


@dataclass
class RunGuard:
    """Counts what a guarded copy does, and stops it by raising `OverBudget` or `OutOfTime`."""

    deadline: float  # by `search_clock`
    nodes: list[ast.AST] = field(default_factory=list)  # the guarded ones, by their numbers
    steps: int = 0
    lines: list[int] = field(default_factory=list)  # the nodes' numbers, as statements start
    operations: list[Operation] | None = None  # They are recorded only if this is a list.
    choice: int = 0  # which of several edits that were compiled together is to run

    def check_time(self) -> None:
        """Raise `OutOfTime` if the deadline has passed."""
        if search_clock() > self.deadline:
            raise OutOfTime

    def step(self, statement: int | None = None) -> bool:
        """Count one step, which starts the `statement` with that number if given. Return True."""
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise OverBudget
        if not self.steps % 32:
            self.check_time()
        if statement is not None:
            self.lines.append(statement)
        return True

    def run(self, node: int, function: Any, /, *args: Any, **named: Any) -> Any:
        """Return `function(*args, **named)`, which the node with this number stands for."""
        self.step()
        if _could_be_huge(function, (*args, *named.values())):
            raise OverBudget
        result = None
        try:
            result = function(*args, **named)
        finally:
            if self.operations is not None:
                owner = getattr(function, "__self__", None)
                operands = (owner, *args) if isinstance(owner, np.ndarray) else args
                self.operations.append(Operation(self.nodes[node], operands, result))
        if isinstance(result, int):
            if result.bit_length() > MAX_BITS:
                raise OverBudget
        elif isinstance(result, (np.ndarray, list, tuple, str)):
            if (result.size if isinstance(result, np.ndarray) else len(result)) > MAX_ENTRIES:
                raise OverBudget
        elif type(result).__module__ == "itertools":
            return itertools.islice(result, MAX_ENTRIES)
        return result


def _is_pure(name: str) -> bool:
    """Return whether a dotted name, such as "numpy.exp", is of something that only computes."""
    first, *rest = name.split(".")
    return first in PURE_MODULES and not any(map(IMPURE_NAME.fullmatch, rest))


def _dotted_name(value: Any) -> str:
    """Return the full name of a module or a library's function, and "" for any other value."""
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, np.ufunc):
        return f"numpy.{value.__name__}"
    is_named = callable(value) and hasattr(value, "__name__")
    return f"{getattr(value, '__module__', '')}.{value.__name__}" if is_named else ""


def _pure_import(name: str, scope: Any, own: Any, names: Any = (), level: int = 0) -> Any:
    """Import as `__import__` does, but only what `_is_pure`."""
    if not all(_is_pure(f"{name}.{each}") for each in names or [""]):
        raise ImportError(name)
    return __import__(name, scope, own, names, level)


def _is_small_data(value: Any, depth: int = 3) -> bool:
    """Return whether `value` is plain data that is quick to copy."""
    if isinstance(value, (list, tuple, dict)):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and len(items) <= 20 and all(_is_small_data(x, depth - 1) for x in items)
    if type(value) is np.ndarray:
        return value.size <= MAX_ENTRIES and value.dtype.kind in "biuf"
    return value is None or value is ... or isinstance(value, (int, float, str, np.number))


def _has_effects(node: ast.AST) -> bool:
    """Return whether a node reaches outside the copy, as `np.random` and `np.pi = 3` do."""
    if not isinstance(node, ast.Attribute) or getattr(node.value, "id", "") == "self":
        return False
    return not isinstance(node.ctx, ast.Load) or bool(IMPURE_NAME.fullmatch(node.attr))


@dataclass(eq=False)
class CopiedFunction:
    """One of the notebook's functions or methods, with its place in the copy."""

    name: str  # the notebook's name for it, or for its class
    tree: Any  # its `def`, as the student wrote it
    filename: str
    install: Callable[[Any], None]  # puts a compiled version in its place


class GuardedCopy:
    """The work on one question, and all of the notebook that it uses."""

    def __init__(self, question: Function, variables: dict[str, Any], seconds: float) -> None:
        """Copy from the notebook's `variables`. After `seconds`, all runs raise `OutOfTime`."""
        self.question, self.guard = question, RunGuard(search_clock() + seconds)
        self.functions: list[CopiedFunction] = []
        self._data: dict[str, Any] = {}
        self._guarded_nodes: dict[ast.AST, Any] = {}
        allowed = {k: v for k, v in vars(builtins).items() if not IMPURE_BUILTINS.fullmatch(k)}
        silent = dict.fromkeys(("print", "display"), lambda *args, **named: None)
        self._scope: dict[str, Any] = {
            "__builtins__": allowed | silent | {"__import__": _pure_import},
            NUMPY_NAME: np,
            "_operator": operator,
            "_guard": self.guard,
            "_run": self.guard.run,
            "_step": self.guard.step,
        }
        names = [question.id, *question.partners]
        for name in names:
            if name in variables:
                names += sorted(set(self._take(name, variables[name])) - set(names))
        for function in self.functions:
            self.install(function, function.tree)

    def _take(self, name: str, value: Any) -> Iterator[str]:
        """Copy a variable of the notebook if that is safe, and yield the names that it uses."""
        if _is_pure(_dotted_name(value)):
            self._scope[name] = value
        elif isinstance(value, FunctionType):
            yield from self._take_function(name, value, lambda new: self._scope.update({name: new}))
        elif isinstance(value, type) and value.__bases__ == (object,):
            twin = self._scope[name] = type(name, (), {})
            for key, member in vars(value).items():
                if isinstance(member, FunctionType):
                    install = lambda new, key=key: setattr(twin, key, new)  # noqa: E731
                    yield from self._take_function(name, member, install)
        elif _is_small_data(value):
            self._data[name] = value

    def _take_function(
        self, name: str, function: FunctionType, install: Callable[[Any], None]
    ) -> Iterator[str]:
        """Add a function if its source is at hand and has no effects. Yield the names in it."""
        code = function.__code__
        for tree in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if isinstance(tree, ast.FunctionDef) and tree.lineno == code.co_firstlineno:
                nodes = list(ast.walk(tree))
                if not (function.__closure__ or any(map(_has_effects, nodes))):
                    self.functions.append(CopiedFunction(name, tree, code.co_filename, install))
                    yield from (node.id for node in nodes if isinstance(node, ast.Name))

    def own_functions(self, questions: Collection[str]) -> list[CopiedFunction]:
        """Return the question's own functions and helpers, without the other `questions`."""
        return [x for x in self.functions if x.name == self.question.id or x.name not in questions]

    def _guarded(self, node: Any) -> Any:
        """Return a node with the guard's calls put in. A statement becomes a list of statements."""
        if type(node) in (ast.Name, ast.Constant):
            return node
        if node not in self._guarded_nodes:
            self._guarded_nodes[node] = self._with_guard(node, map_children(node, self._guarded))
        return self._guarded_nodes[node]

    def _with_guard(self, original: Any, node: Any) -> Any:
        """Guard `node`, which is `original` with its children already guarded."""
        self.guard.nodes.append(original)
        number = ast.Constant(len(self.guard.nodes) - 1, **ANY_PLACE)

        def run(function: Any, *args: Any, keywords: Any = ()) -> ast.Call:
            parts = [number, from_form(function) if isinstance(function, str) else function, *args]
            return ast.Call(from_form("_run"), parts, list(keywords), **ANY_PLACE)

        def operation(prefix: str) -> str:
            name = type(node.op).__name__
            return f"_operator.__{prefix}{OPERATOR_NAMES.get(name, name.lower())}__"

        match node:
            case ast.Call(function, args, keywords):
                return run(function, *args, keywords=keywords)
            case ast.BinOp(left, _, right):
                return run(operation(""), left, right)
            case ast.Attribute(value, "T" | "mT" as name, ast.Load()):
                return run("getattr", value, ast.Constant(name, **ANY_PLACE))
            case ast.Subscript(value, index, ast.Load()):
                key = ast.Subscript(from_form("_np.s_"), index, ast.Load(), **ANY_PLACE)
                return run("_operator.getitem", value, key)
            case ast.comprehension(target, items, conditions, is_async):
                return ast.comprehension(
                    target, items, [from_form("_step()"), *conditions], is_async
                )
            case ast.AugAssign(target, _, value):
                node = ast.Assign(
                    [target], run(operation("i"), as_read(target), value), **ANY_PLACE
                )
        if isinstance(node, ast.stmt):
            return [
                ast.Expr(ast.Call(from_form("_step"), [number], [], **ANY_PLACE), **ANY_PLACE),
                node,
            ]
        return node

    def install(self, function: CopiedFunction, tree: Any) -> None:
        """Compile `tree`, which is a version of the function's `def`, and put it in its place."""
        self.guard.check_time()
        module, made = ast.Module(self._guarded(tree)[1:], []), dict[str, Any]()
        self._scope.update(copy.deepcopy(self._data))
        self.guard.steps = 0
        flags = __future__.annotations.compiler_flag
        exec(compile(module, "<copy>", "exec", flags, dont_inherit=True), self._scope, made)
        function.install(made[tree.name])

    def outcome(self, probe: Probe) -> Outcome:
        """Run the copy on a probe. For an error, the outcome's `text` is the error's type."""
        question, guard = self.question, self.guard
        guard.check_time()
        guard.steps, guard.lines = 0, []
        self._scope.update(copy.deepcopy(self._data))
        try:
            copies = list(map(unpack, probe.call))
            result = run_call(self._scope[question.id], probe.call, copies, self._scope)
            outcome = outcome_of(result, len(question.results_in(probe)), room=question.room)
        except (Exception, SystemExit, OverBudget) as error:
            return Outcome("raised", text=type(error).__name__)
        return probe.as_compared(outcome) if question.has_free_results else outcome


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
    "name-like-number": r"name '([lI][\dOl]*e[\dOl]*|[lIO][\dOl]+)' is not defined",
    "pytorch-spelling": (
        r"keyword argument '(dim|keepdim|diagonal)'|'numpy(\.ndarray)?' (object )?has no attribute "
        r"'(unsqueeze|masked_fill_?|permute|contiguous|softmax|bmm|cat|expand|expand_as|dim)'"
    ),
    "float-as-size": r"'(numpy\.)?float(64)?' object cannot be interpreted as an integer",
    "size-as-dtype": r"Cannot interpret '\d+' as a data type",
    "array-as-number": r"only (length-1|size-1|0-dimensional) arrays can be converted to Python",
    "called-a-value": r"'(tuple|int|float|numpy\.ndarray|numpy\.float64)' object is not callable",
    "bitwise-on-floats": (
        r"ufunc '(invert|bitwise_\w+)' not supported|for [&|^]: .*'float'|unary ~: 'float'"
    ),
}
# The mistake ids that only say that something is wrong, and the sharper ones that may replace them.
VAGUE_IDS = ("unrecognised", "wrong-shape", "not-finite", "raised", "rounded", "wrong-content")
SYMPTOM_IDS = (
    *("fixed-axes", "one-row", "one-item", "extra-axes", "lost-axes", "swapped-axes"),
    *("constant-factor", "exponent-factor", "rounded-down", "property", *PUZZLING_ERRORS),
    *("partly-zero", "all-zero"),
)


def _are_arrays(*values: Value) -> bool:
    """Return whether all the values are NumPy arrays."""
    return all(isinstance(value, np.ndarray) for value in values)


def _follows_shape_error(trial: Trial, fault: Fault) -> bool:
    """Return whether another probe stops at a shape error on an earlier line of the same cell."""
    others = (x.fault for x in trial.outcomes if x.fault and x.fault.type in SHAPE_ERRORS)
    return any(
        x.cell == fault.cell and x.line < fault.line and x.text != fault.text for x in others
    )


def error_name(trial: Trial, i: int, listed: Mapping[str, str]) -> str:
    """Return the mistake id for why probe `i` gave no value, such as "raised" or "timeout".

    An error gets a sharper id if it is one of `PUZZLING_ERRORS`, or if the worked example's error
    matches one of the author's regular expressions, which `listed` has by mistake id.
    `transpose` is not blamed for its array's shape if the shapes go wrong before it.
    """
    outcome, first = trial.outcomes[i], trial.outcomes[0].fault
    if outcome.kind != "raised" or not outcome.fault:
        return outcome.kind
    for fault, patterns in ((first, listed), (outcome.fault, PUZZLING_ERRORS)):
        for name, pattern in patterns.items():
            if fault and re.search(pattern, f"{fault.summary} {fault.shapes}"):
                is_effect = name == "transpose-axes" and _follows_shape_error(trial, fault)
                return outcome.kind if is_effect else name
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
    if not factor or factor < 0 or (got[right == 0] > TOLERANCE).any():
        return None
    powers = right**factor  # An entry that was not counted may be 0 for another reason.
    return factor if same_numbers(got, powers / powers.sum(-1, keepdims=True), 1e-3) else None


def weighted_values(args: Sequence[Any], weights: Value, total: Value) -> Array | None:
    """Return the `values` for which `total` is `weights @ values`, or None if none is found.

    The rows of `weights` must add up to 1. The values are one of `args`, or a product of two.
    """
    if not _are_arrays(weights, total) or min(weights.ndim, total.ndim) < 2:
        return None
    if not same_numbers(weights.sum(-1), np.ones(weights.shape[:-1])):
        return None
    arrays = [each for each in args if _are_arrays(each) and each.ndim > 1]
    pairs = permutations(arrays, 2)
    arrays += [a @ b for a, b in pairs if b.ndim == 2 and a.shape[-1] == len(b)]
    shape = (*weights.shape[:-2], weights.shape[-1], total.shape[-1])
    return next((x for x in arrays if x.shape == shape and same_numbers(weights @ x, total)), None)


def _is_partly_zero(got: Array, right: Array) -> bool:
    """Return whether `got` has a right entry that is not 0, and only zeros where it is wrong."""
    if got.shape != right.shape:
        return False
    close = close_entries(got, right)
    return bool(got[close].any() and not got[~close].any())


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
    if all(a.shape == b.shape and (abs(a) < 1e-15).all() for a, b in pairs):
        return "all-zero"
    if all(_is_partly_zero(*pair) for pair in pairs):
        return "partly-zero"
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

# Of several wrong results, one whose first message is among these is shown, as it says the most.
TELLING_DETAILS = ("result-shape", "row-sum")


def shortened(text: str) -> str:
    """Return the text, cut off with an ellipsis if it is longer than `MAX_TEXT`."""
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}…"


def _arguments(function: Function, probe: Probe) -> dict[str, Any]:
    """Return the probe's packed arguments by the names of their parameters."""
    return dict(zip(function.parameters_in(probe), probe.args, strict=False))


def lengths_on(function: Function, axes: AxisNames, probe: Probe) -> dict[str, int]:
    """Return the length of each named axis in a probe's arguments and right results.

    A whole number among the arguments, such as `n_heads`, counts as a length too.
    """
    arguments = _arguments(function, probe)
    results = dict(zip(function.results_in(probe), probe.expected, strict=False))
    numbers = {name: value for name, value in arguments.items() if type(value) is int}
    return dict(axis_lengths(axes, results | arguments)) | numbers


def call_text(function: Function, probe: Probe, public: bool = True) -> str:
    """Return a probe's arguments as text, with arrays by their shapes: `Q: (3, 4), K: (5, 4)`.

    If the probe is not `public`, its strings and functions are shown only by type.
    """
    pairs = _arguments(function, probe).items()
    return ", ".join(f"{name}: {shortened(packed_text(arg, public))}" for name, arg in pairs)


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
        return shortened(f"[{', '.join(map(value_text, value[:50]))}]")
    return "dict" if isinstance(value, dict) else shortened(value or "?")


def _other_content(name: str, got: Value, expected: Value) -> list[Message]:
    """Return messages on a wrong result that is no array: missing or extra keys, or both values.

    The messages call the result `name`.
    """
    if isinstance(got, dict) and isinstance(expected, dict):
        sides = {"keys-missing": expected.keys() - got, "keys-extra": got.keys() - expected}
        return [
            Message(side, {"result": name, "keys": shortened(", ".join(sorted(keys)[:10]))})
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


def _shapes_by_name(
    function: Function, axes: AxisNames, trial: Trial, i: int, result: int
) -> list[Message]:
    """Return a message with a wrong shape and the right one in the axes' names, if they have any.

    The shape is that of the result at position `result`, on public probe `i`.
    """
    got, expected = [], []
    for at in dict.fromkeys([i, *range(len(function.probes))]):
        probe, parts = trial.probes[at], trial.outcomes[at].parts
        if probe.script == trial.probes[i].script and len(parts) == len(probe.expected):
            for own, right in array_pairs([parts[result]], [probe.expected[result]])[:1]:
                got.append((own.shape, lengths := lengths_on(function, axes, probe)))
                expected.append((right.shape, lengths))
    values = {"got": shape_in_names(got), "expected": shape_in_names(expected)}
    is_named = values["got"] not in (str(got[0][0]), values["expected"])
    return [Message("result-shape-named", values)] if is_named else []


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
    wrong = [j for j, is_right in enumerate(trial.right[i]) if not is_right]
    found = {j: result_details(names[j], outcome, j, probe) for j in wrong}
    result = next((j for x in TELLING_DETAILS for j in wrong if found[j][0].id == x), wrong[0])
    details = found[result]
    if details[0].id == "result-shape" and details[0].values["result"] == names[result]:
        details += _shapes_by_name(function, axes, trial, i, result)
    return details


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


def _between_results(function: Function, trial: Trial) -> list[Message]:
    """Return a message on whether a result is the weighted sum that another result should give.

    There is one only if the right results are related so, as `output` and `weights` are.
    """
    runs = [
        (probe, outcome.parts)
        for probe, outcome in zip(trial.probes, trial.outcomes, strict=True)
        if not (probe.blame or probe.script)
        and [a.shape == b.shape for a, b in array_pairs(outcome.parts, probe.expected)]
        == [True] * len(function.results)
    ]
    for total, weights in permutations(range(len(function.results)), 2):
        holds, is_wrong = [], False
        for probe, parts in runs:
            values = weighted_values(probe.args, probe.expected[weights], probe.expected[total])
            if values is not None and len(values) > 1:
                with np.errstate(all="ignore"):
                    holds.append(same_numbers(parts[total], parts[weights] @ values))
                is_wrong |= not same_numbers(parts[weights], probe.expected[weights])
        finite = all(np.isfinite(parts[weights]).all() for _, parts in runs)
        if len(holds) > 1 and finite and (is_wrong or not all(holds)):
            names = {"result": function.results[total], "weights": function.results[weights]}
            return [Message("follows-weights" if all(holds) else "not-from-weights", names)]
    return []


def _right_results(function: Function, trial: Trial) -> list[Message]:
    """Return a message that names the results which are right on every probe, if only some are."""
    if any(probe.script for probe in trial.probes):
        return []
    columns = zip(function.results, zip(*trial.right, strict=True), strict=False)
    right = [name for name, column in columns if all(column)]
    is_some = 0 < len(right) < len(function.results)
    return [Message("results-right", {"names": ", ".join(right)})] if is_some else []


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
    if set(mistakes) & {*VAGUE_IDS, *SYMPTOM_IDS}:
        details += _right_results(function, public) + _between_results(function, public)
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
        self.order = sorted(self.seen.items(), key=lambda each: each[0] not in self.wrong)
        self.needed = min(MIN_EVIDENCE, len(trial.probes))  # A variable has one probe.
        self.constant = len(self.seen) > 2 and len(set(self.seen.values())) == 1

    def rank(self, known: MistakeSignature, tolerance: float) -> Rank | None:
        """Return how well a known mistake fits, or None if the results refute it or are too few.

        It must give the student's numbers on every ordinary probe where both give any. Extreme
        probes, those with a `blame`, may differ, as overflow depends on how a formula is spelt.
        But if the student fails only there, the mistake must go wrong on each of those too.
        """
        support = unexplained = one_raises = 0
        for position, (i, seen) in enumerate(self.order):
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
            else:  # This probe is likely to refute the next mistake too, so it is tried first.
                self.order.insert(0, self.order.pop(position))
                return None
        if support < self.needed:
            return None
        one_raises += sum(known.signatures[i] is not None for i in self.failed)
        return Rank(unexplained, len(set(known.ids)), one_raises)

    def _explained_by(self, known: MistakeSignature) -> set[int]:
        """Return the positions of the probes on which a known mistake gives the same numbers."""
        pairs = ((i, known.signatures[i], seen) for i, seen in self.seen.items())
        return {i for i, a, b in pairs if a is not None and abs(a - b) <= SIGNATURE_TOLERANCE}

    def shows_both(self, pair: MistakeSignature, singles: Iterable[MistakeSignature]) -> bool:
        """Return whether a pair of mistakes explains numbers that neither of them explains alone.

        Otherwise the second fits only because it raises on the probes that refute the first.
        """
        together = self._explained_by(pair)
        alone = (self._explained_by(each) for each in singles if each.ids[0] in pair.ids)
        return not (together and any(together <= each for each in alone))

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
        pairs = evidence.fits(known.pairs())
        fits += [each for each in pairs if evidence.shows_both(each[1], known.singles)]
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


# ---- Following a shape error back to the first operation whose shape went wrong.

SHAPE_CAUSES = ("shape-reversed", "shape-all-pairs", "shape-lost-axis")  # ids of messages


def _arrays_in(operation: Operation) -> list[Any]:
    """Return the operands that are arrays, also those in a list such as `np.concatenate` takes."""
    lists = (x if isinstance(x, (list, tuple)) else [x] for x in operation.operands)
    return [x for each in lists for x in each if isinstance(x, np.ndarray)]


def _reverses_axes(operation: Operation) -> bool:
    """Return whether this is `.T`, or `transpose` without axes, on a stack of matrices."""
    node = operation.node
    is_bare = (
        called_name(node) == "transpose" and len(operation.operands) == 1 and not node.keywords
    )
    return (is_bare or getattr(node, "attr", "") == "T") and np.ndim(operation.result) > 2


def _pairs_all_matrices(operation: Operation) -> bool:
    """Return whether this is `dot` on two stacks, which multiplies each matrix by every other."""
    is_dot = called_name(operation.node) == "dot" and operation.result is not None
    return is_dot and [each.ndim > 2 for each in _arrays_in(operation)] == [True, True]


def _descendants(operations: Sequence[Operation]) -> list[Operation]:
    """Return the first of `operations`, and the later ones that use its result, however far on."""
    found, results = [operations[0]], {id(operations[0].result)}
    for each in operations[1:]:
        if results.intersection(map(id, _arrays_in(each))):
            found.append(each)
            results.add(id(each.result))
    return found


def _lost_axis_clashes(operation: Operation, last: Operation) -> bool:
    """Return whether `last` raises as it meets a sum or the like with the array that was summed."""
    arrays, result = _arrays_in(operation), operation.result
    if called_name(operation.node) not in REDUCTIONS or not (arrays and np.ndim(result)):
        return False
    is_entrywise = isinstance(getattr(last.node, "op", ast.MatMult()), ast.Sub | ast.Div | ast.Mult)
    meeting = {each.shape for each in _arrays_in(last)}
    is_lost = result.ndim < arrays[0].ndim and meeting == {result.shape, arrays[0].shape}
    return last.result is None and is_entrywise and is_lost


def _first_wrong(operations: Sequence[Operation]) -> tuple[str, Operation] | None:
    """Return the message id and the first operation with a wrong shape that reaches the last."""
    for i, each in enumerate(operations):
        is_lost = _lost_axis_clashes(each, operations[-1])
        verdicts = _reverses_axes(each), _pairs_all_matrices(each), is_lost
        for message in (x for x, holds in zip(SHAPE_CAUSES, verdicts, strict=True) if holds):
            later = _descendants(operations[i:])
            if any(map(_reverses_axes, later[1:])):
                return None  # The axes may be reversed on purpose, as in `(x.T / sums.T).T`.
            if later[-1] is operations[-1]:
                return message, each
    return None


def _recorded(copy: GuardedCopy, probe: int) -> list[Operation]:
    """Run the copy on the probe at this position, and return its operations on arrays."""
    copy.guard.operations = operations = list[Operation]()
    try:
        copy.outcome(copy.question.probes[probe])
    finally:
        copy.guard.operations = None
    return [each for each in operations if _arrays_in(each)]


def shape_trail(copy: GuardedCopy, axes: AxisNames, probe: int) -> list[Message]:
    """Return messages on where the shapes first go wrong, on the probe at this position.

    If that is not known, they only give the two shapes that clash, in the axes' names.
    """
    question = copy.question
    if not (shown := _recorded(copy, probe)):
        return []
    others = {i: _recorded(copy, i) for i in range(len(question.probes)) if i != probe}

    def named(operation: Operation, position: int) -> str:
        """Name the shape of an operand by its position, or of the result if that is -1."""
        runs = [(probe, operation)]
        for i, run in others.items():
            runs += [(i, each) for each in run if each.node is operation.node][:1]
        values = [(i, [*_arrays_in(x), x.result][position:][:1]) for i, x in runs]
        arrays = [(i, x) for i, some in values for x in some if isinstance(x, np.ndarray)]
        return shape_in_names(
            [(x.shape, lengths_on(question, axes, question.probes[i])) for i, x in arrays]
        )

    message, operation = _first_wrong(shown) or ("shapes-clash", shown[-1])
    if message == "shapes-clash" and (
        operation.result is not None or len(_arrays_in(operation)) != 2
    ):
        return []
    values = {
        "part": shortened(ast.unparse(operation.node)),
        "before": named(operation, 0),
        "after": named(operation, 1 if operation.result is None else -1),
    }
    home = next(each for each in copy.functions if operation.node in ast.walk(each.tree))
    where = fault_messages(placed(Fault(""), home.filename, operation.node.lineno))
    return [Message(message, values), *(where if operation.result is not None else [])]


# ---- Finding the line with the slip, by trying small edits of the student's code on the public probes.

MAX_SUSPECTS = 3  # More lines than this, each of which could be the one, are no help.
MAX_FIRST_EDITS = 8  # that are followed up with a second edit
EDITS_AT_ONCE = 100  # compiled together, between two looks at the clock
MOST_PROBES = 0.6  # the share on which an edit that drops a variable must get a result right

Place = tuple[str, int]  # a cell's file name, and a line in it
Trees = dict[CopiedFunction, Any]  # a version of each function's `def`
RightResults = frozenset[tuple[int, int]]  # each as the positions of its probe and of the result


class Suspects(NamedTuple):
    """Lines where a small edit helps: on any one of them, or only on all of them `together`."""

    places: list[Place]
    together: bool


@dataclass
class Edit:
    """A change to one function, in which each node in `changes` is replaced."""

    function: CopiedFunction
    changes: dict[Any, Any]
    blamed: Sequence[Any]  # the statements to point at

    @property
    def places(self) -> frozenset[Place]:
        """Where the blamed statements start."""
        return frozenset((self.function.filename, each.lineno) for each in self.blamed)

    @property
    def drops_a_name(self) -> bool:
        """Whether it uses fewer variables than before, and so may just bypass the faulty line."""
        return any(_variables_read(old) - _variables_read(new) for old, new in self.changes.items())

    def made_in(self, tree: Any) -> Any:
        """Return a copy of the function's `def` with this edit made."""

        def change(node: Any) -> Any:
            if node in self.changes:
                return self.changes[node]
            return node if isinstance(node, ast.expr) else map_children(node, change)

        return change(tree)


def _variables_read(code: Any) -> set[str]:
    """Return the variables that a statement, or a list of them, reads."""
    nodes = (x for each in (code if isinstance(code, list) else [code]) for x in ast.walk(each))
    names = {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Load)}
    return names - {"np", "math", "sum", "max", "len", "range"}


def _has_right_shapes(outcome: Outcome, probe: Probe) -> bool:
    """Return whether a call gave as many arrays as it should, each of the right shape."""
    pairs = array_pairs(outcome.parts, probe.expected)
    return len(pairs) >= len(probe.expected) and all(a.shape == b.shape for a, b in pairs)


def _without_habit_in(node: Any, habit: str) -> Any:
    """Return a statement or expression with a habit removed from it, but not from nested blocks."""
    inner = map_children(
        node, lambda x: x if isinstance(x, ast.stmt) else _without_habit_in(x, habit)
    )
    return without_habit(inner, habit)


@dataclass
class EditRound:
    """Tries single edits of one version of the code, to mend the first kind of probe that fails.

    Probes are of one kind if they have the same `blame` and script. An edit *mends* if it gets a
    result right on all probes of that kind, and spoils none. So one slip is found even if the
    function has another in a second result, or also fails on extreme inputs.
    """

    copy: GuardedCopy
    trees: Trees
    known: Sequence[MistakeSignature]
    # Edits that mend nothing but may be half of the cure, each with its rank, by their behaviour.
    promising: dict[object, tuple[tuple[bool, ...], Edit]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.probes = probes = self.copy.question.probes
        for function, tree in self.trees.items():
            self.copy.install(function, tree)
        outcomes = list(map(self.copy.outcome, probes))
        self.right = self._right_results(outcomes)
        every = [(i, j) for i, probe in enumerate(probes) for j in range(len(probe.expected))]
        wrong = [each for each in every if each not in self.right]
        self.missing = len(wrong)
        first = min((i for i, _ in wrong), key=lambda i: bool(probes[i].blame), default=0)
        kinds = [(probe.blame, probe.script and probe.script["name"]) for probe in probes]
        self.kind = [i for i in range(len(probes)) if kinds[i] == kinds[first]]
        self.alike = [i for i in range(len(probes)) if kinds[i][1] == kinds[first][1]]
        self.wrong = [(i, j) for i, j in wrong if i in self.kind]
        # An error spoils all results. Removing it by any means would seem to mend the right ones.
        self.miscalculated = {j for i, j in self.wrong if outcomes[i].kind == "value"}
        # Most edits are ruled out on one probe, which has the most wrong results. Wrong numbers
        # are preferred to an error, as they can show that an edit mends one of two slips.
        count = [i for i, _ in self.wrong].count
        self.sieve = max(
            self.kind, key=lambda i: (count(i), _has_right_shapes(outcomes[i], probes[i]))
        )
        self.before = self.copy.outcome(probes[self.sieve])
        self.reached = self._lines_run()
        self.statements = set(started := self._started())
        self.failing = started[-1] if started and self.before.kind == "raised" else None

    def _started(self) -> list[Any]:
        """Return the statements that the latest run started, in order."""
        return [self.copy.guard.nodes[each] for each in self.copy.guard.lines]

    def _lines_run(self) -> int:
        """Return how many different lines the latest run started."""
        return len({getattr(each, "lineno", 1) for each in self._started()} - {1})

    def _skips_error(self, edit: Edit) -> bool:
        """Return whether `edit`, which is installed, only steers round the statement that raised.

        An edit of a condition or a loop is a cure only if some probe then gets through that one.
        """
        is_plain = self.failing and not hasattr(self.failing, "body")
        if not (is_plain and any(hasattr(each, "body") for each in edit.changes)):
            return False
        outcomes = map(self.copy.outcome, self.probes)
        return not any(x.kind == "value" and self.failing in self._started() for x in outcomes)

    def _right_results(self, outcomes: Iterable[Outcome]) -> RightResults:
        """Return the right results among the outcomes on all the probes."""
        marks = map(Probe.right_results, self.probes, outcomes)
        return frozenset((i, j) for i, row in enumerate(marks) for j, ok in enumerate(row) if ok)

    def _gain(self, edit: Edit) -> int:
        """Return how many more results are right with `edit`, which is installed, if it mends."""
        probe = self.probes[self.sieve]
        marks = probe.right_results(outcome := self.copy.outcome(probe))
        if not any(ok and (self.sieve, j) in self.wrong for j, ok in enumerate(marks)):
            self._note_if_promising(edit, outcome)
            return 0
        right = self._right_results(map(self.copy.outcome, self.probes))
        is_whole = right.issuperset(self.wrong)
        for result in {j for _, j in self.wrong} if is_whole else self.miscalculated:
            share = sum((i, result) in right for i in self.alike) / len(self.alike)
            mended = self.right < right and all((i, result) in right for i in self.kind)
            if mended and (share >= MOST_PROBES or not edit.drops_a_name):
                return 0 if self._skips_error(edit) else len(right - self.right)
        self._note_if_promising(edit, outcome, partly_right=True)
        return 0

    def _note_if_promising(self, edit: Edit, outcome: Outcome, partly_right: bool = False) -> None:
        """Keep an edit that leaves a known mistake, gets the shapes right or gets past an error."""
        probe = self.probes[self.sieve]
        fits = outcome.kind == "value" and _has_right_shapes(outcome, probe)
        mark = signature(outcome.parts) if fits else 0.0
        theirs = (each.signatures[self.sieve] for each in self.known) if fits else ()
        is_known = any(x is not None and abs(x - mark) < SIGNATURE_TOLERANCE for x in theirs)
        repairs = fits and not _has_right_shapes(self.before, probe)
        further = self.before.kind == "raised" and self._lines_run() > self.reached
        if is_known or repairs or further:
            keeps = not edit.drops_a_name
            if (keeps or is_known) and not (fits and self._skips_error(edit)):
                rank = partly_right, is_known, repairs, keeps
                self.promising.setdefault((round(mark, 6), edit.places), (rank, edit))

    def _scope(self, tree: Any) -> EditScope:
        """Return the names that an edit of this function may use."""
        nodes = list(ast.walk(tree))
        names = [x.arg for x in nodes if isinstance(x, ast.arg)]
        names += [x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)]
        outer = {
            name for x in nodes if isinstance(x, ast.Global | ast.Nonlocal) for name in x.names
        }
        everywhere = (x for each in self.trees.values() for x in ast.walk(each))
        kept = [x.attr for x in everywhere if isinstance(x, ast.Attribute) and _is_kept(x)]
        own = self.copy.question.id
        return EditScope(
            [name for name in dict.fromkeys(names) if name not in ("self", *outer)],
            list(dict.fromkeys(kept)) if "self" in names else [],
            [each.name for each in self.copy.functions if each.name != own],
        )

    def _edits_of(
        self, function: CopiedFunction, statement: Any, versions: Sequence[Any]
    ) -> Iterator[tuple[int, Edit]]:
        """Try each of the `versions` of one statement, and yield its gain with the edit.

        Compiling takes longer than running, so they are compiled as the cases of one `match`.
        """
        cases = [
            ast.match_case(
                ast.MatchValue(from_form(str(i)), **ANY_PLACE, end_lineno=1, end_col_offset=0),
                None,
                each if isinstance(each, list) else [each],
            )
            for i, each in enumerate(versions)
        ]
        switch = ast.Match(from_form("_guard.choice"), cases, **ANY_PLACE)
        if self._installs(Edit(function, {statement: switch}, [])):
            for self.copy.guard.choice, version in enumerate(versions):
                edit = Edit(function, {statement: version}, [statement])
                yield self._gain(edit), edit

    def _installs(self, edit: Edit) -> bool:
        """Install the edited function, and return whether Python could compile it."""
        with suppress(SyntaxError, ValueError):
            self.copy.install(edit.function, edit.made_in(self.trees[edit.function]))
            return True
        return False

    def _wider_edits(self, function: CopiedFunction) -> Iterator[tuple[int, Edit]]:
        """Try moving statements, and removing a habit everywhere. Yield each gain and edit."""
        nodes = list(ast.walk(self.trees[function]))

        def gain(edit: Edit) -> int:
            return self._gain(edit) if edit.changes and self._installs(edit) else 0

        for block in (x for x in nodes if isinstance(x, ast.FunctionDef | ast.For | ast.While)):
            for blamed, body in moved_statements(block):
                edit = Edit(function, {block: changed_node(block, body=body)}, blamed)
                yield gain(edit), edit
        simple = [x for x in nodes if isinstance(x, ast.stmt) and not hasattr(x, "body")]
        for habit in HABITS:
            changes = {x: new for x in simple if (new := _without_habit_in(x, habit)) is not x}
            if best := gain(Edit(function, changes, list(changes))):
                for statement in list(changes):  # Blame only the statements that need the change.
                    fewer = {old: new for old, new in changes.items() if old is not statement}
                    changes = fewer if gain(Edit(function, fewer, list(fewer))) >= best else changes
                yield best, Edit(function, changes, list(changes))

    def mending(self, tier: NodeEdits, wider: bool) -> list[tuple[int, Edit]]:
        """Return all the edits of one tier that mend, each with how many results it gains.

        With `wider`, also try those that change several statements.
        """
        found: list[tuple[int, Edit]] = []
        for function, tree in self.trees.items():
            scope = self._scope(tree)
            statements = [x for x in ast.walk(tree) if x in self.statements]
            if statements and wider:
                found += self._wider_edits(function)
            for statement in filter(_is_editable, statements):
                versions = edits_within(statement, tier, scope)
                while some := [x for _, x in zip(range(EDITS_AT_ONCE), versions, strict=False)]:
                    found += self._edits_of(function, statement, some)
            self.copy.install(function, tree)
        return [each for each in found if each[0]]

    def after(self, edit: Edit) -> EditRound:
        """Return a round that starts from the code with `edit` made."""
        trees = self.trees | {edit.function: edit.made_in(self.trees[edit.function])}
        return EditRound(self.copy, trees, self.known)


def _is_kept(attribute: ast.Attribute) -> bool:
    """Return whether this is the target of an assignment such as `self.A = A`."""
    return isinstance(attribute.ctx, ast.Store)


def _is_editable(statement: Any) -> bool:
    """Return whether a statement computes anything itself, unlike a docstring or a `print`."""
    match statement:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return False
    return not isinstance(statement, ast.FunctionDef | ast.ClassDef | ast.Try | ast.With)


def _unused_variables(tree: Any) -> int:
    """Return how many variables a function sets and never reads."""
    names = {x.id for x in ast.walk(tree) if isinstance(x, ast.Name) and type(x.ctx) is ast.Store}
    return len(names - _variables_read(tree))


def _best(found: Sequence[tuple[int, Edit]], trees: Trees) -> list[Edit]:
    """Return the edits that gain the most, touch the fewest lines, and leave no more code unused.

    An edit that leaves a variable unused bypasses the line which sets it, and the slip is there.
    """

    def rank(gain: int, edit: Edit) -> tuple[int, int, bool]:
        tree = trees[edit.function]
        bypasses = _unused_variables(edit.made_in(tree)) > _unused_variables(tree)
        return gain, -len(edit.places), not bypasses

    ranks = [rank(*each) for each in found]
    return [edit for (_, edit), own in zip(found, ranks, strict=True) if own == max(ranks)]


def _suspects(edits: Sequence[Edit]) -> list[Suspects]:
    """Return the lines of equally good `edits`, or [] if there are too many to be of help."""
    options = {edit.places for edit in edits}
    places, together = sorted(frozenset.union(*options)), len(options) == 1
    return [Suspects(places, together)] if together or len(places) <= MAX_SUSPECTS else []


def _lines_of_pairs(start: EditRound) -> list[Suspects]:
    """Follow up the most promising edits with a second, and return the lines that all cures share.

    Two edits can get round a slip in many ways, so a line that only some of them need is left out.
    """
    ranked = sorted(start.promising.values(), key=lambda each: each[0], reverse=True)
    for tier in TIERS[:2]:
        cures = [
            (gain + len(second.right), first.places | edit.places)
            for _, first in ranked[:MAX_FIRST_EDITS]
            if (second := start.after(first)).wrong and second.right >= start.right
            for gain, edit in second.mending(tier, wider=False)
        ]
        if cures:
            top = max((gain, -len(places)) for gain, places in cures)
            best = [places for gain, places in cures if (gain, -len(places)) == top]
            shared = frozenset.intersection(*best)
            return [Suspects(sorted(shared), together=True)] if shared else []
    return []


def _best_single_edits(start: EditRound) -> list[Edit]:
    """Return the best edits that mend. A later tier is preferred only if it gains more."""
    best: list[Edit] = []
    most = 0
    with suppress(OutOfTime):  # The tiers that were finished still count.
        for tier in TIERS:
            found = start.mending(tier, wider=tier is alterations)
            if (gain := max((gain for gain, _ in found), default=0)) > most:
                best, most = _best(found, start.trees), gain
            is_whole = most >= len(start.wrong) and not any(each.drops_a_name for each in best)
            if is_whole or most == start.missing:
                break
    return best


def _search(start: EditRound) -> Iterator[Suspects]:
    """Yield the lines of each slip that one edit mends, or else of two that two edits mend."""
    if not (edits := _best_single_edits(start)):
        yield from _lines_of_pairs(start)
        return
    yield from _suspects(edits)
    if (rest := start.after(edits[0])).wrong and not rest.probes[rest.sieve].blame:
        yield from _search(rest)


def suspect_lines(
    copy: GuardedCopy, questions: Collection[str], known: Sequence[MistakeSignature]
) -> list[Suspects]:
    """Return the lines to look at for each slip that is found before the copy's deadline.

    The functions of the other `questions` are not edited. `known` has the lesson's known mistakes.
    """
    found: list[Suspects] = []
    with suppress(OutOfTime):
        trees = {each: each.tree for each in copy.own_functions(questions)}
        if (start := EditRound(copy, trees, known)).wrong:
            for each in _search(start):
                found += [each] * (each not in found)
    return found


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

    def how_to_answer(self) -> Message:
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
        return Findings(cases, [mistake], [*details, self.how_to_answer()])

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
    # What `experiments.py` found on the reference: how its results respond on each public probe,
    # and whether it calls a function among its arguments with each entry of an array nudged.
    responses: Sequence[Responses] = ()
    nudges: bool = False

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


# ---- What `check` adds where it can only say in general what is wrong: a property, a shape, a line.

SEARCH_SECONDS = 0.85


def _is_general(question: FunctionQuestion, findings: Findings) -> bool:
    """Return whether the findings have a mistake that the lesson's author did not write out."""
    listed = {name for each in question.known for name in each.ids}
    listed -= {*SYMPTOM_IDS, "ignores-arguments"}
    return bool(set(findings.mistakes) - {*listed, *NO_WORK, "faulty-step"})


def _is_blank(trial: Trial, i: int) -> bool:
    """Return whether probe `i` gives a result of only zeros and NaN, as many slips would."""
    pairs = array_pairs(trial.outcomes[i].parts, trial.probes[i].expected)
    return any(not np.nan_to_num(got).any() for got, _ in pairs)


def _has_shape_fault(trial: Trial, i: int) -> bool:
    """Return whether probe `i` gives a wrong shape, or an error that one may cause."""
    outcome = trial.outcomes[i]
    if outcome.fault:
        return outcome.fault.type in SHAPE_ERRORS
    return any(a.shape != b.shape for a, b in array_pairs(outcome.parts, trial.probes[i].expected))


def _observations(
    question: FunctionQuestion, findings: Findings, checks: PublicChecks, notebook: Namespace
) -> Iterator[Message]:
    """Yield the messages of `closer_look`, the quickest to find first."""
    copy = GuardedCopy(question, notebook.variables | notebook.chosen, SEARCH_SECONDS)
    trial, shown = checks.as_written[question.id], findings.probe or 0
    for probe, outcome, right in zip(trial.probes, trial.outcomes, trial.right, strict=True):
        again = copy.outcome(probe)
        error = outcome.fault.type if outcome.fault else outcome.text
        if (again.kind, again.text, probe.right_results(again)) != (outcome.kind, error, right):
            return  # The copy does not behave as the notebook does, so it shows nothing.
    steps = {each.name for each in copy.functions}.intersection(question.steps)
    if not all(checks.trial(step).ordinarily_right for step in steps):
        return  # An edit here could make up for the slip there.
    trail = shape_trail(copy, question.axes, shown) if _has_shape_fault(trial, shown) else []
    yield from trail
    if not (_is_general(question, findings) or _is_blank(trial, shown)):
        return
    fault = trial.outcomes[shown].fault
    if fault and fault.type == "NameError":
        return  # The message on the name has the line, and says more than a search could.
    is_explained = fault and PUZZLING_ERRORS.keys() & findings.mistakes
    told = [trail[1:], fault_messages(fault)[:1] if fault and is_explained else []]
    if question.nudges:
        yield from nudge_messages(copy.outcome, question, question.probes[shown]) or []
    yield from broken_responses(copy.outcome, question, question.responses)
    for places, together in suspect_lines(copy, checks.functions, question.known):
        lines = [x for place in places for x in fault_messages(placed(Fault(""), *place))]
        if lines not in told:
            several = "suspect-all" if together else "suspect-one-of"
            yield from [Message(several if len(places) > 1 else "suspect-line"), *lines]


def closer_look(
    question: Question, findings: Findings, checks: PublicChecks, notebook: Namespace
) -> list[Message]:
    """Return messages on where the slip is, or [] if `findings` name it already or none is found.

    `checks` has run the question on the `notebook`. This takes at most `SEARCH_SECONDS`.
    """
    messages: list[Message] = []
    if not isinstance(question, FunctionQuestion) or findings.probe is None:
        return messages
    # These are extras. Code that they cannot handle must still get its ordinary verdict.
    with contextlib.suppress(OutOfTime, Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with np.errstate(all="ignore"):
            for each in _observations(question, findings, checks, notebook):
                messages.append(each)
    return messages


def with_observations(
    question: Question, messages: Sequence[Message], observations: Sequence[Message]
) -> list[Message]:
    """Return a verdict's `messages`, followed by the `observations` of `closer_look`.

    If those tell where the shapes first go wrong, advice that was chosen by the error's text is
    about a mere effect. It gives way to the plain message that there is an error.
    """
    if isinstance(question, FunctionQuestion) and any(x.id in SHAPE_CAUSES for x in observations):
        effects = {"transpose-axes", *question.errors}
        if effects.intersection(each.id for each in messages):
            rest = (each for each in messages if each.id not in {"raised", *effects})
            messages = [Message("raised"), *rest]
    return [*messages, *observations]


# ---- The cells that the student has run. They tell of edits that never reached the variables.

DEFINITION = re.compile(r"^ {0,3}(?:def|class) +(\w+)", re.MULTILINE | re.IGNORECASE)
OTHER_BINDING = re.compile(r"^ {0,3}(?:from .*\bimport (.*)|([\w, ]+)=(?!=))", re.MULTILINE)


class CellHistory:
    """IPython's record of the cells run since the kernel started. It is empty in plain Python."""

    def __init__(self, variables: dict[str, Any]) -> None:
        """`variables` are the notebook's globals."""
        shell = running_shell()
        history = shell.history_manager if shell and shell.user_ns is variables else None
        self.typed: list[str] = history.input_hist_raw if history else []
        self.python: list[str] = history.input_hist_parsed if history else []  # magics translated

    def last_setting(self, name: str) -> int | None:
        """Return the position of the latest cell that sets `name` or was meant to, or None."""
        for position, cell in reversed(list(enumerate(self.typed))):
            if name in cell:
                bound = " ".join(map(" ".join, OTHER_BINDING.findall(cell)))
                if name in DEFINITION.findall(cell) + re.findall(r"\w+", bound):
                    return position
        return None

    def defined_since(self, name: str) -> Iterator[str]:
        """Yield the functions and classes of the cells run after the latest that sets `name`."""
        if (position := self.last_setting(name)) is not None:
            for cell in reversed(self.typed[position + 1 :]):
                yield from DEFINITION.findall(cell)

    def syntax_error(self, name: str) -> Fault | None:
        """Return the syntax error that stopped the latest cell which sets `name`, or None."""
        position = self.last_setting(name)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                ast.parse("" if position is None else self.python[position])
        except SyntaxError as error:
            code = (error.text or "").strip().partition("\n")[0][:MAX_TEXT]
            return Fault(type(error).__name__, error.msg, line=error.lineno or 0, code=code)
        return None


# ---- What only the student's kernel can tell: what has been run, what is mistyped, what is printed.

ANSWER_TYPES = (str, list, set, numbers.Real)
MAX_WITHOUT_SELF = 3
ON_THE_LINE = ("at-line", "line-shapes", "axis-lengths")  # the messages on where an error arose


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
        self.history = CellHistory(self.notebook.variables)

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

    def _renamed_to(self, name: str) -> str | None:
        """Return a misspelling of `name` that was defined after `name` last was, or None.

        The kernel then still has the earlier attempt. A helper that the work calls does not count.
        """
        variables = self.notebook.variables
        for typed in self.history.defined_since(name):
            if typed not in self.questions and closest_name(typed, self.questions) == name:
                own = functions_of(self.notebook.value(name), variables)
                called = {x for each in own for x in names_in_code(each.__code__, "LOAD_GLOBAL")}
                if typed not in called and self._is_own_function(variables.get(typed)):
                    return typed
        return None

    def _is_absent(self, name: str) -> bool:
        """Return whether the kernel has no variable of this name."""
        return name not in self.notebook.variables and name not in self.notebook.chosen

    def steps_not_run(self, function: Function) -> list[str]:
        """Return the other questions' functions that this one calls, but the kernel lacks."""
        self.public.trial(function.id)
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
        if re.search(PUZZLING_ERRORS["name-like-number"], fault.text):
            return []  # It has its own message, and is not meant as a name.
        code = getattr(self.notebook.value(function.id), "__code__", None)
        own = closest_name(fault.name, set(code.co_varnames if code else ()) - {fault.name})
        close = own or closest_name(fault.name, self.notebook.variables)
        values = {"name": fault.name, "close": close or ""}
        return [Message("name-close" if close else "name-unknown", values)]

    def _at_calling_line(
        self, function: Function, probe: int, messages: list[Message]
    ) -> list[Message]:
        """Return the messages, with an error inside a right step moved to the line that calls it.

        The step has passed its own checks, so the slip is in what it was given.
        """
        if not any(each.id == "at-line" for each in messages):
            return messages
        variables, call = self.notebook.variables, function.probes[probe].call
        right = {
            own.__code__: step
            for step in function.steps
            if self.public.trial(step).flawless
            for own in functions_of(self.notebook.value(step), variables)
        }
        if not right or self.public.trial(function.id).stand_ins:
            return messages
        try:
            with contextlib.redirect_stdout(Printed()), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                run_call(self.notebook.value(function.id), call, unpack(list(call)), variables)
        except (Exception, SystemExit) as error:
            caller = error.__traceback__
            while caller and caller.tb_next and caller.tb_next.tb_frame.f_code not in right:
                caller = caller.tb_next
            if caller and caller.tb_next and caller.tb_frame.f_globals is variables:
                step, caller.tb_next = right[caller.tb_next.tb_frame.f_code], None
                fault = fault_of(error, variables)
                moved = [fault_messages(fault)[0], Message("error-in-step", {"step": step})]
                moved += [Message("line-shapes", {"shapes": fault.shapes})] * bool(fault.shapes)
                first = next(i for i, each in enumerate(messages) if each.id == "at-line")
                rest = [each for each in messages[first:] if each.id not in ON_THE_LINE]
                return [*messages[:first], *moved, *rest]
        return messages

    def _without_self(self, work: Any) -> list[Message]:
        """Return a message for each method that reads a plain `A` where the class sets `self.A`."""
        variables = self.notebook.variables
        methods = functions_of(work, variables) if isinstance(work, type) else []
        stored = {name for each in methods for name in names_in_code(each.__code__, "STORE_ATTR")}
        return [
            Message("self-missing", {"method": each.__name__, "name": name})
            for each in methods
            for name in dict.fromkeys(names_in_code(each.__code__, "LOAD_GLOBAL"))
            if name in stored and not callable(variables.get(name, vars(builtins).get(name)))
        ][:MAX_WITHOUT_SELF]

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
        if steps := self.steps_not_run(function):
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
            messages = self._at_calling_line(function, findings.probe, messages)
            without_self = self._without_self(work) if verdict.state == "wrong" else []
            messages += without_self or self._unknown_name(function, findings.probe)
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
        run. If the latest edit has not reached the kernel, the findings are empty, as they would
        be about an earlier version.
        """
        if fault := self.history.syntax_error(question.id):
            advice = [*fault_messages(fault), Message("check-mend-syntax")]
            heading = Message("check-syntax", {"name": question.id})
            return Findings({}), Verdict("wrong", heading, advice)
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
            if typed := self._renamed_to(question.id):
                names = {**name, "typed": typed}
                advice = [Message("check-mistyped", names)]
                if verdict.state != "right" and question.id not in typed:
                    return Findings({}), Verdict("wrong", Message("check-renamed", names), advice)
                # It may well be an experiment, such as `softmax_2`, so the verdict stands.
                advice = [Message("check-renamed", names), *advice, *verdict.messages]
                verdict = verdict._replace(messages=advice)
        return findings, verdict


# ---- Keeping Run All going past a step that is skipped.

WAITS = "_selfcheck_waits"  # the name in the notebook of `GivenStatements.waits`


def _names_set_in(cell: ast.AST) -> set[str]:
    """Return the names that a cell may define or import, at any depth."""
    names = set()
    for node in ast.walk(cell):
        match node:
            case ast.Name(id=name, ctx=ast.Store()):
                names.add(name)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names.add(name)
            case ast.alias(name=name, asname=alias):
                names.add(alias or name)
    return names


@dataclass
class GivenStatements:
    """An IPython AST transformer that skips a lesson's statement until its inputs exist."""

    shell: Any
    questions: Mapping[str, Question]
    given: Mapping[str, Sequence[str]]  # each statement, and the work and results that it needs
    check: Callable[..., Any]
    tell: Callable[[Verdict], object]
    interruptible: Callable[[], contextlib.AbstractContextManager[None]]
    told: bool = False  # whether the current cell has already said why it waits

    def __post_init__(self) -> None:
        self.needs = {ast.dump(ast.parse(text).body[0]): x for text, x in self.given.items()}

    def _gives_nothing(self, question: Question | None) -> bool:
        """Return whether this is a question for code that the student has not finished."""
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            notebook = Namespace(self.shell.user_ns, {})
            return isinstance(question, FunctionQuestion) and question.gives_nothing(notebook)

    def _not_run(self, steps: Sequence[str]) -> list[str]:
        """Return those of these unfinished `steps`, and of their own, that the kernel lacks."""
        checks = KernelChecks(self.questions, Namespace(self.shell.user_ns, {}), ())
        missing = [step for step in steps if step not in self.shell.user_ns]
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            for step in map(self.questions.get, steps):
                missing += checks.steps_not_run(step) if isinstance(step, Function) else []
        return list(dict.fromkeys(missing))

    def waits(self, names: Sequence[str]) -> bool:
        """Return whether any of `names` is an unfinished function or a missing result.

        The first time that this is so in a cell, also tell the student why.
        """
        steps = [name for name in names if self._gives_nothing(self.questions.get(name))]
        results = [name for name in names if self.shell.user_ns.get(name, ...) is ...]
        if (steps or results) and not self.told:
            self.told = True
            not_run = self._not_run(steps)
            reason = "run" if not_run else "step" if steps else "result"
            needs = {"names": ", ".join(not_run or steps or results)}
            self.tell(Verdict("waiting", Message(f"cell-needs-{reason}", needs), []))
        return bool(steps or results)

    def _help_with_names(self, statement: ast.stmt, defined: Collection[str]) -> None:
        """Give a hint if a `check` or an answer has a name that is not among the `defined`.

        `check(softmax)` is rewritten in place to take the question's name as a string. Other
        statements go on to raise their `NameError`, by which `verify` finds an author's typo too.
        """
        match statement:
            case ast.Expr(ast.Call(ast.Name(id=called), [ast.Name(id=name) as argument]) as call):
                function = self.shell.user_ns.get(called)
                if name in defined or not (callable(function) and function == self.check):
                    return
                if name in self.questions:
                    call.args = [ast.copy_location(ast.Constant(name), argument)]
                elif close := closest_name(name, self.questions):
                    heading = Message("name-close", {"name": name, "close": close})
                    self.tell(Verdict("wrong", heading, []))
                else:
                    names = {"names": ", ".join(self.questions), "name": next(iter(self.questions))}
                    self.tell(Verdict("wrong", Message("check-what", names), []))
            case ast.Assign([ast.Name(id=name)], value):
                question = self.questions.get(name)
                if isinstance(question, AnswerQuestion) and question.options.isalpha():
                    read = {x.id for x in ast.walk(value) if isinstance(x, ast.Name)}
                    letters = set("".join(read).upper())
                    if letters <= set(question.options) and any(x not in defined for x in read):
                        heading = Message("answer-unquoted", {"name": name})
                        self.tell(Verdict("wrong", heading, [question.how_to_answer()]))

    def _guarded(self, statement: ast.stmt) -> ast.stmt:
        """Wrap one of the lesson's statements in a test of `waits`. Return others as they are."""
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
                defined = {*self.shell.user_ns, *vars(builtins), *_names_set_in(cell)}
                for statement in cell.body:
                    self._help_with_names(statement, defined)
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
    # At each name's last check: what it held, and the cells that had defined it or a later name.
    checked: dict[str, tuple[Any, object]] = field(default_factory=dict)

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

        def tell(verdict: Verdict) -> None:
            boxed_report(verdict, self.wordings).shown()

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

    def _footnote(self, question: Question, notebook: Namespace) -> str:
        """Return a reminder that the function was checked as last run, and remember that version.

        If it is the same as at the previous check, the reminder says so.
        """
        name, history = question.id, CellHistory(notebook.variables)
        if not (isinstance(question, Function) and callable(work := notebook.value(name))):
            return ""
        runs = history.last_setting(name), list(history.defined_since(name))
        before, self.checked[name] = self.checked.get(name), (work, runs)
        is_same = before and before[0] is work and before[1] == runs
        return self.say("check-same-run" if is_same else "check-last-run")

    def examine(self, question: Question, notebook: Namespace) -> Report:
        """Run one question's public cases, and return the report without displaying it."""
        with self.interruptible(notebook.variables):
            checks = KernelChecks(self.questions, notebook, self.imports)
            findings, verdict = checks.examine(question)
            if verdict.heading.id == "check-wrong":
                more = closer_look(question, findings, checks.public, notebook)
                messages = with_observations(question, verdict.messages, more)
                verdict = verdict._replace(messages=messages)
        footnote = self._footnote(question, notebook) if findings.cases else ""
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
        counts = {"done": str(done), "all": str(len(verdicts))}
        heading = Message("progress-but-written" if self.written else "progress", counts)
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

COMPRESSED_DATA = "eNrsvdluZEeSJvwqhbwOEm6+u27nR98MBpjGDOZGKAhUJqVkJ5PMJpml1BT63ef7zPzETvKcWBgM/VUqicFgLG5u+/7PD//5/frx6eb+7vHDTz//88MNfnz4t+93H/nUv/c/fZh9uPmE5x/vf3v6evUDvz7dPN1ef/jpnx+u7/D8/7Ln//bb/cPffr16+vj5+hGvuft1658ePvzX7MO3+5u7J3xVmn34ePV4vfTd//P7r7c3H/8bnuRHXH3Ft3z44/7hy/WnX65/XH39dsvn8cTT5w8/OTy6unu6xtl+/tnNfnZ///vf/2v2wgfdP+H7f7m5+/b96XHxMXH5Y0Q/Zvaz7z9D/xn7z9R/5v6zjPjaz99/v/7l8eP9w/XSt8ryt9b+aa3/FDc8kP75f8el3Xx8+v6g125f1X+ffXi4/+NxwMbPuFGF7uNnO8TXm4/XH/5u+Pj5w5erpyfgYPbhP65+159fvz9+wPE/fLy//f71bu+PAYzfb58UNzd3n65/4MWOz3+7esBl4D3E9Ycf/CR7qf7+x/XN75/xkFA+3P+6QhD8HV9w9fD70rNXDw9Xf+LZT09/fuMV/3Z7f/WE3x8/X/F3oC/MAj7tH1e33/XT/KWbOfwr+jPpz9B/X/6b9Mdh5fXDe5Ii4vrHt+uPhrldj+Muc04+upYyP745F1wqAY99jMXXWITP5xJ9CqniseB/OWXv8bh6wVudtLXXP/eZ0fsgtbS69lhSChnv4GtqDKXFEiLfG70T53LW743SkjR+F74VXxeqnjMIPqnq52RfU5AiTa/n6f72+uHqDuTyk1xfOPD4r7fGCLyRjw8330Afd99vbxdMsyOO0/KVXgA2nEYuA+7owl82HPlCLqVm/ia4LPyIMfPJWvESd9l84Y9sFxnCzthNq7gVn4p3OfEuS0ktOMdrwp0G12JOilpgAVjTxz7WlFxVtIUEnElHv08+p6JXn/kivW3vBZ9SFVNJapAWQ37jmw+zuHb3oUZecI08lsdB9Tn9EUvlpTvRH6WQhIsoIrzz/BGUvArQAUhLUoQ1UpmrovjCL3inePCq+MgPxUWRcYuiNSlbuCD8JTv7VvstetmDaeMqYn3MIYK/mmJNXMw1K4PV4gN41RgSTJUlKNZaaC4mBUt8ayUpvsEsin6yDkAPMTfFfamgDt4WcQ8Mg2D4OMUAGdAC3wuuqxksrycAUTif9aIklZhBFsVOVouEyPdWB5JPTkRP6ZJvMep7U4LcgDzh86DQGkFFfB4wSXD6OSm1KLkodzicM4Mg+ZkBUiYmlRouVikl+/Cm9CczP4vrAhXCDjTio3K9t4vOpBHKT/yXROiJQSVC4ISk0kTpNCnJQazyN58IcG1JKRM4Bekmw4O9TOVrSIF/j1GpMTn72sZXCz5AP1W/w6W2IwFuBdPnmCB3ReUuxDjUQC2G0AQBYYQUIXRKyyrvi8TQRIUOCKABhZmvx3VlkE5UwmiV+PRRSTbV6oJKF1AuOAvfoARQawJt6EU4qA3II31vwHdl0efxvSGAXrJKpgQFklWopVCdTzUqk0ppoRQlZlwePil61SfiM/WSEl6UpF9m7FQaiJuvwTsrXmIEj6cAirIfGL9UHDm+KRWGTRsDYPLIUJB4HDLpsSpFVKM6p39ISoktGwGZKgKK8LpcTD1JpKArpFuVb7g0XouJ2EYSBvKryreicrBEk7f8/NyiCku+W5rKXCBIxSQvPbu4Iz2GTSsGMqRA95vmqhBgUk0eNgFikxECFJYvTgkKAqu6akQKJQkph0egPg/1F5SEnG+gkGj6EjcpsHWIbkcZFZR0IQDB366ZFM4hQ6DyNQG2EqSzsgNou1C9dpnWQN38UoiqaF/uAwwZfc4LzJsMetKXQs4VHJ/HShGnydEsIlhAzTgH1J+qqMaRCpFOUasMBXKXbB+fa3E+ZNNKeLFkJWwIcag3SNU3Vtf4Z0Vdg9IyycNTl4JWMh4DT6pX9fYKjd2WzO7cWX+ufS0xilvsGq5Vh9vumltCAfcrleOWVb4FxShMpyiKAvBGA3KVpipQhnvUO4UerbBhXXj7O10Fz5vEh7ZwNEPVuARnqs4IaguaIVBUO8BkUBO08i7IxOTfQiEQ1Sg01R/Vfod1QUkQ98LEOi4avIUGmWvCPURXgpF9cwWGiNpizjVam3oIB46DvlEbp4Gh4CJ0p8Phn6ZcGgIMnmCWLFAEi1XMCrFHSXkmhpRDVZkBbIKnRaUAHJcSyXu8KHx8wv+9GU4CE0bZp1LYxLfGNJCyxj1NVITXurvLsPah3fd8awW2ChfEHd1c5yAffJqBV/XnBSTf8KDQueGDRsrGS+kc82mYAbP+ut3Vy5q0UJTDxC+umAvcYO82k7zFe5+iyvoCXZfBL0alCarHLPECgy2Vrm1gTkBgNFETB5/nRTboiAQPDT6/7u93j09Xv2rI6cCiY/XieX92m37+c7jlSgEyR4nhqJYFcvgzDKiQ/hK3wFJeoGsP6bEFM7QA4TgE3igMOijLrH4RpDjssqTejUQgLOCmVYVCSsABVmMPOh6IUr73vnhpxQIVVeAM+2yBkJDpXBSVDVJyCIrVQKxCQ8fTYE82fF/ct0aSjBeWWKIM+BrQIsNTjCbZE0lfaWgUbyzkBgrY2W/YcFyd6pLYYPGribr8GILd0V9Voe2yGuQmwOlGuKQGOX1N0WcbfEtiQNUD8AUzqZmFBJ1t9j7UeYCtW/lWGPshQN6fitfWOa0qtyz4SHljEHIDdtyC5XYPHqxioNCyjWaFOmhYODVqTYIVqIXV7KLa9VFUDYPgYeEWsyBj5m+y6x0y2Hp///XDTx6vd7jDH9ca6GV09sPl5SVD1b98uf7TQri/3Tw8Pv1y83T9de8w7PQg7KF0x5uFV99WYz9zm7ve2sQ7mwgrXvzl7v6Pu8WB/scNCPTL9f+6+f3uqucubj5ZBuDh/u73i6sfN5oEeBxewL/BEIS8grqAsgfXgClDCn5WA+QmPEW4EDMILzgxEfql4jEkKfQDTIIZwIGtCh8cr0+S4EHX5GKaxUDrQBKMiVn0BR5liLTLc0iAPAhFBJxHeO8QgA5+fAu023E3fpHq2R0YeJzUcQoMvHWB9U9o4CMGRk4JDQRsEgdJDqkEo5ghQIMGXlCBz0BoSsRbIapXoamEINK1BVCXdDjxECIbzmeFO1s6MJnm/AGACZBfjJ8RmCDQ6VDYCgyd5GyoYWAK8kuBqSmBlhqAEcbnQFhJgaE7AnBWgcnhkp6Ji7BBIi4OD4CcWYbehDOIK4Hs1PBBDm0ULJ9BvBdfr54ebn5shQaai8Su0DhJlfdFaGBg5thEoQm+epgyCk3GUeGsKmoypDrRR2iAGcY9AA2gVDSJEVrDvcDFIWogfSRD1hM3UAHwxJLCUypo0ZUDwANHBYqGWp7wwAyDNs8Kj4ddJnhMeHDmBB/M4MEl4D0GT470so1xIA9iroqdCmOMcXslNQcHPhSFB1cBw8HggboSSA+DB/a5HwfP3f3Fl+vrb59uvm4SG0XKbO0/SlA+VA128chB5QSOnBl7z76lWXBAH0CBpFIMMF4NWlz9pGMdDjIJZpHXw+EhnI6sh/P4A/zb5cOB2i5pE8CDeaPDNX4ZzhbgZUhrdJp4tgq2o61HDmVWAeT45odr4JoWWzC0eogPFRMZHkKA0AcjOogVXyqzHDA7Ycq5AoG/09mgOLcKA4a5GcMk88Tsa+VXVUvNgFcDnm5Mh8LVgYyCEkn8k94ngxy+E2Kk+dbihpgWz8s1WVAYUaEUpZwOZFSvvFNTybnuCYfUyjSUiegEAedNqEH8UAqY9sTRo2pSWMP0xoI3AvAZDNZM38AhYBaq8T4iA7IKR4VGZcyZytPDq8jU03g5jCg6GQpHZoCeBsTBEOKro0to0qxWXFhRQCgCmNFWGsLRSzLuqyFA4Rn3MfXhQ93ACPSIA+bMDID6ZXZRpXNJfPdEjACKi/s7/P/64vHm0/UWiAJVPhwAE884NRS+IqZUiNWOmAYygXcQKc1hkTWXO0/AmC8R8FDaMpTXpTMsAiioGdB8yQ8kAhI9HFoUYBv4oHDIkwGTUoXFcRhgQGeQDw5Er8oTxhjoyJQn3Hvm5UzZpEgCIXoStEUdlE3zjokj0plnzhRXoeBAekI3GsO46GBJGMMwAgzrVJWNFw+PdIBIPGMDhwAJDiCjj8HsTkcbUczwdDxUMBEAimHejxIV5MlaCYUIb1dOI4JqBU7KOuNIgL5UcosgvcrkcocHZlEwDEG+gMzLoVBEmx5WPuCJl6RpKh4Vn/Djs4IDQ0eiIqhqGocBagUHTFKaCQKyjJIbZUsCGYqaapFE22awPhluExhtMNRg+TA/lPElQFhi0O0woHh66oqaBtUEAwNiGJYgY1HCFBsBKMzPh0EwwLF2XaFUBwlAYGiSgcJAncvCAMdk+gNmEQADinFNEB2QfkyxwU2cCM7d/dPF3f3D16vbm0f4Z9ugyU2Y2zTRJlmzXiS0UlSWkeIACvhdTR7YxAywKV4g4FhZoVYFCI4W67p7Q8+lpu4QlBAbnle5JpAivrs3IAyw3UHASYwjaThQ+abyVNF0Z8N3lqwQNXBqBnTUnaIBPkMOzOhY1O6k3Q23S0yyNYd3hUMLtq9XPy5u7i7uvn+FV/t0/wCiu/1zuy3NKqhBWBfcezRZAP1O09o8HRhJVTFWgZlMX0dhApKCOHNCYUQ5co+H2dUAPKTkYblnAkis6AoGkiuUzSawAWoy9UOxFJxxU/agxm7Mws1jgtWcnUShYRwEoQKGkhNBBNmJ76k+qYBrDFzk7lt7I7oILoIENP0T4W97UYOtFaIiKtE5GAfRpSMS3TxQtzU80IpQyytSGuyUZCDEzHoM89kyhJNEUzoJbyqDlJYSwVbmAME5xe/HFGwng4Pkhc+EsZmNvoAkwMTAQHUUlOcCyF+FsA7L77/f3v96dXvBYvP3R1kac4LFXUJ977BQ98fI0E2P0NQIE8JcGjzpJwPz8fbm27dnTJjjQgLjGh/jOyRQMYFFkz12Bm81de8Mf3DhfYMC06eB0SV0gywKnVEFpeVAU0mxwqLqGs4BK4wwDlgpMS2wks4IK/XSM3HdAzK1wnv1PSADaYa/nQ+v0KmBpVosLttiq63HZOAwMb14LkiBLAYPsOBOZbH4ynJ3CuNY4P0VP1GvnJS6ci2saFKUCCvHzQkrtdQsYSpO7q5/v3q6/nTR+4q2xmMiYxOWZ4qM6xtArCBm4aUCBJVQerSMcSYGNTTsJw4ui6h5n+FZp7AJEOP6vAyN+yV4adIs7scsszd2gU+ZXBvpJF8MDWbbImXQVlrwV+Cr4q5TaBa5iLjzXMz7ghcG96N7l4C99eh2wIGYbVf0VKGdz8SMryxFZmwpAvtMI5FhWGJdAn0YZRg6xR4SueIiHH+rh8gALqUzl2ltOZ8JUvPB5RfymfDOCj042WR/Xxw9sufzmZMk2SvQJMYifVxNztZLkRJYI05s5FgLe4s0Kut89s6AiQ4s1IIBA8c/R9nMmc2TsxGfAxGQTZaBIIQJngMnZ7sY0CTCOv8vcszP8f/2HLN+mKoVlsVLt1ske3zB6EzFhETsMk0tJ2Iz3Pfa6guJWHr8cPJLfZamXkjEHoyiljPkK7AsZcgrC09beCFDTlnccnXpBf54JkM+CRg8Qxl8cfXw+/ev13dPLxPWO3isdRx/3Nw9/nL/j+sHVgIt4WMrQLP+ivuHT3gD372ceR73luUs4Oh3MBU07sXrMeOxX7ESyxz3pu3hqHHvnXvo416+5D2Oe8Ng4owEf9WKGI2WQVPjDfbWi6vHi6GLd/b6h2hH8M3D48TSoNlL2cEYYZFY9glsT+NQtRC8q2jGDiRFTqnrINgOJi8qPOTa1an3Li2XoFh+07MQCrJC8FqtCFGzLbGUw0RFg1qdWkvzIijCAngDBaYCK9TUOoBzkqwGJfLMZrbBEWZLpIq+FmsVSzpDC7uNjBPTsOLNYgsONk93CmBTiOVpYUinQ0KyhJQEQAZIaLVYWgbGVc7dymnZxy7EnWccTGV4YjPYOlKYqnWWqfWu5sFaY99t2Q8pr6dqSAMWMwdszgfLbMDakWqpGviO0m1qz5Zp1bFeRDTAnGgF5FRXQYLFmqjBFSS8knk3NdngNuC1NHICdFyaDtL44DlUeSw9dt40+61Kl5rQK2QJCtNbxsbhdns2zcHSc8ZBmRdyxMD5CmAvenO0sNv2esGFKSdL1vWScb1kx63TnVPbQu3qCLMkGtk1vCsOZAdL9AxAKeymKd4vfIRObyXAI1V6o4e9A72dCC1MEw54KQu0nBdWVghsgZQ5gQ2eznkQGB23DWZRH1T2QcuY0IfzrFRStVNK63U1SatDTIHSx5Euo7MX84PYqNnjBCyBi3UdO7nGmHrII7Lb3mIEmX6u1jo2GReJWtefr4Q+8jzuERdRj7oIerSlmMci5LE94lEXAY+wFO9YCncsoh3TCW2kM2Qkd6qHk6EaE885MgctieiBg3aWBjtVi0KsZt9dbMfxDxocxKkZEHUsIYw8t5aKko/CDtWYY81Kp4FY4+/gU+0XDks49JLzCAa2C4+cZGN1WBnvY75fW5RayBuljIy5Zb3v7EJ0PVCTQ2XJZA4s2PApT4ZkVGmWeNazaRTYgWeVz9kJH83kh3ih5dQ0uO97nSl+soxYMQElkdpSUdZQMxe1hj1rSV5oQ8Ucmw6mBc8n28ksaWpLFU3bCpqW6pkW5Ux+Uc1U1llCa5mWS5kWlUxhqZDp8AD1oqayVNO0KGmqi4qmRT1TXJQz1UU105uZx+PtfjqW2TIfVGDSzHPGk81wFWgJmt3vS6Yko7aEWvIWusV7SstvBdjLRQ5HEMVLwMCMgevM1OwyMHsw0svAaBx00SgU51HQ0OO52alBM4RAFxHQtmgR2mL5N077oVAAHp1FAcBrzefjgXJcvJw/kR1TWr9Wg3Jc82WNzva2Xk4LjWoe18w4MHCO5pi9wv7aJDiR+yuEOSOGFmfy7ADpQUDO2jmat3wUSFytzGb1dg1O6lFIous1zU67WM8EJUsYaQuMhPPCCA4rrtc1JTYSGCQ+wgiaN57KeQDC0W7meWnRiQIiUfKZhpRWpXCPKO3jAYwpQOFsLQOIEw97ZzDnvHUvzZco1rId2EdndqVrOfVeRDYC+Y2MTGHfn7lpsURNemvswrObRsMwGTchx/TyF5S2hJ/UoK5fQE/JMErCJnpCrOFFJ38XnhkZiDHuOdXD6Sh6veM5c46oep1wo6vRHFx+1sBY+3bgECttaACRJOvWKjVJx1Kk4Fp0OhuOEkfRWRGtvUnrBVICVfcmZ5YpvEEgpl2ChzllTjkFHqXvgRiX2Ie13FBc6dmxZ/OIgRhtydzeIuuXOmQXDbJp3h8blrpjN8Qve2PbojU2LzpjJ3Zhjk65NtGCYm3uCewUtT55yE6TvZKYGzbmLhSjyxnXWi91NllbjyhxBKFABGpXTaixdsLhwEwrkCs1xyNhxHpkFy2yYdEhu9Qfu2iPrYvu2Lgt4Spx0RpbF52xsg9KRjWWgmelWF4y4Op7D2Zq0ruXU81ge0MO+z+NOyIUt7MOWY6IWPSTLkJjfmgmTSnPe0l7Kg+Oo9vBcRzTVppcdZTzBEjYVak9mFBkwXpKvc4ws5hSLgVWIJmGcw7Z8Qti47A+0NJ6QymVacFH4U1M2RIgZs+r1SngToLEo8WR2J8MyjDSC9UNsheHys6YKFjbpbZmuuDFen+rByqt9TcVmAaL3rhD95HtGh9j1bRhCyq+WmEJKxQ0fsm8UnCDFZNDsyC5sJZMw36eUkSWo2NLbVhFaBFBCKTlNqwjZcW1RjAvZrXUpQrBxaQWWdQHpkV5YFsa07IiHIYi7bhUGrgo0V7UNZ8FJCEWzjBZhQTv8UP7v+S6Q3T5zUEZOjPMFcs1+bJoy8hnhpTXyEsnAMXzoC8dZ7ROX4sa2t2QMsYXEx3SoWZBa7l3+gISDpdQswBA9E4ADtThfGBmxGHY9mJzuiZ+pRALLg6MTb0HmMrMdHDpgs860H+YYABNVGM6oi+2hJ+5L6YTGgyy55wxtvfE/Ax+nnPGdqa1cd5Yp7pTPZw8curlHK2DtdE9sQwi6p4Y1Hbpg6ei+GoTDRInPUvXm6nFntLkgAyrwcAH6EgQDyasnLavcg26tFk/Y2Gu0MKXxbVW/SFh4TDnSpdAYfG+te4cBN+GGVppaJJnDV0PMoHlgtk1kQM9LPMHz6baPBMAX5XWYJ961m6YbyCccWwWQIEflI6GFdpNPXMOY6V2W5pzPlzssHCKl/nHUvooMM5o7XJtjhTAIiF0B7k6lzWozIc598rSPbDyaqY5cIZeMwNtcPjhP/oeZCoizQBqPnECp3aecGJUH2fiCjHCthN4mooctghwIo01nSTG3QZ/x/teHdfi2FqfVYDG2p2B5fqRVVMKV43d7wlcz2D2dAOM0otna27OMs4CVqq9p6ayns88HwAPZB46Z7YK20sq1WbrLUbrLU/WWwzWK0tz9eZj9cLSUL2l/iBzehLn1/b+5sZoocoDFgcY4QlUQToPWBz8my7bGMKMpUuEzN49U6ZwGsr5IEZkgZh6xoh5lcg4s1HOAZY+gzItRlAuTaD0+yHmVTOUitT3CWGejXAWZRP41MWqnDy0e68KghaiVFdNCmZwXZOyGc80KdxnbbSlrxPS0M7lHWuJrJ2LE7gUJEhIvHo3TXrWpZmr0IyzQjvdnerhbliaPpozBem2QOJE0D7oFLzRrJ4Rz7ExkPWMnMsd8i5h9PEWJtxyJ93ChDDp8WfHoczG7ByNn4wzPMNMQyKzj5WCW8IZgGshQbVQe8lC8332h2j/t4WfY9uJL8ZEOZurHKJN86Xk2mIfLhVKcJ3ZQ5UifbZUo+lmQ1wDbOwOEwwy6wimtBiEsVXJ9Mit72Mzd6uSmWxrvv+qxokgnUVd424WNFe61SqDBe1Tn+bMxvFqyRAIZdctaCccLmvzAXMd3J0cKmSCWdCskIlHhu3FurMjWASvQrMXQ70ATR9OvRhNvTSZOvdsAffALeZS18VY6rqYSl3W7ZsmMgg9uE9M0HYjOqs/dxxoToObs6K044ruV4oCT2ZLH94xeJ1xdKK7H8M4yzUOwimq8xqH0IcfQXR6l47lsB0LFmg0mw4UtbKjDoOcuO6jO9L4gvNBi1+gJS/Qks8NLdxi3IZtAQw42q6A2oZcAVcFnAm3QKL0CW6lFhY9GoUJC1v+SuGNvaTyKWB5ScUcP7wRpU/a96EQEPPiXHEDsWVdX0AvjjZ97ZkCXd3cq8/gJqwRW+AMKiO2yo/1vYrIDWlD2ADZ1R1gejHNtlJNt8w8i2o67groA4W2V9Ol4EufwLMknrk2JL5YTrejIBgT4RhEwps+mronY3aQlR5hsdHDLy30WOzzyHuu83g2pvHcCeFh6kJueJglldYbM0sKurTBFU68D0Omj9O069uesF3GnINWkHl68y32SuSiZ0mN5Wjcg6GEDC3Mm33jEwr39fXaKe6K6KtRnI1bW75Drdvzsv8JX4v3PIduX3zzw8aKzLZVHYDSHAekMPbACdSitaqRGcIDXOX5h3AmQnQOEZxVkMYFcLbRlI6eKbqtwlKdqYU+tR2Cj3Wt7EQPgZS2BMK+VPWsr/zi+qK4fXvRYnlR2nt30e5n7Juz/HxxVp6vzQrLJyRr+uSYyHi3t3gOmD6ciHsh1HGIQ9IUj+U9nzJ6dhvgv/uf8jkHZSeeWVo0N2+zfL8H5Ab3Ku/8Bt/zBcKbKTG+5wOy5POtMTxRInIgaXi/R0xcIiWu7H/EV6IHz53U68RJdd1g35c+kptDu/06ukupucRDOCPnXPKwCswL8Y0p/XWZnXR0ZLZtE5Vj+X9n0WC3nyfLRl7ztQOLFvoGUld03F3Nly1oyJ5TjdiQfQAD76xb5w7hlDeO53LNqq05QCq1Psorte5AtVgZB++lLzHWk8UP8PXN204CuOWpy7/opWnUAOTPjZ29SicBmnTsCMKzoTeo2h7+lCKsW9eBqKCeIqsqhZNuHcPV+550dzfaSm44zqAHNyqjgtqjHqouunYMv+lA2sgDpxwPYMzuc+A2zNU1wyeB7ay7zlXXK7Yq6Dq3Q3qDU20z2/e8WPfsF9uew9Zlz/ndHrGPJnC5nsz0aamEYR8JxZD17UjQqpDFSVst3J867FI4ku2z/ZQ7mTn7nnKyUbN9eiNsg9JovqxPbzxBYoAj2V1NlqSoKdqidPJx4IJkX8Nl4DyZYL3BHFKcTiiONAwZa/SGeC769D2Sinstw8ppmC4nFUcnSAcd64i0tqHepflTiCOdfBiS1/pA3T3MliGetHGHrTV/wkFg0QnFURLmaU+tL98+Bn1MP7yVKvJ+j3gGt0gegodDo+69HlGFJcS/l1NZHbrCwFY2VO991+eeO67M/a/czRB0cANXQO2a/qVuHDf+5BxCAGOhEfj5ulDNnGzdrWol2dVJ7C1AMfR+TUhRGxIilyKexSG0ADnCBRphpdOhcTQ7175nnbSj8wIIDoFsbNjkhQVcxMHhaTk31hdWXccWKoMGAcoiOF0aFi9DKE7zyYlmbCy2bzqW2HWdsNverwxuPujQkzk0ryaSzyK4Z7CMbwFwRIQtNUlEiglqzSATJVxd3jc6xgp/1zx4bgrrxX+ipt3xsTO+LTi34oc99JGWpY3ZgUXsLUxVGufqQR6wrYhjkrrcZR2aldvkPAyiA7FmX4+Q7jeoXiwyPx/B9gIYc3xkz6bwyl0SSSNrqeGOwSg4cOZwUtDMJRdISV7BByirEMyV2WEHXtQ+B+SVMvnzwchLlaVHgwL23QBFiL2hGVBwmsqk4S0nhiL6POBC4hwX7HvsUDjX3jcYre+XBhiB7ZvDVrYMDnHxjGgKxk7sM6VFWHamyKjFl7wjSY2YBXQ+XH7+uUiD47VpRosteUsIma8uZHEip6e8sLqQM5aqPIuR51YX7oCS15YBOx/6ZuP5FkadAZji0iZgy+1As2kBvAfBSXFWAO+c0M1fmy+ztISR8MU8XwEcJq77Gw+IMknfA7zEHvNFks+yx+YeyfkC4A3GmOwxjjv2GfD2uGEEHZ5TPTy4u5gXu7ITrlA7knm9mU4x8RObOMsxgz84x4el8pwU1QPMOBbz5Gq7Z+7MturjEDkEjfjh7nLreU1e950Npns8eGRCag19CFsKMYbO69n10UsFdBdTT+aUeTLH5+p7tpHjiePGGiaI2ty3rDVIkb5XPjpz5b3uMQ3lsM4vzHTcsi6dhvvOOU+somZCNEpLihrHWay9NzlXdpOTdRz8vmqyi7Ncc1nFTbwUV6PO+dIlT6IdfBTI8DeNeSAv5Ci+Ir6FjoWNzg1UADYHPkuj2WH+L6FSeQw4cO+qWULlQkWFyUvKbpXeTusAUwMkbi4nUMIWDa+IqsLVRB1RACAbUDidaUtoDa8wcShuCzpWHpjmiPp4aphYl199NafeleijWTMtBp8sUMH5H8lmAjsYM3EwAUhEhCl4piSWOOkkLv3rEoEV+69LhPWJ/7bkWDdkOONSW1xc3M765xVXGDzNwcsKSqGPZ6BUyiCFBAevfcBkY/2EzZxm32hvcskUUjMPn52ni9YxlCEK+oo53ApM0QESP6xgFkDa3iMkq9MLjwHISw7YEXRNS7QxE6vdIQkgmAll9vQRIDbqrkz/xlB0jRn7RgzPXW7RxhYv5pPB5pio/98aF5wl2xJ9LM6S9VysnXWWLPyxtLvef2tkQI80oABgUI9AYnN6ApGhExV2jdyP8Ol1Zk3fe8H9bvONt9WGLWWwu5jjBQcwWYlChFWfeukis/9rZOUqLNQ+oTTXOsSKwOg592m4HDZ5SP9F+qjAVaSw91K3+BQV+t0VFtMKy4sYWBwotNdeMCmDs+48lVZxLq0mk9ZrTr2fT1qNJbHpVdsMcSba5IlZqur78E5wp20gLvR5bfgVfF/f5y0vSV0csy/vqi6TtnxlugL+QWcR0NZBYxPGJN0NXmGPyOjD87qcsZjABv4lVHQ/eJtdf2hHeGmhxxIh2UIP7zl0UDdtbV/oAVa6ZMVj9s8Q0rMLPQ5PR0u7blc4Qnfdwough5L73qGNXbewGpmJoF3/PEds7rrdEZJxLr1R1Js+Ol5OnjM/YFV5W9dL796CjxluSRdTtHmzsbfPHCas+JESdRwCW24LCC31eDAjfT3OUt0wsE8oFNRVTLW14+XkOScwlt4R7ZK2CmviGocK1h6NA6TefI6HkiyhWCMXO62QWOCM/ERgYFF5roglNHgXxQaYpfIbgvfxmMgpXCiSzZfC6VKfWuGY9bSkL249mg4JrmXJvRZeN+KuIKewLB5MochJPpQ+hgPIly58j4OdXmFQdZSE477nytkEcNB9H1tTtAJaXXguI+ij7ksqViId2MGkWZMUGnXSyQsMMvvQ4fKaSqyccTQQF4Uyg5Mpe7gtHZTM8erahoMrLoYYeB9eJ6UwkuYp4TKuBYJYF0F6PsRLKZUBN7RWCseuMEjqVOXW/avSu0a49m2YYwOV1MMRxReOhFf/CiTE7vujI2inGgPu0+y7CHHjqQ9OpBBw3TaGDVj6lIRQaqxd+fuWah897igdTl1j8H57esYXGZwFQsYXGbx3lIzMCB8YDJ/CAIbt6yQYsaVw3CqDQyOjzaFwSQZkcO/ZcasMDgoGnABNO3KwCt7lzW3klLhyRjSlCzIMCh9yxwV4fR48PW6RwXvn8vHZ+SVIYPY6sQAq7ZcOirTshx3D3BDXgyuFWaQXQIHXkGtfxA1jxpXjZ+dTCqnHJOCSlOJX0/MMSgApfcoU69f6HCwqho30PEFxYQAl+vTG6fkVwoIrk3N+gbKESxHTlvz8Npo6YoL+nfLFuk/yFxlBtQnWX6rkdhO85xXNcQCCRAHLM4g/KzEwUggvetYKF0nF0DfYnBNAfzkMadyv6uY8Cgr4mjmxJizDZWg+SweoNKlnQnIainHcF0GS414Lxv5BcixXqrI3hkbMfC1s+koa1PA0F0UlX4FJlW2bby7SmoUCMwdT2/RLOGApeivpgZBsPdIPm4x7MHTfoq8Qk7VyEi5eAERlLgFunAIzLQCwTaKfdWHlJkBjQs9zGjzVw91A+0v0iO1gVJzBpM5NqMYGcc5HSb1c75OLG6JS8AdshLdwt2pfWgQdY6UlKUAg9xHezfelRb6B+dc1FPdL+jCf4O3bfDN7z7EdCZqz6OTZhOi1zReBLZCGoubZ76H+BvWI5UJwMlteDt3DbZ1aF5Ai5zJpGtrXAUcQEEHaHEd1jiPJcY6j7rsmxhTioa2IVwkOejTmNorg2EZaBmBCnI+Md2EOTHCD0Vqgw88GGD+HhXVdw/j7YeUXa4LPBBbHefp9vQpIr6/xKKGyYZbARAjwcTnq9wBMsZAo0eF7RBSIAaudHWLEQS/3NLVETrjqwLh6RIY5jgLN3PUH84hAVEjlUgu7Y1xzeMy5Q2/iRGTvQ99SUkH0vXwL4rSaE0Gi963bOon15LTfEgNIFpiTQFLq8ZPUlqRB8As5PRcHtADnjQE7WnCvVeAEH6SsUR5x0jdNc+d3qX0OoO7s0rrTVoOzEglAkWLbIuBcN98AEhTrXPW0/RlpZAWLstSbPjpuhOsM6s8nmXKi1ce9agoKnWsmlfq8z90rZ3VNsPqJwKiBVU3grTaXgV2YkA5lwzhNbWifTZkBFOs7bdp7sC9EL5pyjDTIAFJ1Uvs+TSDLW1MKCx/F2h44D00seA93iAXzWhrZayoqnnW0dDpDaUWPMVQYtssQpGIgRa0Vf9cgwdEjSNwAcHSQXlo29TrZweUOr1PdWpU6CxTZH+Y5EJUF9qypAsvWEvf2H94YHEUPgCjBmrezzwxHii7d7OXqgV55PB/s5CYDdtS7M+xIDPncsNMqTA3v8MGzyiIsoIfhPaBHMmuTOvNwCdV5UFtmVLh4fEADtbG2XJTaAuRN3h89Y0w7iCkuIWVxJZ2YbgeFnFPsmiiGZJudA8WhWeASE7OrClbLlNUrTFQoCVrqLZ8xxr6vMVVOTFJFJFwjfQTLjqPIK+s4VhCVaZcmFoF7Rjmk5h4hztp9RGs1wrKFwKqFSc4YWtgiFwJDCbQ8cknFxDaztTXtTXnjVoN1GjzVw+Oaee9+GtI0z/bgwEjlDsii72JnL1wnGLcF75fAyV4XvrB+GTwsZwDNXwo13PkiObO8nkMgHGwFrXFg314VirzK+YuQ7uVIktxpPbvUHn0I7PGy7Y7QRV0/JZ80IcE5sIExRS36x9G8Wau+Rjre3UnH31XfwrqD1qK+hSHRSte3AS5/3tuleK25RLwuR11GE36rUSzqAISUrADBz+NSLcpxdhv51Cexs5HnGarjh6nn33Zf87yri94J8FQPjy3HvTini0YbiY5hFPYEBKjaat5SyfCQYi8okjoEwmj0WFNAbXVoL+u5saNnKl4SGMcASEmRLGXNmC7Xyi23byIA/4WgMQhi2zXHvmbWS0I9aHySs6iD4O2OW0FqKu1MoCmB8QqOBmq60KRwhjXILbsWtYr4yL5GYg1G6vuH2XA1eFASpI/DYHS1ssEG7IAzaTwFp246D0RbmlvhJtYlsKB1uZWZyVfttfGBU82X2k7fRqB3jJ3q4bgS0JWKhiny/Ax2ku4Mm1af27gW1japzVRi7l3EIELp434brKe+LJbdU6X19esMLOuW7wYRnm3xEkxFJ5YZTDnmoUsiee1eZf4+ytii9jXIXogrn8eq1fHwvEJ43L9Ush9JeB0c3dxc53VDlJK1o6epltoTnFfqHc6N2l7SUseQCiyNZOOuVoBGz/kPLMPDa5LJBODIV38WsDC65Fw2WILX0smibpZ2GVG+Mah8PnhpvYmCeMlzvMRzwwvsDB3crt0I2WkWWMwkiXlfxfP2wIiLHI6iRBYKG+GVyALbLI+HmqPoGugWrn1yzIhFdrI1HaVf/WURNR33FM5vDE523GPmGUouTbiSJ2St3YjcG9Pq3vCMaHTzHIdj7d/Z51it/TsVx0vW9jDGDq3+G9Tk+kID3EVOVmJXSvWbM88YFksmDXJkarRYNR7e3OdzhCq7QfVKUChzUqCschEQJTBHap/BAzrqk1+Ao74ugzMeXJ/8klVhPmeOUhRwi4bxEUR0qvtKhddA8q5Wc4wKF3wEBcln54tsNr5pO5+OhGi2chUQgeDErxsGLemKPKvpEsmy0vcWOH0wpHIUgEzSzfvfFjLOtuQ9J+MSZ9Xk3ge+Pp1200kY3/220/HPyN8Z56V2uE718Kie3Fk6P2+skP5i4OhIksRJtSq1G1+adfURJ+H2QVGJzcH1aOo1VM95xjw/Hqh6hYzObZh5A+kAo0xLPjmvLnqdKJ6ixrG0YbamGPviwIaXHbq7aprsO0uyGyP85oCd6uEYyLbLuinRLI5RHAaxNM8UnZYg55iKlaxlzmuzco7EBWE9twnXp5opIblwSNPxAvvPAfliIOivCZewFKU1szSkpJKsxDCGKH3fWGTvnBWC4nS0a3uJYV83xnWpvm7klQ6WWH832DqwEHk3cL0Nul4pdG3CqU29vpo9F1bpCuocZtLBsQvSN3PDEO59GKWwIEBT7anmbICloO0Xf13ALOjC7QhDF2BKyzUE0NjaODyu9/Q5yF6qRXxVbECuaTv0K1JjbnTkrDM5OTG1+Qz7iZNna2wc6qk+JB62zEqRswHpbejvbUEKmuQVPT0+CfZXskBsrVwEARmoYz5Hzq6aDtPxRGAKuhWTmBJuS1dMxeLc5BTuu4FKB6bW4lPfoBVz7d1AFX6KTBtu9RxUI3wUGOR13mJLX8JEIJdA94VBrFe24FIWLmpivMxV76ItDinATVjJoh24MOxZ4M57DsRzYL1Sv9xCEpc3xIbU3Kf3RlyxM51VXN9B6y6Br9QsZFt9U6fzjWXhuBrmLhVP9fBowv4UlsYbqOWztQxPg6y8GA6Bdw2dx56tB4dRzmMEfmQrSg/hsFTMoMsh1dyXWKfg6zCdufSejpqkb7mLgVPZrbkQ6g666o0E/kgJYtg71cMjuZegE/BBtXrn5mMshrfsrcSZExGHVngr3tNV3VzxoWOaIATiCcIbLzpgiXu9oMQsldJoRWmA1OVSLT7KK+1t1uzP8TZQMLbMqawQ2HgpbDMzfaGXWRP4KmCHocXn5cdrmOIKqJRHYGop7Q0TjROQSuRU+MgC9lZBcM1JimcH0BvFat4OIFpSUAkw5jXTwIVfxTINLjbYgz3T4GAoH1u2e449Zb7Bs7tBg/NMEVjve8kcnaPBeQCT1aNkX1qqyVo8GjkkHi/bsJPJy95nLgTYwFbOqU9+rREIsqwDrNxBHzuBkrWUK4DxuZ2ACF+BrLZSU+n9lY51fISsVQ4uWUqnkBJbaD0E4BJnBhpYPgw7G5tPHKH+LsDq7DVP8M+VFEyfvnVnk7EyDSi3khrSD9gOx9jk/o4QwKPVbqkliquXHIrcW6RC1LUzhCSEzGUI2vdaQWZdRpTaQzKbBEfJkPECdlMdWi+9BlfW5SBrgAmebFa9ULirmYzkORXCnH2gz4c+7ZHz807AR2NMvzndnerhGADnJt5pQk4BHzCEnKr0ne26j95PizidEI4Dm67vACNhgZC4wEg+G4wcNkR7QkAozQSebvUqzWLM3DNKYQZFXdPOCJnmlsNYof+s5f8Ax3VwSuqbTj1cgGwTp+iU9517mYusVnw8pm1g5zEwqG45gypl5l2mM1/2QMuZR16XIHltfULRgdNrNJagPkPqm2s0H2Ob+CoL+Gzpk4fDZsV+pclzjjc45tIHT+t7SWHujJVxVX6dbU718AwkGTfPcxwYJVnUOB53oMImcnJOqkXb3pvYlJUWW50vDi3M+JyXKOOKXa6fh/FZdd19FnpDVDFcdxcGFzuNC59OkABeks/ruMmc3WkF8rHalLnKCsM07E+Bi1z6bMPcuB5ljcbwWVlzbSwHtkVJkAXArD8z80WaK9KHNHJ1b+o7RVt2U12aE+v9A3oxf0GT8jRsf+D400kV/1+Ixg6aoTsxswCK2HWko4m6awnGO1CRB03CnZRXDjyIZykL9f6c40lUdnJIXjKOdVsa3Zn6/kE5pJp89+TVmCqJZwFKN4xVrzRm0pS+qqt9BcBuSPlLOC2rEJ13CGYFltPol+0uGDyXQZLtxjR/mSjMyeXzq67lmQho9lqLCy3aTBmItZK7rmn5HJWmbwutGRZaM50VUkbQ17moTXaPx9ic5fWgpuJgzBRYzuHs9CaRk3KrbdjK22KfW+IitKffR2+eQNesoqcBGpfnymYioQ20dRoDoAYXNKDMYteQ+qpkFxxXcXKIrQ8BFsI0QE6BkaVEOIkK5rONKOFImTbR0BwNSfI6AsKGrYQUvNVeSAmxrs/xcM5nqylhAWS1ULJ3hR3VOscjcqzzsJup9gBGc7QqN9ZXt3F8Mh4lJsTm5T1L4qtwwpg8K77SJcehu7h9gsd6QcLYGp/RBw+ceLIZzA9AdZdVnEBioztAVTVZr0tWlacYqMXV+gwtaTEddxbJrt79eAy8lpXI0GFtWlZilSmE82X6VvdQg/hdITmFnGIVvY59oKNSwSndUYFzHAZHRbJ//3KKYHsYBCanWpDQ5w4VrvqaaDueVlCVy4o3ebO3IGSzhLWBQ+SXcQOHTi6pSuTSFJsLmTmJ8TxE1ZycVkUV3gMb61jUdBRZtcoYXOLZFTgLfXeG5O1lVQHVV67M4z6hkL2PpgG5bSQxDgG+YkNwPhebKsxNqrKwqM7OoJqXTcCiqv68LaqVuPY5mVQ9Np9r8mXn2Px7MKnCwqJqC4sqnJNFFcBqXN0G4CCNSrPWxVwbuWpa6PfUUsoXX3Nbt6iWPL9dvPFTu341apRl1aASzhRM5yCoIGRbDyVWl7gE+lwEVaemZ32/IxDTkSTVnC8gaFPmKjflCxgiJZ5RlIqDgaPG2jn0AF6Gqe/IDZ3nFaRaKuBcCVIt5ajOxKYCJCCrblOxtCafsU21UUl7Lr5fp6Y13y+3FsI52VSrbMGGtI4NiZKP5WocKQfdCzdWc9DdFJlW4nRa8zDnWKpXmUvOqj1wCBCZSqu6/dTV8zAPh6FMeycG1pJnr2DGXfrGEwMgMHhq3jb0VTwUm8UOtSVJeiaN0w6UlV3j9mndtQrRTHOWAMWQvdgukIJX6MoMDnAK3I5LMwufhX8AUIPcg+W+G0SvoEjg8IS0nhtMuuTeUFSzQcdh7DhxU0kmOHouXRAH1zaWTXDztqHIQ9X3QEMm+BNTg1MBiimUbDSXSqEWVoFWbWr5qnLk3CxLdkLfVdtQBST0UVmwsKBvFJxcY0zmkBSf43oCB0Qqx8GOZW7nCnIpZwtmLVWeTdpqJTZg3aIgEwtqpcdMxENwjM/jTAZAoL3iOnnh/DBHTM+HEqV3adcCLBh5AXPBcs+wdlz2z9AXa7ZgzHBAFGu28CmQhUcmMKHKlHWQcpbaRx2AmbkT0BrPK3ddqu5v2XrLuATI+5BfYJlYdGWz8YzS20SQFlLsFXDefxnaZFg6s+wLRmeWbQCM31qwdPQxRWcdguM/GHP6pbseWzLXPZNTPTwSVGdQCLgC1YkcYV8op9ezoJvFmjgTDvPt/u5Rj/TPDz/Upvx8dfe71S/9+Nn9nU917HzQCzjWi4752S+9aP7M4kX618X/F3j/t+93H59u7u/+/fv1I38q3vH8x6vvj1e3v3y9evyCp55unm6vP/z0zw/Xd/jb//58/Tf7+9/63+9+xdP/3/Xd377o09f6PF77X7MP3+5vSPw/1Rk+c0CLfvX//P7r7c3H/4Yn+QlXX/EFH/64f/hy/emX6x9XX79Z88n9w9PnDz85PLq6gyrF2392M0D19wUM2z7o/unz9cMvjzf/19SufUpd/hTRT5n97PvP0H/G/um4vW83H5UXfhq+qP8OKrv/43G4D2Dl6onfAuToEb7efNQZbryVnz98uXp6un7A0/9x9bv+/PpdkfXh4/3t9693e38MMP399kmv6Obu0zUpgE9/u3rATeAtpi4+/H14ZR+0ArwRwof7X1dwwt/x4ZBafDbgJdc/vl1/tDvrL7p6eLjiVJZPT39+413/dnt/9YTfHz9f8XfcJN/3j6vb7/rRsE9mrv8r/d/lx/hXb/vp/vb64eoOQP8k1xcuzT78emvI5Gd/fLj5BiipHxeIXz2t3+m0fua3nfagJ4s7nQxy8Ll7XL/Ltfvc+P1gkKSdIEmz9BIk26DZBtEWqLY+dzBoZSdooZPWoJ14GvLq/f3XDz/RgQJfX/24VjGhXKvcPCNHg8u/3N3/cbc42UuTlR6/XNzc/eP64WlLbbLuPZTITGsNzPalGPt4UoE/wQXLmUWfXkumvcCjgBqvo+yHTzdXv9/faQUudML273aVERY/q5y/QoM6DSvjavBRv7wKrOgSJ3757f39F9hgn6+vtn9x48rVwDZDjlZ38Mots8lJZfSoCHUIBf4wvhhWfSu++XKIb84la+EzQW7epn9z4KwUjuXSL04p4FVTv/jq06ebp5t/XF8MMn7lq30Jl6CqqD0I8D9yg5kbCoM1wniGFsb7UurEi375W6PnCjQXmJmBO1iD85XLvl2Dy8AVlPCUYqL/BOdu4jf/3+uH+4unm6+wtW/ufru5u3na3H6ztAg820TByplRjSsQk8isMVqRPWcpczl4LDWMciBfN/IV1Qywwa2f+FiFxh83d4+/3INtB/5fMDG+/9v9o936bze3tzjWtrvAgSBlgJenh5sfF09/0KqYvearDC+4f/iEr8Y51rl4K/Ab71pmgnHvWKWjce/ZBvWYd6qVdPPwOF1+zkZJNRUucS5b/EK0hIVkaQv+HjlEc/Ugr8mZ0DhkVw8RXRn2P3uXnAn1As8rTuW59UOM44OuYSY83EW/vH4l65puoejSkp7bU83NXhGJoIPLWoLTjQpc8cE8XBDd/uoydF6LlyFwi+c0kTT1HPgyTrzl4IbKAE62kjHcQmyaUIyZsyKFu9yYnIRr7nY8yCkl9eZpxtGsWSazCQ+nGgev0StnhcQMtbhmKSSv4ycztDiIKKWJcmT1COMuowu0CQ+nn+RlagWJ5iaigfFBoAkncJYcOXokw3wBJ5c9zMTZCFum5QwhsSxUcYYIo4ZzyWNgHB+m616HOCWz7EIbZs/OJjycblaOOcuSgTvh4XHOsjB7ZxMe7mr0jjnREsVMeLgZWJ0YTfzGu7v7/flwYn/BSjzx3/68vd2MI5a3jSMOJ7+9enxafEwaH0ic/ZwmfM1vMEeXvscvf0/un1f6zzo9UPnp/ndawb9ePfCWf8a3/n0RYfz8/e6TRhZ//Y/r337TRz//Bhz8fXu0co/P2hKylM2Y5c3jL7iGT7tFLp8J1fx6f3+7EvtbiVQ+PXy/nm37z29Xt4/XetO7xBe3xEPH/uuef3yYCNfYe4ob96R3svLfg17aiODn1N+fCxmO+P0tLzs8R5RLt/z8te944eE5KnWvUKMb8fiVf9+Wkv0zlLzvDeKTn88kuNNCLS+S1I4Ayw4k87aolq1A74zfzbj+21PvilDcLgUOKBU2xPBruacxv+8hit+FGN4ugA8jRMIuxoIbKY5f4c+TE/LLJHxYe+KERLyDHHwuITiYyLCLf716+vjZ8oKzeaJw8eSQMFQH45ebp+uv+9rOL3DH7sQ/kfSnX+OBEqZa7BSl+pZmtWifZyy6uLnBi2dY35ZQxZxcwWtY5JRF99bpuqbMPhl9Z5bCZbq2b7ExGs1nU0wtj+tffzla1SLzScmJzIrjuFvfuPWH9eSRfahaOe58FmEssVy6GjifbOmQnmuB2JMxS6nhEZ6DKtR3JV/jAZKDledKoTQP2HFRIfiQmJXkstqYRKvE8qVvTFemGYNqOfNwK3eZ42UQ3FvSUkzJKYlveDpz8kds40r4uh9+cX938Z/frx9urreXUjoJqcVmqJIq4m1LYQC2pVk/UQvihYt23WWJQViqvChr8/rW2lx01SqUo2NNtVFTSV7iuCj7qAN7NnPl4uzT2YvlohURO8HTuWgVsfexsqOLm6xS9hrVXjswkVSc1e+x24AdVXw+5sCQ3oEOLOzDCBIL2CJzSUZJ1bNw3gsIInCE8Sw4rSssHrednRKzrLQKeX1rSviQwuiaZweVcK0Xn3fM+7SJB76+eLj/Y/O0KV+mGp3jFLMY2DIJfgK3gJSLD03rCAJJPLvKxiYOAm851rB6XL43OJak4zVFuNITbAkcRH9ZHZPkhzmujlrJnl16hZfYHFu6rVtdmq4IrPEyQ2xpR1LkbuTkmBCLrPBNNQd2COKttQi32+rCQMHRQQn6fICwiO4gp9VWiygls01K8mXFZ5NeK3Duik8iOC1wi1M71nFIIIlAMuFym0uXBfKP+w+rQCSwtMQ1fW+tbL2q+pmQyylMu9yrx8fvX68/XWhUcKtuqBA/wfit5Vqd7lcDxwOTFFHaT8HNcVEFhOMM+LDGbo1syIkHWi0L4QsKWXr6ULURTABSHkDzQPCCHjLr0MlfEQ85o96z3r2wMaFWduqwAbKxRSE6VrM/8675s4cppFi+1SM/fleFF7sURGyRsVPfaOw47V0rXPF+SzdetkbAiWAHNZig2S9z0inUtXpO14caV3sIBlVkBzEUEmwgNnos8UMTpskTuQSGAYUtW88rrKiQ8Owu9RWvGVBcTx4aDCIQMDusIW8gNTwrGWDfzbxnq4mrVJDQlYkdMhA2AaK1epWm2hOcuHa52B4Hr2IyJ3xg3OXEo+wSLs0O3DCuRg8NZDOjBLI89Lbm4rhgJ7I/EtZdWzefI+yB0m0Z4AtIUTslw4A62rE9v6p1ayrCuMzW88cttK2o8QeLhU1/vG2Qjd84NpesV68qoRS8P9izqaTmj3RuWlUSvW6Go1GFA2QzjEAaQRfd0cYGuQdaVKCnkFfODTK+bGxRjGqJ6UxTs6ZigfoI+537eeMqtsSCGLWtHE7i1TyCMwW6h2WVcahQvKhhxfm5fTtzPzXNp+IdWZAWWWDXY9UP8zB4x03WmnxqtqRIIQ2riZXZua99eOx9DcuVR5FLOSIvktZVyk26EcVpHCHZrLMYdaQvnuUawhCPcWbtOYQwo0FFQ4udbCYEYJA62vmelSYsfICVBXkBicOlAzCy8C+rh/CuFIAJSqHGNn+gRQ0vx0ESO1302dgv67UBowzFA/jmnl6QB8kImRduUoqLJ49T1LB06iM9PNqFLyINS4GGRZyhzcMMZR5kWIvXJHoatOUrGwNZaDR/7kglJIsjH+nhjk77bKwz1KMlaREsCfNYiV9ESpYCJcvtfxqwyIFKh2/KUAjRLz278+nH9cz2ox/p4bGvvsd9lqI+i6DPcsxnHvIJG1dfcutXDwnLdy2ePerVD0c/8KPj3vg8cLUIW8VF1CrMg1ZhEbJaWdhLA6t6L6m/qUAJLz17xAtfnPzAj3YJAo297XngbRF3Wwq7hUXUrS4F3VZ6i2kbwooBGuxtfOPSs7sdfsRtL05+pIfHvPZ5AHERP0yL8OEieihLwcNF7NCM25Y5a0Tf5IGitPTs0S59ce4jPTzipc/joIso6FIQ1C9ioHEpBLoUATXrPAbPOnJ9G2RTXXr2WLe+OPiBH+0crj0jr2LXKt+lwx/p4ZZRC0u56JUJCG/4/MoohIN8/uulzdZP8gu78+/686vlzf9DX/C35RdoebM+//D0t/tv375eP3x5vP/6+fppudLZu8OWOs9k3NCEm7tv35+WpibAXl+rduYnWb2zPQrzR3H+KM0f5fmjMn9U54/aiOrox89XDwCxO039WKuncvMPFBkF62/fb2///KVjz6RZ/+C48sELKCXMP/jcZkPIotDabRZa/zve8d/x7//5MJuXVy9VXN9/fwJB8H6ub37/bOJmt+rrbaXR8aWSSf7rt1TQ+LW/baty8ptDBhYU8a+T7X+yzVr6LRVz40sUZxNev289/msXCOso6XzEywr/GOZWXH7WaUMkq3/40LlQMutVGMhIoXBulFyyq90J46Z4Y2t0Ptllu3H3cAwZ/Y38glodyytKXXksK4/5nqT/ymWaRjXhhXr6raDxL5IjDMzs6woc8JVCFh8L/NvVTxL4AM5zfOUqPItzv179plHgu/unC8iUPzUOvEfh4babWBlGcuE4RhLHyllmF7jVGZ5JLfAxfJQLBkkCn2tR+IPZHvwIotDmmb6f4Kakv1Ru5rlkGyTeGvVO2YunL+MvtGL50aXph7qsRESaASHod/OZVPRT4KRyc6x+lof9iB8MDPONTexrphBBXAOdEX39TpbXCHNVhmY9gEKT4EbokYSDtRWkSBwWEiAbCxm0i3xlTnxbzZUvEgVO9H3e6ydley7jm/gCsc/Si+NTfKsepTiFDw6MQssTeZCTYUM3OvEtOKN+jb7WJ32u9l/0CwJPKY5/YKoWHxh55GAfmKfd2lpdv9fDM66gP5T1eURQhdMv51Vx2p8eCF6CXhhflpWJhWcLRfTp/hr9kQ3ddZLQjaNamI77nz1ksV8ty2UuEv/rrMB8VKhKkDFwLG4Q/UMoQWoqilhIG8eknlIZRDFeLp6kkkW8hxQ2rouNS3WIfYlJIlvaef8NWJLS+JpMHw6uvMqpWGpLwac9NDNpDmzOZWOkv8rsWFFY4HBD8HP4NRktMTYrJJLoK3gqKEVx4rDPSSkYNCbZNc/XSOOyUqnkS5cAeOaQVTzGjcDLFP3IIBDUji8JIVEO16Rkj39q0NcIXFE40spNMeOSq0/KMoH5aq9HhqjCSZMdp7AVNOhFuViCw6UFZa5SSvV64UEChBSDno5zWHMBKatASd6XZBKzxYq7zemo1eabrSrk4rAm9jlJlUJIlRVDrfpcNHmov7EWT0W6QgcpQx51KsyJCqbKiRzj+aZYNiXBsQ14n8nNrKIBF8ZfTJQrCkgXlFTOvtJ+8zKe4gjWWgujilYjMT25SU4xZVMNKlCPHqiZ2G1JKc+eS/ODkXTa1LOkVfpnxQn1nt6P8LKyajpuQzYbiOkeHqkofdrVcl6JooJXGFSMq3Ya6FavKemlRQ6AxKlN8lfpOne0/DTC8EeUoDs3V21oa7UzOHnA82Ig40pLLDIhTXom3oMqmiCSaqtOL5RbPVpRZoZs4UsaiR3PNKnO65thylUIJ30DuBY8XpSUU84tc1C1WjC++tZRiIfB+WjyFijGZwX9hgB9ziJ3foOH7SscN47nuTg2O5W9mdGvHIPxUG4NIrmoePeuQsTpmwljFR5VSbi5GFo00wTSOTZlx1ySFC1n0SIbSFM1kCjSufqNiwP47hLBy7BbVUJWltEGu4EUktaQU2kD+NopqmYC0U0+mHQsj1ZqhXWGmyoqDGMARNVkMLCA22txoMcEoVFSZ75UIE/t5FVwP3r7uNfI0f564RXgx/4GqBxxcCXqNLaL6zoUwrZ0hMJC9zqUmGjIOeAyzSINLAjX4wB0x8ERikIuDYLuiKoCK7GgZl3U0mkOhSONNI6lUZNZRy17fVZrV4KiA/h1LCyTmU0xS9zsyNdEoB5qONh1QsWqSYfLw2e0+KYqYaNdk+aqYsebOavK1gWKK4pP2mVmcxpp1FKnmAZrX6aWrTIQ631UaOkvejNRxV82O0Qv1Jew35dFb0aQfnIxW5X6/kLn/KjJYOqvKIzw4CaYoH4nAXqoNlv1pXw0d8WRrKKKFypeiEGQZ7W/eOEU8mLOG2RK6vegAiXC0VcGrjDUYTkp8mF+JTLMHnfvNPIPB1PxmMDdhT0iajj5HFIwdnSF6wKUHT3FLwSWSinnHSSNetAQxRECTCMKIYLdONnlTVlmS3Mi9S9tJ3Vf1dDOKu6SOWY16R+8ElU0iVw6qauOqaGaF6y2EVdFXpqX6/RefLfQirncakdAW6mrOusWHDnJjC2+m84rP9BMAa9mRVju/ZkMpPra6ioo0+gnukr/Lii70l9QE8vO7c2IVluwKDuLGSf6GdGsTLYhUGtplMQpFbYeVtD3GPQWTyihWRxG35FUEOlR4DMsPr5NcWm3wcgkLT8HppQMosGrCmGkQcUF/yBmq5qzlcwjF7Vyg/5XVaI3i5gmQschdb2q/1Z7QIMcGc1cMSNY782sVbUawqBR1Qx0wZz6OFouhVkYOd3jHDzlDWhoFcNNg7QywoBTGKQb9sz+iul/WEUMMJo7ByHPxdGKIoERl6v0wJcr3UthL1DmkHX9haaD65EqmAXAsWpFWgC1Vo0WNZh/tJf6N0P2NvMpuZ2QM+A1OALfFF9mrjskKjxZtcg8TEnfzOjjxl6YqiaGBQacSDBq8rAYPCf2kT5LYH9lbUpALFT39rHZsaUn9LfD/GnJiNTVynU4zrQA629bd+tgsNDekbYH5+C78FWaFNWIAy3BrPJaGhRLhPVtTrgvzlksjb4wO4JUcApAFr0kYaiZVqVGhR09b7OOOCaWq1xNT1SOB9S7w3tpaerjxO5BUbsYD3maWvRzUor8AHP+ITGyIgdWHe5Lo3dceOT0EQMRNapLC9uERcdKJyxTMuYFah0LmZRT2Z7qTQLmmnVjoH6yFIdfLMqRYfcFs9bx4sza5WKmYkollvLmBt+60Kusl1B5o16+Sj4jGgUy6H8tOOS6tWTuvQUxLe5YJE2LJm7EIXpEWCWsCViS0BDL5JeqQNSLNHZfCpTmOFcTF7rFzkwfi026oN62asnaj54s6FEWkQ3TxKakg9Ff2C+sbB6Hi+ZTmFrvtmeYDfoe7iFv3I4azWJwetZosj9oBKtF8/tVD5i2c2YkqO6THl8AaZt5kRVk82ZVsBi9mlDSaLuqKq/oNvlULCojXa9aAFnDW/1rLdQbzHpsoWumaIpNrY+q5BFjnGQ4x9cTZi/kwl5Nlu2XJ/MbiZLg2SxKG4UXHti73q0Xz70epgQgYgJFXOrWXsbrNPYFSwD/FFP+9CCdaJwcTlZjcLbOhq+oUckksZhNR6RSFxXI6mxcyBhxTFldVnjceH/yJsIgTwdV5ui862RMVYMUgz2Rgxflon4tDHA1/TUU77jeq/QwAGMW4upE2z+u6wboq9iDav3fKvQrmnpdmgEETbMGTmMJEOGlRPM+1O1OnMeqnuDwfvg3UGcpmEyHspH5ywsbLaoFJU+dY1tzFHoEkusOaeuaJV+65ax6qJph3SxTZhymgRca/JSSKqqKxcM1luQV8KjcHNWnapaOy3slRsXia8XsUv2OnHKXWjyB2kwWi/fGCV5lTumGvtKPpRTN/7E8ENdeUkBHc/Lsz3udNJjiij3uZRrAq9xS24wzStVa11P0a+weiMVvzDPzFj81G9wsjWJx8Gz2VLcHYTIcpBxga85/6u+Hmtq1YdAlruKSMhhrMKWdCbYY2crpVRl7mDgxq/HFTHjVAARtVWEAwoKszObU2gbLGDap+XhcjBS7pRq4j62ZXioORlHs7hYteq50NUXITXaiqr8ED9Pa2ETYG8kxzfoarkUDf5m9WSCRnVIqLEAPgZxlD1JTVgy1J5rUyFQjr6oD11IjpGoJMuNlcTSnwYAER6GIWX2RCTnLW1mSCp8S9fcIQcak1lzu4fwQnSbTYbsD0BKWZCD+QjtbQ9Med+S4SfWUEo9h2LARl/IqlGo08aWRberBqOFV0dM7c2y9vSi3QdInM0xkYjZo/Qy8drNmTE9nM326jLIAZNRcdbPkvu8Bk5lm0Pmi7qikqQdZm5XmveX9NS6iiW8xh6anoialbMaMSNxuLI0qNzrUfLyNa6CUZlpFnJmQ7PdleTavuNBaySqWweOQFSZdwPWMaFarMIFbF1YqzccdYt1ljUUNBY2acTy0xMEY4bK7aBoEwqglN7BkhgRjI+5AoAGuJ19prju7snqam/slwb1xiV1DBlxwYlXlBFh4MVncsJG3W7IwGHneqRhxp2XltTl/k8rzeN/bpwTu/AkX4vR//KDh0QRukecmXu5M1vLc+aYAKVuHZb6vyjC6JurhWwRTSdZZjtkqm+y/zoLUagIuKoOGzErQOsLALesMPw2+Ln0SVQM94GAVgK6nyutgglFbmCtvv/UQn6bTksUKnDJyi728SpNure3hv2swbR5M0AzGXGuxRIyqQXrkmoayxYq7dWkWuIZ5o7mATZVesDthqdyFBv4s2jjYOmbOWJC39XK30gPGFgRWf9/Czq1XM5hmUxFkesQnM9rV5/NqTjSLL0uy68mWazYvUnMsrsc98zwwHaTsUR6Gd1/SfZHiNX14kRnPmIntqZxd1MYxCvi2wNFkWvQBR5M05puosQCNTHVQZ5C+cDp6CyHDUyJBiUtCypckC3wEN2gnTnFg6w9nCLzkVPzFy8dwuew7LIUBxjArVVFQCoOgQETwbOrW0Rx11jzwkGF1MsKAPxa55DQxr02CJTBu5BouFAwFf52uni+0eGvShFAVVkiGGmHCS07C1Q8FaBD4B45u/KxqdQu0N/RbZj9k5HyhFPYsKYNl4M1McEXnt6jkiDh641J35ZZabfsqzU5chk/6evBX9dpqrcWS0OAlW9aFRXLRotBwJ1qykKf3rGaoYu55LfhUNWIBsE/qmnMAou/lAoFxbwkWX84cLtI0Dh4g53zRQk9hbLrXn8F4yEX7obUwFoe0KLRrGezbNCYAV4dxHstdN+fwHg38e44ac3YYD88Gnm+r66qDkaGF5vh4e/Pt2+E1xsbIZ7FCXhUmFqromdCuJCxI6d3gqk+jhbXUsjOX3owy0WiYOe/qVOUebLev8t3+DzOreFO53kMVcdopZL2SQaPMmtqUoSQ6WbLWW6qy+kmBgwm2/R7BzTUjz7M7tYlqHQExL+qJmGiHks29nojZq5imxQXXvWnWXvLL1L/Fp2VT4ur7givF8uoQ6/Br2xApLORLZ0kHT3u7GVtZVLAG6GnXi3UypJpVPY+1qH59uL/69NEaJA/NIpvlKKqGOYVKE4tWa28l3dzxaES5FAgsyWoje42GhQ+1fFD92ZDMcKhWelAsvzkRQxucrBKuOyoqY7MZGUHzEUl5rBs/YnkWtSeaZjWMdJrhIOtfLVoZtUrBInI9dR8tPFi0oN9rll29QPvsmLpx1KYCtEbgIfQ6VAtIGT2zgl4GO6wFKzsIVjzNk1hqyiqSrfwrypQUh8z8y2HA11qB1h7uUzW04dYxmZFyT2/DQJVSul9OwyB0s1RL9JyZvMC6To3RYBdsdvGWhICFUFlPGHvVcIM+LRNlxIaUEKZmdYpSzxwEYWdNHiJhsUGQB3MWkksc0mt4wsMWxS9kAzS5TufsTn5uWudufTzw3FrTmsjE2nlnr4vQ0q4tPgOf13A9MsgifB6I2Ku9AZUNq6SojdEod6L3Q8YDPkrEseefQxMIYJX6HuTSWrGyzP0t1wubirkzzjJ91RpZrGUHtuUeultlg0X+1H1J6kmGbHVSiihFu3FkMHqz/pisPVdew9N5L9VNy898y15fVU3nWAWFCbZWJ+Uzw3PrCUYF2g7I7OusbklKSLtiWhd8xfC6RWJhuDJCVffS6eudkxzrLUWspo8dJr6qQRg4Z4fxczPRHCPfcR5WBxHWEGTO4fQr4LS+wi3XX789/dlnMhw0FLalFi61oXNL3WarxF7qmXDR2KgnYYNGP/yk8HHc6FW0ylwzMDUCIapBXY+39Nr1YvxrL7MGIgsIOG1PKaVMO8WagGiWfO42fIq97CANpgnxaVWLzQITYUKYLjxbC/DMtqWXkv/7rnXZKLBlVZjXpGvyMBag7eoSqYPQg4NBa54OEEQHzk+56w03V6iwvOVdVfdRoZUQ48xtWR6vbUhkN4uLOU92i2HRw7wb93CuxtP1N23Df7z/7enrFTvoP/zWR0Hg5T/YDP/x6vvj1e0vw4DepT/fLY3H3fb3+Yqz/7Jv+mXRdv/z/Btne20aG6KzFkBe/c3awdPas6LNxW4Wtv51/bX2us3P3XgtkXC23co7YiOut2axYad0ix7nxtcFZ9VXHoYo6J1uQSO7RRV5UevULWKiLSRRUhc7AhUWrQSMpTF0GaV35DAiYt44t5M6lnFqOJYNkKZ4LOvUO5rxSZXWnbkhnO/ueptLgf8uYjYx3BEGe3pJgRfO37M4a8BXQCZY93QoHvpM40dVcsANmysEWxGaTky1MdHt50VcLeTKiLHVtMHXaDKRWP7Vdjml7XIHYt7SZqQ57chOIzOHHdOXykmBpZ5QzdoWxNUFYFCtzhFWmDZvVa0atrOGF5AvDuoMXqCq9F5xqa1V7qbuJhR+sQ5B3D3uM9gvLEwGzM36wrUaIA9VgtzJ67uL3qC4rcsJisQzpFMmkNlfrdFqJ4nmN0gADmhfP61hzcpRwVa2AbbxzcpJQRYCx9APdVwR1qNCy50kxIPK2YQbiZy9SuOqwtjiYPVJguDte292uMWtDSYFYk+CFcJ5Lolo0usqIUE5dVmlJmQOnAXrI2E4vpjQJGdTzvduYggbX61EE5iBdO2lt5JouIXeXAFyaSJWg9QSuCPbq8CtwQYmgIsa5z3X3mlTOWrOAs4VJM5bsMSfo/awPrWcIsizqZ4FlzXdK08uwBktNQAsKCasBiQ0UEXvvMbPBBtP7Xp+bT8d8ACZ2nUmP17EmXEPldO4EcgSi5A6jQQ3gWL+Vc1/6Gr+HaXKpp3EBpYa0yvmK/N1Hho1rr9Oo3OUqhrGgSdGMck037qdynHEsMraa1+UIJua+eyRIn3zbMKJxGCwKGkPw/e9lRAfwg2xCS2wedI2RIGqQbTZwgqFzUdpCEvRRNTE/Ro2IOPg2BfLBnjI61K1kXD9ox14pEYXh8Jy8K0WXm0cgd5ms4Zb8CwLE3WOy0t+D+wpyMNo/maA2IJe38fFOZsSyx2tx02aiElLVLMWlECkV17hJnJScSyVyNY5DwEo2mew/jLK6Wwx1bW/gDZK9OzfER0xS+HV5zpZ339+EdVa1VLhZmZNtrHuDexlnQQwYxQfWtSu/QWy/mkTTczzrNXbiSZkI529x809X052ENddnTVuNatDfgheJAUoG7bAtZWLX5jDhBvHHSkWm4T90619CCj8D/4De2ph8BZ1EjNlb+t9XNDmsJ6bXja0K9yAbA0DgXOIgk3dcplziWxmis7XziarcTDJfXwKvFpYS94aqCtrR6O5UxBznJRUtBKNQ+CbtSF4erx9JAf1VwUVqyigT5N7xRbIH15M6I2h3Fni+pgYzxbRAlN7T6f9X4Utzxe27GhXbTR5cyIhbjB3e45Cf9MmYs9vDzOwDxd6KG15FW19KJdsRR8cehLbFt3q2FqMKzFfAQfIcDbyXhbSaYspdnWcN+Y04Tjwmiqz8uv2TWIPHZ2BTTVXYPy0PvYngoo8dwf2ltHG6ra2RYU6VQBp8y8wJDR1q84B+AOGhNUrMbcM86N3LsEi48SfuBn9pezQqvV1FaqF7viTDcQDU5JtbGIBc28hbtHUsGoqWCaX7SZaZv/61IDA/++S6gcRFS/ZQy86SpUR5jRkyriToUcfuLkaZ1SpQucD1Oq20Te5lbbLlj/FDHO0SNxPXIThf7PnHx8lf7uTkbSZQ3Ac3BAk101mBJtGm5SxG/o2eLgyd8AokDJ04/q1Ki+ay5OMtslZP+1OWvvPa5m/53an/ztzcZeXl0zT/bLYlfLpF51//d+X//rl+s+lP/2frX/6B//UR2U/88H6kmGI9tbX9M/bc1H7ZpjrTQfejs/7vqdxtFNOve842AkzbA5Vnb/z2JkjjWedMnLlHWf33nSCyQQu/hcPHowHX+PAXYvUxvDVhAvZg0cmEjFe/OXu/o+7MbuXr2+vuaLmj5vH640tNfyw2eI/8CHZvxVhNM6AH2aRPbfL6x+b8LiOvff2eyvQOOBacO/a58z/M2bDzsTzRdq2UHc8H0sjGP+dn6+v59TfY2NwzXHE7j7HozUw7HG7ePzjSltYNpblCT0ASRxtvnrczPYl7lNMXBAtjCfMj8sKAyaUhe1MpQCsg13q15vHR65degI9PX67H3e1wjqVnPSsjKfnvDhr5jY2+I7PHeoNjsdJa+xCUMpkAzccxOF4wdMslsNS5vx0n57d6LzlmJw3SxdGbxFOYmgLAqWug/90oFvc7XxQKqF2JDNrOvALj8fMcfAnPR5ngkLhKXs7OCNpcXuBY+QkbmdveCCXNdqid7iHrB7PrC7Q55kUhG6EI8Wq6pjTqFWxjxC+F1+vnh5uflxAPn28nsD3wlqiFjrfM6jclq6Z8QVyPdsdWLN5IFm1z4EDri51uc+KMY5EHw4cBX9kdJ1HjoXu9MGY7Or29oL+4EIWfBonDBxrfIyMfUpzNTDyP2OOdnd/8fjx6haCavs95sxRpKFF2F3Q5yq+6yXz5tmutJZcCq80X7YUIeu5r5GTkzTp19RqSzqOPWlVd9NXL2ghtGz1imAC0jHNXw4xJX0HD80Co4/Ptwpxjcvw2pvcSh236vvTzT9uPoE7f/3z4tOXZ0BkmqkYjC1xb7CCmJi6NhhjpBrrdM4AO9ivgUpSguFAECtHjEUDMUJhs5l6GcTIzRusfTAQk9N0h7JwEeGAdAURNiSLWpSFxbOqbJSi+X77dPPt9sagfPzPh6ftcLKcKHQ4mWbk2QkovpRdRyqYPHxy1Y6Z4MHlVmxK5u71pKAyf5JL1+c1cDrnGjbVGpCOTZ8LKEFB5ZhjKF88TzO5sSqlYzPDHBu1wvXz1e1vz+Kxs7zCxyQvYFL4AiQq52uvUGvhNH+VUcAkU/sMlxK+TGX2ArVGNs4whz6eWltsNYS94fNMMXg9QmWaVbLBl4nKZvCxuCYYfIwUl6zwFYa7YzVShQkBlaHwZcca+k1S9YXVkwofPtzBfSJ8qaVMz0+1TauZdWpKqrAEWgoHxV/RyaoHkTXV67xgDl/kR4MPC/utjiBrfrv5AR6kOL2eBmHkFoENScPZ/ZAMpE9ms7LRZ4GFHepLomYFwjGiBsIrSDsMhFCi3ncIQ6tdXUTW2yYDMbEWo3TbLOcKFBFEEBGHTysLVnjRYQARim+DBWFjSk0GCouOnOEwcjgZLsQgJFH4zoG8EDkIhCtc6FkgY0yoy4AUQPHciqEsCN+Ys4/JgplVwQoeNxnHjkEWZAJVmxzoWd6q4BUIMBiEhC+zgD2IcSDrIeFoKQYj3Po4ahsz1cPF/W8XT/dfru8eRyBxiUyhGTiFVIHM0BTd5VvG4hKhvo7FFUJ9HYsT6HQylEukOufFZ0CEbc1prbsQKjMnwaRNS44OlMKYqC7bVEp9uL9XGB8/2jLaraZNZTmt7o4OIXHpuOggH89pNq3olOyYORCYe8lhznOuT+AW+8ZyL5l5X1hnzqmAMzxsOOgqudaQOehW2F4QUrwUXknm+vN6yeYSXeebcGuOyWS8ECYB52cfCkLW2G9C2Dw7qDuELNqrBqG2TxeDkNU0qXUIJXD02QsQUiV0APEtsR0IwO93NE4/Mcy13WZLjbP0jEhJsWbTZHZBsM1Ig0WlMSCpOgOGGmdhqEBlqoRUCrLUQUmm8TkZd91iY7k+U8cqV1iwkWP3LyHKiskhNnxwWGW3aPCto+TNHw/33Iz942Y7/qSCs6KYOM0tK9YIYCwsFzU3CBqxBHODwHmBIRqa36xuMpEKo5UFTQph5fvqOh/iWeaCuwcNXxnfSQjBCplFI2qTttpY3OPFcz2PhHHbv1+AsAV/yZ6ROrhQzND7jkJSySBN4ZVK7vEAdTzwGAIPuoNJSoYFePxMENWYIeG2IqRLVrqYqCmJFflK0IVL2oshsTmwxGC2OQ97IM+VhrR2ACR6Vu91JBaGU2PXF5Gbkyxg5ACj71ofEpQdOdSKkT1gCmDw1DOKQhhiLNeMNDkLY4ZKpKDLxrcRDmb4WWusSjHwTv1g0OETwhAEgdU9yq344/P97RBU2ITQgUzoTnTfKVPE+U6mtEF99y0iexekB23xsKjiJyXDadLQLZQEN+QQyATss/NgXfNDWrHGT4EEV+MX0xdBdxN0ICmpLdLDgrrQ/EGAZC1f7cTE0gqOJlYgGRflQkml1FxbFzZakJMNSOg41tFp+A96vBgmM6Qq0zLrShGyuIiZ2okrxHw3wUNxcXga1qo3RAZhE0QaGc34cn397dPN11FxuOC5RqsHsFKMnK+y9rIDRa2mHgzWYusiD15JpMJ5FwfzrP3SzETWYisW7b6PgyVyVOi+IcR4PuKNXf/4tl1MxMLByNBR9GfY/tA9WFZWUZmRsWiUGWYjd74l9fDYtwDxrkmIqqP3kk4V4GzHlFRvB/1c7sEzDpFCT1f5BmK825L9WWUbriDx+0BES4oRsdZFe8us/ydEtbbECfaECF8YUvdZC7fpRT8BIs4mtCan7UBVSvhI/QUX8pK9QNUfCkuRQ8gjU8nmwkXtbSFM3MmqVoQmCPHXSTBFdrdl9pAeGFGA6OL+Dv+/vni8+bTdQXVQTiwuhodBY9zzao0IaW+Igkd7sBgTcwsCJ7qPgi5zxaPCl4CzFt8cPqeONEybbvKkyHjXYBIX2vCEj/YUQSGA8CQDZ9lMA5B9Ybnr27cGkCOr1RZgQbrMfe/C9ApFnbOBUkPapfkwETiQh5BSD8txY2CDLQqQLALGwdMuWvgEPg43jpo/E9kDYnYUGxpT8GYqZq1baBzKwvWVCiC7TBjCXOE+oRHYAwjqzDSbjBlBOKx2JoT4tzDP5kvVgfvBlYMA6aEX8dlcJcejNHY8BsMhK46d2YqwGRtbkHF0nclAk9lzCivMfRw84FOCLTpZuKRrcUyW7It6qpU9Z7XlFZd08SzMNy4CTiPF5tPF3f3D16vbm8dnagCK97F1n7R5+h89j8C9h27ImAhnXHT7xcG2ChqpxXvYAd10xRq3CKhDI7AufW0btjC8dWZu1Tez/kGLQ3t8jXSfjW13ELT02RoD4akeBEzPZg9WnasczTWyk9+wqF1a0hOg5uGoNZTIKaLpEtc9dd1HUhM3whPMENTv2QwRRZrdBIfJxh4hivQPmkGfgEgu1FDfG1cuaVR44evVj4ubu4u771+vH66e7h9Atrd/bnfDub0ht8H0LwNOubmW+xaVLwtbfXvyFC6IExWqAA/etzqphb3UnEmadMsUhNAGsFAbbEfoThyTaSZ7uEeOqwuUNUXYYK3iB8DiBvMBoaUBwLn4sLvMFwHWnMX+MgdN1J5JKYxl9kwKhISYBZC5bDgU8+Zy4QAFdXTo4slGJD57WBqxDC6rBhlV0kZt2TJo4fSwwpXQFk5QSIdELfsjoCKy0THb7LpzztRX7lk/7zK365ntzHmESckYYKjFQG7lMIIhwsKZAGUzwVlo+TULMwjbiY1boYsLv5R0HFjKVFPPq0Dmh1GRzu93+MuvY5IqFfDVtJlzeCaU+1zOoSm3rUernUain4vk1kBrmYOYm+LS+klHwff77f2vV7cXLNn/i0I4jEV+JhCP7wq7gScMTRt4zMDMKdRxVquC1xKjwpvgiXpeCl5krKGH4j0bKHu6IXB/1/7gnT327q5/v3rSrNizcXjHQTvJrHJ2OnITulnlTCRYlNNrebQCCecxjTVbu1GXGLZtcgTfd2iX2QYXp1W0Tpy5aetot8dF2xUVLkbGnblTdsGmGCu3uCv2aDDVnpZmLzX1wKpXX+C8SLdYq+MYWLVYcaXBdTcEV8rJkgpfgdWVazliAB7kQXCnBuBZXh3Az21sAD5z8kKMRwrAa3QaWjrVogqQx+HOP3OIYaSHDmFiP2cPazISCCYFhNEzCxYIoeNkNx8URMa9qNZXQISd3ljl3LMlKpgsAM/QqKpUGniJ9X3dkoONFA8SgH9OxixnUSbKmO1plGdkzCKLsnM2c7cUg24lEz8xxcDyI9hxcXSKAS4o5EDZK8WwY5YIZ+ZtTssSlRo5bZYThkaliUDYlxwqUbuo2TFNNLHKHShoLXeEwQXiMvWhGlNnnjDhUnQmFLdyzqqoKV6YzHzDYvzM/vvY4xHw4UQWRaNwWzn0Ro/J/XocUle4kIPd0nWo2k0MfIDJINQhjOD6evb+6vN0Odg5coSzRw6BAIFyb4tUcDRHkPQbhjEPCc8qtjBLLl/qMkF4OBWk6BlXAG290RXjmIkTKmGv6THj/+PuTZckaZLjwHfh754Wv499GcqIYMgdIXawAgzIPWTffVXNLDIjIy/3qIiqrgJFiEZ9fbiFu5vboaaKq5lXy8Sx6AQZc5l41h2HgHDi4WETIYkHgbf/+s9/Yr1kS334SAZOyfttk6aRT9Aa742Ub1esPvKflJEN0ZfW6CIlMj+M1dXBm7/IyObIya3Ul1hetaiUgLrAQK/B76r/91E3a3qBoZOzTL9gdWRGuqwPEQchCcegnF8ujHeciakvm+U1KsNXfTIDHnwGdsv6HH8/6xX8zDyVZ++vLwzfJZXmdtVA7sX6C0E159ASRURkzdQFCtHqFpFC9L+o3hSbEDvJl2WAVmTp+Py5+5tgjXcL/06Ac/7V2MgiPwwba/iHEmHaiIeoLSU1mobfkxOFBOMgwnV152yObGReImbYo/V8vGRSB77g9vFgX+Y7PrwFlgu8mCwIeA/xKFv7iDmcwYw5tNWW7m0ie4y+1KRJVbw42Ra1SZ4RWDKW12EDYbblHrC22DTZSAj9OSMiIQdFYJ0VPxFNZispNSSx2B5rktMhToHj5Pv/5X/9/V/++b+/jyoLVWMN15EoW9FfRZVN+GjucYCPANWZY5xxKR0NAqqdGysdCZAT7v2//fNv//4y0fN4vrv1R4rSAqqxeBKpjmD4YyRyZmz3yKi7Gus9GxbcV/ZjWrJ9pYpv3xrbucVNjSXdGFNETWTxibW121iUzJrJ4iumYw0lc2rSigheJry8C0wefsEbpEwqKEnvW6tC0yWGJlLmdaFfRq6tLRiNk/29nUVwq4ph5SdVM3GPvWE/Ovc36BBAYPwbhocV//ofz9zH+uSWxFEwL4xJ+OpMFzjdIKV73EaXqrmUhuuFOwq/yg9fFMEaGpFIrEh0xqMIUSqzdhIzsbovfzn5o6jBhlydPLsISfDz302ImaL8mIzLkpYU0tPI9NnYfrLWQjsXJoeHvRg2N/tSICnFihPyQ63tZqak7A3BTlLrkxSJaV8jM7F00+DAKcwhZexOlnOxEgegUiZYqhPwck3SH2ZOS+7efpM+q1hp18dMek47s8JccpyZMIjFI/W5ODVS85Mzyxq99WIQjJG+S4Mdku1KBl9IFNN/dV42ZE3eG/oKqWAXR5QzNsgA3bDgkuc5PCy5aBmGk0CX/A/WOyvDIN4nh/QxDwvH/utiJNwL1mK4BA576MXkKqg6KUZmygIJeoQ2UuFZPBCBMFpqavS8XeY76EoJOld0eYvJLqYjM1SxtpqT8paCQOG9nNZBA2txY3XQLwKXPy6HPgaX3wCvPx1cPmDkM3j5QyNPhJePWAm3zqDgLkC4TuwMGMlxifHwYMTI8Ykdczp/+c9//OezdjcCahI1y0oCnivO5Ru6tZMkW3yPo+KPVjIyR/dxRasS7HtroDmEe36BKPPgx1svmzicGsjdSHPgrVnO0uJaYnKi/WHYiztqsMgu6PCxbuF//I+//P0f//Nv//7PR1Y6zlwg0Sk2IVUSecqk/FQFyaCjgclGfSkOoBOQFV9dfqvnuGR13gDKlTUr1ufJ01X5y9XfS/sQqpJi2/DJvi92NyKtqkYEuJquuniMfXCgjgT/GrXjCVsGWWt1yy6S0jxZgQ2b2xjUzHQoEH67YPXfAzsU742jjBwHu3YYN7eDaws/dQuRXsNpJHr01agHvDcr95SK8nylU2EiKDgaPP+tzRl4/Xu/wDwmcFSFnjNu6Gje2vWpBzMlRGtuV+9z0rWwL+H71/iW2hAqhb7HyvHu58rAw7fwv/8DQfi/PKl2+OZ2Nufxw6blDsavJLnQkUeeiiTmMRON28YS7noq9sQjx4yUCJS3DxeEBNUSeDe+/OP79z4tDhXe0eddR1UYRrrmxTlwyl+ibyRhbLrc9JhuLGV8t4DaONLTLPruIv3rdS85Jl/rYZZWxvbSspg1NDOuI8jvFyJlxDasBuDAJkLlYGsjrIAhfcn2FC2WRo4hC98iLCWsiP9+EhXzTthAp1sjgE5iyIMsxTLIW8tJgGlTmcxXwkbyr5alJBBFTzcG0nNXiiTQO3tqutqRMVtlmLBSHcNLU43iGSIHhp+ToJlZdOyiDIQjPH5FrxQPT7qjMS/jSbO3lOwLPeqgYE/dRssbbywO8tNbmqm5FdULkSKEabicXcQWnAWVWyok+P0oKznomVLcd0VDktkFIXjoXo3Ezer86Ysb2nMiOlArV5RpsQYpfuCCVegabn0agp3+8+//+L//8t/+/q//+iW7yILcydv4tQa6EMLJBv6f//Yff//n3//n354Y6VhpEaGwPUYS8+Kcn4l5wuuQJ0QZNpKQh+wrJRxj5KeFPIdPYLyxLRR8QEeu7vlXYw6/b+YdC9/Xh/Ff/uWZB0UIyQnLPReQAPGiFEB4p6M1rzrehqSFVBLD93yHE8KBbcTFS4nRMZo0Zgcc0pK1xMiGGrz7IRaStCjvu33Ywa7tOcYo5mAYfcVtCXWNgwqZ4x6GdXa1WKLVY4nBgriQe3Rj5/P/+du//9tf/vn3/+Nv/4Gk47/9/R9//+c9rLtQl7uzVjuRLk4czxWZwqGnc8Q2nYByfXmLh2tR437lWoY6crJrEff9yz/++o+fCgS+Gvmvf/vr//iPP9pMTfmDp9yGlr4zZbl+oplUJ2RwpMVvhBBhaDc17/+Pv/z13//7fxKt9QwgHCSFeQqtEDNId61pL5kt8YB+HIoxtrx7osfN/ye/iQhgxGRIWDmujARtvT7sF7lVZQAxVW5nYTFAf06RV/vdn7hoejFqr9a0IMjgydJnf9M/+NfjkNt/+/d/+du/31dcA4HenVQ9v5IjkUflyBJ+XZnoRaIi5ApTvM7K5hQxa4KmxikSOJ0iVQulTPHGFKHiIfAHMchvvp+cTebfnh2lqnH5EzGMJQvQo1RSoxZp8+DnhdrahDLjtxCBrpq0/+V//f0f//Ff/+1/woT/7f+9gVU+3M1fW6MfMjuP/dF7/uKxP/eAEnfsD94zu142cQEH/Br5ex6xrY6tYEWGet8BHfq3b+lGBz/0PX/n2B9c2BTHfvea2W5wQ24/wNgf2pB2jf6hFRHW2B9ZAeoH/8Ca/2b4PFw4SIb/BGknxn7zdph89J+4mV0ePGMP50XH/uxl/HLst6+mGcf+wDI9N2j+7TDa+MW2QvFD0NGvScd2hYuP/fs3yN5pN3oRXBi6tDdAo7mLvkaEDv7JR7DDiafpiuPb5+vvt3LQGdwCP24HdH6N3ah1X/CusvTrYbb76JH7tfOftq7d6P2/65hM/MFVYf6myDt2bS6/fexfvP2OM+ZJVWjsDzzanEGnfZPor6fTb1zf1a39mvtbNeUcWcv/h2/1V3iUWYGUX69I3x9Ra4VCuJIiRxJBXhctkl7IJX0rSBEPmxz69Ya9/dFaOSGRF2GX1q8TORmZQz1zrQM07I/0SFrrxhYce2Td6fpxa1hGyE5Z8DMy7jdHAClTu45f5MYJthNX+YqQ+d0ByMFfRwozTegnrvQNYvKZDtFVhWgrQnTiWt9Q627Xeq0opxJIZOSXxeZCTZ1YTnUDL3lyHx6CQJ5N5dhrnBi8VKqylK3PW+qLOd+HakTeGZNXFAGX60IDkS/LQoVUqrh65EJf0YE+oqSMojprRXdWpi6VKqw7hBOXOksFmcgEt2gg5PvJy1M2/gnh4N36KL5RZfYgt98kz+p+JUAlnQtbZKaIDrXrjlvkO/qyu9VGuqJod6kHIYZ6sdpXCjV7PulLlq6HWx8JSlL1rFp9WY0Jln6mQx0jZHp0r4iWNyk66hWvhLQ4oJ1PXPNTXqU/6ql6wY70R63zGQnQ3CJTW+946P7QG3XMGk/+kG/ohh7eIVz1akX62D7To77gD3qwUNcRLjdrCDrOGV6+KrkOT3X9c6wX0bG/uHCMLi0waXhQzMgOJSz4TcBr8geudIiW4dGJdcL0onlqiekq7EiwZV0FU468v+XAJc8SH2SsJy86dO4imxfYmHcuHjTM/vSzjk/e+yo4L2VAcJSiuNys7mvKp6z09azk4/SUkDfd+drCKunLqa89Kr/vKUnfq2H6P8q7Dg2KP8ypJMmTJXMseh3/17QABE5Z8puJ7wchNhGihhAi8CJcj20QoqGVK/AbZpePf993E80P9VSDEguU34hTS7zmgS07AnX+jGtWS7NnNqa0TqvxetV1BcDhdYtHOtg3g5qPjgAeKeOso6Tf9QC04i6v2RlvweuBoUfsJls02/WrEgR8jQkcXHCIhy/1yfjPlNcin8A5z9bArMdkhH1qqerdIMPcWn28yFNTJtU3d+hRfQ7X/+gyj/SoryHbUyv9lAv1GJ08d508ZzWup5TEFUfmgSNI3Oc14BWqWP7TCk+slG6x/CYVe85H5i8vAbZ/VIj1Dj/6Ry32FUruERsinlUTewn4VbsmWd0lcn7r/+kSKfv9xw7AQ/Dar0HJ6i3THAnflRq0XKNBqpYvYqosyvqjvvGTpY+pUbdtdEhNSqMTowzCNfSOlWLEixizb+Xk9c9ITac7Nj0hH1KBJqpXXKxwXUg1lRsjkW/3VCPeixA/PTzsdKyC80Ay4fx5x2dMYPjF6fGp1VVZhCR//vNOzzBxzp3Pcaw4aS3KF3+NkMlMbWRHvZK18GQLhjVXxx5OGRcujULMpZLJN8bYTjdhRHN0e3kROXm31IGCy9fLi3C6dLu8iQogJ69/iM/8nqkVr6g5UH+FgbDNSqK/RdaCQ/zHNDCfLX5IaHK7/FSFa1QVpXvIqwwRn1wEV0hpxp7sucufbMTmSkJtY3clKd1Jjdjnq30jAbdeLgWMgrPyRuOEcdh2EVYTZQeV6J+sfFzn7cYEoXltquNS+Ra8N+CjDdunn35MRmp70ksrLicTGoiXtoLw70fO54vCQIjEcJwc6cxpJ9Xt0Y/8zmoI37TrWYLZ1EGQ4VJyxp4d7QyI5+x8bnM/+60aEsb5Y1f/XvRmeOkRtz0vcX5Jrh7VHt619D/6q4+K1ZRtvZh9I8OM4TWIX+f9hyRpNo7fkW9e89tce19liAGL1xQl1diE7PfUp2uuzVyR8PVkiXnz68495zGTKCuQ9JCSM8c0m58sfFIMYBuiEQer5LM++HLNsXySkXwOcdYaRc3zkJ7DEyvmGtFYiSNVsfHJIlO8LrxRNT4dVNJ//83HW9IkXFhUF0KOqyUj7rkUR85a8iBB/F0SnoVGTb+zuxahRbisLYxhCNxTPapP/SYJH2N/3+fmP6EUMkfsfldRSF71BKSk01Y9t1jheHQ3kMgvD+1pZgyTmd8BHUtpJoiAZ2uVEgb4HyEvobgMlayOanM/3YhxovK7R8s3JZknl1xf3WPE9+Y0kZ7n/IW3WVi5t9E9/GReqiGtE3p2XXokRb5Sx6Sc21Ht8C8qqZ0frw1TMG9vgO8LHh1u/1Lw4BWmqHs0FdpSRYnwzDd3lF15su1/pf46qlf5cv1vSUCHTxCubzKuz8K0/bTbO0PtOX4BUmEkZAk6BR5OrzQMEjymcRNiyt10mHkZ8lHwgWdx3HvavyMWf8r7NcjoN378v+T6vuF8y+OVBkpZLy2tmFs9CoDwZPVzfGezcIQrvdlBmIRnWe8g+9cf+wqPU179sSbMcBu9pouiqEZXsihf+jv05Yd7We8YiraQ7Oy9gZ1DTKtRXJIT+SxERIHE2fkgGMY9EdDsBDnCt5C1L4Go+La0lt4FCB9a5/QAuWfuaplh9jG2NcaRCnrnrXXfADk88wIdZoVp9W1D9f7E5U6Mj6/2n9pZZYUdj5n6veetcnJ8fLX9pGZfKXoWShz2E1c6Pz7uCwIT08+NYY1rgldOp27+3Px4rxKFl4Uldw2BEOlRH3M/dbWT8+MuWhfStboeJMotuJROXOnc+LhUCa1bWuuKOwIpWOtn+qr56fHs+lL/7PXmXuV65hedxCy4nquVFTjf1EdA7Ycscmh4XOgDKRwqYw09+loejjqessjp4XEiV0IXQAKlZlsO7fNWOz887ip1LiVIoTzZ6pEiL3Q+8+XfOzweUowm9oujUPLVA7TqUoonrnlmePwLH6q56fEvXOjEaPaLVYYeevzjV3n2t5yfIBepGHX7JfX+mW5qfKwpUfyaGu30UYlx/5otqrwq7h3g/eca+yGE7GwCE87UrxrLLt/2z49e6d75cZ9CskoG1XHDCkORkb+cuOLp8XHcoCVICe2SowY8Akha6+d82/GOvePQgoHhXF9zclFyIZ15FqZnXHEIinWGkQXEvqrrFqaun5AATo6Sf6Gf3TtL7qs0eBWulMuqyFKw4FMPxPwseWulLRUhigSvRokJWUqnft89s+TwVlmhATGVsopjG9+48ifdNkLZ+lLLRG69Im6o+OynZtrTE+Ut14WqESlrWYHsQg3+VLd7zkz5iUsdnyl/7r6oY9772Uudd17PF1xzqqd/27nh8hevg+/hzMh2arj865Y5PV3+Yv8/5W4Nj5e/WGiHKzvTX507X35OfjM7X/6FcdeOAfMvXO3khHn1VEjRZza6VUjQYq2HFbUfqJTMdjVLKbVaVyv2skIBlhRzTGeudLqvmZC8RGMcS9dyptJ3hMO6Lw8Xu6+xSd1Amxdv2ZewmmYr3ftTVzzR27ycAlwsn5uL65fLxzNXOdnbXB0BV0NbDdflTtXQM5c639wkq0xcCkjpphrfgy9nLnauuVngmUIqlaCp9rs6quld/otz5TINctZi53qbqVU9BUVbMush0RjyqV5rrruZmLrkpSDXV0cg5NxOPQGz7c0EB9WMYyG3uBqPRx5bQzj50Zoayk491WXENsRcDm9wPlvlID02YkAvleNCQgF/Tin+4Rp3NDhjDTXrYhG01Jw+cbnzHc6SXahaGmoIpdY8AtWFU2/U7hZnTvCtBnLooedr4Eo68pzPXPRMj/ML36u5HucXLnSie/hilc2H+uev8uxvOd/jdLFGA44iWomufaqvGi+xld+eTM7a5fQhrTHFFV/53Ddgrs2JtOTa2mpl1RxoOBDu1KXu7XPiECxMviE4tyLHjVFkfk5c82ynE9FT7Asc18WLQEr4jYPRWv+k7zve68xy7zUbDMmtouuay7lp9nT3JbtSTHoiuHoZWpZeZzo3a9nZ6/xCf7u314kDUdJCRR1X4Qt+2s5d8myvk1XCzDFh5ehLfoUnCzmGw6qETz7wdLOz/A7IYXqWBYeCfHEFiIEDPjeknb5vKZIlwkjU4kXQW2twJ4eys+1ONuljsd4s6cnTut3ZW4rnZgt/ZL/zxVrHG55PfRhHk2o7fanzHuzZgpGaVZdOX/Bcw/P5al3x/dyAYabj+YXrnG55Pl/r59yu4Zbn84XG1tOpr8Ef3vJ8nOzM9jy/MP7a0fP8wtVO9jwjx6t1pQmZeV+hZVs+7uA+Ep/ew6btU8r9WplflbtLrRTbUL6rIJqxnYMVH5zdf7TwfVzaiHCJNzRBo7rCJefe8RuM96Ehaj9v6R+h0UaM4KJB5hzy99WphiMJOnBdQxH09VkGTFNor09M93nVfi74zelzTswu+uz1gXEtr/sRnl2ozzgve1l+POevltp5d2t2vRSaMn83hM4nLv2DjNke/x0hRljUhmOEr+weH7twtj0XkgmcuPg9XNkBqVyzskotbtVmwR45ZcapLGK381a+hyXbxx5zXoDOsa5yafw828Kz0KWdt/BdDNmxL/SXgZngan6nNS9cUA7RQOTvOWvhU23Y9Ls3xiBLW6vWu+T/zIVO0WLjPU/LzBGigfKCF5VjnuWjNDeP1ryTEJtYtx6iDqDW5HPxb1dfajjhk++jw3Yt+FRMFqb6sKK67LHVsrBGOrqb04KVjzFhh1C8oeZjqesOSeouuG5ciz6GdJ4N8yTYQ0+nrzWd+Pzsob/+E9Y9TXz9atEx2BHBHfV2zHt+gVM6Z9V/6Kfex3YtkhLReoDJlUtj6nO9+jzRdUIIFUJcmGTCJUYJ5Dlq1OLBp66dYdeJr9Fcj9gn33q88JyuvjXeW4//Qo5rpKo81E3oUGo9ftEf47dGbNj9QjTQw0r2C3ED/kdjw9RSKeeUKWYbx5GIVutk4ajneG0cI/Rd0v5P+dwTg7IZfmMBace4SjZ7xZfNJ5aBdvJa++RaWgb4cEL8jYahSZPV2OVtTz61Fk/LjncxWo848bPrEh/jsg4u9bLoe9W+DnFL68sWkD/zxCBxH4+1DNfGYhzQNeXV0H2q+L/CL1/wguE/IIiHP2+F/GEnbMBODmsCQHPxS+dx/Rzh+JssVkTQm7/q1j7krw7RheXWtthXKJWMDQmWV8TE2kYiAWp0H+QQ/PSq1slx1z7W6kRS+W56Czkj124riRdfjXiVw/Gu8LzD/lpPyOjOJqwuAdc5U0/tnLXPklU/PzLVdWcKajWz9XLORf0IVfWL895b9xqrIznq/syWxV6W6herb4mdLitCd+8lYq8lpBPCsXmG6vmFp3J8VrqTnvr54j/9sk5SU7/47LVRQ1CuaunByWnHD3svh6/8s2ip8UgQFtjr8SdnJyf1n/C67maj/hMWfxwPNRJTrzTUOeceznmZdnFQt9oN04olxjUou+XShIKaykwswrT2O+b4ahJ2ZOV//dd//ctf/y981WtePc9CXVPLlmvEFP3xk2+PVzk9q42I3S2NuFxC/KR17hvT9tEpHqFQb6gPjeYcsdoZ+unrxvfmQ/msDzo5n73adldyGmI/OmKZ87PZAYlNMzKJkPMQcvmIlc4NZiOJYdOPhM1V+2R9CF57zEqnGaerkV7wOtXP2vu5iWzPGRabHW4+hc/6mvNs07FZSQzeKXyap58cxQ6NE/h2jUSI/NOWOTiLjUc8CFFfw9NesvusYzk9iZ1+R++KvEONou59SFTgmI85O4Xtkb0kIzbxyA8+68XcPYIdQ27B+PDTtcJ8+oJnxq+/6kmam73+qlVOjDR/1RLn55kjMv+oXj6T9tp/nvucoQsMlSUAjY/7J7rQuSZ1ZPd8oWTtvn/WW7R3iDm4tgRMoV8ZV05f72wfutSSl5k/F2Ivn/9dJ8Y/a3DWNK8VwfJn3f15luZeqwHjfH9Vdj0nU5qcWv4ql7p3ZDngRi0iSIhLw2eFUvPczL3I7ktm73rNn3YQ9hAz1yAACS42l5BT+VNvV8g1GqVdiHxlPyvNm6Zk7l5GfFQEuPqUPi2UPmQ++ZPWOT6b/FWeat9g8peudm4q+auWOjWS/FWLnJ5H/tpjOjqM/FWrPHYS+fxEZXYI+au+644J5K9a6uT4cc7SgZbnKcdyQjy96tQNzGHqzHHs6XfNjgrUjaoWvljaX0utC0cNlv6rEuSecGgFN4gfKUig597ralQtUkY842CXX8hzfldC436VoPi2mOSHvZEd+1fw8bdryIDitHEjqLbvbN+7ycLqcOTFtpaKT02sKyVTPFWuRO99KSYi24zlV+m/W8mwleb5kGJXSFNvt6OGtI9sus2LKa3C2CwGNg/7An7qf+NvJC0YshayRuOn8wa+m0CsrZIwnSYWXzlnLSYmoU7S9oNPRgoXSk4u0MSSPQflhRcaQatiEbBbpae1iQkbXNn3p4nFw7KiexhjD0E3tpGYiVsYSmrNT1s42aaIyTVnO1acv4fIHQKl2K7wzYxi7PF3jzEj5Nfr050csPSbfAktLqMthDHi6+fmS/Fv5lv4dzZycvErZ18Ld47fnpLlcf1TfnycQ2zJtGkjo4xYFotGsUvvmqeBNobSCeWVZgcMa0rinIqcxiEbOdsYOU3gQgr9VDMHRh6xmhyDugqqlHfdSe9J86c1yZLrwgSMPJSOEB4Fv0EAsymE3ATI5gOMDLeeIpKZIqlP8K3hwtHGlAPuqf409IhjTU/RcUzcvCscn4x0HcsWS3PMwfaTzAfwhEpyC6us4hI9PCF9IlU6BFTjuPGK2Gu5trRxidh+/GfxF/hrutgJr4M/jC/wm/h0evzKv7r1aSNfj05+zUvWIg4C2SCz2JVLQE49bdm78crvbNvrYUYO7UwaFtiyFMMcn2+1rOITrSYy703jyVPbApyIRiC10yfTtXjvXM7H2vadN21gmBOvLwcIaV/3KXgLr0JM+Lxau41GRF84aZsmHj/C+kqN7eR34QUAnlKbibBILsZlV/Rxx49qK4aRCqFFq6F2YhNkB/G1A+3j16l6OpF5waffPu7d9Z4tiIqIPrmHlYBQbjbfBJxIUujQvob3Jc4fzln+YITIsS7qIWuukIrPK5Oh+N/YvGMmFW+WOj4RimclbHHayTtlvq/4aqGvFN19tpkEfOOWD84dpwmEk4/WJ8RrX/NVKxU3N/VD50Cffd3xBlyqIo8qzeKK/39FDol07TA1mduE9f3kJ+5Z6ZbT+djMqzqCPXXW1i9VeB85zsfoBXEHNp8DB96by0FCyBLIdRJU0h1fKZoj4QsS0qYZHa4C+XEkz6OEfFafgztZd2fkb+dDv3XZYXSG9FtbOTJmqvYhg/pN5pFSfuGk4THMpUSryTEkVvhVwonCMnH78YCSoIzstq0FntdOFjUmC9e5U/6lJHHGn8Hv4Zye8zjtlAZNqRf5oU9OqPwoC5R93rGR72dRPWWKcSt0FwMyXs2dEof0NQ5IrJN0Y+3JTR9Kj6QgSBhH6hV7KKurvobrtCEfyort7G1JnoKUWZokFbHITwP+VNRLiSAu7rHz/eiqS6z/aH7IyWY9qzk0160wgXzY/E5nPlxYnGkkiBBigtyiTWkhl4qrSVbxO/gEPpjfwa+b5ocd8a1mxqRqKF3rLJ4lm/lK0sCQqOtIAyXeCUxN65IDJyuXefW90uEM+B5F9hEfo+hh7SmVvJTLcJDX+5hwA7BvYk3C39M0nsN/7dFy4OLwf4iNiRl43ZEDv50lbZUTlpL8IksvVi6rPdX4uDfKbQzNp/puXm31d9JGj9uatFxG9oemlndO9zWxkTFVjTttfDFzGlNKbdKnImcvQQfdW7k4VfzetBqD3HhVrJ7z//JAluSClTzxBSyjSrUkX/YZODCdSqKYMm6mhAGe7E/CIZeohKZxQMvCfZfxhNSytRI5SCxL6uG5d7KNVFSUIMD3PYH50ABrw9vRpwzsCCm1cg3n2NOFU5FZ2NN9zAWpsz6PeHRit+exM6bWfXQh1zYfc76ecj3DOsJvPsm696OwAe4shLkDigvz3s3c2PfYzbRACKW6GYS5bu8tfDotm+CeS5lzMhQdUSfDAnleyjZO2yo2O7vdvhjypVrqWYMUJxMb9t2i8JjqfNdhbqTWd/5DOD2/eg1EJJE24XGbWn4JF+rS2xnb69+a8PViQBhafqXYkCZmYcS4/hThIgPIvKPC/37w9jtXqYaGc78wyUC2afeQEOE8H9IMDvBuibEfDPDmUBhvywhvreEGSAnHgqPoOhPimjjRziK//JTo1rovmX87zYtUgCNHrombJtmUI7kklUAtpu7JZpKyiw5JDzlAS26JOQbpmvEOV5nwTfjm+WbCN/GVyaJ3g2v6O7JYiBilVKRCCFmr/JRtKPZt2KJxMQ45ktsR2hEEAQsScvywLpgmB7B4xkk60RK9McMHmRCTp8Anr28dQn9vJ7C4uqZHlswhVxxRPYGlJKuS4qkjjZ48Bb2RMlqSo+Bz3WXiCI6gslx6Z2YqzfrQiVmi5UeuW2HmaqUjP43eM8biz410tWh6RM6aoL0m1lJd/qCRb8AEIbml7tQZf2jmAAfmq2EJkMksSmYJOQ3twzPlmuZGuXllLe6dT9qNgXjDWb+U/SI/nBrI/NkSX48oRWrBjAN4wHcZ+JbOOLcrmMBj66w1iLAiWRMUF3AZdEBurmAC3DRflGaNsYZW9InabtttLN3rqSyIVexdZ0e/6k8rsuSaDU2Q4dH2WDkLKCAqynat+ftxskPwBA/W+IMgBVvrhgiScdCs1oCn3wV9lotrSYjWE/WAeQBJllwYwqYZVAGhCmSGPNvSES7llnU/82/HOla2/fRMO839J28EC/hhkpJDx4nL8saRuSImRRbUGssWoAP/XotFxZ5TSLSzwF9ES8j5tFZDFqTm2x47x8EFeLzxP+pCKqEOtq8O4bsVWBB71StDoEKusFqXdF8di5taQ0KatnEhmcO0i7Po5FCXl4BRShKEQWPorQgDYrf2GPsGZHB9zLOAP6QMWJCmvHjmcIpb375zqVW/dZCxWMsTkSqSdU18WLaIEjAjLl3wE3DVPe4x7y3S4Lsb+LIln9n3mTdPfij1sd5NfKDDUS9EnIY42Bro42Ig3F20AqCE1oo44HN7uIXffv9GaKRdzV2XhFzBWzEeKZs3XCfciKEEsQjpiwy/kfSpJAI9/+143RqDG6tWqSYSwuIAcuzZRl50iXESmYWyUl2FYILPRu01aIkstB4kS7oJA/D3W4UT4ZuEYg0eE5ejWsMhJSvGI+JGaLQrEJjDH3DSa+EdYXfuyr9aY0QGIAiEQAWIeFCTfLvgYRSCyz7fkd9GhGbVnrbUw0qdgpDAWBf+4VIOoM/aLn16FrgHNs1MSsitxYxTXJASp3/lCTQCjq4J2RBvWlak36n3ehQd9V3mOwBIqMxqtDMIZ2MBXk6ED6jHbSF5Q2CTSVsz30hskfQiYrAnhe8M+2u3mISYutNyEvww/36J8FwLToHZiHQ5ISlZEx4iHz+S4b/HJVyel0oclNYyFCb/7HXhQ5T9XZq/LacJwwvFZ0Z69kg58etdlg6BE5CJ9eKj1bgLKw0LvE2RvgI1iW5p+dZGXmUaWzzlf0S3ui2SIhXe1eW1sZmOwFm5vgR8H7PWZ4JutNRRmxU1kArjn9pj7RBIgVtKOAFyYULSBKMQuBeLyBuzenlp8L4wQYFbQEDjmrV9Y5W2L4yP2TW/ASngMyG+FzxCJ51UF5BC9cgPFKQQ+EkEo+Bwk9K+TR0hzY6+kZZH31SkTfam1lQMPIQoKCmgD2eWw1ICfW5e31QcXh4/YbhFnho2OAXc0uwM5I1PI2EDTE5a8yB4oXsL/bCfOBrn+KOIZNqMbD6QekrvKE5jvdQbw1LEga/XO0qsppxaklkY6TYuuPdbqEJGcmkhIAKDbLW41AQTH4TSkiG2mIlDVP78guOjOPdRwdHi3OMKjgOQDH8paPSIi2Zvi+tWO8YrUIruZW6I3hRZU0vUtwVOoy7FYzirFm8RGRQ7jOps8EbBHSkko+GeeDuyiKS1f8HQsO8sHrxDZUTEr9XPojJwOFs7BJWBA0+OLmmXwivXst/MF8AMT8ad+dwTqUxJiiGKzrrevSdnojJLT/8mOWPqYIe2pJaC7jH+Rud0N7HdNdfdZg7AM5LkH5PG4kpT3EKiohqSITUjkqx0A9G4MRaOLeqgSRI0hm5p6aydalBEzYbdtr6BaXCsIPn5Xe28eeKICuvosquRTJvPdzWXmJsV+PBi2ZwNaSdas12tLewqmr8Ga5xlo+I1PsvGAfZyilOVeTtHUBs3Vh6I2nh8P58CNwK5yuO0ibiM3upDbD/oVlZRM1xBN26vpevV+nSI6yyAT5wc1fckINTatY8/GbtxV0EZgG9893rfGIbjq6y0xyTmy5hY9Lsek1Ekx61M+AMgRyRbe1YgBy30WyCHjyJOWGWUlYxJ/GnQyuHeOsg7LIdvzjEQdViUk8BcsBzIgIMmyylyNlhjOJIfd8FywHM0L0FcZRBfBMuBcLDjc6+xHPhrY8vcD8Fy9EohXWI5Kifv9aeSY1fBcgSEEUO+5QHN+ACgQ6XQ5TR6Xng9jRTNM7h7yjY4gzCLrs/xVGZNlyMFAbs+E/D9eTNBiyA/X2ogOMlafA4BB2Np89XQumGKOAq5286RJIuDM/em+iQ9SYnMmeTZAENm6+/GWGwcXkWLWX0L/rmx2L1kxsbeoo1F52YjcB+09R1TRGE9YGkoJBthKPJvWrVdSjRK7oY3MGhpwGdNQah6kpY8CybfmomAhY+GJo5EIdFKhD+tGPIdDiZERXcQ/FT2m/mWLwIpSFdPmnskCl+LWkXUTMRQGfbTIjZBckIXEVtVETeXlsZJ4ndY28l8P8Rq41PR5WBsEalFa8WT1nOpDfD9DbsNnUV5VOecKTBWDomcAvN4ttIfhPV4aOII4KN7ohuklBHh3isBH/U3H6WkgA8ck25lxkpr4hyNRILFFmWebe4InQQuWVlGovDaLRNRzltxCiFKyYvUINZPtxlwJ6qk+jEGqfAQ9OEEiLVxm53pvVYaC4vUYmsX4KT6zSI4KmI+Sqn7n8IJVgm8VoayzS7UaoAe1nnVg2KdOpjJhqXjFCU9qEPcENh1wuvdpIpMnEunW12ZTLoIbGW5JBZRq+UFH6pEAX6wn4V8vxb2SMd4aB5a/Br9sX75U7FnIusM0/PnsHS3DC5cn8Pa6FRvaUKcDJvoc8gdlNeQqaBXvDQCK2fRNh7YuH9f34FAfoqdr5ASzEsvSQXOaRw0snp9DFmVMrRjr9kadyv2iYScry9GMulQKxNTCWsSIHaXpAK/qZ1j5I/ZyRE+ihQ4TCt8FIiXYzGIbmC8rEzNQah5KBXV+WEmntMCp9pibZ/0wrwkpmglJaNkKrF6i8pZWfPRDC2hqq9FQMbzyueFmFz8Vr7FLnJTsZVYPHKLW/wL/ncy9HjFk1yrMFPgoESvz0to2SDlvfT8gah8EiDCaxK6Ca4nNiWvypmerywBIq671I8SL3+46gmuilDzVq4s4fjVvKBc6kqlGhFSvKiXR4YKH4YzPFz/NG1FrcG6L7g1F63VQJjVRQL6c773OF4kwzE1ZeNOXoZLLuK2AbFEPQgv8jixfg8a8cIuIflmDUt42Jq13HHX2B2XM1KjJpsdHsmS6r70gRrH59INYATbBT9u0BCkDEF9MqJNBlpazQrOLRwWyIv8hwsIb0Ejq0cIn774JRxGIvD8EQoupRS2j9CDKayQeh6EjbhW4wfsHeW16Li+VjbpnuAfZQ4KpD7Q8L+TbU5znSbOVhQWe/fGJpeI8pPwX8acbx/dwr6stQzw6YzWCmmV+WdPT21scjjrru22eAQ+opsrSI9MOkjBj7BhEI3jIhd6CTG2RHLPGccFYyLBj9QicRRRCD1sKS6I5FegCJkT2FPAnQnCpUHwCDOlbAwXOOLxA5s7wnVRKI6miV1XXjvdWkceDqUiYmNarA292M66aGNAnTHYQkgU2b++gZAUZIU24po03YeJBLc7hZAkPOzFwPwIdlI+00V14aeymnsNhmvDYXV1gTs2qxT5xIaXIfmFOEI6RdoOEw1xqb6sgCTK72WnuHQcl2BVdwkj5WznnK1dHTgU4L9LofNBnPyk0KmB8sGVzhGij0Bwk9Ri2NAyZjNOYZQF8pWySRk4Un2asdSBFFaazCqmDmlgk9uG6IOTYQtJBM6IAhEqGWysaNH5/mk7F890CR+oT7zDliBKdEbsOYEtITtXP4bxI4VYFYjAILWlD9r6ivmjcVh0OtfzvOlyhgvj66VN75S/ZUUasUr2ItxTtPZusPauMtbFYOQf+Hn8mK0jKBNX/Fx2y0iqhKzZbUZ2ZEwEOMem4r0iAllZXPDM+SW/veLAOmeYraGNlKt/zOI3WJPI6cs+u8GutKptUD44XmlPEH628Hx/iYl0ychd6qVikSqROGptbnV/RP8SbnKSmQs7yOeZOUASktKFm2D8AI/yhKwsPRBx8uLCPucLSQhh2rRrqj7rpH/y8NgLZQjez76hDFlZmgq2vBgerJG2UFtsOVsOgLir7PdMPxl98rhG8x6C8lNqjENIlK8zVsMJ5FDZ4sTY/f4HZxCPoua+BKQgwGJHVQApPfHYb5lFECMlZRbJQXIi/pS7lj5WaHnLMFJEh43wEWwF7xNRKQFJqoHEQ+vORraQpSbJWDkRoFcWHhZvigBtyVzoiWXZMIwg/Mi4x4JKwQNEjEapdLHkBVSGEcf6MFEpLPcN3cNFTn4AikIsUNzO4zzEwCOPNh4tV7IONKTqu38Ki1pP4zyERXH8pffJcZyrbUMY/7YIeKzMu+fuoU5opAT4rXklwl2aeV1mHp7ZR/p+K5Rhl4ykAn8oWTi7x753kJPWijmSxhfAuDZ8TVtpEk+ibX344eD16Q8qJf5YmgRfK7HsPyhNUkjFOWnbWyqRUIvl03AgyPcuKgPWDl7rkuAdJ4KbYHVOciiVCGc+n+uS4K9PfVSXJLU56/ZrkvgIJ1FOAZfcLO8HIUqudg3xhuDcC+c8uXMFFK6l5HSnRUKlitRnQCSJcxPVFH1OsXCELyQEtq+0wOguY02cA0q3QiSV4A/Od2nyU5JCRzJJsR8LkRDq2uqwDIkrZc68cbSIRzYSqs1WZr4iCkNrZD3ZiJCwLWZwO1Eu4SQeYbLPVEjwV8rs3oAISRCA6pyRrwEiq/dYXKDuXmzJiuGPn6wS2KDaPFkPBmRTa8lATu8J9WocI9S7mvYOFfKtjXutQuJc9vOWCeu8WCaU0E+ESLamvREiwSXM5UjbvvOujZCBZI7taCDVAq0SX+LjMqe9kiFx3pc2RQaSEfuXfuaT8LLC2QL+KfNqlW+fPQeh1bAVIak4hEo83gPni5V5Antan4qQtFov07zvREioXjFWvl496fsVSKIE3xeARwj1BA2S60rHQR0hIot9IUCC16dfF45EkKSjB0qQXNf8Af0R0uomf+X86Imo7wORHA+/7C7xkZZXZB+Jh/wg7MYqFX3fDU0umhdlYLKABSN9z53uSGuWapPNrgYdqw8LN/4T5ZEWfBlUHoGTa/ty7bdIjdVjceHKzYElqadPRSOFc7p5Kh6Pttyw5b4dbRnV5FgZOQrPoKBB14i/kPNooWRlN+fOzuK1J4jzGGze3EWS+6xfxCbNs6Kj+t335sakRzz8r5/MvUcwGbqNojtCruyonB4ItKvf6o505zhzLZgMRC6KQIGlSQjynwiPhCoU3kPCIzjafva4DtF5INWNRsmaCXSy8hBxFWmrO0LMnepz+azvfitsEzwTHWlRqHzGREfgocY6fzMehyenLoojvVqTnhXuhcfjqjgC75Sd5LqwsiqTYvYCOXgqOUK2rT4qOQI/9SdX995wCV2re+tb+MHq3gDMAi8YuzmsVcAfXqg/e7Ya2FpPJdUarOlVcgvK3uFieyqngjzCG4Xbez0VfsA4m8y/FVOJsfZpMRU6ynS4mEpglrHHwBd4igDP5eazwpS4RYrTdO2ZlspN5jSgpUIawx32DWAoEBUuo0rjVhK5rLUYUrCX9kRL5cbKt1oqCBl2mPhORwWHZEF2Texi4ACjKgDgXQvPpFRuDHwvNpJjmH3u3+ionGTdhZrjZOsGSDkCh2unz+coKcfVvgMhEttL+BQXESshhNPbh4DKCk/VX2jl76VUbrdvREolT76CPxkNsapivIdAfOsi2xDu4ess3CqpdE7VzFk4CHZQG1+CHZKQqJ8so7JtIr9AOOAvxqcmwoGCaEgChHcDKarhllcaKrgOBFQL7wY+pArckEY9PtVQIXCiMjYd1FCJdSxPWOMafv2Xf/+3f5Nc4UWRNyFba3V911n5Zb0XBxFRc0TGyhZnJVghkFY+uoDMxklZneNrjcLBKw9yOX4tIgmO9I0xJyZzZPJc+w/HF9HRK8XCSiR+R9pj5H/+g4wq//Jv/+sZjCr3BVmEhKwbIsBVAeUKBW6VDZYSE9y5kNz06HnXpCyRyDyq1RcyQd9WXxI1B+xNK3V5CHJagEVF8iXluMHjl+ctnAA8wFt5gwSk5O8VVHwh079Wl3pQKDa7lP2JhEoma2H3dVBCpSDvKjsMnEI9cA8N9VDIfLIVUGmF3V1BPTBeVtRDbEaU9lBAJdZskuEDAippMOW7tXG3fAry1hDTKdCHuxX+IPjDrW2TEAhEMqQhN8JpEdW7lU7pJGSpcyAIeMvs2rl2TgIhsN4LEIJP6kY3xbEO77W6550SSEaEw6m/0E2JNY/KphDjP2/jLjREbhcB5QLHvgyVXUVTfFGuaDns0WdtjiF6ei6awvE6U5d6K5oSY8tjzMS3xg6jIj4VpbilqOMs7Y7TOoGL+I7mjSIjxm1Lql7OZbb8XC3l1rg3aimOaIujjfveGzcJjuiEhGpMmY2vfyWUgrcgKc5qGBtRSBifzn4pRvERRLxaWxbZpGsblZTme9KQuWVJAKTNJexJT1VSEG+nOKiS0qgWsOPF36+RkuVMXhES1RgwDpVIuV3tx1ASa4EUJ2RVF5REr8W3QwVSbhf+EXkUHA0bVBCoBIJs346ESjz9xDvUUahi2ym3cFFHcYwBD0JM3K50EjWRiavX65kuRAgrbRQEO3Y/WUfQ6m0gHPe5NAo1KMKYNAr+zsGB1I2RO5AT32MSY2PnHvBEkZKyim9RX/hOFgXJbq0moWZ0DzmmRf37KotyaRix1FLxmwd1UURnad7YSQhFIEWLICiQcSR/p4oSk5w9IigQPRdjtXCxPBdFCfAqiNNHRFHYO217NnQWQ9GLwelzFrK9W0UUpIdEBEmHs7FKQQxFZI3+qSIK4ghnlCRvFVEC2WDO8EE3OAqcLAM1lRAX7uiVHkopKuKThLdYUBRVKGCfy6H0aiLE7+VQfPuQC3oFpfjm3mcWTYFvviDwOkcst1ooJYqwiaApnPapo4uXJPmRForzhA2NaaG0kPfEemdBKoq4jcOVUFwa05x6ZOQgrGL8rMaigObUi0jJPlNBWZ3WARUU+Ia408Q5ZMWooRVpso68Z8K3+nMFlJWh7xRQOFTs8k47J+AVo0a2XviYS1ewlfRC/WRl5HtlkIqDsaMxMw6wOM6+BV7xGfbNQSyGbRwEWKwsPBBg8eg+DoEshh2OAWETCyD1qd7J+hK+0TthArLDnf5khMWmEjKFsviO9bpZnMWnR3IroROH+7nnLh6ItODxLSfrnDzqYI+hLRJBDwK2wCWy2dyVyAkyCC8QjEY6e2PYQl6BP/ZC5AQvdillTOQEmUkdciib/GEMb8EB+nSHtwiNWnSCtyDTh+ItyNkX7/EWeCD8CN4iHoW3eGDnLsgF464S7yAXRRr6N5CLxNkYvW1F/vh7xAVe2rAfcHFn4lvMhRT1t5gLxJbLbGRvuS7cBTBsi7lAYOmWaNu7W9TWBnQh5J2SNHXqEBvowvuaJkEX90a+xV149q/vcRdhSZti6uGCu8Cv2hZ3kVjmUNwFnmn/AneRcrOSFMFO6kw9T8wk7OLOylnkRfBZC9S4qMmfArx4tMYfhL24M28MftG1/nkDv0CumZraGXCnqvacWFOo6U+AXzzYyfcIDIIF6j0Co1DoQ2+V7wtNNStiaQvBSNEUPWCm608RGKFXm89heytZvYWszmESgXFn5gQIA4vy7Q6EAV+fi42k1lws9Ipixi0Ig3gtvww/UtrhGQijdGpNKXcm/1XFYEQkTWUSg3Fn7hsYBh7Vu3pEFKCLgtNCsEKog7dW+ev1wFVzVxG9kPOLgauSjZKHyvCKUXaUhMqT8fOdgW+hGN/fxJeIBc4BxWn7FjxGkeqemleW8dyHcIzELtpiXrA3vpNiPE7CMebs+wH7N4LKqFhm3qIyPKw3UgfS6xr/cpUY8+thGY9igZcc+EiW+haY4VhbN+QJ9sIbK3wnBf4tMiN1m30MmT74OTAj8yALT3qQJFGCUQStrkziMu6jgUnyCoTx3c4mG9xtBc3IFPYSbEZwTKGOAQ7crXgcnkFKxrqNKLGqsFAYZFfXJBbYIWPUpWb8AfCMu7VPk1l4klBrSB8l4rogNDj0fSA+49VnnoBoIBzKGhYik6LSw4XTAk61t4MgGneLHUBpMPErdygNhCHxQjmWFk1IV3EYtiiNHMNlhpAU5M9hGviNBrbNrYULWR9ipzIJ07g3dBip8VVvjL6h0jCea5be2zqM1uiVGfoWrVEMxcCx5K7pPzkmo99gNeDRusGy4AGChPDU83TxDqvBcWBDapDYUdywi+XS3x9FatzZOgTWkC3dgDWKr4YChGXsAOjda4kv4i1YownvnUmQNO0NP0NrBE5cClpDgAyK1sBvLpNwjQebOoTYwD+at4AN/PtmavbelL+w3UnrOSvARk6uRgNs4ES/wGuQhkDeVZyFuhC0INbIeRKwscMjCQN8ucNs4IY6v7CH1mjsoVqX36A2yJOxoDZq7K9QG4ivFkR86dY7DWQvmcNsPPVHL2Eb398VjUA3SIhzD90IVdDhvJ+cZrJ4N1M6dQvdCAT5ahUS+1WeQzcQakUjuy2tVzu2wRXT4BiHbjwoJbxFb5Bwpn0heqPBEcyiN57Y+QrAUajjNH1qrwiOmPJCXcym5XMAB56puii9upKNPSkgCZ7Ebzw2cgTCIbI8c6beYDiCpTGIpeAxX2E4vLE0UyC+hsuGOj+J4Xhs6zsYByXH+qShK5wDC2bmiXAcc3yJ4/BGI1FSZcakkx6tlTiJc7gPzF9DOc6x8TGW4zQbB+AcLrtcZu38UjzHk/v5HNLBnuD0w7lgOnC/bMq2l9p0LOkxqAN31cJa/HsL43gnYXqfRHXcWfiTgR33pZQBbMf3r/yN4Tu+MuRDNIxMZhLgcWfnKMZDLH2N8UjU5VCMByzs+Q7jIaYJm0anRLxiPDoH5feXRN7CPEKXHvAtzIMUFNZNRuZTVUc6ieblFuYRkHtGhXl0H5lOvoB5cPJMYR6dnHsG84j0NlMwjw2q4y02IBSSwq18AEId+IgogMWHnsV7yf47nT4JhfFUsClL1sDQVgiP7BzPHBu/OUaOSlRW6spvWBVzln5XbE4EQvHfU8Khj/tMfIsMqF5qU8e5z4uVZznPOyNngAEPTToDGvBolU+hAY3ixVswUfWcCBEwEZwv9W6rjJFwRFDAREUgRgIm6pH5/HUTLt0ABRNFNk6IJnKeCPpD0ER3Bg6BA+AB+h1NjSexjljqGAGapU6CtCFDmQ/QUjigGNrplg5gA5C4ESK0MRQbyuSeyXuLlQOdNDRpYx2WMjHKyfBhuUu/+yE+rHE6p4qhgWS68RxDx9EBgUrZ2yMsJIZe7E2kYU+Kh+teqMoFD0dyXLOXerqP7eUsr6YRBMRFcnie4kheowMeMywJqcsrxF9myWME8VcoWq2QP3zKc1zlO3jA1sZv+Bq8bJ9TG6bs2EOYdd3DurVPEALbTUQ8lv051/K1iT/gmL6DCODNRHpGFrOtw6G+rpqZA6doK3tuFQHr5JOZGscfz39IXlbXUkHSVeXmUWUa/zTuGXWL+IVb6jI/rhpOHUbyvyN3zdVj9Qg7SWdHIv6AeBqHMVxN9CESfVa9pkeklK4SvQakGwTvlSTDp7z2TiRFc8n7goJxjIA8E9WR3VpeicCZLvkv3C+yELVf2F7O8lOk5Jje9d2ChyECDrmIW0uZ5UiMHFUjAj4fPGVflBhyJoUxfMjac3y4k3239BmEwNBiD8QIvPrOYxgBudVIpLo6L2oEpL46H0ydDsII3C12ACOAL0TI+K3b7eRzNq8r4/882EVRo3RHVagoxB1FXvBbr2sQAfVHuIsa/wQbrL/1R621SlJH+KNCnHHZZ+coRODxI9PJUfLikWnC/jfyyASiLPQZhSNP53jfYZBA4KSq9tKqY0nUxiBSN+hrxH/uNgbBnobSdKTum3V0WlyE41kl3/CPZTKmGHUDB+K0JlXwXRUm0F1YeM49YQT73tQRmIBuK1IoosrYNI6s63SS53NbQyXxgZGICjACMeDvTpKkLtsaCFkJvyopmCnAuYIJpCLcu+RsbDImQAAfTiqlrz0TvealxEUwfGADG39X3rmtIzABnB0KXWziB4cdi2ZrIZpQEjR89Miot5DrhkMieoQj7boJILTnKgmaC6lonITDIUyV1yOcM3F3iGAQoLTyG5kckv2THFNEjIZn/s4xEUxtxLAEV8me1obfa56JwH01kybf3lRDCqhjknBPrmoWns1zruqQWsa3m8i6r9eNgAWCT/eVhcJhAKsshKqXtHBCIGllofAam53Ujnp2cCs5qNRQwkXIkntOZeEdWAD5SLBBz0GwwCoXhadCxNiWkJlhpYwUvIYLSHujU/L6uFTmLVpA1bIm8rW1mdxO/JjdtptERjvLm4SNPF3Rn5KwjcIFcpPZmP3GtubdhqXa8ALb7JRsKPk8Y9/gBTz/ofohS10a3NYcWVo7w9LXeIF5G7XGiXemvrKRlb73NtIVuc5fqitCENJ2GfkeMJBCTqFPG9rhfi1WwNt0U9y8eqKNoazUl36OoW8wA5xErP5DR9anurmcBhvYbqfoCp9yZH8ybOC+uvIeNvATyoFDuIGvNPSwKzqIHFBbn9Y5UtKyJW8zjIyUcFzXRlIUujoimlJgsE+dPISNotjs4v46yTvggMf7T247ppUuUe+E/W/kgqyvc5d69NF2CWkl9XYTwreGSLR2K9s6FmYLl42EI/c1dKATTwZXTUCBb2S2I8978Z5Yd4fwt2mtqxB1x01tHPkfs3TFlPCeVQDxdTR4NnlxddSbMoImL0nXsbCUSBCtSLqUmw53wY8WqxdQrj7f8ibQCfkFr1LaQsXGYN9YBTwnSpRVoI3is7cmvkUOuJYMzFuczASIkaVepp+1L0kIeo/MDEkpgKWrFmpxJSlvUIYjvsXpZGEUSMYogL2vi5KD6AEapUB3zSgFHB6uHSbOEgowDEiLNoW7L4gehBvYrvEpaiCKZo6Mn+Pz4ujExHxfkDEhB0IzmcT/rjzmeXxEEqeWRYF49ITkxrS3eAHp8jR2zGXu3/WExIw2kggXd4Y2kjyUk4yItvBf+jiVAAc34JLa2VYOYAXokIwxwQUCq2wESWptPHi1M9TQSb4ipBqOwmQpydRyREKcVckBT2yMG5aVypDFJF6yY01RiQQc4hpF/+P/cwuRAI7RDiMnWARorGFv4SiqcSb0Sm43nc/JLGQrvi+XVgyZWhQwjt9NpAxsjWS88BvP2EjwZ3SULmQlcCo5UKNdcIxBikRM9Kk3PVphvDH2NUpgxZhTCfB7JVK0ZsyJaY4wB17PSBISjHJNzeNcbzSdM3YXdpj3DiLw7Q182T2Hh8912jqkTk4ZBHLyxshNvcF0SyGwMTAVnxbSo2aOiKABI29mMbrlww387ts3Qh8QWbHX+KuR5XShwiWPtAzXI4g0VQcSSc8w7TBxd7WW05+Nl4U0eHz4a7EQn78VHQDksnXKMWUVTmbi4ouOrSKiKqYsjOyXyNbEWRyEZDeyDnCdvfJBEFOc0DtyzNE5yeRsiqybrjCHcfbs4ix3QOYTYNwB/tKrJpbYV443kjsAITUJuo5qWN+sdxwWgKgi+zv5geulqlK2vgo7eLZSlO0dcU08ont9s/Jp3oBMULmNjvYL5BwHH+fDp3wsKuDZR57gDWjdFeMNoO/MV94A74qvh2ECbpY6ggjAuTRedQRYsS286sVYA+AXe7YEiXQT2jQmtXYxZvW0KA8jAQptwxqA2KiFtog7VMsCEew5Yw3Af+2t2hhOQI60x8xRQMDqWVFNosFn5Z4okB32TcJL35rD9l2Jods4MhJrEknr1EZKbo9DGgMDOJle7LlPDrG+elxusQDXptR5j8sIFEA3lMP97JNj7UIZIERk+oL2TM04YQxITBaFMQCPjfLT0K+JmRJ+17AlDPDUYTPCgCLqEPJWd3IT8LHJOuVDwgA84L3u2tERHABsa5qPeCzDuD3wKDrJRwqjsGhPacY6gsQKCTcXSQq5VCLs1lvKM1xvWPPJ75iKDVlTjc+YeJDsxFAWyihvI8m42smf4ooiX3FjuYRLLEZgwnlLG9jJC1lAc9S9FbIAsiKYQk61kSrKRt1AALT6k7r5IRhTjL2EWul2ZWGrkeYGDvu0D/ihV/3/L+AqlcB2N1nptuI20PtHAC0nizeoSiVNGAdxTzSwxRlmp0qJAljeEKIARE8qZkwFWaG3IH0g5xNueQJ8zCYMhEgkmw5iSzy4Rm/Rsw7HIcvZdScH2v54s1qe5QiInEI/hCKgRIqUSGzrg6tlt5GvWv7wqLnNJmGNvlfuo+g36WNZ8bTfzJLfHNWYlupwZqPDBB5aXF6QlFvOey0cafcLs9mknRVxjxZ7cArNt7ZYe7ghB7ixU+Zm1PFE3IZkLCVIXaxGzG5D3X1g3/X6yTNepnNqR20h3VDnFjsbcVdP95M4XSMRrl5kWZVFP7tFAgGfZ88b8qbRf46BSgzwOQYOsAJ4oqFn7+QQK8CNiQeyAjy8lc85AWBfnt9FhCfBpB7ShZekUld+zQpwY2LGf00KYyWj4SJWWgrbEMpixlG4HSb+7O7+bYXkfW//29fyhhr7X2alYq8zX1hNLUl2tcPKwaa+2vmSDiCWVHnCOE3P8fC6oQMIJfE/CxuAlATkh8yq0t5Cx1sugOjYpxIuANdIWEUyAErKuYUEm5VDDdgQrtWmZACIuptwy8ODEnOgZAAucExpRQZAo3tnQUrIAJBgMdcoFaFwYolTyAByIFuAkAEgJhxynasO/usmaxHROkmdEHAbm3kojPGNaY0tdphH4Vvsj/RZE32GEspVFb8gUaujB0ZOG8jyRaxIZ7xJmLiy3yCRROoVnShmGMMRfFZYYpjhdH9j3NsGJKnye9MGJDZjSZ0QKwdvMbePJnOI95lFNcZpXd5qFozxMHTTko+11E1XLiPdbUsGwddN33dCQb3hFUrt1oEMOALzO/iq5cEuSkqm8dBLMzRGkoW+0HgouZnGQ2ZFSvm4PBuoNxUbOyEqd9yitXRa5niV2oyQheBiojG6azXOb+H7cciGJzcYFX3oVsbglIUJWZMzvWqOn/GQOyk24hOQhleq6Kl6hWOUQrbHWxsJKrD6EyyiTJe+7Y2KtHJMM/vRHzumozrWWHIui7qhZx3mOV9yk3b5LV8yHEffiicgqUjeeMbwsGmZBmkvK1Mau4QejDnOO3y1aftmGx6IH5rKVziWdK8ND0SXEoxzRgW3JR0lZH2z2gmi5OZuuHlVCQDh/sKH28OF6VloEVzQGBLxUSv144X5m3VPy1iTBMhUQlpn1+va7MjlWJrkZx94vNURkc+3pdWB52LV6iiMMg9qddws9H110eMVMPm4rrzt4nvI0LOg3Vw0wWN4KargEr/i4IuVvTLgeblQNrGncVOVosxFXPoclVT7kjqFGMz3MGz3xtnUEHz7eRsHuxx4SYqFoo2AdLM0eeKsnr8kiCVd3KoFNTyKdROMIlUyKjwKWhndYSOA0DAt8GGt60tChtZ5LzTc5UBaxK+u/havlplaI9FWuql4XRSU5ANZRTUk8ITXyKa6WJbuVShbUFIiEUoyDXIZVxegDim3zOEigbQ6nMuhpWlLB3octp3Sj8iObEytJRxMoejWaipBqHLf4KqMFTljh42Dn92OLD0Oyq+reOWqyYEkkb0BaXLA0fDPM4pEhMcfIoTNOMLGioyNr3u2c6TF0Tg7XBapgbQEQFS9sJJq6VyTkCLnWJmvE0TRmcIyQmfROVodrnMvb1mRE+nZTM4qFSsbOzxN1WBnnSgDDe+a96Gc4oRCMS5N+HHyMasT6iQa06uJe2ptbQbfvJhOgBzSKe7k6ZaLiRc1bAd0E+m5Ta66+KJZIuGtC+MhH8FoLqikFna7oBcNjiO1ytjDSENaZSWwo7dbq+zGyIEOR0qk4uN6WES6xOpIjjXdgvtJyiyXe5C+E4JPPAtOozyL1LHYFHrym/4G/lrvjbcyUDyQyZanq9NIPZAB3gatM/6Gea8zwIHsPYHLk/2N7uDvtSZeCF2Suwi3G8LzBge+n7Nh8lWhsfCziok54GEtO0180d1wwbc4l2/R3SDrz5KLsLZWNJuEE3Eaqreerem+yreowbN0qTxiEHM3nNaycnGLeawwdW/igHZA5dM0nViGwtoBDUWeZXtJiPZYYsmpDpcWtnmflf04IPBqcZ+hb7obDl+2tOntbHgnxO0gRYvBeo4I2lp7sZ81k6ZGqgPJNDH4p0KzfhWC3LgjFnjd3fgBBr7vbmRXs+EcJs5qVY11uZQtxWKd48LGzJCRnjCRRYeoLtzrjhn6zlv5tL3hUnDWOJ5yO/KgCIk+4lh9PBxi2zjod2Jx3qpYMDwq7XEi4mE+nPvJ3Y3bYsjb3sY61Zop2lUB2r0Jdp4W7TTYYXeDPCbZ1AZxmtsHTHze2vhKI+XEUrdV43LWtOYP7Fhnw8x8TXTM4ot2NnIRkoBNZwOpFvPlKhIZ/Cj8KYK0RYZrPhh919jAN+tKclyp2JukseHhD7I3PbO46F3mIGowZFDDzYilqJYMfpWksYEYlPMtG5ZjPAHN+IxJ+0MwY6mcBnLa7UA2GhAKsq8hZ2LIxPXY3svOxg2OkZoRpueJPNUgfrFYpO04uTilRovw2rXDRVrvjHvb2UDY3Cza7lh6tEkAxwdKhY88tsmqGIirFICCvVC8FP6KZhjc6gl+3JTFm0ww6bgRRdbUyub88tPikyHlA6KFMd2jjZVPWxtS9ac6iuk6I521ZCJz4OmVrjP7cKbrLCSK3MWWOSp9q3ipTTp78nLppuuM520B/BXhNZApzNwHH/XNLr5vbqyOavEhLJlvaXkhHFd5KeZM0cU6pwaJPSrnH9Wf1924tXCyv0ElIG+YUzx8C5Eiz2TlQWN7I5bKyuBB1ffb5Y41OEQ6XRjuN6sPyCuzzTaTmvtSh6+VcBc9a6Qv+ngx/nbdsw2OxG+4zCwzlF1WWkhXkA7tbzz9whMdjkb+PBs+8X71ZVlKXbpgR3/UN+VFEW+3OK14ITBXNysIXBt1rzZQhvNQbdY6ZXVA+F9a0KCXdaR53Og/9tRMrZVe2KZWI5kp7NYmmS+UzKKQLH6PjSM9DntSzPtz8r6ExVZS4L14UgzvkNUWnetvZuv1xSyRiZXYhKfX5Dcigp+L0iXbWPqepJz3vJcTgxxCoS565rIWNbQTSqygeAqsLbB4plE0NAhdAy8QB4izWaqR4NpSvIfBOhxZECLLyMoiq1eDlRqjQ961J7h71+K47ia7ESSXQNLKFgfpJK2eGhE2BLtwKeWkcxy4bLWlRYyM80pF2NxZm73tcSRE9q1IjwN31yVVfiT4SJUfkVzwv7PH0QmMrLt2dEj3sXlROeB+cuRxaUO2atXxwBunzRziD5NO7iYeAiIgslv4KFqsqW+VHxHg2RFFJGdzHMVFUhJIpIcTYNpVweHghJPcEKmabeqiFlPHwRZQp1OpAlpJVjyuVSc5CqJdRY6TUKUYyoM8yxvRx+4XVWzyESxeCH95W2rm3aascGNx+j/ghZ61OeTBJUPD4myJfNB7GZYC+RMHRGT41gPhqvpwey/JLGKzZMizsnUeEdPGkBdmkWxsq2wppbjDzHeNDtH8SHVpyvnoL73kHpZuToCj15sZE9dhDVZGdRIm9WS5PxJ6/s6bXkdg5N4tfhW+bC0eE6hsnpbtS435At+vHWa+73ZULH+RfxvudhCU0YwkRg65yrFynv55t4PbGtXLJg9vbrZTR85mHRr88G4jn/U7NEIkU/l8Esb4SzktonEGFO+q4h9W2oDXJCzVEpd7yffzUm/lNxYbcVJ25ScjHQ8xtUWjR5gxlUmJdpLJe6RXExtb00bu8WppRhDlL2/m8pAWZCzNwJDY7LzX0FcdD7EyZje/odk3LfzArzije4abbTk83dCM45/MAxVq4JiVfD11zKqPNpM3wffzjseJBi5B8icY+L7jUYojDnLayM45DHkshQJbjEy99i197OpaImZtxtpNFVK/HGFn7wjijpL3X8vHLQ+J7kLsezxPtvJWr0uy2gn23eg8rrZRA1fl4KoKbJUY1mYeI/KjvCcr+dEdj02B5HXPY5N6TW3nMoT0JvJZF/OU1eMS+DRpDBBoXiureqPYsmcmPul5fK2RWrGswlFq0V3cY+ZA1+Nq6POuB1F2XEPRrgfzk3TT9WhcLUenOdCRSyevCH/aEX3nsrfY8a7vAc/Ou8QGBYIrpbesLAqzBaIMXbFZjSb6TrEDDnSk2ppCVIqX0l6W9inzrE3bI1JGwNoeTLqs7eGEx0V+2hzlFnwhLK+N4TnXXH5P2x53BackD5DGn5SbS3cVsEsh9SPlpu3i3rYtKvFmekkoyuuqzXmzXWR6E70q+NIxf0sG2EvKkhaRxy8wKMT5G4oJRte9GfIA33sZ2M8u2sBCImGc8sExu5838SlF2oOSX8i8xxdQ8z2v6SG0irfre8Fx9oes8FnX51HNNHA+X7VHUvIPFycdnS9Z3Vd8vDctpQer9LlSbZUfscTu7ldzih/4cT2hWwMnW0LwQKKYR6eGyL3f6bIe06a4XeNQH+jhsSakQqMUH1MekZ76yDqnWbx85aCFPNJ4f+8P9Mkfc6LlY400vvmlnfwZX5dYH47cOBcsGO2k8rn3XtbJOXCRA62ane/AsX52qNXykEmZ8Z2utLZ7DfQTlvqmV/JgkWzQdHu4Uoq1P3gSrBFy5Bd91+p4yIDnWM6R8Q1SaD1aqVaGv/IiwUs2IzGuPfn+YNOtGXH8TXrSbvgjLtGbXsGjk5lSXkieWg0Pg5Wj9/t1qf/RodwW9je/51pMO3qRT0r185t9rdoevMR5h/n2VFoV/eCFviiU/xmf83mde+/6UjkyUXpdpp5f42m35nGReddRtArycQscKRJvV/qwKLwNga814OMW+7rM+0e8OO/KtH/Gs/iiTPkQ5xZ8Mwhoj/lBtHYtQn5wkawsjqlXtEQpXgVEx0gSEknhKbTVpfrIuVzLIpMr0mOaAFlTAOFo3OrFvoEq5TetUKh9g5IVLNKTwszMLDm4tADle1HJClyIblB5V4TTWfhTkRsIEy4H+BUnFjJxcrfwY4+/wfoV1OgUI1OXzpo0ZYJoNoaKn+KIRD9l5HOpim9+Ol+JVHxz017h/TPbMHHaLvL8KM0PeYANT8Mh+fDELtIseiPwy5excE6bGp94drn4w8z61n5ygJvpWz8DP7FIbU/4XH0amQsxSTQlkhX8ik23DeLMApy075xZoJBCeZD37os2xscVIkLd7cJ9cW3JxQvfss3CVyfriHqrLnm2Yk0wZlJyo+goQrFdpZWtT/uwo6XBJHTT0WC2pMZ7uNLjvuTrWlvPAUcTFy7Mehj8B5IMNbgL1wi0lY4xtcaoVk/AZAz91sUE8n4Y/UluvKchpN84UiZk4QhSSHPWjQ4mfGMvOjyT0Jz4GAkMKzm91MjcWwx69Frt1iQLXXToZ2bdXAjBtdPMHBlI0F1EHIzj14RLVgYS8CIoIFi0K6tBG2QQWAYSsKK6NrA4VclcSRfx76QKqzIu+Z4orCCMS57YotUPOY1QS6iuT+7i0BwCxRjtLpLOSocVOTJpzFm+NtG7lHdEjC0qdKg6BLA5lmQgWQ4n3BzTnIWBUvH4xZs2U+6k0FxoREllpMRZxcVyoKv59tdwYPrgG5s3QK/kKAjgF9kOEwKhZJ2r6l5K4/yijgN5GVuaci+9L8JhJ9g3MG5wtDbPjXlvtXlISdi9MZwTorXDvCfdC31m6fqnjiaHg0T8srvfPrQUlaemk7Gtrgug18Ppu2AslRyr1+ARA/CH8J/NL8hJ+G4/b9zr948mkmkhTF+/GEU+tAltIWddaCNcJykvHtrISAa7Shp+cn0gzaCSlpfxvlTyQqnUxkYMbo180TOhhbCv5zRroUNu4cVCvHp8FHhGEap5hMmPLfSqZ9TEQuTwQVnbMxKAqMQmRH+HuRv4RiYC72zPR5q2Rty/skz0lRDa2AQezMpu7vIN6EPASbZp68YEIlbn8kB5iM3le8qclBgxGAEWPt2iVIeoM2bzmuQuV4BBrTEEjVh8UBqamGpIKsoLPxu2k7C5xBRtJoKTB1FrnC02myNg7d7bzvVa4pRtP3mC4FqpeD878GVxC6vUJbmuUhDIGWvba9yLqYEvDcuS6jXJu17JIzNl3+C4gFr4clzAwhuOC6Qm6sK34wLI5slIKuMCnqjb1Q+nqw6v5wQK7wYfMg4H1MAwAb8seFadhFqFKJVq9Ei47z6q7gOuASmrrlsiYwLk48EvKfUIr8Ghe8cqYqFKnkwEJJYUZU4g995TXf+U/xb+BjcUkGzbdgONrvDbu+ikEpIJsKL/07A5XYiCCWgzouDMGyCya07VSvBeISfMBsiPkSHiLSmC65yR15fNs8Avo2Qy3MIfZieTwJLSBTIs7zP0VQXeh0QuUVrIKXpndQdyHRS5X4haWtXqnMM+VtUP6MIBzcYCqQH0fqVAXt1fkmJTdEuZknIlk6cEyZxW1ZkDTvf4JRpbOLyxkBjDzr18XYzH08nucEii48zRj7RkCK0uUheN1NSq5+GQqf8ilzGnLeDxRcLEc6rIx4C/SXQx+ZDgRnKuWtwTjyJ8hUij4JHDXxUYkTAJwUsD9xSyBEnkRcMBj3tP7Y+ry98bOVmgZ1wlhRX80lEc5m19vqSPQRbulzyuE82CULixgOIqMeimdN6ME8v09yufq9eTFNs1QfGm3xy3j6/K9ad+5/G6fcQ3tgOSYiaz2ymF+/vVvi6rpc5BaUrDyO2KZFJj1ZBsZhEvPtYeKetSi4E+u4yE0cOSmJ0XmlN3XgqMCfF4RagrbwxuZLJxfQSqwhdQyBpZKLhLmV3snhALJeo4eS+VUSqIjhFePjB0UEnBOReyvqiemk7mn+A7yN/97L15H89RNkl8e+ZLenQl6oG9w3oKCJONZBjPhjeRjIgX0KnBLOxG4+D3UZSgZgwm83DN5xs8IKtge8tyvFLythZIGkzMsqrDIO9qcgs7oiamwsMVfiZPveZ4cIn/0cYOKSu4GJuGTTGHwLcTtxbvXWi6q4h1eauyTM0KP8loqZ8MUoVY/oNL/fPOCfE9FYiimImoVMhn2TQkX5BGh4X0AFYgSHRTNVKGgfo+3uErJIcEEUGTZG89pl8NIVGhzIB4PJeRvOEPuUz2U5FXdiRCFZfVlCILVwGhGIsV0ZXwMe/0QmQBUWrvFgjnkE3vLSHeaf3jjol/vObjO3D3po5ILfgL9ROsE3FhhsJN2NDFVKR5Ti9qIRndXDMAN7C4T/BIX9QVyLjGbawtkCmKFK0tgH+1f8TQp/0BxvQRH30uiaNqYWLlC9ewdE9YA849bI6UIropLd9kcaHWHNRS8vzRI3kSolGcWkbHWQfM6QOWvmsWkHWx8rtOJq2BckK/Oo+q8NnR3JiElvGZuQRxUg9JHDB8Hj0UzW190QqnwuZe//u+a0Dskcm+T2wsHuBIVkNJekgbR0uJIESi/szSIKy6wrzEk+EpzNUiVVSpA/wLIehvj791576+ah8UeQKjP9LKEjn6XvJ7G6X3w4yYh5fgSHKl7jPydSeBJQjE9060GMYNnSpCXGw9uwjxsq+AQ5NqM3GhgJNm9PZEkZa2jP72qiOWvsvmI0OniAJ2hDlRRxLPfhC1d7Fl5Vdq5M0rwQgLE9uFRtpXKJJWWJ5vOchPAx9z8iOJsAa+RdqZ1HyLFoPj9JKwlEaGvjxMO2/pe3GGdfY27njHg6TVO3Ncv+GVoc8lGr7U1AOjpDGlBrP2y5sQD+LZd92Ixm4+mxENdydoB6EhF2FVlxIGqUet6uIpRQg22owoFGEVjsxKEcdjmxGb1sPwUMo3ZQjaGPt8OOWbtlzuLHw1pfJNxSnubHylvP0DDulz837IGX03v+JFC+lSu2ReaIUC52NKhmit2reoLGkRYTwlwAHbSz8eNbgxdFaAOzeh3hP6D6pFXnoFDcFcVgFuz95ZOoxLZ7PiCRHuwu7rlrmm1m4sK766ehXhZuUiZdPmJS3HEbMKm7XPTn9QXabrEYotMCJehLhhIMFeh5IWPf/Q4/wwFM2NyroCf9bctd2YOBPSD5sC2Sz2vRZupQKn5l0uxkVElQVoc7vaC5KTkeQs8yiH5J3KUtaYfTK35HISlWqSWWYNWRF7V0XLwFFTI0qU/sjztmDVMt4edbyIFUdB9lszBztJqzcGiZ9bHtHgOA7++JFhDb4z0t08MtQYC7eiuL0JK6c+oq0JJJE+OJDxS5+eHl2yVwZBYtxn7FAbia644U3T7LeQPNVe1FJqW8jxCeFTa3FbVDGuZ5eVa5xs6F0HQBEwhBpuZbnJZGZEqQ2uwWXjU4/edOQ6HtdoUD3vi9v3qA40kWxbKTHhHPWa8fE5pgSPq9NinafcOI86gclsIjEvrvq2JknWqM2N1B+R1ka3wuVckuSSeHz4O9lFijE2bS05cpZbF6ml4SmKu20daSIVbM+yp2EJkZzLOlxeI+XkaCcuWOraQWIXRZplPSidOhHMrmw0K0J3VU8pD3nTghcSJW+6o5SydhYA8uins/wRhe6sfBlKXg4twp9oqhWUkzAteReS0yuK5CpUvaJVykAey/RUEryFl7oWa7HLKBSu4o+QpBpa2CEJTMGuaGo9fcgfvegd4d9c2u0dAU8OZmfhNjyPd713yjj+Jt6FmRefw27NXbjbc13MRPCyL5x/2zfC4nLjgywa3Ylay4Ytanx05G5GhnliZnXkXqaZAQFuER+EsDn4xU5lCl4LV1DsyNTl8JBmhXnjj3CSSmNhmJkuaUvPOzPt90LdLS36QMNdI0QCPbzHe980jR4jvvFLZyT5FX+7Cx8w84VYN3bKWSlqPEWLWHyzqyn4FFgZiwhw32rmXnI0asrAxaiRDSmu6q3nlC0D5RUdhew/svH901mEX3rCUHG0WXpjnpoitaT3ySgeTlpvtxPnO4ebZDRSlr3vfDdH5LozhYry9IYyaLN3s+iMkC8UTHq+oVS6y3ZsRWRFdtSxNKvy8rHlvs/O12MmZ1j4mda9HzUJtS1+YqJukoVnZsD3rMx87Hsq51KbwMIQZIUWP3Avn06dFCrAxEkjAyLRrtrHDYmgCpIHuI4oQyeUBujtbi85ya6+p3a/vKKIYwkRUwU2pJz7NvNnj59sSyhvO0NfV/HjcJuXSpP0hWB+q+WDVj5vC31lZZO5GXXCLNRr2Plddo61hMzSl+Ld1UcGamwJ4UQyNbkV7y6xUE6QLaGGg0/bKrPo0l3YXwgZaAlpT6ix2BirtocyrFl4u5gWyMRQpxqqtIQQwWvSQQ2KoOrdmamm38pYdIonN5OxqAz84dCQrLYUtE+EW0quDMp3I5NxQ3Hq4wbQy16Jg9fzOaonrVj2Mr8HQ6zNjgw4GKVCK6Up4QDdn4Y2rCQoChEWiebcbX7F8R5zpO6iyoWklc1YxuYsghYdKcW7M5YrPzP0HbEX3ri0iANGYuQlKEeoXrsJILJ/pwPssN9LGFeK99601kpNaitVE9u25B6qS0bH1thpMcmjyLKB0LHF6rLaWolu+NCmvmqdwGXERc2yU2jW1Cyx1mAo2rqoz+ND0ACmHxSil3kc/o+FAAEP+FbYuzoXF3HZ5nUms4uyi0+L+TUUcTEN33Esm9xj6E86vAO9lNhdjnbYOItiCp6h96WXEhCGZXNLVDOaA112BAf16F7KU3t/3hDSM1NntSwKgevKl+rzwnBPnD7ldoPKm+Prw2sd09N4tu5x4jBcj+q3zGEFEXUxOzhhch2YabVZIbkFgbt/uNPxzIRp6YscS6pGBSv6UsvHTyKYd2QraeCzj3eUMo/p4upw+f311CT3ipf6mDW/L+QSXxmaXeio4w5NhM778ijhezeriRF9Ixc6UvRTitU5VzszmeUY+mr8Ki0IzUj8kTrrQlo1ydjwL3mt1NfOv4iuuiO6/tB1Hu0uwZ0kqxplXONoRUDXWbd8/gwnnfBh88BLVZTvcMsSBK/7Lbhyycg1cdMWxk3eRDUYdw7/Oi0ObGh8KNoYH1VKVBVQm1OXmoKITOMDqM3Z4eky7xazV7ZbhPJJjirVUFTNtnP8LN5ajBNCXlwlvM0GaWA6YxYHKWLQYiT6aayd9szigTaT7S87QpQPJndYY+ck91ZN5yeUvOwvGcu0z1Rommwwlcar9Jl6injibttMuNIcgmFLCaEjB/SK9Ck57tLxrV0KeON/4d7zjY/pgzs8xE/Go2Q6rQ3RcrdLHJnjyJGmJKsKpSOFYWtNqkslk40u/PYtFq+3GKEEe4Q3Xaea2BTQBxhPPbEg7DoV1p9+FYlR2Vv7laT+C38Rz/VZPuAN0OCIc+leM4bMtVnzKTDsM5/F+MkyBmFNIsoKm6XnucYWVTW9Nz5/lqyHYvNYJSfq2sqRTgxaJWNIolcpWFVGsukIt/WiCYWYLnkbTGlMUY2tmlyPrzxWJXpx47FEfvE2oK5Uk9dQEjFdLZY3ZOeXBAkbrfF0jC27D3npgSEmXLkFl0CuvWbxNB6SZDEmUgDjE8wEJmhDHD7K+jSIl725Ky+AjptuFMLOZOFk4nB5NerLztZPW1gw1UVTxT18aHtfN6VwpgjdIUPSeBlR5dRxwiVog+f2trcuy4W8FIavf6eQNOCOemvX4KtYfxWPUQ1W/3YkaPq4sS901Xm8WpxNgWuXxJknOYkWs4QbSPtb3shwr3JgOPPgdG/hmd1SN26+Kd813t5aP2zs+x4VvnlfLu+EycjSo5ocKKgrFreies4refV10k/GpWpgFpsMlxZZMX5v/DJ/2OA3Ouu9FW/98pkah2tL7t8cRavFNeOhLeH1BjdNhom9z4pfqqEF21/88Q+d5teC62dZugiuf6al79tXlVC+aWuHaxxrY8+vcbyTYOc0ugXLNYelIJmteoWQkOuXcmRsxLvQITf8P4keC8WsFwg3Hpj2i8WOxJK+mtoRitoMLal0NLTgNLhF0BxqUkNTiB+y8yc3sp4Wdd72s9b530wZNoU0EkzdVGG7xY7raMp7qm5LAogr1fsx1j7va/0ke8f6W2bxy/5WRMbjdOQJp5u377a/RU4KUuGwv4U0GH9dFv6zWD5clHnX5CLyviblS2PeroRs0cWem2HzMwmvlKvekyzTi9p84y8lX6+cgmafK0TJWzd9LvL8RJ1xIgcAhxhKZbEdkfevyD4XInBuGgnB8E+MIZUuDa133QHnsp/uDnhj3UyFM+3WHSC3+qYNctse8L1YeyCl6i2FDcgUFO+KbzoWBK5sGyAkw8lBZK8ZjBZVrcSUYzfdiVKjXjk8MZmc+3PTwCJVfPQ08NrIn9cGWFk3OzfiEYjYiUyt9GvJvIacOG9PsH0PLOwdU4NerXV8YiRERCvbiZGmk5P07Y1X47J03zqZFrQI4mKpH69Cr1Y9r20dk9XJOde26JxKbcofWt5//GknZkQinLIOB3e8IP1K6YY8L/ajCMdWy3xfEAvJRWu4Nib0Vv9LLufFp5YULWZFttD0OuI90DeeVRTLRQh1KCsJbKmY4OqFakP5vScTkRLJA2m44lwRjc16WCKGYtbAwcr9uq9cEMjYEAyhHvn500HQUNj2lTMudL2dC4HLFlyzguVsNI/yxcJtxCE/loi1rYxQtc+61OGBEJ+i8hXBuWJnrJ/Mam5Pdqkr8TsqzuKbZiANgVax+hc8arPd5BTjZv6F+2rl+lKWxBLva3VFIrZO3lotb5aa6qxzHSjR20aymo6HpOHAsUSPrCqWbGOybKrbJWvJ2SgI/FspihSUER2W6Mk8pmMSqxo98q1gNfrucMh1FgRRDQcdyY2K1IvQX1dkNjz56b0cKssjuimGDW/EDelxjWRWlKaL91WL8gXviM31tKB3EgG40O4S1tKpPLCdBKnVZj4cawr6RtaM9wkfVmYQEs8La/IRR2cMnjzldXhJrKaKV5otEx1c4ly+zYD4amV42hfkOtasI2lIEXKziUVGhCuxcPE5OO9JcSvVBYazCphzDDbklGbPer2c0ob/qTudzou6e+JUr15ERCRWhxaZhfoiUsV5GsOx4M01ej/kzMTPb3EsBfGOOZwaU5gNwgdK7UjUvTSOcGUc/Is9HBHLtYtIalULVClZpHOFbOWKidEFxoFiIqO2dltqJ62b4Y8pS+V0E+FeiJ4Un5qL7SG+39jYx8rAkdo6oorZ4jrBBqG8Q13fFtefUPzj3AYt5iApcXWXfS8mPajn4qZTqRBK08nBHqWDJJODiWx4t8XWVSqFj5nKUoJEnG9QVuSd1jxgKhbjHgMHJiSRDZQwaWaFV1FYeY45WLaBpwb3c1NDX5nJG2vYXFK2tmhzO+QCM1h5bWOsClsz38x4hBAvQL7xrcQvFYeR2L5K1hjBrrbnWwkH6g2IUQKTT5v77S1opyCRGXB2K1/Pd5xk3VIrP9269wRgKaU+dRNnE3418bSE/81kB9bHgGxyA/HfNV4j52u0og3OZOorUfntBlbeMH3tnbg32UByhFkjKyJbmTXvJ5fC14WNt9Xv74jNfWjg84L3NzdxrMZtRr6sccMnkWKXNe5aHLHftzXuSBIYrXEjumU7AKlIgg/qZU+d4nVdm3i3vrB4IYSGZ5eydhb0gzAHcpBEUdIxVxk8bqJCYfh3+BIfpaqNP9hxjbZVbZeW6Y3Y+C9IVZv0AryciUJHiYSErGoLU/+IfavhhR9Y1r6x7k1hOyVy3SIbn6prT4nxaVH74C7wrY0/r659Y98fX9m+We03qm3frPvPrW4/+7x/XH37ZqF/dIU7ChtUdSyOJB41N8YEeWvhzy1x39r5k4vcN5b+2DL3Zj9/ZqF70v18Xal7b1L40Pv8sFr3jY0/s9p9Y+JwvXuO4Gis3j3EcLSn4P3AxJ9W8r438YcWve8N/Yll79sg++cVvm/se136ptNpBCm2SRvHRLRvLDxQRvvBhfxZpe8bA39y8fu2+vEjy99PTPxZBfAbI79XCfw2DP2JRfCl7v0j66dX4w4snkYG3FY8lblSqe6VUj4mmntd60zpNOSJymljvCKVU3zLWj5e6buu+cCyaW23pB/nfNlDqqatc1T3mKrpdZVjJdPk50umTUPPTEnhagU2z7qLlEx7N4nEm5JpIwOX1kxrs/lExC8lVpNI7IjoJg0crphe+24zFdNChoBN4y3XUsJN421bM5XKjhRNcSItxK6cH7LGWxirma7MHC6Y5lSNsXWmYIqlae8NsbUz0gME7K70jZ2bimmNS8XU9GpbcT0WYxYfxHhfzRyqlspGzldLi9EchIZ404qlpIaVYinJ39K2WNrwyoZuxVKOeYnKcMyLyjD/8phmN3KwUrok4OOFUs8Jf6mUYlXZKqVCgSD1p0i5j7tSaaXYp5ZKo5BZCM22FWcCTkg52uGwOezni6SpV1WJzgj5g3kcaj1WrZMiKwoP66RlqZMybNNUsFFHWY8oNnufw3lVJEXE5eJ0kTT1PNTivymSuqVnsWrxx8YwTz0NruNk7DZSIaX8c5uvkMaoHKhO5aOlQFrw/twc0G2FtFi5Au4omigS/s2FCJ4Nvz75ZgwwwOMbL7WTmQKpLwsNszaWWa3ADlq1wrnboqtWKyoZHMRAlm7siHZH0TwtkOI85z0G/rTy6Ma+H1ob3Vj5EwujqyD651VFr8a9p8uIRVQCZkuiIRulLTlfm7oZstwEcTMFpt6VYEgqm7y5mUbqCH0JcZqTFUV9CnvczA+riF6t+zbav/Ay+KVq/5boJr3MSDH06yCLVigMvlqhkITiew18VQr9WlQmAraUsoVsvmY/Z+JoIVSMfFMIxaeOWgjNUk3cFkIdu9xaCMVbqHzuEdmTqzvKEwNlUIp1zZZBm1FwIkiDL9AqKEksrQqaSy/3VVAkSt2qoIWpPH9a8EvWuYpAO1L+skLhOSjLfXXCL4ZYnlIoPBhfeV6Z8Ehw5WyZ8LtxB+ypEn47XOWeGuE3BFVO1gi/I6JyR5Hwm8Ep58qE3442YK5I+A2RlHNFwu8HoxwtEX5TzoCp0kRwzEq/E1rrm6XuO5FMc5n790P4zCbu39nC7wVgmkrbvx96aTPX+hrEhEUQzmCEqQiFuvWIEDhFPXowF7dbrESwwciDq4E7U7EMUjKYIgqCslsMk3LXN32/qRgoSsip4aHTehF2eKF1dhnvbN5l4GR9ArcGd8QyPMpcXyWBdGCX9QkqWwmQiWo8hZ2xj2Sod0seFjVC/O7jFtAUQiG3vSps+b7gbR6OHH84u75b+2y5ArEo1XWkqoID7e6+txUsTv/S44ULBg1JPzCOalwVLtZLPv7TDtQv6MmNaxW3LSzqa0Qi2tmIFHaRlm6NrstMOlynT1q/cFLXknwJf1Fom5n06EzbJvSQgkmBNDwUJsmGhETjmdDguvo+KwerGA7poC+mRk86f5u/j9Fyi4/M32eK3ZNt+OD5+3trh1WLkP010zlgCq/aVCVR/GLRMnNOJVmxTwnbOGMua8Atnm7uQFnD9pUFiFqY27OqkQOjVY+thks250ZlEyZEnsonXmEz/z9777bjRpqkCb5KIa+mBxHCfz7UzV4sMDeDwW6jgZ0GqgqJyFRkZXQqFWpFqDJ7e/px5kn2xfb7zMxJJ+l0upMMhaSuQqUUYpB0s/9gZ/ts4LI4TpTijLoNl/KFMmZKK5w4RiZoRMOHsvMiy54qZ2WeeYIXBTbobwerYZPyDrurmTVaatXhHRq+YamvhTZq47WUAa6w1tWqw/GOdbc8GAabt/Jgwuk3LX/K3Xsb5tODbymZcgUB5aVEUsgtDRGOwBF7MxEOnGyNcNBsiNFK9bwNVetBJgPsBzkSnWW1XkPwNuQEhode3uYD11Yn08POKhcJpZlQh6uOs1WF0R6NT2wCuL4CHEiJ3vWXF0cLIh4ehEplG7WJ24xPw7nKWa9o7vQcyGh18D3KugmfWCdL3L8ko6eroyquf+4rq6OWw7tsi6Om2Uxg0JRp7KUsywUcYXNmCBHB7Q1VbQWKTQss3JLqocp8iMRAGCTfr6zZgthUh/d6MfE9Q2aWIfDOBU0Jp1pbu2Azl2QEYLWUtbxib5j2loAPDSCryWy5H5RKjbhNjaXfGvBxDKhLogDHtWtBWMgVcul8bk+MHmqp5BDWslqZ89KqsNSgH3SCOxSyy8c3tjjHWhTd2B66yeIoFfNavMha2PPM89mpQy/FpLMv/UxMnghTUocyAhNXQ03BqgkaqQwyWdTGlnBc724AaMtni55mYJHYOeN2NgmPI/dUhebULzi2xwcNcca5zUldI4gKsSJ1M+HpBpNEvUUWStEfaqUd4GnVyM4o2UzXrTgFxkOxYlRYSaG3s5j8lmOyh5GVk6HZkY/22THSmOCCS9RtNiW0T7uUzeMR2tdk1JJDPtukLHjz5Twrd1mk1ng9HqndGk+M1Ca2naSdSC3tf6bIJFKbfePAze2LZ8dHTs0S6iHyUYytsmiKPRW4Vbhq0PBam1TYVGDOJZ0SRmwjw4DjTcrcGlfYPoJr/IZRT6dhYEefM0jENiU2ekrENkPnpzp+1Zc3+M6yDDprFKBdHczELnipAIBvlVhso4EqKdpm6VXUHDeskqtF2MbULq63gqrpuRwUMvVqAQ3Y1xBzG+rhuJaqt4VjbHO7QrBtTPfaGCaUYmoWcY3UY9vKsMqBsteNYR5Z4RWFVwyCaN9xiNL6NywsvBLO8L5S/HJM6OlAwdfYLr3L4sLA5YhRmi82sLl4MV+O8smulLzLJ7yorm1FIz51MKpapy44ll9J0qhX63sDcwOfOcVlnX27fC6twPrqd3RBtNJ4LIlRvEb11Vp6E6CBbT4zc3+S3ygc4NwYcfdM08IgSyKJWRum89UdvZFRvBLfE1J1TUOT0I0JuiWLDS4vJdb7MloZ3vAhC03W3a1cFKmsTLWu3MZKISNJBV+887qP0VUm947tIyeE1iwntudQs5Zmgd/Yk01lrmnZGNDJmzkTvaOD1C267pux6FIzy2D6pGYxvRec1D7EO2DB54ODyqZ4py0cpUEcl9UMngzbcbZ1GkKmpUvZF1kEJ9nisHjwUDfsKvZZWGSzu5PIOmyfkjX4AZ6c29vFGrIFllm7FIRFxk2s1KVXKRSFfcQoSkvr7+LpgB18V+fXBuwCLqL2a7Ju0jXLfWV6zscCdlgp5sFoguPUDOPi8b0pWU84pxnnM1mcaWishTJm7U2kPyGhdBxn69+IIfkDzbG9h9EXjteUe4hDXoZ2TXif3jxkd84xXRin++r1xpKexq+eyfmuxhdir0j7+2fh71T1YADdKVt0aSmPFf556JwmXLu4DYk9/u0NO2sLKzpZgO7iLpM6oZdOfwSPrlIGVA657amx9U8akHEf65kX8khvoxeR1rW4lVUxUXPOqRAyw6Ia3WkHB+d4F62gZ81JFjfNg2ULOzbW0u9EHUvLyQp9JM/bZAvxPUHy0NA4vtE6lnYx8NjWW6rfdDRuJyxwMhL3iuJGSgjZz4sFamxKcLlfwOHxINyrilTIGTbvJLFxCCoT1jO5LP5mbM5WSkKEcMEZf2NYvfq9+BtOXIY3AcsIlrYTviCQmAWJ9TwH/1S1JC0XK2x0teE8SPDNQRpYvSSrkILVrxQXdY435YvsjcdlkthboT/QCcYwir35AI5d9Bp7w477IfYWA+MbfJWrxsogtrjA3Vpkno3Dbcsc/LM7Hjnp6kp9eXtUL3HXpwrzOv1VDYaG0uM2qAUnBXpByA5c6fgidJ9wvqdKN9mqW7TfqeQhzMZSGQhtl4YoXHkDpxoWwVXX+JQfPUEuK7qGUibHAtftAofYWOtVpaKPdgFPbZSO3isSPRuSmzoRuMfOToQLLowOMnQ8jjgJxiVnkJwnwsP1Su2aFM/78V9Et/EuxV94B5HCDOFgWT0NdGJZz+S8az4VgN53xDebkgohj7gpIM0ziRdgUEIJXPMYzfrZqw5RabWYJIxY6Ahjh4YAQyXXpne1/J6hukjJD6UL7gBIlcsacqz12lTPOMHrSIYjEYxmBrPTiyz0cZf2CyR23j9dJws/37WbdjbXLW+v3ajFmWWnKJcXb3Q7kA2XkrvEedyne9JZlF+N3MQSwxsm4Ar8SLj+jl3//oqEzzuDX6CSPOXbfYEkn/bU5MtDZw4n1+oX5FTl3bkLbOO+S5c8lGb1ZyjnOb9samFDZYW8FO9i4fIWPUTq7uXSuUKwBLhjeHcjcs0l6zpZI7A8mXoRUkvLl2e5j9G/uK+jRkbl9wwkl7IVFHhpnNswwCZ2r2kY+DS04V6KgwXJz8nF94ysmBeWWhqhusDs6JbqhK8f0wsu/gpkiT2nrCSLEBHoomzlSkqV4LiaHoLdF16O+vlSCekFKrXH/UOfPDPJUuvT4Vjm7ZnxrscBxzzSgXgx0k8nWrHvYUfAfXZopSO0f6Ou2hFuT6dTOyvE8lLPDTYPK80Y64eEct2/2D6dzJI6CCUfF5+w1JtVXnaYZ66/LOGns58uEEJ2Mfns5yzFFELsrr0s/Seymi7m3PrytQ9OM2C4W1nCjS9F/Hy28osl+zSESe9b0haQ/pnv6XHcVFeLi375MY+52zWFFI4veE3XJQ3XOn/bHOFL0X86F/j66IYnST+e5PtiiV+WvDPyvQyRiCWXoyX0vUcWUkkKL7KdbDhmUv8MK2r/Q9oozIDTJVbQiTRe7tLNtrf8vW5QBUrONY0iSz0pNikrUNMVjOad2uyzc3KfDyRzn94zs3EF4qZms7xq2XpVHQqglBekeH0ervhmaESEuNk4rwwhRNzU6Txca/UN+/nh9sYmgIRZimlZUp8SPtWrQCrWsxb9jPQcfNXB1g04IL2Ophjl4rc1/VdIzO3TuzYzB4+0l2CgNX4zYkkQeDae4pVSckcu4PKc3KvdvW/Uw9vj8nrZuAQCnYnsK2UEJmldnok7dnSIhlFq3dB6jWzLFKmrxfZxgnGKkh/fzMvzb1MUr0vAzZAbaokvub6rcm+vSOfqtNtxWj/T/VqccptZ1ZbrYKpeKdm2R+mLZds0s3KdPNsezasTba+m+c7IsL2ell6XsOI0qazwQZmx5byhMwmukdU8Xj1ZZebw2R7IZ0K/n6T4TB8kwcqJA5y4SyNBBl/1VC7tIorX+yACjanE1tAIAr2RZRm+hX/R5T3H28jShU56XQ+ubReXjpCLL0nvWm8jVhkzItGWJBOZBlpz7Zwv8oK0rvY2XvGeffsZpQ2rV3Q6cFf9S+7KWp9j5gC57Fx5aVLXi+mjBBPuP/eXJnidy3Gc2sju55fUKqtcjlekc7XLMXtkP8PtWuxxzBAauzsVLr6I0Jd1OF6E5NX+xivqvjM8jlekdmE5HxMgUYds7j2cmA6cNRIO/Av5DBFOD0y4zHERngCIZxsY61ylREQG7bAq8N97HkWJfQvXwn3ZtSeXl/KNh2/BYW/DlIPa49zwrcDM/f7sLRioeX/4FntQBzy7ynyaTtJsnKJgc0KbYVGye677s5hdPJ6qE1VSRzqE4GwyDtwAA68mqrYhNzUYfkkHjcVoA+wdZ2tpWrOX0vZ4jey1M/Tf5pwODU0UXNJuywGTA58LsRj2+VxQHWj7Sdxl+GLsdZX5VL6UrIjVvrJNUS88xx4UuUa4XU5wQ0IFD1WwnGEisvp0dzxV5HyFbjPs8bVEYWE3I5sDG/Ps0bPCgGDOrNcr523nkkpCnBZOalg7A7YYrGiHFWkTfF3k4NcdG348nsPhs4pwnConNhkugwzIFeCJCg1Uz2L0NJCz5zgGm41X8zA1DrfP2cCLmIZ5aoFJSZ0F1DNJlvtZo4Gn4vZmHXSbmLjX6wlPMrYBJEWBizinOHtvzPsSDccZF2LZlMpjomimPjFETjw1NjMBRdQjw5VKcyMAfRzYPDECMLo24DOxNHw8A1BelQl0ejt9DMvGMe/z+Y16nvtsni5iJNRNVIqqDpQmJAwLBIVH57yVWWdPWAY5sZE44jqbWYq8IIn4CaL5yvo4PR2xEJVRAWECaw6Vw1JTz8Nk5pAVt6gUiIgLWJypdvQptbJ2YqVg4thsoO6GIfeF40L2gH5HIyuTDEwULiEJql3LHhj8M1QYnJJ+NpcLRt0nKQpYy2zBziqzEEbBioFaZHUrLifBXkPeZzYHw5DtnDLnBqCK2ol8pKrTpWVIDZPMnqijhLpsfjWnhOUuTavVfc82qxlb6ePxbQV70UaRFi35lW2NonxlWzkK4SylMl90+VI8Ejb98/F4ukIz9xDDajZzZnHmSSk0YvKIFMqp2BAlCKxW4/n382gtZ3BihK/eSc/OFimoaWU7JsrLQNneAyFv9zeyEiZeNzJB45oF1DinUDcywZw6yzb4lsFi9nk9XSP6NU5CPs7l8XLSV+RTfc6QqsE2wz9r57C5rPDUGJ1FjYFFF2F4y3w9XETn9+brgdZGLMtK5FJHYFt5lenhcHZ44FTFqS+Vg6xkzF7Dn2mYs2f4mtiBqmYqG+miwMbA30pNYAurjNsT2JiWOVyGQ/YqbFyb3BeDd80rQEzj3DqBjYE965OCybCAkQKYQ/igW5YdxImIx3mTqytcQxeGyVbEGjg+udpDYva9ydWHA7rLG8f+NT89oFvtVvgDeih9yVCS57O8eop1oEPPKAHxzvzcFGvYnYrKvTPFGl+T98IEMJC7TbEmgiGHPCcOhsarCqyamICSMEGDSlk2I/jYDq+caF1S7Yb/Sw9rZqI11qbEvZHWFfIIF29npDUHWit8GlybULKOfYI4i0XBVPGhqEEuOPEu1Qu4XTfdmjWzGuOK1aWZ4daRZ/ZgvDVhSvcmP5U2DJrHbhOORqNcaRhS1yB9i41bwXVe6EpP8rrSoSYkuc0pZ4Rrzp1mE/K+O50Jdr7jTgfw4swNCzBgdQBA49zQrLtdHDPvOooEFyKfz+tprxpccaznOqRVCB2GO5YMTh5BrU4OTu4cYziMhYaov5jZGf86QBsaYiE0gxvCXpAeFieZnhENkeUNVTYN/nWm3N5xxFinkoZDHAmSqxuLFXDBBtNjMXqxCUm4Bu1CXhd42TUR8nUlxxWKVf2yHHMwHL2WWm47U5J2OC4coDPMsvDcUvVYYhriXxAKF/J7wtHmScpp9fa22rw6obBNe9rYf60c399cJO4u+9sF0lq47XKzZX9xfS65uPPu9ktxmkr67Jyum+y+gttFo913eL3iaPe5W3vU94YTTPNoJaMd100VD4dkRoui5MpJrozLw87vB9cVnk6Oln6AjZmrBXJbSxbIxXXuFwiob9oFn+R43XT7Vde2hP3Z7we+wM7uHvgCTeZjsaFPR7+D3R6vweqyQfefl1kRUL41u7Rwq2q9wDa+4sx7HuyiPjlETdv3yVVJqk8OG5imL33yRr9wuU8+bfSe8MxhsVZzo4v39KfEM6dbUqwvlClam4sDL92Lc15L6ZpDquwPjOKdJ+wC9D+9c14+QYqFUUHzgV541Kl89M0b10PHKREPnGGawlXwZZmjOuWFL0O7UbecPmUKjikBeqodToyN+ggw7K1H04USKCqZz3alOw1zhhyKeqoyOqLuJ7SjAGvTKa0uOMITM9CCrc02AsTFrtOJGxYyX8DuEk+V04tgvbbBU2XBiFVkMPiliKvM5dNVhY4j5C4lRqiyudAKQ4lCqeaWj/zUFOCc6bVzjXsrjqpzWrcAIe+6q2otuMhxKZdwuwCWhpBE6muVImpOfdXkZyIuKQ257W3EpXEMqrqqqTGaRskDUcRhy2LzsgNWLV5IuGIjM+Imtw3PaWGmcJrXBZ4qzhk7iGVyuvdE/hsy+akahFOsNsEXqlRglTvTmYyJSW2er4OBj/dJg/c49Qs1OYylg0U0hOt75aRXdd9StZQhEXDrJfd2QQoYBkpJK53VUkXPSHVGYBeJ6JTEKMxxZzXgTHtNwNRcBzuQcG6SmYB71C5ndQ74pqXu1HErORAYUfa1ceLAzCmOOAE2QjMQy0T2VZPgu75MZ1i7WxAitcEU7FRRpkC7H4IQoS+t0ZjhdglaDpRNXstzhaR2yjMTf1ZIVSLHS+x6qyOeIaBYLWDeKqS6TUztUVmOif3sl7J8CmAncWjk6j2ml6LH2blu49RZBuba8T2GnM/e4hG+2hnHVUrRylMYlEwX8HsCk+eFOB381c/J6Wl/NdFyWH2KJUh+Ukjt8DohpAiXpTKqyOCDi2/tUWfVh1ysUG7NnsJad2XItmWLCMPWLHu+6nhLgwDqi4DyblC+jBK7NNzWvGwg7BFWv2lndZrlBdBC29TVmg1myVs4akhtPbixNIaZ1sLYkuLAXyKEOJ34WzhY7yrMzoARvSK7IqM8h6TazDFX+yUyaiF+kXI8n0ZO4hKJy+pSDX3PZfWESo/islYpcdRXxc9Z7LEesX5PJpN7s2G9HMicNZkMVyQOGwbvtWu6H/SnFsRllYkiIoFwXTloWRPKLXe/77J258mROK09EppHEsoCEqPTSQqNBzqtzPi4ReGyPe90Re5N/ErY4ENedVR9zfpLtXudc41jCemtslJRvNVYule01lZllhadVfpqmqxNVBo6hxIXjXEVOqs4ms3SqiFIMBEikIaVP5PP054bHA8WOEkCOTDDL3yCF9fm8sctu3KYP868WbteORwB1nmSJ6oPX4VRZinNKw9SvCReOR2I8xhdnHQjSZkl41UmjUYOTs5H/BjwCde6y3birLGMgtX0mUONwGYheiFnjo6/U2Zvdob3WU1fnPe6n+yzrzJr1Ce3rAziCJOnk21WDNBgfslmcjRjntlM6Eo679xMGDCSHcdFhB8aM7nEh2V0Kr8VN9qKASLh1zTEUtlBIa9BHrcuXPKg9wv2cnGebS2ziQ0rUnuUNOgmVxSumzYOsHWKVbq7zOY4NEg0dePl5BZsusWTKnyefj63y7Jsq/c1Zhel6gECWmJJ3NbEwO7RbWVXBaskWdwd2UYgnLKeTDtBcJuXzV0/YHRReu3rZnFxXm0tmyw5ynmJHNrweUQOUes4ZZT4Ocvyw0eu6Kmk2uqryToU7V2KAh4nV9PLPERCIMaktWa7u9liSyaHsLj6IuxHpl1FEHlQdN7VXOeiRD4XNgEEaeaoZdrSx1wU2ESQN6wS2Hoolea3o0c68lC2X5rocbpCtQqrkClgBoDHr8rZTaWcd3YXp9LW7ioBO0tZZCpsd5VmYMojU6Hj8uDxlQkAh+93uNqXMnoykfY6rPJFx8xOMPOPg4fPYnVVGu31mMXFrtlKCCM+UM9idmG6LePG+NbZCgB7ED59axa2J/Sr13RbYzTfy6hHmMQ9Zc3IYJ3yDdws9ro6aCsofSxZE9MBXwtpnCXuyeufWYaTOQyTZQGatKG6Sbi+9IMChMYyT20/1bTEfakxVG9Re6ZR2lA7WGwie6pVAkAsk6whpq45Cl91XiQrj/yAis4AfeZEQ59SsmGeLveh3KiK7qEjU13vaainaxa499AyC8uuplg97cFg17oG/yCIh7ZneBXmwEzWgzIyEPbqQeGwJW3g2ubZ4JE5b5VkWK9sjObUShzqy3rOlnui9Xsuoyc8GNOqQfc0tUpHUTIxKRHuSO4p1Lm36RtFBvxI6atjzFBH+3hvvTBNAKiYOC5dp75HruNQa4Q16dJCihtLHDBdAfjnNVuNZFmcLz7G6owfgzNXrK81t1LKUAxaepzdUif3lM21xaKcWAa/m4fBngZW+WroNolkk8nJjDrpngZOVh4SbC0tGwx9lNHTngz8pyFPvJxdGENaItm8a9ZCURKklpRIYstTTvvsNnwoeT3Cjk3Awi5Mw2z76hNcuHgRuydcGfiMIaSVvHbpfebWsr+2DgE/WEjHtxY/QjLp1sbIFjLZWnjp0Zr3efDP5nXem/lWuDzh0FAoJRdLWcFpZWqK6eMlImnE6bRIYtFvaMYp1Ey57Koe9Whg1Hjrcl2+oaVmk7xsmmyWJYUVIUqmJkiscLChVX7UWe6BgPtazcFOEhO9oaWzJdISlwaGJ8kISaKspaQq0xhxBGE2EfdDdDpHvYQEM5B9zeAN7osjpgKsR+ofFyJ7KwSjJVCa4niyRqLJwcba4N+QOa1AVeMMw8FjbNfh+4u82jj7KuC7ArR6hL49l+PTfs2ooWT53rLzbIn9MOws7YcWfRrbD4V3wScmOxLPMjSQK5fzedyteTVORc0QTlQTwrCTfTtbKC3zag7Gk03MiOAawCCXTEvZm2dH2x9mvodM4ph3+gPgSUsG4fekFamWQxZO+irwD6RTD/ZdoVzXPAscDTdMe8et02h1i5WtXDLuPYTggs57KUxT6+QIiWZz3nuFhYMv4Lx3T5wVLQ7kQEIa84VfgD81z1KZvxcBUCFvygvBhUSQXQ1/gWnmarVUVerHj/Y4JRmfvd/j5Fze73GChzb0j8LgCQZaFKA/rEohsHlNW5zay6GF4HDJSNueCVxU6sBmsovnxAdTaCkXaOWLaCh29eBiUlVIfYLv0I877liCDO6cSiRqEnczWnuTYKoMeftmtRjJpxJeBi0kseq3re1rwvFtBuTD7jqriytFzBqWVDiXDkrFxM6VujhYSN6Kkr2YtFKIEf3S3ry1gCEO3oU1DMDx99m2EnLE9nLyxMIad01rMCAcpa5GWgxhp+1DS8Bft3KLDPETvNWaMAxqeEU4QVqEkbDFIbwkYggoKHEtswViSuO4mSghhlrEwqK6Ux62wyzkTjb4hRwtjsAMvStWcRIqjIf2UoghLhN/af22skpKG9UKvChrQMRBzjPbWumwy64Wn4pVOtZUvVl4kO0uXB8w5KVY3ACGfA4WT6dYqm/s1l3LZoQxq4VvMeRszUslaccODl9ge94em8lLKbdBhhCNxfpmqYWlaDWD0/oCkCG4INkqZ9YwmS3qRWCubjKI6JCwht54Ly0EBztJo123EgaSGzDTMp0x7UVzweeXQdHYaYBezGXNGgc6aRtsmKzQuVaaaraBFEMR77drMRQcm1ZfCkTj9diUV9mrVzdt3tW/HIiGMXqi+skzjkebvFS/M49Ty5ya9Eyw+KmC72qv+pRfDkPDJfFLaY6DpFoNQ6M1b5gDCY6EGTaEIdGqJxghWS2bShfWYDQiL5RUPcF6g0oXFA02pSuKRvKZSVspemKwXjt1aMZ6LXqCYxBWQUqY9b2sCd/3tkG1g+UcLZhOmXqiDd8vQrXzLAEX0VlZi3qAagdfpFqBaQu5lLMYPV0nUwhFon1ym0A6lAYNlOM9n/BerRFp1JTOKM4+6Bu+CWfTzPFEB0MsVehfA1yCwVuHcA5BV+L5bC6pk8mMD69jFv4Xs+p77ehwqF3ZM+FGzJbmi24pS4OaeVgNssYw31xc2ba8y+upKhl2VfSVjLZemDPZa9BWkOKjuwrR6cuAsIn7PED5tVYG+yZln87i9ESZzMvwmIYOn8/D46nyERhwae2J7WHAe9s2ZGPvUt8pct9lsVdrJstOCueEQw74tY4UIojWszhcUk0hdZdrZVDJvuz36qbOCplR6fMOl0yGOe2wh1xnXkAQwgi3bZ3JFasdLmRzrpbi1RhVr6MxlKZdyTCQzlMpSysphNX5hmQ2TniLOULHloOGZOFNDBziEAZtSJZirtUNyVvdfyrgGODQqTHCVtWmBg6hD+NcKzJMAC2PHbciE1Wn79Z1M8pMG8nqugNh0KQZmaZD0mbkoPhcbEauC8Ek9yyaJUl06DIalStiVDRw6MNqlSFkS9T537nB9dlNWG1jVJ7OFswFCFBethhatth4Z0fygNsblyWsjvA5Y+Hwzri6Gp5YILdZ0UP8vihs0oatfk8XjuCJfQ+uq9bvNG2tUwinxG9qBcoyMPhpNk9bOLlVToJew6wAiGcG9wUJVcbzqQcFPVB2Mug73LJD3SB3KpuxTCs2z/21NtXeLji8J2ycyjbyvnpfIUi8lo+2yLyAbGxi7vj4xvK31gLWQ+ZoBmEVmtQyy7WlZW0JB5zO2zjfBo+nU+eg31un0go+Q3IapzoligY2j4uiVji1Qvns7ZIretSUg+fRyuqtLD6ruA0wMV3ZxOJ820mc72xlDHSSdSshrvMmUJX6UB7g6nk8fsutigfMnrZcXxP6XkB1crGwHMzFni/k8rjh+roQ/4wjwxJRrRLwVHeeVllmuRqvMDM5j4syEXoQ1ox4e57tfi4wtqgzeRws8MaLrTEjAbvwkv8jgnaNBOMj8pF8Hy5gIrZJFdx8wb/NjCUT6oAv4p+OwLIpiBWa01lszhu4LIjshNyXEB6kCkez4vIlzrY0UNhOyFupccamdgXCJX6sYe3gPrqkBi5uZ/Q7CXV8K7QO9Q9NWe/xOTVwcWEJEKJoO1E7VMTIWGbg7tqzywwipkDgUhkO1IpErOOoFEvEshdHq3+rAINC9nAFD/KwuH/ZIsoQO+pBF9wKg57JKdbYz+Z0zhhir2gv1GUKPi2ZDd5PViEb2pVjHcUQlm2MTQkmUg8W2aq+qXLxCv67n7ITVFS5oIlYSXpBCfIxIO8Ept2F0Yi3+HMYnbGFXo5FZwHBz8PigirCylbutWx6wTXTzCRr0FXSMlOzGyMYcclalmzpLGJmDUV3dFStAhYEnH9iZzJ2TL7GlUOOWiohD1ker4l0HAkvSOjjpORoylF0AsOoLgqYCcO8mGTJV+6zS+ew+C0bQvu8nrCDnJZgG3bO8kNLUBZtnC5S1SNbCk+UsQ/eTVzNA+lDUBU3gBdAO2l6shCoWM0gXPN2IZNHzKDXZVNRM92Qao6MU7dz+FxgBG1bxGdLBiEnOCRd0pMCKLdXMgiSo5QM5jcsWE5dXqVsLYujd/vUnwrewVmibpZMIpu2gtg2oM1LJnJC3Xu2trfeNSvQalI82kJMHM9eMJfehFjYLDD61pIIw8E2FCkWDMFTeGnwrkXO94LtA3sqLmfSQlgrRhht4aSXj4oLnNO3KHO3FaMJi2aRnk3mjuUSMnRFM3ecCHEuqydzWV8/n6cyWV8/h6cNm2/mvM5ML/oGWPz2DZsNqwtmF40A7BdvaIVP29uigoHthjK1Zz6HVQw0DVHSDqBlg+fjnFzE5czsolfk08YwsF1Y4jsEFE9n8Ll0eJHfnUY0Ydh0ViZpL0RLbEfctWtgATDBx7QkkUxtdhHnc/i60rDZEH8yKVm9D5o+LJlWh00uinUmJ0ksQg3ZMBnrvZg1uFWcfMSQTegcWaw5SZc4d5YGDMzVzmL5Ijc3BjNrYM7iJLLsip3byzdoPfLb13vpzgF++3qv3nmwb8bvbGEAfCs6DhJ1zIQA3+tFwmIEBSoHBwRhkLoAn9YUPk6ycBL0DXZ+KiuvIaOdRfJUrGHoXa5h9FLFwNIAOJDRvIvRNUxd4CGk+pF15wb5hrc29S5wVMPyozkyshfvlOIQzYvK6kmwiErSXvdKOCBqctStootVbKsSc//rtmqHgZPiMkNEp5X7lHGqkvb3EaahWIQ79OBnxGWp2N6u4pJN5fpqZhRNxCVRYJeJkK2T8NXt0Jj0V9obgVV8sb3ZdW+WRlEM4uoFoiiR9eDLrY198k/tUSpMdq3bIqiOXvqiIMpmi44FUTKcBenye9N9WTjSe+SbLS7CV3CueV1UIodE6P3pqZSD+0N4QL0/UFYcPF/ZVLA+zDXQfvICsRizrlVCPlp5GhPFagqm6gS6hzqoZNcP7w9eNB3EfnfL3kH3Mi/L8jQH4bIoezflVS7Zpa2neXSTRs6oY3KOeYLRrz3zshU3i7hhASKhimG1eXHpFk1zMLtXOPSe+UMYWpHxxkT8iiCjQpOMSp/0k2EsvOGRY5Hu1k8upB0ES4o20D4kNvfoe+FYv4GdwAa14j1hS2khjl/tlYC/oSwqE9g10686huZU1WcIcuG2VZ88qj6Gvvw+7VO/Zv7M4itVo0yEXVTyub1TkIzZ3Csr+YyiqeA/+psA2x4Ox7J+wH3v4nU3SaSe8wSZXL9LAwNf9D6JRCTIi8zwJTr4sg6Ow11ZzOjRPRJnhBAk9SZSSXG4btoRiuzU88RF7KnJEGyCOwnY4kaJ/eU/8Gg888Pj+yd58r+Tm38kzT/+fPf+r4IlN/yEt/7jn9xfRgxtDxx/+d+Pfuy/z33s/+Fv3j5++uHdwW8OPsZXqSmPPGme+OP0HSfh7Id91Sv15RN/9P/b6/jfPr3/8fnh8f0/frp/4t9yHfH6E1zI5+9/vr97qx1Gz+/uv/vjv393/x6/+yf+Dq7MX//w8P758Q/Dm97/gN/9Xx8+vL1/J7/7w8+PvLb/waTHA6/zHxvIu7MrpI//v8Hpw4//J17kF9z9iod899vjx1/u335///vdrx/eSa/l48fnn7/7o8NPd++Z3/zjn/7kbrAef9nyMfVFj88/33/8/uH9h08qS/Rr2vhrvHzNzZ+C/R3t72R/Z/u72OOw5B8efhS59cfhyfZviIjH356GRcKW3D3bfghNvxruIlfpT9/9cvf8jLW5+e5f7v4qf//6Sbbsux8f33369f3oaxx+6bcftH/+hwgkuPqyLA/v397/jt+6G8fffLj7iAXA94tY/WcuiO3kX4aPyW82r/2AL9h95cPHxx929on/xhdBNo9evfv48Y7W3dvnf/vABf/p3ePdM1Fcfr7jv7GqUBf4NgPc/OOf/BuQiP+Gv/lfGL02/Bf2fjf+zP57Rv+B+YDH3f/+4f5H3eDFhJLUMEXqQMaYvDFJc6S64yTLUXp+fHf/8e49DsYf/f0tFM93P7zToysD4z4+fMD+UgNtj/lZ+wAD5aaMmbulv1ZuaL/4m1uSdssCzMy/CMZ6yxpN+RdxhPk71/lXcPwQfM4b+YZwQ9+QP3MsA8fayEfpCxHmzeu7+A9CtvG7vXwNrQT+yc90/YJY44208WEP41l76HnYdvdwl819ZnZoHlG2tx47PG9Z26N/d9XGS7OzACM2P+P+42gf7n8whtqNYEMIqUH/yvIXQ0KbZQr6D9bH8S9Z1ZDIJQeY3cp8zxsZDibLKP+gXciVkd8TE5UwYFGWSRZQv6sVfWhK8i+ny5n4AK/vzkmf0GSJs1EnX1qSklhJTpPv42zR4buDDPY7TyZw0YKcxVPLNrVCk0u5bNn212hiIdcs29QaTS3l/rJ9xvPJhW7jhZahlry3XuiEeyWLxJdIOgF8o/KrG6DsECiQS+Jti4QteXvo8hKrKR39GC5Sk2XsOdxsPpJ0dfSqcqIir2rR71TxIN/mWuemFHlzbCoAVYwQfUtmNN4MXx1lJl86Uy0lHsKZldllebtOe/xvF21nLXZX8OjK7HG8s0q77O+s2XYt9hdwtDKf9ZT53etM4S2HvvNPFe16QlTyZ4l5xzO3LuJxfvXjPut6xAN1yX3kofB6KCgymqoxVl9KJuVGxpKTD/1FUs3HaOKtDGckW9Kr4M9cOf/ChH3WNd6zvJqTAcM3tzElEc2FQRhK9h47YTBvbpuLb5i7lL4Jhm0p4mFFsAkEn4uF6Aw3QVpP8YtQWPt0k1p8wyIE/poTDzgGoEN4dOZ0OAEB38qCzMxUOT5WG9M6N7XC2mETXCH0FC5+9wEXON2kxME3TWIhMmiao49YJ8pRA1hmDmIueD4zEu6m47GdX4vHFfz2NjPMJV+TSb93HvRQc2VHpVduIgF82avkAmywMLwRrNH6ik4QY/n2RKAtfjOR+26Gf6fc5GN4PbzhKEkwGITQWzyL06tvbgPe46AEOfGCceTbBualjP38O71nYR5u5+527e3G/mofbv7e9u5v38H27J2Wg+Owv98ntnN/u/a343C1d/d/f3cP9u9wdw7PzN6R2N/yg+3cvc9ixGyu84/vHj58kHTRzq2mI/z4+Ot3fyRWJDzou9/vxef+Z3rBP9w9/8hp7AyGvP3+18e391Kpqc7x+Peb+Ii+8xfxy396+Pj0/P3D8/2vF/vPl3nPF3jDl/nCKyUs3vzL+8ff3m8JPB4jlgW//e3h+efHT8+3z3jA04fHp8OBFoSOZjFIxQGDn8bx8fDAiB6N0+5l9k1I7PcJtFJKI2R0E/jogHMam6Nz1xk+h7ZOy/IMpO327veHp9tfH54+vLv7caL6tQt2AHsA201jh1T1kQ7ili4mpVzLHrTd5MwBsSF4z8KnNyX5JAPjBNekLARlXUJWI353aY74WoG3qlUmLm6qpEGwDrDrPOuhMgdqtsxhQh30E7mb0+JlAHBjZUTmzOalZD3d/nD/0+PH+9vfHj++fZpcLKZQibIoi9WxLRCSTLzXKjUAXC2QEWM8ulgUN/DuVxD18P75/uO7+7u/Ta4UJWHDuYpysDiHsSc21dDCCEXawyLb5z2M6aMHK7IPtCyD0DmdreL2EXuZ2IOS1hi/0CpVkSs+WuKDRQaEl3duOTrMOhoitYYngF0cb1aPlYDvnWXcmiFj8wecDk4SrIlKoNZlG7WOniv9LHLtt4f3T98//u3+I9XFMXG0LJs1dTOXf3Lv8qz54PiAL/mcxJQfPj5dIqFvltz4jdjOW6ndJoX26GpNiuzlt/04qafkwJdA6ZKLsKHUZMPm3xQNHPA9jBfeSAa/WDBciTKZvdwC/bftGtKorD25obC1EmIH5nOErmGUy4VlfWNXovHiH8/V1l/o1TlG5ty16V1h9Z1qdOw4d1dm+sIQ8tDnjIyGLjCDgz4fq3NPSAgH4+R8Kk9v+sZKMz01+ndke2ooVlMIyllj2FPNq27MhUTB9OK4FE5LO3pZfKus4yAciHYMYfPz56Lv0h9f9Kaw1osDaAhIEdk4nHIeWbpqU7oUWQjCuh2FiewsPso4tHCpif3tcw4veVNod8BEY+EhLfJapdBIyKylhixVcSyczWFrkKexPd45i4xD9V5y1zeeQ9panvbvUOnGc/ix3SIvM559Dy9+V0ZU9EojvUFijPeYpigcQtb9bCzRXjLFYOU9KiV8rmW7+Mczva2ld1o8sLYVhPZvPJ7DK4fiqzMF4WU0qRxsHAYyuBlp5GVsBWGDu9Zhy8MzYyn7MlykK9B36Y/n+axL7Rr1Y7dWof176zBeaBVeQJPYg5C7buRZi4ojTJsLu+5jwKVtRPaKpXwW6i7+8dxyyBVu78hzPffHw7pHjY8O9Wn47T/vVaUJY7tvOnxl0cde+k0LauB+vf/41/sjNXD/A79jldvzz/e7BXD/dPcrdubp3f/3v/nru79JFdz7+3EZXP0SyuDq11gGd/NdwH9xvxxu8/KRsrjDoripcjjZ7rc79XDbl65VEPcqdWZnpro+a+XeZy2HO1Ep9oUVxJ1ZDjdb83dA+oaoXebHPI1r5PaXZcvvHh+767WzEq9XDLesruvbLIc7uxiu/L0U7vMUjMyXfH31xXBnV2gfLRHcW4gR6/vlbjsVcrsLNl6imVXZLMQe6zvVbjtrN1qu3SV6vUK4s2vTzizn+rLL4D5DvdkVijC+5iK4BXVTfy+D++xlcGfXJM9XNO7vzUEJ2sFW72/ewW7snoW9vZ3Yq52zcrD3J7Zyf2sO1npnr/c2bmoj9g/DQVHdwU4dnpbd7X/JErglZW43g2e8Vy1nb/3Df/3DC1TDXaUs7RzT97IivC+gFq5Ct3Zf4YKxNduHXGKWVCpHT8JO7i28CcUR++XGE/sshxpw7hhKh4nO0bQNn3Q413kZavDT/fvnezD8dPsvjw/vJ9Nb7U30zROrOiT/podUW8s3mWD4PQtASMdVaq7LyJHIO15ryVKVluFUZE+DP7BuqEA+pKsVeFXahzLUMhHJKhVcR1mt5prMuudyOVxBP7NauMDQ1m7ZXJ8lYd36ppZUwerNlX6+djXTwZZ/+RVJy09p2R7Svj2jaXRENyd0fD5Hx/PlC1Xslvubi38864YvS2p/1vWcoHHJQm5ovPjHl8xGmZi6ueCniQTPRvuP0ify2lSe5fDN06+u+orXePOSZBBx9cS8+Z5Ji/f2u72sEN90yzf9YfwmSQz9N9gAzAU9/+HxwweYT788Pf768/3zODHk83UzQ/DxT+SGbCjO9jvKXlrIW1rIW1rIW1rIW1rIW1pI/q72d5O/T2SlPj1/+PS8fXA/Px8lD3b2YPm7fyt5KoI3/M/v/1X+/EX+/Jv8+bhjlwsKyG4ya7u8tsNfM6jDQsrSLl3uTZ58zvj1qZ/9xc/dX4+8l6nbPvN2+48s/zH9cuGT886K7j9xdwV2Xj/7uX5mNfdW9chzw7En//D4+G7v8O1EE58/frq/+enu3dPwp7wwenX77/3fnHq//Pta+VM9BGFYC7YivemJoLwtMY4Hi6d3zgPju+BCOJ84RxeOfG2V0wnx/lpid5Xze1igGOFklCQ/R1hPkVFV/Fw4PZ2gxWGz0HhqfMP/YnQ+5iA5mlxyazXmLqk6nznMjO9J8KRgubA2eHNui3zDivOhee54zFmXeCWspFYkUViLL95LaFJ/52CENsnfNJCZHfwVRuBDyNGX2vfOUiEyoOfQRmaX+M0pe/tdiiXj900yAZxN5ziAlelIfG+Ifv+78ORAEHAJzsN784IXNr6gh2e5b1aMGabtqu585kQcQIAt3z8+30Ii/9thrObyfHf+rNnu5Scl71J2dpZcHh8lE9Q10i2kaKJHeDXq4DtoNpJHokvyyMnvGUHkNxY5R/K9RROLvUhY/QKmeuXTJBrIMylpoyrfXTXt5IW1Zsk2r0mkoHn2pDR4yUvJ0nMOuuRQu2ZBq2a9JGdlyWFHocJ5iXibPkfT+VU2TdeI/+BXX8CY0+8LklXj85vkxLws35CJ1dxDDZLR9Qaqo8dLFrvlrIeMa5A1qyeJsVokUSsCkq/Lm4KyLum+MOR9eSCEEP1APJslEiop5mY1AOQmax5PD0gOxXjjo+U3XVJZIeoBEnJZosuvEgqDnE/urnIj+9mEczlsjcx23aGSbbXkKXILop6RJnAUfqGm9JOacuEfZ9ecxP0DUioke6wqH6DUfPC8moxrZ1zFIBoxEWgzNU2a4tUSehLOk4s9ZOgDfjpyQLn3IrFiKMTTVHkUa6rJ0qs1QY+VIvc6Owj+oJIOh5DjKJw8G+/AE1Tx+lbwrUGzsrX0nIobO+6neT5YaV7dzOJy2UPwxu+MIm8DnhQ4vEAmbNSKM8FzAm5zd1mz86FEqBMRSZ6LlCTVz2maMjHLSdQWaxTbZwfpSa9SNXOBPfx5qm0uIHC6SudmSO9qyUepehlETITBtqiqQaKIFa/CxycV8yIHc46XuBIiBrvIOY7jE6WqdR0ilqtKYq83BxdWFsOsB9laNbv6CCwtqIiPKvvD2dSJkpQV092x69tFUPRiVSpCuR6AmMd1GbrCpcjV04oNHsNbmSdFAlUU6+zS5a7JXt3Oy8raqeuYCryJnPVMB+8T7Hq7AEFa520xiALezQDJsKhTdjGqdnW+wYGQC5KZ2LBiA3gqBV+oKyuZmkQ4BblanEBVtLwG0h2uh9mOAdINdn0aQKM6KRCB7bxMUNDzg/PLcS66j4WDlmHXrHM1DgqmoEty4/RabiZJaGqoZMdJPU5sqQRBWwTcmCsClmIVQQvxT+LUYstFBomIIEpQOtmLxsaCYZXxh7zeE0yXnlWOFxhDXcsw4HxUL/cHXgizbvJ6wRdykKy8jjVuyYl5UBKsccjJ/LpS/fNUm11y8z8TZNu5crOJUVLUNg2mWMQe0T33urChGhEjIeqKGbf6l75RT4daz97Ky2K8SHQqUfB1dQf7tijSqUJvQR+tUiGI+82J7Lw1cWOxRnUEg2xqVN0gtUc+lUvoiyrUvWpoWyd5elcxk/XSNnmuKJZkBZ55q7ibCitzLopqq6IuWPu65DrtQQhzOQI9Zya75Y7GDF3X1elpQaxdtcFwpmGGtaKOUeVA3VzV8YvQxOqOwLIsZlxy4BXscq13hEKASRz0dDgYsdHqJUNwRFIRy9wliK3YzOrAy/CO9LTAesucBmbGIARxDr5eKNBzglLosatvmKGnimsiNEuBd+GsaBNWsZYVpg7hn7wJfUdnQ5QBRKyHGy6GCURvw1qKaZjxl2tez1JhxI3+H1VdTvRgxCKDbgpNF7VmqMMA6a3uZoVEl0LGHCJ0jNzzhFXsglDwWYvb/UHVoPo5Kuy8VAgmeaVnjeas25s9I1GvVTP4RwmUuAu+L0pYpqgdzoFtG7/3vG+0MAolsEo5FaCulwuIbMXqgsWilUu5Qp4c1N5eRWxMbTwsYNxDUzTVdWc3FFY4Bz5pnAJmRzd7N8BcFMuJceSAawOvdPkysUVgjzO/lwHyQ7z/dVE/qx7/KF6M+OKmeAl/JU5AXcP2QSuJerm+q5xUK1nMHwYvqNDlPorgTRL/gF980QNV+ako7/qPGJWjYh0SbesYVVX/MZdLHtosFKknx8dtPC6aF2YNP3rk+nCjz34ml0xiZmp1RLXlfMybeGARpUhrRViWimhp9faLVf2xq3mt4ncxqnxh6MrapmCtxu4G/RqCL6JsHExRF8Xiou7zXlQNPhsjB5OukV7+yLV8XQj6BW0AoqM0jq/uYbJgubhX2XICah1LvKFo3Ei0vtev6c2WVgMEouy7N2dVjlMXW0DM/7rGri4HDVElq7E/6IXbTYyhWABZ1KOo3VZVOqgvpZFl4qJxQeQXXY6yegdimsdtBiZIvM2kVUnmacjnZDmiuQmaEZAvFDlT1aYLEuSwLy/qOjlt6ity5KypQM0ei6aUcvbS0Ccykaiiqd0MUfuigeGgO6YGv4T9bPuyEK/B4Co+nJP4V1ALoWlwSqWaXH4NPoaqHrjmo5wtsjjibfMdXo5bMddLFkhSWiJFmjk11upofpAQq5LVLO0dDL/1R8YN8lMTCOr3hCHKorb1qA+zyfZ2iUFYIqFFPWFqAUsqOZsY1paPpuuijIh/m704w2ahN03bNE0+yFOa6ixJzmgQOzu9YKph9C6FbR7DWfxNvL8orprGNy67UJb+SyL7zCDXXEzXBzaNKpZxvky9m1xM7+hmBkt2aqZNDrqubvMbHk1UNBU5coLknrFuVnxiiQ7lvhEXsQ4u763q9k1stGhUIur1jkq/ppXSxvQoDPUsNhspQHf8wlG5wnQlw2T9w/hXk99wxXbjlhxNS+kp9g1CK6idQCesVyYNmchpLjpz0uGyd+94Jzy1Q6vFwkuFKB+Jk1bxVRkCnsBhcq4ZVIz0/1hTkXsXFDFJGbfOga6ss4gsb2D4krcXJm6BU6eSEd/bk4Y8WOXdKsHlRC3D66s8yMwWOU7nNLOCox45VFAoIYwrFFDwKmbgAjsv1rODy12L5REhjVm6KiIIthFnR0v4PDcY32sMIs/QwFTFTxQwsKTSUE4WlzfLYgcWkkDVxVHFAuehQe55lRasp9VgeeRwPejauFeD1TgyOvY6VO3gikmabPh3CsSpipvMRK69M3Qq3rSPjtOpy7j6pxV4xuqYVd/pVqv0JpxR1dT8+PmRObOUWtnwV1kX4tNrVlVMlPhYkiiq3rSMgpUwNA1NibMxCHQRHirLLW2jGQnt39PkofawipOpAQ9VCmlT8FDU4G/ynqSSxVlm44IwpgV+VSbKznebbWN5MS0gEXthMM9EQUe9W0Kt/rqpCgtW/qCfh4K/hLoet1E/r3kmzWdYFjKoyPdWDGJFB2IVpLDJQSWV3SVYrEtrSuSr1+QgDkOYltxQU0fDTRJ50dqCrhtXN5qIv1UzxDjSQJcoC9XJ0Xw3iQEmd1F8temmFtHTLW8tsyoLFIsahlWnhdim1eEwb450M1uqbLOQov9L61eq6JvUXWv/vffq9Qr6PNRQh8GphgZEMIxzsVFCg+gN3uy3XqExbK0aNEyJFhLAMgbXg2oiaCcCatsFw1WrQyoCDtIQju8t1ZTlGbDq4Sg51SsBdhb84WD5DAeRqwa3g1mfk9dAX+4lEVVMBHoL0fQWDEC8v6hUwucKOBLLD2LbwfGUS90grvCRYsckBViP5l1AsoVsQQ4wF4Kc5wqF2QP04UVFg7wDgYHUoZ4vQ/IHLa8DMRWLJmKPIerWnBsUEEtA4GZrHg4uc2mae1HlxJhYLGmjvCLjZCJuiTPG6dWasYbe7m5TypeyZ3GlhJ0ZJoNSl1vqNEwMy0FFZg4p0HDZ/C7i0iY1QTPzitmnsYKDjEq96GWEScBUbNNMS4ZtUZya34Iy3jc0wwCtRbEwIM8Knr1Rvk7rxGBsBTFusXi+Mm7/uiWIYTcGcevX1hwfIBac/9lLnuud/O/ipy+v45pKP+2LtrOt9oNtGdi7OY/RfWr3enFfuwz2IJdcNWqiCVGLJKhRUDX9ao6k17+yvrPFMCqLLVZfekkdkIUAVR3ErhESTbcXC0RI2kK0fx5CWlrKSRth67C3ZtJrFBErl9RQOTGY1L4MonyqRZrNeLI6EjFJJbTeNEJnE8JMs6g5YZaWM2snWcXY2eRVNuUzfFYSj1hsCX8mX95UdrtWqX6F5BS3Pzov0TdoMlCNXxA1kgYX1C1LPfjO/IaAurelKsZAYY8+nb1CTE58IjnBDLi177rEDHMS6IqSJihDWWvZ5qq6hhOD5a81oqAK3yvwkZ1bNm/eKjSSHNg65DKoKNqqGMPr1IzuNpP4JGerlC52uU8CJxFgnDLwhU1rHC7BYiZ67rBWGVDAbeBvPaeUFBj/WC86WD4RQiHhfzKx47ZWqfkjwjidElgB2AB6tngeR6NTlcONKVIuDa9XgLMzLhnNb0GhAF0sCiLcRYYJHXEAU+/rnPgDKyfAl4aTZ1uWHZjpCpQWUgri1weffYfZ1rWMFM6D8xrRhPnGAloxPGE5Os33suapwUm2kX/OBS3iKMExu61mKg6QRsXwjtqq2ESMpsDzaPoyCAlWFeNBX8sS34r4ajxShRVc89q8iAf8JJ8u5yJSPD3ff5BuuqfHn55/vWNX3Hc/WUcm3v4729h+vPv0dPfu+2H09ejX76XL7e7t24f3f536/cPT98TxHQZn349bOXff+Y/fcYQ353Fvu+vGI7F33703YnmMG7r7RnvLfyij32/79f60O3D7ojaj3S6VLI1AYdR5FUY9aX703i2ERpbeH3dswPL5YJdb8rZkhAmQyyny/F4Tm7KV91Ekr7uS+qjbgZ4w6tITgoas9q3fWeDNO7arejuxpNdZTrchbYcit0vrHo37zZY7NI9pve6aDts4Xs79LtEtH+POybgH8hJe4nTuHv7xju+WMOySFyagWOM0FOufDgXPzZ++4Pv0xR/OL3m7V1QdvEJX679/Z+Q8f1IUgT2QpotWNI1aW12ErdWYiSPK0NDCSp8G1hgrGEf3HMYVwyph+HePrOTDqzs74Fndga/p0i7rtLF2LCjGjZhhp0FTtvvvjawXNbKqHBuDo/+nODMrVMtJvTfN6z4vx3mf5nEriXZ5PcbaaA02PJ6p66d6jOFzsAjbMzBRhuxMYWmLp8NrdQTw4ixPjsPfnVWeJC3VCa1o1n+o44Fba30rWDTthuvBSfIhJZnywu9u3Q9ZoCxQQf4v6/r5vlxWrrdDnoEr6+bAY13RquUQJf8YYimam+xSSK5l6Cz+piauXrO/OGHOshb027VIJNZkVcZBk/SNHUNWq1S1dSBQoCm+QZXJaBft0BfFyvV2iPlf19joQlCI7DRhiHvcvDVVdYh1Dfq4rjUnzPdUK5Pr2oWc4JM3aZsFhRpUInqE6IPsY9U4XcZrdWjWjIbxTpVl/X0tuXjpPn2BDF1mk3/p0uJbuVPf1plbHI69OCB7qZE/uZ7BO5qW2UpDUqJtqckSlvLEZIAPLoeaLEWSYs+lW2NgSKVYRUFmF1EfupfZDYkLojsEG8Z3r6mNFL3LTgvAXcUzrMCi4NXQnZ5SljnVGrWKo2HnYh563Jhjxb59PX3959vY396WrdA43xrjZ0feJrAaWJ8o2TkZXql92E2UDdxDLfoDDxrU997VqKXmVVucquYnZBm8Na/QNwmGeaIVhKm1pKsA+W294/BEqgpTfJNmLWvifLnV8brD5q5Dpg5ZOGRzIVMTHEwwesDUVXctU9sMrZRFa8hi8HrsEutQNGddeMi1XTgmreyGvMlOU0dWscUyWGvSLF2rFHHUygCjg5OtNa69W3G5k7pZ6xJWCIfSfctX2LkDxqa4mGZ2AWNTXEwzu8/Y9XZPWr0tWc++22RtKWDkRgqiFWQqgwunoEmC/yZoC9VaMIJUISmOxSAsWstStYCVKdpplbVgoGya+nDONQuMw2wNBFAzXvKUF23cJE/7HBxyuZinfRYOuJzk6fK4+tchWb7NG/fNHccVcf/zoQWuEb4/bL8ObGV3w4kEi9lr35QvG3wAnN7Uc7ZK9FIrrFYtZcEO55K7NWbCJw29aY0LPst2DrF3YT4HsxE44NqgUyJxBpzTwwgvicFwq5SPcCZTtbLXGl2swyMqPCutmuDgesc5z//JkWMui81/mwdilcJLixbgKKNzK7NqAY7yOb8yRxbgihYpHJ2ovSvwYK2sPRmAmsPp10iLY72WdohHcK09WcmlZHVukKtSiJ6c9cnUHFWXVjpiVZt6k1ZkeirCpuWDxjY0jLYespWsXMEe3WdriocpVpexNcHEJKf7bF3TGqXSFxMUOl+be3JpBuKWCLXJeKX2IIfcrcTVQ9LpikMOBQ1o5VoMfamAOW1xYZNDEexibTtzsFy0V7kkXwwPypcB4Q6XKFxui+5xdED/IYvLOdpn4IDHSY6uetNgh5VqsINe4RYCjJ2htcgZJCrMtqhNlowxWaiCrYyK7QtF1KxRZ+hKoiRSOD4sWNUfrGGdR1leyjVaMBRnPkgHunfQS+0Kd22CsSkmpphdwtgEG9O87jP2En7ElylXvrFr920ex6/Vj9DGx5L6gCbX4CKxxU0XhTXHWW2oRp8wGOQxbgDMF2eoFp3b3wbE7JRZoa3dZ3A8W7V94irSU1cTCe8ImtRxHvvhFRkN7rdPQQHQ2B7eizbk+1qIVamqsLCjS+GoPZzFSLzg/9SYZVd1JL6dE3G+LzG7Bsc5nVmddWtwjNWZtTm6BmcaOVMgZZw7qN3sITuDVoHLrVCZzKI0Q6KsCqvV4FzFdQb/BDLZBQ++KvdMczvBknDUA4ac7Qa1j63WoFPsQZFb6Gdegfkzn3s93iV7Hgxbm13NBm8UrY2fXT+KMJuSgcHXmvNKr2GC+QsefJl5eN1T+Crb/zrLvgZX8RSy4qXWzufh7CJoxfMV97VvyyvIhgv87wOYyAC7S2uxqu9d0YZ8NlhsNucrOJVl2gIcAWm29H9ZB813ladele/uzVGNXUVDpGuj2wG/M4rL57zCEbTKcZ1X4Pusp16Pb0N9shFGnhUg6q8Zkk1K2qmbgrdJQaGD0Hwp5+c/99JoxdUO3yvs+6ss+BoU0Rkc0cs97s/A0yoY0Ut8xateiM9/+S8o9j4EzAstDqU7bUB5KCkZVFXX6Smu+qhZ9tB6HoCbmoyP8tSSTqBk4MVlrTFwtXYJBvTQcjJY4BK85fhzNAioFgwNiwB38mU+uQF+H26oonvFREQ/ptJ9kIwmxyfpsKuQYrCclGtaQsDK14FEggmtst4V7y6uWKTZdTjO6glu5lZ+ZnHn1u/EIl3vVDFk5KIADrUkIzE8IQNsekdMSXEBYOq3xiBrKbUo9pjn+EmIeIVMlcoJBVmGoaUAhr01BboD/XI7WpSZSJ5lH7qKKVbmL+WhLctES5ZWRr1VBnuXWjYTL4dhRFQoFrdJPmk1h2O0S6GRfSrl0pM0szAz3M+weIKP40t9dEVPrNrRhbne6WEBfjHsVxezgvPDJC92euAyKuZYhqMY1Z/UZETCeWcOHJcglyxlEJzfpmA2cGejzqzouWnHQDOLnnfBrjeNfCm1YZ2D5YEFi+JWBsM7ST3gK7QeFyudClvamPvQTYsd/2NLbgxDiwKBs7icvocu8IgXnaGZ5ZlbgVNsHmXlxJrPrevRpZtdnkubY/6zyu+/y6VJgf33m3ZcEC1vCfp8ONCXdw9NCQB2ZOA8SKMX25vZSdEUMh+Xfijl8qy3i9LWlgthnJImuXPKJeqgmeZabgxSSolnIZ6RoiymQoBH2SDmu3yJlljxuPdFU9ShQhwwme7ZQ4/zXEQ3+VQ7jrnhsWcOFu3igeLw+W7iIzqckRYkq4Yd9bVZbx6e5CFuFBcysZVHjR+HI+Sk3AtPq3iLFRJzdGnXTB2rbnmv/44HfRke9CWNU38/rWec1hUG1KHHe3p1lzC8aAcWrcqSbVq0cgv3csHqXgt8SdCjgyI4V+Z4tGKU4zbleOJGuwE50EZDMO0kYL5laJpLNehM6tA4bM4aF5ouRC9OraXAClapTO4QEjYMtFSbhtBilfd71iZ0LXxoOjTF1xSH8dc6RtEzA21Q2oZvzFEAwgOh+mz6ENT9pehP0+tzuBgHnE+s4uSSLVmfycXYY31iDQ9XbGp9rgnk1XLXYnVQ4nTsJiS+IhLCqtJrEnEprd0xV52LGb2Yibwq3dncjkwLXe9ktIGZLJK3wbzZhl4WSHjtxdDuWtmTbl2KrMC3QT8hBxs2XodqiNqrIrRS1mivSGvaagUTVZcb2oOQKHQ9YP7WfDmY2P4STS3IFPuHSzm5bMuWaGI9DpifXsn9ZZtaoitKJ5rCjPwr8mlQtCKOjuw2SCbraGbIS+mnjjARtJAG+qFGG3rWdCwIp1nqxNcQo6poGONVb5F3TtG/m6s6kDYRzNvqEA3VOyWdBQSzSDul4GHaeyAAhBQ2CWWR4izuk42GGlEnqEoNljQVYbvaxbJpcnX21+KQ78MVnFqvZaszsRiTrO8u4eF6Ta3O1YHxvn1h/nfRNC+a/n7bjt62q+ASvtRsjheAJZSz1hhRLMO8GB2CrDM1Glaum1jo3dXibOM4iKNqFAkChD6mYbH7GmrQdm7ccDrJYsFj6zI9FY0rJkH+EPfCEyc62tmN8G5h3ev0T7g5RT0eL819onRwlgo7vIrO+WCISav/XYNTEeTtcJZxFoYOEEJReC+taOxM5MAqjcVBghHtWseysCo4aAl9YfDSKyZ7ZBSxlJD+PqrjCxrVcVWQxb/fgKU34HyQx6NrfGy9jq/90ZWc25R1a3x0zY4t/tG1nNmVo2t8dn4yHJQnGtTuOli6Y19zPcpG820uIu12NKz3erRNDnm5kM6p77wcXO/ohl9jSa/O74osztKpPtdAcPv8Q34ugy9beLaue/4vgu3cj2VASGrBGIxwrwNQXYhOR7rJ2CBPYBjnLPSbNEjRY7BJPzD4bbZL0zxKI4KEjfnxNl8WjtPKuKef9HYOqZ2g7YCSQ56mGDig9orrTDcRdlrZADoOgC5eu6oKnEj1vRqsMus2K+BSFXGN6iBxhqtmESoRfaJ6okXfxvkv6vvDoMTDLl7uaaIPCJyiZoq5CUamiL7m6faNzniosFTYZigopxF3rKY3HHpL4xEu6xs2tpBoH0N6w5weDBjYNYVjyDmcKcB9x1liG0rP7DqRDmhYH5x5zXd0L/EGGdKJE8amXBnpHTwLPtbCPkwe/SOsHKP5CHVHOD/G4TQrl9favPLF/vouxbdydL4mPNnDlew1vyHEJvYdnGMjGwueOOOKUcieExEDGlYDK+fhy7zpPcv4Uy62c/lNxH7izTie+DAWK8IhqZkYvQXuEmHXOsOqcN5ZMCWLzWqehLOcEhZcbgZ+iZXPMRWGdWNl8VeJNXfZgiId2WFV19Z/mklfl5VcfO3HYRU6bVrB6hy1J5ZhjpcTazTLKqj/+Pj463d/DLSab767+/1eprX9M+ec/XD3/OPPMoUNa/D9r49v799xGtr//P5f+dvhlb3f/TLzu7/N/O7x6O+GuW9jcmQw3OOn5w+fnmco/e3+4a8/yzi27TuGEz18zX/cfPfTw8en5+/3BN+5M+QPUHo1p9k17miBoWANupqoigO+uORE+gWTPauBw0jLV9Hsj0LWKSJJK9ZvqSDHWh5SZZ7NMAXeujSbwacohWoeKMRLv2QqajAEIrM8NGskUVaRlNqYVrT5QOyVvomtVq1x0rnkA2az5ky8AB3kNQAfh2V2OshdQ9VaTNqixeQkZWjwN82A33V9NK3WdISLTq23ALZiwqTNZPqyxj45nC2qFVI2TT4YEU6BK4vVS91sJt5GfWZqoxUuoiKSpfG0Mlo71bOi0yUFcF6cTDoFUHP2YPYD3ktoUK16dmElpcgBAArm7RiSNKY77M0+DFWgms1DKpQmZms6eynnHKqhtSbWenlf1gIofUaIyRMDlidGbv7y/vG399v1/h8PT893v9z/08Nf3989f/ooNp7Osbx/d/8r3JLfHp7uZRzm8A7+kl92s/eHD1msXBrd0UXQyEmqfvSOBi1WoLRgS8gL22W9HhUc/otdxp7mmwrF6GEpVfx8GRW/fXx8/9fbQWHs05EDpRXLDvNN64L22AnqFaFcU6Mf4uVn+DeeUKC4mTTAQFi8wbazPUE6HOCg4Q6zeLfewCZk1X1i5mpMccDrmZM6QrkO4blWmKIdhAd2YWQW1JPY6mPD+dSfC2yHWkB4w3WTvIHQzRQC5AtclDctRwdXSOlukvi6gUvEsgzP1gPSTXsFX3odulkxQJS0hkVLVWxioZWVxUzD8GeYT9mlLHTjdZBSQThctNg5QhgLznnWMLtwTDOssc6MfVbCvasCpEQrreFm7vQhn004VgFrAGEQ5KQEHoKkhKdeUq3FToqHRokzJ0UUMySCrjhcDLgT/uCkMF0ElXglwrtjJkuPeISva4RTmLKFRAhvjidijm62/EBI60mBVwHP5fCEQ5jgA1e6mpnlGUnoTkx0JV3vVDkARsmObEvPs3TDNm+sXCbd0Alw6uLhenP23hgT+hK64dAFXe/whuDkBYsmt5GDQ0q2W1ry/MVk7THre+SYML0Oa2j/YrpMHNl0peVOpbPLRi4mnkHNJxeT0xGh4eTINOLc9tmLWWsWAHO5mJ2Tjg4vZne+7zjpF53vTBjzouc7dOpeOyjMmuqhYY8Wu7RmDzjUPdGc5aDA++aEp4MDLrXsS+h+hmZ/+vD4dP/2lP4JlCQkvrBAqfGwcHR6TsHEOMeXsEZOiHd4E46FEO97p/1M4sETbV3SnohsXPfUT6C9FDj75FrEc+UJWTYozwL10U13Zp4BE+vaPji38J0xTrxHdRBkEn4+uKEOtpgrVySeJ5NDoIT4VB3rReSMRxYIKvG+lQqbf07xR9xNmvH8SsdisMMzUwlYn655aCqxMKMemkTnRY4MAwt2aXOJHHw0e2QaqxCiShgi9HCE2cGZgQ2LXb6exSfE4ak4iaZ42PC0ez72TMOXMz/tsOIv3W8cBwiKfm1ifrn/t6fbf/10//Hh/un26be7Dx/u3x4RBtB5STWeDAZ1pvKID542NEKj1PkLBacI22yqms2T6fBChdBcWHQqf314enqAEN6czlP7C2eiRyO3wAANs0u6+eMlaGGTax6UAMyFlq9Gyuiy2uaeoEUMEReHdWEE8dpHbTVNyUWiW9rRCtX1+vo0cZhgMbcASqtfb8+e4F/f/nr3/PHh91tIhx/vvyancAHxX66fcvfu3S3j0Nub+/bk1WUxuh1NmBEh+qN7v/gAvH+8ffrx7h1EyJHFw56aUYBH4sIG06e5VT9ckx4r6Jrb+VCDgwrWnfchMaR5uHg+1L7IHnv78LeHt7g/P/zb7dtfjhjBjeiw6iw5WCTdLHZY6QQXV8KrJyDBHOEyM6nbrhO1wYUpW4yZh0Xi+tO754cP7x6U9qd//fg8TT3jbFldVPg9MdtSZ75cBxc1xpDKLPU4pJ2cy7LDBKX5f7jsNKeXEP/z3bufjq736KBgTWsa1nvlQWHDabZbdoWDMksyS5adSrUU2CFjtiKx2mofjghM4Tgv1djn21WqhZCCaxMnJNGXueoiZ/iM5ega15SZ2k+hLLqLMPghzWV4z8oV/unhdxxmypD7kxdxTPPae5iYbUzXuoenqWaWuVmMCAZbHpyh7POw0lKQP091YUuVUV2IWTLpybXew1WohhcRiwm9EEK3+CEuYw1pc6J7OXEJ4SD5IUQUHKzuOkE17OW+yFymlLt9/On2+fGX+/dP65Y7MesQB8ILxNfiQ3L5cn98fBTCn358/DhhpEGYEhQfRkS4gVhmQxwefwPKWG1ECPsb/IFL2zL7rfDUNz1xem6KidOYOR4iFGIGYSnxY2DmnE18uyc7e88BD3jMtWjOFHv+kObAIa9CcmK5R1tIMrtZ+iHJCa6bL8to/vSe2vwtMzqTx4MjSLLZn5Am3WL7pQRWE+jxgKEKwT1vhZTU2EAp5wPGfW+Hoc/coo/LRJ+G4u5+fzhyqGkd+zaoRCI3yWUsbCOyy8ixKWne7KxEtlcVDiMVNB+QnFphKcWFJJfaYCmVmqHKzNB3g/xInVO/zAEhyMNxYe1TYVS902RR+UGIlYnQOKNc11jmKqePBFcovBZtkbPnlHl1LXF58nyss9eWmTrWWCfkQywTkgPnepl6+e3nx3eDazJJdCgMCuhCQ37QR1GBlwMhbczYoyavElwuDZ5Tbko3K5vAp2R9sm8sdVS1SAgrFdVQOwJPEuSks/6pXIXumJNjR7DQ3VI2RzAzahSKRWeTLCvJrmwwDVXJlryvUo3VTmVQ5jEzvrhPdYwOj/ILfZhf7u8/vH349YgnLacDMrglU+IMJakWZ3iciz/lQ53j3C+jpco4Tl05751tODScKz5+ZlpaCGzrklsDk4zRBc3OQCd7/9kXJloqi4g51Q2ZIg4Dydek5f73D5MHPMMLIHITqWmsRBz2qRfBXJPAMhRb9H5WoORCkTncS6YYmfNxOpiVKR8i98CYvJDcAguzq8EHCjlXSqjFc3yz/HfnNNg8dghGynwBqVgTVlOGcMWVZf0f7WL1BLKDLjafll1//ZKVxZpAnrSyiFzQevv4Hv+/v316eDttVGd2Pqao6UtYlczrRSk3hCtG4yMRh6+xoBrSFyxASXRNA3LOJgeKzZFNeUr9UiRjBJl6Hbrbmy5jvJrQzSlfgzKH6mHxptKdM+eECeG5iaJQwgtD1mUh4Zw0Vlu+FuHMOzYtiCiR5RGazmGmtYlfEFiYJn72+kM9UA3JXylf2rWOiU+EgwhCNqyEDBfaUsTO8RiLavSZdoaekwSyq6nGEIgvofYeJ62ZamSmoKd9ycGBayX2axBeYOw7xnNZLNKYmoMRbckf2EOEhFSJJ0N+j17LkUvgs6JQhN2YAoPIWHTcmGVS5Pn2/ePHX+/ePTwdSQ2FzLlhTaiG2xuIHqFqA6JZPHSIWLDXTwRviIbGAeIaDGGTfT8w/CqOd43lKpRjdQJkAk0/Uo4TYMaegxkorgzohldAdFfSjRMbWI+kdAt+qdLtKXH6cE4IQHBAd49wLpbdy1/vfr99eH/7/tOv9x/vnh8/4si8+7dpc7sz7lgtsCoQHSrFQb39jL3I9NpJf+FsdVt2qFDsmEX5eghGPQHt8kRpAaQUZNB1qQ/SOd6thobJAFNCzAZ08yrZw97s2MQiQJKkn4OMeVQ0V8zS9GyRhsJ1OHTLOJQuxysyEFh1BLe9W/GShzwZ7BPIj2z1EY1RIBdmzw/I7H1whfFhiIDDc+8gY/Oi8/Pju4fpLK5479jGaH5wxmWN6azgDtGW/XDiWac3OO8en93EsjkXatFNvf/r3bNE0yYDJWJcETQ5allBxs/BSvMS/gh9yKGGbWHBuRZL5hRRF5fmax5/esaBOVLEkVOW8+0FxKiaa1ECVJJdz0I839zEQfORpbymhKANIfvleLN+2FsFSuRkL3+ghTLLQq4RJpFSFs3PEfV4ECiOjqYKROdcb1494caR8YdBbedDCibHWWTGCq0DB54o2KVchWaG0PM+zawZ9uY/0TkmBKfQHNnF1Pe8d89xlpysrkR3yPB4eAl7iC6vKTY9SjRxbhjFEdmXWOxinlanzWoVPrFxouJ8XVh01DiW72gxHjrvOGqwjS+NSGFdGd0JlFMHKx1xQMyFx9H2FifpLKF3ftc66Ry96+hMZtCZcIIyu49SganpYylaPEgEHzzputU0WOUG026TsEszCYMzM7jLiWGKntN7NVzqCpyNaxMzqm3YdgNPylaO7hyCoxxPY14Vh8yy40P1GC5Ins/KNwLu5o1W6IR7Owzpwuj2i2SV9jvcSq/UidXsMUMJWFA0VYLSXK0sYw0Z7DW2dEkP7AB5FTJy7NF5tbsdh2e39hpkYJuT74PWgIWcX6S+ydpi5mjB8+Ez1GRLEng+rrckZgPM1OzAKIKLHC3Gl1sYitxbim6wXTzRnk6UzkUZIiX3yxPpi5Z6Zqqt89gNVldemAtk7hKy4afn+4+zhoxgV3qrA+aMhjrkumFWWwVPpSkZJlIRWOnm+pDKLM6bsoKmcPVQxbKyGJ+7Lv001KMqWyjG1qzovRCHMg3x3sCmrgPy2YPvrIyZLoqVb8BRKlPCrRDsYHHd5d3TsdP7BXejqJFO2mcbDdh9JmVqHhYIVIfpERCaiIinOqWzk12zE4lGsS46DMwaW9NFhy9LaS7RP2LpWQxm22rA2AKXpF6JeFpnDafcQrlwNGOygo7ATLsdfpgqOP7dMkJgUy13osZXNYNp1VW7rr56dirgxES6jZ54nnJiKBh9uIKYoXnqWMdhDjWNvjbIGbhIbVMp0bNr83Im8RJayjDWxum+ctRptJc81BzUtqz4eknNQSKGYjosbVvplnaCKw4BO/jRE4GYFW7p5yN8XAZ0nPDFdUB2tm8/vf90LPIViHfpNGaH05HZgCxHHN5mKBY7IkpIn68F6hwaFJoIlxZxyHM5aAXC9cjJtWXBl6dfbh/e/+3+4/ORCAZ8c8IGimBhmetwxhn9iuMf5WJC3QxhXdyMpIsNQU6EF5JMA4UOSKuJsaMcVBwyf9P6dQiGnPBDHdDY02PvQhxOSGPy6MLARWcUPV6BaFosBXLChwupXrDWV6Tbt6B9126nngZrxb56JpxHPx7LVpwkOcXIzpMYrkKxpKsybbdzCT5xMq5JrhwMplZKujSAuOBcrBDUpy8h3U4OL7qI7CX5zrVE//U9DJIjHTdQBClcHKtl2Dy2ouZfZYuOWlBwk+tghqwl+7TN3QLlR7t0wSFjPJGDVDEShuGwpubaxLPBPzGEeRHxlbVgBO3IMRMkgwmLG9xl9dbCS5AuMbpQc7uM9CAvU/lrjK62zFImxuhYHxDWG1JC+7bc/kgFOERV6ZeedtdhvlQVLBCWjZmtS0/7Ccpb6pmDxC496uyMa0Mai7PMwiVH/fnh/b/d/vTw7t3rrDaP+NdGM+4NvmYlzR8enx6eH/52f4RuwQrIxQ8YB+efD6j7klO/kso8QfaXqTLniS4hSkWsyxcRfbqA4hzB/fbtMS1fIucAXJyR7S7Cz9JgQ4QbTG2TM4OdLblyTaIlQMJ4Tb34Knom1KxbB2/vxR8GGpYT/f/ef3y8fX749f4JxuBPD+8fng/z9qMtPdPkPnk+1pncS4geX54z3d4FVZDLnV4BtLv97eH558dPzzPtzuIwwCAJ5dAgIahLG36GAsU+zJ6VHGMXk0QOeOAcxH1AgMKIqavLOXh4D3Pq3f3d347ZJNDHVGP7tBewVIMVoHpOhO7z5xwnWHsx6O7CFDxIiDdYES3Dd73q8ktMkABlEze1iyOgIVlsRZ5PPRS4+i1ZLBMSBff8IEDlQmc6+krLHwRaLhBe7nD5JVisxHdehvnQCSF5YlcwCVpq+QAdiIWORC7wVwTCyCn4bMVZtbgaBtyrlJs03rU3RCSiZUDicSZSkq4CRu8rZ+YqRFArsB707LATKPT9PpnKIgu8Z1ExxcP7D5+eT2YeuuAYCekdmiVYwqoSO8WKnHqHDpAMOhFHkyRYJAAOnobKrOKrZ9eEdWPW1NIh3A5H/DS/Jh4raJs4/2+ff17Q5jg682v7HCHqQ7tWm+MaocnBtdz0fQ6ggGIzmCas4HTGbexThMiArNxa78p+Ph4GEwHWUlxKv9SG3P768PTh3d2PJ5vkp6iN8Isd8aXKVWoc1E758ePj09OtwqweKWvKCyMpWxL2e0ZjJHTuJfkEJXZ+BX1jxTeUDoRzagyjSwE2tCizGwLyzZ9j9Hj4mNziwptaG8f0wIbJ2Ho4C5wtyRJyuiBwHXAX2TDRyjJ4q2X0VsGJYoB4h148tXOXo9HrCCs8JjeybjgzXUOeY2sx+wNqi5cu64XVeArPe/vh4+O/3P94tNyFIwCD+WOcQdRMJPRUxL8UFUNUz2rlLmzfLSbdXBfTSR2yyvld5rD3Wg/kQ2adUYUTtUgySygQovnjXz+xiOhIh13tHHY9DzZheHIBFFqjjhaC0Qy5Ii3DtVpAC9t3St/Skjg5oNcr0UIzkxOualpAS0hMF5fhBVjLnjWk/orrAuMK/OoTIO+IuE6c5Eo9At3a6iFdUIS4IIMAggHPohHW0l6RLMtVnlqiRtBmosPbC0Emb7Gh94Vo0bbWkgYURdbC1JymNg8yorHZZHOQYJbmtCyBfiZl2cGqHVJeBCgbzs7+Efdpl7LoeChfkLIeI1P7g1npJ/oVTfOzRHOgrInBvxAZ51zKmPB1VuLsO9sKJncztkAfUCkLAkzuFmJ0rqMseTrIPs5JCK38rUQH2V4Fth2GZVn3695C0pI5im9DCjRSWehfrSPlM/68vAr58ePb+48HZKu3EcSU5VCC4HyCVXTDYQbsNawOfizDXik2Bks5G4W9dwXiBAYRvJAI7yRAqLEmJ3YOFJUOMNhThIjvIRCIFbof9kcJHLocUldI7N8e3j99//g3UPXHf9+p9J1c8Jt9PnbBQpd9ZsLVXPgwqwDROs3VD1MvceHnJiEEl330EDFvNakDbNuyDx7ClB3AuN4s+Z4pxLBlFIxAvg5LjBY9exdwa+FCH2JdLfvgAIG07N1jUJyFG7K7AMs+tAessvRDI2STNVdW+iEWfmCM2bD4PGx68Rd/gn3dy96833W69BE7rZMLz9hk49yyz356D23ww+JT89d3jz/cvbtlEnzZB4aeuIXs7/ajLb/YlpifLDS9WSnYtj0by56/U5m/WoxuhkssurQ7pajrLro8yIJ3Cz85Vee9QjVtY53nyfrDrVyng60Kc7e/6mbZjRrXNR0kQG8mk0dTSu7mzEdbddLS+39QobLig6Mii51KgGXXZvP2ZU/cXcc17ElKdNkHpjZnodI9Eipe8+lxcmXZ5w5SA+su9jgqv5zQ/fjimr0Yh33XfO6cJ05GF5d89D+ggz9+fPwoQ84mn//df/k/fv+HP7//A/73w8fHu7c/3j09/+HNf/3Dn//8Xzja7r/Ajf5f8cb/w5//LO/6X3/445//zF/iF/jhTz785X8F/uT/Yfg3/47yBz6z/cDwq7D5Q970Jzjcm+9Ot7BEYImBvbt3/O0Pn57xZ8Z/v91/vMdfD7CiYOVtKBw/68/vvwO/H+4ePj6tHQd0swyK/OiUoNKZx5YhQbHsRgI3Qdl2ViPnzQJw46NkxRa6kRVYf3ZFqmbggmdnKWUlJ7OX+Zr0zAMBLyEpxtCvunELIH6X0FVTbFel6xiw7HFiQiNMoYzAir71axIzh2Q6szoM1sqmNZbKXvO2zbfdzJHkxmPCrknTCSjP6alh0h3DSolcvQxNDfW6NM1AdR5dJefYk8ZVKpw8HK9J0Qx+wHG5nQl0oScp+OuSM4egOE0QIWJDL4PEZuPfLkFajXu+xJ5CZJsipXBAUXBFL31gB9WOBNqWbp1Hyik0qkmaOkHKBMbECags8TX2aUrOCD1neWYBm44dodIK07AqqYkjflUNsggN6Ojphqj2RlryMeVrknYM52eJRpsWkJ4j187cu3kIn+M0RVaCCE2u5HzNIz4Dz3Ps8stIY9MhHK9UrknPIjyO43KS7aWDxmUH/jU17mxr8YxRIlA1ZnLnXQvJYAnKuSQtae5fZFP2XXyHixfrROf+MZqYkfJCEiwCzgXcPVlaEnf2Yp3qaj9KVXU9m7ZjVWvcI0vbeD/zsSKYpyng7tPBtFcpDn892/LqftOJbu1jNOWegi2T78nla+7cfEPlUenZicVmO8eJ72OStp0ql5B0pF3yLJU3dIVdRNHlAmpKFV9kZZ7qWXuVxTre2nU+OdJGeR45851EZ5F0lQM+3XJz3jGy5p9zZcCSxpQpwuA/vWmhZw5qKqTRtThWK6NOmTODJwsLqY+tmsc2xfRCgYLTnQ3nm+cXk3X+moEeQcd9EeIWNFQc3ctYC5FWxWBPrfSXCETN9Ru8SjRqUanzMcqCrz5uYnfxuu7yXO3WFEGVNVYhwfe7wel/Ux0BGkcxtKEcazk9+wneBcOl8UynMFuxJOeHUs88YGwFAY7fQGyFEcKWtrlAnjQbKl2ra35s0UtzkeflPof6FYNrHYHNjPREENdtY8jROQ3nL+uKubGFLvNmXGUYTavcDqscE7ttC9kOqkzbOZVhTP5mSmU8h4nVw2NdTMPoruLrDn7oRRCC+4SdMZbUEXFXwW5D3sGHf4HdXzGq9Avd+jNGfjYGYYfBr7WVywd+7hM1NwBU1rMO3ZA1xpI2A2kNz7By3mCZW8/Yu7UAp5DiwWpyylE/h/ATM0CFdul6tGl4rg9nIQZDfW8huRpPEB9sUmIIceIw1OTKWWJgwSBQYaGxjNgGyg9ojAmr34f2SDaazrFAAWLr3zg4+3AH4sLy930ejo6q3Dk3yYVhjs+qc4Nr2l/i3MwOUdw9NbFntjKuPjWEykgvcWpOoQOqAPR+IN+dJf4G2mGXlH5Iu3flLOJP5DOFeByW4u3GSiuhkh+4C/lNB2fl2KFhUzKnkBF2KuCAEfl159jELPM7e0znUX9qSCE71MNmLkb0I/A6W3qwd/zcuDe91GRwGrzV445xW3vO3jjfID2ODN9drAPpIdowJg48GG5r4+iLGdJrKSmHoSnJ5bpPOhyTtKyP5ID2k7P0sOc12ii9zoHtCk3RokHx5xpyt4F0PZRhHl3tnG9mxnTIwygMAU7cxsNkFh1bXOuZ2vX01LMUOJ1pkOzZ1pzZ11TmZ561S9T+0UFdlMwGQFH75iB3mcxlM4Z9mjvIp/F3cI57O8s5WTCKCb5I48AKDthxQdGi2eFMMH75ETcx2EDIRKRonRfgE7uuTk2PMgDJVHPJ5y38ydlGIHHYAJxmN4w8SHD4bBwTN6PNSPEQvTMMBJAsFsTudazexzUTQ0eGy+JZOyXXaADkuGrRpiBw6s4wIoPwsjalJnBQk3CRiPat8tClAUIjQrC7Az0apa36HC6OzqtRA6DbnLpzXQhXwuBC1C1ot6S6L3MhlkytSTKWU4bWeKJ6DEM+OLNDPIlc4gz9S65vbC2c62wcw0AMMouyG3qJHHGbYOiIDS0/Qh45I921yKZmIz0YXnqNRJHVgw9bN8Z90nHMQs0vGxbhzJLhqED6uH5kra/vuJ+YucEqozRMQ60WVUhETAjDDGVCpMyo+dCiWSgR0rAcqHkseo1nmeVrRl7IoGobslN3vZ8XiogsG/iQZOKP4jrghuSXImzB9AcukUHSdV/D4DfWoUO6+QB7eGarG7ygzXyw0Ildsa2vUA8st3SWUbR4iAIsuNoH0AxvaP6p12pg/tXDOz/0B4oMQVF8yzDgd9GmmfBmvHO9nh2MnIc0KoGzhXVwKJbKgic1kgOjn6g0YpjiLsGgUPodfqw3iSjpvugUBTDI8ZxxnGYX/KsM6XjmJiwZqZAdh2YoYjt8gNiGOQTNbMHKQUJqinBEfdIR1bChu816hrg1f7KwyCLsc1A4s7q/wC2QAYgyh0aH/XlFT6Mmh39otyDtDrs68MicT2GAyMcH8rgaRKdvdMjRl3PlN7HMUfBtlTMfbY7FtWOZC+D+nZQcNT3G5lP6VuIw3Qk/9LkwCofipQHlPxBwbf/ocDpqO8+IPQXeDYJkVMHZ0IccgllHyKn1fLz/aepnULx96T6Wsy1YZ0Briv+Wcml5XIxxYf5jGZZ3bwQQuYCFRniFOgThsg/7Tv2FLMwBNMu02xp8vMyJqAYEhx97ueIWzEAevyTlGwTy8ylfAnwMg7tecvQJeZyP3tvLj/5RVF7Pm5YuWXjHkJaN6qpV5rlsCnIuI/2rhLk9yFesgZDl+uX9zeDoY8tlcG56mUtgZKo3w46tBP3bUb4yDofG2/mMnIQyzSWFAxYg/voAPpdTc3PmD34bLReaiIq3Zz80oo6dmYVZhSebWnEHFyPDzR5MCRlRd5wPvJEDWnRMe8f/D/ggXJp/wa1g/cuBVCoKaC1bARctlbmYTM3RhjVlJzpsj4UGq9TFC93cOVeA01FTs4F8jB+aCxN8VFRiTiFzI2DZssWV1eAMuwmKIYM6AkLu8kC0yeTPq1lZBDFrc7+J/xUH6nFy7D5Hlg9voWXTFllWqYdi4SRwRV6Eu1b2K25wFXzyl/gCsyCz+6nJkYZYlZqMw1zn66YmV0HN5u1oypFw5RQ7k0yMQ/m5QFQteRj27MRDHctWzjGEj9bO5WMd5Owh3QScJc5yCC8Q7lsAPytovhULe9KY2IWeHdW+YINYIHe9sqfFuK4gOQusa8G/q6HQErNfQV2Jedj3MGg5ICZEgaAF15yiuMF0xVcRFjZ239qZEetlCK/sByyqbQvRwb3FAd0QEswy/3mL7joCd82DgHHNgKub72Vv9TOHc9dwlrZdhmdq8YbTWJ21Mn+3herMCUZmPT8xPYO7V1voirpXahOgvcSwX4kGuReSryPEvRHgHigjpYKCSri9yobWPC7vJNgetsqH8rL5ADg+0AxW9hIELnBb17mf2l3fl3VemaT42NFqUGHGRQvocUauzactjfj0M0WoYGVwOByrtf9/6t50Z5JdSRJ7F/0+KHBzOvk4A+jnaAaQIOj1ZUY688uMyIxgLFnL7b7dderU4gySTl/MzVZPInyzq/I7YJJVnFi7CJa5tPGJfy9KEh+rDSg1rFaR/OXNn0RJ/sXw4+MoyRp0CLErFxZ/O0oyRPr8rposYVC91+h42dsHlRiq3/igBC71uMx514SvF9+z1volmKRHJB67yovwFo9Ixpt8L6L2EP3mYVAWddthQGbi0sr4QtnlL8IkAwwv9v2RSXkTrY4+G0wSpxXx2MYacN7r2ICU6noDqqPexN0wyeeDQ9r/evjgIDOu1vG++eTsASWfzg3SITdwykcODgJl/cq5meiuIOyqVcx8n551zn9kzmXOem2FqtWHd5M0/AeRktEnopmEaiY/hTZkSRQGYplSGqcIO7hYXm3a2uFDnQ1BEzJ7yenl3Ij3Tflc9X6oJE89AjgWYehxEBqNWJmnqb8+HZ316cMnxCXOwIasL68fH5ym9A2cpLgmqM4jQ0l5GaGHyritGWd2y83jX8VuutMckq7fTdX0FZiksNzUP3pAtFb6m5+dy/boS8KW9+tKkYyamvEVSYnBJBm+JKsvI9b2/bs7eKAGvy2sC+H6fwknibPifdVH6VLMQ2pR+RDk3RBPbeAko5ATvFmmRgfTMDReZHQ4QypbB3lXHo0qAMF/BSfJih7eG17D0kBjsUlzRWRXyKGxluRI9l9SD1g5iFLY3C/c8BhkZgEZWVlK52rcEzhJ55Fd9BON7+uzlSFzDj/SCRRX2bqOEmuPXAqrYYvryMo9HLt8FyfJfkZKFgO4kSkWuEgdSaP20iSRyIjL+zLw/EQZpcnkrNXgiP5bP0UxRKd3AyWDK2kEAMo63PEnNPCn+xtaRH8eoWhNcpzEeg6fM4GUDIkNmGY/saqGr+BBSqOtEFO5dn/xuOXbkZKeb36MA+QZmVU2Dx4biKghJRGcpZ7BMSaouVWbIuIpZ7gcvFrJ+uO+DSYsbM/RZf1yZQQ+xQ2dt4Lg5VOw+LuRkohmW4uFJ8O5GsZDn7IV2hGWe791suFatVq3IJC+ZZVPKGIJ+TJSkvMQ3pv4ogQJv6EsMgGVZONFqutg9sCM+Vt27SMlHRMwi+k4HCI/WcwAGfotHwBXlYP13LGnBnbwTiRYDpPcucGXOZhkq/WXlvcxskOSas6gBDXQFWU0NS7XUD17BOP9yCYV6lQpALOKSqlg9yWYJBVUY7r2jERnSDE8I+5dKnb2GZmBSXp8NZ9NT7kgozeYZGmib1b8j8H1SARJc00GVIWp0oCeyQnRZO0Y1T7y+Yx1K7+abkz+EkwS6ViwQnB46mXRC1pVDZH/ZjkQj2e2AAR5dewb4ChEZxug+WTrYiKTfz5AT9W3AwdI6kPm/O4DtAuUJMiW1acexyIdszo2jkEMw/5c0+dCimchvugQ4u55/wInTClU+Q5UEsFFLOECVFLVh2xTBSH3IAorFvv2XwRK4lz7esXzaM6UxGwHXziT/IrSu3JwZoCSDTXmo7u0hvY8GF4Pv9it0vqLa9hBSvqkl3IIXNGQbQt44u/bgW2c5N9r9w5KsoHuQ71gPC46gp788cZePfRbEMkRq528r77xIvWHKibDpgYkRaoXTT8CgAmxzVwtFsJcyPBgCN7S5ourwizZauclcOBvkV9kAtC/BGljLTRJYwdY7AVxI1ZZ7ILpG49uaeLc7RDVEINfFl/wOdzXgZ4c6l2uo03YqpVF2b0vfvsN4GRIKyJpSjG9iZ5zSt/bilpqyusA2uHdtJ3wpcTNW8Gg1cb6AlXglzvhsZlfAxe2ENQ/sAgay2hIOz+iIYaPNmeUCrlD2hqo8B17Dax6wkLGaGJY18CQxZ8sRc7r1/sf+fr4o16vT+L1GwDDplwfn4Tr1yUDytZ/E2D43NJ7drAHWnqCRMB/pad3CDLM+eG0drAt0ekJWQh+604kascPMH2ubxZS6wUc+kGI4cpwpO44UUmcfqFONgcxDHB7XvZf42eM4WuujnMV/X2p1izGsEbvC3GkSNYT6+0EFuIiBji+hjEURPVhgTFEVkVVHerGc0odv1Iz2VLY9yHEsATkYP57EEPmiZKJVm5VSWy4oYoQEWVrOClPZJ/F5Bx2R58SdRS013xrLA8PU7WusAI4WflcnWcOYWiZ+j7CEFuU4pMkcqki5wYNthGGFP6ubd6kyq8UXUZESIhhwZXHheMPqxd2I/BFscfCTCkQeVgScsem6RtybcBC/GHs2cBTVlIRxUyREQSsjNUmuwBvXsv5cnr51YSJzU2ouGwIaif02dc5ZN5aN0/KGIVz6K1lIRSmMpO9WMAoCAKMD8RMbnUCX6uVKTk5XaqRO2SWZReo7xjIeH96Kccwh7Cddyg9Sqx29d5/7kP++K11B5GHrU9bRgGJverfcRrm4Ife4T/9KGimhv0DwjnIm6KP0W8cBcRBw5NFXGDJy6OQCF45f+eOghDxtV2pxmuTfU65XgchvrVsC4nYcoEwblkOrjZQVmnIbuNxwjdygzPhzaf1v3AHO5qPVekQdPVpyfwxh1F5u4AJ3saEQNcmjbR15c25pXE8aoa5G8cDlzGHQR6Yy4L3oa2huBzOe4oJWGIbXGM01BeCSE3r2Ay1hWTOHMnWZhTVQbiC9yat14EY6vw6PkITFydJDFJx7CQ5H2r94knaZXJ8OkeJMP/D5wh5Jl7u752jGRIIPnpjEaEJO7ZFyOBEQnCaaphdRCA8erUI0SSnF7GDVkRc3QgJcnxGK4Za2KqgnAjxR+SK4DBaCBzcx1l7QivCuF+SaiQhAX8XIrP4chFqDb/EM32+sIYdyKLz5TH9WIwUD9vA721O3+WqceM2BI5t2pOVg0/ruxwVsebpJWxhF1t9IrbBV6a2pHy1yxDE2txCfjDZOEZEqBv6T3Kv1rwOh+FXylyf5r39ewDGqIlV2hY1IPp+HP863l2YxYJia7LiZ7MRyuE983VMLWTjhOAYji4pIXJkXfvK07xP9phzcslOj5OHL3Uxh7u4Hj8Z95HwEVmZ63klLquzZLKSXKv7SVfZGNo6G5tAKJ5tH+aK0e8zoAnSR+RdDbhAX1DINgrLORkovpHgll8xwWisIXM+LEcjKmJtts5xPuLVdheyixnix8RooGVIwQUjewzEt44pBmGLZePFxbE3JlPknITFLnyMRPKLno97pkGNikzMqPyQJIVHDAc3b/5GazUKy8inua0EYT9VGRr1APlizVsizFjlengcJJ/fjW0CyEQ5zh75hNjQHAefXE3BRjnZEY/1hQGyx23Vn78QMzSQ6otxAKnHwa3D5SS734JATtKlS61kOLuUyWw1thHwSmdBzQikvU0wk3vMYmfOsne4OucvqsEKMgcBeRliKsUbwtFxBHtpPxmGytfLMuwgIXwxKG/lgPKHj/6lasE21FEq9nAkW0HHOYnRqZ2TimBhKzAIuJ6jUo6wrciKFDKpk/Ox2QG8I0JJ1YHDr8HJ76rITIEecYo1W6U2pTJ4Qb9k3QRJpGf417c+Kkm7zc8VHflR8iVuuYgq3lsLV4iaeqKIbGN5BCaeX8E0T6QP3tQGCmdBDQBZYx7BbU3yLrhNyYjX4QoHTx65BFaPTa3e6bUa6Q43icO36ogA/H9vSQWu3oMrUpsPbLMYolJrb4A6x65jn2CUanvBtlBc9VVEJmexP2zGDF9kqRlm9MFiCcPrFZbIzf9lNwAarrKu3qIwLDjqCNEHbppMgfJK+tfJsZHIfOtWtDQG77wVbbRz9/NSxAENhl+peatKLckPihWuNr5wRrYqNbYvfrVmQL5FWRcBZwMY4ntwCq2A5smn+qbwdCWAmaCPRChI2W8ugoprthH4tIPSmh2usrUTUbIb82oIyDQtzxKe/3ohFt7lkAxNf/c8MDKlHKyZLnibWUA7yyG5sYQNfCRZhMOlSJiAArvPnvQC4QXmdv0gzdJJsnqXriyEPO5WRWtyEOWleHDTQvZIJfEauHxpO4oLLhkTmlYbeLtvO3aoJb9mf+eWvG7/PnSy4p7GS1cCUYlI/HSr77oSnzGUUZOrVxbAp8GGmGOwq/DDM3l9Af8k2eT7/soRxkkS7yxcFFFjdcyZI54Vv/VoY1vVdCfwgEpcVZiDIHjSi6vZ4zoM7OmsLnliUKs/rO1bhYeICJ51fw4hIr0oK5I6PCTuwrN3CEjmWxKx3BVE62JlCJcehaz1akoTV/JW90/JrxcTE17Z8uVNwedybuW1UvQh+cGEuN0JIz9ih23hJVwuI4RfSuGodEcuvZVfhErYtg1aPY18+yH7RNJwtTTJczS2oywpnWc40ZyC72hd8kQtkQOehINVzh+uKbAouxMWoNcKxxke/FCDmpVwV9kAi7K6NwaW/HpeDxlGup5i7PJRPjVYn5+SA436osXp9xqsh0D5LpZlsMu55Nb26slrSZupXyBrhrcUHOcoL0la8bCWkC+t5hhwdG09uSljJnvMt0qPkwSVrA35/TDkFT1aVaiH1eO/XuC+NS+dhZB6jWyZJULjhfKUxI3Ce2RjrCRHxgJC6omocEUaTSXWjnjjlaYSGS3TQblSUJ/jqhTNznApmvzgIE6q4q0tnJGEGlNddMy9WWxCgMcB55aZsjxcLdSorTfwfNIDG4mSztd8pwkrWefYg5O2qWY+BUZYGcnLEC40j/ZYKxOR70Zb6dmobpDS2Dpi/KE0qgsiSjU3HhsEZr9qUgIfyFqJWFUb70pTVibQ95m1UjLpb13Mp0TcP4HHFqrTUY1EDUG9qt4r7fxq1DYgbGGXH3zNhYJA5Zt2TYC8FsaJJBnWYdu/at0n6Naf28ctONaf28WdcunCsICM0dioSxCfvmnZDm7q528K5EVGRIf8CREeC+dMCX+Y3e43bAMM9frBcuSg4kOgPH31g20gnJanHifMDlgoTr567DdxS0sHQcWiQcfic+cVycUzVHxjl1UXz9m1i0b6MYuMl4bBDp7t85uASCuD3iGQFj1Sx0JBr+8LQ7mtrftp55+zaA9X9Gxa5sxBQ6qTB9C70lml4cB8em9YAw6d/VSbWKHXT4YIwo/uSCHk9quP4hQCaGFgUa+jhiXRvCoHbDTebuAnYM9VR9+gOyd3cxuts9zNlAb/GMI8H755ATYgOAs/z/mR0b9qnOyNWSzKx9N/5VrOK62yRWzxjfqFKHVEoEy40Pm5yFezpiA1q2OG7M5AQEVfFUHhHyjYEfOdx/+IjGqnjeofr1S9S63041ebE1EVioOPiWn3qgJyn1nbOIDl+xgeqCLkkdVvOosHAuakYTOgl4V9LCtbbb2m7L/6AOxgWX6r8sHyy+0hVJahhhu1MVxDqT0a005b8adOWi7GAd6JPnc2soNKTsat2xCMV8N8TWoITDra15SNjlY4piKL7TSoxdlIYwtfsQysP2Mqlt/tp9d6xa4PoInzUcaFEzaBgfiDae4esOGCaT/QhZNv00e0wlWjGh7hnFHbEIQLht1y8N/jCq4crwdy4JxVM2CBn79uFyCwMO8JDnCyTDfZgFrgmAeFRs1VVL5aR9ztHy8ygSJqHMPEM3v/feOOfj0q2kh4aArUv+nzkanRGcGj5O/m6hM99SUrb4jSp6UQuFEK5knM8W7rdhvly1QvBGO2rd7XFyKl2yPJif73n6ton7sUKoXDkT2vcjV9/d4ebFSvzLtMn/Du9drqSu89Yl8pis40nJ+eL3aZM+c2hhhiie/Vrp46y6dLQ/vN5KUGWzSSqpxL0fqsdfidXsD7FuzPX8Nma1ZJSQeVT0Vu8CQXuDDrqc06a9Zb/ptdwTBH+viOfiBezuY7Ux5SqHQiaUulPGU23TtuRhZMOG12IpRcL9i/w9LR5yQGXjEqK7wGIigD/IMT4J1u6pVHZ5rGkcyXK2hcE9KUC6uYlA9ziXxxfdTA5eGHkuioRJG1ym/tB9Zq06pJEVL61UqSujl03IeVbImIPR2mGJqKwsHDpCqmbPydw7RJ1PF6lAKCSjl4kgii89HgKF86STNTN84lQ9WwXmgwpqSxhFHPr5plchnwWUHWyyiTBFcflrHTc65RiPJJiPyeUNX4Z5yBypl69p9hb2wA33fKYqUxqJMuUWokn7TWl81AQvOrsCafLq1ii62jM6L62vGVQZBB2RRgIjCnbwVVreqGb/LYQAmmt57fHKj2x15Yw57UGI6QjjvdhgR6UEJ6fUP2Eby75ZIQJksaal31nZgzPtKVFewRdoTiqsFDKVZnKa2IKzJG6Vxx/rkJ3mURPDmaO1kk3ohsmuuhUZO/MnaQ7P7SNkxxdiCsicZDm8hSN4Rdo493RYWfzfvE2qEp+AbpJtFScTbpGjVW61VUWWKQFidkR76I4Pdc9coRmVEhcwhlqHdRA9mufGOsI8INjlNat10H+8jotjf1Eo2xzPF2BCKk9dIm7DN3CK6YNiqjQsxzr+HT8/s+fOkTBdS2HI44MSGZFJqfWlxX/OMcG/anWGieuyO7RureRihrMoeTkhe7wqRdzuG5i98WUzPHfPv4qDod/PD4+XU8FKg7eGE1m/wddDDd73CGtB5/h0uo3ljXFN7Xv9B3NPPh28KVIzVB4BHwGtscjY85WXvDiR9xHZ7WVK/cb9EUnVzMcrYoPIqE1GW0XAwjRWh8tMYtIdFZU9CwBH0C1sViiHoKlj3GwbPpZT6plHmsYY5i4JOLmgcb4NnRRz7gavzw6U+WKz7YN0/kwcZcH1+g+Ju1XRMCnSEIxQmzrWOvyFEGDTzynTdEHpLEX/GkR9AJeMgedeYcb0Mn7H/mOZgCgUxGoaY1pC+bN0HmgdDQWcCYy9CRSBQD8qOKhfd1y+uxnFRtXD74HF7oPJq7gOu5lERNE3okEuWY7/NshLfFVE7KGc4haF5fQDIVdDaMEnUIlCiSS10Fv9S8ufKc7nF6tCzkoWlQIznoOupGnYnV56L0aBu6DA6hRC+QkCtO19rerk5yenzckRlWD8lGTRKR4I4pTk52DXoP70wm1tAT3AxslZo2Q0SWaKorSqSFX6qb4Q91czq35+4HNyOGYvSH5HK0E1UYOY/X1IXtCk8We0wVe1heaD34PiGjLF+uMFC9Jq2qhkciG00UhLTIJqe8DswuRjYTzB6uNNVXBstknLLMitnMcFV0rrIRLNckYrqx1PouS7mzHK4l5xPcHhRNjae5PfC7pDOattNP8dvz3B6bi9hi98Ct1Hw6TvZ8c7KF+Y7Uma8SVjccpkkNNBd9jvlCwI8E0aWhQFe4m0tm0FtWskfvETNbTuf3Aw/lWAYzuAW7xx3L2OH3+NYCOr3HHQvYIfhoo/JUQ72SPQousXy82bddi88MH+RllCvboCVk48l1tbpXgo87VvBPUnx8as0coZNAaDeaZo+tQazKLNjmb8pGr6YJtOahGoi7JqvAtpKrLl9ezi6hhA8I2RYLyQVJyGARLPkVKL16O+KDqpabuJqVxy/1l96/Q/siQWT5gmRPwl2LSHLrXnyutSDstdwJx1RX2xKzn1RQvrYtLhPIvFhHdtSX7NgKLNNvrCMWP8jiqRgeynJb4A3ypTrkJNMH4olkTU1t2mp9KbDJZtQ9uarrM0KpZ0+KD92XEhpTX49O4NQX5QxtYtlyZU/mhOE8tiSMOv3QhlbBPQ7GyYvwZYvrA3fehdEFKcHUfV+l7ZymG3KPTcKPRc//6WU50qgtgy/0O33aI5e+dRP8YjVasg5n7PFyxM2ckGzDJrtM3csFlYxyev/q03KU8GNpPgk/HOUT/PeKlJOUHz65uB8eLhg/KNFsoXnK0ZXbM9Y5zo9MfQPqXCckdIpUVYzzI0npP8SJTrpQjcMX59wEKT/wQEQsZEn5gT8rXGxgzpF+wLgmHkcdkTSgbWTaGgqbtTxGmzpmq7khV1kI7tx7nuOIXfJbFn394IWK8dlf2YlZ1o9WBdkXkdMirNIb6wdRGcFdqvnt8n4gAdLSeD+8JwFKQ52xlkpKKobQJPB/xp/h11COoLVpmpQcDklvdSp2iRHHE/FHDvi1pHCbWcJazOwI/UcmNbrxaGu5rfj+zqhD9B9UXrQWDMVF5ZuGHef/oKS34ffrIIr6jm2T7B+/cRsPsH/8zk08Rv+BIHFQVue4aDDcbdk8/YdG5qvEF8QUyKjbi8Af6D9uMOwA/UeqA1GFyMN/9YRN03/gdfPxMdjpi/+qVUfoPzL+n5GbGYPEJ/qPy3YdoP9AMDYgBU105TLy/oM9e+wfGS+dqwbWq5SA/KprOML+UTjgmnIHJDnpuncf2D9u+FRH2D8yo5qeETuG1998Ec+Qf9Q0mDm9j2GD+uOyeZPUH7/TyR+j/sAmPjpg8Kz1q5bNUn9QyakMlbKgbov64/qdnEfjUNBugHlzLeWbH+sE9QdfbCNlKKRBSN+07wiuBg9iHogQ0Zp+03ebQtV45wfTBvL++NWreYiXISC5HyGry/mrEcUZBpCcgjEsKRJH/1X7jjGAELBokkfkW94gALnhwx0kAOEzZC+ByynJXQQgl4+bV/9DaxTcV+/BIR6Q4KU4GblbzN+NNr5CAHKTXXMEIL8z1jhOA/LbrZunAfmdpk3TgPxOow7RgPz+YzZDA/I7rfouDcj1et25mf3iiMPo6XAq303uDhOB1FxtNITzEkW+b9xhIhCkKw/FDvflsOjw91OtJvxQNQb/uwLxSSqQlLwzUtEUs/gNKpDL1h2lAkGIFo0rIrhOOvyJC+S2AvIBLpDfWd8+6VhSqnWw0HDK79smHmxir8z7SknyMCXI6kH7olmHKEFYwS29CR0dEuevlXCPU4KEKMYJIrFm3eAEualBMMMJIjXEKp0TRDNHXT5zgpwVRLH28ZG2a8wxjNqMqNObaYTeGnek/ZqQLz9qbkT9/Ab7DndhI9vldktTyb/jG851Y//E7s53Zf/E3h5qzsZaHuQNeP7Db7BvukWbHVnnaiEiNoZf1GzJtwo0fDBvulFL6Euoc43au8yb7tfCFUfRIawXNpETtxl3oG3L4f5giGCHF+1e1YZPT8Zk95aQujoqchpCvYuR4pNd+xoO0SVneF3SNGi8l8L+rWFHmrlI+DWLM3YJ9Xj1b9Vy+PDlDjR1qa+aTIqLXAa/5aE90dyNVdXKwcr8Otyr7PDWzrku7+HX4pC+w/sdPtLrleLTyCUYjIbfcEemW76x4P8OnyK9EX2j2sP7Czzf+RUf6kC1SX5lVYkuIgGX99nFaePO9H+DT3Y1anDJ/4545Ugb2NWUH5osi1arpvYSx699xMlmcBxakLWkBd/G7Unakf4cdXwHUCOTG/BeQYj39h3vCiePQM+mGlRi+B1x1bHmcPJqUSm1b/PN8hAfvuOxJnEOrHkOYlpvfA03NIlvOIX4fOWnS1zvVYt4HzYfE41Anjs4KMXnsHTUSaIr4ZpoxIdY5m/Rjtgwb6qDfCCOuX76DneQ/0BOfqyPfMTA42oS75+5yW7yYdMOaUq8Ne1IT/mIeXdei5nO8qFjd1hf4q1tf53MxPtC5Em1iaIDdZ00F/kdJdOj3dKcao5jXrb432bi0Y/JOGaoqtWgkv7CjymF8eCAWe7Fr/fYeLgDnaMP0cQocurB4Y1iFG+NPNqITqTKHBcnunivKMVmzXy+H/0nKvsnHVEge/oQvim/JWc+3p1eW3m527rxHM63p1ev4jcLwceb1L6SitJ0K2Iuepduxada1/FedR10H7gmOtjg7tKv2OiRTMlY4JtxPLvJWCD99PfKWPw//+P/Gu0QSz73NSx8Y8Fr+g8RTs/G+YnOsZpDJb3YBs1QrNXYnuCj4oqiEfsxxz79zvgdAYtmv5TaOV+wx64OSsAY0uA1TE7jzgLCELAIvHLLJWhy+ewKZsUrPGu0RvwZXRmkgCnWbKUVV8vmMsTFsQ+FfAzrnYhljiLp3To2pSseZyhxtigeP0PJS/3WGdrUrXg9QbHKgOwfOkFkCEvfOkFTlJLZ+7EEN66Ae4D8+X0n7U+OSK2V/d7l0wvYacB3+nhHVEW/xanKWELgbgi1wnL+dIBIAlSE6ib/SWALSzjl87SCKK39W2M6v4JdqYqUUrArIMnmlhMJpwxDyO7jFgtNzZpKMakKxCNroQdc/9O3d0+norqow3zE6zqYesu4wSXqJnOWIrUzpQ1fvFszmmXHqeTT9u+qVGD/tROjwNs4YzISpEXWVhcNUnvTX2vIRowStFIJohGj5GxMZgHHPee1SAXugF54hfcVKlLIakS28Pxi3x52fILrnghgPhj3SZ+Cnjcb24/Wx8Guwfn6IItK8Qp/PZXCazlr+644RTve8CS+UdXCO6bWk8+8cdF0KnA7cTraInAJXe0kSx7LrDInTyFJEe2e34B9bYqYx0bgdDu1jUixtANeyA7FEfLPXj5Ej9e5P7IutWjj9Yqq99H504HOtDIF6XGc3dWK82UnHmH7AwIzQAjYFyoHtJXAwaa+G9W1sKi9V3D8bvXeUu8hnHY2m6oUCFSGKkUtVU+8tS4He2sR2+e0VKUQOCI97ehnJClSavJgPNaeTHt2pYvmITmTt4ibZ650LCVcSVg2aIIjeac7s2s78n4AV0abGX7KmfmuICR+mM/mWnuroiezftd5I0pipZhDnYvTl/kABiL5MI4NvJKr92pRvDNuWogiB0Yk/aCXomnwvOUcrRkoiLi2pKs0lGgRTYSnzKuQAB9f4+mw/ghMIrgRhjU5wLvabzsfeE6CIiFaGtVHapR+07gpAYoao/k3/0NOr84uWqG68BY5JLUqdDgH0jusBCiEsg2nlzCtPhErmehL57xzdn6rMo7tMsk1+LwlPsHX34RU4JzfZEXe4Sk+u5A96YnGA6vFtCci5bDjQPrYxF4OsbiwIT2Bf4xNDKRQHtIVv5Ke8BHR5fm9mNKdwBseu6oW0wgb5cv40H6QdYozhL9PbX9a9JWROyXjgFVLTxG1EIywFArALzpfH5hRncharMARcSlGdifBHs+SfNySnSDkxEpMQRsqbyE7wTuT6ncrBHzdlnW+QzWCmK1Klkt6U+O4FLfMCU5k6cfID1IWX3J0g3/b1bpVpSFrb4tacOxjkKJrvQlWMs/Hv7tqEwKPUU6rTZCpNnV+6utqE59XsCE14UnJlk8Hv404WJPxnidhj3ohbXDtEM0ITbRiDf7yeGEZhaqdOup94sOyVnDDMvZUJijuFK/lIQjQbCscRbpu3YodiYlvWf+QmLhm/YS+hCBe1ytXYU9f4o6r8FlcgrcvXdkAp0PUKnjVvBKXuGb+P6ks8bZtMstk3hQ/GmxnsSnIT4O1VCqC0LzVRxE+gT1k9XC0pSy5zJFuIlO+tphd9QLyWK2WAddYrbZZJZVtlS4XovZnImUvy/pOaU3e8wHfMamPkt3qolCucoQdqc0gf1wLfiHVkduWYItSXa0lUpL1y1vileHEckuIf7aJvS4jtqmMEaO39oSuhG2bgld08YaseVtOomoyRcHEcqVlcsGbjKNHAuH8hpxEwDHMvXSIjVlJghPgkPz5jGhKS8J3BbsScLXHCnCK7I7jtjvd0pFIHFYwHYmU13KCuBo++au5xKaIRJcBIPHJ6gWRUZouVIbZBg4UdmS6xnhWlbW6o4ND+x2eF695cKt4pOAwBXNZrHX5TdXVLNXaX66lu8+Ol0p/SPbKlbUchDetbKeChMcxalWCb5QWJ+Ujopa6Hzg9y0f0BvV4EPCEuXxv8jmnHaEEaVRYmQpiffyzGiIqRGfaEZ7zgAvxCGGwG7t4RKmp5lfxCPwwVl/KhWr5pHKEuJjF1FgpM2w1RzfKjwK3MkCkb6UjGPIWExQrvua8ko5ABBZOX9hZ3Ygck87oRij7ij+6EZIQneq1Bvpn0Qic6lCbZkTIWqiGzYzQE+3cJCNSoOTqJ80IWivaunfkxC2IpZeaEdgyH6YgGP/jf/5PHGZ8yJ9H9Qh9Sao1DMpb76LcQNvz3qJDnCUVZ2/U2lwM4VtGHZeLwKkypDg74aV8y7I5epLftnsHOEl+194dIiKBIxYZ+K784Sm8w6pp+hF4Z+KIfGtuBgocE4v2NaumWUcIMRhdVr4FX9u/aaoRvEB1pF9CuNXXLDrALwInPcq4pQ5EzhdsOkAqQnVvO+KRacMXTdrnE2EeH0YHy0uSb1lzhESEygt8mm1ARZC/fO8jHdGDCC5FG5QSTwnFb713J/hCxDnKngyJpJS+ZdwcSchv8+THZCBgiInjVaT5sX7x8k0SRQda0ZlB4J++ZtAB/AvlI/OD5K1+bedOMH8I8p44aCKV1Ykv2XYExxIlpsEozyrcb/hecyAW5MP20lSYqF87W4eYFWrj4+3PHyH8XzPqhNSDT2PmUJPP38sajjF5BB06P2Q2dPF7X+wYfUdxj9lm9e57ocPB4+XLIIIMOXztiT4m7YB09CFfWFKq3wscrpBzfNWoKUqO3xY1HKbj+L2WTZNw/DazZqk3fptBRwg3fvOxmqDZ+G0W3UGu8a3a2clB9hDyYMCsTsp3zTtCo5HVj3ALz/Rf9t2kOsJw7GUM8td8Nm1QPyMBy98L6Y/rNLiUiphOQ8rfK0IcpsbIyTp0yIa+GA8ep8P4XUXls5ov1UWby/Kl5q+6joOyDL/LtKPMF7/56TwkzeByFevxRv/F2skZwouM7MjmAQheee87pMivnJwc4OTbKtJPcV1gN6Na+7P6O4Q2npqYO3P9DbUvzkb1iPoZcOv86H0X0hKkrYlJJWyj43x94KddDjV7H8phw/fg+n+z7TuD5BXZneuooKC5ekN3ICIwMQctXnRrXFiFeF6DMGK5KxoLLCX4fNzw3QnyJNl3fISSKKMOtW8xuQdygtUXte8+MISd6qaT30qzTT5xUm4JCw+cRkyHTZ+aHY++ZDsbIhKrlZ5VpZa7ZseXVn0cGi+5GB1FCU7HMH7NedChx0TE3ukJU4RJWiTKYaNnpsWrUMG5jWngRao2FBvhx8hym/yvmGJpZO6DbJ7Gu6QcNZ0YFs+/UhYfz5yD3SlxBLhtYoyT7oiPjEkqFQuW2OOqRMt/9htU+o42W61O3kyJS5yEK70YPz8ejvMiuRpCLA02LAnkQTDfF3DCn0nquYbogtfU1hCDj3nMZ1SX1pN7iQxqh9fwcTC8eWxcwHzJY2cbm4wdz7qYCz/nr2fmwaOOSd8cEu6r0U4HN1h/caoujYOLBvVnHMzWHLgLlZ+W15SYCZvqxM1yVimGN/cxPZPeN7s5+x1sBMNrCDbSFqmDu3AyLgX8i+NO5oD8OVyJoXUKTJd7B8BfrJqe/Jbi8dL1k+zT4Pkgd2MaKBAXq9/E7+dqEOUYEDCvCZ20pnD8/h0a+U55vIE55PvElz9908k+mXMh2ROY831Slq/x5f6UN54tw4JGhInh4WJVxp2PC330NXg7GI1FY8fKyylv7DYip+O2z453/7UR8sRcN7yKlz4ImhDMDhXMiOORh8peaDfs02A36a46WZHzLvnVDECp+M+Jjz8zz101OpI5MD5yg4A26giUcLQ6D82DX7+FR/jYVft3L019vD09cCSciH2ew2UJDBFsvfvYN14P0tEap4XkEeIH1RSGqtaC63c1wAojx1OHBa0GubPDrz4el06MPwd22BnYEV/srdlHzLZBqmDi1rRFTTEHm34WF6Wspp/J7u9PxHV7Y88lJKLmz449446ox22/Zez5jekb886upHgppIvYKUPMO3Ir1eWQ7TkXMznnjJvobEb1lP0cdA70553ChYI8y4z2gv1bA869ksDBhAsf30si4En6vCCxtLd8/I3J5q+a/RhtPmf2zEhz6H799HHZnWm+ctw/zjLj1UMaeCkSqEwFxtgsJ/EWw8zn7P4nh5hfVnBoejl5jWm5DcgV0uAxRHCpdWt6OSIzs21IaTmbGTi3hNtbTq5ic0aW3rIMuqAn8zPsDFazCpsjsnjcMhKnnk6K+lB1NSLLZ658bxMa02EgQ8jyLiBssACHjeyt0Wst4THjFeB/VqUTfAa84V/ag4q0Udd7EEOjH6NohPObY5hwBDbdixhnNTaOwDMVfyXL2+Q54vYbrSFC8iGJ1cbn+mxyaYNhH2eTYV3SQWoR4rL0TbYbMvcdtn9qKDkiM839+uLRKcb3xjlHF6xZGMrGWDKi0mgEsAFPLMklFmPJGorT082SzXnk/vDmN/kgSRBsrlSxmM2Ht7bpzLECv6awRTgV/FedKHEATtZONMP3G6CCVL2b9Gsue5tEdpwhenWi8RfifV/OreJgo3llNUeQXRZ2Rm4ubk3MHrczImzj7kYKr8PHz3UCXGxN99QJ5oaOM8WnWY5LhVoqFCxsQ8clk+OyN6RjCGkxdIy4y7naho4Lu8LpdehYycDjT+Sp09PGuOypjGnjNjbcp41lVDsUqYnKx2ljPqcsllnu0SvUz589s9uNB/m4N9wfM/4pL+2PGVMeKKefMePo8Grmk33VjfnijF0ubcAYER5S6t5ihy9GyNFa7Mr236cBY37k3INgoiscBQYWA8aBE+1TJ+J1cHeiEa/qRz9HB8evuJrHEBESMt0KrOA+UrWYJLG4tOIWTzIX3S5Nn2nFE/oxiFA9EQ29aFRDGk6jkavM2R8TOQNX9vPpP2P/Vju+DcsHexOTD1nrQ1TCFFJK2OJ8Qaho/K0+6xvOBYRa7tSB2e/FM2DtlRfEDykMNvfG29Z7yepCXfXicbhwOnovvgZrY1JPQOKqF18LIsQz1k9SuYc4+t4BUZ3BSFMjT72pHf/GsH+iI7+0e6YpD3O1LQA+y3m+fY23HREd07NETxZy65/9NOUzNXY0xrmmPJ7Uovncd99nb3dNfaCRVocuStFmT30WSw5kk0fK4wPA+VjDRXNci6QURAdzPFJL++db8zDBW3iK0N+Ne+ll8HEWKgD7ZWs+VBYwepDt8WqbL9QmBrhqDSIcq2eWsdmdR9wTh0TNqPYf8eGIpfF+DmyPT7Jqzzskd6d8+FSLPjjjvUqkWDGFnVR1ACZJPOMv9eiLRldOup2tKrSqi1b+942+tOX0vfHTnVDon/61TR8QdOf+DDmNdQSCnFxdtekVF+mUKz8yqlrKo1Pvw8dC0MlkZmnYAZp2ym9ZdJKLcbPj4sUhFhiRA9bNV57iNfZS5rxOe6XyTz6ziiP9+hQoxGK9xJhvo0Hf+LKzo62uUVa3CmDI5VuGTXTtyXNtIkmerF7mfcmSNtJXREtbBXpqSJpKD9Jf5sKLrj0VE/SU+bON+4yXcDDgSVLDdAl/ug5QTHlTrifx96BB1mpka6G46lYJORPmUy/hRO8eoXBoTUGybYplA9gMftfm2RCiRL/Jya6krG79HQSjblUog6PB7p7bg5n+fQo+uN6/j/h8IxWA/zc2QkpjBr/s4PuW+7QVYLOKcUH6rvW0aOCzbZW+cAn4knvPanDnYo+D30S49wMdqBT23LgEXpEtWjpJloY3Pfzoy7fSSaGO1KoGdSQUwfX4CUXCGrZyOhKZQCEgxkQ61VnYRXj3OhAh1QcQgcXtLSACQt2mvkL1gRKNuvkFiKDexXOB7C4Fe+H8xgUsAnwwvu8tWIT31m/BEZSRx5UgNiVqdfXWMsPZZUP89MmZRSQkP1Quz6wArp9o+3H2cXZWEPuLS9gDJdRGU3p6A5wUV2wDYvBy3wbsoBK+Y/cPJOG03ROwhOzU+wtnZh+VcPHYf0YmwEPmK/c1NNnLFq55YdNtiUs4bfk/iU1YLuIQPMGr80vXw6jN9F453yrb6AROAfbNYCl+iU1A/FrOL2K3My74gHVhflYJ3hrjIW+qMtUUg3brWXTya2wCgvL81U3gKvDIrxbhEnutbQ9cpB7aRns/eCoDtj2Q8gay60iWr1/aBmO9dmW1DTjNdcyVu018BX4q28wBCV1rXWMUcJL0Yma7Gf6TujdYbT26IfCaUhdiZBUGV3aLQx0JRPEDfRzKkge44RTiqbM0hVQIKuwnNqRC1GDIFkUobDEcgmr4ny0KdVLjGFm3GP74BakguV5qJ+2CFbLWdSTHCvpI5JGAbbeUcNotDorvmjPZZYR633aqDqmYkXn/rENxZqKYU/V1WyzO5WjrYH7pFrzpgVKfSU5f6KOAhaXhtwIW3gcPu5gFKjPU3SDiFbLgOZFRh/RilBtzxGnYgjbta3KlK9y62Bx9JXa9wxY4AbOALShJJlLnSkdUIXkFW2DrO52sUk8iF4jT6neTHm849pSrTcblyg7ABk86XPhDSpp09brkSW9TBqcKVJPghV5jmAAvkJlSnsALgZ30843oDfwC8jZ46o5fcAyLG35BcXoNv0A0R9oAMHiHAxB6gy/WkHUNYJhVIHlD8j2BYnB4QHoewgKSYRew0cmNHkyVWjZHa3OwdwehS2tkrHAM4fwCZopPjmozfQ11THpiX5gU2dhXDDK3hMgPEtZL0ElBybdr2KMXQAhu9QMfK4dYeh8si00Jq0TZFqWNSdIQ6gjUN10sAPlAmSsev1/AvlC9I1yhdHXOGh/l72IFZEE4mWQFbaDajQnVIwZWk97KFPJe1kConDl3i98uYQrfwGmkUXvVko2VtH58IM/gGz5Z90+AHN4av4t0aPrW0cU+HMh82s44Dq0SiJscmw0xlAX9AGfuvJ9BOgidag1Xzscu3MFTnamzECCQHS0efP5sKQbTja3xUiR6iMa6q4ycC1j5mYoLUU+v4QjkgYOwLfxShCgGXkMyPbiB+1O04CLwA8WIbQtVbMYcZ3ItcoQXLpz3N5ugB89OVHOWGV/RH/f21maIonG0SZ4JCRj+nz9GM7CHOtIkDSPgxf14wIoLSQAuoR6wJzFdcUZbFAW+gchZO9L4YCUobVCzxw6Z8y5L5ANOSbvJCONjUdPcTQjXNa2QD6wPnvdG8+gH3+aNe38HgW66F/3w1rp5vgJx3qrbHp4zDnBMjF5siCExcdqCQFCqvh/1EnJ+q218wdscwUEgdavjMV0Uw66gDfY+8RwWIidxRl+QOD79TeMm8BCqwbTqQ0wDV5waP5u1tHPerK97n805h35D13AIL+ef+zlMRJudc5XwQHZVlUz4Fgna5251xbpuFcB9E9rfqtMEEJo8dywlrzHGlaQbp5cyw2pAxLyxGiCwNlGkGvGNzd/hcknZgEYQjjBoDRIp41aVOSRI5UKGNIGP8Gyq4z8NahopTS+DATaOd9M5J2nFcBDwGnWQo3q4E2M4yJV0ZkuAhC9O07euRkv0CAbtsLCEQxLG3Rg8bHg62f3emmZEXG93I+PPym9QEk7lq9kqQU7rcZ0DAUxURA1pxDAa/ZuRrisxzAxtQ8AjrZ24wemYCmRVyNBu2CnnN4kbBLFLL9cg8LHBuhe8BMLOcCEU3iVwIPTqAmYiZ4cU7BbMxMYKtoATVWj2hUgYcWKxSMzllpStuAQuHaRJ/ISyS5nOL4QAilzHOyFOta4ZHa4vZA9FQWmVcmU7Qgp4JTseocTK6Y5bt2MHTfE1+584Hi7ZP0P24KioceEkTZA93HAlPmMrarUm4NnkFh7YxptCiNJKmQvSh0v2/5MIi7crOQSzkFDcytXCv1RTGsdH9rIVlLOPOwTTEQEvyBtDV68tFxezSwbB0bbV8YKXTGWUEnPYLPazXOt6oZl8oi6uERdYm3x/U7gaRewTVpdFNQ/EbxWfNy+74+RxR1zHuCblZUB8oYo1iYEpab0j3jnbEVe2Xz6PJ64jLxJC4rpWsBdFKHVHMr3JElGR9BjNsOCg5zGIWXMwmoiGrvgMv1CvxsmEGH2JRGroi+jmWuZv1zGHwUAQEQcGowQ32CKy6piVQKQaNzAYigzI+CKQu2ejxnrO9XIOrl7OL3ahGD88gs934wjJV2jI+Rt4BC97XyeVnL9L71vJ42XTQMggNgEZSHttGghRDsuTC/oIPJU+1EurOYrKWFp/KypjI/bYhWYELWkihnrFZtD5mBsKUcPNGek0PCPAjVTCMyQoMZCNVQL+b5BK6FLJPpJ9hwNmRGdUdpv8Cp1BbbZypZo+CdGIDlvePjxFLd0glwhj/o3iiMFvkEt4EmzGURgofskt4RFtxfPv2SRMo9c39mEaFc/rIKPo3nd2VnOjyb6F1WiYiobVkDZT2LAajqMdDavhWb6QLbIJ/P5GbstiWWLot8RqsCs4FZEO2fMJgMbPZA18uq9/crLmx+qZOhfiQAvPiF6tJzgDnwzX2PAFS8urzj2mP5bPSz1EfQAZDkk9KDxKukXq4cnqIzoPivdSt3Qekqdmddd5CBx66/NvPMm36Dz82D0n8oCLOMamvyXy8GLSPwG1+LH4kLwDHBKZ9tNHeYdCoWT2ZRqVRPUIZO/Wd3j+2IfEHUhqflzbITTk3R3aDj+GnxJ2wClOA++0Fnbw7IiFkAZ7hDIAbHUzT/aDW4QdfhYwqeoQc1E57pkL4Vp3yDo8HZVDmg4SsrmMPyLp8OJOJvUcENPJSPDf6Dk0XTpk+6bngJetzyWXWI3F9aqcw5NH+Vu0HH5MOiPkgATVuXBcyMGTpesWIYcf+/8GFYe3X/PPSjg8hYyH9BsqWeAP6jeQyB4+LNyi3/Bk+AnxhqZeFzb8qvrm6HsMprzWfcIBkYYuiy4IS3DHz/rVg8oN9LD1sHJD7vnQDdINz9/9oG4DokiX/YZyA+41iREargGrk/7Rkf9Xm76+qtwwfdpfZRsSybPScdkGIeD+FtmGY5ndU3HxZ2bgz4iUPKVIB8QmNKYU0nG1CUJ9wy1qE8+R5telJvBrar0HqrC0e0pn4lyQGTIegXiHzMTC6EMaE2dsZ8HZ6aieX5OYWNg+ry9xMrJHBJr1DnmJp2BkVlviXpOPS0v8mHxIV+LcEblPVmJ5vGc0JU5eST+AZxcVJX5M/icBBT/mn9SS+Pn8x6QkUhnf/6KUxHIF8zoSP6YfkpHA02u4lKsyEic+/quGxNPZPyAh4eDS/S0SEke//Y9+xPO3PyAfgVNVb5CPeJtezmpHIDvXcFg7YlA1X1WO+DH9sGwEfF7wR2UjArIPf4tsxDoyP6AZ8XTSj0hGYKuGHNxFyYhzjvJJL+LZUR6Qi0C2aoN2V+UiXldwi1aEJCKU7iyeHRaK2Hr+F6QLyCAtO76oE7E094hIhMbGKT0jEqGsNMRbRCJeqrzHFSKqjzZZOa8Q4cjzMgYULwpEPDm9v0UdYtmHnZKGCM4RDXFQGsKTll5vkYZ47tH/93/83//7fzc//KFREX1ifZ8Z+1OwijvER8MRnhESDoQLxEdX3kocgw+xKtbFt4iTLk+nQDxrXQgGwxnj/9//RYaL//N//3//60MjEa9Df7OjI16mhxsIl63YULDjfjNtT2PsMCghE6vqesEnOm75tChEfLS/5zUh6DTkDlGIhc1HJCEyLlHckISAXaSJ6CVj1ixH237Ia12VhHi1fa51T7JT/11BiJVZ/0T7/tXqo2IQSBQbRc8nMQg8ewlRTWvhSy71bjGI5TefloJgFx8mWxf8kBQEjukj6rwmBfFq/TkhCPdweO+FIFJB4G/NWvjMGAaRbh0C4heFIF4XMSkDcRoiJn2W7boOxOLkHFKBQJKSrQ/yh1QgVr5mUgOCRDYGj30vAhGzZxW4F+ZxGkwEQiUap9ZVEYiFv/lbJCBezTolAOFKMRL0IwIQbMCWewQgXtfwN8g/fPyqf1b84dWsQ9IPUcto2B6SftAQ3T3SDwvjTwg/ZGQZ4+a/EX7gVGSChV3TK7MU3NvPnsC8he7DUwA3rfvwuoJjqg8JYa/520OyD1Gr3qL6sPz8BzUf8FZF0596r/lQkMuE7oC9i1SNa14ihWQ9xquiD4cO/0LywacnAcF5yYcoeUi7XpR8WBh/SPDhj8PSFznXMbkHdsnLcbkH0pemW+QelsHq18Ue4HtIr3cHGuCd7XNSDycPTXCNbOUGrYc3ph9Seji1AKr8yNB/vSr18GYF00IPJz8/HlOVfIfSwyKCmdR5uNfsE0IPr2Yfknk4eWBu1Hl4d+QnVB7O+ndScsRbZB5eDf8nEQOvSzgp8fC0E8c0HvBi5OsaD+/WcEDh4cn6IxIPRUJMd0g8nNyCF4GH5zUcUXjIDcF7h8LD4U141Xd42YQDAg+10VPeIfDwMXedlXfgkEY+Lu+QGy3lDfIOrws4LO7g8+BEPiLuQLIpqxRdVHd4H+of0HZ4fg8OiDsw3blH2+G8L31SdnhaxSFpB6w43yPtsF7GLcIOTHPT7ZW7w7IOm1HDAmLwkwle1XV4Z/QhVQfy2/g5VQchccMtqg6rqvNhTYeMCFnzYU0HTuq7ezQdFl7xb1F0eNdDntJzwHMSOed9VM+B7RN/i57DogozBzxITa1hBTzwzBYa8CAWaXPCM8CDoK6sgQdIVs/av4c9wGs+hu//MPZgZfwe/ADxk1FrwStkw/2kXJw5PpfDJhz8BYJQGtH8wnT4dT1p+y4MQeG3HkDNwWwrEnSQ9jL+iyv5BupWxhUMQThKuEQh4M9WPWX9HBABp8Xm1oS9BJuudMwdbsIhvDPsn4AirAyfQSMk70rj2Q8kJRyz7E3rPjZCAWYPLi0EG5AT4afn0AiBKNl08svv0wogcuZYflNrqPLoIPrOn05eAZbf5/AISADXORtS8HLSEx6AJMBvjOmY2uYUe0QFLz0gCUmKrKQakAxpWkESsCFuTQOvYQ4ftFrGNighhNHBJatgPgFD/gElZIZgb0AJZW6odH2AZnAJMeTuE0XM5hQpzfcgG9iczpxAJcgkcvad59ksU4dOvM4XsaqOZl5orN6GUQiNJ/tVo8Ej0gkrYAK+d6wrYELGT5w7/EewCWE0VEk6lm4WaFhZNg9PwJcy/ZRQfTLYXsqZxAO9PBeYm83BE6SovIEnBBfPHe4jCIUooQ6MspZX9McVKMDWt50EKcSsxkgAv5XD1yybkWRA3G+Y2Fy9TQ7zUscBnPGlzsEUkGXFxpeygCkghT/3Fs4jFdinMZxVCG7wcaWcxoCFjylutVGekQoysG3q1HVyAnGcoTq1iBmwQhEGyB2s4Ic0F94YQwRl9eJkDqugrZi/oihwyDNO7sEMXIFayw1aTfJ4ulUrHreCcPcalajwpQSDwp3rCq4QGhJ+CVco5L34xjVoiAWEbkMXteqY+/carINemEf6ScQCgqv0BrCA23HO/BnMQqxjqvtsSPKDWch8j9aFqrMRyQxsAQvgrSNswef44C8QI81CeLjZkXsGLSAvyvoGtICk4mREu4tbwEPp4t+BW/hg/iZ0QUvIV87OM3QBLjelN83zs4dnFr5At3chJn+FL2QfQn0DX7i0iD0EAxVeLmUVL1iA7O7chR0Uw7dMf4YxnDV9hu+gpFKunJ0ZJMO1C7ABZijwcpc8/xOaIaRW6luhGc4a/08CGlarOIRpIGXj6jAVBy/yoO5PcRrTkHP1a1RDyicjoUlkQywuheUaiGzQMSPeIKlz0AZXs74RUyAo+ru70eI6eVeqqQiXDRHssDN5Et+AAK/oGt9A6pBv7UYf/4ver3cDYbSF2bWRZc1BHHCe3khbSC5Sria/mwmCKzkOlEPo0glN6FE60wNHHH2cBTkog701yCGdLMPPAR3KY3If4d5Dvhr/Y0iZCp+f5nAOwZGa/R3QQfylFGEf68CZmNV9OIJ9+8E6JLjUN5LoLCN83c26kN3qTuAxiBZ845tuZfwLtENcXAmCHZBx59PLOAp3WNrdFRMKFZO+UAycRDxkHcpAm5HFZ8QDnq+Sb0wk50EPCLsScq1ag+Ec4EZ0IB6QE9bPiIcCT5XWSgnwRHq6oj0LesjGYUFfZ22pSkaNgXkQlnnmMA+cWa5LzEPxSU7W5WdhD60OMQF7SDXoM+zBkwr7Qvt6Ux0BL7wBHwr1TPlREAPgQDTgQ4pFZBb4kBuP4gr4kNPUZ13gHDZ777hxTVE2v8bFeDMQABPAEXhwfWpi6+9AD1F4kiqpCgN/FonCQma21F84N1nSOdu3eu/fiuqfkvJjUf3K/N3m+67dN3Xf31n2rvtOFExgKWkFgqECee4gGFzzlorvg2BIz+zDc/ergWDUeTll9V7rneYTOseC6LP9DPOcI41XkF/KWVK+2yTZbGn55AJa750LSEXqHKXtm+++2XvnAnDzCQZZLKCGGpuzEAQTrSo/hUJKvr6CdZv98Fn5lPlzrXeuQqqjEPfyGKWaqYCHY4QnmpokXIQ6GrmxC1XKqx5PO0bYm3Or+NR57xgwfPx4FwYMF+WFDaDZTbCPnjs92433dns1u/QGwyaP64sQSuuV60uCeH/W63yqsKYmFAkHbMCM1EZ8YRSxaBQZCo7HGRb3p4i5Pb7tk/EeL2ZpCDflD3zVF0KACgePlHxSy2Lteqb67gfOyslIe2XYVNs94pPAdbDtftfJJhZreSPPn+zJrvuexVda21tfdrfp/lsN22420gvAoxZfbt7rR8/94l7PSwLkYqSjCV4rD20YGP5AEeU3yoXZl6bKRMH6kgZMJEpYUzEmkrGdWsROz7095Fnx5e7dhJ9yzuVN2Gu6B1boIzE5d6/AmqZXV7B7C6hmK/UNkRxHgPpb6DvL+sRbWB48cr3j3qyPOcVzT+FOx72HIhnf5i912Dsd9+iliRu58Jeenu2WOyIkRLCVQjPnWu4lNulLhiBOfmVyYPnzHfcP1n/ouFf5lZLj4OjlT8/PXckh9NzovePLbzt/rIB0bsnfsoISkP3rc1p/xwo2eu3cAJepkHLPBpDL677v/7nR3pyOItG9z+mQsuep0X7R9O1Gewt8POKefI/5TDv1pc9+y8l/22fnkSEuVu858d7n+kIZcNHyf7LJvlrFbPcnEu6lhcJHTytRxqHKGbf/QiLcK/kPVTCkWVyoIAL3cDp4K9xLLxH3+Rd1tC8tY6uni9Mk4nJ4eQEKq0h4pmAVzGQdoDa9sO3TxHYFHJB7Kb+wAxIdFhi+ug8snReyrb2swweCh0Nvp0ltXZU/EgLt70PzSDGKpr80iptorbdMxinZdf/ONey21rmCkosk/VtzsYnWus2n+ne7UIwWOzJLnlxCm9ReTafi8dSvXmkf2ewK1Bl8WgccEXUdOdq27VmriziMNfj83rNGJfi7uJBPr2K+r/7O6sjurteUv1Hq22+qt1OCj5omaj8/Bj0HDy4gdo0+33lDZ5rqxbFDGzn82prpiNmxnQ6hV4keaZSPmUwBSKSeDa+42eTLhuFKaW5XJTz31dm/xGIn+fXf1av3++rRUSrahdewE2thFobL+R9inVwzWRUzFhFDp0t4ezdrjb8U7215mZcsEjlGH8/livtt9adiw3ZbvTT5Vz/6kgVrxMdGcHChMf2+qy4l/pLS+kINPRZU24A03lO48hjbN2GIJTjeifX+xK5GYltdQmSMFnBm+ftwNhrxX+JA4lNbHTeXcWWe7WU8jd/vD7Qn722COaSShlqIkPWoly4zZ1O3JtqlGp7OJ3Hr0iUVrFI9Y/nuOLvkDt9SXwmC65bXYgPiOWpUsWF2ajm9UrJSvVU0DBnZJEaC8DzNHvBQnbB8bpQ9DeVYR8HJjiXlOPaNvfSlVR/n2BUeyeA2WhvFCJXgG/rwv8qBI09h2FICCeOQDhyagqWbC7H4Wd/2YvXMEHtGAqG9AIbkPXPSkQAfhBm4ijTf8fphe0sTByUbU7PftXm/3Sl2nyPBPGEW1rL46vsz7L55hz7Dnp3JUHEyt83xNtlm8VswaY5+G4Av4Iz4FdAMb5ToGfdxYISdICEDSkvjcemDh7XaBFkOIRkJNb6mix0UGuEcGmQLThA5Xx7TyNiFNZ5SsYtnNmFzgj05HcR7HjnzcTYSZBwmAspM+cGl8hhgn2YjWR6diel1do/Fptfx4HTjow9lQLrDNh/J7vg6stp08uBvtsxSMI5V6tbiUTQYZcT1NDhxzu5BPJHJ59VInaXR8PaHR+uPBkNZkOojkMSjG0+5nPnJ9UA+NMMBlHr35PrCrum5dVHJpjmNkC3bDDCyDTcI132lyuHGo15KCl3ZLtbwRg0M4YqcORVHhtY5ZPGYTNDX/um1NvWnzzo5so6vNwgV4Xbzl+yaGVjP2YK3mBBE2MOh2TxuIS162Bz1btrvhmDH9i4H1psm/Zl9nm6dD6+z37x6XcQYGH3rwl4nOo60r14WMTGuHsgU1kMPCeotaK5M9OzNk7oxrM6wfggbIIcg7+liWh2xaDr1/WdG1V0Sotwa+09COt7JWiNvnomOZs9ojwuQVGJXIoL38P3TJ0345M38whZEfB01JlcGnr50/+Hnu+3y4AqliMhgayCSwU5/Ft7TrcEsHP46uCrzckqdyiHuTMw0M6Oe+jgAPTSSjBAOBx2Ize8gQFvmXPvj6SRMTJ1xSTn7Fm0+vfbjQ9MRMWzZzlEOtQF1ssyV1YA6ftLJqWh1bzy9Nd3OD6fDx/oUbxlOf2v65mh6dEkuxKnYFac/OruhLGeizx6a2bF0z1D79AJIrxKpEGXjNMV0sZ/y9UsL2BtJ1xLkyucnr5+LxnNZ2Wm56fPvzKN/y+7HPPpZu2do9WOpcuXE7M2iXzvynwfRE6uUV3JKPLIxD5rI0NjcXubQzxr+j/bHX9ZwaARdyGu23InidQQJ6tIWIUBiJmQS04iFfF0OoCM1jcWfXsXu+LmnlODSfg0SR4aPUH1TIa3ipRu68Ihnyppa3yGG8N/chxatabKU9Hkd5LM2HD3OU6ybKanPgwoAkXJerSNXX6J+Zyca9au4lFcryH7w8lR+6c2kOqqz8fnA8ZKy2gk8azFcS2G3mamiGD89qytWaCwIeF2nYPMuszG7MXnuRUI/TA5pQgqryfNQJ+lrF0uYnDuXIaZV4f9kVIr0oRfIiszG3LlGUeNiYMc2hNXcOfx2yReC/t2pc5z4oleehtvIjy+4VSft+CxWUeFqbU+qY19zk2KoSrS+UajMgF4ca/zlm3zAyXUcmzlf290p9jP1ym4v401OnOMYxrp7Tl4Hzp/OBm5s0yu752xMT5sj4PJt3Jyxeu1D5kgSvZHtY9MlLebNEVywOdPmzZNzJbzOm+dfjWrkZB9uctqcpLu9/ZUoF2q+hISP9tmzG6WEt9PmsG8k5Mh9w5pgP0o61b6dHDXv5YSJUXNKlMRnhv2kUk+3lTcGzUmrn9qkuc+ukiS1VVeYNrRJczw1LTz8PGnuyF7X6v814+Wsy0lzDxfipo7FUw98sw2Ki6a+B1tKlMFgd9c4mBtDzD7OtVMc3qK0ItT18DRZTxi920V0ZDwY0tyIanuFOhZx3kRgvYrbpMJ2GoyuAqGW+BWFNO529Pmw8ZvdN4SkFhbmwibnYT79bKzXXkN+CBY9em/wonPYz9fPvd95k5wIqGqdNx+SyeOI935w4Igrfpb63bmmxr1ovQlOfDlzwDfLMLiIYqzRwnxtkjU6uMgJ9EZqLIgCex2GelZhxRotFSs+bPiBvhuSCeOISZL15rbbi1HTTbdaYhlS1nVo4iQigx6haYybRxkPvuX8iKQ1rqQhsqTkjl+/Iy03hNJWxYWfJgD7ptbWp0861XDzHlHBg72avB3fsGqi3YaLobbFheBJ2+IsQ4c4ebbTNnLxlEqw+Iya1+t+myQ9scXT3bbitFrcnhPHT8cSglou5fnjj5Oqjlm2DIWymmJapR9MMf3xZ3mv19ZaTPjmnVo2EcMqw8+qSSRmyWT0+txuE/yr2D2X48Ohq3YbLl468fmneKERWsZuPpNQI1OuJIy148NnS1e80HjNY7XjA99spRxpqn5LXuhY8L93H/0eYNZ+bFIgebOpbJRHo7m/GJ8JxgJvcD80IbsVIzQ2Dn/sccMnOm3FDbEhytz4cDjCyIgxxp11b/LtcyHGbqeNABdXqxFBR7zVgwk6lx/1gbzJnslTYlzEHtn2iglaGrn9YdsnWKAZgJXTjTYyj5dOQo9/D1eJl+h0o+2N6Z/abL6ryNQLASmefpeNvRcm1lWb59xxme2xqZShfHgunqYESx7VpexXmNgL5u912AhzLKdt95yXJ8tCVw1vyu93fPmd9tqXjH50184ZvdNb4w0NDDIvnJSUpT9GuIuFALxlb+3KQf/cWSOl8KX7WUs2yApcTGjTeS+dtXNm/5N9tZcVHOrmEFCflruA0CqYME6NLm5IJXvOoVQN5iYZAK+InUXDiTBysqtWc48kX+zP2gSgey8H+ddWNwqWeh00wgGh3ZqCNyOW/t4utN5m8mW1C/DZOdplYHywuQpYWnpHKqbEevxiF4glr/KtXVDE42v7KZdssbGq21TPS41tv+9Cn15ZddTgSOVKhvoxom/XIMfaW4IKo6wkkVnFNkkjpP+yJVcdscLQowUWZuuqn9ZQ0scXsN9Na6FxEINXVM5KqXXTYJTNHSS3TePMxNHOTxDE9at8ilok58P6zV5aZwN/8/Yid5JRrs2b9RZBVGzlzjdK1VhQdvJVP6pIQfPKjbo0lH3h3/1eFy3kwaMtVOZeUDfDBzl3zo0e66GtreaIK8nvXLy7JjfZQaPO7H6E89xBa4p4wQ4F9cvXRbgrUc1e/4zCm8Q4UKE6+mQTpiGQArn/EO5jzdeM9MmZQjVe4LTon+EaU3QgnKkjz3XPsosabHgswZ8Zev8hfaWc7wgb3TNF4Ku9ik+C4sUz5IWT1O54rjfZO+sFgonemfjHeSEQFnGZPxFn7VM0K6tAnaO5zXKxc4bozlPHFD9EaMLe+0bnDC5Q+uCjc6FKXHXOovg58fqXGczN3tkDx0/qbbwr1kvIKUUruSj109spcCnif7tXiK1jPSWFy3M8+Zgvzd7unrVGRqyGrmUvxuY7JDxkNbVGU0auOUW1YdKafbI0jrUUU0xao6xYvC+TfvjV9q3mGfY+RdNzJvdomtVzbtOQpudMVTf75qkOSG2trhfmkEsgGT3zzfdbaE9HBi+DEbtLa6S3H2H7JfRyKAUAi83v7s1sPvpnrManeu6Y/zsdtFfT53tooj6EoQEjztcPx+Tsg/1q13Qbrb1gFlMLgoc6ToVYH41nWnXrTFPyOQ8yTfrSZQnLiXflxCIOdNLaTGi009AE7Z4MvtSz+vhdJ3ppzA6rqNnlpdr9ut+u/ZZCcnhNDYxYDIHIjRbNDxl134YUCe0k/mN0opwJffqaH+P70qRcRBqpSs3WifI5nnnm5ofXko/Z8IguBD/K3Jk8CDaLl11eHdbUBDT7ImLVcVarWwntIQTIp96NiX4aO+exz67hr5EyjqvL1m0lKZ7vO0Ae+Zr6/FduwIbmgovk1ItpDER8H1+jxSF2TC5WGsqpLZhpqWVqMfchYnHUwLagw41BPC7R1GKx1JD7G+KJ0com0YJk3DxxrmItEs45lL4CBCohh6/cgOiRVPfTo7VxVfSPnuVHm0uKvYA4HsnAiEhbYx4ySimOK9AmBnh8sAxxvQaL96Scs36/s8bow55vRvjj1X4ffZBN357BLE7iiD7iUBpm9OFXp/9s9LHXXaP/UfztQw4N74F182ujh7CLUOLWQ1MYdNjlZfyXX88OHZDDVT9h/n6DLSI+cOFCg43yARqGlhuDmKKREipJ4tEG2zvjN1psAd/HZNXPhq2w3RLGQMKd9uEpRhEvnpvJNhs8QrQuxNkVsLL2CF6ldqlweE5vN/faEnZabZRSvLgDMaUwHH8Kt23AdrftW3YXCnZfsnu/4RZdYdJ7xXafZaC7NTbK5ucre/nYv2+6tT/XyIFOX1f4xPFMuSakhsMeQvHp4nH5N9tur2s4UjCmZpApqj7vBX5grCmC5NSHjb0gAj/bXsQiYdXgx2Y6TafXsdf0iZF2rVaQiY60tMRTHXPjNGEfRn6H/cnxdQXso+ODfHsjUg0S1svwxXpv1FTLefMFcGSqsvTFvwn9qSn4vY1AMFzc2pciFhh9LKdM0D6vgG3/oVqhCIbqciNw79Xrtax2q/+WkGcY+1FNpAywK4A31OY2gteR4mbtJSQmMKGxHfYaUiz2DJNSYXEbeBpjOHWYpjpwkXF/tx92jATgh6eHvdyefrmcjcAO6UgOPfwXuKuhcZjwE2GVfmU3J6L6IfrfG2YLpdRRrHl+GlwyiKAwSq3rFOCpAOlSGUvAxY2rW1CLi+HLtznAc7v1OhpJknlVQhS2fdKoRcScymvNiVg+JQXhyWUc68StzG6NON+EzW+v68214gIjgLIfQrz24shLHq26IPh95bb0cHacLRFiAVtYxi2xj7O5mLzL/YeJEoOLdlzGjfDamMcDyWgoU0kyMoQPXT411DDJK7MuS8815CIdQDF5ZopNj6p0TKMspUTqdL/o2C7vnkUMlgAHE2SIp7qwOM4+/8K/cXKmrjPXk7PSwl5Pjj4j0/rHPxM3V8+8ONtdOW1ajK4rp6YS+XXZiktEAYX+w1xcxbYjIifoFo8Ku3J8PLR35VxqcRn+KJcTie2CbzRr1IZDfOkR2c3x5j6zi35syT1oRvkEhKFRXNQeFrzsJdf3RKM/nYhZn7C0aJ/xEglvpxCqlUwu1iD0fc6OU3IcndtCj1X+gl5EU9G44rusOgnkf7X9U7fth7UVRhvzgmBnDS2Gex+3aFvbONrJr7ndR/vZZ0rX9u+I/zMEkxnppG9t87/TJHu1/MicWc5jTgPnVmTbJR03Zaot9nP4XDRrxBUZhiWlHvlNnMGv5h0ZHcONDh01Rj7P8MUvNcfSSOhftvmxGOV2g7br+489SzjmFtcHlpntXnLk68OePQbCTto107z6cRva+mk9HCMw0ajzSED0nTO105gyy8gG3IRR+91DnmNYImRJHw7XE/Tw7Jfb6zn9GIfTZeka3vE65v8q33tj/A+lUQH4hYU2ffPdM4eTZo+BwLeOrxhIxPB5U/s01knDtttFPx6swaKPPp8XTttOI6j/JW3ASkPqR8xXH6uB2Mpn33p1L7d7PI+TttndeWvYzxTGFcM+9G/OB0I/szgXzJr0ameiNMtuLhi30XT5c5/tc0Plok1tQumcTdvNkvN23XLy37dBLhytx3TROaNmWhz9xdlrbrwz76mJcc682TLbuw9Y2GA3HgdfiMP4yhuwXw9/Z1zWksWYU6oLyX/TuHPfj6fORcsCwqf34A99vuLiSAiQ2KUv7e1Ep+BhXeH4toWR6jpdemkg61S/Y91uE+DHtqwq3mwr0caHPLJo+VKwO1Hif+v02OXP48zFDwwcf/RaaHXeArhCmoT8PROPVebnDLuQk+5X4y8Wsi58rpmaey/9cxbOc/q/6atVYbW1EcmR/O69G36aeDldzdqvrT9lzdmIJGCdt7Gn4vwIIP/zjcO35pfrcT2Z2ShS218Lr1A8Vdka3ZrH897L05QI/xACPA2HHDCLRec5dSakL8UPmD888APdm4fqFVxx9OdFasovrjjKIcsnZkL+thJmN3xekcmnNqNM+32kJMyjvTzs99QM6hI7qRJC0u0PxBZ1utRa/Ojw51BXdHaOYnXpkP1bAy2CjxTDpaOC12lYHKPztxyVCTa4v/SM/1MlenMpk9X5zDlTM7RWVpxvJYF72DM9uaIuEfHTJ+AQUsZefE4x1GJdrcQZs7NnIJD0GFF1PmT+dAk/U2g7WcKDN6TKXTRr7z7l1LBKIarcOoJ8W++3aA+kz4ZyjXr6YpeGfSBZYWNbpSyy/IcrQ09nGJ0T93p6PkVCowvuQACKQdkLYKMeNSRJYYPsbd8psSV1zP9PDKZEfKzcxzqYhLtBeOxFHkwjA4/zgehtz/ACw+dI75+++hTLG0nGtNlOxI8B0ZB3ZptfY03ZSOresbx5sozh9/03PoRfCdtRQjbfesz/1gdsYgrl7zR8Yv6kpFR5yBtfb+NpoeGO041DeysmJ1e0G2OKk4ShT9Hl3uTJvGDbh8mT3e89P3myMPtDz6IUcvSqXjkm1FjFn9DcuEOwwZ7pT+n05CmZaGnQ9qApe71iuxPHAjSNT3gHotxl/EbLoyQihP0Y5j35ekqgPHKzvGoD/Vy3fHvGRCSqgXJvs3nBXXjC5gmxJIlFyxVHuKOWdOGIf6Rz86XWxxAeVZNGQSqZPg8DprxJJFbw6ncKInhLeUPjUxGYH3OC/+RUycP6QwREyCjS6oKqSjJZ26Deh3IlZxFKFJ9YwN78gkjLPRemRwS5xVIG4VzXlfcTOxRy+drHx3/VKOQfK8icWh+tCYmMr8+vgHGnppK+8fVhVF17dledhegaCJk+b3vmpFJQfzbB3JobQViStecXeJ9I3teJz5wvhhhTiTFs8LbtxjAxepzDQ8ZPTYzA2GQlPe+8UZBrQIrZg8aERDnkDcq2CZadoDmfCtP3xkX+zlj9kL/MpcTVI5uIOu9oMPyXQyyn/SXR40nccadzrBO1tpiKR17JYnFn8Wy/IYX0/RfX7idCl9fxkG+chZkmFb4XVbxiHwwpFHX7D+/EL1xHV7vOkUp++XhtLiSTb5djIdEpNeO8Zp4RJoG4n5Thk4MViemBkJRNj9JTti0MtbeanHHhsdAvaYOibedjJywK3jocc3hTsyDmNCZmQbpdBgVqTEI+H0zb96ZAXHC1ddmaehHuuUTEGaENGbZ5EJzfuEHNxhkPEzXKyPRJL0GST1cI0kxClpIw+W4sW28TgxcUc41t/JpFh6A6Xm3VEIcAIIl9G0mba5CS7gxIoNjDbV90jBySK1yX4XalRkY5t4Ct1hDSg9jG5wMWkaO1X30SZaE9eRL/qOuflrpdxlWj0Sb0UkrxwQqlTchTA8uARfpIU8zMn05++e0OET404YXVyF7w95fQY9SqyO2Z6SDSp7Zb//SVsI8+k5VKySTrZ3bjlAtoU0Xs7P7nU+Yxkxq6Emli1H726Pw7naK19bMto0AxVCXFM85LFpyi/Pa8nHz11obN9Y7YGXA5NQ7NAF+Nk8rTITyzJMlupxueY+N0f3LPieq2PN2kifX13CqmW0i4TzgiAa9LwqOO09p6SMPiKw2bzU870UtKnGMkwoHfsjqqm33Nsp1iu6MDK4P4mvzJjTMd6QUnRfjtciPkayo8guvUhPTafCbZYTgtWPDbamQnCb+N1MWsseElwvHx1DpQiuNJnUue3ixgWk0o52gAA9HgLI9i8YYUc8mRYTq68HJq4bMdQty5UytSxJ9cxV6fibdOE6F/fA156TQ1R6yIG6vZH1t5hG6tFDwUBEiwMN9meqaSWPjpNMff9m4fZhpO8JocK2rBsyu54csESxNHDubUJD2qpSSITdViu4ickVKd+w0nCnDCfet3bgPyVM3VjcdFfY9NFWeLeYAw5SX3GQIl1pMj1Tb628LkKpXWFKfyWuODw24wwVRP5vqQyZjgkCkXH08+LTMdqFRr6sF1JXVb3IhM8OaUHlPhISJNwNQ1uBKaTOgMRWRJrb8QSOjn2rgQN93bS0l2UK+H357H8YkMJU/egT/Yj2rh+6F21CfzP/alfEsT7OE/HtYSXYDn1plmJxs7i/7ItbMz2Z+C79emmXQyNK9IhZoIQsa/Rhx5/xo221SeQlosL5zehOJYdTYpHMrq3bmAjW5VpCJ6ajpbt1mOUL/xasB3XrV8u2fFpCh75Mb5nPm7KdEth/9D54pBpPcIAhg7FHIQGjg+dOqeQnViIXutp05L9t4oNjTx1/LVJRGXKW051/WnOSqkWFRXfkJo4tPJV/ef7GCtl3GoNKucvl2dJcJaawuJcklUiDmXQpGsA3+Dv7KOXT0c147MywqQFuB9aIlLoDh5SuHsCjKTjRLr97fCi5Li9WUhhdVEx2kv5oY1UTLiZDbL6BDnq35zLxhpptWToPBWvN+JM9ahnF4B7hX+vVzOfLfygpAk+C436rMfyZnCZRII3hL0mnNvciHCDi0uLQzWSpSZ89S/gTtZcdrvdnENIcUiFtshKesXmUkhZ6W4C3CSzhSKcFly3wempW4yOJUE35yuJQd7fS98+A4+ernYJTdwDLeCPTsvLxnCoeqOL7lo/v7FpkxD6yMsPJRzuTevcYxqOO2hWCqvXi442SNdsHeGY6NwA/B0faUcONcN01TJabUbFM11w25JIufaYpkRgARkI1QGYy2qNcMqAjKY4xGtqvMvc7QbfTHk//4/3A9CVFTy6bL2RIOMjoZ8ut3dU7y94S8ih6Zca4w0LQHWunsSiV/br2jpIukT359KN1LOlucnO2W9EHG8U4ZMGL/1ZH1hR87IUdqJckbyK7Xq0n+V3L/kIJT2w5iFRW6vyMNiIjdtaBQ4Sj6rzZ4Zg9FMopgibrLP99Igm56l+tsYyxar+Ng2+8vtnpirUpgz8IHEIVqF2beEymZqNOYrIC8KVVd/agHzRGKFYYo3WJqP6e5ZpYVh0zNLWZCelZ7FGgI9agkWseOKcV5lQ34wZbh50w9tvnJ5OkqWc1dzuulUfiEj8L4PLoXkXjUfr00Jff6sUxxkybNpYD+sLoevWbZTZW9SKa6JPLRxgwHSQ0wRx5xadmULZysp+iH14rRIVwqr0WUrV+APRXp5zvqphlNTf47OFB3rg+QZzt+5MggTmJ99GmjyfITV0MIRJ3+pt8oLkZM/d2InGk7OEzbZWwWIdLN5BKRhDwYxpaDQxmBTFSpPND3CgNRhobhKDBepW09uw9SAU66SxnAWOZttWEWC+EH3YWoA7+abKOtVh+5qbqX1Zy6thp30Lp7cg/17EAWRnTehP7i3IU44ynapbkFufStdRMORMD1YnaCCJzWetH6n2fT6nhPFWo6+5wn5vfrvvOe7rSbP4QqWTWh/gjtpQJJMtW2cHyubhijh4wICPXzMfUgBv8mV8np68P0VAXo6GQ7uNZs04zuV080mz/ub68aIxZHZp7fWf9LdaTc3FV8uBINYdjHR9gzfY84HK2Al/OLhmVHe4flHIoaNPr8GJBYUe+lSg9Rsu/EC7ErvcBO8a4/nhU0o1AdrLRtlu/++PdhoNX3Tcs7uX7R8fzwqEGCWL1gfcPV9/nh1bzj8H6ekpAT6x/O2Zyq6Wq+JSppdqQOpXTapxAu2/6PDUotVTFdBGUJQLHi1HZXygaZ/LrVsxRDETWVv24FH7FXvOkRsLbKyfGEhm+2NdhuCi6vboBQO6JF0VM8PvDFSis1IPYorFDxYBRIE3YT89c3wCCPSqsLBIDUYyp3Hqm4ksVSBr9GU8PxQRHpeSUXG47+4GxGBQl49akod756cRfbJt5bgkZ51FAgTOl0NQbqGc76a9G6lBQVuxUZ9qTY/OLFwkFP3UQJnU+vGTFVKJaceXeArtErN8yKovMGDdmoRU90mcZG47E7H56PNx5TcNqdvA7KHreEqrNwNOVdEKtUvs7NYQzp5saeaTQ1K3OAPy8eC4nGPuchYN0dqkRYMkTzNDXW/SHGiL+K/frWR/uJjLt1sqkMoCccpx61rUZBtxH6gtGEkX71soYhmOr2MYxNXa7s5cQUvnOo3KoATujz8wlkJDd0LLJ47Ta8l4YJrn+6OoHeFebTN3JAoEH87GRXZZgq5EEvEHwplgZZ9JmVbh5GG4N9njvg/kQamxjSo3p3zkdODWPAvGvsUCK4Y2+99EEsG+XgRccF/HMRi2qn6oGSLPi0GcARZ8SxOZe0l99tMjxLEXpeJ9Smv4xc25gmSUJysLOw0mfClMve+RoZhygkmYUBJcbHWZEJ2xOr058EsKsW3yqFyPIBzh0+0iClHxDus289Y/76ptD3dxClANb0IVhAGmmxcSaQaYuVZJE5JbS6rNnmSltbioRltjsoi4rPyTKNByKnmK+ZPdGtycGPGiQyepiuBb4x3dTDGqlV33o2XTXRrEpkML23DvzTq9GkNBxRsWl/GzpAjTPf9GTr57nwycLoBxVk8m15gXmooJVy4x2w73HP8fPId/Xr0dmQU930VrSTPP+LKao7I4KQmatt/SODns+VXWj4TX3pOF8cngix6HCLJ8tQvGrjPPYYrN1SdM8FnVlQt4edRJFjWHkVl37/NEbGO0U4A3L8zGfna1AWJpC1JRmEJzwBOy6VFzI5EZRy1ZKqqThukqBHaZBLtdQGbVMWvznNWKiS3Bz7TcXYZP1yDuuKzcb4EvbKYCQY+FlKsyZOwDm98/XyljGNbiSTs2VwpzhpVSJU4gtCJWBM8ntU4kiCefEmFyMDHZt61TZnqV4UGJWpDatW58aAikzTJ5EId3u7QK3yRPUqOqVyXWeV0guvlGoSbWWXZsMKqotfvXhIENc64M6R4U83k2MIgjXd9ergQMGyZEEdJg6k+16xD55YtFtOlgIuq/VRRg/7SCvYHpRBKxRitfYs0uGxEOZILp3MbZt61qcbevsXnDyPKqUVWl+NqlDMxLoUjnl3PS5EdDy7NwAFTU91zHLPbCNaK4KJYExdpa9ZlDwv7Bjd3ZR3brSxfPAcaGXOerMe2mFMUr11bBo4h8q/nivixeuz2Mj71tHoHmVf6QuTssBs5WdmpESE8ae7ccqZmWltcCnnKzq8EBxPb6A2igT9G8lIv956VbDW4WouUSO1LuQxTh36u+OAYh/edO7LNAPi9FTTNpFtWsNPwYtiLqCfVK+dpNxm76Wa873txCbU0tEBtQ8xx6KMnyimZRg+FbPtoM2eobAmpyV63XIwBSV+Bl9YnaIhTV0ZugKXESx7qn2x/fVrMoXmrkCSu/BXSNYPUEJ70JtD9uSRReQJ73wUuKr8iaULAWa2lpOvr2Zv1SaQBSMuVINCIarAyhCCxbr0h8Ny535SMY7VYClsXSHHcb9saxLAprhYkuPveQt4qrm7cfFwQ7kcPF0MOixIvg3dEzfn7W0Nkt185sUzq5MH8z9BjaynquXedMRJBiq6WEnzK5aYUfCsRcUjcdND4xiCj5xqqdfkQlRl4tcBNic0y0S2M4pg3mgaqydfVIcOrM8n58WklUxSEeMUQZ3RS+ZYu2WRcGHqoIq1zTJRHqM4q2Mhvje6A0lvOKticR1xnhvgEXu5IRvYGs4pPZFRZXhQvOYw3ksNmy4zk+aWPIiFa9SmR/GGZkWiWOUDXLU6Zbaa1TxZG+ibsG7xuxZDwY6EjRTwnhvLSKWshHcfV9RzUzVotoPXOkHG4+sUi5kQPreGeWW/fj7Nem2gkPrZzE32SqrdnsnOtNM4wOSJeqbqVmxxjU90iZ4epbnlHr7lopjknpTfTNOTKvtpzMw1/aiKK92KdfpLckCXX7ldzxbe2r14RM1mUCL8fxhuBg9QvMVU5tFdH2O0fFXuHSCote2o1uuIuvRFzE1xWIdmf4CJX5NiUHnXgablk4B71YaF2XWnchwhEvQmMuUq+wyYwltj0YIPNRc+mGRtsiGspU88GG54234DVLLjhmKXXBpv/1SpUU9HeaKT9W72cH6uPdG9CMcl4vJQx3Tw39GPS/MAQIl1j3Y7Bj74eot/OYkYh15C2Z4ZcdYZFDHjyHwDcn04lop8cjtl/pEODq27Qnpq003vdMpTz9mvO9WQ0ZjXJzwCLwv0m7Q9G4PunMVxTpFiPiHm/jaZwyGoLR4fsNUoZyXZuTxoHOSuRhq2q6fFq1IN2zzZeFCeo9kwhJ6SmVlwm762YBA+zoo3ZIJfqKC1HeaCFfo5lCtilY9ZPjAQFh8+WrdPiizMhTiQFlqshgREnGyNBLRcw3FwRtTINexI2U0DihKpHv/tMbwUxJHkKOwEgdt9b/bskb+A5j3RgaxgIQRBTuZ6euVKtFO4LsojeW8HfUeXWw96oVuB5LK/0jZi1H/ZOtdKCNh1tug+nPYUy2s5G78DzkhPlEtppx5cpR7/6fhMF72yTDSKPbIY5dk0RBBUZljPw2ZiAqFJlUPgWicuDzms6R0T9Y/jE6A9OSpUO1MVXFjvoAQ+suRq81lE37MZJSiZPUmLgtX45KjAcnyAdNHx/5IeyrjVcGPkJcDzai8GJqmPZ2iSMqw/O/Czt3hj2cayuWbONA3fx8DmBu6uxGnyyqF3NpzL8mYMy2Qspge76vPUU+yb+fCTm0a+aIaet3+l/IAWJphh48sO7KiF3UjZ6mXVH6ozp2y2P7xn9aHmcMXq/ywGfkYK/clCqFM0dJUyXPi4nAaLXDvnHcR5H7MGlj+0ZU1Wr0tRkoZZjX8Sftvqf7GT8mH9oaCTk0Wt92gGWtMuYwyZIfmscPrbAuO8AvPpruMjQCIFd8WeWsEsTR9B4WhqflfoLBvFCpLul2UTohJXEa66LBAyvayriwpe+fgu+Yqmrry+VYkUWQGIntkg9Mrmz+sfHnanLCAaRRom3f/pWwmfrcP3pE+tmvR3REDVbkzoIEYphiVQ1rz6+IA/T0/nmJhIKl1XF2qlODZuGv05s9j1I8XFrQgee0orDjvTL+mq8st6DjTlm/BwRXA0E73ch2+qMBwb5hOhDAVpT2hrN8bkUA0eENEBcT1kStivEci5e3+szVCJQy+rEt1UNj+83g18f4hi3Qxjsk6yidgf3lb7nMvG4jPz6aQkcH7GIuJT8Lr9+isgCgjp7tLyrYeEyI4meQjpxbw82E1Yms5ngslC8+86a2lz7AOFHzBMBzKJ9QL76R12ycfJdT+JmOwZI43ybvoELYQ7cGga1atc+itGHl/mQ1i/QQvob9gsK+UytXdBgcJy9wYtWjhZXphsEiiTT2uG5IIy2KkVq8jXNgVdhevNZ/QjRQB0IY/ziuigOCauzKgc/91xLwPL9iXGbXFV/pm0i0s98MKncG7PBQeUD0XsAnmFnawJIU8blmI0jXadsjNl4AmVL7wJEx9eodwGY7v2XcviFVyTMkae8jqPs9AKYmpdgWovRd9IjhpySs9V+3Ai5XW6vXM/itfcBYoTPtYiDk9FLJBRHnefaXSu7D3QD1InPo6eIF+9mFrGlZdNNATzDNRfDJlOPwqppvEBjKkKvCFmyKSBpLpxeLeNIb6A4GZPLRevrAPwlwq6NbzvXIiijHlxLU6/6lmH7jQIOWxgqD1viHiJidWiYFyqohE0OlviARxaOJy03G+dpLgZemz/bLyAYyCoeCGzEYPSJVGKGmkCe5eVjv2DmzHqydZ1axsyIRhJ1fUQDsUs06WSSitmwBhvZZYtKbE8/EY4Svu7kNky1D9hz6nRoVHuxknCp9ZGG46SZ/s679sGudE1jf5AYv3ETWuwWVAwC6cv48Ee6CDhLZYzaO6d1dBEitep6WC/p3Hs40UtA9NvGv1sTKQ3OBlYCrSHC9qyka37bzyVVK/v3Wgq+weSycfoU8iqoUf5nTgB3+5sezwX7M9PcemoBf1C65nH8D9CJvTd/o8PQpBXs1cdBsiNz5PTwnYjFotegzq+A/qdPzySdmCPb48UlGOEHmWhtGv955OLaCnbIxPDN1ITkTtpfas4mAEOET6j3bcE2m9gXTU/GhHbe9H06MZeQycRL5ntxxtnjEd3Jikjy6uH/2H+gUJReMT1LLv3DZzhYfAWNCDxciFePzL/JJbZcxZFaOJLnKisPVAilUQMEpY1YeldPvA29TlbDPyxkrx+RkTprXS6BvN02ws+CW4lXVN1Jny3++5vREN7LhSQ/YuuQ4v/P3ts1yXEd22J/hcHHGzOI/f2hV4f94gf7vlyfCAWDARFDERYI8ACgpHOPz3/3Wpm7erqrqqt2VXUPhrYokWjMdHfl/spcmTtz5SEwgRNSSrrnUrjsQppZCt9ekqSu1kNLwdKSetTnveoVCF8DW12oZwaHvLoha7PmRkqUJWXq+j3FyiB4TxFj2refukokAlS5qw3Ymdj2D/Qr1Xy7X3R26bpidR3II1vyIc9g7dYiecck8LGhCFiHAV5bOGHH3IPsTXmBg521vfLFSABy1O9neKXUA20E2B0smNSXvjw7ko13GBPJ5Q6jSN3KHSKBfVcZsYbU4xD0Na65gQvZe6GRICyDOgSS8EhC4xNLjG21K41kSl/fGjI56ZUGOwr5vaHsztIH42qr98FRjHGItkqpq6p+KU65frOxMvuRb+jLBZhqyq77jRaD2Na0Jjr3xu0PEq7VOhCYsyVNBWS0gIFyzQGjExmLIrEYAzR14ZrjasuayPsEXnOY4kwnleXJgd1yVxCwBVsQTULy8UqRw26+wTOpurvcO0DdxiqDjWsaL1Uo5FZr9RitOcq1egwMZLj3DKWS3WRkFj1JFOzmIWy4IyD//HBvCKtS87m4x5p6zM9px/0AL4yLa6wwKcUS012k6uJyej0lN5eyd3e1f7VDWC0nsHSHfcs0wVGKqYUU2UJN0wl8govgVHgLXdU4doplH0W56iSPTW6ViUCvfix88rwh3TH/Xd3svU/W7p98y7Kk0GrxQyTP6o22z3o4/WzjBMCGRgM3LzuMhh/oD23KQyFi9LUltt1043SwGpGtM2urzZptHHj4rDW6haS8Ji5segvNW0vbN0XuRS6drlpYiLlZ9pUwugRx2Rz0SIY+3tAIbdnc5kgUfSr5QgQ9uQqP78hmJ4tW1Ky2ENiz+zb7pTdL/9Vqyp5E/dcr/XKu/v3kPvVX3in3Wtg8MlZIQp6dskdjWeKNo2o8oCDsmDaZduRMLsc3/NVm74692FuTAVi/loTDxiV2YHB2LGqVy3aI0OI5rsANUNrmmMlyO/RdctNof4nUMpsF/4N23zgbwaYkVOOFx/1y+0TvYytShd+V/YK+pOPrh14PMTTukVMYh6WvppNfeGYQa+njkTkKdSI+prRdvSfrTCxL/g+MbKOiNFixxhx4kt8B05EZ4L6LAENT4nQRkh3YTmOOi6MgN13LegjMU03jVXDUReUeqyDkij4EP5VfTqX6UhjAovyB9xktfWm8CFai7G7HJupN4zfG5FNT9HbHkor1jXiLacRNhfLIRqVIkTCznoEYzFCnDcDJtPrRGTDFpu3idyXyJyM0mRrcl6YMWqadlAuf5QixDj02ItwSnXybJc4vR4BMm75tHhZWjt0TS1793fh+LSiOE+jN1IIZX4exVKep/Jcg/+wMe2agNraRQv0/Rg0ZuNvd7wxLengu01Fg5n0rxrUG9sotaSIbmyKiG2nCJGrrmcW1axDbYuFToX3m3ins5HPjSFcnI1AFvOoAOZdx8DNQBvWS3G2x/HpLDceWbGTowuaAgmcQPLHwl7qCQXADDWnHQXBKlIJEwQvgGFThRRS8sL47hO1CdzduZy1la+dZMzy6oRzeusbgBdeaHRtFG1Zy06o+KeQeUXUIJdQqsnySzPDRvDsh99uuDrvC3w3Mr4e/s6lsQ3RK9085W7ddSS+HvivLxmkR2K6dBftGO2lAT5EViS9Znha5zP5NSCy9Zegbjj8TFhn6juymrRn+iQWV/iL0HckyVVNfK6rzaHdn/O5SNTCR/8T+AR//WjbvTtVwKd9KcG7UDzwW05QWTpi19kqe7k0kW4+8jW4XXQ5DXZqJ2bkrCbi3EW4xpDwSLLCjS8usraXcuABiJNhywO9FiZouJesi28hkhj9AtgE3N/hGtmFrYzA+pyjvJtu4FH45nDcy7X0hvJtM6mKw7hsudkco7ltLtxBn+4aiXQ+ifUOhliNk33ybzQbAvqFUPdGt52dsiWjdRLxej2tk+0NMeSCpZNu9e87gekhkDEwAz5JmFsFTr/eXbfP0RTs0tAreX62u+Taz50tr6Wc8aWXuqt/Wo0XjpLHUDm71LqRrCZQ3EW41FjQh+HWt8TBc+FSvJEbeFNctBXrGKg9Qc6gKtS6k13cocorDBT/Oh7Xl3iJuzFeciKcRhLsYsaXwzJotW/TD9wrUO1OMsgTs+apJh5UcELeWqCuwMio9TkKtIhNmfGhMytN0wrPIkIWdZf8vu9fDWYhSPD9GyAeyET+Q5APVGDIUz2bl7Zy82dS2DblEIZPaQCssbRoIMkN5ZiVl3WVZqDLOLrVsHFdLynZSJWRJCnBgLB2lxtnElPTaLWGOB6L/yP5ijWEb3uYSR2kONbce685FCaBfcv7XbGxfcPPqknRVHCtdlDS5trE1lCHh0lB77Kw1doGvlJeceo2bSk0ujVvBMSGwj6fg2jhWU+yS996emhbklqnDuF0e8KWvealm0RVg4KFLeR66lTwXHcfKxLAjg+ioPcaespqS72wwLXdxE5E0+SUGGtPqwrR+rpdH+soo/mBxliujWM+fwrKXlA7kT0HX26rMrKEy1HveCG5bAtXiIBb6wFVrU6PF3cVLzp5dASBFr9bJoDftOnZ0P/X2gWPJXzhCsY7jkHzrsJKKEKeNq5JvMZS1/CrYgXhoSaAVWIKhDLRBumzceElWMq3uNoLnRnBHR7BeqhwC/L186Gi4QP167Xzf7GhcbQSH9fbp0JGoeOUa+Rz+I+RzF4yph4fwh8zEujKWTS2HIikrx2tTHPHEqUpwkc0WepdZxnIDC8lHvXCY1M4GbfXweFabjRmf7GSXARzm0GrtYBjM4i5LbOvT6Gi0l+hlszGmnx1CVptWxudcJytDRpmh8zEZvvMiPU2NjfaMNCjWTcaDU+XvvjBwO2vO04UpoRXi1GKzXWK8tVg514oaJH1oPI5KLr8jhqSvtjkDKjUaOjb8bi2QAb+06znLOZmwsFDbDPiVjY6Efbkv+3PZBEAJI39kJH094GKKuaVdsJFwK6jNmOR2VKJ4sNcLnGFIrLMtC6olXZz8QfYM9676G7ggq0XOztc6NS0ZPtZwSIAG62JDG+HTUE4uVoVOHJHqS18CyQ0OPf2F1jHxbDyZnJ2+VYcKY/qCtYcjUEOrKTDSnORSHRcTXXQHx7OZtHUkvxQ8QzUPmWmHwoiLqGQt3SuZGS07xSajbC92XUtDyzHpRXJj77W3+Dnj4d6x+BmuAnvWSfGzMdoIzmUyrI2zvmDR4TCSzbXCeUxx3P2tFui2fED4fm5XE1JjvEgs0257BId6CLAFaVJ+rQKaXcwldUmqqZmSOlaoWAjnj0SmOuugNR7SUweNjTEkgjEEUYDCw5Ewx1rnN8NAmRRDq36XuGuF/1817lpigb64Vg0tMYMoUWPabEM2m/PObw4jCJ0tfi7KdHelhBVyAQ83nfF2nbZGkm1KBgOyMo1/kpG36M4DqTcUamseWGKPpHZrg8VL4Twueku5NqSA4VQONKOYILihd1rATdlfd2spNxLqDxaQHEl/q8yvG07ohqSvl1rjzfleLypYd6rXS0nVm+X1UvJsSfB62S3Vkdv1UgLdOK3rhpLtyb7gDTn+24xSFut4n3nbnI4ELyOGVqCaWLZ6T7k2z1oINrtTz/hLar1vNmtsn+SULo/RGMsr9zuprq0JXPBqeC3VWvWw5/VZmOiGgm1M3iqWvZ9VrMBo6XnU5w6QrD9xC9qhNmBNFqYUX9H+Z9Ay2FP2EbHsHaXbFm2ZSnY4C2nWJPVnak0t030k2pKqFUNl5FCytpJlP75by7QnWStH2+5dkvNhSM/WyMctXZHuDC34IDFqpMB5E/JFpOCIRFOKrF0RgeqyHVprmOcZO34M5+TbFhewsRpVrC5EZ28VFpifuG2xgeJdyaecWDqPN4oNzArXHSDgAcipGUlD7r56z+XcECW4Y5f3Ocn+uLlLpyG8hnjBdbk6ggYvvOQbIwffQrrO8MELi9YXQ3hhofoDCd9km61GE15YqlcUUpgTb5+H7EyIsRFMmez8XWdwc3DBAYc3cF6UGvDOsm0OMBj2ZR4YkVN5PbNXeK/KPA91mosz9q4KbnOkIWZYUZ3ESnLsW0Ua5qTbGm6IOZWmVvwpW/8G4YYlgNcbc6DWS7rrhH3JvcSu23wuXEyppenY4tO9JdwSfJiR7rBXfd2K9QYg5ozZHcXaEoWAX++t04qxUEOO9xFscyiCPNStg3FK1SV/q0DErLfTHY1gW0+6+FIvRs78W0UjLn3U3hIxaaOWWnNib6xpWSvB19y4mwu03LSlvHdwvlqOOTteNU5DcvBGSW2GVaFHJqlEiUluewaxSjgtBEyxKJseDEUaasPYGLq0KIZd6kIJFz21Boi25lYYFiy9UO03U4Lpa0AwXYGeijCbyB+23n97IccfGsu0aguTbYoTN7i7F/dkCKvNWC0ZVVszVmzhoZdx8H5oLF+Tc4sVCpjltnuCZXNs2T05scGIdqB0ad/8rxSBUfpMHkhNnTOpZSWzz8Mpc9yWujj11g/dK2wK1o63Pqc+7tr6f7AAylj89aovG3MomlTtSi6tNNWZUpr0bOsdtBS/sgmWMqf5XEzQ5qsuOybcSVkIflW0EVx2bK4k4tN7sWW/+EvNJxNPq26dEk8i928dyw5NWtNSk1BKjGqL9m+dzt6TzsfWfHXfCEyGgI3K1rCyiBF2qANfbiH/SudJK3nB+2VneqxOPpZhWmu3X/jlrpN3EntI2t0v9noZl2WTZ3tkx1tppnb9uB7d8dcbTqZs/RHRTQF2aGyjMFhBq7eiC+xzdEz0P2TZ1ngQW+ibXcjMjR4tRnFxADy8Bct+YTWcZ+NuXQ0YLaKnM6tLhmIgwhT3D2SNR9uaVOzkHLOLRrv6JAHyYmFT9aRp18ImC3s7wszsR0wm8LuvhakhhMlArH2+kcT/lip9YybvsDL5V2sn2N94bEp/v6VwDMHk6VKkU2pPNWy9t9RZz+aB9zYTiEyWAoa+7tpNnYTaOLi2ulaUVSFCI4eRkjGN0NkQ6kJRFk67sQ1MxMz0/IsxsCe5we7cM4YuVm3rjWm2obISrrG1AIc2xuFK2uq82G+SzK+NTcGRNXXkh9WMmYlH/IDFSiyxEhBkxkqYAVkL5+dSX+IaS4qDYsLLyWlIpvhw91OtHtVoHLl6tjaTxbALvHladil5Em0cRur3zxSso6dd92unraVXY8G11ySssL9B6dU8lFisuRK1A598HTxf1lyRpLjNqqv0lW/mLHZzbEfSFbHWir4XIJFE8GyREippNOlZCnZZbVXIrizFVrnAruIlj27wkVVbJOZmrGKP1N1FVmzV12IkqbLbxlCKMah7mNOrtFCtbV9uKt64xGrx85nHwLDF9s18R3HVKc6wVluFVTE5ZTfUVhkWnsMg7AofLBZVCT8gu2Wxqsq5xOCjVFWVUNiqUagJ4HQv9Zi0wRjJ6OVuTyQRB0R+g38jtQjLqnBsa1/wYC5W2Rf9gzhWqWOw8mUIWcKEDA1NSmgNWc7Cf9XCGGkbgQhrmmsrZwb8dWNiqGIZlTswis6+c4E9O2QgBWc0DzVilaHV1rw5hwkTNowTfql950h5oGXAHJQbM0PBcQmdMObKQNZJlXLytgXUXCp1YPJJz3RjUOFBsT3cKLIuTKg+qm8NxfAqs9nOqC4VE9JX2nllGD296GD/nGp3aHnb2to60tC1mKz1Q5X8HGuaJahMWX1dnAjuxklMlo3QDwxjJcAmtf6p2kO0Sg4uiFW2f1c5tN20SouDWKBVKvBOSyuvDUCFZWFDza8E2QPtcL5JtjKm8Dm6n3pZlaDbBxu2ZyQwYlDTNbW+OSVZP2FVuslQVliVAORdPDKM6v3AH0FbEm6+IMucSveS/5lR6aj8K6E4adoRkk2H9pJQQlw92jc7FlcZleBL1egOHWxYwTQ4KbB3YcKodHQIf8zQ3PxYtlB4QKpgwnhtsov+5EvS97q+NBCWoWK9EfbRjQiVSL6SO7vyLA5nlbcHEKLY8UBSAMwbQo1mhsD7/KxjX7VeXwzY2TFvD2Ci8fGF1iV7GLPpsS8mtla/gC02x0Uy18juxmJC4ADYOuEhysnefVkKsE+cWRbgUzuQIdsZ8vLncdCmxzhQxMQ0HgavCA+hq87IHRvVRI0+FmDYdv0NuGfcEPdKJrpx5I4xsqrd5JLxoXGhwudgW73zkWDQbCh/5OB3xe+MNqqWJlYxtqRFPLgMXBVMQkjj8J2ngtWm3SnZ4OwpfFenblRKteYbeB/r/fGka9T4kEhLs6a8DPfOwqFn/+lGXgmXMU09EGuCfaEzD2ewTvEKnUHT7CQTipbOSs7xdFsSfIqXOsw5chv5UA+OZ2NMbyK/xPRS5C473hhrEZKs0SkBVITQAa7OY3tsaskQfLsIYTuBm/ut3XxKQFZZ+ujBuEm4zrEvbbZOXzqoLBPGMT7YDXgnwqiUSRo+ZVSy+I4D4ncH+yL76BXVqVB+dWBBw89bOh87LvpxtM8D0NbWxb4EZsC0GEIIZUKphIE5d0SpdlEqtWjIetiPKVJDkaualVjdkRO5Fv1z1gCISvQPiMGy4QUrJZOPMbY0xcJsplH0j52jnbbZs9haQkXJE+xJOnlBqmR5XwPI2jOGUZivh4K8wnwKjaHlJXxuiVvVkSi+2a6i5ErX0v4SLFdSZGew631rxIwdF5vBYiS27pN/PfGMaU5eB8DKyuF+w0G+hobY33SJ0T5W9o9uTYCj+LQji1t9p8WdDGA9tuRqItPc3tiSEarG1C6OXWqJZ4kXaBsjS1eEX0jdMo2gEFOfmZKyeephpAaCQvZMrSNa6ONT35G0G6w3hwYhkXFdAIM3m9bHOEnk8xaDWE3gyumI/MRzzf03jKvecA3WUrhereDrkSMgmnpAepx2XhZdPbaHN/71FK5wyvLeeWh5VdL2O/Rty5Kmr5DzUdn/kIGiySg2JQ75JHlXl+vBnrJDUT5c40UDDK+ESaMKfwoWYNKRJWEa8oGRrIYhWJQ31aHhxNCYQuNSumqDS2YAWE5Ddb6d5XMWYTgF918MY4IZD4T0RjUPGXXA/cUuWzQMVRPBcwg+zNyCpj6Sz52LURnTDpPFMDUNZNtwCP3i+Wb37EZoy5D2ZC3g/eZ9i9FJrl3hIpmGSrMvDQkVY1NLbieibAV5OLJVUFGiQfCtu08LDOkgjKQFjg4FYLjZtw5dgaBzXLoTV5BkpdwHl/ZncmXnZ8wciUIasyi5rJZGEeEd2KadUjHTA1GKre6+R1syX6TzxUTPivuj0V9AiKVzgXGcInNQdzMjqfWIxdgW+JlK7jPZ70M0+QZ9x6+gitVsLmg/G9d3/WU61/lOx9by9tYeWEdCV/WWuX4B1gxAwDY2KBcd9J8kdLGW1Y2DPZj6mh8YLGJeO1vWJSZGsS8BYz3FMb95l9x9UR5J0U6+KqBLWHPXCseYt12HtD/XEkWy5805HUj2+nBZG6FVX8LQ0a0KA/rl7DtSYu0bRV9SV9OVHeEdD9Pjn/9eaox5n3O7ypUNxUZ8WOOb4E1qaV0FB5/pKnhZbfSOFFieKff0AJ1QaAcWYDGw44BAowZ2asLvgeGsdOrg5QRAOIFb7mv4N8186qkoTKak3HaGSSG20Ah8pdIMqiWh90KPvEr6d72iD4QVaoKw47CvNRUqEUfvHsJ6eIcFx62jWR3QJOQNdkgfgh1vjFU1M3wlI8jO1NzuttlkT3O5IvMUJ8lceEJvMtd0BOvFeZFB4obvEwPajdGN6Yh6UrGLqt4IBWt8K86DSqkpDHfA1TRImao3rcNGjEzv4hCAxwCSjg1hIcoDRWekZwvBWBg6X15ZhJltxAo9WP4W0gdacG7sqd9gEdYjPbw2q/HIOKjMTdtMJrBCn+PwNTLh/kbjWAn2wFE19tBiMHHetgY6+JgLt12M5ZDPqxd/vXovVlj3Q9vIsrwnLBzoWxyHq/GfZGvrALv7FMQahq4y7Bcr4lNLhHQD8XtCQLlK11YPA51zZqpSBjZz7NXl6fyK9QVqgY9SPTYHphozK3fneP1g4xuATJvrQ66Ftc2h1gdroWojVhc2hPW3JTm32zhvCTrEiMeG8YrkFEmOqliuDJyR82a6GAlrqZl2vHc5N3JyDZZ7KwuuDmatfgw2Sm97L4ZR4HoP/AVJa2WuHgvWQZRWGpqN85ejcOQkrn2hk6NLAks9OO8XYzFDRRlzsZaAEw7R6YxgMNWPV8QDoLg7r4jPcrE1XZHa/DKp7VsaRirYhYNjVk2IY/SECcFX77YVfblBLFZqB8Rnw9x9UVkptvYhMePUthsyb4m25IoMDphv0cV2OAAAx42eudgWh8PvHUNXMCjikUnNnqP6bSsRrXdD17tqWuyB0LAtBDv1aXEF7ZvTVJpYLMPvo4XI+N5ijwLxtXBQwPPMxHwX7JehQyTvkO0Ejz/vKKze0CEyWmtinuDxygDpSxxyR+IdNz0e8G7avopwb/zC8WBDqTI0nDINipyVJrDVqT1kQ7piQphpiMLcoysjkJQgi1N0sRxnMZhipDleK5g6BjzWQkSZfUHTOgARyRyMdgicT3FHYQVahy+2+svxDs5cR6iosOaQSYfkosdka3woWVtbXhDcT99SrniplKB3rH1IxtNVI30hA0bslRpJWoUFsfDTi0SMoIu83+1QdweN2Beh4XBXeb0xoQ5g6o96pdlYIG3dORhks9YOQ2rlRbCWxo+XwuON+yFHX9yoBQdW4ka0hDGb9Bw2AmYt+2VbixzVlPF/iRzBbEmXNC0INNpwrUaWiUrgCAiWyXnMCMIuD0kDR5F1TlXrAaHra5DAEYwYtQ0DRzUB2t6FyUkC5dWFU/E2WVK0IBcilYFGq0a7UrydWtaYz8W1PMnkfRiKtx3s2V24nAxLOgjnhcsp2WQHNqTAiVQuJ2f9EpFWZKFZu8KzcrF5HvSi58GMmztwOUkT02SiP5AOVF0OVu9bMmuQi9Sj4J22ZaNsKDXbTOWEwx80iRug6hSK7t469C3xuZaLBW/BTOmEdm+dzuqyIq2U948BGzAAo7Z4uneefsRlddnBMaxEiEyO3h9aA8fE3aHisszwae2Wfzk4dD/JT6xOuyXvYHUiN2A6snFqTamq4sk2ZjoMtBEWrvBtNv/1nCDjS7WHph5OmGllutCaXgk76EfHozp/UwKHd4zQjgZSXIpp6B5kxaBep0SqtLktyR+emL8wXvTlYDz2MQl05m/AVE2WIuU4NEgHhKiLlCOBCR7DjUdOl8a3kITC7NP/G6stspkOw9ShlL0a3kAujCOZFINrrHjW+DGIwFLHbO+4DjGURud6uRCm3aPBI/dLCxGZl9KYqdgCPU5WIrLC5450SNjIRitecmV4oFWMCMe7sCEBH1i7xIYkHkEr0YVXli+HwGsqH2q9GxsS07GSckMKeXlubEg2DmWHELbWJTakkge6uZxKzePk9JoBuNzdyJA0l8mFOtGtLKEIg27NaYkaDBOfBiYHhx+WGTztbbn3kcYWitOBsP75lPBnXYrLHGcxDAVUIZTLE0E2JHYEezEypJHcEiVhX+zybciQNEnJJrduh0dsSIEVUa3OLkph6638rd5SKaw5TpLQIRXe0DU6JAF0SockNb+X2TPM0E1BSqUYbTBZS6WgN3nzTT4kn5O5LyFSCmzCrjoSntOpy0S2A+9NNamEJUakQPaC4XQGMzqdEd+LH6Y7USI9O+zr2TPFezuwyktUBPsm53twItkM26acSJbOcj11modHJ5xIxmIKFziRTKDr3WIgVhKYyIlUUgGiUU6kaEyf5bmMeWwlhE7Y0XY7H3RyculwAz7osfjrQYRC3k97gK/GR95CKMEsgAPt/m6+mnnxl6qKoKsaI9w59dEGHndHVNIy4lkVm+dIid2B2e8IIzgWt+4fBKtbZOW0EDx4myZhhIODWKGnqYxE5yPLYHHGYxxIlovzN1yGZWqa+8l+Iqc5IPt6LIHVwsd2T40pxesn+AZH4GowwSQfy6Hj6wIv2wQmet5OjPloDsi+jf2TvKvjkRS4JEP+JKyaX2K7ZkZP859gw4p3Y/qWxNTXIyNZ9WIBU9yERw5erMuudeaRxgtLQbUEu6VubKVlmVCEBFYn3Hc1BOawOm6yr1gdPSS2mpTSkvsBF7AxmGFVyEA3YhZgtYu/12JIeZH0B5ssBvmXWnAnzHSIOQ+K+MRcTKUmLGlMjlCkp1YnL+5EpfYFFWJwtnU7yPRWhlSSEOvQ0LxYvxBUwJEYOESNw+asY6YWC7fAhl1j6CvNAbw/cSxLpECjCvjfEGNj7dZCVAEaztchZT7kMC25wwHrTMkdD6E7roBpNhPtBOxMZ6DpWbsIUi2Za3UzAX27yXGA72VSuLuaNd6w3mI0EHKpDBq3pDkCszOo5G1pxV4WcxIuVZTjtbt3Yf/J3hpZGEs+pmQ5FlmYN8eroYVkYg+qviRjYRrbUEbnHbXneI8chREdsYUkbneQ7C5eUwgNC7mFWmgBPtWEadlUsglIaAF7u8ZLFhaGFqA+9+nJ7tgCzKZr5KfJ4jA15SJlAC22EOmcXI8tVFL+l4FBKV+yv1mGTXyO+2a/M7YQmIfaE1uAcz90bZTYgoXXvM87X4kteN7DB40tVF9aNU5ijyOrsQVMWYwLsQVnXEhamAPN4Zh4d864wthCdl1ZRKNIQk89SIi5Vbbucc0hG1RHu2izgMaujpPH+13zK9Jfdc3pFSWG0/f2yXLa5EyvOBOJs8vEJeyOi8xLv14GkmHQj7T68jX7gS7GFmlddV4EcnwIi/f7TJOuiTHi3WtA9dJaXMRC7X+7JVi633/dkq/55JDeMLHryN6vtXnkcwf3Blv/ikfOiQ8sVTww8XBRQksqcrRalyUfh2T/Q1J+TEbRD3hZZVLImDVajkK6yObJxkIdv7CVYg1mSHSBrzJOaU+8JawHBrLsyZLQ3ETedFwOAVsgDK11WXSTFtRo8cPNcogxjkpWOC7Tlzl9bCXgexNVXQ4jSI8LrTEArlhKFcSxSmXAx7X6SQq4iXBI7rkSwDdMQ5ishCQNDStRy1JYxKfUCMQYNc2TVF4SstqdBqEnpsCIn8mpuYCm2DTUPVmgYhmEt7lc9i4fZyrkUpplcFVO1/kYktQoxH1j6IopsHlG6/+VXHJlYDsw3D+6DNZUtxBTqAzNtv4ZxtY8aT5Lmqgadg2hr74Dx7qIrzQxFNK3Rg2FX06fqqwVbrWN7Pk9baFLdXt/HWsiDNbkWOC0nypugJOXWuNleGlpYAWsoyYgcBfg0cU+Gs/ZcWwMKYzlloiCISfm8YDCFTSxXMdhpXPCOpi7DCectckFlqqNKm/XtegVqdfCCTh9FEHCCXJvHoZwAkxqI/oIoaSLeIJ/g9MNB17iCXBsk70s22CpFrzyffaqu2YD/kVsdK4MhQs/ZyFdLik7tA5Oa6/mown0XPDeZ67vsbGKbGq1V0d21GucbtXXognCkG9SeY4mRKxBcbskW6vWwDasXM/qWZzOQlyt1vAMEVdpbiUrfz1TgQrPtu5NeIO/qNZI0BSpGt+1Ny6jB913zZAitor0nTUDp3ayNRRCemkny/TXrSUDsyNYSViHHKkRcwfqOZU5QOnWZnRySXY5kA2D2cpUvdCEjDuh1Jr7on3jASxnrN9RdMbjj4necc1sClu1HxDfWIlqa+sQuGWTO4T94q/dMkOyoXMs+4r57dfMgLq+pdsn6Vc2yrbvDm2PRf9DurTjQWy6m82tfmCvBgLmLy1dqnhZ1735RvPDWGWwBCpoVMY7M6YsToJGd7z17PZw4xH05uhq393d42A/GdtuHBhcry++EpmtGo/wYbMOt9xlJTrZKxOsqQ1HhkCqQh0CEJO55RDWnVmrLCoH+t3hOMPxtS17CrbA5P2s5OMBdHcvYbZrOHASAFZtzDfJgTxyoout2lFmd+9BNlNvBJw+s0vTTcexzZGdyk3WymLYS/dM7p2e7DyEWL0ZZ2PKjhm+dGWBuWOLOAVrrbuhyeruT8KW8GRGgJMXQrsYhzsyennpycbCKCUd2VilUTi/ib2s4MOQgIB7yO3yVvpz7hm1K0e2tEAEzb5hucbttGPXpXhLr153Y9k+xg8J95Jlw9SmPYKtebFUsl4vxROJmJSt0mcH1/X5FSkHoAISGbJIOcAe1lGcWP7UOuWqjIHtt6pljAt7JQvlQEwh5w04sl0id9/KniV974XzrNuuN0n6nhvCatX165V/rer69Ure4cK+9n2z4MG+YtH/wB7saQybuKCgNLMbr8WWVG/nc2yZcsaWckmasCnTe3YYa6nFzFhq1BtnA9iS5+2wPI0nzcaUbZy0U+nO8z6wEJa7fxrW6c7yFoK11tDSJvLOjs9Ed5L3znWwsJzTdehP8S68HCxDV5uUJwSn/SneYzvQl+Adomt59jmxr87W/O6U2ZZU42rQPmXUl2dLfvdoAF3OKxkeWky22mpaUHNLdndmS65GAWECeyqOVqA/u3s0gF6ePZgG68LkFGzJ7Wbj4BZXjslPLUN3bveBw2xKDY1W5GwY/ZndRPqGYFS1KtONLtXqlszumXGsOVlwjyQKxpzhzHsWd3UI8yneiQXGGLh9yIVZVFyzYgDHmXnvhLgv8Krf7UYXa2x7rx8fLS/Bax9Dt9NbnIstP4Tt4uzGXHCSqOPHrc48Gm6fizFsSQYfq9Uusr22CidnNjjs4lZN5f2pLcNlWjiWi8Sm29PCRyKudmtIzIKj++sMsys354R7S1YcdYDxXr60PJzG+I054TMO78YYPklq0xEsimHmMDDnDHwhQ+Xwdiy6rzc55m8GUvcjUjKFhpRq6xnPTiqXFdCbEemhjvHFxBT241JpPzCU0mD6TZ7Uc28DpjsbxtfsGiXQTniakmWygfJ+upzrZFG2wdO9/eKZlXEEpUYApMFfw9kq7nIcm1Hqvm7xxqdcjmBVNmA+VSIS0o2bj27EqnubxTP/MR5ArIaMYdYM9s2TYHdCm7gJsh7qFe+hYd1+4MpNCT9kqPyWVnQXOngzcL1Bp/j7liXOStl3AcM61uZxLuK7S9ajAhDltYzYW1eD28+PsSD7+i0MpK+STgglVGzpqU7M1fKSXXrE1wqJH6yQK+MLtlYnzorefxNTrbRG3ItKaaOTNifiqaXxuFyFzah0X3/4xrbSUaYI+O/yXjy6uTl8gU23R2ApLxaj3ssAMkgtgrNvsrIXbIelZ5cYG+Ojpgqv2IH4KE5EiS29PTFZ/1iAdGYoq/QLFeezHomRMrKbBmRt6ky/8m2IdPd6mOqnI9kSJTVsjNbYNYFtTT4WJt2zGp7EvEegaLbBhDzE6WJyByOlF4PoDZYmtic4gkMB/JKmZ+AwxXIwWHoxhk4MChUYjmDQxHK21oe9BNcqG/fHSy/G0E2HAaUaj0RMDQvsW02ddzYejJjuP9pwS+KRmKlhMmtbDvZRdgdjppORvD7ceSFiLx8GdeQ20Im5rdENYfWcXTwYR5yRe739CHk84DRuQJxYcuypqGk/0D0lS6Na5j9XuwdwXsjdHwI1tkZ3BG1Wn33TNKRwGB/SzWjzUlv2MWIotdw61AyVBPQ7keaFYGswE36zz/lQ9NME41r6j7O8hN8b/XzONXktAFMZ+zYBzOkgvh20bISDW6Dl3jW4G6g8kSZ2g8odK3A3OPm8At1w8lz8bwwkm/RbgOS59H88CHku/bcGj89sod3gcffhvRdsbPpzC2wcj+FVAcZz4b4BVNxBIDuV+GVBorQ73AQSzyV+BfCwzfkWeHihA18HMDwX6ZtBQvaOrNsg4WUS70ZYmPLQRmYXLCSNtjeNM2qmtHATLJwfyDowKbwgOHAPXhKj1gsVbf3Q8MhaDKwkB1IzjfTfvVZcuAEf7lwK6Fx3CCNG+BWtUPXKUnRjxPEQOnEiTnb17lB6pvcpXS0u3AIUx0Poys9MMaSWzbU3P5NYwC9UF/aDxfEIuhM0MfXWHrnuXido74aMuw+1sGqzOe2hFE1sl4GLbFpfuAk3zg3kVWHHsYCdOZjVm5ls3pX77YsNMi0w3AIg58XuKDAMrAXbBiLZGzmUqwWGW1DkWOx+JAkNc+hWu/gQnb1WYbgFR05UZF+upfZ/2FhhuAVMjuVaS7Bkwml1hwBlZebZlQrD7QmWUla1EUwCZ03ziLfEGDHE2uj+aDvLZWeKHZmVF6PoCDLmEI4EGS0+21JmquRtXDTW2J5QuWMRiF5KPpJIiVlgW7HW04/1MZfdQTbmUW5aAis8qEeCjNm13sAwinG6ABuTJ5vwva0bcHxbkH0ndnQ+lqE1NsuIL8TfnjPZxO/uBRnzIdwYYg4tYz1VkjgTN7pqyAG6J1eyid8NGiMrBI8U9QR/6p9oI0c4boyzMUVyz/mNrOo5FGh0QDvtooZBa3epRLenRp6N4hWmRDbpOqGitBvcGmq0JJirbWPzYO5vmDQj83qwEfCUmG9bsDFX6j8JNrItj5McSO+AvMquHMgm84ZwYxiiujsrchjhbe1TkoZGzmd9e+rjoA37IKJ02VqPNkLj4a27Mx6bTKvxRlOIjQ/AQ0d6y9JoFElhIZmOWBhJUdiCD+dq1/t13Kural8azhJc+YMMpAO6/EFGsopi/iDj6IEzf6BT0g8J5sV3VE4VgPFC/J2QYF7MdWywZb6fpXqROe4BCcmRqJgN2BUaOLZMg6sEIx8h0/nLM+lhTAA12dr67POpsqa6kOEPpsIDSmS3X/gutPBH0T+ruOHs2cvAYfzG57/vF28JQlgWwgc6l+oFu5wzUKQQ/ztp5PX8MlhHgsRSABMJIeCywX11AAuRn8MMP3+ZT4zZMJSWMv0KrEYX9rkGFrrDBM+dQ3dGmiLbScSbdA5dG8zmLn07S+Lwp4236dJ3dH2AUfM0jlOg4+sQhIrR26WrzAhnXsF/YLR40hW1VgDceGwwvWGdHFK7mD0L6+CvVSniMVqS2y6EdSxclZZ7iCNT63izAZpXE44NpivIwx6DcUregtfea4gz4+wvBXmwQByssjoLE95Fa06GB3Ms5dhYeiM+1mYzPTTwkF1s8ULrTVzWAxhaC3Y6V6ZaINZy/MS8qrDJdVH7Yige4MJ2hPkvYyhnChcrUlq79Rsr3O6ASvKcy8uAirR/SS2iYlhtfVlVWi0QUasqNZU5J+c9L72kGLuDm6W7WYXxzrpJdKXkZNvLZBMTQK7fwQXrbeuHg89I54vLBbE29rVVWNBJXaGWZs07qktzHdpb8HLOsrPEwQlfJT6BhimTwEsGtGQwJUZpd8ImJ1cCL0KII52VCsmWasmXzTD9m4i/xw1W+dz2bryfc9MKgBQMO52J6ndG4/vXAAa2GdCg7JhcmZI8aSzNHZWPDWWVYSPKLfE4ghtholubt2TKUnjc+2iT3lJ4zIot05a7MOF17yg6Ocxr8KbxnZxfFcHJaX1nYMFCsldBBal9S2oFDXg5Pr9YDY/JCbvH0QcnsA3clF8ju2xbgy5giLpErwGt30gpoDzZJ2eMJgx72uwdRH+vb3hgs+UlVo+GcbwbW7gzTd62zDs2rrKTtvGB1QMvcchfoR8xHcwrxEOXQnYmrlupqlhNGBglrpNnr7WAKIBFbrpZerMErovekcHODORx8pFzAZhaXsLnoqq5xEAx07PTWyUIjI1+0fc70r+JPuyVvftyifFCN0pBYg9AE7NtmpSUFQvwJzrJjNFMAZdG/qUjKOnsODarPftS2iGMcx3AB97hCfi48MZDQfrdmn2VVQMbYwp5EqxUVtrzquyKS5AHc5/0rinJpfw55olsj+bSUazf67zDSk59dzYAyYPzXp1dct6JB5qHyH5NftIkvlbn7Us470mmdWRta7C5bX9rfIxL1jaTVFBTSav01ruwtkz3DViaF/DduflxyqYm14RsW7oJXBxJaLvKlAb9NDgwGKKd9MYy0K0m390lFvzga+5IurrMQE0lDRW1ltluaTKA3kyrox4xVHgSJbmNZgl612QxBnAM2Nj0whhsSTG4gUcMrOLiTL5BjaUOqUyuxkWTUFxD1B6u5rjZWniDg2Pc3T1iyRpnsv2qYSDypxFrhsFB8Vpn7+kQs72nZZxn7BA7YX2VTIRk2Xj0eiZCqoUdd8TUYJyX/jDvE7Dtwj3dL7rC0WQzdb+CFApIql4Bxlzqh+xkGrSg1vKyZOx94e/73fpO76t4M8NuyCqg5tyXtMxuCO8ttjxsuMXVTgwCu/Dc1fuSkhvIUmayPlkKp5mHcAPdUtlQBmxVSB0LzEqdQGo4mjHf0RvQyiHTQ00/MgKmltCagweo2ankvRmr+52BV6L+9/gCVPw+Ox8mvoCtxarxTdjji+UIvlr4tHoManaj3WMxO7xQuKMvoDX+0Kc9JQkBlumk8+EbeJz4ci9nwFcs/aTQlXpjcAZ4DxYW6xJSOBW6emLVsTOQQk1dszuj3DuL4thCuLTaZ1+SCUOgyjJPQNvHu1JbSyzyAHKLeOxg03KbmTxRTpzPLo01JaCD7+tXPjuKXl0Z2K9uWp4YpBpdDBcw76I/E5oPQBoCV1KaBHFL8PtXYxsnjalmki4Pm1ZbhijED3XRCntgvmaFTU3VTaww9Fpyh0azLVY1lZ6xKlepVc+l30uuMCdln3mK0XqTV4sTLq0TY8yn6u5scpjZLb2sJ9dFXw9W5Qw0Ja34rMOaaoQKII5UIHxZMha/jA1U9D5FqY+DJymEC+cGyuMl4xD7NU+XYo+AitF3YHkoEzb1PAV9MM5k9u/dDgoDgCbR7CEVa0O72QK+T/JSMqeyaHZqFOlox0S9pPnEMbMBCtV6CJJudgnjHXR6n1maKPB+beho+mZqVsLQSKSyv3Ze5PcOcAVadCeaaUQkx1T9zmF03qfjWLr1upsRbIQhHaJSgCg1zAjeWWtzVfD1YxkTuyIGBrItz59gRcxo1ZfYV/SyLk9lIsN90lNpc4lOaFACFLnx0iETsxBy3Sl5fwQ5maFMPkEzNqToZFOrYoy84RRAwDvHINobYwMeauEnuIut1CwEDmm0AsGzocfOcfTpFoeZSrbn5hyTPsSfJHWnutCnW2ZkW28WEqAGtFlmygNQzAxOKnyU8l8n7TIr6W+KKBdeaGbFjMHygrldmqdCPWNpWxO/jO0y4V2V3LW751RJd1gvuxTqekXZqFrIASAqVPRGIrLjC+buKrIl4TucugxI5Mc3PPA3zeDVGX8RlBSjCSxAr483PPBMeVLHXl1x4YD03Sc0w6Uvcy19yEihBUTYNkt3PPio7CjhKyIEGIfuuTmD3T+WzmheJAN/zyn1+Oe82tyZ0Ne7al68VecuiqszvunJmeViEsuDsxGWnDvLsiK96PHVpVFyC4uKEjbZS2SlwQi6npYSoyYHw103VaSrozDejXJmNzRuPrUGPE/qKpX9ikT1mOQXQ9iukFFUVA8gc/XjnC5TANbiSyR1tTyEjgI6y8T9M9gLJHE0F3a9nC7Sbo6D2Ng3PmlWF/Y1Nsv1jR/hb4bWOKCwzcw4rQuQufrujTNW5z27fi1JYnHq9wvWtZtHTvFkB9MptryFvdjBN5VzfZs+P0m6B8LYuSQvybJq6r0mcGlzPj9jfkPWhAOCnQWtfbYhD9VPn2+xLdYZsK12kMBofYvwB1fmUCn1Tm49TWzNk4vb7YW9l0PoNMpMXu9paRLtM8bbUeB7Kdv67RoLctfrfM9EdHJ7XOvQXI+O49QMb+J+2XXk6Q8y0kEyS15MZvJND5cHUJVyo5Dg5LmxQ8gkTHUIoQRIfnCBOB0Atzcx7xe/o3Dr+QpkpXCLQtJeDRubiWgsMXD7xVvaE5kbjjNRH7Dv3lhoqABFiglOLpKOjS+jK+kCX3pHqaBq8wO/QK4BWRnn32BLWdZc+vAG6MD0gcvZ5e89Z3A9nOsJf1U4iK4Of49vAqCKOSLfap5TZuqPBsAK/rF6tVH5WH1pjPMKAgxwufGic+nekS3SCRlEkeiSXFEyIe3iaiO+iSUY27Vzp5PZoSxwctIaxJKRxlKGEGS1ZP2UaiN8J77st08fv8hX/ifF/DcK89Mvbz/+VVz94RXe+n/9+O9Lv/uz+YG/xs/1B39bePPfxm/+O//27tPvf/lwHvxovxu/+dPCmz9dvpkH7oocy4P9t/Y9w5ePHvOvmfj/9kzMftN0Js6m4Nr0zE7BlTf/awpefgpm5MAUPP//WXf/b79/FMvy339/+jJYwHf4+bunnz69e/rxy9en35h/9P7rh6fv//Sf3z99xO/+j49P3/0DCvy7t1+/e/sdS7aJpv6C3/yvX79+x198+vW7v3LqP37/Xw/f//bpPTX/n4CIv//pbdPK+vT/E4N6/9P/8lYDCm/xRX/6Ht/8t6d3Pz798+2vv30Qt/fT56+/fP8ng1dvP34FuPjTn/9sHvB/++B++OF5KHNfphb0+Uvq+ZdYfMkPPzz82bU/ffsztD9j+zPJn8sP+untT7+cCZtGz7HtObY9x7bnyJ/4vWu/d+33rv3etefb9qcMGAv92/ufxNL+aRCp/R2279M/vgwrBWz2/ie5pebq4G+/y0b4/qdPH37/9ePZ2ww+aPGvw7/++f2jH/+XWNbfP3yVxXj/8d3TP/Euw5//9vYz5uHr02cx++xyyOOj50I3vO5kfPOPg9fwv/84TNr/aK9+GB4g33Jau789/Qff/5wIAUD0l4ttxL/jHYAZZz99+/nzW1IIvPv6H79xiX7+8Oktv+7LL2/5d0y3fQg/nL4XePkN9hT+hdf8YKb/Pm+AtW8Ol99r3sTT99iLP+PZ909f28PPvXwmv9dejOn5mY/Pf4ny76M9/OTnUdiZJ17OwMXPdz/XLszmaFavPNc9dO8e+d/cOuse0rl+PJ/Pi1Vw7V2PwwQ94m/9I599Pr8oyreeP8mezfbw5EEa/7znRbE8/fM3uBqit/YeI/cmJ08S31Tw1dZ43rcEee0tc8p94Gt4GZGZ4Hid2j/5wVy8DnZ47bZsCk6MX1ua56m5XCL5ydxaDftksmbb9cOsgJdrNwg6XkN7OsPTtTTTNX2WDQ/7+unD0+e3H2ER/mSfHg3M8V8+qPWibD99fv8bNDvdqWdLt0uxWuyIdD44zDDvaZmlZXXuHpmeGPlHho+PP4rdsPfT5OuZPMPvNJV/wIHkoHN5kCe7B5b3yzpX+8CsN3lkDZxeMrPKu/gXVolRJitfw4Q6/pefqfoFPnt+pkT5Gr5m+yjK7+UrnZMPpuenFCO/sbHwW6wIJr/HsZBvTPVh+N6U5Ltq8k0z1cxPhfMay+1zQ9YCJhPLd+cqT7UytKLDDVZEDE5+lYPKwFGTDYfTlvV9Kp7RT5VKKW0ouoo8rzbzSfoturo2y+TrHPEv/GpZG/m54/AMv6eUKl8gr42ugtMN4igJuT9lZaNOMN/NkKEsetg9PRiboSQh8r9ZtA5rqPTn8uVOh85fV3ltQ5ANIQPQD8j8MZjJadGxcjRRxmF1oRmG17HxK+Q3tfKbmLjIJ8ljSWEofL8yWtlnXCWVStalyMhl0xQKXXWmU2yzJU+R3exrOLJvijwqWiuzIY+VaQhOhxutCqRnqegf8it9tyyxkR1s5UAmnYgcdUqDexg2SJUtavX06PbnseNXeTmDVj7JTlP8XrENMnfWOh21bkndizrtJFXg34rMSwyyNWV2rB7vKleG3QYf3sZDePDjSYpJ5Bft4ZMqGT1OlT8LKlMyMkAZmQieatsUeqKcrDB/rieOUeY2FbIS8i7dbFaOnS+qPFRLyJ6Kqvs2rPnMkLhWciBEU3p9jG69kuQPmUKnDxOlFpsG118H0QFJ5j6JrE5+YoIeWX1PG5ZoNzltQfWRbl7VQHoGIosQdwGTiRmyDBEm6cDCsVlfi1SqsmA/mVi4C0W6HCGD6jwXc7E+xCxntzgo6rRxhuM9Nw2rv8TAGZtMUevKREF7ww0FMIFhU7nj2wOb9skpqg667tBU3HazVeOtiOiYQSOfK0UVw402In/vsxFlJhyCXmWMkRPxwggrjhGWK4MmJl++WiGnf8QN6xQn3+z1XCh4cu2QqHoOAmWcqHKjOy3LPJk28TppYhmzKc/7Nul+J+kxf6SrUAfz+vgMAtpeU7vSwIZu36jbwh8ZmtElJikbza3IYcTkqExONiDZ63kQZURZTqjs2+pqA9hZ0ZUXU23VoNugEEhOWRSwaGQiqmAAo4e86Pl3Aj2yog1b8pFBke/p8eyoiLIpgj9luhXROoGA0SueUpNsZeQ6y7wN5JeJEqpJvsvK+IwupNfPhnI2U+RuOR0rbgs5P/IghSkh2d1DU5QuAxT44xookJ8ZHa1iU/iVD4NyabORFde2M6tAPIie8wotuUlPjoqT6fKKdJKgrayoXFE9mQL4X4XnopiEIsg+bDjBbjw8o1MeRdMVL3upeQmm6UY+trjm2MjZKaLD8xZFPPPoFN0zyExBH+3VSshjqig9VStRpWlOV871gIUeTwGQeJR+a9yOBedMNT3vfSOrZUSkTLYkKHf5C5B6DDGGbTPgbzn5souq1Q3JzHc9GkAYQSxxqM6o8xBiOs9f3yXpsbVSBGGaC8KGNAq7eQeviN9bJzAEU2xKeFHDNgkmnSCCal9sCTEucvqKOmXqjYSGEdLu4KH4tOqx2WZKZYbkMdQo4rSI2yfK3Or+q7Ia7SNNGTa/2muwoKnO2nDYkaiqeMlRAY8fNmx69o2KONAqkpf4RlHXS3efa7ZVtJ9XV1Qn1uX2ZUemz6pEplmTwago2NSYiWxQq0qY8yNzqvNc1eEr9dkiGz1sxelX6PtdPjKFTMzigfQnB9prnMjJono1x6LerVoOr/ZQ3cnS5km+ZXB3vXrj8nnJotoURbbjSGDQB5r4jHyK2t8W8UgKE5L63mVb4HH0ODk7sigKuJLsoyrgwIvJM0UPYGhK8FZxYk65BWiMeVCbtuaqahVIzziBftgW9MVqwyQ1s1G2LBuUfiKbkZp1oBZL/fUoACawAbE7GE1/XgfFRho88CzduFwZiR8FceqwvXKdWatSSV8uDkaq0Z4vnyixWBRRwLuI/pDcFwtKeW2WB8PfDbmMl9gxP0lOGiZ6vObWWEkohpWIThHTaRdo4KopH5MAdtOLu0Cj7VQVuIurrMHd4A9oihagjmIUq1r0qqA9tCiqIsIWLFb9JmBbMUuSWbL6NVWthXMtOCXQ1PpD6lbCp0Xhpyj+7BtgVTUvRlwdmQbMU4tIyhrLhi3iz5gWwlTAw0AdJ/KIpRKI7rK6QKLM/XNo3gUFGnpCQrNN4kzJNDaUrlraigfiZHrVRuAkHRCtCZXUSJOoURzV2GDfo8ZkJIp/8geKXiyoDfcC+zUMnPRGwelKq4nwdmtccWIC2qaJMvQgQZlcNgZbJl+qqNqpni/qgx5A7uPtCKhe4fKpR03+VeeLxPYdSc+dLCD8bUBhl/y2objF+XEZVllj5O3FacZE78GTTQ+MXJHb4+CDL+bQJmcU41XX0FibVtELperboFILlfq31I4NKKpteBxCGsXnIwqIZb1UaaIG1YzoAQpqlZO65kXwUQuotiu2JCooK6jXgGa7HgrqVIkbZo8gvQZCVWF7OyiUR0XGcs3nni+TqihThclJ/f5mpzXuFZ5VfZXooj2GlasCXImP6aM1/hDE8jZrIna8qLS1Dqb24RTHdeIbJYkwGVGWUZWpOWRYqn5JGXxGXVOxM/IQJ8YkeQ0cCxSQwJYCiyJAush513hN0Yl2Cj+qq1v1o7k8htvO8OTDN9N48JTh61TdYmzBV1JQrxvw1UTr1PeOljWpF630duhvCVE5daPiELDDPoiMzwdfgimHvt+S9DuJfxaD8BVKRFTBo80A3v5bA7wW+PVqnlt00ebDCVI7/91/xNjEmPf/QXr5lIfEwnq2iiqB9N0PgZ2LWPfp5cL3MSf8/aH6JNetbFWT8NtHuBpMxsfXxDcsaDXWqlKLhlgwPfho37B+1AlviGtv3C13qYm5G9jMkkCAx7Dq3VGiCo3+MPydtexyy2urw+7HVjMQIIjshpdJeAEFL5HmwKoOehHSBhFf6lh8CFMQ+XccIGg0XiU/BvzpUzmi17i7xaFTs+wfTjkNSWNgiuySBH/FqumdfhWNlnJDivrb3FxNxYXiIjNYtk2xjfAFqwaZKuVzUCyevVRPPQSWdTNOUjn33BLQOzSfJUvCBcs9YjqEbR4zeehJ8Zy9GOZUSEGKvz8vdxEz+Vh9laUZ/nwshWXe7laqlbx98KI9+zJhm9jAojvaN+vYxclX4DsG2ljI5lzBGga7ERz7rRNPUrIUM9HJo89EDYYndXlBHkoIdJOzTCNOL7t1pUOSri4TBINAmSLBOiVSmdGFXV89vCVC/fggZguzz+sqP/Hq5WrspPN/+vD+t9+UF/Fc9bOw5+vTb5Ji/OXTz19/fctU4e9/btnmePs/mcj709vfv7z98OOQtn72a6nE++3tu3fvP/517vfvv/zIFPQh6f3p3Y9vv359+ii/vXznf2eqMZOMW/mxFB399uH915aIfPnufztLUeZ3P33+69PsG5/f8vuHr+/lLVdF+LeufGgV7r905n58ToT+84W4DwfibbGlBMZJyqBaM2y0I3HLla//4eFWI7nI3rzDUNa//5ZjucxIvflQVr6eIzk/hg9/9lef95dPnz6cPc5fZnN8/fz708PPbz98Gf4rPzj76fPf+R999OTwbpjJ7VvwXxnEBzKIO3eFndkVF4v+n9+3D379XQt83n99+nXTHeFk4R1c0iHlnCguZxOr5j14eGSOZPk6RiGj4T+jVHN/+vlZOvrWixU/jhUZeCeaNEmyrcjycc1zhOeYNFnWJzhzmp3hYKeLSYIl2aorOiY0nct24DVmXg/cmUV7eI1TvkHbTQoP7ibSTm0/SUHk1XvWbFcXfLtZjDbrXVEptaXOhGJ8S4Tz2Urfpn4zYOc2497n3nTsV5MVlzMMjw5932NvN/Kl7MTFlMJjI9/92CkmiL2YYJSyNcEES/hg/ncLsGIZYNwOatz0QP0rdfhfqcOTc94LreJ1aHVbkDWvTkLwzpNmWe9tyZJcpMCDfHMh6UVESCWySY1ulFpstJqcBQNMtuXot8apx1mgsOs+Wrknwhkw2PNRzoOrmS1OtKjGGx+DUavObpZFzwwWDKhMUx2KL0XXG8PwMVnZTNaWEJweJ+t8NDUxf/oAfLrzZP7wcMAw3VCKA+ZyksyebMsxgaKQa9xipDmp5CV7jc3aEi3vVOymCTj2sNuNcnPK6KFhbn3aTVdzW7rp4fXcmt36Bw2AHN/M/8qXvku+9GsJlMyqARsw6FBl4M6xIXhqgKhG7A+9sDcOCNYO2VY+GBiAULctwwQw+5RtDU4rf5nGmbQoExgtytMO2thbD3aTFrrtg28X8udljp5KB/8javJd1Rwb61w1rYJlKN6KpSXtQDj9ZTLJyNXiwduB20lyu/mZy+udS+UdJe/OJewemp3byXHLvTNOHZ7JFp5mCE+Tgo9unBuJMbXzrtfOj27K5yz6XW4zbnh4/5UH/5J58N0IwM0igDvdkkiQJhXslxaFiXDqhszmgOmJRqYqkP4ecEkwTSbZfZaKUfycRReawV3hUvshCbHmjN8dqkORAkyfQkj6qJJ81MKaAO+ULXw1aFmZAqf5ONGx05eGVAJ7Vnhx/T2z11IQXMpLFDj+7P572+uP+8/l/nuQl5DtgHc4TkrASrcj6FtQjaTljSTEuCyFtVsD4W7HQ245qmlO+jQP/eCYOh5xuxHNZLvPpbgfG1PnQ163Jd+///7/VxHxCuzk/DaEoYf7ViT705tiss220RxIJ49W5itgYQtz2ezmCKx2TFoSxoaA1RvJB4jYKcFkmUB2cYjwJ/0NAtFHB7vJMQ6HH3ZDFYZ951vNrstM83205OJKeji8s67eQId1PeWm4+ooDDg6qPVH3G5EXaUIx0bUWe0wNjT2h26VZccq6w6GpXtL/8HLTo5N+h1MxCGp57/fzlAR31rZd+76u57bW6Ls/amy8wWyN0rynaroK9UD18oDjinrbQ+73SivVh7MlxUcG+XGh/2Bb/nWN+q/Cl/uU/jyei7ypofcsVuShQMn6aqP1jM9yTI97DFY8iTBo5DfFGffYEzWbTVI4+u7b56FfKtpOOC/7Hoc2xp8+vTr939yBv88fP/2n09SGCUlUX95+/WnX1qfhXc/SqfTs+4jw09Gv/vbwu/+vvC7T1d/NzRjOJPouTLpq7xXKqf+R+f7WvOGawP8r4fvf37/+cvXH0cnYW+p8FIfh3/1bfhX34bRTdGmrg0bb6E2dGTYXS97pN/CluEcroE69LBN9UwbuQnw5r99/PSPj8+zfr2L3dOHJzav+8f7L0/TjnWZF041w/d+yNGToQjrYB9iZZoVy5alLh+ecibBHAzCm4K/M9jnKxOuTSJ3RgJqqsBitq934ZJEbD5pYiHRUjbEcD4mNi9NeIKzidwevmRy7/uQ/AOhj4kWe6Y+4Olv8MEIhPeQA2BficaErk5/2tXvH0/v//rLTMtEtj/1lhRt8SFmcmGRrt6zor9YR1bPWDNvij1Jc3Ngs1QIAjHYb9DlGAp+XABRU/AXOVZHJIqxRDLCQKJcilwAi0g4Tom9EGthkN5DRIiUBCAy7EGRfI4QtkAmdp+00cYbzRIpRaKTWcosWvI6TYEAOqhITGWWBYrk801k18GBJ3Mq6XFzYZjfWnselzkkkauelQbka/DMFi46S3g0OWxk4bjbapRZctYwD0EbRdpSSYsIed64wOvaehuZEhvGBtlKNdqMMyYimWSySoR5i2wnTIlsxoNjGUnEHAO8NulGu5uNS4vOUiysrGizFJhYLjJJFG1YOKwmWdFke1ubyWicCw9JhS73t5HJVWN5L8O9ZLGbiu4lrAM8uKibiZrC68oZdvUMVmSyHutooshkI86Av9GZI7m+VZmKxalr8xQtNMKwdqzWwy6TecIxE5Eu9jf0Usoh3GrlSM1TZOVCSvBmdeVYG5C9rhzWxLq2cDVThV4unGcCArMUekQ6tXR/tywXC2dqkdXD4SKtIeVymSUqVWcqs5e2yOW8xzlVfRmqhdLP0vSbZQ+p3lCsJExGVqbLVMesWpkumwE6dLqqwTtc1sMH75s9Fi4PH9lobABmueV84Zyzbwp3VqyWqQwUzNQSRS7IiwdmNS+wdsyJELESGzVzGiEWjGdwpdxyvpI1bCREXQWxatPniaymuoq5cuerOucbdLIClQW2PqVi5YW3R4HBqIUuDjjUZCKJ6kNgtIY9zs97Gt/lecXzyMvzMnZpKtuex1aAj//++9Pn909fHr/8461wj4wfXEJmlhf8dEyfyewhE8mLhrMNnzyxQ7JKg0NDsjKRBjYViudin8bK/QtD2tm1/f2XL++hbE4bY21G1FBZ57MqYAs1s206vgDcPv769uvn9/98xCL89DSvc2MuLEyUIxsMawD0yFbCChUDGIusbiIG0AMZ8g4c2XW5uEYwy4W82VyjYL0BaNE1Ap7OyekaMcOr6I7BmsJ01NEaFVJGs4KpR7C3Hz48MvzyvEjvulbJxUyw7KKVMwNJICngeyFlceher4+fHr/89PYDdsm8rsC80xvgQhXvqQoU18CNUAxRMiALkb3gGhsmsGbTMr17//f376C//vIfj+/+Ng/+MhSirSIR7GRpthHQz4qTQ2UPi0jPRiRKgHiHdo6w6fz24b1K9eXfP3+dnynABWwhZYeCr5WbcazFAOjoVCXsp9qsEODC+HRvFOyXtx9+vjZL5+sGfZFiA382BFJJ3n7hloSJwHPe62m3jlq9CYO9ahvCgqNHw63CFGZOvsTUnG9pS//T3mFqfn7/T+wdnrKn1R0NEzHg9DN5bryjVwUqhrk9ij9dZdM4lch5Ak2ZIbgypPFTiWLzQe8kT2DmFs+QADwAcDsAvJKbFmIeUjHDDEG4kA5ZC5zyx08/P3799Lenj19WJwk7meyw00lylUnvKhRQnK93Fuql1fXnT59EpC8/DQ3AL0UqvMqDScI3F97eQT5YTmhqaCUn0RTActbNQ33nByB0trBMcLYeIKqFaWXDns0y/f6RJuQdY2nz/oIpZEkUXx0ny7TtDaMOXKWzRNqBtnAFzz8yR+rvvf3n+/kly3Ahoe64ZA4eQGxRKBK00gUgmrCsaY4a8nEA5GYGChXmMvR5eysCvTw2+8cvnz4M4GxeJDieJC0Sj4V+3XDWfDVWbWuGV5dy29fkNXAaNsCOwzSq08JgZsz+JiI5Fr1UkSjUArU9IxFmKTeTFpjfqsEVki5RgW+UCEDtb09Pv717/+uXmZAvO3wl4SYFck2QJ9XLOVJfB6oJyF59HahvRjYr26Y6+oNBopk8rfkGApnIy/tBHF+n0jiTCulWmzTkz7yPNM/IeSJDrjal5m/BrWLzuE3uztokOFaY+jYNSsw8kSFEcm+owxsyjPtDYfYyFhS7Z/s0PP3zt4koDK/DAiSyfWHLwv3noxSgBozba+wNR5ahJ1U0sO9sYnp+rh3jgYAlxh4VJpOLP+qJBp4Z4ClOMBtGiNIDhmY/IFV62XGZzozC7UQ5zQuBu2UoaUAXJHxtRhOmMtYWTU5WWIL3zwskefz0Ef9/evwCb2dGqgK95QxDn4y7sOJFMI8l7QWr3DR4lIslqw6lKtg2LMxjWNKTHQRO6c2logcD7ADtG2nLsVK8M4JU0cYQBmNluIc1fJChhZwgeUqVC+8n7iBVxvezsBmbCXqPdxSygrXAaadHVhMbn3ieLMa0WOTNQsH9u2lNKDEQUGhObVYhN3BUMxoAFAcLkXgv2o6bBfhhuwG1WTHEZrMCAAog3a2koi/IjlzY7PDJKgmCFG1gg5thAT1UcFMC0OIsPjyANj4CIX789PnXtx/ez4U2BAJ58h0QANkS2VtaRAq+EmPITneGd02qlkLN0d1VokTAkdhHhdOUsIWD4mju7dimCQBWKgBFqAS/tt0wZYfT4NJWoX59+8/H9x8fP/7+69Pnt18/fcYyfviP+agyFo0IWcAQTERu15YefloY9BXrGdrGijGxu5lEcKPc/myOgHTLZiv8s5AVFkGrxhnZqM5SbUEQmDfbsGOsmKp6L9kSMUYR41LEGYultAANDkJquNYGg7VV2bC1Ui6TNd0g28env779Kp7tvHckVz1YG5favaFzg6vNuzvbhIK9gT87OCOVV04HwDYDfo3+et4dMUnQPx/shYVN1JahjlcXUhZquEyxhTXLorWg5tgRZKPWWvFGgAj4DFm1BM81hpF7xLve6MlnpquGsxEmyD/jOGgfvMPywP4Gm6+7axJAT1jAl3LXMPo85DAYY+vEWyt4GLvg6Iljxk24oz8bE9STiS0OCh9gZsHgiBBmtbhINoM+P/OMNqzYphsf+wbWl42GBW9D6ZiRd3+Leyb4EW8i465Rr3sAGeX2j1cJ2M8F/1dRGM5SSQJvxuPkIkHCby5tvP1rGUsd1wgZkJfcA7IUmBZs3Y33PapLFu56yFaXrEbvgDN8O8FAHMk3IMQzInZJNkTOvGQ+ErF/++VvMAp/f/r89Qri4D1/EsDIfr6u3YBCtNKC45m+x0nHGSbRqkQwBWRb2qjk/ufT50+PX9//+vQFcv38/uP7r1MbBWvJNk8V2Hl/rGwjkJWY67vHtz9/ffq8aBawBy17k4qdYlV+82MzrFeJeqpJfRDDEIHBwrUp8+3nXERroRlD973q2y/X9rJAbGssOQGiWG5SATRbBaegRc6jhX0PTSicJM26SSQYxcbymi1V4J4X1zdftOQUa+mC/cVtaE+4mg1JkuaUYJunlCaR4RePVp/LdCVafSHT0Wh1W7PH3z/+ftUVefFo7LqyevmA7LJM30JR9SjQb6HYpc4AIkF/fnh6+/crKxhh9aKTjJsEuXKdBIsL1saebvgM3Cju9PCmGFOKcS1YzOS0cjuxqMejlYsQYET2ApjKlSIgpW4sKLWa2wlkWpBlcBv60wUT6nnrwcMZSkxtIBCUxCmmu9bhLr1KAyYBLjmmFu6ne+lbApyB7hUF6tmTHV9StigrqQV5/Mf7d19/WU8+gIcdJxN246taeGtat/L42+dP//eTtu+Zv/nDf73XtQy8JG2OJBmFfQs3GZ0b5nVlZiioaJmUXLzLLdIILTjbhTel6ubdo+iKr59+e/zw9PN8ZgS0g8uaYMk8Fddi4CE7GG3bQpmxuOYRAJDzKmc0a541gTCmfXclT/94+vJVJOL0zU8YthKvbQSW1kgQ3PYYQcpVqQQcS3olkDMM0i3E4bMKExSJqugWMCRR/UOCtoKQ0q2OSbLM+amiFrh8AC0PhcuamAxKdxNKt9Zic7qVULxG532ACJXYvAI+DFSYqAHKlOlOyk1bkNgwUzh0hiBMkX4h3Vvp8edPn//6ieWo85qd+fANLGC4tLp6ZeDJ2zYkxTpTVSm4LHl1R5K+16Syxr8h4SpxC2YBLqsR0naAqzch2EiSV77HBDiCvMoRfU5GvEuxIBFFT+E2QmHiA+N/VYXi3Q4lisB0smbkFWesV/YRz3usI3HIzUO+HrdhH0nt3MzCBba2bQEKJjMX3yKpECLo4cd6DNjFVPh+Jk8T4y02V+6aIPxEMfrnv/5OB/3LbKIf3ZBiz3IbHybOcYBeIJdEutVTk1x11fMrxocZl9yzPMrf5qFAQMSoCUrt4fwWVGIwWJbxBNxugnEUvIn1YmyR136SqZgtw3kFyNY9FPbfJA0Ta0xifVMBcU1fgnjHBJy5GaMEShxQk4drDsPcvImyKDCXMKX3FgXeAlNPxDBjV6YW/YDLLZfTrDKCKmVDgPtKIleKlVeHWuhg4HEprDIuOhJPC9yDJnZ9ud9HJgUWxOaW0GFqlFoRioKHw2vIohZqEUfr9qLc6HV/OPXT53dPn2fVZ2IupBGXBpuUtN9aRGAxCaZdlfNKz2jCPtNQXQN2AOYxJ40mRGuxhuGoRGyri30JIMDiQoIS2GQcaEAzOutsNy0VOjGyI0Z5SNnzOhN+KsSmGIlIyz6UwCRpgIdsj4qUK3vi0qyLr8kbfMCSh0QrY4mKARQs0+wxVbA4vN1Lluvz4AX7wuO3D4B5UEIZ4vtbTFEqprAsLTM7O0bp+YXvJtJkJhOmiJeGWB8Y55Ql2m3Y8NczHGVhlZkwF1iA6RgyPSoSj4rhNZeXKYrQfDYUmSIHZ5wPtsAysZBG4EEqfVhzAjQK3AAQ6ACwnPNvyOubjLA4fv+P9x+//Pjp73jan/7zIhg+e9gexvJdVkH1fWbGe+x8WAv8KEjZ/LD3H+GA9T5rth6k76PTco3NorYHd35wWhQxqU976PmeuRqGPgnOyg+mMcOuZ19WDHRO9DSlv++DQ15537vP85o7F+RyAvo+NErC7f3QWZbsliMrF3+dHzhPouzeD6d8uu5PMLOr783jFJneR1wkjHTusdnEhL7P/v4RWv4v3bvmrx8+/eXth8fW0brjA0OL7M7hX6Yx9B/s5y7b03uTh42K7aKRdcdH9dpor8Y/UT50HdqLK9De3XEeYcdn8Nz3X9//Ha79+w8kwpkLeM8p7Itj2TWpc9+8TTvJ7LQoaecn5+4ZN9jT53vAfQZquv+2AYd2Y3SZ/fDQv9Dyvndb9saeqZIPPts2Cbi///gfw5bqOQKnt/c98XLXbhneu3fd86GXGf94//WXT79/3QyOplch2zb7+ZVAt+qbxuw7FfNcTL1XS1/Gczc88CycuOlZ/cr1v2B6P3/+9FlIxvBpGPn/eKRZFZpH+DXvAUb++Z357pe3X74L38H8A/5g2t78N/2FlV/82fkfnn/3/5x/5vJXlx87+77vhxGfYxmggp+efvv6HWbhu6+/PH3306ePP8HgwX3CJ77je75789++e/sBn3j+pu/cA3/65f3/fPruz9b98N3bj+8ufvA9xvzb2/efv2zl83lYqskVch/vk83K7VOYpd+ofWryrjH7JNZvC7GPLfCFhdcn4L3hjNZna5LTw0pxroiWhMddaYfywDkk3U0a5VAsTiUzkt2rjEMu1EOCdZToinQ2J+aCUDoI6pp8zjEHTOWLkjEoMyepaDpz0ZVjM3etHnWynJXsTI2pyZMR/47LuVR2OVlMtt9ogiXn77ucK6kjKluppKLQjcYOLW3S7PNWS8kOspnkX1K2s3mL8Yx5666ztlKLqZJVpjoztM0GQmTZeWNSqmRHdQyXGV5BFt5TWcOwnkuON9psRHhMtIWSTBEssv2jTlkuvETjnOGR5E6VSYseUrRJCwx86qSxb/Mh0RayWSlYsKyqoVyFzWcHVetMaiRqzrFgux3ONBzOaPheTCzmOcbqbi6XZ4PspsqKL3JhTVXGHoZtl2FOdcJYDu2HXcY48LEJW6qMpGiGeQZFRcPTchMNJ9a2OcuObatFtMIsbRENhqxmkYz3HnWHZFdqvIIv5MDLTcWyfsSpSLGyyNca1iJCGl5LecgR2RDS8w3kqHooSkqV+sKwlyKtleQE4f21kngUmRKR2RUlcjpKyVbvj3PBCaQqC5KRwFq5yrZlFYf5kHQrhTAw4FhMXrfIzNXIILvMXMzZtMX0jimLegAqO7vpzAWqYjkArJPvq10c2fSuwg5uOK4dF0/0rTnBoVAGhRu8te2MmpTJpsWjUJhOdOgorNR3iP5wyWTbFAgpMEU2k4yN7ZgWVnmqbIUUWSIbpjQeE+16lYdMmYP11Cljo9OUVK4CMHk6o1hgPaIhe50yWzJTjGBE3kDT+b609JH5XEwXF81WWPGhM2ZcOVl2S7aUNmVs6NOmLMQ0aDbe7hxCkYtZj6La2FWvWXZg2toQEdkWG4DMwgKo8wbQqPMGjeJzOTRvXfmPob6Boog8r3ss/BFV0pVILjsv5piapU+FXd/UOtgyoF32zStteT3lkq1ncFp1eUsoZoc+Wcknl8PKitpmudharp3WWstg7TObA6lswQzQzbMlPTUJqd1iDHXP9K3llX/bU9sBemlWy+DFmJMXc+aUjuhmz9hmjwGS5axuWjFy1THBkcSyJCNWeImjnFU22Ad2CKdslejSqhFzJBQ9aMTWVIqHWfWDugvsstXUHTsyN3XnwuDIwJ8YkC8Gc0dt9y11SY+u+7baeD29mvIBL2UWtPK4hmdVd3IEYw6h+Q7izCv/sqt4s0InEyt25r3Eg9dgBXdy+iCZG/upUMP5tPFi82yA+xQ0kac47Ji7jhRwmTzmlDfIbm07FgDGKSsK8OwlOoRqSNWqui6HpomZcmn3a7qlRPBv6ON3pYOLfA6PbZg4s5JZHepQmcohEpbCqZSzkSwZoShhsEIiIxNI5uIdp7crLVysrU/MCpLjYYXOmRLCm0hZj4fPuUVwkvfqJpItRXLb2WmlOGrwPbB9OfOZwqUI16z5PSTc0LPLclFg03npJHONxzYAqcSdE7eQ2UuxsCgxq9ufSDnWVEqxbvCtGSFsVjayCu/SymKqvfNp95zNZ/lSMrb3FGUXSGrrZDl5HlMLrRb4rWZw+m3x6VIwVoBV63dAp/XEvjN48pxiqKcUe3A4pKxVEpHY5ztBpCwKPOyOKc2nYgkcsZgVnasIA2V1rgxm0OjWTyR20c0VK1Cyqo8QjdTC8Q1sRbmDJ/xhMz1ujuQ9ZYky7AFt2KZc4fHTu8lynZOKDBZP+1KC80rDygKWxpSLPRNyEyzHVqvYePkl1biazqKksZC7WHOLMLdrowBIHQ5OVB+NLkCD0dRQ2Mqh2g2mx7Uq0wKfmPtIhXL+SvOCPQLupK2FUmJIFxiMiZrEF+yRhbNJvvO9k7XCYUvi+FboQ1r1Vn5OvqRhlnAIlUu9EF/fbI7WyWwdORt0ATN574ei6tIESy633hPe3FCwTkpb7w1RIWvdLJN5tYhZ+OjbWjL6Irni8JpquJ2AS/ytw3KS8CKbxvXkCznN7rucazSl54tZyPuugtFJuutqdlRa43mhdadgue5wBLwb+C6lz8mpzcnLyvatjmcHeSl2O1vBSJkz2UzaZuMVVZYqZ1a54A3Mqg7BZX9T8VZ4TFkGkRoFJUOmI+Wfk5E4KY+njSXm24m2SknjiKZYQ4+XQRWH5cZqdZWMAapgPB6TOSvVxT3da1YF+4b2cpVQlNfqUQk2jGPJ93MvIq3exY8bvgiFHADS9CdB42StECp0Oneaz+sclonKDGBMKCxzym5gH1DJFCOW1KBYZMeWShpPHBHy8IWS3mRy2OyV7BprIzZ3sNpaIwQz8EdWn4NqW+u8aQ1S2O/icvfzaHvYLlt3QegOSkLWMQZtlMJifj0BFlNEG1VJp2LiUL3OOiutxowkUDgoXQffXqiJvbiEUsuGRhRLWvaBTJv/2FYEZkfY+tgB3UAl50JUwpmCybSpMTkYM3ByGqbKyHkAhGy0BLBnVhijjxzVDto2VmLZxkccXBkUiZDHNab/oWtYdNbd0KCu0Ld59vosjWm/NjKwwKZLjQMgeWsbCkkAbVrziJPkqkoWbMz3dyzh7frIEyL+G7BHSudTtNcR2EWBlXinrjPiGWw/6Lit8mGRdKzh10TSyIFHyQyoOpHqWm1QpVt0O9i/QjUDDRRIHCl6q/pgG+Sv1vnYKCTIIC3CZegIo3WG3lVJ6DiyfXoZssi0AaxzhshIPGP1ZmQekcGGFRgu7PVjmrWbLMsFZ9Q2VZdNaKorhNiaXWRMaGowI+XQ6PhwAp1tussFG/zuAMsya5ZxmaW80u6MDIkiXSLRg27AwMsI35QXi0lVOmpeK7WdwTL9Y98M9tBnfTsd1uOtkPxZ15Y163nqrdzJk+ogr/p2uHudxOobQu91NqtvqFT6iK2+pWbu45KCMWcWG9fXh6Gv47n7YrJvhzZLw8DGGYP3JtUqnhxh9xPQB9PCRoU8o2ksYAF4y9risdham1bBKQqtpN1Fv6kUexaWLOq9JKT8UbCtHfo3JGHI4wySx0OBCsRxuTSfISerMwhIhd17RO+t0V+dR7gCXYjxHN4rxNVNg0WymRP/mx+6LRBGtWMCt7GqccsmOz/wCWYbldUJOtDvOsjddFg2SqZrJAlkag1+uZx16H+aUm0HhTff8XIWxZ0NMexzbNZpsYADStJznNkRVicwhjBQsU/Ea4xYVDaperd77hb5n7jRQ1F+s1rFzIkClOYaEh0Jkg9N25Yi6wEuZs2/Ie1+yAdm7RrBkedlfmBxRGJTPqeHAnrZD40sLGnam4Nh2OXkQjRm/UZTds1bH6lJgywjepVScqmty25iyg61CVtehNb2F+633x+DWyA0cUOnZF4FCbyzTAQPjXWN+det/a9l52/t/ms9iawUpTCpbCfb4GY/Fc59rtqdhWwqJm5zD2dF6L4FNdCxrRtlCmXoRVkTcIkKl5kNILJZw7D+qdcuozuVuVAm2N1y7rgIFTI91zQsM8FSuMGEdd6GQuVXq0E3axvRmIuVxVsa1opKKETm4BgaC1ubrsOdiXdficKqM+2PV6IGCCgl6eMJjOSdPzZta/ei0bHhsPSaz2xBpFyWxjZXpmYz6FTHDk7pxvO1fj3qMSlRQW8CEGodNVP2Q6fP4mpzVen8NbKq20nYe0+aUs4KOmwZSFSZotHmkZ2dh57YbNdxWyEX70qflzhLjpy0604NDN17gdcuTM+XN7e2S04R5gssbtfVZC3apCqnWAaNUpKNZb7b+TcQ8Rsf4p5LVHhTXrmiedUBpF0t7yzJJipM0TWwdad1cKlxjky4uYgrF6lAak4ZKjNjs0N/Alfj0D8jmWEK2SPhxvKtNdQgvbCEw6z0hNHmSOSmVHjJGWvHhOlRE/WCgdji7yXdtza66/eqlRStSr3NhP6mAxnqav2ImLypixvtwDsccghK1myNC84fscGLDQI5E077A1qX2/lt4gnEg7Jp3QEZYzLSHJAFzTwm1cJz7A0VXxPv2g1rII2s06Zqlv11xFFlVXySO8wQWa2ImdPgVLw4Flh++OLZH5i5rmtWW9gYTHnCTU7qS5Cn3EkSoMsuJj26IfrGEe7JhGhvIWLHXWvE9qqtdbEpresCGW9FQnqHzrV7fV5eenfj49t/4eq8XPPznFi4aI0NO5xQTDK2lsGQlJaAENm8Md/iIHfcupIPNLt2q+5aDNQFFrU318M3UwdJbbu2vp2qWbt6LUzMEOngtw1dbpL0NdV8nGy8Rrhdxe+bpnFZMziYu43zFF7KsfUkT21JG6ydPJ+sQ17Hvj5EnBsNkrCdwC287PWbWI8HJbX7KdgW62Kj0da/uxYsWTP8MAL15u7F6q2Jgb+QBd3FAn3W9hS8iOraTWLMZrBeMK6K7rjnyk32VO+tbABWN24LxGOKDsMT9RZ6uP9mNkvWeNT+ET6fOlENrducYfeXNp+nBkaG20QWHLugpmOBn5WeRo6xf1lxAKrWPI03sqkFsLG0w56EPZF7lMSqRucbXvHQ2PHAVHZd0X5jXdfjGMEZUluRleF27Bfd13XruK79xsC+4872G2P79Yvbb6x3ersSfWs13ndD6oKSPLHwKZnW0f7MUwrJ29MNqZYFsTwuCQcDI/P4dN/13gEh2RzAyVSGSAd9JGPFyYmKI2yyTGgUxJ9TbFsyScu4W4CbJf1IogBNzU7Z51bX4eCxuFajwCZiA7IQVanNixL7PpHZHq5oiemwfly70D2PwEXTLiPPp/POMbjue1325mrOKOtGG/QvbGfccoIgql6O25KZSdIMjs3aARYnPdj9gnbf7roQpVpZ6tbK0IUpGaXOaV0vYtPqMcZJPI7ZTX1JOFfcqPU7Xjht9Iq56rxJbZYnhzJYnomM7Y5X+kkln45N49pFL2ZQI5qFbeX9qeyotNxaxj6Gs8PZupjBLHXBnf0plmZw4b432mqt3PcWPzRSDOwe0PrZFGeH1GTpZnq5xKz+hh7dP4mdt76CfyZ3cyzfVw9ZLPqFZBY7I/sDamft6jeYnNWBN7TWRcI1BXDVDRcSieaad7+RDZSaWkwAutp7BPvB9CUJdTNqzhW9Bkvt3DoEh7yxlnMLaebc073jBY08PUmK4YGnd9xgzU4ALFVqjYmBsw6JcO1+6t4Tv3T7dO9pX/FPZh+fQszt8Ti77sjjVy5lRo9PTOXJDD0C98G+hq09oDeQPc5VAkC1Gy0xB/JlHPnAwxduK2YnXW719NGV1wQv+OhizfDoHNyxUS9dgsw8vDDDsZ3vFOORRy/db8wNOwJltAcb8uEde/Tc3cXMUzP7zdcW7GTe35HHrt1LjJ9vKpkRrbAo8ALFVZ+PDXvx0mGWxMGyuZDOeqj10Kz3XSjMScF2VE0Ksloc2vErtwVzj+dFnjyde+GYilu4CZg7bTVJ42oO3LG76KHdt5G/g+TIdZh0JsSKX8REo7xTgs3xfZ19SemHGECdVAFHjOtiYH9259VqB13r6Uce2v9LQam55Yfj2ZQP87uP7fueiNN9zXtXrH12EcjT2nZiMTUcEWIlkD7zeLY59c3kwS8/ZurXg+T3VgMr4eVZI8BLgqYArfPn3S5f6ihUKIEBYxdP7o6XOog3PgQ7juHNVcF6vHQW+RlrmpshVH4vLgAsTxm2oUvHcG9HNHZ2FxaS3J00kbuFp7cUab23t9kVRZ3zvGwugxDRXDQmvhPv39xMlDIgA09ccgwVrjH7MUfEXTRDHv0nFLmDTS7cmCRvzib54GxstQWWt2oHxr4eFZw9CtEZVUjeZlZOHXaA56N/M88GLmXwlM+GH563aoLZIorFSB8rKsjU2CoqoocBDFpSIa3i5y3UmZWE1/LGRmtKPCDgcjzwdcjYETV8HYJeiy2+DumWIpCvQ8KVOOXrEHIlmpnY9NmFauyDM0VZvdMDW684z7TVOejHLADgIBduJeFCyPN1TOJCdJICWkwbMxDItxmzh5+ifJvVlEHCWFwDjkCxNry0hK9gCpeirIV3VlGuLyiiC0a6i0DE7HPyDf6XkoZIN9nLNc1DWTgoomNzGn/M+nVEY9cmjneoBKg3sMVzAVpn2fyc5IM7VzMZtkgxJocDwq2FcSklHCTHhDWoFWbwVC+leWxaZKKICR9KSgaCI6LX6pr0Bn+SCOomYq5Ee0soTEq0JAYwwvvB5hmcSx+jgaZbdf3laDh3bN/1BYXlGPsUgx7jbComVRc+1WKasLaGOtwG2bbwIbZMjxsc45XQ8evQNQsRZlHXDGg6CJhYXZVaXTDcSGXkKxGCDAFPV1zLJysptWSZ7PqyWK+dnY1cX4bmZXC48+V0HdQxu6LRpVV0M6/yJl7Hckj6lYD6xXgZ7VeIQZgKaL8gRFb7VWCpsrsSvxIhs4uNe/fwzuoJrElPtAyFcI73nKP9rSQNXwZ8N9HKXUFwOah4qHEypUAEueiy40yaostunm8mpJxKE85LknTvRML/1MdHckXSlUi5sAyYxBIzkbFGpiSrjN5Z3ZsJpsS1gFkNUdLiyc6QqGS47A7aux6RciWc/Wqs3PIJev2n/BUcnZ4T/kqU0XqAW1oVlJiCuk6x4iCN17wULOpw7+M1jz+8YQi6SN+H6gmD7i4mb10VcLPaoEykTJ4VUC0uH57zUqulmMxhhW9SbmOprwXrZTrxwOZEWcN2MCIoBAo+DqFz11hPHPn/GkGm3GtQUIeDV+wNgiJLIf1XgxLXA/9KJOPZpJPefbLkGKak8FEaj4xxOCpxuJqUUwVJM2yPUC562C5smSOL33U7IJIGbDRFtrwjNTqpLDHIef6+4GJS7ZvIjPRyyD9YvkSY47xhtyennEXk+883AZXrydJMdme3ESkv9jWa50KslheftccSBHOkULmYLSb84qTDKh6frfk7DwmKQNdE1/R4zQ1d4LyY1NCF04oXap5cQ+PMPK0oWXFYIXFAxvWrkbPjvHZjfZ+w1/yticyf0pqSIACo0aoZdNXYoEEllrA2ImU2n2x0ceSq4rbI2vmoy2BP6Z62JE5L/rb3cPCU1jzCpd+Y5jMnwKb0aZUBMDCoDKmUrXkmczJsT6JWQeiRqyABhy8eF6QzlfpOS/H/svd2y40kR7rgq8B0sSbNklTGf0SZydpG09JIdmY02uk5OhdjWhHVQFWhSYIcAGR3ndre+32DfQGt2dp5AZnt3ekXW/+L/EMCyEyABC5mfqRuEkR6ekR4uH/u/vmAgupXWohhZdUshEKSRxbCpPOIcPKVGFbfTY2QBQZzyF8bnDnJXhxS5s3NohD/ysiDYG2hjxehf8U1dTVp7yMTC2rwawv3tgIQGbjTooGokK7veAEGFH6TO4ButJxJuIGHTinbcUMMKwD3ODeRsUCaIn8KCXrUgePr4wjiwKSX4GWGoQUvXQ8fWA2OpDQJnTYmzgkaUZRTqGBITbjjcYuuEM8QooMTbIRRheF0LgpqQmQDWWCgcrw+BpWH8+E0iGaRECnqU1wV/avEhcGWMrAUQ6iQTiDAUJheFUaXBfoQ0xwvwTguGEvVQKQJOCv2BKd0UMk4b4dkk1xW2tl4iuMxoFyV1FCYIsiOhBijOMERHVW2+hrOw5gicp6rE5wE2goHyp9gawwrJScehKRiuT0RijqBOgbWk7+SwRhWVf5KTtXgg/IKftXAyvbXOCIjzuorWY3Bdd7cpR+cSjnwciaeSY5UFNjsRafEFeEUl8nwqnNaGKWCURkOMMqdLhYdUHv+SoH5mAp0HscQrUwTwEnT7gSu8Jg69BNguN1e6GEuDmTAr0cA7f+goRQKC+6OlKJXVTrRV1hrrGwPpQt/go06uDadqXyMlvtNK4OZiBPF670q1EkTGJjw7vQ4KXFgdfw2a/1BSnbwfDE0JLZQm/l4DFZEmR1XXQPP13D7KLiGx0p3mJH9zAL2JGQ/s5T7GNnPLNohSvYzi9eD1+/MEh7iO78ECQ/QnZ9ZvgOE4kF5F2gcuMZ5uDJOxxjK7ncFHC3hYkihX8XUCOHOrbpDZOcavQkewmZcJh+rxAtwizpXIm1SFor8nEyS5oPqOQBwx922l+rcWCp5kUymC3XpDhSiW5oeBmFuOkK4XUTnOMw9U3QPXlSNs5IMDuweK9lhnnMQzOOQa6IKjQp7BvlQIGM8cbEr7bCXjoBtSzTyNDQJS4vcCUTswXN+3mPbn+XceJr6xrNZdSGbMNCy8rAH6zLy55UpeWGtS/4EJ7gHy/mZbcwBlnNn0F6gdMYqH4SIEedfyvhi2AdG9IfjCKXHBcyKZelsoVO/gQWdh+UMleddcowEtm2QiEapEIfWnnc6TAdJzs/tsR9kGcYm9HJkY54Mi1S0Ue9AtGp1nsfvqL4U516bFHmKTQDDED3NiC0Qju4EAKuy2ePtb29+c7BXdCUQB3IedmKidjJkF4sTczVE4WW2pJSb01rjBAo3Vsxe9OZcUErUsjGPK0r4vyShw8nZUjRTWJ7PWZaaIxaiIjgQcbQDdZiV+9wX2aHjctHn+dwHpS8h95ltTk+qa28Qp0XOY+WVjDuprXTUOK5TVrrA+uOqsJy9+RhTeGUZ4WLn0Vk4wNNuyxijSUFQ1YRTdmtl5TSXFexUvyL9A9fwPjpuODK4yLTckefJm8JGbwWZt0pJUlFr612toBxFhA0Sx4vYl4r7/G5fPyZuC6GIJWrzmGymZ4ZTWxRJBpEnpLUnSD95JeX5UkuOJccmeKtHn/DeRNw4xpiHMnqLgRIf8aBp3FYn3t/Qp8GJqz2prrsd/beuIt+prYspId+jp11s29ijmQqeS1UUEm6oAi5eHvmkS3+mQIenKVuBlzn81VjZ+hFty8E9lJN+BQxtN9G2M47OI/ZTwKLx5i+08V5LZsNozwMnvDEmNKrGUTyncEhaH/G6pt4OrhuHe1WpK+0U8SAjaYdXWNUApqT3/u8WZHj9uCa78RqyjKwjh2VBuoFXEGhIPfnrLdHQuvLXW6ARxd3aYU3BxQjzWms0rOJcgQDRKfCgdQEeqQPvFXRk8SoutI1HyzKw8hyup/g6ahlVgU6CYHerOY8g5e30KhoZXJFOQTSJopOhJkqFFK1C0n3UFTSoMN3QSFW4PAuIUPUVyIJUSEjYc7QcPcvTY6QBS6+xLIPL1MFHgDBeOZpL76IHh4BXxup0tEKGFqsrpE54lXNzRNE6eFaaZVJg2nDfIt12gSxZR+pnRPE6hNPhVTbOsCJ2MCsOyQVQEGRcdiSIBdfcHGv1ByP/2sOlY5W5iRBXWX06lYzE/kvNRIcw7bDgboeLMLys3eO8h1dxbkfWt/MJiji7D2UxBiutjpTlqDr3msvibHGjfMABbkcu1Oh6d+VL10Vh/Is6Uk4Zc6REw8ve4QaISYyMDUnz3rGgNGOPVs+I+nexNcJodyIrM7oC/nUup3GV8Gc/3q97mI6rjH8NezOuQl4Zm/hsxxAKHciD8MmmIp1FnpiiyRsZHN8om8eaARPBD96YgyrmNQ4Z5d1MvI8ojwl5RNTxofXQwvnXQx5GF9BrMMR84mNU1rNI3objb4gjC+lRpIDZH3dCLfUpqPfI89Uuo69JcwK/6xCs3lXIj3FUgTNKa9rwroBry8Z+A2n36qR/eT8C+5HFMRr2zOmWZ1yZvymUcq+Izgwo91c2etKMLyLeU2iQrdOF6y9JDfg+XG3tFVbrUeolGiPTjOGWSoXUawTUjrShKpoeMzaL0JCrR5n1uUS7mOrgIVK9Ye62KdahemDrcZazlNuAUO1VDHBR+LJYT8pGvVEaG4AGFQQ35DpQCazgqTgIGzmArXI5h8xiyVxGF/PAOniDMLYSuC3VrhJgeDAOI8R8mS+0l7HiENvIRGRYHulI11qbYMZXADck6lP6i1UyqCwcKq6xghFn5npDdI103aZCJZYt8FgpoqAuwDE4SrY+Nb8Gx7rRYSxMVDJH2tmookwPdwgbcgeXV0md6DQOqPZFRvZcEA9eNm80pDCVOezOI56Z+8llPB5Eksr5Yw5mjzJfUzgcCY4mw+BcRC6jMMaKyQDFFJLaht0Z3IlMxoHyXnC4ldTCg/0q5GT65GUgvHOFSaIwTUSNVN1hmLNxUGFU8yQMpaqIqRwmRzZsRF1vQ4BxoF6h8WoUbbihnEbNO/lgJa9TwUqhhobNmmutnNdeIGmDJ4+vZDDi6URb5qJKeBuSXVrtbnNB+xbtnsvV6lOuW8DtzMVeXkfxH6wCE6AzJuiTlM6phB8YXa7b0t0hQPCcxuqiqogHHtVzuaqXUzc82IKc08L1q8J1Rnn0GxAzQ+d9y4IUCXcj1/3D+VCjK4VHCOd9AJeVfLDCBuO3hHNgY6Ts0SEf/vgS4V03+t7aYDioyYiJs57F00gy7QSFjCFTDplgkx9dHdwZgh8qC3bJqsSXA2w2H7a0R8ONM60izhA8mZ/Yrx7YG1hfUh883srW0xbOqACUXispBw4625NR5cAN+S6xDrgVAhzGKgNs7Kh4ceE+sLL3QkEX2M6K4GGcINtqu5iC4C6F7a4ENt76gsAM0ITyfHUViXiGCL8D3yhYIeayxrvx1cANwfqVAYsX1wI34S7wWlgWo4uuvblsgaOPRuJRu+t/fUKfw+FgPKn9VRoJ/cj3ALfIKq791TR6bHTtb7O49jDe6XAiHztsOG1UrgKFSQxRl0Ozy8YM1tiMN2Zt0XpAns7C4/k0gnHQZXylfZD4SmM7tcRXOr2pcG8YJLSluxhIdqBgb+jqbkl2CJg1yAqtpVGz0OVJSAKdgY+Lc3YYmS1FSwHnBg0DZtuiHcJm0UYKS4NzKm80loyxWTiawtIQnEXrNg6b7RDs/PBsW6g+CC3oCgkh0YjCjlGWEFrQGNaf8S0OGuWjCc6adjwkEDzJCEIfJ14fkFY7JDp2VNAZxEFTCNfy+QSfPEmQrMHYpXS68zmElQEZFug48Lw68SIRw5baBHRtM5ugkhjBe/jwkUe1D1RrrS64aTnBmRDhtBLKg+RU5nePLll3OjNyAKz1TrBtBTc6L6zVsBVl/JF2ODKHQ1JvxIZ4ZwJ53kNC0q1TMZhYGMNTRmt9cHYMWtuWYRxgC9e6SxmvgotpGGC7dW8fZl9IKRq5g+C45zsII4rs8Zg8nwA9nnC6zXNRsG1buEtDbrdWti94i9UbRjJMNjrGIG2RjMRKSetMh4K4qRgHOK/pyHu8D3rLhaLkZFhvxXBhVi4IemtthoUgPnBmPHq7rb8+AO7ZDFifaCAU2nKCznhk1Wo53K8XDVwUvDzcqpzR7b4ckHmMvTuzSe5J+JDAbyU0zSUEXlpxS4SrLYmjFgwNlRuJNI8TD4IXz3FVDKHKkVbygasu8hXBGnUE2LzHIdmLNzPvDUroaPgr2xVdJIn8IHDIx8Ngk9FovHmX0TsIOcMDUV2Ig3i4ONo6BIOiMn90CKFIJ3V4+6HODra+MHrElDKPkCmMySwUOikGuRKcJBPGw85tGS8Red4OavowT0Pk59hOY20OY88Qv5jTYc+dursY+HmH1vYg0Lx2OE8T7le5dQvwSJSU1kYt3IFFSir58QB0W7R+GLT4LG0MOhWZ0TA5Xdi2wkywKrjxANweGNoGw+xAhfd4LzANhcLdRH4KhjxOoOjozHgkuoNaoUf5rXExkqFTXmdPBY6Al9RfNPkE4O+1Gm/nOsXrg/oaTegzqsrAFSGXhUKyJ+kPy8xFPtiUziDh2+HSnSJeDDg9Rro3dJW7xTtYP8yDZcgWB9QUn5CIPqh0tWqdCwvgn6SAGC65OLSAuFPAQ2A1qAKEQrAaNl/hVV0+KSRWiKlQIbFCd3kkWL1LuvMj1p2SHYatE17wAU8ulqLCNmTYGm7UpL003QfveW29QckJHYCrNRl3Chn7YNfgIfskBcaF0FmCI1rkjJwFRyQPscPejdOe3iF1xtYw72ZMlOZlVmGDJplvEtiIUogGzrWQCmvixz3BOe6BYesEdwl7e/BYuYqNjSakPJ7TCe8muIDFqe+6A0g2GDd2RcGvtBn+L6ySS8QiQCR2UENIIpxysFPj0Ki3+7gMxLM1zY5kPBvENGPw7E5BRoHaHpwoazJ/YRo8z6fz5j9cjQx2y3MuH2JEne8urcUzwayIyXVJmOs/7Ya6KHS7U8JLg7i717kvzh0gzHHCQB9zFR96dEngUJsLXeAkezkS8LPoJEGXMDk2Ws5etcoaoR0sgkyU0mQ4OarC5FrlEEI2IpoQ25Fo9w5V9oG8z2zp+nj04K5EFhF2ntqu13zdmOOi0O+Rpufcfv3l4OCjLeMlWPCexdcOgiDy/WBTebsVI4GmCpMHSmDX3lhE/AgZffS24BpsnbTfEtFCaCIjTa3HcufRqPght2YvNO6SS1FqiRnShd3mJR0IXmuyeYAiuNN2NDC+1zIeQscrwEMVRNXR1uUrAx79C7PBuedhQBGOhM+FXBERfU6vKrh4GCL32ik9HiLvFPQScfId0VOfSm24aQzf2yClyV0CiD+fDC3frcaLgcz3KXAPbg6Ol6ecF/qLgbciKAnMEt/YEJymPFIZbswjgPNOAXtWcLPj0+b5gzDPSg9ze4IMLq8zAXzMIxHC3RA63HGBB2YoDKmk6B1snRwOZVCJPKIyBTseQc9cwD2quDsrIxT4BObElRGVTH0KNhKII+2xsYiSEgTvKtlTG+ZBcr1dlqES62JQ8d4ivaHLXJNpAH+GA/HyHYqAx4n5Myqh+pNn+OSMCXWZTkqe0RDp/EB3Jc5A2gwHd44ndNtasKDu1LQZdT0N4cwA0y3RAugo+lNTZlRijeLLgH/SVVmFMqfmy6hprTdZRqCRIiZV5eEnJ8tobPo+TBn49ORDLvyMWVUnbD6v7fwz0GRUTz8HR0btqh1CkKGczkVBKpR8NKcjyKgfrgsCoiuxLg19rq3jCF4M5A2VUx9x7uTrOXSDSDFgQ0G0Jyef0efTkmLUtTaEEeNNjdLYKpG6D/waS3lRSPIQg3EWX/hyMONhRuxsFnYoNYfHXh/djiBOR80xVLKKlwOdhOzr1SQ7HS9HpwvRk5TDwbMzMUIqAa2TkXJsm7EBjBzGxGIrJjwhI0fDGR1KxxF1zCAIBDju1GwclWyXCPTWo4tBPBzaY3+DYPrxlLXQLYVdDKS7papeDBxgWwUFx8l7Qi1xQgaOSqrLoN9oA1k9uDdABT6zb8C+Vadm36jjtAcndIEJwOlbGP+MuMCHma22YHvGdbGxB2+Yk5MIHUubYoG1I3JFOpunPBIt82h72hTsYkDSQWK9oXPYkmsIp0VEDr5WXuB0nBZNwQYwWgTQmKnLdVJGiy2xzg+aNkUaxmZhkqfDqNjpc6cms2irawiVBYQiNgl26opkT01l0ZRtFJGFV3gkZTpyCicnsmipbxiNBWzsTLKR6ytOR2OxdQ56kVjYmAQOt9h3ePIe8NZROAOFRVOCcxBYNCUYRF8BXm4mlsSwxp2avqJ94i4IVW2KdmnIamtNRxBXBPgfsVQBfC13YuaKpoDDeCvAMVZKjAJY1pPzVrSVN4i14m0t1mjOiteozGi5hpeEtA41JGdzqC8HcR1u4M5qgYcyVQRfMgRUZ+F0TBVjhKvxVERbUk1Wwp2OpmKn09GXpMKoEn+NxrkTk1R027gBFBXaOr9t6E5HUbHlzA4nqPBBZdK4kOLJCSqaEl4iGtsOVQaRU8BCxpA3oDslItuhuItBZTtV1oeZwoDZy8AsHsJTM1M0BbsMXoouAK0XKwUcRwFo4SDqE3NStBy2i4JoO2Q7gNIiiMbY/2ujtFuyXQxQO1SyN3Qtt0U7WNuqtPEC17rgygbeXC8dHC6uwLUQvejxxa1bwh2CbLVVUWpcfQgu1GVjyBb+KQpkq7GxfSRk2yXZ+VHbLal6AbcQEweqeDUedBIJuQXD4VNGbqMSPgfw7lKM4yteO7TWA7wNngkIwDfUIYO3Hi5yFk8XWnKHGs5pOOUxHVIAm7zl6B7WOhM5GIhYchOBTVGaiJ3zAniNKoDdVmIPCNdYrPgWCFd8NvAqbSal9KrIpWegr2PwuK6TsRfHDclw8x48y5Vko94ZKT2DX6scDeKolfGlZ9vHYyiYa8ndIDDXpSKOAXO3hBiH54KzasXIgkxmYHXslhA9imThJnIy5aCo2geC0imHTtaGMnQ65T1+UaDulnSXhutur21vaBdOvrVixFySm90jUR0bMR29d/lmh3PZXmOPjW5+lJC94F2jeJGTKXyREVSwt0rgXZ1y8K6cjn48vNuhw14I7xltWR+YF3xt7WXuXcmWX3luJ6xA23YrLwnqHWFhzumSXw7gO8r4ndtA9yy4RWCUC27BH/Z263Dg8uUcCFe1joN9R8rnlUtc7RQRuNqWz7tCCVQDdij48dDvPhdlL/obcFo4o78anN88lsyGzMQQEHNl9NeojJGMQH93Wr+DALDDqjEGgMHqbpnA02W6uvzgnhBwsriStNIhj8dGZ136V7wpUGFUi5uKcEQt7paMlwgCd8Q7PXDgFEIuQKjhwHA/69PhwN3quxgoeJfi9qDB4M9Lna6BAKeEgwu5gjEC97lON2x1mQ6Bg7eE64kIswvTRoTpUHO5bhG9auvMemtHLulBUJhLyxATdsI9Ax6nE3oPBR6xyVW73ml7UlT4EPKqTdBMwuqVjuEtkdcBDfJwZciA6BpZ2Oka5AdjiFWfPFjcvKYi2kn75EehdbX+9KADsdUpUEyyIZ66P30UWle1qWPTLK8raLFspT1dn/pRaF3Zrm5MDHIyrItJn7pdfRRax13rGGrAP8rZMIjhnbprfShY94aT048H607Qw34isO64VvYxYF3V0a5tNc7Eee1P3dE+Hm56Qwr4UXBT2a4Nvm6UKworGsVInLBdeyTcdM7TeFkU/2Nj/rLJNij0LbYkPFmT7digv+y1TYXN7Ll1AU/Xazs66K9abr22PnNEGq3diVtuxwf9VecteCI+bGnxFXHPEQ24IIIMtTMQ7Bl/6g7cUQH1m4ycHxGxvt1s95ER62s3mA6PWN9mxnuraGl/zUukvoEEG2hkBVP/sGGoXG9VWbUt174Y+jjQf1gEvSXZvghaFRBtOuz6ubLB3/gCg9BKMA+yBrhswYVS8FuLmCZsqZsY4aJNAwPoLsG6inDeMkOyJdOhoP6swh2K6M95LnuG8+c8oodi+bPKtieSB7ksEk+NNh79A4ft89A/jO8yFpUcfcPnLQkGx/CdChkUwm/JcCCEP+fGuahqmy3pLq3aZntl+8If4JdKPZX3KmciLcahAtFgB0+GaNC1JSUaLsHBJcZC2zhKxkPoR0R0wzhQ2qjtNwT66NDfQejjnObrEO5xVo/xQI3NeW/zC6qwGSjdWe3JBVbYbMnYs7EyRlAOqdC6hDXnDRUWhnqhSYfGw6dGg21j5MNz6zBRNdbk9Ufa9jkk+2yed2bs0R0Cs+00eXthtjO7uj0wNoP1lw6rVnpLiD/0OKvMDoTYtkQcWlhTE7FWWdNjnfvX1XREMwdgQFzjBBF9aIunU0zK7vGTh8GA3drbV1dzpEcwpKpml9p2YJTR35ikUkJXCrENmm4Ixg+sNNxihmSzJlhw9VA4D5+Aha4LNwSj3BKuB0ZZndwDEc/JrrS9CCUoLKgAB5UUFsGoJkUKCw42diLRTAjwQxRNFzhf4Sr5m2g0VksNBSlrNTQX1DA4TK439Zyagh2s88E5zzJADIkT2jVIQecUqqcGKS7ziXgyhoKUDcEONgqC1yONgiChr4uFNT5gQ5Fzl4oHEhrfsTU+22Lt7BLU1gs1ARgB4RIt6wIRmk+FKXOReRbwqDbBllB9yo6wwChR0yesDmwhki6AHynepfOOSMDcTUrGWs5DRnTz/HHC9Zr2HCzPyQk++TzsuShENHCHc9WxLkLhT3YqB9QbYaie+vVAIxggZYIeG62OO6C9egMDNa3QhGfQUG5dxK5KZscr5xAGvGRPZjwOzXZ2PnHu29qArWcoF5xYK6Vk2gYlBflwYoIQYeCc1DA4nmmeh4GFRgYjKyk0KoIaNdW5JcK4ec7WqDxL19M/DsQoGyL0KTJS2hi+dpTPA1/BToXckQDXuHQERmu1O9nOuTCIsiHb5QGUzWXtC0+eT4O9WgHxf8mgKiIr4dqsqIWv3PlYlPXDGi6k8bVZW/rrNa35XLarT1nWmxFytJ3FS2oBHGxRzudkXxI4OdjUndeU9CwDtNpyM4KH/8nDD2pBiilUbgqD00EkrmORyRHiecMDT7FQzUa/JR02FQepvIIb146vAdzthexv+1NSuYbRuABClLzi+j+ns/KUw4Mztv5vh6k7WP33ZjTx2/5t34Y/rDrkKs+kTeZ8A787c745Ju9FzrfiKM63loiX2O+3FcH06vYrdBL27CKDDEVxStK3Ls1dTKtft872lE06lZDy0CMfTD60RYo6cReRshApZ6ZcuCjC+LLJlmg9iybZR2nGN0Ttl5l+fHBpi/gNjs8RuN+ekskQ8BnUF2miVLIX4Hk6CZHhwvcMf3hbFNKAOKpssgb19alnG+UpDbv0WxIdhmPezIdrSnYY6TiXZAd6qhQCfmy8jC+i0Jo4lbs4OklDPDavD/ONGkINBDmUCpgFY5AD/Ns0BuRoCDCukypaX3a0GHjxYRBHQ4DDAMeZ9stFoRsNyS4N22iuZ+++M3A4qS0a7mdTSAYzai93XwECCxE7OGA+xnbhVTQJ3mKwfH1gDa8YyTbBxtztozxlUEBHxnkds6dfGBfbqIZRxqcxmuvVbXYWO9UD0DjTMT0IZ8DSFLCvaEFdtJb8BgVHFqkASDSLreSsMhM0aLXtNRc4glW/ggW5SNN2NtNxgUBGQ75+OEFQKfEBRVI+4XvIa4rRLzxbeo684kRYHcWI6MTq15JNK83MaDESn1xzv2GfqhHLFoqcZKphGNZqiMOPcTL2wrVgNVWmrfd5+B6ssYw/DpqncFAPo8695BWGAVuhsG60bTuEYJzPb+2HX8CTkeyOCQuS7DsPjpqMXfGwHzk6goAY2Sla8AVOtDLD1XeJ4EUrJOnRV6mt5uwrHsqcvY7aertPtmxS4M6HkNerccq7GPyiS2270QuL3M64nDhqlQYQq5uktY8M91ivUp5IFnShtliKKBk5fDn7QRdyWOtxyyv6IAeAi5CMEDoZw2xn4H+Aq2G4O9YWBHzjyQzIk+XauIXHdVdjLMe+6pvCWLx0uPomFiVNN+VSiGJHg7gyWRFcdIz4xpXf9EFT3paiu+UO9a4ggec7Jl1PIFDZHp4chwbJol3j1H/y0ixinSFK3kEg9lBQ5Q3zYscAGAVy93gBMJCm9kwABuaDRRvgTRb+VQGMc61N71DcwJkOzEtuC5tLSCKOB+UKEuPLuqjC5zb5Wg8UCK3dq4TimnxPJiiLeQxUItZjcmrgYsknrrBImz+6wmBovHuuVb2o/P3AePdcOuvZGeMN3InkoCqvVGxLF+GQJH+KBPQY4ZwTdyt6Ip1vCxcjOv3soaag3Pj885jYDRZWy8AsG3Pqz0ZvS558JTVxGpxqNzr7PCpyO9e26x26ITOmTVJbYG05d7goU88pJKGdSYROjk49j4vdwK8yXPwApgGHu1DsZkPMlOWBAiHid/E2bIVuFs5WeJXIDY6FlwuCrNrBpHM7cOudeh4WHekiFY6MSVEI85sqwNjKRK/yQi3wxh2f1x0RGslpaFHhvNZtdSA0csbRJg84/tvLPItCG3SeSVFwXKlsHAtwjAnuiJxuvUtiZxxCGjIBedAcoukqqGYYQrR9Mn8BNrtjFApsfzE8CmlLdDCra5MueEQsOEY6CLGnNSkzCuIAc6myh9hN/GsPnlxyQ6/2lnCHYxC4ADRzGoGUKc+v1c7JZIgAPndOTcCulzjXgkhxKBnO9lpeRm63Kdag4AjibXh4jrc9HAsRQxEDVO/YpCnCSKZM2FyiD43NcgPDo6YIhwMkvPy1lZEitqSDR0pMmWWWtJM6GBvzwJ+oEPA/at9cVo63KdvFZXlbq9p7nA0EIAVjJtiYIZhJCEZHKeu0mc0cDBkSQfKut0UGv8CCjFFgn/DS+Ly6IVnh+AUPkabnot/lHOZyBCdwBV/UITlMC1N4WUAoakap77KSvS3peoS/JiA4yMV+Vm3Riu6YP8jG7KhD2yMAthDIBW5G88mKV1jl4KJymboZmepDassGN1Iwr2JPYKvjeaTTEEI5/KcMRcCnt3msqvUqj75wNGv19UzdGQ3JJWZ9mxL2C9B1ohNK6IErD4QyqeBLDNEBcc2UdZiKI/TAlmT6DidnqVeTDxvdmW09emPTlnzg8vrcDJMiclyw6+gRaCdbB+JpdZwPss/YIRe2IBxOw2YrOQ2CXBQQKBWZ6VknSWBaizlt9m2T8yEdYe4O4Qho67XMXDUhVzjXVAjRTJTD68oYCuQv4tH+bT8gAdwnybFG3IXZBY8mRtmECSNjWmRQnBfLFyxOA4gKoim8cEZI2B9JcDryWJ1gVKbzzklghBecFyplEEXahEvLbG4cOMqjYqseUIIFV8Tl5cX5Q7IBgxR+bclW1q9jEaQPY9V2IP+LSALDkhC6OZu28r+FN1JRolLigXs1nSlYf+wWH6+03SAHxiueC9ix1S5PqjFO5Yps9A2koMT7onXRFki3DC7hCNF6Qh3spLSiGxdMWUaSksojujQSd1PCHM5xP0q3tmdyCOxAwx+53t+HPLs85uob7X0h5euFS+IIG+NwzCddYGBq+iVc65nfnUiHSgZCcrIHrvA3zsP97utYBybsEvnpGJIa5QNiQYlHT6Ohhn/0ztsxEvUYYVIkz0BHdLEFdJx03nBLtP04R4K1844qBzFvrsq2DcE5KI63EsQnQ2OHxiXNt9bwIhCOplRDs78WDFGS7C9B11k1faGF5uNHUIgWN+CFYUoEhVDJDR4D0pRgP7ZRPbgGaHBlhfNR6vhDQN6MI2TY79nDhoVIGiMN3LDWGi1+i7jOpBK4/7Wsi7dwoV2BaYYbGXtsIHoitDoMF6yPZ18zQiOIqo8wQb3wCzztKXpkUqAqGZMhV8EvGLULyWflBaxzAqES+M1Y8YQn3qZkRwh4AL4A0YLjeVMFzhgJUehgBL5A0Xwkciu2RREHG8C6arAXitfVQOieRunuosCLlnD7sQuMWo316LHjbLECzkbHbDGTbJTjCYvuTmPDDwAXNF7CGXQQCpwgFpKpZ+5JMIiGLBMiGdhpmNhqCJa8NeHkFuQtS8WGCHY229HHsJ3R7h7GA3BJfcK8G8iGc1d1qMeyzL2Fa8qyIZpCKwp+Io0HQL3DXW5fSTasWi7Y5kJArUzcEo4iIrZrziTxsZxXgYTTtijGmI4eQAWxlhU+Bja7EGxrUwcq6DCg5crmwyXP5gMCDJQZgRQbeibruy3bPpiCQDns2+XD6o1p6y6BH5KPanDW65M5qIchCjYlwfLawsOzZy8QBds4iINk45kCtiYeCuuixVkWcC8kC1t3xOL2Qijwwoez6vnUwh2eFVhSf4KAMcrBUAYOhKnrD0tZou3XItGOO/YDFEhXA9bLysbD3jdTByg6JSOvkiwJ7FltRyptDz6BXoilKhS6TV0yDcY8OqtO44WBUlmdqEG7vt8imL0wWl3d0ARKBRYLwUS4SeFOtEWsQxPkGxlYLYls4TgXsbmMCUJ1P2KXHcYlKgeknf1NmLPgUBs2W3tbhTRiV+1DJLCVMepIpiyCTLDZXQ2SQJksIpZcrgvHAr05EErDmYCjmDRoFscT95QKIYg+LIdvWQZeitWrof7t3FkWqn9duoZrUqrvwKRK7sFqF3PuwYBRysh5UELwqZx1aaxwB3CSs63jxcAkst+HISQhwJrJ5Qf+arOQbgA8wA8fVfyRMLCQfiIXsHZtKDbBD98PjZxpf1xUwUcp1aWVelRr2AckwaWMmJmg1ImKWNuVIdFCBWlxQi5MKS9MKVc8cgvBSOEOACQoFqxKiEQyELE/j31NiARxraiVP0bJKGoNYZepdw+MVtmlYSMi135Y5Ezn8QAkQlLBYsTwFhQ7A6zEG1aU95TqLPbhAms3StkOIw285w3FVNhcCx5we8sj8OU5o6/BQ46x1vIBgR5mzs1AnfWUSyMzKXaMIpfxllwWbIIvy4RC9PVuj5GL2QP9IMk82C6eXBp1IWupks/V0ViDIYVfYOOiDbVej7E2tQfwcT6H8zDswWorMAolM4ZIFcuG68VZfDD+lH+mFg/E8OstHiOF612UMfJ8VuZsVACxH/AgpUUcSECnM2hT5HHHCmvH91AKHqOuPWAHeRQeqbXHNeOP3WL7oA4w8jcem688lhUUvryMYMV84lx5tCBprrt3OjZlMjg/2qg4SKbDMEftPLbKL7BVQjL3FouQ2s0vlqYyD3Mj9sAcqKEUDZGPYuGO4fkXCtP02nGXCTiJ1DtHpVBeuOOlyQRXrcCEba/t3cY3ekALHstUvKdNBVcMosSMVcGVrnibOxygLZwxRS4KhdsRp9gMK3bokO9wIA9+J/r0vgBFIEwF8mHNU5TZ8gZcGWKEhGUsrOE7MuB1OnTqRJf2LiOg35ZsYHMH2C8VOGfhouHmURxK5GGBewfX21KMCPEj9mujo4paiZiLGNjfsS3FoVg/3VgNW5QCRPDmEYMFx+oGsyeJLbmxAdsag4U1C2iOOBTTASvyjt1EFxX1b4t3aeF/x/r2wwHijU/Uo0fWyRoan6Mg9tY2+9MJq9pJj1g7RYy2WISPkh8r5EE8AILFIia8qP0N3NdRSbchaFXCNuNQiexPwLYwPPzQpYQUVMcr8aKQgQ4BD0EEsL5KYwsPxhoe9MFUNt5wHQo5ZOCxsQKjjinGupU7VoEHwQIwIwanM2GIhh4Zi2fA1U/SDYyNZJasDKy6JrDgZOJdYDC8LWSf6BNBjcCF0OCYFNQWpWDBIxaiOio8ikocSjhEJtEp8eBG+jAwKh4rILYJFtyPHqwVSqVSQvxpzIGBTuhT0UKDVFiKf+xC9wqUIUbXRcJQweN0FPbq1I12mHfkzViYENhtghsv8F7EFGk83hb2i5gjDkNRKA5SGxVet/SI57koIp9nHFlMzc4gJKv0BL5dv9gZDAzNiSOK78TbESk6qEc8gXpxGBr7nzEGyyYxuBN4Dq8aQZeW59hDfTiUjsgOqJjhDuccKCEhUxDMejrTVP6NAhJdmdWmbnVOosYDkXVK1DqIiG4qhDYTrhtr+Gq2EKE5Rrxc4RCBOqHpPhBiB4zwKVa0sKagOC1nOYj3ahVERBzTBoxkW/fKkBB7W7g+sXZ5M9cdfY9LXQjilTwYI2asAW8GeWyihb/yrmf/Rcd1vDfoxqgx4Rw71Fkwmll3Fe4nRiWMo5IkMtERDGQinYFPo40fGHS3QuwhmfO3bDNoCdmH1Q3MBnrOIJ4GS6wy1uqKJMkP7CfhVK0qCnVC6YYy05siVwvagD3To/LWLRnGkRegTctcQwFDjIH565YQPQjqMVXP0C54xVIBpSCszlTmJmgZg6a1TyqccJkuLKHdku7yEtvtxe3NVu9gX9OURfB8pW1Rg8xBWJ2LEveFoIwoDsey1W/J2IPHQClw1BmVxvHLgkq7khYGR1PJEkMkK17cKMb6Dg1eWL67LV8P5vrqDoCLUYiT4Xyo+Op3QA8ug+hp8g+IZ10sBFEJlBSkaxQuA8t3gOHDMZq8foRxeTumwYHCndWqXGRavCVjT8J4CyJEmfCJimvzTclINFxf8PfsaDL7kfJFZuCilu2gJava4MMi1hYC9AyyCoxntN/nnew3feAeGFlkUxYih0J42YOySWf+m5JPbAyr/U7bd5DZHiIZzxbQoBu85QWDSyfzfjSmP9MpveC+1AYxIhkbL7UrOV2iCXIFu2BM5CReDE6YA0bR22/JeIkU9x3hRA+a+1ioKEPatU5Zh/Azf3BEX2+C+271XQzJ/S7F7SG6j1rx3DksG7GSPcbG/CSRrEMx+QQj8Die6X5LuJ5s9+TBNJN8sPG5oASTxgYB+tZeUyk5NdJtOUB0AH5KkcjmaQ+BtYBNFn7IeIlOvlBWEu4UHI1mvO8O9XtF10YjtwJbFGvFeTHWeuG9TqBUlUeSRp1ZV6u0e/8ivp1SXkh6e5d8g+ndHRk1ggG8bvDf9w3Ad4kyDgzQyLiTuTpx+w0CA3bJ0oPzXXukAiJeWrQUsrcicqIxlzR6SUIVZMt5t8kEYYMKNNfyGCEvx0HeJeGlwQM7l7s3kb6yRFyLjMguCJ8gmjIjPMkI0go2VWLs4FxF8Zf7E+nvErUHWAAHwTADE/hJUXxmW6B7JZz6cHJtjjqURB1Ja6axGsKpv1uhFwUa7BTzMHYADgoEbHyHJCMzqwxE6olDuBhskmGBILYX7G/USJBdUvbhQ0SuVPb7HI404tFQSecsX0JSdqlyDnlbVjL2d++POelvHBHvErUnmx6Wt9EhAsfUOhkWDsFRsHlWgJcSK1h3ReuOVQk0bGTYsIAjBQU3nrl1cehXSFuCcjDFjHAuSW0h0j1gocSguQE9bu59x93iRDomKDSYrZKeighGUwLlVGQCRXC9LTuNEAGySodMETh04A8SASLNtpCfwgEPW0qF4x/FhMKFJLOv8G4QxuKTeI49ZwuA/WGIJELMlx0RE8RAgbPrrOG6c7RVEjdjilANHC2wS9T+4TP64XymIkLTdPg9SM3Rs0IrL2AO3K6SZCrt1JDoeXfU0IMmENy4IGEDFr3kfWqlWndbzBFz7vfq8lAsDUYyGY6llc5Tqhx24dPmZBYPro1xzrTUOCSWPqDGPcSBhcMya6yN8YWzAkRACBH5RkKWRy+8gdHJzV6KOGRAwi4R+wXWcr03g4oYg89EpBGp0tnvSEpbd6JL6FCAbcHW8NiLoihMzCX/YH+4tkg5Showl2CIjkNXRaTMA8cmtALpAzGrhUMY0EzT/FMfM8Onz0MAMNVvci5KC5SI9B7FUN1tCTaUbj+imRb2HYXzRsfkrNtCjAtTIVYwmWccr4aBOeu2ED3i0wS3qeMGRoiLbWaoc5qvhaQKmzGtEII+on+xLdxlpazb0l1cynprbfsGozqYIKGJITiOp7pFJ8MKka9IuICJ2lONH+u2JWSfnDXOfIjSeWnzLRUpyqToDjnchao4EfHe6NFuHTq8rKT1lnw9Ak8s12MvBHzQDJjD/1jpQPaqyGUwEL9tF50ccYIvagTdCPvylt3bw6Q7q2W5xLR1W8aeQW/BBcMIZlmcFdmaRITehhUJU6EIqB43yW+kgJgc1IFVaMFzbAuY0P+V/m6F6YbRw/z2OSh7B/qBeZGRdE6HmAdVqGCdRONFyIweqvSexoz022n9DkbhFsENNoEUj7eVCJY6p29csu6Ep7g/Ib/PwTded6JFAyZQBszAxSfVOwVYR0kDjBrstyXjRXZ/bymyR8BtwBoXfNXFVBRirkFf6XDWunfA3a2+y8la71Dc7hAbboSkFJPNxyTuH0YXyeYcrPG+XFVtxg8h3BKuZ3DNLkyLfsokIyVFyivdvntxSZ0aZ1cOBdVw7UZmtoCQWuAn2NlBctbGR8MzOL0tlAvjJxHWIugRQ+Jw8Aizd4KmXOVzDmDoqp4+Klx1yVfJS4eqGkoRVgnQo7z6DbmSKrkujSmskuwC2cJqy9k3Oj3PqvaIS22MkVbVgYsoQzqw2TV7PUlqgZUp59MED07HUXJdHmtYTbYeFdSVYPCw7In55F9VsB5hqA84IJ7ASF1oq3JCPqZMjKkzFg7XCrZjvoHtKNKNhrs1gHdtIOjwKIHBFi20qxiWIr7rqEDKmBtsGMXLxqsbZ4klORATN/g/JxbsbEbjMmnEKvn6poSdFoqLCKvqtk4nOFS5nKxIWtqmo/FW8ZymYHH29ytJB7GO5ZMAXoPSbeE8jmgUw4YzEVh1sP+ofHq86npGmz5qJ1lqD+dBHGmcZsWOtI84+kjAwJDEKQywY8MpTNuhSJM6eng8rXdpS3faYZKItx2TI6MRwamX5hjpegeZhaeqDZrODhGPJE6Rpk20p73ORXDGCwEU/BJrlY+Qr3+A6V3kEbARbJlkTK0tkCWf5PNYQpvLopBa4BRWuE9oCWEPFcEg4pJwERmEplmw3ZJJaHmc0g5NfEMOesZekkIyfNIXcpPEfGsFmfhWJKdjPKW+9tRBg/nCkfaYtCXCAu5GtUG2WULuAsnaWuWMqotVIBRiXRosVs8KaPZAmnGKDy7mxQshD3oDp8Tx9LkY4IXccL/jQBwZInw5z7SHm1HlqXjJaKkOQceII0kXiuhdLrnRgqcoOK5Fv67sWvB46HrvmoW1NYCkdmH2poNqyNDnLm9J0jWopfIrxonRKw7pCq9D8DKgLIQ8fZdTYuMEORBxdIjgwD21sihFkVKqJ77GauNQePEqSENLiP1xRFc5ubK6kDkvjkY2j8jQN4W4qNTVUacXq+0VdRqTeuCp6Xj1DJLhNc7tCPPxSobssFvddWZSYZ2MYIkq6lRLLL2pGJEOLIqhQ8pVNpw/GidHD0e+04ZYnDBEw1+ctfXexuOMyD6PvdOSFN6aPHkyOHv8UenlnXdtVQ0ugWwRVWBMVkv5jBOllyPeWQFF7omMLmTSxWO1cmiMkUe0LBjb7lbrzuHg7CIfgvNppFYuJoHTqaZuX7tjpSwO/uOb0EQVjl+nw151p1mxRDIjF84JDtE+V7rLNbLByoZNOmqX6jmYvhJspzwG3nvdUNOgFEiXDKOuvg5I7mhBxvjOrBNwiHLRQnReHy/KMO+ZhDCFygh9SEirfAJ9DPSeT5Aj65RjkAMt3AJKygsUeNLmBCtyUQ70aY6ytaHIiXDqzzlaSQNd+dc4xCOsySvZtcEeLB8fbeo7151JDnA+olRJFODaB3W8HMM9aRIETkoIuRn9dMZkgCPNDdU6M74oBeb1BJKMcaTZN0smlbVTOFPgaFHGONLc5amQCpKaqLxCpPF4rfRAr33Sun5C2/+BHqp3sGndkVL08lPJtltvi5xqcCmd4MIZ7KmyF4CDHDIlRzqB9RjgqRIWHrmpmzBeCK4GKqJZFXNhNc1t4S6tIKUtX++aFFcUlGIBobDILI+dDtLViRbYpLInxpxOgz3KUuD/sQqXaj9SYTO1ABoevjCV13LyqEYljm+X2NLf4QIQV8BdoFhzXudeE+V85uE6WTtRW7iL8keHHdtznom+JRdnNCs9qy7AYefJk7DvsP5Czqw3UuqvVW4jUsEFgiDHlfqPk8/pIvJMsujhQWZLPnRjYm51xX7J0aX+bQH7VvrjpAap9C+wAZvLq3XKbffIiyx0ulKgPqbMf5dVOVR7YRHMlh2YXCYwqBSYlDOiQIjewjGNTm0RexdgOJxuKrwvWifZhKaIykvC3hXZP4zBSf3KqDL/toy9izCsLbwRKkertFxuwRZRTHRKRpfcNL6NdZobG/qOat/SYx9fViMfifSz2ZAZdpOJ+nRF/p3KuxiIeIfadhdkaB66GPDSTUWuM4DLQSr8wXjrXNLldRhf4N+WrF9NhjgFLcdY08gBab2Cs93eZjqFkZ7AgbIMFz3x9YO6HEQHUt4vJL9I2SDskXCPJD++uL955w/wPt+U+6YpY5923fNJd3FsUS3xDrvHZ1ReD//4jNJdVJdFW7iLJK1qitjPB1UJAxxsaTCxUKotH842kfGSBUJqwlUVlSUigCGFySPlO58Ce/rI57R+Pf3kM4rY208+o4y9/WQHMTVHvDglUwizkPwwuT3+XiWiU6k33WRLjb0g3xAkGlIJ9JYHUQSlTucmd+ruYtzkHWrb5SYbrNovDA1iixZ7CmRFXWYjLkw0AhYXxgRlm0s6pHK5LVs/R1mOxaFM3Ol8ggOeMhZbJir0jiUPG3ZbC3FMAnEVU8Y5bwrhRQZhYIMNrF/uumJ7usxviZ51i3nAaz6/gBfmOO8Qcr/7fH4tHvCgzy/g5aDM3fJdoB/dLehhb5WUaRX2AEdCx5MKuqnMwigEpEmbxsOnrpK/seiCDx2OepSQZ13xHl71BVjHHo71+aXs5VufX8xe7vUFaPNSXOw9WrwYR3uvCrvdbRss0vUoeGzETjhPszLASIJJV+g04hpbHHJgaJHB8XBgLOuLPGRYareEh53u2kY8UId3Yldij+ONqgsFkgeT6mJhU1KkugBetk8knwlIy4zy6cJhmAp3SzQ482/gyNROF7snb6NBagJKFxqXm1NxFq7MYfIWB8NL5Z6QNCdlsWaB6hCsdYU7QsaeXq3XxHREJMg5OVKnpHBwfKSYA0fUSErO0D8OcyZ2ydmjbEJ7miyEQwZRb5J6DTQJmaeEEBmnUJ6bNJ6ic4eQfTg0OD2MOZJoCq6e0FH7PN0U3kC633UBXk4cP/pyh4yHQWKDBKEyG6zg4dbEJSqDfJAVXEuK2BeIhZ5ajRdU6NEt4AX64Dsk7Vn2gbMwDU9ao3ElnM0OJhP1+EJnOa1XhTA88qA7qvtQrkj61eV0Hqe7MPs+WCHfljMqbfKAwmBSnpvsYyFVW8GHfoOwdojZd/gCsoJIEYjzJlcH4GKWnQTlVOUUpfhNw48jJ0iTS1qrE5jLQzg3ZpUD3T8J2/vdlkZNdDpT+rhUnP6w9y8LMTgPmmt/lE2i1Aj3X8n+6LMnCZcQW/eAo/ksuWrIPe+P2aP9Jy9Y8A8dk7anmI+9w8p7gfzAiOcUERit0FSquXERLEQ8Rql9PPPCoxZp6a3OrKkB7KfbIWXpmYMxcFYdq8pDrnmwPP0xBR9LIE0pGbwQkBlfBi/AudKt2xxc8whWzR6vxD0VI3BOlJe5ASqPKvc+WZld4cnLYHPko23NsS6IUsMesyV7lo6wY9Sqsodgwuch20URYnsTwsvEdIz+DgHjvjBC8YTOozCgFJHONqmvsDTHgMYueOmn1fBXhfiUAe7MXhU3LUe8lzepFZYtcxUaeAvCU6Qo5cElwjqZPNjL6ejHlwhviXfYR4PbAUsaiSNOx1wImWi/8dixQulcwGyRCuWtpHtL92xLtAt0zLZk7OfqaEsJIHTJsMAqU4wZGpYDEtoARtvn3hAjfMw43bhIcnydNvYVJQRD7ISHSqN/2JbQOVvkMWg6CsMrprVkvhDEsxA8jBKwpxsG215r5osGSxxEQq1oTinxUUH4nac14bAXlBCHOzC24wu05UfZl0PuF/y/krkDNBxnS4eorcwLrguiLj/VMe5PiOZM4MMSsCY8ZRJPBKOkq08SvohlWGkjNzwJDR0v8HDHqbG3x4U9QZrNoYtKfEPrwLflJCuO7PDSSYVk8K6pRwUeF7g742xOH19LQwzCARZWqIu1wX3WLVzpaGG31UixerlYcLN5QiMKB4/Oxeqw2pmwTcWyHwEchu1bJPXlj96ltj2FBnBzaCo0gMsjM0DCgbVSYo0+svSEw4GBX7TXFBwJl8YZmH5+lbgIrV5bo3VG7BSNRGpKFY1WUY2S6mClQQw4oAw15iA+1lLCHAsrtxpcesFKqQF1mjBKF3G8A4Wd1saeHl8bNbwsZtsu+Q47VW+Wu+8Sr6/rclYhL467dbyQb0fh2iXjxTG57jvRF0Po2iXkBfK6donZ25U56/m+GJbXnSq8FLLXPdq7AM7XLukugvq1S7ALYoBt+TD97xLY8tw2m0AtZivziD2TosBQJDW+a3acfHiZudxRmbak83CnySXiQ8qTgEc1zbbl69s1Cw+XfInHteQiEfSkJV8SXJ6ug4Ohzfi+2baAvRMl6A5ozoB7lXxbiYln2/ASe52O6Jtti9j7hoOwjWJy9LuwsEVGeFkaBE7GryiCwB2pCMf0zW7JOKwUyBS2LAWCrelO2JS6Q7LdRtmAfoJ0MkZvpJURFhMzeNj4iel5m30sldQRnZ9t4Xri9wmLJNutn8p5oajQYEm8apcmgVkcJ9RB3D4IZlWkiOgU6QurU5xkPSLPsqM25DxuelT3Z6ueol8M91b0FAOFe0tcfEu0C8TFt2Tsd5XBAUxBBmJj6ryxvtjujrlAXl/w94s2QQUYRuX1a8qnUSy2wUV2Bar9h5kuI1EG+CTFFkGFtRoszygBe961YBfQieKSMwx+OO1mC2WElIwjM7psdfb2qssWe32sGyVh38v2jIe492ULT3eWSXpgUUOZ+y0L94LSTFkFNzGjk43LFkJhZ8apcUAseT499nAIwLDRWYl0Vr2IF7X19qBDkDCpPV57F1MWvEtx+4LIwO4K6C5SR6WCwFF7GoIaMcZMeVArzuvaclcimBjnR8nWN4T0DWrHV99rBwPIhPEPqsxgeQNpLJqgDTt4Fj17rjMIYARzKrVyWDzuAfV6HdsWHHNDKJ9XHkuWW7RQUYeQWT4ieMt2dPw4Uj7nZMtFTxS4bfliRAvI5xRcZDc+gBzZUe5ADdrJTKQc4Nroq3I7lcvttBWAYEz4OLad/A2Jv0a3k4PVtTKjOtmciwafsyiSRI8QNTLMkpJX0qg6Knwc3U7+hsOVx/STwznxMae3oiCjRVE483rt5Ier1LB6zwp8FjN4pgoe96zLWu4Ci73Hx7bjmrXlYLRZjV7tNBykNTKuEKzRws0uzrEGP5mJszQcXkKiEFQziBucjNrowvolR4r3RhHuiHvinOJdWnfkqEvinAK+HuFIJeHr8o2M0R530h2vuD3Rzll33QU1Pw6/vl6/7XHI5fW2DY9jm+nflj/rKCnPTZ9weVxa4xv/L0LQS+TVOqL9/zJ02iMoGi7kiHqRIxgALkSHF8G4NZYC4C14t4aTALwt+9b2vdK7fMQ65pJ23mMRH4NDJhVCag4xaW7EA99B5+7bkKQUETzZot9Uki4Z+0JsSD9MZV8ugT+RMpEHaFBKEQ3OB2OQLQbLIKVTsAME4PWhJxdxl5QDCM4ZggFVlvzwlSpV9CnPMzOwC0cjqV0y9m9lDclxktAZWDkBVMFhjaxL64JNXKid0IWVXVk4r+CchwhOkk2FHytnf5bzwnL/jLFFksIrG+BYCYs4hAiizcI77UNLmwnUbsZrs09JCexFR4oMWsPabbHLbElY3i3egTbdUSo8mEQqPFc1IeSrdTuJhCMWpIE1gdMbG9orEFmNxypvNyqo4LmKrj1li6LIuKBxSnJvKRQ5C6ywqq4hncd6KD96A/Yse+GqulbbKggjxWqY3LLNWjoF7wXvM3pZD8KDztjAPSnwQC+lL1HyqQj1JqE9DxB+iQnE8cFoqC323Kp+Oa4jDLXXEUMlRziqbpvpgBeIYNBgxV0eQRGRXIaQ6IhDhl/bTHvk0JcWgcJKEULdUAcV88EN1kgWc1RK6ShLDSdX6om9xeLStqWG2wQbu3g7Yh0q9xDCXeksneLk4J/Sq1tqZI0JuagD/mfLVCOhAFcjILa+VXaijPIuvaapDs4W3CwPGyzGtGWq2xJWbANJgyl6VUvtteRtsKh421CnFKVfxVAzSFN7CgF283qm2lCaHz3YpPKJrllqUA7OiOK8XBFlWntNOo3Nffp1bbVUGLcH+RUuz40Dh8XFtmQQGzhtXstYY9oXkSYw1mBAitSy1nBPBBq+SGOFdK5zwkuHLSHOL3Nh4Ii74d0zjhv46ehiumvLYivvczYMbhgbRmevO8Xsj6yDiizLaXWQTKKGQEpIbTyYbKNy6Z2PDTHtTUKuKDtazH6MJqmQbilsiRcTA752HhzUlrCc64g0HOo4FR4wMQYnAnH3UUw613h4h51ltMoQpkYvxdkgfnOVwcR4uM3TserbY2TAAUUbCFbGRSXEZGBNHNfIwOGOmcrE+aJZE1jgHCbbz8R0StfTH6QmgfZM5uRUBotdbCkN9lz045V2sBAazmu2zBC386ULV5WyuRjVmILX1MG1nNgfTBCpFJLHjnB+4pAi7boxGRJwgtGT+hhY0lyZUHNjjE5KyUgt8HnC8a0BTUkHODJeM+0PGBuVWSVqjsxWDUVr4hHSQBl/hE77GJpIY1CpnMdHqRI4NanpHkVezpCtfSrcZ2yUFeIfbdO2R2OitrmrNamSx+2IjoumgH3tDbX8tNsuUqadAtOjC9tWngFLGNx42Q4aHRtyu0rQ4ujXnBoc2iecSTrmRqkx5SmdtmUIdqQwT0cmB2Jmm7n6ovFKMC7swSWLA36Wb1qcEEH7rh9Nwg5B+51j77jaBwliMvDqY7FDxNJfgOuwCOpYNR7qZbVOJtIl7fIsTg/nRUtVKMontVvOCQ9nabMhboLIuR+YuV+Fe84x1kBpBtdjkG5bhXRigq57cMOyBhUEUc1FToQrmniEiD2jE26MazW1wtrnvi4Nxse1hYNIQB11Vg4e5ciN/BCg6AwmgR8mBHepgANAuoOL0OSiWrhXiPpXgXge3Nk+4nWe2Qui794h32VddfuVuC97lyLXOxTWlOG7I+JAwlmjFQBJpdQaKwmbUOP4aX+EgP1OiLhdzZr9E/paO4Q7dEKsBwtB2Tsw1dhVSMrDabW8/fCEemn9Nqje5n1nsAsc9N/rDLdOQ59ODBsTk3cXGtuSc8zEjekRrkDFg2o9ln1jGrK8QHQAzalxcvW0eXxyD61oeVyRbalfD/+2RAeRmAAbhatq4a2lvxunw8cdq1hKVQQDF0vvHVazFhd3NBuy9Uyps3VrhbynNWkNsQ5m0yFc5Q0fTYmoeaKEkEqEZBlSC3CjFS33U/ExGLLtefH66ats5W7uee0oN0R5aRN8bC8juKe6H4dZS6b9ysKGCliHwGGO4sZyBUfB59J7iKi9EJh55ARrGa/ALYa9JNtWT9827laXVlLGSgYLzoG0p9YW0Otkse8OvhC+6elxuabv+/KzH2hDfZouPzL73NY/wV/88O/Fn2vSVsta+yf42H/7y380v2zXp+Tr4Of4f/Szu11iNP7yruMvX3Y9s/YC8KmOv3zEH8wen9/f75P2cesv/8tf6AD2kFg+uUd9+Kk/dX1f53v8acf31Z+Ku67Pov7narX/uu86/KeGL0XD/2mY/tMw/eex2T42lTTb/1Rp+PCp2aXh6vPb771fw116akj2Sho+8K5/6vlJ0PCPlV/3D58eF9/O/7dncC4F1ZrBT6fL9ffz1V8UVv4sNvfwpV9+Bk76u5/9t0/TzWTzaT65n643k+/Bw5t8O11OePkw7nkPH/rdy3Qym28ma/AZ5xP0AjeTO/jUfDkDx/HHq589PS7QT3znrn72+ITPRUn+/tf/8DUhL9mtI/n+CBpbfPsP8EP89ukDiPIziBoe0Ml8XG0+0Zd8P11il8q7f/9z3zfTW2/229Xjw+RxOZ9gun+yeZxQKi6/0m9X08l8s5l8epzNJ5vF/eSnv0LYchnvYjpW6fNk+Tj5j+f5ajFfTxZLWjLaHl9Vi/S4gofDQn5c4Wfu7uaT9dNPf1utFrCUS/jga7/cn+k3M3gcfg0imZvrKWj14Ylbjr4Ghc8n8xXL9vE7+BbYQsuf/noDv/z1Z1iNZ1iQF/jA7c3Nze3k8SP9G+zPxwfYfC/T1eRhPpvMFvDJ+UfYg9PV+/lidoUffD//9Hg/myynL0v4xQdYXXj6dPMeeahu4DQRrrqaQ8yC2v7t8/Ju/R1sjiV823LCP5+vUDTU1Qb+E2X65v4ZJF5NPlQfRwFu+fO39GD4NR6H2bz+NVfw9PlkukRZ4A0nt3+AP779agIamKCcWQc//XWyvlstXub45rBqz/cgM3yGnvIEC7e5ZeFX0wXTU/yXx5kIvd48Pj3NWSXwow/zxT3K/E+w9vjPD/P7Gb0MSbmeT57gYaDN2QL2Av4I1xL/cQ3H5H6x/A6+4/3q+W6+4ieuPy830x+u56vV4wq+9o+fN58el5O7++mqJjzYvjk+/Nv5/T1/E0iHX//09HH6Ar/YrOYgA+hjDZ8udTtZ8F/AE+HPZvMPC9DahjQ+x1MJT4DfPcGjYHetJ/hR+AnYnMd7kAEf8wDm6R6/l3/3/N0c1h0esFx9vru7ondFPcl78YfkXx5f8isuHp5gC17TNr2/f/y+pWCRHUXhT9KT6dXhp2Az7mFzw6s0Xxnf4qf/G56xxt9VmxDW66e/8l75hOb0mSwofzFsmZvJN7gR8PdwRsDMfpRt8B60gD9lkbFlgWGySk7UIUn1AVcXlbtZzOZtbd7/9Df8DG6993NchPn9Gn48vZ+tFmzIV7BLPmaN4v7F12WpYbu84FqI4r5dTdefSFuyLXgvwpvN71Hq5RqWKot39x3YoA3J89vv5it8JGty+rKW8/W0evy4mj48zDewUTZTVAitMFjm1U9/RZFZKD4rK3wcKOXDAn52M6md5fXd9J4Vtpp/5F1enkmWHHRHWdL5w+Pqc0OLH0GFaGjwXEweYCdta5BuP5T85fFujbtuQ8sKVjtrDQ3EdLOCs0qfw9f4jKuJVnhOlgDWHTGVebZJsP2eH97DboGH/QFtxgubk+eGNclHrvb9uDdepsv7BWoJtm8WAf8a/guUjC+CmuKDRbsLrMzt5vPT/DYbAHwKmEuQr7RqsBPLnbr4SMdnyQY5P0IOX3lA0Yos6HyCHF/RizFetP40fcLb418ry0bG+9NU3geVz3aoMhmgjMnjQ1PmG/qmW1kLuiLoNLNtw52DimDrPHu8I9hqKptiUTPfldap56dLNlx5MdG3y+nyVt75drH8cEt7eIGriHKD0nBDiFmZke5h4eC9Vvg2N5M/yfKANtdT/Cl95B4NIBooAspo7WizwG27muQ1gzfDLYwfpbsAn07b+XFT2bPHj9PVYoPKg10D8i/nH6ebxcuGvlNO6v0CDuas4z1JhXebvNs+4JJ/elmsyTLRX+F5g5/C6t7wxbVgK4EG9MP9Zzir+OjZlP9WFUWBEsJ/a14SMBl3tPd+jScS3mx99x1ZfTLU8yW+K96a4J2BRfpMNgeO8z06AmBI5vgbWj/QMkqJnwe13aHNwBXgN8TMAUp0vcaXYy+jXBvckHweVvCui48s8hLlpbt8g94ffWjNSwLPvgK9fPw4rx8ANIboUogUK1xU/mq+cT/KNSFfiB9HlzL7BeSRsfcM9g20Prn9X391Cw4QSJnP1Pu86cgezTdfTX5Hrg8+ZvIAouGFMuU3h28h0wM/ZTuHW2SKnga5HJUcsMHWeE/xy4gn8fi8nO3aEdOXFf52Q+dqOV/LVTR5wS8Bd+sFFQDOBV9z/yoWajKl23/xgffKv8JX4I4kQ0y6hi2VTfdzU4zr2eP36JD925Q3BljiOZ8EFgSEmJEu8WahXS0nkDzFR3yv9eJhSn+LO+wFdxZcCre//OXt5ANeN/TuD/RC+H2kdPgX9Edu0b8iH65pVstn0QkCHxlMPFiM6bcbcoXaenv/CJu99MPu5POTD9M7+Py7ye/ZXoGdFMMMuoLdTbfAEs3HHdoN3p/gFeO1xzc/H6L81t+wBye+A31MninrSxYZfOnJb3jrbnjvL9jA3rMjiK9NSyJ30j0Zb7r+12y55z88oaWsvy8eQ1ma9TO+K7sKtC6Kj9RcTNfTYo0eIYmEP/gAPtL8HZkPtHEf8dG4fHBd3K35QYvpfWWgr/Zrc4gi+FbDfX+0Rjar6fX0B4q6u66yn/7fbJI/wH/M8dXgLyZTchJQMnjUR1hjReJXt5XcfAcvLTAFi/u77M7Ct5G9Qe3jI5YcVqA3+fLT/0NuhsQbV5Pbu/n8abZ4WOM/wwvJLZr9abjA4QXu5uVFLv7d/eN6k1+4cTJLQzqXZV+SCLWjJwcefoGaabz4wdtcojvcQTlQuZn8Gh3Aye0aYt/5f8d3Qu2Aabhby8mFLcnmsHpZUgaf/iyiBDXfT/E67PVupFt0bGpxGXvDC7KB8HO46mGT3X+cj11Y2ZgUKFHNMGgQ73zyQT/Pa24lRfbgsfCW/LD4oXqLVjALn3zerMVrxYMDdgdOEN4jtCPJFJIRLxeLDJPsXd7HsJFW9FaVhLxEeIo3/CFREDwP7sYsKv4eXPk1+0Bk7b6C1cMF//dr9Wcyt7e4DCj8z6/BfFzrX9zmr3w/vaPvgg89Tddr2eXzDcMA9bcQd345v149ft8V0X9clgvKngMe0uUdBijgV/ASc9T0uGpfAKQKfPt/BOOAHsCSI9tslfJnIdKawlfiNkWIDEKsp7yheYteSdh1Rbs0e893cGXBv6LXAu7TV+WbwPI+9HkVdNnlVUA9H/Brt98HLjGMTd7P769IbHx/OquoUfjMdNnatPTiggks2vu2bYPAXZkuZ7VdgI7H6h78tHW1qfi04IPLZ/LLTler6Wec2wCXK1hRRsBqAS3BEPkl6gFVFbmK84k7BMP0dX19b/9t9VyaudvfTuHj5LqLKVl8QGsI4uN/Pa7wPyEioJ3J4ewa0SWwJw/TH8RL47A8x+i34CXDX0zIyGa3FCTETfJMdu8Doom1nQJmDN4JnvN08/0n2FvlX73MwXpkd4CXjv9Zwv3cSZDP+m35k1t2u7dPrdw7GGzK08kWN0ywGChclvyZ0hjlTUT6lWi19InZ+UOAASMbDFNmtKXlOeDpztf0TfIFpduNgAzo5nkNXz7FKLR6j8XkD88Pf/zM0funKXtIvK2uGEwoDQYYiumKHcvNo4A4HdUKrRMk+4lejL9cPkvwF9j+d3nPyr1/NWGzLn/TBOaasIAY2HoEjl7r9GVJEQPYgPnDE3od9wwmoVGsw0JXEjjCabl7Jjd6k/cO3MpT8OSzrauXYNT8kHx93bHfdPBuymH+dY5bFz09kDXqB6IBegzaLlgZ8G6rcJns3guEpGh06JUEjV0v5is++M/L1fzbR4hrGcxs3L/Tl5cFLhMHWriBCHKazRnOw8MEmgHXYMGrcod2Gd8YDTSHIx8pLiDzWDtRn376KwQk+LV1v48jEvw83/4cR93fPz5I4I0vg174YkYBNi8ChBr0JXD5ElYPj/3TglDRzbyJiiJcLU7iDad+8hKWf/k1X7y8x9i841+1L577ed7M8H/o7+K5ZaNO+P4a9MJ+LVyfmM8Q4/FhCjvkM8TF8yd6GKKUNSSb4EdKEnyHm2XNUPwVKmlGoCaHuKsqrKzDnyxv683AnMOG3MirtTCs5vpudgM++MtnMYYbcnrkGOFVto33vJ9zbImO+7sJoluwvku4du/JgNROwrKWUYA1Zi09rR7h0t40wUCQDaMHiXNYSxiotWSmjUkW5Qn0Sie1uXR3K/w03qflXxLexpc4+zmrn/72IlIR+Mff2n5zWdLH1fvFbDbP9yVfimzeEHUon4If/AxK/7iQ/fX0CPYH3JD5/QsKvqqZj8rxra/BkpxqiObhLkSTD69Ep5wjJnyD6tx8gt89zcu9JQYLFHONPDvoRdK7rdo2q4a1MViAFrB5U5UZC/FS8YbBL7uifcQJSXZJQJfw+oTuT35H0ABDcfSlDNALLsS2CMzr5v5zlvAPj4SrcVi+anr9GR0pwwN4FK36DP2e2YpUWDTErv46e061LxdTXUHkDMLTqRYvmm+XmdzRBUuMSTgw23dzwYwbWxbdjnzzEHBPYAvD0Pl+epBD/H7+8TPZTvFn4SYCV/GFfCT+R1TY7T26Rr9nl/1fbtEFWEpoLVjP5Fbxb4vb7BtJjJ3BNDljnyF2//bT9Ro2MsKfnd5eTfY/fv43/Dy+UyU0+yW4ZdbgF9Iu+W09z0XXDEKYoGzQ+jf3IAKu+aecvCY45dOcl5dcDjlU94/TDXqj68V/n7dyAnzDIySJkUe+qsXl5KSOgAZX+EmJUMqoDb2YEnpCH0gi9M1OPEv0J47UP89Xd+Qu/fIWdxy4XW2Z5EgvJrd28suJvs0eE+JfJabYALTwLfFtZ2gqceeT80XOpGwUWr2newzAluU7c/5nQogvbGz4W9rweHc0bSzZxMrBAm+QA+LJnCOX/Du+wch+VPjDFS81ecp4Mtc//7m+mphf/ELyoGXk0HECSDPNmAEPT85ksdc4ZSGy7m9p8XGfZyywuiHRbEMMsPl02/yzyZ+mZc4XnYbs/GZn+avJ7ynd+QFVicdSNFyaRw7v+c9yRg2XHZwKns/beK18C5dOZhV/lv7m5vnpac5pBIpUN+iHEWwgD20BZ1Vmj6IySbr//JY+wI7hDbwFC46/YsQG1IS7h8/8v92KcWZEAR5W+n7ru++eM24hAtQQTTzm/NbvF5vv4T2uH5fXtA7rLsNw+3/ic/8X/I//owzq/ncWtZllX8M/wvlei1h021fHrMKfZpwCozuMHJH5aoo5lyWdAjx1S8TZn8kJx4QLBATsY6zpD27/7u8wauFgMQMR1/Mfpujpw5P+Gfd1dvzfZRcJPrJYPj3TS/6eIB9EhCm784V/8eNt+WEwSJghh3/9B0qtf8F/+/FKrrov8F/zH9/BH34L2vrxtvZX+BvMSez9HCX1rzfzH9BVu/1C/1r9Fv+IU3co6j/L9p63kur4rfyhH29LN3D6w2J9jZHO5hP+7d9nCI1PCr4w/6F8pP2X3z4+k/e4jWiJ9UFT+AWvwR9v6WR9ob/4MUNC8l0rLPS5/n5BLbB70ZQywV4tQfktJf79W4KeGeT+wj/9sbVu1aPp3q9epAxiKo9ghQqY//A0/xZ+Dn86+Xu+NLKvvHk3+fLxcfNj+zvFXN9+4X8HDeBB+II/3hYgZ15rnyZcgqPyW3rArdytEnY3hCq/7vH76/UzolK/4UwdmMTqK7eyAV/gJ7BL6aqm7ED5RbPFhw+c5YbnLDerzyw/CVKTg+/HSpJqNUDy62+paqo8ywRpvWTvBXfaFylq+hHknC7J24O7GZ19iddl90x+hQcYHTCuQ2k+hmJsdlP4QWQedz0JpcCo7Ar3Oe2w8jJEC9QW5GqIJOs5PHl6XwpSE4Dgf3FCc/Joeg/fvMQc8JzSaJg4Ga2SyTd446GvOpXAGIOTpnzlLczi5Sty/zdL9nKOtlrsOQRhYCk2FJWJXc3mnyKr5wcpLqJkH6uRQQAUr4pCFyu4ROn4338uYY+7x/f37CF+4hy8xK7NrNRH+N4S5sJdjnHzj1zjhZ7FBtc1V+OsJP25qX0Or3z84KwdaHPElNeocsRAtFnZ/9P4MolTbib/dYnuF9Zo8AuQTsjxFAP2vMF4D1+sApLodabVTprerx93ogDTl08CTJGUsMmzEB36wUfUYkpWyaea5X2Yw9LNwM8HNc3orIuxflms7nK+gbPTS67+eP+ZFP6EyAN+cVZTZS5Zs/hZ/P0HiOYmWAFAgUT5YCk3LlHAbcMvJU4174mKOLDqh4qR5A/5rZuvyPap9PMYI6wHwhKh3OHWbFSbXP2sCZvnLDinQGeYuxNQ+vpX6OD88lfsW/3w74s/T341oSrIEoC+mfzTlDwaca2Wn0t4maOsxbfYknX9+fGZDO3XGLZmPTLmkJ2SrLb8J48f4Cf/839ky/4//z+KrssA9Wr/X2drXbvwNjWvZ/3tavG0Ia+n4QdsfSRf2c3PXe3ykeDvauDN11QQ8VT+WeUocK6r/LP8N9lV+jpX3DF+Cqu+7TDJ7QUO3DVuwPYttn2f8j3WeaXezT+vrx8W6zXfMLXrNNdV3X7Bz7T/hNLQzT+gR9E+LZGU7T+WM/m8/H61kM7Mhg8FS7tZYyWjAMK3VGs6+cPj5ve42hTSzH6DLiKYBKrSZXCIlqXcIvV7gSGq6/vHRzQ5/0QZsFWJdObCSbQbfNgayNItfMEtvQ8WCUjV3RUGYk+UqXm6eZmjC1bGIfCT6dPT/ee/TO8flx//go7kbYc0VMFce/Uucaq/wnLQ9fWH1eNDR86/tJlHWsu6r0byzSR44OTHmgERXCOIRRp7jPMF+/cZf/uar0N8C74xFqXXUD8ttOdRhIYHLGqoSKyazicuPdZ4oXtLriCbwQoXvP0ifwqfBz2wJWfwSQ51+fvyoVScB3rvfmrtpTMyeMUy8H6cNR/agKBliWoHffLpESO66hpZP69Rj9k0fIP1S3/7XIY+y3kZHP9mSfgs3wZc0pyvqO0rjK7mCu5b4r3RNEr5wZgGJmPcfDTVRPCj553PFlcY0eNjRZiSfdv3/G+oHo2fTc5Sfiz6pIzOj5OADsIKfd51vk0e5rkgjH0iTm+90OZBBLc8ecvnVQcOVU8l0oqLA4f9IGu2LGR0vryfg6lAu0DPwhe5/TL9AGLXtibLh7D203RBV2xPAW9nmF9GPzSnyaoKghmt41xy9VJjQHI/lJE3f4qg5qqQbbHaKaLU7yzWw3TInkZNF1jrUdcEPbxRTPBANaG5WENqekm5vA0469kUD+L8++n6k+C3VORFJxJdjiwQe7NluFpK9PDT3ziy2H7xx+f72fVs/gQbs2kz8A7Al38mx23DTmiZV1hUjkJO/pa3uBh6OVntZ3HmuWUVy0J6LtDefkrt6zkhvfcZ3GC20waiL/O4Qm8TfsQWlZ/ybvI17rZ17bH0Z3LHVl82o4/JGbr7bqdhZHGwwup6ikuEwDHqUdCTlgarQvzyUf9e/LmpYXlEdqdX7LXRlVpKR+JWV8Pz7CPEd4+bT1juKwhHE/+9/fIB/gxhwaqcpXl18idybwcjkgRP49V1++UH/Bxc3qymjmtVhOCqo66HNyKMEpHO2MkPfHVyNfRPf3vBWtuMYlUZIrRdGVeghpL/qyx6o4qRsnB60Sgy+U2V+K43r/AfUir8RSp2burvUqEMB96HuzbqaVxKla7QW6NKd36/xaE3mnxdnTD8Nuoe2LRVvESxrhkZ70LEOWtGQm79KewRdq9/V7e2FKRtv+KVFMPn5V/nmwMT69w8x07NZrrGcnTaM4RLtJ8LD5hTAFPZ7p3PJJtEZ6REMdEETL7Ao3+sVwjnbbN8zPn/2u7ZOhzgQHw//TxIiHm1bfKz3lcl+/QYcTHAfC4l7P5nLDogz/Q9RbBUzQbXw/My14KU38rZy/Xm+T0GbA8UCzJgVMn0iWAkieXn396VbmtpW97PcwdV03O9af4dVSJ0/d0XuqRmpGbWce1rVq1vwZ7Fz13hAkTw85d5rW+x8WhuKeloZWzESlfcE0XHJ0NiWNdAubQqc9r47meaUiNdV1tScedX60/Y813DHUJe9NeNDsXK3RePYlVrUGPLjYJTfwO2L9Tz4bzEUtyzaFcUgX9IL0JAJZXs8OtNN9wAmKGQnOLesI9BaqKfYRF77TUwIFg9L7tem1vLpETnjup9l9JA1tYfRmnrru/KhjKnCXOBy77vfidhXz1uEZ0/L6+n7+EsoMGiRf5WWl7wfHDRAvXKdS45evZVK2WrwZMaMu/W6Ltd5Z7JdsNqTRK+JSXq/bqqXS57MBur2PROEP5+eMwLzTmG2da7ggFcPn5fRta/L78Z8Uq40VsP6P6SB3DCP3OH0jdcAFd+knycSrSvJtRHNL27e15NN/X6Mi4eRu2hL8o/JPXe1VZg18GC5ZfI+2uu3ZSFr8RY8LbcYKcxuwXVNizBk3pRJLp9Oela34LUUZtTesuGv1Z2UG4vNnZYYQMNKCr3UnL3U1OPCCaXT/h9rdO2sjLUKcpfwW8iSDu145GdnHPSuutl0Gxyv3Wtqu2bdlYQtV7vs50Qrs1Vo1eN9eg0eVVycrHMkLUECaCevIPlTiyBd6po4V+uS+xBzPrkG3LD0Pkpu0ZqgTyYIdql8KWVrzu//9AA6BhBw6tEMtJ50ajvCLyZKcQ5aMxy5oISL5wN53a3RsEnA3aTx/ffEW5Bl2nOON/iw2/yjmf4nsoF4bT9x/Pjpmn+6fbmawn24LvJfyUPupnkwWLESrIqf0R9rJKw54x8diSwyuhbCCEbcJkU3iyomD1DUDlgpE//SDVAzwIu8dkt626+any7WI7G91PSgjw68nMockJoZ3U3X5YZ5FrigmHwRbP7vLTbDL1P2cnMZagbxuu/ytWsm7LMl/Z2WbJylbPEsCBSjNhRDVs+mDwfLNjJbcplU/eKm/VIpPx1+TDWrzjq9Kel/X1Gr/FtGB65Yp+j5is9V0UFNV/pGgvL6yqtA0GUlaMs0cO8XmBfa2ynzYT++Dob/jLv1LI1/Ed8NB5nz/foRVTlpOXbr9tfU2IX1EQi9658HHMM3JMi2TUqmJcQUrrzKSCkhuvZdDV7vwCJ4UTckRNSL8ZgKZHQRC77eou4FLuuue+Oila6LGxOgv6O0VeBDmaUjuBadl7VunmVrF3L6uOGZzHkgqm7Lt9WV0Ftb7PTkTtNSWSJmXpKPyuzrOj+r+YVWtdeSgzOVs9C0PH3L7Aztm7I2meup5vqY5LUFZe2rBzaqjqptzkJCwEFklz0CC9ANAClhUCVQOw3n62z2ujoi6ZeqnCyAqwncqOWpfR4F1z1chNzxSUuTOsOJkaNSdOLq/y3mw55G0nWvQL/I32rEDawyMj4UPNaZvUv2fZdakoix7zPY7kjIZutqiFh90ty9rsu6xy/+JkNLnYGo6kvH7XlWj2vu+OV+xKcqBeoNf6U1/435Q7mvUVNhdxOPa8lN9nQ1MrLJv/YqOCl0syleIzbrmHr+O3wFL9HnXP1f/2d8IJd047+ck+O4vrHtm82hUtsdo2tsBjk/stDLmbO3TEfpEn6BSu+CZ6sysXZfm7FM1Uy73/+jy9EFoRZ25dnLF0BcZAQAF4EhHlclgn0Za71X05KtLbqWcLWA6yb5b4FujjpxoQzig2toirWdJ3spBERsLPSvejgo+EjOkPnsq+i/ofllUIqbivgE9kiWOdb+oFgFuUaSx0p/e7n/I2/uGUrmjtH5Fzc1DLDSJ2EwfKXGeyEGlTAXcUHIYj8Ddfvnze1JRr4bVRK/WFDiBqxHlWNSB+XVRNS84mfcl9Ak2XpbrqaYmeCZGnhq797xioFdo+pUYGkeIdiUC8CukMUSIHHh6W+wqKCn6aeFqkErLWe1BSw/vT4/fX308WGfecqDoG/2JBfzqvfNIBCd8Mhck8LSE9aPl4TyPVD+d7lnqGnrd/lo9ZFn5IrQ2u7qt5gUbnZVYNFB8URt1rcdHlkQpfVSLdXfZwPXchV59/04Eqp9xdx4ufr5+zG5sY3LB9fP37YPEx/ACOKFezEsIGpMcnf4j/l/tSyOAtDw4/cHJKrWSj3Q4luyftiXqj6O/7yjubiJQSWj9n/fs5dv7mDeKtJEN/kV0pONj2Ov7kOfjMHTrMS5vtPj/fzamf8CeOs3QwG7MAT40hGTMsgjSA8eNaNQMkbZL+jFik6wmssLPrIKwLfegfb4xO3fEwb6qGeIvjzMvSQTYqLS295e1UJxlXXU+7urVWrC4lZ7nIfwukiYjQbkKmPpnzDCTOFrKlnAsEfwh6qjnEw+3hmJAHHFgK3z6raFzW4Xz6257mZogW+o9oQFXnDRloD+U+pdoKZPDjxsFjhmsqWQT3ii8+FNIobYAlCEwIbriFSnKBGb/PdBHnSMONTkgbclFJUHSmyH8DIzp7v4I+QNfCTnAF0J+mazIGenKav8kLNf3gayLsjm0qEZjPLGsx8LyTaDu6MWvzxDX3FqkYKIdxAteC9tJRUPrHiTVtxY4jbR3kQbgp5XC/wG5ht74V44OoJ95I+BMv5MQ2BCqpaAculrfxyebfpS7nadBLfwy2EDBpzQkuodpIZSBpHt1lj/JtV+R0YC8kHr6hlVbiIJBNLWebl0w0Ieivm/KGU76uKlQvUML2XPtWGAcnNao1v7F6Rd5N/PSg5av2BkCk5hygIsxFJjziEuXjeSH/s14Gt+sQUQbxvKB+GVTj0oXc53prNG6SCqBhGu14W6CV+JR2tPyDYtoRzSV0QsHRUO9t739aONbfYrDhGRbVkcJAbrbmRlteXlhajWIFyc9f5HYIB68l7oS3LPb3lilXV1rgNESMolzhvgK58VH1P3UgrMlZcUG59q1388yZHE+x4rBnNYto5Pp5Yxc8y/RyZr35xW1LgIONaJmFA/wnHlCw46Mh/cS1/QpALNw7KtVyrH6i555X529TfdZMDOkkw51ZDKcIuC0e5Sw2NbTbQGLszu1atvfDj/eP76T1cmz8MNFtZvJwSLh8nlgzv0frtSnkOunKIepIKgPFiz3EcoRdlHU6rM/R3+ZyUKfySDjTvRLkq0eJhTvZbIcwFhwghsQdsu0GbJxxdyFrwMq+JWwO2Ed5nnzujzrIP2VrWt/qnl2lp+cXJ2mU5soEnn7vLRKPHfdBwSPd4duio9JBWXDZort4R03Ez+fU9V6fTsdnUyUtrRmLKvb+NwrlsKNaIBaETVE+X4I/Rr37kPMjLfFHRPdUqVdaf0U0j20/dYZsGGFj/oPwWP0h/Q2BgifWxGp/nSwyOuNcNiTl+x7SWn1eZ/EPc3SnF/uSzkTsmDuJsMf2INTM0Q4jLLvk1iFhVutc+1f09WgBstczRdEUyx3zI5KfXwx2mXL3h7mf8FiH/IkN9j5uwIkqRBQZXHgI0UEWWb573RhelyVfC1fR4t76eIslx8zXuuSEYnyzsr/SPVAlA9VZlAvYmk3yhiPw20kHM0Riyri7bv6XziUlcJh2jjmt2v0RWWlNqRaQ3WDRIE2l7S35jNiO/gtYixy1lmpo4BQk7hAu5RXF4xXS0Qt/MvFhr9vEycaGcE3ljhpKu8mFuOO0E9tLuRLFrMuT3mc1Xrb3ENp0Xg5dmzdsLO1evkaoVK8aJaZK6UbBRV9pq58JiS6vFJciobVJqnXayqFdmcV5JgKzMYYhfwSxoa3JyscptTkcNd22RCdLyjyeZ17K7y76TYPNDk3AvVxGSsD/9Db52+hFinj8t7pnoD09PaYRKxqQ1Jo7Q2CHORaw30lS0ecx9pJwRLTlypKsB9wcSnyyvhf66dVo3fA2IwSSmoc94OYIZeq7xFOV928jzl0YBdUEngDVN2uWvaW/0CsvGS6hsxpBD8hURomRqyzWXy0ip032mtJzLkcCQpf2Smc+Krrn89x/KSjsqwqHQ96FUQdNArsq6AbgYuASNkiaPObK6w0TA3XRNNQNiONElRGsqb1WWipX84eDt/Pz9dPPtp6sJsmv8orU4sKefHwjilGamAc4DqxANCzP2ZvNbnpRspx6kSrWsr6+vknQzlxHQ7WL9FyQjv2VagNLwcvQmX76qLh/plV9fTZ6nS1rtvNvpmyU1ze4T9iwPfEs5hbDXc993F+lTZgf9u9z1U/IU1NpUPs6r6r6nFWxjiU45OqCQvGa1VxVzV+5zzhQCzeD2q6rTRM7ZtbDl4eEoeeTpu5ldhZMm7z8jOs0KfVfFruTwfJqutrbUkjJA99IyLlJ27LibqueUO1Qp24bHu3ZD4YerF2SOSM578jlbNAXioIHdoBrj3qasOxJPh3P/1yVH1Z7Fzsonz6lOt1/paTnn8B18EUptS50+vuzyeTarKrrLU44QzDYnJXO9zRYfKfu8EvNB7kVzKYlPYSVbgSvPeC9I4W19GcpSUr7CZ9Mc+MOmLcUXTzJ/TUfgmZFjDvg2paWv2O0FuvzA9Kus8RbJ2axm4b9pbCR5W+KslHek+nDxJmThcbuJHWE3J781e2w14qAy+wGXOSoI/vumuci5K3qnRdy1gUWx1a7kqk4siaeUyvJZaEUpMcwY5TWYFOlrrr91Q94Wdp3d0Xe1TbeqOKHk34XLXY4r/lb+uYyk6HyU9gSvl8Yb4g/KN+K6PtjGhAdLM2qu7ZvNK3oeItF9EXwUQ60GOosNFEjmVp2vofzUB5s9mPij5IBiq3rzb2JWbyZ/ZEIxutHIrSozx3zjiuv461azSP52vjHQ8LHduynRxJKoroRr199O73MvuSxurWyH4MMNBYJ0/BmZKYvcJM+P/ivfAfdkOujHJVC3zhQcWODKmthk3L2EKKvwdr4FBOWYCP9tdv3+8/XsbvsE5rwfYkzM74PbD7zj2V/ubksbRnMYGKcVCq+Hz+xePYGdYNUKrN24vDKlPlmrl+kMXp6pzrEfAJ9wM/ln6Y6kn5dESSX++oyrxNesWHHYToun+wW/Es5H3/NSNdrlzsezDWkAQFI7vZxNs5kWN/J+vhJCItwmd6vPD09zdl+YWJ+/mfApmV6xBVHVcFh+mU/T+w+8LMPxZFwr3cFdVL3ozeS3sFL4opNfTSxBWfDAF+zz4NwOi4wmuFxpNPDi61eM4H8kMrPnzQbHcGQJyavn70637ya/lWS3qa4RLnDCz/zd36lfIolRo2otX/e3P+dP/IKYjm5qTLh4yOZ99mwbQWu5e7zA5b2X+/wZg8QDsmaaGOQSLEHDNRcclgVkK8keEThX44fMLJ3w40ZtYNlXLfxMsFNxRsUGqwXXQy1jPg9dO1nYqeCyu6K5R6uKbWxZFgfRdqcdUEX0Qn7FidTWndBBKZr1927SyBfmcriGxvkBLT6ir4R75JEUUQJ4g8IKrORtvT8brOZQgyqaQGOVIbh8xstLgLVSFUVIZdvjhuFBgQO5Viw/76u2d4P0/Uthux3yLvmCKqP0mk9HO+iFUcZ3otLP8wxUNGJX2ZYS12yYOEx4c/51ikMmbqvvmvDJWVMlgvBP4zfCh26ay1r9SQlWVk4xvRtlPkkZxG61rpFedCuh5ubBsuWvpyE0ZT9dm+a0xr66rnvmdT+/kU2qbuEagwqpWhx4ejQ8D5//mNEk3u9sU/DGEcbkG6L5Z63UCWA6VPL4UrpkpW8ybWCwZZZSKH6li+3ny7+If3w1mf3l5Re3WxuM1btHsVmVteuuGQnVmNdr6LXEcW1fd8OmBEGwP912BXv0gZsqHYUKyy4Uwl+YJMaOquZ+EfeYce3SNe6f6xZAXLhSSq+A6rRp0bMWllxqm+Oo3+KSVV5SyeGZaxzfZXJBHspBTyynt5SR0Fy+X3Z8tua0NNffL2bEcDHapL+HZ8zE360a4ME6vdziFqzohqU9nxxfdmBy3jf7+mURQqYl5BXPQKCcDXzoomYzCee9J6Mtb0pHI1df4+QSfm+8kcHkYZtuLR8y6sWl+Ii/hJaxPFZVAltkYExoNeWItTpUV7V6j6opectbYw6N2fa4Cnn6VSZnfcD7EyP6xUsJfy+wsmzGRMWcRSHX8K81aGW63ntI58vSAqH5qayEtAo3TucfspsiO/19DQuvhY45bsvmqd4MWXvBbTKHK6bL5b+qRXETyRSUsZ74Ld8yD3edL6L/oS1jI36XxtAfWV+kPtzwQKB6Wclie2BWdZqbma1sGkpmZWY04NtcSodY9uvn5XMz908bK/t17d31blKmJRfZUeJUX1niQNFpffnoLygPiduFbGH+Pd8AubZIfC2cJHM7XyzhK29z3UtlTz9Nxa/NXK7sXMtTyytdXU3eC7ojSSH6+2qD39RyfdTfXssqlSkuonNaEiyc6wnLtAjX4Xzmp0qBhcwPYlZ8wsKkgYkXSaDsLYNbS1livLqRcLU5dpH/uhHfdh/dWhbzGKskxUEi87ZpIrqWnMacZzyqvB5whhMtLaVlxSGRlo+tXK+USZcpX1J2ragp+w55X5d1adMy3Mn8NlmS2vpWATJBC6XI6wZOUZQTAVnKQh5bGtvmEB7WC3FoTopJ2f++yXV6jDc9fixdm7J9jhRCEYhUSUhRhSovnRcehLWUL+EkChqIaa1AhMz4x0Uuatgslp/B3yROk653rGJEYUp+j0W7zL0t/LoYear5dRKWjIYq4EV2vqUUxq3LAuvcOpw9VP7+1nlkF34B5kcqD6Q8l0WQZz3ACy2mq9lMKNFvr9Wcf0l/Wf+IJGqkeKtDFbJDP0hCkRKtudiLX0TAD9lkzUQ3D0jjSgquCqyXs3yYwttgtgPjSaKTyYFVWaoiJRY5XVyK9WlaP7Cz2WCQUMYkcdBXZVprvowkdjfV5BpVz+jiD4qqTEHSUo1+W2pSqn13OdFD0kwZKqrSTJ+5NTb3OmKbOWb8rpfTZZXwmOU5YTUkoiyM+JhTxGB8O5eE61bQELQz3LkgIXO6M6MqHig80eS5MzfKXe4dKW4m/wiHm5KQMk2NLBMJ0KwlrA03IZR13n7F+zncNT1fsrRkeJ28YLqo9Sbr3HMk27f0ZjlGb+zC96vPbFQ5ufJQm0Uoe1viFoLPudYLa4Kq5atbZqZQYZvMHJl1BVI9VauPHWsz1kRuh+NH+2SVuvbz4wMFgtwPkpPneO2il/ZIXGO5SvR+2nQOGlA13VGE0nJT4CPPC845kNqYMK5F4z6tLbRdqu04g0zZHgLUV1yEWMKz35FfQ1d4haC/m/zLasaOhwjP/4LmvSYrDxWlhCcaw0qZVOKOLbrwsW/JMFS12ZLeu9/IqBWw5znxJdqQjt/OQSn/0tpmVEGP51WmNW3lAnj/cLDLs8Qr4pV6vgZFm1HVYJlH/wvtC0qoQ4SWU+q8WZjw6Boz2Oux+4SyMMy0ySzf4gH03wElgfz/X9rV7bZtxeBXEbIbB5ONpsNuDATDhhS7KDDsYlsLJIaT2IrjxJEyW24RFH2cvcPu+2Ij+ZE8PJLcpt3QBa0incPzf/jxIylwbJgBJSLbXr69VNjOCbzKlhK9n80VOiOy4WeXogbMEiT79AkwtG7E/ZD2jncY6CYlI7yx9FIGTIjNCVcyUgUmmkJThiXY8643DalD0S4a8MeY8kXK8zPtt9hONWFwc5V2tMeNSxcdzTjXt8RwoPkIdxw7Qkfe6Vysn6vWLBrOgtSou4ZauDyQcDBZqcBCZ+nXS1MTMeaT4pWDAfwNC4YWmT106ylnFbhN1uWU3SWD+pSrqZOK7eUO4eNUepwsmnrBGT7of5B1dRGUthfofR7kWlO0Awl0l/HEZFrE/EffoFuyFFF97QJDFr4eSW7gqmZa6LLSXLR8b5/kTIjSDauOTMIG7aZPD8z0unlci46CoPKesGS1qR5aQWCw7aVcHD1s7xsa3kmPWWeUh8wsS+OssofHddJajHbkVm5bcbIHmBVAMqx4Brkc1DNbgC8QRf/QTsR2/Up0BDc79VJzJEpjdLyZv7scUFizKQ3DPMKo3VUp60PKSrOsnD/KEzzy5g3YYyBo8/+BvQGro5TMMZoU8/OI37r+UrTF5J0ke526fe3bEA4jZwplfM0NFW/69BopOoShEu/fi23DPoa8bSU8QARQitoLaNySqpdlwMX5of/iSedFUWw1AZzmKo7zSKjVpDlsPftelrtOiocxJjxPBGtpZkQ8ETeZZ2BsXvc6oQ00nUi/ACWcT0oGp0wv5rXh+TotVHUMiNglpAY0JaHGKZFq5CDkTV6yrfFgY8vhq0V9fNmxw1mYYWfg1s2YLqa0AseyEBZqosqJuDrp8vOGtaU38+bwSrsqAvUyEi20OAlAvK8lYI9iKTKjd5tP/0h56YQRsrkYLMxb3h1duvz1doi/vrha3NI+KgPeNo9jThyu9OD6yVjcOwPu+gTvdRqYAIFAIrp1M/3Jmc2FJVDb7642pn0G0r5zOZ1sY7pUbXGaQE8Vom2oOdnegDWqXwUmFKKMqFeDDm31vtq10lYe4157dS4kaNXGyjoDDlvmB7rnMNhd94BAcd95GGcQRIwy79nE+SVqgC5JRDX/s6V9NZWNRif/HrgfI9G4La99K1yVapJGlh1nV406XJ9VIYCRaojYdq4eW/gnDIx5LrOaE43uCw8RWDkAeqT+mGh4NS5T0VqoNobnapYe3t5WsEL4pxoAvqvf5vnXbQdjXM+2/DC8Zk/N26V3/Jtt9SCTKEr7i/V24MxZZMPMfil+AGHyST7Ff83jkSpjGW/vKonx4xsqe9A119UTovh+LgPL2rzeNZFoRogvJCeDZ7b10NV6h1REpm4qh9qkl23gpess9ADCQyH8QWkO7Rrgx9ItYLflSUZnp915GHaEWJluoH0lq1AB9kmGhovGccMYimJI6jQLgAKIQjJKTfLOu942V8sF2NTdbDghdTPcqp2/YbFMmqUnQscVfHdfHc7/Km1rVtlh0snZM4nojhPIDYuUZinDPw8NpbHpOf4oElvrdtmBhj7fyBwkWjv13tCir0S01KHEY4cozHVWBadm4/ipSxJDRswbtDU3vq+eZJjoxrBucVS6etPNJb22lLx6atzutzTxr8MCLE0dsuBvVB+yCFsW7my5xhL7R35raAKHQFlmG4J7SkoJN4o7K06qgRjjjtoNJ+BNdOEVG01VuH8+lCnwfmqBHlSVC42RnGOH5c8uLRiO5l57laY1thv5fGx6s3jZ4J75wZ59tOgIeFUdpfqvgRNVfOAXOt9YrOHPhJjwMA1h+BNpGJWVNsB9joTVt3psX4b4Gajwer2R0QEWJUsohdhfyB1jzstP8rPxjDR8ga9n8HCbO/foMo/244E1wlpjlaizY+YCpmROmX9jDA386+9/jF+CGYdm0wEnGaLwrfS4Waa/vg39cCAiFwcGqna9OMZBlvyc3Znr+1l0kkUz5J6WSZtVpdOIM7J82Fw9VduB+TMrj1aciuloeo54JXOZTiO1pIxgMT+m06h5vzt17KcsFs1m/1CHR8dHiRHD5fIK5S4rTovQd6Mf5b3wBO9y1SM81boEV0z16D8ljNDpxZEwNHGPVaXHyGY/XRyFKlA610Ny0PmwaVbrBdVM++goivUDNVE9hfBAfXOOe+KWR/G9JL12HD98bm+lAqDblIUiKCRrdz6N3pYF/vBv/PP4Cok2KJIW+lypDMXRYphbt5x/ew+eT8tiOh2fzJ7Xlc/piblKRd0x+Nco9KGeiu98qcesXO8vPOj3luwHJHLYHXjcXmJtpIe9CvVgyQdIvgrv06awol2KeoT/osXLTzQyPaX2DdeDIgYrwq/wBScQmg+MBFvjpYZ8Xr6Z/80/7vnHO/7RUJvjRB34LpusfNCw/zqtaLoj0lSaXtQF/cfB6sri9VzO+rL4C38hSZYVx+2b8+9Hb8+nJ7QxTNvi++JkdlCabinHqYodZ+epaD7zP0TiUD4kXN/ImwXd3+lSxVmv+CpWhI4Kv5oWxXfqgBJTtVZuX9eqec/L8WiRgCYCogodn7+YdcdKHtku+KqFTstkEu65mva+UHaQ7ksl/SwZwkMAfJyIQAewBHVf1QCCoewwy/jcibtCGZdC2VvKAztCXCVlf+HOZrOP/wEHQht+"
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
