"""Telling what a notebook did from what the machine did to it, which must never cost points."""

import errno
import re
import tempfile
from collections.abc import Hashable
from dataclasses import dataclass, field

from autograder.sandbox.watchdog import Watch
from autograder.selfcheck.calling import Fault

MAX_EXCUSES, MAX_UNCONFIRMED = 8, 40
# The last is NumPy's, which gives no number.
DISK_FULL = re.compile(
    rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|\[WinError 112\]|\d+ requested and \d+ written"
)


class TryAgain(Exception):
    """Grading was disturbed by what may be the machine's doing, so it must start over."""


@dataclass
class Blame:
    """What has gone wrong so far, in all the workers of one notebook."""

    disk_was_full: bool = False
    excuses: int = 0
    unconfirmed: set[Hashable] = field(default_factory=set)

    def excuse(self, what: str) -> None:
        """Note a stop that was surely not the fault of the code that was running."""
        self.excuses += 1
        if self.excuses > MAX_EXCUSES:
            raise TryAgain(what)

    def confirms(self, place: Hashable) -> bool:
        """Note a crash, or a passed limit. It counts if it has happened at this place before."""
        if place in self.unconfirmed:
            self.unconfirmed.remove(place)
            return True
        self.unconfirmed.add(place)
        if len(self.unconfirmed) > MAX_UNCONFIRMED:
            raise TryAgain("the worker keeps stopping, but never twice at the same place")
        return False

    def mistake_behind(self, watch: Watch, killed: bool, place: Hashable, mistake: str) -> str:
        """What has stopped a worker at this place, or "" if this stop does not count.

        `killed` is whether another process ended it, and `mistake` what it looked like.
        """
        if watch.verdict == "starved":
            raise TryAgain("the machine was too busy to give the worker its time")
        mistake = watch.verdict or mistake
        if killed and not watch.verdict:
            self.excuse("the worker keeps being killed from outside")
        elif watch.verdict == "timeout" and watch.killed_in is not watch.step:
            self.excuse("the judge keeps falling behind the worker")
        elif mistake == "timeout" or self.confirms(place):
            return mistake
        return ""

    def refuse_full_disk(self, lost_points: bool) -> None:
        if self.disk_was_full and lost_points:
            raise TryAgain(f"the disk that holds {tempfile.gettempdir()} is full")

    def note_error(self, fault: Fault | None) -> None:
        self.disk_was_full |= bool(fault and DISK_FULL.search(fault.text))
