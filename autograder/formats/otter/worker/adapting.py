"""Having the standard library do for a test what it would do in the notebook's own process."""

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
# A proxy does not do for these, so they are called beside the real thing.
LOOKING_INSIDE = {
    inspect: ["getsourcelines"],
    dataclasses: ["is_dataclass", "fields", "asdict", "astuple", "replace"],
}


def _excuse_numpy_2() -> None:
    strict = doctest.OutputChecker.check_output

    def check_output(self: Any, want: str, got: str, flags: int) -> bool:
        plain = as_numpy_1_prints(want), as_numpy_1_prints(got)
        return strict(self, want, got, flags) or strict(self, *plain, flags)

    doctest.OutputChecker.check_output = check_output  # type: ignore[method-assign, assignment]


def _look_inside_there(link: CurrentLink, module: Any, name: str) -> None:
    own = getattr(module, name)

    def looking(thing: Any, /, **named: Any) -> Any:
        if not link().known_node(thing):
            return own(thing, **named)
        return link().request("look", module.__name__, name, thing, named)

    setattr(module, name, looking)


def _import_from_notebook(link: CurrentLink, note_missing: Callable[[str], None]) -> None:
    """A test gets the notebook's own `pyplot`, and the modules that the notebook has written."""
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
    """`mock.patch` of a library is meant for the notebook, so it is done there too."""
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
    """`patch.dict(env, ...)` would restore all variables from copies, so it patches each alone."""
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
    """`note_missing` is told of a module that a test imports, and that is nowhere."""
    _excuse_numpy_2()
    for module, names in LOOKING_INSIDE.items():
        for name in names:
            _look_inside_there(link, module, name)
    _import_from_notebook(link, note_missing)
    _mirror_patches(link)
    _patch_variables(link)
