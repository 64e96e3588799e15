"""The janitor: a process that ends a killed judge's workers, and removes their folders.

It is needed where there is no warm parent to do that. A worker cannot be trusted to end itself, as
student code may never return.
"""

import contextlib
import json
import os
import signal
import sys

import psutil

from autograder.sandbox.scratch import remove


def kill_group(leader: int) -> None:
    """Kill the process group of `leader`, orphans included. Do nothing on Windows."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def kill_family(process: psutil.Process) -> list[psutil.Process]:
    """Kill a process and all its descendants, and return them without waiting for them."""
    family = [process]
    with contextlib.suppress(psutil.Error):
        family += process.children(recursive=True)
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    return family


def main() -> None:
    """Wait for standard input to end, then kill the last listed workers and remove their folders.

    Each line of input is a JSON object that maps every scratch folder in use to its workers' pids.
    """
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
