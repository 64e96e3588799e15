"""Recording which cells of an Otter notebook have failed, and why."""

import ast
import errno
import re
import socket
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from autograder.files.names import changed_in_place
from autograder.formats.otter.messages import MAX_LOST
from autograder.sandbox.confinement.readable import package_folders
from autograder.sandbox.protocol import MAX_FAILURES, Failure
from autograder.sandbox.root_causes import LostNames
from autograder.sandbox.worker.cells import Statement, statements_of
from autograder.selfcheck.calling import fault_of

HARMLESS_COMMAND = re.compile(
    r"\s*(pip3?|conda|mamba|ls|cat|head|tail|wc|du|echo|pwd|mkdir|\S+ -m pip|\S+ --version)\b[^>]*"
)
SYSTEM_FILE = re.compile("/(proc|sys|etc|usr|dev|opt|var|run)/")


def _was_raised_in_library(error: BaseException) -> bool:
    """Return whether the innermost frame of the error's traceback is an installed package's.

    IPython does not count, as it wraps the notebook's own calls of `open`.
    """
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if not frames or str(frames[-1].f_globals.get("__name__")).partition(".")[0] == "IPython":
        return False
    return any(map(Path(frames[-1].f_code.co_filename).is_relative_to, package_folders()))


def is_refusal(error: BaseException | None) -> bool:
    """Return whether the sandbox's guards caused `error`, or an error in the chain behind it.

    That covers the network, new processes, and a library that reads a system file.
    """
    for _ in range(20):
        if isinstance(error, PermissionError) and SYSTEM_FILE.match(str(error.filename)):
            return _was_raised_in_library(error)
        if isinstance(error, socket.gaierror) or getattr(error, "errno", None) == errno.EPERM:
            return True
        error = error and (error.__cause__ or error.__context__)
    return False


def _names_given_values(statement: Statement) -> set[str]:
    """Return the names that a statement binds, and those that it assigns into, as `a[0] = 1`."""
    names = set(statement.bound)
    if isinstance(statement.node, ast.Assign | ast.AugAssign):
        names |= changed_in_place(ast.walk(statement.node))
    return names


class Failures:
    """A worker's record of the notebook's failed cells, and of the names that they have lost."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self.variables = variables
        self.first: list[Failure] = []
        self.refused = False  # A download or a command did not run, so a file may be missing.
        self._lost = LostNames(variables)

    def lost(self) -> dict[str, Failure]:
        """Return the failure of each name that is still lost, within the size of one message."""
        return {name[:100]: x for name, x in list(self._lost.still_lost().items())[:MAX_LOST]}

    def explain(self, error: BaseException) -> Failure:
        """Return the failure to report for an error in the notebook's code.

        A `NameError` is traced to the cell that should have bound the name. An error that the
        guards caused is "refused", and any other is "raised".
        """
        fault = fault_of(error, self.variables)
        if earlier := self._lost.cause_of(fault):
            return earlier
        if is_refusal(error) or (self.refused and isinstance(error, FileNotFoundError)):
            self.refused = True
            return "refused", fault
        return "raised", fault

    def note(self, failure: Failure, cell: int, source: str, line: int, ends_cell: bool) -> None:
        """Record that the statement at `line` failed, and that the names which it binds are lost.

        With `ends_cell`, so are the names of all later statements in the cell.
        """
        with suppress(Exception):  # The notebook may have broken what parsing needs.
            for each in statements_of(cell, source):
                affected = each.last >= line if ends_cell else line in (each.first, each.last)
                if each.node is None or affected:
                    self._lost.note(_names_given_values(each), failure)
        if failure not in self.first and len(self.first) < MAX_FAILURES:
            self.first.append(failure)
