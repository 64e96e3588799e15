"""Making `%autoreload` quick, which otherwise looks at every library's files before each cell."""

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import takewhile
from types import ModuleType
from typing import Any

MARKER = "_autograder_notebook_starts"  # In `sys.modules`, the notebook's own imports follow it.


class NotebooksModules(Mapping[str, ModuleType]):
    """A view of `sys.modules` whose keys are only the modules that the notebook has imported.

    Those follow the entry `MARKER`, which `start_notebook` adds. Any module can still be looked up.
    """

    def __getitem__(self, name: str) -> ModuleType:
        return sys.modules[name]

    def __iter__(self) -> Iterator[str]:
        return reversed(list(takewhile(MARKER.__ne__, reversed(sys.modules))))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class SysForAutoreload:
    """Acts as the module `sys`, but with `NotebooksModules` as its `modules`."""

    modules = NotebooksModules()

    def __getattr__(self, name: str) -> Any:
        return getattr(sys, name)


def limit_autoreload() -> None:
    """Have `%autoreload` ignore all modules that are loaded when `start_notebook` is called.

    A confined worker cannot change their files. The notebook's own modules are still reloaded.
    """
    import_module("IPython.extensions.autoreload")
    for name, module in list(sys.modules.items()):
        if name.startswith("IPython.extensions.") and "reload" in name and hasattr(module, "sys"):
            vars(module)["sys"] = SysForAutoreload()


def start_notebook() -> None:
    """Note that the modules which are imported from now on are the notebook's."""
    sys.modules[MARKER] = ModuleType(MARKER)
