"""An instructor at the command line, in this process, with graders that are set up only once."""

import atexit
import contextlib
import io
import itertools
import shutil
import tempfile
from functools import cache
from pathlib import Path
from unittest import mock

from gradebook_support import read_csv
from intake_support import write
from support import ANYWHERE, LESSON, rows, solved, totals

from autograder import cli
from autograder.cli import grading
from autograder.files.digests import digest_of_files
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.gradebook.history.log import History
from autograder.grading.pools import ThisProcess
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook

POINTS = {question.id: question.points for question in LESSON.public.questions}
_graders = {}


class SharedPool(ThisProcess):
    """A real grader for each version of an assignment, which outlasts the run."""

    def __init__(self, start, folder, *_):
        digest = digest_of_files(folder, (x for x in folder.rglob("*") if x.is_file()))
        if digest not in _graders:
            if not (folder / "assignment.toml").exists():  # A zip is unpacked only for the run.
                copy = Path(tempfile.mkdtemp(prefix="course-"))
                atexit.register(shutil.rmtree, copy)
                folder = shutil.copytree(folder, copy / "zip")
            _graders[digest] = start(folder, ANYWHERE)
            atexit.register(_graders[digest].close)
        self.grader = _graders[digest]

    def close(self):
        pass


@cache
def worth(total, language="en"):
    """A short notebook that gets this total, which is a multiple of 5 from 55 to 100."""
    ids = ["answer_1", "answer_2", "answer_3", "self_attention", "weighted_sum"]
    subsets = (each for size in range(6) for each in itertools.combinations(ids, size))
    left_out = next(each for each in subsets if sum(map(POINTS.get, each)) == 100 - total)
    starts = tuple(
        f"def {x}(" if "answer" not in x else f"{x} =" for x in POINTS if x not in left_out
    )
    cells = tuple(x for x in solved(language=language).cells if x.source.startswith(starts))
    return notebook_text(LESSON.name, Notebook(cells, language))


class Course:
    def __init__(self, folder):
        self.folder, self.out, self.said = folder, folder / "graded", ""

    def write(self, files):
        """A number stands for a notebook that gets that total."""
        write(
            self.folder, {name: worth(x) if isinstance(x, int) else x for name, x in files.items()}
        )

    def run(self, *arguments):
        """Returns the exit code, and keeps what was printed in `said`."""
        printed = io.StringIO()
        with (
            mock.patch.object(grading, "local_pool", SharedPool),
            contextlib.chdir(self.folder),
            contextlib.redirect_stdout(printed),
        ):
            try:
                code = cli.app(list(map(str, arguments)), "autograder", standalone_mode=False)
            except UserError as error:
                code = 2
                print(error)
        self.said = printed.getvalue()
        return code or 0

    def grade(self, *arguments):
        return self.run("grade", *arguments)

    def export(self, target, sheet, *options):
        """The grades that are sent, by the first cell of their row."""
        name = {"canvas": "canvas-import.csv", "moodle": "moodle-upload.csv"}[target]
        (self.out / name).unlink(missing_ok=True)
        if self.run("export", target, "--sheet", sheet, *options):
            assert "nothing was written" in self.said
            return {}
        sent = read_csv(self.out / name)
        key = "ID" if target == "canvas" else next(iter(sent[0]))
        column = next(x for x in sent[0] if x.startswith(("Grade", "Bewertung", "Lab")))
        return {row[key]: float(row[column].replace(",", ".")) for row in sent if row[column]}

    def override(self, *lines):
        text = "\n".join(["student,question,score,comment,message,adjust", *lines])
        write(self.out, {"overrides.csv": text})

    def stored(self):
        """Every file in the results folder, with its content."""
        files = (x for x in self.out.rglob("*") if x.is_file() and x.suffix != ".lock")
        return {path: path.read_bytes() for path in files}

    def page(self, name):
        return (self.out / name).read_text("utf-8")

    @property
    def rows(self):
        return rows(self.out)

    @property
    def totals(self):
        return totals(self.out)

    @property
    def replayed(self):
        """The totals that the history's changes add up to. Each starts where the last one ended."""
        totals = {}
        for event in History(self.out / "gradebook.sqlite").events():
            for change in event.changes:
                assert totals.pop(change.student, None) == change.before
                totals |= {change.student: change.after} if change.standing else {}
        return {student: "" if x is None else f"{x:g}" for student, x in totals.items()}

    @property
    def statuses(self):
        return {student: row["status"] for student, row in self.rows.items()}


def canvas_sheet(*people):
    """Each is a name, a Canvas id and a student number."""
    lines = [f'"{name}",{id},{number},user{id},ML,' for name, id, number in people]
    top = "Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)", "Points Possible,,,,,100"
    return "\n".join([*top, *lines])


def moodle_sheet(*people):
    """Each is a name, a participant number and a group."""
    lines = [
        f'Participant {n},{name},p{n}@example.no,Submitted,"{group}",,100.00'
        for name, n, group in people
    ]
    return "\n".join(
        ["Identifier,Full name,Email address,Status,Group,Grade,Maximum grade", *lines]
    )
