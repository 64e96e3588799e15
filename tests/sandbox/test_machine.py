"""A busy machine, a full disk or an outside kill never costs points."""

import contextlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from habits import UNSCALED, softmax_that
from support import (
    ANYWHERE,
    COMMAND,
    UNCONFINED,
    copy_lesson,
    mistakes,
    rows,
    save,
    solved,
    total,
    wait_for,
)

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.sandbox.scratch import is_overfull, wipe

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
# Each ends by itself, should the test be killed.
BUSY = "import time\nend = time.time() + 150\nwhile time.time() < end: pass"
WORK = """
import time
from concurrent.futures import ThreadPoolExecutor

def work():
    end = time.thread_time() + 0.1
    while time.thread_time() < end:
        pass

def project(X, W_q, W_k, W_v, slow=[True]):
    if X.shape != (3, 4) and slow and slow.pop():
        {}
    return X @ W_q, X @ W_k, X @ W_v
"""
IN_A_THREAD = WORK.format("ThreadPoolExecutor().submit(work).result()")
SAVES = "np.save('a', np.ones(350_000))\nnp.save('b', np.ones(350_000))"  # 5.6 of 4 MB


def wait_until_ended(file_with_pids):
    def lives(pid):
        with contextlib.suppress(psutil.NoSuchProcess):
            return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE

    assert (pids := file_with_pids.read_text().split())
    wait_for(lambda: not any(map(lives, pids)))


def test_a_passed_disk_limit_is_blamed_on_its_own_statement(grader):
    result = grader.grade(solved("", SAVES, "done = True"))
    assert total(result) == 100
    assert [note.values["code"] for note in result.notes] == [SAVES.split("\n")[1]]


def test_files_that_add_up_over_many_calls_cost_nothing(grader):
    assert total(grader.grade(softmax_that("np.save(f'{x.sum()}', np.ones(150_000))"))) == 100


def test_a_function_that_passes_the_disk_limit_each_time_pays(grader):
    notebook = softmax_that("; ".join(SAVES.split("\n")))
    assert mistakes(grader.grade(notebook)) == {"softmax": ["crashed"]}


def test_a_crash_that_does_not_come_again_costs_nothing(grader):
    code = "calls.append(x); len(calls) == 5 and __import__('os')._exit(1)"
    assert total(grader.grade(softmax_that(code, before=["calls = []"]))) == 100


@linux
@pytest.mark.parametrize("kills", [3, 1000])
def test_a_kill_from_outside_is_retried_or_needs_a_person(patient, kills):
    """It strikes at the same place each time, as the kernel may when memory is short."""
    parent, done = patient.sandbox.launcher(), []
    flag = Path(parent.warmed.scratch, "now")
    wait = "x.shape == (1, 5) and (open('now', 'w').close(), until_the_flag_is_gone())"
    until = "import os\ndef until_the_flag_is_gone():\n    while os.path.exists('now'): pass"

    def strike():
        struck = set()
        while wait_for(lambda: flag.exists() or done) or not done:
            with contextlib.suppress(psutil.Error, OSError):
                for worker in psutil.Process(parent.process.pid).children():
                    if len(struck) < kills and flag.exists():
                        worker.send_signal(signal.SIGKILL)
                        struck.add(worker)
                flag.unlink()
        return len(struck)

    with ThreadPoolExecutor() as threads:
        striking = threads.submit(strike)
        result = patient.grade(softmax_that(wait, before=[until]))
        done.append(True)
    if kills == 3:
        assert (striking.result(), total(result), result.notes) == (3, 100, [])
    else:
        assert (result.questions, "killed from outside" in result.fault) == ({}, True)


@linux
@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--unconfined"]])
def test_a_full_disk_needs_a_person_and_is_not_remembered(tmp_path, options):
    """The disk is a small one in memory, which only the graded run can see."""
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("needs the right to mount")
    saving = "np.save('big', np.ones(500_000))"
    save(tmp_path / "class/raises.ipynb", softmax_that(saving))
    hiding = f"with contextlib.suppress(OSError): {saving}\n    np.load('big.npy')"
    save(tmp_path / "class/hides.ipynb", softmax_that(hiding, before=["import contextlib"]))
    save(tmp_path / "class/unharmed.ipynb", solved("", saving))
    (tmp_path / "disk").mkdir()
    for size, status in (("3m", "grader-error"), ("20m", "graded")):
        script = f'mount -t tmpfs -o size={size} none disk && TMPDIR="$PWD/disk" "$@"'
        command = ["sh", "-c", script, "sh", *COMMAND, "grade", "class", "--jobs", "1", *options]
        subprocess.run(["unshare", "--mount", *command], cwd=tmp_path, capture_output=True)
        got = {name: (x["status"], x["total"]) for name, x in rows(tmp_path / "graded").items()}
        harmed = status, "100" if status == "graded" else ""
        assert got == {"raises": harmed, "hides": harmed, "unharmed": ("graded", "100")}


