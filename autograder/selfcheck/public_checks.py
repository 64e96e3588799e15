"""One notebook on the public probes. This needs no reference, so the self-check can do it too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from autograder.selfcheck.arguments import unpack
from autograder.selfcheck.calling import Outcome
from autograder.selfcheck.comparing import same_value
from autograder.selfcheck.properties import property_failure
from autograder.selfcheck.retries import retry_with_reference, with_partners
from autograder.selfcheck.stand_ins import ReferenceSteps
from autograder.selfcheck.trials import Function, StudentCode, Trial, try_probes
from autograder.selfcheck.values import PlainCopier


def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """The step's right result, if the reference calls it with these arguments too."""
    asked = [PlainCopier().copy(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            known = (PlainCopier(expected=True).copy(unpack(arg)) for arg in stored)
            if all(map(same_value, asked, known)):
                return unpack(result)
    return None


@dataclass
class PublicChecks:
    """Tries each function when it is first asked for, and remembers how that went."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    failures: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    values: dict[str, Outcome] = field(default_factory=dict)

    def value(self, name: str) -> Outcome:
        """What a variable holds."""
        if name not in self.values:
            (self.values[name],) = self.code.call(self.functions[name], [()])
        return self.values[name]

    def failed_properties(self, name: str) -> dict[str, Outcome]:
        """How the work fails its plain public cases, by their names."""
        if name not in self.failures:
            function = self.functions[name]
            tests = function.properties.items()
            tried = {case: property_failure(self.code, function, test) for case, test in tests}
            self.failures[name] = {case: outcome for case, outcome in tried.items() if outcome}
        return self.failures[name]

    def _to_mend(self, step: str) -> list[str]:
        """The functions that keep a step from being right: itself, or steps of its own.

        No results are stored for the steps of a step, so it has to be stood in for as a whole.
        """
        trial = self.trial(step)
        return [*trial.faulty_steps, *([] if trial.flawless else [step])]

    def trial(self, name: str) -> Trial:
        """The trial that counts, with stored results standing in for faulty steps."""
        if name in self.trials:
            return self.trials[name]
        function, unanswered = self.functions[name], set()

        def result(step: str, args: Sequence[Any]) -> Any:
            if (stored := _stored_result(function, step, args)) is None:
                unanswered.add(step)
            return stored

        first = self.as_written[name] = try_probes(self.code, function, function.probes)
        faulty = [] if first.flawless else [step for step in function.steps if self._to_mend(step)]
        reference = ReferenceSteps(function.steps, result, stored=True)
        reference = reference.only(with_partners(faulty, function, self.functions))
        best = retry_with_reference(self.code, function, first, reference, self.trial)
        causes = {cause for step in best.faulty_steps for cause in self._to_mend(step)}
        best = replace(best, faulty_steps=[step for step in function.steps if step in causes])
        if not best.flawless:
            missed = [step for step in function.steps if step in unanswered]
            best = replace(
                best, blocked_by=[s for s in missed if not self.trial(s).ordinarily_right]
            )
        self.trials[name] = best
        return best
