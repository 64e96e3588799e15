"""What a back end says about itself, and what it does in a worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import Setup

Confine = Callable[[Channel], None]


class Backend(ABC):
    """Its methods run in the worker or its warm parent, and import what only that system has."""

    forks = False  # Workers are forked from a warm parent. Otherwise each is a fresh process.
    limits_memory = False  # The kernel refuses too much memory. Otherwise the watchdog ends it.

    @abstractmethod
    def system_paths(self) -> list[Path]:
        """What a worker must be able to read, besides packages."""

    @abstractmethod
    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        """Returns what a worker calls, after its imports and before it is sent any notebook."""

    def leave(self) -> None:  # noqa: B027
        """Called in a fresh process whose work is over."""
