"""An Otter assignment: the unpacked zip that `otter assign` or `otter generate` wrote."""

import contextlib
import hashlib
import io
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from autograder.assignment import CARRIED, digest_of, engine_digest
from autograder.assignment.errors import read_text
from autograder.assignment.requirements import check_requirements
from autograder.files.otter_tests import asked_names, case_nodes, load_test_file
from autograder.model.assignment import (
    UNNAMED,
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
STAMP = re.compile(r"[-_ ]*autograder([-_ ][-\d_T]*| \(\d+\))?$", re.IGNORECASE)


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
        self.name = self.config.assignment_name or UNNAMED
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

    def check_language(self, language: str | None) -> None:
        """What we add to Otter's feedback is written in every language."""

    @cached_property
    def modules(self) -> dict[str, str]:
        """The sources of those that lie beside the notebook, by name."""
        return {path.stem: path.read_text("utf-8", "replace") for path in self.data.glob("*.py")}

    @property
    def scale(self) -> Scale:
        out_of = self.config.points_possible
        whole = out_of and out_of.is_integer()
        return Scale(int(out_of) if out_of and whole else out_of, self.config.score_threshold)

    def _load(self, stem: str) -> tuple[QuestionInfo, set[str]]:
        """A test file's question, and the names that it asks of a notebook."""
        source = self.tests[stem]
        try:
            with _as_in_otter(self.data):
                file = load_test_file(source, f"tests/{stem}.py")
            names = [asked_names(case, case_nodes(case, source)) for case in file.test_cases]
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise self._error(f"tests/{stem}.py cannot be loaded: {cause}") from None
        name = str(file.name)
        return QuestionInfo(name, {"en": name}, exact_points(file.possible)), set().union(*names)

    @cached_property
    def public(self) -> PublicAssignment:
        loaded = sorted(map(self._load, self.tests), key=lambda each: natural_order(each[0].id))
        ids = [question.id for question, _ in loaded]
        if twice := [name for name in ids if [*ids, "total"].count(name) > 1]:
            raise self._error(f'the name "{twice[0]}" is taken. Give that test file another.')
        asked = set[str]().union(*(names for _, names in loaded))
        for source in self.modules.values():  # A notebook may get these by `import *`.
            asked -= set(re.findall(r"(?m)^(?:def |class )?(\w+)", source))
        title = self.config.assignment_name or STAMP.sub("", self.place.name.removesuffix(".zip"))
        return PublicAssignment(
            name=self.name,
            title=dict.fromkeys(LANGUAGES, title) if title else UNTITLED,
            questions=[question for question, _ in loaded],
            phrases=engine_phrases(),
            handouts={},
            identifying_names=sorted(asked),
            limits=LIMITS,
            scale=self.scale,
            otter=True,
        )

    @property
    def files(self) -> list[Path]:
        """What grading depends on."""
        patterns = (*MARKERS, "requirements.txt", "tests/*.py", "files/**/*")
        return sorted(x for pattern in patterns for x in self.folder.glob(pattern) if x.is_file())

    def files_to_carry(self) -> dict[str, Path]:
        return {f"{CARRIED}/{x.relative_to(self.folder).as_posix()}": x for x in self.files}

    def digest(self) -> str:
        """Changes whenever a grade could: with the engine, the zip or the installed packages."""
        packages = sorted(x.name for entry in sys.path for x in Path(entry).glob("*.dist-info"))
        parts = [engine_digest(), digest_of(self.folder, self.files), *packages]
        return hashlib.sha256("".join(parts).encode()).hexdigest()[:16]
