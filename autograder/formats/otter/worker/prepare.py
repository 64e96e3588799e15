"""The entry point of the Otter executor, and what Otter's test functions need of the tester."""

from collections.abc import Callable
from typing import Any

from autograder.formats.otter.messages import OtterPlan
from autograder.formats.otter.worker.cases import TEST_LIBRARY, OtterCases, adapt_test_library
from autograder.formats.otter.worker.notebook import OtterRun
from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import Known, Setup
from autograder.sandbox.tester.executor import prepare_executor
from autograder.sandbox.tester.tester import Tester
from autograder.sandbox.tester.variables import TypeOf


class OtterTester(Tester):
    """The tester for Otter's test files. A case that is a function has its file's globals."""

    def globals_for(self, position: int) -> dict[str, Any]:
        if not self.cases.copies_variables(position):
            function = self.cases.file.test_cases[position].body.test_func
            function.__globals__.setdefault("type", TypeOf)
        return super().globals_for(position)

    def is_test_namespace(self, variables: Any) -> bool:
        return super().is_test_namespace(variables) or "OK_FORMAT" in (variables or ())


def prepare(setup: Setup, scratch: str) -> tuple[Known, Callable[[Channel], None]]:
    """Adapt Otter's classes, and do the rest with `prepare_executor`."""
    adapt_test_library()
    return prepare_executor(
        setup,
        scratch,
        plan=OtterPlan,
        run=OtterRun,
        tester=OtterTester,
        load=OtterCases,
        test_library=TEST_LIBRARY,
    )
