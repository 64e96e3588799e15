"""Making an import that is refused cost only the code that uses it.

At top level the import is a statement of its own, and simply fails. Inside a function or a block it
would take all that follows with it, so there it binds a `RefusedModule`, which fails when used. A
`try` still learns of the refusal, but only when its body is done, so that a fallback works too.
Until then, no name gets a new value by assignment: that would be a flag such as `HAS_SCIPY = True`.
"""

import ast
import copy
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

OPERATORS = "add sub mul matmul truediv floordiv mod pow and or"
USES = [
    *"call getitem iter len bool float int index array neg lt le gt ge enter exit".split(),  # noqa: SIM905
    *("mro_entries", "instancecheck"),
    *(side + name for name in OPERATORS.split() for side in ("", "r")),
]


class ImportNotAllowed(ModuleNotFoundError):
    """Raised whether or not the module is installed, so that grades are the same everywhere."""


class RefusedModule:
    """Stands for a module that was refused, and for everything in it."""

    def __init__(self, name: str) -> None:
        self.__module = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def _refuse(self, *args: object, **named: object) -> NoReturn:
        raise ImportNotAllowed(self.__module, name=self.__module)


for use in USES:
    setattr(RefusedModule, f"__{use}__", RefusedModule._refuse)


class Refusals:
    """What the rewritten code calls, under the built-in name `__refusals__`."""

    error = ImportNotAllowed

    def __init__(self) -> None:
        self.count, self.latest = 0, ""

    def instead_of(self, name: str) -> object:
        """What to bind to a name whose import has just been refused: its old value, if any."""
        self.count, self.latest = self.count + 1, getattr(sys.exception(), "name", "")
        return sys._getframe(1).f_locals.get(name, RefusedModule(self.latest))

    @contextmanager
    def raised_afterwards(self) -> Iterator[Callable[[str], bool]]:
        """Around the body of a `try`. Yields a test of whether a name may be assigned to."""
        before = self.count
        try:
            yield lambda name: self.count == before or name not in sys._getframe(1).f_locals
        finally:
            if self.count > before:
                self.count = before
                raise ImportNotAllowed(self.latest, name=self.latest)


def one_by_one(node: ast.Import | ast.ImportFrom) -> list[ast.Import | ast.ImportFrom]:
    """In `import pandas, math`, only the first fails."""
    if isinstance(node, ast.ImportFrom):
        return [node]
    return [ast.copy_location(ast.Import([name]), node) for name in node.names]


def _template(source: str, at: ast.stmt) -> Any:
    (node,) = ast.parse(source).body
    for each in ast.walk(node):
        ast.copy_location(each, at)
    return node


def _has_import(statements: list[ast.stmt]) -> bool:
    nodes = (node for statement in statements for node in ast.walk(statement))
    return any(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes)


def _if_assignable(node: ast.stmt) -> ast.stmt:
    match node:
        case ast.Assign([ast.Name(name), *_]):
            condition: ast.If = _template(f"if __assignable__({name!r}): pass", node)
            condition.body = [node]
            return condition
    return node


class PutOffRefusals(ast.NodeTransformer):
    """Rewrites every import in a tree, and every `try` around one."""

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
        if getattr(node, "module", "") == "__future__":
            return [node]
        guarded = []
        for each in one_by_one(node):
            names = [alias.asname or alias.name.partition(".")[0] for alias in each.names]
            binds = "; ".join(
                ("" if name == "*" else f"{name} = ") + f"__refusals__.instead_of({name!r})"
                for name in names
            )
            guarded.append(_template(f"try: pass\nexcept __refusals__.error: {binds}", each))
            guarded[-1].body = [each]
        return guarded

    visit_ImportFrom = visit_Import

    def visit_Try(self, node: ast.Try) -> ast.Try:
        catches = node.handlers and _has_import(node.body)
        self.generic_visit(node)
        if catches:
            block = _template("with __refusals__.raised_afterwards() as __assignable__: pass", node)
            block.body, node.body = list(map(_if_assignable, node.body)), [block]
        return node


def put_off_refusals(node: ast.stmt) -> ast.stmt:
    """A top-level statement, with the imports inside it rewritten."""
    if isinstance(node, ast.Import | ast.ImportFrom) or not _has_import([node]):
        return node
    rewritten: ast.stmt = PutOffRefusals().visit(copy.deepcopy(node))
    return rewritten
