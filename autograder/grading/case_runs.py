"""Deciding how often a notebook is run, for any format whose tests are cases in test files.

Most notebooks are run once, with every case in the tester. That is the *scoring run*. Up to three
more runs, each in fresh workers, are made only where they are needed:

- A hidden case is run at one check only, or a notebook could try answers until one passes. The last
  check counts. So if a question may be checked more than once, a first run counts its checks.
- A case that has failed in the tester gets a second opinion: see `second_opinion.py`.
- A notebook that has met a hidden case can put its inputs into any later error or result. So if a
  student is to see such a text, it is taken from a *feedback run*, which has no hidden cases.
"""

import sys
from collections.abc import Collection
from dataclasses import dataclass

from autograder.sandbox.case_messages import CaseReport
from autograder.sandbox.case_run import CaseJob, CasePlace, CaseRun, Purpose, QuestionRun, Skipped
from autograder.sandbox.protocol import Failure

NEVER = sys.maxsize  # the number of a check that is not reached


@dataclass
class QuestionRuns:
    """What the runs of one notebook have found out about one question."""

    scoring: QuestionRun
    second: QuestionRun | None  # None if no second opinion was needed, or none could be had
    # A student may be shown these, as they come from workers that had met no hidden case.
    shown_reports: dict[int, CaseReport]  # of the failed cases, by position
    shown_lost: dict[str, Failure]


@dataclass
class NotebookRuns:
    """What the runs of one notebook have found out."""

    questions: dict[str, QuestionRuns]  # A question is absent if the notebook was given up first.
    shown_failures: list[Failure]  # of the first few cells that failed, fit to show a student
    slowest_seconds: float  # of any statement or case


def needs_second_opinion(report: CaseReport) -> bool:
    """Return whether the notebook's own process could change the tester's verdict in `report`.

    It cannot where a name that the case needs is undefined or still `...`, unless the case
    has earned a share even so.
    """
    if report.passed:
        return bool(report.assumption or report.doubt)
    return bool(report.share) or not (report.missing or report.unfinished)


def _second_opinion(job: CaseJob, scoring: CaseRun) -> CaseRun | None:
    """Run the cases in the notebook's own process, as far as the last one that needs it.

    Return None if none does. Once a verdict differs, the run goes on to the end, as that case may
    have left other values for the later ones. `scoring` is the earlier run, in which the cases ran
    in a separate process, the tester.
    """
    wanted = {
        name
        for name, run in scoring.questions.items()
        if any(map(needs_second_opinion, run.reports.values()))
    }

    def has_enough(second: CaseRun) -> bool:
        return wanted <= second.questions.keys() and all(
            position not in run.reports or run.reports[position].passed == report.passed
            for name, run in second.questions.items()
            if name in scoring.questions
            for position, report in scoring.questions[name].reports.items()
        )

    if not wanted:
        return None
    job.settled = {
        CasePlace(name, position)
        for name, run in scoring.questions.items()
        for position, report in run.reports.items()
        if report.passed and not needs_second_opinion(report)
    }
    statements = [each for each in scoring.skipped if not isinstance(each[0], CasePlace)]
    last_checks = {name: scoring.checks[name] for name in job.tests}
    test_at = scoring.test_at if scoring.gave_up else last_checks
    return CaseRun(job, Purpose.SECOND_OPINION, test_at, statements).run(has_enough)


def _failed_and_shown(job: CaseJob, run: QuestionRun) -> set[int]:
    """Return the positions of the failed cases whose reports a student may see."""
    return {
        position
        for position, report in run.reports.items()
        if not report.passed and (job.show_hidden or not run.file.cases[position].hidden)
    }


def _feedback(job: CaseJob, scoring: CaseRun) -> tuple[CaseRun | None, bool]:
    """Run the notebook without hidden cases, if `scoring` has texts that may not be shown.

    Return that run or None, and whether it replaces the failures of cells too. Of the places where
    the notebook stopped, it is told only those that a hidden case cannot have influenced. `scoring`
    is the earlier run, with all the cases, that gives the score.
    """
    runs = scoring.questions
    lost = [failure for run in runs.values() for failure in run.lost.values()]
    for_cells = any(x not in scoring.failures_before_hidden for x in [*scoring.failures, *lost])
    wanted = {name for name, run in runs.items() if _failed_and_shown(job, run) & run.after_hidden}
    if not (wanted or for_cells):
        return None, False
    cases = [each for each in scoring.skipped if isinstance(each[0], CasePlace)]
    run = CaseRun(job, Purpose.FEEDBACK, scoring.test_at, scoring.skipped_before_hidden)
    run.skipped.extend(each for each in cases if each not in run.skipped)
    return run.run(lambda run: not for_cells and wanted <= run.questions.keys()), for_cells


def run_cases(job: CaseJob, repeated: Collection[str] = ()) -> NotebookRuns:
    """Run the notebook in `job` as often as is needed, and return what the runs have found.

    `repeated` are the questions that it may check more than once. Any other question is tested at
    its first check, and a later check can only raise a doubt.
    """
    test_at, skipped = dict[str, int](), Skipped()
    if repeated:
        counting = CaseRun(job, Purpose.COUNTING, {}, []).run()
        test_at = {name: NEVER if counting.gave_up else counting.checks[name] for name in repeated}
        skipped = counting.skipped
    scoring = CaseRun(job, Purpose.SCORING, test_at, skipped).run()
    for _, fault in scoring.failures:
        job.incidents.note_error(fault)
    second = _second_opinion(job, scoring)
    feedback, for_cells = _feedback(job, scoring)
    questions = {}
    for name, run in scoring.questions.items():
        again = feedback.questions.get(name) if feedback else None
        reports = {}
        for position in _failed_and_shown(job, run):
            source = again if position in run.after_hidden else run
            if source and position in source.reports:
                reports[position] = source.reports[position]
        lost = (again.lost if again else {}) if for_cells else run.lost
        questions[name] = QuestionRuns(
            run, second.questions.get(name) if second else None, reports, lost
        )
    failures = feedback.failures if feedback and for_cells else scoring.failures
    slowest = max(run.slowest_seconds for run in (scoring, second) if run)
    return NotebookRuns(questions, failures, slowest)
