"""The lesson's own picture. `build` adds this to `selfcheck.py`, which defines `SELFCHECK`."""

import numpy as np

from autograder.selfcheck.calling import call_once
from autograder.selfcheck.comparing import same_numbers
from autograder.selfcheck.messages import Message
from autograder.selfcheck.pictures import heatmap, side_by_side
from autograder.selfcheck.report import Report


@SELFCHECK.interruptible()
def show_scaling(scale_scores, softmax):
    """One query against four keys, as the key dimension grows, drawn with your own functions."""
    sizes = [4, 16, 64, 256, 1024]
    query, *keys = np.random.RandomState(370).randn(5, max(sizes))
    plain, scaled = [], []
    for size in sizes:
        row = np.array([[query[:size].dot(key[:size]) for key in keys]])
        plain += call_once(softmax, [row], 1, {}).parts
        for smaller in call_once(scale_scores, [row, size], 1, {}).parts:
            scaled += call_once(softmax, [smaller], 1, {}).parts
    rows = [row for row in plain + scaled if row is not None and row.shape == (1, len(keys))]
    if len(rows) < 2 * len(sizes) or not same_numbers(np.sum(rows, (1, 2)), np.ones(len(rows))):
        return SELFCHECK.box("waiting", Message("scaling-waiting")).shown()
    labels = [f"d_k = {size}" for size in sizes]
    columns = [SELFCHECK.say("scaling-key", number=str(i + 1)) for i in range(len(keys))]
    pictures = {
        SELFCHECK.say("scaling-without"): np.vstack(plain),
        SELFCHECK.say("scaling-with"): np.vstack(scaled),
    }
    return Report(
        "\n".join(f"{title}\n{matrix.round(3)}" for title, matrix in pictures.items()),
        side_by_side(*(heatmap(m, labels, columns, title, top=1) for title, m in pictures.items())),
    ).shown()
