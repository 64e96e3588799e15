"""Loading a zip's test files, to learn each question's name, points and tested variables.

Loading runs the file, which may import the course's packages. So it is done in the environment
that grades the course: in a process of its own, unless that is the autograder's own environment.
"""

import ast
import contextlib
import io
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from autograder.files.digests import digest_of
from autograder.files.otter_tests import asked_names, case_nodes, load_test_file, otter_test_files
from autograder.files.packages import Environment
from autograder.model.assignment import QuestionInfo, exact_points
from autograder.sandbox.launch import python_command

LOADER = "from autograder.formats.otter.loading import main; main()"


class LoadedTest(Struct):
    """One of the zip's test files."""

    question: QuestionInfo
    source: str
    names: set[str]  # the variables that it takes from a notebook
    case_digests: list[str]
    hidden: list[bool]  # for each case
    is_doctest: bool  # Its cases are doctests, and not functions.


class CannotLoad(Exception):
    """A test file cannot be loaded. The argument names the file and the error."""


def _case_digest(case: Any, nodes: list[ast.AST]) -> str:
    """Return a digest of what a case tests, which leaves out its name and its points."""
    if isinstance(case.body, str):
        return digest_of(case.body.split())
    function = next((node for node in nodes if isinstance(node, ast.FunctionDef)), None)
    return digest_of([ast.unparse(statement) for statement in function.body] if function else [])


@contextlib.contextmanager
def _beside(files: Path) -> Iterator[None]:
    """Let a test file open and import what is in the folder `files`, and hide what it prints."""
    modules, writes = set(sys.modules), sys.dont_write_bytecode
    folder = files if files.is_dir() else "."
    sys.path.append(str(files))
    sys.dont_write_bytecode = True
    try:
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        sys.path.remove(str(files))
        sys.dont_write_bytecode = writes
        for name in set(sys.modules) - modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(files)):
                del sys.modules[name]


def _load(stem: str, source: str, files: Path) -> LoadedTest:
    """Load the test file `tests/STEM.py` in this process, or raise `CannotLoad`."""
    try:
        with _beside(files):
            file = load_test_file(source, f"tests/{stem}.py")
        nodes = [case_nodes(case, source) for case in file.test_cases]
        names = set[str]().union(*map(asked_names, file.test_cases, nodes))
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise CannotLoad(f"tests/{stem}.py cannot be loaded: {cause}") from None
    name = str(file.name)
    question = QuestionInfo(name, {"en": name}, exact_points(file.possible))
    digests = list(map(_case_digest, file.test_cases, nodes))
    hidden = [bool(case.hidden) for case in file.test_cases]
    is_doctest = isinstance(file, otter_test_files().OKTestFile)
    return LoadedTest(question, source, names, digests, hidden, is_doctest)


def load_tests(sources: dict[str, str], files: Path, environment: Environment) -> list[LoadedTest]:
    """Load test files, given by their names without `.py`, beside the zip's folder `files`.

    Raise `CannotLoad` for the first that fails.
    """
    if environment.origin == "own":
        return [_load(stem, source, files) for stem, source in sources.items()]
    command = [*python_command(LOADER, environment.python, environment.folders), str(files)]
    done = subprocess.run(command, input=msgspec.json.encode(sources), capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CannotLoad(f"its tests cannot be loaded with {environment.python}: {cause}")
    reply = done.stdout.splitlines()[-1]
    found: list[LoadedTest] | str = msgspec.json.decode(reply, type=list[LoadedTest] | str)
    if isinstance(found, str):
        raise CannotLoad(found)
    return found


def main() -> None:
    """Load the sources on standard input, and print a last line of JSON: the tests, or an error."""
    sources = msgspec.json.decode(sys.stdin.buffer.read(), type=dict[str, str])
    try:
        found: object = [_load(stem, text, Path(sys.argv[1])) for stem, text in sources.items()]
    except CannotLoad as error:
        found = str(error)
    sys.stdout.buffer.write(b"\n" + msgspec.json.encode(found))
