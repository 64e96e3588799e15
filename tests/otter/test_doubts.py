"""What a test cannot see from beyond the boundary goes to a person, and is never a zero."""

import pytest
from homework import (
    QUICK,
    doubts,
    exception_test,
    grader_of,
    notebook,
    ok_test,
    scores,
    write_homework,
)

CELL = """
import logging, types
box = types.SimpleNamespace(a=1)
class Bag:
    def __contains__(self, item): return item == 1
bag = Bag()
def same(x): return x
def log(): logging.warning("careful")
def down(n, again): return n and again(n - 1)
"""
CASES = {
    "shares_memory": ">>> from numpy import *; a = ones(2); shares_memory(a, same(a[:1]))\nTrue",
    "tracemalloc": ">>> import tracemalloc; same(tracemalloc.get_traced_memory()[1]) < 100\nTrue",
    "assertLogs": ">>> import unittest\n>>> with unittest.TestCase().assertLogs(): log()",
    "timeit": ">>> import timeit; timeit.timeit(lambda: same(1), number=200) < 0.001\nTrue",
    "two objects": ">>> import types; box == types.SimpleNamespace(a=1)\nTrue",
    "would pickle": ">>> import pickle; _ = pickle.dumps(bag)",
    "too deeply": ">>> def again(n): return down(n, again)\n>>> again(200)\n0",
    "__contains__ of Bag": ">>> isinstance(bag, Bag) and 1 in bag\nTrue",
}


@pytest.mark.parametrize("reason", CASES)
def test_it_is_named_unless_the_question_is_not_answered(tmp_path, reason):
    with grader_of(write_homework(tmp_path, {"q1": ok_test("q1", CASES[reason])})) as grader:
        result = grader.grade(notebook(CELL))
        assert scores(result) == {"q1": None} and reason in doubts(result)["q1"]
        assert scores(grader.grade(notebook())) == {"q1": 0}


def test_a_wrong_answer_is_a_plain_zero_where_the_test_only_has_such_words(tmp_path):
    case = ">>> import pickle; len(trips.time) == pickle.loads(pickle.dumps(1))\nTrue"
    with grader_of(write_homework(tmp_path, {"q1": ok_test("q1", case)})) as grader:
        result = grader.grade(notebook("class trips: time = bytes(10**6)"))
    assert scores(result) == {"q1": 0}


@pytest.mark.slow
def test_a_case_that_spends_its_time_on_the_boundary_is_no_zero(tmp_path):
    case = ">>> big = bytes(10**7)\n>>> all(same(big) for _ in range(10**6))\nTrue"
    with grader_of(write_homework(tmp_path, {"q1": ok_test("q1", case)}), limits=QUICK) as grader:
        assert "ran out of time while passing on" in doubts(grader.grade(notebook(CELL)))["q1"]


def test_a_test_may_patch_the_notebooks_variables(tmp_path):
    body = """
        from unittest.mock import patch

        @test_case()
        def test_patched(env, outer):
            with patch.dict(env, inner=lambda: 2):
                assert outer() == 2
            assert outer() == dict(env)["inner"]() == 1
        """
    with grader_of(write_homework(tmp_path, {"q1": exception_test("q1", body)})) as grader:
        result = grader.grade(notebook("inner, outer = lambda: 1, lambda: inner()"))
    assert scores(result) == {"q1": 1}


def test_print_options_that_cannot_be_passed_on_put_a_failure_in_doubt(tmp_path):
    tests = {"q1": ok_test("q1", ">>> third\narray([0.33])"), "q2": ok_test("q2", ">>> 1\n1")}
    cell = "import numpy as np; np.set_printoptions(precision=2); third = np.ones(1) / 3"
    with grader_of(write_homework(tmp_path, tests)) as grader:
        result = grader.grade(notebook(cell, "np.get_printoptions = None"))
        assert scores(result) == {"q1": None, "q2": 1} and "print options" in doubts(result)["q1"]
        assert scores(grader.grade(notebook(cell))) == {"q1": 1, "q2": 1}
