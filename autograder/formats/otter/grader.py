"""Grading one notebook of an Otter assignment."""

import json
import math
import re
from collections import Counter
from typing import Any

from autograder import SHIPPED
from autograder.formats.otter.assignment import LIMITS, OtterAssignment, natural_order
from autograder.formats.otter.marks import make_otter_mark, notes_on_cells
from autograder.formats.otter.messages import OtterPlan, TestPlan
from autograder.formats.otter.own_files import notebook_to_run, with_remarks_on_files
from autograder.formats.otter.session import OtterSession, QuestionRun, policy_for
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.grading.newer_python import doubt_newer_syntax
from autograder.model.notebook import Notebook
from autograder.model.results import Mark, Result
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.libraries import libraries_of
from autograder.sandbox.protocol import Guards, Setup
from autograder.sandbox.selftest import BREACHES
from autograder.sandbox.supervisor import Launchers, Preload

EXECUTOR = "autograder.formats.otter.worker.prepare"
OWN_FILES, OWN_MEGABYTES = 2000, 100  # allowed on the disk for what a student hands in
COMMON = 3  # notebooks that import the same libraries, before they get a warm parent of their own


def _notebook_file(notebook: Notebook) -> dict[str, bytes]:
    """Return the notebook's file name with content rebuilt from its cells, for tests that read it.

    The result is empty if the notebook has no file name.
    """
    code: dict[str, Any] = {"cell_type": "code", "outputs": [], "execution_count": None}
    cells = [
        (code if cell.kind == "code" else {"cell_type": "markdown"})
        | {"metadata": {}, "source": cell.source.splitlines(keepends=True)}
        for cell in notebook.cells
    ]
    text = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    if notebook.filename.endswith(".py"):
        text = notebook.cells[0].source
    return {notebook.filename: text.encode()} if notebook.filename else {}


class OtterGrader(AnyGrader[Launchers]):
    """The grader for an Otter assignment. It runs notebooks by cell, and the tests in a tester."""

    def __init__(self, assignment: OtterAssignment, config: GraderConfig) -> None:
        self.assignment = assignment
        sources = assignment.tests
        named = sorted(set(re.findall(r"\b[A-Z]\w*", " ".join(sources.values()))))
        self.tests = {name: TestPlan(f"tests/{name}.py", x, named) for name, x in sources.items()}
        self._wanted: Counter[Preload] = Counter()
        super().__init__(config, (SHIPPED, assignment.folder))

    def new_sandbox(self, guards: Guards | None) -> Launchers:
        data, limits = self.assignment.data, self.config.limits or LIMITS
        sizes = [path.stat().st_size for path in data.rglob("*")]
        setup = Setup([], limits, guards, [], EXECUTOR, any_package=True, has_tester=True)
        setup.data, environment = str(data), self.config.environment
        setup.python, setup.package_folders = environment.python, environment.folders
        setup.extra_disk = len(sizes) + OWN_FILES, math.ceil(sum(sizes) / 2**20) + OWN_MEGABYTES
        return Launchers(setup, policy_for(limits))

    def run_selftest(self, source: str) -> list[bool]:
        # The first case passes if plain code can be run and tested at all.
        values = ["held is not None", *(f"held[{n}]" for n in range(len(BREACHES)))]
        cases = [{"code": f">>> {value}\nTrue"} for value in values]
        test = {"name": "guards", "suites": [{"cases": cases}]}
        tests = {"guards": TestPlan("guards.py", f"OK_FORMAT = True\ntest = {test}", [])}
        plan = OtterPlan([(1, f"{source}held = selftest()", ())], list(tests))
        (session := OtterSession(self.sandbox, plan, tests, {})).run()
        if "guards" not in session.runs:
            raise CannotStart("a confined worker cannot run plain code within the time limit")
        tested = session.runs["guards"].tested
        if not (tested.cases and tested.cases[0].passed):
            cause = tested.error or session.failures or tested.cases[0].report
            raise CannotStart(f"a confined worker cannot run plain code: {cause}")
        return [case.passed for case in tested.cases[1:]]

    def _preload_for(self, wanted: Preload) -> Preload:
        """Return which of the libraries that a notebook imports its warm parent is to preload.

        A warm parent is slow to start, so an uncommon set of libraries makes do with a parent that
        has some of them. No parent has a library that the notebook does not import.
        """
        self._wanted[wanted] += 1
        if not self.sandbox.forks or self._wanted[wanted] >= COMMON:
            return wanted
        fitting = max((x for x in self.sandbox.cached if x <= wanted), key=len, default=None)
        shared = max((x & wanted for x in self.sandbox.cached), key=len, default=None)
        return fitting or shared or wanted

    def _session(self, notebook: Notebook) -> OtterSession:
        """Return a session that is ready to run this notebook with its files and
        the zip's tests.
        """
        config, files = self.assignment.config, dict(notebook.files)
        cells = [
            (number, cell.source if cell.kind == "code" else "", cell.checks)
            for number, cell in enumerate(notebook.cells, 1)
            if not cell.ignored and (cell.kind == "code" or cell.checks)
        ]
        plan = OtterPlan(cells, list(self.tests), config.seed, config.seed_variable)
        own = {name.partition("/")[0].removesuffix(".py"): "" for name in files}
        libraries = libraries_of((source for _, source, _ in cells), own | self.assignment.modules)
        files = _notebook_file(notebook) | files
        return OtterSession(self.sandbox, plan, self.tests, files, self._preload_for(libraries))

    def _mark(self, test: str, run: QuestionRun | None, notebook: Notebook) -> tuple[str, Mark]:
        """Return the question's id and mark for a test file. It is in doubt if it was not run."""
        if run and not run.tested.error:
            show_hidden = self.assignment.config.show_hidden
            return run.tested.name, make_otter_mark(run, notebook, show_hidden)
        if run:
            doubt = f"The test file cannot be loaded beside this notebook: {run.tested.error}."
        else:
            doubt = (
                "The notebook keeps stopping, or takes more than "
                f"{2 * self.sandbox.setup.limits.notebook_seconds:g} s in all, so this question "
                "was not tested (--time-limit gives it longer)."
            )
        source = self.assignment.tests[test]
        question = next(each.question for each in self.assignment.loaded if each.source == source)
        return question.id, Mark(0, question.points, doubt=doubt)

    def grade_once(self, notebook: Notebook, first_try: bool) -> Result:
        notebook = notebook_to_run(self.assignment, notebook)
        (session := self._session(notebook)).run()
        found = dict(self._mark(test, session.runs.get(test), notebook) for test in self.tests)
        marks = {name: found[name] for name in sorted(found, key=natural_order)}
        for _, fault in session.failures:
            session.incidents.note_error(fault)
        session.incidents.refuse_full_disk(any(mark.score < mark.max for mark in marks.values()))
        if session.failures:
            asked = {
                run.tested.name: [x for case in run.tested.cases for x in case.used + case.missing]
                for run in session.runs.values()
            }
            marks = doubt_newer_syntax(notebook, marks, asked)
        notes = notes_on_cells(notebook, session.failures)
        result = Result(marks, notes, self.guards, scale=self.assignment.scale)
        return with_remarks_on_files(self.assignment, notebook, result)
