"""Decoding text whose encoding is not stated."""

from collections.abc import Iterable
from itertools import takewhile

from charset_normalizer import from_bytes

SPREADSHEETS = ["utf_8", "utf_16", "cp1252"]
ZIP_NAMES = ["utf_8", "cp850"]  # of macOS, and of Windows Explorer in western Europe


def decode(data: bytes, encodings: list[str]) -> str | None:
    """Decode `data` with the likeliest of these encodings, or return None if none fits.

    The choice is kept small, since short texts are misread when any encoding is allowed.
    """
    matches = from_bytes(data, cp_isolation=encodings, threshold=1)
    # Other text is never valid UTF-8 by chance, but a lone "−" looks likelier as three letters.
    best = next((x for x in matches if x.encoding == "utf_8" and b"\0" not in data), matches.best())
    return None if best is None else str(best)


def common_start(texts: Iterable[str]) -> str:
    """Return the longest text that all of `texts` begin with."""
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*texts, strict=False))
    return "".join(letters[0] for letters in columns)
