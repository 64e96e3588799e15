"""How each kind of question is scored with the hidden tests. Students get none of this."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from autograder.formats.lesson.answer_formats import key_of, mistakes_behind
from autograder.formats.lesson.judging.hidden_checks import HiddenChecks
from autograder.model.expectations import Expectation
from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.calling import Outcome
from autograder.selfcheck.details import call_text, fault_messages
from autograder.selfcheck.diagnosis import Evidence, KnownMistakes, diagnose
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.kinds.variable import VariableQuestion
from autograder.selfcheck.messages import Message
from autograder.selfcheck.questions import Findings, Question
from autograder.selfcheck.trials import Trial
from autograder.testing import LARGE

BY_PROBE = {"probes", "outcomes", "right"}  # A `Trial`'s other fields are about its steps.
SomeQuestion = TypeVar("SomeQuestion", bound=Question)


class Unmet(AssertionError):
    """Raised for an `expect` in a test file that the student's work does not pass."""

    def __init__(self, expectation: Expectation) -> None:
        super().__init__(f"{expectation.question} is not right yet")
        self.expectation = expectation


@dataclass
class Scorer(ABC, Generic[SomeQuestion]):
    """Answers what one question's test file asks about one notebook."""

    question: SomeQuestion
    checks: HiddenChecks

    @abstractmethod
    def basis(self) -> tuple[list[Outcome], str]:
        """Run the student's work on the test inputs, and return the key for caching its score.

        The key is the outcomes, and a text of all else that scoring reads. Two notebooks with equal
        keys get the same score and feedback, unless scoring calls their code again.
        """

    @abstractmethod
    def value_in_tests(self) -> Any:
        """Return what a plain Otter test case gets under the question's name."""

    @abstractmethod
    def meets(self, expectation: Expectation) -> bool:
        """Return whether the student's work passes one `expect` of the test file."""

    @abstractmethod
    def findings(self, known: KnownMistakes, lost: bool) -> Findings:
        """Return the feedback from all the tests. Mistakes are named only if points were `lost`.

        `known` has the mistakes that the work is compared with.
        """

    def expect(self, expectation: Expectation) -> None:
        """Raise `Unmet`, which fails the test case, unless the work meets the expectation."""
        if not self.meets(expectation):
            raise Unmet(expectation)


class AnswerScorer(Scorer[AnswerQuestion]):
    """Scores letters or a number by comparing them with the key."""

    def basis(self) -> tuple[list[Outcome], str]:
        return [], repr(self.checks.public.code.answer(self.question.id))

    def value_in_tests(self) -> str:
        return self.question.read(self.checks.public.code.answer(self.question.id).text)

    def meets(self, expectation: Expectation) -> bool:
        answer, key = self.value_in_tests(), key_of(self.question, self.checks.key.reference)
        return bool(answer) and (expectation.form_only or self.question.is_right(answer, key))

    def findings(self, known: KnownMistakes, lost: bool) -> Findings:
        findings = self.question.public_findings(self.checks.public)
        if not (findings.answer and lost):
            return findings
        mistakes = mistakes_behind(self.question, findings.answer, known.answers)
        return replace(findings, mistakes=mistakes or ["wrong-answer"])


def _with_public_shapes(trial: Trial, public: Trial) -> Trial:
    """Return the trial, keeping in its errors only the shapes that the `public` trial also had.

    A student can choose an array's shape, and so could spell a hidden input with it.
    """
    outcomes = list(trial.outcomes)
    for i, outcome in enumerate(outcomes):
        if fault := outcome.fault:
            early = public.outcomes[i].fault if i < len(public.outcomes) else None
            shapes = early.shapes if early and replace(fault, shapes=early.shapes) == early else ""
            outcomes[i] = replace(outcome, fault=replace(fault, shapes=shapes))
    return replace(trial, outcomes=outcomes)


def _behaviour_digest(trial: Trial) -> str:
    """Return a digest that is equal for functions which compute the same numbers."""
    seen = [(i, round(value, 3)) for i, value in Evidence(trial).seen.items()]
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:12]


