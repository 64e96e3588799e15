"""Probes and trials: a function's test inputs, and how a student's code does on them."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol

import numpy as np

from autograder.selfcheck.arguments import Packed
from autograder.selfcheck.calling import Fault, Outcome, fault_of, read_answer
from autograder.selfcheck.comparing import TOLERANCE, same_value
from autograder.selfcheck.steps import ReferenceSteps, StandIns, StepDeclaration
from autograder.selfcheck.values import USUAL_ROOM, Value

FREE = "free"  # in place of a result that no test asks about, such as a cache


@dataclass(eq=False)
class Probe:
    """One test input and its right results."""

    args: Sequence[Packed]
    expected: list[Value]
    tolerance: float = TOLERANCE
    blame: str = ""  # set on extreme inputs: the mistake to name if only such probes fail
    script: Packed = None  # if the work is not simply called with the arguments: see `is_script`

    @property
    def call(self) -> Sequence[Packed]:
        """The packed arguments for `call_once`, with the script first if there is one."""
        return [self.script, *self.args] if self.script else self.args

    def as_compared(self, outcome: Outcome) -> Outcome:
        """Return the outcome with `FREE` in place of each result that no test asks about."""
        pairs = zip(outcome.parts, self.expected, strict=False)
        parts = [FREE if isinstance(right, str) and right == FREE else got for got, right in pairs]
        return replace(outcome, parts=parts + outcome.parts[len(parts) :])

    def right_results(self, outcome: Outcome) -> list[bool]:
        """Return, for each expected result, whether the outcome has it right."""
        if outcome.kind != "value" or len(outcome.parts) != len(self.expected):
            return [False] * len(self.expected)
        pairs = zip(outcome.parts, self.expected, strict=True)
        return [same_value(got, expected, self.tolerance) for got, expected in pairs]


@dataclass
class Function:
    """A function, class or variable that students write, with its public probes.

    The first probe is the lesson's worked example.
    """

    is_variable: ClassVar[bool] = False  # For a variable, a "call" just reads its value.
    id: str
    parameters: Sequence[str] = ()
    results: Sequence[str] = ()
    binds: Sequence[str] = ()  # the notebook's names for the results on the worked example
    probes: list[Probe] = field(default_factory=list)
    # The earlier questions whose work it may use.
    steps: dict[str, StepDeclaration] = field(default_factory=dict)
    # Each step, its arguments and its result, as the reference calls it on the public probes.
    step_results: list[tuple[str, Sequence[Any], Any]] = field(default_factory=list)
    room: int = USUAL_ROOM  # the most numbers that one call's results may hold
    has_free_results: bool = False
    # The earlier questions that its scripts call with it, as a backward pass calls the forward one.
    partners: Sequence[str] = ()
    forbid: Sequence[str] = ()  # the rules of `forbidden.py`
    properties: dict[str, Packed] = field(default_factory=dict)  # the plain public cases, by name

    def parameters_in(self, probe: Probe) -> Sequence[str]:
        """Return the names of a probe's arguments: its script's, or else the function's own."""
        return probe.script["parameters"] if probe.script else self.parameters

    def results_in(self, probe: Probe) -> Sequence[str]:
        """Return the names of a probe's results: its script's, or else the function's own."""
        return probe.script["results"] if probe.script else self.results


class CallAgain(AssertionError):
    """Raised to rerun a plain test case whose worker stopped, perhaps by the machine's fault."""


def run_again_if_asked(test: Callable[[], Any]) -> Any:
    """Call `test` until it no longer raises `CallAgain`, and return its result."""
    while True:  # The session stops asking after a few tries.
        with suppress(CallAgain):
            return test()


class StudentCode(Protocol):
    """The interface to a notebook that has been run, in this process or in a worker."""

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        """Call the student's function with each list of packed arguments, and return the outcomes.

        Meanwhile the reference stands in for `steps`, the earlier questions that it calls.
        """

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        """Return a callable for the student's function, for a plain test case to call freely.

        During each call, the reference stands in for `steps`, the earlier questions that it calls.
        """

    def fault_of(self, error: BaseException) -> Fault:
        """Return an error from a plain test case as a `Fault`, with its notebook line if known."""

    def answer(self, name: str) -> Outcome:
        """Return the student's answer in the variable `name`, as `read_answer` gives it."""

    def forget(self) -> None:
        """Have the next call go to code that remembers nothing of the earlier ones."""


@dataclass
class Namespace:
    """`StudentCode` in this process. `chosen` takes precedence over the notebook's variables."""

    variables: dict[str, Any]
    chosen: dict[str, Any]
    stand_ins: type[StandIns] = StandIns  # The hidden checks need `WorkerStandIns`.

    def value(self, name: str) -> Any:
        """Return what the notebook has under this name, or None if it has nothing."""
        return self.chosen.get(name, self.variables.get(name))

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        value, count = self.value(function.id), len(function.results)
        own = (lambda: ... if value is None else value) if function.is_variable else value
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            return list(
                self.stand_ins.call_each(self.variables, own, inputs, count, steps, function.room)
            )

    def as_function(self, function: Function, steps: ReferenceSteps | None) -> Callable[..., Any]:
        def call(*args: Any, **named: Any) -> Any:
            with self.stand_ins.installed(self.variables, steps):
                return self.value(function.id)(*args, **named)

        return call

    def fault_of(self, error: BaseException) -> Fault:
        return fault_of(error, self.variables)

    def answer(self, name: str) -> Outcome:
        return read_answer(self.value(name))

    def forget(self) -> None:
        """Do nothing: code in this process is trusted, or is given no secrets."""


@dataclass(frozen=True)
class Trial:
    """A function's outcome on each probe, and which of the results there are right."""

    probes: list[Probe]
    outcomes: list[Outcome]
    right: list[list[bool]]
    stand_ins: Sequence[str] = ()  # the steps that the reference answered for
    faulty_steps: Sequence[str] = ()  # those that made it do worse as the student wrote them
    converted: Sequence[str] = ()  # right steps whose results it could use only as plain arrays
    blocked_by: Sequence[str] = ()  # the faulty steps that no stored result could stand in for

    @classmethod
    def of(cls, probes: list[Probe], outcomes: list[Outcome]) -> Trial:
        """Return the trial in which these probes gave these outcomes, marked right or wrong."""
        pairs = zip(probes, outcomes, strict=False)
        return cls(probes, outcomes, [probe.right_results(outcome) for probe, outcome in pairs])

    def passes(self, wanted: Sequence[tuple[int, Sequence[int]]]) -> bool:
        """Return whether all the `wanted` results are right.

        For example, `[(0, [1])]` asks for the second result on the first probe.
        """
        return all(self.right[probe][result] for probe, results in wanted for result in results)

    @property
    def flawless(self) -> bool:
        """Whether every result on every probe is right."""
        return all(map(all, self.right))

    @property
    def ordinarily_right(self) -> bool:
        """Whether every result is right, not counting the extreme probes, which have a `blame`."""
        pairs = zip(self.probes, self.right, strict=True)
        return all(all(right) for probe, right in pairs if not probe.blame)


def try_probes(
    code: StudentCode, function: Function, probes: list[Probe], steps: ReferenceSteps | None = None
) -> Trial:
    """Call the student's function on each probe, with `steps` replaced, and return the trial."""
    outcomes = code.call(function, [probe.call for probe in probes], steps)
    if function.has_free_results:
        outcomes = list(map(Probe.as_compared, probes, outcomes))
    return Trial.of(probes, outcomes)
