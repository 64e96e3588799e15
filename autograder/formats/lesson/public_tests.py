"""A lesson's public cases in a student's repository. Students get this file and its imports."""

from pathlib import Path

import msgspec

from autograder.formats.base import PublicTests
from autograder.formats.lesson.handouts import LessonHandouts
from autograder.formats.lesson.judging.grader import Grader
from autograder.formats.lesson.judging.judge import Judge
from autograder.grading.grader import GraderConfig
from autograder.model.assignment import PublicAssignment
from autograder.selfcheck.kinds import read_questions

LESSON_FILE, QUESTIONS_FILE = "lesson.json", "questions.json"


class PublicLesson(msgspec.Struct):
    """The lesson's public description and data files, as `LESSON_FILE` stores them."""

    assignment: PublicAssignment
    data: dict[str, bytes]  # the data files that a notebook may read


class LessonPublicTests(PublicTests):
    """Grades with the stored results of the public cases, and so needs no reference solution."""

    def __init__(self, folder: Path) -> None:
        lesson = msgspec.json.decode((folder / LESSON_FILE).read_bytes(), type=PublicLesson)
        questions = read_questions((folder / QUESTIONS_FILE).read_text("utf-8"))
        self.public, self._judge = lesson.assignment, Judge(questions, lesson.data)

    def handouts(self) -> LessonHandouts:
        return LessonHandouts(self.public)

    def grader(self, config: GraderConfig) -> Grader:
        return Grader(self.public, lambda: self._judge, config)
