"""A small synthetic assignment, and helpers that write submissions of it."""

import io
import json
import zipfile

from autograder.formats.lesson.handouts import LessonHandouts
from autograder.intake.batch import find, read_one
from autograder.model.assignment import PublicAssignment
from autograder.model.notebook import Cell, Notebook
from autograder.model.phrases import engine_phrases

LESSON = {"en": "# Attention\nWrite the functions.", "nb": "# Oppmerksomhet\nSkriv funksjonene."}
STUB = "def attention_scores(Q, K):\n    ..."
WORK = "def attention_scores(Q, K):\n    # nøkler på tvers\n    return Q @ K.T"
OTHER_WORK = "def attention_scores(Q, K):\n    return K @ Q.T"


def cells(code=WORK, language="en"):
    return (Cell("text", LESSON[language]), Cell("code", "import numpy as np"), Cell("code", code))


ASSIGNMENT = PublicAssignment(
    name="self-attention",
    title={"en": "Self-attention", "nb": "Selvoppmerksomhet"},
    questions=[],
    phrases=engine_phrases(),
    handouts={language: Notebook(cells(STUB, language), language) for language in LESSON},
    identifying_names=["attention_scores", "answer_1"],
)
HANDOUTS = LessonHandouts(ASSIGNMENT)


def tree(code=WORK, language="en", assignment="self-attention"):
    """A notebook as Jupyter's data. Without an assignment it has none of our metadata."""
    ours = {"autograder": {"assignment": assignment, "language": language}} if assignment else {}
    stored = [
        {
            "cell_type": "code" if cell.kind == "code" else "markdown",
            "id": f"cell-{number}",
            "metadata": {},
            "source": cell.source.splitlines(keepends=True),
            **({"outputs": [], "execution_count": None} if cell.kind == "code" else {}),
        }
        for number, cell in enumerate(cells(code, language))
    ]
    return {"cells": stored, "metadata": ours, "nbformat": 4, "nbformat_minor": 5}


def dump(data):
    return json.dumps(data, indent=1, ensure_ascii=False).encode()


def notebook(*args, **kwargs):
    return dump(tree(*args, **kwargs))


GOOD, OTHER, HANDOUT = notebook(), notebook(OTHER_WORK), notebook(STUB)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return out.getvalue()


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def hand_in(tmp_path, files):
    """The submission of one student with these files."""
    return read_one(write(tmp_path / "kari", files), HANDOUTS)


def collect(*paths, skip=None, layout=""):
    """The batch, and each student's latest submission."""
    with find(paths, HANDOUTS, skip, layout) as batch:
        found = {}
        for submission in batch:
            found.setdefault(submission.student.id, submission)
        return batch, found


def outcome(submission):
    """The last cell of what is graded, or else the id of the reason."""
    return submission.notebook.cells[-1].source if submission.notebook else submission.reason.id


def outcomes(*paths, **options):
    return {student: outcome(each) for student, each in collect(*paths, **options)[1].items()}
