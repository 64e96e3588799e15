"""A real scheduler and real worker processes, on loopback."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import distributed
import pytest
from homework import ok_test, save_notebook, write_homework, zipped
from index import Index, instructors_python
from intake_support import write
from nbgrader_course import answer, check, hand_in, write_source
from projects import CALC, RIGHT, WRONG
from support import (
    COMMAND,
    LESSON,
    SAMPLES,
    records,
    run,
    save_samples,
    solved,
    total,
    totals,
    wait_for,
    without,
)

from autograder import PACKAGE
from autograder.formats import OWN_FOLDER
from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.cluster import ENGINE, Cluster, Parcel, _grade, _release
from autograder.model.errors import UserError

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and a function that adds a worker."""
    with contextlib.ExitStack() as stack:

        def start(*arguments, python=(sys.executable,), **options):
            command = [*python, "-m", "dask", *map(str, arguments), *LOOPBACK]
            environment = {**os.environ, "TMPDIR": str(tmp_path)}
            options = {"cwd": tmp_path, "env": environment, "stderr": subprocess.DEVNULL} | options
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.kill)
            return process

        file = tmp_path / "scheduler.json"
        start("scheduler", "--port", 0, "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        address = json.loads(file.read_text())["address"]
        client = stack.enter_context(distributed.Client(address))

        def add_worker(**options):
            before = len(client.nthreads())
            worker = start("worker", address, "--nthreads", 2, "--no-nanny", **options)
            client.wait_for_workers(before + 1, timeout=90)
            return worker

        yield address, add_worker


def test_grades_equal_the_local_run_when_a_worker_is_killed_midway(tmp_path, cluster):
    address, add_worker = cluster
    doomed, _ = add_worker(), add_worker()
    expected = save_samples(tmp_path / "class", SAMPLES)
    command = [*COMMAND, "grade", "class", "--scheduler", address]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as grading:
        wait_for(lambda: len(records(tmp_path / "graded")) >= 20)
        doomed.kill()
        assert len(records(tmp_path / "graded")) < len(expected)
        assert grading.wait(120) == 0
    assert totals(tmp_path / "graded") == expected
    assert run("grade", "class", "--out", "local", cwd=tmp_path).returncode == 0
    assert records(tmp_path / "graded") == records(tmp_path / "local")


def test_a_worker_with_several_threads_grades_one_notebook_at_a_time():
    running, at_once, started = [], [], []

    def start(folder, config):
        started.append(grader := hidden_grader(folder, config))
        grade = grader.grade

        def counting(notebook):
            running.append(notebook)
            at_once.append(len(running))
            result = grade(notebook)
            running.pop()
            return result

        grader.grade = counting
        return grader

    files = {name: path.read_bytes() for name, path in LESSON.files_to_carry().items()}
    parcel = Parcel(ENGINE, "at once", files, OWN_FOLDER, start, LESSON.public.limits)
    with contextlib.ExitStack() as undo, ThreadPoolExecutor(3) as threads:
        undo.callback(_release, parcel.digest)
        results = list(threads.map(_grade, [parcel] * 6, [solved()] * 6))
    assert (list(map(total, results)), at_once, len(started)) == ([100] * 6, [1] * 6, 1)


def test_an_otter_assignment_travels_with_its_files_and_limits(tmp_path, cluster):
    address, add_worker = cluster
    add_worker()
    tests, files = {"q1": ok_test("q1", ">>> price\n3")}, {"data/price.txt": "3"}
    package = zipped(write_homework(tmp_path / "autograder", tests, files))
    read = "price = int(open('data/price.txt').read())"
    save_notebook(tmp_path / "class/kari.ipynb", read)
    save_notebook(tmp_path / "class/ola.ipynb", f"{read} + __import__('time').sleep(5).__bool__()")
    options = "--assignment", package, "--scheduler", address, "--time-limit", 1
    assert run("grade", "class", *options, cwd=tmp_path).returncode == 0
    assert totals(tmp_path / "graded") == {"kari": "1", "ola": "0"}


def test_unfit_workers_are_refused(tmp_path, cluster, monkeypatch):
    address, add_worker = cluster
    save_samples(tmp_path / "class", ["loops"])

    def refusal():
        done = run("grade", "class", "--scheduler", address, cwd=tmp_path)
        assert (done.returncode, records(tmp_path / "graded")) == (2, {})
        return done.stderr

    monkeypatch.setattr("autograder.grading.cluster.CONNECT_SECONDS", 2)
    with pytest.raises(UserError, match="has no workers"):
        Cluster(address, hidden_grader, LESSON.files_to_carry(), OWN_FOLDER, LESSON.public.limits)
    other = shutil.copytree(PACKAGE, tmp_path / "other" / "autograder")
    (other / "added.py").touch()
    worker = add_worker(cwd=other.parent)
    assert "another version" in refusal()
    worker.terminate()
    worker.wait()
    add_worker(python=[*without("landlock"), sys.executable])
    assert "cannot confine student code" in refusal()


def test_workers_use_the_same_versions_of_a_courses_packages(tmp_path, cluster, monkeypatch):
    address, add_worker = cluster
    index = Index(tmp_path / "index", monkeypatch)
    index.add("gizmo", "1.0")
    tests = {"q1": ok_test("q1", ">>> VERSION\n'1.0'")}
    package = zipped(write_homework(tmp_path / "hw", tests, requires=["gizmo"]))
    path = save_notebook(tmp_path / "kari.ipynb", "from gizmo import VERSION")

    def grade(out, *options):
        return run("grade", path, "--assignment", package, "--out", tmp_path / out, *options)

    assert grade("local").returncode == 0
    index.add("gizmo", "2.0")  # which a worker would get, if it only followed the zip
    own_cache = {"AUTOGRADER_CACHE": str(tmp_path / "cache"), "TMPDIR": str(tmp_path)}
    add_worker(env=os.environ | own_cache)
    done = grade("cluster", "--scheduler", address)
    assert (done.returncode, totals(tmp_path / "cluster")) == (0, {"kari": "1"}), done.stderr

    python = instructors_python(tmp_path / "venv", "gizmo==2.0")
    assert grade("named", "--scheduler", address, "--python", python).returncode == 0
    assert totals(tmp_path / "named") == {"kari": "0"}

    (tmp_path / "offline.toml").write_text("no-index = true")
    offline = {"AUTOGRADER_CACHE": str(tmp_path / "empty")}
    add_worker(
        env=os.environ | own_cache | offline | {"UV_CONFIG_FILE": str(tmp_path / "offline.toml")}
    )
    done = grade("refused", "--scheduler", address)
    assert done.returncode == 2 and "cannot use the same packages" in done.stderr
    assert "gizmo==1.0" in done.stderr


def test_nbgrader_and_pytest_assignments_travel_too(tmp_path, cluster):
    address, add_worker = cluster
    add_worker()
    reading = "price = int(open('data/price.txt').read())"
    cells = [answer("code", "price = 3"), check("q1", "assert price > 0", "assert price == 3")]
    source = write_source(tmp_path, cells, {"data/price.txt": "3"})
    for name, code in ("kari", reading), ("ola", f"{reading} + 1"):
        hand_in(source, tmp_path / "submitted" / name / "ps1", {"code": code})
    write(tmp_path / "hw", CALC)
    write(tmp_path / "clones", {"kari/calc.py": RIGHT, "ola/calc.py": WRONG})
    for work, assignment, expected in [
        ("submitted", source, {"kari": "1", "ola": "0"}),
        ("clones", "hw", {"kari": "3", "ola": "1"}),
    ]:
        options = "--assignment", assignment, "--scheduler", address, "--out", f"graded-{work}"
        done = run("grade", work, *options, cwd=tmp_path)
        assert (done.returncode, totals(tmp_path / f"graded-{work}")) == (0, expected), done.stderr
