"""The entry point of a warm parent, or, where workers are not forked, of a single worker.

It is started clean, and until it is ready it sees nothing but the public `Setup`.
"""

import contextlib
import gc
import importlib.util
import mmap
import os
import random
import sys
import tempfile
import warnings
from collections.abc import Callable

import numpy.random

from autograder.sandbox.channel import Channel
from autograder.sandbox.confinement import backend_for
from autograder.sandbox.protocol import FIXED_ENVIRONMENT, Broken, Exhausted, Setup, Warmed
from autograder.sandbox.scratch import new_scratch, remove
from autograder.sandbox.worker.heap import fill_gaps_in_heap
from autograder.sandbox.worker.warm_up import libraries_mb


def _enter_scratch(scratch: str, keep_environment: bool) -> None:
    """Make `scratch` the working, home and temporary folder, and clear other environment variables.

    The variables of `FIXED_ENVIRONMENT` stay. With `keep_environment`, all do.
    """
    kept = {
        name: os.environ[name] for name in FIXED_ENVIRONMENT
    }  # for libraries that are imported later
    if not keep_environment:
        os.environ.clear()
    os.environ.update(kept, HOME=scratch, TMPDIR=scratch)
    tempfile.tempdir = scratch
    os.chdir(scratch)


def _serve_notebook(serve: Callable[[Channel], None], channel: Channel) -> None:
    """Seed the random generators and call `serve`. Tell the judge if memory runs out in it."""
    reserve = mmap.mmap(-1, 2**22)  # Freed later, so that there is memory to send the message.
    random.seed(0)
    numpy.random.seed(0)
    try:
        serve(channel)
    except MemoryError:
        reserve.close()
        channel.send(Exhausted("out-of-memory"))


def _run(channel: Channel, setup: Setup, scratch: str) -> None:
    """Prepare the executor and the guards, tell the judge so, and then do this process's work.

    A warm parent forks a worker for each request. A fresh worker confines itself, and serves one
    notebook.
    """
    warnings.simplefilter("ignore")
    known, serve = importlib.import_module(setup.executor).prepare(setup, scratch)
    backend = backend_for(setup.guards)
    confine = confine_tester = backend.prepare(setup, known.readable, scratch)
    if setup.testers_folder:
        confine_tester = backend.prepare(setup, [*known.readable, setup.testers_folder], scratch)
    _enter_scratch(scratch, keep_environment=bool(setup.guards and not setup.guards.environment))
    # Have every folder on the path listed now: a worker may open its files, but not list it.
    importlib.util.find_spec("no_such_module")
    warmed = Warmed(scratch, known, os.getpid(), libraries_mb())
    if backend.forks:
        fill_gaps_in_heap()
    gc.freeze()
    gc.enable()
    if not backend.forks:
        (confine_tester if setup.is_tester else confine)(channel)
        channel.send(warmed)
        try:
            return _serve_notebook(serve, channel)
        finally:
            backend.leave()

    from autograder.sandbox.worker.forking import fork_on_request

    def confined(channel: Channel, is_tester: bool) -> None:
        (confine_tester if is_tester else confine)(channel)
        _serve_notebook(serve, channel)

    channel.send(warmed)
    channel.close()
    return fork_on_request(int(sys.argv[1]), scratch, confined)


def main() -> None:
    """Receive the `Setup`, run as a warm parent or a worker, and exit.

    The judge's pipes arrive as standard input and output. They are moved to other descriptors
    first, so that a notebook's printing cannot reach them.
    """
    channel = Channel(open(os.dup(0), "rb"), open(os.dup(1), "wb"), trusted=True)  # noqa: SIM115
    with open(os.devnull, "r+b") as nowhere:
        for stream in (0, 1, 2):
            os.dup2(nowhere.fileno(), stream)
    with contextlib.suppress(Broken):
        setup = channel.receive()
        assert isinstance(setup, Setup)
        scratch = setup.scratch or new_scratch()
        try:
            _run(channel, setup, scratch)
        except Exception as error:
            channel.send(Warmed(error=f"{type(error).__name__}: {error}"))
        finally:
            if not setup.scratch:  # A warm parent outlives a killed judge just long enough.
                remove(scratch)
    os._exit(0)
