"""Tidying a warm parent's heap. A forked worker must copy each page of it that it writes to."""

import ctypes
import gc
from collections.abc import Callable

SIZE_STEP, EMPTY = 16, b"".__sizeof__()
OBJECT_SIZES = range(512, EMPTY, -SIZE_STEP)  # CPython's own allocator serves these.
MALLOC_SIZES = 2**14, 2**12, 2**11, *range(1032, 0, -SIZE_STEP)
ENOUGH_ADJACENT = 12 * 2**10  # bytes: most of one of CPython's pools
MAX_FILLED = 2**18  # bytes for each size, in case an allocator never puts blocks side by side
FILLERS: list[bytes] = []


def _fill(size: int, allocate: Callable[[int], int]) -> None:
    """Allocate blocks of `size` until many come side by side. `allocate` returns an address."""
    adjacent = last = 0
    for _ in range(MAX_FILLED // size):
        address = allocate(size)
        adjacent, last = adjacent + size if 0 < address - last <= size + SIZE_STEP else 0, address
        if adjacent > ENOUGH_ADJACENT:
            return


def _new_object(size: int) -> int:
    """Make an object of `size` bytes that is never freed, and return its address."""
    FILLERS.append(bytes(size - EMPTY))
    return id(FILLERS[-1])


def fill_gaps_in_heap() -> None:
    """Collect the garbage, and use up the free blocks that imports have left all over the heap.

    A worker's new objects then lie together on a few pages. With another allocator than CPython's
    or glibc's, this does no harm.
    """
    gc.collect()
    for size in OBJECT_SIZES:
        _fill(size, _new_object)
    malloc = ctypes.CDLL(None).malloc
    malloc.restype = ctypes.c_size_t
    for size in MALLOC_SIZES:
        _fill(size, malloc)
