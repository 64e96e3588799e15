"""Reading an nbgrader assignment: the folder COURSE/source/NAME, with the course's settings."""

import os
import shutil
from collections import Counter
from collections.abc import Mapping
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path

from autograder.files.packages import top_level_imports
from autograder.formats.nbgrader.course import CONFIG, course_root, read_course
from autograder.formats.nbgrader.source import (
    GRADED,
    CellRole,
    SourceCell,
    SourceNotebook,
    read_source,
)
from autograder.model.assignment import Limits, PublicAssignment, QuestionInfo
from autograder.model.errors import UserError
from autograder.model.phrases import LANGUAGES, engine_phrases
from autograder.model.results import DUE, TOTAL

NBGRADER_SECONDS, LONGEST_SECONDS = 30, 3600  # for one cell


def _has_marked_notebook(folder: Path) -> bool:
    """Return whether `folder` holds a notebook with nbgrader's metadata."""
    paths = (path for path in folder.glob("*.ipynb") if os.access(path, os.R_OK))
    return any(path.is_file() and b'"nbgrader"' in path.read_bytes() for path in paths)


def _assignments_in(root: Path) -> list[Path]:
    """Return the source folder of each assignment, if `root` is a course."""
    source = read_course(root).source_directory if (root / CONFIG).is_file() else "source"
    return sorted(filter(_has_marked_notebook, (root / source).glob("*/")))


def is_nbgrader_folder(folder: Path) -> bool:
    """Return whether `folder` is an assignment's source folder, or a whole course."""
    return _has_marked_notebook(folder) or bool(_assignments_in(folder))


def _source_folder(named: Path) -> Path:
    """Return the assignment's folder: the one that is `named`, or a course's only assignment.

    Raise `UserError` for a course with several, and for a folder that nbgrader has generated.
    """
    if len(found := _assignments_in(named)) == 1:
        return found[0]
    if found:
        choices = ", ".join(map(str, found))
        raise UserError(f"{named} is a whole course. Name one of its assignments: {choices}.")
    above = [each.name for each in named.resolve().parents[:2]]
    if above[:1] == ["release"] or above[1:] in (["submitted"], ["autograded"]):
        raise UserError(
            f"{named} is a copy that nbgrader has made for students, without the solutions. Name "
            f"the folder that you wrote, such as source/{named.resolve().name}."
        )
    return named


def copy_support_files(files: Mapping[str, Path], folder: Path) -> None:
    """Copy these files into `folder`, each to the relative path that is its key."""
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


