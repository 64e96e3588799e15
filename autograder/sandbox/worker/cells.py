"""A cell's text, in IPython's syntax, as statements that can run and fail one by one."""

import __future__

import ast
import re
from dataclasses import dataclass
from functools import cache
from types import CodeType

from IPython.core.inputtransformer2 import TransformerManager

from autograder.checks.calling import MAX_TEXT, Fault

RUNNING_MAGICS = ("time", "timeit", "capture", "prun")  # cell magics whose body is plain code
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
COSTLY = (ast.Call, ast.While, ast.For, ast.comprehension)
BINDING = re.compile(
    r"^[ \t]{0,8}(?:def|class)\s+(\w+)|^(\w+)\s*=(?!=)|^(?:from\s+\S+\s+)?import\s+([\w ,.]+)", re.M
)
# Annotations are not evaluated, so a hint from an import that is not allowed costs nothing.
FLAGS = __future__.annotations.compiler_flag
transform = TransformerManager().transform_cell


@dataclass
class Statement:
    """Code to run, or else the syntax error in its place."""

    cell: int
    first: int
    last: int
    text: str
    node: ast.stmt | None = None
    code: CodeType | None = None
    fault: Fault | None = None

    @property
    def names(self) -> list[str]:
        """What it would have bound."""
        if self.node is None:
            return re.findall(r"\w+", " ".join(map(" ".join, BINDING.findall(self.text))))
        if isinstance(self.node, ast.FunctionDef | ast.ClassDef):
            return [self.node.name]
        return [
            (node.asname or node.name.partition(".")[0]) if isinstance(node, ast.alias) else node.id
            for node in ast.walk(self.node)
            if isinstance(node, ast.alias)
            or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        ]

    @property
    def is_definition(self) -> bool:
        if self.node is None or isinstance(self.node, DEFINITIONS):
            return True
        return not any(isinstance(node, COSTLY) for node in ast.walk(self.node))


def _magic_body(node: ast.stmt) -> str | None:
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(name), _, ast.Constant(str(body))],
            )
        ) if name in RUNNING_MAGICS:
            return body
    return None


def _parse(source: str, offset: int = 0) -> list[ast.stmt]:
    """Blank lines in front keep the line numbers of the cell."""
    try:
        tree = ast.parse("\n" * offset + source)
    except SyntaxError:
        blank = source[: len(source) - len(source.lstrip())].count("\n")
        tree = ast.parse("\n" * (offset + blank) + transform(source))
    nodes = []
    for node in tree.body:
        if (body := _magic_body(node)) is not None:
            nodes += _parse(body, node.lineno)
        elif isinstance(node, ast.Import):  # In `import pandas, math`, only the first fails.
            nodes += [ast.copy_location(ast.Import([name]), node) for name in node.names]
        else:
            nodes.append(node)
    return nodes


def _syntax_fault(error: Exception, cell: int) -> Fault:
    text = str(getattr(error, "msg", error))[:MAX_TEXT]
    return Fault(type(error).__name__, text, cell, getattr(error, "lineno", None) or 1)


@cache
def statements_of(cell: int, source: str) -> list[Statement]:
    lines = source.split("\n")
    try:
        nodes = _parse(source.removeprefix("\ufeff"))
    except Exception as error:  # Besides SyntaxError: null bytes, or nesting too deep to parse.
        return [Statement(cell, 1, len(lines), source, fault=_syntax_fault(error, cell))]
    statements = []
    for node in nodes:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
        last = node.end_lineno or first
        statement = Statement(cell, first, last, "\n".join(lines[first - 1 : last]), node)
        try:
            statement.code = compile(ast.Module([node], []), f"<cell {cell}>", "exec", FLAGS, True)
        except (SyntaxError, RecursionError) as error:
            statement.fault = _syntax_fault(error, cell)
        statements.append(statement)
    return statements
