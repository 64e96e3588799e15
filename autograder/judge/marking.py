"""Marks from the public cases alone. This is all that a student's CI has, and it needs no Otter."""

import math
from dataclasses import dataclass

from autograder.kit.answers import letters_of
from autograder.kit.calling import Outcome
from autograder.kit.diagnosis import diagnose
from autograder.kit.examining import Attempt, PublicSitting, Subject
from autograder.kit.findings import details_of, drawn_matrices, fault_messages, notes_of
from autograder.kit.messages import Message
from autograder.kit.questions import Question
from autograder.records import Mark


def answer_mark(question: Question, outcome: Outcome) -> Mark:
    """Full marks for any well-formed answer."""
    letters = letters_of(question, outcome.text)
    mark = Mark(question.points if letters else 0, question.points, answer=letters)
    mark.public = {case.name: bool(letters) for case in question.cases}
    if not letters:
        is_text = outcome.kind in ("value", "raised")
        mark.mistakes = ["malformed-answer" if is_text else outcome.kind]
        form = {"name": question.id, "options": ", ".join(question.options)}
        mark.details = fault_messages(outcome.fault) if outcome.fault else []
        mark.details.append(Message(f"form-{question.kind}", form))
    return mark


def describe(mark: Mark, question: Question, attempt: Attempt) -> None:
    """Add the evidence, the notes and the picture."""
    mark.details = details_of(question, attempt)
    mark.notes = notes_of(attempt)
    if not all(attempt.right[0]):
        mark.pictures = [
            [[round(x, 7) if math.isfinite(x) else None for x in row] for row in matrix.tolist()]
            for matrix in drawn_matrices(question, attempt) or ()
        ]


def public_results(question: Question, attempt: Attempt) -> dict[str, bool]:
    return {case.name: attempt.passes(case.checks) for case in question.cases}


@dataclass
class PublicJudge:
    """Gives a provisional score: each public case stands for the hidden ones that follow it."""

    questions: dict[str, Question]

    def marks(self, subject: Subject) -> dict[str, Mark]:
        marks: dict[str, Mark] = {}
        sitting = PublicSitting(self.questions, subject)
        for name, question in self.questions.items():
            if question.kind != "function":
                marks[name] = answer_mark(question, subject.answer(question))
                continue
            attempt = sitting.attempt(name)
            public = public_results(question, attempt)
            score = sum(case.worth for case in question.cases if public[case.name])
            mistakes = diagnose(attempt, question.known, question.wins_over)
            marks[name] = Mark(score, question.points, mistakes, public=public)
            describe(marks[name], question, attempt)
        return marks
