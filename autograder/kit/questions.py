"""A question as data: its inputs, their stored results, and how known mistakes behave."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from autograder.kit.values import TOLERANCE, Array


@dataclass(eq=False)
class Probe:
    """One call and its right result. `blame` is the mistake if only such probes fail."""

    args: Sequence[Any]
    expected: list[Array]
    tolerance: float = TOLERANCE
    blame: str = ""


@dataclass
class Case:
    """A public test case. Each check is a probe's position and the results that count in it."""

    name: str
    worth: int  # the points that it stands for in a provisional score
    checks: list[tuple[int, list[int]]]


@dataclass
class Known:
    """One way to make one or two mistakes: a signature per probe, or None where it raises."""

    ids: Sequence[str]
    signatures: Sequence[float | None]


@dataclass
class Picture:
    """Which matrix of the first probe's result to draw, and its labels by language."""

    rows: dict[str, list[str]]
    columns: dict[str, list[str]]
    result: int = 0
    index: Sequence[int] = ()  # into the leading axes of a batch


@dataclass
class Question:
    """All that is public about a question. The first probe is the worked example."""

    id: str
    title: dict[str, str]
    points: int
    kind: str = "function"  # or "choice" or "ordering"
    options: str = ""
    parameters: Sequence[str] = ()
    results: Sequence[str] = ()
    binds: Sequence[str] = ()  # the notebook's names for the results on the worked example
    picture: Picture | None = None
    probes: list[Probe] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    known: list[Known] = field(default_factory=list)
    wins_over: dict[str, list[str]] = field(default_factory=dict)
    steps: dict[str, Sequence[str]] = field(default_factory=dict)  # others it may call: parameters
    step_results: list[tuple[str, Sequence[Any], Any]] = field(default_factory=list)


RECORD_TYPES = {kind.__name__: kind for kind in (Probe, Case, Known, Picture, Question)}


def _revive(data: dict[str, Any]) -> Any:
    kind = data.pop("is", None)
    if kind == "array":
        return np.array(data["values"], data["dtype"]).reshape(data["shape"])
    return RECORD_TYPES[kind](**data) if kind else data


def read_questions(text: str) -> list[Question]:
    """Questions from their stored JSON form."""
    questions: list[Question] = json.loads(text, object_hook=_revive)
    return questions
