"""The history, and `undo`."""

import getpass
import os
import re
import shutil
import subprocess
import sys

import pytest
from course import canvas_sheet
from support import KILLED, copy_lesson, edit, run
from written_support import RIGHT, WRONG, Marker, grade_class, handed_in

from autograder.review.refreshing import refresh


def changed(course):
    listed = course.said.partition("Grades that changed:\n")[2]
    return re.findall(r"  - (.*)\n", re.match(r"(  - .*\n)*", listed)[0])


def test_each_change_has_its_time_author_and_cause(course):
    course.write({"one/kari.ipynb": 90, "one/ola.ipynb": 60, "two/kari.ipynb": 100})
    course.write({"two/ola.ipynb": 60})
    course.grade("one")
    course.grade("two")
    assert changed(course) == ["kari: from 90 to 100 (kari.ipynb counts)"]
    course.override("kari,softmax,5,Copied")
    course.grade()
    assert changed(course) == ["kari: from 100 to 85 (override softmax: 5 (Copied))"]
    assert course.run("history", "kari") == 0
    who = rf"\d{{4}}-\d\d-\d\d \d\d:\d\d  {getpass.getuser()}  "
    causes = re.findall(rf"{who}(.*)\n  - kari: from (.*?) \(", course.said)
    assert causes == [
        ("grade one", "no grade to 90"),
        ("grade two", "90 to 100"),
        ("edit overrides.csv", "100 to 85"),
    ]
    assert "ola" not in course.said
    assert (course.run("history"), "ola: from no grade to 60" in course.said) == (0, True)
    assert (course.run("history", "karri"), "Did you mean 'kari'" in course.said) == (2, True)


def test_grades_that_changed_are_true_after_marking(course):
    grade_class(course, {"kari.ipynb": handed_in("Because", code=WRONG)})
    ada, bo = Marker(course), Marker(course, "Bo")
    ada.mark("kari", "picture", score=0)
    ada.mark("kari", "why", score=1)
    bo.mark("kari", "why", score=3)
    refresh(course.out)
    assert (course.grade(), changed(course), course.totals) == (0, [], {"kari": "3"})
    ada.mark("kari", "why", score=4)
    refresh(course.out)
    grade_class(course, {"kari.ipynb": handed_in("Because", code=RIGHT)})
    assert changed(course) == ["kari: from 4 to 8 (kari.ipynb counts)"]
    course.run("history", "kari")
    marks = re.findall(r"  (\w+)  mark why\n  - kari: (.*) \(why is marked", course.said)
    assert marks == [("Ada", "from no grade to 1"), ("Bo", "from 1 to 3"), ("Ada", "from 3 to 4")]


def test_an_export_that_applies_an_override_logs_it_and_updates_the_table(course):
    course.write({"kari.ipynb": 90})
    course.grade("kari.ipynb")
    course.override("kari,total,50")
    assert (course.run("export", "otter"), course.totals) == (0, {"kari": "50"})
    assert changed(course) == ["kari: from 90 to 50 (override total: 50)"]


def test_undo_takes_back_one_run_at_a_time_and_keeps_the_marks_given_since(course):
    grade_class(course, {"kari.ipynb": handed_in("Because", code=WRONG)})
    grade_class(course, {"kari.ipynb": handed_in("Because"), "ola.ipynb": handed_in("Since")})
    ada = Marker(course)
    for student, question, score in ("kari", "picture", 0), ("kari", "why", 3), ("ola", "why", 1):
        ada.mark(student, question, score=score)
    assert (course.grade(), course.totals) == (0, {"kari": "7", "ola": "5"})
    assert (course.run("undo"), course.totals) == (0, {"kari": "3"})
    assert "Took back `grade class --assignment" in course.said
    assert [path.name for path in course.out.glob("feedback/*")] == ["kari.html"]
    assert (course.run("undo"), course.totals) == (0, {})
    assert (course.run("undo"), "no grade or drop left to undo" in course.said) == (2, True)
    assert (course.grade("class"), course.totals) == (0, {"kari": "7", "ola": "5"})


def test_undo_is_refused_whole_if_an_override_needs_what_it_would_remove(course):
    course.write({"kari.ipynb": 90, "ola.ipynb": 95})
    course.grade("kari.ipynb")
    course.grade("ola.ipynb")
    course.override("ola,total,50")
    course.grade()
    before = course.stored()
    assert (course.run("undo"), "overrides.csv, line 2" in course.said) == (2, True)
    assert course.stored() == before


def test_a_dropped_student_keeps_their_marks_and_stays_out(course):
    course.write({"roster.csv": "id\nkari\nola\neva"})
    files = {"kari.ipynb": handed_in("Because"), "ola.ipynb": handed_in("Since")}
    grade_class(course, files, "--roster", "roster.csv")
    ada = Marker(course)
    ada.mark("ola", "picture", score=0)
    ada.mark("ola", "why", score=3, message="Only for Ola")
    assert (course.run("drop", "ola"), course.run("drop", "eva")) == (0, 0)
    assert (course.run("undo"), list(course.totals)) == (0, ["eva", "kari"])
    grade_class(course, {"ola.ipynb": handed_in("Since", code=WRONG)}, "--roster", "roster.csv")
    assert list(course.totals) == ["eva", "kari"]
    assert "Left out, as they were dropped" in course.said
    assert (course.run("history", "ola"), "from 7 to no grade (dropped)" in course.said) == (
        0,
        True,
    )
    assert (course.run("drop", "--restore", "ola"), course.grade()) == (0, 0)
    assert course.totals["ola"] == "3"
    assert "Only for Ola" in course.page("feedback/ola.html")


