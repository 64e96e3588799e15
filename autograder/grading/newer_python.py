"""Doubting the questions that lost points to syntax which only a newer Python accepts.

The newer Python is not at hand. So each of its additions is rewritten as older syntax, and the
cell is parsed again. `print(f"{row["name"]}")` then parses, and is right in Python 3.12. The same
line with an unclosed bracket does not parse, so it is graded as the syntax error that it is.
"""

import ast
import re
import sys
import warnings
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from autograder.files.names import changed_in_place, names_in
from autograder.model.notebook import Notebook
from autograder.model.results import Mark
from autograder.sandbox.protocol import Failure
from autograder.selfcheck.messages import Message

Version = tuple[int, int]
OURS: Version = sys.version_info[:2]
MAX_CELL = 50_000  # characters. A longer cell is not parsed in the judge's process.
DEFINITION = r"^([ \t]*(?:(?:async +)?def|class|type) +\w+) *"
# What each version adds, as patterns with their older equivalents. `_plain_strings` rewrites the
# f-strings of 3.12 and the t-strings of 3.14.
REWRITES: dict[Version, list[tuple[str, str]]] = {
    (3, 12): [
        (DEFINITION + r"\[(?:[^][=]|\[[^][]*\])+\]", r"\1"),  # def first[T](...)
        (r"^([ \t]*)type +(\w+ *=)", r"\1\2"),  # type Row = list
    ],
    (3, 13): [
        (DEFINITION + r"\[(?:[^][]|\[[^][]*\])+\]", r"\1"),  # def first[T = int](...)
        (r"^([ \t]*)type +(\w+ *=)", r"\1\2"),
    ],
    (3, 14): [(r"^([ \t]*except\*? +)([\w.]+ *,[\w., ]*):", r"\1(\2):")],  # except A, B:
    (3, 15): [
        (r"^lazy +(import|from)\b", r"\1"),
        (r"([\[({]\s*)\*(?=[^*,\n][^\n]{0,200}?\sfor\s)", r"\1"),  # [*row for row in rows]
        (r"(\{\s*)\*\*(?=[^,\n]{1,200}?\sfor\s)", r"\1"),  # {**each for each in dicts}
    ],
}
MAGIC = re.compile(r"^([ \t]*)(?:(\w+ *= *)[%!]|%%|%(?=[a-zA-Z])|!(?!=)).*", re.M)
TOKEN = re.compile(r"""#.*|(?:\b([a-zA-Z]{1,2}))?('{3}|"{3}|'|")|!=|[][(){}!:]""")


