from autograder.formats.lesson.authoring.building import handout
from autograder.formats.lesson.authoring.stored import public_questions
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.platforms import parts
from autograder.platforms.writing import Files, under
from autograder.selfcheck.messages import fill

ADVICE = [
    parts.PROVISIONAL,
    "Next: push the folder, dot-folders included, and mark the repository as a template.",
]


def files(judge: HiddenJudge, language: str) -> Files:
    assignment = judge.assignment
    names = {"title": assignment.public.title[language], "name": assignment.name}
    readme = fill(assignment.public.wording("platform-readme", language).observation, names)
    program = parts.public_program("autograder.platforms.github.run", judge, language)
    return {
        "README.md": readme.encode(),
        **handout(assignment, public_questions(judge), language),
        **parts.repository("check.yml"),
        **under(".autograder", program),
    }
