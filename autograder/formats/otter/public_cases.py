"""Taking the hidden cases out of an Otter test file, and listing what is secret in them.

The file is written anew from its syntax tree, so no comment is kept. Its public cases share the
question's points equally, as they stand for the hidden ones in a provisional check.
"""

import ast
import doctest
import pprint
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from autograder.files.names import changed_in_place, names_in

CASE_KEYS = "code", "name", "hidden", "success_message", "failure_message"
CASE_ARGUMENTS = "name", "points", "hidden", "success_message", "failure_message"  # in this order
SETTINGS = {"name", "all_or_nothing"}  # the variables that Otter reads from a test file
MIN_SECRET = 12  # characters, without spaces. Shorter checks occur by chance.


class CannotStrip(Exception):
    """The hidden cases cannot be told from the rest of a file. The argument says why."""


class StrippedTest(NamedTuple):
    """A test file without its hidden cases."""

    source: str  # empty if no case is public
    public: str  # the public cases' checks. A hidden case may repeat one, which is then no secret
    secrets: list[str]  # the hidden cases' checks
    shared: list[str]  # the variables that were kept, and that hidden cases use too


def _checks_in_doctest(code: str) -> Iterator[str]:
    """Yield each example that has an expected output or an `assert`, with that output."""
    with suppress(ValueError):
        for example in doctest.DocTestParser().get_examples(textwrap.dedent(code)):
            if example.want or "assert" in example.source:
                yield (example.source + example.want).strip()
                yield (example.source.strip().replace("\n", "\n... ") + f"\n{example.want}").strip()


def _checks_in_function(function: ast.stmt, source: str) -> Iterator[str]:
    """Yield each of the function's assertions, as it is written and as Python would write it."""
    for node in ast.walk(function):
        is_call = isinstance(node, ast.Expr) and "assert" in ast.unparse(node).partition("(")[0]
        if isinstance(node, ast.Assert) or is_call:
            yield from (ast.unparse(node), ast.get_source_segment(source, node) or "")


def _secrets(hidden: list[str]) -> list[str]:
    return [check for check in dict.fromkeys(hidden) if len("".join(check.split())) >= MIN_SECRET]


def _strip_doctests(tree: ast.Module, points: float) -> StrippedTest:
    """Strip a file in the OK format, in which a case is hidden unless it says otherwise."""
    assigned = [x for x in tree.body if "test" in names_in(ast.unparse(x)).bound]
    try:
        (statement,) = assigned
        test: dict[str, Any] = ast.literal_eval(getattr(statement, "value", ""))
    except ValueError:
        raise CannotStrip("its `test` is computed, and not written out as one dict") from None
    cases = test["suites"][0]["cases"]
    public = [x for x in cases if not x.get("hidden", True)]
    hidden = [y for x in cases if x not in public for y in _checks_in_doctest(x["code"])]
    kept = {key: value for key, value in test.items() if key in SETTINGS} | {"points": points}
    kept["suites"] = [{"cases": [{k: x[k] for k in CASE_KEYS if k in x} for x in public]}]
    source = f"OK_FORMAT = True\n\ntest = {pprint.pformat(kept, width=10**6)}\n"
    return StrippedTest(
        source if public else "", "\n".join(x["code"] for x in public), _secrets(hidden), []
    )


def _decorator(statement: ast.stmt) -> ast.Call | None:
    """Return the statement's `@test_case(...)`, if it is a function that has one."""
    decorators = statement.decorator_list if isinstance(statement, ast.FunctionDef) else []
    calls = (each for each in decorators if isinstance(each, ast.Call))
    return next((x for x in calls if ast.unparse(x.func).endswith("test_case")), None)


def _is_hidden(decorator: ast.Call) -> bool:
    """Return whether `@test_case(...)` hides its case, and take the case's own points out of it."""
    named = dict(zip(CASE_ARGUMENTS, decorator.args, strict=False))
    named |= {each.arg or "**": each.value for each in decorator.keywords}
    hidden = named.get("hidden", ast.Constant(False))
    is_unpacked = "**" in named or any(isinstance(x, ast.Starred) for x in decorator.args)
    if is_unpacked or not isinstance(hidden, ast.Constant):
        raise CannotStrip(f"line {decorator.lineno} does not say hidden=True or hidden=False")
    decorator.args = []
    decorator.keywords = [ast.keyword(key, x) for key, x in named.items() if key != "points"]
    return bool(hidden.value)


def _names_set_by(statement: ast.stmt) -> set[str]:
    """Return the top-level names that a statement binds, or changes as `rows.append(1)` does."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    return set(names_in(ast.unparse(statement)).bound) | changed_in_place(ast.walk(statement))


def _names_read_by(statements: list[ast.stmt]) -> set[str]:
    """Return the global names that these statements read."""
    return {name for each in statements for name in names_in(ast.unparse(each)).read}


def _with_what_they_need(chosen: list[ast.stmt], others: list[ast.stmt]) -> list[ast.stmt]:
    """Return the `chosen` statements, and those of the `others` that they use, directly or not."""
    chosen = list(chosen)
    while True:
        read = _names_read_by(chosen)
        if not (more := [x for x in others if x not in chosen and _names_set_by(x) & read]):
            return chosen
        chosen += more


def _strip_functions(tree: ast.Module, source: str, points: float) -> StrippedTest:
    """Strip a file whose cases are functions, and keep only the code that public ones use."""
    cases = {x: _is_hidden(found) for x in tree.body if (found := _decorator(x))}
    public, hidden = ([x for x in cases if cases[x] is flag] for flag in (False, True))
    others = [each for each in tree.body if each not in cases]
    settings = [x for x in others if _names_set_by(x) & SETTINGS]
    stars = [x for x in others if isinstance(x, ast.ImportFrom) and x.names[0].name == "*"]
    kept = _with_what_they_need([*public, *settings, *stars], others)
    of_hidden = _with_what_they_need(hidden, others)
    values = [x for x in kept if isinstance(x, ast.Assign | ast.AnnAssign) and x in of_hidden]
    shared = {name for each in values if public for name in _names_set_by(each)}
    for node in (node for each in hidden for node in ast.walk(each)):
        if isinstance(node, ast.Subscript) and ast.unparse(node.value) in shared:
            raise CannotStrip(f"`{ast.unparse(node.value)}` has values for hidden and public cases")
    code = "\n\n".join(ast.unparse(each) for each in tree.body if each in kept)
    checks = [y for x in of_hidden if x not in kept for y in _checks_in_function(x, source)]
    text = f"{code}\n\nOK_FORMAT = False\npoints = {points!r}\n"
    own = "\n".join(y for x in kept for y in _checks_in_function(x, source))
    return StrippedTest(text if public else "", own, _secrets(checks), sorted(shared))


def without_hidden_cases(source: str, is_doctest: bool, points: float) -> StrippedTest:
    """Return a test file's public part, worth the question's `points`. May raise `CannotStrip`."""
    tree = ast.parse(source)
    return _strip_doctests(tree, points) if is_doctest else _strip_functions(tree, source, points)
