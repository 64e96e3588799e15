"""A right answer earns its points, or is in doubt. The cases are in the text files here."""

import importlib.util
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from homework import grader_of, notebook, ok_test, write_homework
from msgspec.structs import replace
from support import ANYWHERE, UNCONFINED

from autograder.model.results import SecondOpinion

FILES = {
    "data/prices.csv": "item,price\ntea,3",
    "course_tools.py": """
        class Node:
            def __init__(self, value, next=None):
                self.value, self.next = value, next

        def close_to(a, b):
            return abs(a - b) < 0.01
        """,
}
COURSES = ["courses.txt", "babypandas", "datascience", "pytz", "bs4"]
LIBRARIES = ["libraries.txt", "sympy", "sklearn"]
AWKWARD = ["awkward.txt", "networkx", "sympy", "torch"]
IN_ONE_PROCESS = """
import json, sys, matplotlib
from IPython.core.interactiveshell import InteractiveShell
from otter.test_files.ok_test import run_doctest
matplotlib.use("agg")
shell = InteractiveShell.instance()
for name, (cell, *cases) in json.load(sys.stdin).items():
    shell.run_cell(cell, store_history=True).raise_error()
    for case in cases:
        passed, report = run_doctest(name, case, shell.user_ns)
        assert passed, report
"""


def sections(name, *packages):
    if not all(map(importlib.util.find_spec, packages)):
        assert "REQUIRE_TOOLS" not in os.environ, f"{packages} must be installed"
        pytest.skip(f"needs {' and '.join(packages)}")
    _, *parts = re.split(r"\n\n# (\w+)\n", Path(__file__).with_name(name).read_text("utf-8"))
    return {name: text.split("\n---\n") for name, text in zip(parts[::2], parts[1::2], strict=True)}


def homework(folder, questions):
    tests = {name: ok_test(name, *cases) for name, (_, *cases) in questions.items()}
    return write_homework(folder, tests, FILES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "config"),
    [
        pytest.param(["values.txt"], ANYWHERE, id="confined"),
        pytest.param(["values.txt"], UNCONFINED, id="unconfined"),
        pytest.param(["torch.txt", "torch"], ANYWHERE, id="torch"),
        pytest.param(["habits.txt"], ANYWHERE, id="habits"),
        pytest.param(LIBRARIES, ANYWHERE, id="libraries"),
        pytest.param(COURSES, ANYWHERE, id="courses"),
        pytest.param(AWKWARD, ANYWHERE, id="awkward"),
    ],
)
def test_what_passes_in_one_process_passes_here_or_is_in_doubt(tmp_path, source, config):
    questions = sections(*source)
    cells = [x for name, (cell, *_) in questions.items() for x in (cell, f"grader.check({name!r})")]
    with grader_of(homework(tmp_path, questions), config.guards) as grader:
        result = grader.grade(notebook(*cells))
    assert list(result.questions) == sorted(questions) and result.notes == []
    for name, (_, *texts) in questions.items():
        for text, case in zip(texts, result.questions[name].cases, strict=True):
            if text.startswith("In doubt:"):
                assert not case.passed and case.doubt, case
                assert replace(case.second_opinion, shadowed=()) == SecondOpinion(passed=True), case
            else:
                assert case.passed and not case.doubt, case


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [["values.txt"], ["habits.txt"], ["torch.txt", "torch"], LIBRARIES, COURSES, AWKWARD]
)
def test_the_cases_do_pass_in_one_process(tmp_path, source):
    questions = sections(*source)
    done = subprocess.run(
        [sys.executable, "-c", IN_ONE_PROCESS],
        input=json.dumps(questions),
        cwd=homework(tmp_path, questions) / "files",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
