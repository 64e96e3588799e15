"""Only syntax that a newer Python accepts is a doubt, and only for the questions that need it."""

import ast
import sys

import pytest
from habits import in_place_of
from msgspec.structs import replace
from support import mistakes, solved, total, values

from autograder.grading.newer_python import python_needed

OURS, NEVER = sys.version_info[:2], (9, 9)
FIRST_ACCEPTED_BY = {
    "x = f'{a!r:>{width}} {{'": (3, 11),
    'print(f"first: {row["name"]}")': (3, 12),
    r"""x = f'{"\n".join(row)}'""": (3, 12),
    'x = f"{\n  a +  # why\n  b}"': (3, 12),
    'x = rf"\\d{f"{d["a"] != 1 = }":{w["b"]}}"  # it\'s': (3, 12),
    "type Row = list": (3, 12),
    "def first[T: list[int]](x: T): ...": (3, 12),
    "class Box[T = int]: ...": (3, 13),
    "x = t'{a}'": (3, 14),
    "try: ...\nexcept KeyError, OSError: ...": (3, 14),
    "lazy import json": (3, 15),
    "x = [*row for row in rows]": (3, 15),
    "x = {**each for each in dicts}": (3, 15),
    "print(a": NEVER,
    "return x +": NEVER,
    "def f():\nreturn 1": NEVER,
    'print(f"first: {row["name"]}"': NEVER,
    'print(f"first: {row["name"}")': NEVER,
    'print(f"first: {row")': NEVER,
    'x = f"{a +} {d["a"]}"': NEVER,
    'x = f"{} {d["a"]}"': NEVER,
    'x = f"a} {d["a"]}"': NEVER,
    "x = t'{a}": NEVER,
    "type Row = list\nif x\n    y = 1": NEVER,
    "try: ...\nexcept KeyError, OSError as error: ...": NEVER,
}
NEWER = "def softmax(x):\n    print(t'{x}')\n    return x"
before_t_strings = pytest.mark.skipif(OURS >= (3, 14), reason="this Python reads t-strings")


@pytest.mark.parametrize(("source", "version"), FIRST_ACCEPTED_BY.items())
def test_the_table_is_true_of_this_python(source, version):
    if version <= OURS:
        assert ast.parse(source).body
    else:
        pytest.raises(SyntaxError, ast.parse, source)


@pytest.mark.parametrize(("source", "version"), FIRST_ACCEPTED_BY.items())
@pytest.mark.parametrize("magics", ["", "%%time\nfiles = !ls 'a\n"])
def test_the_python_that_a_cell_needs(source, version, magics):
    needed = python_needed(magics + source)
    assert (needed and needed[0]) == (version if OURS < version < NEVER else None)


@pytest.mark.parametrize("cell", ["f'{" * 9000, "(" * 9000, "x = " + "-" * 40_000 + "t''", "\0"])
def test_a_cell_that_breaks_the_parser_needs_no_newer_python(cell):
    assert python_needed(cell) is None


@pytest.mark.parametrize("python", ["", "3.14.0", "3.99.1"])
def test_an_unclosed_bracket_is_graded_whatever_python_saved_it(grader, python):
    result = grader.grade(replace(solved("def softmax(x):\n    return np.exp(x"), python=python))
    assert (total(result), mistakes(result)) == (80, {"softmax": ["syntax-error"]})
    assert result.questions["softmax"].given == 0


@before_t_strings
@pytest.mark.parametrize("python", ["", "3.14.0"])
@pytest.mark.parametrize(
    "notebook",
    [
        solved(NEWER),
        solved(
            "def softmax(x):\n    return helper(x)", before=[NEWER.replace("softmax", "helper")]
        ),
        in_place_of("softmax", "def softmax(x):\n    return x", NEWER),
    ],
)
def test_only_the_question_that_needs_a_newer_python_is_in_doubt(grader, notebook, python):
    wrong_answer = solved("", 'answer_2 = "A"').cells[-1]
    result = grader.grade(replace(notebook, cells=(*notebook.cells, wrong_answer), python=python))
    given = {name: mark.given for name, mark in result.questions.items()}
    assert (given.pop("softmax"), sum(given.values())) == (None, 75)
    mark = result.questions["softmax"]
    assert "Python 3.14" in mark.doubt and values(mark.details)["newer-syntax"]["version"] == "3.14"


@before_t_strings
def test_syntax_that_the_students_own_python_refuses_is_graded(grader):
    assert grader.grade(replace(solved(NEWER), python="3.13.2")).questions["softmax"].given == 0


@before_t_strings
def test_newer_syntax_that_no_wrong_answer_depends_on_is_no_doubt(grader):
    result = grader.grade(solved("def softmax(x):\n    return x", "note = t'{X}'"))
    assert sum(mark.given for mark in result.questions.values()) == 80
