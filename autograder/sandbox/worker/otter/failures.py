"""Which cells of a notebook have failed, and which names they left without their value."""

import ast
import errno
import re
import socket
import traceback
from contextlib import suppress
from typing import Any

from autograder.sandbox.protocol import MAX_FAILURES, MAX_LOST, Failure
from autograder.sandbox.worker.cells import Statement, statements_of
from autograder.selfcheck.calling import fault_of

HARMLESS_COMMAND = re.compile(
    r"\s*(pip3?|conda|mamba|ls|cat|head|tail|wc|du|echo|pwd|mkdir|\S+ -m pip|\S+ --version)\b[^>]*"
)
SYSTEM_FILE = re.compile("/(proc|sys|etc|usr|dev|opt|var|run)/")
UNSET = object()


def is_refusal(error: BaseException | None) -> bool:
    """Whether the guards caused it, by refusing the network, a process or a library's own need."""
    for _ in range(20):
        if isinstance(error, PermissionError) and SYSTEM_FILE.match(str(error.filename)):
            place = traceback.extract_tb(error.__traceback__)[-1].filename
            return "-packages" in place and "IPython" not in place  # IPython has its own `open`.
        if isinstance(error, socket.gaierror) or getattr(error, "errno", None) == errno.EPERM:
            return True
        error = error and (error.__cause__ or error.__context__)
    return False


def _changed_by(statement: Statement) -> list[str]:
    """The names that it binds, and those in `table["x"] = ...`."""
    names = list(statement.names)
    if isinstance(statement.node, ast.Assign | ast.AugAssign):
        for node in ast.walk(statement.node):
            if isinstance(getattr(node, "ctx", None), ast.Store):
                while isinstance(node, ast.Subscript | ast.Attribute):
                    node = node.value
                names += [node.id] if isinstance(node, ast.Name) else []
    return names


class Failures:
    def __init__(self, variables: dict[str, Any]) -> None:
        self.variables = variables
        self.first: list[Failure] = []
        self.refused = False  # A download or a command did not run, so a file may be missing.
        self._lost: dict[str, tuple[Failure, int]] = {}  # with the `id` of the value it was left

    def lost(self) -> dict[str, Failure]:
        """The names that no later cell has mended."""
        unmended = (
            (name, failure)
            for name, (failure, left) in self._lost.items()
            if id(self.variables.get(name, UNSET)) == left
        )
        return dict(list(unmended)[:MAX_LOST])

    def explain(self, error: BaseException) -> Failure:
        """For a NameError, that is why the cell failed that should have defined the name."""
        fault, lost = fault_of(error, self.variables), self.lost()
        if fault.type == "NameError" and (earlier := lost.get(fault.name) or lost.get("*")):
            return earlier
        if is_refusal(error) or (self.refused and isinstance(error, FileNotFoundError)):
            self.refused = True
            return "refused", fault
        return "raised", fault

    def note(self, failure: Failure, cell: int, source: str, lines: range) -> None:
        """The statements on these lines of the cell did not run to their end."""
        with suppress(Exception):
            for statement in statements_of(cell, source):
                if statement.node is None or statement.last in lines or statement.first in lines:
                    for name in _changed_by(statement):
                        self._lost[name[:100]] = failure, id(self.variables.get(name, UNSET))
        if failure not in self.first and len(self.first) < MAX_FAILURES:
            self.first.append(failure)
