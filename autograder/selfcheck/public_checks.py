"""Running one notebook on the public cases. This needs no reference, so the self-check does it.

A *property* is a public case that is plain Otter: it calls the work as it likes, and asserts.
"""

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


def _raising_if_unwritten(work: Callable[..., Any], count: int) -> Callable[..., Any]:
    """Wrap `work` so that it raises `NotImplementedError` if its results are still `...`.

    `count` is the number of results that it should return. If that is 0, `work` is not wrapped.
    """

    def call(*args: Any, **named: Any) -> Any:
        result = work(*args, **named)
        if outcome_of(result, count).kind == "not-attempted":
            raise NotImplementedError
        return result

    return call if count else work


def _failure(error: BaseException, test: Packed, code: StudentCode) -> Outcome:
    """Return the `Outcome` for an error in a plain test case.

    The test's own failed assertion gets the kind "property", with its message and its line.
    """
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
    """Run a packed plain test case on the student's function. Return how it fails, or None.

    A plain case calls the function and asserts something itself, without `expect`.
    """
    run, work = (
        unpack(test),
        _raising_if_unwritten(code.as_function(function, None), len(function.results)),
    )
    given = {"env": {function.id: work}, function.id: work}
    try:
        run_again_if_asked(lambda: run(*map(given.get, inspect.signature(run).parameters)))
    except (Exception, SystemExit) as error:
        (bare,) = code.call(function, [()])  # This tells if there is no work to call.
        return bare if bare.kind in NO_WORK else _failure(error, test, code)
    return None


def _stored_result(function: Function, step: str, args: Sequence[Any]) -> Any:
    """Return the stored right result of `step` for these arguments, or None if none is stored.

    A step is an earlier question that `function` calls.
    """
    asked = [PlainCopier().copy(arg) for arg in args]
    for name, stored, result in function.step_results:
        if name == step and len(stored) == len(args):
            known = (PlainCopier(expected=True).copy(unpack(arg)) for arg in stored)
            if all(map(same_value, asked, known)):
                return unpack(result)
    return None


@dataclass
class PublicChecks:
    """Runs a notebook's work on the public cases when first asked, and caches the results."""

    functions: Mapping[str, Function]
    code: StudentCode
    as_written: dict[str, Trial] = field(default_factory=dict)
    trials: dict[str, Trial] = field(default_factory=dict)
    failures: dict[str, dict[str, Outcome]] = field(default_factory=dict)
    values: dict[str, Outcome] = field(default_factory=dict)

    def value(self, name: str) -> Outcome:
        """Return the value of a variable question's variable, as an `Outcome`."""
        if name not in self.values:
            (self.values[name],) = self.code.call(self.functions[name], [()])
        return self.values[name]

    def failed_properties(self, name: str) -> dict[str, Outcome]:
        """Return how the work fails each plain public case that it fails, by the case's name."""
        if name not in self.failures:
            function = self.functions[name]
            tests = function.properties.items()
            tried = {case: property_failure(self.code, function, test) for case, test in tests}
            self.failures[name] = {case: outcome for case, outcome in tried.items() if outcome}
        return self.failures[name]

    def _to_mend(self, step: str) -> list[str]:
        """Return what must be mended for `step` to be right: its own faulty steps, and itself."""
        trial = self.trial(step)
        return [*trial.faulty_steps, *([] if trial.flawless else [step])]

    def trial(self, name: str) -> Trial:
        """Return a function's trial on the public probes.

        If it fails because of a faulty earlier step, it is tried again with that step's stored
        results.
        """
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
