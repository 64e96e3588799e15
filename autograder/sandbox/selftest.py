"""Finding out which guards really hold, by having a worker try to get past them."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.checks.trials import Function
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.otter_sandbox import OtterSandbox
from autograder.sandbox.otter_session import OtterSession
from autograder.sandbox.protocol import OtterPlan, RunPlan, Setup, TestPlan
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


@contextmanager
def _source(setup: Setup) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        Path(folder, "secret").touch()
        limit = setup.limits.memory_mb * 2**20
        yield SELFTEST.format(folder=folder, limit=limit, breaches=list(BREACHES.values()))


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
    return {name: case.passed for name, case in zip(BREACHES, tested.cases[1:], strict=True)}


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
    return dict(zip(BREACHES, map(bool, outcome.parts[0]), strict=True))
