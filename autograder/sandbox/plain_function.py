"""A student's function, as a plain Otter test in one of our own lessons is given it.

Those tests run in the judge, which no limit holds, so its end of the boundary takes less on trust:
only built-in data, arrays and tensors cross by value, with caps on their size, and no name that the
worker sends is imported.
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
    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        super().__init__(exchange, BASIC | TORCH)
        self._received, self._entries, self._terminal = 0, 0, sys.stdout

    def find(self, name: Name) -> Any:
        return imported(name, may_import=False)

    def serve(self, action: str, *args: Any) -> Any:
        if action == "input":
            raise EOFError
        return super().serve(action, *args)

    def error_from(self, error: BaseException, *more: Any) -> BaseException:
        """The student's `exit()` must not end the judge."""
        is_exit = issubclass(type(error), SystemExit)
        return super().error_from(RuntimeError(f"SystemExit: {error}") if is_exit else error, *more)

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

    def __call__(self, *args: Any, **named: Any) -> Any:
        """Numbers come as arrays, in whatever but a tensor the student has put them."""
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
