"""Whatever passes its checks in a real kernel gets full marks from the worker."""

import contextlib
import re
import subprocess

import pytest
from habits import IPYTHON, LATER_CELLS, REFUSED_IMPORTS, in_place_of
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from support import LESSON, SAMPLES

from autograder.formats.lesson.authoring.selfcheck import selfcheck_text
from autograder.formats.lesson.authoring.stored import public_questions

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("differential")]
RIGHT = {name: LESSON.sample_notebook(x) for name, x in SAMPLES.items() if x.score == 100}
# These fail a check in the kernel, so that the test is known to see that too.
FAILING = {name: RIGHT.pop(name) for name in ("np-matrix", "decimals-and-a-dictionary")}
FAILING["time-hides-the-name"] = in_place_of(
    "weighted_sum", "def weighted_sum(w, V):\n    %time mixed = w @ V\n    return mixed"
)
NOTEBOOKS = RIGHT | LATER_CELLS | IPYTHON | REFUSED_IMPORTS | FAILING
# A check that only warns of an import has found the numbers right too.
PASSED = re.compile("✓|gives the right numbers here")
FRESH = """
get_ipython().run_line_magic("reset", "-f")
import os, sys
for name in ("helper", "mine", "mine.steps"):
    sys.modules.pop(name, None)
sys.path_importer_cache.clear()
os.chdir({folder!r})
del os, sys, name
"""


@pytest.fixture(scope="module")
def run_cell(patient, tmp_path_factory):
    """Runs a cell in one kernel of this Python, and returns the text that it shows."""
    folder = tmp_path_factory.mktemp("kernel")
    selfcheck = selfcheck_text(LESSON, public_questions(patient.judge), "en")
    (folder / "selfcheck.py").write_text(selfcheck, "utf-8")
    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with contextlib.ExitStack() as afterwards:
        manager.start_kernel(cwd=folder, stderr=subprocess.DEVNULL)
        afterwards.callback(manager.shutdown_kernel, now=True)
        client = manager.blocking_client()
        client.start_channels()
        afterwards.callback(client.stop_channels)
        client.wait_for_ready(timeout=120)

        def run(source):
            outputs = []
            options = {"timeout": 120, "stop_on_error": False, "output_hook": outputs.append}
            client.execute_interactive(source, **options)
            return "\n".join(x["content"].get("data", {}).get("text/plain", "") for x in outputs)

        run("import selfcheck")
        yield run


def test_there_are_enough_notebooks():
    every, failing = ({x.digest() for x in each.values()} for each in (NOTEBOOKS, FAILING))
    assert len(every - failing) >= 60


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_what_passes_in_the_kernel_gets_full_marks(patient, run_cell, tmp_path, name):
    run_cell(FRESH.format(folder=str(tmp_path)))
    passed = set()
    for _, source in NOTEBOOKS[name].code_cells():
        shown = run_cell(source)
        if (checked := re.fullmatch(r"check\((\w+)\)", source)) and PASSED.search(shown):
            passed.add(checked[1])
    assert (passed == set(patient.judge.key.functions)) == (name not in FAILING)
    marks = patient.grade(NOTEBOOKS[name]).questions
    full = {question for question, mark in marks.items() if mark.given == mark.max}
    assert passed <= full
