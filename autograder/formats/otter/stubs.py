"""Telling the zip's modules that students are to complete from those that tests rely on.

A test that imports a module of the zip's `files/` normally gets the zip's own copy, so that no
student can replace a helper such as `is_close`. But a module or package may hold *stubs*, such as
`def area(r): ...`, for students to fill in. A test of those must get the student's version.
"""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from autograder.files.names import definitions_in
from autograder.files.packages import top_level_imports

TO_DO = re.compile(r"#.*(your code|todo\W+(implement|complete|fill))", re.IGNORECASE)
Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass
class CourseModule:
    """What a module or a whole package at the top of `files/` contains."""

    has_stubs: bool = False
    finished: set[str] = field(default_factory=set)  # its other functions, classes and CONSTANTS
    imports: set[str] = field(default_factory=set)


def _does_nothing(statement: ast.stmt) -> bool:
    """Return whether a statement is `pass`, a docstring, or returns nothing but a constant."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant()):
            return True
    return False


def _is_stub(definition: ast.stmt, lines: list[str]) -> bool:
    """Return whether a top-level statement of a file with these `lines` has a gap to fill in.

    A gap is `...`, a comment such as "your code here", or a function that does nothing or always
    raises `NotImplementedError`.
    """
    for node in ast.walk(definition):
        is_statement = isinstance(node, ast.Expr | ast.Assign | ast.Return)
        if is_statement and getattr(getattr(node, "value", None), "value", None) is ...:
            return True
        if isinstance(node, Function):
            raised = (ast.unparse(each) for each in node.body if isinstance(each, ast.Raise))
            if all(map(_does_nothing, node.body)) or "NotImplementedError" in " ".join(raised):
                return True
    return any(map(TO_DO.search, lines[definition.lineno - 1 : definition.end_lineno]))


def course_modules(files: Path) -> dict[str, CourseModule]:
    """Read the Python files in the zip's folder `files`, and return them by top-level name."""
    modules: dict[str, CourseModule] = defaultdict(CourseModule)
    for path in files.rglob("*.py"):
        module = modules[path.relative_to(files).parts[0].removesuffix(".py")]
        source = path.read_text("utf-8-sig", "replace")
        module.imports |= top_level_imports([source])
        try:
            statements = ast.parse(source).body
        except IndentationError:  # The gap is a whole block, as after `def area(r):`.
            module.has_stubs = True
            continue
        except (SyntaxError, ValueError):
            module.finished |= definitions_in(source, indented=False)
            continue
        lines = source.split("\n")
        for each in statements:
            if _is_stub(each, lines):
                module.has_stubs = True
            elif isinstance(each, Function | ast.ClassDef):
                module.finished.add(each.name)
            elif isinstance(each, ast.Assign):
                module.finished.update(filter(str.isupper, map(ast.unparse, each.targets)))
    return modules


def students_modules(modules: dict[str, CourseModule], test: str) -> list[str]:
    """Return the `modules` that the test file with the source `test` takes from the student.

    Those are the ones with stubs, unless the test names something finished in them, or in a module
    that imports them. That could be what decides the verdict. Such a test gets the zip's copy, and
    is in doubt if the student has changed that.
    """
    words = set(re.findall(r"\w+", test.replace("\\n", " ")))
    relied_on = [name for name, module in modules.items() if module.finished & words]
    for name in relied_on:
        relied_on += (modules[name].imports & modules.keys()).difference(relied_on)
    return sorted(name for name, x in modules.items() if x.has_stubs and name not in relied_on)
