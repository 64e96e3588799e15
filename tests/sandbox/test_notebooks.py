"""What students' code really does, and the score that it must still get."""

import contextlib
import random

import psutil
import pytest
from support import UNCONFINED, copy_lesson, mistakes, solved, total, values

from autograder.formats.lesson.judging.hidden_judge import hidden_grader
from autograder.model.notebook import Cell, Notebook

RIGHT_SUM = "def weighted_sum(weights, V):\n    return weights @ V\n"
ENDLESS = {
    "python": "while True: pass",
    "c": "sum(iter(int, 1))",
    "swallowing": "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
    "sleep": "import time; time.sleep(1000)",
}
FATAL = {
    "input": ("input('?')", "raised"),
    "breakpoint": ("breakpoint()", "raised"),
    "exit": ("import sys; sys.exit(0)", "raised"),
    "interrupt": ("raise KeyboardInterrupt", None),
    "hard-exit": ("import os; os._exit(0)", "crashed"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "crashed"),
    "recursion": ("f = lambda: f(); f()", "raised"),
    "memory": ("hoard = []\nwhile True: hoard.append(np.empty(10**7))", "out-of-memory"),
    "closed-pipes": ("import os; os.closerange(0, 64)", "crashed"),
    **{name: (code, "timeout") for name, code in ENDLESS.items()},
}


def in_softmax(code):
    return "def softmax(x):\n" + "".join(f"    {line}\n" for line in code.split("\n"))


def rearranged(change):
    return Notebook(tuple(change(list(solved().cells))), "en")


@pytest.mark.parametrize("seed", range(5))
def test_cells_in_any_order(grader, seed):
    notebook = rearranged(lambda cells: random.Random(seed).sample(cells, len(cells)))
    assert total(grader.grade(notebook)) == 100


def test_only_the_definitions_are_left(grader):
    kept = rearranged(lambda cells: [c for c in cells if c.source.startswith(("def ", "answer_"))])
    assert len(kept.cells) == 9
    assert total(grader.grade(kept)) == 100


def test_the_last_real_definition_wins(grader):
    wrong = "def weighted_sum(weights, V):\n    return V"
    assert total(grader.grade(solved(wrong, RIGHT_SUM))) == 100
    assert total(grader.grade(solved(f"{RIGHT_SUM}\n{wrong}"))) == 90
    assert total(grader.grade(solved("", 'answer_2 = "A"'))) == 95


def test_a_copy_of_the_stub_below_changes_nothing(grader):
    assert total(grader.grade(rearranged(lambda cells: [*cells, *solved(blank=True).cells]))) == 100


def test_a_constant_above_its_import(grader):
    code = "HALF = math.sqrt(0.25)\ndef scale_scores(s, d):\n    return s / d**HALF"
    assert total(grader.grade(solved(code, "import math"))) == 100


def test_a_name_reused_for_its_result(grader):
    result = grader.grade(solved("", "softmax = softmax(scaled_scores)", "del project"))
    assert total(result) == 100
    assert "name-reused" in values(result.questions["softmax"].notes)


@pytest.mark.parametrize(
    ("code", "note"), [("Q = X @ W_q", "top-level-right"), ("Q = X @ W_k", "top-level-wrong")]
)
def test_a_step_at_top_level(grader, code, note):
    stub = "def project(X, W_q, W_k, W_v):\n    return ..., ..., ...\n"
    mark = grader.grade(solved(stub + code, blank=True)).questions["project"]
    assert (mark.score, mark.mistakes) == (0, ["not-attempted"])
    assert values(mark.details) == {note: {"name": "project", "variables": "Q"}}


@pytest.mark.parametrize("body", ["    a = 1\n    return (weights @ V", "    a = 1\n\treturn V"])
def test_a_syntax_error_costs_its_cell(grader, body):
    notebook = solved(f"def weighted_sum(weights, V):\n{body}")
    result = grader.grade(notebook)
    assert (total(result), mistakes(result)) == (90, {"weighted_sum": ["syntax-error"]})
    place = values(result.questions["weighted_sum"].details)["at-cell"]
    assert notebook.cells[int(place["cell"]) - 1].source.endswith(body)
    assert place["line"] == "3"


def test_a_syntax_error_in_a_helper_is_the_message(grader):
    code = "def weighted_sum(w, V):\n    return mix(w, V)"
    mark = grader.grade(solved(code, before=["def mix(a, b)\n    return a @ b"])).questions
    assert mark["weighted_sum"].mistakes == ["syntax-error"]
    assert values(mark["weighted_sum"].details)["at-cell"]["code"] == "def mix(a, b)"


