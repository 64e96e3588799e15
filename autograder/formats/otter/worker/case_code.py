"""Reading a test case's code, to find what it needs from the boundary and what cannot cross."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from autograder.files.otter_tests import ALIASES

# These look at the process or the memory that the notebook's code runs in. No verdict is sure.
INSIDE_THE_PROCESS = {
    *("settrace", "setprofile", "tracemalloc", "cProfile", "process_time", "getrusage"),
    *("shares_memory", "may_share_memory"),
}
# What these observe does not cross the boundary, so a right answer may fail with them.
NOT_PASSED_ON = {
    *("assertLogs", "addHandler", "Hashable"),
    *("f_contiguous", "c_contiguous", "writeable", "owndata"),
}
CLOCKS = {"timeit", "perf_counter", "monotonic", "time"}


def words_in(nodes: list[ast.AST]) -> set[str]:
    """Return the names that these nodes call or import, and the array `flags` that they read."""
    words = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(word) | ast.Attribute(_, word)) | ast.alias(word):
                words.add(word)
            case ast.ImportFrom(str(word)) | ast.Attribute(ast.Attribute(_, "flags"), word):
                words.add(word)
    return words


def used_around_a_call(nodes: list[ast.AST], asked: set[str]) -> set[str]:
    """Return the `asked` names that a case uses more than once, if it calls one of
    the `asked` names.

    The call may change such a variable between its uses.
    """
    if not any(isinstance(x, ast.Call) and getattr(x.func, "id", "") in asked for x in nodes):
        return set()
    uses = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    return {name for name in asked if uses[name] > 1}


def read_directly(nodes: list[ast.AST]) -> set[str]:
    """Return the names in class bodies and `del` statements, which bypass a dict's
    `__missing__`.
    """
    places = [node for node in nodes if isinstance(node, ast.ClassDef | ast.Delete)]
    return {x.id for place in places for x in ast.walk(place) if isinstance(x, ast.Name)}


def patched_by_hand(nodes: list[ast.AST]) -> Iterator[tuple[Any, str]]:
    """Yield the module and the attribute's name for each assignment like `np.sum = fake`."""
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            first, dot, rest = ast.unparse(node.value).partition(".")
            if module := sys.modules.get(ALIASES.get(first, first) + dot + rest):
                yield module, node.attr
