"""Linux 5.13 to 5.18, as in Ubuntu 22.04, have the first version of Landlock.

Here the workers are told that the kernel has that version. They then build its rules, under which
a newer kernel too refuses every move between folders.
"""

import contextlib
import sys

import pytest
from homework import grader_of, notebook, ok_test, scores, write_homework
from support import LESSON, solved, total

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.grading.grader import GraderConfig
from autograder.sandbox import launch

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Landlock needs Linux")
CLAMP = "import py_landlock; py_landlock.get_abi_version = lambda: 1"
MOVES = """
import errno, os, pathlib, posix, shutil

def error_of(move, *paths):
    try:
        move(*paths)
    except OSError as error:
        return errno.errorcode[error.errno]

os.makedirs("a/inner"), os.makedirs("b/full/x"), pathlib.Path("a/inner/f").write_text("text")
assert error_of(posix.rename, "a/inner/f", "f") == "EXDEV"  # The kernel does refuse.
os.rename("a/inner/f", "f"), pathlib.Path("f").replace("b/f"), shutil.move("b/f", "a/inner")
assert error_of(os.rename, "a/inner", "b/full") == "ENOTEMPTY"
assert error_of(os.rename, "a/inner/f", "b/full") == "EISDIR"
assert error_of(os.rename, "a/inner/f", {outside!r} + "/new")
assert error_of(os.rename, {outside!r} + "/private", "stolen") and not os.path.exists("stolen")
os.rename("a/inner", "b/moved")
assert (os.listdir("a"), open("b/moved/f").read()) == ([], "text")
"""


@pytest.fixture(autouse=True)
def first_version(monkeypatch):
    monkeypatch.setattr(launch, "WORKER", f"{CLAMP}; {launch.WORKER}")


def test_a_lesson_is_graded_with_all_guards_and_files_can_be_moved(tmp_path):
    (tmp_path / "private").write_text("synthetic")
    with contextlib.closing(hidden_grader(LESSON.folder, GraderConfig())) as grader:
        result = grader.grade(solved("", MOVES.format(outside=str(tmp_path))))
    assert (total(result), result.notes, list(result.guards.values())) == (100, [], [True] * 5)
    assert [path.name for path in tmp_path.iterdir()] == ["private"]


@pytest.mark.slow
def test_an_otter_notebook_loses_nothing_by_moving_a_file(tmp_path):
    tests = {"q1": ok_test("q1", ">>> open('n.txt').read()\n'1'")}
    folder = write_homework(tmp_path, tests, {"data/n.txt": "1"})
    with grader_of(folder, GraderConfig().guards) as grader:
        result = grader.grade(notebook("import os; os.rename('data/n.txt', 'n.txt')"))
    assert scores(result) == {"q1": 1}
