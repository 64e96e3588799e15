"""One function, class, method or variable of `reference.py`, and the stub that is made of it."""

import ast
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from autograder.files.names import OrderedNames, names_of_statements
from autograder.files.sources import error_at
from autograder.formats.lesson.assignment.markers import has_marker, leaves_open

BEGIN, END = "# BEGIN SOLUTION", "# END SOLUTION"
CODE = ast.FunctionDef | ast.ClassDef


def _statements_between(node: ast.AST, begin: int, end: int) -> Iterator[ast.stmt]:
    """Yield the outermost statements inside `node` that start between these two line numbers."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt) and begin < child.lineno < end:
            yield child
        else:
            yield from _statements_between(child, begin, end)


@dataclass(eq=False)
class Definition:
    """A top-level statement of `reference.py`, or a method of a class there."""

    path: Path
    node: ast.stmt
    file_lines: list[str]
    owner: str = ""  # a method's class

    @property
    def first_line(self) -> int:
        """The number of the definition's first line, counting any decorators."""
        return min(each.lineno for each in [self.node, *getattr(self.node, "decorator_list", ())])

    @property
    def last_line(self) -> int:
        """The number of the definition's last line, counting an `# END SOLUTION` just below it."""
        last = self.node.end_lineno or self.node.lineno
        below = takewhile(lambda line: line.strip()[:1] in "#", self.file_lines[last:])
        inside = " " * (self.node.col_offset + 1)
        ends = (
            n for n, x in enumerate(below, last + 1) if x.startswith(inside) and x.strip() == END
        )
        return next(ends, last)

    @property
    def lines(self) -> list[str]:
        """The definition's lines of source, markers included."""
        return self.file_lines[self.first_line - 1 : self.last_line]

    @cached_property
    def names(self) -> OrderedNames:
        """The global names that this statement defines and reads."""
        return names_of_statements(self.node)

    @property
    def methods(self) -> list["Definition"]:
        """The definitions of a class's methods, or [] if this is not a class."""
        if not isinstance(self.node, ast.ClassDef):
            return []
        nodes = (node for node in self.node.body if isinstance(node, ast.FunctionDef))
        return [Definition(self.path, node, self.file_lines, self.node.name) for node in nodes]

    @property
    def name(self) -> str:
        """The function's name, or for a method one such as `Layer.forward`."""
        return f"{self.owner}.{self.function.name}".lstrip(".")

    @property
    def solutions(self) -> list["Definition"]:
        """The parts that students write: the function itself, or a class's marked methods."""
        if isinstance(self.node, ast.FunctionDef):
            return [self]
        marked = [each for each in self.methods if each.is_marked]
        if isinstance(self.node, ast.ClassDef) and not marked:
            cause = f"put `{BEGIN}` and `{END}` in each method that students write."
            raise error_at(self.path, self.node.lineno, cause)
        return marked

    @property
    def statements(self) -> list[ast.stmt]:
        """The statements that a known mistake may replace: a function's body, or this statement."""
        if isinstance(self.node, ast.ClassDef):
            raise ValueError(f'name the method, as in variants."{self.node.name}.METHOD".')
        return self.node.body if isinstance(self.node, ast.FunctionDef) else [self.node]

    @property
    def source(self) -> str:
        """The definition's source, without its BEGIN and END SOLUTION lines."""
        return "\n".join(line for line in self.lines if line.strip() not in (BEGIN, END))

    @property
    def is_marked(self) -> bool:
        """Whether the definition holds a solution's marker, or stands between a pair of them."""
        above = self.file_lines[: self.node.lineno - 1]
        return any(map(has_marker, self.lines)) or leaves_open(above)

    @property
    def function(self) -> ast.FunctionDef:
        """The function's syntax tree. Raises `UserError` if this is not a function."""
        if not isinstance(self.node, ast.FunctionDef):
            raise error_at(self.path, self.node.lineno, "this should be a function.")
        return self.node

    @property
    def parameters(self) -> list[str]:
        """The names of the function's parameters, or [] if this is not a function."""
        is_function = isinstance(self.node, ast.FunctionDef)
        return [parameter.arg for parameter in self.function.args.args] if is_function else []

    @property
    def results(self) -> list[str]:
        """The names in the function's last line, `return a, b`, or [] without such a line."""
        last = self.node.body[-1] if isinstance(self.node, ast.FunctionDef) else None
        if not isinstance(last, ast.Return) or last.value is None:
            return []
        values = last.value.elts if isinstance(last.value, ast.Tuple) else [last.value]
        names = [value.id for value in values if isinstance(value, ast.Name)]
        if len(names) < len(values):
            raise error_at(self.path, last.lineno, "return plain names: the stub keeps this line.")
        return names

    @property
    def region(self) -> tuple[int, int]:
        """The line numbers of the function's `# BEGIN SOLUTION` and `# END SOLUTION`."""
        marks = [
            (line.strip(), number)
            for number, line in enumerate(self.lines, self.first_line)
            if line.strip() in (BEGIN, END)
        ]
        if [mark for mark, _ in marks] != [BEGIN, END]:
            cause = f"put one `{BEGIN}` and one `{END}` in the function, above its `return` line."
            raise error_at(self.path, marks[-1][1] if marks else self.node.lineno, cause)
        return marks[0][1], marks[1][1]

    @property
    def secret_lines(self) -> list[str]:
        """The lines between the function's two markers, which students must not get."""
        begin, end = self.region
        return self.file_lines[begin : end - 1]

    def _stub_lines(self, prompt: str) -> list[str]:
        """Return the lines that replace the solution in the handout: `prompt`, and placeholders.

        `prompt` is the text of the comment that tells the student to write here.
        """
        begin, end = self.region
        inside = list(_statements_between(self.node, begin, end))
        needed = names_of_statements(*_statements_between(self.node, end, self.last_line + 1)).read
        lines = [f"{x} = ..." for x in names_of_statements(*inside).defined if x in needed]
        if self.owner or not (self.results and lines):  # No `...` would show that it is unwritten.
            lines = ["raise NotImplementedError"]
        indent = " " * (inside or self.function.body)[0].col_offset
        return [indent + line for line in [f"# {prompt}", *lines]]

    def _source_from(self, first: int, prompt: str) -> str:
        """Return the source from line `first` on: with stubs if given a `prompt`, else solved."""
        lines = self.file_lines[: self.last_line]
        for each in reversed(self.solutions if self.is_marked or not self.owner else []):
            begin, end = each.region
            lines[begin - 1 : end] = each._stub_lines(prompt) if prompt else each.secret_lines
        return textwrap.dedent("\n".join(lines[first - 1 :]))

    def body(self, prompt: str) -> str:
        """Return the function's code below its docstring: a stub with `prompt`, or solved if ""."""
        first = self.function.body[bool(ast.get_docstring(self.function))].lineno
        return self._source_from(min(first, self.region[0]) if self.is_marked else first, prompt)

    def whole(self, prompt: str) -> str:
        """Return a whole class's source: its methods as stubs with `prompt`, or solved if ""."""
        return self._source_from(self.first_line, prompt)
