"""Otter's final_grades.csv."""

import codecs
from collections import Counter
from pathlib import PurePosixPath

from autograder.gradebook import cells
from autograder.gradebook.upload import Upload
from autograder.records import Standing, UserError


def build(upload: Upload) -> bytes:
    if upload.sheet or upload.column:
        raise UserError("The otter export takes neither --sheet nor --column.")
    points = upload.outline.points
    factor = (upload.max_points or points) / points
    questions = sorted(upload.outline.questions, key=lambda question: question.id)

    def row(file: str, scores: list[float | None], total: float, status: str) -> list[str]:
        scaled = ["" if s is None else str(round(s * factor, 6)) for s in [*scores, total]]
        return [cells.text(file), *scaled, str(round(total / points, 4)), status]

    header = [cells.text(question.id) for question in questions]
    rows = [
        ["file", *header, "total_points_earned", "percent_correct", "grading_status"],
        row("points-per-question", [question.points for question in questions], points, "--"),
    ]
    for file, standing in sorted(_named(upload.standings), key=lambda pair: pair[0]):
        scores = [standing.score(q.id) if standing.record.questions else None for q in questions]
        rows.append(row(file, scores, standing.total or 0, "Completed"))
    upload.filled = len(upload.standings)
    data = cells.dump(rows)
    # Otter writes no byte order mark, but Excel needs one to read letters beyond ASCII.
    return data if data.isascii() else codecs.BOM_UTF8 + data


def _named(standings: list[Standing]) -> list[tuple[str, Standing]]:
    """Each file's base name where that tells whose it is, and else one made from the id."""
    names = [PurePosixPath(standing.record.source).name for standing in standings]
    made = [f"{standing.record.student}.ipynb" for standing in standings]
    uses = Counter(names + made)
    return [
        (name if standing.record.student in name and uses[name] == 1 else fallback, standing)
        for standing, name, fallback in zip(standings, names, made, strict=True)
    ]
