"""What a back end says about itself, and what it does in a worker."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.readable import FOR_LIBRARIES
from autograder.sandbox.protocol import Setup

Confine = Callable[[Channel], None]


class Backend(ABC):
    """Its methods run in the worker or its warm parent, and import what only that system has."""

    forks = False  # Workers are forked from a warm parent. Otherwise each is a fresh process.
    limits_memory = False  # The kernel refuses too much memory. Otherwise the watchdog ends it.

    @abstractmethod
    def system_paths(self) -> list[Path]:
        """What a worker must be able to read, besides packages."""

    def readable_paths(self, packages: list[Path], setup: Setup) -> list[str]:
        """Return the real paths that a confined worker may read: `packages` and the system's.

        An unconfined worker needs no such list, and gets an empty one.
        """
        if not setup.guards:
            return []
        paths = [*packages, *self.system_paths()]
        if setup.uses_libraries:
            paths += [*map(Path, FOR_LIBRARIES), Path(sys.prefix, "share")]
        return sorted({os.path.realpath(path) for path in paths if os.path.exists(path)})

    @abstractmethod
    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        """Returns what a worker calls, after its imports and before it is sent any notebook."""

    def leave(self) -> None:  # noqa: B027
        """Called in a fresh process whose work is over."""
