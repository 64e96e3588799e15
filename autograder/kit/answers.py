"""Reading the letters out of an answer to a conceptual question."""

from __future__ import annotations

import re

from autograder.kit.questions import Question

JOINING = re.compile("and|then|or|maybe|og|så|deretter|eller|kanskje", re.IGNORECASE)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


def _choice(options: str, text: str) -> str:
    """One letter, perhaps with a reason after it, as long as that names no other option."""
    first, *rest = re.findall(r"\w+(?:'\w+)?", text) or [""]
    if re.match(r"a\s+(?!because|fordi)\w", text, re.IGNORECASE):  # "A good one"
        return ""
    for i, word in enumerate(rest):
        article = word == "a" and i + 1 < len(rest) and not (i and JOINING.fullmatch(rest[i - 1]))
        if word.upper() in set(options) - {first.upper()} and not article:
            return ""
    return first.upper() if first.upper() in set(options) else ""


def letters_of(question: Question, text: str) -> str:
    """The answer as capital letters, or "" unless it is one option, or all options once each."""
    text = LEADING.sub("", text, count=1)
    if question.kind != "ordering":
        return _choice(question.options, text)
    words = [word for word in re.findall(r"[^\W\d_]+", text) if not JOINING.fullmatch(word)]
    letters = "".join(words).upper()
    return letters if sorted(letters) == sorted(question.options) else ""
