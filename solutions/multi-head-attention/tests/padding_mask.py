import numpy as np
from otter.test_files import test_case

from autograder.testing import example, expect

OK_FORMAT = False
name = "padding_mask"


def inputs(*sentences):
    """Each sentence as a text, with `w` for a word and `.` for padding."""
    return (np.array([[place == "w" for place in sentence] for sentence in sentences]),)


@test_case(points=0)
def worked_example(env):
    expect(env, name, example("is_word"))


@test_case(points=0)
def padding_last(env):
    expect(env, name, inputs("w...", "www."), inputs("ww.", "w..", "www"), inputs("w.", "ww"))
    expect(env, name, inputs("ww."), inputs("w", "w"))


@test_case(points=5, hidden=True)
def hidden_padding_last(env):
    expect(env, name, example("is_word"), inputs("wwww..", "w.....", "wwwwww", "ww...."))
    expect(env, name, inputs("www.."), inputs("w", "w", "w"))


@test_case(points=0)
def padding_first(env):
    expect(env, name, inputs("..ww", ".www"), inputs("www", "..w", ".ww"), inputs(".ww.", "www."))


@test_case(points=2, hidden=True)
def hidden_padding_first(env):
    expect(env, name, inputs("...ww", "wwwww", ".wwww"), inputs("..www..", "wwwwww."))
