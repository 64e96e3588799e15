"""Keeping Run All going past a step that is skipped.

A lesson tries each function on the example, and later cells use the results. In IPython, such a
given statement waits, with a word on why, until what it needs is there. The student's own
statements run as they are written.
"""

import ast
import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.messages import Message
from autograder.selfcheck.questions import Question
from autograder.selfcheck.report import Printed
from autograder.selfcheck.trials import Namespace

WAITS = "_selfcheck_waits"  # the name in the notebook of `GivenStatements.waits`


@dataclass
class GivenStatements:
    """One of IPython's `ast_transformers`: `visit` gets each cell just before it runs."""

    shell: Any
    questions: Mapping[str, Question]
    given: Mapping[str, Sequence[str]]  # each statement, and the work and results that it needs
    check: Callable[..., Any]
    tell: Callable[[Message], object]
    interruptible: Callable[[], contextlib.AbstractContextManager[None]]
    told: bool = False  # in this cell

    def __post_init__(self) -> None:
        self.needs = {ast.dump(ast.parse(text).body[0]): x for text, x in self.given.items()}

    def _gives_nothing(self, question: Question | None) -> bool:
        with self.interruptible(), contextlib.redirect_stdout(Printed()):
            notebook = Namespace(self.shell.user_ns, {})
            return isinstance(question, FunctionQuestion) and question.gives_nothing(notebook)

    def waits(self, names: Sequence[str]) -> bool:
        """Whether one of these is a function that gives nothing yet, or a result not made."""
        steps = [name for name in names if self._gives_nothing(self.questions.get(name))]
        results = [name for name in names if self.shell.user_ns.get(name, ...) is ...]
        if (steps or results) and not self.told:
            self.told = True
            reason = "cell-needs-step" if steps else "cell-needs-result"
            self.tell(Message(reason, {"names": ", ".join(steps or results)}))
        return bool(steps or results)

    def _checked_by_name(self, call: ast.AST) -> None:
        """`check(softmax)` becomes `check("softmax")` where Python would not find the name."""
        variables = self.shell.user_ns
        match call:
            case ast.Call(func=ast.Name(id=called), args=[ast.Name(id=name) as argument]):
                ours = callable(variables.get(called)) and variables[called] == self.check
                if ours and name in self.questions and name not in variables:
                    call.args = [ast.copy_location(ast.Constant(name), argument)]

    def _guarded(self, statement: ast.stmt) -> ast.stmt:
        if isinstance(statement, ast.Expr):
            self._checked_by_name(statement.value)
        if not (names := self.needs.get(ast.dump(statement))):
            return statement
        waits = ast.Call(ast.Name(WAITS, ast.Load()), [ast.Constant(tuple(names))], [])  # type: ignore[arg-type]
        if isinstance(statement, ast.Expr):  # It stays an expression, which a cell may display.
            guarded: ast.stmt = ast.Expr(ast.IfExp(waits, ast.Constant(None), statement.value))
        else:
            guarded = ast.If(waits, [ast.Pass()], [statement])
        return ast.copy_location(guarded, statement)

    def visit(self, cell: ast.AST) -> ast.AST:
        self.told = False
        self.shell.push({WAITS: self.waits}, interactive=False)
        if isinstance(cell, ast.Module):
            with contextlib.suppress(RecursionError):
                cell.body = list(map(self._guarded, cell.body))
        return cell
