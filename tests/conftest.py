import contextlib

import pytest
from course import Course
from support import ANYWHERE, LESSON, UNCONFINED, copy_lesson

from autograder.formats.lesson.judging.hidden_judge import hidden_grader


@pytest.fixture(scope="session")
def quick_lesson(tmp_path_factory):
    """The first assignment with short limits, so that endless notebooks end soon."""
    limits = {"statement_seconds": 0.6, "call_seconds": 0.25, "notebook_seconds": 4}
    return copy_lesson(tmp_path_factory.mktemp("lesson"), memory_mb=200, disk_mb=4, **limits)


@pytest.fixture(scope="session")
def grader(quick_lesson):
    with contextlib.closing(hidden_grader(quick_lesson, ANYWHERE)) as grader:
        yield grader


@pytest.fixture(scope="session")
def portable(quick_lesson):
    with contextlib.closing(hidden_grader(quick_lesson, UNCONFINED)) as grader:
        yield grader


@pytest.fixture(scope="session")
def patient():
    """With the shipped limits, for notebooks that do real work."""
    with contextlib.closing(hidden_grader(LESSON.folder, ANYWHERE)) as grader:
        yield grader


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)
