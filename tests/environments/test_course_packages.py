"""Grading with a course's own packages, through the real command line and the real uv."""

import functools
import http.server
import os
import shutil
import socket
import subprocess
import sys
import threading

import psutil
import pytest
from homework import exception_test, ok_test, save_notebook, write_homework, zipped
from index import Index, install, instructors_python
from support import COMMAND, run, totals

from autograder.environments.choosing import choose_environment
from autograder.environments.requirements import Requirements
from autograder.files.packages import installed_version, own_environment
from autograder.model.errors import UserError

pytestmark = pytest.mark.slow
# The second file imports the package as it loads, and its case runs in the tester.
TESTS = {
    "q1": ok_test("q1", ">>> version\n'1.0'"),
    "q2": exception_test(
        "q2", "import gizmo\n@test_case()\ndef test(version):\n    assert version == gizmo.VERSION"
    ),
}
ANSWER = "from gizmo import VERSION as version"


@pytest.fixture
def index(tmp_path, monkeypatch):
    index = Index(tmp_path / "index", monkeypatch)
    index.add("gizmo", "1.0")
    index.add("gizmo", "2.0")
    return index


def grading(folder, *requires, tests=TESTS, cells=(ANSWER,), out="graded"):
    """Write a zip and Kari's notebook, and return the arguments that grade it."""
    package = zipped(write_homework(folder / "hw", tests, requires=requires))
    path = save_notebook(folder / "class/kari.ipynb", *cells)
    return "grade", path, "--assignment", package, "--out", folder / out


def choose(*packages):
    return choose_environment(Requirements("hw.zip", packages), "", lambda text: None)


