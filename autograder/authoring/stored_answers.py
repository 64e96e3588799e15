"""Finding the functions whose every graded result is in the self-check, for students to copy."""

import copy
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from autograder.assignment.errors import blaming, error_at
from autograder.checks.hidden_checks import EXPECT
from autograder.checks.values import same_numbers
from autograder.grading.hidden_judge import HiddenJudge

INSTEAD = "To ask for one number, make it a question with `number = { tolerance = 0.01 }`."


def _plain_calls(judge: HiddenJudge, name: str) -> list[Sequence[Any]]:
    """The arguments with which hidden cases call the function themselves, without `expect`."""
    reference, calls = judge.key.reference, list[Sequence[Any]]()

    def traced(*args: Any, **named: Any) -> Any:
        calls.append(copy.deepcopy([*args, *named.values()]))
        return reference[name](*args, **named)

    env = {each: reference[each] for each in judge.questions}
    with blaming(judge.tests[name].path):
        for case in judge.tests[name].cases:
            if case.hidden and case.points:
                case.run({**env, name: traced, EXPECT: lambda _: None})
    return calls


def _why_stored(judge: HiddenJudge, name: str) -> str:
    function, hidden = judge.key.functions[name], judge.key.hidden[name]
    public = [probe.args for probe in function.probes]
    for other in judge.key.functions.values():
        public += [args for step, args, _ in other.step_results if step == name]

    def is_public(args: Sequence[Any]) -> bool:
        return any(len(x) == len(args) and all(map(np.array_equal, x, args)) for x in public)

    if not all(map(is_public, _plain_calls(judge, name))):
        return ""
    if not any(len(probe.args) for probe in function.probes + hidden):
        return f"{name} takes no arguments, so the self-check would hold its answer. {INSTEAD}"
    if all(is_public(probe.args) for probe in hidden):
        return f"the self-check would hold every result of {name}. Give a hidden case a new input."
    first = function.probes[0].expected
    if all(all(map(same_numbers, probe.expected, first)) for probe in function.probes + hidden):
        return f"{name} has one result for all its inputs, which the self-check holds. {INSTEAD}"
    return ""


def stored_answers(judge: HiddenJudge) -> Iterator[str]:
    """A problem for each public case with points, and each function that is tested on no secret."""
    for name, tests in judge.tests.items():
        for case in tests.cases:
            if case.points and not case.hidden:
                cause = "students get this case's results. Give it hidden=True, or 0 points."
                yield str(error_at(tests.path, case.line, cause))
        if name in judge.key.functions and (cause := _why_stored(judge, name)):
            yield str(error_at(tests.path, tests.cases[-1].line, cause))
