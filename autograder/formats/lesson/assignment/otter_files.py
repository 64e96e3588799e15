"""Loading and running a lesson's exception-based test files, with Otter's class."""

import ast
import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.files.names import definitions_in
from autograder.files.otter_tests import otter_test_files
from autograder.files.sources import blaming, error_at, error_in, read_text
from autograder.formats.lesson.assignment.data_files import inside_if_needed
from autograder.formats.lesson.assignment.points import share_out
from autograder.formats.lesson.assignment.settings import QuestionSettings
from autograder.model.assignment import Points, add_points
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.trials import run_again_if_asked

# What a test file may leave out. It goes below the author's lines, which so keep their numbers.
HEADER = """
from otter.test_files import test_case

from autograder.testing import expect, well_formed

OK_FORMAT = False
name = "{name}"
"""
LISTED_CASES = """

@test_case(points=0)
def public(env):
    expect(env, name, *PUBLIC, calls=globals().get("calls"))


@test_case(points={points}, hidden=True)
def hidden(env):
    expect(env, name, *HIDDEN, calls=globals().get("calls"))
"""
# The tests of an answer or a variable for which the author has written none.
ANSWER_CASES = """

@test_case(points=0)
def form(env):
    well_formed(env, name)


@test_case(points={points}, hidden=True)
def key(env):
    expect(env, name)
"""


@dataclass
class OtterCase:
    """One `@test_case` function of a test file."""

    name: str
    line: int
    points: Points
    hidden: bool
    run: Callable[[dict[str, Any]], None]
    function: Callable[..., None]


class OtterFile:
    """One question's test file. A run overwrites its results, so threads must not share it."""

    def __init__(self, path: Path, source: str) -> None:
        self.path, self.source = path, source
        with blaming(path), inside_if_needed(path.parents[1]):
            self._refuse_traps(tree := ast.parse(source))
            self._file = otter_test_files().ExceptionTestFile.from_string(source, str(path))
        self.name: str = self._file.name
        messages = (node.msg for node in ast.walk(tree) if isinstance(node, ast.Assert))
        self.assert_messages = [x.value for x in messages if isinstance(x, ast.Constant)]
        self.cases: list[OtterCase] = []
        self._bugs: list[Exception] = []
        self.failures: list[tuple[OtterCase, Exception]] = []  # in the last run
        for case in self._file.test_cases:
            function = case.body.test_func
            line = function.__code__.co_firstlineno
            if type(case.body.points) not in (int, float) or not 0 <= case.points < math.inf:
                raise error_at(path, line, "give the case its points: @test_case(points=2).")
            # Otter asks for the signature for each notebook, and `inspect` then returns this one.
            function.__signature__ = inspect.signature(function)
            run = case.body.call_func
            self.cases.append(
                OtterCase(function.__name__, line, case.points, case.hidden, run, function)
            )
            case.body.call_func = self._watched(self.cases[-1])

    def _refuse_traps(self, tree: ast.Module) -> None:
        """Raise `UserError` for slips that Otter would accept in silence.

        Otter passes a `@test_case` without parentheses, and drops the first of two cases with one
        name.
        """
        seen = set()
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                if any(ast.unparse(mark).endswith("test_case") for mark in node.decorator_list):
                    raise error_at(self.path, node.lineno, "@test_case needs its parentheses.")
                if node.name in seen:
                    raise error_at(self.path, node.lineno, f"{node.name} is defined twice.")
                seen.add(node.name)

    def _watched(self, case: OtterCase) -> Callable[[dict[str, Any]], None]:
        """Wrap a case so that its exception is recorded as a failure, and if need be as our bug.

        Otter counts any exception against the student. We count only a failed assertion, or what
        follows once the student's function has raised or has returned something unexpected.
        """

        def watched(env: dict[str, Any]) -> None:
            try:
                run_again_if_asked(lambda: case.run(env))
            except Exception as error:
                self.failures.append((case, error))
                surprised = any(getattr(each, "surprised", False) for each in env.values())
                if not (isinstance(error, AssertionError) or surprised):
                    self._bugs.append(error)
                raise

        return watched

    def score(self, env: dict[str, Any]) -> Points:
        """Run the cases on `env`, and return Otter's score. A bug in a test is raised instead."""
        self._bugs.clear()
        self.failures.clear()
        self._file.run(env)
        if self._bugs:
            raise self._bugs[0]
        return add_points([self._file.score])


def read_tests(folder: Path, name: str, question: QuestionSettings) -> OtterFile:
    """Load a question's test file, with its cases' points scaled to add up to the question's.

    A question for an answer or a variable gets standard cases if the author has written none.
    """
    path = folder / "tests" / f"{name}.py"
    has_file = question.kind == FunctionQuestion.kind or path.exists()
    source, added = (read_text(path), "") if has_file else ("", ANSWER_CASES)
    added += LISTED_CASES if "PUBLIC" in definitions_in(source) else ""
    if "OK_FORMAT" not in source:
        source += (HEADER + added).format(name=name, points=question.points)
    tests = OtterFile(path, source)
    if tests.name != name:
        raise error_in(path, "name", f'set name = "{name}".')
    if not any(weights := [case.points for case in tests.cases]):
        raise error_at(path, tests.cases[-1].line if weights else 1, "no case has any points.")
    if (shares := share_out(question.points, weights)) == weights:
        return tests
    # Otter takes a list of this name over the cases' own points, wherever the file is run.
    return OtterFile(path, f"{tests.source}\npoints = {shares}\n")
