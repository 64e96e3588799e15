"""Building an environment for a course with uv, and keeping it in the user's cache.

A built environment is a layer over the autograder's own: it holds only the packages that are
missing there or must have another version. So a course that needs seaborn does not download
PyTorch again. If the course's pins have no wheels for our Python, as NumPy 1.26 has none for
Python 3.13, a complete environment is built on another version of Python instead.

Each build goes into a new folder, under a lock. Its record, `KEY.json`, is written last. So a
killed build leaves only a folder that no record names, and the next build removes that.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import filelock
import msgspec
import platformdirs
import uv
from msgspec import Struct
from packaging.requirements import Requirement

from autograder.environments.requirements import (
    PYTHONS,
    Requirements,
    applying,
    dotted,
    name_of,
    unmet,
)
from autograder.files.atomic import write_atomically
from autograder.files.digests import digest_of
from autograder.files.packages import Environment, modules_of, own_environment
from autograder.model.errors import UserError

OURSELVES = "attention-autograder"
# Compiling an old version of one of these takes many minutes, and then usually fails.
COMPILED = "matplotlib numpy pandas pillow scikit-image scikit-learn scipy statsmodels torch"
WHEELS_ONLY = [f"--only-binary={name}" for name in COMPILED.split()]
# Notebooks take these for granted, and stock tools need a kernel. Our own environment has them.
JUPYTER = "ipykernel", "matplotlib"
# Each argument lists one package's modules, of which one must be importable.
IMPORT_CHECK = """
import importlib, sys
for modules in sys.argv[1:]:
    errors = []
    for module in modules.split():
        try:
            importlib.import_module(module)
            break
        except Exception as error:
            errors.append(f"`import {module}` fails with {type(error).__name__}: {error}")
    else:
        sys.exit("\\0" + errors[0])