def _parse(source: str) -> ast.Module | None:
    """Return the syntax tree of `source`, or None if this Python cannot parse it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _skip_field(source: str, start: int, version: Version) -> int:
    """Return the index after the f-string field whose expression begins at `start`.

    Raise `SyntaxError` if the field is not valid in Python `version`.
    """
    expression, at = _plain_strings(source, version, start, in_field=True)
    expression = expression.rstrip().removesuffix("=")
    if not expression.strip() or not _parse(f"({expression}\n)"):
        raise SyntaxError
    if re.match("![rsa]", source[at : at + 2]):
        at += 2
    if source[at : at + 1] == ":":
        while source[at : at + 1] not in "}":  # The empty text at the end is "in" it too.
            at = _skip_field(source, at + 1, version) if source[at] == "{" else at + 1
    if source[at : at + 1] != "}":
        raise SyntaxError
    return at + 1


def _plain_string(
    source: str, start: int, prefix: str, quote: str, version: Version
) -> tuple[str, int]:
    """Return the string literal whose text begins at `start` without its fields, and its end.

    For example, `f"a {b} c"` gives `"a _ c"`. Raise `SyntaxError` if the literal is not valid.
    """
    markers = "ft" if version >= (3, 14) else "f"
    has_fields = prefix.replace("r", "", 1) in list(markers)
    text, at = [], start
    while not source.startswith(quote, at):
        pair = source[at : at + 2]
        if not pair or (has_fields and pair[0] == "}" and pair != "}}"):
            raise SyntaxError
        if has_fields and pair[0] == "{" and pair != "{{":
            piece, at = "_", _skip_field(source, at + 1, version)
        else:
            is_escape = pair[0] == "\\" and pair[1:] not in "{}"
            piece = pair if is_escape or pair in ("{{", "}}") else pair[0]
            at += len(piece)
        text.append(piece)
    prefix = prefix.strip(markers) if has_fields else prefix
    return prefix + quote + "".join(text) + quote, at + len(quote)


def _plain_strings(
    source: str, version: Version, start: int = 0, in_field: bool = False
) -> tuple[str, int]:
    """Return the code from `start` with each f-string made a plain string, and where it ends.

    It ends with the source or, if it is `in_field` of an f-string, with that field's expression.
    """
    pieces, at, depth = [], start, 0
    while token := TOKEN.search(source, at):
        pieces.append(source[at : token.start()])
        if in_field and not depth and token[0] in ("}", "!", ":"):
            return "".join(pieces), token.start()
        piece, at = token[0], token.end()
        if token[2]:
            piece, at = _plain_string(source, at, (token[1] or "").lower(), token[2], version)
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        pieces.append(piece)
    return "".join(pieces) + source[at:], len(source)


def _without_magics(source: str) -> str:
    """Return a cell with each IPython magic or shell command replaced by `None`."""
    return MAGIC.sub(r"\1\2None", source.removeprefix("\ufeff"))


def python_needed(source: str) -> tuple[Version, ast.Module] | None:
    """Return the first newer Python that accepts a cell, and the cell's tree in older syntax.

    Return None if this Python accepts the cell already, or if no known Python does.
    """
    if len(source) > MAX_CELL or _parse(source) or _parse(source := _without_magics(source)):
        return None
    for version in (each for each in REWRITES if each > OURS):
        try:
            older, _ = _plain_strings(source, version)
        except (SyntaxError, RecursionError):
            continue
        for pattern, equivalent in (x for key in REWRITES if key <= version for x in REWRITES[key]):
            older = re.sub(pattern, equivalent, older, flags=re.M)
        if tree := _parse(older):
            return version, tree
    return None


def _names_affected(notebook: Notebook, tree: ast.Module) -> set[str]:
    """Return the names that the cell `tree` gives values, and all that are computed from them."""
    affected = changed_in_place(ast.walk(tree)) | names_in(ast.unparse(tree)).bound
    trees = [_parse(_without_magics(source[:MAX_CELL])) for _, source in notebook.code_cells()]
    statements = [node for each in trees if each for node in each.body]
    uses = [(names_in(ast.unparse(node)), changed_in_place(ast.walk(node))) for node in statements]
    before = None
    while before != len(affected):  # A function may use a name that a later cell defines.
        before = len(affected)
        for names, changed in uses:
            if names.read & affected:
                affected |= names.bound | changed
    return affected


def doubt_newer_syntax(
    notebook: Notebook, marks: Mapping[str, Mark], tested_names: Mapping[str, Iterable[str]]
) -> dict[str, Mark]:
    """Return the marks, with a doubt on each that may have lost points to newer syntax.

    That is a question which lost points, and one of whose `tested_names` depends on a cell that
    only a newer Python accepts. If the notebook says that it was saved with a Python which is too
    old for that cell, the cell failed for the student too, and raises no doubt.
    """
    marks = dict(marks)
    stated = re.match(r"(\d{1,3})\.(\d{1,3})", notebook.python)
    for number, source in notebook.code_cells():
        lost = [name for name, mark in marks.items() if mark.score < mark.max and not mark.doubt]
        if not (lost and (needed := python_needed(source))):
            continue
        version, tree = needed
        if stated and (int(stated[1]), int(stated[2])) < version:
            continue
        try:
            affected = _names_affected(notebook, tree)
        except RecursionError:
            affected = {"*"}
        values = {"version": "{}.{}".format(*version), "ours": "{}.{}".format(*OURS)}
        doubt = (
            f"Cell {number} uses syntax from Python {values['version']}, "
            f"which the grader's Python {values['ours']} cannot read."
        )
        for name in lost:
            if "*" in affected or affected.intersection(tested_names.get(name, ())):
                details = [Message("newer-syntax", values), *marks[name].details]
                marks[name] = replace(marks[name], details=details, doubt=doubt)
    return marks


def doubt_syntax_errors(
    notebook: Notebook, marks: Mapping[str, Mark], failures: Iterable[Failure], worker: Version
) -> dict[str, Mark]:
    """Return the marks, with a doubt on all that lost points if newer syntax may be the cause.

    This is for two kinds of syntax error among the `failures` that `doubt_newer_syntax` cannot see.
    One is in a student's own module. The other is in code that our Python accepts, where the
    course's packages have made the `worker` run on an older one.
    """
    cells = {fault.cell for _, fault in failures if fault.summary.startswith("SyntaxError")}
    modules = [
        x.decode("utf-8-sig", "replace") for name, x in notebook.files if name.endswith(".py")
    ]
    is_newer = bool(cells) and any(map(python_needed, modules))
    if worker < OURS:
        failed = (_without_magics(x) for number, x in notebook.code_cells() if number in cells)
        is_newer |= any(_parse(x) for x in failed if len(x) <= MAX_CELL) and all(
            _parse(x) for x in modules if len(x) <= MAX_CELL
        )
    doubt = "The code may use syntax that is too new for the grader's Python {}.{}.".format(*worker)
    return {
        name: replace(x, doubt=x.doubt or doubt) if is_newer and x.score < x.max else x
        for name, x in marks.items()
    }
