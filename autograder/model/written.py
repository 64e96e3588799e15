"""Written questions, their rubrics, and the marks that people give."""

from typing import Literal

from msgspec import Struct, field

from autograder.model.assignment import WRITTEN, Points, QuestionInfo, add_points


class RubricItem(Struct, frozen=True):
    """One line of a rubric: a remark, and the points that it adds or deducts."""

    id: int
    points: Points  # below zero for a deduction
    text: dict[str, str]  # by language. Students read it


class Rubric(Struct):
    """The items that markers can give the answers to one question."""

    items: list[RubricItem] = []
    adds: bool = False  # the items count up from zero, and not down from the question's points
    last_id: int = 0  # so that a deleted item's id is never used again
    deleted: list[RubricItem] = []  # no longer offered, but kept for earlier marks that have them


class WrittenQuestion(Struct, kw_only=True):
    """A question that a person marks. For staff only, as it may tell the answer."""

    id: str
    title: dict[str, str]
    points: Points  # 0 for a block of an Otter notebook that the instructor has left out
    prompts: list[str]  # in Markdown, as each handout words it
    opening: str  # the `opening` of its `Block`
    place: tuple[int, int] = (0, 1)  # which of how many blocks with that opening, counting from 0
    blanks: list[str] = []  # the digests of its block in the handouts
    model_answer: str = ""
    rubric: Rubric = field(default_factory=Rubric)  # the author's, which markers start from

    @property
    def info(self) -> QuestionInfo:
        """The part of the question that students and reports may see."""
        return QuestionInfo(self.id, self.title, self.points, WRITTEN)


class Decision(Struct, frozen=True):
    """The content of a mark: either rubric items or a score, and perhaps a message."""

    items: tuple[int, ...] = ()
    score: Literal["full"] | int | float | None = None
    message: str = ""  # for the student

    def chosen(self, rubric: Rubric) -> list[RubricItem]:
        """Return this decision's rubric items, including any that have been deleted since."""
        return [item for item in rubric.items + rubric.deleted if item.id in self.items]

    def points(self, rubric: Rubric, maximum: Points) -> Points | None:
        """Return the score by the present rubric, or None if there is no item and no score.

        The score is at most `maximum`, the question's points.
        """
        if self.score is not None:
            return maximum if isinstance(self.score, str) else min(self.score, maximum)
        if not (chosen := self.chosen(rubric)):
            return None
        total = add_points([0 if rubric.adds else maximum, *(item.points for item in chosen)])
        return max(0, min(total, maximum))


class WrittenMark(Struct, frozen=True):
    """The mark that counts for one student's written answer, as their record shows it."""

    state: Literal["unmarked", "marked", "changed"]  # "changed": the mark is an earlier answer's
    items: list[RubricItem] = []
    message: str = ""
    marker: str = ""  # for staff only
    time: str = ""
    cell: int = 0  # the number of the answer's last cell, or 0 if the answer was not found
