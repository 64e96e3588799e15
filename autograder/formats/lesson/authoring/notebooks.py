"""A notebook as an `.ipynb` file, byte for byte the same each time."""

from collections.abc import Callable

import nbformat
from nbconvert import NotebookExporter
from nbformat import v4

from autograder.model.notebook import Notebook


def notebook_text(assignment: str, notebook: Notebook) -> str:
    """Return the notebook as `.ipynb` JSON, with the assignment's name in its metadata."""
    make: dict[str, Callable[..., object]] = {
        "code": v4.new_code_cell,
        "text": v4.new_markdown_cell,
    }
    cells = [
        make[cell.kind](cell.source, id=f"cell-{n}") for n, cell in enumerate(notebook.cells, 1)
    ]
    metadata = {
        "autograder": {"assignment": assignment, "language": notebook.language},
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {
            "name": "python",
            "file_extension": ".py",
            "nbconvert_exporter": "python",
        },
    }
    node = nbformat.from_dict(
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    )
    text: str = NotebookExporter().from_notebook_node(node)[0]
    return text
