"""Running the tests once against the reference, to learn their inputs and the right results."""

import copy
import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np

from autograder.assignment import Assignment
from autograder.assignment.errors import blaming, error_at, error_in
from autograder.assignment.otter_files import OtterCase, OtterFile, read_tests
from autograder.assignment.reference import Reference
from autograder.checks.answers import AnswerQuestion
from autograder.checks.axes import read_axis_names
from autograder.checks.calling import call_once, outcome_of
from autograder.checks.hidden_checks import EXPECT, AnswerKey, Expectation, fingerprint
from autograder.checks.kinds import KINDS, is_function
from autograder.checks.questions import Picture, PublicCase, Question, functions_in
from autograder.checks.trials import Function, Probe
from autograder.checks.values import MAX_NUMBERS
from autograder.model.assignment import QuestionInfo, add_points


@dataclass
class Recorder:
    """Notes what the `expect` calls in one question's tests ask, with the reference's results."""

    question: str
    results: Sequence[str]  # the names of a function's results; none for an answer
    reference: dict[str, Any]
    seen: dict[Hashable, Probe] = field(default_factory=dict)
    asked: list[tuple[Probe, list[int]]] = field(default_factory=list)
    asked_key: bool = False

    @property
    def probes(self) -> list[Probe]:
        """All so far. The extreme ones come last, so that a hang there spares the others."""
        return sorted(self.seen.values(), key=lambda probe: bool(probe.blame))

    def expect(self, expectation: Expectation) -> None:
        if expectation.question != self.question:
            raise ValueError(f"this file tests {self.question}, not {expectation.question}.")
        if bool(expectation.inputs) != bool(self.results):
            raise ValueError("a function needs inputs to be called with, and an answer takes none.")
        if expectation.result and expectation.result not in self.results:
            raise ValueError(f"{self.question} returns {', '.join(self.results)}.")
        self.asked_key |= not expectation.inputs and not expectation.form_only
        for args in expectation.arguments(self.reference):
            if not isinstance(args, tuple | list):
                raise ValueError("give each call's arguments as a tuple, such as (x,).")
            key = fingerprint(args, expectation.tolerance)
            if key not in self.seen:
                self.seen[key] = self._probe(list(args), expectation)
            self.asked.append((self.seen[key], expectation.positions(self.results)))

    def _probe(self, args: list[Any], expectation: Expectation) -> Probe:
        count = len(self.results)
        result = self.reference[self.question](*copy.deepcopy(args))
        parts = [part for part in outcome_of(result, count).parts if part is not None]
        if len(parts) != count or any(np.isnan(part).any() for part in parts):
            raise ValueError(f"the reference must give up to {MAX_NUMBERS} numbers, and no NaN.")
        return Probe(args, parts, expectation.tolerance, expectation.blame)


def rebound(reference: Reference) -> dict[str, Any]:
    """The reference's variables, with functions that call each other through this copy."""
    variables = dict(reference.variables)
    for name in reference.functions:
        function = variables[name]
        variables[name] = FunctionType(function.__code__, variables, name, function.__defaults__)
    return variables


def _asked_by(case: OtterCase, recorder: Recorder, env: dict[str, Any], path: Path) -> Recorder:
    """What the case's `expect` calls ask. It is run twice, to catch inputs that are not seeded."""
    first, second = (replace(recorder, asked=[]) for _ in range(2))
    with blaming(path):
        for each in (first, second):
            case.run({**env, EXPECT: each.expect})
    if first.asked != second.asked:
        raise error_at(path, case.line, "the inputs change between runs. Seed them.")
    return first


def _record_cases(
    recorder: Recorder, env: dict[str, Any], tests: OtterFile
) -> tuple[list[PublicCase], list[Probe], list[Probe]]:
    """The public cases, the public probes and the hidden probes."""
    cases: list[PublicCase] = []
    public: list[Probe] = []
    for case in tests.cases:
        noted = _asked_by(case, recorder, env, tests.path)
        if case.hidden:
            if not cases:
                raise error_at(tests.path, case.line, "start with a public case.")
            cases[-1].worth = add_points([cases[-1].worth, case.points])
            continue
        if noted.asked_key:
            raise error_at(tests.path, case.line, "a case that marks the answer must be hidden.")
        if recorder.results and not noted.asked:
            raise error_at(tests.path, case.line, "a public case must use expect().")
        public = list(dict.fromkeys(public + [probe for probe, _ in noted.asked]))
        wanted = [(public.index(probe), results) for probe, results in noted.asked]
        cases.append(PublicCase(case.name, case.points, wanted))
    return cases, public, [probe for probe in recorder.probes if probe not in public]


def _step_results(
    reference: Reference, name: str, steps: Iterable[str], probes: list[Probe]
) -> list[tuple[str, Sequence[Any], Any]]:
    """What the steps give while the reference's function answers these probes."""
    variables, calls = rebound(reference), list[tuple[str, Sequence[Any], Any]]()

    def traced(step: str, *args: Any) -> Any:
        result = reference.variables[step](*copy.deepcopy(args))
        calls.append(copy.deepcopy((step, args, result)))
        return result

    variables.update({step: partial(traced, step) for step in steps})
    with blaming(reference.definitions[name].path):
        for probe in probes:
            variables[name](*copy.deepcopy(probe.args))
    return calls


