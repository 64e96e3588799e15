"""What `package web` says no to, and what it makes without a browser."""

import importlib.metadata
import io
import json
import tarfile

import pytest
from jupyterlite_pyodide_kernel import constants
from platforms.common import package
from platforms.own_lesson import with_data
from support import edit, run

from autograder.formats.lesson.assignment import Assignment
from autograder.model.errors import UserError
from autograder.platforms.web import pages, pyodide


@pytest.fixture
def refusal(tmp_path):
    def refused(imports='"numpy"', platform="web", **options):
        with pytest.raises(UserError) as error:
            lesson = with_data(tmp_path / "own", imports)
            package(platform, lesson, tmp_path / "out", None, **options)
        assert not (tmp_path / "out").exists()
        return str(error.value)

    return refused


def test_our_pyodide_is_the_kernels():
    kernels = constants.PYODIDE_VERSION, constants.PYODIDE_PYTHON_VERSION
    assert kernels == (pyodide.VERSION, pyodide.PYTHON)


@pytest.mark.slow
def test_torch_cannot_run_in_a_browser(tmp_path):
    lesson = with_data(tmp_path / "own", '"numpy", "torch"')
    done = run("package", "web", "--assignment", lesson.folder, "--out", tmp_path / "out")
    assert done.returncode == 2
    assert "`import torch`, which a site cannot run" in done.stderr
    assert "package colab" in done.stderr
    assert not (tmp_path / "out").exists()


def test_the_options_are_for_the_site_only(refusal):
    assert "`package web` only" in refusal(platform="colab", self_contained=True)


def test_without_the_extra_it_says_what_to_install(refusal, monkeypatch):
    def absent(name):
        raise importlib.metadata.PackageNotFoundError(name)

    monkeypatch.setattr(importlib.metadata, "files", absent)
    assert '".[web]"' in refusal()


@pytest.mark.parametrize(
    ("npm", "said"), [("", "needs npm"), ("#!/bin/sh\necho offline >&2; exit 1", "failed: offline")]
)
@pytest.mark.skipif("sys.platform == 'win32'")
def test_npm_is_missing_or_fails(refusal, tmp_path, monkeypatch, npm, said):
    (tmp_path / "npm").write_text(npm)
    (tmp_path / "npm").chmod(0o755 if npm else 0o644)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert said in refusal(self_contained=True)


def lock(abi=pyodide.ABI, names=(*pyodide.KERNEL_NEEDS, "numpy")):
    packages = {name: {"depends": [], "file_name": f"{name}.whl"} for name in names}
    return json.dumps({"info": {"abi_version": abi}, "packages": packages}).encode()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot be read"),
        (b"{", "is not the Pyodide"),
        (b"[]", "is not the Pyodide"),
        (lock(abi="2025_0"), "is not the Pyodide"),
        (lock(names=pyodide.KERNEL_NEEDS), "has no numpy"),
        (lock(), "has no ipython.whl"),  # as in the archive named `pyodide-core`
    ],
    ids=["a page", "cut off", "no lock", "another version", "too few packages", "no wheels"],
)
def test_a_wrong_file_for_pyodide_names_the_right_one(refusal, tmp_path, content, said):
    path = tmp_path / "download.tar.bz2"
    path.write_text("<html>Not found</html>")
    if content:
        with tarfile.open(path, "w:bz2") as archive:
            member = tarfile.TarInfo(f"pyodide/{pyodide.LOCK}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    message = refusal(pyodide=path)
    assert said in message
    assert pyodide.RELEASE in message


def test_a_title_stays_text(tmp_path):
    folder = with_data(tmp_path / "own").folder
    edit(folder / "assignment.toml", "Centring data", "<script>{{ 1 }}&")
    made = pages.around(b"<body></body>", Assignment(folder).public, "en", [])
    for page in ("index.html", pages.NOTEBOOK_PAGE):
        assert b"&lt;script&gt;{{ 1 }}&amp;" in made[page]
        assert b"<script>{{" not in made[page]
