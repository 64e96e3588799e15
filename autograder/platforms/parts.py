"""What the packages are made of: the engine, its pins, the assignment, the workflows."""

import importlib.metadata
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

import msgspec
from packaging.utils import canonicalize_name

from autograder import PACKAGE
from autograder.formats.lesson.assignment import Assignment
from autograder.formats.lesson.authoring.stored import (
    mistakes_shown,
    public_questions,
    questions_text,
)
from autograder.formats.lesson.judging.hidden_judge import HiddenJudge
from autograder.model.errors import UserError
from autograder.model.phrases import Phrase, engine_phrases
from autograder.platforms import LESSONS
from autograder.platforms.provisional import QUESTIONS, SETTINGS, CheckSettings
from autograder.platforms.writing import Files, under

HERE = Path(__file__).resolve().parent
# A wheel carries the workflows inside the package; a checkout has them under `.github`.
WORKFLOWS = (
    HERE / "workflows" if (HERE / "workflows").is_dir() else PACKAGE.parent / ".github/templates"
)
STEPS_HERE = b"      # `autograder package` puts install-steps.yml here.\n"
IGNORED = b"__pycache__/\n.ipynb_checkpoints/\n.venv/\n"
PROVISIONAL = "It holds the public cases only, so its scores are provisional."
SECRET = "It holds the solution and the hidden tests. Keep it from students."
SOURCE_SUFFIXES = (".py", ".toml", ".html", ".css", ".js")
# The subpackages that a provisional check runs on, and those that hidden tests add.
PUBLIC_ENGINE = ("selfcheck", "model", "files", "sandbox", "intake", "grading", "reports")
STAFF_ENGINE = (*PUBLIC_ENGINE, "formats", "gradebook", "cli")
# With no Otter and no command line, this is all that the engine imports.
PUBLIC_NEEDS = (
    *("charset-normalizer", "ipython", "jinja2", "msgspec"),
    *("packaging", "psutil", "py-landlock", "pyseccomp"),
)
MAIN = """import sys

from {module} import main

if __name__ == "__main__":
    sys.exit(main())
"""


def read(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def engine(*patterns: str) -> Files:
    """The engine's files that match, and the few that every package needs."""
    patterns += ("__init__.py", "testing.py", "platforms/__init__.py")
    paths = (path for pattern in patterns for path in PACKAGE.glob(pattern))
    return {
        path.relative_to(PACKAGE.parent).as_posix(): read(path)
        for path in paths
        if path.suffix in SOURCE_SUFFIXES
    }


def _own_pins(package: str) -> list[str]:
    """For an import that the engine has no pin for: the version that the author works with."""
    if not (names := importlib.metadata.packages_distributions().get(package)):
        raise UserError(f"The assignment allows `import {package}`. Install that package first.")
    return [f"{name}=={importlib.metadata.version(name).partition('+')[0]}" for name in names]


def _requirements(imports: Iterable[str], needs: Iterable[str] | None) -> Files:
    """What pip installs: the pins that the program `needs`, by default all, and the imports."""
    lines = read(HERE / "pins.txt").decode().splitlines()
    pins = {line.partition("==")[0]: line for line in lines if not line.startswith("#")}
    wanted = {pins[name] for name in needs or pins}
    for package in set(imports) - sys.stdlib_module_names:
        for pin in [pins[package]] if package in pins else _own_pins(package):
            wanted.add(pins.get(canonicalize_name(pin.partition("==")[0]), pin))
    return {
        "requirements.txt": "".join(f"{pin}\n" for pin in sorted(wanted)).encode(),
        "constraints.txt": "".join(f"{pin}\n" for pin in pins.values()).encode(),
    }


def _program(module: str, subpackages: Iterable[str]) -> Files:
    """A folder that Python can run, which calls the module's `main`, and its installer."""
    return {
        "__main__.py": MAIN.format(module=module).encode(),
        "install.py": read(HERE / "install.py"),
        **engine(*(f"{name}/**/*" for name in subpackages)),
        **engine(
            "pipeline.py",
            "formats/__init__.py",
            "formats/lesson/__init__.py",
            "formats/lesson/handouts.py",
            "formats/lesson/judging/*",
            "platforms/provisional.py",
            "platforms/*/run.py",
            "platforms/*/__init__.py",
        ),
    }


def public_program(module: str, judge: HiddenJudge, language: str) -> Files:
    """A program that students can read: the public cases with stored results, and no secret."""
    assignment, questions = judge.assignment.public, public_questions(judge)
    shown = {*engine_phrases(), *mistakes_shown(questions)}  # The others explain wrong answers.
    phrases = {
        name: Phrase(each.text) for name, each in assignment.phrases.items() if name in shown
    }
    settings = CheckSettings(
        msgspec.structs.replace(assignment, phrases=phrases), language, judge.data
    )
    return {
        **_program(module, PUBLIC_ENGINE),
        **_requirements(assignment.imports, PUBLIC_NEEDS),
        SETTINGS: msgspec.json.format(msgspec.json.encode(settings)) + b"\n",
        QUESTIONS: questions_text(questions).encode() + b"\n",
    }


def lessons(assignment: Assignment) -> Files:
    """The whole assignment, reference and hidden tests included."""
    data = {path for each in assignment.lineage for path in each.data_files}
    files = assignment.files_to_carry().items()
    return under(LESSONS, {name: x.read_bytes() if x in data else read(x) for name, x in files})


def staff_program(module: str, assignment: Assignment) -> Files:
    return {
        **_program(module, STAFF_ENGINE),
        **_requirements(assignment.settings.imports, None),
        **lessons(assignment),
    }


def repository(workflow: str) -> Files:
    """What both repositories have around their `.autograder` folder."""
    steps = textwrap.indent(read(WORKFLOWS / "install-steps.yml").decode(), " " * 6)
    text = read(WORKFLOWS / workflow).replace(STEPS_HERE, steps.encode())
    return {f".github/workflows/{workflow}": text, ".gitignore": IGNORED}
