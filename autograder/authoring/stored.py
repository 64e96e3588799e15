"""Questions in the stored form that `read_questions` reads: results, never code."""

import dataclasses
import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.judge.catalogue import Catalogue
from autograder.judge.hidden import Judge
from autograder.kit.diagnosis import MIN_EVIDENCE, SIGNATURE_TOLERANCE
from autograder.kit.questions import Known, Question
from autograder.kit.values import signature

DECIMALS = 9  # well inside the tolerance, and well outside what differs between machines


def _public_mistakes(catalogue: Catalogue) -> Iterator[Known]:
    """Each single mistake that shows on enough public probes, once."""
    expected = [signature(probe.expected) for probe in catalogue.question.probes]
    seen = []
    for single in catalogue.singles:
        marks = [single.signatures[i] for i in range(len(expected))]
        pairs = zip(marks, expected, strict=True)
        shows = sum(m is not None and abs(m - right) > SIGNATURE_TOLERANCE for m, right in pairs)
        known = Known(single.ids, [m if m is None else round(m, 7) for m in marks])
        if shows >= MIN_EVIDENCE and known not in seen:
            seen.append(known)
            yield known


def public_questions(judge: Judge) -> list[Question]:
    """The questions, with the public signatures of their known mistakes."""
    questions = []
    for name, question in judge.questions.items():
        if catalogue := judge.catalogues.get(name):
            known = list(_public_mistakes(catalogue))
            question = dataclasses.replace(question, known=known, wins_over=catalogue.wins_over)
        questions.append(question)
    return questions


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


def questions_text(questions: list[Question]) -> str:
    """JSON with a line for each probe, case and mistake."""

    def dump(value: Any) -> str:
        return json.dumps(value, default=plain, ensure_ascii=False)

    def field(value: Any) -> str:
        if isinstance(value, list) and value and not isinstance(value[0], str):
            return "[\n  " + ",\n  ".join(map(dump, value)) + "\n ]"
        return dump(value)

    blocks = [
        ",\n ".join(f"{dump(key)}: {field(value)}" for key, value in plain(each).items() if value)
        for each in questions
    ]
    return "[\n" + ",\n".join(f"{{{block}}}" for block in blocks) + "\n]"
