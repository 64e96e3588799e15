"""Where a grader gets a session for each notebook."""

import re
from collections.abc import Mapping
from contextlib import AbstractContextManager, closing

import msgspec

from autograder.checks.questions import Question, functions_in
from autograder.sandbox.blame import Blame
from autograder.sandbox.launch import FreshProcesses, WarmParent, Worker
from autograder.sandbox.protocol import Cells, RunPlan, Setup
from autograder.sandbox.session import Session
from autograder.sandbox.watchdog import Watchdog

PLOTTING = re.compile("matplotlib|pylab|mpl_toolkits")


def plan_for(
    cells: Cells, questions: Mapping[str, Question], data: dict[str, bytes], fast_path: bool = False
) -> RunPlan:
    functions = functions_in(questions.values())
    answers = [name for name in questions if name not in functions]
    variables = dict.fromkeys(name for each in functions.values() for name in each.binds)
    plan = RunPlan(
        cells, list(functions), answers, list(variables), fast_path=fast_path, files=data
    )
    plan.computed = [name for name, each in functions.items() if each.is_variable]
    plan.forbidden = {name: list(each.forbid) for name, each in functions.items() if each.forbid}
    plan.room = max([plan.room, *(each.room for each in functions.values())])
    return plan


class Sandbox:
    """Runs one notebook at a time. Those that plot get a warm parent of their own."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._watchdog = Watchdog()
        self._launchers: dict[bool, WarmParent | FreshProcesses] = {}
        self.launcher(plots=False)

    def launcher(self, plots: bool) -> WarmParent | FreshProcesses:
        if plots in self._launchers and not self._launchers[plots].alive():
            self._launchers.pop(plots).close()
        if plots not in self._launchers:
            kind = WarmParent if self.setup.guards else FreshProcesses
            self._launchers[plots] = kind(msgspec.structs.replace(self.setup, plots=plots))
        return self._launchers[plots]

    @property
    def readable(self) -> list[str]:
        return self.launcher(plots=False).warmed.readable

    def _worker(self, plan: RunPlan) -> AbstractContextManager[Worker]:
        run = (source for number, source in plan.cells if plan.reaches((number, 0)))
        plots = "matplotlib" in self.setup.imports and any(map(PLOTTING.search, run))
        return self.launcher(plots).worker()

    def session(self, plan: RunPlan) -> AbstractContextManager[Session]:
        session = Session(self._worker, self._watchdog, self.setup.limits, plan, Blame())
        return closing(session)

    def close(self) -> None:
        self._watchdog.close()
        while self._launchers:
            self._launchers.popitem()[1].close()
