"""Making questions of a pytest assignment's tests: their ids, points and visibility.

Each test function is a question, and each of its sets of parameters is a case.
"""

import ast
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from autograder.formats.pytest.folder import ProjectFolder, PytestSettings
from autograder.formats.pytest.messages import FunctionPlan, ListedTest
from autograder.formats.pytest.ownership import TEST_FILE, matches
from autograder.formats.pytest.sources import Function
from autograder.model.assignment import Points, exact_points
from autograder.model.errors import UserError
from autograder.sandbox.case_messages import CaseInfo
from autograder.sandbox.tester.case_code import assumption_in

STARTS_PROCESS = re.compile(r"\b(subprocess\.\w+|Popen|check_output|os\.(system|popen)|pexpect)\b")
# pytest's own ways of changing or watching the process, beside those that any test has.
PROCESS_FIXTURES = re.compile(r"\b(monkeypatch|mocker|caplog|capfd\w*|setrlimit|stdin)\b")


@dataclass
class TestedFunction:
    """One question of a pytest assignment."""

    id: str
    plan: FunctionPlan
    points: Points
    is_hidden: bool
    is_skipped: bool  # on the starter files
    starts_process: bool
    hide_errors: str  # what a student is shown in place of a failure's report, if anything

    @property
    def path(self) -> str:
        """The test's file."""
        return self.plan.node.partition("::")[0]


def selects(selector: str, node: str) -> bool:
    """Return whether a selector from `assignment.toml` names the test with the id `node`.

    "tests/test_a.py::TestAdd::test_zero" is named by "tests", "tests/test_a.py", "test_a.py",
    "TestAdd", "TestAdd::test_zero", "test_zero" and "test_z*".
    """
    path, *names = node.split("::")
    parts = [Path(path).name, *names]
    runs = ["::".join(parts[a:b]) for a in range(len(parts)) for b in range(a + 1, len(parts) + 1)]
    runs += ["::".join([path, *names[:count]]) for count in range(1, len(names) + 1)]
    return matches(path, [selector]) or any(fnmatchcase(run, selector) for run in runs)


def is_hidden_test(test: ListedTest, settings: PytestSettings) -> bool:
    """Return whether `assignment.toml` or Gradescope's `@visibility` hides the test."""
    return test.visibility != "visible" or any(selects(x, test.node) for x in settings.hidden)


def _ids(nodes: Sequence[str]) -> list[str]:
    """Return an id for each test: its function's name, after as much of its place as it needs."""
    parts = [re.split(r"/|::", node.replace(".py::", "::", 1)) for node in nodes]
    lengths = [1] * len(nodes)
    while True:
        ids = [".".join(each[-length:]) for each, length in zip(parts, lengths, strict=True)]
        counts = Counter([*ids, "total", "due"])
        short = [n for n, x in enumerate(ids) if counts[x] > 1 and lengths[n] < len(parts[n])]
        if not short:
            return ids
        for n in short:
            lengths[n] += 1


@cache
def _tree(source: str) -> ast.Module:
    """Return a file's syntax tree, which is empty if only another Python can parse it."""
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return ast.Module([], [])


@cache
def _assumption(source: str) -> str:
    """Return why the tests that use this file can pass in the tester and show nothing, or ""."""
    if found := PROCESS_FIXTURES.search(source):
        return f"the test uses {found[1]}, which may act only on the tester's process"
    nodes = ast.walk(_tree(source))
    others = [
        x for x in nodes if getattr(getattr(x, "value", None), "id", "") not in ("self", "cls")
    ]
    return assumption_in(others, source)


def _starts_process(name: str, sources: Sequence[str]) -> bool:
    """Return whether the function `name`, or one that it names in `sources`, starts a process."""
    functions = [x for text in sources for x in ast.walk(_tree(text)) if isinstance(x, Function)]
    reached, pending = {name}, [name]
    while pending:
        wanted = pending.pop()
        for text in (ast.unparse(each) for each in functions if each.name == wanted):
            if STARTS_PROCESS.search(text):
                return True
            pending += (new := set(re.findall(r"\w+", text)) - reached)
            reached |= new
    return False


def _check_selectors(folder: ProjectFolder, nodes: Sequence[str]) -> None:
    """Raise a `UserError` at a selector that names no test, as a slip would change the grades."""
    settings = folder.settings
    keys = {
        "points": [*settings.points],
        "hidden": settings.hidden,
        "leave_out": settings.leave_out,
    }
    for key, selectors in keys.items():
        for selector in selectors:
            is_file = key != "points" and any(matches(path, [selector]) for path in folder.files)
            if not (is_file or any(selects(selector, node) for node in nodes)):
                cause = f'"{selector}" names no test. Name a file, a class or a test function, '
                raise folder.error(key, f'{cause}such as "{nodes[0]}".', selector)


def _points(test: ListedTest, folder: ProjectFolder, has_weights: bool) -> float:
    """Return what a test function is worth, all its cases together.

    That is its last entry in `assignment.toml`, or else its `@weight`, or else one point for each
    case. As on Gradescope, it is worth nothing if only other tests have a `@weight`.
    """
    listed = [x for selector, x in folder.settings.points.items() if selects(selector, test.node)]
    if listed:
        return listed[-1]
    if test.weight is None:
        return 0 if has_weights else len(test.parameters)
    if test.weight < 0 or not math.isfinite(test.weight):
        raise UserError(
            f"{folder.path}: {test.node} has @weight({test.weight:g}). Points cannot be negative. "
            "Give it other points, or list it under leave_out, in assignment.toml."
        )
    return test.weight


def make_questions(folder: ProjectFolder, listed: Sequence[ListedTest]) -> list[TestedFunction]:
    """Return the questions for the tests that pytest has `listed` in `folder`, in that order."""
    settings, ownership = folder.settings, folder.ownership
    _check_selectors(folder, [test.node for test in listed])
    tests = [x for x in listed if not any(selects(each, x.node) for each in settings.leave_out)]
    helpers = [
        source
        for path, source in folder.modules.items()
        if not (ownership.is_students(path) or TEST_FILE.fullmatch(Path(path).name))
    ]
    has_weights, questions = any(test.weight is not None for test in listed), []
    for name, test in zip(_ids([test.node for test in tests]), tests, strict=True):
        sources = [folder.text(test.node.partition("::")[0]), *helpers]
        points = _points(test, folder, has_weights)
        is_hidden = is_hidden_test(test, settings)
        # The id of a hidden case would show its inputs.
        count = len(test.parameters)
        labels = [x and f"[{n}]" for n, x in enumerate(test.parameters, 1)]
        if not is_hidden and not test.hide_errors and len(set(test.parameters)) == count:
            labels = test.parameters
        is_secret = is_hidden or bool(test.hide_errors)
        cases = [CaseInfo(name + label, is_secret, points / count) for label in labels]
        assumption = next(filter(None, map(_assumption, sources)), "")
        words = " ".join(sorted(set(re.findall(r"\w+", " ".join(sources)))))
        starts_process = any(map(STARTS_PROCESS.search, sources)) and _starts_process(
            test.node.rpartition("::")[2], sources
        )
        plan = FunctionPlan(test.node, cases, assumption, words)
        facts = is_hidden, test.is_skipped, starts_process, test.hide_errors
        questions.append(TestedFunction(name, plan, exact_points(points), *facts))
    if not any(question.points for question in questions):
        raise UserError(f"{folder.path}: none of its tests is worth any points.")
    return questions
