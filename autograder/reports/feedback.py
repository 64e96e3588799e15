"""One student's feedback in their language: as sections, as a page and as plain text."""

import re
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup
from msgspec.structs import replace

from autograder.model.assignment import PublicAssignment, QuestionInfo
from autograder.model.results import TOTAL, CaseResult, FinalGrade, Mark, Override
from autograder.reports.pages import number, render
from autograder.selfcheck.comparing import close_entries
from autograder.selfcheck.messages import Message, Wording, fill
from autograder.selfcheck.pictures import comparison

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Return someone's text as one line, without the characters that could steer a terminal.

    `##[` is broken up, as a GitHub runner would take it for a command anywhere in a line.
    """
    return UNPRINTABLE.sub(" ", text).replace("##[", "## [")


@dataclass
class LocalizedMessage:
    """A message in one language. The values are the student's text, the wording is ours."""

    wording: Wording
    values: dict[str, str]

    def lines(self) -> list[str]:
        """Return the observation, the hint and any quoted block, as lines of plain text."""
        hint = [f"→ {self.wording.hint}"] if self.wording.hint else []
        said = [fill(each, self.values) for each in [self.wording.observation, *hint]]
        block = [f"    {line}" for line in self.values.get("block", "").splitlines()]
        return list(map(printable, said + block))


@dataclass
class Section:
    """The feedback on one question."""

    id: str
    title: str
    score: float | None  # None if it is in doubt, or is a written answer that is not marked
    mark: Mark
    override: Override | None
    mistakes: list[LocalizedMessage]
    details: list[LocalizedMessage]
    notes: list[LocalizedMessage]
    heading: QuestionInfo | None

    @property
    def right(self) -> bool:
        """Whether the question has full marks or, if it is worth no points, passes its cases."""
        if not self.mark.max:
            return all(case.passed for case in self.mark.cases)
        return self.score is not None and self.score >= self.mark.max

    @property
    def sign(self) -> str:
        return "…" if self.score is None else "✓" if self.right else "✗"

    @property
    def tone(self) -> str:
        """The CSS class that colours the score on the feedback page.

        It is "good" for full marks, "warn" for some points, "bad" for 0, and "" without a score.
        """
        return "good" if self.right else "warn" if self.score else "bad" * (self.score == 0)


def _without_doubtful_findings(mark: Mark) -> Mark:
    """Return the mark as its student may see it. What failed under a doubt may be right."""
    if not mark.doubt:
        return mark
    return replace(mark, mistakes=[], details=[], pictures=[], cases=[])


