"""The tester has Otter's classes run the test files, on variables from across the boundary."""

import copy
import filecmp
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.checks.calling import MAX_TEXT
from autograder.files.otter_tests import asked_names, case_nodes, load_test_file, otter_test_files
from autograder.sandbox.boundary.ambient import take_print_options
from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.protocol import At, CaseReport, Channel, Crossing, Tested, TestPlan
from autograder.sandbox.worker.otter.adapting import adapt_standard_library
from autograder.sandbox.worker.otter.variables import NotebookVariables, TestGlobals, TypeOf
from autograder.sandbox.worker.readable import look_first_in

MAX_REPORT = 4000  # characters


def _shortened(text: str) -> str:
    """Otter's report without our own frames, and without its middle if it is long."""
    lines, ours = [], False
    for line in text.removeprefix("❌ Test case failed\n").split("\n"):
        if line.lstrip().startswith("File "):
            ours = "<doctest" not in line
        elif not line.startswith(" " * 8):
            ours = False
        lines += [] if ours else [line]
    text = "\n".join(lines).strip().encode(errors="replace").decode()
    half = MAX_REPORT // 2
    return text if len(text) <= MAX_REPORT else f"{text[:half]}\n[…]\n{text[-half:]}"


class Tester:
    """It works in the notebook's folder, but imports from the assignment's own copy, `data`."""

    def __init__(self, channel: Channel, data: Path, scratch: Path) -> None:
        self.channel, self.data, self.scratch = channel, data, scratch.resolve()
        self.link = Link(self._exchange, EVERYTHING)
        self._comparing, self.changed_file = False, ""
        look_first_in(str(data))
        adapt_standard_library(lambda: self.link, self._note_missing)
        if data.is_dir():
            sys.addaudithook(self._note_changed_file)

    def _exchange(self, data: bytes) -> bytes:
        self.channel.send(Crossing(data))
        reply = self.channel.receive()
        assert isinstance(reply, Crossing)
        return reply.data

    def _note_missing(self, module: str) -> None:
        self.link.doubt = f"the test imports {module}, which is not installed"

    def _note_changed_file(self, event: str, args: tuple[Any, ...]) -> None:
        """The notebook must not change what a test takes for the truth."""
        if event not in ("open", "sqlite3.connect") or self._comparing:
            return
        self._comparing = True
        with suppress(OSError, TypeError, ValueError):
            path = Path(os.path.abspath(os.fsdecode(args[0])))
            name = path.relative_to(self.data if path.is_relative_to(self.data) else self.scratch)
            filecmp.clear_cache()
            reads = event != "open" or not args[2] & os.O_TRUNC
            if reads and not filecmp.cmp(self.data / name, self.scratch / name, shallow=False):
                self.changed_file = name.as_posix()
        self._comparing = False

    def _run_case(self, file: Any, position: int, notebook: NotebookVariables, source: str) -> Any:
        """Otter's result. What would end Otter's whole check, as `exit()` does, fails one case."""
        alone, case = copy.copy(file), file.test_cases[position]
        alone.test_cases, is_doctest = [case], isinstance(case.body, str)
        try:
            nodes = case_nodes(case, source)
            notebook.begin_case(nodes, asked_names(case, nodes), copied=is_doctest)
            if not is_doctest:
                case.body.test_func.__globals__.setdefault("type", TypeOf)
            alone.run(TestGlobals(notebook))
            (result,) = alone.test_case_results
        except BaseException as error:
            text = f"{type(error).__name__}: {error}"
            return otter_test_files().TestCaseResult(case, text, passed=False)
        result.message = result.message.replace(f" {file.name} 0", f" {file.name} {position}")
        return result

    def _report(self, result: Any, notebook: NotebookVariables) -> CaseReport:
        case, link = result.test_case, self.link
        report = CaseReport(str(case.name), bool(result.passed), bool(case.hidden))
        message = case.success_message if result.passed else case.failure_message
        texts = [message, "" if result.passed else _shortened(result.message)]
        report.report = "\n\n".join(str(text) for text in texts if text)
        if self.changed_file:
            report.doubt = f"the test reads {self.changed_file}, which the notebook has changed"
        elif not result.passed:
            report.doubt = link.doubt[:MAX_TEXT].encode(errors="replace").decode()
            if "PermissionError: [Errno 1]" in result.message[-MAX_TEXT:] and not link.raised:
                report.doubt = "the test needs the network or another process"
        if not result.passed:
            report.used, report.missing = list(notebook.used)[:100], notebook.missing[:100]
            report.unfinished = any(value is ... for value in notebook.used.values())
            for error, failure in link.raised:
                words = type(error).__name__, str(error).partition("\n")[0].strip("'")
                report.failure = failure if all(x in result.message for x in words) else None
        return report

    def run(self, plan: TestPlan) -> Tested:
        self.link = Link(self._exchange, EVERYTHING, set(plan.named))
        self.changed_file = ""
        notebook = NotebookVariables(self.link)
        try:
            file = load_test_file(plan.source, plan.path)
        except Exception as error:
            return Tested("", 0, 0, [], f"{plan.path}: {type(error).__name__}: {error}")
        results, reports, ready = [], [], False
        for position, case in enumerate(file.test_cases):
            self.link.doubt, self.link.raised = "", []
            notebook.used, notebook.missing = {}, []
            if position in plan.skip:
                results.append(otter_test_files().TestCaseResult(case, "", passed=False))
            else:
                self.channel.send(At((0, position)))
                if not ready:
                    with suppress(Exception):
                        take_print_options(self.link.request("print_options"))
                    ready = True
                results.append(self._run_case(file, position, notebook, plan.source))
            reports.append(self._report(results[-1], notebook))
        if ready and self.link.random.has_changed():  # The notebook's next draw follows the tests'.
            with suppress(Exception):
                self.link.request("print_options")
        file.test_case_results = results
        return Tested(str(file.name), file.score, file.possible, reports)
