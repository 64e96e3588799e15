"""Moodle's download: `<name>_<number>_assignsubmission_file`, as a folder or a prefix."""

import re
from dataclasses import replace

from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn
from autograder.model.people import MOODLE_NAMELESS, Student
from autograder.model.submissions import Arrival

_NAME = re.compile(r"(.+?)_(?:(\d*)_)?assignsubmission_[a-z]+(?:_(.*))?")
_GROUP = re.compile(r"(group|gruppe|team)(?![a-z])[^-]*", re.IGNORECASE)


def student_of(file_name: str) -> Student | None:
    """Return the student or group that a Moodle file name stands for, or None for other names.

    Moodle numbers groups apart from participants. A name counts as a group's if it has no number or
    starts with a word such as "Group". For other groups, only the worksheet can tell.
    """
    if not (found := _NAME.fullmatch(file_name)):
        return None
    name, number, _ = found.groups()
    if not number or _GROUP.fullmatch(name):
        return Student.of("moodle-group", f"group-{number}" if number else name, name)
    return Student.of("moodle", number, "" if MOODLE_NAMELESS.fullmatch(name) else name)


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """Return a hand-in for each entry that is named as in a Moodle download.

    The student's id is the participant number, which the grading worksheet has too.
    """
    hand_ins = []
    for entry in entries:
        if student := student_of(entry.name):
            own = replace(entry, name=_NAME.sub(r"\3", entry.name) or entry.name)
            hand_ins.append(HandIn(student, [own], "Moodle download", Arrival("moodle")))
    return hand_ins
