"""A lesson's written questions: their settings, and their model answers in `reference.py`."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from autograder.files.question_blocks import NAME, blocks_of_sources
from autograder.files.sources import convert, error_in
from autograder.formats.lesson.assignment.points import QuestionPoints
from autograder.model.notebook import Notebook
from autograder.model.written import Rubric, RubricItem, WrittenQuestion


class WrittenSettings(Struct, forbid_unknown_fields=True):
    """The `[questions.NAME]` table of a question that a person marks."""

    title: dict[str, str]
    points: QuestionPoints
    written: Literal[True]
    rubric: list[dict[str, Any]] = []  # each has `points`, and its text under each language


def read_rubric(path: Path, name: str, own: WrittenSettings, languages: Collection[str]) -> Rubric:
    """Check and return the rubric in `own`, the settings of the written question `name`.

    If any item is worth more than 0, the items add up from 0. Otherwise they are deductions. Each
    needs a text in all the `languages`. `path` is the `assignment.toml` that errors point at.
    """
    place, items = f"questions.{name}", list[RubricItem]()
    for number, table in enumerate(own.rubric, 1):
        text = {key: value for key, value in table.items() if key != "points"}
        points = table.get("points")
        if set(text) != set(languages) or type(points) not in (int, float):
            cause = f"rubric item {number} needs just points, {' and '.join(languages)}."
            raise error_in(path, place, cause, "rubric")
        if not abs(table["points"]) <= own.points:
            raise error_in(path, place, f"rubric item {number} outweighs the question.", "rubric")
        items.append(
            RubricItem(number, table["points"], convert(path, place, text, dict[str, str]))
        )
    return Rubric(items, any(item.points > 0 for item in items), len(items))


def written_question(
    name: str, own: WrittenSettings, rubric: Rubric, model: str, handouts: Iterable[Notebook]
) -> WrittenQuestion:
    """Return a written question, with its prompt and blank answer as each handout has them.

    `own` is the question's table in `assignment.toml`, and `model` is its model answer.
    """
    opening = NAME.format(name)
    blocks = [x for each in handouts for x in blocks_of_sources(each.cells) if x.opening == opening]
    return WrittenQuestion(
        id=name,
        title=own.title,
        points=own.points,
        prompts=[block.prompt.source for block in blocks],
        opening=opening,
        blanks=[block.summary().digest for block in blocks],
        model_answer=model,
        rubric=rubric,
    )
