"""The variables and built-ins that a notebook starts with, where nobody reads or answers."""

import os
import sys
from types import ModuleType
from typing import Any, NoReturn

import numpy

from autograder.sandbox.worker.imports import ImportRule
from autograder.sandbox.worker.unattended import Sink, do_nothing, work_unattended


def _print(*args: object, **named: Any) -> None:
    """Formatting an array that nobody will see is the slowest part of many notebooks."""
    if not isinstance(named.get("file") or sys.stdout, Sink):
        print(*args, **named)


class InertSelfCheck(ModuleType):
    """Any attribute is a function that does nothing."""

    __all__ = ["check", "progress", "show"]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return do_nothing


class WithoutIPython:
    """Saves a fresh worker much of its start. If IPython is wanted after all, the worker leaves.

    That is only for the fast path, after which the notebook is tried again with IPython.
    """

    def leave(self, *args: object, **named: object) -> NoReturn:
        os._exit(0)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "IPython":
            self.leave()


def new_namespace(imports: ImportRule, scratch: str, ipython: bool = True) -> dict[str, Any]:
    """Returns the variables of a fresh `__main__`. `np` is bound, in case its cell was deleted."""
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
