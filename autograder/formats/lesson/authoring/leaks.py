"""Searching what students get for what they must not see."""

import ast
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from autograder.files.leak_search import holds, squeezed
from autograder.files.sources import blaming, error_at, read_text
from autograder.formats.lesson.answer_formats import key_of
from autograder.formats.lesson.assignment.markers import has_marker
from autograder.formats.lesson.authoring.selfcheck import with_data_decompressed
from autograder.formats.lesson.authoring.stored import plain
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.expectations import EXPECT
from autograder.selfcheck.answers import AnswerQuestion, spelled_out
from autograder.selfcheck.arguments import atoms_in, pack
from autograder.selfcheck.comparing import same_value
from autograder.selfcheck.values import PlainCopier

MIN_CODE = 8  # characters; shorter lines, such as `d_k=4`, occur in prose
MIN_PROSE = 40  # a model answer's shorter lines, such as a formula, may be the lesson's too
INSTEAD = "To ask for one number, make it a question with `number = { tolerance = 0.01 }`."


def secrets(judge: HiddenJudge) -> Iterator[tuple[str, str]]:
    """Yield a description and the text of each thing that students must not get.

    Those are keys, solutions' lines, hidden inputs, model answers, and mistakes' code and
    explanations.
    """
    assignment = judge.assignment
    for name, question in judge.questions.items():
        definition = assignment.reference.definitions[name]
        if isinstance(question, AnswerQuestion):
            key = key_of(question, judge.key.reference)
            spellings = (key, repr(key), repr(spelled_out(key)))
            for line in (ast.unparse(definition.node), *(f"{name} = {x}" for x in spellings)):
                yield f"the key of {name}", line
            yield f"the key of {name}", f'"{name}": "{key}"'
            continue
        solutions = [line for each in definition.solutions for line in each.secret_lines]
        for line in solutions or definition.lines:
            if len(code := squeezed(line.partition("#")[0])) >= MIN_CODE and "=" in code:
                yield f"the solution of {name}", line.partition("#")[0]
        public = list(atoms_in([probe.args for probe in judge.key.functions[name].probes]))
        for array in atoms_in([probe.args for probe in judge.key.hidden[name]]):
            telling = isinstance(array, np.ndarray) and len(np.unique(array)) > 3
            if telling and not any(np.array_equal(array, other) for other in public):
                yield f"a hidden input of {name}", json.dumps(plain(array)["values"])[1:-1]
    for written in assignment.written:
        for line in written.model_answer.split("\n"):
            if len(line) >= MIN_PROSE:
                yield f"the model answer of {written.id}", line
    for variant in assignment.mistakes.variants:
        for statement in (line for lines in variant.edits.values() for line in lines):
            if len(squeezed(code := ast.unparse(statement))) >= 2 * MIN_CODE:
                yield f"the code of {variant.id}", code
    for patterns in assignment.mistakes.answers.values():
        for name in set(patterns) & set(assignment.mistakes.phrases):
            for wording in assignment.mistakes.phrases[name].text.values():
                yield f"the explanation of {name}", wording.observation


def _source_of(folder: Path, secret: str) -> str:
    """Return " (from FILE, line N)" for where the author has put `secret` in public text, or ""."""
    patterns = ("lesson.*.md", "handout.py", "assignment.toml", "mistakes.toml")
    for path in (path for pattern in patterns for path in sorted(folder.glob(pattern))):
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if holds(squeezed(line), secret):
                return f" (from {path}, line {number})"
    return ""


def find_leaks(judge: HiddenJudge, files: Mapping[str, str]) -> list[str]:
    """Return a line for each secret that occurs in `files`, which maps names to texts.

    The compressed block of a `selfcheck.py` is searched too.
    """
    texts = {name: squeezed(with_data_decompressed(text)) for name, text in files.items()}
    found = {
        (name, squeezed(text)): f"{name} holds {what}: {text.strip()[:80]}"
        + _source_of(judge.assignment.folder, text)
        for what, text in secrets(judge)
        for name, content in texts.items()
        if holds(content, text)
    }
    return list(found.values())


def markers_in_additions(folder: Path) -> list[str]:
    """Return a problem for each solution's marker in `handout.py`, which students get in full."""
    return [
        str(error_at(path, number, "students get all of this file, so this marker hides nothing."))
        for path in folder.glob("handout.py")
        for number, line in enumerate(read_text(path).split("\n"), 1)
        if has_marker(line)
    ]


def _plain_calls(judge: HiddenJudge, name: str) -> list[Sequence[Any]]:
    """Return the arguments with which hidden cases call function `name` without `expect`."""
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
    """Return whether a variable question's right value is also the result of a public probe.

    A single number does not count, as it may be equal by chance.
    """
    (value,), functions = judge.key.hidden[name][0].expected, judge.key.functions.values()
    results = [part for each in functions for probe in each.probes for part in probe.expected]
    return getattr(value, "size", 2) > 1 and any(same_value(each, value) for each in results)


def _why_stored(judge: HiddenJudge, name: str) -> str:
    """Return why students could copy all of a question's results from the self-check, or ""."""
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
    """Yield a problem for each place where points could be won by copying from the self-check.

    That is a public case with points, or a function whose hidden cases ask nothing new.
    """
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
