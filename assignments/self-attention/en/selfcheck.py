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

COMPRESSED_DATA = "eNrsvdtuJEeSLforQj2ThJvfXW8HczAvg4MzjTmYPYAgCFQVW+JUFVlNsiQ1Gv055x/2+/zYXsvMIzMyk2RFXiIz2ehGlxgMZkaYu5ubLTO3y9/e/eXrzePT7f3d47vvf/jbu1v8ePevX+/e89af+p/eXby7/YD7Xx7u//vm/RN+fbp9+nTz7vu/vbu5w3187uH25vHiu483f3387vruw3e/XX/Cd/HBu5/x9//48j//++Hh9u6Xm4eL7+7+539//HTz8N39L9/9dvPw4fbm4d3fL959ub+9e8K7JV28e3/9eDOi5t+//vzp9v2/4Cafd/0Z7333+/3Dx5sPP938cf35yyfex42nX99973B1ffd0A2p/+MFd4P9y4X/88ce/X7zysL8Y+cunpPFTBE/58ceLH3z/GfrP2H+m/jP3n6X/rPrz9Tdzvl5+rfTXSn+t9NdKf63010p/rfTXyrdeu1idF17s+4t9f7HvL/b9xb6/2PcX+/5inekfsZjXD3jR080DV/Hdf+FF/+unv+h/P+p/f3uHDz3cPH799KSf+BPu/hv+/Sfv/3x792HzLljv5xWm4O/44/XDL6O71w8P13/F3Q9Pf/3Cgf750/012fXx12v+jrFEPKsP//sf5MpdOPwbfvKfH/2U1X/LSf3We+Lqe9yV4Jl+8Q77x3thdD3c92vXYY/3+meeP1yH0bV/5v2yx3vd2rP9M+8Zv39MX1AeuvnjC0SNsuRui/v8i31f7DxMLv4l/ps+2I33hNGAhkHk/rP2+8O/uMd7+Lx4sWSm4R2xX4d+HWw8+PLTPSTt9d17PE5uLh32+c+fTATwPe8fbr88vfv+7uunT0txsdO+8hdhTOolaMykKEa5uOSE405oiT+Ky/xRZasZT2uPz77oM13jD+90Kkq90DfruurfU+NclaSvbJELHUgSP8VfRPRjRfQx2elMOtmZMrzEXhyKLnhN+npel6rvqEFJ8V5fmJfUVad/kUSOaaID0r+HGvWJue3DokpPzkpDywPXt8K3xaYUxNB4u+hnStO3ik5JtWmKsuvW9OvTFIP3Secg+BwwZ2CSmlPj0kmJwdkLfShYaNzyTv8UQWPkpEgIGYsm+EvNfS5zKlusnN/gqZBDKp786rPLNusRL1ZSBMvk9EUimffISRHf4DolMTLxPUcuB1ng/EDeSym1Vrcha01DCaaHi+Tx3qoE1ORK1GfXFIKuljSXm/JP8i0XlaYe5OkYfMatdlR5sMZ/pNBX24Mci2tGtbcfSX/0odiW9fZLdLpZo24EH1WIp7qzXiJfB5scXdRsS6TzVZwS6EQlq01m1Wk2GqrtHSys7VYTHMaMfeqjPqHUvA+Bqc+GEmMLmJTdfFU6XIgLmrzPyga6RXQP50KGjI6DaL51BVFsTwcp+0CYYBIhJlu7otytOk8nsDnecbWamMvGekWn1jZOLcYC+qfU9YAubasq9aIcRvWTZSBPm73WBWdrm6QVlbgxZZtMyJlWbSDgTFMM1Rm7xQqOtGUoJduovYvDjgs52RX+2mLZWTbzqSmnrKtacyxGdK6mjUKRkGzGg3jjBxew7/lH7JXaBxlBt4qJ2iQ2k6K1f7wV0cdDnGaRfSh1mLmuKyHqungBYUEVisvF+BLznUTpglzyRccR+DdqHKx/ZwcobL2CpKrZtqU022Z4eApySplFxlGVYxsL86sEelXlykXGHCWa2KrGzl1bSJd2OpY9BAImp+mjoPk4i7rfxKatJdWW9qqBe01vBkMf2WixBVOiXVUdn437bUOmtJfA8l4hggIMIyko0KoKynIblthQnyIalRRiE+tLJ2IkIpxxSGcUrMA+9DkDYV50U4RhfnRO+/4QW8G2FLbO1FX12TZcMFJVLoiK2GZTbFizHkxuYW079ICgJfpSWasgh1Ptu1yNNZlEqgXX0fBBU6BQY8FN1ZdAS0Y/KO9iS2LHDpH7cA9Eie3rVOIEXwyoCnSn4VpXQ9L9EqIvmDugmBo5V0B5AQzNCfSQvK4D9pwNujcM3YaVfDLxB6uhtX1ElrRkoCM02yneJenvrdV0Wq7BqYSsPgbbLik4b3+sHnMdDI5n1XoOlEfTDLUk4XTmmsrRMVZYNz1Uh7R4Mdg6JjPM7oLK0w1q9odpafDANlO7YeOFiwVeyc52mWrzbOhKuVDs9a2Lel/2eWNTdNbETCWv7N6qYji1sWyf5mQLp2y2nTW3/sJsitMGJFXZIGWVd4r8jQ1K7WxkC7CzMAjriEs6Ug7Q6V3BYEeZEsDIRHcWfpo4b7mPHEZo0r0JQWpWnbSWXNt9JoS2bPS2zUNI6oYAwGpqUodIxSiUAMUnIy4QYgtFrddpKR76KHU7PFa/Fy0JVqrvMLSlLnNseaRK55IA9u7a2FefDO85bPH+8WR7wWcg23Bkd4nfQP0GTLsmopSpoWxjNq4/EeJLNYbu0aCW034PjAbYs81kVbaKZa9HdvdL1oUrhrOS39nH4Nd8DGajuZbNwouY15rsVmvB70M51ZJ6UQotfgNdULEKMkrO4uPOT+cUV68s7ACMFTEVF0trBkABUI7KrLJOXjFJFELeZoxrsi1Hw7DdAaeyWnSEuTvxdn64OpWaAqBuqqoML7YHVISlusfyePVQqNoxCwim1o48K+vTEsG0ZgGW6LqXMGHLlS0Ilo3piFJE4T+N22I0J5eS3+aha7PgYAHrM4GPSoxHhj6yNkKAXrVrbL3DNuOS9RUoe3y7bWNLbXzblbIzdlifERgl2ekuSNDFKvWA+etWaGhjll0rqkoSDNFuXJZU6z7PhKHvbeMDehudgLBFTnl+UXK8akCXEPIwrOtFSemqgLgc9NfLFMsVIZ/ABALD1H1OMmTw4BqeNP2kwF3UsnDmn1LHQ1Rw1X2jYu7GqH9p9ksIg8Qw31rd5yQjZ5NDdvzQTylSXVrrXg2AjsSCMlt33zTDxd68IV7t0mRw3Sy9kPfyQ0lIpnL1vEaN3dLdiYp61MGQzK5vxqnd86FGUDGHaT3MacZliEL0Ii5XQOBcAEiBQenmKKQK1vsVMLA6koqEKwperFPIiZ5RdShDReUrfDrgF3GefooM0z3im9he3L8QLFdJckh+5yMOWBPqDOUryDCZ5rfkBu3r6MTBREF+OTVmJLUKq6NlEB1Lgrrweg4FcwKSHyoKXw1VeLzBjXEpQD+E+HQJwEQBn+St9sXascdlw+tTFvIWzG8ICQgFzHDBnEHbZN2EmaICsxUvgOQh5iJx/2XxeHvWcxyf/VWDsZgx1x5QOMGaWxcr6kpfSJX3n26/fAErrAkXRivc339+973HhncQLn+Qyr+9+y+GKTA65sNPn+8/3HxioAIjHXB3uMO/fbT7H1+4/9v6fQ2P+NPy2fq5f1v7/T+Xv+Pzf7949+fbh8enn26fbj7vHSbxWpDEP4MgzjoI4rUQiC2G8kqAw85PWQlf2FK948Mf7+5/v1tOxP9z+/h0/fHmP25/ubt++vpwozFqGjd08+nm883d0++3jzfcKI/DJ/hHPuxi7T+xUpsDzEL4Qo1AlaToi/3Ne4E2gWCH+uON5eAP+X6oDQmxhKLvb9IgbNtxCXBQAUAXfD/eFaBqjvx+2LxZCSgEOFKlQqwnnh9gNdpOdPz+cH/3y+XvN7e//Pr0uEFJC3hTgxkDVVwVUiSe8vG2y7nRMqVGLNJcBTvoKgEIxmarVIBSa2wXlcrU80i+E+kLdFLCMz2PMwrIPwytAf+BpXkhiV5x5wGkdAg5FkI1/UiUVLIorYwXkCQ2oTBZc6T+jHShNh9FaQ10exdgcqpMD4M+H4jU6Dy90RKvKtV17KTSOwi4qh/JAnQTjNQAuAPgQFIz0FIBoYnHiZ5om4TG2gBLPMeO+QWwa4chNHMVCxartKtQa0gxGnUBwMIZpQ47MwOdKwNgmXMwMQGA1kSSMgCucsLakFZ8D9ZRwTMDTdGwEk+0D7FY3MAoIUBJoH5A7GrEAluKF+MAV3h+RYnWXCo88eCkBnCFJ5QCUMVoHENvdP0TjMRMxNauMnab8wfbVmA/QjdMK3B/a97QZZDiBr71BVC0Ga0AdM6ET/El0q4gCq70qPlg2yqWSveaBzDMNWBjlQPxagqBR5FgLcDvxlU0UqEFQp/UlKoMrFozD9OVAcAtBbPHXQVyYht2VSrYVjDuwS8BoFMOJABydcUF4a7CQ5N3NpHgCrBlM74F2k3SjFdbxlYxBnAw32gAiUJ5MInLNqtNInekCP1NeP6B9hXPH3QPuErsjmfbrFYviULTmKRSsHP9i8+Op5ic1QoTooBHIhne4UvJJIAD2RTV4AtYfIT9U0h9Arx4/HL/ePPhVXoZpcWtpepIl9w5CH5bflghGENQSrFbcC1GacOs1j2AwkTiYm7RQ6oviGMshQNByqegLofSRX4IQaVTIS2R0zs3cRBCibEPC+KiazVB79jG8TG1aGsca6CUUuJaCDzJnp24DBsccmi5rJGyuYtNAUG1dfQTIPwMfeXKM3KIdaHHLOeUdwMfRtelmmWTcWghCklNKcF0Fej2tY/t/27wNbQAxFjnd2lQthEijggB16UGjY8iPVhaTGBQeiA4chhYipLEQWozmutwZMUilUOuhWCLgUwkqGXIKGwAJU5KLVlpixCHJuAgi2Ogj/uieHr6CWD9ComV+xWDCZLnW7zsK7iGkwU6oU+hdA++eC8aEAVzJIMB4YTK6DjvLgz2A8qxdwN0FMLOY42bqqA6k3nROeG55PbvHsmT27svX58RJy+9n5oIcKQDgipQaju8H3fu8Z7L64dfvtJ0ekGcBSrVOhJnME0YotQCLUhMg18f/FHIgNLB3hLT8AUYJZ+EDMAFKJVsZMSUy6Cbj0uGJ/RxqRtn/N9JZsO7LMEmowEigFOOSMXM19NB6v3Dh5uHF2yU1mj7QPFBM2C2UjN7P0EJJVu+hJ0N+9UEDS3rYoLG5Sw8UAXKpzHSaLAQIyRwPrDiRcyF4Y+APvkQpALFpChFrdTSKjd6B6kw/YrhQJgfAChmpAgzE6LJY4bk8fyFVmqKlSF6ZqV67lRavhUyG8BG5CCkQhQ5PJazCnMqlcGLEqAZk5GdWmgJhr1afs3RBFVSGTScYOJxVgHGg3dGqjDEB7o9ZnpUgMQPMqmBUwckXwEqgIUYzmyUMiI8B0P+WEig/EHRZBiCuv40t8EZF7l45iY4BgeT0lwgCTHBsFSBQnAZ2yFIJaBJrSmpmMZam3TLD/R1GzWKL/RYDOZ0qkYq7KUMW1xJLXgIz1jNo1IqA7MqD1owwbCo1SX7++3d40/3v4ESJveOHHnPyoCLddpXTcNp33kGzE982Qpi2PplXdNP+R4TlK9vHx63dT9fvLq2L+EpiBCJhrkDhXhaGkoqYWQnT+xutFRY486sNscAqrCkRUXIMWmhC9BM79aK769eigh/zGlhhJYtEcyOOl4iEwLHnJZWQzQEmmoMfkSL7fIdadnlHIXJZ6lbryoWV038fExSIOuqTQt0uI+HouV179eL9ll0dDTrzMSY0oh57cTguNQURgrr1OTow4gYOxI4KjHQ8752xxBU0dgvZH7/I1IDtgnMlTXZq+cPy3VSF/SRpyakaH4pD+0fR9LXvMw7UjPBf/aitJHgO7ZsfmFt772r9qCIWSPeKAI49BIPtdF3c4Y4MW7Gkgk4ZhdXyCHoaFUhbff+D0phHzK2Vk1Vw5U7kikOyPV0SIY+3uT7yU1krrk/JZIJjSFKPdrASTkllGk+utQdaLBayymhjJQSuzMPZNV8QihTq8BQ7d5lGJ1yUvzAMNlmHJODY5zgKVW2a+I0WqWwzgCPcU+qsrOIbWxm5o1o0aP449JS6PQxrmFktKsrGrvmI69TbEyPUpkXcllBM3r0e2xtTUYu/fw0O8nenx4/VHqp+pFbbsHnE+IHDYRiSqNSIxIGg/vo+AE2U0mlH8lLyOEEAAJUwIp0/XSlZp/yKQEEj3d8n5EYx3bK0QEEN2+XeYU+wHhCAAFxzzxzpSUKQ95PByAqAGfokUQu1APBhx2Fb1oAzpxjbFEDGhPARA6nMfxpFfAAvZ9WCgOqSFMApT3S7hQqs6bULRWWOMGqNVeZfhJ9PI3iZDxwZRyVyR0PEyY0zzwJFUan8AUUZtjzXMKQBaBFuRDJjE5khtAyROoEGr0FFy3OTFKK6QxUevaVmZ7qUmIdn3BalZ5iC7m725J3p1LpRbLrPsgUYvHxJD4BKd1dU5gsJbCrmNXT6EWPJ1LsEgcAyOxbcAuFove59t1+ZPXOYA5JXaWKhyCKOkdRQktyCiVfteJMMOlTxfvWLoKyc+0EHVnTM7yVWqGfBgUWRyNBpenN7RX+qky+mBo47Jdxw8uw4fh81PAyaLiMYobHztxFxPA8FGPVKtQ8g+hZ26yH5NaG/w3B4zlboDuAS8i+H/tVFpxiNF0oroqlOSTYbrTjWESmVCnzUKyRD34Z+DAKexhFPSyDHtIy5iGOQh7Gm3gZ8DATW4Amho8ySB9yP9eeV5lZQFBpbo75qXbW4FlFTFV69Ro/HjG1OaTa+QKikof0uOuDrGRvH3Sama9RGFjO+PfUQ7VT7WEwQla2QFnvAwt2qUMhO+JHjbKUFHwPfod4zww0x01WitmF4Klx0UwzGIdsY96NLXLwZE6TWyxXY1vPJwCnnc/ddqQSpOS8iI/mcXGSLiqYkGoKCGzu+qFTCwxXZVKRSA+A2ZPQ3UALT+X6CTcmkAB9h5DOg1ACAeRqt7uZ5XsISqaFs/X0sMXaZcjrYFlB4H7v9wupOwRNTJYTlilVjsI+beF0NC3T6JZZdH6ZRBcWOXRpmUGXlgl0aczsy/S54y1vo3Dr8rq65uIZLK+rlaVWVQznEuWENM10ubtKeyW4j4WRoQBSY3FaKF9Tac57i5ajEyakLnul9qO4DJMIiC1Hsp4L1bw0oQAtxIvIcg0tzULu2e2fb0YkhspoTg1IDDm2jhiYumes6nMLHeO01GF6IdgJGonYsleFp0Aysk5TbVrvM4aZIA4wOveREKwEN2ROssxsz0dl3JLNr0uhn/oJZQChegIs8mZXYKECPtqY45ZSmIdaRnzmUbznMtwzLqI9l6GebRTpOQr0HJtBizDPNp8xdHYb7tUZxgahoS88cSnMVVQFz1Buk7YA4SxMbg5KTfQ1BzeL88Ekx54FU6TusEgcXBKYwaw212aEkwDa2eVxmD/YsIvTxExBA28l2ym6wAYJaeez4l2ROUzcMM5FoOPUpjVgLm1WmSpVa0/4r2FccGBPKncEvOCIIV4wJamnAryMyGhDQFPysbhyNE1vNQZGiIjJDa3nF8EM9CdAH6s0kaXLEPQurOlTz4Amz1rmXUpXmJztdDQN5SFG1SHKqDjEqDbEsjREGlWGGG/AoS5EOeLq5lB8x+CstHCyeZzpch74eI5+vVeThFiOHfRipzjp9BaQ3umtqfSUdmnQzRYu4oAWxGqYAGa21uEYcxI8XVc5pp2KQkywJs5sZ00tFbGoFCHLQhF1WSfCL8tE5GWViFGRCBkHCg0lIupMeAyYKhjkZXmXzgnC9H27ZGJD6vlNLeae8pshJKAqCXo9xIUdhGbgIMx8c6wB6FoIs7nTWel8kUCYl/mDeZQ+OMoeXCYPtlHu4PjQa5E5mGbC6TUyQk5hb065o94Y6TdSxkmJ/nLDZ9qVQ1FkaIp1AXujKD/pNLcoAPLJNQgbFiGfE1Gylo0fqwntPqDLAEwebfcFllM0XoalMw4E3zIqcVdfb4P9Gse+OV97KiElXewTy54unX2Z5CgHI3NH4EvbLA6H5bXJyYBvA4f15ItGr6Y/ntLXilUjLz2At7NdnKk9TwJ8V2ii/M61F/ry1v7s9DR5yq3ungy5SjkdTUOxsTSqNTYqNbasNCbPFRpr4/03lBnzR1zcxjJUw0GWc/V0EznT5SzI7LyW/pvA97zOWb9F7tvymWYga05ObYwQKKU7pSm+O+WpeN/LDvjSXZASHY0Kx0R+xy4hGioQ6cH0DevEMgFznbqfmRk0EeQUr1ENy+ovrPLQJVelJ898pq74MFTKzC77nbMydiUTmKbKyJVVqne98lzEQofuP/exV00KsG2qHb3nUnI/ntiT2B0D9VoymyzB1vExxdMhsgIjJw1hX82HoykjLc05ZrMSGcdJV6SvWpH1+Aqy07SsFrooFrqoFFpGdUKXZUL9qEromK0WNUKPOI9QiS3045m8yVunWFuBlVQ7suX5yRmQBBBRelFNl8Ft6XQ0zXQ5E8AJ9ISlynNd9iu2UzXHDkz6AWEhoB51m9mXSiFOYcEadYkEVlms3VXGjtAXMUfqvzgLxDmvHf3NY/e35yTTSrBxWQh2WQY2PV8FdlkEdlQDdpzfsKwAO9vJ8FnFNmxRJdaNisT6pr16jGINKNV6no71RS1eQLtu7pqduvvJcFt6yDQI0od+hNZiB2WFjJL6IYUoF0eLhe1li/ekdTcolECvGyo/B3o+TwXKSqnB9yz5Ze7fERSSViAfqW3nkyJ/7O3SYF6dQEcaScuS6MuK6P65guh+VA99VA59zFX7FEPfcSKDc9LtPyiU6sLJJnK5tkG7BJivHYriHEhi3yQTFk5c3AjQOB5JB76axTN2bgc9E4pcnp/75hUodmZyZ1KSx3lh8+lpHiM3DntNdoZgSTXfi3OGkIZSLSE3v3PRrt2TPIhYFlQmZivZsQg7evZip9WHoV45dhdz5sm4jQ7ceAhid3TxtBR7Sjhr48dwuri3KKH7DGsMMfhjRrizSOool6ik3gsoJcajnibqfkQTOV9CN0EcjLuWT0fTsq/Lsq3LqKtLer6py6iny5jbFx1d6vHWFwZekKHEby7+5MvLNSXi6uim1hxOR9NMlzNlTpwZQ34TmJ1pfuiryR5vMlQ+Nj9K7sLa+4E9cmV6hEUMhdjLUaXiSiw7F9g8VCxO8q3X+wSMrcc7+7ds9iWCidwNhmAABcNJAjtWaNIC1EWGXBgRH09H09lk/W9F9UyXc2XwndM8Tz11HtVVMd9JLb1sAcRoy7mf72bWTDQHZxwXzNqyKt+BcHeNrme+MAgpyfFOuCxOebnDodmSHQRCAcd4Cox7brHTu82kpxOkO8taOU1aeKdppstZnFBntvZTkQ77oI3Stni013qzFZHW/XwQmK43uYusbxZ4vsYak9HvUj/sUKcqtbtE6Pmu7XiK3A4ml6IH81RCn7PY2kkifs/ssHTHmYyMw++XJwrn6DTNdDmPXXjatX9G1EydbO2eupQ+AS+NpsQLS6vtB9MPR1dL4Mze2CmwU+O50FVLGCzTGpxPZ0GXRmW5rnHp3i7hXOjyPjQLnm5NpLbT0nXgq51p/qYbB1ZQHZ1RFJ+I+u38WUKXLYkup95kyVXf6s4Fl3ciMtdQxq2O2c/DDcneuQTz5DFvTlvbM0Sn5rB7K4fdiMwxpXFJL9f6kRTmmAdr2p22+KJBGuxf6/K4K9OWxRt3ojH4GkfmQGiwM3uZiArD2BY7Vs90VvXWhSjjjlpb1nPcjSNdHbt3YDrn4Vi8ZSmld/nF7LV+KCQrxSy2LPH4LI1Ty274EOMoTR1WQJZedYudfks/SWcr9t5/u7Hz9a5lZ/ei1UnLY/WSpAe+gzyOwsrwVybB6LTC0N6jU9fzS7/bUSTDYMyTA+u11XQoeb5j4Tl2jO7BcpJ3C8PfQ71Y3/eRSZ9rK1aMgxlKrpxK720QxibhYWj/y6SgMyEMu3RRQQsGcjubGRNWrO1qjSVrz2bGYG60JkMJvLBncZX9CZvpcj6VBsMijUBWZk1S6TqtaGdc+o68j90T05gy1Y4MslhebNw424sfwg+h9kvtDi6XepQVK7yPs+mPArKClDSyknIpw3EyQWL1PVCJLmMjUmAW+OOiLKyiG8MCadosoCdHSq/uSpkYzFPYfPT1yChLcpKVpvGA2IYHEoxN3xPhao1hqFtSx+l6R0RZgKCujQ/8UhmQtWc3bd8bIQTfy9g3MEU7C+jC06aeKNcg3eNJoQtTnF1NPUScyR3puNI7VFhIbbR5vdRm5kcprdWTuV5WCaPN0eIQguFjTmdDF0Oue4J40kYoZ0KYz1l6XHiQ6Ou50CVYvtB1WHOL5kwnI2ymy9m0hK+15DouU+5zR6gpRVZDVLESI+scWe+OFMOxgQuLjI5zunPKwdBqrvifdFHsqzkMhN6hcmTc0lYqKALz1Z6nl6DrQ+ziuXkZIthzafnIzqES0rjwdQGeir2KCyPnatez1XUdIpnujOPiFlCY6jhms7Dvw1B8nXWW1F+Z1f9nNrqUcmDgsqPjAHB5aLTTgL/aicFAo+PHospyOBw1EwViDq6MNi3QqATbEdixWfzJJPUaYYAlLZeOkfetdXowuoiCa+jB6C41yWdDmAdH9UqsgAUlng1hwvxI3w3aVnI+MWEzXc54eNDC2IVMozb3vhfQTxKGBslpiN1InmWKtaZhqiwHczRIwJkYO1ySG6qPs7ZLbd26bXRx64GRy7DSrTkQ4ESqR0MGxQfY1qNZdaUMs+pL6xnaVXhyZOdGQBLA2pzVUqrIEQ+P/GrgrVQJXQI13yv81NBi9w8VFsuz0vOJh4bH9G1IHB8hNXDuEJpaOXkWlA7Kum3uGASglFbnpe7UKmxFCe/YMxXE9AZvgDmh7GKfH4IOoKfUG64DIpTmT0QHOGlhWLDHTznZfDiRLtPYyrudbD4CBFnP/GBnhwPQ8W2VBfxzFWKWIflIWryCZCd7CmuOYMvnPaO5DkATQ8ILZLySJMkHfwYk5aY1qXhJd5uTM6Ap1eqBtPknF2NK5zBPzcfW+jx5lqI6HU0zXR5aRPDJklMbnC36e9S4QF562FClda9CqmnIHlocwzIsOfoYZ5FfSgFLVZYxcQwzNq5j7YgealJkaFhe2qJxn1VHz1Jno05ijkM1Vf4eW5KSL4Y/GeiCWcxDWI2GKCUNkTNaczNnJovNRl5tISyp88zoGyaPJZy6k8O3nhgdgBwXk80KptmVNh95AHsynE7rnm0FsNUkXsqpmKcoOBez7ynk7Li5pA+Sekgem29DxyI11pF+yFjZPoswAnI8gZBZpQmE0O4Qm7nAyp0np4maSiP8TBjDjsrnQFMCt3u9hDBLLp4DTVnD2PUShmMsp6Nppss5ZAckBzvR5RSuBMxV7H0e1319G2vZdrgrrSc6p6bdfXOD2IMFGepSgUHiXNXmS41zkEtrHEKssj+wryY9WBM2dVrFiZmTAeaut7Ny0MeoIlDPis4KABcKrbJCb+T1LIIZdq9Em1y83hvMAzku1Q5I2WDWtJvPbiDY8RM6u7kR2Y91HEzBK6b6+lmmF/sai+mdQOclxkbYXWBA40MZoigj0HMx2zgB2sAyD9EBAkWJdazzMGpArihhFnYILJWUlF7WGEhx0CwpGdpj7ERHD6EOuCupS1sJjqm6Pr9dCXpH/whWK84jJlQKpWhx5GNZbi0Dit9MeUi0EpqEejQDO8c2ZLhzFU9m6Du1qi2HRnI+lQMmupbzIgHOST7VfIQ8tE+H5Mg1n2w+cuunt6Go9XAAOnbLis7B2qKQU7US+2koYQNs2iQWQOYziDnJ2jAeWmtxGY94iSciQ1KKKQ/FyWKLJ2LVVmLsDdIjS7KcalWiZ6k5qwZamjuVy7Iln5ydxFPT+3KyncsIhjbUak7Fn0qWVVh8ceiL4ZI7lXO9NE3ItRQaLdl6Ih0TW+jzUUfRQ8dfF2yYMMix7Pyp1gX2TC69+BDsynwqQca6JK32w5dTnb1UekhaMy8Xe/GGdDL2aIwas+Cs6NzJlsVcaVYlJvl2MjHm/BAHBkvSl7pfDMXt3ZevE0Mo9BXZ6uzXlaMC2mKhLDyhy/9kEeAUcTXsStZOkMSx7a8tFeCJO9QU7UQL+68HCyCoNe8b7rUXLY5xcCbxeYRRyylpCUzP7EeqWlX+VLQQOubQ69W6Z0LgppCyuXsmByUFt1JXu4gk7eFX1R3T9ovpPhxdrGDUehFWyWHP48tD0cVUQpGeidRaZKmOk9I10+WutE9oVt3yKEAaAsrl2mOPJeyZo7kLRbDzU/QrPSlqtSCi7IMTf3yK2krd+8pC172eCu2Zo9PDKuqj5qjB+1QX4ZUuy9EJYgLjOMW9pZS6BCvAKPlMJFiIraaeTlFqOROqhM0G46IOTqpHX74NGQAzeehgROd+PbEMINCtgJC9/VcIPp9UBjC9BUsmQ9Jm2bOm1t4ygBXSWYG1Z2OIuHZaGaBVDoeGWMHvWYLgcHsNsij1jhDiSjr5TisAL13bJuiVGE6+09Ryqj3Fu51CGq3uNNgrmCKbIRAmcmptW50bhCMM283M4qPvNCkuD33IE+v0npir6bUS18O+PWsExZNjyJqaLHsV7dut9AAY0sU4zFCS5NKpuboAD8nQmDcnf3KmZmX60lkIIOT0TE0v1tAJGnKoyulFdWulT1FKVLan5WkAM0m1UyaSyskxkY+hLdpOpBNs+nWmFl/9kBQfpeVTMfVMlzMz/kyXs+6OA13Mu2MOfDXvbjrw1Y9/x6vwji/3d4/6pr+9+y8S+OH+68+fbkjW5hW+8V8/uB9H41gaJKMrfOx//fSX1Ye99Kn+ONzn//Xex9Xnbz7DPvXMN397ibLRAPCptW9y1f459H8O/Z9DP87Q3/96ffeL/nn3GRg9Y+eJGJ7xz/nYcT7+yfPfHPq0YX57SCD/70t48a9f794/3d7f/enrzSN/KrzA/eunJ0AK3Pjp8X1/wtPt06ebd9//7d3NHT7wfw0f+G7xgbufcf///fLl883Dx8f7z7/ePD0+fvyf//8BWOTvF+++3N8So3wvDvxxPQAFJeLfQdrt+3/BTT7l+jPe8u73+4ePNx9+uvnj+vOXT7yPG0+/vvse3/79+u7pBkT+8IO7wBz/uBzNcw+6f/r15uGn5dm2PUZWniP6nIsffP8Z+s/Yf6b+M/efpf+s/f2Y+i+37xWefT+Q0n8HMrr//XGYNmzRayUDO0SJ/Hz7/oYrx7n74d1HTvsDbv/39S/68/NXXbF37+8/ff18t/djsE5fPz3pJN7efbj5Ax/m7S/XD5grfEVx5Z/whX979+Pwab3X1xg3f8YX1259ebj/eWU5+TseAmA6unv98HD9VzLi01+/cF3+/On+mvE7j79e83fMecSzfrv+9FWf5a78hf1zKz9Ff+Z+L+Bf4r8lD2z9ntCfPfwcns+ftd8f/kVd65s/vty8N9aZ/NKw+lKnI6ijYeRhWMLxVBsUvvR0/+nm4foO6/u93Fy6hCX4ZJzN579/uP2CBaXBu9wFO82/XyXxElQF0sYaZJces4E7zFG5ZCPtwB85yPRpT2uPF3pc+EwmFuEHn+kYCM1fgucvLHZxydwarnoSz19q4zThjtLHqWJUHWmCqceHunrB/4YdF8pfpNWFyo0V5fXVUplzlK6Si+xVCwparez9iOlpLCLiL/xVCo22Mf5YS2QSsXAGnX0+Jn5XJ9X73I66vmt8D2o8jDidUrKdtHah9/RHEP3BNGxdAU4029BxWE506EH3Q+XuEyk77z8uXdbtnaIuYOZqsyAj+UxnjbPOxqBKbVZaGPyLX0owoquufZYDbU8+EouXyWuBaaRg3qvMsxOucMwxNN0TXOGmjBptr+ToWS2fMxeK95GsWIowGfF0K+24HchzWDGuX1DhFjmnjLzAf6vtoKazyJ4JnNoWdWpDUR7RPSpjx8TWVDAii++vfD9T9hyLPvHpzcVhI4OxspIZ9PU164dLMFqUwFDCgZZZGDhA+UPiWm7kLJYIVEZsUdN2KPVKY8FDzAIrE3DhfWykNrGycGAPW+YCapbhUZd5ZTQgL3Mk7B7DTc3BMIdvIbUFC8+51sVuJXUBts2KbuySzG3K8jIqevlibRAH6aBzyKM9LGVVKcK6xyoDD7VLPasIMMWLda9izMpeyQXmi2JFQuCZR7wK7DqrErm4kL3SkrBNMzeFObWZL1pjK0dWuH6dG9keFDI12D7kDs0lTl+g9Sdym3P/sEMGcFPmLnMl7qwa/eqGhmBzSWl1JbAaPZWD90HltHh65486obJKIMWbmBbz2zD52kO8SUeVnuxUrUpBN5rpyODTjhMqq/wcoHwZgkIBU4A5dO9yhmM7Ml/KGl/mlrjNt5hFWXsGNlrMO/OdrPIdS7DoXsfmTf6UIFmSb6xmfSFNKkOgLwQ4FfsNINSz8AOBo2uReTFYVucc0dbuoJlDVk0cVLy7pvztVKN6NRykEHR0kBmVg4phJEOgNUbVDga9c7KtmgxMlcOAZgyZgcRQR9CWKTFx3zOYAciYBBCtlRaurOf7JXPKsYkiwR7Q01WTGKiBMyaL5RR0DkvKbBcIRHXpocFYzZT9AoEcA3u1+E3Vi2mRJRe8/3T75QuGtMYMNHLv7z+/+55LA6P4+o8btbH/RAP37qe/fL15uDXvyU8faen+m93/ePPX0c1uCK99o3+K5rVmqvx0+3TzeX8j+VUT7R/OGtvHFttSLuDDH+/uf79bEvfyydvNpxseuP1++3izccpWSwOYDN4N+fe8UVlLFPiE1zE1zyp82AdXIUmLYPYKolMuGp+ZweklVFasxsZoLHoRp7ewfY20Z1M3KMCgqonKSUUAZKw9AGCX95PpL/suuHz8/Vp33TohHHqCFRXZxEtlQiqVjfA8q7a77EJTwsB/ngKP91nLnQ2GamDSdooAHsGzuqGHGQsE5xpTlopnh+gIhB5cqzLpHPXz7ePj7d0vl4tMmIkTVyHVC7gwXNREoBXdEKO5y8TtQwVAV+LqQeICdPn9soAGEbb+eqA9yGYs05DkWoTNobHXsCp67XOgTObiOuZL14sK9A1REnbKV55IU87QEUP9ItJRufCu6DV+Rm1vDaJwvzLap9JJ41uReWh6aZlECFt0ThIYO+1Uj+IRwuvy8/XTw+0fl9jk72+e3VssbVuavqo5vNV5204l1pREqWmxRFaigq5lKhJrDPPjJUtMrFrqiS4iy+DxdgRnsdeiqL00sU7zNFqhwSECBTihUZgDMmHvBy0KXOl4UQI9dpIkJZzJiAmqCHKA1UVodOrYwJla2wI4rDD4vuoTY3UlTQpPeXx//QmrenP98OmvzxJKC5MmdGnMfbcsWuV1SnDpMxyL1/KAvB8h5YEIOX3J07kAVgS3VmHJ67GIKC3RaqcoOTilkfszyuuU+gSFowuNK2yboKTCsPHiTQ0VfBp/M1K5MjuG0zyvCYpLQxVpVQHMya0m9n1jWN6hI6gnkVGphblUvA5WTOZ4ZMx8rejo99u7x5/uf7t50HOlEXKYFl30rK6f9tVNbTfte8/I34mRUBvCaFIj9s3njDfflFfr8drtw+O2uHJKesYSaw5Qs9J/KbAE9U+xuM2ijIpBHb+2E6jcja6GTe2YFWxvDzQp9tlLe1A00+XO4PhismCIdDUvxFOJ6n3jZZBc9uxreVDSAHNYDdRIY476yUmb6XI3YD+5TkRxLMTUZCU3TjcT7MbNQhGwMVmeoMY8M125wQhLsBrLGl1JAosjrBewwMcBKluSHSH2FMIW5kkcLIFIfzpMbbsEVIzpAmBYa3AOJm4rHgi0xHHC71GJBApM7H9hRKZK1I6JZLelmg/Q3mVH6ma6nJl4NQXTcv3Zkiz7zgoiYnOL7TswLjcYEG8aa6Oj0ojlr2ywqzTCIuNWl8ITmxyfz64+DnkzXc5IfF9PrQDdVhL4uOdjhRFRNwUml198qbvZs1OVEO1xc4wc8OoYJA8OhJH7YOk9WPoOZOE6KEvPQX3OcTAv0epLWHoSwtKRsHQj+JEXYeFEkJEPYQ8Xwp6EH/hqa1/CVGrVvxCXcC81D37Qy1wwnfsh0QOQxCpNoSbzILTsyp5p6vuQNNPlfDn/CydBuJjp8pl8oT+NQ6Dx1z+txU4PZ2+jj/zbWsy7zsgez9n7AYci5E0958CzOS04XffjS4Hp/4E/wq4Z4tH/4yM++8Ab/1Ax6P9gMeeLtexn6iuh5xS+a6HnvPXT4SPQdwvS1kDHQ8SE65k7Izc0kiON4s5FwyU9j9v9qcPCG7v88Qjk4pLdcxqP3ANA3iUMLsbjRna0wKykHWNJ1t8XY4oEGBpqyL6djM3lS3kgDESXNKLPsYOCy7FZXAJPNID++DGppeTa3HGjqNJGLB5ddJixrEETyYIWQJnGLmh4EBgAP8JV0hidTj3DAxgQ1gj4y25RFBuk+OZ8yeynxflJDutWYW4yiCj5jHnNFjIU2AYpaJBRyBJCVAo5FKBrlvrVIE/G9WTXuEdSdJUY0ELEce3Z5kvXJxWMK7V0yhhZxrcwgpuRzmxcwZVg69crTgX+y2WA0UKKA51ZXK9QycziDrPHpfnaKltfYRZhlIbcGYFxxMmCWV1k9SkNrY1NnAT2lBBGtrbSNE4Hf/CuCmw0CxXFx/Fr1NAY+vxDqaGcMvYSbK4x3UkrGsiO4ZEvP/KE4ZABDJ8vtBEOhlbdIWIaub+KbzChg4bstaJREyeNbYzVF40Zv/QQqyxLcMH2uFeMx0s5aEYQPkN9gNFIrvzIocS+l0Qj3FXsCA8p0xjn59krnDWIpGTuS9hBnoWJL32iye6wlVpVSSopw8QPkrO0cpE89roUzzbK6aBxgq+H/g2nhScIDVzBLrsjlBfxyYzBdXf3l48dwr92Pi61aWc+CoWWmEQUMyCAOSRqqRCGjAljrTqwzUV0hAjsWQDw4sJVTYHxIlPM6A+3v91+gPn/818vP3x8liZozUKRLo2CuXiGIylNkMTiu8cp1Mx6+KtEBSqhpI3CHOOsc/ETT5UAj2+/fLo1uh7/8vD0LGUt+MDy98Jq0TmIsOxaYjIV228PIRZskzemC2gA4k1i5FxFPERSm1bk5dfrT39+aZaGsBRpUMOp8TzYZolir4Z+cijJJyWmAGAwZYGTpP2zGN3jeFyTkkxzgLxGjWCwUKa6Zg2EuWTUhJycE3NXOCAZwh+SE3NwzAHQNQtY7QZqiIQKpqYecm5Czp4t2HRuaowsmTWaGyh+wKzMzI71qWk+JomTvOx/vv0DrKPyaTuCGtt822IV9hPKa7MD8I1NGVI6OEXVEZsqRZJLxSbvFAFmdoJicQwWIkVQDC3RBaj7ygefg258YYxoyoegaMxClbuLnm5S5Epi1SxlIS8tB4tPZTeIynBWTkzLHI5ue/aqg4UzyROJjX55/+fLp/uPN3eP281TpWiSzYnKWDDC3zUJucVEbUMVxDZkj1uIbUyghLJB1VhuAwOUoJwP7FVhydU2hSpobKVq6SbYoAqz3njOBtRwRQwNC+eCWAJgvDIpMfvGnl2YikWEsTBPQRjOmbTvIOD2FRPNkvgDEeVzCbSxSRS2D0BOVqKAtXgCo0Rh0jK7y68RxeKVDkq/OObZQaqmaTR9vaOC+0AN/SyjO82uI0d58RK7LBD28yUWZoAcwwyT6dzGY0yuKdYLZqF2fQfLlxLBaulwoXKDjNJracCDtud8LRpiycsE5TIEao6i4AAva1W0sPjq4ek6nuzcYb72v94MIRxBt2lReavQamLo4CbymfbFQf9O+/RY+E8MMVyVgtO+tCYPpn5ptGEPHYQ4WsSLb6rAfrazAONLKC7PIvG8VDNjHD6Fx1fomqBxTkXacU/Y5iXvGJO3KgO+zXJqbEUFXUQILLSttBWNbAdMBjQHcCBpDCRnCgGb1AKsx2a9b7WB3iyk5U4aU/JC7LYWMXyPIq8hd3OCTYljVNJ8FrYBpsgPVQDv5yANlp9jMZLmNQGtI1UahF1TOkBQIfaqwGE+ZG/WRYuF1TcatSrAWduFtgmb9YWZU4W5PnWmL1cZbp+p2448KvTOciAvxnXqRttBlXke6fJdqJu2X/um0EtHu8RQDoBkDh3wBIkbMkRg9vaQHvva7BSeYttuP4X7XO7ovfn2FqYvJ6knx1MSh+5icmGIAmec09Jzgvlj1n3M2qY7AnF61/xs1EHI8YCL5MGcDMMe8V668IswTaoh3sKiOEUJhOHCJukkMNUWksxEIKySXOknkMoQQdBiOg0gnNmJJFBc1UQ03cQppqp+MBgQWk/E5auM3VR2J3CCnHlhEuk6rBuTSHLbqhjcexK3o7E6WFqdRgdNsk7iQhbS4YetIUpiEAj1ujOJ03azbRauu+OxWeoBfiX0YEYfoeLiijwMdJprq6Xl145C5am29HYzufPVNr7Ri2mOyQ1VvAQKG4b17qp4OlGATqFUhctN24ka7gN93d8Gxqqm3FIS1mYiUSl4r76RADEEbFUOS5SINr0n5AvsQGXcFZj22VNpa2h6IgHIV0NodiARoZ4znZqNFZ1i3nL9JkiQ52draVyMZmskQRZ8v9tsbUfXyOhpjuVv1uha7McdjZ4lXVsHk3qIpWDwzUeeGa+jvuX2EwFtYfStGUk77oY8bgjugfcljw3C6NRgcWgQl0cGcXliMDowCKPzggMTxcoAokQlWDMwCgx5BCbQKD5vgbFeShUEmChR7HNVkhIVE7jx0ESxzZBXCQYhVXLqkC10/neWP68CzEvuJVNg6TC5VRr0ZwqHF18vTNXSklnO1MKSGTH8blO1HV0jCyvU5jYJW+zEHU2sbXdi5/k1S1QC975d+spqUWvbjw3mREZfm5G24+7H7adtn8vDbssjOge32gDb09UqC7I5RiIcna6lhux0rRzsHx9XjCFGXvcmAUhAvmQvdR1YTNeQY7a6mHw62/QcFIqgln4228TBkuQpaEyJZWEo/yHYWHSvYGUrJpCnsgxOi20WynwGMXo+C/WI9+rxLDFhsyPjwCrFJKtWx8baQv8WlloPZkFbrWUXuqYf00qpSX28jr29q/c9UQusbifZsQodu6qZGKPbBigWg9+etPODY9szWwFq6MwGmcGIKIHA94kZ5MpsNceO/p1XmSLcupkJxowxiVGmVcXZmrSgB/8WpJCbZAsHaDBWsvQQhUZnhu4DrTRH0mpg3LzShlFEn+blOJdZyFE5jiEVyUymyDTS7gxib1ZZ5ThGmWRskdk4jlEn/ZR/n8tZlpXy1BjONxjayaSIAMbZqnrIWN/RbWOIHCM8XCu0UTOs8+azz/NsBhFsByUNy1dBpQbYarU7I81BoXkjTYIEjT2JDM4FZTwOocyZk9/oJfMhZpNwmKhkEi473OwuDedabqtBKNSqJbvZJNwx8doa8NhHyFVHv8a6kEslwraDJPGlhLqlkNuFuhfk3FLfj+XcoO+XxE2Xcs8Qt4Ogo5kVfXxFzjkAuK3l3AZx+4i6yAPA9srd0WHgdFG3F+sxZ8zRytLF5es3WE8j2jxXN7KSkK5uhWUawxFYbwQ1a2wupVXWG1O3C9bcnfcYOcnWE1YztfnmfVhnPg29i8p8oUSWkO9Bk1jb4zDfmOMYWLfBkiOOG33WLneIoJxKYjcmlBg2bxh8DYDEZtOwYGy/W0QrqtoReskljL42P4nz2zv7T+FelzOSqIaZXvAUsi9h0+QM066tbS6xePMQDN+am775Dce9Z2/bi63DjCcjKhN+e1/OTeBRjO7dC3oczvTeKN2xjFwdFXqwm+vVHjjEc//49k+ZUrDi/s9Pn6//eKWJ4rII6TNdFH+7+fi02kTRn0cBi7RPAYvX3vfr119GBT7661bettqC8eKH1n+K+0esj/HHWlGMgV3GVTGWLTtHf52rMsY2pSoOkDYfAHFbbdrWBDraZY3eYdOJHAB0tRddAJKDeNWOYcB1rEAvZe2a5+WVTcv1OZW1wbS5RaBhm0KTI2dcp/VaF40NMwJUh/ax6N33tDiEthtibxlr2mdNN5q3bnOi0x0O1vVQPDQZLN2o3ddS49yyMoG4oDEhvM5BMJW69s6zNJz1oXEhpRLYRU7jqZIeJpAvCHiwiNaqBk+pQdP5pcJOiOG4raLiZrPLqnU2qrKYb9Zlx9rexaLNTJy1OSuFhS6KZGtwojUXaJQ5hjVqB55duT5ucD1M3thEe7w4X3iSq9ydWaPfFd2EEUwP/tdWP4FIMtBhzUQt5hqFVHQZSgIUUSZhbwQfbNmEEx+SLWdhhnLTtPHEwhQw3nT3wDCrIi6ftm4HWwEIfYwXvVeNOmIuPHcx/1uq9eXTVSnJ6sP07XwA+ePpYQxVWwVmtgMEM+jMspEDewdq2Q5slNK0CR/2BZtE6szG6lr2NetsOhbCZRFh3esxuaByTFpi+5oQj7wLVlo0erZv06oBAVNatV2g126CYr03yXH4Q9K5bta7MfbuP020W50JJ2gGTziM/6rQcip8U40774y1XpKs4droelaBE2MtbGjJWkGBp7nZumPhl5Z1DQT7AhtJm7dRTTgXtA1mZeMpp8vheKpTqqoGyLAYqitdnyVXbInZBsCXZI306G6EHqq2rKxMpCRgqX3wYizqIpP7tTUeyGoVu/bYPfHWeya2YJLcWocdqnmdPqoV9i4kZ6dSSjXuL5iYElw6ZdEW4apYx9Z0mC50bEMt7Lh1ugItrcEqo4feMYkoXfB333/lb0y01l/Jk7sPe32ZpbUSWLCKrVo9NJ9WUcIOzz43BQxVoPGhDPU+zN+WRdUQQAX0yPM1WED0ctq+3sEC/lkNlhkrmWEcV+yCyp++/7TfbeYuMXVkHLvaj3fW1UmJLldDbTHxILBoD+TxffoKKr17irQBNIJoUzY9VHCh91Q79SzqzJALOWvuQqdsmDx/tbgIw8SGw01ihoCHlFHQ5bxj9JtOFktqZe3dS0EOyZ+DsWLUZlWU9c375CJgzWnmcE2dkfF0eupiJrPvN/LAmeL7DPY5ZX96m9vc9372fbf3ZRD7fbkedEtd8Flhwd0LeXEoxSwMhmP0ISecXMwaci0qrHTW+Bz2AKsyqQXRWFLKuJrQiQ1wuQSMV/cKtsD2wLPW2dg1DyxsCwuMAjyc1OLIzoENkkFd/T7rRDlT9lxtvL+CkJ1X+6XyT3+8XPlpMMFPUvpprU7T3oWfvml9z1gOyvLYr/+4feFMAhZOb6EFZcSgBJbPbw7QTIbuVkBpwboAEN95drdiF3ce6TE2NxJBsnMd44whOzwhPK+Zt+vYT5XXNKB8tqckyB2ZdJj7Teohx9n8geTnRh+E0S8AnM3C+WGA0fS3FzftYLdKP2tIYVji+wDYciUZ0diMsNhxbQfQbM3M57CLZsztEAPwOXubfhaJykwxLjyKBwn96I+HgL7ZAJhAl7zSj61U1LesNYyYI9ADvYGccw/6LonbNl0k79i1A7u8XABds+9tmFjg/PdfwZW9KPsLaZ8usaoKh+AkQTwVXYIMrOJ7RgXsZa6CDgH2XmEVEY4BGyHx82s8FJsH5m82HHya4c66HKVCKgV9DFa+ymEGINBpobdmk9BYv0cHkHNx/YhGClbHmkyAdmzgNfJXWSgSoxXLHMosrpRtLNhVPAXv0xDqxNyuu/vLjzc3Xz7cfn6Bh2KmrbnaLZGtnYs2ccS7YI0xlGdMc40spZk3e6TYNk90ZxyEOCCzWsMadSzlxhAGXUmJjbWCVqhjGlVJcbP7FuzFKwfjyLnDzJ1nNtnK5AWIDyy3k2HLVXLvKnn0WLHcUdwkj6V82Li5HoS8wOzatN5vlrVjU+vsqI1d18krPvJYe506fCixns/UuYPme4HliKFt00f2GqwmdiN3eu5NCKPQGVgkgwFpzorJXVo8rm7IrQo91PdJTex1ExfXADvFBzazjuJlT9JJFmS5idwUIg+HSTvM7WqV4qDy6KtqtlFZ/4tNH432ktnrZhT2rqoBIlAjWnhNT4eYHAtaWc3EHp5da6oHnHdfoQC0mCf91+zBY3EYEXZPS6V3DcJfW6c9JOnxfFvMO9vqVAeGm8QyoPvy/g7/v7l8vP3wfB55Zg4xhSnlLahxokMgs0hX2QCkTJJW3tE+Yd50tgseyxRVX2BZ6PqDcGWMCWsNq7oA2VQuGevTmBzKghiEyeFQ5EfIVSBoVXeYON+MfbAHTBcwT4iu4o6YADiy8oCR37yW1GM/JcdqWgPRQN9tcV0Wt7GbtA0vMH6emJb+7TEAKqWgdWB1EJheZl7pGgj7rPaCZGxBF0zIMOwEMKQPIjh2rFnZA55tgHLtOpvsBePS9kCCLSKmOtkyFbN3mFEwGAVqT5EHVVxwyaWOPLyTsEgA90wi1m5WkJlR0ZMQ1EangV6ZaE7U9lvyz4iriJ2AFVn4U6GTm9iFZ8oIsGkLj0oKo5HZ3gf2N6AGoAcAX7Q0+hrY9lhbXWUmnXUxmrA7a84r23lE9fOXYCJ2a0tTVfvT5d39w+frT7ePLzQhB2877203eMmsbaf41RcH/dNjliBNaUsosIiEpspGHJfbFEcwrR2Lzyl8Zf1XTaUmHBCJyRYSrJZSPMwY2CQdu6tvaCBtn20I4AxJGiDIcG2BES69Iza2To7DIMBSWTd0gbhh3feDCqTP139c3t5d3n39DMvw6f4B7PRSz2KA1dqGBsOsFd8tORbZ8T1YrwYNVLa9WNqgGhztO2chtzTecgsH3gxbjCPRiWHjcFRksWtntjTuBhFb4XVkC15hp+PVUWgHAAwunWwUiQGlDKuGaGJ4ElNvyVSwLOmqNAxckhY0JlO56BhEPoyjhK4lZmGqhZfmeYQh3AE6/Y1WqBHuAI0Gg5RH26Haho4wMiSHDXNoJpF0TNJ73Qd1HqwxD7ix0RA1WzqWOC3y9kQT/7Y45rBb9pdP9z9ff7pk7NiRWUaNf1bghzLbg2eOOYDw4gDWvS88qYxp0gCGjgBHmn7YLTKM5LlrtcW09m8+Q+oT4B0Us6Gf4kJp5nyE2qbZ0TEUrItpxZLPde5DOXPql3wfeNLvexPW6gBgp5lhRyZ+vGmXAwmMXGoLxqFbw+cznvo1gT92WWMJEnbGOe5ZU1brLFRilepSN1gY2DHN+XPzy/WT5k2+nAnmGCci5nxzLExkZq8Hhkw9Rwh/Vy81PRA8wkjdCeT4qfVDA7AJaDWLHdcR6DPEzlbeBTGrqwXmfuapBXN7xPZrdbQL7boqiSc4HEFq4pgA0KseaU4v7V6PQaZc1HD3oELrsbhEdxwTPrTUVtKYiazlCVOrsXorqcRcKeIdupJa0Ui/wxUE79x01MvNquGjI6Zp5a9XjkSmfWXsqJ78DXoxp3143Vky9RUrxv3E8ufPGnHTvrvAwdM+PsJu074wSK6Jw18VFZOXZdiahy58PuLDi1ed2BCRJr0yewubnyJJLL37UMZmj/2wjdnc4/Na9VG0kBmxrkdq2Oox9cvGHiUUYZnueyb1qZU9DW1MpZ6uUHNPxEIz36ivvvQUOQ9rVv2d0DApZo/hhUZXRtSODqCzSusHB7543y8dg43r+FJVdmNzj0OSv5z8RKe+kc8mPdKPaqNAlJrAj5JrXJ38cAVV0vo553OTb5d9+QpDQNMO5H/b8Ri06zjHwcNAltiGGodiiT0bFSwQugLEJDNce2UcPG/Wfheqqp2ni141OFRcK8uIhdDPQzErYetxbOEvYmhVNHdRc44WAH130G7J3MDivaerG1zlGXO+dD9aBAZ9wbEd1upfGcuroOrlGBI/CiF5PoJk/fC/MTi8rV+OFqNidK2c7wAqg+O6xSwx5w36CWfqW1yAWpcLIG9iABaB9NY4SGOoyitbwAKotperE2wLyVLscJzmVj+bZT7LUOQCo2CwDAVR9C6uKWdSTLmr2i3KoNHayCDtyi3RiSfTyjiuK7dvGhdxYVvEkWUxMiyWdsXYrFhaFWVpVNSRTbE0KWRkUWw9hInWhfHUUS+3Hsru4YV77YvnN/au++KbUTg6iNUQplcJrzysbbWUZ+ODwDU1HhTU8djSZhlTnGqH1MX13hQJPO37psvK6FBSbPNV2EVuNZglOPUW6AaujAS3SQbhQxAlG+FtD+omnugz3ajoqjqpC+lDX4bVGElMrtK4LImVx7YA1y0mGSJRmw89+mbzEGEMifTwENziZ0GnPBYPo1Px5aF4Wp6J++eOxGXpmxmdhy+Pw8voNHx0GH74UTxzMD46Fx8di49OxTdQKY8vw4yodAuE7UPuQZ6libpKKYiahsDrYEB/tT0C0e9r387FRhKTS7OO5PUjtkNJ0efPYI9Af3BxGaQde4x2db02BuZf6RhCtOu60dksVWEZn72+EiMl0MC38gYW4E0y0JyC9VtHnW8BSvwjjOF1O+fZncxsi2eTLTZ2ssXJv2Jo9ks7Kyzi4tnSvzT0IZyYOW/2TXU9U6DAYKj+jU//m2AfzdPpa9JyzyvAQ2s5X+7pemxlJGqSsmy+HTZLCeXs3SwvK+Id3SyTvBStJEOmPZFEvdjW8Us/wJoBpXsZsBL+xYWglSOpdSe8HnaaQG2LYUTxLc5m44feXXnmq+0N+2/nTcXmupGjhfVsEQqjvPtRgvKKIoIYXBmlrW2oMorNfmk1JOyyMgneUpjyxMKH21n2wFxrqVONHT8GGRKxh9OY7hdTa0QyT8tDPqxd73KTZ7Ns4ijJZpRjs0yxWTckN/I8nk+vORj5OWhxd9cTPWBJlp5Xh9+l1zqFgOu4nzKUYQDLszLW5qxDJmYrWs6xMI8blm/iFXOSe1JhTb6mMtPUW6LNMs8mLtNs8rNZNmWrqR8ybPIMLpWmZKpriAEc4lpP9GCuzWB7+TTMYtMMHPpDsZ1D70CP3dhyWWD8Kos8FVkEwLBBr7qEC2atHH4gmclUWhxSB0KNa1k3mdnxuhVcwc3uGoqpuZVzV5ZXLyTO8lPA6a5bXayrO7K/+HVwmJcZXRGavOctAQ1SrwvOlloZuoM4VjkyAYRdMUhO4P3iF+HtcuBI2V39KkHrYumyYATqehQ6/AdXV4sxDblQrrGUgjqJmKFgSYBMEE0vuVZ2jhSfjonWMrDrMgE7LfKvw/PZ1xv7vMr4ahHD1pYhbPVcidfQ036CCcVbZZ188eCkNzP3y6tF1Gk8f9o1YT++McbRggMvs70VG5jHDAgMYFQdDbuvn/WxRpj01LPCLrU9CjK8NohWJfaYx0YVXwxgsJxfps8b+yHNZQLYUhz1cuvCCd8KidKqGlwHmLU9oRo4aMB51EbdNxiEh1WrMHUlogtIajDr6f3RmOZInUlFWbRg+9QeRtNHICnEgZO87+ACGsh1RvIwOGM37MFykkfp4KtBXV6bjaWewNh8jr0URwQ878kTrGsgsy0B1eVwAsgT+G6MsZ62nRhBFPoNtDoK63puBfQylF67onDkOw1gSmAXmULxxICMGuDaALoBzXoSKG1KWT04W4nqiiEl32u6EAVbHimLlUTDVoFrtgsjTUdHPmtIto2GPgVLZmSuvjlcqueQzFGhQQVDAmCeL6xrdTCvaQmr7bIs7TKu7DIq7LKs6zKKlN+o6tI7Bqxdjm38FtO0CP9TDSEHn4aof1gO3X2H1c3DzmAabnybq1DDchXKGxmCVQd6e4ykFY7C+mgsw26P8kaTUJOniW4hXuBmFkTmQGLNZehH4XlC3uOPYWH7RerISoAX6IUArYPJIKFDqRyLq/3r0C5hR1X9FmO8VgcxsWeI8dVRL3dbkVc9qZ7FEtaLUIUWBxcXOEEL1yy3RAXoAJPH9GyMVIWKKwcGeZLYcsVAXpTujmTH2N7pBHuy+NhRXlS8uUR5a/VOKtviDtlrklPXzLAyw+DyTm7iIfjqCCYFSvmh8EnJWlfQ8GrqFRJcYynZ7sFmoedRzZM5w6S2R3vnGSi15TjONlRqZ9iKSY/dqVd9Gir6sWh7PyeskLA93KZ5Ko414DpLvNTqcF4NeDmYtj5sxNQ2I2BZwrisSrgoSlh7po5ABFT/bE3Csh40pRUJN4OmlngD2yy2+hZW4Y3y0byi9hthR3Nh1xH8PgB2fRV9v7QbLGnw1QqdZT304nkbqF/qE2qUnM95CCNLNJcwAPKC3eBlsaFj+OcqHGsIWud1gB9uqNfL3nXRn/MQumZYX4XWhmJrkAfi34JLY02svil/wKiGxNi7cQgQPsUhUAbvPUyd2BbW9OA6TtSshsF9HpeS2IiIZExZHwY0c4/dYMJ0dy5lh9f4+Wxp2xlHvdy2zO/FtJrE/rmSxH5UkXjFlB7qEb9YjrjsROaLwTG+MolvNWxKcquDK9uzKuLojAe2fqGJFDarTcOYKJBhhyVQWLakrRedFhrLRmCBnkxj8z47ertaLc8XxK4wntvcc8hjHDecWLOrWxqf0lQevLQan6OPifbbF8SenpRVywqh5SqFRS2wwALeYwcDuBFW9yoLL2LkIDUmHn6tz+QbdSZsOYxz9SWsDmObygae/b9X2bwVn7W8M2tkNA0SXboPICtS1lo+a+yzB73fSI5hkfXnaqznUYn1NXl7oALrk2l8rsZ/aWz6vizxX1ZoZGSGZoU8swtFZe75zuMbWOp9hNk3s4QOS6VEV/I5U1mksWSZdzus9+vV3l7qjCEv7ZrX2mLQ0x7bWZOIGc+hnf0snjmJjAreBZEec6Gxkcqht8th5Y5nXaV8tiRqJ5kGbFd3gHFTghNTlfX1Juj3tZ+b1NbbWqgp/fqeYeLWTubHGzxGXx3D1EqMuruOenlYc/A8U32m0x80B2bt/N/52MWblkOVscVNn0DObEnzHMOrYJxrhs8po2dbg7wxhFdCWJOBDaZTtgJxIZodPHScySoD2YK5Pucfagwb8POQillkg8hVUl1ObKCpLVmq1x4zi74yNFtYozbXF6JCkqvzOA/Y3329D1jAnHaDP4e4UCzmMXhFsUB0Zgacz2lYBzYGlvWpxWIm83BAiii0GDpjqEFIbbcxs9Wxf7r3pczqCAhs6rQmIBxzU3t54QjNHlbjCOgJ8FLDAc3D15Mi2KvuuVZ1ftmpbi2ESdvU+eewBQRLcv6cKfSSfa7nSqH1RZkB5R52DnN2Lp8vhaU722bCuNi+dUPpJwbJaSElCYy7H2Pc5HgQsE4npCV7wbmY5wK5q+7rqch2gyVnx7G29Ee9PCDKgh2ADVHS+mmBVO1RyQxhgpcNHCjM73/en9FqnVcv+cgOZmsWpYNFORQPjrWs+KcZcpHYFeBYWumAx4FUuRFW7xmTiN0pgDFnSyFz0GgohLOeQ3BwPLxeOiiJrXng0pkUUyWYXFVMUtn+RIW4B7asYaSY8pUGVqbnFFMDCK15Pomvk3rUyznl6Zmcph3XibiTN+hYJJ7/LFKkBsaSnu8sqnKH+p/NWcyeumtAmv2jFTRlEBxXpFVJrWwAJtbcCSHFMJ+wsgk96uUWLbOnBbScr6t16hgKUFwJtfsywZVWKBmcDWAy1N5i5rmVkGFDqz4EQNjV1s21XEkm5SC8XsFSKtUKGZbmtRK8MDe8NKkHXwdMs2fpmMqjokZ9rDUoCrYkaxWkq+IkaiywY9A5YxRDYwyUdlBdNG6eVgdHUtqWlyZ4Dc/3BMWGMF1tWzPtZS/tUSftUSPtUR/t1ZSy7RZjclGirQfS28vn57vLL5vL12Vv+TBqLT9bZ/nFQL4R5XPekukV4hcTnz37PbB5PJSpvwLzgq0a93gsgNEXIckVpjZhL4wKdIHqK6AodkP6Zstg7iBsDWlb0f7NRqrnPfWvhxYckvaX6ijVzOocbrrJdmzCsX8XZYj8knRPWYVJZ4hsfQOTvuQXaN04tHz1kyPNjz7tI15fjiIPccwZkGQ7WT8FL5/5bn2zgRdG/tSYC12Eo14eHIQ6Efaws4ZHEjXVGSAU9pYGjWfWQU59JoGN21D6KbLQs51QtqFuHnSaWyb0NLe4rAqkKz4LtHT4MZDXpReUTOAti2wAE1WbOvb9rb2mN8BNlBfrGgRmTlhKJy5Lax3R0RLtkcYVyr0eHEi71kQrOrMeZLKgd8cKTS4k3RLisA24JWgDB4lWptR7NuxbXQd8DVaDVjcQzIeX3sKmVMlalwT4I7uS5gLSgMHN6pQGQObSG0S2WGvr7S2zFtaWqDgp+Y6kXS1xk6NOhqSxJlUT+zEQcb722lW44FGN2qCYzt4Y28GsLG11IJA8sTlfTj0QNknGitj+cOD8Xi5DkmerdTVuwGWaUQGzl02PlrEzZbw/TmARvLC1PW6G3trJDY2eN/f2qITyaGev6LkI9TBUVAOHbrktvgGqhfXnepXJEtijSamnv2FoOlaluylYCS3VF6mHgGi9xYL4msKC+toL7mNdwpZOilmpX2v1Ogf9r6anHkgnfNMaw86hf1JiOTvarbBnYj9bnXco7d7mNTjvhweE0M551keaGJKGHAVYypqkbAdez3DOF5JmTdh7kFuSFbT1NcaDGwUJBp603pAAIjn2mraOnlBLZGZ9pt5Y2oe+X11iR9Z1vgmwYLwpYc/Smt56RcAm6LNQ6GFtM8DqvhJHvZzPx07ACOlp4AHwOkuH85WNIuzYOImImTis7dqskicru+e4bqF5FmXtshPmsbckwligvvNsTnZWLqcF3kvOM4ldYQMbg9TcAZDzmojJMTDR+CUne4VB6nDD212f2FiVHu6K8aQ250LACi5+qPbnSzZbs+UYe9EzD/CipZw4CHL9lguhJTtaKnOdFFRWCi6OBRakeAaPsk8fgxDAP9o1J12xDDTxTGRwMcvrYwxUUBjwpIr5mXXOW5DZTgoyLQRxvfF6Dk4bljeMMYlWWcjsXpOCCSdyRTZD02VYR3HF5tdL5Ta7bKzZ4VnCmiUZ5j4pwL7DcudeLyJ76Q52zOpw9sRI714/Eh/gsd5Wi3G0kwIHtNZlFBFndzkkDKTH88N8a4NdkKDzbGsA9tBSO+1JwZklM0w/KTjXiZ9+UnCWUz/R83sA2l/ruADCt3XXHY/w104KOu3yBib9mZMCaPWUzpX0108KCpR5nPGg4Jw26zroecOFQTaH8tbP6jdH9PIWOeQYCFkB0dOK6xdWKqBhEB5xuUzLNvuWz3kY/wBLIdpRJhQ3jIHxT+oAAPCglqiZcYTOT4upPFeGwiLBXmKo2I4y61vyN7PnnGpVmD0+R0nSfTIwKi2uiA5SLVUNuxhGvFbJC7grTtuDCcuX9WYkrxoLwUHowYAOaVf5+xZPbDfHMcXHtOCxo17uNp43HNC5g5I/1yJmm0OZauCdtTJ5dRCRTdc63AJLGHIMwYNGc5xFrcGv5WKwaisJ99o3s+VY4qJZZsrrlT5xmUS6AzPkNN9CnFlM3uYgXjW52cQUVppVvHXNS+xOTA/izYvtPDZAXwxX25D3PlqMlSam7HUzLIZbWwxsi5BLmUGxP8tQEFdaD5YMxU6a4UWOilcirPK4iC8JA+WlyGIQjHZgpB5UiIvnP4gYFpdDN3QuSup+fQgwCec9CMCXMNRSbl3He5Y9dNj8uhLVe+ffEDtVX5aNffuuSnhFCGc/iKWUXdkT/Xwj6SnOGSN2MP5VEIH4GesKPQGpetQE1Q0s6qeetu8E2Xki7vpoGNZgWLf5tMgEcBr+z/IM0Ba9qyZWyfCH8yWnhXd/ACApLcqjk6taL8MLFTmt68SuQLfz11Ev5/WanGk401bAhBlt4HODuQ4botiWCcBBmvvFqkQ+9MgYDLH5cY0gdvOusccypcIDqXVsxQTg3oQssjOFnwGXZMLuPIyiOpoYiktKYH9yw4hisZ8s2pGlH+qNhrFsSt51txIPgBLLxjhaLPkcxxFZ6YNNT+cfx8tS+CWWEvFZc59ZPcpLi8+z1LYRT9jnMZ7vGBj6ig1fhyhYr10icAU7mWdoVre7+V2F7/msQ4ZeehNj0F0ALcjSOBCxGmKVhYrdx3bOnLQQsWuOt0AnolyAydgyO+zKShMQiWdOs8XhAGXUDhJbyl06AS0SZ+hQHIy/qs63xn4EcSOui4HkuhUYWz4Yf8UPjTZgctRU5oMki5U56uW8kORcs0e32TGzjOHSWxPuCmx8KY5OXrByvkgtUxaUwx/k/HMpNsaQq4bgZW1R1gBHKr2sjDlUhIyhwGKbSXZVzpBv3TQMNVmoS/ZCF4dmgwDx8igGlDQYrcnKPIiD6BI9/2jRwRz/FlZXTVKqm/HUYLEsR72cW3IVmE3ULQ3TD17m0UG4ytkzfFgramLvFl0exupVA76JYcDj8IBvY5WMB/iSXDj8bjnMEL6536OeyzU5vC/rn6uwsQrAa94BrUTG9mhpjpKYeXdRsCAOME3ym2UkSLarkBLsyJmkLoNpS0pDizxQ0OujsNysBQwnll8XLTwEBZHSkM7g6VnZgqOSa+yFlHddjmmC1xbmCFfTwq9WDjG3Ebbn2qFp9wEFNkXujZKtA2BrObohtgxD7GdKsGCcrA6HWQM15t5VFTvC94aejEnrWW9Ja1Gpuc5cst3G8+oR4bm2m5o+hpf4CvPVWzGG6EPvh/4MW2EdXO25PiO2WngTV5ZBJZ/faQjfiCt+G7z0mv442PYOVwFov/oXLq3IfYrJn+8QGDMSQ48aY064mIRKsAfcEPAKOyC9/VVob2IIK3qCzVuLDYEHV3LWjLSQSSurwLa9Pfu+5lrbobfzITVDYpnYGMuKVyFkx+IaRSNbCxYiQ0uk8x0FvnwVfGGzy/HhbGDdPSxFvBCvNetYFGGnUUzwJjCYs3t1s8+xWu5VKRCFxlV4fbOzWcmhOj9k6Ya1aHZcBWiMYUO72s/QAebT0MQ10u2600imodq+RY56OSsefDNg6ji7/u0PQVrB5nIYRHclxqhplzxUDlVbrDO4owY3344XlobFWBgLw666Bm2FrVwsuBa6g6UxYcmCcuZgMoA6M5kmqgPRt1zzwSOod9rzi6U56uWU4Ty/xbeqex3F50WMYqjGdM61lno/eJ4yDYdMxfVCUot+8DM5sV4a2DeyS/9xxhKyJnXRE1RS6ZH7zbEzWXczQxH2w8NS2krLJI1nqiXmfODjkHNZlf0F80lHcpxF+YbdHpiM3E/ai2+dwwpPqCx2D1I79JgLAnnf1jgsxXjwdPizGQv0KHZbii2uMFuPxpzWd+6lwbxmfz2/7WPz0eBggNIejvw3t/2zWjO2K94knmQNGzwwyQUMtivl2/iGRjIffx1rINlZYbDMelxOwzjYW0iLlhDWwYiZ2M9ul5EcUn5ZLvTakqQSWGRGayUlBpW+hZGMwi+XCd7a97M75HG91y6ZlO+tuS19PL6ZHxUMnnsYtcvdacLSVYsuajkxHXG67bLVcfuLw3mTKYcvjWaazW8y4AhXswmxw2v7pV45roZ8S7jlWAN5Rq8s7tr3YVnL3EJMYHN0IcYGNZbuRiejM6EsIed+iJCYF+JXxZi1TXX5OGJs4sa3RTrq5Wz2SwpQelYaF+glFtOaAqXtrIARu5mknuMSWeFrpa1tvPIRoOdo9vE3QH9KmuWjRxUtU/Gru0wAoIK6UQL0RE/4Kd5JXG/Syy6S6SWlefDRvCYKXlgY4BpvQWW1gDPyywsz6P9nZTJPLILTpHFxhceoOVd/9mM5hrl/jIE8L5XF6lNbDZ5yBXvM7zeUCQI6VNe6UxY7uZl8hkVjhYGxYZpP3uoNtIg57j7ZmBjKOZ9Pdj8J3ZfpqJdTRrWQxMe2yV4qbVYlu1zOkPQDq5PznPjz5plD2PGn45rRdBdATyaNNab+yjQrZET4FJTr2oByI+zX0qP8PRRA7qXtqzgLeWpZXD+l0w6Is0VojofwJs3z0QCmdnFRNjrq5Zlu4VTrWlVR7uHcGiNX1IxtrEF6ptQDnTbxK8LTigan2mvxJr81D51iHyvdEfggWMX7wh4Kmfk9rKx99ppr5AaleVB6uXhWnTl/6b+fdfCPgRiOxvMHhv+nkJgHc/ydjviXziuYWj4ttvXk8nJf197IQXS6nbszXj4J9R0rKMsUF0D0zljhLGZ/V7l5YuJzya6WN8Y7G0iN5JeqRTqMdWKJ28/+EfUWw6KkDq2t9sJqq0N4kzbXyhDettV1NrJoF+h8JopAL5vldBBHNNZ5e3OKYOiPRk0Q3o4meFO884zJ7rVMRe/omJg1k9+aIrC8QybC9EZpLHM4ZRDDtB9RD1TWQapijbl8CJWN72jzFrahVT1QNI/vTOmnHsOqSddjrTDiSfVY9FpElXqslmk1G05Af7xiwxIx5cumytHqlAFHu2xHgthPNZw/+6zACHB/1j6BbBqN2/mM2afDoBH7y5W4ErRgesH0Y0DnSz8+AOCv898kOj0QJpguKdj2rbm6iYnCq2LzG8MoeHLkO1q+yollI3QUoKcnnEV2uVQOZtBhLdbPDXuUiTtOsEWF7SpJeVaxu9LOjYUWJWhigtbuFJnaTGkgeXJkjq3GUS9//DsoAQlf7u8elZC/vftDWejX67tfTGX98YP7kbf6IN7p6M//Q4s7i88sv6Z/Xf5/uZ7/+vXu/dPt/d2fvt488qeuJ+7/fnP7y69gyZ8ev37Gvafbp083777/27ubO/zx//v15rvhA9/ZB+5+xv3/++buu99uPuLuDW9j4d/9/eLdl/tbMsD34gBvrodJ17f/+9efP92+/xfc5COuP9/wzfcPH/Hemz+uP39RxxZuPP367nt8+/frOzwbX//BXWBgPy6H8dyD7p9+vXn46fbuy9enx+VjZOU5os+5+MH3n6H/jP1n6j9z/1n6z9rfjyn+cvteN8L3Ayn9d3DZ/e+Pw5xhna6VDCyXEvn59r1GeHHifnj38frp6eYBt//7+hf9+fmrrui79/efvn6+Gz3G4Y+Cfx7/wvIBa7f/rjz+9dOTztvt3YcbcgZvf7l+wPTgZbppbRVJ13+++3H4jv7l/usTJo43f8bX1259ebj/eWUd+Tsegu0+unv98HDNIJAPT3/9wgX586f76yf8/vjrNX/HZAc867frT1/1We4qSIAmazFe4Do5ANfs9TpkyCOGrTEKCljbB2hoFu1tKQeIrbVroMpcY4FE5nNwjyV99TMRbwjj5nDfpjGu0ujwHNIkfA/+kY7hntLUr/kzKYPc/PHl5r3x264vZenI0FiQAy8l1oqsG+RYxNfXnArvRwBrnzOsD34+ZldY4Z5dY50wAz7o51mSuLmmn4/ZTEV+vkrULgR8Pu5VV+z52bOEcdLPZ6ClxPLfIO7p/tPNw/UdePh7ubl0CWzyybYdx/H+4fYLWO/u66dPyy26E4/4dR5hj9QibF1O8poH2Y7zDoOlQCEWHTKzL9lxzbFsQQPHRH4kAmrgTz5us/xp/PpLoYPv4pJ93Cp/sKA6C2DrvaBMxgbV+JwQjzEZhL9UUgvTUD8VdGaxNvhDDJU/PJuy4r9hR4bxa2SCpAibT7Aj+EqfE2cBwIYk02vgCn9RZMNSd41MUHOrSeN4+f2A7cNW1foVckRoNmT8BRZKCzowpvpHrZvH8bHCpFaWPCKDbAgRCVD2ECIkCYYUDOWo/CvCjlTZq4AIjpVlxev+APwrPvHzkDnEO7qHc2R8c1I+g61MAaT7GpMJLmtlZxmCOWwqymI1uopyQiYxLtmysILkFeswMho2c9pZTEAY98m/szU6b8lhBAwfD6GK+QmN78Jql5CSioDMErdishefEeyrrB/ygmmpzVWdLNYEaUqo9kIH54kNJ+Lj3hjPQ4KBW0S3YqiQMUn/AInjhDHmuj20zgTsgVNzUUvsJ8BFAeHsJ6DSMQZKYq9c5Aj6C+aG9yF9JLKjDdeVVzZ9AfPIFjEquTO0Us3KjQEqCusfZR828kFZp9q+VAkPxuQvVQlhewqKwMBPNdMeQWe5mWAIOv8154PxEWNgoW7twdwyYBNMBDlMIvR2SUoydlwBjcU+BmvWUZEpMzjQ2yfPOW42bzwfHPgNe9mYj6WrsUX1K5WHLlCLOiSHoWFqo/6Sk4de8/7EIinmwED1oFgBRmHAjlKVylBcYVkXVfH0GKrSgvxiWWjFONE5WGbRmImHHDE0uy8JCr9W1XewM/NKYcYtaVQlQWkj0hVSo+hh0dgrtv7m/EdlJqgyMlO2LZ3izpyzvuEgAyASqi1vca3BKLXl5ZBdCtxyEZuP90UFZ/PsyK7faCxqHJvCgkTcWJJOMSFB5aGWcR0EFX5NR2WHuI7m2J8nk+kvbKS5Gj6BcMUmrSpbAraBxTKAZYB3KtvKmLYKAGGJY0uFHVvYf47ym7CNseqUBI37xlQXpEwJLPnL3V5ZQzWbSssQcEXhMhgPEEBMXAE4gJlUbHBFmuJJ7KAKkd38dAaLm6LB9mQVhWu6OkHXS1mJvgldbBUWzYRBVmaLXgUYC2hC2LHPzlU1kOVjNtEWOuTakRs3lijG1KSwaAufK6zUkJ2S1FqqtXoDRtBa2srA2y/grv/D3rvtSHYdWYK/0tBzZGJv2/d6m+fBPDQa6GlAEARWMaXKEZmpYpKSCo3691nLzLZH+CXcPc457h5Us7opOiPC3e3si9my2zLadMVVCYYCG63vFw4XibqqDdtOemE+N681QFnQd0BPYedDbPYlNXNqiv4VjGxXknieFrwX26VvoLoIxu+N29OUroVHKuIspJFiuuspj0+yv4R8SBwxVVBQTSHgdr7h/BwAf9aU6GOz0QH/KnqKUzc9YOh7qbsVD3XRYKMNbIptJXAip1HJXHRsByft3NUJivtrEXAFwvVrGfffTwWb62JX48RnPb34yId5hrhwPZZUzEyl2lK2QxKUcr2Z9YUlFUdmg2HnkRU1VRiY9JID7q2eoXQmFHBIYLA/MoJN8kX860Pv/NYnqFBIwoBz/6hxVihg4OOqA32BWJ4yg/e0eFD9tFR4Z80fbaxYJqh8+oC7/5F/gZsuOAMfAMY77lnfyGvkIzD4DlgOF6jzywJRPj0ULCwzO5kGgRIMzt3iVN0B3/FD4aQX+Lc66fADtB10XhTGFCB9Js9bG8B75hqHTMJRuOEVAOcDgNvHUaAoYAt4xXTMGKE0HAo5PFBEkc/n6Tnqv3esGMf6+vXH3/0L0EEIOFb/+KTxsxnrYqz6j//xy6efPluo/Y9/+fSfGiz9n/Yr/U+s2h//xh960OvgTfrL/3r63Z8+//Tt5z9+/vnTj+ujYW+Mc/zTBTG2DGG8URPhj//y5evfvzwLe4ZJ+4dPzGj8/fO34w5dftjTwf8wX1MEeKtbgVuNEYqq+y/ZMT1Go6nnD66i8l4gQE5k4LXSgApsnT1Z3hlNxcbDTuPqQ62E28kBhwY4pUQlJ21cFOB4aEz9ZadG66HCr7uhAAW4oRH3mgCNtRP2fU9QcyRkhQzXr8DPOF3f/vr126fvPzB+/0UTKIeSwGdjhR38k+iPih/ElKRDl3UqcOFsA8s/QgXjMHQv4SiZPuD+U1wjl92iD6qcrjwinO0It9m5CmKCJ1bjvb4aiLWT6VBHkUQ4PXAO9JdLjuVZCZSLvxAq+8MpNS6gdnLea/hgnJrjCcMRmq+ItM6hdFuviMoDhQV3/2kUqFr6YcHHTOF89mw8qzghjMPbapUcWu2+UTghMevdousY4Ku/XLTBbvLMKrD2xgPtmvhaBVOBpZozVeCsCyHOYg3nlvrDL19+OTWsnMgE+1WT2KAenFTosmQXiypFgKoa54wlwIonneMFRRd9iiDAR67GJFCAxlqse0Jio6GJhD73NbJ6zvsD1NC/fXrl8idsa7Mu9EhPrquoMFSNcTjqgAbcKllcB7CwaQ6gHLmK0VHBIR/VC7leCjsKCTevEvZyWt4ExlHE4YGfq9kg1oTx54kjPUs2gXNkUsAEjtRlh4oKbydVmaR83cTYt8kG8/+xJBZYRJWtdw53tIWlF8CZkfr3YcATP7y3/vaOpYw3WLfbvlZs8/fPX7798evfPv2kmeEXhvCktPj7n75++fOHrz99j3cQGp2yXNe9dU+fvfnbdgDvmvcd6IHr3rR/Ia95j2bFP//07a3o75oyl1cRIeyMlAM7GOCxjLYI/6yShR7fsSzqvd1TFuIzINO9ZaFhSzUwgHlvUSpDc+lQltw4NncVQny6Wp8QNZoahv8TzcIlcjS51Uj8vangQJ/uhAYGcmjxXqLu8C38s9hM3tbi1MVMksnTifW+21Le5uWbYeDy29pZdoh9dfSqvPmFc0WXY9JVwpAOvLwQhonPeGNhnkH8k+h0Q2FtuNZAMurXDTEHQnYHzJ2z4g/EFw7jgFt8XZ/iGiHd0WA4rc+Z6X2MUAzbA6rEnJdeizWC3ejl7cRWT8k3vQev3s1RonlMYfQUkh/MwBjHiT2PhRUJt5YR8JyMfSyd0p9mONc+Ck5IEWcvAWDTkZD21hJvLuONXi5zNNcAmIz7kx3jj1qZsqkzwrbQ57zKsEw/NKmNjhJay89eaHrFCeXbIjx7LUuuMOIpwLO34BRUOz6hc0phTC3fXnA6QiPWVMvT3uOcesmC8pxFp7Qktkzk2l5+wPPLeyz4TV6+3eO/HoGQllGxnNZmGpbD/1UPAMDPdv+fxZjlFW/6SgKtNTKqbyyAGdmhHNvCDO2MyCJAfVmUKPSUWw0Zr+s6WbWQ275aFgR4ektgID7d6OWJjoYXqa7vv/7yrz9YIM9/ethJ4ImvF3/4P/1P9loLNvrMTT/sFgL+E33mDffgui6Sb59++NMfX3pr+30k/9cPP/y3bz9/+uu3//bz1z9/YrvG7CTBbz7xV3/+9AX//u7HHz79/LKVRDZuJXmKl5pJnhsl/DP6QRtJ9DaS6G0k0dtIoreRRG8jid5GEr2N5OI3ewL6uYFFtmtgefr9eFgjy7KPmV0t8VxXy//CG/7fP/6H/u9f9H//drq7ZXfct2xqyYe1OsHqdbxRJDzJi3/H/X8W19c9N6SEF/9Eb0SZr+fP5eB1WvG9cuLz5+v04rWc+P644nvDwWfLie95+f0v5Uv/pI05T7+Czqu7logd1ZT02XjB6hatJbGC+Nas/NTK563DwYrYvda/v6HgphwVV5OngzXb9ulcnW4NNHpyUlMZWG3Dwh/rwRgqXq3aWKb9IMGacbQNQVd1j2DijULRW9fqnxG1oJLk6tr6Uadw7CLI1lmQ+e3BaoV1AUV/n4O1VbFgKGklrpUovWmp6oG61A6uYjWFWberJqsDb1Zzq5XDfQwvQPcGJSst1oogNnOzw8JaAGwXi3fRWK3osDppKy3i1jPDrs9iDTB9bojeR+nzP7Q0V1dBL7NWFOrdGLq/cSyuxKsHB6alJrGWoMIHprSDtdpAw2RmW3UbUlKGC/05W5qa9RikGsmSYaX0paUcxc514LRY1oZrIVmAM5+Ddrg0KJTYozUfxMAScz2wcOcDrnd/S93uQR2w5NQ5L9b6sSrUQNTvTKMx661qrgYRNlzdt+nnxDW1sregLT1Mu+rPrLq7eXtS2l1hdml9UO4IO2HJenyszFSPkd5uu7Z1vKntsB4UU4suXxt2iLVEz759qA0I0f6jVKtE73Z97V9qHaNJYcLANFn9nz2TNc5Ym44djvRyjM0bpeVnabOGCyXa31K1xYGpIJ5u65nKqtVkWuxemqldvUvZbp21d0QtmK96A4LetaEHKrytD08O+/BMHYgWATM3pQ1I1RUzN7UsrZMuh/eg4QQNoAA9+0FrQnQV2E4QU9AHlEEIgQunrwMWsGoLl+Cq4FVXvQajCpNvu9pZMJe12UtGZ4tVsq4S1ksmGW9RxOWwAw43X4tyqfuwASEP6yBLlT0Q+jp36iP7zgB8kof9/chCQhVt0xmlsRnFuk4i+29U1XIQeqeQ+vmNzWDaj5kKawSTaejOxbCXGTYUFlJ7rxsre/WN0Fws7VYrikWB/m7+gURfdpA48a3pd+JiRDJmqPKPqi/FGmOE8Ef/vAdAFv3jnCiVNWlChbEl0D4QV0UJFu/aU3YI93Wxst10vVtB16brWnQ7y906L2u2Fpve7C7p+Ta7GN5S836EwZOZxmwH03rR7PK0ZyRTzGzbl2ctw2dHrkqiKqdpyX7Q5a/WAAMjZQpqVceR6LpwSIZLlNRue3OkdRqJoSACv6AtRpTb9FAwJWn/Emv/CfbnJdiDv8UyHssH30Fb1PR8j7k8VuCs62Ob100vq0q1FRv29cGAEXNelKUpcDJ8prhsu7ZOmDrsj/fgVVz4Eg0wQ3VmgAuFo4FU99AYbjbp0djtIhbxoyIymO4oqj1GBJhr3r5D3VV1l0os1Greoiql46mbPTB7pMpIazwd7eW2LhFtpkuGnzJJA8SwIIylsP7emukAskJX8AvwkmdPSQKGNLAMNQuQ1cQgYW3EWOWRyoE2Ve9fUNyuPqjBdvN12IHMn2vVfrBOu2LNedbM7Lig1jW6oQ22kAbH2LrfDs/tIKgLFljriv81dcA/GqpFFN52u3J+QIY5zeZ5tDURi2JYiNxlvNDxyfqhgy0JVah9hzbsBQP8emCToScxtzc9e4fS3JLr+0JdpbR0rYK7VgYtszmG+k3q/biCkmehqmNDV1oq9fC+xCfz68z/3a7VOyd2bfsXal2UGIJjkzuci+K+dMYlsyVPMNy4ziYqrDWgoesR2HHh5DTzfVkp1NPwvjJAvZz8PfB9CokZ9NMKcGZPZtwaG7torVfoBsAvqLiu0CqTzSIZsoAnNjjIT6Ma2PFqLwu5woIphBirDGCIaEqgwHNT5EbXKyWDr0Q8seby0G50s6pP1oerK1r0pFiPvjoTZjaLAp9gzk1eEV3Srba2VoX6xY2/xzn0lnWzZNncVHe1gf3WbKb3QhvWNA+t2FHL81J9MEhAMbrpqbS8h55qly307vZUCzIReEyHUcNrqlwZpFDp4jb983rzIxk5FEUVWDkY3WIODQBrEe++hrbI7Du2YGTvCcDHgGABXgbs1u3GKR16ue0E4zfVDDB7JwGg66qNgWStKmZJbHNnqYt+D6kbskLsNEjbkiyYkaIObKtmsKu0oCgtscl/2Kdk0v1YA7twqHMYjyV86NX5L5SEo5mlc9uSjFBGTY/pZDuBeJw1i+rQ3nrr9dPNU9IFUj9b3eZmfm18GwfW4eNZNMJjDt0oTzRMqWpRd1M9kuH0HGvulMVMZ/xCjGyFnYbBlEqx0+DArduvt2KlEHwWrJHTIJHaBC7oMK8SXxkNRuKGkY6ju6YEbjFvlxXUdOdN6/SRnHYFdgtmw5yRIjUG+qIr9gOfUWgyVaWwOyiM5vQKMGKq0wud81YNd8M2Jw74VW8e5i5244TAe3MRtVXkaunFog8pqgEs7ZGEAooANVb4FpoTOQ7xKYzMQ6+EITwzdMFO81sYeY4/vdjFVhVmgXsDux6re0tkXI6eP2tskTNANa5tmjosZz04CFCFrLMw1b0k1fRifgHNY95V/cqhfrJ0SVSYI0/Pbns3n6e9aR8OCQ9icTdg+afQ3qrVzX3FZ0QLnY7lPIOHQpHedmQLreYEr9Ecx5Clk+dkjdmnvWaTltnuAEw/LNSchNOLh73OhUjaUo/QRNmoaPj3VEf2VmpLiyyQXIs6y/6mA7rn9NAMI8+Wxmk8ceMW0B1ZM1jVnBw3+8UyWMND8XlNlrEZS5tlpIZF4oxoyuJamtprliGyAIGh0uIOueW6aNntcDYLn40VSUYqwOcogNOm6cd2Q2saANM4RXLKH8PqliQVvcLG0WFXOBlPUOiLc4ySuyU4+0elnMjjoxH9ZDLS9yd4lB+ZRwFUUuqDLMK+zSdAU/VWRmlE8h8ivE/axicgVLis9QlAleN1SdzBWBj/ItSPRTcipMF84QfAAby5P9WaOP0aPygD5wOP1mPW0Mj8tA9JRyA8ZYqVnwDAVQolzOC3wpn6yJvygcRhDLtKjx/xtspJTMSfMP3KOPIhKsWGbJOb7GyaKHAUAchjzFgaBuRwWctTrlS37KFnyD5zdXolx51qXfwJ1V0gpzr2O0VNEwTG2vhrHsBMSm1SgvNzM9EHiaix8Anr2RuZzzo+NzL3JQwrcI2hJtgmi10B+ItQFMxR9xhbXJG0hPmDOcxGJ9bbKNq+z7uCmxMtsQBIBdGlLGYp0dI3FkT99aev/x92hYVJf/JKOvz5K1VMu3K6Pzpb+P67/jv++b+1CvXfvvvh0+m/2dGMf48Pfm6ZPPirfzyXAzoP9P7v97iD/8se54/PNVa/3z3W02+1U/9stVP/+3f+VT//YpWVBxQ4b05nnZJCfOfrXGleOqNVXkzfnF483XyiSeHc/efzn3xHmmis6e+Pr/bTP9t6/mExfNR4uPQXotf5KFGV9OTb/v2+5nv6/Y2/kSuy+Csss+3nxCgR59WzxL/65fO55niF39/j+34VpYS/PxhU8Bv1/Evq+X8auvkFWOK32s/faj/vX/u5Fhcds57CjQrGvww1ZPEeuCNet8ZMY7V6q5SdqryvCGByC7KVZ/kkZc3aDS+/kBKbk2wzN0qGaOxSe1MI62DLq3gWJMA3LL5PNWlqvgoZj5RhsHVpeg1CGE46CEVrOx80PDAGuZD1QjGRpLLBGbeQeBGOUVsLsn6tm/OHpSFnjn8Kgt3IXoaM/8h5eL4wjxqSKsjKhHhKRgC7FH9t8OVcsIXfRmpfwf/3OByz95UlCVZmhZUlPjBiWTJLGMnlAki2yfferRR7Kbxa+82/DnXy9M9T3b8IYv1WP/9b/fx19fNrYVE53E9OWLEDhUXSp+pDrMa35eAFZrhGoomPymG3BsJDs3ItKhr113pIPpcjNkN2ygRhHx2zwU/Bs3kdQqvFMq+BxeGWsmDJmNbbZY7a9dK84BzLKRplsk619UxLqLYtVIRaUtvHrmy2Nt0f6LFm9Mx4LvH5EOLgnCFpBeb4luRDdDKUUl4MvrVCIRnRM9kvFf1CYC8I4rSa5G6Zz1lJIxg4DlH/XKuDerNliiN6CTdsVreMNV1pKwvJPpKJ5UpeoBLF1jyGKm1WCrfq5eulDqtihYeuguGvrXzBRx5U+Ep2t0fPBhgiQLs2KUCQlkxxp6QFEDHSMbUvgV7yAtjmaTp8QDEdmog33rKkh/cDB2O4h0EyV7PjSY8iebLIjs5yKCuHTpzyYBViwYowQg12xwnkFPhVzsRej2R/u0+/3afH3ac/LOxJ0gk+WFNWJpnZ4Yw2sY4qyWw6sgYFliKXrLG8oKNsvYpVpAsgip/B0DmJKXrhHGfi2qUDyhrd59CwjrKS6Yg0+MLIVrPoBGllAR0tjMKhCYDpfrwGLrIOsNKl5sLqbGa2tnTOO1dsxA4DFo1ZOVjBT6vXDOKc9xz9swrLHeDZcfQbyxxrmBeIrVTd4ldQKTkWv1oRBxnHwbxDPAZ8zt5WBcZ/24XtdoFKYuGyM+AVEl0Xr8SFNqlWPc0cOLx/Q90jsxTWKttCrlRx7tckDg9yZdsLXLLiHlIpHKymCQ2WB1elo//gamF4TwhwXbAJHvyrDiXVDAXDu8qV22JaYoxSJnKtrC4s6oTAZkAw0ZosihVZoOx4EZoyVNd4On3EvPxIYdgCqEHBnPRA2ZdE+C1jeKQ2wM/J/pCdnHveawZHqSe4eHGhr/7bDmy6A781ot6wEXVppOa31X77ar9Df+DpV9aVvije9FsP9G890Mt6oDcuVzJHx10eqKFoLmPMHNPlfcXVxZpttsCTVkuCG6CbQdVjXdBFsj9Kjt4SBOtuzQ54ZFlRMiBxNmGPai2lAO7V8QuwtgL1aDol6dAWZrVG6tk9d7s1EmwEZ2zQCd1TqzZsFfgA53XlFGOxi8ywuCFubH71b+aUZG8jahaZr9mCAtDNzT1su/cBXrxObI6q1bw/YmhIuVNz5c0rrX47CsdH4Q/LG0UjAz4lG3iFVRcug2pLoIwWXQ8VwOXsk6AHQQFHtdI3hHmudQJRemq5qF6NfFCFzrT6nGde0tiwWOzuki8vOlOIjt2VZsocbkDlGFlNvsBV6aVbJxSsO0BVtOYATh8MrOvWOH/Hn4vVjNADEhFreqgp0kmI1tkaQpO2TeXaA4T+FfBLbFf8di+ZfzVG4umfhyllC6j9G6PIb4wi5xlFtm8IIB8IMUgtYTgUCjmo2wJTQJzE32kFquBgjawpFvwiCk8AfGar2oWTWNXDrh1ehno9HKVrf8ww9gpMlXGgLJKRe7RVTrV3O4G9aOVOhqmqu5Zqi2dDWg52hIKYMTggMAv/UdEFr28MwRRVKnuzIBaIGZOfwCxWHoAlaDZHnp3r5gb2RhRiF6SNYrPrC0MgliML3atiR+p2VlMN2WLkjH7rBweqLblFR8NvB+LwQPxhMasC1os17oNLFRmj6aIxEzIJAIjyx+Tm4GyE9pSo5lttFikTRoZKstLXKEzkDGZGIk4UP6p44HhwgMmWHRl3lXpNVwd2EFZIa3NqHrgheiKE3YJscOa31hK7Fm5G3jUcEM/DAvcHLURTv4FDo42Lh0VyNZv2DSWOgrMrW3WF3FPeXwM102a4+n5C/7pMw9M/H+fYQpT9GzXXO6fmWo9rDwkRYJR0X0MT8xJZB9w9CRC9RKe36nQXHKVted3OrnuPazTrTM8cc7dm9xNrstVpgQ9s/S/ASTP7F6R7vKRb41ZIJapPhbvVixcpF3VYYGzXHMRIFdObJwAkO3tOY8l1pKve1X2pIzhRT+FEdNWCbeSiACtly/jkAgu/CQT9P2vvVoQUhQaCqErRaSV41TqDErMW0qnuYiAmxuARZyYdxWxFroI3S/KKiQA15B0Q+tLrxFm33mRI2jZwe2fR39CjcirIXEMKFmWA2WlEwBoeqn00y3rCa8Buek1hBXCrLhAMFQCwZo1xhRIz5t4pAcgsaXj1Z4exG71uFre9r8jvnpNwO2x5H4nflT5/+tWQY24BB3+jkXwXNJKbI8CBo29JEvh4RsYAb9qDrXDHrJ045SFeVzrEKh4SPa/quQT2iGsdX4x1zR5AFKuUSNIsfl/FVCs9vMTqHryCkWvTF61WiB8hsqMbVhNasVZYRREHh7fZCYQ0Ybiuj+wJY49t7t6pz5J+TZsC7ERvc+INfXJzbrieSqbcAgb+02/gcjvKJHYCwLXwAQQBfir2Hawh61ZWgKWBb1nNsQUYJe+kubxK/lcs/1DgctO7NrYD6O46rCgvSqYbL5uyvdxZ8uUwkN+bG2y/lej2nBm0bt6jUZLkqsahAaT2EMwxELaYAhs4xmrwBIIX74bSSV+iySEO+E3TqsBm4wP6VlHG+0v9a6DT3QwP3k/o96ben34V5M6LEOFvHMhv4EBeC9Ti4fnQynNzQGYrH27D24iRD611L90QAOxGGnNFcu9v+dCLxM1rIc+jl+IPi5mnG7APkM66ING5T32D4Y6H9MpjKA1GWpq5O/+Bq8i6l9qhU5+25UHe9LMW+eS/cYtv4QPHo+B1y669gT4sXC7xje5jPIrydGvACKl5F7qILP5EQv8uhghCKeKEaLhxcQuv8qFLsoKzMgib0c03CuSeidVTDaGxlkJLRxlwqwz8eSw89ux1jQzewjtyUB+03nQYBwuWm4yJ+nZ8En2ubRk97yw6d+NXtczrCUbvLvWvYRzBdoXadxP6Jirz6YZzKTYhCf1tfMNv4xve8/iGjelFrTy/N2/jYpfuB2FdjqVZS2CjjBfkNCv6yhKhRdaEBxprE7Rsv+TqnRg4SNH7ZFmHRSlwzcfYEfjJYk5AbAg2oEvnWImUlNtYN7t8JNHeE8dSQGMVHUIRW8TZYi/4EywMt7wzYC88Y7GwCzVGvG7W3VeqsBCKh65EjSA3O4g4JIkRfoDqJJld31q8tDH/6K9q95aTVrYxRlTuJsiPTei9jqb11Nrjox2UWqgouY4NCUjf/M3L2UcZ1orQaVZ4C2SjzARa6IeldY6mHrDKL55xJfPo27/zbrNUNmMdfeM3/xNomKf/A4b6/AGS//T164+/+xchH8jT7777xycdo/O/OKDmi461+fHr959+4PwaDtDBT+dPdiNvOFLn9M//dvhznbrz9Zef//rLz89f8Lfn4Tjf5k+/6Bicv3z5+vcvzyb5//n87efv/vLpf3z+85fvfv7lJzXa3+tbPv3w6UdYgr9//vZJh/DMv+AvOSLo6dT/EP0UdlkC9fE1S8Hh4R/82fNZvsHXQ8mT4UNfNzaIA+Xd8+s7jlqo+roLziGA+B2/vgKv9T70Nfm+yInx9q//+09fv/z5wzw/hwIMgMqW2NkJ2Ao0GgUOWwc4H4UcGI1kIfwbholIGsPXwN+DtLm2RIntzbZEubQQG3Boxa0GXIi40olBS8BRvB6Eo8TCZRu52bNAnhNgWPLVQCVEQHLKF6gT9NFI6gNRR9XK2Mq0k+1mr+zn0jMOT5cuVpMBpRErp2uo3EDdAv8GBxCOBR55yDZyV6ghUumq3JQPWlnlZhMv1tKejSw4tvaDrbzNLiGb+kvSl1JIbxRV7pbJJ9dNbjacw53seN3ZaBDHRudEamNSnOckkCSdHg02tZG/WuxswL2PrWc/J0O7u+2cVCGZJK0PO43ZVHx4Tjq3ED8emTR6Nbwcq7ZO7g755MXd0ROtnENDX0tmDrvNmzbSPNG9RnL26ZtMxhhYS7bl5YPzHA+FK9g02GhbRpb5lGjCCZy5bEvaYbdLfSkb2dDyhrKVEYnb9KCyJ58dVzyoUQkSbJOJVUmwzhsmrExvLh3PrLjyClhRrNrxDcMZ5mfihrXCMvKt1jQGus68AdBnhYpTLxiuCQkb7BIKS2dUbpj2xGyvWbyeYzLlJqy9BzA5vmGps51Tbxh5psZmN2z0EaiJ4YdX4MiW7IZJS/OsZkCT4eotk7zDxA4wjtmV2yBMqkf3i41V2e4XE4zhZav361L//NN3X7799eu3T9+fV2o9BdLl7p/jCovNh+BrUigwhmXqILPKQg8HrENYZNevlAzXv3Hn9iWDrI108Po6kK/fJaNyLnZuG/lmQrqpaAne3eHlx5Kx6nUU7iV0aGhThypbse8x0G+9nWjYz0ohDvYzdEYI9dJAH5DWwCRrmSN7FLVU+uFRTx/dVfhCbwQsJtWHP33+6dvPb8WLjDo4YCPNZF6yeecFACr4ODr5514uDn/KBIRgRaAQlAeQak7vJgw+aXX0tLNCqucbSUVSmXogFQ5QyrhffI3DzTCD7VMjrvBDj80kga2+SbUd/NQOXXGHPRPeADtGmZ0CbfvFuXBmRsw9GzKJoRBe3VeAnFJz6wOfmxyNd/5+oMXoC0CC5bFSGX/+Av/12xt9HVzbPibGZWllvq+nV6PBU3U0c6rlvl8v0PjRVwJIuaYXuI7DWNL1d/Evn/7z24f/+OXTT58/ffvw7e/f6UjgV6zPgHYwtJGI4aOiDTg7lRPKFCXT4YhNbdGAZCk7Sg7wptwWwSoN8okd4XkSig31+zJ8NaUIuiz+j5+/ffsMnLQ7UG9cysqmct9JcgksOUcrZciBbMTzRgN7lJU3ynfzjStROnbJjDKZFFJ9hBCDkykdl7KLX9pjloJFKfp6cApWX3K9v33346cPP37380+f//EBl/zfPv2KoilXyv4uPfwvXz8wzYILeVpoeEQDbhDVGBRnZ2aaQtM9hgNnuBUOFIeNKKSGQ9I8hpJaqEEDjEMnB+QTC+7qlwseB5tBr/JSv//8t8/f47z+639++P4vryy2NA4KVfVLwaFyVf0C/3OOpDp4hRMBqqvfLATWJjfx5TwosbDX8YzcOXE2yVVO6o+//PDz57/+8NlE//YfP/18WvhK8naVvQ1qelty+HecIWV/gSMeoy05zAYdKRM91qKAj3kI9jTGc6LjCoTerrIc//7dD396fbGHDlfTxSYzd3Fb17TbYPpdkZ0MutgJzup0Ca05wbQHj044sdiVbiMkrlQ2vUhbLTGHOerxqKTEU79LJc7kPbdjDeSWWJphdzERPbrEXTh6TFV/xwnvJ471EPblqh5pIYw+tlzjlxfxujU+exGhfchPSo/3jffwT5//gaOsadrLByN3QBk/GGxU0RqOc0JTke+icTou6NVlhjWoLcomMjO+FVzmpNMaHbgVjjX0CGIltavJLCnNCGLinMc63BTmQArBY5nhzA87zCOx5WkTqV8eaMgDFeYHmpqiXzrQ3YVmtwxDSsdCd3Ju6XnWNPlV55kK7sPXP334+etfPn35dnm1A8c9VT8h/EXZcrUBmGvMV632T1+/quBeevAavuc0YyjQj7B+5Frskj4OjjHFstbCxiby1ODOJSg1RsAhAAf5sfLsxcvXb2JWGtuxmcSkAqvXScwWM+Cst0qc9BzG6yT+5Qtt+PdMs54+0pVzS0zjYalZq692kDHa5HiJ7myyo9HYUlZmRi+F4RHbIS2QhH7vaAgjplXmmc6kgGrXx5m/+8fnVxY5lMx2Kb2HnLthMeYRskjK7vXxqx2f4rU41MCaS/RQxSDZYTkFOwKQlx0OHO0a4hYy02BnlzkTPTfHeLVwpKsldAT3dLjQuceZt+ZUsHkHSW5WT2E8idFANdnTYK82EZokL67wQoll4lKg/GCRZ8D9qlkIRqGh79pc51SGGxZVJ6cQR2cJ/xud67//+9cfph9wUuacAMurAbvKFu1gJ5pRS8BmE5rDgKKHzisdbk9IDvKsJI/qG5vzwYnGxzXW/qgRL7mFlrcRO3O+rkuNS1ayS9111Iqd6VC5Gyo1WfBn6BNG010YMhIe38LBvEaeMjfC0Su9lr98+vTX7z//+GrWvdKPcuAxcLVcd7S2W2lOhRGZbgtObprxIgDn4udDK1dOnGjWydKqcMBZbnUToYE9G++PHulKEhezhbWx8EZdLU6X8uQgu1MttsrAjFLgGVgimUHvp1A0Bzgq8MCKBIlbCA2PGZo2mkfO0cy+0sCodF08HYgzIXam8TMcGjfgkbRbHr/gZGw5kVfTkVYmNXVr3WapQ2EVg8H/0Nnvb0Iz4+qWJdUcZ2guysytJSgGj4Bx4h3pXI4XmnfbMIeQ2bFfKfKnf/z1pLQ6WU/8NHPag/myjH3h1tkBBuQLxUKJsMHRo4d4W5vhZ0DozPT2gbixxMEaT3NlWZIjK8XNzJ7xemB14d41Yk6Vl9MTiikJ1pINdwAa2x88X4kLWdweSqOWg35pEWqCWR6VN3PIhZntzBFl10HRa1cXJ5UgX8UFoAg1esVIJYDT1aVT4wc4MzzgQVvsRuTA96PTkNTyv3F5IeyHr1/w/z99+Pb5+xOYv3KEYg2aiuYphhUjAzouHYvMB/XIoH4F4o1+jpOG4XndmPQeOWv5Ew4GuYBybkQdmT3lGR/eCs6xhsJYGJHqlcbkGrkFloCDXs2VHZV+CBwhVdpEN0OrJYtOm9IVh7trQTzGb3pi77xVQRDGTmelk/xJJYd7whFIvH8cFrGR4KXq6NXMs9cz2UQKadYTw21Y5FlPBJyUhlcTwDuVrEGlRsaiUe0lQBC7+fYONh9zEFYBfjdlthTAjm0EZ3UqTgfDFBCcs+WbaxDsAMyzlz5wbuZ8iJRLmteQbqObGSwvizt1xRNHd9CeEEsDlTb65yORph/+ZN/msOisLS0x4SEnn4S54+0jY79h2O1kToUF65bTJ8Q06w0Bi5bMFJ1JWsi3enA9iQWDnRX2JuV2pTb5+cOXrz/9+N0Pn7+dyv9UciawxN6ivVHjozTmzNpDjuiBU7r/zQKQNY8xESrcGLZv6eXksMZ6bBdxxSPve8ZS5EIOFtlIcGDjwGEPqr0Da/yyCg4YHDkczQ52lWIhG+1sdbhXSC3CyFhh7zLuBwMS1CuJ4y3mgnMpqA8HC/ABZ64CfD9+948Pn798+PLLj59++u7nrz/h0Pzwn6cBCYPjiqIUOcH8eplP1SHUeh1g70ZtftThF4/pzBSqC1fnTCIUP+pds/ymz5tW1DDMPlhoHevG8nOaomvHVhpZ5s0cdZgaP/AQKBYHVNj5mKJ4tplEiwZj4bml4YnD/QegKkj2AJHUy3nbBwCOi2SZMHBFqZMeIJiqSIJNw+fQ6Bq1hKA4GjNjgKsh6uTQewtY/350gEIbGrDgyR9Uqld6DJ/+/N3PGkJ7PUASSLjlUBZLBDvqJ6c3pmN1tQe7KjzRxHvd/egM6Ma58lCYnLJ1lKABcOyGBNiq0MbVCRrvETlZRpjhJWbV7I0kNc1PC2HU1DI1kTaba02Cm+oljnC8GG1TSxo59dYtaWXwobheh26xJDO1KvD3TTP1mWU9vfv9q5xL+XIRzYsU1k7dvmpAhzQM21C2SnFC+rEsrXkxwe1kCVExZGLZJF7jfgRSqQItfASG1jIB/JjzWhlRv70shYRq1b+0QYymrZkMJ49kwsTKwoa0JAO966p7JYQJa9i9hLPjAoWZT5CSXKFn4AI2tFl178DR9/onVphOz43dUC2f8Ou7wZhCbnYGmK4R39pvllQHkWCOaWsrZCMd4ZLU+fLvr+xgasM1GBNrY+vvB8DhXNLOc9LlI9vvNFfMlS/QtJzegT8Jgb1HA68rcX3nVFCzYmyJn4E7OJaFWSB2uDPkDFXM+fTE2U89kQ+LZcfbyNwybRRlhiodhAiUmWENWiuVmdOL2TStsC6lacU4hZs7aYFo9rmPY5kJtylzZ4Fc7W+8Jt7x9abNZp1z8TwxbvDIZVGdhtmis3UOuEvJUzpkykxlJv12yDfDESVQsfAK3IuUXvQkeea9c7tPhWbDtKKDjED9LakobQf78PfP3//875czlpVRihPZv9czlpfzUV2nB2U10Rwv96ZEmm771dJD5lE8/QC3ucsG0u9KBwByJISr7ppmLaHa//Tzp5/OYxl8IgebaaQZZ4WMTFbdU9kj5Oq9se3T1Lv1Ipj4ZIv06h4GUjVGxCpp3D9WE+/Ln/E5oeXrQqDXy8/avmKuR+W4KD88nF2UUnqafVU17krjxQuqOQ9m1p905v2iiQ+wCznrsfhUqKm8pXr1ly+/vObzAXYJm1CJfAsZw7XkpDK9FsXbIaBbyfXpkF1KdqcJ2q9aFyN9kXYyncLGi2Z5ekKm1q/ymZwGBGDg24cfNf/9y19fAe5Ai/2wnB4HGw5m8/aInqvnA8neO+s3OILGqz+fEz/p+jafq0XETSwtHokIh6d7fw97pJJbEG3mGOKJn8ShTS9kLOSLv4GMFbePDtpBVwIunKZ2qvIUJKaQVUcolY9HbQtH9rwUkfWrsr2IjRM7+jjq6SD7qOkHALg2XKUBtNcy4Q2pispet1nQ4ts3Vf5+9+010/t+ew+tYvyc6Dx9AF2RXkWito3kmciBsXkqq5lrzxwbq4orB6ZEPMfHYgFvnIHk6hAwUgsEVSntYLkadDN0Bz8eSKqVK+tH1Fen5GebaYRBEsuqhjwiU9man+Q03GImG25xbF5CUnReip9cbFKI9howM81kTmzhuSTUKrwIAoQprbKd6AzHMyhF730wouMloZm5GpMctqNF71eiHhU30eysmF2VnHsYGSO1OHNjc+O+7JXTEtLYUHSe6NzcVuP+M3SsUAO/DLPgiPUPYXiGVRhMNJMBmMd+YlUjw5Cgrzu76Cz0AFislQ6MXrE6M24ne8NScMI3ZWewhhCI5i4xmjdbGGHL8G+PKZNX3eQl/YGpwEHm9co6PF13mES1cfuy4z9hVNNWyBqCz7Ql+f9mghiGTrziObPAosVZ/QwlUWaRVyFrhp6XwemW40SxVO67zJrszQ05o17+/MXW/Kc//8KQwrezyHRfcXPS/GjTDcBRqPL0mg9za1ksgjccmEWOqHmYKK3yx7YsOEXhqM/ifrKQRZy6xSAgK9keuUUwhW5HOWBxQoz7yHLH17deSGAoplrtgFWyID3wrEPRpL7LnfbxQFkGfOPsECdoq8mszAPsdd0JaNYmUYs5NxGAs9xIwPdUOX2bpYV6m8XHhdB4D6JX1izcR8/BYylpdt7UmPtMSQX1La1GiVNC+p67qADrHgI2Nnu5moDHHYKXkCqY8deFAxfmO52ipRfvZL+BRqysbW6JQxKa5tjhRgTHrTyRni6muMDcLi6HL3g1G+AePMcn+MAfgWWGeGJNw6qS7POBCHtK11eMfv3p+08/nfBxEptmWIdtBRYCaw+xYyORMnEec9PskmClHcuiIhNos7qOP/fQWBathuysixmJ44GeUtaxJpVpbdZ0cEhP1Lnev/v75y/f/vj1b5DoX/73XtLl5GI/HT7DPqvFde85wUFw5ZfttTm/+cu8M/m6953so73urcf9o28WdfY5XvfG4/a+I76Rp2s+50Wr3XVfvN/mduXqHLeYXffG2Xx03V+/7Ee5chX3m0Gue9NBW8O1b3rRWfCWe6bF5le+4WXR9HVveVmTevU7WLR43R8fFlNd+xV7BUFXnrGTtSDXvfeXL1Df/3r1qfnzD1//9bsfPjDift0b/u2Hz2/QJQdVIVdvy8wCvFnzPOe3r3vrXp7yzd+2I4a86oLuxR/edqlfptXe9s6XKa0r33kqHfM2C+epkOvedDI4/QYr9xx4XWY2juK31y7TYSjsmvf9F573Oxy2txJfPq2gwRxSZwtUGHQG1pGDrBGlcoyj5ws6M6BrRbmKL+QCS2hpnq2Co9xiWy3TSgIODsodvkgME5bHC8RgtAtUCMjXCrSWEqNwisOkuWvr+W62kKhMBiDOj1gtz2XKiwuHWjhezplv9ykaHyMQ51L0ncef1p+hM8Qal1iBo6d+U6wtrN+r82wZF4TJk1kiSpb1slzBgHHp4Hj+OQmbJdbK8xrlwqUtqrPiOuZS2qPEyBzw6dntVNevxjmWgUsrwoFqfp/ZffhIUXbMeyTVzutVy3kagztLc6HT/1VpYm8fYybPNl7Wj51JpvpgaVIn2b5K02MsG0hzhlPggv4Pxt9vTQhp/ZU+079+viY3RNmBGbZOPkqQ0kN3OgIZo20hyblO80scfs7VLp1TsR4pSiusjjFZkpS+BVJ4tVn5wg5FEkLZDsFPyI8UhfWLbphD2MAWvdKxe8GVDM1dkxBCLPEhUlRywk7URPan9Q7thUbJ18Up8pE0B5niVE7xCKU+WBwm7sXEaTVtcn/ONjWe2SuSpOWdI5IT6cEfKg38xjK9kL6Fq39V1975O1V23Ockfd5ghbYQqpI6YkLfXNc7Jhf6Ay+FaGLdLVELdRPn8ZVC8/PGSSS7SyCNi/S4WFrSQm+vwx2sTXigKHXMaQkkmKhbhmNe71i7cGZGnycY12qD5VneBpbzc/AD7mx5rCxlFudyKkNLW+7VkrapAidlNnySv2ODUNXZQs8Lp6YH74xjLUrZzLc91xf1IHf7XLPTvUW6pgPoQjux9DgbOnoq70GmkmVntlgwtoHPe77V6Hx74mBzh2H3WHNef7av6io5v0JBJh7DWvXwHmTK5LQR5zfh8M5tclSvt4ecl2aUOgdMCGumVktzsV3l/MCL1maPKxmw49jgnl1qKTh/hGKdDFEs0NwgMrpWoBybB5gAhuIG2bJV9izLHMCD05P7RtGu00WAl8Jd1bnoEok0NpJk0R4ltmDNgRkkMXqkMCWHSQVVO2e3PxDHF4tkaLNW2AD+rE/PpxomRSeJCh+fnoezk7zPisxG/fHZcM4j8xPUQigbXK2Vyd5MVkmvOU+c5PGwZG9qOT7PUxnyyFxvan3SMDag5lEenuxNdUeO3EauJT0mz8oBUmVOkOr1gblNZb/x0Te5pg1KpdbkNl+Qddj84IdlE0/TlD8um5jYTT3nRY62GZh4exIvDanTZHK4aXxk5ixGzlG3SIqUDRTM4nRVDjK8fx0Xqab8mERRlUEqrRI/VtIQpkdmZqJSHjFMipfMLG4QD1ieC1FChKRccMqbTvqUd5B3YGtdm1O/tqifWJN2AK6a5F0tFA4Ce1TaAWdlcpcKXIQN9N1y3j6S6jiFIMdLyzuI9Sc4lHUemrLBSV7BOMfxj24ZOAjo0dF1cqVNrzu1IfWR0YhUS5kUUiRkGo8Pr2+PsVaH128g0upQdgK28PKtUuMWhaFrQtkQpVRjsY04UBsY0i3CxpGet6rokOsGaaw1YePNY0oro8aV1IReQjRykscHaVOoc25zrbE/VC220XaBgbxFlGJxkDYNMv657gFGXXKzDluwzodGjbMrcpYkab1i0vmmZPXiCHLnmeXUkKgMadIAxJx6geRePrAnjAR0T0KvXDjI3FnSyPSFjxVOWwBwuo30MLAkQ+y7GTDGSVaa+Cy4GnLkxAISvEH4OMtQp+MonJv9zEbWnFuqkBKDn9qy1OuopRYIr2OUX0xRfh6inJ9nKMvzCOXyPEE5PQ9QTifnJ78cn7xE/BOd9qc3IJQ6jnh1JPgAFEl5ZhlJKO/EE2wDWZQEPZRyxeDsHPIMfOECtIcKM2aPVw9hR4j0PLR3sUTXT/Q21pLn0cPPk4fr8+Dh8WLu8PPY4fQ8dVhODx1+njnclzzF2qTBiC25Xm1dFhnkM7djUdogRyAWcV0fJovJOpneMmX6ne70pYHNnMvis/xG4zgdJRQkR4yPPdOROD5Mc4RZqNzrnCFMavQT5HAvZWexyBLZr5nbXKjDbenzaNEnMJRYhos/xOkzSczj8x5h4vqY5Hbq4p4THx+w6I5dOb05cTqK7UAJPs+UXoCTZyZWlBUf3dxK2g2QSHNEr0jtZw9PpmJe8ghnJwy/OPWx4wTbqR+x+xCsV099rz4su6Z8TP5bOONvHvor6TPfJDcNqY+Eh1dhl7WRcnhe1pF9NCHWMNcpdkxeKcu5GadmODNI7dM6YHIWobPLw4ZfaJrCOLQPSpsjIF9bc45cd5gQwqmpY8/CR44ovI3w1DWHarJAop3sMfggBrJsXqkkYYhqX6kkr5o8/Cw9gaUr+Uxa463EB7JbBCyvmeaLfQUwPj3M18SHzM0HtirLNXvugtQI2H7dMF8djXQr+YUcwmflJ6m0X9vMsV8qP4uC67Xyj9TaMvmvmk1sOr4F+kQ2dEd8KBMcvlrmtYXTNfmoY/PWbjh9VY5ndMKlMtnhOy7zSS6MzeW4ve4MsvDki0+SbKP2SaX9TPLcy5z7xk7NSU0eejyhb7BZNlMqcsZhvoHonF8xnPu2J7erlXMC2mQHFZkeVe8hznxAdJeWg0fiiaEGOpuNix5GSXmRvrli9G/RYdMcSgY7P5JTVLdWdqggOl2eEIrN+mXOTvY4kEjPR1OsxyAjKwfv1QY9Fm8jfS6hGxklCf7bJNiGoO6FhzacdJiTs+SZaaLUWfvIUdJH0sNOdz020FVhmfQXZ73iqmabqhvHkCk8vs4HAUsukh2Q6UjV2QYcHBGTzzmNk6Npuw/2LAsjIBfH645ewox/4Esc3dQMLecjBKQ5fSpwWA1lTq/KjhWA3ko8HnVUyfav5yYL+/AWCv/aUNXGqJONUuPQM5vZKMwc+JpzBNMM23ToRYvVcJLDbIoRpQJ/KXb82GDzsltXjk4vG4tdg8C/cO9JQzHkBY+idbJOgh+dvZJjXWdlLxTpbH4Vzt49mFlLIo9m5xzedQqLzvk1o1Uz7Gm0i0onQcwu4UoOlx++Se627tiW6JOVMicZic5tTJWDz7Du/SNJwqONHug6akxn7uGiXjmvaMkDRMbflQ8/wxhmU/IR2+5E/px+3JwtuPCyetdSNJ4SWmYgNDs3OE3FR6c0nqGiG4BrG6+bW3N8bi5P/SywO3nOzhSbe8jZqG6hCierGB1+nVMnc+uhGKF8jnStD+8qcCZbonjoR683krwCIdJtBsYqMPvJB8CEOAfXwKkO+rJx8N2kQ6XJdTb8AbTOebDGo8UBtzrvMxYdHj84DgDGbtHKv2V6ZgtzgBAuQJ+6vjlzrnSOsZlqP8+uNzyDj/3k4GHdANxunUdOZcmmNDyC6EBU6bd9hBLTyKbys46lt2cAmp3GVtJk0JURghNTkw/Ho8gFjkuOx08R+Ad5cIgfvcpFJ+nyGM3K6bDRx39ByxvUGeT6L5MLOsw9oI81QzhwwqsXbgyqo6MpQqJDGBWoUfcujZ6dmeCE49O7m1tqTdefwGYeTAAOYnW1ztIk7vcrDGvslhdHrekElKapiWFAB1e8M43Bab3kuOt3jZ3nMju4a40cu3o8yHK8gcV6O7lkR0oG+xhrOhYMyKBtEYG+MFcysj/Y5qjDHfAoDEHfZFrP1YFLZCRvFjHmsovCsMH5OGJHZmx1irDweZEruqLUB3L68A+YDxlb5JLWSLPLzQ1SZW+bYFhUetS9JxybCL2+RXbh8gSXJOTUsbhBY5DPRjvXCefZrurhVqjwLHM6nDslHKdYj8MGJC+KHhoGhG1rQmYXJyS+DFkSNRxH/RblRnjv6i7sF+OaZ7g4J3HvGTypXDgiLG6X30nLoq7XTxuMnA1jIYVIu2SZHpJXeUAkc7qUj1ygLfOmekhtF4BOa3kxJXH/IbICtiE3fYgKlM8DzYcQooKkgTtpbm/hnPbm8agU54SLXKonfgCQig8J1VGJ5fAZSiVL06KoyBVzE4foLFKOTQyDwEDHSJU2vDCEw85Cm2PHipf0cFKUojZGSwDu6zHUiYMwVj8MH7foQl8/VO/9Foi8Yb7iYOBGS3RiS7i8WqLTAHl9ZEYIDPdw1B2OmBeWh9gngWJqtbTjCp3csb+6Mp0/X1xgcH5w4HsuMLpqfCCJSsXGB0LVqAvF6YEMC/rYU3bEeDQfmnEenDZmcLZFYMH0PDkw2uBAZlCyfS7etCw4e+VAOw5Z3w3cEYs8FFzKGRmvoQeLEsaY51RxOPzJsXXriTaQyN+zA7oFqRYD/tBfuAa3e4AOiBk9J9EjA69aKkXA6ocIEEwBbYOfAxM7eYJ2pbMD2jbZE3DsV5DDR+i9hXQjZCRRRy5aFrf7zOgGv6rP6OZIPvgIeKfnONO4k2m51UYP+QhX2EheS+PG0ZZnJs5Nlhkp61wZeIdM7kcOYuwaCWQAB3uQo42V4YhjpyIqhbN6LDOB+5GfZ8oUHykzGKDITeDG407LXZ0zDfn5IjNWlTcAyFfXWuHexVxskCpec3Z8wvnsI8guDsteMhte3Ahj7AjU6VDiH4H3c6QRe1V92Lm2Dyi02nlBsOvS30OZFQmVvemB5GGl363M6j1bvQtVVpVhNz+f7PoXg0zw6TwZ2Uk81E126ijPQALsNg80SmWc/Uj2IjpAWD4OgT4vt6myws2G4TXx4TtQ9eiYYrbcGVriEFG7XSU3JwmCXa5e6ZPZ0PS67Kx1KnLDGiu6DT5nGfohJVMPsADu+nRYADHEmvBYPuGXPAR+/ThQXtq55adZ3LxWidPfiU1Vrwlj/brw8Nq9VANqj9bY9FqZ1mGIPwGbIuXEyuNG2IkfWJhl7s6lap+XoleN4KjoQpHOiN6j+2wlMqlwvOA0MnpmRkzL7uoVxT6FYRUXHkBGfN2lyxyznFh+ZcIPzgKc4tcwg0SVm3AsP5ObtvJwP9ONqmWYFWNOAN9OJMBSR4A4NndDE9ZCnyeowwuIxr6IVzriX0j/olbGbmyBGbhJrQz8c9Ki2MEBinNbPkS8xg1C0Fu3g8P5inpB2TbvLTm55kN1Y+ud/OiUPEa9QclJ4XRwV/OdnfwueqlzJjqgR/BjEziq249N9W7YAg+zySm3cjgMIcXFTWo2gICZe1H/uyv+dAiVhtcopbobj57TDpXih46mEryEJIfr3geb5/VzYwRiaDcpe4BVjdXPTChTwceaffxvhTPlFoqgZYZHIVXqM8qcT97XWFzdcDLm1uUDUCIT0cBJxEL3zJORGIiHwSFugII2sUOp3r2NA5XdDY7weKCSDsTGtcCTOSyIC4sKr0m/B7i3zYABgz7RgIGUZjGsmlXx8y+FOdWsNM6t9UkUr9VjblarzvPMWh2EvTAtCazRJN8ohx1G55JSeuZIp5YP6gnYH4ww7NTAWxetfmAgtYc2+7ML2fcPlj8zsGjL31Ks4cY5bGgzNmPwho2mESo9/KTz9WDKyM3tVsUfT+cnz1nvGVcimLbHzWCZs2sdYge9uDhj4Vb53zJ4NuwSSE+OjTn017Ex0HkQuwShtJmFYVuC94SGUQmNjn23WN1aQS/JDdK/cNQJyfBlAmBjGrOHGLKjYqCFaNoeij84JhM2JxjGAQINMm+vRGZaKW1gIN0EZ6fXff14UuzNiC0gb3y5rBaGUE6hm+dYcWhLn9B3eIAW1hWqzTV6J3U1Xw6WAbvHRI00k2AC0H7ClkK9OIbJcLXum9bM1DOeW2c8Zzw+rwmQmGfBMRZ90QCpt8fv6M0aUgLOhxvlHiWukZcPsQSrOFJKk8YPwATAelchOsYpgz1RHnzKZar32tTmSxeH3ow7CTJHWp92cC56CDgY9gBMp90yrbnnogVdN/UuoXr7qifY+fWjjjBumhDMihtUB3f4mXUHW2t141ehRyw+pI6xh1MCB5Q504GIWw8Y8zFTgvMpmMoZb5oofn1KUCMPMiOXUHfDrV9uc1w7c8g8TwpBeq4GQRIvrV2JyFzssZrjyHWDUJlEyfmm2bSj2fOFkx4dQrU5nq4FCV4AWyIganrRk8vYXlkXJz6fMqvACMFDQDzUjvWg+dIOJGUv+oPjJmkXQMllZi1ZBneUtmzaxKHnr7WFqeOrcmaBKTHLmVV6yNVyZmwtkRnjfu7FCLuJcwHujseziie/93NmlYBXP5fp53q7jFMePWe7U5EhKDHAxElEjk5ZjGJhOOzLrEgvIUzdMwaLqRwvaYOAZe+ze2mNjPv5NharwEMMri2ZQnBtCTwxXUxWU5uyzLsJo1CX3Rn4c9BDf6Quq+wASem93iLhVFOrBKWhwi/gMM2nkVh9HFkrofXaXT1luhBjxygAXN77ZDnRho7GAgOIXi3hxI6OpJ/aO+lAb0VIEYOqSBzQFIr4wuMSeoa4sr7YVp7+8tQxnQXrnrMUxgSOri5bPe3qwubmG1I6VICZ1g4pHeDHO4DtUTy9isM+S0OxznTbHkiiUKDIHVjDzPRFTC5bOibNU+dRQnlpPUwH3zzLCBuCLXMbUqKG9xgviM0LX2D2kkcmQ2izpaxInuVH0uCT5uODWGNyDEP0Vx6QaIRF6d5VA3VEx3n9Vq8VCQh+DhSslRWLj89+FkYJTalgq3N6ByIB/wVPcELHlNbuyHvxbgvBrn2A92tZLvF2AEGHrLpI2AbkBWyA2GM4HAEc9DBmUgoPO78hOvGFQNF4bvA0nh1AjinfJqNc4dzmOmHzmBnlFKfX1lp22g4Yx+GBb6Dx5i8FeGW0c2gcvmm7LW9HI4cqdwAWe7j7HwH3vABVSeJ8B3oYbrugQeqMBJKlRM7tAJTNsuD9uaTyS1doCGsbzRWKwTM9r7tCk7S1sGP6WPBQ3WUGHMzLXOazgjMhX1wzkHNmJmVnnBt2OJkvNIB3vbIHRz45LRW7gE7JnUKc5jfKTbgvdmtOgJ3aTOTDC2qX3E/vFMU/7NY9Izt+JbeRfdiB3HedIc102zjANbmWlOaq8RrXuY+y0nW+Ipn/Qv4Y0/Bjk0cuW0nf8ce3SuXDBAX4mlek8hsZPNKZVL5Lv5fK55nv8PNuJT2+gUWWV0gPdS4LhA9jmY26WIeACwuzOaO7LGi0Yx+Tl5vhAkzgjyvd4yTtgJcwQascqnflMCAXoQqfgyw7N5dYO1plsYR+RyqlJU+etBaeWQC8V43tHbPkJrdZ+gS8kPsJXBOHB3DYF1v6LWSHOq/2HY1ZMweVccweCeCp2sfU8mMqypDnDD9u3AkfS6LMM7OwdOUy74WQdMNkJ6FL8WB0I1eatWuF7kqzcMTfnB8FQDwhAbkajs/M4IRC/Vwm5W7EOSLd0tZaAdJd9sIyFu9Gn5wd2AEv7Eu19NmlAkXa8inRuy8JS3NvwtgBbD6sxGRUjaYrluzNG4hLBWx0tzyP6FMDC1tbHc8kDdIdHxk+kNtWeMU3qVwhO4IfSyX+MdlH9IohYMWW/aL2OUuAJS4e3o2s/z6BxFIdLnkvi2tuXmXrEO1Y0kAuQJmveE0knOEqQ1lOD4ql9cm6Z+IIFsCh9U3p2PPjZ/n1GYGd8xuLzUC4WF0G6xwcB3AEoMXjcB48fj44ljnNeR/D2XXC0BoWPmG3QkQl64CrwlCQhVlTrrcqtmGvZzfcDr0XqeBTY0VHNI4IMm1oti5+lJgMQtaPbEmaUzuh9t1ngt1sJJ4gB0iWGCyqJQXWS27H1cHolzlMjWZJNUywWLk+AIn1khdpQctVfwBA4OdcRt45fST20AdIOILuMMGfuh1Zh6QZ/pORyjAcTN5/v6uwjaQ21HqPDtFNaMbTXbl34bE7OPUFflf3qGKN0suNxC8SktdVAvuy0UrFZ3e1Zy2EfEd6fjrrR4tdVdZ7lN18rWzywy2lrTD5k2WsM5kaxrg5Y0eFLLbbbMKbhSFMSlubK66uv2wcWuExWMlesSgEEG5iY2baw6ENs0x6i9m6d2vSDjgMZWpoLN9EOVJz82pLHPbZ04p77gQHOF8yH0MnnB0+RtXab38MWLBbkXZUKbOqs4S4q+5msn3Cm+rNAcAuxSEx1G728jO2EbQTMI2NOp7OF0npBlVbRelZtGZxKOWBlctlDz1pl4gVPSSYtJwdIuA5HeEDFrQdricVt1dtteggZJQ47kzZ0cukBxrkCny5rl7k0PoDGDtam+cVB2KE03LdoZqM7VttlomwCMtTN4lcfhYuTd2dI1K6eaAXflSeffDKNHnCq+juVbDdtN+ZJIMNszLH9ObeHkvZkWrYdaznTZKFK0vbGlDO1Dx0B+5T2eZqvUdJMo3TjJQBnTjl59Auz11Y251X5uFHPBUSDjPKV2upt6xqexmqLF0rUffDfcsrZap7gr2Okm5a2vauy32up+wIudfiqYDWsx8nGZOnAxAgz4JJJfb0CNRoM2ishOH6EFB6MR0+RCv4fbntQ/SYPYzG+h1vzeh515o7apzNbKP6MxT8T9klNeM0aMAMcRxnegJ85xtRdgCb51QcUMHVNtQsg6EysxY9Ju/c5GBINxe4z1ag11jh107k2Tq30baWtZX9xpQdYZ9DyYKAcXouIabWZzPAEMf7kJx0GM91FljpFXUW15cTdqz0sbD0Pey+MjgwM7FxNw++S9grCsltLEcWV5JApMBMsGJJWP/UJ4yP4tiddSIWesqkTfUbWqsnYXFgSP7vh4Muo1e0yfQOOg5KvCELBIur8U0kycPxNT8EJ9q1SubEgaE+YQgsOnX5cXxdw5BGeOIiVnIfPsDgXIYbWVqGzGyV2I25K18u3hxbGjmPPImcxQf8FHiKzqMgUgnqj3Nq0pPH5EbIN2GAgE5gbpilc7CsLBpKQUmBSCFPZVO19V8r8mRMwlvW7vVdMKdZRZ5wYLo4BQRU1NCPBeYIy0KWKwYAKdAx5NX7qPekgGg8iU733aimlA+EVP1u8HOOzqsa0kjeOpR6Fef2UYf6eO5TYE8jmaEqbm1ojxi2w57oOXpCuQEeX3SEIzdmI1bQ7MXdio7e7z5fHLUDLdWc6FRYnKOUQcKePUdCffIuQyt3L7ZgUM0D6JC9jTOiN3LCp1tN2gE680FB8DWHkV42GGAn3GE4ylN0gazXeZLgNW8X4Xzm1s+ID0BXlhURX12yw9ou24EyWHum9HF4htmfzXoLPzzE1m6uWVbi8zk751Cc3QIYj7b9zBo79IXl2cxM6NqnOpwX97VD35J2GtrTpFNHR/zQj74wcH5x6svzfY2c1jQHSLQL97XkYL0uWnd36sLqEB7SDuYkYdxq7Is0dijb0jvLV2VJmmcWY/HnCKl2T0ZfoWwC6V95XEJfWPJ/1cyUzt6oFzNTWmEjecYhfVl9YVdW83Sn6y9en5kievJvPjMl4HvqZNlt3tOf2bMgzvXYuwfCUh8hGVkiFpnA6WD1YxxNjJteEks8bjF7hDyCzWWvMfoYBlxBmezoUp2dLGZmJKbsuctMu+STB6cVHyEB/7fcavaIbjqnd5CkxBlbI3xyW3d2Fxld5W5WCj3jWaTZyFx3OLpj4CpQcY5EDs5wm8kd0B95nhjlh7bpWKPtvLGe2KLDKRJ1Rx8O9R5DdTVJZ/2Ues99qnfA9c3T6do9rgzuVXn0dAQcPFt1ZJo+ggenSUvZLLAwOGQFnnqJrB1QRrmDk16MXJZtR8vSitekdVtX9dwbS9XIpKWDAKJy8lH4Adk9wZsD0GtSicnTR07EQjqWmHS2UWNQlD1WmRl24B+1qfiwXmQZLrgmq1ub+LiXwNknNsiAJCHeXY5V1japQr6Q4p1o2KXaDBII/ujYtMI7Y4OpT1RbGO18Q1Y0S9Yxjrio5KdwZQn97XUYwrLTPpWlT2MANJvjkTnvuxuhehqdYx7NFR5MCXMGAJzpkcqN0omQoybnuSYQcS7KIcGBWaq74WoRhmlXpYYL0OesrHiMyxqpUkxf5rowWnspm8i+KAMIhXlYm5DFGdhOcI2tGcVH1+AxPB/B4cS1ezNv0LkpKjtQjaUTowSfoEKttYwIdHneDuBr0mRyNmA5ZtqPkyH+1kz7SothhtTRI1yR5F0OJGBxDBBIY+BZxUBXw5wO5shO4nU7FsAyy6hBVuTJaHrmUHIYlvoOuO0jK3+cSCtWuRe7fSQ1o2LryoijbW7JTjNV1FtzZyxMh3KQlMfj032Uk5sr5hmQBmCZtb6a3f7Zu4EV2U3+5dCHldEIB0sDWGr0m5LbPz9CCsDU9ghhRC8/WRlQ8QKXG+eYyAtj5q9BdTlkzfStPFFWSF7vc6B6nI4aZ151J4YfoR9x2z/79VDR2Irb8cIz18g9yNPVoR1OPl6gtaqVt1rnPGYTDufAm7MgAN/haAsiNGYwBCX473HjFBNstVdYwBKLU4GRy8ydBZyXMJsBgQD9OteaunNjCwzNiWA83NVJ3ck/vhE/xHtuBbyOUr1kZpqUxiHr/Dmlh4BrE7wiCx6CzyOHY+Dlw9L09z6pk2rzkBxCGll28KnwlcNCZXpVJopz4rKPdtBheh4pwjF3ys1otfM06nAq3HmrxYi1aCQ4KtNvAYsdZ0VcV0LvRlAfl93hK2wZOyPcjYC2a45g4VB6+XwGZMqebcVZmsHdrsSFxjbLMVUnXX7DKrhfsfXb8JGT9O4pt/gx2tyw2CzU6YTkpWrylZdDwmSNYytMcSJ45tmO6MgLvSWynEeOgL/q6J/gU1iTkGId92QgTlDgC2DN1hLFHUjtvIZbSXQ9iQFnT8lBdr3imHrzJ+e3z1AaoLEfTk5Ykb6VsCsTYtC4cc7YYWdHfSdyJfUFJ1l/zVuJtTZZlxkIrbNfZxmRwk0ES7gAefZbplbGVoJdl0okb1BPh1eBbXLmUTZY7t1gZSbnJoUfOTbvK2kj4fIhy1Zg24Pd2SKTY4iV7n5l+3Y7fYnfHn7B3iQAk290r8RvJEya/pvMdo7cgFm2kvAKzoHW5LCsiDlLJ5QcnKzkio/zb6eWJvXIZgrmyjxlFLZfHCynxDaREMl0537PYhaG7ftmFu58H742nR+sZJc42fT7rsofbuL0GJnQjuUu8rV8vNEpzybMMZg88Y2eg5hzwwHe7DBebKl/ywrC7Zgx2gEv7n4yZuZoD2XsxfP9uBh1zj7nfLudjAzUbqUdr+jufwdiXtUIr1MCnr8w09SQr/kp1gaYz5nUr6Rf7yglu/APhQxSTMameYEby3ipK79FlhMfanHmHL1zE6BCZk9M6bPXt5Wxme651MFexn4rho8LK14d0+EVOqsaSRAnrzJJ0ce9RKz90Lywzc9r49nznWfLXxVnj2QpedhM+1zRjR7COBSS7VYe+S80fV4hzhlyceenlDvKmI7OItziPhsRq5dtpsDBmN5HJMSU28Gy893lJNc8cvaK1oLoTjPBP4d2EVU4wm2S691krG2/fnD+0BtlOssLJ7qVOVyo4GBG2VDGV5PzlRUBB1CM9Bk2aQo4MTt1Y02jqpvVOHmCAc7bS5fTKHJo/TKEK2NOjZjz7gC7d8POBolwNguGXNO7Lkpk9EJOJcUv1V2tSpbgNiddDY1ONib+a6/3lBN2WHo9Ooy9eRAV92I4f0QVRtVNztY3vdQXixaka1P/vpjDEgJa1KDjTLzxDUjSaSNG6NsFca4Qk7Va+2LyKGSAnqYvS5CwI+nK3nTZU90HIes8rutLKAL09aHbkAb8Q2+FKMLmMdOVY2IMdo2m+wtbemhH5zSRimBOpG61zv4pmV1JZGvZzgW7pk0cAKwdt/IYwbwSJcPIu5hF4+Pufsft0NrF+o2yV1FvuZSWx45iKE72CQ6cnsL22Prjo8msP/VEVO6pt8dLVMnW6EzGWfItYqAXOr2btKMjVwercDxWJjWkHeSJMziROJd3I2FX1IbENBnocAtqa48XKTedo+LewIjtBlu6pGYF6jh6z2Ixj2qroMPlxjOWJh45UL0nB4UhQqtMldvb5IHGXZW0dWjkYjv3W0JNNw7jXOzafg+yXj15ZOCy5sNDEGbvYSniaBuKZU76I89YSncXlYNxy9F5TaPLnOfXxoyDshZ5Bk0YS9nMmb6i15rTm8aBmD1049BlJ7vjL3g306uBlSF94UZCXt+iPEI6wl8ZyrtNsjxgrllkW9vUn3AjpNxd2BaLtMPtT5zUO6ycgnPcJ8SZVPUxMNayaXr6woQW8mQdSZlCnrQsTeKM8rQ2KanGlh7ilXNYpMXDqE8hD6JXd4w0R5AJu+N8fnDldPfNLv5VBTUw230cQFvZ2SjWKM6BqWFSgCZ4C7XeV84GtyT3AzmB2Ej1piJDkXoZAtvzwmRXjWyQvqPNL+E4lAbz7m08UKbP/guLTRw8wU+TbaO657rKcRv2jqYywJK7xTrJW5mT1HIebUxSsUh6+MeXxvjOttypme5dGNPYZn8IPlKfHrVwQlp+9qidMKZx1Px7qT/pM4bWYH3Cu6k/ST2Ip+AYOIn1vsUTLQUZhxsLeJbG5LiIYczrKsnzMVDYI5c71U+0HPbLq7RKM+iwGH85PIiX2eru02ehDeWOBRRNcAkOpcTOtlkePlgxtutkdE6lxomzd6+gKD3lQ3zGCeDeWhDgx866BBYvegmmdd/doUQBPjVg4eGGs/B2brjU2SlENidfStK+pnsVALxJxjxH9WDlWepzvwKAljSHdSBmpVVzMXP19UtkBXMxWRByx8w6rMv+MK8X/dew2gBrje1Nj02ue8v14VLK5CyHH1E9MQz1afOwOSeupH6vzHUL5OQ88hKalelzpHKYSX82tDuDQy81bxeLvKKDuoWj0IAIM+zzdIZZwBpznoooaRfIndKuLbF29tCDhcci042RSVeFazMnv7DfMsc7JDZ1CPa+raGzr1TdXSsUJk9fSsXa/XNJZTvQc022kJ2ZcihkLyFEc6zJNyiWIky5V+8XZldRu2MWLnEwbjw6jdEI+HSq5vNwomSj7fEHRTno75+GY8Hb4bkkkYW3b0kHbpsR8t4ch+OoSr5jYouzbI+q6AvQmFfRsxdl16SsndXW7KTzFO+U2MqtHh1ONusnayVjs77DXs5F3lG75bJhyn05lZjkHScnKwLunkci39FxhhWwwvVjlBmKlsFaFN9g/HS8g5xNb8EjZBnwvI13krOBHtolRpoWVdwtfsM+snBkkznDx+0diXVn30uInoTjuHnJ987ZvAl53wbSXt89/HhRr+8SHjs+0xeyeqFwHCnkmd4HVvO+lC73TIHENsoRKoscIWHwlgVTXgwHqyIOKSKWM+UH5BVCPnKyS04kFbPqjhZdMcIFE997OA55u8q9q0a/33P48prEwhjxCFNwooxbnDwLNLGE015ziEK+c8AeILG24+DKmIPomQVzLc/xRbswM1kB76nwlVXpMOuVo/cTh97mWI3U6xS4pdFLvVvAXpHDfrw+EZfZK068TrPyNXkOGTq0LXITp/oxPLGq7KhFTxf3Xlp7rDBN5uiLXmuqWwhzVc7gglSOXuG41GWjEA5kWp0bgHdsIo0QSnkPIlVWAppIcVFd6qFAqxMVtXlzO0BBCe09iETKX6e7yZwOsYFMl9MmF0Qq3XX6EJEaHy8S1GPZXTigoS127kzK5sJNS7NilNShi8p9DmU5n5u5cKYBdXxpCsMTG9z7yzmYC5nelh1eN/habQuZXku2XDjJeTongPmLGja2kaMAok4bVkbd4viey+5cODC784L1aemhsrQd0GUZw9hihy6klO4uz4Xk0avyvMgPxa7UgXURE8bN5BmjbbM+Z7JWF6xCLE6cD2teN7HnZ9JTF24V+6+cUbGHUh4qS26OBXvXMTobyHIuJ3ZeGo6/aLO2YdRHCxPibMiNbZMDfC4Td0kTl8l0WMOigNl2srQizvXchowctxHmVPrvQtV/Ep+0jsUpZTxIDpFSy2S/Kstqmo584AspxzMCtY9BugpUEknZU0wPF4iZpGwCSRhjG0x+Ntt53hqMOJTjlFSENdb8YHnI3i2Wa60xLQszHyHzq9Ksl7Bo3kWapJT+XsQKwSFybqNsEi64kOc9L0/SuKw5wSGmjQzFa+mLC7Lk5nV3Qh6b+sh4HASY9OIFzm8fjxSGhGw17krHu2wb0Xk9g3x+iRKAjrt7RdomN395rjhx6KKH6HGqN7nwKzLXWeoktBLSnm27Y0uS1nGEEJ8bT2SLE30+fXExtDy9mrSM1eY1l/hcXvphfvq5DPT9hbom13xBWbdS5vTKWDcJfq2XKicdfeE0JvuMJ4u9sPPp7vN3Dqqo2HQE0vpvceWuSmufr14RbzocSTkM34NMRWROauA0+02C8Rdy6hcqfMIsrOf42C28kIvJ8/OO2mArwK66MWxz3y6lyS9UZ+XgiS+da5DegUgtR4ezGf+X4oNtXA2hzJ4MIX/NVtGy07n4C2HEMrzxtEMv9fRQREvKWofXJW6iGK/KdpciHNIhe44Xf5hbg2eNl+T9z8VjIqQ29CNeQ8qhPz7dDE1Zwq5aOGxSQrE2u7sFh8XbU6m6l4108gd72esgbTX3UmqZE8FrJNOw72XYxO6dya2qcL3FfCgcOw/gKulBA55zFi4dS7VjZdoE451Ptpp8aZ/NjD9snIjb/SJwhJbbnNx2dMc5bHMRLudfVcrBUTqHqxgiXTyVcuTiUxR4+GZ5HtyvdMNEqK1f2QuY6vIF8hepXOThanOWoKTpDW4TZDmXizTZsux5nSqctDalywprbG+7zGEIuW2Stb2QnHyzgKNOkpRU8iZBswvpQZNQ9icbiATo3EQ+iRcvDxKGraVlrdRvShi6fHGvkEZXMLHjxQ+gxDG1MlkTJx/TPk3BDdJ2rplbPFZ+g3M3VLow6u56jOqhAKGve/NEnh21PMKRfLV3qGH9fQ9lR28bxAsFJbSyiV45l8Gyzd2njbW97Wxgs9sxV4zDWGfbU2Qa9HaZJLcZY+yDp0Q0x/lvpeSPKUcDT5yCmYKWYJBZMtd+h0wOJYAxCLUdSNhJCIRXHGujdP7azBYzZzRyjmcQyaHcPpVCWVrhWPSDvQUoJV2k/p69CF7jiPPoZXPtoKf1tkkMFUmilEP7BjF7sxvSIVBLE5Tu6JagYDaJll9Ia/glKfnIhvRcU9aXpbUJ3yFWneCP055vm+fQ5ZEW6qGC4Qy0YjdFGKHy3roUajWuWFyUMfojXbMaWnXXLHEs2N2SDWY1YHSPdpQj16tbjbAD8XCodzUOKbf22PRDgxr2jhaG+uTxAf8t5uW8LRhiOzjCXquZGVtyfLhTUXfk1yybnAS0MeV6pxzAO4Cf12QFXMzajzBerKS8UzFLj3M4wC3EvCYir8ou75PqG9gLEsxUDGz1JD/Po3vVVpLaNjmVF0L0XKhcWzpUxq1wcrSuI8nbvdg5xepdkyVqL9Cd4uOGAtTN3hezwLtofj7L7O3jwEDf7ZLI3nz7gLltZBxH8oUu4gYXSnn2oOXm9HEZkm5SD7cygt45c96FS32T0sXL4WoDUhL20q12O3CNzRXK0kresQ0Pt28welnKfXR2l37kqwFGk5mOAgYp3aFKqWHO1aOkm4TRzraXdcH6SNzj++YPhfw8VV+yK9NvL/3wUnZxqrXMenbiVqEp8n9MToKY1zZhbyDQKJ5HypkDRzaSZ32vGcnKd5M7AI7TRpKtjLdz+onUeaJ6au9ErOhlrLmkEbfaxbWJgFp04psvlqzlfNpOrlR9LAPpjPtWYq1s92qhpDDpLdjf9D7EGhDLObFKXD2WdCfV0ka0ChXvbkyVWDbToCua0Wpvu4EFsY64lZVZ25FWR4hxdmeQb28juRZ1g6mhmRWUYfVU1JXC9Dgz8Zn8BBvJsrgjrLKK22PzOYf4DgRKdebjoYq2umRrutRuJNIGjWFbcRq+kGlpcxiMWZh1eBxuvdVBWtqUVccY08sqsa6d07SBPH0O2S5wSPtm67O4NyvHkncE8FFiewcSxdQnhUhYPR3xpcVf1qVVIZHM4tID3/khAnWGnV0XcaJj206gN7dswesOvjg42bWXB8pCKp85HqRxcsxW3u3iji3m8rJY6Kl9zKFL7Y8XKnzsQNLZkqEp1BK3Q9VLW7c4BVCix53GYIr2HchE2kbjQQ2MNW61dxu0btWohF/Ticzj/YgGoF1nfVEPXba6hms6y6DDu+xKTvrY0Kgsa1jIjL/NAvia+qMDcSwqiZOFuq0mG99AoJSleEoBHluO2wdvFnaaNcHx3uU9ymbhrhX9XfF5GlIAxGyPl6i27hPahOS4dfvdW5R1KcE1UxG8kq38yuVF+WRWn34lJ2rUjV3dxd1nN3bBFzeg3Uqu1d1ewAdlN9Q9bAaE1wvGYfNTk5KLbSuosLwVbbDurUwdmvPYLI+xvvdLSmLFiOY8WZtX341klR3OXvg5RhLZMlm2MI0N72HKxDkWfavruDK5zsy/c6WSs3szpbquHyzBNJdJ0TZqfC9i4TT5qMIRct4sTr/CKhLOeJyME0HLtnHEBe1qteQw63C69qG8XaCXUHgNE+LIng9rtS9z3fclWcOD2FnWN090XFSLvi/MehrE1HaTvHod65dnGfkgvtr74lpJacijxJAyJgeztEVVqftiLGcd7GWWejQ26KZHilLjbowai1LXSrKK/XBrYTahGmwfQ4xhEQn1jaSpy8j4D6VZmtlKKc5ixzqkxPU3aTHR4EhzZG9rywoHNxKkk5bAdVzdwhKtoBiMktvk2ylbqP01dIejNC+kYcChb4EVFhIMDi0t9UBDnNUquSa2oEQnSbinQG0ML8nSMKw8C4SzVL2Ac5FAb0wXNRKT70ZI9Zw3gXRvz1n16pd5hBQWpfD3hVhFLxhxj7XZi6OY0jLHaUtx2GHowwabjDo22KIV3IL02SwblDhy98HSwCXJtlWkMe3rDdIWhIItJW//hEFoY7wPoWRyDOFwh/XAcxXFIdwB70RoEYZ8E+OwKCzIJqg5qqWMsYgm4+Cun8n1jCofYYp635/Mwr7NIbX5y5ZnWRxZ0n38W0y7WWscD8nRx+0GEl5g0CszultTjH08tZA/5qCzLeDfkV2Dc7iWiXXd/LzOiCRAaHnKrXLal/YWiM5l7hKfIMLHnnToDl/WXGVWQ4zYPbnXWmxxT/oc5SN+z4643Av79KS+/RGWp4rYM+bc+FlG7+vP4VlZOAOI0/v2kj86GIhUKF1fksnAkS181ixzQj0W0RHUllv+6vSqRNC2X1LDHxbWkEUTFDbR45yZqneWdO04tiln69Jl6Y1ZwzcF6+0595ZgDPJmfvZySsVbef7L+RQ3l2g9mWIOk6WoVAkjvgOZOKVnd9JL3eAsrSFSlBCD9rkCJsPBGuux1wachSN7IzPMQtsgErteJNz/6sArw/ts6w/SmlRVaTon2OYQhr5BSHYth2Ksbed/jrbF1V+VByrxmcstyDuQJ5WdPCOOsv6WrTJm0nY92SWmsVHYbRF1osx+Hx7pkh6YiwJijM8hlLYXzUk+DeDOGanY2/SvQpjltqtFWp2XAsYtk/Kl7+ZZr5ZrYVoozb5kpqlKfilMnW0Jd83ISHZK+RZCn3M2TKAhIT8kMSPeOlLhnM7CLBdptio/JCFy2PBT4TtHASiqd0+LZBrS4QGfnsZuleDNd8iV7p+TEG9i5RDftLdrPQx5QGYiNPcl4Wn3np9XaITY+v1D8KMN5wCotZaxryGX37W3R7/hQocx8vT9c4gv0gGxyN1Dzspqx6YjY4wb1EpTokimtBk1uHOoN7fmgWdJobcXZrYARYo8NLbancpRxy3Gl4cJBlgeEWLtoTkZTVMuwBcydXgh/e6B1lY9dkhe+ZRe6MiQi+cR7hnMLMppP/sippK0aiuZpBI3CmNe7Eb06t7Wd0Z26qbe+i0ighe8xh6dRIjTE2S9V7SyhL3iME1uZtJx1cd6RWMWy7Y4dlzCvl+Tofwhgb7XwVufw5weEu47I9dyL2CTCSrTbypBdfo2kq0Lsw2jDB4fYy49vpRp9LH4dG0QbKste2gidp2qsnfuU3pEfKuT5MZkAgbec6F280jvHeRKcMG9qRNqqzqme+pjkNGrL5Zq7WSOChPoJToxJHkJW2oPdTxClcY6ozqxtv39G7mne4eZ4CfInF40du24KQcsUavxeoVwkozrbNBpFByPrMeDKUmmSEZ6SqN8HLnx3vMPkvBE4SWb0OtsHc4ixfPrtQSSA+fMucmpt+gQUCogV8aH1YB7ISse4XycSp9CpGLr+BSM/2R9CDwPZ8brQwA/Q7fyJYDhJM/E0nfn3WuBbLJnHiKH0kdc8RBXRLb0SSA0oDSfhBZUH6V+DLzfxR4lkKmS24Ff+1TmjKs1qfBIFPDqc9SPOOMp9xXP8VokzLYBGmfYNkQd0KD7QAaOZMIXCCh2mGCY51DMOAtH8IfsczkSv1Cx6jb0JDneSvw4SL6YOxZcGs+Dig8Rgpj4eA47UKGUGiZ7xqhtTHAW6rH0kZaL0qeWR1sh/LnA3+H6c0y2rT8Bfhjn1j/sSJsq+RXPPULOEZfpls8A13s+Q4pkyNZniKXMTdDhs/YMvbbJBo1D4p1utbN348QzlPkMBUpirHiGC/HOw8cAMOjZtyKmvtVTQB23NafpQojUDtQQeBvQjrADIYX01CV9HLUyHZICACPOFrQVn6dzGtDp8OmLh3gRRNUbMXAex60fQsg4fOYhpHFMV1Y7If3tDwGMNeqqhzgTGDbNpIMA1ErD2Aa30lHLPfgHwO2wyHqc4GCQI9UUa3ruG9LzdnCcOOtHnxwPAVi76mKfiSXrI4TSUjPlGjtLzVS5jpRjtRuRSmz2NDHE4rHThNvjLWoVzxBP6aboxqHAno9+w0fA3Ytij5BhfcUfobCDw7BSrMPudwDqceYJ1p544x9pRU9aCHyEXWrgrjUn6WwAXQ8KK9f0IFXOwTC1RNKubhZCxijJXsbRqleMJbpfMmNH5XAXGGNPajpH5iiBEftNnyGHIPMh2nDMWvLgZELDSBTdHgIv3E7H4hMOcsikMz5+BA4x4SNkTkAY60D3q1kDsw4pchHNUONmOFAKZHU1pAF40cw8RPx+om7o2zqRUj91kvC5mxyki08AnEZIybuAhcuukVInzZkuPF4Vs9jCjuo+SyTnSI4WdRbQMVRtBLB8hJRLknXPcCpVQpF6SCS/VoU6OISN0kPLS4u26DWkOEyfwtPxea4NhsLD8DAkqRycoagEnGoPC/N0od1Ieo4HEFNEsFj4bjv/nPLk5z/UaRdkkrMnINo5RaMmUnuPFpka4gABvQDsA6DwMG4cyJFWCH8pOTRYYqwUKnqC4JxVMwhwMEPPvgcDalZfwn3R1AxpyeGN+oAh+HQkDsg6diji/+ExMmcN4NjgMRr/NqyCSNc8BoTCsbej1LDndpawA2KbEfJIwx4DMmVpmgDDqWNnuj1GG1x3PUpwQ5M9RoGZ1JPEio+cVp2ks0kxnHXeSzbIcDNgwkhaRrcTsJ8YVA9SVLfZLgSQz0xGpa4Tc2nwSjm6zViarE9RoVOZc7jtUxQGe+1awF0PdH/Y05iqzDBA5THSreDMGW+hgBEplvfLmZFjO1G43pLtKbJAr+qJquwKXKNXr0sGUtiaGbXwyAynZpiNEBwbdyFwwnx3IgDEjsuxzqpSVpiaikqc+igTbITe1MwlDjtL93kYQL5gBq8VXHZ7GJhmDrGY0Kl1NxdMLU6dVZzDG+8hXDl8Gqg8fi6eBro5prLmgJ1PhhqI1bHsek0AAP2uw5pLjX5NdFKWPkZgTbs3foQZcwR2z+XI6LWW+Wz4LNFJ2Cvjfa9kJigVTgy/qWfsA6ydGz42hDQHfdCqBjy65OA9/hz87hhEgP6y7QMUNMnxsrWX4OboRRcGNNcYvsUJ10RejdkWBWcgv1xnT7umN/Q+bi1fhsM5J6VIDfvq0uWTNyQ1XpHvujYXdYyh05tHTaHZpkuGvXYNg1MZxcOmgKZ+GCKusNdowojRbBxhOA2mKgytZdVxXpFSrnP6peBwtyUdYJvLlDsnYLoT0sqi8tbLu74s3x12QJGDlPN2kp3P1thBzCJ+EIGA+owbl+S6NMFTKM3hVJi91qnAB/esV68Mhh8fxKlXgQRayBvE/M7lyg9jsGWwg+gofnk6Bns58qcveamUiXSDZzmXXz98lsqEqz0LzEZa9yjPaRWBZ7gGoV+VklfDF7UyWIMGnJ5SzPJx+KvvC5zn3j3+NKarBIWdZ9hg1Oo4vYas5u7lw2QSRjepd3kYLHmzjYFMoRsM6bDE84x1Cx/gWeAr+hzbzEiCM2wXlpTqs5ADiiGhg2fJwPZrgjjnCxKI1hnAGEnBVCHmq+pzwEtgp48iqKID2ni8yEE4+a8zfJVh5QpBmDE9DGoG6cWyXSnA/V1z66+qYTBk2GSP8s/OXIhiz8IJqmPsmDPmMLwYa35Z1dDDyKsBytVC1xDyHm+w/hBoUPsesUM5pTQpyzgYfjbphvyyBKmU+obquleEvlCToZIBcI7y1OEdh4z73J56gkHASQ/masPdZ4CWov//1L3bjiPLsiT2L3reaMTN4/I5AvQqHUDCYH5fZn5hsUgWmcxkdtc+mDlT02utao/MSL+am6V0YUaVwitlmcCYeOD/GdzmbVKR6DoYn2MZVFl/4LlEjhQRL3EcatyEM4cZq7JNpO3UtBRk6h+tUNzPe+E4hmfhqEJjlVzIn0jHyopQ35diPWTxI+DvLb3mQ/Pq19APfSX41LoVqakhXHgrFo7Gox38JN2u9w1i3N7rqi0EGviV+DeMNxmvpOC/83qCe1unn4QdQW1oNgRrNtD0JBXXaFknGalsWVYZVUSFwOMJdWqDOLJxEsGWTq6Db/X6JGxHkRvs5EwqaeqtbVkS+tkEuxYfS1QYIN6XEg6NonC6rMfm2h8NWZJOti2RynJ8TvSD8B+XsY1xo430h10/6f/JQ3nhky1jNy4YNP0R9X6KzcecW4sj4DkXfBAM2RX/TqBpRsUR2POkhvCmj/xer+3AFpeswNwufPV76pFH5hxZ4hrsr/gWB9tCHzLp8BIXxUOdj4ZvcHzIrn1LXEgRQ419sDf6T43hHfa1uzrKLi6wR8bs3ygb6cK1ivvd/r1BfUoK3k7Ju5hyHxl0aMXtJJv27riRy2gUkg8o519H2O2/waTGnEBNamt8zKDdVIQIKXG1U94l9/fIoN0rd2NRNsq+tFHr+Nf2TGJ3/FKPtD4VPI4QArYZlW7V6ey/t6j3oCiEp/yYd9y/lEjNZw8fvbd/bk4vxZ8Px3FdPmfQ2wyBVLu2zwsVTdlF0/UpU1BnlFRjJ7HsIhl5ZMsBkkCu0/esPBqd9XItv8Km3PT69D8ZNXL93Od1YIm0EAxo7IWkVB+/waamSIP1R3qu5WNZ/gfWWnsKPoK+uO7wi0zjQwsmpLz6x97jkY3b1UoOPok+6ufu1s6NW1SNzhZViPH/mE/YTx84phe0bMaI/HuD0pjBryifq7CPrwDXOYMEkirJn7pKR8a1SWbsg/Ra57+3SFCrBZCaJDeff3k7N5OzNx/bGJ/L4o4s1Q18a4EzR/bUP1x0799PPrkbsH9B+SzDjm8oFwW7WWt+7aMAPMeyBjcV5IS9l48VwAdWp/Nqbfkssn6wjfKB1elSY3W6tNFn+TWWTbJXO4AjzfyxTs+hpe6epzdXCuqc/qn3eJC6cM56oRBKJeWPfYrHtrrxzuaIoP1B13VMXouswY46KQor/QVhsc+YSRGKWz/astuzaw7/GXM+zr8/WUDsGYm1HHjNMbg68QtGYkvSRT6pSc6/ZCTWShIXsJh8aP1fTqFa6jE27DmV9q9nPi3lyKXki/rtn458WqqXqaH0PuUfz1dG4T5AYjf6ltbwX45YqkLurvZT/+1Mg28tHNLsH+sBHxggkIiuffU2/vkAAZ4n+K8ph/CxtHKPsNCQ1XIA51NZ/d+3pBWS2NQ5DpRPNX8sph3r//ZWndiQE6nf1Gbt8QqZgn8slBzqskpZjovqa6RW/nGXta5SYgdK1hj1nzc1C3yRx9vS9qlXndTUXC25/55ztI9F3WOqK9Eiq/I7GogykEuW4KL/XNp9pFLiHlENJFpK9bc0EM/K4w43EE8z7HgDEffLq178NPv8BX26grCsDWruQySysv6aPt3I+bIMkPrHos0xisMVKMPSu4z8O7phY816mci2MX9H3wlZnoS+pdE7/XtvOikC7WXVLGn8674Tp6BBFz8p63FMZ94x5Uew2I08T5bB9Dzap+w50nnqg2I5BmBX+toP2XQYjZ2lXEq+knaVWQ8N24eAlrZ64PznWP/WmNEuDcyS2/rYvT4Af87N154G7nX/BRbJjEHUyDtbGA8tOoTIPsuovf05RT0XXWw51J/7vFEkKhynGLW7azhzJJi9j/W5aHJADaVewgmXvP69QS3kIkYLTupP2HMACV29Wmk5pVZ/g0Ul8OtE1ZXywZxkr2h7Fn9IfaYLN/y/tAgv7YLPTnm1D1r0Niq6ri7KqDgIXk+7Eu2PGTPgglLsPdX+uQt9DA+9ZtZaRP4UWZ+70seMEhJ5qFGNC8Dyufe2vyXeVhZ9f+tPyb208iuMmis30ztF/bYPvvq4BPgIVDu432WloO7/JbaRzM0bmkl6+lg2d2SM0BJl0cxBSP1c1bR3jJCps+VNHXKtfexyHdBHQjEX8t/lMr+rq/5ZVCTJ/8quqqTX0cCMGvNTdn1izFFrFHmwtHwsLD+dc5RBRhaSPFybM0jAgTQcrmEY0Z3j6GTgfwfz7gj1tI89xdemNvjS9c1UUq0jyWr6Y6c+gTsNqr9L0Lr2T1/E1+MakQLT5vecRv+QdPxVf6TiRki8jLV8P76aSK1jPJSxqfgsYH9hfQTxVmoJVs3cVvl0sb8fCX52G2I/FPw0y46PcnKZvp+FEJbS+EWmrT5HuzDIzM/V3Ifg4N0Ef8mukkr/2Ks8PmcaTYqTsqW0b9P2JMsmKWlaVMAjfayuOwYIb9mnOqnmz5V3R7XsW+DlelWVh499j8cQ4XPVwBVXkflbzFpIQsx9LcT4+rG3eChColpZMXqqtX22V7gLFN5awHkp8zD/9XCupS7LDFplptl/w3RuruC8hUX5cy3V48Dw1rs1MhI9Vfm3A7HF3ry7daH62j8fP606vZjD3W4j/4rx05JYN5oyP9g9/ITqfe9KHljqv5/0NNIgBhQTNc+/n/TACzgD45wUbvkFc4y8yFto68Azf9R975waLGrPuBPIreZ/2ajPbYZQpVRSSf6CnnjnVE6KS07gp7p+Q/tZKK44vP08yufi7idavCPnYE9EidXWb2jx1o5EpQfZfPvowG5fUUyBA5djaWV9Dh2zv5faUw3kV+kjtjJ/Ty8Vj8kZjmddrZe/10ot/TtpmvYnmRcU/XF2BBvvT86UXXCH4OiIzH+5P7laWnLbn5yDYFr+KCRrrZdlZd9akjyD0Po39CcbbqMLqFFoaebf0588KyU83p88zbIPQM1zrA91mTWX39AELMWW9ilkND53w4432nqikLLZWNf6XKP5SKOtp5ZGDXJb+Rzs9Winba7LjlPOnwMtHEWbl9Bhml3y58LVIbQ5YnwQJKf8uSxoP9z8slLBDdVd++D/3//5f0c55s/kaT/LND1XL6YNlpB6FZNWbcwqhmt61jpc2rCs5JKweHzLkUT4b0ZZd9zrfa5sipg1wwOPvfY/b38Ze7xQxEXlzeDAXFiSBEXi+uFzlaCP59LRCkDmdJHVQe2g50co2/QVHp1gQ7PM3kTpoeMuBKzzFIUCHCFbww0J0zirQ4KMZrXaDX2TkJzN8uwUraW2+xhPNehrKc0V5jI52i5Cea4wR9Pzck2uHoU2F+l7OIZHCnOyQk6yZqp7nmJ7SctlSakx6Ko08KSpx+1pufrtmS205Sguvy50EvNeEpYqMKZ5XktK21ScHtn+Wnr+69kXVnSuCtslP3/2Zbg48qymTPzzAXDA2s87AH2QH6DiGZsaxyRaxO3PrsuRSop7j6rffRGum4rv3ppfW7/cnVTnXvNftExvT5A71Tz1FTSqz3zqCKVuE896dIQtcvN4x2v9IDdvR4DdLmYmiSw8hv7vHCtsE5ynTv2pZ6D0Y356BgmBmkQhcT8D3h7c7cYzrDrG/jM86SmbPjV8iYlLpZFqCI6W4lKwKGa7xKesLIrWcM7Dl7AmTlHuFeWoU6r2D0TK3a/ghdB8N4EQC2CLulKm0rlc+VXwCXgs0/5mMITg4/CvoFNT/v4rEELvKe+VK15wO8n8AX8Y0uCzevztXcTVjfiJl5AGnyHT1DIilPfWS1J17lvz+cf68NOS2nb7odcC85WCZCa9i5wgBOYTCpRLBkHIiZ6A6ZvDFxBYg5AEH+hstxLzc61E0XDqPrGhmc87QRMOTlVvl2q6zU9ASW1XuyMXmCtMDYYng5Ot6qywTTg9vz8B4vk09WA42v0neKkvj8/XhYzyWiUOgL+y+nNvgv9jSRwy0UgmRJJn0xOfRl0PYvGo0/XlpS856wB9wUW6diL/Is+GKHTeXOOr0BLzpr17l5TaajE8IWVwu89Cqdqmd4iimb0eOMBP+vIDf102NXBCAobqaJcxStz5mVcJ3cdZc8ASU/jRiojQb0zPf0jx1jwKw78VOcF0th5X8SoMWXxVUcFcuJ5pj11adplH5AzNIZUNTrYG/2lGEbaoE4UYMUwCvGaVkOW9HwiFafe936Io3xB3s328LDSKxS5uu/oZUN80F2PH68m+FY+zwPT/FEl/ahfyFTfClzpC1tRD4IlrcoWXiY8XX82Zh0ACsExouiFoNgsCGVdAXNeOrDYut0n8bQ/RleZ7Gbh5tdgd6mQsMTm1wfsk+iLwKSMO7r9DL+XkVUWzuZ48fCFvEi5ViCMvQvzMAVEaTmIGm8TY9ltmuX77/SI/lWIfwZr9ROs7MkuW4sjLBClCdXnNlKurt6JQT/rjUOFpV6dkaC52gIVsv1e9RajqZ7VbJBl3i/KaOOFEQNz9Bt5Rjx+UCFTp1tZc7hSxAAmR+yMprURYCB04fMnujjrCod0kfPHIQc2RKkE8Ts6Xm8s8/xiS62oWEtqAs7TvWmq9BGV2jN03LVSSDp+H7/J+lhBek+9PkvgvtJX/kEM9705LXwxDLawhLc4u1Ywo4JLAuOtd/LPIKd4Fa7VoEaGw706Ev+imbsMafpU0T+7ol4906Z4o5+IqcbNS7adHdd8qJF+x+ICUNVuXjhw7Id+DqB1zTKSBzEzaUP3jZYkRPnsKRdK3Nmol7vet+9dpSrtA73tfD8Tll8Ok/75tRaY7yE4VvXpvHLKIY8Ztl73HBfTyZKKk8C4Pk8Xi1VXrnuhkdg09H65NLl0eWQ/yslmHaSdn7j7sLm2PkI0haxafE8yy5EON7yMWXUTBF3ULPmTQUQWFAEwJ+TXHh4zaIM5aCxJ970kMNhX15uHPvCSoazZv8yauL4X4REg+IlT3+5bEUFVva0sj/R1H23MvFe6v26TMMu67jI871K96dCVFbwiJR85Hz/FS3f7bOXrxaMy6/NA5rocdSLZ253jvSNvj87J2RWb8sskT0o3hDRekClVc2j40FJB2NNdg7iyE5U7ZPg7SNNFb5fSDdFQKriY9C7MIlWBGneyxmaxNw/teNUvQN0jIeyOpInL8VtX+6xzSy9yfsG7RtF+FhL2qaZ8WEwkm3ZVKGp4TLeatpmmvQvAuPpeG4wFRMwy5F2BeeTEF1l+GX7f7I98uaE+alaqi6PggMnIzFVufyP68fICLojQ2T50vKkcpdydy5Cwx30mtw1/goFN1nvG/++nnQIbG5hBF43EKXnOeIxfViLZzJLaUKMtOqMu0CWCePpOqdXQZeg58UT2+DWkkGp+qjc0/33uODbL3V28iDaXv1Tch5Jr5zJtApNnfCNukeJ9RwiOcUZkeHkirMSreswtptwm5i6XdfPa1huVjRU94ZNIS3inec5jT7PfiP9rfE94od4+YUc3TrsZ1eg0Z+E6jMd/TTNaUzLklLx5IEHihFdfVbRYPPqDQy1TpwVg7wK3hXZx7iInsNPtoZGb2e1UknrmuJ8DI2jQXHiiXEImXv4ucPRdecMTVToH3UVK5PcacI9UTE6mCS5Rj0EzJN5s0tzSjobqo/6q3aeADzRfiqHSRrGXRfZeCcCs8Js15jWMDkmca96s2lbhHsUksQh5/Cm46G4/sEeFdNFO7zwUmO/ZTJODGE/XUaPcS94u9jzbKH9zSWcppSJci9CLaAyADtH0GhR07u0BrRqsy4Zt0xFJFDJtBki7jvjU/8eVbnB4cr9QzgS55dcfqINFeVgOOOaM13OAdPWJTeMMnbMj9hjc0FrLDMZ8coRQ6rNORLnSm9iaQoFWrKDgjz97NQJK0plcUPWifW2Ll4+kGR71PXwWqlnEOXKQP7yShOEyWtcKVLm8fSWvZe62Ja1x+i3AxnMqXJ6qPrlEx0/tCFllOA1u4+bhCmcCpmNGOXp+aLy2N2NejfO29+YqBYdbd4IXWmWgLxNfqH/LyaEYOKZ+U9Cx+FtQ/c83AqxXPkYrgBTyyn90RXh244/0t7k0whblgzBVMYUj6g8phENPfhelQyvEZEyP1bdNtC0yh6JfwV2AK5H/s0YzCqzFHNFskqhnftYMTEN+SKzrgYXMAd/MWMoJXsVFPwXOp46xRf2oWCmg/kgWfcgopdHzIgPfg9iNSxKL/ZPrkRAmjPbxEQ3xKW8r+SeGWUb9eAA7KE0pGb2ZkKZaMch7lQ4YLPAEBt/oOtwxmbLdT8oVPg04VWSlK0nTekBx+pcXt0baqAdbw7r1gbrOmaYPafunAw/3n1N2FrjLKI/ffZrj/ns4Y1KJ6KWLuH16EOaSiNJHYKTZq6DF8LsIKTUHiA2EOJSjSasl/UChrFnVz88V6L5m7kHLmhHNMdd9zcCgiSWy+ljUf5QEW7K/FJwlIo6tazRyVdYEUHEDluJlGL94zXEOUSvjHQ2MvftmUsj+H2DLh7Mjf/PMl3MBmhFSwqSumIVk7LixdxIe0eFt9OHke/qX7ECx1UKLWAY/4XX9hRNhKU/Q1Pl68g3Ck8O9eVZaFUDfDkfqwE+lc7Ku3mcnjzpPUNYnOtopgLcIJVibNDIqKE0drsKVXbw8zcfG6bMHxOH62X7CPGcHroiyCD2IGfC3f53KDLFLmS1s/0P56MVnDVYEvsTdAiToDrVFy0PvCeEVLHDWCo/g6Z829d0soUMMoVEHtRxZkiCNUQA5aoDfbXxwfEvGOsjGpjMvd8CrHsOVvDK+4COsB17NOlDN12QdLDlnPF5AZ9IC3JJYrzoTCkcejfN+uCHKf/YXjIfnv4HNC6dt2LR+fMSqiqKgDI/Dgy98cFuU6DIO4OglU7UVLc/yMaOXnhV2IxOEWLC9Qka8vefiii1UX+OcHIvvmYdFXlaQ6xOaWhXPVp1XSyyIje4K1kH+tefqs6OsYNSEnt2OklWs/eIxqeFDkZrJ/MeaNUZHMbGGSkrSe7jbWaXaZmnAW5LCsmaPoIwwthGNXmnejoq9+AVw4Xsm5IxaZtt3TomRizK4+tRujK7CVvI4plvgI9UvFtzIriTtu00Z402RZV8H/f/+N2j5gQVzHldEBCzxLtgELqsHuBUenHoC39YvkixJ0nd5XLghG7a6vj1iFAMB5B4k5929rbJpMIHsSPQKqTDJa6GQC1njS1YkrmzZc0XaHowIIWvQjFEGtfncGFoj6e3EvpZ07mpCGK6UjBKSQhInqaAIlUvKmPqqM0f2TUISldcOTszZODt3vBhOIFdwCwW9F/Z0OONpNPX3COZtPThX36t0oEtn6m5rNdw8FhYkXgl1SdgfF3CoKwcLmgg2J1tSG+GBRkPd/1xviXV6teCkCTzg8+0WBurwTgjSrdV85WSWayoQdeFO8ETn2sJVguQ2+N3xx5/X0cSHwBEf+kw3Sl4e1V72pLx3PUH8s+PQluM6yI2RQAq4HLX1h1cVJQeb256ZP4ap9v6GN2XJeFhHwvc3mgL7SJOaj3G7LjnMdNWZa7JZ4DyFnjrfuyg5cKCs78kIdXN+2fEsD89ca/3LDp9mqJFHAl1pvdenToUC15+IJBXKHAKdXDq48o1Aq43vD07IGiCA0ro8bjr9z+VdaCwl+FRSNVMHzB3yXEb8Qycql6U0ot7X7KlEn92Zzc8bMnm2P2a8bfSNGJZz4LxuV4MkOCf+inXmrrmsM3coqAanLacl9p4+UvTbwmcQXnGA4NabMtffM8KR294rszGeduTkQAJlwdrIrLppGj7Jybntv+CzNDS9T5tuGv2xONt07sm+zV91i0HFbj3YG7v00AP0YbBOFeF1d3hpuNT284iXZt6nhq37ecuqkN59vJt9Bnew9mFMhR4+j9HKK5y29eZNgMRd6sMWs0A11KSjLt+Etbs3+qZk6uZfo7oSLFb4waHtR6vymGIhqagfB8Y/4b8ZyYWhyR8pPzdRWuS/4SYsbo53vVoziTAO4GSnoBYqswOMOeAQPl2RBDzhC002M73s6XCJM3smAj3//brxu/CbuwVLWN9ruCoDU7UohcpBgcC69W9sdpmVVrensSBNvqE+76FYFISIMX2wmo57vVn/g0y5pnmK54JFkd4KL+bpySLGzQcNhxVrV8Ss4R9VBZde+o2eM3G4Z1cu/oaGA/1nra/nIj42cHRfldauaD9W7oyktX+zCfVjlkuKWYq3qnucI0j/CIO2hM3beYz6k8IvRGzMbasMzbB9T0U+0HSYOjZrIqDsJQbQ4qku1TTk14Fqg57ZifUdJOCbrIL0zg6GyepvdF2KHbitvA2h+s/2N3ZU5NfyxcYCLLl5gaM4e21COnUDGNPJlTCm+HIiL5xuBeSHJWe4UR07WAKmES516AhR3ybw6rnYJvK/IcthTRZTqPizgnmbAZFMO2ASSH89dvp1Big7scQbcpR0p+pa1m6lpld6gqqu97uCL+L6QIZT1oAQPOWQofW3gLDba76sj1ES+kokb1MceH/+s4aTp4NA9QEmleWGK7yH7hGmyIb3MV0qga3LRBXdNAvrsvm6DvIWoLp0KpCZc4uCQjI3M9y/O7nGA5MYNRNtlUXmO+0Ubfsxb28Ofsar1tIJ5ec25HgwpmJrvs2r7dIKZjwNKuDhv39giCaz3Uhrn0L45PFoguOGZW1DM1f4AGjYMbaXYgoEy++0jHJhMIDxMX6ySVncpTXzIlM7MrQT3aN6lfPnTi90zHRlIMJ29oXddqz5oz6YdGm0684ah4nJqjCU6MgrE2+gXyEMLbrnuI19GpP6oqOBeabPflWV3s+LlPOTXt1tejkJ+7wm2TkF+cdtow/xjctPQ5h/w6boN3ZnSRPLSUGaYi8XHmT2XzGumbrYTvJvuXSx5uqYNQHpCqvO27W+slqB0uKYuNHQAeUosJcDf7vVGYdIfQAEkcE4uGJ+sS3qcZ6ogrf0ms6IPeOmyM4cao4vPxchz6yR4yGdWnleWwuOknZZumcLkjHRIJz6FnAPLB0klOSYABSVre1txUQ5Cn7hnN7ggC+Z2xu0URtmSOIXBZZb6fmK7bf6SuaClk5JBKp2q85fOgV7gUEuT2F7jCk7w3je/GaidpNyvhsD7w3ydwCCA70htN65TJGbhmuGyR5QtNccdqVP8Oq9hG1/c+rwgIFN3YMFEeqQYKu4A1JF7bK1RZVMzXLb+5xnBtKCw9GV4rud6ci7JwfsUFPDVVNwmwmcdcJScL2hyDHOPN2rTWjCL3/Hc2YJ+MmmZqSYbinTuTNT/5M5lTILt8I97X+RqYSMGZfWMHnSdNrDTHjS+jLtJCx6A7WQgk1nb+nPfNw22YMbLuHSOiKHT501OAnfdUqT6mA7+pH8lL3IhNaoPcATDqEdZxS3c9JNsb9P7uUujpldyuTitVxutWsxctsprthNF4PM5pGuPr4vD0yqK7rnH9k1Y9y/ziXdYftdl+mbsQfM7d9xy2WP9y5ELOct9V6U7ryxZPmNPeSi/ji87LWcgQ4EwexBJNclPJkWt1I38J29bLjPQ7YI4PvzKlBxTLny0MS3CZxumc0muBcvxkPJkXITANnLbZfsGaPjyBRW82eaOndyxzR98Y25iFGqteqOL0/4ggevWn/txZNQkDTnLeO7XuvFkyvFxV86+QM100Xt3edZol9bE7oFbr7CHn+dGjaO8XRf+5QCG5G7hJmv2Vh3BVCXuDYLU8CKvXiZHSLQ8GSPUdD2ZHDUilMcptiPupxIT0mG7caoVtIJdhMNHu/J1ukZ0ZSXtMZUbBfPJ+IiTzG1IjAe2//4J0htG/6Ih0q3Vr6cxhRIgzhWAW47kpc6l7mXY6ifrNH/4dRbjn5A/JeF0tkAG06fy/EwuoeuP15OkQf+yej/LfHJ0TBsJKNnz1NViNvJoPbzc6k500IeijGD86jMHEGDM5jvEg5wG3yZJnZjmOXd+oS8HMtQcEMMQVuSPa2kNPbjT77BUFMPZsOrcYvObI3B5vrbURqlp/jhM6hp/61n2k3y3VsdAjtoNhjHZUXUUeM7NzIcjvQjlFmfqx4tCpbj86SNj7O12oJTw4c9dzv2NnY2xiJGzlEx3AwzyVZbvEdeFyOVDpRSa7MwOgnES/8S3r2SlwKLGTKnhU+ionE4+REdYXN5LmgENJvzPdydbKs2pkkl06P1S5hYet1AHNgekXp/Cp0o8Bc6+L85uWTpRclVdpW/9kqKlHkTJFd/m8CyHS/WxBTqzd8XobVd9Nlgi9lB2uv5nbbyGXEa5PhtxGqiSfXcPZkRKL8ZWQtXO1ZqHrFWdEIDYOx/odXzu82a2RCq6upEF4M6B7h/kUPPUaQtVdPTYeOlzhiFuevNiFA1SxyZMt4ZtHzIxBPpKQU3O0j+R2hZ/60Uu9VDDt1edRasGoSKS3ZHLkxkTY2nfdWMPjJlwlZ25uC3yKe6YpXzQmsXFz9gd6p8w5uisyVhkbVwoa5f29V3bYEOHLLUgikAdUuKuDSeHQBTukWvOixzBoBqHiwWXB77xa9hUO3HzR1oerxdwvlpO8Hxl3LVtfug5vW58RDGFemTsy5K3r998HQJZb/Nvfk6CMw8d4jKwqSOltXYdYuvYCVF+OUgfAaYGfRBrjHZRhuhRk+NC1egoTO8oIPxqZaKgrGTwq6tTkMopb1xS3X0KhFRjMdRN2+rwyEGWgR70QSl25vlWYjd1FU94kLCSoEHD7kxBYnt1CCSseVfU3TI+GzM7jkwao7uvbSMdcwLbrPscxtDWuyc8eXUrujhIu2d1vp6eTWR+u8rzzVOpvihZcTOV4n6yOaXFBe6gk+/FByaFgPCxe36221hR/rUbWztSwmKrTWmJxDc6q4Otua3d9o/Qbo3dMEXrLJO67RwNFCbOd1dz0LkQPm43hAwpga2GU/EfSyukVvx5iEbqvH2t+U1zNK5d4VVz3iViQKmkgJvWLtibVDyT777KTzfkzGT8N/uTIVrZe603bjDhW3QSy4xPaTo8r8zlYzTpyYpBxXAs5+JtLaRRuVTqyfxYTXkgr8do+LXEaMt5Jxi4F8Mo71lhOAUBXMTw7TEUfDVbQ4fyTCmyBeTN7hhFOAp9MglsaSPH3Y5UJ88Sqx2FHQ8NsbVVx0QgJWU707l0ikO3YH11UcnRyZT1ZBxY+5r1wITkyURQdELG4R1KaMbFzBZGJ2uI7l7hEhUnVFtzphLpQRxj4nLB9p9mgpmMa/CkW2x/QN21YbjWi5GJEF7Lvc+ANYVGAkX4piNSahtBX1Gbc/XDZKn1UddYGzpNCZ5knHcAGdl3JrggHAtNsNTpx9hwy4bzhOsvJa4PXJE1BHG9ZDwAZg3bLNb1vTT3n2DLjPDrENzxcCJd3KyVPnYIWXkbH8rDQ7xaKxvtMuNE4DJKGrjNFAJ2pNZ0cBxiVHTU4GG8pUx1mfJkVDiJKpGzzB+5peyjTgJZDNqEEFq9IYgYFBv3KRNFFB3BXpZ/BijN1pN5IZI/PIT9B3g9d3OUvEgiAMQw5umCzUYe44gKRIDlDN/84J1TWoyT+seRYUaaccAPvbYfBixncSGtSOguiXgY1iG9czCTMFcCnBWgf+HaV34yN8wFfrntPsLLARzb+C59NfA6LMEng7Hj/FWBxT7ijjzPaXRQnEl2CmZOusqT6SEKgI2ruLtO0El85dQfteQgaB2tOJPOoliGp0LIOn3oWfHCPCtCDdyTPJkhwidsHGz9dILfP0h81/JfNE18aPqWBa/eDEumMzly1+AQjcv95Ftl+lMZt3TRCCVrU5Ql0squsr66JMWNc9tOI6zudjdt8Q7m845gl3tYkwRZm3YXmhIOM/eEMXywJSSkSGKtJ5i68uVDoVr97lciB/O3wSKV90YdR67+61U1+EjnIsMjXrM5q5rq3Oo3MtpwB8SutWv7cEmiX15Cn0821eBGVx3nnSGTRJNwXNPfQ7nOi8Qloq7sUvgXSB+uhSU1sWYJoimYxR8lK403Q7Gtr9l0+mrESCfF2dPuQ2wf0TVcqeVAHrrOYO+RNaLvVgPnWFC5x4gOhUvsUXHQaC8Evl+VHa8njSgPRk3rbxwFV7rG10GBLwObBmUPOaMcNUuF8QtyOq3LmjL1m+4P4sNGkipSJWj/zdqwyibUE7dVtim+wEGmssD44qE7KTw9WKiDVmWXVjeL2PcgPF9vsq1to+ufIsSP7U/tHxK1pVV+yYTa28edeFm0oVWI5OlGYanie2p08m1aYpdq1/xoUoJMIVbXQ8fB2Sq+p/0+dvdiW9fqx0mG2lwHJ4+fta6RCmY63psb2AfHjw+t2z6D5DiheJxd1RViKVbg8qSkkPJF6pFjHoFCMuRVJ3KxR0Ben0EyXLCnvPsk+0d/jX1h7+iwp7ln9vdhk8ZctUepNEl78iGTDs4k2R1z/zT4xcin7NrQrWtCmi+DnazkdElwnDmotwgk8ImYqgrG1oE3Lagl9RBZexlNop6Qw92Wl+PJq8aXrJbv2kaP+16vGy69O83hEOS8h8/xckJ5dQ64zosuYlrR/N15EJ+K4SAUTpz7D7JpvscAV3X0opkfqYqtiYSg51RiJALo5tq4ihu78fwf68E0FJnFsWV9KD3w91Er+RFHOfkkWklQotVOgqffDeWXqeJtl4uqA86KJqVeENDxSqiKo1JMbMf3dneOye9u/zk2cR1eqA6bauTqqh/ynNgX6TOLXSokb9FDQu7ehkNEUSwteTatrCis9+d723f+DEH/fQw4igQ9/yxpeCsAVdCQWGJQjsq9M8tjJiPAkyf6ZvevNtIo6MBNHFq0cPP9M6jwyrXsnls+NHgTEePITvqoIAMjYsQ1Sd6qw+Vh0q1mEwpXPONrwSKNio0JzZMVQKqg7M9Htq0CwnNWo2LUTfepI0wUlKmUWO4WR+iSh8bV0yp7d64sw0T86Sog5V+P+J6Xk0CdaWvrBCUC6dK6q7IMXbLUV7BqXUYSD8ODIoXDQXdCeHui2tf4FxLlXL8PAskrSD3mM4+hPFeios/cbCStqnezKwp3H4TjEzD3SfXTkGeJPQbSw8mTYSalLVo9M0dCTZ5cHQcP97I5RUWf//jMOSaaqcVbIK7JT0B4aX820MTrrQeHIT8PNbmwzQxtJLKozJq55tg5yhRt5c1aSPxOKP6cuYQ4BSnKDaOeh9JL/bzomBBJtrE1hY7PljVBrnHdrtl9IbUEZbpzYyGpb3KZZM6AzFHHaP4IN3tjz+4No2st0XHPPYvddO2gXOY2sgxJvLiE7M+akymXRMPnXR8t2a3SXLZxTqnvmb1lZPll+RWVAYrIC+PKQcvfoTL4svylbIzSqtvqCwFVIXXQXfuJT6uHo5+h11s5nPLypePKPBj09eCx5+qvfNZo3IscomHi3gTPdJRovpXkjoXykI5kquyy20NHKfCQeqQrowldayJH0ptGv55I9p5sotdRHa7LJmCIXKtrz0F82WcgsJCEzYu+Qa4PJnpBrJu5WFI/bXcjz5vbrSISZneXGGZraPTFijVbDLMXiovAUa/0QJxHRTLUbBQnbz7u15I8pfv4gnrrPTxJIvjRbsnsvpqDKij1C41xqLezrVseXRIlYu5cEJBcP2x1zi14m5YSvfnCZQAHeiWqPuQGAtNJaSBfr8dZ8qPytVZnVa9pG3rsm9G/f8i4ydxfNFn8sneLxBE3xlIoltfKYVz6g/un6g38lsjsZRlgRSWhvTDi46eJTFM0qxrUl8pNRWVHO8FUhWQ0HALhP0eW8nnLy8I9dU1s7loxLuJPu7HkwXTS/Q4znQ7YtysX9YxGIMZ9DZeEO4T80vLclIhRsXi4bevdO/J6eIiXPF3btExKHWrNj8/fU5FuOpo2PVxrxPRQhtPmIqum7tTd9DDb7eaAgf7845aTK8fjY2E5b+idxRvdHZfci1jnqKBE8kjOhWgiCIX1n22UsgmQeqvdLVcSXpwVGS27HO9Z/o6GVA8viERqejNyUI7LI/xa3dnoMzOoEPkwhleHoFoqRdxk6OIO27WkIiWZp86z32hPtQdZKrlD1X46bGdcXjO7F2ddXz0XbDXNuEUrRufX9iddnaD9hDC/+bVuWkIsxdNB5CdNQo4V9Un2YSaqiuXxE68jKC1HQPAaZ8n3SexUMISOBJF5vf2xPt+DIMLO4L64FJdtjsVcxD/UHuJ7Ddm0NyuQdjmb4ERivqzIp/YRLz65g9dorvSOrxgX8k3fuH++xr0Fp7VM6dHeIV3m5lbWJ0xiup+9mdDT6g9MIobxfZPe2DWsI9K5IQFr5aZAgMn6TCMQiav65iZVsS9SzZNZ6v2AYiRTmiZJSHkz1ziw2Fd69TVDmTjSnjW6T9jROS/wr5i48ENmHF0tRO7ixgjq5rEOGbOJdss8h9JuIUhGzd68zdmQSYnX7Kt+cViOJCE5U0Z9VEkO33UgUVCSfd2G1xuFlw7PgIdtd72SHzo8rzsOMVhBYZfeTb+3rxJerP9isbqiftxtvSPt36GxurJ++/ZdYpPB9GqZ5mkpUXJ2sgFkGE42kFSdKWRDLrvPQzlHdPVuFrE2P4opU7lslFTALzjL+EW2BDM+55wiwcriLhShM0dJz5zgawPZN/anMdJpVo6v1qcUqPY0KWeCVVN/M2Ru4tzMoZOK+9GKpbZCH+aZoVA7yieJxUHR3Bl0actSpa/7D3YNJ7FG3pjqm4nh9tlbUonNmxW81RxNPOfkjrOPr6LinCr8+jXIQimSyw53+M6eoHwDm1iHXsT1w9YYNfry2nOzLhU5Tq/nbcqj9L6ZWzYEF7dVTVmNGnTTNgRRhTufk3AQ6KXOosOIFcEWKnSCP5wPFNu4Wa4rgkSUvFmZbVsOnIOrZ5yA9cntOFsO7O3SlpdWHHVHxWtXOatpxHodvEXVhsn3yZpQ/cxlzsoY74acTXMoBLvmq4EJb777TgLKY9fC7KNkr+Wl1eADoxzYXL5Yt+YyEvkE/0/wmM6iupIp6o4M2RfOMJ6Cmz4MXEkFH6rJrLbuwJC5XK+QY/lymUIFSQl+qo/maL15H6LA56/P5yjUsfSOIBK07OuA9Lo+CJfs/HFwz7OWC/WBe5Cx8KDHw7lCUPetOdaeFv0zETYJZlDKOSzdA1TQrI7MhIhMWwPMEjKKcDHieAN84ewY303MltIYDmp+c7Xiw8MnRLTq5AZ1XpTv2Oh2Glbq8flgoXJpMR51UCNrBH3E0DBrbF6WdwvJTZSaSeodm2njqNWvSAr22Iyq9sIeW9KFhyU9WtZaLETfIzN9Y4ijDMPKSMkwEvR8xbmnSbXgG9+6IhNGf+mfLuQoD/rzK9aMKXaWx8eHONKrD3Hgz11YQUj9WS56cTHEWV8CLDjkipK0ya0qFYchhbecqRPxCa1/eK6Am9t8zlc5KvPHLd2JyiplVEJLS5VlHaboD54ccfKI7/aiLz/TbJ9uH+NvSIRe2fOe1C35DwI3Bch7tc43Fx267XDAjandjXs0ywniKSuTjZtPCPs1bj4KuLNFCv+SFdby8SYs9bsNMDaYmBiv3aJUXwBoandeO1kplg6bJAfQkPpo3rkSLq7z9+oce+R3MQNvtDDZkgiX0opDZyZ3WX3ox5Gd6yJyvzuGrCUksLlp67jWgaqhXsKO+PeZyClfPt/DRDT0tQaUNtW/UK6bevcbH2jy5it8kATBMPylk9n1Xh40inC3vK6s5CzNH+1hkhje3Qp1HWuoQZdQdSLNqn+ehXgOZ7oQ9getRUdyGusYwzhWM7rMQIyZLXuOhJf3txqG+LA81e611PVoR4B8M2c2DFEqpgAJjHYJ5hcOQE2uA9mwWkgGUITNXR4qi/woKjLntt7ORA771xqGTbJn0ez/9vUvO3V9Kg7K+dxmn2d36vD5+hYcssjqtAx8m46doI9Ny98m8rhL9i6e7hCHXh+lC6UYCKFKWWud1Km7yiz5pQbneR7uiH7MLF+maBe+eRSAfZzUqrs2f1W5Y8vfbf2FuQxZ1eondbsqAY4GYGmos508ThJyi6DgJobVyQBUBc06L8N5GQiAcQZu3MPVbVNskaaT49BCmGhe8/PdLlRRlrRR6G/YBJpihA4m5nqdT/3x/KIvihQ/O4tEHuURE8xaGiHZ7lqtpXxSI6njL8xyxzhFALP1ZtqIgS01faf3Zpg5tWuoOe7OWZ0kZMBTtOODEFFMsAUFRmCEUJmomAWN5dxSQrAFeYOvQLb2qJFUlcSGjSQU5/2MPhIXOqzfA8M5DzOSqRqMb8LtD0tyhlbNdqUvyn7w3/2+i9TzqkYy1TkuO6MP01ALi4GBa1YeBIOTldg7Re6QfS8kk5Hayyb4t+pZMm51crZYGfqjAZp1NZhCyk3W+HwIGgZ1UidIxTxrxJTi+zgV4aN7Rtwv/VvURQ71xFMeD/G0lyqbpeWH2zBSBufZ5GPqqFI7+zBZd8+UjgnPvxiImVtTkQNNpUe0IhsR5oFESxe2/EnHxDJ9U9133X35z//x//7P/2joeZbIk3Js/GekSYVqDktnoUiu6Qx0ZMrMaTktoTYoh/3I24lAxCW+/vHqgXeypZeu/Gra1sAR5CTjC6/rJuOFs6L3jUfELGWP8f/r/yGl1//1P//7p8y5K5qN6Buu08dKbR7eREIw6s2momOOKKDI6xuY4DKoXHTT4phwKMVvOjPyHba/gWYuIs6IufK4AFUfg5mXqckRmK3d3p97SnCUZdtA9D3DrxDNovR7trTYpNfnkOaQxCVvyMMVCdY4ZjlRujssfwfW3FYsGggyrVBneQhrrim0qxqBXfNJQ4x9tm111rumXyGbyTg2nSUqS3TFfkI2V5+ANSRgKT+ynfuKanvdtjz+3fR30M3IEcX6eQseYcpTdHMOjs/FoXV50tDridPeE0wPiDO5xbg36aCLWp8CnGvI4ZDJpc6HoIXsm5Rzzyf6X4Fy3mzyL0I6f7f5bbRzn8kxw2tqx/FHuDPyl9X9eWfTFVG4c81Jbru+ZeLfbeeYfw15XpmREN8lhcEHZ6M/Qp454XUiPX6EtridFNpj1uMy5eXsTyK17Lkw78CeS+5TG78oOiclfF/AnrMxVzXcjvs899K5Hkg18W+cY/0V9Lnif3TOgYeYpxd0PyGfiV9U49dUtS48eQR9cQ0QocSbcSVxeWzsuDf7wM9cxHJsDjW++jPwM6qLEWLo4uDhJkq3eN13b8zOyqkHuEI/T+WcVt8jEqI4P6CfSc7o69AobeX+BEgjnEqC25J7oup7CGiS1rd4+sMD608I6NJ8uYyFd27PxgeUkNoXWDfCoJGUUB7dglQY/gMKGrHUMzISTy/fs0i6IHI1QNDdr7xtQeTGY+4eIgxBpPeRTCFj9rEhwqfMajMIsMZMktq9WZrB7zNrFyCawxaXjF0XhtMfANFFvbfp26X0sCMe8w3BlVo73vgR7ZVy8QFwgrJnrPApWwgH74F7pL86aspRcLT2deMxcSfkqEHvAaRxrwKky4lwew6QlgBIw63nZ1OXmXcEox0I6X+9A//4AG+ApH/ZAXbgpLnP75XqQPVfnyKlSwqmsS51ucgV1VrYa7ievjSUKnmMfOYZvuDS1LELX5sz3sQzuDRSlxHyQ7YBpWCIpIKFNico1iaoyDXTjpzgTch0JXjAEvpOevunkGkZ1WuplR/IFl8NkXi6HeXrCbjphoTAex2F6jZ99xxpp6lvgKeR5fplx60mivmarIhPfJ+p7wCoK702w6zOvaQOHyz+DKD2hAz/l7zWT+Ze+Ec73MrbGOoixfVVcM3LegqhTjW+xqISYj8PvybFjPc4lHdR1HDPrvTIVZu1nqGoC6ttTwVguvNAZE5gvg/A2Iglfv2sA1wjqUtGDm5opXop8H5CUmcfFaCSGzM/YCSaw7BtwhFhPSejcTg1u48pO2/vbHl1eQ6nHoHxnYWb6c/AsrntmSq9AanmtRayEK0lHFv/DKkmxa94T2mwZ/bzKI8U9+ucYVhN+Nu3DcNKbZx1vTkMa6hlRj1hoBSwFxLK+iCs9BgOtOmgX9JvXYiduZrtdHSZqcAD4L1/po2DpXNGMpzV2UgmXSYyUj1rhC3iVWLuKfkaNPur3s0jYGY8Gskk72Fk2coW8e5cQ3K7JLzLFRdwySO9UuEUn2sIHX3AToO9fRV5OGXHvTf+E+Yq26Sb3u/8UoZjWfM0zSSKNMrKzun0YG0ZhQFXAdnCtcYvUTjLaTr0sQ/encYuEvu+i+BQ7T7i/+37HvuGvm/L3jllWyv5Zh05W+2OIw2fruFLGiAvNdj3nY5Y5qCv3vd9i7otVUEn+OrU1iMufnMldNQ1vqA0GhKteemdumYBdQgueId6wf5KdtR1XZM3LYZLzdWbkHD0clLrkUWR872O6tw/o6Vg+SOZRxBgSOszWo+NXFu2U57qA+4fTj2i9Yh8Z32+9UjlNKNiRxLFYaPVeEVcZ6HPnF3KsdKy4vyiCDiekSEeZQ+qBIiFAPTgF64Ur/jnSf5mm2/mEB0gIHw8gjBHV+jUNh/5IHxNesT2F/L3UAEi277jXpEVuo4RZ/IOp8MhtPy7S1fq8C7flLynejtCfbCmZ+LUYe//vrVWoigT6fsUjd/PQ4Xcwba8v2REZ235Eg58Ter2xXA9PvdorJVo7DBGPxrfB7Kp5XpiY42Nmnxh9HSM0FwXwW/UhMHovEqtAfoYFMbwdLSl9AiwQjEx3W9ZHDSe2Fr7xUfY3JiStroneiKx1jU46fGNxVVFQoI9p5hWacfGS8nsgKeemtIfMtHrw/Zx25+GfKOVkxpTcKAOby7NcGad8q7TuWArRTtstQvBoTr6EyGjF5s0F3y381FnSmKZH4XmOrMxhZjUxk23hxn1Cn2hdREFGxxNh8qc1G9k2p399BPbPcvIoylAlcmEoO2e7qTBarEt5qIeTGVENiGUJvR9ee7zPyClpjypK/XOelq/Z+WcTVC3S2dL1Ro+a8SXClNdGJLSTj0I5Ku45DK5CNYjtDPTWO34UIXhtIYPcb32laa2ss+Uhe/C+yVkv3f2eK6Sei8TJ/VhGIWyIoZn5SuyfsmYBu6bhSvt58SpTMYS2wMsJXiXWo0Ckji/wBThEy1BaztjAsQa95Eg6holcESl5jPaJUOHs+yXFKVXZ7/EJSxZmLAkNBh0gp/2m161i2LVe0kpP+iXMLPSfkkhsGqL4Tcr3L+lZ4ILuW2BdJf9hSiWTeZTr+M86PYD4/81AHpQc7Ruw/rfmb+5ZZV6rsF6u+bHmlaCQ24D/r1teuYWSCz5dd/TWrVVf+4o45Nz+iXJbUTzpwVnPEJsSw+pLrgEoVwlJAvdZ/w7Xbeir8HabjUIRo633RAy+jbo0A7zKRxbfcgp04VziAlysBkbVm49gtS6YKGDebitxF2oB1joJG69bNPmuzP+nbZhyXjnl07thRL8aNsQ/xcu6RzrM3X/HGVB1g5HRFNs2PIzjuv83rc0497jCwkRM3y+7ZHasiGi4Zj6mntt//2o6Hes/kXA6Duz320x99GVui3/wSdGsvB3esyTw1F1WN97zBnJ0DzN/Ew6exd2X2ma9fzLk3XIK/vmZj1+MAEoJbKuPnmebE5Xr1hHI5mU2l81arHo5nhOdl6bt9rkaY1pRWvHw/da5HibvJBRKp91AMqWhuonkuFkqmJw8qGJu/g2rOrGCYs/dqp2cY9RKLe0lG1IB7lTBQkMI62auLp0XOq+G7Sv01+VE0g7H511xbud/rxIfnPb6ecu0zZemCPHwB3vy1kkkds6aHcQxuLHaLGBXLjq4A0cJr+XZVgdaN+eg7W5nWPiSu7zR+8NLQrje/H3UAKt/omhxWit7o0DG+cWVKAr/vTxhfby5tyCEnuF9Onf5hakoGlpZ9Lza0YXH7RMUnIYBcmcqjyyLI/9lu2aq+jaqCMrlfrnM4OVXpnB7TrGv52tfNAcwiWDSww1WJmfMOffT3vuTHpv4EOa4MDrV19IPjjwQchGjrHP9h0zHwLX/ItRyO5n5iWFX187dIh3pj6/7xA75j6jJMoSWtoA6+e7c5/rWv1r7jNU8uTkU3zBqmWqTrDLApb0FFaNGsJ7tJO4LzsGMjv9vr5r9SakVLIvF31zgpVbDWQ1wsnHBljIpPfloL97hrXfXAKs860YLAILpxQ2LGo5SkXUUVG043uI/8oR1hyJ7Tb3vakbaQidWwiXUj41cyNNy768+N2x2yAVQLWx25BePjV2I21LWTu9zFujt/aHbVbvhwtuq5eJm0dvt1BlG70R51dGP/EEvNhtOG21lGZdtla8y8Z/IYnvdSbNPQNsvYK5VZnZH5xAsvNWS1rrtLTH54e6QUbeTZsfUtz7Q/PDRqXlA/OIbSPEVmg8WazxNef2mRFiZ4TbYvrNwG3DFKhzqPB4/DZHUxZifI9ZyMNa25g7INekQTvFeNJ+zdezw6sf3zcepX/dZ/yWORDqrvPMb9wFKdswzHvMX/gmTzaf48Zd5r8muuamxmvrSYMmlM18/+qUhITvHONhkpSTLz5XcvZa/9NQhZo78G5bpv2FmpPvextmHTl/2u6G2J3LJrt7o97rD3ZfDYNun/fWYdCd2a+nKYkFW+nbHjsSsfXzZR9Ij6gN8N38oYoLtZ9mP2uGrSCXxgnjz/aXxAT0m/lkgcu57rw0G0ZBkwn+pqc/usz15qXvynp1nv2D/LfzP6IFCvtNhSKhvCVrkSupcp0Pb4gthow/zaTPyTKQuk/yiat2AB99nwn5DDIlFDWoSZYte5RStgFH72x/h2omc+696f6oYtWTV9Bw0/Ff3YWq3HYmCtuPIYsLHx/y+z+cI/fVd/r9Taw5svE9tJ4ySsm38V5lLdnr/p81oTo/zapfQUVRwk5ZobY3ESX6ITT2FuxD4FyFhHSJfSVubI9J4uDeXKSTuoDNvoSJGqD7whlRSfuStV2DlteP9utPtzZA7ix7Z9BCYsWXV0M4Ac2oat9PachxtM/T7BtsPDbw/SnCs4f67mDjNJu2lPiV6MJtVLeFas7vU93mVffVC9uZYk4nG+Zs8dAZXpPFnH8G8pjsO8TWqUAfefhkFgF7OH0cl+7FJ2UkfRDnHCKE+aIM5eJhE07YPfJlqYWM5lmVi1lMLGJ3Tj4GNxbxhKnkKdz/rYM7+rkjf8qacnUh7lnGH0F6VZB6I2siLTJOnCcRZV1VS4oxdRXr//IVyn9qwtHoV/ddqE2jjZRpSFGCHhJnyEh/Grlx7YJVcjj+pylKKA1idQcBurppi2tCPnGyWl+37QguSoibTtO6Uhv77tJ2BQIE8G8kYu8kU+ZXvz6A3S70jdnGXCn/a3M3zTYKP7ZWVDhMtcEH4W6l3zqaMZNmow9NvpptXBlusglzpH0507bZBpFrcByCQqcrorbWqpgw5nffTiAkBPk54b6MNnotqDcLf5duFA184Hmnj9kyGMDv39RmbCqjkJ72XOZQqOVt9Qzn2uqJR5ioQPHXZlwevHCkBkjDdZ0lD6urBxwLx9Rwkh3JNUpLehlC+FF480edQrZvww0dWcpw/JW0mnf2u7aRyfS5LeD2RUrO9zMf4j8ONNmfDTfIlzSyLYLw1laKYik5d9FthURpjU5CYxiYf2oeXU03uiSC7rXwoTaEEJ5yzoQgc3fx6XijXo031o6Ck+LGp7XYFW5+Zou9DvzPSV3qovsom1rsqM3KjnyfeJxxUteRfCySat64Wqf8ij8dgAJAXKe66Zo2VP87e19blCX5VbWN5us+1I6+Y9nZLHqjd0eS4Y0KKQix8uwa9T7vXkNDmt/rbOf1vIjY29bzInZphwtCuTzO6Hm12UmIrj0v1ErW8kIcFUQBtrxqU2/eyp8leVE7ChlTSdqjnFzCXtSW1mYjcdP5e8dL/nAGtzN7e6OvlEre2FdCgjHqnhlxkn5e6rApBGjqMKnX9PbtkbY3ddjeNDld5IiqK+Pkrsn5h8Afy7nthjbrkBHLp+Tft7225txR1IMPPTjuoXrThEvmzrKba3LOfWQntld11TTB912RdNXT+g3IVvLGfgOFweeOfkNbq5zcb0AyPMt/QwGPIpvIpg0FvAKt3q/f09oJDtoof7ioHLSpfqe0x9vVO4qjnTObbaWvUBx1Y+mIx/o0fI2aRrlzOnngcZwVvTIe27beAwqRtmSXz+z5nMJXROjwN1W+yCFnf7/ynb23jQn0FRnFhrrXmSlI75C7s7Esm1Cakm1fvn29essh+5WQAvmeO7kQ+x3wP7cq/U1pvv2mD64nPjOd3A7zL5r+umCXsmzVXWDgWCEUN53BB7c8O6A1k4DA9dkp3uQL5FRQvjOeOxbJ1jRrS7PKycZT1DXXJ8Ynrum3v2f8a0TcQyqWr1vTqu9nch7f8t2dEbYF7y0v69iN2Wz399v+kEKGDOurnKiheW/7IzzctdsmOQLqq2mPGwGWkmCmJZzEWfdTXoGRF/6hPfBcWpF2x47AzaPrHPs8s784HR5aze2R/veMftWO+mY9e5V9uLZ9kppDq7SUlYO/lvQBfsuLyToOcloQOP/N/sIGBddK/p79Ki3WfQX8sf0y07p49r9g/5Z2Gr5JESfUqKRBMpX13l1DgJBi6U6oAW/iXD1dyjBCDWTAc4z7ZTr9SWkg89zaSNhtPafaw7j4f7IeUVV8mfRvWL+9FXjlLau2jJ95S0qU5L/nLXec4iVtmMbZ1v6mz9/Qz/x6CaXqRohxiZK/ypgc+oydQLjLFNRhcyVX8COzWLpjcsAHXlo7HLKeNT/K0hDbiMbLziTa/kx2D2Y8+WlpApdH9eKPP8zhPe5m3RdtzKp5AZVSZnLH1l4nEp3W9qQ3u4kSUIlnt61T9uGOKEG6citt7xF8xi7U0uEA2eO9F7/DgxZ4np12be/+fn1rKt5tX5oUV+6QXNtaTkKVgrGBWlqXxeE10n0tUdjhO3ZV93MlNK6FuSDpmmWWXfC9DxkjKGVjGRI5leTjxhylbei5FLOot7FmP27RlkbH1z2r1meym9Yu/OtzSvbIpLK/+vnmJiVYG+q8d+ncfM/HLtrmJv3VEYYKyn+YzfIDZ3jZo398hiYzqNr+4Rm2tugvUSoCim3yitO1Xf6Fqx+Nbw7Jglz/+C1QEZWO6n0eC1Tb5wxNucX5lzXc4iIu7lu664UhWUzF8s1OQSq3HJmB00SOpbpn+iZWruuyj0woEJsJksbcOv3/3gnZMmagOLUmOY1Vi1M2kMbJC6wmxrqofJZkCqTNCWlQDsoG7hvfR47MQYrmy2nzztE3698YMpA79pawQXoIKs6Fq+yryBS+Dg3TkXP5YkDIdVKfZqfnfIeuoedbYxGe2bOzRr5SUVl/b7QRxio705exI6f92c6meYg+U6VIH3nhJhpFeq7BBJZk+ChtIQPKERqX01kVOBL4om9sDfTzo+MK6USkkfBqh/Ub5yF4uWIU6fjmqNmqFOnI013Rr2ZxWv08q7NNlNmjzzq7rmXeUDXgW0/DNfEayQV2uZYt8xBUGUpAORs3+bhKzxR+4Yp69UH0vHt4pTA0X5KWUUSynTPzsu9Scl6kFtNOH7tA5q46uY9PO8CgNuIy+W0GKxfF41MLUbzSnOAp9RFEByhm14yEmnDC70QNvEI5DaOaUDGmfnqeg3jibGitszNgbh+h0mmRuBjoDLQokFp4dbyTe1qkXI/m0y+nObCZRJAjEYGCb0w5GpoKevCfE3eJVJrcosuoS4xAEc82OKNbx3luSBqyELzoungtbWtuX41Anq4ds/nixEeIham5CKGKzNnX2lZxumKlHaTRnfNZcSYnomXHHeFv4Y6jzULgr+o2aomtRuN3q+AumU9LLR75Sdw0gjFPaWyMqpJloBeqZfgnWphurds2ayHHKCN/IZ+SbFsJuDH69a5uTXoTtbnRTSilUxy5uH/HH0Yaj9qre2sGRaR6eiaYZaQ7qmI20YaJ4PIabsPMfbd9Q2Om9LGsu035WKdFH3XVoCosCF/elF/h0HFnh3M1IWFWK+8YNo3bWv6Qjm4bWPT2sjyl92rZxMO/qYIhZQx9l06dGs+1xqQA50ZVsCY+v9muCvbN8P3tj8ExsdWgxCDnB/yVpO7bmqh8yCpUC64Mi3uATPqBVW2vVW+0ZJCBlCA4nCHdiEg4fczYZ/UiIWVZrjfAAXwOrXhe2gcs5grx101POJb3/cOBLkheI6giFSX2fsvhQ5Z0blj7NBZxYpSjphztxqRZ/bUxR8uH7dmQo+C7l5CHSPUi2FUolWhz7JK8jEtK7+YKuM1zFNyo9JglPwfik0Xh+6Zv7cSQZ9boAmF+v5OTRXj0gRl+DMrGDcocvYszYa2Na40PzX/ZhLk2H0VwNGFy6fPgCdIKLq+U144XsLl7sbTdM1UjrTuMgwwAXjqzp+Kk4VWHaQ4nWL5kClelDeLvm6WXAyDQjbH2vILtxJ/GusETdBJ4eOZIoL9/A1nTXSZhXK6awXvee/NCD37M6QqQGTEv+H4ElCkzv/8OtjRfUCJr2stSpslFYba4wiy+hOljGkHtkZwuc7Jyst4L0oR7pvA1e3K9vYQA/X4O9kbnpfZvjMr6Stg7sA+AG61ezDFz9EwBuWdZ85oqs3FwsstLbu+7UKb8zlRcDVUiTtzMGS6aMyWHtkXLgzId1zSZpGrcZeqWrssgqZO1Ryp8e7WuSx7jwsZbhnd4F16793KlDcmXre826z1JZl4s6RSIWto2Athvxm9suhTKI7A7AisavTCbLgWZrLiACFlw3J/wyvoYSkoNakYy5t/zY7IxqU0X/rI9/nATN2Za2jEh7gR/mXMho+xVLIxel+U1Pyltk+draU6vK4ZesntZujE8IMHr5B352saGy7S6kbCTBkcXxJiZGGaLVyMPRz7grDOYJVO9JMvSHlB7uvl0TXgnckYmww/OIyldWojqRbOuEsrRPJFJ7XLXS/MUEEFGW/733PMRSPEZp/crutfQ2VIYPAjNx19QujZbhLAfbbY0ZFIU6NJeRL5QM+jERhOAzo/jnhBzkEwHhcCfhJCW1ykdAFzRmW/1zdmcEO/wVqVM1esO7+1T7tfCLYXiR2/qm7/dAkAdUrwFwLtuqRf+aFxwYWN52M8tuqMIM7goXmX1+YBoGu+o2hgSr2tH0N9fsvYVXgQXWZXub0vWmmY7vWRFkuHQr4yAvZyAfC3v2SIJ6SmQsWkG7gi12Fg+lBZ5JAIxwwUSaLWjeXigZEVUcv8mfe0TgPhooQin5qFDCnf4/0KhCCcUhQpSthJSC8gHohMxyNuurxXXMLrZowa2Eleg5gdiCwg5DhxefaPe7b5KMYu4yhRiVHYpQbgm8bAA61LLIeM4fcq6RQlxNGvIw1nJNoL/fcXi9QnEIbn4rNpR+4urArVWd3xX2wutpL1JK7SK17ojp+LuoMyWWqghNiocWqo/TGUN9x6vrfcHpaIdAKUiofjn1FkIp96pF9xScUQrck2RiyZT80Jr5Rl1lgqUmC5fY0PxvtCatUShhdtzYqG1aunjvnohll+LAVg5YgTLJQR7+HL5j+xZVzaSTyteZpFuRQYSYXhaL16QmgUmReWu1N7RnY0dL6E5iqmycGwPCP6RwUbt0stZpYvypmjpUhEwvHRBWeUdWiFgw3GfqXu0Q/GYvFLEf1lUeeOmdEmTlKhWuvTWzipdipPiy58MD+7Sk4IY7a2onrKnciwH/KbgH3avXBplNB9ULsvzZxRmXdYpsUlVVG0xJMdiyGwqRGaxaa3pIOHR48nrcNVGIqoXd5f40+1YYGI7/YzEn2FSE39kP0gamfgj7WeihH9eG8ooG7gWydlhM7hiMXDlSB+O6D7zHzyDZv4ZXnGT4dcLTy+0PksXT5uzTm74sFG0y7IuSM99evM459R17IevNafWTKG0T91Eu8354f1cXU+QQrZPm104BjUgOe6L3e1ChSf7HlESlhyOvPiAggAlz/sQhXQ96vs6xRLli1JVHGpkrl1Gv66zCBP3SiWbLmPHnRGYZF9m69bSITRX5X1sRIkavrs8Kemd7sssRZxrmdVYwO2x/nWhhaRiJpeVxI2X4Q9/UJXXgHnNfXqZq9YSMKsm0e0WLuveiSBXFZvEsy8kee/7Lsx/z7T1u+n7YfC4QjHOps7VbZVYGxKc7Wjzj5mF4OYurgkhdo/samuvXZvrV1Uct8VOIua6K3bPEXUOMmsH+Wa88ogltQV8jdqh9ypgnC9Ovaw9lVz3vPH99Sv7wD1Gd7BjV734MWMI6oh1tcxG0GFjDpbTLaOM7aEzE3OEQxa9TlrgFVdIw3eCpeyewZO5SC01XL37tGCTR6QkM5rG3JpuDy4aH6kuEMMnbuw/3Ri/saKmcGdyfhTpXlBLIywydqC7+LYoPKUvPheKRrkDmu1GSdWPsDwTwCdYDh3hVUl9fQQDptoZ+vL52f4zUMdas5lKhNaeM2ytq2un4JMBMmHDspSMc1nfV4Td0SRgGjRDbu6C5Kfkn7TvhfXVIUiyK3XlUw+hj04h8GwpWYqABN6+hoaKes6QbPbduJrziN1L6c13jy4T2O8HINJuz1vY0BtgA8KW/FpXhKOmZ4X66mZxVlotzRK6DHc1BFZmS89S1Vr2Dv++suPfS+W+0A7rN3cHGjxLvp1tVlRNLq2HEjtg2TVLjAqRl67Soz2gD7yP3bnDZmOpSvltV8kHPI6URCXbPW1vpAGIRY/ypVZIDDASr77X1A29DLiFglRdexnIDCkwWIn0HSsmUitN/yrhNIsLYcMhtRhq4q60fo9/10GW/t5EJeod5r/uZ2hvqHKFU7UKUdzjS2Q/A3c9iiZClT1xJ6arBiI1F3FUFa64tgS+NTS4k1eH/l4K6Oy61xsJgZBRzhAqnMsaprgn08dTSMLXcKHC2b1LyqmNi12S8/y2pcEXMFXhnM1LzvnnafbDKZRsB5iGaddae5E4xOq+AX9j8HeKqvgLYEByoPCSqqX2DfzdD0CELWJHPinBEV5k7famWqPmRoblZR/+LEfNnYnTDmSQuKhr40jxfos+lQtFCgPfnqr1VWuGWnl8WCMRikL8UoYNtVSfyCrEwhszyZeB8FWI167c4lrfGzOVYO8+k8Hfe9731P/rZrI7mgW5hArzzNNXPgQ1VY0+O2GSdoFwrS7LoeymRbGjC3B33YJUnVen9vJXK1t8rpeFMdW5vKtsO2m4z69sNYeyXBcJoSdZlYLQHkGbzwIyoRAS0T7wuo2tigdPtiQfv/Qk2xhFPljZpoCgsHb696VkbV+Vdltt/Z1SksM+fa9EHEbLguMIb1mM7Klohk/KK0rJ5nEO336e/VHPwpubG2XL99aRDUW391yQ2y8vJCkdHCDY1EOznOSl3glPS3zfqC0uNz68mVFIVgTTMwvJ6zPAc3mTU67q+Z1nyERqaiHZ8ir93ELSPD8p2RDW4hB4jDFiZu3lZRhuWgoOiMZNUlubKHmUB4WkHYKF5EA1elIdxlUnq8P4U/E6jExrbjJS0+p1mKJUtA6Dp8vL67DGjORBHbZa1GG74vYbZViRlW8qm5bYyvcyTCUd7OqkAKUgt859fivD2v4W7qbaZg6qArAGoeaHVTayXAAct2b5AptQSSyWBqY3yEtPabRHhc30ginJRsT3rrrGROBZ10wEwup1DeX8YueBtbAv3SUHeSNlbjmYnvAltgd1DRKuqGuQ4p1Y1xCPriDThHvavK5BSRuDZhXs9bqGbQg7AOKR87Qh/cz5QWFTRbywaXPfAbbUBTN7hpekRoaHpMyvTFWC0HAyPZIklALx+Ln+JI/qgty8LpC06zvdUBdUNmpYF+AvRj6sdQE3xW1kO4lQscoA/1KMsmyH1pBklCx7VBlwoqiVAfLYTRXxNV3ia/JE3HM2+7Qs6KWHAlhnE8LKgoWwVBy/RW79yP5Si00y3XG/G5PjmTipGXdZxi7Tnyz1pmEpK0Jf7FBnRSGba1zLHPqUHvNl+D4tBYZ10O6WNOHDZ6CRRy5NPmpyE62pDIzQqw6QVDRXnIYkD+VScZp08kUY6JEg6uCDUrj1DXNiKgqfI8oJefjaZfV/V/X4tvVwu8kBcuQrbVmtR2CioK1hnHoRk7krOc3YfYDjzyS+TsRdS7WGCQpOciOp9VXVWXBeONzVtiVhN9ZvASQnEYOxFPwdNcjiSH7ivXtcLscPjcvkca11aXamWEP6BkguJPBWIMtoSEJ3Xff/mjH5d8v3g6nZ+nMwdTV6njswNbLhzTnWp8zKhJf7pkXK5ZFZrnb3vlVv6IRM8S2XBS9QfGMONzVdkG7c1NJgkuryMpOdGSdgQn5x10pQJKd2yJgPwDPveeEHqOJmTsF70gdJlt4v3T9lS88+AqhIkNZhQw7Dzad43lhw6+dhe7ZIuVjkVlL2QR4svWFjzRTcEsq/oOQSyCd9JaMy+oiTxEnvj25YdW6ylWvd4Qs3w82JtvXUhYA8X90XssI4XHt25yOZY6SokpB7uZDIKmzLPISb2xFQtvZtkLPHR3iJN786AmytvpyMbz+G47uPoJymHFJz473uOMJmzDnHxReMguTY8kFZ5C0N+KEV7NvpUlzDWG/RaMrfHoHOk1Ubc/Y854ln6ITte4NvkG3NPga54P/qVLFb44Xuxes97n2PUO/tTfqDBeU4A9zdRmm772fYpHorytZI5HxBteFsyviAo5NknHCKnE9VvNxGSmFQQFaBY8z5ADo/oi1DpqQdt2hzW2Zkctnc0sPxXjgDOh5pIHRQMLm3JOlWv8bOk4J0p8t8R+/2nhtOdSBsRzn15sNBXQe3H5XF+vuO8lw7Ld3QPhrslS7t9KyemxjKv+qCl61/LyVtZE+vrew5gxCm7Q2vikRhPoD5s62kMH8KKu64z9uA/isl7/NM2xlNmgSXHtmPxIY1CzWHqBCT4BnlpLTDegT0Xy6VA/e0z6VsGitXFXvS/hG/zcALJV/yZQ7vNZ6UVgOsN1v1rRCC7C+Yp29Qf28fzcowdZb9KlA7bK6PyO9zfe4O+ZQD7p1EuzoXH2vFLhqqJ98pwkVreT5YU7YD0D2VfE5eo4AIo1tBfeObCizigmqie2sjUQc3Wqc5nDqy/tnlwbJCzpY4U7G97rD9tbQtvikfieObm7am3FGb2m5yRXBN9iP3q6M6RQLhTDH4JyTde7CtwNETmx0o09tn+0ck8XAZCPYffKeld1J3OFxeKb+V4zZTp8U+1YyIkn1tK7dy97xJr6kPu+IM/ZxODFeIlncDEkkDtBPDhlgOzyjJMmAkIMFOCp/SfeOsktznEeifWAwD/ZNZ/H3r39Aj5Tb1cPr+TFkZzb5QWzunuOQLRq72FDyCfTmZA1I3Lm6pgB6xaJF7SXUECL7/dFo7Jmt2xLuDQO9jVYSd7JA4KqiG9TiHd3hbUVY8q+I4aXjQjxnDF4sSv9a/2D6QkrvvhZIf4PsyqLUPqGR4ev8g5+ZCPpyvLCdtKuKkzY1KX0461Uf3nLxxP9hb0ZXEvHdOsPummUxKn//Ngl1wOWO2slRa7l/X7JVEImYQ9RvkbxTtCDzJW99wQJcd8ctWL0xqNTg4amQTdUjKwR7SU31QL3YGRePggMMoJ1btWRXr7AjwLOJ9BwoTe9LfirfCmW8EFxQcnSf9s5f8iBANZ7CqvROpMk6s2q+PgIDqOQbcVu3HjtD7ME43wWWf+cyqnZADxw6WHJRcnRwufpPIuOWr4ojADj2t3Gdy6VWk4L7U+a1q9zM0jiHXnmnVpl3xrG1MVrx9kSnPCNERDL3nsGqT4qRcJHt1PneZDggvNbV037xaQ5umWvH2WcaJZWQ37dubOpLkSr4tnscK3l9uMMcOFyqDb6xcrZ9XRnaO732re5CLzcpIRc1bHTP9gS9Sn3tKQREtV6hhGnpfRCJ+Ly8ip+xJSLeyixPUoVUkd32yVpHcQXHUFoepXlCWkqez/XCXckVTB1Vye8B0lRzdUCg4JadVkZ7dsIpc3Ha4zPGnHQDhoHhu3VEGBzVpHz52Gy19ATWvqkilNtQqkmXcOWUYVxiczSR1l2WiZK83BUXZN50rKqiihFqsZjlJbh71lodTmTAJrPOEIgx1FQlyuTK+uOuj+INui+4k5iY2tjgyWZklfKktVgoQjIVE/LdFmKxiKqvcqu1to+Usu17r2f26QszMflWD/cLBphm+vfzCi9e/R/cHGi+JNkrIgeFcTEmGhII5fOCKBYJUQ5EvK7unFmCdn7PZv3TnDT6G7JJzvffgX9dev/K6/FfNwP3T3FsorlZDsjYxM7yrE3t5B2F43KB5ATwMPKi75XA8OXlvGm/2bC9ZO4r2CxKJnRnF3LGvjpDRM8HxXVzNISGpth5MHnU5wge3+F7IL+M/C8idsHPzlvV761WqxUwjEB5/1qoke95VHh4zg3nBMHjZ+EMG3daPmHF4yt1XaBSUwbLogC2vU5Bf6OK2Fsm/2PRXxfFvNH07T3WZTmEDEx0e1im45RG8ELPkejLCMsKWSFv2DdhFKV65rYnN9PanE7R9kukdyXPIpXNjzqbwpcsMxDiq47pcnGWMy1r6MnZWTkOmOJLgaoIdto8yisy3bN9QxxcCAobDCVf39KlXBZ6YTnAR3ycoKmXgKLyyfJ8Ah7oH5JHOQesElPGdUNa37N4+s+5rpdslae78G02TakkbZFM4u3FpxYHgdtkkyBy1wRW+7/+29xkynky9m6xX8SY7tWAcF4uUI2lLczDbkmtO7Ty1QH7bzC2zaqLRjZIOz6v5sBpfEktFPMcFSx3qxndc7ZHiHZugE3tslURHN20G/i7fDsd1GLm8ZfemDkMm2Mk7ASjA+cnkxFYJAQLK1NVnMERQudLbseylOCkrXEJX2Mj3DgPfg/5auJM13/QYm1oLbRQf8M7ajIa6/WG/jhNqWD7qSO6lWyPoy83NZUQTnnJKt70FItytg4n70oacYPrkKrNYHZB0z6Sa/GIAGqispZgpZl6L0F5rV5bpMAf4l6VcXd9m02F6V/2U+aave9FWmHmpEBPqf1QphIrkoax3bWpuy/Y7+37csqg6THDWbyNKI+i9kJTjVu+raPOT3QoUNNv7lZvrc1ZXLnCH5Hk45ze5sx0xXWfzMVKSqGdKES9uc8KVLnfSn0mZMNoYilca7aTivHCQmO2mzJwsnMPvpRK6Gdwi9/7fqIEpomaW87dU3Vi6Mx/Rky0iJvkNlcjHa/NZpPqm44DlxRccEOvMZU8uAVosR8lT4rYg9XC5z5xVAuyGS4+LTDKcxrXUlP9OYVnpPnL0Jslc9GWWLTcmEgSfV1ni01HBAg76c1ouYdPJDVJD/VUcGKUky0HeFvR4DRUmp6Xf90VqUR1NHUIskl/8pZJuCEfytlmJG5zkH5Z0qMhTsvJyToKHzy3pOtd9nZ95UvzF3iRZMJfj8FIE3CQX7rhOh+O4pFzJCXT7KqnBZHEr67s+paprmm1btjuKs0v33IPgOBXN4WOOu5wTgMSasV+oTFi3e0uIh6k6NKmnekpZ9ytt3751jfQ1O9Akh3IleYrbCDJsl+CiwuaFWV3VhayzNJSS5wfjSUEGj90+XR6Rx3DYvtLgWpjGAU4Pgv21It8V1w8nYjNQeMOfPyUu4Crw1SAzVuCv2x3irKScaufUHdzebO120Zr4cJvgUofGZz1dfKUglditcfLXdk7JgUdBQrGJv4Nzbhtrsn1/Qccs9yIo8GJrENnP8jF4Wkl16DXblNV97XGMRlIajokqirr+4YpDtzEb9RzGKuyXspDkTLNRhDXEe3L2sT0Sxu7ttgzLPNrmmjXp/LrKrDhUxdp+7yK8oZ2QuDcabPqxBbHCd5ooUJp81VRG8Qb+RLrlQ1i8oDFib3Nwg9aucw7XjUJk6mVOjbXMp7uIvzIZe1VvCAeOVQsDqgdyjIlih+3v7EXGpOiOlibkbPAlU8JKPQsmNSs896jsHBEmyzVqPGvL3AvXqGUbzcTt9PK/b9H0wQleZfGDg73hyqKUNBHmKniC1I1YWpwmBA1HCeFdEJhOszlqjkKKu+ymbt7JSlr1BJNtdJaShDXnua259egd/PdM2+6t3z92Q+RrjqrBSyimXA7zjF24/iHnR9m+3/kx0zoiScrDpSxyVrjAtWlEmKFkHgdM21YxcdRWS3cGCXw7XCNC9kFXreIKqrZuIBrtq1CTgVcXoagqnn6xB6Mwiq8DNL1UUwuxNZTcZhsK4v4YB6ZhXRTFTRAT9y52VCufM6epuIlGaLx8uLOUP2LPoZKOoaNUZZccyCRh2vqIUS8CLe4c8ufk5XTOWkGwr4esLCFMIohlys9GutvIwj/1yRVS0JrvFPwGdTnTihTyiHSi/lS/lfFj9LbX5Wyq8nAOIfeOa2UQ9SP67SC0qoYlQm9uNdsYm3WJtpoIwlymwaPLeB62OhvYHBKMLIoGYc9wopA6doKntd7NCeDCK8ulQkGkHNnDniMgy+v27Vfqc+4MW9tqPm53pDl8uWASrsu8rSJrqLwsPARM7k7hgzhbdTVCx3ZtuIsgVZopLVK8Tr4fQ6ldyignH0Mo62abqQOxNw09Rs5i6Vvm3rBy4/AYrRuRYGfPPuRnM1+BxRJK1nEt4Ps5UNTMbcTN9+fYUMQiC0vRfcMXrFsezGJ6y+ILZK3aT13HjvQ8eWmip51vrkU1tb/xpE2zw6U3lBVspo7mPuu31bL0TUjmbyR0RfUUpi/IJ8V+q8+kOOEy3AflFMbXqK/Zkst+J7rR3kQyXhZV1/YOaqDq9JpzV6owD6++ZTbzpEg5ON1xezth7L0cMPdVIa5OH385Z39MMxcZs2Ydf7g7aF8mdyxUpTNzVFOqGYrPcXplW5HQ4xlz9ofcQpuDfNKtUNyMv7ZQ/nvnV7phCFiIcQ4S58LiHB4jlz9MLVmp8F9AGJ3Ld/gvrRnu6vmPqAkSh0ONlYIMFxxCBUbqIpbkQoHvvY7mZWmupEQs7CzbL2Mq8qFwx5TeW98Dsrhkg/g+KQalFxxvKTu34sJ7yv6VylyMt+q9kCga1HghAMo88xB45MugmCh9SWbLM4zWbCuDtWHujoAo3HozcFbl3NAdfulV7Awj6cb8tzPggxglj7PyH4Qj9ko1YOGvHLaOiDdPyiLcZna0ey0WduFXiHXTST3+EP5G8h+CJXRcxa+6VhUtJwafu86W/jCu73T0TxsOJPuoKtU6MhcuqPCRG7tVRZEcU8UHumUPc6yuuRtRNqNlQ/3Uolgg3vyKFJRg9zoV1uINB3jPOuS0hsOv4uXa1XCosw+bi8OnJuV4XcrJr6x/gwpiy3fDKvsky3JmFeGxruYwGSm8mKRUhtZvgF9m8jOU43309Zcr9llzd0KmQkhsPOFZtZRjxd59+e7kqpjbLNJduai2VDwvnkOFdylOsaqPFBPJ4q0s5nvxK5IztTavD+BlsRLaqZfEfVt/vSweJSaK09Lm31CHLu01qYtLqkr6N+pQvC5UC+o6G8sujleZr1bqcloopLi9h0KkS8VDYS/ZNRmE2rfxkhvHoxZGkPEamUpK1Pw8twrFC23d7ipJR9fQu9qzfsv0wvjK27BgQhJFLX9IeYN/11eA6QXtY5tFCYmsEq052THwLabdZdzGUvT7MUqUP8iY1qFTtO74QAolrnpyEZdgePFW8GCBoK0NCv40z21RoDrvYIa7HlaLkp7fFWEoYDUMiVJ7UVTL1TG4JFI3Qkt31XCT3KbTa7hlMCDlLO+uuoPypzlQk337bpAARNEW65Z9SuzCdyWw1jJO1W+c2hT58MllXCL0qt6UcQ35VfbxTSvVkirciuTUIKlx4vpVxQknguvcsojtnty1fmmD2nLK/4xPodUSbRfVaGAtx7l697oIdyEYcSsl3h0TqSRj2ted5HBVTKSsks6rizJHTPCZhmJEBFxWF1EQsRjmDWV9Cg4CFnzWlUf0yTU2GdmldXBkZ+tP6yI6YP21mWOdU8siVJfNUJIDF1WGh4LZg+P8sn8prJ0NOtvKCrwkvhR+AfehQJKjJJF+zXpKKLMl7zxM3WaQEaoEAi5kCwpp3J3gpFKzx1BvElw4lcyS836Gs/TXMpQRgSjnlBSZQgW2M4kqgE3gRjnYrDDPQTInZUPXvVBinM3151y88UVKfFwqg0waW71WFFmUZUc7mmsrT+63+mEzCPH38f3uP8cvUsi9O8ar6kjTumUDza7tXi+vW4Xdrl0g1bodWosWp8qRrqWUUVqV8uAAdRAzr7sGVEGXXQfYXR0N2zq15RNJ30n8jGoChdw76MpPWYaAX5wvvFBmKN9bNldZ+y3bWLexAONiueM/y1xGGE5mpuJsZhTg8buLy+0QiJ7ykuLLBl1Gu3/1yd1gK7Lvve+v2RBSUwmyHi4m7UJefsgc0vDVkL1BoprX+oQ5hypIoipacbKSwYFh+4RNGwrIZcgeXrdeuqtVdtz1Ydet67KCe3xFj6mnqb7ZghSBHCuP/L238chqP/dZv6l8/Ba1YBITZPtkkD8ei1pE0fuWRYG3b4dO8bx6/H6KIXX4KRIBTR+Jvfzy59r7LrbCV0lg03wGyIjrLME11xWoZxndd/uSSj8aWq4Xp41Zoq7sZi/xcgzyi+B6yonHUD4WZMjDR5l5uBvGCyrOx8iVJEusFx9rDi9cxEAlucLNrtsNxatT5LaZJvjmEBtq4GaFuSYQtQznHOIQ2NWLhQKS9lnLWt33/VCzGaaO2GJdF7u/TJpZsQiueEZ91wE2jwaroGy6XQdcI+Vh5STZC0N4WfV2HM741RZUCPEig+x+L7rZ3ESmp1uWpNmS0lRxT43wTN+xnN0DIi7PNUkSMlNxTvVdxr4s2JPugiwfOC5UK1MhxSiOljMl8UZ3WwqUWZpPL8m350q0rFXuqJIoQzLt1yImlLnvC920y0j+8WZLh3AWhEMQWYxMv/pqxYAp7m+IawnNILLFWbS1baqrVcaVEnNtuiYFFleype30MZs2A5V3zVl32Uc30iEUjJ7ic/zavHObWtA0cl+wupscqqL2faexLaQODlmcZeuOwvsn4G3nNqKhLhcevIgLlOTi0jYox4uDVjLJrr072PBx+kJ0oizh7W7j5QhdNYdbPS31Uf44DbiLjsRSH7j1HuR+Y3bv18IPpYsK8HCwh3Tjbb6Ltz0QXFwK2Ofjn/YbyFe3VMp3JLIXD/zd3NFsg2uuSv00KS5qAKi+IspygzEZ0BuJBanjb3Y0UeeroFX5U8gsm0+u03+ZQs/7hTpSW/Zq2lQszTT7tXvVY8G+ujwtxy8tSOdwQ5zIIEt2UeMrSlshTN/SBLaq2/y71TCRP3kEa7BpIF6erw0qVMn7/GoYBUfxahhevmVLwxbp9f0bJQu5+Zgyp/dBBrGq5uipdtT6g/uxKAOxBseJSNn+cj1MBEsPUog6yvwFBSg8ijNP4qNcuf6N+pNgNQU/6QfEQpOdLrwUE/U2FU+xFWikr7mP5NsGmokbkAQRQr2wsvPFepPYh4dYQqyWlFML0Gs3JqzS9BAcBjpj43Y3xq0E4fqeXdMqShM72BQe/dT68/oQhLrYGVaXeuwI7omHitvubJluLtuyQqh8BNskm0NuKESTC0iwc9oUYjLhhkcIcTtFPeu6riwFun3WWhm3x0jSWxmnFW7daPW087tIh25XKbXoAoyZl49BGtsS3o9JCqziAaTobzBwW5LoZRRN1vg0uGDazq2E2Imu3zCoWlMP7nl5pVS8s9q5ld2DzTRE1C7k9DOfWgsJcuQ8bHi5cAdsvTKvHuhTuJnl6GVUFBf+ISbfvjzXJ+O6gjpxP6R6MaQZMX8vHcIqZxVDmZkasXgshhAglQEj0eul5Io6K8n0hnFNoQyACih7Kki+0LEc0jk614y1GILPHVoMFUoO5ROLoUXdTS+GSD9n25Z83H4CZNLNly2Ju44wnw0Jz/VRXeWyS08SZXsJiV0Yn/3hA5gnBbFBpeiqQQx5SVffST4RUp1bFd2ldPM6eFU1domJgbcghgReh870o7gvLIpYnVPCUTSIESRd5ymlRCcJtkl5rDy5uZcJ1GxN8R6NGTQCkaEhyQ8e0gDkflHPn0msHGjIXOl0tZTADay2fkmFnE110OPSYZtAQ73IYqmUkRNnTA2hloDP4gJNVVR7yRbnh6MQqAmf70oJ7k5rDGb3Dx9XO3SM/6I9xp/OcEBDc1nhT9iNXeyvqseZS+gFtrr7zxvIRcIVhFGsRu8NzB8wcDMXjDLcu7Amvv7qeilUe7UOCz4uaaGNXZpvRqOgMMnjqcu8edwrpgwOmJT3vqRtXDA/HeaIwmbJjhhrJGzfs1D4eauoOOEfU0W+IvWDVh2lJGV/2bvdUscuEY+fTNtAZ1Pp5HUg0mW6FAbVJ5OTR3/JnMHbl5DgJIRwBZMZFVuaYr+6QnVcFMCFrBfhkYcu41Zym47oOmy6s5Kq0JoQUU3+NZF0zbkocx3eqa8TcXBE0npp27B1GQqKHBQpS0JuG4WIXh3lFdfN9VHymK6NgSqmewtq91FyCibQNLelHj+eZevwkIXatPKtE05nDk9kOOENSn2nviLlQ46qYc2v+VVO5ra5dVjr97MUkkZKL3/nLGtU52cl8k5KEHmtEKtPo/q3U+r8kukM9ieOQQ0hk7n11u7Ogi9LDp1li3gJUv9uC5HCGe3yqbRKCFiHcwxfGIN9UcmhDqnLsRYSw1y4Cl/TSGtQsFFxSKhcD12uN7hFkQflWw0TpOvV+Ft534KViGNep4KapL/80jDpirI86m6363eSjPVOeIVcxTZSTIpcdY2nXD05LwtVxLwW8Oy1t8NWbxFhyZ2MPQrarQgUy+iKcI18+p8VkGzsPxRd9rlEaZ4aFhGCLnS2mC/9F0Q+cp5Nm2xIPnRjNpEXrcqNaa2qOZhoLsiCZNwZi/AB6Ja8fr41ebwjP6CfhBwJyxDBC28DtZDSpZLa2GQ9ubLa5Jgz2sSfikrCWa4TOWtN9kFacywA0Qmu29xmXKE655dwnYgr3ndmIBLKLDpC1SwAkaedf5DBQsYGjhyLWHSovBAh9CkEuemeNnf8XAYKpaortfz/7X3rchtJduarIPRjRz0Lcup+UUSHoncudses56qdHsdYKxSJIgkLRLFRgCiOVht+kN2ffof97zfxk+z5ziUrqwCKRYBS94Tt8KhBoCrzZObJc78gSV5jGuiulHF/IRmWH5TZZ5ajwszareaOLaCnuTZBJLik6A5dmzJNM2tlniYa8gw3SCAklW5FrM1KAyjkIkaVMIwcxRceKNiU5RH8L9z8E95Q6TtTBMg/wu+JhhKg70yM0rsqCiaR1vXKcCEithhwZGOsfWdQNZazMlP4bT63wSBMokx7gUdwHUntd1T200bUnDYnxVdJ5E1MKQitJk9eckbI0GBAOrbEWwU07HEncbguC76sQhFJPPt02SDK8y+oy6KuhSRH5WXpxKEiQ+0g6XVL2pbRU1Rfs7pHgaWqxWGiIcP97p8mdCdIus9/IGU24/ZcIsHRBSx/PGojmogp/Uvoih2UMHkEuUO3skQD6aIkljgXZHiUVsSWwxek1n+Rme6dRoGWtkXhTqV3Pb0xSlM5dyIm2XHUYrTeSJpSoRl+YQyJRFoAwKGvylYRaqpERAuPlZcSTdOonZQ0sDLe1bY4eI01R6TofhHF0VsLYnas0HCWH7mUlHtaQ3EsSDX7MrpWSFBJzVSYNzNtAV6SrKKNtEmMz0xhic3KF4NpqrRDiFfsKo66FiSjRtlxixmjbCVxHJnzL4nMe0nilSq9tKpEda00Kcz8ix5uEgFMGmWepLvaFlyzpm2lx5l/x2suJBLuBEOmmgYFd3FWaptX0gCt2wA67SSlr25FaKfwBRSXtEQLUG30yGUsRHGJMi27iwxiE/0Jh6xIeIF8dGutAmf5UHMhBhcWprkEefT5NRc64lhqvOSQcCLRXND9MVHwA/WDRMhbT1VxyQKVzlI0GN/VW1I0BRC9JTtOqhkn7adFmarEECDlXwhUAke21m5OEaWp3pA0y6xzbZaqazYtUNl2V3FJQwQ6iOJCmPfZGWAcqd00kUov4H+J9paMiygqQxX3mfgK+wtTzZRC7+s03RH32X7H3K+Ikij9rOJ+ys1fWdxH/Yhc2kxyK0wW9+FO0zaTJLdra0+CL9UKxCkap4a74j7pCZHK+ylNMsq72ZfrH3SpEWkptZh2gtK1Usa31OrJCN7nenvSIAUWbNfcs0uuRltYrjMSc+w7HGrgnTmXGSmI5I4MdR6CfniTArgklQkTY052stUS5Hk8ov/dk0HGrdJ0D0tp2rwDWfYI+9kOZOM79BHzziScKUQst6rZkUoBcYrycmIVL12pbCLxoVlvgpS7lw+auhZhFGgWCsppRAct4ojG8lmeR1Ymm+uKHRCl93TgwF+TueD6JCifApyj1Z0s0VDtMMzj+Em2aEwP4TDhTj+opMn9gAXh0kKLnSPRwspmxEViuSpF0vnHUCluD8ZlkXa7J/VtZPrWDvxjG94HURRrXVOEEhXqGBPTDhtFolKtUzEyoEtHkJwpN4h3s09xbyKpGoQSeOOqBt27igd73vurQGczWQVJAGawPXgVXKeVW33SA4dxrEd4kELICxLMGOWhoBTXJVa3EZx/JpLSOq3KYBS6gLoy0BwRv+29LSOBJyEOi8+7DGLuKNooUQwlsVNZRuhOIIitZRosAZbORdfCTJ+I2Rxm0vmLyEOSCQ9axCgPWF6yTxJ7iFZ0mosflKVpZXSZNUOWhLkis0a5UaHBghaD3u/7F6CNpKTSsZX0oAWM936l0Y7vK42gLUqUdRxrYTVYItTwH5KumOS+NoYQ8YOJ6HjVsUyDYtiNAyF0mpQWojOTdjBHw/bYokeLHrQpxLmDoR3j7CLtNBKdkbYKnJB1RpR/KdS7mGbqJy3zyGz5pKokatMkYRkloQaZdPDHBFL5pgApOww1RmXSEZaS/iEVamAyjllZRMZraP5R9FcWl3ucqZxE/ysskiCDsX6nKSB0MPFyReNbyO+SmFHurTAxDQvBhxo0EBOV1FYdKUoNSRpXEKuhISGlSU3MsCvH2TCRDhHKhdD6IkcO7WdcQY521lLRtCy5EY1oKaWZFYkVS0YRrAwFoY8FcRSpNcMouUtOP5POrSE7RYBV8rlEnyiQYo4ZR/5EwqdIsMlSMzhEpVL4AIVkrWEg0jXEdV0mHJ0+YLcI+k2s3xIxqsNI/APaLYIwuNthgHh5FCINc65DmopKGzOZLi2G3pq7oKu3xTKSojNMpAvQXFcy6YICqsLIjinGSI/SDqMis7SAGOqYFw6qRrbiUdlbTwEVMUKrD1fCXpnuQpWQAn4YVOO76yViYEWAbRCaEwoVCbSjFnJCc8u6DdQ2hkZQhqk5CfTxboAtyuOJhRUN6bNHr+BwHSxELWpNCY7zIj4scetJQEmQN6iXm+5UmhwLypGqILvSdWvC4kBV0IdnRBWzH1MIdx/2kSqgt4IiS7NQAxQC7iz1uBXk0HSjJNEVZNzvAtS8ILEmPHgFD6l//grKsixUiSUxpThuAe4IEJQVHrCA0SrTjxeLRvd4DyJOUKclAFhtwojqPLFIljn+z1XhTDWYk+T6rCxMbYIExzINCZG7p4ACz49fwZhWhoi2F4EmijntUSoDhEXWxYNYc5cUBhppoZAhWUzSplE116yHIbsxAHtMIr6GPRbIrH408OPVPe5xOVChkArDwjyahJSSzI0GBllioQuE1UnR9TQsSLIrDiOVoyFNQgSq9AENg1yxOy3QUkOpeZyEppgWSZcoCHs8Wj8fBugY32CSaC5fhoKwKRc4LVMrxodWUpH4EBA0mKiOFJNOmKiyEWCNquUhrkExOQ9FeyxR86h4NOij3IEFHDFwByZwB3IRuBB5sEVpnaXzIsjEjVbStqoTMEapiMjywSOOqoaKV5iKB7E5lpKpKEKdFAfQklFuwB8xLRyl3IWpxIEnKKQJNYfNXzGqnGhBPxS61ajFJNU4cNJJc23oWmRhmBaq3JGyG/bhR4mnLAkfv/8P+v1CdtFrmB/0uhDZw4XF9uUhVBtODMzRMUr9EgHM7lpHIkTJIFWN0AiQ+zKSZg59HX3gC6KH4yrKenrHOFnmgdyj0CoAZlkW5bt+KpS0eUQ/mb3gfUpQORo8pIMdCN4YHv5p+EgfUq8F3RzOP+lMzD8G+OhyxVZuKAg0sketx0fDN8ZoXHCVS47kiRKSBrQkIeztyoojXGStxmzWwBIWRUlohpIe7lhEyqK0vIk8z0bWIO8BP4ovf1qrQjUqtX2gc53vDizD7NBdPR6wjHZMOW6a5rk5R0WDxy4fCNkDEsIDNzm19uJlgZQsz9SrSZB5cSBcD7L/TxtkCjRqssy8PEt8G+7jGlcMbu9DXPHTh4jicpbkmEdB6BtmBclyIj4/DHB5jGgeNXDEofZfUovr8cB90rrwaTSDz0/jhYgyFPEuwwjz9FDAPiUofDpcIU40Vp6d26lvJRU3axxH8ZFc9nAhAIVHSnUjRUm/2qUJAWH5gwkBI8DL8+wHY7LIWQwtRi3lQhs7QsDh8D0Fn0pLi5JCYZaiz6gOPtij2AEauJVWuLcM9vOD7IdhCDnJLHpby0Cay/0IGAJx0EiltoKUzbjYwxDSOP4BaC6JQZpik9Ee5dk+mhsnX5zmIvzX3GqoA7FLc6EYj4Vqr2vlEQFFUZzn2ooBHW0k/LVAFWHR3kmfDDTjIEAp18JqsZjZhxQhFqV3fINaRzlF0F70BEt5MKrIW0oYWYGZMki4Se8xSykK7aiGBsbjFPn71jLawkzCX6RpOagJVWr2mzSr4nD3QBuvhCiuZNlYYWYkIjLPoh9ZZEtJuO57mX+RpaCktlamiMJQizmgrWMhh5Gi/5CY/tENVO1zCWIUNHM6jQNVtvwIo+5cggBdRI5YzN+YynjPKkbbdHMUDciGATxJqmkHaK8aWRwGzHca54UEPi9+Jy+SR5DPY2FG9/NoaDEnAp8UUoiSbnSuVxox8LldiKQfc1SESXgszGNCj0oUaNcQoYQok4QeBYzIYhWNi0AMjEWaqXSRogathedncRrvRh5FYSF59tj84hicHxd/VASIJOLidejbJuFHiOnS+q4kqKnfMYwCS+iOcu0VkEcFV8gcRh8FaADM0UeksAXlUWRoVAyS1vVHrgp6RGuEY6AeR7TLSKwjcWKxv1lBDEMFiJKu7G4MUlYgMl3uLpG2+LOvowAtF2M1ik9G2oQLbdlTvRBhVGgkUhmnmgqIQtqOlpbIixxGItlKcngeonGer/tWMiIWu+BMcnDqOMpSF5BUasWDBGk/WqsoMycN6iXqclDVOd4jciCgiR3YKKiQHcMPHgpKSlO0W4SNHOp8wuW9A1QykJQbYgB5LvFJIcxeFjSLOFIr4YxIuJ2opCJEkHoeoobyyP7QvXiQJ1C7UWI87xpWHZTDcA9MB+vanwOm463YAWd+iSqRgaL9GIAqkzw2ETDNyuR4oP7GhKMB9McbKtCuxKpqFnFRHr+jx8OEZq0W64hM5Px4oI6xm6B7mXpDkbhVPAE4xxlLMhJb1AmSkNYWPsndPM5OErKxUh3GWZH94BDFeVwG0kaAxAoLxj8OosPNNSnk2cR6BQXJE6DQ4TYa6J6KzsTH4/jpWODBbJkkpkL1m5j4zkE9CZ6aLX8OmI7mgCQ3xWp6jCMI8D8Cco08fcv5KgMrUvsDkuss0DicCJFmPzi1DtFf17wWydPg0XFuztxUvzhM+nUyfgDSmBdWk5xEo+iHpIwZysGqmk9SUXKIeLkbNf4E5JG2xQzokHqzJ4brYBL5ueA6nkyifqJWoQ6yw+SRzwNZlnBlI2EwmcVfHA/Z366R1y3hCYJwXGMP1PQ4qA7a5wEsDcvcSsTkGdKQnwayY/hknga5JYXGRf5UV+Q4Zpmic7jaQuBbKZ/s4h4ZGJRGpt/QFSnSHwdYOd1KZlhw+sHc+URQHc7N0ak8tXj+PM+ejLwdzNPLyDkgSm4183iA+vvxGP9zItHjaCdTpNZZJig1vzkpgjDVPr4lG+k1NdXy+FF5O9rnstXkYFQ1HeeyvW8JD/uddQlwoSdJKdbskr7VmhwHryEJdA1ZWeTJQWsYnQ6Uorqa1GEKI028LOBDdjkUQZJrSSaL4Y/K2CzytAINgMoLrs09XEISl3nxWZdAtJALsrPLvIy1llSO7snq5SFZQgvGhglKIusdLCxMKs+TPCj2+JltFUFBikp2yCr+xmSPIfjj85rKDHWQB55lqHTqWibhLnEWAzVUI5M+6TuWi4MpzyMcykif3Kk3H+XaFIo7f2bOYBe5KhZJ3Cvdjsz9g6Ed5UoWfy+hRxxZuXatjZVFQRTpztK9tQKBKaoUqO06Qfm6XTdyFBRWTJG24RDQx/mPc5QGkE7QJNUjOgwO5CxGZWat64iEQim7FJeBdbAmDNcuXHTxuE7ZwIUc5pmUO4zQabc8jLSMShCK0yywMj9pojWX4NfWTMk0yyNN0CpAqK3OIfcJ4wQteFT3+CuLOBN/ZUS0Zlz5hJ0ljHG2loHUxwmiTBpHsrO10Ma3CeGCVuII0iRxHUgCyyIAgsfZvuoPpRJ3Ir3pQSfwoJ+Vdr4sJcWJXezsZ01LBphLPiDTU/2sSRIWrvC39loqQB33+FlpTSX7WZHJE4zjrXtEmsewJ9rlRGvg0tZrEEKO5DiN6IJtRatw5LFlSsCEaUw2tFKCOWRtLWcecCoSQrqIb2cjudORSyGek2TaBiZDGBejVByEFtFVFqi2I6miURSbtBuZz4rQL9DUgSKNC9c8JeWqXlgLWycOX8sj+S2JJ4W2TslzS1w8lN+W/C0nERNnO3wNjwjnyrKeGqGENZAjIFHYMknoZqSB9iBBUQw/NCrPrSXoFwA5LdM032G+MVeY5wzv3MxmBYoxWfOOOA3LHu9Fa+HjQB7FgTkQiDOB0bwyFS6cgVzaXidaOxAFguLC2HCiATgRsorTPWwYFUuZDWdlGh+BKyODuYiuZFIjOIgDi+Yqylyr1KUk/qjAHxLftqjSgDigktMUbYT3MGPUj2VmXBCHDI+hQePCuXLsN5eUCkvRGVOirnlp5ZjCXDJ2CZpYz4B+ztSmj85PUrkAhWGywmKgUvTZ5LEI/YrPvQrisFGs/VIQ2yiCBe1tof3A8qLUyvsQ4jWAi65wWMppIFM3DPfEcqFdjCQep0QbjljHmNpSXGSeg665satIF3EaWBuelOszca3frHC9RopUS2PlJar27QvmSqQaCZoOJ9ERrOBBGQOwcrozyQUklqJ6Mi5xLCIGqgqKhBFyTrsId4FysjKJwMl2BIwMPSBFwEBnmMeA7xscDhQwsiKybpRlmltd8cMEDBNT0Wl2bGvtY5fSCRgpFBTFKrq+QXGcgNGthXYjLQ5fy2MFjDyRbgFpGRu1PV6fL5I0Lw9fw5cWMIgsxI/m1geC/FQCRhYcC/IjBYw4CuiSsoCRW3jyweIFjAMiXpBwd/gSHitdpHRVc1H10Z9Qb+rB0kVQRCZdjC2Hex8Beqx0kUR0xVS+CMMjxYtA+7HFxO7L8HMvoydeFLRvIl7AcHKkeBFkVteEMC47Yh2PEi/QQVltL0jNzI8ULxLE0bODgPTn9AhG8AjxAk1qWLyII5aPDhcvIHKLeBGQ0DUOl/Zx33GMLAykgis3u0HLay6xXAZJZD17CKliLfEToQmglHePQy2xDKdzWOz4BzxWFocjPRz7VzGeL4RJlg5ZWQLV10pcF6lGakVoz2JmVFzZw3nZkUCT2Jakw2JhaA2jpdrQbzS3GhulJr1GZVLm+eHMbD/MY8pxBdz7iLkZ4UuiRuuoBDkSQTRN0ljzhwIN9Uhi5NhoLdKcOLWwM5Jjw3jIztD3O02PWMWoylw50XatvUwyJIKawdDyFClxSny0wQ0heFGUivakWFsCEZKjpFFPgBZcQ3ZGfI/WccQyxhqwA859QsFIFN6RnKG0SDSVNA/5EJgRwBOph1ByW2fxWCd5IgWuaKTAGil2jIDeSkY6Ee4hQg8Q0ZSEOUAAO3CeBAFT0SIvy1TzbQKS6Usho2mo7SXioEg1UCInsZ8+coebmAXsHhkNEHJMKsUXIUAlF+0ceMjCKMj1RogRVMS6MrVcdWIYZf7UBGhEvdQixl1mpyrdALVaZ6iVo0nVRZioBypCzX+N4EZnBEudy+Ct2nGqOgYMl2qcfEbkIdUlLUrrjxSXobJg+O2kXWqKdqniRAjCwCrkFmFh+aQlIhOAPRAxsh3kQfbcKD1swGzHog13P4r7MTWieGXIycTvOcKCNNAwR90Wrh1Z0FOxz7foMB9R/+ZAcBkypH4OwCURkrsXEril+A24FieRGcXyMIB46oEbo3Hg4eA+gN/YVnS61JZ+RAK0lCgCIrX3BdcLYlE/S1PVvMISUpAINvROmezxAXBPCtbRwYYPgv7TeJ2gdXthGBgGKOUibX4jkSdjdMkquPwf0UHrI0fCfZDIxkcBbEM7siWpXkgQRWX0MhlpeduLF6OEBWJO+a4XPg7L0Co1QJhXGlhG2jmOxDFiOD28DqLxed33gDtKzQWOljt9E+ModT1flPCRHJwl1gXDlUNlEYDYZXg0tCOVWdrgcEd2zJOEE7jz0zKNQpUd6UMYWj4jGhT77CaJ8y8EcZGnw9IEEcq6FgxvFCaFNoYISQOJrcZMkebZk8P7cPNAUmDC3aIEzMElKCMrNMiLqECk4SRRXOa9QgppciyoD3dRQFC1DygzRi5Rio8F/RNbPx80g1I9lB7QyBymDaDU0bGwjjGIkZi6hyhESaxWMJKxNYq5KKyyGjHIyJJwFQnyR1TSOYYooNtxMBTqUMkn1RZ2KO2sZ5+ZtZHEokyLHqpmkITFF7pkKYr9DK9ZzNUnOMYvTFBXQ+KyuZGz1Owtit7+Bmn5BS4ZTLlZslv5QyI/YJ5IND23QIFsQwYuIeBrv5/7jmXEqfpVVbg5Z4kMBvBreC+0rArqFySWX5S6fHa+YyAZ42EdXKZxRAu0ks3CUYpCDKyex+jHZPQrLJV+FSgAo/kiJNUo/aKtD/Z0RYoRtc/jpuW4mJod6B+kY4gComMPMriDCDenpIKjbTEr4iLss5kBxoeotMhO9ECyBDMizhBvYHMqwKu1HQyXMQnQkQ4VaccAv0MZxgicpDI79T8K0FiNffAoDRFrBGKZ5erayrPCtrzIiCebVQG1U3es5FFUirEiQsx7dOAKHhI6A1g3aCfDiIVGbGWECuMRx0JwVeoUZeC522xmvgqSRQONSCR52CwhEPxJmWLeyJV/adA4Qo+ScdrgkNCNa/cbI/qeK8HkbAoXq3iA1oJq/UeNfSluT4ppaFHCheq2GWmDroCnVwuGaKYotAWCpcNDl/AglSkgcUDoJ56DgkwQ+okAWtFv2MO16HcJ34oy8jgzoz6hmhmUSe9V9A/QLomN1KRHjAwiO2j/iSOXpZSLRzscLbcOn6haEUg0zQrxroQJqQGphSNqYSRQgCjZ9Uro9kOPi6JxpXgO2f4ClgvZqqJgrxssUTEpfCpIZQEKu2D/SUNJLJ5VatNocgy9xwcQoVF3uXMCER1m8VmiKdOY9x6GECLRpNiilRYp2RpNCeN+KcpjRBplaV3MAvPPBXGR7QmmzLRmDSF+gLI7NDdNekPsk6f+8OzPgPb8qlpdMo2xT/Tcn/8SvL73x+/efP+p3/RV+l6+ePuJh98OH36Hv+bN9mwpKVmXK+5HJr/5D+Mc/hP+/4T/P+H/TPDfB/GI1dzz85i1da/+x1riPe/wKuyb4W97Ee2eh/9DX5SPHdf+LbjwYnX5exKrreDinL6vVu1tvX4TonveYrOsn7348Kxe0Q+vruoJs+5JczHZ0B/tpr7BjKsz+vUP9du39cW//b/lZb2a3Pzbv+JX+lg/+zh9dtMsViS7vEinz5ob1lrphW/+289/8UssrjImzGD9jtaxOP95xTWMV9U1zf/sollfQ3po1psrHuW2Wm1qAvYvr70F/fyqISnjnuVEO8v57upuwv6al7aEv3/XrGmqSfuWvl3T958C/YtBHu+BvNrIAbB4ODlvruvJxbq57hZS0SL+7V/XtP+TdX25ooe2G3qk+uxLes2/zAmvMAz6BW24buH1zYZdBq+uFu2E/p++n8wbAu+u3pzS93+ob5bVeT2pq/Oryez09HRGuDbBa3cT2YjJ7WJzNblrtoR/t6sJzfJ2Sj/NJ2/r+oa3AwDSB90cmqE+a5q3k8vqXT1Z0Cyvp9y/aF2TyIld/keMdbFdsSFlIl8zZFcEPoD6RUMbh7HcQzXNx3DM5PGZgEALusW8i40bpqVD4YEmNB5BT3CtJrPf0JJnLyevmsnshi7fZsbD0yFulxvblnrVbC+vBNx1tRBXC8N63sxx65qbVoCgEev1ulnLBlZzHoy/meLjarLE+nU/RIFmcNur6oZXpj8tF3QQWzp5mbS9W21IaOeBaOTf3W2uaOnn1QrQrTFPNTmvl0sbgOD+XnF3sqrreTul1ds+ThYreY7fuK3ayby+oPnmAPq/Az5cuWpyvWhbPH62rs7f1huc/nmzbFZTfNqu6ne0nMVqXhNomIi+1nEZ+GbNCwFCVWfNu1oWsri+ISw9YRxcLpvbwU4yrNhEeU6G00PQ5wV6+q5qoaygvPopYzEhWnNjhNChWlvdKSYQnk6uqzsd+nTy3XqxqWUokE05P56wokUqvJvFdd1sNz0g54s5A0R7tmivGB56arB5dM405FXT1vTSar7Qo3hHeKe8g7exw0me+bZabPTIz9dVe8Xbo6cNLLuh9VfLTXNZMwbfXi2WNaM4bdmdASi4d017Tjt5541ev6fRCRM21XrT0l6s7uh7YE8LUG6xH+1kWa0v6XrRwO3p5JV/05rV8m5yReiyaUDgbrabmnFX7pdATXvF0fQ0/fqut2sAkX7FAcmvww0jlVXAvFw3ty1/i+3ibaJ3q/W6unMIcVGtBVK9xny4dbVyNIVwbHt9Vq/BDf8IakzzOjQQiB1i2eD0CJE8Ok99lafWyTZNIxMC7N+BUNC+t5PZ5u6mnnVXePLPW1rGWU3Q144inU6+JXRVGrqsLzaypnXNqKrXq8X0dIsJze3mveS1iIbOo9uGKnWagxhiBVegp8x+GAZFJVyRt4QwF0KOBOjZKT9DICMiQog77qtQTRwr4NK70B3+T4hINOftZs102LYYN2AzhOqqWRJCzVbVihnGbLG6mGH+XxGtkDFRUEqIxC1hMUNOLIWQu1qfTn7eXF8zbQP1402aL94t5kyI7iZ/rdfN1M6nQ5fueGgdhMdXdKsW58oXAIAsjyl70zApWzaX8qTsO/cYX9A2yth6B5cLXLnBAuvvt9XSIyp0GSeLC/6IFzw5ABeIHhL+wNSQEPqCyNh0ckZXIQyCgOGiD5GwB4zF74NxioUJe/dbXD18P19cXNCWrc5rYTiErNUEG3ANlk7b9w+NogLRnmXNPy1WRN+IRdA6z7ebDXMA3MMLWSQQEnCdEF3gw3zlzoiRkS7AGnAIzLeAkngDEaCGuSyeAVW6pIsz9egZpB/hftV6uQDZ08GIKzGjomU4ju4GrOZzkBdj3bRzaxp8WYE2EJGlYyTU+q9fzxj3+RqxrLHYvJz8Eqgs1wd3cK3iy4IAx06B9pw32xWvnxCsWokUoBODpi0JVCeWrOnZ+c7ZYzPkhw6jVvX7jbKQZrsEg6JxF5uO9QtBZpJTydLpHC9B6Sd/wGBCWXlngUQshvSAOJmTfGWQGPLjaujvE/wu+4ZD1yfcpXO3jBj9+eIayIuXl01LbHD2s5/Rbq4VQ69lWSQszBvcnI3QNp9E0pekRqyNTZGwuiG6e3JRnW9YOBlsF+EZLm41sScn8uQLME4mP8R16IwYO4gKEj9fL/Tmu5twTYMtbpa1sXdGSMgWreMiIHmOzcvjd8APph5EZe+YCuuxyA6JKFGDQNIbFWBoGzkHnnnxV4jyzK2FFNfvb2jO3cWCXwFztzc4hFBuilA1rIJoExHd9Q3LRPTHxbLavBBoL4H9tKONYIuOv6iWn9q68Ws2TgRC+STr36yrk+o9a7U9mk/XshGh7xrz8YMTPIgTW9arSyLEIeD+uXIYHLVwK8drOgYz+e5qoXwJ+yq0s3q/aF9OvuVbTLfsrAZLZel9ik+gA/PFdSt/EVzC5li2uKkWrCK3RLnXHcdV+kfXoLem3gXrKB/uAIEgR2ayMW8W1qJrpN/Dh5ktCzcsebI3jS4hQVbXf+WliFD9Xu7dpN1eO/LVrRGivwy3NkGPgVNt4RbMdD5mUbKxckye3sMnJFjA4odYGcaf37etEHhagCs7xagPoZPJNrCF70J9K7h1wU5zH2QneJKkv71mLsEPGfaCb78HF8BO8akIrIbAmJ7+xwhJM9JMsgTlOHwQzBFkBxzDog8rEdFUJq2vQZ1e0ilhwX85CV8LVZxho/Hu8xO68yfRVzMdr+N9K+UTFwsg0N0AdJWZV/UJkZCdZRvjVQEZ+CYcXY6OVRBfNuaDaCEzV0us8+9AVNbQXHHtRT2FnLBevMfhXhOa4aZVKkgyOjHqTVl7mTLu4UYTZl1vr0VAWW9XLMW8dKCTBHg9EnY8OgAe2sj5W0W/a2HVjBx8bHzhCFY+Eh/9HNKp4qzIup+EbEjH2bQdrpsQtTGuK8iyaLuJbU5ZJu8vfH5OleupNiKpKvOVs4Dw3Sl+dtdoq0XDxTyzV+utEKjZr4jw1iwkzxaQVWeEMvhPs8a/tFeCb6IIkigObj+jY5kx15w3TEtOYcNo6xqyaIcTBMglibUEAut3xNNFZWDCya+cXzW4neC7d2AZ/GGKRdHUN6csPMxUG7a7bPd05r6ZYft4pv6Fkx1nHY33n6EidtERSff1T5SiEPm4AMYqpAO9xml6U/kFEjfMba0JmlNP3pHpFlB25964U7YPyHi/2V7/DlP7S5FDwk26YxScqqbtLvxsAvdqK9re5rZR44bYeU9ID9nCLrFLyZzGht3F2UGe2oAq6xsvHELeKeed+nTZvX/RwBoyUKF96igqphjgOnL0vrqGFHWxXbPsS/KKXhyzl9jmgWeu6V2wrfZKGe6pp4+Kx7gnBajZ8wz3+dPMg00Vph2rJriPi1yoEHW5rmkfOirFq4Ke2SkK1V0rd3W7WtfnzeXKt9IZ85OL7+/HTX2+qecsSU4nrEzdmpXhFrBMxMCmA2IN3zXrt2LIWHmX5oqJvOMgTqCib1mc76ykbKKnzWwhoZmyQTI53gEDZMsq5qlV0HEmPh5Cfj8VV4MdhnvplWcv6+Tk7h2PJbCVsW5b8FfR3dwRONOhcQlh0BWd8d0J4DerscNrtUSSTHZ+VZ/D6HBXb1hZW4gWKSTPN+etTbf11kEEE/10sPqBqUZOTpn07SfsGwvHV65Zo4B8dY9tw2HaC/4Tlhy5bIgwk0/iXMHbjHd0I0l03Jh54Ia0pnq96du53BU9q9ksAy2HCYlDrN4W0xJaW8HgdOwZ2F5qEpyUbxC2NWavAfYxZBjJX7IeWbM+W8zn9Yrv3lwPgNnV7Q4k8nALEwQWMBGnxHQidl6hU3bRnRTJN4IZi4oYDcRZWBDWWzBDKBRiEMKpuEtwVS9v6o4uqiBE0J/AwENjfmMUr2HDCp28jMKaMp4ZMBA1pW+UHCjFZ3SZdveS7QiiVaygrd1W63kLUQEkby46GA+u9g+xSQldIdwhecHgY5OiqaoKoy88q4jNMryq/GxukK0L+sDLeyay2KiMSHeeaRy24zVOWyzHsBQ1k0CgA0U8WS7e1mr27KHkFUsjnS8GPgjSWOhpfK3sAhKKWoZVVFzWbFJSi5D8RXxyCZnkW5WAfzsTjwYP1hk2JrNQHwggZNzd1L7ayfRGr9Ad6bPnVyftTb2kg7ncJ1d1gP/u7hWexoI8kcrduPo95HUzLL0y84v5AGhzTyfMLonvXTW3wvonPHXb2RrU18T3Z9lUG8h9UIV7oEHSYYUETzieicemLPhBC1DZ/L2610im6KxG9NK1WIpF4WOTyo7BBvKiauomwvzGCS6zn0H8u8XaetDYjSURMZn8bBLNnPQCSw9UyHZgwwHYWOUcJJBgkH1hOlANTAViUxP4YEtgKaiazKtNxQSUuTxYgEc+VbV0Ms7p5BsV6FTitl+UBfkGceASEQxhJSsWSPmCPn8eTSfxV1+pYOoE9D3Yb5vji+d0cQaeF1kJkxeAZFZgEnF5U4HzzhrmG8YFLNKqrkQm9N+e/GIxd/KqOq1E/oUvG+JN20wVC3FHuzGZheFRs7KxkfWkkpjb3vKEu3b3uDPVgQtutpD3sHks+t4KntpEO4YkWJnmrVmNxPP7fNZz7JFYthKYp6oQY2+AQnrjX82YxglFVhJIf60X1RmBckViT+uB4CIXcPVw02XBZwtumnzSrE54/9tdwjD735j4v+Cf/yVq1P9kSPe6eUm2XdIhiLO1w36fCs/m4ssxRxEjMHGpiigUXwYWSJ36ARG5ucWOq39O/WfiQSTwfvrTmen3Jyp4syVfBGOSIkl00e9fmBhEj0p8tTxZsW1U3Rgf5JePM/c00Sa4cHHl4Mn9gD8+ToXBfcC/H1/Qa9ixjzPvHfyCg//UY0w4Tzb1ewhjsw/8Z/crXhKPVKuEVpC1hygYVJ75OHNyHqjhidjK3KvvTX+n+4H14kV9ZPgmE9YdrUrEeNryD0CgjzNcb5a9PvDzH9XWogMxaz7Bnt5vteAdZ+Wu23Y3gDP+sqOE/8CbH+Tjx+FxdRMzm3dr+IPKUqaEYNn2md7CHTtjjg8BGD9/uGw2H4ejKcmefZC/P7IePvuAr3enNiei9zTojhDjGY+vnjLV+XgXe2C5EZvbk3Z7LaIa8VK6Nd6obLQVa/gHeurjVDSSRoyjPIBK9IJeUKMEdAaiBwOxyA6A7hBIXTo55ygdJ4KyBfpCNRuRVj5oPM1HYNj320ZCFYiXrkkCEqusYs3k69nUuJwQVrpN/ekajc9yE4rofd+Mzeq85iFF7MXL06cAQ018Dgp/dhgWVd5UH4lAM6muoYkfux2T37EX7fq6ApPY3NZiq7juA+iYcHcsJvk9OIXKAKR/bFcLlqGIBJ8TgkwQ7XFqxNYJHuLQEmVFsKwSADvVcrEm1sm7sbzTW0vfgUGY2U9UGbGFeoZksT0SFSOV1y7GedPSnRXdSMQF58n8B4Qi9Z/e9LTkWzg+IY545+Nc2Y0akUgQmrueS70hRSlh/ov3L9cVvOKQN507TPcFUpNIarxCFtegPbAyvupIKmln+/V51tvm9U0tSqcDYXePxHQqu2LxRbYhuh74V0nAJ6FgzrddiTRYYNt5m+S5ToU72y5E4ZMdkyWq/snRTPSMCrPuQNykGmLjLHE7lF4fGAaWbDqDqfrubWVOHYbaAWM+dshGYQyGiLb+iYp4rBd3FmiVDdjRB1/17AS4P/vZ1yozvf/L4vXk6wkHiIhJ93TyD5XoZ/WtmTHFj6+K0+IcaRonrBzr8loNwRqKF7Yr9k5zYfvx7//yf4xo//u//N9xbxstpu9/2X008aU9Xy9usN/f+hx95wHjv/5T03sFHXrNs7XgAt9wGKSIRw6jLqrFsnUv2Rsm7zCGdyEzzXK+K/YoUyIh7ORiy5JVjzntY5Fn9zBITlNUN2Gf5dLFfIux8MTwBXac9h/XeQzo3Rf1hm1XwLING3vclkiwBQdtWVThjCMYoUh+i+PF9ajnv4SANxP63tkcFquOlPgkXoxKJ/ASiQZxI3YNP0yPiYDcocXqfLmdS1jszbqmG9+CCU2hN92wh+Pm9F0N4anTIuir6uZmefcGwXiXbyD9zfaAwBGw3noHsYI9SiQ28/ZE43J7kVRPQup8KYshw8X4zsyNEEJ/wioOrVxsWkOUgiH701ilBFDYGYRIJouLLrDEuxjtC70aPeFVN6HLXuN96MuPTAT4AdrDll1/lWfCnn3Qt+lp0Eomx2w7shvsfnfzcrgYbbw38S6On9WeMW/agXAmwU/+vJu+gfh08o+2ozSTm7XdtthCp/JA1z1fNm1NfNsCZUWp/Uatp0LSJ0yn1XTQYz1q+/DsciT89gmPTQrnKJPa3WnrVi5ju2/iToy9PhKCiknYJ6f/ozc5R3aKG5atpxZnOt3DgsdAwfeAJY9WI82dv1bsq5eNXi2Ysz7Awop79y0m4Zdah9bi6MfVFpebGXM3tw1j3+yD2CwIM85qcQfOPrC06eGgAAQrMwJC2vEQzeZwwfJLIvN3XnQclriwGfXF1N/97Ay/UzFA6oHeB5vGoizaR+2WhLd7W8ByhptDaItzrLNBUnyz7Pa4hZNrAipbrzXu/KYPFundtNlXPZuq7DFb1g0W3/FqKqUD6bquN/vXjZt/IgSYjYeEiWKVc1Z9FsKVwDsGrvflrk+9nHwm4w6nEQ/tiGnsQnx6+D6t0ZVw2s995A1CSbOGCEpKCx+STPhiwu8Boo53y1syIFyFSuPcFsgvQwAgFJ9UOBJ/nayqDIfWPdTfFNy/BK+7dfoS7hrClvk6vNWx6mJkfju/JG2LUb4fs+zZYmcfLgBDZ6e7GJogMLs8Ja74DqXYzvAez+zljzq/F06zM68T+em85U5WXrCsjc+chAebOjOSC03csG4vgbm1hmuReAwd2gaxSBsi8Ct1E3fJDfwCB7iDmHSBWwp9p+A/sAJxf/iuUbG6L+jICb90Iat7FwDiYVgmrnGhaMPtZN/TiRihB/ka7zSyV2HbeVPkJOgKvNQO7Lu9S6Nd5/BquRt8zkTdwQX4+eu6akkHYTeCxFaSkrSyfBq2IbOeNgQDuGbahjNW3g/GVL1Vc6D+Wh2sdEdsH9Xk84Hg+uh7ARninbtAYsBtdfeo6SvDmV10NKYzX6zrLi9D4trMOo09mpw18OKdSXQgiA/JfYJwPLT4DdvN9gy61fVNP8cFhLxTpuvzt07idDTkpmpbpQwqdPKDvhKO95hl7XnvA/93zpspG/mpUTjtbI+gryqP5az15pXUhD1pbF3aGtY65Zg2lxClZh72YamjsjfudiV5P31jhoJjPw3e0Qw04g0s+H7b5aQ5AX3aOdVoEPN0M7wY7I8IhO95mRH4ve6S7FTW6AXVnE46V5w5WD0HJLg+2H0Lzrxg86zsD/No8Y17i4AETzvlrxp6pYQ6aGQgKbvntcZQrFf1UrSCnf3gGJh9AwqJZPfL6LFfqMrmaxu67dvVCV8AoMFWDY3s7OVvvcCADcIdh+dOonmXU+fn+E0kHU8lIUme62UpejAIJ1Q19ZUZHGnrYWQZHqLtg4vNlaflKTHqz3dWuV29JdnbqcK/sSS/li2ERDB2Jtk/zvWi5R+AoG33lHq7CDnOOgBfTjQjhbPKqvONDM3kEVkNteCkRkDg9GBH4N3cd6fWtWnLRIHE6YB3Ohj47FXQ726cGDc4ElpSTKA0qFvTxzY+LZVeJedRtFRnI9HEus3waF1KBusayGBbDMkMm2vdDL+5L8OSlsPgq/maIzI2k+um3eyB3wlZwBHfR9tlV5ob2qVXsnzI5mIv43TtIf0eutY5+harzg5sEn61XrQsFXOkWmfXFplJqbj6541oT/7YuAzX2ytfw1b+5u0fqaMXPQOZ2LHoQDTuQ3Lx7Jic6V+iVySCHkd2rbYZF8P4k9a5m1VnNEXsDCXamFX6jvkZIDk1zBbLOEfM0dWCj2QvpSei+cIF5g88KdO+l8L3zwBspvg4YwdlJzIgjIdV9QG1uIcyzD7ww9idbyyRzr+vJhW97E2gFGO4KpblJIS3Ep1oOqkX7EM392zntV9rZoojkFfsEhJafWoRfCpcLjSyAMt/qVG4aojqaLCLD5kKbYT3Z+vOzoUs4HWdVxCf2RdcsJzX2zLV6XF0n4lxMCYfqDri2dYsz7L1YuqJZPrwiz2C0IkKSG4DBb13/Tp4Tg5NsLqf2qw+HPEMreuLbVsP6Is8LfejmW+XkBW8cEv5GRlgW/ZodU6hlQTH8qEKW13oEjuP1f9onfKnFtOPg0hzPjaSBOgOn60rJO12oIEoKgNn27rQgH52ftUO6WernsRv2BUI4jffOTH1dA3IOFBXpnNcggNJt6thqiqP0ckLPDsPAoN0B+liswe+LlsQ+RrLihN35ovNUCIFaqzXWy2i8G331/3PnVSb/qPOOSxyqBH3YVBGL5+GE8s1lQBnC7u1u95Y+Amfdu9ghAth70F/ejInJ6jX6iMYJW9x9CGHDSjf7Bc+mPQlLV/EOt0Dpu9+vA/O08mvJNVeJbH6ppMrNu7FgWDh7QQLzA9NIpAqZekC5D+1HkvtYdiALZwEajG+dzyLxfb2pB0t1t3nKWaC64dn9d6TM/1GsZJxRQ8CWbLVrmrQRVVN/k78ztXGhalqAix+9vdz9ybtE9lusb8Ssz5YiZSjIAVPed7HocRUwbt4wmtgPiG1DCRqV+NmcSeZJiKfRXPsOg4jcu0efU+cX3BqcnkW9mly5CT7M5lh3RBEjchiG0cKjKDqbAzPndEYkQVwWTWyWYufaOqmIANSgHmvRM3mfbbI6h153Ubc57iyyXYVWpcj4L/WcYI1u4b7W3LFBIdPfsZfzcR8Xtmhi9GTf3ouQ34lJmUICHSEcjdOPZfqJWEPdNgPKBXjK+8cOQypEBuyWN+jzdsIJ8QRvSN75GhcuwNqv2xX53xkBcRDDTfdlYXB+9VumPQyMp1O/p4fEL8ZkioJ41/ILWYzjEpB8Eu7xO87Riw/LcMcKO7oW984e3sCgiDSrikK9Px8Xd3ycXdUTgo5mZb6EKnjoVfNiRgcHZ1zmIEJaDFdRpXLAqT99nLFPczxEwccrrEAMwyb7ZWa0RSC030CkxYp6tkOOnEJv+4zHO28tlvzAk/cU/JCNBzxcSOcdHwhB5dNDfcI7xYqLgxz5EQVslJDs58qeAsNkD21s+DTFCFsTqATVs635xLgzLnjzEHPm+X2etVaGkAXeqrxy3pm+rJfG2Tgy/306qAxygvOTdXiaAmlURJUA3aNNwBb2J2Otfx+W8PSOeUEGX5OPSdsWxNi6aGW3FxSNLpA6PPm5s5Sb1UfuJQ8BnVFWNbBy36+4fxxa+ydIJP9bqT+4rGsvxfBqr8p1RIE9c5ltsOs7yz2clRsnP3zzCoJSQ2GXkoqkwY9sBeKLUAoDnmFR0xPUbt4WNTXnhVWNkyXvtSHl9+daqQ3A4miXxbwLQC7xXa/LzyXBa2lF9ki5hXOs8cTnlVQUVRjXxGDNzflB+jM7o8ennoH6eKbR56jFlbXKEG+Ig5Y1u1Br2lWu41WNwLLa/2kQy8BBZVQdCjwvz/Pul3tnuClSEpgH2NcsM73ch9ONN++uyFaBI0uCV8Kwe25xNG0LwQttFKc3poeer1FziOHzSuiuV8wI5MVCbp1fsVlI7zEFu4y7YgcetnQemBCUXwo5KrKNvLMZkzw7k13/nKmaro5cY/sP1P2Dyjuqt/ke2+XLN9Owz7V3mDhDxL6bEfLqurFYtMOa1RcYf9XavPgeWWP+iRTHfg7FFfUc7fzdiVIJqAtnotThZMQHazsX9e3X1pWgFEMsIhNM9W8z85zqUkVvL0XLofQuxm6LbaNejTiDvPuP6tsEhGg52mslFEeJMAtjKVcWpMmsroUSH6Q98Bdk1ddlrE6KvtIyah3D1rSpji2deGiCrygHj5G9ThBjZeDcUWo/fUajI6TMJh06PXy4oVDHf7ye+NHXAbIcAifTs3hyIN6SffdKvAXw20+Erow4jJbc4KJn6ol9LLSpEIDSIoe7tIGbTkGo+7dYHG8MMUTeUxUCqKf1aDQ0mKjMRYSYQLFsmnYUnzn1RPSnKzFqi9YWPCdX5yI5/OL/Ei1Imb0EI6AJAs2gdcoXKBF7bRCI14WyfVVV+XSpG5ZiYrLlwhgEqfAkusgSC57JRXyfiGVaaSmRusnS3OWngB2jchX9mFuurqamMKfWK3fYr9hTaFRk7ZUv5mfnN2dzN8ObxPnfWqBHFYJZ/M3pBYJfhmhQYEeUi9aJUKoW7I9v7Jb0t6stZxW5e+61q3rKlNIsRmpN3Yh85glR75VCsr4q3SG1ymSmFJZEWMWsh60k92/ou45i5bbNz9TBKnwp69z9TROGJRyeuxslMN2csAVUbK3Euffg1/srzAFq9KrEab9skKyjivSXr3jeJjvdzWMoi6/0luSS6kkvQl2HFre5OtJIuU7MVu/4hve49nsjFFB50pwcSEEkAgD88T6/Q10RonYh6NIhi45SMeBGTvCT0I4CmvQUz/9afgz5Fuq+V9KK7qEsOfyxFeclHnqFb3hQ38QUTt7jmb6OfOuMUIjvkYBuVSBJOW+W7QourP1atN4Vh4QMs/8zp5ssYaxA84JReudUhK+r0Wpn3Y83jRv6QaNP2/B/P242xfMHMvSq9tyMu91V16n9ar/aLQEU3qPdHliV4+lISsd4xvrXKyVe6s6vaklFEUqamkmVMMLlpHHL5izRe9ZbCeWXRNdeucqCYr9np1IVq9QKw1akUDZE5EIW88SiNH9aj8SStCwUODK+Wg1CYk/FGyUdhGarMEqjqcBufSddnstMTNWKwhEgTiL48PYU8IV1XSED0opI8dkPYHWq6VmcgVHLa63yGRiYZffVqgRvNVZPxhuN1E3Epct8kojygvOQSjVtKSmyi+lYAMEaRRuAxPebhzLZ94gvqjBfiJU2hVIUj+X2NUnM45gt2xfelDry5i/WON+/eqTxHat4Nc4rNKT8Gs2NRduYSzY3giLoNkcynvlIVmDkKPoElh69Qi6+p30DPxD/elYpzW6qBQcCfjbsw0KZ5jopMFLy7sp/hiG+M2eE2KFX6l+h7++ItIrZuWzfh00l5LL9XQG8v7UqoVgFezEFuvMxris6qsvbbeJ8D+aP3m3VWjXYt2r2Ua33MJM/ep+zsH1R5V6kaNcu1uttTYViYX2KLb1mSvLSlaqSEkkaRMLJg1Witv0O05BdJUMkVuN2DTsjF9xpWO8fgEmwaWOEGsMjWP6RjBFvVJ9w7/HUMh6WngXAeeeMw7n7VQrYiLXj+tD+LKr9Et7QRKLV/DHpzMuYNwf9cVDsH7nSjS4+3NW99hxo5HmjkRcWCBpdwMafWMqWRWVX+/DF1xV1qveIxKDtkdMfydQeMdffbuEMDjqhePSRqJB8FW80AJ3VRc56AWedbHV1eq8XprxZKs5pr1TkeRWLqPCR4MD8qSTdn/4oWHLqZZqajfVmSf6KLM5o7tu3AbBMlsnrr7YuUi0JC6ju2i7GsBaAUhrVK89HkNPn/DjliTAlVj+qPMOY8tNMjHq5SWyqnjk4oaNTenP1y7wQ8gkgwVcYgOy1my5XDZn1fJEGlKPlZIMFvFry6ii5Orh+swNIWxrc0ctQcRRylqOYmF5A8x7EGHryur80jDe4gaE7yl+KXMCpWLZ1Zd67AS7aAgOcVIlWQ1UCDQwqPvRTTUn+VrI0eCojf71sNvVg3JEvOvxfT8l8JDpbpf0qt6gBrF76IPhjBn/tcWAUHPeUiELVnVVOa9rTtBVU3JxXF02047R1Ikcj7B/EyP0khucWurZUDsrMu0Fy9BbiYZXyzAirTguTjixoxMcgcVGCHpntpgNxrIMMmLxixu5jDwiPdmT5gZvdWKUKdTMdJxwKgvpG8mJwyJ8Z8dIPhjaNMEu0WNQnG5q7Qq6aqXNhZTZ4kxjtRqawaPzW6HVp1sJDz+RTMa2q4zlHANiFINzgJO41ajJNXKccDVcu1eQrG06FmILX0mdBVYvV2+cQWz+5t1Xsx0scg0b9+ydv12w/LT97TBXj9lA7FHVo4YGQVGhOJHzTzOtP9WzJuIBi1kT3l53nhEpj1TXm6EPpe8ucU3PX/WwyArmnV95O/WiY+ONFZfsbGcq3ViyWbdU0V3UxAfqwVB1Z91VKBIN05NGZzWRse015xLwCm11IKqdqGNFtlh1HvTmG3HT244MOdle3HiCXR0jcndhySTZWcl/xXF4fa1TatC5yKQXzmSC+gVcHs6X4Nii7EZn4+bLningmsZYntwu5l3JlUfaA/hdu2Za0480XR545ioiWHnLhRtYjV5qT+Wd15St73R7WGEwJx+b/ztV0KLo1K7NhTq5WE1rt5LEu2vJZu6vmLHj6VZsCbG0nHeHLfeVVyMPdgcUNEC+runv2q4AHg9Rr1VUV2JmhdZe+gZu9mIM+e3YZUolEH1ZTDOO/EiQUv8CS/VhL0pqwI7VZLkw2w/9wJ0BBlXW7b4Ac0jGrq34n5UhuQI54Ju+0CkhJ760YJJ9LZ69rd3j7etV1ZQ8oXXfSMfo1XfmqlLnVZdBn5ZOr+CLOFN46MDPdyuu9arKisOjV8LRc2P6rXx9zsCOsGvny1cutOqsVB2d/DUHBKw1mvSCLQKbc06HUP/KrX/f+lXv/Uxz/8oN98Srl7qnCfGnIJcg3w6XzaomGQXf0aUyM019caEh4n13FrZ/4iGAlqNk7FKBSSPiHSnY0yh2rA1H6bAZCCWBqS/T+KY3jn5eDdvbDIh7V0/T7kCvEiynsJhm0Pmx4ODtopY4mEXrgGCTObJo0AVsxvf7jazB6qTLjLN+MKWEMYkvl7VFL95rEDbmQBGrCpfHFWJhdpbOQbXzwuDp+x4l9KavQNQ/CHv7yE+8nj7jmHjunfb76eTX08mfJl8bLjz/83Ty3Zvv8c9b/PPuq2cdpcDLEp71nF6EBPk1265JJEB44tf/9Oz32gaiC8hw2Q3/9IyH+r03yK/3D/LrnUFUpbng5iJndzrUr72h/rR/qD/tDOWwWgf5kw4iKPp1ZwzVE8dKf81PDn9BeARIhT/As+7T646zvHGj+7j0XP7DWy19Ff4Svv7qmb3VzXLvgM92vnj9ugeocaCv7Y487z0ukzl+N2aoZ3u/dOfwRpHvub+Eqc2+d3E6/WvttgXC9rUjoW+IGjzfmY8wlofyn6Kh9gBrxysDP+s+vRad//aN/D1FWSJ/u+rlxRs3Hi5FGEx+uudm9B/0ENIbr4+aqq8OMVXYdoenz+mdr+T2KKZ6I9I8rz/+fw6gHCg="
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [ChoiceQuestion, FunctionQuestion, OrderingQuestion])

SELFCHECK = SelfCheck(
    {question.id: question for question in STORED_DATA["questions"]},
    {name: Wording(*words) for name, *words in STORED_DATA["wordings"]},
    "en",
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
