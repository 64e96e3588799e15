"""Classes, variables, properties, data and forbidden code, in the packages that grade."""

import contextlib
import json
import sys

import pytest
from guide import CODE_KINDS, Trying, with_examples
from platforms.common import environment, execute, package, tool

from autograder.formats.lesson.authoring.notebooks import notebook_text

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("kinds in packages")]
SLIPS = """
class Average:
    def add(self, x):
        return x / 10
def lengths(x):
    return np.linalg.norm(x, axis=-1)
def dropout(x, p):
    return x / 2
spread = center(data).sum(1)
"""
CHECK = """
import json, pathlib
from autograder.platforms.provisional import check, rows
print(json.dumps({name: score for name, _, score, _ in rows(check(pathlib.Path('..')))}))
"""


@pytest.fixture(scope="module")
def trying(tmp_path_factory):
    folder = with_examples(tmp_path_factory.mktemp("kinds") / "mine", *CODE_KINDS)
    with contextlib.closing(Trying(folder)) as trying:
        yield trying


def scores_without(trying, *lost):
    return {x.id: 0 if x.id in lost else x.points for x in trying.assignment.public.questions}


def test_a_provisional_score_needs_no_reference(trying, tmp_path):
    package("github", trying.assignment, tmp_path, None)
    (tmp_path / "mine.ipynb").write_text(notebook_text("mine", trying.notebook(SLIPS)), "utf-8")
    done = execute([sys.executable, "-c", CHECK], cwd=tmp_path / ".autograder")
    assert json.loads(done.stdout) == scores_without(trying, "Average", "lengths", "dropout")


def test_stock_otter_gives_our_scores(trying, tmp_path):
    package("otter", trying.assignment, tmp_path, None)
    (tmp_path / "mine.ipynb").write_text(notebook_text("mine", trying.notebook(SLIPS)), "utf-8")
    command = [tool("otter"), "run", "--autograder", "autograder.zip", "mine.ipynb"]
    execute(command, cwd=tmp_path, env=environment(tmp_path, PYTHONPATH=""), check=True)
    tests = json.loads((tmp_path / "results.json").read_text())["tests"]
    scores = {test["name"]: test["score"] for test in tests if "score" in test}
    assert scores == scores_without(trying, "Average", "lengths", "dropout", "spread")
