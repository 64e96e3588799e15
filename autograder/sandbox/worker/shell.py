"""What a notebook finds around it: IPython's names doing nothing, and only the allowed imports."""

import builtins
import io
import sys
from collections.abc import Collection
from types import ModuleType
from typing import Any

import numpy


class ImportNotAllowed(ModuleNotFoundError):
    """Raised whether or not the module is installed, so that grades are the same everywhere."""


class Sink(io.TextIOBase):
    """Output is no part of a grade, so none is kept."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def _nothing(*args: object, **named: object) -> None:
    """Stands for `display`, the self-check and most magics."""


def _no_debugger(*args: object, **named: object) -> None:
    raise RuntimeError("breakpoint() waits for a person, and nobody is there during grading")


def _print(*args: object, **named: Any) -> None:
    """Formatting an array that nobody will see is the slowest part of many notebooks."""
    if not isinstance(named.get("file") or sys.stdout, Sink):
        print(*args, **named)


class Inert:
    """Any attribute is a function that does nothing."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _nothing


class InertSelfCheck(Inert, ModuleType):
    __all__ = ["check", "progress", "show"]


class Shell(Inert):
    """`get_ipython()`. Nothing is installed and no shell runs, but `%time` runs its statement."""

    def getoutput(self, command: str) -> list[str]:
        return []

    def run_line_magic(self, name: str, line: str) -> Any:
        if name != "time":
            return None
        frame = sys._getframe(1)
        try:
            code = compile(line.strip(), "<magic>", "eval")
        except SyntaxError:
            code = compile(line.strip(), "<magic>", "exec")
        return eval(code, frame.f_globals, frame.f_locals)


class OnlyInstalled:
    """Stops `importlib` from finding more than the allowed packages and what they need."""

    def __init__(self, packages: Collection[str]) -> None:
        self.packages = packages

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        known = name in sys.stdlib_module_names or name.startswith("_sysconfigdata")
        if path is None and not known and name not in self.packages:
            raise ImportNotAllowed(name, name=name)


def new_namespace(imports: Collection[str]) -> dict[str, Any]:
    """The variables of a fresh `__main__`. `np` is bound, in case its cell was deleted."""
    allowed = {*sys.stdlib_module_names, *imports, "selfcheck", "__main__"}

    def checked_import(name: str, *args: Any, **named: Any) -> ModuleType:
        if name.partition(".")[0] not in allowed:
            raise ImportNotAllowed(name, name=name)
        return own_builtins if name == "builtins" else __import__(name, *args, **named)

    shell, selfcheck, own_builtins = Shell(), InertSelfCheck("selfcheck"), ModuleType("builtins")
    main = sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["selfcheck"] = selfcheck
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Sink(), Sink()
    sys.breakpointhook = _no_debugger
    own = {"__import__": checked_import, "print": _print, "exit": sys.exit, "quit": sys.exit}
    own |= dict.fromkeys(["display", "help", *selfcheck.__all__], _nothing)
    vars(own_builtins).update(vars(builtins) | own, get_ipython=lambda: shell, np=numpy)
    vars(main)["__builtins__"] = vars(own_builtins)
    return vars(main)
