"""Finding the functions whose every graded result is in the self-check, for students to copy."""

from collections.abc import Iterator, Sequence
from typing import Any

from autograder.files.sources import blaming, error_at
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.selfcheck.arguments import pack
from autograder.selfcheck.comparing import same_value
from autograder.selfcheck.expectations import EXPECT
from autograder.selfcheck.values import PlainCopier

INSTEAD = "To ask for one number, make it a question with `number = { tolerance = 0.01 }`."


def _plain_calls(judge: HiddenJudge, name: str) -> list[Sequence[Any]]:
    """The arguments with which hidden cases call the function themselves, without `expect`."""
    reference, calls = judge.key.reference, list[Sequence[Any]]()

    def traced(*args: Any, **named: Any) -> Any:
        calls.append(pack([*args, *named.values()], repr))
        return reference[name](*args, **named)

    env = {each: reference[each] for each in judge.questions}
    with blaming(judge.tests[name].path), judge.assignment.beside_data():
        for case in judge.tests[name].cases:
            if case.hidden and case.points:
                case.run({**env, name: traced, EXPECT: lambda _: None})
    return calls


def _is_a_public_result(judge: HiddenJudge, name: str) -> bool:
    """Of a variable. A single number may be one by chance."""
    (value,), functions = judge.key.hidden[name][0].expected, judge.key.functions.values()
    results = [part for each in functions for probe in each.probes for part in probe.expected]
    return getattr(value, "size", 2) > 1 and any(same_value(each, value) for each in results)


def _why_stored(judge: HiddenJudge, name: str) -> str:
    function, hidden = judge.key.functions[name], judge.key.hidden[name]
    if function.is_variable and _is_a_public_result(judge, name):
        return f"the self-check holds {name}, as a public case's result. Use other inputs for it."
    public = [probe.call for probe in function.probes]
    for other in judge.key.functions.values():
        public += [args for step, args, _ in other.step_results if step == name]

    def is_public(args: Sequence[Any]) -> bool:
        known = (PlainCopier().copy(list(each)) for each in public)
        return any(same_value(PlainCopier().copy(list(args)), each, 0) for each in known)

    if not function.probes or not all(map(is_public, _plain_calls(judge, name))):
        return ""
    if not any(len(probe.call) for probe in function.probes + hidden):
        return f"{name} takes no arguments, so the self-check would hold its answer. {INSTEAD}"
    if all(is_public(probe.call) for probe in hidden):
        return f"the self-check would hold every result of {name}. Give a hidden case a new input."
    first = function.probes[0].expected
    if all(same_value(probe.expected, first) for probe in function.probes + hidden):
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
            definition = judge.assignment.reference.definitions[name]
            in_tests = tests.path, tests.cases[-1].line
            place = in_tests if tests.path.exists() else (definition.path, definition.node.lineno)
            yield str(error_at(*place, cause))
