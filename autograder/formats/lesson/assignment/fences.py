"""Finding the fenced blocks of a lesson's Markdown, and the code cells among them."""

from functools import lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt

OPEN, CLOSE = "```{code-cell}", "```"
# HTML is not parsed, so that a code cell may stand directly under a tag such as `<details>`.
PARSER = MarkdownIt("zero").enable(["code", "fence", "list"]).disable("inline")


class Fence(NamedTuple):
    """A fenced block, with its lines counted from 1."""

    first: int  # the line of the opening fence
    last: int  # the line of the closing fence, or else the text's last line
    content: str
    is_cell: bool  # It opens with exactly `OPEN`. Any other is an example in the text.
    is_closed: bool


@lru_cache(maxsize=32)
def fences_in(text: str) -> tuple[Fence, ...]:
    """Return every fenced block of the Markdown text, in order."""
    lines, fences = text.split("\n"), []
    for token in PARSER.parse(text.removesuffix("\n") + "\n"):
        if token.type == "fence" and token.map:
            start, end = token.map
            is_closed = end - start == token.content.count("\n") + 2
            is_cell = lines[start].rstrip() == OPEN
            fences.append(Fence(start + 1, end, token.content, is_cell, is_closed))
    return tuple(fences)


def code_cells_in(text: str) -> list[str]:
    """Return the source of each code cell in a lesson's Markdown."""
    return [fence.content for fence in fences_in(text) if fence.is_cell]
