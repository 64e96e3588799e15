"""Which of a notebook's blocks answers a written question."""

import hashlib
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from autograder.files.linked_pictures import picture_links
from autograder.files.question_blocks import Block
from autograder.model.written import WrittenQuestion

BLANK = "blank"  # the key of a block that is as one of our handouts has it


class Answer(NamedTuple):
    """Where a notebook answers a question. Equal answers have the same `key`."""

    key: str
    positions: tuple[int, ...]  # among the notebook's blocks. Empty if its markers are gone
    blank: bool = False
    certain: bool = False  # the notebook has the prompt as many times as the handout


@lru_cache(4096)
def is_edited(opening: str, original: str) -> bool:
    """Return whether `opening` is the `original` with text added, or with a small correction."""
    if not original or original.startswith("<!--"):  # A name is either there or not.
        return False
    if opening.startswith(f"{original} "):
        return True
    same_heading = opening.split()[:3] == original.split()[:3]
    return same_heading and SequenceMatcher(None, opening, original, False).ratio() > 0.9


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:32]


def find_answer(question: WrittenQuestion, blocks: Sequence[Block], notebook: str) -> Answer:
    """Return the answer to `question` among a notebook's blocks.

    If more or fewer blocks have the question's prompt than in the handout, all of them together
    are the answer. If none has, the answer is the whole file, whose digest is `notebook`.
    """
    (nth, expected), opening = question.place, question.opening
    found = [i for i, block in enumerate(blocks) if block.opening == opening]
    found = found or [i for i, block in enumerate(blocks) if is_edited(block.opening, opening)]
    if len(found) != expected:
        return Answer(_digest(*[blocks[i].digest for i in found] or [notebook]), tuple(found))
    block = blocks[found[nth]]
    key = BLANK if block.digest in question.blanks else block.digest
    if block.prompt_pictures:  # The student may have answered with a picture in the prompt's cell.
        figures = {link for prompt in question.prompts for link in picture_links(prompt)}
        added = [digest for link, digest in block.prompt_pictures.items() if link not in figures]
        key = _digest(key, *added) if added else key
    return Answer(key, (found[nth],), block.blank, certain=True)
