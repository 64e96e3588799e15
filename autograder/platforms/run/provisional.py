"""The provisional check of one student's notebook, from the public cases alone."""

import contextlib
import html
from collections.abc import Iterator
from pathlib import Path

import msgspec

from autograder.grader import CannotConfine, Grader, Result
from autograder.intake import read_one
from autograder.judge.marking import PublicJudge
from autograder.kit.messages import Message, fill_html
from autograder.kit.questions import read_questions
from autograder.platforms.run import PROGRAM
from autograder.records import Limits, Mark, Outline, Record, Standing, Student, Submission
from autograder.reports.feedback import Feedback, Said, Section, printable
from autograder.sandbox.wire import Guards

SETTINGS, QUESTIONS = "settings.json", "questions.json"
MAX_REPORT = 100_000  # characters; the text of a GitHub release holds 125,000


class Settings(msgspec.Struct):
    outline: Outline
    imports: list[str]
    limits: Limits
    language: str  # for feedback on a file that tells none


def feedback_on(
    outline: Outline, submission: Submission, language: str, result: Result
) -> Feedback:
    record = Record(
        student="",
        status="grader-error" if result.fault else submission.status,
        reason=submission.reason,
        assignment=outline.name,
        language=submission.notebook.language if submission.notebook else language,
        **msgspec.structs.asdict(result),
    )
    return Feedback(outline, Standing(record))


def check(folder: Path) -> Feedback:
    """Where any guard is missing the notebook is not run, as it could steer the runner."""
    settings = msgspec.json.decode((PROGRAM / SETTINGS).read_bytes(), type=Settings)
    questions = read_questions((PROGRAM / QUESTIONS).read_text("utf-8"))
    outline, judge = settings.outline, PublicJudge({each.id: each for each in questions})
    submission, result = read_one(folder, Student(""), outline), Result()
    if submission.notebook:
        try:
            grader = Grader(outline, settings.imports, settings.limits, Guards())
            with contextlib.closing(grader):
                grader.probe([])
                result = grader.grade(judge, submission.notebook)
        except CannotConfine as error:
            result = Result(fault=error.args[0])
            submission = msgspec.structs.replace(submission, reason=Message("platform-unconfined"))
    return feedback_on(outline, submission, settings.language, result)


def passes(mark: Mark) -> bool:
    return all(mark.public.values())


def all_pass(feedback: Feedback) -> bool:
    return not feedback.reason and all(passes(each.mark) for each in feedback.sections)


def rows(feedback: Feedback) -> Iterator[tuple[str, bool, int, int]]:
    """Each question's id, whether it passes, its score and its points. No notebook fails all."""
    for question in feedback.outline.questions:
        mark = feedback.record.questions.get(question.id)
        yield question.id, bool(mark and passes(mark)), mark.score if mark else 0, question.points


def findings(section: Section) -> list[Said]:
    return section.mistakes + section.details + section.notes


def public_findings(feedback: Feedback, section: Section) -> list[Said]:
    """A well-formed answer passes, so say that it may yet be wrong."""
    later = [feedback.said(Message("check-marked-later"))] if section.mark.answer else []
    return findings(section) + later


def log(feedback: Feedback) -> None:
    """No line starts with a student's text, which a runner could take for a command."""
    lines = [feedback.label("platform-provisional"), *(line for _, line in feedback.lines())]
    for line in [*lines, *feedback.record.fault.splitlines()]:
        print(f"| {printable(line)}")


def _paragraph(said: Said) -> str:
    hint = f"<br>→ {fill_html(said.wording.hint, said.values)}" if said.wording.hint else ""
    return f"<p>{fill_html(said.wording.observation, said.values)}{hint}</p>"


def _blocks(feedback: Feedback) -> Iterator[str]:
    total = feedback.points(feedback.standing.total, feedback.max)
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
