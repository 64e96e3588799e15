"""What the packages are made of: as much of the engine as each needs, its pins, the workflows."""

import ast
import importlib.metadata
import sys
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from packaging.utils import canonicalize_name

from autograder.assignment import PACKAGE
from autograder.platforms.writing import Files
from autograder.records import UserError

HERE = Path(__file__).resolve().parent
# A wheel carries the workflows inside the package; a checkout has them under `.github`.
WORKFLOWS = (
    HERE / "workflows" if (HERE / "workflows").is_dir() else PACKAGE.parent / ".github/templates"
)
STEPS_HERE = b"      # `autograder package` puts install-steps.yml here.\n"
IGNORED = b"__pycache__/\n.ipynb_checkpoints/\n.venv/\n"
MAIN = """import sys

from {module} import main

if __name__ == "__main__":
    sys.exit(main())
"""


def read(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _imported(source: bytes) -> Iterator[str]:
    """Every name that may be a module, also where it is imported inside a function."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def modules(*roots: str, replaced: Files | None = None) -> Files:
    """These modules of the engine and all that they import, some with another text."""
    replaced = {"autograder/platforms/__init__.py": b"", **(replaced or {})}
    files: Files = {}
    wanted = list(roots)
    for module in wanted:
        if not module.startswith("autograder"):
            continue
        wanted.append(module.rpartition(".")[0])
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            path = PACKAGE.parent / name
            # Compared as text, or `intake.Batch` would be `batch.py` where case is ignored.
            if name not in files and path.name in (p.name for p in path.parent.glob("*.py")):
                files[name] = replaced[name] if name in replaced else read(path)
                wanted += _imported(files[name])
    return files


def data(*patterns: str) -> Files:
    paths = (path for pattern in patterns for path in PACKAGE.glob(pattern))
    return {path.relative_to(PACKAGE.parent).as_posix(): read(path) for path in paths}


def _own_pins(package: str) -> list[str]:
    """For an import that the engine has no pin for: the version that the author works with."""
    if not (names := importlib.metadata.packages_distributions().get(package)):
        raise UserError(f"The assignment allows `import {package}`. Install that package first.")
    return [f"{name}=={importlib.metadata.version(name).partition('+')[0]}" for name in names]


def _requirements(imports: Iterable[str], needs: Iterable[str] | None) -> Files:
    lines = read(HERE / "pins.txt").decode().splitlines()
    pins = {line.partition("==")[0]: line for line in lines if not line.startswith("#")}
    wanted = {pins[name] for name in needs or pins}
    for package in set(imports) - sys.stdlib_module_names:
        for pin in [pins[package]] if package in pins else _own_pins(package):
            wanted.add(pins.get(canonicalize_name(pin.partition("==")[0]), pin))
    return {
        "requirements.txt": "".join(f"{pin}\n" for pin in sorted(wanted)).encode(),
        "constraints.txt": "".join(f"{pin}\n" for pin in pins.values()).encode(),
    }


def program(module: str, imports: Iterable[str], needs: Iterable[str] | None = None) -> Files:
    """A folder that Python can run, and its installer. By default it `needs` every pin."""
    return {
        "__main__.py": MAIN.format(module=module).encode(),
        "install.py": read(HERE / "run/install.py"),
        # The first is started by name, and the second is imported by the assignment's tests.
        **modules(module, "autograder.sandbox.warm", "autograder.testing"),
        **data("locales/*.toml"),
        **_requirements(imports, needs),
    }


def repository(workflow: str) -> Files:
    """What both repositories have around their `.autograder` folder."""
    steps = textwrap.indent(read(WORKFLOWS / "install-steps.yml").decode(), " " * 6)
    text = read(WORKFLOWS / workflow).replace(STEPS_HERE, steps.encode())
    return {f".github/workflows/{workflow}": text, ".gitignore": IGNORED}
