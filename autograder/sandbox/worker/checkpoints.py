"""Finding the *checkpoints*: the places before the notebook's end where a function may be judged.

A student may write a right `softmax`, check it, and later break it in an experiment. So a function
may also be judged at `check(function)` in its own section, which lasts until a later question is
checked, and at the last `progress()`. If the check has been deleted, the function's definition
takes its place.

The checkpoint lies just before the next cell, or statement in the same cell, that could change how
the function behaves. Most notebooks have none, as all that follows is the handout's, or only binds
new names.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from autograder.sandbox.protocol import Place
from autograder.sandbox.worker.cells import Statement

# The occasions for a checkpoint: the function's `def`, its `check`, and a call of `progress()`.
DEFINED, CHECKED, SUMMED_UP = range(3)


class Checkpoints:
    """Collects each function's checkpoints while a notebook runs."""

    def __init__(self, functions: list[str], answers: list[str]) -> None:
        self.functions, self.questions = functions, functions + answers
        self.found: dict[tuple[str, int], list[Place]] = defaultdict(list)  # by name and occasion
        self.waiting: set[tuple[str, int]] = set()  # for the next statement that changes anything
        self.waiting_in_cell: set[tuple[str, int]] = set()  # the same, from the cell that runs
        self.defined_in_cell: set[str] = set()
        self.checked: set[str] = set()
        self.left_behind: set[str] = set()  # those whose section has ended

    def before(
        self, statement: Statement, place: Place, given: bool, variables: Mapping[str, Any]
    ) -> None:
        """Put the waiting checkpoints before `statement`, if running it could change a function.

        `given` says that the statement is the handout's own, and so harmless unless it rebinds a
        name. A checkpoint is a place before the notebook's end where a function may be judged.
        `place` is the statement's cell and its position there, and `variables` are the notebook's
        globals.
        """
        builtins = variables.get("__builtins__")
        rebinds = any(
            name in variables or not isinstance(builtins, dict) or name in builtins
            for name in statement.bound
        )
        if rebinds or not (given or statement.only_binds):
            for waiting, end in ((self.waiting, (place[0], 0)), (self.waiting_in_cell, place)):
                while waiting:
                    self.found[waiting.pop()].append(end)

    def note_definition(self, name: str) -> None:
        """Record that the question `name` has just been defined, so a checkpoint may follow."""
        self.defined_in_cell.add(name)
        self.waiting_in_cell.add((name, DEFINED))

    def after(self, statement: Statement, written: Collection[str]) -> None:
        """If `statement` was a `check` or `progress()`, let what it checked wait for a checkpoint.

        `written` are the questions that the student has answered so far.
        """
        name = statement.checked
        if name == "":
            self.waiting_in_cell |= {(each, SUMMED_UP) for each in written}
        elif name is not None and name in self.questions:
            self.left_behind |= self.checked.intersection(
                self.questions[: self.questions.index(name)]
            )
            if name in written and name not in self.left_behind:
                self.checked.add(name)
                self.waiting_in_cell.add((name, CHECKED))

    def end_cell(self) -> None:
        """Carry the cell's waiting checkpoints over to later cells.

        A function that was defined in the cell waits again, as its helpers may follow it there.
        """
        self.waiting |= self.waiting_in_cell | {(name, DEFINED) for name in self.defined_in_cell}
        self.waiting_in_cell, self.defined_in_cell = set(), set()

    def places(self) -> dict[str, list[Place]]:
        """Return each function's checkpoints, latest first, and at most `MAX_CHECKPOINTS`."""
        places = {}
        for name in self.functions:
            own = self.found[name, CHECKED if name in self.checked else DEFINED]
            if chosen := {*own[:2], *own[-1:], *self.found[name, SUMMED_UP][-1:]}:
                places[name] = sorted(chosen, reverse=True)
        return places
