"""The scores that count: Otter runs the test files, and the catalogue names the mistakes."""

import importlib.util
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from autograder import SHIPPED
from autograder.files.sources import error_in
from autograder.formats.lesson.assignment import SETTINGS, Assignment
from autograder.formats.lesson.judging.catalogue import Catalogue
from autograder.formats.lesson.judging.failed_cases import failed_cases
from autograder.formats.lesson.judging.grader import Grader
from autograder.formats.lesson.judging.hidden_checks import HiddenChecks
from autograder.formats.lesson.judging.judge import Judge, Scored
from autograder.formats.lesson.judging.recording import record_tests
from autograder.formats.lesson.judging.scoring import Scorer, scorer_for
from autograder.formats.lesson.judging.shared_work import Conclusions, CountedCode
from autograder.grading.grader import GraderConfig
from autograder.model.expectations import EXPECT
from autograder.selfcheck.diagnosis import KnownMistakes
from autograder.selfcheck.public_checks import PublicChecks
from autograder.selfcheck.trials import StudentCode


class HiddenJudge(Judge):
    """Gives the real scores, from all of a lesson's tests. It is loaded once for many notebooks."""

    def __init__(self, assignment: Assignment, known_mistakes: bool = True) -> None:
        """Without `known_mistakes`, work is not compared with the catalogue, which saves time."""
        self.assignment, self._looks_for_known = assignment, known_mistakes
        self.data = assignment.data
        with assignment.beside_data():
            self.questions, self.key, self.tests = record_tests(assignment)
        self.catalogues = {
            name: Catalogue(assignment, self.key, name) for name in self.key.functions
        }
        self._earlier = {name: Conclusions[Scored]() for name in self.questions}

    def known_mistakes(self, name: str) -> KnownMistakes:
        """Return the known mistakes that the work on question `name` is compared with."""
        if name in self.catalogues and self._looks_for_known:
            return self.catalogues[name].known
        return KnownMistakes(answers=self.assignment.mistakes.answers.get(name, {}))

    def checks(self, code: StudentCode) -> HiddenChecks:
        """Return new hidden checks of one notebook, which start by running the public cases."""
        return HiddenChecks(self.key, PublicChecks(self.key.functions, code))

    def _asserted(self, name: str) -> list[str]:
        """Return the mistake ids that were the messages of failed assertions in the last run."""
        tests = self.tests[name]
        said = {str(error) for _, error in tests.failures if type(error) is AssertionError}
        return [
            each
            for each in self.assignment.mistakes.phrases
            if each in said and each in tests.assert_messages
        ]

    def _run_tests(self, scorer: Scorer[Any]) -> Scored:
        """Run the test file of the scorer's question, and return its score and findings."""
        question, checks, name = scorer.question, scorer.checks, scorer.question.id
        env = {name: scorer.value_in_tests(), EXPECT: scorer.expect}
        with self.assignment.beside_data():
            score = self.tests[name].score(env)
        found = scorer.findings(self.known_mistakes(name), lost=score < question.points)
        mistakes = found.mistakes
        if mistakes == ["property"]:
            mistakes = self._asserted(name) or mistakes
        found = replace(found, mistakes=mistakes, notes=found.notes + checks.notes(name))
        return Scored(score, found, failed_cases(question, self.tests[name].failures, checks))

    def _scored(self, scorer: Scorer[Any], code: CountedCode) -> Scored:
        """Return what `_run_tests` gives, or gave for an earlier notebook with the same results."""
        earlier, basis = self._earlier[scorer.question.id], scorer.basis()
        if (scored := earlier.get(*basis)) is None:
            calls, scored = code.calls, self._run_tests(scorer)
            if code.calls == calls:
                earlier.put(*basis, scored)
        return scored

    def score(self, code: StudentCode) -> dict[str, Scored]:
        """Score each question of the notebook with its test file, and name the mistakes."""
        checks, scored = self.checks(counted := CountedCode(code)), {}
        for name, question in self.questions.items():
            scored[name] = self._scored(scorer_for(question, checks), counted)
            if scored[name].score < question.points:
                checks.lost_points.add(name)
                trial = checks.trial(name) if name in self.key.functions else None
                scored[name] = scored[name]._replace(trial=trial)
        return scored


def hidden_grader(folder: Path, config: GraderConfig) -> Grader:
    """Start a grader that scores with the hidden tests of the lesson in `folder`."""
    assignment = Assignment(folder)
    for name in assignment.settings.imports:
        if not name.isidentifier() or importlib.util.find_spec(name) is None:
            cause = f"{name} is no package that is installed here."
            raise error_in(assignment.folder / SETTINGS, "imports", cause)
    secret = (SHIPPED, *(each.folder for each in assignment.lineage))
    return Grader(
        assignment.public, partial(HiddenJudge, assignment, config.known_mistakes), config, secret
    )
