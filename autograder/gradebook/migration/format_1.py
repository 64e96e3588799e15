"""Reading a results folder of format 1, in which each student's JSON record was the only copy.

That format kept neither notebooks nor the roster. Each record becomes an attempt without files, and
the records together stand in for the roster. Only here is a system read from a stored file name.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from autograder.gradebook import folder
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.memory import Memory, Pin, Roster
from autograder.gradebook.people import names
from autograder.gradebook.store import Facts
from autograder.model.assignment import QuestionInfo
from autograder.model.errors import UserError
from autograder.model.people import FILE, MOODLE_NAMELESS, Identity, Student, file_stem
from autograder.model.results import Record, Result
from autograder.model.submissions import Arrival

PINS = "override-pins.json"
# `graded_with` for each shipped assignment under release 0.1.0. Any other is a changed copy's.
SHIPPED_DIGESTS = {"self-attention": "9150e0451189d43b", "multi-head-attention": "379cc3fb4020095b"}
DAMAGED = "The stored result was damaged. Grade this submission again."
T = TypeVar("T")


class _Stamp(Struct):
    format: int
    assignment: str


class _OldStudent(Struct):
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()


class _Manifest(_Stamp):
    title: dict[str, str]
    questions: list[QuestionInfo]
    students: list[_OldStudent]


def _read(path: Path, kind: type[T]) -> T | None:
    """Return a JSON file's content as type `kind`, or None if the file is absent or damaged."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (FileNotFoundError, NotADirectoryError, ValueError, RecursionError):
        return None


def _records(out: Path, manifest: _Manifest | None) -> Iterator[Record]:
    """Yield each student's stored record, skipping copies under other file names.

    A damaged record is replaced by a `grader-error` one, if the manifest names its student.
    """
    listed = {file_stem(each.id): each for each in manifest.students} if manifest else {}
    for path in sorted((out / folder.RESULTS).glob("*.json")):
        record = _read(path, Record)
        whole = record and (record.questions or record.status != "graded")
        if record and whole and file_stem(record.student) == path.stem:
            yield record
        elif manifest and (old := listed.get(path.stem)):
            yield Record(
                student=old.id,
                name=old.name,
                aliases=old.aliases,
                status="grader-error",
                assignment=manifest.assignment,
                language="",
                fault=DAMAGED,
            )


def _submitter(record: Record) -> tuple[Student, float | None]:
    """Return who handed in and the hand-in's order, inferred from the file's name and time.

    The order is the platform's own number or time, which is higher for a later hand-in, or None.
    """
    id, source = re.escape(record.student), record.source
    if found := re.search(rf"(?:^|/)(?:LATE_|late_)?anon_{id}_(\d+)?", source):
        return Student.of("canvas-anonymous", record.student), int(found[1] or 0) or None
    if found := re.search(r"([^/]+?)_(?:(\d*)_)?assignsubmission_", source):
        if found[2] != record.student:
            return Student.of("moodle-group", record.student, found[1]), None
        # The folder's name, as a roster may have given a group's record a stranger's.
        anonymous = MOODLE_NAMELESS.fullmatch(found[1])
        return Student.of("moodle", record.student, "" if anonymous else found[1]), None
    found = re.search(rf"([^/]*?)_(?:LATE_|late_)?{id}_(?:(\d+)_|text|link)", source)
    if found and record.student.isdecimal():
        if len(record.student) <= 3 and re.match(r"\d+_", source[found.end() :]):
            return Student.of(FILE, record.student, found[1]), None  # perhaps a group's number
        return Student.of("canvas", record.student, found[1]), int(found[2] or 0) or None
    system, order = FILE, None
    if re.search(r"_\d{4}(-\d\d){5}", source) and record.submitted:
        system, order = "blackboard", float(re.sub(r"\D", "", record.submitted))
    elif re.search(r"(^|/)submission_\d+(/|$)", source):
        system = "gradescope"
    elif record.submitted:
        system = "github"
    if system in ("gradescope", "github"):
        with suppress(ValueError):
            order = datetime.fromisoformat(record.submitted).timestamp()
    return Student((Identity(system, record.student), *_aliases(record)), record.name), order