def test_an_environment_is_built_once_and_a_new_pin_regrades(tmp_path, index):
    out, done = tmp_path / "graded", run(*grading(tmp_path, "gizmo==1.0"))
    assert "hw.zip requires gizmo==1.0. Building an environment" in done.stdout, done.stderr
    assert (done.returncode, totals(out)) == (0, {"kari": "2"})
    assert not installed_version("gizmo", own_environment())

    wheels = index.wheels.rename(tmp_path / "away")
    again = run("grade", "--out", out).stdout
    assert "run with the course's packages" in again
    assert "Building" not in again and "Regraded" not in again

    wheels.rename(index.wheels)
    grading(tmp_path, "gizmo==2.0")
    assert "the installed version of gizmo" in run("grade", "--out", out).stdout
    assert totals(out) == {"kari": "1"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs confinement")
def test_a_notebook_is_confined_there_too(tmp_path, index):
    (secret := tmp_path / "secret").write_text("x")
    attempts = f"""
        import gizmo
        def is_refused(*arguments):
            try:
                open(*arguments)
            except PermissionError:
                return True
        refused = [is_refused({str(secret)!r}), is_refused(gizmo.__file__, "a")]
        """
    tests = {"q1": ok_test("q1", ">>> refused\n[True, True]")}
    done = run(*grading(tmp_path, "gizmo", tests=tests, cells=[attempts]))
    assert (done.returncode, totals(tmp_path / "graded")) == (0, {"kari": "1"}), done.stderr


def test_it_holds_only_what_our_own_environment_lacks(index):
    index.add("widget", "1.0", "import numpy, gizmo", requires=["numpy", "gizmo<2"])
    built = choose("widget", "pandas")
    held = {name.partition("-")[0] for name in os.listdir(built.folders[0]) if "dist-info" in name}
    assert held == {"widget", "gizmo"} and installed_version("gizmo", built) == "1.0"
    assert installed_version("numpy", built) == installed_version("numpy", own_environment())


def test_a_package_that_the_pins_break_is_replaced_or_else_named(tmp_path, index):
    index.add("widget", "1.0", requires=["gizmo"])
    index.add("widget", "2.0", requires=["gizmo>=2"])
    python = instructors_python(tmp_path / "venv", "widget==2.0")
    tests = {"q1": ok_test("q1", ">>> version\n'1.0'")}
    cells = ["from widget import VERSION as version"]
    command = [python, *COMMAND[1:], *grading(tmp_path, "gizmo==1.0", tests=tests, cells=cells)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert totals(tmp_path / "graded") == {"kari": "1"} and "may not work" not in done.stdout

    index.add("doodad", "1.0", requires=["gizmo>=2"])
    install(python, "doodad")
    done = subprocess.run(command, capture_output=True, text=True)
    assert "doodad may not work with the course's versions" in done.stdout
    assert totals(tmp_path / "graded") == {"kari": "1"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("no-such-thing>=2  # why", "no-such-thing was not found"),
        ("gizmo==3.0", "there is no version of gizmo==3.0"),
        ("ancient", "has no wheels with a matching Python"),
        ("faulty", "`import faulty` fails with OSError: no such library"),
    ],
)
def test_it_stops_before_grading_and_says_why(tmp_path, index, line, reason):
    index.add("ancient", "1.0", tag="cp36-cp36m-any")
    index.add("faulty", "1.0", "raise OSError('no such library')")
    done = run(*grading(tmp_path, line))
    assert done.returncode == 2 and reason in done.stderr and "--python" in done.stderr
    assert not (tmp_path / "graded").exists() and index.built() == []


def test_without_a_network_it_says_so_and_works_later(index):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index.serve_from(f"http://127.0.0.1:{closed.getsockname()[1]}/")
        with pytest.raises(UserError, match="requires gizmo. No environment .*connect"):
            choose("gizmo")
    index.serve_from(index.wheels)
    assert installed_version("gizmo", choose("gizmo")) == "2.0"


def test_a_requirement_cannot_be_an_option_for_uv(tmp_path, index):
    target = tmp_path / "elsewhere"
    lines = f"--target={target}", f"gizmo --target {target}", "gizmo==1.0"
    done = run(*grading(tmp_path, *lines))
    assert "are ignored: --target=" in done.stdout and totals(tmp_path / "graded") == {"kari": "2"}
    assert not target.exists()


def test_two_runs_at_once_share_one_build(tmp_path, index):
    commands = [[*COMMAND, *grading(tmp_path, "gizmo==1.0", out=out)] for out in "ab"]
    processes = [subprocess.Popen(each, stdout=subprocess.DEVNULL) for each in commands]
    assert [each.wait(200) for each in processes] == [0, 0]
    assert totals(tmp_path / "a") == totals(tmp_path / "b") == {"kari": "2"}
    assert len(index.built()) == 1


def test_a_killed_build_is_not_used(tmp_path, index):
    asked, released = threading.Event(), threading.Event()

    class Stalling(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            asked.set()
            released.wait(200)

    handler = functools.partial(Stalling, directory=index.wheels)
    arguments = grading(tmp_path, "gizmo==1.0")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        index.serve_from(f"http://127.0.0.1:{server.server_port}/")
        with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL) as first:
            assert asked.wait(100)
            (orphan,) = psutil.Process(first.pid).children()
            first.kill()
        (unfinished,) = index.built()
        index.serve_from(index.wheels)
        done = run(*arguments)  # while the first run's uv is still at work
        orphan.kill()
        released.set()
        server.shutdown()
    assert (done.returncode, totals(tmp_path / "graded")) == (0, {"kari": "2"}), done.stderr
    assert len(index.built()) == 1 and not unfinished.exists()


def test_an_environment_that_has_lost_files_is_built_again(index):
    os.remove(os.path.join(choose("gizmo").folders[0], "gizmo.py"))
    assert "gizmo.py" in os.listdir(choose("gizmo").folders[0]) and len(index.built()) == 1


def test_a_named_python_is_used_remembered_and_forgotten(tmp_path, index):
    out, python = tmp_path / "graded", instructors_python(tmp_path / "venv", "gizmo==2.0")
    done = run(*grading(tmp_path, "gizmo==1.0"), "--python", "venv", cwd=tmp_path)
    assert "asks for gizmo==1.0 (2.0 is installed)" in done.stdout, done.stderr
    assert totals(out) == {"kari": "1"} and index.built() == []
    assert "Regraded" not in run("grade", "--out", out).stdout

    install(python, "gizmo==1.0")
    assert "the installed version of gizmo" in run("grade", "--out", out).stdout
    assert totals(out) == {"kari": "2"} and index.built() == []

    shutil.rmtree(tmp_path / "venv")
    gone = run("grade", "--out", out)
    assert gone.returncode == 2 and "is not there" in gone.stderr and "--python auto" in gone.stderr
    assert "Building" in run("grade", "--out", out, "--python", "auto").stdout
    assert run("grade", "--out", out).returncode == 0 and totals(out) == {"kari": "2"}


def test_an_upgrade_of_what_only_the_notebook_imports_regrades_it(tmp_path, index):
    out, python = tmp_path / "graded", instructors_python(tmp_path / "venv", "gizmo==2.0")
    run(*grading(tmp_path, tests={"q1": TESTS["q1"]}), "--python", python)
    assert totals(out) == {"kari": "0"}
    install(python, "gizmo==1.0")
    assert "the installed version of gizmo" in run("grade", "--out", out).stdout
    assert totals(out) == {"kari": "1"}


def test_an_unfit_python_is_refused_before_anything_is_stored(tmp_path, index):
    arguments = grading(tmp_path, "gizmo==1.0")
    refusals = {
        tmp_path / "typo": "there is no such Python",
        tmp_path / "class": "there is no such Python",
        instructors_python(tmp_path / "lacking"): "-m pip install gizmo==1.0\n",
        instructors_python(tmp_path / "bare", "gizmo", with_ours=False): "msgspec<1",
        shutil.which("git"): "does not run as a Python",
    }
    for python, words in refusals.items():
        done = run(*arguments, "--python", python)
        assert done.returncode == 2 and words in done.stderr, done.stderr
    lesson = run("grade", tmp_path / "class", "--python", sys.executable, cwd=tmp_path)
    assert lesson.returncode == 2 and "takes no --python" in lesson.stderr
    assert not (tmp_path / "graded").exists()


@pytest.mark.parametrize("named", [False, True])
def test_verify_runs_stock_otter_there_too(tmp_path, index, named):
    _, solved, _, package, *_ = grading(tmp_path, "gizmo==1.0")
    option = ["--python", instructors_python(tmp_path / "venv", "gizmo==1.0")] if named else []
    done = run("verify", package, solved, *option)
    assert done.returncode == 0 and "ok  stock Otter gives each case the same" in done.stdout
    assert len(index.built()) == (not named)


@pytest.mark.parametrize("pin", ["numpy==1.26.4", "pandas==2.0.3"])
def test_a_course_from_before_numpy_2_is_graded(tmp_path, monkeypatch, pin):
    """This downloads. pandas 2.0 accepts NumPy 2 in its metadata, but fails to import."""
    if sys.version_info >= (3, 12) and not shutil.which("python3.11"):
        pytest.skip("uv would have to download an older Python")
    monkeypatch.setenv("AUTOGRADER_CACHE", str(tmp_path / "cache"))
    cases = ">>> table.x.sum() == np.float_(3)\nTrue", ">>> flags.dtype, top\n(dtype('bool'), inf)"
    answer = "import numpy as np, pandas as pd\ntable, top = pd.DataFrame({'x': [1, 2]}), np.Inf"
    cells = answer, "flags = table.x.values > 1"
    done = run(*grading(tmp_path, pin, tests={"q1": ok_test("q1", *cases)}, cells=cells))
    assert (done.returncode, totals(tmp_path / "graded")) == (0, {"kari": "1"}), done.stderr
