"""The files that go with a handout, and lie beside each notebook during grading."""

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext
from pathlib import Path, PurePath

from autograder.files.sources import error_in, read_text
from autograder.formats.lesson.assignment.fences import code_cells_in
from autograder.model.errors import UserError

MAX_FILES, MAX_MB = 200, 50
QUOTED = re.compile(r"""["']([^"'\n\0]{1,200})["']""")
WRITES = re.compile(r"""save|\.to_|write|dump|["'][wa]b?["']""")
# An assignment's own files hold its secrets.
OWN = re.compile(
    r"(tests|samples|solved|handouts)/.*|.*\.(py|pyc|ipynb)|(assignment|mistakes)\.toml|lesson\..*",
    re.IGNORECASE,
)
_moving = threading.RLock()  # A process has one current folder, for all its threads.


@contextmanager
def inside(folder: Path) -> Iterator[None]:
    """Make `folder` the current directory for a block, while other threads that need one wait."""
    with _moving, chdir(folder):
        yield


def inside_if_needed(folder: Path) -> AbstractContextManager[None]:
    """Return a context that enters `folder` only if it may hold data files.

    Not every user is permitted to return to their current directory, so it is not left needlessly.
    """
    others = (x for x in folder.glob("[!._]*") if not OWN.fullmatch(x.name + "/" * x.is_dir()))
    return inside(folder) if any(others) or secret_data_files(folder) else nullcontext()


def _stays_inside(name: str) -> bool:
    """Return whether `name` is a relative path without `..`, which cannot leave its folder."""
    return bool(PurePath(name).parts) and not PurePath(name).anchor and ".." not in name


def _named_in_code(folder: Path, given: Mapping[str, str]) -> Iterator[Path]:
    """Yield a path for each string in the lesson's code cells that may name a file to read.

    `given` has the source of each name that a cell can take from the reference.
    """
    code = [x for path in folder.glob("lesson.*.md") for x in code_cells_in(read_text(path))]
    code += [given.get(name, "") for name in re.findall(r"\{\{ *(\w+) *\}\}", "".join(code))]
    lines = (line for each in code for line in each.split("\n") if not WRITES.search(line))
    names = (name for line in lines for name in QUOTED.findall(line.partition("#")[0]))
    yield from (folder / name for name in names if _stays_inside(name))


def secret_data_files(folder: Path) -> list[Path]:
    """Return the data files under `tests/`, which only the tests and the reference may read."""
    paths = folder.glob("tests/**/[!.]*")
    return sorted(x for x in paths if x.is_file() and x.suffix not in (".py", ".pyc"))


def data_files(settings: Path, listed: list[str], given: Mapping[str, str]) -> list[Path]:
    """Return the data files for students: those that the lesson's code names, and those `listed`.

    `listed` has names, folders or patterns. `given` has the source of each of the reference's names
    that is not a question. Raises `UserError` for a file that is missing or secret.
    """
    folder = settings.parent

    def is_data(path: Path) -> bool:
        return path.is_file() and not OWN.fullmatch(path.relative_to(folder).as_posix())

    found = set(filter(is_data, _named_in_code(folder, given)))
    for pattern in listed:
        paths = list(folder.glob(pattern)) if _stays_inside(pattern) else []
        paths = [x for path in paths for x in [path, *path.rglob("[!.]*")] if x.is_file()]
        if not paths:
            raise error_in(settings, "files", f"{pattern} is no file in the assignment's folder.")
        for path in (each for each in paths if not is_data(each)):
            cause = f"students would get {path.relative_to(folder).as_posix()}, which is no data."
            raise error_in(settings, "files", cause)
        found.update(paths)
    if len(found) > MAX_FILES or sum(path.stat().st_size for path in found) > MAX_MB * 2**20:
        raise UserError(f"{folder}: the limit is {MAX_FILES} data files, of {MAX_MB} MB in all.")
    return sorted(found)
