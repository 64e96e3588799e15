"""Unmodified `otter run` against our own grading. ALL_SAMPLES=1 compares every sample."""

import json
import os
import zipfile

import pytest
from platforms.common import FILE, HIDDEN, NOTEBOOKS, environment, execute, tool
from support import LESSON, ROOT, SAMPLES, save, solved

from autograder.model.notebook import Notebook

pytestmark = pytest.mark.slow
ODD = {
    "solved": solved(),
    "blank": solved(blank=True),
    "errors": solved(
        "import pandas\ndef softmax(x):\n    return pandas.DataFrame(x)",
        "def weighted_sum(weights, V)\n    return 0",
        "1 / 0\nnp.ones((10**7, 10**7))\nanswer_2 = 'A'",
        "project = project(X, W_q, W_k, W_v)",
    ),
    "crash": solved("def softmax(x):\n    import os\n    os._exit(0)"),
    "changed later": solved("", "def scale_scores(scores, d_k):\n    return scores"),
    "no self-check": Notebook(
        tuple(cell for cell in solved().cells if "from selfcheck" not in cell.source), "en"
    ),
}
EVERY = {name: LESSON.sample_notebook(sample) for name, sample in SAMPLES.items()}
COMPARED = ODD | EVERY if os.environ.get("ALL_SAMPLES") else ODD | dict(list(EVERY.items())[::100])


@pytest.fixture
def otter_run(packaged, tmp_path):
    """Each question's score, or None if Otter gave no results."""

    def run(submission, **variables):
        options = ["--autograder", packaged("otter") / "autograder.zip", "--output-dir", tmp_path]
        env = environment(tmp_path, TMPDIR=str(tmp_path), **{"PYTHONPATH": ""} | variables)
        done = execute([tool("otter"), "run", *options, submission], cwd=tmp_path, env=env)
        if done.returncode:
            return None
        tests = json.loads((tmp_path / "results.json").read_text())["tests"]
        return {test["name"]: test["score"] for test in tests if "score" in test}

    return run


@pytest.mark.parametrize("name", COMPARED)
def test_otter_gives_our_score_on_each_question(otter_run, grader, tmp_path, name):
    marks = grader.grade(COMPARED[name]).questions
    assert marks
    ours = {question: mark.score for question, mark in marks.items()}
    assert otter_run(save(tmp_path / FILE, COMPARED[name])) == ours


@pytest.mark.parametrize("name", ["partly", "endless", "unreadable"])
def test_otter_scores_what_it_can_read(otter_run, tmp_path, name):
    """Even with another copy of the engine early on the path."""
    (tmp_path / FILE).write_text(NOTEBOOKS[name], "utf-8")
    assert otter_run(tmp_path / FILE, PYTHONPATH=str(ROOT)) == HIDDEN.get(name)


def test_the_test_files_are_the_same(packaged):
    with zipfile.ZipFile(packaged("otter") / "autograder.zip") as archive:
        packed = {x: archive.read(x) for x in archive.namelist() if x.startswith("tests/")}
    assert packed == {f"tests/{x.name}": x.read_bytes() for x in LESSON.folder.glob("tests/*.py")}


@pytest.mark.parametrize("missing", ["msgspec", "matplotlib"])
def test_a_missing_package_is_named(packaged, tmp_path, missing):
    (tmp_path / "site").mkdir()
    hiding = f"import sys\nsys.modules[{missing!r}] = None\n"
    (tmp_path / "site/sitecustomize.py").write_text(hiding)
    (tmp_path / FILE).write_text(NOTEBOOKS["right"], "utf-8")
    command = [tool("otter"), "run", "--autograder", packaged("otter") / "autograder.zip", FILE]
    env = environment(tmp_path, TMPDIR=str(tmp_path), PYTHONPATH=str(tmp_path / "site"))
    del env["PYTEST_CURRENT_TEST"]  # With this, the kernel would treat its output differently.
    done = execute(command, cwd=tmp_path, env=env)
    results = (tmp_path / "results.json").read_text()
    assert "Autograder Failed" in results
    for said in (done.stdout, results):
        assert f"needs the package {missing}, which is not installed" in said
        assert "EOFError" not in said
