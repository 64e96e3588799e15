"""Canvas's download: flat files named `<name>_<user id>_<attachment id>_<file name>`."""

import re
from collections import defaultdict
from dataclasses import replace

from autograder.intake.archives import Entry
from autograder.intake.pick_notebook import HandIn
from autograder.model.submissions import Student

_CANVAS = re.compile(
    r"(?P<name>\w*?)_(?:(?P<late>LATE|late)_)?(?P<id>[1-9]\d{0,19})_"
    r"(?:(?P<attachment>[1-9]\d{0,19})_(?P<file>.+)|(?:text|link)\.html)"
)
_CANVAS_ANONYMOUS = re.compile(
    r"(?P<name>)(?P<late>LATE_|late_)?anon_(?P<id>[A-Za-z0-9]+)_"
    r"(?:(?P<attachment>\d{1,20})_(?P<file>.+)|(?:text|link)\.html)"
)
_DATE = re.compile(r"20\d\d_\d\d?_\d|\d\d?_\d\d?_20\d\d")


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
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
