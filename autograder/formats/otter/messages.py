"""The message that starts an Otter notebook. The others are in `sandbox/case_messages.py`."""

from autograder.sandbox.case_messages import CellPlan


class OtterPlan(CellPlan):
    """The judge tells a worker to run these cells as Otter would, with the assignment's seed."""

    seed: int | None = None
    seed_variable: str | None = None
