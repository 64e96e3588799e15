"""An nbgrader assignment's packages. Students get the released notebooks, and nothing more."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from autograder.files.leak_search import holds, squeezed
from autograder.formats.base import Format
from autograder.formats.nbgrader.assignment import NbgraderAssignment
from autograder.formats.nbgrader.autotests import expanded
from autograder.formats.nbgrader.course import CONFIG, config_text
from autograder.formats.nbgrader.name_flow import parse_cell
from autograder.formats.nbgrader.releasing import released_file
from autograder.formats.nbgrader.source import CellRole, SourceCell, SourceNotebook
from autograder.formats.stripped import StrippedPackaging

SHORTEST_SECRET = 25  # characters without white space. A shorter line may occur by chance


def _for_public_check(cell: SourceCell) -> SourceCell:
    """Return the cell with a role that gives no points, unless it is a test with a visible part."""
    if cell.role is CellRole.MANUAL:
        return replace(cell, role=CellRole.ANSWER)
    is_unchecked = cell.role is CellRole.TEST and not parse_cell(cell.released).statements
    return (
        replace(cell, role=CellRole.LOCKED) if is_unchecked or cell.role is CellRole.TASK else cell
    )


class NbgraderPackaging(StrippedPackaging):
    """Packages `assignment`, whose source folder has the contents `source`."""

    def __init__(self, assignment: Format, source: NbgraderAssignment) -> None:
        super().__init__(assignment)
        self.source = source

    @cached_property
    def _notebooks(self) -> list[SourceNotebook]:
        python = self.assignment.environment.python
        return [expanded(self.source, each, python) for each in self.source.notebooks]

    def handout_files(self) -> dict[str, bytes]:
        files = {name: path.read_bytes() for name, path in self.source.support_files.items()}
        return files | {x.path.name: released_file(x, self.source.course) for x in self._notebooks}

    def public_copy(self, handout: Mapping[str, bytes]) -> dict[str, bytes]:
        course, requirements = self.source.course, self.assignment.requirements
        files = {name: handout[name] for name in self.source.support_files if name in handout}
        for each in self._notebooks:
            public = replace(each, cells=tuple(map(_for_public_check, each.cells)))
            files[each.path.name] = released_file(public, course)
        packages = "".join(f"{x}\n" for x in requirements.packages) if requirements else ""
        return files | {CONFIG: config_text(course).encode(), "requirements.txt": packages.encode()}

    def secrets(self) -> Iterator[tuple[str, str]]:
        cells = [(notebook, cell) for notebook in self._notebooks for cell in notebook.cells]
        public = squeezed("\n".join(cell.released for _, cell in cells))
        for notebook, cell in cells:
            what = "a hidden test" if cell.role is CellRole.TEST else "a solution"
            lines = cell.cell.source.split("\n")
            for line in (lines[number - 1].strip() for number in sorted(cell.hidden_lines)):
                is_common = line.startswith(("#", "import ", "from ", "def ", "class ", "raise "))
                is_telling = len("".join(line.split())) >= SHORTEST_SECRET and not is_common
                is_prose = cell.is_code and not set("=([") & set(line)  # as in a docstring
                if is_telling and not is_prose and not holds(public, line):
                    yield f"{what} of {cell.grade_id or notebook.name}", line
