"""Synthetic notebooks that are right in Jupyter: the solved first lesson, with ordinary habits."""

from support import solved

from autograder.model.notebook import Cell, Notebook

SOFTMAX = """
def softmax(x):
    {}
    e = np.exp(x - x.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
"""
BUILT_IN_SUM = """
def softmax(x):
    e = np.exp(x - x.max(axis=1, keepdims=True))
    return np.array([row / sum(row) for row in e])
"""
HELPER = """
def normalise(e):
    return e / e.sum(axis=1, keepdims=True)

def softmax(x):
    return normalise(np.exp(x - x.max(axis=1, keepdims=True)))
"""
NAIVE = "def softmax(x):\n    return np.exp(x) / np.exp(x).sum(axis=1, keepdims=True)"
UNSCALED = "def scale_scores(scores, d_k):\n    return scores"
ROOT = "def scale_scores(scores, d_k):\n    return scores / sqrt(d_k)"
MODULE = "import numpy as np\n" + SOFTMAX.format("pass")
CLASS = """
class SelfAttention:
    def __init__(self, width):
        self.W = np.eye(width)

    def __call__(self, X):
        return softmax(X @ X.T) @ X @ self.W

self_attention = SelfAttention(4)
"""


def softmax_that(line, *after, before=()):
    return solved(SOFTMAX.format(line), *after, before=before)


def in_place_of(name, *sources):
    """The solved notebook with these cells where it defines a function."""
    cells = []
    for cell in solved().cells:
        replaced = cell.source.startswith(f"def {name}(")
        cells += [Cell("code", source) for source in sources] if replaced else [cell]
    return Notebook(tuple(cells), "en")


def scaling_with(imports):
    return in_place_of("scale_scores", imports, ROOT)


def softmax_by(pool):
    rows = "pool.map(lambda row: np.exp(row - row.max()) / np.exp(row - row.max()).sum(), x)"
    module, _, call = pool.rpartition(".")
    body = f"    with {call} as pool:\n        return np.array(list({rows}))"
    return solved(f"from {module} import {call.partition('(')[0]}\ndef softmax(x):\n{body}")


