"""`autograder package`: what GitHub, Classroom 50, Gradescope or Otter needs in order to grade.

The modules here make the packages. Those in `run` are carried along, and run on the platform.
"""

from collections.abc import Iterable
from pathlib import Path

from autograder.assignment import Assignment
from autograder.judge.hidden import Judge
from autograder.platforms import private, public
from autograder.platforms.writing import ZIP, write_package, zipped

PROVISIONAL = "It holds the public cases only, so its scores are provisional."
SECRET = "It holds the solution and the hidden tests. Keep it from students."
ADVICE = {
    "github": [
        PROVISIONAL,
        "Next: push the folder, dot-folders included, and mark the repository as a template.",
    ],
    "github-staff": [
        SECRET,
        "Next: push the folder, dot-folders included, to a private repository. See its README.md.",
    ],
    "classroom50": [
        PROVISIONAL,
        "Next: commit the folder as CLASSROOM/autograders/ASSIGNMENT in your classroom50 "
        "repository, and put the handout in the assignment's template.",
    ],
    "gradescope": [SECRET, "Next: upload it under Configure Autograder."],
    "otter": [
        SECRET,
        "Otter runs student code unconfined, where it can read them.",
        f"Next: otter run --autograder {ZIP} NOTEBOOK",
    ],
}


def package(
    platform: str, assignment: Assignment, out: Path, language: str | None
) -> Iterable[str]:
    """Write the package into the folder `out`. Returns the lines to show."""
    assignment.check_language(language)
    language = language or assignment.languages[0]
    judge = Judge(assignment)  # It refuses broken tests, so that no package carries them.
    makers = {
        "github": lambda: public.github(judge, language),
        "classroom50": lambda: public.classroom50(judge, language),
        "github-staff": lambda: private.github_staff(assignment),
        "gradescope": lambda: {ZIP: zipped(private.gradescope(assignment, language))},
        "otter": lambda: {ZIP: zipped(private.otter(judge))},
    }
    files = makers[platform]()
    write_package(out, platform, files)
    written = out / ZIP if ZIP in files else f"{len(files)} files to {out}"
    return [f"Wrote {written}.", *ADVICE[platform]]
