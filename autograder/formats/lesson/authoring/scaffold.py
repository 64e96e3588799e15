"""`autograder new`: a copy of a small working assignment, or of another, under a new name."""

import re
from pathlib import Path

from autograder import SHIPPED
from autograder.files.atomic import write_atomically
from autograder.files.sources import read_text
from autograder.formats.lesson.assignment import SETTINGS, Assignment, shipped_names
from autograder.model.errors import UserError

TEMPLATE = Path(__file__).with_name("template")
NAME_LINE = re.compile(r"""^[ \t]*["']?name["']?[ \t]*=.*""", re.MULTILINE)


def _check_parent(source: Assignment, folder: Path) -> None:
    """Raise `UserError` unless a copy in `folder` would extend the same lesson as `source` does."""
    if extends := source.settings.extends:
        places = (folder.resolve().parent / extends, SHIPPED / extends)
        found = next((each.resolve() for each in places if (each / SETTINGS).is_file()), None)
        if found != (parent := source.lineage[-2].folder):
            where = f"away from {found}" if parent.is_relative_to(SHIPPED) else f"beside {parent}"
            raise UserError(f"{source.name} extends {extends}, so put the copy {where}.")


def scaffold(folder: Path, original: str | None = None) -> list[str]:
    """Write a new lesson into the empty `folder`, and return the names of its files.

    It is a copy of `original`, which is a shipped lesson's name or a folder, or else of the
    template.
    """
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} exists already. Name a new or empty folder.")
    source = Assignment.named(original) if original else Assignment(TEMPLATE)
    name = "-".join(re.findall("[a-z0-9]+", folder.resolve().name.lower())) or "assignment"
    if original and name in (source.name, *shipped_names()):
        raise UserError(f"Its notebooks would be taken for those of {name}. Name another folder.")
    _check_parent(source, folder)
    extras = [*source.folder.glob("samples/*.toml"), *source.folder.glob("handout.py")]
    files = {
        x.relative_to(source.folder).as_posix(): (
            x.read_bytes() if x in source.data_files else read_text(x).encode()
        )
        for x in source.files + extras
    }
    files[SETTINGS] = NAME_LINE.sub(f'name = "{name}"', files[SETTINGS].decode(), count=1).encode()
    for path, content in files.items():
        write_atomically(folder / path, content)
    return sorted(files)
