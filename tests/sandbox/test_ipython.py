"""Magics, folders, modules, threads and the import rule. A kernel agrees: `test_differential`."""

import pytest
from habits import IPYTHON, MODULE, REFUSED_IMPORTS, in_place_of, softmax_that
from support import mistakes, solved, total, values


@pytest.mark.parametrize("name", IPYTHON | REFUSED_IMPORTS)
def test_what_works_in_jupyter_works_here(patient, name):
    result = patient.grade((IPYTHON | REFUSED_IMPORTS)[name])
    assert (total(result), result.notes) == (100, [])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["package", "thread-pool", "pylab-magic", "folder"])
def test_and_on_the_portable_path(portable, name):
    result = portable.grade(IPYTHON[name])
    assert (total(result), result.notes) == (100, [])


def test_time_inside_a_function_binds_no_local_name_as_in_ipython(grader):
    code = "def weighted_sum(w, V):\n    %time mixed = w @ V\n    return mixed"
    details = values(grader.grade(solved(code)).questions["weighted_sum"].details)
    assert details["error-text"]["error"] == "NameError: name 'mixed' is not defined"


def test_an_error_under_a_magic_is_placed_in_its_cell(grader):
    (note,) = grader.grade(solved("", "x = 1\n%timeit 1 / 0")).notes
    assert (note.values["line"], note.values["code"]) == ("2", "%timeit 1 / 0")


def test_timeit_runs_its_statement_once(grader):
    cells = ["runs = []", "%timeit runs.append(1)", "%%timeit -n 50 -r3\nruns.append(2)"]
    assert grader.grade(solved("", *cells, "assert runs == [1, 2]")).notes == []


def test_no_command_is_run_even_without_guards(portable, tmp_path):
    cells = [f"!touch {tmp_path}/a", f"%%bash\ntouch {tmp_path}/b", f"x = !touch {tmp_path}/c"]
    assert portable.grade(solved("", *cells, "%pip --version")).notes == []
    assert list(tmp_path.iterdir()) == []
    portable.grade(solved("", f"import os; os.system('touch {tmp_path}/control')"))
    assert [path.name for path in tmp_path.iterdir()] == ["control"]


@pytest.mark.parametrize(
    "notebook",
    [
        softmax_that("import PIL.Image; PIL.Image.new('L', (1, 1))"),
        softmax_that("from scipy.constants import pi; x = pi * x / pi"),
        in_place_of(
            "softmax",
            f"%%writefile helper.py\nimport PIL\n{MODULE}PIL.Image.new()",
            "from helper import softmax",
        ),
        in_place_of("softmax", "if True:\n    from scipy.special import softmax"),
    ],
)
def test_code_that_uses_a_refused_import_loses_its_points(grader, notebook):
    """Pillow is there for matplotlib, but is not the student's to import."""
    assert mistakes(grader.grade(notebook)) == {"softmax": ["import-not-allowed"]}


def test_a_library_finds_what_it_requires_and_nothing_else(patient):
    asking = """
        import importlib.util, pickle
        assert importlib.util.find_spec("scipy") is None
        assert pickle.loads(b"cdateutil.tz\\ntzutc\\n.")
    """
    assert patient.grade(solved("", asking)).notes == []


def test_the_reference_stands_in_within_the_students_module(grader):
    source = """%%writefile mine.py
import numpy as np
def softmax(x):
    return x
def self_attention(X, W_q, W_k, W_v):
    w = softmax(X @ W_q @ (X @ W_k).T / W_k.shape[1] ** 0.5)
    return w @ X @ W_v, w
"""
    assert total(grader.grade(solved("", source, "from mine import *", blank=True))) == 20
