"""The first page: the written questions, and the points of an Otter notebook's blocks."""

from flask import Blueprint, render_template, request
from msgspec.structs import replace
from werkzeug.wrappers import Response

from autograder.files.tables import parse_number
from autograder.gradebook.database import to_json
from autograder.gradebook.marking.found_blocks import FoundBlock, found_blocks, stated_points
from autograder.model.assignment import Points, add_points
from autograder.model.errors import UserError
from autograder.review.web import desk, done, marker

MAX_RARE = 20  # how many to offer of the blocks that few notebooks have
MAX_POINTS = 1000
routes = Blueprint("questions", __name__)


def _name(block: FoundBlock) -> str:
    """Return the text that stands for this block in a form."""
    return to_json([block.opening, block.place])


@routes.get("/")
def questions() -> str:
    with desk().book() as book:
        found = found_blocks(book)
        common = [each for each in found if each.common]
        queues = list(map(desk().queue, book.written.questions))
        unread = sum(each.status != "graded" for each in book.counting_attempts())
        return render_template(
            "questions.html",
            book=book,
            queues=queues,
            unread=unread if queues else 0,
            common=[(_name(x), x, stated_points(x.prompt(book))) for x in common],
            rare=[(_name(x), x, "") for x in found[len(common) :][:MAX_RARE]],
        )


def _checked(title: str, points: str) -> tuple[str, Points]:
    """Return a question's title and points as typed in a form, or raise a `UserError`."""
    title, number = " ".join(title.split())[:100], parse_number(points)
    if not title:
        raise UserError("Give each question a title.")
    if number is None or not 0 <= number <= MAX_POINTS:
        raise UserError(f"The points of {title} must be a number from 0 to {MAX_POINTS}.")
    return title, add_points([number])


def _rows(*fields: str) -> list[tuple[str, ...]]:
    """Return the values of these repeated form fields, one tuple for each row of the table."""
    return list(zip(*map(request.form.getlist, fields), strict=False))


@routes.post("/blocks")
def add_questions() -> Response:
    """Make a question of each block that the form gives points. The others stay on offer."""
    with desk().rescoring("give written questions their points", marker()) as book:
        found = {_name(each): each for each in found_blocks(book)}
        taken = {each.id for each in book.memory.questions} | {x.id for x in book.written.known}
        new = []
        for name, title, points in _rows("block", "title", "points"):
            if points.strip():
                if name not in found:
                    raise UserError(f"{title} has got its points meanwhile. Reload the page.")
                new.append(found[name].as_question(book, *_checked(title, points), taken))
                taken.add(new[-1].id)
        if not new:
            raise UserError("Type the points of at least one question.")
        book.written.marking.set_questions(new)
    return done()


@routes.post("/points")
def change_question() -> Response:
    """Give a new title and points to a question that was made from a block."""
    with desk().rescoring(f"edit the points of {request.form['question']}", marker()) as book:
        marking = book.written.marking
        title, points = _checked(request.form["title"], request.form["points"])
        own = [each for each in marking.questions if each.id == request.form["question"]]
        marking.set_questions([replace(x, title={"en": title}, points=points) for x in own])
    return done()
