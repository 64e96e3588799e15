import numpy as np
from otter.test_files import test_case

from autograder.testing import draw, example, expect

OK_FORMAT = False
name = "softmax"
HUGE = {"blame": "unstable", "tolerance": 2e-4}  # as float32 is coarse near 1000


def inputs(seed, *shape):
    return draw(seed, shape, spread=3)


def huge(seed, *shape):
    """Rows near +1000, near -1000 and spanning both, in eighths so that float32 holds them."""
    (noise,) = inputs(seed, *shape)
    levels = np.resize([1000, -1000], (*shape[:-1], 1)) * np.ones(shape)
    levels.flat[0] = -1000
    return (levels + np.round(8 * noise) / 8,)


@test_case(points=0)
def worked_example(env):
    expect(env, name, example("scores"))


@test_case(points=0)
def other_inputs(env):
    expect(env, name, inputs(1, 2, 5), inputs(2, 2, 3, 4), inputs(3, 1, 2, 4, 3))
    expect(
        env,
        name,
        inputs(4, 3, 3, 3),
        inputs(5, 2, 2, 2),
        inputs(6, 2, 2, 2, 2),
        inputs(11, 2, 1, 1),
    )


@test_case(points=4, hidden=True)
def any_number_of_axes(env):
    expect(env, name, example("scores"), inputs(201, 6, 4), inputs(202, 4, 3, 7))
    expect(env, name, inputs(203, 3, 2, 5, 4), inputs(204, 1, 3, 1, 5), inputs(205, 2, 4, 1))


@test_case(points=0)
def huge_scores(env):
    low = (np.round(8 * inputs(10, 2, 3)[0]) / 8 - 1000,)
    expect(env, name, huge(7, 3, 3), huge(8, 2, 2, 3), huge(9, 1, 3, 4), low, **HUGE)


@test_case(points=1, hidden=True)
def hidden_huge_scores(env):
    expect(env, name, huge(206, 3, 4, 5), huge(207, 2, 3, 2, 4), **HUGE)
