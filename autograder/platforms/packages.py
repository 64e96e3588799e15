"""Making one platform's package."""

import importlib
from pathlib import Path

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.building import refuse_leaks
from autograder.formats.lesson.authoring.stored import public_questions
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.errors import UserError
from autograder.platforms.writing import write_package

WRITTEN_LEFT_OUT = "Its scores leave out the written questions. Mark those with grade and review."
SCORING = ("github", "classroom50", "gradescope", "otter")  # those with no place for a marker


open_lesson = Assignment.named


def package(
    platform: str,
    assignment: Assignment,
    out: Path,
    language: str | None,
    self_contained: bool = False,
    pyodide: Path | None = None,
) -> list[str]:
    """Write the package into the folder `out`. Returns the lines to show."""
    if (self_contained or pyodide) and platform != "web":
        raise UserError("--self-contained and --pyodide are for `package web` only.")
    assignment.public.check_language(language)
    language = language or assignment.languages[0]
    maker = importlib.import_module(f"autograder.platforms.{platform.replace('-', '_')}.package")
    # Loading the judge refuses broken tests, so that no package carries them.
    assignment.refuse_giveaways()
    judge = HiddenJudge(assignment)
    refuse_leaks(judge, public_questions(judge))
    if platform == "web":
        files, advice = maker.site(judge, language, self_contained, pyodide)
    else:
        files, advice = maker.files(judge, language), maker.ADVICE
    write_package(out, platform, files)
    written = out / next(iter(files)) if len(files) == 1 else f"{len(files)} files to {out}"
    left_out = bool(assignment.written) and platform in SCORING
    return [f"Wrote {written}.", *advice, *[WRITTEN_LEFT_OUT] * left_out]
