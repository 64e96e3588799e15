"""The judge's secrets: all probes, and the reference, which answers for a student's faulty step."""

import ast
import math
import sys
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from types import FrameType, FunctionType
from typing import Any

import numpy as np

from autograder.formats.lesson.assignment.reference import Reference
from autograder.formats.lesson.judging.methods import Methods
from autograder.model.expectations import Expectation
from autograder.selfcheck.arguments import (
    Packed,
    atoms_in,
    axis_count,
    pack,
    refuse_to_pack,
    unpack,
)
from autograder.selfcheck.calling import run_call
from autograder.selfcheck.stand_ins import METHOD
from autograder.selfcheck.trials import Function, Probe
from autograder.selfcheck.values import USUAL_ROOM, plain_array

MAX_HISTORY = 100  # actions on one object that the judge will replay


def _extent(atom: Any) -> float:
    """Return the length of an array's longest axis, a number's magnitude, or 0 for a string."""
    if np.ndim(atom):
        return int(max(np.shape(atom)))
    return 0 if isinstance(atom, str) else abs(float(atom))


def _volume(atoms: Sequence[Any]) -> int:
    """Return how many entries an array would have if these values were broadcast together."""
    axes = zip_longest(*(np.shape(atom)[::-1] for atom in atoms), fillvalue=1)
    return math.prod(max(1, *lengths) for lengths in axes)


@dataclass
class Bounds:
    """Limits on the arguments with which a worker may have the judge run the reference.

    Small arguments can broadcast to a huge result. A text could be a path, or code, so it must be
    one that the tests or the reference pass themselves.
    """

    extent: float = 256
    volume: int = USUAL_ROOM
    texts: set[str] = field(default_factory=set)

    def widen(self, honest: Sequence[Packed]) -> None:
        """Raise the limits, so that arguments like the `honest` ones are accepted.

        `honest` are packed arguments from the lesson's own tests or reference, and not from a
        student.
        """
        atoms = list(atoms_in(honest))
        self.extent = max([self.extent, *(2 * x for x in map(_extent, atoms) if math.isfinite(x))])
        self.volume = max(self.volume, 4 * _volume(atoms))
        self.texts.update(atom for atom in atoms if isinstance(atom, str))

    def accept(self, args: Sequence[Any]) -> None:
        """Raise `ValueError` if the arguments are too large, or hold a string that is not known."""
        atoms = list(atoms_in(pack(list(args), refuse_to_pack)))
        if _volume(atoms) > self.volume or any(_extent(atom) > self.extent for atom in atoms):
            raise ValueError("too large")
        if not all(atom in self.texts for atom in atoms if isinstance(atom, str)):
            raise ValueError("an unknown text")


def replay(cls: type, history: Sequence[Any], accept: Callable[[Sequence[Any]], None]) -> Any:
    """Repeat a proxy's `history` on a new object of `cls`, and return the last result in a list.

    Each entry is an action, a name, arguments and keywords. `accept` vets the arguments. If an
    entry gets a method without calling it, `METHOD` is returned.
    """
    made: Any = object.__new__(cls)
    result: list[Any] = []
    if len(history) > MAX_HISTORY:
        raise ValueError("too long")
    for action, name, args, named in history:
        accept([*args, *named.values()])
        method: Any = getattr(cls, name) if name == "__init__" else vars(cls).get(name)
        if action == "load":  # of a PyTorch module
            made.train(*args).load_state_dict(named)
        elif name == "__init__" or isinstance(method, FunctionType):
            if action != "call":
                return METHOD
            result = [method(made, *args, **named)]
        elif name.startswith("_") or action == "call":
            raise AttributeError(name)
        elif action == "get":
            result = [getattr(made, name)]
        else:
            setattr(made, name, *args)
            result = [None]
    return result


@dataclass
class AnswerKey:
    """All that the hidden checks compare with: every function's probes, and the reference."""

    functions: Mapping[str, Function]
    hidden: Mapping[str, list[Probe]]
    reference: dict[str, Any]
    probes_by_key: Mapping[str, Mapping[Hashable, Probe]]  # for each function
    bounds: Callable[[], Bounds] = Bounds  # worked out when they are first needed
    beside_data: Callable[[], AbstractContextManager[object]] = nullcontext
    methods: Mapping[str, Methods] = field(default_factory=dict)  # for each class with several

    def probes(self, name: str) -> list[Probe]:
        """Return a function's public probes, followed by its hidden ones."""
        return self.functions[name].probes + self.hidden[name]

    def wanted(self, expectation: Expectation) -> list[tuple[int, list[int]]]:
        """Return the positions of the probes and results that an `expect` asks about.

        They are in the form that `Trial.passes` takes.
        """
        function = self.functions[name := expectation.question]
        keys = map(expectation.key, expectation.arguments(self.reference))
        return [
            (self.probes(name).index(probe), expectation.positions(function.results_in(probe)))
            for probe in (self.probes_by_key[name][key] for key in keys)
        ]

    def _as_tested(self, step: str, position: int, arg: Any) -> Any:
        """Return `arg` as an array if it is a list, and the step's tests pass an array there.

        `position` is the argument's index in a call of `step`.
        """
        if not isinstance(arg, (list, tuple)) or (array := plain_array(arg)) is None:
            return arg
        tested = (x.args[position : position + 1] for x in self.probes(step) if not x.script)
        return array if any(axis_count(each) for args in tested for each in args) else arg

    def step_result(self, step: str, args: Sequence[Any]) -> Any:
        """Return the reference's result of `step` for a student's arguments.

        Return None if the arguments are out of bounds, the reference raises, or the result is too
        large.
        """
        right = self.reference[step]
        try:
            with np.errstate(all="ignore"), self.beside_data():
                if self.functions[step].is_variable:
                    result = right
                elif isinstance(right, type):
                    result = replay(right, args, self.bounds().accept)
                else:
                    args = [self._as_tested(step, *each) for each in enumerate(args)]
                    self.bounds().accept(args)
                    result = right(*args)
            size = sum(map(np.size, atoms_in(pack(result, refuse_to_pack))))
            return result if size <= 16 * self.bounds().volume else None
        except Exception:
            return None


def honest_bounds(reference: Reference, key: AnswerKey) -> Bounds:
    """Run the reference on all probes, and return `Bounds` that allow the calls that it makes."""
    bounds, variables = Bounds(), reference.variables

    def note(frame: FrameType, event: str, _: object) -> None:
        is_ours = event == "call" and frame.f_globals is variables
        if is_ours and frame.f_code.co_qualname.partition(".")[0] in key.functions:
            with suppress(TypeError, RecursionError):
                bounds.widen(pack(list(frame.f_locals.values()), lambda _: None))

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        for name, function in key.functions.items():
            if function.is_variable:
                statement = ast.Module([reference.definitions[name].node], [])
                exec(compile(statement, "<variable>", "exec"), dict(variables))
            for probe in () if function.is_variable else key.probes(name):
                run_call(variables[name], probe.call, unpack(list(probe.call)), variables)
    finally:
        sys.setprofile(before)
    return bounds
