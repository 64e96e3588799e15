"""Telling intake which notebooks an nbgrader assignment expects, and what each cell in them is."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from autograder.formats.nbgrader.assignment import NbgraderAssignment
from autograder.formats.nbgrader.restoring import name_cells
from autograder.formats.nbgrader.source import CellRole, SourceNotebook
from autograder.intake.archives import Entry
from autograder.intake.hand_in import HandIn
from autograder.intake.handouts import ExpectedFile, SeveralFiles
from autograder.intake.layouts.nbgrader import SYSTEM, TIMESTAMP, NbgraderLayout
from autograder.intake.notebooks import Document
from autograder.model.notebook import Cell, Notebook

EXCHANGES_FILES = TIMESTAMP, "submission_secret.txt"


def _expected(assignment: NbgraderAssignment, notebook: SourceNotebook) -> ExpectedFile:
    """Return the notebook as students were given it, with the names of its written questions."""
    named = [(assignment.cell_name(notebook, each), each) for each in notebook.cells]
    return ExpectedFile(
        notebook.path.name,
        tuple(Cell(each.cell.kind, each.released, name=name) for name, each in named),
        answers=tuple(name for name, each in named if each.role is CellRole.MANUAL),
        tasks=tuple(name for name, each in named if each.role is CellRole.TASK),
    )


def _is_skipped(cell: Cell) -> bool:
    """Return whether the cell has the tag by which Jupyter's tools leave it out of a run."""
    tags = cell.metadata.get("tags")
    return isinstance(tags, list) and "skip-execution" in tags


class NbgraderHandouts(SeveralFiles):
    """Knows a student's cells by their `grade_id`, and reads nbgrader's own folders."""

    def __init__(self, source: NbgraderAssignment) -> None:
        super().__init__(source.public, [_expected(source, each) for each in source.notebooks])
        self._source = source
        self._marked = {
            each.path.name: {source.cell_name(each, x): x for x in each.cells if x.grade_id}
            for each in source.notebooks
        }

    def layouts(self) -> dict[str, Callable[[list[Entry], Entry], list[HandIn]]]:
        course = self._source.course
        return {SYSTEM: NbgraderLayout(self.name, course.submitted_directory, course.timezone)}

    def name_cells(self, path: str, cells: Sequence[Cell]) -> Sequence[str]:
        return name_cells(cells, self._marked[path])

    def takes(self, path: str) -> bool:
        """Leave out the exchange's own files, and those that the course's copy replaces."""
        return path not in EXCHANGES_FILES and path not in self._source.overwriting_files

    def to_grade(
        self, notebook: Notebook, picked: Document, files: dict[str, bytes], name: str
    ) -> Notebook:
        """Note which cells are tagged `skip-execution`. A test is run whatever its tags say."""
        cells = (replace(x, ignored=_is_skipped(x), checks=()) for x in notebook.cells)
        return replace(notebook, cells=tuple(cells))
