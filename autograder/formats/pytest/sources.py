"""Finding single tests in the source of a test file, and cutting them out of it."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator

from autograder.files.digests import digest_of, digest_of_code
from autograder.files.names import names_of_statements

GONE = "\0"  # stands for a line that was cut
Function = ast.FunctionDef | ast.AsyncFunctionDef


def functions_in(
    parent: ast.Module | ast.ClassDef, prefix: str = ""
) -> Iterator[tuple[str, Function, ast.Module | ast.ClassDef]]:
    """Yield the name (as in "TestAdd::test_zero"), node and parent of each function or method."""
    for node in list(parent.body):
        if isinstance(node, Function):
            yield prefix + node.name, node, parent
        elif isinstance(node, ast.ClassDef):
            yield from functions_in(node, f"{prefix}{node.name}::")


def digest_of_test(source: str, node: str) -> str:
    """Return a digest of the test `node` and all else in its file's `source` but the other tests.

    So mending one test leaves the overrides of the others in force.
    """
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # Only the course's Python can read it.
        return digest_of(source)
    for _, function, parent in functions_in(tree):
        is_other = function.name.startswith("test") and function.name != node.rpartition("::")[2]
        if is_other and source.count(function.name) == 1:
            parent.body.remove(function)
            parent.body = parent.body or [ast.Pass()]
    return digest_of_code(ast.unparse(tree))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _lines(node: ast.stmt) -> range:
    """Return the line numbers of a statement, with those of its decorators."""
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or first) + 1)


class CutFile:
    """A Python file from which statements are being cut. The rest keeps its layout."""

    def __init__(self, source: str) -> None:
        self.source, self.tree = source, ast.parse(source)
        self._lines = source.split("\n")
        self.removed: list[ast.stmt] = []

    def cut(self, node: ast.stmt, parent: ast.Module | ast.ClassDef) -> None:
        """Cut a statement of `parent`, with its own comments just above and below it."""
        parent.body.remove(node)
        self.removed.append(node)
        numbers, deeper = [*_lines(node)], node.col_offset + 1
        while numbers[0] > 1 and self._lines[numbers[0] - 2].lstrip().startswith("#"):
            numbers.insert(0, numbers[0] - 1)
        for line in self._lines[numbers[-1] :]:
            if line.strip() and not (line[:deeper].isspace() and line.lstrip().startswith("#")):
                break
            numbers.append(numbers[-1] + 1)
        for number in numbers:
            self._lines[number - 1] = GONE
        if isinstance(parent, ast.ClassDef) and not parent.body:
            self._lines[numbers[0] - 1] = " " * node.col_offset + "pass\n"

    @property
    def text(self) -> str:
        """What is left of the file."""
        if not self.removed:
            return self.source
        return "\n".join(line for line in self._lines if line != GONE).rstrip("\n") + "\n"


def cut_unused(files: Collection[CutFile]) -> None:
    """Cut each function, class, fixture and constant that only the cut statements have used."""
    while True:
        cut = _words(" ".join(ast.unparse(node) for file in files for node in file.removed))
        statements = [(file, node) for file in files for node in file.tree.body]
        uses = Counter(word for _, node in statements for word in _words(ast.unparse(node)))
        unused = [
            (file, node)
            for file, node in statements
            if (names := names_of_statements(node).defined)
            and all(x in cut and uses[x] == 1 and not x.lower().startswith("test") for x in names)
            and not re.search(r"autouse|TestCase", ast.unparse(node))
        ]
        if not unused:
            return
        for file, node in unused:
            file.cut(node, file.tree)
