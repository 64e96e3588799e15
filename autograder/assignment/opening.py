"""Opening what `--assignment` names: one of our folders, or Otter's zip, packed or not."""

import tempfile
import zipfile
import zlib
from contextlib import ExitStack
from pathlib import Path

from autograder.assignment import SETTINGS, Assignment
from autograder.assignment.otter_zip import OtterAssignment, is_otter_folder
from autograder.model.errors import UserError

MAX_UNPACKED_GB = 4
AnyAssignment = Assignment | OtterAssignment


def is_assignment(path: Path) -> bool:
    return path.is_file() or (path / SETTINGS).is_file() or is_otter_folder(path)


def _unpack(path: Path, folder: Path) -> Path:
    """Returns the assignment's folder, which lies deeper if someone has packed it again."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_GB * 2**30:
                raise UserError(f"{path}: unpacks to more than {MAX_UNPACKED_GB} GB.")
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{path}: cannot be read as Otter's autograder.zip: {error}.") from None
    for each in (folder, *sorted(folder.iterdir())):
        if is_otter_folder(each):
            return each
    raise UserError(f"{path}: is not Otter's autograder.zip: it has no tests/ folder.")


def open_assignment(name: str, stack: ExitStack) -> AnyAssignment:
    """A zip stays unpacked until the stack is closed."""
    path = Path(name)
    if path.is_file():
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="autograder-"))
        return OtterAssignment(_unpack(path, Path(folder)), path)
    if is_otter_folder(path) and not (path / SETTINGS).is_file():
        return OtterAssignment(path)
    return Assignment.named(name)
