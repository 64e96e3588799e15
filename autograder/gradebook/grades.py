"""The rows of grades.csv."""

from autograder.gradebook import cells
from autograder.model.assignment import PublicAssignment
from autograder.model.results import FinalGrade, Record


def grade_rows(assignment: PublicAssignment, grades: list[FinalGrade]) -> list[list[str]]:
    questions = [question.id for question in assignment.questions]
    header = ["student", "status", "total", "max_total", *map(cells.text, questions)]
    header += ["name", "late", "automatic_total", "overrides", "reason"]
    return [header, *(_row(assignment, final) for final in grades)]


def _row(assignment: PublicAssignment, final: FinalGrade) -> list[str]:
    record = final.record
    graded = record.status == "graded"
    maximum = assignment.points
    if graded and "total" not in final.overrides:  # the points may have changed since
        maximum = sum(mark.max for mark in record.questions.values())
    return [
        cells.text(record.student),
        record.status,
        cells.number(final.total),
        cells.number(maximum),
        *(
            cells.number(final.score(question.id)) if question.id in record.questions else ""
            for question in assignment.questions
        ),
        cells.text(record.name),
        "yes" if record.late else "no",
        cells.number(record.total),
        cells.text(_overrides(final)),
        "" if graded else cells.text(_reason(assignment, record)),
    ]


def _overrides(final: FinalGrade) -> str:
    return " | ".join(
        f"{question}: {cells.number(override.score)}"
        + (" [stale]" if override.stale else "")
        + (f" ({' '.join(override.comment.split())})" if override.comment else "")
        for question, override in final.overrides.items()
    )


def _reason(assignment: PublicAssignment, record: Record) -> str:
    if record.reason is None:
        return record.fault.strip().rpartition("\n")[2] or record.status
    return assignment.plain(record.reason)
