"""Starting workers: forked from a warm parent and confined, or each a fresh process."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec
import psutil

from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import FIXED, Broken, Setup, Warmed
from autograder.sandbox.scratch import remove

ENTRY_POINT = "autograder.sandbox.worker.main"
# What Python and matplotlib's font cache need in order to start. A worker gets none of it.
PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "HOME", "USERPROFILE", "TMPDIR", "TEMP")


class CannotStart(Exception):
    """No worker could be started, for a reason that has nothing to do with a notebook."""


@dataclass
class Worker:
    process: psutil.Process
    channel: Channel
    scratch: str
    exit_code: Callable[[], int | None]  # as `Popen.poll` gives it
    forked: bool = False  # from a warm parent, so its CPU clock starts at zero
    children: set[psutil.Process] = field(default_factory=set)  # all that were ever seen

    def find_children(self) -> list[psutil.Process]:
        """The processes under it. A confined worker can start none."""
        if self.forked:
            return []
        with contextlib.suppress(psutil.Error):
            self.children = self.children.union(self.process.children(recursive=True))
        return [child for child in self.children if child.is_running()]

    def kill(self) -> None:
        for process in [self.process, *self.find_children()]:
            with contextlib.suppress(psutil.Error):
                process.kill()

    def was_killed(self) -> bool:
        """Wait for it to end. Whether another process ended it, rather than its own code."""
        while (code := self.exit_code()) is None:
            time.sleep(0.001)
        return sys.platform != "win32" and -code in (signal.SIGKILL, signal.SIGTERM)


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


def _end_group(process: subprocess.Popen[bytes]) -> None:
    """The group also holds the children whose parent has died."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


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
    def worker(self, beside: Worker | None = None) -> Iterator[Worker]:
        """It has an empty scratch folder, or else shares that of the one that it is `beside`."""
        scratch = self.warmed.scratch
        (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
        with contextlib.closing(Channel(open(our_in, "rb"), open(our_out, "wb"), False)) as channel:
            try:
                socket.send_fds(self.control, [b"&" if beside else b"+"], [their_in, their_out])
                pid = int.from_bytes(self.control.recv(4), "little")
            except OSError:
                pid = 0
            finally:
                os.close(their_in)
                os.close(their_out)
            if not pid:
                raise CannotStart("the warm parent has gone")
            exit_code = partial(self._exit_code, bool(beside))
            worker = Worker(psutil.Process(pid), channel, scratch, exit_code, forked=True)
            try:
                yield worker
            finally:
                worker.kill()

    def _exit_code(self, position: int) -> int | None:
        """Of one of the latest workers. Only its parent can know."""
        try:
            self.control.sendall(bytes([position]))
            ended, signal_number = self.control.recv(2)
        except (OSError, ValueError):
            raise CannotStart("the warm parent has gone") from None
        return -signal_number if ended else None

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
    def worker(self, beside: Worker | None = None) -> Iterator[Worker]:
        scratch = beside.scratch if beside else tempfile.mkdtemp(prefix="autograder-")
        setup = msgspec.structs.replace(self.setup, scratch=scratch, judge=os.getpid())
        with contextlib.ExitStack() as afterwards:  # Its callbacks run from the last to the first.
            afterwards.callback(remove, scratch)
            child, channel = _spawn(setup)
            afterwards.callback(channel.close)
            afterwards.callback(_end_group, child)
            # On Windows, a virtual environment's Python is a launcher with the real one under it.
            process = psutil.Process(_warmed(child, channel).pid)
            worker = Worker(process, channel, scratch, child.poll)
            afterwards.callback(worker.kill)
            yield worker

    def alive(self) -> bool:
        return True

    def close(self) -> None:
        """Nothing lives between workers."""