class FunctionScorer(Scorer[FunctionQuestion]):
    """Scores a function or a class by its trial on the public and hidden probes."""

    def basis(self) -> tuple[list[Outcome], str]:
        checks, public, name = self.checks, self.checks.public, self.question.id
        trials = checks.trial(name), public.trial(name), public.as_written[name]
        outcomes = [outcome for trial in trials for outcome in trial.outcomes]
        outcomes += [public.value(name)] if self.question.is_variable else []
        steps = [x for trial in trials for field, x in vars(trial).items() if field not in BY_PROBE]
        return outcomes, repr([steps, checks.to_replace(name), public.failed_properties(name)])

    def value_in_tests(self) -> Callable[..., Any]:
        """Return a proxy for the student's function, with the stand-ins of its scored trial."""
        checks, name = self.checks, self.question.id
        trial = checks.trial(name)
        stand_ins = trial.stand_ins if trial.probes else checks.to_replace(name)
        steps = checks.reference_steps(name).only(stand_ins) if stand_ins else None
        return checks.public.code.as_function(self.question, steps)

    def meets(self, expectation: Expectation) -> bool:
        trial = self.checks.scored_trial(self.question.id)
        return trial.flawless or trial.passes(self.checks.key.wanted(expectation))

    def findings(self, known: KnownMistakes, lost: bool) -> Findings:
        question, checks = self.question, self.checks
        public = checks.public.trial(question.id)
        trial = _with_public_shapes(checks.trial_for_feedback(question.id), public)
        if not lost:
            return question.evidence(checks.public, trial)
        pairs = zip(trial.probes, trial.right, strict=True)
        if all(probe.blame == LARGE["blame"] for probe, right in pairs if not all(right)):
            # Trying every pair of mistakes can take a second, and a pair shows on small inputs too.
            known = replace(known, pairs=tuple)
        findings = question.diagnosed(trial, known, checks.public)
        findings = replace(findings, mistakes=findings.mistakes or ["property"])
        if "unrecognised" in findings.mistakes:
            findings = replace(findings, behaviour=_behaviour_digest(trial))
        first = next((i for i, right in enumerate(trial.right) if not all(right)), None)
        if first is None or first < len(question.probes):
            return findings
        # Only hidden probes fail. Tell the shapes of the first, but not its numbers.
        fault = trial.outcomes[first].fault
        inputs = call_text(question, trial.probes[first], public=False)
        details = [
            Message("on-hidden" if inputs else "on-hidden-case", {"inputs": inputs}),
            *(fault_messages(fault) if fault else []),
        ]
        return replace(findings, details=details)


class VariableScorer(FunctionScorer):
    """Scores a computed variable, whose one probe is hidden and has no arguments."""

    def meets(self, expectation: Expectation) -> bool:
        if expectation.form_only:
            return self.question.public_findings(self.checks.public).flawless
        return super().meets(expectation)

    def findings(self, known: KnownMistakes, lost: bool) -> Findings:
        findings = self.question.public_findings(self.checks.public)
        trial = self.checks.trial(self.question.id)
        steps = {"step": ", ".join(trial.faulty_steps)}
        findings = replace(findings, notes=[Message("follows-from", steps)] * bool(steps["step"]))
        if not lost:
            return replace(findings, mistakes=[], details=[])
        if all(outcome.kind != "value" for outcome in trial.outcomes):
            return findings
        return replace(findings, mistakes=diagnose(trial, known), flawless=False)


# A question gets the scorer of its nearest base class here.
SCORERS: dict[type, type[Scorer[Any]]] = {
    AnswerQuestion: AnswerScorer,
    FunctionQuestion: FunctionScorer,
    VariableQuestion: VariableScorer,
}


def scorer_for(question: Question, checks: HiddenChecks) -> Scorer[Any]:
    """Return the scorer of this question's kind, for the notebook that `checks` runs."""
    return next(SCORERS[x] for x in type(question).__mro__ if x in SCORERS)(question, checks)
