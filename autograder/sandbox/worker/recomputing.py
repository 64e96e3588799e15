"""Working a variable out again, while the reference stands in for steps that lost points."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from autograder.sandbox.worker.cells import DEFINITIONS, Statement


def recompute(
    name: str,
    steps: Collection[str],
    statements: Sequence[Statement],
    handout: Collection[str],
    variables: dict[str, Any],
) -> Any:
    """Run the variable's cell again, and before it all that depends on the steps."""
    own = [each for each in statements if name in each.bound and each.text not in handout]
    scope, changed = dict(variables), set(steps)
    scope.pop(name, None)
    for statement in statements if own else ():
        in_cell = statement.cell == own[-1].cell
        if statement.cell > own[-1].cell or statement.bound & set(steps):
            continue
        if in_cell or changed & (statement.names.read | statement.bound):
            changed.update(statement.bound)
            if statement.code and not isinstance(statement.node, DEFINITIONS):
                with suppress(Exception):
                    exec(statement.code, scope)
    return scope.get(name, ...)
