"""A warm parent's life. Notebooks reach its workers through pipes that it passes on unread."""

import os
import signal
import socket
from collections.abc import Callable

from autograder.sandbox.channel import Channel
from autograder.sandbox.scratch import wipe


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


def fork_on_request(descriptor: int, scratch: str, work: Callable[[Channel], None]) -> None:
    """A worker is reaped only when the next is asked for, so its pid is safe to kill till then."""
    workers: list[int] = []  # one for a notebook, and perhaps one beside it for the tests
    control = socket.socket(fileno=descriptor)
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
