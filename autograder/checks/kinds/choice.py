"""A question that is answered with one letter."""

import re
from collections.abc import Sequence

from autograder.checks.answers import JOINING, AnswerQuestion

REASON_WORDS = "because|since|as|for|due|so|fordi|siden|ettersom|da|pga|grunnet"
VERB_WORDS = (
    "is|was|seems|looks|sounds|must|can|cannot|could|does|would|will|should|makes"
    "|er|var|virker|må|kan|stemmer|blir|gir|passer|høres"
)
FAULT_WORDS = "wrong|incorrect|false|untrue|nonsense|feil|galt?|usant?|uriktig"
# The article "a" is not followed by any of these.
LETTER_A = re.compile(
    rf"a\s+({REASON_WORDS}|{VERB_WORDS}|the|it|we|this|that|they|which|det|den|vi|som)\b", re.I
)
# What follows a letter that is being rejected: "B is wrong", "B can't be", "B: incorrect".
REJECTION = re.compile(
    rf"""\W*(?=({VERB_WORDS})(n?['’]?t)?\b)((?!\b({REASON_WORDS})\b)[\w\s'’])*?
        (\b({FAULT_WORDS}|not|no|never|cannot|ikke|ingen|aldri)|n['’]t|\b(is|ca|does)nt)\b
    |\W*({FAULT_WORDS}|no|nope|nei|(not|ikke)\ (right|correct|true|riktig|sant))
        (\s*($|[^\w\s])|\s+({REASON_WORDS})\b)""",
    re.IGNORECASE | re.VERBOSE,
)


class ChoiceQuestion(AnswerQuestion):
    kind = "choice"

    def parse(self, text: str) -> str:
        """One letter, perhaps with a reason after it, unless that rejects it or names another."""
        first, *rest = re.findall(r"\w+(?:'\w+)?", text) or [""]
        if re.match(r"a\s+\w", text, re.IGNORECASE) and not LETTER_A.match(text):  # "A good one"
            return ""
        if REJECTION.match(text, text.find(first) + len(first)):
            return ""
        for i, word in enumerate(rest):
            before, after = rest[max(i - 1, 0) : i], rest[i + 1 : i + 3]
            in_a_sentence = len(after) == 2 and not any(map(JOINING.fullmatch, before + after[:1]))
            article = word in ("a", "A") and in_a_sentence
            if word.upper() in set(self.options) - {first.upper()} and not article:
                return ""
        return first.upper() if first.upper() in set(self.options) else ""

    @staticmethod
    def always_listed(options: str) -> Sequence[str]:
        return options
