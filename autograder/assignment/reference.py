"""`reference.py`: the one solution, as text for the lesson and as code for the judge."""

import ast
import textwrap
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from autograder.assignment.errors import blaming, error_at, read_text
from autograder.assignment.markers import has_marker, leaves_open

BEGIN, END = "# BEGIN SOLUTION", "# END SOLUTION"


def names_in(nodes: list[ast.stmt], context: type[ast.expr_context]) -> list[str]:
    """The variables that these statements read (`ast.Load`) or assign (`ast.Store`)."""
    found = [
        node
        for statement in nodes
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, context)
    ]
    found.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in found))


@dataclass
class Definition:
    """A top-level function or assignment."""

    path: Path
    node: ast.stmt
    file_lines: list[str]

    @property
    def lines(self) -> list[str]:
        return self.file_lines[self.node.lineno - 1 : self.node.end_lineno]

    @property
    def source(self) -> str:
        return "\n".join(line for line in self.lines if line.strip() not in (BEGIN, END))

    @property
    def is_marked(self) -> bool:
        """Whether it has a solution's marker, or stands between two."""
        above = self.file_lines[: self.node.lineno - 1]
        return any(map(has_marker, self.lines)) or leaves_open(above)

    @property
    def function(self) -> ast.FunctionDef:
        if not isinstance(self.node, ast.FunctionDef):
            raise error_at(self.path, self.node.lineno, "this should be a function.")
        return self.node

    @property
    def parameters(self) -> list[str]:
        return [parameter.arg for parameter in self.function.args.args]

    @property
    def results(self) -> list[str]:
        """The names in the function's last line, `return a, b`."""
        last = self.function.body[-1]
        if not isinstance(last, ast.Return) or last.value is None:
            raise error_at(self.path, last.lineno, "end the function with a `return` line.")
        values = last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
        names = [value.id for value in values if isinstance(value, ast.Name)]
        if len(names) < len(values):
            raise error_at(self.path, last.lineno, "return plain names: the stub keeps this line.")
        return names

    @property
    def region(self) -> tuple[int, int]:
        """The line numbers of the function's two markers."""
        marks = [
            (line.strip(), number)
            for number, line in enumerate(self.lines, self.node.lineno)
            if line.strip() in (BEGIN, END)
        ]
        if [mark for mark, _ in marks] != [BEGIN, END]:
            cause = f"put one `{BEGIN}` and one `{END}` in the function, above its `return` line."
            raise error_at(self.path, marks[-1][1] if marks else self.node.lineno, cause)
        return marks[0][1], marks[1][1]

    @property
    def secret_lines(self) -> list[str]:
        begin, end = self.region
        return self.file_lines[begin : end - 1]

    def body(self, prompt: str | None) -> str:
        """From the first marker on: the solution, or with a prompt the stub that replaces it."""
        begin, end = self.region
        after = self.file_lines[end : self.node.end_lineno]
        middle = self.secret_lines
        if prompt is not None:
            statements = self.function.body
            needed = names_in([s for s in statements if s.lineno > end], ast.Load)
            made = names_in([s for s in statements if begin < s.lineno < end], ast.Store)
            indent = " " * statements[-1].col_offset
            middle = [f"{indent}# {prompt}", *(f"{indent}{n} = ..." for n in made if n in needed)]
        first = self.function.body[bool(ast.get_docstring(self.function))].lineno
        return textwrap.dedent("\n".join(self.file_lines[first - 1 : begin - 1] + middle + after))


class Reference:
    """The definitions of these files. A later file builds on the earlier ones."""

    def __init__(self, paths: list[Path]) -> None:
        self.trees: dict[Path, ast.Module] = {}
        self.definitions: dict[str, Definition] = {}
        for path in paths:
            text = read_text(path).expandtabs(4)
            with blaming(path):
                self.trees[path] = ast.parse(text, str(path))
            for node in self.trees[path].body:
                is_function = isinstance(node, ast.FunctionDef)
                for name in [node.name] if is_function else names_in([node], ast.Store):  # type: ignore[attr-defined]
                    self.definitions[name] = Definition(path, node, text.split("\n"))

    @cached_property
    def variables(self) -> dict[str, Any]:
        variables: dict[str, Any] = {}
        for path, tree in self.trees.items():
            with blaming(path):
                exec(compile(tree, str(path), "exec"), variables)
        return variables

    @cached_property
    def functions(self) -> list[str]:
        return [n for n, d in self.definitions.items() if isinstance(d.node, ast.FunctionDef)]

    def reach(self, name: str) -> list[str]:
        """The function and all that it calls, directly or not."""
        found = [name]
        for caller in found:
            used = names_in([self.definitions[caller].node], ast.Load)
            found += [each for each in used if each in self.functions and each not in found]
        return found
