"""The questions in doubt, grouped by case, and the forms that settle them."""

from collections import defaultdict
from typing import NamedTuple

import msgspec
from flask import Blueprint, abort, render_template, request
from msgspec.structs import replace
from werkzeug.wrappers import Response

from autograder.files.notebook_cells import SavedCell
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook
from autograder.gradebook.doubts import (
    EVERYONE,
    WHOLE_QUESTION,
    in_force,
    open_cases,
    passes_in_own_process,
)
from autograder.gradebook.history.log import now
from autograder.gradebook.memory import GivenVerdict
from autograder.model.errors import UserError
from autograder.model.results import CaseResult, FinalGrade, Mark
from autograder.review.web import desk, done, marker

SHOWN = 10  # hand-ins of each case, with their code. The next ones appear as these are settled
routes = Blueprint("doubts", __name__, url_prefix="/doubts")


class Doubt(NamedTuple):
    """One open doubt about one hand-in. `case` is None if it is about the whole question."""

    attempt: Attempt
    mark: Mark
    case: CaseResult | None
    subject: GivenVerdict  # what a verdict on it would be about, which its forms send back

    @property
    def trustworthy(self) -> bool:
        """Whether a verdict for the whole class would settle it."""
        return bool(self.case and passes_in_own_process(self.case))


def doubts_of(book: Gradebook, grade: FinalGrade) -> list[Doubt]:
    """Return the student's doubts that no verdict or override has settled."""
    attempt, doubts = book.counting(book.roll.by_label[grade.record.student]), []
    for question in grade.in_doubt if attempt else ():
        assert attempt
        mark, tests = grade.record.questions[question], book.memory.tests.get(question, "")
        for case in open_cases(mark):
            name = case.name if case else WHOLE_QUESTION
            subject = GivenVerdict(question, tests, name, attempt.tag, passed=False)
            doubts.append(Doubt(attempt, mark, case, subject))
    return doubts


def code_for(book: Gradebook, doubt: Doubt) -> list[SavedCell]:
    """Return the code cells that hold the student's work on the question, or else all of them.

    Those are the cells after another question's check, up to the last check of this one.
    """
    if doubt.mark.code:
        return [SavedCell(True, doubt.mark.code.source)]
    notebook = book.written.notebook(doubt.attempt)
    for part in notebook.parts if notebook else ():
        named = dict(part.named)
        if (
            notebook
            and (last := named.get(doubt.subject.question))
            and (own := notebook.part(part))
        ):
            others_at = (named.get(question.id, 0) for question in book.memory.questions)
            start = max((number for number in others_at if number < last), default=0)
            return [SavedCell(True, x.source) for x in own.cells()[start:last] if x.is_code]
    cells = [SavedCell(True, x.source) for x in (notebook.cells() if notebook else []) if x.is_code]

    def checks(cell: SavedCell, question: str) -> bool:
        return any(f"({quote}{question}{quote})" in cell.source for quote in "'\"")

    own_checks = [n for n, cell in enumerate(cells) if checks(cell, doubt.subject.question)]
    others = [x.id for x in book.memory.questions if x.id != doubt.subject.question]
    if not own_checks:
        return cells
    before = [n for n in range(own_checks[0]) if any(checks(cells[n], other) for other in others)]
    return cells[max(before, default=-1) + 1 : own_checks[-1] + 1]


@routes.get("")
def doubts() -> str:
    with desk().book() as book:
        book.read_overrides()
        groups: dict[tuple[str, str], dict[str, Doubt]] = defaultdict(dict)
        for grade in book.final_grades():
            for doubt in doubts_of(book, grade):  # A group's members share one.
                groups[doubt.subject.question, doubt.subject.case][doubt.attempt.tag] = doubt
        listed = (
            sorted(x.values(), key=lambda each: not each.trustworthy) for x in groups.values()
        )
        largest_first = sorted(listed, key=len, reverse=True)
        attempts = {attempt.tag: attempt for attempt in book.counting_attempts()}
        return render_template(
            "doubts.html",
            book=book,
            groups=largest_first,
            shown=SHOWN,
            code_for=code_for,
            attempts=attempts,
            verdicts=[x for x in in_force(book.memory) if x.attempt in (EVERYONE, *attempts)],
        )


def _subjects() -> list[GivenVerdict]:
    """Return the verdicts that the request's form is about."""
    try:
        sent = request.form.getlist("subject")
        return [msgspec.json.decode(each, type=GivenVerdict) for each in sent] or abort(400)
    except msgspec.DecodeError:
        abort(400)


@routes.post("/settle")
def settle() -> Response:
    """Give a verdict on the form's doubts, or trust the second opinion on their case for all."""
    subjects, choice = _subjects(), request.form["verdict"]
    about = subjects[0].case or subjects[0].question
    for_class = choice == "class"
    cause = f"settle {about} for the class" if for_class else f"settle the doubt about {about}"
    with desk().changing(cause, marker()) as book:
        still_open = {x.subject for grade in book.final_grades() for x in doubts_of(book, grade)}
        if not still_open.issuperset(subjects):
            raise UserError(
                "This has been settled meanwhile, or the work or its tests have changed. "
                "Reload the page."
            )
        for subject in [replace(subjects[0], attempt=EVERYONE)] if for_class else subjects:
            verdict = replace(subject, passed=choice != "fail", author=marker(), time=now())
            book.memory.verdicts.append(verdict)
    return done()


@routes.post("/withdraw")
def withdraw() -> Response:
    """Take a verdict back, so that what it settled is in doubt again."""
    verdict = _subjects()[0]
    cause = f"withdraw the verdict on {verdict.case or verdict.question}"
    with desk().changing(cause, marker()) as book:
        for verdicts in (book.memory.verdicts, book.memory.solution_verdicts):
            verdicts[:] = [each for each in verdicts if each != verdict]
    return done()