class NbgraderAssignment:
    """The instructor's notebooks in `folder`, and the files beside them."""

    def __init__(self, folder: Path) -> None:
        self.folder = _source_folder(folder).resolve()
        self.name = self.folder.name
        self.course = course = read_course(course_root(self.folder))
        if course.unsupported:
            raise UserError(
                f"{course.unsupported[0]}. {CONFIG} is never run here, so that setting cannot be "
                "followed. Remove it, or grade from a copy of the course without it."
            )
        around = {course.root / course.header, course.root / course.footer}
        paths = sorted(x for x in self.folder.glob("*.ipynb") if self._is_wanted(x))
        self.notebooks = [read_source(x, course) for x in paths if x.resolve() not in around]
        graded = [x for each in self.notebooks for x in each.cells if x.role in GRADED]
        if not graded:
            raise UserError(f"{folder}: no notebook has a test, a task or a manually graded cell.")
        self._uses = Counter([TOTAL, DUE, *(each.grade_id.casefold() for each in graded)])

    def _is_wanted(self, path: Path) -> bool:
        """Return whether nbgrader would copy this file, by the course's `ignore` and `include`."""
        parts = path.relative_to(self.folder).parts
        is_ignored = any(fnmatch(part, x) for part in parts for x in self.course.ignore)
        is_included = any(fnmatch(path.name, x) for x in self.course.include)
        return path.is_file() and is_included and not is_ignored and ".git" not in parts

    def question_id(self, notebook: str, grade_id: str) -> str:
        """Return the id of the question for a graded cell. `notebook` is a name without `.ipynb`.

        That is the `grade_id`, unless several graded cells have it or it is "total" or "due". Then
        the notebook's name comes first, as in "problem1.sums".
        """
        return f"{notebook}.{grade_id}" if self._uses[grade_id.casefold()] > 1 else grade_id

    def cell_name(self, notebook: SourceNotebook, cell: SourceCell) -> str:
        """Return a name for a marked cell that no other has: its question's id, if it is graded."""
        if cell.role in GRADED:
            return self.question_id(notebook.name, cell.grade_id)
        return cell.grade_id and f"{notebook.name}/{cell.grade_id}"

    def cells_with(self, *roles: CellRole) -> dict[str, SourceCell]:
        """Return the cells of all notebooks that have one of these roles, by `cell_name`."""
        return {
            self.cell_name(notebook, cell): cell
            for notebook in self.notebooks
            for cell in notebook.cells
            if cell.role in roles
        }

    @cached_property
    def support_files(self) -> dict[str, Path]:
        """The files that students got beside the notebooks, by relative path."""
        paths = (
            Path(top, name)
            for top, _, names in os.walk(self.folder, followlinks=True)
            for name in names
            if not name.endswith(".ipynb")
        )
        found = {x.relative_to(self.folder).as_posix(): x for x in paths if self._is_wanted(x)}
        return dict(sorted(found.items()))

    @cached_property
    def overwriting_files(self) -> dict[str, Path]:
        """The support files that replace a student's own: all but `exclude_overwriting`."""
        theirs = self.course.exclude_overwriting.get(self.name, [])
        return {
            name: path
            for name, path in self.support_files.items()
            if not any(fnmatch(part, x) for part in (name, *name.split("/")) for x in theirs)
        }

    def nearest(self, name: str) -> Path | None:
        """Return the assignment's file with this name, or else the course's, if either has one."""
        return next(
            (x / name for x in (self.folder, self.course.root) if (x / name).is_file()), None
        )

    @cached_property
    def modules(self) -> dict[str, str]:
        """The source of the Python files among `support_files`, by top-level module or package."""
        modules: dict[str, str] = {}
        for name, path in self.support_files.items():
            if name.endswith(".py"):
                top = name.partition("/")[0].removesuffix(".py")
                modules[top] = f"{modules.get(top, '')}\n{path.read_text('utf-8', 'replace')}"
        return modules

    @cached_property
    def imported_modules(self) -> set[str]:
        """The libraries that the notebooks import, themselves or through one of `modules`."""
        cells = (x.cell.source for each in self.notebooks for x in each.cells if x.is_code)
        imported = top_level_imports(cells)
        imported |= top_level_imports(self.modules[x] for x in imported & self.modules.keys())
        return imported - self.modules.keys()

    @property
    def limits(self) -> Limits:
        """The limits for one notebook. Passing a timeout that the course has set costs points."""
        timeout = self.course.timeout
        is_set = timeout is not None and 0 < timeout <= LONGEST_SECONDS
        seconds = timeout if timeout and is_set else NBGRADER_SECONDS if timeout is None else 600
        return Limits(
            statement_seconds=seconds,
            call_seconds=seconds,
            notebook_seconds=min(max(20 * seconds, 600), LONGEST_SECONDS),
            memory_mb=4096,
            disk_mb=1024,
            time_is_set=is_set,
        )

    @cached_property
    def public(self) -> PublicAssignment:
        """The assignment's name and limits, and a question for each test cell."""
        tests = self.cells_with(CellRole.TEST)
        return PublicAssignment(
            name=self.name,
            title=dict.fromkeys(LANGUAGES, self.name),
            questions=[QuestionInfo(name, {"en": name}, x.points) for name, x in tests.items()],
            phrases=engine_phrases(),
            handouts={},
            identifying_names=[],
            limits=self.limits,
        )
