"""`lesson.LANGUAGE.md`: Markdown with code cells, filled in from the reference."""

import re
import textwrap
from collections.abc import Callable, Mapping
from pathlib import Path

from autograder.files.question_blocks import BEGIN, END, NAME
from autograder.files.sources import error_at, read_text
from autograder.formats.lesson.answer_formats import answer_format
from autograder.formats.lesson.assignment.definition import Definition
from autograder.formats.lesson.assignment.fences import CLOSE, OPEN, code_cells_in, fences_in
from autograder.formats.lesson.assignment.giveaways import CHECK, is_secret, refuse_markers_in_stub
from autograder.formats.lesson.assignment.markers import has_marker
from autograder.formats.lesson.assignment.reference import Reference
from autograder.formats.lesson.assignment.settings import QuestionSettings
from autograder.model.notebook import Cell, Notebook
from autograder.model.phrases import engine_phrases
from autograder.selfcheck.answers import AnswerQuestion
from autograder.selfcheck.kinds import KINDS
from autograder.selfcheck.kinds.variable import VariableQuestion

SLOT = re.compile(r"( *)\{\{ *([\w.]+) *\}\} *")
NEAR_SLOT = re.compile(r"^[^'\"#]*\{\{ *[\w.]+ *\}")
NEAR_FENCE = re.compile(r"^\s*```.*(\{|code.?cel)", re.IGNORECASE)
HEADING = re.compile(r"#{1,6} ")
MARKED = (
    "students get the lesson as it stands, so this marker hides nothing. Put a solution in "
    "reference.py, with a line {{ name }} here, and hidden tests in tests/."
)


def _cell_edges(path: Path, text: str) -> set[int]:
    """Return the numbers of the lines that open or close a code cell. Raise if one is unclosed."""
    edges: set[int] = set()
    for fence in fences_in(text):
        swallows_a_cell = f"\n{OPEN}" in f"\n{fence.content}"
        if swallows_a_cell or (fence.is_cell and not fence.is_closed):
            what = "code cell" if fence.is_cell else "block"
            raise error_at(path, fence.first, f"this {what} needs a closing {CLOSE}.")
        edges.update((fence.first, fence.last) if fence.is_cell else ())
    return edges


def _written_cells(above: list[str], name: str, answer: str) -> list[tuple[bool, list[str]]]:
    """Split the text `above` a written question into blocks, and add one with the `answer`.

    The question's prompt starts at the last heading. Each block is (is code, lines).
    """
    start = max((i for i, line in enumerate(above) if HEADING.match(line)), default=0)
    prompt = [BEGIN, NAME.format(name), "", *above[start:]]
    return [(False, lines) for lines in (above[:start], prompt, [answer], [END], [])]


def _code_for_slot(
    name: str, question: QuestionSettings, definition: Definition, indent: str, prompt: str
) -> str:
    """Return the code for a question's `{{ name }}` line: a stub with `prompt`, or solved if "".

    `indent` is that line's indentation, and `prompt` is the comment that asks for the student's
    code.
    """
    if issubclass(kind := KINDS[question.kind], AnswerQuestion):
        return f"{name} = {answer_format(question.kind).blank}" if prompt else definition.source
    if kind is VariableQuestion:
        return f"{name} = ...  # {prompt}" if prompt else definition.source
    if definition.methods:
        return textwrap.indent(definition.whole(prompt), indent)
    if not indent:
        raise ValueError(f"write `def {definition.function.name}(...):` and indent this under it.")
    return textwrap.indent(definition.body(prompt), indent)


