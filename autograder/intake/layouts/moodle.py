"""Moodle's download: `<name>_<number>_assignsubmission_file`, as a folder or a prefix."""

import re
from dataclasses import replace

from autograder.intake.archives import Entry
from autograder.intake.pick_notebook import HandIn
from autograder.model.submissions import Student

_MOODLE = re.compile(r"(.+?)_(?:(\d*)_)?assignsubmission_[a-z]+(?:_(.*))?")
_MOODLE_GROUP = re.compile(r"(group|gruppe|team)(?![a-z])[^-]*", re.IGNORECASE)
_MOODLE_ANONYMOUS = ("Participant", "Deltaker", "Deltakar")


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """The id is the participant number, which the grading worksheet has too."""
    hand_ins = []
    for entry in entries:
        if found := _MOODLE.fullmatch(entry.name):
            name, number, file = found.groups()
            if number and _MOODLE_GROUP.fullmatch(name):
                number = f"group-{number}"  # groups and participants are numbered apart
            student = Student(number or name, "" if name in _MOODLE_ANONYMOUS else name)
            own = replace(entry, name=file or entry.name)
            hand_ins.append(HandIn(student, [own], "Moodle download", attempt=0))
    return hand_ins
