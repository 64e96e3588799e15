"""The provisional check of one student's notebook, from the public cases alone."""

import contextlib
import html
from collections.abc import Iterator
from pathlib import Path

import msgspec

from autograder.formats.lesson.handouts import LessonHandouts
from autograder.formats.lesson.judging.grader import Grader
from autograder.formats.lesson.judging.judge import Judge
from autograder.grading.grader import CannotConfine, GraderConfig
from autograder.intake.batch import read_one
from autograder.model.assignment import PublicAssignment
from autograder.model.results import FinalGrade, Mark, Record, Result
from autograder.model.submissions import Submission
from autograder.platforms import PROGRAM
from autograder.reports.feedback import Feedback, LocalizedMessage, Section, printable
from autograder.selfcheck.kinds import read_questions
from autograder.selfcheck.messages import Message, fill_html

SETTINGS, QUESTIONS = "settings.json", "questions.json"
MAX_REPORT = 100_000  # characters; the text of a GitHub release holds 125,000


class CheckSettings(msgspec.Struct):
    assignment: PublicAssignment
    language: str  # for feedback on a file that tells none
    data: dict[str, bytes]


def feedback_on(
    assignment: PublicAssignment, submission: Submission, language: str, result: Result
) -> Feedback:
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
    """Where any guard is missing the notebook is not run, as it could steer the runner."""
    settings = msgspec.json.decode((PROGRAM / SETTINGS).read_bytes(), type=CheckSettings)
    questions = read_questions((PROGRAM / QUESTIONS).read_text("utf-8"))
    assignment = settings.assignment
    submission, result = read_one(folder, LessonHandouts(assignment)), Result()
    if submission.notebook:
        try:
            grader = Grader(assignment, lambda: Judge(questions, settings.data), GraderConfig())
            with contextlib.closing(grader):
                result = grader.grade(submission.notebook)
        except CannotConfine as error:
            result = Result(fault=error.args[0], reason=Message("platform-unconfined"))
    return feedback_on(assignment, submission, settings.language, result)


def passes(mark: Mark) -> bool:
    return all(mark.public.values())


def all_pass(feedback: Feedback) -> bool:
    return not feedback.reason and all(passes(each.mark) for each in feedback.sections)


def rows(feedback: Feedback) -> Iterator[tuple[str, bool, float, float]]:
    """Each question's id, whether it passes, its score and its points. No notebook fails all."""
    for question in feedback.assignment.questions:
        mark = feedback.record.questions.get(question.id)
        yield question.id, bool(mark and passes(mark)), mark.score if mark else 0, question.points


def findings(section: Section) -> list[LocalizedMessage]:
    return section.mistakes + section.details + section.notes


def public_findings(feedback: Feedback, section: Section) -> list[LocalizedMessage]:
    """A well-formed answer passes, so say that it may yet be wrong."""
    later = [feedback.said(Message("check-marked-later"))] if section.mark.answer else []
    return findings(section) + later


def log(feedback: Feedback) -> None:
    """No line starts with a student's text, which a runner could take for a command."""
    lines = [feedback.label("platform-provisional"), *(line for _, line in feedback.lines())]
    for line in [*lines, *feedback.record.fault.splitlines()]:
        print(f"| {printable(line)}")


def _paragraph(said: LocalizedMessage) -> str:
    hint = f"<br>→ {fill_html(said.wording.hint, said.values)}" if said.wording.hint else ""
    code = "<br>".join(map(html.escape, said.values.get("block", "").splitlines()))
    block = f"<pre>{code}</pre>" if code else ""
    return f"<p>{fill_html(said.wording.observation, said.values)}{hint}</p>{block}"


def _blocks(feedback: Feedback) -> Iterator[str]:
    total = feedback.points(feedback.grade.total, feedback.max)
    yield f"<h2>{html.escape(feedback.title)}: {total}</h2>"
    yield _paragraph(feedback.reason or feedback.said(Message("platform-provisional")))
    for section in feedback.sections:
        title = f"{'✅' if passes(section.mark) else '❌'} {html.escape(section.title)}"
        points = feedback.points(section.score, section.mark.max)
        yield f"<h3>{title} (<code>{section.id}</code>): {points}</h3>"
        yield from map(_paragraph, public_findings(feedback, section))
    if feedback.notes:
        yield f"<h3>{feedback.label('page-notes')}</h3>"
        yield from map(_paragraph, feedback.notes)


def markdown(feedback: Feedback) -> str:
    """One HTML block without blank lines, inside which nobody's text is read as Markdown."""
    text = ""
    for block in map(printable, _blocks(feedback)):
        if len(text) + len(block) < MAX_REPORT:
            text += f"{block}\n"
    return text
