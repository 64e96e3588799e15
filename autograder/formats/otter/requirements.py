"""Comparing the packages that an Otter zip requires with those that are installed."""

import importlib.metadata
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from autograder.files.sources import read_text
from autograder.model.errors import UserError

# What Otter needs for its own container, kernel and PDFs. No notebook does.
TOOLING = re.compile(
    r"python|pip|setuptools|wheel|otter-grader|jupyter.*|notebook|nb.*|ipykernel|gspread|pypdf2?"
    r"|r-.*|.*-compiler|gcc.*|gxx.*|zlib|lib(gcc|stdcxx|git2).*|pandoc"
    r"|google-api-python-client|google-auth-oauthlib|six"
)
ON_PYPI = {  # conda's names, where they differ
    "pytorch": "torch",
    "pytorch-cpu": "torch",
    "matplotlib-base": "matplotlib",
    "seaborn-base": "seaborn",
    "opencv": "opencv-python",
    "pytables": "tables",
    "python-graphviz": "graphviz",
}
CONDA_SPEC = re.compile(r"(?:.*::)?([\w.-]+)\s*(?:==?\s*(\d[\w.]*\w|\d)|([<>][^\s]*))?.*")


def _from_conda(spec: str) -> str:
    """Return a conda requirement in pip's syntax, as "numpy==1.26.*" for "numpy=1.26", or ""."""
    if not (found := CONDA_SPEC.fullmatch(spec)):
        return ""
    name, version, bounds = found.groups()
    return ON_PYPI.get(name, name) + (f"=={version}.*" if version else bounds or "")


def _lines(folder: Path) -> Iterator[str]:
    """Yield the requirements in the folder's `requirements.txt` and `environment.yml`, for pip."""
    if (path := folder / "requirements.txt").is_file():  # as Otter wrote it up to version 4
        yield from read_text(path).splitlines()
    if (path := folder / "environment.yml").is_file():
        try:
            for entry in (yaml.safe_load(read_text(path)) or {}).get("dependencies") or []:
                if isinstance(entry, dict):
                    yield from map(str, entry.get("pip") or [])
                elif not shutil.which(re.split(r"[\s=<>]", str(entry))[0]):  # It is no program.
                    yield _from_conda(str(entry))
        except (yaml.YAMLError, AttributeError, TypeError):
            raise UserError("environment.yml in the Otter assignment cannot be read.") from None


def _requirements(folder: Path) -> Iterator[Requirement]:
    """Yield the folder's requirements that apply to this machine, except Otter's own tooling."""
    for line in _lines(folder):
        with suppress(InvalidRequirement):  # pip's options, and addresses without a name
            each = Requirement(re.sub(r"(^|\s)#.*", "", line).strip())
            applies = each.marker is None or each.marker.evaluate()
            if applies and not TOOLING.fullmatch(canonicalize_name(each.name)):
                each.marker = None
                yield each


def check_requirements(folder: Path, name: str) -> list[str]:
    """Raise `UserError` if the zip called `name` requires a package that is not installed.

    Otherwise return a list with one warning if installed versions differ from the required ones, or
    an empty list.
    """
    missing, others = [], []
    for each in _requirements(folder):
        try:
            version = importlib.metadata.version(each.name)
        except importlib.metadata.PackageNotFoundError:
            missing.append(str(each))
            continue
        if not each.specifier.contains(version, prereleases=True):
            others.append(f"{each}, where {version} is installed")
    if missing:
        command = shlex.join([sys.executable, "-m", "pip", "install", *dict.fromkeys(missing)])
        raise UserError(f"{name} requires packages that are not installed here. Run: {command}")
    advice = "`autograder verify` shows whether your solution passes with these."
    return [f"{name} asks for {'; '.join(others)}. {advice}"] if others else []
