"""The public description of an assignment: its questions, points, limits and wording."""

from collections.abc import Iterable, Mapping
from typing import Annotated

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.phrases import Phrase
from autograder.selfcheck.messages import Message, Wording, fill

Seconds = Annotated[float, msgspec.Meta(gt=0, le=3600)]
Megabytes = Annotated[int, msgspec.Meta(gt=0)]
Points = int | float
WRITTEN = "written"  # the kind of question that a person marks


# These mean something else in `overrides.csv`, or are the first columns of `grades.csv`.
RESERVED_IDS = "total", "due", "student", "status", "max_total"


def question_id(name: str) -> str:
    """Return the id of a question that another tool calls `name`: "q_total" for "total"."""
    return f"q_{name}" if name in RESERVED_IDS else name


def add_points(points: Iterable[Points], decimals: int = 6) -> Points:
    """Return the sum of the points, rounded to hide floating-point error, as an `int` if whole."""
    total = round(sum(points), decimals)
    return int(total) if total == int(total) else total


def exact_points(points: Points) -> Points:
    """Return the points rounded to 12 decimals, so that three thirds later add up to a whole."""
    return add_points([points], decimals=12)


class Scale(Struct, frozen=True):
    """How the sum of the scores becomes the total: Otter's `points_possible`, `score_threshold`."""

    out_of: Points | None = None
    threshold: float | None = None  # A share at or above it gives all the points, and less none.

    def maximum(self, points: Iterable[Points]) -> Points:
        """Return the highest total: `out_of` if it is set, or else the sum of the `points`."""
        return self.out_of or add_points(points)

    def total(self, scores: Iterable[Points], points: Iterable[Points]) -> Points:
        """Return the total for these `scores` on questions worth `points`, scaled to `out_of`.

        With a `threshold`, the total is the maximum if that share is reached, and otherwise 0.
        """
        earned, possible = sum(scores), sum(points)
        share = earned / possible if possible else 0
        if self.threshold is not None:
            return self.maximum([possible]) if round(share, 9) >= self.threshold else 0
        return add_points([share * self.out_of if self.out_of else earned])


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """The time, memory and disk space that one notebook may use.

    Time spent computing or asleep counts, but time spent waiting for a busy machine does not.
    """

    statement_seconds: Seconds = 5
    notebook_seconds: Seconds = 30
    call_seconds: Seconds = 1
    judging_seconds: Seconds = 20  # for each question
    memory_mb: Megabytes = 1024
    disk_mb: Megabytes = 32
    time_is_set: bool = False  # The instructor has chosen the time limit.
    time_is_ample: bool = False  # A solution has shown that the time limit is ample.

    def overridden(self, given: Mapping[str, int | float]) -> "Limits":
        """Return these limits with the ones that the instructor has `given`, by their names."""
        is_set = self.time_is_set or "statement_seconds" in given
        return replace(self, **given, time_is_set=is_set)

    @property
    def time_costs_points(self) -> bool:
        """Whether passing the time limit costs points, where the course's own tool has no limit.

        Otherwise it puts the questions that then lose points in doubt.
        """
        return self.time_is_set or self.time_is_ample


class QuestionInfo(Struct):
    """What reports need to know of a question."""

    id: str
    title: dict[str, str]
    points: Points
    kind: str = "function"  # a key of `selfcheck.kinds.KINDS`, or `WRITTEN`
    options: str = ""  # the letters on offer
    rows: dict[str, list[str]] = {}  # the labels of its picture, by language
    columns: dict[str, list[str]] = {}
    pictured: str = ""  # the name of the result that the picture shows


class PublicAssignment(Struct):
    """What anyone may know of an assignment. It holds no solutions and no hidden tests."""

    name: str
    title: dict[str, str]  # by language; the first is the default language
    questions: list[QuestionInfo]
    phrases: dict[str, Phrase]  # the engine's messages and the assignment's
    handouts: dict[str, Notebook]
    identifying_names: list[str]  # names that this assignment's notebooks define, and few others
    foreign_names: list[str] = []  # those of the other shipped assignments
    imports: list[str] = []  # the packages that students may use
    limits: Limits = Limits()
    scale: Scale = Scale()
    former_names: list[str] = []  # of the assignments that this one is a corrected copy of

    @property
    def points(self) -> Points:
        """The highest total: the automatic questions' scaled maximum, plus the written ones'."""
        automatic = self.scale.maximum(question.points for question in self.automatic)
        return add_points([automatic, *(x.points for x in self.questions if x.kind == WRITTEN)])

    @property
    def automatic(self) -> list[QuestionInfo]:
        """The questions that tests score, as opposed to those that a person marks."""
        return [question for question in self.questions if question.kind != WRITTEN]

    def check_language(self, language: str | None) -> None:
        """Raise a `UserError` if feedback cannot be given in this language."""
        if language not in (None, *self.title):
            raise UserError(f"{self.name} is written in {' and '.join(self.title)} only.")

    def plain(self, message: Message) -> str:
        """Return a message's observation, without its hint, as one line of English for staff."""
        observation = self.wording(message.id, "en").observation.replace("`", "")
        return " ".join(fill(observation, message.values).split())

    def wording(self, message_id: str, language: str) -> Wording:
        """Return a message's wording in `language`, or else in the first language that has it.

        A message that the assignment no longer has is worded as its id.
        """
        text = self.phrases[message_id].text if message_id in self.phrases else {}
        return text.get(language) or next(iter(text.values()), Wording(message_id))
