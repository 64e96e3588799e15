"""The tester, in which Otter's classes run the test files on the notebook's variables."""

import copy
import filecmp
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from autograder.files.otter_tests import asked_names, case_nodes, load_test_file, otter_test_files
from autograder.formats.otter.messages import CaseReport, Tested, TestPlan
from autograder.formats.otter.worker import case_code
from autograder.formats.otter.worker.adapting import adapt_standard_library
from autograder.formats.otter.worker.testers_link import TestersLink
from autograder.formats.otter.worker.variables import NotebookVariables, TestGlobals
from autograder.sandbox.boundary.ambient import take_print_options
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.readable import look_first_in
from autograder.sandbox.protocol import At
from autograder.selfcheck.calling import MAX_TEXT

MAX_REPORT = 4000  # characters
MESSAGE_BYTES = 2000  # A message takes about as long as so many bytes in it.
NOTICEABLE_BYTES = 200_000  # Passing on more than this can spoil a test's timing.


def _shortened(text: str) -> str:
    """Return Otter's report without the engine's traceback frames, and cut in the
    middle if long.
    """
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
    """Runs test files, and reports each case's result with any reason to doubt it.

    It works in the notebook's folder, `scratch`, but imports from the assignment's own copy,
    `data`.
    """

    def __init__(self, channel: Channel, data: Path, scratch: Path) -> None:
        self.channel, self.data, self.scratch = channel, data, scratch.resolve()
        self.link = TestersLink(self._exchange)
        self._passed_on = 0  # in this case, as bytes
        self._comparing, self.changed_file = False, ""
        self.unsure = ""  # why this case's verdict is not to be trusted, even if it has passed
        self._out_of_sync = ""  # why the two processes may differ for the rest of this test file
        look_first_in(str(data))
        adapt_standard_library(lambda: self.link, self._note_missing)
        if data.is_dir():
            sys.addaudithook(self._note_changed_file)

    def _exchange(self, data: bytes) -> bytes:
        """Send a boundary message and return the reply, and count their cost for
        the current case.
        """
        reply = self.channel.exchange(data)
        self._passed_on += MESSAGE_BYTES + len(data) + len(reply)
        return reply

    @contextmanager
    def _synchronising(self, what: str) -> Iterator[None]:
        """Guard code that keeps `what` alike in both processes, and that a notebook can break.

        After an error in it, every case of this test file that fails is in doubt.
        """
        try:
            yield
        except Exception as error:
            self._out_of_sync = f"{what} could not be passed on ({type(error).__name__[:80]})"

    def _forget_assignments_modules(self) -> None:
        """Unload the modules of the assignment's files, so that the next import is checked too."""
        for name, module in list(sys.modules.items()):
            path = getattr(getattr(module, "__spec__", None), "origin", None)
            if path and Path(path).is_relative_to(self.data):
                del sys.modules[name]

    def _note_missing(self, module: str) -> None:
        """Note the doubt that a test imports a module which is not installed."""
        self.link.doubt = f"the test imports {module}, which is not installed"

    def _note_changed_file(self, event: str, args: tuple[Any, ...]) -> None:
        """Set `changed_file` when a test opens one of the zip's files that the
        notebook has changed.

        This is an audit hook, which Python calls with each `event` and its `args`.
        """
        if event not in ("open", "sqlite3.connect") or self._comparing:
            return
        self._comparing = True
        with suppress(OSError, TypeError, ValueError):
            path, here = Path(os.path.abspath(os.fsdecode(args[0]))), Path.cwd()
            name = path.relative_to(self.data if path.is_relative_to(self.data) else self.scratch)
            found = self.scratch / name
            if path.is_relative_to(here) and (self.data / path.relative_to(here)).is_file():
                name = path.relative_to(here)  # The notebook may have gone to a copy of it.
            filecmp.clear_cache()
            reads = event != "open" or not args[2] & os.O_TRUNC
            if reads and not filecmp.cmp(self.data / name, found, shallow=False):
                self.changed_file = name.as_posix()
        self._comparing = False

    def _run_case(self, file: Any, position: int, notebook: NotebookVariables, source: str) -> Any:
        """Run the case at `position` with Otter's class, and return Otter's result for it.

        An error that would end Otter's whole check, such as `exit()`, fails only this case.
        """
        alone, case = copy.copy(file), file.test_cases[position]
        alone.test_cases, is_doctest = [case], isinstance(case.body, str)
        nodes, self._passed_on = case_nodes(case, source), 0
        try:
            for module, name in case_code.patched_by_hand(nodes):
                self.link.patches.watch(module, name)
            notebook.begin_case(nodes, asked_names(case, nodes), copied=is_doctest)
            if not is_doctest:
                for name, tool in notebook.tools.items():
                    case.body.test_func.__globals__.setdefault(name, tool)
            alone.run(TestGlobals(notebook))
            (result,) = alone.test_case_results
        except BaseException as error:
            text = f"{type(error).__name__}: {error}"
            result = otter_test_files().TestCaseResult(case, text, passed=False)
        with self._synchronising("what the test has changed"):
            self.link.end_case(bool(notebook.changed))
        self._note_doubts(case_code.words_in(nodes), notebook)
        result.message = result.message.replace(f" {file.name} 0", f" {file.name} {position}")
        return result

    def _note_doubts(self, words: set[str], notebook: NotebookVariables) -> None:
        """Note a doubt if the case's `words` show that it measures what cannot cross the boundary.

        Examples are `tracemalloc`, logs, and timing many calls. An unanswered question gets no
        doubt.
        """
        if notebook.missing or any(value is ... for value in notebook.used.values()):
            return
        slowed = case_code.CLOCKS if self._passed_on > NOTICEABLE_BYTES else set()
        if unseen := words & case_code.INSIDE_THE_PROCESS:
            self.unsure = f"the test uses {min(unseen)}"
        elif unseen := words & (case_code.NOT_PASSED_ON | slowed):
            self.link.doubt = f"the test uses {min(unseen)}"

    def _enter_surroundings(self, source: str) -> None:
        """Take over the notebook's working folder and print options, for the test file `source`."""
        with self._synchronising("the notebook's folder and print options"):
            folder, options = self.link.request("surroundings")
            if folder != str(self.scratch) and Path(folder).resolve().is_relative_to(self.scratch):
                os.chdir(folder)
            take_print_options(options)
        self.link.begin(set(re.findall(r"\w+", source)))

    def _report(self, result: Any, notebook: NotebookVariables) -> CaseReport:
        """Return the report on the case that has just run, from Otter's `result` for it."""
        case, link = result.test_case, self.link
        report = CaseReport(str(case.name), bool(result.passed), bool(case.hidden))
        message = case.success_message if result.passed else case.failure_message
        texts = [message, "" if result.passed else _shortened(result.message)]
        report.report = "\n\n".join(str(text) for text in texts if text)
        if self.changed_file:
            report.doubt = f"the test reads {self.changed_file}, which the notebook has changed"
        elif self.unsure:
            report.doubt = self.unsure
        elif not result.passed:
            doubt = link.doubt or self._out_of_sync
            report.doubt = doubt[:MAX_TEXT].encode(errors="replace").decode()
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
        """Run one test file's cases, announcing each to the judge, and return the file's result."""
        self.link = TestersLink(self._exchange, set(plan.named))
        with suppress(OSError):
            os.chdir(self.scratch)
        if self.changed_file:
            self._forget_assignments_modules()
        self.changed_file = self._out_of_sync = ""
        notebook = NotebookVariables(self.link)
        try:
            file = load_test_file(plan.source, plan.path)
        except Exception as error:
            return Tested("", 0, 0, [], f"{plan.path}: {type(error).__name__}: {error}")
        results, reports, ready = [], [], False
        for position, case in enumerate(file.test_cases):
            self.link.doubt, self.link.raised, self.unsure = "", [], ""
            notebook.used, notebook.missing = {}, []
            if position in plan.skip:
                results.append(otter_test_files().TestCaseResult(case, "", passed=False))
            else:
                self.channel.send(At((0, position)))
                if not ready:
                    self._enter_surroundings(plan.source)
                    ready = True
                results.append(self._run_case(file, position, notebook, plan.source))
            reports.append(self._report(results[-1], notebook))
        if ready and self.link.random.has_changed():  # The notebook's next draw follows the tests'.
            with suppress(Exception):
                self.link.request("dir", None)
        file.test_case_results = results
        return Tested(str(file.name), file.score, file.possible, reports)
