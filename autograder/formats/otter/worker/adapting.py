"""Patching the tester's standard library, so that tests behave as in the notebook's own process."""

import builtins
import dataclasses
import doctest
import inspect
import pkgutil
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any
from unittest import mock

from autograder.files.otter_tests import as_numpy_1_prints
from autograder.formats.otter.worker.testers_link import TestersLink
from autograder.formats.otter.worker.variables import STAYING_MODULES, TestGlobals

CurrentLink = Callable[[], TestersLink]
# These functions do not work on a proxy, so they are called in the notebook's process.
LOOKING_INSIDE = {
    inspect: ["getsourcelines"],
    dataclasses: ["is_dataclass", "fields", "asdict", "astuple", "replace"],
}


def _accept_numpy_2_output() -> None:
    """Make doctests also pass when output differs only as `np.float64(0.5)` does from `0.5`."""
    strict = doctest.OutputChecker.check_output

    def check_output(self: Any, want: str, got: str, flags: int) -> bool:
        plain = as_numpy_1_prints(want), as_numpy_1_prints(got)
        return strict(self, want, got, flags) or strict(self, *plain, flags)

    doctest.OutputChecker.check_output = check_output  # type: ignore[method-assign, assignment]


def _forward_inspection(link: CurrentLink, module: Any, name: str) -> None:
    """Patch the function `module.name` so that, given a proxy, it runs in the
    notebook's process.
    """
    own = getattr(module, name)

    def looking(thing: Any, /, **named: Any) -> Any:
        if not link().known_node(thing):
            return own(thing, **named)
        return link().request("look", module.__name__, name, thing, named)

    setattr(module, name, looking)


def _import_from_notebook(link: CurrentLink, note_missing: Callable[[str], None]) -> None:
    """Patch `__import__` so that tests get proxies for the notebook's own modules and matplotlib.

    `note_missing` is called with the name of a module that neither process can import.
    """
    own = builtins.__import__

    def importing(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if level or not (type(globals) is TestGlobals or "OK_FORMAT" in (globals or ())):
            return own(name, globals, locals, fromlist, level)
        if name == "__main__":
            return link().request("main")
        if name == "builtins" or name.partition(".")[0] not in STAYING_MODULES:
            try:
                return own(name, globals, locals, fromlist, level)
            except ModuleNotFoundError as error:
                if error.name != name.partition(".")[0]:
                    raise
        link().calls += 1
        try:
            return link().request("import", name, None, None, fromlist)
        except ModuleNotFoundError:
            note_missing(name)
            raise

    vars(builtins)["__import__"] = importing


def _mirror_patches(link: CurrentLink) -> None:
    """Patch `mock.patch` so that what it does to a library or `__main__` reaches
    the notebook too.
    """
    patcher: Any = mock._patch
    enter = patcher.__enter__

    def entering(self: Any) -> Any:
        if not link().known_node(target := self.getter()):
            link().patches.watch(target, self.attribute)
        return enter(self)

    patcher.__enter__ = entering
    resolve = pkgutil.resolve_name
    vars(pkgutil)["resolve_name"] = lambda name: (
        link().request("main") if name == "__main__" else resolve(name)
    )


def _patch_variables(link: CurrentLink) -> None:
    """Patch `mock.patch.dict` so that, on the notebook's variables, it patches each name alone.

    It would otherwise restore all variables from copies.
    """
    patcher: Any = mock._patch_dict
    patch, unpatch = patcher._patch_dict, patcher._unpatch_dict

    def patching(self: Any) -> None:
        if type(self.in_dict) is not TestGlobals:
            return patch(self)  # type: ignore[no-any-return]
        main, self.patched = link().request("main"), ExitStack()
        for name, value in self.values.items():
            self.patched.enter_context(mock.patch.object(main, name, value, create=True))
        self._original = {}
        return None

    patcher._patch_dict = patching
    patcher._unpatch_dict = lambda self: (
        self.patched.close() if type(self.in_dict) is TestGlobals else unpatch(self)
    )


def adapt_standard_library(link: CurrentLink, note_missing: Callable[[str], None]) -> None:
    """Apply all of this module's patches. `link` returns the current end of the boundary.

    `note_missing` is called with the name of a module that a test imports, and that is not
    installed.
    """
    _accept_numpy_2_output()
    for module, names in LOOKING_INSIDE.items():
        for name in names:
            _forward_inspection(link, module, name)
    _import_from_notebook(link, note_missing)
    _mirror_patches(link)
    _patch_variables(link)
