"""Running the tests once against the reference, to learn their inputs and the right results."""

import copy
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any

from autograder.assignment import SETTINGS, Assignment
from autograder.assignment.errors import blaming, error_at, error_in
from autograder.assignment.reference import Reference
from autograder.judge.otter_files import OtterCase, OtterFile
from autograder.kit.questions import Case, Picture, Probe, Question
from autograder.kit.recorder import Recorder
from autograder.kit.sitting import EXAMINER, Exam
from autograder.records import Heading


def rebound(reference: Reference) -> dict[str, Any]:
    """The reference's variables, with functions that call each other through this copy."""
    variables = dict(reference.variables)
    for name in reference.functions:
        function = variables[name]
        variables[name] = FunctionType(function.__code__, variables, name, function.__defaults__)
    return variables


def _checks(recorder: Recorder, tests: OtterFile, case: OtterCase) -> list[tuple[Probe, list[int]]]:
    """The case's checks. It is run twice, to catch inputs that are not seeded."""
    runs = []
    for _ in range(2):
        recorder.asked, recorder.asked_key = [], False
        with blaming(tests.path):
            functions = {name: recorder.exam.reference[name] for name in recorder.exam.questions}
            case.run({**functions, EXAMINER: recorder})
        runs.append(recorder.asked)
    if runs[0] != runs[1]:
        raise error_at(tests.path, case.line, "the inputs change between runs. Seed them.")
    return recorder.asked


def _record_cases(exam: Exam, question: Question, tests: OtterFile) -> None:
    """Public probes come first and extreme ones last, so that a hang there spares the others."""
    recorder, hidden = Recorder(exam, question), []
    for case in tests.cases:
        asked = _checks(recorder, tests, case)
        probes = [probe for probe, _ in asked]
        if case.hidden:
            if not question.cases:
                raise error_at(tests.path, case.line, "start with a public case.")
            hidden += probes
            question.cases[-1].worth += case.points
            continue
        if recorder.asked_key:
            raise error_at(tests.path, case.line, "a case that marks the answer must be hidden.")
        if question.kind == "function" and not asked:
            raise error_at(tests.path, case.line, "a public case must use expect().")
        question.probes = list(dict.fromkeys(question.probes + probes))
        checks = [(question.probes.index(probe), results) for probe, results in asked]
        question.cases.append(Case(case.name, case.points, checks))
    hidden = [probe for probe in dict.fromkeys(hidden) if probe not in question.probes]
    exam.hidden[question.id] = sorted(hidden, key=lambda probe: bool(probe.blame))


def _record_steps(reference: Reference, question: Question) -> None:
    """What the steps give while the reference answers the public probes."""
    variables = rebound(reference)

    def traced(step: str) -> Callable[..., Any]:
        def call(*args: Any) -> Any:
            result = reference.variables[step](*copy.deepcopy(args))
            question.step_results.append(copy.deepcopy((step, args, result)))
            return result

        return call

    variables.update({step: traced(step) for step in question.steps})
    with blaming(reference.definitions[question.id].path):
        for probe in question.probes:
            variables[question.id](*copy.deepcopy(probe.args))


def _question(assignment: Assignment, heading: Heading, earlier: Sequence[Question]) -> Question:
    name, reference = heading.id, assignment.reference
    settings = assignment.settings.questions[name]
    question = Question(name, heading.title, heading.points, heading.kind, heading.options)
    if heading.kind != "function":
        return question
    definition = reference.definitions[name]
    question.parameters, question.results = definition.parameters, definition.results
    question.binds = settings.binds
    steps = {each.id: each.parameters for each in earlier if each.kind == "function"}
    called = set(reference.reach(name)[1:]) & set(assignment.settings.questions)
    if later := called - set(steps):
        cause = f"{name} calls {min(later)}, so list it after that question."
        raise error_in(assignment.folder / SETTINGS, f"questions.{name}", cause)
    question.steps = steps if called else {}
    if picture := settings.picture:
        if picture.result and picture.result not in question.results:
            cause = f"{name} returns {', '.join(question.results)}."
            raise error_in(assignment.folder / SETTINGS, f"questions.{name}", cause, "result")
        result = question.results.index(picture.result) if picture.result else 0
        question.picture = Picture(heading.rows, heading.columns, result, picture.index)
    return question


def _check(assignment: Assignment, exam: Exam, question: Question, tests: OtterFile) -> None:
    path, table = assignment.folder / SETTINGS, f"questions.{question.id}"
    if tests.name != question.id:
        raise error_in(tests.path, "name", f'set name = "{question.id}".')
    if (points := sum(case.points for case in tests.cases)) != question.points:
        cause = f"the cases in tests/{tests.path.name} are worth {points}, not {question.points}."
        raise error_in(path, table, cause, "points")
    if question.kind != "function" and not exam.key(question.id):
        definition = assignment.reference.definitions[question.id]
        cause = f"the key is no {question.kind} of {question.options}."
        raise error_at(definition.path, definition.node.lineno, cause)
    if picture := question.picture:
        shape = question.probes[0].expected[picture.result].shape[len(picture.index) :]
        for language in assignment.languages:
            if shape != (len(picture.rows[language]), len(picture.columns[language])):
                cause = f"the worked example gives shape {shape}, which the labels do not fit."
                raise error_in(path, table, cause, "picture")


def record_exam(assignment: Assignment) -> tuple[Exam, dict[str, OtterFile]]:
    exam, files = Exam({}, {}, assignment.reference.variables), {}
    for heading in assignment.outline.questions:
        question = _question(assignment, heading, list(exam.questions.values()))
        exam.questions[question.id] = question
        files[question.id] = tests = OtterFile(assignment.folder / "tests" / f"{question.id}.py")
        _record_cases(exam, question, tests)
        _check(assignment, exam, question, tests)
        if question.steps:
            _record_steps(assignment.reference, question)
    return exam, files
