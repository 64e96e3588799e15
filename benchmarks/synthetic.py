"""A class of distinct synthetic submissions. Every twenty in a row have the same mix."""

import random
import re
from pathlib import Path

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample, read_samples
from autograder.formats.lesson.authoring.notebooks import notebook_text
from autograder.model.notebook import Cell, Notebook

LESSON = Assignment.named("self-attention")
PLOT = "import matplotlib.pyplot as plt\nplt.imshow(X)\nplt.colorbar()\nplt.title('X')\nplt.show()"
ERROR = "print(a_name_that_does_not_exist)"


def write_notebook(path: Path, sample: Sample, *extra: str) -> None:
    """A comment in each function makes its cell one that no other student has."""
    cells = [
        Cell(cell.kind, re.sub(r"(?m)^(def .*:)$", rf"\1  # {path.stem}", cell.source))
        for cell in LESSON.sample_notebook(sample).cells
    ]
    cells += [Cell("code", source) for source in extra]
    path.parent.mkdir(exist_ok=True)
    path.write_text(notebook_text(LESSON.name, Notebook(tuple(cells), "en")), "utf-8")


def write_class(folder: Path, count: int) -> dict[str, int]:
    """Half right and half mistaken; a tenth plot and a twentieth raise. Returns their scores."""
    samples = [sample for _, sample in read_samples(LESSON.folder).values()]
    kinds = [[s for s in samples if s.score == 100], [s for s in samples if s.score < 100]]
    chance, scores = random.Random(0), {}
    for number in range(count):
        sample, name = chance.choice(kinds[number % 2]), f"student-{number:05}"
        extra = {4: [PLOT], 9: [ERROR], 15: [PLOT]}.get(number % 20, [])
        write_notebook(folder / f"{name}.ipynb", sample, *extra)
        scores[name] = sample.score
    return scores
