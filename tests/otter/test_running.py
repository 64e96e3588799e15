"""A notebook is run as Otter runs it, and whatever it does costs only what depends on that."""

import sys
from contextlib import closing

import pytest
from homework import (
    QUICK,
    doubts,
    exception_test,
    failed,
    grader_of,
    notebook,
    ok_test,
    scores,
    write_homework,
)
from msgspec.structs import replace
from support import ANYWHERE, UNCONFINED, mistakes, values

from autograder.formats.otter.format import OtterFormat
from autograder.grading.grader import GraderConfig
from autograder.grading.pools import ThisProcess
from autograder.model.notebook import Cell
from autograder.sandbox import launch

TESTS = {
    "q1": ok_test("q1", ">>> first\n1"),
    "q2": ok_test("q2", ">>> double(2)\n4", {"code": ">>> double(-77)\n-154", "hidden": True}),
    "q10": exception_test(
        "q10",
        """
        @test_case(points=1, failure_message="Count again.")
        def test_last(last, env):
            assert last == env["last"] == 3
        """,
    ),
}
FIRST, DOUBLE, LAST = "first = 1", "def double(x):\n    return 2 * x", "last = 3"
FULL = {"q1": 1, "q2": 1, "q10": 1}
STRICT = replace(QUICK, time_is_set=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_homework(tmp_path_factory.mktemp("homework"), TESTS, {"data/n.txt": "1"}, seed=7)


@pytest.fixture(scope="module")
def grader(folder):
    with grader_of(folder, GraderConfig().guards, STRICT) as grader:
        yield grader


def test_questions_come_in_their_natural_order(grader):
    assert list(scores(grader.grade(notebook(FIRST, DOUBLE, LAST))).items()) == list(FULL.items())


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        ([FIRST, "grader.check('q1')", "first = 2"], 1),
        (["first = 2", "grader.check('q1')", FIRST], 0),
        (["first = 2\ngrader.check('q1')", "first = 1\ngrader.check('q1')\nfirst = 3"], 1),
        ([FIRST, "grader.check_all()", "first = 2", "grader.export(run_tests=True)"], 0),
        ([Cell("code", FIRST, checks=("q1",)), "first = 2"], 1),
        ([FIRST, Cell("code", "first = 2", ignored=True)], 1),
        (["grader.check('q1', {'first': 1})"], 1),
        (["1 / 0\nfirst = 1"], 0),
        (["first = 1\n1 / 0", "exit()", "input()"], 1),
        (["grader.check('q99')\nfirst = 1"], 0),
        (["%%time\nfirst = 1", "!pip install anything\n%matplotlib inline"], 1),
        (["%%capture told\nprint(1)", "0 + int(told.stdout)", "first = _"], 1),
        (["import asyncio\nfirst = await asyncio.sleep(0.01, 1)"], 1),
        (["first = int(open('data/n.txt').read())\nopen('data/n.txt', 'w').write('5')"], 1),
        (["first = int(open('data/n.txt').read())\nimport shutil; shutil.rmtree('data')"], 1),
        (["import random; a = random.random()", "first = int(random.random() == a)"], 1),
        (["import numpy", "first = int(numpy.random.rand() == 0.07630828937395717)"], 1),
        (["import numpy; first = numpy.int64(1)"], 1),
        (["from otter.export import export_notebook\nexport_notebook('a.ipynb')\nfirst = 1"], 1),
    ],
)
def test_it_runs_by_otters_rules(grader, cells, score):
    assert scores(grader.grade(notebook(*cells, DOUBLE, LAST))) == FULL | {"q1": score}


def test_a_seed_variable_is_set_before_every_cell(tmp_path):
    folder = write_homework(tmp_path, TESTS, seed=1, seed_variable="rng_seed")
    with grader_of(folder) as grader:
        assert (
            scores(grader.grade(notebook("rng_seed = 5", "first = rng_seed", DOUBLE, LAST))) == FULL
        )


STOPS = {
    "import os; os._exit(1)": "crashed",
    "import ctypes; ctypes.string_at(0)": "crashed",
    "bytearray(10**10)": "out-of-memory",
    "[open(f'{n}', 'wb').write(bytes(10**8)) for n in range(3)]": "crashed",
}
HANGS = {"while True: pass": "timeout", "import time; time.sleep(99)": "timeout"}
EACH_STOP = [
    *STOPS.items(),
    *(pytest.param(*each, marks=pytest.mark.slow) for each in HANGS.items()),
]


@pytest.mark.parametrize(("stop", "mistake"), EACH_STOP)
def test_a_stop_in_a_cell_costs_only_what_depends_on_it(grader, stop, mistake):
    broken = f"def compute():\n    {stop}\nfirst = compute()\n{LAST}"
    result = grader.grade(notebook(DOUBLE, broken))
    score = None if "10**" in stop else 0  # Our limits on memory and disk raise a doubt.
    assert (scores(result), mistakes(result)) == (FULL | {"q1": score}, {"q1": [mistake]})
    assert values(result.questions["q1"].details)["at-cell"]["code"] == "first = compute()"


