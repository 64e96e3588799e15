"""Refusing to go on when overrides.csv or policy.toml seems to have been mislaid."""

import re
from collections.abc import Mapping
from pathlib import Path

from autograder.gradebook import folder
from autograder.model.errors import UserError

_NAMES = {folder.OVERRIDES[0]: folder.OVERRIDES, folder.POLICY: (folder.POLICY,)}
_SAVED_AS = re.compile(r"\.(csv|txt|toml|xlsx?|ods|numbers|rtf)$", re.IGNORECASE)


def _lookalikes(out: Path, name: str) -> list[str]:
    """Return the files that may be meant as `name`, such as `overrides (1).csv`."""
    stem, paths = name.partition(".")[0].removesuffix("s"), sorted(out.iterdir())
    ours = [path for path in map(out.joinpath, _NAMES[name]) if path.exists()]
    return [
        path.name
        for path in paths
        if re.match(rf"(copy of |kopi av )?{stem}", path.name, re.IGNORECASE)
        and _SAVED_AS.search(path.name)
        and path.is_file()
        and not any(map(path.samefile, ours))
    ]


def check_in_force(out: Path, now: Mapping[str, str], logged: Mapping[str, str]) -> None:
    """Raise a `UserError` if overrides.csv or policy.toml has gone missing, or seems misnamed.

    `now` and `logged` give each file's text, as it is and as the history last saw it. The text is
    blank if the file says nothing.
    """
    for name, names in _NAMES.items():
        gone = logged.get(name) and not any((out / each).exists() for each in names)
        others = _lookalikes(out, name) if gone or not (now[name] or name in logged) else []
        rename = f"If {others[0]} is meant, rename it to {name}. " if others else ""
        if gone:
            raise UserError(
                f"{out / name}: was in force, and is gone. {rename}"
                f"`autograder history --file {name} --out {out}` prints what it said. "
                "To do without it, save an empty file under that name."
            )
        if others:
            raise UserError(f"{out / others[0]}: is not read. {rename}Otherwise move it elsewhere.")
