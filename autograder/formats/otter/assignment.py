"""Reading an Otter assignment: the zip that `otter assign` or `otter generate` wrote.

The zip has a test file for each question in `tests/`, the settings in `otter_config.json`, the
required packages in `environment.yml` or `requirements.txt`, and in `files/` the data and modules
that are copied beside each notebook.
"""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from autograder.files.downloads import plain_name
from autograder.files.packages import Environment, own_environment, top_level_imports
from autograder.files.sources import read_text
from autograder.formats import OWN_FOLDER
from autograder.formats.otter.loading import CannotLoad, LoadedTest, load_tests
from autograder.formats.otter.requirements import read_requirements
from autograder.intake.limits import Budget, Refusal
from autograder.intake.notebooks import read_document
from autograder.model.assignment import Limits, PublicAssignment, Scale
from autograder.model.errors import UserError
from autograder.model.notebook import Notebook
from autograder.model.phrases import LANGUAGES, engine_phrases

CONFIG, SCRIPT = "otter_config.json", "run_otter.py"
MARKERS = (CONFIG, "run_autograder", "environment.yml")
LIMITS = Limits(
    statement_seconds=120, notebook_seconds=1200, call_seconds=120, memory_mb=4096, disk_mb=1024
)
UNTITLED = {"en": "Assignment", "nb": "Oppgavesett"}


class OtterConfig(Struct):
    """The settings in `otter_config.json` that can affect a grade. All others are ignored."""

    assignment_name: str | None = None
    seed: int | None = None
    seed_variable: str | None = None
    points_possible: Annotated[float, Meta(gt=0)] | None = None
    score_threshold: float | None = None
    show_hidden: bool = False
    lang: str = "python"
    grade_from_log: bool = False
    plugins: list[str | dict[str, Any]] = []


def is_otter_folder(folder: Path) -> bool:
    """Return whether `folder` holds an unpacked Otter zip.

    One whose questions are all marked by a person has no `tests/`, but has Otter's own script.
    """
    has_tests = (folder / "tests").is_dir() or (folder / SCRIPT).is_file()
    return has_tests and any((folder / name).is_file() for name in MARKERS)


def _with_format(source: str) -> str:
    """Return a test file's source with the `OK_FORMAT` line, which Otter 2 did not write."""
    line = "\nOK_FORMAT = isinstance(globals().get('test'), dict)\n"
    return source if "OK_FORMAT" in source else source + line