LATER_CELLS = {
    "sum-reused": solved(BUILT_IN_SUM, "sum = attention_weights.sum(axis=1)"),
    "sum-in-a-loop": solved(BUILT_IN_SUM, "for sum in attention_weights.sum(axis=1):\n    pass"),
    "helper-reused": solved(HELPER, "normalise = True"),
    "helper-redefined": solved(HELPER, "def normalise(e):\n    return e / e.max()"),
    "helper-deleted": solved(HELPER, "del normalise"),
    "unscaled": solved("", UNSCALED, "self_attention(X, W_q, W_k, W_v)"),
    "unscaled-and-checked": solved("", UNSCALED, "check(scale_scores)", "progress()"),
    "naive": solved("", NAIVE),
    "class": solved("", CLASS),
    "setting-changed": solved(
        "SETTINGS = {'power': 0.5}\ndef scale_scores(s, d):\n    return s / d ** SETTINGS['power']",
        "SETTINGS['power'] = 1",
    ),
    "array-changed": solved(
        "T = np.ones(1)\ndef scale_scores(s, d):\n    return s / T / d**0.5", "T *= 10"
    ),
    "numpy-replaced": solved("", "np = None"),
    "import-shadows": solved(f"from math import sqrt\n{ROOT}", "from operator import neg as sqrt"),
    "reset": solved(HELPER, "%reset -f"),
    "folder-removed": softmax_that(
        "np.save('figs/x', x)",
        "import shutil\nshutil.rmtree('figs')",
        before=["import os\nos.mkdir('figs')"],
    ),
}
IPYTHON = {
    "timeit-defines": in_place_of("softmax", HELPER, f"%%timeit -n 2 -r 1\n{NAIVE}\nsoftmax(X)"),
    "timeit-assigns": in_place_of("softmax", BUILT_IN_SUM, "%%timeit -r1 -n1\nsum = 0"),
    "timeit-result": solved("", "t = %timeit -o -n 3 -r 2 softmax(X)\nprint(t.average)"),
    "time-inside": solved("def weighted_sum(w, V):\n    out = %time w @ V\n    return out"),
    "time-statement-inside": softmax_that("%time e = np.exp(x)"),
    "capture": in_place_of("softmax", f"%%capture printed{HELPER}", "printed.show()"),
    "prun": solved("", "%prun -q softmax(X)"),
    "display": softmax_that("from IPython.display import Math, display; display(Math('x'), x)"),
    "display-handle": softmax_that("display(x, display_id=True).update(x)"),
    "clear-output": softmax_that("IPython.display.clear_output()", before=["import IPython"]),
    "html": solved("", "%%html\n<b>cats</b>", "%%latex\n$x$", "%who", "%env A=1", "%pwd"),
    "autoreload": solved(before=["%load_ext autoreload\n%autoreload 2"]),
    "pylab": scaling_with("from pylab import *"),
    "pylab-magic": scaling_with("%pylab inline"),
    "toolkits": softmax_that("from mpl_toolkits.axes_grid1 import make_axes_locatable"),
    "inline": solved(
        "", "%matplotlib inline\n%config InlineBackend.figure_format = 'retina'", "%precision 3"
    ),
    "folder": softmax_that("np.save('figs/a/x', x)", before=["import os\nos.makedirs('figs/a')"]),
    "folder-by-shell": softmax_that("np.save('figs/x', x)", before=["!mkdir -p figs"]),
    "temporary-folder": softmax_that(
        "with tempfile.TemporaryDirectory() as d: np.save(d + '/x', x)", before=["import tempfile"]
    ),
    "file-moved": softmax_that(
        "np.save('x', x); os.replace('x.npy', 'old/x.npy')", before=["import os; os.mkdir('old')"]
    ),
    "file-copied": softmax_that(
        "np.save('x', x); shutil.copy('x.npy', 'y'); shutil.copy2('y', 'z')",
        before=["import shutil"],
    ),
    "module": in_place_of("softmax", f"%%writefile helper.py\n{MODULE}", "from helper import *"),
    "module-reloaded": in_place_of(
        "softmax",
        "%%writefile helper.py\nsoftmax = abs",
        "import helper, importlib",
        f"%%writefile helper.py\n{MODULE}",
        "importlib.invalidate_caches()\nsoftmax = importlib.reload(helper).softmax",
        "import fractions, numpy.polynomial",
    ),
    "package": in_place_of(
        "softmax",
        "import os\nos.mkdir('mine')",
        f"%%writefile mine/steps.py\n{MODULE}",
        "%%writefile mine/__init__.py\nfrom .steps import softmax",
        "from mine import softmax",
    ),
    "run": in_place_of("softmax", f"%%file script.py\n{MODULE}", "%run script.py"),
    "thread-pool": softmax_by("multiprocessing.pool.ThreadPool()"),
    "dummy-pool": softmax_by("multiprocessing.dummy.Pool(2)"),
    "executor": softmax_by("concurrent.futures.ThreadPoolExecutor()"),
}
# SciPy is installed wherever these tests run, and is not allowed.
REFUSED_IMPORTS = {
    "in-try": scaling_with(
        "try:\n    import scipy\n    from math import sqrt\nexcept ImportError:\n    print('no')"
    ),
    "in-with": scaling_with(
        "import warnings\nwith warnings.catch_warnings():\n    import scipy\n    from math import *"
    ),
    "in-if": scaling_with("if True:\n    from scipy.special import *\n    from math import sqrt"),
    "in-function": softmax_that("import scipy.special as special, math"),
    "used-only-when-asked": softmax_that("import scipy; x.ndim == 7 and scipy.show_config()"),
    "fallback": scaling_with(
        "try:\n    from scipy.special import cbrt\n    sqrt = lambda x: cbrt(x) ** 1.5\n"
        "except ImportError:\n    from math import sqrt"
    ),
    "optional": scaling_with(
        "from math import sqrt\ntry:\n    from cupy import sqrt\nexcept ImportError:\n    pass"
    ),
    "flag": solved(
        "HAS_SCIPY = False\ntry:\n    import scipy.special\n    HAS_SCIPY = True\n"
        "    POWER = 0.5\nexcept ImportError:\n    pass\n"
        "def scale_scores(s, d):\n"
        "    return s / (scipy.special.cbrt(d) ** 1.5 if HAS_SCIPY else d**POWER)"
    ),
    "flag-under-suppress": solved(
        "import contextlib\nHAS_SCIPY = False\nwith contextlib.suppress(ImportError):\n"
        "    import scipy.special\n    HAS_SCIPY = True\n"
        "def scale_scores(s, d):\n"
        "    return s / (scipy.special.cbrt(d) ** 1.5 if HAS_SCIPY else d**0.5)"
    ),
    "flag-returned": scaling_with(
        "def has_scipy():\n    try:\n        import scipy\n        return True\n"
        "    except ImportError:\n        return False\n"
        "if has_scipy():\n    import scipy.special\n"
        "    sqrt = lambda x: scipy.special.cbrt(x) ** 1.5\nelse:\n    from math import sqrt"
    ),
    "result-returned": solved(
        "def scale_scores(s, d):\n    try:\n        import scipy\n        from math import sqrt\n"
        "        return s / sqrt(d)\n    except Exception as error:\n        print(error)"
    ),
    "in-module": in_place_of(
        "softmax", f"%%writefile helper.py\nimport scipy\n{MODULE}", "from helper import softmax"
    ),
    "fallback-in-the-caller": scaling_with(
        "def fast(x):\n    import scipy.special\n    return scipy.special.cbrt(x) ** 1.5\n"
        "def sqrt(x):\n    try:\n        return fast(x)\n    except ImportError:\n"
        "        return x**0.5"
    ),
}
