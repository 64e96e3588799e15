"""Recipes that copy the standard library's and NumPy's data across the boundary.

A notebook can forge the parts, so each `build` may call only what is safe with any arguments.
"""

import array
import collections
import datetime
import decimal
import fractions
import math
import pathlib
import random
import re
import types
import uuid
import zoneinfo
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

Parts = list[Any]
CONSTANTS = [..., NotImplemented]
INSTANCE = "instance"  # the name of `instance_recipe`
TEXT_ERRORS = "surrogatepass"


class Recipe(NamedTuple):
    """How to copy one type: `parts` takes a value apart, and `build` makes a new one of them."""

    parts: Callable[[Any], Iterable[Any]]
    build: Callable[[Parts], Any]
    refill: Callable[[Any, Parts], None] | None = None  # updates a mutable value in place
    # For a container: the index of the first part that is an item. Items keep their identity.
    items_from: int | None = None
    may_hold_itself: bool = False


def fields(build: Callable[..., Any], *names: str) -> Recipe:
    """Return the recipe for an immutable type that `build` creates from these attributes."""
    return Recipe(lambda value: [getattr(value, x) for x in names], lambda parts: build(*parts))


def _container(
    parts: Callable[[Any], Iterable[Any]], build: Callable[[Parts], Any], items_from: int = 0
) -> Recipe:
    """Return the recipe for a mutable container, which is updated by emptying and refilling it.

    `parts` takes the container apart, and `build` makes a new one. `items_from` is the index of the
    first part that is an item.
    """

    def refill(old: Any, parts: Parts) -> None:
        new = build(parts)
        old.clear()
        (old.update if hasattr(new, "update") else old.extend)(new)

    return Recipe(parts, build, refill, items_from, may_hold_itself=True)


def flat_items(mapping: Any) -> Iterable[Any]:
    """Return a mapping's keys and values in turn: key, value, key, value and so on."""
    return chain.from_iterable(mapping.items())


def paired(parts: Parts) -> dict[Any, Any]:
    """Return the dict whose keys and values alternate in `parts`. This undoes `flat_items`."""
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _dtype_parts(dtype: Any) -> Parts:
    """Return a NumPy dtype's code, or its fields' names and dtypes.

    Raise `TypeError` for raw bytes.
    """
    if dtype.names:
        return [part for name in dtype.names for part in (name, dtype[name])]
    if dtype.kind == "V":
        raise TypeError("raw bytes have no recipe")
    return ["T" if dtype.kind == "T" else dtype.str]


def _dtype(parts: Parts) -> Any:
    """Build a NumPy dtype from the parts that `_dtype_parts` gave."""
    return np.dtype(str(parts[0]) if len(parts) == 1 else list(paired(parts).items()))


def array_parts(value: Any) -> Parts:
    """Return an array's dtype and shape, followed by its bytes, its objects or its fields."""
    array = np.asarray(value)
    _dtype_parts(array.dtype)
    if array.dtype.names:
        return [array.dtype, array.shape, *(array[name] for name in array.dtype.names)]
    if array.dtype.hasobject:
        return [array.dtype, array.shape, array.ravel().tolist()]
    return [array.dtype, array.shape, array.tobytes()]


def build_array(parts: Parts) -> Any:
    """Build an array from the parts that `array_parts` gave.

    Only numbers and text are read from raw bytes, never the addresses of objects.
    """
    dtype, shape, *data = np.dtype(parts[0]), *parts[1:]
    entries = np.size(data[0]) if dtype.names else len(data[0])  # at most
    if math.prod(max(1, length) for length in shape) > max(entries, 10**6):
        raise ValueError("the shape does not fit the data")
    if dtype.names:
        array: Any = np.zeros(shape, dtype)
        for name, column in zip(dtype.names, data, strict=True):
            array[name] = column
        return array
    if dtype.kind == "O":
        return np.fromiter(data[0], dtype, len(data[0])).reshape(shape)
    if dtype.kind == "T":
        return np.array(list(map(str, data[0])), dtype).reshape(shape)
    return np.frombuffer(bytearray(memoryview(data[0])), dtype).reshape(shape)


def _refill_array(old: Any, parts: Parts) -> None:
    """Overwrite the array `old` in place from `parts`, if it is writeable and has the same size."""
    new = build_array(parts)
    if old.flags.writeable and old.size == new.size:
        if old.shape != new.shape:
            old.resize(new.shape)
        old[...] = new


