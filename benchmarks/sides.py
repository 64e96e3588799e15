"""One core's share of a side that has no command of its own: `sides.py SIDE NOTEBOOK...`."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import warnings
import zipfile
from pathlib import Path
from types import ModuleType
from unittest.mock import Mock


def otter(package: str, *paths: str) -> None:
    for path in paths:
        with tempfile.TemporaryDirectory() as out:
            program = Path(sys.executable).with_name("otter")
            subprocess.run([program, "run", "-a", package, "-o", out, path], check=True, cwd=out)


def kernel(*paths: str) -> None:
    """No tests and no self-check: the least that a grader with a kernel can cost."""
    import nbformat
    from nbconvert.preprocessors import ExecutePreprocessor

    for path in paths:
        ExecutePreprocessor(allow_errors=True).preprocess(nbformat.read(path, 4))


def own_code(package: str, *paths: str) -> None:
    """An Otter assignment's cells, in one process: no tests, no isolation, and no plot is drawn."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    from autograder.sandbox.worker import figures
    from autograder.sandbox.worker.shell import GradingShell, new_shell

    os.environ["MPLBACKEND"] = figures.BACKEND
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(package) as archive:
        shell = new_shell(GradingShell, ModuleType("__main__"), folder)
        archive.extractall(folder)
        (files := Path(folder, "files")).mkdir(exist_ok=True)
        os.chdir(files)
        sys.path.insert(0, str(files))
        sys.modules["otter"] = Mock()
        for path in paths:
            variables = shell.user_ns
            for cell in json.loads(Path(path).read_bytes())["cells"]:
                with contextlib.suppress(Exception):
                    if cell["cell_type"] == "code":
                        exec(shell.transform_cell("".join(cell["source"])), variables)
                figures.show()
            shell.reset()


def floor(*paths: str) -> None:
    """The cells and the Otter tests, with no isolation, diagnosis, records or reports."""
    import matplotlib

    matplotlib.use("agg")
    from matplotlib import pyplot

    from autograder.formats.lesson.assignment import Assignment
    from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
    from autograder.formats.lesson.judging.scoring import scorer_for
    from autograder.model.expectations import EXPECT
    from autograder.sandbox.worker.imports import ImportRule
    from autograder.sandbox.worker.namespace import new_namespace
    from autograder.selfcheck.trials import Namespace

    judge = HiddenJudge(Assignment.named("self-attention"))
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as scratch:
        fresh = new_namespace(ImportRule(["numpy", "matplotlib"], (), scratch), scratch)
    for path in paths:
        variables = dict(fresh)
        for cell in json.loads(Path(path).read_bytes())["cells"]:
            with contextlib.suppress(Exception):
                if cell["cell_type"] == "code":
                    exec("".join(cell["source"]), variables)
        checks = judge.checks(Namespace(variables, {}))
        for name, tests in judge.tests.items():
            question = judge.questions[name]
            if tests.score({EXPECT: scorer_for(question, checks).expect}) < question.points:
                checks.lost_points.add(name)
        pyplot.close("all")


if __name__ == "__main__":
    {"otter": otter, "kernel": kernel, "floor": floor, "own-code": own_code}[sys.argv[1]](
        *sys.argv[2:]
    )
