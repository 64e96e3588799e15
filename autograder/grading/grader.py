"""Grading one notebook: run it in the sandbox, have the judge score it, and make its marks."""

import contextlib
import sys
import tempfile
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from autograder.grading.checkpoints import judge_where_best
from autograder.grading.judge import Judge
from autograder.grading.marks import make_mark, notes_on_statements
from autograder.grading.newer_python import newer_python
from autograder.model.assignment import Limits, PublicAssignment
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.sandbox.blame import TryAgain
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.protocol import Guards, Setup
from autograder.sandbox.sandbox import Sandbox, plan_for
from autograder.sandbox.selftest import BREACHES, guards_that_hold

TRIES = 4


class CannotConfine(UserError):
    """The guards cannot be had here."""

    def __str__(self) -> str:
        return (
            f"Student code cannot be confined here: {self.args[0]}. Grade on Linux 5.13 or later "
            "with Landlock and libseccomp, or in a private GitHub repository made "
            "by `autograder package github-staff`. To run the notebooks with your own rights "
            "instead, add --unconfined."
        )


@dataclass(frozen=True)
class GraderConfig:
    """How student code is to be confined."""

    # The first of these that works on the machine is used. None is no confinement.
    guards: tuple[Guards | None, ...] = (Guards(),)
    required: tuple[str, ...] = tuple(BREACHES)  # what the self-test must find to be refused
    secret: tuple[Path, ...] = ()  # what must be out of reach, such as submissions and results
    limits: Limits | None = None  # instead of the assignment's own


CONFINED_IF_POSSIBLE = (Guards(), None)


class Grader:
    """A sandbox and a judge, set up once and used for many notebooks, one at a time."""

    def __init__(
        self, assignment: PublicAssignment, load_judge: Callable[[], Judge], config: GraderConfig
    ) -> None:
        handouts = assignment.handouts.values()
        self.assignment, self.config = assignment, config
        self.handout_lines = {
            line for each in handouts for cell in each.cells for line in cell.source.split("\n")
        }
        load_judge = cache(load_judge)
        for guards in config.guards:
            try:
                return self._start(guards, load_judge)
            except CannotConfine as error:
                cause = error.args[0]
        raise CannotConfine(cause)

    def _start(self, guards: Guards | None, load_judge: Callable[[], Judge]) -> None:
        if guards and sys.platform != "linux":
            raise CannotConfine("the guards need Linux")
        handouts = [each.code_cells() for each in self.assignment.handouts.values()]
        limits = self.config.limits or self.assignment.limits
        self.sandbox = Sandbox(Setup(self.assignment.imports, limits, guards, handouts))
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.judge = load_judge()  # while the sandbox does its own imports
            self.guards = self._selftest() if guards else dict.fromkeys(BREACHES, False)
            on_failure.pop_all()

    def _selftest(self) -> dict[str, bool]:
        """Which guards hold. Refuses unless the required ones do, and the secrets are safe."""
        try:
            holding = guards_that_hold(self.sandbox)
        except (CannotStart, TryAgain) as error:
            raise CannotConfine(str(error)) from None
        if broken := [name for name in self.config.required if not holding[name]]:
            raise CannotConfine(f"the guard on {broken[0]} does not hold")
        readable = set(self.sandbox.launcher(plots=False).warmed.readable)
        for path in self.config.secret:
            if inside := readable & set(map(str, [path.resolve(), *path.resolve().parents])):
                raise UserError(
                    f"{path} lies in {min(inside)}, which student code may read. Move it elsewhere."
                )
        return holding

    def _grade_once(self, notebook: Notebook, judge: Judge, fast_path: bool) -> Result:
        plan = plan_for(notebook.code_cells(), judge.questions, fast_path)
        with self.sandbox.session(plan) as session:
            judged, report = judge_where_best(judge, session), session.report
        marks = {
            name: make_mark(question, judged, notebook, self.handout_lines)
            for name, question in judge.questions.items()
        }
        functions = [marks[name] for name in plan.functions]
        if session.blame.disk_was_full and any(mark.score < mark.max for mark in functions):
            raise TryAgain(f"the disk that holds {tempfile.gettempdir()} is full")
        if reason := newer_python(notebook, marks, report):
            return Result(fault=self.assignment.plain(reason), reason=reason)
        return Result(marks, notes_on_statements(notebook, report), self.guards)

    def grade(self, notebook: Notebook, judge: Judge | None = None) -> Result:
        """Never raises: a fault of ours, or of the machine, gives a result without marks."""
        for number in range(TRIES):
            try:
                return self._grade_once(notebook, judge or self.judge, fast_path=not number)
            except (TryAgain, CannotStart):
                fault = traceback.format_exc()
            except Exception:
                return Result(fault=traceback.format_exc())
        return Result(fault=fault)

    def close(self) -> None:
        self.sandbox.close()
