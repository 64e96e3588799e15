"""Noting what a question's tests ask, with the reference's results. No part of the self-check."""

import copy
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from autograder.kit.calling import outcome_of
from autograder.kit.questions import Probe, Question
from autograder.kit.sitting import Exam, Request, fingerprint
from autograder.kit.values import MAX_NUMBERS


@dataclass
class Recorder:
    """Takes the examiner's place and notes what one question's tests ask."""

    exam: Exam
    question: Question
    seen: dict[Hashable, Probe] = field(default_factory=dict)
    asked: list[tuple[Probe, list[int]]] = field(default_factory=list)
    asked_key: bool = False

    def expect(self, request: Request) -> None:
        question = self.question
        if request.question != question.id:
            raise ValueError(f"this file tests {question.id}, not {request.question}.")
        if bool(request.inputs) != (question.kind == "function"):
            raise ValueError("a function needs inputs to be called with, and an answer takes none.")
        if request.result and request.result not in question.results:
            raise ValueError(f"{question.id} returns {', '.join(question.results)}.")
        self.asked_key |= not request.inputs and not request.form_only
        for given in request.inputs:
            args = self.exam.arguments(given)
            if not isinstance(args, tuple | list):
                raise ValueError("give each call's arguments as a tuple, such as (x,).")
            key = fingerprint(args, request.tolerance)
            if key not in self.seen:
                self.seen[key] = self._probe(list(args), request)
            self.asked.append((self.seen[key], self.exam.results(request)))

    def _probe(self, args: list[Any], request: Request) -> Probe:
        count = len(self.question.results)
        result = self.exam.reference[self.question.id](*copy.deepcopy(args))
        parts = [part for part in outcome_of(result, count).parts if part is not None]
        if len(parts) != count or any(np.isnan(part).any() for part in parts):
            raise ValueError(f"the reference must give up to {MAX_NUMBERS} numbers, and no NaN.")
        return Probe(args, parts, request.tolerance, request.blame)
