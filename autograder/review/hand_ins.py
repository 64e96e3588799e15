"""A student's attempts as their page lists them: each hand-in once, oldest first, with its score.

The store has a copy of an attempt for each time that it was made to count again. Those copies are
folded into the hand-in that they repeat.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from autograder.files.linked_pictures import media_type
from autograder.gradebook.attempts import Attempt, rival_of
from autograder.gradebook.book import Gradebook
from autograder.gradebook.people.roll import GradeRow
from autograder.intake.limits import Budget, Refusal
from autograder.intake.notebooks import read_document
from autograder.model.assignment import Points


@dataclass
class ListedFile:
    """One file of a hand-in, with its result if it has been graded."""

    source: str
    attempt: Attempt  # the one to show it from, and to copy if staff choose it
    stored: bool
    counts: bool = False
    choice: str = ""  # the label of the button that makes it count, if it can be chosen
    points: Points | None = None  # the automatic ones
    outdated: bool = False  # the points are from earlier tests
    note: str = ""  # why it has no points


@dataclass
class ListedHandIn:
    """What a student handed in once: its first attempt, and all attempts that repeat it."""

    first: Attempt
    attempts: list[Attempt]
    files: list[ListedFile] = field(default_factory=list)


def _repeats(attempt: Attempt, first: Attempt) -> bool:
    """Return whether `attempt` is the hand-in `first` again, or a file that was chosen from it."""
    chosen = first.status == "ambiguous" and attempt.arrival.alone and attempt.status != "ambiguous"
    from_it = chosen and first.files.get(attempt.source, "") == attempt.files.get(attempt.source)
    return attempt.arrival.order == first.arrival.order and (from_it or attempt.is_same_work(first))


def _oldest_first(hand_ins: list[ListedHandIn]) -> list[ListedHandIn]:
    """Order each platform's hand-ins as it does, and keep the rest in the order of grading."""
    places: dict[str, list[int]] = defaultdict(list)
    for place, hand_in in enumerate(hand_ins):
        if hand_in.first.arrival.order is not None:
            places[hand_in.first.arrival.channel].append(place)
    ordered = list(hand_ins)
    for own in places.values():
        by_platform = sorted(own, key=lambda place: hand_ins[place].first.arrival.order or 0)
        for place, taken_from in zip(own, by_platform, strict=True):
            ordered[place] = hand_ins[taken_from]
    return ordered


def why_not_gradable(book: Gradebook, attempt: Attempt, source: str) -> str:
    """Return why this file of an ambiguous attempt cannot be the one that is graded, or "".

    `source` is the file's name among the attempt's `files`. An attempt is ambiguous if it has
    several files that could be the notebook.
    """
    path: Path | None = book.store.files_of(attempt).get(source)
    if not path:
        return "It is not stored."
    if attempt.parts:
        is_rival = any(part.label == source for part in attempt.parts)
        return "" if is_rival else "It is graded with the file that you choose."
    try:
        document = read_document(path.read_bytes(), source, Budget(), path.suffix == ".py")
    except Refusal as refusal:
        return book.assignment.plain(refusal.reason)
    named = " ".join(attempt.reason.values.values()) if attempt.reason else ""
    return "It only came with the notebook." if document.script and source not in named else ""


def _graded_file(book: Gradebook, copies: list[Attempt], counting: Attempt | None) -> ListedFile:
    """Return the notebook that all these `copies` have, with the most relevant of their results.

    `counting` is the student's attempt that counts for their grade.
    """
    present = book.memory.graded_with
    best = max(copies, key=lambda x: (bool(x.result), x is counting, x.graded_with == present))
    stored = best.source in book.store.files_of(best)
    listed = ListedFile(best.source, best, stored, any(each is counting for each in copies))
    if best.status != "graded":
        listed.note = best.status
    elif best.result and not best.result.fault:
        marks = best.result.questions.values()
        listed.points = best.result.scale.total([x.score for x in marks], [x.max for x in marks])
        listed.outdated = best.graded_with != present
    else:
        listed.note = "the grader failed" if best.result else "not graded yet"
    if stored and best.status == "graded":
        listed.choice = "Let this one count"
    return listed


def _files(book: Gradebook, hand_in: ListedHandIn, counting: Attempt | None) -> list[ListedFile]:
    """Return the hand-in's files as the page lists them. `counting` is the attempt that counts."""
    first = hand_in.first
    if first.status == "graded":
        return [_graded_file(book, hand_in.attempts, counting)]
    files, stored = [], book.store.files_of(first)
    for source in [each for each in first.files if not media_type(each)] or [first.source]:
        chosen = [x for x in hand_in.attempts if x.status != first.status and x.source == source]
        listed = ListedFile(source, first, source in stored, note=first.status)
        if chosen:
            listed = _graded_file(book, chosen, counting)
            listed.attempt = first
        elif first.status == "ambiguous":
            why = why_not_gradable(book, first, source)
            listed.note, listed.choice = (why, "") if why else ("not chosen", "Grade this one")
        files.append(listed)
    return files


def hand_ins_of(book: Gradebook, row: GradeRow) -> list[ListedHandIn]:
    """Return the student's distinct hand-ins, oldest first."""
    attempts, counting, hand_ins = book.attempts_of(row), book.counting(row), list[ListedHandIn]()
    for attempt in attempts:
        if repeated := next((each for each in hand_ins if _repeats(attempt, each.first)), None):
            repeated.attempts.append(attempt)
        else:
            hand_ins.append(ListedHandIn(attempt, [attempt]))
    unconfirmed = counting and counting.doubt and not counting.arrival.alone
    undecided = unconfirmed or (counting and rival_of(counting, attempts))
    for hand_in in hand_ins:
        hand_in.files = _files(book, hand_in, counting)
        for listed in hand_in.files:
            if listed.counts and not undecided:
                listed.choice = ""
    return _oldest_first(hand_ins)
