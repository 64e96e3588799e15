"""One process's means of grading with the hidden tests: a sandbox and a judge, set up once."""

import contextlib
import importlib.util
from pathlib import Path
from typing import Literal

from msgspec import Struct

from autograder.assignment import SETTINGS, SHIPPED, Assignment
from autograder.assignment.errors import error_in
from autograder.grader import CannotConfine, Grader, Result
from autograder.records import Notebook
from autograder.sandbox.wire import Guards


class Job(Struct, frozen=True):
    """All that a process needs in order to set up a bench."""

    assignment: str  # its folder
    confine: Literal["always", "never", "if-possible"] = "always"
    secret: tuple[str, ...] = ()  # the submissions and the results


class Bench:
    def __init__(self, job: Job) -> None:
        self.assignment = Assignment(Path(job.assignment))
        for name in self.assignment.settings.imports:
            if not name.isidentifier() or importlib.util.find_spec(name) is None:
                path = self.assignment.folder / SETTINGS
                raise error_in(path, "imports", f"{name} is no package that is installed here.")
        try:
            self._set_up(job, None if job.confine == "never" else Guards())
        except CannotConfine:
            if job.confine == "always":
                raise
            self._set_up(job, None)

    def _set_up(self, job: Job, guards: Guards | None) -> None:
        assignment, settings = self.assignment, self.assignment.settings
        with contextlib.ExitStack() as on_failure:
            self.grader = Grader(assignment.outline, settings.imports, settings.limits, guards)
            on_failure.callback(self.grader.close)
            from autograder.judge.hidden import Judge  # Otter loads while the warm parent does.

            self.judge = Judge(assignment)
            solutions = [SHIPPED, *(each.folder for each in assignment.lineage)]
            self.grader.probe([*solutions, *map(Path, job.secret)])
            on_failure.pop_all()

    def grade(self, notebook: Notebook) -> Result:
        return self.grader.grade(self.judge, notebook)

    def close(self) -> None:
        self.grader.close()
