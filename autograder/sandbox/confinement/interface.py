"""`Backend`: what each operating system's way of confining a worker must provide."""

import os
import sys
import sysconfig
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.readable import FOR_LIBRARIES
from autograder.sandbox.protocol import Setup

Confine = Callable[[Channel], None]


class Backend(ABC):
    """One way of confining workers. Its methods run in the worker, or in its warm parent."""

    forks = False  # Workers are forked from a warm parent. Otherwise each is a fresh process.
    limits_memory = False  # The kernel refuses too much memory. Otherwise the watchdog ends it.

    @abstractmethod
    def system_paths(self) -> list[Path]:
        """Return the paths of Python and the system's libraries, which every worker must read."""

    def readable_paths(self, packages: list[Path], setup: Setup) -> list[str]:
        """Return the real paths that a confined worker may read: `packages` and the system's.

        An unconfined worker needs no such list, and gets an empty one.
        """
        if not setup.guards:
            return []
        paths = [*packages, *self.system_paths()]
        if setup.uses_libraries:
            paths += [*map(Path, FOR_LIBRARIES), Path(sys.prefix, "share")]
            # A Python from conda has its own time zones, outside the virtual environment.
            zones = (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep)
            paths += map(Path, filter(None, zones))
        return sorted({os.path.realpath(path) for path in paths if os.path.exists(path)})

    @abstractmethod
    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        """Build the guards, and return the function that a worker calls to confine itself.

        The worker may then read only `readable`, and write only in `scratch`. It calls the function
        after its imports, and before it is sent a notebook.
        """

    def leave(self) -> None:  # noqa: B027
        """Clean up in a fresh worker that has finished its work. By default, do nothing."""
