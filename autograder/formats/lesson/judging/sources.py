"""Packing the functions that a test passes as arguments: its own as source, a library's by name."""

import ast
import copy
import inspect
import pkgutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from autograder.files.sources import read_text
from autograder.formats.lesson.assignment.markers import has_marker
from autograder.selfcheck.arguments import Packed, pack
from autograder.selfcheck.bytecode import names_in_code

FunctionNode = ast.FunctionDef | ast.Lambda


@cache
def _parsed(text: str) -> ast.Module:
    """Return the syntax tree of a file's text, cached."""
    return ast.parse(text)


def _library_name(value: Any) -> str | None:
    """Return the name by which a library's object is imported, such as "numpy:exp", or None."""
    if isinstance(value, ModuleType):
        return value.__name__
    module = getattr(value, "__module__", None) or type(value).__module__
    name = f"{module}:{getattr(value, '__name__', str(value).rpartition('.')[2])}"
    with suppress(ImportError, AttributeError, ValueError):
        if pkgutil.resolve_name(name) is value and not module.startswith("autograder"):
            return name
    return None


def _node_of(code: CodeType, text: str) -> FunctionNode:
    """Return the `def` or lambda in the source `text` that `code` was compiled from."""
    spans = [
        ((line, column or 0), (last, end or 0))
        for line, last, column, end in code.co_positions()
        if line and last and (line, column) != (last, end)
    ]
    found = [
        node
        for node in ast.walk(_parsed(text))
        if isinstance(node, FunctionNode) and getattr(node, "name", "<lambda>") == code.co_name
        for first in [min(x.lineno for x in [node, *getattr(node, "decorator_list", ())])]
        if first == code.co_firstlineno
        if all(
            (first, node.col_offset) <= start and end <= (node.end_lineno, node.end_col_offset)
            for start, end in (spans if isinstance(node, ast.Lambda) else ())
        )
    ]
    return found[-1]


def _bare(node: FunctionNode) -> str:
    """Return a function's source without comments, decorators and defaults.

    A lambda is named `_`.
    """
    node = copy.deepcopy(node)
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    if isinstance(node, ast.Lambda):
        return f"_ = {ast.unparse(node)}"
    node.decorator_list = []
    return ast.unparse(node)


def pack_code(value: Any) -> Packed:
    """Pack a library's object by its name, or a test's function as source with what it reads.

    Pass this to `pack` as `pack_other`. It raises `TypeError` for a solution or any other object.
    """
    if name := _library_name(value):
        return {"type": "imported", "name": name}
    function = inspect.unwrap(value) if callable(value) else value
    if not isinstance(function, FunctionType):
        kind = type(value).__name__
        raise TypeError(f"a {kind} cannot be passed. Make it inside a function given as `calls`.")
    code, text = function.__code__, read_text(Path(function.__code__.co_filename)).expandtabs(4)
    node = _node_of(code, text)
    if any(map(has_marker, text.split("\n")[node.lineno - 1 : node.end_lineno])):
        raise TypeError(f"{code.co_name} is a solution, so it cannot be passed to students' code.")
    read = {*names_in_code(code, "LOAD_GLOBAL"), *names_in_code(code, "LOAD_NAME")}
    scope = {name: function.__globals__[name] for name in sorted(read & set(function.__globals__))}
    cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
    scope |= {name: cell.cell_contents for name, cell in cells}
    return {
        "type": "function",
        "name": getattr(node, "name", "_"),
        "source": _bare(node),
        "scope": {name: pack(x, pack_code) for name, x in scope.items() if x is not value},
        "defaults": pack([function.__defaults__, function.__kwdefaults__], pack_code),
    }


def returned_names(packed: Packed) -> list[str]:
    """Return the source of each value in a packed script's last line, as ["a", "b"] for `a, b`."""
    last = ast.parse(packed["source"]).body[0]
    last = last.body[-1] if isinstance(last, ast.FunctionDef) else last
    value = getattr(last, "value", None) if isinstance(last, ast.Return | ast.Assign) else None
    value = value.body if isinstance(value, ast.Lambda) else value
    if value is None:
        raise ValueError(f"end {packed['name']} with a `return` line.")
    return list(map(ast.unparse, value.elts if isinstance(value, ast.Tuple) else [value]))