def natural_order(name: str) -> list[str]:
    """Return a sort key that compares numbers by their value, so that q2 comes before q10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


class OtterAssignment:
    """The contents of an Otter zip that has been unpacked in `folder`.

    `place` is what the instructor named, for messages: the zip, or by default the folder itself.
    The test files are loaded when they are first needed, in `environment`, or by default our own.
    """

    def __init__(
        self, folder: Path, place: Path | None = None, environment: Environment | None = None
    ) -> None:
        self.environment = environment or own_environment()
        self.folder, self.place = folder.resolve(), (place or folder).resolve()
        self.data = self.folder / "files"  # what is copied beside each notebook
        self.config = self._read_config()
        self.file_name = "" if self.place.name == OWN_FOLDER else plain_name(self.place.name)
        self.name = self.config.assignment_name or self.file_name or "autograder"
        paths = sorted(self.folder.glob("tests/*.py"))  # Otter runs them in this order.
        self.tests = {x.stem: _with_format(read_text(x)) for x in paths if x.stem != "__init__"}
        if not self.tests and any(self.folder.glob("tests/**/*.*")):
            raise self._error("has no Python tests in tests/.")
        self.requirements, self.notes = read_requirements(self.folder, self.place.name)
        if not self.tests:
            self.notes.append(f"{self.place.name} has no tests, so only written answers count.")

    def _error(self, cause: str) -> UserError:
        """Return an error that gives `cause` after the zip's path."""
        return UserError(f"{self.place}: {cause}")

    def _read_config(self) -> OtterConfig:
        """Read `otter_config.json`. Raise `UserError` if it asks for what we cannot grade."""
        path = self.folder / CONFIG
        text = read_text(path) if path.exists() else "{}"
        try:
            config = msgspec.json.decode(text, type=OtterConfig)
        except msgspec.DecodeError as error:
            raise self._error(f"{CONFIG} cannot be read: {error}.") from None
        if config.lang != "python" or any(self.folder.glob("tests/*.[Rr]")):
            raise self._error("is an assignment in R. Only Python is graded here.")
        if config.grade_from_log:
            raise self._error("uses grade_from_log, which would unpickle a student's file.")
        if config.plugins:
            names = [x if isinstance(x, str) else min(x, default="") for x in config.plugins]
            raise self._error(f"uses plugins, which are not run here: {', '.join(names)}.")
        return config

    @cached_property
    def modules(self) -> dict[str, str]:
        """The source of each Python module at the top of the zip's `files/`, by module name."""
        return {path.stem: path.read_text("utf-8", "replace") for path in self.data.glob("*.py")}

    @cached_property
    def course_notebook(self) -> Notebook | None:
        """The one notebook at the top of `files/`, which Otter runs with a student's modules."""
        if len(paths := list(self.data.glob("*.ipynb"))) != 1:
            return None
        try:
            document = read_document(paths[0].read_bytes(), paths[0].name, Budget())
        except Refusal:
            return None
        return Notebook(document.cells, LANGUAGES[0], document.python, paths[0].name)

    @cached_property
    def sources(self) -> list[str]:
        """All the zip's code that can import or open a file: tests, modules and its notebook."""
        doctests = (re.sub(r"(>>>|\.\.\.) |\\n", ";", text) for text in self.tests.values())
        cells = self.course_notebook.code_cells() if self.course_notebook else []
        return [*doctests, *self.modules.values(), *(source for _, source in cells)]

    @cached_property
    def expected_modules(self) -> set[str]:
        """The top-level modules that students may hand in for the `course_notebook` to run."""
        if not self.course_notebook:
            return set()
        run = re.findall(r"(?m)^%run +(?:-\w +)*(\w+)", "\n".join(self.sources))
        return {*top_level_imports(self.sources), *run} - self.modules.keys()

    @property
    def scale(self) -> Scale:
        """How the sum of the points becomes a total: `points_possible` and `score_threshold`."""
        if not self.tests:  # Written questions are never scaled.
            return Scale()
        out_of = self.config.points_possible
        whole = out_of and out_of.is_integer()
        return Scale(int(out_of) if out_of and whole else out_of, self.config.score_threshold)

    @cached_property
    def loaded(self) -> list[LoadedTest]:
        """The loaded test files, in the order in which their questions are shown."""
        try:
            tests = load_tests(self.tests, self.data, self.environment)
        except CannotLoad as error:
            raise self._error(str(error)) from None
        return sorted(tests, key=lambda each: natural_order(each.question.id))

    @cached_property
    def public(self) -> PublicAssignment:
        """The assignment's name, questions and limits, and the names that identify a notebook."""
        ids = [each.question.id for each in self.loaded]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise self._error(f'the name "{twice[0]}" is taken. Give that test file another.')
        asked = set[str]().union(*(each.names for each in self.loaded))
        for source in self.modules.values():  # A notebook may get these by `import *`.
            asked -= set(re.findall(r"(?m)^(?:def |class )?(\w+)", source))
        title = self.config.assignment_name or self.file_name
        return PublicAssignment(
            name=self.name,
            title=dict.fromkeys(LANGUAGES, title) if title else UNTITLED,
            questions=[each.question for each in self.loaded],
            phrases=engine_phrases(),
            handouts={},
            identifying_names=sorted(asked),
            limits=LIMITS,
            scale=self.scale,
        )

    @property
    def files(self) -> list[Path]:
        """The paths of the zip's files that grading depends on."""
        patterns = (*MARKERS, SCRIPT, "requirements.txt", "tests/*.py", "files/**/*")
        return sorted(x for pattern in patterns for x in self.folder.glob(pattern) if x.is_file())
