"""Gradescope's export: numbered folders, and a YAML file that says whose they are."""

import re
from collections import defaultdict
from typing import Any

import msgspec
from msgspec import Struct

from autograder.intake import limits
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn, timed_arrival
from autograder.model.errors import UserError
from autograder.model.people import Student
from autograder.model.submissions import Arrival

METADATA = "submission_metadata.yml"


class _Submitter(Struct, rename=":{}".format):
    name: str = ""
    sid: str = ""
    email: str = ""


class _Listed(Struct, rename=":{}".format):
    submitters: list[_Submitter] = []
    created_at: str = ""


def recognise(entries: list[Entry], folder: Entry) -> list[HandIn]:
    """Return a hand-in for each submitter of each `submission_<n>` folder in a Gradescope export.

    The student's id is the student number, or else the e-mail address. Each member of a group gets
    a hand-in.
    """
    numbered = [entry for entry in entries if re.fullmatch(r"submission_\d+", entry.name)]
    if not numbered or not (metadata := folder.child(METADATA)):
        return []
    listed = _read_metadata(metadata)
    holders = defaultdict(set)
    for each in listed.values():
        for person in each.submitters:
            holders[person.sid].add(person.email)
    shared = {number for number, emails in holders.items() if len(emails) > 1}
    return [
        HandIn(_student(person, shared, entry.name), [entry], "Gradescope export", _arrival(each))
        for entry in numbered
        for each in [listed.get(entry.name, _Listed())]
        for person in each.submitters or [_Submitter()]
    ]


def _student(person: _Submitter, shared: set[str], folder: str) -> Student:
    """Return the submitter, identified by student number, or else by e-mail, or else by `folder`.

    A number in `shared` belongs to several people, as a placeholder does, and is not used.
    """
    number, email = "" if person.sid in shared else person.sid.strip(), person.email.strip()
    return Student.of("gradescope", number or email or folder, person.name.strip(), email)


def _arrival(listed: _Listed) -> Arrival:
    """Return an `Arrival` with the time at which Gradescope received the submission."""
    text = re.sub(r" (?=Z$|[+-]\d\d:?\d\d$)", "", listed.created_at.strip())
    return msgspec.structs.replace(timed_arrival("gradescope", text), chosen_by_student=True)


def _read_metadata(entry: Entry) -> dict[str, _Listed]:
    """Return what Gradescope's YAML file says of each submission, by the name of its folder."""
    import yaml  # slow to import, and only this layout needs it

    class TextLoader(yaml.composer.Composer, yaml.CBaseLoader):
        """Loads all values as text, so `010234` keeps its zero.

        It uses Python's composer, since the one in C crashes on deep nesting.
        """

        def __init__(self, stream: bytes) -> None:
            yaml.CBaseLoader.__init__(self, stream)
            yaml.composer.Composer.__init__(self)

        def construct_scalar(self, node: Any) -> Any:
            return "" if not node.style and node.value in ("~", "null") else node.value

    try:
        tree = yaml.load(entry.read(limits.METADATA_BYTES), TextLoader)
        return msgspec.convert(tree or {}, dict[str, _Listed])
    except (yaml.YAMLError, msgspec.ValidationError, RecursionError) as error:
        cause = " ".join(str(error).split())
        raise UserError(f"{entry.label}: is damaged ({cause}). Export it again.") from None
