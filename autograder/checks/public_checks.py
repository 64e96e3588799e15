"""One notebook on the public probes. This needs no reference, so the self-check can do it too."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from autograder.checks.stand_ins import ReferenceSteps
from autograder.checks.trials import Function, StudentCode, Trial, retry_with_reference, try_probes
from autograder.checks.values import plain_array, same_numbers


def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """The step's right result, if the reference calls it with these arguments too."""
    asked = [plain_array(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            pairs = zip(args, asked, stored, strict=True)
            if all(
                arg is None if known is None else same_numbers(got, np.asarray(known, float))
                for arg, got, known in pairs
            ):
                return copy.deepcopy(tuple(result) if isinstance(result, list) else result)
    return None


@dataclass
class PublicChecks:
    """Tries each function when it is first asked for, and remembers how that went."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)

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
        reference = ReferenceSteps(function.steps, result, stored=True).only(faulty)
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
