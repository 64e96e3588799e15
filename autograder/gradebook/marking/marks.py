"""What markers have decided: marks, rubrics, and the points of an Otter notebook's blocks.

It lies in the store's file, in tables that `grade` leaves alone, so nobody needs the folder's lock
to mark. A mark belongs to an answer and not to a student: equal answers share it.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook.store import format_of, to_json, transaction
from autograder.model.errors import UserError
from autograder.model.written import Decision, Rubric, WrittenQuestion

_OF_ANSWER = "question = ? AND answer = ?"


class GivenMark(Struct, frozen=True):
    question: str
    answer: str  # its key
    decision: Decision
    marker: str
    time: str
    attempts: tuple[str, ...] = ()  # the `tag` of each that had this answer when it was marked
    tab: str = ""  # the browser's tab that sent it
    number: int = 0  # higher is later


class MarkedMeanwhile(Exception):
    """Someone else has marked the answer since this marker saw it."""


def _marks(db: sqlite3.Connection, condition: str, *values: object) -> list[GivenMark]:
    rows = db.execute(f"SELECT number, data FROM marks WHERE {condition} ORDER BY number", values)
    return [replace(msgspec.json.decode(data, type=GivenMark), number=n) for n, data in rows]


def _rubric(db: sqlite3.Connection, question: WrittenQuestion) -> Rubric:
    """The stored one. The author's is stored when it is first used, and is then the markers'."""
    db.execute(
        "INSERT OR IGNORE INTO rubrics VALUES (?, ?)", [question.id, to_json(question.rubric)]
    )
    (data,) = db.execute("SELECT data FROM rubrics WHERE question = ?", [question.id]).fetchone()
    return msgspec.json.decode(data, type=Rubric)


class Marking:
    """As it was at the last `refresh`. Each change is one transaction, and refreshes it."""

    def __init__(self, path: Path, up_to: int | None = None) -> None:
        """`path` is the store's file. Marks with a higher number than `up_to` are left out."""
        self.path, self.up_to = path, up_to
        self.questions: list[WrittenQuestion] = []  # those of an Otter notebook
        self._rubrics: dict[str, Rubric] = {}
        self._latest: dict[str, dict[str, GivenMark]] = defaultdict(dict)
        self._marked_for: dict[tuple[str, str], str] = {}  # an answer, by question and attempt
        self._number = 0
        self.refresh()

    def refresh(self) -> None:
        decode = msgspec.json.decode
        with transaction(self.path, writes=False) as db:
            if not format_of(db):
                return
            rows = db.execute("SELECT data FROM written ORDER BY rowid")
            self.questions = [decode(data, type=WrittenQuestion) for (data,) in rows]
            rows = db.execute("SELECT question, data FROM rubrics")
            self._rubrics = {question: decode(data, type=Rubric) for question, data in rows}
        for mark in self.newer_marks():
            if self.up_to is None or mark.number <= self.up_to:
                self.take(mark)

    def newer_marks(self) -> list[GivenMark]:
        """Return the stored marks that this object has not taken in yet, oldest first."""
        with transaction(self.path, writes=False) as db:
            return _marks(db, "number > ?", self._number) if format_of(db) else []

    def take(self, mark: GivenMark) -> None:
        """Take in the next of `newer_marks`. The history replays the marks this way, one by one."""
        self._latest[mark.question][mark.answer], self._number = mark, mark.number
        self._marked_for.update({(mark.question, tag): mark.answer for tag in mark.attempts})

    def rubric(self, question: WrittenQuestion) -> Rubric:
        return self._rubrics.get(question.id, question.rubric)

    def mark(self, question: str, answer: str) -> GivenMark | None:
        return self._latest[question].get(answer)

    def last_for(self, question: str, attempts: Collection[str]) -> GivenMark | None:
        """The last mark that was given to one of these attempts, whatever it answered."""
        answers = filter(None, (self._marked_for.get((question, tag)) for tag in attempts))
        marks = (self._latest[question][answer] for answer in answers)
        return max(marks, key=lambda mark: mark.number, default=None)

    def history(self, question: str, answer: str) -> list[GivenMark]:
        """Each marker's turn at this answer, in order."""
        with transaction(self.path, writes=False) as db:
            return _marks(db, _OF_ANSWER, question, answer)

    def give(self, question: WrittenQuestion, mark: GivenMark, seen: int) -> None:
        """`seen` is the number of the mark that the marker saw on this answer, or 0."""
        try:
            with transaction(self.path, writes=True) as db:
                if set(mark.decision.items) - {item.id for item in _rubric(db, question).items}:
                    raise UserError("That rubric item has been deleted.")
                if earlier := _marks(db, _OF_ANSWER, question.id, mark.answer):
                    last = earlier[-1]
                    if last.number != seen and last.tab != mark.tab:
                        raise MarkedMeanwhile
                    mark = replace(mark, attempts=tuple(sorted({*last.attempts, *mark.attempts})))
                    if last.marker == mark.marker:
                        db.execute("DELETE FROM marks WHERE number = ?", [last.number])
                values = [question.id, mark.answer, to_json(mark)]
                db.execute("INSERT INTO marks VALUES (NULL, ?, ?, ?)", values)
        finally:
            self.refresh()

    @contextmanager
    def editing(self, question: WrittenQuestion) -> Iterator[tuple[Rubric, set[int]]]:
        """The rubric, to be changed in place, and the ids of its items that some mark has."""
        with transaction(self.path, writes=True) as db:
            rubric = _rubric(db, question)
            latest = {mark.answer: mark for mark in _marks(db, "question = ?", question.id)}
            yield rubric, {item for mark in latest.values() for item in mark.decision.items}
            db.execute("REPLACE INTO rubrics VALUES (?, ?)", [question.id, to_json(rubric)])
        self.refresh()

    def set_questions(self, questions: Collection[WrittenQuestion]) -> None:
        """Add or change these."""
        statement = (
            "INSERT INTO written VALUES (?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
        )
        with transaction(self.path, writes=True) as db:
            db.executemany(statement, [(each.id, to_json(each)) for each in questions])
        self.refresh()
