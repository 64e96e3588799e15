"""What a warm parent does for an Otter assignment, and which work each of its children takes up."""

import importlib
import io
import os
import random
import site
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType

import numpy as np

from autograder.files.otter_tests import otter_test_files
from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import Exhausted, OtterPlan, Setup, TestPlan
from autograder.sandbox.worker.otter import figures
from autograder.sandbox.worker.otter.notebook import NotebookRun, OtterShell
from autograder.sandbox.worker.otter.tester import Tester
from autograder.sandbox.worker.readable import all_package_paths
from autograder.sandbox.worker.shell import new_shell

FORBIDDABLE = abs, all, any, enumerate, filter, len, map, max, min, reversed, sorted, sum, zip
# A library's first use loads much that the next ones reuse. Each runs if its libraries are there.
REHEARSALS = {
    "pandas": """
table = pandas.read_csv(io.StringIO("a,b,c\\nx,1,2026-01-01"), parse_dates=["c"])
table.query("b > 0").merge(table).pivot_table("b", "a", "c").describe().to_string()
""",
    "matplotlib.pyplot": """
pyplot.colorbar(pyplot.imshow([[0]])), pyplot.hist([0]), pyplot.scatter(0, 0, label="a")
pyplot.legend(), pyplot.tight_layout()
""",
    "pandas matplotlib.pyplot": "pandas.Series([0]).plot.bar()",
}


def _rehearse() -> None:
    for needs, code in REHEARSALS.items():
        with suppress(Exception):
            modules = {name.rpartition(".")[2]: sys.modules[name] for name in needs.split()}
            exec(code, {"io": io, **modules})
    figures.show()


def _keep_own_builtins() -> None:
    """A test may patch `sum`, say, to forbid it. Our own use of it must not count."""
    for name, module in list(sys.modules.items()):
        if name.startswith("autograder.sandbox."):
            for each in FORBIDDABLE:
                vars(module).setdefault(each.__name__, each)


def prepare_otter(setup: Setup, scratch: str) -> tuple[list[Path], Callable[[Channel], None]]:
    """Returns what a worker may read, and its work."""
    os.environ["MPLBACKEND"] = figures.BACKEND
    shell = new_shell(OtterShell, ModuleType("__main__"), scratch)
    shell.display_formatter.format = lambda *args, **named: ({}, {})  # Nobody would see it.
    for add_builtins in (site.sethelper, site.setcopyright, site.setquit):
        add_builtins()
    otter_test_files()
    for name in ["doctest", "readline", "unittest.mock", *setup.imports]:
        with suppress(Exception, SystemExit):  # Then it fails in the notebook too.
            importlib.import_module(name)
    _rehearse()
    _keep_own_builtins()
    sys.dont_write_bytecode = True

    def work(channel: Channel) -> None:
        reserve = bytes(2**22)  # Given back, so that there is room to say that memory ran out.
        random.seed(0)
        np.random.seed(0)
        try:
            plan = channel.receive()
            if isinstance(plan, OtterPlan):
                return NotebookRun(plan, channel, shell, setup, scratch).run()
            tester = Tester(channel, Path(setup.data), Path(scratch))
            while isinstance(plan, TestPlan):
                channel.send(tester.run(plan))
                plan = channel.receive()
        except MemoryError:
            del reserve
            channel.send(Exhausted("out-of-memory"))
        return None

    return [*all_package_paths(), *filter(Path.exists, [Path(setup.data)])], work