def set_legacy_state(generator: Any, parts: Parts) -> Any:
    """Set a NumPy `RandomState` from `parts`, and return it. A position out of range is clamped."""
    key, position, has_gauss, gauss = parts
    generator.set_state(("MT19937", key, min(max(int(position), 0), 624), has_gauss, gauss))
    return generator


def _generator_parts(generator: Any) -> Parts:
    """Return a NumPy `Generator`'s state as its only part.

    Raise `TypeError` unless it uses PCG64.
    """
    if type(generator.bit_generator) is not np.random.PCG64:
        raise TypeError("only the default kind has a recipe")
    return [generator.bit_generator.state]


def _set_generator(generator: Any, parts: Parts) -> Any:
    """Set a NumPy `Generator` to the state in `parts`, and return it."""
    generator.bit_generator.state = parts[0]
    return generator


def _set_random(generator: Any, parts: Parts) -> Any:
    """Set a `random.Random` to the state in `parts`, and return it."""
    generator.setstate(parts[0])
    return generator


def _with_state(parts: Any, set_state: Callable[[Any, Parts], Any], blank: Any) -> Recipe:
    """Return the recipe for a random generator, which `blank(0)` creates and `set_state` fills."""
    return Recipe(parts, lambda given: set_state(blank(0), given), set_state)


def _refill_counter(old: Any, parts: Parts) -> None:
    """Replace the counts of the `Counter` `old` in place by the keys and counts in `parts`."""
    old.clear()
    dict.update(old, paired(parts))


def _refill_typed(old: Any, parts: Parts) -> None:
    """Replace the items of the `array.array` `old` in place by those in `parts`."""
    old[:] = array.array(*parts)


def _clock(kind: Callable[..., Any], *date: str) -> Recipe:
    """Return the recipe for a time or, with the `date`'s fields, a datetime.

    `fold` tells the two passes of an hour apart when summer time ends.
    """
    names = *date, "hour", "minute", "second", "microsecond", "tzinfo", "fold"
    return fields(lambda *parts: kind(*parts[:-1], fold=parts[-1]), *names)


def _masked_parts(array: Any) -> Parts:
    """Return a masked array's data, mask and fill value. `np.ma.masked` itself has no parts."""
    return [] if array is np.ma.masked else [array.data, array.mask, array.fill_value]


def _masked(parts: Parts) -> Any:
    """Build a masked array from the parts that `_masked_parts` gave."""
    if not parts:
        return np.ma.masked
    ma: Any = np.ma
    data, mask, fill = parts
    is_default = np.asarray(fill).tolist() == ma.default_fill_value(
        data
    )  # That one may not fit the dtype.
    return ma.MaskedArray(data, mask, fill_value=None if is_default else fill)


def is_only_its_attributes(value: Any) -> bool:
    """Return whether all of an object's state is in its `__dict__`, with no slots or C fields."""
    cls = type(value)
    try:
        object.__new__(cls)  # This refuses a class that has a part in C.
        vars(value)
    except TypeError:
        return False
    return not any(vars(base).get("__slots__") for base in cls.__mro__)


def instance_recipe(trusted: bool) -> Recipe:
    """Return the recipe that copies a library's object, such as a tree's node, by its attributes.

    A test can give the notebook such a copy. If the other side is not `trusted`, it cannot create
    one, and its changes to a copy cannot replace methods.
    """

    def build(parts: Parts) -> Any:
        if not trusted:
            raise TypeError("a notebook's objects cross by proxy")
        return object.__new__(parts[0])

    def refill(old: Any, parts: Parts) -> None:
        attributes = paired(parts[1:])
        if not trusted:  # It must not replace a method, or pose as an array.
            attributes = {
                name: value
                for name, value in attributes.items()
                if not (name.startswith("__") or callable(getattr(type(old), name, None)))
            }
        vars(old).clear()
        vars(old).update(attributes)

    return Recipe(lambda value: [type(value), *flat_items(vars(value))], build, refill, 1, True)


SCALAR = Recipe(array_parts, lambda parts: build_array(parts)[()])
CONSTANT = Recipe(lambda value: [value is NotImplemented], lambda parts: CONSTANTS[parts[0]])

