"""The judge's side of one run of a notebook, in which each question is tested at one check.

A `Purpose` says which cases are run, and in which process. For an isolated run, the judge passes
the boundary's messages between the notebook's worker and the tester, and reads none of them. If a
process stops, the supervisor replaces it, and the run starts over without the statement or case
at fault. A case's first verdict stands, so a notebook gains nothing by crashing to try again.
"""

import importlib.util
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from autograder.sandbox.case_messages import (
    MAX_LOST,
    REPLIES,
    CaseReport,
    Check,
    Resume,
    RunCase,
    TestPlan,
    TestsLoaded,
)
from autograder.sandbox.protocol import MAX_FAILURES, MAX_VALUE, At, Broken, Crossing, Failure
from autograder.sandbox.replies import sound_failure
from autograder.sandbox.supervisor import (
    GaveUp,
    Incidents,
    Launchers,
    Preload,
    Stopped,
    Supervisor,
    receive,
    send,
)
from autograder.sandbox.watchdog import Timer, Watch
from autograder.selfcheck.calling import MAX_TEXT, Fault

SHARE_AFTER_TIMEOUT = 1 / 10  # of the time limit, for the other cases of the same question
LOADING = -1  # the position of a `CasePlace` while its test file is loaded
Skipped = list[tuple[Any, str]]  # places that have stopped a worker, each with the mistake's id


class Purpose(Enum):
    """Why a notebook is run."""

    COUNTING = auto()  # No case is run. This shows how often each question is checked.
    SCORING = auto()  # The tester runs every case.
    FEEDBACK = auto()  # The tester runs only the cases that a student may see.
    SECOND_OPINION = auto()  # The notebook's own worker runs every case.


class CasePlace(NamedTuple):
    """Identifies one test case."""

    question: str
    position: int  # in its test file


@dataclass
class CaseJob:
    """One notebook with its tests, as a format supplies them, and what all its runs share."""

    launchers: Launchers
    plan: Any  # the format's message that starts the notebook. It must have a field `skip`
    tests: Mapping[str, TestPlan]  # by the name of the question in a `Check`
    fill_scratch: Callable[[Path], None]  # puts the notebook's files into its empty folder
    preload: Preload = frozenset()
    show_hidden: bool = False  # whether students may see the reports of hidden cases
    # Adds the files that tests need to that folder, only where they run in the notebook's process.
    add_tests: Callable[[Path], None] | None = None
    incidents: Incidents = field(default_factory=Incidents)
    finished: set[Hashable] = field(default_factory=set)  # places that have run to their end
    settled: set[CasePlace] = field(default_factory=set)  # cases whose pass in the tester stands
    obstacles: dict[Hashable, str] = field(default_factory=dict)  # our limits that stopped places


@dataclass
class QuestionRun:
    """What one run has found out about one question."""

    check: int  # at which of its checks it was tested, from 1. The notebook's end is 0
    lost: dict[str, Failure]  # the names that were lost by then
    obstacle: str  # what the sandbox had kept the notebook from doing by then
    file: TestsLoaded = field(default_factory=TestsLoaded)
    reports: dict[int, CaseReport] = field(default_factory=dict)  # by position
    stops: dict[int, str] = field(default_factory=dict)  # the mistakes that stopped workers
    after_hidden: set[int] = field(default_factory=set)  # the cases that followed a hidden one


def _validate(message: At | Check) -> None:
    """Raise `Broken` for a `Check` that no honest worker would send."""
    if isinstance(message, Check):
        if len(message.lost) > MAX_LOST or len(message.failures) > MAX_FAILURES:
            raise Broken
        for failure in [*message.lost.values(), *message.failures]:
            sound_failure(failure)


def _unreadable_package(failures: Iterable[Failure]) -> str:
    """Return an obstacle if a cell failed to import a package that only the judge can read."""
    for _, fault in failures:
        lacking = fault.type == "ModuleNotFoundError" and fault.name.isidentifier()
        if lacking and fault.name != "autograder" and importlib.util.find_spec(fault.name):
            return f"cell {fault.cell} imports {fault.name}, which lies outside the sandbox"
    return ""


