"""Making an import that is refused cost only the code that uses it.

At top level the import is a statement of its own, and simply fails. Inside a function or a block it
would take all that follows with it, so there it binds a `RefusedModule`, which fails when used. A
`try` still learns of the refusal, but only when its body is done, so that a fallback works too.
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

    def around_body(self) -> "TryBody":
        return TryBody(self)


class TryBody:
    """The body of a `try` that holds an import. It goes on after a refusal, and raises it last."""

    def __init__(self, refusals: Refusals) -> None:
        self.refusals, self.before = refusals, refusals.count

    def __enter__(self) -> "TryBody":
        return self

    def may_assign(self, name: str) -> bool:
        """After a refusal no name gets a new value, as that would be `HAS_SCIPY = True`."""
        return self.refusals.count == self.before or name not in sys._getframe(1).f_locals

    def returning(self, value: object) -> object:
        """A result that did without the module needs no fallback. A flag or a function may."""
        if not (value is None or isinstance(value, bool | str) or callable(value)):
            self.refusals.count = self.before
        return value

    def __exit__(self, *error: object) -> None:
        if self.refusals.count > self.before:
            self.refusals.count = self.before
            raise ImportNotAllowed(self.refusals.latest, name=self.refusals.latest)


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


def _in_try_body(node: ast.stmt) -> ast.stmt:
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
    """Rewrites every import in a tree, and every `try` or `with suppress` around one."""

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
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
    """A top-level statement, with the imports inside it rewritten."""
    if isinstance(node, ast.Import | ast.ImportFrom) or not _has_import([node]):
        return node
    rewritten: ast.stmt = PutOffRefusals().visit(copy.deepcopy(node))
    return rewritten
