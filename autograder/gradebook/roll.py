"""The class as `grades.csv` lists it: the roster's people, and those who handed in, joined."""

import difflib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count

from autograder.files.tables import plain_id
from autograder.gradebook.matching import Match, Matcher
from autograder.gradebook.store import Memory
from autograder.model.errors import UserError
from autograder.model.people import FILE, LMS_SYSTEMS, Identity, Student


@dataclass(frozen=True)
class Enrolled:
    """One row of `grades.csv`."""

    student: Student  # with all keys that are known to be theirs
    submitters: tuple[Identity, ...] = ()  # whose attempts are theirs: their own ids, or a group's
    groups: Mapping[Identity, str] = field(default_factory=dict)  # the names of those groups
    listed: Student | None = None  # their row of the roster
    doubt: str = ""
    unlisted: bool = False
    label: str = ""  # the column `student`


def _joined(person: Student, matched: list[tuple[Student, Match]]) -> Enrolled:
    """A student keeps the id that they first handed in under."""
    own = [submitter for submitter, match in matched if not match.group]
    keys = tuple(dict.fromkeys(key for each in [*own, person] for key in each.keys))
    name = next((each.name for each in [person, *own] if each.name), "")
    groups = {submitter.identity: match.group for submitter, match in matched if match.group}
    submitters = tuple(submitter.identity for submitter, _ in matched)
    return Enrolled(Student(keys, name, person.group, person.late), submitters, groups, person)


def _without_rivals(
    submitters: Sequence[Student], matches: list[Match], roster: Sequence[Student]
) -> Iterator[Match]:
    """An LMS gives a person one id. If two of its ids lead to one person, both are in doubt."""
    claims = [
        (tuple(m.people), s.identity.system) for s, m in zip(submitters, matches, strict=True)
    ]
    counts = Counter(claims)
    for match, (people, system) in zip(matches, claims, strict=True):
        if people and not match.group and system in LMS_SYSTEMS and counts[people, system] > 1:
            yield Match(doubt=f"is one of several who fit {roster[people[0]]}", candidates=people)
        else:
            yield match


def _unlisted(submitter: Student, has_roster: bool, numbers: Mapping[str, Student]) -> Enrolled:
    """Someone whom the roster lacks. A platform vouches for its ids, but a file's may be a typo."""
    row = Enrolled(submitter, (submitter.identity,))
    if submitter.identity.system != FILE:
        return replace(row, unlisted=has_roster)
    if has_roster:
        return replace(row, doubt="is not on the roster")
    if twin := numbers.get(submitter.id):
        return replace(row, doubt=f"is only a file's name, which may or may not mean {twin}")
    return row


def _call_roll(
    submitters: Sequence[Student],
    roster: Sequence[Student],
    complete: bool,
    labels: Mapping[str, Identity],
) -> list[Enrolled]:
    """If the roster is `complete`, anyone else is flagged. `labels` are those given out before."""
    matcher = Matcher(roster)
    matches = list(_without_rivals(submitters, list(map(matcher.match, submitters)), roster))
    from_platforms = {each.id: each for each in submitters if each.identity.system != FILE}
    matched: dict[int, list[tuple[Student, Match]]] = defaultdict(list)
    suspected: dict[int, Student] = {}
    rows = []
    for submitter, match in zip(submitters, matches, strict=True):
        for i in match.people:
            matched[i].append((submitter, match))
        suspected |= dict.fromkeys(match.candidates, submitter)
        if match.doubt:
            rows.append(Enrolled(submitter, (submitter.identity,), doubt=match.doubt))
        elif not match.people:
            rows.append(_unlisted(submitter, complete, from_platforms))
    rows[:0] = [_joined(roster[i], own) for i, own in matched.items()]
    for i, person in enumerate(roster):
        if i not in matched:
            doubt = f"may have handed in as {suspected[i]}" if i in suspected else ""
            rows.append(
                Enrolled(
                    Student(person.keys, person.name, person.group), listed=person, doubt=doubt
                )
            )
    return sorted(_labelled(rows, labels), key=lambda row: (row.label.casefold(), row.label))


def _labelled(rows: list[Enrolled], labels: Mapping[str, Identity]) -> Iterator[Enrolled]:
    """Overrides and pages go by label, so one that is in use never passes to someone else."""
    present = {key for row in rows for key in row.student.keys}
    taken: set[str] = set()
    for row in rows:
        (system, id), name = row.student.identity, row.student.name
        longer = f"{id} ({name if name not in ('', id) else system})"
        for label in chain([id, longer], (f"{longer} {n}" for n in count(2))):
            holder = labels.get(label)
            if label not in taken and (holder not in present or holder in row.student.keys):
                break
        taken.add(label)
        yield replace(row, label=label)


class Roll:
    """The rows, and ways to find one."""

    def __init__(self, submitters: Sequence[Student], memory: Memory) -> None:
        roster, self._labels = memory.roster, memory.labels
        self.rows = _call_roll(submitters, roster.people, bool(roster.places), memory.labels)
        self.by_label = {row.label: row for row in self.rows}
        self.by_submitter: dict[Identity, list[Enrolled]] = defaultdict(list)
        for row in self.rows:
            for submitter in row.submitters:
                self.by_submitter[submitter].append(row)

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher([row.student for row in self.rows])

    def _labelled(self, text: str) -> list[Enrolled]:
        """The row that has or has had this label. A group's old label leads to its members."""
        if text in self.by_label:
            return [self.by_label[text]]
        holder = self._labels.get(text)
        if holder in self.by_submitter:
            return self.by_submitter[holder]
        return [row for row in self.rows if holder in row.student.keys] if holder else []

    def others_who_fit(self, row: Enrolled) -> bool:
        """Whether the row's label, as a file's name, could also mean someone else."""
        match = self._matcher.match(Student.of("typed", row.label))
        fitting = (self.rows[i] for i in [*match.people, *match.candidates])
        itself = Identity(FILE, row.label)
        return any(each is not row and each.student.identity != itself for each in fitting)

    def named(self, text: str) -> list[Enrolled]:
        """Whom the instructor means: by a label, or by any key or name that fits one."""
        for spelling in (text, text.removeprefix("'"), plain_id(text)):
            if rows := self._labelled(spelling):
                return rows
        match = self._matcher.match(Student.of("typed", plain_id(text)))
        if match.people:
            return [self.rows[i] for i in match.people]
        if match.candidates:
            labels = [self.rows[i].label for i in match.candidates]
            raise UserError(f"{text!r} may mean {labels}. Use the id from grades.csv.")
        close = "".join(
            f" Did you mean {x!r}?" for x in difflib.get_close_matches(text, self.by_label, 1)
        )
        raise UserError(f"there is no student {text!r}. Use an id from grades.csv.{close}")
