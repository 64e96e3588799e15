"""One notebook of an Otter assignment, as the judge sees it: it has each question tested in turn.

The judge passes the boundary's messages between worker and tester, and reads none. If either
hangs or dies, both are replaced, and all is run again without the statement or case at fault.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from autograder.sandbox.blame import Blame
from autograder.sandbox.launch import CannotStart, FreshProcesses, WarmParent
from autograder.sandbox.otter_sandbox import Libraries, OtterSandbox
from autograder.sandbox.protocol import (
    At,
    Broken,
    Check,
    Crossing,
    Failure,
    Gone,
    OtterPlan,
    Place,
    Request,
    Resume,
    Tested,
    TestPlan,
)
from autograder.sandbox.replies import mistake_in, sound_check
from autograder.sandbox.scratch import is_on_full_disk
from autograder.sandbox.watchdog import Step, Watch

MAX_RESTARTS = 100
MAX_CHECKS = 10  # of one question. One that is checked more often is tested at the end
# After so many hangs, what has not run yet gets only this share of the limit.
IMPATIENCE = ((6, 1 / 30), (2, 1 / 6), (0, 1))
AFTER_A_HANG = 1 / 10  # for a question's other cases
# A case that runs out of time after so many messages, or bytes, may have spent it on those.
BUSY_MESSAGES, BUSY_BYTES = 5000, 2**27


class TooSlow(Exception):
    """The notebook cannot be run to its end within the limits."""


class CasePlace(NamedTuple):
    question: str
    check: int  # how often the question has been tested before
    position: int


class Stopped(Exception):
    """A worker has not said what was due."""

    def __init__(self, watch: Watch, mistake: str = "crashed", gone: bool = False) -> None:
        self.watch, self.mistake, self.gone = watch, mistake, gone


class QuestionRun(NamedTuple):
    tested: Tested
    lost: dict[str, Failure]  # as it was at the check
    stops: dict[int, str]  # what stopped a worker, by the case's position


def _send(watch: Watch, message: Request) -> None:
    try:
        watch.worker.channel.send(message)
    except Broken:
        raise Stopped(watch, gone=True) from None


def _receive(watch: Watch, *due: type) -> Any:
    try:
        reply = watch.worker.channel.receive()
        if isinstance(reply, due):
            return sound_check(reply) if isinstance(reply, Check) else reply
    except Broken as error:
        raise Stopped(watch, gone=isinstance(error, Gone)) from None
    raise Stopped(watch, mistake_in(reply))


@dataclass
class OtterSession:
    sandbox: OtterSandbox
    plan: OtterPlan
    tests: Mapping[str, TestPlan]  # by the name that `grader.check` knows them by
    files: Mapping[str, bytes] = field(default_factory=dict)
    libraries: Libraries = frozenset()
    blame: Blame = field(default_factory=Blame)
    runs: dict[str, QuestionRun] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    _stopped_cases: dict[CasePlace, str] = field(default_factory=dict)
    _busy: set[Place | CasePlace | None] = field(default_factory=set)
    _finished: set[Place | CasePlace] = field(default_factory=set)  # in any of the runs
    _checks: Counter[str] = field(default_factory=Counter)
    _place: Place | CasePlace | None = None
    _seconds: float = 0.0  # of the earlier runs

    def _step(self, place: Place | CasePlace, limit: float) -> Step:
        if self._place:
            self._finished.add(self._place)
        self._place = place
        reasons = [*self._stopped_cases.values(), *(reason for _, reason in self.plan.skip)]
        share = next(share for hangs, share in IMPATIENCE if reasons.count("timeout") >= hangs)
        hung = (x[:2] for x, reason in self._stopped_cases.items() if reason == "timeout")
        if isinstance(place, CasePlace) and place[:2] in hung:
            share = min(share, AFTER_A_HANG)
        return Step(limit if place in self._finished else max(limit * share, min(limit, 1)))

    def _test(self, worker: Watch, tester: Watch, question: str, lost: dict[str, Failure]) -> None:
        limit, this = self.sandbox.setup.limits.call_seconds, (question, self._checks[question])
        stops = {x.position: why for x, why in self._stopped_cases.items() if x[:2] == this}
        place, step, before = self._place, worker.step, worker.used
        self._place, worker.step, tester.step = None, Step(limit), Step(limit)
        messages = size = 0
        _send(tester, replace(self.tests[question], skip=list(stops)))
        while not isinstance(message := _receive(tester, At, Crossing, Tested), Tested):
            if isinstance(message, At):
                worker.step = self._step(CasePlace(*this, message.place[1]), limit)
                tester.step, messages, size = Step(worker.step.limit), 0, 0
            else:
                _send(worker, message)
                _send(tester, reply := _receive(worker, Crossing))
                messages, size = messages + 1, size + len(message.data) + len(reply.data)
                if messages > BUSY_MESSAGES or size > BUSY_BYTES:
                    self._busy.add(self._place)
        for position, why in stops.items():
            busy = why == "timeout" and CasePlace(*this, position) in self._busy
            if busy and position < len(message.cases):
                message.cases[position].doubt = "it ran out of time while passing on many values"
        self.runs[question] = QuestionRun(message, lost, stops)
        if step and step.start is not None:
            step.start += worker.used - before
        self._finished.update(filter(None, [self._place]))
        self._place, worker.step, tester.step = place, step, None

    def _run_once(self, worker: Watch, tester: Watch) -> None:
        limits, latest = self.sandbox.setup.limits, (0, 0)
        self.runs, self._checks, self._place = {}, Counter(), None
        worker.step = Step(limits.statement_seconds)
        _send(worker, self.plan)
        while True:
            message = _receive(worker, At, Check)
            if self._seconds + worker.used + tester.used > 2 * limits.notebook_seconds:
                raise TooSlow
            if isinstance(message, At):
                if message.place <= latest:
                    raise Stopped(worker)
                latest = message.place
                worker.step = self._step(latest, limits.statement_seconds)
                continue
            if (question := message.question) not in self.tests:
                break
            self.runs.pop(question, None)
            if self._checks[question] < MAX_CHECKS:
                self._test(worker, tester, question, message.lost)
                self._checks[question] += 1
            _send(worker, Resume())
        self.failures = message.failures
        for question in [name for name in self.tests if name not in self.runs]:
            self._test(worker, tester, question, message.lost)
            _send(worker, Resume())
            _receive(worker, Check)

    def _leave_out(self, reason: str) -> None:
        if self._place is None:
            raise CannotStart(f"a worker stopped before it had begun ({reason})")
        if isinstance(self._place, CasePlace):
            self._stopped_cases[self._place] = reason
        else:
            self.plan.skip.append((self._place, reason))

    def run(self) -> None:
        """Fills `runs` and `failures`."""
        launcher = self.sandbox.launcher(self.libraries)
        try:
            self._run_until_done(launcher)
        except CannotStart:
            self.sandbox.discard(launcher)
            raise

    def _run_until_done(self, launcher: WarmParent | FreshProcesses) -> None:
        for _ in range(MAX_RESTARTS):
            with self.sandbox.workers(launcher, self.files) as (worker, tester):
                try:
                    return self._run_once(worker, tester)
                except Stopped as stop:
                    killed = stop.gone and stop.watch.worker.was_killed()
                    if why := self.blame.mistake_behind(
                        stop.watch, killed, self._place, stop.mistake
                    ):
                        self._leave_out(why)
                finally:
                    self._seconds += worker.used + tester.used
                    full = worker.disk_was_full or is_on_full_disk(worker.worker.scratch)
                    self.blame.disk_was_full |= full
        raise TooSlow
