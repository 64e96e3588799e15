"""The judge's side of the statement executor: run one notebook, then call its functions.

Whatever stops a worker, the rest of the work is graded. The `Supervisor` replaces the worker:

- If it stopped while running the notebook, the new worker skips the statement at fault. After
  `DEFINITIONS_ONLY_AFTER` such stops, or twice the notebook's time, only definitions are run.
- If it stopped in a call, that input has failed. The new worker runs the notebook again, and goes
  on with the next input, until the function has used up its `Allowance`.

To know the statement or input at fault, the worker must report before each one, which is slow and
which most notebooks never need. So the first try takes the *fast path*: the worker says nothing on
the way and has little time. If anything stops it, `TryAgain` starts over, and no points are lost.
"""

import contextlib
import re
import time
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from autograder.model.assignment import Limits
from autograder.sandbox import protocol
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.launch import CannotStart
from autograder.sandbox.plain_function import JudgesLink
from autograder.sandbox.protocol import Place, RunPlan, RunReport
from autograder.sandbox.replies import reply_decoder, sound_report
from autograder.sandbox.supervisor import (
    GaveUp,
    Incidents,
    Launchers,
    Policy,
    Preload,
    Stopped,
    Supervisor,
    TryAgain,
    receive,
    send,
)
from autograder.sandbox.watchdog import TICK, Timer, Watch
from autograder.selfcheck.arguments import pack, refuse_to_pack, unpack
from autograder.selfcheck.calling import Outcome
from autograder.selfcheck.stand_ins import OwnResult, ReferenceSteps
from autograder.selfcheck.trials import CallAgain, Function

FAST_PATH_SECONDS = 0.5  # for the whole notebook, or a whole batch of calls, on the first try
SHORTEST_SECONDS = 0.15  # for each statement, once the notebook has used up its time
DEFINITIONS_ONLY_AFTER = 40  # skipped statements
PLOTTING = "matplotlib", "pylab", "mpl_toolkits"
IPYTHON = re.compile(r"^[%!]|IPython|get_ipython|display|\b(In|Out|_[iod]h)\b", re.M)
MAX_ENCODED = 4096
# Inputs with their bytes, by the arguments' ids. Holding them keeps those ids from being reused.
ENCODED: dict[tuple[int, ...], tuple[Sequence[Any], Raw]] = {}


def policy_for(limits: Limits) -> Policy:
    """Return the supervisor's limits for notebooks that are run statement by statement."""
    return Policy(
        max_skipped=2 * DEFINITIONS_ONLY_AFTER,
        seconds_after_timeouts={1: limits.call_seconds, 3: SHORTEST_SECONDS},
        watch_interval=TICK,
        max_fresh_launchers=4,  # with and without each of the two modules in `_preload_for`
    )


def _preload_for(plan: RunPlan, launchers: Launchers) -> Preload:
    """Return which of pyplot and IPython a worker must import before it runs this plan.

    `launchers` start the workers. They tell which packages are allowed, and whether a worker is
    forked from a process that has imported IPython already.
    """
    code = "\n".join(source for number, source in plan.cells if plan.reaches((number, 0)))
    plots = "matplotlib" in launchers.setup.imports and any(name in code for name in PLOTTING)
    # A warm parent always has IPython, as it then costs a worker nothing.
    ipython = not launchers.forks and (not plan.fast_path or bool(IPYTHON.search(code)))
    return frozenset(["matplotlib.pyplot"] * plots + ["IPython"] * ipython)


@dataclass
class Allowance:
    """The time and restarts that one function has used, with one set of stand-ins."""

    seconds: float = 0.0
    returned: bool = False
    stops: int = 0
    last_stop: str = "timeout"


def _encoded(args: Sequence[Any]) -> Any:
    """Return a probe's arguments, which never change, serialised once for all notebooks."""
    if not (known := ENCODED.get(key := tuple(map(id, args)))):
        if len(ENCODED) >= MAX_ENCODED:
            ENCODED.clear()
        known = ENCODED[key] = tuple(args), Raw(protocol.encode(args))
    return known[1]


def _parameter_names(steps: ReferenceSteps | None) -> dict[str, list[str]] | None:
    """Return the parameter names of each step that the reference stands in for, or None."""
    return {name: list(each) for name, each in steps.parameters.items()} if steps else None


def _receive_result(watch: Watch, steps: ReferenceSteps | None, expected: type) -> Any:
    """Return the worker's next message of the `expected` type.

    Until it comes, answer each request for the reference's result of one of `steps`. A request
    for any other step raises `Stopped`.
    """
    while isinstance(reply := receive(watch, protocol.Ask, expected), protocol.Ask):
        if steps is None or reply.step not in steps.parameters:
            raise Stopped(watch)
        try:
            args = unpack(reply.args, trusted=False)
        except Exception:
            raise Stopped(watch) from None
        result = steps.result(reply.step, args)
        is_own = isinstance(result, OwnResult)
        send(watch, protocol.Told(pack(result.like if is_own else result, refuse_to_pack), is_own))
    return reply


