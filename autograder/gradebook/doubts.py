"""Settling doubts: applying people's verdicts to the results, and finding what is still open.

A stored result is never changed, and no notebook is run again for a verdict. Say that a case
fails in the tester but passes in Kari's own process. Her question has no score until there is a
verdict on that case: either for her attempt, or one that trusts the second opinion for everyone.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from autograder.gradebook.memory import GivenVerdict, Memory
from autograder.model.assignment import add_points
from autograder.model.results import CaseResult, Mark

WHOLE_QUESTION = EVERYONE = ""  # as the `case` and the `attempt` of a `GivenVerdict`


def passes_in_own_process(case: CaseResult) -> bool:
    """Return whether the case's second opinion passed, without any sign that it was forged.

    The second opinion is the verdict from running the case in the notebook's own process.
    """
    opinion = case.second_opinion
    return bool(opinion and opinion.passed and not opinion.tampering)


def shadowed_in(case: CaseResult | None) -> tuple[str, ...]:
    """Return the built-ins and modules that the case uses, and that the student has rebound."""
    return case.second_opinion.shadowed if case and case.second_opinion else ()


def covers(verdict: GivenVerdict, case: CaseResult) -> bool:
    """Return whether a verdict for the whole class gives this student's case its points.

    If the verdict was given on a notebook with its own `sum`, it covers others with their own
    `sum`, but not one that has also rebound `all`.
    """
    is_alike = set(shadowed_in(case)) <= set(verdict.shadowed)
    return verdict.case == case.name and passes_in_own_process(case) and is_alike


def open_cases(mark: Mark) -> list[CaseResult | None]:
    """Return the mark's cases that are in doubt, or [None] if the whole question is."""
    doubted: list[CaseResult | None] = [case for case in mark.cases if case.doubt]
    if mark.doubt and mark.doubt not in (case.doubt for case in mark.cases):
        return [None]
    return doubted if mark.doubt else []


def in_force(memory: Memory) -> Iterator[GivenVerdict]:
    """Yield the verdicts on questions whose tests have not changed since."""
    for verdict in (*memory.solution_verdicts, *memory.verdicts):
        if memory.tests.get(verdict.question, "") == verdict.tests:
            yield verdict


def with_verdicts(
    marks: dict[str, Mark], attempt: str, verdicts: Iterable[GivenVerdict]
) -> dict[str, Mark]:
    """Return an attempt's marks by question, after the verdicts that concern the attempt's tag.

    `attempt` is an `Attempt.tag`. A verdict is the decision on a case or question in doubt, for one
    attempt or for everyone.
    """
    if not any(mark.doubt for mark in marks.values()):
        return marks
    own = [each for each in verdicts if each.attempt in (attempt, EVERYONE)]
    return {
        name: _settled(mark, [each for each in own if each.question == name])
        for name, mark in marks.items()
    }


def _settled(mark: Mark, verdicts: list[GivenVerdict]) -> Mark:
    """Return the mark after these verdicts on its question. One for the attempt itself wins."""
    if not mark.doubt:
        return mark
    passed = {each.case: each.passed for each in verdicts if each.attempt != EVERYONE}
    if WHOLE_QUESTION in passed:
        cases = [replace(case, doubt="") for case in mark.cases]
        if passed[WHOLE_QUESTION]:
            return replace(mark, score=mark.max, mistakes=[], details=[], cases=[], doubt="")
        return replace(mark, cases=cases, doubt="")
    for_class = [each for each in verdicts if each.attempt == EVERYONE]
    covered = (case for case in mark.cases if any(covers(each, case) for each in for_class))
    passed = {case.name: True for case in covered} | passed
    cases, scores = list(mark.cases), [mark.score]
    for position, case in enumerate(cases):
        if case.doubt and case.name in passed:
            now = passed[case.name]
            scores.append((now - case.passed) * case.points)
            changes = {} if now == case.passed else {"report": "", "error": ""}
            cases[position] = replace(case, passed=now, doubt="", **changes)
    left = next((case.doubt for case in cases if case.doubt), "")
    settled = replace(mark, score=min(add_points(scores), mark.max), cases=cases)
    if open_cases(mark) != [None]:
        settled = replace(settled, doubt=left)
    if cases and all(case.passed for case in cases) and not settled.doubt:
        return replace(settled, score=mark.max, mistakes=[], details=[])
    return settled
