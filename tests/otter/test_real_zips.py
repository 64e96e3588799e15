"""Zips as Otter's earlier versions and unusual courses write them, and Otter's own grade file."""

import json

import pytest
from gradebook_support import read_csv
from homework import ok_test, save_notebook, write_homework, zipped
from support import run
from written_support import Marker, block, field

CASES = ">>> count\n2", ">>> count\n3"


def grade(course, tests, *more_files, **config):
    """Grade Kari, who passes the first of the `CASES`."""
    folder = write_homework(course.folder / "hw", tests, **config)
    course.write({f"hw/{name}": text for name, text in more_files})
    save_notebook(course.folder / "class/kari.ipynb", "count = 2")
    return course.grade("class", "--assignment", zipped(folder))


def exported(course, *options):
    assert course.run("export", "otter", *options) == 0, course.said
    return [list(row.values())[1:-1] for row in read_csv(course.out / "final_grades.csv")]


def test_a_zip_from_otter_2_is_graded_as_it_is(course):
    pytest.importorskip("sklearn")
    test = ok_test("q1", *CASES).removeprefix("OK_FORMAT = True\n")
    requirements = "requirements.txt", "numpy\nsklearn\notter-grader==2.1.6\n"
    assert (grade(course, {"q1": test}, requirements), course.totals) == (0, {"kari": "0.5"})
    assert "environment" not in course.said


@pytest.mark.slow
@pytest.mark.parametrize("name", ["q1", "total"])
def test_verify_gives_stock_otter_an_old_test_file_in_a_form_that_it_reads(tmp_path, name):
    test = ok_test(name, CASES[0]).removeprefix("OK_FORMAT = True\n")
    solved = save_notebook(tmp_path / "solved.ipynb", "count = 2")
    done = run("verify", write_homework(tmp_path / "hw", {name: test}), solved)
    assert done.returncode == 0 and "ok  stock Otter gives each case" in done.stdout, done.stdout


def test_a_zip_without_tests_has_only_written_questions(course):
    folder = write_homework(course.folder / "hw", {}, points_possible=50)
    cells = block("**Question 1.** Why? (3 points)", "Because.")
    course.write({"hw/run_otter.py": "", "class/kari.ipynb": json.dumps({"cells": cells})})
    assert course.grade("class", "--assignment", zipped(folder)) == 0
    assert "has no tests" in course.said and "1 written question without points" in course.said
    ada = Marker(course)
    found = field(ada.get("/"), 'name="block" value')
    assert ada.post("/blocks", block=found, title="Why", points=3) == ""
    ada.mark("kari", field(ada.get("/"), 'class="card question" id'), score=2)
    assert course.grade() == 0
    assert (course.rows["kari"]["total"], course.rows["kari"]["max_total"]) == ("2", "3")
    assert exported(course) == [["3.0", "3.0", "1.0"], ["2.0", "2.0", "0.6667"]]
    assert "not graded yet" not in ada.page_of("kari")


@pytest.mark.parametrize("name", ["total", "due", "status"])
def test_a_test_may_have_a_name_that_our_tables_use(course, name):
    assert grade(course, {name: ok_test(name, *CASES, points=4)}) == 0
    row = course.rows["kari"]
    assert (row["status"], row["total"], row[f"q_{name}"]) == ("graded", "2", "2")
    course.override(f"kari,q_{name},3")
    assert (course.grade(), course.totals) == (0, {"kari": "3"})
    assert exported(course)[1] == ["3.0", "3.0", "0.75"]
    assert name in read_csv(course.out / "final_grades.csv")[0]


@pytest.mark.parametrize(
    ("config", "total"),
    [({}, "50"), ({"score_threshold": 0.5}, "100"), ({"score_threshold": 0.9}, "0")],
)
def test_otters_file_has_unscaled_points(course, config, total):
    grade(course, {"q1": ok_test("q1", *CASES, points=4)}, points_possible=100, **config)
    assert course.totals == {"kari": total}
    assert exported(course) == [["4.0", "4.0", "1.0"], ["2.0", "2.0", "0.5"]]
    assert exported(course, "--max-points", 8) == [["8.0", "8.0", "1.0"], ["4.0", "4.0", "0.5"]]


@pytest.mark.parametrize(
    ("override", "total"), [("total,75", "3.0"), ("total,,,,-25", "1.0"), ("bonus,10", "2.4")]
)
def test_a_change_of_the_scaled_total_is_in_otters_file_too(course, override, total):
    grade(course, {"q1": ok_test("q1", *CASES, points=4)}, points_possible=100)
    course.override(f"kari,{override}")
    assert exported(course)[1][:2] == ["2.0", total]
