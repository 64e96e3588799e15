"""The notebook's end of the boundary, with the requests that only nbgrader's test cells make.

The notebook can forge any answer here. That can only spare a cell its second opinion or give it
one, and never changes what the tester judges with.
"""

from contextlib import suppress
from functools import cache
from types import CodeType, FunctionType
from typing import Any
from unittest import TestCase

from autograder.sandbox.boundary.owner import Owner

UNBOUND = object()


def _behaviour(code: CodeType) -> object:
    """Return a value that is equal for two functions with the same code, wherever they stand."""
    constants = [_behaviour(x) if isinstance(x, CodeType) else x for x in code.co_consts]
    return code.co_name, code.co_names, code.co_varnames, constants, len(code.co_freevars)


@cache
def _compiled(statement: str) -> CodeType:
    return compile(statement, "<given>", "exec")


class CellsOwner(Owner):
    """Serves all test cells of one notebook."""

    _after_test: dict[str, Any] | None = None  # the variables as the last test cell left them

    def end_test(self) -> None:
        """Remember the variables, so that the next test can be told which have been bound since."""
        self._after_test = dict(self.variables)

    def _rebound(self) -> list[str]:
        """Return the names that the notebook's cells have bound since the last test cell."""
        before, now = self._after_test or {}, list(self.variables.items())
        return [name for name, x in now if type(name) is str and before.get(name, UNBOUND) is not x]

    def _is_as_given(self, name: str, statement: str) -> bool:
        """Return whether the variable `name` still has the value that `statement` gives it."""
        with suppress(Exception):
            fresh: dict[str, Any] = {}
            exec(_compiled(statement), self.variables, fresh)
            given, own = fresh[name], self.variables[name]
            if type(given) is not type(own):
                return False
            if type(given) is FunctionType and given is not own:
                return _behaviour(given.__code__) == _behaviour(own.__code__)
            return given is own or isinstance(given, TestCase) or bool(given == own)
        return False

    def _is_unanswered(self, name: str) -> bool:
        """Return whether `name` is undefined as no cell binds it, or as its cell is unfinished."""
        kind, fault = self.explain(NameError(f"name {name!r} is not defined", name=name))
        return not fault.cell or kind == "syntax-error" or fault.type == "NotImplementedError"

    def _take_back(self, values: dict[str, Any], definitions: list[str]) -> None:
        """Bind what a test cell hands back: `values` by name, and then the `definitions`."""
        self.variables.update(values)
        for source in definitions:
            with suppress(Exception):  # It may need a name that the notebook lacks.
                exec(_compiled(source), self.variables)

    def serve(self, action: str, *args: Any) -> Any:
        match action:
            case "rebound":
                return self._rebound()
            case "is_as_given":
                return self._is_as_given(*args)
            case "is_unanswered":
                return self._is_unanswered(*args)
            case "hand_back":
                return self._take_back(*args)
            case "delete":
                del self.variables[args[0]]
                return None
        return super().serve(action, *args)
