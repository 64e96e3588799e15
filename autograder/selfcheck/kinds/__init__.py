"""The kinds of question, one class in each file. List a new one in `KINDS`."""

from autograder.selfcheck.kinds.choice import ChoiceQuestion
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.kinds.number import NumberQuestion
from autograder.selfcheck.kinds.ordering import OrderingQuestion
from autograder.selfcheck.kinds.several import SeveralQuestion
from autograder.selfcheck.kinds.variable import VariableQuestion
from autograder.selfcheck.questions import Question
from autograder.selfcheck.stored_data import read_stored
from autograder.selfcheck.trials import Function

KINDS: dict[str, type[Question]] = {
    each.kind: each
    for each in (
        FunctionQuestion,
        VariableQuestion,
        ChoiceQuestion,
        SeveralQuestion,
        OrderingQuestion,
        NumberQuestion,
    )
}


def is_function(kind: str) -> bool:
    """Return whether this kind of question is answered with code, and not letters or a number."""
    return issubclass(KINDS[kind], Function)


def read_questions(text: str) -> dict[str, Question]:
    """Return the questions by id, from the JSON that a lesson's `questions_text` has written."""
    return {each.id: each for each in read_stored(text, KINDS.values())}
