"""index.html: the class at a glance, for the instructor."""

import statistics

from markupsafe import Markup

from autograder.records import Outline, Record, Standing, file_stem
from autograder.reports import analysis
from autograder.reports.attention import concerns
from autograder.reports.pages import render


def render_overview(outline: Outline, standings: list[Standing], graded_with: str = "") -> str:
    """Results not `graded_with` this digest, by default the commonest, are flagged."""
    graded = [standing for standing in standings if standing.record.status == "graded"]
    totals = [total for standing in standings if (total := standing.total) is not None]
    flagged = concerns(outline, standings, graded_with)
    return render(
        "overview.html",
        outline=outline,
        standings=standings,
        graded=len(graded),
        totals=totals,
        mean=statistics.fmean(totals) if totals else None,
        median=statistics.median(totals) if totals else None,
        histogram=analysis.histogram(totals, outline.points),
        concerns=flagged,
        flagged={student for concern in flagged for student in concern.students},
        results=analysis.results(outline, graded),
        mistakes=analysis.mistakes(outline, graded),
        unrecognised=analysis.unrecognised(outline, graded),
        answers=[
            (question, analysis.answers(question, graded))
            for question in outline.questions
            if question.kind != "function"
        ],
        links={standing.record.student: _link(standing.record) for standing in standings},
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