@pytest.mark.parametrize(("stop", "mistake"), [x for x in EACH_STOP if "open(" not in str(x)])
def test_a_stop_in_a_call_costs_only_its_case(grader, stop, mistake):
    broken = f"def double(x):\n    if x > 0:\n        {stop}\n    return 2 * x"
    result = grader.grade(notebook(FIRST, broken, "grader.check('q2')", LAST))
    score = None if mistake == "out-of-memory" else 0.5
    assert (scores(result), mistakes(result)) == (FULL | {"q2": score}, {"q2": [mistake]})
    assert [case.passed for case in result.questions["q2"].cases] == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize("config", [ANYWHERE, UNCONFINED], ids=["confined", "unconfined"])
def test_a_value_that_hangs_the_test_itself_costs_only_its_case(tmp_path, config):
    tests = TESTS | {"q1": ok_test("q1", ">>> min(first) < 0 or None in first\nFalse")}
    with grader_of(write_homework(tmp_path, tests), config.guards, STRICT) as grader:
        result = grader.grade(
            notebook("first = range(10**15)", "import os; os._exit(0)", DOUBLE, LAST)
        )
    assert (scores(result), mistakes(result)) == (FULL | {"q1": 0}, {"q1": ["timeout"]})


@pytest.mark.slow
def test_a_notebook_that_takes_too_long_in_all_keeps_the_verdicts_that_it_has(folder):
    early = FIRST, DOUBLE, "grader.check('q1')", "grader.check('q2')"
    cells = *early, *["import time; time.sleep(0.3)"] * 12, "grader.check('q2')", LAST
    with grader_of(folder, limits=replace(QUICK, notebook_seconds=1)) as grader:
        result = grader.grade(notebook(*cells))
    assert scores(result) == {"q1": 1, "q2": None, "q10": None}
    assert "--time-limit" in doubts(result)["q10"] and result.questions["q10"].max == 1


def test_a_test_file_that_the_notebook_keeps_from_loading_doubts_its_own_question(tmp_path):
    tests = TESTS | {"q1": f"open('n.txt').close()\n{TESTS['q1']}"}
    with grader_of(write_homework(tmp_path, tests, {"n.txt": "1"})) as grader:
        result = grader.grade(notebook(FIRST, DOUBLE, LAST, "import os; os.remove('n.txt')"))
    assert scores(result) == FULL | {"q1": None} and "cannot be loaded" in doubts(result)["q1"]


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="this Python reads t-strings")
def test_newer_syntax_doubts_only_the_questions_that_depend_on_it(grader):
    cells = "rows = [2]", "rows[0] = len(t'{rows}'.values)", "first = rows[0]", DOUBLE, "last = 4"
    result = grader.grade(notebook(*cells))
    assert scores(result) == {"q1": None, "q2": 1, "q10": 0}
    assert "Cell 3 uses syntax from Python 3.14" in doubts(result)["q1"]


def test_the_root_cause_is_the_cell_that_raised_first(grader):
    cells = "\n\nrows = {}['missing']", "count = len(rows)", "first = count", DOUBLE
    result = grader.grade(notebook(*cells))
    assert mistakes(result) == {"q1": ["raised"], "q10": ["name-undefined"]}
    assert values(result.questions["q1"].details) == {
        "at-cell": {"cell": "2", "line": "1", "code": "rows = {}['missing']"},
        "error-text": {"error": "KeyError: 'missing'"},
    }
    assert values(result.questions["q10"].details) == {"undefined-name": {"name": "last"}}
    assert failed(result)["q10 - 1"].startswith("Count again.\n\nError at line")


@pytest.mark.parametrize(
    ("cells", "mistake", "code"),
    [
        ([Cell("code", "\n\nfirst = (1")], "syntax-error", "first = (1"),
        ([Cell("code", "\n\nfirst = 1 / 0")], "raised", "first = 1 / 0"),
        (["first = [2]", "first[0] = 1 / 0"], "raised", "first[0] = 1 / 0"),
        (["first = ..."], "not-attempted", None),
        (["first = 1 / 0", "first = 2"], None, None),
    ],
)
def test_what_is_named_as_the_cause(grader, cells, mistake, code):
    mark = grader.grade(notebook(*cells)).questions["q1"]
    assert mark.given == 0
    assert mark.mistakes == [mistake] * bool(mistake)
    assert values(mark.details).get("at-cell", {}).get("code") == code


