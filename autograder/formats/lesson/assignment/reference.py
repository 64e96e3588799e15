"""`reference.py`: the one solution, as text for the lesson and as code for the judge."""

import ast
from functools import cached_property
from pathlib import Path
from types import CodeType
from typing import Any

from autograder.files.sources import blaming, read_text
from autograder.formats.lesson.assignment.data_files import inside_if_needed
from autograder.formats.lesson.assignment.definition import CODE, Definition


class Reference:
    """The parsed `reference.py` of a lesson, after those of the lessons that it extends."""

    def __init__(self, paths: list[Path]) -> None:
        """`paths` are the lessons' `reference.py` files. A later one's definitions win."""
        self.trees: dict[Path, ast.Module] = {}
        self.definitions: dict[str, Definition] = {}
        for path in paths:
            text = read_text(path).expandtabs(4)
            with blaming(path):
                self.trees[path] = ast.parse(text, str(path))
            for node in self.trees[path].body:
                definition = Definition(path, node, text.split("\n"))
                names = [node.name] if isinstance(node, CODE) else definition.names.defined
                self.definitions |= dict.fromkeys(names, definition)
                self.definitions |= {method.name: method for method in definition.methods}

    @cached_property
    def variables(self) -> dict[str, Any]:
        """The global variables that running the reference leaves. It is run on first use."""
        variables: dict[str, Any] = {"__name__": "reference"}
        for path, tree in self.trees.items():
            with blaming(path), inside_if_needed(path.parent):
                exec(compile(tree, str(path), "exec"), variables)
        return variables

    @cached_property
    def functions(self) -> list[str]:
        """The names of the reference's top-level functions and classes."""
        return [n for n, d in self.definitions.items() if isinstance(d.node, CODE) and not d.owner]

    @cached_property
    def _functions_code(self) -> list[CodeType]:
        """The compiled definition of each top-level function and class."""
        found = map(self.definitions.__getitem__, self.functions)
        return [compile(ast.Module([x.node], []), str(x.path), "exec") for x in found]

    def rebound(self) -> dict[str, Any]:
        """Return a copy of the variables, whose functions use that copy as their globals.

        So one function can be replaced in the copy, and the others will call the replacement.
        """
        variables = dict(self.variables)
        for code in self._functions_code:
            exec(code, variables)
        return variables

    def reach(self, name: str, variables_too: bool = False) -> list[str]:
        """Return `name` and the reference's functions that it uses, directly or not.

        With `variables_too`, the variables that a variable is computed from are followed as well.
        """
        found = [name]
        for caller in found:
            used = self.definitions[caller].names.read
            reads = variables_too and caller not in self.functions
            known = self.definitions if reads else self.functions
            found += [each for each in used if each in known and each not in found]
        return found
