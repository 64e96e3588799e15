"""Which names a piece of code binds, reads and changes, and which modules it imports.

Only the standard library is used here, as workers load this module beside student code.
"""

import ast
import re
import symtable
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

IMPORT = re.compile(r"(?:^|;)\s*(?:from +([\w.]+) +import\b *\(?([\w, *]*)|import +([\w., ]+))")
DEFINITION = re.compile(r"^([ \t]{0,8})(?:def|class)\s+(\w+)|^(\w+)\s*=(?!=)", re.M)
WORD = re.compile(r"[^\W\d]\w*")
# Finds the syntax that `Simplifier` rewrites: three keywords, and an indented `x: int`.
NEEDS_SIMPLIFYING = re.compile(r"\b(for|del|await)\b|^[ \t]++\w++ *: *[^\s#]", re.M)
CHANGING_METHODS = {
    *("append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse", "update", "add"),
    *("discard", "setdefault", "popitem", "fill"),
}
# What courses import under a short name.
ALIASES = {
    "np": "numpy",
    "pd": "pandas",
    "plt": "matplotlib.pyplot",
    "sns": "seaborn",
    "nn": "torch.nn",
    "F": "torch.nn.functional",
}


class Names(NamedTuple):
    """The global names that some code binds and reads. `from a import *` binds "*"."""

    bound: frozenset[str]
    read: frozenset[str]


class OrderedNames(NamedTuple):
    """The global names of some code, each tuple in the order in which the code mentions them."""

    defined: tuple[str, ...]  # bound by an assignment, a loop, `def` or `class`
    imported: tuple[str, ...]
    read: tuple[str, ...]


class ImportedName(NamedTuple):
    """One item of an import statement."""

    module: str  # "a.b" in both `import a.b` and `from a.b import c`
    member: str  # "c" in `from a.b import c`, and otherwise empty
    bound: str  # the name that the item binds


def imports_in(source: str, indented: bool = True) -> Iterator[ImportedName]:
    """Yield each item that `source` imports. The source need not be valid Python.

    With `indented=False`, imports inside functions and other blocks are left out.
    """
    for line in source.split("\n") if "import" in source else ():
        if indented or not line[:1].isspace():
            for package, members, modules in IMPORT.findall(line):
                items = [*filter(None, map(str.split, (members or modules).split(",")))]
                for words in items:
                    bound = words[-1].partition(".")[0]
                    module, member = (package, words[0]) if package else (words[0], "")
                    yield ImportedName(module, member, bound)
                if package and not items:  # Its members follow on later lines.
                    yield ImportedName(package, "", "")


def definitions_in(source: str, indented: bool = True) -> set[str]:
    """Return the names on lines that start like `def f`, `class C` or `x =`, without parsing.

    An indented assignment never counts. With `indented=False`, nor does an indented definition.
    """
    found = DEFINITION.findall(source)
    return {defined or assigned for indent, defined, assigned in found if indented or not indent}


class Simplifier(ast.NodeTransformer):
    """Rewrites the syntax that `symtable` treats misleadingly, or differently in each Python."""

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp) -> ast.AST:
        """Return a comprehension as a generator expression, whose variables stay its own."""
        item = ast.Tuple([node.key, node.value]) if isinstance(node, ast.DictComp) else node.elt
        return self.generic_visit(ast.GeneratorExp(item, node.generators))

    visit_SetComp = visit_DictComp = visit_ListComp

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Return `x: T = v` as `x = (T, v)`, since from Python 3.14 a local's `T` is not read."""
        value = ast.Tuple([node.annotation, node.value or ast.Constant(None)])
        return self.generic_visit(ast.copy_location(ast.Assign([node.target], value), node))

    def visit_Delete(self, node: ast.Delete) -> ast.AST:
        """Return `del x` as an expression, so that it reads `x` instead of binding it."""
        return ast.Expr(ast.Tuple(node.targets))

    def visit_Await(self, node: ast.Await) -> ast.AST:
        """Return `await x` as `x`, since a notebook may await outside a function."""
        return self.generic_visit(node).value  # type: ignore[attr-defined, no-any-return]


def names_in(source: str) -> Names:
    """Return the global names that `source` binds, and those that it reads in any of its scopes.

    For example, `def f(x): return g(x)` binds `f` and reads `g`. If the source does not parse,
    its lines that look like definitions count as binding, and every word counts as read.
    """
    defined, imported, read = _global_names(source)
    return Names(frozenset(defined | imported), frozenset(read))


@lru_cache(maxsize=2048)
def ordered_names(source: str) -> OrderedNames:
    """Return the global names that `source` defines, imports and reads, in order of mention.

    For example, `y = [f(x) for x in xs]` defines `y`, and reads `f` and `xs`. The analysis is
    that of `names_in`.
    """
    words = dict.fromkeys(WORD.findall(source))
    return OrderedNames(*(tuple(x for x in words if x in names) for names in _global_names(source)))


def names_of_statements(*statements: ast.stmt) -> OrderedNames:
    """Return the names that these statements would define, import and read at the top level."""
    return ordered_names("\n".join(map(ast.unparse, statements)))


def _global_names(source: str) -> tuple[set[str], set[str], set[str]]:
    """Return the global names that `source` defines, those it imports, and those it reads."""
    try:
        simple = source
        if NEEDS_SIMPLIFYING.search(source):
            simple = ast.unparse(Simplifier().visit(ast.parse(source)))
        tables = [top := symtable.symtable(simple, "<names>", "exec")]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        imported = {each.bound for each in imports_in(source, indented=False) if each.bound}
        return definitions_in(source), imported, set(re.findall(r"\w+", source))
    defined, read = set(), set()
    imported = {"*" for each in imports_in(source) if each.member == "*"}
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            # Not `is_global()`, which is true for the locals of a function named `top`.
            if table is top or symbol.is_declared_global() or not _is_own(symbol):
                if symbol.is_assigned():
                    defined.add(symbol.get_name())
                if symbol.is_imported():
                    imported.add(symbol.get_name())
                if symbol.is_referenced():
                    read.add(symbol.get_name())
    internal = {"__conditional_annotations__", "__classdict__"}  # Python 3.14 adds these.
    return defined - internal, imported, read - internal


def _is_own(symbol: symtable.Symbol) -> bool:
    """Return whether a name in a function or class belongs to it, or to a function around it."""
    return symbol.is_assigned() or symbol.is_imported() or symbol.is_parameter() or symbol.is_free()


def _root_name(node: ast.AST) -> str:
    """Return the variable that an expression starts from: "a" for `a.b[0]`, and "" for `f().b`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def changed_in_place(nodes: Iterable[ast.AST]) -> set[str]:
    """Return the variables whose values these syntax nodes change in place.

    Examples are `a[0] = 1`, `a += b`, `a.append(1)` and `a.dropna(inplace=True)`. The children of
    the nodes are not searched, so pass `ast.walk(tree)`.
    """
    names = set()
    for node in nodes:
        match node:
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                names.add(_root_name(node))
            case ast.AugAssign(target):
                names.add(_root_name(target))
            case ast.Call(ast.Attribute(value, method), _, keywords):
                if method in CHANGING_METHODS or any(x.arg == "inplace" for x in keywords):
                    names.add(_root_name(value))
    return names - {""}
