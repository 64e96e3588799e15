"""Sending a library's functions, classes and modules by name, as both processes have them."""

import importlib
import os
import sys
import types
from contextlib import suppress
from typing import Any

Name = tuple[str, str]  # a module, and a qualified name in it. Empty for the module itself
UNLISTED_TYPES = {
    x.__name__: x
    for x in [*vars(types).values(), *map(type, [{0: 0}.keys(), {0: 0}.values(), {0: 0}.items()])]
    if isinstance(x, type)
}
_own_folders: list[str] = []


def keep_unnamed(folder: str) -> None:
    """Have `name_of` treat the modules in `folder` as it treats `__main__`: only we have them."""
    _own_folders.append(os.path.join(folder, ""))


def is_library(module: Any) -> bool:
    """Return whether both processes can import `module`, as it is in no `keep_unnamed` folder."""
    return not str(vars(module).get("__file__")).startswith(tuple(_own_folders))


def name_of(value: Any) -> Name | None:
    """Return the module and qualified name under which `value` can be imported, or else None."""
    with suppress(Exception):
        if type(value).__name__.endswith(("module", "Module")) and value.__name__ in sys.modules:
            return (value.__name__, "") if is_library(value) else None
        name = getattr(value, "__qualname__", None) or value.__name__
        module = getattr(value, "__module__", None) or type(value).__module__
        is_shared = module != "__main__" and is_library(sys.modules[module])
        if is_shared and found_in(sys.modules[module], name) is value:
            return module, name
    return None


def found_in(module: Any, name: str) -> Any:
    """Return the attribute of `module` with this dotted name, or the module for an empty name."""
    for part in filter(None, name.split(".")):
        module = getattr(module, part)
    return module


def imported(name: Name, may_import: bool = True) -> Any:
    """Return the library's function, class or module whose own name this is, or else None.

    Without `may_import`, only modules that are loaded already are searched.
    """
    if name[0] == "builtins" and name[1] in UNLISTED_TYPES:
        return UNLISTED_TYPES[name[1]]
    if "__main__" not in name[0]:
        with suppress(Exception):
            module = importlib.import_module(name[0]) if may_import else sys.modules[name[0]]
            found = found_in(module, name[1])
            return found if name_of(found) == tuple(name) else None  # not `mock.ANY`, say
    return None
