"""The packages for staff alone, which carry the reference and the hidden tests."""

import dataclasses
import json

import msgspec

from autograder.assignment import PACKAGE, Assignment
from autograder.assignment.errors import read_text
from autograder.authoring.stored import questions_text
from autograder.judge.hidden import Judge
from autograder.platforms import parts
from autograder.platforms.run import LESSONS, OWN_LESSON
from autograder.platforms.writing import Files, under
from autograder.sandbox.wire import Ready, Run

SIT = b"\n\nfrom autograder.platforms.run.otter import sit\n\nsit()\n"
SELFCHECK = b"""import pathlib
import sys

sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1]))  # before any other engine

from autograder.platforms.run.otter import put_off_cells

put_off_cells()
"""
# Otter's environment has no msgspec, so plain objects stand in for the runner's two records.
WIRE = """from types import SimpleNamespace

Place = tuple


def Run(**given):
    return SimpleNamespace(**{run!r} | given)


def Ready():
    return SimpleNamespace(**{ready!r})
"""


def _lessons(assignment: Assignment) -> Files:
    files = assignment.files_to_carry(OWN_LESSON)
    return {f"{LESSONS}/{name}": parts.read(path) for name, path in files.items()}


def github_staff(assignment: Assignment) -> Files:
    program = {
        **parts.program("autograder.cli", assignment.settings.imports),
        **parts.data("reports/templates/*"),
        **_lessons(assignment),
        "clone.py": parts.read(parts.HERE / "run/clone.py"),
    }
    return {
        "README.md": parts.read(parts.HERE / "files/staff.md"),
        **parts.repository("grade.yml"),
        **under(".autograder", program),
    }


def gradescope(assignment: Assignment, language: str) -> Files:
    return {
        **{
            name: parts.read(parts.HERE / "files" / name) for name in ("setup.sh", "run_autograder")
        },
        **parts.program("autograder.platforms.run.gradescope", assignment.settings.imports),
        **_lessons(assignment),
        "language.txt": language.encode(),
    }


def otter(judge: Judge) -> Files:
    """Otter copies `files` to the submission's folder, where the kernel can import them."""
    assignment, as_dict = judge.assignment, msgspec.structs.asdict
    wire = WIRE.format(run=as_dict(Run([], [], [], [])), ready=as_dict(Ready()))
    testing = parts.read(PACKAGE / "testing.py") + SIT
    replaced = {"autograder/sandbox/wire.py": wire.encode(), "autograder/testing.py": testing}
    questions = [dataclasses.replace(each, probes=[]) for each in judge.questions.values()]
    exam = {
        "imports": assignment.settings.imports,
        "limits": as_dict(assignment.settings.limits),
        "reference": [read_text(each.folder / "reference.py") for each in assignment.lineage],
        "questions": questions_text(questions),
    }
    support = {
        **parts.modules("autograder.testing", replaced=replaced),
        "autograder/exam.json": json.dumps(exam, indent=1).encode(),
        # As a package it goes before a student's `selfcheck.py`, and is no script to be graded.
        "selfcheck/__init__.py": SELFCHECK,
    }
    tests = {f"{name}.py": parts.read(each.path) for name, each in judge.tests.items()}
    return {"otter_config.json": b"{}\n", **under("tests", tests), **under("files", support)}
