"""nbgrader's folders: `submitted/<student>/<assignment>`, and the exchange's `inbound`.

Both hold the work on every assignment of a course, so this layout must be told which one is graded.
It is therefore not in `LAYOUTS`. An nbgrader assignment supplies it as `Handouts.layouts`.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO
from zoneinfo import ZoneInfo

from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn
from autograder.intake.limits import Refusal
from autograder.model.errors import UserError
from autograder.model.people import Student
from autograder.model.submissions import Arrival

SYSTEM = "nbgrader"
TIMESTAMP = "timestamp.txt"
_TIME = r"\d{4}-\d\d-\d\d[ T]\d\d[:_]\d\d[:_]\d\d(?:\.\d+)?"
_STAMP = re.compile(rf"({_TIME}) ?([+-]\d\d(?::?\d\d)?|[A-Za-z]*)")
_INBOUND = re.compile(rf"(.+)\+([^+]+)\+({_TIME}(?: ?[+-]\d\d(?::?\d\d)?\b| ?[A-Za-z]*))(?:\+.*)?")


@dataclass
class _Narrowed(Entry):
    """A folder of which only the entries in `shown` are seen, as the rest is other assignments'."""

    shown: list[Entry]

    def children(self, limit: int) -> list[Entry]:
        return self.shown

    def child(self, name: str) -> Entry | None:
        return next((each for each in self.shown if each.name == name), None)

    def size(self) -> int:
        return 0

    def open(self) -> IO[bytes]:
        raise Refusal("file-link", self.label)


def _narrowed(folder: Entry, *shown: Entry) -> Entry:
    return _Narrowed(folder.name, folder.label, "folder", list(shown))


@dataclass(frozen=True)
class NbgraderLayout:
    """Finds the hand-ins for one assignment in a course's `submitted` or `inbound` folder."""

    assignment: str
    submitted: str  # what the course calls its `submitted` folder
    timezone: str  # the exchange's, which a timestamp names only by an abbreviation such as "CET"

    def __call__(self, entries: list[Entry], folder: Entry) -> list[HandIn]:
        """Return the hand-ins. A student who has only other assignments gets one without files."""
        folders = [entry for entry in entries if entry.kind == "folder"]
        names = {entry.name for entry in folders}
        for wanted, beside in (("inbound", "outbound"), (self.submitted, "source")):
            if {wanted, beside} <= names:
                raise UserError(f"{folder.name} is the whole course. Grade its folder {wanted}.")
        return self._in_exchange(folders) or self._in_submitted(folders, folder)

    def _arrival(self, stamp: str) -> Arrival:
        """Return the arrival at a time such as "2027-01-01 10:05:06.123456 UTC", or an undated one.

        A time without a zone is in UTC, as in nbgrader.
        """
        if found := _STAMP.fullmatch(stamp.strip()):
            with suppress(ValueError, OverflowError, OSError, KeyError):
                clock, zone = found[1].replace("_", ":"), found[2]
                if zone.startswith(("+", "-")):
                    time = datetime.fromisoformat(clock + zone)
                else:
                    named = UTC if zone in ("", "UTC", "GMT", "Z") else ZoneInfo(self.timezone)
                    time = datetime.fromisoformat(clock).replace(tzinfo=named)
                    if zone and named is not UTC and time.tzname() != zone:
                        time = time.replace(fold=1)  # The clocks were put back in this hour.
                        if time.tzname() != zone:
                            return Arrival(SYSTEM)
                submitted = time.replace(microsecond=0).isoformat()
                return Arrival(SYSTEM, time.timestamp(), submitted=submitted)
        return Arrival(SYSTEM)

    def _in_exchange(self, folders: list[Entry]) -> list[HandIn]:
        """Return a hand-in for each folder that is named `<student>+<assignment>+<time>`."""
        attempts, others = defaultdict(list), defaultdict(list)
        for entry in folders:
            if found := _INBOUND.fullmatch(entry.name):
                student, assignment, stamp = found.groups()
                if assignment == self.assignment:
                    attempts[student].append(([entry], self._arrival(stamp)))
                else:
                    others[student].append(_narrowed(entry))
        return [
            HandIn(Student.of(SYSTEM, name), own + others[name], "nbgrader exchange", arrival)
            for name in sorted({*attempts, *others})
            for own, arrival in attempts[name] or [([], Arrival(SYSTEM))]
        ]

    def _in_submitted(self, folders: list[Entry], parent: Entry) -> list[HandIn]:
        """Return a hand-in for each student's folder, if `parent` is a `submitted` folder.

        It is if it has that name, or if a student's folder has this assignment with a timestamp.
        """
        hand_ins, is_submitted = [], parent.name == self.submitted.rpartition("/")[2]
        for entry in folders:
            shown, stamp = [], ""
            with suppress(Refusal):
                if work := entry.child(self.assignment):
                    shown = [work]
                    if work.kind == "folder" and (file := work.child(TIMESTAMP)):
                        is_submitted, stamp = True, file.head(200).decode("utf-8-sig", "replace")
            if shown or self._has_only_folders(entry):
                student, arrival = Student.of(SYSTEM, entry.name), self._arrival(stamp)
                files = [_narrowed(entry, *shown)]
                hand_ins.append(HandIn(student, files, "nbgrader's submitted folder", arrival))
        return hand_ins if is_submitted else []

    @staticmethod
    def _has_only_folders(student: Entry) -> bool:
        """Return whether a student's folder has no loose file, which might be the work."""
        with suppress(Refusal):
            children = student.children(limits.ENTRIES)
            return all(x.kind == "folder" or x.name.startswith(".") for x in children)
        return False
