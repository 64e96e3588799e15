"""Our sandbox never costs points: what it refuses works in another way, or raises a doubt."""

import pytest
from homework import QUICK, doubts, grader_of, notebook, ok_test, scores, write_homework
from msgspec.structs import replace
from support import mistakes

from autograder.grading.grader import GraderConfig

TESTS = {
    "before": ok_test("before", ">>> early\n1"),
    "q1": ok_test("q1", ">>> first\n1"),
    "q2": ok_test("q2", ">>> compute()\n2"),
    "unanswered": ok_test("unanswered", ">>> blank\n3"),
}
INSTALLING = """
    import subprocess, sys
    def install():
        try: subprocess.check_call([sys.executable, "-m", "pip", "install", "--no-index", "ruler"])
        except OSError: pass
    """
START = "early, blank = 0, ...\ndef compute(): return 2", "grader.check('before')"
FULL = {"before": 0, "q1": 1, "q2": 1, "unanswered": 0}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {"n.txt": "1", "course.py": INSTALLING}
    return write_homework(tmp_path_factory.mktemp("homework"), TESTS, files)


@pytest.fixture(scope="module")
def grader(folder):
    with grader_of(folder, GraderConfig().guards, QUICK) as grader:
        yield grader


@pytest.mark.parametrize(
    "cell",
    [
        "import multiprocessing\nwith multiprocessing.Pool(2) as p: (first,) = p.map(abs, [-1])",
        "import multiprocessing as m\nfirst = m.get_context('spawn').Pool(2).apply(abs, [1])",
        "import concurrent.futures as f\n"
        "with f.ProcessPoolExecutor(100) as p: first = min(p.map(abs, range(1, 200)))",
        "import getpass; first = int(bool(getpass.getuser()))",
    ],
)
def test_it_works_in_one_process(grader, cell):
    assert scores(grader.grade(notebook(*START, cell))) == FULL


LOADING = """
{} torch
from torch.utils.data import DataLoader, Dataset
class Rows(Dataset):
    def __len__(self): return 6
    def __getitem__(self, n): return {}
loader = DataLoader(Rows(), 2, shuffle=True, num_workers=2)
first = int(sum(batch.sum() for batch in loader) == 15 and loader.num_workers == 2)
"""


@pytest.mark.slow
@pytest.mark.parametrize("importing", ["import", "if True: import"], ids=["ahead", "late"])
def test_a_data_loader_works_without_its_workers(folder, importing):
    pytest.importorskip("torch")
    with grader_of(folder, GraderConfig().guards) as grader:
        for item, score in [("n", 1), ("n + 1", 0), ("n + torch.rand(())", None)]:
            cell = LOADING.format(importing, item)
            if importing != "import":
                cell = cell.replace("from torch", "if True: from torch")
            assert scores(grader.grade(notebook(*START, cell))) == FULL | {"q1": score}


@pytest.mark.parametrize(
    "cells",
    [
        ["import socket; socket.socket()\nfirst = 1"],
        ["import subprocess; first = subprocess.call(['true']) + 1"],
        ["import multiprocessing as m; m.Process(target=print).start(); first = 1"],
        ["import multiprocessing as m; m.Queue(); first = 1"],
        ["!cp n.txt m.txt", "first = int(open('m.txt').read())"],
        ["!sed -i s/1/0/ n.txt", "first = 1 - int(open('n.txt').read())"],
        ["%%bash\ncp n.txt m.txt", "first = int(open('m.txt').read())"],
        ["lines = !cat n.txt\nfirst = int(lines[0])"],
        ["first = open('OUTSIDE/note.txt', 'w').write('1')"],
        ["import sqlite3; sqlite3.connect('OUTSIDE/rows.db'); first = 1"],
        ["import os; first = int(bool(os.listdir('..')))"],
        ["import os\ntry: first = int(bool(os.listdir('..')))\nexcept OSError: first = 0"],
        ["first = 0", "import os; os.listdir('..')\nglobals().update(first=1)"],
        ["%pip install --no-index ruler", "import ruler\nfirst = ruler.ONE"],
        ["!pip install --no-index ruler", "import ruler\nfirst = ruler.ONE"],
        ["import course; course.install()", "import ruler\nfirst = ruler.ONE"],
        ["first = int(bool(bytearray(10**10)))"],
        [
            "import threading; done = threading.Event()\n"
            "first = len([threading.Thread(target=done.wait).start() for _ in range(100)]) // 100"
        ],
        ["import multiprocessing as m, os\nfirst = int(m.Pool().apply(os.getpid) != os.getpid())"],
    ],
)
def test_a_refusal_doubts_the_answered_questions_that_then_lose_points(grader, tmp_path, cells):
    cells = [cell.replace("OUTSIDE", str(tmp_path)) for cell in cells]
    result = grader.grade(notebook(*START, *cells))
    assert scores(result) == FULL | {"q1": None}
    assert "because of the sandbox" in doubts(result)["q1"]
    assert scores(grader.grade(notebook(*START, *cells, "first = 1"))) == FULL


@pytest.mark.parametrize(
    "body", ["import os; return len(os.listdir('..')) and 2", "return len(bytearray(10**10)) and 2"]
)
def test_a_refusal_in_a_call_doubts_only_its_case(grader, body):
    result = grader.grade(notebook(*START, f"first = 0\ndef compute(): {body}"))
    assert scores(result) == FULL | {"q1": 0, "q2": None}


@pytest.mark.parametrize(
    "test", [">>> import subprocess; subprocess.call(['true'])\n0", ">>> import not_installed"]
)
def test_what_a_test_itself_is_refused_raises_a_doubt(tmp_path, test):
    folder = write_homework(tmp_path, {"q1": ok_test("q1", test)})
    with grader_of(folder, GraderConfig().guards) as grader:
        assert "the case could not go on" in doubts(grader.grade(notebook()))["q1"]


@pytest.mark.parametrize(
    "cell",
    [
        "!ls\n%pip install numpy\nfirst = 2",
        "import ruler\nfirst = 1",
        "%pip install numpy\nfirst = open('misspelt.txt').read()",
        "first = open('/home/no-such-student/n.txt').read()",
        "raise PermissionError('not for you')\nfirst = 1",
        "try: 1 / 0\nexcept ZeroDivisionError: first = 2",
    ],
)
def test_a_students_own_error_is_a_plain_zero(grader, cell):
    assert scores(grader.grade(notebook(*START, cell))) == FULL | {"q1": 0}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "score"), [({}, None), ({"time_is_set": True}, 0), ({"time_is_ample": True}, 0)]
)
def test_a_passed_time_limit_costs_points_only_if_it_is_known_to_be_fair(folder, change, score):
    slow = "import time\ndef compute(n=2):\n    time.sleep(170)\n    return n", "first = compute(1)"
    limits = replace(QUICK, statement_seconds=1, call_seconds=1, **change)
    with grader_of(folder, limits=limits) as grader:
        in_cell = grader.grade(notebook(*START, *slow, "def compute(): return 2"))
        in_call = grader.grade(notebook(*START, slow[0], "first = 1"))
    assert (scores(in_cell), scores(in_call)) == (FULL | {"q1": score}, FULL | {"q2": score})
    assert mistakes(in_cell)["q1"] == mistakes(in_call)["q2"] == ["timeout"]
    assert all("--time-limit" in doubt for doubt in (doubts(in_cell) | doubts(in_call)).values())
