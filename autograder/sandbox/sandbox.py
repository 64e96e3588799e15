"""Where a grader gets a session for each notebook."""

import re
from collections.abc import Mapping
from contextlib import AbstractContextManager, closing

from msgspec.structs import replace

from autograder.sandbox.backends import backend_for
from autograder.sandbox.blame import Blame
from autograder.sandbox.launch import Launcher, Worker, launcher_for
from autograder.sandbox.protocol import Cells, RunPlan, Setup
from autograder.sandbox.session import Session
from autograder.sandbox.watchdog import Watchdog
from autograder.selfcheck.questions import Question, functions_in

PLOTTING = re.compile("matplotlib|pylab|mpl_toolkits")
IPYTHON = re.compile(r"^[%!]|IPython|get_ipython|display|\b(In|Out|_[iod]h)\b", re.M)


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
    """Runs one notebook at a time. Its worker has loaded matplotlib or IPython if it needs them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._watchdog = Watchdog()
        self._launchers: dict[tuple[bool, bool], Launcher] = {}
        self.launcher(ipython=bool(setup.guards))  # for the self-test, or else the first notebook

    def launcher(self, plots: bool = False, ipython: bool = True) -> Launcher:
        ipython |= backend_for(self.setup.guards).forks  # Then it costs a worker nothing.
        key = plots, ipython
        if key in self._launchers and not self._launchers[key].alive():
            self._launchers.pop(key).close()
        if key not in self._launchers:
            self._launchers[key] = launcher_for(replace(self.setup, plots=plots, ipython=ipython))
        return self._launchers[key]

    @property
    def readable(self) -> list[str]:
        return self.launcher().warmed.known.readable

    def _worker(self, plan: RunPlan) -> AbstractContextManager[Worker]:
        run = "\n".join(source for number, source in plan.cells if plan.reaches((number, 0)))
        plots = "matplotlib" in self.setup.imports and bool(PLOTTING.search(run))
        return self.launcher(plots, not plan.fast_path or bool(IPYTHON.search(run))).worker()

    def session(self, plan: RunPlan) -> AbstractContextManager[Session]:
        session = Session(self._worker, self._watchdog, self.setup.limits, plan, Blame())
        return closing(session)

    def close(self) -> None:
        self._watchdog.close()
        while self._launchers:
            self._launchers.popitem()[1].close()
