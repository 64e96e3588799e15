"""`grade --solution`: settling in advance the doubts that the instructor's own solution raises.

If the solution passes a case only in its own process, no right answer can be expected to pass it
in the tester. That case then goes by its second opinion for the whole class.
"""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from autograder.files.digests import digest_of
from autograder.formats.base import Format
from autograder.gradebook.doubts import EVERYONE, passes_in_own_process
from autograder.gradebook.history.log import login_name, now
from autograder.gradebook.memory import GivenVerdict, Memory
from autograder.grading.pools import Pool
from autograder.grading.second_opinion import is_time_ample
from autograder.intake.batch import read_one
from autograder.model.errors import UserError
from autograder.model.results import Result


def grade_solution(path: Path, assignment: Format, pool_for: Callable[[int], Pool]) -> Result:
    """Grade the solution as a student's hand-in, or raise a `UserError` if that is impossible."""
    if not path.exists():
        raise UserError(f"{path}: there is no such file. --solution names your solved notebook.")
    submission = read_one(path.resolve(), assignment.handouts())
    if not submission.notebook:
        reason = submission.reason and assignment.public.plain(submission.reason)
        raise UserError(f"{path}: cannot be the solution. {reason}")
    with closing(pool_for(1)) as pool:
        ((_, result),) = pool.grade_all([(None, submission.notebook)])
    if result.fault:
        raise UserError(f"{path}: could not be graded: {result.fault.strip().splitlines()[-1]}")
    marks = result.questions.values()
    cases = [case for mark in marks for case in mark.cases]
    if cases and 2 * sum(x.passed or passes_in_own_process(x) for x in cases) < len(cases):
        raise UserError(
            f"{path}: fails most of the {len(cases)} cases, so it cannot be the solution. Nothing "
            "was stored. Name the solved notebook, and not the handout."
        )
    return result


def timing_basis(assignment: Format) -> str:
    """Return a digest of all that a solution's proof of an ample time limit depends on."""
    limits = assignment.public.limits
    seconds = limits.statement_seconds, limits.call_seconds
    return digest_of((assignment.test_digests(), assignment.other_digests(), seconds))


def learn_from(solution: Result, assignment: Format, memory: Memory) -> list[str]:
    """Store what the solution's result settles, in place of what an earlier solution did.

    Returns notes for the instructor on what is settled, and on what the solution fails.
    """
    tests, settled, failing = assignment.test_digests(), [], []
    for question, mark in solution.questions.items():
        for case in (each for each in mark.cases if not each.passed):
            if passes_in_own_process(case):
                settled.append((question, tests[question], case.name))
            else:
                failing.append(case.name)
        if not mark.cases and mark.given != mark.max:
            failing.append(question)
    known = {(x.question, x.tests, x.case): x for x in memory.solution_verdicts}
    author = f"the solution, from {login_name()}"
    memory.solution_verdicts = [
        known.get(each) or GivenVerdict(*each, EVERYONE, True, author, now()) for each in settled
    ]
    is_ample = is_time_ample(solution, assignment.public.limits)
    memory.time_is_ample_for = timing_basis(assignment) if is_ample else ""
    notes = []
    if settled:
        notes.append(
            "The solution passes these cases only in its own process, so they go by that verdict "
            f"for everyone: {', '.join(case for _, _, case in settled)}."
        )
    if failing:
        notes.append(f"The solution itself fails: {', '.join(failing)}. Check those tests.")
    if is_ample:
        notes.append(
            f"The solution's slowest step takes {solution.slowest_seconds:.1f} s, so the time "
            "limit is ample, and passing it costs points."
        )
    return notes
