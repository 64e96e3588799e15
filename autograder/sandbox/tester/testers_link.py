"""The tester's end of the boundary, where a test may set alarms and start threads."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from autograder.sandbox.boundary.copier import Node, package_of
from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.tester.replies import ReplyLog

ALARMS = () if sys.platform == "win32" else (signal.SIGALRM, signal.SIGVTALRM, signal.SIGPROF)
POOL_PACKAGES = "multiprocessing", "concurrent"
# A shared value is no longer followed once it has been found unchanged in this many messages of one
# case, and checking it has serialised this many bytes. For a list of 10 kB, that is 400 messages.
MAX_IDLE, MAX_IDLE_BYTES = 200, 4 * 10**6
UNFOLLOWED = "the tests hold a large value, whose changes are no longer followed"
MAX_NESTED = 40  # calls from the notebook to a test and back, one inside the other


class CannotIsolate(Exception):
    """The running case needs something that the tester does not do, so it fails there."""


class TestersLink(Link):
    """The tester's `Link`. It keeps each case within its budget, and delays alarms."""

    # One case's budget for the boundary. A case that needs more is left to its second opinion.
    # Tests often simulate 10,000 trials, and those fit.
    max_messages, max_cpu_seconds = 25_000, 8.0

    def __init__(self, exchange: Callable[[bytes], bytes]) -> None:
        super().__init__(exchange, EVERYTHING)
        self._turn, self._nested = threading.RLock(), 0
        self.log, self._is_replaying = ReplyLog(), False
        self._lasting_assumption = ""
        self.states.move_on()
        self.begin_case()

    def begin_case(self) -> None:
        """Give the next case its budget, and forget what was noted about the last one."""
        self.assumption, self.raised = self._lasting_assumption, []
        for number in self.watched():
            self.shared[number].idle = 0
        self.has_given_up = self.has_bytes = False
        self._messages, self._seconds = 0, 0.0
        self.log.clear()

    @contextmanager
    def replaying(self) -> Iterator[None]:
        """Answer requests from the `log` during the block, and let nothing in it affect the case.

        A request that is not in the log raises `NotLogged`. The notebook is sent nothing.
        """
        with self._turn:
            before = self.assumption, self.has_given_up, self.calls
            self._is_replaying = True
            try:
                yield
            finally:
                self._is_replaying = False
                self.assumption, self.has_given_up, self.calls = before

    def give_up(self, reason: str) -> NoReturn:
        """Fail the running case for `reason`, even if it catches the `CannotIsolate`."""
        self.assumption, self.has_given_up = reason, True
        raise CannotIsolate(f"This case cannot be run apart from the notebook: {reason}.")

    def encode_other(self, value: Any, depth: int) -> Node:
        """Return a value's node as `Link` does, but for a pool one whose use gives the case up.

        A copy of a `ThreadPool` would hang, and a proxy would call here whatever it is given.
        """
        if package_of(type(value)) not in POOL_PACKAGES or issubclass(type(value), BaseException):
            return super().encode_other(value, depth)
        give_up = self.give_up

        class UnusablePool:
            def __getattr__(self, name: str) -> NoReturn:
                if name.startswith("_"):
                    raise AttributeError(name)
                give_up("the notebook uses the test's pool of threads")

        return super().encode_other(UnusablePool(), depth)

    def unused(self) -> list[int]:
        """Return the numbers of the shared values that both processes should stop synchronising.

        Those are the ones that the tests no longer hold, and large ones that have long been idle.

        Every message checks a shared value for changes, so one long list would slow all the calls
        of a simulation. The notebook may still change it, so this case and the link's later ones
        get an assumption, and with it a second opinion.
        """
        numbers = super().unused()
        for number in self.watched():
            entry = self.shared[number]
            if entry.idle >= MAX_IDLE and entry.idle * len(entry.content) >= MAX_IDLE_BYTES:
                self._lasting_assumption = UNFOLLOWED
                self.assume(UNFOLLOWED)
                numbers.append(number)
        return numbers

    def _spend(self) -> None:
        """Count one more message, and give the case up if it has spent its budget."""
        self._messages += 1
        if self._messages > self.max_messages or self._seconds > self.max_cpu_seconds:
            self.give_up("the test passes on too many calls or values")
        if self._nested >= MAX_NESTED:
            self.give_up("the test and the notebook call each other too deeply")

    def serve(self, action: str, *args: Any) -> Any:
        """Carry out a request from the notebook as `Link` does, within the case's budget."""
        self._spend()
        return super().serve(action, *args)

    def apply(self, effect: str, value: Any) -> None:
        """Repeat in the tester a side effect that the student's code had in the notebook.

        If the effect is printed text, the text is also added to the case's log.
        """
        super().apply(effect, value)
        if effect == "stdout":
            self.log.note_output(value)

    def _log(self, request: tuple[Any, ...], result: Any) -> None:
        """Log a reply. That sends the notebook nothing, even to copy a set of proxies."""
        calls, self._is_replaying = self.calls, True
        try:
            self.log.note(request, result)
        finally:
            self.calls, self._is_replaying = calls, False

    def request(self, *request: Any) -> Any:
        """Send a request, one thread at a time, and hold back a test's alarm until it is answered.

        An alarm in between would leave that answer to be taken for the next request's.
        """
        with self._turn:
            if self._is_replaying:
                return self.log.replay(request)
            self._spend()
            self.log.note_request(request)
            before = signal.pthread_sigmask(signal.SIG_BLOCK, ALARMS) if ALARMS else None
            self._nested, start = self._nested + 1, time.thread_time()
            try:
                result = super().request(*request)
                self.has_bytes |= type(result) in (bytes, bytearray)
                self._log(request, result)
                return result
            finally:
                self._nested -= 1
                self._seconds += 0 if self._nested else time.thread_time() - start
                if before is not None:
                    signal.pthread_sigmask(signal.SIG_SETMASK, before)
