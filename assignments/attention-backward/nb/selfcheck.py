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

COMPRESSED_DATA = "eNrsvdtyJEeSJfgrKfmyXbMBrN0vfKttmX6pHZEpKZHaluFQKGAiKokmEsgBkCRrSupxP2X2R/rH9hxV8wiPG8IvEZFgb1U3Ew5HhJu6mprqUTO9/O39//iyfH65e3x4fv/Nt397f4cf7//ly8MH3vpj+9P7xfu7W9x/+PJp+XT34eb++49PN7d3y4cX/OXl7uV++f6bv71fPuAj/2V58/zl6e7h47ubd70PPfyAv/37//Pu07//r/vlu+XD+m9/X7z//Hj38IJxrVu8/3DzvOxR8l+//HB/9+GfcZMPufmEgd7/8vj00/L2++WvN58+3/M+brz8+P4bg6ubh5clKP32W7P41nz33Xd/X7zyoPubp4/L7x++3H7EkKvHhP5jrDxm8a1rP337GQY8/vnTzf39zuNL//GxPS61n7n9LO3x34E5N0943MvyiVx5/xc86Ff89+N7/Olp+fzl/kXur9jJbzw9/rDBQ/6O7+Bt9e7LXz+Tvr+0WV5T/OHLD0Lq8+OXpw+8cbv8yzu5+U+//u6b//7wDv97Wr58eXp49/D5+vnLp3/69d1/+k/v/O/4nQ+Pn0UMHj7z3zbG3afPeG287GoMyNDnv77/O6YdD79p9D98ub9f8J81R2+enm7+iq/ddtTeP95Qkp5/vOHvmBGPd/355v6LvKu9NguH/wz+u7JyERf+2uCB5trik8tfPy8/KNunjYCH2YV1/NfwH69XOS1cxqVM1svj/fLp5oG8s8srExfvf7jX1xYOPd19fnn/Dd9zLTj/QSfH9Vl3hSlICcwKwers4I6vUSYnTpycjRHwOO9SKnhe8T4Ej+lxkdNji8nx7JPzcvPw8V44uTE97fZ6gv77e/7ff7758COU4MvTX/+353fP95ibd7fLz8uH2+d3jw/voDXevfy4fPeIf56er/UrO/N79/BP62nmHeiJh4/Lf7KLd7/ir/9z+e5/f2d/dw0dQY79E+7x5+/e/R/tz7/7HT7QFxT3BlYxBcUVSkcNnEtT60Lu6Y8oP7yvIjgunmJZ87khhmhTDpTNlKOp0UGCIJqulJyzy9QhxbmcfODA3lRrUo2kxjgbTM7F/UPG3qiM+U1FYY2jJrKJsxdsmaGEtp4cIZkmRegdex2KS9nYTDGyNgcDIfuHhLxVLbQ5j1VWualhlprpP9Ndu2pcMtZkyIZxsUKFlPQPgXirKmMHv8RI/JKJX/BLyQI0shoArnHnPB7PCczTVMnOiDWnZGlqIDE5upyjz2Iac8rFp+oBga6djTEC4NBYJnzWlwDDaSG0BXjI0lL+A5b2TL/dho25JMUUnN4UnGAPm2fN5c4w9rrANpRcAWc4VklFJsmnUC1vOkANwNeE67NP2Of7m4fl9oTJzYMTxjXpsJx/hVf6tQ045qcELr+YFBp64dhM4w1njoqZ//1jxRx2s2yAcYQJK9CEkPIAXaSCHGYumI1RsA6uPZBZLQBOC2uixzLN2dSU6yLFcO2KDSk5jB0gBkBaIcayPW/ipK+m7cP93efPagn7s8ddlMfHT++/cQb/W7z/y93T88v3dy/LT//hN1AObZ/M2DF5bb9k5LLCh396ePzlYT34f7l7frn5afmnu48PN+DgUjYlZfPr8WF59Xx3C0rxrefu7/JaFaKTbYrVLoq/LgXenV/wbgxAYzDjsJLXwdVU4M05Y6895CzD3awpQQadK9Etoi/XAZ9PteDzGVguwvkri5Kus8GXclpzfTKVNtcI3Fki3AWXDZZVddfVuVBl1Ij3qAZUCJUhZJNy7lFpe1TGGVTe8i+YoKu756sf91Aark0u1ta8KFj9OfsKJvIFkgfRcHfIUONCqL4xtNQUAFxIqonAMLYKqTCyzoC5JDXBQ/I5LUrGR1L0Jg8h9RNk/+7z/d3y9uqHv+4l1oEqHzOfDLpT8EFmH7ctaLVCKxRN5mYDabUVFhjySloLHHvvQWrGK5QKxouo4IHQSZAluHQ51SF0PjxedVzdO/U22mRiII3RcRsr6twHiGt1MixEAu5IUIamEAD71kS62qPSd2TC43QdnSWF+YSCouoMOAU6Xa7ZF5XRDNSUTZRxXTAhZ6XTleLhau8n0664WTg7Sib+N4RM8UyunpY/ww3Zu5q4io3BRC0KiI7FWUuWAoXlADGrMjZNSPRcTgR8Acjeg1Ysm2RrwfLD34DUuOvjZfklD0PkwFLDlRjBiSG0/nDz4aerl8cr+ExXn+5ub+/3iwCWs8V6FR2FwRLcDN6GxSvZBZVTEA/HUUUgWvoFZC30WHQlyJLCn5MzuvoN9AA3rgolvOKTp6TWG4/VREFI2TmudBEEjII5Vw1Q4R3Z0qlUm2zpket75Prp5D7DdFzJ4dHVyy93B4Q20hOq6xW76N3srWhZ/snFpvpPt/rFn756eHyBxD6/PD4d0v8ENMHvKIHsXUihaVVXnW1K1Tv83wErlWfo/znkQjIgFiY0EciAhaBR7RUMQooH7NXZ6cXqpWIPVYyWN9AHagcMmGizogBYVBhbKwoByk14SoUQrAX1jb/OGpuEXOiwHNVm5VA5G0PIvbm/vyLJd8vnq5uXq8f9qjZdJ6pya0lv9RUqNYkCA9B1dFJJgIWEGrEJUGB4jSI2gcg8QDRVI3CSYgny+Zi4zw0FhpVXuFVwMoKBqcCOahLUeo6Wi8cZ+NXgy7WLGAnqlPdN9oALchkg1waE8Tp56ASv9ytWXYB+4HUukKzEz2DlVWtgx4ZLxM098NYY0S0wsbaZT3K2xtq0F5CK1aVG/eZs2RBdQd7jZPb+5vnlSq3Y48P9X/fy06QI5yfi5XkMEWyEoiQ/KzSChWXjfQvxpWTwWvaarZfrYqGyqjIXlrpmq8+BMYHdzspcmDxgo0HA9ZeHKznFPsBOk0MRYwDGWpoo3qbcZVcUvWBxlIZeqCEw/jjNlU9EZl1TmXtU5gNUugP6qsygEnegpLCWnj5++bRk2MMIawBFVHxVWwTMXDjhzkCNuQoLK9rKEnrbsMVTKhQA9ZJHSuo4amUZFbC0KjIsCXi/XQIhQki27yYYslwWfTmS9dS7cRamhlR8aANDBuj/NRmwAF+xyUA21XQ2lkAwdlwF4ql7ZAAPD+fh6vqaTINFMmHg9fq7PcbKjXNTevJr2UH45e7h+ftHQH/ukaxd6r204tNPjw8frx6fbvF5fHnTuR32nW0vc9i3+q7UsG9seTXDvrQHsA8cbRs6D/vaHrQ17Iv7YMSYIdWcD/vGtnkd9q21+Tjw+aPPYCTbzd3T87gtq8VQr0v3sfZtY9XVLlZd72H1nYOVNejZ17QyBWXc7tVAgr++59UneYCr+JY4PMir0a04t9qIqwvdTXIwtbJlUQIwYSM4xurSehPO9fbg1ltwZbUDZ89CcbzGeCCQJPsAHKAW2HPboNsHcC6rT5Od5c7d2gXb64GVtQM2luShvhgAImRS2IzRi4pFwrwGK3R4ODihto0kxg6t3LDcc8J6PtjaBTsHyWtvbO2M1bUvZve7YmtPLPQcsZ4ftnbDJkrzAY8M0wemEpCDwTYSvYqiCPBcxNOFHDvnZOGB7TZREiq8GQ9e0hcLuAvpxosJwskM1fJ+GHDsUznIK6vgZmnOVw165WJMTj0yet7FqkNWY4TeaP5Y7Tlja1+srF2x0eQed3eibe6OKXXl7ZS0cnaqXfs6YaXL6trTaRsHW8qsnppSLOiilIZcbaMULncHyb1JuaOUm7qN0lI7z5F+8g6hdrxCGIh2d62EIz+DsW2vHo54EL8Mb5ZN6vllG2ZCnTK4dpPNxCiCeVnJmKR7y1gjXj0EB10Rwubd5pz1fbNt1+y87A2MyeBZllgI0N22FW2t1jk1avDDgm4qBuNT1o2ZiHWV7LZAWEZdnJ2/q0t3DYVkmsd75HL1tTV/5ffLUXu6y7NAye50dPdwNK5PRuP6YLScD5gNwJGQSyz1Khoi1pCLnj1FEOYbjqzcDVHAAJVX4vrgyfbOnXrHTqtTp7PAsrcF1Yfu6Ntko5yXA9Q4W4XJ3iYfmhpOhbs3giQjTGx9A0iSO4+N5uIKQ2cqkAA35lS3AaNDYlQwoPxybz//1Ejy9V3yAiSWGBBPUlOGeVjQ34Bha5aLe8cxCqUmWushwoVm25VALWx5OoF1JhqtctkVTNZZEJmvLrdtb57vC9CVw2SrlwZqQsFZrIWIcr1DvsZk7lKYLKRuC7qZYU7oGpLlsoZkaaXFcl1psZj2qbF0ckJDQ2RAZw0jrFGL9UA1riM02dUWaWeBscKw+HYIhbD7M9m0febBAl15RbCmlhDVQGCFlVTXkMztgWS4eW5IpgTrZaCbKwfo0Kc2NN1rbczbd78WJGvsDVxCrtENmNudLZjkShNckFr12MTBggUFvHCPeVK6KQ+JNjtcgL3tkvEJucajV6uvrFkrv1+O0tNdjg/4+o3sRk4l+mvCyG2afxPRK9tE/zY2JidRnYhSnO5DVdANPaYhF7UorytgVlDMA3c5VoXtwWd4oUI1cFJMavdyCcxdBDyzBnyfJCDDUCWmmKe/lVKNi1g1UoRA0ylU5E5aVbphPbxEYtVrD99azonrtbHRFuV2KRnfJN3Bl1Drueh+G5uU++XkECjeJ9bhOtE6t62qAAWiW1WMNC0tQi9zc6gv1hoyMkeghyBjCKh1GhwCrAuQq/EjxdSg25IQk5Q01AYA3tfc8HDhDrzytBLvywcsfBR+zV07X2yaQvRroJPhuTICYwqxipKiTqwzaxvGSIwc1uC3wEiG86qM48SGN0PrEKixT3gdvTSNLcxY7tbKpqXHSjMaTOKrbGVukMy9NCzBy1HMK289I0gFA1cJwRLLbaI3dvtuYcRvWfRkqiG57vcLsDgRtLsmFjArLSIyRZ5zqFzEmEKTi5ChtJXJcKrzrlzkdAkmd1dkYXLDLrtvrVnMXy9J7QmupiQbDD8Frxk2gaArZVoovefpjwooAx7KqisszXQ8MYCbQXf0ei4DAUwd8sxRTR3QQ26xcpa5APnsZP8m4PIu2QM3YCVPpazTVDox8U0/QydHm1qSSmCi0BshHAo16uG4c5YbaUK4CxAP3dJ0jtBDCDeQ//PL9zDYDOsBRqu2dqXERjmwIwyh7gTJqynlPpWU3gTlbwM4HxKXQ9D5gICnwME7hRLMKgsLLssBbit2nsfn4+jZXDsC3hZmDauddIvZAFF3l0AkXs/yTXI8qNQPUFSOXk6j+zVM+hZ133F6fV7lfq3I9fuo9b08sjWxef3R2B5U4kTmDsEfh/Q0RlWzGI0NSXWGC6W2tMdz8ngU2bKRDxaX3GVBxrb5CWrt1r0mOr3LBvK63y/BZzAHwLgdqfNIKiujQyzR+iYexXg1K8DRjOYno4Ok9uhnwVyNOYuVh6kXYfTGJQgvMQy7bF9b8Vp/vzzNp7ocm3g6GKACVjAdbpUyqY6JZ8pDL2GypaJSXI6sxVJWuuiMRJdkNQVBMifblFc5UFvlTTaiq/HVn5Xo3wSm3iR5YH6i5lSv82dUOIS7O7mUIQP1vE40Y7tWudRnIpq7HI6weZWjKES7AvJqL0NRN3K57XyE08F2RrGGMJ7oYTg6svIR0U+XqahUG1i/dlateYrCagMgVXtUhz2mPLiWtm4Blc5D9dvA0PtE5HDW4h6B5qE8DGJepyymdqRi6MMcx89TRPk4dgZDg2F5vVXqogJfE0Ot67xFveur5IW9ipezseu7eTzJR2EovJCOJXWNfXoqK63V29rxdmsg2nzdvqJw0dqTk5p97BQ+9GiDzMk02wHkGUyHiXxaKWIW0FFSYWdqB6+Tkc12fDmaCUwddry9Vw2DiQw3XScxCsnZVeuP7Q4UP0d2R9HcJTPWLjog5O1MxvXNLazcxaKvfz83gz2RRW2h80DzdeVWF18bnkgxFRVf6GuTrTA4MRNS5Sc7CyzNc0RIdDbhAgxeXRIEMY5gyOXqa6sIDf39kvSe7vJsUBOYt7YSMNVpWrYwscVRU9kl3XBx3pijG89lhYCyPx/NoWQvCAhYKPrmkjpAHdUXLvMwdUV0PSvNA3dAt6ri1MbnYGs7Fa7ZtlQLlyXU85yQfiA+Ls4Vq+nwuZrmPAXnu+0X+EusHySRqDGx2NvrRNcwbv9lCtSk/565U6SBaKblOrsqNaikpk8yvllAk4o7yurasRor5dSQ7YBgcH+5VclyNeVWeMoxrX/IlucUkRgC2TzcjKiQzBWXbUNcrILRtjshEVH3Qx3ISMe2O2sYud05FrOZuIICbm1oyxqz1fXmYQ+0lRVnd1ecTeHklKZYU0OXjmFwSimAWOwwG0jpMBtUcofZyHfFbManztGmIyIbHjGmM0GKA2Lrc+TGpqgGzyxHDZNjdaqj/n6dI7yjaJYYRG+j6XCQc6kFBQAFl+2b26htC7Sdm8GYR8ZgpXYUAo+h4Xi8QFQt5mxq507QFJAf4W+Ep5fbXOAiEbFFeAT17NzduEy+xM7aHbtsX1vxV3+/LL2nupxQom4g/mGwIcujUTRSELdS9lKAIFqOAPjpQ6tZl31uSS0mZsaKMHMoR+eyZg5VK7sxxUpVk+zOSndJPCstssfm2rGIt7UFiNMU59QlPFH1npns38TG5g7Vg7BbK24YVrUNXSsN5EPTH7AYRcKMyG1bXDptetkksktl9DTjxEE2AAcLw0m+KZN2FA1hbVU1KxGOXosYx6sV2WgB1XBfJYsg0hJyK6lewx56kyZRPQhzMg4WhDmpJBmDzUnJZnqyuCTwlU0Mq6pRtkjaToCFrqFmodvaqO8Yr7l5SGBUYdZLCPFshL+NHc4DknIIMe+VbMvskdTtUFgS1yQ7lhZYySxgyelbSbYi5jkyfRQzB4ybHH08cjUaD1jR4gIMw9wl1tYF08JuW1FPmQHIPDPWAlP72BhEP+BrZNgt7sL1TX6aBnkNjJK9rQ6yoUimVhLV5NLiOmvQnU7WsSix+DPrjePEmrqiNn5taodAjwO6uWZbbIubs1g+qpsdPlFVgkMWm7dBNTViYqra5ajmpYMiaPCYW9j6Ao6JL2H7JpBKW6EiVw3ctV8vwGNKhm+Jv4WqwTbBiLZ0giF7XCoYbq0kjJ5NbQmGq/EyPF5dChNjKEMuV1/r8Zm/X5jk011OLEj8myk/tZf2gcnt1oSg+6C2GpZ2FKwEG9L2FBn5YNtJsIv0IUXG4Z/UVlu5SgKbnL9G9SmkUBGQ+GTafzvAYy/5x7fB5DCt2LZzlWzKLQAQqiV1pX6y0Q2xEG1XAIinsLofBh+d4iUnm4U17TWlhvnH0wl/PVk7wKEysifqAPZD87cjUx1aSXa4ra1seMK/flWH27t1Ge66rsLtV0W489lILkZPBQmQWhl5Ziu1TTGIirMtTwL2PLmO5NISMY1L0ZRtkqMxOU0medhZEAu1+62YIwfjblNjNk9+hfJiIfu6d4M3cK2CgzBbjz6D5Sbp3Prs4wjXymXMaG1pHNl35WpqjdVu34X57PK9Rc56Z276+2XYzcJgMbR6psbCeLQd9FxNbFE8Mbug+7wEXkHVoMXSzWFbUBIbVVyM392VBKeFPOiy+9aa23lgNMxJST7B1WSafxNbONNtfNdFYTsUEK6OUcWNv9pWD8Qn3HC9BgobumRHb6evQnqBAmkK3JrCSiVaowsrN78V0uM1q8gH1xVzDOrAwF7ndoToQEPUskGFCSLlEshqEDQxYI9Ck1BCTFoOvpD0oJexhFbIBi9Sqt2DTfzloYnvoElKK2iS0gqadHmyhCZhLSZxJSZ2r5zE85GcVLJdcNmtSDZphaZSl8IJkls6U2QBqQ5Nsa7+LskDz8XnqO99i9L5mp1vm/DVtWOlxG6kK2iSd5FJtu5yyETplkvrqTc0gCLHps+TcT6H7btfHZqs2O2d2BDRgUXSItt+NmBhkxSsT4WC0Ro2mKLpqervbEmK57MuyPHukrvySXflj16uvrbmuPz+Fcg+3eWkhkO/mQJ7eyj/DZ0j7BI/JIVvYC7exMuJhL/tHL49BA87cv+tEz7/ckJy3Ncneu/lxLZbgyF45J42DSeTWKRcEXtXA4joIWlkqFlue5uu1lOXgN9L+mBlaKM0WXK4clXO7gidCiuR87JUn11XSMc1kH1CVbiX+OH9pPo5GTy2rHAr21llTrnF7EGHFxf2VC6fUSVzL91DGkutOjb5dblM3+vXtLeE+QmqtU0luO4QzBbfK4L9qua6X7eX6sq7noHiMQ18ttI02GxqK0tjT6epPeUzGfB3WcI3czXg3zO3TwtmVmi03bsnKKN5EnZLHyqlxEJwXds+cZ4hjG37xLfQfHjtrDm3akG1pxLswK5Op2H46pK8lc6zAy5XX9vqRvUVyD7d5bkNZmFzAUnMMbk6LVwUGPPS6hJWZ1p0XWI53rA2mPGrG0yYepa8FmsRcm7OAXP6mplM3DpRI5OMlIV8uyaTJ4AM0s4tJN62WiAUghpOXVn6lDazuLXNjPtqTJc3ZTNTaV2PWTrRr4pix9rVZGWtrDdhMzdNT3W5nd8Ya1zLX+puvlHD41mcveu1EtjfSLhta20VcF1ZKZK3ZndK7EqqHbk8ud0Z18h3Izu+a+O7mR3fmvi6E9f8n+ftfPWtn1fM5rEOv1u58trfdydXXrr7rpv79svBb3T2Pa+peaOMfk13s6d2ZsdnHjjUwr5WWlEUNLUeETmHlkNIl9Jfwo+fSnFcU2wvS/EQ/df6l8eN0iCeEx1afcCSfS6tpYzTcoxQHbFY67cph2JnY7ILU67N/7DyUoOvxrYSnNF669323eCC2s/VrDXN3f1+MYbTpW2tGCwzH1soOpRM09tYmtm0YuAmxK75Mrt5xD2yEuzlOL66JENLTHnI5eprPY7z969A9ukup/a6/y0Zy/30/zbsz37aX1PnxFY+KLYqnrtRGgnusjrG0HQSHdGUorP2xNBqMsluRXJck5yOkFzWJNcTkzxkfe5FsoFF1rjBJqTD42mtW2vwsm1fWRrTux1u+5Adg3AuTLo2c3U1qV2xjJxWhYeb0e/cNWxalRY9UWsasfv9cixnXbsm4Gws6puwhFI7WXGd6+Adl6dyPJYmVxvCgom6IMdXl2Qoi7MPuVx9rcdx/v416D7d5XTqX3N5TqrAtYfuWVW30ltM0oFTMN5qlhyvGjm2GOMbuRJT85XtzT6iy5pouyK67WVuU+3XVNdTU31ctA+ICC5jkMA7EZEYk3e6PxtSNFFJhu9r0jbPWX5QioRcnHpc0sPRQ1gbi0tW25IAeUe3fRczE2VGVrPXBLz7/YJc5xllbumgOdGMi8zANWgTEHLhnpp81iXTiUxhGdM9IuPsJZneXZKnObujV6uv9BjO378Gzae7HO4Dqa6ec9JgJN9FThp41qO5RhnIK7a24uwikftHDY3V4w8ZOmInnC4wy9W3vB0JiW37aixNctp9tRFE1q9O5G/n4H0Sxf1jD89KL9bpnlRi7nrcuQsrI6US5x98TGVw78Sj2JpjbdIQXau3TJ3c1UdMOa5PxHjk0ROHUYcdk5nbu0zBBluHXc495TgFvZc8Vt/WrscgnGFdHc2M8FGkQOucOUCGlusZun7CGR9uuviEp7qTKHYritMbIHiYId5r1ID0bVRqY5TyUPI6xab2Ucvda7tNuAmFVdouTDgus61eERn7w5bYwWfTGuf17mZoDtO+plK2Qj76+4WY7RPUVyvaZ1qiD8XEm1ahJLOh00pMXFTyWfavwY0NMYH3Ui7F7e5SmAnKhlyuvtbjNn+/NM2nuxzUaXilM4br6h3w5rgrkFohwpqc9GlyLPVISTgp1JhM78ZlL4Li6OWsFtnTqK37uGv3sje83oH8Quyti43LCeytW+wdFDy+S+Es9Ml+lsEfvrlPkvZcXoTyPhCFKJRoWv3+aEytoQlIMFHPni1zy+xm7A3lwsdQx8HRk/D8K4G809JOIeYp/7Grw2AaI2GIz48PzzLQ397/Sio//Hjz8HEpdPz6rfmOt97L20376+rW7oeG3Bn0oL20yCXfURQKXvDl6ctyNUv/8uXhw8vd48Mfvyyf+VNmCfd/Wd59/PFlefv985dP3zPJ75ebJ579vty93C/ff/M3+Bf41P+JP7x7+fHp8cvHH/Fz+a772jt8DZ9++EE+9NPjz8undx//bfnw8Pjp3e3y4d3Py5/wqSU/htl+//fFe8mbAUXWLN5/uOlmQmj8r19+uL/78M+4yUfefFqSvsenn0Dd8tebT58l5xA3Xn58/w2+/cvNA56Nr39rFvh/+913a6Hc+yih+Xn9jNR/hsUzvvtu8a1rP337GdrPKD9fH+Hnm3uwdz1A2BrAtgFsG8C2AWwbQF4BM/j55gkPfFk+acfV/4Yn/h7//fm9SvCX+xf9A2/eyt0f7h5ut+99fnr8YYO9/J0H408fe3dvnp5uiKBuX/76me/wl/vHmxfWcfjxhr+DTIdntTfD6rxmvZFExLO4knDDkCv9gStHiF+ddE9j9b+KRVnZ+5Lte01ObHwh+2CZxW97yu84Bb5PAfPogd4Ng3gBleFrsCI67lrDjumeo3hnHRPoI64jTEt1rDlHNM2a9KVYUsJ4lGqq3I/JGfaJ5xMzmwAXO4rCDR4BEJI37R93HbsLI7O7/PXz8oMKxTQOMIoz1URuL66YeJWlbGVZXAXg62LZzxO/1OvA7uCVLbTiNcGJtSyhHK+9Z4NS1ttjuAurJeD2FZ04dplzYCd+ieyPbkuczAbLhHYpUN6mJIeI5/PZNfkaYhTe84gN2ClzrpJx1QUWiMSHYG2rweQ54drL4/3yScoJf2OXVyZC5u911ZGCD093n1/ef0OVv16hk+TdbfKaXEmJ4hVsm1R2v4n8Ab+dP4odwSO3CJvCbIPNJcVMkXRwoS2PpXidOHNJrn301sLDIx22pugcoSruG3zGsRQlm/Mk7iI4shE+N330PJyssPPWmB8+iW9NFvAX0CCvrfJBp5n/cnCuOvIlC1WFH2bNWMNW9BNlfodRIUM6rXKGZWTp76YQhb7oTJGFj78ZoQs6KUWVYywNeNBXLJYPgSxzmGKNtckV4/hg6DRnpXEhX93YSiqisotNsLxIB9YcO7w4kXuItrURi1e+X9jMh6d43CiB4nQsq8xnRUh+YafpKzY0xWwHxtXLw0oxCe8qE8ByfD5ceH34Xabou7Gqmuhj1ST6Q6fA+zYTKuTyC6R2hglwbASXmUdoGADnYGJERNnAoMYSuWpsyVhZjouGHZh8YgFrjl/w4aLinSJ7CBtZZPhe8VEXny9MGOlni48mEbBftEPgSxsR06ITb4NMJsu/cTkFXdby6Uh/5hQ2gtqJJXz46JSLLhPqGiezFGDr+KJs/CHrJkpJTkqVDWyqTPKcWmzydvpcUYRT8hETI6tGchWqi/pLhUvksCxFSpIDSqBxFvEAScnJp7ylhWNBbFkPhZYs61fYei9EFUDr2aWxsiTEBddD2FHoIk1spMbXsMJu50QXcqKzTjRdcM53URNSc1veupKaeuDEVFUcwasdELl2Y3TYFnmGriuWhtCY2VNWFg4P2ljWhwLjOS01iLLFJytExYsJBOtdZgU/fD6nAK0vehg6kW1QVZBKjQYCpMIFsi2Dx/CZzA6fxhdFYSFCKOX5vmAssX6eNVYCw+iIFjxe1gkgc46IrL9FMfqli5jOVEWcXFt+NqkJ1TeQv6hUqeK1ikJMki+F9kM/aNTEOatvJn9h44lJK3eH2hADw2lIAqsVCpcAToXtwKs8bmQOvhNDV5I3goR95Q4yXxOw28grYiZUGg0QnuWHaDCtbevQ2dhMF3sGibrOWW0L7ahCNazKkCezXhgYYeYUFHC/Bka7rffCata1mUkD2bKikxjxXhXHsLZ8ZsFLrphYGLxdimqBwO+qns/AwtIMkBoO2h2gKSmADNW4Zi0tXphhMLIeM5OngtHRCtYi67/La5M+p0sUQMyb0jYOLqVOLPzYDWGo/UOT49/etpPRQCqq6A3YSaAPI8qdkWSOx6lj9PoWZQ0Fx1QUb00U/x2aaajVGHqj5hh+wEbs42hSoU0Kj9sELhiowBrFLLNMRcjZxa/qYsA2UlYXkPBrbjFfJTbCYnejmOXnlfNQSm7hXIENcDO8jYB142CMReXDkDoe8ckaSs4TrRG6GRZvFeViiDajOiShQAvX5nd4mOOm2J2EEk9G1XTERX82RJBVz6qR0RHEDqoSVmPoFSKolLCbu3gl7jSexhUgPXMnExubeCt707QYUL3XlUgEKi4k3DYM7gZEgWZiZ8krmE2WYZfunMSnuAV9ygaqMc3wOiwL7iSfoYaZoGWlDxWQHauUQDCMNFhk5bSycDyLgpxHn6W1RYZ7RjQs2wHJAS4BbIGJeYGpZtc1Hs+yfzk3sjNNtDgdPuF7ma0RsGCCBQIMmHzLVJjCCDbG5HCzAYNVLiWX7fb6EcS7Wj4f7u8+f9YGL/1VxN2sx8dP779xBv/DKvqVb/w3bnixg9D3/+PLkqFk5NX3P3NH6/fb9x++/2n5V9kQ/bP+SX5dff72lS/c7vnG3xfvf3p4/OVhLTuvdG2/e36+e/h49YI3fv78+LwbBeALmcpTId2KdqHANvPsyC4wXzxId7ULleY/g5rFHx129TgZMBpMlu0GjBIuP2rA5a8YavBwySZp2S7DYQ2wlDIwI1aLl02p84xquQfJdYlRYcDhD9pJo358urm9W7KsUzfwbmGHoEiEAeJYg1gohXWxhIyQYuYGjJDB7jNgRGKaCJF1wcc99FqlPjgVMXDtrmVHAI5lZTFIRnFanQkq7iy0wO+1TB3MLMjMzSag8OoJHV2CEA4h5i83H14en56vnn+5kZV8RArYhRnuHgevjp3yRgrdseGgueDIQJdZtx41MBgw6SvT9WDP5XGifr/kkdQvd0cFzjHnrq2qHKViQIVGxa/wmssZBrS2AsLou7E1sAWcniLhx4/feGQJ1yCy08akyyFk/PL0CB32+HS7fNohAL4w3BwsMcapB7ZvctznU23GTk7wdrDeWW3CiSSD8bS2Em3tWRbSAjjqNsovdw/P3/NQimZlV3UeOKPcom5bFw371r7lO+yb28I/kMqeLA35Bo/ibu6enqfZusV4Q8QKJqXZIa7cuXZvMdZIyEFDsxHcrJg9/kBzAfUbu6KroqcKCxQLHbCWyc8n5Li6ZGAFlHLuU1HYCk2Vpcldv9o5ZAxSLgKJ6mL01VSijqkaZi6Z0JNT67PIKTQMt1D9peUUllotZ4DZvpCUblEAcNMwHD3v88vn1vBwTHJV8GATz3VmE/CaEGwOHiJ9PB3cW+vrPLQ8XkmF0oaH2eMx18rK+xlEjJeBUByP9kgIU1ghkopk4wwqxokBfNPsFUx79qBMc2diuBDEUKkTVAc44sgVyLjoJDhTcrOZBYO7HoQPF5sHgFtWUBYi4PynC86DpV1qujh5NhMcPw/7uD5sLmzmfjvDIGCFgvTwdb5hmcRcbkX/ITi3Rv8en2Xl+BKH9ZXYT95IhRl49irUyPHyuAnaT8FxW75yhBejr6aTdcyaR+9kI6BeZ2AGq15DYCu+KmJkjYd5py7zKVv6x0UiJ4a5LdMmq5oM9EV/uAeGc2reXPYwd/EyU7baLsiLaZfnmThr3bUJvhZti10t+250SITxEZw5YxhaBgXopRV8tdKv18JGRztlS2H0IgOGt4qXc4q+m82pOxqjzFE1PP0TTFKTT3bu0MclZb3Bsph2eXqeOM8AQ1diDyIAq8Ws9gE+jKvT93vGzIezkUU9xCJGqDMvII31oO3Zx7Y+MoZcxDCHircfbxIH7CYc2JFZTLvcE3qte/y3j19+uNcd/nbFnfn/1oKbG534ay/y+febf+l97/ddTPTG5/+8OU73Tf5lK9B60aKpx5E2mKZhxEyk4g0z6K2Qdnjw4bPy9++OBtQ/P/7l5dPNrwNj6dunD4XQd3/ux82n08bNH4tpf3z5cfn0/d3D5y/90Hk7IXZ+8W1qP3Mbl0Hqdx9EOX3TkdB+59HgL88d0zDRNy9NmNruo1ZzI9e+ff/TzcsL9Nbi/b/dfJSfn75I3sT7D4/3Xz49zH6MxtwL8+4ebpdMt9D9040w/d9LmP5WiP6fNqPz/3TKwPzfSFD414reP0UYpQecyRINIQFV8LsLDzg90x2CcZ5hv4srzwhXl1yFv8F2W3gtvCOpL3CenVQsvQaQxZSwga48CM8EjtAArBht4W7PhaNQ4laklpfwKwnAdBroDunQLA/PHzzzxA+nVCcNVgwSV2bjqBj4uBWTCOZ5+NQa915C8CyfwQisymqcIQgrDfhUdZItXHG4CiI4lGZMkQpCzewxLLEjBUIkO6iMeXS5ACvJd1MKgVERk6NFtolnpCqjqRbCwcKqo1EjB/EesUWqOrgPscUXGmc8oKyGd0PYS4gao2ZccIzQk2B7yLz3RYJADa4Z5CzvUjwglTHxwlGuO0G9MVEYNKbaatS3a+HeLZIY83PF4lrkTNBXLxoIXb0EpJWWVTAjeAiLKlIYJBchO8BjfSijl02R4ElfTGAKkixIY4rNVjMmGCCeRPvAG2cCgYQQQsxyckH0k+XJuVdNRC2DaTOSp5KY2gKHUEKnMuS0+DA5/HP7ldhJKYUu3jSyi2yVlUGFXuU9jMc7NXqhbYrvchICaOniplnYscpBPJcAI2urBn9D2eANWrxVytA+GpcLWxCSKRp+bLGyggtfOZraScBZ8RpLL2HIhvnB1wxSx79FkqvEzrEmlyiorAHUEiDF+C19Tz4napy1rqpsNAXAz4qmrsE6pYtOIaRMwiEtneBcnYZEe5hSp3HG0rpJgltFVzkNDXdWWn9qKkiqxTmmTPAVME9smCmZNhBomkixm9ZCjUkYn2FPdeYHaRqJh/DmomJvIUcSWh0C6GFOiVpRx1jscppwZYoKm9azBjFl1PCwThWgxcLJlGDNloEib8kujNOH6ZQZ4bKyPJiV9BhnQVjSgF3CACAFDcwNidV/5OVZts8Uxq2pjFfGNMpz+e5RsQJjMqBANcWChgOAwkk0OT6ORR9kFQVmI4SULxzi6zfT5IqKTKmM6652RrhvKB5rXm0R7IgkFGkENlRErqeL0I3cUtXcsEBJjKIiuVleKaYX5uemQNprKUZOZqhSoLpIeVQY9U6SXoa2LSK97OljTNCQ6pC4rLym2UQWxZ3M4+1VZaXQjhOV7RMgjuFuj0T1G+uLZoRAkbvCmNQLQ0e7KcFMXxSLPyo2eeshhiB5Mirbivg2FMeviqchd/EaK5s2VYyQk6qcYVEtPCxplxy5r45P4CcLSIZrtrfAFxnGy29UCTUL+iqT0TWTGLBaJYgbGIDKU/AEHKYAtShpO0TNjmkRoi6gOlJRwwEMHYEpVKWyMpzm1kFLs7yVxIUn4qWmaSxD8vA+pwHXV7EwHADWkZkhoXoYTY7GGMcrzzMeeIeRjQeueZoT6ESC31GyScBiRo3JATZsq2PCm2W/NjgSxvAJhS1FQrWOiYlXzrI8qoVhZYIrm+oAhyW/q8wmxTb/5fHphzuJ5bp/fPwsm0urcOdXopRfC2D+06G//R3D3T09v3x/97L8NH+fYfQuw4jNgVFbA1Nd+rEO/Ui18d2IqPHbu5uPjw839/trisLJYxFcAqIFZPsafp4WNc90t2Pi4Tscx+vo4XGyHnFgpgLMDq8dq8owQHKB9XoNi28BA+H28uicSbGDOtvqfuPV8093e4/ESGCC+YF+AIGe7UuAdBuB9E8A/Eggc9IcS60FD/AFjxX0MY8AAgKfJRh8gtCw4tNYhBXOcRnWPf3+8fn56vnHx6eXD19e9pAHRZp9NSw2XZOYzaDU+QLyfKPOMiIaHwmyi1GJEHJgQWgvYR+GXWIB3tkmHqwkOK+2noK8wqkzvnEv0xH1Ql52Eowt5IF+SXYl80KGMwcQC+5FLAi23SX3soMTxPZ8wj1PcDyEvIdHEHfztLy9elk+fdrLPriGEsJM8ctANyxAQAIBfjKtvIgfwAhzpil+eCcmTlP8IKpMLdqa3gKbx0j4QYf+Xx66wjJXLCyzj4HM+zZ8co0smUdXtq2PWmibSCAb5RjblocHVPOkD7as0J3sL4+a8eGIyagnIQ/8g5thKGdcvgmuWVDy2PKHOeckj6aK3W6FfxJqZIV/NLqM/esvXwbQw6mpw6Oqb369e96vWUoOQWeWxcF91ZmNBOypzawpUp3goGJhHyPLPGE8honKsqc5iLYfoU+vPt28PN39updxML2GaQxCXnWS9UnywCCslyzkYWC6a8q4iNtV5a4WE7eps9w9hCc9dGH8tFx+vr379LyXOJ+Zw9GLfFJu8Ti6uAPkFCdlBOiADz2Y5ZHH1YcnKJG9ujcz2ojbmlt0QD1l6fy8n45Vb/cTkcFeFCEFk7fICFVSyE7Hjk/Lm4crAKeDiw06QB4oyqpAJbJrAxcbsV9T9ZYy0Jaar1Idn0R5SZbeWmpSo3tY5T5VBFcawnDVYk73a4TI7Q3VCPBCiTBApGVae5Bi8jKDAOPS/IHmJrG6sRhM7t9BmjfI5FJxsEnxtGTCpSVOFr3K/E82igEJwREReWUmnFFaSstOMp4GAJzMUPU2bipVz/r9JuVTUsgwGCZ2KDLiLlNSyx4du3IXpZARilktJ1wVKFRhIzA/YdQWG2GJYVrzKFyEP+1fESwE44U04GFYPhVEjlVqbKAN2pefgSh6ul1BrSaYXxidZiJ3tmBxk5h13IXVrCehzrMwUFGb6eDu5KZbfaEnpKwDRgvcHuX0Jo91DFHwXDOe5Up6rCuGGywWHpUdQ9zNx5u7A7yD9DsWxKfm94nWUyBRlSaPOq8Bii82DceEbafLuHhRh9sWEwAaYjnIon9+fnla3ny6+vLw5ZC2cwzQy7oyaKJZuEIBL81Ug5TZG6+WAMoucPWAe7BohgWSNxYHpoDWv46a2lWozsFoNVkh1jPrTzhJmWeBLVE1EPQGjQAlpDsB81KCL2wCRWiUWTZJV3EG6ypzr4CNCm1yrqfJLBNlCHbAp1mc4Xo34WvT2RoY+LTlAQ371ibuH/adLTA+7EtbCHTYl3q4cOAX+mBt8NusENSwb2ygjGFf2QAEA19lr3kZKQvUq+O+otpu4Jxu6aCRI+1ohlNn/20uo8UQJ003MdZ7GG69hZHXOxhx7WfElZtR9m1fDNLl23Qec4feBI2vu0VvhMrX3aM3QuRRr+VNUHnEp3kjVB4HbayO5xVpFB4o1waJJNxAyIx6ScRmGRClZGZ8YptMFiQblluwTecQ0LFi6Skvp2ymDtKcsrvq1purfr23Wnpbq3t3Vlc7b71t1TiN0iO6861QeUx7vhE6j+nPN0LmUQ36Rug8qkPfCJ3HtegbIXSYGm3EnvJy/JnKYsgmvJ4B7T0CCr0ToN4B0Or8Z336Y9eHP5PofFWFvhUaj+3Kvwkqj+3Ovwkij+7dvwkqj26pvwkqjylOHoQ4wcMgM7CDbFDFyfZ/tpHppI8vyaygjoAZrxEsk+e26PTMJZhC57A9r8bSU16eRW+2w2m3/2x6fTTt1yfTtjuYLr1j6d6p9Mn15luh8RjwfBNUHoOdb4LIo6DzTVB5FHK+CSqPA87A2j5ZybT01vWMHcCy1kYmz8ykUiHTVEgk1Xy2O1SaYEo4l9ZcMfSUlxNCZAbBTYmZ8b2QmV7EzDpgZh0uk1bRMmkDxHehMpPoPAI33waNx+Dmm6DyGNx8E0QehZtvgsqjcPNNUHlcbTK3MzklE3CybcqCMracEzIzdKbudkLDVo0yScCdrEe6QWcBAh3WbnGHzoFHrMrSU15OiI1bjAjsYOAOQ+Mq4+SziXpoDSsaaH8imxF4YS5sUbQS/AfT6ViEaTuYLzJJL5yV3nxtIGgMjGN9i8w8OaGX/QeVXhATJIhOkk80TsYxkjxtk1uYCBXOzN7MoJgWm2Lh9Phm80OtCk0qhJcNm2n1vcb/0epb5p1tEOykQcJEeTgSpZLZcIYBC6STjlpOLYTG5C4w1oDbpTv5gIOnRwqFyb+r8JkskYkFLzOsNeh4OisY4ZTODG+sxZyRxy3Sx8ScggZKFQZXSixI1ApYG9y0mJmUZlF5WGdZID2nMT8RDq5RFxlQzre9xZIll15jVry3Eo7EDn4pbMupi95NJHRwhE3pBdis42vS3vCaso6u2RNcM08+h4Ta1Ota2BZJZtEzi1DPvypLuyp3bYyMhfT1OtXI8qqguNgYiutF2eD7WgHMTZPVYVDaSQWCk1ydWVVZpnC2UEn4ULaIZrVgrW+B3c57daKsM8x5pqby2zFWDO6jwa7nNgTQAxJuFVkeLDOBE/R4TGjLNCiVVctUE0DFFl1iMQEubOuCGlnV8cz8ZZB8VfevZtfpBAiiC8rgzH5QVk1BLSGoKSjQtW43fDLbeCZLwDY1ScWABVlXlsA0fcCkLatn4CSjhaIy9n7TEhRGvZc6ka/H4yq9pI5Q62TWPhcyXWESuAbb1WQl+Bg8DGxAJCGVWO3BbkdUOhuisecyBdGyeLwEWEKp+tICLJ1rwZ8JyqiWFl5p2PFcQnvZNGcnuDK6mMoFNKy31LEqq0xJbEKQ2Bmuhd87b9tOdKa6JdEw/LHhrJ6KZQTCROU1EHQz7SMsTnk5MuNjuBqokAfvmpoNgDBFBZfFaYrvNvlZHFz0rM8tfwYWOEmgcpdmIcEbhU1+z0csdFatteGYADtQnChZEFNdaHIAOdW0AxOi08BlHi+mDVorZZeZ/2ektWDlS/IPZJaxtapfPSyZa1Exia16NM4/JxaqoOeA+Qhlk7GEBdDQaTSxR5VrwqIOtdnYGIwaLToqtp3wgHAfWu8F4lcxWpbgW2hk6REq34JLCEfIp6YRHiFbnibVrL7woEYAoWG76ZaoZGrIDWIHgQcehJnEYxIe75hUJKS8sjaNK24yja+EQGW2ctUQqOpNSm1TIBrdSo1wQfLBCKieYEogezLjaXyr2Ho/Iwdo/cy0XzbOlQj2QjFoWj+bDqFgelOzqbgosiMUgmxrk9zEpC/J/+I+Sxq/gAbGlGky3SkvR6fRDddMiZF50ShWwUJ3okVlmbi2ojzri/teBtI6AWlTWlm9CZjKn5HcKJ0r6ZvWxHanxHpCbmAt+pbHYIqk8O4kI7lNconN2B/4jOQWWtFqNLXSSNV+AYKwsqFTBYW9ild5SXmVlrRJbeGOEnPnJlB7VKkWlj1Tq481bSRv1tKHqbahQEysXecnxVV6Ut3U+xGALAKvnoPInKVqkqirUIxpueXMSPPN2hvr6t40pR3Nb1h0aAaVr8QfWHY0FjINzFMLk4CON77FHzAjs64TlvwqX8lvIyjDLZkp8vlm1f8Bbg4yAKlKn25CKB+1oEeWvtjGrsKfW2CHJjCt8pdiX//nep3xNpOEdBjkl4TlvDjl5dhU5TF7FS7CrdtJ2YXfb9J+pb9K2B2crzuNNGoT9m/fIs2x5XPZr+AvRRoxXtoljfVCatqvzeeSdlRBMmfYli2KWLIm+f2qmzA9hS5r/AwUAbuy58J2Mjj3Cfar6UJV4t2ITPD9FL2injMrnm1PW5Dmx3tV8txpe6uq+ADjBmli+Kf09/tMZGWl6kzcr37BxOx8ncjCYVqXlRg07XP21ehSCItRWf+u2LzFPMMz6npA3c4r0zDGFwAKjNZvrQ6mBftD+vZStLFpLKz+tsLNcOV4QLxX4c6l7ah+s9b6XcsJDnY70Dsa111XC5hqz0ZSiCyztm0xc83JHVC5p+LSK2n8rNOWdgyTz+kADJ5N01tVuodYd1zrekdpg7RvsdHyoMEf0LqMYLZslT6RjcMUr5Se0aCQU12eVZEkAIAadyr2GBa+PxHenWwc4Dt7t02bd1Y22k8DeCfzjXXSdyoMxcR20qdCvOO0nUTJ+Jh3NEvx4WSQd7RN0N2ybeliyekTQd7x+jeyCM0O5q3udJh3umJzla3fTNoGRN5rpNQJ0OQErdYqWWl8w6kuR1e2GhUgAQVWdQ/PsA+A7jsVlnxue3gR61MPmLxUqdeVCt8/bR/gQwEOO8idSG2GyMe24QgptCXrSROmPJauOleIXZ0+J59ldGcO2/EcrOGa3LASkZN5G8Gm2A7vDMvot0MnnjV1VYhaaLw0EZRMzJp363MZBgPkCbQO0ITOxRZ6ZnlOIruOrPre9pkL6/nrcjdS54c6kS1etsMiqovOltPTyLN25lO1+oyAViqiLnUl2XyFc95gKiWhqJrEXb8dFOETayLOIPKVkAi2e2iHd8aZVuUyB0x3Y2UNsbGSxtpoSESFmtqpGhfgJ7sJVL5V/HqImcNqUIFXVutXJNYDre2UwbBKujAWyEsqUPHg23mnId1gscubYRsZliBVM2XRD4S0Uj5wccrL6RXvhmxrwQs2rQBeclKWT4/ubWmhEAX/a+niNtoqK469hmwuO+Fb7K1T5tA7MDKG5Q+VRae6PC+TU2YHDq2DyDPGxuTqYysyCGNbu53pUKrGzUafYE83V1xin5gyMDhmFpOleKO6Vqe6PCeTdV+9aQkDQ5X1lIeBky04GZPQhaSbRPtFQa6ePcy2YUy1MLfn5nErP7k4ydXooo5DWBoZDedbXA8381rhoNSQYQR2jGookuf2lKSosNPbLjjIzqUpVA4E3Vos85SXZ+EogIye6sN0mpBdbNFcOZRWMzMFgQsCZVyxEuQdoCpM3qmYmUscli45iaVa4XNxysvxxT2HIRpvnJX69uIShxK6XKoW32MZHi1iasHH0Appeud24Az8bZenkDnOcWXTe+400C9gOf4WksQe0JqjRm+66u4cXFercaiWZmI7DtUDU5oypTDp4Fh/xYunvJxXp3SwepXapYtTXu5rO/z7fq9XdtH4/VbD2q7pRr9t7fZHpNPs/7+etPmtUR/ZIGT1wY2uv0N7634ghQNb6778uHynXzjYXfenf/9fT8uH5UZ7XXfa9roLe6zB7rp/S3vGhNa6r48gXWEOPt62x9v2eNseb9vjbdepd7Pb7Z/wxD/ivz9sd7zlzds/bLa9Xd87S+/bS3dpHd771m02uIkcgSOyMZlZtC6rcfITW9MseUjvH3sdJ7e/dZuMlY6k9IOk2V6ER24L+eEZTlHYvTSQy5lNNQEmhYU5wTQaaeUbYRSB9f2cV/SeHYslvusallj6fAg1pVb8wvaCjvgqWydtiSzPV0KGZZZukLVQHHy8dHfdnX5uKUnHOKtzT4mq8h5ZWxwWqzLntGWhqZNbfrFfopFOmVl7Xyb26fLaPK5K9+QoQ9YgHTC1j59NE7qxbo+bW+tXI/1Ypc1q1YG9NOD00p01S/M8ntRIU08hRVuWCo8adcxBF6FjZzEmgUnzXnmILHOesHTPTameqp8v+3maalrfSVbLr9rzLHqg4sS0A/4BmqCEqJRKb0qvLQFZwZ9dgOV1AG9zrcwDkTmxUjBAewAb7tZpm2PLtBX4ZnEO5x08OWONKDRXQXUCSTJSjYn51MI/x4aFRghltxVuIUvD3gT4naO0MI4VkliVxdrz1knXUC9nD00PVLxMzjJ/7LARi7TCdd4YfNu0ZsZeGtrE9iEW+Q/SmZmhr4ntuqVJcmE1Q+msaPF5KGVVtwZ6hjyx2tbWxQhfTFrPlcInp8s2QPY7DZCtK7qGinYr017ptfFH2Orresk5/SUYO7l3Or8uC8C1lr5CQNZW2ao2kvwSpXcfM3eEkW5Gt/ak08Ren9L3jtdJX1KNbdEWq8xwZgdh+XQM5TTt17nWIWdwurQDs61MW5XOm8y0cl4643JVYQkabRkOeTJFVIOFpDPHMau18OxPpm11nTTxlC8btioJNpQ502IxENCB9ud0CRgiBJ2WkNh9OgYhGUvRsJPhlfSqdTwk1kUZHWMTdbYiG1rHpvoiD/GKvAxwC1Rp9hcV+7itHZlrKz1ftfWryL60gczaU1kFIAeV/KKKXLsuW9sWjLynfJzdTfkc6WXqRS2xQRw/JSq3fSU0+CGPCV4NSWp6RRWwMLKMsJk7bxaTDMJEWZKuml27bxYROSXJi80sYl+TannXVoKoWG+00bN+PbeHqQTqDGvj7ZC6Bt/KDrGLThuK++49hTfKrzF9geOOdYilqSJt9ilc5UmBSKJXUgWeSO/5oH2Wi8KGoq3d5VazFzI3ITUTpxMhj2zvK0+pQZWBLDlf5PtGu1GrYoqqMSaqin2imZibLOuuBJhDIz1PvWEz7sZVw57bECsdOwXaG7VWCUBf0Kw8qURWbZCZtGz/0vqPh1yZwSfKCMaQ5WZkBEagpKQd5i1PjLselrCqWRuCZ7YJV1thnKlOZB4fzZHFStTKQdcVpwADOiQzLkll3rHcAVuei6yYDBShTaNdKVAQ0p+VCV4VK0EaimdMGJPktfU2m3FFK2YIWtP4mSslWpgx3xYyPCdqP9GrwEoxqxQT90eMqmYB+MZVp4bKVAiAtqu3zHvIPF8XEYOCs4ysV8wKyfIyBZgM8CI2AMs8+uil2zhYTaWe2gphn7i2imESMgCtVTUKiqo1qmsAulNxUcE2DCmck+Q7IBMxqVmezNShnAXGQp/DfUiKqJNlzqxOEV4E09BWkwAi06YussWsNn/3kYEv/tItsbccz6odfGuY0VxcvQVV1TWO8U62zWUU2a1q5GpRHa/iZKUpfDxRq3IBYRAxa0T9RLYtlpRnaaONJZhycpPfhM9g2Y6UGqwtOaoCdRbzb1kFRJqicx/Vta70UKGhqtmE9Gdj41f1S7FEocLDAkLKQlGLKzht0nwaa06bUDu4+rB8jlv3+BkDa6CVhZfe1XN81KAuFqtMiW6VXr8NrKmpTzJrWbFGdG0tK4wuk50lahrRnYJA1BarCHptaK8YhoZePNrmmJK86kRw9Y5T8VUPRUF+UOHV+2I91PRXtbvM6zxJX2yXEuQH1oHe7xWUE09RWa4Z0uccQyzokdJyQ/qxpgBXCjuielfxSQ+74HjuUgjVYwAqhVtx5Qxbljo8SfSbN56F+NjsHu8LC8o6bLBstOSWNaHgFUPd++leKxxKqoIKKMRT9khKYSczAzfxBtwsSKw5gdewbPEdgJ0L2+Z5ptmyC5zl5oEzGW/M4LtM8w3zADFiHSExf97TY4EBTSxsA6cFoBMjVrYyvCqMMQJUgLHFPEVmycGqGxZyAxrllg1cBZ4+s6k4mFskp58t2sX0QrFX4tDE0IwCU0D34gojEdZYllmo5FyCIDMGwwg9mAIX+NUsoVEV4gS7nRlHdgUWAP0HRw/3JG3HVz3G/3S4kfgft/90+/1PvP8Hvd92j9vN20Ofvt3z8b+P6IzdjuOvXvC6z58fn5c7p0QuSiAjHQQJIAUXeexKxLFI2gGBWGgdYjrk4Gr5KwZ8ZdB1vCqHY7xfylWGYy3xjSaopxjOMZifUU91PWhIkDqoPQ4KN5sCe853lBgjiFqSENEIpo58x9VADLH4fH/zYc+5qmOAXZQ6Wb33hKFuzAWKZxm6UeN+fLq5vVs+vKzfdM95Lg+TM2ONITOMSyNGxJgcn/XuI5wavjj7rmtMeWWb30ovJ7GsjOd2xKBzfA0zOXy0vMn1yISxqoLMijdMUxj19iOHY65B1GWTMN115GjL+yWPcn+5OypODM9hIKUMBXkKzo8bCvqjhezsWy3BsWpR6UkRBiPY4izC1QsppNONx2gly0qzPQ3EnVzrVGo8ZWuk2D5/uLlfMnbx4+PLy/Jh36AOGJlB5jCCjoWNeIIVWPLWJ9pxGZoNd3HfJntduPkL+XEaRhVtPhUdEWiAZc4wtve5VF04MGSWXq5OsQ3csIL/RtcZnirJgL8Q4rCOxQPIgGvpirIDCsNDOQoZMJol5LZ+ebZnq7ADOAgeG0nl1go06Qg6vjzcPj4s9/MCvh9DgirroRi68LD3mCoWUvGNCIBWFltLrFWTEwEva5tg8dlhRVRv736+u13eXv3w16vbn/aygjsGAMuW8V/sXq0zEiqgiAk6I+zPxth7zkhg5DCo8ORc8WNqDj3f/c+9jPCMv+NsQBBYrBkzoJY5+84wQ1AJo8kHYNTCID7HCoTVDq3PMZSCmh23BF6joLc6PNGDHabN735lSTgKxV4S4CK5tjJ6JHDPxwgNDKv0PmxzYRQNxwNpepRMuxw+GetGpBsE8CQ2WZ4GQE2xhGDlTqpauGxYM0WwE3iU4QVHyYsKdFfk83BGILplt5XvLjoc1iV1G/oM+9Y+BLMXou4OsBjy/H1IZRhl21Z+IBd61nrYN3pGcGA72i21PeZbTckO+8qmShzTAFnUx0A291b7qdvpDpGiY15IZMFh8Qegy/xIgDOFgA6vhy24Xiaj9X1UjIXMpjTA7JlPPH/8o9gjybld6sFNHgKU2qCPM/16GWejAn5wMqtiPkKF5aZBw6AxjHWCD1NxCP8kIg9bV554ZWN5FnxRxJFjP/V6KglH0E+UWjil7ymXUsRzZY0LMSqzaXgNeUTm1jEhbHM7oqx3I/IJ1sRrwKPbEenpBh5vhU4eszmBPA6AHSs6Rl/Nm5eDICRCOeWesmJommwtiGufysxtm7EaW84adEvFWIYHzR1+yF7H1rYOQ/Wax2+Sc7M5MFJZ58yyAgL+4CLmOnf4V9z0zZGZOBx096wUV2KYO/Ix/dwfntvttluQcMWju+ToPNKB592gArxVX04z/AGzsPnmwSUeg3Ns+EPOprljv24PtuTNwSY2c2RLTLPl7RVDsGePuKy3iO3shfaKBdgcujCKobTZtmX+bL+mZbdWGWbc6FaUNUxUvqyChbFtdp8Rm+kS6jWwJDpwmOmZGVsyw3ibluPh30WVrMf/qg6frWw3nU/JwsgWYJ8+Fg6WL63DM1X97LoONFTo126Ht23HMg6LNITK4jlnp4El8leVXVT3BIJPVfkpM2TznEqXaIehPqnvDnjjlQAGQzp3Xs3LCIEQQt85hKfIkDbd6/Hzbe5rMJyHAIQ2WwdmvfOyc2rg7sSuP/8ml9A8U0k+mTv+AAS+omL01ektA3eXQ1f+TmfEmdi5p6nEcmG1mBmn0IQxMJjzohgsxsgYS749u+uYctnhE+Pg1PdwePtYLwYB6Y3W1CY+Vzt/IY5BgJ6VpJvQJZfz5RCgVulYnZ/XywHAkJPPbaqdz+Fy+A9rDFiouZfejt3+2bfjvhhyFph8oYPT2xQsOav996WksSx4jY7DZ4HZSCbQWuyz9AhNrJSffan+FEQcPQtk3b7q+jZYUhfVEXHhNFS8fhLHXKlUT7ZHvJ+EI0dx2/vU0UhvKNIgXQzrKWgYdBTXKBl9NXd2DlplCZao27ES61CJOD/gZrRtNjm16JCcmLR5ChKO6Q2JArKRCQoMAmJ4ZPRtl4xn+qq6rZRSYiey7BhWnqS4h8kmnpcy5xLD/oUyb1l5TJ2K5FakhcyaYIwkTJbxpiTNBz+sg8BrlB3QcSTLAFRzcz2zPmmIJihZnk12FNzkKpU72GCseoaJkqxcaqp1Ol2vqz3hl4fzDymWFoFMNFTBcnLCrluuRLpCGMP3Kz/rrjHldga/XlGEQhRdMA0xq5mpcqsIs7gOMNM5DImxnxJdBod6WOO3mTQ5y5yNV2jqibwLLL89Qx+8oq5X4Xh1h6xquFWr+0mBhcw2ODWXqAE1SdakTbucO437tXiFnvTsLxkYIO1clSgSmcbQQrAAgVh2L7PtOCN/PD7LTLZYsp8SSThWpbO4cWhGPxszNt5vd/jBW/2RKig0x9/6WuaOPM7TYr8y1za8i/M1XHb4lCLD7XTbQTJeTjL8oL1+S7ApgLdYP/aQY3fkMX4eE3pamBf7svg8d/DBfh5jdmsvYnfuwMP9PNgu5szKameti3qadx7i6MWUbPNuWaJv7B7zbCFneQHXBS7beOHRq2Xmr7w8VJu92ApjwK3txVekeNElZoEHOqbXaC64xLbj1C+3xuAb5baLW2Nms8GLrbHAarltAzmZNCM2f6yA2wAQ2A4vfTZjY9n3DT1Iug00qG+2K5Xxh6Yb444RbVaC6JZVdOMjMzYGHizWkhTRz4mYM+pwkbY5GtdthFcWxZr9skPEmYfgbRcILncZu4h78G/QcRwz5W3uh54AFKonGHj4UGYPf/gkrtbkYu/gI8eaNOyoeOkNOX3oo2dwLI3l+/t/ua0pZiKYOovtr5+/MXY8lZPtK22MfOTsbWdLq8basnEAkYpLM4YedOzWCBh9NXEKDuztnTw8d+yig88ZSi8SsriQki46BkK4eM7hw7UJWHn9dQeE5FQMLNBLiWdb81LfNYdeJCxrEXndUXHwycL51ny4BiZcna7rrHvTpTAam4o/05oPbHJhfNnOg+ulwZ1rzbccvH7UbTZ15ZKUONYDHLvmVwSMvjrtmnespcIqQT2HNMRSusADY2ZmIi6G5yZ2qYmpl5i4ykvMvbyrVVKim0bRoPlpNI2+mkbSq5PE5js2VE1vgqde0ipSrwHADHMA9chUKJ8t9xA1c6oMbAh8aNYOH1f6lFmLhyUVXGEmtGgtoP3atFYoRjNJIysfWUZrw5ZYM5FBR7WYcxYulmYQVhYA0riFUltmRQHBSXNKXWaskywpuAkxzZmyQ6pNYsWD5PIlYNe8TnLt5bgqOcZVNt1iJqYvaZhVn0pOZbY664wcIqe/xngYnO00co6oX8kCTtv0FNdtvQIC2y3mzKFm2IpXmkZfnWXFs6ywawmN4EPoUkNK5/J5z+ZxsuK9YZ0ZflSD9s6z4m1x2UiucjS1BF3xUEG+hUpggUWWYJHU1Moq6o6JmcbGcqYlH6qmibMTVfHON9QWW/iK9Qk80vRtGLIsKcsJBLmzrHiYzdCWmGc61yqdvKyzyVv2sGGZVRGgkL07LzHWSNvFV6hZrXc2zZtKzpH1run22/SEUrProqu8tVvcmUPPoBXfqBp9dZYVX8CMEGQZY52xcIiIM7cbum08zzNqyXcGQmUaOD4LsxfS6GIEg1WizckvRl9NoOcIdygeVd84eNbpbkdGNvnQTsvoJpE54F1yrjES/6bxVRKGyo/UWlyMvppC0BEYnyyBjqI+x+LmuocSw9pemJYsb1NgiV9+1nvrfRhZPWEgc7SiwmL01WhqjnCGPUFd6EoJsPDmqpJAXhUSaGUEoJGcVyHLNg0z7VNpSbG6epiWPo6HmahxbIWJxYhaD2kx+mo8OUNqPsRt3gAdUm6FNyawvPjWRA1nzpBaAvtpGn21r2vMn/qtThYbHVb+tNU+ZdHvrfLHzb/0vvfHrvXJxuf/sDlOr2vLH9rnuw8v3rcWK6NIG0zTMGImUvGGGfRWSDs8+PBZGdBQ5/PT478tP7yM6KjTvoFnHGyrIx/56fnfgA22euuEU/fWWbAi65HuN9r1b14DnAU/59rnXPuca59z7XOufc63z/n2Od8+59vnjlJ8f/PX5dP3dw+fv/TJLlPaAu327WmtePDPn/HPv+K///v7/yH//iT//rzdz4cfudXP3OqHbtun1v19Dn/mVP1+/iO3pZlMAjsfupIjXwmvnAOrNUq92eQrAGSVLizwMRI8xigdWVyFZdZC9B4unAmw1mMoCNvth0xrQWTaf653z/b+hvtjCsW6feOYjVZHXSslM+PJ6+e0J7cHrn45Cc2rXk+2+8fM6NC0MQVVvEwpcM4np+Jq9uw1AgmzIg/w7SyRlkuZ5TavWDSohmC5Kvw1e6dm7QPj6aWykh97KliJq3O59TApLCRQjJTs91H63XDLUarIARW3GsmQJWtyP8p0JNMAULnrW6w0lsCachButplhgWNWtCM1rFJs2ITT5cVhTcCw/mo9/5+/xFQN42bdDFFZr+ythQ02S68b0sl6bixRDyf2gIqAK8HKRUEaKKRrNsMp0Y3p97RFGXfFSUJqrSK4NYwpDcIEx/h8Bu5bJmUGUMSd9gOqgxXxLZSCtt1gpWiPKb1wgXI/vnHWnGL064Zbi0ONs8Y8frvt14CGW4uNxlmTS6rParg1ph3ENgdHNupqBqqp2irtMYJ2fQhSBD5qY6k8pltB3NOTR1q3tKYx2gkiaCeuHJQG7XclUx218HxQ8ox+q0gfFKvtSrI2dpEGW6MI25aIriWWtBHxOietrH0V2ZP7UmnecPyi/X+EfV23Ja2Zr502Uutl0XoWCrNL61koPIjas4dHriepPi+apPJMkx0VQmqtwqQeLNkatcGYzw4KR2jKUUwPRcG5rkcWDI0W2o9AaSqyPtQxcGR30oOFQZPVBS1cWcjfssCk8donynkjMko93no1sZ4tBSNZ+RMwmWzdXEO5S6sLW5NMOaBaDtqFSl8gOJ9s1/oDKla0bap2ltB6dl5WTjGOXiQO1ta1vpaudRED84y2pIlsciP9aBLbl0i7kpAaC/Aq2meFaSK5tVVzRhsbACVo64IgO7Fdi8ugzaZgUt0cIQ+Mw6AOiECfSUwwX8i3tki2Ca007soixGw/Ln8shWca7E8kUbAiSK0BD1YL+9sQdwCdSB8wx4jk1l4q+dZ8o2jnHpOlGwcmrOqCAQrIonkS29SIcOgr8/tSdPsfTeXedFO56S+ZtWFY687Reg+GdVMspwjSaKMcXT8uzXhJ1s2XJiOqAKUlkpPuIbU5Bq2BopcFYH2Y1YFOF7UVlRG1waNMWBWzZbTJTmnrT7onZeNmjaheZNU2YLFhMREltvThX+yqCahTQ+RP1RaQebpGXHzLWnZO1EXV3k2S/xZaQ5ekHb3oBmgHHigc0QAV+D2ICqhA5nbOTGPRVsE+bDqlyNEAaagSgmURtQyY6dR+QClrAzVYFJ36ElvnKEif934GKb76FFrn0mTULTMm5Jp0wpP2abNsTyiqFbA6qeRgIlv/QgYk6cdoQ+s81QKPsgjua83PkuoZy/w4sQ9wK4WUAB40DF68dqDDXDk1sUzbtZfu4OuGtD4cA9e3HnigZeLkJx5utTiDyP0tGufQuL+145wnHmgJOeOtjWDunZaQkwG02+nWW1y3CyftMQiNE/ONgJMMVqydww/4lOqMAdllr/DcdfjKFrMRBjH+8cZDi4oRc3BodTmUENvCYA/AWdTHKtXMxEDzuFIatiZXtb0rWzL9Bnvpuf299MY8wm6r+ji5md+eHnyTt6F3e/fpRoY2NBU4kPKcpyftt6kov2p7WKfItEqDTxj3Mc+3ezA3NWcRkOtP1HmQBw7s3ttc8yTt4CJLos5iRvTSbUbap8IVEOBTjZomQxji2uZO1i51hp6fmzdi0g58LKMbBFHCSVA8WxXBcv84tf2VEubMhWNPRnH54Luqm1qNS191B3Jsi8TJm5GbrRUXV8HGa4aVXaUgRxIlMmoqLUJhjbEyfVeS3fQKHblU8WoQlJzLNfcYQnKM7GODu6S+aLAs3YZ3S+FagriSvy5z9ihnNVycs7UyrlGjeISyPakkSi/kptTErymhfWHW1qmRPciq2y9OVnESF84IAGZmqBhcRXNO2zarb9w2LEVtyYcxRbJPJRDNT9+9kf0ZIUQ2UAXyFemVrp5C0Qly6uk0d1bJ1YkqChlbg0ynnr22H1aWO3FH2gOMVaifpdF2PVWHzCD9l+gaXnnLCM3I6K0r4CA4Z2zsi1XAIGcv5eIcFwQDRHFblqHEtXnpOon1D+VWoQWk11JaOK2QQ1eGT4lEtGnGtl9mhDaGBZSCx8PTJCEVEJFEsQX5lTcMAxStAK1/zR4PjEVzrAtlSZ8F9aygxQVz5aUxBStuBxZFAiBj/K5JzNGRGuRXAA+Q4yINXfHoANGTYaB6IqupcvjA0juZX00R9Dkz4x1jYqk+6K7ERCG8HjkNRxjiIxNgs+bt4jJSq3qZIO9wkzReAS1jTtjqjU07PVZiZt+ThE+w2qvcjnk1KcVUaGYvWWExXEtZZOgwy2XDylVRor1Yi5TtOil3m9GLI1eMhUGAIw1LubCgIsIOk34Sx0xYMhMEOcfx+KaFOxWg3rBMdJF3xTuwwgHVP5jOo7eqMsqg6sonX5XE7Bf2truq7GFrueB9tLDQVhgDFMDuU+KhekbiFTmAsUHOCMSwFJ7PSL5WZPNDK8wA9TGDjYlTIlWo+Ai8SMITw2n7kGr70J22ob0bf17fkAiSf13//unxdnnPeww1YdxJu7P6MmNP9t//efv+z6duT9rLeWe6d/bsDJKcnG2NLrw/djh4RYxukfEYYWLqGZpnAgdwf8IC5ywwBjxWLiwrBHBrn0eoJAB/SxbmyVemvUD8YBwohNCv0C32xN0sWVsWK0EKDJPbDus61LM1z2Rieayeu4/CbHCA6Snn6J7JeXVQwFaHilDmYP8i0gAUl1pxjkHitLx5YD7D1fOXTzsjEut5XwwrNlNxQj1Hy5QJFkyATuLGaZNjnuT2hi+GESeBWuQEVES6cxhZiIAhAzDwTbasL8xNdNyL8aJnhYpccwR6IBnMK4BSHZRh+/Py6ZenO2Z2XD08vpCaT3vmXAjKwDImK0We6SNJKYLGpVsq0s7G20UJgkuG+/i4u4af5uKwwocjCMoMKfFVCIoGGJC9dDhPpSQev8o88ewNqE1ZBJbCWSuG6VNs+31yFsFcwY1QihhSp4ITbWb/AZFbA7QC3aSCExJxIXANTDHrJA8KRn96/PIilU6pFA/MVIVyiTpTCRLslDFwvEtkaTIngDRCTwohwWrmHacKfhUQ3SnoSDzGkTApWUiV7xo6GebRkogwDDfwjPIDkCDL/LDzd8ECy6ehwzEBC04L6WBtNvY/pT7BomIwiNCBlwbgUzoSwILnxxkNAoBsB+UBtdjaq+ef7vbqTTCfLtW6cJOwAvJAr4FQMAGiw/MqlUe6AKitjP/w3I37JYT0aS8LIGome9dNBbCTLl6oDSvlmblWsIRYJVx5AH601Qs3l2buJHQYQNB1qzQx1gR3pdmPmEYWaTg6oA1gbdNawM8+tclnEWh61/LiSdpxNiUBD8mokshMO6qneXFMM2vzLZxnjQZ4qswd5PvjD6ZTDp4d0wiLWSifjbmxXpw0D8J05NO0RRULZ4qlEzDj+nRtSd9+A9ANWz2wZ+h+ozHsy5sabWBbzy3tM6YZaBPbSzT3HIvl6RL7FZT37gTtPUe2iyOkLiG7FZxn9NYlu3uSC0U89Qbp3diaonubnA6G3YVwqgPdLp9gBl7FvluslwjsznMslx2cYW624YMie0+zRx8IJreYwELsDS/lGvxXo8OxpVejw6b4lcgASmJgrZBRqzsFHa9jyC2pAJZqDlgIwcVw2eHFL2zDu2r9hYcHUKptbyVEU/0JuuseA86bBAhi9n3AfKK+tgfA2/bkJ5Nqhxrr2HreM0evFl50bVjR21Po4nGGCL5L8x9rlK32S6pjKGOX9e2T4XnGV9I/kZvQWWUA3mFKX4sOX2LHD7hRX808xQR0pBqJiTTRX1gf25ibRirB+mgvO3zMhmpA1yQ3Cy789jz6UOZH+LnOXVwfR8ihE33Mpu/hshoxuFKb7MEox5gvOjrQIauRqT70wZYL9wyS3mbGte0D0OJMOAUJryplnnwwLy4kOfiImW30ZC68c1lJYVRd1DMPLwWIeeQBCF3LjD4lA5UT6XNMcdSDmcgsRT2XCcFK70NGfJDWRiGkliWk8NkMRBHyRSg0LFSno7L3UtAdWuDZ2LEQ2Aqer/LQ8KQT/i+rTnkbL0KhZe6J8pDbT75bb662vf5oMhirB1s+yDkYC/QVO6yP5n4CX9d9OrfwQpVxMRTXZC+n7NVLdalQIoUuHgnY4JjfU206J1UB2KQ7CuS86YLgVqdoRhjqrDTFGnlcxA86Rr76c1IVsRC8rlPJjI7tPMK5pDDOsECA8gpQGtiSC9VBNIcVuzvQs+eIAXGGHbqKcb194GCTz7oPzgAFbkmbwBPWDmXObSF0QKHn6pnhxf4VOndMORPFWpgZp5LuPHM4lUuW1bxlUbjs7dmocuxh5kPuA42QG0GsG+/yKTT98f3i1UG3X0y7PHubJVn+MC3tYEtT/mb2pxi3S2Taeaz1Jc3uBzIJg0OlSIc3JwHvq9aXl6bCSB5lB0ZC/TpUyIG0+mc+MQlpJhWj8Dgj/ps7EMPo7dKZg/vV1pSD9qj5koMzJM03JIqLMJvt4/wQWA7LTVKp5BxqOlEbqGFeCLRxSm1HoIT53cbG+CA5xzY2dwHC7NY8w08GfA62bYTkElKIF9S6LHWSyirsKKYLjh0A3ELbgk0126+j5gLry9SmbIMNX0flQ95di+UIsbDuwtfhhWMND9W6xVxW5cPkedX4qbDBxkXHTiwN20KLKqHpBQeHBOZmaJOpaX4ftoueBMzSukwqDE31meTm460x1sbY0DYJcgYP4pzOVWP231mwpFk5z4JSvcDDiaNP228OsbbTcAbM27SON8wXpcNIVRI9nAYC6EcZXpQOz0yxpvwSE2fW0YUT6Ri1AV4Mq9eLFsjB9yIKLzG4j6yhLUZQgr7XgYQXGD1ZuJrtMNRBFdte/ODUTnLjVCBD2kQD5hBY4mcdPDirk90gPeSr746CWajHpHXkYD7/6CmzbFwDn1JQYdzOf1/vLQaEY2OCXWjh2JkF/1QVh+xzF4y9WnqqEiV20rH+9QSCBkcdsxogpL2Ly6Zm1P00JuG0oGwWu+grSQY3mmjw5XNSFq9zYuU9iYbWCk7qNTjTtmoZnV021CZjoT3oDfG8lNVguNEupBVn2/mAMbnF2UT2f99QpMVEvEWREoCjKTseo2xMZVyyTCJjwVsoe2ib7YkFtmxft0oUO7vBx7PQw+L6RhnkjePWbJN3OezTyG0WRurpW8o7bWL0Z6HIwdG1oQVx59riZwNj89Yx3MX1VTAjyQN7AeYJFB2N505SvTCmXjg3sxJDh0gxTVP08TYZR0O7M0xg7WbKtAMRl+Ci+i6um3XFesqZM1UNJKiegyBTo+t6HCpek5DFLsI7z9PUAyOcJYdnMe3yHEyxGUvVdrkqzA7T9R2lSZ1ILyQ56CyxaZImzli4Vfn09EjCa//4BcPWLtAyVTtrho6PDe3aVnKwJdmWigA10oX1SVBBswvGWbULtrJj71kmB6Ox951nqnAF41tci4/dNo+tPHvRwHwaDobllxLzsCZVE0R4lQA27XJGYtOACZRUMLvOBIu9RLC9eWDrNLB0XsoSeyqXzROJbmcWCK6O7Xc8mZBiWV5RtXKsrDIuMh68awEjLEucGvYJcGO9IAzrLDDROUlLbEPMQHqRdoKbJu0ZbqQaDCZn26TSTjPPrBUpfuBrnkXaQMFX6Zp2ed5ZlZTDsM44dKuEw3664SagbcmG9SKUrTeJtmm6kNzHDGXaNAPEWp0RT3TbVqEztcNoNkuSYuLOMVTtuXVWIEyi1IMW10m9N8xjFcoYqORV6gNlCZ9115ImZi8g9W0Cp12eV2FE1p7X3EFGiagqYyxXp1lriDqnAXMaFLpYW8JMdXF8TllhvwditvNsLyX0FK0Um1pwPIwSqXc1+VVqJbjR9EJkEdtiMgM2h+GZ6VNnI5zbqFLPvgUtiZxBSG3nhsdITqU+GS8Zil4il2y6hK6XGRx9NT4veACvMjNTfZvFyugknUXPWrUaYJt42CeCDj+3OhF01pkx5QwUdYnc/UhrJnCv87dHHjWNHh9uIzwiBTE1sI66buDICZtyJNaQVxwxVkBMyrgfzjJHwC5MURbswizalkQLX9aUdgbeSXNJ0nvSWwamxmHbNtv0DAUsMk3TLs/CJsm8t73E+715935z96Zl3efziJIrPvdFuawOk2BRuHV9XlGu2bHwb9HaQ9IBUH3ORoRsYLdNEpe1GgJ7NYeSzjNFPic2PZF88BqzC53P2dxwlv1tkswOjkUwOKtFpXwuSV7JzbTLs7CJuiQ3VzO1vW0Wdm4HgJBd1+qwBBuLeFzS7ceV80ybYcaB38i/sO0EIDE2Op5VjjE+62O3XVBTeMygu/0+NSMF0fW2c73Fq/SQqpTqeYwm+2ZF3TrJRZpdaDgiUKltAVGU7garYUy4c4L/QvbnE2Mt+LGYdjml1scRRq1Kf9jXohcm7BWfhY5xBThGUpBY3zrE2FtC3mZJ8iYF+F9ojLB+TAGUsYyQnsshlo1tahYHkcNULC3wpFrW95Su9dPpOC6xvVmZdjm6QMkQMAzdkvrx+c6wRUSLckqmzKjTMkTtl8A8WzXXjnpdom4wI36VfGy7uk5wgI2WURJIVU5PEGvb0j3ozLXvUp5YSVz1XLSB9V1Uzxn26aDBxvTUYacsWwQNU3Ra1mcx7fL0bALMMjwS6wfmJ9sMAVSrseG8YsOKYyn2s9WTafOTM0DfPKkdNida4mgx7fIsTCksvi2iG2shvpSZSUyn7jZLfOh2vmqyTna+AK1MsWdjkxRmavBx9OXZqJIyTTrS+Mt93bL/uNnseLdZ8Ubb4ts/7rapXnQ9qLU86PpZuy2RN5/1h9ee9edDz9rbaPn2z68861/392de7O/m/K+9zsyrR7Qapq/T03s3fH7/Y34a+Zif9j/m55GP+Xn3MdLU+h+z/4/ZnzH7vSbpJxSCfuv108lCr/v7ZJFYU7F7NUtONhk5V1z2P22q1Ow+7R/C8w/huajwjBSMcZM+bkL/Y9qCv68B6798efjwcvf48Mcvy2f+FMCK+7/nERpv/F83fxXA+nL3cr9kYc3lA//87p733738ePPy7n558/TAoR9+wJ/+M27cfHz3/Pjp3f2//79P+DKrND7eEeN+YwtWwU0HR7UTDJh99+GfbyTi+kFL1//l8emXmyfZN3l8evnx/TcRVzcP2nbiW7PA/9vvvlt8a1dXbnXlV1ehXa3fdt9YP9x8+GlzsNIfLMpDFuwHg0emjd/yxm9l47e68Zs1vV9fp+f5Zfn5+cCbW9seI890/V/86hfB/Z/ZX6fP5YldUDebKUhvTLPofvI/17tne3/D/cld0/vPZ38S/UfvstmJmdEpPq4o/P/Ye7cduZIkSfBXEvlUBUTE2v3SwD7082AeFgMsCt07SHCKrGxOMckEL5U129h/XxFVNY/j7hFM93Pcgs4cb6CySYZb+NFjF72YqMi9/rK895eLPLO396Ki6Pbcq4We/EMnwyAycpFZR1qeas+Ulw1kIe2hEdzmKZPueyCyBd9dqqsliuhmxf/1Gsp6hc9DhbTd41AU0eXgUlFVnuyq5031cw8jMlIhuFBj3SClmWBxd17EQl2H9V6Uv71LoXbVJWYlrFaR92SDVg9RJHg8b9N6a6KXW0otnXIMhL+V4LpK5bgqIE8fT5e2+s8fx6PbcXp0lP304f072vjpw5eP/F0/vn7ztx+WP/vT/ol798Nf7n6AN+F//s7//OPuh9f/9ud/+X/e/4D/08P3//xhf8yf9j7/Z/3ov9398K/4pIx4sC/801/shx/ffP7y8f0Pf+KH/iz2fKAZ/4kTG8/36su7z3udLmQS/u39U94Bh5V4uIMf8CB69REv4vMbIemF91Wfqi5RPRq+699+1FKFfeGP/4Z//Fe4qs1yYYfa115EcFPytjdFq08l5FUkV7Wviwo5YRGfcx7kQ8U0V2Q5qUxqEe34+ih0VVWfUfUGY1KxzSI6tKq5Xk0uUwR6Vay36y+IVVU1RfNKVKCqitW3aBpzW55b3pE9XVOBK9Ws5HamMJbIwLWkqvH9bjxPUTmpLvsyi0KX6LZ3FaCLotupsnTVZAnFtKbmpnO0AtOxnq0qsVcVFZYDKapidjY9Ln08p9/WVMY2qaa2KDF7UZNPq0XixC5V7BVdxKhzwr/wkWQthNUiWodnYEo8b4OsCp8zfYIKFcM/RE/UF00OOCUJ76f+c05JejPulc6Lqup1i0YuzljfUjDBMJzCuSZZisQxhKKC7wWnbI35dpZ+52fpEyrjwZSMm7ph1bLV/2dS7rE/HndB/5Kc36ZaLctNhKqdbu8qkoBOj+wif8mikseLdNkQYUOsUVQBsYmyoIrPNz1IRIqNJ6Qe1iKZ7fXTObUtRlaVSzYVxKh6u0lfZZVAy5sk+e6ZQtgik45jQYT+5A1WFRAV+VZVEJQgUp9FVdFjupRafPAUF/eiZxibCwjWVJvQeSIKgxzMIbEFMYjwM04z353KFEq7a+yiT0jRNcyBBH8ek9aCrkvSL/m6ZQUk3k1ZbMh+CfY7qvJxJMREzrkYK8knonry7JoIaSMKjbBPPoDnT76pnakwOhZ5yJiIhvG13Q7I7/6ATKeI0t89Ky5/dwmR+HSaSPzdBcTe06li73dfEW1f/2VBNVBlz6kpUSLpJlF3Ub3TYGe0L6vTb+5dOfR0IkO1h1fBdg25SrhMbi1JQ+qtDF3n7mr3PItV1ZXnmh7EqZVG0TONzntp2fusH0MYTu7htuHIiwjlGuWo7mQBJfwpW8aBf3cS3Qb+qRTJQVS9S9MDQlQpo9TtJMa5LXrmeIu9u6zpeUXkWnIvt1PvlmLfUuzvI8VOMT1Q5OG+5vrA/4+DQeLSWIrqS+fuVKM8NQZkhWLlD6IAjEOMfQ+ibSsqxzVEWNHufIuiOZ3YzfU9ZN4pJ6wnHMWe+U+P0sfgGd3h+0nl3XEuI9rLd4nCyTAWaboPd40awVh7tZMT874XPBKT4+LCt8rBf08u+Hbk3o7c25F7q2rOPFsPcibSaMFXSPnGR6RL2Umm32tEPo9k+k50KQmk9VKQIXa4kSZJwvDuSK2vdzg5NNfkbVALw8VzSjLHq8c5/DLBoMvLbsJUL+smdOFjlzfk8LdGHWQtz2BZeEpE6094M6ZT5xIpaYLczrnKjjfeZcmnasIURsv78LtKkr2Dr4fLCU3KXgiqfXb2jaFi3zup8OI7GoUcZAB+q3Mp6b/jy33XahG+G766ja+LvWhqyG/IWVJW/DaXYVHd9MLg9vjE8rsDiYlcsYdpjYz/8udGnpeiz8IuqjISqoL3QGYTVvmKb3hfVS1EelSkyoM/YqWUaJaQO8JmxPeaWAGUmWKGkq1e5rBsWtFKJf6Ml+K92o7F1bvbvaAwpgO/tNpRh9GeMun2E8o/umxvDk7XtdXbnEey46KWahtvTvH4mszhW7LnW9JzxeNDLdvJW4sjc43WwRIeX4p4ZCvDr5Ad1JnDda/LMWFbRYLe5QhBFNL1ejSx6Fa0CuCrF5H2y5brX71//RNRFs8FCuPns4KFp6OE13/ZBRADAvIn/Hr7ofye1/KL8N9/4KN/0s/qT3Z//vviz/84iD9e/+Xu6BddUzzymp97rR98rZ/kI97uCm53BVd4V0CLCqteSQOQ2Hyjv1e/wJ69GNRsuJTo9RYh4PwMPiWN8BBOVq+FwYRcCVFe08DGB/bRykKA88sIrVLf8IrogWqsWmal04Hry+qaEI2lrqsAzoWRjoZxcEFwO023hIvewxnKy3UUO8c5bk4yE8FS1UuX1GvZUuYjVSc8mdMIoyU23qgPbFVpevQxSZk1/B5iErweMwDu2heNGRAPdZEOV1tgsKwTxKWwsdRtG7mGQBUgBRDh7SAQbE1TCuQODN0lIMZc9xS0CorVnyhUKycAgvem+yQyLCxFTfMkqZW+d8ZhOHqSb/7m+m6u73YLdLsFetFboMOKjoM3DTw3LRHMsSaNici4QGFAOf4K4vZYpIrhamGjbxpZIfGMVf5CVvogcmaMuXAu5tR1Blg6RJ5moT/Pf69ZZciRKVHRM9Yj08AC2rD8XKVLQ2ql2W9kohntqclZrpuAaQxOY8t+keZF7zRPzJ3JXdZIBg4lJ69pfkKGiUQ8bFqvCTkPMkzNpBxSa5isL64jwmjiEYMXKSXbiSk4DX0YeHTCSCWsLUSXGsAKLhRzE/yWt4ZIh1+k6w4RqrB7i+Mli0XRYgS2Ll5sl5jTByoyRsmbY43IXa1kgMmsEo5h+TBdbbcM7+bmLleDZglXtomAqbX2q65GK4dZThKqndLjtLZpu1qRVcqx2WrJUjKWs6LrmVkkRvY9b/mqri4yaLrYvaQ5XkvHgRY1wfBk8T41xi3fVbSGqdfpmqcVgaxb2Ou1kiZpRKt5w52R01C+aqm76PnWL1XBxUkPTxS82JHxlz6en+dnVlwDTnAcll4SruiK78KVxGApIx7PIxenKG3TRQP3FAS/uuU8ZVlMGDLE2cCp5Rr0FIcfwRFpvtMjQWtNi5Ulu9I0pcCp22LLmpQhAREyOv47notEumXTozURkLAqMhxcIYUcv8lVRAKWMSIsKI3FXqtHRpfMADyRHvSROZE3CB3y2+C2OcfOaqTTV0NpbewJrTkiwPDBSUUe6W1NLundSqHsd7DksWS6dG+ZpIdPKn2ksj3iF6Ryc0Q3R3S7DL1dhn4fl6HNpwe6JyF/QQxAFeYYy+M/3PfgH8pdjYhH2mWcaun5gQCTUirJxWOE1UQJRmRuvResG4o/M9vLKWMukByw4nXX8COSE8bM/KrS13fehyGqqVQtIacWfgKnzHwTTriXtGVRNeYkUdsUGymxigpBho5FHeArHN8PtX7gMaNnrSHiEeFdEAnQlwYSBFdPAZz7VB5I4E8wzV0lEz0FsMntd1+5CrHlZAt1/9B7EIoryfoRYoQuNDhMb5E+CmIpNF464DWw+hseWEWuSOH9XUwPCV/Cq9ImUBlkTLyRvUv4klZdJjbpXujomXEJqLHW6Jkq4+U/BPg9uY5d/95IQFgDdQlIaJsoSiJ1Ydld1LrJFJfBh5BqlmqvEF/pe+dtxn1pTOpiyJlqM+QQjwh+K46cAKMpPk/4UWDjaMnI8VlpIh9t5h1pxk9odofXZnbuSS1WXExdN3EJrP3y0vAe84EDqnZu5SDMTIgAcFbxTXleWuNb8GRU4UL8Ync7KSLiouw9G1cRzwYEhkXaRivrGDGvPg4iGasjojCEanfRF7IRI94kVBZRI3IN4Slliuwd9iLbCRqLG3ganv2I/LBiUuMOcbxkD8LzJ4h9wdiyWiHLNnRq+t3j7GGsHPEC8QJi4bbHumuU+0k+cHoCXjaDXSGex7814dO9OObqFuPcYpxbjHOLcW6Arxvg6wb4ugG+XgLw9e7N3z5TW+P+0+dXn9+cFq/89vbzf3z48vmnQWizF6zs/fBlIhX/w/0Pf9n7yXGgchDb/PB//BBuUc8NRHYDkf1xQGSpIGpDeKDIIM8GHfW48PVBRKQkZuVNbrK7X3hJFujlYT3VlJN4ckw6EmAnPppN7D5kixZC6in4LYug8SJZ75uRs1MP0hwXwgN4bbsrQnJOdU5zHB45pw8alwZ436R+DJ6ltpQkiKWkkPc2zznT/O7TlqXTm+utFovxEefAKXvDHVAHp2oEhUgGkZHTDVIQ8ni8b2mGD8i5u9edFQrS6RY1Znf8UEsauXi5pPeUjbjAdcHn3z487ZZ2P5jlkuBAfnj7/tcvnz/dKW/e2/c///QRPhX/+sOf/oRvwbz8+e4H9Vb8W/jz+JpjN6S/6c+HPz52RY8/o3V/2vtm+8je0z66qoWnWjiqYz+1b+wVOajDj9wgXjeI18tDvI6nq3ipWFrNoCL3QUogPfOxUEJCwg54HbLlaYUFDiYKNT6fkZmj15vglFmwzdkmNmZxP1teORJSBFbB21JC1tTVZSAJ5QmtKa5c9RsxCi/ES0syVZn5VHMj+molWqyEKCUwdd22HDwr3VnWWSejSujiv8nq11liFswEXDydnmw/SihrGIcUCm4kKlA8eLrJpJWWSrl25Mnl5l9u/uXb+pdbufdW7v3DXWkfzJfwwLaI47vcUTouxsgMCt8pV72ejS7pzjNMqjjwRW0FZ3RKrmW8EPwgknPG8co0PIiQpC/cBbGSlyt1BAr1LnJyc+zM2xNsYe8M+3u4jZAqweWy8Hzf4YxT9khX2h3eRcmudpLTyOvvlQ6sKZcFR0QWD4VugSVLKUd6RHUebhf/cEeVRiTNjQK7+IFQPiCDxF8y82u22Wyos/qI5ck77cL96TEtnmg1WTL4MiR0hNnBvaUHfKwhlcJrDPxz7qQV4oU3kqqCo4IY8ICZphRmoRimcAvDhXfZRJ5RQEYQgIeHUZ3y2E3ge/hW3nUigw6YOxYfRWUZX4/XQV7iSD/LGqaTV8C7fZKwySPW7Dt8Mb4BU4CghyGEBr+RfVqeV/cPLEsjwrH01SHEa63U9dvM50SxrhQbNzBeBePzEigQWwMFLTOsif4u8xoX39QjlcAzMli85iILhhfzjdfsVOi8T4myshVm8Bci/GKBlSEQ5gEpODEYgiSgyS0xdg3sRuIbdxkHXSpk70x3reElIFH31V/wovjD+zcSZBwGH+PfX/Zi+OulVnkehiT/2wUJ1HuSEBFT+f7LL28+vv3rq3c//fzx1eu3+EYOWszs3/C/f+J//8Hfq6p+b17/9OnLLz/t6Ov3B7xWspG7H/9vEZb68LfPv7z657Mf/ldlJpH3had+9nP/Df/5v/C///KjUsz/T3iBZz/MD77+Lz+KQsPdky8KO1rewU+Pb+rfn7Hu7t+nXma+FAHP3Vq6X+R0WW7EkHAVPRijlP+k0A03xwMVzoqSrywZ4lSWO53dMfH5y6/vRI7s85tfzgpGj4DqlfxGSUMQxHyUJ9b4kzkUGY14zvPAQ+6aw6ZraNe8QI4k9AndIceUmAfhCfx60zYm5IKtt2AkefBfcOUaJoVEZnrBtuNV/PvxNri7ytewleNptU1s9Woa/y//6DAHCKLU0vEXe6MH58WGF3rel59uZD5qVMkaS/sQ7UYJ7y1qqQxeOsrNAAKOpnU7RC9Nuy4IZG/WOuH1ujmxF1qygYQEY8NjYZF0LZr5hOWipxP7lL1ldl1aa2ri7TC/L1ru1xl1yBUNohgtNObctCiG9MoVf5lj4BgfwVb2umtlR5gkh5ErocS0axcXAKq1xCFq7bEZcoGirVHvkyIFGtiqfa+X/zjVtKXRZbwVbXYvfEEphdWvWH536IR0yAV6qvj24u1ZIqJovW9DbOrrAABgT2UYc7cYe78cfL8cfb8cvhg9Tp8jf3l3e/sv8favwf/c3Wo/t9rPxNrPJU74GzLvhsy7IfOuEZkn4cPGvPgiEJyr11BY/YCeB4R4LawzdfjsXhYXiERBjz4cDUUJknDqSZpA/gkVFsP5oLQLkU9+iRP5mJVdni0r/C07qQPruZU6GabEo+FVJA1SAqksupGv58JHjsYYwWgqFv09OI29ts4jWgpsPNoy0SWydTrLARe4wbv5z1AcX6McQjgOqc4my43/juhCgxlfc0dUJZZkEs+zyC7LBNvKG64ILhgrs4me3ca0/rt8xS+nR7KaVwxvq7Qy4vWKY99iHfhI3sII0AEBA4KEwZJWYEgzD4L3U3LKhkNEIJJ3gRCyf3lmxxQ897ixDPFtH331C0Yap3E329qC9NN1o1ag2E0wAEumlo4Q03TbOghbNNxMgbtIoS2wLG/Z8sXDbclWjkF2S3U9iweP4vQlAs9dAvIIv6n5CxtApZQRGVIECyPKnKMTZ0woWSNoOHjOqRI5BC0oDe4E+PGuQV5pgQUixXI5crwbbUTs7PLTX1SpzzGWB2U5Q9oyrS52QkeV+AFhCMJZjbVi5TN0CzO58nxXdgjGqEZ86OiDUh9cC41qSBZ5NY/4zxA8vmFNs1a1tSpxe8knvOTvxJHe3UD5fxhQ/sWPzxvz6o159YWYVy+T6a6C9X4PYlmrkc1kDLRzEEdUMjy4VnhZ9tG6RElNThiP8zm5PikUY4HIBWmt8ayWG/tjJJels3AxYuX4rAXbzABRIgDiv5HWEF5llR+fkbfoZkf+7okCU9g0k5vzJNAO7yMd706K9QMhzGajS7V9yVMrZ0PwJ1f9uI5opJPopnSeMqKVTE6Vi+ep1/oSv6WO3PqAkAXdpEc7cnOPf9BJR1Day7iO4oVwy1qcC04S+qx2UfUeEe7IvpicWW3ZIbdy1l3WnJCnXTxhfeGnX30EYSNkLayx+B4bcX44lDR6RmxQJI4pAY+gSIeee96ygXkL1wzESXSGnv7JNkQkx41UQnKwAn5NCZHNZQ69o9MksTpjMVNgvTs3rS1S3LaZW6+ZSYRmHSGxyqDZOlIQXj5uO88aLzNjTpZUYea1yoFnKS0VLV8TJglPLvFl70Q/unG5gXWm63dz3vgHfjnX4W/ubq1sf4xWtkscRTdu8Ru3+Itzi18ikTuZuXg9tFIqkE4rUz16AuaE4o898syPpMzSJC5Iq79HKmLYQVqawvI3sBNya9kRcCVJG9svjNbFeYXQhpTHCrhB7it8irKJa2tWOoPnY7EybjEw5RJdM6Jftj8geFSMNd4cIvpmm98RNdWljeiykNyXsvXsRbMBj0sEHnZf1jLn4s+ympIhWMZfLo7IPffrNxiKI0hxVV2TRaSKhOh7Ho5SGVr/uxE+wtvwV+HsUi+BUMqo3RNOutynbD1H14P01Qq3+NtA12Rs+KK3JMjgGdhtonP32HnR4iPiYgQdY4gb+8niB5dAo34vlr7kcXZ3U074XpQTJoAlb6oHN9WDc1UPLhMib+vlvvW9negSSiNjeu0wlXBQrAG850rvRn7wLA3SkkriZzF3Yqo6VnNq6/sPsEuZ94WE/+DXttToHxDNkHU7psyEEq9bmFnwwiWZzt1xtrGrGQJjQRLa7kPlFgm82fSX74V7kVfzjXricOLBjSQcADHXu4O/uQAH1hAmGM344q8XjsXXP8atT+6b9smRqALZpxN+hdjhS3IRoHxJDwSEU1KgkVsfORS2KcGm97WR2J4IUzJg4OOd5Bj+LuYHkk94BA4kHaiIJ5jZePy2jJdescNxRtxVlmdaTy1Vv75fC9s2IOYl/rXf4axphDyn0CofqfLCjpQPOFeyJ5QwiEBAi5nkhEgM94bf742/X/yC+73fsPgFl++Zu83E2pm4Nv9166W79dJ9V710N/2em37PTb/nu9XvmZGnT2alIS1ZY3FCYGDSoDF6d/GSU9drR3JfYpOv9/B4317Sc+z8yltMPXAJV5foAl8hSWB8EICt8K7xunhKiu6JDEMEk+QkwJ9yltJSIJQ+I1Usd5EFyVriRloa7JWIc7lqGEHKNXyV+Dp8N77XSj3YxzzZDVfMqk8K1jQMx5MugQt8sVewbX399w0lf5xsA6m49+fMCoC2DI8/XzbpPvvL11Nj4IC1XDt3nkiYsOgSU21PZ8tMGzusZOutiTi2hKKP8RQdbxCSXu12wNZjEISPE+Ww/qmQL7HhX3uX2aElIR4JBe/o5nM3oA9hAeIeGhvh8cCk/tO6aUvMtHG0ItLptAW/ZSIfjSM2fcd8Qi+vLSGeBPU9Dr4QPHDZVWYTdoWuVjaepxC1p4GL2HerPsN4Bbg4Re1bUxAmqLq8iRGFOI4ctcuJne6I4rQuHx57A0igHKyyzbVQm9Gm2Nj75eD75ej75fDF6Dl8NLe3f+rbvwbHszKH9pZC8/YQ0Sm2NBNoL/mznAB3Epzx32/J8y15vtDdasLCTq5pHzFxZyTX4wYoJN4I+v4iuwKUb8UL+awfPWAsdpmz4l2cCalwL7BrevVsI7vIRdnh5Tc7SaPsa1ilznZqsdnCTo3g/TjLKHViB06u2Y1OJNdZOzRKFtfhMeO4emUqY+cKq2FxHEuJIItm3WOeWM3xqRZMfQW/qSNncjv2FD9+U8iVBD162HkmzDaAd6x1/CVLlXD9zpDfXlnmaDtunjQudANvd/PoxWOnh5rs2NaWbEpdx7ll3EJsuGfboT0bDIvDv2ThrdG3VzpLmIM9JrBM0Yy4BgGr9vEjfCtsMtE/J3FV9iCuUBDIXkZNPdtodgcGa9ZD7OuDEf6QSC2XMt4e3vx5WOHD1ArLE6+iRqWRJpS1e9kDOZWQil2sZNI3OwXjFooRpVCVnZqZflJX0dmImQSujdgtYlVEPUe7z51YT+GwJg1EpVyDJPsdy1D2OdmJMXPxO02FbwStN4LWG0HrjaD1RtB6owi9EbTeCFpvBK23vPhG0HojaL0RtN4IWm8ErTeC1htB642g9UbQeiNovRG03ghabwStN4LWG0HrjaD1RtB6I2i9EbROJGj9lpkuC9Ds3NYyMXHmWgpBNl8qdXuFAI1Mb3pIYSsQxyrVIQI9q3LTwUlhiyk5WkTEVF1qeoA3CkH3tGVWybcotWm9l4dzI75Tz2qkEMFZrRNblvcJWiNNydVg7pHrkBUrrQ3j16WxgTpB/MFINBoBmT25SYcS4gq8OiWNYXUlpyg1JI/t0b2cm5462t3H7q1yTZ1pWaiezgrxRggjX8L+0juUhnnC79YyDA4qxLJxS8SBl1V5FFZNADs7VbTCgMCccyt1B5yXAq9WdEVIJRj9HC9qFEOC/4+FpXUjbsqMvaU+AAkLOU/rxVPi7+g1v9zO++8bth47i/IgrUGqybKr+tHc2L9jiWOvOPqVEgIBc8pWMY4Nr00zKmxU4jBHcBPYOqpuo3Izupwumxu/+MOvfclsZUqF/JlyA1QJjRDuQ8/7h+ayBij4epfJtUNp+UL+2aKnVmGzbe7BDreKMK4JVj4Ja0m0MAZ/wTvwccuDYvOwsUoboNic1jLv++4DA5GIw1e3EDYJNlTVSLtlNhVFBVWR7g2ZQrRrt44zPSukC/6UGMEofNtss8LeC34S5TZOtNIHCLHqBbSiDWvV1jnSO7I2bnkf4mTNB9jggLDSblCEKbH2anhBWjBYA8m8WLdEXIHZlGUrck/A7uA7ZSTEchk8jjjIcHDobUeAUc64K5Nn+3Kzoktjf53+gA0aORiDDVYUcZczkuvbSz56yd+HR175lF5Sa2+ZNSEOXhJrL3m1l7Taj4v54uV82hjrZ0E9ib1YSEgsFUqReV+aU9EbfnJpJ+NFIgI46a1q8dJVoTfpBTlM7lIqrZyuYgS4uhDbpgsGPCOSB70Fb4lUTMWysoyko2oqyjsczI3VIaT4ZLWlSjQXnrQbVArhQJZ4BJEBG16dJd2FjbaxbHmhCC3gIYPmSAmLKqaQLRfCbmzaHYIzHi+x6tOxmoS8XlMs3rYSuSwhTHIxKkS4sULtlFKd0Tk2WZ8TYGORYyF4q2AzrUtCfUue7BztZhbvD/uk9mIrAhOsIZUkteM+pHhWzjTfjQIU0NwPfizVtqH+rNTWPA+asZ7yensU8UrQ53KJDTLF7uwDL/k1RyZ5Z66Diqw7ue3V31OIlR8UW2zq3lSY4IVhUHiM0ItjK9sJDJ/vk30pXk1LVgsnSbjegweCBgz247wnWVgoO5CDr3ZFLk3wxa8/BKTzLnWvuxhpIV6bERyzQ4JAyMTm7pAQi7AIhbOITKVYr1oeg2Pp0l8fyAAciNMQMj6EftRh0CJRi8glS77JsdzkWG5yLDc5lpscy02O5SbHcpNjucmx3ORYbnIsNzmWmxzL/55yLC+eyCEcYSFVUY9IzVsN+udGNnBptwuEHtWmYPAYRdfBItESgl7Z8/cEnCF2epXMopLedSEgzm19IscmbcRuzsm2bImd0givhZsgsXypTVt4dDL6OZKICgWpiJQwA0f0Qzz8lMSOlWYcoClZWEkauq5dqXgdXU81vDqyhTSrAeHl8T3LxQVsibErZjGUiv0X1c8wUY3Omi/h5Mhcl7b5WhwEBFxWg/GT896OQEJzXVZUDU6sylYEXVqOowzORCC/XvxdOrO74rf47bbLlutVTxiKNygswXlCOCsCGPCECpxyhCBWRfIi6cVpW80XV4R2yVC6SFhx9CpMkEjGZDQIWDM+axH70terL/rwa/eT50KFf216CEc8sQ+xKvlDIeNl1SObiHLsNaHqi9QrikVjRzw/crWQNsXwSSoHRUrNSGThaI0wKbMdNgQtB0de4SStj1IDI5GzQy75pb0tl0n5HzwsIgtNMAJ79A2TFfD6e9h1VmHHO2t7SrWISpEWcslfXzceel7w1IM3CpFG0hMkItIv1Y9Lv8zYyCs3BkIgXrrJm4NTwSvOUzLAP9LruQa/tDoDNJ2cxthBE0DtgA3SCxUcgw3mf17SPy/Zn5eMjBeTjES2pX4IuhE0WwIYWAHg/SlLgIn8C9pWgBgGsaAC1EjgzbNEI9BGTRmNghIxhxb+E4WKaMlvy948qW7lJjgSDpL6YOXpJJaTE6WXFq13z/MgdFFyESTvngxQ1kWc2TemOTT+yIuUvunBSLJm39RgJ+J3wTN1uYpu8mdW9F3Q5l1inPCcsoYz79tTU0hxyLziViBuywT+NYEuTMhCkbLlECzPwAtsYTDI4Z0FqW9rezACiT4yz4ZVaOhnz1ZV7D0LeMkBq/0EMZCbwACznrf31USaPEMONmepN2WfsHfjAInFCVZ6g7ZQIT5n/MJGErxk/IIEV9g+ZgWp2t0okmesGyMyIamWOXfEdpGHjL6ahoQM58+GR8O6i+y/VeR1IlhZo7AotAnaVYE/JYSUcpYRutWztQR3drPq7SLpFHjrbPeOpCSsfpNEGFY/ecWtoOTlctxKwmSdYK+zxhQV6XwrVsTFEyE51htGNhDDtmRlZK5srQsRzhXZl36TPrpJH92kj27SRzfpo5v00U1w5yZ9dJM+ukkf3ViqbtJHN+mjm/TRTfroyqSP8NwfP3z45cd/YQ3I3f349/cffnv/eBz817efPr/6+5v/9vbn968+f/koB8Zr2vjjL28/fXr7/uf7zx9fvf/064dPb37Er/o0PsePYFfgZUZB87QSHzJxO1iz9ICIKhxrePIZzCJWBT7jWcTrdFWpcB1ginG0wZ+zjxkBCeICPD/x6uUOy4xtZp51YgQ7RKwgSgl7I/EKkGWXSifdkDwE6k/jn0sXYaPmF17wW1n6/su7d2oi8frYJ/IPtI59waSzkH+Q/4g97P9AILH711NMePNPPPx0A0okdmz3/MlnUpAcPD/+h4S5XuPzszjm48IAIkNcOTSgk7EvnGfAzx9fvX775v3nRxteX36/FGaufSwm4k10vyAVJABUTOrCvIDPe6I3eJG9N1ZXWJMGGNkxOONhLj5TkQ+T8fYarLUpw1FaC7G1j1NGRMzRkssEYKd83oz97dVfP3/4+On+02+vfv11zvNXctUx8l8suU4dhHS45Fj56ddoQGB/0d6mhx9h+eRw0/MyIZ256d+9+QWL6Le30zZ8ZodNX5y4jdei8ejhfd2Nu56HZ+UR0ejjwxe5GDs6reALz3zxr9+++vnD+1fv7j+8f/e/Ln5MFQLeYlIjCATO45QS8RRZRMijs3wccQ6O4O73RopdSAsQdcoh5VsiuewdIlOmYWQbOMVMKxPff/r724tvED5u4m2Y1/OYwXtl7ygtjdR10vM4h8gfSQSDdIKEU3tjaapHRkL8JkLdByH1xYGRKjX/XMqnhTDvP9wjVv345vX95zcff7n8lBaf+m5KkT7FMaeeHS5qKRm5OEmYU3L/FvM8Yywtpa4V2YJkUhOZGmkpYrtAjHg8xdIv78e10/2nL79MiEld53LUHUg2Ba+WFl45V7EUjoksG+IzmWUia9kbS0tbyCwCiaWxM5b38mYKddaavwJLkXg0XqBrNIEthXNRLKX+ULf42wl5gqxeONjG6vNyrDhfZK34DosmQmYFim/GFwQlsZ1i6W8fPyD8fvVPfOzie7QTzhyHlTGNlduTVNDlYEVKxh5izk9sjg3Xe2M1yyArXbQsIxMPis9kuENC7cJJVv7Hh3dv7n959fnj239OsJMkx1nt5N0udpzYyfzJziLScDfag+fuyMcbz5nFWFm3jfBBr+s2E1Sgs4/0v/taTzyL/v7mza+v3/7yacKirWyuGyFwIgBPzMwE1+t0krojuSpmwulk+szlWA2BCWBRM6U7XF5Lx7ZFfLOkRnnezI8ffvt0/9ePHz7NCPWxiSqWn9kZhRVKNyfBHNk2J47TkiXUZybJtpXlWI0OWBQLZidnkHYWvCMy7/Zvbyd2Yah+2NlYmNPjFn82OwNxrrnpfJLIIpW9sTqfJRM9pHZSJbHKfCZBzp5UBHjz6v393z58nHTWSo3TslB2hVqkUKuwecp0FiI0upxCpGLn0l6O1aCo5RJ1On2NvBqRSKFndpeWk04h8Sn3mjzcW+nj8m6UDabVAgZexTg9jsheghDPgnFSLhQ5Xgg+DDntjVXn4juvpmiwE1ZTL+sXQQTiqng9BteOKJZKvjS4sc5j3pR0gc78DFkomqzLzEOqxL2hcvz6KiKsevzGlJLayyJX7ul67MXRk8fGFVB1rTt7CX7TA4oMqTQ4kPYltrI/Nkl+iVeBuFliXzJCMJaqRD2SnMafFebjR5ffuZWtQRbjNzLjmMPpoTOqpZ3YkaFZNkNCGqItl2PFTlJPed25hJ3y+p+RrxCd+3QFduIsaW2cUL7YQZwElaTTGRE9BTlvcCILv+9ypLqbwFq0HsPsk6EbqkK1y3rsOVa++vnV2wlmEtEbRvxAVk3bpkWEgXXV4iTK5lbx8Pz4cqgeS0KlbDGvwzd4iXlZ+D8ti/n10+ePb179cv/l/ZcpfhXLjZVwWbZ0jlhucjWAX0oyHknYYHKx85QKK7XtDZXjiNc0Zic+ggRPTi9iQ32KZ03nx5+/sF4yp1wlUWzsbTe13st9naxgz7qmzS0CYK2I+oeKLSm3bYuxqRVe8PK96InEIFEKD/jezvikfvsLBYvxyJRnxiKo91oKToHU22asd9iZXY1NnkxJe2MteeObsrgJS6PoQi5k+c3tekr30QXeiT+WIREx8MLtsBhGje4runuQ98122jZieWKCzVVGVkDGRRcJ53RhEhNMzszlWDUODtKNiy421jaZKzYf59OCv5eZq0AQ87Jk7JiRHda8M1uoWj9vrnaPzsDm13ev/jol92qdgHK7MmLJeJQMCsWcdb6QD4ubp/snzKHsjTUDSWGnPoKqFUlvWUoiOvGKrlloZs6IZ5ZThoV6XChnrbm1a7ymIPSi5eXdJNZWPrpnqQmOLl2jAZQ/921vBrqPR3eTjRiIq7uqYAnFl8XDR1LBt6PlE5NrZ16sfvjtveUyl8/ZyAqX6nj/pPqxje6klVb9jJeCC6NYsgTo3erjWHOiVM3Qnc6qZ9asPBTigdI3tpLMh2wGNisLweYSKlDQpo578I6DThIYnGiFpFLLoXaasQ1VjUR04K28T7RoDydFCp/++urdG9ZYfv7w+fObCcG9YxpqRQcS6Y8qC4kJ7eCOvUatgRJUS63EujdWTWXP0wiKnCPTMk/u5InISVdhKsPSAZ0JQkVlMQUO8tDGrJKUSdJvQQ+ntjfWZrWWUTeLrtSiMUWm46v9GkzNnQxqo4LfApWj9O6plV0pieBcC3UbqR9r2hs7TJXfL7NKbL8YWqM78T5GDf3y/vWH9xOwUJHHveXfTEG91e8ZdewKZq1qoEHULBsg695YtRJLYdxTOBaO9Z4qxIjIpJ12O/yPt6/fvL7/H//r/vXfZ6xcJJh+d+1E/RIthXbpidCVy9ZxXbnsXPZpb6iFIqJ0qQu3RzLx8TPsGnQ+n37r9Ont/zsh5MfyojexMkOrZRjJ5tARFOcg1c/ACil7SfeGWpmBEmNmJNICi/gRPrKSf1Lw8vafvD/k0p1sZc27xIZHR4pnmImT2rddpFwMj3SGmS8E4YsE5fpl1nkY4bi+w2xcC3QMUdeD9PZnDXVIJcVDtHa2QBGfEO96ItN9ykhN8Pn8QPo2wvOXYw2ohNPnKpFWBJCW9vzUULan+qtDKJXu3PNPzZuBc5FJU2+y4HU6KQ3k4flsfRSesuC+xU/F5khjzT3fgvQ67o21RCanZn4qU9Nd9zwZAX355maylX5cSxI3PVADZBHPyWKOzhtnqa5VuN0aliOPj+/Hc600ZA7lJCM//OPNx98+vmVgdf/+w2fa+suMkgfbIsrA9yBuGCWPzJTHSlSMfTXEIi1iL3Vv6PdlcCqlk43Drq8oSTDu17MbqQK9T9NUgdh8ssstx35nFhMy78cUpx122BPf2WxFN14qq6+uroTS9oZeyOCPH758fjPtYpK35by+sWuAQv5E27qJn9eZzSQllZnNVC6yfHeM/S4MJT1HdmaowwIeN7AkMA0j+hL+fS1TkpZxQCds7PdhKCmMk9/ddQwoDGXAu5VjQ4lFq+cqj1L2Rl7ITL1Z/zQFT7qLCBgKd2zOUoLUXLLnVFLpzflyFB0c23RqlKDZz7s3OHcm1JxEuHBcT/XMFlCNElxh56Tl7LEYuoyc6cW3vbGXmrRZdu5mjMUzMseLgSQPtiw2stsxpO9mzuDgYxnFM9/G9SnR1m04CNYcukwZoZSphOVQM6+TbtW6sZjvKuaDOjCnAc6mWeljobYL+yktm2M70EAy10BRcQGcsURIAq5I3EomjmFvrMWviWgttTMS7HrmND5beCDJFCJOMS81ipKGJ8wjp3NjIajiAR+3ToQLOy47FNGHHjdX0Tm9uULSzeuqvbFPrFEpFnLX1ZrCabWy3zMx9sIYU0x0nbT6T5iY2GAvRhKpwR5PxZOTvrs8YWSiLz+qOuRaKFu0N/YJI9krqojuQJ2EeuEKUsq+EY/x7DIlcxh7XHdFe8E/Hhv5dGmFfF0x74/9+gHK5sN26QrS/lz6SEzNoZnPzyVlDPxXzXxuLnk1Pm7GF1aePZWzjlb8keznp80m80knV+PLsdd+uF7Szi2H698+fCTZyv2X97Jkn47SeKxSVY1GEmTpxppFdEIeVzHSE/mmhyzp88K4KWoVA0aCkYrro2+CYUAYlXrEoFWxvEHoDfbGWgVb7inG+ZOlA4FwDpyM6WKmLr0J3ECUR6epjXCGtudNWNKpok9nlyeFOusaEUTS033Vm1TiIEYVxMaOi5cwSj3DmzTaSXDZabCVV7/8qpdM95/evPvbVxduD+Q1Z6Vdgy7+jBpaxOgd/kz+o5PXpJVZ3D8mpi6LbvZ7FHbTe85nQIvOePBVAeijBZ4Hn10UBZLbhyctODPkfEkLMqsv/slaqADecy/cJNfz6L5FghoKlxYtKOS9jO1ZCwKzuXL6y//4Bn9//+neLPmqAd7DAE8FII0WIysCWd1voA4PyYg8WWZd8ON+/3J+aXMJ4QxTz/3zlZmqzHqyLK2icHFH3Htw447VUy3aUrlKKVvrS6WcRxWcSqYmbW7LkdKs6RxF58VUSpJYwbezQ+E0BzVutj7d//qWV+e/XlXE0UlsW0cdF37cq4/yiGFLT+dO61/fzekyPs9EYrbZ/RSOVy5cf/cHC7ezeoEA6LuyMBRK57YJFn759T/evnt3xXGx767bRXljlUJwaSrYddIp++rzm2ktB5c6YVsMZmMkibTXSYeJoRV/Tp2Wtylffn0Nm19f8ZSSFtyygOIVx4NF60uPSGr/gObmUnbUM7VIR4n04xJA8oczt7eQw8CAl5Kb/n5eJp6GmfzerI2j2ThnajrLZ1pLIZ3TvKjB0YgertZepL7s99KevhCqspN1Ur+3E7uOh70f30xrZriMrTVFFtO0K8qTAUShaJTwDjX8sWz1ZB1MYmulyK70aorEQTgR6ox/kSB/1/Y2MW8u1PT06fm8GVHuYMe6kmeXi042Io67XMLmcn0SARUxYaPmScJd6z+5tlmI5JB3z88CfmMv5UqfPVGsNT7/7JlkNukqn53EH63l51c/KWhDv7rVj7WiWXnxIe1T2u3Wfk0sqI7KKeUB2rXZEaipFw081WJ+GsToGlGMZoZojV+bGckJVS3NaCWn9qQhNWTChqQgksMA+l7fjsiBdFPP11ERjdVylc8eqLxXyrPPjr2MVDdf5bMnR32H5589NO9TvM73TvQDK8TPPzs5XcMVPnvi5W/P8XkPgFyr5d6v8NnJY+MIY3t+r+L38ni9yqghVsqxfeWcSb5cl+edfWHzoq+/dRd2DZyBhOaXuPB7URMoJdeGCT7V6r83EwKiMhax9No1l1Tr92ZCZ+OGf+789JSYwAF7LZEnT02c6L7nsOnPO/OooJvTSG7wqL+9ff/pJ6Lyf/yX/3yisexJC+8MWPPh42vF1RwybZw26qlWsNNGHvZYnfiUi/6m00bsUwefNuaQh/e0UQeUtqcNOuBMPW3Qgn70xAFLJs+TrdmRYp42Yo938bQhey1RJ5ryJFvcmfNKQrLzhii714lzesCVdeY3HRFPnTb+KaaZJxtNj/f63Sm/f8H4cKJBB33254yypvVTt/iy//ucLSRI2BPPqwWq9LQRz/RJnbqZlh0q52yNT2ceW3sAyxPfxSGO71QXc4BvOvFVHCBtTl1HR6CV81zaIwbktHEDbHDqGSEX9ye+gcUt+HlLYXkLd97IvQut84bu7ktOGfb/3f3466u3Hz+tU/i5O7MZfRe9+UXs9hi6xcfIzWChvu5Y6ygZEcb9DCMylfdIrRnWmzrey1FSSkyVQnhaUA9COylsquRjXMcTcHeyGsLZxorSl8Fn2RU8jDUIVoKxXmmNcxZ2u8UobbbPpCvXOxzKowtjaPA+x9XGnq6JcK65yZHPbnTUUjtQYaklGa42R3LfK5d8zt1QxjZMdBDwKSGS5xVjJTlRqkkYlXJda+/JwgjnmlsirLQ+eDYZjNl12ZijcmgpK6l8cCHn5SiB17Xe4pBC6IGAM1hbM9l81lp7smTA2WuZcveGeW9x8HwkygAYZrpkYVXCFu21lL1RwiQqH6WxKdTiBgs5NnFca+xJqgFnr+KU+ug1xfQZ4r1GaclUboNYlbOaDZllOUgOqOL6oI7K5HeUd4LvrN2vNvQ04YCzTc0l1zyYHIr1SQdK0hnvOiXnlG47UbF5OYq2dvL3aIm1uez0KEvkeIkbtusJ2gFn71UXKO+sk0pVW6tfumLcBiEJaypNrSqmuximfod67UP9QaimKk9w8nOutfVEYv2zt2pLwWYVo/vYqpysoamnTOsk5+jOMDo6SpUuAuXbrPdmEIKR+LGsPoVP5Oo4e159KHHw95GD3PoIhFRKbK0+iF+NDy276PaGGZ+NNzgaiS6iuhy8DIQWq7frmQTsZ+9bagbYEVXjWM2BcvGDDY00pTLBLowjSgcZooLIb7HZkX3cFkDbcBafyE1+9gSTdDsO2aFaLV6sPln/EWJERQJTR6r6QUmuw5K+IWniEtp1H8kyI4dcqa5uNfb3KMrP3rkk0Ry+p7udGmZhyKBb11eLjuGFknXu2jDdu5WvY7QqZcOS4sMxr44pTqYqP9ve3gZ9GMM9Y2vMsZLYTUKohjlVnj7yspj4kA2TqKJSr1zDig4XXASn1bGVNwfI5xCWn72Do2Ag9NzKYQgv9Zbq0AJJ3c5ojyTAyIVtGEnKW7J2BUHjCVuCV0Gc9Wf0GRRqK3ySb8MpeWpH64V520lFBFclRI7IAmqpcTnMVnYLA9sf1IF1qiq0ttoBn86GfY69C24veKKFdCXihhaPpCuV+uo8gq8nbDmPGPv8+WOGOpAyzsgucATtHG2oqRiXBzOYshxm81eGRljX/rNOdaINqd28UsWClVmi4QWrNLbgkWAvQozUt0/h6TR5K21plLBfCHm22I8ZZRAotu22nEact84OhCzNL5UAOj3D4ZyEeIltdRIv8/lRTaxuJzFY/egfd8GqYCm7HlRqA76uDG55HWaa13J36pRkWiolCHF7Tavd3sksvueXwXAqWKEkpxKH9gHR8oPsVYTocHRUticuBpnyXqi7o0O4tYmxTwjd8zZrf5fK92xTXdtRj5WYRrhKddnBedT0bJRlG4zJwoZpbI7QZsiY4cPqB1uhbOT6+uZpfL7nh2+ZcvRWKiH3pmZfLQ/2MThv4cwjCUKNe6Ps4CQOUWsljloJnFnMe1ofm59EybIiMKeT3unUD3LElEb4QpkYDcyrw+7dG/YoUr8DgnsLzHnYrp7X04hZttiKhdnKYM9r5VRTa9gJZRZREtps6qzY9JE91vtYv0LD6sMeJPj6QhYS9WI3RRN0jaGwwC4Uv70VBNzC8KvqrCT47Yi3e14Ok5p0x7+Gqw9lYqbm2PNUv7Xk2K87iCm9tPr8emP2XrZbMKvuhpDE6qnR9WJkscmHOJjqkyalOPk9crhalsOsVbCnUSXvJooY2Va2+ow4m0f17JNxVy0PTMM1jCmmIZzIr6/3AnKb8zji6PjfnYmUxGthffn4NNLN84MYX0dxIiA+HZrm2dQOWXEMSimKifMjVddRs4w9nXpz1Xak+hYnUjg3EbNUpdxMSOCPs71D67Zs0BPpuM4PzSjRYgFLaM74P5wvfqBtc5JQOxLa7/ZGTZvD36c9XHAeHhu6x3g46hK95HoUmPGOZxDDJu2oh50db6cthx0ZGmKqdhLhVYQXCMyEMK8t+PL2J3Ww5dl1lA+PkrrkRHsmMqNad3IhLEdpcoHfGw4nNWWKYV/bAibl9JMTe2Srb6H4uBxl8xrruLDrfiTTCE1XpxZnMMs9Esu1R1659kgrVx5Z5WxuvedbsrJhj5Y5ppbK6FumgKMqNI2+ehukU9tIgGypVJdLH2yp3uBx15dHT+bPeiRWO+RcO/zJgu2rMy4Qj+JaPe6BsUuMaB0mL2HFua5j0QrjEAoYQKCGWJ42ZrO7OJ0l65EPbMEGtiADW3CBXWzDXdxjnMWUde4R05G87nwH8WPGUF3gHQZeST4r+uqkEl0OS4qaGJkuaeaD3j4VV3r2WzPEUyizXuZQlfulNFJ7hkkqAVebLxeY498nlTrfTByw8atmDvao7ttyiJ2kPR45yeDKeoDh77JKvbh3xBqm2qzxSOWuwhaxUSNn9dl0ErfUi5vKOojT8nEi4XeyAK/F0yRzv5aNnEbK8/KzS06pR0apNAil0lZ7T2Tlefk5FiKeBQ/PjobHbzX5BLKaFze3MigKdvnP23Bd0oE8GGtUoF/mKrVEJjK7azt4Ud4THOqnIRVJ2+S75wC6l9ePbU+IHFYc1ggoeZX7VjPmQLUfDXHduYVico65prxnSeEvjb5stWQKCHsxIz6ltDQESXU9mBJXmeduNWQKvvrREOanixkJHUfC/owwlYxp2XS/zpCLY6cX+9wRnbUzIsYdY/aiiEZsWttsxOVx0Qulx5bqQtGaysk+HM5FI3znArvjwpjnxWSEvcnA4bUHi7DLLXKibbViApp5YYYP+zAcXhocSaOHcK5U4rEZE25MFgcVJbcXZtTooj/0Hc45v31/T8QgP9rTGtHDj1u9Ew52BCjCeXUxV3g5ePGjFVQkWOx0gseP/GBFhhvapcy4JHB4GWDV0Pexaj0fbZK6OS6ZAwh+vIvpjvWpR3feXSqHdiC+aj1fbD4mYX0XUFDnlkhQrLEcD5aYz6VsP75mAyVCRrK1PIoZ6x4fxbX6utWW2fDc0nZkLRrI95DjsSW+bE5I5oFzF/OSwzJ2TKHl481PWtqtxrxErpj31xivTPyRMaXXzQH9bMxtjiTNXcwKCUwPLSmZt+hbd8tMsIpcyC4Rt8Wn4/Cr982Z4sXxto9GVCROS9hwjsE/dXD1zaHwHCztEjsU09LRO0opHe/1VsplLLkoTnYxIS0uF5VzJT5RD4rbneIMAOxyc5S0rAf5Xp4Iu0oP4TJJ+wWxrcvYse35Qp9jPt7hNW93H5dHrS6sEMDV71rR6/XHWTEF19rXII4XiEtewpUnF0bTk0BQSe96tD2CyFZduS9nP1d8fkaw2kq9Zi/eYgvpayvK+XDV5ZOSel1kUZQf7ke7m/0Fm6OQmVDS5dZwS3tSTDXGKYfuDKzoAjsfXF7OS0P0Psd5TIaBJu+b37lB99Bc3Kv6XNKSy+PmFllHjcsJSa4cdy1e0oyLYTqfD0jwj65/64DkVLTmYib83pH1TETSfb3uBXVaeFi2V+RmYSwXXhzhR1rWrIUs4zDtiL5doH41Cz/5+PQUfnmauXeDs5gCMvwWucY0/OCy7OZ7X949hxr3jeFyhIH1UsH6pZGB501Mdj6lzRNzWdDfuUur+d62X4JcENN3tgFt+w3h5eF6Z1rhqPZ8qYDw8ki8c+ckt4sZMwFmd541hqe7kDkXhtCdZ0r1IZ1pyVNVkfktrYT0LeFxreXjZBDBTsqXsGYW52lxkbJIii8L3lvjmXc+GKje1Sotg/GhpJxdXA4bLcjNGNk6ORKEaQ8JpY99vb0zaU8ZP8rFNR60jlZYbCA1uPksLA5k+WzsxHscpJynSM28Yjlr8MLkwcsJxLhtvbkTWU/x4Wb39D73aOZGSnfQ3BqMZi894Be0sDdM5jeR6sGk2VwWCWOEuBVnzgaDpxGfJizSMrj2ak5DL6+1NFAWPghxZCStaVkMUoIy36wNLVaJ1flmckTCF9dbO4X5NFcKhxkkJlYTQyO/npGXBAqmsx3CPfQuoL7FMAWSYZfX0YSWlDiSdK8+bbB1DvkpPzp4Xgse20DYzbuiDd3smpVmgfxQussDha3DlP20F2Nnjg2/vSvVb4o55007dwIBak5Eh9vc4lhN1uvUfamWtzTtk+UOjqW25TCd20KxTp3bGkvXNR9DS2G9tbMoUHNPg2YcuWc3DpPuCZGQXQvPkpKam/FG4nKYEX6QY05Jh7JLSoPbqBe7YXJn0TG4nEdjMI7ZQa6X6VgE0eaxh9UHVVIE9uUojcVV7pYkqCWxJbXyC7zbsm8ns6BSFraY0aW0HSU1bLUWd174N7GaP05tOUyiXNfYGa2RRlQOKnxbTDWlC0Qal2ZCxf+puQSKmd+NjfyutJZEviSIZ5UyI5Dwy1ESaCC8MAY+2J3YIVwj2SVju0BcdXEq1EhZLdvBlc36ejxjptOufUTItZ1088e9YbqD8b27HRxNZ77BiW3xRvPIUAvraN4m2BdrR82ZmqpicG28OOUxhAAq2wltoyTUyNUbJxw+0Jq2vAdCdC+wnGfSoZKKwlwxrAkWY7WcjfY2hy4d/Jn8+jH7shglSzsnBibK8es6z7eaGF1uCChnsqHi5N1RbIU8ppohdI+DTEbb9gLbjYMZbMOs2TqbxYGNVbq2cwnJrzd5Nt4SCZxbpusImJ8CyrRzG8CetmY2IaojSNzOpzqmsHcKPUhlniRoXaZQyPHTcpiR30U/zicfZQ4pSHmqksnTVr8EogMRxhK4FRFf+SPYf4jhXHTmN6m7BPIK77XzpeYPsaa5UyDgEtbMxHeEtAQ/MR2t9ajvyqV4kXLYJGLU3ttuVwULcrC/zOlHUigrQw88YEx9OcroM0mWPVqfRVPFIXFFoL/BF8zjRsXDtpGFwskN2pdGNmxzfXALsDh3HO+x1+UoNRjf0QZfqM9Glo7UtPetBl+cHjVoVWCQEQ9BJLi9YEFdSRQUTrk9VI9MKy6HqbqK33FL+iqUDVScaThW65Zi6ByCVDxsaHEwqTmLazo1JyxDCUIlAh+REK4O8QIdpZdtfcfmH6PV0hxpgPPW4tGlGVK9NB/ZOdRNXjl2lkMs445NqGYc1XRG7UhHabjOazmz1fuiujmVScsGdziJInVpLPx5G3rMLBmcZGyQeqn6/pr9ZYyd3/vTQ9nrHj3sYyj9XNTES0cx5DstvZLxzqBrFf6CNKn4CXYoIaq1U5AOH40PbCl1eTlKRWNY7/4eLpWwk465qB4nDHGNa9ce1iRKqj3PlIpUKV/EhlnFudR69KNfltHXrjpnaEmLacSlVZ+WoxSMlHesfVSUkLOit1ZP4695JnybTpZK1mE7I10tRiOdPEKbcRHYiihGUIE7BivP2bBDj/B4SMLunuqWivMc1tQE/z5Kzjgy4k7Z0puvL6FRCgOBHH6X0PY9jppn7mze1EB6B+VN5X1IEths5aXAUepxZN+27TqLeLLCS495FAUlzUFcMgHATOZirc3UHHUJ74ZNnMgJ5Kn4uc9HMRuW6ai7sRoXZIvyaBqiLjrs2FQ2pKhUHML1+CJB21n0qSxAjVzLpV1J+ThqYzUdS7gth6m5PQzx2cXMhhzq9a3jgowhHU/uU9a6wmx7OUyDVJ+HFAUsFyI8hBQI8vyWiHwmiSq8ZhmXnOQ9sZqcH8qHVIvTmlwvOdawGGXzW4anjc15tRhZedkywXNpVFPL2e67KC3yNPFoLTn0rSHei/CoYqqcJYwlBhefNOcS7mMik+r2nTfFg0wkU+3YhZ0BreKCCjevRrn4+QAYZFG4roEz211bDiOXEsIHu7zCMe6UWRSnsPNlex45hUx13TSTPH/cUAbSBus0u6bCjtuneQKf6smWkmat6uTtL2hqOLX9BU0JJ+QCdctd7KVpVTfvXLiWHMxnMtkzFm5KmG84quYQq242tpAo1wBQGUleHFUseNbtGcskbtXtU7yFXPXrJs+iV90+09v4Vb9u9QyG1c0W1xRVdE4oVpVPH6FgLafpqx7W9SZzkkbhiV12IdWcwxGxXErhzLu/Yztmk5K2HJakpIWAtnBISkqBYL/VkrmkpBHZ6JLutvhSwjEpaY9x85TMJSWNBaOW18o1lAMaTOLvzuX4OzZjHiUpwqyypxgaWsn1Cerh2jYbMZOStLK2s5iK0Ah2O5iLnravqImMpDHGumT3w4G7L+WmXBSx9M1WzGQkjZHS04sl1Xs5piiL5DTaasZMSg2k2D0v21dz27sRUngdMpKyeTZehJE0Fp/2MGbkmDrqosrszriUH5zBSNpDdIvFVbGpWzlwgghNkmuXMmMKIyn2ds9L9rs9wj7bIrFst2IyIynSt7YXlFRKvx42GvZUzqWO+8p8zGYkjWzOW7K/p+4O6PAK0ppQ8uZAaz5XFj6+pOSnQM+xT+Gl/ebDeDJGNsYe9wL5FHI5MqS0uHnLvAAlaUROsmTGY09NPbbmbJzosTEvgHql0lNe0hX2lkI6XmMUvN5ozWxQSEh7m8XHeEx7G9z2WZkIConR7ys+wBWGo8mgo99qxDxC0piQpC8ngldr7Xh7OL/dy88lJI3J7xi6rbrijnRT6em3+5KZhKQsYi7FElLb77Yfq6qGvtWMqYyk3BwtLN1h7D0eT8fZ0hXP5ewzGElj3DFQWH6VyvFxG+Nmjz6RjxSprt/LRp4xIrl8/TGWTznkr0EJy/bD9iX8eA519HsIH2mOoR1tcuT226so07nFg/8aGjeImvH1+nAEg/us7kd8pDG0qy6euLI8ZmMPxzFIuUTp5GXoSKN3cRlT+Z5ynHHiziUjzaXtxSK5xl5mmDGbi7S2XJdcpD7so38uZ8hE5khsYef2/Dh+QZxnxeWZSA8DEQSFuXzjQORsHtLIRgf/u5GId71e9Wo6KSh0PW333bN5SEmsEpenLdbVkffA29l+z/kSNKTV+VA20ZA+4Sbm0pC+WIIxn4SUhTZfl3fNNRzcNWMeQ4/tYhH6NBLS06Yl5br5oJrEQXqaASW7sP3WYwYF6SnPn5MP229tJjKQnmIE86ftdfQXICA9aUWdzz/6vC0z+UdPMWYN/ejz1syiHz3Jkt7D2cImi5R7tpZ1JnBxT2gtH1U8Y0vlbL7kPRtmY8ZC8mUJKakt9cPrP8Rk9WxK2z0rZotY971rGUST/mgmfPBnU+zv2TBZv7p5v4cVizkc35OnVM8W4t4zYqJ2dY5tT6fTO38Eh8EOcWHTfpgJEgs112XCHdlne2hCI2PKxr0wTbIaoV1te/rhIR1dJnXXfdpiwVS56oy0cKkx0Vr2TzBd5bM1JvZMmKq1lEOty62Mn7bDWYgkF9w0Cy8jU827ibrcEi0dKT+S+zPWi3i5GYiw2FPdU92t/fBg9aSxjZewYI48NeV191SiQj8WgmsubFpQ07Wp4x5Hu2+tHClTI+a7yEJ6AVXqGJf+Onl/5K59qmfzaxwcU9NpaRC07kXirsR+BO+uzrdNu2O6HHUpe6JdpYRwLL7S86Yg9iWUqFMJe5pXoewhDWw6atmWGL0E0yFO1La/sI7F4Eosm6LZ2bfEhaX/5R4vx0JqOfZYN1kx8544p7on81Fc8UdBuUu+bNreE5WnmQUtj9nKzrmjDYHVtWlrT1eddnm5kGKN7VgGp0qX92YrJilO4yDqS4rMHI8DwVRS9BtLNjPlppE0xP3AvIXjMCqTcXZzjj1Fajr32P1ecpSekFPytW2ahJky07nX9HsG1N5cue6wKff9m+xDDBR+dbx2D91CGVEd0Vzs4A1HyP/Su4tX7aORGn1N6zsFn6/WO/dav4ILLK5u3Aczqxy1+z0IV8ACOgpVG5HLm0KLl5GTLmkn4K2RXq3p8gfrVPRWyDks+xERTMBpX9yGydCtEGP08RG61T3Vyy5vxVQJ6d73Spi5uTzJggnq0YcxRo3e928ZY6xQjk4p/26UFKKPV7yETgj0qm99U6Q6XzE6xRbz3s3cE9fvyee+rbo0HaWVSovbQFoHnmCyTvTLJAovohFd99pA2L8ZDngbUtm/lFgfbs/Thz5tQmrfljbM0oY+7en3LyXWXEBM0YU+5eGzE4e4ZUdP1IQ+6fXnwGP6ApHdTD3o0xbS+XrQTxoyVQv6FEtWaUE/aco0HehTzEAEWM4VltrHXk0UmS2uI/wzsvRG4I/xlXmvTMwIWWJWVV3KEHS/HKYKjkLlrxKOqXZVTc44i0+jrj00dYrC7BWaOUdc9voMnSMre312ThKUvT5Dp0nJXpuh0xRGO5K/IZoLh9HN0uqGYgMFCouo8rnU8duWw9TS3NPOUsaNtBT5TI9p1ZROlJyEiyymakCJzGrysZgsU5ysyTtVu/Y+tLQYJKbiH70JFiE97mKptE6vMXQ2kiKUVpfX9in44xbv6MK5oeahHXMlJotjqWKoOhdvlNqUHopDQSXmJJK/JcpN5mKYLtDWTD+MEmskmMa0Od9jXbVAX+JCx+fS94otKR7z6oWzUTCHpsy+0cHRsEclQn7v4+6+di7i8GgnTbzY8anvkWZG5+ITdyP9XBjPoQ1zlCS7SCgrZq+TuUJlXGIZm6fAISkJfaix+b4cZpvHDyrvUHpRUfTkw2myS0dubJqGZOY9rq06X4bKYMPp1u34I+W8eOzUVJN2DBIQLxWXVfTCZxWHh52dVMhtvaEX145kH38weezWyM2s2pEij2kCSyGq3HsnxfzeMO33qmmo3JMKLooYQcy5lrjG0GmqkZFtCLYHecE9ZCMRWO3UoUXvHL7ahdDKcpgs3ZQtAguUG9YZ9XgM79fngpcWjGyZOgCHgWYPrAEfBJql4SSKy2GHgWZvouZSKd7XXF5l5iStyKWdpcT2lYD6aTtxwpZ6FFCvt3M+sKSFveLXUT8Z4uq2zWdMFogslaAFo/EmKwoFIsmCawKRCJWzfjTnENPeKG2MqN61q45QELoXH5+dpNCjr+l6gxNyVaSvcB+lFjaGVrMS7IrT2dx1I22hBSY+mYwTYvMo6oCZpVfRDHwcpuceQvyhDhSzRfW+l7DOYU+XgiyUlDPXjex5yD7DoZnsM8IyXo5bhKLav7thc6pEk0QgKbzdzNLUxmGPg6Hl0WDrvWRs2WEB++WoKfXN2fKPtXAOKf+IVWvyj7C75qN8+8iytRtzkmBeibl7Eyz1EaGwlUhaKmkkQF40bhK1fbpvy2HzavAXlXwsvlXfjst7iLosis6lMQWQ8h5vrRejjm1kiiFZET1+mRx0naX1iH/2o3ZC6bFno678gFklD+timFW8iOg4mExWJ3y/plW7uV7LFKoMba7YxJ2EB5drWGfoVIHHJpd4er620PtO4bFYakStAl2+OGpDXY7SWS2kWdJZlX+s3B/YSWVdIXOmtGNsrnXzG73UvZa2RzFEtuDW9THai6g6ZgRk5RFH2J8yZKNXmKfneIVXIlOVHBGNjaMT/s7qSYno4jYo/ESiu0ZmCcW35TAtP5SeTCKNKFK9TIALgQPdkuzNUHFcObmdDaZ6oDRSXWv1jCXFjVN7efXG0y2k3iZihXS0fFNgN5HWk4JeDnVp/l8Fori0auPW/dkow0VxaxEyxPSJbGNBkMcrsVVn0RTBxu12UrDQeTuHfI96YdkzBSq3ZBdzpBovcO5ukWp8zthJIo3brd0o0vicvRPkGbfbWmFVDCbPiKC16bErBAanGHvISDUR25Woh2w3UVXIb8VY5sgaEmU4zio1AXKC9uUgJWBADmpKlC4GvbXAXKcc1lk6Bdp1fVbOQXZdnZ1zgF1XZ+YkXNfV2Tmp6nx1ds5CdV3fhE4EdcUeiEsQY0vy2UAOPQYDOZTqnFZDaivOrhJslFhLTiYNCBEnZC39NNIJt3XWzkZ24WdLfr4cSzxiJUMK38/ldT22ZC62K2Ey9BLII3CpNnEeAZxiNhATtShYBo/A3cqwOkipvlzuXldpRZZetQqbU3MrJ+4loF0ul7jHTNh7O2TfINFZ3jp3k69OfU6x7PVmunYkMuqRSdbNlsy8QnWhL0GSNfaYjq7q8as2b6UpAC+kDZR801uoUrtVqfCvRO/iPCuefDqs7wY2dfXlKD37QheFd+6xEqJeo/YY62nJ8BM+bRrEK/AJ7aAPrQxIEK/wq6HZRFuVB0ZteAl1OYxKnr0UAoV4YtQQST/E+p1Ltfe+xdoL47wq0jniKMRUPl0KZmrOpZsivG8K84pe4K2LUaKLGwL+WSxN3TmBeUVklC3nlWfjLKAXBf9qGffiPEK0WO5J0KWV1qDeu+Xq9wclpXplU754b9+kzlpZoss+tC2p4YWRXtTEDO0oJOPSzHshWXjoPZe8HHQYklXCNyVIIYNtXukepgC9lmby9qA8F3k+YyZ9iMATl5HnFjPn47wqTsznBci8x/i+1XnMRXqlUIhHEb0l53CyCNKr5NqDQr1aqM3jo5H6Gb2l5Sil5I752uMVLLs9ycoDkefOkn685kilPBIyPLXOSjtbJefFEm8E9K4Gk4vzJD7XG+vGbgwtdVaycDEh7RRITcthSTE2+HUap8SKZ9BT3te+MkyZjvfKtYSRg7vMmrQe+IHaAmpzKlHxXj7Cm9XlsEnlozmAr4hMzFfLwB1L0mKqxwkSrEcnxKY9Oq6X0Vhlw+YUPidDvnLLCMoI+YrFVYGku4fWsUzbEXXwgWnrd+ck9EyOjQBLjcDIby5JRC14bkuKss5eQoSVCARbjJpYnL8o5ivhfK/+uCQW0kgeYi0CmiEYJ4e9UQdG4ksoVksrMy/XyvQI7BzUFxsjgpVVSqH66bPFv8Q0Ki9HGdl1aocxWCJPf7qqdbu1yukCRRkVtMCGJgVzkMNoZeIwE/SVsCZbHYeP3+UPtRZvZywSJUPVUqR4b5im+olrWae1NfZVsPOn9BNbnJ6qc04FfmGdR00BETQ4/yReKjKjz1sitpeAfqUs55TiZ0Pw6diU7d5hHvbr+u5N5kG/rtDamcivFcZ2afn3eZd25KZeUbqANlt7eezXMzYibov7pZf6UHOOFogvZhRvo9gFEXZOKAoTiziF1xZJLw7/2rZoEVKxiKH5FRtElfCBwMay0ufPQX9tNZNcFq3LcmXva7QCMP+8MdGYg/7aehZtwn49b+wk9NdWazdiv563dwL6a6utuTalXYGXCdi9XdMRpN+n3Vof6PjNpPUqPvWBc4u+jdZ8X7sfqs/NcG6BHTR7w0xhyxkyFc61hiS71gcm3qtsncPrdYV2TiL2uj5LJzF7XZ+hs6i9rs/SWa3H12fpPHIvNy7jYGo07qRYqdZkV6upqqWVvTlpOUotjeQVNnRAbRrdd1ar/bo5nYgDK2SktgpJL+TC1Dqma70ZPCAitpU4H1Fg3LV4yDAjLCC2SMwtLmQ1N0dX8iprZ+PAohDdLCTGesuHQnxM7s/VQzwyZDLFl0goWfk5DZKiGBnUCNYBowzAR3XKmhejdNpSG91HGJSrYh3YulpWmfsiDF8+5z1RtdbCkbJoD/VccdQjY2bDwHp3e5qcvh+LciZXUgkbDZnK8hW925uN5F09JjM+W0DnyIgpKDBkr+WRFcpXY9PIPQd1aaUFAQaVAita92U5TLdQqNVcWmVTlMLAauipr3Np01BgVBpMg13C9YEwqTF1O+WdMmBF4oHYcbsYJYChhndgTg1nvxBWRngEvIENpl6c6ivnSLY8vcaphC1r1SoS4iaT6isJJgilgZMbNBo2zGpzweu56Ao+SkMTIwGcrassncb1VXze8TH0OtBurcFV635sXczLwmRW43KU9Z+Gah6gJuejJcMYVjYkiBeGgJUcXArHkWfGkP3IkzeboTS/HHYYeWK9Oo086ff9unhsDghsYShpB1N8NsR+1tDYewmHIfYGQ1+A7qvG9DwMLAZpOt3mPCbzfaUUnHqRGGvuQVBg/GSMhgKDQ8Efo8e/9rocpHPWwrmy1S8drSAJ6uErfF/YXT5dcZySXSxfWWSl+r41zJqUdlfHk0CtUOoEa/bwOYxuV++s2xWhe4zLYUrRWVI3ihYfC1cdr5ocXGNaF4tNp/xC/NQM2lzhjQe7Y095wN56kbbehPM8+5iXwyaVj+ZAwHL2ru+ish0nTe49Du6WmJzCE2J0cHrLYXOKn5MhYDxKBAGGVVl3pF+Mno+25aFlqzfnJCRNDQiljI7Pu1ysdNJd8wMb5aPuzeZidX05amKF/rKsX7USu3YYftWUdwh8l4Pi3HrcZUk27NhKyZ3ESjxMnR1+nYMAq6HFPloqehznzhPxlwBSR6OMDVNLsULy4Xwi0cd6v6aFe4FirifDtXmVULyiwAoeJ6+7R5sJAqs1hthHr0wc5nbfjf45+5II98LE4ugtvS6HKc9ZJuLPKrrJa1+Qw9i8tsY5FQPWU4oDQ5zIcPEkBixaR+V0C9aTf7We44B9J5+f5P7a6Bwmkn9d4Z3JVPYvpDJ9kI8jWDWhEI+Bthhjc1JnJiIoSyva4zBli+oEQ6m9lercss8ILt2U+k1h/1o3u62lUAZ7YsP2NYBU6vzsttmdQAB2spGNJcRSyuESTmyltZpEr6EomCYhlo/rvP/lOcA2blN+RfFRJxL+JzdjZM9kNl13Js0hAdtsaKFiu/nBAF+r51FBjlLqpmxjEgvY5gN4ExLsWWtn0YBtNncjFOxZg2fwgG02luQXpRgPWBEXxOMXiUk/adceQL+GtXZRNaFaUArCUDUZ2aQxtuBpq93hBLhPjWKRvpX9Qdy9mZpcWgrKoQRRsMnsojstiD2yd4f8w2cvKr9jCiY8YMqg6c28oKOVlThxrf4gl+ytPw6S9pTcqrXhtF6j11lFPteD32TlpWEmpKi3m6pQSk4GM8mlWZkrIu5JWa4fkWmEwU6tw2iqMG/rfCKZCVnnnjx2p6HIj0z98uunzx/fvPplguth2Gx3rVlkkmhsZr6om7XqlSJsza7k2pajxNZcvYHJ8YEmhTDE3cj0fNo2rR9//vKLhIiXLZ4Lh0ZKxbRAcASFZNXbGLAnTa9BJXYKl3VysS6Hwfc8dOzoqqu5lhClqc5hGGZ73Z6dCSWqzuc6VHWzj2YtaTTseArBtCl2WjU6RmY4pmxaUhHfWVRQMCMLWLmapysFOjJKPqIfugvxEEdUkdyc219+ZMhkHFHuIVkVE/GdwSB44CZ1pBRtFABYIeQ/1LIcJjOXSF+sM9dClAVNCBly97LK4BdBEhV6kQV2pdR0NHsp5rh19marBcYahyKSKY+S2OVAhzuEGDfaMVWRx8ec9rZS9oc2ZB/2+NpWGTFHL5BqLSb5FCJvc61TqhhCwRffojGZRynCL4bpDio+mCcnJZtuMfw8xXWh6DwgkfCXmNRJh1czIBE+bBVHalrJNSS8V/dSs3ocJozZPTMEl2wZebM2j3dSwIcNtl4cSSQ8DBqfkd7QAJYxBrounVWcDnYuItfoaTlM4m0chqbxm6mpqJaGmhGyr7J0GpIowMdaKJqCMQpKY781EuNfxy1rcqmX5Sg5X2ovBg6L1IHU6acyU10XdM+RDfSOWkqDFqYODFwodpmOcFKkADGjHgFn8cthGnHngexGDOZzsfSy+nXbdJJs4MLOKpdzeh7lQSzyu3Z2V3gLoplFjyFstHM6jijCB/byLMSj5ea2+vG5MCLEStWINkKnfo7AiDAPMVSBESXG/x2f7RSiYUl1MUyCFRYurjtWiRWP/xyZFBwDzsverjhMKal+BazWqLOdNj7+LByRFzIaXV6pW7GBssx2ix9CE2n2Ajsaku69YbK8cEwWOxJ86paeeSzQui7In44jSj0PcE3I3m6jSFIzRH9dS1VrDsi3U4rLUYen/eMpWBzLjatMniYdmFyPVmdIqY9aKC+BLfXO5NLS3Bu/1e8Nm2LqZBiR64kVMxEPdAiSveCIYEKM/WhbHpq2enPOYpKiYkUa2VyxuCSR8m1MX65SCWSkxVRhOWzO9F0eSJRrLqkcRV85t6RRSfRSCpI+M14JL0cdGJkcaXtUqq0jbPGzo69zcERspRiG5kxE8PPhV80+Gi7MhqmlKTe/P51IkUJN5arWLSbf9aMZfcJQllJ8GobqMIkzCzJcdSoIXrLRpREm3dflgjNhRMhaW/fjlGXqp+lD93bjhNlONq+JjKxpOUznNYZRKENqpNR+NLa1lRXOqSgi7F3N//AKQk5Pgm8CYasborWXQBEF6eLRUqYnbO8pNNRG1zAPRbR9l13cO0wlkorYEMarGEIoJvBEHbldlk7uctk7xfdU2nKYCjxF5Ep2z9mjwTF4DRr6ptRvBoxo1fT2B/zSQSbV2JvmB69b72nr9F4eRnSykdVRxdvFcriGq2ulGuA09x6aQTTD2grpxWFEW/dpEdSx1QuRy/uQDZBAPY91h9IUGNFWQzNcHnVAxdAWMbEqjO2ag/vclG3MgRFtP4E3wYietXYSjGi7uRthRM8aPAFGdAFjG86mOuQEBUYk0JTq00kn04JVaT6EKATWOTSEdWwGs+7oQeeL4zTJ2epwGqW2GCNXcPirheu+kE9VwUaFatpnmzoJPYQggLfV2tUf2o69xVXjM6luV7jPpRSXl8NMRogcYgrLNcpihOmp4+tWW3lxkhrMShjIEtetuIUctRp4KHVtxQlYla2U5Si9TY09F1Nud82CBqSjLaezjfwD44aensyJmKGCGdo1lcU2eKhrL7Z+ySjE4kgWuZpS/XKYEBhg4xqQhjfQ/Gzt5Kd08XyTZ+KFckSQaqbGslMycyyEGDWPy0UJOBAcuLIcJYuYVC+aT5OewukFa6VcTz7b0tlwISzJtMA4RPxjOmR84U5eYojONmIuVCh7Cp3YhIVseLZIBzAwt0hbFZuJQyVah5wNEwNDy97bjPksx04QMql4vgd5EZhQL0vRwCj9OAeThgPU1Q2TNhsh5BMbo3c28Lwv7Yimp5ACar0RM+/dgq/BLyeh7xi8FvCgFlvYYMAcaFDwbtQyqhvkap5QMyGjibVZlJW0pPg4SA+4mK3NksgiK4/X4mqN53uvaZgghvt9h3PFcT2a97prFkR3PciFjaSnvBwmhmITVW38onZE0XCEcUtLKw29vLpcz2Eoj0dXvQElieiy4Bmng6rLhZ58zctRYmRPLVonVFJCNp6TCWnv2TZO05Vje1rYAVwH90Ib98QxJ2tp74S/puUg3Yb4B5vInJxC0unU/Pm50AwMEIKgkR6EEGIavcClBgucQ8WEaWWeWod+OcxcWCzDQp/a7iL8/GxvDvxnz8QYXRg9waOc//smxly6mZgyVvB6E+czCJFI73mBL6KYzxX0faEgQ4iAqNBh0FEXkVQr7CckXnoS9pMp1NlERE6qZm05TFtmU8zleqOPGKvv7dn5odJK6FcadyCJ9M8/OkUPwpaQaZZsHKvi1ofRUhq8hlhdbRxx3geN0hGT1Lw3TDeNJyhQ65VRE6+MVNq10+qz+3HVdL4gx9R2x4OXLStp1Xnro0LMoUdYjD4b45+NOjzRH4+7hOS6lbPNnaYWl3n9b1ayWjUIHEOKZibTKM2nYLuVQmzYxc2cTRMkPZ2G76G7MqU4iT4O069Ds1ZtxllqWy1VE6BCFsOtZBkAoTsSNCI3y4bMSq6m5ajLz9oEhbheyVxwGFBhqqxeFXPOUgggXbZni9di2KGFsSUroHfvU6gzQ6qzMD28TbWYyjc3uBmfiKkS2+HtetJGaUiFML/sT2Nk2oPXcDVrtVc873Fs/JSRsblqkoY2TC8I4DkMz9NdyNoHEHuOKxbrVCyPc3lkrK5HZz7SCZ27ZayO6iAsPTqREl8MU1MbXOrORxoazbPPpa+oPU4F8lBdVM1iGt7Dk0ieXF3qK2OwF+ECSo1E0gq0Ki4+SQa0xQNMVILbvrEu6QWmwndaITR3FBDIAWfRpxvqCdFupjr3ELXOF8PkyqYjEFVb8X4U7cpeMnxgdfY2RQRu3azCd8bazSmEknfcnNEQ2itndYIC3MkGtgcc9j3ko2VbgoQUy2Xb2C9cWlhxy3hp9bfN2xJjBqCTZHJRyVVDx0G1InOYo/222Uhk6N3QKxFRjFX/uvOurk4bJum+bbd1C1DnSUtnib5tNnUjSOdJY2covm02tEobjOJzUrJkK7EAf9oeXaqBzUfowAt2Q3YgY4AHFXt9UN5cth27nKtRAvcQR3+1DmMbHXL/OErwxNQV+SySz17iCoNnsfy0PuhvPFZitjgBXiLpTQOC7lI0FwzeKU3Kbpgw/STEgVknFlEXvWdND5SxOLFO/bSdl0fqwPFZG1rFzIXRR460yK6NfDGO5xZzNZ0GGyYBUS1cB3IA855WRX08MkffVxj6R0brPDOlE/E6MdUy+BBipGiWZpJICfR8SpxzfDZ3BgbJaAJsGGG/rfts5A8OiQXvzGph57bLa4yeitjhjZdVlimNNqQ4/FAcDzE7LW2k5P0og8go7SsXwRlp4YLPiXH0lde4ZstOZ/hBTJ4XwAmsyUN5I6TbPZ3Z9HtgxWzMjkjfjOOn2I1u9oOWKfnGWw7ppUuPKCsdJpuy5W6BQgqtGV9HTrWtmbOXAO0E6f94xIvQe/rDiWtprxVohSmzcTuJIM5HMxBvh5qOCKaSP1de63AXzUTu5J77ciZ6aEfInd7ixi00B7vj4u5qliCOIbBnTbnSr6kOCiFJrYsxetQF9uwqyw07VtTtlVz8quhkHninpGy0bdG1VqxlLnW7oIBDFhbFIsIUyQriNorxJq+jrOhLzqOsEJhW24kgzKcMvTibTxCRGmOhQNyo4SY8jzY45hwNqxLYw5mXYySmhjs3pTe4BC80xww78c9+hZHz0Dtlx8CNVDb2IY/9yHBDqiIlKqrVl+UoPU56HnMZs2gUCZMx/rwqWZoC4Qk5+h29TS12F4ODJRraLCCeGsJnLBUvh6lHY9O1xtNhMFAx4Q9rEqRJKJ6FlQ0G2VSyR76cZmWHM+9mZvbe4rLVZr4Ahw/P02fZVRpy/m3+ejKUpw4xvtqjsffEhGyGMJ6IaL7yc4VyIGzS2A1RKmKqO11zMILzPvTnZ6cHR7b+aw1DavIhPb+0EhfXpoefBeVpjYAHY4XKqQ35LySVlpKklLVDguFG7sthsrK68wasjezYMtKMxnrRmkBrNpgHj15HuQ+hhDOSa8pgxYFer0ay4FgXisthB4f746lXS+2r4q5pcB6yzhloKSOoDGanC21QFSBrNvnmUkuPy2GXt3M2nseR7VJ1v2JqA85TyjFdz6FZK3fkLIxELFThGz1L3tqzIivLNm/UWtVwucTUl6MmTNsEnh7ncGQchVeeFVhrEc1xICNUCvlx1KGF0YKrQmoUPze4OhPP04xKHxtqpzH4RHRViPK2hMBGqZHOWZF9MY/Nt+76Fa3W3p+YyadCyI7Dtj2OETo+KsRb80lK0WpE1EROa5bqZDgPmXfsNO2jMc0hLLGUAKFYt+mMKuD1OExr7K7vGEx9dQqP7/gVaVVhciaeB3MRZAYDr05Ke5LQBl7SGXh5sgHreXkol6dxjK8w+UmGoW1eYCamZ/XWurQTmIvnaS3XPjjTR9cTiwvNxPMwLKmoV83SLbkYJrkB8vJMayktH5Jhf1LAd24pIM+B9Jw/qRVTmMYhMi5y4C6lFWzDrM7A85xmXcOUOZ/9/ppFBkubzLqUhjxowrhVt5AXR/Os3pCF/qFkI/GIIYueJe+SWQZdc+xMgvKstpBKIjmYdFfG54SiGxuSQvJhQ74wC8iz4XDdhuF52sxpKJ4Ndm4F8Dxt6RQIzxYra0nC8UD4To2D4yGH0k+UJPv7mze/vn77y0vQ68Apxh2jhTDPSZyTXbY4lIFbsKyeRZq0HKYMEHCMwUAtvcltbGFDT3TpfHtnYXfINmKCus0nm1IKT1Ut0pChxOnlvkeKaLVpG6YcO9Q7t0BVGhjJsZPxidPuGZ42c4JE166tPXW7AYysNVmNBg4xaHNcl9vZxSidzDxo9Ikl8ENnGm9qxeL9A+N2npnOibCdFHxqO+32MvqyYN1gnhE1roxMgHz8aTlIFnCpwVszv8+JZY5ayNd/YsCwb/FUzE6L5BrQVVywX9XSzLKwapC56jS3J7GmRYA2yvhNwsATFs8iNGkaI35TbOebOhuzgziuL+SQkB/3Eg8RBzhMcz6v4L9vxWRJLjKejKbBbiQMSJyCKXJR1Lvo1WzDOTr2o44aXe9h0GmQnpgzhl/Uazjf1pdR4yphj2anhHrU6InTtLUtszb5jswjZolLwE6JpR2yBcVe0xYbZl6TeUTJi0mAT2uH5XnEYv7cpvd9A6ZgdWrIbJ8xFOauSoG40gKvQq9UZR/UlGNsy2G2ZZq3tKFJ/a+y3tND9ys82DS0TolEHNppjgjSqHZizAMejmeO3pRdGWosh+nh13ikaNORyVZ13jG102ABT1l6cbgOsc87rp2cdklDaIa+crmlZATqLgqU9nGYmFkb5SYVBd+pD8y5d0LHc76Z05S3knAkGctVG4AdRFt5sI/2ordJxdVhpo0yxjh8mzVP835CZrNIxLYiP5qB1ylptzVDSs3velKb1eYJ/PAGvqqpLEfpzuzsolYTEXTZgnW1lxUzOQets7Qxc40ayLZZ0+Pv2hhEdUYdNjJev8nG+VAdHKtfI92hbGbf4iTmQnUQ7ya7fKdyOLJPwnVw/DObE7jO/8/eu+82lqR3gq8iNLALezZTjvulAKNhT7ftxo57vNMez2CMXotZYmaqpZTSIpXVObW1/+8b7Av0Aot5AQP7n+vF9rvFYZCHlMgTJ1jyjBt2t1JiHMbvfBHf/ZLgAmKODmhNAc33epl03QGz9RXrItY5dTjjxXn05r5WNSQoo+JzHZ2UMS177zZjS6FDh5N1wDQ2orabpKSnQAhaqpmTTkayL2UZkSWDyiX9TF3Wjlv9B8y9mmBp9W+8A/awEjNFkWuH6/SziyUR00nmcIgxlU61vGqXs2+4XjLY9/V0vL1SdbxWQbxd2F+o9P6weAoJpbbsA8LOIMWjx2vmB9k7Twc2mwPn6USLzb4xUQenkI8sgTGuabexU+oDMPCSCQ3cxJVGhuSAJj3ZYcdvnjEOP5XWm7SqA9nmz9MJ3mF10q5ehcmlci69tiFJS4EQkq2XjSCGqFixSvDvHLoqVqdk6mDuW9WQMuVnVKuAQXtXLxOYxd4RQqIh4BD76zmtLg5NlDa03AuSWiu5apW0F/JDNxqQPpbMV5PhAEyQHD1TdYBGXpVOSkMbM9CJpRQDfsmGXUAaRikhlFVMzoAdEZmemS15tF9BjfNT3JE9M3VM0rn0Ms8mu709a7QyQU3lnudpvQOXVLwLNu9R/JtlQL80neaLNasY6Jqpgz2Hi56icVqwOPpx7JV0ZwcsljJ1klM616sIa1JBBl+oDBLDUQNjD6/CN7iNe+TpTKMqSEYvvQMQkiq9mK3PTVSdP1PnaHygaXody0D2zanFdnPCI23IjlMDsMgkxSmBx5lTdVovpbM2SEMEkz3bGBSEzH6K3dAlWacVYwB5kmWqG5Zic9Zczl4lO91s6JOu00zPloyd/UA7Jew0U7UtZ2c/1g4pO604wUq2NOcDs3YCNTJBBhvMkbnjjw/frd5++/iwwkt5hrwdjf2Aylws7KnD1ThZKWlskYynMXU4rCTGUmfFy9h1g6NPZOgO9nZhyxK0w+PKHnYA90rcAVGhSuKOKXMassE6FZ5HYbTzMj8SiOnrVY6z63Xgqwq2GI07iBY+gGegAebsiTsak27L+Q2+THXDPBWZ/a4txUrQSPKpRNB5WXHF2VCsDEy3J4vEgaBxE4D+d5y7c4ikPZN3HAaCSvIOTt+TBImYSs8dk2jMrb6M8B9hT7IM833hqXAEytA+KqmLGeifvPUTQPfM30FzflDryYHMjbJofBQ3cAFd3hFY0Biy2lrGZzkOw1W0oQwmqhfNKUyhcPeuO2B7bLIQsIH9ll3NiOxWA9gJKHpn8CSAUQZ/6dL1W5UoPZzVzOfTWjh5vl4kJCvZ2sYYqXe1KidtJmA9SwaP974mGw6z1yOybT40kWzdZ2VZm6qWT9gcydpRDoyJpxa7796hrtOycDTpBoJNWo8poZ3RTRD65PFoHGcy5PFkW/pyR2EGFFdD3yZOBpSEW1kk9yaEEkELNGgKPpu0d26SftItj8dnbMUlSZnYPUhSi3VROHP05LFH0KlUrdIixgm6TFFPFGlnqG7C8810nPNn8RiQTCWLx9jS+hBHnYlWTdLKZ8xo0VIrLYsYZQLylRwezsJ1oLCkdFwOzw7Kfkk8Shoowd1DrZG74oH+JAIaZ89qMh7gSJO3bVglxDTFeW+Doq758VKBMpenKCN9kni0xZohaa9mQpn8aOViYg4WDx8B88nK/HZZJBitGA7wZ5u4CyvaIJMuZqcsnhqks8GU2cHi/T4GJRrLYjVQNm4Lyv55POQnP5glApaDyk1ConMeT5DRKpiMnjmJB7UOTOEJ3kWQBNnC+webTeXNCnYhol34mlURWGi0fiaFB8PWr1YJ8VbHcDiHB6vWXdPmuyXx6FDGLGXlpcUpxgUkWxF4l8rsCcJqZx/qZXxrko62JPFEaocXQGgFFafo7mcYn6WqLB4lDgTMwA8ycBqEk+WGdz7bYkzLsl3eXrheoEY9YQriXnk8LiuccCJ5PKqkTgOCLBO0otdYyY5OIQ2LXb2sA9D+uTzY/41yeTJozpzLk4xS2YzMgV1gE29lr/QIS25HKYixJb3fAmmEdACQDGpD6f1+a1kP0nXI58G+I2FXwwrW5tKnN9jMLksfkylaJK8aqVhKi9NAR22OixhNV7FOyucJCrZZSGlKD+l9OhY2Hs5bq8SJ4PQuITU2ckmv6MCaTc3dRlseYcS0EEu9N4c1AhHvKIsQWK55kjAYd24SJXum8ySPxYHiis2qDEWGD0h5IejG5Iq1cFaHGlhZxmDRPiqjn03i1lLwhmOKk7yTXUdppQQnTRQBOHxp/xAqZ3KarJWdJaPHooArPduRxexN6WkRBR1zehov16ySoG9Kj7bFswAWThBlFA6hY6zeKoueBfJxoXu4WkWxHZOSYIXVjiWCyaDFtbiRu2T0TKBpls5sZFAY64dBTI5CtQ1E7ZDRcxy+iIPQQsnnGc4s0Flvch61NBvHyFaeFo2cO6Gn7UZi/2lpOg2qdmanrQO1fIrTpFM6TxNCH5yWgco4wWUoirBwWBsMh07ZPI3EbMjlOYCzVzJPE9DGVJ4DUHvk8jTBxOlZsQTKjWQSmJCPzJTcctOcY3pWKs4MuFpoGXFveJAUkhiAgyi5MY0Kw+ysVFwZxkVHY3o19iLC76KBfgkbgU2A2y2NRymZw4O1DdI82CawC0vSR9A0C9zhWPdQjCheRl0IDEaXpHsJTc6yqFfA22lAOXsWD7a5HtI8ysBzr6RxCWYGJC4B99lzOs+wiFgRjnhnqamx5tbIdEZQMOMEmP8d5/AcImjHHB5vIyawsDdu00g5W6eFvGD9G/Z3ZJ2DVA/KMgQNL0pSuBVOccBDDDphgrc0BXPXFB6VsdsOY7WFvs4HDAsyVixw4SQP7LAR6mV8lHOW+SMaDHV0KkfUloB3TznK3ZvwaJ3sVgoCdt/d8TmCHeJPjC7twOicw2NtKkmhSpUmZ+ghlwFAGmNIzH+ULsJEVgn/yTLeVwOdJHEhACs6rihrB+1ZsnjMMM2MlQPgMXFEODjBvolwvbN4UAa4rSweHDC5CyNlnZpgdO3FE2w9OQvO3ZazSSJN0bXdoE7NeNyQfatclBkOzgYn3dXAHEpORBSQIdSr+OKEXMZGY8EuX5wISlyaJM76deOhkv7hzJUOgSEmJXkRkdI0qdUqaN9Dpy5aRoqYp6ZLxCNA1GXSxLChsk6Tkc6fx+OUKWnjIJJK3jhmYEk/MkAmGajwO2PrVdwtz2nJcNHa0YzB6NDISDpMgNktkcfDx+T6UXaOqNVO+q450EmkeycOY0nVImkKYoqQBsYf2HjQmD4/yVbq04wHpwMXnTrmYjoYZ6TzYQADiaUaKFJJuXoZX86EpRCsitCkYTIeDEqFKaKgUz+eDUyVcmnIg+G2fBxMm5UVlVrD71Rog9k9lQdLocPhjAuL04Fck6zo3ZPHl8xPrC0CZYl78iQcEYMJPdFhVBM+iz3VFU5+rpYRxGCRybxivcTCATSH861M0tq5V6uR4ETqw+lI+PG2l98to8fq0jEvax9KWx6vpRbIppRMaYCag7X1MmYFOQrHw+vvxClkQrZTjK8z9OVRIHBLe2asDhY5ViwXVMUMTzgBy1ptmB8u2+XxhfmZy+zNkcWnO4i7deYxHkzm4u1DKc16ic9auLwFpaxk3iZSJDfLOgDtndED6oUvGT3Z0YBxzOjJyY5sgxGwibeyV4JEoiGsUnMRSrMs7BMl7h+4aIFHaGgPd21rWQ/SdcjoCbAxP9K1IthEQTAmbmjv8PziwN1q2RhjtuzBxBnKIffVtU5J6Yk4qq4oWxFnpB9StpDCwUhinSwr7i1JeKlomZQH6+gVnVmXjRmTcwzTXSqL48WrVayDqeRLpgvwJC6exTySSU68nmk9cNh86WlsSswoxSwtz5Crygw4p+HG2s0iVgacCbE43o1ibyVYiT6HSd7Kvik9WZWqYPjP3owea4gZTVXKzpLRAyLdlZQr7Aa1t9VQkyjo2aWn7WbNLAs65vRghNioQSpggyjxK2NlPXtTsFEUt+lxNjtr62Wsj8JplOuFg8tdaWvtYoNZ16dPzxS6gvZmxD3m4LAU75hF0E107dGo50iAGcuelBkdXLBDXMlb8tlJ+2aVlDKTQpSzd+ppuZgJzmcsfY3JzGJlJ3qbwxRJ0KtVTxtI66hZFhPRUIgdnbgaaGsajIhevXoaWW1Lfs8BpN2a9bRBbczwOQC2S7eeNqCRm9lykg+o+8JmU7b+uKFpe7N6+iWGeJdgZ9Kuxypdxr0mk0xp18PxWOx0h4MA6mWcLxqVtMTQqMpykZaNQODcgrhnFgG2ntGlQERHU1z3oA2UphJwNZG2isb7yIwLWSYTVFRhVBbAMmpjQGOKLah7pxPgrIe6KUPc7qTJbCkrfaL/8RCcvmkFDuR8KllNMZZycR5FzMYV/MyHV0caqVYtkxlxWHnAfRoH6wvOfjiuec0h3GdJMEh1YN4Gn0alocaf6gQ/BKh7sxCMUm/AJGCeaTTuBygU54HT07lvravHZjmPOWejvidYjDQPli6JBwkHFEvGTvI5ctQPKwMkuOmdyp7rJQL8PderRCx4aThhaY4QB/08sErbJAi7ZSCA2e/LxMmIyRIyWTtjZTJfMdADNPtRHWba1csYs1ZBUl7hCDtOQ0shhZDaMc+eiwCWfhTAKPmlyy2ms5amInBMNacNBmrBUa3i+h+wSBLhBS6areDVQZkmvL2SEnxW2GqRb2nUpT4bBLjkNNsMf+OKybxxPssyprDyMgoJ3ofiOhPEG5sOdZf8BOesVqLLwgmVpF/QuU0qmp1TnFAD+p4NsV4lxzkPgxltDFzelTKo703CsU+ewhZcrFyWtuEZ+O+xeE0pn1RB+exnwtu/94h3OPT2YIsIk92p0/7Or9hwCkIMMvfFZo9DJShzIWcMMlIrEqOATeFHE00FrldxLxKFY2L/Jag8wGv2uJY3GkKAv79+bQf4SbbPjK8CQ9LOZEt0SmoIVvtYsmX0MO/QYnsbYhugZ4ckdS42x61VUmKOQ2+5WQDHG7HnFCYuNpn83ZMb4IIZsYJ10kX8Kxo4xkawdGvFjEuVsqtX7QiIimHC64DX0IK8V5IDhjMk+dIgfWWmeKCUeqK1d0bkPzZZE++OLOuJuHu2g6UUB8IFPNKU/iVej0fD7iJsvbedQsjeBlUqQbCnUGk0HZUT/QbnImZW5mz00l5IlnUl5vz5D16HoZnjoMthDpYpPQ658hBD0ymrXC/ahZrIGEPNJgVn7Jk0uVOyILz2obQQzy7nZzQ5IL20ruRF0rkyjciK2oRyr/Ec65Cl91pF2r1gXQxUpb9ZNbh5SrOaTDFMPMYxHjk//SBxOyZFeKzikTwXQOUKiTGOLZfXUUUeyh7QXtXWMql0j4JaYV45GycK68B9mwO2a4aEyV4QGo3pHntTC0zEjPdmre8cuRIGy3yFBykQLHtzPmYSJP2SJma4g31ESdeWKFRFo0vsRxst6lDEECy7LrPT3CnWRW9lTI4sw97vGUNgHAWxwZKwwnAtTswxc1iZPRIpptA6Y9TSmKI2ZCMdKBRO0Ysz0Xr+lIq9UC3cDUmPGaBmjH6UPmj1scaaquIBQrbEn02uibqzp1Y0X19Qg6K0TdEm0NC8qC6DT3DqmzhWlySLdrghI+cjvy2ooEa4lbFwxOewYvqkW7TDbsm3eAlzp8SLZtCNmRcvwe6QgtEMOTqdyQCgHAxP9kG8VN6a4xwyW61GOqZehJy1EfeLiqXBCtisQbIXE80tQ/FrAb1O9TJusUK2vExKSoEL6zSIJzsFaNe+DY60IgIbcaYM9+UApUMGXEcVs2JSaotd/+plPC/JYCyfx3xqHyWxHVjZcbrGDtjufRtMmeEpvjSDPbR3ItoAKJzomN+B0blvA1h00sJZh+hLgm00ZZhXjAknW9PI7mhDDPUypprSoivBhyifz6HpA2SbgPYcaRVYML/d8AB74O4Sjno+thCuc3RBY3PiGgYsVbuZPhaYjW6D0TORQlltq1wlG81Wl4mSSBEbr1Cfxg0gcqwwd5t0YO8kyKIk+RMpeR5P4XCmirG+XsbMHbNgxGXntGZ+Z61JfpIU69e5wVM/TYLqsjOlby2O9mEmgTNjuP4s5+xL92Je5ri9tnecR5Ax6zcyl/DYxmIy1PlbN0SFpZ6IU2H1q6RKxixdllAtiQwzZB/N1iqylrEaLZRJjh6TCgFmcugxmACzW+uGCOLZSslSiCUlNIPeEaWHloqR+y4mjHLpehnxFZxzWUR1ot+CXgKLzBSm36d5A/xdl/GNmLYjIL1XocxvNPRZBwqLj6WPFC9jyaZ9KvczkW0c6YCbMAVlp+YNFUww9cqM+IyNa4+EicNzJUPSB+dNG8z+zRswX+tgPFonTORukRZ9EyA8p8pxUgdcHEsJECGDLsmzWHIOqPpmq7CnGfCeehmrJpTg84pVE4slje4giTB59/XqJA50JnO47YQN2B6zZfO9WjdgCxbJjkpga5rC74xkg3mHGdLE1OFcuRzrZU7yWmWOIlhwWforaW2szlO0rt7ZDaB+oGbIaonG+yODLnC6DOe+O07nBMTaWZkcKct2OfyG9QVYr6aoJd1aN2RjvAAN2PO61MaXYoagQnBaeLzT0iRMlnUA2juZAYxmAMmtGyL7stVlwi5Su+Mlx8Am3spOsV/sulqqb8BOTkG6lWI7FCZdNDTBj0af6SRp1rKsB+k6tG4AbqL9SNNKvswKCjgBnasZwSYY1EleNsLoKdUPMXprVGdN66TWDThhRVrF4M/PqVpwWCXyKKsYZmmNU1MSljj3ek5siFEnN9ab96H0NG64WkUamFdOpoGDNSQOIe21nkTKjikKSZuSX6ThGoq558A6TWIhgMRUbAZhIFmaHckyIiiY8q64Z4PVQSgK24mTPJY9MxOcVlFaUoDqj6UbewL5LoTikukMYHJCApjfQYlKg80h9yckNAmDjs0bWm/XzOKg70QWzPAeWjnjLHURDFkS+Lx3OL4jwrVMpnRel1UU2kJ1x5SAHvYJBYXuMlP9SYNl16V7wyTCJizxE+074DhmCeNFmi3QQtgO7RuORoj1lSDz7O7ZRWOkdNLP2qCBETLK3RSnkHP+Bg5tlxPbVsQol9PlrKi1PCaVa+um+P86dXBoRanBfqepcvoSMCbsbUQhH5AuocGY6NTCoZXhNuUUHIDaq4dDK9bGVIIDaHs0cWhGGqxX0sXB0NQW5rb2JE8HJwz0nXYRy1Qz7TzW45L9iG14vZj+1mkr4y6kgeOwjMZdgMll2b2LE1vJ7QOcKrp8WlS9YD3HvAsbyPHJdeM4e6Zo5lnm8DnjWYvXl2BkSuK/rMJATMzOZEkQcY6GucWMbUpPjEoX0F0TJzRstnQkwWwH6XEVsJsVDxaAA+xk6lAojTllGecrWm3KxDNLHcUpsy/YKVh7502Y7NVW9bwx46AvGFDWTXOzFhydEyd0yqmMZo1YpcEcyIXSXwSuqCWiwRWlLmubVZLUr8vcUpyzlIhqwMJsTFPgnqUhRTC+GlVic04pj0iXY2qjXPdWFN7VA1cwSz+NizN1Xbs56SJ1jFIMNZfcipGq9HfpYNA30YSg18QLX0bF2IjCi61CW2Q3NpbEoZQRlvHA8WqZ8Dsl0WcTLI0hx/5/IANznCTSumVO+BgKk4A7noRJeKdkuAfwC/bWa+rEbHO1SpCGMstSRxb02Bs1aWOmI509cQKZdRFhNmMtD8/NjSHKyPHkaPyPhydk68QDLMsk5R7LE2QmKVUfBAxk2eAmkbRb6oQNPpe+UgZIJqEYMhJYWAcTjXTRdk5iTrKM7yWWqQnfT75MMoV3odwUpF2SJzzcxSAERQ+4eG4QkMxqUdp4PrjRB7Z0h2VDHw0ZPW65eAuL948dVD0SCV2SJ7ZgRjcMpCla5ssgkUENU+RJM2tB2b+PhELN+XBLgqwAc5vM6Nw/AmuXON3FGg17pfYReHs8t48ARpJw2gX6u01Qul7F/SNsMq9bPwFzG+dqHiSSx27vr1c18UFb90y/iIxirmn33TIogpUwu8mwqhhiXkm6vrXeUoc5MKWjM9vLpLFe8MLbPfVQAHYQvQe5N0n96t4fIiNzFwc9VmKXWVUSX8GqKWGAQUdfrxnx+IH9ea+nGZ690idcMiU+bbSmoA2ihB9K268IxjZPz8TRGMrWyzoA7Z0+gQO1NKVPYBt5bzl9Qmed4+g27gKbeid7RaMxOh6GDoIyZsypBDacaNCKm7eYS9Aac/D1sh6065A/AXZauYWVshXATi1tWoBrejqfcDWd9fWyEUZN3ChQgz6w1ztrW6ckUATgmQNQU9KO9+hbhqYLDBVCtEpwAvxdWtp87Ojecx1aDSr+HoLuUyydi0oYjiwr1eZlihJ8QOwlg/0JJwHtmUYRsN1KLpMAMRzEtkIY2rQkh5FbZEeOHlCtEo9RqTE3aPFlpip61SY6MLs2eACNUyo8TMaeSnuyD4zXMbrp2tlZZmDoiMU2RCAcEWD2AmkTCh3zKGa4YrPKha65BdPA5qD90MI7gCpX3CvBhzawHZILjoYICrUJ26u4kYGzMj96ICc2PdDBhWkhvbmTC5pPLJbcSPqESdSUBTNncPiqn+Rt6JRe0H4zE/l/ubFw5Jx1mv4x0b3bOcFgBrrOkGGwC7ZXikEz2plyDHbx9kgyaMZKPcCl7FFGZMJJDgpL3o8Bu5tX0LuC36OxyLkGKkg9hY9KmgV50HxiSTUIpfxRVkmqAfZy4/Qn+MosY8sBrZ0Gt3ssGrsrDHE07yJ6drdNZLAufT1BYRqQ3lX8CbtaSyUMRjc5SyShA0NI56VtHPyvUqleRqSjfHZKElE4+EIoF45MEhkDPkshP0VSNuTTOJ1jl3xgnhrXSr7etfzA7GN1EIOBOzc6iNHEVhx9i/l9mYLA1EBX+w6GgBk4zSi6hKWDtbkUuaP1zY4m2HQZhxDgdAW+Qji5M9er6ApFsG1lfFcOOFkI75DFwrSJzL5jRb8FI17SypRRwjCwjEzafuBwdyNoFfaWrZfhHC/lUxRXDOhrhkYlZIyipePSlQ+hnT02HXTQ0hJYabR4GCrwOxkJEMGmNIU3RpqYu1mGUAEcpmIh1OCVzUM/NecmMsdu0WkPAk0kODI+kQM6ebH0sUOST4I1OxvqZcRktPPS+s6BepOSHGLskTINa5/ifvgvKXoHisqYBw930RVVJYXgi7zTNlerWNxFWFgqXpSMEjRwpvVETaVTdf8Gp0VpLdWDQIyjYGaDQ4FFrIeUfDPM/tX9WOByOHyYHKbQtQqQzjFqrHKQGDWQTfOMgwjE0hykzqBYwW/xs9YZHDhWLWNnRsJxc69baQEQmIR8iFLR6pPzz86ssGgMsBzafwjGqtC6/16hal0a1RhP8XSufPelW7gLJivm8wlwyrB0XsV6WNRZ2rq6rLTo+2Cbp4lsvnusGhRiNKDFOnUcCAT1y0jTQI8zYYQVWh5SOCzaYfk1L0zHxo7GkLuV+yuaR8hcPxvxO3gL1rUudipId6pLjfCjcfWyPli7V/xTFzkMWUcs+osyviCn0fDCMbbpt7Nb/M9j1zXur2SjOFKijehTYQLCuTRyWEFCp3pZJwJ2iFv7AJsfaWGgP8o5DSoZ0TZdjqiJVMt2YcJbENencTgjuLsadlLkOuJ8LIGqlKSQ7FfEwEwsWZ+8ipHCb/MuQbXF4c6v6+xiEG4PUfeqnMHHVK8inTNTyjZ3DI/cAQ9omkEXnXh0uwavU4jSxM/FYKI4zrQvFcqYjMfDNAIyqVCtYn1UueLxxEIyNg09CJ2pDs+uLQAiplmz1QsYVNhbOq/1KaXzbRgmh689NiuVXGQfzVgRnUVAdAxgt96z+UVE114AsCaJ+mYUZmrJKAJg9ZLjZF1m/c0aY2QciKyStiIyhBrTq8VDbUFhjbHNCOwSsZ9E3Yz9oCWUAk+VXlwuJ29DM3U7xOyPBQnIkvcp7B7hiA1+oogK6o9NQlHFyR7T+aP2rddUYbOKEu60zpWmQNgpdCJP6hO2bwNKLatS4nrGDHLGpxL8Mzq32Ryd4vatlG0K2x9G2ytw3wq3MW5/GHCPyH0z2OxBYZcWFzHKYQa7Rp2YUDsqku8bwseGVbakLNCMBClh8CmVkl0tqe4OyxZsvQwr55OySQwV0GxRzEasvQxgy7QC7x3M16Q2bKqTgwlmeyx7AOvERj+1/GcPpr5xfTxvsdSnGSP1GQ4b2As5HU7ydp4HLUgfBFnFfRB8TtzmIplYQlc5Za9TK/SzFJwba7Z63ANJd+PiiidzzUbS3m5zNbQsI0hWubh7SKN3U5sY7714PQvR4djVLfyDGmXQYAh8zjvXJfyftfJpKOxN0s/BOWxcz8neYP9jylNEgxM7VtXL6K4lA6KEZYbV2cioNBVOa3y4D3G/RAAwwLIdxmKIq9kZi6ocBxJCVtxoxcNFS9UixOyUx68i/uJp+EdSl/hwPw/k2bMBlMGeFeKajWWUAVzC0qsUUHFjMqB49MbnehmofJjIF6T7VfTZUzqEBiaEAxxaQffKC/CwZqjQgHMs/SB96bdgkmUaZ4yd6GoNMVgw0rNMNcC+kYZ0gpRAX2oF3CU5wLqsS8mYxl7xjHYz89Dw7YUjnaMKoVokvYNSkHsclQ7cOyhnZ1xuli1dsgRqwHAO5UzrhK6TYxAHzNs0hXM5PSfi/gkDOahD+QJATIxu+vlkT9/MAYzFymA0i+OkeDhABssr8XCAaDWON8gWqx1BxMR6GXnJ0LKJ/2KUIQsCVtmD1ANGm+akXu+5AeEgkhytym4+JJ3yCjBKJZwkGZWkAt5apWQyX0zUmoXa0Qzz6mgRodS6NOZR0VmamJJwhqxKzbKxf4IBiEbnimoAypDoQpg0WNosaZk2761Tvl61Kzg2bNRn0KaaNcBeuQbWm5L0is3zytCImGJpAKAda0MRhIF11aLekLtXyaPnh6vkQYu3jlIOgH1iq/odITJCOccV7jVtPgYnoWocvVhU+pBw7BgnZkdDmYLqErVeoaks607U+dMQnHc+5ZG+h4MEBoUv0IhQPMTRywQkWTYCbGkKNALW8Al7Ro3vlIQEKhA3pQzC22dUvghKQ95axZixs8cOjbH/5Cs91g77itmxVr8XMdZf23oZIvagMekyAlpT04gY4GGgXblmKndMUfDOBl0ipxobcLFQjtglXZBnslPtJQ6/KhPveRn7dD3aetzsFkw9T8ijAhPOtjt1eyYsGNAo0GefMjZ5SmFPkbrF0QtwIuZREM9SeR81zlkSd3xMe0DNKmj6JTG0X8qesqZjPgMcXBBPJdKisXpOEmyCy5KOGqnrXYSnOhwIUq8St7WnhAYstklOsWsRYxjt7KhnasMkmlMZZaCpW8iO0EwYgms053kums+f5eBMUPkYuJi2D8hstYpHZVqfy9ADm+QgeG+DaQ7BzJ7u0HihQYGGQ+ykvSWQVmMfV58uQeVUudlb2CfzoZWJ+ctEQzrYJRyxyIzd4C4E5+eygvokQbRin6t5wTPAO+VDtCOfq5HBM9g7pEa0447oB6iaGtjCvt1xMeWxR/gMdf7koqp6zrt6Krp0oSKF+iQP3T4o3cPH2PilnvrurB+NTD91dP0+IB27YoNWObgoUqnlcfD6bWmsEXyWM2idkcIBWSb9jLwVtqNgmZNGcD5OP4O9hoobsNnzMCjAyYXzpYGhU5rbGalLMHPKAA9ZRVhBoBpRIJL3SnqAGywXnIq1WwGyUz6WwR1Ju+JDNSXUqLG8k3yoIdqQXb1KesGFWLpjY6sVAosjkWOYCrZPBbLG3vUDUluaxWIzO4GqMBWCgm4mGV+vGuY/SNO7TNkCgccORD+Z9fSpQd5GKgX0DpvfHYsUHcZlPAnXULRCPUNYUT3bhDlhJXI7k+3dLVup6EslMo5PoHgijiuJ3C47APfM1C4bW8TkXC/jdtkm5fTqpaJFrcs80zLb2BlEe9fwodvqvD7q0wuyIbQj6NY5O6WSgZAoOUiap3iJI1mncOAx8v2kgdulepl0zi49NoCFeulgm0BCmMl8v3/EECdwCmfEBCDhjHDTpM7TWWV4cFN2WNFRr9qVAQNjDDgAYzLobk20MzD5WDr9ZJna4oB9eHFlJk1MA6UAUbNe1gls7xAhNr6xFCIMBpSZJI20Q7DjRto74Fpuaa/SThDDZRY50FA0FpDikhUPNpEm6W0vlcrDceVVvSjYoSwZiGbCWDMzTtq9O9AsM4/mSj6r0vCHl+3iBP5jpGsfXHBzBtXspLpk2L8puhkOujuom2HZXNpeJY2mg7cjmtpgj+u1ec7jayIaSiO67tNDQfXMKdfLpOVvLtOUAKa3ks0AFtZ0wnYtTrYAtGTnxlySVWMs6f8ZbKhEN1aDNu1SvUwQY/+yMhkwRBk2ZOCuT/fVdG2vbRP2rSJ0cB703uneaGWdMKW8FcX0UeU4qExGh0Rsgr4PS7u86FilPMOdm11mdK1TTsGoOCTTYhEYx/WikzvnEti4gYJ1JtssQ6FkGQV8FBhSUrqrQ5KmXBZnfflWM7FLrfI0GmeQp6aMR0nAWdlDFbPVcxC5Q7ny0Tix16YywY/OssXBOFtnmfjZZJDzlys331eXQhKMGbtFUI9xUBbd5LPbqV65GWmAe+ql+jyp5IsHTkfjWg2STiXLM1C3IVr3HOBeVcvtVG6L0j2HuUfhcjPe6KyOQ3SO1Hzkxdh/4Ri8u4G4M5V55lw3cnbwIDueZ2txKsBJLrAxmj5BrQ0SS8NhqkBjDm7PbGuf5wEya7SqGuHnhmIFQhFxWs+YHiHGVhg9AlFbvURtTQ0cFjaCAdZ0aIUxe4ipOlHK2Dp0DcQYQ7Cx+UDNHzyqMJit47QXwsltXccQ+o9P1dYG/cz4VJ1SK4gz8FurdWklT0Eg4FF2F4o14dT41p4z1bt6DD7/zDRbn1Lzze46KdXgsLPDMZ+UYjMJOkR8qhgp/MZWxf/RJDVKRkk5nlrDN4bRNZZTKSJ6qP5hTkXllj3YbY84TYUjoOm2waGTiboLjt4hGAWrBiTqMlmE1gfJ/G7retAMdtWpNJGEg8P7wZgtonJYEQnO5Z9cFTk2WFJRIoCx/4Iy4nDO2ms+TscohSq0g+gV3ahNPx9qFR1U9vH1tqpdEPYLWwybN2D8HUjiaBAUXZz757cvunnt67OUfMVkrTejLF+smvN2Lh19bnf8aVTJM2jo87rZT9m/N9maZkrM6kE/6fVHZZrf/vyu8ZMoYIFXmLkUwPld3ieRgxzbM0Hp4Mw+BYu4rGcCM7OX+hQg0VlnTxQc+xoqdp2EphT2KWH54b0ML0855NKXOqjEaW0412DI4aNVbKZ7bAZPMRWdsucUi5hADIdWwB2KEVIcqhkNzhxkuBg/ELjwtEDVCDpkH3S9jKsRTJJ+xiBukyTog0ptlJ8Ot189gta+1F6AEiTtTZI0wXc6msz9bHzGNmjVIpGxOMOQqxHgSEgPuZhSC9hO9Qg4X6pY/yk5gRqSLqUXWH4LSPHkWlcvKolgVhI1LBxoLXTV5rikt/1Qe1Uk1FhxeB9jdWGIkr2A1aRYRr9r78IsWPt7n5X10T9XkhDcHMy2d02C8Y5DnNY4DS+faxJ0tNzjLERP7c4sJoNRjXy1THzTNs6CtH93M5+eqSHxmAg/A4y+dQn5mTMHwi+e6mU4cHt6DUqjSbpcmRCxLpKTnnE+demgzINODc7SciHVy8R/7TOniaDDPrJ8B+PLJTcd7hlqE+DsyWQbMBTdkO1tJF/fWarPoyxouIXe18tGEmHDJQMc6gYu2a8+QbtSnaCk4TsY+yFK/mWKIbMa56x1MW8W9cPavYNZxCQ1Kk9QOuKP6CFXKfg0uqe7+Npua7cKheBL7mXWkntJ416KdopdL7kFHzzeVYs6UrFHiUKwfqyspYQN96VwiFOVaFBTKvPEeNkYapS82gTMSrmzqGsnVSmA7jWo4Xag6x59zdnABc7DIgGrlR/RFV6sda/vDFPB5EgP38WqcXZlKAOYaY0k7AdXLA5tpUAaG3yF3EDXrkUKHo1HZr0ee79w5juZidLjyhlLRQpwTLQ29TLBbKLUoFgjTUWxkbFtuLWdqxSy8qr0hXc4QGRfZj8Ac6ZVtztLRzIHS0UfstmMp+LOJjh6liq03bseoqNrpULGthCli4ZKRcOLypW5eKjagqITMZcbZFOol3GlQgJuTKCTslqxauuBR+fUbj72qVU4ncjZBLRRSqGClEPpjAVTs1C5R6nCUTDRzRhV4cObs2zh/MbtswwczR/bznQ/yg61Ci0XFsdyWmkUAi8hcFe+6LAjUQN76lSr0MSasteGWRM8UovDFbuNp3bTpFehQhtpG4oUnofbrUyhBW9jicLziLsUKbSgjei+y0OBgmd3CiZqH6Xg7nNOnqHpFrqM63y6kOworz9iDe5pvrD9aHoXKWgcalzlSeTtRNmilFs7I5pOlQoqY6P+DZQUghk7P6w+dfbCfih9qxV0CHU8lTwAox514dScif1IOhYsgKJhaxjG7SmBScHkOXD0rFrQ5B58CUk+ebbZfiT9O1olk7N7pnhhu7ZhOpJzVIxlq8spo5iRh5s/yjy3IcVZaNM7TmScyc8E9ryPaRYcPQNF1ln1XDEDzluY5Z70LGiIYCHWktFu9wQtASEdZxEn5ypqsGFLecGRjbobR+5b2KBUqHky0Aczbnph6R/ASamqbTA4p6EfmK71DUmFLZXShD2FM/NC6VDjsKO76NKZ5SdWXU6vcoCjVcbKPqO7xBD1qz9aR+iT0thpDqJ0L3hQTpVOlRKYHvdvzgFnOc8h8PsXPcDZ1Mo0FT0cECSdCx/OaqecofpBgSis7ceszUia4Ng6O6uS368E4qh7b8wsaHqVQRyDwZqoZrHpO9VCHHNPkrZ2Hu2xY0XEMcTI2E1+TtWxZ1nEUZQ5uS7ieTxdayOOADSlOOJ5RN0KJI5AE531/sQSnF1nxDn8xWrLEaZjGNlcPqZTJeUhIL1cxSl4s4UCx5jswDA4Y6IVRm838dAcSWr7cdXutbfu1K42YxxdncRmqx4eE/vGY0xwDkgriL4e4qDDSyjAtE+6FcU5xqh7/Uxrm5i9d60oztLbhtJbNp5hh5PnRp7hrFUzTbrPNAgm5me8wiGEZlbVeaTBM9UPmBwX2u9FT29wMoP/h0sFssl2zGlVbOa0Z/IEgwXstjzBeSswOiPX7ewF3m7TY1Pa6uE2I47+HmDnfOUCBhVRpz5IevroVFZqS9dNWzmmc6Po4vndVkgsVs381ArJFL+vz+FlvQrzrV/zeTpKPcQBaM3E6O/vxfqV+mooM7aeos+5XZb3d/aCxXSoZV2DrOju6D2XrXGWHjcx11Zs0snnsWqoVZhLWe/p4T2CMEmFU0M7Yyz9/LsvI4D1J/f7HSPo5tw9hgTx5PyTPbe8q2f3CBTKW+vm0gf7unWPocnJft3DYDr7dF9GM8WpexhOR4fuy1Di1jjeo1r3VCZ4f1+uCdhVvm61PjQsr/sYn6wg7kPRyZGL2bx1boMHfVaPeRbOE2yA0LkzuUq6btBqcaLIuA9l0E0YOjpwjYmhPkc2jnlUtk6llv339N0a2HF8CYA5vVP/FoAzuG2drb2A454wVrsWBOdJ5s2Fr6LLNmKO39hle/Ic2p2z1DuHNwJvfc5ba1zT/rt6ao3yzzV5oeLRlmvQ1UuLc3wqEzWEEPOe3ki5CcK5cnV92GJKzls7O1vt7JzdsBzJDzN+fgzdHbPY6G6r77iLaX4UXXNyQX7prQaNUZtOEDp4ZHc1DOwtEX5KFWOCNzar7F/UMbB95Ks9Q0eoeRi0aEJwhi7jcJ23ErujUmOeBOTSTSL6DNm28J+Q2lqMb8uCzs7Xs9gJ5/C7hmoOBWoZ2KVw3HN/q+P4dG27n8/1KHrA7WhSlnq5W4/YvDc4F69l8508rce8+OhPnqi2fZk7+liPefcWnpXn0Op6ulePEmmndxPfi6OrZ/UIIJNaie9F0s2pegQKdOWdCOLhOzA4yeLv2j08JpuS9MIAg6G008bWHaK0KhzbjsOio9JK2k7KKratQ7LSPRy0KBwWHe2lsdjDZyLO2ZuGZ5MyWKFcIGvRb8ltGR123ZFRQJr7TDmt0WNWreKe4S7lICCDwZ4f0cGPxqd4MshurcIj7E86xZpc+tjZjN0jijEedOR5yC7J3G9ZJa0Aoi6kBF0pEtmxjYM6nZRdeoRH57MXiKBflm7o1I9Fxp3BWaTJ5gnTC+tFpdwmD515sMlLxM5hCXTSkwH26QxeI8Q09VC69Rlpb/cyRIveI4Zo4Ba2YDzDPMr0XD/wrE5tf7C1/c59wGMunZmt09iQhvqAu6BS5szdRJm82eL4YgN8sl7GLmEdbQvA3i7hAMzyGZdwiNHHhu339AhHc2iSFd8SsJRb3nyvbt8hap2kWT4ZMdyLNIB9WiZUmsAz7ZNV1tar5M7Y4fYrbCuMLBy+1Z4uqPq3+PbB29LiO2G3IG7xHbGETboIg+zhTtfA41O9asTPB2Zngjf5dGbXq7G3DwnbP4tHM5jILB2H1oovByw+7v6X4EcV6lWzo+zudsYuPNTSG8jkSYuEo+oBTtxT+7oNa9JN7NUFGRQkLR2ujcYsc9GMbZmrozIOYkOyeQAafL1sfrLN38Mb7psxdleZShrfgKQlBFI1kNUYb0K9agwQ3yEC1HCwTe6pTp3SuTvCdox07rZktBzQpxROE8OWH9Uq6aub1Q4VceBAjMa9lrMK3N8NIDdq8R6MwGSTtBuWRaIzmiQ9u0NEcwExBqUA5emE7NiqG2es2FzygPD9sHjUYI4JL804F4N4aXBJGuzLMiEn8ichp8YPoCptPegDp+svfVt0gyEto4/gVpqtLkGbntbRlqq3rtuf3Jkb7GVr7VB+NNbJWvl/v4bc7ddqRgHQtRO3d3Bj0lArLa4Db+AKZiEdnFXkjeESZxeFepWjDBiDsh6hYv9Ky424NbalNpPNth79tyfQNAMH4ibU3IDbO2n173CiUwtN5++7fSw8kGAR5J0eHVnrw+DN4yML+EGFM86fDG/2htutFxL+H4ceivsHfxlAelh/ZCPqbbbTpdF2K8KgojbcVNzGnOl4WriHJmc92VTo02K7nZgNTbb34uzUW7uZpm3dtfdC7dBUuxUmttUOTtpqw1PZHw8SSPujWM9ujOQc3ksgxzPtaI0+dTreGENfF2bSOrI6bUEriuzBTC4FI60HXFaJHJiYTZZ1tYj9l0qdWpEyhtjdiemMjs/1pnW5GUNfT2bOz+W25lP7vey5Kb1mF8L1lvOl4DDJgBdQK7NYBPBTpLlZCW6LjfUq8WamomxRwwsa75Ktt2ka0O4uTThM2TlxaSo02ogNYu63TIBDW4Pn+CmcC+frZcUYD6KkGEWzxCKNPTzOqTLG3G1gYbRB2TKbGLRFgQpYJcMoBRpIrC6jYlfSZlUXpP19mwkDjTjmDYM84tvUsGA8fGAH2vS72cu/qbPNttTybO5mVEbIl8C8k1GFGlStVC/rQ74Ocwq1ATW4VF3hrCiZFoYD3cSLS04iUDqSzhJPkVW7IIH8MrzGZsxinCjuOo0oBFGti2sMbhsD9d5KlMFmzHzgSeGRbNhqVZkpnfIuOcHcDel1HVxUguOIpHuQahwy5MTIlWXSyh3Jz2LFuMKYVAZFYSJNu44nNJgGUGrnxedpQ7AiUSyPRcDxhGC8Y5VItUwoa7WM0zJaByYtjkyxE7Wdvn7PkJPjGIsBEyDs9xiCZZFb2Op5xhJqsHQ4mmJ1GFcozSEfOg4knOGmzSwiOnpBM3eQKzfNY0YYicRg4JQSXh/g2HGCm8OBT7lehnjBMEKVB/F6HPzO4YeUMNuqzf7rMotwGn0zZiNIWpwCvZWnESaXY2qmb4dJhEeDBMsjuygZVfUhtiHKzMVyiIGHAYf2E6XF/IMImy8qmvxBMGZ0/JKjRkcXwlSro88gwmakAQgX2MNt4Uc2KUGAphzbjI5OgwhnIG2Dn/Qw3F6DCNsJ3OYuPYy4xyDCZrTRwWJfhhFSGhF1M4fvPB6tJFyfw2PqgYU+0xI0O3VqovwOhL4OU3zHmbOCHPAR0JnIY0qjvtllCmQE2wJdpkBOkPv1Mm7QjIZGE8TeDtOUt6p49nSty2006ugtBZ7+nLcXvdwmNm2+l69UgcKoJayQQI8Uf4zCogxiBUYrYmbICkCfDPUyKd6zvpi1FFVBT4X1+RTGN8Ds7ikFxqUix4tAGmUlnlKNydHsKAX9md2HOO7LxXpVCcVrGaCMdgZLcnK1TsDbzUsKRrsLxS/jhcNrHOhNVPUZp846ny+TxwL3etH8KHt7SI02irM/ncIYIDtIMZNwdBF3YE28jZ2cTMAAYwlmYksLMQVtdDpKHjbNoSHvKJZI6XpZB7rN7xr1HmcCS6UJcBnxKwGbcaXPp6Jtq0tM7smxXjVCqMFQYIgqKTtFqHVyi2LiXIlKYwyCQWacL191Xkau6nWWXHNZJCBdyfcZyKjh631+RacVx6q7MSnHKOEEpKjV1jKx5G2xEmwwZeZ1hFVTcHb1h4LIKy59HNqXRWfWWuIWEbiNo5sJp6OkZfMioagNkgGqgndsAVo4U3qKnOzsC4VzKOnYOobs3X5fqJIGHJ333+AHNc6Kt1pFNR4K0CwH+nlBZ7hcs4qCri7QiAlkUvWAtSgi9+CaafbIB509podTYanHApXNKsSqDJgHzEg0mLRGlFt4fvQN1lwP9+dEwiYPOrXoZjqBZGSwgea4NlF2fufn8RCBRdpstBudXbBsvUQFlbORCa49ZnNNgDi767P9dmKTyiApkxpjgOT6tHCkzSQ7oovfsx1mMB5n8xIhvTHOiiYD3M40GBJ9vJ4zULXd6znC2snlOQNt53B5juB28He2Q0UDTOvi78wlH0PjiPBjsG43XzhLf1OQ/eYZjydO1TvNIbWLoXOZuwWjNopzzaEKSmXumGhu2eUZtI34WQ/WYURvVLWM00S9s7ENY2+fp1POPNOJAAz7lNsQdG1/ir6WZ3ye2je+/m4JojT/lrugerjO4vQMYHRL3ZGlemh7GTKWutWrhnJ3Mc+9i5b1F+M8bGYKzv4l78iqY+kzmqSqGBFJVbHRnDRJPTuCtvUqmejsRec0AD3zY5WCj0xigN38nrkY6Sqh85at2aS8+D1j9kasdA0WsN4s6oGye2ZowgJwqnrHlObMjk+jo8vjidw7yKbeyV75dQ7032ICgiETpSkDptGLY1BTCiheSg0f1fWyLsTrkBfqYiqpPsYEJ7nLoPKXvlcGbIFA5zMGh5Nhq2VjkFkuKtZDHGc2jARcJ/8nHETrhmauBWcGG0CIiZNRkJYm0VynapG0UgQ9bETLoHxKr+rQarRuRvQc4TSX1JXC1auEnLl4BQGzVLiCHIlpkiDpmxEKupYZ+sIa6RGVMqazcNaA5jwmdwkyxMVUL2O0AUMWQlWtGS1O1rCTVJu+PtAEV0p8uzZot98H6kDJydOVs/N4QTFrUIK5mDNwILG1RSh0zAad4YrNKha6VsQDm8fuS1LcYkWBAUsmlvBYBrWa2yuBTQS2bL0M4cKbsXLH4GVl9q+C1RSsaTHyuiSCTiItchM9NJ3DGCl7CSl7u420HdJAj4UYqRQt693T663xpRatnF6gp7fe6ikQ508Cbb6foJIXEZi0T5HbqIAMdJNEfacM0FaYPhpp5WkDdb4EkmMznxxaDItO2Z/NNG1xgx7C2iv1sxVsoxv0ENweeZ+tULGhcDbFDao48JRBGOmjtNXKojpH0qfyWDv+jAs0+xObzm8B6Oz/TB4ZBifmgV4kKZ9gI4C6RP5PDyzSU8qnwjbBqV7G/k978qD4LYDdnZ9Z5+cSPkM+1X+4tf2enk/Y2/NtPq32DVvvVxiPMWSZHaZLrmcAOGLngHnAJX1wuWPQ9Srxe3onurS3SSpvQLKZ4/J1tkD2L4qPWLIv3kADuqLU+XmQu+JtMRlL/gN2HTTUq22zTCZ4mRhKfpJXnNzqdTyyQ90W3m4uz2Q3njMdXMlMcmpo3uoVpUxg7X9SUdfLZofZvxoe1WTyeWJdqhGfp9LjXM9dVJPuYi/XkUmpHE4NGnDpQSttPi3OJ/TsCPTWFYc8L5qfZh1cnSaoUBqZglZf2s8m7OvPPRNBceJUVvRBSfd7WTZGmD0zG0DqTlc2erk5wXLxBaTB+jVWqLwpTXaB6xjmqCqAYLb1stL8XrkRGS1c4/xqjqoekrMqSu4BiVIB03erVWUOYinHdaVjLVhB2oTTCdnVwemx8yVfSRckC80mBCdZAtpEIibIwZxtvUpcTalUvNtgOTM5Wrje7nTtpbNz0yi+hkDlFM1+32YMU5nmuRybOBODHZt2a/Jy7diczvo7ejXbr9R83L9raidcpBj8MAssi0fTYUUzFbcbFTH+E4FDWmzHXq9yXFrlpLgdmKKVUpVswLwLk222Lu7MSTTNGp9bZtqoEh6BH2MLTTu4Mo+Fl3BEgLN+98haN6ArRzZjoEiZ0+X5/G7MxgsJt7yASzgsgQvZweo4zom5zXb6eDBbWU6ypOahBxPkp9T8WhwB4SYbCZ38l83EbHBf7sXZy3fZCLTRdbkXag+/ZSNM6vFpi9tSF84asIfaMThr6+Es04lUCM85LgHDiR0+txGcz3NpFeawkOcyUTeoIz2XWK3egrC369LjRI7nXJf+1Hmm2/vv6bsMoI8+W6puU9O7P4fzMppQOgfi4NKjvZfBlqxN40w+0Xu5DfOc7kvQi7ECWErzdDrafal1lrbqVvtgTtQotwGfxX9pwYYuYyhctMf6L+fEeYZRRTGxA1NpU6rV9zowd2FNu5Bn8WCmkqti0H93pAtzVrJ19mHGUo5vAybYHuvDrCEmKVY/2oe5I9TO4MS02aSNp/ZIJ6bHnjQjOh7twzzPaa10yIqUY5AHPS5GDQM4orcnOjF3KHkuLyYc1VyC/NgW/kg3Zk6lugF0NqkvPd6PuaPK9HVkxmS9e9GTCZDCVFXsPK5MvDgvujIbhMB5fJnTbtacYuCMzkwrKdBYgiBYX/RmgvaNXRPImwl3MpzqzdxvyPV2Zx5P1i13Jtjd0qYTrl+RfRPp2teh+SzAww5NbE+zdW5PcWhu4+vq0ZxyLUG/hsMsLk1uB3iSS3OH/XT3aU5iPQmoxW5bu0nLPN6nud9w6O/UnEbPBqfmfqBn8GpOQdro1dyPtbNbcwpOYK+aMqfZrZnciW7NsSOzs1dj44NK2rk8a2rmPjA9PBZVhb1WwXXH0NsbkVMJ8ndFMb9RVxEi5XguCLP5F3qmKe/bfgfnQQUh2K1Wi6OAhUr+dR+il6iQsjm1fe5eKnQy/CscMftnY0e6Nj6n4uhn1L/8X5OlQRcL+Nz3uJt9W/FTB1AOAoG34XNqB9LLdj3+SitszNmMY17D9Njd43z4GfjRrFbn0W8+Jmz51n6hZ7cpj377IOGNn0+5m99iPP4W+DQjkA4W4bFIxOqbDcrMBt+xMDCrxZ4oJ/blc3Q25bjXVsgl0pBBGsoc16gwo50SPSIIC/houFRwyrKtV02tUNuPtYelh5sNBkdHFM0q2MQQA2rIDNEEnFyIXchCTFltLZsXY2dLELvdg6apHA73AAIFjA/hVAm7yzLmQzS/Qk8nLCTYo6RS4Zxdbh2HIWhpHec8WjU0YNgY7A5RLesBcTarkfcZwGofVYYmnLkg+VXwGD6TGSjo6lXzoutgVHIqmLYSkbYamEU6mEEWLjFapnK9jCE6bNH9ms+o1nFc3rsHooffahw+US2TJLngzCxU7GSU0oaztdEJKUHumXJYU4EZI1E9XCYgntpaJV0cdZ7lsPazWQmSz95IZTac7qSb7Nd2BJNC0QTEhBCZkXiQBNl1ANLHFJ/rXs3FHbuZ6nxFstNlyLnFdHzRTETGJQuf4I/CdVQ216sQZ8JavFn4Ry9LvoGe1EhGRAGcEz0Lznkt/VPR4fT6pEenFXtqhznQzeoKmOcqUpZ1moXhzO4qmAehNgkztGa0DuZ3JczEVk93NDwPtIOrYR6kjeHn51HP7JWYCTEodid2atkt0DhX5Nkab72ftenMGErXuDOoJznkzgh6+xqc2SqQ6YOhZ7jQmZTOsv8OAef5+y6NN9813Ax2YnjuDrug7Os+PS9QAP7qminQPdTssQ3+MyiwUqcRxGuPM+/h/Z2jzOe4vP1jzBYnrhwSYvAQ7UJuhtE/wvwCMaJVzde4V3j5ha0HnIPbuvdO0eXnt+5xbmoz4+kZW35+/wYYgnFzKXA9I8svHKHTDb7DMLrGlZ/HMSWufBhIt6jyCyCSAp3pNBB1DfrZEoMtvO08a2PNbRh9U4KdCdF23H3vZGC/UTb67L9nGrBXPrnum5/fHuvQTHZ74z1tMZxY/dx9TSaa13tiXnjxIbjc9OJ7m2DGZyxaegZBMk1H57XbXzvMva/t1f2iniG31zlzMFM/XcLpMqnpyHe3uV4igsGJYC0IOhlcL+1bxyb1rI+p9cKmXUw2NbH3jmbWiwcFA8NzKGMdTayX3v/pJtZ+CD3NqxcwTDGv9oPoZVq9ACDCzTUncpytFlnnGP+ZQjQy/jNk7B7H3cZtCNxKyvroqEDfXGbsSL21bNT5f+idlTWYnWEC4l69pFA7tdIkLCbUPQiosrkMAFXZy6DTYFSZIinLOgDtbbHhnD3HzaRcVtJLCtvTmXEF2w6uiYe1U38e7Grm5IgmzMRlysGyPMyuS8nzdMEABzfWy3pQbv5+UlEHwDCav6F9GUMO+n+5hcAUc6pXjSFycThCNOq4fgU7EDs1lIrWJ1vqAowuXVL2durDTokq1ctKueWYkphg717TiVVl1nBFzDFIcwlaNVfnl0WCEUdHMshQRn9iXCTYKbTs2FIqeqNtmZedcQARTyWkZYxVBTrjDqgEj/T1MgZLk4rLwdVMcR3g+uoJYHs3x7fBcTMmTFPwe3sxeWyjOZWHnqenVMjBRoERY97fU6pJFvRrKtV+ueaUBV1nfuIoeVduF6DNopx5z8Rz+B8AEPG4wslM9Sq22m2WMZg+W++kERG88TCFXfZsKjWJrPAd1LOZ69d96bPusHlNG13nbyp1LMB4mbB/4hHHFqd9BiDlBHiz95RqvpWgIojIi/AF3IMIW4ZpM4X7dOkp1YoR5KNABB1GmtkFVFJjg/nQp6VUMzkbOkodANqppVQj0saU3gNYO7SUasQZLTnFsKNUispYmUwcTDqu8+cBR0a/pq7KexdGE/72tsjOLvoc62WjQTpD88nj7+sLiOdtR6ydKopCjVZFmYLkbIyGOy4rWODrVWOwpRsx2B7OpCawvToTO5xNO3RA94c7oBusFQFdvl42Gq82kBe7x4f43+2B3gxb2zQq9mDZmTYa9+xZHOGMllb3aDOy/YKVodwIDw6o4c7+NpjSZpsXjQavDR2Ls7GukW/1NTQdEDaWnsxuPPJjQu/iWZBMNjlhSXap+LK01jO0MT6IqGNH49crVrpaogkkgS64rS+z2jJm24slGrGqMsKqGAbzjFftzmqruhtHl47rd38QdtdGx9OonRVovaPBbVWn4xmo3aHp8dFgE6i6WSk/Otr1HLdN22NQ+xtpPH8H5OZrXE91G1ogKw03ok2sdOqG3M62qhlvm37IABcs2TZ1qW9r5BkI3WDKvoi6V5/kZtiNdu2LwHs0TW4GvTMNTtomB1DUzFHcejt23c0UcDnqKLY8WHNRSyjbhJRZwwqerT2Ljba8SGNZNocSsh/orCatA6mR3Gh2vbPaymDfBGRzRM2Qg/exXjaHTbsLspMpS+hlcoSCU2kODrkiu42d+MOyOUzZsx1bjGePKbpvmpcPMYuCIcvmsGBHFO1ouHqw8HwsHorkZHaShydI1kIwETNLcHYSXFIxXWXZHKbrLtrOoVEfgpZxO1EbZWcwWVsQTA+OgiGjxCkKXNSmGSzVXSD9DNRZLtmssqGvXerAqCpmKWgnxa0dtIj8DNtOFCHV8HebqlVzmKW7YHtaoxNJG1M2xs1ije6ind8IPR5jpJnv2o2Ob6MRuotxdtuz/YY22p4jZtTF5JyBETWanCO1pqulOQdZGyzNQ2A7GZjtaBsNzEN4O9iV7Vhb7crdVOG+xW8aDh9m1h4zhnZXVThWITqEaP4ayi00Bp9CaHSy/lk0KeQGND0LK+EMau+Ooc/YMGylzys4cTsWYAONetdggsHkgy2wonMCy2x11zxg603H1c/OQySwW0y2RyQRXoPxM9h5bRgmWXovnLWpht4YSefK05+GWfcvR9XaM6oAvI8qdBCVcyNYYwtuOqzuJaqnUGvXVJsOq1Pd6glgRjbZdDB9ylmPxzIyvhpYQ78S1xNoM7KyGnSE/nWvpxBqx5xqx9WzGPZ4YGPLqR1ZrwrZ41GNbaSjUdWaaZ/0SpA7zogFCDqdlGGATifZLwppQq58nIIccr1qjlDUDsReSZVYRldg4vRjdqaqIAGL7GxglFi+JdUmsmiOONReQs6fSGmjKj7jDTH3oVRaQAyL5ghC7dKyZ/JkVjiCiN3jWLEtuYVOaQkUJ2XJG+Eutcs+bS2bIwa1A7Z3dZ5OUrVuksMZBzOYJtMBTI9AJRpCRASCD4zHIU9RpLZxdMyQbL9eTeGnHaB96/NADidhmHDBEoeffIBXwvcLth/JP28vo1LBp3rZHPGnHbRdkyGnEJZGa82TCrkDtUMC5JEA86XKpiQPVQe3MfC0g2/+nMfGi9kYddplQH3yHFuZT2PIaVeD6Zvb2EzQhnjTAaS98hkboTYGmw6A7ZHD2Ai0OdK0MZ6OUMAn2VI22mJkGJ+iVG4Fo6US0WmgluYsTZ2StDqRZSMFPEo6nLURdL+TIR6lzxFMVDo1vsZaHfXGht2/VIlEIUiZErau9fv9yyDpdTxRjTt586cGzjYYNFgbooriKTugiZ4ULKshHKOHBtQQDOuhymGi564iGoAMmRRRkz2cg/kO2gxWuyA9UhGdcqVyhs/6YreHUpwDmpeQzluv4FmYBeWjssbXy3bVUGeiKo0kFBgfJyM9Tgk9I+8A7qds3FVCDRq5poWkz6mgfeGBCQ7CK+fRid3SQfnEYpcI0EFP543PaKA/DeOvNdDgnWigYC0HfTrjeUH//IlEW61/Wk16CjbTdC6dTr9jtc+fipjN2ucOzhd1z58G6Cy65w7UZzXPnwbmtuaJo+CYs5pkj8JZ+7RP8/2e5uK2mLLAOAGpFZwpZsGpLDfPQ1EZMH2jWiZKgU125P6F/xhzOs5T/YknJQtVWhw6JKRXojXRzuBQ3MZxoj8R9h58cSiCErLjUFSXCXQ70ezbSdYal9iGerpH8fgDir25kirNLuEapaLLRSVovVER3YSgy0X4gVS1YZnjTmHO6F2XYtJqEtqTPYpnuI3ZW5yiLfqctX7XqTiVtEf6FE+D6LyOx0Ckbm1Df11exjpdwCnFu37Fo+NN2xCPcyuel6W6hHn8u57FbGyeIDlOcCyeWXAk7Ls39i06rdIEAXm6a/HcRG3Q7/ZjPcW5eF6wjTrefrjHuhfPCxX1POdHHsaQfbavLfydMOeWRakDu1+8clmbVFrraGxijn2jjdE5VKtEbxDZYjDTlbP6rYs5vr7Qd0zWS/VlTinuD3377KSc8dWGvo/SVE/M/D5b6NugR21sRI0vlwbdTamY62Udckv6Br+zAaY39jru01Rxsra0sZZlpKnanDVfMGcy+nixfxCoO1bl1xb8nkbabOATSUgLt0/UOA18RbeRtkP4+2iI2KFWA6bR6QXeaMz26UXvfDDRvYoIePP9dCnA46VNbYyGdXED1lcMrycI3gwzqGBEI7dgkzgtog84YXp9YfAZqNqiqu4qMEdKStFpMnYDhu9MlahXHnsa7vyl7k+AA5JZ1IOpH/eLSBXi8WHFRhAnV0dV8l7HEl9U2G3hgGfqlIqoPWCOkvkW1KbE7imAojwL/egzujVR6JuEXTrQPQVqNsirmZTMtgzLPWiPFPuTtGq0agJ2UeKkUh+U9Fzw3nLqJVxd7EsTHQ7SYujDIpL6aEBY8U9pbjqMnYZtPNJRPAZ8nOQ/qxWRYwihdF2I2sfio/IUnm6k8HPSf3qusEv5GJzYP8OaVK8imA5puXWOM74RE/JElM8oAD+VRYidQ3xxVaXI6YA5gqEyFeRLOsBPhNRHTKhhFQBusUQiQ1Ix2olIj1UDfjLazqsFHO21+onwtvqsDiN+1nH1E6FFt5XWxW1lNYvZBAqjPkqlHalD/T06CttZIzb4pA1xhmKGPSBO8IZkS2knubT2ShkkAZAJXvvun070SzWjOM3RMYkYMSUuekcRPuoJBr+9zGDo5tgC4yQPRi8nITzCNhHjCNdEr703H6SXfQ69th4zphW03OTjnAmd9u9scK5p/yd6CXrR4bRa4WdwHBut6gTkxNLgZ4AcE4fqAgJENbZWMmeSb6e23+iaXtMs5CaHYHAkbumeyFNH96A5sdVGq6zrG086scHGNJHXOSTWfLrm76txIoLTumlMF4B9YZzYQ6NdDnamytnFYV8855WKPbGc3CZjVxKeKlBODIa3h4ebe/OOAJ8kc84T/N+KEDd25x3hPUIsdUP5TJC4rT/vCOXLkuvseRytHXpHGI+UbedPWGnt0TtCeqL4+wlI29Kl9yDcY8Xj2fG29uk9iPgYAXp2tK3103tEat/EpEliFmVrdjI42yp4Pyxl4ZVKC6DjpexexPNnJx2PU1+iARv8SJ0IzpTcuuyjlcKJmBooO3uKUqvW5C4jDvINdIJjTlGX8g+grZuMs0+iUjtY7VQwHHRW2cRSH+LscUPR92Ltm63UrhY3CaBnEXdq3tEOuVEGPQu6QxOPdsAghpyNIoYMpgTTBwIKp2MQjyXO60mnrCweF71JkmdoFL2RU9TkfShfVUplbdyhoiyFaiBl/amK8j6srzKvsiZvC6d6DnCvLkPNiBsZ1XOYezQbasaL0ZnMfCrFEEw6UV0ueuJPyp0OeSocJqVsW/GY7I0jF/Np4H5qpnQIYcgKOdGW9Y7ltXBd3WkIXwsrOkjLFlY0hvmTM6CDFG1jQGOkPynbOYQyBqBn3LbSwcZRWh+FUnjNa5UnFVCrdXZss3rjlXCgmMD2mQT09QiRmpo6JsWpeYDMUhkYqIERFN+jlN2au/4LoGmEK2oNy0z4d5SRhMmYMB3tqyRssipJGZHGOjfOufT4ozulXX0tVP4FELits9GzmF/n/X3uQP8WU3BWnx/uV7TP73/2n0nOfFzcf1iSp1B+gs/9579Xvz34x//0D//43N9kKfyef3H7zIdvdz/8Bf91/fD07o4+DO8V/QXyt+0PX/8X/Ef5xNZnr/9L/VEk9b9CnQfqIXBHAD/w52New2bpvxL+INRn0L459g3I/z33At4c8VJe/Oztic++PeHZO69330+HXvm+Z2/I8Pwzy081acYvdg4ivUyJiZQ7hSATCXjCkql0fP4r5iHns5v/14v4P8hF/Fci9SfSsYLtSE55HK2O5orHkedoDrihyMufOu5xTIsXP3TMw04lw0m343/UN16f9I1N+uunT++Wj//b03K1vnm4J4sUfru4X323fPwHDf9e36zvlj/75vufLe/hD//p42J9gaWfN/cfLj4sbu7x2+7fwV/+6svi4ssN/N/9/fLx4vOPf7iA/1vdLu6WYOj+8OZnnx9u7tfwjf7Nzx4+43fht5v/CTe7KFYi7ehv4LrefPtv4Zf46MUn+HIsO/2EBvHD4/ojPeK7xT3ayN/8/W8rLL9Zflk+Lu4OgDF7wMDeLtYflxfFo3Bxs7r4r8vHhw2oh8fhj8v7C0CGibcH8fzZn//bX/xyDki/pb9cw1vGx/z9z9AxsFivl58+s2vgF9hlBbdzc3sL2/8dPOVieX//4x8u4Y9//nW9vnhaX3yE13FxdXl5eXXx8IH+tb5YP3wCAn5ZPF58Wl5fXN/AJ5cfluuLxeO75c31G/zgu+XHh7vri/vFl3v4w/vHxQV8+2L97uF2eX8JRwp385YzvODL/uLp/nb1u4d7eDuw3Qv+PbxX2Bocwfs1/Dfu6Td3T9gX5uL95uO4gSv+/BV9Mfz5Gr7xelk/5g18+/JicY97AYQXV7+GxVc/v4A3cIH7LO+ATtvjzZclIgcZ8nQHe4bP0Ld8fgRiXfHmHxc37EX7Xx+uZdOr9cPnz0t+JfCr98ubO9zzv1uu6OdPy7trAkO7XC3pdMPbxFOxxF8hLfHH1cOnC7gZv4NnvHt8ul0+8jeuvt6vF79/u3x8fMDGOH/zdf3x4f7i9m7xWG0eRNQSv/zb5d0dPwl2h4///PnD4gv8Yf24hD3A+1jBp4d3e3HDK+AbYdn18v0NvLU1vXF4HL1y+Ntn+Co4XasL/Cj8Zn1x+3AHe8Cv+QSs4g6fy397+t0S6A5fcP/49fb2DWHF9yS4+EPyj4cvBeLNp89wBMl/tbi7e/hu5wXL3nEr/En6ZoIOv13f3N3B4QYo25ARxY//N3zHCv+2OYRArx//wGflI3Cd66eL20V5MByZy4vf4EHAv8MdWa3pfCNp38FbwN/yltc3n5YPT+utfeI7pF29R+riy13fXC933+bdj/+En8Gj926JRFjereDXi7vrxxv4+zWSdbX8UN4onl+Ey7uG4/IFaSEv7tvHxeojvS05FnwWAdnyDnd9vwJSle3d/u7HfwKIuJ+/+N3yEb+S3+Tiy0ru1+fHB+BXnz4t13BQ1gt8IURh4HOPP/4Bt8yb4rvyiF8HL+X9Dfzu8qK6y8i5+YU9Lj/wKR/uJO8c3t3bh/dvPy0/PTx+3XqLH+AVIqPBe3HxCQXC6A3erNb8Ur483K7w1K2JrMCqy1tDBrFYP8Jdpc8hjK9ITXgDj0viBED3T/gmC0+C40fCDEXSr5FnfGF28rTFTcqVq56PZ+PL4v7uBt8SHN+yBVwN/wMvGYHgm+KLRacLuMzV+uvn5VVhAPgtwC5hfwNXg5M4nNSbD3R97pkhl6+QyzdcUOQiN3Q/YR8/J2DSCv7j4jNKj/+w4WzEvD8uBA++fOZDG5YBL+Pi4dP2ni/pSVdCCxIRdJuZt+HJwRfB3Pn64fYJX/FCDsVNxb43bx1Yzs16396Q8sKir+4X91eC+erm/v0VneEbpCLuG14aHghhK9f07oFwgOsR0Vxe/J2QB97maoG/pY+QFoIMiqpjiHZ0WEDaPl4UmgEyPML4UZIF+O10nB/WG3728GHxeLPGlwenBvZ/v/ywWN98WdMz5aYOUdIBJxALzjvxsMeb2zVucEWs/F5O0pL/uPr04x/e4GFlUt3zmbgo149k9vIDnAC8CnBeB9lCrAMkPtzlu5tbeIufL3EbVyDx4ZX9/OIvkODI/OkYoEzgD/KzeN93y/drZNRvV7hl1h2GN47HjE85A+Bd0gZJQq/hUvOHVvyiQbV4A3T68GFZH2vcJyoK+Bt474/4JvjRLEc/CPOXB+LHgekP0v5uARsGTgZcoSD9X/5UQJab8q4cJeIyy/XPL/6KFBr8mgt4vxcoJlBFwj++YYYCv2XuhYRfoP5AisRmH3BsVih9GIzoBw9P99fbdJbzjLzgyyP+dU235X65EgEDai9K7cXjF3wBoDKw8PoPwncuFiTTb94DWUA8/Qd4BJ4zYq98GJ4Ghvy0vY231w/foZr1t3Ka6LzR+eaNwCau6V2ivKCzKveK9L8HxLW6+bSgtUCZFevnlxdXf/InVxfvUYgQ9k8ECJ9HLx3+gQf5CrUm0sy2meXwXXQvQPUFxg18YPHtmhSc3ff27gG4yqBd3crnL94vbuHz31z8irkQcD9ht/Cu4FATb79HpnCLl6VcsA8ozFieE7e6KKh/w3qZaAT0MflOoe8d2yWXF7/ko7vms3/DbPOO1TuETSQRSXNHLJmE+or58fL3n5H/1XgX1wNpVk+IlRUAoovmK7UUhvT5ZoV6Hm0Jf/EeNJ/lN6TNIuf6gF+N5AMhcLviL7pZ3G3Y7pvn3+YpL4JlFZ775jeyfly8XfyeTM99AurH/7cw2vdoDiI0WHGxINGPO0OOCTTWtP2NDBJ59qIoAlZwc3dblFR4GvEbfPv4FfdsLKCO+OXH/4eUB7Ei3lxc3S6Xn69vPq3wZwAksrFoySCWAcDtchDPorXdPazWBfDWzdxIAiH7PW2hunqF+zPP3gL+oowWmw1PUBERlxd/jmrdxdXqH5+Wy/+KmPDtAGu4XcnNhSPJ7HADll4G3/6yRTFVvlugkDsKG71bVFcqa4t13BvigfB7kHZwyO4+LKcSVg4mmT+gHOKFeERJTprl12WlLOJv7kAP4SPJvdUFxY6JCp98Wq9EF8WLA3wHbhDKETqRxAqJiQ/EIsYkZ5fPMRwkFtybHTKJ8Bav+UPyguD7QDaWreLfQUFfsWZD3O7nQD0k+N+/1b8ldnuFZMDN/9FbYB9vzR9flUe+W9zSs+BDnxerlZzy5ZqN+xqFKOn3y7ePD9/ts9M/3A8EpZdHl/T+Fs2Ox8V1pa7gH3cEAL0KRP+XwBxQA7hne7VwpfJZsJ8W8Eg8pugfAsPpcznQfETfiDH1hk5p0YlvQWTBP1Frubhe/HxAAuT9dAwUVMQFCrye9/jYMR4QYmhxvFvevaFtI366q/hG4TOL+51DS8DF0r/ZPbe7PAjUlcX9dXUKUPF4vFuCON4cKr4t+MXDdzLYxePj4uvbxeotCFfgouzMqsxUci4UELWZtLFHGTAqTGR8r2r6Xv3t49PA5q7+YgEfJ4VcWMnNe+SGsH38n4dH/G/Q8+lkspG6Qp8R8JNPi9+LlsbGdrG8r25WaK5fEJPlw/UH9JvgIXkivvf+xz8QjcrmgY0BJlJwv0Ov3LDqyxK4R1EHmHT8sxjxzBVWy3LXr4bfXOGX7Lu1InfQhJRvJ168xYKFQSFZymcGZlQOEb1fsUEHnZiVP3QboL2Cxsc1HWn5HtB0lyt6kjxgULvRzQLv5mkFD1+gbbnBcXPx66dPf/OVbfKPC9aQ+Fi9YRfBwDCAUSweWbFcP4hrhmMqbxePH+jA7uGIcp4IGD9cPktOLeD932xsFpL7by6YrcuabXfbtrEvDLa2q1FrXXy5J4sBeMASS0TXbDUxU6ydPW/EHITbcvtEavS6nB2QygvQ5AuvY0P54fF6+bjPSLtlvelF2VSM97fFGr05UgNZ4fsBa4C+BnkXUAa0240RTHzvCxiayHQIkvhYVzfLR774T/ePy28fwFplF+WW/F18+XKDZGJDCw8QOZKul+ykw8sEb2aJXniiyi3yZUSMDJrNkQ9kFxB7rG7Uxx//AAYJPrbW+9giwc+z9Gc76u7u4ZOY0wgGtfCbazKbmQhgatBDQPiS2x2+9u9uyNe5Xm77OtEJLUriJUdvCgmHlb9gwctnjNk7rtoVPHfLcpjh/1DfxXvLTH31GQ1deC+s14L4/PgwWHrvF3BCvoJdvPxMX4a+x8o/TU5F/OrV7/CwrNjB/gZf0jW5KtnEfdyYlbVTk/e7gwzY+RoTFxnajmdqm77rw24c/OOTMMM1KT1yjVCUjb0475ZsW6Li/s0F+qyAvvcgdu+IgVQ34b6KEwCN+S19fnwAob3edvHB3tB6EDuH3xIaajt7poNJHOUzvFe6qduku33ET6M8HVaSF42FOOs5jz/+0xfZFbn0+Km7yIWkD4/vbq5hl7JbForM3tDrMHwLfvArvPQPN3K+Pj8A/wE1ZHn3BTf+WLGPjeJb0+CelGqw5kEWIssHSHTL2WJCBJt78xH+9nk5nC1hWPBi3kq06ZeE7XGXZ1UeNHYWIAfcllSDr0i0VJQw+LA3dI5WN4NfDd8lwCef/QUFtsTBRg9lt7v4hZgXAXtd330tO/z1A3nL2Cx/3Nb6i3dkMA/gq4jq16j3XD/SK1Rb296sLppT9XBh1RvHN7vW6VaLFs3S5VpktOIdY2gN2PbtUjzBW0cW1Y4iecgdT84Wdi4X+fRJLvG75YevxDtFnwVJBKriF9KR+Ed8YVd3qBr9ilX2f3+FKkCJfYqv5+JK81/VVdGNxMYuzjS5Y1/Bdv/249sVHGR0au7V9qq9/83Xv8XPI6bNplkvwSOzAr2QTslf1NErEjNwkfBlw1v/zR1sAWlOjgKUQuRO+bhk8pLKIZfq7mGxRm1U5pHWnn6W8HeABC2PIqpF5eRQjTgN3uAnxUIZrDbUYgbXE+pAYqGvD/qz5P2JIvXXy8dbUpf+5ApPHKhdu3uSK31zceUu/uTCXBWNCf1fg09xy6GFKBHtNbJKPPmkfJEyKQeFqPf5Dg2w+wEzR3UQ1PUCDjaspQOPsmObxxJP3ChYoA2yQXyxZMul/I0lGPGPjf/hDZOaNGW8mas/+iPz5sL+8R9LdHOwHPbcAHoz2zYDXp4Sn2KtccGbKO/+ioiP57z4AjcSEtk22ADrj1fbyy7+bjFEclFpKMpvUZZ/fvEr8pO/x1eJ11Le8MAe2bznZSVOhmQHpeLtl8Xd0/YhLFJ4UDI39uegb66fPn9ecnCALNU16mHkNpAv3XGcbeJ1ZJVJKP2PrugDrBheAgreOP6JPTbwmvD08J3/2ythzuxRgC8bdL/V7e+eit9CNlB5NPGaM+p3N+vvAMfbh/u3RIfVPsZw9X/i9/7P+F//x2DU/e+81e3Y+Qp+hPu9km2RtN9cs43/6ZoDWyTDSBFZPi4wUHFPtwBv3T362Z9ICccwChgErGOsaMHVv/k3aLWwsVgcEVUzmL/Gc10U/2+KigQfubn//EQgf0UuH/QIU8zme/7DD1fDh4EhYdwb/vlvKWD+Pf7rhzci6r6H/1n+8A0s/Bbe1g9X1Sr8C8Yknv0cherfrpe/R1Xt6nv65+avuIgDcrjVv5bjvdwJleNT+UM/XA1q4OL3N6u3aOmsP+LaPysuNL4pCJgXykd2V3778ETa49ijJdwHWeH3KAZ/uKKb9T2t+KG4hORZj1hX8va7m/XHl7wpQ9h8Q4LhKYP/+y/I9cxO7u/5tz/s0G3z1ST3N0AGI2ajETziC1j+/vPyW/g9LL34MxYaRVdef3Px/YeH9Q+7zxR2ffU9/xveAF6E7/HX4w2UeGr1afJLsFV+RV9wJbJVzO6tTQ2Pe/ju7eoJvVLAxR8X18gSN48cRQO+h9/AKSVRTdGB4UHXN+/fc+wavud+/fiV908bqfbB8nGzkw01YOdvv/34cPPtcrjL5NL6UrQXPGnfS67SD7DPxT1peyCbUdkXe11Oz8Wf4gVGBYyzS7a/hmxsVlP4i4g9Hvom3AVaZW/wnNMJG4QhcqDdjbw5ZScrTvkaNlJtgNz/ooSW4NHiDp58j5HdJYXRMHAy+ZVc/AYlHuqqCzGM0TjZ3t8ghXl7RUQ+/2SJXi6RVws/ByMMOMWarDLhq4X9k2X19ElShijYx6+RnQC4vY0VevMIQpSu/93Xwe1x+/DujjXEjxxZF9t1Oyr1AZ47uLnwlKPd/ANnbqFmsUa6lhybRwl/rqvPocjHD17vGtpsMRUabRQx2Nr12/c3YJDsPkzslMuL/3iP6hdmXjAAeiekeAoDe1qjvYfANo4kgrPYnKTF3erhoBdg8eWjOKZol3DIyyb2vB/8isqm5FfyseK8n5ZAumvQ8+E1XdNdF2b95ebxtsQbODp9zzkd777SC/+Mngd8cHlNG3bJbxY/i39/D9bcBeYCkSExfLFkhA5ewDHjl8SlSnui1AzM5aEUI1nIqLchMn8a9Dz2EdaGsFgot3g0t3JI3vxs221eouAcAr3G2J04pd/+KSo4f/KnrFv9/u9vfnvxpxeU2zg4oC8v/t2CNBpRre6/Du5ltrJuvsXKybdfH56I0f4CzdbyHtnnUJSS8trKkgdsAvvP/61w9n/+/8i6HgzUN8+vLty6EnjrSutZfft483lNWs+WHjD6SBHZ2597c0hHgnWV8+YXlBDxeVi2URQ41jUsK2uKqvSLkkfH/lOg+lhhEukFCtxbPIC7UmwsT1mO7RWpt8uvq7efblYrljCVOC3ZUlff42d2l1AYensBfRWd08GTMl4sd/Lp/rtHOBDkOtrSoYC06xXmJ4pD+IoySC9+/bD+FVKbTJrrX6KKCCyBcm/ZOURkGY5ILRfYRfX27uEBWc6/owjY4+DpLOmQyDf4sm15lq7gAVeEB5MEJJfuDRpinylS8/nyyxJVsMEOgd8sPn+++/oPi7uH+w//gIrk1Z7dUF5yBX3fdjarMMlz9fb948OnPTH/gWc2cstaV6P9XYvxwMGPFTtEkEZgi2ydMY4XPH/O+OkrFoeIgiXGzaA11LeFzjxuYUsDltew6S+2rXwi6b8sb0m9JVWQ2eDGL3j1vSyFz8N7YE7Ozie51MPfhy+llDt47/u/tQJdPINveA98Hq+3v3TLBS0kqi76xccHtOg2YmT1tML3WFjDbzB/6Z++DqbP/XIwjn95T/5ZlgacqFxE1FiEkWjeuPvuUW5sM6XyxRgGJma8/dWUE8Ffvdz73aIKo/e4dQsL4m/Pff9vKB+Nv5uUpfK1qJOyd37aDugiPKLOuyrS5NOyJISxTsThrS90eNCDO9y8+6fHPX6oOpRIFBcF7mL9wM5jPpNX379bAqtAvkDfhUCuvl+8h21XR5P3h27tz4sbErFHbvDqGuPLqIeWMNkmg+Ca6LiUWL3kGNC+Pw2WN3+KXM2bRLabx4NblPydm9Vp75A1jepdYK5H/Sboy7eSCT7dkP9bkjUkU5deLh8Djnpubw/s/LvF6qP4bynJi24kqhxlQ6zNDubqsKNPP/4TWxZj4A9Pd9dvr5ef4WBu8wyUAQj+iRS3NSuhQ1zhZqMolODvIMWF0cvN2v0ujjzvcMUhPZ7TrsffUj2eA9LPfgdX9x3kgajLPDyitgm/Yo7K3/LNxS/wtK2qr6VlImM3D7umj8kduv3dQcbI28EMq7cLJBE6jvE9ivdk5w1u0uuHr/p79dvtNyxfUdTpR9baSKQOu6PtbkTD0/UHsO8e1h8x3Vc8HNv+36vv38MydAtu0lm2RSd/olRssEeS3NMouq6+/z1+DoQ3v6Y9YlU2wVlH+758y8IYPNLFd/J7Fp2YMIflDl8w17Z4sTYRIqovE78ClYn8X0PSG2WM0GP5kXWSyS83ge+6JIUXUij8i2TsXNZYNl6GF/BwLUYdxqVQ6SNqa5S/zvhuXkJ08YvNDcOnUU3AevcV3+O23rJnfJ9HnKNmtMnRUjgjrF7/Vc1tyUgbQ6SqCUrLZvKviuTAwDoZ3hKvXC9WsFU+M+SX2P1e+IIlGTAb3n3wO4kn0R0ZvJjIAi6+h6/+oc4QLsfm/qHE/6vTM7ocoEB8t/h60iaWm2NTvov2VX2NqBjAPu/F7P5rTDogzfQdWbCUzQbi4em+5IIMT+Xo5Wr99A4Ntk9kC7LDaLOnj+RGElt++e3toLYOvOXdstRFbWuul9vrKBNh37rvSUhd02vmd1w95nHnKViJ+HWfuQAW/PLLsqpG3PpqLhTZU6C4ZSu94Uonuj7FJYZ5DRRL20ROt579dI91KFJLNdoV13PtLCld6kH5WImBXJUvDuq+aBSPVdkZc27cONU3YPlCHQ9nEktyz81uRhHohwSEHJWUssPwFmsp4RBXSAlxr1nHoNdEv8Mk9goGGgSPT/f7YHPBmKTo3FK+772Uhe2+P7TSVvueVRhlCROWBJfnnv2NmH213SLv/On+7eId3AVkWERkJjDfD05aoAq4vSRHzX5TILlTtklllrcr1N3elErI3TLUaicsJcXq/cUmd3morNyi4rZ2gu7vTw+F0BxjuB5hBQZ4//DdYFn/angy+itBou98wf6HfAIl/CvXHf2GE+CGT5KOs9nazy/+fEHZjbdPj4t1nV/GycP49lAX5V/S672tKHDoYgH5xfL+BeduCuE327jhY7nG+mFWCzbHcHCe1EmRqPaVoGt9BKlOtoT07rf0taEuckzsi2sqdEBrpVRIIufYfY/oTB6+4VdV/eyGy1D9Jz+CkYinnaqriE8uOWi9DwyyTa6irrLafrMbFcS3XlfPXpBfm7NG32zRYy/L2wQnb+6Ly1qMBHg95QSLTBwc75TRwn9cDb4HYesXvyE1DJWfoWqkMuSBDdEphYdudN3l3fstBx170FCUSES6EI3qjkCbWYCdg8ysRC4o8MLR8DuW4HXCJzvsLh7e/Y78FiRMS8T5Cr/8spx4dt9TuiDctn98elhvs3+S3iyW4Ax+c/EfSYPeDvJgMuJmZ5v4EVWnSsCeI/JFkcAso2/BhNxyl0nizQ0lsxcXVDEY6dM/UA7QkziX+O4OeTc/33q6cI6t51PQgjQ60nPIckLXzuPt8n6IIFeBC3aD32zXlA98m13vC1YySxrqmv31Py/ZrOshzZfO9pCy8qZEiYEgkoy4Jxt2+GLSfDBhpxQfD6Xaj1ysR1sqjyuXsRZxVL9PpP1V8V4jGnaPvGGdo9KVnjZJBZWu9BYTy+tXWjuCKCpHUaJPyzrBvipXp8OE+viqMP4h7rTDa3gRX42H66c71CI26aQD+tXuYwbfBRWRiNyVj2OMgWtSJLpGCfNiQkrNPRmEVEZ9vXi8fncDO4YbcUtKSJ2Mwbu8W6yKsK8LvyXZdcV1d5S0so/DliDoX7H3VVwH1xSO4Fx2pmrNXiVqt8P18cDzNkTA1KrLtxtRUJ1tVjpKpSltWWymI3d/PURZUf1/XG68dbukROPs8UnabvzZFzgZIwlZfebtYr35mAR1RaUdModGWSd1mZP0FiBDkpMeAQAV9w8cAl8J2H7L61V5bXT15U192ZiTG4f1hUjUIZUeZcGbo9TEknGJhNmRwdQn42Jbi9vob5d79rsVZH12w39JT5U2DLxl7ONQaS3X9UPGukv1kkgxP+ZruSKhsK1NQcJhkBz9rve6xAc/McPFymBk9cNXjVQraeg7UtzvBudEnaC2tZRp/8vhBPPZoqJCLqdeVsFNZjRVetnFX25l8FJq5r1ojGPVcOf6HdAUv8N3ztn/NSYUsCs60d/fkaK4+mFXN1uAELt+i6WwaOT++08lmblUx7yXIukvmPFN7slNujjzz5E9swnm/fN/+576/mDU9ssTpq7AdrDMH4DAZh7uhwD6fcn1v78YvLWbmiUsPcC8Wa5bIMFJEhPuKBa0yqviN123MNmyCFhZ2U900NHwK/aazkNdRb1wECn0indfwEfiRUDnK/qF+CwGGkseKf3tj/iJf3zFXLRUjsi9uKwiw3CyVmgsf38NJ6FyFXBV8YsuiPKEt++e1hWJTnwapVK/X5NHjXoZbQqRPtxvipC2v/FjqQvY7p10u3hcYGWCRGnh0b97wiwFVo+pUIF28Q1ug2oRUB0iQwo0Pkz1ld4o+GmqaZFMwKr0pHoBq48P3739bnGzZt15Y4fAijXp5Uz9bQYoTWzYRD6SA9I33T+8JSfX7wfcw5mhb1t9U67avqYoJTO0OlV1gcVGzd4UWOxpXMSlFpf7NDJpgrUVbt/UcX7a57nau+aIDihDESlKuQPdHUBpWJeeMcRyPpIe/CTePswo33XdkW8GPX/4WI4SkJ54z1pq3VXj9vHp0z17eKjcc8NP0R66LrU0lPnCxVHFjcgWNntUWZsu3s81ZRavhcHvVv9cb6oAr7H3+P23y7c3cBPQMIVt4WZW650S7+uHd++wRhRZIjcHYpJWUZXLUpp1X+p61iUv7Orj1c4GB52W7wx+gPYqNSiA/MO6dP76/2u7tt02kiP6KwMDAeQNpfVuXgIChpZBLthoHURQoBXsNTQjzVgc8yZzhlwLhj8gf5GX/MO+50/yJek6daq6e0hpl0HyYtgm2Zfq6rrX6VhFp57dIhxQez9vg264ecCyf486kyBE45JN3qbIEGGWkTHFXJstwn/BIYdEmTaS9tzCUnaZfRMutwATBIN5aS7Qhr5FWRVfFjfFF8VtGDjzGM1cL4/wlef4jsOkGdnVuE2ii+hlEESj8l2ZYUZpdkk+ldDJuHi/shyikE7L2MK52H+C2QatdH8Qayk53kItCUuGO0mQTQIN2PgwX+Xp5f1MgpqYRhuWtU0MVVwdtkI8J4WbcBagskxH6y1Dt+paQdqJDdRMKqgbUdErTfqSbqogC/rVcT9tjhdBFs2bg24z08maSxBCxhwG0xfNfBuo/bEcFzsEALlXC/HNBNpivpVUn5gL+26LEwYLQGKZ0BRylNq473JEbq7oAKTomesVLgYrTMVBZ09FFXhz02nXy0PxsvhY0gaoGKWVfPF9yyMV5wpQhcf9j1oa/KcIZ4gmAipZiLhAFG0xG0UPSq1bGF03svo9BMvzPd5HoPRVCbFE9AaJlXdlEtqqesrTnGNBZ7VjT4pLjXHYbtnhgH+9Gb8tsd0mr11kpEwq0DSm3eB0DpL7yeHoLQt0EmmTpX0MvgdFTdu2BqIkoY2gA0hJBGTNVO+GbAUrQRGWcLME80nDh32/q29uqlnEDWrcSNDynj4CJnkZkdZCCpmQPg40ROZFk6fWiSjEaqVCVIpsbpsDNaQpxyF6T+CNvg2rG1sBlESS1DnKaaCXZbWuKy9FNcWb9itL/ZjI+VxCo2a0/Fj8uphCPgc27fySrZC87VOWkEq4g3Yook2NALSBufY1OAPs3mCnkkz9x1KbqErvIoDqQSkLwidSscobyx+MdPvZrlvlcQOgXNYFodMIRyORHJXeqyUKu3NlY2Xn4x0ZbC0+2ifq+zrJ5QS8n0EhwEcpdpRrse/60gPVTsilokWgXy7F+cwokVeiEfJDcieStf0veTEHkWq0X3gjxkOvyJGqUT2Y5hHOXkWvlVWzdHmewZeONB+AwpxptGRqsxM71rBrmPzY4Ry82Tc4JvVm1u8iR8lACjzK9kgIEFmEA4dYIewQF0das+pitq3qddW3AiVhXXSsvLcUYwJrGkV2AnSLWDGgg0Z7wTeK8pukuwUWHxBFl40WU9DG3YrzJLcGHUJwlMIU6Tem//rpwb9geIn+Dbnd6SQGRwq9ov2XTYpBlVEZNzDuKZq4Qk7hTj0AK0LhGsUOC0xXWw1Ym9CfsnQvFFEkI6LpdAIJ/hJz/pzG9WtETCJndWm7vjgUKBaTyaWyq9PoapAjMZZDC1u+B76XmxxbabmCHpgX3nMNmhltItlqpZvDIbPwbNMnew42KQHPCMihmQwevwrydIw9wsNlghfmXOaMEq/WWqdqkwPLLEW3EBN2O03a07pjQlodwhEId7GprdmHGCLAi/FqVVu1kbLqSu2zJtYMRKwyckfU3P8Ltxhh0haru3adwtlEJsjA3aiTU4S3cO4iNnm/9OJLN+qB0pgAdGJpG8H2SBTDffzC+jm8A11LlKIuDIRis4xC+6SNMAiNANOQoAy5iJL6QaeRdbWyPIfLlPSs2ujqR5/Se67upITQ1Os+kDuYB0BHpBWDA+xmCkKkGskZXyqyvYzORkce78/V7eqmPY6oQ+JpK7ykXrQU50rCDneLVUu4rqnD+6Him1wF2daBAU+sKhERCywt+Lww9x+Ws9jklGE32FitXkY67nLkTY3LCY97Vvz77/8o3ks1AC29cLlY2LR61y+qj8fdzBBUE9sChrNVnhosCH8xsoZtW4LE+rBsypmynpQGa6BE76t7xL3FGWJ4nz+W6j+AS2QMwlyV7hs8ANPKhrOJswHjCogFGITMNPjCt5v+qbsRQxcW6Cgn2qERdqHnnCJILAVNtCWyHQki3V13sB5m6wfRfv062IWsBa461LyrB9nBg7StyyXSDhNQrIniWStugKQNXAhQfCq5cSGlnrUQImiCGxbU5AQ01LcaZQRiiPfwIzn1qUVCuqm0vB2HE1g8coF0lLlBcCCzOQtO3vsy4lx4oE8TZFINM8PHSj/i60UOikEgBmXdCVFeVuTdu8Zx4iwysEx2Q+QQYXcsctEuNx0h4ooLSBhIPtwHBuhg3HIOBXbSpgupgUS78LfJNaHJh687eODAkWr16GDI0twAkG8DbF5OLSsNgha0V1JQjQX6/K5iMlZGA/6j2qmi3cOWdTW83Iol3xspIAdSNGqWzh+iBlwSL5taKZQYjYAUsEh0lDes4dWQiqGWDsSZiXNU20OYKDH1t1z0dDVvYiD8kGX3hC/tDI8QB2vS2U2hqJRkW6CXaS5sAUaQCX/jzXD1vczaP9ssTtyztXKa8J/lWDPtisGQoISIs4KWLr9phvJ5yE7jvZjaktlJAOcUhySSXVqZVG/7isN34zkkBc38fRzZMKflWHyLabxLvypW2VpYgGFDWj3mknAxYwBKsr7GcU1Ph6SDr4Szom03Lv4YZpqSaSRob4+U6B1We/PUevu749v1qusOCxw5CVtIeOn17WLXilu0cp8T56LdXSzqHXEDvF0AVHXip0ETy5Eat3o5O9A8c4dTsp+paKn1HM3cWTTVEi+tqqg69L5ERd4t214drFxp9Aq+4lcYt74VJtCGGtXilITSUCo1RrwX+lmzM00GSw5vXdru2tSrtcWimA2CodE0FFyFpKTtWwThIcLj3hEETOGn1QzookU3fOaA3oy9X9DU1lxoltNQ1XhpsOALxScBTnIzKhgJoreqmQgkFG1rGsrkCvXVMEb/F6K653afVD9BrnSpZaoepdp/ahqa4Uw9aOEs6MLczKvkXaBDE2x6XW0HSNhMWLroZyn7Uht4YCeesHo7qmw4rf36YdajjYsqhfta+F2RPKEkTRR9VD5h+N5ghzb34lBWi/j28qO9rmxWSqy5zDBV8MewjoEt6YJ/hpIcT/9EYzb2tyN2tGvD6lmog6MEUDZVoZPwv/rIs55mG70St2GE61Zbc7pzpnP00MSfvqSiphmbTARTBU4R4qIaq1H8xf08C2Oef7+WBM+P1bpWWKlkWEN9cJ1vORz3lInKh2pWvz8JoPnpADU2XHm+rXygmPNwCGzqi5Lo7uI/a25kADhseIvWSOYdaqvFNjg/vXozF0o12j0uwX1c4kiZQvYvLFE1NleUZQw+OHUoBR+FthgOO4ZaH8Xvf/LiKjzFYLqUEDAuM8KoWB/8xAiEHJQRC/dao/umvYK586H4opiVfIlgGcSTyosP5R7OYMBEBAal1G3Q9qLc7lYsPrmgO0erl8lRBlH1lRBc6+tZSX8SXlnQVXrG8f8sN2PhWZXtxFZpRVYGuxVNXtw7Y2UDEP9BuskyPbzc2qe9lMjp2rWKxjDK+pwO5RlT0LrbzbI+MN+RPxywlxajFE1NnGdpXdf7DT9d0QWnzbZxGjA5nUiBuKmRml9aV8xOZGGCu0652smZ+Jjlx+LL4relxWgk/YZKgXqWxRiaXZ6U1zuM4WIFgR8+U8CyTdRg8DxTOjgSpVuPG+E3pVr2co+CJh5C+ujsDCkfoWY9VKevotlSlU0be1lg6X2FiYhIHKbWTWGHzIOqSVH0wUMH7oBYjI9v5Gt32PWRqSSoZSgqBv2otE330/h29Hk6O8nEvtvxBKyUvyGxBj0HvE0GKJosAuIxsByr1ZBOhgBFKV59Ve6gtFpJCKPnJhXMaCEUQRBo7w24uLFAv6OlBi0G1A1lMpmfjXU45KvSkI4kaM6bmsumk8RBys2FJZEsfz6gam5QWEza7yF7zoKkWPlWJ9fqWFmhG/KxH4JNEj3fPILQivdybbDEfCVNQQoTTFsZVhpWcGFhSMv2+ZqQ0Pg0seq7JN54COvmO7t7QopEFOW43mXjsXrZjz1D9I6l8IsdbsjZgP4czHZHZMq6T4OEt+b5/IMrPorodb6xAFEjQStG/1otTP46RU3XwtxB5gbxmZs5LbVBmzMvDD9RoRT3Ak/oZw5WLB01b6Tu8gxFHA4r6ZDFQfAueqCGw5ZM0HhPDcBGbMWg4yCncCn5fyXlD/tSqeUfVe4n0alKMU6RI6Je0hBlVOqBGXOsbU9no0508G4hKxAUBlP962b+ThtIxb9MBdWcMZGIj5+9gDgMxWhP1wkqSi10xkeuxED9/vpDGfG5snH9BQHpq8L37MKpQ6hyukxscoascM2N0pqWZBRd5FBb6ZD26CZbbSMGaDyktOd2Ug52vY+OoyyJz5CYt6ix5W6n6db0AWsTLMqIYgZsfqJ97rKGioYB+dp0B4133C4DZSpfu6mFZxbkWCMyzy8WPI96RvodTzlgBXYESXj/b5Ws0roNM/3D+K6lVBgRz9+byhPC3fF9K2bjvTucHruT3GQMtATVs5g3eUo1afq0OMLyobGiHK2NWpx4PbLK9vQlNu17ScbUSgxtFo98OHjzbWEO+7RV/DHpNSk98xaDynxelpW4kIxCBIacxFf6J4IjtM1Znxil4k3TPwBoVX/BAMrCowxSQo6w5dJ97QrWJV8DbRiUDvKniWGFR5bL19ZSEufcPw9OpJTdyGhLFrN8l/2fRyFQoCiiK8+Cx5sgy7akAEroU2UqZs/mvq60EUq5gotu1olrw9RPis1D9c2+ZKX4T1jpxHQ45jbwE9TTxxdFpG9K7mxnQ40h0Az+T+setVAsgVhmFyyxFPO9yB01AkTaY4jZ+mFxHw8gJ3bK50rqV+7poXurrIMSTngU615nv4vyphZpO4r/mPHtJ/5zW+aLXjceqeCCZ1XXp9fQDtLfcI500ea2pV473Ef7cjLAyOrYpFKqR5dFs0XT7Uuvunx5XObKR4AZT/kQ4EJiLsfqojk81RxOdvaNRVN1G63GfGXFpMPvCOWaLhkE0Er2bS1plv4PgNJoK4Dhl1FWKXQKZO4nTb42y9sm6T2y9Try7qNTbXbmUtDFcK2B6psOXxhoU7VUQQmZE58iHmmkP/aPwxqzbt1yuQkyuw2mzLVxTbmzYseeHuIUisX6ifT/PHjRBZ8Z5fVD3yMSDU9V7Ljt0CVIhgL+s27F/kw6WlSqS4msCNHee3sVJo3BTmmLzJvqvH+F4Q4AqnnTujZljXcakvp11YogP5Y+HKGHYmDqReqrtVgxpVVMaeoUKf6umW3x2urI3ocKPvSnIGhrBB8/xxcsYiGVlhDKz3en75bVfTdd9S4ZiX6Bsx2Lpig+SZ1AGPgTOl8+F7+iz7szlrcrwhGA1qPBWxyFE3qurf3Nhw3YTbyBNcpIm+QxYK1Pj6B8tl8WkG4rBTjRZjS5OK/0hRwFswDdEiCKSGUJvdzxZaJ7TiiPuvX4s5uN+SgrWNofqtS3tpK3YU+Kv+JRFzyItUXzYqKyfN5ojhD39FVTM94SvjsWZ1mV2SC8qKU2sZYJhIgyeP/w+hQ4AAL+d1Osg8A+RvOhKDuM5Q3ngbcNbWDNAVOuEWQIPCqD3nBUcX0SEN9UgmH4tb7qm1IwMFn483P2NZJwkZJw5wtKhE1GBHzp7ejZnYBmPxu/cTF09MOz+vUPz0ZF/Tr4dzti60gYflS8fv78GdCXhp/LoG+e1ZPw+8ugy6084rrbLDwDcCRDh29cYoy9X9FhkiVNsKTJ/iVVi5tgjU3GhSzuaFJ8E4YOM+ga60nY62MLTWa4xAyXT81wOZjhkjNcPjFDfRHIMMyBHMlOJvjx8KMwVFjxcHEXWNzFU4u74OI44NHFc67ygqu8eGqV52H4M1kp/J1koWHO8NmZrjX/UJZ6sbPUcyz1/KmlnutSrwXw9EhGH2Gh51zo+S87sDNMdPbURGf7JzrjRGdPUeQqDB5sOfw5w5/bQB8EQ277hEDnugjhnPAT/AI/CN/HLMNfCNVkh5g9sM5wW2EEbAwjPb6179OtXYWj/t63F37JDYa//TJaXmHKq6cmvNqZUBaof5nZX7Zh+itOfvXE1NLGem0a6GgiIViB6/+uehDtrfpenn6Hrpfej2ot37wWCfjyq5MX8v5PU798gZnynycTuC44Gt6y0ZDRswH33Mkh68dJRMweuIPu5ZsXJ1+NihcnvxnJU9K/efv0ft5+/g/MfDvh"
STORED_DATA = read_stored(decompressed(COMPRESSED_DATA), [FunctionQuestion, NumberQuestion, SeveralQuestion])

SELFCHECK = SelfCheck(
    {question.id: question for question in STORED_DATA["questions"]},
    {name: Wording(*words) for name, *words in STORED_DATA["wordings"]},
    "nb",
    ["numpy", "matplotlib"],
    {"answer_3": "Hvorfor ikke øke læringsraten?"},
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