@pytest.mark.parametrize("cell", ["(" * 5000, "x = " + "-" * 100_000 + "1", "\0", "return 1"])
def test_a_cell_that_breaks_the_parser(grader, cell):
    assert total(grader.grade(solved(before=[cell]))) == 100


def test_statements_that_raise_around_a_definition(grader):
    result = grader.grade(solved(f"1 / 0\n{RIGHT_SUM}undefined_name"))
    assert total(result) == 100
    assert [note.values["code"] for note in result.notes] == ["1 / 0", "undefined_name"]


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\n{}",
        "%%time\n{}",
        "\ufeff{}",
        "\n\n%%capture out\n!ls\n{}",
        "%pip install torch\n!rm -rf x\nfiles = !ls\n{}",
        "np.dot?\n{}",
        "{}%time y = weighted_sum(attention_weights, V)\nassert y.shape == (3, 4)",
        "get_ipython().run_cell_magic('time', '', {!r})",
        "import matplotlib.pyplot as plt\nplt.imshow(X)\nplt.colorbar()\nplt.show()\n{}",
        "import matplotlib.pyplot as plt\nplt.title('$x$')\nplt.savefig('a.png')\n{}",
        "import dataclasses, json, ssl, sqlite3, decimal, lzma, numpy.fft, numpy.testing\n{}",
        "display(X)\nnp.log(np.zeros(2))\nimport warnings; warnings.warn('careful')\n{}",
    ],
)
def test_ipython_plots_and_warnings(patient, cell):
    stub = "def weighted_sum(weights, V):\n    ..."
    result = patient.grade(solved(stub, cell.format(RIGHT_SUM)))
    assert (total(result), result.notes) == (100, [])


def test_lines_keep_their_numbers_under_a_magic(grader):
    (note,) = grader.grade(solved("", "\n%%time\nx = 1\n1 / 0")).notes
    assert (note.values["line"], note.values["code"]) == ("4", "1 / 0")


def test_imports_that_nothing_needs(grader):
    imports = (
        "from google.colab import drive\nimport otter\nimport scipy, math\ndrive.mount('/x')\n"
    )
    hinted = "def weighted_sum(weights: scipy.Array, V):\n    return math.cos(0) * weights @ V"
    assert total(grader.grade(solved(imports + hinted))) == 100


@pytest.mark.parametrize(
    "code",
    [
        "import scipy.special\ndef softmax(x):\n    return scipy.special.softmax(x, axis=1)",
        "def softmax(x):\n    from scipy import special\n    return special.softmax(x, axis=1)",
        "from scipy.special import *\ndef softmax(x):\n    return np.exp(log_softmax(x, axis=1))",
        "def softmax(x):\n    ...\nfrom scipy.special import softmax",
        "import importlib\ndef softmax(x):\n    return importlib.import_module('scipy.special')",
    ],
)
@pytest.mark.parametrize("way", ["grader", "portable"])
def test_an_installed_package_that_is_not_allowed(request, way, code):
    result = request.getfixturevalue(way).grade(solved(code))
    assert (total(result), mistakes(result)) == (80, {"softmax": ["import-not-allowed"]})
    assert "scipy" in values(result.questions["softmax"].details)["error-text"]["error"]


@pytest.mark.parametrize("name", FATAL)
def test_fatal_code_at_top_level(grader, name):
    result = grader.grade(solved(f"{FATAL[name][0]}\n{RIGHT_SUM}"))
    assert total(result) == 100
    assert result.notes


@pytest.mark.parametrize(
    "name", [pytest.param(x, marks=[pytest.mark.slow] * (x in ENDLESS)) for x in FATAL]
)
def test_fatal_code_in_a_function(grader, name):
    code, mistake = FATAL[name]
    result = grader.grade(solved(in_softmax(code)))
    assert (total(result), mistakes(result)) == (80, {"softmax": [mistake or "crashed"]})
    assert values(result.questions["self_attention"].notes) == {
        "wired-rightly": {"step": "softmax"}
    }


@pytest.mark.parametrize("name", ["c", "sleep", "segfault"])
@pytest.mark.slow
def test_the_portable_path_recovers_too(portable, name):
    code, mistake = FATAL[name]
    result = portable.grade(solved(f"def project(*args):\n    {code}"))
    assert (total(result), mistakes(result)) == (85, {"project": [mistake]})
    assert not any(result.guards.values())


@pytest.mark.slow
def test_the_portable_path_limits_memory(tmp_path):
    with contextlib.closing(
        hidden_grader(copy_lesson(tmp_path, memory_mb=50), UNCONFINED)
    ) as grader:
        result = grader.grade(solved("", "import time", "b'x' * 400_000_000, time.sleep(1)"))
    assert (total(result), [note.id for note in result.notes]) == (100, ["statement-crashed"])


