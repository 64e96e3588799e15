"""Recording which cells of a notebook have failed, and why."""

import ast
from contextlib import suppress
from typing import Any

from autograder.files.names import changed_in_place
from autograder.sandbox.case_messages import MAX_LOST
from autograder.sandbox.protocol import MAX_FAILURES, Failure
from autograder.sandbox.root_causes import LostNames
from autograder.sandbox.worker.cells import Statement, statements_of
from autograder.sandbox.worker.obstacles import OBSTACLES
from autograder.selfcheck.calling import fault_of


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
        return "refused" if OBSTACLES.explains(error) else "raised", fault

    def note(self, failure: Failure, cell: int, source: str, line: int, ends_cell: bool) -> None:
        """Record that the statement at `line` failed, and that the names which it binds are lost.

        With `ends_cell`, so are the names of all later statements in the cell. `cell` is the cell's
        number, and `source` is its code.
        """
        with suppress(Exception):  # The notebook may have broken what parsing needs.
            for each in statements_of(cell, source):
                affected = each.last >= line if ends_cell else line in (each.first, each.last)
                if each.node is None or affected:
                    self._lost.note(_names_given_values(each), failure)
        if failure not in self.first and len(self.first) < MAX_FAILURES:
            self.first.append(failure)
