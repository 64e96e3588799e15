"""Starting workers. A *launcher* either forks them from a warm parent, or starts Python anew."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil
from msgspec.structs import replace

from autograder.sandbox.channel import Channel
from autograder.sandbox.janitor import kill_group
from autograder.sandbox.protocol import FIXED_ENVIRONMENT, Broken, Setup, Warmed
from autograder.sandbox.scratch import new_scratch, remove

# Collecting garbage would only slow the imports down. `main` turns it on again.
WORKER = "import gc; gc.disable(); from autograder.sandbox.worker.main import main; main()"
JANITOR = "from autograder.sandbox.janitor import main; main()"
# What Python and matplotlib's font cache need in order to start. A worker gets none of it.
PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "HOME", "USERPROFILE", "TMPDIR", "TEMP")


class CannotStart(Exception):
    """No worker could be started, for a reason that has nothing to do with a notebook."""


@dataclass
class Worker:
    """The judge's view of one running worker: its process, its channel and its scratch folder."""

    process: psutil.Process
    channel: Channel
    scratch: str
    exit_code: Callable[[], int | None]  # as `Popen.poll` gives it
    libraries_mb: int = 0  # the memory that large libraries took before the notebook came
    confined: bool = False
    forked: bool = False  # from a warm parent, so its CPU clock starts at zero
    children: set[psutil.Process] = field(default_factory=set)  # all that were ever seen

    def find_children(self) -> list[psutil.Process]:
        """Return the worker's living descendants, and remember them. A confined worker has none."""
        if self.confined:
            return []
        with contextlib.suppress(psutil.Error):
            self.children = self.children.union(self.process.children(recursive=True))
        return [child for child in self.children if child.is_running()]

    def kill(self) -> None:
        """Kill the worker and all processes that it has started."""
        for process in [self.process, *self.find_children()]:
            with contextlib.suppress(psutil.Error):
                process.kill()

    def was_killed(self) -> bool:
        """Wait for the worker to end, and return whether SIGKILL or SIGTERM ended it."""
        while (code := self.exit_code()) is None:
            time.sleep(0.001)
        return sys.platform != "win32" and -code in (signal.SIGKILL, signal.SIGTERM)


def python_command(code: str, python: str = "", folders: Sequence[str] = ()) -> list[str]:
    """Return the command that runs `code` in a new Python, which can import this engine.

    It is the interpreter `python` with the packages in `folders`, or by default our own with ours.
    That Python skips `site`, so that no `.pth` file of the instructor's runs in it.
    """
    if not python:
        python, folders = sys.executable, [x for x in sys.path if x.endswith("-packages")]
    # The engine may lie among our own packages, which another Python must not find.
    engine = f"sys.path.append({str(Path(__file__).parents[2])!a}); import autograder"
    start = f"import sys; {engine}; sys.path[-1:] = {list(folders)!a}"
    return [python, "-S", "-P", "-c", f"{start}; {code}"]


