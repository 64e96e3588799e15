"""Repeating in the notebook's process what a test patches or sets in its own."""

import builtins
import os
import sys
from collections.abc import Callable, Collection, Iterator
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from autograder.sandbox.boundary.names import name_of

ABSENT = object()
# The notebook's use of these is forwarded to the tests anyway, so patches of them are not sent.
FORWARDED = (sys, "stdout"), (sys, "stderr"), (builtins, "input")


class Setting(NamedTuple):
    """A process-wide setting that a test may change, with the functions that read and change it."""

    words: str  # It is watched only in a test file that has one of these.
    read: Callable[[], Any]
    change: Callable[[Any, Any], Any]  # from the old value to the new


def _change_environment(old: dict[str, str], new: dict[str, str]) -> None:
    """Make the same changes to `os.environ` that turn `old` into `new`."""
    for name in old.keys() - new.keys():
        os.environ.pop(name, None)
    os.environ.update(new.items() - old.items())


def _torch_modes() -> tuple[bool, str]:
    """Return whether PyTorch records gradients, and its default dtype's name,
    without importing it.
    """
    if torch := sys.modules.get("torch"):
        return torch.is_grad_enabled(), str(torch.get_default_dtype()).removeprefix("torch.")
    return True, "float32"


def _change_torch_modes(old: tuple[bool, str], new: tuple[bool, str]) -> None:
    """Set PyTorch's gradient mode and default dtype to `new`, if PyTorch is loaded."""
    if torch := sys.modules.get("torch"):
        torch.set_grad_enabled(new[0])
        if new[1] != old[1]:
            torch.set_default_dtype(getattr(torch, new[1]))


SETTINGS = {
    "torch": Setting(
        "no_grad set_grad_enabled inference_mode set_default_dtype",
        _torch_modes,
        _change_torch_modes,
    ),
    "folder": Setting("chdir", os.getcwd, lambda _, new: os.chdir(new)),
    "environment": Setting("environ", lambda: dict(os.environ), _change_environment),
    "recursion": Setting(
        "setrecursionlimit", sys.getrecursionlimit, lambda _, new: sys.setrecursionlimit(new)
    ),
    "errors": Setting("seterr errstate", np.geterr, lambda _, new: np.seterr(**new)),
}


class Patches:
    """Detects a test's patches and changed settings. `words` are those in the test's file."""

    def __init__(self, words: Collection[str]) -> None:
        self._settings = {
            name: setting.read()
            for name, setting in SETTINGS.items()
            if any(word in words for word in setting.words.split())
        }
        self._watched: dict[tuple[Any, str], Any] = {}  # with the value that it had at first
        self._sent: dict[tuple[Any, str], Any] = {}

    def watch(self, target: Any, name: str) -> None:
        """Start looking for patches of the attribute `name`, if `target` is a
        library's module or class.
        """
        is_library = type(target) is ModuleType or issubclass(type(target), type)
        if is_library and name_of(target) and (target, name) not in FORWARDED:
            self._watched.setdefault((target, name), vars(target).get(name, ABSENT))

    @property
    def is_watching(self) -> bool:
        """Whether any setting or attribute is being watched for changes."""
        return bool(self._settings or self._watched)

    def changes(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Yield each "setting", "patch" or "unpatch" that is new since the last
        call, with its values.
        """
        for name, old in self._settings.items():
            if (new := SETTINGS[name].read()) != old:
                self._settings[name] = new
                yield "setting", (name, old, new)
        for (target, name), first in self._watched.items():
            now = vars(target).get(name, ABSENT)
            if now is not self._sent.get((target, name), first):
                self._sent[target, name] = now
                undone = now is first or now is ABSENT
                yield ("unpatch", (target, name)) if undone else ("patch", (target, name, now))


class Patched:
    """Applies a test's patches and settings in the notebook's process, and can undo the patches."""

    def __init__(self) -> None:
        self._own: dict[tuple[Any, str], Any] = {}

    def take(self, change: str, *args: Any) -> None:
        """Apply one change that `Patches.changes` has yielded."""
        if change == "setting":
            SETTINGS[args[0]].change(*args[1:])
        elif change == "patch":
            self._own.setdefault(args[:2], vars(args[0]).get(args[1], ABSENT))
            setattr(*args)
        elif args in self._own:
            own = self._own.pop(args)
            delattr(*args) if own is ABSENT else setattr(args[0], args[1], own)
