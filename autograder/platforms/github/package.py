"""The files of the template from which each student's repository is made."""

from autograder.platforms import parts
from autograder.platforms.parts import PackageSource
from autograder.platforms.writing import Files, under
from autograder.selfcheck.messages import fill

ADVICE = [
    parts.PROVISIONAL,
    "Next: push the folder, dot-folders included, and mark the repository as a template.",
]


def files(source: PackageSource) -> Files:
    """Return the template's files: the handout, a README, the workflow and the public check."""
    assignment, language = source.public, source.language
    names = {"title": assignment.title[language], "name": assignment.name}
    readme = fill(assignment.wording(source.packaging.readme, language).observation, names)
    program = parts.public_program("autograder.platforms.github.run", source)
    return {
        "README.md": readme.encode(),
        **source.handout(),
        **parts.repository("check.yml"),
        **under(".autograder", program),
    }
