"""`autograder new`: a copy of a small working assignment."""

import re
from pathlib import Path

from autograder.files.atomic import write_atomically
from autograder.model.errors import UserError

TEMPLATE = Path(__file__).with_name("template")


def scaffold(folder: Path) -> list[str]:
    """Returns the names of the files."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} exists already. Name a new or empty folder.")
    name = "-".join(re.findall("[a-z0-9]+", folder.resolve().name.lower())) or "assignment"
    files = [path for path in TEMPLATE.rglob("*") if path.suffix in (".toml", ".md", ".py")]
    for path in files:
        text = path.read_text("utf-8").replace('name = "template"', f'name = "{name}"')
        write_atomically(folder / path.relative_to(TEMPLATE), text.encode())
    return sorted(path.relative_to(TEMPLATE).as_posix() for path in files)
