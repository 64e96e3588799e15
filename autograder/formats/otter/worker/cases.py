"""Running an Otter test file's cases one by one with Otter's own classes, in either process."""

import ast
import copy
import dataclasses
import doctest
from typing import Any

from autograder.files.names import ALIASES
from autograder.files.otter_tests import (
    as_numpy_1_prints,
    asked_names,
    case_nodes,
    load_test_file,
    otter_test_files,
)
from autograder.sandbox.case_messages import CaseInfo, TestPlan, TestsLoaded
from autograder.sandbox.worker.cases import CaseFile, CaseOutcome

TEST_LIBRARY = ["doctest", "otter.test_files"]
_errors: list[BaseException] = []  # that the running case has raised, and that Otter has caught


def adapt_test_library() -> None:
    """Patch `doctest` and Otter to record a case's errors, and to accept either NumPy's output.

    A doctest then also passes if its output differs only as `np.float64(0.5)` does from `0.5`.
    """
    checker: Any = doctest.OutputChecker
    runner: Any = doctest.DocTestRunner
    function: Any = otter_test_files().test_case
    strict, report, call = (
        checker.check_output,
        runner.report_unexpected_exception,
        function.call_func,
    )

    def check_output(self: Any, want: str, got: str, flags: int) -> bool:
        plain = as_numpy_1_prints(want), as_numpy_1_prints(got)
        return bool(strict(self, want, got, flags) or strict(self, *plain, flags))

    def report_error(self: Any, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        _errors.append(exc_info[1])
        report(self, out, test, example, exc_info)

    def call_func(self: Any, variables: dict[str, Any]) -> None:
        try:
            call(self, variables)
        except Exception as error:
            _errors.append(error)
            # Otter finds the test's line by counting frames, so this frame must not be one.
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            raise

    checker.check_output, runner.report_unexpected_exception = check_output, report_error
    function.call_func = call_func


def _without_our_frames(report: str) -> str:
    """Return Otter's report with only the doctest's own frames left in its tracebacks."""
    lines, ours = [], False
    for line in report.removeprefix("❌ Test case failed\n").split("\n"):
        if line.lstrip().startswith("File "):
            ours = "<doctest" not in line
        elif not line.startswith(" " * 8):
            ours = False
        lines += [] if ours else [line]
    return "\n".join(lines).strip()


class OtterCases(CaseFile):
    """An Otter test file, with doctests or with functions that raise."""

    def __init__(self, plan: TestPlan) -> None:
        self.file = load_test_file(plan.source, plan.path)
        self._source, self._nodes = plan.source, dict[int, list[ast.AST]]()

    def describe(self) -> TestsLoaded:
        cases = [
            CaseInfo(
                str(case.name),
                bool(case.hidden),
                float(case.points),
                str(case.success_message or ""),
                str(case.failure_message or ""),
            )
            for case in self.file.test_cases
        ]
        return TestsLoaded(str(self.file.name), cases, bool(self.file.all_or_nothing))

    def _run(self, case: Any, variables: dict[str, Any]) -> CaseOutcome:
        """Run `case` as if it were the file's only one.

        An error that would end Otter's whole check, such as `exit()`, fails only this case.
        """
        alone = copy.copy(self.file)
        alone.test_cases, _errors[:] = [case], []
        try:
            alone.run(variables)
            (result,) = alone.test_case_results
        except BaseException as error:
            return CaseOutcome(False, f"{type(error).__name__}: {error}", [error])
        report = "" if result.passed else _without_our_frames(result.message)
        return CaseOutcome(bool(result.passed), report, list(_errors))

    def run(self, position: int, variables: dict[str, Any]) -> CaseOutcome:
        outcome, name = self._run(self.file.test_cases[position], variables), self.file.name
        return outcome._replace(report=outcome.report.replace(f" {name} 0", f" {name} {position}"))

    def passes_a_false_case(self, variables: dict[str, Any]) -> bool:
        def fails() -> None:
            raise AssertionError

        like = self.file.test_cases[0]
        is_doctest = isinstance(like.body, str)
        body = ">>> 1 == 2\nTrue" if is_doctest else otter_test_files().test_case()(fails)
        return self._run(dataclasses.replace(like, body=body), variables).passed

    def nodes(self, position: int) -> list[ast.AST]:
        if position not in self._nodes:
            self._nodes[position] = case_nodes(self.file.test_cases[position], self._source)
        return self._nodes[position]

    def needed_names(self, position: int) -> set[str]:
        nodes = self.nodes(position)
        read: set[object] = {x.id for x in nodes if isinstance(x, ast.Name)}
        read |= {x.value for x in nodes if isinstance(x, ast.Constant)}  # as in `env["total"]`
        return (asked_names(self.file.test_cases[position], nodes) | ALIASES.keys()) & read

    def copies_variables(self, position: int) -> bool:
        return isinstance(self.file.test_cases[position].body, str)