def read_lesson(
    path: Path,
    language: str,
    reference: Reference,
    graded: Mapping[str, QuestionSettings],
    written: Mapping[str, str],
    fill_points: Callable[[str], str],
    solved: bool,
    to_hand_out: bool,
) -> Notebook:
    """Read a lesson's Markdown, and return it as a notebook that is `solved` or has stubs.

    A line `{{ name }}` is filled in from the reference. `graded` has the questions that tests
    score, and `written` has the model answer of each written question. `fill_points` fills in a
    line's `{{ points ... }}`.

    A line that would give a secret away raises `UserError` only with `to_hand_out`, so that work on
    a handout which has leaked can still be graded.
    """
    prompt = engine_phrases()["stub-prompt"].text[language].observation
    blank = f"_{engine_phrases()['written-stub'].text[language].observation}_"
    blocks: list[tuple[bool, list[str]]] = [(False, [])]
    filled: dict[str, int] = {}  # each name's block
    text = read_text(path).expandtabs(4)
    code = "".join(code_cells_in(text)).split("\n")
    edges = _cell_edges(path, text)
    for number, line in enumerate(text.split("\n"), 1):
        is_code, lines = blocks[-1]
        if to_hand_out and has_marker(line, is_code):
            raise error_at(path, number, MARKED)
        try:
            line = fill_points(line)
        except ValueError as error:
            raise error_at(path, number, str(error)) from None
        checked = CHECK.match(line) if is_code and to_hand_out else None
        if checked and checked[1] in reference.definitions.keys() - {*graded, *written}:
            raise error_at(path, number, f"{checked[1]} is no question, so it cannot be checked.")
        slot = SLOT.fullmatch(line)
        if slot and slot[2] in written:
            name = slot[2]
            if is_code or name in filled:
                raise error_at(path, number, f"{name} is written, so put it once, in the text.")
            filled[name] = len(blocks) - 1
            blocks[-1:] = _written_cells(lines, name, written[name] if solved else blank)
            continue
        is_text = slot and not is_code and isinstance(reference.variables.get(slot[2]), str)
        if slot and is_text and to_hand_out:
            raise error_at(path, number, f"{slot[2]} is no question with `written = true`.")
        if not is_code and re.search(r"\{\{ *points? *\}\}", line):
            raise error_at(path, number, "name the question, as in {{ points name }}.")
        slot = slot if is_code else None
        if number in edges:
            blocks.append((not is_code, []))
        elif slot is None and (NEAR_SLOT if is_code else NEAR_FENCE).search(line):
            wanted = "{{ name }}" if is_code else OPEN
            raise error_at(path, number, f"write exactly {wanted}, on a line of its own.")
        elif slot is None:
            lines.append(line)
        elif slot[2] not in reference.definitions:
            raise error_at(path, number, f"reference.py defines no {slot[2]}.")
        else:
            indent, name = slot.groups()
            definition = reference.definitions[name]
            name = definition.owner or name
            filled[name] = len(blocks) - 1
            # One statement may define several names, and the slot takes all of it.
            others = [n for n, d in reference.definitions.items() if d.node is definition.node]
            given = to_hand_out and name not in graded
            if given and (keys := set(others) & {*graded, *written}):
                raise error_at(path, number, f"this would give {min(keys)} away with {name}.")
            if given and is_secret(name, reference, code):
                raise error_at(path, number, f"{name} is no question, so this would give it away.")
            is_body = indent and (definition.owner or f"def {name}(" in "".join(lines))
            if name not in graded and is_body:
                cause = f"{name} is no question. To give it out, put this line in place of its def."
                raise error_at(path, number, cause)
            if name not in graded:
                lines.append(textwrap.indent(definition.source, indent))
                continue
            if to_hand_out:
                refuse_markers_in_stub(definition)
            try:
                lines.append(
                    _code_for_slot(name, graded[name], definition, indent, "" if solved else prompt)
                )
            except ValueError as error:
                raise error_at(path, number, str(error)) from None
    if absent := [name for name in graded if name not in filled]:
        raise error_at(path, 1, f"no code cell has the line {{{{ {absent[0]} }}}}.")
    if absent := [name for name in written if name not in filled]:
        raise error_at(path, 1, f"the text lacks the line {{{{ {absent[0]} }}}}.")
    if solved:
        # The solution needs the functions that it calls, also those that students are not given.
        called = {each for name in graded for each in reference.reach(name)} - set(filled)
        helpers = [reference.definitions[n].source for n in reference.functions if n in called]
        blocks.insert(min(filled[name] for name in graded), (True, ["\n\n\n".join(helpers)]))
    sources = [(is_code, "\n".join(lines).strip("\n")) for is_code, lines in blocks]
    cells = (Cell("code" if is_code else "text", text) for is_code, text in sources if text.strip())
    return Notebook(tuple(cells), language)
