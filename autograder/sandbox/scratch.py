"""Making, weighing and wiping a worker's scratch folder, whatever it has built there."""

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
    """By its real path, which is what `os.getcwd` gives a worker, and what Seatbelt goes by."""
    return os.path.realpath(tempfile.mkdtemp(prefix="autograder-"))


def _is_folder(entry: DirEntry[str]) -> bool:
    """Links lead elsewhere, and so do the junctions of Windows."""
    return entry.is_dir(follow_symlinks=False) and not getattr(
        entry.stat(follow_symlinks=False), "st_reparse_tag", 0
    )


def _sizes(scratch: str) -> Iterator[int]:
    folders = [scratch]
    while folders:
        with suppress(FileNotFoundError, NotADirectoryError), scandir(folders.pop()) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    yield entry.stat(follow_symlinks=False).st_size
                    if _is_folder(entry):
                        folders.append(entry.path)


def is_overfull(scratch: str, megabytes: int, extra_disk: tuple[int, int] = (0, 0)) -> bool:
    """A folder that is locked, or too deep to be reached, could hide anything, so it is too.

    `extra_disk` is for so many more files and megabytes.
    """
    most, megabytes = MAX_FILES + extra_disk[0], megabytes + extra_disk[1]
    try:
        sizes = list(islice(_sizes(scratch), most))
    except OSError as error:
        return error.errno in (errno.EACCES, errno.ENAMETOOLONG)
    return len(sizes) == most or sum(sizes) >= megabytes * 2**20


def is_on_full_disk(scratch: str) -> bool:
    """Whether something was written here, and may have been cut short."""
    try:
        return bool(os.listdir(scratch)) and shutil.disk_usage(scratch).free < FULL_BELOW
    except OSError:
        return False


def wipe(scratch: str) -> None:
    """Empty the folder. Inner folders are first moved to its top, so that no depth is too great."""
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
    """Take the folder itself away too, as far as that can be done."""
    with suppress(OSError):
        wipe(scratch)
    with suppress(RecursionError):
        shutil.rmtree(scratch, ignore_errors=True)
