import contextlib
import multiprocessing
import time

from support import ANYWHERE, solved, total

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.pools import local_pool


def test_closing_a_pool_ends_its_own_processes_and_no_others(quick_lesson):
    other = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[300], daemon=True)
    other.start()
    before = set(multiprocessing.active_children())
    with contextlib.closing(local_pool(hidden_grader, quick_lesson, ANYWHERE, 2, jobs=2)) as pool:
        assert [total(result) for _, result in pool.grade_all([("a", solved())])] == [100]
        own = set(multiprocessing.active_children()) - before
    assert own
    assert [process.is_alive() for process in [other, *own]] == [True] + [False] * len(own)
    other.kill()


def test_windows_gets_no_more_processes_than_it_can_wait_for(quick_lesson, monkeypatch):
    assert local_pool(hidden_grader, quick_lesson, ANYWHERE, 500, jobs=128).size == 128
    monkeypatch.setattr("sys.platform", "win32")
    assert local_pool(hidden_grader, quick_lesson, ANYWHERE, 500, jobs=128).size == 61
