"""Naming the mistake behind wrong results, by behaviour alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np

from autograder.kit.examining import Attempt
from autograder.kit.questions import Known
from autograder.kit.values import TOLERANCE, same_numbers, shape_text, signature

SIGNATURE_TOLERANCE = 3e-6
MIN_EVIDENCE = 2  # probes on which the student and the mistake give the same wrong numbers
ROOT_CAUSES = ("syntax-error", "import-not-allowed", "not-attempted", "no-return")


class Evidence:
    """An attempt's signatures, ready to be held against known mistakes."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.expected = [signature(probe.expected) for probe in attempt.probes]
        self.failed = [i for i, outcome in enumerate(attempt.outcomes) if outcome.kind != "value"]
        self.seen = {
            i: self.expected[i] if all(attempt.right[i]) else signature(outcome.parts)
            for i, outcome in enumerate(attempt.outcomes)
            if outcome.kind == "value"
        }
        self.wrong = [i for i in self.seen if not all(attempt.right[i])]
        self.constant = len(self.seen) > 2 and len(set(self.seen.values())) == 1

    def rank(self, known: Known, tolerance: float) -> tuple[int, int, int] | None:
        """None if the evidence contradicts the mistake or is too thin. Else, lower fits better.

        A mistake must give the student's numbers wherever both give any. Only probes with a
        `blame`, which go to extremes, may be left unexplained. If no others fail, the mistake
        must at least go wrong on all of those too.
        """
        support = unexplained = one_raises = 0
        for i, seen in self.seen.items():
            theirs = known.signatures[i]
            if theirs is None:
                one_raises += 1
                unexplained += bool(self.attempt.probes[i].blame)
            elif abs(theirs - seen) <= tolerance:
                support += i in self.wrong and abs(theirs - self.expected[i]) > 5 * tolerance
            elif self.attempt.probes[i].blame and (
                abs(theirs - self.expected[i]) > tolerance or not self.attempt.ordinarily_right
            ):
                unexplained += 1
            else:
                return None
        if support < MIN_EVIDENCE:
            return None
        one_raises += sum(known.signatures[i] is not None for i in self.failed)
        return unexplained, len(set(known.ids)), one_raises

    def fits(
        self, known: Iterable[Known], tolerance: float = SIGNATURE_TOLERANCE
    ) -> list[tuple[tuple[int, int, int], Known]]:
        if len(self.wrong) < MIN_EVIDENCE:
            return []
        return [(rank, each) for each in known if (rank := self.rank(each, tolerance))]


def _agreed(best: list[Known], wins_over: Mapping[str, Sequence[str]]) -> list[str]:
    """The ids that all equally good explanations share, once declared ties are settled."""
    standing = [
        known
        for known in best
        if not any(
            loser in known.ids and loser not in rival.ids and winner not in known.ids
            for rival in best
            for winner in rival.ids
            for loser in wins_over.get(winner, ())
        )
    ] or best
    ids = dict.fromkeys(standing[0].ids)
    return [each for each in ids if all(each in known.ids for known in standing)]


def _rounded_digits(attempt: Attempt, wrong: list[int]) -> int | None:
    """The few decimals to which one of the results is cut in every wrong probe, if any."""
    columns = zip(*(attempt.outcomes[i].parts for i in wrong), strict=False)
    results = [
        np.concatenate([part.ravel() for part in column if part is not None] or [np.zeros(0)])
        for column in columns
    ]
    for digits in range(5):
        for entries in results:
            entries = entries[abs(entries) < 1e3]
            if entries.size and abs(entries - entries.round(digits)).max() < 1e-6:
                return digits
    return None


def _only_rounded(attempt: Attempt, wrong: list[int], digits: int) -> bool:
    """One result is off by its rounding alone, and the others by what may follow from that."""
    step = 10.0**-digits
    for i in wrong:
        parts, expected = attempt.outcomes[i].parts, attempt.probes[i].expected
        if attempt.probes[i].blame and len(wrong) > 2 * MIN_EVIDENCE:
            continue
        if len(parts) != len(expected):
            return False
        pairs = list(zip(parts, expected, strict=True))
        if not all(same_numbers(got, right, 20 * step) for got, right in pairs):
            return False
        if not any(
            got is not None and abs(got - right).max(initial=0) <= step / 2 + TOLERANCE
            for got, right in pairs
        ):
            return False
    return True


def _symptom(evidence: Evidence) -> str:
    """What can be said of wrong numbers that match no known mistake."""
    attempt = evidence.attempt
    ordinary = [i for i in evidence.wrong if not attempt.probes[i].blame] or evidence.wrong
    wrong = [(attempt.outcomes[i].parts, attempt.probes[i].expected) for i in ordinary]
    if any(part is None for parts, _ in wrong for part in parts):
        return "not-numbers"
    if evidence.constant:
        return "ignores-arguments"
    if any(list(map(shape_text, got)) != list(map(shape_text, right)) for got, right in wrong):
        return "wrong-shape"
    if any(not np.isfinite(p).all() for parts, _ in wrong for p in parts if p is not None):
        return "not-finite"
    return "unrecognised"


def diagnose(
    attempt: Attempt,
    known: Sequence[Known],
    wins_over: Mapping[str, Sequence[str]],
    pairs: Callable[[], Iterable[Known]] = tuple,
) -> list[str]:
    """The ids of the mistakes that the attempt shows, root cause first."""
    if attempt.flawless:
        return []
    if attempt.blocked_by:
        return ["faulty-step"]
    kinds = [outcome.kind for outcome in attempt.outcomes]
    causes = [kind for kind in ROOT_CAUSES if kind in kinds]
    if causes and "value" not in kinds:
        return causes[:1]
    evidence = Evidence(attempt)
    fits, rounded = evidence.fits(known), []
    if not any(rank[0] == 0 for rank, _ in fits):
        fits += evidence.fits(pairs())
    digits = None if fits or evidence.constant else _rounded_digits(attempt, evidence.wrong)
    if digits is not None:
        only = _only_rounded(attempt, evidence.wrong, digits)
        fits = evidence.fits(known, 10.0**-digits) if digits > 1 and not only else []
        rounded = ["rounded"] if only or fits else []
    top = min((rank for rank, _ in fits), default=None)
    best = [each for rank, each in fits if rank == top]
    ids = (_agreed(best, wins_over) if best else []) + rounded
    # A mistake that raises on the same probes also explains the errors there.
    errors = [
        kinds[i]
        for i in evidence.failed
        if not (ids and best and kinds[i] == "raised" and best[0].signatures[i] is None)
    ]
    if not ids:
        failing = [attempt.probes[i].blame for i in evidence.wrong + evidence.failed]
        if all(failing) and set(errors) <= {"raised"}:
            return failing[:1]
        ids = [_symptom(evidence)] if evidence.wrong else []
    return list(dict.fromkeys(errors + ids if ids[:1] == ["unrecognised"] else ids + errors))
