"""Small automatic changes to the reference. Tests that let one keep full marks are too weak."""

import ast
import copy
import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from autograder.formats.lesson.assignment.definition import Definition

OPERATORS: dict[type, list[type]] = {
    ast.MatMult: [ast.Mult],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Mult],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}
CONVERSIONS = ("float", "np.array", "np.asarray")  # Results are compared as plain numbers anyway.
UNORDERED = (ast.Add, ast.Mult, ast.BitAnd, ast.BitOr)
SIBLINGS = {"max": "min", "min": "max", "sum": "mean", "mean": "sum", "any": "all", "all": "any"}
SIBLINGS |= {"std": "var", "var": "std", "tril": "triu", "triu": "tril"}


@dataclass
class Mutant:
    """A function or class of the reference with one small change."""

    name: str  # the function and its changed line; an author marks it as equivalent by this
    source: str
    diff: str


def _with(node: Any, **changes: Any) -> Any:
    """Return a shallow copy of a syntax node, with these fields changed."""
    changed = copy.copy(node)
    vars(changed).update(changes)
    return changed


def _literal(node: ast.AST) -> object:
    """Return the value of a constant, also of a negative number such as `-1`, or else None."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = _literal(node.operand)
        return -value if isinstance(value, int | float) else None
    return node.value if isinstance(node, ast.Constant) else None


def _other_numbers(value: object) -> list[Any]:
    """Return the values that mutants use in place of a constant, such as 3 and 1 for 2."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    return [value * 10, 0.0] if isinstance(value, float) and value else [1.0]


def _swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    """Yield each copy of the list in which two neighbours have changed places."""
    for i in range(len(items) - 1):
        yield [*items[:i], items[i + 1], items[i], *items[i + 2 :]]


def _call_changes(node: ast.Call) -> Iterator[ast.AST]:
    """Yield mutants of a call: the call left out, arguments swapped, or a keyword dropped."""
    if ast.unparse(node.func) not in CONVERSIONS:
        yield from node.args[:1]
    if isinstance(node.func, ast.Attribute) and ast.unparse(node.func.value) not in ("np", "math"):
        yield node.func.value
    yield from (_with(node, args=args) for args in _swaps(node.args))
    for keyword in node.keywords:
        yield _with(node, keywords=[each for each in node.keywords if each is not keyword])


def _own_changes(node: ast.AST) -> Iterator[ast.AST]:
    """Yield mutants of this node itself, such as another operator, but not of its children."""
    match node:
        case ast.BinOp(left, op, right):
            yield from (_with(node, op=other()) for other in OPERATORS.get(type(op), []))
            yield from (left, right)
            if not isinstance(op, UNORDERED):
                yield _with(node, left=right, right=left)
            if isinstance(op, ast.MatMult):
                yield _with(node, left=ast.Attribute(left, "mT", ast.Load()))
                yield _with(node, right=ast.Attribute(right, "mT", ast.Load()))
        case ast.AugAssign(op=op):
            yield from (_with(node, op=other()) for other in OPERATORS.get(type(op), []))
        case ast.Compare(ops=[op]):
            yield from (_with(node, ops=[other()]) for other in OPERATORS.get(type(op), []))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Attribute(value, "T" | "mT"):
            yield value
        case ast.Attribute(attr=attr) if attr in SIBLINGS:
            yield _with(node, attr=SIBLINGS[attr])
        case ast.Call():
            yield from _call_changes(node)
        case ast.Tuple(elts):
            yield from (_with(node, elts=swapped) for swapped in _swaps(elts))


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    """Yield copies of the syntax tree, each with one small change somewhere in it."""
    if isinstance(value := _literal(node), int | float):
        yield from (ast.parse(repr(other), mode="eval").body for other in _other_numbers(value))
        return
    yield from _own_changes(node)
    for field, child in ast.iter_fields(node):
        if isinstance(child, ast.AST) and field != "args":
            yield from (_with(node, **{field: changed}) for changed in _changes(child))
        elif isinstance(child, list):
            for i, item in enumerate(child):
                for changed in _changes(item) if isinstance(item, ast.AST) else ():
                    yield _with(node, **{field: [*child[:i], changed, *child[i + 1 :]]})


def _changed(definition: Definition) -> Iterator[tuple[str, ast.AST]]:
    """Yield each mutant of a function or class, with the name of the function that differs."""
    whole: Any = definition.node
    for part in definition.solutions:
        for changed in _changes(part.node):
            body = [changed if each is part.node else each for each in whole.body]
            yield part.name, _with(whole, body=body) if part.owner else changed


def mutants_of(definition: Definition) -> list[Mutant]:
    """Return the distinct mutants of a definition, each with its source and a diff."""
    before, found = ast.unparse(definition.node).splitlines(), {}
    for part, changed in _changed(definition):
        source = ast.unparse(changed)
        diff = [line for line in difflib.ndiff(before, source.splitlines()) if line[0] in "-+"]
        if diff:
            name = f"{part}: {max(diff, key=lambda line: line[0] == '+')[1:].strip()}"
            lines = sorted(
                (f"{line[0]} {line[1:].strip()}" for line in diff), key=lambda x: x[0] == "+"
            )
            found[source] = Mutant(name, source, "\n".join(lines))
    return list(found.values())
