"""Running a public case that is plain Otter: it calls the work as it likes, and asserts."""

import inspect
import traceback
from collections.abc import Callable
from typing import Any

from autograder.selfcheck.arguments import TEST_FILE, Packed, unpack
from autograder.selfcheck.calling import MAX_TEXT, Outcome, outcome_of
from autograder.selfcheck.trials import Function, StudentCode, run_again_if_asked

ROOT_KINDS = ("syntax-error", "import-not-allowed", "forbidden", "not-attempted")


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
        return bare if bare.kind in ROOT_KINDS else _failure(error, test, code)
    return None
