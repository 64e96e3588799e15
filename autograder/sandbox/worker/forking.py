"""A warm parent's main loop. It passes pipes to the workers that it forks, and sees no notebook."""

import os
import signal
import socket
from collections.abc import Callable

from autograder.sandbox.channel import Channel
from autograder.sandbox.scratch import wipe


def _kill_and_wipe(workers: list[int], scratch: str) -> None:
    """Kill and reap the workers with these pids, empty the list, and wipe the scratch folder."""
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    while workers:
        os.waitpid(workers.pop(), 0)
    wipe(scratch)


def _exit_status(worker: int) -> bytes:
    """Return two bytes: whether the worker has ended, and the signal that killed it or 0.

    The worker is not reaped.
    """
    ended = os.waitid(os.P_PID, worker, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    return bytes([bool(ended), ended.si_status if ended and ended.si_code == os.CLD_KILLED else 0])


def fork_on_request(descriptor: int, scratch: str, work: Callable[[Channel, bool], None]) -> None:
    """Fork a worker that runs `work` for each request on the socket `descriptor`, until it closes.

    A request with two pipes starts a worker: "+" after ending the earlier ones, and "&" beside
    them, as their tester, which `work` is told. A request without pipes asks for a worker's exit
    status. A worker is reaped only at the next "+", so the judge can safely kill its pid till then.
    """
    workers: list[int] = []  # one for a notebook, and perhaps one beside it for the tests
    control = socket.socket(fileno=descriptor)
    try:
        while (request := socket.recv_fds(control, 1, 2))[0]:
            if not (pipes := request[1]):
                control.sendall(_exit_status(workers[request[0][0]]))
                continue
            if request[0] == b"+":
                _kill_and_wipe(workers, scratch)
            if (worker := os.fork()) == 0:
                try:
                    control.close()
                    channel = Channel(open(pipes[0], "rb"), open(pipes[1], "wb"), trusted=True)  # noqa: SIM115
                    work(channel, request[0] == b"&")
                finally:
                    os._exit(0)
            workers.append(worker)
            for pipe in pipes:
                os.close(pipe)
            control.sendall(worker.to_bytes(4, "little"))
    finally:
        _kill_and_wipe(workers, scratch)
