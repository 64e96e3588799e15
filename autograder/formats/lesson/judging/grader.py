"""Grading one lesson notebook: run it in the sandbox, have the judge score it, and mark it."""

import copy
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from autograder.formats.lesson.judging.checkpoints import judge_where_best
from autograder.formats.lesson.judging.judge import Judge
from autograder.formats.lesson.judging.marks import make_mark, notes_on_statements
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.grading.newer_python import doubt_newer_syntax
from autograder.model.assignment import PublicAssignment
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.protocol import Guards, RunPlan, Setup
from autograder.sandbox.sandbox import Sandbox, plan_for
from autograder.selfcheck.trials import Function


class Grader(AnyGrader[Sandbox]):
    """The grader for a lesson. It runs notebooks by statement, and its `judge` gives the scores."""

    def __init__(
        self,
        assignment: PublicAssignment,
        load_judge: Callable[[], Judge],
        config: GraderConfig,
        secret: tuple[Path, ...] = (),
    ) -> None:
        handouts = assignment.handouts.values()
        self.assignment, self._load_judge = assignment, cache(load_judge)
        self.handout_lines = {
            line for each in handouts for cell in each.cells for line in cell.source.split("\n")
        }
        super().__init__(config, secret)

    def new_sandbox(self, guards: Guards | None) -> Sandbox:
        handouts = [each.code_cells() for each in self.assignment.handouts.values()]
        limits = self.config.limits or self.assignment.limits
        return Sandbox(Setup(self.assignment.imports, limits, guards, handouts))

    def get_ready(self) -> None:
        self.judge = self._load_judge()

    def run_selftest(self, source: str) -> Iterable[object]:
        with self.sandbox.session(RunPlan([(1, source)], ["selftest"])) as session:
            (outcome,) = session.call(Function("selftest", results=["refused"]), [()])
        if outcome.kind != "value" or outcome.parts[0] is None:
            cause = outcome.fault or outcome.kind
            raise CannotStart(f"a confined worker cannot run plain code: {cause}")
        return list(outcome.parts[0])

    def with_judge(self, judge: Judge) -> "Grader":
        """Return a copy of this grader that shares its sandbox, but scores with another judge."""
        other = copy.copy(self)
        other.judge = judge
        return other

    def grade_once(self, notebook: Notebook, first_try: bool) -> Result:
        judge = self.judge
        plan = plan_for(notebook.code_cells(), judge.questions, judge.data, fast_path=first_try)
        with self.sandbox.session(plan) as session:
            judged, report = judge_where_best(judge, session), session.report
        marks = {
            name: make_mark(question, judged, notebook, self.handout_lines)
            for name, question in judge.questions.items()
        }
        functions = [marks[name] for name in plan.functions]
        session.incidents.refuse_full_disk(any(mark.score < mark.max for mark in functions))
        if report.failures:
            marks = doubt_newer_syntax(notebook, marks, {name: [name] for name in marks})
        failed = {name: list(each.failed) for name, each in judged.scored.items() if each.failed}
        notes = notes_on_statements(notebook, report)
        return Result(marks, notes, self.guards, failed_cases=failed)
