"""The paths that an instructor names, as a list of students whose files are read on demand."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from autograder.checks.messages import Message
from autograder.intake.archives import Entry, OnDisk
from autograder.intake.detect_layout import LayoutDetector
from autograder.intake.handouts import Handouts
from autograder.intake.limits import Refusal
from autograder.intake.pick_notebook import HandIn, read_hand_in
from autograder.intake.roles import stem
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.model.submissions import Student, Submission


@dataclass
class Batch:
    """Everyone who handed something in. Iterating reads one submission at a time."""

    layout: str
    ignored: list[str]
    _hand_ins: list[HandIn]
    _handouts: Handouts
    _archives: ExitStack

    @property
    def students(self) -> list[Student]:
        return [hand_in.student for hand_in in self._hand_ins]

    def __len__(self) -> int:
        return len(self._hand_ins)

    def __iter__(self) -> Iterator[Submission]:
        return (read_hand_in(hand_in, self._handouts) for hand_in in self._hand_ins)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._archives.close()


def find(paths: Sequence[Path], assignment: PublicAssignment, skip: Path | None = None) -> Batch:
    """List the students in these files, folders and zips, leaving out the folder `skip`."""
    handouts = Handouts(assignment)
    with ExitStack() as stack:
        detector = LayoutDetector(handouts, stack)
        try:
            hand_ins = _detect_paths(detector, paths, os.path.realpath(skip) if skip else "")
        except Refusal as refusal:
            raise UserError(assignment.plain(refusal.reason)) from None
        if not hand_ins:
            where = paths[0] if len(paths) == 1 else f"these {len(paths)} paths"
            raise UserError(
                f"Found no submissions in {where}: expected notebooks, zips or folders."
            )
        layout = " and ".join(sorted({hand_in.layout for hand_in in hand_ins}))
        return Batch(layout, sorted(detector.ignored), _merge(hand_ins), handouts, stack.pop_all())


def read_one(path: Path, student: Student, assignment: PublicAssignment) -> Submission:
    """One student's file, zip or folder. The student may have made it a link to a file."""
    entry: Entry | None
    if os.path.isdir(path):
        entry = replace(OnDisk.at(path, ""), name="submission")  # never litter, whatever its name
    else:
        entry = OnDisk("", "", "folder", str(path.parent)).child(path.name)
    if not entry:
        return Submission(student, status="missing", reason=Message("missing"))
    return read_hand_in(HandIn(student, [entry]), Handouts(assignment))


def _detect_paths(detector: LayoutDetector, paths: Sequence[Path], skip: str) -> list[HandIn]:
    """Paths in one folder are recognised together, as the shell's `download/*` gives them."""
    unique = {Path(os.path.abspath(path)): path for path in paths}
    siblings: dict[Path, list[Entry]] = defaultdict(list)
    for path, typed in unique.items():
        label = f"{path.parent.name}/{path.name}" if len(unique) > 1 else path.name
        try:
            named = OnDisk.at(path, label.lstrip("/"), skip)
        except OSError as error:
            raise UserError(f"{typed}: cannot be read: {error.strerror}.") from None
        if named.path != skip:
            siblings[path.parent].append(named)
        elif len(unique) == 1:
            raise UserError(f"{typed}: is also the output folder. Choose another with --out.")
    hand_ins = []
    singles: list[tuple[HandIn, Entry]] = []
    for parent, entries in siblings.items():
        folder = OnDisk.at(parent, "")
        found, rest = detector.recognise(entries, folder)
        hand_ins += found
        # A file inside a student's folder of some download is that student's.
        owners = detector.recognise([folder], OnDisk.at(parent.parent, ""))[0] if rest else []
        if owners:
            hand_ins += [replace(owner, entries=rest) for owner in owners]
            continue
        for entry in rest:
            try:
                found = detector.read_path(entry, labelled=len(unique) > 1)
            except Refusal:
                if len(unique) == 1:
                    raise
                found = [HandIn(Student(stem(entry)), [entry], "single files")]
            hand_ins += found
            if len(found) == 1 and found[0].attempt is None:
                inside = entry.kind == "folder" and found[0].entries[0] is not entry
                singles.append((found[0], entry if inside else folder))
    _tell_apart(singles, detector.handouts)
    return hand_ins


def _tell_apart(singles: list[tuple[HandIn, Entry]], handouts: Handouts) -> None:
    """In `kari/lab.ipynb ola/lab.ipynb`, only the folders say who is who."""
    places = defaultdict(set)
    for hand_in, folder in singles:
        places[hand_in.student.id].add(folder.name)
    for hand_in, folder in singles:
        name = hand_in.student.id
        if len(places[name]) > 1:
            student = folder.name if handouts.is_name(name) else f"{folder.name}/{name}"
            hand_in.student = Student(student)


def _merge(hand_ins: list[HandIn]) -> list[HandIn]:
    """One for each id: the latest attempt where a layout tells, and otherwise all the files."""
    by_id = defaultdict(list)
    for hand_in in hand_ins:
        by_id[hand_in.student.id].append(hand_in)
    merged = []
    for _, own in sorted(by_id.items(), key=lambda item: (item[0].casefold(), item[0])):
        if len({hand_in.layout for hand_in in own}) == 1:
            latest = max(hand_in.attempt or 0 for hand_in in own)
            own = [hand_in for hand_in in own if (hand_in.attempt or 0) == latest]
        entries = [entry for hand_in in own for entry in hand_in.entries]
        merged.append(replace(own[0], entries=entries, late=any(each.late for each in own)))
    return merged
