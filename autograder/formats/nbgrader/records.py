"""Reading a course's `gradebook.db`, without nbgrader and without changing the file."""

import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from autograder.formats.nbgrader.assignment import NbgraderAssignment
from autograder.formats.nbgrader.course import CourseSettings, read_course
from autograder.formats.nbgrader.source import GRADED
from autograder.model.course_records import (
    RecordedAssignment,
    RecordedCourse,
    RecordedHandIn,
    RecordedScore,
    RecordedStudent,
)
from autograder.model.errors import UserError

DATABASE, SQLITE = "gradebook.db", "sqlite:///"
EPOCH = datetime.fromtimestamp(0, UTC)  # An extension is stored as the time that long after it.
PERCENT_WHEN_LATE = {"none": 0, "zero": 100}


def _time(text: str | None) -> datetime | None:
    """Return a time from the database, where all are in UTC."""
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def _database(course: CourseSettings) -> Path:
    """Return the path of the course's database, or raise a `UserError` if there is none to read."""
    if course.db_url and not course.db_url.startswith(SQLITE):
        kind = course.db_url.partition(":")[0]
        raise UserError(f"The course's database is {kind}, and only SQLite's can be imported.")
    named = Path(course.db_url.removeprefix(SQLITE) or DATABASE)
    # The configured path may be one on the machine where nbgrader ran.
    for path in (course.root / named.name, course.root / named):
        if path.is_file():
            return path
    raise UserError(
        f"{course.root}: has no {named.name}. Name the course's folder, which also holds "
        f"{course.source_directory}/ and {course.submitted_directory}/."
    )


def _students(db: sqlite3.Connection) -> list[RecordedStudent]:
    students = []
    for row in map(dict, db.execute("SELECT * FROM student ORDER BY id")):
        name = ", ".join(filter(None, [row["last_name"], row["first_name"]]))
        lms_id = row.get("lms_user_id")  # Old databases lack the column.
        students.append(RecordedStudent(row["id"], name, row["email"] or "", lms_id or ""))
    return students


def _question_ids(source: Path) -> dict[tuple[str, str], str]:
    """Return each question's id by its notebook's name and `grade_id`.

    The result is empty if the source cannot be read, which grading it then reports.
    """
    with suppress(UserError, OSError):
        assignment = NbgraderAssignment(source)
        return {
            (notebook.name, cell.grade_id): assignment.cell_name(notebook, cell)
            for notebook in assignment.notebooks
            for cell in notebook.cells
            if cell.role in GRADED
        }
    return {}


def _scores(
    db: sqlite3.Connection, submission: str, ids: dict[tuple[str, str], str]
) -> dict[str, RecordedScore]:
    """Return the scores and comments of the `submitted_assignment` with the id `submission`.

    Their keys are from `ids`. A cell that is no question is called "NOTEBOOK/GRADE_ID".
    """
    scores: dict[str, RecordedScore] = defaultdict(RecordedScore)
    has_tasks = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'base_cell'").fetchone()
    for table, old_cells in ("grade", "grade_cell"), ("comment", "solution_cell"):
        query = f"""
            SELECT notebook.name AS notebook, cell.name AS cell, own.* FROM {table} AS own
            JOIN submitted_notebook AS handed_in ON own.notebook_id = handed_in.id
            JOIN notebook ON handed_in.notebook_id = notebook.id
            JOIN {"base_cell" if has_tasks else old_cells} AS cell ON own.cell_id = cell.id
            WHERE handed_in.assignment_id = ? ORDER BY own.rowid
        """
        for row in map(dict, db.execute(query, [submission])):
            place = row["notebook"], row["cell"]
            score = scores[ids.get(place, "/".join(place))]
            if table == "comment":  # Its automatic comment only ever says "No response."
                score.comment = (row["manual_comment"] or "").strip()
            else:
                score.automatic, score.manual = row["auto_score"], row["manual_score"]
                score.extra_credit = row.get("extra_credit") or 0
    return dict(scores)


def _assignment(
    db: sqlite3.Connection, course: CourseSettings, row: sqlite3.Row
) -> RecordedAssignment:
    """Return the records of the assignment in this `row` of the table `assignment`."""
    name, due, hand_ins = row["name"], _time(row["duedate"]), []
    source = course.root / course.source_directory / name
    ids = _question_ids(source)
    query = "SELECT * FROM submitted_assignment WHERE assignment_id = ? ORDER BY student_id"
    penalties = "SELECT * FROM submitted_notebook WHERE assignment_id = ?"
    for each in db.execute(query, [row["id"]]).fetchall():
        longer = (_time(each["extension"]) or EPOCH) - EPOCH
        notebooks = map(dict, db.execute(penalties, [each["id"]]))
        hand_ins.append(
            RecordedHandIn(
                each["student_id"],
                _time(each["timestamp"]),
                extended_to=due + longer if due and longer.total_seconds() > 0 else None,
                penalty=sum(x.get("late_submission_penalty") or 0 for x in notebooks),
                scores=_scores(db, each["id"], ids),
            )
        )
    submitted = course.root / course.submitted_directory
    has_work = hand_ins or any((student / name).is_dir() for student in submitted.glob("*"))
    percent = None if course.penalty_plugin else PERCENT_WHEN_LATE.get(course.penalty_method)
    return RecordedAssignment(name, source, submitted if has_work else None, due, percent, hand_ins)


def read_records(root: Path) -> RecordedCourse:
    """Return the students, assignments and scores of the course in the folder `root`."""
    course = read_course(root.parent if root.is_file() else root)
    path = _database(course)
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
            db.row_factory = sqlite3.Row
            rows = db.execute("SELECT * FROM assignment ORDER BY duedate, name").fetchall()
            return RecordedCourse(_students(db), [_assignment(db, course, row) for row in rows])
    except (sqlite3.Error, LookupError, ValueError) as error:
        raise UserError(f"{path}: cannot be read as nbgrader's database: {error}.") from None
