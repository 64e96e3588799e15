"""The judge's side of running one Otter notebook, and of testing each question at its check.

The judge passes the boundary's messages between the notebook's worker and the tester, and reads
none of them. If either process stops, the supervisor replaces both, and everything is run again
without the statement or test case at fault.
"""

import shutil
from collections import Counter
from collections.abc import Hashable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from autograder.formats.otter.messages import (
    MAX_LOST,
    REPLIES,
    Check,
    OtterPlan,
    Resume,
    Tested,
    TestPlan,
)
from autograder.model.assignment import Limits
from autograder.sandbox.protocol import (
    MAX_FAILURES,
    MAX_VALUE,
    At,
    Broken,
    Crossing,
    Failure,
    Place,
)
from autograder.sandbox.replies import sound_failure
from autograder.sandbox.supervisor import (
    GaveUp,
    Incidents,
    Launchers,
    Policy,
    Preload,
    Stopped,
    Supervisor,
    receive,
    send,
)
from autograder.sandbox.watchdog import Timer, Watch

MAX_CHECKS = 10  # of one question. A question that is checked more often is tested at the end
SHARE_AFTER_TIMEOUT = 1 / 10  # of the time limit, for the other cases of the same question
# A case that times out after this many messages or bytes may have spent its time on the boundary.
BUSY_MESSAGES, BUSY_BYTES = 5000, 2**27


def policy_for(limits: Limits) -> Policy:
    """Return the supervisor's limits for the notebooks of an Otter assignment."""
    seconds = max(limits.statement_seconds, limits.call_seconds)
    return Policy(
        max_skipped=100,
        seconds_after_timeouts={2: max(seconds / 6, 1), 6: max(seconds / 30, 1)},
        watch_interval=0.1,  # The time limits are long, and each measurement takes time.
        max_fresh_launchers=1,  # Idle workers with large libraries take much memory.
    )


class CasePlace(NamedTuple):
    """Identifies one run of one test case."""

    question: str
    check: int  # how often the question has been tested before
    position: int  # of the case in its test file


class QuestionRun(NamedTuple):
    """The result of testing one question, with what is needed to explain its failures."""

    tested: Tested
    lost: dict[str, Failure]  # the names that were lost when the question was checked
    stops: dict[int, str]  # the mistake's id for each case that stopped a worker, by position


def _validate(message: At | Check) -> None:
    """Raise `Broken` for a `Check` that no honest worker would send."""
    if isinstance(message, Check):
        if len(message.lost) > MAX_LOST or len(message.failures) > MAX_FAILURES:
            raise Broken
        for failure in [*message.lost.values(), *message.failures]:
            sound_failure(failure)


def _copy_files(data: Path, own_files: Mapping[str, bytes], scratch: Path) -> None:
    """Copy the assignment's `data` folder and the student's `own_files` into `scratch`.

    Where both have a file, the assignment's wins at the top level, and the student's wins inside
    a folder. That is what Otter does.
    """
    for path in data.rglob("*"):
        copy = scratch / path.relative_to(data)
        copy.mkdir() if path.is_dir() else shutil.copyfile(path, copy)
    for name, content in own_files.items():
        path = scratch / name
        inside = path.resolve().is_relative_to(scratch.resolve())
        if inside and ("/" in name or not path.exists()):
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


