from otter.test_files import test_case

from autograder.testing import expect, well_formed

OK_FORMAT = False
name = "answer_1"


@test_case(points=0)
def form(env):
    well_formed(env, name)


@test_case(points=2, hidden=True)
def key(env):
    expect(env, name)
