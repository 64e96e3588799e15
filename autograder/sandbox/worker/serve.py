"""The worker's life: run one notebook, then answer calls until it is killed."""

import random
import sys
import warnings
from collections.abc import Collection, Sequence
from typing import Any

from numpy import errstate, ndarray
from numpy.random import seed

from autograder.checks.stand_ins import ReferenceSteps, call_each
from autograder.checks.values import MAX_NUMBERS, plain_array
from autograder.sandbox.protocol import Ask, At, Call, Channel, Exhausted, Returned, RunPlan, Told
from autograder.sandbox.worker.runner import NotebookRunner
from autograder.sandbox.worker.shell import new_namespace


def _plain_argument(value: object) -> object:
    if value is None or type(value) in (bool, float) or (type(value) is int and abs(value) < 2**62):
        return value
    if type(value) is ndarray and value.dtype.kind in "biu" and value.size <= MAX_NUMBERS:
        return value
    array = plain_array(value)
    if array is None:
        raise TypeError("not plain numbers")
    kind = getattr(getattr(value, "dtype", None), "kind", "f")
    return array.astype({"b": bool, "i": int, "u": int}.get(kind, float))[()]


def _answer(channel: Channel, notebook: NotebookRunner, call: Call) -> None:
    def ask(step: str, args: Sequence[Any]) -> Any:
        try:
            question = Ask(step, [_plain_argument(arg) for arg in args])
        except TypeError:
            return None
        channel.send(question)
        told = channel.receive()
        assert isinstance(told, Told)
        return tuple(told.result) if isinstance(told.result, list) else told.result

    function = notebook.work.get(call.function)
    steps = None if call.steps is None else ReferenceSteps(call.steps, ask)
    warnings.simplefilter("ignore")
    held = []
    with errstate(all="ignore"):
        for outcome in call_each(notebook.variables, function, call.inputs, call.count, steps):
            if outcome.kind == "out-of-memory":
                raise MemoryError
            held.append(Returned(notebook.explained(call.function, outcome)))
            if not notebook.plan.fast_path:
                channel.send(held.pop())
    channel.send(*held)


def serve(channel: Channel, imports: Collection[str], handout: Collection[str]) -> None:
    reserve = bytes(2**22)  # Given back, so that there is room to say that memory ran out.
    random.seed(0)
    seed(0)
    sys.setswitchinterval(1e-4)  # A thread left spinning should not slow every call.
    try:
        plan = channel.receive()
        assert isinstance(plan, RunPlan)
        announce = (lambda at: None) if plan.fast_path else (lambda at: channel.send(At(at)))
        notebook = NotebookRunner(plan, new_namespace(imports), handout, announce)
        channel.send(notebook.run())
        while isinstance(call := channel.receive(), Call):
            _answer(channel, notebook, call)
    except MemoryError:
        del reserve
        channel.send(Exhausted())
