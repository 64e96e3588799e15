"""From a results folder to a file for another system."""

import math
from dataclasses import dataclass
from pathlib import Path

from autograder.files.atomic import write_atomically
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook
from autograder.gradebook.exports import canvas, moodle, otter
from autograder.gradebook.exports.upload import Upload, label
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade

TARGETS = {
    "canvas": (canvas.build, "canvas-import.csv"),
    "moodle": (moodle.build, "moodle-upload.csv"),
    "otter": (otter.build, "final_grades.csv"),
}


@dataclass
class Summary:
    """What an export did. Names in it are users' text."""

    path: Path
    filled: int
    left_out: list[tuple[str, str]]  # who, and why
    notes: list[str]  # what to check before uploading


def export(
    target: str,
    results: Path,
    out: Path | None = None,
    sheet: Path | None = None,
    column: str | None = None,
    max_points: float | None = None,
) -> Summary:
    """Write the grades that count, with overrides.csv as it is now."""
    if target not in TARGETS:
        raise UserError(f"There is no export {target!r}. Choose from: {', '.join(TARGETS)}.")
    if max_points is not None and not 0 < max_points < math.inf:
        raise UserError("--max-points must be a number above 0.")
    build, default_name = TARGETS[target]
    out = out or results / default_name
    with Gradebook.existing(results) as book:
        _check_destination(out, results, sheet)
        if not book.assignment.points:
            raise UserError(f"{results}: the assignment has no points to export.")
        upload = Upload(book.assignment, [], [], sheet, column, max_points)
        for final in book.grades():
            _admit(upload, final)
        if len({s.record.graded_with for s in upload.grades if s.record.questions}) > 1:
            upload.notes.append("Not everyone was graded with the same tests: see index.html.")
        excluded = len(upload.left_out)
        data = build(upload)
        if not upload.filled:
            first = upload.left_out[excluded if upload.grades else 0 :][:3]
            causes = "".join(f" {who}: {why}." for who, why in first)
            raise UserError(f"There is no grade to export, so nothing was written.{causes}")
        write_atomically(out, data)
    return Summary(out, upload.filled, upload.left_out, upload.notes)


def _admit(upload: Upload, final: FinalGrade) -> None:
    """Take the student's grade, if they have one on the assignment's present scale."""
    record = final.record
    points = {question.id: question.points for question in upload.assignment.questions}
    outdated = {question: mark.max for question, mark in record.questions.items()} != points
    if "total" in final.overrides or (final.total is not None and not outdated):
        upload.grades.append(final)
        if any(override.stale for override in final.overrides.values()):
            who = label(record.student, record.name)
            upload.notes.append(f"{who}: the submission has changed since its override.")
        return
    upload.ungraded.append(record)
    if final.total is not None:
        upload.leave_out(record, "was graded before the points changed: grade it again")
    else:
        unused = "; only an override of the total gives a grade" if final.overrides else ""
        upload.leave_out(record, f"has no grade ({record.status}){unused}")


def _check_destination(out: Path, results: Path, sheet: Path | None) -> None:
    kept = [results / name for name in (*folder.REWRITTEN, folder.OVERRIDES, folder.LOCK)]
    for path in [*kept, sheet] if sheet else kept:
        same = out.exists() and path.exists() and out.samefile(path)
        if same or out.resolve().is_relative_to(path.resolve()):
            raise UserError(f"{out}: the export must not overwrite {path}. Choose another --out.")
