from pathlib import Path

from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.platforms import parts
from autograder.platforms.writing import Files, under

ADVICE = [
    parts.PROVISIONAL,
    "Next: commit the folder as CLASSROOM/autograders/ASSIGNMENT in your classroom50 "
    "repository, and put the handout in the assignment's template.",
]


def files(judge: HiddenJudge, language: str) -> Files:
    for name, question in judge.questions.items():
        if question.points % 1:
            raise judge.assignment.error_in(name, "Classroom 50 takes only whole points.", "points")
    program = parts.public_program("autograder.platforms.classroom50.run", judge, language)
    entry = parts.read(Path(__file__).with_name("entry.py"))
    return {"autograder.py": entry, **under("engine", program)}
