"""Folders and zips as one kind of tree. Nothing is extracted and no link is followed."""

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
    """A file or folder. Its `label` is its path from what the instructor named."""

    name: str
    label: str
    kind: Kind

    @abstractmethod
    def children(self, limit: int) -> list["Entry"]:
        """What a folder holds, by name."""

    @abstractmethod
    def child(self, name: str) -> "Entry | None": ...

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def open(self) -> IO[bytes]: ...

    def head(self, count: int = 4096) -> bytes:
        with self.reading(), self.open() as file:
            return file.read(count)

    def read(self, limit: int) -> bytes:
        size = self.size()
        if size > limit:
            raise PastLimit("file-too-large", self.label, limit=limit // MB)
        return self.head(size + 1)

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except (*_ZIP_ERRORS, ValueError):
            raise Refusal("file-bad-zip", self.label) from None
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise Refusal("file-cannot-open", self.label or self.name, cause=cause) from None

    def _below(self, name: str) -> str:
        return f"{self.label}/{name}" if self.label else name

    def _listing(self, found: list["Entry"], limit: int) -> list["Entry"]:
        if len(found) > limit:
            raise PastLimit("file-too-many", self.label or self.name, limit=limit)
        return sorted(found, key=lambda entry: entry.name)


@dataclass
class OnDisk(Entry):
    path: str
    skip: str = ""  # a path that listings leave out

    @classmethod
    def at(cls, path: Path, label: str, skip: str = "") -> "OnDisk":
        """What the instructor named, which may be a link."""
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
    archive: zipfile.ZipFile
    members: list[tuple[str, zipfile.ZipInfo]]  # with their paths from here

    def children(self, limit: int) -> list[Entry]:
        return self._listing(self._children(), limit)

    def child(self, name: str) -> Entry | None:
        if not any(path.startswith(name) for path, _ in self.members):
            return None
        return next((entry for entry in self._children() if entry.name == name), None)

    def _children(self) -> list[Entry]:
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
    """`zipfile` reads a zip's whole index in one call, which is the moment to refuse it."""

    limit: int | None = None
    label = ""

    def read(self, size: int | None = -1, /) -> bytes:
        if self.limit and size and size > self.limit:
            raise PastLimit("file-zip-index", self.label, limit=self.limit // MB)
        return super().read(size)


def open_zip(entry: Entry, stack: ExitStack, index_limit: int) -> InZip:
    """A zip as a folder, open for as long as the stack."""
    with entry.reading():
        file = stack.enter_context(entry.open())
        if isinstance(entry, InZip):  # a zip is read out of order, which a packed stream does badly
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
    """macOS and Windows do not say how their names are encoded. Old tools write backslashes."""
    name = info.orig_filename
    if not (info.flag_bits & _UTF8_NAME or name.isascii()):
        name = decode(name.encode("cp437"), ZIP_NAMES) or name
    parts = name.replace("\\", "/").split("/")
    return unicodedata.normalize("NFC", "/".join(part for part in parts if part != "."))


def _text(name: bytes) -> str:
    """Names that differ as bytes stay different, unless they are spellings of the same letters."""
    return unicodedata.normalize("NFC", name.decode("utf-8", "backslashreplace"))


def _kind(mode: int) -> Kind:
    return "folder" if stat.S_ISDIR(mode) else "file" if stat.S_ISREG(mode) else "link"
