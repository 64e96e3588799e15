"""Recipes for pandas, SciPy, SymPy and PyTorch. Each imports its library only when it is used."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from autograder.sandbox.boundary.recipes import STANDARD, Parts, Recipe, fields

SPARSE = [
    f"{x}_{y}"
    for x in ("bsr", "coo", "csc", "csr", "dia", "dok", "lil")
    for y in ("array", "matrix")
]


def _pd() -> Any:
    return import_module("pandas")


def _in_pandas(name: str) -> Callable[..., Any]:
    return lambda *parts: getattr(_pd(), name)(*parts)


def _values(labelled: Any) -> Any:
    """Of a series or an index, as NumPy or else pandas keeps them."""
    return labelled.to_numpy() if isinstance(labelled.dtype, np.dtype) else labelled.array


def _series(values: Any, index: Any = None, name: Any = None) -> Any:
    return _pd().Series(values, index, values.dtype, name, copy=False)


def _frame_parts(frame: Any) -> Parts:
    return [frame.index, frame.columns, *(_values(column) for _, column in frame.items())]


def _frame(parts: Parts) -> Any:
    index, columns, *values = parts
    kept = {n: _series(each) if each.dtype == object else each for n, each in enumerate(values)}
    frame = _pd().DataFrame(kept, range(len(index)), copy=False)
    frame.index, frame.columns = index, columns
    return frame


def _labelled(parts: Callable[[Any], Parts], build: Callable[[Parts], Any]) -> Recipe:
    def refill(old: Any, parts: Parts) -> None:
        new = build(parts)
        old._update_inplace(new)  # what pandas does for `inplace=True`
        if old.ndim == 1:
            old.name = new.name

    return Recipe(parts, build, refill)


def _index(parts: Parts) -> Any:
    values, name, step = parts
    index = _pd().Index(values, values.dtype, name=name, tupleize_cols=False)
    return type(index)(index, freq=step) if step else index


def _times_parts(times: Any) -> Parts:
    return [np.asarray(times.tz_convert(None) if times.tz else times), times.tz]


def _times(parts: Parts) -> Any:
    times = _pd().array(parts[0])
    return times.tz_localize("UTC").tz_convert(parts[1]) if parts[1] else times


def _timestamp(parts: Parts) -> Any:
    moment = _pd().Timestamp(parts[0])
    return moment.tz_localize("UTC").tz_convert(parts[1]) if parts[1] else moment


def _sparse_parts(matrix: Any) -> Parts:
    entries = matrix.tocoo()
    return [SPARSE.index(type(matrix).__name__), matrix.shape, entries.data, *entries.coords]


def _sparse(parts: Parts) -> Any:
    sparse, (kind, shape, data, *places) = import_module("scipy.sparse"), parts
    return getattr(sparse, SPARSE[kind])(sparse.coo_array((data, tuple(places)), shape))


def _formula_parts(formula: Any) -> Parts:
    sympy, name = import_module("sympy"), type(formula).__name__
    if type(formula) is sympy.Symbol:
        return ["Symbol", formula.name, formula.assumptions0]
    if formula is getattr(sympy.S, name, None):
        return ["S", name]
    if isinstance(formula, sympy.Rational | sympy.Float):
        exact = sympy.Rational(formula)
        return ["number", exact.p, exact.q, getattr(formula, "_prec", 0) * formula.is_Float]
    if not formula.args or getattr(sympy, name, None) is not type(formula):
        raise TypeError(f"{name} has no recipe")
    return [name, *formula.args]


def _formula(parts: Parts) -> Any:
    """SymPy evaluates a string as Python, so its classes are given nothing but formulas."""
    sympy = import_module("sympy")
    match parts:
        case ["Symbol", str(name), dict(assumptions)]:
            return sympy.Symbol(name, **assumptions)
        case ["S", str(name)] if isinstance(getattr(sympy.S, name), sympy.Basic):
            return getattr(sympy.S, name)
        case ["number", int(above), int(below), int(precision)]:
            exact = sympy.Rational(above, below)
            return sympy.Float(exact, precision=precision) if precision else exact
        case [str(name), *args] if all(issubclass(type(x), sympy.Basic) for x in args):
            if issubclass(kind := getattr(sympy, name), sympy.Basic):
                return kind(*args)
    raise TypeError("this is no formula")


def _formula_matrix(parts: Parts) -> Any:
    sympy, (rows, columns, *entries) = import_module("sympy"), parts
    if not all(issubclass(type(entry), sympy.Basic) for entry in entries):
        raise TypeError("this is no matrix of formulas")
    return sympy.Matrix(int(rows), int(columns), entries)


def _arrived_leaves(tensor: Any) -> Iterator[Any]:
    """The tensors that it was computed from, of those that came from the other side."""
    steps, seen = [tensor.grad_fn], set()
    for step in steps:
        if step is not None and step not in seen:
            seen.add(step)
            steps += [earlier for earlier, _ in step.next_functions]
            if hasattr(getattr(step, "variable", None), "_arrived"):
                yield step.variable


def _backward(tensor: Any, leaves: list[Any], gradient: Any) -> list[Any]:
    """The gradients of these leaves are returned. Those of all others add up here, as usual."""
    before = [leaf.grad for leaf in leaves]
    for leaf in leaves:
        leaf.grad = None
    tensor.backward(gradient, retain_graph=True)
    gradients = [leaf.grad for leaf in leaves]
    for leaf, earlier in zip(leaves, before, strict=True):
        leaf.grad = earlier
    return gradients


def _tensor_parts(tensor: Any) -> Parts:
    torch, data = import_module("torch"), tensor.detach()
    numbers = (data.float() if data.dtype == torch.bfloat16 else data).numpy(force=True)
    parts = [numbers, data.dtype, isinstance(tensor, torch.nn.Parameter), tensor.requires_grad]
    if tensor.is_leaf:
        return [*parts, tensor.grad]
    if not hasattr(tensor, "_origin"):
        leaves = list(_arrived_leaves(tensor))
        tensor._origin = [lambda gradient: _backward(tensor, leaves, gradient), *leaves]
    return [*parts, None, *tensor._origin]


@cache
def _computed_elsewhere() -> Any:
    """A step of autograd, whose backward pass is done by the other side."""

    def forward(context: Any, data: Any, backward: Any, *leaves: Any) -> Any:
        context.other_side = backward
        return data.clone()

    def backward(context: Any, gradient: Any) -> Any:
        return None, None, *context.other_side(gradient)

    methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
    return type("ComputedElsewhere", (import_module("torch").autograd.Function,), methods)


def _tensor(parts: Parts) -> Any:
    torch, (numbers, dtype, is_parameter, requires_grad, gradient, *origin) = (
        import_module("torch"),
        parts,
    )
    tensor = torch.tensor(numbers, dtype=dtype, requires_grad=requires_grad)
    if origin:
        with torch.enable_grad():
            return _computed_elsewhere().apply(tensor, *origin)
    tensor = torch.nn.Parameter(tensor, requires_grad) if is_parameter else tensor
    tensor.grad, tensor._arrived = gradient, True
    return tensor


def _refill_tensor(old: Any, parts: Parts) -> None:
    new = _tensor(parts[:5])
    if (old.shape, old.dtype) == (new.shape, new.dtype):
        old.data.copy_(new.data)
    else:
        old.data = new.data
    if old.is_leaf:
        old.requires_grad, old.grad = new.requires_grad, new.grad


def _torch_dtype(parts: Parts) -> Any:
    torch = import_module("torch")
    return next(x for x in vars(torch).values() if type(x) is torch.dtype and str(x) == parts[0])


def _pandas_constant(name: str) -> Recipe:
    return Recipe(lambda value: [], lambda parts: getattr(_pd(), name))


EVERYTHING: dict[str, Recipe] = STANDARD | {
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
        lambda x: [str(x)], lambda parts: _pd().api.types.pandas_dtype(str(parts[0]))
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
    "scipy._spbase": Recipe(_sparse_parts, _sparse),
    "sympy.Basic": Recipe(_formula_parts, _formula),
    "sympy.MutableDenseMatrix": Recipe(lambda x: [*x.shape, *x], _formula_matrix),
    "torch.Tensor": Recipe(_tensor_parts, _tensor, _refill_tensor, items_from=5),
    "torch.dtype": Recipe(lambda x: [str(x)], _torch_dtype),
}
