"""Every sample keeps its scores and mistakes, unless `SCORING_VERSION` is raised.

`results.json` has a line for each sample of the three lessons, and for each notebook of the
synthetic Otter homework. To record it again, run `python tests/golden/test_golden.py`.
"""

import contextlib
import json
import runpy
import sys
import tempfile
from pathlib import Path

import pytest

from autograder.formats.lesson.assignment.samples import read_samples
from autograder.formats.registry import open_assignment
from autograder.grading.grader import CONFINED_IF_POSSIBLE, GraderConfig
from autograder.grading.rules import SCORING_VERSION
from autograder.intake.batch import read_one

GOLDEN = Path(__file__).with_name("results.json")
HOMEWORK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/homework.py"))
ASSIGNMENTS = "self-attention", "multi-head-attention", "attention-backward", "otter-homework"
RAISE_IT = (
    "Results differ from the golden ones. If that is intended, raise SCORING_VERSION in "
    "autograder/grading/rules.py, so that stored results are regraded."
)
RECORD_IT = "Record the golden results again with `python tests/golden/test_golden.py`."


def summary(result):
    """Return each question's score and mistakes in order, as in "15 | 0 wrong-axis | 10"."""
    assert result.fault == ""
    marks = result.questions.values()
    return " | ".join(" ".join([str(mark.given), *mark.mistakes]) for mark in marks)


def open_with_notebooks(name, folder, stack):
    if name != "otter-homework":
        opened = open_assignment(name, stack)
        samples = read_samples(opened.folder).items()
        return opened, {key: opened.lesson.sample_notebook(each) for key, (_, each) in samples}
    HOMEWORK["write_package"](folder / "homework.zip")
    students = HOMEWORK["write_class"](folder / "class", 2 * len(HOMEWORK["QUESTIONS"]))
    opened = open_assignment(str(folder / "homework.zip"), stack)
    paths = {student: folder / f"class/{student}.ipynb" for student in students}
    return opened, {key: read_one(path, opened.handouts()).notebook for key, path in paths.items()}


def results_of(name):
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        opened, notebooks = open_with_notebooks(name, Path(folder), stack)
        grader = opened.grader(opened.folder, GraderConfig(CONFINED_IF_POSSIBLE))
        stack.callback(grader.close)
        return {key: summary(grader.grade(notebook)) for key, notebook in notebooks.items()}


def changed(before, now):
    return {key: (before[key], now[key]) for key in now if before.get(key, now[key]) != now[key]}


def test_the_golden_results_are_of_this_scoring_version():
    assert json.loads(GOLDEN.read_bytes())["scoring_version"] == SCORING_VERSION, RECORD_IT


@pytest.mark.slow
@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_results_are_the_golden_ones(name):
    golden, now = json.loads(GOLDEN.read_bytes())[name], results_of(name)
    assert changed(golden, now) == {}, f"{RAISE_IT} {RECORD_IT}"
    assert now.keys() == golden.keys(), f"Samples were added or removed. {RECORD_IT}"


if __name__ == "__main__":
    old, new = json.loads(GOLDEN.read_bytes()), {name: results_of(name) for name in ASSIGNMENTS}
    differences = {name: found for name in new if (found := changed(old.get(name, {}), new[name]))}
    if differences and old["scoring_version"] == SCORING_VERSION:
        sys.exit(f"{json.dumps(differences, indent=1)}\n{RAISE_IT}")
    GOLDEN.write_text(json.dumps({"scoring_version": SCORING_VERSION, **new}, indent=0) + "\n")
