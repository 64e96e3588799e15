import codecs
import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from gradebook_support import ASSIGNMENT, grade, read_csv, record, write_overrides
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.checks.messages import Message
from autograder.gradebook import cells
from autograder.gradebook.book import Gradebook
from autograder.model.errors import UserError
from autograder.model.results import Mark
from autograder.model.submissions import Student, file_stem


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("student", ["kari", "Bjørn Sæther", "../x", "con", "caf\udce9", "-"])
def test_a_record_comes_back_as_saved(tmp_path, student):
    saved = record(student, {"softmax": Mark(0, 20, ["wrong-axis"])}, aliases=("k@example.no",))
    grade(tmp_path, saved)
    with Gradebook(tmp_path, ASSIGNMENT) as book:
        assert book.get(student) == saved
        assert book.get("nobody") is None
        assert book.students() == [Student(student, "", ("k@example.no",))]
    (path,) = (tmp_path / "results").iterdir()
    stored = json.loads(path.read_bytes())
    assert (stored["format"], stored["student"], stored["status"]) == (1, student, "graded")
    assert stored["questions"]["softmax"]["mistakes"] == ["wrong-axis"]


def test_a_late_notebook_keeps_everyone_else(tmp_path):
    grade(tmp_path, record("kari"), record("Kari", {"softmax": 0}))
    grade(tmp_path, record("ada", late=True))
    rows = read_csv(tmp_path / "grades.csv")
    assert [(row["student"], row["total"], row["late"]) for row in rows] == [
        ("ada", "100", "yes"),
        ("Kari", "80", "no"),
        ("kari", "100", "no"),
    ]


def test_only_the_graded_have_scores_unless_the_total_is_overridden(tmp_path):
    write_overrides(tmp_path, "ada,softmax,7.5,close", "bo,softmax,5,", "cy,total,60,oral exam")
    reason = Message("cut-off", {"file": "a.ipynb"})
    unreadable = record("bo", status="unreadable", reason=reason)
    grade(tmp_path, record("ada", {"softmax": 0}), unreadable, record("cy", status="missing"))
    ada, bo, cy = read_csv(tmp_path / "grades.csv")
    questions = [question.id for question in ASSIGNMENT.questions]
    assert list(ada)[:13] == ["student", "status", "total", "max_total", *questions]
    assert (ada["total"], ada["softmax"], ada["automatic_total"]) == ("87.5", "7.5", "80")
    assert ada["overrides"] == "softmax: 7.5 (close)"
    assert {bo[column] for column in ["total", "automatic_total", *questions]} == {""}
    assert bo["reason"] == "a.ipynb is cut off."
    assert (cy["status"], cy["total"], cy["softmax"]) == ("missing", "60", "")


def test_a_result_from_before_a_change_of_points_keeps_its_own_maximum(tmp_path):
    grade(tmp_path, record("ada"))
    grade(tmp_path, assignment=replace(ASSIGNMENT, questions=ASSIGNMENT.questions[:-1]))
    (row,) = read_csv(tmp_path / "grades.csv")
    assert (row["total"], row["max_total"]) == ("100", "100")


def test_grades_are_plain_for_programs_and_marked_for_excel(tmp_path):
    grade(tmp_path, record("åse", name='=HYPERLINK("x")'))
    (row,) = read_csv(tmp_path / "grades.csv", encoding="utf-8")
    assert (row["student"], row["name"]) == ("åse", '\'=HYPERLINK("x")')
    plain = (tmp_path / "grades.csv").read_bytes()
    assert (tmp_path / "grades-excel.csv").read_bytes() == codecs.BOM_UTF8 + plain


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(' \t\r\n",;=@+-a', max_size=8), st.sampled_from(",;\t"))
def test_no_text_becomes_a_formula_whichever_separator_is_assumed(value, separator):
    data = cells.dump([["x", cells.text(value + "A1"), "y"]]).decode()
    for row in csv.reader(io.StringIO(data, newline=""), delimiter=separator):
        assert not any(cell.lstrip().startswith(tuple("=@+-")) for cell in row)


@pytest.mark.parametrize("value", ["-", "-5", "Anne-Lise", "a@example.no", "Nordmann, Kari"])
def test_harmless_text_is_unchanged(value):
    assert cells.text(value) == value


