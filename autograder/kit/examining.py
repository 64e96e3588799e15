"""Putting a question's probes to a notebook, so that a slip in a step is paid for once."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from autograder.kit.calling import Oracle, Outcome, call_each, read_answer
from autograder.kit.questions import Probe, Question
from autograder.kit.values import plain_array, same_numbers


class Subject(Protocol):
    """A notebook that has been run, here or in another process."""

    def call(
        self, question: Question, inputs: Sequence[Sequence[Any]], oracle: Oracle | None = None
    ) -> list[Outcome]: ...

    def answer(self, question: Question) -> Outcome: ...


@dataclass
class Namespace:
    """A notebook in this process. `chosen` takes precedence over its variables."""

    variables: dict[str, Any]
    chosen: dict[str, Any]

    def _value(self, question: Question) -> Any:
        return self.chosen.get(question.id, self.variables.get(question.id))

    def call(
        self, question: Question, inputs: Sequence[Sequence[Any]], oracle: Oracle | None = None
    ) -> list[Outcome]:
        function, count = self._value(question), len(question.results)
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            return list(call_each(self.variables, function, inputs, count, question.steps, oracle))

    def answer(self, question: Question) -> Outcome:
        return read_answer(self._value(question))


@dataclass
class Attempt:
    """The outcomes that count, and for each probe which of its results are right."""

    probes: list[Probe]
    outcomes: list[Outcome]
    right: list[list[bool]]
    rescued_by: Sequence[str] = ()  # the stand-ins that made it better than as written

    def passes(self, checks: Sequence[tuple[int, Sequence[int]]]) -> bool:
        return all(self.right[probe][result] for probe, results in checks for result in results)

    @property
    def flawless(self) -> bool:
        return all(map(all, self.right))


def _right_results(probe: Probe, outcome: Outcome) -> list[bool]:
    if outcome.kind != "value" or len(outcome.parts) != len(probe.expected):
        return [False] * len(probe.expected)
    pairs = zip(outcome.parts, probe.expected, strict=True)
    return [same_numbers(got, expected, probe.tolerance) for got, expected in pairs]


def attempt_of(probes: list[Probe], outcomes: list[Outcome]) -> Attempt:
    return Attempt(probes, outcomes, list(map(_right_results, probes, outcomes)))


def try_probes(
    subject: Subject, question: Question, probes: list[Probe], oracle: Oracle | None = None
) -> Attempt:
    return attempt_of(probes, subject.call(question, [probe.args for probe in probes], oracle))


def rescue(subject: Subject, question: Question, written: Attempt, oracle: Oracle) -> Attempt:
    """The better of the function as written and the function with right steps under it."""
    if written.flawless or not question.steps:
        return written
    helped = try_probes(subject, question, written.probes, oracle)
    used = {step for outcome in helped.outcomes for step in outcome.used}
    gain = sum(map(sum, helped.right)) - sum(map(sum, written.right))
    if not used or gain < 0:
        return written
    if gain > 0:
        helped.rescued_by = [step for step in question.steps if step in used]
    return helped


@dataclass
class StoredSteps:
    """An oracle that only knows the steps' results for the public probes."""

    question: Question

    def __call__(self, step: str, args: Sequence[Any]) -> Any:
        asked = [plain_array(arg) for arg in args]
        for name, stored, result in self.question.step_results:
            if name == step and len(stored) == len(args):
                pairs = zip(args, asked, stored, strict=True)
                if all(
                    arg is None if known is None else same_numbers(got, np.asarray(known, float))
                    for arg, got, known in pairs
                ):
                    return copy.deepcopy(tuple(result) if isinstance(result, list) else result)
        return None


def try_public(subject: Subject, question: Question) -> tuple[Attempt, Attempt]:
    """The public probes as written, and the attempt that counts."""
    written = try_probes(subject, question, question.probes)
    return written, rescue(subject, question, written, StoredSteps(question))
