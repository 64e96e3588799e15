"""Watching a worker from outside, and killing it when it passes a limit.

Time used is CPU time plus time asleep. Time spent waiting for a busy machine is not the student's:
a step that is held up for too long is `starved`, and is tried again.
"""

import contextlib
import os
import threading
import time
from dataclasses import dataclass

import psutil

from autograder.model.assignment import Limits
from autograder.sandbox.launch import Worker

TICK = 0.025
MAX_THREADS, MAX_FILES = 64, 1000
PYTHON_MB = 200  # the interpreter and its libraries, on top of the memory limit
STARVED_AFTER = 10.0  # seconds in one step, beyond ten times its limit


@dataclass
class Step:
    """A statement or a call. Its clock starts at the first tick that finds it running."""

    limit: float
    start: float | None = None
    ticks: int = 0


class Watch:
    """One worker's clocks. The judge sets `step` while it waits for the worker."""

    def __init__(self, worker: Worker, limits: Limits) -> None:
        self.worker, self.limits = worker, limits
        self.step: Step | None = None
        self.verdict = ""  # why it was killed
        self.cpu = self.asleep = 0.0
        self.before = 0.0 if worker.forked else sum(worker.process.cpu_times()[:2])

    @property
    def used(self) -> float:
        return self.cpu + self.asleep

    def _overfull(self) -> bool:
        sizes = []
        for entry, _ in zip(os.scandir(self.worker.scratch), range(MAX_FILES), strict=False):
            with contextlib.suppress(OSError):
                sizes.append(entry.stat().st_size)
        return len(sizes) == MAX_FILES or sum(sizes) > self.limits.disk_mb * 2**20

    def _verdict(self) -> str:
        process, step = self.worker.process, self.step
        with process.oneshot():
            cpu = sum(process.cpu_times()[:2]) - self.before
            gained, self.cpu = cpu - self.cpu, cpu
            # Only Linux tells a sleeping process from one that waits for a core.
            sleeping = process.status() == psutil.STATUS_SLEEPING if psutil.LINUX else not gained
            if process.memory_info().rss > (self.limits.memory_mb + PYTHON_MB) * 2**20:
                return "out-of-memory"
            if process.num_threads() > MAX_THREADS or self._overfull():
                return "crashed"
        if step is None or step is not self.step:
            return ""
        if sleeping and step.ticks:
            self.asleep += max(TICK - gained, 0)
        step.start = self.used if step.start is None else step.start
        step.ticks += 1
        if self.used - step.start > step.limit:
            return "timeout"
        return "starved" if step.ticks * TICK > STARVED_AFTER + 10 * step.limit else ""

    def tick(self) -> None:
        with contextlib.suppress(psutil.Error, OSError):
            if not self.verdict and (verdict := self._verdict()):
                self.verdict = verdict
                self.worker.process.kill()


class Watchdog:
    """One thread for all the workers that a judge has, one after the other."""

    def __init__(self) -> None:
        self.watch: Watch | None = None
        self._closed = False
        threading.Thread(target=self._run, name="watchdog", daemon=True).start()

    def _run(self) -> None:
        while not self._closed:
            time.sleep(TICK)
            if watch := self.watch:
                watch.tick()

    def close(self) -> None:
        self._closed = True
