"""Patching the tester's standard library where common tests would otherwise fail on a proxy."""

import builtins
import inspect
from collections.abc import Callable
from typing import Any

from autograder.sandbox.tester.testers_link import TestersLink
from autograder.sandbox.tester.variables import STAYING_MODULES

CurrentLink = Callable[[], TestersLink]


def read_source_in_notebook(link: CurrentLink) -> None:
    """Patch `inspect` so that the source of a notebook's function is read in its process."""
    own = inspect.getsourcelines

    def getsourcelines(thing: Any) -> Any:
        return link().request("source", thing) if link().known_node(thing) else own(thing)

    vars(inspect)["getsourcelines"] = getsourcelines


def _import_from_notebook(link: CurrentLink, is_tests: Callable[[Any], bool]) -> None:
    """Patch `__import__` so that tests get proxies for the notebook's modules and matplotlib."""
    own = builtins.__import__

    def importing(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if level or not is_tests(globals):
            return own(name, globals, locals, fromlist, level)
        if name == "builtins" or name.partition(".")[0] not in ("__main__", *STAYING_MODULES):
            try:
                return own(name, globals, locals, fromlist, level)
            except ModuleNotFoundError as error:
                if error.name != name.partition(".")[0]:
                    raise
        link().calls += 1
        return link().request("import", name, None, None, fromlist)

    vars(builtins)["__import__"] = importing


def adapt_standard_library(link: CurrentLink, is_tests: Callable[[Any], bool]) -> None:
    """Apply this module's patches. `link` returns the current end of the boundary.

    `is_tests` says whether the globals of some code that imports are a test's.
    """
    read_source_in_notebook(link)
    _import_from_notebook(link, is_tests)
