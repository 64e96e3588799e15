"""What users stored with a release opens whole. Never edit or regenerate the release's folder.

`0.1.0/` is synthetic, and was written by that release (commit c56e49c):

- `results/`: from `submissions/` with `gradebook.csv` as roster. Then came three overrides, and
  the two notebooks in `late/`, one of which made an override stale.
- `centring/`: from `autograder new`.
- `solved/`: its handouts of all three assignments, solved.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from course import Course, canvas_sheet, moodle_sheet
from support import KILLED, rows, run, totals
from written_support import Marker

from autograder.formats.remembered import bring_up_to_date
from autograder.review.refreshing import refresh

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
        for name, mark in record["questions"].items():  # Marks, too, may gain fields.
            own = now[student]["questions"][name]
            now[student]["questions"][name] = {field: own[field] for field in mark}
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
    sent = (RELEASE / "results/canvas-import.csv").read_bytes().splitlines()
    assert upload.read_bytes().splitlines() == [row for row in sent if b",4025," not in row]
    assert re.search(r"\(4025\): .* but the submission has changed since", done.stdout)
    assert_whole(stored)


def test_its_results_can_be_reviewed_without_a_regrade(stored):
    course = Course(stored)
    course.out = stored / "results"
    bring_up_to_date(course.out)
    ada = Marker(course)
    for student, total in totals(RELEASE / "results").items():
        assert ada.total(student) == (total or "–")
    assert refresh(course.out) == []
    assert_whole(stored)


def test_regrading_its_download_keeps_the_late_notebooks_and_the_overrides(stored):
    (stored / "results/grades.csv").unlink()
    done = run(*REGRADE, cwd=stored)
    assert (done.returncode, done.stderr) == (1, "")  # A file is a PDF, and an override stale.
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


@pytest.mark.slow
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


@pytest.mark.parametrize("statement", [4, pytest.param(11, marks=pytest.mark.slow), 20, 25])
def test_a_migration_that_is_killed_half_way_loses_nothing(stored, statement):
    command = [sys.executable, "-c", KILLED, str(statement), "export", "otter", "results"]
    assert subprocess.run(command, cwd=stored).returncode == -9
    for name in ("submissions", "late"):
        shutil.rmtree(stored / name)
    shutil.rmtree(stored / "results/feedback")
    (stored / "results/grades.csv").unlink()
    course = Course(stored)
    assert course.grade("--out", "results") == 1
    assert "Not regraded, as their notebooks are not stored" in course.said
    assert_whole(stored)
    assert len(list(stored.glob("results/feedback/*"))) == 7
    assert [path.name for path in stored.glob("results/*sqlite*")] == ["gradebook.sqlite"]


def test_a_late_notebook_finds_its_missing_student_and_a_newer_download_counts(stored):
    course = Course(stored)
    course.write({"user4024.ipynb": 90, "new/demoeva_4025_600_a.ipynb": 85})
    course.write({"old/testkari_4021_400_a.ipynb": 55})
    for path in ("user4024.ipynb", "new", "old"):
        course.grade(path, "--out", "results")
    now = rows(stored / "results")
    assert (now["user4024"]["name"], now["user4024"]["total"], "4024" in now) == (
        "Test, Åse",
        "90",
        False,
    )
    assert (now["4025"]["automatic_total"], now["4021"]["total"]) == ("85", "100")


def test_what_was_damaged_before_the_migration_needs_a_person(stored):
    (stored / "results/results/4021.json").write_text('{"format":1,"stud')
    (stored / "results/override-pins.json").write_text("{")
    shutil.copy(stored / "results/results/4022.json", stored / "results/results/4022-copy.json")
    course = Course(stored)
    assert course.grade("--out", "results") == 1
    now = rows(stored / "results")
    assert list(now) == list(rows(RELEASE / "results"))
    assert (now["4021"]["name"], now["4021"]["status"]) == ("Test, Kari", "grader-error")
    assert all("[stale]" in now[student]["overrides"] for student in ("4022", "4025", "4027"))
    course.grade("submissions", "--out", "results")
    assert totals(stored / "results")["4021"] == "100"


def test_results_from_a_changed_copy_of_a_lesson_are_not_given_the_shipped_key(stored):
    for path in stored.glob("results/results/*.json"):
        path.write_text(path.read_text("utf-8").replace("9150e045", "00000000"), "utf-8")
    course = Course(stored)
    assert course.grade("late/4025.ipynb", "--out", "results") == 2
    assert "Name it with --assignment" in course.said


@pytest.mark.parametrize(
    ("source", "target", "sheet"),
    [
        ("gruppe_21_4024_880095_lab.ipynb", "canvas", canvas_sheet(("Test, Kari", 21, 1))),
        ("Owls_21_assignsubmission_file/a.ipynb", "moodle", moodle_sheet(("Kari Test", 21, ""))),
    ],
)
def test_a_group_that_was_taken_for_a_student_is_not_exported_to_them(
    tmp_path, source, target, sheet
):
    old = json.loads((RELEASE / "results/results/4021.json").read_bytes())
    manifest = json.loads((RELEASE / "results/gradebook.json").read_bytes()) | {"students": []}
    record = json.dumps(old | {"student": "21", "aliases": ["user21"], "source": source})
    course = Course(tmp_path)
    course.write(
        {
            "graded/results/21.json": record,
            "graded/gradebook.json": json.dumps(manifest),
            "sheet.csv": sheet,
        }
    )
    assert course.export(target, "sheet.csv") == {}
    assert "but another name" in course.said


def test_an_older_attempt_that_had_replaced_a_newer_gives_way_to_it(stored):
    path = stored / "results/results/4025.json"
    record = json.loads(path.read_bytes()) | {"source": "demoeva_4025_400_lab.ipynb"}
    path.write_text(json.dumps(record))
    Course(stored).grade("submissions", "--out", "results")
    assert rows(stored / "results")["4025"]["automatic_total"] == "90"
