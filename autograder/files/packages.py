"""Which packages some code imports, and which versions of them a Python environment has."""

import importlib.metadata
import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import Distribution
from pathlib import Path
from typing import Literal

from msgspec import Struct

from autograder.files.names import imports_in


class Environment(Struct, frozen=True):
    """A Python interpreter with its installed packages, in which notebooks and tests can run.

    `origin` is "own" for the environment that the autograder is installed in, "built" for one that
    uv has built for a course, and "named" for one that the instructor gave with `--python`.
    """

    python: str  # the path of the interpreter
    version: tuple[int, int]  # of Python, such as (3, 12)
    folders: tuple[str, ...]  # its site-packages. If two have a package, the first one counts
    origin: Literal["own", "built", "named"]

    def _installed(self, name: str | None = None) -> Iterator[Distribution]:
        """Yield the installed packages, or those with this `name`, but for damaged ones."""
        for each in importlib.metadata.distributions(name=name, path=[*self.folders]):
            if each.read_text("METADATA") or each.read_text("PKG-INFO"):
                yield each

    def distribution(self, name: str) -> Distribution | None:
        """Return the installed package that pip calls `name`, or None if there is none."""
        return next(self._installed(name), None)

    def distributions(self, providing: str = "") -> list[Distribution]:
        """Return every installed package, except those that an earlier folder hides.

        With `providing`, return only the packages that have that top-level module.
        """
        found: dict[str, Distribution] = {}
        for each in self._installed():
            # Parsing the lists and the metadata of every package would be slow.
            listed = providing and (each.read_text("top_level.txt") or each.read_text("RECORD"))
            if providing and not (providing in (listed or "") and providing in modules_of(each)):
                continue
            for name in each.metadata.get_all("Name") or []:
                found.setdefault(re.sub(r"[-_.]+", "-", name).lower(), each)
        return list(found.values())


def own_environment() -> Environment:
    """Return the environment that this process runs in."""
    folders = tuple(entry for entry in sys.path if entry.endswith("-packages"))
    return Environment(sys.executable, sys.version_info[:2], folders, "own")


def top_level_imports(sources: Iterable[str]) -> set[str]:
    """Return the top-level modules outside the standard library that these sources import."""
    names = {each.module.partition(".")[0] for source in sources for each in imports_in(source)}
    return set(filter(str.isidentifier, names)) - sys.stdlib_module_names - {"autograder"}


def modules_of(package: Distribution) -> set[str]:
    """Return the top-level modules of an installed package, such as `sklearn` for scikit-learn."""
    if declared := (package.read_text("top_level.txt") or "").split():
        return set(declared)
    files = (line.partition(",")[0] for line in (package.read_text("RECORD") or "").splitlines())
    tops = (x.partition("/")[0].partition(".")[0] for x in files if x.endswith((".py", ".so")))
    return set(filter(str.isidentifier, tops))


@cache
def installed_version(module: str, environment: Environment) -> str:
    """Return the version of the package that provides a top-level module, or "" if none does."""
    if package := environment.distribution(module):
        return package.version
    # Listing all packages is slow, so it is done only for a module such as `sklearn`.
    places = (Path(x, name) for x in environment.folders for name in (module, f"{module}.py"))
    if not any(map(os.path.exists, places)):
        return ""
    return " ".join(sorted(each.version for each in environment.distributions(providing=module)))
