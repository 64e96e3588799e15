"""The class's written questions, each student's answers to them, and how those stand."""

from collections.abc import Sequence

from autograder.files.question_blocks import Block, blocks_in_file
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.marking.answers import Answer, find_answer
from autograder.gradebook.marking.marks import Marking
from autograder.gradebook.store import Memory, Store
from autograder.model.results import Mark
from autograder.model.written import WrittenMark, WrittenQuestion


class WrittenWork:
    def __init__(self, store: Store, memory: Memory) -> None:
        self.store, self.memory, self.marking = store, memory, Marking(store.path)

    @property
    def known(self) -> list[WrittenQuestion]:
        """The lesson's, and those that the instructor has set. No student can add to them."""
        return [*self.memory.written, *self.marking.questions]

    @property
    def questions(self) -> list[WrittenQuestion]:
        """Those that count."""
        return [question for question in self.known if question.points]

    def blocks(self, attempt: Attempt) -> Sequence[Block]:
        """Its notebook is read only once, as they are stored with the attempt."""
        if attempt.blocks is None and (path := self.store.notebook_of(attempt)):
            attempt.blocks = [block.summary() for block in blocks_in_file(path)]
        return attempt.blocks or ()

    def answer(self, question: WrittenQuestion, attempt: Attempt) -> Answer:
        return find_answer(question, self.blocks(attempt), attempt.notebook or attempt.tag)

    def _mark(self, question: WrittenQuestion, attempt: Attempt, own: Sequence[Attempt]) -> Mark:
        """An answer that has changed keeps the student's last mark, until it gets its own."""
        answer = self.answer(question, attempt)
        cell = self.blocks(attempt)[answer.positions[-1]].cell if answer.positions else 0
        fresh = self.marking.mark(question.id, answer.key)
        given = fresh or self.marking.last_for(question.id, [each.tag for each in own])
        rubric = self.marking.rubric(question)
        if not given or (score := given.decision.points(rubric, question.points)) is None:
            return Mark(0, question.points, written=WrittenMark("unmarked", cell=cell))
        told = given.decision.chosen(rubric), given.decision.message, given.marker, given.time
        written = WrittenMark("marked" if fresh else "changed", *told, cell)
        return Mark(score, question.points, written=written)

    def marks(self, attempt: Attempt, attempts: Sequence[Attempt]) -> dict[str, Mark]:
        """By question, for the one of a student's attempts that counts."""
        return {question.id: self._mark(question, attempt, attempts) for question in self.questions}
