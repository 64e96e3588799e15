"""Finding out which guards really hold, by having a worker try to get past them."""

import socket
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from autograder.sandbox.confinement import backend_for
from autograder.sandbox.protocol import PYTHON_MB, Setup
from autograder.sandbox.supervisor import Launchers
from autograder.sandbox.watchdog import Watch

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
def _selftest_source(setup: Setup) -> Iterator[str]:
    """Give the self-test's code. Its target file and listener exist during the `with` block."""
    with (
        tempfile.TemporaryDirectory(prefix="autograder-") as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        (own := Path(folder, "secret")).touch()
        secrets = [str(path) for path in (own, *ENGINE_FILES) if path.exists()]
        port, limit = listener.getsockname()[1], setup.limits.memory_mb * 2**20
        targets = {"secrets": secrets, "folder": folder, "port": port, "limit": limit}
        yield SELFTEST.format(**targets, breaches=[*BREACHES.values()])


def _watchdog_limits_memory(launchers: Launchers) -> bool:
    """Return whether the watchdog can measure a confined worker, and kill it for its memory.

    `launchers` start the worker that this is tried on.
    """
    with launchers.latest.worker() as worker:
        nothing = replace(launchers.setup.limits, memory_mb=-PYTHON_MB - worker.libraries_mb)
        (watch := Watch(worker, nothing)).tick()
        return watch.verdict == "out-of-memory" and worker.was_killed()


def guards_that_hold(
    launchers: Launchers, run: Callable[[str], Iterable[object]]
) -> dict[str, bool]:
    """Return, for each name in `BREACHES`, whether a confined worker is refused that breach.

    `run` must have a worker execute the source that it is given, and return the result of calling
    `selftest()` there. `launchers` start the workers whose confinement is tested.
    """
    with _selftest_source(launchers.setup) as source:
        holding = dict(zip(BREACHES, map(bool, run(source)), strict=True))
    if not backend_for(launchers.setup.guards).limits_memory:
        holding["memory"] = _watchdog_limits_memory(launchers)
    return holding
