"""The entry point of the Otter executor: all that is done before a notebook or a test comes."""

import os
import site
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from autograder.files.otter_tests import otter_test_files
from autograder.formats.otter.messages import REQUESTS, OtterPlan, TestPlan
from autograder.formats.otter.worker import figures
from autograder.formats.otter.worker.notebook import NotebookRun, OtterShell
from autograder.formats.otter.worker.tester import Tester
from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement import backend_for
from autograder.sandbox.confinement.readable import all_package_paths
from autograder.sandbox.protocol import Known, Setup
from autograder.sandbox.worker.shell import new_shell
from autograder.sandbox.worker.warm_up import warm_up

FORBIDDABLE = abs, all, any, enumerate, filter, len, map, max, min, reversed, sorted, sum, zip


def _keep_own_builtins() -> None:
    """Bind the real `sum`, `len` and similar built-ins in each of the engine's loaded modules.

    A test may patch one of them to forbid its use, and the engine's own calls must not count.
    """
    for name, module in list(sys.modules.items()):
        if name.startswith(
            ("autograder.sandbox.", "autograder.formats.", "autograder.files.names")
        ):
            for each in FORBIDDABLE:
                vars(module).setdefault(each.__name__, each)


def prepare(setup: Setup, scratch: str) -> tuple[Known, Callable[[Channel], None]]:
    """Start IPython and import the libraries. Return the `Known`, and what a worker then runs.

    The worker's first message decides whether it runs the notebook or becomes the tester.
    """
    os.environ["MPLBACKEND"] = figures.BACKEND
    shell = new_shell(OtterShell, ModuleType("__main__"), scratch)
    shell.display_formatter.format = lambda *args, **named: ({}, {})  # Nobody would see it.
    for add_builtins in (site.sethelper, site.setcopyright, site.setquit):
        add_builtins()
    otter_test_files()
    # The limits are long, so a rehearsal pays only where many workers inherit it.
    modules = ["doctest", "readline", "unittest.mock", *setup.preload]
    warm_up(modules, rehearse=backend_for(setup.guards).forks)
    _keep_own_builtins()
    sys.dont_write_bytecode = True

    def work(channel: Channel) -> None:
        channel.decoder = REQUESTS
        plan = channel.receive()
        if isinstance(plan, OtterPlan):
            return NotebookRun(plan, channel, shell, setup, scratch).run()
        tester = Tester(channel, Path(setup.data), Path(scratch))
        while isinstance(plan, TestPlan):
            channel.send(tester.run(plan))
            plan = channel.receive()
        return None

    if setup.known:
        return setup.known, work
    packages = [*all_package_paths(), Path(setup.data)]
    return Known(backend_for(setup.guards).readable_paths(packages, setup)), work
