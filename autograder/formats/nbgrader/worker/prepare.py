"""The entry point of the nbgrader executor, and the notebook's side of a run."""

import os
from collections.abc import Callable
from functools import cached_property
from typing import Any

from autograder.formats.nbgrader.worker.cases import TEST_LIBRARY, CellCases
from autograder.formats.nbgrader.worker.nose_tools import provide_nose_tools
from autograder.formats.nbgrader.worker.owner import CellsOwner
from autograder.formats.nbgrader.worker.tester import CellsTester
from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import Known, Setup
from autograder.sandbox.tester.executor import prepare_executor
from autograder.sandbox.worker.notebook_run import NotebookRun


class NbgraderRun(NotebookRun):
    """Runs a notebook with one end of the boundary, so that a test's values outlive its cell."""

    @cached_property
    def _owner(self) -> CellsOwner:
        return CellsOwner(self.channel.exchange, EVERYTHING, self.variables, self.failures.explain)

    def new_owner(self, variables: dict[str, Any]) -> CellsOwner:
        return self._owner

    def serve_tests(self, question: str, variables: dict[str, Any]) -> None:
        super().serve_tests(question, variables)
        self._owner.end_test()


def prepare(setup: Setup, scratch: str) -> tuple[Known, Callable[[Channel], None]]:
    """Provide what nbgrader's notebooks expect, and do the rest with `prepare_executor`."""
    provide_nose_tools()
    known, work = prepare_executor(
        setup,
        scratch,
        run=NbgraderRun,
        tester=CellsTester,
        load=CellCases,
        test_library=TEST_LIBRARY,
    )

    def work_as_autograde(channel: Channel) -> None:
        os.environ["NBGRADER_EXECUTION"] = "autograde"  # Each worker starts with none of these.
        work(channel)

    return known, work_as_autograde
