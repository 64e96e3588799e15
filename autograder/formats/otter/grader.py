"""Grading one notebook of an Otter assignment."""

import json
import math
from collections import Counter
from typing import Any

from autograder import SHIPPED
from autograder.formats.otter.assignment import LIMITS, OtterAssignment, natural_order
from autograder.formats.otter.marks import make_otter_mark, notes_on_cells
from autograder.formats.otter.messages import OtterPlan
from autograder.formats.otter.own_files import notebook_to_run, with_remarks_on_files
from autograder.formats.otter.session import job_for, policy_for, questions_checked_repeatedly
from autograder.formats.otter.stubs import course_modules, students_modules
from autograder.grading.case_runs import QuestionRuns, run_cases
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.grading.newer_python import doubt_newer_syntax, doubt_syntax_errors
from autograder.model.notebook import Notebook
from autograder.model.results import Mark, Result
from autograder.sandbox.case_messages import TestPlan
from autograder.sandbox.case_run import CaseJob, CaseRun, Purpose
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
        modules = course_modules(assignment.data)
        self.tests = {
            name: TestPlan(f"tests/{name}.py", source, students_modules(modules, source))
            for name, source in assignment.tests.items()
        }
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
        tests = {"guards": TestPlan("guards.py", f"OK_FORMAT = True\ntest = {test}")}
        plan = OtterPlan([(1, f"{source}held = selftest()", ())], list(tests))
        run = CaseRun(job_for(self.sandbox, plan, tests, {}), Purpose.SCORING, {}, []).run()
        if not (tested := run.questions.get("guards")):
            raise CannotStart("a confined worker cannot run plain code within the time limit")
        reports = list(tested.reports.values())
        if not (reports and reports[0].passed):
            cause = tested.file.error or run.failures or reports[0].report
            raise CannotStart(f"a confined worker cannot run plain code: {cause}")
        return [report.passed for report in reports[1:]]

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

    def _job(self, notebook: Notebook) -> CaseJob:
        """Return the job of running the zip's tests on this notebook, with its files."""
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
        job = job_for(self.sandbox, plan, self.tests, files, self._preload_for(libraries))
        job.show_hidden = config.show_hidden
        return job

    def _mark(self, test: str, runs: QuestionRuns | None, notebook: Notebook) -> tuple[str, Mark]:
        """Return the question's id and mark for a test file. It is in doubt if it was not run."""
        if runs and not runs.scoring.file.error:
            show_hidden = self.assignment.config.show_hidden
            return runs.scoring.file.name, make_otter_mark(runs, notebook, show_hidden)
        if runs:
            doubt = (
                f"The test file cannot be loaded beside this notebook: {runs.scoring.file.error}."
            )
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
        job = self._job(notebook)
        runs = run_cases(job, questions_checked_repeatedly(job.plan))
        found = dict(self._mark(test, runs.questions.get(test), notebook) for test in self.tests)
        marks = {name: found[name] for name in sorted(found, key=natural_order)}
        job.incidents.refuse_full_disk(any(mark.score < mark.max for mark in marks.values()))
        if runs.shown_failures:
            asked = {
                each.scoring.file.name: [
                    x for case in each.scoring.reports.values() for x in case.used + case.missing
                ]
                for each in runs.questions.values()
            }
            marks = doubt_newer_syntax(notebook, marks, asked)
            worker = self.config.environment.version
            marks = doubt_syntax_errors(notebook, marks, runs.shown_failures, worker)
        notes, scale = notes_on_cells(notebook, runs.shown_failures), self.assignment.scale
        result = Result(
            marks, notes, self.guards, scale=scale, slowest_seconds=runs.slowest_seconds
        )
        return with_remarks_on_files(self.assignment, notebook, result)
