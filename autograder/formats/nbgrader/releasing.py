"""Writing the students' copy of a source notebook, as `nbgrader generate_assignment` does."""

import json
from collections.abc import Callable
from typing import Any

from autograder.formats.nbgrader.course import CourseSettings
from autograder.formats.nbgrader.source import (
    ANSWERS,
    GRADED,
    LATEST_SCHEMA,
    CellRole,
    SourceCell,
    SourceNotebook,
    parse_source,
)


def _marks(cell: SourceCell) -> dict[str, Any]:
    """Return the cell's nbgrader metadata in the latest schema."""
    marks = {
        "schema_version": LATEST_SCHEMA,
        "grade_id": cell.grade_id,
        "grade": cell.role in (CellRole.TEST, CellRole.MANUAL),
        "solution": cell.role in ANSWERS,
        "locked": cell.role not in ANSWERS,
        "task": cell.role is CellRole.TASK,
    }
    return marks | ({"points": cell.points} if cell.role in GRADED else {})


def notebook_file(
    notebook: SourceNotebook, course: CourseSettings, text_of: Callable[[SourceCell], str]
) -> bytes:
    """Return the notebook's file with its header and footer, and without outputs.

    `text_of` gives each cell's text, such as its `released` one.
    """
    paths = [course.root / course.header] * bool(course.header) + [notebook.path]
    paths += [course.root / course.footer] * bool(course.footer)
    files = {path: parse_source(path, outputs=True) for path in paths}
    stored = [cell for path in paths for cell in files[path].json_cells]
    cells = []
    for number, (cell, original) in enumerate(zip(notebook.cells, stored, strict=True), 1):
        tags = {key: x for key, x in cell.cell.metadata.items() if key == "tags"}
        written: dict[str, Any] = {
            "cell_type": "raw" if original["cell_type"] == "raw" else "markdown",
            "id": f"cell-{number}",
            "metadata": tags | ({"nbgrader": _marks(cell)} if cell.grade_id else {}),
            "source": text_of(cell).splitlines(keepends=True),
        }
        if cell.is_code:
            written |= {"cell_type": "code", "execution_count": None, "outputs": []}
        elif not cell.hidden_lines:  # Its pictures are kept only if none can be a solution's.
            written |= {key: original[key] for key in ("source", "attachments") if key in original}
        cells.append(written)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    tree = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(tree, indent=1).encode() + b"\n"


def released_file(notebook: SourceNotebook, course: CourseSettings) -> bytes:
    """Return the file that students get: no solutions, hidden tests or mark schemes."""
    return notebook_file(notebook, course, lambda cell: cell.released)
