"""The statement executor's main loop: run one notebook, then answer the judge's calls."""

import sys
import threading
import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from msgspec import Raw
from numpy import errstate

from autograder.model.assignment import Limits
from autograder.sandbox.boundary.owner import Owner
from autograder.sandbox.boundary.recipes import BASIC
from autograder.sandbox.boundary.torch_recipes import TORCH
from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import (
    MAX_BATCH,
    MAX_THREADS,
    PYTHON_MB,
    Ask,
    At,
    Call,
    Crossing,
    Exhausted,
    FromPlainTest,
    Returned,
    RunPlan,
    Told,
    encode,
)
from autograder.sandbox.scratch import is_overfull
from autograder.sandbox.worker.imports import ImportRule
from autograder.sandbox.worker.runner import NotebookRunner
from autograder.selfcheck.arguments import pack, unpack
from autograder.selfcheck.calling import Fault
from autograder.selfcheck.stand_ins import OwnResult, ReferenceSteps, call_each, standing_in
from autograder.selfcheck.values import PlainCopier, plain_array


class OverLimit(Exception):
    """The notebook has left too many threads, or too much on the disk."""


@dataclass
class Surroundings:
    """The namespace, import rule and limits that a worker has ready before its notebook comes."""

    variables: dict[str, Any]
    imports: ImportRule
    handout: Collection[str]  # the text of its statements
    scratch: str
    limits: Limits
    process: psutil.Process | None  # this one, where the kernel does not limit its memory

    def check_limits(self) -> None:
        """Raise `MemoryError` or `OverLimit` if memory, threads or disk are over their limit.

        This runs after each statement and call, so that a later one is not held responsible.
        """
        most = (self.limits.memory_mb + PYTHON_MB) * 2**20
        if self.process and self.process.memory_info().rss > most:
            raise MemoryError
        if threading.active_count() > MAX_THREADS or is_overfull(self.scratch, self.limits.disk_mb):
            raise OverLimit


def _as_numbers(value: object) -> object:
    """Serialise an array-like value of any type as plain numbers, or raise `TypeError`."""
    if (array := plain_array(value)) is None:
        raise TypeError("not plain data")
    return pack(array[()], _as_numbers)


def _reference_steps(
    channel: Channel, steps: dict[str, list[str]] | None, max_numbers: int
) -> ReferenceSteps | None:
    """Return stand-ins for `steps` that ask the judge for the reference's results, or None.

    A stand-in gives None for arguments that exceed `max_numbers` or are not plain data. `steps`
    maps the name of each function to replace to the names of its parameters.
    """

    def ask(step: str, args: Sequence[Any]) -> Any:
        if PlainCopier(room=max_numbers).copy(list(args)) is None:  # They are too large.
            return None
        try:
            question = Ask(step, pack(list(args), _as_numbers))
        except TypeError:
            return None
        channel.send(question)
        told = channel.receive()
        assert isinstance(told, Told)
        return OwnResult(unpack(told.result)) if told.is_own else unpack(told.result)

    return None if steps is None else ReferenceSteps(steps, ask)


def _answer_test(
    channel: Channel, notebook: NotebookRunner, owner: Owner, asked: FromPlainTest
) -> None:
    """Carry out one boundary request from a plain test, and send the judge the answer.

    `asked` holds the request, and `owner` is the notebook's end of the boundary, which serves it.
    """
    steps = _reference_steps(channel, asked.steps, notebook.plan.max_numbers)
    with errstate(all="ignore"), standing_in(notebook.variables, steps):
        answer = owner.respond(asked.data)
    notebook.check_limits()
    channel.send(Crossing(answer))


def _answer(channel: Channel, notebook: NotebookRunner, call: Call) -> None:
    """Call the student's function on each input of `call`, and send the judge the outcomes.

    They are sent one by one, or on the fast path all at once, in one message if that is small.
    """
    steps = _reference_steps(channel, call.steps, max_numbers := notebook.plan.max_numbers)
    function = notebook.callable_for(call.function, call.steps or ())
    warnings.simplefilter("ignore")
    held = []
    with errstate(all="ignore"):
        for outcome in call_each(
            notebook.variables, function, call.inputs, call.count, steps, max_numbers
        ):
            if outcome.kind == "out-of-memory":
                raise MemoryError
            held.append(notebook.with_root_cause(call.function, outcome))
            if not notebook.plan.fast_path:
                notebook.check_limits()
                channel.send(Returned([held.pop()]))
    if held:
        notebook.check_limits()
        batch = Raw(encode(Returned(held)))
        channel.send(*([batch] if len(batch) <= MAX_BATCH else [Returned([x]) for x in held]))


def serve(channel: Channel, around: Surroundings) -> None:
    """Receive a plan, run its notebook, send the report, and answer the judge's calls.

    This goes on until the judge, the grading process at the other end of `channel`, leaves.
    `around` has the namespace, the import rule, the folder and the limits that the notebook runs
    with.
    """
    sys.setswitchinterval(1e-4)  # A thread left spinning should not slow every call.
    try:
        plan = channel.receive()
        assert isinstance(plan, RunPlan)
        for name, content in plan.files.items():
            (path := Path(around.scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        announce = (lambda at: None) if plan.fast_path else (lambda at: channel.send(At(at)))
        notebook = NotebookRunner(
            plan, around.variables, around.handout, around.imports, announce, around.check_limits
        )
        channel.send(notebook.run())
        owners: dict[int, Owner] = {}
        while isinstance(asked := channel.receive(), Call | FromPlainTest):
            if isinstance(asked, Call):
                _answer(channel, notebook, asked)
                continue
            if asked.link not in owners:
                owner = Owner(
                    channel.exchange, BASIC | TORCH, notebook.work, lambda _: ("raised", Fault(""))
                )
                owners = {asked.link: owner}
            _answer_test(channel, notebook, owners[asked.link], asked)
    except OverLimit:
        channel.send(Exhausted("crashed"))
