"""What the packages are made of: the engine, its pins, the assignment, the workflows."""

import importlib.metadata
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from packaging.utils import canonicalize_name

from autograder import PACKAGE
from autograder.formats.base import Packaging
from autograder.model.assignment import PublicAssignment
from autograder.model.errors import UserError
from autograder.platforms import LESSONS
from autograder.platforms.engine_files import engine_for, read, whole_engine
from autograder.platforms.provisional import SETTINGS, CheckSettings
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


class PackageSource(NamedTuple):
    """The assignment that a package is made from, and the language of its handout."""

    public: PublicAssignment
    packaging: Packaging
    language: str

    def handout(self) -> Files:
        """Return the files that a student gets, in the chosen language."""
        return self.packaging.handout(self.language)


def _own_pins(package: str) -> list[str]:
    """Return a `name==version` line for each installed distribution that provides this import."""
    if not (names := importlib.metadata.packages_distributions().get(package)):
        raise UserError(f"The assignment allows `import {package}`. Install that package first.")
    return [f"{name}=={importlib.metadata.version(name).partition('+')[0]}" for name in names]


def _requirements(imports: Iterable[str], needs: Iterable[str] | None) -> Files:
    """Return `requirements.txt` and `constraints.txt` for a package.

    They require the assignment's `imports`, and the pins named in `needs`, or all pins if it is
    None.
    """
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


def _entry_files(module: str) -> Files:
    """Return a `__main__.py` that calls the module's `main`, and the script that installs."""
    main = MAIN.format(module=module).encode()
    return {"__main__.py": main, "install.py": read(HERE / "install.py")}


def public_program(module: str, source: PackageSource) -> Files:
    """Return a folder that runs `module.main` with the public tests only, for students to have."""
    loader, stored, modules = source.packaging.public_tests()
    settings = CheckSettings(f"{loader.__module__}:{loader.__name__}", source.language)
    return {
        **_entry_files(module),
        **engine_for(module, loader.__module__, *modules),
        **_requirements(source.public.imports, None if modules else PUBLIC_NEEDS),
        **stored,
        SETTINGS: msgspec.json.format(msgspec.json.encode(settings)) + b"\n",
    }


def engine_with_secrets(source: PackageSource) -> Files:
    """Return the whole engine and the whole assignment, its solution and hidden tests included."""
    return whole_engine() | under(LESSONS, source.packaging.secret_files())


def staff_program(module: str, source: PackageSource) -> Files:
    """Return a folder that runs `module.main` with the hidden tests. Students must not get it."""
    requirements = _requirements(source.public.imports, None)
    return _entry_files(module) | engine_with_secrets(source) | requirements


def repository(workflow: str) -> Files:
    """Return a repository's `.gitignore` and this workflow, with the install steps put into it.

    `workflow` is the name of a file in `WORKFLOWS`.
    """
    steps = textwrap.indent(read(WORKFLOWS / "install-steps.yml").decode(), " " * 6)
    text = read(WORKFLOWS / workflow).replace(STEPS_HERE, steps.encode())
    return {f".github/workflows/{workflow}": text, ".gitignore": IGNORED}
