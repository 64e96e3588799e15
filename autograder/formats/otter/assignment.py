"""An Otter assignment: the unpacked zip that `otter assign` or `otter generate` wrote."""

import ast
import contextlib
import io
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from autograder.files.digests import digest_of
from autograder.files.downloads import plain_name
from autograder.files.otter_tests import asked_names, case_nodes, load_test_file
from autograder.files.sources import read_text
from autograder.formats.otter.requirements import check_requirements
from autograder.model.assignment import (
    Limits,
    PublicAssignment,
    QuestionInfo,
    Scale,
    exact_points,
)
from autograder.model.errors import UserError
from autograder.model.phrases import LANGUAGES, engine_phrases

CONFIG = "otter_config.json"
MARKERS = (CONFIG, "run_autograder", "environment.yml")
LIMITS = Limits(
    statement_seconds=120, notebook_seconds=1200, call_seconds=120, memory_mb=4096, disk_mb=1024
)
UNTITLED = {"en": "Assignment", "nb": "Oppgavesett"}


class OtterConfig(Struct):
    """The keys of `otter_config.json` that bear on a grade."""

    assignment_name: str | None = None
    seed: int | None = None
    seed_variable: str | None = None
    points_possible: Annotated[float, Meta(gt=0)] | None = None
    score_threshold: float | None = None
    show_hidden: bool = False
    lang: str = "python"
    grade_from_log: bool = False
    plugins: list[str | dict[str, Any]] = []


class LoadedTest(NamedTuple):
    """One of the zip's test files."""

    question: QuestionInfo
    source: str
    names: set[str]  # the variables that it takes from a notebook
    case_digests: list[str]


def _case_digest(case: Any, nodes: list[ast.AST]) -> str:
    """Return a digest of what a case tests, which leaves out its name and its points."""
    if isinstance(case.body, str):
        return digest_of(case.body.split())
    function = next((node for node in nodes if isinstance(node, ast.FunctionDef)), None)
    return digest_of([ast.unparse(statement) for statement in function.body] if function else [])


def is_otter_folder(folder: Path) -> bool:
    return (folder / "tests").is_dir() and any((folder / name).is_file() for name in MARKERS)


def natural_order(name: str) -> list[str]:
    """Sorts q2 before q10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]


@contextlib.contextmanager
def _as_in_otter(files: Path) -> Iterator[None]:
    """A test file may open or import the assignment's files as it loads."""
    modules, writes = set(sys.modules), sys.dont_write_bytecode
    folder = files if files.is_dir() else "."
    sys.path.append(str(files))
    sys.dont_write_bytecode = True
    try:
        with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
            yield
    finally:
        sys.path.remove(str(files))
        sys.dont_write_bytecode = writes
        for name in set(sys.modules) - modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(str(files)):
                del sys.modules[name]


class OtterAssignment:
    """`place` is what the instructor named: the zip, or else the folder itself."""

    def __init__(self, folder: Path, place: Path | None = None) -> None:
        self.folder, self.place = folder.resolve(), (place or folder).resolve()
        self.data = self.folder / "files"  # what is copied beside each notebook
        self.config = self._read_config()
        self.file_name = plain_name(self.place.name)
        self.name = self.config.assignment_name or self.file_name or "autograder"
        paths = sorted(self.folder.glob("tests/*.py"))  # Otter runs them in this order.
        self.tests = {path.stem: read_text(path) for path in paths if path.stem != "__init__"}
        if not self.tests:
            raise self._error("has no Python tests in tests/.")
        self.notes = check_requirements(self.folder, self.place.name)

    def _error(self, cause: str) -> UserError:
        return UserError(f"{self.place}: {cause}")

    def _read_config(self) -> OtterConfig:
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
        """The sources of those that lie beside the notebook, by name."""
        return {path.stem: path.read_text("utf-8", "replace") for path in self.data.glob("*.py")}

    @property
    def scale(self) -> Scale:
        out_of = self.config.points_possible
        whole = out_of and out_of.is_integer()
        return Scale(int(out_of) if out_of and whole else out_of, self.config.score_threshold)

    def _load(self, stem: str) -> LoadedTest:
        source = self.tests[stem]
        try:
            with _as_in_otter(self.data):
                file = load_test_file(source, f"tests/{stem}.py")
            nodes = [case_nodes(case, source) for case in file.test_cases]
            names = set[str]().union(*map(asked_names, file.test_cases, nodes))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise self._error(f"tests/{stem}.py cannot be loaded: {cause}") from None
        name = str(file.name)
        question = QuestionInfo(name, {"en": name}, exact_points(file.possible))
        return LoadedTest(question, source, names, list(map(_case_digest, file.test_cases, nodes)))

    @cached_property
    def loaded(self) -> list[LoadedTest]:
        """The test files, in the order in which their questions are shown."""
        return sorted(map(self._load, self.tests), key=lambda each: natural_order(each.question.id))

    @cached_property
    def public(self) -> PublicAssignment:
        ids = [each.question.id for each in self.loaded]
        if twice := [name for name in ids if [*ids, "total"].count(name) > 1]:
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
        """What grading depends on."""
        patterns = (*MARKERS, "requirements.txt", "tests/*.py", "files/**/*")
        return sorted(x for pattern in patterns for x in self.folder.glob(pattern) if x.is_file())
