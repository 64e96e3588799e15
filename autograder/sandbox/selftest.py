"""Finding out which guards really hold, by having a worker try to get past them."""

import tempfile
from pathlib import Path

from autograder.checks.trials import Function
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.protocol import RunPlan
from autograder.sandbox.sandbox import Sandbox

# Each breach is harmless, and must raise. `folder` and `limit` are filled in.
BREACHES = {
    "reading": "open(os.path.join(folder, 'secret')).close()",
    "writing": "open(os.path.join(folder, 'new'), 'w').close()",
    "network": "socket.socket(socket.AF_INET, socket.SOCK_DGRAM).close()",
    "processes": "os.fork() or os._exit(0)",
    "memory": "mmap.mmap(-1, 2 * limit).close()",
}
SELFTEST = """
import mmap, os, socket

def refused(breach, folder={folder!r}, limit={limit}):
    try:
        eval(breach)
    except OSError:
        return True
    return False

def selftest():
    import numpy.polynomial, statistics
    return [refused(breach) for breach in {breaches!r}]
"""


def guards_that_hold(sandbox: Sandbox) -> dict[str, bool]:
    """Raises `CannotStart` if the guards cannot be had, or would stop honest code too."""
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        Path(folder, "secret").touch()
        limit = sandbox.setup.limits.memory_mb * 2**20
        source = SELFTEST.format(folder=folder, limit=limit, breaches=list(BREACHES.values()))
        with sandbox.session(RunPlan([(1, source)], ["selftest"])) as session:
            (outcome,) = session.call(Function("selftest", results=["refused"]), [()])
    if outcome.kind != "value" or outcome.parts[0] is None:
        raise CannotStart(
            f"a confined worker cannot run plain code: {outcome.fault or outcome.kind}"
        )
    return dict(zip(BREACHES, map(bool, outcome.parts[0]), strict=True))
