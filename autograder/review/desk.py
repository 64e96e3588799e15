"""The results folder as the app sees it: read without its lock, and again when it has changed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.gradebook.book import Gradebook, open_gradebook, read_gradebook
from autograder.model.errors import UserError
from autograder.model.written import WrittenQuestion
from autograder.review.answer_queue import AnswerQueue
from autograder.review.refreshing import Refresher

QUICK = 0.1  # seconds. If reading the folder takes longer, markers do not wait for it
REST = 10  # seconds between two such readings, as they slow the markers too


class Desk:
    """`grade` grades the stored notebooks that need it, or raises a `UserError`."""

    def __init__(self, out: Path, grade: Callable[[], None]) -> None:
        self.out, self.grade = out, grade
        self.refresher = Refresher(out)
        self.open_at: dict[str, tuple[str, str, float]] = {}  # by marker: question, answer, time
        self._turn, self._reading = threading.RLock(), threading.Lock()
        self._read()

    def _read(self) -> None:
        start = time.monotonic()
        book = read_gradebook(self.out)
        with self._turn:
            self._book, self._queues = book, dict[str, AnswerQueue]()
            self._read_at = time.monotonic()
            self._slow = self._read_at - start > QUICK

    def _catch_up(self) -> None:
        with self._reading:
            if self._book.revision != self._book.store.revision():
                self._read()

    @contextmanager
    def book(self, hurried: bool = False) -> Iterator[Gradebook]:
        """For one request at a time. Its marks are always the latest.

        A marker is `hurried`. As a mark belongs to an answer, it does no harm if they work from a
        list of answers that is a moment old, as it is while a large class is being graded.
        """
        if not (hurried and self._slow):
            self._catch_up()
        elif time.monotonic() - self._read_at > REST and not self._reading.locked():
            threading.Thread(target=self._catch_up, daemon=True).start()
        with self._turn:
            self._book.written.marking.refresh()
            yield self._book

    @contextmanager
    def changing(self) -> Iterator[Gradebook]:
        """With the folder's lock, which a running `grade` has."""
        with open_gradebook(self.out) as book:
            book.read_overrides()
            yield book

    def queue(self, question: WrittenQuestion) -> AnswerQueue:
        """Only inside `book`."""
        if question.id not in self._queues:
            self._queues[question.id] = AnswerQueue(self._book, question)
        self._queues[question.id].question = question
        return self._queues[question.id]

    def queue_named(self, name: str) -> AnswerQueue:
        for question in self._book.written.questions:
            if question.id == name:
                return self.queue(question)
        raise UserError(f"There is no written question {name}.")