class CaseRun:
    """One run of a notebook in fresh workers. After `run`, the results are in the attributes.

    `test_at` says at which check to test each question, counted from 1. A question that is not
    checked so often is tested at the notebook's end. The places in `skipped` are not run.
    """

    def __init__(
        self, job: CaseJob, purpose: Purpose, test_at: Mapping[str, int], skipped: Skipped
    ) -> None:
        self.job, self.purpose, self.test_at = job, purpose, test_at
        self.questions: dict[str, QuestionRun] = {}  # those whose cases have all been dealt with
        self._begun: dict[str, QuestionRun] = {}
        self.checks: Counter[str] = Counter()  # how often the notebook has checked each question
        self.failures: list[Failure] = []  # of the first few cells that failed
        self.gave_up = False  # The notebook kept stopping, or passed its overall time.
        self.slowest_seconds = 0.0  # of any statement or case
        # What the notebook reported, and where it stopped, before a hidden case was run on it.
        self.failures_before_hidden: list[Failure] = []
        self.skipped_before_hidden = list(skipped)
        self._hidden_was_run = False
        has_tester = purpose in (Purpose.SCORING, Purpose.FEEDBACK)
        self._supervisor = Supervisor(
            job.launchers, job.preload, job.incidents, skipped, has_tester=has_tester
        )
        self._limits = job.launchers.setup.limits
        self._is_cut_short = False  # The running place has less time than the limit allows.

    @property
    def skipped(self) -> Skipped:
        """The statements and cases that have stopped a worker, each with the mistake's id."""
        return self._supervisor.skipped

    def _skipped_statements(self) -> Skipped:
        """Return those of `skipped` that are the notebook's statements."""
        return [each for each in self.skipped if not isinstance(each[0], CasePlace)]

    def _skipped_cases(self, question: str) -> dict[int, str]:
        """Return the mistake's id for each of the question's skipped cases, by position."""
        return {
            place.position: mistake
            for place, mistake in self.skipped
            if isinstance(place, CasePlace) and place.question == question
        }

    def _end_place(self) -> None:
        """Record that the running statement or case has finished, and how long it took."""
        self.job.finished.add(self._supervisor.place)
        for watch in self._supervisor.watches:
            if watch.timer and watch.timer.start is not None:
                self.slowest_seconds = max(self.slowest_seconds, watch.used - watch.timer.start)

    def _begin(self, place: Hashable, seconds: float, *watches: Watch) -> None:
        """Record that a statement or case begins, and start its timer on these `watches`.

        After timeouts, a place that has never finished gets less than `seconds`.
        """
        self._supervisor.place, allowed = place, seconds
        if place not in self.job.finished:
            allowed = self._supervisor.time_limit(seconds)
        self._is_cut_short = allowed < seconds
        if isinstance(place, CasePlace) and place not in self.job.finished:
            hung = [n for n, x in self._skipped_cases(place.question).items() if x == "timeout"]
            if hung:  # This case shares the fate of the question's first hang.
                allowed = min(allowed, max(seconds * SHARE_AFTER_TIMEOUT, 1))
                self._is_cut_short = CasePlace(place.question, hung[0]) in self.job.obstacles
        for watch in watches:
            watch.timer = Timer(allowed)

    def _note_stop(self, stop: Stopped, mistake: str) -> None:
        """Record an obstacle if a limit of ours, and not a fault of the notebook, caused `stop`."""
        place: Any = self._supervisor.place
        what = "the case" if isinstance(place, CasePlace) else f"cell {place[0]}"
        if not self._hidden_was_run:
            self.skipped_before_hidden = list(self.skipped)
        if mistake == "timeout" and stop.watch.timer:
            seconds = stop.watch.timer.limit
            self.slowest_seconds = max(self.slowest_seconds, seconds)
            if self._is_cut_short or not self._limits.time_costs_points:
                self.job.obstacles[place] = f"{what} was stopped after {seconds:g} s (--time-limit)"
        elif mistake == "out-of-memory":
            self.job.obstacles[place] = f"{what} ran out of memory (--memory-limit)"
        elif stop.is_over_limit:
            self.job.obstacles[place] = f"{what} left too many threads or files (--disk-limit)"

    def _obstacle_at(self, check: Check) -> str:
        """Return the first thing that the sandbox has kept the notebook from doing, or ""."""
        earlier = (place for place, _ in self._skipped_statements() if place[0] <= check.cell)
        stops = (self.job.obstacles.get(place, "") for place in earlier)
        found = check.obstacle[:MAX_TEXT], _unreadable_package(check.failures), *stops
        return next(filter(None, found), "")

    def _ask(self, worker: Watch, runner: Watch, place: CasePlace, request: object) -> Any:
        """Send `runner` a `TestPlan` or `RunCase`, and return its answer.

        Meanwhile a tester's messages are passed on to the notebook's `worker`, and back. `runner`
        is the process that runs the cases: the tester, or `worker` itself. `place` is the case that
        the time is charged to.
        """
        loading = self._limits.statement_seconds if place.position == LOADING else 0
        self._begin(place, max(self._limits.call_seconds, loading), worker, runner)
        expected: list[type] = [CaseReport if isinstance(request, RunCase) else TestsLoaded]
        expected += [Crossing] if runner is not worker else []
        send(runner, request)
        while isinstance(message := receive(runner, *expected), Crossing):
            send(worker, message)
            send(runner, receive(worker, Crossing))
        self._end_place()
        return message

    def _run_cases(self, worker: Watch, runner: Watch, question: str, run: QuestionRun) -> None:
        """Have `runner` load the question's test file and run its cases, and fill in `run`."""
        stops = self._skipped_cases(question)
        if LOADING in stops:
            run.file = TestsLoaded(error=f"it stopped the worker ({stops[LOADING]})")
            run.stops[LOADING] = stops[LOADING]
            return
        run.file = self._ask(worker, runner, CasePlace(question, LOADING), self.job.tests[question])
        for position, case in enumerate(run.file.cases):
            place, is_secret = CasePlace(question, position), case.hidden
            is_secret &= not self.job.show_hidden
            if is_secret and self.purpose is Purpose.FEEDBACK:
                continue
            self._hidden_was_run |= is_secret
            if position in stops:
                report = CaseReport(False, failure=(stops[position], Fault("")))
                report.obstacle = self.job.obstacles.get(place, "")
            else:
                request = RunCase(position, place not in self.job.settled)
                report = self._ask(worker, runner, place, request)
            if position not in run.reports:
                run.reports[position] = report
                run.stops |= {position: stops[position]} if position in stops else {}
                run.after_hidden |= {position} if self._hidden_was_run else set()

    def _test(self, watches: tuple[Watch, ...], question: str, check: Check) -> None:
        """Test a question on the notebook, which has paused at `check`.

        `watches` are those of the notebook's worker and, if there is one, of the tester.
        """
        worker, runner, supervisor = watches[0], watches[-1], self._supervisor
        number = self.checks[question] if check.question == question else 0
        new = QuestionRun(number, check.lost, self._obstacle_at(check))
        run = self._begun.setdefault(question, new)
        statement, timer, before = supervisor.place, worker.timer, worker.used
        was_cut_short = self._is_cut_short
        self._run_cases(worker, runner, question, new if question in self.questions else run)
        self.questions[question] = run
        if timer and timer.start is not None:  # The statement is not charged for its tests.
            timer.start += worker.used - before
        supervisor.place, runner.timer, self._is_cut_short = statement, None, was_cut_short
        worker.timer = timer

    def _next_check(self, worker: Watch) -> Check:
        """Follow the notebook's statements until it pauses, and return its `Check`."""
        supervisor = self._supervisor
        while True:
            message = receive(worker, At, Check, validate=_validate)
            used = supervisor.wasted_seconds + sum(watch.used for watch in supervisor.watches)
            if used > 2 * self._limits.notebook_seconds:
                raise GaveUp("timeout")
            if isinstance(message, Check):
                self.failures = message.failures
                if not self._hidden_was_run:
                    self.failures_before_hidden = [*message.failures, *message.lost.values()]
                return message
            latest: Any = supervisor.place or (0, 0)
            if message.place <= latest:
                raise Stopped(worker)
            self._end_place()
            self._begin(message.place, self._limits.statement_seconds, worker)

    def _attempt(self, watches: tuple[Watch, ...], has_enough: Callable[["CaseRun"], bool]) -> None:
        """Run the notebook in these new workers, and test it. Raise `Stopped` on a stop.

        `watches` are those of the notebook's worker and of any tester. The run ends early if
        `has_enough` is true after a question.
        """
        worker, tests = watches[0], self.job.tests
        for watch in watches:
            watch.worker.channel.decoder, watch.worker.channel.limit = REPLIES, MAX_VALUE
        self.job.fill_scratch(Path(worker.worker.scratch))
        if self.job.add_tests and self.purpose is Purpose.SECOND_OPINION:
            self.job.add_tests(Path(worker.worker.scratch))
        self.checks, worker.timer = Counter(), Timer(self._limits.statement_seconds)
        untested = [] if self.purpose is Purpose.COUNTING else list(tests)
        send(worker, replace(self.job.plan, skip=self._skipped_statements()))
        while (check := self._next_check(worker)).question in tests:
            self.checks[question := check.question] += 1
            if question in untested and self.checks[question] == self.test_at.get(question, 1):
                untested.remove(question)
                self._test(watches, question, check)
                if has_enough(self):
                    return
            send(worker, Resume())
        self._end_place()
        for question in untested:
            self._test(watches, question, check)
            if has_enough(self):
                return
            send(worker, Resume())
            receive(worker, Check, validate=_validate)

    def run(self, has_enough: Callable[["CaseRun"], bool] = lambda run: False) -> "CaseRun":
        """Run the notebook to its end, or until `has_enough` is true after a question.

        Return this object.
        """
        with closing(self._supervisor):
            try:
                self._supervisor.run(lambda *x: self._attempt(x, has_enough), self._note_stop)
            except GaveUp:
                self.gave_up = True
        return self
