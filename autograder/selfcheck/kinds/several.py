"""A question that is answered with the letters of all its right options, and no others."""

import re

from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.kinds.choice import REASON_WORDS

LISTING_WORDS = re.compile(
    "and|both|only|also|are|is|options?|answers|right|correct|true|set"
    "|og|både|bare|kun|samt|er|alternativene|alternativer|riktige?|rett|sanne",
    re.IGNORECASE,
)


class SeveralQuestion(AnswerQuestion):
    """A multiple-choice question in which several options may be right."""

    kind = "several"

    def parse(self, text: str) -> str:
        """Return the chosen letters in alphabetical order, as "AC" for "c and a", or else "".

        A reason may follow the letters, unless it names an option.
        """
        listed, *reason = re.split(rf"\s(?:{REASON_WORDS})\s", text, maxsplit=1)
        if re.search(rf"\b[{self.options}]\b", "".join(reason)):
            return ""
        if re.search("\\w\\s*(-|\N{EN DASH}|\\.\\.+)\\s*\\w", listed):  # "A-C" may include B.
            return ""
        words = [word for word in re.findall(r"\w+", listed) if not LISTING_WORDS.fullmatch(word)]
        letters = set("".join(words).upper())
        return "".join(sorted(letters)) if letters <= set(self.options) else ""
