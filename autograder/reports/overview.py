"""index.html: the class at a glance, for the instructor."""

import statistics
from collections.abc import Iterable, Mapping
from functools import partial

from markupsafe import Markup

from autograder.model.assignment import PublicAssignment
from autograder.model.people import file_stem
from autograder.model.phrases import Phrase
from autograder.model.results import FinalGrade, OptionKey, Record
from autograder.reports import analysis
from autograder.reports.concerns import concerns
from autograder.reports.pages import render
from autograder.selfcheck.kinds import is_function


def render_overview(
    assignment: PublicAssignment,
    grades: list[FinalGrade],
    graded_with: str = "",
    keys: Mapping[str, OptionKey] | None = None,
) -> str:
    """Results not `graded_with` this digest, by default the commonest, are flagged.

    `keys` has the right answers, by question.
    """
    graded = [grade for grade in grades if grade.record.status == "graded"]
    totals = [total for grade in grades if (total := grade.total) is not None]
    flagged = concerns(assignment, grades, graded_with)
    answered = [question for question in assignment.automatic if not is_function(question.kind)]
    known = {question.id: OptionKey("") for question in answered} | dict(keys or {})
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
        answers=[(x, analysis.answers(x, graded, known[x.id].right)) for x in answered],
        keys=known,
        unreadable=analysis.UNREADABLE,
        summary=partial(_summary, assignment),
        links={grade.record.student: _link(grade.record) for grade in grades},
        english=_english,
        share=_share,
    )


def _link(record: Record) -> Markup:
    link = Markup('<a href="feedback/{}.html">{}</a>')
    return link.format(file_stem(record.student), record.name or record.student)


def _summary(assignment: PublicAssignment, mistakes: Iterable[str]) -> str:
    """What those who made these mistakes did. One that has since been dropped shows as its id."""
    return "; ".join(assignment.phrases.get(x, Phrase({})).summary or x for x in mistakes)


def _english(title: dict[str, str]) -> str:
    return title.get("en") or next(iter(title.values()), "")


def _share(part: int, whole: int) -> str:
    """A percentage that is 0% only for nobody, and 100% only for everyone."""
    percent = round(100 * part / (whole or 1))
    if 0 < part < whole and percent in (0, 100):
        return "<1%" if percent == 0 else ">99%"
    return f"{percent}%"
