"""Loading libraries before a notebook comes, so that it is not charged for their slow first use."""

import importlib
import io
import sys
from collections.abc import Iterable
from contextlib import suppress

import psutil

from autograder.sandbox.protocol import PYTHON_MB

# A library's first use loads much that the next ones reuse. Each runs if its libraries are there.
REHEARSALS = {
    "pandas": """
table = pandas.read_csv(io.StringIO("a,b,c\\nx,1,2026-01-01"), parse_dates=["c"])
table.query("b > 0").merge(table).pivot_table("b", "a", "c").describe().to_string()
""",
    "matplotlib.pyplot": """
pyplot.colorbar(pyplot.imshow([[0]])), pyplot.hist([0]), pyplot.scatter(0, 0, label="a")
pyplot.legend(), pyplot.tight_layout(), pyplot.close()
""",
    "pandas matplotlib.pyplot": "pandas.Series([0]).plot.bar(), pyplot.close()",
    # No `backward()`: where there is a GPU, it starts threads, which a fork would leave behind.
    "torch": "torch.optim.SGD([torch.zeros(1)]).zero_grad()",
}


def warm_up(modules: Iterable[str], rehearse: bool = True) -> None:
    """Import and rehearse. Every worker then starts from the same seed in PyTorch."""
    for name in modules:
        with suppress(Exception, SystemExit):  # Then it fails in the notebook too.
            importlib.import_module(name)
    for needs, code in REHEARSALS.items() if rehearse else ():
        with suppress(Exception):
            found = {name.rpartition(".")[2]: sys.modules[name] for name in needs.split()}
            exec(code, {"io": io, **found})
    if torch := sys.modules.get("torch"):
        torch.manual_seed(0)


def libraries_mb() -> int:
    """What this process takes beyond Python, NumPy and IPython, which fit in half `PYTHON_MB`."""
    return max(0, psutil.Process().memory_info().rss // 2**20 - PYTHON_MB // 2)
