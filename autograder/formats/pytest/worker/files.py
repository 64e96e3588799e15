"""The two folders that the tester sees as one: the assignment's, and the student's.

Tests are imported from the assignment's folder, which the student's process cannot read. They run
in the student's folder, where each of the tests' data files has an empty stand-in, so that
`glob` and `exists` find it. `open` then goes to the owner's copy, whichever folder it names.
"""

import builtins
import filecmp
import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from autograder.formats.pytest.messages import SuitePlan

SomePath = TypeVar("SomePath", str, Path)
MAX_PATH = 1000  # A longer text is not taken for a path.


def _inside(folder: str, path: str) -> str | None:
    """Return `path` relative to `folder`, with forward slashes, or None if it lies outside."""
    path = os.path.abspath(path)
    if path == folder or path.startswith(folder + os.sep):
        return path[len(folder) + 1 :].replace(os.sep, "/")
    return None


def _state(path: str) -> tuple[int, ...]:
    """Return what changes when a file is written, replaced or deleted."""
    try:
        found = os.stat(path)
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_ctime_ns


class ProjectFiles:
    """Maps paths between the assignment's folder `root` and the student's folder `scratch`.

    It must be created before any of the student's code has run.
    """

    def __init__(self, plan: SuitePlan, root: Path, scratch: Path) -> None:
        self.root, self.scratch, self._ownership = str(root), str(scratch), plan.ownership
        self._all = set(plan.files)
        self._courses = {path for path in plan.files if not plan.ownership.is_students(path)}
        self._stand_ins = {
            path: state
            for path in self._courses
            if not path.endswith(".py") and (state := _state(f"{scratch}/{path}"))
        }
        self._open = io.open
        self._is_busy = False  # This class is opening files itself.
        self.changed_starter = ""  # a data file that a test has read, and the student has changed
        self.has_read_students = False  # A test has read a file that the student may have written.

    @contextmanager
    def _own_reading(self) -> Iterator[None]:
        """Have `open` go to the very path that it is given, during the `with` block."""
        self._is_busy = True
        try:
            yield
        finally:
            self._is_busy = False

    def _relative(self, path: str | Path) -> str | None:
        """Return the path within the project, if it lies in either folder."""
        found = _inside(self.root, str(path))
        return _inside(self.scratch, str(path)) if found is None else found

    def is_assignments(self, path: str) -> bool:
        """Return whether `path` lies in the assignment's folder."""
        return _inside(self.root, path) is not None

    def is_students(self, path: str) -> bool:
        """Return whether `path` lies in the student's folder, or is a starter file."""
        name = _inside(self.root, path)
        if name is None:
            return _inside(self.scratch, path) is not None
        return name in self._all and name not in self._courses

    def is_listed(self, path: Path) -> bool:
        """Return whether the assignment lists `path` among the files that students write."""
        return self._ownership.is_listed(self._relative(path) or "")

    def in_assignment(self, path: str) -> str:
        """Return the counterpart in the assignment's folder of a path in the student's."""
        name = _inside(self.scratch, str(path))
        return path if name is None else str(Path(self.root, name))

    def in_scratch(self, path: str) -> str:
        """Return the counterpart in the student's folder of a path in the assignment's."""
        name = _inside(self.root, str(path))
        return path if name is None else str(Path(self.scratch, name))

    def starter_text(self, path: str) -> str:
        """Return the text of a starter file as students were given it, or "" if there is none."""
        with self._own_reading(), suppress(OSError):
            return Path(path).read_text("utf-8", "replace")
        return ""

    def changed_stand_in(self) -> str:
        """Return one of the course's data files that was changed in the student's folder, or ""."""
        states = self._stand_ins.items()
        return next((x for x, state in states if _state(f"{self.scratch}/{x}") != state), "")

    def _fill(self, name: str) -> bool:
        """Copy the course's data file `name` over its stand-in, and return whether that is allowed.

        A hidden file is never copied, as the student's code could then read it.
        """
        if self._ownership.is_hidden(name):
            return False
        copy = f"{self.scratch}/{name}"
        if _state(copy) == self._stand_ins[name] and not os.path.getsize(copy):
            with self._own_reading():
                shutil.copyfile(f"{self.root}/{name}", copy)
            self._stand_ins[name] = _state(copy)
        return True

    def for_student(self, value: SomePath) -> SomePath:
        """Return what the student's code gets for a text or path that a test passes to it.

        If it names a data file of the course's, that is an input, and is copied to the student.
        """
        text = str(value)
        if len(text) > MAX_PATH or ("." not in text and os.sep not in text) or "\0" in text:
            return value
        if (name := self._relative(text)) and name in self._stand_ins:
            self._fill(name)
        is_absolute = text.startswith(self.root)
        return type(value)(self.scratch + text.removeprefix(self.root)) if is_absolute else value

    def note_open(self, file: object, flags: int) -> str:
        """Note that `file` is about to be opened with these `os.O_*` flags, by any means.

        Some libraries get past `redirect_open`. Return why one will read the wrong copy, or "".
        """
        if self._is_busy or not isinstance(file, str | Path) or flags & (os.O_TRUNC | os.O_WRONLY):
            return ""
        if (name := _inside(self.scratch, str(file))) is None:
            is_starter = self.is_students(str(file))
            return "a library reads a starter file, and not the student's copy" * is_starter
        self.has_read_students |= not name.startswith(".hypothesis/")
        if name in self._stand_ins:
            return "a library cannot read a hidden file" * (not self._fill(name))
        if name in self._all and not (name.endswith(".py") or self._ownership.is_listed(name)):
            with self._own_reading(), suppress(OSError):
                filecmp.clear_cache()
                if not filecmp.cmp(f"{self.root}/{name}", file, shallow=False):
                    self.changed_starter = name
        return ""

    def _owners_copy(self, file: Any, mode: str) -> Any:
        """Return the path to open for `file`: the course's copy, or the student's."""
        if self._is_busy or not issubclass(type(file), str | Path):
            return file
        if self._relative(file) in self._courses and not {*mode} & {*"wax+"}:
            return self.in_assignment(file)
        return self.in_scratch(file)

    def redirect_open(self) -> None:
        """Have `open` in this process go to the owner's copy of each of the project's files."""

        def open_owners(file: Any, mode: str = "r", *args: Any, **named: Any) -> Any:
            return self._open(self._owners_copy(file, mode), mode, *args, **named)

        vars(builtins)["open"] = vars(io)["open"] = open_owners
