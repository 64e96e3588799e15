"""The entry point of the Otter executor: all that is done before a notebook or a test comes."""

import os
import site
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from autograder.formats.otter.messages import REQUESTS, OtterPlan
from autograder.formats.otter.worker import figures
from autograder.formats.otter.worker.cases import TEST_LIBRARY, OtterCases, adapt_test_library
from autograder.formats.otter.worker.notebook import NotebookRun, OtterShell
from autograder.formats.otter.worker.tester import Tester
from autograder.sandbox.case_messages import RunCase, TestPlan
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement import backend_for
from autograder.sandbox.confinement.readable import all_package_paths
from autograder.sandbox.protocol import Known, Setup
from autograder.sandbox.worker.cases import InProcessCases
from autograder.sandbox.worker.obstacles import OBSTACLES
from autograder.sandbox.worker.one_process import replace_loader_workers, replace_process_pools
from autograder.sandbox.worker.shell import new_shell
from autograder.sandbox.worker.warm_up import warm_up


def prepare(setup: Setup, scratch: str) -> tuple[Known, Callable[[Channel], None]]:
    """Start IPython and import the libraries. Return the `Known`, and what a worker then runs.

    The worker's first message decides whether it runs the notebook or becomes the tester.
    """
    os.environ["MPLBACKEND"] = figures.BACKEND
    shell = new_shell(OtterShell, ModuleType("__main__"), scratch)
    shell.display_formatter.format = lambda *args, **named: ({}, {})  # Nobody would see it.
    for add_builtins in (site.sethelper, site.setcopyright, site.setquit):
        add_builtins()
    adapt_test_library()
    if setup.guards:
        replace_process_pools()
    # The limits are long, so a rehearsal pays only where many workers inherit it.
    modules, forks = ["readline", "unittest.mock", *setup.preload], backend_for(setup.guards).forks
    warm_up(modules, forks, replace_loader_workers if setup.guards else None)
    OBSTACLES.watch(shell, is_confined=bool(setup.guards))
    cases = InProcessCases(OtterCases, TEST_LIBRARY)
    sys.dont_write_bytecode = True

    def work(channel: Channel) -> None:
        channel.decoder = REQUESTS
        request = channel.receive()
        if isinstance(request, OtterPlan):
            return NotebookRun(request, channel, shell, setup, scratch, cases).run()
        tester = Tester(channel, Path(setup.data), Path(scratch))
        while isinstance(request, TestPlan | RunCase):
            channel.send(tester.answer(request))
            request = channel.receive()
        return None

    if setup.known:
        return setup.known, work
    packages = [*all_package_paths(), Path(setup.data)]
    return Known(backend_for(setup.guards).readable_paths(packages, setup)), work
