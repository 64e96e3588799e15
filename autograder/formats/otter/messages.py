"""The message that starts an Otter notebook. The others are in `sandbox/case_messages.py`."""

from msgspec import Struct

from autograder.sandbox.case_messages import CaseRequest
from autograder.sandbox.protocol import Place, decoder_for


class OtterPlan(Struct, tag=True):
    """The judge tells a worker to run these cells as Otter would.

    Of the tests, it has only names.
    """

    cells: list[tuple[int, str, tuple[str, ...]]]  # each with the questions to test after it
    questions: list[str]
    seed: int | None = None
    seed_variable: str | None = None
    skip: list[tuple[Place, str]] = []


REQUESTS = decoder_for(OtterPlan | CaseRequest)
