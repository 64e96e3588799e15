"""Questions in the stored form that `read_questions` reads: results, never code."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.checks.diagnosis import MIN_EVIDENCE, SIGNATURE_TOLERANCE, MistakeSignature
from autograder.checks.kinds.function import FunctionQuestion
from autograder.checks.questions import Question
from autograder.checks.values import signature
from autograder.grading.catalogue import Catalogue
from autograder.grading.hidden_judge import HiddenJudge

DECIMALS = 9  # well inside the tolerance, and well outside what differs between machines


def _public_mistakes(catalogue: Catalogue) -> Iterator[MistakeSignature]:
    """Each single mistake that shows on enough public probes, once."""
    expected = [signature(probe.expected) for probe in catalogue.question.probes]
    seen = []
    for single in catalogue.known.singles:
        marks = [single.signatures[i] for i in range(len(expected))]
        pairs = zip(marks, expected, strict=True)
        shows = sum(m is not None and abs(m - right) > SIGNATURE_TOLERANCE for m, right in pairs)
        known = MistakeSignature(single.ids, [m if m is None else round(m, 7) for m in marks])
        if shows >= MIN_EVIDENCE and known not in seen:
            seen.append(known)
            yield known


def public_questions(judge: HiddenJudge) -> dict[str, Question]:
    """The questions, with the public signatures of their known mistakes."""
    questions = dict(judge.questions)
    for name, question in questions.items():
        if isinstance(question, FunctionQuestion):
            catalogue = judge.catalogues[name]
            known, wins_over = list(_public_mistakes(catalogue)), catalogue.known.wins_over
            questions[name] = dataclasses.replace(question, known=known, wins_over=wins_over)
    return questions


def mistakes_shown(questions: dict[str, Question]) -> list[str]:
    """The ids of the mistakes that the public cases can name, whose words students get."""
    functions = [each for each in questions.values() if isinstance(each, FunctionQuestion)]
    known = [name for each in functions for mistake in each.known for name in mistake.ids]
    return known + [probe.blame for each in functions for probe in each.probes if probe.blame]


def plain(value: Any) -> Any:
    """As JSON's `default`: records and arrays as dictionaries that say what they are."""
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        kind = {"b": "bool", "f": "float"}.get(value.dtype.kind, "int")
        values = value.round(DECIMALS) + 0.0 if kind == "float" else value
        return {
            "is": "array",
            "dtype": kind,
            "shape": value.shape,
            "values": values.ravel().tolist(),
        }
    return {"is": type(value).__name__, **vars(value)}


def questions_text(questions: dict[str, Question]) -> str:
    """JSON with a line for each probe, case and mistake."""

    def dump(value: Any) -> str:
        return json.dumps(value, default=plain, ensure_ascii=False)

    def field(value: Any) -> str:
        if isinstance(value, list) and value and not isinstance(value[0], str):
            return "[\n  " + ",\n  ".join(map(dump, value)) + "\n ]"
        return dump(value)

    blocks = [
        ",\n ".join(f"{dump(key)}: {field(value)}" for key, value in plain(each).items() if value)
        for each in questions.values()
    ]
    return "[\n" + ",\n".join(f"{{{block}}}" for block in blocks) + "\n]"
