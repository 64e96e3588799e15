from pathlib import Path

from autograder.files.zips import zipped
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.platforms import parts
from autograder.platforms.writing import ZIP, Files

ADVICE = [parts.SECRET, "Next: upload it under Configure Autograder."]


def files(judge: HiddenJudge, language: str) -> Files:
    scripts = {x: parts.read(Path(__file__).with_name(x)) for x in ("setup.sh", "run_autograder")}
    program = parts.staff_program("autograder.platforms.gradescope.run", judge.assignment)
    return {ZIP: zipped({**scripts, **program, "language.txt": language.encode()})}
