"""The variables and built-ins that a notebook starts with in the statement executor."""

import os
import sys
from types import ModuleType
from typing import Any, NoReturn

import numpy

from autograder.sandbox.worker.imports import ImportRule
from autograder.sandbox.worker.unattended import Sink, do_nothing, work_unattended


def _print(*args: object, **named: Any) -> None:
    """Act as `print`, but skip the slow formatting if the output would be thrown away."""
    if not isinstance(named.get("file") or sys.stdout, Sink):
        print(*args, **named)


class InertSelfCheck(ModuleType):
    """A replacement for the `selfcheck` module, in which every function does nothing."""

    __all__ = ["check", "progress", "show"]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return do_nothing


class WithoutIPython:
    """An import hook that ends a worker which was started without IPython, if it is needed.

    Skipping IPython saves a fresh worker much time. That is done only on the fast path, so the
    notebook is then run again with IPython.
    """

    def leave(self, *args: object, **named: object) -> NoReturn:
        """End this worker at once. This also replaces `display` and `get_ipython`."""
        os._exit(0)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """End this worker if IPython is being imported, and leave other imports alone."""
        if name == "IPython":
            self.leave()


def new_namespace(imports: ImportRule, scratch: str, ipython: bool = True) -> dict[str, Any]:
    """Create the notebook's `__main__` module, and return its variables.

    Its built-ins apply the import rule, and include `np` in case the student deleted that import.
    With `ipython`, an IPython shell is started for it.
    """
    selfcheck = sys.modules["selfcheck"] = InertSelfCheck("selfcheck")
    main = ModuleType("__main__")
    vars(main)["__builtins__"] = own = vars(imports.builtins)
    if ipython or "IPython" in sys.modules:
        from IPython.display import display

        from autograder.sandbox.worker.shell import GradingShell, new_shell

        own |= {
            "display": display,
            "get_ipython": new_shell(GradingShell, main, scratch).get_ipython,
        }
    else:
        work_unattended()
        sys.modules["__main__"] = main
        sys.meta_path.insert(0, finder := WithoutIPython())
        own |= {"display": finder.leave, "get_ipython": finder.leave}
        vars(main).update(_="", __="", ___="")
    own |= dict.fromkeys(["help", *selfcheck.__all__], do_nothing)
    own |= {"print": _print, "np": numpy, "__IPYTHON__": True, "exit": sys.exit, "quit": sys.exit}
    return vars(main)
