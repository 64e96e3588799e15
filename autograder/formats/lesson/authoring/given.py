"""The statements of a handout that need the student's work, for `checks/run_all.py`."""

import ast
from collections.abc import Collection

from autograder.formats.lesson.assignment.definition import names_in
from autograder.model.notebook import Notebook


def _has_check(statement: ast.stmt) -> bool:
    """A check must run whatever the state of the work."""
    calls = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(ast.unparse(call.func).rpartition(".")[2] == "check" for call in calls)


def given_statements(handout: Notebook, functions: Collection[str]) -> dict[str, list[str]]:
    """Each such statement, with the functions that it uses and the results of earlier ones."""
    given, pending = {}, set(functions)
    for _, source in handout.code_cells():
        try:
            statements = ast.parse(source).body
        except SyntaxError:  # It has a magic.
            continue
        for statement in statements:
            if isinstance(statement, ast.FunctionDef | ast.ClassDef) or _has_check(statement):
                continue
            made = set(names_in([statement], ast.Store))
            if needs := [name for name in names_in([statement], ast.Load) if name in pending]:
                given[ast.get_source_segment(source, statement) or ""] = needs
                # What a loop or a comprehension binds may not outlast it.
                pending |= made - _passing_names(statement)
            else:
                pending -= made - set(functions)
    return given


def _passing_names(statement: ast.stmt) -> set[str]:
    loops = (node for node in ast.walk(statement) if isinstance(node, ast.For | ast.comprehension))
    return {x.id for loop in loops for x in ast.walk(loop.target) if isinstance(x, ast.Name)}
