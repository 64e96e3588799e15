"""Quoting a student's own lines in feedback."""

from autograder.model.notebook import Notebook
from autograder.selfcheck.messages import Message

MAX_LINE = 200


def notebook_lines(notebook: Notebook, cell: int, first: int, last: int) -> str:
    """Return lines `first` to `last` of a cell, all counted from 1, or "" if they do not exist."""
    if not 0 < cell <= len(notebook.cells) or first < 1:
        return ""
    return "\n".join(notebook.cells[cell - 1].source.split("\n")[first - 1 : last])


def with_line(notebook: Notebook, message: Message) -> Message:
    """Return the message with the source line that it points at added as its value `code`.

    Jupyter shows no cell numbers, so feedback quotes the line. A message without a line is
    unchanged. In work of several files, the cell is counted within its file, which is named.
    """
    if "line" not in message.values:
        return message
    cell, line = int(message.values["cell"]), int(message.values["line"])
    code = notebook_lines(notebook, cell, line, line).strip()[:MAX_LINE]
    values = message.values | {"code": code}
    if part := next((each for each in notebook.parts if each.own_number(cell)), None):
        values["cell"] = f"{part.own_number(cell)} ({part.path})"
        if message.id == "at-cell" and not part.is_notebook:
            return Message("at-file", values | {"file": part.path})
    return Message(message.id, values)


def notes_on_missing_files(notebook: Notebook) -> list[Message]:
    """Return a note for the student on each expected file that is missing or had another name."""
    return [
        Message("part-renamed", {"name": part.path, "file": part.renamed})
        if part.found
        else Message("part-missing", {"name": part.path})
        for part in notebook.parts
        if part.renamed or not part.found
    ]
