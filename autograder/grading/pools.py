"""Grading many notebooks at once, on this machine. Nothing starts until there is work."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

import psutil

from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.model.notebook import Notebook
from autograder.model.results import Result

Key = TypeVar("Key")
MAX_ON_WINDOWS = 61  # processes that Python can wait for there


# A function that starts a grader for the assignment in a folder. It must be picklable.
StartGrader = Callable[[Path, GraderConfig], AnyGrader[Any]]


class Pool(ABC):
    """A set of graders for one assignment, on this machine or a cluster. Close it after use."""

    window = 1  # how many notebooks to have under way

    @abstractmethod
    def submit(self, notebook: Notebook) -> Future[Result]:
        """Start grading a notebook, and return the future of its result."""

    @abstractmethod
    def close(self) -> None:
        """End the graders at once, even in the middle of a notebook."""

    def result(self, future: Future[Result]) -> Result:
        """Return the result of a future that `submit` gave, and wait for it if need be."""
        return future.result()

    def grade_all(self, work: Iterable[tuple[Key, Notebook]]) -> Iterator[tuple[Key, Result]]:
        """Grade each notebook in `work`, and yield its key and result as soon as it is done.

        If a grader's process dies, the notebooks that were under way are graded again, one by one.
        """
        under_way: dict[Future[Result], tuple[Key, Notebook]] = {}
        again = []

        def collect(leave: int) -> Iterator[tuple[Key, Result]]:
            while len(under_way) > leave:
                for future in wait(under_way, return_when=FIRST_COMPLETED).done:
                    key, notebook = under_way.pop(future)
                    try:
                        yield key, self.result(future)
                    except BrokenProcessPool:
                        again.append((key, notebook))

        for key, notebook in work:
            under_way[self.submit(notebook)] = key, notebook
            yield from collect(leave=self.window - 1)
        yield from collect(leave=0)
        for key, notebook in again:
            try:
                yield key, self.result(self.submit(notebook))
            except BrokenProcessPool:
                yield key, Result(fault=traceback.format_exc())


class ThisProcess(Pool):
    """A pool with one grader in this process, which grades each notebook as it is submitted."""

    def __init__(self, start: StartGrader, folder: Path, config: GraderConfig) -> None:
        self.start, self.folder, self.config = start, folder, config
        self.grader: AnyGrader[Any] | None = None

    def submit(self, notebook: Notebook) -> Future[Result]:
        self.grader = self.grader or self.start(self.folder, replace(self.config, first=notebook))
        future: Future[Result] = Future()
        future.set_result(self.grader.grade(notebook))
        return future

    def close(self) -> None:
        if self.grader:
            self.grader.close()


@cache
def _own_grader(start: StartGrader, folder: Path, config: GraderConfig) -> AnyGrader[Any]:
    """Return this process's grader for the assignment, and start it on the first call."""
    grader = start(folder, config)
    gc.freeze()  # The modules and the tests stay to the end, so no collection need look at them.
    gc.set_threshold(20_000)
    return grader


def _grade(start: StartGrader, folder: Path, config: GraderConfig, notebook: Notebook) -> Result:
    """Grade one notebook in a pool's process, with that process's own grader."""
    return _own_grader(start, folder, replace(config, first=notebook)).grade(notebook)


def _exit_with_pool(lifeline: Connection) -> None:
    """Make this process exit when the pool closes `lifeline` or dies, and ignore Ctrl-C."""

    def leave() -> None:
        with contextlib.suppress(OSError):
            lifeline.poll(None)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave, daemon=True).start()


class Processes(Pool):
    """A pool of `size` local processes, each with a grader of its own.

    They are spawned and not forked, so that they inherit neither the results folder's lock nor
    other students' notebooks.
    """

    def __init__(self, start: StartGrader, folder: Path, config: GraderConfig, size: int) -> None:
        self.start, self.folder, self.config = start, folder, config
        self.size, self.window = size, 4 * size
        self.executor: ProcessPoolExecutor | None = None
        self.running = contextlib.ExitStack()

    def submit(self, notebook: Notebook) -> Future[Result]:
        if self.executor is None:
            context = multiprocessing.get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            self.executor = ProcessPoolExecutor(self.size, context, _exit_with_pool, (theirs,))
            self.running.enter_context(theirs)
            self.running.callback(self.executor.shutdown, cancel_futures=True)
            self.running.enter_context(ours)
        try:
            return self.executor.submit(_grade, self.start, self.folder, self.config, notebook)
        except BrokenProcessPool:
            self.close()
            return self.submit(notebook)

    def close(self) -> None:
        self.executor = None
        self.running.close()


def cores() -> int:
    """Return the number of CPU cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return psutil.cpu_count() or 1


def local_pool(
    start: StartGrader, folder: Path, config: GraderConfig, count: int, jobs: int | None = None
) -> Pool:
    """Return a pool on this machine for `count` notebooks of the assignment in `folder`.

    It has `jobs` graders, by default one for each core, and never more than `count`. Each process
    calls `start(folder, config)` to get its grader.
    """
    size = min(jobs or cores(), count, MAX_ON_WINDOWS if sys.platform == "win32" else count)
    return (
        Processes(start, folder, config, size) if size > 1 else ThisProcess(start, folder, config)
    )
