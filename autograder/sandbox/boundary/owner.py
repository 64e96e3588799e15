"""The notebook's end of the boundary. It does what the tests ask with the notebook's objects."""

import builtins
import copy
import inspect
import io
import os
import pickle
import threading
import warnings
from collections.abc import Callable, Mapping
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from autograder.sandbox.boundary import ambient
from autograder.sandbox.boundary.copier import Node, pack
from autograder.sandbox.boundary.peer import Peer, Turn, call_special
from autograder.sandbox.boundary.recipes import INSTANCE, Recipe, instance_recipe
from autograder.sandbox.protocol import MAX_VALUE, Failure, encode

ACTIONS: dict[str, Callable[..., Any]] = {
    "special": call_special,
    "getattr": getattr,
    "setattr": setattr,
    "delattr": delattr,
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "import": __import__,
    "source": inspect.getsourcelines,
    "dir": dir,
    "surroundings": lambda: (os.getcwd(), ambient.print_options()),
}


@dataclass
class DataOf:
    """Marks a value to be copied by the recipe of its nearest base class, however large it is."""

    value: Any


class Owner(Peer):
    """The notebook's end of the boundary, which serves the tests' requests on its `variables`.

    `explain` returns the failure to report for an error that the notebook's code raises.
    """

    def __init__(
        self,
        exchange: Callable[[bytes], bytes],
        recipes: Mapping[str, Recipe],
        variables: dict[str, Any],
        explain: Callable[[BaseException], Failure],
    ) -> None:
        super().__init__(exchange, {**recipes, INSTANCE: instance_recipe(trusted=True)}, 0)
        self.variables = self.frozen = variables
        self.explain, self.states = explain, ambient.SharedStates()
        self._streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}
        self._warnings: list[warnings.WarningMessage] = []
        self._turn = threading.RLock()  # The notebook's threads may all call a test's function.
        self._responding = False

    def encode_other(self, value: Any, depth: int) -> Node:
        """Return the node that lends `value` as a proxy, or that copies it if it is a `DataOf`.

        Where no such copy can be made, the node is that of `NotImplemented`.
        """
        if type(value) is not DataOf:
            return super().encode_other(value, depth)
        kind, _ = self.kind_of(value.value)
        node = self.by_value(value.value, kind, 0, share=False) if kind else None
        return node or self.encode(NotImplemented)

    def decode_other(self, node: Node) -> Any:
        """Return the value for a test's node. The tests are trusted, so a pickle is loaded."""
        if node[0] == "pickled":
            return pickle.loads(node[1])
        if node[0] == "object" and node[3] and (found := self.find(node[3])) is not None:
            return found
        return super().decode_other(node)

    def serve(self, action: str, *args: Any) -> Any:
        """Carry out one request from the tests, such as fetching a variable, and return its result.

        `action` is "freeze", "fetch", "assign", "data" or a key of `ACTIONS`.
        """
        match action:
            case "freeze":  # A doctest gets a copy of the variables.
                self.frozen = dict(self.variables) if args[0] else self.variables
                return [name for name in self.frozen if type(name) is str]
            case "fetch":
                return self.frozen[args[0]]
            case "assign":
                return self.variables.update(*args)
            case "data":
                return DataOf(args[0])
        return ACTIONS[action](*args)

    def error_values(self, error: BaseException) -> list[Any]:
        """Return what is sent for an error: the exception, and where in the notebook it arose."""
        return [*super().error_values(error), encode(self.explain(error))]

    def effects(self) -> list[tuple[str, Any]]:
        """Return the new output and warnings, and which generators have been drawn from."""
        effects: dict[str, Any] = {"drew": self.states.changed_names()}
        for name, stream in self._streams.items():
            effects[name] = stream.getvalue()
            stream.truncate(stream.seek(0))
        effects["warnings"] = [(x.category, str(x.message)) for x in self._warnings[:100]]
        self._warnings.clear()
        return [(name, self.encode(x, share=False)) for name, x in effects.items() if x]

    def apply(self, effect: str, value: Any) -> None:
        """Take over the `SharedStates` that the test has changed, which is its only effect."""
        self.states.take(value)

    def request(self, *request: Any) -> Any:
        """Send a request to the tests, one thread at a time.

        Raise `RuntimeError` if no test is running.
        """
        with self._turn:
            if not self._responding:
                raise RuntimeError("the test that made this object is over")
            return super().request(*request)

    def respond(self, data: bytes) -> bytes:
        """Carry out the serialised request `data`, and return the serialised answer.

        Meanwhile the notebook's output, warnings and `input()` are forwarded to the tests.
        """
        with ExitStack() as stack:
            stack.enter_context(redirect_stdout(self._streams["stdout"]))
            stack.enter_context(redirect_stderr(self._streams["stderr"]))
            self._warnings = stack.enter_context(warnings.catch_warnings(record=True))
            warnings.simplefilter("always")
            stack.callback(setattr, builtins, "input", builtins.input)
            vars(builtins)["input"] = lambda *prompt: self.request("input", *map(str, prompt))
            stack.callback(setattr, self, "_responding", False)
            self._responding = True
            try:
                request = self.open(data)[1]
            except Exception as error:
                return self.message("unreadable", [repr(error)])
            answer = self.answer(request)
            too_large = len(answer) > MAX_VALUE - 100
            return pack(Turn("unreadable", ["it is too large"], {})) if too_large else answer
