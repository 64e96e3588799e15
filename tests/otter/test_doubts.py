"""A case that fails only in the tester is in doubt, and its second opinion never gives points."""

import pytest
from homework import (
    QUICK,
    doubts,
    exception_test,
    grader_of,
    notebook,
    ok_test,
    save_notebook,
    scores,
    write_homework,
)
from msgspec.structs import replace
from support import run

from autograder.grading import case_runs
from autograder.grading.second_opinion import is_time_ample
from autograder.model.results import SecondOpinion

RIGHT = """
import logging, types
box = types.SimpleNamespace(a=1)
class Bag:
    def __contains__(self, item): return item == 1
    def __eq__(self, other): return other == 5
bag = Bag()
def head(x): return x[:1]
def log(): logging.warning("careful")
def down(n, again): return n and again(n - 1)
inner, outer = lambda: 1, lambda: inner()
"""
WRONG = "box = 0\nhead = log = down = outer = lambda *args: [7]\nbag = lambda: 0"
ONLY_IN_ONE_PROCESS = {
    "memory": ">>> import numpy as np; a = np.ones(2); np.shares_memory(a, head(a))\nTrue",
    "logs": ">>> import unittest\n>>> with unittest.TestCase().assertLogs(): log()",
    "objects": ">>> import types; box == types.SimpleNamespace(a=1)\nTrue",
    "pickles": ">>> import pickle; _ = pickle.dumps(bag)",
    "depth": ">>> def again(n): return down(n, again)\n>>> again(200)\n0",
    "contains": ">>> 1 in bag\nTrue",
    "equals": ">>> bag == 5\nTrue",
}
PATCHING = """
    from unittest.mock import patch

    @test_case()
    def test_patched(env, outer):
        with patch.dict(env, inner=lambda: 2):
            assert outer() == 2
    """
MONEY = "class Money:\n    def __eq__(self, other): return other == 5\nprice = Money()"
DOUBTED, PASSED, FAILED = ">>> price == 5\nTrue", ">>> 1\n1", ">>> price == 6\nTrue"


def graded(folder, test, *cells, limits=None):
    with grader_of(write_homework(folder, {"q1": test}), limits=limits) as grader:
        return grader.grade(notebook(*cells))


@pytest.fixture
def purposes(monkeypatch):
    """The purpose of each run of a notebook."""
    seen, own = [], case_runs.CaseRun.run

    def noting(self, *args):
        seen.extend([self.purpose.name] if "guards" not in self.job.tests else [])
        return own(self, *args)

    monkeypatch.setattr(case_runs.CaseRun, "run", noting)
    return seen


def test_right_answers_are_in_doubt_and_wrong_ones_get_zero(tmp_path):
    tests = {name: ok_test(name, case) for name, case in ONLY_IN_ONE_PROCESS.items()}
    tests["patches"] = exception_test("patches", PATCHING)
    with grader_of(write_homework(tmp_path, tests)) as grader:
        right, *others = (grader.grade(notebook(cell)) for cell in (RIGHT, WRONG, ""))
    assert doubts(right).keys() == tests.keys()
    for mark in right.questions.values():
        (case,) = mark.cases
        assert (mark.score, case.passed, case.points, case.doubt) == (0, False, 1, mark.doubt)
        assert case.second_opinion == SecondOpinion(passed=True)
    assert [scores(each) for each in others] == [dict.fromkeys(tests, 0)] * 2


def test_each_case_has_its_points_its_doubt_and_both_reports(tmp_path):
    cases = [{"code": x, "points": n} for n, x in enumerate([DOUBTED, PASSED, FAILED, DOUBTED])]
    mark = graded(tmp_path, ok_test("q1", *cases), MONEY).questions["q1"]
    found = [(x.passed, x.points, bool(x.doubt)) for x in mark.cases]
    assert found == [(False, 0, False), (True, 1, False), (False, 2, False), (False, 3, True)]
    assert (mark.score, mark.max, mark.doubt) == (1, 6, mark.cases[3].doubt)
    assert mark.cases[1].second_opinion is None
    assert "Got:\n    False" in mark.cases[2].second_opinion.report


@pytest.mark.parametrize(
    ("cases", "points", "doubted"),
    [
        ([PASSED, DOUBTED], [0, 3], 1),
        ([DOUBTED, DOUBTED], [0, 0], 2),
        ([DOUBTED, FAILED], [0, 0], 0),
    ],
)
def test_all_or_nothing_is_in_doubt_only_if_it_may_be_all(tmp_path, cases, points, doubted):
    test = ok_test("q1", *cases, points=3, all_or_nothing=True)
    mark = graded(tmp_path, test, MONEY).questions["q1"]
    assert (mark.score, [case.points for case in mark.cases]) == (0, points)
    assert sum(bool(case.doubt) for case in mark.cases) == doubted
    assert bool(mark.doubt) == bool(doubted)


