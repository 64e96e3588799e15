"""A results folder belongs to one assignment, and an override to the question as it was."""

import json
import re
import shlex

import pytest
from homework import START, ok_test, save_notebook, write_homework, zipped
from support import ROOT, edit
from written_support import code, handed_in, text

WEEK_2 = "Week two is about something else entirely, part {}."
STAMPED = "hw{}-autograder_2026_10_0{}T08_00_00_123456.zip"


def homework(course, path, first=1, second=2, points=5, **config):
    tests = {
        "q1": ok_test("q1", f">>> answer_1\n{first}", points=points),
        "q2": ok_test("q2", f">>> answer_2\n{second}", points=points),
    }
    (course.folder / path).parent.mkdir(exist_ok=True)
    zipped(write_homework(course.folder / "source", tests, **config), course.folder / path)


def download(course, folder, first=1, second=2):
    for name in ("kari", "ola"):
        answers = f"answer_1 = {first}", f"answer_2 = {second}"
        save_notebook(course.folder / folder / f"{name}.ipynb", *answers)


def advised(course):
    return shlex.split(re.search(r"`autograder (grade .*?)`", course.said)[1])


def refused(course, *arguments):
    before = course.stored()
    assert course.grade(*arguments) == 2, course.said
    return course.stored() == before


def test_next_week_s_download_is_refused_with_the_command_that_was_meant(course):
    course.write({"week1/kari.ipynb": 90, "week1/ola.ipynb": 100})
    course.grade("week1")
    course.override("kari,total,0,Copied")
    course.grade()
    second = (ROOT / "tests/released/0.1.0/solved/multi-head-attention.ipynb").read_bytes()
    course.write({"week2/kari.ipynb": second, "week2/ola.ipynb": second, "week2/eva.ipynb": 90})
    assert refused(course, "week2")
    meant = "grade week2 --assignment multi-head-attention --out graded-multi-head-attention"
    assert advised(course) == meant.split()
    assert refused(course, "week2", "--assignment", "multi-head-attention")
    assert advised(course) == meant.split()
    assert refused(course, "week2/kari.ipynb")
    assert refused(course, "--assignment", "multi-head-attention", "--replace-assignment")
    assert course.totals == {"kari": "0", "ola": "100"}


def test_a_few_wrong_notebooks_do_not_stop_a_class(course):
    course.write({"class/kari.ipynb": 90, "class/ola.ipynb": handed_in("Because")})
    assert course.grade("class") == 1
    assert course.statuses == {"kari": "graded", "ola": "wrong-assignment"}


@pytest.mark.parametrize(
    ("first", "second"),
    [(STAMPED.format(1, 1), STAMPED.format(2, 8)), ("a/autograder.zip", "b/autograder.zip")],
)
def test_two_unnamed_zips_with_the_same_variables_are_told_apart(course, first, second):
    homework(course, first)
    homework(course, second, 3, 4)
    download(course, "week1")
    download(course, "week2", 3, 4)
    assert course.grade("week1", "--assignment", first) == 0
    assert refused(course, "week2", "--assignment", second)
    assert course.run(*advised(course)) == 0
    assert "Mean 10.0" in course.said


def test_a_zip_that_is_generated_or_downloaded_again_is_the_same_assignment(course):
    download(course, "class")
    for name in (STAMPED.format(1, 1), STAMPED.format(1, 2), "hw1-autograder (1).zip", "hw1.zip"):
        homework(course, name)
        assert course.grade("class", "--assignment", name) == 0
        assert "graded again" not in course.said
        assert json.loads(course.page("results/kari.json"))["assignment"] == "hw1"


def test_next_week_s_notebooks_are_known_by_their_text_if_the_variables_are_the_same(course):
    homework(course, "hw1.zip")
    for folder, line in ("week1", "The first week's handout, in part {}."), ("week2", WEEK_2):
        cells = [code(START), *(text(line.format(n)) for n in range(3)), code("answer_1 = 1")]
        data = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
        course.write({f"{folder}/{name}.ipynb": data for name in ("kari", "ola")})
    assert course.grade("week1", "--assignment", "hw1.zip") == course.grade("week1") == 0
    assert refused(course, "week2")
    assert course.grade("week2", "--assignment", "hw1.zip", "--replace-assignment") == 0


@pytest.mark.parametrize(
    "words", ["--assignment fix --replace-assignment", "--replace-assignment fix"]
)
def test_a_corrected_copy_of_a_shipped_lesson_replaces_it(course, words):
    course.write({"class/kari.ipynb": 100, "class/ola.ipynb": 100, "eva.ipynb": 100})
    course.grade("class")
    course.override("ola,answer_2,4", "ola,softmax,10")
    assert course.run("new", "fix", "--from", "self-attention") == 0
    edit(course.folder / "fix/reference.py", 'answer_2 = "C"', 'answer_2 = "A"')
    assert refused(course, "--assignment", "fix") and "--replace-assignment" in course.said
    assert (course.grade(*words.split()), course.totals) == (1, {"kari": "95", "ola": "89"})
    assert course.rows["ola"]["overrides"] == "answer_2: 4 [stale] | softmax: 10"
    course.grade("eva.ipynb")
    assert course.totals["eva"] == "95"
    assert (course.run("undo"), course.run("undo"), course.grade()) == (0, 0, 0)
    assert course.totals == {"kari": "100", "ola": "89"}


@pytest.mark.parametrize("student", ["kari", "*"])
@pytest.mark.parametrize(
    ("change", "cause"),
    [({"points": 10}, "the maximum, which was 5,"), ({"first": 7}, "test file")],
)
def test_an_override_of_a_changed_question_is_stale_and_not_exported(
    course, student, change, cause
):
    homework(course, "hw.zip")
    download(course, "class")
    course.grade("class", "--assignment", "hw.zip")
    course.override(f"{student},q1,5,Right idea")
    homework(course, "hw.zip", **change)
    assert (course.grade(), cause in course.said) == (1, True)
    assert "[stale]" in course.rows["kari"]["overrides"]
    course.run("export", "otter")
    assert re.search(r"kari: q1 is set to 5 .* has changed since", course.said)
    assert student == "*" or "kari" not in course.page("final_grades.csv")
    course.override(f"{student},q1,5,Checked again")
    assert (course.run("export", "otter"), course.grade()) == (0, 0)
    assert "kari" in course.page("final_grades.csv")


@pytest.mark.parametrize(
    "name",
    [
        "testkari_4021_88_hw.ipynb",
        "Kari Test_7_assignsubmission_file_hw.ipynb",
        "Lab_kari_attempt_2026-10-05-09-15-02_hw.ipynb",
    ],
)
def test_a_notebook_has_the_same_name_when_it_is_regraded_from_the_store(course, name):
    write_homework(
        course.folder / "hw",
        {"q1": ok_test("q1", ">>> x and len(open('hw.ipynb').read()) > 0\nTrue")},
    )
    save_notebook(course.folder / "class" / name, "x = 1")
    course.grade("class", "--assignment", "hw")
    assert (course.grade("--time-limit", "9"), "Regraded 1" in course.said) == (0, True)
    assert list(course.totals.values()) == ["1"]
