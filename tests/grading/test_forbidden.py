"""Reading bytecode for loops and names, which differs between Python's versions."""

import json
import subprocess
import sys

import pytest
from platforms.common import tool
from support import ROOT

# The body of `f(x)`, with the rule that it breaks.
CASES = {
    "return [y for y in x]": "loops",
    "while x: x -= 1": "loops",
    "while True:\n        if x: break": "loops",
    "def g():\n        for y in x: pass": "loops",
    "return helper(x)": "loops",
    "return Helper().run(x)": "loops",
    "return cached(x)": "loops",
    "return graded(x)": None,
    "try: y = x[0]\n    except IndexError: y = 0\n    y += 1\n    print(y, x, y)": None,
    "with x: y = 1\n    if y: print(x, y, 2)\n    return y or x": None,
    "return statistics.mean(x)": "statistics.mean",
    "return average(x)": "statistics.mean",
    "s = statistics; y = x; return s.mean(y)": "statistics.mean",
    "return lambda: statistics.mean(x)": "statistics.mean",
    "return list(map(abs, x))": "loops",
    "return statistics.median(x.mean())": None,
    "mean = x; return mean": None,
    "from wsgiref.util import guess_scheme as g, is_hop_by_hop": "wsgiref.util.is_hop_by_hop",
    "import wsgiref.util as u; return u.is_hop_by_hop(x)": "wsgiref.util.is_hop_by_hop",
    "import wsgiref.util; return wsgiref.util.is_hop_by_hop(x)": "wsgiref.util.is_hop_by_hop",
    "return sorted(x)": "sorted",
    "sorted = x; return sorted": None,
    "return (x + 1).softmax(0)": ".softmax",
}
PROGRAM = '''
import json, sys
from unittest.mock import MagicMock
sys.modules.update(dict.fromkeys(["numpy", "numpy.typing"], MagicMock()))  # It may be missing.
from autograder.selfcheck.forbidden import forbidden_use

AROUND = """
import functools, statistics
from statistics import mean as average
def helper(x):
    for y in x: pass
def graded(x):
    for y in x: pass
cached = functools.lru_cache(helper)
class Helper:
    @staticmethod
    def run(x):
        while x: pass
def f(x):
    """
cases, found = json.load(sys.stdin), {}
for body in cases:
    exec(AROUND + body, variables := {})
    fault = forbidden_use(variables["f"], set(cases.values()) - {None}, variables, ["graded"])
    found[body] = fault and fault.name
print(json.dumps(found))
'''


@pytest.mark.parametrize("python", ["ours", "python3.14"])
def test_what_is_forbidden(python):
    command = [sys.executable if python == "ours" else tool(python), "-B", "-c", PROGRAM]
    found = subprocess.check_output(command, input=json.dumps(CASES), text=True, cwd=ROOT)
    assert json.loads(found) == CASES
