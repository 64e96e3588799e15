"""Marks from the whole exam: Otter scores, and the catalogue names the mistakes."""

import builtins
import dataclasses
import hashlib

from autograder.assignment import Assignment
from autograder.judge.catalogue import Catalogue
from autograder.judge.marking import answer_mark, describe, public_results
from autograder.judge.recording import record_exam
from autograder.kit.calling import Fault, Outcome
from autograder.kit.diagnosis import Evidence, diagnose
from autograder.kit.examining import Attempt, PublicSitting, Subject
from autograder.kit.findings import call_text, fault_messages
from autograder.kit.messages import Message
from autograder.kit.questions import Question
from autograder.kit.sitting import EXAMINER, Sitting
from autograder.records import Mark


def _without_hidden_text(attempt: Attempt, early: list[Outcome]) -> Attempt:
    """An error keeps its words only if they were written before any hidden input was sent."""
    known = {(f.type, f.cell, f.line, f.text) for each in early if (f := each.fault)}
    outcomes = []
    for outcome in attempt.outcomes:
        fault = outcome.fault
        if fault and (fault.type, fault.cell, fault.line, fault.text) not in known:
            kind = fault.type if hasattr(builtins, fault.type) else ""
            outcome = dataclasses.replace(outcome, fault=Fault(kind, "", fault.cell, fault.line))
        if outcome.text and not any(outcome.text == each.text for each in early):
            outcome = dataclasses.replace(outcome, text="?")
        outcomes.append(outcome)
    return dataclasses.replace(attempt, outcomes=outcomes)


def _behaviour(attempt: Attempt) -> str:
    seen = [(i, round(value, 3)) for i, value in Evidence(attempt).seen.items()]
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


class Judge:
    """An assignment's tests, loaded once and put to many notebooks."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.exam, self.tests = record_exam(assignment)
        self.questions = self.exam.questions
        self.catalogues = {
            name: Catalogue(assignment, self.exam, question)
            for name, question in self.questions.items()
            if question.kind == "function"
        }

    def _diagnose(self, mark: Mark, question: Question, attempt: Attempt) -> None:
        catalogue = self.catalogues[question.id]
        mark.mistakes = diagnose(
            attempt, catalogue.singles, catalogue.wins_over, lambda: catalogue.pairs
        ) or ["unrecognised"]
        if "unrecognised" in mark.mistakes:
            mark.behaviour = _behaviour(attempt)
        failing = [i for i, right in enumerate(attempt.right) if not all(right)]
        if failing and failing[0] >= len(question.probes):
            fault = attempt.outcomes[failing[0]].fault
            inputs = {"inputs": call_text(question, attempt.probes[failing[0]])}
            mark.details = [Message("on-hidden", inputs), *(fault_messages(fault) if fault else [])]

    def marks(self, subject: Subject) -> dict[str, Mark]:
        public = PublicSitting(self.questions, subject)
        for name in self.catalogues:  # All of them, before the notebook has seen a hidden input.
            public.attempt(name)
        sitting = Sitting(self.exam, subject, public.written)
        marks: dict[str, Mark] = {}
        for name, question in self.questions.items():
            if question.kind != "function":
                mark = marks[name] = answer_mark(question, subject.answer(question))
                mark.score = self.tests[name].score({name: mark.answer, EXAMINER: sitting})
                if mark.answer and mark.score < mark.max:
                    misconceptions = self.assignment.mistakes.behind(name, mark.answer)
                    mark.mistakes = misconceptions or ["wrong-answer"]
                continue
            written, counted = public.written[name], public.attempt(name)
            attempt = sitting.attempt(name)
            if not attempt.flawless:
                attempt = _without_hidden_text(attempt, written.outcomes + counted.outcomes)
            score = self.tests[name].score({name: sitting.proxy(question), EXAMINER: sitting})
            mark = marks[name] = Mark(score, question.points)
            mark.public = public_results(question, counted)
            describe(mark, question, attempt)
            if score < question.points:
                self._diagnose(mark, question, attempt)
        return marks
