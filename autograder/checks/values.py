"""Plain numbers: getting them out of whatever a function returned, and comparing them."""

import math
import numbers
import zlib
from collections.abc import Iterator, Sequence, ValuesView
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

# By name, so that a notebook which replaces parts of NumPy only affects its own code.
from numpy import asarray, ndarray
from numpy.typing import NDArray

Array = NDArray[Any]

TOLERANCE = 1e-5
MAX_NUMBERS = 20_000
MAX_AXES = 8
MAX_PARTS = 16


def plain_array(value: object) -> Array | None:
    """A copy as real numbers, or None if it is anything else, or far too large."""
    if type(value) is ndarray and value.dtype.kind in "biuf":  # nearly always
        return value.astype(float) if value.size <= MAX_NUMBERS and value.ndim <= MAX_AXES else None
    size, first = 1, value
    for _ in range(MAX_AXES):  # A list can repeat one row until converting it takes minutes.
        if isinstance(first, (list, tuple)) and first:
            size, first = size * len(first), first[0]
    if size * (first.size if isinstance(first, ndarray) else 1) > MAX_NUMBERS:
        return None
    try:
        array = asarray(value)
    except (ValueError, TypeError):
        return None
    if array.size > MAX_NUMBERS or array.ndim > MAX_AXES:
        return None
    if array.dtype.kind == "O" and all(isinstance(x, (numbers.Real, Decimal)) for x in array.flat):
        return array.astype(float)
    return array.astype(float) if array.dtype.kind in "biuf" else None


def split_result(value: object, count: int) -> list[object]:
    """What `a, b = value` would unpack, where `count` results are due."""
    if count > 1 and isinstance(value, (tuple, list, Iterator, ValuesView)):
        return list(islice(value, MAX_PARTS))
    if count > 1 and isinstance(value, ndarray) and value.ndim > 2 and len(value) == count:
        return list(value)
    return [value]


def close_entries(got: Array, expected: Array, tolerance: float = TOLERANCE) -> Array:
    """Which entries agree: absolutely up to 1, relatively above. The shapes must be equal."""
    with np.errstate(all="ignore"):
        error = abs(got - expected) / np.maximum(1.0, abs(expected))
        return asarray((error <= tolerance) | (got == expected))


def same_numbers(got: Array | None, expected: Array, tolerance: float = TOLERANCE) -> bool:
    """Shapes never broadcast, and NaN equals nothing."""
    if got is None or got.shape != expected.shape:
        return False
    return got.tobytes() == expected.tobytes() or bool(
        close_entries(got, expected, tolerance).all()
    )


@lru_cache(maxsize=256)
def _direction(size: int) -> Array:
    return asarray(np.cos(np.arange(1, size + 1) ** 2 * 0.7) / math.sqrt(max(size, 1)))


def signature(parts: Sequence[Array | None]) -> float:
    """One number that stands for a result: near results have near signatures.

    It is a fixed projection of the entries, squashed so that large ones count by their relative
    error, plus an offset for the shapes and for where the entries are not finite.
    """
    arrays = [part.ravel() for part in parts if part is not None]
    entries = np.concatenate(arrays) if arrays else np.zeros(0)
    finite = np.isfinite(entries)
    layout = repr([None if part is None else part.shape for part in parts]).encode()
    offset = zlib.crc32(layout + finite.tobytes()) % 1000
    squashed = np.arcsinh(np.where(finite, entries, 0.0))
    return offset + float(squashed @ _direction(entries.size))


def shape_text(value: object) -> str:
    """An argument or result as feedback names it: an array by its shape, a number by itself."""
    return str(value.shape if isinstance(value, ndarray) else value)
