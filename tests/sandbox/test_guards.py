"""Each guard holds, and each attempt succeeds with that guard off. Targets are the test's own."""

import contextlib
import os
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support import LESSON, ROOT, solved, total

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.grader import CannotConfine, GraderConfig
from autograder.model.assignment import Limits
from autograder.model.errors import UserError
from autograder.sandbox.protocol import Guards, RunPlan, Setup
from autograder.sandbox.sandbox import Sandbox
from autograder.selfcheck.trials import Function

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the guards need Linux")
LIMITS = Limits(memory_mb=200, disk_mb=2)
ATTEMPTS = {
    "files": [
        "open({reference!r}).read()",
        "open({engine!r}).read()",
        "open({other_package!r}).read()",
        "os.listdir({folder!r})",
        "open({folder!r} + '/private').read()",
        "open({folder!r} + '/new', 'w')",
        "open(f'/proc/{victim}/cmdline').read()",
        "os.rename({folder!r} + '/movable', {folder!r} + '/moved')",
        "os.mkdir({folder!r} + '/made')",
        "os.rmdir({folder!r} + '/empty')",
    ],
    "system_calls": [
        "socket.create_connection(('127.0.0.1', {port}))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
        "socket.socket(socket.AF_UNIX).connect({folder!r} + '/socket')",
        "os.fork() or os._exit(0)",
        "os.setsid()",
        "os.kill({victim}, 0)",
        "resource.prlimit({victim}, resource.RLIMIT_CORE, (0, 0))",
        "os.chmod({folder!r} + '/private', 0o644)",
        "os.utime({folder!r} + '/private')",
        "check(ctypes.CDLL(None).memfd_create(b'x', 0) < 0)",
        "check(ctypes.CDLL(None).prctl(1, 0))",
    ],
    "resources": [
        "mmap.mmap(-1, 400 * 2**20)",
        # Deleted first, or the watchdog would catch it as well.
        "(file := open('big', 'w'), os.unlink('big'), file.truncate(3 * 2**20))",
        "[open(os.devnull) for _ in range(100)]",
    ],
    "environment": [
        "os.environ['INSTRUCTOR_TOKEN']",
    ],
}
PROGRAM = """
import ctypes, mmap, os, resource, socket

def check(status):
    if status:
        raise OSError

def succeeds(attempt):
    try:
        eval(attempt)
    except (OSError, KeyError):
        return False
    return True
"""


@pytest.fixture
def targets(tmp_path, monkeypatch):
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "synthetic")
    (tmp_path / "private").write_text("synthetic")
    (tmp_path / "movable").touch()
    (tmp_path / "empty").mkdir()
    victim = subprocess.Popen(["sleep", "100"])
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket(socket.AF_UNIX) as local:
        local.bind(str(tmp_path / "socket"))
        local.listen()
        yield {
            "reference": str(LESSON.folder / "reference.py"),
            "engine": sys.modules["autograder.grading.grader"].__file__,
            "other_package": pytest.__file__,
            "folder": str(tmp_path),
            "port": server.getsockname()[1],
            "victim": victim.pid,
        }
    victim.kill()
    victim.wait()


def succeeded(guards, attempts):
    with (
        contextlib.closing(Sandbox(Setup(["numpy"], LIMITS, guards, []))) as sandbox,
        sandbox.session(RunPlan([(1, PROGRAM)], ["succeeds"])) as session,
    ):
        function = Function("succeeds", results=["success"])
        outcomes = session.call(function, [[attempt] for attempt in attempts])
    assert [outcome.fault or outcome.kind for outcome in outcomes] == ["value"] * len(attempts)
    return [
        attempt for attempt, outcome in zip(attempts, outcomes, strict=True) if outcome.parts[0]
    ]


@pytest.mark.parametrize("guard", ATTEMPTS)
def test_a_guard_is_what_stops_its_attempts(targets, guard):
    attempts = [attempt.format(**targets) for attempt in ATTEMPTS[guard]]
    assert succeeded(Guards(), attempts) == []
    assert succeeded(Guards(**{guard: False}), attempts) == attempts


def test_no_program_can_be_started(targets):
    attempts = ["check(os.system('true'))", "os.posix_spawn('/bin/true', ['true'], {})"]
    assert succeeded(Guards(), attempts) == []
    assert succeeded(Guards(files=False, system_calls=False), attempts) == attempts


