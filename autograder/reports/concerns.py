"""Who needs the instructor's attention, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.model.assignment import PublicAssignment
from autograder.model.results import FinalGrade
from autograder.reports.pages import number, words

# The tone, title and advice of each concern, most urgent first.
_KINDS = {
    "grader-error": ("bad", "The grader failed", "Not the student's doing. Grade these again."),
    "unmatched": (
        "bad",
        "Not sure who this is",
        "Nothing is exported for them. Say whose it is in `autograder review`, mend the roster, "
        "or give `--id-column`.",
    ),
    "unreadable": ("bad", "Unreadable", "Ask for the notebook again, or override the total."),
    "ambiguous": ("bad", "Ambiguous", "Choose the file that counts in `autograder review`."),
    "wrong-assignment": ("bad", "Wrong assignment", "Ask for this assignment's notebook."),
    "changed": (
        "warn",
        "Answer changed since it was marked",
        "The mark still counts, but nothing is exported for them. Keep it, or give another, in "
        "`autograder review`.",
    ),
    "untouched": (
        "warn",
        "Nothing is answered",
        "They get 0 for what looks like the handout. They may have handed in the wrong copy.",
    ),
    "stale": (
        "warn",
        "Changed since the override",
        "The override still counts. Confirm it by editing its comment in `overrides.csv`, "
        "or delete its row.",
    ),
    "unused": (
        "warn",
        "Override without effect",
        "It needs a graded notebook. Give `total` a score to give a grade.",
    ),
    "below": (
        "warn",
        "Gets less than everyone else",
        "Their own row in `overrides.csv` wins over that for `*`. Delete it, unless you mean it.",
    ),
    "untimed": (
        "warn",
        "Extension without effect",
        "It needs a late policy in `policy.toml`, and a download that has times.",
    ),
    "unlisted": (
        "warn",
        "Not on the roster",
        "They are graded, and are exported if the LMS knows their id.",
    ),
    "unguarded": (
        "warn",
        "Graded without full protection",
        "These notebooks could have reached what they should not. "
        "Grade them again on a machine where every guard works.",
    ),
    "outdated": (
        "warn",
        "Graded with other tests or limits",
        "Grade their files again, so that everyone is measured alike.",
    ),
    "unmarked": (
        "plain",
        "Waiting to be marked",
        "They have no total, and are not exported, until you mark them in `autograder review`.",
    ),
    "missing": ("plain", "Nothing handed in", "They have no grade, and exports leave them alone."),
}


@dataclass
class Explanation:
    """The students to whom one explanation applies."""

    why: str
    fault: str
    grades: list[FinalGrade]


@dataclass
class Concern:
    tone: str
    title: str
    advice: str
    cases: list[Explanation]

    @property
    def students(self) -> set[str]:
        return {grade.record.student for case in self.cases for grade in case.grades}


def concerns(
    assignment: PublicAssignment, grades: list[FinalGrade], graded_with: str
) -> list[Concern]:
    versions = Counter(s.record.graded_with for s in grades if s.record.status == "graded")
    current = graded_with or max(versions, key=versions.__getitem__, default="")
    found: dict[str, dict[tuple[str, str], list[FinalGrade]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for grade in grades:
        for kind, why in _causes(assignment, grade, current):
            fault = grade.record.fault if kind == "grader-error" else ""
            found[kind][why, fault].append(grade)
    return [
        Concern(
            *text, [Explanation(why, fault, group) for (why, fault), group in found[kind].items()]
        )
        for kind, text in _KINDS.items()
        if kind in found
    ]


def _causes(
    assignment: PublicAssignment, grade: FinalGrade, current: str
) -> Iterator[tuple[str, str]]:
    record = grade.record
    for question, override in grade.overrides.items():
        if override.stale:
            automatic = FinalGrade(record)
            score = automatic.total if question == "total" else automatic.score(question)
            now = "none" if score is None else number(score)
            comment = f" (“{override.comment}”)" if override.comment else ""
            verb = "adjusted by" if override.score is None else "set to"
            given = f"{question} is {verb} {override.summary}{comment}"
            yield "stale", f"{given}. The automatic score is now {now}."
        if override.others_get is not None:
            yield "below", f"{question} is {override.summary}, not {number(override.others_get)}."
        if override.due and record.source and not grade.lateness:
            yield "untimed", ""
    if record.unlisted:
        yield "unlisted", ""
    if record.doubt:
        yield "unmatched", f"{record.doubt}."
    elif grade.unmarked:
        yield "unmarked", ""
    elif grade.total is None:
        why = ""
        if record.reason:
            why = words(
                assignment.wording(record.reason.id, "en").observation, record.reason.values
            )
        yield record.status, why
        if unused := [name for name, each in grade.overrides.items() if each.changes_score]:
            yield "unused", ", ".join(unused)
    if record.status == "graded":
        if grade.changed_answers:
            yield "changed", ", ".join(grade.changed_answers)
        marks = record.questions.values()
        blank = all(x.mistakes == ["not-attempted"] or (x.written and not x.score) for x in marks)
        if blank and not (grade.by_hand or grade.unmarked):
            yield "untouched", ""
        if not record.guards:
            yield "unguarded", "No guards were recorded."
        elif off := [guard for guard, in_force in record.guards.items() if not in_force]:
            yield "unguarded", f"Not in force: {', '.join(off)}."
        if record.graded_with != current:
            yield "outdated", ""
