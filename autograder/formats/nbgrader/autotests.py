"""Expanding `### AUTOTEST` lines into assertions, as `nbgrader generate_assignment` does.

The templates in `autotests.yml` say what to assert about an expression. The expected values come
from running the instructor's own notebook, which is trusted and therefore not confined.
"""

import hashlib
import json
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import jinja2
import msgspec
import yaml
from msgspec import Struct

from autograder.files.sources import read_text
from autograder.formats.nbgrader.assignment import NbgraderAssignment, copy_support_files
from autograder.formats.nbgrader.course import CourseSettings
from autograder.formats.nbgrader.source import CellRole, SourceCell, SourceNotebook, with_release
from autograder.model.errors import UserError

Evaluate = Callable[[str], str]  # runs code, and returns the text that Jupyter shows for its value
# This reads one piece of code from each line of its input, and answers with a line of JSON.
KERNEL = """
import json, os, runpy, sys
requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0), os.dup2(2, 1)
os.environ.update(MPLBACKEND="agg", IPYTHONDIR=sys.argv[2])
runpy.run_path(sys.argv[1])["provide_nose_tools"]()
from IPython.core.interactiveshell import InteractiveShell
from IPython.lib.pretty import pretty
InteractiveShell.enable_matplotlib = lambda self, gui=None: (gui, "agg")
shell = InteractiveShell.instance()
for line in requests:
    done = shell.run_cell(json.loads(line))
    error = done.error_before_exec or done.error_in_exec
    shown = f"{type(error).__name__}: {error}" if error else pretty(done.result)
    print(json.dumps([bool(error), shown]), file=replies, flush=True)
"""


class CheckTemplate(Struct):
    """One thing to assert about an expression, and the message if it does not hold."""

    test: str
    fail: str


class AutotestTemplates(Struct):
    """What `autotests.yml` has for one kernel. Each text is a Jinja template."""

    dispatch: str
    normalize: str
    check: str
    templates: dict[str, list[CheckTemplate]]
    hash: str | None = None
    setup: str | None = None
    success: str | None = None


def _is_directive(line: str, course: CourseSettings) -> bool:
    return course.autotest_marker in line and line.lstrip().startswith("#")


def has_autotests(cell: SourceCell, course: CourseSettings) -> bool:
    """Return whether the cell has an AUTOTEST line that is still to be expanded."""
    return cell.is_code and any(_is_directive(x, course) for x in cell.cell.source.split("\n"))


def _templates(assignment: NbgraderAssignment, notebook: SourceNotebook) -> AutotestTemplates:
    name = assignment.course.autotest_filename
    if not (path := assignment.nearest(name)):
        raise UserError(
            f"{notebook.path}: has AUTOTEST lines, but there is no {name} beside it or in "
            f"{assignment.course.root}."
        )
    try:
        return msgspec.convert(yaml.safe_load(read_text(path))[notebook.kernel], AutotestTemplates)
    except (KeyError, TypeError):
        raise UserError(f"{path}: has no templates for the kernel {notebook.kernel}.") from None
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise UserError(f"{path}: cannot be read: {' '.join(str(error).split())}") from None


@contextmanager
def _kernel(assignment: NbgraderAssignment, python: str) -> Iterator[Evaluate]:
    """Start IPython beside a copy of the support files, and yield a function that runs code there.

    That function raises `ValueError` if the code fails, or if the notebook's time is up.
    """
    nose_tools = Path(__file__).parent / "worker" / "nose_tools.py"
    with tempfile.TemporaryDirectory(prefix="autograder-") as top:
        (folder := Path(top, "work")).mkdir()
        copy_support_files(assignment.support_files, folder)
        command = [python, "-c", KERNEL, str(nose_tools), top]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere, cwd=folder)

        def evaluate(code: str) -> str:
            assert process.stdin and process.stdout
            with suppress(OSError):
                process.stdin.write(json.dumps(code).encode() + b"\n")
                process.stdin.flush()
            failed, shown = json.loads(process.stdout.readline() or '[true, "it did not finish"]')
            if failed:
                raise ValueError(shown)
            return str(shown).strip('"').strip("'")

        timer = threading.Timer(assignment.limits.notebook_seconds, process.kill)
        timer.start()
        try:
            yield evaluate
        finally:
            timer.cancel()
            process.kill()
            process.communicate()


