"""The public form of a lesson's questions, and its JSON. It holds results, but never a solution."""

import dataclasses
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from autograder.formats.lesson.assignment.mistakes import Variant
from autograder.formats.lesson.judging.catalogue import Behaviour, Catalogue
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.selfcheck.comparing import signature
from autograder.selfcheck.diagnosis import MIN_EVIDENCE, SIGNATURE_TOLERANCE, MistakeSignature
from autograder.selfcheck.experiments import nudge_messages, responses_on
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.questions import Question
from autograder.selfcheck.trials import Probe

DECIMALS = 9  # well inside the tolerance, and well outside what differs between machines
PAIR_UNIT = 1e-6  # Pairs are many, so their signatures are rounded to a third of the tolerance.
MAX_PAIRS = 2000  # of mistakes, for each question. They cost time to build, and room.


def _on_public(known: MistakeSignature, count: int) -> MistakeSignature:
    """Return a mistake with only its first `count` signatures, which are the public probes'."""
    marks = [known.signatures[i] for i in range(count)]
    return MistakeSignature(known.ids, [m if m is None else round(m, 7) for m in marks])


def _recognisable(
    mistakes: Iterable[MistakeSignature], probes: Sequence[Probe]
) -> Iterator[MistakeSignature]:
    """Yield each distinct mistake that gives wrong results on enough of these public probes."""
    expected, seen = [signature(probe.expected) for probe in probes], set()
    for known in (_on_public(each, len(probes)) for each in mistakes):
        pairs = zip(known.signatures, expected, strict=True)
        shows = sum(m is not None and abs(m - right) > SIGNATURE_TOLERANCE for m, right in pairs)
        if shows >= MIN_EVIDENCE and (key := (*known.ids, *known.signatures)) not in seen:
            seen.add(key)
            yield known


def _likely_pairs(catalogue: Catalogue, singles: list[MistakeSignature]) -> list[MistakeSignature]:
    """Return up to about `MAX_PAIRS` pairs of the `singles`, preferring variants listed early.

    Variants that behave alike are kept or left together, so that one is not named for the other.
    """
    count, listed, left = len(catalogue.question.probes), Counter[tuple[str, str]](), list(singles)
    behaviours: dict[Variant, tuple[float | None, ...]] = {}
    places: dict[tuple[float | None, ...], int] = {}
    for variant, single in zip(catalogue.variants, catalogue.known.singles, strict=True):
        if (known := _on_public(single, count)) in left:
            left.remove(known)
            behaviour = behaviours[variant] = tuple(known.signatures)
            place = listed[variant.id, variant.function]
            places[behaviour] = min(place, places.get(behaviour, place))
            listed[variant.id, variant.function] += 1
    depths = {
        (a, b): places[behaviours[a]] + places[behaviours[b]]
        for a, b in catalogue.pairs
        if a in behaviours and b in behaviours
    }
    limit = max(1, min(sorted(depths.values())[MAX_PAIRS:], default=math.inf))
    return [catalogue.pairs[pair] for pair, depth in depths.items() if depth < limit]


def _experiments(question: FunctionQuestion, reference: Behaviour) -> dict[str, Any]:
    """Return the question's fields that say what the experiments find on the `reference`."""
    run, probes = reference.outcome_on, question.probes
    return {
        "responses": [{} if x.blame else responses_on(run, question, x) for x in probes],
        "nudges": all(nudge_messages(run, question, probe) == [] for probe in probes),
    }


def public_questions(judge: HiddenJudge) -> dict[str, Question]:
    """Return the questions by id, with what the self-check needs to name their known mistakes."""
    questions = dict(judge.questions)
    for name, question in questions.items():
        if isinstance(question, FunctionQuestion) and question.probes:
            catalogue = judge.catalogues[name]
            singles = list(_recognisable(catalogue.known.singles, question.probes))
            questions[name] = dataclasses.replace(
                question,
                known=singles,
                wins_over=catalogue.known.wins_over,
                errors=catalogue.known.errors,
                pairs=_likely_pairs(catalogue, singles),  # worked out only when they are needed
                **_experiments(question, Behaviour(catalogue, ())),
            )
    return questions


def mistakes_shown(questions: dict[str, Question]) -> list[str]:
    """Return the ids of the mistakes that the public cases can name, whose wording students get."""
    functions = [each for each in questions.values() if isinstance(each, FunctionQuestion)]
    known = [name for each in functions for x in (*each.known, *each.pairs) for name in x.ids]
    blames = [probe.blame for each in functions for probe in each.probes if probe.blame]
    others = [name for each in functions for name in (*each.errors, *each.asserted)]
    return list(dict.fromkeys(known + blames + others))


def plain(value: Any) -> Any:
    """Return an array or a record as a dict whose key "is" names its type, for `json.dumps`."""
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        kind = {"b": "bool", "f": "float"}.get(value.dtype.kind, "int")
        values = value.ravel().tolist()
        if kind == "int" and max(map(abs, values), default=0) >= 2**31:
            kind = "int64"  # NumPy's own integer has 32 bits in a browser.
        return {
            "is": "array",
            "dtype": kind,
            "shape": value.shape,
            "values": [round(x, DECIMALS) + 0.0 for x in values] if kind == "float" else values,
        }
    return {"is": "Probe" if isinstance(value, Probe) else type(value).__name__, **vars(value)}


def _stored_pairs(question: FunctionQuestion) -> list[MistakeSignature]:
    """Return the pairs of mistakes that show on the public probes, with rounded signatures."""

    def rounded(value: float | None) -> float | None:
        return None if value is None else round(round(value / PAIR_UNIT) * PAIR_UNIT, DECIMALS)

    pairs = _recognisable(question.pairs, question.probes)
    return [MistakeSignature(x.ids, list(map(rounded, x.signatures))) for x in pairs]


def stored_questions(questions: dict[str, Question]) -> list[dict[str, Any]]:
    """Return each question's fields that are not empty, ready for `json_text`."""
    stored = []
    for each in questions.values():
        if isinstance(each, FunctionQuestion):
            each = dataclasses.replace(each, pairs=_stored_pairs(each))
        stored.append({key: value for key, value in plain(each).items() if value})
    return stored


def json_text(data: object) -> str:
    """Return compact JSON that `read_stored` turns back into the same arrays and records."""
    return json.dumps(data, default=plain, ensure_ascii=False, separators=(",", ":"))


def questions_text(questions: dict[str, Question]) -> str:
    """Return the questions as the JSON that `read_questions` reads."""
    return json_text(stored_questions(questions))
