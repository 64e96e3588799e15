"""Doing a notebook's parallel work inside its one process, as the guards allow no other.

Results are the same unless the work relies on separate processes, as for its global variables or
random numbers. Where that is possible an obstacle is noted, so that lost points raise a doubt.
"""

import concurrent.futures
import concurrent.futures.process
import copy
import multiprocessing
import multiprocessing.context
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import ThreadPool
from typing import Any

from autograder.sandbox.boundary.ambient import SharedStates
from autograder.sandbox.worker.obstacles import OBSTACLES

Initializer = Callable[..., object] | None
POOL_IN_ONE_PROCESS = "uses a pool of processes, whose tasks were run in the notebook's own"


def _pool(
    processes: int | None = None,
    initializer: Initializer = None,
    initargs: Iterable[Any] = (),
    maxtasksperchild: int | None = None,
) -> ThreadPool:
    """Act as `multiprocessing.Pool`, but run the tasks one after another in a thread."""
    OBSTACLES.note(POOL_IN_ONE_PROCESS)
    return ThreadPool(1, initializer, initargs)


class OneProcessExecutor(concurrent.futures.ThreadPoolExecutor):
    """Acts as `ProcessPoolExecutor`, but runs the tasks one after another in a thread."""

    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: object = None,
        initializer: Initializer = None,
        initargs: tuple[Any, ...] = (),
        *,
        max_tasks_per_child: int | None = None,
    ) -> None:
        OBSTACLES.note(POOL_IN_ONE_PROCESS)
        super().__init__(1, initializer=initializer, initargs=initargs)


def replace_process_pools() -> None:
    """Have `multiprocessing.Pool` and `ProcessPoolExecutor` work without new processes."""
    vars(multiprocessing)["Pool"] = _pool
    multiprocessing.context.BaseContext.Pool = staticmethod(_pool)  # type: ignore[method-assign, assignment]
    for module in (concurrent.futures, concurrent.futures.process):
        vars(module)["ProcessPoolExecutor"] = OneProcessExecutor


class WatchedBatches:
    """A `DataLoader`'s iterator that notes an obstacle if loading a batch draws random numbers.

    Real workers would draw from generators of their own. If the loader `shuffles`, its first batch
    is not watched, as the sampler then draws too.
    """

    def __init__(self, batches: Any, shuffles: bool) -> None:
        self._batches, self._is_watching = batches, not shuffles

    def __len__(self) -> int:
        return len(self._batches)

    def __iter__(self) -> Iterator[Any]:
        return self

    def __next__(self) -> Any:
        states = SharedStates()
        batch = next(self._batches)
        if self._is_watching and states.has_changed():
            OBSTACLES.note("draws random numbers in a DataLoader, whose workers were not started")
        self._is_watching = True
        return batch


def replace_loader_workers(torch: Any) -> None:
    """Have PyTorch's `DataLoader` load its batches in this process, whatever its `num_workers`."""
    data = torch.utils.data
    own = data.DataLoader.__iter__

    def iterate(loader: Any) -> Any:
        if not loader.num_workers:
            return own(loader)
        is_split = isinstance(loader.dataset, data.IterableDataset)
        if is_split or loader.worker_init_fn or loader.persistent_workers:
            OBSTACLES.note("relies on the workers of a DataLoader, which were not started")
        alone = copy.copy(loader)
        vars(alone).update(num_workers=0, timeout=0, persistent_workers=False)
        return WatchedBatches(own(alone), not isinstance(loader.sampler, data.SequentialSampler))

    data.DataLoader.__iter__ = iterate
