"""The names in a results folder, and whether a folder is ours to write to."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from autograder.model.errors import UserError
from autograder.model.people import file_stem

FORMAT = 3
STAMP = "gradebook.json"  # lets a release that knows only an earlier format refuse the folder
STORE = "gradebook.sqlite"
NOTEBOOKS = "notebooks"
OVERRIDES = ("overrides.csv", "overrides.xlsx")
POLICY = "policy.toml"
LOCK = ".autograder.lock"
GRADES = "grades.csv"
GRADES_FOR_EXCEL = "grades-excel.csv"
RESULTS = "results"
FEEDBACK = "feedback"
OVERVIEW = "index.html"
OURS = (STAMP, STORE, NOTEBOOKS, GRADES, GRADES_FOR_EXCEL, RESULTS, FEEDBACK, OVERVIEW)


def record_path(out: Path, label: str) -> Path:
    return out / RESULTS / f"{file_stem(label)}.json"


def page_path(out: Path, label: str) -> Path:
    return out / FEEDBACK / f"{file_stem(label)}.html"


def check_format(path: Path, found: int) -> None:
    if found > FORMAT:
        raise UserError(
            f"{path}: has format {found}, and this autograder reads up to format {FORMAT}. "
            "Upgrade the autograder."
        )


def check_unused(out: Path) -> None:
    """Refuse to start on a folder in which we would overwrite someone else's files."""
    # Notebooks are named by their digest, so they overwrite nothing.
    for path in (out / name for name in OURS if name not in (STORE, NOTEBOOKS)):
        if any(path.iterdir()) if path.is_dir() else path.exists():
            raise UserError(
                f"{path}: is not the autograder's and could be overwritten. "
                "Move it, or choose another --out."
            )


def places_of(path: Path, out: Path) -> list[bytes]:
    """Where to look for a path later: first as seen from `out`, as the two may move together."""
    places = [path.resolve()]
    with suppress(ValueError):  # on another drive
        places.insert(0, Path(os.path.relpath(path.resolve(), out.resolve())))
    return list(map(os.fsencode, places))


def paths_at(places: Iterable[bytes], out: Path) -> list[Path]:
    """Those of the places where something still is."""
    paths = ((out.resolve() / os.fsdecode(place)).resolve() for place in places)
    return [path for path in paths if path.exists()]
