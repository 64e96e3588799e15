"""Canvas's download: flat files named `<name>_<user id>_<attachment id>_<file name>`."""

import math
import re
import statistics
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from autograder.intake.archives import Entry
from autograder.intake.pick_notebook import HandIn
from autograder.intake.roles import is_generic
from autograder.model.people import Student
from autograder.model.submissions import Arrival

# Canvas keeps the combining marks in a name, which `\w` does not match.
_NAME = re.compile(r"[\w\x80-\U0010ffff]*")
_IDS = re.compile(
    r"_(?:(?P<late>LATE|late)_)?(?P<id>[1-9]\d{0,19})_"
    r"(?:(?P<attachment>[1-9]\d{0,19})_(?P<file>.+)|(?:text|link)\.html)"
)
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_|late_)?anon_(?P<id>[A-Za-z0-9]+)_"
    r"(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
)
_DATE = re.compile(r"20\d\d_\d\d?_\d|\d\d?_\d\d?_20\d\d")
_GROUP_WORD = re.compile(r"(group|gruppe|team|lag)$")


class _FileName(NamedTuple):
    """One way to read a file's name."""

    student: Student
    late: bool
    attachment: int  # 0 for a text or link entry
    file: str


def _file_name(system: str, name: str, found: re.Match[str]) -> _FileName:
    student, attachment = Student.of(system, found["id"], name), int(found["attachment"] or 0)
    return _FileName(student, bool(found["late"]), attachment, found["file"] or found.string)


def _readings(text: str) -> list[_FileName]:
    """Usually one. But a group's name may end in a number, and a file's may begin with one."""
    if found := _ANONYMOUS.fullmatch(text):
        return [_file_name("canvas-anonymous", "", found)]
    readings = []
    for gap in re.finditer("_", text):
        name, found = text[: gap.start()], _IDS.fullmatch(text, gap.start())
        if not _NAME.fullmatch(name) or name != name.lower():
            break
        if found and _DATE.match(text, found.start("id")):
            break
        if found:
            readings.append(_file_name("canvas", name, found))
        if readings and (not found or found["late"]):
            break
    return readings


def _likeliest(readings: list[_FileName], typical: float | None) -> _FileName | None:
    """The attachment ids in one download are close to each other, such as to the `typical` one."""
    first = readings[0]
    if len(readings) == 1:
        return first
    if typical:
        return min(readings, key=lambda each: abs(math.log((each.attachment or 1) / typical)))
    if _GROUP_WORD.search(first.student.name):
        return readings[1]
    return first if len(first.student.id) > 3 else None  # A small number may be a group's.


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """The id is Canvas's own user id. All of a student's files are one attempt."""
    read = [(entry, readings) for entry in entries if (readings := _readings(entry.name))]
    sure = [readings[0].attachment for _, readings in read if len(readings) == 1]
    typical = statistics.median(filter(None, sure)) if any(sure) else None
    files = defaultdict(list)
    for entry, readings in read:
        if named := _likeliest(readings, typical):
            files[named.student.identity].append((entry, named))
    hand_ins = []
    for own in files.values():
        names = [named for _, named in own]
        student = names[0].student
        # Otherwise the number is no user's: Canvas gives one user one name, and no file twice.
        repeated = len({each.file for each in names}) < len({each.attachment for each in names})
        numbered_task = is_generic(student.name) and len(student.id) < 3  # lab_1_100234_kari
        if {each.student for each in names} != {student} or repeated or numbered_task:
            continue
        # The lowest, so that the order holds when the instructor removes one of the files.
        order = min((each.attachment for each in names if each.attachment), default=None)
        arrival = Arrival(student.identity.system, order, late=any(each.late for each in names))
        renamed = [replace(entry, name=named.file) for entry, named in own]
        hand_ins.append(HandIn(student, renamed, "Canvas download", arrival))
    return hand_ins
