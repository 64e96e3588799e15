"""A question's points stand in `assignment.toml`. Its cases and the lesson follow from there."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Annotated

from msgspec import Meta

from autograder.model.assignment import Points, add_points
from autograder.model.phrases import engine_phrases

QuestionPoints = Annotated[int, Meta(gt=0)] | Annotated[float, Meta(gt=0, multiple_of=0.5)]
POINTS_SLOT = re.compile(r"\{\{ *points +([^{}\s][^{}]*?) *\}\}")


def share_out(points: Points, weights: Sequence[Points]) -> list[Points]:
    """Divide `points` in proportion to the weights, in hundredths that add up exactly."""
    ends = [round(points * upto / sum(weights), 2) for upto in accumulate(weights, initial=0)]
    return [add_points([end, -start]) for start, end in pairwise(ends)]


def fill_points(
    line: str,
    language: str,
    questions: Mapping[str, Points],
    cases: Callable[[str], Mapping[str, Points]],
) -> str:
    """Return the line with each `{{ points a + b.case }}` replaced by words, as "2.5 points".

    `questions` has each question's points. `cases` gives a question's points by test case.
    """

    def worth(term: str) -> Points:
        question, _, case = term.strip().partition(".")
        if question not in questions:
            raise ValueError(f"{question} is no question. Mend the name, or remove its section.")
        if case and case not in cases(question):
            raise ValueError(f"{question} has no test case {case}.")
        return cases(question)[case] if case else questions[question]

    def words(slot: re.Match[str]) -> str:
        points = add_points(map(worth, slot[1].split("+")))
        unit = engine_phrases()["lesson-point" if points == 1 else "lesson-points"].text[language]
        number = str(points).replace(".", ",") if language == "nb" else str(points)
        return unit.observation.format(points=number)

    return POINTS_SLOT.sub(words, line)
