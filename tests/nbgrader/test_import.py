"""Moving a course in mid-term, from a `gradebook.db` that real nbgrader has written."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from course import Course
from gradebook_support import read_csv
from nbgrader_course import answer, cell, check, hand_in, write_source
from platforms.common import tool
from support import rows, totals
from written_support import Marker

SOLVED = "def double(x):\n    ### BEGIN SOLUTION\n    return 2 * x\n    ### END SOLUTION"
RIGHT, WRONG = "def double(x):\n    return x + x", "def double(x):\n    return 4"
CELLS = [
    answer("code", SOLVED),
    check("tests", "assert double(2) == 4", "assert double(3) == 6", 2),
    cell("It adds.", "markdown", grade_id="why", grade=True, solution=True, points=3),
]
WORK = {  # the code, the written answer, and the day in October
    "kari": (RIGHT, "It is a sum.", 5),
    "ola": (WRONG, "It is a sum.", 5),
    "eva": (RIGHT, None, 7),
    "per": (RIGHT, "Twice.", 7),
    "nils": (RIGHT, "My first answer.", 4),
}
SET_UP = """
from nbgrader.api import Gradebook
with Gradebook("sqlite:///gradebook.db") as book:
    book.update_or_create_assignment("ps1", duedate="2026-10-05 21:59:00 UTC")
    book.update_or_create_assignment("ps2", duedate="2026-11-05 21:59:00 UTC")
    for name in ["kari", "ola", "eva", "per", "nils", "siv"]:
        email = f"{name}@example.no"
        book.add_student(name, first_name=name.title(), last_name="Prøve", email=email)
    book.add_submission("ps1", "eva")
    book.grant_extension("ps1", "eva", days=3)
"""
MARK = """
from nbgrader.api import Gradebook
with Gradebook("sqlite:///gradebook.db") as book:
    for name, question, score in [
        ("kari", "why", 3), ("ola", "why", 1.5), ("ola", "tests", 0.5), ("nils", "why", 2),
    ]:
        book.find_grade(question, "problem1", "ps1", name).manual_score = score
    book.find_grade("tests", "problem1", "ps1", "kari").extra_credit = 1
    book.find_comment("why", "problem1", "ps1", "kari").manual_comment = "Flott, Kari!"
    book.find_comment("code", "problem1", "ps1", "ola").manual_comment = "=Do not hard-code."
    book.db.commit()
"""


def submit(root, name, code, why, day):
    answers = {"code": code} | ({"why": why} if why else {})
    folder = hand_in(root / "source/ps1", root / "submitted" / name / "ps1", answers)
    (folder / "timestamp.txt").write_text(f"2026-10-{day:02} 10:00:00.123456 UTC")


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """A course that nbgrader has graded, marked and exported. Nils has handed in again since."""
    root, programs = tmp_path_factory.mktemp("course"), Path(tool("nbgrader")).resolve().parent
    write_source(root, CELLS, config="c.LateSubmissionPlugin.penalty_method = 'zero'")
    for name, work in WORK.items():
        submit(root, name, *work)
    for program, *arguments in [
        ("nbgrader", "generate_assignment", "ps1"),
        ("python", "-c", SET_UP),
        ("nbgrader", "autograde", "ps1"),
        ("python", "-c", MARK),
        ("nbgrader", "export", "--assignment=ps1"),
    ]:
        env = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(
            [programs / program, *arguments], cwd=root, env=env, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
    submit(root, "nils", RIGHT, "My second answer.", 5)
    return root


@pytest.fixture
def moved(taught, course):
    shutil.copytree(taught, course.folder / "course")
    course.out = course.folder / "graded/ps1"
    return course


@pytest.mark.slow
@pytest.mark.xdist_group("import")
def test_students_deadlines_marks_and_comments_come_across(moved):
    assert moved.run("import", "nbgrader", "course") == 1
    assert totals(moved.out) == {
        "kari": "6",
        "ola": "2",
        "eva": "2",
        "per": "",
        "nils": "",
        "siv": "",
    }
    late = {name: row["days_late"] for name, row in rows(moved.out).items()}
    assert (late["eva"], late["per"], rows(moved.out)["siv"]["name"]) == ("0", "2", "Prøve, Siv")
    assert "Flott, Kari!" in moved.page("feedback/kari.html")
    ola = moved.page("feedback/ola.html")
    assert "Do not hard-code." in ola and "Flott" not in ola
    assert "nils: nbgrader graded another hand-in than counts here" in moved.said
    assert "ps2:\nNobody has handed in yet" in moved.said and "Different here" not in moved.said


@pytest.mark.slow
@pytest.mark.xdist_group("import")
def test_the_export_has_the_rows_of_nbgraders_own(moved):
    moved.run("import", "nbgrader", "course")
    assert moved.run("export", "nbgrader", moved.out) == 0
    ours = read_csv(moved.out / "nbgrader-grades.csv")
    theirs = read_csv(moved.folder / "course/grades.csv")
    for row in theirs:  # We keep times to the second.
        row["timestamp"] = row["timestamp"].partition(".")[0]
    waiting = [row for row in theirs if row["student_id"] in ("per", "nils")]
    assert ours == sorted((x for x in theirs if x not in waiting), key=lambda x: x["student_id"])
    assert len(ours) == 4 and "(per): why is not marked" in moved.said


@pytest.mark.slow
@pytest.mark.xdist_group("import")
def test_importing_again_keeps_what_was_decided_here_and_lists_the_difference(moved):
    moved.run("import", "nbgrader", "course")
    before = moved.stored()
    assert (moved.run("import", "nbgrader", "course/gradebook.db"), moved.stored()) == (1, before)
    Marker(moved).mark("ola", "why", score=0)
    moved.run("import", "nbgrader", "course", "--assignment", "ps1")
    assert (moved.totals["ola"], moved.totals["kari"]) == ("0.5", "6")
    assert "Prøve, Ola (ola): why is 0, not 1.5; the total is 0.5, not 2." in moved.said
    assert moved.run("import", "nbgrader", "course", "--assignment", "ps7") == 2
    assert "It has: ps1, ps2" in moved.said


@pytest.mark.parametrize(
    ("name", "config", "database", "cause"),
    [
        ("nbgrader", "", None, "has no gradebook.db"),
        ("nbgrader", "", b"not a database" * 100, "cannot be read as nbgrader's database"),
        (
            "nbgrader",
            "c.CourseDirectory.db_url = 'postgresql://ta:pw@db/x'",
            None,
            "is postgresql,",
        ),
        ("nbgrade", "", None, "Name one of: pytest, otter, nbgrader"),
        ("otter", "", None, "Otter keeps no records"),
    ],
)
def test_what_cannot_be_imported_is_refused_with_nothing_written(
    tmp_path, name, config, database, cause
):
    write_source(tmp_path / "course", CELLS, config=config)
    if database:
        (tmp_path / "course/gradebook.db").write_bytes(database)
    course = Course(tmp_path)
    assert (course.run("import", name, "course"), cause in course.said) == (2, True)
    assert not course.out.exists()
