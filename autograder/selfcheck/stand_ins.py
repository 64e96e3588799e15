"""The stand-ins that only a grader's worker needs, where the judge answers for the reference.

They extend those of `steps.py` to classes and variables. `selfcheck.py` holds none of this.

The reference's objects stay in the judge's process. So the proxy for such an object keeps a
*history* of all that was done with it, which the judge replays on a new object to get each result.
"""

import operator
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

from numpy import asarray, ndarray

from autograder.selfcheck.comparing import same_value
from autograder.selfcheck.steps import ReferenceSteps, StandIns
from autograder.selfcheck.values import PlainCopier, is_tensor, plain_array

__all__ = ["METHOD", "OwnResult", "ReferenceSteps", "WorkerStandIns", "call_each", "standing_in"]

METHOD = "method"  # the judge's reply for an attribute that is a method. A value comes in a list.
SPECIAL_METHODS = ("__call__", "__len__", "__getitem__", "__contains__")


class OwnResult(NamedTuple):
    """The judge's reply for a right step: use the student's result, in the containers of `like`."""

    like: Any


def _as_array(result: Any) -> Any:
    """Return a list of numbers or an `np.matrix` as a plain array, also inside a tuple."""
    if isinstance(result, tuple):
        parts = tuple(map(_as_array, result))
        return result if all(map(operator.is_, parts, result)) else parts
    if type(result) is ndarray or is_tensor(result) or (numbers := plain_array(result)) is None:
        return result
    return asarray(result) if asarray(result).dtype.kind in "biu" else numbers


def _repacked(own: Any, like: Any) -> Any:
    """Return the student's result `own` in the types of container that the reference's `like` has.

    For example, nested lists become an array. The values stay the student's.
    """
    parts = like if isinstance(like, tuple) else [like]
    if like is None or all(isinstance(part, ndarray) for part in parts):
        return _as_array(own)
    is_same = same_value(PlainCopier().copy(own), PlainCopier(expected=True).copy(like))
    return like if is_same and repr(like) != repr(own) else own


def _replayed_module(own: Any, ask: Callable[[Sequence[Any]], Any]) -> type:
    """Return a subclass of the student's `own` PyTorch module whose `forward` asks the judge.

    `ask` sends the calls to the judge, which runs the reference's `forward` with the module's own
    weights.
    """

    def initialise(self: Any, *args: Any, **named: Any) -> None:
        own.__init__(self, *args, **named)
        self._made = ["call", "__init__", args, named]

    def forward(self: Any, *args: Any, **named: Any) -> Any:
        weights = ["load", "", [self.training], dict(self.state_dict())]
        result = ask([self._made, weights, ["call", "forward", args, named]])
        return result[0] if result else own.forward(self, *args, **named)

    return type(own.__name__, (own,), {"__init__": initialise, "forward": forward})


def replayed_class(own: Any, ask: Callable[[Sequence[Any]], Any]) -> Callable[..., Any]:
    """Return a factory of proxies, to be called in place of the student's `own` class.

    A proxy passes its history to `ask`, which returns what the reference's object would give.
    """
    if isinstance(own, type) and hasattr(own, "load_state_dict") and hasattr(own, "forward"):
        return _replayed_module(own, ask)

    def make(*args: Any, **named: Any) -> Any:
        if ask(first := [["call", "__init__", args, named]]) is None:
            return own(*args, **named)
        history = deepcopy(first)

        def act(action: str, name: str, /, *args: Any, **named: Any) -> Any:
            entry = [action, name, args, named]
            if (result := ask([*history, entry])) is None:
                raise AttributeError(name)
            history.extend([] if action == "get" else [deepcopy(entry)])
            return partial(act, "call", name) if result == METHOD else result[0]

        methods = {
            "__getattr__": lambda self, name: act("get", name),
            "__setattr__": lambda self, name, value: act("set", name, value),
            **{name: staticmethod(partial(act, "call", name)) for name in SPECIAL_METHODS},
        }
        return type(getattr(own, "__name__", "Reference"), (), methods)()

    return make


class WorkerStandIns(StandIns):
    """Stand-ins that also replace classes and variables, and convert a right step's result."""

    def _answer(self, step: str, right: Any, call_own: Callable[[], Any]) -> Any:
        if not isinstance(right, OwnResult):
            return super()._answer(step, right, call_own)
        result = _repacked(returned := call_own(), right.like)
        if result is not returned:
            self._note(step)
        return result

    def _ask(self, step: str, args: Sequence[Any]) -> Any:
        """Return the judge's result for a class or variable, or None to use the student's own."""
        if (result := self.steps.result(step, args)) is None or isinstance(result, OwnResult):
            return None
        self._note(step)
        return result

    def _class(self, step: str, own: Any) -> Any:
        return replayed_class(own, partial(self._ask, step))

    def _variable(self, step: str, own: Any) -> Any:
        return own if (value := self._ask(step, [])) is None else value


standing_in, call_each = WorkerStandIns.installed, WorkerStandIns.call_each
