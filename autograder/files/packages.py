"""Which packages some code imports, and the versions of them that are installed."""

import importlib.metadata
import importlib.util
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from autograder.files.names import imports_in

_distributions = cache(importlib.metadata.packages_distributions)


def top_level_imports(sources: Iterable[str]) -> set[str]:
    """Return the top-level modules outside the standard library that these sources import."""
    names = {each.module.partition(".")[0] for source in sources for each in imports_in(source)}
    return set(filter(str.isidentifier, names)) - sys.stdlib_module_names - {"autograder"}


@cache
def installed_version(module: str) -> str:
    """Return the version of the package that provides a top-level module, or "" if none does."""
    with suppress(importlib.metadata.PackageNotFoundError, ValueError):
        return importlib.metadata.version(module)
    # Listing all packages is slow, so it is done only for a module such as `sklearn`.
    if module not in sys.modules and not importlib.util.find_spec(module):
        return ""
    return " ".join(map(importlib.metadata.version, sorted(set(_distributions().get(module, [])))))
