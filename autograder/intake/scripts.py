"""A notebook exported as Python, cut into cells again so that a syntax error stays local.

Jupytext cannot do this for us: it also cuts valid code, at a blank line inside brackets or a `try`.
"""

import re
from collections.abc import Iterator

from autograder.model.notebook import Cell

_MARKER = re.compile(r"^# ?(In ?\[[ \d*]*\]:?[ \t]*|%%(?:[ \t].*)?)$", re.MULTILINE)
_COLAB_MAGIC = re.compile(r"^# Commented out IPython magic.*\n(# %%\w.*\n(?:#.*\n)*)", re.MULTILINE)
_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s)\]}]")
_DEFINITION = re.compile(r"(def|class) \w")
_TOKEN = re.compile(r"""\\.|\"\"\"|'''|["'#()\[\]{}]""")


def split(text: str) -> Iterator[Cell]:
    """Yield a script's cells, cut at `# In[ ]:` or `# %%` markers, or else at blank lines."""
    parts = _MARKER.split(text)
    if len(parts) > 1:
        for marker, body in zip(["", *parts[1::2]], parts[::2], strict=True):
            if re.search(r"\[(markdown|md|raw)\]", marker):
                yield Cell("text", _uncomment(body).strip("\n"))
            elif body.strip():
                yield Cell("code", body.strip("\n"))
        return
    # Colab comments out the whole of a cell that starts with `%%time` or the like.
    for index, part in enumerate(_COLAB_MAGIC.split(text + "\n")):
        if index % 2:
            yield Cell("code", _uncomment(part).strip("\n"))
            continue
        for lines in _paragraphs(part.split("\n")):
            source = "\n".join(lines).strip("\n")
            if source.startswith('"""') and source.endswith('"""') and source.count('"""') == 2:
                yield Cell("text", source[3:-3].strip("\n"))
            elif source.strip():
                yield Cell("code", source)


def _uncomment(text: str) -> str:
    """Return the text without the `# ` at the start of each line."""
    return re.sub(r"(?m)^# ?", "", text)


def _paragraphs(lines: list[str]) -> Iterator[list[str]]:
    """Yield the lines in groups, cut at each blank line between two top-level statements."""
    start = depth = 0
    gap: int | None = None  # the last blank line since the last line of code
    quote = last = ""  # the open triple quote, and the last line that began outside one
    for number, line in enumerate(lines):
        if not line.strip():
            gap = number
            continue
        if line.lstrip().startswith("#") and not quote:
            continue
        if gap is not None and (_DEFINITION.match(line) or re.match(r'"""[#*\w]', line)):
            # A new cell, even if the one above left a bracket or a docstring open.
            depth = 0
            quote = "" if last[:1].isspace() else quote
        if gap is not None and not (quote or depth or last[:1] == "@") and _STATEMENT.match(line):
            cut = number if line.startswith('"""') else gap
            yield lines[start:cut]
            start = cut
        last = last if quote else line
        quote, depth = _scan(line, quote, depth)
        gap = None
    yield lines[start:]


def _scan(line: str, quote: str, depth: int) -> tuple[str, int]:
    """Return the open triple quote, if any, and the number of open brackets after `line`.

    `quote` and `depth` are the same two values before the line.
    """
    for token in _TOKEN.findall(line):
        if quote:
            quote = "" if token.startswith(quote) else quote
        elif token == "#":
            break
        elif token[0] in "\"'":
            quote = token
        elif token in "([{":
            depth += 1
        elif token in ")]}":
            depth = max(depth - 1, 0)
    return quote if len(quote) == 3 else "", depth
