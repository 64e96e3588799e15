"""`HandIn`, which a layout returns for each attempt that it recognises."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from autograder.intake.archives import Entry
from autograder.model.people import Student
from autograder.model.submissions import Arrival


@dataclass(frozen=True)
class HandIn:
    """One attempt by one student, not yet read.

    The entries may be renamed, but must keep their `label`. The arrival's `channel` and `order`
    decide which of a student's attempts counts.
    """

    student: Student
    entries: list[Entry]
    layout: str = ""  # as the summary names it
    arrival: Arrival = Arrival()


def timed_arrival(channel: str, iso_time: str, late: bool | None = None) -> Arrival:
    """Return an `Arrival` dated and ordered by `iso_time`, or an undated one if that is invalid."""
    with suppress(ValueError, OverflowError, OSError):
        time = datetime.fromisoformat(iso_time).replace(microsecond=0)
        return Arrival(channel, time.timestamp(), late=late, submitted=time.isoformat())
    return Arrival(channel, late=late)
