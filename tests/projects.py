"""Synthetic pytest assignments, and grading students' files against them."""

import itertools
from contextlib import closing, contextmanager
from textwrap import dedent

from intake_support import write
from support import ANYWHERE

from autograder.formats.pytest.format import PytestFormat
from autograder.intake.batch import read_one

STARTER = "def add(a, b):\n    raise NotImplementedError\n"
RIGHT, WRONG = "def add(a, b):\n    return a + b\n", "def add(a, b):\n    return a * b\n"
TESTS = """
import pytest
from calc import add

@pytest.mark.parametrize("a, b, total", [(2, 2, 4), (1, 2, 3)])
def test_add(a, b, total):
    assert add(a, b) == total

def test_large():
    assert add(123456, 111111) == 234567
"""
CALC = {"calc.py": STARTER, "tests/test_calc.py": TESTS}
# What Gradescope's decorators do to a test, without their package.
DECORATORS = """
import functools

def setting(name):
    return lambda value: lambda test: setattr(test, name, value) or test

weight, visibility = setting("__weight__"), setting("__visibility__")
hide_errors = setting("__hide_errors__")

def partial_credit(points):
    def decorate(test):
        @functools.wraps(weight(points)(test))
        def wrapper(*args):
            return test(*args, set_score=lambda x: setattr(wrapper, "__score__", x))
        return wrapper
    return decorate
"""


def write_project(folder, files):
    write(folder, {name: dedent(x) if isinstance(x, str) else x for name, x in files.items()})
    return folder


def opened(folder, files):
    return PytestFormat(write_project(folder, files), folder)


@contextmanager
def grading(folder, files, config=ANYWHERE):
    """Gives a function from a student's files to their marks, by question."""
    write_project(folder / "hw", files)
    with closing(PytestFormat.grader(folder / "hw", config)) as grader:
        assignment, numbers = PytestFormat(folder / "hw", folder / "hw"), itertools.count()
        assignment.homework = grader.assignment

        def grade(own):
            place = write_project(folder / f"student-{next(numbers)}", own)
            submission = read_one(place, assignment.handouts())
            assert submission.notebook, submission.reason
            result = grader.grade(submission.notebook)
            assert not result.fault, result.fault
            return result.questions

        yield grade


def scores(marks):
    """Each question's score, or None if it is in doubt."""
    return {name: mark.given for name, mark in marks.items()}
