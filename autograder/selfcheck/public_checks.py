"""One notebook on the public probes. This needs no reference, so the self-check can do it too."""

import inspect
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from autograder.selfcheck.arguments import TEST_FILE, Packed, unpack
from autograder.selfcheck.calling import MAX_TEXT, NO_WORK, Outcome, outcome_of
from autograder.selfcheck.comparing import same_value
from autograder.selfcheck.retries import retry_with_reference, with_partners
from autograder.selfcheck.steps import ReferenceSteps
from autograder.selfcheck.trials import Function, StudentCode, Trial, run_again_if_asked, try_probes
from autograder.selfcheck.values import PlainCopier


def _finished(work: Callable[..., Any], count: int) -> Callable[..., Any]:
    """The same function, but one that still returns `...` says so."""

    def call(*args: Any, **named: Any) -> Any:
        result = work(*args, **named)
        if outcome_of(result, count).kind == "not-attempted":
            raise NotImplementedError
        return result

    return call if count else work


def _failure(error: BaseException, test: Packed, code: StudentCode) -> Outcome:
    """A failed assertion has the kind `property`, its message as text, and its line as a fault."""
    if isinstance(error, NotImplementedError):
        return Outcome("not-attempted")
    fault = code.fault_of(error)
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    if not (isinstance(error, AssertionError) and frame.f_code.co_filename == TEST_FILE):
        return Outcome("raised", fault=fault)
    if frame.f_code.co_name == test["name"]:
        fault.code = test["source"].split("\n")[line - 1].strip()[:MAX_TEXT]
    return Outcome("property", text=fault.text, fault=fault)


def property_failure(code: StudentCode, function: Function, test: Packed) -> Outcome | None:
    """How the work fails the test, or None if it passes."""
    run, work = unpack(test), _finished(code.as_function(function, None), len(function.results))
    given = {"env": {function.id: work}, function.id: work}
    try:
        run_again_if_asked(lambda: run(*map(given.get, inspect.signature(run).parameters)))
    except (Exception, SystemExit) as error:
        (bare,) = code.call(function, [()])  # This tells if there is no work to call.
        return bare if bare.kind in NO_WORK else _failure(error, test, code)
    return None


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
