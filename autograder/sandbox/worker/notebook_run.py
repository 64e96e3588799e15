"""Running a notebook cell by cell, as Jupyter does, and pausing where a question is tested."""

import importlib
import os
import re
import threading
from types import CodeType
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.inputtransformer2 import TransformerManager
from traitlets import Instance

from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.owner import Owner
from autograder.sandbox.case_messages import CellPlan, Check, RunCase, TestPlan
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.readable import look_first_in
from autograder.sandbox.protocol import (
    MAX_THREADS,
    At,
    Crossing,
    Exhausted,
    Setup,
)
from autograder.sandbox.scratch import is_overfull
from autograder.sandbox.worker import figures
from autograder.sandbox.worker.cases import InProcessCases
from autograder.sandbox.worker.failures import Failures
from autograder.sandbox.worker.obstacles import OBSTACLES, names_outside_folder
from autograder.sandbox.worker.shell import GradingShell
from autograder.selfcheck.calling import MAX_TEXT, Fault

ESCAPES = re.compile(r"[%!?]|^\s*[,;/]", re.M)  # All of IPython's own syntax has one of these.
AWAITS = re.compile("await|async")


class CellCompiler(CachingCompiler):
    """IPython's compiler, with each cell's code named by the cell number that feedback shows."""

    cell = 0
    inside = 0  # A magic may run more code as a cell of its own.

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        """Return compiled code's file name: "<cell N>", or "<magic N M>" for a magic's code."""
        self.inside += 1
        return f"<cell {self.cell}>" if self.inside == 1 else f"<magic {self.cell} {self.inside}>"


class CellTransformer(TransformerManager):
    """IPython's translator of cells, which looks for magics only in a cell that may have one."""

    def do_token_transforms(self, lines: list[str]) -> list[str]:
        """Return the lines with each magic, `!` command and `?` translated to Python."""
        may_have_any = ESCAPES.search("".join(lines))
        return super().do_token_transforms(lines) if may_have_any else lines  # type: ignore[no-untyped-call]


class CellShell(GradingShell):
    """An IPython shell that runs whole cells, and reports each statement to its `run`."""

    compiler_class = CellCompiler
    input_transformer_manager = Instance(CellTransformer, ())
    run: "NotebookRun"

    def should_run_async(self, raw_cell: str, **named: Any) -> bool:
        """Return whether the cell uses `await` or `async` outside a function.

        IPython compiles the cell to find out, so it is asked only if one of those words occurs.
        """
        return bool(AWAITS.search(raw_cell)) and super().should_run_async(raw_cell, **named)

    async def run_code(self, code_obj: Any, result: Any = None, *, async_: bool = False) -> bool:
        """Run one compiled statement, unless it is to be skipped, and return whether it failed."""
        if not self.run.begin_statement(code_obj):
            return False
        failed: bool = await super().run_code(code_obj, result, async_=async_)  # type: ignore[no-untyped-call]
        self.run.end_statement(result and result.error_in_exec)
        return failed

    def transform_cell(self, raw_cell: str) -> str:
        """Translate a cell to Python, keeping leading blank lines so line numbers stay true."""
        blank = raw_cell[: len(raw_cell) - len(raw_cell.lstrip())].count("\n")
        return "\n" * blank + str(super().transform_cell(raw_cell))  # type: ignore[no-untyped-call]

    def system(self, cmd: str) -> None:
        """Skip a `!` command, and note an obstacle if the notebook may miss its effect."""
        OBSTACLES.note_command(cmd)
        super().system(cmd)

    def skip_command(self, command: str) -> None:
        """Note an obstacle if the notebook may miss the effect of a magic such as `%%bash`."""
        OBSTACLES.note_command(command)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        """Refuse `x = !command` with `PermissionError`, so that what depends on it is in doubt."""
        raise PermissionError(1, "No command is run during grading")

    def enable_matplotlib(self, gui: str | None = None) -> tuple[str | None, str]:
        """Accept `%matplotlib`, and switch to the back end that draws nothing."""
        importlib.import_module("matplotlib.pyplot").switch_backend(figures.BACKEND)
        return gui, figures.BACKEND

    def showsyntaxerror(self, *args: Any, **named: Any) -> None:
        """Do nothing, as no one would see the formatted error."""

    showindentationerror = _format_exception_for_storage = showsyntaxerror


