"""`autograder build`: the handouts and the solved notebooks."""

from dataclasses import replace
from pathlib import Path

from autograder import PACKAGE
from autograder.files.atomic import write_atomically
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.leaks import (
    find_leaks,
    markers_in_additions,
    stored_answers,
)
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.formats.lesson.authoring.selfcheck import selfcheck_text
from autograder.formats.lesson.authoring.stored import public_questions
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.errors import UserError
from autograder.selfcheck.kinds.function import FunctionQuestion
from autograder.selfcheck.questions import Question


def handout(
    assignment: Assignment, questions: dict[str, Question], language: str
) -> dict[str, bytes]:
    """Return the files that a student gets, by path: the notebook, `selfcheck.py` and any data."""
    stub = assignment.public.handouts[language]
    return {
        f"{assignment.name}.ipynb": notebook_text(assignment.name, stub).encode(),
        "selfcheck.py": selfcheck_text(assignment, questions, language).encode(),
        **assignment.data,
    }


def leaks_in_handouts(judge: HiddenJudge, questions: dict[str, Question]) -> list[str]:
    """Return a line for each secret that the handouts would give away, in any language."""
    assignment = judge.assignment
    # Pairs of mistakes take long to work out, and add only their signatures.
    unpaired = {
        name: replace(each, pairs=()) if isinstance(each, FunctionQuestion) else each
        for name, each in questions.items()
    }
    files = {
        f"{language}/{name}": content.decode(errors="ignore")
        for language in assignment.languages
        for name, content in handout(assignment, unpaired, language).items()
    }
    marked = markers_in_additions(assignment.folder)
    return [*stored_answers(judge), *marked, *find_leaks(judge, files)]


def refuse_leaks(judge: HiddenJudge, questions: dict[str, Question]) -> None:
    """Raise a `UserError` that names the first leak, if the handouts would have any."""
    if leaks := leaks_in_handouts(judge, questions):
        more = f" `verify` lists {len(leaks) - 1} more." if leaks[1:] else ""
        raise UserError(f"Nothing was written, as the handout would leak. {leaks[0]}{more}")


def _destinations(assignment: Assignment) -> tuple[Path, Path]:
    """Return the folders for the handouts and for the solved notebooks.

    For a lesson inside the installed package, they lie under the current directory.
    """
    folder = assignment.folder
    if folder.is_relative_to(PACKAGE):
        folder = Path.cwd() / "solutions" / assignment.name
    if folder.parent.name == "solutions":
        return folder.parents[1] / "assignments" / assignment.name, folder / "solved"
    return folder / "handouts", folder / "solved"


def generated_files(assignment: Assignment) -> dict[Path, bytes]:
    """Return the contents of all that `build` writes, by path. Raises `UserError` for a leak."""
    assignment.refuse_giveaways()
    questions = public_questions(judge := HiddenJudge(assignment))
    refuse_leaks(judge, questions)
    handouts, solved = _destinations(assignment)
    files = {}
    for language in assignment.languages:
        for name, content in handout(assignment, questions, language).items():
            files[handouts / language / name] = content
        notebook = assignment.notebook(language, solved=True)
        files[solved / f"{assignment.name}.{language}.ipynb"] = notebook_text(
            assignment.name, notebook
        ).encode()
    return files


def build(assignment: Assignment) -> list[Path]:
    """Write the handouts and solved notebooks, and return their paths, relative where possible."""
    files = generated_files(assignment)
    for path, content in files.items():
        write_atomically(path, content)
    return [
        path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path for path in files
    ]
