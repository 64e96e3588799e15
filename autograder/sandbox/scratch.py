"""Creating, measuring and wiping a worker's scratch folder, whatever student code put there."""

import errno
import os
import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

# By name, as a worker weighs its own folder, and a notebook may replace parts of `os`.
from os import DirEntry, scandir

MAX_FILES = 1000
FULL_BELOW = 2**20  # bytes free


def new_scratch() -> str:
    """Create an empty temporary folder, and return its real path, which Seatbelt's rules need."""
    return os.path.realpath(tempfile.mkdtemp(prefix="autograder-"))


def _is_folder(entry: DirEntry[str]) -> bool:
    """Return whether `entry` is a real folder, and not a link or a Windows junction."""
    return entry.is_dir(follow_symlinks=False) and not getattr(
        entry.stat(follow_symlinks=False), "st_reparse_tag", 0
    )


def _sizes(scratch: str) -> Iterator[int]:
    """Yield the size in bytes of every file and folder under `scratch`, without following links."""
    folders = [scratch]
    while folders:
        with suppress(FileNotFoundError, NotADirectoryError), scandir(folders.pop()) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    yield entry.stat(follow_symlinks=False).st_size
                    if _is_folder(entry):
                        folders.append(entry.path)


def is_overfull(scratch: str, megabytes: int, extra_disk: tuple[int, int] = (0, 0)) -> bool:
    """Return whether the folder has reached `megabytes`, or holds `MAX_FILES` entries.

    `extra_disk` gives the files and megabytes to allow on top of that. A folder that cannot be
    measured, because it is locked or too deep, counts as overfull.
    """
    most, megabytes = MAX_FILES + extra_disk[0], megabytes + extra_disk[1]
    try:
        sizes = list(islice(_sizes(scratch), most))
    except OSError as error:
        return error.errno in (errno.EACCES, errno.ENAMETOOLONG)
    return len(sizes) == most or sum(sizes) >= megabytes * 2**20


def is_on_full_disk(scratch: str) -> bool:
    """Return whether the folder has files, and its disk is so full that writes may have failed."""
    try:
        return bool(os.listdir(scratch)) and shutil.disk_usage(scratch).free < FULL_BELOW
    except OSError:
        return False


def wipe(scratch: str) -> None:
    """Delete everything in the folder, however deep or locked, and keep the folder itself."""
    folders = [scratch]
    while folders:
        folder = folders.pop()
        for entry in list(scandir(folder)):
            if not _is_folder(entry):
                os.unlink(entry.path)
                continue
            os.chmod(entry.path, 0o700)
            try:
                os.rmdir(entry.path)
            except OSError:
                folders.append(os.path.join(scratch, uuid.uuid4().hex))
                os.rename(entry.path, folders[-1])
        if folder != scratch:
            os.rmdir(folder)


def remove(scratch: str) -> None:
    """Delete the folder with everything in it, and ignore errors."""
    with suppress(OSError):
        wipe(scratch)
    with suppress(RecursionError):
        shutil.rmtree(scratch, ignore_errors=True)
