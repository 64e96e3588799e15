"""Putting a question's probes to a notebook, so that a slip in a step is paid for once."""

from __future__ import annotations

import copy
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
    stand_ins: Sequence[str] = ()  # the steps that an oracle answered for
    rescued_from: Sequence[str] = ()  # the faulty steps without which it did better
    blocked_by: Sequence[str] = ()  # the faulty steps that no stored result could stand in for

    def passes(self, checks: Sequence[tuple[int, Sequence[int]]]) -> bool:
        return all(self.right[probe][result] for probe, results in checks for result in results)

    @property
    def flawless(self) -> bool:
        return all(map(all, self.right))

    @property
    def ordinarily_right(self) -> bool:
        pairs = zip(self.probes, self.right, strict=True)
        return all(all(right) for probe, right in pairs if not probe.blame)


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


def _merit(attempt: Attempt) -> int:
    return sum(map(sum, attempt.right))


def with_steps(question: Question, steps: Sequence[str]) -> Question:
    return replace(question, steps={step: question.steps[step] for step in steps})


def rescue(
    subject: Subject,
    question: Question,
    written: Attempt,
    oracle: Oracle,
    attempt_at: Callable[[str], Attempt],
) -> Attempt:
    """The best of the function as written, and the function with right steps under it.

    The oracle first stands in for the faulty steps, then for all. A caller may make up for an odd
    step, and would break on a right one, so last it stands in for only some of the faulty ones.
    """
    if written.flawless or not question.steps:
        return written

    def helped(steps: Sequence[str]) -> Attempt:
        attempt = try_probes(subject, with_steps(question, steps), written.probes, oracle)
        used = {step for outcome in attempt.outcomes for step in outcome.used}
        attempt.stand_ins = [step for step in steps if step in used]
        return attempt

    faulty = [step for step in question.steps if not attempt_at(step).flawless]
    best = helped(faulty) if faulty else written
    if not best.flawless:
        best = max(helped(list(question.steps)), best, key=_merit)
    if not best.stand_ins:
        return written
    faulty = [step for step in faulty if step in best.stand_ins]
    choices: list[tuple[str, ...]] = [(step,) for step in faulty]
    choices += [tuple(step for step in faulty if step != kept) for kept in faulty]
    for steps in dict.fromkeys(choices):
        if len(faulty) > 1 and not best.flawless:
            best = max(best, helped(steps), key=_merit)
    if _merit(best) > _merit(written):
        faulty = [step for step in faulty if step in best.stand_ins]
        plainly = [step for step in faulty if not attempt_at(step).ordinarily_right]
        best.rescued_from = plainly or faulty or best.stand_ins
    return best if _merit(best) >= _merit(written) else written


@dataclass
class StoredSteps:
    """An oracle that only knows the steps' results for the public probes."""

    question: Question
    missed: set[str] = field(default_factory=set)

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
        self.missed.add(step)
        return None


@dataclass
class PublicSitting:
    """One notebook against the public probes, with stored results in place of a reference."""

    questions: Mapping[str, Question]
    subject: Subject
    written: dict[str, Attempt] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)

    def attempt(self, name: str) -> Attempt:
        if name not in self.attempts:
            question, stored = self.questions[name], StoredSteps(self.questions[name])
            written = self.written[name] = try_probes(self.subject, question, question.probes)
            best = self.attempts[name] = rescue(
                self.subject, question, written, stored, self.attempt
            )
            if not best.flawless:
                missed = [step for step in question.steps if step in stored.missed]
                best.blocked_by = [s for s in missed if not self.attempt(s).ordinarily_right]
        return self.attempts[name]
