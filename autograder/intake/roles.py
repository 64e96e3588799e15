"""Classifying a handed-in file by its name, or else by its first bytes."""

import re
from contextlib import suppress
from typing import Literal

from autograder.intake.archives import Entry
from autograder.intake.limits import Refusal

# "litter" is what tools leave behind. "ungradable" is work in a form such as PDF or RAR.
Role = Literal["litter", "folder", "notebook", "script", "zip", "ungradable", "other"]

ARCHIVES = "rar|7z|tar|t?gz|t?xz|t?bz2?|t?zst|lz4?|lzma"  # those that we do not open
UNGRADABLE = r"pdf|html?|mhtml?|docx?|odt|rtf|pages|url|webloc|lnk|" + ARCHIVES
_LITTER_FOLDER = re.compile(r"\..*|__MACOSX|__pycache__|node_modules|site-packages|venv")
_LITTER_FILE = re.compile(
    r"\._.*|\.(?!.*ipynb$).*|~\$.*|.*(~|\.bak|\.orig|Zone\.Identifier)"
    r"|thumbs\.db|desktop\.ini|selfcheck(\W.*)?\.py(\.txt)?",
    re.IGNORECASE,
)
_BY_NAME: list[tuple[Role, re.Pattern[str]]] = [
    ("zip", re.compile(r"\.zip$", re.IGNORECASE)),
    ("script", re.compile(r"\.py(\.txt)?$", re.IGNORECASE)),
    ("ungradable", re.compile(rf"\.({UNGRADABLE})$", re.IGNORECASE)),
    ("notebook", re.compile(r"\.ipynb", re.IGNORECASE)),
]
_GENERIC = re.compile(
    r"lab|assignment|homework|hw|exercise|project|task|notebooks?|solutions?|submission|answers?"
    r"|oblig|[øo]ving|oppgave|innlevering|besvarelse|l[øo]sning|week|uke"
    r"|untitled|copy|of|kopi|av|draft|utkast|final|endelig|ferdig|solved|old|new|backup|my|mine"
    r"|v|main|src|code|work|downloads?|nedlastinger|desktop|documents"
)
_MAX_NAME = 255
_ADDED = re.compile(r"^(copy[ _]of|kopi[ _]av)[ _]|( ?\(\d+\)|[ -]+(copy|kopi) ?\d*)+(?=\.\w+$)")
_SUFFIXES = re.compile(rf"(\.(ipynb|py|json|txt|zip|{UNGRADABLE})){{1,3}}$", re.IGNORECASE)


def role(entry: Entry) -> Role:
    """Classify an entry as a notebook, script, zip and so on, by its name or its first bytes."""
    if is_litter(entry):
        return "litter"
    if entry.kind == "folder":
        return "folder"
    for found, pattern in _BY_NAME:
        if pattern.search(entry.name):
            return found
    with suppress(Refusal):
        if looks_like_notebook(entry.head()):
            return "notebook"
    return "other"


def is_litter(entry: Entry) -> bool:
    """Return whether the entry is a tool's by-product, such as `.DS_Store` or `__pycache__`.

    Hidden files, backups and the handout's `selfcheck.py` count too.
    """
    pattern = _LITTER_FOLDER if entry.kind == "folder" else _LITTER_FILE
    return entry.kind != "stray" and bool(pattern.fullmatch(entry.name))


def looks_like_notebook(head: bytes) -> bool:
    """Return whether a file's first bytes open a JSON object with one of a notebook's keys."""
    opens = re.match(rb"(\xef\xbb\xbf)?\s*\{", head)
    return bool(opens and re.search(rb'"(cells|cell_type|nbformat|worksheets)"\s*:', head))


def stem(entry: Entry) -> str:
    """Return a file's name without known suffixes: `kari.nordmann` for `kari.nordmann.ipynb.txt`.

    A folder keeps its whole name.
    """
    return entry.name if entry.kind == "folder" else _SUFFIXES.sub("", entry.name) or entry.name


def original_name(name: str) -> str:
    """Return a file's name in lower case, without what browsers, editors and an LMS add to it.

    `Lab (1).ipynb`, `Copy of lab.ipynb`, `lab-Copy1.ipynb` and `lab.ipynb.txt` give `lab.ipynb`.
    Canvas's `lab-1.ipynb` stays as it is, since that number may be the assignment's own.
    """
    name = re.sub(r"(?<=\.ipynb)\.(txt|json)$|(?<=\.py)\.txt$", "", name.casefold()[:_MAX_NAME])
    return _ADDED.sub("", name).replace(" ", "_")


def is_generic(name: str) -> bool:
    """Return whether any student might give their work this name, such as `lab 1 (copy)`."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    return bool(words) and all(map(_GENERIC.fullmatch, words))


def is_environment(children: list[Entry]) -> bool:
    """Return whether these are the contents of a virtual environment or a conda environment."""
    return any(child.name in ("pyvenv.cfg", "conda-meta") for child in children)
