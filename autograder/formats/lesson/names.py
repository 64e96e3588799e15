"""Which names a piece of code binds and reads, by Python's own rules of scope."""

import ast
import re
import symtable
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

WORD = re.compile(r"[^\W\d]\w*")
# For code that Python cannot parse: a line that starts with `def f`, `class C` or `x =`.
DEFINITION = re.compile(r"^(?:(?:def|class) +(\w+)|(\w+) *=(?!=))", re.MULTILINE)


class TopLevelNames(NamedTuple):
    """The top-level names of some code, each list in the order in which the code mentions them."""

    defined: tuple[str, ...]  # by an assignment, a loop, `def` or `class`
    imported: tuple[str, ...]
    read: tuple[str, ...]  # also from inside its functions, unless the name is local there


class _SameOnEveryPython(ast.NodeTransformer):
    """Rewrites the two constructs that `symtable` treats differently in newer Pythons.

    From 3.12 a list comprehension has no scope of its own, so it becomes a generator. From 3.14 a
    local variable's annotation is not read, so it becomes part of the assigned value.
    """

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        if isinstance(node, ast.ListComp | ast.SetComp):
            return ast.GeneratorExp(node.elt, node.generators)
        if isinstance(node, ast.AnnAssign):
            value = ast.Tuple([node.annotation, node.value or ast.Constant(None)], ast.Load())
            return ast.copy_location(ast.Assign([node.target], value), node)
        return node


def _globals_inside(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    """Yield each global name that the functions and classes nested in `table` mention."""
    for child in table.get_children():
        yield from (symbol for symbol in child.get_symbols() if symbol.is_global())
        yield from _globals_inside(child)


@lru_cache(maxsize=2048)
def names_of(source: str) -> TopLevelNames:
    """Return the global names that `source` defines, imports and reads.

    For example, `y = [f(x) for x in xs]` defines `y` and reads `f` and `xs`. If the code cannot be
    parsed, as with an IPython magic, its definitions are found line by line, and every word in it
    counts as read.
    """
    words = tuple(dict.fromkeys(WORD.findall(source)))
    try:
        tree = _SameOnEveryPython().visit(ast.parse(source))
        table = symtable.symtable(ast.unparse(tree), "<code>", "exec")
    except (SyntaxError, ValueError, RecursionError):
        defined = dict.fromkeys(first or second for first, second in DEFINITION.findall(source))
        return TopLevelNames(tuple(defined), (), words)
    own = table.get_symbols()

    def in_order(symbols: Iterator[symtable.Symbol]) -> tuple[str, ...]:
        names = {symbol.get_name() for symbol in symbols}
        return tuple(word for word in words if word in names)

    return TopLevelNames(
        in_order(x for x in own if x.is_assigned()),
        in_order(x for x in own if x.is_imported()),
        in_order(x for x in (*own, *_globals_inside(table)) if x.is_referenced()),
    )


def names_of_statements(*statements: ast.stmt) -> TopLevelNames:
    """Return the names that these statements would define, import and read at the top level."""
    return names_of("\n".join(map(ast.unparse, statements)))
