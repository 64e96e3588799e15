"""What the commands print. Anyone's text is passed as plain text, never as markup."""

import statistics
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.padding import Padding
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from autograder.gradebook.overrides.late_policy import late_notes
from autograder.gradebook.views.publishing import Published
from autograder.gradebook.views.tables import reason_for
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


def say_list(
    heading: str, items: list[str], style: str = "yellow", most: int | None = LISTED
) -> None:
    if items:
        say(heading, style)
        for item in items[:most]:
            say(f"  - {item}")
        if most and len(items) > most:
            say(f"  and {len(items) - most} more")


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

    def found(self, batch: Batch, stored: int) -> None:
        if batch:
            say(f"Found {counted(len(batch), 'submission')}. Layout: {batch.layout}.")
        say_list("Left out, as they are nobody's submission:", batch.ignored)
        self.task = self.bar.add_task("Grading", total=len(batch) + stored)
        self.bar.start()

    def note(self, text: str) -> None:
        say(text, "yellow")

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


def _show_statistics(assignment: PublicAssignment, graded: list[FinalGrade]) -> None:
    if totals := [each.total for each in graded if each.total is not None]:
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


def _changes(published: Published) -> Iterator[str]:
    for final in published.grades:
        before = published.earlier_totals.get(final.record.student)
        if before is not None and before != final.total:
            now = "no grade" if final.total is None else f"{final.total:g}"
            yield f"{final.record.who}: from {before:g} to {now}"


def show_summary(
    summary: RunSummary, own: list[FinalGrade], published: Published, seconds: float
) -> None:
    """`own` are the grades of those who were in the run."""
    assignment, everyone = published.assignment, [final.record for final in published.grades]
    graded = [each for each in own if each.record.status == "graded"]
    unchanged = f" ({summary.unchanged} unchanged)" if summary.unchanged else ""
    say(f"Graded {len(graded)} of {len(own)}{unchanged} in {seconds:.1f} s.", "bold")
    if summary.regraded:
        say(f"Regraded {counted(summary.regraded, 'stored notebook')}.")
    if len(graded) > 1:
        _show_statistics(assignment, graded)
    if published.policy:
        say_list("Late policy:", late_notes(published.grades), "")
    say_list("Grades that changed:", list(_changes(published)), most=None)
    in_run = {each.record.student for each in own}
    troubled = [
        x
        for x in everyone
        if x.status != "graded"
        and (x.student in in_run or x.status in ("unmatched", "grader-error"))
    ]
    say_list(
        "These need a person:",
        [f"{x.student}: {x.status}. {reason_for(assignment, x)}" for x in troubled],
    )
    if 2 * sum(each.record.status == "wrong-assignment" for each in own) > len(own):
        say(f"This run was for {assignment.name}. For another, add --assignment NAME.", "yellow")
    say_list(
        "Kept the notebook that counts already, as this run has nothing newer, for:",
        summary.superseded,
    )
    say_list("Missing:", [each.who for each in everyone if each.status == "missing"])
    say_list("Graded, but not on the roster:", [each.who for each in everyone if each.unlisted])
    stale = [final.record.who for final in published.grades if final.stale]
    say_list("Submissions that have changed since you overrode them:", stale)
    changed = [final.record.who for final in published.grades if final.changed_answers]
    say_list("Written answers that have changed since they were marked:", changed)
    below = [
        x.record.who for x in published.grades if any(o.others_get for o in x.overrides.values())
    ]
    say_list("Their own override gives less than the one for * would:", below)
    say_list(
        "Not regraded, as their notebooks are not stored. Grade them again:", summary.not_stored
    )
    if any(not all(each.record.guards.values()) for each in graded):
        say("Student code ran unconfined.", "yellow")


def show_files(published: Published, out: Path) -> None:
    say_list(
        "Not written. Mend this, and run `autograder grade` again:", published.not_written, "red"
    )
    if waiting := sum(bool(final.unmarked) for final in published.grades):
        whose = f"{counted(waiting, 'student')} {'has' if waiting == 1 else 'have'}"
        say(f"{whose} no total until you mark their answers: autograder review {out}", "yellow")
    for note in published.notes:
        say(note, "yellow")
    say(f"Grades:   {out / 'grades.csv'}")
    say(f"Feedback: {out / 'feedback'}")
    say(f"Overview: {out / 'index.html'}", "bold")
