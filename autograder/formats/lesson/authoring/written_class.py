"""A synthetic class with written answers, for `autograder demo --written`."""

import base64
import io
import itertools
import json
import random
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.samples import Sample
from autograder.formats.lesson.authoring.notebooks import notebook_text

LESSON = Path(__file__).with_name("written_demo")
SIZE = 44
# An answer takes one sentence, or none, from each of these.
SENTENCES = (
    (
        r"Each product $q_i k_i$ has variance 1, so "
        r"$$\mathrm{Var}(q \cdot k) = \sum_{i=1}^{d} 1 = d$$",
        r"The standard deviation of a score is $\sqrt{d}$, as $d$ independent terms are added.",
        "It makes the weights add up to 1.",
        "The numbers get **too big** otherwise.",
    ),
    (
        r"With large scores, $\frac{e^{s_i}}{\sum_j e^{s_j}}$ is nearly 0 or 1.",
        "Softmax then puts all its weight on one word.",
        "The original paper does it this way.",
        "",
    ),
    ("Its gradients are tiny there, so the model stops learning.", "It is also faster.", ""),
)
PLOTS = (
    ("Unscaled, the largest weight climbs towards 1. Scaled, it stays level.", True),
    ("The weight grows with the width.", False),
    ("The two curves are different.", True),
)


def _plot_cell(both: bool) -> dict[str, Any]:
    """Return a code cell with a plot as its output, of `both` curves or only the unscaled one."""
    widths, figure, png = [1, 4, 16, 64, 256], Figure((4.6, 2.4), layout="tight"), io.BytesIO()
    axes = figure.subplots(subplot_kw={"xscale": "log", "xlabel": "d", "ylim": (0, 1)})
    curves = {"unscaled": [0.3, 0.5, 0.73, 0.86, 0.93], "scaled": [0.3, 0.33, 0.35, 0.36, 0.36]}
    labels = list(curves)[: 1 + both]
    for label in labels:
        axes.plot(widths, curves[label], label=label)
    axes.legend()
    figure.savefig(png, format="png", metadata={"Software": None})
    data = {"image/png": base64.b64encode(png.getvalue()).decode()}
    plots = [f"plt.semilogx({widths}, {curves[label]}, label={label!r})" for label in labels]
    return {
        "cell_type": "code",
        "id": "plot",
        "metadata": {},
        "execution_count": 3,
        "source": "\n".join(["import matplotlib.pyplot as plt", *plots, "plt.legend();"]),
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": data}],
    }


def write_class(folder: Path) -> Path:
    """Write a synthetic class with written answers to `folder`.

    Returns the folder of the shipped demo lesson that the class has answered.
    Some answers are blank or equal, and one student has two notebooks.
    """
    assignment, chance = Assignment(LESSON), random.Random(0)
    texts = [" ".join(parts).strip() for parts in itertools.product(*SENTENCES)]
    chance.shuffle(texts)
    plots = {both: _plot_cell(both) for both in (False, True)}
    names = [f"student-{n:02}.ipynb" for n in range(1, SIZE)] + ["student-44/draft.ipynb"]
    for n, name in enumerate([*names, "student-44/final.ipynb"]):
        divisor = "d" if n % 7 == 1 else "np.sqrt(d)"
        sample = Sample(0, f"def scale(scores, d):\n    return scores / {divisor}", blank=True)
        notebook = json.loads(notebook_text(assignment.name, assignment.sample_notebook(sample)))
        cells = notebook["cells"]
        why, picture = (i + 1 for i, x in enumerate(cells) if "BEGIN" in "".join(x["source"]))
        if n % 15:
            cells[why]["source"], (said, both) = texts[n % 40], chance.choice(PLOTS)
            cells[picture]["source"] = said
            cells.insert(picture, plots[both])
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(notebook), "utf-8")
    return LESSON
