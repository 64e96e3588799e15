"""The executor of formats that run cells: all that is done before a notebook or a test comes."""

import os
import site
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from autograder.sandbox.case_messages import (
    SELFTEST,
    CaseInfo,
    CaseRequest,
    CellPlan,
    RunCase,
    TestPlan,
    TestsLoaded,
)
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement import backend_for
from autograder.sandbox.confinement.readable import all_package_paths
from autograder.sandbox.libraries import NUMPY_FOR_TESTS
from autograder.sandbox.protocol import Known, Setup, decoder_for
from autograder.sandbox.tester.tester import Tester
from autograder.sandbox.worker import autoreload, figures
from autograder.sandbox.worker.cases import CaseFile, CaseOutcome, InProcessCases
from autograder.sandbox.worker.notebook_run import CellShell, NotebookRun
from autograder.sandbox.worker.obstacles import OBSTACLES
from autograder.sandbox.worker.one_process import replace_loader_workers, replace_process_pools
from autograder.sandbox.worker.shell import new_shell
from autograder.sandbox.worker.warm_up import warm_up

COMMON_MAGICS = "matplotlib", "load_ext", "config", "time"


class SelftestCases(CaseFile):
    """The self-test's cases. Each line of the plan's source is an expression that must be true."""

    def __init__(self, plan: TestPlan) -> None:
        self._lines = plan.source.split("\n")

    def describe(self) -> TestsLoaded:
        return TestsLoaded(SELFTEST, [CaseInfo(line, False, 0) for line in self._lines])

    def run(self, position: int, variables: dict[str, Any]) -> CaseOutcome:
        try:
            return CaseOutcome(bool(eval(self._lines[position], variables)), "", [])
        except Exception as error:
            return CaseOutcome(False, repr(error), [error])

    def passes_a_false_case(self, variables: dict[str, Any]) -> bool:
        return bool(eval("1 == 2", variables))


def prepare_executor(
    setup: Setup,
    scratch: str,
    *,
    load: Callable[[TestPlan], CaseFile],
    test_library: list[str],
    plan: type[CellPlan] = CellPlan,
    run: type[NotebookRun] = NotebookRun,
    tester: type[Tester] = Tester,
) -> tuple[Known, Callable[[Channel], None]]:
    """Start IPython and import the libraries. Return the `Known`, and what a worker then runs.

    The worker's first message decides whether it runs the notebook or becomes the tester.

    A format's `prepare` calls this with its own parts. `load` makes its `CaseFile`, and
    `test_library` names the modules that a notebook must not change. A message of the class `plan`
    is run by `run`, and the tests by `tester`. The self-test is a plain `CellPlan`.

    `Known` holds the slow look-ups that later workers can reuse. `scratch` is the worker's folder.
    """
    os.environ["MPLBACKEND"] = figures.BACKEND
    shell = new_shell(CellShell, ModuleType("__main__"), scratch)
    shell.display_formatter.format = lambda *args, **named: ({}, {})  # Nobody would see it.
    # IPython's own `open` only guards the standard streams, and would count as the notebook's.
    shell.user_ns.pop("open", None)
    for add_builtins in (site.sethelper, site.setcopyright, site.setquit):
        add_builtins()
    if setup.guards:
        replace_process_pools()
    # The limits are long, so a rehearsal pays only where many workers inherit it.
    modules, forks = ["readline", "unittest.mock", *setup.preload], backend_for(setup.guards).forks
    modules += NUMPY_FOR_TESTS if forks else ()
    warm_up(modules, forks, replace_loader_workers if setup.guards else None)
    if forks:
        for magic in COMMON_MAGICS:  # IPython loads a magic when it is first looked up.
            shell.find_line_magic(magic)
        autoreload.limit_autoreload()
    OBSTACLES.watch(shell, is_confined=bool(setup.guards))
    cases = InProcessCases(load, test_library)
    requests = decoder_for(plan | CellPlan | CaseRequest)
    sys.dont_write_bytecode = True

    def work(channel: Channel) -> None:
        channel.decoder = requests
        request = channel.receive()
        if isinstance(request, CellPlan):
            autoreload.start_notebook()
            runner = run if isinstance(request, plan) else NotebookRun
            return runner(request, channel, shell, setup, scratch, cases).run()
        folders = Path(setup.data), Path(scratch)
        if isinstance(request, TestPlan) and request.path == SELFTEST:
            own = Tester(channel, *folders, SelftestCases)
        else:
            own = tester(channel, *folders, load)
        while isinstance(request, TestPlan | RunCase):
            channel.send(own.answer(request))
            request = channel.receive()
        return None

    if setup.known:
        return setup.known, work
    packages = [*all_package_paths(), Path(setup.data)]
    return Known(backend_for(setup.guards).readable_paths(packages, setup)), work
