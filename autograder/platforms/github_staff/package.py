from pathlib import Path

from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.platforms import parts
from autograder.platforms.writing import Files, under

ADVICE = [
    parts.SECRET,
    "Next: push the folder, dot-folders included, to a private repository. See its README.md.",
]


def files(judge: HiddenJudge, language: str) -> Files:
    return {
        "README.md": parts.read(Path(__file__).with_name("README.md")),
        ".autograder/clone.py": parts.read(Path(__file__).with_name("clone.py")),
        ".autograder/restore.py": parts.read(Path(__file__).with_name("restore.py")),
        **parts.repository("grade.yml"),
        **under(".autograder", parts.staff_program("autograder.cli", judge.assignment)),
    }
