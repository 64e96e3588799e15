"""A process that clears up after a judge which is killed, where no warm parent does.

A worker cannot be left to end itself: its code may never return, or may not want to.
"""

import contextlib
import json
import os
import signal
import sys

import psutil

from autograder.sandbox.scratch import remove


def kill_group(leader: int) -> None:
    """The group also holds the children whose parent has died."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def kill_family(process: psutil.Process) -> list[psutil.Process]:
    """Returns all whom it tried to kill."""
    family = [process]
    with contextlib.suppress(psutil.Error):
        family += process.children(recursive=True)
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    return family


def main() -> None:
    """Each line of input lists the scratch folders in use, with their workers' pids."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    in_use: dict[str, list[int]] = {}
    workers: dict[int, psutil.Process] = {}  # psutil notices if a pid is later given to another.
    for line in sys.stdin:
        with contextlib.suppress(ValueError):  # The judge was killed in the middle of it.
            in_use = json.loads(line)
        earlier, workers = workers, {}
        for pid in (pid for pids in in_use.values() for pid in pids):
            with contextlib.suppress(psutil.Error):
                workers[pid] = earlier.get(pid) or psutil.Process(pid)
    killed = [member for worker in workers.values() for member in kill_family(worker)]
    for pid in workers:
        kill_group(pid)
    psutil.wait_procs(killed, timeout=1)
    for scratch in in_use:
        remove(scratch)