def test_an_error_in_a_hidden_case_is_not_told(grader):
    code = "def double(x):\n    if x {} 0:\n        raise ValueError(x)\n    return 2 * x"
    public, hidden = (grader.grade(notebook(code.format(x))).questions["q2"] for x in "><")
    assert values(public.details)["at-cell"]["code"] == "raise ValueError(x)"
    assert "autograder" not in public.cases[0].report
    assert (hidden.mistakes, hidden.details) == ([], [])
    assert (hidden.cases[1].shown, hidden.cases[1].error) == (False, "ValueError: -77")


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [
        "import otter; print(otter.__version__); grader = otter.Notebook()",
        "from otter.check.notebook import Notebook; grader = Notebook()",
    ],
)
def test_a_notebook_that_loads_the_rest_of_otter_is_still_tested_at_its_checks(folder, start):
    with grader_of(folder) as grader:
        result = grader.grade(
            notebook(start, FIRST, "grader.check('q1')", "first = 2", DOUBLE, LAST)
        )
    assert (scores(result), result.notes) == (FULL, [])


@pytest.mark.slow
def test_a_library_is_imported_ahead_only_for_notebooks_that_import_it(grader):
    look = "first = int('pandas' not in sys.modules)"
    for cells, score in [([look, "import pandas"], 0), ([look], 1), (["import numpy", look], 1)]:
        assert scores(grader.grade(notebook(*cells)))["q1"] == score


@pytest.mark.slow
def test_a_warm_parent_that_fails_to_start_is_replaced(folder, monkeypatch):
    warmed, failures = launch._warmed, [launch.CannotStart("once")]

    def failing_once(process, channel):
        ready = warmed(process, channel)
        if failures:
            raise failures.pop()
        return ready

    with grader_of(folder, GraderConfig().guards) as grader:
        grader.sandbox.discard(frozenset())
        monkeypatch.setattr(launch, "_warmed", failing_once)
        assert scores(grader.grade(notebook(FIRST, DOUBLE, LAST))) == FULL and not failures


def test_autoreload_reloads_a_module_that_the_notebook_has_changed(tmp_path):
    write = "import os\nopen('own.py', 'w').write('first = {0}')\nos.utime('own.py', ({1}, {1}))"
    cells = "%load_ext autoreload\n%autoreload 2", write.format(0, 1000), "import own"
    work = notebook(*cells, write.format(1, 2000), "first = own.first", DOUBLE, LAST)
    with grader_of(write_homework(tmp_path, TESTS), GraderConfig().guards) as grader:
        assert scores(grader.grade(work)) == FULL


def test_a_notebook_that_imports_only_numpy_starts_no_second_launcher(tmp_path):
    work = notebook("import numpy as np\nfrom numpy.linalg import norm", FIRST, DOUBLE, LAST)
    with grader_of(write_homework(tmp_path, TESTS), GraderConfig().guards) as grader:
        assert scores(grader.grade(work)) == FULL
        assert list(grader.sandbox.cached) == [frozenset()]


@pytest.mark.slow
def test_pytorch_draws_the_same_numbers_whether_or_not_it_was_preloaded(tmp_path):
    """The notebook starts from seed 0, and a test's seed reaches it."""
    torch = pytest.importorskip("torch")
    draws = [torch.rand(1, generator=torch.Generator().manual_seed(n)).item() for n in (0, 0, 5)]
    again = "(torch.manual_seed(n) and draw() for n in (0, 5))"
    case = f">>> import torch\n>>> [first, *{again}]\n{draws}"
    work = notebook("import torch\ndraw = lambda: torch.rand(1).item()\nfirst = draw()")
    folder, preloaded = write_homework(tmp_path, {"q1": ok_test("q1", case)}), []
    with grader_of(folder, GraderConfig().guards) as grader:
        grader.grade(notebook("import PIL"))
        for each in (work, notebook("import PIL", *work.cells[1:])):
            assert failed(grader.grade(each)) == {}
            preloaded.append("torch" in next(reversed(grader.sandbox.cached)))
    assert preloaded == [True, False]


def test_the_self_test_shares_the_launcher_of_the_first_notebook(tmp_path):
    work = notebook("import pandas", FIRST, DOUBLE, LAST)
    start, folder = OtterFormat.grader, write_homework(tmp_path, TESTS)
    with closing(ThisProcess(start, folder, GraderConfig())) as pool:
        assert scores(pool.submit(work).result()) == FULL
        assert list(pool.grader.sandbox.cached) == [{"pandas"}] and all(pool.grader.guards.values())


def test_otter_tells_its_version_without_being_loaded(tmp_path):
    asking = "import otter, sys\notter.__version__\nfirst = 1 - ('pandas' in sys.modules)"
    with grader_of(write_homework(tmp_path, TESTS)) as grader:
        assert scores(grader.grade(notebook(asking, DOUBLE, LAST))) == FULL
