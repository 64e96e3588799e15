"""A question that is answered with code which leaves its result in a variable."""

from dataclasses import dataclass

from numpy import ndarray

from autograder.selfcheck.details import fault_messages, value_text
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.messages import Message
from autograder.selfcheck.public_checks import PublicChecks
from autograder.selfcheck.questions import Findings, Verdict
from autograder.selfcheck.trials import StudentCode
from autograder.selfcheck.values import Value

FORMS = {ndarray: "array", dict: "dict", list: "list", str: "str"}


def form_of(value: Value) -> str:
    """Return all that students are told of a right value, such as "array (2, 3)" or "dict"."""
    if isinstance(value, ndarray):
        return f"array {value.shape}" if value.ndim else "int | float"
    return FORMS.get(type(value), "?")


@dataclass
class VariableQuestion(FunctionQuestion):
    """A question whose code leaves a result in a variable, which is compared with a hidden one.

    Its `options` hold the right value's form, from `form_of`.
    """

    kind = "variable"
    is_variable = True

    def public_findings(self, checks: PublicChecks) -> Findings:
        """Return findings in which any value of the right form passes, as the key is secret."""
        outcome = checks.value(self.id)
        value = outcome.parts[0] if outcome.parts else None
        is_stacked = isinstance(value, ndarray) and self.options == "list"  # as a tuple is read
        fits = is_stacked or form_of(value) == self.options
        cases = {case.name: fits for case in self.cases}
        if fits:
            return Findings(cases, flawless=True)
        if outcome.kind != "value":
            faults = fault_messages(outcome.fault) if outcome.fault else []
            return Findings(cases, [outcome.kind], faults)
        got = outcome.text if value is None else value_text(value)
        forms_told = {"entry": self.id, "got": got, "expected": self.options}
        return Findings(cases, ["wrong-shape"], [Message("differs-in-full", forms_told)])

    def verdict(self, findings: Findings, work: object) -> Verdict:
        name = {"name": self.id}
        if findings.flawless:
            heading = Message("check-right-form", name)
            return Verdict("answered", heading, [Message("check-marked-later")])
        if findings.mistakes == ["not-attempted"]:
            return Verdict("waiting", Message("check-empty", name), [Message("check-write")])
        return Verdict("wrong", Message("check-wrong-form", name), findings.details)

    def gives_nothing(self, code: StudentCode) -> bool:
        return code.call(self, [()])[0].kind != "value"
