"""The notebook that brings its own files: in a real kernel, and at grading."""

import json
import re
import shutil
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import PythonExporter
from platforms.common import (
    FILE,
    HIDDEN,
    NOTEBOOKS,
    PUBLIC,
    environment,
    execute,
    observation,
    package,
    tool,
)
from platforms.own_lesson import READ_DATA, with_data
from support import LESSON, run, totals

from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.formats.lesson.handouts import LessonHandouts
from autograder.intake.batch import read_one
from autograder.intake.handouts import code_of
from autograder.model.errors import UserError
from autograder.platforms.colab import package as colab

STUB = notebook_text(LESSON.name, LESSON.public.handouts["en"])


def with_first_cell(packaged, text):
    first, notebook = json.loads((packaged("colab") / FILE).read_bytes()), json.loads(text)
    return json.dumps(notebook | {"cells": [first["cells"][0], *notebook["cells"]]})


def outputs_of(cells, folder):
    """What each cell shows, in a new kernel."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(x) for x in cells])
    NotebookClient(notebook, timeout=120).execute(cwd=folder)
    return [
        "".join(each.get("text") or each.data["text/plain"] for each in cell.outputs)
        for cell in notebook.cells
    ]


def read(folder, text, name=FILE):
    folder.mkdir()
    (folder / name).write_text(text, "utf-8")
    return read_one(folder, LessonHandouts(LESSON.public))


def test_it_is_the_handout_after_one_collapsed_cell(packaged):
    assert [path.name for path in packaged("colab").glob("[!.]*")] == [FILE]
    notebook = nbformat.read(packaged("colab") / FILE, 4)
    nbformat.validate(notebook)
    first = notebook.cells.pop(0)
    assert notebook == nbformat.reads(STUB, 4)
    assert first.metadata == {"cellView": "form", "jupyter": {"source_hidden": True}}
    assert first.source.startswith(f"# @title {observation('colab-title')}\n")


@pytest.mark.slow
def test_it_runs_alone_twice_and_over_other_files(tmp_path):
    lesson, runtime = with_data(tmp_path / "own"), tmp_path / "runtime"
    package("colab", lesson, tmp_path / "out", None)
    first = nbformat.read(tmp_path / "out/own.ipynb", 4).cells[0].source
    solved = [source for _, source in lesson.notebook("en", solved=True).code_cells()]
    runtime.mkdir()
    spoil = "import os\nos.remove('data/raw.bin')\n_ = open('rows.jsonl', 'w').write('mine')"

    # The student begins at the wrong cell, as after a new runtime.
    cells = [solved[0] + "\ncheck()", first, first, *solved, spoil, first, READ_DATA]
    missing, once, twice, *_, progress, _, mended, data = outputs_of(cells, runtime)
    assert "selfcheck.py is missing" in missing
    assert once == twice == observation("colab-ready") + "\n"
    assert "2 of 2 parts pass" in progress
    assert data == "intact: True."
    (kept,) = runtime.glob("*.old")
    assert kept.read_text() == "mine"
    assert kept.name in mended


@pytest.mark.slow
def test_it_gets_the_same_results_as_the_plain_notebook(packaged, tmp_path):
    (tmp_path / "class").mkdir()
    for name, text in {"partly": NOTEBOOKS["partly"], "untouched": STUB}.items():
        (tmp_path / f"class/{name}-plain.ipynb").write_text(text, "utf-8")
        (tmp_path / f"class/{name}-colab.ipynb").write_text(with_first_cell(packaged, text))
    done = run("grade", tmp_path / "class", "--out", tmp_path / "graded")
    assert done.returncode == 0, done.stderr
    partly = f"{sum(HIDDEN['partly'].values()):g}"
    assert totals(tmp_path / "graded") == {
        f"{name}-{kind}": total
        for name, total in (("partly", partly), ("untouched", "0"))
        for kind in ("plain", "colab")
    }
    records = [json.loads(x.read_bytes()) for x in (tmp_path / "graded/results").glob("*.json")]
    assert [record["notes"] for record in records] == [[]] * 4
    overview = (tmp_path / "graded/index.html").read_text("utf-8")
    flagged = overview.partition("Nothing is answered")[2].partition("</ul>")[0]
    assert set(re.findall(r"\w+-(?:colab|plain)", flagged)) == {
        "untouched-plain",
        "untouched-colab",
    }


@pytest.mark.parametrize("form", ["as it is", "no metadata", "large", "formatted", "script"])
def test_intake_sees_only_the_work(packaged, tmp_path, form):
    """A large cell would be past the limit on code."""
    plain, name = NOTEBOOKS["partly"], FILE
    packed = with_first_cell(packaged, plain)
    if form == "no metadata":
        packed = json.dumps(json.loads(packed) | {"metadata": {}})
    elif form == "large":
        packed = packed.replace("UEsD", "UEsD" + "/softmax=" * 300_000, 1)
    elif form == "formatted":
        packed = re.sub(r'files\((\\"[^"]+")\)', r"files(\\n    \1\\n)", packed)
    elif form == "script":
        export = PythonExporter().from_notebook_node
        plain, packed = (export(nbformat.reads(x, 4))[0] for x in (plain, packed))
        name = "work.py"
    ours, theirs = read(tmp_path / "a", packed, name), read(tmp_path / "b", plain, name)
    assert code_of(ours.notebook.cells) == code_of(theirs.notebook.cells)
    assert ours.language == "en"
    if form != "script":  # Feedback counts cells from the top of what was handed in.
        assert len(ours.notebook.cells) == len(theirs.notebook.cells) + 1


def test_code_that_a_student_adds_to_the_cell_counts_on_its_own_line(packaged, tmp_path):
    notebook = nbformat.reads(with_first_cell(packaged, STUB), 4)
    source = notebook.cells[0].source = f"import math\n{notebook.cells[0].source}\nanswer_1 = 'A'"
    lines = read(tmp_path / "a", nbformat.writes(notebook)).notebook.cells[0].source.split("\n")
    assert lines == ["import math", *[""] * (source.count("\n") - 1), "answer_1 = 'A'"]


def test_an_untouched_copy_does_not_hide_the_work_beside_it(packaged, tmp_path):
    (tmp_path / "a.ipynb").write_bytes((packaged("colab") / FILE).read_bytes())
    (tmp_path / "b.ipynb").write_text(with_first_cell(packaged, NOTEBOOKS["right"]))
    assert read_one(tmp_path, LessonHandouts(LESSON.public)).source.endswith("b.ipynb")


@pytest.mark.slow
def test_otter_grades_it_as_the_plain_notebook(packaged, tmp_path):
    """Only here is the first cell run: by Otter, and by our worker."""
    (tmp_path / FILE).write_text(with_first_cell(packaged, NOTEBOOKS["partly"]))
    command = [tool("otter"), "run", "--autograder", packaged("otter") / "autograder.zip", FILE]
    done = execute(command, cwd=tmp_path, env=environment(tmp_path, PYTHONPATH=""))
    assert done.returncode == 0, done.stdout
    tests = json.loads((tmp_path / "results.json").read_text())["tests"]
    assert {test["name"]: test["score"] for test in tests if "score" in test} == HIDDEN["partly"]


@pytest.mark.slow
def test_the_check_on_github_grades_it_as_the_plain_notebook(packaged, tmp_path):
    repository = shutil.copytree(packaged("github"), tmp_path / "repository")
    (repository / FILE).write_text(with_first_cell(packaged, NOTEBOOKS["partly"]))
    command = [sys.executable, "-I", ".autograder"]
    done = execute(command, cwd=repository, env=environment(tmp_path))
    assert f"Points {sum(PUBLIC['partly'].values())}/100" in done.stdout


def test_too_much_data_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(colab, "MAX_PACKED", 1000)
    with pytest.raises(UserError, match="autograder build"):
        package("colab", with_data(tmp_path / "own"), tmp_path / "out", None)
