"""Reading the letters out of an answer to a conceptual question."""

from __future__ import annotations

import re

from autograder.kit.questions import Question

FILLER_WORDS = {"AND", "THEN", "OPTION", "ANSWER", "OG", "SÅ", "DERETTER", "ALTERNATIV", "SVAR"}


def letters_of(question: Question, text: str) -> str:
    """The answer as capital letters, or "" unless it is one option, or all options once each."""
    text = text.upper()
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word not in FILLER_WORDS]
    letters = "".join(words)
    if question.kind == "ordering":
        return letters if sorted(letters) == sorted(question.options) else ""
    # The option's text may follow its letter, if no second option is marked.
    marked = re.findall(rf"(?<![\w'])([{question.options}])\s*(?:[).:]|[-–—]\s)", text)
    if len(words) > 2 and marked == words[:1] and len(words[1]) + len(words[2]) > 3:
        letters = words[0]
    return letters if len(letters) == 1 and letters in question.options else ""
