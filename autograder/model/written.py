"""Written questions, their rubrics, and the marks that people give."""

from typing import Literal

from msgspec import Struct, field

from autograder.model.assignment import WRITTEN, Points, QuestionInfo, add_points


class RubricItem(Struct, frozen=True):
    id: int
    points: Points  # below zero for a deduction
    text: dict[str, str]  # by language. Students read it


class Rubric(Struct):
    items: list[RubricItem] = []
    adds: bool = False  # the items count up from zero, and not down from the question's points
    last_id: int = 0  # so that a deleted item's id is never used again


class WrittenQuestion(Struct, kw_only=True):
    """A question that a person marks. For staff only, as it may tell the answer."""

    id: str
    title: dict[str, str]
    points: Points  # none for a block of an Otter notebook that the instructor has left out
    prompts: list[str]  # in Markdown, as each handout words it
    opening: str  # that of its `Block`
    place: tuple[int, int] = (0, 1)  # which of how many blocks with that opening, counting from 0
    blanks: list[str] = []  # the digests of its block in the handouts
    model_answer: str = ""
    rubric: Rubric = field(default_factory=Rubric)  # what markers start from

    @property
    def info(self) -> QuestionInfo:
        return QuestionInfo(self.id, self.title, self.points, WRITTEN)


class Decision(Struct, frozen=True):
    """What a marker makes of an answer: rubric items, or else a score of their own."""

    items: tuple[int, ...] = ()
    score: Literal["full"] | int | float | None = None
    message: str = ""  # for the student

    @property
    def is_made(self) -> bool:
        """A message alone is no mark."""
        return bool(self.items) or self.score is not None

    def chosen(self, rubric: Rubric) -> list[RubricItem]:
        return [item for item in rubric.items if item.id in self.items]

    def points(self, rubric: Rubric, maximum: Points) -> Points | None:
        """By the rubric as it is now. None means that the answer is not marked."""
        if self.score is not None:
            return maximum if isinstance(self.score, str) else min(self.score, maximum)
        if not (chosen := self.chosen(rubric)):
            return None
        total = add_points([0 if rubric.adds else maximum, *(item.points for item in chosen)])
        return max(0, min(total, maximum))


class WrittenMark(Struct, frozen=True):
    """How a student's written answer stands."""

    state: Literal["unmarked", "marked", "changed"]  # the last: since the mark was given
    items: list[RubricItem] = []
    message: str = ""
    marker: str = ""  # for staff only
    time: str = ""
    cell: int = 0  # the answer's last, if it was found