class NotebookRun:
    """Runs one notebook in its worker, cell by cell, and serves the tests at each check.

    A format's subclass may override `enter`, `before_cell`, `run_cell` and `new_owner`.
    """

    def __init__(
        self,
        plan: CellPlan,
        channel: Channel,
        shell: Any,
        setup: Setup,
        scratch: str,
        cases: InProcessCases,
    ) -> None:
        self.plan, self.channel, self.shell, shell.run = plan, channel, shell, self
        self.setup, self.scratch, self.cases = setup, scratch, cases
        self.variables: dict[str, Any] = shell.user_ns
        self.failures, self.skip = Failures(self.variables), dict(plan.skip)
        self.cell, self.source, self.position, self.line = 0, "", 0, 1
        self.testing = False

    def begin_statement(self, code: CodeType) -> bool:
        """Announce a statement to the judge, and return whether to run it.

        One that has stopped an earlier worker is recorded as failed instead, and its cell goes on.
        """
        if self.testing or threading.current_thread() is not threading.main_thread():
            return True
        self.position += 1
        lines = [line for *_, line in code.co_lines() if line]
        if code.co_filename.startswith("<cell") and lines:
            self.line = min(lines)
        if reason := self.skip.get((self.cell, self.position)):
            fault = Fault("", "", self.cell, self.line)
            self.failures.note((reason, fault), self.cell, self.source, self.line, ends_cell=False)
            return False
        self.channel.send(At((self.cell, self.position)))
        return True

    def end_statement(self, error: BaseException | None) -> None:
        """Tell the judge if the statement has run out of memory, or has left too many threads."""
        too_much = threading.active_count() > MAX_THREADS
        if isinstance(error, MemoryError) or too_much:
            self.channel.send(Exhausted("crashed" if too_much else "out-of-memory"))

    def new_owner(self, variables: dict[str, Any]) -> Owner:
        """Return the notebook's end of the boundary for one check, at which it has `variables`."""
        return Owner(self.channel.exchange, EVERYTHING, variables, self.failures.explain)

    def before_cell(self) -> None:
        """Prepare for the current cell, even a blank one, or for a test that follows it."""

    def serve_tests(self, question: str, variables: dict[str, Any]) -> None:
        """Tell the judge that `question` can be tested, and serve its tests until `Resume`.

        They run in the tester, which sends `Crossing`s, or for a second opinion in this process.
        """
        lost, first = self.failures.lost(), self.failures.first
        self.channel.send(Check(question, lost, first, OBSTACLES.first, self.cell))
        owner = self.new_owner(variables)
        self.testing = True
        while isinstance(message := self.channel.receive(), Crossing | TestPlan | RunCase):
            if isinstance(message, Crossing):
                self.channel.send(Crossing(owner.respond(message.data)))
            else:
                self.channel.send(self.cases.answer(message, variables))
        self.testing = False

    def check(self, question: str, variables: dict[str, Any] | None = None) -> None:
        """Pause while `question` is tested on `variables`, which by default are the notebook's own.

        A call from a test or another thread is ignored.
        """
        if not self.testing and threading.current_thread() is threading.main_thread():
            self.serve_tests(question, self.variables if variables is None else variables)

    def run_cell(self) -> None:
        """Run the current cell in IPython, and record its failure if it has one."""
        compiler: Any = self.shell.compile
        compiler.cell, compiler.inside = self.cell, 0
        result = self.shell.run_cell(self.source, store_history=True)
        if isinstance(error := result.error_before_exec, SyntaxError):
            fault = Fault(
                type(error).__name__, str(error.msg)[:MAX_TEXT], self.cell, error.lineno or 1
            )
            self.failures.note(
                ("syntax-error", fault), self.cell, self.source, self.line, ends_cell=True
            )
        elif error := error or result.error_in_exec:
            OBSTACLES.note_error(error)
            if folder := names_outside_folder(self.source):
                OBSTACLES.note(f"fails, and names the folder {folder}")
            kind, fault = self.failures.explain(error)
            if not fault.cell:
                fault.cell, fault.line = self.cell, self.line
            self.failures.note((kind, fault), self.cell, self.source, self.line, ends_cell=True)

    def enter(self) -> None:
        """Set the process up as a kernel in the notebook's folder, where `os.system` is skipped."""
        look_first_in("")

        def system(command: str) -> int:
            self.shell.system(command)
            return 0

        if self.setup.guards:
            vars(os)["system"] = system

    def run(self) -> None:
        """Run every cell, then serve the remaining questions' tests until the worker is killed."""
        self.enter()
        for cell, source, questions in self.plan.cells:
            self.position = self.position + 1 if cell == self.cell else 0
            self.cell, self.source, self.line = cell, source, 1
            OBSTACLES.cell = cell
            if reason := self.skip.get((self.cell, self.position)):
                failure = reason, Fault("", "", self.cell, 1)
                self.failures.note(failure, self.cell, "", 1, ends_cell=True)
            elif self.source.strip():
                self.channel.send(At((self.cell, self.position)))
                self.before_cell()
                self.run_cell()
                figures.show()
                if is_overfull(self.scratch, self.setup.limits.disk_mb, self.setup.extra_disk):
                    self.channel.send(Exhausted("crashed"))
            else:
                self.before_cell()
            for question in filter(self.plan.questions.__contains__, questions):
                self.source = ""
                self.before_cell()
                self.check(question)
        self.source = ""
        while True:
            self.serve_tests("", self.variables)
