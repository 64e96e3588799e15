"""Reading overrides.csv, the instructor's last word."""

import re
from dataclasses import dataclass
from pathlib import Path

from autograder.files.tables import Row, Table, fold, parse_number, read_table
from autograder.gradebook import cells, folder
from autograder.gradebook.roll import GradeRow, Roll
from autograder.gradebook.store import Pin
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError

COLUMNS = {
    "student": ("student", "student id"),
    "question": ("question", "spørsmål", "oppgave"),
    "score": ("score", "points", "poeng"),
    "comment": ("comment", "comments", "kommentar"),
    "message": ("message", "melding"),
}
HEADER = ",".join(COLUMNS)


@dataclass
class OverrideRow:
    """One checked row. `student` is as the instructor wrote it."""

    where: str  # the file and line
    student: str
    question: str
    score: float
    comment: str
    message: str

    @property
    def fingerprint(self) -> str:
        """Changes when the row is edited, but not when it is moved or saved another way."""
        texts = f"{self.comment} {self.message}".split()
        return " ".join([self.student, self.question, cells.number(self.score), *texts])


def read_overrides(out: Path, assignment: PublicAssignment) -> list[OverrideRow]:
    """From the CSV file or the workbook. If both have rows, they must be the same."""
    paths = [out / name for name in folder.OVERRIDES if (out / name).exists()]
    first, *others = [rows for path in paths if (rows := _read(path, assignment))] or [[]]
    if others and {x.fingerprint for x in first} != {x.fingerprint for x in others[0]}:
        raise UserError(f"{paths[0]} and {paths[1].name} have different rows. Delete one of them.")
    return first


def _read(path: Path, assignment: PublicAssignment) -> list[OverrideRow]:
    table = read_table(path, _is_header, "the columns student, question and score")
    if _is_unsplit(table.header):
        named = list(COLUMNS)[: table.header[0].count(",") + 1]
        table.header = [*named, *table.header[len(named) :]][: len(table.header)]
    columns = [table.column(*names) for names in COLUMNS.values()]
    return [_checked(table, row, columns, assignment) for row in table.rows]


def assign(rows: list[OverrideRow], roll: Roll) -> list[tuple[OverrideRow, list[GradeRow]]]:
    """Each row with its student, or with the members of the group that it names."""
    assigned = []
    earlier: dict[tuple[str, str], OverrideRow] = {}
    for row in rows:
        try:
            students = roll.named(row.student)
        except UserError as error:
            raise UserError(f"{row.where}: {error}") from None
        for student in students:
            if (first := earlier.setdefault((student.label, row.question), row)) is not row:
                raise UserError(
                    f"{row.where}: {first.where.rpartition(', ')[2]} already overrides "
                    f"{row.question} for {student.label!r}. Keep one."
                )
        assigned.append((row, students))
    return assigned


def pinned_versions(
    row: OverrideRow, students: list[GradeRow], pins: list[Pin], roll: Roll
) -> dict[str, str]:
    """The version that the row was written for, by label. Refuses a row that has changed hands."""
    labels = {student.label for student in students}
    versions: dict[str, str] = {}
    for pin in pins:
        sure, possible = roll.fitting(pin.student)
        own = [each.label for each in sure + possible if each.label in labels]
        if not own or len(own) < len(sure):
            raise UserError(
                f"{row.where}: was written for {pin.student}, but {row.student!r} now means "
                f"{students[0].student}. Write whom it is for, "
                "or confirm it by editing its comment."
            )
        versions |= dict.fromkeys(own, pin.version)
    return versions


def _is_unsplit(header: list[str]) -> bool:
    """Excel set to semicolons shows our header in one cell, and saves the rows below it split."""
    return (
        header[0].startswith("student,question,score")
        and HEADER.startswith(header[0])
        and len(header) >= 3
    )


def _is_header(header: list[str]) -> bool:
    if _is_unsplit(header):
        return True
    headings = {fold(cell) for cell in header}
    return not header[-1].endswith(";") and all(
        headings & set(map(fold, COLUMNS[column])) for column in ("student", "question", "score")
    )


def _checked(
    table: Table, row: Row, columns: list[int | None], assignment: PublicAssignment
) -> OverrideRow:
    student, written, score_text, comment, message = map(row.get, columns)
    if not student:
        raise table.error(row.line, "the row names no student.")
    points = {question.id: question.points for question in assignment.questions}
    points["total"] = assignment.points
    fitting = [written] if written in points else [q for q in points if fold(q) == fold(written)]
    if len(fitting) != 1:
        raise table.error(
            row.line, f"there is no question {written!r}. Use one of: {', '.join(points)}."
        )
    question, score = fitting[0], parse_number(score_text)
    if score is None or not 0 <= score <= points[question]:
        raise table.error(
            row.line,
            f"the score {score_text!r} is not a number from 0 to {points[question]}, "
            f"the maximum of {question}.",
        )
    if table.delimiter == "," and score_text.isdigit() and re.fullmatch(r"\d{1,2}", comment):
        raise table.error(
            row.line,
            f"{score_text},{comment} reads as the score {score_text} with the comment {comment}. "
            f"Write {score_text}.{comment}, or put a word in the comment.",
        )
    where = f"{table.path}, line {row.line}"
    return OverrideRow(where, student, question, abs(score), comment, message)
