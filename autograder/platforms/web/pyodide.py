"""Python for the browser, as files for a site that needs no outside host."""

import contextlib
import hashlib
import json
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from packaging.utils import canonicalize_name, parse_wheel_filename

from autograder.model.errors import UserError
from autograder.platforms.web import tools
from autograder.platforms.writing import Files

VERSION = "314.0.8"  # the one that the kernel of the extra `web` is made for
PYTHON, ABI = "3.14", "2026_0"
RELEASE = f"pyodide-{VERSION}.tar.bz2"
LOCK = "pyodide-lock.json"  # lists the packages, each with its file and what it depends on
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
KERNEL_NEEDS = ("ipython", "jedi", "micropip")
KERNEL_ADDS = {"comm": "0.2.3"}  # It needs this too, which Pyodide lacks.
# The compiled packages that pip can get for the browser. Pyodide's own versions are not there.
COMPILED = {"numpy": "2.6.0"}

Packages = dict[str, dict[str, Any]]  # the lock's entries, by name


def _unpack(archive: Path, names: Collection[str]) -> Files:
    """Return these files from a tar archive's top folder. Raises `UserError` if one is missing."""
    found: Files = {}
    try:
        with tarfile.open(archive, "r|*") as members:
            for member in members:
                name = "/".join(PurePosixPath(member.name).parts[1:])
                if name in names and member.isfile() and (file := members.extractfile(member)):
                    found[name] = file.read()
                if len(found) == len(names):
                    return found
    except (tarfile.TarError, EOFError) as error:
        raise UserError(f"{archive}: cannot be read ({error}). Name {RELEASE}.") from None
    raise UserError(f"{archive}: has no {min(set(names) - set(found))}. Name {RELEASE}.")


def _lock_in(archive: Path) -> dict[str, Any]:
    """Return the archive's `pyodide-lock.json`.

    Raises `UserError` for another version of Pyodide.
    """
    with contextlib.suppress(ValueError, LookupError, TypeError):
        lock: dict[str, Any] = json.loads(_unpack(archive, [LOCK])[LOCK])
        if lock["info"]["abi_version"] == ABI:
            return lock
    raise UserError(f"{archive}: is not the Pyodide that a site needs. Name {RELEASE}.")


def _with_dependencies(names: Iterable[str], packages: Packages) -> Packages:
    """Return the lock's entries for these packages, and for all that they depend on."""
    wanted = list(names)
    for name in wanted:
        wanted += set(map(canonicalize_name, packages[name]["depends"])) - set(wanted)
    return {name: packages[name] for name in wanted}


def _wheels(versions: dict[str, str]) -> dict[str, tuple[str, bytes]]:
    """Download these versions for the browser with pip.

    Return each wheel's file name and content.
    """
    command = [
        *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}"),
        f"--platform=pyemscripten_{ABI}_wasm32",
        *(f"{name}=={version}" for name, version in versions.items()),
    ]
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        tools.run("Getting packages with pip", command, Path(folder))
        paths = Path(folder).glob("*.whl")
        return {parse_wheel_filename(x.name)[0]: (x.name, x.read_bytes()) for x in paths}


def _completed(files: Files, info: Any, packages: Packages, from_pip: dict[str, str]) -> Files:
    """Return `files` with the wheels from pip added, and a lock file that lists just `packages`.

    `from_pip` has the version of each package to download. `info` is the lock file's "info" entry.
    """
    files, packages = dict(files), dict(packages)
    for name, (file_name, data) in _wheels(KERNEL_ADDS | from_pip).items():
        new = {"name": name, "imports": [name], "depends": [], "install_dir": "site"}
        packages[name] = packages.get(name, new) | {
            "version": str(parse_wheel_filename(file_name)[1]),
            "file_name": file_name,
            "sha256": hashlib.sha256(data).hexdigest(),
        }
        files[file_name] = data
    return files | {LOCK: json.dumps({"info": info, "packages": packages}, sort_keys=True).encode()}


def from_release(archive: Path, wanted: Collection[str]) -> Files:
    """Return Pyodide's runtime, and the kernel's and `wanted` packages, from its release."""
    lock = _lock_in(archive)
    if lacking := {*KERNEL_NEEDS, *wanted} - set(lock["packages"]):
        raise UserError(f"{archive}: has no {min(lacking)}. Name {RELEASE}.")
    packages = _with_dependencies([*KERNEL_NEEDS, *wanted], lock["packages"])
    files = _unpack(archive, {*RUNTIME, *(each["file_name"] for each in packages.values())})
    return _completed(files, lock["info"], packages, {})


def from_pip_and_npm(wanted: Collection[str]) -> tuple[Files, list[str]]:
    """Download Pyodide with npm, and the `wanted` packages with pip.

    Return the files, and the names of the packages that pip cannot get for the browser.
    """
    if not (npm := shutil.which("npm")):
        raise UserError(f"--self-contained needs npm. Install Node.js, or use --pyodide {RELEASE}.")
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        command = [npm, "pack", "--loglevel=error", f"pyodide@{VERSION}"]
        tools.run("Getting Pyodide with npm", command, Path(folder))
        archive = Path(folder, f"pyodide-{VERSION}.tgz")
        lock, files = _lock_in(archive), _unpack(archive, RUNTIME)

    def can_get(name: str) -> bool:
        needed = _with_dependencies([name], lock["packages"]).items()
        return all(x in COMPILED or entry["file_name"].endswith("-any.whl") for x, entry in needed)

    packages = _with_dependencies([*KERNEL_NEEDS, *filter(can_get, wanted)], lock["packages"])
    versions = {name: COMPILED.get(name) or each["version"] for name, each in packages.items()}
    lacking = [name for name in wanted if name not in packages]
    return _completed(files, lock["info"], packages, versions), lacking
