"""The back end for macOS: with Seatbelt on a Mac, and with `pretend_mac` in its place on Linux."""

import contextlib
import os
import socket
import sys
import sysconfig
import tempfile
from pathlib import Path

import psutil
import pytest
from habits import IPYTHON
from homework import grader_of, notebook, ok_test, scores, write_homework
from msgspec.structs import replace
from support import LESSON, solved, total

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.grader import CannotConfine, GraderConfig
from autograder.model.errors import UserError
from autograder.sandbox import launch
from autograder.sandbox.protocol import Guards

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="needs macOS or Linux"),
    pytest.mark.xdist_group("macos"),
]
MAC = (Guards(system="darwin"),)
WORKER = launch.WORKER
HOLES = {
    "reading": "(allow file-read*)",
    "writing": "(allow file-write*)",
    "network": "(allow network*)",
    "processes": "(allow process-fork)",
}
ATTEMPTS = [
    "open({reference!r})",
    "open({engine!r})",
    "open({other_package!r})",
    "open({folder!r} + '/private')",
    "open({folder!r} + '/new', 'w')",
    "os.listdir({folder!r})",
    "os.chmod({folder!r} + '/private', 0o644)",
    "os.symlink({folder!r}, 'soft')",
    "os.link({folder!r} + '/private', 'hard')",
    "socket.socket().connect(('127.0.0.1', {port}))",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
    "os.fork() or os._exit(0)",
    "os.posix_spawn('/usr/bin/true', ['true'], {{}})",
    "os.kill({judge}, 0)",
    "[open(os.devnull) for _ in range(100)]",
]
TRYING = """
import contextlib, os, socket
succeeded = []
for attempt in {attempts!r}:
    with contextlib.suppress(OSError):
        eval(attempt)
        succeeded.append(attempt[:10])
raise ValueError(succeeded)
"""


def pretend(patch, rules="", without=""):
    here = str(Path(__file__).parent)
    first = f"sys.path.append({here!r}); import pretend_mac; sys.path.pop()"
    patch.setattr(launch, "WORKER", f"{first}; pretend_mac.install{rules, without}; {WORKER}")
    patch.setattr("autograder.sandbox.watchdog.SEES_THREADS", False)


@pytest.fixture(scope="module", autouse=True)
def as_on_a_mac(tmp_path_factory):
    """There the temporary folder is reached through a link. Its name must stay a name."""
    folder = tmp_path_factory.mktemp("mac")
    (real := folder / 'private ø")').mkdir()
    (folder / "var").symlink_to(real)
    with pytest.MonkeyPatch.context() as patch:
        pretend(patch)
        patch.setattr(tempfile, "tempdir", str(folder / "var"))
        yield
    assert list(real.iterdir()) == []


@pytest.fixture(scope="module")
def mac(as_on_a_mac):
    with contextlib.closing(hidden_grader(LESSON.folder, GraderConfig(MAC))) as grader:
        yield grader


def test_a_lesson_is_graded_with_all_guards(mac):
    result = mac.grade(solved("def softmax(x):\n    return x"))
    assert (total(result), list(result.guards.values())) == (80, [True] * 5)


def test_nothing_gets_past_the_profile(mac, tmp_path):
    (tmp_path / "private").touch()
    with socket.create_server(("127.0.0.1", 0)) as server:
        targets = {
            "reference": str(LESSON.folder / "reference.py"),
            "engine": launch.__file__,
            "other_package": pytest.__file__,
            "folder": str(tmp_path),
            "port": server.getsockname()[1],
            "judge": os.getpid(),
        }
        attempts = ["open('own', 'w')", *(attempt.format(**targets) for attempt in ATTEMPTS)]
        (note,) = mac.grade(solved("", TRYING.format(attempts=attempts))).notes
    assert note.values["error"] == """ValueError: ["open('own'"]"""


