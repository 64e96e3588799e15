"""policy.toml: when the work is due, and what it costs to hand it in later."""

import math
import tomllib
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from autograder.files.tables import read_bytes
from autograder.files.text import SPREADSHEETS, decode
from autograder.gradebook import folder
from autograder.model.errors import UserError
from autograder.model.results import FinalGrade, Lateness

Percent = Annotated[float, Meta(ge=0, le=100)]
_HELP = (
    "It takes due, written as in 2026-10-05T23:59:00+02:00, and the plain numbers percent_per_day, "
    "grace_minutes and max_percent."
)


class LatePolicy(Struct, frozen=True, forbid_unknown_fields=True):
    due: Annotated[datetime, Meta(tz=True)]
    percent_per_day: Percent  # of the maximum, for each started day after `due`
    grace_minutes: Annotated[float, Meta(ge=0, le=10**6)] = 0
    max_percent: Percent = 100

    def in_zone(self, time: datetime) -> datetime:
        """The time as the clock of `due` shows it. One without a zone is on that clock already."""
        zone = self.due.tzinfo
        return time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)

    def lateness(self, submitted: str, extension: datetime | None) -> Lateness | None:
        """None if it is not known when the work was `submitted`."""
        try:
            time = self.in_zone(datetime.fromisoformat(submitted))
        except (ValueError, OverflowError):
            return None
        due = self.in_zone(extension or self.due)
        in_time = time - due <= timedelta(minutes=self.grace_minutes)
        days = 0 if in_time else math.ceil((time - due) / timedelta(days=1))
        return Lateness(due, time, days, min(days * self.percent_per_day, self.max_percent))


def read_policy(out: Path) -> LatePolicy | None:
    path = out / folder.POLICY
    if not path.exists():
        return None
    text = decode(read_bytes(path), SPREADSHEETS) or ""
    try:
        return msgspec.convert(tomllib.loads(text), LatePolicy)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise UserError(f"{path}: {str(error).replace('`$.', '`')}. {_HELP}") from None


def late_notes(grades: list[FinalGrade]) -> list[str]:
    """What a late policy has done to these grades, and where it could do nothing."""
    automatic = [x for x in grades if x.total is not None and not x.by_hand]
    untimed = [x for x in automatic if not x.lateness]
    notes = [f"Grades with a late penalty: {sum(bool(x.penalty) for x in automatic)}."]
    if untimed:
        late = sum(bool(x.late) for x in untimed)
        notes.append(
            f"Nothing is deducted from {len(untimed)}, as their download has no times."
            + f" The LMS calls {late} of them late: use adjust in overrides.csv." * bool(late)
        )
    return notes
