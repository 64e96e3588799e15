"""One notebook as the judge sees it. Whatever stops the worker, the rest of the work is graded.

A worker that hangs, crashes or runs out of memory is killed. The next one runs the notebook again
without the statement at fault, or goes on with the next call.

Finding that statement takes a message before each one, which most notebooks have no need of. So a
first try is `hurried`: it is silent and has little time, and whatever stops it costs no points.
"""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from autograder.kit.calling import MAX_TEXT, Fault, Oracle, Outcome
from autograder.kit.questions import Question
from autograder.kit.values import MAX_AXES, MAX_NUMBERS, MAX_PARTS
from autograder.records import Limits
from autograder.sandbox import wire
from autograder.sandbox.launch import CannotStart, Worker
from autograder.sandbox.watchdog import Step, Watch, Watchdog

HURRIED = 0.5  # seconds for the whole notebook, or a whole batch of calls, on the first try
BRIEF = 0.15  # seconds for a statement, once the notebook has had its share
PATIENCE = 3  # statements that hang before the rest get only that
MAX_RESTARTS = 40  # then only definitions are run, and after as many again nothing is
KINDS = {
    *("value", "not-attempted", "no-return", "raised", "malformed-answer"),
    *("syntax-error", "import-not-allowed", "timeout", "crashed", "out-of-memory"),
}


class TryAgain(Exception):
    """The worker stopped for a reason that may be the machine's, so it must not cost points."""


@dataclass
class Account:
    """How one function has fared in one way of calling it."""

    seconds: float = 0.0
    returned: bool = False
    stops: int = 0
    last_stop: str = "timeout"


def _is_sound_fault(fault: Fault) -> bool:
    texts = (fault.type, fault.text, fault.code, fault.name)
    return max(map(len, texts)) <= MAX_TEXT and min(fault.cell, fault.line) >= 0


def _sound(outcome: Outcome) -> Outcome:
    """A worker's word is checked before anything is built on it."""
    arrays = [part for part in outcome.parts if part is not None]
    if (
        outcome.kind not in KINDS
        or len(outcome.parts) > (MAX_PARTS if outcome.kind == "value" else 0)
        or len(outcome.text) > MAX_TEXT
        or (outcome.fault and not _is_sound_fault(outcome.fault))
        or any(a.dtype != float or a.size > MAX_NUMBERS or a.ndim > MAX_AXES for a in arrays)
        or any(not a.size and max(a.shape) > 64 for a in arrays)
    ):
        raise wire.Broken
    return outcome


