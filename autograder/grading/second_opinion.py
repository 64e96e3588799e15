"""Weighing a case's verdict in the tester against its second opinion, for any format.

The tester sees the notebook's values as copies and proxies. That stops forged results, but a right
answer can fail there. So such a case is run again as the course's own tool would run it, in the
notebook's process. Student code can forge that second verdict, so it never gives points by itself.

| In the tester                    | In the notebook's process       | Result    |
|----------------------------------|---------------------------------|-----------|
| passes                           | is not asked                    | points    |
| passes, on an assumption         | passes                          | points    |
| passes, on an assumption         | passes, with signs of tampering | doubt     |
| fails, is too slow or cannot run | passes                          | doubt     |
| either of the last two           | fails                           | no points |

The last row is a doubt too if the sandbox has refused the notebook something: an *obstacle*.

A failed case may earn a share of its points. That is the tester's share, or on an assumption the
lower of the two. A higher share in the notebook's process is a doubt.
"""

from collections.abc import Collection

from msgspec.structs import replace

from autograder.grading.case_runs import QuestionRuns, needs_second_opinion
from autograder.model.assignment import Limits, Points, exact_points
from autograder.model.results import CaseResult, Result, SecondOpinion
from autograder.sandbox.case_messages import MAX_REPORT, CaseReport
from autograder.sandbox.root_causes import root_cause
from autograder.selfcheck.calling import MAX_TEXT

AMPLE = 10  # times the solution's slowest step


def is_time_ample(solution: Result, limits: Limits) -> bool:
    """Return whether the result of a solution shows that the time limit is ample for students.

    It does if the solution passes every case in one process or the other, and the limit is at
    least ten times its slowest step. With a limit of 120 s, no step may take over 12 s.
    """
    marks = solution.questions.values()
    cases = [case for mark in marks for case in mark.cases]
    return (
        bool(cases)
        and all(mark.cases or not mark.doubt for mark in marks)
        and all(x.passed or (x.second_opinion and x.second_opinion.passed) for x in cases)
        and AMPLE * solution.slowest_seconds <= min(limits.statement_seconds, limits.call_seconds)
    )


def _opinion(runs: QuestionRuns, position: int) -> SecondOpinion | None:
    """Return the case's second opinion, cut to size, or None if it has none that matters.

    A second opinion is the verdict from running the case in the notebook's own process. `position`
    is the case's index in its test file.
    """
    isolated, second = runs.scoring.reports[position], runs.second
    if not second or not (own := second.reports.get(position)):
        return None
    if isolated.passed and not needs_second_opinion(isolated):
        return None
    tampering = own.tampering[:MAX_TEXT]
    if second.check != runs.scoring.check:
        tampering = tampering or "the notebook checks the question again after its cases were run"
    report = own.report[: 2 * MAX_REPORT] or (own.failure[0][:MAX_TEXT] if own.failure else "")
    if not own.passed:
        return SecondOpinion(False, report)
    return SecondOpinion(True, report, tampering, tuple(x[:MAX_TEXT] for x in own.shadowed[:20]))


def _obstacle(runs: QuestionRuns, position: int, words: Collection[str]) -> str:
    """Return what the sandbox has refused that may have cost a failed case, or else "".

    No refusal can have cost a case that is unanswered: a name is still `...`, or is not among the
    notebook's `words`, and no failed cell was to give it a value.
    """
    scoring, second = runs.scoring, runs.second
    case = scoring.reports[position]
    is_unanswered = case.unfinished or any(name not in words for name in case.missing)
    if is_unanswered and not root_cause(scoring.lost, case.missing, case.used):
        return ""
    own = second.reports.get(position) if second else None
    found = own and own.obstacle, scoring.obstacle, second and second.obstacle
    return next((each[:MAX_TEXT] for each in found if isinstance(each, str) and each), "")


def _weigh(isolated: CaseReport, opinion: SecondOpinion | None, obstacle: str) -> tuple[bool, str]:
    """Return whether a case earns its points, and else why it is in doubt, if it is.

    `isolated` is the case's report from the tester's process, and `opinion` is its verdict in the
    notebook's own process. `obstacle` is what the sandbox has refused the notebook, or "".
    """
    if isolated.doubt:
        return False, f"cannot be trusted, as {isolated.doubt}"
    if isolated.passed and not isolated.assumption:
        return True, ""
    if opinion and opinion.passed:
        sign = f". That may be forged: {opinion.tampering}" if opinion.tampering else ""
        if isolated.passed:
            return not sign, sign and f"needs its pass in the notebook's own process{sign}"
        why = f" ({isolated.assumption})" if isolated.assumption else ""
        return False, f"fails in isolation{why}, but passes in the notebook's own process{sign}"
    if obstacle:
        return False, f"fails, perhaps because of the sandbox: {obstacle}"
    if not opinion and needs_second_opinion(isolated):
        return False, "needs a second opinion, but could not be run in the notebook's own process"
    return False, ""


def _share(runs: QuestionRuns, position: int) -> tuple[float, str]:
    """Return the share of its points that a failed case earns, and any doubt about that share."""
    isolated = runs.scoring.reports[position]
    own = runs.second.reports.get(position) if runs.second else None
    here = 1 if isolated.passed else min(max(isolated.share, 0), 1)
    there = 0 if not own else 1 if own.passed else min(max(own.share, 0), 1)
    if isolated.doubt:
        return 0, ""
    if there > here:
        doubt = f"earns {here:.0%} in isolation, but {there:.0%} in the notebook's own process"
        return here, doubt
    if not isolated.assumption:
        return here, ""
    if own and own.tampering and there:
        return 0, f"needs its share in the notebook's own process: {own.tampering[:MAX_TEXT]}"
    return there, ""


def judge_cases(runs: QuestionRuns, words: Collection[str]) -> tuple[Points, list[CaseResult]]:
    """Return a question's score, and each case's verdict, points, doubt and second opinion.

    `words` are all those in the notebook's code. A case is in doubt only if its points are at
    stake. In an all-or-nothing question they are only if every failed case is in doubt, and a
    case adds points only if it is the one that failed. Then its share is of the whole question.
    """
    file, results, shares = runs.scoring.file, [], list[float]()
    for position, case in enumerate(file.cases):
        opinion, obstacle = _opinion(runs, position), _obstacle(runs, position, words)
        passed, doubt = _weigh(runs.scoring.reports[position], opinion, obstacle)
        share, about_share = (1, "") if passed else _share(runs, position)
        shares.append(share)
        doubt, at_stake = doubt or about_share, case.points * (1 if passed else 1 - share)
        result = CaseResult(case.name, passed, case.hidden, points=exact_points(at_stake))
        results.append(
            replace(result, doubt=doubt and f"{case.name} {doubt}.", second_opinion=opinion)
        )
    failed = [each for each in results if not each.passed]
    if not (file.all_or_nothing and failed):
        score = sum(case.points * share for case, share in zip(file.cases, shares, strict=True))
        return exact_points(score), [x if x.points else replace(x, doubt="") for x in results]
    possible = exact_points(sum(case.points for case in file.cases))
    is_open = possible and all(each.doubt for each in failed)
    last = failed[0] if len(failed) == 1 else None
    score = exact_points(possible * min(shares)) if last else 0
    return score, [
        replace(
            x,
            points=exact_points(possible - score) if x is last else 0,
            doubt=x.doubt if is_open else "",
        )
        for x in results
    ]
