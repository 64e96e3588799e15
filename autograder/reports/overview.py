"""index.html: the class at a glance, for the instructor."""

import statistics
from collections.abc import Mapping

from markupsafe import Markup

from autograder.checks.kinds import is_function
from autograder.model.assignment import PublicAssignment
from autograder.model.people import file_stem
from autograder.model.results import FinalGrade, OptionKey, Record
from autograder.reports import analysis
from autograder.reports.concerns import concerns
from autograder.reports.pages import render


def render_overview(
    assignment: PublicAssignment,
    grades: list[FinalGrade],
    graded_with: str = "",
    keys: Mapping[str, OptionKey] | None = None,
) -> str:
    """Results not `graded_with` this digest, by default the commonest, are flagged."""
    graded = [grade for grade in grades if grade.record.status == "graded"]
    totals = [total for grade in grades if (total := grade.total) is not None]
    flagged = concerns(assignment, grades, graded_with)
    return render(
        "overview.html",
        assignment=assignment,
        grades=grades,
        graded=len(graded),
        totals=totals,
        mean=statistics.fmean(totals) if totals else None,
        median=statistics.median(totals) if totals else None,
        histogram=analysis.histogram(totals, assignment.points),
        concerns=flagged,
        flagged={student for concern in flagged for student in concern.students},
        results=analysis.results(assignment, graded),
        mistakes=analysis.mistakes(assignment, graded),
        failing_cases=analysis.failing_cases(assignment, graded),
        by_error=analysis.by_error,
        unrecognised=analysis.unrecognised(assignment, graded),
        answers=[
            (question, analysis.answers(question, graded))
            for question in assignment.questions
            if not is_function(question.kind)
        ],
        links={grade.record.student: _link(grade.record) for grade in grades},
        english=_english,
        share=_share,
    )


def _link(record: Record) -> Markup:
    link = Markup('<a href="feedback/{}.html">{}</a>')
    return link.format(file_stem(record.student), record.name or record.student)


def _english(title: dict[str, str]) -> str:
    return title.get("en") or next(iter(title.values()), "")


def _share(part: int, whole: int) -> str:
    """A percentage that is 0% only for nobody, and 100% only for everyone."""
    percent = round(100 * part / (whole or 1))
    if 0 < part < whole and percent in (0, 100):
        return "<1%" if percent == 0 else ">99%"
    return f"{percent}%"
