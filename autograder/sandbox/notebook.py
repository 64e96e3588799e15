"""Running a notebook statement by statement, so that a failure costs only what depends on it."""

import ast
from collections.abc import Callable, Collection
from typing import Any

from autograder.kit.calling import (
    Fault,
    Outcome,
    fault_of,
    is_placeholder,
    outcome_of,
    read_answer,
)
from autograder.sandbox.cells import Statement, statements_of
from autograder.sandbox.shell import ImportNotAllowed
from autograder.sandbox.wire import Place, Ready, Run

MAX_FAILURES = 5
RETRYING, REPORTING = 10**9, 10**9 + 1  # as cell numbers: what follows the last cell
Failure = tuple[str, Fault]  # a mistake's id, and where it arose


class Notebook:
    """Work is graded by name: the last real function or answer bound to it wins."""

    def __init__(
        self,
        run: Run,
        variables: dict[str, Any],
        handout: Collection[str],
        announce: Callable[[Place], None],
    ) -> None:
        self.request, self.variables, self.announce = run, variables, announce
        self.handout = handout  # its statements fail only because the work does, so get no note
        self.skip = dict(run.skip)
        self.work: dict[str, Any] = {}
        self.seen = dict.fromkeys(run.functions + run.answers + run.variables)
        self.lost: dict[str, Failure] = {}  # names whose statement failed
        self.failed: list[tuple[Statement, Failure]] = []
        self.ready = Ready()

    def cause(self, fault: Fault) -> Failure:
        """Behind a NameError is the failure of the statement that was to bind the name."""
        if fault.type == "NameError" and (lost := self.lost.get(fault.name) or self.lost.get("*")):
            return lost
        return "import-not-allowed" if fault.type == ImportNotAllowed.__name__ else "raised", fault

    def explained(self, name: str, outcome: Outcome) -> Outcome:
        """The outcome with its root cause."""
        if outcome.kind == "raised" and outcome.fault:
            outcome.kind, outcome.fault = self.cause(outcome.fault)
        elif outcome.kind == "not-attempted" and name in self.lost and name not in self.work:
            outcome.kind, outcome.fault = self.lost[name]
        return outcome

    def _fail(self, statement: Statement, failure: Failure) -> None:
        self.lost.update(dict.fromkeys(statement.names, failure))
        self.failed.append((statement, failure))

    def _track(self, statement: Statement) -> None:
        for name, before in self.seen.items():
            value = self.variables.get(name)
            if value is before:
                continue
            is_function = name in self.request.functions
            if is_placeholder(value):
                if name in self.work and name not in self.request.variables:
                    value = self.variables[name] = self.work[name]
            elif callable(value) or not is_function:
                self.work[name] = value
                self.ready.lines[name] = statement.cell, statement.first, statement.last
            self.seen[name] = value

    def _execute(self, statement: Statement, place: Place) -> None:
        if place in self.skip:
            self._fail(
                statement, (self.skip[place], Fault("", "", statement.cell, statement.first))
            )
        elif statement.fault:
            self._fail(statement, ("syntax-error", statement.fault))
        elif statement.code and (
            statement.is_definition if self.request.definitions_only else True
        ):
            self.announce(place)
            try:
                exec(statement.code, self.variables)
            except MemoryError:
                raise
            except BaseException as error:
                self._fail(statement, self.cause(fault_of(error, self.variables)))
            self._track(statement)

    def _run_cell(self, number: int, source: str) -> None:
        if (number, 0) in self.skip:
            whole = Statement(number, 1, 1, source)
            self._fail(whole, ("syntax-error", Fault("SyntaxError", "too complex", number, 1)))
            return
        self.announce((number, 0))
        for position, statement in enumerate(statements_of(number, source), 1):
            self._execute(statement, (number, position))

    def _retry(self) -> None:
        """Cells out of order: define again what only lacked a name that came later."""
        failed, self.failed = self.failed, []
        for position, (statement, failure) in enumerate(failed):
            binds = isinstance(statement.node, ast.Assign | ast.FunctionDef | ast.ClassDef)
            if (
                binds
                and failure[1].type == "NameError"
                and failure[1].name in self.variables
                and all(is_placeholder(self.variables.get(name)) for name in statement.names)
            ):
                self._execute(statement, (RETRYING, position))
            else:
                self.failed.append((statement, failure))

    def _report(self) -> None:
        unfinished = not self.work.keys() >= set(self.request.functions)
        for position, name in enumerate(self.request.answers + self.request.variables):
            if (REPORTING, position) in self.skip:
                continue
            if name in self.request.answers:
                self.announce((REPORTING, position))
                self.ready.values[name] = self.explained(name, read_answer(self.work.get(name)))
            elif unfinished and name in self.work:
                self.announce((REPORTING, position))
                self.ready.values[name] = outcome_of(self.work[name], 1)

    def run(self) -> Ready:
        for number, source in self.request.cells:
            self._run_cell(number, source)
        self._retry()
        for name in self.request.functions:
            if name in self.work and self.variables.get(name) is not self.work[name]:
                self.variables[name] = self.work[name]
                self.ready.reused.append(name)
        self._report()
        for statement, failure in self.failed:
            if statement.text not in self.handout and failure not in self.ready.failures:
                self.ready.failures.append(failure)
            if len(self.ready.failures) == MAX_FAILURES:
                break
        return self.ready
