"""Blackboard's download: flat files named `<title>_<username>_attempt_<time>_<file name>`."""

import re
from contextlib import suppress
from dataclasses import replace

from autograder.files.text import common_start
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn
from autograder.intake.limits import Refusal
from autograder.model.people import Identity, Student
from autograder.model.submissions import Arrival

_NAME = re.compile(r"(.+?_.+?)_[^\W\d_]+_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)")


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """Return a hand-in for each entry that is named as in a Blackboard download.

    The student's id is the username. Both it and the assignment's title before it may hold
    underscores, so they are told apart by a receipt (the `.txt` file that Blackboard adds to each
    attempt), or else by the prefix that all names share.
    """
    matches = [(entry, found) for entry in entries if (found := _NAME.fullmatch(entry.name))]
    receipts = {entry.name: entry for entry, found in matches if not found[6]}
    people: dict[str, Student] = {}
    for index, (entry, found) in enumerate(matches):
        name = entry.name[: found.end(5)] + ".txt"
        # A file named on its own has its receipt beside it. One is enough to tell the title.
        receipt = receipts.get(name) or (None if index else folder.child(name))
        if receipt and found[1] not in people and (student := _read_receipt(receipt, found[1])):
            people[found[1]] = student
    titles = [head.removesuffix(student.id) for head, student in people.items()]
    shared = common_start(titles or [found[1] for _, found in matches])
    title = shared[: shared.rfind("_") + 1]
    return [
        HandIn(
            people.get(found[1]) or _without_receipt(found[1], title, sure=bool(titles)),
            [replace(entry, name=found[6] or entry.name)],
            "Blackboard download",
            Arrival(
                "blackboard",
                int("".join(found.groups()[1:5]).replace("-", "")),
                submitted="{}T{}:{}:{}".format(*found.groups()[1:5]),
            ),
        )
        for entry, found in matches
    ]


def _without_receipt(head: str, title: str, sure: bool) -> Student:
    """Return the student whose username follows `title` in `head`, the start of a file's name.

    Unless we are `sure` of the title, its last words may belong to the username, so those longer
    usernames become further keys.
    """
    username = head.removeprefix(title) or head
    longer = [] if sure else [head[gap.end() :] for gap in re.finditer("_", title)]
    return Student(tuple(Identity("blackboard", x) for x in dict.fromkeys([username, *longer])))


def _read_receipt(receipt: Entry, head: str) -> Student | None:
    """Return the student that a receipt names, or None unless `head` ends with their username.

    A receipt's first line is `Name: Kari Nordmann (karin)`, in the instructor's language.
    """
    with suppress(Refusal):
        text = receipt.head(500).decode("utf-8-sig", "replace")
        found = re.match(r"[^:\n]*: *(.*) \(([^()\n]+)\)", text)
        if found and head.endswith(f"_{found[2]}"):
            return Student.of("blackboard", found[2], found[1])
    return None
