"""How each known mistake behaves on a question's probes, worked out when first needed."""

import ast
import copy
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations, permutations
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from autograder.assignment import Assignment
from autograder.assignment.mistakes import Variant, read_edits, target_of
from autograder.assignment.reference import Definition
from autograder.checks.calling import Outcome, call_once
from autograder.checks.diagnosis import KnownMistakes, MistakeSignature
from autograder.checks.hidden_checks import AnswerKey
from autograder.checks.trials import Function
from autograder.checks.values import signature
from autograder.grading.recording import rebound

MADE_UP = ["ignores-arguments", "wrong-order"]  # the engine derives these from any function
EXAMPLES = "__examples__"


def edited(definition: Definition, variants: Sequence[Variant]) -> ast.FunctionDef:
    """The reference's function with the variants' lines in place of its own."""
    edits = {target: lines for variant in variants for target, lines in variant.edits.items()}
    function = copy.copy(definition.function)
    body = [s for line in function.body for s in edits.pop(target_of(line), [line])]
    function.body = [line for lines in edits.values() for line in lines] + body
    return function


def _made_up(question: Function, definition: Definition) -> Iterator[Variant]:
    """Mistakes of any function: using the example's values for its arguments; swapped results."""
    name, parameters = question.id, list(question.parameters)[: len(question.probes[0].args)]
    lines = [f"{p} = {EXAMPLES}[{name!r}][{i}]" for i, p in enumerate(parameters)]
    for text in dict.fromkeys([*lines, "\n".join(lines[1:]), "\n".join(lines)]):
        if text:
            yield Variant("ignores-arguments", name, read_edits(text, definition))
    if len(question.results) <= 3:
        for order in list(permutations(question.results))[1:]:
            edits = read_edits(f"return {', '.join(order)}", definition)
            yield Variant("wrong-order", name, edits, inline=False)


class Behaviour(Sequence[float | None]):
    """The signatures of the reference with these mistakes made, each computed when asked for."""

    def __init__(self, catalogue: "Catalogue", variants: tuple[Variant, ...]) -> None:
        self.catalogue, self.variants = catalogue, variants
        self._signatures: dict[int, float | None] = {}

    def outcome(self, i: int) -> Outcome:
        question, variables = self.catalogue.question, self.catalogue.variables(self.variants)
        args = self.catalogue.probes[i].args
        with np.errstate(all="ignore"):
            return call_once(variables[question.id], args, len(question.results), variables)

    def __len__(self) -> int:
        return len(self.catalogue.probes)

    def __getitem__(self, i: int) -> float | None:  # type: ignore[override]
        if i not in self._signatures:
            outcome = self.outcome(i)
            self._signatures[i] = signature(outcome.parts) if outcome.kind == "value" else None
        return self._signatures[i]


class Catalogue:
    """The known mistakes of one function: its own, and those of the steps that it is built on."""

    def __init__(self, assignment: Assignment, key: AnswerKey, name: str) -> None:
        self.assignment, self.key, self.question = assignment, key, key.functions[name]
        self.probes = key.probes(name)
        self._code = cache(self._compile)
        self.variables = lru_cache(maxsize=1)(
            self._variables
        )  # A behaviour's probes come in a row.

    def _compile(self, function: str, variants: tuple[Variant, ...]) -> CodeType:
        node = edited(self.assignment.reference.definitions[function], variants)
        module = compile(ast.Module([node], []), "<mistake>", "exec")
        return next(each for each in module.co_consts if isinstance(each, CodeType))

    def _variables(self, variants: tuple[Variant, ...]) -> dict[str, Any]:
        variables = rebound(self.assignment.reference)
        examples = {q.id: q.probes[0].args for q in self.key.functions.values()}
        variables[EXAMPLES] = examples
        for name in {variant.function for variant in variants}:
            code = self._code(name, tuple(each for each in variants if each.function == name))
            variables[name] = FunctionType(code, variables, name, variables[name].__defaults__)
        return variables

    @cached_property
    def variants(self) -> list[Variant]:
        reference, name = self.assignment.reference, self.question.id
        reach = reference.reach(name)
        found = [each for each in self.assignment.mistakes.variants if each.function in reach]
        for step in reach:
            if step in self.key.functions:
                found += _made_up(self.key.functions[step], reference.definitions[step])
        # Root cause first: in the order of the computation.
        found.sort(key=lambda each: (each.id in MADE_UP, reference.functions.index(each.function)))
        return [each for each in found if each.inline or each.function == name]

    @cached_property
    def pairs(self) -> dict[tuple[Variant, Variant], MistakeSignature]:
        """Each two variants that can be made together."""
        own = self.question.id
        pairable = [each for each in self.variants if each.path or each.function == own]
        return {
            (a, b): MistakeSignature([a.id, b.id], Behaviour(self, (a, b)))
            for a, b in combinations(pairable, 2)
            if a.function != b.function or not set(a.edits) & set(b.edits)
        }

    @cached_property
    def known(self) -> KnownMistakes:
        """Ties are settled as the author declares, and the author's win over the made-up ones."""
        singles = [MistakeSignature([each.id], Behaviour(self, (each,))) for each in self.variants]
        declared = self.assignment.mistakes.wins_over
        ids = dict.fromkeys(each.id for each in self.variants if each.id not in MADE_UP)
        wins_over = {name: declared.get(name, []) + MADE_UP for name in ids}
        errors = self.assignment.mistakes.errors.get(self.question.id, {})
        return KnownMistakes(singles, wins_over, lambda: self.pairs.values(), errors=errors)
