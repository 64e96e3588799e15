"""Grading many notebooks at once, on this machine. Nothing starts until there is work."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Protocol, TypeVar

import psutil

from autograder.bench import Bench, Job
from autograder.grader import Result
from autograder.records import Notebook

Key = TypeVar("Key")


class Pool(Protocol):
    window: int  # how many notebooks to have under way

    def submit(self, notebook: Notebook) -> Future[Result]: ...

    def close(self) -> None: ...


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return psutil.cpu_count() or 1


class ThisProcess:
    window = 1

    def __init__(self, job: Job) -> None:
        self.job = job
        self.bench: Bench | None = None

    def submit(self, notebook: Notebook) -> Future[Result]:
        self.bench = self.bench or Bench(self.job)
        future: Future[Result] = Future()
        future.set_result(self.bench.grade(notebook))
        return future

    def close(self) -> None:
        if self.bench:
            self.bench.close()


_bench_for = cache(Bench)


def _grade(job: Job, notebook: Notebook) -> Result:
    return _bench_for(job).grade(notebook)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle. If it is killed, we go too, and our workers after us."""

    def leave() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave, daemon=True).start()


class Processes:
    """Spawned, never forked: a judge must not inherit the lock or other students' notebooks."""

    def __init__(self, job: Job, size: int) -> None:
        self.job, self.size, self.window = job, size, 4 * size
        self.executor: ProcessPoolExecutor | None = None

    def submit(self, notebook: Notebook) -> Future[Result]:
        if self.executor is None:
            context = multiprocessing.get_context("spawn")
            self.executor = ProcessPoolExecutor(self.size, context, _follow_parent)
        try:
            return self.executor.submit(_grade, self.job, notebook)
        except BrokenProcessPool:
            self.close()
            return self.submit(notebook)

    def close(self) -> None:
        """At once, even in the middle of a notebook."""
        if self.executor:
            for process in multiprocessing.active_children():
                process.kill()
            self.executor.shutdown(cancel_futures=True)
            self.executor = None


def local_pool(job: Job, jobs: int | None, count: int) -> Pool:
    size = min(jobs or cores(), count)
    return Processes(job, size) if size > 1 else ThisProcess(job)


def grade_all(pool: Pool, work: Iterable[tuple[Key, Notebook]]) -> Iterator[tuple[Key, Result]]:
    """Results as they come. If a judge dies, the notebooks under way are graded again, alone."""
    under_way: dict[Future[Result], tuple[Key, Notebook]] = {}
    again = []

    def collect() -> Iterator[tuple[Key, Result]]:
        for future in wait(under_way, return_when=FIRST_COMPLETED).done:
            key, notebook = under_way.pop(future)
            try:
                yield key, future.result()
            except BrokenProcessPool:
                again.append((key, notebook))

    for key, notebook in work:
        under_way[pool.submit(notebook)] = key, notebook
        while len(under_way) >= pool.window:
            yield from collect()
    while under_way:
        yield from collect()
    for key, notebook in again:
        try:
            yield key, pool.submit(notebook).result()
        except BrokenProcessPool:
            yield key, Result(fault=traceback.format_exc())
