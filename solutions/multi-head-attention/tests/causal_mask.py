from otter.test_files import test_case

from autograder.testing import example, expect

OK_FORMAT = False
name = "causal_mask"


@test_case(points=0)
def worked_example(env):
    expect(env, name, example("n"))


@test_case(points=0)
def other_sizes(env):
    expect(env, name, (2,), (4,), (5,), (1,))


@test_case(points=8, hidden=True)
def hidden_sizes(env):
    expect(env, name, example("n"), (1,), (6,), (11,))