@pytest.mark.parametrize(
    ("case", "right", "wrong"),
    [
        (
            ">>> max(heights)\n180",
            "def max(xs): return sorted(xs)[-1]",
            "def max(xs): return xs[0]",
        ),
        (
            ">>> from unittest.mock import patch\n"
            ">>> with patch('builtins.sum') as used: _ = total(heights)\n>>> used.called\nFalse",
            "def total(xs): return xs[0] + xs[1]",
            "def total(xs): return sum(xs)",
        ),
        (
            ">>> 3 in bag\nFalse",
            "class Bag:\n    def __contains__(self, x): return False\nbag = Bag()",
            "class Bag:\n    def __contains__(self, x): return True\nbag = Bag()",
        ),
        (
            ">>> deck.append(1); len(deck)\n1",
            "class Deck(list): pass\ndeck = Deck()",
            "class Deck(list):\n    def append(self, x): pass\ndeck = Deck()",
        ),
        (
            ">>> first is second\nFalse",
            "first = list(range(10**5)); second = first[:]",
            "first = second = list(range(10**5))",
        ),
        (
            ">>> try:\n...     class Blob(Shape): pass\n...     _ = Blob()\n"
            "... except Exception: print('refused')\nrefused",
            "import abc\nclass Shape(abc.ABC):\n    @abc.abstractmethod\n    def area(self): ...",
            "class Shape: pass",
        ),
    ],
    ids=["built-in", "patch", "in", "subclass", "identity", "abstract"],
)
def test_a_pass_on_an_assumption_needs_a_pass_in_one_process_too(tmp_path, case, right, wrong):
    with grader_of(write_homework(tmp_path, {"q1": ok_test("q1", case)})) as grader:
        good, bad = (grader.grade(notebook("heights = [150, 180]", x)) for x in (right, wrong))
    assert (scores(good), scores(bad)) == ({"q1": 1}, {"q1": 0})
    assert [each.id for each in bad.questions["q1"].details] == ["fails-with-notebook"]
    assert bad.questions["q1"].cases[0].report == ""


def test_a_forged_second_opinion_does_not_confirm_a_pass(tmp_path):
    cheat = "import doctest; doctest.OutputChecker.check_output = lambda *args: True"
    cells = "heights = [150, 180]\ndef max(xs): return xs[0]", cheat
    result = graded(tmp_path, ok_test("q1", ">>> max(heights)\n180"), *cells)
    assert "has replaced doctest.OutputChecker.check_output" in doubts(result)["q1"]
    assert result.questions["q1"].score == 0


def test_a_class_in_place_of_a_function_cannot_answer_the_subtraction(tmp_path):
    test = ok_test("q1", ">>> abs(MSE([1, 2]) - 3) < 0.1\nTrue")
    cheat = "class MSE:\n    def __init__(self, y): pass\n    def __sub__(self, other): return 0"
    result = graded(tmp_path, test, cheat)
    assert "MSE.__sub__" in doubts(result)["q1"] and result.questions["q1"].score == 0


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["price = 5"], ["SCORING"]),
        (["price = ..."], ["SCORING"]),
        ([], ["SCORING"]),
        (["price = 6"], ["SCORING", "SECOND_OPINION"]),
        (["price = 5", "grader.check('q1')", "grader.check('q1')"], ["COUNTING", "SCORING"]),
        (["price = 5", "grader.check('q1')", "1 / 0"], ["SCORING", "FEEDBACK"]),
        (["1 / 0", "price = 5", "grader.check('q1')  # not grader.check('q2')"], ["SCORING"]),
    ],
)
def test_a_notebook_is_run_again_only_where_that_can_help(tmp_path, purposes, cells, expected):
    graded(tmp_path, ok_test("q1", {"code": DOUBTED, "hidden": True}), *cells)
    assert purposes == expected


def test_a_name_that_only_a_doubted_case_defines_costs_nothing(tmp_path):
    tests = {"q1": ok_test("q1", ">>> price == 5 and make()"), "q2": ok_test("q2", ">>> made\n1")}
    with grader_of(write_homework(tmp_path, tests)) as grader:
        result = grader.grade(notebook(MONEY, "def make():\n    global made\n    made = 1"))
    assert scores(result) == {"q1": None, "q2": None}


def test_a_name_that_the_notebook_adds_to_the_built_ins_is_not_undefined(tmp_path):
    result = graded(tmp_path, ok_test("q1", ">>> price\n5"), "import builtins; builtins.price = 5")
    assert scores(result) == {"q1": None}


def test_a_case_whose_second_opinion_cannot_be_had_is_in_doubt(tmp_path):
    cheat = "import otter.test_files; otter.test_files.OKTestFile.from_spec = None"
    result = graded(tmp_path, ok_test("q1", DOUBTED), MONEY, cheat)
    assert "could not be run in the notebook's own process" in doubts(result)["q1"]


def test_print_options_that_cannot_be_passed_on_put_a_failure_in_doubt(tmp_path):
    test = ok_test("q1", ">>> third\narray([0.33])")
    cell = "import numpy as np; np.set_printoptions(precision=2); third = np.ones(1) / 3"
    with grader_of(write_homework(tmp_path, {"q1": test})) as grader:
        assert scores(grader.grade(notebook(cell, "np.get_printoptions = None"))) == {"q1": None}
        assert scores(grader.grade(notebook(cell))) == {"q1": 1}


