"""A written question, as the author guide has it."""

import json
import re
import sys
from subprocess import check_output

import pytest
from platforms.common import package
from support import ROOT, edit

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.building import build, generated_files
from autograder.formats.lesson.authoring.leaks import find_leaks
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.formats.lesson.authoring.selfcheck import with_data_decompressed
from autograder.formats.lesson.authoring.verifying import verify
from autograder.formats.lesson.authoring.written_class import LESSON
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.errors import UserError


@pytest.fixture
def folder(tmp_path):
    scaffold(folder := tmp_path / "mine")
    guide = (ROOT / "docs/questions.md").read_text("utf-8").partition("## A written question")[2]
    blocks = re.findall(r"(?s)```\w+\n(.*?)```", guide)
    for name, block in zip(
        ("assignment.toml", "reference.py", "lesson.en.md"), blocks, strict=False
    ):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{block}")
    return folder


def test_the_handout_has_a_cell_to_answer_in_and_the_self_check_reminds_of_it(folder):
    build(assignment := Assignment(folder))
    cells = json.loads((folder / "handouts/en/mine.ipynb").read_text())["cells"]
    prompt, answer, _ = ("".join(cell["source"]) for cell in cells[-3:])
    assert "What do we gain" in prompt and "Type your answer here" in answer
    assert "centred row stays the same" in (folder / "solved/mine.en.ipynb").read_text()
    (why,) = assignment.written
    assert (why.rubric.adds, [item.points for item in why.rubric.items]) == (True, [2, 1])
    script = "from selfcheck import *; progress(); check('why')"
    said = check_output([sys.executable, "-X", "utf8", "-c", script], cwd=folder / "handouts/en")
    assert said.decode().count("“Why centre?” is marked by a person") == 2


def test_what_students_get_holds_neither_the_model_answer_nor_the_rubric(folder, tmp_path):
    said = package("github", Assignment(folder), tmp_path / "out", None)
    assert "leave out the written questions" in said[-1]
    paths = (x for x in (tmp_path / "out").rglob("*") if x.is_file())
    files = "".join(with_data_decompressed(x.read_text("utf-8")) for x in paths)
    assert "What do we gain" in files
    assert "shift no longer" not in files and "row stays the same" not in files
    slip = "Adding $c$ to a row adds $c$ to its mean, so the centred row stays the same."
    assert "model answer of why" in find_leaks(HiddenJudge(Assignment(folder)), {"a": slip})[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("lesson.en.md", "{{ why }}", "", "the text lacks the line"),
        ("lesson.en.md", "{{ data }}", "{{ why }}", "put it once, in the text"),
        ("reference.py", "why = ", "how = ", "a model answer's text"),
        ("assignment.toml", "written = true", "written = false", "Invalid"),
        ("assignment.toml", 'en = "Gives', 'nb = "Gives', "item 2 needs just points, en"),
        ("assignment.toml", "{ points = 2", "{ points = 4", "item 1 outweighs"),
        ("assignment.toml", r"(?s)\[questions.why.*", "", "no question"),
    ],
)
def test_a_fault_is_reported_with_its_place(folder, file, old, new, cause):
    edit(folder / file, old, new)
    with pytest.raises(UserError, match=rf", line \d+: .*{cause}"):
        generated_files(Assignment(folder))


@pytest.mark.slow
def test_it_verifies_and_so_does_the_demos_lesson(folder):
    for each in (folder, LESSON):
        assert [problems for _, problems in verify(Assignment(each))] == [[]] * 6