@linux
@pytest.mark.slow
@pytest.mark.parametrize("ending", ["pass", "os._exit(0)", "time.sleep(100)"])
def test_an_unconfined_workers_children_end_with_it(portable, tmp_path, ending):
    cell = f"""
        import os, subprocess, time
        from concurrent.futures import ProcessPoolExecutor
        pool = ProcessPoolExecutor(2)
        children = [pool.submit(os.getpid).result(), subprocess.Popen(["sleep", "100"]).pid]
        print(*children, file=open({str(tmp_path / "children")!r}, "a"), flush=True)
        {ending}
    """
    assert total(portable.grade(solved("", cell))) == 100
    wait_until_ended(tmp_path / "children")


@linux
@pytest.mark.slow
def test_and_when_the_run_is_killed(tmp_path):
    noted = tmp_path / "children"
    cell = f"""
        import os, subprocess, time
        child = subprocess.Popen(["sleep", "100"])
        print(os.getpid(), child.pid, file=open({str(noted)!r}, "a"), flush=True)
        time.sleep(100)
    """
    notebook = save(tmp_path / "kari.ipynb", solved("", cell))
    with subprocess.Popen([*COMMAND, "grade", notebook, "--unconfined"], cwd=tmp_path) as grading:
        wait_for(lambda: noted.exists() and noted.read_text().endswith("\n"))
        grading.kill()
    wait_until_ended(noted)


@pytest.mark.slow
def test_a_worker_that_closes_its_pipes_and_sleeps_is_not_waited_for(grader):
    result = grader.grade(solved("", "import os, time\nos.closerange(3, 64), time.sleep(1000)"))
    assert (total(result), [note.id for note in result.notes]) == (100, ["statement-timeout"])


def test_wiping_follows_no_link_and_opens_any_folder(tmp_path):
    scratch, kept = tmp_path / "scratch", tmp_path / "kept"
    (scratch / "locked/inner").mkdir(parents=True)
    kept.mkdir()
    (kept / "large").write_bytes(bytes(2**21))
    (scratch / "locked/inner/link").symlink_to(kept)
    assert not is_overfull(str(scratch), 1)
    (scratch / "locked").chmod(0)
    wipe(str(scratch))
    assert (os.listdir(scratch), os.listdir(kept)) == ([], ["large"])


@contextlib.contextmanager
def busy_cores():
    """Three processes for each of two cores, which are all that the graders may use meanwhile."""
    cores = os.sched_getaffinity(0)
    with contextlib.ExitStack() as afterwards:
        afterwards.callback(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, sorted(cores)[:2])
        for _ in range(6):
            process = afterwards.enter_context(subprocess.Popen([sys.executable, "-c", BUSY]))
            afterwards.callback(process.kill)
        yield


@linux
@pytest.mark.slow
def test_the_same_grades_five_times_over_on_a_busy_machine(tmp_path):
    """The slow functions use 0.1 s of their 0.2, and wait several times as long for a core."""
    lesson = copy_lesson(tmp_path, call_seconds=0.2, disk_mb=4)
    notebooks = [
        (solved(IN_A_THREAD), 100),
        (solved(WORK.format("work()") + UNSCALED), 90),
        (solved("", SAVES), 100),
    ]

    def grades(config):
        with contextlib.closing(hidden_grader(lesson, config)) as grader:
            return [[grader.grade(notebook) for notebook, _ in notebooks] for _ in range(5)]

    with busy_cores(), ThreadPoolExecutor() as threads:
        for first, *others in threads.map(grades, [ANYWHERE, UNCONFINED]):
            assert list(map(total, first)) == [score for _, score in notebooks]
            assert others == [first] * 4


@linux
@pytest.mark.slow
def test_where_threads_cannot_be_looked_at_only_sleep_is_charged(grader, monkeypatch):
    monkeypatch.setattr("autograder.sandbox.watchdog.SEES_THREADS", False)
    result = grader.grade(solved("", "import time; time.sleep(1000)"))
    assert [note.id for note in result.notes] == ["statement-timeout"]
    with busy_cores():
        assert total(grader.grade(solved(IN_A_THREAD))) == 100