# By package and class. A subclass takes the recipe of its nearest base that has one.
BASIC: dict[str, Recipe] = {
    # These three serve subclasses, huge integers and non-ASCII text. msgpack carries the rest.
    "builtins.int": Recipe(lambda x: [hex(int.__index__(x))], lambda parts: int(parts[0], 16)),
    "builtins.float": Recipe(lambda x: [float.__float__(x)], lambda parts: float(parts[0])),
    "builtins.str": Recipe(
        lambda x: [str.encode(x, errors=TEXT_ERRORS)],
        lambda parts: bytes.decode(parts[0], errors=TEXT_ERRORS),
    ),
    "builtins.complex": fields(complex, "real", "imag"),
    "builtins.ellipsis": CONSTANT,
    "builtins.NotImplementedType": CONSTANT,
    "builtins.slice": fields(slice, "start", "stop", "step"),
    "builtins.tuple": Recipe(tuple.__iter__, tuple, items_from=0),
    "builtins.frozenset": Recipe(frozenset.__iter__, frozenset),
    "builtins.list": _container(list.__iter__, list),
    "builtins.set": _container(set.__iter__, set),
    "builtins.dict": _container(flat_items, paired),
    "numpy.dtype": Recipe(_dtype_parts, _dtype),
    "numpy.generic": SCALAR,
    # These two are the commonest, and far quicker without an array and its dtype.
    "numpy.int64": Recipe(lambda x: [int(x)], lambda parts: np.int64(int.__index__(parts[0]))),
    "numpy.float64": Recipe(lambda x: [float(x)], lambda x: np.float64(float.__float__(x[0]))),
    "numpy.str_": Recipe(lambda x: [str(x)], lambda parts: np.str_(parts[0])),
    "numpy.ndarray": Recipe(array_parts, build_array, _refill_array),
}

# With these, a few bytes can cause hours of work, as `range(10**15)` does. So only a process with
# time limits may use them.
STANDARD: dict[str, Recipe] = BASIC | {
    "builtins.range": fields(range, "start", "stop", "step"),
    "builtins.bytearray": _container(lambda x: [bytes(x)], lambda parts: bytearray(*parts)),
    "builtins.dict_keys": Recipe(iter, lambda parts: dict.fromkeys(parts).keys()),
    "builtins.dict_values": Recipe(iter, lambda parts: dict(enumerate(parts)).values(), None, 0),
    "builtins.dict_items": Recipe(iter, lambda parts: dict(parts).items(), None, 0),
    "builtins.mappingproxy": Recipe(flat_items, lambda x: types.MappingProxyType(paired(x))),
    "array.array": Recipe(
        lambda x: [x.typecode, x.tobytes()], lambda parts: array.array(*parts), _refill_typed
    ),
    "uuid.UUID": fields(uuid.UUID, "hex"),
    "collections.Counter": Recipe(
        flat_items, lambda parts: collections.Counter(paired(parts)), _refill_counter, 0
    ),
    "collections.OrderedDict": _container(
        flat_items, lambda parts: collections.OrderedDict(paired(parts))
    ),
    "collections.defaultdict": _container(
        lambda x: [x.default_factory, *flat_items(x)],
        lambda parts: collections.defaultdict(parts[0], paired(parts[1:])),
        items_from=1,
    ),
    "collections.deque": _container(
        lambda x: [x.maxlen, *x], lambda parts: collections.deque(parts[1:], parts[0]), 1
    ),
    "datetime.date": fields(datetime.date, "year", "month", "day"),
    "datetime.time": _clock(datetime.time),
    "datetime.datetime": _clock(datetime.datetime, "year", "month", "day"),
    "datetime.timedelta": fields(datetime.timedelta, "days", "seconds", "microseconds"),
    "datetime.timezone": Recipe(lambda x: x.__reduce__()[1], lambda x: datetime.timezone(*x)),
    "zoneinfo.ZoneInfo": fields(zoneinfo.ZoneInfo, "key"),
    "decimal.Decimal": Recipe(lambda x: [str(x)], lambda parts: decimal.Decimal(parts[0])),
    "fractions.Fraction": fields(fractions.Fraction, "numerator", "denominator"),
    "pathlib.Path": Recipe(lambda x: [str(x)], lambda parts: pathlib.Path(parts[0])),
    "re.Pattern": fields(re.compile, "pattern", "flags"),
    "random.Random": _with_state(lambda x: [x.getstate()], _set_random, random.Random),
    "numpy.Generator": _with_state(_generator_parts, _set_generator, np.random.default_rng),
    "numpy.RandomState": _with_state(
        lambda x: x.get_state()[1:], set_legacy_state, np.random.RandomState
    ),
    "numpy.matrix": Recipe(array_parts, lambda parts: np.matrix(build_array(parts)), _refill_array),
    "numpy.recarray": Recipe(
        array_parts, lambda parts: build_array(parts).view(np.recarray), _refill_array
    ),
    "numpy.MaskedArray": Recipe(_masked_parts, _masked),
}
