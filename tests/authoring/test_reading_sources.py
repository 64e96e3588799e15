"""The names in a lesson's code, and the fences in its text."""

import pytest

from autograder.files.names import ordered_names
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.assignment.fences import code_cells_in
from autograder.formats.lesson.authoring.scaffold import scaffold
from autograder.model.errors import UserError


@pytest.mark.parametrize(
    ("source", "defined", "imported", "read"),
    [
        ("b, a = f(x)", "b a", "", "f x"),
        ("y = [f(x) for x in xs]", "y", "", "f xs"),
        ("y = {k: v for k, v in pairs}", "y", "", "pairs"),
        ("def f(x):\n    y = g(x)\n    return y", "f", "", "g"),
        ("class C(B):\n    n = 1\n    def m(self):\n        return n", "C", "", "B n"),
        ("import numpy as np\nfor i in np.arange(3): pass", "i", "np", "np"),
        ("def f():\n    x: T = v", "f", "", "T v"),
        ("return a, b", "", "", "a b"),
        ("%time\ndef f(x):\n    y = 1\nz = 2", "f z", "", "time def f x y z"),
    ],
)
def test_the_names_in_code(source, defined, imported, read):
    assert list(map(" ".join, ordered_names(source))) == [defined, imported, read]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Text\n```{code-cell}\na = 1\n```\n```python\nb = 2\n```", ["a = 1\n"]),
        ("1. ```sh\n   ls\n   ```\n\n```{code-cell}\na = 1\n```", ["a = 1\n"]),
        ("<details>\n```{code-cell}  \na = 1\n```\n</details>", ["a = 1\n"]),
        ("- item\n```{code-cell}\n'x'\n    ```\n```\n", ["'x'\n    ```\n"]),
    ],
)
def test_the_code_cells_in_a_lesson(text, cells):
    assert code_cells_in(text) == cells


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("```{code-cell}\na = 1", "this code cell needs a closing"),
        ("```{code-cell}\na = 1\n\n```{code-cell}\nb = 2\n```\n", "this code cell needs a closing"),
        ("```python\na = 1\n\n```{code-cell}\nb = 2\n```\n", "this block needs a closing"),
    ],
)
def test_an_unclosed_fence_is_reported_at_its_line(tmp_path, added, cause):
    scaffold(tmp_path / "mine")
    text = (path := tmp_path / "mine/lesson.en.md").read_text("utf-8")
    path.write_text(text + added, "utf-8")
    with pytest.raises(UserError, match=f"line {len(text.splitlines()) + 1}: {cause}"):
        Assignment(tmp_path / "mine").notebook("en", solved=False)
