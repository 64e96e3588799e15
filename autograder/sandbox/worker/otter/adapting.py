"""Having the standard library do for a test what it would do in the notebook's own process."""

import builtins
import doctest
import inspect
import pkgutil
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any
from unittest import mock

from autograder.files.otter_tests import as_numpy_1_prints
from autograder.sandbox.boundary.link import Link
from autograder.sandbox.worker.otter.variables import STAYING_MODULES, TestGlobals

CurrentLink = Callable[[], Link]


def _excuse_numpy_2() -> None:
    strict = doctest.OutputChecker.check_output

    def check_output(self: Any, want: str, got: str, flags: int) -> bool:
        plain = as_numpy_1_prints(want), as_numpy_1_prints(got)
        return strict(self, want, got, flags) or strict(self, *plain, flags)

    doctest.OutputChecker.check_output = check_output  # type: ignore[method-assign, assignment]


def _ask_for_source(link: CurrentLink) -> None:
    own = inspect.getsourcelines

    def getsourcelines(thing: Any) -> Any:
        return link().request("source", thing) if link().known_node(thing) else own(thing)

    vars(inspect)["getsourcelines"] = getsourcelines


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
    """`mock.patch` of a module's attribute is meant for the notebook, so it is done there too."""
    patcher: Any = mock._patch
    enter, leave = patcher.__enter__, patcher.__exit__

    def entering(self: Any) -> Any:
        made, target = enter(self), self.target
        if type(target) is ModuleType and target is not sys and self.attribute != "input":
            link().request("patch", target, self.attribute, getattr(target, self.attribute))
            self.mirrored = True
        return made

    def leaving(self: Any, *error: Any) -> Any:
        if vars(self).pop("mirrored", False):
            link().request("unpatch", self.target, self.attribute)
        return leave(self, *error)

    patcher.__enter__, patcher.__exit__ = entering, leaving
    resolve = pkgutil.resolve_name
    vars(pkgutil)["resolve_name"] = lambda name: (
        link().request("main") if name == "__main__" else resolve(name)
    )


def adapt_standard_library(link: CurrentLink, note_missing: Callable[[str], None]) -> None:
    """`note_missing` is told of a module that a test imports, and that is nowhere."""
    _excuse_numpy_2()
    _ask_for_source(link)
    _import_from_notebook(link, note_missing)
    _mirror_patches(link)
