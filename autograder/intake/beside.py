"""The files that a student hands in beside the graded work, such as modules and data."""

import re
from collections.abc import Callable, Collection, Iterable
from contextlib import nullcontext, suppress
from pathlib import PurePosixPath

from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.limits import MB, Budget, Refusal
from autograder.intake.roles import UNGRADABLE

# Canvas adds a number to the name of a file that the student has uploaded before: `tools-1.py`.
NUMBERED = re.compile(r"(?P<stem>[^/]+?)-(?P<number>\d{1,3})(?P<suffix>(\.[A-Za-z]\w*)+)")
_DOCUMENT = re.compile(rf"\.(ipynb|{UNGRADABLE})$", re.IGNORECASE)


def folder_of(label: str) -> str:
    """Return a label's folder with its last slash: "kari/" for "kari/hw.ipynb"."""
    return "".join(label.rpartition("/")[:2])


def is_incidental(path: str, code: str) -> bool:
    """Return whether a file is a document, archive or other notebook that `code` does not use.

    An example is the PDF in the zip that `grader.export` makes, unless the code has ".pdf" in it.
    """
    if not (found := _DOCUMENT.search(path)):
        return False
    is_notebook = found[0].lower() == ".ipynb"
    return (PurePosixPath(path).stem if is_notebook else found[0]).lower() not in code.lower()


def in_folder(
    folder: str, seen: Iterable[Entry], code: str, takes: Callable[[str], bool]
) -> dict[str, bytes]:
    """Return the student's files in `folder` and below it, by relative path. Zips stay packed.

    `takes` says whether the file with a given relative path is wanted at all. Raise `PastLimit` if
    they are too large. Files that are incidental to `code` are left out then. `seen` are all the
    files that were found in the hand-in.
    """
    entries: dict[str, Entry] = {}
    for entry in seen:
        *inside, _ = entry.label.removeprefix(folder).split("/")
        packed = any("/".join(inside[: n + 1]) in entries for n in range(len(inside)))
        if entry.label.startswith(folder) and not packed and entry.kind == "file":
            entries["/".join([*inside, entry.name])] = entry
    files, budget = {}, Budget()
    for incidental, path in sorted((is_incidental(x, code), x) for x in entries if takes(x)):
        entry = entries[path]
        with suppress(Refusal) if incidental else nullcontext():
            budget.spend("file-total-size", entry.label, entry.size(), limits.FILE_BYTES, MB)
            files[path] = entry.read(limits.FILE_BYTES)
    return files


def original_names(paths: Collection[str], code: str) -> dict[str, str]:
    """Return the original name of each file that Canvas has numbered, by its present name.

    A number can also be the student's own, so the `code` decides. `tools-1.py` becomes `tools.py`
    if the code has the word `tools`, but `part-1.csv` stays if the code has `part-{n}.csv`.
    A name that another file has is not taken, and of several numbers the highest is the latest.
    """
    renamed = {}
    numbered = filter(None, map(NUMBERED.fullmatch, paths))
    for found in sorted(numbered, key=lambda each: int(each["number"])):
        stem, original = found["stem"], found["stem"] + found["suffix"]
        may_be_meant = found["suffix"] == ".py" or f"{stem}-" not in code
        by_stem = may_be_meant and re.search(rf"\b{re.escape(stem)}\b", code)
        if (original in code or by_stem) and found[0] not in code and original not in paths:
            renamed[original] = found[0]
    return {present: original for original, present in renamed.items()}