"""


class BuildRecord(Struct):
    """What is stored about a finished build."""

    environment: Environment
    contents: list[str]  # the listing of its own site-packages, which shows if it is still whole
    warnings: list[str]


class BuildFailed(Exception):
    """A step of a build has failed. The argument is the reason, in the words of uv or Python."""


def cache_folder() -> Path:
    """Return the folder of the built environments, which `AUTOGRADER_CACHE` can move."""
    top = os.environ.get("AUTOGRADER_CACHE") or platformdirs.user_cache_dir("autograder")
    return Path(top, "environments").absolute()


def _uv(folder: Path, *arguments: str, operands: Iterable[object], retries: bool = True) -> None:
    """Run uv in `folder`, with the user's own settings for it, or raise `BuildFailed`.

    The `operands` come after `--`, so that none of them can be taken for an option.
    """
    command = [uv.find_uv_bin(), "--quiet", "--color=never", *arguments]
    done = subprocess.run(
        [*command, "--", *map(str, operands)],
        cwd=folder,
        env=os.environ | {"UV_NO_WRAP": "1"} | ({} if retries else {"UV_HTTP_RETRIES": "0"}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        text = re.sub(r"\.?\s+(cause:|Caused by:|[╰├]─▶)", ":", done.stderr)
        text = " ".join(re.sub(r"^\s*(error:|×)|│", "", text).split())
        reason = text or f"it ended with {done.returncode}"
        reason = reason if len(reason) <= 800 else f"{reason[:300]} ... {reason[-500:]}"
        raise BuildFailed(f"uv says: {reason.rstrip('.')}")


class Build:
    """One attempt to build an environment in the empty `folder`, on one version of Python."""

    def __init__(self, requirements: Requirements, folder: Path, version: tuple[int, int]) -> None:
        self.folder, self.own = folder, own_environment()
        self.is_layer = version == self.own.version
        self.tools = applying(requirements.tools, version)
        self.of_course = requirements.of_course(version)
        # Ours are left out when versions are compared, so that the course's pins win over theirs.
        self.ours = {OURSELVES, *map(name_of, self.tools)}
        windows = sys.platform == "win32"
        python = folder / ("Scripts/python.exe" if windows else "bin/python")
        self.site = folder / ("Lib" if windows else f"lib/python{dotted(version)}")
        self.site /= "site-packages"
        folders = (str(self.site), *(self.own.folders if self.is_layer else ()))
        self.environment = Environment(str(python), version, folders, "built")
        self.wanted = [x for x in requirements.of_worker(version) if x.name not in self.ours]
        self.wanted += [*self.of_course, *self._needs_of_tools()]

    def _needs_of_tools(self) -> list[Requirement]:
        """Return what the tools and Jupyter require, except packages that the course names."""
        tools = filter(None, (self.own.distribution(each.name) for each in self.tools))
        lines = [*JUPYTER, *(line for tool in tools for line in tool.requires or [])]
        named = set(map(name_of, self.of_course))
        return [x for x in applying(lines, self.environment.version) if x.name not in named]

    def _install(self, packages: Iterable[object], *options: str) -> None:
        _uv(
            self.folder,
            *("pip", "install", f"--python={self.environment.python}", *options),
            # A confined worker can neither write bytecode, nor follow links into uv's cache.
            *("--compile-bytecode", "--link-mode=hardlink"),
            *WHEELS_ONLY,
            operands=packages,
        )

    def _install_over_ours(self, packages: Iterable[object]) -> None:
        """Install these packages, except those that our own environment has in a fitting version.

        uv knows nothing of layers. So, while it runs, each of our packages is represented by a copy
        of its metadata, which uv takes for an installed package that has no other files.
        """
        layer = Environment("", self.own.version, (str(self.site),), "built")
        skipped = self.ours | set(map(name_of, layer.distributions()))
        stand_ins = []
        for package in self.own.distributions() if self.is_layer else []:
            if name_of(package) not in skipped:
                name = f"{name_of(package).replace('-', '_')}-{package.version}.dist-info"
                text = package.read_text("METADATA") or package.read_text("PKG-INFO") or ""
                (self.site / name).mkdir()
                (self.site / name / "METADATA").write_text(text, "utf-8")
                record = "".join(f"{name}/{x},,\n" for x in ("METADATA", "RECORD", "STAND_IN"))
                (self.site / name / "RECORD").write_text(record, "utf-8")
                stand_ins.append(self.site / name / "STAND_IN")
                stand_ins[-1].touch()
        try:
            self._install(packages)
        finally:
            for marker in filter(Path.exists, stand_ins):
                shutil.rmtree(marker.parent)

    def _broken_by_layer(self) -> list[str]:
        """Return those of our packages that do not accept a version which the layer has brought.

        For example, the course pins NumPy 1.26 and does not mention SciPy, but ours needs NumPy 2.
        """
        broken = []
        for package in self.environment.distributions():
            needs = applying(package.requires or [], self.environment.version)
            before = unmet(needs, self.own) if self.is_layer else {}
            if name_of(package) not in self.ours and unmet(needs, self.environment).keys() - before:
                broken.append(name_of(package))
        return broken

    def _import_error(self) -> str:
        """Import NumPy, pandas and each of the course's packages. Return the first error, or ""."""
        groups = []
        for name in dict.fromkeys(["numpy", "pandas", *map(name_of, self.of_course)]):
            if (package := self.environment.distribution(name)) and (found := modules_of(package)):
                own_name = found & {name.replace("-", "_")}
                groups.append(" ".join(own_name or sorted(found, key=lambda x: (x[0] == "_", x))))
        done = subprocess.run(
            [self.environment.python, "-I", "-c", IMPORT_CHECK, *groups],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        reason = done.stderr.rpartition("\0")[2].strip()[:500] or "importing them ends Python"
        return reason if done.returncode else ""

    def _install_all(self) -> list[str]:
        """Install what is wanted, and mend the packages that this breaks. Return any warnings."""
        self._install_over_ours(self.wanted)
        mended: list[str] = []
        tried: set[str] = set()
        while broken := next((x for x in self._broken_by_layer() if x not in tried), None):
            tried.add(broken)
            with suppress(BuildFailed):  # The course does not require it.
                self._install_over_ours([*self.wanted, *mended, broken])
                mended.append(broken)
        return [
            f"{name} may not work with the course's versions, and uv found no version that does."
            for name in self._broken_by_layer()
        ]

    def run(self) -> BuildRecord:
        """Build the environment, and check that its packages can be imported."""
        python = self.own.python if self.is_layer else f"cpython@{dotted(self.environment.version)}"
        _uv(self.folder, "venv", "--no-project", f"--python={python}", operands=[self.folder])
        if self.is_layer:  # Workers are told the folders. This is for a plain start of its Python.
            (self.site / "autograder-layer.pth").write_text("\n".join(self.own.folders), "utf-8")
        warnings = self._install_all()
        if self.tools and not self.is_layer:
            self._install(self.tools, "--no-deps")
        if error := self._import_error():
            # Packages from before NumPy 2, such as pandas 2.0, fail with it and do not say so.
            self.wanted.append(Requirement("numpy<2"))
            try:
                warnings = self._install_all()
            except BuildFailed:
                raise BuildFailed(error) from None
            if self._import_error():
                raise BuildFailed(error)
        return BuildRecord(self.environment, _listing([str(self.site)]), warnings)


def _listing(folders: Iterable[str]) -> list[str]:
    """Return the names in these package folders, which change with any package's version."""
    names = (name for folder in folders if os.path.isdir(folder) for name in os.listdir(folder))
    return sorted(ascii(name) for name in names if name != "__pycache__")


def _read_record(path: Path) -> BuildRecord | None:
    """Return the record of a finished build, unless it is missing or its environment is damaged."""
    try:
        record = msgspec.json.decode(path.read_bytes(), type=BuildRecord)
    except (OSError, msgspec.DecodeError):
        return None
    built = record.environment
    whole = os.path.exists(built.python) and {*record.contents} <= {*_listing(built.folders[:1])}
    return record if whole else None


def _build_on(version: tuple[int, int], requirements: Requirements, prefix: Path) -> BuildRecord:
    """Build in a new folder whose path starts with `prefix`, and remove it if that fails."""
    folder = Path(tempfile.mkdtemp(prefix=prefix.name, dir=prefix.parent))
    try:
        return Build(requirements, folder, version).run()
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _can_resolve(version: tuple[int, int], requirements: Requirements) -> bool:
    """Return whether uv finds the course's packages for a Python, which need not be installed."""
    with tempfile.TemporaryDirectory(prefix="autograder-", dir=cache_folder()) as folder:
        listed = Path(folder, "requirements.in")
        listed.write_text("".join(f"{x}\n" for x in requirements.of_course(version)), "utf-8")
        options = f"--python={sys.executable}", f"--python-version={dotted(version)}"
        try:
            _uv(
                Path(folder),
                "pip",
                "compile",
                *options,
                *WHEELS_ONLY,
                operands=[listed],
                retries=False,
            )
        except BuildFailed:
            return False
    return True


def _build(requirements: Requirements, prefix: Path) -> BuildRecord:
    """Build on our own Python, or on the nearest version for which the course's packages exist."""
    ours = own_environment().version
    try:
        return _build_on(ours, requirements, prefix)
    except BuildFailed as failure:
        nearest = sorted(PYTHONS, key=lambda each: (each > ours, abs(each[1] - ours[1])))
        version = next((each for each in nearest if _can_resolve(each, requirements)), ours)
        if version == ours:
            raise
        try:
            return _build_on(version, requirements, prefix)
        except BuildFailed as second:
            raise BuildFailed(f"{failure}. With Python {dotted(version)}, {second}") from None


def cached_or_built(
    requirements: Requirements, lacking: str, note: Callable[[str], None]
) -> Environment:
    """Return the cached environment for these requirements, and build it first if there is none.

    `lacking` says what our own environment lacks, and `note` shows a text to the instructor.
    Raise `UserError`, with the reason, if the environment cannot be built.
    """
    own, cache = own_environment(), cache_folder()
    wanted = sorted(set(requirements.packages)), requirements.tools
    key = digest_of([wanted, own, _listing(own.folders)])
    path, why = cache / f"{key}.json", f"{requirements.source} requires {lacking}."
    if not (record := _read_record(path)):
        note(f"{why} Building an environment with uv, which is kept for later runs.")
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(cache / f"{key}.lock"):
                if not (record := _read_record(path)):  # Another run may have built it meanwhile.
                    for unfinished in cache.glob(f"{key}-*"):
                        shutil.rmtree(unfinished, ignore_errors=True)
                    record = _build(requirements, cache / f"{key}-")
                    write_atomically(path, msgspec.json.encode(record))
        except (BuildFailed, OSError) as error:
            raise UserError(
                f"{why} No environment could be built for that, so nothing was graded. "
                f"{str(error).rstrip('.')}. Mend that, correct the requirements, or name an "
                "environment of your own with --python."
            ) from None
    built = record.environment
    note(
        f"Notebooks and tests run with the course's packages, on Python {dotted(built.version)}: "
        f"{built.python}"
    )
    for warning in record.warnings:
        note(warning)
    return built
