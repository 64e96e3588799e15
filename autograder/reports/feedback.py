"""One student's feedback in their language: as sections, as a page and as plain text."""

import re
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from autograder.checks.messages import Message, Wording, fill
from autograder.checks.pictures import comparison
from autograder.model.assignment import PublicAssignment, QuestionInfo
from autograder.model.results import DUE, TOTAL, CaseResult, FinalGrade, Mark, Override
from autograder.reports.pages import number, render

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line of someone's text, unable to steer a terminal.

    `##[` is broken up, as a GitHub runner would take it for a command anywhere in a line.
    """
    return UNPRINTABLE.sub(" ", text).replace("##[", "## [")


@dataclass
class LocalizedMessage:
    """A message in one language. The values are the student's text, the wording is ours."""

    wording: Wording
    values: dict[str, str]

    def lines(self) -> list[str]:
        hint = [f"→ {self.wording.hint}"] if self.wording.hint else []
        return [printable(fill(each, self.values)) for each in [self.wording.observation, *hint]]


@dataclass
class Section:
    id: str
    title: str
    score: float
    mark: Mark
    override: Override | None
    mistakes: list[LocalizedMessage]
    details: list[LocalizedMessage]
    notes: list[LocalizedMessage]
    heading: QuestionInfo | None

    @property
    def right(self) -> bool:
        """A question without points is right if its cases pass."""
        if not self.mark.max:
            return all(case.passed for case in self.mark.cases)
        return self.score >= self.mark.max


class Feedback:
    def __init__(
        self, assignment: PublicAssignment, grade: FinalGrade, totals_differ: bool = False
    ) -> None:
        """If it is for a group whose `totals_differ`, it shows none."""
        self.totals_differ = totals_differ
        self.assignment, self.grade, self.record = assignment, grade, grade.record
        self.language = self.record.language
        self.title = self._own(assignment.title, assignment.name)
        self.max = self.record.maximum or assignment.points
        settled = self.record.status == "graded" or grade.by_hand
        self.reason = None if settled else self.said(self.record.reason or Message("grader-error"))
        self.notes = list(map(self.said, self.record.notes))
        headings = {heading.id: heading for heading in assignment.questions}
        self.sections = [
            Section(
                id=name,
                title=self._own(headings[name].title if name in headings else {}, name),
                score=grade.score(name) or 0,
                mark=mark,
                override=grade.overrides.get(name),
                mistakes=[self.said(Message(each)) for each in mark.mistakes],
                details=list(map(self.said, mark.details)),
                notes=list(map(self.said, mark.notes)),
                heading=headings.get(name),
            )
            for name, mark in self.record.questions.items()
        ]

    def _own(self, titles: dict[str, str], default: str) -> str:
        return titles.get(self.language) or next(iter(titles.values()), default)

    def said(self, message: Message) -> LocalizedMessage:
        return LocalizedMessage(self.assignment.wording(message.id, self.language), message.values)

    def label(self, message_id: str, **values: str) -> str:
        return fill(self.assignment.wording(message_id, self.language).observation, values)

    def number(self, value: float | None) -> str:
        return number(value).replace(".", "," if self.language == "nb" else ".")

    def points(self, score: float | None, maximum: float) -> str:
        if score is None:
            return self.label("page-not-graded")
        return self.label("page-points", score=self.number(score), max=self.number(maximum))

    def total(self) -> str:
        if self.totals_differ:
            return self.label("page-own-total")
        return self.points(self.grade.total, self.max)

    def remarks(self, question: str) -> list[str]:
        """What the instructor has done to a question's score, or to the `TOTAL`."""
        override, remarks = self.grade.overrides.get(question, Override()), []
        mark = self.record.questions.get(question)
        automatic = mark.score if mark else self.record.total
        if override.score is not None:
            said = "page-stale" if override.stale else "page-automatic"
            said = "page-overridden" if automatic is None else said
            remarks.append(self.label(said, score=self.number(automatic)))
        if override.adjust and self.grade.total is not None:
            points = f"{'+' if override.adjust > 0 else '−'}{self.number(abs(override.adjust))}"
            remarks.append(self.label("page-adjusted", points=points))
        return remarks

    def late_remarks(self) -> list[str]:
        """Any extension, and the penalty apart from the score."""
        grade, lateness = self.grade, self.grade.lateness
        if not lateness:
            return []
        extended = DUE in grade.overrides and grade.overrides[DUE].due
        due = f"{lateness.due:%Y-%m-%d %H:%M}"
        deadline = self.label("page-extended" if extended else "page-deadline", due=due)
        remarks = [deadline] if extended or grade.penalty else []
        if grade.penalty and not self.totals_differ:
            submitted = f"{lateness.submitted:%Y-%m-%d %H:%M:%S}"
            remarks.append(self.label("page-submitted", submitted=submitted))
            before, penalty = self.number(grade.subtotal), self.number(grade.penalty)
            remarks.append(self.label("page-penalty", before=before, penalty=penalty))
        return remarks

    def messages(self) -> list[str]:
        """The instructor's messages that are not about one of the sections."""
        own = (x for name, x in self.grade.overrides.items() if name not in self.record.questions)
        return [override.message for override in own if override.message]

    def case_title(self, case: CaseResult) -> str:
        outcome = "passed" if case.passed else "failed"
        return self.label(f"case-{'hidden-' if case.hidden else ''}{outcome}", name=case.name)

    def picture(self, section: Section) -> Markup:
        if not section.heading or not section.mark.pictures:
            return Markup()
        got, expected = (np.array(matrix, float) for matrix in section.mark.pictures)
        rows, columns = (
            x.get(self.language, []) for x in (section.heading.rows, section.heading.columns)
        )
        if got.shape != (len(rows), len(columns)):  # The lesson has changed since.
            return Markup()
        result = section.heading.pictured  # A migrated folder lacks it until it is regraded.
        yours = self.label("picture-of" if result else "picture-yours", result=result)
        titles = yours, self.label("picture-expected")
        return Markup(comparison(got, expected, rows, columns, titles))

    def lines(self) -> list[tuple[str, str]]:
        """The plain-text form. Each line is `title`, `right`, `wrong` or `text`."""
        lines = [("title", f"{self.title}: {self.total()}")]
        lines += [("text", line) for line in self.remarks(TOTAL) + self.late_remarks()]
        lines += [("text", printable(message)) for message in self.messages()]
        lines += [("text", line) for line in (self.reason.lines() if self.reason else [])]
        for section in self.sections:
            score = self.points(section.score, section.mark.max)
            name = section.id if section.title == section.id else f"{section.title} ({section.id})"
            kind, sign = ("right", "✓") if section.right else ("wrong", "✗")
            lines.append((kind, f"{sign} {name}: {score}"))
            lines += [("text", line) for line in self.remarks(section.id)]
            if section.override and section.override.message:
                lines.append(("text", printable(section.override.message)))
            messages = section.mistakes + section.details + section.notes
            lines += [("text", line) for said in messages for line in said.lines()]
            for case in section.mark.cases:
                if not case.passed:
                    report = case.report.splitlines() if case.shown else []
                    lines += [("text", printable(x)) for x in [self.case_title(case), *report]]
        if self.notes:
            lines.append(("title", self.label("page-notes")))
            lines += [("text", line) for said in self.notes for line in said.lines()]
        return lines


def render_feedback(assignment: PublicAssignment, grade: FinalGrade) -> str:
    return render("feedback.html", page=Feedback(assignment, grade))
