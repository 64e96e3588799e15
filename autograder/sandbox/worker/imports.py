"""The import rule: student code may import only the packages that its assignment allows."""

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
    """Loads a module that the notebook has written, so that the import rule holds in it too."""

    builtins: dict[str, Any]

    def get_code(self, fullname: str) -> CodeType:
        """Compile the module, with imports rewritten so that a refused one fails only on use."""
        tree = PutOffRefusals().visit(ast.parse(self.get_data(self.path), self.path))
        code: CodeType = compile(tree, self.path, "exec", dont_inherit=True)
        return code

    def exec_module(self, module: ModuleType) -> None:
        """Run the module with the notebook's built-ins, whose `__import__` applies the rule."""
        vars(module)["__builtins__"] = self.builtins
        super().exec_module(module)


class ImportRule:
    """Refuses student code's imports of packages that are not allowed.

    Student code gets its own built-ins, whose `__import__` checks the rule, so libraries are not
    affected. This object also replaces Python's `PathFinder`, and hides every package but the
    allowed ones and the `installed` ones that they require. So grades do not depend on what else
    the machine has.
    """

    def __init__(self, imports: Collection[str], installed: Collection[str], scratch: str) -> None:
        self.allowed = importable(imports)
        self.visible = {*self.allowed, *installed}
        self.scratch = os.path.realpath(scratch)
        self.builtins = ModuleType("builtins")
        vars(self.builtins).update(vars(builtins), __import__=self._import, __refusals__=Refusals())

    def enforce(self) -> None:
        """Hide the other packages in this process, and make the current folder importable."""
        sys.meta_path[sys.meta_path.index(PathFinder)] = self
        sys.path.append("")  # As in Jupyter, modules are looked for in the current folder too.

    def allows(self, module: str) -> bool:
        """Return whether student code may import `module`.

        It may if the assignment allows the package, or if the notebook has written that module.
        """
        top = module.partition(".")[0]
        return top in self.allowed or (top.isidentifier() and bool(self._own_module(top)))

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Act as `__import__` for student code, but raise `ImportNotAllowed` if it is refused."""
        # A library's compiled code imports with its caller's built-ins, and alone passes a list.
        if not (level or fromlist == [] or self.allows(name)):
            raise ImportNotAllowed(name, name=name)
        if name == "builtins":
            return self.builtins
        return __import__(name, globals, locals, fromlist, level)

    def _is_own(self, path: str) -> bool:
        """Return whether `path` lies in the scratch folder, where the notebook writes."""
        return (os.path.abspath(path) + os.sep).startswith(self.scratch + os.sep)

    def _own_module(self, name: str) -> ModuleSpec | None:
        """Return the spec of the top-level module `name` if the notebook wrote it, or None."""
        loaded: ModuleSpec | None = getattr(sys.modules.get(name), "__spec__", None)
        if loaded and isinstance(loaded.loader, OwnModuleLoader):
            return loaded
        self.invalidate_caches()
        return PathFinder.find_spec(name, [x for x in map(str, sys.path) if self._is_own(x)])

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Find a module like `PathFinder`, but only in visible packages and the scratch folder."""
        if path is not None or name in self.visible or name.startswith("_sysconfigdata"):
            spec = PathFinder.find_spec(name, path, target)
        else:
            spec = self._own_module(name)
        if spec and isinstance(spec.loader, SourceFileLoader) and self._is_own(spec.loader.path):
            spec.loader = OwnModuleLoader(spec.name, spec.loader.path)
            spec.loader.builtins = vars(self.builtins)
        return spec

    def find_distributions(self, *args: Any, **named: Any) -> Any:
        """Find installed distributions as `PathFinder` does, so that `importlib.metadata` works."""
        return PathFinder.find_distributions(*args, **named)

    def invalidate_caches(self) -> None:
        """Forget the cached listings of the scratch folder, so that new modules there are found.

        Other listings are kept, as a confined worker could not read them again.
        """
        for folder in list(sys.path_importer_cache):
            if self._is_own(folder):
                del sys.path_importer_cache[folder]
