"""Measuring workers from outside, and killing one that passes a limit.

A worker is charged for CPU time and for sleep, but not for waiting for a core or for the judge. A
worker that has to wait far too long is *starved*, and its notebook is graded again.
"""

import contextlib
import threading
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder.model.assignment import Limits
from autograder.sandbox.launch import Worker
from autograder.sandbox.protocol import MAX_THREADS, PYTHON_MB
from autograder.sandbox.scratch import is_on_full_disk, is_overfull

TICK = 0.025
SEARCH_TICKS = 4  # between two searches for an idle worker's children
SEES_THREADS = psutil.LINUX
STARVED_AFTER = 10.0  # seconds of wall time in one statement or call, beyond ten times its limit
# Where thread states cannot be read, a worker counts as asleep for a stretch of this many ticks if
# it has used less than this share of a core.
STRETCH_TICKS, LEAST_SHARE = 40, 0.02


@dataclass
class Timer:
    """The time limit of one statement or call. It starts when the watchdog first sees it."""

    limit: float
    start: float | None = None
    ticks: int = 0
    cpu_before_stretch: float = 0.0


def _all_threads_sleep(family: list[psutil.Process]) -> bool:
    """Return whether every thread of these processes sleeps, rather than runs or awaits a core.

    This reads Linux's /proc.
    """
    states = set()
    for process in family:
        for thread in Path(f"/proc/{process.pid}/task").glob("*/stat"):
            with contextlib.suppress(OSError):
                states.add(thread.read_bytes().rpartition(b") ")[2][:1])
    return states - {b"Z"} == {b"S"}


class Watch:
    """Measures one worker's time, memory, threads and disk, and kills it when it passes a limit.

    The judge sets `timer` while it waits for the worker. `extra_disk` is as for `is_overfull`, or
    None if the scratch folder is another worker's and is not to be measured.
    """

    def __init__(
        self, worker: Worker, limits: Limits, extra_disk: tuple[int, int] | None = (0, 0)
    ) -> None:
        self.worker, self.limits, self.extra_disk = worker, limits, extra_disk
        self._weigh_at, self._interval = 0.0, TICK
        self.timer: Timer | None = None
        self.verdict = ""  # why it was killed: "timeout", "starved", "out-of-memory" or "crashed"
        self.killed_during: Timer | None = None
        self.disk_was_full = False
        self.cpu = self.asleep = 0.0
        self._before = 0.0 if worker.forked else sum(worker.process.cpu_times()[:2])
        self._cpu_of: dict[psutil.Process, float] = {}

    @property
    def used(self) -> float:
        """The seconds that the worker has been charged so far: CPU time plus sleep."""
        return self.cpu + self.asleep

    def _count_cpu(self, family: list[psutil.Process]) -> float:
        """Update `cpu` from these processes, and return the CPU seconds that this adds."""
        for process in family:
            with contextlib.suppress(psutil.Error):
                self._cpu_of[process] = sum(process.cpu_times()[:2])
        earlier, self.cpu = self.cpu, sum(self._cpu_of.values()) - self._before
        return self.cpu - earlier

    def _slept(self, family: list[psutil.Process], timer: Timer, gained: float) -> float:
        """Return the seconds of sleep to charge at this tick. `gained` is the tick's CPU time.

        `family` is the worker and its descendants.
        """
        if SEES_THREADS:
            asleep = timer.ticks and not gained and _all_threads_sleep(family)
            return self._interval if asleep and self.worker.channel.is_waiting() else 0
        if timer.ticks % STRETCH_TICKS:
            return 0
        gained, timer.cpu_before_stretch = self.cpu - timer.cpu_before_stretch, self.cpu
        stretch = STRETCH_TICKS * self._interval
        return stretch if timer.ticks and gained < LEAST_SHARE * stretch else 0

    def _passed_limit(self) -> str:
        """Return "out-of-memory", "crashed" for too many threads or too much on disk, or "".

        The worker checks these limits between statements. This catches a single statement that runs
        away.
        """
        process, scratch = self.worker.process, self.worker.scratch
        self.disk_was_full |= is_on_full_disk(scratch)
        most = self.limits.memory_mb + PYTHON_MB + self.worker.libraries_mb
        if process.memory_info().rss > most * 2**20:
            return "out-of-memory"
        return "crashed" if process.num_threads() > MAX_THREADS or self._is_overfull() else ""

    def _is_overfull(self) -> bool:
        """Return whether the scratch folder holds twice the disk limit.

        Measuring gets at most a tenth of the time, and the answer is False between measurements.
        """
        if self.extra_disk is None or (start := time.monotonic()) < self._weigh_at:
            return False
        overfull = is_overfull(self.worker.scratch, 2 * self.limits.disk_mb, self.extra_disk)
        self._weigh_at = start + 10 * (time.monotonic() - start)
        return overfull

    def _verdict(self, timer: Timer | None) -> str:
        """Update the clocks, and return why the worker must be killed, or "" if it may go on."""
        # Looking for children is slow, and a worker that is at work is not waiting for them.
        family = [self.worker.process]
        gained = self._count_cpu(family)
        if not gained:
            if timer and timer.ticks % SEARCH_TICKS == SEARCH_TICKS - 1:
                self.worker.find_children()
            family += [child for child in self.worker.children if child.is_running()]
            gained = self._count_cpu(family[1:])
        if passed := self._passed_limit():
            return passed
        if timer is None or timer is not self.timer:
            return ""
        self.asleep += self._slept(family, timer, gained)
        timer.start = self.used if timer.start is None else timer.start
        timer.ticks += 1
        if self.used - timer.start > timer.limit:
            return "timeout"
        return "starved" if timer.ticks * self._interval > STARVED_AFTER + 10 * timer.limit else ""

    def tick(self, interval: float = TICK) -> None:
        """Measure the worker once, and kill it if it must end.

        `interval` is the number of seconds since the last measurement.
        """
        timer, self._interval = self.timer, interval
        with contextlib.suppress(psutil.Error, OSError, ValueError):  # It has just been closed.
            if not self.verdict and (verdict := self._verdict(timer)):
                self.verdict, self.killed_during = verdict, timer
                self.worker.kill()


class Watchdog:
    """A background thread that calls `tick` on each of the current `watches` at an interval."""

    def __init__(self, interval: float = TICK) -> None:
        self.interval = interval
        self.watches: tuple[Watch, ...] = ()
        self._closed = False
        threading.Thread(target=self._run, name="watchdog", daemon=True).start()

    def _run(self) -> None:
        """Tick every current watch, again and again, until the watchdog is closed."""
        while not self._closed:
            time.sleep(self.interval)
            for watch in self.watches:
                watch.tick(self.interval)

    def close(self) -> None:
        """Let the watchdog's thread end."""
        self._closed = True