@pytest.mark.parametrize("guard", HOLES)
def test_a_profile_with_a_hole_is_refused(monkeypatch, guard):
    pretend(monkeypatch, HOLES[guard])
    with pytest.raises(CannotConfine, match=f"the guard on {guard} does not hold"):
        hidden_grader(LESSON.folder, GraderConfig(MAC))


def test_a_worker_whose_memory_cannot_be_seen_is_refused(monkeypatch):
    def hidden(process):
        raise psutil.AccessDenied

    monkeypatch.setattr(psutil.Process, "memory_info", hidden)
    with pytest.raises(CannotConfine, match="the guard on memory does not hold"):
        hidden_grader(LESSON.folder, GraderConfig(MAC))


def test_a_profile_that_seatbelt_cannot_read_is_refused(monkeypatch):
    pretend(monkeypatch, "(nonsense)")
    with pytest.raises(CannotConfine, match="Seatbelt refused its profile: .*unbound variable"):
        hidden_grader(LESSON.folder, GraderConfig(MAC))


@pytest.mark.slow
def test_a_profile_that_would_stop_honest_work_is_refused(monkeypatch):
    pretend(monkeypatch, without="(allow file-write-unlink")
    with pytest.raises(CannotConfine, match="cannot run plain code"):
        hidden_grader(LESSON.folder, GraderConfig(MAC))


@pytest.mark.slow
def test_results_under_a_readable_path_are_refused():
    inside = Path(sysconfig.get_path("stdlib"), "json", "graded")
    with pytest.raises(UserError, match="which student code may read"):
        hidden_grader(LESSON.folder, GraderConfig(MAC, secret=(inside,)))


@pytest.mark.slow
def test_honest_work_is_not_refused(mac):
    cell = """
        import asyncio, decimal, lzma, os, platform, shutil, sqlite3, ssl, time
        import matplotlib.pyplot as plt, numpy.fft
        platform.uname(), os.getcwd(), time.localtime(), np.linalg.svd(X)
        os.makedirs("a/b"), plt.title("$x$"), plt.savefig("a/b/c.png")
        shutil.copy("a/b/c.png", "d"), os.rename("d", "e"), shutil.rmtree("a")
    """
    for each in (solved("", cell), IPYTHON["package"], IPYTHON["thread-pool"]):
        result = mac.grade(each)
        assert (total(result), result.notes) == (100, [])


@pytest.mark.slow
def test_the_watchdog_stops_a_loop_and_a_hoard():
    limits = replace(LESSON.public.limits, memory_mb=50, statement_seconds=1)
    with contextlib.closing(hidden_grader(LESSON.folder, GraderConfig(MAC, limits=limits))) as mac:
        result = mac.grade(solved("", "while True: pass", "hoard = b'x' * 300_000_000"))
    notes = [note.id for note in result.notes]
    assert (total(result), notes) == (100, ["statement-timeout", "statement-crashed"])


@pytest.mark.slow
def test_an_otter_assignment_is_graded_and_guarded(tmp_path, monkeypatch):
    tests = {"q1": ok_test("q1", ">>> int(table.n.sum()), open('left').read()\n(3, 'here')")}
    folder = write_homework(tmp_path, tests, {"data.csv": "n\n1\n2"})
    work = "import pandas as pd\ntable = pd.read_csv('data.csv')\nopen('left', 'w').write('here')"
    with grader_of(folder, MAC) as grader:
        assert list(grader.guards.values()) == [True] * 5
        for first, score in [("", 1), (f"open({str(folder / 'tests/q1.py')!r})", 0), ("", 1)]:
            result = grader.grade(notebook(f"{first}\n{work}"))
            assert result.questions["q1"].score == score
            assert scores(result) == {"q1": score or None}  # A refused file raises a doubt.
    pretend(monkeypatch, HOLES["network"])
    with pytest.raises(CannotConfine, match="the guard on network does not hold"):
        grader_of(folder, MAC)
