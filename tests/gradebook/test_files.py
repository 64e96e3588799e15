import os
import subprocess
import sys

import pytest

from autograder.files.atomic import remove_leftovers, write_atomically
from autograder.model.errors import UserError


def test_writes_folders_and_replaces_content(tmp_path):
    path = tmp_path / "a" / "b.txt"
    write_atomically(path, b"old")
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert list(path.parent.iterdir()) == [path]


def test_unchanged_content_is_not_written(tmp_path):
    path = tmp_path / "a"
    write_atomically(path, b"same")
    os.utime(path, (1, 1))
    write_atomically(path, b"same")
    assert path.stat().st_mtime == 1


def test_a_write_that_runs_out_of_room_keeps_the_old_file(tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "a"
    path.write_bytes(b"old")
    script = (
        "import pathlib, sys; from autograder.files.atomic import write_atomically;"
        "write_atomically(pathlib.Path(sys.argv[1]), bytes(2_000_000))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6)),
        capture_output=True,
        text=True,
    )
    assert f"UserError: {path}: cannot be written" in run.stderr
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_killed_write_keeps_the_old_file_and_its_leftover_is_removed(tmp_path):
    path, stranger = tmp_path / "a", tmp_path / ".notes.tmp"
    path.write_bytes(b"old")
    stranger.touch()
    script = (
        "import os, pathlib, sys; from autograder.files.atomic import write_atomically;"
        "os.replace = lambda *_: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_bytes() == b"old"
    assert len(list(tmp_path.iterdir())) == 3
    remove_leftovers(tmp_path)
    assert set(tmp_path.iterdir()) == {path, stranger}


def test_a_folder_in_the_way_is_named(tmp_path):
    (tmp_path / "a").mkdir()
    with pytest.raises(UserError, match="a: cannot be written"):
        write_atomically(tmp_path / "a", b"new")