@pytest.mark.parametrize("damage", [b"", b'{"format":1,"stud', b"\xff\0", b"[]", b"[" * 5000])
def test_a_damaged_record_is_absent_but_its_student_stays_listed(tmp_path, damage):
    write_overrides(tmp_path, "Åse B,softmax,10,")
    grade(tmp_path, record("Åse B", name="Åse Berg"), record("bo"))
    (tmp_path / "results" / f"{file_stem('Åse B')}.json").write_bytes(damage)
    with Gradebook(tmp_path, ASSIGNMENT) as book:
        assert book.get("Åse B") is None
    grade(tmp_path)
    _, row = read_csv(tmp_path / "grades.csv")
    assert (row["student"], row["name"], row["status"]) == ("Åse B", "Åse Berg", "grader-error")
    assert row["total"] == ""
    assert "damaged" in row["reason"]
    regraded = grade(tmp_path, record("Åse B"))
    assert {student: each.total for student, each in regraded.items()} == {"bo": 100, "Åse B": 90}


def test_spare_copies_of_a_record_are_no_students(tmp_path):
    grade(tmp_path, record("ada", {"softmax": 0}))
    old = (tmp_path / "results/ada.json").read_bytes()
    for name in ("ada (1).json", "ada-copy.json", "._ada.json"):
        (tmp_path / "results" / name).write_bytes(old)
    grade(tmp_path, record("ada"))
    assert [final.total for final in grade(tmp_path).values()] == [100]


def test_remove_deletes_the_record_and_its_page(tmp_path):
    grade(tmp_path, record("ada", status="missing"))
    page = tmp_path / "feedback/ada.html"
    page.parent.mkdir()
    page.touch()
    with Gradebook(tmp_path, ASSIGNMENT) as book:
        book.remove("ada")
        assert book.grades() == []
    assert grade(tmp_path) == {}
    assert not page.exists()


def test_a_second_run_is_refused_and_a_killed_one_leaves_no_lock(tmp_path):
    script = (
        "import pathlib, sys; from gradebook_support import *\n"
        "with Gradebook(pathlib.Path(sys.argv[1]), ASSIGNMENT) as book:\n"
        "    book.save(record('ada')); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path],
        cwd=Path(__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as first:
        first.stdout.readline()
        with pytest.raises(UserError, match="another autograder run"):
            grade(tmp_path)
        first.kill()
    leftover = tmp_path / "results/.0123.autograder-tmp"
    leftover.touch()
    assert list(grade(tmp_path)) == ["ada"]
    assert not leftover.exists()


@pytest.mark.parametrize("manifest", [True, False])
def test_another_assignments_results_are_refused_untouched(tmp_path, manifest):
    grade(tmp_path, record("ada"))
    if not manifest:
        (tmp_path / "gradebook.json").unlink()
    before = snapshot(tmp_path)
    with pytest.raises(UserError, match='belongs to the assignment "self-attention"'):
        grade(tmp_path, assignment=replace(ASSIGNMENT, name="other"))
    assert snapshot(tmp_path) == before
    assert list(grade(tmp_path)) == ["ada"]


@pytest.mark.parametrize("name", ["gradebook.json", "results/ada.json"])
def test_a_newer_format_is_refused_and_the_lock_released(tmp_path, name):
    grade(tmp_path, record("ada"))
    before = (tmp_path / name).read_bytes()
    (tmp_path / name).write_text('{"format": 2, "assignment": "self-attention"}')
    with pytest.raises(UserError, match="has format 2"):
        grade(tmp_path)
    (tmp_path / name).write_bytes(before)
    assert list(grade(tmp_path)) == ["ada"]


@pytest.mark.parametrize(
    "name", ["grades.csv", "index.html", "gradebook.json", "results/a.json", "feedback/a.html"]
)
def test_a_strangers_files_are_never_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match="is not the autograder's"):
        grade(tmp_path, record("a"))
    assert snapshot(tmp_path) == {tmp_path / name: b"mine"}


def test_other_files_may_share_the_folder_but_a_file_is_no_folder(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert list(grade(tmp_path, record("ada"))) == ["ada"]
    with pytest.raises(UserError, match="cannot hold results"):
        grade(notes)
    assert notes.read_text() == "mine"
