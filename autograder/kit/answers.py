"""Reading the letters out of an answer to a conceptual question."""

from __future__ import annotations

import re

from autograder.kit.questions import Question

JOINING = re.compile(
    "and|first|then|finally|or|maybe|og|først|så|deretter|eller|kanskje", re.IGNORECASE
)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


def _choice(options: str, text: str) -> str:
    """One letter, perhaps with a reason after it, as long as that names no other option."""
    first, *rest = re.findall(r"\w+(?:'\w+)?", text) or [""]
    if re.match(r"a\s+(?!because|fordi)\w", text, re.IGNORECASE):  # "A good one"
        return ""
    for i, word in enumerate(rest):
        before, after = rest[max(i - 1, 0) : i], rest[i + 1 : i + 3]
        in_a_sentence = len(after) == 2 and not any(map(JOINING.fullmatch, before + after[:1]))
        article = word in ("a", "A") and in_a_sentence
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