def test_an_unchanged_rerun_writes_nothing(course):
    course.write({f"class/s{n}_{4000 + n}_{80 + n}_a.ipynb": 90 for n in range(5)})
    course.write({"sheet.csv": canvas_sheet(*((f"S{n}", 4000 + n, n) for n in range(6)))})
    course.override("4001,softmax,5")
    course.grade("class", "--roster", "sheet.csv")
    before = course.stored()
    for command in (["grade", "class", "--roster", "sheet.csv"], ["grade"], ["history"]):
        assert (course.run(*command), course.stored()) == (0, before)


def test_only_a_change_that_can_affect_scores_regrades_and_the_run_names_it(course, monkeypatch):
    lesson = copy_lesson(course.folder)
    course.write({"class/kari.ipynb": 90, "class/ola.ipynb": 100})
    course.grade("class", "--assignment", lesson)

    def causes():
        assert course.grade() == 0, course.said
        return re.findall(r"2 notebooks had to be graded again, as (.*)\.", course.said)

    edit(lesson / "lesson.en.md", " the ", " that ")
    edit(lesson / "tests/softmax.py", "^", "# A comment.\n")
    edit(lesson / "mistakes.toml", 'summary = "', 'summary = "sadly ')
    edit(lesson / "assignment.toml", 'en = "', 'en = "The ')
    (course.folder / "site-packages/unrelated-1.0.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(course.folder / "site-packages")
    assert causes() == []
    edit(lesson / "reference.py", 'answer_2 = "C"', 'answer_2 = "A"')
    assert causes() == ["the tests of answer_2 changed"]
    assert "ola: from 100 to 95 (regraded, as the tests of answer_2 changed)" in changed(course)
    monkeypatch.setattr("autograder.pipeline.SCORING_VERSION", 0)
    assert causes() == ["the autograder's rules changed"]


@pytest.mark.slow
def test_a_package_regrades_only_the_notebooks_that_import_it(course):
    from homework import ok_test, save_notebook, write_homework

    write_homework(course.folder / "hw", {"q1": ok_test("q1", ">>> x\n1")})
    save_notebook(course.folder / "class/kari.ipynb", "x = 1", "import shiny")
    save_notebook(course.folder / "class/ola.ipynb", "x = 1")

    def install_and_grade(name):
        course.write(
            {f"site-packages/{name}-1.0.dist-info/METADATA": f"Name: {name}\nVersion: 1.0\n"}
        )
        env = os.environ | {"PYTHONPATH": str(course.folder / "site-packages")}
        done = run("grade", "class", "--assignment", "hw", cwd=course.folder, env=env)
        return re.findall(r".* graded again.*", done.stdout)

    assert install_and_grade("first") == install_and_grade("unrelated") == []
    assert install_and_grade("shiny") == [
        "1 notebook had to be graded again, as the installed version of shiny changed."
    ]


@pytest.mark.parametrize("command", [["grade", "two"], ["drop", "ola"], ["undo"]])
@pytest.mark.slow
def test_a_kill_at_any_statement_leaves_a_log_that_agrees_with_the_grades(course, command):
    course.write({"one/kari.ipynb": 90, "one/ola.ipynb": 60, "eva.ipynb": 85})
    course.write({"two/kari.ipynb": 100, "two/ola.ipynb": 65})
    course.grade("one")
    course.grade("eva.ipynb")
    before, start = course.totals, shutil.copytree(course.out, course.folder / "start")
    course.run(*command)
    after = course.totals
    for statement in range(25, 1000, 47):
        shutil.rmtree(course.out)
        shutil.copytree(start, course.out)
        killed = [sys.executable, "-c", KILLED, str(statement), *command]
        if subprocess.run(killed, cwd=course.folder, capture_output=True).returncode != -9:
            break
        assert course.grade(*command[1:] if command[0] == "grade" else []) == 0
        assert course.totals in ([after] if command[0] == "grade" else [before, after])
        assert course.replayed == course.totals
        if command[0] != "undo" and course.totals == after:
            assert (course.run("undo"), course.totals) == (0, before)
    assert 100 < statement < 950


def test_a_mistyped_file_name_is_announced_as_a_new_student(course):
    course.write({"class/kari.ipynb": 60, "class/ola.ipynb": 60, "karri.ipynb": 90})
    course.write({"ola.ipynb": 90})
    course.grade("class")
    course.grade("karri.ipynb")
    assert "run `autograder undo`:\n  - karri, which looks like kari\n" in course.said
    assert (course.run("undo"), course.totals) == (0, {"kari": "60", "ola": "60"})
    assert (course.grade("ola.ipynb"), "new students" in course.said) == (0, False)
    course.run("undo")
    assert changed(course) == ["ola: from 90 to 60 (the earlier ola.ipynb counts)"]


def test_saving_a_message_is_no_line_in_the_history(course):
    grade_class(course, {"kari.ipynb": handed_in("Because")})
    for message in ("G", "Go", "Good"):
        Marker(course).mark("kari", "why", score=3, message=message)
    assert (course.run("history"), course.said.count("mark why")) == (0, 1)


def test_the_results_folder_given_as_an_export_s_out_is_explained(course):
    course.write({"kari.ipynb": 60})
    course.grade("kari.ipynb", "--out", "week1")
    assert course.run("export", "otter", "--out", "week1") == 2
    assert "Run `autograder export otter week1`" in course.said
