import codecs
import contextlib
import csv
import io
import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from gradebook_support import ASSIGNMENT, grade, read_csv, record, write_overrides
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.files.tables import dump
from autograder.gradebook.views import cells
from autograder.model.errors import UserError
from autograder.model.results import Mark
from autograder.selfcheck.messages import Message


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("student", ["kari", "Bjørn Sæther", "../x", "con", "-"])
def test_a_record_comes_back_as_saved(tmp_path, student):
    marks = {"softmax": Mark(0, 20, ["wrong-axis"])}
    saved = record(student, marks, aliases=("k@example.no",), source="a.ipynb")
    grade(tmp_path, saved)
    assert [final.record for final in grade(tmp_path).values()] == [saved]
    (path,) = (tmp_path / "results").iterdir()
    stored = json.loads(path.read_bytes())
    assert (stored["format"], stored["student"], stored["status"]) == (1, student, "graded")
    assert stored["questions"]["softmax"]["mistakes"] == ["wrong-axis"]


def test_a_late_notebook_keeps_everyone_else(tmp_path):
    grade(tmp_path, record("kari"), record("Kari", {"softmax": 0}, late=False))
    grade(tmp_path, record("ada", late=True))
    rows = read_csv(tmp_path / "grades.csv")
    assert [(row["student"], row["total"], row["late"]) for row in rows] == [
        ("ada", "100", "yes"),
        ("Kari", "80", "no"),
        ("kari", "100", ""),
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
    data = dump([["x", cells.text(value + "A1"), "y"]])
    for row in csv.reader(io.StringIO(data, newline=""), delimiter=separator):
        assert not any(cell.lstrip().startswith(tuple("=@+-")) for cell in row)


@pytest.mark.parametrize("value", ["-", "-5", "Anne-Lise", "a@example.no", "Nordmann, Kari"])
def test_harmless_text_is_unchanged(value):
    assert cells.text(value) == value


@pytest.mark.parametrize("damage", [b"", b'{"format":1,"stud', None])
def test_a_record_that_is_damaged_or_deleted_is_written_again(tmp_path, damage):
    grade(tmp_path, record("ada"))
    path = tmp_path / "results/ada.json"
    before = path.read_bytes()
    path.unlink() if damage is None else path.write_bytes(damage)
    (tmp_path / "results/ada (1).json").write_bytes(before)
    assert list(grade(tmp_path)) == ["ada"]
    assert path.read_bytes() == before


def test_a_damaged_or_missing_store_is_named_and_nothing_is_overwritten(tmp_path):
    grade(tmp_path, record("ada"))
    store = tmp_path / "gradebook.sqlite"
    for damage, cause in (
        (b"x" * 5000, "cannot be used"),
        (b"", "is missing"),
        (None, "is missing"),
    ):
        store.unlink() if damage is None else store.write_bytes(damage)
        before = snapshot(tmp_path)
        with pytest.raises(UserError, match=f"gradebook.sqlite: {cause}"):
            grade(tmp_path, record("bo"))
        assert snapshot(tmp_path) == before


def test_no_journal_is_left_in_the_folder(tmp_path):
    grade(tmp_path, record("ada"))
    assert [path.name for path in tmp_path.glob("*sqlite*")] == ["gradebook.sqlite"]


def test_a_second_run_is_refused_and_a_killed_one_leaves_no_lock(tmp_path):
    script = (
        "import pathlib, sys; from gradebook_support import *\n"
        "grade(pathlib.Path(sys.argv[1]), record('ada'))\n"
        "with open_gradebook(pathlib.Path(sys.argv[1])):\n"
        "    print(flush=True); input()"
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


def test_a_newer_format_is_refused_and_the_lock_released(tmp_path):
    def set_format(number):
        with contextlib.closing(sqlite3.connect(tmp_path / "gradebook.sqlite")) as store:
            store.execute(f"PRAGMA user_version = {number}")

    grade(tmp_path, record("ada"))
    assert json.loads((tmp_path / "gradebook.json").read_bytes())["format"] == 3
    set_format(4)
    with pytest.raises(UserError, match="has format 4"):
        grade(tmp_path)
    set_format(3)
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
