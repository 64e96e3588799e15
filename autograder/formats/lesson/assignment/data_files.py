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
    """For an author's code, which opens its data by a relative path."""
    with _moving, chdir(folder):
        yield


def inside_if_needed(folder: Path) -> AbstractContextManager[None]:
    """Not every user may come back to their current folder, so it is left only for data."""
    others = (x for x in folder.glob("[!._]*") if not OWN.fullmatch(x.name + "/" * x.is_dir()))
    return inside(folder) if any(others) or secret_data_files(folder) else nullcontext()


def _stays_inside(name: str) -> bool:
    return bool(PurePath(name).parts) and not PurePath(name).anchor and ".." not in name


def _named_in_code(folder: Path, given: Mapping[str, str]) -> Iterator[Path]:
    """The files that the lesson's cells read, also in what they take from the reference."""
    code = [x for path in folder.glob("lesson.*.md") for x in code_cells_in(read_text(path))]
    code += [given.get(name, "") for name in re.findall(r"\{\{ *(\w+) *\}\}", "".join(code))]
    lines = (line for each in code for line in each.split("\n") if not WRITES.search(line))
    names = (name for line in lines for name in QUOTED.findall(line.partition("#")[0]))
    yield from (folder / name for name in names if _stays_inside(name))


def secret_data_files(folder: Path) -> list[Path]:
    """Those under `tests/`, which only the tests and the reference get."""
    paths = folder.glob("tests/**/[!.]*")
    return sorted(x for x in paths if x.is_file() and x.suffix not in (".py", ".pyc"))


def data_files(settings: Path, listed: list[str], given: Mapping[str, str]) -> list[Path]:
    """Those that the lesson's code names, and those `listed` by name, folder or pattern.

    `given` is the source of each of the reference's names that is no question.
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
