"""Reading overrides.csv, the instructor's last word."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from autograder.files.tables import Row, Table, fold, parse_number, read_table
from autograder.gradebook import cells
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.submissions import Student

COLUMNS = {
    "student": ("student", "student id"),
    "question": ("question", "spørsmål", "oppgave"),
    "score": ("score", "points", "poeng"),
    "comment": ("comment", "comments", "kommentar"),
}
HEADER = ",".join(COLUMNS)


@dataclass
class OverrideRow:
    """One checked row. `student` is as the instructor wrote it."""

    line: int
    student: str
    question: str
    score: float
    comment: str

    @property
    def fingerprint(self) -> str:
        """Changes when the row is edited, but not when it is moved or saved another way."""
        words = [self.student, self.question, cells.number(self.score), *self.comment.split()]
        return " ".join(words)


def key(identifier: str) -> str:
    """A student's id, login or name without regard to case and spacing."""
    return " ".join(unicodedata.normalize("NFC", identifier).casefold().split())


def read_entries(path: Path, assignment: PublicAssignment) -> list[OverrideRow]:
    table = read_table(path, _is_header, f"the columns {', '.join(COLUMNS)}")
    if _is_unsplit(table.header):
        table.header = [*COLUMNS, *table.header[len(COLUMNS) :]][: len(table.header)]
    columns = [table.column(*names) for names in COLUMNS.values()]
    return [_entry(table, row, columns, assignment) for row in table.rows]


def assign(path: Path, entries: list[OverrideRow], students: Collection[Student]) -> dict[int, str]:
    """The id of the student on each line: by exact id, else by any key that fits one student."""
    if not entries:
        return {}
    ids = {student.id for student in students}
    owners = defaultdict(set)
    for student in students:
        for name in (student.id, cells.text(student.id), student.name, *student.aliases):
            owners[key(name)].add(student.id)
    assigned: dict[int, str] = {}
    lines: dict[tuple[str, str], int] = {}
    for entry in entries:
        where = f"{path}, line {entry.line}"
        found = [entry.student] if entry.student in ids else sorted(owners[key(entry.student)])
        if not found:
            raise UserError(
                f"{where}: there is no student {entry.student!r}. "
                f"Use an id from grades.csv.{_suggestion(entry.student, ids)}"
            )
        if len(found) > 1:
            raise UserError(f"{where}: {entry.student!r} fits {found}. Use one of those ids.")
        first = lines.setdefault((found[0], entry.question), entry.line)
        if first != entry.line:
            raise UserError(
                f"{where}: line {first} already overrides {entry.question} for {found[0]!r}. "
                "Keep one."
            )
        assigned[entry.line] = found[0]
    return assigned


def _is_unsplit(header: list[str]) -> bool:
    """Excel set to semicolons shows our header in one cell, and saves the rows below it split."""
    return header[0] == HEADER and len(header) >= 3


def _is_header(header: list[str]) -> bool:
    if _is_unsplit(header):
        return True
    headings = {fold(cell) for cell in header}
    return not header[-1].endswith(";") and all(
        headings & set(map(fold, COLUMNS[column])) for column in ("student", "question", "score")
    )


def _entry(
    table: Table, row: Row, columns: list[int | None], assignment: PublicAssignment
) -> OverrideRow:
    student, written, score_text, comment = map(row.get, columns)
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
    return OverrideRow(row.line, student, question, abs(score), comment)


def _suggestion(written: str, ids: Collection[str]) -> str:
    close = difflib.get_close_matches(written, ids, n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
