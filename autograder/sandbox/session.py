"""One notebook as the judge sees it. Whatever stops a worker, the rest of the work is graded.

A worker that hangs, crashes or runs out of memory is killed, and a new one is started:

- If it stopped while running the notebook, the new one runs it again without the statement at
  fault. Each hang shortens the time that later statements get, so that a notebook with hundreds of
  them still ends soon. Past `MAX_RESTARTS`, or twice the notebook's time, only definitions are run.
- If it stopped in a call, that input has failed. The new worker runs the notebook again, and goes
  on with the next input, until the function has used up its `Allowance`.

A stop that may be the machine's doing counts for nothing, and the new worker tries the same again.

To know the statement or input at fault, the worker must report before each one, which is slow and
which most notebooks never need. So the first try takes the *fast path*: the worker says nothing on
the way and has little time. If anything stops it, `TryAgain` starts over, and no points are lost.
"""

import contextlib
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from autograder.model.assignment import Limits
from autograder.sandbox import protocol
from autograder.sandbox.blame import Blame, TryAgain
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.channel import Channel
from autograder.sandbox.launch import CannotStart, Worker
from autograder.sandbox.plain_function import JudgesLink
from autograder.sandbox.protocol import Place, RunPlan, RunReport
from autograder.sandbox.replies import mistake_in, sound_outcome, sound_report
from autograder.sandbox.scratch import is_on_full_disk
from autograder.sandbox.watchdog import Step, Watch, Watchdog
from autograder.selfcheck.arguments import pack, refuse_to_pack, unpack
from autograder.selfcheck.calling import Outcome
from autograder.selfcheck.stand_ins import OwnResult, ReferenceSteps
from autograder.selfcheck.trials import CallAgain, Function

FAST_PATH_SECONDS = 0.5  # for the whole notebook, or a whole batch of calls, on the first try
BRIEF = 0.15  # seconds for a statement, once the notebook has had its share
PATIENCE = 3  # statements that hang before the rest get only that
MAX_RESTARTS = 40  # then only definitions are run, and after as many again nothing is


@dataclass
class Allowance:
    """The time and restarts that one function has used, with one set of stand-ins."""

    seconds: float = 0.0
    returned: bool = False
    stops: int = 0
    last_stop: str = "timeout"


def _names_of(steps: ReferenceSteps | None) -> dict[str, list[str]] | None:
    return {name: list(each) for name, each in steps.parameters.items()} if steps else None


def _reply(channel: Channel, steps: ReferenceSteps | None) -> object:
    """The worker's next message, once it has been told what it asks of the reference."""
    while isinstance(reply := channel.receive(), protocol.Ask):
        if steps is None or reply.step not in steps.parameters:
            raise protocol.Broken
        try:
            args = unpack(reply.args, trusted=False)
        except Exception:
            raise protocol.Broken from None
        result = steps.result(reply.step, args)
        is_own = isinstance(result, OwnResult)
        channel.send(protocol.Told(pack(result.like if is_own else result, refuse_to_pack), is_own))
    return reply


