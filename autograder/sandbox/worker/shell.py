"""The IPython shell that notebooks run in. It shows no output and starts no programs."""

import contextlib
import os
import re
import shlex
from collections.abc import Callable
from types import ModuleType
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import needs_local_scope, no_var_expand
from IPython.utils.text import SList
from traitlets.config import Config

from autograder.sandbox.scratch import remove
from autograder.sandbox.worker.unattended import do_nothing, work_unattended

# These install packages or start programs.
COMMAND_MAGICS = """
    pip conda mamba micromamba uv script bash sh python python2 python3 pypy perl ruby cmd
"""
# These wait for a person, show help or outlast the kernel.
IDLE_MAGICS = "debug pdb edit load gui pinfo pinfo2 store"


class GradingShell(InteractiveShell):
    """The shell that `get_ipython()` returns during grading, without display or commands."""

    def system(self, cmd: str) -> None:
        """Ignore a `!` command. Only a plain `mkdir` is imitated, as later code may save there."""
        cmd = self.var_expand(cmd, depth=1)  # type: ignore[no-untyped-call]
        if re.fullmatch(r"\s*mkdir\s[^;&|<>]*", cmd):
            with contextlib.suppress(OSError, ValueError):
                for folder in shlex.split(cmd)[1:]:
                    if not folder.startswith("-"):
                        os.makedirs(folder, exist_ok=True)

    def skip_command(self, command: str) -> None:
        """Ignore one of the `COMMAND_MAGICS`. `command` is its name, such as "pip"."""

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        """Return empty output for `x = !command`, without running the command."""
        return SList() if split else ""

    def enable_matplotlib(self, gui: str | None = None) -> tuple[str | None, str]:
        """Accept `%matplotlib`, and keep the Agg back end, which needs no screen."""
        return gui, "agg"

    def ask_exit(self) -> None:
        """Raise `SystemExit` for `exit()`, which fails only the statement that called it."""
        raise SystemExit

    enable_gui = showtraceback = do_nothing


def _single_run(timeit: Callable[..., Any]) -> Any:
    """Return a version of the `%timeit` magic that runs its code only once."""

    def timeit_once(line: str = "", cell: str | None = None, local_ns: Any = None) -> Any:
        return timeit("-n1 -r1 " + re.sub(r"(?<!\S)-[nr] *\d+", "", line), cell, local_ns)

    return no_var_expand(needs_local_scope(timeit_once))


def _skipping(shell: GradingShell, name: str) -> Callable[..., None]:
    """Return a magic that only tells `shell` that the command `name` was skipped."""
    return lambda line="", cell=None: shell.skip_command(name)


def new_shell(kind: type[GradingShell], main: ModuleType, scratch: str) -> Any:
    """Create the process's IPython shell, of class `kind`, with `main` as its namespace.

    Output and history are turned off, and the `IDLE_MAGICS` and `COMMAND_MAGICS` do nothing.
    """
    work_unattended()
    config = Config({"HistoryManager": {"enabled": False}})
    profile = os.path.join(scratch, f".ipython-{os.getpid()}")  # A tester shares the folder.
    shell: Any = kind.instance(config=config, ipython_dir=profile, user_module=main)
    remove(profile)
    shell.display_formatter.active_types = []
    shell.register_magic_function(
        _single_run(shell.find_line_magic("timeit")), "line_cell", "timeit"
    )
    for name in IDLE_MAGICS.split():
        shell.register_magic_function(do_nothing, "line_cell", name)
    for name in COMMAND_MAGICS.split():
        shell.register_magic_function(_skipping(shell, name), "line_cell", name)
    return shell