def test_no_link_can_be_made(targets):
    attempts = ["os.symlink({folder!r}, 'soft')".format(**targets)]
    assert succeeded(Guards(files=False), attempts) == []
    assert succeeded(Guards(system_calls=False), attempts) == []
    assert succeeded(Guards(files=False, system_calls=False), attempts) == attempts


def test_a_readable_file_cannot_be_truncated_even_where_landlock_allows_it(targets):
    attempts = ["os.open({folder!r} + '/private', os.O_RDONLY | os.O_TRUNC)".format(**targets)]
    assert succeeded(Guards(files=False), attempts) == []
    assert succeeded(Guards(files=False, system_calls=False), attempts) == attempts


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root")
def test_root_loses_its_privileges(targets):
    Path(targets["folder"], "private").chmod(0)
    attempts = ["open({folder!r} + '/private').read()".format(**targets)]
    assert succeeded(Guards(files=False), attempts) == []
    assert succeeded(Guards(files=False, privileges=False), attempts) == attempts


@pytest.mark.parametrize(
    ("layer", "guards"),
    [
        ("files", "reading and writing"),
        ("system_calls", "network and processes"),
        ("resources", "memory"),
    ],
)
def test_the_selftest_notices_a_guard_that_is_off(layer, guards):
    with pytest.raises(CannotConfine, match=f"the guard on {guards} does not hold"):
        hidden_grader(LESSON.folder, GraderConfig((Guards(**{layer: False}),)))


def test_results_under_a_readable_path_are_refused():
    inside = Path(sysconfig.get_path("stdlib"), "json", "graded")
    with pytest.raises(UserError, match="which student code may read"):
        hidden_grader(LESSON.folder, GraderConfig(secret=(inside,)))
    with contextlib.closing(hidden_grader(LESSON.folder, GraderConfig(secret=(ROOT,)))) as grader:
        assert list(grader.guards.values()) == [True] * 5


@pytest.mark.parametrize(
    "code",
    [
        "for i in range(500): open(f'{i}', 'wb').write(bytes(2**21))",
        "import os\nfor i in range(20): os.makedirs(f'a/{i}'); np.save(f'a/{i}/x', np.ones(2**18))",
        pytest.param("import os\nfor i in range(1100): os.mkdir(f'{i}')", marks=pytest.mark.slow),
        pytest.param("import os\nwhile True: os.mkdir('d'); os.chdir('d')", marks=pytest.mark.slow),
        "import os\nfor i in range(30): os.mkdir('d' * 200); os.chdir('d' * 200)",
        "import os\nos.mkdir('locked', 0o300) or open('locked/hidden', 'w').close()",
        "import threading, time\nthreading.stack_size(2**16)\n"
        "[threading.Thread(target=time.sleep, args=[9]).start() for _ in range(99)], time.sleep(1)",
    ],
)
def test_many_files_folders_or_threads_are_stopped(patient, code):
    result = patient.grade(solved("", code))
    assert (total(result), [note.id for note in result.notes]) == (100, ["statement-crashed"])
    assert patient.grade(solved("", "import os; assert not os.listdir()")).notes == []


def test_the_workers_memory_holds_no_secret_and_no_earlier_notebook(patient):
    """The search must find what is planted for it, and reports that in an error."""
    assert total(patient.grade(solved("", "remembered = 'an earlier ' 'student'"))) == 100
    search = """
        import gc, sys
        gc.unfreeze()
        planted = ["planted for " "the search"]
        halves = [("an earlier", " student"), ("powers", " / total"), ("scaling-", "normalises")]
        texts = [x for x in gc.get_referents(*gc.get_objects()) if type(x) is str]
        found = [a for a, b in [*halves, ("planted for", " the")] if any(a + b in x for x in texts)]
        packages = ("otter", "autograder.grading", "autograder.formats", "autograder.sandbox")
        loaded = [name for name in packages if name in sys.modules]
        raise ValueError(found, loaded)
    """
    (note,) = patient.grade(solved("", search, blank=True)).notes
    assert note.values["error"] == "ValueError: (['planted for'], ['autograder.sandbox'])"
