"""Grading one notebook: run it in the sandbox, have the judge score it, and make its marks."""

import contextlib
import copy
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

import psutil

from autograder.grading.checkpoints import judge_where_best
from autograder.grading.judge import Judge
from autograder.grading.marks import make_mark, notes_on_statements
from autograder.grading.newer_python import newer_python
from autograder.model.assignment import Limits, PublicAssignment
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.results import Result
from autograder.sandbox.backends import CONFINING
from autograder.sandbox.blame import TryAgain
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.otter_sandbox import OtterSandbox
from autograder.sandbox.protocol import Guards, Setup
from autograder.sandbox.sandbox import Sandbox, plan_for
from autograder.sandbox.selftest import BREACHES, guards_that_hold

TRIES = 4
ON_LINUX = "on Linux 5.13 or later with Landlock and libseccomp"
WHERE_ELSE = {
    "win32": "inside WSL 2 (run `wsl --install`, and install the autograder there)",
    "darwin": f"from a terminal that is not itself in a sandbox, {ON_LINUX}",
}
SomeSandbox = TypeVar("SomeSandbox", bound=Sandbox | OtterSandbox)


class CannotConfine(UserError):
    """The guards cannot be had here."""

    def __str__(self) -> str:
        return (
            f"Student code cannot be confined here: {self.args[0]}. "
            f"Grade {WHERE_ELSE.get(sys.platform, ON_LINUX)}, or in a private GitHub repository "
            "made by `autograder package github-staff`. To run the notebooks with your own rights "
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
    known_mistakes: bool = True  # Looking for them takes most of the time that a mutant would


CONFINED_IF_POSSIBLE = (Guards(), None)


class AnyGrader(ABC, Generic[SomeSandbox]):
    """A sandbox whose guards have been tried, used for many notebooks, one at a time.

    `secret` are the assignment's own folders.
    """

    def __init__(self, config: GraderConfig, secret: tuple[Path, ...] = ()) -> None:
        self.config = config
        self.secret: tuple[Path, ...] = (*secret, *config.secret)
        for guards in config.guards:
            try:
                return self._start(guards)
            except CannotConfine as error:
                cause = error.args[0]
        raise CannotConfine(cause)

    @abstractmethod
    def new_sandbox(self, guards: Guards | None) -> SomeSandbox: ...

    @abstractmethod
    def guards_that_hold(self) -> dict[str, bool]: ...

    @abstractmethod
    def grade_once(self, notebook: Notebook, first_try: bool) -> Result: ...

    def get_ready(self) -> None:
        """What can be done while the sandbox does its own imports."""

    def _start(self, guards: Guards | None) -> None:
        if guards and guards.system not in CONFINING:
            raise CannotConfine("the guards need Linux or macOS")
        self.sandbox: SomeSandbox = self.new_sandbox(guards)
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            self.get_ready()
            self.guards = self._selftest() if guards else dict.fromkeys(BREACHES, False)
            on_failure.pop_all()

    def _selftest(self) -> dict[str, bool]:
        """Which guards hold. Refuses unless the required ones do, and the secrets are safe."""
        try:
            holding = self.guards_that_hold()
        except (CannotStart, TryAgain, OSError, psutil.Error) as error:
            raise CannotConfine(str(error)) from None
        if broken := [name for name in self.config.required if not holding[name]]:
            raise CannotConfine(f"the guard on {' and '.join(broken)} does not hold")
        readable = set(self.sandbox.readable)
        for path in self.secret:
            if inside := readable & set(map(str, [path.resolve(), *path.resolve().parents])):
                raise UserError(
                    f"{path} lies in {min(inside)}, which student code may read. Move it elsewhere."
                )
        return holding

    def grade(self, notebook: Notebook) -> Result:
        """Never raises: a fault of ours, or of the machine, gives a result without marks."""
        for number in range(TRIES):
            try:
                return self.grade_once(notebook, first_try=not number)
            except (TryAgain, CannotStart):
                fault = traceback.format_exc()
            except Exception:
                return Result(fault=traceback.format_exc())
        return Result(fault=fault)

    def close(self) -> None:
        self.sandbox.close()


class Grader(AnyGrader[Sandbox]):
    """For one of our own assignments. Its `judge` gives the scores."""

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

    def guards_that_hold(self) -> dict[str, bool]:
        return guards_that_hold(self.sandbox)

    def with_judge(self, judge: Judge) -> "Grader":
        """A grader with the same sandbox."""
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
        session.blame.refuse_full_disk(any(mark.score < mark.max for mark in functions))
        if reason := newer_python(notebook, marks, report):
            return Result(fault=self.assignment.plain(reason), reason=reason)
        failed = {name: list(each.failed) for name, each in judged.scored.items() if each.failed}
        notes = notes_on_statements(notebook, report)
        return Result(marks, notes, self.guards, failed_cases=failed)
