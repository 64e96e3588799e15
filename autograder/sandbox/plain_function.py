"""Letting an ordinary Otter test in a lesson call a student's function in the worker.

Such a *plain test* runs in the judge, which has no time or memory limit. So the judge's end of the
boundary is stricter than a tester's: only built-in data, arrays and tensors are copied, their size
is capped, and no module that the worker names is imported.
"""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from autograder.sandbox.boundary.copier import Node
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.boundary.names import Name, imported
from autograder.sandbox.boundary.recipes import BASIC, flat_items
from autograder.sandbox.boundary.torch_recipes import TORCH
from autograder.selfcheck.calling import outcome_of
from autograder.selfcheck.trials import Function, run_again_if_asked
from autograder.selfcheck.values import is_tensor

MAX_ENTRIES = 4 * 10**6  # in one message, where a list that is there twice counts twice
MAX_BYTES = 2**26  # in all the messages about one function


class JudgesLink(Link):
    """The tests' end of the boundary when they run in the judge, with caps on what it accepts."""

    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        super().__init__(exchange, BASIC | TORCH)
        self._received, self._entries, self._terminal = 0, 0, sys.stdout

    def find(self, name: Name) -> Any:
        """Return the library object of this name if its module is loaded already, or else None."""
        return imported(name, may_import=False)

    def serve(self, action: str, *args: Any) -> Any:
        """Carry out the worker's request as `Link` does, but let `input()` raise `EOFError`."""
        if action == "input":
            raise EOFError
        return super().serve(action, *args)

    def error_from(self, error: BaseException, *more: Any) -> BaseException:
        """Return the error to raise in the test. `SystemExit` becomes a `RuntimeError`."""
        is_exit = issubclass(type(error), SystemExit)
        return super().error_from(RuntimeError(f"SystemExit: {error}") if is_exit else error, *more)

    def effects(self) -> list[tuple[str, Any]]:
        """Return no side effects, as the judge's random state must not reach the worker."""
        return []

    def apply(self, effect: str, value: Any) -> None:
        """Write what the function printed, if the test has redirected `sys.stdout`.

        Ignore all else.
        """
        if effect == "stdout" and sys.stdout is not self._terminal:
            sys.stdout.write(value)

    def _count(self, *pending: Any) -> None:
        """Add these values' entries to the message's count. Raise `AssertionError` past the cap.

        A list counts each time it occurs, as a small message can repeat one list billions of times.
        """
        values = list(pending)
        while values:
            cls = type(value := values.pop())
            if issubclass(cls, dict | list | tuple | set | frozenset):
                values += flat_items(value) if issubclass(cls, dict) else value
                self._entries += len(value)
            elif cls is np.ndarray:
                values += value.flat if value.dtype.hasobject else ()
                self._entries += value.size
            if self._entries > MAX_ENTRIES:
                raise AssertionError("the result is far too large")

    def decode(self, node: Node) -> Any:
        """Rebuild a value from its node, and count the entries of shared values against the cap."""
        value = super().decode(node)
        if type(node) is list and node[0] not in self.recipes:  # It may have come before.
            self._count(value)
        return value

    def open(self, data: bytes) -> tuple[str, list[Any]]:
        """Deserialise a message as `Link` does. Raise `AssertionError` if it is too large."""
        self._received, self._entries = self._received + len(data), 0
        if self._received > MAX_BYTES:
            raise AssertionError("the results are far too large")
        kind, values = super().open(data)
        self._count(*values, *(x.value for x in map(self.shared.get, self.changed) if x))
        return kind, values


class PlainFunction:
    """A callable that a plain test gets in place of the student's function in the worker.

    `link` returns the judge's end of the boundary to the worker that is running now.
    """

    def __init__(self, function: Function, link: Callable[[], Link]) -> None:
        self._function, self._link = function, link
        self.surprised = False  # It has raised, or given something else than its numbers.

    def __call__(self, *args: Any, **named: Any) -> Any:
        """Call the student's function in the worker, and return its result.

        Numbers in lists or other containers are returned as NumPy arrays. Tensors and other values
        are returned as they are.
        """
        count, surprised, self.surprised = len(self._function.results), self.surprised, True
        name = self._function.id
        result = run_again_if_asked(lambda: self._link().request("fetch", name)(*args, **named))
        if not count or any(map(is_tensor, result if type(result) is tuple else [result])):
            return result
        parts = outcome_of(result, count).parts
        if len(parts) != count or not all(isinstance(part, np.ndarray) for part in parts):
            return result
        self.surprised = surprised
        return tuple(parts) if count > 1 else parts[0]
