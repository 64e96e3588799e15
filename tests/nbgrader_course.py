"""Synthetic nbgrader courses: source notebooks, and students' copies of them."""

import contextlib
import json
import textwrap

from support import ANYWHERE

from autograder.formats.nbgrader.format import NbgraderFormat
from autograder.formats.nbgrader.releasing import released_file
from autograder.grading.grader import GraderConfig
from autograder.intake.batch import read_one


def cell(source, kind="code", **marks):
    made = {"cell_type": kind, "source": textwrap.dedent(source).strip("\n"), "metadata": {}}
    if marks:
        flags = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
        made["metadata"]["nbgrader"] = flags | marks
    return made | ({"outputs": [], "execution_count": None} if kind == "code" else {})


def answer(name, source):
    return cell(source, grade_id=name, solution=True)


def locked(name, source):
    return cell(source, grade_id=name, locked=True)


def check(name, visible, hidden="", points=1):
    """A test cell."""
    source = textwrap.dedent(visible).strip("\n")
    if hidden:
        source += f"\n### BEGIN HIDDEN TESTS\n{textwrap.dedent(hidden)}\n### END HIDDEN TESTS"
    return cell(source, grade_id=name, grade=True, locked=True, points=points)


def save(path, cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    tree = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(tree), "utf-8")
    return path


def write_source(root, notebooks, files=(), config=""):
    """Writes `root/source/ps1`. `notebooks` are the cells of one, or those of several by name."""
    folder = root / "source" / "ps1"
    named = notebooks if isinstance(notebooks, dict) else {"problem1": notebooks}
    for name, cells in named.items():
        save(folder / f"{name}.ipynb", cells)
    for name, text in dict(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    (root / "nbgrader_config.py").write_text(f"c = get_config()\n{config}\n", "utf-8")
    return folder


def opened(folder):
    return NbgraderFormat(folder, folder)


def id_of(made):
    return made["metadata"].get("nbgrader", {}).get("grade_id")


def hand_in(source, folder, answers=(), edit=lambda cells: cells):
    """Writes the released notebooks, with `answers` in the cells that have those ids."""
    assignment, answers = opened(source).source, dict(answers)
    for notebook in assignment.notebooks:
        cells = json.loads(released_file(notebook, assignment.course))["cells"]
        for each in cells:
            del each["id"]
            each["source"] = textwrap.dedent(answers.get(id_of(each), "".join(each["source"])))
        save(folder / notebook.path.name, edit(cells))
    return folder


@contextlib.contextmanager
def grading(source):
    """Yields a function that takes what `hand_in` does, or more `files`, and returns the result."""
    assignment, count = opened(source), iter(range(10**6))
    config = GraderConfig(ANYWHERE.guards, limits=assignment.public.limits)

    def grade(answers=(), edit=lambda cells: cells, files=()):
        folder = hand_in(source, source.parents[1] / f"work-{next(count)}", answers, edit)
        for name, text in dict(files).items():
            (folder / name).unlink() if text is None else (folder / name).write_text(text)
        result = grader.grade(read_one(folder, assignment.handouts()).notebook)
        assert not result.fault, result.fault
        return result

    with contextlib.closing(assignment.grader(source, config)) as grader:
        yield grade


def given(result):
    """Each question's score, or None if it is in doubt."""
    return {name: mark.given for name, mark in result.questions.items()}
