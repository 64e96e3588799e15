"""Pictures that a notebook's text links to, and that were handed in as files beside it.

Intake uses this to choose which files to store, and the marking app to find them again.
"""

import html
import posixpath
import re
import unicodedata
from collections.abc import Collection
from urllib.parse import unquote

MEDIA_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}
MAX_LINKS = 100  # in one cell
# The target of `![](…)`, of `[label]: …`, or of an HTML tag's `src` or `href`.
_LINK = re.compile(
    r"""(?:\]\(|\]:|\b(?:src|href)\s{0,9}=)\s{0,9}[<"']?"""
    rf"""((?:(?!\]\()[^<>"\n]){{1,300}}?\.(?:{"|".join(MEDIA_TYPES)}))(?=[\s)>"'?#]|$)""",
    re.IGNORECASE,
)
_NOT_A_FILE = re.compile(r"https?:|data:|attachment:|//", re.IGNORECASE)


def link_path(target: str) -> str:
    """Return a link's target as a path: `./my%20plot.png?raw=1` gives `my plot.png`."""
    path = unquote(re.split(r"[?#]", html.unescape(target))[0]).replace("\\", "/")
    return posixpath.normpath(unicodedata.normalize("NFC", path))


def picture_links(text: str) -> list[str]:
    """Return the path of each picture file that this Markdown links to, once and in order."""
    targets = (target for target in _LINK.findall(text) if not _NOT_A_FILE.match(target))
    paths = dict.fromkeys(map(link_path, targets))
    return [path for path in paths if media_type(path)][:MAX_LINKS]


def media_type(path: str) -> str:
    """Return the media type that a picture's suffix stands for, or "" for any other file."""
    return MEDIA_TYPES.get(path.rpartition(".")[2].lower(), "")


def find_picture(link: str, notebook: str, files: Collection[str]) -> str | None:
    """Return which of a hand-in's `files` is meant by a link in the file `notebook`, if any.

    The link's own path is tried first, and then that path in any case, as on Windows. An upload
    loses its folders, so the link `figures/plot.png` also finds a hand-in's only `plot.png`, or
    its only `plot-1.png`, which is Canvas's name for a second upload.
    """
    path = posixpath.normpath(posixpath.join(posixpath.dirname(notebook), link))
    if path in files:
        return path
    stem, suffix = map(re.escape, posixpath.splitext(posixpath.basename(path)))
    for pattern in (re.escape(path), rf"(.*/)?{stem}{suffix}", rf"(.*/)?{stem}-\d+{suffix}"):
        if found := [file for file in files if re.fullmatch(pattern, file, re.IGNORECASE)]:
            return found[0] if len(found) == 1 else None
    return None
