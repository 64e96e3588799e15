"""Which of a student's attempts counts, with which key, and what the student is told."""

import json
import os
import shutil

import pytest
from course import Course, canvas_sheet, moodle_sheet, worth
from support import ROOT, copy_lesson, edit

NAMES = {
    "plain": "kari.ipynb",
    "moodle": "Kari Test_7_assignsubmission_file/a.ipynb",
    "clones": "ml-h26-lab_submissions_2026_10_12/ml-h26-lab-kari/a.ipynb",
}


def only_total(course):
    (total,) = course.totals.values()
    return total


@pytest.mark.parametrize("layout", NAMES)
def test_without_times_the_last_download_counts_and_every_attempt_is_kept(course, layout):
    for number, total in enumerate([90, 100, 90]):
        other = NAMES[layout].replace("kari", "ola").replace("Kari Test_7", "Ola Demo_8")
        course.write(
            {f"class {number}/{NAMES[layout]}": total, f"class {number}/{other}": 60 + 5 * number}
        )
        assert course.grade(f"class {number}") == 0
        assert list(course.totals.values()) == [str(total), str(60 + 5 * number)]
    assert "Grades that changed:" in course.said
    assert "from 100 to 90" in course.said
    kept = {path.read_text("utf-8") for path in course.out.glob("notebooks/*")}
    assert kept == set(map(worth, [90, 100, 60, 65, 70]))


@pytest.mark.parametrize(
    "name", ["testkari_4021_8{}_a.ipynb", "Lab_kari_attempt_2026-10-0{}-09-15-02_a.ipynb"]
)
def test_an_older_download_does_not_replace_a_newer_one(course, name):
    course.write({f"old/{name.format(1)}": 90, f"new/{name.format(2)}": 100})
    assert (course.grade("new"), course.grade("old"), only_total(course)) == (0, 0, "100")
    assert "Kept the notebook" in course.said
    assert len(list(course.out.glob("notebooks/*"))) == 2
    course.grade(f"old/{name.format(1)}")
    assert only_total(course) == "90"
    course.grade("new")
    assert only_total(course) == "90"


@pytest.mark.parametrize("removed", ["testkari_4021_81_a.ipynb", "testkari_4021_82_b.ipynb"])
def test_an_ambiguous_canvas_submission_is_settled_by_removing_either_file(course, removed):
    files = {"testkari_4021_81_a.ipynb": 90, "testkari_4021_82_b.ipynb": 100}
    course.write({f"d/{name}": total for name, total in files.items()})
    assert course.grade("d") == 1
    (course.folder / "d" / removed).unlink()
    del files[removed]
    assert (course.grade("d"), [int(only_total(course))]) == (0, list(files.values()))


def test_files_that_are_named_together_outlast_the_download_too(course):
    course.write(
        {"class/kari.ipynb": 55, "class/ola.ipynb": 60, "kari.ipynb": 100, "ola.ipynb": 95}
    )
    for paths in (["class"], ["kari.ipynb", "ola.ipynb"], ["class"]):
        course.grade(*paths)
    assert course.totals == {"kari": "100", "ola": "95"}


def test_an_empty_folder_replaces_nothing(course):
    course.write({"class 1/kari/a.ipynb": 90, "class 2/kari/.DS_Store": ""})
    assert (course.grade("class 1"), course.grade("class 2"), only_total(course)) == (0, 0, "90")


def test_the_folder_keeps_to_its_own_assignment_and_regrades_all_when_that_changes(course):
    lesson = copy_lesson(course.folder / "term")
    edit(lesson / "reference.py", 'answer_2 = "C"', 'answer_2 = "A"')
    other_key = worth(100).replace('answer_2 = \\"C\\"', 'answer_2 = \\"A\\"')
    course.write({"class/kari.ipynb": other_key, "class/ola.ipynb": 100, "4024.ipynb": other_key})
    assert (course.grade("class", "--assignment", lesson), course.grade("4024.ipynb")) == (0, 0)
    assert course.totals == {"4024": "100", "kari": "100", "ola": "95"}

    edit(lesson / "assignment.toml", r"(questions.answer_3\][^[]*)points = 5", r"\1points = 10")
    edit(lesson / "tests/answer_3.py", "points=5", "points=10")
    (course.folder / "4024.ipynb").unlink()
    assert course.grade("class") == 0
    assert course.totals == {"4024": "105", "kari": "105", "ola": "100"}
    assert "Regraded 1 stored notebook." in course.said

    moved = Course(course.folder.with_name(f"{course.folder.name}-moved"))
    os.rename(course.folder, moved.folder)
    assert (moved.grade(), "3 of 3" in moved.said) == (0, True)
    shutil.rmtree(moved.folder / "term")
    assert (moved.grade("class"), "Name it with --assignment" in moved.said) == (2, True)


