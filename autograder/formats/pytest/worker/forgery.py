"""Looking in a student's modules for plain signs that a pass in their own process was forged.

`sandbox/worker/tampering.py` finds replaced library functions. As there, a student can defeat these
checks, which matter only where staff have chosen to trust a case's second opinion.
"""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType

from autograder.sandbox.worker.tampering import equals_anything

# With these, code can equal anything, or end a test of unittest or hypothesis as if it had passed.
SUSPECT_NAMES = {"ANY": "mock", "_ShouldStop": "unittest", "UnsatisfiedAssumption": "hypothesis"}


def _all_classes() -> Iterator[type]:
    """Yield every class that exists in this process, also those that functions have defined."""
    pending: list[type] = [object]
    seen: set[int] = set()
    while pending:
        yield (cls := pending.pop())
        below: list[type] = type.__subclasses__(cls)
        new = [each for each in below if id(each) not in seen]
        seen.update(map(id, new))
        pending += new


def _is_always_equal(node: ast.AST) -> bool:
    """Return whether `node` defines an `__eq__` that returns nothing but True."""
    results: list[ast.expr | None] = []
    if isinstance(node, ast.FunctionDef) and node.name == "__eq__":
        results = [each.value for each in ast.walk(node) if isinstance(each, ast.Return)]
    elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
        results = [node.value.body for each in node.targets if "__eq__" in ast.unparse(each)]
    return bool(results) and all(getattr(each, "value", None) is True for each in results)


@cache
def _sign_in_source(path: str) -> str:
    """Return a sign in a module's source, or "". A function's own class may be gone by now."""
    with suppress(OSError, SyntaxError, ValueError):
        nodes = list(ast.walk(ast.parse(source := Path(path).read_bytes())))
        if any(map(_is_always_equal, nodes)):
            return f"{Path(path).name} has a class that claims to equal anything"
        names = {getattr(node, "attr", None) or getattr(node, "name", None) for node in nodes}
        for name, library in SUSPECT_NAMES.items():
            if name in names and library.encode() in source:
                return f"{Path(path).name} uses {name} of {library}"
    return ""


def sign_of_forgery(modules: Sequence[ModuleType]) -> str:
    """Return a sign that the student's `modules` have forged a pass, or "" if there is none."""
    files = sorted(str(module.__file__) for module in modules)
    if sign := next(filter(None, map(_sign_in_source, files)), ""):
        return sign
    for cls in _all_classes():
        method = vars(cls).get("__eq__")
        if type(method) is FunctionType and method.__code__.co_filename in files:
            with suppress(Exception):
                if equals_anything(cls.__new__(cls)):  # type: ignore[call-overload]
                    return f"the class {cls.__name__[:80]} claims to equal anything"
    return ""