class OtterSession:
    """Runs one notebook with its tests. After `run`, the results are in `runs` and `failures`.

    `tests` are keyed by the name that `grader.check` takes, and `files` are the student's own.
    """

    def __init__(
        self,
        launchers: Launchers,
        plan: OtterPlan,
        tests: Mapping[str, TestPlan],
        files: Mapping[str, bytes],
        preload: Preload = frozenset(),
    ) -> None:
        self.plan, self.tests, self.files, self._setup = plan, tests, files, launchers.setup
        self.incidents = Incidents()
        self.runs: dict[str, QuestionRun] = {}  # A question without a verdict is absent.
        self.failures: list[Failure] = []  # of the first few cells that failed
        self._supervisor = Supervisor(launchers, preload, self.incidents)
        self._busy: set[Hashable] = set()  # the cases that sent much across the boundary
        self._finished: set[Hashable] = set()  # the places that have run to their end before
        self._checks: Counter[str] = Counter()
        self._cell: int | None = 0  # the cell that is running, or None after the last

    def _stopped_cases(self, question: str) -> dict[int, str]:
        """Return the mistake of each case that has stopped a worker at this check, by position."""
        return {
            place.position: mistake
            for place, mistake in self._supervisor.skipped
            if isinstance(place, CasePlace) and place[:2] == (question, self._checks[question])
        }

    def _begin(self, place: Place | CasePlace, seconds: float) -> Timer:
        """Record that a statement or case begins, and return its timer.

        After timeouts, a place that has never finished gets less than `seconds`.
        """
        supervisor = self._supervisor
        self._finished.add(supervisor.place)
        supervisor.place = place
        if place in self._finished:
            return Timer(seconds)
        shortened = supervisor.time_limit(seconds)
        if isinstance(place, CasePlace) and "timeout" in self._stopped_cases(place[0]).values():
            shortened = min(shortened, max(seconds * SHARE_AFTER_TIMEOUT, 1))
        return Timer(shortened)

    def _test(self, worker: Watch, tester: Watch, question: str, lost: dict[str, Failure]) -> None:
        """Have the tester run a question's cases on the paused notebook, and store the result."""
        supervisor, limit = self._supervisor, self._setup.limits.call_seconds
        check, stops = self._checks[question], self._stopped_cases(question)
        statement, timer, before = supervisor.place, worker.timer, worker.used
        supervisor.place, worker.timer, tester.timer = None, Timer(limit), Timer(limit)
        messages = size = 0
        send(tester, replace(self.tests[question], skip=list(stops)))
        while not isinstance(message := receive(tester, At, Crossing, Tested), Tested):
            if isinstance(message, At):
                worker.timer = self._begin(CasePlace(question, check, message.place[1]), limit)
                tester.timer, messages, size = Timer(worker.timer.limit), 0, 0
            else:
                send(worker, message)
                send(tester, reply := receive(worker, Crossing))
                messages, size = messages + 1, size + len(message.data) + len(reply.data)
                if messages > BUSY_MESSAGES or size > BUSY_BYTES:
                    self._busy.add(supervisor.place)
        for position, mistake in stops.items():
            busy = mistake == "timeout" and CasePlace(question, check, position) in self._busy
            if busy and position < len(message.cases):
                message.cases[position].doubt = "it ran out of time while passing on many values"
        self.runs[question] = QuestionRun(message, lost, stops)
        if timer and timer.start is not None:  # The statement is not charged for its tests.
            timer.start += worker.used - before
        self._finished.add(supervisor.place)
        supervisor.place, worker.timer, tester.timer = statement, timer, None

    def _run_once(self, worker: Watch, tester: Watch) -> None:
        """Run the notebook in new workers, and test every question. Raise `Stopped` on a stop."""
        supervisor, limits, latest = self._supervisor, self._setup.limits, (0, 0)
        for watch in (worker, tester):
            watch.worker.channel.decoder, watch.worker.channel.limit = REPLIES, MAX_VALUE
        _copy_files(Path(self._setup.data), self.files, Path(worker.worker.scratch))
        self.runs, self._checks, self._cell = {}, Counter(), 0
        worker.timer = Timer(limits.statement_seconds)
        statements = [each for each in supervisor.skipped if not isinstance(each[0], CasePlace)]
        send(worker, replace(self.plan, skip=statements))
        while True:
            message = receive(worker, At, Check, validate=_validate)
            if isinstance(message, At):
                if message.place <= latest:
                    raise Stopped(worker)
                latest, self._cell = message.place, message.place[0]
                worker.timer = self._begin(latest, limits.statement_seconds)
            else:
                self.failures = message.failures
            if supervisor.wasted_seconds + worker.used + tester.used > 2 * limits.notebook_seconds:
                raise GaveUp("timeout")
            if isinstance(message, Check):
                if (question := message.question) not in self.tests:
                    break
                self.runs.pop(question, None)
                if self._checks[question] < MAX_CHECKS:
                    self._test(worker, tester, question, message.lost)
                    self._checks[question] += 1
                send(worker, Resume())
        self._cell = None
        for question in [name for name in self.tests if name not in self.runs]:
            self._test(worker, tester, question, message.lost)
            send(worker, Resume())
            receive(worker, Check, validate=_validate)

    def _may_be_checked_again(self, question: str) -> bool:
        """Return whether a cell that has not run to its end names `question` for checking."""
        return self._cell is not None and any(
            question in checks or f'"{question}"' in source.replace("'", '"')
            for number, source, checks in self.plan.cells
            if number >= self._cell
        )

    def run(self) -> None:
        """Run the notebook and its tests, and fill `runs` and `failures`.

        If the notebook keeps stopping or passes its overall time, `runs` has only the questions
        whose last check was reached.
        """
        with closing(self._supervisor):
            try:
                self._supervisor.run(self._run_once)
            except GaveUp:
                for question in list(filter(self._may_be_checked_again, self.runs)):
                    del self.runs[question]
