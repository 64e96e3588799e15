"""Loading libraries before a notebook comes, so that it is not charged for their slow first use."""

import importlib
import io
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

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


class TorchHook:
    """An import hook that calls `set_up` with PyTorch when that is imported."""

    def __init__(self, set_up: Callable[[Any], None]) -> None:
        self.set_up = set_up

    def find_spec(self, name: str, *args: Any) -> ModuleSpec | None:
        """Return PyTorch's spec, with a loader that sets it up, or None for any other module."""
        others = (finder for finder in sys.meta_path if name == "torch" and finder is not self)
        spec = next(filter(None, (finder.find_spec(name, *args) for finder in others)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_set_up(module: ModuleType) -> None:
                execute(module)
                if hasattr(module, "manual_seed"):  # It may be a student's own `torch.py`.
                    self.set_up(module)

            vars(spec.loader)["exec_module"] = execute_and_set_up
        return spec


def warm_up(
    modules: Iterable[str], rehearse: bool = True, adapt_torch: Callable[[Any], None] | None = None
) -> None:
    """Import these modules, ignoring failures, and see to it that PyTorch starts from seed 0.

    With `rehearse`, also use each loaded library once, so that its lazy imports are done.
    `adapt_torch` is called with PyTorch, now or whenever it is imported.
    """

    def set_up(torch: Any) -> None:
        torch.manual_seed(0)
        if adapt_torch:
            adapt_torch(torch)

    for name in modules:
        with suppress(Exception, SystemExit):  # Then it fails in the notebook too.
            importlib.import_module(name)
    for needs, code in REHEARSALS.items() if rehearse else ():
        with suppress(Exception):
            found = {name.rpartition(".")[2]: sys.modules[name] for name in needs.split()}
            exec(code, {"io": io, **found})
    if torch := sys.modules.get("torch"):
        set_up(torch)
    else:
        sys.meta_path.insert(0, TorchHook(set_up))


def libraries_mb() -> int:
    """Return the megabytes that this process uses beyond what Python, NumPy and IPython need."""
    return max(0, psutil.Process().memory_info().rss // 2**20 - PYTHON_MB // 2)
