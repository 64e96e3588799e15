"""The examples of docs/questions.md, added to a new assignment as an author would add them."""

import contextlib
import re
import runpy
import textwrap

from support import ANYWHERE, ROOT, edit

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample
from autograder.formats.lesson.authoring.building import build
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.formats.lesson.judging.hidden_judge import hidden_grader

CODE_KINDS = (
    *("Texts and dicts", "Nested results", "Functions as arguments and results", "A class"),
    *("A variable", "Properties", "Data files", "Forbidden code"),
)
BLOCK = re.compile(r"(?ms)In `([\w./]+)`[^\n]*\n\n(```+)\w+\n(.*?)^\2$")


def blocks(heading):
    """Each file's name, with the text to add to it."""
    guide = (ROOT / "docs/questions.md").read_text("utf-8")
    section = guide.partition(f"\n## {heading}\n")[2]
    section = re.split(r"\n## [^{\n]*\n", section)[0]
    return [(name, text) for name, _, text in BLOCK.findall(section)]


def add(folder, name, text):
    with (folder / name).open("a", encoding="utf-8") as file:
        file.write(f"\n{textwrap.dedent(text)}")


def with_examples(folder, *headings):
    scaffold(folder)
    for heading in headings:
        for name, text in blocks(heading):
            add(folder, name, text)
    if "PyTorch" in headings:
        edit(folder / "assignment.toml", r"imports = \[", 'imports = ["torch", ')
    return folder


class Trying:
    """Grades and checks synthetic work on one assignment."""

    def __init__(self, folder):
        self.folder, self.assignment = folder, Assignment(folder)
        build(self.assignment)
        self.grader, self.handout = hidden_grader(folder, ANYWHERE), folder / "handouts/en"
        self.selfcheck = runpy.run_path(str(self.handout / "selfcheck.py"))

    def notebook(self, code="", blank=False):
        return self.assignment.sample_notebook(Sample(0, textwrap.dedent(code), blank=blank))

    def grade(self, code="", blank=False):
        result = self.grader.grade(self.notebook(code, blank))
        assert result.fault == ""
        return result

    def check(self, name, code="", blank=False):
        """The report of the handed-out self-check, after the notebook's other code."""
        variables, ours = {}, ("check", "show", "progress")
        with contextlib.chdir(self.handout):
            for _, source in self.notebook(code, blank).code_cells():
                variables |= dict.fromkeys(ours, lambda *args, **named: None)
                exec(re.sub("from selfcheck.*", "pass", source), variables)
            checker = self.selfcheck["SELFCHECK"]
            return checker.examine(
                checker.questions[name], self.selfcheck["Namespace"](variables, {})
            )

    def close(self):
        self.grader.close()
