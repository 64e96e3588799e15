"""Launching a notebook's workers, restarting them, and deciding whose fault a stop is.

A worker *stops* when it hangs, crashes, passes a limit or breaks the protocol. The `Supervisor`
then ends it, and decides between three outcomes:

- The notebook caused the stop. A new worker runs the notebook again, and skips the statement or
  test case at fault. A timeout counts at once, and a crash when it recurs at the same place.
- The machine may have caused the stop. A new worker tries the same again, and no points are lost.
- The machine keeps interfering. `TryAgain` is raised, and grading of the notebook starts over.

Every format uses this module, with a `Policy` of its own.
"""

import contextlib
import errno
import re
import tempfile
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from autograder.sandbox.confinement import backend_for
from autograder.sandbox.launch import CannotStart, FreshProcesses, Launcher, WarmParent
from autograder.sandbox.protocol import Broken, Exhausted, Gone, Setup
from autograder.sandbox.scratch import is_on_full_disk
from autograder.sandbox.watchdog import Watch, Watchdog
from autograder.selfcheck.calling import Fault

Preload = frozenset[str]  # the modules that a launcher's workers import before a notebook comes
MAX_WARM_PARENTS = 4  # kept by one grader
MAX_MACHINE_STOPS, MAX_UNCONFIRMED_STOPS = 8, 40  # for one notebook, before grading starts over
# How errors word a full disk. The last wording is NumPy's, which has no error number.
DISK_FULL = re.compile(
    rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|\[WinError 112\]|\d+ requested and \d+ written"
)


@dataclass(frozen=True)
class Policy:
    """One format's table of limits for supervising its workers."""

    max_skipped: int  # statements and cases that may be skipped before the notebook is given up
    # The longest time limit after a number of timeouts, so that many hangs still end soon.
    # With {1: 2.0, 3: 0.5}, a statement gets 2 s after the first timeout and 0.5 s after the third.
    seconds_after_timeouts: Mapping[int, float]
    watch_interval: float  # seconds between two measurements of a worker
    max_fresh_launchers: int  # kept where workers are not forked. Each holds an idle worker


class TryAgain(Exception):
    """The machine may have disturbed the grading of this notebook, so it must start over."""


class GaveUp(Exception):
    """The notebook cannot be run to its end. `mistake` is the id of what stopped it last."""

    def __init__(self, mistake: str) -> None:
        self.mistake = mistake


class Stopped(Exception):
    """The worker under `watch` did not send the reply that was expected.

    `mistake` is the id of the apparent cause, and `gone` is whether the worker closed its pipes.
    `said_exhausted` is whether it reported that it had passed a limit.
    """

    def __init__(
        self,
        watch: Watch,
        mistake: str = "crashed",
        gone: bool = False,
        said_exhausted: bool = False,
    ) -> None:
        self.watch, self.mistake, self.gone = watch, mistake, gone
        self._said_exhausted = said_exhausted

    @property
    def is_over_limit(self) -> bool:
        """Whether one of our limits ended the worker, and not a crash of its own."""
        return self._said_exhausted or bool(self.watch.verdict)


def send(watch: Watch, message: object) -> None:
    """Send a message to the worker under `watch`. Raise `Stopped` if the worker has gone."""
    try:
        watch.worker.channel.send(message)
    except Broken:
        raise Stopped(watch, gone=True) from None


def receive(watch: Watch, *expected: type, validate: Callable[[Any], object] | None = None) -> Any:
    """Return the next message from the worker under `watch`.

    Raise `Stopped` if the worker has gone, if the message is of none of the `expected` types, or
    if `validate` raises `Broken` for it.
    """
    try:
        reply = watch.worker.channel.receive()
        if isinstance(reply, expected):
            if validate:
                validate(reply)
            return reply
    except Broken as error:
        raise Stopped(watch, gone=isinstance(error, Gone)) from None
    if isinstance(reply, Exhausted):
        raise Stopped(watch, reply.mistake, said_exhausted=True)
    raise Stopped(watch)


class Launchers:
    """One grader's cache of launchers, with one for each set of preloaded modules.

    A launcher starts workers, which are the processes that run student code.
    """

    def __init__(self, setup: Setup, policy: Policy) -> None:
        self.setup, self.policy = setup, policy
        self.forks = backend_for(setup.guards).forks
        self.watchdog = Watchdog(policy.watch_interval)
        self.cached: dict[Preload, Launcher] = {}  # The one that was used last is last.

    def launcher(self, preload: Preload = frozenset()) -> Launcher:
        """Return the launcher that preloads these modules, and start it if it is not running.

        When the cache is full, the launcher that has gone unused the longest is closed.
        """
        if preload in self.cached and not self.cached[preload].alive():
            self.discard(preload)
        if (launcher := self.cached.pop(preload, None)) is None:
            setup = replace(self.setup, preload=sorted(preload))
            launcher = WarmParent(setup) if self.forks else FreshProcesses(setup)
        self.cached[preload] = launcher
        if len(self.cached) > (MAX_WARM_PARENTS if self.forks else self.policy.max_fresh_launchers):
            self.discard(next(iter(self.cached)))
        return launcher

    @property
    def latest(self) -> Launcher:
        """The launcher that was used last."""
        return self.launcher(next(reversed(self.cached), frozenset()))

    def discard(self, preload: Preload) -> None:
        """Close the launcher that preloads these modules, and remove it from the cache."""
        self.cached.pop(preload).close()

    def close(self) -> None:
        """Close every launcher, and stop the watchdog."""
        self.watchdog.close()
        for preload in list(self.cached):
            self.discard(preload)


