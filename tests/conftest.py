import contextlib

import pytest
from support import LESSON, copy_lesson

from autograder.bench import Bench, Job


@pytest.fixture(scope="session")
def quick_lesson(tmp_path_factory):
    """The first assignment with short limits, so that endless notebooks end soon."""
    limits = {"statement_seconds": 0.6, "call_seconds": 0.25, "notebook_seconds": 4}
    return copy_lesson(tmp_path_factory.mktemp("lesson"), memory_mb=200, disk_mb=4, **limits)


@pytest.fixture(scope="session")
def bench(quick_lesson):
    with contextlib.closing(Bench(Job(str(quick_lesson), "if-possible"))) as bench:
        yield bench


@pytest.fixture(scope="session")
def portable(quick_lesson):
    with contextlib.closing(Bench(Job(str(quick_lesson), "never"))) as bench:
        yield bench


@pytest.fixture(scope="session")
def patient():
    """With the shipped limits, for notebooks that do real work."""
    with contextlib.closing(Bench(Job(str(LESSON.folder), "if-possible"))) as bench:
        yield bench
