"""Grading one notebook of an Otter assignment."""

import json
from functools import partial
from typing import Any

from msgspec.structs import replace

from autograder.formats.otter.assignment import LIMITS, OtterAssignment, natural_order
from autograder.formats.otter.messages import OtterPlan
from autograder.formats.otter.own_files import notebook_to_run, with_remarks_on_files
from autograder.formats.otter.session import fill_scratch, questions_checked_repeatedly
from autograder.formats.otter.stubs import course_modules, students_modules
from autograder.grading.case_grader import CaseGrader
from autograder.grading.case_marks import make_mark
from autograder.grading.case_runs import QuestionRuns, run_cases
from autograder.grading.grader import GraderConfig
from autograder.model.notebook import Notebook
from autograder.model.results import Mark, Result
from autograder.sandbox.case_messages import TestPlan
from autograder.sandbox.case_run import CaseJob

EXECUTOR = "autograder.formats.otter.worker.prepare"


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


class OtterGrader(CaseGrader):
    """The grader for an Otter assignment. It runs notebooks by cell, and the tests in a tester."""

    def __init__(self, assignment: OtterAssignment, config: GraderConfig) -> None:
        self.assignment = assignment
        modules = course_modules(assignment.data)
        self.tests = {
            name: TestPlan(f"tests/{name}.py", source, students_modules(modules, source))
            for name, source in assignment.tests.items()
        }
        super().__init__(config, EXECUTOR, assignment.data, LIMITS, (assignment.folder,))

    def _job(self, notebook: Notebook) -> CaseJob:
        """Return the job of running the zip's tests on this notebook, with its files."""
        config, files = self.assignment.config, dict(notebook.files)
        cells = [
            (number, cell.source if cell.kind == "code" else "", cell.checks)
            for number, cell in enumerate(notebook.cells, 1)
            if not cell.ignored and (cell.kind == "code" or cell.checks)
        ]
        plan = OtterPlan(cells, list(self.tests), [], config.seed, config.seed_variable)
        fill = partial(fill_scratch, self.data, _notebook_file(notebook) | files)
        job = self.job(plan, self.tests, files, fill)
        job.show_hidden = config.show_hidden
        return job

    def _mark(self, test: str, runs: QuestionRuns | None, notebook: Notebook) -> tuple[str, Mark]:
        """Return the question's id and mark for the test file `test`.

        `runs` is what running that file has found, or None if it was never run.
        """
        if runs and not (file := runs.scoring.file).error:  # Then this process need not load it.
            return file.name, make_mark(runs, notebook, self.assignment.config.show_hidden)
        source = self.assignment.tests[test]
        question = next(each.question for each in self.assignment.loaded if each.source == source)
        return question.id, self.mark(runs, question.points, notebook)

    def grade_once(self, notebook: Notebook, first_try: bool) -> Result:
        notebook = notebook_to_run(self.assignment, notebook)
        job = self._job(notebook)
        runs = run_cases(job, questions_checked_repeatedly(job.plan))
        found = dict(self._mark(test, runs.questions.get(test), notebook) for test in self.tests)
        marks = {name: found[name] for name in sorted(found, key=natural_order)}
        result = replace(self.result(notebook, marks, [(job, runs)]), scale=self.assignment.scale)
        return with_remarks_on_files(self.assignment, notebook, result)
