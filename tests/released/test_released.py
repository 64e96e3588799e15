"""What users stored with a release opens whole. Never edit or regenerate the release's folder.

`0.1.0/` is synthetic, and was written by that release (commit c56e49c):

- `results/`: from `submissions/` with `gradebook.csv` as roster. Then came three overrides, and
  the two notebooks in `late/`, one of which made an override stale.
- `centring/`: from `autograder new`.
- `solved/`: its handouts of all three assignments, solved.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import rows, run, totals

RELEASE = Path(__file__).with_name("0.1.0")
REGRADE = ["grade", "submissions", "--roster", "gradebook.csv", "--out", "results"]
# What a regrade may change, as it tells how a result was reached and not what it is.
PROVENANCE = {"format", "graded_with", "origin", "replaced"}


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(RELEASE, tmp_path / "stored"))


def records(folder):
    found = (json.loads(path.read_bytes()) for path in folder.glob("results/results/*.json"))
    return {record["student"]: record for record in found}


def assert_whole(folder):
    """Every documented column and field of the release is there, with its value."""
    now = rows(folder / "results")
    assert list(now) == list(rows(RELEASE / "results"))
    for student, row in rows(RELEASE / "results").items():
        assert list(now[student])[: len(row)] == list(row)
        assert {column: now[student][column] for column in row} == row
    now = records(folder)
    assert set(now) == set(records(RELEASE))
    for student, record in records(RELEASE).items():
        assert set(now[student]) >= set(record)
        for field in set(record) - PROVENANCE:
            assert now[student][field] == record[field], (student, field)
    overrides = "results/overrides.csv"
    assert (folder / overrides).read_bytes() == (RELEASE / overrides).read_bytes()


def test_its_results_export_the_same_without_the_notebooks(stored):
    for name in ("submissions", "late"):
        shutil.rmtree(stored / name)
    upload = stored / "results/canvas-import.csv"
    upload.unlink()
    done = run("export", "canvas", "results", "--sheet", "gradebook.csv", cwd=stored)
    assert done.returncode == 0, done.stderr
    assert upload.read_bytes() == (RELEASE / "results/canvas-import.csv").read_bytes()
    assert "(4025): the submission has changed since its override" in done.stdout
    assert_whole(stored)


def test_regrading_its_download_keeps_the_late_notebooks_and_the_overrides(stored):
    (stored / "results/grades.csv").unlink()
    done = run(*REGRADE, cwd=stored)
    assert (done.returncode, done.stderr) == (1, "")  # One student's file is a PDF.
    assert totals(stored / "results") == {
        "4021": "100",
        "4022": "87.5",
        "4023": "",
        "4024": "",
        "4025": "99",
        "4026": "90",
        "4027": "60",
    }
    assert_whole(stored)


def test_its_new_assignment_verifies_builds_and_grades(stored):
    for command in ("verify", "build"):
        done = run(command, "centring", cwd=stored)
        assert done.returncode == 0, done.stdout + done.stderr
    notebooks = "solved/centring.ipynb", "centring/solved/centring.en.ipynb"
    assert run("grade", *notebooks, "--assignment", "centring", cwd=stored).returncode == 0
    assert totals(stored / "graded") == {"centring": "10", "centring.en": "10"}


@pytest.mark.parametrize("lesson", ["self-attention", "multi-head-attention"])
def test_its_handouts_still_earn_full_marks(tmp_path, lesson):
    shutil.copy(RELEASE / f"solved/{lesson}.ipynb", tmp_path / "kari.ipynb")
    assert run("grade", "kari.ipynb", "--assignment", lesson, cwd=tmp_path).returncode == 0
    assert totals(tmp_path / "graded") == {"kari": "100"}
