"""Looking into one student: their grade, attempts and notebook. Overriding and settling."""

import json
from collections import defaultdict
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.wrappers import Response

from autograder.files.notebook_cells import read_cells
from autograder.gradebook.attempts import Attempt, rival_of
from autograder.gradebook.book import Gradebook
from autograder.gradebook.overrides.editing import FIELDS, own_overrides, set_override
from autograder.gradebook.people import settling
from autograder.gradebook.people.roll import GradeRow
from autograder.gradebook.views.publishing import publish
from autograder.gradebook.views.tables import reason_for
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade
from autograder.reports.concerns import concerns
from autograder.reports.feedback import Feedback, render_feedback
from autograder.reports.overview import render_overview
from autograder.review.web import desk, done, marker, now

routes = Blueprint("students", __name__)


def _row(book: Gradebook) -> GradeRow:
    """The id is a parameter, as it may hold anything that a path cannot."""
    label = request.args.get("id", "")
    return book.roll.by_label.get(label) or abort(404, f"There is no student {label}.")


def _attempt(book: Gradebook, row: GradeRow) -> Attempt:
    number = request.values.get("attempt", type=int)
    return next((x for x in book.attempts_of(row) if x.number == number), None) or abort(404)


def _grades(book: Gradebook) -> list[FinalGrade]:
    book.read_overrides()
    return book.final_grades()


def _state(book: Gradebook, row: GradeRow) -> str:
    """Changes with what a form on the student's page was filled in for."""
    attempts = [each.tag for each in book.attempts_of(row)]
    return json.dumps([str(row.student), attempts, own_overrides(book, row)])


def _unchanged_row(book: Gradebook) -> GradeRow:
    if _state(book, row := _row(book)) != request.form["state"]:
        raise UserError("This student's work or overrides have changed meanwhile. Reload the page.")
    return row


@routes.get("/students")
def students() -> str:
    with desk().book() as book:
        grades, assignment = _grades(book), book.assignment
        found = concerns(assignment, grades, book.memory.graded_with)
    flags = defaultdict(list)
    for concern in found:
        for label in concern.students:
            flags[label].append(concern)
    listed = [(grade, flags[grade.record.student]) for grade in grades]
    listed.sort(key=lambda each: all(concern.tone != "bad" for concern in each[1]))
    return render_template("students.html", assignment=assignment, grades=listed)


def _settling(book: Gradebook, row: GradeRow) -> dict[str, Any]:
    unsure = bool(row.doubt and row.submitters and not row.listed)
    return {
        "owners": settling.possible_owners(book, row) if unsure else None,
        "groups": settling.possible_groups(book),
        "rivals": bool((own := book.counting(row)) and rival_of(own, book.attempts_of(row))),
        "claimants": [x for x in book.roll.rows if row.listed in x.candidates and row.doubt],
        "settled": [x for x in book.memory.settled if x.submitter in row.submitters],
    }


@routes.get("/student")
def student() -> str:
    with desk().book() as book:
        row, assignment = _row(book), book.assignment
        grade = next(each for each in _grades(book) if each.record.student == row.label)
        counting, written = book.counting(row), book.written
        has_notebook = counting and counting.status == "graded"
        context = _settling(book, row) | {
            "row": row,
            "grade": grade,
            "page": Feedback(assignment, grade, language="en"),
            "reason": ""
            if grade.record.status == "graded"
            else reason_for(assignment, grade.record),
            "attempts": book.attempts_of(row),
            "counting": counting,
            "failed": counting.result.failed_cases if counting and counting.result else {},
            "answers": {
                x.id: written.answer(x, counting).key for x in written.questions if counting
            },
            "own": own_overrides(book, row),
            "state": _state(book, row),
            "policy": book.policy,
        }
        path = book.store.notebook_of(counting) if counting and has_notebook else None
    return render_template("student.html", cells=read_cells(path), **context)


@routes.get("/student/file")
def file() -> str:
    with desk().book() as book:
        row, source = _row(book), request.args.get("source", "")
        path = book.store.files_of(_attempt(book, row)).get(source) or abort(404)
    return render_template("notebook.html", title=source, cells=read_cells(path))


@routes.post("/student/override")
def override() -> Response:
    form = request.form
    fields = {name: "" if "remove" in form else form.get(name, "").strip() for name in FIELDS}
    with desk().changing() as book:
        set_override(book, _unchanged_row(book), form["question"], fields, f"{marker()}, {now()}")
    return done()


@routes.post("/student/count")
def let_count() -> Response:
    with desk().changing() as book:
        settling.let_count(book, _attempt(book, _unchanged_row(book)), request.form["source"])
    desk().grade()
    return done()


@routes.post("/student/owner")
def settle_owner() -> Response:
    """Goes on to the page that then has the hand-in."""
    with desk().changing() as book:
        row = _unchanged_row(book)
        moved = [x.submitter for x in book.memory.settled if x.submitter in row.submitters]
        if "undo" in request.form:
            settling.undo_settling(book, row)
        elif not row.submitters:
            raise UserError("This student has no hand-in.")
        elif request.form.get("group") in settling.possible_groups(book):
            settling.settle_group(book, row, request.form["group"])
        elif owner := book.roll.by_label.get(request.form.get("owner", "")):
            settling.settle_owner(book, row, owner)
        else:
            raise UserError("Choose whose it is.")
        publish(book, render_feedback, render_overview)
        rows = book.roll.by_submitter[(moved or row.submitters)[0]]
        return done(url_for(".student", id=rows[0].label))
