"""Blocks in the class's notebooks that are no question yet, as Otter's zip lacks their points.

They come from students' files, so they count for nothing until the instructor gives them points.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, count

from autograder.files.question_blocks import blocks_in_file
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import Gradebook
from autograder.gradebook.marking.answers import is_edited
from autograder.model.assignment import Points
from autograder.model.written import WrittenQuestion

SAMPLED = 5  # notebooks, whose commonest wording is taken for the handout's
_HEADING = re.compile(
    r"\b(?:question|problem|exercise|task|oppgave|spørsmål) (\d[\w.]*\w|\d)", re.I
)
_POINTS = re.compile(r"\((\d+(?:\.\d+)?) (?:points?|pts?|poeng)\)|_Points:_ (\d+(?:\.\d+)?)", re.I)


@dataclass
class FoundBlock:
    """A block that some of the class's notebooks have, and that could become a question."""

    opening: str
    place: tuple[int, int]  # as in `WrittenQuestion`
    seen_in: list[tuple[Attempt, int]]  # each with the block's position there
    common: bool  # most notebooks have it

    @property
    def title(self) -> str:
        heading = _HEADING.search(self.opening)
        return heading[0] if heading else " ".join(self.opening.split()[:5]) or "Written answer"

    def prompt(self, book: Gradebook) -> str:
        """Return the prompt's commonest wording in a sample of the notebooks."""
        wordings: Counter[str] = Counter()
        for attempt, position in self.seen_in[:SAMPLED]:
            if notebook := book.written.notebook(attempt):
                wordings[blocks_in_file(notebook)[position].prompt.source] += 1
        return max(wordings, key=lambda text: (wordings[text], -len(text)), default="")

    def as_question(
        self, book: Gradebook, title: str, points: Points, taken: Collection[str]
    ) -> WrittenQuestion:
        """Return this block as a question, with an id such as `written_2` that is not `taken`."""
        heading = _HEADING.search(self.opening)
        numbers = chain([re.sub(r"\W", "_", heading[1])] if heading else [], map(str, count(1)))
        return WrittenQuestion(
            id=next(name for each in numbers if (name := f"written_{each}") not in taken),
            title={"en": title},
            points=points,
            prompts=[self.prompt(book)],
            opening=self.opening,
            place=self.place,
        )


def stated_points(prompt: str) -> str:
    """Return the points that the prompt states, as in "(3 points)", or "" unless it does once."""
    found = _POINTS.findall(prompt)
    return "".join(found[0]) if len(found) == 1 else ""


def _is_taken(opening: str, place: tuple[int, int], question: WrittenQuestion) -> bool:
    """Return whether the block with this opening and place already belongs to `question`.

    `opening` is the first words of its prompt. `place` says which of how many blocks with that
    opening it is.
    """
    same_place = place == question.place or place[1] != question.place[1]
    return opening == question.opening and same_place


def found_blocks(book: Gradebook) -> list[FoundBlock]:
    """Return the blocks that are no question yet.

    Those that most notebooks have come first, in the notebooks' order. The others follow, by how
    many notebooks have them.
    """
    attempts = [each for each in book.counting_attempts() if each.status == "graded"]
    seen: dict[tuple[str, tuple[int, int]], list[tuple[Attempt, int]]] = defaultdict(list)
    for attempt in attempts:
        openings = [block.opening for block in book.written.blocks(attempt)]
        whole, so_far = Counter(openings), Counter[str]()
        for position, opening in enumerate(openings):
            seen[opening, (so_far[opening], whole[opening])].append((attempt, position))
            so_far[opening] += 1
    known = book.written.known
    found = [
        FoundBlock(opening, place, own, 2 * len(own) > len(attempts))
        for (opening, place), own in seen.items()
        if not any(_is_taken(opening, place, question) for question in known)
    ]
    common = sorted((each for each in found if each.common), key=lambda each: each.seen_in[0][1])
    originals = [each.opening for each in common] + [question.opening for question in known]
    others = [
        each
        for each in found
        if not each.common and not any(is_edited(each.opening, other) for other in originals)
    ]
    return common + sorted(others, key=lambda each: -len(each.seen_in))


def uncounted_note(book: Gradebook) -> list[str]:
    """Return a reminder if most notebooks have written questions without points, or else []."""
    if not (number := sum(each.common for each in found_blocks(book))):
        return []
    return [
        f"The notebooks have {number} written question{'s' * (number > 1)} without points, which "
        f"the totals leave out. Give the points in: autograder review {book.out}"
    ]
