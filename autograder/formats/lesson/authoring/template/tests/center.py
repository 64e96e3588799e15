from otter.test_files import test_case

from autograder.testing import draw, example, expect

OK_FORMAT = False
name = "center"


@test_case(points=0)
def public(env):
    expect(env, name, example("data"), draw(1, (3, 3)), draw(2, (2, 5)))


# The cases share the points in assignment.toml, in proportion to their own.
@test_case(points=8, hidden=True)
def hidden(env):
    expect(env, name, draw(101, (4, 3)), draw(102, (1, 6)))
