"""Judging equal results once for the whole class.

Notebooks that return the same bytes share their `Outcome` objects: see `ReplyDecoder`. So what the
judge has worked out from some outcomes can be found again by the identity of those objects.
"""

import weakref
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from autograder.selfcheck.calling import Fault, Outcome
from autograder.selfcheck.steps import ReferenceSteps
from autograder.selfcheck.trials import Function, Probe, StudentCode

MAX_CONCLUSIONS = 8192  # in one cache
Conclusion = TypeVar("Conclusion")


class Conclusions(Generic[Conclusion]):
    """A cache of values, such as a score, that were computed from a student's call results.

    The key is the identity of those `Outcome` objects, plus `facts`: any other input of the
    computation. The cache does not keep the outcomes alive.
    """

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[list[weakref.ref[Outcome]], Conclusion]] = {}

    def get(self, outcomes: Sequence[Outcome], facts: Hashable) -> Conclusion | None:
        """Return what was stored for these very objects and for equal `facts`, or None."""
        if known := self._known.get((facts, *map(id, outcomes))):
            for reference in known[0]:
                if reference() is None:  # It is gone, and a new outcome has got its `id`.
                    return None
            return known[1]
        return None

    def put(self, outcomes: Sequence[Outcome], facts: Hashable, conclusion: Conclusion) -> None:
        """Store a conclusion, which nobody may change afterwards."""
        if len(self._known) >= MAX_CONCLUSIONS:
            self._known.clear()
        self._known[facts, *map(id, outcomes)] = list(map(weakref.ref, outcomes)), conclusion


class SharedProbe(Probe):
    """A probe that compares each outcome with its right results only once."""

    _verdicts = Conclusions[list[bool]]()  # of all probes

    def right_results(self, outcome: Outcome) -> list[bool]:
        if (right := self._verdicts.get([outcome], self)) is None:
            self._verdicts.put([outcome], self, right := super().right_results(outcome))
        return right


@dataclass
class CountedCode:
    """`StudentCode` that counts in `calls` how often the student's functions are called.

    If the count has not risen, whatever was worked out meanwhile rests on earlier outcomes alone.
    """

    code: StudentCode
    calls: int = 0

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        self.calls += 1
        return self.code.call(function, inputs, steps)

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        return CountedFunction(self, self.code.as_function(function, steps))

    def fault_of(self, error: BaseException) -> Fault:
        return self.code.fault_of(error)

    def answer(self, name: str) -> Outcome:
        return self.code.answer(name)

    def forget(self) -> None:
        self.code.forget()


@dataclass
class CountedFunction:
    """The student's function as a plain test gets it from `CountedCode`."""

    _counter: CountedCode
    _function: Callable[..., Any]

    @property
    def surprised(self) -> bool:
        """Whether the function has raised, or has returned something unexpected."""
        return getattr(self._function, "surprised", False)

    def __call__(self, *args: Any, **named: Any) -> Any:
        self._counter.calls += 1
        return self._function(*args, **named)
