"""Recipes for pandas, time zones, SciPy and SymPy. Each imports its library when it is used."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np

from autograder.sandbox.boundary.recipes import STANDARD, Parts, Recipe, fields
from autograder.sandbox.boundary.torch_recipes import TORCH

SPARSE = [
    f"{x}_{y}"
    for x in ("bsr", "coo", "csc", "csr", "dia", "dok", "lil")
    for y in ("array", "matrix")
]


def _pd() -> Any:
    """Import pandas, and return the module."""
    return import_module("pandas")


def _in_pandas(name: str) -> Callable[..., Any]:
    """Return a function that calls `pandas.NAME`, and imports pandas only then."""
    return lambda *parts: getattr(_pd(), name)(*parts)


def _values(labelled: Any) -> Any:
    """Return the values of a series or index, as a NumPy array or a pandas extension array."""
    return labelled.to_numpy() if isinstance(labelled.dtype, np.dtype) else labelled.array


def _series(values: Any, index: Any = None, name: Any = None) -> Any:
    """Build a pandas series that keeps the dtype of `values`."""
    return _pd().Series(values, index, values.dtype, name, copy=False)


def _frame_parts(frame: Any) -> Parts:
    """Return a data frame's index, column labels and `attrs`, followed by each column's values."""
    values = (_values(column) for _, column in frame.items())
    return [frame.index, frame.columns, frame.attrs or None, *values]


def _frame(parts: Parts) -> Any:
    """Build a data frame from the parts that `_frame_parts` gave."""
    index, columns, attrs, *values = parts
    kept = {n: _series(each) if each.dtype == object else each for n, each in enumerate(values)}
    frame = _pd().DataFrame(kept, range(len(index)), copy=False)
    frame.index, frame.columns, frame.attrs = index, columns, attrs or {}
    return frame


def _labelled(parts: Callable[[Any], Parts], build: Callable[[Parts], Any]) -> Recipe:
    """Return the recipe for a frame or a series, which takes over a new one's state in place.

    `parts` takes a value apart, and `build` makes a new one of those parts.
    """
    return Recipe(parts, build, lambda old, given: old.__setstate__(build(given).__getstate__()))


def _index(parts: Parts) -> Any:
    """Build a pandas index from its values, name and frequency."""
    values, name, frequency = parts
    index = _pd().Index(values, values.dtype, name=name, tupleize_cols=False)
    return type(index)(index, freq=frequency) if frequency else index


def _dtype_name(dtype: Any) -> str:
    """Return a name from which pandas rebuilds this dtype, with a string dtype's storage."""
    if (name := str(dtype)) == "string":
        return f"string[{dtype.storage}]"
    return "utf8[pyarrow]" if name == "string[pyarrow]" else name


def _times_parts(times: Any) -> Parts:
    """Return a pandas datetime array's values without a zone, and then its zone.

    The values are in UTC if the array has a zone.
    """
    return [np.asarray(times.tz_convert(None) if times.tz else times), times.tz]


def _times(parts: Parts) -> Any:
    """Build a pandas datetime array from the parts that `_times_parts` gave."""
    times = _pd().array(parts[0])
    return times.tz_localize("UTC").tz_convert(parts[1]) if parts[1] else times


def _timestamp(parts: Parts) -> Any:
    """Build a pandas timestamp from a `datetime64` and a time zone or None."""
    moment = _pd().Timestamp(parts[0])
    return moment.tz_localize("UTC").tz_convert(parts[1]) if parts[1] else moment


def _pytz_parts(zone: Any) -> Parts:
    """Return a pytz zone's name and, if it has several offsets such as summer time, this one."""
    return [zone.zone, *zone.__reduce__()[1][1:]]


def _pytz(parts: Parts) -> Any:
    """Build a pytz zone. Despite its name, `unpickler` only looks the zone and offset up."""
    return import_module("pytz.tzinfo").unpickler(*parts)


def _offset(module: str, build: Callable[[Any, Any], Any]) -> Recipe:
    """Return the recipe for a fixed-offset time zone, which `build(module, offset)` creates."""
    return Recipe(lambda x: [x.utcoffset(None)], lambda x: build(import_module(module), x[0]))


def _babypandas(name: str) -> Recipe:
    """Return the recipe for the babypandas class `name`, which copies its pandas object."""
    return fields(lambda data: getattr(import_module("babypandas"), name)(data=data), "_pd")


def _sparse_parts(matrix: Any) -> Parts:
    """Return a SciPy sparse matrix's format, shape, stored values and their coordinates."""
    entries = matrix.tocoo()
    return [SPARSE.index(type(matrix).__name__), matrix.shape, entries.data, *entries.coords]


def _sparse(parts: Parts) -> Any:
    """Build a SciPy sparse matrix from the parts that `_sparse_parts` gave."""
    sparse, (kind, shape, data, *places) = import_module("scipy.sparse"), parts
    return getattr(sparse, SPARSE[kind])(sparse.coo_array((data, tuple(places)), shape))


