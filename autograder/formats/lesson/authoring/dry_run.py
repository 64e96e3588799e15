"""Running a lesson as a student would: top to bottom in a kernel, beside the real self-check."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from autograder.files.atomic import write_atomically
from autograder.files.sources import error_at, line_of
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.notebooks import notebook_text

SECONDS = 120  # for each cell


def dry_run(assignment: Assignment, language: str, selfcheck: str) -> Iterator[str]:
    """Run the stub and the solved notebook in a real kernel, and yield the first error of each.

    `selfcheck` is the source of the `selfcheck.py` to put beside them.
    """
    path = assignment.folder / f"lesson.{language}.md"
    for name, solved in (("stub", False), ("solved notebook", True)):
        text = notebook_text(assignment.name, assignment.notebook(language, solved))
        # With no folders to search, the kernel is this Python and not one that the user has set up.
        kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        client = NotebookClient(nbformat.reads(text, 4), kernel, timeout=SECONDS)
        with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
            for path_there, content in {
                "selfcheck.py": selfcheck.encode(),
                **assignment.data,
            }.items():
                write_atomically(Path(folder, path_there), content)
            try:
                client.execute(cwd=folder, cleanup_kc=True, stderr=subprocess.DEVNULL)
            except (CellTimeoutError, DeadKernelError):
                yield f"{path}: the {name} ends Python, or has a cell that takes over {SECONDS} s."
            except CellExecutionError as error:
                shown = re.sub(r"\x1b\[[\d;]*m", "", error.traceback)
                pointed = re.search(r"(?m)^(?:-+> +\d+ |  Cell In.*\n)(.*)", shown)
                line = pointed[1].strip() if pointed else ""
                cause = f"in the {name}, `{line}` raises {error.ename}: {error.evalue}"
                if error.ename == "FileNotFoundError":
                    cause += " List it under `files` in assignment.toml."
                yield str(error_at(path, line_of(path, line), cause))
