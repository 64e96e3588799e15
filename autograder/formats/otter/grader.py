"""Grading one notebook of an Otter assignment."""

import json
import math
import re
from contextlib import suppress
from typing import Any

from autograder import SHIPPED
from autograder.formats.otter.assignment import LIMITS, OtterAssignment, natural_order
from autograder.formats.otter.marks import doubt_about, make_otter_mark, notes_on_cells
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.grading.newer_python import newer_python
from autograder.model.assignment import add_points
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.sandbox.libraries import libraries_of
from autograder.sandbox.otter_sandbox import OtterSandbox
from autograder.sandbox.otter_session import OtterSession, TooSlow
from autograder.sandbox.protocol import Guards, OtterPlan, RunReport, Setup, TestPlan
from autograder.sandbox.selftest import guards_that_hold_for_otter

OWN_FILES = 2000, 100  # room for those of a student, and their megabytes


def _own_file(notebook: Notebook) -> dict[str, bytes]:
    """Some tests read the notebook's file. It has the cells, and nothing else."""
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


class OtterGrader(AnyGrader[OtterSandbox]):
    def __init__(self, assignment: OtterAssignment, config: GraderConfig) -> None:
        self.assignment = assignment
        sources = assignment.tests
        named = sorted(set(re.findall(r"\b[A-Z]\w*", " ".join(sources.values()))))
        self.tests = {name: TestPlan(f"tests/{name}.py", x, named) for name, x in sources.items()}
        super().__init__(config, (SHIPPED, assignment.folder))

    def new_sandbox(self, guards: Guards | None) -> OtterSandbox:
        data, limits = self.assignment.data, self.config.limits or LIMITS
        sizes = [path.stat().st_size for path in data.rglob("*")]
        room = len(sizes) + OWN_FILES[0], math.ceil(sum(sizes) / 2**20) + OWN_FILES[1]
        return OtterSandbox(Setup([], limits, guards, [], otter=True, data=str(data), room=room))

    def guards_that_hold(self) -> dict[str, bool]:
        return guards_that_hold_for_otter(self.sandbox)

    def _session(self, notebook: Notebook) -> OtterSession:
        config, files = self.assignment.config, dict(notebook.files)
        cells = [
            (number, cell.source if cell.kind == "code" else "", cell.checks)
            for number, cell in enumerate(notebook.cells, 1)
            if not cell.ignored and (cell.kind == "code" or cell.checks)
        ]
        plan = OtterPlan(cells, list(self.tests), config.seed, config.seed_variable)
        own = {name.partition("/")[0].removesuffix(".py"): "" for name in files}
        libraries = libraries_of((source for _, source, _ in cells), own | self.assignment.modules)
        return OtterSession(self.sandbox, plan, self.tests, _own_file(notebook) | files, libraries)

    def grade_once(self, notebook: Notebook, first_try: bool) -> Result:
        session = self._session(notebook)
        with suppress(TooSlow):
            session.run()
            return self._result(notebook, session)
        seconds = 2 * self.sandbox.setup.limits.notebook_seconds
        return Result(
            fault=f"The notebook keeps stopping, or takes more than {seconds:g} s in all. "
            "Raise --time-limit, or grade it by hand."
        )

    def _result(self, notebook: Notebook, session: OtterSession) -> Result:
        runs, assignment = session.runs, self.assignment
        if broken := [run.tested.error for run in runs.values() if run.tested.error]:
            return Result(fault=f"A test file cannot be loaded beside this notebook: {broken[0]}")
        marks = {
            run.tested.name: make_otter_mark(run, notebook, assignment.config.show_hidden)
            for run in sorted(runs.values(), key=lambda run: natural_order(run.tested.name))
        }
        for _, fault in session.failures:
            session.blame.note_error(fault)
        session.blame.refuse_full_disk(any(mark.score < mark.max for mark in marks.values()))
        if reason := newer_python(notebook, marks, RunReport(failures=session.failures)):
            return Result(fault=f"It needs Python {reason.values['version']}.", reason=reason)
        if doubts := {run.tested.name: why for run in runs.values() if (why := doubt_about(run))}:
            sure = [mark for name, mark in marks.items() if name not in doubts]
            score, most = add_points(x.score for x in sure), add_points(x.max for x in sure)
            return Result(
                fault=f"Grade {', '.join(doubts)} by hand: {next(iter(doubts.values()))}. "
                f"The other questions give {score:g} of {most:g}."
            )
        notes = notes_on_cells(notebook, session.failures)
        return Result(marks, notes, self.guards, scale=assignment.scale)
