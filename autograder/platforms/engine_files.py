"""Choosing the files of the engine that a package carries."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from autograder import PACKAGE, SHIPPED
from autograder.platforms.writing import Files

SOURCE_SUFFIXES = (".py", ".toml", ".html", ".css", ".js")
MODULE_NAME = re.compile(r"\bautograder(?:\.\w+)+(?![\w.])")


def read(path: Path) -> bytes:
    """Return a text file's bytes with Unix line ends, so that every checkout packs the same."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def _contents(paths: Iterable[Path]) -> Files:
    """Return those of the paths that are source files, by their paths from `autograder/` on."""
    sources = (path for path in paths if path.suffix in SOURCE_SUFFIXES)
    return {path.relative_to(PACKAGE.parent).as_posix(): read(path) for path in sources}


def whole_engine() -> Files:
    """Return all of the engine's source, without the shipped lessons. This is for staff only."""
    return _contents(path for path in PACKAGE.rglob("*") if SHIPPED not in path.parents)


def _path_of(module: str) -> Path | None:
    """Return the file of one of the engine's modules, or None if the dotted name is no such one."""
    top, *rest = module.split(".")
    place = PACKAGE.joinpath(*rest)
    paths = (place / "__init__.py", place.with_suffix(".py")) if top == PACKAGE.name else ()
    # The names are compared too, as some file systems would take `Sandbox.py` for `sandbox.py`.
    found = (path for path in paths if path.is_file())
    return next((path for path in found if path in path.parent.iterdir()), None)


def _running_nodes(node: ast.AST, late: bool = False) -> Iterator[tuple[ast.AST, bool]]:
    """Yield each node below `node` that can run, and whether it is inside a function.

    `late` says that `node` itself is a function or inside one. Docstrings and `if TYPE_CHECKING:`
    blocks are left out.
    """
    for child in ast.iter_child_nodes(node):
        is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
        for_typing = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
        if not (is_docstring or for_typing):
            yield child, late
            yield from _running_nodes(child, late or isinstance(child, ast.FunctionDef))


class ModuleNeeds(NamedTuple):
    """What one module refers to. A dotted name here may also be a function's or a class's."""

    at_once: set[str]  # what is imported when the module is
    later: set[str]  # what a function imports, or a string names, as for starting a process
    folders: set[Path]  # the data folders beside it that a string names, such as "locales"


@cache
def _needs_of(path: Path) -> ModuleNeeds:
    """Read a module's source, and return the modules and the data folders that it refers to."""
    needs = ModuleNeeds(set(), set(), set())
    folders = (each for each in path.parent.iterdir() if each.is_dir() and each != SHIPPED)
    data = {each.name: each for each in folders if not (each / "__init__.py").exists()}
    for node, late in _running_nodes(ast.parse(path.read_bytes())):
        modules = needs.later if late else needs.at_once
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.update(f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            needs.later.update(MODULE_NAME.findall(node.value))
            needs.folders.update([data[node.value]] if node.value in data else [])
    return needs


def engine_for(*modules: str) -> Files:
    """Return just the engine's files that these modules import, directly or not, with their data.

    An import inside a function counts, and so does a module's dotted name in a string: that is how
    a back end is chosen and a worker is started. Such a late reference is not followed into a
    package that is named after a format which none of `modules` belongs to.
    """
    formats = {path.parent.name for path in PACKAGE.glob("formats/*/__init__.py")}
    other_formats = formats.difference(*(module.split(".") for module in modules))
    pending, seen, paths = list(modules), set[str](), set[Path]()
    while pending:
        if (name := pending.pop()) in seen:
            continue
        seen.add(name)
        pending.append(name.rpartition(".")[0])  # Importing a module runs its package first.
        if path := _path_of(name):
            needs = _needs_of(path)
            paths.update([path], *(folder.rglob("*") for folder in needs.folders))
            pending += needs.at_once
            pending += (x for x in needs.later if other_formats.isdisjoint(x.split(".")))
    return _contents(paths)
