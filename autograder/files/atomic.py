"""Writing a file so that a reader finds the old content or the new, never half of one."""

import contextlib
import os
import secrets
from pathlib import Path

from autograder.model.errors import UserError

_TEMPORARY = ".autograder-tmp"


def write_atomically(path: Path, data: bytes) -> None:
    """Write the file and its folders, unless it already holds this data.

    There is no fsync: a kill or a full disk needs none, and it would cost milliseconds a file.
    """
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    temporary = path.parent / f".{secrets.token_hex(8)}{_TEMPORARY}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(data)
        os.replace(temporary, path)
    except BaseException as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError):
            held = " If it is open in a program, close it." * isinstance(error, PermissionError)
            raise UserError(f"{path}: cannot be written: {error.strerror}.{held}") from error
        raise


def remove_leftovers(folder: Path) -> None:
    """Delete what killed writers left in a folder that nobody else is writing to."""
    for path in folder.glob(f".*{_TEMPORARY}"):
        with contextlib.suppress(OSError):
            path.unlink()