class Session:
    """One notebook's functions and answers, as the judge's `StudentCode`.

    They live in a worker, which is started when it is first needed and replaced when it stops.
    """

    def __init__(self, launchers: Launchers, plan: RunPlan, incidents: Incidents) -> None:
        self._launchers, self._plan, self.incidents = launchers, plan, incidents
        self.limits = launchers.setup.limits
        preload = _preload_for(plan, launchers)
        self._supervisor = Supervisor(launchers, preload, incidents, plan.skip, plan.fast_path)
        self._last_run_seconds = 0.0
        self._given_up = ""  # the id of the mistake for which the notebook cannot be run at all
        self._allowances: dict[tuple[object, ...], Allowance] = defaultdict(Allowance)
        self._report: RunReport | None = None
        self._disturbance: Exception | None = None
        self._links: dict[tuple[str, Watch | None], Link] = {}

    def anew(self, until: Place | None = None) -> "Session":
        """Return a new session of the same notebook, which ends before the statement at `until`.

        Without `until`, it runs the whole notebook. Only one session may have a worker at a time.
        """
        plan = replace(self._plan, until=until)
        plan.skip = [each for each in self._supervisor.skipped if plan.reaches(each[0])]
        return Session(self._launchers, plan, self.incidents)

    def close(self) -> None:
        """End the worker. A later call starts a new one, which runs the notebook again."""
        self._supervisor.close()

    forget = close

    def _timer(self, seconds: float) -> Timer:
        """Return a timer with this limit, or with the fast path's limit if that is shorter.

        The fast path is a run in which the worker does not report its progress.
        """
        return Timer(min(seconds, FAST_PATH_SECONDS) if self._plan.fast_path else seconds)

    def _statement_limit(self, watch: Watch) -> float:
        """Return the seconds that the notebook's next statement may take."""
        if self._supervisor.wasted_seconds + watch.used > self.limits.notebook_seconds:
            return min(SHORTEST_SECONDS, self.limits.statement_seconds)
        return self._supervisor.time_limit(self.limits.statement_seconds)

    def _run_notebook(self, watch: Watch) -> None:
        """Have a new worker run the notebook, and keep its report. Raise `Stopped` if it fails."""
        supervisor, plan, latest = self._supervisor, self._plan, None
        statements = 2 * sum(len(source) + 1 for _, source in plan.cells) + 1000  # at most
        watch.worker.channel.limit = protocol.MAX_REPLY + 16 * plan.max_numbers
        watch.worker.channel.decoder = reply_decoder(plan.max_numbers)
        watch.timer = self._timer(self.limits.statement_seconds)
        send(watch, replace(plan, skip=supervisor.skipped))
        while isinstance(reply := receive(watch, protocol.At, RunReport), protocol.At):
            statements -= 1
            if statements < 0 or (latest is not None and reply.place <= latest):
                raise Stopped(watch)
            supervisor.place = latest = reply.place
            watch.timer = self._timer(self._statement_limit(watch))
            if watch.used > 2 * self.limits.notebook_seconds:
                raise Stopped(watch, "timeout")
        try:
            sound_report(reply)
        except protocol.Broken:
            raise Stopped(watch) from None
        for _, fault in reply.failures:
            self.incidents.note_error(fault)
        self._report, watch.timer = self._report or reply, None
        self._last_run_seconds = watch.used

    def _after_skip(self, stop: Stopped, mistake: str) -> None:
        """Run only definitions from now on, if the notebook keeps stopping or is far too slow.

        Raise `GaveUp` if even its definitions are too slow.
        """
        too_slow = stop.watch.used > 2 * self.limits.notebook_seconds
        if too_slow and self._plan.definitions_only:
            raise GaveUp(mistake)
        too_many = len(self._supervisor.skipped) > DEFINITIONS_ONLY_AFTER
        self._plan.definitions_only |= too_slow or too_many

    def _ready_worker(self) -> Watch | None:
        """Return the watch of a worker that has run the notebook, or None if it cannot be run."""
        if not self._supervisor.watches and not self._given_up:
            try:
                self._supervisor.run(self._run_notebook, self._after_skip)
            except GaveUp as error:
                self._given_up = error.mistake
        return next(iter(self._supervisor.watches), None)

    def _handle_stop_in_call(self, stop: Stopped, call: Hashable) -> str:
        """End a worker that stopped in `call`. Return the mistake's id, or "" to call again.

        `call` identifies the function and its input, so that a second crash there is recognised.
        """
        if mistake := self._supervisor.handle_stop(stop, call):
            self._supervisor.wasted_seconds += self._last_run_seconds
        return mistake

    @property
    def report(self) -> RunReport:
        """The report of the notebook's first complete run. The first use runs the notebook.

        It is empty if the notebook cannot be run at all.
        """
        if self._report is None:
            self._ready_worker()
        return self._report or RunReport()

    def answer(self, name: str) -> Outcome:
        """Return the outcome for the variable `name`: the answer, or why there is none."""
        return self.report.values.get(name) or Outcome(self._given_up or "malformed-answer")

    def _allowance(self, function: Function, steps: ReferenceSteps | None) -> Allowance:
        """Return the record of the time and restarts that `function` has used.

        There is a separate record for each set of `steps` that the reference stands in for.
        """
        stand_ins = (steps.stored, *steps.parameters) if steps else ()
        return self._allowances[function.id, *stand_ins]

    def _is_used_up(self, allowance: Allowance) -> bool:
        """Return whether a function has used up its time or its restarts, and is called no more.

        It may stop two workers, or six if it has returned for some input.
        """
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
        """Yield the function's outcome for each input, until the worker stops or time runs out.

        The input that stops the worker gets an outcome only if the stop is the notebook's fault.
        """
        left, replaced = len(inputs), _parameter_names(steps)
        encoded, earlier = list(map(_encoded, inputs)), allowance.seconds - watch.used
        try:
            watch.timer = self._timer(self.limits.call_seconds)
            send(watch, protocol.Call(function.id, encoded, len(function.results), replaced))
            while left:
                outcomes = _receive_result(watch, steps, protocol.Returned).outcomes
                if len(outcomes) > left:
                    raise Stopped(watch)
                for outcome in outcomes:
                    self.incidents.note_error(outcome.fault)
                yield from outcomes
                left -= len(outcomes)
                watch.timer = self._timer(self.limits.call_seconds)
                allowance.returned, allowance.seconds = True, earlier + watch.used
                if self._is_used_up(allowance):
                    return self.close()
            watch.timer = None
        except Stopped as stop:
            call = protocol.encode([function.id, replaced, inputs[-left]])
            if mistake := self._handle_stop_in_call(stop, call):
                allowance.stops, allowance.seconds = allowance.stops + 1, earlier + watch.used
                allowance.last_stop = mistake
                yield Outcome(mistake)

    def call(
        self,
        function: Function,
        inputs: Sequence[Sequence[Any]],
        steps: ReferenceSteps | None = None,
    ) -> list[Outcome]:
        """Call the student's function on each input, and return one outcome for each.

        The reference stands in for `steps`. A worker that stops is replaced. Once the function's
        allowance is used up, the remaining inputs fail without being tried. `steps` are the
        student's other functions for which the reference solution's results are used. An allowance
        is the time and the restarts that one function may use.
        """
        allowance = self._allowance(function, steps)
        outcomes: list[Outcome] = []
        while (rest := inputs[len(outcomes) :]) and not self._is_used_up(allowance):
            if (watch := self._ready_worker()) is None:
                break
            outcomes += self._call_until_stopped(watch, function, rest, steps, allowance)
        return outcomes + [Outcome(self._given_up or allowance.last_stop) for _ in rest]

    @contextlib.contextmanager
    def _in_plain_test(self) -> Iterator[None]:
        """Remember a disturbance by the machine in the `with` block, for `raise_if_disturbed`.

        The error is raised too, but a plain test would swallow it as the student's.
        """
        try:
            self.raise_if_disturbed()
            yield
        except (TryAgain, CannotStart) as error:
            self._disturbance = error
            raise

    def raise_if_disturbed(self) -> None:
        """Raise the `TryAgain` or `CannotStart` that a plain test has swallowed, if any."""
        if self._disturbance:
            raise self._disturbance

    def link(self, function: Function, steps: ReferenceSteps | None) -> Link:
        """Return the end of the boundary through which a plain test calls `function`.

        Its requests raise `AssertionError` if the student's code stops the worker. A plain test is
        one that calls the student's function like any Python function. The reference solution's
        results are used in place of the student's functions in `steps`.
        """
        with self._in_plain_test():
            watch, allowance = self._ready_worker(), self._allowance(function, steps)

        @self._in_plain_test()
        def exchange(data: bytes) -> bytes:
            if (
                watch is None
                or watch not in self._supervisor.watches
                or self._is_used_up(allowance)
            ):
                raise AssertionError(f"{function.id} does not finish")
            before, start = watch.used, time.process_time()
            try:
                watch.timer = self._timer(self.limits.call_seconds)
                send(watch, protocol.FromPlainTest(data, id(link), _parameter_names(steps)))
                reply: protocol.Crossing = _receive_result(watch, steps, protocol.Crossing)
                watch.timer = None
                return reply.data
            except Stopped as stop:
                if not self._handle_stop_in_call(stop, function.id):
                    raise CallAgain from None
                allowance.stops += 1
                raise AssertionError(f"{function.id} does not finish") from None
            finally:
                allowance.seconds += watch.used - before + time.process_time() - start

        link = self._links.setdefault((function.id, watch), JudgesLink(exchange))
        return link
