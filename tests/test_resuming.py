"""Results that last: interrupted, repeated and competing runs."""

import contextlib
import os
import random
import signal
import subprocess
import sys
import time

import psutil
import pytest
from support import (
    COMMAND,
    SAMPLES,
    copy_lesson,
    edit,
    records,
    run,
    save,
    save_samples,
    solved,
    totals,
    wait_for,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


@contextlib.contextmanager
def running(tmp_path, *arguments):
    """Afterwards no process of the run is left."""
    scratch = tmp_path / "tmp"
    scratch.mkdir(exist_ok=True)
    environment = {**os.environ, "TMPDIR": str(scratch)}

    def left():
        processes = psutil.process_iter(["environ"])
        return [p for p in processes if (p.info["environ"] or {}).get("TMPDIR") == str(scratch)]

    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    # A test run that was started in the background ignores Ctrl-C, and its children inherit that.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    command = [*COMMAND, "grade", *arguments]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, start_new_session=True, **options
    ) as process:
        yield process
        process.wait(90)
    wait_for(lambda: not left())


@pytest.mark.slow
def test_twenty_kills_lose_nothing_and_leave_nothing(tmp_path):
    expected = save_samples(tmp_path / "class", SAMPLES)
    out, chance, kept = tmp_path / "graded", random.Random(0), {}
    for _ in range(20):
        # The moment is a time during start-up, or the writing of some record, whichever is first.
        goal, moment = len(kept) + chance.randint(1, 5), chance.choice([chance.uniform(0, 2), 60])
        with running(tmp_path, "class", "--jobs", "2") as process:
            moment += time.monotonic()
            while time.monotonic() < moment and len(list(out.glob("results/*.json"))) < goal:
                time.sleep(0.01)
            assert process.poll() is None
            chance.choice([os.kill, os.killpg])(process.pid, signal.SIGKILL)
        assert records(out).items() >= kept.items()
        kept = records(out)
    assert run("grade", "class", cwd=tmp_path).returncode == 0
    assert run("grade", "class", "--out", "unbroken", cwd=tmp_path).returncode == 0
    assert totals(out) == expected
    assert records(out) == records(tmp_path / "unbroken")
    assert sorted(os.listdir(out / "results")) == sorted(records(out))


@pytest.mark.parametrize("options", [["--jobs=1"], ["--jobs=2"], ["--jobs=1", "--unconfined"]])
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.slow
def test_an_endless_worker_does_not_outlive_the_run(tmp_path, options, how):
    for name in "ab":
        save(tmp_path / f"class/{name}.ipynb", solved("", "open('here', 'w')", "while True: pass"))
    with running(tmp_path, "class", *options) as process:
        wait_for(lambda: list(tmp_path.glob("tmp/*/here")))
        family = psutil.Process(process.pid).children(recursive=True)
        second = run("grade", "class", cwd=tmp_path)
        os.killpg(process.pid, how)
        complaint = process.stderr.read()
    assert (second.returncode, "another autograder run" in second.stderr) == (2, True)
    wait_for(lambda: not [p for p in family if p.is_running() and p.status() != "zombie"])
    if how == signal.SIGINT:
        assert complaint == "autograder: Interrupted. The same command resumes.\n"
        assert process.returncode == 130


@pytest.mark.slow
def test_a_judge_that_is_killed_costs_nobody_anything(tmp_path):
    expected = save_samples(tmp_path / "class", list(SAMPLES)[::2])
    with running(tmp_path, "class", "--jobs", "2") as process:
        wait_for(lambda: len(records(tmp_path / "graded")) > 5)
        children = psutil.Process(process.pid).children()
        next(each for each in children if "spawn_main" in " ".join(each.cmdline())).kill()
    assert (process.returncode, totals(tmp_path / "graded")) == (0, expected)


def test_a_write_that_fails_is_resumed(tmp_path):
    expected = save_samples(tmp_path / "class", list(SAMPLES)[:6])
    with running(tmp_path, "class") as process:
        wait_for((tmp_path / "graded/overrides.csv").exists)
        psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE, (1000, 1000))
        complaint = process.stderr.read()
    assert (process.returncode, len(complaint.splitlines())) == (2, 1)
    assert run("grade", "class", cwd=tmp_path).returncode == 0
    assert totals(tmp_path / "graded") == expected


@pytest.mark.slow
def test_a_rerun_grades_only_what_changed(tmp_path):
    lesson = copy_lesson(tmp_path)
    save_samples(tmp_path / "class", ["loops", "einsum"])

    def summary(*options):
        done = run("grade", "class", "--assignment", lesson, "--jobs=1", *options, cwd=tmp_path)
        return next(line for line in done.stdout.splitlines() if line.startswith("Graded"))

    assert "unchanged" not in summary("--unconfined")
    assert "unchanged" not in summary()
    assert "(2 unchanged)" in summary("--lang", "nb")
    assert "100 av 100" in (tmp_path / "graded/feedback/loops.html").read_text("utf-8")
    save(tmp_path / "class/loops.ipynb", solved('answer_2 = "A"'))
    assert "(1 unchanged)" in summary()
    save_samples(tmp_path / "class", ["loops"])
    assert ("(2 unchanged)" in summary(), totals(tmp_path / "graded")["loops"]) == (True, "100")
    save(tmp_path / "class/loops.ipynb", solved('answer_2 = "A"'))
    edit(lesson / "assignment.toml", "call_seconds = 1", "call_seconds = 2")
    assert "unchanged" not in summary()
    assert totals(tmp_path / "graded") == {"einsum": "100", "loops": "95"}
