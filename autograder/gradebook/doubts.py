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
    """Return whether the case's second opinion passed, without any sign that it was forged."""
    opinion = case.second_opinion
    return bool(opinion and opinion.passed and not opinion.tampering)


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
    """Return an attempt's marks by question, after the verdicts that concern the attempt's tag."""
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
    trusted = {each.case for each in verdicts if each.attempt == EVERYONE}
    passed = {
        x.name: True for x in mark.cases if x.name in trusted and passes_in_own_process(x)
    } | passed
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
