"""Gradescope's export: numbered folders, and a YAML file that says whose they are."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import IO

from autograder.intake import limits
from autograder.intake.choice import HandIn
from autograder.intake.entries import Entry
from autograder.records import Student, UserError

METADATA = "submission_metadata.yml"


def gradescope(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """The id is the student number, or else the e-mail. Each member of a group gets a hand-in."""
    numbered = [entry for entry in entries if re.fullmatch(r"submission_\d+", entry.name)]
    if not numbered or not (metadata := folder.child(METADATA)):
        return []
    people: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    times = {}
    with metadata.reading(), metadata.open() as file:
        for path, value in _scalars(file, metadata.label):
            match path:
                case [submission, ":submitters", position, key]:
                    people[submission][position][key] = value
                case [submission, ":created_at"]:
                    times[submission] = _time(value)
    holders = defaultdict(set)
    for group in people.values():
        for person in group.values():
            holders[person.get(":sid")].add(person.get(":email"))
    shared = {number for number, emails in holders.items() if len(emails) > 1}
    return [
        HandIn(
            _student(person, shared, entry.name),
            [entry],
            "Gradescope export",
            submitted=time.isoformat() if (time := times.get(entry.name)) else "",
            attempt=time.timestamp() if time else 0,
        )
        for entry in numbered
        for person in list(people[entry.name].values()) or [{}]
    ]


def _student(person: dict[str, str], shared: set[str | None], folder: str) -> Student:
    """A number that two people have, such as a placeholder, identifies neither."""
    number = None if person.get(":sid") in shared else person.get(":sid")
    keys = [key for key in (number, person.get(":email")) if key] or [folder]
    return Student(keys[0], person.get(":name", ""), tuple(keys[1:]))


def _time(text: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(re.sub(r" (?=Z$|[+-]\d\d:?\d\d$)", "", text))
    except ValueError:
        return None
    return time.replace(microsecond=0) if time.year >= 1971 else None


def _scalars(file: IO[bytes], label: str) -> Iterator[tuple[list[str], str]]:
    """Each value as written, with its keys. The file holds every test result, so it streams."""
    import yaml  # slow to import, and only this layout needs it

    path: list[str] = []
    is_mapping: list[bool] = []
    seen: list[int] = []  # nodes so far in each open collection
    anchors: dict[str | None, str] = {}
    try:
        for event in yaml.parse(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionEndEvent):
                del path[-1], is_mapping[-1], seen[-1]
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = ""
            if isinstance(event, yaml.AliasEvent):
                value = anchors.get(event.anchor, "")
            elif isinstance(event, yaml.ScalarEvent):
                null = not event.style and event.value in ("~", "null")
                value = anchors[event.anchor] = "" if null else event.value.strip()
            if path:
                seen[-1] += 1
                if is_mapping[-1] and seen[-1] % 2:
                    path[-1] = value
                elif not is_mapping[-1]:
                    path[-1] = str(seen[-1])
                elif value:
                    yield path, value
            if isinstance(event, yaml.CollectionStartEvent):
                path.append("")
                is_mapping.append(isinstance(event, yaml.MappingStartEvent))
                seen.append(0)
                if len(path) > limits.YAML_DEPTH:
                    raise yaml.YAMLError(f"nested more than {limits.YAML_DEPTH} deep")
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise UserError(f"{label}: is damaged ({cause}). Export it again.") from None
