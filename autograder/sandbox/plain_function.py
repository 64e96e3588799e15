"""A student's function, as a plain Otter test in one of our own lessons is given it.

Those tests run in the judge, which no limit holds, so its end of the boundary takes less on trust:
only built-in data and arrays cross by value, there are caps on their size, and nothing is imported.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.checks.calling import outcome_of
from autograder.checks.trials import Function
from autograder.sandbox.boundary.copier import Node
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.boundary.names import Name, imported
from autograder.sandbox.boundary.recipes import BASIC, flat_items

MAX_ENTRIES = 4 * 10**6  # in one message, where a list that is there twice counts twice
MAX_BYTES = 2**26  # in all the messages about one function


class CallAgain(AssertionError):
    """The worker has stopped, and that may have been the machine's doing."""


class JudgesLink(Link):
    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        super().__init__(exchange, BASIC)
        self._received, self._entries, self._terminal = 0, 0, sys.stdout

    def find(self, name: Name) -> Any:
        return imported(name, may_import=False)

    def serve(self, action: str, *args: Any) -> Any:
        if action == "input":
            raise EOFError
        return super().serve(action, *args)

    def effects(self) -> list[tuple[str, Any]]:
        return []

    def apply(self, effect: str, value: Any) -> None:
        """What the function prints goes only to a test that has asked for it."""
        if effect == "stdout" and sys.stdout is not self._terminal:
            sys.stdout.write(value)

    def _count(self, *pending: Any) -> None:
        """A small message can hold one list so many times over that no test gets through it."""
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
        value = super().decode(node)
        if type(node) is list and node[0] not in self.recipes:  # It may have come before.
            self._count(value)
        return value

    def open(self, data: bytes) -> tuple[str, list[Any]]:
        self._received, self._entries = self._received + len(data), 0
        if self._received > MAX_BYTES:
            raise AssertionError("the results are far too large")
        kind, values = super().open(data)
        self._count(*values, *(x.value for x in map(self.shared.get, self.changed) if x))
        return kind, values


class PlainFunction:
    """`link` gives the judge's end for the worker that is running now."""

    def __init__(self, function: Function, link: Callable[[], Link]) -> None:
        self._function, self._link = function, link
        self.surprised = False  # It has raised, or given something else than its numbers.

    def _result(self, args: tuple[Any, ...], named: dict[str, Any]) -> Any:
        while True:  # until the session's `Blame` has had enough
            with suppress(CallAgain):
                return self._link().request("fetch", self._function.id)(*args, **named)

    def __call__(self, *args: Any, **named: Any) -> Any:
        """Numbers come as arrays, in whatever the student has put them."""
        count, surprised, self.surprised = len(self._function.results), self.surprised, True
        result = self._result(args, named)
        parts = outcome_of(result, count).parts
        if len(parts) != count or any(part is None for part in parts):
            return result
        self.surprised = surprised
        return tuple(parts) if count > 1 else parts[0]
