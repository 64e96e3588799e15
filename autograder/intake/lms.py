"""The downloads that say who handed in what in their file names: Canvas, Moodle, Blackboard."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from autograder.intake.choice import HandIn
from autograder.intake.entries import Entry
from autograder.intake.limits import Refusal
from autograder.records import Student

_CANVAS = re.compile(
    r"(?P<name>\w*?)_(?:(?P<late>LATE|late)_)?(?P<id>[1-9]\d{0,19})_"
    r"(?:(?P<attachment>[1-9]\d{0,19})_(?P<file>.+)|(?:text|link)\.html)"
)
_CANVAS_ANONYMOUS = re.compile(
    r"(?P<name>)(?P<late>LATE_|late_)?anon_(?P<id>[A-Za-z0-9]+)_"
    r"(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
)
_DATE = re.compile(r"20\d\d_\d\d?_\d|\d\d?_\d\d?_20\d\d")
_MOODLE = re.compile(r"(.+?)_(?:(\d*)_)?assignsubmission_[a-z]+(?:_(.*))?")
_MOODLE_GROUP = re.compile(r"(group|gruppe|team)(?![a-z])[^-]*", re.IGNORECASE)
_MOODLE_ANONYMOUS = ("Participant", "Deltaker", "Deltakar")
_BLACKBOARD = re.compile(
    r"(.+?_.+?)_[^\W\d_]+_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)"
)


def canvas(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """The id is Canvas's own user id. All of a student's files are one attempt."""
    files = defaultdict(list)
    for entry in entries:
        found = _CANVAS_ANONYMOUS.fullmatch(entry.name) or _CANVAS.fullmatch(entry.name)
        if not found or found["name"] != found["name"].lower():
            continue
        if not _DATE.match(entry.name, found.start("id")):
            files[found["id"]].append((entry, found))
    hand_ins = []
    for user, own in files.items():
        names = {found["name"] for _, found in own}
        if len(names) == 1:  # otherwise the number is no user id
            hand_ins.append(
                HandIn(
                    Student(user, names.pop()),
                    [replace(entry, name=found["file"] or entry.name) for entry, found in own],
                    "Canvas download",
                    late=any(found["late"] for _, found in own),
                    attempt=max(int(found["attachment"] or 0) for _, found in own),
                )
            )
    # A few plain names can fit the pattern by chance.
    return hand_ins if 2 * sum(len(each.entries) for each in hand_ins) >= len(entries) else []


def moodle(entries: list[Entry], folder: Entry) -> list[HandIn]:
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


def blackboard(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """The id is the username, which follows the title. Either may hold underscores."""
    matches = [(entry, found) for entry in entries if (found := _BLACKBOARD.fullmatch(entry.name))]
    receipts = {entry.name: entry for entry, found in matches if not found[6]}
    people: dict[str, Student] = {}
    for index, (entry, found) in enumerate(matches):
        name = entry.name[: found.end(5)] + ".txt"
        # A file named on its own has its receipt beside it. One is enough to tell the title.
        receipt = receipts.get(name) or (None if index else folder.child(name))
        if receipt and found[1] not in people and (student := _read_receipt(receipt, found[1])):
            people[found[1]] = student
    titles = [head.removesuffix(student.id) for head, student in people.items()]
    shared = os.path.commonprefix(titles or [found[1] for _, found in matches])
    title = shared[: shared.rfind("_") + 1]
    return [
        HandIn(
            people.get(found[1]) or Student(found[1].removeprefix(title) or found[1]),
            [replace(entry, name=found[6] or entry.name)],
            "Blackboard download",
            submitted="{}T{}:{}:{}".format(*found.groups()[1:5]),
            attempt=int("".join(found.groups()[1:5]).replace("-", "")),
        )
        for entry, found in matches
    ]


def _read_receipt(receipt: Entry, head: str) -> Student | None:
    """Its first line is `Name: Kari Nordmann (karin)`, in the instructor's language."""
    with suppress(Refusal):
        text = receipt.head(500).decode("utf-8-sig", "replace")
        found = re.match(r"[^:\n]*: *(.*) \(([^()\n]+)\)", text)
        if found and head.endswith(f"_{found[2]}"):
            return Student(found[2], found[1])
    return None
