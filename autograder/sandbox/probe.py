"""Finding out which guards really hold, by having a worker try to get past them."""

import tempfile
from pathlib import Path

from autograder.kit.questions import Question
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.supply import Sandbox
from autograder.sandbox.wire import Run

# Each attempt is harmless, and must raise. `folder` and `limit` are filled in.
ATTEMPTS = {
    "reading": "open(os.path.join(folder, 'secret')).close()",
    "writing": "open(os.path.join(folder, 'new'), 'w').close()",
    "network": "socket.socket(socket.AF_INET, socket.SOCK_DGRAM).close()",
    "processes": "os.fork() or os._exit(0)",
    "memory": "mmap.mmap(-1, 2 * limit).close()",
}
PROBE = """
import mmap, os, socket

def refused(attempt, folder={folder!r}, limit={limit}):
    try:
        eval(attempt)
    except OSError:
        return True
    return False

def probe():
    import numpy.polynomial, statistics
    return [refused(attempt) for attempt in {attempts!r}]
"""


def probe_guards(sandbox: Sandbox) -> dict[str, bool]:
    """Raises `CannotStart` if the guards cannot be had, or would stop honest code too."""
    if sandbox.setup.guards is None:
        return dict.fromkeys(ATTEMPTS, False)
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        Path(folder, "secret").touch()
        limit = sandbox.setup.limits.memory_mb * 2**20
        source = PROBE.format(folder=folder, limit=limit, attempts=list(ATTEMPTS.values()))
        with sandbox.session(Run([(1, source)], ["probe"], [], [])) as session:
            (outcome,) = session.call(Question("probe", {}, 0, results=["refused"]), [()])
    if outcome.kind != "value" or outcome.parts[0] is None:
        raise CannotStart(
            f"a confined worker cannot run plain code: {outcome.fault or outcome.kind}"
        )
    return dict(zip(ATTEMPTS, map(bool, outcome.parts[0]), strict=True))