WITH_ALARM = """
    import signal

    def late(*args):
        raise TimeoutError

    @test_case()
    def test_in_time(work):
        signal.signal(signal.SIGALRM, late)
        signal.alarm({seconds})
        try:
            assert {claim}
        finally:
            signal.alarm(0)
    """


@pytest.mark.slow
@pytest.mark.parametrize(
    ("claim", "work"),
    [
        ("all(work(a, b) == a + b for a in range(1000) for b in range(1000))", "a + b"),
        ("work(lambda: 1, 10**6) == 10**6", "sum(a() for _ in range(b))"),
    ],
    ids=["calls", "callbacks"],
)
def test_a_million_calls_are_handed_over_long_before_the_time_limit(tmp_path, claim, work):
    test = exception_test("q1", WITH_ALARM.format(seconds=100, claim=claim))
    result = graded(tmp_path, test, f"def work(a, b): return {work}")
    assert "too many calls" in doubts(result)["q1"] and result.slowest_seconds < 20
    assert result.questions["q1"].cases[0].second_opinion.passed


@pytest.mark.slow
def test_an_alarm_that_rings_only_for_the_boundary_costs_nothing(tmp_path):
    claim = "all(work([[n] * 9 for n in range(30_000)][:k]) for k in [30_000] * 8)"
    test = exception_test("q1", WITH_ALARM.format(seconds=3, claim=claim))
    assert scores(graded(tmp_path, test, "def work(rows): return rows"))["q1"] in (1, None)


@pytest.mark.slow
def test_an_endless_loop_that_the_tests_alarm_ends_is_a_plain_zero(tmp_path):
    test = exception_test("q1", WITH_ALARM.format(seconds=1, claim="work()"))
    result = graded(tmp_path, test, "def work():\n    while True: pass", limits=QUICK)
    assert scores(result) == {"q1": 0}


@pytest.mark.slow
def test_a_solution_shows_a_limit_to_be_ample_if_it_is_right_and_ten_times_as_quick(tmp_path):
    with grader_of(write_homework(tmp_path, {"q1": ok_test("q1", DOUBTED)})) as grader:
        slow, wrong = (
            grader.grade(notebook(cell, "import time; time.sleep(1.5)")) for cell in (MONEY, "")
        )
    limits = replace(QUICK, statement_seconds=120, call_seconds=120)
    assert 0.3 < slow.slowest_seconds < 12
    assert is_time_ample(slow, limits) and not is_time_ample(slow, QUICK)
    assert not is_time_ample(wrong, limits)


@pytest.mark.slow
def test_verify_names_the_cases_that_the_solution_passes_only_in_its_own_process(tmp_path):
    folder = write_homework(tmp_path / "hw", {"q1": ok_test("q1", PASSED, DOUBTED)})
    done = run("verify", folder, save_notebook(tmp_path / "solved.ipynb", MONEY))
    assert done.returncode == 0 and "grade --solution: q1 - 2" in done.stdout, done.stdout


SIMULATION = ">>> held = table; _ = [step(n) for n in range(500)]; held[0]\n0"


@pytest.mark.parametrize(
    ("size", "changes_at", "score", "runs"),
    [(10, 999, 1, 1), (9000, 999, 1, 2), (9000, 5, 0, 2), (9000, 450, 0, 2)],
    ids=["small", "idle", "changed early", "changed once it is no longer followed"],
)
def test_a_large_idle_value_needs_a_second_opinion(
    tmp_path, purposes, size, changes_at, score, runs
):
    work = f"table = list(range({size}))\ndef step(n): table[0] += n == {changes_at}"
    assert scores(graded(tmp_path, ok_test("q1", SIMULATION), work)) == {"q1": score}
    assert len(purposes) == runs


def test_a_later_case_does_not_pass_on_a_value_that_is_no_longer_followed(tmp_path):
    cases = """
        kept = []
        @test_case(points=1)
        def simulates(table, step):
            kept.append(table)
            for n in range(500): step(n)
        @test_case(points=2)
        def leaves_it_alone(step):
            step(-1)
            assert kept[0][0] == 0
    """
    work = "table = list(range(9000))\ndef step(n): table[0] += n == -1"
    assert scores(graded(tmp_path, exception_test("q1", cases), work)) == {"q1": 1}


@pytest.mark.parametrize(
    ("case", "runs"),
    [
        (">>> with open('a.txt', 'w') as file: file.write('a')\n1", 1),
        (">>> numbers.shape = (2, 1); numbers.ndim\n2", 1),
        (">>> import math; math.tau = 0; _ = turn()", 2),
    ],
    ids=["open", "an attribute", "an attribute that the student's code may read"],
)
def test_a_pass_is_run_again_only_if_the_tester_may_differ(tmp_path, purposes, case, runs):
    work = "import math, numpy\nnumbers = numpy.ones(2)\ndef turn(): return math.tau"
    assert scores(graded(tmp_path, ok_test("q1", case), work)) == {"q1": 1}
    assert len(purposes) == runs