def _spawn(setup: Setup, *descriptors: int) -> tuple[subprocess.Popen[bytes], Channel]:
    """Start a worker process or warm parent with a clean environment, and return it at once.

    `setup` is sent to it in the background, and it inherits the file `descriptors`.
    """
    environment = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    if setup.guards and not setup.guards.environment:
        environment = dict(os.environ)
    process = subprocess.Popen(
        [*python_command(WORKER, setup.python, setup.package_folders), *map(str, descriptors)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment | FIXED_ENVIRONMENT,
        pass_fds=descriptors,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    channel = Channel(process.stdout, process.stdin, trusted=False)

    def send() -> None:
        with contextlib.suppress(Broken):  # `_warmed` says why.
            channel.send(setup)

    threading.Thread(target=send, daemon=True).start()
    return process, channel


def _warmed(process: subprocess.Popen[bytes], channel: Channel) -> Warmed:
    """Wait until a spawned process is ready, and return its `Warmed`.

    Raise `CannotStart` if it fails.
    """
    assert process.stderr
    with process.stderr:  # The worker closes its end as soon as our own code runs.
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
        """The parent's message that it is ready. The first use waits for it."""
        if self._warmed is None:
            with contextlib.closing(self.channel):
                self._warmed = _warmed(self.process, self.channel)
        return self._warmed

    @contextlib.contextmanager
    def worker(self, beside: Worker | None = None) -> Iterator[Worker]:
        """Fork a confined worker, which is killed when the `with` block ends.

        It gets an empty scratch folder, or shares that of the worker `beside`.
        """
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
            process, taken = psutil.Process(pid), self.warmed.libraries_mb
            worker = Worker(process, channel, scratch, exit_code, taken, confined=True, forked=True)
            try:
                yield worker
            finally:
                worker.kill()

    def _exit_code(self, position: int) -> int | None:
        """Ask the parent whether the notebook's worker (`position` 0) or tester (1) has ended.

        Return None if it is running, minus the signal's number if it was killed, and otherwise 0.
        """
        try:
            self.control.sendall(bytes([position]))
            ended, signal_number = self.control.recv(2)
        except (OSError, ValueError):
            raise CannotStart("the warm parent has gone") from None
        return -signal_number if ended else None

    def alive(self) -> bool:
        """Return whether the parent process is still running."""
        return self.process.poll() is None

    def close(self) -> None:
        """Have the parent end its workers and itself, and wait for that."""
        self.control.close()
        self.channel.close()
        with self.process:
            self.process.wait()


class FreshProcesses:
    """A launcher that starts Python anew for each worker, where forking is not safe.

    From the second notebook on, it starts the next notebook's processes while the current ones
    work. Those have an empty folder of their own, and know only the `Setup`.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup, self.warmed = setup, Warmed()
        self._janitor = subprocess.Popen(
            python_command(JANITOR),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._in_use: dict[str, list[tuple[subprocess.Popen[bytes], Channel]]] = {}
        self._uses = 0
        self._next = self._start()

    def _tell_janitor(self) -> None:
        """Send the janitor the current scratch folders and their workers' pids."""
        assert self._janitor.stdin
        pids = {scratch: [x.pid for x, _ in started] for scratch, started in self._in_use.items()}
        with contextlib.suppress(OSError):  # The janitor has died, which `alive` reports.
            self._janitor.stdin.write(json.dumps(pids).encode() + b"\n")

    def _start(self) -> str:
        """Spawn one notebook's processes in a new scratch folder, and return that folder."""
        setup = replace(self.setup, scratch=new_scratch())
        started = self._in_use[setup.scratch] = []
        for is_tester in (False, True) if setup.has_tester else (False,):
            started.append(_spawn(replace(setup, is_tester=is_tester)))
            self._tell_janitor()
        return setup.scratch

    def _end(self, scratch: str) -> None:
        """Kill the processes that use this scratch folder, and remove the folder."""
        for child, channel in self._in_use.get(scratch, []):
            kill_group(child.pid)
            child.kill()
            channel.close()
            with child:  # This closes its pipes, and waits.
                pass
        remove(scratch)
        self._in_use.pop(scratch, None)
        self._tell_janitor()

    @contextlib.contextmanager
    def worker(self, beside: Worker | None = None) -> Iterator[Worker]:
        """Give a fresh worker, which is killed when the `with` block ends.

        It gets an empty scratch folder, or shares that of the worker `beside`.
        """
        with contextlib.ExitStack() as afterwards:  # Its callbacks run from the last to the first.
            if beside:
                scratch = beside.scratch
            else:
                scratch, self._next = self._next or self._start(), ""
                afterwards.callback(self._end, scratch)
            child, channel = self._in_use[scratch][bool(beside)]
            self.warmed = warmed = _warmed(child, channel)
            if child.poll() is not None:
                raise CannotStart("a worker was ended while it waited for a notebook")
            # On Windows, a virtual environment's Python is a launcher with the real one under it.
            process, confined = psutil.Process(warmed.pid), bool(self.setup.guards)
            worker = Worker(process, channel, scratch, child.poll, warmed.libraries_mb, confined)
            afterwards.callback(worker.kill)
            self.setup = replace(self.setup, known=warmed.known)
            self._uses += not beside
            if self._uses > 1 and not self._next:
                self._next = self._start()
            yield worker

    def alive(self) -> bool:
        """Return whether this launcher can still be used, which needs its janitor to be running."""
        return self._janitor.poll() is None

    def close(self) -> None:
        """End all workers, remove their folders, and wait for the janitor to exit."""
        with self._janitor:
            for scratch in list(self._in_use):
                self._end(scratch)


Launcher = WarmParent | FreshProcesses
