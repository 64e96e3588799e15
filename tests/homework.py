"""Synthetic Otter assignments, and notebooks for them."""

import contextlib
import json
import textwrap

import nbformat
from support import ANYWHERE

from autograder.files import zips
from autograder.formats.otter.assignment import OtterAssignment
from autograder.formats.otter.grader import OtterGrader
from autograder.grading.grader import GraderConfig
from autograder.model.assignment import Limits
from autograder.model.notebook import Cell, Notebook

START = "import otter\ngrader = otter.Notebook()"
QUICK = Limits(statement_seconds=3, call_seconds=3, notebook_seconds=60, memory_mb=500, disk_mb=4)


def clean(code):
    return textwrap.dedent(code).strip("\n")


def ok_test(name, *cases, **more):
    """A case is its doctest, or a dict with that as `code`. By default it is public."""
    cases = [{"code": case} if isinstance(case, str) else case for case in cases]
    cases = [{"hidden": False, **case, "code": clean(case["code"])} for case in cases]
    return f"OK_FORMAT = True\ntest = { {'name': name, 'suites': [{'cases': cases}], **more} }"


def exception_test(name, body):
    head = f"from otter.test_files import test_case\nOK_FORMAT = False\nname = {name!r}\n"
    return head + clean(body) + "\n"


def write_homework(folder, tests, files=(), requires=(), **config):
    """As `otter generate` lays it out."""
    pip = ["otter-grader[grading,plugins]==7.0.0", *requires]
    environment = {"dependencies": ["python=3.13", "pip", "jupyter_server", {"pip": pip}]}
    contents = {"otter_config.json": json.dumps(config), "environment.yml": json.dumps(environment)}
    contents |= {f"tests/{name}.py": source for name, source in tests.items()}
    contents |= {f"files/{name}": clean(text) for name, text in dict(files).items()}
    for name, text in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def zipped(folder, path=None):
    path, files = path or folder.with_suffix(".zip"), (x for x in folder.rglob("*") if x.is_file())
    path.write_bytes(zips.zipped({x.relative_to(folder).as_posix(): x.read_bytes() for x in files}))
    return path


def grader_of(folder, guards=ANYWHERE.guards, limits=None):
    config = GraderConfig(guards, limits=limits)
    return contextlib.closing(OtterGrader(OtterAssignment(folder), config))


def notebook(*cells):
    """Its first cell makes the `grader`."""
    cells = [Cell("code", clean(x)) if isinstance(x, str) else x for x in (START, *cells)]
    return Notebook(tuple(cells), "en")


def save_notebook(path, *cells, **otter):
    """A cell is its source, or that and its metadata. `otter` is the notebook's metadata."""
    pairs = [(cell, {}) if isinstance(cell, str) else cell for cell in (START, *cells)]
    made = [nbformat.v4.new_code_cell(clean(source), metadata=told) for source, told in pairs]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata={"otter": otter}), path)
    return path


def scores(result):
    """A question that is in doubt has None."""
    assert result.fault == ""
    return {name: mark.given for name, mark in result.questions.items()}


def doubts(result):
    assert result.fault == ""
    return {name: mark.doubt for name, mark in result.questions.items() if mark.doubt}


def failed(result):
    """The reports of the cases that failed."""
    assert doubts(result) == {}
    cases = (case for mark in result.questions.values() for case in mark.cases)
    return {case.name: case.report for case in cases if not case.passed}
