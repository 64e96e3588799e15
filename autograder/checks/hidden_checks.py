"""One notebook on all probes, with the reference at hand. Only the grader has the data for this."""

import builtins
import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from autograder.checks.calling import Fault, Outcome
from autograder.checks.messages import Message
from autograder.checks.public_checks import PublicChecks
from autograder.checks.stand_ins import AS_ARRAY, ReferenceSteps
from autograder.checks.trials import (
    Function,
    Probe,
    Trial,
    retry_with_arrays,
    retry_with_reference,
    try_probes,
)
from autograder.checks.values import MAX_NUMBERS, TOLERANCE

EXPECT = "__expect__"  # the key in a test's `env` of the function that `expect` calls


@dataclass(frozen=True)
class Example:
    """Arguments that are named variables of the reference."""

    names: tuple[str, ...]


class Expectation(NamedTuple):
    """One `expect` or `well_formed` in a test file."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False

    def arguments(self, reference: Mapping[str, Any]) -> Iterator[Sequence[Any]]:
        """Each call's arguments, with an `Example` looked up in the reference's variables."""
        for given in self.inputs:
            if not isinstance(given, Example):
                yield given
            elif unknown := [name for name in given.names if name not in reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            else:
                yield [reference[name] for name in given.names]

    def positions(self, results: Sequence[str]) -> list[int]:
        """Which of a function's results it is about."""
        return [results.index(self.result)] if self.result else list(range(len(results)))


def fingerprint(args: Sequence[Any], tolerance: float) -> Hashable:
    """Equal for equal inputs, so that a test's input can be found among the probes."""
    return tolerance, *(
        (arg.shape, arg.tobytes()) if isinstance(arg, np.ndarray) else repr(arg) for arg in args
    )


def _extent(arg: Any) -> float:
    """An array's longest axis, or the size of a number."""
    if np.ndim(arg):
        return int(max(np.shape(arg)))
    return 0 if arg is None or isinstance(arg, str) else abs(float(arg))


@dataclass
class AnswerKey:
    """The functions, each one's hidden probes, and the variables of `reference.py`."""

    functions: Mapping[str, Function]
    hidden: Mapping[str, list[Probe]]
    reference: dict[str, Any]

    def probes(self, name: str) -> list[Probe]:
        return self.functions[name].probes + self.hidden[name]

    @cached_property
    def positions(self) -> dict[str, dict[Hashable, int]]:
        """For each function, its probes' positions by their fingerprints."""
        return {
            name: {fingerprint(p.args, p.tolerance): i for i, p in enumerate(self.probes(name))}
            for name in self.functions
        }

    @cached_property
    def _longest(self) -> float:
        """No honest call of a step has a longer axis, or a larger number as an argument."""
        args = [arg for name in self.functions for p in self.probes(name) for arg in p.args]
        return 2 * max([128, *map(_extent, args)])

    def _is_modest(self, args: Sequence[Any]) -> bool:
        """Small arguments can broadcast to a huge result, which the judge must not compute."""
        axes = zip_longest(*(np.shape(arg)[::-1] for arg in args), fillvalue=1)
        volume = math.prod(max(1, *lengths) for lengths in axes)
        return volume <= MAX_NUMBERS and all(_extent(arg) <= self._longest for arg in args)

    def step_result(self, step: str, args: Sequence[Any]) -> Any:
        """The reference's result for a student's arguments, or None if it has none."""
        try:
            copies = [np.array(arg) if isinstance(arg, (list, np.ndarray)) else arg for arg in args]
            if not self._is_modest(copies):
                return None
            with np.errstate(all="ignore"):
                result = self.reference[step](*copies)
            parts = result if isinstance(result, tuple) else [result]
            return result if all(np.size(part) <= MAX_NUMBERS for part in parts) else None
        except Exception:
            return None


def _censored(outcome: Outcome, shown: list[Outcome]) -> Outcome:
    """An outcome on a hidden probe. An error keeps its words and line only if `shown` has them."""
    if fault := outcome.fault:
        place = fault.type, fault.cell, fault.line
        known = [f for each in shown if (f := each.fault) and (f.type, f.cell, f.line) == place]
        fault = known[0] if known else Fault(fault.type if hasattr(builtins, fault.type) else "")
    return Outcome(outcome.kind, outcome.parts, "?" * bool(outcome.text), fault, outcome.changed)


@dataclass
class HiddenChecks:
    """Tries each function when it is first asked for, and remembers how that went.

    Ask in the questions' order, because a stand-in reveals an earlier step's right result, and add
    each question that is scored below its points to `lost_points`. Only those are stood in for.
    """

    key: AnswerKey
    public: PublicChecks
    trials: dict[str, Trial] = field(default_factory=dict)
    lost_points: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        for name in self.key.functions:  # All of them, before the notebook sees a hidden input.
            self.public.trial(name)

    def reference_steps(self, name: str) -> ReferenceSteps:
        def result(step: str, args: Sequence[Any]) -> Any:
            return self.key.step_result(step, args) if step in self.lost_points else AS_ARRAY

        return ReferenceSteps(self.key.functions[name].steps, result)

    def trial(self, name: str) -> Trial:
        """The trial that counts, on the public probes and then the hidden ones."""
        if name not in self.trials:
            code, function = self.public.code, self.key.functions[name]
            shown = self.public.as_written[name]
            hidden = try_probes(code, function, self.key.hidden[name])
            whole = Trial(
                self.key.probes(name), shown.outcomes + hidden.outcomes, shown.right + hidden.right
            )
            steps = self.reference_steps(name)
            lost = [step for step in function.steps if step in self.lost_points]
            right = [step for step in function.steps if step not in lost]
            best = retry_with_reference(code, function, whole, steps.only(lost), self.trial)
            self.trials[name] = retry_with_arrays(code, function, best, steps, right)
        return self.trials[name]

    def notes(self, name: str) -> list[Message]:
        """The error that a function really gives, if its steps' results had to be converted."""
        if name not in self.key.functions or not (converted := self.trial(name).converted):
            return []
        faults = [each.fault for each in self.public.as_written[name].outcomes if each.fault]
        errors = [Message("error-text", {"error": fault.summary}) for fault in faults[:1]]
        return [Message("step-gives-no-array", {"step": ", ".join(converted)}), *errors]

    def _untainted(self, name: str, trial: Trial) -> list[Outcome]:
        """The trial's outcomes on the public probes, from code that has seen no hidden input."""
        function, code = self.key.functions[name], self.public.code
        if not trial.stand_ins:
            return self.public.as_written[name].outcomes
        early = self.public.trial(name)
        if early.flawless and all(map(all, trial.right[: len(function.probes)])):
            return early.outcomes
        code.forget()
        steps = self.reference_steps(name).only(trial.stand_ins)
        return try_probes(code, function, function.probes, steps).outcomes

    def trial_for_feedback(self, name: str) -> Trial:
        """The trial without anything that could carry a hidden input out to the student.

        Feedback may show the outcomes on the public probes. The numbers in the others are only for
        naming the mistake, and must never be shown.
        """
        trial = self.trial(name)
        if trial.flawless:
            return trial
        shown = self._untainted(name, trial)
        hidden = [_censored(outcome, shown) for outcome in trial.outcomes[len(shown) :]]
        right = Trial.of(trial.probes, shown).right + trial.right[len(shown) :]
        return replace(trial, outcomes=shown + hidden, right=right)
