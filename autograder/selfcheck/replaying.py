"""The reference standing in for a class.

Its objects stay with the judge. So what stands for one keeps a *history* of all that has been done
with it, and the judge does that again on a new object to find each result.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from types import FunctionType
from typing import Any

MAX_HISTORY = 100
METHOD = "method"  # what the judge says of an attribute that is one. Any other comes in a list.
SPECIAL_METHODS = ("__call__", "__len__", "__getitem__", "__contains__")


def replay(cls: type, history: Sequence[Any], accept: Callable[[Sequence[Any]], None]) -> Any:
    """For the judge: the result of the last entry, which is an action, a name and arguments."""
    made: Any = object.__new__(cls)
    result: list[Any] = []
    if len(history) > MAX_HISTORY:
        raise ValueError("too long")
    for action, name, args, named in history:
        accept([*args, *named.values()])
        method: Any = getattr(cls, name) if name == "__init__" else vars(cls).get(name)
        if action == "load":  # of a PyTorch module
            made.train(*args).load_state_dict(named)
        elif name == "__init__" or isinstance(method, FunctionType):
            if action != "call":
                return METHOD
            result = [method(made, *args, **named)]
        elif name.startswith("_") or action == "call":
            raise AttributeError(name)
        elif action == "get":
            result = [getattr(made, name)]
        else:
            setattr(made, name, *args)
            result = [None]
    return result


def _replayed_module(own: Any, ask: Callable[[Sequence[Any]], Any]) -> type:
    """A PyTorch module keeps its own weights, which the reference's `forward` gets."""

    def initialise(self: Any, *args: Any, **named: Any) -> None:
        own.__init__(self, *args, **named)
        self._made = ["call", "__init__", args, named]

    def forward(self: Any, *args: Any, **named: Any) -> Any:
        weights = ["load", "", [self.training], dict(self.state_dict())]
        result = ask([self._made, weights, ["call", "forward", args, named]])
        return result[0] if result else own.forward(self, *args, **named)

    return type(own.__name__, (own,), {"__init__": initialise, "forward": forward})


def replayed_class(own: Any, ask: Callable[[Sequence[Any]], Any]) -> Callable[..., Any]:
    """For the worker: what to call in place of the student's `own` class."""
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
