"""Restoring a student's notebook from the source: its tests, read-only cells and cell types."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from autograder.formats.nbgrader.source import ANSWERS, CellRole, SourceCell, marks_of
from autograder.model.notebook import Cell

FROM_SOURCE = CellRole.TEST, CellRole.LOCKED


class RestoredCell(NamedTuple):
    """One code cell of the notebook that is run."""

    number: int  # of the student's cell, or of the one before it if it was put back
    source: str  # For a test, this is only what students were given.
    question: str = ""  # if it is a test


def _text(source: str) -> str:
    """Return a cell's text without the white space that editors add and remove."""
    return "\n".join(line.rstrip() for line in source.strip().split("\n"))


def name_cells(cells: Sequence[Cell], marked: Mapping[str, SourceCell]) -> list[str]:
    """Return the name of the marked cell that each of a student's `cells` stands for, or "".

    `marked` are the source notebook's cells that have a `grade_id`, by name. A cell is known by its
    `grade_id`. If no cell has that id any more, as after a round through an editor that drops
    metadata, it is known by Jupyter's cell id, or else by being the only one with the given text.
    A cell id such as "3" or "cell-3" is not used, as tools number those anew.
    """
    by_grade_id = {cell.grade_id: name for name, cell in marked.items()}
    names = [by_grade_id.get(str(marks_of(x).get("grade_id")), x.name) for x in cells]
    texts = [_text(cell.source) for cell in cells]
    given = [_text(cell.released) for cell in marked.values()]
    for (name, cell), text in zip(marked.items(), given, strict=True):
        if name not in names:
            free = [position for position, taken in enumerate(names) if not taken]
            is_lasting = len(cell.cell.id) >= 8 and not cell.cell.id.startswith("cell-")
            by_id = [n for n in free if is_lasting and cells[n].id == cell.cell.id]
            by_text = [n for n in free if text and texts[n] == text and given.count(text) == 1]
            for position in (by_id or by_text)[-1:]:
                names[position] = name
    return names


def _counting_copies(cells: Sequence[Cell], marked: Mapping[str, SourceCell]) -> dict[str, int]:
    """Return, for each marked cell that the student has, the position of the copy that counts.

    That is the last copy that is as it was given, or else the last. Students often copy a test cell
    and change the copy, to try something out.
    """
    positions: dict[str, int] = {}
    for position, cell in enumerate(cells):
        if cell.name in marked:
            given, earlier = _text(marked[cell.name].released), positions.get(cell.name)
            was_as_given = earlier is not None and _text(cells[earlier].source) == given
            if _text(cell.source) == given or not was_as_given:
                positions[cell.name] = position
    return positions


def _place_of_deleted(
    index: int,
    names: Sequence[str],
    source: Sequence[SourceCell],
    cells: Sequence[Cell],
    at: Mapping[str, int],
) -> int:
    """Return before which of the student's `cells` to put back the source's cell at `index`.

    `names` has a name or "" for each cell of `source`, and `at` the student's position for a name.
    A test goes before the first later cell of the source that the student still has, so that it
    follows any cells that they added. A read-only cell goes right after the last earlier one.
    """
    texts = [_text(cell.source) for cell in cells]

    def position_of(n: int) -> int | None:
        text = _text(source[n].released)
        is_known_by_text = not names[n] and text and texts.count(text) == 1
        return texts.index(text) if is_known_by_text else at.get(names[n])

    earlier = [x for x in map(position_of, range(index)) if x is not None]
    start = max(earlier, default=-1) + 1
    if source[index].role is CellRole.LOCKED:
        return start
    later = (x for x in map(position_of, range(index + 1, len(source))) if x is not None)
    return min((x for x in later if x >= start), default=len(cells))


def restore(
    numbered: Sequence[tuple[int, Cell]], source: Sequence[SourceCell], names: Sequence[str]
) -> list[RestoredCell]:
    """Return the code cells to run for a student's notebook, in order, with each test once.

    `numbered` are the student's cells with their numbers. `source` are the source notebook's, and
    `names` has the name of each of those, or "" for a free one.
    """
    cells = [cell for _, cell in numbered]
    marked = {name: cell for name, cell in zip(names, source, strict=True) if name}
    at = _counting_copies(cells, marked)

    def from_source(name: str, number: int) -> RestoredCell:
        is_test = marked[name].role is CellRole.TEST
        return RestoredCell(number, marked[name].released, name if is_test else "")

    placed: list[tuple[int, int, RestoredCell]] = []  # The two numbers give the order.
    for index, (name, given) in enumerate(zip(names, source, strict=True)):
        if name not in at and given.role in FROM_SOURCE and given.is_code:
            before = _place_of_deleted(index, names, source, cells, at)
            placed.append((before, index, from_source(name, numbered[max(before - 1, 0)][0])))
    for position, (number, cell) in enumerate(numbered):
        original = marked.get(cell.name)
        counts = at.get(cell.name) == position
        if original and counts and original.role in FROM_SOURCE:
            if original.is_code:
                placed.append((position, len(source), from_source(cell.name, number)))
            continue
        is_answer = original and counts and original.role in ANSWERS
        is_code = original.is_code if original and is_answer else cell.kind == "code"
        if is_code and not cell.ignored:
            placed.append((position, len(source), RestoredCell(number, cell.source)))
    return [cell for *_, cell in sorted(placed)]
