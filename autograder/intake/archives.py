"""Folders and zips, read through one interface. Nothing is extracted and no link is followed."""

import io
import os
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Literal

from autograder.files.text import ZIP_NAMES, decode
from autograder.intake import limits
from autograder.intake.limits import MB, PastLimit, Refusal

# A "link" is anything that is never opened, so also a pipe or a device. A "stray" is a zip
# entry whose path leaves the zip.
Kind = Literal["file", "folder", "link", "stray"]

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


@dataclass
class Entry(ABC):
    """A file or folder, on disk or in a zip.

    Its `label` is its path relative to what the instructor named, and is shown in messages.
    """

    name: str
    label: str
    kind: Kind

    @abstractmethod
    def children(self, limit: int) -> list["Entry"]:
        """Return a folder's entries sorted by name, or raise `PastLimit` if over `limit`."""

    @abstractmethod
    def child(self, name: str) -> "Entry | None":
        """Return the entry with this name in the folder, or None if there is none."""

    @abstractmethod
    def size(self) -> int:
        """Return the file's size in bytes, uncompressed."""

    @abstractmethod
    def open(self) -> IO[bytes]:
        """Open the file for reading bytes, or raise a `Refusal` if it is a link or locked."""

    def head(self, count: int = 4096) -> bytes:
        """Return the first `count` bytes of the file."""
        with self.reading(), self.open() as file:
            return file.read(count)

    def read(self, limit: int) -> bytes:
        """Return the whole file, or raise `PastLimit` if it has more than `limit` bytes."""
        size = self.size()
        if size > limit:
            raise PastLimit("file-too-large", self.label, limit=limit // MB)
        return self.head(size + 1)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Turn a zip error or an `OSError` in the block into a `Refusal` that names this entry."""
        try:
            yield
        except (*_ZIP_ERRORS, ValueError):
            raise Refusal("file-bad-zip", self.label) from None
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise Refusal("file-cannot-open", self.label or self.name, cause=cause) from None

    def _below(self, name: str) -> str:
        """Return the label of this folder's child `name`."""
        return f"{self.label}/{name}" if self.label else name

    def _listing(self, found: list["Entry"], limit: int) -> list["Entry"]:
        """Return the entries sorted by name, or raise `PastLimit` if there are over `limit`."""
        if len(found) > limit:
            raise PastLimit("file-too-many", self.label or self.name, limit=limit)
        return sorted(found, key=lambda entry: entry.name)


@dataclass
class OnDisk(Entry):
    """A file or folder in the file system."""

    path: str
    skip: str = ""  # a path that listings leave out

    @classmethod
    def at(cls, path: Path, label: str, skip: str = "") -> "OnDisk":
        """Return the entry for a path that the instructor named. Only here is a link followed.

        `label` names the entry in messages. `skip` is a path that listings of its folders leave
        out.
        """
        real = os.path.realpath(path)
        name = _text(os.fsencode(os.path.basename(os.path.abspath(path))))
        return cls(name, _text(os.fsencode(label)), _kind(os.stat(real).st_mode), real, skip)

    def children(self, limit: int) -> list[Entry]:
        with self.reading(), os.scandir(self.path) as items:
            found = [self.child(item.name) for item in islice(items, limit + 2)]
        return self._listing([entry for entry in found if entry], limit)

    def child(self, name: str) -> Entry | None:
        path = os.path.join(self.path, name)
        if path == self.skip:
            return None
        try:
            kind = _kind(os.lstat(path).st_mode)
        except OSError:
            return None
        name = _text(os.fsencode(name))
        return OnDisk(name, self._below(name), kind, path, self.skip)

    def size(self) -> int:
        with self.reading():
            return os.lstat(self.path).st_size

    def open(self) -> IO[bytes]:
        if self.kind != "file":
            raise Refusal("file-link", self.label)
        return open(self.path, "rb")


@dataclass
class InZip(Entry):
    """A file or folder inside an open zip."""

    archive: zipfile.ZipFile
    members: list[tuple[str, zipfile.ZipInfo]]  # each with its path relative to this entry

    def children(self, limit: int) -> list[Entry]:
        return self._listing(self._children(), limit)

    def child(self, name: str) -> Entry | None:
        if not any(path.startswith(name) for path, _ in self.members):
            return None
        return next((entry for entry in self._children() if entry.name == name), None)

    def _children(self) -> list[Entry]:
        """Return the files and folders directly in this folder, unsorted and without a limit."""
        found: list[Entry] = []
        folders = defaultdict(list)
        for path, info in self.members:
            name, slash, rest = path.partition("/")
            if path and (not name or "/../" in f"/{path}/" or name[1:] == ":"):
                found.append(InZip(path, self._below(path), "stray", self.archive, []))
            elif slash:
                folders[name].append((rest, info))
            elif name:
                kind: Kind = "link" if stat.S_ISLNK(info.external_attr >> 16) else "file"
                found.append(InZip(name, self._below(name), kind, self.archive, [("", info)]))
        return found + [
            InZip(name, self._below(name), "folder", self.archive, members)
            for name, members in folders.items()
        ]

    def size(self) -> int:
        return self.members[0][1].file_size if self.kind == "file" else 0

    def open(self) -> IO[bytes]:
        if self.kind != "file":
            raise Refusal("file-link", self.label)
        info = self.members[0][1]
        # The other methods unpack without a bound on memory.
        plain = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if info.flag_bits & _ENCRYPTED or not plain:
            raise Refusal("file-locked-zip", self.label)
        return self.archive.open(info)


class _IndexGuard(io.BufferedReader):
    """A file that raises `PastLimit` for any single read of more than `limit` bytes.

    `zipfile` reads a zip's whole index in one call, so this refuses a huge index before it is
    loaded.
    """

    limit: int | None = None
    label = ""

    def read(self, size: int | None = -1, /) -> bytes:
        if self.limit and size and size > self.limit:
            raise PastLimit("file-zip-index", self.label, limit=self.limit // MB)
        return super().read(size)


def open_zip(entry: Entry, stack: ExitStack, index_limit: int) -> InZip:
    """Open a zip file and return it as a folder, which can be read until `stack` is closed.

    Raises a `Refusal` if the zip is damaged, or its index has more than `index_limit` bytes.
    """
    with entry.reading():
        file = stack.enter_context(entry.open())
        if isinstance(entry, InZip):  # Seeking in a compressed stream is slow, so copy it out.
            if entry.size() > limits.TOTAL_BYTES:
                raise PastLimit("file-too-large", entry.label, limit=limits.TOTAL_BYTES // MB)
            copy = stack.enter_context(tempfile.SpooledTemporaryFile(MB))  # noqa: SIM115
            shutil.copyfileobj(file, copy)
            file = copy
        guard = stack.enter_context(_IndexGuard(file))  # type: ignore[arg-type]
        guard.limit, guard.label = index_limit, entry.label
        archive = stack.enter_context(zipfile.ZipFile(guard))
        guard.limit = None
        members = [(_zip_path(info), info) for info in archive.infolist()]
    return InZip(entry.name, entry.label, "folder", archive, members)


def _zip_path(info: zipfile.ZipInfo) -> str:
    """Return a zip member's path, decoded, normalised and with forward slashes.

    Zips from macOS and Windows do not say how their names are encoded, so the encoding is guessed.
    """
    name = info.orig_filename
    if not (info.flag_bits & _UTF8_NAME or name.isascii()):
        name = decode(name.encode("cp437"), ZIP_NAMES) or name
    parts = name.replace("\\", "/").split("/")
    return unicodedata.normalize("NFC", "/".join(part for part in parts if part != "."))


def _text(name: bytes) -> str:
    """Decode a file name as UTF-8 in normal form C, with escapes for invalid bytes.

    The escapes keep two different invalid names apart.
    """
    return unicodedata.normalize("NFC", name.decode("utf-8", "backslashreplace"))


def _kind(mode: int) -> Kind:
    """Return the kind of entry for a `stat` mode. All but folders and regular files are "link"."""
    return "folder" if stat.S_ISDIR(mode) else "file" if stat.S_ISREG(mode) else "link"
