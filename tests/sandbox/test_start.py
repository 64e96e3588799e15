"""`start.py` on a machine whose `python3` is too old, and in a folder that iCloud manages."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv

import pytest
from packaging.specifiers import SpecifierSet
from support import ROOT

from autograder.grading.newer_python import REWRITES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses links and scripts")
START = runpy.run_path(str(ROOT / "start.py"))
# What pip writes for the `autograder` command.
COMMAND = """#!{}
import sys
from autograder.cli import main
if __name__ == "__main__":
    sys.exit(main())
"""


def test_every_list_of_supported_pythons_agrees():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    allowed = SpecifierSet(project["requires-python"]).filter(f"3.{n}" for n in range(40))
    assert list(allowed) == START["VERSIONS"]
    assert [f"3.{minor}" for _, minor in REWRITES] == START["VERSIONS"][1:]


def test_an_old_python_finds_another_or_says_what_to_type(tmp_path, monkeypatch):
    for name in ("PATH", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "python3.15").symlink_to(shutil.which("false", path=os.defpath))  # It is broken.
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match="(?s)This is Python 3.9.*uv python install"):
            START["find_python"]()
        (other := tmp_path / "python3.12").symlink_to(os.path.realpath(sys.executable))
        assert START["find_python"]() == [str(other)]


@pytest.mark.slow
def test_both_commands_work_when_python_skips_the_pth_file(tmp_path):
    """Only macOS and Windows can hide a file, so here the project's `.pth` file is left out."""
    clone = tmp_path / "clone"
    for name in ("autograder", "solutions"):
        shutil.copytree(ROOT / name, clone / name)
    for name in ("start.py", "pyproject.toml"):
        shutil.copy(ROOT / name, clone)
    venv.create(clone / ".venv", symlinks=True)
    shutil.copy(ROOT / "pyproject.toml", clone / ".venv/installed")
    (packages,) = clone.glob(".venv/lib/python3.*/site-packages")
    for entry in os.scandir(sysconfig.get_path("purelib")):
        if not entry.name.endswith(".pth"):
            (packages / entry.name).symlink_to(entry)
    command = clone / ".venv/bin/autograder"
    command.write_text(COMMAND.format(command.parent / "python"))
    command.chmod(0o755)

    def run(*arguments):
        environment = {name: x for name, x in os.environ.items() if name != "PYTHONPATH"}
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        return subprocess.run(arguments, **options)

    assert "ModuleNotFoundError" in run(command, "--help").stderr
    assert "Usage" in run(sys.executable, clone / "start.py", "--help").stdout
    assert "Graded 12 of 13" in run(command, "demo").stdout
