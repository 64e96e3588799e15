"""The one namespace in which the tester runs all test cells of a notebook.

`formats/nbgrader/name_flow.py` has the rules for which side a name lives on. Where following them
may give another verdict than one shared namespace would, the link notes an assumption, so that the
cell gets a second opinion.
"""

import ast
import builtins
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from autograder.formats.nbgrader.messages import TEST_FILE, CellTest
from autograder.sandbox.boundary.copier import Node
from autograder.sandbox.tester.testers_link import TestersLink
from autograder.sandbox.tester.variables import STAYING_MODULES, NotebookVariables, TestGlobals

UNBOUND = object()


@dataclass
class Unshared:
    """Marks a value to be sent as a copy, which the notebook cannot change for later tests."""

    value: Any


class CellsLink(TestersLink):
    """The tester's end of the boundary for a whole notebook."""

    def encode_other(self, value: Any, depth: int) -> Node:
        if type(value) is not Unshared:
            return super().encode_other(value, depth)
        before, self._sharing = self._sharing, False
        try:
            return self.encode(value.value, depth)
        finally:
            self._sharing = before


class CellsNamespace(TestGlobals):
    """The globals of the test cells. The dict itself holds the names that are the tester's."""

    def __init__(self, notebook: NotebookVariables) -> None:
        super().__init__(notebook)
        self.test = CellTest(question="", points=0, code="")
        self._bound: dict[str, None] = {}  # by the running case
        self._kept: dict[str, Any] = {}  # the functions and modules that it has looked up
        self._replaced: dict[str, Any] = {}  # tests' values, whose names the notebook has taken
        self._contested: set[str] = set()  # those that the source notebook does not take
        self._deleted: set[str] = set()  # from the notebook, by tests
        self._given: dict[str, dict[str, Any]] = {}  # what each tool's statement has bound here
        self._originals: dict[int, Any] = {}  # the notebook's own, by the `id` of a given function

    def begin_cell(self, test: CellTest) -> None:
        """Give up the names that the notebook has bound since the last test cell."""
        self.test, own = test, dict.keys(self) - {"__name__", "__builtins__"}
        rebound = own & set(self.notebook.link.request("rebound")) if own else set()
        for name in rebound | own.intersection(test.notebooks_names):
            self._replaced[name] = dict.pop(self, name)
        self._contested = (self._contested | rebound) - set(test.notebooks_names)
        self.notebook.link.calls += 1

    def begin_case(self) -> None:
        """Forget what the last case has bound and looked up."""
        self._bound, self._kept = {}, {}

    def _run_given(self, statement: str) -> dict[str, Any]:
        """Return what a tool's statement binds when it is run here, or nothing if it fails.

        Figures are in the notebook's process, so an import of Matplotlib binds nothing here.
        """
        if statement not in self._given:
            bound = self._given[statement] = {}
            is_import = statement.startswith(("import ", "from "))
            if not (is_import and statement.split()[1].startswith(STAYING_MODULES)):
                with suppress(Exception):
                    code = compile(statement, f"{TEST_FILE}>", "exec")
                    exec(code, {} if is_import else self, bound)
        return self._given[statement]

    def _tool(self, name: str) -> Any:
        """Return the tester's own copy of the tool `name`, or `UNBOUND` if that is no tool."""
        test, link = self.test, self.notebook.link
        stars = [] if name in test.source_names else test.star_imports
        for statement in [test.tools[name]] if name in test.tools else stars:
            value = self._run_given(statement).get(name, UNBOUND)
            home = value.__name__ if type(value) is ModuleType else getattr(value, "__module__", "")
            if value is not UNBOUND and not str(home).startswith(STAYING_MODULES):
                if link.request("is_as_given", name, statement) is not True:
                    link.assume(
                        f"the notebook has changed `{name}`, and the test got the given one"
                    )
                if isinstance(value, FunctionType) and value.__globals__ is self:
                    with suppress(KeyError):
                        self._originals[id(value)] = self.notebook.get(name)
                return value
        return UNBOUND

    def _refuse_magic(self) -> NoReturn:
        self.notebook.link.give_up("the test uses a magic or a shell command")

    def _look_up(self, name: str) -> Any:
        """Return the value of a name that is not the tester's, or raise `KeyError`."""
        if name == "get_ipython":
            return self._refuse_magic
        if name in self._contested:
            self.notebook.link.assume(f"the notebook has changed `{name}`, which a test has set")
            return self._replaced[name]
        if name not in self._deleted and (tool := self._tool(name)) is not UNBOUND:
            return tool
        try:
            return super().__missing__(name)
        except KeyError:
            return self._replaced[name] if name in self._replaced else vars(builtins)[name]

    def __missing__(self, name: str) -> Any:
        """Return a name's value. Data is fetched each time, as the notebook may change it."""
        if name in self._kept:
            return self._kept[name]
        value = self._look_up(name)
        if callable(value) or type(value) is ModuleType:
            self._kept[name] = value
        return value

    def _for_notebook(self, name: str) -> Any:
        """Return the value to send for one of the tester's names.

        A test may delete a given function and put it back. The notebook then gets its own again.
        """
        return self._originals.get(id(self[name]), self[name])

    def _forget(self, name: str) -> None:
        self._contested.discard(name)
        for values in (self._replaced, self._kept, self._bound):
            values.pop(name, None)

    def __setitem__(self, name: str, value: Any) -> None:
        """Bind a name here, and at once in the notebook too if its functions read that name."""
        self._forget(name)
        dict.__setitem__(self, name, value)
        self._bound[name] = None
        if name in self.test.read_by_functions or name in self._deleted:
            self._deleted.discard(name)
            super().__setitem__(name, self._for_notebook(name))
            if name in self.test.set_by_functions:
                self._forget(name)
                dict.pop(self, name)

    def __delitem__(self, name: str) -> None:
        """Delete a name on both sides, as a test does to see that one function calls another."""
        if name not in self:
            raise KeyError(name)
        self._forget(name)
        dict.pop(self, name, None)
        if name in self.notebook.names:
            self._deleted.add(name)
            self.notebook.link.request("delete", name)
            self.notebook.link.calls += 1

    def __contains__(self, name: object) -> bool:
        return name in self._replaced or super().__contains__(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*super().__iter__(), *self._replaced]))

    def hand_back(self, statements: Collection[ast.stmt], is_hidden: bool) -> None:
        """Send the notebook the names that a case has bound, as far as it may have them.

        `statements` are the case's. A visible function or class is sent as its source, since a
        proxy could be called only while a test runs.
        """
        test, link = self.test, self.notebook.link
        needed = {*test.read_later, *test.read_by_functions}
        public = set() if is_hidden else self._bound.keys() - set(test.withheld)
        definitions = {
            each.name: ast.unparse(each)
            for each in statements
            if isinstance(each, ast.FunctionDef | ast.ClassDef) and each.name in public
        }
        values = {
            name: self._for_notebook(name) if name in needed else Unshared(self._for_notebook(name))
            for name in self._bound
            if (name in needed or name in public) and name not in definitions
        }
        if values or definitions:
            link.request("hand_back", values, list(definitions.values()))
            link.calls += 1
