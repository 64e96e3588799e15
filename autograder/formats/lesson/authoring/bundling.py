"""Joining the package `autograder.selfcheck` into one module, with only the code that is used."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from autograder import PACKAGE
from autograder.files.names import OrderedNames, ordered_names
from autograder.files.sources import blaming, read_text

# Methods of the kinds of question that only the judge and the class overview call.
STAFF_METHODS = ("is_right", "always_listed")


@dataclass(frozen=True)
class TopLevelStatement:
    """The source of one statement, with the comments and blank lines above it."""

    text: str
    names: OrderedNames


@dataclass(frozen=True)
class SourceModule:
    """A module, taken apart so that it can be joined with others."""

    heading: str  # the first line of its docstring
    imports: list[str]  # from outside the engine, one name in each statement
    engine_imports: list[str]  # the dotted names of the engine's modules that it imports
    statements: list[TopLevelStatement]  # all but the docstring and the imports


def _lines_of_methods(tree: ast.Module, names: Iterable[str]) -> Iterator[int]:
    """Yield the line numbers of the methods with these names, and of the blank line above each."""
    for owner in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        for method in owner.body:
            if isinstance(method, ast.FunctionDef) and method.name in names:
                first = min([method.lineno, *(each.lineno for each in method.decorator_list)])
                yield from range(first - 1, (method.end_lineno or first) + 1)


def read_module(path: Path, without_methods: Iterable[str] = ()) -> SourceModule:
    """Read a Python file and split it into its imports and its other top-level statements.

    The methods that are named in `without_methods` are cut out of their classes.
    """
    text = read_text(path)
    with blaming(path):
        tree = ast.parse(text)
    docstring, lines = ast.get_docstring(tree), text.split("\n")
    module = SourceModule((docstring or "").partition("\n")[0], [], [], [])
    left_out, start = set(_lines_of_methods(tree, without_methods)), 1
    for node in tree.body:
        end = node.end_lineno or node.lineno
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = getattr(node, "module", None) or ""
            if origin.partition(".")[0] == "autograder":
                module.engine_imports.append(origin)
            elif origin != "__future__":
                prefix = f"from {origin} " if origin else ""
                module.imports.extend(f"{prefix}import {ast.unparse(x)}" for x in node.names)
        elif start <= end and not (docstring is not None and node is tree.body[0]):
            own = "\n".join(lines[n - 1] for n in range(start, end + 1) if n not in left_out)
            module.statements.append(TopLevelStatement(own, ordered_names(own)))
        start = end + 1
    return module


@cache
def _selfcheck_modules() -> list[SourceModule]:
    """Return the modules of `autograder.selfcheck`, each after those that it imports."""
    modules = {}
    for path in sorted(PACKAGE.glob("selfcheck/**/*.py"), key=Path.as_posix):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        modules[name.removesuffix(".__init__")] = read_module(path, STAFF_METHODS)
    order = TopologicalSorter({name: each.engine_imports for name, each in modules.items()})
    return [modules[name] for name in order.static_order()]


def section(heading: str, statements: Iterable[TopLevelStatement]) -> str:
    """Return the statements' source under a comment with the heading, or "" if there are none."""
    body = "\n".join(each.text for each in statements).strip()
    return f"\n# ---- {heading}\n\n{body}\n" if body else ""


def bundle(wanted: Iterable[str]) -> tuple[set[str], list[str]]:
    """Return the import statements and the sections of source that define the `wanted` names.

    A definition is included only if it is wanted, or if an included one uses it. So a lesson that
    asks for no number gets no code for reading numbers.
    """
    modules = _selfcheck_modules()
    defining = {name: x for each in modules for x in each.statements for name in x.names.defined}
    needed, pending = set[str](), list(wanted)
    while pending:
        if (name := pending.pop()) not in needed:
            needed.add(name)
            pending += defining[name].names.read if name in defining else ()
    lines = (line for each in modules for line in each.imports)
    imports = {line for line in lines if needed.intersection(ordered_names(line).imported)}
    sections = (
        section(each.heading, (x for x in each.statements if needed.intersection(x.names.defined)))
        for each in modules
    )
    return imports, list(filter(None, sections))
