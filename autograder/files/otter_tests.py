"""Loading Otter's test files with Otter's own classes, and reading the code of their cases."""

import ast
import builtins
import importlib.util
import inspect
import re
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from autograder.files.names import ALIASES, names_in
from autograder.model.assignment import question_id

NUMPY_SCALAR = re.compile(
    r"""np\.(?:(True|False)_|(?:u?int\d+|float\d+|u?longlong|intc)\(([^()]*)\)"""
    r"""|complex\d+(\([^()]*\))|(?:str|bytes)_\((b?'(?:[^'\\]|\\.)*'|b?"(?:[^"\\]|\\.)*")\))"""
)


def as_numpy_1_prints(text: str) -> str:
    """Return `text` with NumPy 2's scalars as NumPy 1 prints them: `np.float64(0.5)` as `0.5`."""
    return NUMPY_SCALAR.sub(lambda found: found[found.lastindex or 0], text)


@cache
def otter_test_files() -> Any:
    """Import and return `otter.test_files`, and put off running `otter/__init__.py` until needed.

    That file imports pandas and nbconvert, which would be half of our start-up time.
    """
    if "otter" not in sys.modules and (spec := importlib.util.find_spec("otter")):
        package = sys.modules["otter"] = importlib.util.module_from_spec(spec)

        def finish(name: str) -> Any:
            del package.__getattr__
            assert spec.loader
            spec.loader.exec_module(package)
            return getattr(package, name)

        version = importlib.import_module("otter.version").__version__  # Notebooks check it.
        vars(package).update(__getattr__=finish, __version__=version)
    return importlib.import_module("otter.test_files")


def load_test_file(source: str, path: str) -> Any:
    """Run the source of a test file, and return Otter's `TestFile` for it, in either format.

    Its `name` is the question's id.
    """
    classes = otter_test_files()
    variables: dict[str, Any] = {}
    exec(compile(source, path, "exec"), variables)
    if "OK_FORMAT" not in variables:
        raise ValueError("it does not set OK_FORMAT, so Otter would refuse it too.")
    if variables["OK_FORMAT"]:
        file = classes.OKTestFile.from_spec(variables["test"], path)
    else:
        file = classes.ExceptionTestFile.from_string(source, path)
    file.name = question_id(str(file.name))
    return file


def case_nodes(case: Any, source: str) -> list[ast.AST]:
    """Return all syntax nodes of a test case: of its doctest, or its function in `source`."""
    import doctest  # It is slow to import, and our own lessons have none.

    if isinstance(case.body, str):
        pieces = [example.source for example in doctest.DocTestParser().get_examples(case.body)]
    else:
        first = inspect.unwrap(case.body.test_func).__code__
        pieces = ["".join(inspect.getblock(source.splitlines(True)[first.co_firstlineno - 1 :]))]
    nodes: list[ast.AST] = []
    for piece in pieces:
        with suppress(SyntaxError):
            nodes += ast.walk(ast.parse(piece))
    return nodes


def asked_names(case: Any, nodes: list[ast.AST]) -> set[str]:
    """Return the names that a case takes from the notebook, except built-ins and common modules."""
    if isinstance(case.body, str):
        examples = [ast.unparse(node) for node in nodes if isinstance(node, ast.Module)]
        found = names_in("\n".join(examples))
        names = set(found.read - found.bound)
    else:
        names = set(inspect.signature(case.body.test_func).parameters) - {"env"}
        for node in nodes:
            match node:
                case ast.Subscript(ast.Name("env"), ast.Constant(str(name))) | ast.Call(
                    ast.Attribute(ast.Name("env")), [ast.Constant(str(name)), *_]
                ):
                    names.add(name)
    return names - {*vars(builtins), *ALIASES, *ALIASES.values(), *sys.stdlib_module_names}
