"""The notebook's variables as a test sees them, while built-ins and libraries stay
the real ones.
"""

import ast
import builtins
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from autograder.files.names import changed_in_place
from autograder.files.otter_tests import ALIASES
from autograder.formats.otter.worker.case_code import (
    read_directly,
    used_around_a_call,
)
from autograder.formats.otter.worker.testers_link import TestersLink
from autograder.sandbox.boundary.classes import is_class_proxy
from autograder.sandbox.boundary.proxies import is_proxy

# Tests get proxies for these modules, whose state matters: the notebook's figures and built-ins.
STAYING_MODULES = "matplotlib", "pylab", "builtins"
# No test judges with these, and a notebook may well have a function of such a name.
FREE_BUILTINS = set(
    """
    ascii bin chr compile complex copyright credits dir display divmod eval exec exit filter format
    get_ipython hash help hex id input license oct ord pow quit slice vars
    """.split()  # noqa: SIM905
)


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


class NotebookVariables:
    """Fetches the notebook's variables on demand, and records which ones a case has used."""

    def __init__(self, link: TestersLink) -> None:
        self.link = link
        self.tools = {"type": TypeOf, "super": self._super}  # in place of the built-ins
        self.names: dict[str, None] = {}
        self.used: dict[str, Any] = {}
        self.missing: list[str] = []
        self._fetched: dict[str, Any] = {}
        self._state: tuple[int, bool] | None = None
        self._nodes: list[ast.AST] = []
        self._asked: set[str] = set()
        self._copied = False
        self.changed: set[str] = set()  # the names whose values the case changes in place
        self._kept: set[str] = set()  # the names whose values either side may change in place

    def begin_case(self, nodes: list[ast.AST], asked: set[str], copied: bool) -> None:
        """Prepare for the case with these syntax nodes, which takes the `asked`
        names from the notebook.

        `copied` says that the case works on a copy of the namespace, as a doctest does.
        """
        if self._state != (self.link.calls, copied):
            self.names = self.link.variables = dict.fromkeys(self.link.request("freeze", copied))
            self._fetched, self._state = {}, (self.link.calls, copied)
        self.used, self.missing = {}, []
        self._nodes, self._asked, self._copied = nodes, asked, copied
        self.changed = changed_in_place(nodes) & asked
        self._kept = self.changed | used_around_a_call(nodes, asked)
        self._fetched = {name: x for name, x in self._fetched.items() if name not in self._kept}

    @property
    def read_directly(self) -> set[str]:
        """The notebook's names that the case uses in a class body or `del`.

        They must be fetched first.
        """
        return {name for name in read_directly(self._nodes) if name in self.names}

    def _super(self, *args: Any) -> Any:
        """Act as `super()` in a test, also in a test's subclass of one of the
        notebook's classes.
        """
        if not args:
            method = sys._getframe(1)
            args = method.f_locals["__class__"], method.f_locals[method.f_code.co_varnames[0]]
        return self.link.request("super", *args) if is_class_proxy(args[0]) else super(*args)

    def _fetch(self, name: str) -> Any:
        """Fetch a variable from the notebook.

        If it is a library's module, or a library's function or class under its own name, return
        this process's own.
        """
        value = self.link.keep(name) if name in self._kept else self.link.request("fetch", name)
        known = self.link.borrowed.get(id(value))
        if known and known.name:
            module, inside = known.name
            own_name = not inside or inside.rpartition(".")[2] == name
            if own_name and module.partition(".")[0] not in STAYING_MODULES:
                return found if (found := self.link.find(known.name)) is not None else value
        return value

    def _real_module(self, name: str) -> ModuleType | None:
        """Return the library module that the case means by `name`, such as NumPy for "np", or None.

        It counts as meant if it has every attribute that the case reads from that name.
        """
        meant = ALIASES.get(name, name)
        known = name in ALIASES or name in sys.stdlib_module_names or name in sys.modules
        if not known or meant.partition(".")[0] in STAYING_MODULES:
            return None
        attributes = [
            node.attr
            for node in self._nodes
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == name
        ]
        module = self.link.find((meant, "")) if attributes else None
        return module if module and all(hasattr(module, x) for x in attributes) else None

    def _hides_a_tool(self, name: str, value: Any) -> bool:
        """Return whether the notebook's `value` shadows a built-in that the case
        checks an answer with.

        For example, a student's own `all` must not decide `all(result > 0)`.
        """
        if name in FREE_BUILTINS or name not in vars(builtins) or not self._asked:
            return False
        if id(value) not in self.link.borrowed and getattr(value, "__name__", "") == name:
            return False  # as after `from numpy import *`
        called = any(getattr(getattr(x, "func", None), "id", "") == name for x in self._nodes)
        return called or callable(value) or (type(value) is tuple and any(map(callable, value)))

    def get(self, name: str) -> Any:
        """Return the value that the case gets for the notebook's variable `name`,
        and record its use.

        Raise `KeyError` if the name is undefined, or if the case is to get the built-in of that
        name.
        """
        if name not in self.names:
            self.missing += [name] if name in self._asked or name in ALIASES else []
            raise KeyError(name)
        if name not in self._fetched or (
            not self._copied and self._state != (self.link.calls, False)
        ):
            self._fetched[name] = self._fetch(name)
        value = self._fetched[name]
        if self._hides_a_tool(name, value):
            raise KeyError(name)
        if type(value) is not ModuleType or is_proxy(value):
            value = self._real_module(name) or value
        self.used[name] = value
        return value


class TestGlobals(dict[str, Any]):
    """The globals that a test runs with: a dict that fetches the notebook's variables on demand."""

    def __init__(self, notebook: NotebookVariables, copied: bool = False) -> None:
        super().__init__(__name__="__main__")
        self.notebook, self.copied = notebook, copied

    def copy(self) -> "TestGlobals":
        """Return globals for a doctest, whose assignments do not reach the notebook."""
        made = TestGlobals(self.notebook, copied=True)
        for name in self.notebook.read_directly:
            made[name] = made[name]
        return made

    def __missing__(self, name: str) -> Any:
        """Return the notebook's variable `name`, or the built-in that tests get in its place."""
        try:
            return self.notebook.get(name)
        except KeyError:
            if name in self.notebook.tools:
                return self.notebook.tools[name]
            if name in self.notebook.names:
                return vars(builtins)[name]
            raise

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
        self.notebook.names[name] = None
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
