"""A row's record, as `results/` and the pages show it."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from autograder.gradebook.attempts import Attempt, counting, rival_of
from autograder.gradebook.people.roll import GradeRow
from autograder.gradebook.store import Memory
from autograder.model.results import Record, Result
from autograder.model.submissions import NAMED
from autograder.selfcheck.messages import Message

NOT_GRADED = "This notebook has not been graded yet. Run `autograder grade` again."


def record_of(row: GradeRow, attempts: Sequence[Attempt], memory: Memory) -> Record:
    student, attempt, doubt = row.student, counting(attempts), row.doubt
    record = Record(
        student=row.label,
        status="missing",
        reason=Message("missing"),
        name=student.name,
        aliases=tuple(dict.fromkeys(key.id for key in student.keys if key.id != row.label)),
        assignment=memory.assignment,
        language=_language(attempt.language if attempt else "", memory),
        late=False,
        identities=student.keys,
        unlisted=row.unlisted,
    )
    if attempt:
        record = replace(record, **_of_attempt(attempt, attempts, row))
        if rival := rival_of(attempt, attempts):
            doubt = (
                doubt
                or f"has two hand-ins, {rival.source} and {attempt.source}. Grade one on its own"
            )
    if doubt:
        return replace(record, status="unmatched", reason=Message("unmatched"), doubt=doubt)
    return record


def _language(own: str, memory: Memory) -> str:
    return next(each for each in (own, memory.language, *memory.title) if each in memory.title)


def _submitted(attempt: Attempt, attempts: Sequence[Attempt]) -> str:
    """A file that is graded on its own has the time of the hand-in that it repeats or replaces."""
    if attempt.arrival.submitted or attempt.arrival.channel != NAMED:
        return attempt.arrival.submitted
    timed = [each for each in attempts if each.arrival.submitted and each.number < attempt.number]
    if same := [each for each in timed if each.is_same_work(attempt)]:
        return min(same, key=lambda each: each.arrival.order or 0).arrival.submitted
    replaced = counting(timed)
    return replaced.arrival.submitted if replaced else ""


def _of_attempt(attempt: Attempt, attempts: Sequence[Attempt], row: GradeRow) -> dict[str, Any]:
    has_notebook = attempt.status == "graded"
    result = (attempt.result or Result(fault=NOT_GRADED)) if has_notebook else Result()
    others = [each for each in attempts if not each.is_same_work(attempt)]
    # A bare file says nothing about lateness, but the roster or the file that it replaces may.
    lateness = [attempt.arrival.late, row.student.late, *(x.arrival.late for x in reversed(others))]
    return {
        **result.for_record(),
        "status": "grader-error" if result.fault else attempt.status,
        "reason": (result.reason or Message("grader-error")) if result.fault else attempt.reason,
        "source": attempt.source,
        "late": next((late for late in lateness if late is not None), None),
        "submitted": _submitted(attempt, attempts),
        "digest": attempt.work if has_notebook else "",
        "origin": attempt.origin,
        "replaced": list(dict.fromkeys(x.work or f"{x.status}: {x.source}" for x in others)),
        "graded_with": attempt.graded_with if has_notebook else "",
        "group": row.groups.get(attempt.submitter, ""),
    }
