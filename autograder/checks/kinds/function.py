"""A question that is answered with a function of arrays and numbers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from autograder.checks.axes import AxisNames
from autograder.checks.calling import is_placeholder
from autograder.checks.details import (
    call_text,
    details_of,
    fault_messages,
    notes_of,
    probe_to_show,
    symptom_details,
)
from autograder.checks.diagnosis import Evidence, KnownMistakes, MistakeSignature, diagnose
from autograder.checks.hidden_checks import Expectation, HiddenChecks, fingerprint
from autograder.checks.messages import Message
from autograder.checks.public_checks import PublicChecks
from autograder.checks.questions import Findings, Question, Verdict
from autograder.checks.symptoms import PUZZLING_ERRORS, VAGUE_IDS
from autograder.checks.trials import Function, Probe, StudentCode, Trial, try_probes
from autograder.checks.values import Array


def _with_public_shapes(trial: Trial, public: Trial) -> Trial:
    """The trial with only those shapes in its errors that were seen before any hidden input.

    A student can choose an array's shape, and so could spell a hidden input with it.
    """
    outcomes = list(trial.outcomes)
    for i, outcome in enumerate(outcomes):
        if fault := outcome.fault:
            early = public.outcomes[i].fault if i < len(public.outcomes) else None
            shapes = early.shapes if early and replace(fault, shapes=early.shapes) == early else ""
            outcomes[i] = replace(outcome, fault=replace(fault, shapes=shapes))
    return replace(trial, outcomes=outcomes)


@dataclass
class FunctionQuestion(Function, Question):
    kind = "function"
    axes: AxisNames = field(default_factory=dict)
    # A public probe's first item alone, that item's first row, and so on, as far as the function
    # treats each by itself. They are no tests: they tell a function that is written for just one.
    first_items: list[Probe] = field(default_factory=list)
    # The known mistakes' signatures on the public probes, as `build` stores them in the handout.
    known: list[MistakeSignature] = field(default_factory=list)
    wins_over: Mapping[str, Sequence[str]] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)
    pairs: Sequence[MistakeSignature] = ()  # of two mistakes made together

    @property
    def known_publicly(self) -> KnownMistakes:
        """The mistakes that the self-check can name."""
        return KnownMistakes(self.known, self.wins_over, lambda: self.pairs, errors=self.errors)

    def _item_it_fits(self, trial: Trial, code: StudentCode) -> Probe | None:
        """A single item on which the function is right, though it is on no stack of those."""
        pairs = zip(trial.probes, trial.right, strict=True)
        shapes = [probe.expected[0].shape for probe, right in pairs if all(right)]
        for item in self.first_items:
            if any(len(x) > item.expected[0].ndim and min(x[0], x[-1]) > 1 for x in shapes):
                return None
            if try_probes(code, self, [item]).flawless:
                return item
        return None

    def _named(self, trial: Trial, known: KnownMistakes, checks: PublicChecks) -> Findings:
        """The findings with their mistakes. What is vague may be code for one item of a stack."""
        mistakes, public = diagnose(trial, known), checks.trial(self.id)
        vague = set(mistakes) & {*VAGUE_IDS, *PUZZLING_ERRORS} - {"rounded"}
        if vague and (item := self._item_it_fits(trial, checks.code)):
            mistakes = ["one-row" if item.expected[0].ndim == 1 else "one-item"]
            measure = [Message("right-with", {"inputs": call_text(self, item)})]
        else:
            measure = symptom_details(self, public, mistakes)
        findings = self._findings(public, trial)
        return replace(findings, mistakes=mistakes, details=measure + findings.details)

    def _matrices(self, trial: Trial) -> tuple[Array, Array] | None:
        """The student's matrix for the worked example and the right one, if that tells anything."""
        parts, picture = trial.outcomes[0].parts, self.picture
        own = not (trial.faulty_steps or trial.blocked_by) and len(parts) == len(self.results)
        # A right picture of the example would only distract from a mistake elsewhere.
        if not (picture and own) or (all(trial.right[0]) and not trial.flawless):
            return None
        got, expected = parts[picture.result], self.probes[0].expected[picture.result]
        if got is None or got.shape != expected.shape:
            return None
        return got[tuple(picture.index)], expected[tuple(picture.index)]

    def _findings(self, public: Trial, counted: Trial) -> Findings:
        probe = None if counted.flawless else probe_to_show(self, self.axes, counted)
        return Findings(
            {case.name: public.passes(case.wanted) for case in self.cases},
            details=details_of(self, self.axes, counted, probe),
            notes=notes_of(counted),
            matrices=self._matrices(counted),
            flawless=counted.flawless,
            probe=probe,
        )

    def public_findings(self, checks: PublicChecks) -> Findings:
        return self._named(checks.trial(self.id), self.known_publicly, checks)

    def verdict(self, findings: Findings, work: object) -> Verdict:
        passed = findings.cases.values()
        values = {"name": self.id, "passed": str(sum(passed)), "all": str(len(passed))}
        if not callable(work) and not is_placeholder(work):
            return Verdict("wrong", Message("check-reused", values), [Message("check-rerun")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-empty", values), [Message("check-write")])
        state = "right" if all(passed) else "wrong"
        messages = [*map(Message, findings.mistakes), *findings.details, *findings.notes]
        return Verdict(state, Message(f"check-{state}", values), messages)

    def value_in_tests(self, checks: HiddenChecks) -> Callable[..., Any]:
        """A function that calls the student's, with the same stand-ins as the trial that counts."""
        stand_ins = checks.trial(self.id).stand_ins
        steps = checks.reference_steps(self.id).only(stand_ins) if stand_ins else None
        return checks.public.code.as_function(self, steps)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        if checks.trial(self.id).flawless:
            return True
        probes, results = checks.key.positions[self.id], expectation.positions(self.results)
        calls = expectation.arguments(checks.key.reference)
        wanted = [(probes[fingerprint(args, expectation.tolerance)], results) for args in calls]
        return checks.trial(self.id).passes(wanted)

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        public = checks.public.trial(self.id)
        trial = _with_public_shapes(checks.trial_for_feedback(self.id), public)
        if not lost:
            return self._findings(public, trial)
        findings = self._named(trial, known, checks.public)
        findings = replace(findings, mistakes=findings.mistakes or ["unrecognised"])
        if "unrecognised" in findings.mistakes:
            findings = replace(findings, behaviour=Evidence(trial).behaviour())
        first = next((i for i, right in enumerate(trial.right) if not all(right)), -1)
        if first < len(self.probes):
            return findings
        # Only hidden probes fail. Tell the shapes of the first, but not its numbers.
        fault, inputs = trial.outcomes[first].fault, call_text(self, trial.probes[first])
        details = [
            Message("on-hidden", {"inputs": inputs}),
            *(fault_messages(fault) if fault else []),
        ]
        return replace(findings, details=details)
