"""Reading a test's code, to find whether it can pass in the tester without showing anything."""

import ast
import re

# These change or measure the process that they run in, and the notebook's code runs in another.
ABOUT_THE_PROCESS = re.compile(
    r"\b(patch|setattr|environ|chdir|setrecursionlimit|seterr|errstate|settrace|setprofile"
    r"|tracemalloc|cProfile|process_time|getrusage|getsizeof|logging|assertNoLogs"
    r"|shares_memory|may_share_memory|flags\.\w+|base(?= is)|id(?=\())\b"
)


def _compares_identities(node: ast.AST) -> bool:
    """Return whether `node` is like `a is b`. `a is None` and `type(a) is int` do not count."""
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], ast.Is | ast.IsNot):
        return False
    sides = node.left, node.comparators[0]
    return not any(isinstance(x, ast.Constant) or ast.unparse(x).startswith("type(") for x in sides)


def assumption_in(nodes: list[ast.AST], source: str, runs_work: bool = True) -> str:
    """Return why a pass in the tester may mean nothing for the case with these `nodes`, or "".

    For example, a test that forbids `sum` by patching it passes there whatever the notebook calls.
    `source` is the whole test file, whose helpers the case may use. `runs_work` is False if the
    case is known not to have run the student's code, which then cannot have missed an attribute.
    """
    if found := ABOUT_THE_PROCESS.search(source.replace("\\n", " ")):
        return f"the test uses {found[1]}, which acts only on the tester's process"
    stores = (isinstance(x, ast.Attribute) and isinstance(x.ctx, ast.Store) for x in nodes)
    if runs_work and any(stores):
        return "the test sets an attribute, perhaps only in the tester's process"
    if any(map(_compares_identities, nodes)):
        return "the test compares identities, perhaps of copies"
    return ""
