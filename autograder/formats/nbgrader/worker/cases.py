"""Running a test cell and scoring it by nbgrader's rules, in either process.

A cell is one case, or two if it has hidden tests: the statements before them, and the rest. So a
student can be shown why the visible part failed, in words that no hidden test has influenced.
"""

import ast
import asyncio
import inspect
import io
import linecache
import re
import sys
import traceback
from collections.abc import Collection
from contextlib import redirect_stderr, suppress
from types import CodeType
from typing import Any

import msgspec

from autograder.formats.nbgrader.messages import TEST_FILE, CellTest
from autograder.sandbox.case_messages import CaseInfo, TestPlan, TestsLoaded
from autograder.sandbox.worker.cases import CaseFile, CaseOutcome

TEST_LIBRARY = ["unittest.case", "nose.tools", "numpy.testing", "pandas._testing"]
# What these write to stderr is a warning, a progress bar, or the output of the student's own code.
HARMLESS_WRITERS = "warnings", "_py_warnings", "logging", "tqdm", "autograder.sandbox.boundary"


class TestsStderr(io.StringIO):
    """Collects what a test itself writes to stderr, which is how some tests report a failure."""

    def write(self, text: str) -> int:
        """Keep `text`, unless one of `HARMLESS_WRITERS` or a notebook's cell is writing it."""
        for frame, _ in traceback.walk_stack(sys._getframe(1)):
            if frame.f_code is CellCases.run.__code__:
                break
            module, file = str(frame.f_globals.get("__name__")), frame.f_code.co_filename
            is_harmless = any(f"{module}.".startswith(f"{x}.") for x in HARMLESS_WRITERS)
            if is_harmless or file.startswith("<cell"):
                return len(text)
        return super().write(text)


def _shown_number(value: Any) -> float | None:
    """Return the number that Jupyter's text for a cell's last value reads as, if it is one."""
    if value is not None and not isinstance(value, Collection):
        with suppress(ValueError):
            return float(repr(value))
    return None


def _evaluate(code: CodeType, variables: dict[str, Any]) -> Any:
    """Run compiled code, which may `await` outside a function as a cell may."""
    value = eval(code, variables)
    return asyncio.run(value) if code.co_flags & inspect.CO_COROUTINE else value


class CellCases(CaseFile):
    """One test cell. `parts` has the statements of each of its cases."""

    def __init__(self, plan: TestPlan) -> None:
        self.test = test = msgspec.json.decode(plan.source, type=CellTest)
        self._file, self._lines = f"{TEST_FILE} {test.question}>", test.code.split("\n")
        statements = ast.parse(test.code).body
        visible = [x for x in statements if not 0 < test.hidden_from <= x.lineno]
        hidden = statements[len(visible) :]
        self.parts = [visible, hidden] if visible and hidden else [statements]
        self._passed = 0  # cases
        self.error: BaseException | None = None  # that has ended the cell
        self.excess: float | None = None  # a last value that is above the cell's points

    def is_hidden(self, position: int) -> bool:
        """Return whether the case at `position` has code that students were not given."""
        return any(0 < self.test.hidden_from <= each.lineno for each in self.parts[position])

    def describe(self) -> TestsLoaded:
        name, last = self.test.question, len(self.parts) - 1
        cases = [
            CaseInfo(name, self.is_hidden(position), self.test.points * (position == last))
            for position in range(len(self.parts))
        ]
        return TestsLoaded(name, cases)

    def nodes(self, position: int) -> list[ast.AST]:
        return [node for statement in self.parts[position] for node in ast.walk(statement)]

    def code(self) -> str:
        return self.test.code or "pass"

    def _shows_value(self, statement: ast.stmt) -> bool:
        """Return whether `statement` is the cell's last, and Jupyter would show its value."""
        if statement is not self.parts[-1][-1] or self.test.is_quiet:
            return False
        rest = self._lines[(statement.end_lineno or 1) - 1].encode()[statement.end_col_offset :]
        return not rest.lstrip().startswith(b";")

    def _execute(self, statements: list[ast.stmt], variables: dict[str, Any]) -> Any:
        """Run the statements on `variables`, and return the value that the cell shows, or None."""
        # `inspect.getsource` and tracebacks read a test's own functions from here.
        linecache.cache[self._file] = 0, None, [f"{x}\n" for x in self._lines], self._file
        last, flags = statements[-1] if statements else None, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        shown = last.value if isinstance(last, ast.Expr) and self._shows_value(last) else None
        body = ast.Module(statements[:-1] if shown else statements, [])
        _evaluate(compile(body, self._file, "exec", flags), variables)
        if shown:
            return _evaluate(compile(ast.Expression(shown), self._file, "eval", flags), variables)
        return None

    def _report(self, error: BaseException) -> str:
        """Return the cell's line that failed, and the error."""
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
        text = ""
        with suppress(Exception):  # The notebook's exception may fail to print.
            text = str(error).strip()
        quoted = f"{self._lines[lines[0] - 1].strip()}\n" if lines and lines[0] else ""
        return f"{quoted}{type(error).__name__}{': ' * bool(text)}{text}"

    def _scored(self, number: float | None, stderr: str) -> CaseOutcome:
        """Return the outcome of a case that raised nothing, but showed `number` and `stderr`."""
        test = self.test
        is_ignored = test.stderr_pattern and re.search(test.stderr_pattern, stderr)
        if stderr and not (test.is_quiet or is_ignored):
            return CaseOutcome(False, f"stderr: {stderr.strip()}", [])
        if number is not None and 0 <= number < test.points:
            return CaseOutcome(False, f"{number:g} / {test.points:g}", [], number / test.points)
        self.excess = number if number is not None and number > test.points else None
        self._passed += 1
        return CaseOutcome(True, "", [])

    def run(self, position: int, variables: dict[str, Any]) -> CaseOutcome:
        """Run one case. As an error ends a cell, the second fails unrun if the first has failed."""
        if position > self._passed:
            return CaseOutcome(False, "", [])
        try:
            with redirect_stderr(stderr := TestsStderr()):
                number = _shown_number(self._execute(self.parts[position], variables))
        except BaseException as error:
            self.error = error
            return CaseOutcome(False, self._report(error), [error])
        return self._scored(number, stderr.getvalue())

    def passes_a_false_case(self, variables: dict[str, Any]) -> bool:
        source = msgspec.json.encode(CellTest(question="", points=1, code="assert 1 == 2"))
        return CellCases(TestPlan("", source.decode())).run(0, variables).passed