class Session:
    """`StudentCode` in a worker, which is started when needed and replaced when it stops."""

    def __init__(
        self,
        start: Callable[[RunPlan], AbstractContextManager[Worker]],
        watchdog: Watchdog,
        limits: Limits,
        plan: RunPlan,
        blame: Blame,
    ) -> None:
        self._start, self._watchdog, self.limits, self._plan = start, watchdog, limits, plan
        self.blame = blame
        self._exit = contextlib.ExitStack()
        self._watch: Watch | None = None
        self._notebook_seconds = 0.0  # of the runs that the notebook's own stops have wasted
        self._last_run_seconds = 0.0
        self._given_up = ""  # why the notebook cannot be run at all
        self._allowances: dict[tuple[object, ...], Allowance] = defaultdict(Allowance)
        self._report: RunReport | None = None
        self._disturbance: Exception | None = None
        self._links: dict[tuple[str, Watch | None], Link] = {}

    def anew(self, until: Place | None = None) -> "Session":
        """A session of the notebook up to a statement. Only one may have a worker at a time."""
        plan = replace(self._plan, until=until)
        plan.skip = [each for each in plan.skip if plan.reaches(each[0])]
        return Session(self._start, self._watchdog, self.limits, plan, self.blame)

    def close(self) -> None:
        """End the worker. A later call starts a new one."""
        if watch := self._watch:
            self.blame.disk_was_full |= watch.disk_was_full or is_on_full_disk(watch.worker.scratch)
            self._watch, self._watchdog.watches = None, ()
        self._exit.close()

    forget = close

    def _stop(self, watch: Watch, error: protocol.Broken, place: Hashable, mistake: str) -> str:
        """End the worker. Returns the mistake that stopped it, or "" if this does not count."""
        if self._plan.fast_path:
            raise TryAgain("the fast path was stopped")
        killed = isinstance(error, protocol.Gone) and watch.worker.was_killed()
        self.close()
        if mistake := self.blame.mistake_behind(watch, killed, place, mistake):
            self._notebook_seconds += self._last_run_seconds
        return mistake

    def _step(self, limit: float) -> Step:
        return Step(min(limit, FAST_PATH_SECONDS) if self._plan.fast_path else limit)

    def _statement_limit(self, watch: Watch) -> float:
        hangs = sum(reason == "timeout" for _, reason in self._plan.skip)
        if hangs >= PATIENCE or self._notebook_seconds + watch.used > self.limits.notebook_seconds:
            return min(BRIEF, self.limits.statement_seconds)
        if hangs:
            return min(self.limits.call_seconds, self.limits.statement_seconds)
        return self.limits.statement_seconds

    def _run_notebook(self, watch: Watch) -> None:
        """Run it once. If that fails, note the statement at fault."""
        channel, place, reason = watch.worker.channel, None, "crashed"
        statements = 2 * sum(len(source) + 1 for _, source in self._plan.cells) + 1000  # at most
        try:
            watch.step = self._step(self.limits.statement_seconds)
            channel.send(self._plan)
            while isinstance(reply := channel.receive(), protocol.At):
                statements -= 1
                if statements < 0 or (place is not None and reply.place <= place):
                    raise protocol.Broken
                place, watch.step = reply.place, self._step(self._statement_limit(watch))
                if watch.used > 2 * self.limits.notebook_seconds:
                    reason = "timeout"
                    raise protocol.Broken
            if not isinstance(reply, RunReport):
                reason = mistake_in(reply)
                raise protocol.Broken
            for _, fault in sound_report(reply).failures:
                self.blame.note_error(fault)
            self._report, watch.step = self._report or reply, None
            self._last_run_seconds = watch.used
        except protocol.Broken as error:
            self._last_run_seconds = watch.used
            if reason := self._stop(watch, error, place, reason):
                self._leave_out(watch, place, reason)

    def _leave_out(self, watch: Watch, place: Place | None, reason: str) -> None:
        if place is None:
            raise CannotStart(f"the worker stopped before the notebook began ({reason})")
        plan = self._plan
        overrun = watch.used > 2 * self.limits.notebook_seconds
        if len(plan.skip) > 2 * MAX_RESTARTS or (overrun and plan.definitions_only):
            self._given_up = reason
        plan.skip.append((place, reason))
        plan.definitions_only |= overrun or len(plan.skip) > MAX_RESTARTS

    def _ready_worker(self) -> Watch | None:
        """A worker in which the notebook has run, unless it has proved impossible to run."""
        while self._watch is None and not self._given_up:
            worker = self._exit.enter_context(self._start(self._plan))
            worker.channel.limit = protocol.MAX_REPLY + 16 * self._plan.room
            self._watch = watch = Watch(worker, self.limits)
            self._watchdog.watches = (watch,)
            self._run_notebook(watch)
        return self._watch

    @property
    def report(self) -> RunReport:
        """What the first whole run of the notebook reported."""
        if self._report is None:
            self._ready_worker()
        return self._report or RunReport()

    def answer(self, name: str) -> Outcome:
        return self.report.values.get(name) or Outcome(self._given_up or "malformed-answer")

    def _allowance(self, function: Function, steps: ReferenceSteps | None) -> Allowance:
        stand_ins = (steps.stored, *steps.parameters) if steps else ()
        return self._allowances[function.id, *stand_ins]

    def _spent(self, allowance: Allowance) -> bool:
        """Stop calling what hangs. A function that works on some inputs gets more chances."""
        out_of_time = allowance.seconds > self.limits.judging_seconds
        return out_of_time or allowance.stops >= (6 if allowance.returned else 2)

    def _call_until_stopped(
        self,
        watch: Watch,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None,
        allowance: Allowance,
    ) -> Iterator[Outcome]:
        """The inputs' outcomes, up to one that stops the worker, and with it if that counts."""
        channel, reason, left = watch.worker.channel, "crashed", len(inputs)
        replaced = _names_of(steps)
        earlier = allowance.seconds - watch.used
        try:
            watch.step = self._step(self.limits.call_seconds)
            channel.send(protocol.Call(function.id, inputs, len(function.results), replaced))
            for _ in inputs:
                if not isinstance(reply := _reply(channel, steps), protocol.Returned):
                    reason = mistake_in(reply)
                    raise protocol.Broken
                self.blame.note_error(sound_outcome(reply.outcome, self._plan.room).fault)
                yield reply.outcome
                left -= 1
                watch.step = self._step(self.limits.call_seconds)
                allowance.returned, allowance.seconds = True, earlier + watch.used
                if self._spent(allowance):
                    return self.close()
            watch.step = None
        except protocol.Broken as error:
            place = protocol.encode([function.id, replaced, inputs[-left]])
            if reason := self._stop(watch, error, place, reason):
                allowance.stops, allowance.seconds = allowance.stops + 1, earlier + watch.used
                allowance.last_stop = reason
                yield Outcome(reason)

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        allowance = self._allowance(function, steps)
        outcomes: list[Outcome] = []
        while (rest := inputs[len(outcomes) :]) and not self._spent(allowance):
            if (watch := self._ready_worker()) is None:
                break
            outcomes += self._call_until_stopped(watch, function, rest, steps, allowance)
        return outcomes + [Outcome(self._given_up or allowance.last_stop) for _ in rest]

    @contextlib.contextmanager
    def _in_plain_test(self) -> Iterator[None]:
        """A test would take any error for the student's, so one of the machine's is kept."""
        try:
            self.raise_if_disturbed()
            yield
        except (TryAgain, CannotStart) as error:
            self._disturbance = error
            raise

    def raise_if_disturbed(self) -> None:
        if self._disturbance:
            raise self._disturbance

    def link(self, function: Function, steps: ReferenceSteps | None) -> Link:
        """For a plain test of the function. When its worker stops, it raises `AssertionError`."""
        with self._in_plain_test():
            watch, allowance = self._ready_worker(), self._allowance(function, steps)

        @self._in_plain_test()
        def exchange(data: bytes) -> bytes:
            if watch is None or watch is not self._watch or self._spent(allowance):
                raise AssertionError(f"{function.id} does not finish")
            reply, before, start = None, watch.used, time.process_time()
            try:
                watch.step = self._step(self.limits.call_seconds)
                watch.worker.channel.send(protocol.FromPlainTest(data, id(link), _names_of(steps)))
                if not isinstance(reply := _reply(watch.worker.channel, steps), protocol.Crossing):
                    raise protocol.Broken
                watch.step = None
                return reply.data
            except protocol.Broken as error:
                if not self._stop(watch, error, function.id, mistake_in(reply)):
                    raise CallAgain from None
                allowance.stops += 1
                raise AssertionError(f"{function.id} does not finish") from None
            finally:
                allowance.seconds += watch.used - before + time.process_time() - start

        link = self._links.setdefault((function.id, watch), JudgesLink(exchange))
        return link
