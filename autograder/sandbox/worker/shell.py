"""What a notebook finds around it: IPython itself, less its output and the programs it starts."""

import contextlib
import io
import os
import re
import shlex
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import needs_local_scope, no_var_expand
from IPython.display import display
from IPython.utils.text import SList
from traitlets.config import Config

from autograder.sandbox.scratch import wipe
from autograder.sandbox.worker.imports import ImportRule

# These install packages, start programs, wait for a person, show help or outlast the kernel.
IDLE_MAGICS = """
    pip conda mamba micromamba uv script bash sh python python2 python3 pypy perl ruby cmd
    debug pdb edit load gui pinfo pinfo2 store
"""
CORES = 2  # what a notebook is told, so that its pools of threads are the same on any machine


class Sink(io.TextIOBase):
    """Output is no part of a grade, so none is kept."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


def do_nothing(*args: object, **named: object) -> None:
    """Stands for the self-check, `help`, the idle magics, and what Otter's `grader` skips."""


def _no_debugger(*args: object, **named: object) -> None:
    raise RuntimeError("breakpoint() waits for a person, and nobody is there during grading")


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


class GradingShell(InteractiveShell):
    """`get_ipython()`, where there is no screen and no command line."""

    def system(self, cmd: str) -> None:
        """No command is run, but the folders of a plain `mkdir` are made: code may save there."""
        cmd = self.var_expand(cmd, depth=1)  # type: ignore[no-untyped-call]
        if re.fullmatch(r"\s*mkdir\s[^;&|<>]*", cmd):
            with contextlib.suppress(OSError, ValueError):
                for folder in shlex.split(cmd)[1:]:
                    if not folder.startswith("-"):
                        os.makedirs(folder, exist_ok=True)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        return SList() if split else ""

    def enable_matplotlib(self, gui: str | None = None) -> tuple[str | None, str]:
        return gui, "agg"

    def ask_exit(self) -> None:
        raise SystemExit

    enable_gui = showtraceback = do_nothing


def _once(timeit: Callable[..., Any]) -> Any:
    """`%timeit` would spend many seconds on a figure that nobody sees."""

    def timeit_once(line: str = "", cell: str | None = None, local_ns: Any = None) -> Any:
        return timeit("-n1 -r1 " + re.sub(r"(?<!\S)-[nr] *\d+", "", line), cell, local_ns)

    return no_var_expand(needs_local_scope(timeit_once))


def new_shell(kind: type[GradingShell], main: ModuleType, scratch: str) -> Any:
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Sink(), Sink()
    sys.breakpointhook = _no_debugger
    vars(os).update(cpu_count=lambda: CORES, process_cpu_count=lambda: CORES)
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Any = kind.instance(config=config, ipython_dir=scratch, user_module=main)
    wipe(scratch)  # IPython has put its profile there.
    shell.display_formatter.active_types = []
    shell.register_magic_function(_once(shell.find_line_magic("timeit")), "line_cell", "timeit")
    for name in IDLE_MAGICS.split():
        shell.register_magic_function(do_nothing, "line_cell", name)
    return shell


def start_shell(imports: ImportRule, scratch: str) -> dict[str, Any]:
    """Returns the variables of a fresh `__main__`. `np` is bound, in case its cell was deleted."""
    selfcheck = sys.modules["selfcheck"] = InertSelfCheck("selfcheck")
    main = ModuleType("__main__")
    vars(main)["__builtins__"] = own = vars(imports.builtins)
    shell = new_shell(GradingShell, main, scratch)
    own |= dict.fromkeys(["help", *selfcheck.__all__], do_nothing)
    own |= {"print": _print, "display": display, "np": numpy, "__IPYTHON__": True}
    own |= {"get_ipython": shell.get_ipython, "exit": sys.exit, "quit": sys.exit}
    return vars(main)
