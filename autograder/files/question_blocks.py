"""A notebook's written questions: what lies between Otter's two markers, or in a named cell."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec
from msgspec import Struct

from autograder.files.notebook_cells import SavedCell, StoredNotebook, parse_cells, without_feedback
from autograder.model.assignment import Points
from autograder.model.notebook import Cell, Part
from autograder.model.phrases import engine_phrases
from autograder.model.written import WrittenQuestion

BEGIN, END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
NAME = "<!-- name: {} -->"  # Our own lessons put this first in a block.
CELL = "<!-- cell: {} -->"  # the opening of a block that is found by its cell's name
MAX_BLOCKS = 200
MAX_OPENING = 160  # characters
_MARKER = re.compile(r"<!--\s*(BEGIN|END) QUESTION\s*-->", re.IGNORECASE)
_NAME = re.compile(NAME.format(r"\w{1,100}"))
_MARKUP = re.compile(r"</?\w+[^<>]{0,200}>|[*_#`]|-{3,}")


class Block(Struct, frozen=True, omit_defaults=True):
    """The stored summary of a block: enough to tell its question, and to compare answers."""

    opening: str  # the first words of its prompt, or else its `NAME`
    digest: str  # of its cells, with their outputs and the answer's pictures
    blank: bool
    cell: int  # the number of its last cell, counting from 1
    # A digest of each handed-in picture that the prompt links to, by the link's path. They are
    # kept out of `digest`, as most are the handout's own figures.
    prompt_pictures: dict[str, str] = {}


def _digest(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()[:32]


def _is_blank(cell: SavedCell) -> bool:
    """Return whether the cell is empty, or holds only the handout's placeholder for an answer."""
    prompts = engine_phrases("written")["written-stub"].text.values()
    text = cell.source.strip()
    if cell.is_code:  # Jupyter shows `Ellipsis` for three dots.
        return text == "..." or not (text or cell.outputs)
    return not text.strip("_*") or any(text.strip("_*") == each.observation for each in prompts)


@dataclass
class BlockContent:
    """The cells of one block, split into the question's prompt and the student's answer."""

    prompt: SavedCell  # the rest of the cell in which it begins
    last_cell: int
    answer: list[SavedCell] = field(default_factory=list)  # without the blank cells
    # Only if `answer` is empty: the text after the end marker, where the answer may have gone.
    after: SavedCell | None = None
    prompt_pictures: dict[str, str] = field(default_factory=dict)  # as in `Block`
    cell_name: str = ""  # if the block is found by its cell, and then it has no prompt

    @property
    def opening(self) -> str:
        """The block's `NAME` if it has one, or else the first words of its prompt."""
        if self.cell_name:
            return CELL.format(self.cell_name)
        if named := _NAME.match(self.prompt.source):
            return named[0]
        words = _MARKUP.sub(" ", self.prompt.source[: 20 * MAX_OPENING]).split()
        return " ".join(words)[:MAX_OPENING]

    def summary(self) -> Block:
        """Return what is stored of this block with its attempt."""
        digest = _digest([self.prompt, self.answer, self.after])
        return Block(self.opening, digest, not self.answer, self.last_cell, self.prompt_pictures)


def _part(cell: SavedCell, text: str) -> SavedCell:
    """Return the cell cut down to `text`, which is its source before or after a marker."""
    pasted = cell.attachments if "attachment:" in text else ()
    return SavedCell(cell.is_code, text.strip("\n").rstrip(), cell.outputs, pasted)


def blocks_in(cells: Iterable[SavedCell]) -> list[BlockContent]:
    """Return the blocks in these cells. Our feedback in a returned notebook is part of none.

    A block without an end marker runs on to the next block, or to the end of the notebook.
    """
    blocks: list[BlockContent] = []
    inside = False
    for number, cell in enumerate(cells, 1):
        first, rest = cell.source, list[str]()
        if not cell.is_code:
            first, *rest = _MARKER.split(without_feedback(cell.source), 2 * MAX_BLOCKS)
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
    """Return the blocks in cells that have no outputs, such as a handout's or intake's."""
    return blocks_in(SavedCell(cell.kind == "code", cell.source) for cell in cells)


def question_in_cell(
    id: str, title: dict[str, str], points: Points, prompt: str = "", model_answer: str = ""
) -> WrittenQuestion:
    """Return the written question whose answer is in the cell with the name `id`.

    That name must also be among an `ExpectedFile`'s `answers` or `tasks`. Markers are shown
    `prompt` and `model_answer`, both in Markdown. `title` is by language.
    """
    blank = BlockContent(SavedCell(False, ""), 0, cell_name=id).summary()
    return WrittenQuestion(
        id=id,
        title=title,
        points=points,
        prompts=[prompt],
        opening=blank.opening,
        blanks=[blank.digest],
        model_answer=model_answer,
    )


def _blocks_of_part(notebook: StoredNotebook, part: Part) -> Iterator[BlockContent]:
    """Yield a block for each written question of one file. A missing file's blocks are blank."""
    stored = notebook.part(part) if part.answers else None
    cells = dict(enumerate(stored.cells() if stored else [], 1))
    for name, numbers, last in map(msgspec.structs.astuple, part.answers):
        own = (cells[number] for number in numbers if number in cells)
        typed = (x if x.is_code else x._replace(source=without_feedback(x.source)) for x in own)
        answer = [cell for cell in typed if cell.source.strip()]
        yield BlockContent(
            SavedCell(False, ""), last and part.first + last - 1, answer, cell_name=name
        )


@lru_cache(8)  # Stored files are named by their digests, so they never change.
def blocks_in_file(notebook: StoredNotebook) -> list[BlockContent]:
    """Return a stored notebook's blocks. The answers' linked pictures are attached to them."""
    if notebook.parts:
        return [block for part in notebook.parts for block in _blocks_of_part(notebook, part)]
    data = notebook.path.read_bytes()
    blocks = blocks_in(parse_cells(data)) if b"begin question" in data.lower() else []
    for block in blocks:
        block.answer = list(map(notebook.with_pictures, block.answer))
        in_prompt = notebook.linked_pictures(block.prompt)
        block.prompt_pictures = {link: _digest(picture) for link, picture in in_prompt.items()}
    return blocks