def _render(template: str, **values: str) -> str:
    return str(jinja2.Template(template).render(values))


def _checks(snippet: str, salt: str, stock: AutotestTemplates, evaluate: Evaluate) -> Iterator[str]:
    """Yield the assertions about one expression. With a `salt`, they compare hashes."""
    kind = evaluate(_render(stock.dispatch, snippet=snippet))
    if (templates := stock.templates.get(kind, stock.templates.get("default"))) is None:
        raise ValueError(f'the templates have neither "{kind}" nor "default"')
    if salt and not stock.hash:
        raise ValueError('the templates have no "hash"')
    for each in templates:
        test = _render(stock.normalize, snippet=each.test)
        test = _render(stock.hash, snippet=test, salt=salt) if salt and stock.hash else test
        test, message = _render(test, snippet=snippet), _render(each.fail, snippet=snippet)
        message = message.replace('"', '\\"')
        yield _render(stock.check, snippet=test, value=evaluate(test), message=message)


def _expanded_source(
    cell: SourceCell,
    index: int,
    course: CourseSettings,
    stock: AutotestTemplates,
    evaluate: Evaluate,
) -> str:
    """Run a code cell, and return its text with assertions in place of its AUTOTEST lines.

    `index` is its position in the notebook, from 0, which nbgrader's salts depend on.
    """
    source = cell.cell.source
    salt = int(hashlib.sha256(f"{source}{index}".encode()).hexdigest(), 16) % 10**6
    lines, unrun, setup = [], [], stock.setup
    for line in source.split("\n"):
        if not _is_directive(line, course):
            lines.append(line)
            unrun.append(line)
            continue
        evaluate("\n".join([*unrun, setup or ""]))
        lines += [setup] if setup else []
        unrun, setup = [], None
        before, _, snippets = line.partition(course.autotest_marker)
        is_hashed = course.hashed_marker in before
        for snippet in filter(None, map(str.strip, snippets.split(";"))):
            salt += is_hashed
            lines += [*_checks(snippet, f"{salt:x}" if is_hashed else "", stock, evaluate), ""]
    evaluate("\n".join(unrun))
    if stock.success and cell.role is CellRole.TEST and course.autotest_marker in source:
        lines.append(stock.success)
    return "\n".join(lines)


def expanded(
    assignment: NbgraderAssignment, notebook: SourceNotebook, python: str
) -> SourceNotebook:
    """Return the notebook with its AUTOTEST lines expanded by the interpreter `python`.

    A notebook that has none is not run. Raise `UserError` if a cell fails.
    """
    course, cells = assignment.course, list(notebook.cells)
    needing = [index for index, cell in enumerate(cells) if has_autotests(cell, course)]
    if not needing:
        return notebook
    stock = _templates(assignment, notebook)
    with _kernel(assignment, python) as evaluate:
        for index, cell in enumerate(cells[: needing[-1] + 1]):
            if cell.is_code:
                try:
                    source = _expanded_source(cell, index, course, stock, evaluate)
                except (ValueError, jinja2.TemplateError) as error:
                    raise UserError(
                        f"{notebook.path}, cell {cell.grade_id or index + 1}: AUTOTEST cannot be "
                        f"expanded, as your solution fails: {error}."
                    ) from None
                written = msgspec.structs.replace(cell.cell, source=source)
                cells[index] = with_release(replace(cell, cell=written), course)
    return replace(notebook, cells=tuple(cells))
