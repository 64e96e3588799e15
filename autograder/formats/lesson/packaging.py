"""A lesson's parts, as `autograder package` and the packages for staff ask for them."""

from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from autograder.formats.base import Packaging, StoredPublicTests
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.stored import (
    mistakes_shown,
    public_questions,
    questions_text,
)
from autograder.formats.lesson.judging.checkpoints import PlacedCode, judge_where_best
from autograder.formats.lesson.judging.grader import Grader
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge, hidden_grader
from autograder.formats.lesson.judging.judge import Judge
from autograder.formats.lesson.judging.scoring import scorer_for
from autograder.formats.lesson.public_tests import (
    LESSON_FILE,
    QUESTIONS_FILE,
    LessonPublicTests,
    PublicLesson,
)
from autograder.grading.grader import AnyGrader, GraderConfig
from autograder.model.errors import UserError
from autograder.model.expectations import EXPECT
from autograder.model.notebook import Notebook
from autograder.model.phrases import Phrase, engine_phrases
from autograder.sandbox.sandbox import plan_for
from autograder.selfcheck.questions import Question


class LessonPackaging(Packaging):
    """Packages a lesson. The code that writes handouts is imported late, as grading needs none."""

    def __init__(self, lesson: Assignment) -> None:
        self.lesson = lesson

    @cached_property
    def _judge(self) -> HiddenJudge:
        """The judge with the lesson's tests. Loading it raises `UserError` if they are broken."""
        return HiddenJudge(self.lesson)

    @cached_property
    def _questions(self) -> dict[str, Question]:
        """The questions with all that students may know of them."""
        return public_questions(self._judge)

    def prepare(self, platform: str, handout: Path | None) -> list[str]:
        from autograder.formats.lesson.authoring.building import refuse_leaks

        if handout:
            raise UserError("A lesson's handout is made from its source, so it takes no --handout.")
        self.lesson.refuse_giveaways()
        refuse_leaks(self._judge, self._questions)
        return []

    def handout(self, language: str) -> dict[str, bytes]:
        from autograder.formats.lesson.authoring.building import handout

        return handout(self.lesson, self._questions, language)

    def solution(self, language: str) -> Notebook:
        return self.lesson.notebook(language, solved=True)

    def public_tests(self) -> StoredPublicTests:
        public = self.lesson.public
        # The other phrases explain wrong answers, and so would give the right ones away.
        shown = {*engine_phrases(), *mistakes_shown(self._questions)}
        phrases = {name: Phrase(x.text) for name, x in public.phrases.items() if name in shown}
        lesson = PublicLesson(msgspec.structs.replace(public, phrases=phrases), self.lesson.data)
        files = {
            LESSON_FILE: msgspec.json.format(msgspec.json.encode(lesson)) + b"\n",
            QUESTIONS_FILE: questions_text(self._questions).encode() + b"\n",
        }
        return StoredPublicTests(LessonPublicTests, files)

    def secret_files(self) -> dict[str, bytes]:
        data = {path for each in self.lesson.lineage for path in each.data_files}
        return {
            name: path.read_bytes() if path in data else path.read_bytes().replace(b"\r\n", b"\n")
            for name, path in self.lesson.files_to_carry().items()
        }

    def public_grader(self, grader: AnyGrader[Any]) -> Grader:
        assert isinstance(grader, Grader) and isinstance(grader.judge, HiddenJudge)
        return grader.with_judge(Judge(public_questions(grader.judge), self.lesson.data))

    def error_in_points(self, question: str, cause: str) -> UserError:
        return self.lesson.error_in(question, cause, "points")

    def stock_otter_tests(self) -> dict[str, bytes]:
        return {f"{name}.py": each.source.encode() for name, each in self._judge.tests.items()}

    def stock_otter_variables(self, notebook: Notebook, stack: ExitStack) -> dict[str, Any]:
        grader = hidden_grader(self.lesson.folder, GraderConfig((None,)))
        judge = stack.enter_context(closing(grader)).judge
        assert isinstance(judge, HiddenJudge)
        plan = plan_for(notebook.code_cells(), judge.questions, judge.data)
        session = stack.enter_context(grader.sandbox.session(plan))
        # A first scoring settles where each function is judged, and which steps lose points.
        judged = judge_where_best(judge, session)
        code = stack.enter_context(closing(PlacedCode(session.anew(), judged.code.places)))
        checks = judge.checks(code)
        checks.lost_points.update(
            name for name, x in judged.scored.items() if x.score < judge.questions[name].points
        )
        scorers = {name: scorer_for(question, checks) for name, question in judge.questions.items()}
        # The values are made in the questions' order, whereas Otter's is alphabetical.
        variables = {name: scorer.value_in_tests() for name, scorer in scorers.items()}
        return variables | {EXPECT: lambda asked: scorers[asked.question].expect(asked)}
