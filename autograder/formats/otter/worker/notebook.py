"""Running a notebook as Otter does: with its seed, and stopping for the tests at `grader.check`."""

import random
import sys
from types import ModuleType, SimpleNamespace
from typing import Any

from numpy.random import seed

from autograder.formats.otter.messages import OtterPlan
from autograder.sandbox.worker.notebook_run import NotebookRun
from autograder.sandbox.worker.unattended import do_nothing


def _grader_class(run: NotebookRun) -> type:
    """Return a replacement for `otter.Notebook`, whose `check` has `run` pause for the tests.

    `check` always reports success, and the other methods do nothing.
    """

    def check(self: Any, question: str, global_env: dict[str, Any] | None = None) -> Any:
        if question not in run.plan.questions:
            raise FileNotFoundError(f"Test {question} does not exist")
        run.check(question, global_env)
        return SimpleNamespace(name=question, passed_all=True, passed_all_public=True)

    idle = "__init__", "check_all", "export", "to_pdf", "run_plugin", "add_plugin_files"
    return type("Notebook", (), {"check": check, **dict.fromkeys(idle, do_nothing)})


class OtterRun(NotebookRun):
    """Runs one notebook of an Otter assignment."""

    plan: OtterPlan

    def enter(self) -> None:
        """Set the process up as Otter's kernel, with replacements for Otter's API."""
        # Otter's `__init__` may run later, and then imports the class from this module.
        home = sys.modules["otter.check.notebook"] = ModuleType("otter.check.notebook")
        vars(home)["OTTER_LOG_FILENAME"] = ".OTTER_LOG"
        vars(sys.modules["otter"])["Notebook"] = vars(home)["Notebook"] = _grader_class(self)
        export = sys.modules["otter.export"] = ModuleType("otter.export")
        vars(export)["export_notebook"] = do_nothing
        self.variables["sys"] = sys
        super().enter()

    def before_cell(self) -> None:
        """Apply the assignment's seed to its seed variable, or else to the global generators."""
        if self.plan.seed is None or self.source.startswith("%%"):
            return
        if self.plan.seed_variable:
            self.variables[self.plan.seed_variable] = self.plan.seed
        else:
            seed(self.plan.seed)
            random.seed(self.plan.seed)
