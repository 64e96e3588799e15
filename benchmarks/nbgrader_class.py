"""A synthetic class, here and under `nbgrader autograde`: `nbgrader_class.py NBGRADER`.

NBGRADER is the program, in an environment of its own that has NumPy. It grades one student at a
time, so each core gets a course with its share of the class. Half the class makes one mistake.
"""

import argparse
import csv
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import nbformat
from run import AUTOGRADER, compile_engine, measure

from autograder.grading.pools import cores

# Each function's name, its solution, a mistake, and its result for the array `x`.
FUNCTIONS = [
    ("center", "x - x.mean(axis=0)", "x - x.mean()", "x - np.mean(x, 0)"),
    ("scale", "x / x.std(axis=0)", "x / x.var(axis=0)", "x / np.std(x, 0)"),
    ("sigmoid", "1 / (1 + np.exp(-x))", "1 / (1 + np.exp(x))", "(np.tanh(x / 2) + 1) / 2"),
    ("relu", "np.maximum(x, 0)", "np.abs(x)", "x * (x > 0)"),
    ("norms", "np.sqrt((x**2).sum(1))", "(x**2).sum(1)", "np.linalg.norm(x, axis=1)"),
    ("gram", "x @ x.T", "x.T @ x", "np.inner(x, x)"),
    ("steps", "x[1:] - x[:-1]", "x[:-1] - x[1:]", "np.diff(x, axis=0)"),
    ("best", "x.argmax(axis=1)", "x.argmin(axis=1)", "np.argsort(x)[:, -1]"),
]
TEST = """\
x = np.array([[1.0, -2.0], [3.0, 5.0], [-4.0, 0.5]])
np.testing.assert_allclose({name}(x), {right})
### BEGIN HIDDEN TESTS
for seed in range(5):
    x = np.random.default_rng(seed).normal(size=(20, 6))
    np.testing.assert_allclose({name}(x), {right})
### END HIDDEN TESTS"""
TOTALS = """
    SELECT student_id, SUM(auto_score) FROM grade
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
    GROUP BY student_id
"""


def marked(source: str, grade_id: str, **marks: object) -> nbformat.NotebookNode:
    flags = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
    metadata = {"nbgrader": flags | marks | {"grade_id": grade_id}}
    return nbformat.v4.new_code_cell(source, metadata=metadata)


def write_course(root: Path, nbgrader: Path, students: range) -> None:
    """Write the source, have nbgrader release it, and hand in that release for these students."""
    cells = [marked("import numpy as np", "imports", locked=True)]
    for name, solution, _, right in FUNCTIONS:
        cells.append(marked(f"def {name}(x):\n    return {solution}", name, solution=True))
        test = TEST.format(name=name, right=right)
        cells.append(marked(test, f"test_{name}", grade=True, locked=True, points=1))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (root / "source/ps1").mkdir(parents=True)
    source = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(source, root / "source/ps1/lab.ipynb")
    command = [nbgrader, "generate_assignment", "ps1"]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    for number in students:
        notebook = nbformat.read(root / "release/ps1/lab.ipynb", 4)
        for n, (name, solution, mistake, _) in enumerate(FUNCTIONS):
            body = mistake if number % (2 * len(FUNCTIONS)) == 2 * n + 1 else solution
            notebook.cells[2 * n + 1].source = f"def {name}(x):  # by {number}\n    return {body}"
        (folder := root / f"submitted/student-{number:04}/ps1").mkdir(parents=True)
        nbformat.write(notebook, folder / "lab.ipynb")


def main(work: Path, nbgrader: Path, count: int) -> None:
    compile_engine()
    os.environ["PATH"] = f"{nbgrader.parent}{os.pathsep}{os.environ['PATH']}"  # for its kernel
    size = -(-count // cores())
    roots = {work / f"course-{n}": range(n, min(n + size, count)) for n in range(0, count, size)}
    for root, students in roots.items():
        write_course(root, nbgrader, students)
        shutil.copytree(root / "submitted", work / "submitted", dirs_exist_ok=True)
    source, out = work / "course-0/source/ps1", work / "out"
    ours = measure([AUTOGRADER, "grade", work / "submitted", "--assignment", source, "--out", out])
    theirs = measure(
        *([nbgrader, "autograde", "ps1", f"--CourseDirectory.root={x}"] for x in roots)
    )
    expected = {}
    for root in roots:
        with closing(sqlite3.connect(root / "gradebook.db")) as database:
            expected |= dict(database.execute(TOTALS))
    with (out / "grades.csv").open(encoding="utf-8") as file:
        if {row["student"]: float(row["total"]) for row in csv.DictReader(file)} != expected:
            sys.exit("The two sides give different grades.")
    print("| Side | Notebooks | Seconds | Time each, ours = 1 | Peak MB |")
    print("|---|--:|--:|--:|--:|")
    for name, each in {"autograder grade": ours, "nbgrader autograde": theirs}.items():
        figures = f"{each.seconds:.1f} | {each.seconds / ours.seconds:.2f} | {each.megabytes:.0f}"
        print(f"| {name} | {count} | {figures} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nbgrader", type=Path)
    parser.add_argument("--count", type=int, default=100, help="the size of the class")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), options.nbgrader.absolute(), options.count)
