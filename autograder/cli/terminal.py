"""What the commands print. Anyone's text is passed as plain text, never as markup."""

import statistics
from collections import Counter
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from autograder.intake.batch import Batch
from autograder.model.assignment import PublicAssignment
from autograder.model.phrases import Phrase
from autograder.model.results import FinalGrade
from autograder.pipeline import RunSummary
from autograder.reports.feedback import Feedback, printable

LISTED = 15
STYLES = {"title": "bold", "right": "green", "wrong": "red", "text": ""}
console = Console(soft_wrap=True)


def say(text: str, style: str = "") -> None:
    console.print(Text(printable(text), style))


def say_list(heading: str, items: list[str], style: str = "yellow") -> None:
    if items:
        say(heading, style)
        for item in items[:LISTED]:
            say(f"  - {item}")
        if len(items) > LISTED:
            say(f"  and {len(items) - LISTED} more")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class ProgressBar:
    def __init__(self) -> None:
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        self.bar = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.bar.live.is_started:
            self.bar.stop()

    def found(self, batch: Batch) -> None:
        say(f"Found {counted(len(batch), 'submission')}. Layout: {batch.layout}.")
        say_list("Left out, as they are nobody's submission:", batch.ignored)
        self.task = self.bar.add_task("Grading", total=len(batch))
        self.bar.start()

    def advance(self) -> None:
        self.bar.advance(self.task)


def show_feedback(assignment: PublicAssignment, grade: FinalGrade) -> None:
    console.print()
    for kind, line in Feedback(assignment, grade).lines():
        if kind != "text":
            say(line, STYLES[kind])
        elif console.is_terminal:
            console.print(Padding(Text(line), (0, 0, 0, 4), expand=False), soft_wrap=False)
        else:
            say(f"  | {line}")
    console.print()


def _problem(assignment: PublicAssignment, grade: FinalGrade) -> str:
    record = grade.record
    reason = assignment.plain(record.reason) if record.reason else ""
    return f"{record.student}: {record.status}. {reason}"


def show_summary(
    assignment: PublicAssignment, summary: RunSummary, out: Path, seconds: float
) -> None:
    own = summary.own
    graded = [each for each in own if each.record.status == "graded"]
    unchanged = f" ({summary.unchanged} unchanged)" if summary.unchanged else ""
    say(f"Graded {len(graded)} of {len(own)}{unchanged} in {seconds:.1f} s.", "bold")
    if len(graded) > 1:
        totals = [each.total or 0 for each in graded]
        mean, median = statistics.fmean(totals), statistics.median(totals)
        say(f"Mean {mean:.1f} and median {median:g} of {assignment.points}.")
        made = Counter(
            mistake
            for each in graded
            for mistake in sorted({m for q in each.record.questions.values() for m in q.mistakes})
        )
        common = [
            f"{count / len(graded):.0%} {assignment.phrases.get(name, Phrase({})).summary or name}"
            for name, count in made.most_common(3)
        ]
        say_list("Commonest mistakes:", common, "")
    problems = [_problem(assignment, each) for each in own if each.record.status != "graded"]
    say_list("These need a person:", problems)
    say_list("Kept the notebook that you graded in place of this one, for:", summary.kept)
    everyone = [(each, each.record.student) for each in summary.grades]
    say_list("Missing:", [name for each, name in everyone if each.record.status == "missing"])
    stale = [name for each, name in everyone if any(o.stale for o in each.overrides.values())]
    say_list("Submissions that have changed since you overrode them:", stale)
    if any(not all(each.record.guards.values()) for each in graded):
        say("Student code ran unconfined.", "yellow")
    say(f"Grades:   {out / 'grades.csv'}")
    say(f"Feedback: {out / 'feedback'}")
    say(f"Overview: {out / 'index.html'}", "bold")
