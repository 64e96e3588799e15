"""What feedback says about the notebook itself: its own lines, failed statements, stray work."""

import re

from autograder.kit.answers import letters_of
from autograder.kit.messages import Message
from autograder.kit.questions import Question
from autograder.kit.values import same_numbers
from autograder.records import Code, Mark, Notebook
from autograder.sandbox.wire import Ready

MAX_CODE, MAX_LINE = 6000, 200
ANSWER_LABEL = re.compile(r"^\W*(?:my answer|mitt svar|answer|svar)(?:[ _]?\d+)?\W*", re.I)


def _lines(notebook: Notebook, cell: int, first: int, last: int) -> str:
    if not 0 < cell <= len(notebook.cells) or first < 1:
        return ""
    return "\n".join(notebook.cells[cell - 1].source.split("\n")[first - 1 : last])


def _quote(notebook: Notebook, message: Message) -> None:
    """Cell numbers are not shown in Jupyter, so the line itself is."""
    if "line" in message.values:
        cell, line = int(message.values["cell"]), int(message.values["line"])
        message.values["code"] = _lines(notebook, cell, line, line).strip()[:MAX_LINE]


def _text_cell_with_work(notebook: Notebook, question: Question, given: set[str]) -> int | None:
    """A text cell in which the student wrote this function, or an answer next to its question."""
    named = re.compile(rf"\b{question.id}\b")
    near = {n for n, cell in enumerate(notebook.cells, 1) if named.search(cell.source)}
    written = re.compile(rf"\bdef {question.id}\b|\b{question.id}\W{{0,3}}[=:]")
    found = []
    for number, cell in enumerate(notebook.cells, 1):
        own = [x for x in cell.source.split("\n") if x not in given] if cell.kind == "text" else []
        if any(map(written.search, own)):
            return number
        if near and any(letters_of(question, ANSWER_LABEL.sub("", x[:MAX_LINE])) for x in own):
            found.append((min(abs(number - each) for each in near), number))
    return min(found)[1] if found and min(found)[0] <= 2 else None


def _stray_work(
    notebook: Notebook, question: Question, ready: Ready, given: set[str]
) -> list[Message]:
    if cell := _text_cell_with_work(notebook, question, given):
        return [Message("in-text-cell", {"name": question.id, "cell": str(cell)})]
    found = [(name, ready.values.get(name)) for name in question.binds]
    values = {name: outcome.parts for name, outcome in found if outcome and outcome.parts}
    if all(parts[0] is None for parts in values.values()):
        return []
    expected = dict(zip(question.binds, question.probes[0].expected, strict=False))
    right = all(same_numbers(parts[0], expected[name]) for name, parts in values.items())
    names = {"name": question.id, "variables": ", ".join(values)}
    return [Message("top-level-right" if right else "top-level-wrong", names)]


def add_remarks(
    marks: dict[str, Mark],
    questions: dict[str, Question],
    notebook: Notebook,
    ready: Ready,
    given: set[str],
) -> list[Message]:
    """Complete the marks, and return the notes on the whole. `given` are the handouts' lines."""
    for name, mark in marks.items():
        if name in ready.lines and questions[name].kind == "function":
            cell, first, last = ready.lines[name]
            mark.code = Code(cell, first, _lines(notebook, cell, first, last)[:MAX_CODE])
        if name in ready.reused:
            mark.notes.append(Message("name-reused", {"name": name}))
        if mark.mistakes == ["not-attempted"]:
            mark.details[:0] = _stray_work(notebook, questions[name], ready, given)
        for message in mark.details:
            _quote(notebook, message)
    notes = []
    for kind, fault in ready.failures[:5]:
        error = f"{fault.type}: {fault.text}" if fault.text else fault.type
        values = {"cell": str(fault.cell), "line": str(fault.line), "error": error}
        known = kind in ("syntax-error", "import-not-allowed", "timeout", "raised")
        notes.append(Message(f"statement-{kind if known else 'crashed'}", values))
        _quote(notebook, notes[-1])
    return notes
