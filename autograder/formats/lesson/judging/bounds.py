"""Learning what an honest call of a step looks like, by watching the reference's own."""

import ast
import sys
from contextlib import suppress
from types import FrameType

from autograder.formats.lesson.assignment.reference import Reference
from autograder.selfcheck.answer_key import AnswerKey, Bounds
from autograder.selfcheck.arguments import pack, unpack
from autograder.selfcheck.calling import run_call


def honest_bounds(reference: Reference, key: AnswerKey) -> Bounds:
    """Of all that the questions' functions and methods get, on the probes and for the variables."""
    bounds, variables = Bounds(), reference.variables

    def note(frame: FrameType, event: str, _: object) -> None:
        is_ours = event == "call" and frame.f_globals is variables
        if is_ours and frame.f_code.co_qualname.partition(".")[0] in key.functions:
            with suppress(TypeError, RecursionError):
                bounds.widen(pack(list(frame.f_locals.values()), lambda _: None))

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        for name, function in key.functions.items():
            if function.is_variable:
                statement = ast.Module([reference.definitions[name].node], [])
                exec(compile(statement, "<variable>", "exec"), dict(variables))
            for probe in () if function.is_variable else key.probes(name):
                run_call(variables[name], probe.call, unpack(list(probe.call)), variables)
    finally:
        sys.setprofile(before)
    return bounds
