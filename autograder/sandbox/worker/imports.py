"""The import rule: what a student's own code may name, and which packages can be found at all."""

import ast
import builtins
import os
import sys
from collections.abc import Collection, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from autograder.sandbox.worker.refusals import ImportNotAllowed, PutOffRefusals, Refusals
from autograder.selfcheck.imports import importable


class OwnModuleLoader(SourceFileLoader):
    """Runs a module that the notebook wrote with the notebook's built-ins, and so by its rule."""

    builtins: dict[str, Any]

    def get_code(self, fullname: str) -> CodeType:
        tree = PutOffRefusals().visit(ast.parse(self.get_data(self.path), self.path))
        code: CodeType = compile(tree, self.path, "exec", dont_inherit=True)
        return code

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self.builtins
        super().exec_module(module)


class ImportRule:
    """Student code has built-ins of its own, whose `__import__` checks. Libraries do not.

    This also takes the place of Python's `PathFinder`. It hides all installed packages but the
    allowed ones and what they require, so that grades do not depend on what else is installed.
    """

    def __init__(self, imports: Collection[str], installed: Collection[str], scratch: str) -> None:
        self.allowed = importable(imports)
        self.visible = {*self.allowed, *installed}
        self.scratch = os.path.realpath(scratch)
        self.builtins = ModuleType("builtins")
        vars(self.builtins).update(vars(builtins), __import__=self._import, __refusals__=Refusals())

    def enforce(self) -> None:
        sys.meta_path[sys.meta_path.index(PathFinder)] = self
        sys.path.append("")  # As in Jupyter, modules are looked for in the current folder too.

    def allows(self, module: str) -> bool:
        top = module.partition(".")[0]
        return top in self.allowed or (top.isidentifier() and bool(self._own_module(top)))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        # A library's compiled code imports with its caller's built-ins, and alone passes a list.
        if not (level or fromlist == [] or self.allows(name)):
            raise ImportNotAllowed(name, name=name)
        if name == "builtins":
            return self.builtins
        return __import__(name, globals, locals, fromlist, level)

    def _is_own(self, path: str) -> bool:
        return (os.path.abspath(path) + os.sep).startswith(self.scratch + os.sep)

    def _own_module(self, name: str) -> ModuleSpec | None:
        """The top-level module of this name that the notebook has written, if any."""
        loaded: ModuleSpec | None = getattr(sys.modules.get(name), "__spec__", None)
        if loaded and isinstance(loaded.loader, OwnModuleLoader):
            return loaded
        self.invalidate_caches()
        return PathFinder.find_spec(name, [x for x in map(str, sys.path) if self._is_own(x)])

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None or name in self.visible or name.startswith("_sysconfigdata"):
            spec = PathFinder.find_spec(name, path, target)
        else:
            spec = self._own_module(name)
        if spec and isinstance(spec.loader, SourceFileLoader) and self._is_own(spec.loader.path):
            spec.loader = OwnModuleLoader(spec.name, spec.loader.path)
            spec.loader.builtins = vars(self.builtins)
        return spec

    def find_distributions(self, *args: Any, **named: Any) -> Any:
        return PathFinder.find_distributions(*args, **named)

    def invalidate_caches(self) -> None:
        """Only of the scratch folder: a confined worker cannot list the others again."""
        for folder in list(sys.path_importer_cache):
            if self._is_own(folder):
                del sys.path_importer_cache[folder]
