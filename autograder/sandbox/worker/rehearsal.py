"""Making a warm parent's workers cheaper, by doing once what each of them would do again."""

import io
from contextlib import suppress
from dataclasses import replace

import numpy as np

from autograder.sandbox.channel import Channel
from autograder.sandbox.protocol import Call, Gone, RunPlan
from autograder.sandbox.worker.serve import Surroundings, serve

ROUNDS = 10  # Python specialises a function's bytecode after it has run a few times.
NOTEBOOK = """
import numpy as np
def work(x):
    y = np.exp(x - x.max(axis=-1, keepdims=True)) * 2 + np.mean(x)
    return y @ np.swapaxes(x, -1, -2) / np.sqrt(2), y / np.sum(y, axis=-1, keepdims=True)
answer = "A"
first, second = work(np.array([[1.0, 2.0]]))
print(first.shape)
"""


def rehearse(around: Surroundings) -> None:
    """Serve a small notebook of our own a few times, in a namespace that is thrown away.

    Python and NumPy then have filled their caches, which every worker would otherwise do.
    """
    inputs = [[np.ones(shape, kind)] for shape in ((2, 3), (2, 2, 2)) for kind in (float, int)]
    for number in range(ROUNDS):
        plan = RunPlan([(1, f"{NOTEBOOK}# {number}")], ["work"], ["answer"], fast_path=True)
        requests = io.BytesIO()
        Channel(requests, requests, trusted=True).send(plan, Call("work", inputs, 2, None))
        requests.seek(0)
        with suppress(Gone):  # The requests have ended.
            serve(Channel(requests, io.BytesIO(), trusted=True), replace(around, variables={}))
