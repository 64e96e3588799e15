"""The list of one question's answers. `lists.js` searches, sorts and filters it in the browser."""

from functools import lru_cache

from flask import Blueprint, render_template

from autograder.files.notebook_cells import StoredNotebook
from autograder.files.question_blocks import blocks_in_file
from autograder.review.answer_queue import AnswerQueue
from autograder.review.web import desk

MAX_TEXT = 5000  # characters of an answer that can be searched
routes = Blueprint("answers", __name__)


@lru_cache(20_000)
def _text(notebook: StoredNotebook, positions: tuple[int, ...], prompts: tuple[str, ...]) -> str:
    """Return what the student typed in the blocks at `positions`, as one line with prose first.

    `prompts` are the handouts' own wordings of the question, which are left out.
    """
    prose, code = [], []
    for block in (blocks_in_file(notebook)[i] for i in positions):
        if (edited := block.prompt.source) not in prompts:
            prose.append(min(map(edited.removeprefix, prompts), key=len, default=edited))
        prose += [cell.source for cell in block.answer if not cell.is_code]
        code += [cell.source for cell in block.answer if cell.is_code]
    return " ".join(" ".join(prose + code)[:MAX_TEXT].split())


def _filters(queue: AnswerQueue, key: str, overruled: bool) -> list[str]:
    """Return the values of the page's filter under which this answer is listed.

    `overruled` says that an override changes the mark of a student who gave this answer.
    """
    mark = queue.mark(key)
    states = {
        "marked": queue.is_marked(key),
        "left": not queue.is_marked(key),
        "changed": queue.is_changed(key),
        "message": mark and mark.decision.message,
        "overridden": overruled,
    }
    own = [f"by {mark.marker}", *(f"item {x}" for x in mark.decision.items)] if mark else []
    return [state for state, applies in states.items() if applies] + own


@routes.get("/mark/<question>/all")
def answers(question: str) -> str:
    with desk().book() as book:
        queue = desk().queue_named(question)
        later = [each for each in book.written.questions if desk().queue(each).left()]
        filters = {
            key: _filters(queue, key, bool(desk().overruled(question, each.rows)))
            for key, each in queue.answers.items()
        }
        notebooks = {key: book.written.notebook(x.attempt) for key, x in queue.answers.items()}
    # A large class takes seconds to read the first time, so other markers are let in meanwhile.
    prompts = tuple(queue.question.prompts)
    texts = {
        key: _text(notebook, queue.answers[key].answer.positions, prompts) if notebook else ""
        for key, notebook in notebooks.items()
    }
    return render_template(
        "answers.html",
        queue=queue,
        rubric=queue.marking.rubric(queue.question),
        texts=texts,
        filters=filters,
        markers=sorted({mark.marker for mark in map(queue.mark, queue.keys) if mark}),
        later=later,
    )
