"""What we add to JupyterLite: a front page that opens the notebook, and a bar above it."""

import re
from pathlib import Path
from urllib.parse import urlencode

from autograder.model.assignment import PublicAssignment
from autograder.platforms.engine_files import read
from autograder.platforms.web.pyodide import PYTHON
from autograder.platforms.writing import Files
from autograder.reports.pages import environment

HERE = Path(__file__).resolve().parent
NOTEBOOK_PAGE = "notebooks/index.html"


def around(
    notebook_page: bytes, assignment: PublicAssignment, language: str, lacking: list[str]
) -> Files:
    """Return our front page, style and script, and the `notebook_page` with our bar added.

    `lacking` names the packages that the lesson allows, but the site does not have.
    """
    file = f"{assignment.name}.ipynb"
    context = {
        "language": language,
        "python": PYTHON,
        "title": assignment.title[language],
        "link": f"{NOTEBOOK_PAGE}?{urlencode({'path': file})}",
        "values": {"file": file, "names": ", ".join(lacking)},
        "say": lambda name: assignment.wording(f"web-{name}", language),
    }

    def render(template: str) -> bytes:
        return environment().from_string(read(HERE / template).decode()).render(context).encode()

    with_bar = re.sub(rb"<body[^>]*>", lambda tag: tag[0] + render("bar.html"), notebook_page)
    return {
        "index.html": render("index.html"),
        NOTEBOOK_PAGE: with_bar,
        **{name: read(HERE / name) for name in ("lesson.css", "lesson.js")},
    }
