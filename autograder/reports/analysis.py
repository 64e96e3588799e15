"""What the class got right and wrong, in numbers."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from autograder.model.assignment import PublicAssignment, QuestionInfo
from autograder.model.results import FinalGrade, Mark
from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.kinds import KINDS, is_function

UNREADABLE = "malformed-answer"


@dataclass
class Group:
    """The students who did the same on a question."""

    question: QuestionInfo
    key: str
    grades: list[FinalGrade]

    @property
    def marks(self) -> list[Mark]:
        return [grade.record.questions[self.question.id] for grade in self.grades]

    @property
    def is_option(self) -> bool:
        return self.key in list(_offered(self.question))


@dataclass
class QuestionSummary:
    """How one question went, overrides included."""

    question: QuestionInfo
    mean: float
    full: int
    partial: int
    zero: int


def histogram(totals: list[float], points: float) -> list[tuple[float, float, int]]:
    """From, to and count for each tenth of the points. The last one includes full marks."""
    counts = [0] * 10
    for total in totals:
        counts[min(int(round(total * 10 / (points or 1), 9)), 9)] += 1
    return [(points * i / 10, points * (i + 1) / 10, count) for i, count in enumerate(counts)]


def results(assignment: PublicAssignment, graded: list[FinalGrade]) -> list[QuestionSummary]:
    found = []
    for question in assignment.questions:
        scores = [score for s in graded if (score := s.score(question.id)) is not None]
        if scores:
            full = sum(score >= question.points for score in scores)
            partial = sum(0 < score < question.points for score in scores)
            zero = len(scores) - full - partial
            found.append(QuestionSummary(question, statistics.fmean(scores), full, partial, zero))
    return found


def mistakes(assignment: PublicAssignment, graded: list[FinalGrade]) -> list[Group]:
    """Named mistakes, and each wrong option of a choice. Unrecognised code has its own list."""
    choices = [question for question in assignment.automatic if _offered(question)]
    others = [question for question in assignment.automatic if not _offered(question)]
    groups = _groups(others, graded, lambda mark: set(mark.mistakes) - {"unrecognised"})
    groups += _groups(
        choices, graded, lambda x: [x.answer] if x.answer and x.mistakes else set(x.mistakes)
    )
    return sorted(groups, key=lambda group: -len(group.grades))


def unrecognised(assignment: PublicAssignment, graded: list[FinalGrade]) -> list[Group]:
    """Grouped by behaviour. The key is blank where no behaviour was recorded."""
    return _groups(
        [question for question in assignment.automatic if is_function(question.kind)],
        graded,
        lambda mark: [mark.behaviour] if mark.behaviour or "unrecognised" in mark.mistakes else [],
    )


def failing_cases(assignment: PublicAssignment, graded: list[FinalGrade]) -> list[Group]:
    """The cases of an Otter assignment, by name. The one that most students fail is first."""
    return _groups(
        assignment.questions, graded, lambda mark: {x.name for x in mark.cases if not x.passed}
    )


def by_error(failing: Group) -> list[Group]:
    """Those who fail a case, grouped by their error."""
    return _groups(
        [failing.question],
        failing.grades,
        lambda mark: {x.error for x in mark.cases if x.name == failing.key and not x.passed},
    )


def answers(question: QuestionInfo, graded: list[FinalGrade], right: str) -> list[Group]:
    """Every option of a choice in order, or the `right` answer and then the commonest others."""
    asked = KINDS[question.kind](question.id, question.title, 0, question.options)

    def listed_as(mark: Mark) -> list[str]:
        if UNREADABLE in mark.mistakes:
            return [UNREADABLE]
        answer = mark.answer.upper() if mark.answer.isalpha() else mark.answer
        # The numbers within the tolerance are one answer.
        if isinstance(asked, AnswerQuestion) and asked.read(right) and asked.read(answer):
            return [right if asked.is_right(asked.read(answer), right) else answer]
        return [answer]

    given = _groups([question], graded, listed_as)
    by_answer = {group.key: group for group in given}
    first = _offered(question) or filter(None, [right])
    listed = [by_answer.pop(answer, Group(question, answer, [])) for answer in first]
    return listed + sorted(by_answer.values(), key=lambda group: group.key in ("", UNREADABLE))


def _offered(question: QuestionInfo) -> Sequence[str]:
    kind = KINDS[question.kind]
    return kind.always_listed(question.options) if issubclass(kind, AnswerQuestion) else ()


def _groups(
    questions: list[QuestionInfo], graded: list[FinalGrade], keys: Callable[[Mark], Iterable[str]]
) -> list[Group]:
    groups = []
    for question in questions:
        members = defaultdict(list)
        for grade in graded:
            if mark := grade.record.questions.get(question.id):
                for key in keys(mark):
                    members[key].append(grade)
        groups += [Group(question, key, members[key]) for key in sorted(members)]
    return sorted(groups, key=lambda group: -len(group.grades))
