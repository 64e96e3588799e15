import numpy as np
from otter.test_files import test_case

from autograder.testing import draw, example, expect

OK_FORMAT = False
name = "softmax"
# Near 1000, float32 has steps of 6e-5, which a log-sum-exp passes on to the weights.
HUGE = {"blame": "unstable", "tolerance": 2e-4}


def inputs(seed, queries, keys):
    return draw(seed, (queries, keys), spread=3)


def huge(seed, *rows):
    """Entries near +1000 and -1000 by these signs, in eighths so that float32 holds them."""
    signs = np.array([[1 if sign == "+" else -1 for sign in row] for row in rows])
    (noise,) = draw(seed, signs.shape, spread=3)
    return (1000 * signs + np.round(8 * noise) / 8,)


@test_case(points=0)
def worked_example(env):
    expect(env, name, example("scaled_scores"))


@test_case(points=0)
def other_inputs(env):
    expect(env, name, inputs(1, 2, 5), inputs(2, 4, 3), inputs(3, 3, 3), inputs(4, 4, 4))
    expect(env, name, inputs(9, 1, 3), inputs(10, 2, 1))


@test_case(points=12, hidden=True)
def unequal_sizes(env):
    expect(env, name, example("scaled_scores"), inputs(131, 6, 4), inputs(132, 3, 7))


@test_case(points=3, hidden=True)
def sizes_of_one(env):
    expect(env, name, inputs(133, 1, 5), inputs(134, 4, 1), inputs(135, 5, 5))


@test_case(points=0)
def huge_scores(env):
    expect(env, name, huge(5, "+++", "+++"), huge(8, "---", "---"), **HUGE)
    expect(env, name, huge(6, "+++", "---"), huge(7, "+-+-", "----", "++++", "-+-+"), **HUGE)


@test_case(points=5, hidden=True)
def hidden_huge_scores(env):
    rows = huge(136, "-----", "-----"), huge(137, "++++", "----", "-++-", "+---", "----")
    expect(env, name, *rows, **HUGE)
    expect(env, name, inputs(131, 6, 4))
