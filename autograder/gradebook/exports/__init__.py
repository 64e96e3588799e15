"""From a results folder to a file for another system."""

import math
from collections.abc import Callable
from pathlib import Path

from autograder.files.atomic import write_atomically
from autograder.gradebook import folder
from autograder.gradebook.book import Gradebook, open_gradebook
from autograder.gradebook.exports import canvas, feedback, moodle, otter
from autograder.gradebook.exports.sheets import ExportFile, ExportOptions, Grades
from autograder.gradebook.marking.found_blocks import uncounted_note
from autograder.gradebook.overrides.late_policy import late_notes
from autograder.gradebook.views.tables import marking_left
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade

_TWICE = (
    "The penalties are already taken off these totals: see late_penalty in grades.csv. "
    "The LMS may deduct its own as well, so turn that off."
)
TARGETS = {
    "canvas": (canvas.build, "canvas-import.csv"),
    "moodle": (moodle.build, "moodle-upload.csv"),
    "otter": (otter.build, "final_grades.csv"),
}


def export(
    target: str, results: Path, out: Path | None, options: ExportOptions
) -> tuple[Path, ExportFile]:
    """Write the grades that count, with the overrides as they are now."""
    if options.max_points is not None and not 0 < options.max_points < math.inf:
        raise UserError("--max-points must be a number above 0.")
    if options.pass_mark is not None and target != "canvas":
        raise UserError("--pass-mark is for Canvas only.")
    if options.id_column and not options.sheet:
        raise UserError("--id-column names a column of the sheet. Give --sheet too.")
    build, default_name = TARGETS[target]

    def make(book: Gradebook, grades: Grades) -> ExportFile:
        if not book.assignment.points:
            raise UserError(f"{results}: the assignment has no points to export.")
        file = build(grades, options)
        return file._replace(notes=_late_notes(grades.ready, book) + file.notes)

    return _write(results, out or results / default_name, options.sheet, make)


def export_feedback(
    target: str, results: Path, out: Path | None, render: feedback.RenderReturned
) -> tuple[Path, ExportFile]:
    """Write the zip of feedback, for those who have a grade that counts."""

    def make(book: Gradebook, grades: Grades) -> ExportFile:
        return feedback.build(target, book, grades.ready, render)

    return _write(results, out or results / f"{target}.zip", None, make)


def _write(
    results: Path, out: Path, sheet: Path | None, make: Callable[[Gradebook, Grades], ExportFile]
) -> tuple[Path, ExportFile]:
    with open_gradebook(results) as book:
        _check_destination(out, results, sheet)
        book.read_overrides()
        everyone = [(final, _why_not(final, book)) for final in book.final_grades()]
        book.save()
        ready = [final for final, why in everyone if not why]
        others = [final.record for final, why in everyone if why]
        file = make(book, Grades(book.assignment, ready, others))
        left_out = [(final.record.who, why) for final, why in everyone if why]
        if not file.filled:
            causes = "".join(
                f" {x}: {why}." for x, why in (file.left_out if ready else left_out)[:3]
            )
            raise UserError(f"There is no grade to export, so nothing was written.{causes}")
        write_atomically(out, file.data)
    notes = uncounted_note(book) + _notes(ready) + file.notes
    return out, file._replace(left_out=left_out + file.left_out, notes=notes)


def _why_not(final: FinalGrade, book: Gradebook) -> str:
    """Why the student has no grade to send, or "" if they have."""
    record, by_hand = final.record, final.by_hand
    if record.doubt and (record.source or not by_hand):
        return record.doubt
    if by_hand:
        return ""
    if left := marking_left(final):
        return f"{left}: see `autograder review`"
    if final.total is None:
        scored = any(override.changes_score for override in final.overrides.values())
        unused = "; only an override of the total gives a grade" if scored else ""
        return f"has no grade ({record.status}){unused}"
    points = {question.id: question.points for question in book.assignment.questions}
    if {question: mark.max for question, mark in record.questions.items()} != points:
        return "was graded before the points changed: grade it again"
    attempt = book.counting(book.roll.by_label[record.student])
    if attempt and attempt.graded_with != book.memory.graded_with and book.store.files_of(attempt):
        return "has not been regraded since the assignment changed: run grade again"
    return ""


def _notes(ready: list[FinalGrade]) -> list[str]:
    stale = [final.record.who for final in ready if final.stale]
    notes = [f"{name}: the submission has changed since its override." for name in stale]
    if len({final.record.graded_with for final in ready if final.record.questions}) > 1:
        notes.append("Not everyone was graded with the same tests: see index.html.")
    return notes


def _late_notes(ready: list[FinalGrade], book: Gradebook) -> list[str]:
    twice = [_TWICE] if any(final.penalty for final in ready) else []
    return late_notes(ready) + twice if book.policy else []


def _check_destination(out: Path, results: Path, sheet: Path | None) -> None:
    kept = [
        results / name for name in (*folder.OURS, *folder.OVERRIDES, folder.POLICY, folder.LOCK)
    ]
    for path in [*kept, sheet] if sheet else kept:
        same = out.exists() and path.exists() and out.samefile(path)
        if same or out.resolve().is_relative_to(path.resolve()):
            raise UserError(f"{out}: the export must not overwrite {path}. Choose another --out.")
