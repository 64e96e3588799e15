"""The name of a file, without what a tool or a browser has added to it."""

import re

_ADDED = re.compile(
    r"([-_ ]*autograder)?([-_ ]\d{4}[-_]?\d\d[-_]?\d\d[-\d_T]*)?( \(\d+\))?(\.zip)?$", re.IGNORECASE
)


def plain_name(name: str) -> str:
    """Return "hw01" for `hw01-autograder_2026_10_05T08_00 (1).zip`, and "" for `autograder.zip`."""
    return _ADDED.sub("", name, count=1)
