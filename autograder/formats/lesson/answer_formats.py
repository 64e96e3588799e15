"""How an author writes the options, the key and the known wrong answers of each kind of answer.

Students need none of this. The class that reads their answers is in `selfcheck/kinds/`.
"""

import re
import string
from collections.abc import Mapping
from typing import Any

from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.calling import read_answer
from autograder.selfcheck.kinds.number import PLAIN_NUMBER, NumberQuestion
from autograder.selfcheck.kinds.several import SeveralQuestion


class AnswerFormat:
    """The rules for writing a question that is answered in letters. Other kinds subclass it."""

    blank = '""'  # the value that the handout gives the answer's variable

    def read_options(self, kind: str, setting: object) -> str:
        """Return the options from a setting such as `choice = "ABCD"`, or raise `ValueError`.

        `kind` is the setting's key, and `setting` is its value.
        """
        if not (isinstance(setting, str) and re.fullmatch("[A-Z]{2,16}", setting)):
            raise ValueError(f'{kind} must be 2 to 16 capital letters, such as "ABCD".')
        return setting

    def key(self, question: AnswerQuestion, reference: Mapping[str, Any]) -> str:
        """Return the right answer among the reference's variables, or "" if it cannot be read."""
        return question.read(read_answer(reference[question.id]).text)

    def check_pattern(self, question: AnswerQuestion, pattern: str) -> None:
        """Raise `ValueError` unless a known mistake's `pattern` suits this kind of answer.

        For letters, a pattern is a regular expression for the wrong answers.
        """
        if not re.search(r"[A-Za-z]|\.(?!\d)", pattern):
            cause = f"{question.id} is answered with letters, so give a pattern for those."
            raise ValueError(cause)

    def fits(self, question: AnswerQuestion, answer: str, pattern: str) -> bool:
        """Return whether `answer` is one of the wrong answers that `pattern` describes.

        For letters, a pattern is a regular expression that must match the whole answer.
        """
        return bool(re.fullmatch(pattern, answer))


class SeveralFormat(AnswerFormat):
    """The rules for a question with several right options, which must be listed from A on."""

    def read_options(self, kind: str, setting: object) -> str:
        if not string.ascii_uppercase.startswith(options := super().read_options(kind, setting)):
            raise ValueError('list all the options in order, as in several = "ABCD".')
        return options


class NumberFormat(AnswerFormat):
    """The rules for a number: its options are a tolerance, and wrong values are joined by `|`."""

    blank = "..."

    def read_options(self, kind: str, setting: object) -> str:
        is_table = isinstance(setting, dict) and set(setting) == {"tolerance"}
        text = str(setting["tolerance"]) if isinstance(setting, dict) and is_table else ""
        if not re.fullmatch(rf"(?!-){PLAIN_NUMBER} ?%?", text):
            raise ValueError('write number = { tolerance = 0.01 }, or { tolerance = "1%" }.')
        return text.replace(" ", "")

    def key(self, question: AnswerQuestion, reference: Mapping[str, Any]) -> str:
        """Return the right number, or "" if it is unreadable or ambiguous, as "1,024" is."""
        return "" if "," in (key := super().key(question, reference)) else key

    def check_pattern(self, question: AnswerQuestion, pattern: str) -> None:
        if not all(map(question.read, pattern.split("|"))):
            cause = f"{question.id} takes a number, so give a wrong one, or a list of them."
            raise ValueError(cause)

    def fits(self, question: AnswerQuestion, answer: str, pattern: str) -> bool:
        """Return whether `answer` is within the question's tolerance of a listed wrong value."""
        return any(question.is_right(answer, question.read(x)) for x in pattern.split("|"))


SPECIAL_FORMATS = {SeveralQuestion.kind: SeveralFormat(), NumberQuestion.kind: NumberFormat()}


def answer_format(kind: str) -> AnswerFormat:
    """Return the rules by which an author writes a question of this kind, such as "number"."""
    return SPECIAL_FORMATS.get(kind) or AnswerFormat()


def key_of(question: AnswerQuestion, reference: Mapping[str, Any]) -> str:
    """Return the question's right answer, from the variables of `reference.py`."""
    return answer_format(question.kind).key(question, reference)


def mistakes_behind(
    question: AnswerQuestion, answer: str, patterns: Mapping[str, str]
) -> list[str]:
    """Return the ids of the known mistakes in `patterns` whose wrong answers include `answer`.

    `patterns` maps each mistake's id to its wrong answers, as `AnswerFormat.fits` takes them.
    """
    fits = answer_format(question.kind).fits
    return [name for name, pattern in patterns.items() if fits(question, answer, pattern)]
