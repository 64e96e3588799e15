"""The provisional check of one student's notebook, from the public cases alone."""

import contextlib
import html
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from autograder.formats.base import PublicTests
from autograder.grading.grader import CannotConfine, GraderConfig
from autograder.intake.batch import read_one
from autograder.model.assignment import PublicAssignment
from autograder.model.results import FinalGrade, Mark, Record, Result
from autograder.model.submissions import Submission
from autograder.platforms import PROGRAM
from autograder.reports.feedback import Feedback, LocalizedMessage, Section, printable
from autograder.selfcheck.messages import Message, fill_html

SETTINGS = "settings.json"
MAX_REPORT = 100_000  # characters; the text of a GitHub release holds 125,000


class CheckSettings(msgspec.Struct):
    """The settings of the check in a student's package, as the file `SETTINGS` stores them."""

    loader: str  # the format's subclass of `PublicTests`, as "module:Class"
    language: str  # for feedback on a file that tells none


class ScoreRow(NamedTuple):
    """One question's line in what a platform is told."""

    question: str
    passed: bool
    score: float | None  # None if a person must give it
    points: float


def feedback_on(
    assignment: PublicAssignment, submission: Submission, language: str, result: Result
) -> Feedback:
    """Return the feedback on one graded submission, in `language` if it has no notebook."""
    result = msgspec.structs.replace(result, reason=result.reason or submission.reason)
    record = Record(
        student="",
        status="grader-error" if result.fault else submission.status,
        assignment=assignment.name,
        language=submission.notebook.language if submission.notebook else language,
        **result.for_record(),
    )
    return Feedback(assignment, FinalGrade(record))


def check(folder: Path) -> Feedback:
    """Grade the notebook in `folder` with the package's public tests, and return the feedback.

    Where any guard of the sandbox is missing the notebook is not run, as it could steer the runner.
    """
    settings = msgspec.json.decode((PROGRAM / SETTINGS).read_bytes(), type=CheckSettings)
    tests: PublicTests = pkgutil.resolve_name(settings.loader)(PROGRAM)
    submission, result = read_one(folder, tests.handouts()), Result()
    if submission.notebook:
        try:
            with contextlib.closing(tests.grader(GraderConfig())) as grader:
                result = grader.grade(submission.notebook)
        except CannotConfine as error:
            result = Result(fault=error.args[0], reason=Message("platform-unconfined"))
    return feedback_on(tests.public, submission, settings.language, result)


def passes(mark: Mark) -> bool:
    """Return whether a question passes all its public cases, and is not in doubt."""
    return all(mark.public.values()) and all(x.passed for x in mark.cases) and not mark.doubt


def doubts(feedback: Feedback) -> list[LocalizedMessage]:
    """Return a message for each question in doubt, which says that a person must look, and why.

    The reason is written for staff. Show it to a student only from a run without hidden tests.
    """
    return [
        feedback.said(Message("platform-doubt", {"name": each.id, "block": each.mark.doubt}))
        for each in feedback.sections
        if each.mark.doubt
    ]


def needs_a_person(feedback: Feedback) -> bool:
    """Return whether there is no total to report, as we have failed or a question is in doubt."""
    return bool(feedback.record.fault or doubts(feedback))


def rows(feedback: Feedback) -> Iterator[ScoreRow]:
    """Yield each question's result. Without a notebook that can be read, each fails with 0."""
    for question in feedback.assignment.questions:
        mark = feedback.record.questions.get(question.id)
        score = mark.given if mark else 0
        yield ScoreRow(question.id, bool(mark and passes(mark)), score, question.points)


def all_pass(feedback: Feedback) -> bool:
    """Return whether the notebook was graded, and every question passes its public cases."""
    return not feedback.reason and all(passes(each.mark) for each in feedback.sections)


def findings(section: Section) -> list[LocalizedMessage]:
    """Return all of a question's messages: its mistakes, then their details, then its notes."""
    return section.mistakes + section.details + section.notes


def public_findings(feedback: Feedback, section: Section) -> list[LocalizedMessage]:
    """Return a question's messages, and for a readable answer one that it is marked later."""
    later = [feedback.said(Message("check-marked-later"))] if section.mark.answer else []
    return findings(section) + later


def log(feedback: Feedback) -> None:
    """Print the feedback for the job's log.

    Each line starts with `| `, so that a runner cannot take a student's text for a command.
    """
    lines = [feedback.label("platform-provisional"), *(line for _, line in feedback.lines())]
    lines += [line for said in doubts(feedback) for line in said.lines()]
    for line in [*lines, *feedback.record.fault.splitlines()]:
        print(f"| {printable(line)}")


def _paragraph(said: LocalizedMessage) -> str:
    """Return a message, with its hint and any block of code, as one line of escaped HTML."""
    hint = f"<br>→ {fill_html(said.wording.hint, said.values)}" if said.wording.hint else ""
    code = "<br>".join(map(html.escape, said.values.get("block", "").splitlines()))
    block = f"<pre>{code}</pre>" if code else ""
    return f"<p>{fill_html(said.wording.observation, said.values)}{hint}</p>{block}"


def _blocks(feedback: Feedback) -> Iterator[str]:
    """Yield the report's headings and paragraphs as HTML, in order."""
    total = feedback.points(feedback.grade.total, feedback.max)
    yield f"<h2>{html.escape(feedback.title)}: {total}</h2>"
    yield _paragraph(feedback.reason or feedback.said(Message("platform-provisional")))
    yield from map(_paragraph, doubts(feedback))
    for section in feedback.sections:
        sign = "❓" if section.mark.doubt else "✅" if passes(section.mark) else "❌"
        title = f"{sign} {html.escape(section.title)}"
        points = feedback.points(section.score, section.mark.max)
        yield f"<h3>{title} (<code>{html.escape(section.id)}</code>): {points}</h3>"
        yield from map(_paragraph, public_findings(feedback, section))
        for case in (each for each in section.mark.cases if each.shown and not each.passed):
            report = "<br>".join(map(html.escape, case.report.splitlines()))
            yield f"<p>{html.escape(feedback.case_title(case))}</p><pre>{report}</pre>"
    if feedback.notes:
        yield f"<h3>{feedback.label('page-notes')}</h3>"
        yield from map(_paragraph, feedback.notes)


def markdown(feedback: Feedback) -> str:
    """Return the feedback for a job summary or a release, within `MAX_REPORT` characters.

    It is one block of HTML without blank lines, so that nobody's text is read as Markdown.
    """
    text = ""
    for block in map(printable, _blocks(feedback)):
        if len(text) + len(block) < MAX_REPORT:
            text += f"{block}\n"
    return text
