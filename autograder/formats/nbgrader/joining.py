"""Joining the visible and the hidden part of a test cell into the one case that is scored."""

from collections.abc import Mapping

from msgspec.structs import replace

from autograder.grading.case_runs import QuestionRuns
from autograder.sandbox.case_messages import CaseReport
from autograder.sandbox.case_run import QuestionRun


def _deciding_position(reports: Mapping[int, CaseReport]) -> int:
    """Return the position of the first part that failed, which ends the cell, or of the last."""
    return min((n for n, report in reports.items() if not report.passed), default=max(reports))


def _joined(run: QuestionRun) -> QuestionRun:
    """Return the run as if the cell were one case, with what any part that ran had to remark."""
    position = _deciding_position(run.reports)
    ran = [report for n, report in sorted(run.reports.items()) if n <= position]
    remarks = {
        name: next(filter(None, (getattr(report, name) for report in ran)), "")
        for name in ("assumption", "doubt", "tampering")
    }
    shadowed = sorted({name for report in ran for name in report.shadowed})
    points = sum(case.points for case in run.file.cases)
    return QuestionRun(
        run.check,
        run.lost,
        run.obstacle,
        replace(run.file, cases=[replace(run.file.cases[position], points=points)]),
        reports={0: replace(run.reports[position], shadowed=shadowed, **remarks)},
        stops={0: run.stops[position]} if position in run.stops else {},
    )


def as_one_case(runs: QuestionRuns) -> QuestionRuns:
    """Return what the runs have found about a test cell, with its parts as one case.

    The case counts as hidden unless the visible part failed. A second opinion that does not cover
    every part is dropped.
    """
    scoring, second = runs.scoring, runs.second
    is_whole = second and second.reports.keys() == scoring.reports.keys()
    shown = runs.shown_reports.get(_deciding_position(scoring.reports))
    return QuestionRuns(
        _joined(scoring),
        _joined(second) if second and is_whole else None,
        {0: shown} if shown else {},
        runs.shown_lost,
    )
