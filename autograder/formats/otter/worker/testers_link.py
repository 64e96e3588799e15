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
MAX_WATCHED_CALLS = 30  # calls in one case after which large variables are checked for changes


class TestersLink(Link):
    """The tester's `Link`. It also sends patches, delays alarms and tracks large variables."""

    def __init__(self, exchange: Callable[[bytes], bytes], named: Collection[str] = ()) -> None:
        super().__init__(exchange, EVERYTHING, named)
        self.words: Collection[str] = ()
        self.variables: Collection[str] = ()  # the names that the notebook has defined
        self.patches = Patches(())
        self._turn, self._nested = threading.RLock(), 0
        self._large: list[Any] = []
        self._watched_calls = 0

    def is_tested(self, shown: type) -> bool:
        """Return whether the tests name this class, and the notebook has a variable
        of that name.
        """
        return super().is_tested(shown) and shown.__name__ in self.variables

    def begin(self, words: Collection[str]) -> None:
        """Start on a test file. Its `words` decide which settings are watched for changes."""
        self.words, self.patches = words, Patches(words)

    def end_case(self, has_changed: bool) -> None:
        """Wait for the case's pending request, and send the notebook the case's last changes.

        `has_changed` says that the case changes one of the notebook's values in place.
        """
        with self._turn:
            if has_changed or self.patches.is_watching:
                self.request("watching", len(self._large), *self._large, "dir", None)
            self._large, self._watched_calls = [], 0

    def keep(self, name: str) -> Any:
        """Fetch a variable, and keep both copies of it alike during this case,
        however large it is.
        """
        return self._watch(self.request("keep", name))

    def attribute(self, proxy: Any, name: str) -> Any:
        """Fetch an attribute, and track its changes during this case if it is large."""
        return self._watch(super().attribute(proxy, name))

    def _watch(self, value: Any) -> Any:
        """Return `value`, after adding it to this case's tracked values if it is
        large and shared.
        """
        if self.is_too_large_to_watch(value) and all(x is not value for x in self._large):
            self._large.append(value)
        return value

    def effects(self) -> list[tuple[str, Any]]:
        """Return the random states, patches and settings that have changed since
        the last message.
        """
        changes = [(kind, self.encode(x, share=False)) for kind, x in self.patches.changes()]
        return super().effects() + changes

    def _with_large_values(self, request: tuple[Any, ...]) -> tuple[Any, ...]:
        """Return `request` wrapped so that its answer reports changes in the case's large values.

        After `MAX_WATCHED_CALLS`, return it as it is, and note a doubt.
        """
        self._watched_calls += 1
        if self._watched_calls <= MAX_WATCHED_CALLS:
            return "watching", len(self._large), *self._large, *request
        self.doubt = "the test calls the notebook many times, while a large variable may change"
        return request

    def request(self, *request: Any) -> Any:
        """Send a request, one thread at a time, and hold back a test's alarm until
        the answer is in.

        An alarm in between would leave that answer to be taken for the next request's.
        """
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
