"""The files of an autograder for Classroom 50."""

from pathlib import Path

from autograder.platforms import parts
from autograder.platforms.engine_files import read
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import Files, under

ADVICE = [
    parts.PROVISIONAL,
    "Next: commit the folder as CLASSROOM/autograders/ASSIGNMENT in your classroom50 "
    "repository, and put the handout in the assignment's template.",
]


def files(source: PackageSource) -> Files:
    """Return the autograder's files. Raises `UserError` if a question's points are not whole."""
    for question in source.public.questions:
        if question.points % 1:
            cause = "Classroom 50 takes only whole points."
            raise source.packaging.error_in_points(question.id, cause)
    program = parts.public_program("autograder.platforms.classroom50.run", source)
    entry = read(Path(__file__).with_name("entry.py"))
    return {"autograder.py": entry, **under("engine", program)}