def _formula_parts(formula: Any) -> Parts:
    """Return a SymPy expression's kind and arguments. Raise `TypeError` for an unknown kind."""
    sympy, name = import_module("sympy"), type(formula).__name__
    if type(formula) is sympy.Symbol:
        return ["Symbol", formula.name, formula.assumptions0]
    if formula is getattr(sympy.S, name, None):
        return ["S", name]
    if isinstance(formula, sympy.Rational | sympy.Float):
        exact = sympy.Rational(formula)
        return ["number", exact.p, exact.q, getattr(formula, "_prec", 0) * formula.is_Float]
    if isinstance(formula, sympy.core.function.AppliedUndef):
        return ["Function", name, *formula.args]
    if name == "ExprCondPair":  # a line of a `Piecewise`
        return ["Tuple", *formula.args]
    if not formula.args or getattr(sympy, name, None) is not type(formula):
        raise TypeError(f"{name} has no recipe")
    return [name, *formula.args]


def _are_formulas(values: Parts) -> bool:
    """Return whether all these values are SymPy expressions."""
    return all(issubclass(type(value), import_module("sympy").Basic) for value in values)


def _formula(parts: Parts) -> Any:
    """Build a SymPy expression from the parts that `_formula_parts` gave, or raise `TypeError`.

    SymPy would evaluate a string as Python, so its classes are given only other expressions.
    """
    sympy = import_module("sympy")
    match parts:
        case ["Symbol", str(name), dict(assumptions)]:
            return sympy.Symbol(name, **assumptions)
        case ["S", str(name)] if isinstance(getattr(sympy.S, name), sympy.Basic):
            return getattr(sympy.S, name)
        case ["number", int(above), int(below), int(precision)]:
            exact = sympy.Rational(above, below)
            return sympy.Float(exact, precision=precision) if precision else exact
        case ["Function", str(name), *args] if name.isidentifier() and _are_formulas(args):
            return sympy.Function(name)(*args)
        case [str(name), *args] if _are_formulas(args):
            if issubclass(kind := getattr(sympy, name), sympy.Basic):
                return kind(*args)
    raise TypeError("this is no formula")


def _formula_matrix(parts: Parts) -> Any:
    """Build a SymPy matrix from its numbers of rows and columns, followed by its entries."""
    sympy, (rows, columns, *entries) = import_module("sympy"), parts
    if not _are_formulas(entries):
        raise TypeError("this is no matrix of formulas")
    return sympy.Matrix(int(rows), int(columns), entries)


def _pandas_constant(name: str) -> Recipe:
    """Return the recipe for the singleton `pandas.NAME`, such as `NA`."""
    return Recipe(lambda value: [], lambda parts: getattr(_pd(), name))


EVERYTHING: dict[str, Recipe] = {
    **STANDARD,
    **TORCH,
    "pandas.DataFrame": _labelled(_frame_parts, _frame),
    "pandas.Series": _labelled(lambda x: [_values(x), x.index, x.name], lambda x: _series(*x)),
    "pandas.Index": Recipe(lambda x: [_values(x), x.name, getattr(x, "freqstr", None)], _index),
    "pandas.PeriodIndex": Recipe(lambda x: [x.array, x.name, None], _index),
    "pandas.RangeIndex": Recipe(
        lambda x: [range(x.start, x.stop, x.step), x.name],
        lambda parts: _pd().RangeIndex.from_range(*parts),
    ),
    "pandas.MultiIndex": Recipe(
        lambda x: [list(x.levels), list(x.codes), None, list(x.names)],
        lambda parts: _pd().MultiIndex(*parts[:4]),
    ),
    "pandas.Categorical": Recipe(
        lambda x: [x.codes, x.dtype],
        lambda parts: _pd().Categorical.from_codes(parts[0], dtype=parts[1]),
    ),
    "pandas.DatetimeArray": Recipe(_times_parts, _times),
    "pandas.ExtensionArray": Recipe(
        lambda x: [np.asarray(x.astype(object)), x.dtype], lambda parts: _pd().array(*parts)
    ),
    "pandas.ExtensionDtype": Recipe(
        lambda x: [_dtype_name(x)], lambda parts: _pd().api.types.pandas_dtype(str(parts[0]))
    ),
    "pandas.CategoricalDtype": fields(_in_pandas("CategoricalDtype"), "categories", "ordered"),
    "pandas.Timestamp": Recipe(lambda x: [x.to_datetime64(), x.tz], _timestamp),
    "pandas.Timedelta": fields(_in_pandas("Timedelta"), "asm8"),
    "pandas.Period": Recipe(
        lambda x: [x.ordinal, x.freqstr], lambda x: _pd().Period(ordinal=x[0], freq=x[1])
    ),
    "pandas.Interval": fields(_in_pandas("Interval"), "left", "right", "closed"),
    "pandas.NAType": _pandas_constant("NA"),
    "pandas.NaTType": _pandas_constant("NaT"),
    "babypandas.DataFrame": _babypandas("DataFrame"),
    "babypandas.Series": _babypandas("Series"),
    "pytz.BaseTzInfo": Recipe(_pytz_parts, _pytz),
    "pytz._FixedOffset": _offset("pytz", lambda pytz, x: pytz.FixedOffset(x.total_seconds() // 60)),
    "dateutil.tzutc": _offset("dateutil.tz", lambda tz, _: tz.UTC),
    "dateutil.tzoffset": Recipe(
        lambda x: [x.tzname(None), x.utcoffset(None)],
        lambda parts: import_module("dateutil.tz").tzoffset(*parts),
    ),
    "scipy._spbase": Recipe(_sparse_parts, _sparse),
    "sympy.Basic": Recipe(_formula_parts, _formula),
    "sympy.MutableDenseMatrix": Recipe(lambda x: [*x.shape, *x], _formula_matrix),
}
