"""The programs that a site is made with."""

import importlib.metadata
import subprocess
import sys
from pathlib import Path

from autograder.model.errors import UserError
from autograder.platforms.writing import Files

KERNEL_EXTENSION = "labextensions/@jupyterlite/pyodide-kernel-extension/package.json"


def run(what: str, command: list[str], folder: Path) -> None:
    """Run a command in `folder`. If it fails, raise a `UserError` that `what` failed, and why."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise UserError(f"{what} failed: {(done.stderr or done.stdout).strip()[-600:]}")


def files_in(folder: Path) -> Files:
    """Return the content of every file that a program has written under `folder`, by its path."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def kernel_extension() -> Path:
    """Return the folder of JupyterLite's Python kernel, or raise if the extra `web` is missing."""
    try:
        files = importlib.metadata.files("jupyterlite-pyodide-kernel") or []
    except importlib.metadata.PackageNotFoundError:
        raise UserError(
            "A site is made with JupyterLite, which is not installed. In the autograder's "
            f'folder, run: {sys.executable} -m pip install -e ".[web]"'
        ) from None
    return next(Path(x.locate()).resolve().parent for x in files if x.match(KERNEL_EXTENSION))
