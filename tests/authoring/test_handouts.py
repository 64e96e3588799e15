"""The generated files of every shipped assignment, used as a student would."""

import ast
import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import nbformat
import numpy
import pytest
from nbconvert.preprocessors import ExecutePreprocessor
from support import ANYWHERE, LESSON, ROOT, run

from autograder.files.names import names_of_statements
from autograder.formats.lesson.assignment import Assignment, shipped_names
from autograder.formats.lesson.assignment.samples import read_samples
from autograder.formats.lesson.authoring.building import generated_files
from autograder.formats.lesson.authoring.selfcheck import with_data_decompressed
from autograder.formats.lesson.handouts import LessonHandouts
from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.intake.batch import find

each_assignment = pytest.mark.parametrize("name", shipped_names())
the_first_and_slowly_the_rest = pytest.mark.parametrize(
    "name",
    [pytest.param(x, marks=() if x == LESSON.name else pytest.mark.slow) for x in shipped_names()],
)
each_language = pytest.mark.parametrize("language", ["en", "nb"])

# Runs notebooks cell by cell, and prints what `check` says of each question.
STUDENT = """
import contextlib, importlib.util, io, json, sys
sys.path[:0] = sys.argv[1:]
assert not any(map(importlib.util.find_spec, ["autograder", "IPython", "matplotlib", "scipy"]))
import selfcheck
said = {}
for name, cells in json.load(sys.stdin).items():
    variables = {}
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in cells:
            with contextlib.suppress(Exception):
                exec(cell, variables)
        reports = {q: eval(f"check({q!r})", variables) for q in selfcheck.SELFCHECK.questions}
    said[name] = {q: [report.cases, report.mistakes] for q, report in reports.items()}
print(json.dumps(said))
"""


def executed(path, folder, *more):
    notebook = nbformat.read(path, 4)
    notebook.cells += map(nbformat.v4.new_code_cell, more)
    ExecutePreprocessor(timeout=120).preprocess(notebook, {"metadata": {"path": folder}})
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def shown(outputs):
    return [each.data["text/plain"] for each in outputs if each.output_type == "display_data"]


@the_first_and_slowly_the_rest
def test_the_generated_files_are_not_stale(name):
    files = generated_files(Assignment(ROOT / "solutions" / name))
    assert len(files) == 6 + 2 * len(Assignment.named(name).data)

    def readable(content):  # The compressed bytes depend on the build of zlib.
        return with_data_decompressed(content.decode())

    stale = [path for path, new in files.items() if readable(path.read_bytes()) != readable(new)]
    assert stale == [], "run: autograder build"


@each_assignment
def test_the_joined_modules_are_python_3_10_and_define_no_name_twice(name):
    text = (ROOT / "assignments" / name / "en" / "selfcheck.py").read_text("utf-8")
    names = Counter()
    for node in ast.parse(text, feature_version=(3, 10)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names[node.name] += 1
        elif isinstance(node, ast.Assign):
            names.update(names_of_statements(node).defined)
    assert names["check"] == 1
    assert [each for each, count in names.items() if count > 1] == []


@pytest.mark.slow
@each_assignment
def test_it_verifies(name):
    done = run("verify", name)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert done.stdout.count(" ok ") == 6


@pytest.mark.slow
@each_assignment
@each_language
@pytest.mark.parametrize("solved", [False, True])
def test_notebooks_run_in_a_real_kernel(name, language, solved):
    handout = ROOT / "assignments" / name / language
    solution = ROOT / "solutions" / name / "solved" / f"{name}.{language}.ipynb"
    outputs = executed(solution if solved else handout / f"{name}.ipynb", handout)
    assert [each for each in outputs if each.get("name") == "stderr"] == []
    marks = {line.strip()[0] for line in shown(outputs)[-1].splitlines()} & set("✓✗○")
    assert marks == ({"✓"} if solved else {"○"})


@pytest.mark.slow
@each_assignment
def test_the_notebook_says_how_to_add_a_missing_selfcheck(name, tmp_path):
    handout = shutil.copytree(ROOT / "assignments" / name / "nb", tmp_path / "handout")
    (handout / "selfcheck.py").unlink()
    outputs = executed(handout / f"{name}.ipynb", handout)
    assert "selfcheck.py mangler" in outputs[0].text


@pytest.mark.slow
def test_what_check_shows_in_a_kernel():
    handout = ROOT / "assignments" / "self-attention" / "en"
    outputs = executed(
        handout / "self-attention.ipynb",
        handout,
        "def softmax(x):\n    return np.exp(x) / np.exp(x).sum(axis=0)\ncheck(softmax)",
        "def softmax(x):\n    raise ValueError('<img src=x>')\ncheck(softmax)\nsoftmax = X",
        "check(softmax)",
        "check(3)",
        "def self_attention(X, *W):\n    return X, scale_scores(X, 1)\ncheck(self_attention)",
    )
    columns, raised, reused, unknown, blocked = (each.data for each in outputs[-5:])
    assert "Mend `scale_scores` first" in blocked["text/plain"]
    assert "down each column" in columns["text/plain"]
    assert columns["text/html"].count("<table") == 2
    assert "chase" in columns["text/html"]
    assert "Line 2: `raise ValueError" in raised["text/plain"]
    assert "<img" not in raised["text/html"]
    assert "no longer a function" in reused["text/plain"]
    assert "as in `check(project)`" in unknown["text/plain"]


@each_assignment
@pytest.mark.slow
def test_the_selfcheck_agrees_with_the_grader_on_numpy_alone(name, tmp_path):
    assignment, notebooks = Assignment.named(name), {}
    for sample_name, (_, sample) in read_samples(assignment.folder).items():
        notebooks[sample_name] = assignment.sample_notebook(sample)
    for part in Path(numpy.__file__).parents[1].glob("numpy*"):
        (tmp_path / part.name).symlink_to(part)
    shutil.copy(ROOT / "assignments" / name / "en" / "selfcheck.py", tmp_path)
    cells = {
        sample: [
            c.source
            for c in each.cells
            if c.kind == "code" and not c.source.startswith(("check(", "progress("))
        ]
        for sample, each in notebooks.items()
    }
    command = [sys.executable, "-I", "-S", "-c", STUDENT, tmp_path]
    said = json.loads(subprocess.check_output(command, input=json.dumps(cells), text=True))
    known = {variant.id for variant in assignment.mistakes.variants}
    grader, compared = hidden_grader(assignment.folder, ANYWHERE), 0
    for sample, notebook in notebooks.items():
        marks = grader.grade(notebook).questions
        for question, mark in marks.items():
            cases, named = said[sample][question]
            assert cases == mark.public, (sample, question)
            single = sum(len(each.mistakes) for each in marks.values()) == 1
            if single and mark.mistakes and mark.mistakes[0] in known:
                assert named == mark.mistakes, sample
                compared += 1
    grader.close()
    assert compared > 20


@each_assignment
@each_language
def test_a_notebook_without_metadata_is_known_by_its_cells(name, language, tmp_path):
    for other in shipped_names():
        solved = ROOT / "solutions" / other / "solved" / f"{other}.{language}.ipynb"
        stripped = json.loads(solved.read_bytes()) | {"metadata": {}}
        (tmp_path / f"{other}.ipynb").write_text(json.dumps(stripped))
    with find([tmp_path], LessonHandouts(Assignment.named(name).public)) as batch:
        found = {each.student.id: each for each in batch}
    assert found.pop(name).notebook.language == language
    assert {each.status for each in found.values()} == {"wrong-assignment"}
