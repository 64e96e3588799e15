"""A question that is answered with all its letters, in the right order."""

import re

from autograder.checks.answers import JOINING, AnswerQuestion

OPENING_WORDS = re.compile(r"first(ly)?|start|begin|først|begynn", re.IGNORECASE)
CLOSING_WORDS = re.compile(r"last(ly)?|finally|end|slutt|sist|endelig", re.IGNORECASE)
# Phrases that keep the letters in their order. "After" alone does not: "B after A".
LINKING_WORDS = re.compile(
    r"\b(after (that|this)|followed by|etter (det|dette)|(etter)?fulgt av|next|second|third|fourth"
    r"|fifth|afterwards?|with|at|in|the|order|is|comes|steps?|til|med|etterpå|videre|derpå|dernest"
    r"|kommer|steg|rekkefølgen?|er)\b",
    re.IGNORECASE,
)


class OrderingQuestion(AnswerQuestion):
    kind = "ordering"

    def parse(self, text: str) -> str:
        """The letters as they come, unless a word such as "last" puts one elsewhere."""
        if sorted(letters := re.sub(r"[\W\d_]", "", text).upper()) == sorted(self.options):
            return letters  # even if they spell a word
        letters, half = "", len(self.options) / 2
        for word in re.findall(r"[^\W\d_]+", LINKING_WORDS.sub(" ", text)):
            if OPENING_WORDS.fullmatch(word):
                if len(letters) > half:
                    return ""
            elif CLOSING_WORDS.fullmatch(word):
                if len(letters) < half:
                    return ""
            elif not JOINING.fullmatch(word):
                letters += word.upper()
        return letters if sorted(letters) == sorted(self.options) else ""
