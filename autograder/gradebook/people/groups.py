"""Keeping a group's hand-in with the members that it had when it was first graded.

If Eva is added to a group in the roster weeks later, she does not get that group's old grade. She
and the members are flagged instead, until the instructor follows the roster or declines to.
"""

from functools import cached_property

from msgspec.structs import replace

from autograder.gradebook.memory import Members, Memory
from autograder.gradebook.people.matching import Match, Matcher
from autograder.model.people import Student


class KeptGroups:
    """Whose each hand-in is, with every group's hand-in kept with its original members.

    `by_roster` says whose each is by the present roster, and `matches` is the corrected version.
    """

    def __init__(self, by_roster: dict[Student, Match], memory: Memory) -> None:
        """`by_roster` has each submitter's match by the present roster, before groups are kept."""
        self._roster = memory.roster.people
        self.people = list(self._roster)  # and then the members who are no longer on it
        self.matches = dict(by_roster)
        self.members: list[Members] = []  # what to remember from now on
        self.declining: list[Members] = []  # the same, if the instructor declines every change
        self.disagreements: dict[Student | None, str] = {}  # a sentence, for each person affected
        kept = {each.submitter: each for each in memory.members}
        settled = {each.submitter: each for each in memory.settled}
        for submitter, match in by_roster.items():
            members = kept.pop(submitter, None)
            if members and members.settled == settled.get(submitter):
                self._keep(members, match)
            elif match.group:
                people = [self.people[i] for i in match.people]
                self._keep(Members(submitter, match.group, people, settled.get(submitter)), match)

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher([replace(person, group="") for person in self._roster])

    def _position(self, member: Student) -> int:
        """Return the member's index in `people`, appending a member whom the roster lacks."""
        if found := self._matcher.match(member).people:
            return found[0]
        if member not in self.people:
            self.people.append(member)
        return self.people.index(member)

    def _keep(self, members: Members, by_roster: Match) -> None:
        """Credit a group's hand-in to these `members`, and note if the roster now disagrees.

        `by_roster` is the match that the present roster would give the hand-in.
        """
        listed = [self.people[i] for i in by_roster.people]
        same = listed == members.people
        positions = by_roster.people if same else list(map(self._position, members.people))
        self.matches[members.submitter] = Match(positions, members.group)
        now = sorted(person.identity for person in listed)
        self.members.append(members)
        self.declining.append(replace(members, declined=now))
        on_roster = {i for i in positions if i < len(self._roster)}
        if on_roster != set(by_roster.people) and members.declined != now:
            had, has = (", ".join(map(str, x)) or "nobody" for x in (members.people, listed))
            text = f"{members.group} handed in as {had}. By the roster, it is now {has}."
            self.disagreements |= {self.people[i]: text for i in {*positions, *by_roster.people}}
