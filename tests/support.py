"""Synthetic notebooks, and the real command line."""

import csv
import re
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

from autograder import SHIPPED
from autograder.files.digests import digest_of
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample, read_samples
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.grading.grader import CONFINED_IF_POSSIBLE, GraderConfig
from autograder.model.notebook import Cell, Notebook

ROOT = Path(__file__).parents[1]
LESSON = Assignment.named("self-attention")
SAMPLES = {name: sample for name, (_, sample) in read_samples(LESSON.folder).items()}
ANYWHERE = GraderConfig(CONFINED_IF_POSSIBLE)
UNCONFINED = GraderConfig((None,))
COMMAND = [sys.executable, "-m", "autograder"]

# A filter of the tests' own stands in for a kernel that lacks a guard.
WITHOUT = """
import errno, os, sys
from pyseccomp import ALLOW, EQ, ERRNO, Arg, SyscallFilter

calls = SyscallFilter(ALLOW)
if "landlock" in sys.argv[1]:
    calls.add_rule(ERRNO(errno.ENOSYS), "landlock_create_ruleset")
if "seccomp" in sys.argv[1]:
    calls.add_rule(ERRNO(errno.ENOSYS), "seccomp")
    calls.add_rule(ERRNO(errno.EINVAL), "prctl", Arg(0, EQ, 22))
calls.load()
os.execvp(sys.argv[2], sys.argv[2:])
"""

# Kills itself as the store is about to run its Nth statement.
KILLED = """
import os, sqlite3, sys
from autograder.cli import main
left, connect = [int(sys.argv.pop(1))], sqlite3.connect
def count(statement):
    left[0] -= 1
    left[0] or os.kill(os.getpid(), 9)
def watched(*args, **named):
    store = connect(*args, **named)
    store.execute("PRAGMA cache_size = 1")  # so that half a transaction reaches the disk
    store.set_trace_callback(count)
    return store
sqlite3.connect = watched
sys.exit(main())
"""


def solved(code="", *after, before=(), blank=False, language="en"):
    """The solved notebook with `code` in place of what it defines, and more cells around it."""
    sample = Sample(0, textwrap.dedent(code), blank=blank, language=language)
    first, last = ([Cell("code", textwrap.dedent(x)) for x in each] for each in (before, after))
    return Notebook((*first, *LESSON.sample_notebook(sample).cells, *last), language)


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(notebook_text(LESSON.name, notebook), "utf-8")
    return path


def save_samples(folder, names):
    """Returns the totals that `grades.csv` must show."""
    for name in names:
        save(folder / f"{name}.ipynb", LESSON.sample_notebook(SAMPLES[name]))
    return {name: str(SAMPLES[name].score) for name in names}


def copy_lesson(parent, **limits):
    folder = Path(shutil.copytree(SHIPPED / LESSON.name, parent / LESSON.name))
    for name, value in limits.items():
        edit(folder / "assignment.toml", rf"{name} = .*", f"{name} = {value}")
    return folder


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1)
    assert count, f"{pattern} is not in {path}"
    path.write_text(text, "utf-8")


def run(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def rows(out):
    with (out / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def totals(out):
    return {student: row["total"] for student, row in rows(out).items()}


def total(result):
    assert result.fault == ""
    return sum(mark.score for mark in result.questions.values())


def mistakes(result):
    return {name: mark.mistakes for name, mark in result.questions.items() if mark.mistakes}


def values(messages):
    """Each message's values, by its id."""
    return {message.id: message.values for message in messages}


def records(out):
    return {path.name: path.read_bytes() for path in out.glob("results/*.json")}


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


def without(guards):
    """What to put before a command, so that it runs as on a kernel that lacks these guards."""
    return [sys.executable, "-c", WITHOUT, guards] if guards else []


def version_of(folder):
    """Changes whenever any of a lesson's files does."""
    files = Assignment(folder).files_to_carry()
    return digest_of({name: path.read_bytes() for name, path in files.items()})
