"""Giving stock Otter's tests our verdicts, from inside its kernel. Nothing is confined.

Otter has no time limit, and loses a whole cell to one error. So the notebook's first cell, by
importing `selfcheck`, puts off the others. The first test file, by importing `autograder.testing`,
then has one of our own workers run the notebook, and gives the tests what they look for.

The engine is imported inside the functions, so that a package which it lacks can be named.
"""

import atexit
import importlib.util
import pickle
import re
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import IPython

from autograder.formats import OWN_FOLDER
from autograder.model.errors import UserError
from autograder.platforms import LESSONS, PROGRAM

if TYPE_CHECKING:
    from autograder.model.notebook import Notebook

RESULTS_FILE = re.compile(r'open\("(.+\.pkl)", "wb"\)')  # in the last cell, which Otter adds


def _submitted_notebook() -> "Notebook":
    """Read the file that Otter grades: the one notebook, or else the one script."""
    from autograder.intake.limits import Budget, Refusal
    from autograder.intake.notebooks import read_document
    from autograder.model.notebook import Notebook
    from autograder.model.phrases import engine_phrases
    from autograder.selfcheck.messages import fill

    scripts = (path for path in PROGRAM.glob("*.py") if path.name != "__init__.py")
    path = [*PROGRAM.glob("*.ipynb"), *scripts][0]
    try:
        document = read_document(path.read_bytes(), path.name, Budget(), path.suffix == ".py")
    except Refusal as refusal:
        wording = engine_phrases()[refusal.reason.id].text["en"]
        raise UserError(fill(wording.observation, refusal.reason.values)) from None
    return Notebook(document.cells, document.language)


def put_off_cells() -> None:
    """Have the kernel skip the student's remaining cells, but not Otter's own."""
    from autograder.sandbox.worker.namespace import InertSelfCheck

    own = {tuple(source.split()) for _, source in _submitted_notebook().code_cells()}

    def skip(lines: list[str]) -> list[str]:
        return ["pass\n"] if tuple("".join(lines).split()) in own else lines

    IPython.get_ipython().input_transformers_cleanup.insert(0, skip)
    sys.modules["selfcheck"] = InertSelfCheck("selfcheck")


def _run_notebook() -> None:
    """Run the notebook in a worker, and give the kernel the variables that the tests look for."""
    from autograder.formats.registry import open_assignment

    atexit.register((running := ExitStack()).close)
    assignment = open_assignment(str(PROGRAM / LESSONS / OWN_FOLDER), running)
    for name in assignment.public.imports:
        if not importlib.util.find_spec(name):
            raise ModuleNotFoundError(name=name)
    variables = assignment.packaging().stock_otter_variables(_submitted_notebook(), running)
    IPython.get_ipython().user_ns.update(variables)


def _report_to_otter(cause: str) -> None:
    """Have Otter show `cause` as the reason why the autograder failed, and give no scores.

    Otter ignores errors in its kernel, and would say only that the results file is empty. So this
    writes that file, whose path stands in the cell that is running.
    """
    from otter.test_files import GradingResults

    print(cause, file=sys.__stderr__, flush=True)  # Otter's terminal shows only the tests' names.
    results = GradingResults.without_results(RuntimeError(cause))
    for path in RESULTS_FILE.findall(IPython.get_ipython().history_manager.input_hist_raw[-1]):
        Path(path).write_bytes(pickle.dumps(results))


def prepare_tests() -> None:
    """Get the kernel ready for the test files, or else tell Otter's user what is in the way."""
    try:
        _run_notebook()
    except ModuleNotFoundError as error:
        _report_to_otter(
            f"This autograder needs the package {error.name}, which is not installed. "
            f"Install it for {sys.executable}, and run Otter again."
        )
        raise
    except UserError as error:
        _report_to_otter(str(error))
        raise
