"""Which of a notebook's blocks answers a written question."""

import hashlib
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from autograder.files.question_blocks import Block
from autograder.model.written import WrittenQuestion

BLANK = "blank"  # the key of a block that is as one of our handouts has it


class Answer(NamedTuple):
    """Answers with one `key` are the same, and share their mark."""

    key: str
    positions: tuple[int, ...]  # among the notebook's blocks. None, if its markers are gone
    blank: bool = False
    certain: bool = False  # the prompt is there as often as it should be


@lru_cache(4096)
def is_edited(opening: str, original: str) -> bool:
    """Whether it is that prompt with something added or mended, under the same heading."""
    if not original or original.startswith("<!--"):  # A name is either there or not.
        return False
    if opening.startswith(f"{original} "):
        return True
    same_heading = opening.split()[:3] == original.split()[:3]
    return same_heading and SequenceMatcher(None, opening, original, False).ratio() > 0.9


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:32]


def find_answer(question: WrittenQuestion, blocks: Sequence[Block], notebook: str) -> Answer:
    """`notebook` is a digest of the file, which a marker must read whole if no block fits.

    Where there are more or fewer blocks than the question expects, all of them are the answer.
    """
    (nth, expected), opening = question.place, question.opening
    found = [i for i, block in enumerate(blocks) if block.opening == opening]
    found = found or [i for i, block in enumerate(blocks) if is_edited(block.opening, opening)]
    if len(found) != expected:
        return Answer(_digest(*[blocks[i].digest for i in found] or [notebook]), tuple(found))
    block = blocks[found[nth]]
    key = BLANK if block.digest in question.blanks else block.digest
    return Answer(key, (found[nth],), block.blank, certain=True)
