"""The notebook's end of the boundary. It does what the tests ask with the notebook's objects."""

import builtins
import copy
import io
import os
import pickle
import sys
import threading
import warnings
from collections.abc import Callable, Mapping
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from autograder.sandbox.boundary import ambient
from autograder.sandbox.boundary.classes import make_subclass
from autograder.sandbox.boundary.copier import Node, pack
from autograder.sandbox.boundary.names import imported
from autograder.sandbox.boundary.patches import Patched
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
    "look": lambda module, name, thing, named: imported((module, name))(thing, **named),
    "dir": dir,
    "subclass": make_subclass,
    "super": super,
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
        self.explain, self.random = explain, ambient.RandomStates()
        self._streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}
        self._warnings: list[warnings.WarningMessage] = []
        self._turn = threading.RLock()  # The notebook's threads may all call a test's function.
        self._responding = False
        self._patches = Patched()
        self._kept: Any = None  # a variable that is shared, however large it is

    def is_shareable(self, value: Any, depth: int) -> bool:
        """Return whether `value` may become shared. One that a test asked to keep always may."""
        return value is self._kept or super().is_shareable(value, depth)

    def encode_other(self, value: Any, depth: int) -> Node:
        """Return a proxy's node, or for a `DataOf` a copy, which is
        `NotImplemented` if none can be made.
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
        """Carry out one request of the tests', such as fetching a variable and
        return its result.
        """
        match action:
            case "freeze":  # A doctest gets a copy of the variables.
                self.frozen = dict(self.variables) if args[0] else self.variables
                return [name for name in self.frozen if type(name) is str]
            case "fetch":
                return self.frozen[args[0]]
            case "assign":
                return self.variables.update(*args)
            case "keep":
                self._kept = self.frozen[args[0]]
                return self._kept
            case "watching":
                # A count, that many large values, and then the real request. As the values are
                # arguments, the answer reports any change that the real request makes in them.
                return self.serve(*args[1 + args[0] :])
            case "main":
                return sys.modules["__main__"]
            case "data":
                return DataOf(args[0])
        return ACTIONS[action](*args)

    def error_values(self, error: BaseException) -> list[Any]:
        """Return what is sent for an error: the exception, and where in the notebook it arose."""
        return [*super().error_values(error), encode(self.explain(error))]

    def effects(self) -> list[tuple[str, Any]]:
        """Return the output, warnings and random states that are new since the last message."""
        effects: dict[str, Any] = {"random": self.random.changes()}
        for name, stream in self._streams.items():
            effects[name] = stream.getvalue()
            stream.truncate(stream.seek(0))
        effects["warnings"] = [(x.category, str(x.message)) for x in self._warnings[:100]]
        self._warnings.clear()
        return [(name, self.encode(x, share=False)) for name, x in effects.items() if x]

    def apply(self, effect: str, value: Any) -> None:
        """Repeat a side effect of the test's in this process: random states, a
        patch or a setting.
        """
        if effect == "random":
            self.random.take(value)
        else:
            self._patches.take(effect, *value)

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
