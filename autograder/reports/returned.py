"""The file that goes back through an LMS: a page, or the student's own work with feedback in it."""

import codecs
import json
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from autograder.files.zips import zipped
from autograder.model.assignment import PublicAssignment
from autograder.model.results import FinalGrade
from autograder.reports.feedback import Feedback, Section, printable
from autograder.reports.pages import render

TAG = "autograder-feedback"


def returned_file(
    assignment: PublicAssignment, members: list[FinalGrade], suffix: str, own: bytes
) -> bytes | None:
    """For a student, or for a group's `members`. None if a file with this `suffix` cannot hold it.

    `own` is the notebook or script that was graded, if any.
    """
    page, notebook = _feedback_for(assignment, members), _read_notebook(own)
    if suffix == ".html":
        return render("feedback.html", page=page).encode()
    if suffix == ".zip":
        files = {"feedback.html": render("feedback.html", page=page).encode()}
        if notebook:
            name = re.sub(r"[^\w -]+", "_", PurePosixPath(page.record.source).stem)[:100]
            files[f"{name}.ipynb"] = _with_feedback(page, notebook)
        return zipped(files)
    if notebook or suffix == ".ipynb":
        empty = {"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
        return _with_feedback(page, notebook or empty)
    if suffix == ".py":
        comments = "".join(
            f"# {'    ' * (kind == 'text')}{printable(x)}\n" for kind, x in page.lines()
        )
        return f"{comments}\n".encode() + own.removeprefix(codecs.BOM_UTF8)
    return None


def _feedback_for(assignment: PublicAssignment, members: list[FinalGrade]) -> Feedback:
    """A group's file holds only what is the same for all its members."""
    first = members[0]
    if len(members) == 1:
        return Feedback(assignment, first)
    overrides = {
        name: override
        for name, override in first.overrides.items()
        if all(override.looks_like(other.overrides.get(name)) for other in members)
    }
    same_time = all(other.lateness == first.lateness for other in members)
    late = all(other.late for other in members)
    record = replace(first.record, student=first.record.group, name="", late=late)
    shared = FinalGrade(record, overrides, first.lateness if same_time else None)
    return Feedback(assignment, shared, any(other.total != shared.total for other in members))


def _read_notebook(data: bytes) -> dict[str, Any] | None:
    """As leniently as it was graded, and with all that it holds. Not of formats before 4."""
    with suppress(ValueError, RecursionError):
        tree = json.loads(data, strict=False)
        if isinstance(tree, dict) and isinstance(tree.get("cells"), list) and tree["cells"]:
            return tree
    return None


def _with_feedback(page: Feedback, notebook: dict[str, Any]) -> bytes:
    cells = notebook["cells"]
    under: dict[int, list[Section]] = defaultdict(list)
    for section in page.sections:
        under[_cell_number(section, cells)].append(section)
    annotated, taken = [], {str(cell.get("id")) for cell in cells if not _is_feedback(cell)}
    for number, cell in enumerate([None, *cells]):
        if cell is not None and not _is_feedback(cell):  # It may have been returned before.
            annotated.append(cell)
        if number == 0 or number in under:
            html = render("feedback.cell.html", page=page, sections=under[number], top=not number)
            new = {"cell_type": "markdown", "metadata": {"tags": [TAG]}, "source": _inert(html)}
            if notebook.get("nbformat_minor") not in range(5):
                new["id"] = f"{TAG}-{number}{'-new' * (f'{TAG}-{number}' in taken)}"
            annotated.append(new)
    return json.dumps(notebook | {"cells": annotated}, indent=1).encode() + b"\n"


def _is_feedback(cell: dict[str, Any]) -> bool:
    return cell["cell_type"] == "markdown" and cell.get("metadata") == {"tags": [TAG]}


def _inert(html: str) -> str:
    """As one line, which Markdown leaves alone, and without the marks that begin a formula."""
    one_line = re.sub(r"(?<=>)\n\s*(?=<)", "", html.strip())
    return re.sub(r"[\n\r$\\`]", lambda found: f"&#{ord(found[0])};", one_line)


def _cell_number(section: Section, cells: list[dict[str, Any]]) -> int:
    """The cell that a question's feedback goes under, counted from 1, or 0 for the top."""
    if section.mark.written:
        return min(section.mark.written.cell, len(cells))
    if section.mark.code and 0 < section.mark.code.cell <= len(cells):
        return section.mark.code.cell
    name = re.escape(section.id)
    code = [
        (number, "".join(cell.get("source") or ""))
        for number, cell in enumerate(cells, 1)
        if cell["cell_type"] == "code"
    ]
    otter_check = rf"""^[^#\n]*\.check\(\s*["'](?:[^"'\n]*/)?{name}(?:\.py)?["']"""
    for pattern in (otter_check, rf"^(def {name}\(|{name} *=)", rf"^check\({name}\)"):
        if found := [number for number, source in code if re.search(pattern, source, re.M)]:
            return found[-1]
    return 0
