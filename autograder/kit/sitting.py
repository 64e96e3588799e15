"""One notebook against the whole exam, hidden probes included. No part of the self-check."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from autograder.kit.answers import letters_of
from autograder.kit.calling import read_answer
from autograder.kit.examining import Attempt, Subject, rescue, try_probes, with_steps
from autograder.kit.questions import Probe, Question
from autograder.kit.values import MAX_NUMBERS, TOLERANCE

EXAMINER = "__examiner__"  # the key in a test's `env` that `expect` reports to


@dataclass(frozen=True)
class Example:
    """Arguments that are named variables of the reference."""

    names: tuple[str, ...]


class Request(NamedTuple):
    """One `expect` in a test."""

    question: str
    inputs: Sequence[Sequence[Any] | Example]
    result: str | None = None
    tolerance: float = TOLERANCE
    blame: str = ""
    form_only: bool = False


def fingerprint(args: Sequence[Any], tolerance: float) -> Hashable:
    return tolerance, *(
        (arg.shape, arg.tobytes()) if isinstance(arg, np.ndarray) else repr(arg) for arg in args
    )


def _extent(arg: Any) -> float:
    """An array's longest axis, or the size of a number."""
    if np.ndim(arg):
        return int(max(np.shape(arg)))
    return 0 if arg is None or isinstance(arg, str) else abs(float(arg))


@dataclass
class Exam:
    """The questions, each one's hidden probes, and the variables of the reference."""

    questions: dict[str, Question]
    hidden: dict[str, list[Probe]]
    reference: dict[str, Any]

    def arguments(self, given: Sequence[Any] | Example) -> Sequence[Any]:
        if isinstance(given, Example):
            if unknown := [name for name in given.names if name not in self.reference]:
                raise NameError(f"reference.py has no variable {unknown[0]}.")
            return [self.reference[name] for name in given.names]
        return given

    def probes(self, question: str) -> list[Probe]:
        return self.questions[question].probes + self.hidden[question]

    @cached_property
    def positions(self) -> dict[str, dict[Hashable, int]]:
        return {
            name: {fingerprint(p.args, p.tolerance): i for i, p in enumerate(self.probes(name))}
            for name in self.questions
        }

    def results(self, request: Request) -> list[int]:
        """The positions of the returned values that a request is about."""
        names = list(self.questions[request.question].results)
        return [names.index(request.result)] if request.result else list(range(len(names)))

    def key(self, question: str) -> str:
        return letters_of(self.questions[question], read_answer(self.reference[question]).text)

    @cached_property
    def _longest(self) -> float:
        """No honest call of a step has a longer axis, or a larger number as an argument."""
        args = [arg for name in self.questions for p in self.probes(name) for arg in p.args]
        return 2 * max([128, *map(_extent, args)])

    def _is_modest(self, args: Sequence[Any]) -> bool:
        """Small arguments can broadcast to a huge result, which the judge must not compute."""
        axes = zip_longest(*(np.shape(arg)[::-1] for arg in args), fillvalue=1)
        volume = math.prod(max(1, *lengths) for lengths in axes)
        return volume <= MAX_NUMBERS and all(_extent(arg) <= self._longest for arg in args)

    def oracle(self, step: str, args: Sequence[Any]) -> Any:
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


@dataclass
class Sitting:
    """Answers the tests' `expect`. Sit the questions in order: the oracle gives steps away."""

    exam: Exam
    subject: Subject
    written: dict[str, Attempt] = field(default_factory=dict)  # public probes, if already tried
    attempts: dict[str, Attempt] = field(default_factory=dict)

    def attempt(self, name: str) -> Attempt:
        if name not in self.attempts:
            question = self.exam.questions[name]
            public = self.written.get(name) or try_probes(self.subject, question, question.probes)
            hidden = try_probes(self.subject, question, self.exam.hidden[name])
            whole = Attempt(
                self.exam.probes(name),
                public.outcomes + hidden.outcomes,
                public.right + hidden.right,
            )
            self.attempts[name] = rescue(
                self.subject, question, whole, self.exam.oracle, self.attempt
            )
        return self.attempts[name]

    def proxy(self, question: Question) -> Callable[..., Any]:
        """The student's function, for tests that call it themselves."""

        def call(*args: Any) -> Any:
            steps = self.attempt(question.id).stand_ins
            oracle = self.exam.oracle if steps else None
            (outcome,) = self.subject.call(with_steps(question, steps), [args], oracle)
            parts = outcome.parts
            if len(parts) != len(question.results) or any(part is None for part in parts):
                raise AssertionError(f"{question.id} did not return its numbers")
            return tuple(parts) if len(parts) > 1 else parts[0]

        return call

    def expect(self, request: Request) -> None:
        name = request.question
        question = self.exam.questions[name]
        if question.kind == "function":
            keys = (fingerprint(self.exam.arguments(i), request.tolerance) for i in request.inputs)
            results = self.exam.results(request)
            checks = [(self.exam.positions[name][key], results) for key in keys]
            passed = self.attempt(name).passes(checks)
        else:
            letters = letters_of(question, self.subject.answer(question).text)
            passed = bool(letters) and (request.form_only or letters == self.exam.key(name))
        if not passed:
            raise AssertionError(f"{name} is not right yet")