@dataclass
class Incidents:
    """What has gone wrong so far in all the workers of one notebook."""

    disk_was_full: bool = False
    machine_stops: int = 0
    unconfirmed: set[Hashable] = field(default_factory=set)  # places where a worker crashed once

    def note_machine_stop(self, cause: str) -> None:
        """Count a stop that the notebook did not cause. Raise `TryAgain` if there are too many."""
        self.machine_stops += 1
        if self.machine_stops > MAX_MACHINE_STOPS:
            raise TryAgain(cause)

    def confirm_crash(self, place: Hashable) -> bool:
        """Record a crash at `place`, and return whether a worker has crashed there before."""
        if place in self.unconfirmed:
            self.unconfirmed.remove(place)
            return True
        self.unconfirmed.add(place)
        if len(self.unconfirmed) > MAX_UNCONFIRMED_STOPS:
            raise TryAgain("the worker keeps stopping, but never twice at the same place")
        return False

    def note_error(self, fault: Fault | None) -> None:
        """Set `disk_was_full` if an error in the student's code says that the disk is full."""
        self.disk_was_full |= bool(fault and DISK_FULL.search(fault.text))

    def refuse_full_disk(self, lost_points: bool) -> None:
        """Raise `TryAgain` if the notebook lost points and the machine's disk was full."""
        if self.disk_was_full and lost_points:
            raise TryAgain(f"the disk that holds {tempfile.gettempdir()} is full")


class Supervisor:
    """Starts, watches and replaces the workers that run one notebook.

    With `fast_path`, workers do not report where they are, so any stop raises `TryAgain`.
    With `has_tester`, each worker gets a second one beside it, for which `Setup` must allow.
    """

    def __init__(
        self,
        launchers: Launchers,
        preload: Preload,
        incidents: Incidents,
        skipped: Iterable[tuple[Any, str]] = (),
        fast_path: bool = False,
        has_tester: bool = False,
    ) -> None:
        self.launchers, self.preload, self.incidents = launchers, preload, incidents
        self.fast_path, self.has_tester = fast_path, has_tester
        self.skipped = list(skipped)  # each place that stopped a worker, with the mistake's id
        self.place: Hashable = None  # the statement or case that is running. The caller sets it
        self.watches: tuple[Watch, ...] = ()  # one for each worker that is alive
        self.wasted_seconds = 0.0  # used by the runs that the notebook itself has stopped
        self._workers = contextlib.ExitStack()

    def _start_workers(self) -> None:
        """Start the notebook's worker and any tester in one new scratch folder, and watch them."""
        setup, launcher = self.launchers.setup, self.launchers.launcher(self.preload)
        try:
            first = self._workers.enter_context(launcher.worker())
            watches = [Watch(first, setup.limits, setup.extra_disk)]
            if self.has_tester:
                tester = self._workers.enter_context(launcher.worker(beside=first))
                watches.append(Watch(tester, setup.limits, None))
        except CannotStart:
            self._workers.close()
            self.launchers.discard(self.preload)  # A dying launcher can look alive for a while.
            raise
        self.watches = self.launchers.watchdog.watches = tuple(watches)

    def close(self) -> None:
        """End the current workers, if any, and note whether the disk was full while they ran."""
        for watch in self.watches:
            full = watch.disk_was_full or is_on_full_disk(watch.worker.scratch)
            self.incidents.disk_was_full |= full
        if self.watches:
            self.watches = self.launchers.watchdog.watches = ()
        self._workers.close()

    def time_limit(self, seconds: float) -> float:
        """Return the time limit `seconds`, shortened by the policy for the timeouts so far."""
        timeouts = sum(mistake == "timeout" for _, mistake in self.skipped)
        table = self.launchers.policy.seconds_after_timeouts
        return min([seconds, *(most for count, most in table.items() if timeouts >= count)])

    def handle_stop(self, stop: Stopped, place: Hashable) -> str:
        """End the workers after a stop at `place`, and return the id of the notebook's mistake.

        Return "" if the stop is not held against the notebook, so that the same is tried again.
        That is so for a kill from outside, and for the first crash at a place.
        """
        if self.fast_path:
            raise TryAgain("the fast path was stopped")
        watch = stop.watch
        killed = stop.gone and watch.worker.was_killed()
        self.close()
        if watch.verdict == "starved":
            raise TryAgain("the machine was too busy to give the worker its time")
        mistake = watch.verdict or stop.mistake
        if killed and not watch.verdict:
            self.incidents.note_machine_stop("the worker keeps being killed from outside")
        elif watch.verdict == "timeout" and watch.killed_during is not watch.timer:
            self.incidents.note_machine_stop("the judge keeps falling behind the worker")
        elif mistake == "timeout" or self.incidents.confirm_crash(place):
            return mistake
        return ""

    def run(
        self, attempt: Callable[..., None], after_skip: Callable[[Stopped, str], None] | None = None
    ) -> None:
        """Call `attempt` with new workers' watches, again and again until it is not `Stopped`.

        The workers of the last attempt stay alive until `close`. When the notebook causes a stop,
        `self.place` is added to `skipped`, and `after_skip` is called with the stop and
        the mistake's id. Raise `GaveUp` when more is skipped than the policy allows.
        """
        while True:
            self.place = None
            self._start_workers()
            watches = self.watches
            try:
                return attempt(*watches)
            except Stopped as stop:
                if not (mistake := self.handle_stop(stop, self.place)):
                    continue
                if self.place is None:
                    raise CannotStart(f"a worker stopped before it had begun ({mistake})") from None
                self.skipped.append((self.place, mistake))
                self.wasted_seconds += sum(watch.used for watch in watches)
                if len(self.skipped) > self.launchers.policy.max_skipped:
                    raise GaveUp(mistake) from None
                if after_skip:
                    after_skip(stop, mistake)
