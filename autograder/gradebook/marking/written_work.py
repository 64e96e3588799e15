"""The class's written questions, each student's answers, and which mark counts for each.

Students with equal answers share one mark. The exception is a student who has changed an answer
that was marked: their earlier mark counts, with a flag, until they get a personal mark for the new
answer. So if Kari's answer earned 4 and her next notebook is blank, she keeps the 4 for now. She
does not get the 0 of the other blank answers, and keeping her 4 does not give it to them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from autograder.files.notebook_cells import StoredNotebook
from autograder.files.question_blocks import Block, blocks_in_file
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.marking.answers import Answer, find_answer
from autograder.gradebook.marking.marks import GivenMark, Marking
from autograder.gradebook.marking.tags import answer_tag, attempt_tag
from autograder.gradebook.memory import Memory
from autograder.gradebook.store import Store
from autograder.model.assignment import Points
from autograder.model.results import Mark
from autograder.model.written import WrittenMark, WrittenQuestion


class AnswerStanding(NamedTuple):
    """How one student's answer to one question is marked."""

    answer: Answer
    personal: bool  # whether it is marked apart from classmates' equal answers
    mark: GivenMark | None  # the latest that this answer has got, which may be only a message
    earlier: GivenMark | None  # if `personal`: the mark of the answer that the student had before


class WrittenWork:
    """Joins the stored notebooks with the markers' decisions."""

    def __init__(self, store: Store, memory: Memory) -> None:
        self.store, self.memory, self.marking = store, memory, Marking(store.path)

    @property
    def known(self) -> list[WrittenQuestion]:
        """The lesson's written questions, and those that the instructor has given points."""
        return [*self.memory.written, *self.marking.questions]

    @property
    def questions(self) -> list[WrittenQuestion]:
        """The written questions that count, which are those worth more than 0."""
        return [question for question in self.known if question.points]

    def notebook(self, attempt: Attempt) -> StoredNotebook | None:
        """Return the attempt's graded notebook with the files beside it, if it is stored."""
        if not (path := self.store.notebook_of(attempt)):
            return None
        files = tuple((label, path.with_name(name)) for label, name in attempt.files.items())
        return StoredNotebook(path, attempt.source, files, attempt.parts)

    def blocks(self, attempt: Attempt) -> Sequence[Block]:
        """Return the attempt's blocks. They are read from its notebook once, and kept with it."""
        if attempt.blocks is None and (notebook := self.notebook(attempt)):
            attempt.blocks = [block.summary() for block in blocks_in_file(notebook)]
        return attempt.blocks or ()

    def answer(self, question: WrittenQuestion, attempt: Attempt) -> Answer:
        """Return the attempt's answer to the question."""
        return find_answer(question, self.blocks(attempt), attempt.notebook or attempt.tag)

    def tags(self, question: WrittenQuestion, attempts: Sequence[Attempt]) -> set[str]:
        """Return every tag by which a mark of the question may name one of these attempts."""
        tags = {each.tag for each in attempts}  # Marks from version 0.2.0 have only these.
        for attempt in attempts:
            tags.add(attempt_tag(attempt))
            if attempt.status == "graded":
                tags.add(answer_tag(attempt, self.answer(question, attempt).key))
        return tags

    def points(self, question: WrittenQuestion, mark: GivenMark | None) -> Points | None:
        """Return the mark's score by the present rubric, or None if it gives no score."""
        rubric = self.marking.rubric(question)
        return mark.decision.points(rubric, question.points) if mark else None

    def standing(
        self, question: WrittenQuestion, attempt: Attempt, attempts: Sequence[Attempt]
    ) -> AnswerStanding:
        """Return how `attempt`, the one that counts among a student's `attempts`, is marked."""
        answer = self.answer(question, attempt)
        given = self.marking.given_to(question.id, self.tags(question, attempts))
        own = given.pop(answer.key, None)
        scored = [mark for mark in given.values() if self.points(question, mark) is not None]
        if given:
            earlier = self._last_held(question, scored, attempts)
        else:
            earlier = self._inherited(question, attempt, attempts)
        # Going back to a marked answer restores its mark, but a blank may be a slip.
        if own and earlier and answer.blank and own.number < (scored or [earlier])[-1].number:
            own = None
        if own.personal if own else earlier:
            return AnswerStanding(answer, True, own, earlier)
        return AnswerStanding(answer, False, self.marking.mark(question.id, answer.key), None)

    def _last_held(
        self, question: WrittenQuestion, scored: Sequence[GivenMark], attempts: Sequence[Attempt]
    ) -> GivenMark | None:
        """Return the mark of the student's most recent answer among those that `scored` are for.

        `scored` has the last mark that the student was given for each answer, oldest first.
        """
        for before in reversed(attempts if scored else ()):
            tags = self.tags(question, [before])
            if mark := next((each for each in reversed(scored) if each.is_for(tags)), None):
                shared = None if mark.personal else self._shared_mark(question, before, attempts)
                return shared if shared and shared.number > mark.number else mark
        return None

    def _shared_mark(
        self, question: WrittenQuestion, before: Attempt, attempts: Sequence[Attempt]
    ) -> GivenMark | None:
        """Return the shared mark that the answer in `before` had when the student replaced it.

        `before` is one of the student's `attempts`. Return None if that mark gives no score.
        """
        later = {attempt_tag(each) for each in attempts if each.number > before.number}
        for mark in reversed(self.marking.history(question.id, self.answer(question, before).key)):
            if mark.too_late_for is not None and later.isdisjoint(mark.too_late_for):
                return mark if self.points(question, mark) is not None else None
        return None

    def _inherited(
        self, question: WrittenQuestion, attempt: Attempt, attempts: Sequence[Attempt]
    ) -> GivenMark | None:
        """Return the mark that an earlier attempt got on arrival, by equalling a marked answer.

        The shared mark of a blank does not count, as the student's next answer is their first.
        """
        for before in reversed(attempts):
            if before.run < attempt.run and before.status == "graded":
                answer = self.answer(question, before)
                if answer.blank or answer.key == self.answer(question, attempt).key:
                    continue
                if mark := self._shared_mark(question, before, attempts):
                    return mark
        return None

    def _mark(self, question: WrittenQuestion, attempt: Attempt, own: Sequence[Attempt]) -> Mark:
        """Return the question's `Mark` for `attempt`. `own` has all the student's attempts."""
        answer, _, given, earlier = self.standing(question, attempt, own)
        cell = self.blocks(attempt)[answer.positions[-1]].cell if answer.positions else 0
        is_marked = self.points(question, given) is not None
        given = given if is_marked else earlier
        if not given or (score := self.points(question, given)) is None:
            return Mark(0, question.points, written=WrittenMark("unmarked", cell=cell))
        items = given.decision.chosen(self.marking.rubric(question))
        is_reader = not self.tags(question, own).isdisjoint(given.readers)
        message = given.decision.message if is_reader else ""
        written = WrittenMark(
            "marked" if is_marked else "changed", items, message, given.marker, given.time, cell
        )
        return Mark(score, question.points, written=written)

    def marks(self, attempt: Attempt, attempts: Sequence[Attempt]) -> dict[str, Mark]:
        """Return the marks by question for `attempt`, which counts among a student's `attempts`."""
        return {question.id: self._mark(question, attempt, attempts) for question in self.questions}
