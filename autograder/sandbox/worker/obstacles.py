"""Noticing, in a notebook's worker, what the sandbox keeps the notebook from doing.

Such an *obstacle* must not cost points, so the questions that lose points after one are in doubt.
A notebook can claim an obstacle falsely, but that only sends its own questions to a person.
"""

import ast
import builtins
import errno
import os
import re
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from autograder.selfcheck.calling import MAX_TEXT

GUARDS_ERRORS = errno.EPERM, errno.EACCES, errno.EFBIG, errno.EMFILE, errno.EXDEV
HARMLESS_COMMAND = re.compile(r"\s*(ls|cat|head|tail|wc|du|echo|pwd|mkdir|\S+ --version)\b[^>;&]*")
INSTALLING_COMMAND = re.compile(r"\s*(pip3?|conda|mamba|micromamba|uv|\S+ -m pip)\b[^;&]*")
ABSOLUTE_PATH = re.compile(r"""["'](/[^"'\n]+)/""")
NOTE_CAUGHT = "__note_caught__"


def is_refusal(error: BaseException | None) -> bool:
    """Return whether the sandbox's guards caused `error`, or an error in the chain behind it."""
    for _ in range(20):
        if isinstance(error, socket.gaierror | MemoryError):
            return True
        if isinstance(error, OSError) and error.errno in GUARDS_ERRORS:
            return True
        error = error and (error.__cause__ or error.__context__)
    return False


def names_outside_folder(source: str) -> str:
    """Return an existing folder outside the worker's own that `source` names, such as "/tmp".

    Libraries written in C do not say that a guard refused them a file, so a cell that names such
    a folder and fails may have met an obstacle. Return "" if it names none.
    """
    return next(filter(os.path.isdir, ABSOLUTE_PATH.findall(source)), "")


class NoteCaughtErrors(ast.NodeTransformer):
    """Rewrites a cell so that a refusal is noticed even if the notebook catches the error."""

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """Start the handler with a call of the built-in that `Obstacles.watch` adds."""
        (call,) = ast.parse(f"{NOTE_CAUGHT}()").body
        for each in ast.walk(call):
            ast.copy_location(each, node.body[0])
        node.body.insert(0, call)
        return self.generic_visit(node)


class Obstacles:
    """A worker's record of the first obstacle that its notebook has met."""

    def __init__(self) -> None:
        self.first = ""  # as a clause for staff, such as "cell 3 needs the network"
        self.cell = 0  # that is running. The executor sets it
        # The errors that may follow from an installation, or a library's process, that did not run.
        self._consequences: set[type[Exception]] = set()

    def note(self, what: str) -> None:
        """Record that the running cell does `what`, such as "needs the network"."""
        text = f"cell {self.cell} {what}"[:MAX_TEXT]
        self.first = self.first or text.encode(errors="replace").decode()

    def note_command(self, command: str) -> None:
        """Record that a shell command was skipped, unless it would only have shown something."""
        if INSTALLING_COMMAND.fullmatch(command):
            self._consequences.add(ImportError)
        elif not HARMLESS_COMMAND.fullmatch(command):
            self.note(f"runs the command `{command.strip()}`")

    def explains(self, error: BaseException | None) -> bool:
        """Return whether `error` is a refusal, or may follow from a command that did not run."""
        return is_refusal(error) or isinstance(error, tuple(self._consequences))

    def note_error(self, error: BaseException | None) -> None:
        """Record an obstacle if the sandbox explains `error`."""
        if self.explains(error):
            what = "was refused something" if is_refusal(error) else "follows a skipped command"
            self.note(f"{what} ({type(error).__name__}: {error})")

    def _noting(self, function: Callable[..., Any], note: Callable[[], None]) -> Callable[..., Any]:
        """Return a version of `function` that calls `note` if the guards refuse it."""

        @wraps(function)
        def noting(*args: Any, **named: Any) -> Any:
            try:
                return function(*args, **named)
            except (OSError, RuntimeError):
                note()
                raise

        return noting

    def watch(self, shell: Any, is_confined: bool) -> None:
        """Start noticing the refusals that no error from a cell of the IPython `shell` shows.

        Those are the ones that the notebook catches, and a library's downloads and processes. A
        thread that cannot start is noticed here too, as its error has no number.
        """
        vars(builtins)[NOTE_CAUGHT] = lambda: self.note_error(sys.exception())
        if shell:  # It is None where the student's code is not run by IPython.
            shell.ast_transformers.append(NoteCaughtErrors())
        if not is_confined:
            return
        vars(socket)["getaddrinfo"] = self._noting(
            socket.getaddrinfo, lambda: self.note("needs the network")
        )
        threading.Thread.start = self._noting(  # type: ignore[method-assign]
            threading.Thread.start, lambda: self.note("could not start a thread")
        )
        subprocess.Popen.__init__ = self._noting(  # type: ignore[method-assign]
            subprocess.Popen.__init__,
            lambda: self._consequences.update([ImportError, FileNotFoundError]),
        )


OBSTACLES = Obstacles()  # A worker runs one notebook, so it needs one record.
