"""A question that is answered with all its letters, in the right order."""

import re

from autograder.checks.answers import JOINING, AnswerQuestion


class OrderingQuestion(AnswerQuestion):
    kind = "ordering"

    def parse(self, text: str) -> str:
        words = [word for word in re.findall(r"[^\W\d_]+", text) if not JOINING.fullmatch(word)]
        letters = "".join(words).upper()
        return letters if sorted(letters) == sorted(self.options) else ""