def test_a_forgotten_assignment_option_is_named_and_can_be_added(course):
    solved = (ROOT / "tests/released/0.1.0/solved/centring.ipynb").read_bytes()
    course.write({"class/kari.ipynb": solved, "class/ola.ipynb": solved, "class/eva.ipynb": 100})
    assert (course.grade("class"), course.out.exists()) == (2, False)
    assert "autograder grade class --assignment ASSIGNMENT --out graded" in course.said
    assert course.grade("class", "--assignment", ROOT / "tests/released/0.1.0/centring") == 1
    assert course.totals == {"eva": "", "kari": "10", "ola": "10"}
    assert course.statuses["eva"] == "wrong-assignment"
    assert course.grade("class", "--assignment", "self-attention") == 2
    assert 'belongs to the assignment "centring"' in course.said


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"a.pdf": "%PDF one"}, {"a.pdf": "%PDF two"}),
        ({"a.ipynb": worth(100)[:500]}, {"a.ipynb": worth(100)[:600]}),
        ({"a.ipynb": 90, "b.ipynb": 95}, {"b.ipynb": 100}),
    ],
)
def test_an_override_on_what_was_not_graded_is_flagged_when_the_files_change(course, before, after):
    course.write({f"class/kari/{name}": content for name, content in before.items()})
    course.grade("class")
    course.override("kari,total,70,,")
    course.grade("class")
    assert course.rows["kari"]["overrides"] == "total: 70"
    course.write({f"class/kari/{name}": content for name, content in after.items()})
    course.grade("class")
    assert course.rows["kari"]["overrides"] == "total: 70 [stale]"


def test_the_student_sees_the_message_but_never_the_comment(course):
    course.write({"kari.ipynb": 90, "roster.csv": "id\nkari\nola"})
    course.grade("kari.ipynb", "--roster", "roster.csv")
    course.override("kari,total,50,Suspected copying,Come and see me", "ola,total,80,Oral exam,")
    assert course.grade() == 0
    assert "Suspected copying" in course.page("index.html")
    page = course.page("feedback/kari.html")
    assert ("Come and see me" in page, "Suspected" in page) == (True, False)
    assert "Hand in your notebook" not in course.page("feedback/ola.html")

    course.write({"kari.ipynb": 100, "ola.ipynb": 100})
    assert course.grade("kari.ipynb") == 1
    assert "This version&#39;s automatic score is 100" in course.page("feedback/kari.html")
    course.override("kari,total,50,Suspected copying again,")
    assert course.grade() == 0


def test_lateness_comes_from_the_worksheet_and_is_blank_when_unknown(course):
    sheet = moodle_sheet(*((name, n, "") for n, name in enumerate(["Kari Test", "Ola Demo"], 1)))
    sheet = sheet.replace("Submitted", "Submitted for grading - 2 days 3 hours late", 1)
    course.write({"d/Kari Test_1_assignsubmission_file/a.ipynb": 90, "sheet.csv": sheet})
    course.write({"d/Ola Demo_2_assignsubmission_file/a.ipynb": 90})
    for options, expected in (([], ["", ""]), (["--roster", "sheet.csv"], ["yes", "no"])):
        course.grade("d", *options)
        assert [row["late"] for row in course.rows.values()] == expected


def test_a_mended_notebook_is_as_late_as_the_one_it_replaces(course):
    course.write({"d/testkari_LATE_4021_88_a.ipynb": "%PDF", "4021.ipynb": 100})
    course.grade("d", "4021.ipynb")
    assert (course.rows["4021"]["total"], course.rows["4021"]["late"]) == ("100", "yes")


def test_a_page_is_in_the_students_language_even_if_nothing_is_graded(course):
    course.write({"class/kari/a.ipynb": worth(90, "nb"), "class/kari/b.ipynb": worth(100, "nb")})
    course.grade("class")
    assert "Flere filer har ulike svar" in course.page("feedback/kari.html")
    course.grade("--lang", "en")
    assert "Several files hold" in course.page("feedback/kari.html")


def test_a_notebook_that_a_broken_off_run_left_ungraded_exports_no_older_grade(course, monkeypatch):
    course.write(
        {"d/testkari_4021_81_a.ipynb": 90, "sheet.csv": canvas_sheet(("Test, Kari", 4021, 1))}
    )
    course.grade("d")
    course.write({"e/testkari_4021_82_a.ipynb": 100})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("course.SharedPool.submit", lambda *_: 1 / 0)
        course.grade("e")
    assert course.export("canvas", "sheet.csv") == {}
    assert (course.grade(), course.export("canvas", "sheet.csv")) == (0, {"4021": 100})


def test_a_file_that_another_program_holds_does_not_stop_the_others(course, monkeypatch):
    def replace(source, target, real=os.replace):
        if target.name == "grades-excel.csv":
            raise PermissionError(13, "Access is denied")
        real(source, target)

    course.write({"kari.ipynb": 90})
    monkeypatch.setattr(os, "replace", replace)
    assert course.grade("kari.ipynb") == 2
    assert "grades-excel.csv: cannot be written: Access is denied. If it is open" in course.said
    assert course.totals == {"kari": "90"}
    assert "90 of 100" in course.page("feedback/kari.html")
    assert json.loads(course.page("results/kari.json"))["status"] == "graded"
    assert "kari" in course.page("index.html")


def test_a_data_file_that_is_attached_again_does_not_date_a_canvas_attempt(course):
    for folder, attachment, total in (("new", 83, 90), ("old", 82, 60)):
        course.write(
            {
                f"{folder}/testkari_4021_81_data.txt": "1",
                f"{folder}/testkari_4021_{attachment}_a.ipynb": total,
            }
        )
        course.grade(folder)
    assert only_total(course) == "90"


def test_two_canvas_downloads_in_one_folder_need_a_person(course):
    course.write(
        {
            "d/testkari_4021_81_a.ipynb": 60,
            "d/testkari_4021_83_a.ipynb": 90,
            "d/demoola_4022_82_a.ipynb": 70,
        }
    )
    assert (course.grade("d"), course.statuses) == (1, {"4021": "ambiguous", "4022": "graded"})
