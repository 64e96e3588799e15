"""The tester's end of the boundary, where a test may patch, set alarms and start threads."""

import signal
import sys
import threading
from collections.abc import Callable, Collection
from typing import Any

from autograder.sandbox.boundary.library_recipes import EVERYTHING
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.boundary.patches import Patches

ALARMS = () if sys.platform == "win32" else (signal.SIGALRM, signal.SIGVTALRM, signal.SIGPROF)
MAX_NESTED = 40  # calls from the notebook to a test and back, one inside the other
MAX_WATCHED_CALLS = 30  # of a case, at which changes in its large variables are looked for


class TestersLink(Link):
    def __init__(self, exchange: Callable[[bytes], bytes], named: Collection[str] = ()) -> None:
        super().__init__(exchange, EVERYTHING, named)
        self.words: Collection[str] = ()
        self.variables: Collection[str] = ()  # the names of the notebook's
        self.patches = Patches(())
        self._turn, self._nested = threading.RLock(), 0
        self._large: list[Any] = []
        self._watched_calls = 0

    def is_tested(self, shown: type) -> bool:
        return super().is_tested(shown) and shown.__name__ in self.variables

    def begin(self, words: Collection[str]) -> None:
        """`words` are those in the test file."""
        self.words, self.patches = words, Patches(words)

    def end_case(self, has_changed: bool) -> None:
        """Waits for a test's thread, and lets the notebook know what the case has changed."""
        with self._turn:
            if has_changed or self.patches.is_watching:
                self.request("watching", len(self._large), *self._large, "dir", None)
            self._large, self._watched_calls = [], 0

    def keep(self, name: str) -> Any:
        """Fetch a variable, and keep the two copies alike during this case, however large."""
        return self._watch(self.request("keep", name))

    def attribute(self, proxy: Any, name: str) -> Any:
        return self._watch(super().attribute(proxy, name))

    def _watch(self, value: Any) -> Any:
        if self.is_too_large_to_watch(value) and all(x is not value for x in self._large):
            self._large.append(value)
        return value

    def effects(self) -> list[tuple[str, Any]]:
        changes = [(kind, self.encode(x, share=False)) for kind, x in self.patches.changes()]
        return super().effects() + changes

    def _with_large_values(self, request: tuple[Any, ...]) -> tuple[Any, ...]:
        self._watched_calls += 1
        if self._watched_calls <= MAX_WATCHED_CALLS:
            return "watching", len(self._large), *self._large, *request
        self.doubt = "the test calls the notebook many times, while a large variable may change"
        return request

    def request(self, *request: Any) -> Any:
        """An alarm waits for the answer, or the next request would be given that."""
        if self._large and request[0] == "special" and request[2] == "__call__":
            request = self._with_large_values(request)
        with self._turn:
            if self._nested >= MAX_NESTED:
                self.doubt = "the test and the notebook call each other too deeply"
                raise RecursionError(self.doubt)
            has_alarms = ALARMS and (
                "signal" in self.words or signal.getitimer(signal.ITIMER_REAL)[0]
            )
            before = signal.pthread_sigmask(signal.SIG_BLOCK, ALARMS) if has_alarms else None
            self._nested += 1
            try:
                return super().request(*request)
            finally:
                self._nested -= 1
                if before is not None:
                    signal.pthread_sigmask(signal.SIG_SETMASK, before)
