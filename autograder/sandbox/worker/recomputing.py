"""Working a variable out again, while the reference stands in for steps that lost points."""

import ast
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from autograder.sandbox.worker.cells import DEFINITIONS, Statement


def _reads(statement: Statement, names: Collection[str]) -> bool:
    nodes = ast.walk(statement.node) if statement.node else ()
    return any(isinstance(node, ast.Name) and node.id in names for node in nodes)


def recompute(
    name: str,
    steps: Collection[str],
    statements: Sequence[Statement],
    handout: Collection[str],
    variables: dict[str, Any],
) -> Any:
    """Run the variable's cell again, and before it all that depends on the steps."""
    own = [each for each in statements if name in each.names and each.text not in handout]
    scope, changed = dict(variables), set(steps)
    scope.pop(name, None)
    for statement in statements if own else ():
        in_cell = statement.cell == own[-1].cell
        if statement.cell > own[-1].cell or set(statement.names) & set(steps):
            continue
        if in_cell or _reads(statement, changed):
            changed.update(statement.names)
            if statement.code and not isinstance(statement.node, DEFINITIONS):
                with suppress(Exception):
                    exec(statement.code, scope)
    return scope.get(name, ...)
