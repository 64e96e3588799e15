"""Workers that are not forked. These tests run on every system."""

import contextlib
import os
import subprocess
import sys
import tempfile

import psutil
import pytest
from homework import grader_of, notebook, ok_test, scores, write_homework
from support import COMMAND, LESSON, UNCONFINED, save, solved, total, wait_for

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.grader import CannotConfine, GraderConfig
from autograder.sandbox.protocol import Guards


def living(processes):
    def lives(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return list(filter(lives, processes))


@pytest.fixture(scope="module")
def fresh():
    with contextlib.closing(hidden_grader(LESSON.folder, UNCONFINED)) as grader:
        yield grader


@contextlib.contextmanager
def own_grader(folder, monkeypatch):
    """Gives a function too, which lists the processes that it has started."""
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    before = set(psutil.Process().children())
    with contextlib.closing(hidden_grader(LESSON.folder, UNCONFINED)) as grader:
        yield grader, lambda: set(psutil.Process().children()) - before


def test_a_worker_is_started_ahead_and_is_not_left_behind(tmp_path, monkeypatch):
    with own_grader(tmp_path, monkeypatch) as (grader, started):
        for _ in range(2):
            assert total(grader.grade(solved("", "open('left', 'w').close()"))) == 100
        (waiting,) = tmp_path.iterdir()
        look = f"import os; assert os.path.samefile('.', {str(waiting)!r}) and not os.listdir()"
        assert grader.grade(solved("", look)).notes == []
        family = started()
    assert (len(family), living(family), list(tmp_path.iterdir())) == (2, [], [])


@pytest.mark.slow
def test_a_waiting_worker_and_its_janitor_may_be_killed(tmp_path, monkeypatch):
    with own_grader(tmp_path, monkeypatch) as (grader, started):
        for victim in ("worker.main", "janitor"):
            assert [total(grader.grade(solved())) for _ in range(2)] == [100, 100]
            for process in [each for each in started() if victim in each.cmdline()[-1]]:
                for each in [*process.children(), process]:
                    each.kill()
        assert total(grader.grade(solved())) == 100
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_worker_that_was_started_ahead_holds_no_earlier_notebook(fresh):
    search = """
        import gc
        gc.unfreeze()
        planted = ["planted for " "the search"]
        halves = [("an earlier", " student"), ("powers", " / total"), ("planted for", " the")]
        texts = [x for x in gc.get_referents(*gc.get_objects()) if type(x) is str]
        raise ValueError([a for a, b in halves if any(a + b in x for x in texts)])
    """
    for _ in range(2):
        assert total(fresh.grade(solved("", "remembered = 'an earlier ' 'student'"))) == 100
    (note,) = fresh.grade(solved("", search, blank=True)).notes
    assert note.values["error"] == "ValueError: ['planted for']"


@pytest.mark.slow
def test_a_killed_run_leaves_nothing_even_if_a_worker_never_lets_go(tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    save(tmp_path / "class/a.ipynb", solved())
    save(tmp_path / "class/b.ipynb", solved("", "open('here', 'w').close(), sum(iter(int, 1))"))
    environment = os.environ | dict.fromkeys(["TMPDIR", "TEMP"], str(temporary))
    command = [*COMMAND, "grade", "class", "--unconfined", "--jobs=1", "--time-limit=60"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as run:
        wait_for(lambda: any(os.path.exists(each / "here") for each in temporary.iterdir()))
        family = psutil.Process(run.pid).children(recursive=True)
        run.kill()
    wait_for(lambda: not living(family))
    assert list(temporary.glob("*/here")) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "cell",
    [
        "if True:\n    %time y = 1\nassert y",
        "pip install numpy",
        "assert __import__('IPy' 'thon').core.getipython.__dict__['get_' 'ipython']()",
        "import pickle\nclass Own: pass\npickle.dumps(Own()), _",
    ],
)
def test_a_notebook_that_does_not_look_as_if_it_needs_ipython_gets_it(fresh, cell):
    assert total(fresh.grade(solved())) == 100
    result = fresh.grade(solved("", cell))
    assert (total(result), result.notes) == (100, [])


@pytest.mark.slow
def test_each_otter_notebook_shares_a_new_folder_with_its_tests(tmp_path):
    tests = {"q1": ok_test("q1", ">>> open('log').read()\n'x'")}
    with grader_of(write_homework(tmp_path, tests), UNCONFINED.guards) as grader:
        for _ in range(3):
            assert scores(grader.grade(notebook("open('log', 'a').write('x')"))) == {"q1": 1}


def test_windows_is_told_of_wsl(monkeypatch):
    with pytest.raises(CannotConfine) as refusal:
        hidden_grader(LESSON.folder, GraderConfig((Guards(system="win32"),)))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        message = str(refusal.value)
    assert all(way in message for way in ("WSL 2", "github-staff", "--unconfined"))
