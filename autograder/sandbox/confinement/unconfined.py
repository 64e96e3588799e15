"""Any system: each worker is a fresh process. Only its time, memory and folder are watched."""

import contextlib
import os
import sys
from pathlib import Path

import psutil

from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement.interface import Backend, Confine
from autograder.sandbox.protocol import Setup


def _keep_from_children(channel: Channel) -> None:
    """Make processes that this worker forks drop their copies of the channel's pipes.

    A child that held the pipes would keep the judge waiting after the worker had died.
    """

    def let_go() -> None:
        with open(os.devnull, "r+b") as nowhere:
            for pipe in (channel.incoming, channel.outgoing):
                os.dup2(nowhere.fileno(), pipe.fileno())

    if sys.platform != "win32":
        os.register_at_fork(after_in_child=let_go)


class Unconfined(Backend):
    """The back end without guards. Workers are fresh processes with the user's own rights."""

    def system_paths(self) -> list[Path]:
        return []

    def prepare(self, setup: Setup, readable: list[str], scratch: str) -> Confine:
        return _keep_from_children

    def leave(self) -> None:
        """Kill all processes that the notebook has started."""
        for child in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                child.kill()
