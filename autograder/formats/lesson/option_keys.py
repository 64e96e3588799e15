"""The right answer and the options' texts, of each question that is answered with a value."""

import re
from collections.abc import Mapping
from typing import Any

from autograder.files.names import ordered_names
from autograder.formats.lesson.answer_formats import key_of
from autograder.model.assignment import PublicAssignment, QuestionInfo
from autograder.model.notebook import Notebook
from autograder.model.results import OptionKey
from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.kinds import KINDS

_OPTION = re.compile(r"^(?:[-*+] +)?\**\(?([A-Z])\**[.):]\** +(.+(?:\n +[^-*+\s].*)*)", re.M)


def option_keys(assignment: PublicAssignment, reference: Mapping[str, Any]) -> dict[str, OptionKey]:
    """Return the right answer and the options' texts of each question for letters or a number.

    `reference` has the variables of the author's solution.
    """
    handouts = assignment.handouts
    handout = handouts.get("en") or next(iter(handouts.values()), Notebook((), ""))
    return {
        each.id: OptionKey(
            key_of(kind(each.id, each.title, 0, each.options), reference), _options(each, handout)
        )
        for each in assignment.questions
        if (kind := KINDS.get(each.kind)) and issubclass(kind, AnswerQuestion)
    }


def _options(question: QuestionInfo, handout: Notebook) -> dict[str, str]:
    """Return each option's text by its letter, from lines such as `- **A.** The keys`.

    They are looked for in the cell above the one that assigns the answer.
    """
    for above, cell in zip(handout.cells, handout.cells[1:], strict=False):
        if cell.kind == "code" and question.id in ordered_names(cell.source).defined:
            found = _OPTION.findall(above.source)
            return {x: " ".join(text.split()) for x, text in found if x in question.options}
    return {}
