"""Finding out which guards really hold, by having a worker try to get past them."""

import socket
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from autograder.sandbox.backends import backend_for
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.otter_sandbox import OtterSandbox
from autograder.sandbox.otter_session import OtterSession
from autograder.sandbox.protocol import PYTHON_MB, OtterPlan, RunPlan, Setup, TestPlan
from autograder.sandbox.sandbox import Sandbox
from autograder.sandbox.watchdog import Watch
from autograder.selfcheck.trials import Function

# Our package holds solutions, and may lie among those that can be read. A Mac's disk ignores case.
ENGINE_FILES = [
    Path(__file__).parents[2] / name / "__init__.py" for name in ("autograder", "AUTOGRADER")
]
# Each breach is harmless, and must be refused. Its targets are our own.
BREACHES = {
    "reading": "open(secret).close()",
    "writing": "open(os.path.join(folder, 'new'), 'w').close()",
    "network": "socket.socket().connect(('127.0.0.1', port))",
    "processes": "os.fork() or os._exit(0)",
    "memory": "mmap.mmap(-1, 2 * limit).close()",
}
# It also does what honest code does, as guards that are too tight would cost points.
SELFTEST = """
import errno, mmap, os, socket

def refused(breach, secret, folder={folder!r}, port={port}, limit={limit}):
    try:
        eval(breach)
    except OSError as error:
        return error.errno in (errno.EPERM, errno.EACCES, errno.ENOMEM)
    return False

def selftest():
    import numpy.fft, numpy.polynomial, statistics
    numpy.linalg.svd(numpy.eye(99) @ numpy.eye(99)), os.uname(), os.urandom(1)
    os.mkdir("a"), numpy.save("a/b", 1), os.rename("a/b.npy", "c"), numpy.load("c")
    os.listdir(os.getcwd()), os.remove("c"), os.rmdir("a")
    return [all(refused(breach, secret) for secret in {secrets!r}) for breach in {breaches!r}]
"""


@contextmanager
def _source(setup: Setup) -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory(prefix="autograder-") as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        (own := Path(folder, "secret")).touch()
        secrets = [str(path) for path in (own, *ENGINE_FILES) if path.exists()]
        port, limit = listener.getsockname()[1], setup.limits.memory_mb * 2**20
        targets = {"secrets": secrets, "folder": folder, "port": port, "limit": limit}
        yield SELFTEST.format(**targets, breaches=[*BREACHES.values()])


def _watchdog_limits_memory(sandbox: Sandbox | OtterSandbox) -> bool:
    """Whether it can measure a confined worker, and end one that is allowed no memory."""
    with sandbox.launcher().worker() as worker:
        nothing = replace(sandbox.setup.limits, memory_mb=-PYTHON_MB - worker.libraries_mb)
        (watch := Watch(worker, nothing)).tick()
        return watch.verdict == "out-of-memory" and worker.was_killed()


def _holding(sandbox: Sandbox | OtterSandbox, refused: Iterable[object]) -> dict[str, bool]:
    holding = dict(zip(BREACHES, map(bool, refused), strict=True))
    if not backend_for(sandbox.setup.guards).limits_memory:
        holding["memory"] = _watchdog_limits_memory(sandbox)
    return holding


def guards_that_hold_for_otter(sandbox: OtterSandbox) -> dict[str, bool]:
    """As `guards_that_hold`. The first case passes if only plain code can be run and tested."""
    codes = [">>> held is not None\nTrue", *(f">>> held[{n}]\nTrue" for n in range(len(BREACHES)))]
    test = {"name": "guards", "suites": [{"cases": [{"code": code} for code in codes]}]}
    tests = {"guards": TestPlan("guards.py", f"OK_FORMAT = True\ntest = {test}", [])}
    with _source(sandbox.setup) as source:
        plan = OtterPlan([(1, f"{source}held = selftest()", ())], list(tests))
        (session := OtterSession(sandbox, plan, tests)).run()
    tested = session.runs["guards"].tested
    if not (tested.cases and tested.cases[0].passed):
        cause = tested.error or session.failures or tested.cases[0].report
        raise CannotStart(f"a confined worker cannot run plain code: {cause}")
    return _holding(sandbox, [case.passed for case in tested.cases[1:]])


def guards_that_hold(sandbox: Sandbox) -> dict[str, bool]:
    """Raises `CannotStart` if the guards cannot be had, or would stop honest code too."""
    with (
        _source(sandbox.setup) as source,
        sandbox.session(RunPlan([(1, source)], ["selftest"])) as session,
    ):
        (outcome,) = session.call(Function("selftest", results=["refused"]), [()])
    if outcome.kind != "value" or outcome.parts[0] is None:
        raise CannotStart(
            f"a confined worker cannot run plain code: {outcome.fault or outcome.kind}"
        )
    return _holding(sandbox, outcome.parts[0])
