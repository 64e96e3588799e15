"""Where a grader gets a session for each notebook."""

import contextlib
import re
from collections.abc import Iterator, Mapping

import msgspec

from autograder.checks.questions import Question, functions_in
from autograder.sandbox.blame import Blame
from autograder.sandbox.launch import CannotStart, FreshProcesses, WarmParent
from autograder.sandbox.protocol import Cells, RunPlan, Setup
from autograder.sandbox.session import Session
from autograder.sandbox.watchdog import Watchdog

PLOTTING = re.compile("matplotlib|pylab|mpl_toolkits")


def plan_for(cells: Cells, questions: Mapping[str, Question], fast_path: bool = False) -> RunPlan:
    functions = functions_in(questions.values())
    answers = [name for name in questions if name not in functions]
    variables = dict.fromkeys(name for each in functions.values() for name in each.binds)
    return RunPlan(cells, list(functions), answers, list(variables), fast_path=fast_path)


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

    @contextlib.contextmanager
    def session(self, plan: RunPlan) -> Iterator[Session]:
        mentioned = any(PLOTTING.search(source) for _, source in plan.cells)
        launcher = self.launcher(plots=mentioned and "matplotlib" in self.setup.imports)
        session = Session(launcher.worker, self._watchdog, self.setup.limits, plan, Blame())
        with contextlib.closing(session):
            yield session
        if not launcher.alive():  # Its worker died with it, which is not the notebook's doing.
            raise CannotStart("the warm parent was killed")

    def close(self) -> None:
        self._watchdog.close()
        while self._launchers:
            self._launchers.popitem()[1].close()
