"""Making a refused import cost only the code that uses the module.

At top level, an import is a statement of its own, and simply fails. Inside a function or block, its
error would skip all that follows. So there the import is rewritten to bind a `RefusedModule`, which
fails when it is used. A surrounding `try` still gets the error, but only at the end of its body, so
that a student's fallback works too.
"""

import ast
import copy
import sys
from typing import Any, NoReturn

from autograder.files.names import names_in

OPERATORS = "add sub mul matmul truediv floordiv mod pow and or"
USES = [
    *"call getitem iter len bool float int index array neg lt le gt ge enter exit".split(),  # noqa: SIM905
    *("mro_entries", "instancecheck"),
    *(side + name for name in OPERATORS.split() for side in ("", "r")),
]


class ImportNotAllowed(ModuleNotFoundError):
    """Student code imported a module that is not allowed, whether or not it is installed."""


class RefusedModule:
    """A placeholder for a refused module. Calling or computing with it, or a member, raises."""

    def __init__(self, name: str) -> None:
        self.__module = name

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def _refuse(self, *args: object, **named: object) -> NoReturn:
        """Raise `ImportNotAllowed` for the module that this object replaces."""
        raise ImportNotAllowed(self.__module, name=self.__module)


for use in USES:
    setattr(RefusedModule, f"__{use}__", RefusedModule._refuse)


class Refusals:
    """Counts refused imports. Rewritten student code reaches it as the built-in `__refusals__`."""

    error = ImportNotAllowed

    def __init__(self) -> None:
        self.count, self.latest = 0, ""

    def instead_of(self, name: str) -> object:
        """Count the refusal that is being handled, and return what to bind to `name` instead.

        That is the name's old value in the caller's scope, or else a `RefusedModule`.
        """
        self.count, self.latest = self.count + 1, getattr(sys.exception(), "name", "")
        return sys._getframe(1).f_locals.get(name, RefusedModule(self.latest))

    def around_body(self) -> "TryBody":
        """Return the context manager that wraps the body of a `try` which holds an import."""
        return TryBody(self)


class TryBody:
    """Wraps the body of a `try`, and raises a refused import's error at the end of that body."""

    def __init__(self, refusals: Refusals) -> None:
        self.refusals, self.before = refusals, refusals.count

    def __enter__(self) -> "TryBody":
        return self

    def may_assign(self, name: str) -> bool:
        """Return whether an assignment to `name` in the body is to run.

        After a refusal, a name that has a value keeps it. So `HAS_SCIPY = True` after a refused
        `import scipy` does not replace `HAS_SCIPY = False`.
        """
        return self.refusals.count == self.before or name not in sys._getframe(1).f_locals

    def returning(self, value: object) -> object:
        """Return `value`, and cancel the pending refusal if it is a computed result.

        A result that was computed without the module needs no fallback. None, a flag, a text or a
        function may only report that the import worked, so the refusal then stands.
        """
        if not (value is None or isinstance(value, bool | str) or callable(value)):
            self.refusals.count = self.before
        return value

    def __exit__(self, *error: object) -> None:
        """Raise `ImportNotAllowed` if an import in the body was refused."""
        if self.refusals.count > self.before:
            self.refusals.count = self.before
            raise ImportNotAllowed(self.refusals.latest, name=self.refusals.latest)


def one_by_one(node: ast.Import | ast.ImportFrom) -> list[ast.Import | ast.ImportFrom]:
    """Split `import a, b` into one statement for each module. A `from` import stays whole."""
    if isinstance(node, ast.ImportFrom):
        return [node]
    return [ast.copy_location(ast.Import([name]), node) for name in node.names]


def _template(source: str, at: ast.stmt) -> Any:
    """Parse `source` as one statement, and give all its nodes the line and column of `at`."""
    (node,) = ast.parse(source).body
    for each in ast.walk(node):
        ast.copy_location(each, at)
    return node


def _has_import(statements: list[ast.stmt]) -> bool:
    """Return whether any of these statements is or contains an import."""
    nodes = (node for statement in statements for node in ast.walk(statement))
    return any(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes)


def _in_try_body(node: ast.stmt) -> ast.stmt:
    """Return a `try` body's statement, with an assignment or `return` routed via `TryBody`."""
    match node:
        case ast.Assign([ast.Name(name), *_]):
            condition: ast.If = _template(f"if __body__.may_assign({name!r}): pass", node)
            condition.body = [node]
            return condition
        case ast.Return(ast.expr() as value):
            call = _template("__body__.returning()", node).value
            call.args, node.value = [value], call
    return node


class PutOffRefusals(ast.NodeTransformer):
    """Rewrites a syntax tree so that a refused import fails only when the module is used."""

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
        """Return the import wrapped in `try`, so that a refusal binds a placeholder instead."""
        if getattr(node, "module", "") == "__future__":
            return [node]
        guarded = []
        for each in one_by_one(node):
            names = sorted(names_in(ast.unparse(each)).bound)
            binds = "; ".join(
                ("" if name == "*" else f"{name} = ") + f"__refusals__.instead_of({name!r})"
                for name in names
            )
            guarded.append(_template(f"try: pass\nexcept __refusals__.error: {binds}", each))
            guarded[-1].body = [each]
        return guarded

    visit_ImportFrom = visit_Import

    def visit_Try(self, node: ast.Try | ast.With) -> ast.stmt:
        """Wrap the body in a `TryBody` if it has an import whose error may be caught here."""
        if isinstance(node, ast.Try):
            catches = bool(node.handlers)
        else:
            catches = any("suppress(" in ast.unparse(item) for item in node.items)
        catches = catches and _has_import(node.body)
        self.generic_visit(node)
        if catches:
            block = _template("with __refusals__.around_body() as __body__: pass", node)
            block.body, node.body = list(map(_in_try_body, node.body)), [block]
        return node

    visit_With = visit_Try


def put_off_refusals(node: ast.stmt) -> ast.stmt:
    """Return a copy of a top-level statement in which nested imports fail only on use.

    A statement that is itself an import, or has none, is returned unchanged.
    """
    if isinstance(node, ast.Import | ast.ImportFrom) or not _has_import([node]):
        return node
    rewritten: ast.stmt = PutOffRefusals().visit(copy.deepcopy(node))
    return rewritten
