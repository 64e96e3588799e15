"""Otter's final_grades.csv."""

import codecs
from collections import Counter
from pathlib import PurePosixPath

from autograder.gradebook import cells
from autograder.gradebook.exports.upload import Upload
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade


def build(upload: Upload) -> bytes:
    if upload.sheet or upload.column:
        raise UserError("The otter export takes neither --sheet nor --column.")
    points = upload.assignment.points
    factor = (upload.max_points or points) / points
    questions = sorted(upload.assignment.questions, key=lambda question: question.id)

    def row(file: str, scores: list[float | None], total: float, status: str) -> list[str]:
        scaled = ["" if s is None else str(round(s * factor, 6)) for s in [*scores, total]]
        return [cells.text(file), *scaled, str(round(total / points, 4)), status]

    header = [cells.text(question.id) for question in questions]
    rows = [
        ["file", *header, "total_points_earned", "percent_correct", "grading_status"],
        row("points-per-question", [question.points for question in questions], points, "--"),
    ]
    for file, final in sorted(_named(upload.grades), key=lambda pair: pair[0]):
        scores = [final.score(q.id) if final.record.questions else None for q in questions]
        rows.append(row(file, scores, final.total or 0, "Completed"))
    upload.filled = len(upload.grades)
    data = cells.dump(rows)
    # Otter writes no byte order mark, but Excel needs one to read letters beyond ASCII.
    return data if data.isascii() else codecs.BOM_UTF8 + data


def _named(grades: list[FinalGrade]) -> list[tuple[str, FinalGrade]]:
    """Each file's base name where that tells whose it is, and else one made from the id."""
    names = [PurePosixPath(final.record.source).name for final in grades]
    made = [f"{final.record.student}.ipynb" for final in grades]
    uses = Counter(names + made)
    return [
        (name if final.record.student in name and uses[name] == 1 else fallback, final)
        for final, name, fallback in zip(grades, names, made, strict=True)
    ]