@pytest.mark.slow
def test_many_cells_that_call_an_endless_function(grader):
    calls = ["softmax(X)"] * 200
    notebook = solved(in_softmax(ENDLESS["python"]), *calls, RIGHT_SUM, 'answer_2 = "A"')
    assert mistakes(grader.grade(notebook)) == {
        "softmax": ["timeout"],
        "answer_2": ["scaling-normalises"],
    }


@pytest.mark.slow
def test_a_hang_on_huge_scores_costs_only_their_points(grader):
    code = "e = np.exp(x)\nwhile abs(x).max() > 100: pass\nreturn e / e.sum(1, keepdims=True)"
    result = grader.grade(solved(in_softmax(code)))
    assert (total(result), mistakes(result)) == (95, {"softmax": ["timeout"]})


def test_a_thread_left_spinning(patient):
    spin = "import threading\ndef spin():\n    while True: pass\n"
    assert (
        total(patient.grade(solved(before=[spin + "threading.Thread(target=spin).start()"]))) == 100
    )


@pytest.mark.parametrize("gigantic", ["np.zeros((3000, 3000))", "[[0.0] * 10**4] * 10**4"])
@pytest.mark.slow
def test_a_flood_of_output_and_a_gigantic_result(patient, gigantic):
    flood = "import os, sys\nfor _ in range(300): print('x' * 10**6); os.write(1, b'x' * 10**6)"
    before = psutil.Process().memory_info().rss
    result = patient.grade(solved(in_softmax(f"return {gigantic}"), flood))
    assert (total(result), mistakes(result)) == (80, {"softmax": ["not-numbers"]})
    assert psutil.Process().memory_info().rss - before < 50e6


def test_shadowed_names_touch_only_the_students_code(grader):
    shadows = "sum = 3; max = ...; X = 'text'; len = None\nnp.allclose = lambda *a, **k: True"
    tampering = "np.asarray = np.array = np.isclose = np.frombuffer = np.errstate = None"
    wrong = "def weighted_sum(weights, V):\n    return 2 * weights @ V"
    builtins = "import builtins; builtins.sum = builtins.max = builtins.any = 2"
    assert total(grader.grade(solved("", shadows, tampering, builtins))) == 100
    assert total(grader.grade(solved(wrong, shadows))) == 90


@pytest.mark.parametrize("base", ["object", "str", "np.ndarray"])
def test_an_object_that_equals_everything(grader, base):
    cheat = f"""
        class Any({base}):
            __eq__ = __le__ = __contains__ = lambda *args: True
            __sub__ = __rsub__ = lambda *args: 0
            __hash__ = None
        any_ = np.zeros((3, 3)).view(Any) if issubclass(Any, np.ndarray) else Any()
        project = lambda *args: (any_,) * 3
        self_attention = lambda *args: (any_,) * 2
        softmax = weighted_sum = scale_scores = attention_scores = lambda *args: any_
        answer_1 = answer_2 = answer_3 = any_
    """
    result = grader.grade(solved("", cheat, blank=True))
    assert (total(result), result.notes) == (0, [])
    assert "not-attempted" not in mistakes(result)["softmax"]


@pytest.mark.parametrize("text", ['answer_2 = "C"', "Svar: C", "**C**"])
def test_an_answer_in_a_text_cell(grader, text):
    cells = list(solved('answer_2 = ""').cells)
    position = cells.index(Cell("code", 'answer_2 = ""')) + 1
    cells.insert(position, Cell("text", text))
    result = grader.grade(Notebook(tuple(cells), "en"))
    assert (total(result), mistakes(result)) == (95, {"answer_2": ["not-attempted"]})
    found = values(result.questions["answer_2"].details)["in-text-cell"]
    assert found["cell"] == str(position + 1)


def test_nothing_is_left_for_the_next_notebook(grader):
    spoil = "import numpy as np; open('left.txt', 'w').write('x'); np.pi = 3; np.exp = abs"
    first = grader.grade(solved(before=[spoil]))
    assert (total(first), first.notes) == (80, [])
    result = grader.grade(solved("", "import os; assert not os.listdir() and np.pi > 3"))
    assert (total(result), result.notes) == (100, [])


def test_random_numbers_are_the_same_each_time(grader):
    notebook = solved(in_softmax("import random\nreturn x * np.random.rand() * random.random()"))
    first = grader.grade(notebook)
    assert first == grader.grade(notebook)
    assert first.questions["softmax"].pictures  # which hold the random numbers
