"""Giving stock Otter's tests our verdicts, from inside its kernel. Nothing is confined.

Otter has no time limit, and loses a whole cell to one error. So the notebook's first cell, by
importing `selfcheck`, puts off the others. The first test file, by importing `autograder.testing`,
then has one of our own workers run the notebook, and gives the tests what they look for.
"""

import atexit
import sys
from contextlib import ExitStack, closing

import IPython
import nbformat

from autograder.formats import OWN_FOLDER
from autograder.formats.lesson.judging.checkpoints import PlacedCode, judge_where_best
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge, hidden_grader
from autograder.formats.lesson.judging.scoring import scorer_for
from autograder.grading.grader import GraderConfig
from autograder.model.expectations import EXPECT
from autograder.platforms import LESSONS, PROGRAM
from autograder.sandbox.sandbox import plan_for
from autograder.sandbox.worker.namespace import InertSelfCheck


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
    sys.modules["selfcheck"] = InertSelfCheck("selfcheck")


def prepare_tests() -> None:
    grader, running = (
        hidden_grader(PROGRAM / LESSONS / OWN_FOLDER, GraderConfig((None,))),
        ExitStack(),
    )
    atexit.register(running.close)
    judge = grader.judge
    assert isinstance(judge, HiddenJudge)
    session = running.enter_context(
        grader.sandbox.session(plan_for(_code_cells(), judge.questions, judge.data))
    )
    # A first scoring settles where each function is judged, and which steps lose points.
    judged = judge_where_best(judge, session)
    code = running.enter_context(closing(PlacedCode(session.anew(), judged.code.places)))
    checks, env = judge.checks(code), IPython.get_ipython().user_ns
    checks.lost_points.update(
        name for name, each in judged.scored.items() if each.score < judge.questions[name].points
    )
    env[EXPECT] = lambda asked: scorer_for(judge.questions[asked.question], checks).expect(asked)
    for name, question in judge.questions.items():  # in their order, where Otter's is alphabetical
        env[name] = scorer_for(question, checks).value_in_tests()
