"""Starting workers: forked from a warm parent and confined, or each a fresh process."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec
import psutil

from autograder.sandbox.protocol import Broken, Channel, Setup, Warmed

ENTRY_POINT = "autograder.sandbox.worker.main"
# What Python and matplotlib's font cache need in order to start. A worker gets none of it.
PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "HOME", "USERPROFILE", "TMPDIR", "TEMP")
FIXED = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",
    **{f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")},
    "VECLIB_MAXIMUM_THREADS": "1",
}


class CannotStart(Exception):
    """No worker could be started, for a reason that has nothing to do with a notebook."""


@dataclass
class Worker:
    process: psutil.Process
    channel: Channel
    scratch: str
    forked: bool = False  # so its CPU clock starts at zero


def _spawn(setup: Setup, *descriptors: int) -> tuple[subprocess.Popen[bytes], Channel]:
    """Without `site`, so that nothing which the instructor has installed runs by itself."""
    engine = Path(__file__).parents[2]
    roots = [entry for entry in sys.path if entry.endswith("-packages")] + [str(engine)]
    start = f"import sys; sys.path += {roots!r}; from {ENTRY_POINT} import main; main()"
    environment = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    if setup.guards and not setup.guards.environment:
        environment = dict(os.environ)
    process = subprocess.Popen(
        [sys.executable, "-S", "-P", "-c", start, *map(str, descriptors)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment | FIXED,
        pass_fds=descriptors,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    channel = Channel(process.stdout, process.stdin, trusted=False)
    with contextlib.suppress(Broken):  # `_warmed` says why.
        channel.send(setup)
    return process, channel


def _warmed(process: subprocess.Popen[bytes], channel: Channel) -> Warmed:
    assert process.stderr
    with process.stderr:  # It is let go of as soon as our own code runs there.
        try:
            reply = channel.receive()
        except Broken:
            last = process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise CannotStart(f"Python ended before the worker was ready ({last})") from None
    assert isinstance(reply, Warmed)
    if reply.error:
        raise CannotStart(reply.error)
    return reply


class WarmParent:
    """A process that has done the imports, and forks a confined worker for each notebook.

    It starts at once, and is waited for only when the first worker is needed.
    """

    def __init__(self, setup: Setup) -> None:
        self.control, theirs = socket.socketpair()
        with theirs:
            self.process, self.channel = _spawn(setup, theirs.fileno())
        self._warmed: Warmed | None = None

    @property
    def warmed(self) -> Warmed:
        if self._warmed is None:
            with contextlib.closing(self.channel):
                self._warmed = _warmed(self.process, self.channel)
        return self._warmed

    @contextlib.contextmanager
    def worker(self) -> Iterator[Worker]:
        scratch = self.warmed.scratch
        (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
        with contextlib.closing(Channel(open(our_in, "rb"), open(our_out, "wb"), False)) as channel:
            try:
                socket.send_fds(self.control, [b"+"], [their_in, their_out])
                pid = int.from_bytes(self.control.recv(4), "little")
            except OSError:
                pid = 0
            finally:
                os.close(their_in)
                os.close(their_out)
            if not pid:
                raise CannotStart("the warm parent has gone")
            process = psutil.Process(pid)
            try:
                yield Worker(process, channel, scratch, forked=True)
            finally:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()

    def alive(self) -> bool:
        return self.process.poll() is None

    def close(self) -> None:
        self.control.close()
        self.channel.close()
        with self.process:
            self.process.wait()


class FreshProcesses:
    """The portable way: no fork and no guards, but the same limits on time, memory and disk."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.warmed = Warmed()

    @contextlib.contextmanager
    def worker(self) -> Iterator[Worker]:
        scratch = tempfile.mkdtemp(prefix="autograder-")
        setup = msgspec.structs.replace(self.setup, scratch=scratch, judge=os.getpid())
        child, channel = _spawn(setup)
        launched = psutil.Process(child.pid)
        try:
            # On Windows, a virtual environment's Python is a launcher with the real one under it.
            yield Worker(psutil.Process(_warmed(child, channel).pid), channel, scratch)
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                for process in launched.children(recursive=True):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.kill()
            child.kill()
            child.wait()
            channel.close()
            shutil.rmtree(scratch, ignore_errors=True)

    def alive(self) -> bool:
        return True

    def close(self) -> None:
        """Nothing lives between workers."""
