"""Making one platform's package."""

import importlib
from pathlib import Path

from autograder.assignment import Assignment
from autograder.authoring.building import refuse_leaks
from autograder.authoring.stored import public_questions
from autograder.grading.hidden_judge import HiddenJudge
from autograder.platforms.writing import ZIP, write_package

WRITTEN_LEFT_OUT = "Its scores leave out the written questions. Mark those with grade and review."


def package(platform: str, assignment: Assignment, out: Path, language: str | None) -> list[str]:
    """Write the package into the folder `out`. Returns the lines to show."""
    assignment.check_language(language)
    maker = importlib.import_module(f"autograder.platforms.{platform.replace('-', '_')}.package")
    # Loading the judge refuses broken tests, so that no package carries them.
    assignment.refuse_giveaways()
    judge = HiddenJudge(assignment)
    refuse_leaks(judge, public_questions(judge))
    files = maker.files(judge, language or assignment.languages[0])
    write_package(out, platform, files)
    written = out / ZIP if ZIP in files else f"{len(files)} files to {out}"
    left_out = bool(assignment.written) and platform != "github-staff"
    return [f"Wrote {written}.", *maker.ADVICE, *[WRITTEN_LEFT_OUT] * left_out]
