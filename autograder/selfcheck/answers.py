"""What the kinds share whose work is a value in a variable, to be compared with a key."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from autograder.selfcheck.calling import read_answer
from autograder.selfcheck.details import fault_messages
from autograder.selfcheck.diagnosis import KnownMistakes
from autograder.selfcheck.expectations import Expectation
from autograder.selfcheck.hidden_checks import HiddenChecks
from autograder.selfcheck.messages import Message
from autograder.selfcheck.public_checks import PublicChecks
from autograder.selfcheck.questions import Findings, Question, Verdict

JOINING = re.compile(
    "and|first|then|finally|or|maybe|og|først|så|deretter|eller|kanskje", re.IGNORECASE
)
LEADING = re.compile(r"\W*((the|my|mitt|answer|svar|svaret|is|er|option|alternativ)\W+)*", re.I)


def spelled_out(answer: str) -> str:
    """An answer as students are shown it: "A, C" for letters, and a number as it is."""
    return ", ".join(answer) if answer.isalpha() else answer


class AnswerQuestion(Question):
    """A kind of answer needs `kind`, `parse`, and the message `form-KIND` in `locales/`."""

    blank: ClassVar[str] = '""'  # what the stub gives the variable

    @classmethod
    def read_options(cls, setting: object) -> str:
        """The question's `options`, from the author's `KIND = ...`. Students see them."""
        if not (isinstance(setting, str) and re.fullmatch("[A-Z]{2,16}", setting)):
            raise ValueError(f'{cls.kind} must be 2 to 16 capital letters, such as "ABCD".')
        return setting

    @abstractmethod
    def parse(self, text: str) -> str:
        """The answer in the one spelling that is compared, or "" if it cannot be read."""

    @staticmethod
    def always_listed(options: str) -> Sequence[str]:
        """The answers that the class overview lists even if nobody gave them."""
        return ()

    def read(self, text: str) -> str:
        """As `parse`, after leading words such as "My answer is"."""
        return self.parse(LEADING.sub("", text, count=1))

    def key(self, reference: Mapping[str, Any]) -> str:
        return self.read(read_answer(reference[self.id]).text)

    def is_right(self, answer: str, key: str) -> bool:
        """Both are as `parse` gives them, and neither is empty."""
        return answer == key

    def check_pattern(self, pattern: str) -> None:
        """Raise `ValueError` unless a known mistake can describe its answers in this way."""
        if not re.search(r"[A-Za-z]|\.(?!\d)", pattern):
            raise ValueError(f"{self.id} is answered with letters, so give a pattern for those.")

    def fits(self, answer: str, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, answer))

    def mistakes_behind(self, answer: str, known: KnownMistakes) -> list[str]:
        """The misconceptions that a wrong answer shows."""
        return [name for name, pattern in known.answers.items() if self.fits(answer, pattern)]

    def _how_to_answer(self) -> Message:
        return Message(f"form-{self.kind}", {"name": self.id, "options": ", ".join(self.options)})

    def public_findings(self, checks: PublicChecks) -> Findings:
        """Any answer that can be read passes, as the key is secret."""
        outcome = checks.code.answer(self.id)
        answer = self.read(outcome.text)
        cases = {case.name: bool(answer) for case in self.cases}
        if answer:
            return Findings(cases, answer=answer)
        mistake = "malformed-answer" if outcome.kind in ("value", "raised") else outcome.kind
        details = fault_messages(outcome.fault) if outcome.fault else []
        return Findings(cases, [mistake], [*details, self._how_to_answer()])

    def verdict(self, findings: Findings, work: object) -> Verdict:
        name = {"name": self.id}
        if findings.answer:
            heading = Message(
                "check-well-formed", {**name, "letters": spelled_out(findings.answer)}
            )
            return Verdict("answered", heading, [Message("check-marked-later")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-unanswered", name), findings.details)
        return Verdict("wrong", Message("check-malformed", name), findings.details)

    def value_in_tests(self, checks: HiddenChecks) -> str:
        return self.read(checks.public.code.answer(self.id).text)

    def meets(self, expectation: Expectation, checks: HiddenChecks) -> bool:
        answer, key = self.value_in_tests(checks), self.key(checks.key.reference)
        return bool(answer) and (expectation.form_only or self.is_right(answer, key))

    def hidden_findings(self, checks: HiddenChecks, known: KnownMistakes, lost: bool) -> Findings:
        findings = self.public_findings(checks.public)
        if not (findings.answer and lost):
            return findings
        mistakes = self.mistakes_behind(findings.answer, known)
        return replace(findings, mistakes=mistakes or ["wrong-answer"])
