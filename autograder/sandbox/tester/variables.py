"""The notebook's variables as a test sees them in the tester.

A notebook's own `all` or `np` must not decide whether its answer is right. So where the notebook
has rebound the name of a built-in or a module, the test gets the real one, and the link notes that
assumption. The second opinion then runs the case with the notebook's.
"""

import ast
import builtins
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from autograder.files.names import ALIASES
from autograder.sandbox.boundary.classes import is_class_proxy
from autograder.sandbox.tester.testers_link import TestersLink

# Tests get proxies for these modules, whose state matters: the notebook's figures and built-ins.
STAYING_MODULES = "matplotlib", "pylab", "builtins"


class TypeOfType(type):
    """The metaclass that makes `TypeOf` behave as the built-in `type`, and equal it."""

    def __call__(cls, *args: Any, **named: Any) -> Any:
        """Act as `type(...)`, but for a proxy return the class of the real object."""
        if len(args) != 1:
            return type(*args, **named)
        return type if is_class_proxy(args[0]) else args[0].__class__

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is type

    def __hash__(cls) -> int:
        return hash(type)

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, type)


class TypeOf(metaclass=TypeOfType):
    """The tests' replacement for `type`. For a proxy, it gives the class of the real object."""


TESTS_BUILTINS = {**vars(builtins), "type": TypeOf}


class NotebookVariables:
    """Fetches the notebook's variables on demand, and records which ones a case has used."""

    def __init__(self, link: TestersLink) -> None:
        self.link = link
        self.used: dict[str, Any] = {}
        self.undefined: set[str] = set()  # the names that the case has looked up in vain
        self._names: dict[str, None] = {}
        self._fetched: dict[str, Any] = {}
        self._state: tuple[int, bool] | None = None
        self._nodes: list[ast.AST] = []
        self._copied = False

    def begin_case(self, nodes: list[ast.AST], copied: bool) -> None:
        """Prepare for the case with these syntax nodes.

        `copied` says that the case works on a copy of the namespace, as a doctest does.
        """
        self.used, self.undefined, self._nodes, self._copied = {}, set(), nodes, copied
        self._refresh()

    def _refresh(self) -> None:
        """Ask for the notebook's names again, if its code may have run since they were fetched."""
        if self._state != (self.link.calls, self._copied):
            self._names = dict.fromkeys(self.link.request("freeze", self._copied))
            self._fetched, self._state = {}, (self.link.calls, self._copied)

    @property
    def names(self) -> dict[str, None]:
        """The names that the notebook has defined, in order."""
        if not self._copied:
            self._refresh()
        return self._names

    def _fetch(self, name: str) -> Any:
        """Fetch a variable from the notebook.

        If it is a library's module, or a library's function or class under its own name, return
        this process's own.
        """
        value = self.link.request("fetch", name)
        known = self.link.borrowed.get(id(value))
        if known and known.name:
            module, inside = known.name
            own_name = not inside or inside.rpartition(".")[2] == name
            if own_name and module.partition(".")[0] not in STAYING_MODULES:
                return found if (found := self.link.find(known.name)) is not None else value
        return value

    def _is_data(self, value: Any) -> bool:
        """Return whether `value` is a copy that cannot stand in for a function or a class."""
        if type(value) is tuple:  # `isinstance` takes a tuple of classes.
            return all(map(self._is_data, value))
        return not callable(value) and id(value) not in self.link.borrowed

    def _hidden_tool(self, name: str, value: Any) -> Any:
        """Return the built-in or module that the notebook's `value` hides from the case, or None.

        Data hides nothing, as in `max = 7`. A module is hidden only if the case reads attributes
        that the module has. `statistics.mean()` on an array reads the array's own method.
        """
        if name in TESTS_BUILTINS:
            return None if self._is_data(value) else TESTS_BUILTINS[name]
        meant = ALIASES.get(name, name)
        is_module = name in ALIASES or name in sys.stdlib_module_names or name in sys.modules
        if not is_module or type(value) is ModuleType or meant.startswith(STAYING_MODULES):
            return None
        read = [
            node.attr
            for node in self._nodes
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == name
        ]
        is_own = self._is_data(value) and all(hasattr(type(value), x) for x in read)
        if not read or (is_own and name not in ALIASES):
            return None
        module = self.link.find((meant, ""))
        return module if all(hasattr(module, x) for x in read) else None

    def get(self, name: str) -> Any:
        """Return what the case gets for the variable `name`, or raise `KeyError` if it has none."""
        if name not in self.names:
            self.undefined.add(name)
            raise KeyError(name)
        if name not in self._fetched:
            self._fetched[name] = self._fetch(name)
        self.used[name] = value = self._fetched[name]
        if (tool := self._hidden_tool(name, value)) is None or tool is value:
            return value
        self.link.assume(f"the notebook has its own `{name}`, and the test got the real one")
        return tool


class TestGlobals(dict[str, Any]):
    """The globals that a test runs with: a dict that fetches the notebook's variables on demand."""

    def __init__(self, notebook: NotebookVariables, copied: bool = False) -> None:
        super().__init__(__name__="__main__")
        self.notebook, self.copied = notebook, copied

    def copy(self) -> "TestGlobals":
        """Return globals for a doctest, whose assignments do not reach the notebook."""
        return TestGlobals(self.notebook, copied=True)

    def __missing__(self, name: str) -> Any:
        """Return the notebook's variable `name`, or for `type` the tests' replacement."""
        if name == "type" and name not in self.notebook.names:
            return TypeOf
        return self.notebook.get(name)

    def get(self, name: str, default: Any = None) -> Any:
        """Return the variable `name`, fetched from the notebook if need be, or else `default`."""
        try:
            return self[name]
        except KeyError:
            return default

    def __setitem__(self, name: str, value: Any) -> None:
        """Assign a variable in the notebook itself, or only locally if these globals are a copy."""
        if self.copied:
            return super().__setitem__(name, value)
        self.notebook.link.request("assign", {name: value})
        self.notebook.link.calls += 1
        return None

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or name in self.notebook.names

    def __iter__(self) -> Iterator[str]:
        return iter({**self.notebook.names, **dict.fromkeys(super().__iter__())})

    def keys(self) -> Any:
        """Return the names of the notebook's variables and of the test's own."""
        return dict.fromkeys(self).keys()

    def items(self) -> Any:
        """Fetch every variable, and return a list of names with their values."""
        return [(name, self.get(name)) for name in self]

    def values(self) -> Any:
        """Fetch every variable, and return a list of the values."""
        return [self.get(name) for name in self]
