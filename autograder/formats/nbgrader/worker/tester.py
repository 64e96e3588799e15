"""The tester, in which all test cells of one notebook share a namespace and a link."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from autograder.formats.nbgrader.messages import TEST_FILE
from autograder.formats.nbgrader.worker.cases import CellCases
from autograder.formats.nbgrader.worker.namespace import CellsLink, CellsNamespace
from autograder.sandbox.case_messages import CaseReport
from autograder.sandbox.tester.tester import Tester
from autograder.sandbox.tester.variables import NotebookVariables


class CellsTester(Tester):
    """Runs test cells as a kernel would, one after another, and hands their names back."""

    cases: CellCases
    _failed: CaseReport | None = None  # the report on the last case, if that failed

    @cached_property
    def _namespace(self) -> CellsNamespace:
        return CellsNamespace(self.notebook)

    def new_link(self) -> CellsLink:
        return CellsLink(self.channel.exchange)

    def variables_for_file(self) -> NotebookVariables:
        self.link.calls += 1  # The notebook has run since the last cell.
        return self.notebook

    def globals_for(self, position: int) -> dict[str, Any]:
        if not position:
            self._namespace.begin_cell(self.cases.test)
        self._namespace.begin_case()
        return self._namespace

    def is_test_code(self, filename: str) -> bool:
        return filename.startswith(TEST_FILE)

    def _explained(self, report: CaseReport) -> CaseReport:
        """Return a failed case's report, saying whether its question is unanswered.

        An unanswered question gets no second opinion. So a name counts as missing only if no test
        was to bind it, and no cell has failed to for a reason that may be the boundary's. Nothing
        counts as unanswered where a test may put its own function in place of a student's.
        """
        error, missing = self.cases.error, []
        name = error.name or "" if isinstance(error, NameError) else ""
        is_undefined = name in self.notebook.undefined and not report.failure
        report.used += [name] * is_undefined
        if self.cases.test.may_fill_in:
            return replace(report, missing=[], unfinished=False)
        if is_undefined:
            with suppress(Exception):
                is_answers = name not in self.cases.test.tests_names
                missing = [name] * (is_answers and self.link.request("is_unanswered", name) is True)
        if report.failure and report.failure[1].type == "NotImplementedError":
            return replace(report, missing=[], unfinished=True)
        return replace(report, missing=missing, unfinished=False)

    def run(self, position: int) -> CaseReport:
        """Run one part of the loaded cell. The hidden part fails as the visible one has."""
        if position and self._failed:
            return self._failed
        report, cases = super().run(position), self.cases
        if cases.excess is not None:
            report.doubt = f"it gives {cases.excess:g} points, but is worth {cases.test.points:g}"
        self.link.begin_case()  # What follows has a budget of its own, and decides no verdict.
        with suppress(Exception):  # A notebook that misses a name gets a second opinion.
            self._namespace.hand_back(cases.parts[position], cases.is_hidden(position))
        self._failed = None if report.passed else self._explained(report)
        return self._failed or report
