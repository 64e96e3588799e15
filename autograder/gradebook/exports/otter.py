"""Exporting the grades in the form of Otter's `final_grades.csv`."""

from collections import Counter
from pathlib import PurePosixPath

from autograder.files.tables import dump
from autograder.gradebook.exports.sheets import ExportFile, ExportOptions, Grades
from autograder.gradebook.views import cells
from autograder.model.assignment import RESERVED_IDS, add_points, question_id
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade


def build(grades: Grades, options: ExportOptions) -> ExportFile:
    """Return the grades as Otter's `final_grades.csv`, with a column for each question."""
    if options.sheet or options.column:
        raise UserError("The otter export takes neither --sheet nor --column.")
    questions = sorted(grades.assignment.questions, key=lambda question: _name(question.id))
    points = add_points(question.points for question in questions)
    factor = options.max_points / points if options.max_points and points else 1.0

    def row(file: str, scores: list[float | None], total: float, status: str) -> list[str]:
        scaled = ["" if s is None else str(round(s * factor, 6)) for s in [*scores, total]]
        return [cells.text(file), *scaled, str(round(total / (points or 1), 4)), status]

    header = [cells.text(_name(question.id)) for question in questions]
    rows = [
        ["file", *header, "total_points_earned", "percent_correct", "grading_status"],
        row("points-per-question", [question.points for question in questions], points, "--"),
    ]
    for file, final in sorted(_named(grades.ready), key=lambda pair: pair[0]):
        scores = [final.score(q.id) if final.record.questions else None for q in questions]
        total = _unscaled_total(final, points / grades.assignment.points)
        rows.append(row(file, scores, total, "Completed"))
    text = dump(rows)
    # Otter writes no byte order mark, but Excel needs one to read letters beyond ASCII.
    data = text.encode("utf-8" if text.isascii() else "utf-8-sig")
    return ExportFile(data, len(grades.ready), [], [])


def _name(question: str) -> str:
    """Return Otter's name for a question: "total" for the id "q_total", and most often the id."""
    return next((name for name in RESERVED_IDS if question_id(name) == question), question)


def _unscaled_total(final: FinalGrade, ratio: float) -> float:
    """Return the total in the questions' own points, of which `ratio` make one point of the grade.

    Otter's file ignores `points_possible` and `score_threshold`, so this is the sum of the scores.
    What staff have done to the total still counts. For example, with 4 points scaled to 100, a late
    penalty of 25 takes off 1.
    """
    total, scaled = final.total or 0, final.record.total_of(final.score)
    if final.by_hand or scaled is None:
        return total * ratio
    raw = sum(final.score(question) or 0 for question in final.record.questions)
    return max(raw + (total - scaled) * ratio, min(total, 0))


def _named(grades: list[FinalGrade]) -> list[tuple[str, FinalGrade]]:
    """Pair each grade with its file's name, or `<id>.ipynb` if that lacks the id or is shared."""
    names = [PurePosixPath(final.record.source).name for final in grades]
    made = [f"{final.record.student}.ipynb" for final in grades]
    uses = Counter(names + made)
    return [
        (name if final.record.student in name and uses[name] == 1 else fallback, final)
        for final, name, fallback in zip(grades, names, made, strict=True)
    ]
