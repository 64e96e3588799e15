"""What a case's code tells of its needs: what it may change, and what is lost on the way to it."""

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
# With these, a right answer may fail.
NOT_PASSED_ON = {
    *("assertLogs", "addHandler", "Hashable"),
    *("f_contiguous", "c_contiguous", "writeable", "owndata"),
}
CLOCKS = {"timeit", "perf_counter", "monotonic", "time"}


def words_in(nodes: list[ast.AST]) -> set[str]:
    """What they call and import, and the flags of arrays that they read. A column is none."""
    words = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(word) | ast.Attribute(_, word)) | ast.alias(word):
                words.add(word)
            case ast.ImportFrom(str(word)) | ast.Attribute(ast.Attribute(_, "flags"), word):
                words.add(word)
    return words


def used_around_a_call(nodes: list[ast.AST], asked: set[str]) -> set[str]:
    """The names that are used more than once, if the case calls a function of the notebook's."""
    if not any(isinstance(x, ast.Call) and getattr(x.func, "id", "") in asked for x in nodes):
        return set()
    uses = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    return {name for name in asked if uses[name] > 1}


def read_directly(nodes: list[ast.AST]) -> set[str]:
    """The names that Python looks for in the globals' dict itself: in a class, or in `del`."""
    places = [node for node in nodes if isinstance(node, ast.ClassDef | ast.Delete)]
    return {x.id for place in places for x in ast.walk(place) if isinstance(x, ast.Name)}


def patched_by_hand(nodes: list[ast.AST]) -> Iterator[tuple[Any, str]]:
    """The module and the attribute of each `module.attribute = ...`."""
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            first, dot, rest = ast.unparse(node.value).partition(".")
            if module := sys.modules.get(ALIASES.get(first, first) + dot + rest):
                yield module, node.attr
