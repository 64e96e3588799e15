"""The engine's way of running a notebook, inside stock Otter's kernel. Nothing is confined.

Otter has no time limit, and loses a whole cell to one error. So the notebook's first cell, by
importing `selfcheck`, puts off the others. The first test file, by importing `autograder.testing`,
then runs them statement by statement and gives the tests their examiner.
"""

import contextlib
import faulthandler
import json
import os
import random
import signal
import sys
import traceback
from collections.abc import Sequence
from types import FrameType
from typing import Any

import IPython
import nbformat
import numpy as np
from otter.test_files import ExceptionTestFile

from autograder.kit.answers import letters_of
from autograder.kit.calling import Oracle, Outcome
from autograder.kit.examining import Namespace
from autograder.kit.questions import Question, read_questions
from autograder.kit.recorder import Recorder
from autograder.kit.sitting import EXAMINER, Exam, Sitting
from autograder.platforms.run import PROGRAM
from autograder.sandbox.notebook import Notebook
from autograder.sandbox.shell import SelfCheck, new_namespace
from autograder.sandbox.wire import Place, Run

ASLEEP = 5  # Limits are in CPU time. The clock allows this many times as much.
LAST_RESORT = 20  # and after this many times, the kernel ends rather than hang Otter


class Timer:
    """Interrupts the notebook's own code, again and again, once its time is up. Not on Windows."""

    def __init__(self, variables: dict[str, Any]) -> None:
        self.variables = variables
        self.clocks = {}
        if sys.platform != "win32":
            self.clocks = {signal.ITIMER_PROF: 1, signal.ITIMER_REAL: ASLEEP}
            signal.signal(signal.SIGPROF, self._interrupt)
            signal.signal(signal.SIGALRM, self._interrupt)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if any(each.f_globals is self.variables for each, _ in traceback.walk_stack(frame)):
            raise KeyboardInterrupt

    def set(self, seconds: float) -> None:
        """0 stops it."""
        for clock, factor in self.clocks.items():
            signal.setitimer(clock, seconds * factor, 0.05)
        faulthandler.cancel_dump_traceback_later()
        if seconds:
            faulthandler.dump_traceback_later(seconds * LAST_RESORT, file=2, exit=True)


class Timed:
    """A notebook in this process whose calls can time out."""

    def __init__(self, notebook: Namespace, timer: Timer, seconds: float) -> None:
        self.notebook, self.timer, self.seconds = notebook, timer, seconds
        self.answer = notebook.answer

    def _once(self, question: Question, args: Sequence[Any], oracle: Oracle | None) -> Outcome:
        try:
            self.timer.set(self.seconds)
            return self.notebook.call(question, [args], oracle)[0]
        except KeyboardInterrupt:
            return Outcome("timeout")
        finally:
            self.timer.set(0)

    def call(
        self, question: Question, inputs: Sequence[Sequence[Any]], oracle: Oracle | None = None
    ) -> list[Outcome]:
        """As in the sandbox, a function that hangs gets more chances if it has ever returned."""
        outcomes: list[Outcome] = []
        for args in inputs:
            hangs = sum(outcome.kind == "timeout" for outcome in outcomes)
            spent = hangs >= (6 if hangs < len(outcomes) else 2)
            outcomes.append(Outcome("timeout") if spent else self._once(question, args, oracle))
        return outcomes


def _code_cells() -> list[tuple[int, str]]:
    """Of the file that Otter grades: the one notebook, or else the one script."""
    for path in PROGRAM.glob("*.ipynb"):
        cells = enumerate(nbformat.read(path, as_version=4).cells, 1)
        return [(number, cell.source) for number, cell in cells if cell.cell_type == "code"]
    scripts = (path for path in PROGRAM.glob("*.py") if path.name != "__init__.py")
    return [(1, path.read_text("utf-8")) for path in scripts]


def put_off_cells() -> None:
    """Have the kernel skip the student's remaining cells, but not Otter's own."""
    own = {source.strip() for _, source in _code_cells()}

    def skip(lines: list[str]) -> list[str]:
        return ["pass\n"] if "".join(lines).strip() in own else lines

    IPython.get_ipython().input_transformers_cleanup.insert(0, skip)
    sys.modules["selfcheck"] = SelfCheck("selfcheck")


def _recorded_exam(stored: dict[str, Any]) -> Exam:
    """The probes are noted here, as inputs that a test computes differ a little by machine."""
    exam = Exam({each.id: each for each in read_questions(stored["questions"])}, {}, {})
    for source in stored["reference"]:
        exec(source, exam.reference)
    for name, question in exam.questions.items():
        recorder = Recorder(exam, question)
        for case in ExceptionTestFile.from_file(str(PROGRAM / f"tests/{name}.py")).test_cases:
            case.body.call_func({**exam.reference, EXAMINER: recorder})
        exam.hidden[name] = sorted(recorder.seen.values(), key=lambda probe: bool(probe.blame))
    return exam


def _run_notebook(run: Run, imports: list[str], seconds: float) -> tuple[Namespace, Timer]:
    """Again without it, if a statement asks for more memory than there is."""
    timer, places = Timer(new_namespace(imports)), list[Place]()

    def announce(place: Place) -> None:
        places.append(place)
        timer.set(seconds)

    random.seed(0)
    np.random.seed(0)
    notebook = Notebook(run, timer.variables, (), announce)
    try:
        notebook.run()
    except MemoryError:
        run.skip.append((places[-1], "out-of-memory"))
        return _run_notebook(run, imports, seconds)
    finally:
        timer.set(0)
    return Namespace(notebook.variables, notebook.work), timer


def sit() -> None:
    """Run the notebook, and bind the names that the test files look for in the kernel."""
    stored = json.loads((PROGRAM / "autograder/exam.json").read_text("utf-8"))
    exam, limits = _recorded_exam(stored), stored["limits"]
    functions = [name for name, each in exam.questions.items() if each.kind == "function"]
    answers = [name for name in exam.questions if name not in functions]
    run = Run(cells=_code_cells(), functions=functions, answers=answers, variables=[])
    os.environ["MPLBACKEND"] = "agg"
    with contextlib.chdir(PROGRAM):  # back to where Otter looks for the tests
        notebook, timer = _run_notebook(run, stored["imports"], limits["statement_seconds"])
    sitting = Sitting(exam, Timed(notebook, timer, limits["call_seconds"]))
    env = IPython.get_ipython().user_ns
    env[EXAMINER] = sitting
    for name in functions:  # in the questions' order, where Otter's is alphabetical
        sitting.attempt(name)
        env[name] = sitting.proxy(exam.questions[name])
    for name in answers:
        env[name] = letters_of(exam.questions[name], notebook.answer(exam.questions[name]).text)
