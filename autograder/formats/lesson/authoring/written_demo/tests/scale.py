from otter.test_files import test_case

from autograder.testing import draw, expect

OK_FORMAT = False
name = "scale"


@test_case(points=0)
def public(env):
    expect(env, name, (*draw(1, (2, 3)), 4), (*draw(2, (3, 2)), 9))


@test_case(points=4, hidden=True)
def hidden(env):
    expect(env, name, (*draw(101, (3, 4)), 5), (*draw(102, (1, 2)), 64))