class Feedback:
    """What one student is told. The page, the returned notebook and the terminal all show this."""

    def __init__(
        self,
        assignment: PublicAssignment,
        grade: FinalGrade,
        totals_differ: bool = False,
        for_staff: bool = False,
    ) -> None:
        """With `totals_differ`, it is for a group whose members' totals differ, and shows none.

        With `for_staff`, it is in English, and has the findings on questions that are in doubt.
        """
        self.totals_differ = totals_differ
        self.assignment, self.grade, self.record = assignment, grade, grade.record
        self.language = "en" if for_staff else self.record.language
        self.title = self._own(assignment.title, assignment.name)
        self.max = self.record.maximum or assignment.points
        settled = self.record.status == "graded" or grade.by_hand or grade.excused
        self.reason = None if settled else self.said(self.record.reason or Message("grader-error"))
        self.notes = list(map(self.said, self.record.notes))
        headings = {heading.id: heading for heading in assignment.questions}
        marks = self.record.questions
        if not for_staff:
            marks = {name: _without_doubtful_findings(mark) for name, mark in marks.items()}
        self.sections = [
            Section(
                id=name,
                title=self._own(headings[name].title if name in headings else {}, name),
                score=grade.score(name),
                mark=mark,
                override=grade.overrides.get(name),
                mistakes=[self.said(Message(each)) for each in mark.mistakes],
                details=list(map(self.said, mark.details)),
                notes=list(map(self.said, mark.notes)),
                heading=headings.get(name),
            )
            for name, mark in marks.items()
        ]

    def _own(self, titles: dict[str, str], default: str) -> str:
        """Return the text in the student's language, or else in the first one, or `default`."""
        return titles.get(self.language) or next(iter(titles.values()), default)

    def said(self, message: Message) -> LocalizedMessage:
        """Return the message in the student's language."""
        return LocalizedMessage(self.assignment.wording(message.id, self.language), message.values)

    def label(self, message_id: str, **values: str) -> str:
        """Return a phrase of `locales/` in the student's language, with `values` filled in."""
        return fill(self.assignment.wording(message_id, self.language).observation, values)

    def hint_label(self, hint: str) -> str:
        """Return the "Try this:" that introduces a hint, or "" if the hint begins with "Try"."""
        label = self.label("page-try")
        return "" if re.match(rf"{label.split()[0]}\b", hint, re.IGNORECASE) else label

    def number(self, value: float | None) -> str:
        return number(value).replace(".", "," if self.language == "nb" else ".")

    def signed(self, points: float) -> str:
        return f"{'+' if points > 0 else '−'}{self.number(abs(points))}" if points else ""

    def points(self, score: float | None, maximum: float) -> str:
        if score is None:
            return self.label("page-not-graded")
        return self.label("page-points", score=self.number(score), max=self.number(maximum))

    def points_of(self, section: Section) -> str:
        if section.score is None:
            return self.label("written-waiting" if section.mark.written else "page-waiting")
        return self.points(section.score, section.mark.max)

    def short_score(self, section: Section) -> str:
        """Return a question's score for the table of contents, such as "✗ 5 / 20"."""
        return f"{section.sign} {self.number(section.score)} / {self.number(section.mark.max)}"

    def total(self) -> str:
        """Return the headline: the points that count, or else why there is no total."""
        if self.totals_differ:
            return self.label("page-own-total")
        if self.grade.excused:
            return self.label("page-excused")
        if self.grade.unmarked and not self.reason:
            return self.label("written-no-total")
        if self.grade.total is None and self.sections:
            return self.label("page-no-total")
        return self.points(self.grade.total, self.max)

    def _shows_summed_total(self) -> bool:
        """Return whether the headline is a total that was added up, and not one set by hand."""
        return not (self.grade.total is None or self.grade.by_hand or self.totals_differ)

    def remarks(self, question: str) -> list[str]:
        """Return sentences on what staff have done to a question's score, or to the `TOTAL`."""
        override, remarks = self.grade.overrides.get(question, Override()), []
        mark = self.record.questions.get(question)
        automatic = mark.given if mark else self.record.total
        automatic = None if mark and mark.written else automatic
        if mark and mark.from_group and automatic is not None:
            automatic -= mark.from_group.credit
        if question in self.grade.changed_answers:
            remarks.append(self.label("written-changed"))
        if (given := self.grade.from_groups.get(question)) and given.credit:
            remarks.append(self.label("group-credit", points=self.signed(given.credit)))
        if question in self.grade.in_doubt:
            remarks.append(self.label("page-in-doubt"))
        if override.score is not None:
            said = "page-stale" if override.stale else "page-automatic"
            said = "page-overridden" if automatic is None else said
            remarks.append(self.label(said, score=self.number(automatic)))
        if override.adjust and self.grade.total is not None:
            remarks.append(self.label("page-adjusted", points=self.signed(override.adjust)))
        if question == TOTAL and self.grade.bonus and self._shows_summed_total():
            remarks.append(self.label("page-bonus", points=self.number(self.grade.bonus)))
        return remarks

    def rubric_items(self, section: Section) -> list[str]:
        """Return the rubric items that a written answer got, each with its points."""
        items = section.mark.written.items if section.mark.written else []
        return [f"{self.signed(x.points)} {self._own(x.text, '')}".lstrip() for x in items]

    def staff_messages(self, section: Section) -> list[str]:
        """Return the marker's message on a question, and then the message of its override."""
        given = section.mark.written, section.mark.from_group, section.override
        return [each.message for each in given if each and each.message]

    def late_remarks(self) -> list[str]:
        """Return sentences on the attempt that counts, the deadline, and what lateness has cost."""
        grade, lateness = self.grade, self.grade.lateness
        remarks = [self.label("page-earlier-counts")] * grade.earlier_counts
        if grade.second_due:
            remarks.append(self.label("page-second-due", due=f"{grade.second_due:%Y-%m-%d %H:%M}"))
        if not lateness:
            return remarks
        extended = lateness.extended and lateness.due != grade.second_due
        due = f"{lateness.due:%Y-%m-%d %H:%M}"
        deadline = self.label("page-extended" if extended else "page-deadline", due=due)
        remarks += [deadline] if extended or grade.penalty or lateness.slip_days else []
        if lateness.slip_days:
            used, left = str(lateness.slip_days), str(lateness.slip_days_left)
            remarks.append(self.label("page-slip-days", used=used, left=left))
        if grade.penalty and not self.totals_differ:
            submitted = f"{lateness.submitted:%Y-%m-%d %H:%M:%S}"
            remarks.append(self.label("page-submitted", submitted=submitted))
            before, penalty = self.number(grade.subtotal), self.number(grade.penalty)
            remarks.append(self.label("page-penalty", before=before, penalty=penalty))
        return remarks

    def messages(self) -> list[str]:
        """Return the instructor's messages that are not about one of the questions."""
        own = (x for name, x in self.grade.overrides.items() if name not in self.record.questions)
        return [override.message for override in own if override.message]

    def case_title(self, case: CaseResult) -> str:
        outcome = "passed" if case.passed else "failed"
        return self.label(f"case-{'hidden-' if case.hidden else ''}{outcome}", name=case.name)

    def picture(self, section: Section) -> Markup:
        """Return heatmaps of the student's result and the expected one, if the mark has them."""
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
        heatmaps = Markup(comparison(got, expected, rows, columns, titles))
        if close_entries(got, expected).all():
            return heatmaps
        return heatmaps + Markup('<p class="small muted">{}</p>').format(self.label("page-differs"))

    def lines(self) -> list[tuple[str, str]]:
        """Return the plain-text lines, each after its kind: `title`, `right`, `wrong` or `text`."""
        lines = [("title", f"{self.title}: {self.total()}")]
        lines += [("text", line) for line in self.remarks(TOTAL) + self.late_remarks()]
        lines += [("text", printable(message)) for message in self.messages()]
        lines += [("text", line) for line in (self.reason.lines() if self.reason else [])]
        for section in self.sections:
            name = section.id if section.title == section.id else f"{section.title} ({section.id})"
            kind = "right" if section.right else "wrong"
            lines.append((kind, f"{section.sign} {name}: {self.points_of(section)}"))
            lines += [("text", line) for line in self.remarks(section.id)]
            from_staff = self.rubric_items(section) + self.staff_messages(section)
            lines += [("text", printable(line)) for line in from_staff]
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
    """Return the student's feedback page as HTML."""
    return render("feedback.html", page=Feedback(assignment, grade))
