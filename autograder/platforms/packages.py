"""Making one platform's package."""

import importlib
import weakref
from contextlib import ExitStack
from pathlib import Path

from autograder.formats.base import Format
from autograder.formats.registry import open_assignment
from autograder.model.errors import UserError
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import write_package

WRITTEN_LEFT_OUT = "Its scores leave out the written questions. Mark those with grade and review."
SCORING = ("github", "classroom50", "gradescope", "otter")  # those with no place for a marker


def open_lesson(name: str) -> Format:
    """Open an assignment by name or path. A zip stays unpacked for as long as the result lives."""
    with ExitStack() as stack:
        assignment = open_assignment(name, stack)
        weakref.finalize(assignment, stack.pop_all().close)
    return assignment


def package(
    platform: str,
    assignment: Format,
    out: Path,
    language: str | None,
    self_contained: bool = False,
    pyodide: Path | None = None,
    handout: Path | None = None,
) -> list[str]:
    """Write the platform's package into the folder `out`, and return the lines to show the user.

    Without a `language`, the assignment's first is used. Two options are for `web`:
    `self_contained` puts Python itself in the site, and `pyodide` is a release archive to take it
    from. `handout` is the file or folder that students get, if the assignment is not a lesson.
    """
    if (self_contained or pyodide) and platform != "web":
        raise UserError("--self-contained and --pyodide are for `package web` only.")
    packaging = assignment.packaging()
    notes, public = packaging.prepare(platform, handout), assignment.public
    public.check_language(language)
    source = PackageSource(public, packaging, language or next(iter(public.title)))
    maker = importlib.import_module(f"autograder.platforms.{platform.replace('-', '_')}.package")
    if platform == "web":
        files, advice = maker.site(source, self_contained, pyodide)
    else:
        files, advice = maker.files(source), maker.ADVICE
    write_package(out, platform, files)
    written = out / next(iter(files)) if len(files) == 1 else f"{len(files)} files to {out}"
    left_out = bool(assignment.written) and platform in SCORING
    return [f"Wrote {written}.", *notes, *advice, *[WRITTEN_LEFT_OUT] * left_out]