def _aliases(record: Record) -> list[Identity]:
    """Return a record's other ids as identities: e-mail addresses, or else ids from a roster."""
    return [Identity("email" if "@" in each else "list", each) for each in record.aliases]


def _attempts(record: Record, who: Student, order: float | None, first: int) -> list[Attempt]:
    """Return the attempts by `who` that a record stands for, numbered from `first`.

    The ones that it replaced come first, with little more than a digest, and its own comes last.
    `order` is the platform's number or time for the hand-in, if known. A later one's is higher.
    """
    result = Result(record.questions, record.notes, record.guards, record.fault)
    # A file that took the place of one in the download must go on outlasting its regrades.
    alone = bool(record.replaced) and order is None
    own = Attempt(
        number=first + len(record.replaced),
        run=0,
        submitter=who,
        arrival=Arrival(
            who.identity.system, order, alone, late=record.late, submitted=record.submitted
        ),
        source=record.source,
        origin=record.origin,
        status="graded" if record.status == "grader-error" else record.status,
        reason=None if record.status == "grader-error" else record.reason,
        language=record.language,
        work=record.digest,
        version=record.digest,
        graded_with=record.graded_with,
        result=result if record.questions or record.fault else None,
    )
    earlier = []
    for number, text in enumerate(record.replaced, first):
        status, _, source = text.partition(": ")  # or else the text is a notebook's digest
        known = {"status": status, "source": source, "work": ""} if source else {"work": text}
        earlier.append(
            replace(own, number=number, arrival=Arrival(), result=None, version=text, **known)
        )
    return [*earlier, own]


def _pins(row: str, version: str, records: list[Record], owners: dict[str, Student]) -> list[Pin]:
    """Return a `Pin` for the student that an override's fingerprint `row` starts with, or none.

    A pin records whom the override was written for, and the `version` of their work. The student is
    found by id, or else by another key or by name. `owners` has each record's submitter, by id.
    """
    by_id = [each for each in records if row.startswith(f"{each.student} ")]
    by_key = [
        each
        for each in records
        for key in (each.student, each.name, *each.aliases)
        if key and row.casefold().lstrip("'").startswith(f"{key.casefold()} ")
    ]
    found = sorted(by_id or by_key, key=lambda each: -len(each.student))
    return [Pin(owners[each.student], version) for each in found[:1]]


def read_format_1(out: Path) -> Facts:
    """Read a results folder of format 1. If it holds no results, the facts have no `memory`."""
    if (stamp := _read(out / folder.STAMP, _Stamp)) and stamp.format != 1:
        folder.check_format(out / folder.STAMP, stamp.format)
        raise UserError(f"{out / folder.STORE}: is missing. Put it back, or choose another --out.")
    manifest = _read(out / folder.STAMP, _Manifest)
    records = list(_records(out, manifest))
    if not (manifest or records):
        return Facts()
    owners, roster, attempts = {}, [], list[Attempt]()
    for record in records:
        student, order = _submitter(record)
        keys = (student.identity, *_aliases(record))
        if record.status == "missing":
            student = Student((Identity("list", record.student), *keys[1:]), record.name)
        else:
            attempts += _attempts(record, student, order, len(attempts) + 1)
        owners[record.student] = student
        # A group's record may have been given the name and keys of a stranger with its number.
        own = student.identity.system == "canvas" or names.agree(student.name, record.name)
        roster.append(Student((student.identity, *keys[1:]), record.name) if own else student)
    name = manifest.assignment if manifest else records[0].assignment
    digests = {record.graded_with for record in records if record.questions}
    pins = _read(out / PINS, dict[str, str]) if (out / PINS).exists() else {}
    memory = Memory(
        assignment=name,
        title=manifest.title if manifest else {"en": name},
        questions=manifest.questions if manifest else [],
        shipped=name in SHIPPED_DIGESTS and digests <= {SHIPPED_DIGESTS[name]},
        language=next((each.language for each in records if each.status == "missing"), ""),
        roster=Roster(roster),
        labels={person.id: person.identity for person in roster},
        published=[person.id for person in roster],
        pins={row: _pins(row, version, records, owners) for row, version in (pins or {}).items()},
        pins_lost=pins is None,
    )
    return Facts(memory, list(dict.fromkeys(x.submitter for x in attempts)), attempts)
