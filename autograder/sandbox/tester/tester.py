"""The tester, in which a format's `CaseFile` runs the tests on the notebook's variables."""

import ast
import builtins
import filecmp
import linecache
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.files.names import changed_in_place
from autograder.sandbox.boundary.ambient import take_print_options
from autograder.sandbox.case_messages import CaseReport, RunCase, TestPlan, TestsLoaded
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.readable import look_first_in
from autograder.sandbox.tester.adapting import adapt_standard_library, watch_doctests
from autograder.sandbox.tester.case_code import assumption_in
from autograder.sandbox.tester.foreign_code import (
    is_foreign_query,
    is_test_file,
    may_be_the_notebooks,
)
from autograder.sandbox.tester.inspecting import Inspector
from autograder.sandbox.tester.testers_link import TestersLink
from autograder.sandbox.tester.variables import NotebookVariables, TestGlobals
from autograder.sandbox.worker.cases import CaseFile, CaseOutcome, load_cases, shortened
from autograder.selfcheck.calling import MAX_TEXT

AUDITED = {"open", "sqlite3.connect", "compile", "exec", "pickle.find_class"}


class Tester:
    """Loads test files, and runs their cases on copies of the notebook's values and on proxies.

    It works in the notebook's folder, `scratch`, but imports from the assignment's own copy,
    `data`. `load` makes a format's `CaseFile` of a `TestPlan`. A format's subclass may override
    the methods that have no underscore.
    """

    def __init__(
        self, channel: Channel, data: Path, scratch: Path, load: Callable[[TestPlan], CaseFile]
    ) -> None:
        self._new_cases = load
        self.channel, self.data, self.scratch = channel, data, scratch.resolve()
        self.notebook = NotebookVariables(self.new_link())
        self.cases: Any = None  # the `CaseFile` of the file that was loaded last
        self._source, self._is_new_file = "", False  # It is new until its first case begins.
        self._path = ""  # of the file that was loaded last
        self._comparing, self.changed_file = False, ""
        self._read_notebooks_file = False  # The test file has opened one that `data` lacks.
        self._students_modules: list[str] = []
        look_first_in(str(data))
        sys.meta_path.insert(0, self)
        adapt_standard_library(lambda: self.link, self.is_test_namespace)
        self._inspector = self._new_inspector()
        watch_doctests(lambda *failure: self._inspector.note_doctest(*failure))
        sys.addaudithook(self._audit)

    @property
    def link(self) -> TestersLink:
        """The end of the boundary for the current test file."""
        return self.notebook.link

    def new_link(self) -> TestersLink:
        """Return a new end of the boundary."""
        return TestersLink(self.channel.exchange)

    def variables_for_file(self) -> NotebookVariables:
        """Return the way to the notebook's variables for a new test file: by default a new link.

        The notebook's worker must then make a new `Owner` too.
        """
        return NotebookVariables(self.new_link())

    def globals_for(self, position: int) -> dict[str, Any]:
        """Return the globals that the loaded file's case at `position` runs with."""
        return TestGlobals(self.notebook)

    def is_test_code(self, filename: str) -> bool:
        """Return whether code that was compiled with this file name is a test's own."""
        return is_test_file(filename)

    def is_test_namespace(self, variables: Any) -> bool:
        """Return whether these globals are a test's, which may import the notebook's modules."""
        return isinstance(variables, TestGlobals)

    def find_spec(self, name: str, *args: Any) -> None:
        """Hide the course's stubs from imports, so that a test gets a proxy for the student's."""
        if name in self._students_modules:
            raise ModuleNotFoundError(f"{name} is the student's module", name=name)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        """Watch what a test opens, and give its case up if it would run the notebook's code here.

        This is an audit hook, which Python calls with each `event` and its `args`.
        """
        if event not in AUDITED:
            return
        read_notebooks_file = self._read_notebooks_file or bool(self.changed_file)
        if event == "exec":
            is_exposed = read_notebooks_file or not self._is_new_file
            if is_exposed and may_be_the_notebooks(
                args[0], sys._getframe(1), self.data, self.scratch, self.is_test_code
            ):
                self.link.give_up("the test evaluates text, which may be the notebook's")
        elif event == "compile":
            if is_foreign_query(args[0], sys._getframe(1), self._source):
                self.link.give_up("pandas evaluates text, which may be the notebook's")
        elif event == "pickle.find_class":
            if read_notebooks_file or self.link.has_bytes:
                self.link.give_up("the test loads a pickle, which may be the notebook's")
        else:
            self._note_changed_file(event, args)

    def _forget_assignments_modules(self) -> None:
        """Unload the modules of the assignment's files, so that the next import is checked too."""
        loaded = []
        for name, module in list(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            folders = getattr(spec, "submodule_search_locations", None)  # It may have no file.
            path = getattr(spec, "origin", None) or next(iter(folders or ()), None)
            loaded += [name] if path and Path(path).is_relative_to(self.data) else []
        for name in loaded:
            del sys.modules[name]

    def _note_changed_file(self, event: str, args: tuple[Any, ...]) -> None:
        """Set `changed_file` if a test opens a file of `data` that the notebook has changed."""
        if self._comparing:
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
            self._read_notebooks_file |= (
                reads and found.is_file() and not (self.data / name).exists()
            )
            if reads and not filecmp.cmp(self.data / name, found, shallow=False):
                self.changed_file = name.as_posix()
        self._comparing = False

    def _new_inspector(self) -> Inspector:
        """Return what describes the next case, should it fail."""

        def source_of(filename: str) -> str:
            """Return the source of a test's code. An earlier file's is known only to linecache."""
            if not self.is_test_code(filename):
                return ""
            if filename == self._path:
                return self._source
            return "".join(linecache.getlines(filename)) if filename in linecache.cache else ""

        return Inspector(self.link, lambda: self.notebook.used, source_of)

    def _enter_surroundings(self) -> None:
        """Take over the notebook's working folder and print options."""
        folder, options = self.link.request("surroundings")
        if folder != str(self.scratch) and Path(folder).resolve().is_relative_to(self.scratch):
            os.chdir(folder)
        take_print_options(options)

    def _outcome(self, position: int, nodes: list[ast.AST]) -> CaseOutcome:
        """Run the case at `position`, whose syntax nodes are `nodes`, and return its outcome.

        The notebook can break any exchange around the case. Then the case fails with that error.
        """
        link = self.link
        try:
            self.notebook.begin_case(nodes, self.cases.copies_variables(position))
            if self._is_new_file:
                self._is_new_file = False
                self._enter_surroundings()
            outcome: CaseOutcome = self.cases.run(position, self.globals_for(position))
            if not outcome.passed and not link.has_given_up:  # A notebook can add built-ins.
                self.notebook.undefined -= set(link.request("dir", builtins))
            has_changed = changed_in_place(nodes) & self.notebook.used.keys()
            if (has_changed or link.states.has_changed()) and not link.has_given_up:
                link.request("dir", None)  # Any message carries the changes to the notebook.
        except BaseException as error:
            outcome = CaseOutcome(False, f"{type(error).__name__}: {error}", [error])
        return CaseOutcome(False, "", []) if link.has_given_up else outcome

    def run(self, position: int) -> CaseReport:
        """Run the loaded file's case at `position`, and return the report on it."""
        link, notebook = self.link, self.notebook
        link.begin_case()
        nodes, self._inspector = self.cases.nodes(position), self._new_inspector()
        calls, source = link.calls, self.cases.code() or self._source
        passed, text, errors, share = self._outcome(position, nodes)
        assumption = link.assumption or assumption_in(nodes, source, link.calls != calls)
        report = CaseReport(
            passed, shortened(text), share, assumption=shortened(assumption, MAX_TEXT)
        )
        if self.changed_file:
            report.doubt = f"the test reads {self.changed_file}, which the notebook has changed"
        if not passed:
            # A line that was given up may have been the one to define what is then missing.
            needed = set() if link.has_given_up else self.cases.needed_names(position)
            report.used = list(notebook.used)[:100]
            report.missing = sorted(needed & notebook.undefined)[:100]
            report.unfinished = any(notebook.used.get(name) is ... for name in needed)
            for raised, failure in link.raised:
                report.failure = failure if any(each is raised for each in errors) else None
            report.observed = self._inspector.observed(errors)
        return report

    def load(self, plan: TestPlan) -> TestsLoaded:
        """Load a test file, and return its description."""
        self.notebook = self.variables_for_file()
        with suppress(OSError):
            os.chdir(self.scratch)
        if self.changed_file or sys.modules.keys() & set(plan.students_modules):
            self._forget_assignments_modules()
        self._students_modules = plan.students_modules
        self.changed_file, self._read_notebooks_file = "", False
        self._path, self._source, self._is_new_file = plan.path, plan.source, True
        self.cases, loaded = load_cases(self._new_cases, plan)
        return loaded

    def answer(self, request: TestPlan | RunCase) -> TestsLoaded | CaseReport:
        """Load a test file or run one of its cases, and return the reply for the judge."""
        return self.load(request) if isinstance(request, TestPlan) else self.run(request.position)
