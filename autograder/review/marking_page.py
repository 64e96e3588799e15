"""Marking one answer at a time, and changing the question's rubric."""

import time
from typing import Any

import msgspec
from flask import Blueprint, abort, jsonify, redirect, render_template, request, url_for
from msgspec import Struct
from werkzeug.wrappers import Response

from autograder.files.notebook_cells import SavedCell, read_cells
from autograder.files.question_blocks import blocks_in_file
from autograder.gradebook.book import Gradebook
from autograder.gradebook.marking import rubrics
from autograder.gradebook.marking.marks import GivenMark, MarkedMeanwhile
from autograder.model.errors import UserError
from autograder.model.phrases import LANGUAGES
from autograder.model.written import Decision, RubricItem
from autograder.review.answer_queue import AnswerQueue
from autograder.review.web import desk, done, marker, now

BUSY_SECONDS = 180  # for which others are led past an answer that someone has opened
routes = Blueprint("marking", __name__, url_prefix="/mark/<question>")


class Sent(Struct):
    """A mark, as `marking.js` sends it."""

    decision: Decision
    seen: int  # the number of the mark that it replaces
    tab: str


def _busy(question: str) -> dict[str, str]:
    """The answers that others have open, each with its marker."""
    since = time.monotonic() - BUSY_SECONDS
    return {
        key: name
        for name, (asked, key, opened) in desk().open_at.items()
        if asked == question and name != marker() and opened > since
    }


def _panel(book: Gradebook, queue: AnswerQueue, key: str) -> dict[str, Any]:
    """What the part of the page shows that changes with the mark."""
    mark = queue.mark(key)
    return {
        "queue": queue,
        "question": queue.question,
        "key": key,
        "rubric": queue.marking.rubric(queue.question),
        "mark": mark,
        "decision": mark.decision if mark else Decision(),
        "earlier": queue.earlier_mark(key),
        "history": queue.marking.history(queue.question.id, key)[:-1] if mark else [],
        "left": len(queue.left()),
    }


def _content(book: Gradebook, queue: AnswerQueue, key: str) -> dict[str, list[SavedCell]]:
    """A prompt that is not the handout's is shown with the answer, which it may hold."""
    shared, cells, after = queue.answers[key], list[SavedCell](), []
    path = book.store.notebook_of(shared.attempt)
    if not path or not shared.answer.positions:
        return {"answer": read_cells(path), "after": []}
    for block in (blocks_in_file(path)[i] for i in shared.answer.positions):
        edited = block.prompt.source not in queue.question.prompts
        cells += [block.prompt] * edited + block.answer
        after += [block.after] if block.after else []
    return {"answer": cells, "after": after}


@routes.get("/")
def next_unmarked(question: str) -> Response:
    with desk().book(hurried=True):
        queue = desk().queue_named(question)
        key = queue.next_unmarked(request.args.get("after", ""), _busy(question))
    if key is None:
        return redirect(url_for(".answers", question=question))
    return redirect(url_for(".answer", question=question, key=key))


@routes.get("/all")
def answers(question: str) -> str:
    with desk().book() as book:
        queue, item = desk().queue_named(question), request.args.get("item", type=int)
        later = [each for each in book.written.questions if desk().queue(each).left()]
        rubric = queue.marking.rubric(queue.question)
        return render_template("answers.html", queue=queue, rubric=rubric, item=item, later=later)


@routes.get("/answer/<key>")
def answer(question: str, key: str) -> Response | str:
    with desk().book(hurried=True) as book:
        queue = desk().queue_named(question)
        if key not in queue.answers:
            return redirect(url_for(".next_unmarked", question=question))
        desk().open_at[marker()] = question, key, time.monotonic()
        context = _panel(book, queue, key) | _content(book, queue, key)
        context |= {
            "shared": queue.answers[key],
            "position": queue.keys.index(key),
            "uses": queue.uses(),
            "busy": _busy(question).get(key),
            "languages": [each for each in LANGUAGES if each in queue.languages] or ["en"],
        }
    return render_template("marking.html", **context)


@routes.get("/answer/<key>/notebook")
def notebook(question: str, key: str) -> str:
    with desk().book(hurried=True) as book:
        shared = desk().queue_named(question).answers.get(key) or abort(404)
        path = book.store.notebook_of(shared.attempt)
    return render_template("notebook.html", title="The whole notebook", cells=read_cells(path))


def _sent(maximum: float) -> Sent:
    try:
        sent = msgspec.json.decode(request.get_data(), type=Sent)
    except msgspec.DecodeError as error:
        raise UserError(f"This is no mark: {error}.") from None
    score = sent.decision.score
    if isinstance(score, int | float) and not 0 <= score <= maximum:
        raise UserError(f"The score must be a number from 0 to {maximum}.")
    if score is not None and sent.decision.items:
        raise UserError("A mark has either rubric items or a score of its own.")
    return sent


@routes.post("/answer/<key>")
def give(question: str, key: str) -> tuple[Response, int]:
    with desk().book(hurried=True) as book:
        queue, status = desk().queue_named(question), 200
        if key not in queue.answers:
            raise UserError("Nobody has this answer any more, as a newer notebook has come.")
        sent, tags = _sent(queue.question.points), tuple(queue.answers[key].tags)
        mark = GivenMark(question, key, sent.decision, marker(), now(), tags, sent.tab)
        try:
            queue.marking.give(queue.question, mark, sent.seen)
        except MarkedMeanwhile:
            status = 409
        return jsonify(panel=render_template("mark.html", **_panel(book, queue, key))), status


@routes.post("/rubric/<any(add, change, delete, direction):action>")
def edit_rubric(question: str, action: str) -> Response:
    form = request.form
    text = {language: form.get(language, "") for language in LANGUAGES}
    with desk().book(hurried=True) as book:
        asked = desk().queue_named(question).question
        with book.written.marking.editing(asked) as (rubric, used):
            if action == "direction":
                rubrics.set_direction(rubric, form["adds"] == "yes")
            elif action == "add":
                rubrics.add_item(rubric, form["points"], text, asked.points)
            elif action == "change":
                rubrics.change_item(rubric, _seen(), form["points"], text, asked.points)
            else:
                rubrics.delete_item(rubric, _seen(), used)
    return done()


def _seen() -> RubricItem:
    """The item as it was when the form was filled in."""
    try:
        return msgspec.json.decode(request.form["seen"], type=RubricItem)
    except msgspec.DecodeError:
        abort(400)
