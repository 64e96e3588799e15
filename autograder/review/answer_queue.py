"""One question's answers across the class, with equal ones together."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook
from autograder.gradebook.marking.answers import Answer
from autograder.gradebook.marking.marks import GivenMark
from autograder.gradebook.people.roll import GradeRow
from autograder.model.assignment import Points
from autograder.model.written import WrittenQuestion


@dataclass
class SharedAnswer:
    answer: Answer
    attempt: Attempt  # one that has it
    rows: list[GradeRow] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)  # of all that have it
    history: set[str] = field(default_factory=set)  # of all their students' attempts


class AnswerQueue:
    """Blank answers come first. The others go by their digests, which tell no name."""

    def __init__(self, book: Gradebook, question: WrittenQuestion) -> None:
        self.question, self.marking = question, book.written.marking
        found: dict[str, SharedAnswer] = {}
        self.languages: set[str] = set()  # of the class's notebooks
        for row in book.roll.rows:
            if (attempt := book.counting(row)) and attempt.status == "graded":
                answer = book.written.answer(question, attempt)
                shared = found.setdefault(answer.key, SharedAnswer(answer, attempt))
                self.languages.add(attempt.language)
                shared.rows.append(row)
                shared.tags.add(attempt.tag)
                shared.history.update(each.tag for each in book.attempts_of(row))
        self.keys = sorted(found, key=lambda key: (not found[key].answer.blank, key))
        self.answers = {key: found[key] for key in self.keys}

    def points(self, mark: GivenMark | None) -> Points | None:
        rubric = self.marking.rubric(self.question)
        return mark.decision.points(rubric, self.question.points) if mark else None

    def mark(self, key: str) -> GivenMark | None:
        return self.marking.mark(self.question.id, key)

    def earlier_mark(self, key: str) -> GivenMark | None:
        """If the answer has no mark, the one that its student got before changing it."""
        if self.mark(key):
            return None
        mark = self.marking.last_for(self.question.id, self.answers[key].history)
        return mark if mark and mark.decision.is_made else None

    def is_marked(self, key: str) -> bool:
        mark = self.mark(key)
        return bool(mark and mark.decision.is_made)

    def left(self) -> list[str]:
        return [key for key in self.keys if not self.is_marked(key)]

    def changed(self) -> list[str]:
        return list(filter(self.earlier_mark, self.keys))

    def next_unmarked(self, after: str, busy: Collection[str]) -> str | None:
        """Going round, and past the `busy` ones unless nothing else is left."""
        start = self.keys.index(after) + 1 if after in self.answers else 0
        left = [x for x in self.keys[start:] + self.keys[:start] if not self.is_marked(x)]
        return min(left, key=lambda key: (key == after, key in busy), default=None)

    def uses(self) -> Counter[int]:
        """How many students have each rubric item."""
        uses: Counter[int] = Counter()
        for key, shared in self.answers.items():
            for item in mark.decision.items if (mark := self.mark(key)) else ():
                uses[item] += len(shared.rows)
        return uses
