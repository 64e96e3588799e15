"""The kinds of question, one class in each file. List a new one in `KINDS`."""

import json
from typing import Any

import numpy as np

from autograder.selfcheck.diagnosis import MistakeSignature
from autograder.selfcheck.kinds.choice import ChoiceQuestion
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.kinds.number import NumberQuestion
from autograder.selfcheck.kinds.ordering import OrderingQuestion
from autograder.selfcheck.kinds.several import SeveralQuestion
from autograder.selfcheck.kinds.variable import VariableQuestion
from autograder.selfcheck.packing import unpack_mistake
from autograder.selfcheck.questions import Picture, PublicCase, Question
from autograder.selfcheck.trials import Function, Probe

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
STORED_TYPES = {
    each.__name__: each for each in (Probe, PublicCase, MistakeSignature, Picture, *KINDS.values())
}


def is_function(kind: str) -> bool:
    """Whether the work on this kind of question is code, rather than an answer with a key."""
    return issubclass(KINDS[kind], Function)


def _revive(data: dict[str, Any]) -> Any:
    stored_type = data.pop("is", None)
    if stored_type == "array":
        return np.array(data["values"], data["dtype"]).reshape(data["shape"])
    if stored_type == "packed":
        return [unpack_mistake(line, data["ids"]) for line in data["lines"]]
    return STORED_TYPES[stored_type](**data) if stored_type else data


def read_questions(text: str) -> dict[str, Question]:
    """The questions by id, from the JSON that `authoring/stored.py` writes."""
    return {each.id: each for each in json.loads(text, object_hook=_revive)}
