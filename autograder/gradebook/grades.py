"""The rows of grades.csv."""

from autograder.gradebook import cells
from autograder.kit.messages import fill
from autograder.records import Outline, Record, Standing


def grade_rows(outline: Outline, standings: list[Standing]) -> list[list[str]]:
    questions = [question.id for question in outline.questions]
    header = ["student", "status", "total", "max_total", *map(cells.text, questions)]
    header += ["name", "late", "automatic_total", "overrides", "reason"]
    return [header, *(_row(outline, standing) for standing in standings)]


def _row(outline: Outline, standing: Standing) -> list[str]:
    record = standing.record
    graded = record.status == "graded"
    maximum = outline.points
    if graded and "total" not in standing.overrides:  # the points may have changed since
        maximum = sum(mark.max for mark in record.questions.values())
    return [
        cells.text(record.student),
        record.status,
        cells.number(standing.total),
        cells.number(maximum),
        *(
            cells.number(standing.score(question.id)) if question.id in record.questions else ""
            for question in outline.questions
        ),
        cells.text(record.name),
        "yes" if record.late else "no",
        cells.number(record.total),
        cells.text(_overrides(standing)),
        "" if graded else cells.text(_reason(outline, record)),
    ]


def _overrides(standing: Standing) -> str:
    return " | ".join(
        f"{question}: {cells.number(override.score)}"
        + (" [stale]" if override.stale else "")
        + (f" ({' '.join(override.comment.split())})" if override.comment else "")
        for question, override in standing.overrides.items()
    )


def _reason(outline: Outline, record: Record) -> str:
    if record.reason is None:
        return record.fault.strip().rpartition("\n")[2] or record.status
    observation = outline.wording(record.reason.id, "en").observation.replace("`", "")
    return " ".join(fill(observation, record.reason.values).split())
