"""The written questions of a notebook: what lies between Otter's two markers."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from autograder.files.notebook_cells import SavedCell, parse_cells
from autograder.model.notebook import Cell
from autograder.model.phrases import engine_phrases

BEGIN, END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
NAME = "<!-- name: {} -->"  # Our own lessons put this first in a block.
MAX_BLOCKS = 200
MAX_OPENING = 160  # characters
_MARKER = re.compile(r"<!--\s*(BEGIN|END) QUESTION\s*-->", re.IGNORECASE)
_NAME = re.compile(NAME.format(r"\w{1,100}"))
_MARKUP = re.compile(r"</?\w+[^<>]{0,200}>|[*_#`]|-{3,}")


class Block(Struct, frozen=True):
    """As much of a block as tells its question, and whether two answers are the same."""

    opening: str  # the first words of its prompt, or else its `NAME`
    digest: str
    blank: bool
    cell: int  # its last, counting from 1


def _is_blank(cell: SavedCell) -> bool:
    prompts = engine_phrases("written")["written-stub"].text.values()
    text = cell.source.strip()
    if cell.is_code:  # Jupyter shows `Ellipsis` for three dots.
        return text == "..." or not (text or cell.outputs)
    return not text.strip("_*") or any(text.strip("_*") == each.observation for each in prompts)


@dataclass
class BlockContent:
    prompt: SavedCell  # the rest of the cell in which it begins
    last_cell: int
    answer: list[SavedCell] = field(default_factory=list)  # without what is blank
    # If that is nothing: the rest of the cell in which it ends, as the answer may have gone there.
    after: SavedCell | None = None

    @property
    def opening(self) -> str:
        if named := _NAME.match(self.prompt.source):
            return named[0]
        words = _MARKUP.sub(" ", self.prompt.source[: 20 * MAX_OPENING]).split()
        return " ".join(words)[:MAX_OPENING]

    def summary(self) -> Block:
        content = msgspec.json.encode([self.prompt, self.answer, self.after], order="sorted")
        digest = hashlib.sha256(content).hexdigest()[:32]
        return Block(self.opening, digest, not self.answer, self.last_cell)


def _part(cell: SavedCell, text: str) -> SavedCell:
    pasted = cell.attachments if "attachment:" in text else ()
    return SavedCell(cell.is_code, text.strip("\n").rstrip(), cell.outputs, pasted)


def blocks_in(cells: Iterable[SavedCell]) -> list[BlockContent]:
    """A block that lacks its end goes on to the next block, or to the end of the notebook."""
    blocks: list[BlockContent] = []
    inside = False
    for number, cell in enumerate(cells, 1):
        first, *rest = [cell.source] if cell.is_code else _MARKER.split(cell.source, 2 * MAX_BLOCKS)
        if inside and first.strip():
            blocks[-1].last_cell = number
        if inside and not _is_blank(part := _part(cell, first)):
            blocks[-1].answer.append(part)
        for marker, text in zip(rest[::2], rest[1::2], strict=True):
            begins = marker.upper() == "BEGIN" and len(blocks) < MAX_BLOCKS
            if begins:
                blocks.append(BlockContent(_part(cell, text.lstrip()), number))
            elif inside and not blocks[-1].answer and text.strip():
                blocks[-1].after = _part(cell, text)
            inside = begins
    return blocks


def blocks_of_sources(cells: Iterable[Cell]) -> list[BlockContent]:
    """As far as they can be told without the outputs."""
    return blocks_in(SavedCell(cell.kind == "code", cell.source) for cell in cells)


@lru_cache(8)  # A stored notebook is named by its digest, so it never changes.
def blocks_in_file(path: Path) -> list[BlockContent]:
    data = path.read_bytes()
    return blocks_in(parse_cells(data)) if b"begin question" in data.lower() else []
