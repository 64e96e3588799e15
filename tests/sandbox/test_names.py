"""One analysis says which names code binds and reads, alike in every Python."""

import ast

import pytest

from autograder.files.names import changed_in_place, definitions_in, imports_in, names_in
from autograder.files.packages import top_level_imports
from autograder.sandbox.libraries import libraries_of


@pytest.mark.parametrize(
    ("source", "bound", "read"),
    [
        ("def f(x):\n    y = g(x)\n    return lambda: y + z", "f", "g z"),
        ("def top(x):\n    y = x\n    return y", "top", ""),
        ("a, *b = [x for x in rows if x > least]", "a b", "rows least"),
        ("table = {k: (last := v) for k, v in pairs}", "table last", "pairs"),
        ("class A(B):\n    size = n\n    def f(self): return size", "A", "B n size"),
        ("import a.b, c as d\nfrom e import f as g\nfrom h import *", "a d g *", ""),
        ("def f():\n    global count\n    count = 1", "f count", ""),
        ("a, b = await load()\ndel c", "a b", "load c"),
        ("a[i] = b.c", "", "a i b"),
        ("def f():\n    x: T = v", "f", "T v"),
        ("def f(x:\nimport numpy as np\ny = (", "f np y", "def f x import numpy as np y"),
    ],
)
def test_the_names_that_code_binds_and_reads(source, bound, read):
    assert names_in(source) == (set(bound.split()), set(read.split()))


def test_what_is_changed_in_place():
    source = "a[0].x = 1; b += c; d.append(e); f.drop(inplace=True); g.copy(); h().i = j"
    assert changed_in_place(ast.walk(ast.parse(source))) == set("abdf")


def test_one_scanner_serves_versions_and_preloading():
    source = (
        "import os, pandas as pd; import a.b\nfrom scipy import (\nstats)\nif x:\n  import torch"
    )
    assert [each.module for each in imports_in(source)] == ["os", "pandas", "a.b", "scipy", "torch"]
    assert top_level_imports([source]) == {"pandas", "a", "scipy", "torch"}
    assert libraries_of([source, "%matplotlib inline"], {}) == {
        *("pandas", "scipy", "matplotlib.pyplot")
    }


def test_definitions_are_found_without_parsing():
    source = "%time\nclass A:\n    def f(self):\n        y = 1\nx = (\nz == 2"
    assert definitions_in(source) == {"A", "f", "x"}
    assert definitions_in(source, indented=False) == {"A", "x"}