def _picture(assignment: Assignment, info: QuestionInfo, example: Probe) -> Picture | None:
    settings = assignment.settings.questions[info.id].picture
    if settings is None:
        return None
    results = assignment.reference.definitions[info.id].results
    if settings.result and settings.result not in results:
        raise assignment.error_in(info.id, f"{info.id} returns {', '.join(results)}.", "result")
    result = results.index(settings.result) if settings.result else 0
    shape = example.expected[result].shape[len(settings.index) :]
    for language in assignment.languages:
        if shape != (len(info.rows[language]), len(info.columns[language])):
            cause = f"the worked example gives shape {shape}, which the labels do not fit."
            raise assignment.error_in(info.id, cause, "picture")
    return Picture(info.rows, info.columns, result, settings.index)


def _docstring(assignment: Assignment, name: str) -> str:
    """That of the function in the lesson, in its first language."""
    pattern = re.compile(
        rf"^def {name}\(.*?:\s*\n\s+r?(\"\"\"|''')(.*?)\1", re.MULTILINE | re.DOTALL
    )
    cells = assignment.public.handouts[assignment.languages[0]].code_cells()
    return next((found[2] for _, source in cells if (found := pattern.search(source))), "")


def _first_items(function: Any, probe: Probe) -> Iterator[Probe]:
    """The probe without its first axis, and so on, while the reference treats each item alone."""
    lengths = {len(part) if part.ndim > 1 else 0 for part in probe.expected}
    stacked = [np.ndim(arg) > 1 and {len(arg)} == lengths for arg in probe.args]
    if probe.blame or min(lengths) < 2 or not any(stacked):
        return

    def cut(at: int | slice) -> Probe:
        args = [arg[at] if yes else arg for arg, yes in zip(probe.args, stacked, strict=True)]
        return Probe(args, [part[at] for part in probe.expected], probe.tolerance)

    stack_of_one = cut(slice(1))
    with np.errstate(all="ignore"):
        outcome = call_once(function, stack_of_one.args, len(probe.expected), {})
    if all(stack_of_one.right_results(outcome)):
        yield cut(0)
        yield from _first_items(function, cut(0))


def _function_fields(
    assignment: Assignment, info: QuestionInfo, probes: list[Probe], earlier: Mapping[str, Function]
) -> dict[str, Any]:
    """What a question has besides the common fields, if its work is a function."""
    name, reference = info.id, assignment.reference
    called = set(reference.reach(name)[1:]) & set(assignment.settings.questions)
    if later := called - set(earlier):
        raise assignment.error_in(
            name, f"{name} calls {min(later)}, so list it after that question."
        )
    steps = {step: each.parameters for step, each in earlier.items()} if called else {}
    items = (list(_first_items(reference.variables[name], probe)) for probe in probes)
    return {
        "parameters": reference.definitions[name].parameters,
        "results": reference.definitions[name].results,
        "binds": assignment.settings.questions[name].binds,
        "probes": probes,
        "steps": steps,
        "step_results": _step_results(reference, name, steps, probes),
        "picture": _picture(assignment, info, probes[0]),
        "axes": read_axis_names(
            _docstring(assignment, name), reference.definitions[name].parameters
        ),
        "first_items": next(filter(None, items), []),
    }


def _check_answer(assignment: Assignment, question: AnswerQuestion) -> None:
    """Its key and its known wrong answers must be of its kind."""
    name, definition = question.id, assignment.reference.definitions[question.id]
    if not question.key(assignment.reference.variables):
        among = f" of {question.options}" if question.options.isalpha() else ""
        cause = f"the key is no {question.kind}{among}."
        raise error_at(definition.path, definition.node.lineno, cause)
    for mistake, pattern in assignment.mistakes.answers.get(name, {}).items():
        try:
            question.check_pattern(pattern)
        except ValueError as error:
            raise error_in(assignment.mistakes.paths[mistake], mistake, str(error), name) from None


def record_tests(
    assignment: Assignment,
) -> tuple[dict[str, Question], AnswerKey, dict[str, OtterFile]]:
    """The questions with their public probes, the key to all probes, and the test files."""
    reference = assignment.reference
    env = {name: reference.variables[name] for name in assignment.settings.questions}
    questions: dict[str, Question] = {}
    hidden, files = {}, {}
    for info in assignment.public.questions:
        name, kind, definition = info.id, KINDS[info.kind], reference.definitions[info.id]
        results = definition.results if is_function(info.kind) else ()
        files[name] = read_tests(assignment.folder, name, assignment.settings.questions[name])
        recorder = Recorder(name, results, reference.variables)
        cases, public, hidden[name] = _record_cases(recorder, env, files[name])
        earlier = functions_in(questions.values())
        more = _function_fields(assignment, info, public, earlier) if results else {}
        question = questions[name] = kind(
            name, info.title, info.points, info.options, cases, **more
        )
        if isinstance(question, AnswerQuestion):
            _check_answer(assignment, question)
    return (
        questions,
        AnswerKey(functions_in(questions.values()), hidden, reference.variables),
        files,
    )
