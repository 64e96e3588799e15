"""The entry point of a warm parent, or, where nothing can be confined, of a single worker.

A warm parent is started clean and only ever sees the public `Setup`. Notebooks go straight from
the judge to the worker that it forks, through pipes that it passes on unread.
"""

import contextlib
import gc
import importlib.util
import os
import signal
import socket
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable
from pathlib import Path

import psutil

from autograder.sandbox.channel import Channel
from autograder.sandbox.libraries import libraries_of
from autograder.sandbox.protocol import FIXED, Broken, Setup, Warmed
from autograder.sandbox.scratch import remove, wipe
from autograder.sandbox.worker.cells import statements_of
from autograder.sandbox.worker.imports import ImportRule
from autograder.sandbox.worker.readable import library_paths, package_paths, system_paths
from autograder.sandbox.worker.serve import Surroundings, serve
from autograder.sandbox.worker.shell import start_shell
from autograder.sandbox.worker.warm_up import warm_up

PRELOADED = ["numpy.linalg", "numpy.random", "numpy.ma", "math", "typing", "time", "encodings.idna"]
# These are slow to import, and are left for later by their package's own import.
PARTS = {"scipy": ["scipy.stats", "scipy.signal"], "sklearn": ["sklearn.linear_model"]}


def _import_allowed(setup: Setup) -> None:
    """With the parts that the handouts import. A package that is broken must stop the grading."""
    packages = [name for name in setup.imports if name != "matplotlib"]
    for name in [*PRELOADED, *packages, *["matplotlib.pyplot"] * setup.plots]:
        importlib.import_module(name)
    given = libraries_of((source for cells in setup.handouts for _, source in cells), {})
    parts = [name for name in sorted(given) if name.partition(".")[0] in packages]
    warm_up([*parts, *(part for name in packages for part in PARTS.get(name, []))])


def _enter(scratch: str, keep_environment: bool) -> None:
    kept = {name: os.environ[name] for name in FIXED}  # for libraries that are imported later
    if not keep_environment:
        os.environ.clear()
    os.environ.update(kept, HOME=scratch, TMPDIR=scratch)
    tempfile.tempdir = scratch
    os.chdir(scratch)


def _end_children() -> None:
    for child in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            child.kill()


def _leave_with(judge: int, scratch: str) -> None:
    """When the judge has gone, end this process and all that it has started."""
    with contextlib.suppress(psutil.NoSuchProcess):
        psutil.Process(judge).wait()
    _end_children()
    remove(scratch)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _keep_from_children(channel: Channel) -> None:
    """A child that held the pipes would keep the judge waiting after this process has died."""

    def let_go() -> None:
        with open(os.devnull, "r+b") as nowhere:
            for pipe in (channel.incoming, channel.outgoing):
                os.dup2(nowhere.fileno(), pipe.fileno())

    if sys.platform != "win32":
        os.register_at_fork(after_in_child=let_go)


def _stop(workers: list[int], scratch: str) -> None:
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    while workers:
        os.waitpid(workers.pop(), 0)
    wipe(scratch)


def _ending(worker: int) -> bytes:
    """Whether it has ended, and by which signal. It is left to be reaped."""
    ended = os.waitid(os.P_PID, worker, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    return bytes([bool(ended), ended.si_status if ended and ended.si_code == os.CLD_KILLED else 0])


def _fork_on_request(control: socket.socket, scratch: str, work: Callable[[Channel], None]) -> None:
    """A worker is reaped only when the next is asked for, so its pid is safe to kill till then."""
    workers: list[int] = []  # one for a notebook, and perhaps one beside it for the tests
    gc.collect()
    gc.freeze()
    try:
        while (request := socket.recv_fds(control, 1, 2))[0]:
            if not (pipes := request[1]):
                control.sendall(_ending(workers[request[0][0]]))
                continue
            if request[0] == b"+":
                _stop(workers, scratch)
            if (worker := os.fork()) == 0:
                try:
                    control.close()
                    work(Channel(open(pipes[0], "rb"), open(pipes[1], "wb"), trusted=True))  # noqa: SIM115
                finally:
                    os._exit(0)
            workers.append(worker)
            for pipe in pipes:
                os.close(pipe)
            control.sendall(worker.to_bytes(4, "little"))
    finally:
        _stop(workers, scratch)


def _prepare_lesson(setup: Setup, scratch: str) -> tuple[list[Path], Callable[[Channel], None]]:
    """Returns the packages that a worker may read, and its work."""
    _import_allowed(setup)
    readable = package_paths([*setup.imports, "IPython"])
    imports = ImportRule(setup.imports, {path.name.partition(".")[0] for path in readable}, scratch)
    variables = start_shell(imports, scratch)
    statements = [x for cells in setup.handouts for cell in cells for x in statements_of(*cell)]
    for statement in statements:  # Worked out here, they are ready in every worker.
        _ = statement.names, statement.only_binds, statement.checked
    handout = {statement.text for statement in statements}
    process = None if setup.guards else psutil.Process()
    around = Surroundings(variables, imports, handout, scratch, setup.limits, process)

    def work(channel: Channel) -> None:
        imports.enforce()
        serve(channel, around)

    return readable, work


def _run(channel: Channel, setup: Setup, scratch: str) -> None:
    warnings.simplefilter("ignore")
    if setup.otter:
        from autograder.sandbox.worker.otter.prepare import prepare_otter

        readable, work = prepare_otter(setup, scratch)
    else:
        readable, work = _prepare_lesson(setup, scratch)
    if setup.guards is None:
        _enter(scratch, keep_environment=False)
        _keep_from_children(channel)
        threading.Thread(target=_leave_with, args=[setup.judge, scratch], daemon=True).start()
        channel.send(Warmed(scratch, pid=os.getpid()))
        try:
            return work(channel)
        finally:
            _end_children()

    from autograder.sandbox.worker.confine import Confinement

    readable += system_paths() + (library_paths() if setup.uses_libraries else [])
    confinement = Confinement(setup, setup.guards, readable, Path(scratch))
    _enter(scratch, keep_environment=not setup.guards.environment)
    # Have every folder on the path listed now: a worker may open its files, but not list it.
    importlib.util.find_spec("no_such_module")
    channel.send(Warmed(scratch, [os.path.realpath(path) for path in readable]))
    channel.close()
    parent = os.getpid()

    def confined(channel: Channel) -> None:
        confinement.apply(parent)
        work(channel)

    return _fork_on_request(socket.socket(fileno=int(sys.argv[1])), scratch, confined)


def main() -> None:
    """The judge speaks on standard input and output, which student code must not get."""
    channel = Channel(open(os.dup(0), "rb"), open(os.dup(1), "wb"), trusted=True)  # noqa: SIM115
    with open(os.devnull, "r+b") as nowhere:
        for stream in (0, 1, 2):
            os.dup2(nowhere.fileno(), stream)
    with contextlib.suppress(Broken):
        setup = channel.receive()
        assert isinstance(setup, Setup)
        # A warm parent outlives a judge that is killed just long enough to clear up.
        scratch = setup.scratch or tempfile.mkdtemp(prefix="autograder-")
        try:
            _run(channel, setup, scratch)
        except Exception as error:
            channel.send(Warmed(error=f"{type(error).__name__}: {error}"))
        finally:
            remove(scratch)
    os._exit(0)