class Session:
    def __init__(
        self,
        start: Callable[[], AbstractContextManager[Worker]],
        watchdog: Watchdog,
        limits: Limits,
        run: wire.Run,
    ) -> None:
        self._start, self._watchdog, self.limits, self._run = start, watchdog, limits, run
        self._exit = contextlib.ExitStack()
        self._watch: Watch | None = None
        self._notebook_seconds = 0.0
        self._given_up = ""
        self._accounts: dict[tuple[object, ...], Account] = defaultdict(Account)
        self._ready: wire.Ready | None = None

    def close(self) -> None:
        self._watch = self._watchdog.watch = None
        self._exit.close()

    def _stop(self, watch: Watch, reason: str) -> str:
        """End the worker. Returns why it stopped: the watchdog's reason, or else this one."""
        self.close()
        if watch.verdict == "starved":
            raise TryAgain("the machine was too busy to give the worker its time")
        if self._run.hurried:
            raise TryAgain("the hurried try was stopped")
        return watch.verdict or reason

    def _step(self, limit: float) -> Step:
        return Step(min(limit, HURRIED) if self._run.hurried else limit)

    def _statement_limit(self, watch: Watch) -> float:
        hangs = sum(reason == "timeout" for _, reason in self._run.skip)
        if hangs >= PATIENCE or self._notebook_seconds + watch.used > self.limits.notebook_seconds:
            return min(BRIEF, self.limits.statement_seconds)
        if hangs:
            return min(self.limits.call_seconds, self.limits.statement_seconds)
        return self.limits.statement_seconds

    def _run_notebook(self, watch: Watch) -> None:
        """Run it once. If that fails, note the statement at fault."""
        channel, place, reason = watch.worker.channel, None, "crashed"
        statements = 2 * sum(len(source) + 1 for _, source in self._run.cells) + 1000  # at most
        with contextlib.suppress(wire.Broken):
            watch.step = self._step(self.limits.statement_seconds)
            channel.send(self._run)
            while isinstance(reply := channel.receive(), wire.At):
                statements -= 1
                if statements < 0 or (place is not None and reply.place <= place):
                    raise wire.Broken
                place, watch.step = reply.place, self._step(self._statement_limit(watch))
                if watch.used > 2 * self.limits.notebook_seconds:
                    reason = "timeout"
                    raise wire.Broken
            if isinstance(reply, wire.Ready):
                for kind, fault in reply.failures:
                    _sound(Outcome(kind, fault=fault))
                for outcome in reply.values.values():
                    _sound(outcome)
                self._ready, watch.step = self._ready or reply, None
                self._notebook_seconds += watch.used
                return
            reason = "out-of-memory" if isinstance(reply, wire.Exhausted) else reason
        self._notebook_seconds += watch.used
        reason = self._stop(watch, reason)
        if place is None:
            raise CannotStart(f"the worker stopped before the notebook began ({reason})")
        run = self._run
        overrun = watch.used > 2 * self.limits.notebook_seconds
        if len(run.skip) > 2 * MAX_RESTARTS or (overrun and run.definitions_only):
            self._given_up = reason
        run.skip.append((place, reason))
        run.definitions_only |= overrun or len(run.skip) > MAX_RESTARTS

    def _live(self) -> Watch | None:
        """A worker in which the notebook has run, unless it has proved impossible to run."""
        while self._watch is None and not self._given_up:
            worker = self._exit.enter_context(self._start())
            self._watch = self._watchdog.watch = watch = Watch(worker, self.limits)
            self._run_notebook(watch)
        return self._watch

    @property
    def ready(self) -> wire.Ready:
        """What the first whole run of the notebook reported."""
        if self._ready is None:
            self._live()
        return self._ready or wire.Ready()

    def answer(self, question: Question) -> Outcome:
        return self.ready.values.get(question.id) or Outcome(self._given_up or "malformed-answer")

    def _spent(self, account: Account) -> bool:
        """Stop calling what hangs. A function that works on some inputs gets more chances."""
        out_of_time = account.seconds > self.limits.judging_seconds
        return out_of_time or account.stops >= (6 if account.returned else 2)

    def _call_until_stopped(
        self,
        watch: Watch,
        question: Question,
        inputs: Sequence[Sequence[Any]],
        oracle: Oracle | None,
        account: Account,
    ) -> Iterator[Outcome]:
        """The inputs' outcomes, up to and including one that stops the worker."""
        channel, reason = watch.worker.channel, "crashed"
        steps = {name: list(each) for name, each in question.steps.items()} if oracle else None
        earlier = account.seconds - watch.used
        try:
            watch.step = self._step(self.limits.call_seconds)
            channel.send(wire.Call(question.id, inputs, len(question.results), steps))
            for _ in inputs:
                while isinstance(reply := channel.receive(), wire.Ask):
                    if oracle is None or reply.step not in question.steps:
                        raise wire.Broken
                    channel.send(wire.Told(oracle(reply.step, reply.args)))
                if not isinstance(reply, wire.Returned):
                    reason = "out-of-memory" if isinstance(reply, wire.Exhausted) else reason
                    raise wire.Broken
                yield _sound(reply.outcome)
                watch.step = self._step(self.limits.call_seconds)
                account.returned, account.seconds = True, earlier + watch.used
                if self._spent(account):
                    return self.close()
            watch.step = None
        except wire.Broken:
            account.stops, account.seconds = account.stops + 1, earlier + watch.used
            account.last_stop = self._stop(watch, reason)
            yield Outcome(account.last_stop)

    def call(
        self, question: Question, inputs: Sequence[Sequence[Any]], oracle: Oracle | None = None
    ) -> list[Outcome]:
        account = self._accounts[question.id, type(oracle), *(question.steps if oracle else ())]
        outcomes: list[Outcome] = []
        while (rest := inputs[len(outcomes) :]) and not self._spent(account):
            if (watch := self._live()) is None:
                break
            outcomes += self._call_until_stopped(watch, question, rest, oracle, account)
        return outcomes + [Outcome(self._given_up or account.last_stop) for _ in rest]
